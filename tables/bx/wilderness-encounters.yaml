# The book's terrains. Each row leads to a sub-table.
encounters-mountain:
  dice: 1d8
  rows:
    1: {table: encounters-mountain-animal}
    2: {table: encounters-dragon}
    3: {table: encounters-dragon}
    4: {table: encounters-mountain-flyer}
    5: {table: encounters-mountain-human}
    6: {table: encounters-mountain-humanoid}
    7: {table: encounters-mountain-humanoid}
    8: {table: encounters-unusual}

encounters-town:
  dice: 1d8
  rows:
    1: {table: encounters-town-human}
    2: {table: encounters-town-human}
    3: {table: encounters-town-human}
    4: {table: encounters-town-human}
    5: {table: encounters-town-human}
    6: {table: encounters-town-human}
    7: {table: encounters-settled-humanoid}
    8: {table: encounters-undead}

encounters-plain:
  dice: 1d8
  rows:
    1: {table: encounters-plain-animal}
    2: {table: encounters-plain-animal}
    3: {table: encounters-dragon}
    4: {table: encounters-flyer}
    5: {table: encounters-plain-human}
    6: {table: encounters-plain-humanoid}
    7: {table: encounters-insect}
    8: {table: encounters-unusual}

encounters-desert:
  dice: 1d8
  rows:
    1: {table: encounters-desert-animal}
    2: {table: encounters-desert-animal}
    3: {table: encounters-dragon}
    4: {table: encounters-desert-flyer}
    5: {table: encounters-desert-human}
    6: {table: encounters-desert-human}
    7: {table: encounters-desert-humanoid}
    8: {table: encounters-undead}

encounters-wood:
  dice: 1d8
  rows:
    1: {table: encounters-wood-animal}
    2: {table: encounters-wood-animal}
    3: {table: encounters-dragon}
    4: {table: encounters-flyer}
    5: {table: encounters-wood-human}
    6: {table: encounters-wood-humanoid}
    7: {table: encounters-insect}
    8: {table: encounters-unusual}

encounters-jungle:
  dice: 1d8
  rows:
    1: {table: encounters-jungle-animal}
    2: {table: encounters-jungle-animal}
    3: {table: encounters-dragon}
    4: {table: encounters-flyer}
    5: {table: encounters-jungle-human}
    6: {table: encounters-jungle-humanoid}
    7: {table: encounters-insect}
    8: {table: encounters-insect}

encounters-waterway:
  dice: 1d8
  rows:
    1: {table: encounters-waterway-animal}
    2: {table: encounters-dragon}
    3: {table: encounters-flyer}
    4: {table: encounters-waterway-human}
    5: {table: encounters-waterway-humanoid}
    6: {table: encounters-insect}
    7: {table: encounters-waterway-swimmer}
    8: {table: encounters-waterway-swimmer}

encounters-open-ocean:
  dice: 1d8
  rows:
    1: {table: encounters-dragon-at-sea}
    2: {table: encounters-flyer}
    3: {table: encounters-ocean-human}
    4: {table: encounters-ocean-swimmer}
    5: {table: encounters-ocean-swimmer}
    6: {table: encounters-ocean-swimmer}
    7: {table: encounters-ocean-swimmer}
    8: {table: encounters-ocean-swimmer}

encounters-settled:
  dice: 1d8
  rows:
    1: {table: encounters-settled-animal}
    2: {table: encounters-dragon}
    3: {table: encounters-flyer}
    4: {table: encounters-settled-human}
    5: {table: encounters-settled-human}
    6: {table: encounters-settled-human}
    7: {table: encounters-settled-humanoid}
    8: {table: encounters-insect}

encounters-swamp:
  dice: 1d8
  rows:
    1: {table: encounters-dragon}
    2: {table: encounters-flyer}
    3: {table: encounters-swamp-human}
    4: {table: encounters-swamp-humanoid}
    5: {table: encounters-insect}
    6: {table: encounters-swamp-swimmer}
    7: {table: encounters-undead}
    8: {table: encounters-undead}

# Ours, for places that the book has no column for: shores, ice, ruins and the sky.
encounters-coast:
  dice: 1d8
  rows:
    1: {table: encounters-dragon-at-sea}
    2: {table: encounters-flyer}
    3: {table: encounters-ocean-human}
    4: {table: encounters-waterway-human}
    5: {table: encounters-coast-swimmer}
    6: {table: encounters-coast-swimmer}
    7: {table: encounters-coast-swimmer}
    8: {table: encounters-ocean-swimmer}

