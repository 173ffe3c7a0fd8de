# The words of a stat line.
stats-labels:
  entries:
    stat-ac: "AC\_${value}"
    stat-hd: "HD\_${value}"
    stat-hp: "hp\_${value}"
    stat-move: "move\_${value}"
    stat-thac0: "THAC0\_${value}"
    stat-attacks: "${value}\_attacks"
    stat-damage: "damage\_${value}"
    stat-saves: "saves\_${value}"
    stat-xp: "${value}\_XP"
    stat-always-hit: Always hit
    stat-both-ways: "${descending}\_[${ascending}]"
    stat-rate: "${turn}\_(${round})"
    stat-routine: "attacks: ${value}"
    stat-morale: "morale\_${value}"
    move-flying: flying
    move-swimming: swimming
    move-burrowing: burrowing
    move-climbing: climbing
    move-gliding: gliding
    move-webs: in webs
    move-human: as a human
    item-counted: ${name} (counted above)
    no-figures: Not in these rules; use your own figures.
    alignment-lawful: Lawful
    alignment-neutral: Neutral
    alignment-chaotic: Chaotic
    stat-hp-each: "hp\_${value}\_each"
    # A table of several kinds.
    column-ac: AC
    column-hd: HD
    column-hp: hp
    column-move: move
    column-thac0: THAC0
    hp-each: "${value}\_each"
    # In place of a rule that is in view already.
    rule-in: "Rules in\_${room}."
    rule-above: Rules as above.
