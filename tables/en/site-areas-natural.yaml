# The areas of mapped caves, camps, tombs and ships. docs/sites.md gives the tags and values.

area-mouth:
  - name: Cave Mouth
    furniture: [{kind: boulder, at: scattered}]
    text: Loose stones fan out below a black opening, between a few boulders.
    looks: [{at: Stones, text: "They clatter under anyone who hurries. Crossing in silence takes a turn."}]
  - name: Midden Slope
    furniture: [{kind: bones, at: scattered}]
    text: Bones and ordure have been pushed out of the cave, and lie where they slid.
    looks: [{at: Bones, text: "Sorting them tells how many feed here, to within a third, and that they last ate two days ago."}]
  - name: Overhang
    furniture: [{kind: rubble, at: scattered}]
    text: A brow of cracked rock shelters the way in. Pieces of it litter the ground.
    looks: [{at: Brow, text: "A turn’s work with levers from above drops it: 3d6 damage, and the mouth is shut for a day."}]

area-gallery:
  - name: The Teeth
    furniture: [{kind: stalagmite, at: scattered}]
    text: Stalagmites stand close together, with one polished path winding through them.
    looks: [{at: Path, text: "Off it, nobody can charge, and missiles are at −2."}]
  - name: Roof Fall
    furniture: [{kind: rubble, at: scattered}]
    text: Slabs have peeled from the roof, and a thread of daylight comes through the scar.
    looks: [{at: Crack, text: "Someone small and unarmoured can climb ${30 ft} to the open air, or come in that way."}]
  - name: Whispering Dome
    text: The roof curves up as smoothly as the inside of an egg. Small sounds come from nowhere.
    looks: [{at: Sounds, text: "They are from ${seat}. Whatever is said aloud here is heard there too."}]
  - name: Swallow Hole
    furniture: [{kind: pit, at: centre}]
    text: The floor slopes from every side to a hole, round which the rock is greasy.
    looks: [{at: Hole, text: "Anyone hit beside it saves against paralysis or slides in, to fall ${20 ft} on to old bones."}]
  - name: Puffball Beds
    furniture: [{kind: fungus, at: scattered}]
    text: Grey puffballs as big as heads swell from a floor of old droppings.
    looks: [{at: Puffballs, text: "A blow bursts one, and blinds all within ${10 ft} for a round. They can be carried and thrown."}]
  - name: Painted Wall
    text: Ochre hunters run along one wall, above a row of small handprints.
    looks: [{at: Painting, text: "The shape that they surround is a fair plan of these caves, with a red dot at ${seat}."}]
  - name: High Ledges
    furniture: [{kind: boulder, at: scattered}]
    text: Shelves of rock run round the walls, well above the boulders on the floor.
    looks: [{at: Ledges, text: "They are ${12 ft} up and out of torchlight. Whoever holds them surprises on 1–4."}]
  - name: Blowhole
    text: A cold wind whistles from a slot in the wall, and has swept the floor bare.
    looks: [{at: Wind, text: "It puts out a torch on 3 in 6 each round, and carries every scent to ${seat}."}]
  - name: Old Bear Beds
    furniture: [{kind: bones, at: scattered}]
    text: Round hollows are worn in the clay. Brown skulls lie in them, half turned to stone.
    looks: [{at: Hollows, text: "One is deep enough to hide three people lying down, and nobody looks in it."}]
  - name: Drip Pool
    needs: wet
    text: Water falls from the roof, drop by drop, into a pool with a white rim.
    looks: [{at: Pool, text: "All who live here drink from it at dawn and dusk. Whatever is put in it lasts two days."}]
  - name: Smoke Hole
    needs: hands
    furniture: [{kind: brazier, at: centre}]
    text: Strips of meat hang over a low fire, and the air is blue from the waist up.
    looks: [{at: Smoke, text: "Anyone standing fights at −1. Stopping the vent from outside empties the caves in an hour."}]
  - name: Barricade
    needs: hands
    furniture: [{kind: barrels, at: scattered}]
    text: Casks full of stones stand across the floor, with throwing rocks heaped behind.
    looks: [{at: Casks, text: "They give cover, at −2 to hit. One pushed over rolls towards ${gate}, for 1d6 damage."}]
  - name: Sleeping Cave
    needs: hands
    furniture: [{kind: bed, at: walls}]
    text: Hides and dry litter are heaped along the walls, each bed fenced off with pebbles.
    looks: [{at: Beds, text: "They hold enough spare rags and gear to disguise four people, in a bad light."}]

