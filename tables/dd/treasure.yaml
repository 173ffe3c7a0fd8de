# Table 3.13.
treasure-types:
  entries:
    A1: treasure-type-a1
    A2: treasure-type-a2
    A3: treasure-type-a3
    B: treasure-type-b
    C: treasure-type-c
    D: treasure-type-d
    E: treasure-type-e
    F: treasure-type-f
    G: treasure-type-g
    H: treasure-type-h
    I: treasure-type-i

treasure-type-a1:
  chances:
    - {chance: 33%, gives: cp, number: 1d4x1000}
    - {chance: 33%, gives: sp, number: 1d6x1000}
    - {chance: 33%, gives: gp, number: 1d12x1000}
    - {chance: 50%, gives: gems, number: 3d12}
    - {chance: 50%, gives: jewellery, number: 1d8}
    - {chance: 33%, finds: [{table: any-treasure, number: 3}]}

treasure-type-a2:
  chances:
    - {chance: 33%, gives: cp, number: 1d4x1000}
    - {chance: 33%, gives: sp, number: 1d4x1000}
    - {chance: 33%, gives: gp, number: 1d6x1000}
    - {chance: 50%, gives: gems, number: 2d20}
    - {chance: 50%, gives: jewellery, number: 1d10}
    - {chance: 67%, finds: [{table: magic-item, number: 3}]}

treasure-type-a3:
  chances:
    - {chance: 67%, gives: gp, number: 2d12x1000}
    - {chance: 67%, gives: gems, number: 4d12}
    - {chance: 67%, gives: jewellery, number: 1d12}
    - {chance: 50%, finds: [{table: treasure-maps, number: 1}]}

treasure-type-b:
  chances:
    - {chance: 50%, gives: cp, number: 1d8x1000}
    - {chance: 33%, gives: sp, number: 1d4x1000}
    - {chance: 33%, gives: gp, number: 1d2x1000}
    - {chance: 33%, gives: gems, number: 1d4}
    - {chance: 33%, gives: jewellery, number: 1}
    - {chance: 17%, finds: [{table: weapon-or-armour, number: 1}]}

treasure-type-c:
  chances:
    - {chance: 17%, gives: cp, number: 1d12x1000}
    - {chance: 33%, gives: sp, number: 1d4x1000}
    - {chance: 33%, gives: gems, number: 1d4}
    - {chance: 33%, gives: jewellery, number: 1}
    - {chance: 17%, finds: [{table: any-treasure, number: 2}]}

treasure-type-d:
  chances:
    - {chance: 17%, gives: cp, number: 1d4x1000}
    - {chance: 17%, gives: sp, number: 1d10x1000}
    - {chance: 67%, gives: gp, number: 1d6x1000}
    - {chance: 33%, gives: gems, number: 1d8}
    - {chance: 33%, gives: jewellery, number: 1d2}
    - chance: 17%
      finds:
        - {table: any-treasure, number: 2}
        - {table: potions, number: 1}

treasure-type-e:
  chances:
    - {chance: 33%, gives: sp, number: 1d10x1000}
    - {chance: 33%, gives: gp, number: 1d6x1000}
    - {chance: 17%, gives: gems, number: 1d6}
    - {chance: 17%, gives: jewellery, number: 1}
    - chance: 33%
      finds:
        - {table: any-treasure, number: 3}
        - {table: scrolls, number: 1}

treasure-type-f:
  chances:
    - {chance: 17%, gives: sp, number: 1d12x1000}
    - {chance: 50%, gives: gp, number: 1d10x1000}
    - {chance: 17%, gives: gems, number: 3d10}
    - {chance: 17%, gives: jewellery, number: 1d6}
    - chance: 33%
      finds:
        - {table: any-treasure, number: 3, no-weapons: true}
        - {table: potions, number: 1}
        - {table: scrolls, number: 1}

