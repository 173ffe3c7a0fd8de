# Keys and their locks, secret doors, and the ways in.

key-look:
  - {key: an iron key with a wolf’s-head bow, lock: a wolf’s-head lock plate}
  - {key: a brass key shaped like a fish, lock: a keyhole in a brass fish’s mouth}
  - {key: a three-sided steel key, lock: a triangular keyhole}
  - {key: a key carved from antler, lock: a lock plate etched with a stag}
  - {key: a green bronze key cast as an oak leaf, lock: a lock wreathed in bronze oak leaves}
  - {key: a key as thick as a thumb, lock: a keyhole big enough for a thumb}
  - {key: a key as slim as a needle, lock: a pinprick of a keyhole}
  - {key: a black key stamped with a crescent, lock: a crescent-shaped lock plate}
  - {key: a copper key with a sunburst bow, lock: a keyhole ringed with copper rays}
  - {key: a corkscrew-shaped key, lock: a threaded keyhole}
  - {key: a two-pronged key, lock: a lock with twin keyholes}
  - {key: a key dipped in red enamel, lock: a red enamelled lock}
  - {key: an iron key cast as a finger bone, lock: a lock held in a skeletal iron hand}
  - {key: a key with an owl for a bow, lock: a keyhole between an owl’s eyes}
  - {key: a key coiled like a snake, lock: a lock plate patterned with scales}
  - {key: a pewter key marked with a bee, lock: a honeycomb lock plate}
  - {key: a key with a tiny bell on its bow, lock: a bell-shaped lock}
  - {key: a key stamped VII, lock: a lock stamped VII}
  - {key: a key of blue glass, lock: a lock set with blue glass beads}
  - {key: a notched slate wafer, lock: a slate-rimmed slot for a keyhole}
  - {key: a key shaped like a tongue, lock: a lock cast as a gaping face}
  - {key: a key with an anchor for a bow, lock: a lock bordered with iron cable}
  - {key: a key forged from a horseshoe, lock: a horseshoe nailed round the keyhole}
  - {key: a key engraved with half a rose, lock: a lock engraved with half a rose}
  - {key: a key with a chequered shank, lock: a chequered lock plate}
  - {key: a steel key cut like a feather, lock: a lock between two steel wings}
  - {key: a key with a staring eye on its bow, lock: a keyhole under an iron eyelid}
  - {key: a star-tipped brass rod, lock: a star-shaped keyhole}
  - {key: a key shaped like a little sword, lock: a lock shaped like a scabbard}
  - {key: a key with a ram’s-horn bow, lock: a ram’s-head lock}
  - {key: a key cast as an ear of wheat, lock: a lock embossed with a wheatsheaf}
  - {key: a key of three plaited wires, lock: a lock with a plaited rim}
  - {key: a key with a spider on its bow, lock: a lock engraved with a web}
  - {key: a key topped by a small tower, lock: a lock modelled as a gatehouse}
  - {key: a key with a toothed wheel for a bit, lock: a lock with its cogs on show}
  - {key: a key with an hourglass bow, lock: an hourglass-shaped keyhole}
  - {key: a key with a mouse for a handle, lock: a lock cast as a waiting cat}
  - {key: a white key of glazed clay, lock: a white-tiled lock plate, tone: wry}
  - {key: a key with a scallop-shell bow, lock: a keyhole under a hinged scallop}
  - {key: a scorched key with a flame-shaped bit, lock: a lock wrought with iron flames}
  - {key: a key with a heron on its bow, lock: a lock engraved with reeds}
  - {key: a square-shanked key of yellow bronze, lock: a square bronze keyhole}
  - {key: a key bound with green cord, lock: a lock painted green}
  - {key: a hinged key that folds in two, lock: a keyhole with a bend in it}
  - {key: a key pierced with three holes, lock: a lock with three studs}
  - {key: a key with an acorn for a knob, lock: a lock like an acorn cup}
  - {key: a key with a tooth set in its bow, lock: a lock like a gum with one gap, tone: grim}
  - {key: a key stamped NEVER, lock: a lock once filled with wax, tone: grim}
  - {key: a key bent by someone’s teeth, lock: a lock scratched all round, tone: grim}

