# What is said of each of the structures in core/signatures.yaml, in the form of a purpose. The first look is its rule.

signature-nave:
  - name: Great Nave
    text: Pews fill a pillared nave. At the ${head} end two statues guard the steps of an altar, and one kneeler has been worn right through.
    looks:
      - &nave
        at: Pews
        text: They give cover from missiles (−2 to be hit), and halve the speed of whoever leaves the aisles. A word spoken at the altar is heard all over the level.
      - at: Kneeler
        text: From there, and nowhere else, both statues meet the eye. Whoever kneels for a turn gains +1 on their next save.
  - name: Under-Church
    text: Ranks of black pews face an altar raised on steps between two statues. A censer as big as a barrel is roped back to a pillar.
    looks:
      - *nave
      - at: Censer
        text: "Cut loose, it sweeps the middle aisle for three rounds: save against paralysis or take 1d6 damage."

signature-labyrinth:
  - name: Pilgrims’ Maze
    text: A round maze is laid in the floor in black stones, with an altar at its heart and four cold braziers outside. Its path is polished by knees.
    looks:
      - &labyrinth
        at: Maze
        text: Walking its whole path takes a turn, and the dead cannot touch the walker for six turns after. Whoever steps over a line is at −1 to hit for as long.
      - at: Altar
        text: It is cut with the words, “You could have come straight here.”
  - name: Winding Way
    text: Ankle-high ridges coil inwards to an altar, between four braziers. A red thread lies along the first few turns of the maze.
    looks:
      - *labyrinth
      - at: Thread
        text: It ends at a pair of sandals, side by side, and no tracks lead on.

signature-haulage-way:
  - name: Main Haulage
    text: Rails run down a long gallery between bowed pit props. Ore tubs stand on the line, each with a wedge under one wheel.
    looks:
      - &haulage-way
        at: Props
        text: Three blows fell one. The roof within ${10 ft} comes down a round later on 4–6 on 1d6, for 2d6 damage.
      - at: Wedges
        text: Knock one out, and its tub rolls ${head}, gathering speed.
  - name: Pony Level
    text: Tubs stand on the rails of a propped gallery. Hooves have worn hollows between the sleepers, and a bell wire sags overhead.
    looks:
      - *haulage-way
      - at: Bell wire
        text: One pull rings in every room that the rails reach.
  - name: Deep Adit
    text: Props furred with white mould line a tramway. The tubs on its rails are still heaped with ore, as if the shift had just ended.
    looks:
      - *haulage-way
      - at: Ore
        text: It is worthless, but a full tub stops any arrow, and two can walk behind it.

signature-winding-shaft:
  - name: Engine Shaft
    text: A ledge runs round a great shaft that breathes cold air. A cable hangs down the middle from a winding gear, beside a ladderway.
    looks:
      - &winding-shaft
        at: Shaft
        text: It is ${60 ft} from each level to the next. The ladders take a turn, with both hands. A light or a shout in the shaft is noticed on every level.
      - at: Winding gear
        text: "Two can work it, and lower four in the bucket. It squeals: check for wanderers."
  - name: Shaft Station
    text: A great shaft drops through the floor, and a ladderway beside it. By the winch, a loading plank juts out over the dark.
    looks:
      - *winding-shaft
      - at: Plank
        text: It bears one. Under two it tips, and each saves against paralysis or falls.
  - name: Whistling Shaft
    text: Wind moans in a great shaft, and rattles the ladders at its side. A hammer hangs by an iron plate on the winch.
    looks:
      - *winding-shaft
      - at: Plate
        text: One knock meant stop, two lower and three raise. Three are answered, from somewhere below.

signature-winding-shaft-foot:
  - name: Shaft Bottom
    adds: wet
    text: The great shaft ends in a round sump of black water, pocked by drips from far above. Ladders climb beside a rusted pump.
    looks:
      - at: Sump
        text: It is ${20 ft} deep, and halves the damage of a fall down the shaft. Whatever was dropped from above is at the bottom.
      - at: Pump
        text: A day’s work by four would empty the sump, but it fills again overnight.

