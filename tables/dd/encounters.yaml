# What is met underground, from the least dangerous table to the most.
# "Men" are the kinds that go on foot and inland; zealots have rows of their own.

dungeon-monsters-1:
  dice: 1d20
  rows:
    1: large-centipede
    2: dog
    3:
      monster: &dragons [black-dragon, blue-dragon, gold-dragon, green-dragon, red-dragon, white-dragon]
      forms: [hatchling]
    4: dwarf
    5: elf
    6: gnome
    7: goblin
    8: halfling
    9: hobgoblin
    10: kobold
    11: {monster: [bandit, berserker, brigand, dervish, mercenary]}
    12: adventurer
    13: orc
    14: pixie
    15: giant-rat
    16: skeleton
    17: large-snake
    18: large-spider
    19: wolf
    20: zombie

dungeon-monsters-2:
  dice: 1d20
  rows:
    1: giant-ant
    2: boar
    3: caveman
    4: giant-centipede
    5: giant-crab
    6: crocodile
    7: {monster: *dragons, forms: [young]}
    8: gelatinous-cube
    9: ghoul
    10: gnoll
    11: gray-ooze
    12: green-slime
    13: giant-leech
    14: lizardman
    15: {monster: [bandit, berserker, brigand, dervish, mercenary]}
    16: zealot
    17: adventurer
    18: shadow
    19: giant-toad
    20: giant-wolf

dungeon-monsters-3:
  dice: 1d20
  rows:
    1: ape
    2: giant-beetle
    3: centaur
    4: doppelganger
    5: {monster: *dragons, forms: [adult]}
    6: {monster: &elementals [air-elemental, earth-elemental, fire-elemental, water-elemental], forms: ["8"]}
    7: gargoyle
    8: medusa
    9: mummy
    10: adventurer
    11: ochre-jelly
    12: ogre
    13: giant-spider
    14: thull
    15: giant-weasel
    16: wereboar
    17: weretiger
    18: werewolf
    19: wight-ape
    20: wraith

dungeon-monsters-4:
  dice: 1d20
  rows:
    1: basilisk
    2: cave-bear
    3: giant-crocodile
    4: djinni
    5: {monster: *dragons, forms: [mature]}
    6: {monster: *elementals, forms: ["12"]}
    7: {monster: *elementals, forms: ["8"], number: 1d6}
    8: hill-giant
    9: griffon
    10: {monster: [hydra], forms: ["5", "6", "7"]}
    11: manticore
    12: minotaur
    13: adventurer
    14: salamander
    15: giant-scorpion
    16: giant-snake
    17: spectre
    18: troll
    19: werebear
    20: wyvern

dungeon-monsters-5:
  dice: 1d20
  rows:
    1: black-pudding
    2: chimera
    3: {monster: *dragons, forms: [old]}
    4: efreeti
    5: {monster: *elementals, forms: ["16"]}
    6: {monster: *elementals, forms: ["12"], number: 1d6}
    7: fire-giant
    8: frost-giant
    9: stone-giant
    10: clay-golem
    11: flesh-golem
    12: gorgon
    13: {monster: [hydra], forms: ["8", "9", "10"]}
    14: iron-living-statue
    15: stone-living-statue
    16: mastodon
    17: {monster: [zealot], number: (1d20+9)x10, settled: true} # "100+", up to the 300 of the next table
    18: adventurer
    19: vampire
    20: woolly-rhinoceros

dungeon-monsters-6:
  dice: 1d20
  rows:
    1: cyclops
    2: brontosaur
    3: triceratops
    4: tyrannosaur
    5: dragon-turtle
    6: {monster: *dragons, forms: [ancient]}
    7:
      monster: [white-dragon, black-dragon, green-dragon, blue-dragon, red-dragon]
      forms: [ancient]
      each: true
      number: 1
    8: {monster: *elementals, forms: ["16"], number: 1d6}
    9: cloud-giant
    10: storm-giant
    11: gothrog
    12: {monster: [hydra], forms: ["11", "12"]}
    13: juggernaut
    14: {monster: [iron-living-statue], number: 1d4}
    15: {monster: [stone-living-statue], number: 2d4}
    16: adventurer
    17: {monster: [zealot], number: 300, settled: true}
    18: purple-worm
    19: titan
    20: woolly-mammoth
