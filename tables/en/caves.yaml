cave-rooms:
  - name: Leaf Drift
    place: entrance
    furniture: [{kind: boulder, at: corner}]
    text: Dead leaves have blown in from outside and banked up against a boulder to one side, rustling at every breath of air.
    looks:
      - at: Leaves
        text: A hedgehog is asleep in them, on top of a shepherd’s lost hat.
  - name: Shepherds’ Shelter
    place: entrance
    furniture: [{kind: hearth, at: centre}]
    text: A ring of blackened stones sits in the middle, and tufts of greasy wool cling to the rock at knee height.
    looks:
      - at: Stones
        text: A flint and some kindling are tucked under the largest, for whoever comes next.
  - name: Bat Roost
    place: entrance
    furniture: [{kind: stalagmite, at: scattered}]
    text: Thumb-sized bats hang overhead like a coat of fur. The stalagmites scattered below are capped with their droppings.
    looks:
      - at: Bats
        text: They pour outside at dusk and return at dawn, which tells the time as well as a bell.
  - name: Dare Cave
    place: entrance
    furniture: [{kind: boulder, at: head}]
    text: A boulder on the ${head} side is covered in chalk handprints, most of them small, each with a name beside it.
    looks:
      - at: Handprints
        text: Village children leave them to prove their courage, and the highest says “Nan, aged 70”.
  - name: Root Hall
    place: entrance
    furniture: [{kind: pillar, at: scattered}]
    text: Tree roots as thick as thighs have come through from above, and stand about like pillars with their feet in the rock.
    looks:
      - at: Roots
        text: A nick in one drips a cupful of sweet sap in a turn.
  - name: Owl Ledges
    place: entrance
    furniture: [{kind: bones, at: walls}]
    text: Tiny bones lie in drifts along the walls, under ledges streaked white and stuck with barred feathers.
    looks:
      - at: Bones
        text: Among the mouse skulls is a pigeon’s leg, its message reading “Do not send any more men”.
  - name: Hushed Grotto
    place: deep
    furniture: [{kind: pool, at: centre}]
    text: A round pool lies in the middle, so still that it looks like a hole. Every sound here dies within a pace.
    looks:
      - at: Pool
        text: Once a minute a single ring spreads across it, though nothing has fallen in.
  - name: Leviathan’s Bed
    place: deep
    size: [medium, large]
    furniture: [{kind: bones, at: head}]
    text: A stone skeleton as long as a barge curves out of the rock on the ${head} side, with paddles in place of legs.
    looks:
      - at: Skeleton
        text: A smaller one lies within its ribs, and within that is a fish.
  - name: Earth’s Throat
    place: deep
    furniture: [{kind: pit, at: centre}]
    text: Warm air sighs out of a hole in the middle, pauses, and is slowly drawn back in.
    looks:
      - at: Hole
        text: It narrows to a crack ${20 ft} down, and the outward breath will float a spread cloak.
  - name: First Painters’ Cave
    place: deep
    furniture: [{kind: hearth, at: centre}]
    text: Red and black horses gallop across the rock around an old hearth, each painted with too many legs.
    looks:
      - at: Horses
        text: By the flicker of a fire in the hearth, the legs move and the herd runs.
  - name: Furnace Vent
    place: deep
    furniture: [{kind: pit, at: head}, {kind: boulder, at: scattered}]
    text: A red glow wavers in a cleft on the ${head} side. Boulders of black froth lie scattered before it.
    looks:
      - at: Cleft
        text: Meat lowered on a chain cooks in a turn, while rope simply burns.
      - at: Boulders
        text: They are pumice, and one person can lift the biggest overhead.
  - name: Farthest Camp
    place: deep
    furniture: [{kind: hearth, at: corner}, {kind: rubble, at: centre}]
    text: A cairn in the middle flies a shirt for a flag. To one side is a cold campfire, fed at the last with tent pegs.
    looks:
      - at: Cairn
        text: A note inside claims that nobody has ever come so far, and a second note disagrees.
  - name: Pillar Cavern
    place: deep
    size: [medium, large]
    furniture: [{kind: pillar, at: centre}, {kind: rubble, at: scattered}]
    text: One huge column in the middle bears the roof, ticking under the load. Heaps of flakes that it has shed lie all around.
    looks:
      - at: Column
        text: An ear laid against it catches footfalls from far above, as clear as knocking.
  - name: Black Glass Hollow
    place: deep
    furniture: [{kind: boulder, at: scattered}]
    text: The walls have melted and set as black glass. Boulders of the same stuff lie about, throwing back bent reflections.
    looks:
      - at: Boulders
        text: A struck flake is sharper than any razor, and shatters after one good cut.
  - name: Hermit’s Nook
    place: hidden
    size: [small, medium]
    furniture: [{kind: hearth, at: corner}, {kind: boulder, at: centre}]
    text: A boulder in the middle is worn into a seat. To one side are a tiny hearth, one bowl and one spoon.
    looks:
      - at: Boulder
        text: Forty years of thought are summed up on its back in the words “Should have brought a cushion”.
  - name: Untouched Grotto
    place: hidden
    furniture: [{kind: stalagmite, at: scattered}]
    text: Stalagmites as white as milk stand all about, beneath stone straws so fine that a voice sets them trembling.
    looks:
      - at: Straws
        text: They are hollow, and one snapped off makes a breathing tube as long as a forearm.
  - name: Smugglers’ Hole
    place: hidden
    furniture: [{kind: hearth, at: head}]
    text: A cooking fire is built under a crack on the ${head} side. Broken keg hoops and snipped customs seals fill the ledges.
    looks:
      - at: Seals
        text: One of the lead seals is whole, and would make any bundle look lawful.
  - name: Sealed Burial
    place: hidden
    furniture: [{kind: bones, at: centre}, {kind: circle, at: head}]
    text: A skeleton stained with red ochre lies curled in the middle. A ring of snail shells is laid out on the ${head} side.
    looks:
      - at: Skeleton
        text: Its hand holds a bone flute with three holes, which still plays.
      - at: Shells
        text: They mark out a second resting place, which was never used.
  - name: Children’s Den
    place: hidden
    size: [small, medium]
    furniture: [{kind: circle, at: centre}]
    text: Flat stones are set in a ring in the middle, each with an acorn cup. Rules are chalked low on the rock.
    looks:
      - at: Rules
        text: They read “No telling, no crying, no going past the big drip, no Edwin”.
  - name: Flowstone Falls
    furniture: [{kind: stalagmite, at: head}]
    text: A cascade of honey-coloured stone pours down the ${head} side, stopped in mid-splash and shining wet.
    looks:
      - at: Cascade
        text: Its ripples make an easy climb to a ledge ${10 ft} up, where one person can lie unseen.
  - name: Echo Gallery
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: Scalloped walls hand every sound round and round. A flat boulder in the middle is scuffed by many feet.
    looks:
      - at: Boulder
        text: Words spoken from the top come back five times, so that one voice sounds like a company.
  - name: Organ Loft
    furniture: [{kind: pillar, at: head}]
    text: A fluted column on the ${head} side is made of dozens of stone pipes, graded from fat to thin.
    looks:
      - at: Pipes
        text: Each rings a true note when tapped, and five are worn by someone’s favourite tune.
  - name: Stone Forest
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: pillar, at: walls}]
    text: Stalagmites taller than a man crowd together like pines, and along the walls they have grown into columns.
    looks:
      - at: Stalagmites
        text: Someone has blazed a trail through them with a hatchet, and it goes in a circle.
  - name: Rimstone Terraces
    furniture: [{kind: pool, at: scattered}]
    text: Shallow pools lie about at different heights, each held by a crinkled stone lip and brimming into the next.
    looks:
      - at: Pools
        text: The highest is fit to drink, and the lowest has been used for washing socks.
  - name: Rockfall Cavern
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: rubble, at: walls}]
    text: Slabs as big as carts lie where they dropped, each under the scar that it left. Smaller rubble is banked along the walls.
    looks:
      - at: Slabs
        text: The handle of a pick sticks out from beneath one, and will not be shifted.
  - name: Glow-Worm Vault
    furniture: [{kind: pool, at: centre}]
    text: Hundreds of blue sparks hang overhead on sticky threads, doubled in a pool in the middle.
    looks:
      - at: Sparks
        text: The grubs dim at any footfall, and so give a round’s warning of visitors.
  - name: Puffball Patch
    furniture: [{kind: fungus, at: scattered}]
    text: Puffballs the size of sheep sit about in groups, the young ones white and the old ones brown and sagging.
    looks:
      - at: Puffballs
        text: A white one feeds four, and a brown one bursts into ${10 ft} of harmless, blinding smoke.
  - name: Toadstool Grove
    size: [medium, large]
    furniture: [{kind: fungus, at: scattered}]
    text: Toadstools rise overhead on trunks too thick to embrace, and spores sift from their gills like flour.
    looks:
      - at: Toadstools
        text: The trunks cut like cork, and a length of one will float a person in armour.
  - name: Fairy Ring
    furniture: [{kind: circle, at: centre}]
    text: A perfect ring of tiny white caps grows in the middle, and the rock inside it is polished as if by dancing.
    looks:
      - at: Ring
        text: Anyone standing within hears a fiddle, very small and rather out of tune.
  - name: Inkcap Beds
    furniture: [{kind: fungus, at: walls}]
    text: Shaggy inkcaps stand in clumps along the walls, dissolving from the rim into long black drips.
    looks:
      - at: Inkcaps
        text: The drips make good ink, and a flask can be filled in a turn.
  - name: Bone Slide
    furniture: [{kind: bones, at: head}]
    text: A fan of animal bones spills from a choked crack on the ${head} side, with deer at the bottom and sheep on top.
    looks:
      - at: Bones
        text: One ram still wears its bell, which carries a long way if disturbed.
  - name: Bear Wallows
    furniture: [{kind: pit, at: scattered}]
    text: Hollows like great nests are scooped out here and there, and the walls are scored with old claw marks, very high up.
    looks:
      - at: Hollows
        text: Each is lined with shed fur, and hides two sleepers from anyone at a distance.
  - name: Swallow Hole
    furniture: [{kind: pit, at: centre}]
    text: A thread of water falls from the roof into a fluted hole in the middle, gulping as it goes.
    looks:
      - at: Hole
        text: It ends ${15 ft} down in a sieve of jammed sticks, one of them a good walking staff.
  - name: Pothole Field
    size: [medium, large]
    furniture: [{kind: pit, at: scattered}]
    text: Round holes are drilled into the rock all about, some as wide as barrels, each with a stone ball at the bottom.
    looks:
      - at: Holes
        text: The biggest are chest-deep, and would shelter an archer very well.
  - name: Rocking Stone Cave
    furniture: [{kind: boulder, at: centre}]
    text: A boulder the size of a haycock balances in the middle on a point no broader than a plate.
    looks:
      - at: Boulder
        text: A finger sets it nodding, with a slow knock that goes on for a full turn.
  - name: Salt Gallery
    furniture: [{kind: pillar, at: scattered}]
    text: Pillars of pink rock salt stand about, narrowed at knee height by generations of tongues. The air stings cracked lips.
    looks:
      - at: Pillars
        text: A turn with a hammer knocks off ${5 lb} of gritty salt.
  - name: Brimstone Hollow
    furniture: [{kind: pit, at: corner}]
    text: Yellow crusts ring a hissing vent to one side, and buckles begin to tarnish within a few breaths.
    looks:
      - at: Crusts
        text: A lump burns with a blue flame, and its stink clears a closed space in a round.
  - name: Hot Spring
    furniture: [{kind: pool, at: centre}]
    text: Steam rolls off a pool in the middle, whose rim is banded orange and green.
    looks:
      - at: Pool
        text: The edge is as warm as a bath, and the centre will boil an egg.
  - name: Mud Pots
    furniture: [{kind: pool, at: scattered}]
    text: Pools of grey mud plop and wheeze all about, spattering the rock with little rosettes.
    looks:
      - at: Mud
        text: Smeared on thickly, it hides the wearer’s scent until it flakes off an hour later.
  - name: Ice Grotto
    furniture: [{kind: pillar, at: scattered}]
    text: Columns of blue ice stand about, with strings of bubbles caught inside. The cold makes the teeth ache.
    looks:
      - at: Columns
        text: Deep in one is a mitten, with the thumb raised.
  - name: Moonmilk Cave
    furniture: [{kind: stalagmite, at: walls}]
    text: A white paste as soft as curds coats the rock, and slumps over the stalagmites along the walls.
    looks:
      - at: Paste
        text: It soothes burns and heartburn, and makes marks that show well by torchlight.
  - name: Oyster Bank
    furniture: [{kind: rubble, at: head}]
    text: The rock is packed with stone seashells, and a bank of them has weathered out on the ${head} side.
    looks:
      - at: Seashells
        text: A coiled one, held to the ear, gives the sound of surf and unfamiliar birds.
  - name: Curtain Chamber
    furniture: [{kind: pillar, at: walls}]
    text: Sheets of stone hang in folds between columns along the walls, striped like bacon and as thin as a plate.
    looks:
      - at: Sheets
        text: A lamp shines through them, showing the shadow of anyone who stands behind.
  - name: Stone Congregation
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: pillar, at: head}]
    text: Hunched stalagmites stand about like hooded worshippers, all leaning towards a tall column on the ${head} side.
    looks:
      - at: Stalagmites
        text: One has been given a real hood, and is very convincing at first glance.
  - name: Flint Workings
    furniture: [{kind: rubble, at: scattered}]
    text: Black nodules stud the chalky walls in bands. Heaps of sharp flakes lie about, each round a space where someone sat.
    looks:
      - at: Flakes
        text: Any of them strikes a spark, and a search finds ${1d4+1} finished arrowheads.
  - name: Clay Pit
    furniture: [{kind: pit, at: centre}]
    text: Sticky blue clay has been dug from a pit in the middle, and little modelled animals stand round the rim.
    looks:
      - at: Clay
        text: It takes a sharp impression of a key or seal, and hardens overnight.
  - name: Ochre Seam
    furniture: [{kind: rubble, at: corner}]
    text: A band of blood-red earth runs round the walls, and has crumbled into a heap to one side.
    looks:
      - at: Earth
        text: Mixed with spit or grease, it makes a paint that takes a week to wash off.
  - name: Whistling Cave
    furniture: [{kind: pillar, at: centre}]
    text: A pillar in the middle is bored through with holes, and the draught plays a wavering chord on it.
    looks:
      - at: Holes
        text: Stopping them with fingers changes the note, and stopping them all brings a sudden, noticeable silence.
  - name: Cricket Hall
    furniture: [{kind: boulder, at: scattered}]
    text: Pale crickets with feelers as long as a hand cover the scattered boulders, all facing the same way.
    looks:
      - at: Crickets
        text: They leap at any touch, and taste of hazelnuts when toasted.
  - name: Blindfish Pool
    furniture: [{kind: pool, at: head}]
    text: Pink, eyeless fish hang in a pool on the ${head} side, turning together towards each footstep.
    looks:
      - at: Fish
        text: They come to a wiggled finger, and a turn’s fishing provides ${1d3+1} meals.
  - name: Silk Loft
    furniture: [{kind: web, at: walls}]
    text: Hammocks of web hang in tiers along the walls, the work of countless spiders no bigger than lentils.
    looks:
      - at: Web
        text: A wad of it stops a cut bleeding, and the spiders do not bite.
  - name: Moth Nursery
    furniture: [{kind: web, at: scattered}]
    text: Tents of grey silk hang here and there, heavy with cocoons that twitch when a flame comes near.
    looks:
      - at: Cocoons
        text: Warmed in the hand, one hatches a white moth that flies towards fresh air.
  - name: Tar Seep
    furniture: [{kind: pool, at: corner}, {kind: bones, at: scattered}]
    text: Tar oozes into a glossy pool to one side. Brown bones lie about where they have been dragged out of it.
    looks:
      - at: Tar
        text: A stick and a rag dipped in it make a smoky torch that lasts four turns.
  - name: Petrifying Well
    furniture: [{kind: pool, at: head}]
    text: Water dribbles into a basin on the ${head} side, over a string of hanging objects that have all turned to stone.
    looks:
      - at: Objects
        text: They include a hat, a doll and a sausage, each under a crust as thick as a fingernail.
  - name: Lodestone Cave
    furniture: [{kind: boulder, at: centre}]
    text: A black boulder in the middle wears a beard of nails and buckles. Swords stir in their sheaths near it.
    looks:
      - at: Boulder
        text: A needle stroked on it and floated in a cup serves as a compass for a day.
  - name: Giant’s Kitchen
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}, {kind: stalagmite, at: scattered}]
    text: A flat slab rests in the middle at chin height, with stumpy stalagmites around it like stools.
    looks:
      - at: Slab
        text: On top, out of sight from below, someone has laid one ordinary knife and spoon.
  - name: Honeycomb
    furniture: [{kind: rubble, at: walls}]
    text: The rock is riddled with fist-sized holes, and their broken partitions lie heaped along the walls.
    looks:
      - at: Holes
        text: They make climbing easy, and one is stuffed with ${1d4+1} candles.
  - name: Basalt Hall
    furniture: [{kind: pillar, at: walls}]
    text: Six-sided black columns stand packed along the walls, so regular that they look sawn.
    looks:
      - at: Columns
        text: Their broken tops can be climbed to a perch ${10 ft} up, with room for two.
  - name: Stone Jaws
    furniture: [{kind: stalagmite, at: walls}]
    text: Pointed stalagmites line the walls below matching spikes overhead, and the rock between is ribbed and pink.
    looks:
      - at: Stalagmites
        text: One has been drilled and neatly filled with lead by some joker.
  - name: Rain Chamber
    furniture: [{kind: pool, at: scattered}]
    text: Water falls from the whole roof in a steady shower, and dances in pools scattered below.
    looks:
      - at: Shower
        text: It drowns quiet talk, and puts out an unshielded torch in ${1d4+1} rounds.
  - name: Sandglass Cave
    furniture: [{kind: rubble, at: centre}]
    text: A thread of sand falls from the roof on to a perfect cone in the middle, with a faint, unending hiss.
    looks:
      - at: Sand
        text: A helmet held beneath it fills in exactly one turn.
  - name: Shingle Beach
    furniture: [{kind: rubble, at: walls}]
    text: Banks of rounded pebbles lie along the walls, sorted by size by a river that has gone elsewhere.
    looks:
      - at: Pebbles
        text: They are ideal for slings, and nobody can climb the banks quietly.
  - name: Cairn Field
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Waist-high cairns stand all about, each topped with one white stone and built without a gap.
    looks:
      - at: Cairns
        text: Each covers a worn-out pair of boots, and nothing else.
  - name: Drum Hollow
    furniture: [{kind: circle, at: centre}]
    text: A ring of soot is drawn in the middle, where the rock is a thin crust that booms under every heel.
    looks:
      - at: Ring
        text: Three stamps inside it are answered, after a long wait, by two from far away.
  - name: Mirror Pool
    furniture: [{kind: pool, at: centre}, {kind: stalagmite, at: walls}]
    text: A pool in the middle reflects the stalagmites along the walls so exactly that it looks like a sunken city.
    looks:
      - at: Pool
        text: It is only a finger deep, as anyone who tries to dive will learn.
  - name: Rust Spring
    furniture: [{kind: pool, at: corner}]
    text: Orange water wells into a pool to one side, and has streaked the rock like an old wound.
    looks:
      - at: Water
        text: It fizzes on the tongue, tastes of nails and pops the cork of any flask within the hour.
  - name: Coal Seam
    furniture: [{kind: rubble, at: head}]
    text: A shining black band crosses the rock on the ${head} side, above a heap of fallen lumps printed with ferns.
    looks:
      - at: Lumps
        text: A sackful burns all night, though the smoke will be smelled a long way off.
  - name: Slate Beds
    furniture: [{kind: rubble, at: scattered}]
    text: The walls split into leaves like a damp book, and stacks of fallen slates lie all about.
    looks:
      - at: Slates
        text: They take a scratch well, and one already bears half a map with “wrong” written across it.
  - name: Lichen Garden
    furniture: [{kind: boulder, at: scattered}]
    text: Rosettes of orange, grey and violet lichen cover the scattered boulders, meeting in borders like countries on a map.
    looks:
      - at: Lichen
        text: It bruises black for a week, and shows where a hand has lately rested.
  - name: Snail Pasture
    furniture: [{kind: fungus, at: walls}]
    text: Glassy snails graze on ledges of fungus along the walls, and their trails shine all the way to the roof.
    looks:
      - at: Snails
        text: Some have numbers painted on their shells, and a finishing line is chalked higher up.
  - name: Stump Cavern
    furniture: [{kind: pillar, at: head}, {kind: rubble, at: centre}]
    text: The stump of a great column stands on the ${head} side. The rest lies in a heap of drums in the middle.
    looks:
      - at: Stump
        text: It has rings like a tree, and near the heart is one ring of soot.
  - name: Wishing Cave
    furniture: [{kind: stalagmite, at: centre}]
    text: A lone stalagmite in the middle is tied round with rags, its tip rubbed to a brown shine.
    looks:
      - at: Rags
        text: Each is knotted round a pebble, except one that holds a child’s milk tooth.
  - name: Hunters’ Camp
    furniture: [{kind: hearth, at: centre}, {kind: bones, at: corner}]
    text: A fire pit in the middle still has its forked sticks. Split bones are piled to one side, with a scraper on top.
    looks:
      - at: Fire pit
        text: A clay-wrapped tuber lies forgotten in the ashes, beside a coil of snare wire.
  - name: Antler Shrine
    furniture: [{kind: bones, at: head}]
    text: Antlers are woven into a thicket on the ${head} side, higher than a man, every point dipped in red.
    looks:
      - at: Antlers
        text: One pulled free makes a fair grappling hook, and the rest come down with a clatter.
  - name: Prospector’s Folly
    furniture: [{kind: pit, at: centre}, {kind: rubble, at: corner}]
    text: Brassy cubes glitter in the sides of a trench in the middle. The spoil heap to one side has a shovel snapped across it.
    looks:
      - at: Cubes
        text: They are worthless pyrites, but strike good sparks and might fool someone for a moment.
  - name: Needle Grotto
    furniture: [{kind: stalagmite, at: scattered}]
    text: White crystal needles bristle from the scattered stalagmites like the fur of a frightened cat.
    looks:
      - at: Needles
        text: They crumble at a touch into a powder that itches for an hour.
  - name: Ebbing Well
    furniture: [{kind: pool, at: centre}]
    text: A pool in the middle drains away with a long gargle, then wells back to the brim.
    looks:
      - at: Pool
        text: It empties once a turn, and “Told you so” is scratched on the bottom.
  - name: Thunder Hole
    furniture: [{kind: pit, at: head}]
    text: A roar of buried water comes from a slot on the ${head} side, with a cold spray and a tremor in the rock.
    looks:
      - at: Slot
        text: It is too narrow to enter, but a skin lowered ${20 ft} comes up full.
  - name: Ghost Meadow
    furniture: [{kind: fungus, at: scattered}]
    text: Tufts of white, hair-thin fungus stand about like long grass, and bow towards anything warm.
    looks:
      - at: Tufts
        text: They lean at a living body from ${10 ft} away, whether it can be seen or not.
  - name: Stinkhorn Dell
    furniture: [{kind: fungus, at: corner}]
    text: A stand of stinkhorns to one side smells powerfully of bad meat, and hums with small flies.
    looks:
      - at: Stinkhorns
        text: Their slime, wiped on a rag, draws scavengers and puts trackers off a trail.
  - name: Chockstone Hall
    furniture: [{kind: boulder, at: scattered}]
    text: Boulders lie about beneath others that have not yet fallen, but hang wedged in a rift overhead.
    looks:
      - at: Rift
        text: A rope thrown over the lowest wedged stone will bear any weight, despite appearances.
  - name: Crone’s Parlour
    furniture: [{kind: stalagmite, at: head}]
    text: A stalagmite on the ${head} side has the stoop, shawl and hooked nose of an old woman. A drip hangs from the nose.
    looks:
      - at: Stalagmite
        text: Crusts and pinches of snuff have been left in its lap, some quite lately.
  - name: Surveyors’ Station
    furniture: [{kind: circle, at: centre}]
    text: A chalk circle in the middle is marked off in degrees, with strings running from its centre to pegs in the rock.
    looks:
      - at: Strings
        text: They come to ${60 ft} in all, and are knotted at even lengths for measuring.
  - name: Newt Ponds
    furniture: [{kind: pool, at: scattered}]
    text: White newts with feathery red gills lie motionless in pools here and there, like things left to soak.
    looks:
      - at: Newts
        text: They thrash in tainted water, so that one in a jar will test any spring.
  - name: Ash Beds
    furniture: [{kind: rubble, at: walls}]
    text: Soft grey ash from some buried eruption is banked along the walls, and rises in a cloud at the lightest touch.
    looks:
      - at: Ash
        text: Digging uncovers the hollow cast of a running deer, perfect to the eyelashes.

