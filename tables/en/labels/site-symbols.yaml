# The symbols of sites on hex maps.
site-symbols-labels:
  entries:
    legend-site-ringed: Lair, if ringed
    legend-symbol-stone: Standing stone
    legend-symbol-circle: Stone circle
    legend-symbol-rock: Rock
    legend-symbol-statue: Statue
    legend-symbol-mound: Mound
    legend-symbol-grave: Graves
    legend-symbol-tree: Tree
    legend-symbol-plant: Strange growth
    legend-symbol-spring: Spring or pool
    legend-symbol-well: Well
    legend-symbol-pit: Pit
    legend-symbol-cave: Cave
    legend-symbol-den: Den
    legend-symbol-nest: Nest
    legend-symbol-bones: Bones
    legend-symbol-camp: Camp
    legend-symbol-stockade: Stockade
    legend-symbol-house: Lone house
    legend-symbol-ruin: Ruined building
    legend-symbol-tower: Old tower
    legend-symbol-castle: Old fort
    legend-symbol-temple: Shrine
    legend-symbol-hamlet: Deserted village
    legend-symbol-works: Old works
    legend-symbol-pyramid: Pyramid
    legend-symbol-dome: Dome
    legend-symbol-bridge: Old bridge
    legend-symbol-arch: Arch or gate
    legend-symbol-wall: Wall
    legend-symbol-wreck: Wreck
    legend-symbol-airship: Derelict airship
    legend-symbol-beacon: Light or fire
    legend-symbol-buoy: Buoy or raft
    legend-symbol-whirl: Eddy
    legend-symbol-cloud: Strange cloud
    legend-symbol-drift: Floating rock
    legend-symbol-relic: Relic
    legend-symbol-crystal: Crystal or ice
    legend-symbol-machine: Machine
    legend-symbol-marvel: Marvel
    # A site that has no symbol takes that of the first of these words in its name, or else in its description.
    symbol-words-stone: stone menhir obelisk pillar column monolith post milestone
    symbol-words-circle: stones circle henge ring maze
    symbol-words-rock: rock boulder crag cliff tor skerry stack outcrop slab iceberg
    symbol-words-statue: statue idol colossus figure head
    symbol-words-mound: mound barrow cairn howe knoll heap earthwork
    symbol-words-grave: grave graveyard tomb crypt cemetery mausoleum charnel
    symbol-words-tree: tree oak yew elm willow grove orchard glade thicket
    symbol-words-plant: flower garden fungus toadstool mushroom weed bloom
    symbol-words-spring: spring pool pond mere fountain oasis waterhole lake
    symbol-words-well: well cistern pump
    symbol-words-pit: pit crater sinkhole shaft hole quarry chasm
    symbol-words-cave: cave cavern grotto cleft warren mine overhang tunnel
    symbol-words-den: den burrow sett wallow
    symbol-words-nest: nest eyrie roost
    symbol-words-bones: bones skull skeleton ribs carcass
    symbol-words-camp: camp tent wagon pavilion caravan
    symbol-words-stockade: stockade palisade
    symbol-words-house: hut cottage lodge hermitage cabin
    symbol-words-ruin: ruin house hall inn manor mansion villa farm barn palace library
    symbol-words-tower: tower watchtower lighthouse steeple spire
    symbol-words-castle: castle fort fortress keep citadel gatehouse
    symbol-words-temple: temple shrine chapel church abbey priory minster monastery convent altar
    symbol-words-hamlet: village hamlet town city street
    symbol-words-works: mill windmill foundry forge kiln furnace workshop
    symbol-words-pyramid: pyramid ziggurat
    symbol-words-dome: dome observatory vault
    symbol-words-bridge: bridge aqueduct viaduct span
    symbol-words-arch: arch gate gateway portal
    symbol-words-wall: wall dyke fence rampart
    symbol-words-wreck: wreck shipwreck ship hulk galley galleon boat barge hull
    symbol-words-airship: airship balloon gasbag
    symbol-words-beacon: beacon lantern lamp fire flame pyre
    symbol-words-buoy: buoy raft
    symbol-words-whirl: whirlpool whirlwind maelstrom waterspout eddy
    symbol-words-cloud: cloud fog thunderhead
    symbol-words-relic: sword anchor bell chain horn anvil
    symbol-words-crystal: crystal glass glacier
    symbol-words-machine: machine engine orrery clockwork
