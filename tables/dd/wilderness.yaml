# Table 2.12: a hex's terrain, by that of one neighbour.
adjacent-terrain:
  dice: 2d6
  columns:
    first: {2: desert, 3: desert, 4: open, 5: open, 6: woods, 7: mountains, 8: woods, 9: open, 10: open, 11: open, 12: swamp}
    open: {2: desert, 3: open, 4: open, 5: mountains, 6: open, 7: open, 8: open, 9: woods, 10: open, 11: open, 12: swamp}
    woods: {2: open, 3: mountains, 4: woods, 5: woods, 6: woods, 7: open, 8: woods, 9: woods, 10: woods, 11: woods, 12: swamp}
    mountains: {2: open, 3: open, 4: desert, 5: mountains, 6: mountains, 7: open, 8: mountains, 9: mountains, 10: woods, 11: mountains, 12: mountains}
    desert: {2: open, 3: mountains, 4: mountains, 5: desert, 6: desert, 7: desert, 8: desert, 9: desert, 10: desert, 11: desert, 12: open}
    swamp: {2: mountains, 3: swamp, 4: swamp, 5: swamp, 6: swamp, 7: woods, 8: swamp, 9: swamp, 10: swamp, 11: open, 12: open}

# Table 2.13
hex-features:
  dice: 2d6
  columns:
    open:
      2: {site: lair}
      3: {river: true, ford: true, also: site-at-ford}
      4: {}
      5: {river: true}
      6-7: {site: village}
      8-11: {}
      12: {site: town}
    woods:
      2: {river: true, also: site-on-river}
      3: {river: true}
      4-10: {}
      11: {trail: true}
      12: {site: stronghold, trail: true}
    mountains:
      2: {}
      3: {site: lair}
      4-10: {}
      11: {trail: true}
      12: {site: stronghold, trail: true}
    desert:
      2: {site: lair}
      3-11: {}
      12: {site: stronghold}
    swamp:
      2: {}
      3: {site: lair}
      4-5: {river: true}
      6: {trail: true}
      7-11: {}
      12: {site: stronghold, trail: true}

# The footnotes to Table 2.13 name no die, and 2d6 cannot give their 1.
site-at-ford:
  dice: 1d6
  rows: {1: {site: lair}, 2-5: {}, 6: {site: town}}

site-on-river:
  dice: 1d6
  rows: {1: {site: lair}, 2: {site: stronghold}, 3-5: {}, 6: {site: village}}

# Where the book has no column, hills use its mountains, and for sites jungle uses its woods and arctic its desert.
# Hours are of a twelve-hour day: on foot, in a large merchant ship, or flying at 24 inches.
terrains:
  entries:
    open: {features: open, encounters: plain, hours: 6, road: 2, home: 4, solid: true}
    woods: {features: woods, encounters: wood, hours: 12, road-hours: 6, road: 4, home: 2, solid: true}
    jungle: {features: woods, encounters: jungle, hours: 12, road-hours: 6, road: 6, home: 1, solid: true}
    hills: {features: mountains, encounters: mountain, hours: 12, road-hours: 6, road: 5, home: 2, solid: true}
    mountains: {features: mountains, encounters: mountain, road-hours: 12, road: 14, home: 1, solid: true}
    desert: {features: desert, encounters: desert, hours: 12, road-hours: 6, road: 4, home: 1, solid: true}
    arctic: {features: desert, encounters: arctic, hours: 12, road-hours: 6, road: 5, home: 1, solid: true}
    swamp: {features: swamp, encounters: swamp, hours: 12, road-hours: 6, road: 9, home: 1, solid: true}
    water: {encounters: coast}
    ocean: {features: open, encounters: open-ocean, hours: 2, road: 2, home: 1}
    coast: {features: woods, encounters: coast, hours: 6, road: 3, home: 2}
    reef: {features: mountains, encounters: coast, hours: 12, road: 16, home: 1, solid: true}
    island: {features: desert, encounters: plain, hours: 6, road: 20, home: 6, solid: true}
    storm: {features: swamp, encounters: open-ocean, hours: 12, road: 16, home: 1}
    air: {features: open, encounters: open-sky, hours: 3, road: 2, home: 1}
    cloud: {features: woods, encounters: cloud-tops, hours: 3, road: 3, home: 6, solid: true}
    peak: {features: mountains, encounters: mountain-peaks, hours: 6, road: 12, home: 2, solid: true}
    mist: {features: desert, encounters: cloud-tops, hours: 3, road: 6, home: 1}
    tempest: {features: swamp, encounters: open-sky, hours: 12, road: 16, home: 1}

realms:
  entries:
    land: {heights: mountains, flow: river, villages: true, ruin-monsters: necropolis, also-met: [waterway, town]}
    other:
      heights: mountains
      flow: river
      villages: true
      keyed: 14
      meets: {open: flats, desert: flats, woods: wilds, hills: wilds, mountains: wilds, swamp: shores, water: shores}
    sea:
      reads: {open: ocean, woods: coast, mountains: reef, desert: island, swamp: storm}
      solid: desert
      fringe: woods
      hazard: mountains
      heights: desert
      flow: current
      crossing: confluence
      wind: wind
    sky:
      reads: {open: air, woods: cloud, mountains: peak, desert: mist, swamp: tempest}
      solid: woods
      fringe: desert
      hazard: mountains
      heights: mountains
      flow: current
      crossing: confluence
      wind: wind

populations:
  entries: {village: 1d4x100, town: 1d6x1000}

# Table 2.15. The book's clear 4-6 overlaps its clearing 6-7.
weather:
  dice: 2d6
  rows:
    2-3: {weather: hot, next: 1d6+1}
    4-5: {weather: clear}
    6-7: {weather: clearing}
    8-9: {weather: overcast}
    10: {weather: light-rain, next: 1d6+6}
    11: {weather: rain, next: 1d6+6}
    12: {weather: hard-rain, next: 1d6+6}

# Tables 2.19 and 2.23, which have the same odds.
wind:
  dice: 2d6
  rows: {2-3: calm, 4-7: moderate, 8-9: fresh, 10-11: strong, 12: storm}

hex-size:
  entries: {miles: 6}