cave-condition:
  - name: Flooded ${room}
    flooded: true
    text: Clear, bitterly cold water stands knee-deep throughout, clouding with silt at the first step.
  - name: Sunken ${room}
    flooded: true
    text: Chest-deep water fills the place, and slaps hollowly under the overhangs.
    looks:
      - at: Water
        text: The bottom is uneven, and anyone who hurries goes under for a moment.
  - name: Peat-Stained ${room}
    flooded: true
    text: Peat-brown water lies ankle-deep from wall to wall, with rafts of yellow foam turning on it.
  - name: Quake-Riven ${room}
    furniture: [{kind: rubble, at: scattered}]
    text: Fresh cracks run across the roof, and heaps of sharp new rubble lie beneath them.
  - name: Slumped ${room}
    furniture: [{kind: rubble, at: corner}]
    text: A tongue of mud and stones has slid in to one side, and is still creeping.
    looks:
      - at: Mud
        text: A stick planted in it leans over visibly in the course of a turn.
  - name: Mouldy ${room}
    furniture: [{kind: fungus, at: walls}]
    text: Cushions of grey mould swell along the walls, and keep the print of any hand.
  - name: Blue-Lit ${room}
    furniture: [{kind: fungus, at: scattered}]
    text: Clumps of small blue toadstools shed about as much light as a clouded moon.
    looks:
      - at: Toadstools
        text: Their juice glows on skin or stone for ${1d4+1} hours.
  - name: Webbed ${room}
    furniture: [{kind: web, at: walls}]
    text: Old webs sag along the walls, strung with beads of water.
  - name: Bone-Littered ${room}
    furniture: [{kind: bones, at: scattered}]
    text: Gnawed bones lie about in heaps, the lowest already cemented to the rock.
  - name: Muddy ${room}
    text: Red mud coats everything to waist height, and sucks loudly at boots.
    looks:
      - at: Mud
        text: It holds tracks well, including those of anyone who comes to look.
  - name: Foggy ${room}
    text: A wet fog hangs here, shrinking lamplight to a ball ${10 ft} across.
  - name: Icebound ${room}
    text: A glaze of ice covers the rock, and icicles hang in rows from every ledge.
  - name: Steam-Filled ${room}
    text: Warm vapour leaks from the cracks, and runs down armour in drops.
  - name: Windy ${room}
    text: A steady wind pours through, laying torch flames flat and snatching at loose papers.
  - name: Airless ${room}
    text: The air is so stale that flames shrink to beads and talk comes in short breaths.
  - name: Blackened ${room}
    text: Greasy soot from some huge fire coats the roof and falls in flakes.
  - name: Glittering ${room}
    text: Flecks of mica in every surface throw back any light as thousands of sparks.
  - name: Tremor-Shaken ${room}
    text: Every few minutes a shudder passes through the rock and shakes down a little grit.
  - name: Flood-Scoured ${room}
    text: Floods have polished the rock smooth, and left sticks jammed in cracks well above head height.
    looks:
      - at: Sticks
        text: They are dry enough to burn, and one still has a green leaf on it.
  - name: Daubed ${room}
    text: Spirals and zigzags in white clay cover the rock as high as an arm can reach.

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
  - The Tumbledowns
  - The Sounding Vaults
  - The Marrow
  - The Unmapped Dens