encounters-arctic:
  dice: 1d8
  rows:
    1: {table: encounters-arctic-animal}
    2: {table: encounters-arctic-animal}
    3: {table: encounters-arctic-animal}
    4: {table: encounters-arctic-monster}
    5: {table: encounters-arctic-monster}
    6: {table: encounters-mountain-human}
    7: {table: encounters-mountain-humanoid}
    8: {table: encounters-unusual}

encounters-necropolis:
  dice: 1d8
  rows:
    1: {table: encounters-undead}
    2: {table: encounters-undead}
    3: {table: encounters-undead}
    4: {table: encounters-ruin}
    5: {table: encounters-ruin}
    6: {table: encounters-insect}
    7: {table: encounters-unusual}
    8: {table: encounters-ruin-human}

encounters-open-sky:
  dice: 1d8
  rows:
    1: {table: encounters-flyer}
    2: {table: encounters-flyer}
    3: {table: encounters-flyer}
    4: {table: encounters-flyer}
    5: {table: encounters-mountain-flyer}
    6: {table: encounters-sky-dragon}
    7: {table: encounters-sky-dragon}
    8: {table: encounters-sky-folk}

encounters-cloud-tops:
  dice: 1d8
  rows:
    1: {table: encounters-flyer}
    2: {table: encounters-flyer}
    3: {table: encounters-flyer}
    4: {table: encounters-mountain-flyer}
    5: {table: encounters-sky-dragon}
    6: {table: encounters-sky-folk}
    7: {table: encounters-sky-folk}
    8: {table: encounters-sky-folk}

encounters-mountain-peaks:
  dice: 1d8
  rows:
    1: {table: encounters-mountain-flyer}
    2: {table: encounters-mountain-flyer}
    3: {table: encounters-mountain-flyer}
    4: {table: encounters-flyer}
    5: {table: encounters-sky-dragon}
    6: {table: encounters-mountain-human}
    7: {table: encounters-mountain-humanoid}
    8: {table: encounters-mountain-humanoid}

# The book's sub-tables. Its water termites are read as the kind that suits the water.
encounters-dragon:
  dice: 1d12
  rows:
    1: chimera
    2: black-dragon
    3: blue-dragon
    4: gold-dragon
    5: green-dragon
    6: red-dragon
    7: white-dragon
    8: {monster: hydra, remark: sea-going}
    9: {monster: hydra, remark: sea-going}
    10: wyvern
    11: basilisk
    12: {monster: [flame-salamander, frost-salamander]}

# Without the two rows that are rolled again at sea.
encounters-dragon-at-sea:
  dice: 1d10
  rows:
    1: chimera
    2: black-dragon
    3: blue-dragon
    4: gold-dragon
    5: green-dragon
    6: red-dragon
    7: white-dragon
    8: {monster: hydra, remark: sea-going}
    9: {monster: hydra, remark: sea-going}
    10: wyvern

encounters-flyer:
  dice: 1d12
  rows:
    1: cockatrice
    2: gargoyle
    3: griffon
    4: giant-hawk
    5: hippogriff
    6: killer-bee
    7: pegasus
    8: pixie
    9: robber-fly
    10: small-roc
    11: sprite
    12: stirge

encounters-insect:
  dice: 1d12
  rows:
    1: fire-beetle
    2: oil-beetle
    3: tiger-beetle
    4: driver-ant
    5: driver-ant
    6: killer-bee
    7: rhagodessa
    8: robber-fly
    9: giant-scorpion
    10: black-widow
    11: crab-spider
    12: tarantella

encounters-prehistoric-animal:
  dice: 1d12
  rows:
    1: cave-bear
    2: sabre-toothed-tiger
    3: giant-crocodile
    4: mastodon
    5: pteranodon
    6: woolly-rhinoceros
    7: pit-viper
    8: stegosaurus
    9: titanothere
    10: triceratops
    11: tyrannosaurus
    12: dire-wolf

encounters-undead:
  dice: 1d12
  rows:
    1: ghoul
    2: ghoul
    3: ghoul
    4: mummy
    5: skeleton
    6: skeleton
    7: spectre
    8: wight
    9: wraith
    10: vampire
    11: zombie
    12: zombie

encounters-unusual:
  dice: 1d12
  rows:
    1: basilisk
    2: blink-dog
    3: centaur
    4: gorgon
    5: werebear
    6: wereboar
    7: wererat
    8: weretiger
    9: werewolf
    10: medusa
    11: treant
    12: warp-beast

