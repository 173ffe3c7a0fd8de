-- Omens: some empty rooms hold a sign of things to come, with a small effect on play.
-- Try it:  gen dungeon --script omens.lua

-- A table is a list of lines. A line with a weight of 2 comes up twice as often.
gen.table("omens", {
  { weight = 2, text = "A dead crow lies with its wings spread, pointing the way the party came." },
  "Every flame leans towards the same member of the party.",
  "A coin stands on its edge in the middle of the floor.",
  "Water drips in time with the listener’s heart, then stops.",
  "The dust holds one footprint for each of the party, and one more.",
  "A white moth circles the light three times and drops.",
  "A bell tolls far below, once for each of the party.",
  "A green shoot grows from bare stone.",
})

gen.table("omen-meaning", {
  "Whoever first speaks of it has +2 on their next saving throw.",
  "Whoever first speaks of it has -2 on their next saving throw.",
  "The party cannot be surprised in its next encounter.",
  "Check for wandering monsters at once.",
  "The next stuck door opens at a touch.",
  "It means nothing, but retainers check morale before going on.",
})

gen.on("room", function(room)
  if room.stock == "empty" and gen.chance(1, 4) then
    -- The description is what anyone sees. A "look" is a note under it, for the referee.
    room.description = room.description .. " " .. gen.pick("omens")
    table.insert(room.looks, { at = "Omen", text = gen.pick("omen-meaning") })
  end
end)
