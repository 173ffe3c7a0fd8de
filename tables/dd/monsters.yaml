# The monsters, in the order of the summary table. See docs/table-records.md.
# Leaders are listed greatest first: the first that is present is the chief.
monsters:
  entries:
    android:
      number: 1d8
      ac: 9
      move: 12
      hd: 2
      damage: 1d6
      saves: [magic-user]
      alignment: [lawful, neutral, chaotic]
      nature: schemer
      size: man
      lair: {chance: 15%, number: 3d6, treasure: A2}

    giant-ant:
      number: 2d6
      ac: 3
      move: 18/3
      hd: 2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: vermin
      size: small
      lair:
        chance: 10%
        number: 2d12x10
        treasure: C
        company:
          - {role: worker-ant, hd: 1, number: 2, per: 3, instead: true}
          - {role: queen-ant, hd: 10, move: "-", size: huge}

    ape:
      number: 1d8
      ac: 6
      move: 12/12
      hd: 4+1
      damage: 1d6+1
      saves: [fighter]
      alignment: [neutral]
      nature: ape
      size: man

    basilisk:
      number: 1d6
      ac: 4
      move: 6
      hd: 6+1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: reptile
      size: large
      lair: {chance: 40%, number: 1d6, treasure: F}

    bat:
      number: 1d8x10
      ac: 8
      move: 3/12
      hd: 1/2
      saves: [fighter]
      alignment: [neutral]
      nature: winged
      size: tiny
      lair: {chance: 15%, number: 1d8x100}

    giant-bat:
      number: 1d8
      ac: 7
      move: 3/15
      hd: 4
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: winged
      size: man
      lair: {chance: 15%, number: 1d8, treasure: C}

    bear:
      number: 1d6
      ac: 6
      move: 12
      hd: 5+5
      damage: 1d6+2
      saves: [fighter]
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {number: 1d6}

    giant-beetle:
      number: 1d12
      ac: 3
      move: 9/6
      hd: 2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: vermin
      size: small
      forms:
        - {form: "2", hd: 2, size: small}
        - {form: "3", hd: 3, size: man}
        - {form: "4", hd: 4, size: man}
        - {form: "5", hd: 5, size: large}
        - {form: "6", hd: 6, size: large}
        - {form: "7", hd: 7, size: large}

    black-pudding:
      number: 1
      ac: 7
      move: 3
      hd: 10
      damage: 3d6
      saves: [fighter]
      alignment: [neutral]
      nature: crawler
      harmed-by: fire
      size: large

    boar:
      # Every second boar is a "sounder", read as one of the young.
      number: 1d12
      ac: 7
      move: 15
      hd: 1+2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: small
      company: [{role: young-boar, harmless: true, per: 2, instead: true}]

    giant-boar:
      number: 1d8
      ac: 6
      move: 12
      hd: 7
      damage: 2d6
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: large

    cave-bear:
      number: 1d2
      ac: 6
      move: 12
      hd: 6+6
      damage: 2d6-1
      saves: [fighter]
      alignment: [neutral]
      nature: hunter
      size: large

    caveman:
      # Led as men are, by fighters. These own no magic, so they have hit dice in place of a class.
      number: 2d6
      ac: 9
      move: 12
      hd: 2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: warband
      size: man
      company: &caveman-leaders
        - one-of:
            - {role: caveman-chieftain, hd: 7, per: 100, leads: true}
            - {role: caveman-chieftain, hd: 8, per: 100, leads: true}
        - one-of:
            - {role: caveman-champion, hd: 5, per: 50, leads: true}
            - {role: caveman-champion, hd: 6, per: 50, leads: true}
        - one-of:
            - {role: caveman-hunt-leader, hd: 3, per: 25, leads: true}
            - {role: caveman-hunt-leader, hd: 4, per: 25, leads: true}
      lair:
        chance: 15%
        number: 3d6x10
        treasure: C
        company: *caveman-leaders

    centaur:
      number: 2d4
      ac: 6
      move: 18
      hd: 4
      damage: 1d6
      saves: [fighter]
      alignment: [lawful, neutral]
      nature: folk
      size: large
      attacks: 2
      lair:
        chance: 5%
        number: 4d6
        treasure: A1
        company:
          - {role: centaur-mare, number: 2, per: 1, attacks: 1}
          - {role: centaur-foal, harmless: true, number: 2, per: 1}

    giant-centipede:
      number: 1d6
      ac: 3
      ac-weak: 7
      move: 12
      hd: 3+1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: vermin
      size: large
      lair: {chance: 60%, number: 1d6, treasure: B}

    large-centipede:
      number: 2d12
      ac: 9
      move: 6
      hd: 1/2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: vermin
      size: tiny

    chimera:
      number: 1d4
      ac: 4
      move: 12/18
      hd: 9
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: winged
      size: large
      attacks: 3
      lair: {chance: 50%, number: 1d4, treasure: F}

    cockatrice:
      number: 1d8
      ac: 6
      move: 9/18
      hd: 5
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: winged
      size: small
      lair: {chance: 35%, number: 1d8, treasure: D}

    giant-crab:
      number: 3d4
      ac: 3
      move: 6
      hd: 3
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: vermin
      size: man

    crocodile:
      number: 2d6
      ac: 6
      move: 9/15
      hd: 3
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: reptile
      size: large
      lair: {chance: 20%, number: 3d8}

    giant-crocodile:
      number: 1d6
      ac: 5
      move: 9/15
      hd: 7
      damage: 2d6
      saves: [fighter]
      alignment: [neutral]
      nature: reptile
      size: huge
      lair: {chance: 20%, number: 2d6}

    cyborg:
      number: 2d4
      ac: 5
      move: 9
      hd: 3+3
      damage: 1d6+2
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: construct
      size: man
      lair: {chance: 15%, number: 3d6x10, treasure: G}

    cyclops:
      number: 1d4
      ac: 2
      move: 15
      hd: 16
      damage: 3d6+3
      saves: [fighter]
      alignment: [neutral]
      nature: brute
      size: huge
      lair:
        chance: 30%
        number: 1d4
        treasure: E
        extra: [{gives: gp, number: (1d4+1)x1000}]

    brontosaur:
      number: 1d6
      ac: 5
      move: 6
      hd: 32
      damage: 3d6
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: colossal

    mosasaur:
      number: 1d4
      ac: 5
      move: 3/15
      hd: 14
      damage: 3d6
      saves: [fighter]
      alignment: [neutral]
      nature: swimmer
      size: colossal

    pterodactyl:
      number: 1d8
      ac: 5
      move: 3/12
      hd: 2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: winged
      size: man
      forms:
        - {form: "2", hd: 2, size: man}
        - {form: "3", hd: 3, size: man}
        - {form: "4", hd: 4, size: large}
        - {form: "5", hd: 5, size: large}
        - {form: "6", hd: 6, size: huge}
        - {form: "7", hd: 7, size: huge}

    stegosaur:
      number: 2d4
      ac: 2
      ac-weak: 5
      move: 6
      hd: 8
      damage: 1d6+2
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: huge

    triceratops:
      number: 2d4
      ac: 2
      ac-weak: 5
      move: 9
      hd: 16
      damage: 2d6
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: huge

    tyrannosaur:
      number: 1d2
      ac: 5
      move: 15
      hd: 20
      damage: 4d6
      saves: [fighter]
      alignment: [neutral]
      nature: reptile
      size: colossal

    deinonychus:
      number: 1d6
      ac: 5
      move: 21
      hd: 4
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: reptile
      size: man

    djinni:
      number: 1
      ac: 6
      move: 9/24
      hd: 7+1
      damage: 2d6-1
      saves: [fighter]
      alignment: [neutral]
      nature: lordly
      size: large

    dog:
      number: 4d4
      ac: 7
      move: 15
      hd: 1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: hunter
      size: small

    doppelganger:
      number: 1d6
      ac: 5
      move: 9
      hd: 4
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: schemer
      size: man
      save-level: 10
      lair: {chance: 25%, number: 3d4, treasure: E}

    dragon-turtle:
      number: 1d4
      ac: 2
      move: 3/9
      hd: 12
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: reptile
      size: colossal
      lair: {chance: 60%, number: 1d4, treasure: H}

    black-dragon:
      # The two youngest ages sleep on a 2, or a 2-4, of 2d6; older dragons roll 1d6.
      number: 1d4
      ac: 5
      move: 6/12
      hd: 2
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: dragon
      size: man
      spellcaster: 10%
      quirks: [{quirk: speaks-common, chance: 40%}]
      forms:
        - {form: hatchling, ac: 5, move: 6/12, hd: 2, damage: 1d6, size: man, spell-level: 1, hoard-halves: 0,
           quirks: [{quirk: asleep, chance: 1 in 36, in-lair: true}]}
        - {form: young, ac: 4, move: 9/18, hd: 4, damage: 1d6, size: large, spell-level: 2, hoard-halves: 1,
           quirks: [{quirk: asleep, chance: 6 in 36, in-lair: true}]}
        - {form: adult, ac: 4, move: 9/24, hd: 6, damage: 1d6, size: huge, spell-level: 3, hoard-halves: 2,
           quirks: [{quirk: asleep, chance: 1 in 6, in-lair: true}]}
        - {form: mature, ac: 3, move: 9/24, hd: 8, damage: 1d6+2, size: huge, spell-level: 3, hoard-halves: 3,
           quirks: [{quirk: asleep, chance: 2 in 6, in-lair: true}]}
        - {form: old, ac: 3, move: 9/24, hd: 10, damage: 1d6+2, size: huge, spell-level: 3, hoard-halves: 4,
           quirks: [{quirk: asleep, chance: 3 in 6, in-lair: true}]}
        - {form: ancient, ac: 2, move: 9/24, hd: 12, damage: 2d6, size: colossal, spell-level: 3, hoard-halves: 5,
           quirks: [{quirk: asleep, chance: 4 in 6, in-lair: true}]}
      lair: {chance: 60%, number: 1d4, treasure: H}

    blue-dragon:
      number: 1d4
      ac: 5
      move: 6/12
      hd: 2+2
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: dragon
      size: man
      spellcaster: 10%
      quirks: [{quirk: speaks-common, chance: 80%}]
      forms:
        - {form: hatchling, ac: 5, move: 6/12, hd: 2+2, damage: 1d6, size: man, spell-level: 1, hoard-halves: 0,
           quirks: [{quirk: asleep, chance: 1 in 36, in-lair: true}]}
        - {form: young, ac: 4, move: 9/18, hd: 5+2, damage: 1d6, size: large, spell-level: 2, hoard-halves: 1,
           quirks: [{quirk: asleep, chance: 6 in 36, in-lair: true}]}
        - {form: adult, ac: 4, move: 9/24, hd: 8, damage: 1d6+2, size: huge, spell-level: 3, hoard-halves: 2,
           quirks: [{quirk: asleep, chance: 1 in 6, in-lair: true}]}
        - {form: mature, ac: 3, move: 9/24, hd: 10, damage: 1d6+2, size: huge, spell-level: 3, hoard-halves: 3,
           quirks: [{quirk: asleep, chance: 2 in 6, in-lair: true}]}
        - {form: old, ac: 3, move: 9/24, hd: 12, damage: 2d6, size: huge, spell-level: 3, hoard-halves: 4,
           quirks: [{quirk: asleep, chance: 3 in 6, in-lair: true}]}
        - {form: ancient, ac: 2, move: 9/24, hd: 14, damage: 2d6, size: colossal, spell-level: 3, hoard-halves: 5,
           quirks: [{quirk: asleep, chance: 4 in 6, in-lair: true}]}
      lair: {chance: 60%, number: 1d4, treasure: H}

    gold-dragon:
      number: 1d4
      ac: 5
      move: 6/12
      hd: 2-1
      damage: 1d6
      saves: [fighter, magic-user]
      alignment: [lawful]
      nature: dragon
      size: man
      spellcaster: 100%
      quirks: [{quirk: speaks-common}]
      forms:
        - {form: hatchling, ac: 5, move: 6/12, hd: 2-1, damage: 1d6, size: man, spell-level: 1, hoard-halves: 0,
           quirks: [{quirk: asleep, chance: 1 in 36, in-lair: true}]}
        - {form: young, ac: 4, move: 9/18, hd: 4, damage: 1d6, size: large, spell-level: 2, hoard-halves: 1,
           quirks: [{quirk: asleep, chance: 6 in 36, in-lair: true}]}
        - {form: adult, ac: 4, move: 9/24, hd: 7, damage: 1d6, size: huge, spell-level: 3, hoard-halves: 2,
           quirks: [{quirk: asleep, chance: 1 in 6, in-lair: true}]}
        - {form: mature, ac: 3, move: 9/24, hd: 10, damage: 1d6+2, size: huge, spell-level: 4, hoard-halves: 3,
           quirks: [{quirk: asleep, chance: 2 in 6, in-lair: true}]}
        - {form: old, ac: 3, move: 9/24, hd: 13, damage: 2d6, size: huge, spell-level: 5, hoard-halves: 4,
           quirks: [{quirk: asleep, chance: 3 in 6, in-lair: true}]}
        - {form: ancient, ac: 2, move: 9/24, hd: 16, damage: 3d6, size: colossal, spell-level: 6, hoard-halves: 5,
           quirks: [{quirk: asleep, chance: 4 in 6, in-lair: true}]}
      lair: {chance: 60%, number: 1d4, treasure: H}

    green-dragon:
      number: 1d4
      ac: 5
      move: 6/12
      hd: 2+1
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: dragon
      size: man
      spellcaster: 10%
      quirks: [{quirk: speaks-common, chance: 60%}]
      forms:
        - {form: hatchling, ac: 5, move: 6/12, hd: 2+1, damage: 1d6, size: man, spell-level: 1, hoard-halves: 0,
           quirks: [{quirk: asleep, chance: 1 in 36, in-lair: true}]}
        - {form: young, ac: 4, move: 9/18, hd: 5, damage: 1d6, size: large, spell-level: 2, hoard-halves: 1,
           quirks: [{quirk: asleep, chance: 6 in 36, in-lair: true}]}
        - {form: adult, ac: 4, move: 9/24, hd: 7, damage: 1d6, size: huge, spell-level: 3, hoard-halves: 2,
           quirks: [{quirk: asleep, chance: 1 in 6, in-lair: true}]}
        - {form: mature, ac: 3, move: 9/24, hd: 9, damage: 1d6+2, size: huge, spell-level: 3, hoard-halves: 3,
           quirks: [{quirk: asleep, chance: 2 in 6, in-lair: true}]}
        - {form: old, ac: 3, move: 9/24, hd: 11, damage: 2d6, size: huge, spell-level: 3, hoard-halves: 4,
           quirks: [{quirk: asleep, chance: 3 in 6, in-lair: true}]}
        - {form: ancient, ac: 2, move: 9/24, hd: 13, damage: 2d6, size: colossal, spell-level: 3, hoard-halves: 5,
           quirks: [{quirk: asleep, chance: 4 in 6, in-lair: true}]}
      lair: {chance: 60%, number: 1d4, treasure: H}

    red-dragon:
      number: 1d4
      ac: 5
      move: 6/12
      hd: 2+3
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: dragon
      size: man
      spellcaster: 10%
      quirks: [{quirk: speaks-common}]
      forms:
        - {form: hatchling, ac: 5, move: 6/12, hd: 2+3, damage: 1d6, size: man, spell-level: 1, hoard-halves: 0,
           quirks: [{quirk: asleep, chance: 1 in 36, in-lair: true}]}
        - {form: young, ac: 4, move: 9/18, hd: 6, damage: 1d6, size: large, spell-level: 2, hoard-halves: 1,
           quirks: [{quirk: asleep, chance: 6 in 36, in-lair: true}]}
        - {form: adult, ac: 4, move: 9/24, hd: 9, damage: 1d6+2, size: huge, spell-level: 3, hoard-halves: 2,
           quirks: [{quirk: asleep, chance: 1 in 6, in-lair: true}]}
        - {form: mature, ac: 3, move: 9/24, hd: 11, damage: 2d6, size: huge, spell-level: 3, hoard-halves: 3,
           quirks: [{quirk: asleep, chance: 2 in 6, in-lair: true}]}
        - {form: old, ac: 3, move: 9/24, hd: 13, damage: 2d6, size: huge, spell-level: 3, hoard-halves: 4,
           quirks: [{quirk: asleep, chance: 3 in 6, in-lair: true}]}
        - {form: ancient, ac: 2, move: 9/24, hd: 15, damage: 3d6, size: colossal, spell-level: 3, hoard-halves: 5,
           quirks: [{quirk: asleep, chance: 4 in 6, in-lair: true}]}
      lair: {chance: 60%, number: 1d4, treasure: H}

    white-dragon:
      number: 1d4
      ac: 5
      move: 6/12
      hd: 2-1
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: dragon
      size: man
      quirks: [{quirk: speaks-common, chance: 20%}]
      forms:
        - {form: hatchling, ac: 5, move: 6/12, hd: 2-1, damage: 1d6, size: man, hoard-halves: 0,
           quirks: [{quirk: asleep, chance: 1 in 36, in-lair: true}]}
        - {form: young, ac: 4, move: 9/18, hd: 3, damage: 1d6, size: large, hoard-halves: 1,
           quirks: [{quirk: asleep, chance: 6 in 36, in-lair: true}]}
        - {form: adult, ac: 4, move: 9/24, hd: 5, damage: 1d6, size: huge, hoard-halves: 2,
           quirks: [{quirk: asleep, chance: 1 in 6, in-lair: true}]}
        - {form: mature, ac: 3, move: 9/24, hd: 7, damage: 1d6, size: huge, hoard-halves: 3,
           quirks: [{quirk: asleep, chance: 2 in 6, in-lair: true}]}
        - {form: old, ac: 3, move: 9/24, hd: 9, damage: 1d6+2, size: huge, hoard-halves: 4,
           quirks: [{quirk: asleep, chance: 3 in 6, in-lair: true}]}
        - {form: ancient, ac: 2, move: 9/24, hd: 11, damage: 2d6, size: colossal, hoard-halves: 5,
           quirks: [{quirk: asleep, chance: 4 in 6, in-lair: true}]}
      lair: {chance: 60%, number: 1d4, treasure: H}

    dryad:
      number: 1d6
      ac: 5
      move: 12
      hd: 2
      saves: [magic-user]
      alignment: [lawful, neutral]
      nature: fey
      size: man
      lair: {chance: 20%, number: 1d6, treasure: D}

    dwarf:
      number: 2d6
      ac: 4
      move: 9
      hd: 1
      damage: 1d6
      saves: [fighter]
      save-levels: 4
      alignment: [lawful, neutral]
      nature: folk
      size: man
      company:
        - role: dwarf-captain
          classes: [{class: fighter, level: 1d6}]
          per: 40
          leads: true
          magic: &dwarf-magic
            - {chance: (10 x level)%, finds: [{table: magic-plate}]}
            - {chance: (10 x level)%, finds: [{table: magic-shields}]}
            - {chance: (10 x level)%, finds: [{table: dwarf-weapons}]}
      lair:
        chance: 50%
        number: 2d12x10
        treasure: G
        company:
          - {role: dwarf-captain, classes: [{class: fighter, level: 1d4+2}], per: 40, leads: true, magic: *dwarf-magic}
          - {monster: [bear], number: 1d6, chance: 50%}
          - {monster: [giant-weasel], number: 1d8, chance: 50%}

    efreeti:
      number: 1
      ac: 4
      move: 9/24
      hd: 10
      damage: 2d6
      saves: [fighter]
      alignment: [chaotic]
      nature: lordly
      size: large

    air-elemental:
      number: 1
      ac: 3
      move: "-/36"
      hd: 8
      damage: 1d6+1
      saves: [fighter]
      alignment: [neutral]
      nature: elemental
      harmed-by: magic
      size: large
      forms: &elemental-sizes
        - {form: "8", hd: 8, size: large}
        - {form: "12", hd: 12, size: huge}
        - {form: "16", hd: 16, size: huge}

    earth-elemental:
      number: 1
      ac: 3
      move: 6/6
      hd: 8
      damage: 3d6
      saves: [fighter]
      alignment: [neutral]
      nature: elemental
      harmed-by: magic
      size: large
      forms: *elemental-sizes

    fire-elemental:
      number: 1
      ac: 3
      move: 12
      hd: 8
      damage: 2d6
      saves: [fighter]
      alignment: [neutral]
      nature: elemental
      harmed-by: magic
      size: large
      forms: *elemental-sizes

    water-elemental:
      # The damage is that on dry land, where a dungeon usually finds it.
      number: 1
      ac: 3
      move: 6/18
      hd: 8
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: elemental
      harmed-by: magic
      size: large
      forms: *elemental-sizes

    elf:
      number: 2d6
      ac: 7
      move: 12
      hd: 1
      damage: 1d6
      magic-damage: 1
      saves: [fighter]
      alignment: [lawful, neutral]
      nature: folk
      size: man
      company: &elf-leaders
        - {role: elf-lord, ac: 7, move: 12, classes: [{class: fighter, level: 4}, {class: magic-user, level: 6}], per: 80, leads: true}
        - role: elf-captain
          ac: 7
          move: 12
          classes: [{class: fighter, level: 1d3+1}, {class: magic-user, level: 2d3}]
          per: 40
          leads: true
      lair:
        chance: 25%
        number: 2d12x10
        treasure: E
        company: *elf-leaders

    giant-fish:
      number: 2d6
      ac: 5
      move: "-/30"
      hd: 4
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: swimmer
      size: man
      forms:
        - {form: "4", hd: 4, size: man}
        - {form: "5", hd: 5, size: man}
        - {form: "6", hd: 6, size: large}
        - {form: "7", hd: 7, size: large}
        - {form: "8", hd: 8, size: large}
        - {form: "9", hd: 9, size: huge}

    gargoyle:
      number: 1d10
      ac: 6
      move: 9/15
      hd: 4
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: construct
      harmed-by: magic-or-hero
      size: man
      lair: {chance: 25%, number: 2d10, treasure: C}

    gelatinous-cube:
      number: 1
      ac: 8
      move: 6
      hd: 4
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: crawler
      size: large
      # The rules say coins and gems but give no amounts. These are a corridor's sweepings.
      holds:
        - {chance: 50%, gives: cp, number: 3d6x10}
        - {chance: 50%, gives: sp, number: 2d6x10}
        - {chance: 50%, gives: gp, number: 1d6x10}
        - {chance: 33%, gives: gems, number: 1d4}

    ghoul:
      number: 1d12
      ac: 7
      move: 9
      hd: 2
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: hungry-dead
      size: man
      lair: {chance: 20%, number: 2d12, treasure: B}

    cloud-giant:
      number: 1d8
      ac: 3
      move: 15
      hd: 12+2
      damage: 3d6
      saves: [fighter]
      alignment: [neutral]
      nature: lordly
      size: huge
      sack: &giant-sack [{gives: gp, number: 1d6x1000}]
      lair:
        chance: 30%
        number: 1d8
        treasure: E
        company: &giant-guards
          - chance: 50%
            one-of: # 1d6: a hydra on 1-4
              - &guard-hydra {monster: [hydra], forms: ["5", "6", "7", "8", "9", "10"]}
              - *guard-hydra
              - *guard-hydra
              - *guard-hydra
              - {monster: [wolf], number: 2d10}
              - {monster: [bear], number: 1d6}

    fire-giant:
      number: 1d8
      ac: 3
      move: 12
      hd: 11+3
      damage: 2d6+2
      saves: [fighter]
      alignment: [chaotic]
      nature: lordly
      size: huge
      sack: *giant-sack
      lair:
        chance: 30%
        number: 1d8
        treasure: E
        company: *giant-guards

    frost-giant:
      number: 1d8
      ac: 4
      move: 12
      hd: 10+1
      damage: 2d6+1
      saves: [fighter]
      alignment: [chaotic]
      nature: lordly
      size: huge
      sack: *giant-sack
      lair:
        chance: 30%
        number: 1d8
        treasure: E
        company: *giant-guards

    hill-giant:
      number: 1d8
      ac: 4
      move: 12
      hd: 8
      damage: 2d6
      saves: [fighter]
      alignment: [chaotic]
      nature: brute
      size: huge
      sack: *giant-sack
      lair:
        chance: 30%
        number: 1d8
        treasure: E
        company: *giant-guards

    stone-giant:
      number: 1d8
      ac: 2
      move: 12
      hd: 9
      damage: 2d6
      saves: [fighter]
      alignment: [neutral]
      nature: lordly
      size: huge
      sack: *giant-sack
      lair:
        chance: 30%
        number: 1d8
        treasure: E
        company: *giant-guards

    storm-giant:
      number: 1d8
      ac: 2
      move: 15
      hd: 15
      damage: 3d6+3
      saves: [fighter]
      alignment: [neutral]
      nature: lordly
      size: huge
      sack: *giant-sack
      lair:
        chance: 30%
        number: 1d8
        treasure: E
        company: *giant-guards

    gnoll:
      number: 1d6+1d4
      ac: 6
      move: 9
      hd: 2
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: warband
      size: man
      lair:
        chance: 30%
        number: 2d10x10
        treasure: D
        company:
          - {role: gnoll-chieftain, hd: 4, leads: true}
          - {role: gnoll-bodyguard, hd: 3, number: 1d6}

    gnome:
      # The summary table promises leaders but the entry names none, so they are led as their cousins the dwarfs are.
      number: 2d6
      ac: 6
      move: 9
      hd: 1
      damage: 1d6
      saves: [fighter]
      alignment: [lawful, neutral]
      nature: folk
      size: small
      company: [{role: gnome-captain, classes: [{class: fighter, level: 1d6}], per: 40, leads: true}]
      lair:
        chance: 60%
        number: 2d12x10
        treasure: C
        company:
          - {role: gnome-captain, classes: [{class: fighter, level: 1d4+2}], per: 40, leads: true}

    goblin:
      number: 2d10
      ac: 7
      move: 9
      hd: 1-1
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: warband
      size: small
      carries: [{gives: gp, number: 1d6}]
      lair:
        chance: 50%
        number: 4d10x10
        company:
          - {role: goblin-king, hd: 2, leads: true}
          - {role: goblin-bodyguard, hd: 1+1, number: 4d6}
          - {role: goblin-non-combatant, harmless: true, per: 1}
          - {monster: [giant-wolf], number: 3d4, chance: 50%}
          - {monster: [ogre], number: 3d6, chance: 50%}

    clay-golem:
      number: 1
      ac: 2
      move: 6
      hd: 12
      damage: 2d6
      saves: [fighter]
      alignment: [neutral]
      nature: construct
      harmed-by: magic
      size: large

    flesh-golem:
      number: 1
      ac: 9
      move: 9
      hd: 9
      damage: 2d6
      saves: [fighter]
      alignment: [neutral]
      nature: construct
      harmed-by: magic
      size: large

    gorgon:
      number: 1d4
      ac: 3
      move: 12
      hd: 8
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: grazer
      size: large
      lair: {chance: 50%, number: 1d4, treasure: E}

    gothrog:
      # The figures are for sword and whip together.
      number: 1d6
      ac: 3
      move: 9/15
      hd: 10
      damage: 2d6
      saves: [fighter, magic-user]
      alignment: [chaotic]
      nature: lordly
      harmed-by: magic-or-hero
      size: huge
      attacks: 2
      lair: {chance: 25%, number: 1d6, treasure: F}

    gray-ooze:
      number: 1
      ac: 9
      move: 3
      hd: 3
      damage: 2d6
      saves: [fighter]
      alignment: [neutral]
      nature: crawler
      size: large

    green-slime:
      number: 1
      ac: 9
      move: "-"
      hd: 3
      saves: [fighter]
      alignment: [neutral]
      nature: growth
      harmed-by: fire
      size: large

    griffon:
      number: 1d8
      ac: 4
      move: 12/30
      hd: 7
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: winged
      size: large
      lair: {chance: 10%, number: 2d8, treasure: E}

    halfling:
      number: 2d4
      ac: 7
      move: 9
      hd: 1
      damage: 1d6
      saves: [fighter]
      save-levels: 4
      alignment: [lawful, neutral]
      nature: folk
      size: small
      company: &halfling-leaders
        - {role: halfling-captain, classes: [{class: fighter, level: 1d4}], per: 30, leads: true}
      lair:
        chance: 70%
        number: 3d6x10
        treasure: B
        company: *halfling-leaders

    hippogriff:
      number: 1d8
      ac: 6
      move: 18/36
      hd: 3+1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: winged
      size: large
      lair: {number: 2d8}

    hobgoblin:
      number: 2d6
      ac: 5
      move: 9
      hd: 1+1
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: warband
      size: man
      company: [{role: hobgoblin-sergeant, hd: 2, leads: true}]
      lair:
        chance: 30%
        number: 2d12x10
        treasure: D
        company:
          - {role: hobgoblin-king, hd: 3, leads: true}
          - {role: hobgoblin-bodyguard, hd: 2, number: 2d6}
          - {role: hobgoblin-non-combatant, harmless: true, per: 2}
          - {monster: [giant-wolf], number: 3d4, chance: 50%}
          - {monster: [ogre], number: 3d6, chance: 50%}
          - {monster: [troll], number: 2d6, chance: 50%}

    destrier:
      # The rules give no number for horses; 2d6 is a small herd. Move 15 follows the table of horses, not the summary.
      number: 2d6
      ac: 7
      move: 15
      hd: 2+4
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: large

    draft-horse:
      number: 2d6
      ac: 7
      move: 12
      hd: 2+1
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: large

    mule:
      number: 2d6
      ac: 7
      move: 12
      hd: 2
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: large

    riding-horse:
      number: 2d6
      ac: 7
      move: 24
      hd: 2
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: large

    war-horse:
      number: 2d6
      ac: 7
      move: 18
      hd: 2+2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: large

    hydra:
      number: 1d2
      ac: 5
      move: 12
      hd: 5
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: reptile
      size: large
      attacks: 5
      attacks-as: fighter
      hp-per-die: 6
      forms:
        - {form: "5", hd: 5, attacks: 5, size: large}
        - {form: "6", hd: 6, attacks: 6, size: large}
        - {form: "7", hd: 7, attacks: 7, size: large}
        - {form: "8", hd: 8, attacks: 8, size: huge}
        - {form: "9", hd: 9, attacks: 9, size: huge}
        - {form: "10", hd: 10, attacks: 10, size: huge}
        - {form: "11", hd: 11, attacks: 11, size: huge}
        - {form: "12", hd: 12, attacks: 12, size: huge}
      lair: {chance: 25%, number: 1d2, treasure: B}

    invisible-stalker:
      number: 1
      ac: 2
      move: "-/12"
      hd: 8
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: elemental
      size: man

    juggernaut:
      number: 1
      ac: 2
      move: 9
      hd: 37
      damage: 5d6
      saves: [fighter]
      alignment: [neutral]
      nature: construct
      harmed-by: magic-3
      size: colossal
      holds: [{gives: gems, number: 1, value: 2d6x10000}]

    kobold:
      number: 2d10
      ac: 7
      move: 6/9
      hd: 1/2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: warband
      size: small
      carries: [{gives: gp, number: 1d6}]
      lair:
        chance: 50%
        number: 4d10x10
        company:
          - {role: kobold-king, hd: 1+1, leads: true}
          - {role: kobold-bodyguard, hd: 1, number: 5d6}
          - {role: kobold-non-combatant, harmless: true, per: 1}
          - {monster: [crocodile], number: 3d8, chance: 50%}
          - {monster: [giant-lizard], number: 2d6, chance: 50%}

    giant-leech:
      number: 2d6
      ac: 8
      move: 3/6
      hd: 2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: crawler
      size: small

    lion:
      number: 1d6
      ac: 6
      move: 12
      hd: 5+2
      damage: 1d6+1
      saves: [fighter]
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {chance: 25%, number: 2d6}

    spotted-lion:
      number: 2d4
      ac: 5
      move: 12
      hd: 6+2
      damage: 1d6+2
      saves: [fighter]
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {chance: 25%, number: 2d4}

    iron-living-statue:
      number: 1
      ac: 2
      move: 6
      hd: 18
      damage: 4d6
      saves: [fighter]
      alignment: [neutral]
      nature: construct
      harmed-by: magic-3
      size: large

    stone-living-statue:
      number: 1
      ac: 5
      move: 6
      hd: 14
      damage: 3d6
      saves: [fighter]
      alignment: [neutral]
      nature: construct
      harmed-by: magic-2
      size: large

    giant-lizard:
      number: 1d6
      ac: 5
      move: 15
      hd: 3+1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: reptile
      size: large
      lair: {chance: 60%, number: 2d6}

    large-lizard:
      number: 1d6
      ac: 8
      move: 12
      hd: 1/2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: reptile
      size: small
      lair: {chance: 60%, number: 2d6}

    lizardman:
      number: 2d4
      ac: 6
      move: 6/12
      hd: 2+1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: warband
      size: man
      lair:
        chance: 40%
        number: 1d4x10
        treasure: D
        company:
          - {role: lizardman-chieftain, hd: 4, leads: true}
          - {role: lizardman-bodyguard, hd: 3, number: 1d6}
          - {role: lizardman-non-combatant, harmless: true, per: 2}
          # "An equal number" is read as equal to the non-combatants.
          - {monster: [kobold], per: 2}
          - {role: prisoner, harmless: true, number: 2d8}
          - {monster: [giant-lizard], number: 2d6, chance: 33%}
          - {monster: [crocodile], number: 3d8, chance: 33%}
          - {monster: [black-dragon, green-dragon], forms: [adult, mature, old], chance: 33%}

    werebear:
      number: 1d10
      ac: 3
      move: 9
      hd: 6
      damage: 1d6
      saves: [fighter]
      alignment: [lawful, neutral]
      nature: schemer
      harmed-by: silver-or-hero
      size: large
      lair:
        chance: 15%
        number: 2d10
        treasure: C
        company:
          - {role: young-werebear, harmless: true, number: 2, per: 3, instead: true, least: 9}
          - {monster: [bear], number: 1d6}

    wereboar:
      number: 1d10
      ac: 5
      move: 12
      hd: 4+1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: schemer
      harmed-by: silver-or-hero
      size: man
      lair:
        chance: 15%
        number: 2d10
        treasure: C
        company:
          - {role: young-wereboar, harmless: true, number: 2, per: 3, instead: true, least: 9}
          - {monster: [boar], number: 1d12}

    weretiger:
      number: 1d10
      ac: 4
      move: 12
      hd: 5
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: schemer
      harmed-by: silver-or-hero
      size: large
      lair:
        chance: 15%
        number: 2d10
        treasure: C
        company:
          - {role: young-weretiger, harmless: true, number: 2, per: 3, instead: true, least: 9}
          - {monster: [tiger], number: 1d6}

    werewolf:
      number: 1d10
      ac: 6
      move: 15
      hd: 4
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: schemer
      harmed-by: silver-or-hero
      size: man
      lair:
        chance: 15%
        number: 2d10
        treasure: C
        company:
          - {role: young-werewolf, harmless: true, number: 2, per: 3, instead: true, least: 9}
          - {monster: [wolf], number: 1d10}

    manticore:
      number: 1d4
      ac: 5
      move: 12/18
      hd: 6+1
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: winged
      size: large
      lair: {chance: 25%, number: 1d4, treasure: D}

    mastodon:
      number: 1d12
      ac: 6
      move: 15
      hd: 12
      damage: 2d6+2
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: huge

    medusa:
      number: 1d4
      ac: 7
      move: 9
      hd: 4
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: schemer
      size: man
      lair: {chance: 75%, number: 1d4, treasure: F}

    bandit:
      number: 2d8
      ac: 8
      move: 12
      hd: 1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: outlaws
      size: man
      carries: &silver-purse [{gives: sp, number: 2d6}]
      company: &leaders
        - &commander {classes: [{class: fighter, level: 1d2+6}], per: 100, leads: true}
        - &captain {classes: [{class: fighter, level: 1d2+4}], per: 50, leads: true}
        - &lieutenant {classes: [{class: fighter, level: 1d2+2}], per: 25, leads: true}
        - &magician {classes: [{class: magic-user, level: 1d4+4}], least: 200, chance: 50%}
        - &priest {classes: [{class: cleric, level: 1d4+2}], least: 200, chance: 50%}
        - &wizard {classes: [{class: magic-user, level: 1d4+8}], least: 300}
        - &high-priest {classes: [{class: cleric, level: 1d4+6}], least: 300}
      lair:
        chance: 15%
        number: 3d10x10
        treasure: A1
        company: &bandit-camp
          - *commander
          - *captain
          - *lieutenant
          - *magician
          - *priest
          - *wizard
          - *high-priest
          - {role: prisoner, harmless: true, number: 3d10}

    berserker:
      number: 2d8
      ac: 9
      move: 12
      hd: 1+1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: outlaws
      size: man
      carries: *silver-purse
      company: &fighter-leaders [*commander, *captain, *lieutenant]
      lair:
        chance: 15%
        number: 3d10x10
        treasure: A1
        company: *fighter-leaders

    brigand:
      number: 2d8
      ac: 6
      move: 12
      hd: 1
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: outlaws
      size: man
      carries: *silver-purse
      company: *leaders
      lair:
        chance: 15%
        number: 3d10x10
        treasure: A1
        company: &brigand-camp
          - *commander
          - *captain
          - *lieutenant
          - *magician
          - *priest
          - *wizard
          - *high-priest
          - {role: important-prisoner, harmless: true, number: 2d6}

    buccaneer:
      number: 2d8
      ac: 8
      move: 12
      hd: 1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: outlaws
      size: man
      carries: &gold-purse [{gives: gp, number: 2d6}]
      company: *leaders
      lair:
        chance: 15%
        number: 3d10x10
        treasure: A3
        company: *brigand-camp

    dervish:
      # Led only by clerics: they take the fighters' places and levels, and there are no magic-users. Zealots likewise.
      number: 2d8
      ac: 8
      move: 12
      hd: 1+1
      damage: 1d6
      saves: [cleric]
      alignment: [lawful]
      nature: cult
      size: man
      carries: *silver-purse
      company: &dervish-leaders
        - {classes: [{class: cleric, level: 1d2+6}], per: 100, leads: true}
        - {classes: [{class: cleric, level: 1d2+4}], per: 50, leads: true}
        - {classes: [{class: cleric, level: 1d2+2}], per: 25, leads: true}
        - {classes: [{class: cleric, level: 1d4+2}], least: 200, chance: 50%}
        - {classes: [{class: cleric, level: 1d4+6}], least: 300}
      lair:
        chance: 15%
        number: 3d10x10
        treasure: A2
        company: *dervish-leaders

    mercenary:
      number: 2d8
      ac: 6
      move: 12
      hd: 1+1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: outlaws
      size: man
      carries: *silver-purse
      company: *leaders
      lair:
        chance: 15%
        number: 3d10x10
        treasure: A3
        company: *leaders

    nomad:
      number: 2d8
      ac: 8
      move: 12
      hd: 1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: outlaws
      size: man
      carries: *silver-purse
      company: *leaders
      lair:
        chance: 15%
        number: 3d10x10
        treasure: A2
        company:
          - *commander
          - *captain
          - *lieutenant
          - *magician
          - *priest
          - *wizard
          - *high-priest
          - {role: nomad-guard, number: (1d3+1)x10}

    pirate:
      number: 2d8
      ac: 8
      move: 12
      hd: 1
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: outlaws
      size: man
      carries: *gold-purse
      company: *leaders
      lair:
        chance: 15%
        number: 3d10x10
        treasure: A3
        company: *bandit-camp

    zealot:
      number: 2d8
      ac: 9
      move: 12
      hd: 1+1
      damage: 1d6
      saves: [anti-cleric]
      alignment: [chaotic]
      nature: cult
      size: man
      carries: *silver-purse
      company: &zealot-leaders
        - {classes: [{class: anti-cleric, level: 1d2+6}], per: 100, leads: true}
        - {classes: [{class: anti-cleric, level: 1d2+4}], per: 50, leads: true}
        - {classes: [{class: anti-cleric, level: 1d2+2}], per: 25, leads: true}
        - {classes: [{class: anti-cleric, level: 1d4+2}], least: 200, chance: 50%}
        - {classes: [{class: anti-cleric, level: 1d4+6}], least: 300}
      lair:
        chance: 15%
        number: 3d10x10
        treasure: A2
        company: *zealot-leaders

    merman:
      number: 2d6
      ac: 7
      move: 3/15
      hd: 1+1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: warband
      size: man
      company: &merman-leaders
        - {role: merman-champion, ac: 7, move: 3/15, classes: [{class: fighter, level: 1d2+6}], per: 100, leads: true}
        - {role: merman-champion, ac: 7, move: 3/15, classes: [{class: fighter, level: 1d2+4}], per: 50, leads: true}
        - {role: merman-champion, ac: 7, move: 3/15, classes: [{class: fighter, level: 1d2+2}], per: 25, leads: true}
      lair:
        chance: 40%
        number: 2d12x10
        treasure: A3
        company: *merman-leaders

    minotaur:
      number: 1d8
      ac: 6
      move: 12
      hd: 6
      damage: 1d6
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: brute
      size: large
      lair: {chance: 30%, number: 1d8, treasure: C}

    mummy:
      number: 1d6
      ac: 4
      move: 6
      hd: 5+1
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: hungry-dead
      harmed-by: fire
      size: man
      lair: {chance: 30%, number: 1d12, treasure: D}

    nixie:
      number: 2d10
      ac: 7
      move: 6/12
      hd: 1-1
      damage: 1d6
      saves: [magic-user]
      alignment: [neutral]
      nature: fey
      size: small
      lair:
        chance: 100%
        number: 1d10x10
        treasure: B
        company:
          - {role: charmed-prisoner, harmless: true, number: 2d8}
          - {monster: [giant-fish], number: 2d6x10}

    ochre-jelly:
      number: 1
      ac: 9
      move: 3
      hd: 5
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: crawler
      harmed-by: fire
      size: large

    giant-octopus:
      number: 1d4
      ac: 7
      move: "-/9"
      hd: 4
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: swimmer
      size: large
      attacks: 1d6
      lair: {chance: 30%, number: 1d4, treasure: A3}

    ogre:
      number: 1d8
      ac: 6
      move: 9
      hd: 4+1
      damage: 1d6+2
      saves: [fighter]
      alignment: [chaotic]
      nature: brute
      size: large
      carries: [{gives: gp, number: 1d6x100}]
      lair: {chance: 30%, number: 3d6, treasure: C}

    orc:
      # Treasure D follows the summary table; the worked example that says C is in error.
      number: 2d8
      ac: 7
      move: 9
      hd: 1
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: warband
      size: man
      lair:
        chance: 50%
        number: 3d10x10
        treasure: D
        company:
          - {role: orc-chieftain, hd: 3, leads: true}
          - {role: orc-bodyguard, hd: 2, number: 3d6}
          - {role: orc-non-combatant, harmless: true, per: 2}
        settings:
          - setting: village
            outdoors: true
            company:
              - {role: catapult, harmless: true, number: 1d4, chance: 33%}
              - {role: watchtower, harmless: true, chance: 33%}
              - {monster: [ogre], number: 1d8, chance: 33%}
              - {classes: [{class: fighter, level: 1d2+6}], chance: 33%}
              - {classes: [{class: magic-user, level: 1d4+8}], chance: 33%}
          - setting: caves
            company:
              - {role: deadfall, harmless: true, chance: 33%}
              - {monster: [ogre], number: 1d8, chance: 33%}
              - {monster: [troll], number: 1d6, chance: 33%}
              - monster: [black-dragon, green-dragon, blue-dragon, red-dragon]
                forms: [young, adult, mature]
                chance: 33%

    pegasus:
      number: 1d12
      ac: 6
      move: 24/48
      hd: 2+2
      damage: 1d6
      saves: [fighter]
      alignment: [lawful, neutral]
      nature: grazer
      size: large

    pixie:
      number: 2d10
      ac: 6
      move: 9/18
      hd: 1-1
      damage: 1d6
      saves: [magic-user]
      alignment: [neutral]
      nature: fey
      size: tiny
      lair: {chance: 25%, number: 1d10x10, treasure: C}

    purple-worm:
      number: 1d4
      ac: 6
      move: 9/9
      hd: 15
      damage: 2d6
      saves: [fighter]
      alignment: [neutral]
      nature: crawler
      size: colossal
      lair: {chance: 25%, number: 1d4, treasure: D}

    giant-rat:
      number: 2d6
      ac: 7
      move: 12/6
      hd: 1/2
      damage: 1d3
      saves: [fighter]
      alignment: [neutral]
      nature: hunter
      size: small
      lair: {chance: 10%, number: 1d6x10, treasure: C}

    robot:
      # "Many" fly and the rest have a ray: read as half and half.
      number: 1d4
      ac: 3
      move: 6/6
      hd: 7
      damage: 1d6+2
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: construct
      size: man
      forms:
        - {form: flying}
        - {form: ray, move: 6}

    young-roc:
      number: 1d8
      ac: 6
      move: 6/48
      hd: 6
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: winged
      size: huge
      lair:
        chance: 20%
        number: 1d20
        treasure: I
        mixed: &roc-ages [young-roc, adult-roc, ancient-roc]
        company: &roc-brood
          - chance: 50%
            one-of:
              - {role: roc-egg, harmless: true, number: 1d6}
              - {role: roc-fledgling, harmless: true, number: 1d6}

    adult-roc:
      number: 1d6
      ac: 5
      move: 6/42
      hd: 12
      damage: 2d6
      saves: [fighter]
      alignment: [neutral]
      nature: winged
      size: colossal
      lair:
        chance: 20%
        number: 1d20
        treasure: I
        mixed: *roc-ages
        company: *roc-brood

    ancient-roc:
      number: 1d4
      ac: 4
      move: 6/36
      hd: 18
      damage: 3d6
      saves: [fighter]
      alignment: [neutral]
      nature: winged
      size: colossal
      lair:
        chance: 20%
        number: 1d20
        treasure: I
        mixed: *roc-ages
        company: *roc-brood

    sabre-toothed-tiger:
      number: 1d2
      ac: 6
      move: 12
      hd: 7+2
      damage: 1d8+1
      saves: [fighter]
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {chance: 15%, number: 1d2}

    salamander:
      number: 1d4+1
      ac: 3
      ac-weak: 5
      move: 9
      hd: 7+3
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: lordly
      harmed-by: magic-or-hero
      size: large
      lair: {chance: 70%, number: 1d4+1, treasure: F}

    giant-scorpion:
      number: 1d4
      ac: 3
      move: 15
      hd: 5+4
      damage: 1d6+2
      saves: [fighter]
      alignment: [neutral]
      nature: vermin
      size: large
      lair: {chance: 50%, number: 1d4, treasure: D}

    leviathan:
      number: 1
      ac: 4
      move: "-/18"
      hd: 45
      damage: 4d6
      saves: [fighter]
      alignment: [neutral]
      nature: swimmer
      size: colossal
      lair: {number: 1, treasure: H}

    kraken:
      # The summary table marks extra treasure, but the entry gives none.
      number: 1
      ac: 2
      move: 3/18
      hd: 30
      damage: 3d6
      saves: [fighter]
      alignment: [neutral]
      nature: swimmer
      size: colossal
      attacks: 1d6
      lair: {chance: 75%, number: 1, treasure: G}

    sea-serpent:
      number: 1d4
      ac: 6
      move: "-/21"
      hd: 15
      damage: 2d6
      saves: [fighter]
      alignment: [neutral]
      nature: swimmer
      size: colossal
      lair: {chance: 25%, number: 1d4, treasure: D}

    shadow:
      number: 1d10
      ac: 7
      move: "-/9"
      hd: 2+2
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: spirit
      harmed-by: silver-or-hero
      size: man
      lair: {chance: 50%, number: 2d10, treasure: F}

    skeleton:
      number: 3d10
      ac: 8
      move: 6
      hd: 1/2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: mindless-dead
      size: man

    giant-snake:
      number: 1d4
      ac: 6
      move: 9/9
      hd: 7
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: reptile
      size: large
      forms:
        - {form: viper}
        - {form: constrictor, damage: 1d2}

    large-snake:
      number: 2d8
      ac: 8
      move: 6/6
      hd: 1/2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: reptile
      size: small
      forms:
        - {form: venomous}
        - {form: harmless}

    spectre:
      number: 1d8
      ac: 3
      move: "-/15"
      hd: 6
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: spirit
      harmed-by: magic-or-hero
      size: man
      lair: {chance: 25%, number: 1d8, treasure: E}

    giant-spider:
      number: 1d8
      ac: 5
      move: 3/12
      hd: 4+4
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: vermin
      size: large
      lair: {chance: 70%, number: 1d8, treasure: C}

    large-spider:
      number: 1d10
      ac: 8
      move: 6/15
      hd: 1/2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: vermin
      size: tiny
      lair: {chance: 60%, number: 2d10, treasure: C}

    giant-squid:
      number: 1d6
      ac: 3
      ac-weak: 7
      move: "-/12"
      hd: 6
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: swimmer
      size: huge
      attacks: 1d6
      lair: {chance: 20%, number: 2d6, treasure: A3}

    thull:
      number: 1d8
      ac: 6
      move: 9
      hd: 3
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: warband
      size: man
      lair: {chance: 35%, number: 3d6, treasure: D}

    tiger:
      number: 1d4
      ac: 6
      move: 12
      hd: 5+4
      damage: 1d6+1
      saves: [fighter]
      alignment: [neutral]
      nature: hunter
      size: large
      lair: {chance: 15%, number: 1d4}

    titanothere:
      number: 1d12
      ac: 7
      move: 12
      hd: 12
      damage: 3d6
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: huge

    titan:
      number: 1
      ac: 2
      move: 18
      hd: 21
      damage: 3d6+3
      saves: [fighter, cleric, magic-user]
      alignment: [lawful, neutral, chaotic]
      nature: lordly
      size: huge
      lair:
        chance: 5%
        number: 1
        treasure: A1
        extra: [{gives: gp, number: 3d6x1000}]

    giant-toad:
      number: 1d6
      ac: 6
      move: 6/6
      hd: 2+4
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: reptile
      size: man
      quirks: [{quirk: venomous, chance: 50%}]
      lair: {chance: 40%, number: 3d10}

    treant:
      number: 1d10
      ac: 2
      move: 6
      hd: 8
      damage: 2d6
      saves: [fighter]
      alignment: [lawful, neutral]
      nature: fey
      harmed-by: magic-or-hero
      size: huge
      lair: {chance: 15%, number: 2d10}

    troll:
      number: 1d6
      ac: 5
      move: 12
      hd: 6+3
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: brute
      size: large
      lair: {chance: 50%, number: 2d6, treasure: D}

    unicorn:
      number: 1d4
      ac: 3
      move: 24
      hd: 4
      damage: 1d6
      saves: [magic-user]
      alignment: [lawful]
      nature: fey
      size: large
      save-level: 12

    vampire:
      number: 1d6
      ac: 2
      move: 12/18
      hd: 8
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: schemer
      harmed-by: magic-or-hero
      size: man
      lair: {chance: 20%, number: 1d6, treasure: F}

    giant-weasel:
      number: 1d8
      ac: 6
      move: 15
      hd: 2
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: hunter
      size: man
      lair: {chance: 15%, number: 1d8}

    wight-ape:
      number: 1d6
      ac: 6
      move: 12/12
      hd: 5+2
      damage: 2d6-1
      saves: [fighter]
      alignment: [neutral]
      nature: ape
      size: large
      lair: {chance: 10%, number: 1d6, treasure: C}

    wight:
      number: 1d12
      ac: 6
      move: 9
      hd: 3
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: hungry-dead
      harmed-by: silver-or-hero
      size: man
      lair: {chance: 60%, number: 2d12, treasure: B}

    wolf:
      number: 1d10
      ac: 7
      move: 18
      hd: 1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: hunter
      size: small
      lair: {chance: 15%, number: 2d10}

    giant-wolf:
      number: 1d6
      ac: 6
      move: 18
      hd: 2+2
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: hunter
      size: man
      forms:
        - {form: dire}
        - {form: warg, quirks: [{quirk: speaks-common, chance: 20%}]}
      lair: {chance: 15%, number: 3d4}

    woolly-mammoth:
      number: 1d12
      ac: 5
      move: 15
      hd: 13
      damage: 3d6
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: huge

    woolly-rhinoceros:
      number: 1d4
      ac: 5
      move: 12
      hd: 10
      damage: 2d6+2
      saves: [fighter]
      alignment: [neutral]
      nature: grazer
      size: huge

    wraith:
      number: 1d8
      ac: 4
      move: "-/12"
      hd: 4
      damage: 1d6
      saves: [fighter]
      alignment: [chaotic]
      nature: spirit
      harmed-by: silver-or-hero
      size: man
      lair: {chance: 20%, number: 2d8, treasure: E}

    wyvern:
      number: 1d6
      ac: 4
      move: 9/24
      hd: 7
      damage: 1d6+2
      saves: [fighter]
      alignment: [neutral, chaotic]
      nature: winged
      size: huge
      lair: {chance: 60%, number: 1d6, treasure: E}

    yellow-mold:
      number: 1
      ac: 9
      move: "-"
      hd: 3
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: growth
      harmed-by: fire
      size: large

    zombie:
      number: 3d10
      ac: 9
      move: 6
      hd: 1
      damage: 1d6
      saves: [fighter]
      alignment: [neutral]
      nature: mindless-dead
      size: man
