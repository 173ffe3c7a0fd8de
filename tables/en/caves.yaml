cave-rooms:
  - name: Leaf Drift
    place: entrance
    furniture: [{kind: boulder, at: corner}]
    rules-out: [wet, wind]
    adds: dry
    tone: wry
    text: Dead leaves have blown in and banked up against a boulder, where they rustle at every breath of air.
    looks:
      - {at: Leaves, text: "A hedgehog is asleep in them, on top of a shepherd’s lost hat."}
    also:
      - looks:
          - {at: Leaves, text: "They are deep enough to hide one person, and nobody crosses them quietly."}
  - name: Shepherds’ Shelter
    place: entrance
    furniture: [{kind: hearth, at: centre}]
    rules-out: wet
    text: Tufts of greasy wool cling to the rock at knee height, all round a ring of blackened stones.
    looks:
      - {at: Stones, text: "A flint and some kindling are tucked under the largest, for whoever comes next."}
    also:
      - tone: grim
        text: A fire has been laid in a ring of stones, and never lit. Six crooks lean beside it.
        adds: unique
        looks:
          - {at: Crooks, text: "Each has a name, known in town. They went in after one lamb."}
  - name: Bat Roost
    place: entrance
    furniture: [{kind: stalagmite, at: scattered}]
    adds: [alive, dry-floor]
    rules-out: cold
    text: Thumb-sized bats hang overhead like a coat of fur. The stalagmites scattered below are capped with their droppings.
    looks:
      - {at: Bats, text: "They pour outside at dusk and return at dawn, which tells the time as well as a bell."}
  - name: Dare Cave
    place: entrance
    furniture: [{kind: boulder, at: head}]
    rules-out: wet
    tone: wry
    text: A boulder on the ${head} side is covered in chalk handprints, most of them small, each with a name beside it.
    looks:
      - {at: Handprints, text: "Village children leave them to prove their courage, and the highest says “Nan, aged 70”."}
    also:
      - looks:
          - {at: Handprints, text: Village children leave them to prove their courage. The newest is a week old.}
      - tone: grim
        text: Children’s handprints in chalk cover a boulder on the ${head} side. A long, thin one has been laid over each.
        adds: unique
        looks:
          - {at: Handprints, text: "The children named here all walk in their sleep, towards this hill."}
  - name: Root Hall
    place: entrance
    furniture: [{kind: root, at: scattered}]
    adds: alive
    rules-out: cold
    text: Tree roots as thick as thighs have come through from above, and planted their feet in the rock like pillars.
    looks:
      - {at: Roots, text: A nick in one drips a cupful of sweet sap in a turn.}
  - name: Owl Ledges
    place: entrance
    furniture: [{kind: bones, at: walls}]
    rules-out: wet
    adds: [dry, dry-floor]
    tone: wry
    text: Drifts of tiny bones have built up under ledges streaked white and stuck with barred feathers.
    looks:
      - {at: Bones, text: "Among the mouse skulls is a pigeon’s leg, its message reading “Do not send any more men”."}
    also:
      - looks:
          - {at: Bones, text: "Mice and voles. A pigeon’s leg among them still has its message tube, empty and watertight."}
  - name: Hushed Grotto
    place: deep
    furniture: [{kind: pool, at: centre}]
    rules-out: [wind, stream]
    text: A round pool lies so still that it looks like a hole. Echoes die within a pace of it.
    looks:
      - {at: Pool, text: "Once a minute a single ring spreads across it, though nothing has fallen in."}
    also:
      - tone: grim
        text: A round pool lies perfectly still. It shows the roof and the walls, and nobody in the room.
        adds: unique
        looks:
          - {at: Pool, text: "Reflections appear a round late, as if they had come from some way off. The water is harmless."}
  - name: Leviathan’s Bed
    place: deep
    size: [medium, large]
    furniture: [{kind: bones, at: head}]
    adds: unique
    text: A stone skeleton as long as a barge curves out of the rock on the ${head} side, with paddles in place of legs.
    looks:
      - {at: Skeleton, text: "A smaller one lies within its ribs, and within that is a fish."}
  - name: Earth’s Throat
    place: deep
    furniture: [{kind: pit, at: centre}]
    adds: hot
    rules-out: cold
    text: Warm air sighs out of a hole in the floor, pauses, and is slowly drawn back in.
    looks:
      - {at: Hole, text: "It narrows to a crack ${20 ft} down, and the outward breath will float a spread cloak."}
    also:
      - tone: grim
        text: Warm, damp air comes from a hole in the floor, in and out. It quickens as a light draws near.
        adds: [hot, unique]
        looks:
          - {at: Hole, text: "It narrows to a crack ${20 ft} down. A rope let into it comes up wet, and shorter."}
  - name: First Painters’ Cave
    place: deep
    furniture: [{kind: hearth, at: centre}]
    rules-out: wet
    text: Red and black horses gallop across the rock around an old hearth, each painted with too many legs.
    looks:
      - {at: Horses, text: "By the flicker of a fire in the hearth, the legs move and the herd runs."}
    also:
      - tone: grim
        text: Painted hunters run across the rock above an old hearth, with their spears thrown down. What follows them has been scraped off.
        adds: unique
        looks:
          - {at: Scraped patch, text: "It reaches the roof. By firelight, the last hunter is nearer to it each time."}
  - name: Furnace Vent
    place: deep
    furniture: [{kind: pit, at: head}, {kind: boulder, at: scattered}]
    adds: [hot, fire]
    rules-out: [cold, wet]
    text: A red glow wavers in a cleft on the ${head} side. Boulders of black froth lie scattered before it.
    looks:
      - {at: Cleft, text: "Meat lowered on a chain cooks in a turn, while rope simply burns."}
      - {at: Boulders, text: "They are pumice, and one person can lift the biggest overhead."}
  - name: Farthest Camp
    place: deep
    furniture: [{kind: hearth, at: corner}, {kind: rubble, at: centre}]
    rules-out: wet
    tone: wry
    text: A cairn flies a shirt for a flag. The campfire beyond it was fed at the last with tent pegs.
    looks:
      - {at: Cairn, text: "A note inside claims that nobody has ever come so far, and a second note disagrees."}
    also:
      - looks:
          - {at: Cairn, text: "A note inside gives the number of turns from here to daylight, correctly."}
      - tone: grim
        text: Four bedrolls lie between a cairn and a dead fire. Three have been slit from underneath.
        adds: unique
        looks:
          - {at: Cairn, text: A note says “I was on watch. I heard nothing. I was awake.”}
  - name: Pillar Cavern
    place: deep
    size: [medium, large]
    furniture: [{kind: column, at: centre}, {kind: rubble, at: scattered}]
    adds: unique
    text: One huge column bears the roof, ticking under the load, among heaps of the flakes that it has shed.
    looks:
      - {at: Column, text: "An ear laid against it catches footfalls from far above, as clear as knocking."}
  - name: Black Glass Hollow
    place: deep
    furniture: [{kind: boulder, at: scattered}]
    text: The walls have melted and set as black glass, and boulders of it throw back bent reflections.
    looks:
      - {at: Boulders, text: "A struck flake is sharper than any razor, and shatters after one good cut."}
    also:
      - tone: grim
        text: Boulders of black glass throw back bent reflections, one more than there should be.
        adds: unique
        looks:
          - {at: Boulders, text: "The extra one keeps to the rear, and is gone from any flake that is struck off."}
  - name: Hermit’s Nook
    place: hidden
    size: [small, medium]
    furniture: [{kind: hearth, at: corner}, {kind: boulder, at: centre}]
    rules-out: wet
    tone: wry
    text: Long sitting has worn a boulder into a seat. By the tiny hearth are one bowl and one spoon.
    looks:
      - {at: Boulder, text: Forty years of thought are summed up on its back in the words “Should have brought a cushion”.}
    also:
      - looks:
          - {at: Boulder, text: Forty years are notched on its back. A fire steel and fishing line are tucked beneath.}
      - tone: grim
        text: A boulder is worn into a seat, facing the wall. By the tiny hearth are one spoon and two bowls.
        adds: unique
        looks:
          - {at: Wall, text: "There is a crack at mouth height, polished by years of whispering."}
  - name: White Grotto
    place: hidden
    furniture: [{kind: stalagmite, at: scattered}]
    rules-out: [wind, stream]
    text: Milk-white stalagmites rise beneath stone straws so fine that a voice sets them trembling.
    looks:
      - {at: Straws, text: "They are hollow, and one snapped off makes a breathing tube as long as a forearm."}
  - name: Smugglers’ Hole
    place: hidden
    furniture: [{kind: hearth, at: head}]
    rules-out: wet
    text: A cooking fire is built under a crack on the ${head} side. Broken keg hoops and snipped customs seals fill the ledges.
    looks:
      - {at: Seals, text: "One of the lead seals is whole, and would make any bundle look lawful."}
  - name: Ochre Burial
    place: hidden
    furniture: [{kind: bones, at: centre}, {kind: circle, at: head}]
    adds: corpse
    rules-out: wet
    text: Red ochre stains a skeleton curled on its side. A ring of snail shells is laid out on the ${head} side.
    looks:
      - {at: Skeleton, text: "Its hand holds a bone flute with three holes, which still plays."}
      - {at: Shells, text: "They mark out a second resting place, which was never used."}
  - name: Children’s Den
    place: hidden
    size: [small, medium]
    furniture: [{kind: circle, at: centre}]
    rules-out: wet
    tone: wry
    text: Rules are chalked low on the rock, above a ring of flat stones, each set with an acorn cup.
    looks:
      - {at: Rules, text: "They read “No telling, no crying, no going past the big drip, no Edwin”."}
    also:
      - looks:
          - {at: Rules, text: The last is “Always leave a candle for going home”. It is under the biggest stone.}
      - tone: grim
        text: Seven flat stones make a ring, six with an acorn cup. The seventh seat is very much larger.
        adds: unique
        looks:
          - {at: Chalk, text: Low on the rock is written “Our friend says not to tell.”}
  - name: Flowstone Falls
    furniture: [{kind: stalagmite, at: head}]
    rules-out: cold
    text: A cascade of honey-coloured stone pours down the ${head} side, stopped in mid-splash and shining wet.
    looks:
      - {at: Cascade, text: "Its ripples make an easy climb to a ledge ${10 ft} up, where one person can lie unseen."}
    also:
      - tone: grim
        text: Honey-coloured stone has poured down the ${head} side, over something that was sitting there.
        adds: unique
        looks:
          - {at: Stone, text: "A lamp held close shows a raised hand inside. Such a crust takes a thousand years, and the cuff is of this year’s cut."}
  - name: Echo Gallery
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: Scalloped walls hand every sound round and round a flat boulder, which is scuffed by many feet.
    looks:
      - {at: Boulder, text: "Words spoken from the top come back five times, so that one voice sounds like a company."}
    also:
      - tone: grim
        text: Scalloped walls pass a murmur round and round a flat boulder. It began before anyone spoke.
        adds: unique
        looks:
          - {at: Murmur, text: "From the boulder it is plain: someone calling “Wait for me”, years ago."}
  - name: Organ Loft
    furniture: [{kind: column, at: head}]
    text: A fluted column on the ${head} side is made of dozens of stone pipes, graded from fat to thin.
    looks:
      - {at: Pipes, text: "Each rings a true note when tapped, and five are worn by someone’s favourite tune."}
  - name: Stone Forest
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: column, at: walls}]
    tone: wry
    text: Stalagmites taller than a man crowd together like pines, and the outermost have grown into columns.
    looks:
      - {at: Stalagmites, text: "Someone has blazed a trail through them with a hatchet, and it goes in a circle."}
    also:
      - looks:
          - {at: Stalagmites, text: "Anyone can hide among them, and missiles beyond ${20 ft} are useless."}
  - name: Rimstone Terraces
    furniture: [{kind: pool, at: scattered}]
    rules-out: cold
    tone: wry
    text: Shallow pools step down the floor, each held by a crinkled stone lip and brimming into the next.
    looks:
      - {at: Pools, text: "The highest is fit to drink, and the lowest has been used for washing socks."}
    also:
      - looks:
          - {at: Pools, text: "The highest is fit to drink. The lips break under armour, loudly."}
  - name: Rockfall Cavern
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: rubble, at: walls}]
    text: Slabs as big as carts lie where they dropped, each under the scar that it left, with rubble banked behind.
    looks:
      - {at: Slabs, text: "The handle of a pick sticks out from beneath one, and will not be shifted."}
    also:
      - tone: grim
        text: Slabs as big as carts have come down among the rubble. A row of cups has been set along the edge of one.
        adds: unique
        looks:
          - {at: Cups, text: A reed runs from them into the gap beneath. Someone was kept alive there for eleven cups.}
  - name: Glow-Worm Vault
    furniture: [{kind: pool, at: centre}]
    adds: alive
    rules-out: cold
    text: Hundreds of blue sparks hang overhead on sticky threads, and a pool doubles them.
    looks:
      - {at: Sparks, text: "The grubs dim at any footfall, and so give a round’s warning of visitors."}
    also:
      - tone: grim
        text: Blue sparks hang over a pool on sticky threads. A patch of them goes dark, and the patch is moving.
        adds: [alive, unique]
        looks:
          - {at: Sparks, text: The grubs dim when something passes beneath. Nothing can be seen or touched there.}
  - name: Puffball Patch
    furniture: [{kind: fungus, at: scattered}]
    adds: alive
    rules-out: cold
    text: Puffballs the size of sheep huddle in flocks, the young ones white and the old ones brown and sagging.
    looks:
      - {at: Puffballs, text: "A white one feeds four, and a brown one bursts into ${10 ft} of harmless, blinding smoke."}
  - name: Toadstool Grove
    size: [medium, large]
    furniture: [{kind: fungus, at: scattered}]
    adds: alive
    rules-out: cold
    text: Toadstools rise overhead on trunks too thick to embrace, and spores sift from their gills like flour.
    looks:
      - {at: Toadstools, text: "The trunks cut like cork, and a length of one will float a person in armour."}
  - name: Fairy Ring
    furniture: [{kind: circle, at: centre}]
    adds: alive
    rules-out: cold
    tone: wry
    text: Tiny white caps grow in a perfect ring, and the rock inside it is polished as if by dancing.
    looks:
      - {at: Ring, text: "Anyone standing within hears a fiddle, very small and rather out of tune."}
    also:
      - looks:
          - {at: Ring, text: Whoever sleeps inside wakes rested after one hour. It works once for each.}
  - name: Inkcap Beds
    furniture: [{kind: fungus, at: walls}]
    adds: alive
    rules-out: cold
    text: Long black drips hang from clumps of shaggy inkcaps, which are dissolving from the rim.
    looks:
      - {at: Inkcaps, text: "The drips make good ink, and a flask can be filled in a turn."}
  - name: Bone Slide
    furniture: [{kind: bones, at: head}]
    rules-out: wet
    text: A fan of animal bones spills from a choked crack on the ${head} side, with deer at the bottom and sheep on top.
    looks:
      - {at: Bones, text: "One ram still wears its bell, which carries a long way if disturbed."}
    also:
      - tone: grim
        text: "Bones spill from a choked crack on the ${head} side: deer at the bottom, then sheep, then dogs with collars."
        adds: unique
        looks:
          - {at: Bones, text: "Someone above has been feeding the hole, and is running out. On top is one small shoe."}
  - name: Bear Wallows
    furniture: [{kind: pit, at: scattered}]
    text: Hollows like great nests are scooped out here and there, and the walls are scored with old claw marks, very high up.
    looks:
      - {at: Hollows, text: "Each is lined with shed fur, and hides two sleepers from anyone at a distance."}
  - name: Swallow Hole
    furniture: [{kind: pit, at: centre}]
    rules-out: cold
    text: A thread of water falls from the roof into a fluted hole, gulping as it goes.
    looks:
      - {at: Hole, text: "It ends ${15 ft} down in a sieve of jammed sticks, one of them a good walking staff."}
    also:
      - tone: grim
        text: Water falls into a fluted hole. A rope is tied off at the edge, and goes down tight.
        adds: unique
        looks:
          - {at: Rope, text: "At ${15 ft} it passes into a crack no wider than a wrist. Two tugs are answered by two."}
  - name: Pothole Field
    size: [medium, large]
    furniture: [{kind: pit, at: scattered}]
    text: Round holes are drilled into the rock all about, some as wide as barrels, each with a stone ball at the bottom.
    looks:
      - {at: Holes, text: "The biggest are chest-deep, and would shelter an archer very well."}
  - name: Rocking Stone Cave
    furniture: [{kind: boulder, at: centre}]
    text: A boulder the size of a haycock balances on a point no broader than a plate.
    looks:
      - {at: Boulder, text: "A finger sets it nodding, with a slow knock that goes on for a full turn."}
  - name: Salt Gallery
    furniture: [{kind: column, at: scattered}]
    rules-out: wet
    adds: dry
    text: The air stings cracked lips. Generations of tongues have narrowed the pillars of pink rock salt at knee height.
    looks:
      - {at: Pillars, text: "A turn with a hammer knocks off ${5 lb} of gritty salt."}
  - name: Brimstone Hollow
    furniture: [{kind: pit, at: corner}]
    adds: [hot, fire]
    rules-out: [cold, wet]
    text: Buckles begin to tarnish within a few breaths of the hissing vent, which is ringed with yellow crusts.
    looks:
      - {at: Crusts, text: "A lump burns with a blue flame, and its stink clears a closed space in a round."}
  - name: Hot Spring
    furniture: [{kind: pool, at: centre}]
    adds: hot
    rules-out: cold
    text: Steam rolls off a pool whose rim is banded orange and green.
    looks:
      - {at: Pool, text: "The edge is as warm as a bath, and the centre will boil an egg."}
  - name: Mud Pots
    furniture: [{kind: pool, at: scattered}]
    adds: hot
    rules-out: cold
    text: Pools of grey mud plop and wheeze all about, spattering the rock with little rosettes.
    looks:
      - {at: Mud, text: "Smeared on thickly, it hides the wearer’s scent until it flakes off an hour later."}
  - name: Ice Grotto
    furniture: [{kind: column, at: scattered}]
    adds: cold
    rules-out: hot
    tone: wry
    text: The cold makes the teeth ache. Strings of bubbles are caught inside columns of blue ice.
    looks:
      - {at: Columns, text: "Deep in one is a mitten, with the thumb raised."}
    also:
      - looks:
          - {at: Columns, text: "A block hacked out keeps meat for a week, or gives a skinful of clean water."}
      - tone: grim
        text: Columns of blue ice creak in the cold. One is misted on the inside.
        adds: [cold, unique]
        looks:
          - {at: Column, text: "The mist comes and goes, at the height of a face. Broken open, it is solid ice."}
  - name: Moonmilk Cave
    adds: dry-floor
    furniture: [{kind: stalagmite, at: walls}]
    text: White paste as soft as curds coats the rock, and slumps over the stalagmites.
    looks:
      - {at: Paste, text: "It soothes burns and heartburn, and makes marks that show well by torchlight."}
  - name: Oyster Bank
    furniture: [{kind: rubble, at: head}]
    text: The rock is packed with stone seashells, and a bank of them has weathered out on the ${head} side.
    looks:
      - {at: Seashells, text: "A coiled one, held to the ear, gives the sound of surf and unfamiliar birds."}
  - name: Curtain Chamber
    furniture: [{kind: column, at: walls}]
    text: Sheets of stone hang in folds from column to column, striped like bacon and as thin as a plate.
    looks:
      - {at: Sheets, text: "A lamp shines through them, showing the shadow of anyone who stands behind."}
    also:
      - tone: grim
        text: Thin sheets of stone hang between the columns, and lamplight shows a row of shadows standing behind them.
        adds: unique
        looks:
          - {at: Shadows, text: "They are stains in the stone, each with its hands over its ears."}
  - name: Stone Congregation
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: column, at: head}]
    tone: wry
    text: Hunched stalagmites lean like hooded worshippers towards a tall column on the ${head} side.
    looks:
      - {at: Stalagmites, text: "One has been given a real hood, and is very convincing at first glance."}
    also:
      - tone: grim
        text: Hunched stalagmites kneel in ranks before a column on the ${head} side. There is a gap in the front row.
        adds: unique
        looks:
          - {at: Stalagmites, text: "A broken one is hollow, with teeth in it. The drip over the gap is very fast."}
      - looks:
          - {at: Stalagmites, text: A cloaked person who crouches among them passes for one.}
  - name: Flint Workings
    furniture: [{kind: rubble, at: scattered}]
    rules-out: wet
    text: Black nodules stud the chalk in bands. Each heap of sharp flakes curves round a space where someone sat.
    looks:
      - {at: Flakes, text: "Any of them strikes a spark, and a search finds ${1d4+1} finished arrowheads."}
  - name: Clay Pit
    furniture: [{kind: pit, at: centre}]
    text: Little modelled animals line the rim of a pit from which blue clay has been dug.
    looks:
      - {at: Clay, text: "It takes a sharp impression of a key or seal, and hardens overnight."}
    also:
      - tone: grim
        text: Little clay people line the rim of a pit, their faces smoothed away. The last few are still wet.
        adds: unique
        looks:
          - {at: Figures, text: "The wet ones number as many as the party, and carry the same things. Breaking them does nothing."}
  - name: Ochre Seam
    furniture: [{kind: rubble, at: corner}]
    rules-out: wet
    text: A band of blood-red earth runs round the walls, and at one place has crumbled into a heap.
    looks:
      - {at: Earth, text: "Mixed with spit or grease, it makes a paint that takes a week to wash off."}
  - name: Whistling Cave
    furniture: [{kind: column, at: centre}]
    adds: wind
    text: The draught plays a wavering chord on a pillar that is bored through with holes.
    looks:
      - {at: Holes, text: "Stopping them with fingers changes the note, and stopping them all brings a sudden, noticeable silence."}
  - name: Cricket Hall
    furniture: [{kind: boulder, at: scattered}]
    rules-out: wet
    text: Pale crickets with feelers as long as a hand cover the scattered boulders, all facing the same way.
    looks:
      - {at: Crickets, text: "They leap at any touch, and taste of hazelnuts when toasted."}
  - name: Blindfish Pool
    furniture: [{kind: pool, at: head}]
    adds: alive
    rules-out: cold
    text: Pink, eyeless fish hang in a pool on the ${head} side, turning together towards each footstep.
    looks:
      - {at: Fish, text: "They come to a wiggled finger, and a turn’s fishing provides ${1d3+1} meals."}
    also:
      - tone: grim
        text: Eyeless fish crowd to the edge of a pool on the ${head} side, with their mouths open. They are very fat.
        adds: [alive, unique]
        looks:
          - {at: Pool, text: Buttons and buckles cover the bottom. The fish are used to footsteps meaning food.}
  - name: Silk Loft
    furniture: [{kind: web, at: walls}]
    adds: alive
    rules-out: cold
    text: Hammocks of web hang tier above tier, the work of countless spiders no bigger than lentils.
    looks:
      - {at: Web, text: "A wad of it stops a cut bleeding, and the spiders do not bite."}
  - name: Moth Nursery
    furniture: [{kind: web, at: scattered}]
    adds: alive
    rules-out: cold
    text: Tents of grey silk hang here and there, heavy with cocoons that twitch when a flame comes near.
    looks:
      - {at: Cocoons, text: "Warmed in the hand, one hatches a white moth that flies towards fresh air."}
  - name: Tar Seep
    furniture: [{kind: pool, at: corner}, {kind: bones, at: scattered}]
    adds: hot
    rules-out: cold
    text: Tar oozes into a glossy pool, and brown bones lie where they were dragged out of it.
    looks:
      - {at: Tar, text: A stick and a rag dipped in it make a smoky torch that lasts four turns.}
    also:
      - tone: grim
        text: An arm’s length of rope sticks up from a pool of tar, among brown bones. A bubble rises beside it.
        adds: [hot, unique]
        looks:
          - {at: Rope, text: "An hour’s hauling brings up a harness, still buckled, and nobody."}
  - name: Petrifying Well
    furniture: [{kind: pool, at: head}]
    rules-out: cold
    tone: wry
    text: Water dribbles into a basin on the ${head} side, over a string of hanging objects that have all turned to stone.
    looks:
      - {at: Objects, text: "They include a hat, a doll and a sausage, each under a crust as thick as a fingernail."}
    also:
      - looks:
          - {at: Objects, text: "A hat, a doll and a glove. Anything hung here gains a thin crust in a month; the water is safe."}
  - name: Lodestone Cave
    furniture: [{kind: boulder, at: centre}]
    text: Swords stir in their sheaths near a black boulder, which wears a beard of nails and buckles.
    looks:
      - {at: Boulder, text: A needle stroked on it and floated in a cup serves as a compass for a day.}
  - name: Giant’s Kitchen
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}, {kind: stalagmite, at: scattered}]
    tone: wry
    text: Stumpy stalagmites are drawn up like stools to a flat slab at chin height.
    looks:
      - {at: Slab, text: "On top, out of sight from below, someone has laid one ordinary knife and spoon."}
    also:
      - looks:
          - {at: Slab, text: "Three people could lie on top, unseen from below."}
  - name: Honeycomb
    adds: dry-floor
    furniture: [{kind: rubble, at: walls}]
    text: Fist-sized holes riddle the rock, and their broken partitions crunch underfoot.
    looks:
      - {at: Holes, text: "They make climbing easy, and one is stuffed with ${1d4+1} candles."}
  - name: Basalt Hall
    furniture: [{kind: column, at: walls}]
    text: Six-sided black columns wall the place in, so regular that they look sawn.
    looks:
      - {at: Columns, text: "Their broken tops can be climbed to a perch ${10 ft} up, with room for two."}
  - name: Stone Jaws
    furniture: [{kind: stalagmite, at: walls}]
    tone: wry
    text: Pointed stalagmites meet matching spikes from overhead, and the rock behind them is ribbed and pink.
    looks:
      - {at: Stalagmites, text: One has been drilled and neatly filled with lead by some joker.}
    also:
      - looks:
          - {at: Stalagmites, text: "They snap at a kick, and make a spear point good for one blow."}
      - tone: grim
        text: Stone spikes meet from above and below, and the rock behind is ribbed and wet. Scraps of cloth are caught between them.
        adds: unique
        looks:
          - {at: Spikes, text: "Their tips are worn flat, each against the one opposite."}
  - name: Rain Chamber
    furniture: [{kind: pool, at: scattered}]
    rules-out: cold
    text: Water falls from the whole roof in a steady shower, and dances in pools scattered below.
    looks:
      - {at: Shower, text: "It drowns quiet talk, and puts out an unshielded torch in ${1d4+1} rounds."}
  - name: Sandglass Cave
    furniture: [{kind: rubble, at: centre}]
    rules-out: [wet, wind]
    adds: [dry, dry-floor]
    text: With a faint, unending hiss, a thread of sand falls from the roof on to a perfect cone.
    looks:
      - {at: Sand, text: A helmet held beneath it fills in exactly one turn.}
  - name: Shingle Beach
    furniture: [{kind: rubble, at: walls}]
    text: A river that has gone elsewhere left these banks of pebbles, sorted by size.
    looks:
      - {at: Pebbles, text: "They are ideal for slings, and nobody can climb the banks quietly."}
  - name: Cairn Field
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    rules-out: wet
    tone: wry
    text: Waist-high cairns stand all about, each topped with one white stone and built without a gap.
    looks:
      - {at: Cairns, text: "Each covers a worn-out pair of boots, and nothing else."}
    also:
      - looks:
          - {at: Cairns, text: "Each honours a delver who was not found, and covers something of theirs: a cup, a comb, ${1d4+1} spikes."}
      - tone: grim
        text: Waist-high cairns are topped with one white stone each. Several have been pushed open.
        adds: unique
        looks:
          - {at: Cairns, text: The stones fell outwards. Whoever rebuilt the others used much bigger ones.}
  - name: Drum Hollow
    furniture: [{kind: circle, at: centre}]
    rules-out: wet
    text: The rock is a thin crust that booms under every heel, loudest within a ring drawn in soot.
    looks:
      - {at: Ring, text: "Three stamps inside it are answered, after a long wait, by two from far away."}
    also:
      - tone: grim
        text: The floor is a thin crust, ringed with soot. Each footstep is matched by one from underneath.
        adds: unique
        looks:
          - {at: Ring, text: "The steps below follow whoever is last, as far as the way out. The crust holds."}
  - name: Mirror Pool
    furniture: [{kind: pool, at: centre}, {kind: stalagmite, at: walls}]
    rules-out: [wind, stream]
    tone: wry
    text: A pool reflects the stalagmites round it so exactly that it looks like a sunken city.
    looks:
      - {at: Pool, text: "It is only a finger deep, as anyone who tries to dive will learn."}
    also:
      - looks:
          - {at: Pool, text: "It is only a finger deep, and shows anything on the roof without one’s looking up."}
  - name: Rust Spring
    furniture: [{kind: pool, at: corner}]
    rules-out: cold
    text: Orange water wells into a pool, and has streaked the rock like an old wound.
    looks:
      - {at: Water, text: "It fizzes on the tongue, tastes of nails and pops the cork of any flask within the hour."}
  - name: Coal Seam
    adds: dry-floor
    furniture: [{kind: rubble, at: head}]
    rules-out: wet
    text: A shining black band crosses the rock on the ${head} side, above a heap of fallen lumps printed with ferns.
    looks:
      - {at: Lumps, text: "A sackful burns all night, though the smoke will be smelled a long way off."}
  - name: Slate Beds
    furniture: [{kind: rubble, at: scattered}]
    rules-out: wet
    tone: wry
    text: The walls split into leaves like a damp book, and stacks of fallen slates lie all about.
    looks:
      - {at: Slates, text: "They take a scratch well, and one already bears half a map with “wrong” written across it."}
    also:
      - looks:
          - {at: Slates, text: "They take a scratch well, and one bears a true sketch of the next two chambers."}
  - name: Lichen Garden
    furniture: [{kind: boulder, at: scattered}]
    adds: alive
    rules-out: cold
    text: Rosettes of orange, grey and violet lichen cover the scattered boulders, meeting in borders like countries on a map.
    looks:
      - {at: Lichen, text: "It bruises black for a week, and shows where a hand has lately rested."}
  - name: Snail Pasture
    furniture: [{kind: fungus, at: walls}]
    adds: alive
    rules-out: cold
    tone: wry
    text: Glassy snails graze on ledges of fungus, and their trails shine all the way to the roof.
    looks:
      - {at: Snails, text: "Some have numbers painted on their shells, and a finishing line is chalked higher up."}
    also:
      - looks:
          - {at: Snails, text: They are edible when boiled. Their slime sticks parchment as well as any glue.}
  - name: Stump Cavern
    furniture: [{kind: column, at: head}, {kind: rubble, at: centre}]
    text: A great column has fallen in a heap of drums, leaving its stump on the ${head} side.
    looks:
      - {at: Stump, text: "It has rings like a tree, and near the heart is one ring of soot."}
  - name: Wishing Cave
    furniture: [{kind: stalagmite, at: centre}]
    text: Rags are tied round a lone stalagmite, whose tip is rubbed to a brown shine.
    looks:
      - {at: Rags, text: "Each is knotted round a pebble, except one that holds a child’s milk tooth."}
    also:
      - tone: grim
        text: Rags are tied round a lone stalagmite, so many that it seems to be dressed.
        adds: unique
        looks:
          - {at: Rags, text: "Each holds a lock of hair and a slip: “Take this one instead.”"}
  - name: Hunters’ Camp
    furniture: [{kind: hearth, at: centre}, {kind: bones, at: corner}]
    rules-out: wet
    text: The fire pit still has its forked sticks, and a scraper lies on top of a pile of split bones.
    looks:
      - {at: Fire pit, text: "A clay-wrapped tuber lies forgotten in the ashes, beside a coil of snare wire."}
  - name: Antler Shrine
    furniture: [{kind: bones, at: head}]
    rules-out: wet
    text: Antlers are woven into a thicket on the ${head} side, higher than a man, every point dipped in red.
    looks:
      - {at: Antlers, text: "One pulled free makes a fair grappling hook, and the rest come down with a clatter."}
    also:
      - tone: grim
        text: Antlers are woven into a thicket on the ${head} side, with all the points turned inwards.
        adds: unique
        looks:
          - {at: Thicket, text: "It has a space in the middle, of a size for someone standing very still."}
  - name: Prospector’s Folly
    furniture: [{kind: pit, at: centre}, {kind: rubble, at: corner}]
    tone: wry
    text: Brassy cubes glitter in the sides of a trench. A snapped shovel lies across the spoil heap.
    looks:
      - {at: Cubes, text: "They are worthless pyrites, but strike good sparks and might fool someone for a moment."}
    also:
      - looks:
          - {at: Cubes, text: "Pyrites, worth nothing, but they strike good sparks."}
  - name: Needle Grotto
    adds: dry-floor
    furniture: [{kind: crystal, at: scattered}]
    text: White crystal needles bristle from the scattered stalagmites like the fur of a frightened cat.
    looks:
      - {at: Needles, text: They crumble at a touch into a powder that itches for an hour.}
  - name: Ebbing Well
    furniture: [{kind: pool, at: centre}]
    rules-out: cold
    tone: wry
    text: With a long gargle a pool drains away, then wells back to the brim.
    looks:
      - {at: Pool, text: "It empties once a turn, and “Told you so” is scratched on the bottom."}
    also:
      - looks:
          - {at: Pool, text: "It empties once a turn, for long enough to hide something on the bottom or fetch it back."}
  - name: Thunder Hole
    furniture: [{kind: pit, at: head}]
    rules-out: cold
    text: A roar of buried water comes from a slot on the ${head} side, with a cold spray and a tremor in the rock.
    looks:
      - {at: Slot, text: "It is too narrow to enter, but a skin lowered ${20 ft} comes up full."}
  - name: Ghost Meadow
    furniture: [{kind: fungus, at: scattered}]
    adds: alive
    rules-out: cold
    text: White, hair-thin fungus grows in tufts like long grass, and bows towards anything warm.
    looks:
      - {at: Tufts, text: "They lean at a living body from ${10 ft} away, whether it can be seen or not."}
    also:
      - tone: grim
        text: Hair-thin white fungus grows in long mounds, and all of it leans towards the living.
        adds: [alive, unique]
        looks:
          - {at: Mounds, text: "One still wears a belt. A sleeper here wakes lightly stitched to the floor, and unharmed so far."}
  - name: Stinkhorn Dell
    furniture: [{kind: fungus, at: corner}]
    adds: alive
    rules-out: cold
    text: Small flies hum round a stand of stinkhorns, which smell powerfully of bad meat.
    looks:
      - {at: Stinkhorns, text: "Their slime, wiped on a rag, draws scavengers and puts trackers off a trail."}
  - name: Chockstone Hall
    furniture: [{kind: boulder, at: scattered}]
    tone: wry
    text: Some boulders have fallen, and others hang wedged in a rift overhead.
    looks:
      - {at: Rift, text: "A rope thrown over the lowest wedged stone will bear any weight, despite appearances."}
    also:
      - looks:
          - {at: Rift, text: "The lowest wedged stone will hold a rope, and there is room on it for an archer."}
  - name: Crone’s Parlour
    furniture: [{kind: stalagmite, at: head}]
    tone: wry
    text: A stalagmite on the ${head} side has the stoop, shawl and hooked nose of an old woman. A drip hangs from the nose.
    looks:
      - {at: Stalagmite, text: "Crusts and pinches of snuff have been left in its lap, some quite lately."}
    also:
      - text: A stalagmite on the ${head} side has the stoop and shawl of an old woman.
        looks:
          - {at: Stalagmite, text: Crusts are left in its lap for luck. Residents who see a stranger do so react at +1.}
  - name: Surveyors’ Station
    furniture: [{kind: circle, at: centre}]
    rules-out: wet
    text: Strings run out to pegs in the rock from a chalk circle marked off in degrees.
    looks:
      - {at: Strings, text: "They come to ${60 ft} in all, and are knotted at even lengths for measuring."}
    also:
      - tone: grim
        text: Strings run from a chalk circle to pegs in the rock. All of them hang slack.
        adds: unique
        looks:
          - {at: Figures, text: "The width has been measured nine times, and chalked up. It is less each time."}
  - name: Newt Ponds
    furniture: [{kind: pool, at: scattered}]
    adds: alive
    rules-out: cold
    text: White newts with feathery red gills lie motionless in pools here and there, like things left to soak.
    looks:
      - {at: Newts, text: "They thrash in tainted water, so that one in a jar will test any spring."}
  - name: Ash Beds
    furniture: [{kind: rubble, at: walls}]
    rules-out: [wet, wind]
    adds: [dry, dry-floor]
    text: Soft grey ash from some buried eruption lies in banks, and rises in a cloud at the lightest touch.
    looks:
      - {at: Ash, text: "Digging uncovers the hollow cast of a running deer, perfect to the eyelashes."}
    also:
      - tone: grim
        text: Banks of grey ash keep the shapes of people lying close together.
        adds: [dry, unique, dry-floor]
        looks:
          - {at: Shapes, text: "They are hollow, and fall in at a touch. The smallest is in the middle."}

