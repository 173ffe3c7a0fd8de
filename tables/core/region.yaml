# Odds for natural terrain, which no rule book gives.
climate: [temperate, temperate, temperate, temperate, arid, tropical, arctic]

# Percentages, each of the ground that the ones before it have left. Jungle is a share of the woods.
climates:
  entries:
    temperate: {sea: 2d10+8, mountains: 1d10+6, hills: 1d10+12, swamp: 1d8+3, desert: 2d8-6, woods: 2d12+25}
    arid: {sea: 2d8+6, mountains: 1d10+8, hills: 1d10+14, swamp: 1d3, desert: 2d10+38, woods: 1d12+12}
    tropical: {sea: 2d10+12, mountains: 1d8+5, hills: 1d8+10, swamp: 1d8+7, woods: 2d10+45, jungle: 1d20+70}
    arctic: {sea: 2d10+8, mountains: 1d10+9, hills: 1d10+12, swamp: 1d6+2, woods: 2d10+35, arctic: 2d12+25}

# The heartland is the hexes round the home town in which the book's odds hold. Level is the dungeon level that stands
# for the wilderness, where a rule asks for one.
region-rules:
  entries:
    coast: 2 in 3
    heartland: 3
    level: 3

# The percentage of the book's settlements that stand, by hexes beyond the heartland.
settlement-chance:
  columns: {1: [60], 2: [45], 3: [35], 4-5: [25], 6+: [15]}

wild-site:
  columns:
    heartland: [landmark, landmark, ruin]
    wilds: [lair, lair, lair, ruin, ruin, ruin, landmark, landmark, landmark, landmark, landmark]

ruin-contents: [empty, empty, monster, monster-treasure, monster-treasure, treasure]