signature-avenue-of-tombs:
  - name: Avenue of the Dead
    text: Stone coffins lie in ranks behind a double file of statues. At the ${head} end, one more crowns a stepped pyramid.
    looks:
      - &avenue-of-tombs
        at: Steps
        text: Whoever stands higher on them has +1 to hit. While anyone living is on the top step, the dead on this level cannot be turned.
      - at: High coffin
        text: "It holds a stone effigy, and a note in the mason’s hand: “Not here either.”"
  - name: Court of Heirs
    text: Statues point the way between rows of tombs, to a coffin on a stepped mound. Each tomb is a little shorter than the last.
    looks:
      - *avenue-of-tombs
      - at: Tombs
        text: They hold the heirs, in order. The last is empty, and its lid has no name yet.

signature-last-crossing:
  - name: Last Crossing
    text: A gulf parts two fields of tombs. One narrow bridge spans it, between statues that hold out their palms.
    looks:
      - &last-crossing
        at: Bridge
        text: It takes one abreast, over a drop of ${50 ft}. Whoever is hit on it saves against paralysis or falls. The dead will not cross it unless they are invited.
      - at: Statues
        text: Put anything in a palm, and the wind in the gulf drops until the giver is over.
  - name: Mourners’ Parting
    text: Tombs crowd both brinks of a chasm. Veiled statues flank the bridge, and dry wreaths are heaped at one end of it only.
    looks:
      - *last-crossing
      - at: Wreaths
        text: The living came no farther. One is fresh.

signature-cell-block:
  - name: Long Block
    text: Barred cells line both walls, under a railed gallery where warders walked. Every cell stands open but one.
    looks:
      - &cell-block
        at: Gallery
        text: It is ${15 ft} up, by an iron ladder at each end, and gives archers +1 to hit. A lever there locks or frees every cell at once.
      - at: Shut cell
        text: It was tied shut from inside. The straw figure on the cot fooled the roll call for years.
  - name: Lifers’ Block
    text: Two ranks of cells face each other beneath an iron gallery. Strings cross from bars to bars, with scraps of rag tied on.
    looks:
      - *cell-block
      - at: Strings
        text: The prisoners’ post. They are at shin height, and trip a runner on 5–6 on 1d6.

signature-oubliettes:
  - name: Forgetting Floor
    text: Round gratings are set in the floor in rows, between banks of barred cells. A winch dangles a bread basket.
    looks:
      - &oubliettes
        at: Gratings
        text: Each covers a bottle-shaped pit ${20 ft} deep, which cannot be climbed. One gives way under a fighter on 6 on 1d6. The winch reaches them all.
      - at: Basket
        text: Lowered into any pit, it comes up with a thank-you scratched on a slate.
  - name: Low Keeping
    text: Barred cells look out on rows of grated pits and a winch. A date is painted by each grating, and some are still to come.
    looks:
      - *oubliettes
      - at: Dates
        text: They are the days of release. One is tomorrow.

signature-great-circle:
  - name: Grand Pentacle
    text: A star within a lettered circle fills the floor, inlaid in lead. Vats and work tables stand well back, and no dust lies inside the line.
    looks:
      - &great-circle
        at: Circle
        text: No spell crosses its edge, in either direction. A spell cast inside it lasts twice as long. A turn’s work with a chisel ends both effects.
      - at: Dust
        text: Thrown in, it hangs for a moment in the shape of something sitting down.
  - name: Second Attempt
    text: A vast star and circle are burnt into the floor, among vats and tables. One letter of the rim has been struck out and corrected.
    looks:
      - *great-circle
      - at: Letter
        text: The correction is in another hand, and was made from the inside.

