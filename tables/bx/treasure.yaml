# A to O are hoards, P to T are carried by one creature, and U and V by a group.
treasure-types:
  entries:
    A: treasure-type-a
    B: treasure-type-b
    C: treasure-type-c
    D: treasure-type-d
    E: treasure-type-e
    F: treasure-type-f
    G: treasure-type-g
    H: treasure-type-h
    I: treasure-type-i
    J: treasure-type-j
    K: treasure-type-k
    L: treasure-type-l
    M: treasure-type-m
    N: treasure-type-n
    O: treasure-type-o
    P: treasure-type-p
    Q: treasure-type-q
    R: treasure-type-r
    S: treasure-type-s
    T: treasure-type-t
    U: treasure-type-u
    V: treasure-type-v

treasure-type-a:
  chances:
    - {chance: 25%, gives: cp, number: 1d6x1000}
    - {chance: 30%, gives: sp, number: 1d6x1000}
    - {chance: 20%, gives: ep, number: 1d4x1000}
    - {chance: 35%, gives: gp, number: 2d6x1000}
    - {chance: 25%, gives: pp, number: 1d2x1000}
    - {chance: 50%, gives: gems, number: 6d6}
    - {chance: 50%, gives: jewellery, number: 6d6}
    - {chance: 30%, finds: [{table: magic-any, number: 3}]}

treasure-type-b:
  chances:
    - {chance: 50%, gives: cp, number: 1d8x1000}
    - {chance: 25%, gives: sp, number: 1d6x1000}
    - {chance: 25%, gives: ep, number: 1d4x1000}
    - {chance: 25%, gives: gp, number: 1d3x1000}
    - {chance: 25%, gives: gems, number: 1d6}
    - {chance: 25%, gives: jewellery, number: 1d6}
    - {chance: 10%, finds: [{table: weapon-or-armour, number: 1}]}

treasure-type-c:
  chances:
    - {chance: 20%, gives: cp, number: 1d12x1000}
    - {chance: 30%, gives: sp, number: 1d4x1000}
    - {chance: 10%, gives: ep, number: 1d4x1000}
    - {chance: 25%, gives: gems, number: 1d4}
    - {chance: 25%, gives: jewellery, number: 1d4}
    - {chance: 10%, finds: [{table: magic-any, number: 2}]}

treasure-type-d:
  chances:
    - {chance: 10%, gives: cp, number: 1d8x1000}
    - {chance: 15%, gives: sp, number: 1d12x1000}
    - {chance: 60%, gives: gp, number: 1d6x1000}
    - {chance: 30%, gives: gems, number: 1d8}
    - {chance: 30%, gives: jewellery, number: 1d8}
    - {chance: 15%, finds: [{table: magic-any, number: 2}, {table: magic-potions, number: 1}]}

treasure-type-e:
  chances:
    - {chance: 5%, gives: cp, number: 1d10x1000}
    - {chance: 30%, gives: sp, number: 1d12x1000}
    - {chance: 25%, gives: ep, number: 1d4x1000}
    - {chance: 25%, gives: gp, number: 1d8x1000}
    - {chance: 10%, gives: gems, number: 1d10}
    - {chance: 10%, gives: jewellery, number: 1d10}
    - {chance: 25%, finds: [{table: magic-any, number: 3}, {table: magic-scrolls, number: 1}]}

treasure-type-f:
  chances:
    - {chance: 10%, gives: sp, number: 2d10x1000}
    - {chance: 20%, gives: ep, number: 1d8x1000}
    - {chance: 45%, gives: gp, number: 1d12x1000}
    - {chance: 30%, gives: pp, number: 1d3x1000}
    - {chance: 20%, gives: gems, number: 2d12}
    - {chance: 10%, gives: jewellery, number: 1d12}
    - {chance: 30%, finds: [{table: magic-any, number: 3, no-weapons: true}, {table: magic-potions, number: 1}, {table: magic-scrolls, number: 1}]}

treasure-type-g:
  chances:
    - {chance: 50%, gives: gp, number: 1d4x10000}
    - {chance: 50%, gives: pp, number: 1d6x1000}
    - {chance: 25%, gives: gems, number: 3d6}
    - {chance: 25%, gives: jewellery, number: 1d10}
    - {chance: 35%, finds: [{table: magic-any, number: 4}, {table: magic-scrolls, number: 1}]}

