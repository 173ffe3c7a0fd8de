# The panels of the referee's reference, in order. Their words are in the tables named panel-<id>.
reference-sheets:
  - {panel: turn, needs: dungeon}
  - {panel: doors, needs: dungeon}
  - {panel: tracker, needs: dungeon, figures: turn-boxes}
  - {panel: meeting}
  - {panel: flight, needs: dungeon}
  - {panel: combat}
  - {panel: morale}
  - {panel: attackers, derived: attackers}
  - {panel: matrix, derived: matrix}
  - {panel: saves, derived: saves}
  - {panel: turning, derived: turning}
  - {panel: day, needs: region}
  - {panel: terrain, needs: land, figures: terrain-figures}
  - {panel: evasion, needs: region}
  - {panel: fliers, needs: sky, figures: flier-figures}
  - {panel: ships, needs: sea, figures: ship-figures}
  - {panel: sailing, needs: sea}
  - {panel: joust, resident: fighter}
  - {panel: upkeep, needs: region}
  - {panel: aloft, needs: sky}
  - {panel: aloft, with: [griffon, hippogriff, pegasus, young-roc, adult-roc, ancient-roc, flying-carpet, flying-broomstick]}
  - {panel: dragons, with: [black-dragon, blue-dragon, green-dragon, red-dragon, white-dragon]}
  - {panel: item-saves, with: [dragon, dragon-turtle, gothrog, salamander, fire-elemental, efreeti, basilisk, gorgon, medusa]}

# The first three are the classes that each derived table lists.
reference-rules:
  entries:
    attackers: [fighter, cleric, magic-user, thief]
    saves: [fighter, cleric, magic-user, thief]
    turning: [cleric]
    armour-classes: [9, 8, 7, 6, 5, 4, 3, 2]
    least-roll: 2

turn-boxes:
  - ["1", □, □, □, □, □, □]
  - ["2", □, □, □, □, □, □]
  - ["3", □, □, □, □, □, □]
  - ["4", □, □, □, □, □, □]
  - ["5", □, □, □, □, □, □]
  - ["6", □, □, □, □, □, □]

# Table 1.9, by the level at which a cleric has each number of hit dice.
turning:
  columns:
    1: [[6, 8, 10, –, –, –, –, –, –, –]]
    2-3: [[T, 6, 8, 10, –, –, –, –, –, –]]
    4: [[T, T, 6, 8, 10, –, –, –, –, –]]
    5: [[D, T, T, 6, 8, 10, –, –, –, –]]
    6-7: [[D, D, T, T, 6, 8, 10, –, –, –]]
    8: [[D, D, D, T, T, 6, 8, 10, –, –]]
    9-11: [[D, D, D, D, T, T, 6, 8, 10, –]]
    12+: [[D, D, D, D, D, T, T, 6, 8, 10]]

# Hexes a day on foot, the roll to be lost and checks a day: open, woods, mountains, desert, swamp.
terrain-figures:
  - [2, 1, 1]
  - [1, 1–2, 2]
  - [1, 1–2, 2]
  - [1, 1–3, 1]
  - [1, 1–3, 2]

# Table 2.22: move, and hexes a day low and high.
flier-figures:
  - ["${24 in}", 4, 8]
  - ["${30 in}", 5, 10]
  - ["${36 in}", 6, 12]
  - ["${42 in}", 7, 14]
  - ["${48 in}", 8, 16]

# Tables 2.18 and 2.21: move, hexes a day on the coast and the ocean, hull dice and artillery.
ship-figures:
  - ["${6 in}", 1, 1, 1, –]
  - ["${12 in}", 2, 2, 5, 1]
  - ["${18 in}", 3, 3, 8, 2]
  - ["${24 in}", 4, 4, 6, –]
  - ["${6 in}", 1, 3, 1, –]
  - ["${18 in}", 3, 9, 4, –]
  - ["${12 in}", 2, 6, 7, –]
  - ["${6 in}", 1, 3, 10, 4]