signature-vat-gallery:
  - name: Digesting Hall
    text: Glass vats twice the height of a man stand in pairs along a copper pipe. A slow bubble rises in each, all in time.
    looks:
      - &vat-gallery
        at: Vats
        text: "A hard blow bursts one. Roll 1d6 for all within ${20 ft}: 1–2 acid, 1d6 damage; 3–4 glue, held for 1d4 rounds; 5–6 they glow for a day."
      - at: Bubbles
        text: They keep time with the pulse of whoever is nearest.
  - name: Mother Liquors
    text: A pipe feeds two rows of great cloudy vats. One has a handprint on the glass.
    looks:
      - *vat-gallery
      - at: Handprint
        text: It is on the inside, and has moved whenever nobody was looking.

signature-gatehouse:
  - name: Inner Barbican
    text: A battlemented wall crosses the hall behind a staked ditch. The drawbridge is down between two towers, and ballistas stand behind.
    looks:
      - &gatehouse
        at: Rampart
        text: It is ${15 ft} high, with steps on the ${head} side; those on it are at −4 to be hit by missiles. The ditch is staked (2d6 damage). Two can raise the bridge in three rounds.
      - at: Ballistas
        text: One is still spanned. It shoots once, for 3d6 damage, and falls apart.
  - name: Second Ward
    text: Twin towers guard a drawbridge over a ditch, with ballistas at their backs. A helmet shows in every gap of the battlements.
    looks:
      - *gatehouse
      - at: Helmets
        text: They are on sticks. One cord makes them all turn their heads.

signature-outwork:
  - name: Brink Bastion
    text: A wall with two round towers lines the edge of a chasm. Ballistas cover the one bridge, and white stones dot the approach.
    looks:
      - &outwork
        at: Bridge
        text: It takes two abreast, over a drop of ${40 ft}, and one pin on the ${head} side lets it fall. Those on the wall are at −4 to be hit by missiles.
      - at: White stones
        text: They mark the ranges. A ballista (3d6 damage, five rounds to load) has +2 to hit anyone beside one.
  - name: Forlorn Redoubt
    text: Two towers and a rampart face a plank bridge across a gulf. Someone has turned both ballistas round, to aim inwards.
    looks:
      - *outwork
      - at: Ballistas
        text: Their cords are cut. Scratched on one is, “It was never going to come from outside.”

signature-cloister:
  - name: Great Cloister
    text: An arcaded walk goes round a garth of pale grass, where four paths meet at a well. Sandals have worn a groove all the way round.
    looks:
      - &cloister
        at: Arcade
        text: It gives cover from the garth (−2 to be hit). No wanderer comes to a party that rests here in complete silence.
      - at: Well
        text: Sweet water, ${30 ft} down. The bucket is padded, so as to make no sound.
  - name: Novices’ Garth
    text: Slender arches enclose four plots of moss and a well. Every capital is carved with a face that holds a finger to its lips, except one.
    looks:
      - *cloister
      - at: Odd face
        text: It cups its ear. A whisper anywhere in the walk is heard plainly beneath it.

signature-hermitage:
  - name: Ring of Hermits
    text: Eight beehive huts of dry stone face a stepped altar. A bowl stands outside each, and one is the right way up.
    looks:
      - &hermitage
        at: Huts
        text: Each holds two, and is entered on hands and knees. One defender can hold the door against anything, and nothing larger than a man gets in.
      - at: Bowl
        text: Food left in it is gone within a turn, and a pebble lies there. Its bearer is never surprised that day.
  - name: Little Desert
    text: Domed stone huts stand in a ring round an altar on steps. Cords run from each hut to a clapper on the altar.
    looks:
      - *hermitage
      - at: Cords
        text: A hermit pulled one daily, to show that he lived. One is still taut.

signature-throne-hall:
  - name: Presence Chamber
    text: A carpet runs between pillars, over a chequered floor, to a throne high on steps at the ${head} end. It is worn bald in three places.
    looks:
      - &throne-hall
        at: Floor
        text: "Off the carpet it is as slick as ice: whoever runs or charges saves against paralysis or falls. Whoever speaks from the throne has +1 on reaction rolls."
      - at: Bald patches
        text: Here suitors bowed. Bow at all three, and a hidden trumpet sounds.
  - name: Winter Court
    text: Pillars and black and white marble lead to a throne on a stepped dais. The carpet before it has a neat square seam.
    looks:
      - *throne-hall
      - at: Seam
        text: A trapdoor, worked from the throne’s arm. It drops ${10 ft} onto cushions, long since rotted.