treasure-type-h:
  chances:
    - {chance: 25%, gives: cp, number: 3d8x1000}
    - {chance: 50%, gives: sp, number: 1d100x1000}
    - {chance: 50%, gives: ep, number: 1d4x10000}
    - {chance: 50%, gives: gp, number: 1d6x10000}
    - {chance: 25%, gives: pp, number: 5d4x1000}
    - {chance: 50%, gives: gems, number: 1d100}
    - {chance: 50%, gives: jewellery, number: 1d4x10}
    - {chance: 15%, finds: [{table: magic-any, number: 4}, {table: magic-potions, number: 1}, {table: magic-scrolls, number: 1}]}

treasure-type-i:
  chances:
    - {chance: 30%, gives: pp, number: 1d8x1000}
    - {chance: 50%, gives: gems, number: 2d6}
    - {chance: 50%, gives: jewellery, number: 2d6}
    - {chance: 15%, finds: [{table: magic-any, number: 1}]}

treasure-type-j:
  chances:
    - {chance: 25%, gives: cp, number: 1d4x1000}
    - {chance: 10%, gives: sp, number: 1d3x1000}

treasure-type-k:
  chances:
    - {chance: 30%, gives: sp, number: 1d6x1000}
    - {chance: 10%, gives: ep, number: 1d2x1000}

treasure-type-l:
  chances:
    - {chance: 50%, gives: gems, number: 1d4}

treasure-type-m:
  chances:
    - {chance: 40%, gives: gp, number: 2d4x1000}
    - {chance: 50%, gives: pp, number: 5d6x1000}
    - {chance: 55%, gives: gems, number: 5d4}
    - {chance: 45%, gives: jewellery, number: 2d6}

treasure-type-n:
  chances:
    - {chance: 40%, finds: [{table: magic-potions, number: 2d4}]}

treasure-type-o:
  chances:
    - {chance: 50%, finds: [{table: magic-scrolls, number: 1d4}]}

treasure-type-p:
  chances:
    - {gives: cp, number: 3d8}

treasure-type-q:
  chances:
    - {gives: sp, number: 3d6}

treasure-type-r:
  chances:
    - {gives: ep, number: 2d6}

treasure-type-s:
  chances:
    - {gives: gp, number: 2d4}

treasure-type-t:
  chances:
    - {gives: pp, number: 1d6}

treasure-type-u:
  chances:
    - {chance: 10%, gives: cp, number: 1d100}
    - {chance: 10%, gives: sp, number: 1d100}
    - {chance: 5%, gives: gp, number: 1d100}
    - {chance: 5%, gives: gems, number: 1d4}
    - {chance: 5%, gives: jewellery, number: 1d4}
    - {chance: 2%, finds: [{table: magic-any, number: 1}]}

treasure-type-v:
  chances:
    - {chance: 10%, gives: sp, number: 1d100}
    - {chance: 5%, gives: ep, number: 1d100}
    - {chance: 10%, gives: gp, number: 1d100}
    - {chance: 5%, gives: pp, number: 1d100}
    - {chance: 10%, gives: gems, number: 1d4}
    - {chance: 10%, gives: jewellery, number: 1d4}
    - {chance: 5%, finds: [{table: magic-any, number: 1}]}

# Type B's "sword, armour or weapon" names no die, so the odds are equal.
weapon-or-armour: [{table: magic-swords}, {table: magic-armour}, {table: magic-weapons}]

gem-value:
  dice: 1d20
  rows: {1-4: 10, 5-9: 50, 10-15: 100, 16-19: 500, 20: 1000}

jewellery-value: [3d6x100]

# The book weighs a gem as one coin and a piece of jewellery as ten.
treasure-rules:
  entries:
    weights: {coins-per-pound: 10, gem: 1, jewellery: 10}

# In hundredths of a gold piece.
coin-values:
  entries: {cp: 1, sp: 10, ep: 50, gp: 100, pp: 500}