area-den:
  - name: High Seat
    needs: hands
    furniture: [{kind: throne, at: head}]
    text: A seat of piled slabs stands on a natural step, under a roof black with soot.
    looks: [{at: Seat, text: "A cord beside it rattles a string of bones at ${gate}, and can be pulled from either end."}]
  - name: Trophy Cave
    needs: hands
    furniture: [{kind: brazier, at: scattered}]
    text: Fire bowls light a wall hung with split shields, most of them of one device.
    looks: [{at: Shields, text: "Their owners’ kin would know them, and owe a favour to whoever brought them home."}]
  - name: Inner Den
    needs: beast
    furniture: [{kind: bones, at: scattered}]
    text: The rock is rubbed smooth to a great height, round a bed of splintered bones.
    looks: [{at: Bones, text: "They crack underfoot, so that nobody comes unheard unless they keep to the wall."}]
  - name: Pillar Cave
    needs: beast
    furniture: [{kind: pillar, at: centre}]
    text: One waisted column holds up the roof. The floor round it is worn into a trough.
    looks: [{at: Column, text: "After 20 points of damage it snaps: 4d6 to all here, or half on a save against breath."}]
  - name: Deep End
    text: The cave ends in a low, warm chamber, where the air has been breathed many times.
    looks: [{at: Air, text: "Flames burn low and blue. After three rounds of fighting, strangers are at −1."}]

area-nook:
  - name: Hidden Store
    needs: hands
    text: A dry pocket in the rock has been swept, and floored with planks.
    looks: [{at: Planks, text: "Notches along one record every share that has been paid out, and show that somebody is cheating."}]
  - name: Crevice
    needs: beast
    text: Things that could not be eaten have been shoved into a narrow side cave.
    looks: [{at: Way in, text: "Only one can pass at a time, and nothing bigger than a pony can follow."}]
  - name: Last Refuge
    needs: beast
    text: Somebody once crawled in here, and scratched a row of days on the wall.
    looks: [{at: Scratches, text: "They note when the place stood empty: for about two hours after dawn."}]

area-holes:
  - name: Spoil Heap
    furniture: [{kind: rubble, at: scattered}]
    text: Fresh earth and stones spill from a hole in a bank, printed all over with tracks.
    looks: [{at: Tracks, text: "A turn’s study tells what made them, and that more went in than have come out."}]
  - name: Bare Patch
    furniture: [{kind: bones, at: scattered}]
    text: Nothing grows before the burrow. The ground is packed hard, and littered with scraps.
    looks: [{at: Ground, text: "Footfalls on it are felt in ${seat}. A dragged log draws something out on 3 in 6."}]

area-run:
  - name: Low Run
    text: The roof drops to chest height, and is polished by the passing of backs.
    looks: [{at: Roof, text: "Anyone taller than a dwarf fights stooping, at −2, and cannot swing a long weapon."}]
  - name: Larder
    furniture: [{kind: bones, at: scattered}]
    text: Carcasses have been pressed into the walls, and plastered over with earth.
    looks: [{at: Carcasses, text: "One is a pack pony, still loaded with ${50 ft} of rope, a spade and two flasks of oil."}]
  - name: Soft Roof
    furniture: [{kind: rubble, at: scattered}]
    text: Grit trickles from overhead, and lies about in little cones.
    looks: [{at: Roof, text: "Three rounds of prodding bring it down, for 1d6 damage. Digging through takes six turns."}]
  - name: Buried Wall
    furniture: [{kind: pillar, at: corner}]
    text: The digging has met dressed stone and turned aside, leaving the foot of a column bare.
    looks: [{at: Column, text: "An inscription names a town that is on no map, and gives the distance to its treasury."}]
  - name: Dung Pit
    furniture: [{kind: pit, at: centre}]
    text: A pit takes up the middle of the floor. The reek makes the eyes run.
    looks: [{at: Dung, text: "Anyone smeared with it passes here by smell, and is welcome nowhere else for a day."}]
  - name: Air Shaft
    text: A hole no wider than a helmet lets down a spot of daylight.
    looks: [{at: Shaft, text: "An hour’s digging from above makes it a way in. Smoke sent down it reaches ${seat}."}]
  - name: Rotting Litter
    furniture: [{kind: fungus, at: scattered}]
    text: Old bedding has been dragged here to rot. Pale caps glow on it.
    looks: [{at: Caps, text: "A hatful gives the light of a candle for a day, and alarms nothing that lives here."}]

