# Hours are of a twelve-hour day, rounded up: on foot at 18 miles a day, or under sail or on the wing at 72. Ice is
# the book's barren land, and reefs and storms are ours. Sites, roads and homes are as in dd.
terrains:
  entries:
    open: {features: open, encounters: plain, hours: 4, road-hours: 3, road: 2, home: 4, solid: true}
    woods: {features: woods, encounters: wood, hours: 6, road-hours: 3, road: 4, home: 2, solid: true}
    jungle: {features: woods, encounters: jungle, hours: 8, road-hours: 3, road: 6, home: 1, solid: true}
    hills: {features: mountains, encounters: mountain, hours: 6, road-hours: 3, road: 5, home: 2, solid: true}
    mountains: {features: mountains, encounters: mountain, hours: 8, road-hours: 3, road: 14, home: 1, solid: true}
    desert: {features: desert, encounters: desert, hours: 6, road-hours: 3, road: 4, home: 1, solid: true}
    arctic: {features: desert, encounters: arctic, hours: 6, road-hours: 3, road: 5, home: 1, solid: true}
    swamp: {features: swamp, encounters: swamp, hours: 8, road-hours: 3, road: 9, home: 1, solid: true}
    water: {encounters: coast}
    ocean: {features: open, encounters: open-ocean, hours: 1, road: 2, home: 1}
    coast: {features: woods, encounters: coast, hours: 1, road: 3, home: 2}
    reef: {features: mountains, encounters: coast, hours: 2, road: 16, home: 1, solid: true}
    island: {features: desert, encounters: plain, hours: 4, road: 20, home: 6, solid: true}
    storm: {features: swamp, encounters: open-ocean, hours: 4, road: 16, home: 1}
    air: {features: open, encounters: open-sky, hours: 1, road: 2, home: 1}
    cloud: {features: woods, encounters: cloud-tops, hours: 1, road: 3, home: 6, solid: true}
    peak: {features: mountains, encounters: mountain-peaks, hours: 1, road: 12, home: 2, solid: true}
    mist: {features: desert, encounters: cloud-tops, hours: 1, road: 6, home: 1}
    tempest: {features: swamp, encounters: open-sky, hours: 4, road: 16, home: 1}

wind:
  dice: 2d6
  rows: {2: calm, 3-11: fair, 12: storm}

# As in dd, with the book's table for settled land.
realms:
  entries:
    land: {heights: mountains, flow: river, villages: true, ruin-monsters: necropolis, also-met: [waterway, settled, town]}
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
