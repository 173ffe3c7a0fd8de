# The words of mass combat. The figures of its tables are in core/battles.yaml.
panel-battle-course:
  entries:
    title: Fighting a battle
    rules:
      - {at: Units, text: "Two to ten serve best, of dozens or thousands. Size is a head count, Value is training and toughness, and Quality adds mounts, missiles and magic to that."}
      - {at: Pair off, text: "From the highest Quality down, each unit picks a foe. The side with fewer units splits them until it has as many, which changes only their Size."}
      - {at: Give orders, text: "Each commander picks one tactic for the whole side. A side defends only if it held the ground first, and waited."}
      - {at: Roll, text: "In each pair, both roll 1d100 and add Quality, tactic, odds and circumstances. The higher wins. Look up the margin in the results."}
      - {at: Go on, text: "While both sides have a unit on the field, pair off again. Otherwise the day is over."}

panel-battle-values:
  entries:
    title: Value and Quality (house table)
    head: [Value, Hit dice, Quality, Bonus]
    rules:
      - {at: Value, text: "A peasant levy starts Untrained, paid soldiers Poor, and monsters by their hit dice. Each year under arms adds a level, but none past Solid while half have never fought. Disbanding loses them all."}
      - {at: Mixed troops, text: "Take the best Value, less a level for each full 20% who are worse, and never less than the worst."}

panel-battle-merits:
  entries:
    title: Merits
    head: [Add the bonus for each, Share]

panel-battle-tactics:
  entries:
    title: Tactics (house table)
    head: [Yours, Att., Env., Brk., Trap, Wdr., Hold]
    rows: [[Attack], [Envelop], [Break through], [Trap], [Withdraw], [Hold]]
    rules:
      - {at: Reading, text: "Each side finds its own row, under the foe’s tactic, and adds that to its roll. † adds 10 to its percentage of losses, and ° takes 10 off. A dash means no fight."}
      - {at: The six, text: "To attack is to go straight in; to envelop, to go round; to break through, to charge for the rear. A trap lures the foe on. To withdraw is to leave in good order, and to hold, to stand and wait."}

panel-battle-odds:
  entries:
    title: Odds
    head: [To 1, Add, To 1, Add]
    rules:
      - {at: Odds, text: "The larger unit takes the best line that it reaches."}

panel-battle-modifiers:
  entries:
    title: Circumstances
    head: [Count each that applies, Add]

panel-battle-results:
  entries:
    title: Results (house table)
    head: [Margin, Winner, "", Loser, ""]
    rules:
      - {at: Losses, text: "Are a share of the unit’s Size. * leaves it exhausted until it has rested a whole day, as do seven days’ marching or one forced march. On a tie both use the first line."}
      - {at: Ground, text: "Moves are in steps of ${1000 yd}, and a unit that withdraws may go two more. A winner that will not advance spares the loser all but the losses of its tactic."}
      - {at: Rout, text: "The unit is no more. Its survivors straggle home in 1d10 weeks."}

panel-battle-sieges:
  entries:
    title: Sieges
    rules:
      - {at: Walls, text: "Those who Hold a fortress count as 4 times their Size for the odds, take half the losses of the results, and neither retreat nor rout. A wizard’s tower or a slight work may give less."}
      - {at: Waiting, text: "Besiegers add 5 for each week that they sit. Once the food is gone, the garrison loses 10% a week; but a great cleric can feed many."}
      - {at: Sallies, text: "The garrison may come out at any time, with any tactic but Hold, and adds 20 for surprise."}

battle-value-names:
  entries: {untrained: Untrained, poor: Poor, fair: Fair, solid: Solid, hardened: Hardened, elite: Elite, fearsome: Fearsome}

# Each is a line of its table, and then a few words for a card.
battle-merit-names:
  entries:
    mounted: {text: Mounted, short: riders}
    flying: {text: Flying, short: fliers}
    missiles: {text: With missiles, short: missiles}
    long-range: {text: "With missiles that carry ${100 ft}", short: long range}
    magic: {text: "With breath, venom, regeneration or other powers", short: powers}
    spells: {text: Casting spells, short: casters}
    fast: {text: "Running nearly ${120 ft} a round on average, as the unladen do", short: speed}

battle-modifier-names:
  entries:
    domain: {text: "In its lord’s own domain", short: own domain}
    victors: {text: "Has beaten this foe before", short: victors}
    better: {text: "Value two or more levels above the foe’s", short: better troops}
    rout: {text: "An allied unit has routed", short: allies routed}
    exhausted: {text: "Exhausted", short: exhausted}
    snow: {text: "In snow or sand, unless half fly", short: bad footing}
    swamp: {text: "In swamp, unless half fly", short: swamp}
    riders: {text: "Mostly riders, in swamp or mountains or against a fortress", short: "in swamp or mountains, or against a fortress"}
    ambush: {text: "Ambushes a foe on the march", short: ambush}
    height: {text: "On higher ground", short: higher ground}
    defends: {text: "Defends, in none of the next four places", short: defending}
    water: {text: "Defends deep water that the foe must cross", short: deep water}
    pass: {text: "Defends a bridge, gorge or narrow pass", short: narrow way}
    cover: {text: "Defends a town, hills or mountains", short: strong ground}
    citadel: {text: "Defends a citadel", short: citadel}
    engines: {text: "Has better siege engines than the foe", short: if its engines are the better}
    siege: {text: "For each week of laying siege", short: siege}
    sally: {text: "Sallies from a siege", short: sally}
    night: {text: "All have infravision, at night", short: at night}
    halflings: {text: "Mostly halflings, in fields or open woods", short: in fields or open woods}
    elves: {text: "Mostly elves, in any woods", short: in woods}
    dwarves: {text: "Mostly dwarves or gnomes, in hills or mountains", short: in hills or mountains}
    some-immune: {text: "1% are immune to the foe’s attacks", short: against ordinary weapons}
    all-immune: {text: "All are immune to 80% of the foe’s attacks", short: more while 80% of the foe have no better}

battle-lines:
  entries:
    under: under ${count}
    half: ${count}½
    percent: ${count}%
    twice: ${name} (twice)
    stays: stays
    advances: advances ${count}
    retreats: retreats ${count}
    routs: routs