area-nest:
  - name: Nest
    furniture: [{kind: bones, at: scattered}]
    text: A bowl of shredded cloth, hair and small bones fills the chamber from wall to wall.
    looks: [{at: Lining, text: "It is knee deep, halves a walker’s pace, and burns out in three rounds."}]
  - name: Warm Chamber
    text: The walls are glazed smooth, and sweat with a heat like that of a stable.
    looks: [{at: Walls, text: "Pockets in them let those who live here strike from behind, on 2 in 6 each round."}]

area-ledge:
  - name: Landing Ledge
    text: A shelf of weedy rock lies before the cave, and each swell washes over it.
    looks: [{at: Swell, text: "Whoever lands without a line saves against paralysis or is swept off. Low water lasts two hours."}]
  - name: Shingle Spit
    furniture: [{kind: bones, at: scattered}]
    text: Fish bones and splintered oars lie along a tongue of shingle.
    looks: [{at: Shingle, text: "A boat can be drawn up here, but the grinding is heard in ${seat}."}]

area-sea-cave:
  - name: Booming Cave
    text: Each wave shuts the air in, and the whole cave thuds like a drum.
    looks: [{at: Noise, text: "Nothing can be heard over it, a fight included. A spoken spell fails on 1 in 6."}]
  - name: Flotsam Trap
    furniture: [{kind: crates, at: scattered}]
    text: Spars, crates and cordage are jammed in a heap by the tide.
    looks: [{at: Flotsam, text: "An hour’s work makes a raft for four. One crate has a ship’s name and her port."}]
  - name: Weed Curtains
    text: Ribbons of kelp hang from the roof, dripping, and hide everything beyond arm’s length.
    looks: [{at: Kelp, text: "It grows right to the top, for this cave fills at high water."}]
  - name: Mussel Beds
    furniture: [{kind: boulder, at: scattered}]
    text: Every rock is crusted with blue shells, as sharp as broken glass.
    looks: [{at: Shells, text: "A fall on them does 1d4 damage, and blood in the water is tasted in ${seat}."}]
  - name: Spout
    furniture: [{kind: pit, at: centre}]
    text: A round hole in the floor gulps and sighs, under a chimney open to the sky.
    looks: [{at: Hole, text: "Every sixth round it spouts, and throws whoever is over it out on the rock above, for 1d6."}]
  - name: Green Light
    text: Daylight comes up from under the wall, and ripples across the roof.
    looks: [{at: Light, text: "It marks a drowned arch, a swim of ${40 ft} from the open sea."}]

area-sea-den:
  - name: Figurehead Cave
    furniture: [{kind: statue, at: head}]
    text: A ship’s figurehead is wedged upright at the back, with shells heaped round it.
    looks: [{at: Figurehead, text: "Any sailor knows the ship, and that a reward for news of her was never claimed."}]
  - name: Inner Beach
    furniture: [{kind: bones, at: scattered}]
    text: A crescent of black sand lies beyond the reach of the tide, strewn with ribs.
    looks: [{at: Sand, text: "It is quick along the edge: a stranger sinks to the knees for a round."}]

area-trail:
  - name: Trodden Gap
    text: Several trails meet, and go on as one through a gap.
    looks: [{at: Wind, text: "It blows inwards until noon, and takes a visitor’s scent to ${seat}. After that it turns."}]
  - name: Marking Stones
    furniture: [{kind: boulder, at: scattered}]
    text: A few boulders flank the way in, rubbed and stained on the sides that face it.
    looks: [{at: Marks, text: "Their height gives the size of what lives here. The newest is a day old."}]

