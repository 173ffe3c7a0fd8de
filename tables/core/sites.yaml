# How a lair, ruin or stronghold is mapped. None of this is any book's. docs/sites.md explains it.

# The first row that fits gives the plan. It is a ruin unless it is kept.
site-plans:
  - {plan: castle, kept: true, needs: stronghold}
  # Those too big for a roof, and those who need water.
  - {plan: reef, needs: [lair, vast, sea]}
  - {plan: cloud, needs: [lair, vast, sky]}
  - {plan: ship, needs: [like-ship]}
  - {plan: grotto, needs: [like-cave or like-burrow, sea]}
  - {plan: reef, needs: [lair, flooded, sea]}
  - {plan: mere, needs: [lair, flooded]}
  - {plan: hollow, needs: [lair, vast]}
  # What the entry describes.
  - {plan: camp, kept: true, needs: [lair, hands, like-camp]}
  - {plan: stockade, kept: true, needs: [lair, hands, like-stockade]}
  - {plan: village, kept: true, needs: [lair, hands, like-village]}
  - {plan: village, kept: true, needs: [lair, folk, crowd, like-house], rules-out: ruinous}
  - {plan: house, kept: true, needs: [lair, hands, like-house], rules-out: ruinous}
  - {plan: court, kept: true, needs: [lair, hands, like-court], rules-out: ruinous}
  - {plan: house, kept: true, needs: [lair, lordly, like-castle or like-tower or like-nothing], rules-out: sea}
  - {plan: camp, needs: like-camp}
  - {plan: stockade, needs: like-stockade}
  - {plan: village, needs: like-village}
  - {plan: house, needs: like-house}
  - {plan: court, needs: like-court}
  - {plan: works, needs: like-works}
  - {plan: arena, needs: like-arena}
  - {plan: bridge, needs: like-bridge}
  - {plan: tower, needs: like-tower}
  - {plan: temple, needs: like-temple}
  - {plan: castle, needs: like-castle}
  - {plan: tomb, needs: [like-tomb], rules-out: [vermin, reptile]}
  - {plan: cloud, needs: [like-cloud, sky]}
  - {plan: cave, needs: [like-cave or like-burrow, sky]}
  - {plan: cave, needs: [like-burrow, hands or dragon]}
  - {plan: hollow, needs: [like-burrow, grazer]}
  - {plan: burrow, needs: like-burrow}
  - {plan: cave, needs: like-cave}
  - {plan: hollow, needs: [ruin, like-hollow]}
  # What suits its owners, where the entry does not say.
  - {plan: house, needs: ruin}
  - {plan: reef, needs: sea, rules-out: [hands, island]}
  - {plan: grotto, needs: sea, rules-out: island}
  - {plan: stockade, kept: true, needs: [warband or folk, crowd]}
  - {plan: camp, kept: true, needs: campers}
  - {plan: hollow, needs: like-hollow or fey or grazer or winged or ape}
  - {plan: tomb, needs: hungry-dead or mindless-dead or spirit}
  - {plan: temple, needs: construct}
  - {plan: burrow, needs: vermin or crawler or hunter or reptile, rules-out: sky}
  - {plan: cave}

# What a site with one of these symbols on the hex map is like. With any other, that goes by "site-words".
site-symbols:
  entries:
    cave: cave
    pit: cave
    drift: cave
    den: burrow
    camp: camp
    stockade: stockade
    hamlet: village
    bridge: bridge
    tower: tower
    castle: castle
    temple: temple
    pyramid: temple
    works: works
    machine: works
    grave: tomb
    mound: tomb
    wreck: ship
    airship: ship
    cloud: cloud
    whirl: cloud
    tree: hollow
    spring: hollow
    circle: hollow
    nest: hollow

# The buildings of a castle that no valuation lists.
site-old-castle:
  entries: {keep: 1d2-1, round-tower: 1d3+1, square-tower: 1d2-1, wall: 1d2+3, stone-building: 1d2, wooden-building: 1d3-1, ditch: (1d2-1)x9}

site-rules:
  entries:
    crowd: 15 # squares of creatures
    bodyguard: 20 # at most, who stay by their chief
    garrison: 20 # at least, to man a stronghold's walls
    engines: [catapult, watchtower, deadfall]
    dead: [hungry-dead, spirit]
    mindless: [mindless-dead, crawler, growth, construct, elemental]

# Where a lair stands that is mapped alone: the first row that fits its monster. With no terrain, one is rolled.
lair-terrains:
  - {realm: sea, terrain: reef, needs: asked-sea}
  - {realm: sky, terrain: cloud, needs: asked-sky}
  - {realm: sea, terrain: reef, needs: merman or pirate or buccaneer or sea-dragon or dragon-turtle or giant-crab}
  - {realm: sea, terrain: ocean, needs: [swimmer, vast]}
  - {realm: land, terrain: swamp, needs: flooded or lizardman or lizard-man or black-dragon or crocodile or giant-crocodile}
  - {realm: land, terrain: arctic, needs: white-dragon or frost-giant or polar-bear or woolly-mammoth or mastodon}
  - {realm: land, terrain: desert, needs: blue-dragon or nomad or dervish or mummy or camel}
  - {realm: land, terrain: woods, needs: fey or elf or green-dragon or ape}
  - {realm: land, terrain: mountains, needs: winged or lordly or dragon or dwarf}
  - {realm: land}

lair-ground: [open, woods, woods, hills, hills]