key-place:
  - pushed into a crack at shoulder height
  - under a stone that does not match the rest
  - pushed down a stiffened boot
  - hanging from a spike, just out of reach
  - {text: in the fist of a skeleton, rules-out: corpse}
  - stuck to a ledge with candle wax
  - {text: "trodden into the floor, with only one end showing", rules-out: flooded}
  - wedged in the jaws of a skull
  - knotted into a filthy scarf
  - under a rusted frying pan
  - {text: "hanging from a nail, behind a mouldy hat", tone: wry}
  - {text: at the end of a string that leads under some rubble, rules-out: flooded}
  - shut inside a broken lantern
  - stuck to the wall with a lump of pitch
  - inside a stiff old gauntlet
  - beneath an upturned bowl
  - sewn into the hem of a discarded cloak
  - tied to a ruined prayer book
  - on the collar of a dog long dead
  - at the bottom of a jar of vinegar
  - tangled in a hank of twine
  - {text: under a chalk arrow that points straight down, tone: wry, rules-out: flooded}
  - dangling from the roof on a black thread
  - {text: in a heap of bent nails, rules-out: flooded}
  - tucked in the lining of a dented helmet
  - serving as the weight on a plumb line
  - round the neck of a rag doll
  - wrapped in a scrap of oilcloth
  - at the bottom of an empty quiver
  - {text: "lying in the open, inside a ring of pebbles", rules-out: flooded}
  - baked into a lump of clay
  - marking a page in a swollen almanac
  - inside a cracked drinking horn
  - wired to the handle of a bucket
  - on a high ledge, under a dead moth
  - rolled in a bandage
  - {text: "at the end of five scratches in the floor, just out of their reach", tone: grim}
  - {text: "in a child’s mitten, sewn shut", tone: grim}
  - {text: "under a note that says “Whatever I tell you, do not”", tone: grim}

key-carried:
  - worn round the neck on a thong
  - worn as an earring
  - tied to a wrist with gut
  - at the bottom of a greasy pouch
  - hung from a belt, where it clinks
  - strung on a necklace among teeth
  - bound to a forearm under a rag
  - kept in hand and fiddled with
  - knotted into a sash
  - {text: used as a back-scratcher, tone: wry}
  - {text: worn on a chain like a badge of office, tone: wry}
  - strapped to an ankle
  - sewn into a cuff
  - kept in a tinder pouch
  - on a ring with two broken ones
  - {text: on a cord plaited from its last owner’s hair, tone: grim}