cave-stream:
  - A stream about ${10 ft} wide runs through the chamber, knee-deep over clean gravel and easily waded.
  - Stepping stones cross a swift stream ${10 ft} wide, and the third one wobbles.
  - A stream ${10 ft} wide slides through without a sound; it is chest-deep, though it looks far less.
  - A torrent ${10 ft} wide cuts the chamber in two, and a chain is stapled across it for waders to cling to.
  - A fallen stalactite bridges a stream ${10 ft} wide, and is safest crossed astride.
  - A stream races through in a channel ${10 ft} wide, shallow enough to ford but strong enough to pull off a loose boot.
  - A stream ${10 ft} wide slows as it crosses the chamber, waist-deep over soft sand.
  - Two planks lashed end to end sag over a stream ${10 ft} wide, and bear one person at a time.
  - A stream ${10 ft} wide spills over a natural weir, whose lip makes a slippery, ankle-deep path.
  - White weed trails in a stream ${10 ft} wide; anyone who wades it without a staff falls on 5–6 on 1d6.
  - A stream ${10 ft} wide and too deep to wade has a washtub on a line for a ferry.
  - A knotted rope hangs over the middle of a rushing stream ${10 ft} wide, just within reach of a pole.
  - A stream ${10 ft} wide chatters over loose stones, shin-deep and loud enough to cover the noise of crossing.
  - Foam hides the bed of a stream ${10 ft} wide, but a line of stakes marks a thigh-deep ford.

