-- The restless dead: about half of the dungeon's monsters become undead to suit their depth.
-- Try it:  gen dungeon --script undead.lua
-- Lines that start with two dashes are notes, and do nothing.

-- How many rooms in 6 are taken by the dead. Make it 6 for all of them.
local IN_SIX = 3

-- Who walks at depth 1, 2, 3 and so on, and how many. Deeper levels use the last line.
local DEAD = {
  { { id = "skeleton", number = "2d4" }, { id = "zombie", number = "1d6" } },
  { { id = "zombie", number = "2d4" }, { id = "ghoul", number = "1d4" } },
  { { id = "ghoul", number = "1d6+1" }, { id = "wight", number = "1d3" } },
  { { id = "wight", number = "1d4+1" }, { id = "wraith", number = "1d3" } },
  { { id = "mummy", number = "1d4" }, { id = "spectre", number = "1d3" } },
}

-- Each of these follows the monsters' name: "4 skeletons, standing in a row...".
local DOING = {
  "standing quite still, facing the wall",
  "going through the motions of a meal",
  "scratching at one spot, worn a hand deep",
  "laid out as if for burial, until the living come within reach",
  "keeping a watch that nobody will relieve",
  "sorting bones by size",
  "following the steps of a slow dance",
  "kneeling before a heap of grave goods long since rotted",
}

gen.table("grave-sign", {
  "The air is cold enough to show breath.",
  "Torches burn low and blue here.",
  "Grave mould has been trodden across the floor.",
  "A line of salt across the way in has been scuffed through.",
  "Dead flies lie in drifts along the walls.",
  "It smells of turned earth and old lilies.",
  "Strips of winding sheet have caught on the stonework.",
  "A holy symbol lies on the floor, bent double.",
})

gen.on("room", function(room, ctx)
  -- Leave empty rooms alone, and lairs too, so that the living keep their strongholds.
  if #room.monsters == 0 or room.lair or not gen.chance(IN_SIX, 6) then
    return
  end
  local dead = gen.pick(DEAD[math.min(ctx.depth, #DEAD)])
  room.monsters = { gen.monster(dead.id, dead.number) }
  room.others = {}
  room.dangerous = false
  room.activity = gen.pick(DOING)
  room.description = room.description .. " " .. gen.pick("grave-sign")
end)
