# The book gives the patrols' reach in miles, the armourers, and a percentage for everything indoors. It does not say
# how many settle, so villages are as in dd, nor what servants earn, so they have a peasant's wage.
domain-rules:
  entries:
    reach: 18
    rough: [swamp, mountains, jungle]
    rough-reach: 6
    villages: 2d4
    farmers: 1d4x100
    farmland: [open, hills, woods, jungle, swamp, mountains, desert, arctic]
    servant-wage: 1
    fittings: 25

# Taxes are 10 gp a head a year. The plans are ours.
domain-seats:
  - classes: [cleric]
    text: cleric
    tax: 10
    plan:
      - {structure: large-tower}
      - {structure: small-tower, number: 1d3}
      - {structure: wall, number: 1d4+4}
      - {structure: gatehouse}
      - {structure: stone-building, number: 1d3+2}
      - {structure: wooden-building, per: 60}
      - {structure: passage, number: 2d6}
  - classes: [magic-user]
    tax: 10
    plan:
      - {structure: large-tower}
      - {structure: small-tower, number: 1d3-1}
      - {structure: wall, number: 1d3+2}
      - {structure: gatehouse}
      - {structure: stone-building, number: 1d2}
      - {structure: wooden-building, per: 60}
      - {structure: passage, number: 2d4x5}
  - classes: [dwarf]
    tax: 10
    plan:
      - {structure: barbican}
      - {structure: bastion, number: 1d2}
      - {structure: stone-building, per: 30}
      - {structure: passage, number: 3d6x10}
  - classes: [elf]
    text: elf
    tax: 10
    plan:
      - {structure: large-tower}
      - {structure: small-tower, number: 1d4}
      - {structure: gatehouse}
      - {structure: stone-building, per: 30}
  - classes: [halfling, thief]
    tax: 10
    plan:
      - {structure: gatehouse}
      - {structure: wall, number: 1d3+2}
      - {structure: stone-building, number: 1d3}
      - {structure: wooden-building, number: 1d4+1}
      - {structure: passage, number: 2d6x5}
  - tax: 10
    plan:
      - {structure: keep}
      - {structure: barbican}
      - {structure: small-tower, number: 1d3+1}
      - {structure: bastion, number: 1d3-1}
      - {structure: wall, number: 1d4+4}
      - {structure: stone-building, number: 1d3}
      - {structure: wooden-building, per: 60}
      - {structure: moat, number: 1d3+8, on-land: true}

structures:
  entries:
    keep: 75000
    barbican: 37000
    gatehouse: 6500
    large-tower: 30000
    small-tower: 15000
    bastion: 9000
    wall: 5000
    moat: 400
    stone-building: 3000
    wooden-building: 1500
    passage: 500

# The shares of archers and crossbowmen are ours. Dwarves and elves hire only their own, and halflings go unpaid.
garrisons:
  - {role: soldier, units: [{hireling: light-footman}, {hireling: archer, percent: (1d6+4)x5}]}
  - {role: heavy-footman, units: [{hireling: heavy-footman}]}
  - {role: medium-horseman, units: [{hireling: medium-horseman}]}
  - {role: heavy-horseman, units: [{hireling: heavy-horseman}]}
  - {role: devotee, units: [{hireling: light-footman}, {hireling: archer, percent: (1d6+4)x5}]}
  - {role: temple-guard, units: [{hireling: heavy-footman}]}
  - {role: dwarf-guard, units: [{hireling: dwarf-heavy-footman}, {hireling: dwarf-crossbowman, percent: (1d6+4)x5}]}
  - {role: dwarf-patrol, units: [{hireling: dwarf-heavy-footman}]}
  - {role: elf-guard, units: [{hireling: elf-light-footman}, {hireling: elf-archer, percent: (1d6+8)x5}]}
  - {role: elf-patrol, units: [{hireling: elf-light-footman}]}