cave-condition:
  - name: Flooded ${room}
    flooded: true
    text: Clear, bitterly cold water stands knee-deep throughout.
    looks:
      - {at: Water, text: "It clouds at the first step, and hides the bottom for an hour."}
  - name: Sunken ${room}
    flooded: true
    needs: stony
    text: Chest-deep water slaps hollowly under the overhangs.
    looks:
      - {at: Water, text: "The bottom is uneven, and anyone who hurries goes under for a moment."}
  - name: Peat-Stained ${room}
    flooded: true
    text: Rafts of yellow foam turn on ankle-deep water as brown as tea.
    looks:
      - {at: Water, text: Sour but safe. It has come from the surface within the day.}
  - name: Awash ${room}
    flooded: true
    text: A sheet of water, no deeper than a boot sole, slides over the whole floor.
    looks:
      - {at: Water, text: It carries off tracks and scent in a moment.}
  - name: Drowned ${room}
    flooded: true
    tone: grim
    text: Shin-deep water covers the floor, and rings keep spreading on it, a pace apart.
    looks:
      - {at: Rings, text: "They cross from wall to wall, pause, and come back. Nothing is there."}
  - name: Riven ${room}
    furniture: [{kind: rubble, at: scattered}]
    text: Fresh cracks run across the roof, over heaps of sharp new rubble.
    looks:
      - {at: Rubble, text: Bare feet or paws take 1 damage in crossing.}
  - name: Slumped ${room}
    furniture: [{kind: rubble, at: corner}]
    rules-out: dry
    text: A tongue of mud and stones has slid in, and is still creeping.
    looks:
      - {at: Mud, text: Whatever is buried in it comes out at the tip in a week.}
  - name: Mouldy ${room}
    furniture: [{kind: fungus, at: walls}]
    rules-out: cold
    text: Cushions of grey mould swell from the rock.
    looks:
      - {at: Mould, text: "Harmless, and soft enough to break a fall. It keeps the print of any hand."}
  - name: Blue-Lit ${room}
    furniture: [{kind: fungus, at: scattered}]
    text: Small blue toadstools shed about as much light as a clouded moon.
    looks:
      - {at: Toadstools, text: "Their juice glows on skin or stone for ${1d4+1} hours."}
  - name: Webbed ${room}
    furniture: [{kind: web, at: walls}]
    rules-out: fire
    text: Old webs sag from the ledges, strung with beads of water.
    looks:
      - {at: Webs, text: "Long deserted, and too wet to burn."}
  - name: Bone-Littered ${room}
    furniture: [{kind: bones, at: scattered}]
    text: Gnawed bones are heaped here, the lowest already cemented to the rock.
    looks:
      - {at: Bones, text: "A bear’s leavings, centuries old. A thigh bone makes a club."}
  - name: Muddy ${room}
    rules-out: [dry, cold]
    text: Red mud lies in the hollows, and sucks loudly at boots.
    looks:
      - {at: Mud, text: "It holds tracks well, including those of anyone who comes to look."}
  - name: Foggy ${room}
    rules-out: [dry, wind]
    text: Thin, wet fog blurs the far side, and puts a ring round the lamp.
    looks:
      - {at: Fog, text: "Missiles are at −2 beyond ${10 ft}."}
  - name: Icebound ${room}
    adds: cold
    rules-out: [hot, wet, water, fire]
    text: Icicles hang in rows from every ledge, over a glaze of ice.
    looks:
      - {at: Ice, text: Whoever runs on it falls on 1–2 on 1d6.}
  - name: Steaming ${room}
    adds: hot
    rules-out: [cold, dry]
    text: Warm vapour leaks from the cracks, and runs down armour in drops.
    looks:
      - {at: Cracks, text: Food wrapped and pushed into one is cooked in three turns.}
  - name: Windy ${room}
    adds: wind
    rules-out: wind
    text: A steady wind pours through, laying torch flames flat.
    looks:
      - {at: Wind, text: "It blows towards the surface, and carries the party’s scent with it."}
  - name: Stifling ${room}
    rules-out: [wind, fire, entrance, stream]
    text: The air is so stale that flames shrink and talk comes in short breaths.
    looks:
      - {at: Air, text: Those who live here are used to it. Others get no good of resting.}
  - name: Blackened ${room}
    adds: burnt
    rules-out: [alive, cold]
    text: Greasy soot from some huge fire coats the roof, and falls in flakes.
    looks:
      - {at: Soot, text: A prod with a pole brings down enough to blind everyone for a round.}
  - name: Glittering ${room}
    text: Flecks of mica throw back any light as thousands of sparks.
    looks:
      - {at: Mica, text: "Worthless, but nobody can bring a lamp near here unnoticed."}
  - name: Trembling ${room}
    text: Every few minutes a shudder passes through the rock, and shakes down grit.
    looks:
      - {at: Shudder, text: A buried waterfall causes it. It covers the sound of one blow or dash.}
  - name: Scoured ${room}
    rules-out: dry
    text: Old floods have left sticks jammed in cracks well above head height.
    looks:
      - {at: Sticks, text: "They are dry enough to burn, and make a fire for one night."}
  - name: Daubed ${room}
    text: Spirals and zigzags in white clay go as high as an arm can reach.
    looks:
      - {at: Daubs, text: "An old map of the water: spirals are pools, and zigzags are streams."}
  - name: Banded ${room}
    text: Red and cream stripes fold through the rock like a dropped blanket.
    looks:
      - {at: Stripes, text: "The red is soft. Handholds can be cut in it at ${10 ft} a turn."}
  - name: Fallen ${room}
    furniture: [{kind: boulder, at: corner}]
    text: A block as big as a cottage oven has dropped from the roof, leaving a clean socket.
    looks:
      - {at: Socket, text: "From the block, one can climb into it and sit unseen."}
  - name: Weeping ${room}
    rules-out: dry
    text: Water threads down one wall through a beard of black moss.
    looks:
      - {at: Moss, text: "Squeezed, it gives a clean drink. Bound on, it stops bleeding."}
  - name: Dusty ${room}
    rules-out: wet
    adds: dry
    text: Rock flour lies as soft as velvet, and smokes up round the ankles.
    looks:
      - {at: Dust, text: "Kicked about, it outlines anything unseen."}
  - name: Pegged ${room}
    text: Old spikes climb one wall, linked by rags of rope.
    looks:
      - {at: Spikes, text: "They lead to a blind ledge. ${1d4+1} are worth taking."}
  - name: Salted ${room}
    rules-out: wet
    text: Salt has flowered from the cracks in long white curls.
    looks:
      - {at: Salt, text: A bagful can be had in a turn. Slugs and leeches will not cross a line of it.}
  - name: Polished ${room}
    tone: grim
    text: The rock is rubbed smooth up to the roof, as if by something that only just fits.
    looks:
      - {at: Rock, text: "It is still faintly greasy. The scratches all run one way, inwards."}
  - name: Accursed ${room}
    tone: grim
    adds: corpse
    rules-out: corpse
    text: A pair of boots sticks out of a crack, at the height of the chest.
    looks:
      - {at: Boots, text: Their owner is still in them. The crack is a hand wide.}
  - name: Threaded ${room}
    tone: grim
    text: Guide strings come in by every opening, and meet in one knot.
    looks:
      - {at: Strings, text: "Each was somebody’s way home. They have been gathered, and wound in."}
  - name: Calling ${room}
    tone: grim
    adds: unique
    text: A thin voice comes from a crack, asking if anyone is there.
    looks:
      - {at: Crack, text: "It never says anything else, whatever the answer. It is moving slowly along the wall."}
  - name: Printed ${room}
    tone: grim
    text: Muddy handprints cross the roof, in pairs.
    looks:
      - {at: Prints, text: "They stop above the way in, where they are many layers thick."}
  - name: Toothed ${room}
    tone: grim
    text: Small teeth have been pressed into a seam of clay, in order of size.
    looks:
      - {at: Teeth, text: "Milk teeth, several hundred. There is room left at the end."}
  - name: Claimed ${room}
    tone: wry
    text: Three flags are wedged in one crack, each with a note disputing the others.
    looks:
      - {at: Flags, text: "The poles are sound, and ${5 ft} long."}
  - name: Labelled ${room}
    tone: wry
    text: Someone has tied a label to each kind of rock. Most say “Rock”.
    looks:
      - {at: Labels, text: "One says “Loose”, and is right: 1 damage to whoever pulls it."}