# Treasure that is no monster's hoard. The book stops at level 9; deeper levels keep its last lines.
dungeon-treasure:
  chances:
    - {from-level: 1, to-level: 1, gives: sp, number: 1d6x100}
    - {from-level: 1, to-level: 1, chance: 50%, gives: gp, number: 1d6x10}
    - {from-level: 1, to-level: 1, chance: 5%, gives: gems, number: 1d6}
    - {from-level: 1, to-level: 1, chance: 2%, gives: jewellery, number: 1d6}
    - {from-level: 1, to-level: 1, chance: 2%, finds: [{table: magic-any, number: 1}]}
    - {from-level: 2, to-level: 3, gives: sp, number: 1d12x100}
    - {from-level: 2, to-level: 3, chance: 50%, gives: gp, number: 1d6x100}
    - {from-level: 2, to-level: 3, chance: 10%, gives: gems, number: 1d6}
    - {from-level: 2, to-level: 3, chance: 5%, gives: jewellery, number: 1d6}
    - {from-level: 2, to-level: 3, chance: 8%, finds: [{table: magic-any, number: 1}]}
    - {from-level: 4, to-level: 5, gives: sp, number: 1d6x1000}
    - {from-level: 4, to-level: 5, gives: gp, number: 1d6x200}
    - {from-level: 4, to-level: 5, chance: 20%, gives: gems, number: 1d6}
    - {from-level: 4, to-level: 5, chance: 10%, gives: jewellery, number: 1d6}
    - {from-level: 4, to-level: 5, chance: 10%, finds: [{table: magic-any, number: 1}]}
    - {from-level: 6, to-level: 7, gives: sp, number: 1d6x2000}
    - {from-level: 6, to-level: 7, gives: gp, number: 1d6x500}
    - {from-level: 6, to-level: 7, chance: 30%, gives: gems, number: 1d6}
    - {from-level: 6, to-level: 7, chance: 15%, gives: jewellery, number: 1d6}
    - {from-level: 6, to-level: 7, chance: 15%, finds: [{table: magic-any, number: 1}]}
    - {from-level: 8, gives: sp, number: 1d6x5000}
    - {from-level: 8, gives: gp, number: 1d6x1000}
    - {from-level: 8, chance: 40%, gives: gems, number: 1d12}
    - {from-level: 8, chance: 20%, gives: jewellery, number: 1d12}
    - {from-level: 8, chance: 20%, finds: [{table: magic-any, number: 1}]}

# Maps I to XII. A hoard "worth" so much is in gold, and a cache never holds another map.
map-cache-i: &i
  chances:
    - finds:
        - {table: magic-any, number: 1, no-maps: true}

map-cache-ii:
  chances:
    - {gives: gems, number: 1d6x10}
    - {gives: jewellery, number: 2d10}

map-cache-iii:
  chances:
    - finds:
        - {table: magic-any, number: 2, no-maps: true}

map-cache-iv:
  chances:
    - finds:
        - {table: magic-any, number: 3, no-swords: true, no-maps: true}

map-cache-v:
  chances:
    - finds:
        - {table: magic-any, number: 3, no-maps: true}
        - {table: magic-potions, number: 1}

map-cache-vi:
  chances:
    - finds:
        - {table: magic-any, number: 3, no-maps: true}
        - {table: magic-scrolls, number: 1, no-maps: true}
        - {table: magic-potions, number: 1}

map-cache-vii: &vii
  chances:
    - {gives: gems, number: 5d6}
    - finds:
        - {table: magic-any, number: 2, no-maps: true}

map-cache-viii: &viii
  chances:
    - {gives: gp, number: 1d4x1000}

map-cache-ix:
  chances:
    - {gives: gp, number: 5d6x1000}

map-cache-x:
  chances:
    - {gives: gp, number: 5d6x1000}
    - finds:
        - {table: magic-any, number: 1, no-maps: true}

map-cache-xi:
  chances:
    - {gives: gp, number: 5d6x1000}
    - {gives: gems, number: 5d6}

map-cache-xii:
  chances:
    - {gives: gp, number: 6d6x1000}

# The three kinds that dd names. The map in a dungeon's first hidden room is of the last.
map-cache-treasure: *viii
map-cache-magic: *i
map-cache-both: *vii