signature-parterre:
  - name: Copper Garden
    text: Hedges of green copper leaves make a square within a square. Four statues watch a dry fountain in the middle.
    looks:
      - &parterre
        at: Hedges
        text: They are ${8 ft} high and block sight, so both sides are surprised on 4–6 on 1d6. Forcing one takes a round and does 1d4 damage.
      - at: Fountain
        text: A tap under its rim starts it, and jets in every path, which put out torches.
  - name: Midnight Parterre
    text: Thorn hedges, white for want of sun, enclose a fountain and four statues. They have been clipped lately.
    looks:
      - *parterre
      - at: Clippings
        text: They are swept into heaps. The shears hang from a statue’s hand, and are warm.

signature-stacks:
  - name: Long Stacks
    text: Rank behind rank of bookcases rises to the roof, with reading tables at either end. A thread is tied to a table leg, and leads in among them.
    looks:
      - &stacks
        at: Stacks
        text: "They block sight. Two people can topple one, and it fells the rest of its rank: save against paralysis or take 2d6 damage. An hour’s search answers a question of lore on 5–6 on 1d6."
      - at: Thread
        text: "It ends at a gap on a shelf, and a slip: “Taken by ${founder}. Do not ask for it back.”"
  - name: Closed Shelves
    text: Tall presses of swollen books stand in ranks between reading tables. A wheeled ladder waits in the middle aisle.
    looks:
      - *stacks
      - at: Ladder
        text: One kick carries a rider the length of the room in a round.

signature-rotunda:
  - name: Round Collection
    text: Curved bookcases stand in rings about a single desk. A bell on the desk is labelled RING ONCE.
    looks:
      - &rotunda
        at: Shelves
        text: They block sight, except from the desk, which sees down all four aisles. Fire takes the whole ring in a turn, and its smoke does 1d6 damage a round.
      - at: Bell
        text: Ring once and name a subject, and a book on it drops from a shelf. Ring twice, and fifty do (1d6 damage).
  - name: Wheel of Learning
    text: Rings of shelves close round a high desk. The books grow older towards the middle, and the innermost are slabs of clay.
    looks:
      - *rotunda
      - at: Slabs
        text: The oldest is a complaint that nobody reads any more.

signature-street:
  - name: High Street
    text: Cottages line a cobbled street with a well and handcarts. They have tiled roofs and gutters, though it has never rained here.
    looks:
      - &street
        at: Houses
        text: Each is one bare room with a door that bars. The roofs are ${10 ft} up and can be run along, but give way under metal armour on 5–6 on 1d6.
      - at: Gutters
        text: Children hid things in them. A turn’s search finds marbles, a sling and a chalk drawing of the sun.
  - name: Latecomers’ Row
    text: Houses built of wagon beds lean over a street and its well. Each door is painted with a view of some other house.
    looks:
      - *street
      - at: Doors
        text: They show the homes that were left. One has been painted over with flames.

signature-allotments:
  - name: Buried Fields
    text: Furrowed plots lie between a few cottages and a well. White beans have run wild over them, round a scarecrow.
    looks:
      - &allotments
        at: Plots
        text: The soft beds halve speed, and show the tracks of all that has passed this week. A turn’s picking feeds one person for a day.
      - at: Scarecrow
        text: It was meant for bats, and is hung with little bells. Brushing it calls for a check for wanderers.
  - name: Nether Hamlet
    text: Low houses and a well stand by strips of black earth, ridged for mushrooms. A boundary stone lies beside its hole.
    looks:
      - *allotments
      - at: Stone
        text: Both sides are scratched MINE. Under it is a spade, hidden by whoever moved it last.