secret-door:
  - {tell: A curved scratch marks the floor., opens: A hard push on one edge swings the wall round.}
  - {tell: Flames lean towards one joint in the stonework., opens: A blade slid up the joint lifts the latch.}
  - {tell: One torch bracket has no soot above it., opens: Pull the bracket down.}
  - {tell: A line of footprints ends at the wall., opens: Stand on the last pair and lean.}
  - {tell: One block is polished by hands., opens: Press it until it clicks twice.}
  - {tell: The mortar here is only paint., opens: The panel slides sideways.}
  - {tell: A scrap of cloth is caught between two blocks., opens: Pull on the block above it.}
  - {tell: A carved face has one clean eye., opens: Put a thumb in the eye.}
  - {tell: The wall booms when knocked., opens: It lifts like a shutter and needs propping.}
  - {tell: Oil has wept from a joint at knee height., opens: Kick the stone below the stain.}
  - {tell: An iron ring hangs where nothing would be tethered., opens: Turn the ring three times.}
  - {tell: A painted doorway has a real keyhole., opens: Any stick pushed through trips the catch.}
  - {tell: One flagstone by the wall stands a little proud., opens: The door stays open while someone stands on it.}
  - {tell: A frieze of birds has one flying backwards., opens: Turn the bird to follow the flock.}
  - {tell: The dust lies in a clean fan., opens: Hook fingers under the lowest course and pull.}
  - {tell: A crack in the plaster turns two square corners., opens: Push at the top and duck as the bottom swings up.}
  - {tell: One letter of a carved motto is cut deeper., opens: Press the letter.}
  - {tell: A few links of chain hang from a hole., opens: A steady haul raises the slab with a great rattle.}
  - {tell: The damp stops at a straight line., opens: Two people must shove together.}
  - {tell: A shallow niche holds a candlestick that will not lift., opens: Twist the candlestick.}
  - {tell: Two handprints are worn into the stone., opens: Press both at once.}
  - {tell: Cobwebs stir along one strip of wall., opens: A wire behind them draws the bolt.}
  - {tell: A brick is laid upright among flat ones., opens: Pull it out and reach in for the handle.}
  - {tell: A row of pegs has one worn smooth., opens: Hang something heavy on it.}
  - {tell: Candle drips lead up to blank stone., opens: Lift the ledge above the last drip.}
  - {tell: A stone hand juts from the wall., opens: Shake it., tone: wry}
  - {tell: Rust streaks run from two hinge-sized patches., opens: It gives to a crowbar or a running shoulder.}
  - {tell: A mosaic has one tile of the wrong colour., opens: Hold the tile in for a slow count of five.}
  - {tell: A mousehole has suspiciously square corners., opens: The catch is just inside it., tone: wry}
  - {tell: The wall is warmer here and smells of pine., opens: Its stone-faced boards fold like a screen.}
  - {tell: A groove runs along the foot of the wall., opens: The whole section rolls aside once a wedge is drawn.}
  - {tell: A carved shield hangs slightly crooked., opens: Set it straight.}
  - {tell: Half a chalk mark ends at a joint., opens: Push inwards and then sideways.}
  - {tell: A bricked-up arch has no dust in its joints., opens: Press the keystone with a pole.}
  - {tell: A thin whistle comes from a drilled hole., opens: A spike in the hole serves as a handle.}
  - {tell: A sundial is carved here where no sun comes., opens: Turn the pointer to noon.}
  - {tell: One course of stone has no moss on it., opens: "Tread on the skirting below, and it sinks."}
  - {tell: "A drain runs under the wall, and is far too tall.", opens: The grating and the blocks above it swing together.}
  - {tell: A mason’s mark is cut upside down., opens: Give that block half a turn.}
  - {tell: Two nail heads shine in a rusty row., opens: Pinch them together.}
  - {tell: Smoke has stained three sides of an oblong., opens: Lift from the bottom; it is counterweighted.}
  - {tell: "A stone shelf has nothing on it, and no dust.", opens: "It is the handle, and draws outwards."}
  - {tell: Ants file in and out at one corner of a block., opens: "Prise there, and a wooden leaf comes free."}
  - {tell: A painted border skips a hand’s breadth., opens: Slide the panel until the pattern meets.}
  - {tell: A lamp hook leans out of true., opens: "Hang a full lamp on it, and wait."}
  - {tell: Sand has leaked from a joint into a small cone., opens: "Unplug the joint, and the slab sinks as the sand runs out."}
  - {tell: One pilaster is plaster among stone ones., opens: "It revolves, with room for one inside."}
  - {tell: A bell wire enters the wall and does not come out., opens: Two short pulls draw the bolt.}
  - {tell: "Four fingertips, quite dry, are caught in a joint.", opens: Push just above them. It shuts very fast., tone: grim}
  - tell: A small hole at eye level is greasy round the rim.
    opens: A finger through it finds the latch, and the latch is warm.
    tone: grim
  - tell: A drag mark ends at the wall, with one slipper.
    opens: Press low down, where a crawling thing would.
    tone: grim
  - tell: Prayers are written over one stretch of wall, and nowhere else.
    opens: It opens at a touch. It was never locked.
    tone: grim

