# The monsters, in the order of their ids. See docs/table-records.md.
# THAC0, saves and XP follow from hit dice, unless an entry says otherwise.
# A wilderness lair is five times a dungeon's, or the camp or village that the book describes. Monsters of 5 HD or more,
# those met singly and camps on the move are not multiplied.
# Leaders are listed greatest first: the first that is present is the chief.
monsters:
  entries:
    acolyte:
      number: 1d8
      outdoors: 1d20
      ac: 2
      move: 60
      hd: 1
      routines: [[{with: mace, damage: 1d6}]]
      saves: [cleric]
      save-level: 1
      morale: 7
      alignment: [lawful, neutral, chaotic]
      nature: cult
      size: man
      holds: [{type: U}]
      company: &acolyte-company
        - least: 4
          leads: true
          magic: []
          role: leader
          any-of:
            - {class: cleric, level: 2}
            - {class: cleric, level: 2}
            - {class: cleric, level: 2}
            - {class: cleric, level: 2}
            - {class: cleric, level: 3}
            - {class: cleric, level: 3}
            - {class: cleric, level: 3}
            - {class: cleric, level: 4}
            - {class: cleric, level: 4}
            - {class: cleric, level: 5}
      lair: {number: 1d20, roams: true, treasure: U, company: *acolyte-company}

    air-elemental:
      number: 1
      ac: 2
      move: 360 flying
      hd: 8*
      routines: [[{with: blow, damage: 1d8}]]
      morale: 10
      alignment: [neutral]
      nature: elemental
      harmed-by: magic
      size: huge
      forms:
        - {form: lesser, hd: 8*, size: large}
        - {form: intermediate, ac: 0, hd: 12*, routines: [[{with: blow, damage: 2d8}]]}
        - {form: greater, ac: -2, hd: 16*, routines: [[{with: blow, damage: 3d8}]]}
      lair: {number: 1}

    amber-golem:
      number: 1
      ac: 6
      move: 180
      hd: 10**
      routines: [[{with: claw, times: 2, damage: 2d6}, {with: bite, damage: 2d10}]]
      save-level: 5
      morale: 12
      alignment: [neutral]
      nature: construct
      harmed-by: magic
      size: large
      lair: {number: 1}

    bandit:
      number: 1d8
      outdoors: 3d10
      ac: 6
      move: 120
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      saves: [thief]
      save-level: 1
      morale: 8
      alignment: [neutral, chaotic]
      nature: outlaws
      size: man
      holds: [{type: U}]
      lair: {number: 3d10, outdoors: 3d10x5, treasure: A, wild: true}

    basilisk:
      number: 1d6
      ac: 4
      move: 60
      hd: 6+1**
      routines: [[{with: bite, damage: 1d10, and: [petrification]}, {with: gaze, and: [petrification]}]]
      morale: 9
      alignment: [neutral]
      nature: reptile
      size: large
      lair: {number: 1d6, treasure: F}

    bat:
      number: 1d100
      ac: 6
      move: 9/120 flying
      hd: 1hp
      thac0: 20
      routines: [[{with: swarm, and: [confusion]}]]
      save-level: 0
      morale: 6
      alignment: [neutral]
      nature: winged
      size: tiny
      lair: {number: 1d100, outdoors: 1d100x5}

    berserker:
      number: 1d6
      outdoors: 3d10
      ac: 7
      move: 120
      hd: 1+1*
      routines: [[{with: weapon, damage: 1d8}]]
      morale: 12
      alignment: [neutral]
      nature: outlaws
      size: man
      carries: [{type: P}]
      lair: {number: 3d10, outdoors: 3d10x5, treasure: B, wild: true}

    black-bear:
      number: 1d4
      ac: 6
      move: 120
      hd: 4
      routines: [[{with: claw, times: 2, damage: 1d3}, {with: bite, damage: 1d6}]]
      save-level: 2
      morale: 7
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 1d4, outdoors: 1d4x5, treasure: U}

    black-dragon:
      number: 1d4
      ac: 2
      move: 90/240 flying
      hd: 7**
      routines: [[{with: claw, times: 2, damage: 1d4+1}, {with: bite, damage: 2d10}], [{with: breath}]]
      morale: 8
      alignment: [chaotic]
      nature: dragon
      size: huge
      quirks:
        - {quirk: asleep, chance: 40%}
        - {quirk: speaks-common, chance: 20%, spells: [4]}
      lair: {number: 1d4, treasure: H}

    black-pudding:
      number: 1
      ac: 6
      move: 60
      hd: 10*
      routines: [[{with: touch, damage: 3d8}]]
      save-level: 5
      morale: 12
      alignment: [neutral]
      nature: crawler
      harmed-by: fire
      size: large

    black-widow:
      number: 1d3
      ac: 6
      move: 60/120 webs
      hd: 3*
      routines: [[{with: bite, damage: 2d6, and: [poison]}]]
      save-level: 2
      morale: 8
      alignment: [neutral]
      nature: vermin
      size: man
      lair: {number: 1d3, outdoors: 1d3x5, treasure: U}

    blink-dog:
      number: 1d6
      ac: 5
      move: 120
      hd: 4*
      routines: [[{with: bite, damage: 1d6}]]
      morale: 6
      alignment: [lawful]
      nature: hunter
      size: small
      lair: {number: 1d6, outdoors: 1d6x5, treasure: C}

    blue-dragon:
      number: 1d4
      ac: 0
      move: 90/240 flying
      hd: 9**
      routines: [[{with: claw, times: 2, damage: 1d6+1}, {with: bite, damage: 3d10}], [{with: breath}]]
      morale: 9
      alignment: [neutral]
      nature: dragon
      size: huge
      quirks:
        - {quirk: asleep, chance: 20%}
        - {quirk: speaks-common, chance: 40%, spells: [4, 4]}
      lair: {number: 1d4, treasure: H}

    boar:
      number: 1d6
      ac: 7
      move: 150
      hd: 3
      routines: [[{with: tusk, damage: 2d4}]]
      save-level: 2
      morale: 9
      alignment: [neutral]
      nature: grazer
      size: man
      lair: {number: 1d6, outdoors: 1d6x5}

    bone-golem:
      number: 1
      ac: 2
      move: 120
      hd: 8
      routines: [[{with: weapon, times: 4, damage: 1d6}]]
      save-level: 4
      morale: 12
      alignment: [neutral]
      nature: construct
      harmed-by: magic
      size: man
      lair: {number: 1}

    brigand:
      number: 1d4x10
      ac: 6
      move: 120
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      morale: 8
      alignment: [chaotic]
      nature: outlaws
      size: man
      company:
        - {role: commander, classes: [{class: fighter, level: 4}], per: 40, ac: 3, leads: true, magic: []}
        - {role: leader, classes: [{class: fighter, level: 2}], per: 20, ac: 3, leads: true, magic: []}
      lair:
        number: 1d4x10
        outdoors: 5d6x10
        treasure: A
        company:
          - {role: chief, classes: [{class: fighter, level: 9}], leads: true, magic: []}
          - {classes: [{class: magic-user, level: 1d3+8}], chance: 50%, magic: []}
          - {classes: [{class: cleric, level: 8}], chance: 30%, magic: []}
          - {role: captain, classes: [{class: fighter, level: 5}], per: 50, ac: 3, leads: true, magic: []}
          - {role: commander, classes: [{class: fighter, level: 4}], per: 40, ac: 3, leads: true, magic: []}
          - {role: leader, classes: [{class: fighter, level: 2}], per: 20, ac: 3, leads: true, magic: []}

    bronze-golem:
      number: 1
      ac: 0
      move: 240
      hd: 20**
      routines: [[{with: fist, damage: 3d10, and: [heat]}]]
      save-level: 10
      morale: 12
      alignment: [neutral]
      nature: construct
      harmed-by: magic
      size: huge
      shuns-water: true
      lair: {number: 1}

    buccaneer:
      number: (1d3+2)x10
      ac: 7
      move: 120
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      morale: 6
      alignment: [neutral]
      nature: outlaws
      size: man
      company:
        - {role: captain, classes: [{class: fighter, level: 7}], ac: 5, move: 90, leads: true, magic: []}
        - {role: lieutenant, classes: [{class: fighter, level: 4}], per: 30, ac: 5, move: 90, leads: true, magic: []}
      lair:
        number: (1d3+2)x10
        outdoors: 1d4x(1d3+2)x10
        treasure: A
        company:
          - {role: commander, classes: [{class: fighter, level: 9}], ac: 5, move: 90, leads: true, magic: []}
          - {classes: [{class: magic-user, level: 1d2+9}], chance: 30%, magic: []}
          - {classes: [{class: cleric, level: 8}], chance: 25%, magic: []}
          - {role: captain, classes: [{class: fighter, level: 7}], per: 40, ac: 5, move: 90, leads: true, magic: []}
          - {role: lieutenant, classes: [{class: fighter, level: 4}], per: 30, ac: 5, move: 90, leads: true, magic: []}

    bugbear:
      number: 2d4
      outdoors: 5d4
      ac: 5
      move: 90
      hd: 3+1
      routines: [[{with: weapon, damage: 2d4, by-weapon: "+1"}]]
      morale: 9
      alignment: [chaotic]
      nature: warband
      size: man
      lair: {number: 5d4, outdoors: 5d4x5, treasure: B}

    bull-shark:
      number: 3d6
      ac: 4
      move: 180
      hd: 2
      routines: [[{with: bite, damage: 2d4}], [{with: ram, and: [stun]}]]
      save-level: 1
      morale: 7
      alignment: [neutral]
      nature: swimmer
      size: man
      lair: {number: 3d6, outdoors: 3d6x5}

    caecilia:
      number: 1d3
      ac: 6
      move: 60
      hd: 6*
      routines: [[{with: bite, damage: 1d8}]]
      save-level: 3
      morale: 9
      alignment: [neutral]
      nature: crawler
      size: huge
      lair: {number: 1d3, treasure: B}

    camel:
      number: 2d4
      ac: 7
      move: 150
      hd: 2
      routines: [[{with: bite, damage: 1}, {with: hoof, damage: 1d4}]]
      save-level: 1
      morale: 7
      alignment: [neutral]
      nature: grazer
      size: large
      lair: {number: 2d4, roams: true}

    carcass-crawler:
      number: 1d3
      ac: 7
      move: 120
      hd: 3+1*
      routines: [[{with: tentacle, times: 8, and: [paralysis]}]]
      save-level: 2
      morale: 9
      alignment: [neutral]
      nature: crawler
      size: large
      lair: {number: 1d3, outdoors: 1d3x5, treasure: B}

    cave-bear:
      number: 1d2
      ac: 5
      move: 120
      hd: 7
      routines: [[{with: claw, times: 2, damage: 1d8}, {with: bite, damage: 2d6}]]
      save-level: 3
      morale: 9
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 1d2, treasure: V}

    cave-locust:
      number: 2d10
      outdoors: 1d10
      ac: 4
      move: 60/180 flying
      hd: 2
      routines: [[{with: bite, damage: 1d2}], [{with: jump, damage: 1d4}], [{with: spit, and: [stench]}]]
      morale: 5
      alignment: [neutral]
      nature: vermin
      size: small
      lair: {number: 1d10, outdoors: 1d10x5}

    centaur:
      number: 2d10
      ac: 5
      move: 180
      hd: 4
      routines: [[{with: hoof, times: 2, damage: 1d6}, {with: weapon, damage: 1d6}]]
      morale: 8
      alignment: [neutral]
      nature: folk
      size: large
      lair: {number: 2d10, outdoors: 2d10x5, treasure: A}

    chimera:
      number: 1d2
      outdoors: 1d4
      ac: 4
      move: 120/180 flying
      hd: 9**
      routines:
        - [{with: claw, times: 2, damage: 1d3},
           {with: goat-gore, damage: 2d4},
           {with: lion-bite, damage: 2d4},
           {with: dragon-bite, damage: 3d4, or: {with: breath, damage: 3d6}}]
      morale: 9
      alignment: [chaotic]
      nature: winged
      size: large
      lair: {number: 1d4, treasure: F}

    cloud-giant:
      number: 1d2
      outdoors: 1d3
      ac: 4
      move: 120
      hd: 12+3
      routines: [[{with: weapon, damage: 6d6}], [{with: boulder, damage: 3d6}]]
      morale: 10
      alignment: [neutral]
      nature: lordly
      size: huge
      lair:
        number: 1d3
        treasure: E
        extra: [{gives: gp, number: 5000}]
        company:
          - {monster: giant-hawk, number: 3d6}

    cockatrice:
      number: 1d4
      outdoors: 1d8
      ac: 6
      move: 90/180 flying
      hd: 5**
      routines: [[{with: beak, damage: 1d6, and: [petrification]}]]
      morale: 7
      alignment: [neutral]
      nature: winged
      size: small
      lair: {number: 1d8, treasure: D}

    crab-spider:
      number: 1d4
      ac: 7
      move: 120
      hd: 2*
      routines: [[{with: bite, damage: 1d8, and: [poison]}]]
      save-level: 1
      morale: 7
      alignment: [neutral]
      nature: vermin
      size: man
      lair: {number: 1d4, outdoors: 1d4x5, treasure: U}

    crocodile:
      number: 1d8
      ac: 5
      move: 90/90 swimming
      hd: 2
      routines: [[{with: bite, damage: 1d8}]]
      save-level: 1
      morale: 7
      alignment: [neutral]
      nature: reptile
      size: large
      lair: {number: 1d8, outdoors: 1d8x5}

    crystal-living-statue:
      number: 1d6
      ac: 4
      move: 90
      hd: 3
      routines: [[{with: blow, times: 2, damage: 1d6}]]
      morale: 11
      alignment: [lawful]
      nature: construct
      size: man
      lair: {number: 1d6, outdoors: 1d6x5}

    cyclops:
      number: 1
      outdoors: 1d4
      ac: 5
      move: 90
      hd: 13*
      routines: [[{with: club, damage: 3d10}], [{with: rock, damage: 3d6}]]
      morale: 9
      alignment: [chaotic]
      nature: brute
      size: huge
      lair: {number: 1d4, treasure: E, extra: [{gives: gp, number: 5000}]}

    dervish:
      number: (1d6+1)x10
      ac: 6
      move: 120
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      morale: 10
      alignment: [lawful]
      nature: cult
      size: man
      lair:
        number: (1d6+1)x10
        outdoors: 1d6x50
        treasure: A
        company:
          - {role: chief, classes: [{class: cleric, level: 10}], leads: true, magic: []}

    devil-swine:
      number: 1d3
      outdoors: 1d4
      ac: 3
      move: 180/120 human
      hd: 9*
      routines: [[{with: gore, damage: 2d6}], [{with: weapon, damage: 1d6}], [{with: magic, and: [charm]}]]
      morale: 10
      alignment: [chaotic]
      nature: schemer
      harmed-by: silver
      size: large
      company: &devil-swine-company
        - {role: charmed-victim, monster: normal-human, number: 1d4-1}
      lair: {number: 1d4, treasure: C, company: *devil-swine-company}

    dire-wolf:
      number: 1d4
      outdoors: 2d4
      ac: 6
      move: 150
      hd: 4+1
      routines: [[{with: bite, damage: 2d4}]]
      save-level: 2
      morale: 8
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 2d4, outdoors: 2d4x5}

    djinni:
      number: 1
      ac: 5
      move: 90/240 flying
      hd: 7+1*
      routines: [[{with: fists, damage: 2d8}, {with: magic}]]
      save-level: 14
      morale: 12
      alignment: [neutral]
      nature: lordly
      harmed-by: magic
      size: large
      lair: {number: 1}

    doppelganger:
      number: 1d6
      ac: 5
      move: 90
      hd: 4*
      routines: [[{with: bite, damage: 1d12}]]
      save-level: 10
      morale: 10
      alignment: [chaotic]
      nature: schemer
      size: man
      lair: {number: 1d6, outdoors: 1d6x5, treasure: E}

    draco:
      number: 1d4
      outdoors: 1d8
      ac: 5
      move: 120/210 gliding
      hd: 4+2
      routines: [[{with: bite, damage: 1d10}]]
      save-level: 3
      morale: 7
      alignment: [neutral]
      nature: reptile
      size: man
      lair: {number: 1d8, outdoors: 1d8x5, treasure: U}

    draft-horse:
      number: 1
      ac: 7
      move: 90
      hd: 3
      save-level: 2
      morale: 6
      alignment: [neutral]
      nature: grazer
      size: large

    dragon-turtle:
      number: 1
      ac: -2
      move: 30/90 swimming
      hd: 30*
      routines: [[{with: claw, times: 2, damage: 1d8}, {with: bite, damage: 1d6x10}], [{with: breath}]]
      save-level: 15
      morale: 10
      alignment: [chaotic]
      nature: swimmer
      size: colossal
      lair: {number: 1, treasure: H}

    driver-ant:
      number: 2d4
      outdoors: 4d6
      ac: 3
      move: 180
      hd: 4*
      routines: [[{with: bite, damage: 2d6}]]
      save-level: 2
      morale: 7
      alignment: [neutral]
      nature: vermin
      size: man
      shuns-water: true
      lair: {number: 4d6, outdoors: 4d6x5, treasure: U, extra: [{chance: 30%, gives: gp, number: 1d10x1000}]}

    dryad:
      number: 1d6
      ac: 5
      move: 120
      hd: 2*
      routines: [[{with: magic, and: [charm]}]]
      save-level: 4
      morale: 6
      alignment: [neutral]
      nature: fey
      size: man
      lair: {number: 1d6, outdoors: 1d6x5, treasure: D}

    dwarf:
      number: 1d6
      outdoors: 5d8
      ac: 4
      move: 60
      hd: 1
      routines: [[{with: weapon, damage: 1d8}]]
      saves: [dwarf]
      save-level: 1
      morale: 8
      alignment: [lawful, neutral]
      nature: folk
      size: man
      company: &dwarf-company
        - {role: leader, classes: [{class: dwarf, level: 1d6+2}], per: 20, leads: true}
      lair: {number: 5d8, outdoors: 5d8x5, treasure: G, company: *dwarf-company}

    earth-elemental:
      number: 1
      ac: 2
      move: 60
      hd: 8*
      routines: [[{with: blow, damage: 1d8}]]
      morale: 10
      alignment: [neutral]
      nature: elemental
      harmed-by: magic
      size: huge
      shuns-water: true
      forms:
        - {form: lesser, hd: 8*, size: large}
        - {form: intermediate, ac: 0, hd: 12*, routines: [[{with: blow, damage: 2d8}]]}
        - {form: greater, ac: -2, hd: 16*, routines: [[{with: blow, damage: 3d8}]]}
      lair: {number: 1}

    efreeti:
      number: 1
      ac: 3
      move: 90/240 flying
      hd: 10*
      routines: [[{with: fists, damage: 2d8}, {with: magic}]]
      save-level: 15
      morale: 12
      alignment: [chaotic]
      nature: lordly
      harmed-by: magic
      size: large
      shuns-water: true
      lair: {number: 1}

    elephant:
      number: 1d20
      ac: 5
      move: 120
      hd: 9
      routines: [[{with: tusk, times: 2, damage: 2d4}], [{with: trample, damage: 4d8}]]
      save-level: 5
      morale: 8
      alignment: [neutral]
      nature: grazer
      size: huge
      lair: {number: 1d20}

    elf:
      number: 1d4
      outdoors: 2d12
      ac: 5
      move: 120
      hd: 1+1*
      routines: [[{with: weapon, damage: 1d8}]]
      saves: [elf]
      save-level: 1
      morale: 8
      alignment: [neutral]
      nature: folk
      size: man
      quirks: [{quirk: one-spell, spells: [1], each: true}]
      company: &elf-company
        - {role: leader, classes: [{class: elf, level: 1d6+1}], least: 15, leads: true}
      lair: {number: 2d12, outdoors: 2d12x5, treasure: E, company: *elf-company}

    fire-beetle:
      number: 1d8
      outdoors: 2d6
      ac: 4
      move: 120
      hd: 1+2
      routines: [[{with: bite, damage: 2d4}]]
      morale: 7
      alignment: [neutral]
      nature: vermin
      size: small
      lair: {number: 2d6, outdoors: 2d6x5}

    fire-elemental:
      number: 1
      ac: 2
      move: 120
      hd: 8*
      routines: [[{with: blow, damage: 1d8}]]
      morale: 10
      alignment: [neutral]
      nature: elemental
      harmed-by: magic
      size: huge
      shuns-water: true
      forms:
        - {form: lesser, hd: 8*, size: large}
        - {form: intermediate, ac: 0, hd: 12*, routines: [[{with: blow, damage: 2d8}]]}
        - {form: greater, ac: -2, hd: 16*, routines: [[{with: blow, damage: 3d8}]]}
      lair: {number: 1}

    fire-giant:
      number: 1d2
      outdoors: 1d3
      ac: 4
      move: 120
      hd: 11+2
      routines: [[{with: weapon, damage: 5d6}], [{with: boulder, damage: 3d6}]]
      morale: 9
      alignment: [chaotic]
      nature: lordly
      size: huge
      shuns-water: true
      lair:
        number: 1d3
        treasure: E
        extra: [{gives: gp, number: 5000}]
        company:
          - one-of:
              - {monster: hydra, number: 1d3}
              - {monster: hellhound, number: 3d6}
              - {monster: hellhound, number: 3d6}
              - {monster: hellhound, number: 3d6}
              - {monster: hellhound, number: 3d6}

    flame-salamander:
      number: 1d4+1
      outdoors: 2d4
      ac: 2
      move: 120
      hd: 8*
      routines: [[{with: claw, times: 2, damage: 1d4}, {with: bite, damage: 1d8}, {with: heat-aura, damage: 1d8}]]
      morale: 8
      alignment: [neutral]
      nature: lordly
      harmed-by: magic
      size: large
      shuns-water: true
      lair: {number: 2d4, treasure: F}

    freshwater-termite:
      number: 1d3
      ac: 6
      move: 120
      hd: 2+1
      routines: [[{with: bite, damage: 1d4}], [{with: spray, and: [stun]}]]
      morale: 8
      alignment: [neutral]
      nature: swimmer
      size: small
      lair: {number: 1d3, outdoors: 1d3x5}

    frost-giant:
      number: 1d2
      outdoors: 1d4
      ac: 4
      move: 120
      hd: 10+1
      routines: [[{with: weapon, damage: 4d6}], [{with: boulder, damage: 3d6}]]
      morale: 9
      alignment: [chaotic]
      nature: lordly
      size: huge
      lair:
        number: 1d4
        treasure: E
        extra: [{gives: gp, number: 5000}]
        company:
          - one-of:
              - {monster: polar-bear, number: 3d6}
              - {monster: wolf, number: 6d6}
              - {monster: wolf, number: 6d6}
              - {monster: wolf, number: 6d6}
              - {monster: wolf, number: 6d6}

    frost-salamander:
      number: 1d3
      ac: 3
      move: 120
      hd: 12*
      routines: [[{with: claw, times: 4, damage: 1d6}, {with: bite, damage: 2d6}, {with: cold-aura, damage: 1d8}]]
      morale: 9
      alignment: [chaotic]
      nature: reptile
      harmed-by: magic
      size: large
      lair: {number: 1d3, treasure: E}

    gargoyle:
      number: 1d6
      outdoors: 2d4
      ac: 5
      move: 90/150 flying
      hd: 4
      routines: [[{with: claw, times: 2, damage: 1d3}, {with: bite, damage: 1d6}, {with: horn, damage: 1d4}]]
      save-level: 8
      morale: 11
      alignment: [chaotic]
      nature: construct
      harmed-by: magic
      size: man
      lair: {number: 2d4, outdoors: 2d4x5, treasure: C}

    gecko:
      number: 1d6
      outdoors: 1d10
      ac: 5
      move: 120
      hd: 3+1
      routines: [[{with: bite, damage: 1d8}]]
      save-level: 2
      morale: 7
      alignment: [neutral]
      nature: reptile
      size: man
      lair: {number: 1d10, outdoors: 1d10x5, treasure: U}

    gelatinous-cube:
      number: 1
      ac: 8
      move: 60
      hd: 4*
      routines: [[{with: touch, damage: 2d4, and: [paralysis]}]]
      save-level: 2
      morale: 12
      alignment: [neutral]
      nature: crawler
      size: large
      holds: [{type: V}]

    ghoul:
      number: 1d6
      outdoors: 2d8
      ac: 6
      move: 90
      hd: 2*
      routines: [[{with: claw, times: 2, damage: 1d3, and: [paralysis]}, {with: bite, damage: 1d3, and: [paralysis]}]]
      morale: 9
      alignment: [chaotic]
      nature: hungry-dead
      size: man
      lair: {number: 2d8, outdoors: 2d8x5, treasure: B}

    giant-bass:
      number: 2d4
      ac: 7
      move: 120
      hd: 2
      routines: [[{with: bite, damage: 1d6}]]
      save-level: 1
      morale: 8
      alignment: [neutral]
      nature: swimmer
      size: man
      lair: {number: 2d4, outdoors: 2d4x5}

    giant-bat:
      number: 1d10
      ac: 6
      move: 30/180 flying
      hd: 2
      routines: [[{with: bite, damage: 1d4}]]
      save-level: 1
      morale: 8
      alignment: [neutral]
      nature: winged
      size: man
      lair: {number: 1d10, outdoors: 1d10x5}

    giant-catfish:
      number: 1d2
      ac: 4
      move: 90
      hd: 8+3
      routines: [[{with: bite, damage: 2d8}, {with: barbel, times: 4, damage: 1d4}]]
      save-level: 4
      morale: 8
      alignment: [neutral]
      nature: swimmer
      size: large
      lair: {number: 1d2}

    giant-centipede:
      number: 2d4
      outdoors: 1d8
      ac: 9
      move: 60
      hd: 1/2*
      routines: [[{with: bite, and: [poison]}]]
      save-level: 0
      morale: 7
      alignment: [neutral]
      nature: vermin
      size: tiny
      lair: {number: 1d8, outdoors: 1d8x5}

    giant-crab:
      number: 1d2
      outdoors: 1d6
      ac: 2
      move: 60
      hd: 3
      routines: [[{with: pincer, times: 2, damage: 2d6}]]
      save-level: 2
      morale: 7
      alignment: [neutral]
      nature: vermin
      size: man
      lair: {number: 1d6, outdoors: 1d6x5}

    giant-crocodile:
      number: 1d3
      ac: 1
      move: 90/90 swimming
      hd: 15
      routines: [[{with: bite, damage: 3d8}]]
      save-level: 8
      morale: 9
      alignment: [neutral]
      nature: reptile
      size: colossal
      lair: {number: 1d3}

    giant-ferret:
      number: 1d8
      outdoors: 1d12
      ac: 5
      move: 150
      hd: 1+1
      routines: [[{with: bite, damage: 1d8}]]
      morale: 8
      alignment: [neutral]
      nature: hunter
      size: small
      lair: {number: 1d12, outdoors: 1d12x5}

    giant-hawk:
      number: 1d3
      ac: 6
      move: 450 flying
      hd: 3+3
      routines: [[{with: talons, damage: 1d6}]]
      save-level: 2
      morale: 8
      alignment: [neutral]
      nature: winged
      size: man
      lair: {number: 1d3, outdoors: 1d3x5}

    giant-leech:
      number: 1d4
      ac: 7
      move: 90
      hd: 6
      routines: [[{with: bite, damage: 1d6, and: [blood-drain]}]]
      save-level: 3
      morale: 10
      alignment: [neutral]
      nature: crawler
      size: small
      lair: {number: 1d4}

    giant-octopus:
      number: 1d2
      ac: 7
      move: 90
      hd: 8
      routines: [[{with: tentacle, times: 8, damage: 1d3, and: [constriction]}, {with: bite, damage: 1d6}]]
      save-level: 4
      morale: 7
      alignment: [neutral]
      nature: swimmer
      size: huge
      lair: {number: 1d2}

    giant-piranha:
      number: 2d4
      ac: 6
      move: 150
      hd: 3+3
      routines: [[{with: bite, damage: 1d8}]]
      save-level: 2
      morale: 7
      alignment: [neutral]
      nature: swimmer
      size: man
      lair: {number: 2d4, outdoors: 2d4x5}

    giant-rat:
      number: 3d6
      outdoors: 3d10
      ac: 7
      move: 120/60 swimming
      hd: 1/2
      routines: [[{with: bite, damage: 1d3, and: [disease]}]]
      save-level: 1
      morale: 8
      alignment: [neutral]
      nature: hunter
      size: small
      lair: {number: 3d10, outdoors: 3d10x5, treasure: C}

    giant-rattler:
      number: 1d4
      ac: 5
      move: 120
      hd: 4*
      routines: [[{with: bite, times: 2, damage: 1d4, and: [poison]}]]
      save-level: 2
      morale: 8
      alignment: [neutral]
      nature: reptile
      size: large
      lair: {number: 1d4, outdoors: 1d4x5, treasure: U}

    giant-roc:
      number: 1
      ac: 0
      move: 60/480 flying
      hd: 36
      routines: [[{with: claw, times: 2, damage: 3d6}, {with: bite, damage: 8d6}]]
      save-level: 18
      morale: 10
      alignment: [lawful]
      nature: winged
      size: colossal
      lair:
        number: 1
        treasure: I
        company:
          - {role: roc-egg, harmless: true, size: small, number: 1d6, chance: 50%}

    giant-rockfish:
      number: 2d4
      ac: 7
      move: 180
      hd: 5+5*
      routines: [[{with: spine, times: 4, damage: 1d4, and: [poison]}]]
      save-level: 3
      morale: 8
      alignment: [neutral]
      nature: swimmer
      size: man
      lair: {number: 2d4}

    giant-scorpion:
      number: 1d6
      ac: 2
      move: 150
      hd: 4*
      routines: [[{with: pincer, times: 2, damage: 1d10}, {with: sting, damage: 1d4, and: [poison]}]]
      save-level: 2
      morale: 11
      alignment: [chaotic]
      nature: vermin
      size: large
      shuns-water: true
      lair: {number: 1d6, outdoors: 1d6x5, treasure: V}

    giant-shrew:
      number: 1d4
      outdoors: 1d8
      ac: 4
      move: 180
      hd: 1
      routines: [[{with: bite, times: 2, damage: 1d6}]]
      morale: 10
      alignment: [neutral]
      nature: hunter
      size: small
      lair: {number: 1d8, outdoors: 1d8x5}

    giant-squid:
      number: 1d4
      ac: 7
      move: 120
      hd: 6
      routines:
        - [{with: tentacle, times: 8, damage: 1d4, and: [constriction]},
           {with: great-tentacle, times: 2, damage: 1d4, and: [constriction]},
           {with: beak, damage: 1d10}]
      save-level: 3
      morale: 7
      alignment: [neutral]
      nature: swimmer
      size: huge
      lair: {number: 1d4, treasure: V}

    giant-sturgeon:
      number: 1
      ac: 0
      move: 180
      hd: 10+2*
      routines: [[{with: bite, damage: 2d10}]]
      save-level: 5
      morale: 9
      alignment: [neutral]
      nature: swimmer
      size: huge
      lair: {number: 1}

    giant-toad:
      number: 1d4
      ac: 7
      move: 90
      hd: 2+2
      routines: [[{with: bite, damage: 1d4+1}]]
      save-level: 1
      morale: 6
      alignment: [neutral]
      nature: reptile
      size: man
      lair: {number: 1d4, outdoors: 1d4x5}

    giant-vampire-bat:
      number: 1d10
      ac: 6
      move: 30/180 flying
      hd: 2
      routines: [[{with: bite, damage: 1d4, and: [unconsciousness]}]]
      save-level: 1
      morale: 8
      alignment: [neutral]
      nature: winged
      size: man
      lair: {number: 1d10, outdoors: 1d10x5}

    giant-weasel:
      number: 1d4
      outdoors: 1d6
      ac: 7
      move: 150
      hd: 4+4
      routines: [[{with: bite, damage: 2d4, and: [blood-drain]}]]
      save-level: 3
      morale: 8
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 1d6, outdoors: 1d6x5, treasure: V}

    gnoll:
      number: 1d6
      outdoors: 3d6
      ac: 5
      move: 90
      hd: 2
      routines: [[{with: weapon, damage: 2d4, by-weapon: "+1"}]]
      morale: 8
      alignment: [chaotic]
      nature: warband
      size: man
      company: &gnoll-company
        - {role: gnoll-leader, hd: 3, save-level: 3, hp: 16, least: 20, leads: true}
      lair: {number: 3d6, outdoors: 3d6x5, treasure: D, company: *gnoll-company}

    gnome:
      number: 1d8
      outdoors: 5d8
      ac: 5
      move: 60
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      saves: [dwarf]
      save-level: 1
      morale: 8
      alignment: [lawful, neutral]
      nature: folk
      size: small
      company:
        - {role: gnome-leader, hd: 2, save-level: 2, hp: 11, per: 20, leads: true}
      lair:
        number: 5d8
        outdoors: 5d8x5
        treasure: C
        company:
          - {role: gnome-chieftain, hd: 4, save-level: 4, hp: 18, leads: true, routines: [[{with: weapon, damage: 1d6+1}]]}
          - {role: gnome-bodyguard, hd: 3, save-level: 3, hp: 1d4+9, number: 1d6}
          - {role: gnome-leader, hd: 2, save-level: 2, hp: 11, per: 20, leads: true}

    goblin:
      number: 2d4
      outdoors: 6d10
      ac: 6
      move: 60
      hd: 1-1
      routines: [[{with: weapon, damage: 1d6}]]
      save-level: 0
      morale: 7
      alignment: [chaotic]
      nature: warband
      size: small
      carries: [{type: R}]
      company:
        - {role: ridden-wolf, monster: dire-wolf, number: 1, per: 4, chance: 20%}
      lair:
        number: 6d10
        outdoors: 6d10x5
        treasure: C
        company:
          - {role: goblin-king, hd: 3, save-level: 3, hp: 15, morale: 9, leads: true, routines: [[{with: weapon, damage: 1d6+1}]]}
          - {role: goblin-bodyguard, hd: 2, save-level: 2, hp: 2d6, number: 2d6}
          - {role: ridden-wolf, monster: dire-wolf, number: 1, per: 4, chance: 20%}

    gold-dragon:
      number: 1d4
      ac: -2
      move: 90/240 flying
      hd: 11**
      routines: [[{with: claw, times: 2, damage: 2d4}, {with: bite, damage: 6d6}], [{with: breath}]]
      morale: 10
      alignment: [lawful]
      nature: dragon
      size: huge
      quirks:
        - {quirk: asleep, chance: 5%}
        - {quirk: speaks-common, chance: 100%, spells: [4, 4, 4]}
      lair: {number: 1d4, treasure: H}

    gorgon:
      number: 1d2
      outdoors: 1d4
      ac: 2
      move: 120
      hd: 8*
      routines: [[{with: gore, damage: 2d6}], [{with: breath, and: [petrification]}]]
      morale: 8
      alignment: [chaotic]
      nature: grazer
      size: large
      lair: {number: 1d4, treasure: E}

    great-white-shark:
      number: 1d4
      ac: 4
      move: 180
      hd: 8
      routines: [[{with: bite, damage: 2d10}]]
      save-level: 4
      morale: 7
      alignment: [neutral]
      nature: swimmer
      size: huge
      lair: {number: 1d4}

    green-dragon:
      number: 1d4
      ac: 1
      move: 90/240 flying
      hd: 8**
      routines: [[{with: claw, times: 2, damage: 1d6}, {with: bite, damage: 3d8}], [{with: breath}]]
      morale: 9
      alignment: [chaotic]
      nature: dragon
      size: huge
      quirks:
        - {quirk: asleep, chance: 30%}
        - {quirk: speaks-common, chance: 30%, spells: [3, 3]}
      lair: {number: 1d4, treasure: H}

    green-slime:
      number: 1
      always-hit: true
      move: 3
      hd: 2*
      routines: [[{with: touch, and: [consume-flesh]}]]
      save-level: 1
      morale: 12
      alignment: [neutral]
      nature: growth
      harmed-by: fire
      size: man

    grey-ooze:
      number: 1
      ac: 8
      move: 10
      hd: 3*
      routines: [[{with: touch, damage: 2d8}]]
      save-level: 2
      morale: 12
      alignment: [neutral]
      nature: crawler
      size: man
      lair: {number: 1}

    griffon:
      number: 2d8
      ac: 5
      move: 120/360 flying
      hd: 7
      routines: [[{with: claw, times: 2, damage: 1d4}, {with: bite, damage: 2d8}]]
      save-level: 4
      morale: 8
      alignment: [neutral]
      nature: winged
      size: large
      lair: {number: 2d8, treasure: E}

    grizzly-bear:
      number: 1
      outdoors: 1d4
      ac: 6
      move: 120
      hd: 5
      routines: [[{with: claw, times: 2, damage: 1d4}, {with: bite, damage: 1d8}]]
      save-level: 2
      morale: 8
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 1d4, treasure: U}

    halfling:
      number: 3d6
      outdoors: 5d8
      ac: 7
      move: 90
      hd: 1-1
      routines: [[{with: weapon, damage: 1d6}]]
      saves: [halfling]
      save-level: 1
      morale: 7
      alignment: [lawful]
      nature: folk
      size: small
      holds: [{type: V}]
      lair:
        number: 5d8
        outdoors: 3d10x10
        treasure: B
        wild: true
        company:
          - {role: leader, classes: [{class: halfling, level: 1d6+1}], leads: true, magic: []}
          - {role: halfling-guard, hd: 2, save-level: 2, number: 5d4}

    harpy:
      number: 1d6
      outdoors: 2d4
      ac: 7
      move: 60/150 flying
      hd: 3*
      routines: [[{with: claw, times: 2, damage: 1d4}, {with: weapon, damage: 1d6}, {with: song, and: [charm]}]]
      morale: 7
      alignment: [chaotic]
      nature: winged
      size: man
      lair: {number: 2d4, outdoors: 2d4x5, treasure: C}

    hawk:
      number: 1d6
      ac: 8
      move: 480 flying
      hd: 1/2
      routines: [[{with: talons, damage: 1d2}]]
      save-level: 0
      morale: 7
      alignment: [neutral]
      nature: winged
      size: tiny
      lair: {number: 1d6, outdoors: 1d6x5}

    hellhound:
      number: 2d4
      ac: 4
      move: 120
      hd: 3*
      routines: [[{with: bite, damage: 1d6}], [{with: breath, damage: 3d6}]]
      morale: 9
      alignment: [chaotic]
      nature: hunter
      size: large
      shuns-water: true
      forms:
        - {form: "3", hd: 3*}
        - {form: "4", hd: 4*, routines: [[{with: bite, damage: 1d6}], [{with: breath, damage: 4d6}]]}
        - {form: "5", hd: 5*, routines: [[{with: bite, damage: 1d6}], [{with: breath, damage: 5d6}]]}
        - {form: "6", hd: 6*, routines: [[{with: bite, damage: 1d6}], [{with: breath, damage: 6d6}]]}
        - {form: "7", hd: 7*, routines: [[{with: bite, damage: 1d6}], [{with: breath, damage: 7d6}]]}
      lair: {number: 2d4, outdoors: 2d4x5, treasure: C}

    herd-animal:
      number: 3d10
      ac: 7
      move: 240
      hd: 1
      routines: [[{with: butt, damage: 1d4}]]
      morale: 5
      alignment: [neutral]
      nature: grazer
      size: large
      forms:
        - {form: small, hd: 1, size: man}
        - {form: light, hd: 2, save-level: 1, size: man}
        - {form: medium, hd: 3, routines: [[{with: butt, damage: 1d6}]], save-level: 2}
        - {form: large, hd: 4, routines: [[{with: butt, damage: 1d8}]], save-level: 2}
      lair: {number: 3d10, outdoors: 3d10x5}

    hill-giant:
      number: 1d4
      outdoors: 2d4
      ac: 4
      move: 120
      hd: 8
      routines: [[{with: weapon, damage: 2d8}]]
      morale: 8
      alignment: [chaotic]
      nature: brute
      size: huge
      lair: {number: 2d4, treasure: E, extra: [{gives: gp, number: 5000}]}

    hippogriff:
      number: 2d8
      ac: 5
      move: 180/360 flying
      hd: 3+1
      routines: [[{with: claw, times: 2, damage: 1d6}, {with: bite, damage: 1d10}]]
      save-level: 2
      morale: 8
      alignment: [neutral]
      nature: winged
      size: large
      lair: {number: 2d8, outdoors: 2d8x5}

    hobgoblin:
      number: 1d6
      outdoors: 4d6
      ac: 6
      move: 90
      hd: 1+1
      routines: [[{with: weapon, damage: 1d8}]]
      morale: 8
      alignment: [chaotic]
      nature: warband
      size: man
      lair:
        number: 4d6
        outdoors: 4d6x5
        treasure: D
        company:
          - {role: hobgoblin-king, hd: 5, save-level: 5, hp: 22, morale: 10, leads: true, routines: [[{with: weapon,
             damage: 1d8+2}]]}
          - {role: hobgoblin-bodyguard, hd: 4, save-level: 4, hp: 3d6, number: 1d4}

    horned-chameleon:
      number: 1d3
      outdoors: 1d6
      ac: 2
      move: 120
      hd: 5*
      routines: [[{with: tongue, damage: 2d4}, {with: horn, damage: 1d6}, {with: tail, and: [knock-down]}]]
      save-level: 3
      morale: 7
      alignment: [neutral]
      nature: reptile
      size: large
      lair: {number: 1d6, treasure: U}

    hydra:
      number: 1
      ac: 5
      move: 120
      hd: 5
      routines: [[{with: bite, times: 5, damage: 1d10}]]
      morale: 9
      hp-per-die: 8
      alignment: [neutral]
      nature: reptile
      size: huge
      forms:
        - {form: "5", hd: 5}
        - {form: "6", hd: 6, routines: [[{with: bite, times: 6, damage: 1d10}]]}
        - {form: "7", hd: 7, routines: [[{with: bite, times: 7, damage: 1d10}]]}
        - {form: "8", hd: 8, routines: [[{with: bite, times: 8, damage: 1d10}]]}
        - {form: "9", hd: 9, routines: [[{with: bite, times: 9, damage: 1d10}]]}
        - {form: "10", hd: 10, routines: [[{with: bite, times: 10, damage: 1d10}]]}
        - {form: "11", hd: 11, routines: [[{with: bite, times: 11, damage: 1d10}]]}
        - {form: "12", hd: 12, routines: [[{with: bite, times: 12, damage: 1d10}]]}
      lair: {number: 1, treasure: B}

    insect-swarm:
      number: 1
      outdoors: 1d3
      ac: 7
      move: 30/60 flying
      hd: 2
      routines: [[{with: swarm, damage: 2}]]
      save-level: 0
      morale: 11
      alignment: [neutral]
      nature: vermin
      harmed-by: fire
      size: large
      shuns-water: true
      forms:
        - {form: "2", hd: 2}
        - {form: "3", hd: 3}
        - {form: "4", hd: 4}
      lair: {number: 1d3, outdoors: 1d3x5}

    invisible-stalker:
      number: 1
      ac: 3
      move: 120
      hd: 8*
      routines: [[{with: blow, damage: 4d4}]]
      morale: 12
      alignment: [neutral]
      nature: elemental
      size: man
      lair: {number: 1}

    iron-living-statue:
      number: 1d4
      ac: 2
      move: 30
      hd: 4
      routines: [[{with: blow, times: 2, damage: 1d8}]]
      morale: 11
      alignment: [neutral]
      nature: construct
      size: man
      lair: {number: 1d4, outdoors: 1d4x5}

    killer-bee:
      number: 1d6
      outdoors: 5d6
      ac: 7
      move: 150 flying
      hd: 1/2*
      routines: [[{with: sting, damage: 1d3, and: [poison]}]]
      save-level: 1
      morale: 9
      alignment: [neutral]
      nature: vermin
      size: tiny
      shuns-water: true
      lair:
        number: 5d6
        outdoors: 5d6x5
        company:
          - {role: queen-bee, hd: 2*, save-level: 2, leads: true}
          - {role: guard-bee, hd: 1*, save-level: 1, number: 4, instead: true}

    killer-whale:
      number: 1d6
      ac: 6
      move: 240
      hd: 6
      routines: [[{with: bite, damage: 1d20}]]
      save-level: 3
      morale: 10
      alignment: [neutral]
      nature: swimmer
      size: huge
      lair: {number: 1d6, treasure: V}

    kobold:
      number: 4d4
      outdoors: 6d10
      ac: 7
      move: 60
      hd: 1/2
      routines: [[{with: weapon, damage: 1d4, by-weapon: "−1"}]]
      save-level: 0
      morale: 6
      alignment: [chaotic]
      nature: warband
      size: small
      carries: [{type: P}]
      lair:
        number: 6d10
        outdoors: 6d10x5
        treasure: J
        company:
          - {role: kobold-chieftain, hd: 2, save-level: 2, hp: 9, morale: 8, leads: true}
          - {role: kobold-bodyguard, hd: 1+1, save-level: 1, hp: 6, number: 1d6}

    large-crocodile:
      number: 1d4
      ac: 3
      move: 90/90 swimming
      hd: 6
      routines: [[{with: bite, damage: 2d8}]]
      save-level: 3
      morale: 7
      alignment: [neutral]
      nature: reptile
      size: huge
      lair: {number: 1d4}

    large-roc:
      number: 1d8
      ac: 2
      move: 60/480 flying
      hd: 12
      routines: [[{with: claw, times: 2, damage: 1d8}, {with: bite, damage: 2d10}]]
      save-level: 6
      morale: 9
      alignment: [lawful]
      nature: winged
      size: huge
      lair:
        number: 1d8
        treasure: I
        company:
          - {role: roc-egg, harmless: true, size: small, number: 1d6, chance: 50%}

    lion:
      number: 1d4
      outdoors: 1d8
      ac: 6
      move: 150
      hd: 5
      routines: [[{with: claw, times: 2, damage: 1d4+1}, {with: bite, damage: 1d10}]]
      save-level: 3
      morale: 9
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 1d8, treasure: U}

    lizard-man:
      number: 2d4
      outdoors: 6d6
      ac: 5
      move: 60/120 swimming
      hd: 2+1
      routines: [[{with: weapon, damage: 1d6+1, by-weapon: "+1"}]]
      morale: 12
      alignment: [neutral]
      nature: warband
      size: man
      lair: {number: 6d6, outdoors: 6d6x5, treasure: D}

    mako-shark:
      number: 2d6
      ac: 4
      move: 180
      hd: 4
      routines: [[{with: bite, damage: 2d6}]]
      save-level: 2
      morale: 7
      alignment: [neutral]
      nature: swimmer
      size: large
      lair: {number: 2d6, outdoors: 2d6x5}

    manticore:
      number: 1d2
      outdoors: 1d4
      ac: 4
      move: 120/180 flying
      hd: 6+1
      routines:
        - [{with: claw, times: 2, damage: 1d4}, {with: bite, damage: 2d4}]
        - [{with: tail-spike, times: 6, damage: 1d6}]
      morale: 9
      alignment: [chaotic]
      nature: winged
      size: large
      lair: {number: 1d4, treasure: D}

    mastodon:
      number: 2d8
      ac: 3
      move: 120
      hd: 15
      routines: [[{with: tusk, times: 2, damage: 2d6}], [{with: trample, damage: 4d8}]]
      save-level: 8
      morale: 8
      alignment: [neutral]
      nature: grazer
      size: huge
      lair: {number: 2d8}

    medium:
      number: 1d4
      outdoors: 1d12
      ac: 9
      move: 120
      hd: 1**
      routines: [[{with: dagger, damage: 1d4}], [{with: spell}]]
      saves: [magic-user]
      save-level: 1
      morale: 7
      alignment: [lawful, neutral, chaotic]
      nature: adventurers
      size: man
      holds: [{type: V}]
      quirks: [{quirk: one-spell, spells: [1], each: true}]
      company: &medium-company
        - {role: master, classes: [{class: magic-user, level: 3}], chance: 50%, leads: true, magic: []}
      lair: {number: 1d12, roams: true, treasure: V, company: *medium-company}

    medusa:
      number: 1d3
      outdoors: 1d4
      ac: 8
      move: 90
      hd: 4**
      routines: [[{with: snakebites, damage: 1d6, and: [poison]}]]
      morale: 8
      alignment: [chaotic]
      nature: schemer
      size: man
      lair: {number: 1d4, outdoors: 1d4x5, treasure: F}

    merchant:
      number: 1d20
      ac: 5
      move: 90
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      alignment: [neutral]
      nature: folk
      size: man
      company: &merchant-company
        - {role: captain, classes: [{class: fighter, level: 5}], ac: 4, move: 90, magic: []}
        - {role: lieutenant, classes: [{class: fighter, level: 1d2+1}], number: 2, per: 5, ac: 4, move: 90, magic: []}
        - {role: caravan-guard, monster: veteran, forms: ["1"], ac: 4, move: 90, number: 4, per: 1}
        - {role: wagon, harmless: true, number: 2, per: 1}
        - {role: pack-animal, harmless: true, number: 1d12}
      lair: {number: 1d20, roams: true, treasure: A, company: *merchant-company, settings: [{setting: caravan, outdoors: true}]}

    merman:
      number: 1d20
      ac: 6
      move: 120
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      morale: 8
      alignment: [neutral]
      nature: warband
      size: man
      company: &merman-company
        - {role: merman-chief, hd: 4, save-level: 4, per: 50, leads: true}
        - {role: merman-leader, hd: 2, save-level: 2, per: 10, leads: true}
      lair: {number: 1d20, outdoors: 1d3x100, treasure: A, company: *merman-company}

    minotaur:
      number: 1d6
      outdoors: 1d8
      ac: 6
      move: 120
      hd: 6
      routines:
        - [{with: gore, damage: 1d6}, {with: bite, damage: 1d6}]
        - [{with: weapon, damage: 1d6+2, by-weapon: "+2"}]
      morale: 12
      alignment: [chaotic]
      nature: brute
      size: large
      lair: {number: 1d8, treasure: C}

    mountain-lion:
      number: 1d4
      ac: 6
      move: 150
      hd: 3+2
      routines: [[{with: claw, times: 2, damage: 1d3}, {with: bite, damage: 1d6}]]
      save-level: 2
      morale: 8
      alignment: [neutral]
      nature: hunter
      size: man
      lair: {number: 1d4, outdoors: 1d4x5, treasure: U}

    mule:
      number: 1d8
      outdoors: 2d6
      ac: 7
      move: 120
      hd: 2
      routines: [[{with: kick, damage: 1d4}], [{with: bite, damage: 1d3}]]
      save-level: 0
      morale: 8
      alignment: [neutral]
      nature: grazer
      size: large
      lair: {number: 2d6, roams: true}

    mummy:
      number: 1d4
      outdoors: 1d12
      ac: 3
      move: 60
      hd: 5+1*
      routines: [[{with: touch, damage: 1d12, and: [disease]}]]
      morale: 12
      alignment: [chaotic]
      nature: hungry-dead
      harmed-by: fire
      size: man
      shuns-water: true
      lair: {number: 1d12, treasure: D}

    narwhal:
      number: 1d4
      ac: 7
      move: 180
      hd: 12
      routines: [[{with: bite, damage: 1d8}, {with: horn, damage: 2d6}]]
      morale: 8
      alignment: [lawful]
      nature: swimmer
      size: large
      lair: {number: 1d4}

    neanderthal:
      number: 1d10
      outdoors: 1d4x10
      ac: 8
      move: 120
      hd: 2
      routines: [[{with: weapon, damage: 2d4, by-weapon: "+1"}]]
      morale: 7
      alignment: [lawful]
      nature: warband
      size: man
      lair:
        number: 1d4x10
        outdoors: 1d4x50
        treasure: C
        company:
          - {role: neanderthal-leader, hd: 6, save-level: 6, number: 2, size: large, leads: true}

    nixie:
      number: 2d20
      ac: 7
      move: 120
      hd: 1
      routines: [[{with: weapon, damage: 1d4}], [{with: group-spell, and: [charm]}]]
      saves: [elf]
      save-level: 1
      morale: 6
      alignment: [neutral]
      nature: fey
      size: small
      lair: {number: 2d20, outdoors: 2d20x5, treasure: B}

    noble:
      number: 2d6
      ac: 2
      move: 60
      hd: 3
      routines: [[{with: weapon, damage: 1d8}]]
      morale: 8
      alignment: [lawful, neutral, chaotic]
      nature: adventurers
      size: man
      holds: [{type: V, number: 3}]
      company: &noble-company
        - {role: squire, classes: [{class: fighter, level: 2}], magic: []}
        - {role: retainer, monster: veteran, forms: ["1"], number: 1d10}
      lair: {number: 2d6, roams: true, treasure: V, extra: [{type: V, number: 2}], company: *noble-company}

    nomad:
      number: 1d4x10
      ac: 7
      move: 120
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      morale: 8
      alignment: [lawful, neutral, chaotic]
      nature: outlaws
      size: man
      company:
        - {role: commander, classes: [{class: fighter, level: 4}], per: 40, leads: true, magic: []}
        - {role: leader, classes: [{class: fighter, level: 2}], per: 25, leads: true, magic: []}
      lair:
        number: 1d4x10
        outdoors: 1d6x50
        treasure: A
        wild: true
        company:
          - {role: chief, classes: [{class: fighter, level: 8}], leads: true, magic: []}
          - {classes: [{class: cleric, level: 9}], chance: 50%, magic: []}
          - {classes: [{class: magic-user, level: 8}], chance: 25%, magic: []}
          - {role: captain, classes: [{class: fighter, level: 5}], per: 100, leads: true, magic: []}
          - {role: commander, classes: [{class: fighter, level: 4}], per: 40, leads: true, magic: []}
          - {role: leader, classes: [{class: fighter, level: 2}], per: 25, leads: true, magic: []}

    normal-human:
      number: 1d4
      outdoors: 1d20
      ac: 9
      move: 120
      hd: 1/2
      thac0: 20
      routines: [[{with: weapon, damage: 1d6}]]
      save-level: 0
      morale: 6
      alignment: [lawful, lawful, lawful, lawful, neutral, chaotic]
      nature: folk
      size: man
      holds: [{type: U}]
      lair: {number: 1d20, roams: true, treasure: U}

    ochre-jelly:
      number: 1
      ac: 8
      move: 30
      hd: 5*
      routines: [[{with: touch, damage: 2d6}]]
      save-level: 3
      morale: 12
      alignment: [neutral]
      nature: crawler
      harmed-by: fire
      size: large

    ogre:
      number: 1d6
      outdoors: 2d6
      ac: 5
      move: 90
      hd: 4+1
      routines: [[{with: club, damage: 1d10}]]
      morale: 10
      alignment: [chaotic]
      nature: brute
      size: large
      holds: [{gives: gp, number: 1d6x100}]
      lair: {number: 2d6, outdoors: 2d6x5, treasure: C, extra: [{gives: gp, number: 1000}]}

    oil-beetle:
      number: 1d8
      outdoors: 2d6
      ac: 4
      move: 120
      hd: 2*
      routines: [[{with: bite, damage: 1d6}, {with: oil-spray, and: [blistering]}]]
      save-level: 1
      morale: 8
      alignment: [neutral]
      nature: vermin
      size: small
      lair: {number: 2d6, outdoors: 2d6x5}

    orc:
      number: 2d4
      outdoors: 1d6x10
      ac: 6
      move: 120
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      morale: 6
      alignment: [chaotic]
      nature: warband
      size: man
      company:
        - {role: orc-leader, hd: 1, save-level: 1, hp: 8, instead: true, leads: true, routines: [[{with: weapon, damage: 1d6+1}]]}
        - {monster: ogre, number: 1d6-5, per: 20}
      lair:
        number: 1d6x10
        outdoors: 1d6x50
        treasure: D
        company:
          - {role: orc-chieftain, hd: 4, save-level: 4, hp: 15, morale: 8, leads: true, routines: [[{with: weapon, damage: 1d6+2}]]}
          - {role: orc-leader, hd: 1, save-level: 1, hp: 8, instead: true, leads: true, routines: [[{with: weapon, damage: 1d6+1}]]}
          - {monster: ogre, number: 1d6-5, per: 20}
          - {monster: troll, chance: 1 in 10}

    owl-bear:
      number: 1d4
      ac: 5
      move: 120
      hd: 5
      routines: [[{with: claw, times: 2, damage: 1d8}, {with: bite, damage: 1d8}]]
      save-level: 3
      morale: 9
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 1d4, treasure: C}

    panther:
      number: 1d2
      outdoors: 1d6
      ac: 4
      move: 210
      hd: 4
      routines: [[{with: claw, times: 2, damage: 1d4}, {with: bite, damage: 1d8}]]
      save-level: 2
      morale: 8
      alignment: [neutral]
      nature: hunter
      size: man
      lair: {number: 1d6, outdoors: 1d6x5, treasure: U}

    pegasus:
      number: 1d12
      ac: 6
      move: 240/480 flying
      hd: 2+2
      routines: [[{with: hoof, times: 2, damage: 1d6}]]
      morale: 8
      alignment: [lawful]
      nature: grazer
      size: large
      lair: {number: 1d12, outdoors: 1d12x5}

    pirate:
      number: (1d3+2)x10
      ac: 7
      move: 120
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      morale: 7
      alignment: [chaotic]
      nature: outlaws
      size: man
      company: &pirate-company
        - {role: commander, classes: [{class: fighter, level: 8}], ac: 5, move: 90, leads: true, magic: []}
        - {role: captain, classes: [{class: fighter, level: 5}], per: 40, ac: 5, move: 90, leads: true, magic: []}
        - {role: lieutenant, classes: [{class: fighter, level: 4}], per: 30, ac: 5, move: 90, leads: true, magic: []}
        - {role: prisoner, harmless: true, number: 1d3, chance: 25%}
      lair: {number: (1d3+2)x10, outdoors: 1d4x(1d3+2)x10, treasure: A, company: *pirate-company}

    pit-viper:
      number: 1d8
      ac: 6
      move: 90
      hd: 2*
      routines: [[{with: bite, damage: 1d4, and: [poison]}]]
      save-level: 1
      morale: 7
      alignment: [neutral]
      nature: reptile
      size: small
      lair: {number: 1d8, outdoors: 1d8x5}

    pixie:
      number: 2d4
      outdoors: 1d4x10
      ac: 3
      move: 90/180 flying
      hd: 1*
      routines: [[{with: dagger, damage: 1d4}]]
      saves: [elf]
      save-level: 1
      morale: 7
      alignment: [neutral]
      nature: fey
      size: tiny
      carries: [{type: R}, {type: S}]
      lair: {number: 1d4x10, outdoors: 1d4x50}

    polar-bear:
      number: 1
      outdoors: 1d2
      ac: 6
      move: 120
      hd: 6
      routines: [[{with: claw, times: 2, damage: 1d6}, {with: bite, damage: 1d10}]]
      save-level: 3
      morale: 8
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 1d2, treasure: U}

    pteranodon:
      number: 1d4
      ac: 6
      move: 240 flying
      hd: 5
      routines: [[{with: bite, damage: 1d12}]]
      save-level: 3
      morale: 8
      alignment: [neutral]
      nature: winged
      size: huge
      lair: {number: 1d4, treasure: V}

    pterodactyl:
      number: 2d4
      ac: 7
      move: 180 flying
      hd: 1
      routines: [[{with: bite, damage: 1d3}]]
      morale: 7
      alignment: [neutral]
      nature: winged
      size: man
      lair: {number: 2d4, outdoors: 2d4x5}

    purple-worm:
      number: 1d2
      outdoors: 1d4
      ac: 6
      move: 60
      hd: 15*
      routines: [[{with: bite, damage: 2d8}, {with: sting, damage: 1d8, and: [poison]}]]
      save-level: 8
      morale: 10
      alignment: [neutral]
      nature: crawler
      size: colossal
      lair: {number: 1d4, treasure: D}

    rat:
      number: 5d10
      outdoors: 2d10
      ac: 9
      move: 60/30 swimming
      hd: 1hp
      routines: [[{with: pack-bite, damage: 1d6, and: [disease]}]]
      save-level: 0
      morale: 5
      alignment: [neutral]
      nature: hunter
      size: tiny
      lair: {number: 2d10, outdoors: 2d10x5, treasure: L}

    red-dragon:
      number: 1d4
      ac: -1
      move: 90/240 flying
      hd: 10**
      routines: [[{with: claw, times: 2, damage: 1d8}, {with: bite, damage: 4d8}], [{with: breath}]]
      morale: 10
      alignment: [chaotic]
      nature: dragon
      size: huge
      quirks:
        - {quirk: asleep, chance: 10%}
        - {quirk: speaks-common, chance: 50%, spells: [3, 3, 3]}
      lair: {number: 1d4, treasure: H}

    rhagodessa:
      number: 1d4
      outdoors: 1d6
      ac: 5
      move: 150
      hd: 4+2
      routines: [[{with: sucker, and: [grab]}, {with: bite, damage: 2d8}]]
      save-level: 2
      morale: 9
      alignment: [neutral]
      nature: vermin
      size: large
      lair: {number: 1d6, outdoors: 1d6x5, treasure: U}

    rhinoceros:
      number: 1d12
      ac: 5
      move: 120
      hd: 6
      routines: [[{with: horn, damage: 2d4}], [{with: trample, damage: 2d8}]]
      save-level: 3
      morale: 6
      alignment: [neutral]
      nature: grazer
      size: large
      lair: {number: 1d12}

    riding-horse:
      number: 1
      ac: 7
      move: 240
      hd: 2
      routines: [[{with: hoof, times: 2, damage: 1d4}]]
      save-level: 1
      morale: 7
      alignment: [neutral]
      nature: grazer
      size: large

    robber-fly:
      number: 1d6
      outdoors: 2d6
      ac: 6
      move: 90/180 flying
      hd: 2
      routines: [[{with: bite, damage: 1d8}]]
      save-level: 1
      morale: 8
      alignment: [neutral]
      nature: vermin
      size: small
      lair: {number: 2d6, outdoors: 2d6x5, treasure: U}

    rock-baboon:
      number: 2d6
      outdoors: 5d6
      ac: 6
      move: 120
      hd: 2
      routines: [[{with: club, damage: 1d6}, {with: bite, damage: 1d3}]]
      morale: 8
      alignment: [neutral]
      nature: ape
      size: man
      lair: {number: 5d6, outdoors: 5d6x5, treasure: U}

    rock-living-statue:
      number: 1d3
      ac: 4
      move: 60
      hd: 5**
      routines: [[{with: magma-jet, times: 2, damage: 2d6}]]
      morale: 11
      alignment: [chaotic]
      nature: construct
      size: man
      lair: {number: 1d3}

    rock-python:
      number: 1d3
      ac: 6
      move: 90
      hd: 5*
      routines: [[{with: bite, damage: 1d4, and: [constriction]}]]
      save-level: 3
      morale: 8
      alignment: [neutral]
      nature: reptile
      size: large
      lair: {number: 1d3, treasure: U}

    rust-monster:
      number: 1d4
      ac: 2
      move: 120
      hd: 5
      routines: [[{with: feeler, and: [rusting]}]]
      save-level: 3
      morale: 7
      alignment: [neutral]
      nature: reptile
      size: man
      lair: {number: 1d4}

    sabre-toothed-tiger:
      number: 1d4
      ac: 6
      move: 150
      hd: 8
      routines: [[{with: claw, times: 2, damage: 1d8}, {with: bite, damage: 2d8}]]
      save-level: 4
      morale: 10
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 1d4, treasure: V}

    saltwater-termite:
      number: 1d6+1
      ac: 5
      move: 180
      hd: 4
      routines: [[{with: bite, damage: 1d6}], [{with: spray, and: [stun]}]]
      save-level: 3
      morale: 11
      alignment: [neutral]
      nature: swimmer
      size: man
      lair: {number: 1d6+1, outdoors: (1d6+1)x5}

    sea-dragon:
      number: 1d4
      ac: 1
      move: 180 swimming/180 gliding
      hd: 8**
      routines: [[{with: bite, damage: 3d8}], [{with: breath}]]
      morale: 9
      alignment: [neutral]
      nature: dragon
      size: huge
      quirks:
        - {quirk: asleep, chance: 30%}
        - {quirk: speaks-common, chance: 20%, spells: [3, 3]}
      lair: {number: 1d4, treasure: H}

    sea-serpent:
      number: 2d6
      ac: 5
      move: 150
      hd: 6
      routines: [[{with: bite, damage: 2d6}], [{with: hull-squeeze, damage: 1d10}]]
      save-level: 3
      morale: 8
      alignment: [neutral]
      nature: swimmer
      size: huge
      lair: {number: 2d6}

    sea-snake:
      number: 1d8
      ac: 6
      move: 90
      hd: 3*
      routines: [[{with: bite, damage: 1, and: [poison]}]]
      save-level: 2
      morale: 7
      alignment: [neutral]
      nature: swimmer
      size: small
      lair: {number: 1d8, outdoors: 1d8x5}

    shadow:
      number: 1d8
      outdoors: 1d12
      ac: 7
      move: 90
      hd: 2+2*
      routines: [[{with: touch, damage: 1d4, and: [strength-drain]}]]
      morale: 12
      alignment: [chaotic]
      nature: spirit
      harmed-by: magic
      size: man
      lair: {number: 1d12, outdoors: 1d12x5, treasure: F}

    shrieker:
      number: 1d8
      ac: 7
      move: 9
      hd: 3
      save-level: 1
      morale: 12
      alignment: [neutral]
      nature: growth
      size: man

    skeleton:
      number: 3d4
      outdoors: 3d10
      ac: 7
      move: 60
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      morale: 12
      alignment: [chaotic]
      nature: mindless-dead
      size: man
      lair: {number: 3d10, outdoors: 3d10x5}

    small-roc:
      number: 1d12
      ac: 4
      move: 60/480 flying
      hd: 6
      routines: [[{with: claw, times: 2, damage: 1d4+1}, {with: bite, damage: 2d6}]]
      save-level: 3
      morale: 8
      alignment: [lawful]
      nature: winged
      size: large
      lair:
        number: 1d12
        treasure: I
        company:
          - {role: roc-egg, harmless: true, size: small, number: 1d6, chance: 50%}

    spectre:
      number: 1d4
      outdoors: 1d8
      ac: 2
      move: 150/300 flying
      hd: 6**
      routines: [[{with: touch, damage: 1d8, and: [energy-drain]}]]
      morale: 11
      alignment: [chaotic]
      nature: spirit
      harmed-by: magic
      size: man
      lair: {number: 1d8, treasure: E}

    sperm-whale:
      number: 1d3
      ac: 6
      move: 180
      hd: 36
      routines: [[{with: bite, damage: 3d20}], [{with: hull-ram, damage: 6d6}]]
      save-level: 15
      morale: 7
      alignment: [neutral]
      nature: swimmer
      size: colossal
      lair: {number: 1d3, treasure: V}

    spitting-cobra:
      number: 1d6
      ac: 7
      move: 90
      hd: 1*
      routines: [[{with: spit, and: [blindness]}], [{with: bite, damage: 1d3, and: [poison]}]]
      morale: 7
      alignment: [neutral]
      nature: reptile
      size: small
      lair: {number: 1d6, outdoors: 1d6x5}

    sprite:
      number: 3d6
      outdoors: 5d8
      ac: 5
      move: 60/180 flying
      hd: 1/2*
      routines: [[{with: spell, and: [curse]}]]
      saves: [elf]
      save-level: 1
      morale: 7
      alignment: [neutral]
      nature: fey
      size: tiny
      carries: [{type: S}]
      lair: {number: 5d8, outdoors: 5d8x5}

    stegosaurus:
      number: 1d4
      ac: 3
      move: 60
      hd: 11
      routines: [[{with: tail, damage: 2d8}], [{with: trample, damage: 2d8}]]
      save-level: 6
      morale: 7
      alignment: [neutral]
      nature: grazer
      size: huge
      lair: {number: 1d4}

    stirge:
      number: 1d10
      outdoors: 3d12
      ac: 7
      move: 30/180 flying
      hd: 1*
      routines: [[{with: beak, damage: 1d3, and: [blood-drain]}]]
      save-level: 2
      morale: 9
      alignment: [neutral]
      nature: winged
      size: tiny
      lair: {number: 3d12, outdoors: 3d12x5, treasure: L}

    stone-giant:
      number: 1d2
      outdoors: 1d6
      ac: 4
      move: 120
      hd: 9
      routines: [[{with: weapon, damage: 3d6}], [{with: boulder, damage: 3d6}]]
      morale: 9
      alignment: [neutral]
      nature: lordly
      size: huge
      lair:
        number: 1d6
        treasure: E
        extra: [{gives: gp, number: 5000}]
        company:
          - {monster: cave-bear, number: 1d4, chance: 50%}

    storm-giant:
      number: 1
      outdoors: 1d3
      ac: 2
      move: 150
      hd: 15
      routines: [[{with: weapon, damage: 8d6}, {with: lightning-bolt}]]
      morale: 10
      alignment: [lawful]
      nature: lordly
      size: huge
      lair:
        number: 1d3
        treasure: E
        extra: [{gives: gp, number: 5000}]
        company:
          - {monster: griffon, number: 2d4}

    swamp-termite:
      number: 1d4
      ac: 4
      move: 90
      hd: 1+1
      routines: [[{with: bite, damage: 1d3}], [{with: spray, and: [stun]}]]
      morale: 10
      alignment: [neutral]
      nature: swimmer
      size: small
      lair: {number: 1d4, outdoors: 1d4x5}

    tarantella:
      number: 1d3
      ac: 5
      move: 120
      hd: 4*
      routines: [[{with: bite, damage: 1d8, and: [poison]}]]
      save-level: 2
      morale: 8
      alignment: [neutral]
      nature: vermin
      size: large
      lair: {number: 1d3, outdoors: 1d3x5, treasure: U}

    thoul:
      number: 1d6
      outdoors: 1d10
      ac: 6
      move: 120
      hd: 3**
      routines: [[{with: claw, times: 2, damage: 1d3, and: [paralysis]}], [{with: weapon, damage: 1d6}]]
      morale: 10
      alignment: [chaotic]
      nature: warband
      size: man
      lair: {number: 1d10, outdoors: 1d10x5, treasure: C}

    tiger:
      number: 1
      outdoors: 1d3
      ac: 6
      move: 150
      hd: 6
      routines: [[{with: claw, times: 2, damage: 1d6}, {with: bite, damage: 2d6}]]
      save-level: 3
      morale: 9
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 1d3, treasure: U}

    tiger-beetle:
      number: 1d6
      outdoors: 2d4
      ac: 3
      move: 150
      hd: 3+1
      routines: [[{with: bite, damage: 2d6}]]
      save-level: 1
      morale: 9
      alignment: [neutral]
      nature: vermin
      size: man
      lair: {number: 2d4, outdoors: 2d4x5, treasure: U}

    titanothere:
      number: 1d6
      ac: 5
      move: 120
      hd: 12
      routines: [[{with: butt, damage: 2d6}], [{with: trample, damage: 3d8}]]
      save-level: 6
      morale: 7
      alignment: [neutral]
      nature: grazer
      size: huge
      lair: {number: 1d6}

    trader:
      number: 1d8
      outdoors: 3d6
      ac: 6
      move: 120
      hd: 1
      routines: [[{with: weapon, damage: 1d6}]]
      morale: 7
      alignment: [lawful, neutral, chaotic]
      nature: adventurers
      size: man
      holds: [{type: U}, {type: V}]
      lair: {number: 3d6, roams: true, treasure: U, extra: [{type: V}]}

    treant:
      number: 1d8
      ac: 2
      move: 60
      hd: 8
      routines: [[{with: fist, times: 2, damage: 2d6}]]
      morale: 9
      alignment: [lawful]
      nature: fey
      size: huge
      lair: {number: 1d8, treasure: C}

    triceratops:
      number: 1d4
      ac: 2
      move: 90
      hd: 11
      routines: [[{with: gore, damage: 3d6}], [{with: trample, damage: 3d6}]]
      save-level: 6
      morale: 8
      alignment: [neutral]
      nature: grazer
      size: huge
      lair: {number: 1d4}

    troglodyte:
      number: 1d8
      outdoors: 5d8
      ac: 5
      move: 120
      hd: 2*
      routines: [[{with: claw, times: 2, damage: 1d4}, {with: bite, damage: 1d4}]]
      morale: 9
      alignment: [chaotic]
      nature: warband
      size: man
      lair: {number: 5d8, outdoors: 5d8x5, treasure: A}

    troll:
      number: 1d8
      ac: 4
      move: 120
      hd: 6+3*
      routines: [[{with: claw, times: 2, damage: 1d6}, {with: bite, damage: 1d10}]]
      morale: 10
      alignment: [chaotic]
      nature: brute
      size: large
      lair: {number: 1d8, treasure: D}

    tuatara:
      number: 1d2
      outdoors: 1d4
      ac: 4
      move: 90
      hd: 6
      routines: [[{with: claw, times: 2, damage: 1d4}, {with: bite, damage: 2d6}]]
      save-level: 4
      morale: 6
      alignment: [neutral]
      nature: reptile
      size: large
      lair: {number: 1d4, treasure: V}

    tyrannosaurus:
      number: 1
      ac: 3
      move: 120
      hd: 20
      routines: [[{with: bite, damage: 6d6}]]
      save-level: 10
      morale: 11
      alignment: [neutral]
      nature: reptile
      size: colossal
      lair: {number: 1, treasure: V, extra: [{type: V, number: 2}]}

    unicorn:
      number: 1d6
      outdoors: 1d8
      ac: 2
      move: 240
      hd: 4*
      routines: [[{with: hoof, times: 2, damage: 1d8}, {with: horn, damage: 1d8}]]
      save-level: 8
      morale: 7
      alignment: [lawful]
      nature: fey
      size: large
      lair: {number: 1d8, outdoors: 1d8x5}

    vampire:
      number: 1d4
      outdoors: 1d6
      ac: 2
      move: 120
      hd: 7**
      routines: [[{with: touch, damage: 1d10, and: [energy-drain]}], [{with: gaze, and: [charm]}]]
      morale: 11
      alignment: [chaotic]
      nature: schemer
      harmed-by: magic
      size: man
      forms:
        - {form: "7", hd: 7**}
        - {form: "8", hd: 8**}
        - {form: "9", hd: 9**}
      lair: {number: 1d6, treasure: F}

    veteran:
      number: 2d4
      outdoors: 2d6
      ac: 2
      move: 60
      hd: 1
      routines: [[{with: weapon, damage: 1d8}]]
      morale: 9
      alignment: [lawful, neutral, chaotic]
      nature: outlaws
      size: man
      holds: [{type: V}]
      forms:
        - {form: "1", hd: 1}
        - {form: "2", hd: 2, thac0: 19}
        - {form: "3", hd: 3, thac0: 19}
      lair: {number: 2d6, roams: true, treasure: V}

    war-horse:
      number: 1
      ac: 7
      move: 120
      hd: 3
      routines: [[{with: hoof, times: 2, damage: 1d6}]]
      save-level: 2
      morale: 9
      alignment: [neutral]
      nature: grazer
      size: large

    warp-beast:
      number: 1d4
      ac: 4
      move: 150
      hd: 6*
      routines: [[{with: tentacle, times: 2, damage: 2d4}]]
      morale: 8
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 1d4, treasure: D}

    water-elemental:
      number: 1
      ac: 2
      move: 60/180 swimming
      hd: 8*
      routines: [[{with: blow, damage: 1d8}]]
      morale: 10
      alignment: [neutral]
      nature: elemental
      harmed-by: magic
      size: huge
      forms:
        - {form: lesser, hd: 8*, size: large}
        - {form: intermediate, ac: 0, hd: 12*, routines: [[{with: blow, damage: 2d8}]]}
        - {form: greater, ac: -2, hd: 16*, routines: [[{with: blow, damage: 3d8}]]}
      lair: {number: 1}

    werebear:
      number: 1d4
      ac: 2
      move: 120
      hd: 6*
      routines: [[{with: claw, times: 2, damage: 2d4}, {with: bite, damage: 2d8}]]
      morale: 10
      alignment: [neutral]
      nature: schemer
      harmed-by: silver
      size: large
      lair: {number: 1d4, treasure: C}

    wereboar:
      number: 1d4
      outdoors: 2d4
      ac: 4
      move: 150
      hd: 4+1*
      routines: [[{with: tusk, damage: 2d6}]]
      morale: 9
      alignment: [neutral]
      nature: schemer
      harmed-by: silver
      size: man
      lair: {number: 2d4, outdoors: 2d4x5, treasure: C}

    wererat:
      number: 1d8
      outdoors: 2d8
      ac: 7
      move: 120
      hd: 3*
      routines: [[{with: bite, damage: 1d4}], [{with: weapon, damage: 1d6}]]
      morale: 8
      alignment: [chaotic]
      nature: schemer
      harmed-by: silver
      size: man
      lair: {number: 2d8, outdoors: 2d8x5, treasure: C}

    weretiger:
      number: 1d4
      ac: 3
      move: 150
      hd: 5*
      routines: [[{with: claw, times: 2, damage: 1d6}, {with: bite, damage: 2d6}]]
      morale: 9
      alignment: [neutral]
      nature: schemer
      harmed-by: silver
      size: large
      lair: {number: 1d4, treasure: C}

    werewolf:
      number: 1d6
      outdoors: 2d6
      ac: 5
      move: 180
      hd: 4*
      routines: [[{with: bite, damage: 2d4}]]
      morale: 8
      alignment: [chaotic]
      nature: schemer
      harmed-by: silver
      size: man
      company: &werewolf-company
        - {role: werewolf-leader, hd: 5*, save-level: 5, hp: 30, least: 5, instead: true, leads: true,
           routines: [[{with: bite, damage: 2d4+2}]]}
      lair: {number: 2d6, outdoors: 2d6x5, treasure: C, company: *werewolf-company}

    white-ape:
      number: 1d6
      outdoors: 2d4
      ac: 6
      move: 120
      hd: 4
      routines: [[{with: claw, times: 2, damage: 1d4}], [{with: rock, damage: 1d6}]]
      save-level: 2
      morale: 7
      alignment: [neutral]
      nature: ape
      size: man
      lair: {number: 2d4, outdoors: 2d4x5}

    white-dragon:
      number: 1d4
      ac: 3
      move: 90/240 flying
      hd: 6**
      routines: [[{with: claw, times: 2, damage: 1d4}, {with: bite, damage: 2d8}], [{with: breath}]]
      morale: 8
      alignment: [neutral]
      nature: dragon
      size: huge
      quirks:
        - {quirk: asleep, chance: 50%}
        - {quirk: speaks-common, chance: 10%, spells: [3]}
      lair: {number: 1d4, treasure: H}

    wight:
      number: 1d6
      outdoors: 1d8
      ac: 5
      move: 90
      hd: 3*
      routines: [[{with: touch, and: [energy-drain]}]]
      morale: 12
      alignment: [chaotic]
      nature: hungry-dead
      harmed-by: silver
      size: man
      lair: {number: 1d8, outdoors: 1d8x5, treasure: B}

    wild-horse:
      number: 1d10x10
      ac: 7
      move: 240
      hd: 2
      routines: [[{with: hoof, times: 2, damage: 1d4}]]
      save-level: 1
      morale: 7
      alignment: [neutral]
      nature: grazer
      size: large
      lair: {number: 1d10x10, outdoors: 1d10x50}

    wolf:
      number: 2d6
      outdoors: 3d6
      ac: 7
      move: 180
      hd: 2+2
      routines: [[{with: bite, damage: 1d6}]]
      save-level: 1
      morale: 6
      alignment: [neutral]
      nature: hunter
      size: man
      lair: {number: 3d6, outdoors: 3d6x5}

    wood-golem:
      number: 1
      ac: 7
      move: 120
      hd: 2+2
      routines: [[{with: fist, damage: 1d8}]]
      save-level: 1
      morale: 12
      alignment: [neutral]
      nature: construct
      harmed-by: magic
      size: small
      lair: {number: 1}

    woolly-rhinoceros:
      number: 1d8
      ac: 4
      move: 120
      hd: 8
      routines: [[{with: horn, damage: 2d6}], [{with: trample, damage: 2d12}]]
      save-level: 4
      morale: 6
      alignment: [neutral]
      nature: grazer
      size: huge
      lair: {number: 1d8}

    wraith:
      number: 1d4
      outdoors: 1d6
      ac: 3
      move: 120/240 flying
      hd: 4**
      routines: [[{with: touch, damage: 1d6, and: [energy-drain]}]]
      morale: 12
      alignment: [chaotic]
      nature: spirit
      harmed-by: silver
      size: man
      lair: {number: 1d6, outdoors: 1d6x5, treasure: E}

    wyvern:
      number: 1d2
      outdoors: 1d6
      ac: 3
      move: 90/240 flying
      hd: 7*
      routines: [[{with: bite, damage: 2d8}, {with: sting, damage: 1d6, and: [poison]}]]
      save-level: 4
      morale: 9
      alignment: [chaotic]
      nature: winged
      size: large
      lair: {number: 1d6, treasure: E}

    yellow-mould:
      number: 1d8
      outdoors: 1d4
      always-hit: true
      move: "-"
      hd: 2*
      routines: [[{with: spores, damage: 1d6, and: [choking]}]]
      morale: 12
      alignment: [neutral]
      nature: growth
      harmed-by: fire
      size: man
      shuns-water: true
      lair: {number: 1d4, outdoors: 1d4x5}

    zombie:
      number: 2d4
      outdoors: 4d6
      ac: 8
      move: 60
      hd: 2
      routines: [[{with: weapon, damage: 1d8}]]
      save-level: 1
      morale: 12
      alignment: [chaotic]
      nature: mindless-dead
      size: man
      lair: {number: 4d6, outdoors: 4d6x5}

