-- A hook is handed each room as it is stocked, and may change what is in it.
-- Whatever follows two hyphens is a comment.

gen.on("room", function(room)
  -- One empty room in six gets an omen, from the table in my-tables/details.yaml.
  if room.stock == "empty" and gen.chance(1, 6) then
    room.description = room.description .. " " .. gen.pick("omens")
  end
end)
