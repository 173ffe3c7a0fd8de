-- A party of rivals who are after the richest hoard in the dungeon: a page in the appendix, and two rumours.
-- Try it:  gen --script rivals.lua
-- Change the lists to suit your campaign. Keep at least four lines in each.

local COMPANIES = { "the Gilded Hand", "the Latecomers", "the Company of the Bent Nail", "the Widow’s Own" }
local NAMES = { "Orsolya Crake", "Big Tam", "Hesper Voll", "Dunstan Pike", "Marl the Younger", "Ysolde Fenn" }
local CLASSES = { "fighter", "magic-user", "cleric", "fighter" } -- one member for each; the first leads
local QUIRKS = {
  "never forgets a debt, owed or owing",
  "would change sides for a double share",
  "is lost, and will not admit it",
  "once served with one of the party’s retainers",
  "wants to retire after this one",
  "has been selling copies of the company’s map",
}
local TACTICS = {
  "They follow the party at a distance and let it spring the traps.",
  "They offer an even split, and mean it until they see the gold.",
  "They pay the dungeon’s residents to delay anyone who comes after.",
  "They spike doors shut behind them and leave misleading chalk marks.",
}

-- Takes a line out of a list, so that it cannot come up twice.
local function draw(list)
  return table.remove(list, math.random(#list))
end

-- Returns the room with the most valuable hoard, and its depth.
local function richest(module)
  local best, depth
  for _, dungeon in ipairs(module.dungeons) do
    for _, level in ipairs(dungeon.levels) do
      for _, room in ipairs(level.rooms) do
        if room.hoard and (not best or room.hoard.value > best.hoard.value) then
          best, depth = room, level.depth
        end
      end
    end
  end
  return best, depth
end

-- "finish" runs last, and sees the whole module.
gen.on("finish", function(module)
  local prize, depth = richest(module)
  if not prize then
    return -- there is no dungeon, or nothing in it worth a race
  end
  local company = gen.pick(COMPANIES)

  -- Each line is a paragraph. A room's id in double square brackets becomes a reference to that room.
  local lines = { "The party is not alone: " .. company .. " are after the hoard in [[" .. prize.id .. "]]. " .. gen.pick(TACTICS) }
  for i, class in ipairs(CLASSES) do
    local level = depth + (i == 1 and 1 or 0)
    local hp = gen.roll(level .. "d6+" .. level)
    local role = i == 1 and "leads them, and " or ""
    table.insert(lines, string.format("%s (%s %d, %d hp) %s%s.", draw(NAMES), class, level, hp, role, draw(QUIRKS)))
  end
  table.insert(lines, "They set out " .. gen.roll("1d4+1") .. " days after the party first does. Each week after that, roll 1d6: "
    .. "on 1 they lose a member, and on 6 they carry off the hoard and boast of it in town.")
  table.insert(module.sections, { title = "Rivals: " .. company, text = table.concat(lines, "\n") })

  table.insert(module.rumours, {
    text = "I sold " .. company .. " every sack I had. They kept asking about the " .. prize.name .. ".",
    about = prize.id,
    truth = true,
  })
  table.insert(module.rumours, {
    text = "Don’t bother with the " .. prize.name .. ". I hear " .. company .. " emptied it last month.",
    about = prize.id,
    truth = false,
  })
end)
