# The Red Waning.

rust-world:
  entries:
    name: the Red Waning
    arrival: A small sun stands in a pink sky, and two moons race each other across it. The first step throws the traveller a yard into the air. The seas dried up before men had fire.
    way-home: The gate, in the middle of the home town, opens for an hour when the two moons cross, every ninth night. It leads back to wherever each traveller came from.
    beyond: A dying red planet of dry seas and old canals, where everything weighs a third of what it should. The gate at the far end opens every ninth night.

rust-region-mood:
  - Ships once sailed over ${region}, and their quays still stand along the hilltops. In ${home}, castaways from a wetter world pay for water by the cup.
  - Each year the canals of ${region} run a finger lower. The humans of ${home} fell here by accident, and are the only people on the planet who make plans.

rust-region-name: ["the Dry Sea of ${rust-word}", "the ${rust-word} Basin"]

rust-terrain-names:
  entries:
    open: Dead sea bed
    woods: Scarlet scrub
    hills: Mesas
    mountains: Crater walls
    desert: Red dust
    swamp: Canal seep
    water: Brine
    river: Canal

rust-ground-notes:
  entries:
    open: Ancient shells crunch underfoot, and tracks last for years.
    woods: Its bulbs give a day’s water for an hour’s cutting, and scream.
    hills: These were islands. A lookout on one sees two hexes.
    mountains: The air is so thin that a party must rest one turn in three.
    desert: "It gets into everything: a bow or a lock fails on a natural 1."
    swamp: Someone owns every puddle, and is watching it.
    water: Nobody can sink in it, or drink it.

rust-feature-name-woods: ["the ${rust-word} Scrub", "the ${rust-word} Thickets"]

rust-feature-name-hills: ["the ${rust-word} Mesas", "the ${rust-word} Dry Isles"]

rust-feature-name-mountains: ["the ${rust-word} Wall", "the ${rust-word} Rim"]

rust-feature-name-desert: ["the ${rust-word} Dust", "the ${rust-word} Drifts"]

rust-feature-name-swamp: ["the ${rust-word} Seep", "the ${rust-word} Leak"]

rust-feature-name-lake: ["the ${rust-word} Brine", "the ${rust-word} Dregs"]

rust-feature-name-sea: ["the ${rust-word} Brine", "the ${rust-word} Dregs"]

rust-feature-name-river: ["the ${rust-word} Canal", "the ${rust-word} Cut"]

rust-laws:
  - kind: gravity
    name: Light of foot
    text: Travellers leap ${30 ft} along or ${15 ft} up, carry twice their load, and take half damage from falls. Missiles fly twice as far. For the first three days, anyone who rolls a natural 1 in a fight sails ${10 ft} and lands flat.
  - kind: fire
    name: Starved flame
    text: The air barely feeds a fire. Torches and lanterns light half as far, burning oil goes out after one round, and all fire does 1 less on each die.
  - kind: heat
    name: Killing nights
    text: Warmth leaves with the sun. Anyone who spends a night without both furs and shelter takes 1d6 damage, and regains no spells. Metal touched before dawn takes the skin off, for 1 damage.
  - kind: time
    name: The long ebb
    text: Nothing hurries here, not even harm. Poison and disease take ten times as long to work, food never spoils, and natural healing is halved. Nobody ages.

rust-weather:
  dice: 2d6
  rows: {2-3: Dry ice, 4-5: Dust devils, 6-8: Pink and still, 9-10: Thin wind, 11-12: Red storm}

rust-perils:
  - at: Weather
    text: In a red storm nobody can travel or see beyond ${10 ft}. Dust devils double the odds of getting lost. Dry ice lies until noon, and burns bare skin.

rust-landmarks:
  - name: the Upward Face
    symbol: statue
    text: A face a mile long stares at the sky. One of the stars that it watches is blue.
    looks:
      - at: Eye
        text: Lying in its pupil at midnight, a traveller sees any one place in the old world, for a turn.
  - name: the Tide Gauge
    symbol: stone
    text: A pillar ${600 ft} high is notched from top to bottom, each notch lower and later than the last.
    looks:
      - at: Foot
        text: The newest notch is underground, down a stair. There is a day’s water for twenty there, and a warden’s seal on it.
  - name: the Last Whale
    symbol: bones
    text: A skeleton as long as a street lies in a hollow, with its nose in the very lowest spot.
    looks:
      - at: Skull
        text: It still holds the sound of the sea. Played to any native from a shell, that is worth one great favour.
  - name: the Breath Engine
    symbol: machine
    text: A windowless drum sighs once a minute, and the dust flees from it in rings.
    looks:
      - at: Vent
        text: Within a bowshot the air is as thick as at home, and fire and warmth behave as they should. Fighting here is the one crime that all natives punish.
  - name: the Singing Books
    symbol: crystal
    text: Thin sheets of metal stand in rows, and the wind reads them aloud.
    looks:
      - at: Sheets
        text: A night’s listening answers one question about this world’s past. A sheet pulled up is worth 50 gp, and wails for a day.
  - name: Moonfall
    symbol: pit
    text: A crater holds a third moon, as big as a castle and still trying to roll.
    looks:
      - at: Moon
        text: A chip of it weighs less than nothing. A sackful cancels ${100 lb} of load, and escapes if put down.
  - name: the Ghost Surf
    symbol: marvel
    text: At dusk, waves of blue light break along a line in the dust, with boats on them.
    looks:
      - at: Boats
        text: Their crews think that the travellers are the ghosts. One will ferry a party two hexes, and vanish at dawn.
  - name: the Hatchery
    symbol: nest
    text: A low wall, roofed with glass, shelters five hundred eggs as big as barrels.
    looks:
      - at: Eggs
        text: They are sand reavers’. One hatches on 1 in 6 each hour, and follows the first creature that it sees for life.
  - name: the Milk Tree
    symbol: plant
    text: One leafless trunk, as fat as a tower, has a hundred taps in it. Each has a different lock.
    looks:
      - at: Taps
        text: Each gives food and drink for ten, once a day. The reavers know by sunset if one is picked.
  - name: the Living Chessboard
    symbol: circle
    text: A hundred squares of orange and black are sunk in an arena. The stains are thickest in the middle.
    looks:
      - at: Squares
        text: A quarrel fought out here, one step a round, binds every native who hears of it.

