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
  - {panel: evasion, needs: region, figures: evasion-figures}
  - {panel: fliers, needs: sky}
  - {panel: ships, needs: sea, figures: ship-figures}
  - {panel: sailing, needs: sea}
  - {panel: aloft, needs: sky}
  - {panel: aloft, with: [griffon, hippogriff, pegasus, small-roc, large-roc, giant-roc, flying-carpet, flying-broomstick]}
  - {panel: dragons, with: [dragon]}
  - {panel: item-saves, with: [dragon, dragon-turtle, hellhound, flame-salamander, fire-elemental, efreeti, storm-giant]}

# Dwarves, elves and halflings attack as fighters, and halflings save as dwarves.
reference-rules:
  entries:
    attackers: [fighter, cleric, magic-user, thief]
    saves: [fighter, cleric, magic-user, thief, dwarf, elf]
    turning: [cleric]
    armour-classes: [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]
    least-roll: 2

turning:
  columns:
    1: [[7, 9, 11, –, –, –, –, –]]
    2: [[T, 7, 9, 11, –, –, –, –]]
    3: [[T, T, 7, 9, 11, –, –, –]]
    4: [[D, T, T, 7, 9, 11, –, –]]
    5: [[D, D, T, T, 7, 9, 11, –]]
    6: [[D, D, D, T, T, 7, 9, 11]]
    7: [[D, D, D, D, T, T, 7, 9]]
    8: [[D, D, D, D, D, T, T, 7]]
    9: [[D, D, D, D, D, D, T, T]]
    10: [[D, D, D, D, D, D, D, T]]
    11+: [[D, D, D, D, D, D, D, D]]

# A day's march at full move, and the rolls to be lost and for an encounter.
terrain-figures:
  - ["${36 miles}", –, 1]
  - ["${24 miles}", 1, 1]
  - ["${16 miles}", 1–2, 1–2]
  - ["${16 miles}", 1–3, 1–2]
  - ["${12 miles}", 1–2, 1–3]
  - ["${12 miles}", 1–3, 1–3]

# Those who flee, then three sizes of pursuit, each with its percentage.
evasion-figures:
  - [1–4, 1, 50, 2–3, 70, 4+, 90]
  - [5–12, 1–3, 35, 4–8, 50, 9+, 70]
  - [13–24, 1–6, 25, 7–16, 35, 17+, 50]
  - [25+, 1–10, 10, 11–30, 25, 31+, 35]

# A day under oars and under sail, armour class and hull points.
ship-figures:
  - ["${36 miles}", –, 8, 20–40]
  - [–, "${72 miles}", 8, 20–40]
  - ["${18 miles}", "${90 miles}", 8, 80–100]
  - ["${18 miles}", "${72 miles}", 7, 100–120]
  - ["${12 miles}", "${72 miles}", 7, 120–150]
  - ["${18 miles}", "${90 miles}", 8, 60–80]
  - [–, "${90 miles}", 8, 60–90]
  - [–, "${72 miles}", 7, 120–180]