secret-door-cave:
  - {tell: A boulder sits in a ring of crushed grit., opens: It pivots at a push low on one side.}
  - {tell: A cold draught comes from under a skirt of flowstone., opens: Lie flat and crawl behind it.}
  - {tell: One stretch of rock has a seam of stitches., opens: It is a clay-caked hide that unhooks at the top.}
  - {tell: A rockfall has no dust on it., opens: The stones are wired to a hurdle that drags aside.}
  - {tell: A mat of dead roots sways without being touched., opens: Part it and squeeze through.}
  - {tell: A fold in the rock throws too deep a shadow., opens: Step in sideways and breathe out.}
  - {tell: One stalagmite has a polished tip., opens: Tilt it and the slab behind drops.}
  - {tell: Muddy handprints climb the wall and stop., opens: A slot above the last one leads over and down.}
  - {tell: A round stone stands on edge in a worn rut., opens: Knock out the chock and roll it.}
  - {tell: A patch of wall is cracked like dried mud., opens: It is a clay plug on a wicker frame and lifts out.}
  - {tell: A shelf of fungus has a boot print on it., opens: The whole growth swings on a hidden post.}
  - {tell: Echoes come back twice from one spot., opens: A thin sheet of slate there can be lifted aside.}
  - {tell: A drag mark runs under a leaning slab., opens: Two people can tip it upright.}
  - {tell: A bank of gravel trickles by itself., opens: A turn’s scooping clears a crawl that soon refills.}
  - {tell: The bands in the rock fail to line up., opens: The odd piece slides inwards on greased logs.}
  - {tell: Tufts of hair are caught on a low lip of stone., opens: Wriggle under it and up the other side.}
  - {tell: A knotted rope end pokes from a crack., opens: Hauling on it tips a balanced block.}
  - {tell: A stone curtain rings when tapped., opens: One fold has been sawn through and lifts away.}
  - {tell: Smoke stains vanish into a crust of crystals., opens: The crust is glued to a hatch that pushes open.}
  - {tell: Lichen grows everywhere but on one knob of rock., opens: Turn the knob to free a hinged boulder.}
  - {tell: A trickle runs into the rock and makes no puddle., opens: The slab above it lifts on a thong.}
  - {tell: One boulder is of a stone found nowhere near., opens: "It is hollowed behind, and one person can roll it."}
  - {tell: "Soot streaks the roof, and stops at a blank face.", opens: "Climb to it: the face ends short of the top."}
  - {tell: Three footholds are chipped where there is nothing to climb to., opens: Weight on the third tips a flake aside.}
  - {tell: Snail tracks vanish along one straight line., opens: "Lever there, and a slate door grinds back."}
  - {tell: A stalactite has been mended with pitch., opens: Pull it down to raise the catch.}
  - {tell: Pebbles are stacked too neatly in a hollow., opens: A turn’s unstacking bares a crawl.}
  - {tell: A flame streams towards a heap of old hides., opens: They are nailed to a trap in the wall.}
  - tell: Hair is stuck along the edges of a low crack.
    opens: It is wider than it looks, for those who breathe out and do not stop.
    tone: grim
  - tell: Stones have been packed into a hole, and some pushed out again.
    opens: Clearing the rest takes a turn.
    tone: grim
  - {tell: "One patch of rock is misted, as if breathed on.", opens: "It is a thin shell, and swings in.", tone: grim}