encounters-mountain-animal:
  dice: 1d12
  rows:
    1: white-ape
    2: white-ape
    3: cave-bear
    4: mountain-lion
    5: hawk
    6: herd-animal
    7: mule
    8: rock-baboon
    9: pit-viper
    10: giant-rattler
    11: wolf
    12: dire-wolf

encounters-mountain-flyer:
  dice: 1d12
  rows:
    1: gargoyle
    2: griffon
    3: harpy
    4: hawk
    5: giant-hawk
    6: hippogriff
    7: manticore
    8: manticore
    9: pegasus
    10: small-roc
    11: large-roc
    12: giant-roc

encounters-mountain-human:
  dice: 1d12
  rows:
    1: bandit
    2: berserker
    3: berserker
    4: brigand
    5: brigand
    6: {monster: adventurer, party: expert, remark: mounted}
    7: {monster: adventurer, party: high-cleric, remark: mounted}
    8: {monster: adventurer, party: high-fighter, remark: mounted}
    9: {monster: adventurer, party: high-magic-user, remark: mounted}
    10: merchant
    11: neanderthal
    12: neanderthal

encounters-mountain-humanoid:
  dice: 1d12
  rows:
    1: dwarf
    2: cloud-giant
    3: frost-giant
    4: hill-giant
    5: stone-giant
    6: storm-giant
    7: gnome
    8: goblin
    9: kobold
    10: orc
    11: troglodyte
    12: troll

encounters-settled-animal:
  dice: 1d12
  rows:
    1: boar
    2: tiger
    3: giant-ferret
    4: hawk
    5: herd-animal
    6: herd-animal
    7: giant-rat
    8: giant-shrew
    9: pit-viper
    10: tarantella
    11: giant-weasel
    12: wolf

encounters-town-human:
  dice: 1d12
  rows:
    1: acolyte
    2: adventurer
    3: bandit
    4: bandit
    5: {monster: adventurer, party: expert, remark: mounted}
    6: {monster: adventurer, party: high-fighter, remark: mounted}
    7: merchant
    8: noble
    9: trader
    10: trader
    11: trader
    12: veteran

encounters-settled-human:
  dice: 1d12
  rows:
    1: acolyte
    2: adventurer
    3: bandit
    4: bandit
    5: {monster: adventurer, party: expert, remark: mounted}
    6: {monster: adventurer, party: high-cleric, remark: mounted}
    7: {monster: adventurer, party: high-fighter, remark: mounted}
    8: {monster: adventurer, party: high-magic-user, remark: mounted}
    9: merchant
    10: noble
    11: trader
    12: veteran

encounters-settled-humanoid:
  dice: 1d12
  rows:
    1: dwarf
    2: elf
    3: hill-giant
    4: gnome
    5: gnoll
    6: goblin
    7: halfling
    8: hobgoblin
    9: ogre
    10: orc
    11: pixie
    12: sprite

encounters-desert-animal:
  dice: 1d12
  rows:
    1: camel
    2: camel
    3: lion
    4: lion
    5: hawk
    6: herd-animal
    7: herd-animal
    8: gecko
    9: tuatara
    10: pit-viper
    11: giant-rattler
    12: tarantella

encounters-desert-flyer:
  dice: 1d12
  rows:
    1: gargoyle
    2: gargoyle
    3: griffon
    4: hawk
    5: giant-hawk
    6: giant-hawk
    7: manticore
    8: manticore
    9: manticore
    10: small-roc
    11: large-roc
    12: giant-roc

encounters-desert-human:
  dice: 1d12
  rows:
    1: {monster: adventurer, party: expert, remark: mounted}
    2: {monster: adventurer, party: high-cleric, remark: mounted}
    3: dervish
    4: dervish
    5: {monster: adventurer, party: high-fighter, remark: mounted}
    6: {monster: adventurer, party: high-magic-user, remark: mounted}
    7: merchant
    8: noble
    9: nomad
    10: nomad
    11: nomad
    12: nomad

encounters-desert-humanoid:
  dice: 1d12
  rows:
    1: fire-giant
    2: goblin
    3: hobgoblin
    4: hobgoblin
    5: ogre
    6: ogre
    7: ogre
    8: orc
    9: orc
    10: pixie
    11: sprite
    12: thoul

encounters-wood-animal:
  dice: 1d12
  rows:
    1: boar
    2: panther
    3: tiger
    4: hawk
    5: herd-animal
    6: gecko
    7: tuatara
    8: pit-viper
    9: crab-spider
    10: unicorn
    11: wolf
    12: dire-wolf