treasure-type-g:
  chances:
    - {chance: 83%, gives: gp, number: 3d12x1000}
    - {chance: 33%, gives: gems, number: 2d6}
    - {chance: 33%, gives: jewellery, number: 1d8}
    - chance: 33%
      finds:
        - {table: any-treasure, number: 4}
        - {table: scrolls, number: 1}

treasure-type-h:
  chances:
    - {chance: 33%, gives: cp, number: 1d20x1000}
    - {chance: 50%, gives: sp, number: 1d100x1000}
    - {chance: 83%, gives: gp, number: 4d12x1000}
    - {chance: 50%, gives: gems, number: 1d100}
    - {chance: 50%, gives: jewellery, number: 2d20}
    - chance: 17%
      finds:
        - {table: any-treasure, number: 4}
        - {table: potions, number: 1}
        - {table: scrolls, number: 1}

treasure-type-i:
  chances:
    - {chance: 50%, gives: gems, number: 2d8}
    - {chance: 50%, gives: jewellery, number: 1d4}
    - {chance: 17%, finds: [{table: any-treasure, number: 1}]}

# Treasure outside a lair. "5% per two levels" rounds up, so that level 1 can hold magic.
dungeon-treasure:
  chances:
    - {gives: sp, number: 4d6 x 100 x level}
    - {chance: 50%, gives: gp, number: 2d6 x 100 x level}
    - {chance: (5 x level)%, gives: gems, number: 1d6 + level}
    - {chance: (5 x level)%, gives: jewellery, number: 1d6}
    - {chance: (5 x ((level+1)/2))%, finds: [{table: magic-item, number: 1}]}

# Table 3.16.
gem-value:
  dice: 1d100
  rows:
    1-8: 10
    9-22: 30
    23-67: 100
    68-87: 300
    88-98: 1000
    99: 3000
    100: 10000

# Table 3.17.
jewellery-value:
  dice: 1d100
  rows:
    1-20: 2d6x100
    21-40: 3d6x100
    41-60: 4d10x100
    61-80: 1d6x1000
    81-90: 2d4x1000
    91-100: 2d6x1000

# Table 3.14.
any-treasure:
  dice: 1d100
  rows:
    1-70: {table: magic-item}
    71-90: {table: treasure-maps}
    91-100: {tables: [magic-item, treasure-maps]}

# Table 3.15.
treasure-maps:
  dice: 1d100
  rows:
    1-50: {map: treasure}
    51-85: {map: magic}
    86-100: {map: both}

# Type B names no table. These are the 15, 10 and 20 in 100 of Table 3.18.
weapon-or-armour:
  dice: 1d9
  rows:
    1-3: {table: magic-armour}
    4-5: {table: magic-weapons}
    6-9: {table: swords}

# The rules leave a cache to the referee. These are our own: never empty, and never another map.
# The valuables average about three rolls on dungeon-treasure.
map-cache-treasure:
  chances:
    - {gives: sp, number: 4d6 x 300 x level}
    - {gives: gp, number: 3d6 x 100 x level}
    - {chance: 50%, gives: gems, number: 1d3 x level}
    - {chance: 50%, gives: jewellery, number: level}

map-cache-magic:
  chances:
    - {finds: [{table: magic-item, number: 1d3}]}

map-cache-both:
  chances:
    - {gives: sp, number: 4d6 x 300 x level}
    - {gives: gp, number: 3d6 x 100 x level}
    - {chance: 50%, gives: gems, number: 1d3 x level}
    - {chance: 50%, gives: jewellery, number: level}
    - {finds: [{table: magic-item, number: 1d3}]}

# The table that is rolled for each kind of find that a referee's treasure type may name in words.
treasure-words:
  entries:
    magic: magic-item
    potions: potions
    scrolls: scrolls
    rings: rings
    wands: staves-and-wands
    swords: swords
    arms: weapon-or-armour
    armour: magic-armour
    weapons: magic-weapons
    misc: misc-magic
    maps: treasure-maps
    maps-or-magic: any-treasure
