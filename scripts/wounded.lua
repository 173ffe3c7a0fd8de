-- The walking wounded: some monsters have just lost a fight, and would rather bargain than start another.
-- Try it:  gen dungeon --script wounded.lua

local AFTERMATH = {
  "nursing fresh wounds (-2 on morale)",
  "bloodied, and starting at every sound (-2 on morale)",
  "limping away from a lost fight (-2 on morale)",
}

gen.on("encounter", function(encounter)
  -- Those in their lair have had time to heal.
  if #encounter.monsters == 0 or encounter.lair or not gen.chance(1, 6) then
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