signature-casting-floor:
  - name: Sow and Pigs
    text: A furnace like a tower fills the ${head} end. A crusted runnel leads from it between anvils and rows of ingot moulds, and the air above it shivers.
    looks:
      - &casting-floor
        at: Runnel
        text: Its crust bears a halfling. Anyone heavier who misses the bridges breaks through to hot slag, for 1d6 damage. Knocking out the furnace’s plug fills it with fire for a turn.
      - at: Moulds
        text: One holds the cast of a boot, with the nails on the inside.
  - name: Last Pour
    text: Sand moulds branch from a channel of slag, below a huge round furnace. On an anvil lies a rod for breaking the clay plug.
    looks:
      - *casting-floor
      - at: Rod
        text: It is ${12 ft} long, which is just far enough away.

signature-slag-run:
  - name: Slag River
    text: Two furnaces drool into a river of slag, red in its cracks. An iron bridge crosses to anvils and beds of moulds.
    looks:
      - &slag-run
        at: Slag
        text: It does 2d6 damage a round to whoever falls in. The iron bridge burns bare feet and paws, so beasts will not cross.
      - at: Cracks
        text: They give as much light as a candle, and will kindle a torch.
  - name: Twin Bloomeries
    text: Slag creeps under a bridge of iron plates, between a pair of furnaces and their moulds and anvils. A quenching tub teeters on the bank.
    looks:
      - *slag-run
      - at: Tub
        text: Tipped in, it fills the place with blinding steam for 1d6 rounds.

signature-canal:
  - name: Grand Conduit
    adds: wet
    text: A canal slides between two towpaths, under humped bridges, to a pair of sluice wheels. Something pale turns over and over against the grating.
    looks:
      - &canal
        at: Canal
        text: It is ${10 ft} deep, and carries a swimmer ${30 ft} a round towards the ${head} end. The sluice wheels there drain it in three turns, or fill it in one.
      - at: Pale thing
        text: A bath towel, marked with the name of ${founder}.
  - name: Low Race
    adds: wet
    text: Black water hurries down a stone canal towards its sluice wheels. Chains hang in loops from each bridge.
    looks:
      - *canal
      - at: Chains
        text: They are for whoever falls in, who catches one on 3–6 on 1d6 at each bridge.

signature-cistern:
  - name: Drowned Forest
    adds: wet
    text: Rows of pillars stand in a still lake, doubled by their reflections. A causeway crosses it, and a ledge goes round.
    looks:
      - &cistern
        at: Water
        text: "It is ${15 ft} deep. The causeway is slimy: whoever is hit on it saves against paralysis or goes in. Ripples betray any swimmer."
      - at: Pillars
        text: No two match, for they were taken from temples. One god’s face is upside down, just under the water.
  - name: Seven Years’ Water
    adds: wet
    text: A narrow causeway runs out among pillars, over clear, deep water. One pillar is ringed with numbered marks.
    looks:
      - *cistern
      - at: Marks
        text: They count the days of water left. The level drops by one mark a day, though nobody draws any.

signature-dock:
  - name: Blind Harbour
    adds: wet
    text: Three black boats lie at two jetties, on water that rises and falls like breath. Kegs and crates crowd the quay.
    looks:
      - &dock
        at: Boats
        text: Each holds six; only one is sound, and the others sink in three rounds. The water is ${10 ft} deep, and the way out by it has fallen in.
      - at: Kegs
        text: They are empty and well corked. Two will float someone in armour.
  - name: Moonless Quay
    adds: wet
    text: Plank jetties reach out from a quay stacked with cargo. The oars of three moored boats are wrapped in sheepskin.
    looks:
      - *dock
      - at: Oars
        text: They make no sound. A party that rows with them surprises on 3–6 on 1d6.

