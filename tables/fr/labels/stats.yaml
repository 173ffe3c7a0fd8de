# The words of a stat line.
stats-labels:
  entries:
    stat-ac: "CA\_${value}"
    stat-hd: "DV\_${value}"
    stat-hp: "pv\_${value}"
    stat-move: "dépl.\_${value}"
    stat-thac0: "TAC0\_${value}"
    stat-attacks: "${value}\_attaques"
    stat-damage: "dégâts\_${value}"
    stat-saves: "JS\_${value}"
    stat-xp: "${value}\_PX"
    stat-always-hit: Aucun jet pour toucher
    stat-both-ways: "${descending}\_[${ascending}]"
    stat-rate: "${turn}\_(${round})"
    stat-routine: "attaques\_: ${value}"
    stat-morale: "moral\_${value}"
    move-flying: en vol
    move-swimming: à la nage
    move-burrowing: en creusant
    move-climbing: en grimpant
    move-gliding: en planant
    move-webs: sur sa toile
    move-human: sous forme humaine
    item-counted: ${name} (effet déjà compté)
    no-figures: "Ne figure pas dans ces règles\_; à vous de fournir ses caractéristiques."
    alignment-lawful: Loi
    alignment-neutral: Neutralité
    alignment-chaotic: Chaos
    stat-hp-each: "pv\_${value}\_par\_tête"
    # A table of several kinds.
    column-ac: CA
    column-hd: DV
    column-hp: pv
    column-move: dépl.
    column-thac0: TAC0
    hp-each: "${value} par\_tête"
    # In place of a rule that is in view already.
    rule-in: "Règles en\_${room}."
    rule-above: Règles ci-dessus.
