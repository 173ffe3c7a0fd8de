# Table 2.3
room-contents:
  dice: 2d6
  rows:
    2: trap-treasure
    3: trap
    4: monster-treasure
    5: monster
    6-8: empty
    9: monster
    10: monster-treasure
    11-12: treasure

# Table 2.4: which of dungeon-monsters-1 to -6, by depth. The book stops at 15; deeper levels keep its last row.
dungeon-monster-table:
  dice: 1d6
  columns:
    1: {1-4: 1, 5: 2, 6: 3}
    2: {1-2: 1, 3-4: 2, 5: 3, 6: 4}
    3: {1-2: 2, 3-4: 3, 5: 4, 6: 5}
    4-5: {1: 3, 2-3: 4, 4-5: 5, 6: 6}
    6-7: {1: 4, 2-5: 5, 6: 6}
    8-9: {1-4: 5, 5-6: 6}
    10-12: {1-2: 5, 3-6: 6}
    13+: {1-6: 6}

# Table 2.5
trap-kind:
  dice: 2d6
  rows:
    2: geas
    3: distortion
    4: stair
    5: slope
    6: shifting-wall
    7: oblique
    8: door
    9: pit
    10: illusion
    11: sinking-room
    12: teleport

# A trick that only misleads is no guard for treasure.
trap-on-treasure:
  entries:
    slope: deadly
    oblique: deadly

# By depth. Pits are the book's, 10 to 40 feet at a die for each 10; the other dice are ours.
trap-severity:
  columns:
    1: [{light: 1d3, heavy: 1d6, pit: 10, fall: 1d6}]
    2:
      - {light: 1d4, heavy: 1d6+2, pit: 10, fall: 1d6}
      - {light: 1d4, heavy: 1d6+2, pit: 20, fall: 2d6}
    3: [{light: 1d6, heavy: 2d6, pit: 20, fall: 2d6}]
    4-5:
      - {light: 1d6+2, heavy: 3d6, pit: 20, fall: 2d6}
      - {light: 1d6+2, heavy: 3d6, pit: 30, fall: 3d6}
    6-8:
      - {light: 2d6, heavy: 4d6, pit: 30, fall: 3d6}
      - {light: 2d6, heavy: 4d6, pit: 40, fall: 4d6}
    9+: [{light: 3d6, heavy: 6d6, pit: 40, fall: 4d6}]

# Non-player characters. The book gives no alignment for them, and leaves thieves to the referee.
parties:
  entries:
    adventurer:
      nature: adventurers
      alignment: [lawful, neutral, chaotic]
      number: 1d6
      level: 1d3 + level
      members:
        - {class: fighter, follower: page}
        - {class: magic-user, follower: apprentice}
        - {class: cleric, follower: acolyte}
        - {class: thief, follower: page}
      followers: 1d6
      company: [{monster: mercenary, number: 2d6}]

dungeon-rules:
  entries:
    plainest-trap: pit
    shun-water: [earth-elemental, fire-elemental, salamander, efreeti, gothrog, fire-giant, yellow-mold, giant-ant, giant-scorpion, mummy]
    # The book leaves the chief treasures to the referee. A map in the first hidden room leads to one.
    principal-map: both

creature-rules:
  entries:
    hit-die: 1d6
    half-hit-die: 1d3
    xp-per-die: 100
    weapon-damage: 1d6
    armour-masks-shield: true
    monster-spell-list: magic-user

# In hundredths of a gold piece. The book gives no rates; these are the usual ones.
coin-values:
  entries: {cp: 1, sp: 10, ep: 50, gp: 100, pp: 500}

# The book weighs only coins. A gem counts as one coin and a piece of jewellery as twenty.
treasure-rules:
  entries:
    weights: {coins-per-pound: 20, gem: 1, jewellery: 20}
