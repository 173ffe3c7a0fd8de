-- Wayside shrines: small landmarks in empty hexes, each with a favour for those who leave an offering.
-- Try it:  gen hexmap --script wayside-shrines.lua

-- One empty hex in this many has a shrine.
local ONE_IN = 40

-- What a shrine looks like in each terrain. A terrain that is not listed has none.
local BUILT = {
  open = { "A thatched box on a post", "A turf altar inside a ring of hurdles" },
  woods = { "A niche cut in a living oak", "A bower of antlers and ivy" },
  hills = { "A beehive of dry stone", "A hollow behind a spring" },
  mountains = { "A cairn strung with frozen rags", "A ledge reached by an iron chain" },
  swamp = { "A reed hut on stilts", "An upturned punt" },
  desert = { "A whitewashed dome, waist high,", "A cleft in a lone red rock" },
}

local SAINTS = { "Aldith", "Brannock", "Cuthman", "Ebba", "Fremund", "Keyne", "Nectan", "Osyth", "Petroc", "Sidwell" }

-- What the image holds is a hint at the favour.
local FAVOURS = {
  { holds = "a lantern", gives = "the party cannot get lost tomorrow" },
  { holds = "a loaf", gives = "today’s rations are found uneaten in the morning" },
  { holds = "a sleeping dog", gives = "nothing disturbs a camp made here tonight" },
  { holds = "a bandage", gives = "the giver heals 1d3 more hit points tonight" },
  { holds = "a pair of boots", gives = "the party travels one extra hex tomorrow" },
}

gen.on("hex", function(hex)
  local built = BUILT[hex.terrain]
  if hex.site or not built or not gen.chance(1, ONE_IN) then
    return
  end
  local favour = gen.pick(FAVOURS)
  hex.site = {
    kind = "landmark",
    name = "Saint " .. gen.pick(SAINTS) .. "’s Shrine",
    description = gen.pick(built) .. " shelters a small image holding " .. favour.holds .. ".",
    looks = {
      { at = "Offering", text = "If anything worth 1 gp is left, " .. favour.gives .. "." },
      { at = "Bowl", text = "It holds " .. gen.roll("3d6") .. " sp. A thief has -1 on saving throws until it is returned." },
    },
  }
end)