area-glade:
  - name: Lookout Rock
    furniture: [{kind: boulder, at: centre}]
    text: A flat-topped rock stands in the open, worn smooth on top.
    looks: [{at: Top, text: "It gives a view of ${gate} and ${seat}. Anyone upright on it is seen from both."}]
  - name: Bone Ground
    furniture: [{kind: bones, at: scattered}]
    text: Old bones lie bleaching in the open. Small birds hop about among them.
    looks: [{at: Birds, text: "They go up shrieking at a stranger, unless food is thrown to them first."}]
  - name: Lost Wagon
    furniture: [{kind: cart, at: corner}]
    text: A wagon lies on its side, a long way from any road.
    looks: [{at: Wagon, text: "Two can shelter under it from anything large. Its box holds a mallet, stakes and a net."}]
  - name: Leaning Idol
    furniture: [{kind: statue, at: corner}]
    text: A stone figure with no face leans at the edge of the open ground.
    looks: [{at: Idol, text: "Nothing that lives here will come within ${10 ft} of it, though they will wait."}]
  - name: Broken Ground
    furniture: [{kind: pit, at: scattered}]
    text: The ground has fallen in here and there, and sounds hollow in between.
    looks: [{at: Holes, text: "Anything that runs across trips on 2 in 6, or on 4 in 6 if it is as heavy as a horse."}]
  - name: Basking Place
    text: A sheltered bowl catches the sun, and is pressed flat in several places.
    looks: [{at: Hollows, text: "Around noon, half of those in ${seat} lie here instead, and are surprised on 1–4."}]
  - name: Hunter’s Hide
    furniture: [{kind: rubble, at: scattered}]
    text: A low ring of stones has been kicked apart. A broken bow lies inside it.
    looks: [{at: Stones, text: "Under one is a tally of comings and goings: the place is emptiest at dawn."}]
  - name: Drinking Place
    needs: wet
    text: A seep fills a shallow pool, ringed with trodden mud.
    looks: [{at: Mud, text: "It holds the prints of all that lives here, and they can be counted. They come at dusk."}]

area-heart:
  - name: Lying-Up Place
    needs: beast
    furniture: [{kind: bones, at: scattered}]
    text: The innermost hollow is out of every wind, and deep in shed hair, scale and bone.
    looks: [{at: Rim, text: "It can be reached unseen from outside, by a crawl of three turns. The drop is ${15 ft}."}]
  - name: Ring of Stones
    furniture: [{kind: boulder, at: walls}]
    text: Grey stones stand round a floor that has been trodden as hard as brick.
    looks: [{at: Stones, text: "One rocks at a touch. Two people can topple it on whatever is beside it, for 3d6 damage."}]
  - name: Meeting Place
    needs: talks
    furniture: [{kind: altar, at: centre}]
    text: A flat stone lies at the centre of all the paths, with small gifts laid on it.
    looks: [{at: Stone, text: "Whoever adds a gift and waits beside it is heard out before any blow is struck."}]

area-backwater:
  - name: Shallows
    text: Brown water lies over soft mud, with a line of stakes going out into it.
    looks: [{at: Stakes, text: "They mark a ford, knee deep. A pace to either side it is over a tall man’s head."}]
  - name: Sunken Punt
    text: The bow of a flat boat sticks out of the water, still tied to the bank.
    looks: [{at: Punt, text: "Bailed for a turn, it carries three. A bite has been taken out of the pole."}]
  - name: Green Scum
    text: Weed covers the pool so evenly that it looks like a lawn.
    looks: [{at: Weed, text: "Anything moving below leaves a dark line in it, and cannot surprise a watcher."}]
  - name: Mud Slide
    text: The bank is worn to a smooth chute, which ends in deep water.
    looks: [{at: Bank, text: "Anyone hit while on it saves against paralysis or goes in."}]
  - name: Old Sluice
    text: A rotten gate of planks holds back the pool, and leaks at every joint.
    looks: [{at: Gate, text: "Breaking it takes a turn. An hour later the water in ${seat} is only waist deep."}]
  - name: Bubbling Pool
    text: Fat bubbles rise and burst, with a smell of bad eggs.
    looks: [{at: Gas, text: "A naked flame sets it off, once a day: 2d6 damage to all above the water."}]

area-deep:
  - name: The Deep
    text: The water is black and still, and the banks go straight down.
    looks: [{at: Bottom, text: "It is ${30 ft} down. A hollow under the bank holds air for one diver for an hour."}]
  - name: Spring Head
    text: Clear water wells up over white sand, and keeps it dancing.
    looks: [{at: Current, text: "It pushes a swimmer back, so that only someone weighted can reach the bottom."}]

area-shoal:
  - name: The Gut
    text: The sea pours through a gap between black rocks, in a long smooth hump.
    looks: [{at: Current, text: "It runs inwards for six hours and then out. No boat can be rowed against it."}]
  - name: Anchorage
    text: Pale sand shows through calm water, crossed by several cut cables.
    looks: [{at: Cables, text: "Each leads to an anchor. A ship that moors here is visited on the first night."}]

