# The book gives loyalty, the least price and every wage. How many are to be had is ours.
town-rules:
  entries:
    traders: 1d2+3
    townsfolk: 1d3+5
    retainers: 1d3+3
    ships: 1d3+1
    loyalty: 3d6
    price: (1d6+9)x10

retainer-class: [fighter, fighter, fighter, cleric, magic-user, thief]

# Table 2.1
loyalty:
  columns:
    0-3: [betrays]
    4-5: [minus-two]
    6-8: [minus-one]
    9-12: [steady]
    13-15: [plus-one]
    16-17: [plus-two]
    18+: [devoted]

# Table 1.19
mercenaries:
  chances:
    - {hireling: footman, number: 4d6, wage: 4}
    - {hireling: armoured-footman, chance: 67%, number: 2d6, wage: 8}
    - {hireling: archer, chance: 83%, number: 3d6, wage: 6}
    - {hireling: horseman, chance: 50%, number: 2d4, wage: 12}
    - {hireling: armoured-horseman, chance: 33%, number: 1d6, wage: 18}
    - {hireling: horse-archer, chance: 17%, number: 1d6, wage: 15}
    - {hireling: dwarf-footman, chance: 17%, number: 2d4, wage: 6}
    - {hireling: armoured-dwarf, chance: 17%, number: 1d6, wage: 12}
    - {hireling: dwarf-crossbowman, chance: 17%, number: 1d6, wage: 9}
    - {hireling: elf-footman, chance: 17%, number: 1d6, wage: 8}
    - {hireling: elf-archer, chance: 17%, number: 1d6, wage: 12}
    - {hireling: orc-footman, chance: 17%, number: 3d6, wage: 2}
    - {hireling: armoured-orc, chance: 8%, number: 2d6, wage: 4}
    - {hireling: orc-archer, chance: 8%, number: 2d6, wage: 3}

# Table 2.25
specialists:
  chances:
    - {hireling: alchemist, chance: 33%, wage: 1800}
    - {hireling: animal-trainer, chance: 50%, wage: 300}
    - {hireling: armourer, number: 1d2, wage: 90}
    - {hireling: assassin, chance: 17%, wage: 3000}
    - {hireling: engineer, chance: 50%, wage: 600}
    - {hireling: marine, port: true, number: 3d6, wage: 9}
    - {hireling: sage, chance: 50%, wage: 1200}
    - {hireling: sailor, port: true, number: 1d6x10, wage: 6}
    - {hireling: ship-captain, port: true, number: 1d3, wage: 120}
    - {hireling: smith, number: 1d4, wage: 30}
    - {hireling: spy, chance: 17%, wage: 900}

# Table 2.21, with equal odds.
ships:
  - {ship: boat, hull: 1, crew: [{role: sailors, number: 1d3+1}]}
  - {ship: raft, hull: 1, crew: [{role: rowers, number: 1d3+1}]}
  - ship: small-galley
    hull: 5
    artillery: 1
    crew: [{role: sailors, number: 2d6+4}, {role: rowers, number: (2d6+4)x4}, {role: marines, number: (2d6+4)x2}]
  - ship: large-galley
    hull: 8
    artillery: 2
    crew: [{role: sailors, number: (2d6+4)x2}, {role: rowers, number: (2d6+4)x6}, {role: marines, number: (2d6+4)x3}]
  - {ship: longship, hull: 6, crew: [{role: raiders, number: (1d6+2)x10}]}
  - {ship: small-merchant, hull: 4, crew: [{role: sailors, number: 3d6+6}, {role: marines, number: 2d6+4}]}
  - {ship: large-merchant, hull: 7, crew: [{role: sailors, number: (3d6+6)x2}, {role: marines, number: (1d6+2)x5}]}
  - {ship: warship, hull: 10, artillery: 4, crew: [{role: sailors, number: (1d6+2)x5}, {role: marines, number: (1d6+2)x10}]}