# A way in needs the ground that its dungeon’s approach adds. Those that need none suit any realm or world.
entrance-stairs:
  - Two bronze rings are set beside a flight of steps, for a chain that is no longer there.
  - A lintel has cracked above the stair, and is held up by a wedged shield.
  - Candle ends are stuck all over the top three steps, where others have waited for their courage.
  - text: Steps go down between the roots of a split ash, and sheep will not graze within sight of them.
    needs: hillside or lowland
  - text: A slab has been levered off a stairhead and left in the nettles, with the crowbar still under it.
    needs: hillside or lowland
  - text: An arch stands alone in the bracken, with nothing behind it but stairs going down.
    needs: hillside or moor
  - text: The stair opens in the floor of a roofless hut, where the path from the road gives out.
    needs: hillside or lowland
  - text: Frost lingers until noon on one square of turf, beside a flight of hollowed steps.
    needs: hillside or lowland
  - Earlier visitors have cut their names beside the top step, and a few have come back to add a date.
  - text: A stair leads down inside the stump of a tower, easily seen from the road.
    needs: hillside or lowland or moor
  - text: Brambles hide the steps, but a tunnel has been hacked through them at about waist height.
    needs: hillside or lowland
  - text: Two headless stone dogs flank a stair choked with last year’s leaves.
    needs: hillside or lowland
  - {text: A farmer has fenced off the stairhead with a hurdle and a sign that says only NO., tone: wry, needs: hillside or lowland}
  - text: Mossy steps climb the hillside to a bare landing, then turn and go down into it.
    needs: hillside
  - text: Behind a fall of ivy, narrow stairs descend under a lintel black with torch smoke.
    needs: hillside or lowland or crag
  - A rusted gate lies flat before the steps, pushed down from the inside.
  - text: A row of cairns leads over the moor to a stair, where someone has left a walking stick.
    needs: moor
  - text: Rain has washed the turf from three cut steps, and a fourth shows under the roots.
    needs: hillside or lowland or moor
  - text: A drystone wall swerves to avoid a square hole, where stairs begin.
    needs: hillside or moor
  - text: Swallows fly in and out of a porch in the hillside, over a flight of green steps.
    needs: hillside
  - text: Charcoal burners have roofed the stairhead with bark, to keep their sacks dry.
    needs: hillside
  - text: An iron handrail rises out of the heather, and leads down.
    needs: moor
  - text: A drained pond has steps at the bottom, still slippery with weed.
    needs: lowland
  - {text: "Bowls of food are set on the top step, some fresh. All are licked clean on the side towards the dark.", tone: grim}
  - {text: No bird sings within sight of the stair. The steps are worn on the way down only., tone: grim, needs: hillside or lowland or moor or crag or waste}
  - {text: "Names are cut beside the steps in a mother’s careful letters, with room left for more.", tone: grim}

entrance-slope:
  - A ramp goes down under a low arch, with a groove worn along its middle by dragged loads.
  - A wide crack has been squared off with chisels, and its floor runs down out of the light.
  - One leaf of a great door still hangs at the head of a ramp. The other lies on it, and makes a slide.
  - Cold air spills from a slanting passage, where a chalk arrow points back the way you came.
  - Rubble has been cleared from a descending tunnel, and stacked neatly on either hand.
  - text: A low mouth under a crag breathes mist on cold mornings, and its floor tilts down into the dark.
    needs: crag
  - text: Old cart ruts leave the road, cross a field and run straight into the hillside.
    needs: hillside or lowland
  - text: A dry stream bed ducks under a shelf of rock and keeps going down.
    needs: hillside or crag or waste
  - text: A landslip has opened a raw gash in the hill, with a ramp of loose scree inside.
    needs: hillside
  - text: Bats pour out at dusk from behind a thorn bush, marking a passage that slants steeply in.
    needs: hillside or lowland or moor or crag
  - text: A fallen beech has torn up the roof of a sloping tunnel, and its roots make a handrail.
    needs: hillside or lowland
  - text: What looks like a badger’s sett widens after ${10 ft} into a ramp high enough to stand in.
    needs: hillside or lowland
  - text: At the back of a disused quarry, a timbered incline runs down behind the spoil heap.
    needs: hillside or crag or waste
  - text: Tracks of many kinds meet at a cleft in the bank, and go down it on packed mud.
    needs: hillside or lowland
  - text: A sunken lane grows deeper and deeper until the hedges meet and the sky is gone.
    needs: hillside or lowland
  - text: The back of a shepherd’s shelter has been stopped with gorse, to hide a passage leading downhill.
    needs: hillside or moor
  - text: Ferns crowd the bottom of a hollow, nodding in the draught from a long, slanting crack.
    needs: hillside or crag
  - text: Two leaning stones prop each other over a gravel ramp, visible for a mile against the sky.
    needs: hillside or moor or waste
  - text: A fan of old bones and ashes spills down the hill from a hole whose floor dips sharply away.
    needs: hillside or crag
  - text: A paved ramp dives under a hayfield, between walls hung with toadflax.
    needs: lowland
  - text: Cattle shelter from the flies in a wide, cool opening, whose floor tilts away behind them.
    needs: hillside or lowland
  - text: Behind a thin waterfall, a gallery runs downhill.
    needs: crag
  - text: Wooden rails come out of the bracken and slant into the ground.
    needs: hillside or moor
  - text: Gravel diggers have broken into a descending passage, and left their barrow across it.
    needs: hillside or lowland
  - {text: "A path leads into the hill, trodden by bare feet. The grass beside it all leans inwards.", tone: grim, needs: hillside or lowland or moor}
  - text: A tether peg stands before a sloping hole. The rope runs down into it, and has been replaced many times.
    tone: grim