area-lagoon:
  - name: Kelp Forest
    text: Brown fronds rise from far below, and lie along the surface in mats.
    looks: [{at: Kelp, text: "It stops oars and halves a swimmer’s pace. Nothing can be seen in it beyond ${10 ft}."}]
  - name: Spilt Cargo
    furniture: [{kind: crates, at: scattered}]
    text: A ship’s ribs stand on the bottom, with her cargo strewn between them.
    looks: [{at: Cargo, text: "It is mostly sealed jars of lamp oil. A dozen, broken, will cover this water and burn."}]
  - name: Sunken Teeth
    furniture: [{kind: boulder, at: scattered}]
    text: Points of rock show in each trough, and vanish under the next wave.
    looks: [{at: Rocks, text: "A boat with no lookout is holed on 3 in 6. Nothing bigger than a boat can pass."}]
  - name: Sand Flat
    text: The water is waist deep and as clear as glass, over ribbed sand.
    looks: [{at: Sand, text: "People can stand and fight here. Stirred up, it hides them for three rounds."}]
  - name: Eddy
    text: Foam and driftwood go round in a slow ring.
    looks: [{at: Eddy, text: "Whatever is dropped in it comes up in ${seat} a turn later, swimmers included."}]
  - name: Drowned Statue
    furniture: [{kind: statue, at: centre}]
    text: A stone arm reaches out of the water, with an iron ring in its fist.
    looks: [{at: Ring, text: "It will hold any rope against any pull. Fishers tie prayers to it."}]

area-blue-hole:
  - name: Blue Hole
    furniture: [{kind: bones, at: scattered}]
    text: The bottom drops away in a round shaft, its ledges white with bones.
    looks: [{at: Ledges, text: "The lowest that a diver can reach is ${40 ft} down. All that sinks here comes to rest on it."}]
  - name: Warm Basin
    text: Steam drifts over still water, and threads of bubbles rise from a crack below.
    looks: [{at: Steam, text: "It hides a boat beyond ${30 ft}. Over the crack, the water scalds for 1d6 a round."}]

area-cloud-shelf:
  - name: Landing Shelf
    text: A lip of grey cloud has been packed firm by many landings.
    looks: [{at: Edge, text: "The last pace of it bears no weight. A mooring spike holds only if it is wetted first."}]
  - name: Windward Lip
    furniture: [{kind: bones, at: scattered}]
    text: Scraps of old meals are frozen into a ledge of cloud that streams in the wind.
    looks: [{at: Wind, text: "It drowns the noise of an arrival, and takes anything unheld over the side."}]

area-cloud-bay:
  - name: Thin Floor
    furniture: [{kind: pit, at: scattered}]
    text: The cloud underfoot is worn to gauze, and the land shows through the holes.
    looks: [{at: Floor, text: "Anyone in metal armour goes through on 2 in 6, unless they crawl or are roped."}]
  - name: Hail Store
    furniture: [{kind: boulder, at: scattered}]
    text: Hailstones lie about in heaps, from the size of eggs to that of barrels.
    looks: [{at: Hailstones, text: "They roll at a push. A big one does 2d6 damage to whatever is coming up from ${gate}."}]
  - name: Crackling Hollow
    text: The walls are slate blue, and hair stands on end.
    looks: [{at: Charge, text: "The first to raise a metal weapon overhead is struck for 2d6. It builds up again in an hour."}]
  - name: Updraught
    text: A column of warm air roars up through the floor, with leaves spinning in it.
    looks: [{at: Draught, text: "A spread cloak lifts its wearer over the walls, to come down in any other area."}]
  - name: Fallen Basket
    furniture: [{kind: crates, at: corner}]
    text: A balloon’s basket lies half sunk in the cloud, under folds of torn silk.
    looks: [{at: Silk, text: "There is enough to let two people down to the ground alive, after an hour’s sewing."}]
  - name: Shadow Wall
    text: The sun throws each visitor’s shadow on the mist, huge and ringed with colours.
    looks: [{at: Shadows, text: "They show through in ${seat}, where they are taken at first for giants."}]

