# The Giants’ Garden.

lawn-world:
  entries:
    name: the Giants’ Garden
    arrival: Grass goes up like the pillars of a temple, and a dewdrop stands as high as the chest. Far off, blue with distance, is the leg of a bench. Everything is as it is at home, but the traveller is the size of an ant.
    way-home: The gate, in the middle of the home town, is a keyhole, lying on its side. It opens to whoever has eaten a crumb of the giants’ cake, and a crumb sells for 120 gp.
    beyond: A dimension that is one endless garden, in which travellers are the size of ants. The gate at the far end opens to whoever has eaten a crumb of the giants’ cake.

lawn-region-mood:
  - To its owners, ${region} is a corner that they keep meaning to weed. In ${home}, history is reckoned from the Mowing, and the old say that another is due.
  - Two ant empires have fought over ${region} since a jam spoon was dropped there. The castaways of ${home} sell to both, and watch the sky for feet.

lawn-region-name: ["the Lawn of ${lawn-word}", "the ${lawn-word} Border"]

lawn-terrain-names:
  entries:
    open: Moss
    woods: Grass
    hills: Flower bed
    mountains: Rockery
    desert: Bare earth
    swamp: Leaf mould
    water: Puddle
    river: Trickle

lawn-ground-notes:
  entries:
    open: It is knee deep and springy. A drink can be wrung from it anywhere.
    woods: Each blade is a tall tree, with an edge like a saw.
    hills: Nectar feeds any climber, and each climb brings a check for an encounter.
    mountains: Under every stone is a nation.
    desert: Raindrops have cratered it. Anything that crosses by day is seen by birds.
    swamp: It has as many floors as a palace, all rotten.
    water: Its skin bears anyone with greased soles.

lawn-feature-name-woods: ["the ${lawn-word} Blades", "the ${lawn-word} Uncut"]

lawn-feature-name-hills: ["the ${lawn-word} Daisies", "the ${lawn-word} Bed"]

lawn-feature-name-mountains: ["the ${lawn-word} Rockery", "the ${lawn-word} Stones"]

lawn-feature-name-desert: ["the ${lawn-word} Bare", "the ${lawn-word} Scuff"]

lawn-feature-name-swamp: ["the ${lawn-word} Mulch", "the ${lawn-word} Litter"]

lawn-feature-name-lake: ["the ${lawn-word} Puddle", "the ${lawn-word} Spill"]

lawn-feature-name-sea: ["the ${lawn-word} Puddle", "the ${lawn-word} Spill"]

lawn-feature-name-river: ["the ${lawn-word} Trickle", "the ${lawn-word} Runnel"]

lawn-laws:
  - kind: scale
    name: As small as ants
    text: "Travellers lift ten times their usual load, climb any rough surface as fast as they walk, and take no damage from any fall. Water is sticky: whoever touches a drop is held until they save against paralysis, and drowns in six rounds. Distances are as they seem to the party."
  - kind: time
    name: The giants are slow
    text: "What is large is slow. A giant’s foot takes a turn to come down, and its shadow gives warning: anyone still beneath is killed. A bird strikes once in three rounds. A month here is a day in the old world."
  - kind: fire
    name: No small fires
    text: A flame cannot be smaller than a house. Torches and lanterns will not light. Anything that does catch, by lens or spell, fills ${30 ft} for 3d6 damage, halved by a save against breath, and is out the next round.
  - kind: heat
    name: Quick to chill
    text: Small bodies hold no warmth. Travellers need three rations a day. At night or when wet they move at half speed and lose every initiative, until they have basked for a turn. So do the natives.

lawn-weather:
  dice: 2d6
  rows: {2-3: Footsteps, 4-5: Heavy dew, 6-8: Green shade, 9-10: Breeze, 11-12: Raindrops}

lawn-perils:
  - at: Weather
    text: Raindrops strike each traveller in the open on 1 in 6 an hour, for 1d6 damage. A breeze carries anyone unroped into the next hex, on 1 in 6. On a day of footsteps, one falls near the party on 1–2 on 1d6.

lawn-landmarks:
  - name: the Coin
    symbol: relic
    text: A disc of gold as wide as a market place lies in the moss, with a giant queen’s profile for hills.
    looks:
      - at: Rim
        text: A day’s chiselling frees 200 gp. A magpie has seen it too, and comes on 1 in 6 each day.
  - name: the Dandelion
    symbol: plant
    text: A white globe stands on a green tower. Seeds leave it on every breeze.
    looks:
      - at: Seeds
        text: Each carries one rider 1d6 hexes downwind.
  - name: the Lost Marble
    symbol: crystal
    text: A sphere of glass, as high as a keep, has a twist of red at its heart.
    looks:
      - at: Focus
        text: At noon it throws a spot that does 4d6 damage. Fifty people, or five ants, can roll it to aim.
  - name: the Footprint
    symbol: pit
    text: A valley with square sides has a pattern of ridges on its floor. There used to be a town here.
    looks:
      - at: Ridges
        text: "The town is pressed flat between them, like flowers in a book. Its coins are as wide as plates, and still good: 3d6 × 10 gp."
  - name: the Crumb
    symbol: mound
    text: A golden crag, full of caves, smells of butter. Trenches surround it.
    looks:
      - at: Crag
        text: It is the giants’ cake. A piece that opens the gate can be cut in a turn, and both armies shoot at whoever tries.
  - name: the Tin Soldier
    symbol: statue
    text: A painted colossus lies on its back, at attention. Its pike is a bridge.
    looks:
      - at: Ear
        text: It has been here so long that it has begun to think. It has seen the house, and describes it for news of its regiment.
  - name: the Web
    symbol: marvel
    text: Cables strung with globes of water fill half the sky. The builder has been dead since autumn.
    looks:
      - at: Cables
        text: The dry ones make rope that weighs nothing and never breaks. One in two is not dry.
  - name: the Windfall
    symbol: spring
    text: An apple lies like a red hill, with a brown cave in its side and singing within.
    looks:
      - at: Cave
        text: Its cider heals 1d4 once a day. No wasp will fight here, or remember a promise made here.
  - name: the Label
    symbol: stone
    text: A white slab leans over the country, with letters a street high. Scholars have been walking them for years.
    looks:
      - at: Letters
        text: They spell “Radishes”. The giants read anything that is written here as large, and answer in a month.
  - name: the Chrysalis
    symbol: nest
    text: A brown tower hangs from a stem by one thread, and now and then it twitches.
    looks:
      - at: Seam
        text: It opens in 2d6 days. Whoever has guarded it until then may ride what comes out for a week.