cave-chasm:
  - A chasm ${10 ft} wide and ${50 ft} deep splits the chamber, spanned by a rib of rock no broader than a boot.
  - A rope bridge with every third slat missing crosses a chasm ${10 ft} wide and ${40 ft} deep.
  - A rift ${10 ft} wide and ${50 ft} deep cuts across, and a wedged boulder turns one long leap into two short ones.
  - A ladder lies across a chasm ${10 ft} wide and ${30 ft} deep, with very little to spare at either end.
  - Cold air wells from a chasm ${10 ft} wide and ${60 ft} deep; a ledge along the wall lets people edge past singly.
  - Two ropes, one for the feet and one for the hands, stretch over a gulf ${10 ft} wide and ${40 ft} deep.
  - A cleft ${10 ft} wide crosses the chamber, but it is only ${20 ft} deep and can be climbed down and up in a turn.
  - A toppled column lies over a chasm ${10 ft} wide and ${30 ft} deep, and rolls a little under a heavy load.
  - Only the burnt stumps of a bridge remain beside a chasm ${10 ft} wide and ${40 ft} deep, though they would hold a thrown loop.
  - A basket on a pulley line crosses a chasm ${10 ft} wide and ${60 ft} deep, carrying one person at a time.
  - Water mutters ${50 ft} down in a chasm ${10 ft} wide, where a chalked line marks the best place for a running jump.
  - Iron rungs driven into the roof lead hand over hand across a fissure ${10 ft} wide and ${30 ft} deep.
  - The woody stalk of a huge toadstool has been felled across a chasm ${10 ft} wide and ${40 ft} deep, and is springy but sound.
  - Mist fills a chasm ${10 ft} wide and ${30 ft} deep, all but hiding the stone slab that bridges it just below the lip.

cave-pool:
  - Clear water fills a hollow in the floor, waist-deep and good to drink.
  - A black pool takes up part of the chamber, and a pole finds no bottom to it.
  - Drips fall into a shallow pool, each on a different note.
  - A skin of lime floats on a knee-deep pool, and breaks like thin ice at a touch.
  - Part of the floor lies under green water, in which tiny white shrimps row about.
  - A pool here is so clear that its edge is usually found by stepping in it.
  - Bubbles rise in strings through a waist-deep pool that tastes of iron.
  - A milky blue pool lies in a dip, ringed by the marks of higher water.
  - Footprints of several shapes lead to the muddy margin of a drinking pool.
  - A film of oil draws slow rainbows on a stagnant pool, which is not fit to drink.
  - Cold water stands ${6 ft} deep in a rock basin, with a lost bucket in plain view at the bottom.
  - A shallow pool flashes with green light wherever it is stirred.
  - Salt crusts the edge of a pool so briny that nobody could sink in it.
  - A toy boat made of bark drifts round and round a thigh-deep pool.