area-cloud-heart:
  - name: Eye of the Cloud
    furniture: [{kind: bones, at: scattered}]
    text: White walls turn slowly round a floor of matted wreckage, under a disc of blue.
    looks: [{at: Floor, text: "It is woven of spars and rigging. Cutting three stays drops half of it out of the sky."}]
  - name: Frost Bowl
    text: The cloud has frozen into a glittering bowl, scored all over by claws.
    looks: [{at: Ice, text: "Those who walk slide to the middle when they are hit. Fire turns it back to fog."}]

area-camp-gate:
  - name: Gate
    needs: kept
    text: The ground before the gate has been cleared for a bowshot, and trodden to dust.
    looks: [{at: Challenge, text: "Anyone who walks up openly with a gift is taken to ${seat}, without their weapons."}]
  - name: Picket
    needs: kept
    furniture: [{kind: cart, at: corner}]
    text: A cart stands ready to be rolled across the way in. A horn hangs from its shaft.
    looks: [{at: Horn, text: "It is the only alarm. The watch changes at dusk, and for a turn nobody is near it."}]
  - name: Broken Gate
    needs: ruined
    furniture: [{kind: bones, at: scattered}]
    text: The barrier has been pushed flat from outside. Bones lie where the watch stood.
    looks: [{at: Bones, text: "A whistle on a thong is among them. Blowing it brings whatever is in ${seat}."}]

area-fire:
  - name: Cooking Fire
    needs: kept
    furniture: [{kind: cauldron, at: centre}]
    text: A great pot hangs over the fire, in a ring of logs polished by sitting.
    looks: [{at: Pot, text: "Everyone eats from it at sunset, except those in ${seat}. It is left unwatched all afternoon."}]
  - name: Wrestling Ground
    needs: kept
    furniture: [{kind: brazier, at: centre}]
    text: A ring is marked out with ashes beside the fire. There are teeth in the dirt.
    looks: [{at: Ring, text: "Anyone may step in and call out a champion. The winner is a guest until morning."}]
  - name: Standard
    needs: kept
    furniture: [{kind: statue, at: centre}]
    text: A tall post stands in the open, carved at the top and hung with tokens of past fights.
    looks: [{at: Post, text: "While it stands, nobody here checks morale. If it falls, all do at once."}]
  - name: Cold Hearth
    needs: ruined
    furniture: [{kind: cauldron, at: centre}]
    text: A pot has rusted to its hook over a ring of stones. Bowls lie round it, face down.
    looks: [{at: Bowls, text: "There are two more of them than there are bedrolls in the shelters."}]

area-chief:
  - name: Great Tent
    needs: [kept, tents]
    furniture: [{kind: throne, at: head}]
    text: Carpets are laid three deep before a folding chair with a fur over it.
    looks: [{at: Back wall, text: "It is only cloth, and the guard does not go round behind. A knife makes a door in a round."}]
  - name: Chief’s Quarters
    needs: kept
    furniture: [{kind: table, at: centre}]
    text: A hide is pegged out on a table, with pebbles standing on it in groups.
    looks: [{at: Hide, text: "It is a map of the country round. The pebbles show where they mean to go at the new moon."}]
  - name: Long Hall
    needs: kept
    rules-out: tents
    furniture: [{kind: throne, at: head}]
    text: Smoke hangs under the rafters, above a high seat made from a wagon’s tailboard.
    looks: [{at: Rafters, text: "They can be reached by the smoke hole, and will bear one person directly over the seat."}]
  - name: Leader’s Shelter
    needs: ruined
    furniture: [{kind: table, at: centre}]
    text: A camp table still stands, with a book swollen open on it.
    looks: [{at: Book, text: "The last page says that two strangers were taken in, and that they do not seem to sleep."}]

area-camp-store:
  - name: Stores
    needs: kept
    furniture: [{kind: barrels, at: corner}]
    text: Casks and sacks are stacked to the roof, each marked with somebody else’s name.
    looks: [{at: Food, text: "It is all that they have. Without it, half must go out foraging within three days."}]
  - name: Baggage
    furniture: [{kind: crates, at: corner}]
    text: Boxes stand on stones to keep them dry, under a greased hide.
    looks: [{at: Boxes, text: "They hold spades, rope, sixty torches and a keg of pitch."}]