lawn-ruins:
  - name: the Dolls’ House
    symbol: ruin
    text: A mansion has no front wall, and its food is plaster. Even this was built for people ten times the party’s height.
    looks:
      - at: Lady
        text: A doll sits at the table. Her glass eyes are each worth 250 gp, and close when she is tipped.
  - name: Thimble Keep
    symbol: tower
    text: A silver tower, dimpled all over, was held for nine years against the ants. They came up through the floor.
    looks:
      - at: Armoury
        text: Six lances of needle steel are left. Each does 2 more damage to anything with a shell.
  - name: the Watch
    symbol: machine
    text: A gold case lies ajar, and galleries of wheels go down into the dark. Monks once kept it wound.
    looks:
      - at: Jewels
        text: Seven rubies of 300 gp hold the wheels. Taking one looses the spring, for 3d6 damage to all inside.
  - name: the Flowerpot
    symbol: dome
    text: A red dome lies on its rim, with one round hole at the top. A city was built up the inside.
    looks:
      - at: Hole
        text: Its sunbeam still tells the hours on the empty streets, and at noon marks the treasury.
  - name: the Paper Boat
    symbol: wreck
    text: A white ship as long as a town has grounded and gone soft. It is folded from a child’s lesson.
    looks:
      - at: Writing
        text: It is a spell of level 1, in letters a yard high. Copying it takes a day’s walk.
  - name: the Kettled City
    symbol: hamlet
    text: A vast ant hill stands silent, glazed down one side. The boiling water came at teatime.
    looks:
      - at: Nursery
        text: One royal egg lives. Either empire would give 1,000 gp for it, and the other would make war.
  - name: the Jar
    symbol: temple
    text: A glass tower has holes punched in its lid, and a leaf and a twig inside. The bones at the bottom are human.
    looks:
      - at: Glass
        text: "The captives scratched what they saw: a map of the giants’ kitchen, and where the cake is kept."

lawn-lair-look:
  - text: An empty snail shell winds inwards, lit amber through its walls.
    symbol: dome
  - text: A gardener’s glove lies in the weeds. Each finger is a separate tunnel.
    symbol: cave
  - text: A dead leaf has been rolled up and stitched shut at one end.
    symbol: nest
  - text: Boulders of soil, all of one size, are heaped round a shaft.
    symbol: mound
  - text: A mouse’s skull has a well-worn path to each eye.
    symbol: bones

lawn-town-look:
  - {text: "The town fills a lost teapot, and is entered by the spout. In summer they prop up the lid.", adds: [walled, rings]}

lawn-village-look:
  - Each house is an acorn, with its cup for a roof. One has sprouted, and its family is now ${40 ft} up.
  - The village clings to the underside of a leaf, and moves every autumn.
  - Green aphids graze on the stem above the huts, and are milked from ladders.
  - Everyone wears beetle shell and a dab of ant. A lookout does nothing but watch for the cat.

lawn-stronghold-look:
  - It is a chess rook, lost in the grass and hollowed out with great labour.

lawn-trades:
  - one strawberry a year, quarried and dried
  - honeydew, from a herd of forty aphids
  - smelting a pin, which should last another century

lawn-inn:
  - at: the Nutshell
    text: The beds are of thistledown, at 1 gp. Drink is served in a ball, without a cup, and must be approached with care.

lawn-temple:
  - at: the Chapel of the Overlooked
    text: Its people pray not to be noticed. Wounds are cured for 20 gp, and stings for 50 gp.

lawn-trader:
  - at: The Perfumer
    text: A day’s scent of either ant empire is 10 gp. The bottles look very much alike.
  - at: Wax and Glow
    text: A waxing that sheds water for a week is 5 gp. A slice of glow-worm, as bright as a lantern for three nights, is 4 gp.

lawn-townsfolk:
  - who: a giant-killer, who is having to rethink
    wants: to have a challenge written very large at ${site}, and pays 75 gp
  - who: an aphid herd who smells of both empires
    wants: a ladybird driven off from ${site}, and pays 45 gp

lawn-town-name: ["${lawn-word}", "${lawn-word} Gate", "Great ${lawn-word}"]

lawn-village-name: ["${lawn-word}", "${lawn-word}", "${lawn-word}", "${lawn-word}", "${lawn-word}", "${lawn-word}", "${lawn-word} Landing", "New ${lawn-word}"]

lawn-stronghold-name: ["Fort ${lawn-word}", "the ${lawn-word} Bastion"]

lawn-lair-name: ["the ${lawn-word} Haunt", "the ${lawn-word} Warning", "the ${lawn-word} Loss"]

lawn-person-name:
  - {text: "${given-he} ${lawn-word}", adds: male}
  - {text: "${given-she} ${lawn-word}", adds: female}
