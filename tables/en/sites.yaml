# The words of mapped lairs, ruins and strongholds, besides their areas and their defence.
site-lines:
  entries:
    floor-1: First floor
    floor-2: Second floor
    floor-3: Third floor
    cellar: Below ground
    lower-deck: Lower deck
    alarm: Alarm
    stand: Stand
    retreat: If it goes badly
    refuge: Undefended

# What a site is like, by the first of these words in its name or description, unless its symbol on the hex map says.
site-words:
  entries:
    arena: playhouse theatre amphitheatre arena ring racing ball tiers
    bridge: bridge aqueduct viaduct
    burrow: burrow den sett hole
    camp: camp tent wagon caravan
    castle: castle fort fortress keep citadel
    cave: cave cavern grotto cleft warren mine overhang tunnel quarry sinkhole
    cloud: cloud thunderhead whirlwind
    court: lazaret baths menagerie villa caravanserai kennels stables stable court cells embassy palace hospice ward yard roost oubliettes
    hollow: glade grove thicket orchard wallow dell nest
    house: house inn manor mansion farm farmhouse farmstead cottage hut lodge hall
    ship: ship wreck hulk galley galleon barge airship merchantman
    stockade: stockade palisade
    temple: temple shrine chapel church abbey priory minster monastery convent
    tomb: tomb crypt barrow graveyard mausoleum charnel grave
    tower: tower watchtower lighthouse
    village: village hamlet town street
    works: mill windmill foundry forge kiln furnace workshop works mint barn sheds engine glasshouse warehouse storehouse

# The shape of a tower, by the first of these words.
site-shapes:
  entries:
    round: round drum beehive dome lighthouse silo
    square: square clock belfry keep

# Ruins that are not what their symbols or their words would make them. A razed one has little left above the ground.
site-exceptions:
  - {name: Castle Lackwall, like: tower}
  - {name: the Stilt Fort, like: tower}
  - {name: Heron Castle, like: tower}
  - {name: the Slighted Keep, like: tower}
  - {name: the Weigh House, like: tower}
  - {name: the Ball Court, like: arena}
  - {name: the Champions’ Ring, like: arena}
  - {name: the College of Prophets, like: arena}
  - {name: the Stepped Cistern, like: arena}
  - {name: the Vitrified Rath, like: stockade}
  - {name: the Triple Dykes, like: stockade}
  - {name: the Hospitallers’ Ward, like: temple}
  - {name: the Unpaid Tomb, like: temple}
  - {name: the Anchoress’s Gate, like: temple, razed: true}
  - {name: the Lepers’ Squint, like: temple, razed: true}
  - {name: the Boat Sheds, like: works}
  - {name: the Pilgrims’ Kitchen, like: works}
  - {name: the Engine Park, like: works}
  - {name: the Archive of Deeds, like: works}
  - {name: the Colossus Yard, like: works}
  - {name: the Silk House, like: works}
  - {name: the Sunken Granary, like: works}
  - {name: Briar Court, like: house}
  - {name: the Summit Customs, like: house}
  - {name: the Twin Spites, like: house}
  - {name: the Alchemist’s Crater, like: house}
  - {name: the Moot Hall, like: house, razed: true}
  - {name: the Ice House, like: house, razed: true}
  - {name: the Seven Chimneys, like: house, razed: true}
  - {name: the Apprentices’ Yard, like: village}
  - {name: Cold Harrowing, like: village, razed: true}
  - {name: the Salted Town, like: village, razed: true}
  - {name: the Rain Courts, like: court}
  - {name: the Round Village, like: court}
  - {name: the Examination Cells, like: court}
  - {name: the Rime Palace, like: court}
  - {name: the Customs Gate, like: court}
  - {name: the Pilgrim Barge, like: ship}
  - {name: the Brass Albatross, like: ship}
  - {name: the Swallow Cells, like: cave}
  - {name: the Fallen Bowers, like: hollow}