area-pen:
  - name: Pen
    needs: kept
    text: Hurdles lashed to posts enclose a patch of churned muck.
    looks: [{at: Lashings, text: "One cut lets a whole side fall. Whatever is inside makes for ${gate}, through anything in the way."}]
  - name: Tether Lines
    furniture: [{kind: bones, at: corner}]
    text: Stakes stand in a row, each in a circle of bare earth. One has been pulled up.
    looks: [{at: Stakes, text: "The place is downwind and seldom visited. One can lie hidden behind the trough all day."}]

area-huts:
  - name: Sleeping Quarters
    needs: kept
    text: Bedding lies heads outwards round a hearthstone, with weapons laid between.
    looks: [{at: Sleepers, text: "By night they need two rounds to arm, and can leave each shelter only one at a time."}]
  - name: Poor Quarter
    needs: kept
    text: These shelters are patched with sacking, and stand nearest to the latrine.
    looks: [{at: Grudge, text: "Those here had no share of the last good season. For a fair one, they would be slow to wake."}]
  - name: Workers’ Row
    needs: kept
    text: Half-made shafts, hides and baskets hang by every doorway.
    looks: [{at: Shavings, text: "They lie ankle deep. A fire here takes a shelter each round, and draws all hands to fight it."}]
  - name: Sagging Shelters
    needs: ruined
    text: The roofs have sunk on to the bedding, and hold pools of rain.
    looks: [{at: Bedding, text: "Each bed has been slit from beneath. Boots still stand beside them."}]
  - name: Stripped Shelters
    needs: ruined
    text: Only frames and rags are left, and they tap together in the wind.
    looks: [{at: Frames, text: "They give dry fuel for a week, or twenty sound poles."}]

area-lodge:
  - name: Shrine
    needs: kept
    furniture: [{kind: altar, at: corner}]
    text: Painted skulls and bundles of herbs hang round a low stone.
    looks: [{at: Herbs, text: "Three bundles, bound on, each heal 1 point of damage. Burnt, they send a roomful to sleep in a turn."}]
  - name: Second’s Quarters
    furniture: [{kind: rack, at: head}]
    text: The arms on the rack are better kept than any others in the camp.
    looks: [{at: Rack, text: "Behind it is a list of those who would follow a new leader. It is nearly half."}]

area-tomb-court:
  - name: Forecourt
    furniture: [{kind: boulder, at: scattered}]
    text: Upright stones curve out from a low doorway, like arms.
    looks: [{at: Threshold, text: "A groove across it once held salt. Filled again, it stops the dead for a night."}]
  - name: Robbers’ Trench
    furniture: [{kind: rubble, at: scattered}]
    text: A trench has been dug to the door, and the tools dropped in it.
    looks: [{at: Tools, text: "Two picks and a crowbar are sound. The footprints beside them only go in."}]

area-passage:
  - name: Long Passage
    text: Slabs lean together overhead, pecked all over with spirals.
    looks: [{at: Spirals, text: "For a turn at sunrise, light runs down them as far as ${seat}."}]
  - name: Mourners’ Walk
    text: Carved mourners file inwards along both walls. The last of them looks back.
    looks: [{at: Last figure, text: "Its eyes are on a wedge in the roof. Knocked out, that drops a slab which shuts the passage."}]

area-grave:
  - name: Servants’ Cell
    furniture: [{kind: bones, at: scattered}]
    text: Skeletons lie in a row, each with the tool of a trade.
    looks: [{at: Mason, text: "His hand points towards ${seat}, and holds a stone with two rooms scratched on it."}]
  - name: Chariot Cell
    furniture: [{kind: cart, at: centre}]
    text: A chariot has settled on its axle, behind the bones of two ponies.
    looks: [{at: Chariot, text: "Its pole is sound, and will prop a slab or bar a door."}]
  - name: Feast Cell
    furniture: [{kind: jars, at: corner}]
    text: Sealed jars stand round a stone table, which is laid for one.
    looks: [{at: Jars, text: "The honey in one is still good. Whoever eats any is the first to be attacked in ${seat}."}]
  - name: Child’s Cell
    furniture: [{kind: tomb, at: head}]
    text: A very short coffin lies under a painted sky, with a clay horse on the lid.
    looks: [{at: Horse, text: "Nothing buried here will strike whoever carries it, until they leave the mound."}]
  - name: Urn Cell
    furniture: [{kind: shelf, at: head}]
    text: Urns fill a shelf, each with a face pinched in the clay.
    looks: [{at: Urns, text: "One, thrown, makes a cloud of ash ${10 ft} across, in which unseen things show."}]