encounters-wood-human:
  dice: 1d12
  rows:
    1: adventurer
    2: bandit
    3: bandit
    4: berserker
    5: brigand
    6: brigand
    7: brigand
    8: {monster: adventurer, party: expert, remark: mounted}
    9: {monster: adventurer, party: high-cleric, remark: mounted}
    10: {monster: adventurer, party: high-fighter, remark: mounted}
    11: {monster: adventurer, party: high-magic-user, remark: mounted}
    12: merchant

encounters-wood-humanoid:
  dice: 1d12
  rows:
    1: bugbear
    2: cyclops
    3: dryad
    4: elf
    5: hill-giant
    6: gnoll
    7: goblin
    8: hobgoblin
    9: ogre
    10: orc
    11: thoul
    12: troll

encounters-plain-animal:
  dice: 1d12
  rows:
    1: boar
    2: lion
    3: elephant
    4: giant-ferret
    5: giant-hawk
    6: herd-animal
    7: wild-horse
    8: mule
    9: rock-baboon
    10: pit-viper
    11: giant-rattler
    12: giant-weasel

encounters-plain-human:
  dice: 1d12
  rows:
    1: bandit
    2: bandit
    3: berserker
    4: brigand
    5: {monster: adventurer, party: expert, remark: mounted}
    6: {monster: adventurer, party: high-cleric, remark: mounted}
    7: {monster: adventurer, party: high-fighter, remark: mounted}
    8: {monster: adventurer, party: high-magic-user, remark: mounted}
    9: merchant
    10: merchant
    11: noble
    12: nomad

encounters-plain-humanoid:
  dice: 1d12
  rows:
    1: bugbear
    2: elf
    3: hill-giant
    4: gnoll
    5: goblin
    6: halfling
    7: hobgoblin
    8: ogre
    9: orc
    10: pixie
    11: thoul
    12: troll

encounters-jungle-animal:
  dice: 1d12
  rows:
    1: boar
    2: panther
    3: herd-animal
    4: draco
    5: gecko
    6: horned-chameleon
    7: giant-rat
    8: giant-shrew
    9: pit-viper
    10: rock-python
    11: spitting-cobra
    12: crab-spider

encounters-jungle-human:
  dice: 1d12
  rows:
    1: bandit
    2: berserker
    3: brigand
    4: brigand
    5: brigand
    6: {monster: adventurer, party: expert, remark: mounted}
    7: {monster: adventurer, party: expert, remark: mounted}
    8: {monster: adventurer, party: high-cleric, remark: mounted}
    9: {monster: adventurer, party: high-fighter, remark: mounted}
    10: {monster: adventurer, party: high-magic-user, remark: mounted}
    11: merchant
    12: neanderthal

encounters-jungle-humanoid:
  dice: 1d12
  rows:
    1: bugbear
    2: cyclops
    3: elf
    4: fire-giant
    5: hill-giant
    6: gnoll
    7: goblin
    8: lizard-man
    9: ogre
    10: orc
    11: troglodyte
    12: troll

encounters-waterway-animal:
  dice: 1d12
  rows:
    1: boar
    2: panther
    3: tiger
    4: giant-crab
    5: crocodile
    6: large-crocodile
    7: giant-piranha
    8: herd-animal
    9: giant-leech
    10: giant-rat
    11: giant-shrew
    12: giant-toad

encounters-waterway-human:
  dice: 1d12
  rows:
    1: adventurer
    2: bandit
    3: brigand
    4: buccaneer
    5: buccaneer
    6: buccaneer
    7: {monster: adventurer, party: expert}
    8: {monster: adventurer, party: high-cleric}
    9: {monster: adventurer, party: high-fighter}
    10: {monster: adventurer, party: high-magic-user}
    11: merchant
    12: merchant

encounters-waterway-humanoid:
  dice: 1d12
  rows:
    1: bugbear
    2: elf
    3: gnoll
    4: hobgoblin
    5: lizard-man
    6: lizard-man
    7: nixie
    8: ogre
    9: orc
    10: sprite
    11: thoul
    12: troll

encounters-waterway-swimmer:
  dice: 1d12
  rows:
    1: giant-crab
    2: crocodile
    3: crocodile
    4: large-crocodile
    5: giant-catfish
    6: giant-piranha
    7: giant-sturgeon
    8: giant-leech
    9: lizard-man
    10: merman
    11: nixie
    12: freshwater-termite