cave-levels:
  - The Dripping Deeps
  - The Hollow Roots
  - The Blind Galleries
  - The Undercombe
  - The Weeping Grottoes
  - The Long Dark
  - The Gullet
  - The Chalk Warrens
  - The Sunless Hollows
  - The Stone Orchard
  - The Whispering Rifts
  - The Cold Larders
  - The Old Riverbed
  - The Pale Gardens
  - The Thousand Teeth
  - The Crooked Caverns
  - The Nether Pots
  - The Breathing Caves
  - The Lampless Reaches
  - The Worm’s Road
  - {text: The Tumbledowns, tone: wry}
  - The Sounding Vaults
  - The Marrow
  - The Unmapped Dens
  - The Lime Stairs
  - The Slant
  - The Wet Ways
  - The Bear Holes
  - The Low Meanders
  - The Flint Beds
  - {text: The Swallow, tone: grim}
  - {text: The Places Without Names, tone: grim}
  - {text: The Narrowing, tone: grim}

cave-stream:
  - text: A stream ${10 ft} wide runs through over clean gravel.
    closer: {at: Stream, text: "Knee-deep, easily waded and good to drink."}
  - text: Stepping stones cross a swift channel of water.
    closer: {at: Stepping stones, text: "The third wobbles: whoever is not warned gets a soaking on 1–2 on 1d6."}
  - text: Water slides across the chamber without a sound, so clear that it looks shallow.
    closer: {at: Stream, text: It is chest-deep.}
  - text: A torrent cuts the place in two, with a chain stapled across it.
    closer: {at: Chain, text: Waders who hold it are safe. Others are rolled against the rocks for 1d4 damage.}
  - text: A fallen stalactite bridges a brook.
    closer: {at: Bridge, text: "Safe astride, and slippery on foot. The water is waist-deep."}
  - text: A race of white water hisses along a groove in the floor.
    closer: {at: Race, text: "Only shin-deep, but it snatches away whatever is dropped."}
  - text: A slow stream spreads out over ribbed sand.
    closer: {at: Sand, text: "Firm for those who keep moving. Standing still, one sinks to the knee in a turn."}
  - text: Two planks, lashed end to end, sag over running water.
    closer: {at: Planks, text: "They bear one person at a time, and can be pulled across afterwards."}
  - text: A little river spills over a natural weir.
    closer: {at: Weir, text: "Its lip is an ankle-deep path. Above it, the water is over a tall person’s head."}
  - text: White weed streams out in a current that crosses the floor.
    closer: {at: Weed, text: Anyone who wades without a staff falls on 1–2 on 1d6.}
  - text: A washtub on a line serves as the ferry over a deep stream.
    tone: wry
    closer: {at: Tub, text: "It takes one passenger, or two who are on good terms."}
  - text: A knotted rope hangs from the roof over rushing water.
    closer: {at: Rope, text: "A pole will hook it, and it is sound. The water is waist-deep."}
  - text: A beck chatters through over loose stones.
    closer: {at: Beck, text: "Shin-deep, and loud enough to cover footsteps and low talk."}
  - text: A line of stakes crosses a stream that is hidden under foam.
    closer: {at: Stakes, text: They mark a thigh-deep ford. On either side one must swim.}
  - text: Rust-red water runs in a trench of its own cutting.
    closer: {at: Water, text: Knee-deep and foul-tasting. It dyes cloth for good.}
  - text: A wicker fish trap is pegged in the neck of a stream.
    closer: {at: Trap, text: "It holds ${1d3+1} blind trout. The water is knee-deep."}
  - text: A stream passes under a lid of its own lime, showing through holes.
    closer: {at: Lid, text: It bears anyone not in metal armour. The drop is to the waist.}
  - text: Beech leaves from the upper world sail by on a narrow stream.
    closer: {at: Stream, text: "A running jump clears it. It is thigh-deep, and tastes of rain."}
  - text: Milky water winds between banks of white clay.
    closer: {at: Banks, text: "Getting in is easy. Getting out takes two rounds, or a hand."}
  - text: A current divides round a flat rock, and joins again.
    closer: {at: Rock, text: Two easy jumps make a dry crossing.}
  - text: Spray drifts from a stream that comes through in a flight of low falls.
    closer: {at: Falls, text: They are ankle-deep at the edges. An unshielded torch goes out in crossing.}
  - text: Black sand lines a brook, with a rusty pan left beside it.
    closer: {at: Brook, text: Knee-deep. Panning yields only lead shot and a fish hook.}
  - text: A stream runs through, and every few moments brings down a scrap of the same blue cloth.
    tone: grim
    closer: {at: Cloth, text: "It is being torn up somewhere above, slowly. The water is knee-deep."}
  - text: Dark water crosses the floor. Footprints go into it on this side, and on the other side too.
    tone: grim
    closer: {at: Stream, text: "It is only shin-deep, with a bed of solid rock."}
  - text: The noise of the stream is very like people talking in the next room.
    tone: grim
    closer: {at: Stream, text: Waist-deep. The talk stops while anyone is in the water.}
  - text: A net has been strung across the stream, and is holding back a raft of shoes.
    tone: grim
    closer: {at: Shoes, text: "None is a pair. The water is thigh-deep, and slightly warm."}
  - text: A gutter of quick water has undercut both its banks.
    closer: {at: Banks, text: They break under anyone who stops at the edge. The water is thigh-deep.}
  - text: Sacks of gravel make a causeway through a broad, lazy flow.
    closer: {at: Sacks, text: "Dry-shod going, in single file. Dragging one out leaves a gap to jump."}
  - text: A small wooden wheel clacks in a rill, driving nothing.
    closer: {at: Wheel, text: It spins faster an hour after rain above. The rill is shin-deep.}
  - text: Green water runs deep and smooth between sheer edges.
    closer: {at: Water, text: "One must swim, or jump ${10 ft}. The current is gentle."}
  - text: A braid of rivulets wanders across a bed of slate.
    closer: {at: Rivulets, text: None is over the ankle. Wet prints show for a turn afterwards.}
  - text: Driftwood has jammed across a stream, and holds back a head of foam.
    closer: {at: Jam, text: It makes a bridge. Pulling out the key log sweeps anyone in the water off their feet.}