# By the level that a monster saves at. 0 is a normal human.
monster-saves:
  columns:
    0: [[14, 15, 16, 17, 18]]
    1-3: [[12, 13, 14, 15, 16]]
    4-6: [[10, 11, 12, 13, 14]]
    7-9: [[8, 9, 10, 10, 12]]
    10-12: [[6, 7, 8, 8, 10]]
    13-15: [[4, 5, 6, 5, 8]]
    16-18: [[2, 3, 4, 3, 6]]
    19-21: [[2, 2, 2, 2, 4]]
    22+: [[2, 2, 2, 2, 2]]

# By hit dice: the award, and what each star adds to it. "0" is less than 1 HD.
monster-xp:
  entries:
    "0": {xp: 5, star: 1}
    "1": {xp: 10, star: 3}
    "1+": {xp: 15, star: 4}
    "2": {xp: 20, star: 5}
    "2+": {xp: 25, star: 10}
    "3": {xp: 35, star: 15}
    "3+": {xp: 50, star: 25}
    "4": {xp: 75, star: 50}
    "4+": {xp: 125, star: 75}
    "5": {xp: 175, star: 125}
    "5+": {xp: 225, star: 175}
    "6": {xp: 275, star: 225}
    "6+": {xp: 350, star: 300}
    "7": {xp: 450, star: 400}
    "8": {xp: 650, star: 550}
    "9": {xp: 900, star: 700}
    "10": {xp: 900, star: 700}
    "11": {xp: 1100, star: 800}
    "12": {xp: 1100, star: 800}
    "13": {xp: 1350, star: 950}
    "14": {xp: 1350, star: 950}
    "15": {xp: 1350, star: 950}
    "16": {xp: 1350, star: 950}
    "17": {xp: 2000, star: 1150}
    "18": {xp: 2000, star: 1150}
    "19": {xp: 2000, star: 1150}
    "20": {xp: 2000, star: 1150}
    "21": {xp: 2500, star: 2000}

creature-rules:
  entries:
    hit-die: 1d8
    half-hit-die: 1d4
    xp-per-die: 250 # above 21 HD
    plus-attacks-as-a-die: true
    ascending: 19
    move-in-feet: true
    types-carried: [P, Q, R, S, T] # by each creature, where a stat block gives one alone
    types-held: [U, V] # by the group
    weapon-damage: 1d6
    monster-spell-list: magic-user
    stars-for-spells: 1 # ours: a character who has spells counts them as one special ability

# What a referee's own monster or magic item has where its entry says nothing.
usual:
  entries:
    monster: {number: 1, ac: 9, move: 120, hd: 1, damage: 1d6, morale: 7, alignment: [neutral], nature: unknown}
    magic-item: {kind: misc}