encounters-ocean-human:
  dice: 1d12
  rows:
    1: buccaneer
    2: buccaneer
    3: {monster: adventurer, party: expert}
    4: merchant
    5: merchant
    6: merchant
    7: merchant
    8: merchant
    9: pirate
    10: pirate
    11: pirate
    12: pirate

encounters-ocean-swimmer:
  dice: 1d12
  rows:
    1: dragon-turtle
    2: {monster: hydra, remark: sea-going}
    3: merman
    4: giant-octopus
    5: sea-dragon
    6: sea-serpent
    7: {monster: [bull-shark, great-white-shark, mako-shark]}
    8: {monster: [bull-shark, great-white-shark, mako-shark]}
    9: sea-snake
    10: giant-squid
    11: saltwater-termite
    12: {monster: [killer-whale, narwhal, sperm-whale]}

encounters-swamp-human:
  dice: 1d12
  rows:
    1: adventurer
    2: bandit
    3: bandit
    4: berserker
    5: brigand
    6: {monster: adventurer, party: expert}
    7: {monster: adventurer, party: expert}
    8: {monster: adventurer, party: high-cleric}
    9: {monster: adventurer, party: high-fighter}
    10: {monster: adventurer, party: high-magic-user}
    11: merchant
    12: trader

encounters-swamp-humanoid:
  dice: 1d12
  rows:
    1: gnoll
    2: goblin
    3: hobgoblin
    4: lizard-man
    5: lizard-man
    6: lizard-man
    7: nixie
    8: ogre
    9: orc
    10: troglodyte
    11: troll
    12: troll

encounters-swamp-swimmer:
  dice: 1d12
  rows:
    1: giant-crab
    2: crocodile
    3: large-crocodile
    4: giant-crocodile
    5: giant-catfish
    6: insect-swarm
    7: insect-swarm
    8: giant-leech
    9: giant-leech
    10: lizard-man
    11: lizard-man
    12: swamp-termite

# Our sub-tables.
encounters-coast-swimmer:
  dice: 1d12
  rows:
    1: bull-shark
    2: crocodile
    3: giant-crab
    4: giant-crab
    5: giant-octopus
    6: giant-rockfish
    7: giant-sturgeon
    8: lizard-man
    9: merman
    10: nixie
    11: saltwater-termite
    12: sea-snake

encounters-arctic-animal:
  dice: 1d12
  rows:
    1: cave-bear
    2: dire-wolf
    3: herd-animal
    4: herd-animal
    5: mastodon
    6: polar-bear
    7: polar-bear
    8: sabre-toothed-tiger
    9: white-ape
    10: wolf
    11: wolf
    12: woolly-rhinoceros

encounters-arctic-monster:
  dice: 1d8
  rows:
    1: frost-giant
    2: frost-giant
    3: frost-salamander
    4: neanderthal
    5: small-roc
    6: troll
    7: white-dragon
    8: white-dragon

encounters-ruin:
  dice: 1d12
  rows:
    1: carcass-crawler
    2: gargoyle
    3: giant-bat
    4: giant-centipede
    5: giant-rat
    6: harpy
    7: owl-bear
    8: rat
    9: shadow
    10: stirge
    11: wererat
    12: {monster: [crystal-living-statue, iron-living-statue, rock-living-statue, wood-golem]}

encounters-ruin-human:
  dice: 1d8
  rows:
    1: acolyte
    2: adventurer
    3: bandit
    4: medium
    5: {monster: adventurer, party: expert, remark: mounted}
    6: {monster: adventurer, party: high-cleric, remark: mounted}
    7: {monster: adventurer, party: high-fighter, remark: mounted}
    8: {monster: adventurer, party: high-magic-user, remark: mounted}

encounters-sky-dragon:
  dice: 1d8
  rows:
    1: black-dragon
    2: blue-dragon
    3: chimera
    4: gold-dragon
    5: green-dragon
    6: red-dragon
    7: white-dragon
    8: wyvern

encounters-sky-folk:
  dice: 1d12
  rows:
    1: air-elemental
    2: cloud-giant
    3: cloud-giant
    4: djinni
    5: harpy
    6: invisible-stalker
    7: storm-giant
    8: {monster: adventurer, remark: air-ship}
    9: {monster: buccaneer, remark: air-ship}
    10: {monster: elf, remark: air-ship}
    11: {monster: merchant, remark: air-ship}
    12: {monster: pirate, remark: air-ship}
