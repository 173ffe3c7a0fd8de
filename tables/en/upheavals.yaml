# What "gen restock --event" brings to some rooms. None may shut a way, or take a key or a clue out of reach.
upheavals:
  - event: cave-in
    name: Cave-in
    mark: rubble
    share: 40
    sights:
      - Part of the roof has come down, and grit still trickles from the gap.
      - Fallen slabs lean on one another, their broken edges pale and sharp.
      - A crack as wide as an arm runs overhead, above a ridge of fresh rubble.
      - Stone dust coats everything, and something creaks in the rock above.
      - A crooked path winds between heaps of newly fallen stone.
      - Blocks have dropped from above and split where they struck.
    rule: Half speed; searching takes twice as long. After a fight or loud noise, more falls on 1 in 6. All here then save against paralysis or take ${heavy} damage.
    source: {at: Fault, text: "The fall began here. Four people with timber can prop it in six turns, after which no more comes down in any room."}
  - event: flood
    name: Flood
    floods: true
    sights:
      - Brown water now stands thigh deep from wall to wall.
      - Floodwater has come in, and turns slowly under a skin of dust.
      - The floor is lost under cold water that slaps at the walls.
      - Splinters and drowned beetles drift on a flood as high as a belt.
      - Black water has filled the place to the hip, and throws back every light.
      - A line of scum shows that the flood here was lately higher still.
    rule: Half speed, and waders surprise nobody. Anyone who runs or is hit saves against paralysis or goes under, losing a round and any flame. Finding a thing on the floor takes a turn.
    source: {at: Breach, text: "The water wells from a split at the foot of a wall. Six turns’ work with sacks or clay stops it, and every room drains in 1d6 days."}
  - event: slime
    name: Plague of slime
    mark: slime
    share: 35
    sights:
      - Grey slime has spread over the floor in patches, and smells of vinegar.
      - Ropes of slime hang from above, each with a puddle under it.
      - A wet film creeps up the walls, swelling into blisters.
      - Pools of slime quiver at each footfall, and lean towards the light.
      - The bones of a rat lie very clean in one of many slicks of slime.
      - Slime bubbles out of every crack with a faint ticking.
    rule: Walkers can avoid it. Whoever runs or fights here saves against poison or is splashed, for ${light} damage a round until a round is spent scraping. A flask of burning oil clears the room for a day.
    source: {at: Mother clot, text: "A mass as big as a calf clings overhead. It cannot fight, and only fire harms it. After 20 points of that, the slime in every room dries up overnight."}
  - event: winter
    name: Unnatural winter
    mark: ice
    share: 35
    sights:
      - Frost has furred every surface, and breath hangs white.
      - Snow is falling from the bare rock overhead.
      - The floor is glazed with ice, and the cold makes teeth ache.
      - Icicles have grown sideways here, all pointing one way.
      - A wind from nowhere has drifted snow against everything that stands.
      - Flames burn low and blue in a sudden, bitter cold.
    rule: Each full turn here costs ${light} damage to anyone without furs or a fire; those who live here are used to it. Whoever runs saves against paralysis or falls. Potions freeze, and take a turn to thaw.
    source: {at: Black hailstone, text: "It is as big as a head, and frozen to the floor. Bare skin that touches it takes ${heavy} damage. Six turns in a fire melt it, and every room thaws in a day."}
