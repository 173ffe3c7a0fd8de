# Tables 2.17, 2.20 and 2.24. Where the book says "any" or "men", the list is those that could be met in such a place.
encounters-plain:
  dice: 1d20
  rows:
    1: {monster: [brontosaur, deinonychus, pterodactyl, stegosaur, triceratops, tyrannosaur]}
    2: dog
    3: {monster: [black-dragon, blue-dragon, gold-dragon, green-dragon, red-dragon, white-dragon]}
    4: dwarf
    5: elf
    6: hill-giant
    7: gnoll
    8: goblin
    9: gorgon
    10: hobgoblin
    11: riding-horse
    12: lion
    13: {monster: [werebear, wereboar, weretiger, werewolf]}
    14: mastodon
    15: {monster: [bandit, berserker, brigand, dervish, mercenary, nomad, zealot]}
    16: adventurer
    17: ogre
    18: orc
    19: purple-worm
    20: titanothere

encounters-wood:
  dice: 1d20
  rows:
    1: bear
    2: {monster: [boar, giant-boar]}
    3: centaur
    4: {monster: [large-centipede, giant-centipede]}
    5: cockatrice
    6: green-dragon
    7: dryad
    8: elf
    9: {monster: [werebear, wereboar, weretiger, werewolf]}
    10: medusa
    11: {monster: [bandit, berserker, brigand, dervish, mercenary, nomad, zealot]}
    12: adventurer
    13: ogre
    14: pixie
    15: purple-worm
    16: {monster: [large-snake, giant-snake]}
    17: {monster: [large-spider, giant-spider]}
    18: treant
    19: unicorn
    20: giant-weasel

encounters-jungle:
  dice: 1d20
  rows:
    1: giant-ant
    2: ape
    3: basilisk
    4: {monster: [bat, giant-bat]}
    5: giant-beetle
    6: {monster: [large-centipede, giant-centipede]}
    7: {monster: [brontosaur, deinonychus, pterodactyl, stegosaur, triceratops, tyrannosaur]}
    8: green-dragon
    9: hydra
    10: kobold
    11: giant-leech
    12: lizardman
    13: {monster: [large-lizard, giant-lizard]}
    14: medusa
    15: {monster: [bandit, berserker, brigand, dervish, mercenary, nomad, zealot]}
    16: adventurer
    17: purple-worm
    18: giant-scorpion
    19: {monster: [large-snake, giant-snake]}
    20: {monster: [large-spider, giant-spider]}

encounters-mountain:
  dice: 1d20
  rows:
    1: cave-bear
    2: caveman
    3: chimera
    4: red-dragon
    5: dwarf
    6: earth-elemental
    7: gargoyle
    8: stone-giant
    9: goblin
    10: griffon
    11: hippogriff
    12: hobgoblin
    13: spotted-lion
    14: {monster: [bandit, berserker, brigand, dervish, mercenary, nomad, zealot]}
    15: minotaur
    16: adventurer
    17: {monster: [young-roc, adult-roc, ancient-roc]}
    18: sabre-toothed-tiger
    19: troll
    20: wyvern

encounters-desert:
  dice: 1d20
  rows:
    1: giant-ant
    2: caveman
    3: {monster: [large-centipede, giant-centipede]}
    4: chimera
    5: cyclops
    6: djinni
    7: blue-dragon
    8: efreeti
    9: fire-elemental
    10: fire-giant
    11: gnoll
    12: {monster: [iron-living-statue, stone-living-statue]}
    13: manticore
    14: {monster: [bandit, berserker, brigand, dervish, mercenary, nomad, zealot]}
    15: mummy
    16: adventurer
    17: purple-worm
    18: salamander
    19: giant-scorpion
    20: large-snake

encounters-arctic:
  dice: 1d20
  rows:
    1: cave-bear
    2: caveman
    3: cyclops
    4: dog
    5: white-dragon
    6: air-elemental
    7: frost-giant
    8: gnome
    9: spotted-lion
    10: {monster: [iron-living-statue, stone-living-statue]}
    11: mastodon
    12: {monster: [bandit, berserker, brigand, dervish, mercenary, nomad, zealot]}
    13: adventurer
    14: purple-worm
    15: sabre-toothed-tiger
    16: thull
    17: wolf
    18: giant-wolf
    19: woolly-mammoth
    20: woolly-rhinoceros

encounters-swamp:
  dice: 1d20
  rows:
    1: basilisk
    2: crocodile
    3: giant-crocodile
    4: {monster: [brontosaur, deinonychus, pterodactyl, stegosaur, triceratops, tyrannosaur]}
    5: dragon-turtle
    6: black-dragon
    7: hill-giant
    8: hydra
    9: kobold
    10: giant-leech
    11: lizardman
    12: {monster: [large-lizard, giant-lizard]}
    13: medusa
    14: {monster: [bandit, berserker, brigand, dervish, mercenary, nomad, zealot]}
    15: adventurer
    16: {monster: [black-pudding, gray-ooze, green-slime, ochre-jelly]}
    17: purple-worm
    18: {monster: [large-snake, giant-snake]}
    19: giant-toad
    20: troll

