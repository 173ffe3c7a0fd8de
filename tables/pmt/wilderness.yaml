# 18 km.
hex-size:
  entries: {miles: 12}

# Hours are of a twelve-hour day: on foot at 36 km a day, under sail at 108 or on the wing at 72. Roads and swamp are
# the book's, and the other terrains those of bx.
terrains:
  entries:
    open: {features: open, encounters: plain, hours: 6, road-hours: 4, road: 2, home: 4, solid: true}
    woods: {features: woods, encounters: wood, hours: 9, road-hours: 4, road: 4, home: 2, solid: true}
    jungle: {features: woods, encounters: jungle, hours: 12, road-hours: 4, road: 6, home: 1, solid: true}
    hills: {features: mountains, encounters: mountain, hours: 9, road-hours: 4, road: 5, home: 2, solid: true}
    mountains: {features: mountains, encounters: mountain, hours: 12, road-hours: 4, road: 14, home: 1, solid: true}
    desert: {features: desert, encounters: desert, hours: 9, road-hours: 4, road: 4, home: 1, solid: true}
    arctic: {features: desert, encounters: arctic, hours: 9, road-hours: 4, road: 5, home: 1, solid: true}
    swamp: {features: swamp, encounters: swamp, hours: 12, road-hours: 4, road: 9, home: 1, solid: true}
    water: {encounters: coast}
    ocean: {features: open, encounters: open-ocean, hours: 2, road: 2, home: 1}
    coast: {features: woods, encounters: coast, hours: 2, road: 3, home: 2}
    reef: {features: mountains, encounters: coast, hours: 4, road: 16, home: 1, solid: true}
    island: {features: desert, encounters: plain, hours: 6, road: 20, home: 6, solid: true}
    storm: {features: swamp, encounters: open-ocean, hours: 8, road: 16, home: 1}
    air: {features: open, encounters: open-sky, hours: 3, road: 2, home: 1}
    cloud: {features: woods, encounters: cloud-tops, hours: 3, road: 3, home: 6, solid: true}
    peak: {features: mountains, encounters: mountain-peaks, hours: 3, road: 12, home: 2, solid: true}
    mist: {features: desert, encounters: cloud-tops, hours: 3, road: 6, home: 1}
    tempest: {features: swamp, encounters: open-sky, hours: 12, road: 16, home: 1}
