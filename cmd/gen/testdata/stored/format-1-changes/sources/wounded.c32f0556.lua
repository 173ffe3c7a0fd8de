-- The walking wounded: some monsters have just lost a fight, and half of their hit points.
-- Try it:  gen dungeon --script wounded.lua

-- Each of these follows the monsters' name: "4 orcs, limping away...".
local AFTERMATH = {
  "badly cut about in a lost fight, and expecting pursuit",
  "scorched in a lost fight, and shy of any flame",
  "limping away from a lost fight, at half speed",
}

gen.on("encounter", function(encounter, ctx)
  -- Those in their lair have had time to heal. Wandering monsters, which have no room or hex, are left alone too.
  if encounter.lair or ctx.id == "" or not gen.chance(1, 6) then
    return
  end
  for _, group in ipairs(encounter.monsters) do
    -- hp is a list with one number for each creature. math.ceil rounds up, so nobody drops to 0.
    for i, hp in ipairs(group.hp) do
      group.hp[i] = math.ceil(hp / 2)
    end
  end
  encounter.activity = gen.pick(AFTERMATH)
end)
