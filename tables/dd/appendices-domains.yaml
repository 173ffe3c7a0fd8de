# The book gives the reach in miles, the villages, their people, the armourers and the wage of an ordinary hireling.
# farmland is ours: where farms are put first.
domain-rules:
  entries:
    reach: 18
    rough: []
    villages: 2d4
    farmers: 1d4x100
    farmland: [open, hills, woods, jungle, swamp, mountains, desert, arctic]
    servant-wage: 2
    fittings: 0

# Taxes are 1 gp a head a month, and as much again for a cleric. The plans are ours.
domain-seats:
  - classes: [cleric, anti-cleric]
    text: cleric
    tax: 24
    plan:
      - {structure: round-tower, number: 1d2}
      - {structure: square-tower, number: 1d3+1}
      - {structure: wall, number: 1d4+4}
      - {structure: gatehouse}
      - {structure: stone-building, number: 1d3+2}
      - {structure: wooden-building, per: 60}
      - {structure: ditch, number: 1d3+1, on-land: true}
      - {structure: arrow-slit, number: 2d4x5}
      - {structure: window, number: 2d6x5}
  - classes: [magic-user]
    tax: 12
    plan:
      - {structure: round-tower}
      - {structure: small-tower, number: 1d4}
      - {structure: barbette, number: 1d4}
      - {structure: wall, number: 1d3+2}
      - {structure: gatehouse}
      - {structure: stone-building, number: 1d2}
      - {structure: wooden-building, per: 60}
      - {structure: iron-door, number: 2d6}
      - {structure: arrow-slit, number: 2d4x5}
  - tax: 12
    plan:
      - {structure: keep}
      - {structure: barbican, number: 1d2-1}
      - {structure: gatehouse}
      - {structure: round-tower, number: 1d4}
      - {structure: bastion, number: 1d3-1}
      - {structure: wall, number: 1d4+4}
      - {structure: stone-building, number: 1d3}
      - {structure: wooden-building, per: 60}
      - {structure: ditch, number: 1d3+8, on-land: true}
      - {structure: catapult, number: 1d4}
      - {structure: arrow-slit, number: 2d6x10}

# Tables 2.26 and 2.27.
structures:
  entries:
    keep: 80000
    barbican: 14000
    gatehouse: 9000
    round-tower: 10000
    small-tower: 5000
    square-tower: 4000
    barbette: 1000
    bastion: 3000
    wall: 3500
    ditch: 500
    stone-building: 2500
    wooden-building: 500
    catapult: 300
    arrow-slit: 10
    window: 10
    iron-door: 50

# The shares are ours, and the wages are those of "mercenaries".
garrisons:
  - monster: mercenary
    units:
      - {hireling: footman}
      - {hireling: armoured-footman, percent: 1d4x5}
      - {hireling: archer, percent: (1d4+3)x5}
      - {hireling: horseman, percent: 1d4x5, on-land: true}
      - {hireling: armoured-horseman, percent: (1d3-1)x5, on-land: true}
  - monster: orc
    units:
      - {hireling: orc-footman}
      - {hireling: armoured-orc, percent: (1d4+1)x5}
      - {hireling: orc-archer, percent: (1d4+3)x5}

garrison-armourers:
  entries: {hireling: armourer, per: 50}