cave-chasm:
  - text: A rib of rock no broader than a boot spans a chasm.
    closer: {at: Chasm, text: "${50 ft} deep. The rib is safe at a crawl; whoever is hit while on it saves or falls."}
  - text: Every third slat is missing from a rope bridge over a gulf.
    closer: {at: Bridge, text: "It bears three. Two cuts drop it ${40 ft}."}
  - text: A rift cuts across, with a boulder wedged halfway.
    closer: {at: Boulder, text: "It turns one long leap into two safe ones, over a drop of ${50 ft}."}
  - text: A ladder lies over a crevasse, with very little to spare at either end.
    closer: {at: Ladder, text: "Safe if someone holds it. The fall is ${30 ft}."}
  - text: Cold air wells from a split in the floor, which a ledge skirts.
    closer: {at: Ledge, text: "People can edge past singly, with no shield, above ${60 ft} of nothing."}
  - text: Two ropes, one above the other, stretch over a black gap.
    closer: {at: Ropes, text: "Both hands are needed, and two rounds. It is ${40 ft} down."}
  - text: The floor is parted by a cleft with broken sides.
    closer: {at: Cleft, text: "Only ${20 ft} deep: down and up again takes a turn."}
  - text: A toppled column makes a bridge over a trench in the rock.
    closer: {at: Column, text: "It rolls under more than two people, and drops them ${30 ft}."}
  - text: The burnt stumps of a bridge face each other across a drop.
    closer: {at: Stumps, text: "They would hold a thrown loop. The gap is ${10 ft}, and the depth ${40 ft}."}
  - text: A basket hangs from a pulley line over a ravine.
    closer: {at: Basket, text: "It carries one at a time, squeaking, ${60 ft} above the bottom."}
  - text: Water mutters far down in a fissure. A chalk line is drawn some paces back from the edge.
    closer: {at: Line, text: "A run from there clears the gap, unless one is laden. The fall is ${50 ft}."}
  - text: Iron rungs in the roof lead hand over hand across a pit that runs from wall to wall.
    closer: {at: Rungs, text: "All are sound. Anyone in plate must be roped, or risk ${30 ft}."}
  - text: The woody stalk of a huge toadstool has been felled across a gorge.
    closer: {at: Stalk, text: "Springy but sound. Two people can roll it in, to fall ${40 ft}."}
  - text: Mist fills a chasm to the brim.
    closer: {at: Mist, text: "A slab bridges it just below the lip, as thrown gravel shows. Elsewhere it is ${30 ft} deep."}
  - text: A cargo net is spiked over a long crack in the floor.
    closer: {at: Net, text: "Crossing takes three rounds on all fours, with ${30 ft} below."}
  - text: Steps have been cut down one side of a canyon and up the other.
    closer: {at: Steps, text: "They go down ${20 ft}. Whoever holds the top has +2 to hit."}
  - text: An old door has been laid across the narrowest part of a rift.
    closer: {at: Door, text: "It holds, and booms at each step. The drop is ${40 ft}."}
  - text: A plank crosses a chasm. It has been worn hollow on the underside.
    tone: grim
    closer: {at: Plank, text: "It is sound, over ${60 ft}. Whoever is last across feels it take a second weight."}
  - text: Shoes are set side by side along the edge of an abyss, next to a good bridge.
    tone: grim
    closer: {at: Abyss, text: "${60 ft} deep. Whoever looks down for long remembers having left something there."}
  - text: Far down in a crevasse, under a narrow arch of rock, a lantern is still burning.
    tone: grim
    closer: {at: Lantern, text: "It is ${50 ft} down, and is put out if anyone calls. Nothing is found there."}
  - text: A plank crosses a chasm, beside an honesty box.
    tone: wry
    closer: {at: Box, text: "It holds a button. The plank is sound either way, over ${30 ft}."}

