# The book gives every wage and ship. How many are to be had is ours, and so is a retainer's fee for one adventure,
# at about its 1 gp a day. Loyalty comes from the employer's charisma; 7 is that for an average score.
town-rules:
  entries:
    traders: 1d2+3
    townsfolk: 1d3+5
    retainers: 1d3+3
    ships: 1d3+1
    loyalty: 7
    price: (1d4+1)x5

retainer-class: [fighter, fighter, fighter, fighter, cleric, magic-user, thief, thief, dwarf, elf, halfling]

loyalty:
  columns:
    0+: [by-charisma]

mercenaries:
  chances:
    - {hireling: peasant, number: 3d10, wage: 1}
    - {hireling: light-footman, number: 4d6, wage: 2}
    - {hireling: heavy-footman, chance: 67%, number: 2d6, wage: 3}
    - {hireling: archer, chance: 83%, number: 3d6, wage: 5}
    - {hireling: crossbowman, chance: 50%, number: 2d6, wage: 4}
    - {hireling: longbowman, chance: 33%, number: 1d6, wage: 10}
    - {hireling: light-horseman, chance: 50%, number: 2d4, wage: 10}
    - {hireling: medium-horseman, chance: 33%, number: 1d6, wage: 15}
    - {hireling: heavy-horseman, chance: 17%, number: 1d4, wage: 20}
    - {hireling: horse-archer, chance: 17%, number: 1d6, wage: 15}
    - {hireling: dwarf-heavy-footman, chance: 17%, number: 2d4, wage: 5}
    - {hireling: dwarf-crossbowman, chance: 17%, number: 1d6, wage: 6}
    - {hireling: dwarf-mounted-crossbowman, chance: 8%, number: 1d4, wage: 15}
    - {hireling: elf-light-footman, chance: 17%, number: 1d6, wage: 4}
    - {hireling: elf-heavy-footman, chance: 8%, number: 1d6, wage: 6}
    - {hireling: elf-archer, chance: 17%, number: 1d6, wage: 10}
    - {hireling: elf-longbowman, chance: 8%, number: 1d4, wage: 20}
    - {hireling: elf-light-horseman, chance: 8%, number: 1d4, wage: 20}
    - {hireling: elf-horse-archer, chance: 8%, number: 1d4, wage: 30}
    - {hireling: orc-light-footman, chance: 17%, number: 3d6, wage: 1}
    - {hireling: orc-heavy-footman, chance: 8%, number: 2d6, wage: 15, coin: sp}
    - {hireling: orc-archer, chance: 8%, number: 2d6, wage: 3}
    - {hireling: orc-crossbowman, chance: 8%, number: 2d6, wage: 2}
    - {hireling: goblin-light-footman, chance: 17%, number: 4d6, wage: 5, coin: sp}
    - {hireling: goblin-archer, chance: 8%, number: 2d6, wage: 2}
    - {hireling: goblin-wolf-rider, chance: 8%, number: 1d6, wage: 5}

specialists:
  chances:
    - {hireling: alchemist, chance: 33%, wage: 1000}
    - {hireling: animal-trainer, chance: 50%, wage: 500}
    - {hireling: armourer, number: 1d2, wage: 100}
    - {hireling: apprentice, number: 1d4, wage: 15}
    - {hireling: smith, number: 1d3, wage: 25}
    - {hireling: engineer, chance: 50%, wage: 750}
    - {hireling: navigator, port: true, number: 1d2, wage: 150}
    - {hireling: oarsman, port: true, number: 2d6x10, wage: 2}
    - {hireling: sage, chance: 33%, wage: 2000}
    - {hireling: sailor, port: true, number: 1d6x10, wage: 10}
    - {hireling: ship-captain, port: true, number: 1d3, wage: 250}
    - {hireling: spy, chance: 17%, wage: 500}

# Hull points are even over the book's range. The raft is a built one, 20 by 30 feet. The odds are ours.
ships:
  - ship: canoe
    hull-points: 1d6+4
    crew: [{role: rowers, number: 1}]
  - ship: raft
    hull-points: 30
    crew: [{role: rowers, number: 1}]
  - ship: river-boat
    weight: 2
    hull-points: 1d21+19
    crew: [{role: rowers, number: 8}]
  - ship: boat
    weight: 3
    hull-points: 1d21+19
    crew: [{role: sailors, number: 1}]
  - ship: lifeboat
    hull-points: 1d11+9
    crew: [{role: sailors, number: 1}]
  - ship: small-galley
    weight: 2
    hull-points: 1d21+79
    crew: [{role: rowers, number: 60}, {role: sailors, number: 10}, {role: marines, number: 2d10}]
  - ship: large-galley
    hull-points: 1d21+99
    crew: [{role: rowers, number: 180}, {role: sailors, number: 20}, {role: marines, number: 5d10}]
  - ship: war-galley
    hull-points: 1d31+119
    artillery: 3
    crew: [{role: rowers, number: 300}, {role: sailors, number: 30}, {role: marines, number: 75}]
  - ship: longship
    weight: 2
    hull-points: 1d21+59
    crew: [{role: raiders, number: 75}]
  - ship: small-merchant
    weight: 4
    hull-points: 1d31+59
    crew: [{role: sailors, number: 10}]
  - ship: large-merchant
    weight: 3
    hull-points: 1d61+119
    crew: [{role: sailors, number: 20}]
  - ship: small-transport
    hull-points: 1d41+79
    crew: [{role: sailors, number: 10}, {role: marines, number: 5d10}]
  - ship: large-transport
    hull-points: 1d81+159
    crew: [{role: sailors, number: 20}, {role: marines, number: 10d10}]
  - ship: small-warship
    hull-points: 1d31+59
    artillery: 1
    crew: [{role: sailors, number: 10}, {role: marines, number: 25}]
  - ship: large-warship
    hull-points: 1d61+119
    artillery: 2
    crew: [{role: sailors, number: 20}, {role: marines, number: 50}]