rust-ruins:
  - name: the Five Harbours
    symbol: hamlet
    text: Five marble ports descend a slope, each built as the sea left the one above. The last is a single hut.
    looks:
      - at: Hut
        text: It holds a toy boat in a dry basin. Fill that, and a warden’s ghost tells where the nearest treasure lies.
  - name: the Ninth Ray
    symbol: airship
    text: A long flier with a silver keel tugs at its anchor, ${40 ft} up. Its crew have dried at their posts.
    looks:
      - at: Tanks
        text: They will lift six people for 1d6 days more. It has no sail, and must be towed.
  - name: the Great Lock
    symbol: works
    text: Gates as high as a cathedral hold back nothing. The keeper’s house has a wheel for four hands.
    looks:
      - at: Wheel
        text: Turned, it lets a buried cistern into the cut. The wardens arrive in 2d6 hours, to bless or to kill.
  - name: the Inland Light
    symbol: tower
    text: A lighthouse stands on a pinnacle, with barnacles up to its door. No stair reaches the ground.
    looks:
      - at: Lamp
        text: Its stone shines without flame, as a lantern, for ever. It is as big as a head, and worth 400 gp.
  - name: the House of Sleepers
    symbol: dome
    text: Under a cracked dome, nobles lie in glass, waiting for the rain to come back.
    looks:
      - at: Glass
        text: A splash of water wakes one, who is gracious, asks to be shown the sea, and crumbles on learning the truth.
  - name: the Fallen Tripod
    symbol: machine
    text: A hooded engine lies across its own three legs. It was being built to invade somewhere with more water.
    looks:
      - at: Hood
        text: Its mirror throws a ray ${120 ft} for 4d6 damage, halved by a save against wands. It has 1d3 shots, and needs two to carry.
  - name: the Brain Surgeon’s
    symbol: pyramid
    text: A stepped hall is lined with jars, and with bodies that have lids. All the labels have fallen off.
    looks:
      - at: Table
        text: Two creatures who lie on it change bodies until they do so again. Each saves against spells, or also forgets a day.

rust-lair-look:
  - text: A galley lies keel up on the sea bed, a thousand miles from any water, with a way dug under her side.
    symbol: wreck
  - text: A sea cave opens halfway up a dry cliff. Its lip is polished, and no rope hangs from it.
    symbol: cave
  - text: A marble palace has dust to its window sills. Its frescoes of bathers have been licked pale.
    symbol: ruin
  - text: A cistern’s lid has been dragged aside. The damp stain within is guarded like a throne.
    symbol: well
  - text: Dead coral rises in a maze of red fans, with tracks going in at long leaps.
    symbol: rock

rust-town-look:
  - Glass domes cluster where two dry channels cross. Doors are on every storey, and nobody has built a stair.

rust-village-look:
  - Clay domes huddle under sails that comb frost from the night. A child with a spoon goes round them at dawn.
  - People live in the shells of giant clams, propped open by day. They have grown very tall in three generations.
  - The houses line an ancient quay, high above the plain. Each has a boat, in case.
  - Nets are strung over the lanes to keep the children from jumping out.

rust-stronghold-look:
  - Its wall is ${90 ft} high, since anything less can be jumped. It encloses one well.

rust-trades:
  - harvesting frost before sunrise
  - digging pearls out of the dry sea bed
  - breaking ten-legged coursers by staring at them

rust-inn:
  - at: the Full Cup
    text: The beds have straps, for those who turn over too hard. One costs 1 gp, and a wash 15 gp.

rust-temple:
  - at: the Shrine of the Blue Star
    text: Its roof is a tube that follows the old world across the sky. Wounds are cured for 25 gp, or a skin of water.

rust-trader:
  - at: The Leadsmith
    text: Weighted boots cost 10 gp, and spare a newcomer from tumbling. Sleeping furs are 15 gp.
  - at: The Water Bank
    text: A day’s water is 2 gp. Its brass tokens are good at any canal, and reavers take them as ransom.

rust-townsfolk:
  - who: a pearl digger with enormous calves
    wants: to learn whether there is damp ground at ${site}, and pays ten days’ water
  - who: a duellist who was a clerk at home, and here can jump over a house
    wants: a witness for a challenge at ${site}, and pays 50 gp

rust-town-name: ["${rust-word}", "${rust-word} Gate", "Great ${rust-word}"]

rust-village-name: ["${rust-word}", "${rust-word}", "${rust-word}", "${rust-word}", "${rust-word}", "${rust-word}", "${rust-word} Landing", "New ${rust-word}"]

rust-stronghold-name: ["Fort ${rust-word}", "the ${rust-word} Bastion"]

rust-lair-name: ["the ${rust-word} Haunt", "the ${rust-word} Warning", "the ${rust-word} Loss"]

rust-person-name:
  - {text: "${given-he} ${rust-word}", adds: male}
  - {text: "${given-she} ${rust-word}", adds: female}