signature-slipway:
  - name: Runners’ Slip
    adds: wet
    text: A boat stands on a greased slip, held by a capstan, between walls of bales and kegs. Another floats in the pool below.
    looks:
      - &slipway
        at: Slip
        text: One blow on the capstan’s pawl launches the boat, for 3d6 damage to anyone in its way who fails to save against paralysis. The bales block sight, and are hollow enough to hide in.
      - at: Boat
        text: It has a different name on each side, and a false bottom, now empty.
  - name: Wet Warehouse
    adds: wet
    text: Tarred bales and kegs are piled beside a creek, with one boat afloat and one hauled up by a capstan. Every bale is stencilled TURNIPS.
    looks:
      - *slipway
      - at: Bales
        text: Rotten tobacco. Set alight, one fills the place with smoke in three rounds.

signature-arena:
  - name: Beast Ring
    text: Tiers of stone seats rise all round a ring of sand, where two cages face each other among bones. One seat has a cushion and a handle.
    looks:
      - &arena
        at: Ring
        text: The sand is ${10 ft} below the seats, and is reached by four ramps. A fight on it calls for a check for wanderers, who take seats and watch.
      - at: Handle
        text: It drops a gate across each ramp, and opens both cages.
  - name: Matinée Pit
    text: Steep benches look down on raked sand, old bones and a pair of cages. Claw marks climb the wall as far as the third row.
    looks:
      - *arena
      - at: Third row
        text: It is strewn with dropped fans and one shoe. The marks show a way up that anyone can climb.

signature-beast-walk:
  - name: Promenade of Beasts
    text: Barred pens line a gravel walk, each with its own dead tree, pool or rock. The bars of one are bent outwards.
    looks:
      - &beast-walk
        at: Pens
        text: Their gates latch from outside, and will hold anything without hands. Whatever is in one can reach ${5 ft} through the bars.
      - at: Bent bars
        text: The label reads, “Shy. Harmless if not looked at.”
  - name: Foreign Parts
    text: Railings fence off little landscapes of sand, pools and dry trees, littered with bones. One pen has a chair and a hat peg in it.
    looks:
      - *beast-walk
      - at: Chair
        text: The label gives the species as Tax Collector, and the feeding times.

signature-orrery:
  - name: Engine of the Heavens
    text: Brass planets as big as barrels ride on rings about a spiked sun, geared to one crank. The outermost is painted black.
    looks:
      - &orrery
        at: Planets
        text: The crank sets them going for a turn. Whoever is among the rings then saves against paralysis each round or takes 1d6 damage. A rider is carried to the far side in a round.
      - at: Black planet
        text: No chart shows it. It is a little nearer the sun at every visit.
  - name: Hall of Spheres
    text: Iron rings fill the floor, each bearing a globe round a copper sun. A dial by the crank shows a date.
    looks:
      - *orrery
      - at: Dial
        text: It is the day on which the place was abandoned. Cranking it to today takes three turns, and foretells the next eclipse.

signature-star-floor:
  - name: Buried Glass
    text: A telescope as long as a ship aims at solid rock, over a floor studded with constellations. One star has been prised out.
    looks:
      - &star-floor
        at: Telescope
        text: It sees through rock. A turn at the eyepiece shows one room of this level, chosen at random, if there is a light in it; or else the stars.
      - at: Missing star
        text: It is missing from the night sky too.
  - name: Nether Sky
    text: Stars of white quartz are joined by lines across the floor, beneath a huge tube on a turntable. The constellations are all strange.
    looks:
      - *star-floor
      - at: Constellations
        text: They are those of the other side of the world, at which the tube is pointing.

signature-playhouse:
  - name: Great House
    text: Rows of benches and a balcony face a curtained stage at the ${head} end, still set for a forest. A chalk cross marks the middle of the boards.
    looks:
      - &playhouse
        at: Stage
        text: It is ${5 ft} high. A rope in the wings drops the curtain, which pins those beneath for 1d4 rounds. The balcony is ${15 ft} up, and gives cover (−2 to be hit).
      - at: Cross
        text: A trapdoor. Stamp twice, and it lowers the actor ${10 ft} in a puff of red smoke.
  - name: Little Comedy
    text: A balcony overhangs the benches of a playhouse. On stage, a table is laid for the last act, and the footlights are full of oil.
    looks:
      - *playhouse
      - at: Footlights
        text: Lit, they dazzle those on stage, who cannot see the house at all.

