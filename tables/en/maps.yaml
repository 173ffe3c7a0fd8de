# What is said of the things that a referee draws on a map of their own.
map-lines:
  entries:
    entrance: The way in, along the corridor
    secret: Secret door in the corridor
    also-here: "Also in this hex: ${site}."

map-pillar:
  - A single pillar takes the weight of the roof.
  - One stout pillar stands here, ringed with old rope marks.
  - The roof sags on either side of a lone pillar.

map-pillars:
  - Pillars carry the roof, each broad enough to hide behind.
  - The pillars are cracked, and bound with rusted iron hoops.
  - Fluted pillars throw long shadows across the floor.
  - Each pillar has an empty torch bracket at head height.
  - The pillars do not match, having been taken from some older building.
  - Masons’ marks are cut at the foot of every pillar.

map-water:
  - Part of the floor has sunk, and lies under ankle-deep water.
  - Seepage has gathered in a black pool on the floor.
  - A skin of dust floats on the water that covers part of the floor.
  - Water has crept over some of the paving, and left a white crust at its edge.
  - Drips from the roof feed a shallow pool, and never let it lie still.
  - The floor tilts into cold water, shin-deep at most.
  - Wet prints lead out of a pool on the floor, and dry up within a few paces.
  - Green slime rims the standing water, and makes the footing poor.

map-flood:
  - Knee-deep water hides the whole floor.
  - The place is flooded from wall to wall, and every step sends ripples ahead.
  - Still, brown water stands ${2 ft} deep throughout.
  - Everything stands in cold water, under a tide mark a hand higher.
  - The floor is awash, and splinters of rotten wood turn slowly on the surface.