cave-pool:
  - text: Clear water fills a hollow in the floor.
    closer: {at: Pool, text: "Waist-deep, and good to drink."}
  - text: A black pool takes up part of the chamber.
    closer: {at: Pool, text: "A line finds bottom at ${40 ft}. The edge is sheer."}
  - text: Drips fall into a shallow pool, each on a different note.
    closer: {at: Drips, text: "The round of notes takes just a minute, and will time a watch."}
  - text: A skin of lime floats on still water, like thin ice.
    closer: {at: Skin, text: It will not bear a mouse. The water is knee-deep.}
  - text: Tiny white shrimps row about in a green pond.
    rules-out: hot
    closer: {at: Shrimps, text: They show that it is wholesome. An hour’s netting makes one meal.}
  - text: Part of the floor gleams, and is water.
    closer: {at: Pool, text: "So clear that a runner will not see it, and thigh-deep."}
  - text: Bubbles rise in strings through a rust-rimmed spring.
    closer: {at: Spring, text: "It tastes of iron, and settles a sick stomach."}
  - text: Marks of higher water ring a milky blue pool.
    closer: {at: Pool, text: Knee-deep. Anything laid in it is out of sight.}
  - text: Prints of several shapes lead to the muddy margin of a water hole.
    closer: {at: Prints, text: Everything on the level’s wandering table drinks here.}
  - text: Oil draws slow rainbows on a stagnant pool.
    rules-out: fire
    closer: {at: Oil, text: "Lit, it burns for three rounds. The water is not fit to drink."}
  - text: A lost bucket is in plain view at the bottom of a rock basin.
    closer: {at: Bucket, text: "It is ${6 ft} down, and sound."}
  - text: A shallow pool flashes green wherever a drip strikes it.
    closer: {at: Water, text: "A flask of it glows when shaken, for a day."}
  - text: Salt crusts the edge of a sluggish pool.
    closer: {at: Brine, text: "Nobody can sink in it, or drink it."}
  - text: A toy boat made of bark drifts round and round a pond.
    tone: wry
    closer: {at: Boat, text: It is named the Unsinkable II.}
  - text: Round white pebbles lie in a basin like eggs in a nest.
    closer: {at: Pebbles, text: "Cave pearls: dull when dry, and good only for a sling."}
  - text: A tin cup is chained beside a spring.
    closer: {at: Spring, text: "Sweet, and so cold that it numbs a wound."}
  - text: Someone has dammed a seep with clay, and made a pond.
    closer: {at: Dam, text: "A kick empties it over the floor, and puts out any fire there."}
  - text: Thin black leeches stand on end in a warm shallow.
    closer: {at: Leeches, text: One applied at once to a venomous bite gives +1 on the save.}
  - text: A pool lies in a dip, with wet marks leading out of it and back.
    tone: grim
    closer: {at: Marks, text: "They go as far as the way in, where something stood for a long time. The pool is knee-deep."}
  - text: Something pale hangs just under the surface of a pool, face up.
    tone: grim
    closer: {at: Shape, text: "A nightshirt, held down by four stones sewn into the hem."}
  - text: One bubble rises in a black pool, about as often as a sleeper breathes.
    tone: grim
    closer: {at: Pool, text: "Chest-deep. A pole meets something soft, and then does not."}