signature-amphitheatre:
  - name: Stone Bowl
    text: Half rings of seats climb into the dark from a plank stage. Bronze jars lie on their sides beneath the top row.
    looks:
      - &amphitheatre
        at: Tiers
        text: Whoever is higher has +1 to hit, and climbing halves speed. The least whisper on the stage is heard in every seat, so nobody there can surprise.
      - at: Jars
        text: They hold sound. Tapped, each gives back a few seconds of old applause.
  - name: Tragic Steps
    text: Curved tiers are cut in the rock above a bare stage. A clay mask has been left on every seat, facing it.
    looks:
      - *amphitheatre
      - at: Masks
        text: They all frown. After a good performance, they are found to be smiling.

signature-cross-ward:
  - name: Cross Ward
    text: Four arms of curtained beds meet at an altar, so that every patient could see it. The curtains of one bed are sewn shut.
    looks:
      - &cross-ward
        at: Beds
        text: Their curtains hide whoever is in them. A night in one heals 1 more hit point, but the sleeper saves against poison or wakes with a fever (−1 to hit for a week).
      - at: Sewn curtains
        text: The bed is empty. Its chart says “Improving” every day for sixty years.
  - name: Ward of Four Fevers
    text: Curtained beds run out four ways from an altar. Each arm is painted its own colour, and a bell cord hangs by every pillow.
    looks:
      - *cross-ward
      - at: Cords
        text: All ring one bell under the altar. Check for wanderers.

signature-spring-ward:
  - name: Water Cure
    adds: wet
    text: Curtained beds line both sides of a long, steaming bath, fed by a fountain. A canvas chair dangles over it from a hoist.
    looks:
      - &spring-ward
        at: Bath
        text: It is warm and ${5 ft} deep. A turn in it, unarmoured, heals 1d4 hit points, once a day. Its steam hides whatever is more than ${20 ft} away.
      - at: Hoist
        text: It swings a sitter from any bed to the water, or right across.
  - name: Incurables’ Bath
    adds: wet
    text: A fountain runs into a milky pool between two rows of screened cots. Wet footprints lead from the water to one of them.
    looks:
      - *spring-ward
      - at: Footprints
        text: The cot is damp and warm, and nobody is in it.

signature-strongroom:
  - name: Island Vault
    text: An iron vault stands free of every wall, with a sentry walk all round. Before it, between tellers’ tables, a huge coin is inlaid in the floor.
    looks:
      - &strongroom
        at: Vault
        text: Its round door stands ajar, on bare shelves. Two can shut it in a round; then it opens only from outside, and the air lasts a day. Mirrors at the corners show the whole walk from any point.
      - at: Inlaid coin
        text: It is a weighing plate. A gong sounds if anyone leaves the vault heavier than they went in.
  - name: Reserve of the Realm
    text: A riveted strongroom fills the hall like a box within a box. Counting tables flank a mosaic coin, whose head has been changed several times.
    looks:
      - *strongroom
      - at: Mosaic
        text: Under the loose tiles of each ruler is the one before. The lowest is not human.

signature-press-row:
  - name: Striking Floor
    text: Screw presses with ball-ended arms stand in two rows. Beyond them, between crates, the design of a coin is cut huge in the floor.
    looks:
      - &press-row
        at: Presses
        text: A push sets a weighted arm spinning for three rounds. Whoever is beside it saves against paralysis or takes 1d8 damage. The screw will crush any lock or chain.
      - at: Design
        text: It has one deliberate flaw, a missing pearl. Any coin of this mint without the flaw is false.
  - name: Night Presses
    text: Great screw presses face a coin carved in the ground, as wide as a threshing floor. The crates by it are full of lead blanks.
    looks:
      - *press-row
      - at: Blanks
        text: Struck in a press, they pass for silver by torchlight, until one is bitten.