area-burial:
  - name: Burial Chamber
    furniture: [{kind: tomb, at: centre}]
    text: A stone coffin lies under a roof of overlapping slabs. Its lid is askew.
    looks: [{at: Lid, text: "It takes three to move. Its underside gives the owner’s name, and has been clawed."}]
  - name: Seated Burial
    furniture: [{kind: throne, at: centre}]
    text: A stone chair faces the passage, with the rags of a banner over it.
    looks: [{at: Chair, text: "Whoever sits in it sees all who stand at ${gate}, and cannot rise for a round."}]

area-hidden:
  - name: Sealed Cell
    text: The plaster here is as white as on the day that it was shut.
    looks: [{at: Plaster, text: "A workman has written on it the date, and that he has not been paid."}]
  - name: True Grave
    text: A plain shroud lies on a ledge, in air that has never been stirred.
    looks: [{at: Shroud, text: "This is the real owner. The body in ${seat} was a servant, dressed to deceive."}]

area-waist:
  - name: Main Deck
    rules-out: sky
    furniture: [{kind: barrels, at: scattered}]
    text: Casks roll about between the masts, in a tangle of fallen rigging.
    looks: [{at: Side, text: "It is a climb of ${10 ft} from a boat. Each round of fighting, a cask fells someone on 1 in 6."}]
  - name: Waist
    text: The planks have opened, and a torn sail hangs over them like a tent.
    looks: [{at: Planks, text: "Every step is heard below. Cutting one rope drops the sail on all who stand here."}]
  - name: Open Deck
    needs: sky
    furniture: [{kind: crates, at: scattered}]
    text: Ballast boxes line the rails, and cut mooring lines stream out on the wind.
    looks: [{at: Ballast, text: "Each box tipped over lifts her ${100 ft}, and tilts the deck for a round."}]

area-forecastle:
  - name: Forecastle
    furniture: [{kind: wheel, at: centre}]
    text: A capstan stands in the bows, with its bars still shipped and its cable taut.
    looks: [{at: Capstan, text: "Knocking out the pawl sets it spinning: 2d6 damage to all who are here."}]
  - name: Bows
    text: The ship’s bell hangs green in its frame, with a stocking tied round the clapper.
    looks: [{at: Bell, text: "It bears her name and port. Rung, it brings everything aboard on deck."}]

area-cabin:
  - name: Great Cabin
    furniture: [{kind: table, at: centre}]
    text: A chart is pinned to the table with a fork, under a row of salt-dimmed windows.
    looks: [{at: Chart, text: "Her course is pricked out as far as this spot, and then goes on, in another hand."}]
  - name: Master’s Cabin
    furniture: [{kind: bed, at: head}]
    text: A cot swings from the beams. The door has been barred, and the bar broken.
    looks: [{at: Stern windows, text: "They are unlatched, and can be reached from outside by the rudder chains."}]

area-hold:
  - name: Hold
    furniture: [{kind: crates, at: scattered}]
    text: The cargo has shifted to one side, and hangs there in its nets.
    looks: [{at: Nets, text: "One cut brings it down, for 2d6 damage, and lays the ship over for good."}]
  - name: Cask Tier
    furniture: [{kind: barrels, at: walls}]
    text: Casks are wedged along both sides, and the air is sharp with vinegar.
    looks: [{at: Casks, text: "Most are empty, and are what keeps her up. If six are stove in, she goes down in an hour."}]

area-berths:
  - name: Berths
    text: Hammocks hang in rows, so close that one must push between them.
    looks: [{at: Hammocks, text: "They hide anything beyond ${5 ft}. One has been sewn shut, and has a letter pinned to it."}]
  - name: Galley
    furniture: [{kind: hearth, at: head}]
    text: A brick firebox stands on a bed of sand, among swinging pans.
    looks: [{at: Pans, text: "They clash whenever anyone boards, a round before footsteps can be heard."}]

area-lazarette:
  - name: Lazarette
    furniture: [{kind: crates, at: corner}]
    text: A low store under the cabin is lined with tin against the rats.
    looks: [{at: Stores, text: "There are dry biscuit for ten days, a lantern and a spare compass card."}]
  - name: Brig
    furniture: [{kind: cage, at: corner}]
    text: An iron cage is bolted to the ribs of the ship. It is locked, and empty.
    looks: [{at: Cage, text: "A name is scratched inside, with a promise of payment to whoever tells a certain widow."}]
