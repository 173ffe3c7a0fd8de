# Each depth has one table. A row gives a number only where it differs from the monster's own.
dungeon-monster-table:
  columns: {1: [1], 2: [2], 3: [3], 4-5: [4], 6-7: [5], 8+: [6]}

dungeon-monsters-1:
  dice: 1d20
  rows:
    1: acolyte
    2: bandit
    3: fire-beetle
    4: dwarf
    5: {monster: gnome, number: 1d6}
    6: goblin
    7: {monster: green-slime, number: 1d4}
    8: halfling
    9: {monster: killer-bee, number: 1d10}
    10: kobold
    11: {monster: gecko, number: 1d3}
    12: orc
    13: {monster: giant-shrew, number: 1d10}
    14: skeleton
    15: spitting-cobra
    16: crab-spider
    17: sprite
    18: stirge
    19: trader
    20: wolf

dungeon-monsters-2:
  dice: 1d20
  rows:
    1: oil-beetle
    2: berserker
    3: mountain-lion
    4: elf
    5: ghoul
    6: gnoll
    7: grey-ooze
    8: hobgoblin
    9: draco
    10: lizard-man
    11: neanderthal
    12: noble
    13: pixie
    14: robber-fly
    15: rock-baboon
    16: pit-viper
    17: black-widow
    18: troglodyte
    19: veteran
    20: zombie

dungeon-monsters-3:
  dice: 1d20
  rows:
    1: white-ape
    2: adventurer
    3: tiger-beetle
    4: bugbear
    5: carcass-crawler
    6: doppelganger
    7: driver-ant
    8: gargoyle
    9: gelatinous-cube
    10: harpy
    11: crystal-living-statue
    12: wererat
    13: medium
    14: medusa
    15: ochre-jelly
    16: ogre
    17: shadow
    18: tarantella
    19: thoul
    20: wight

dungeon-monsters-4:
  dice: 1d20
  rows:
    1: cave-bear
    2: blink-dog
    3: caecilia
    4: cockatrice
    5: doppelganger
    6: {monster: adventurer, party: expert}
    7: grey-ooze
    8: hellhound
    9: tuatara
    10: wereboar
    11: werewolf
    12: minotaur
    13: ochre-jelly
    14: owl-bear
    15: rhagodessa
    16: rust-monster
    17: spectre
    18: troll
    19: giant-weasel
    20: wraith

dungeon-monsters-5:
  dice: 1d20
  rows:
    1: basilisk
    2: cave-bear
    3: black-pudding
    4: caecilia
    5: white-dragon
    6: {monster: adventurer, party: expert}
    7: gorgon
    8: hellhound
    9: {monster: hydra, forms: ["5", "6", "7", "8"]}
    10: weretiger
    11: minotaur
    12: mummy
    13: ochre-jelly
    14: owl-bear
    15: rust-monster
    16: flame-salamander
    17: giant-scorpion
    18: spectre
    19: troll
    20: warp-beast

dungeon-monsters-6:
  dice: 1d20
  rows:
    1: black-pudding
    2: chimera
    3: black-dragon
    4: blue-dragon
    5: gold-dragon
    6: green-dragon
    7: red-dragon
    8: {monster: adventurer, party: expert}
    9: hill-giant
    10: stone-giant
    11: amber-golem
    12: bone-golem
    13: {monster: hydra, forms: ["9", "10", "11", "12"]}
    14: devil-swine
    15: werebear
    16: manticore
    17: purple-worm
    18: flame-salamander
    19: frost-salamander
    20: vampire

# adventurer is the basic party, which has no magic items. All of a party share one alignment.
parties:
  entries:
    adventurer:
      nature: adventurers
      alignment: [lawful, neutral, chaotic]
      holds: [{type: U}, {type: V}]
      company:
        - number: 1d4+4
          leads: true
          magic: []
          any-of:
            - {class: cleric, level: 1d3}
            - {class: dwarf, level: 1d3}
            - {class: elf, level: 1d3}
            - {class: fighter, level: 1d3}
            - {class: fighter, level: 1d3}
            - {class: halfling, level: 1d3}
            - {class: magic-user, level: 1d3}
            - {class: thief, level: 1d3}
    expert:
      nature: adventurers
      alignment: [lawful, neutral, chaotic]
      holds: [{type: U}, {type: V}]
      company:
        - number: 1d6+3
          leads: true
          any-of:
            - {class: cleric, level: 1d6+3}
            - {class: dwarf, level: 1d6+6}
            - {class: elf, level: 1d6+2}
            - {class: fighter, level: 1d6+3}
            - {class: fighter, level: 1d6+5}
            - {class: halfling, level: 1d6+2}
            - {class: magic-user, level: 1d6+3}
            - {class: thief, level: 1d6+4}
    high-cleric:
      nature: adventurers
      alignment: [lawful, neutral, chaotic]
      holds: [{type: U}, {type: V}]
      company:
        - {classes: [{class: cleric, level: 1d6+6}], leads: true}
        - {role: follower, classes: [{class: cleric, level: 1d4+1}], number: 1d4}
        - {role: bodyguard, classes: [{class: fighter, level: 1d6}], number: 1d3}
    high-fighter:
      nature: adventurers
      alignment: [lawful, neutral, chaotic]
      holds: [{type: U}, {type: V}]
      company:
        - {classes: [{class: fighter, level: 1d4+6}], leads: true}
        - role: retainer
          number: 2d4
          any-of:
            - {class: cleric, level: 1d4+2}
            - {class: dwarf, level: 1d4+2}
            - {class: elf, level: 1d4+2}
            - {class: fighter, level: 1d4+2}
            - {class: fighter, level: 1d4+2}
            - {class: halfling, level: 1d4+2}
            - {class: magic-user, level: 1d4+2}
            - {class: thief, level: 1d4+2}
    high-magic-user:
      nature: adventurers
      alignment: [lawful, neutral, chaotic]
      holds: [{type: U}, {type: V}]
      company:
        - {classes: [{class: magic-user, level: 1d4+6}], leads: true}
        - {role: apprentice, classes: [{class: magic-user, level: 1d3}], number: 1d4}
        - {role: bodyguard, classes: [{class: fighter, level: 1d4+1}], number: 1d4}