# A sentence for a room that a track runs into, and the rule that its level’s corridors get.
track-rails:
  - A pair of rusty rails runs in along the floor.
  - Tub rails lie on rotten sleepers.
  - The tramway comes in here, its rails rubbed bright.
  - Spilt ore lies along a narrow railway.
  - Rails are spiked to the floor.

track-channel:
  - Water chuckles along a channel in the floor.
  - A lead-lined gutter carries a trickle through.
  - A runnel, green with weed, is cut in the floor.
  - A stone channel brims with clear water.

track-pipe:
  - A copper pipe lies along the floor, ticking.
  - A pipe as thick as a thigh comes in at ankle height.
  - Green crust rings each joint of a pipe on the floor.
  - A lagged pipe gurgles underfoot.

track-carpet:
  - A strip of crimson carpet leads in.
  - Moths rise from a long red carpet.
  - A carpet runner is held down by brass rods.
  - The red carpet is trodden to its threads here.

track-rules:
  entries:
    rails: A tub on the rails carries two at twice a run, and does 2d6 damage to what it hits.
    channel: The channels are knee-deep, and all run towards the great water; wading in one leaves no scent.
    pipe: The pipes all lead to the vats, and a knock on one is heard wherever they run.
    carpet: The carpets all lead to the throne; those who keep to them surprise on 4–6 on 1d6.

# Why a passage leads nowhere, and what the map draws at its end.
dead-ends:
  - furniture: rubble
    text: The roof has fallen. Six turns’ digging finds only more of it, and a crushed lantern.
  - furniture: rubble
    needs: built
    text: The diggers stopped here. A chalk outline shows the door that they meant to cut.
  - furniture: statue
    needs: built
    text: A statue was dragged here and turned to the wall. Two can hide behind it.
  - furniture: pit
    needs: built
    text: A privy. Its door bolts on the inside, and its hole swallows anything for good.
  - furniture: bones
    text: Someone fled this way, and found no door. The wall is scratched as high as an arm can reach.
  - furniture: bench
    needs: built
    text: A sentry’s post. Whoever sits here hears all that is said in the room, and is not seen.
  - furniture: pool
    text: It was given up when it struck a spring. The water is good.
  - furniture: barrels
    needs: built
    text: The builders left their lime here. A handful in the eyes blinds for 1d4 rounds.
  - furniture: boulder
    needs: natural
    text: A boulder plugs the way. Air whistles round it, but only a rat could pass.
  - furniture: stalagmite
    needs: natural
    text: Dripstone has grown across it like bars. Behind them it narrows to nothing.
  - furniture: bones
    needs: natural
    text: Generations of some small beast have crept here to die. Nothing else comes, so it is safe to sleep in.
  - furniture: fungus
    needs: natural
    text: It ends in a bed of puffballs. Thrown, one makes a cloud ${10 ft} across for a round.
  - furniture: web
    text: An old web fills the end, where a draught once came in. It burns in a round, on blank rock.
  - furniture: prop
    needs: mine
    text: A trial heading, where the vein pinched out. A sound pick is still stuck in the face.
  - furniture: rubble
    needs: prison
    text: An escape tunnel, dug with spoons in the wrong direction.
  - furniture: statue
    needs: tomb
    text: A false passage for robbers. Its painted door has been attacked with picks, twice.
  - furniture: prop
    needs: fortress
    text: A countermine. Burning its prop brings down the whole passage in a turn.
  - furniture: altar
    needs: temple or monastery
    text: A place to pray alone. The wall is worn where foreheads rested.
  - furniture: crates
    needs: smugglers or mint
    text: A hide, behind a canvas painted as rock. Its crates hold only straw.
  - furniture: shelf
    needs: library or observatory
    text: It was to be the next wing. One shelf was put up, and labelled “Forthcoming”.