encounters-town:
  dice: 1d20
  rows:
    1: caveman
    2: doppelganger
    3: dwarf
    4: elf
    5: ghoul
    6: {monster: [cloud-giant, fire-giant, frost-giant, hill-giant, stone-giant, storm-giant]}
    7: gnoll
    8: goblin
    9: {monster: [clay-golem, flesh-golem]}
    10: halfling
    11: hobgoblin
    12: {monster: [werebear, wereboar, weretiger, werewolf]}
    13: {monster: [bandit, berserker, brigand, dervish, mercenary, nomad, zealot]}
    14: dervish
    15: adventurer
    16: ogre
    17: orc
    18: giant-rat
    19: titan
    20: vampire

encounters-necropolis:
  dice: 1d20
  rows:
    1: {monster: [bat, giant-bat]}
    2: {monster: [large-centipede, giant-centipede]}
    3: gargoyle
    4: ghoul
    5: {monster: [goblin, hobgoblin]}
    6: {monster: [clay-golem, flesh-golem]}
    7: manticore
    8: zealot
    9: mummy
    10: adventurer
    11: giant-rat
    12: shadow
    13: skeleton
    14: spectre
    15: {monster: [large-spider, giant-spider]}
    16: vampire
    17: wight
    18: giant-wolf
    19: wraith
    20: zombie

encounters-waterway:
  dice: 1d20
  rows:
    1: crocodile
    2: giant-crocodile
    3: brontosaur
    4: dragon-turtle
    5: water-elemental
    6: giant-fish
    7: hydra
    8: kobold
    9: giant-leech
    10: lizardman
    11: {monster: [bandit, berserker, brigand, dervish, mercenary, zealot]}
    12: buccaneer
    13: pirate
    14: merman
    15: nixie
    16: adventurer
    17: giant-octopus
    18: sea-serpent
    19: giant-snake
    20: giant-toad

encounters-coast:
  dice: 1d20
  rows:
    1: giant-crab
    2: crocodile
    3: giant-crocodile
    4: brontosaur
    5: mosasaur
    6: dragon-turtle
    7: water-elemental
    8: giant-fish
    9: storm-giant
    10: hydra
    11: kobold
    12: giant-leech
    13: lizardman
    14: {monster: [bandit, berserker, brigand, dervish, mercenary, zealot]}
    15: buccaneer
    16: pirate
    17: merman
    18: nixie
    19: nixie
    20: adventurer

encounters-open-ocean:
  dice: 1d20
  rows:
    1: giant-crab
    2: mosasaur
    3: dragon-turtle
    4: water-elemental
    5: giant-fish
    6: giant-fish
    7: kraken
    8: giant-leech
    9: leviathan
    10: pirate
    11: pirate
    12: merman
    13: merman
    14: nixie
    15: adventurer
    16: giant-octopus
    17: sea-serpent
    18: sea-serpent
    19: giant-snake
    20: giant-squid

encounters-mountain-peaks:
  dice: 1d20
  rows:
    1: caveman
    2: chimera
    3: cockatrice
    4: {monster: pterodactyl, remark: may-be-ridden}
    5: white-dragon
    6: air-elemental
    7: gargoyle
    8: stone-giant
    9: storm-giant
    10: goblin
    11: {monster: griffon, remark: may-be-ridden}
    12: {monster: hippogriff, remark: may-be-ridden}
    13: hobgoblin
    14: invisible-stalker
    15: manticore
    16: {monster: [bandit, berserker, brigand, dervish, mercenary, zealot]}
    17: adventurer
    18: {monster: pegasus, remark: may-be-ridden}
    19: {monster: [young-roc, adult-roc, ancient-roc]}
    20: wyvern

encounters-open-sky:
  dice: 1d20
  rows:
    1: chimera
    2: pterodactyl
    3: {monster: pterodactyl, remark: ridden}
    4: djinni
    5: {monster: [black-dragon, blue-dragon, gold-dragon, green-dragon, red-dragon, white-dragon]}
    6: air-elemental
    7: {monster: air-elemental, number: 1d6}
    8: {monster: elf, remark: air-ship}
    9: {monster: griffon, remark: may-be-ridden}
    10: {monster: hippogriff, remark: may-be-ridden}
    11: invisible-stalker
    12: manticore
    13: {monster: [bandit, berserker, brigand, dervish, mercenary, zealot], remark: air-ship}
    14: {monster: buccaneer, remark: air-ship}
    15: {monster: pirate, remark: air-ship}
    16: {monster: adventurer, remark: air-ship}
    17: {monster: pegasus, remark: may-be-ridden}
    18: {monster: [young-roc, adult-roc, ancient-roc]}
    19: {monster: [young-roc, adult-roc, ancient-roc], remark: ridden}
    20: wyvern

encounters-cloud-tops:
  dice: 1d20
  rows:
    1: chimera
    2: cockatrice
    3: {monster: pterodactyl, remark: may-be-ridden}
    4: djinni
    5: gold-dragon
    6: air-elemental
    7: {monster: elf, remark: air-ship}
    8: cloud-giant
    9: storm-giant
    10: {monster: griffon, remark: may-be-ridden}
    11: {monster: hippogriff, remark: may-be-ridden}
    12: invisible-stalker
    13: manticore
    14: {monster: [bandit, berserker, brigand, dervish, mercenary, zealot], remark: air-ship}
    15: {monster: pirate, remark: air-ship}
    16: {monster: adventurer, remark: air-ship}
    17: {monster: pegasus, remark: may-be-ridden}
    18: pixie
    19: {monster: [young-roc, adult-roc, ancient-roc]}
    20: wyvern
