# What the plans of towns and villages go by. docs/towns.md describes these tables.

# The first four are populations: of a place that gives none, of the largest village, and the least for stone walls to be
# certain and for a keep. A river is broad after so many hexes, and a windmill needs land so well tilled. The
# dice are for a settlement other than the home town.
plan-rules:
  entries:
    population: 200
    village: 700
    stone-walls: 2000
    keep: 3000
    broad-river: 6
    windmill: 35
    town-traders: 1d2+2
    village-traders: 1d2
    town-folk: 1d2+2
    village-folk: 2

plan-odds:
  entries:
    palisade: 1 in 3

# Tilled is the percentage of the ground round a town that is fields. A town in a terrain with a footing is afloat.
plan-terrains:
  entries:
    open: {tilled: 90}
    woods: {tilled: 35}
    jungle: {tilled: 25}
    hills: {tilled: 50}
    mountains: {tilled: 15}
    desert: {tilled: 12}
    arctic: {tilled: 0}
    swamp: {tilled: 15}
    water: {water: true, tilled: 50}
    ocean: {water: true, tilled: 40, footing: decks}
    coast: {water: true, tilled: 40, footing: decks}
    reef: {water: true, tilled: 40, footing: rock}
    storm: {water: true, tilled: 40, footing: decks}
    island: {harbour: true, tilled: 50}
    air: {footing: decks}
    cloud: {footing: cloud}
    peak: {footing: rock}
    mist: {footing: decks}
    tempest: {footing: decks}
    other: {tilled: 20}

# What a description may add to the key. Each has a name in plan-names.
plan-sights:
  entries:
    statue: {kind: monument, near: by-market}
    pillar: {kind: monument, near: by-market}
    great-bell: {kind: monument, near: by-market}
    arch: {kind: monument, near: by-market}
    post: {kind: monument, near: by-market}
    hot-spring: {kind: monument, near: by-market}
    shaft: {kind: monument, near: by-market}
    tomb: {kind: monument, near: by-market}
    cage: {kind: monument, near: by-market}
    wagon: {kind: monument, near: by-market}
    banyan: {kind: monument, near: by-market}
    tank: {kind: monument, near: by-market}
    oven: {kind: monument, near: by-market}
    gallows: {kind: monument, near: by-gate}
    lookout: {kind: monument, near: by-gate}
    boulder: {kind: monument}
    tower: {kind: tower}
    leaning-tower: {kind: tower}
    clock-tower: {kind: tower, near: by-market}
    old-keep: {kind: tower}
    lighthouse: {kind: tower, near: by-water}
    granary: {kind: sight}
    manor: {kind: sight}
    ship: {kind: sight}
    burnt-barn: {kind: sight, near: outside}
    guest-house: {kind: sight, near: outside}
    gatehouse: {kind: sight, near: by-gate}
    bath-house: {kind: sight, near: by-gate}
    wash-house: {kind: sight, near: by-water}
    market-hall: {kind: sight, near: by-market}
    school: {kind: sight, near: by-market}
    convent: {kind: sight}