entrance-shaft:
  - A round stone lid has been slid half off a shaft ${30 ft} deep. Its ring will take a rope.
  - A square shaft drops ${40 ft}, under a beam that many ropes have worn to a waist.
  - The top rung of an iron ladder is all that is left of it. A rope from there must reach ${30 ft}.
  - text: A dry well in an abandoned yard drops ${40 ft}; the windlass is sound, but visitors must bring a rope.
    needs: hillside or lowland
  - text: A ring of leaning fence posts marks a sinkhole ${30 ft} deep, with an oak near enough to take a rope.
    needs: hillside or lowland
  - text: Snow never lies round this hole in the heather, which needs a rope for its ${50 ft} drop.
    needs: moor
  - text: Rotten planks cover a mine shaft, and boom underfoot; it is ${40 ft} down by rope.
    needs: hillside or moor or crag or waste
  - text: A chimney stack rises from bare turf with no house under it, wide enough for a roped descent of ${30 ft}.
    needs: hillside or lowland or moor
  - A stub of cut rope hangs from a spike at the lip of a ${30 ft} pit; the spike will take another.
  - text: Jackdaws nest in a crack on the hilltop, which opens into a ${50 ft} shaft with no way down but a rope.
    needs: hillside or crag
  - text: A plough horse found this hole last spring; the tripod used to raise it still stands over the ${20 ft} drop, lacking only rope.
    tone: wry
    needs: lowland
  - text: An iron grating in the nettles lifts off an air shaft, ${40 ft} deep and too smooth to climb without a rope.
    needs: hillside or lowland
  - text: A shaft opens inside a hollow yew, and a rope tied to a bough must reach ${30 ft}.
    needs: hillside or lowland
  - Rust stains show where a ladder once ran down this square shaft; now its ${40 ft} must be done on a rope.
  - {text: "Villagers tip their rubbish down a hole behind the lime kiln, so the ${30 ft} rope descent ends softly.", tone: wry, needs: hillside or lowland}
  - A cracked millstone half caps a pit, and a rope through its eye will serve for the ${20 ft} drop.
  - text: The wind sounds one low note across a hole in the rocks, which drops ${50 ft} and needs a rope.
    needs: crag
  - text: Warm air bends the grass round a brick-lined hole, ${30 ft} deep; a gatepost will anchor the rope.
    needs: hillside or lowland
  - text: The floor of a dovecote has fallen in, and a rope from its rafters must reach ${40 ft}.
    needs: lowland
  - text: Peat cutters have laid a hurdle over a pot ${20 ft} deep, whose sides need a rope.
    needs: moor
  - A crane of grey timber leans over a ${50 ft} pit, with a sheave but no line.
  - {text: "A dozen ropes are tied to one tree beside a ${40 ft} shaft. All were cut from below, so bring another.", tone: grim, needs: hillside or lowland}
  - {text: "The lid of this ${30 ft} shaft is scratched on the underside. Someone has taken away the rope.", tone: grim}
