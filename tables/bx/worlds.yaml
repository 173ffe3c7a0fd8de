# The creatures of other worlds. They are our own, in this rule set’s figures.
other-monsters:
  entries:
    sand-reaver: {number: 2d4, ac: 6, move: 150, hd: 3, damage: 1d8, morale: 9, alignment: [neutral], nature: warband, size: large,
      lair: {number: 4d10, treasure: D}}
    canal-warden: {number: 2d6, ac: 7, move: 120, hd: 1+1, damage: 1d6, morale: 7, alignment: [lawful], nature: folk, size: man,
      lair: {number: 5d10, treasure: E}}
    ten-legged-courser: {number: 2d6, ac: 6, move: 240, hd: 4, damage: 1d8, morale: 6, alignment: [neutral], nature: grazer, size: large,
      lair: {number: 3d10}}
    dust-shark: {number: 1d3, ac: 5, move: 180, hd: 5*, damage: 2d6, morale: 8, alignment: [neutral], nature: hunter, size: large,
      lair: {number: 1d4, treasure: C}}
    cap-walker: {number: 2d4, ac: 7, move: 60, hd: 2, damage: 1d6, morale: 7, alignment: [neutral], nature: folk, size: man,
      lair: {number: 4d10, treasure: C}}
    flat-ox: {number: 1d6, ac: 3, move: 60, hd: 6, damage: 2d6, morale: 6, alignment: [neutral], nature: grazer, size: huge,
      lair: {number: 2d6}}
    drift-bell: {number: 1d6, ac: 8, move: 30/90 flying, hd: 3*, damage: 1d4, morale: 8, alignment: [neutral], nature: winged, size: large,
      lair: {number: 2d6, treasure: C}}
    false-castaway: {number: 2d4, ac: 8, move: 90, hd: 2*, damage: 1d6, morale: 12, alignment: [chaotic], nature: mindless-dead, size: man,
      lair: {number: 3d6, treasure: B}}
    glassling: {number: 2d4, ac: 4, move: 90, hd: 2, damage: 1d6, morale: 7, alignment: [lawful], nature: folk, size: man,
      lair: {number: 4d10, treasure: E}}
    warmth-eater: {number: 2d6, ac: 7, move: 120, hd: 1*, damage: 1d4, morale: 8, alignment: [neutral], nature: vermin, size: small,
      lair: {number: 4d6, treasure: C}}
    sail-skater: {number: 1d6, ac: 6, move: 300, hd: 3, damage: 1d8, morale: 8, alignment: [neutral], nature: hunter, size: large,
      lair: {number: 2d6, treasure: C}}
    under-knocker: {number: 1, ac: 4, move: 60/180 swimming, hd: 9*, damage: 3d6, morale: 8, alignment: [neutral], nature: swimmer, size: huge,
      lair: {number: 1d2, treasure: D}}
    scaled-elder: {number: 1d6, ac: 5, move: 90, hd: 3*, damage: 1d6, morale: 8, alignment: [neutral], nature: cult, size: man,
      lair: {number: 4d6, treasure: E}}
    sickle-runner: {number: 2d4, ac: 6, move: 210, hd: 2+1, damage: 1d8, morale: 8, alignment: [neutral], nature: hunter, size: man,
      lair: {number: 3d4, treasure: C}}
    thunder-neck: {number: 1d4, ac: 6, move: 90, hd: 16, damage: 3d6, morale: 6, alignment: [neutral], nature: grazer, size: colossal,
      lair: {number: 2d4}}
    hawk-fly: {number: 2d6, ac: 5, move: 30/240 flying, hd: 1+1, damage: 1d6, morale: 8, alignment: [neutral], nature: vermin, size: small,
      lair: {number: 3d6}}
    last-heir: {number: 1d4, ac: 8, move: 90, hd: 2*, damage: 1d4, morale: 6, alignment: [neutral], nature: schemer, size: man,
      lair: {number: 2d6, treasure: E}}
    vat-stray: {number: 1d4, ac: 6, move: 150, hd: 4, damage: 1d10, morale: 8, alignment: [chaotic], nature: brute, size: man,
      lair: {number: 2d4, treasure: C}}
    stray-spell: {number: 1d3, ac: 3, move: 120 flying, hd: 3*, damage: 1d6, morale: 12, alignment: [neutral], nature: elemental, size: small,
      lair: {number: 1d6, treasure: B}}
    successor-beetle: {number: 2d4, ac: 3, move: 90, hd: 2, damage: 1d6, morale: 7, alignment: [lawful], nature: folk, size: man,
      lair: {number: 4d10, treasure: D}}
    tidier: {number: 2d4, ac: 4, move: 120, hd: 2, damage: 1d6, morale: 12, alignment: [lawful], nature: construct, size: man,
      lair: {number: 3d6, treasure: C}}
    overseer: {number: 1, ac: 2, move: 90, hd: 7*, damage: 2d6, morale: 12, alignment: [lawful], nature: construct, size: large,
      lair: {number: 1d3, treasure: E}}
    ductling: {number: 3d6, ac: 7, move: 120, hd: 1, damage: 1d6, morale: 9, alignment: [neutral], nature: warband, size: small,
      lair: {number: 5d10, treasure: D}}
    feral-cart: {number: 1d3, ac: 3, move: 240, hd: 5, damage: 2d6, morale: 8, alignment: [neutral], nature: hunter, size: large,
      lair: {number: 1d6, treasure: C}}
    cinderling: {number: 2d6, ac: 6, move: 120, hd: 1+1, damage: 1d6, morale: 7, alignment: [neutral], nature: folk, size: man,
      lair: {number: 5d10, treasure: D}}
    brass-bailiff: {number: 1d3, ac: 2, move: 90, hd: 6*, damage: 2d6, morale: 11, alignment: [lawful], nature: lordly, size: large,
      lair: {number: 1d6, treasure: E}}
    spark-moth: {number: 3d6, ac: 7, move: 30/180 flying, hd: 1*, damage: 1d4, morale: 8, alignment: [neutral], nature: vermin, size: small,
      lair: {number: 4d6}}
    slag-wallower: {number: 1d2, ac: 3, move: 60/120 swimming, hd: 7, damage: 2d8, morale: 8, alignment: [neutral], nature: reptile, size: huge,
      lair: {number: 1d4, treasure: C}}
    ant-legionary: {number: 2d6, ac: 3, move: 180, hd: 2, damage: 1d6, morale: 12, alignment: [lawful], nature: warband, size: man,
      lair: {number: 6d10, treasure: D}}
    mantis: {number: 1, ac: 4, move: 120/120 flying, hd: 8*, damage: 2d8, morale: 8, alignment: [chaotic], nature: hunter, size: huge,
      lair: {number: 1d2, treasure: E}}
    tower-snail: {number: 1d3, ac: 2, move: 30, hd: 9, damage: 1d6, morale: 6, alignment: [neutral], nature: grazer, size: colossal,
      lair: {number: 1d6}}
    wasp-reiver: {number: 1d4, ac: 4, move: 60/240 flying, hd: 4*, damage: 1d8, morale: 8, alignment: [chaotic], nature: outlaws, size: large,
      lair: {number: 3d6, treasure: C}}
    first-draft: {number: 2d4, ac: 7, move: 120, hd: 1+1, damage: 1d6, morale: 7, alignment: [neutral], nature: folk, size: man,
      lair: {number: 4d10, treasure: C}}
    eraser: {number: 1, ac: 5, move: 90, hd: 6*, damage: 1d8, morale: 12, alignment: [chaotic], nature: elemental, size: large,
      lair: {number: 1d3, treasure: B}}
    void-ray: {number: 1d4, ac: 6, move: 240 flying, hd: 4, damage: 1d8, morale: 8, alignment: [neutral], nature: winged, size: huge,
      lair: {number: 2d4, treasure: C}}
    oddment: {number: 1d6, ac: 6, move: 150, hd: 3, damage: 1d8, morale: 8, alignment: [neutral], nature: hunter, size: large,
      lair: {number: 2d6, treasure: C}}
