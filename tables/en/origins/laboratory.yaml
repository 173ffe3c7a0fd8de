laboratory-founder:
  - Magister Quillon Ashe
  - Archmage Ysmerai
  - Doctor Pell Umbrage
  - Thaumaturge Ovid Crane
  - Sorcerer Zerrin Malk
  - Professor Ambrel Tace
  - Enchanter Nym Sallowby
  - Adept Corvina Thrale
  - Conjuror Ixby Marl
  - Alchemist Tobit Wrenne
  - Magus Halvane
  - Artificer Sunniva Krell

laboratory-title:
  - The Error of ${founder}
  - ${founder} Is Out
  - The Workshops of ${founder}
  - The ${laboratory-epithet} ${laboratory-thing}
  - Vaults of the ${laboratory-epithet} ${laboratory-thing}
  - Riddle of the ${laboratory-epithet} ${laboratory-thing}
  - The Thousandth Experiment
  - What the Apprentice Saw
  - A Smell of Brimstone
  - The Great Work Unfinished
  - Glass, Salt and Lightning
  - Do Not Disturb the Circle

laboratory-epithet:
  - Cracked
  - Inverted
  - Whispering
  - Leaden
  - Impossible
  - Clouded
  - Restless
  - Seventh

laboratory-thing:
  - Crucible
  - Alembic
  - Orrery
  - Prism
  - Theorem
  - Hourglass
  - Mirror

laboratory-founding:
  - Asked to leave three cities in turn, ${founder} looked for a place with no neighbours and nothing to burn. The works were dug in one winter, by labourers who left no footprints.
  - ${founder} calculated that four lines of power crossed here, some way below the turf. Each new experiment needed a room of its own, and none was ever cleared away.
  - A king paid ${founder} to find a cure for old age, and asked no questions about the bills. The king died within the year, but nobody told the treasury.
  - Laughed out of the college for a theory of the fifth element, ${founder} went underground to prove it. Twenty apprentices followed, with forty wagons of glassware.

laboratory-fall:
  - story: ${founder} at last brewed the solvent that dissolves everything, and only then considered what to keep it in. The apprentices spent three days passing it from one vessel to the next. It got away from them, and its fumes drove everyone out.
    traces:
      - name: Pitted ${room}
        text: A trail of neat, finger-wide holes crosses the floor, as if someone had run through with something dripping.
        looks:
          - at: Holes
            text: A pebble dropped down one is never heard to land.
      - name: Melted ${room}
        built: true
        text: The stonework has slumped like candle wax along one side, and set again in folds.
      - name: Littered ${room}
        text: Flasks, buckets, helmets and a teapot lie in a line, each with its bottom missing.
      - name: Chalked ${room}
        text: "A list is chalked here: “Glass, 4 minutes. Lead, 2. Granite, 6. Cheese, 9 (why?).” Below it: “Fetch more cheese.”"
      - name: Etched ${room}
        text: Fumes have eaten everything above shoulder height to a grey lace. Handprints show that people left on all fours.
      - name: Festooned ${room}
        text: Paper streamers hang overhead, with a banner reading IT DISSOLVES EVERYTHING. The word has been underlined later, shakily.
      - name: Sandbagged ${room}
        built: true
        text: Dams of sand and clay were heaped here one behind another. The same smooth notch runs through them all.
        furniture: [{kind: rubble, at: scattered}]
      - name: Reeking ${room}
        text: A sour tang catches the throat. Apprentices’ aprons lie where they were torn off, more hole than cloth.
      - name: Placarded ${room}
        text: A notice in the hand of ${founder} reads, “It has gone downwards. Classes are cancelled. Do not mention this in town.”
  - story: To get through more work, ${founder} drew a double out of a mirror, and the double did the same. Soon there were thirty, each claiming to be the first. The quarrel ended when one of them broke every mirror in the place, and learned that none was.
    traces:
      - name: Glittering ${room}
        text: Mirror glass lies everywhere, stamped small. An empty frame hangs crooked on the wall.
        looks:
          - at: Glass
            text: The larger splinters show this place with someone in it, holding a hammer.
      - name: Scribbled ${room}
        text: An argument runs round the walls, all in one handwriting. Every second remark is written backwards.
      - name: Strewn ${room}
        text: Identical robes lie crumpled about the floor, each with the same darn. Half have it on the left elbow and half on the right.
      - name: Numbered ${room}
        text: Paper badges litter the floor, all bearing the name of ${founder}. Every one is numbered 1.
      - name: Scorched ${room}
        text: Two blast marks face each other on opposite walls, exactly alike. Both duellists chose the same spell at the same moment.
      - name: Reversed ${room}
        text: Every label and maker’s mark here reads from right to left, and the screws turn the wrong way.
      - name: Shrouded ${room}
        text: Everything that could hold a reflection has been wrapped in sacking or rubbed with soot. NO MORE OF ME is daubed above.
      - name: Partitioned ${room}
        text: Chalk lines divide the floor into thirty equal plots, each marked MINE in the same hand.
      - name: Placarded ${room}
        text: "An apprentice’s notice is pinned up: “I cannot take orders from all of you. The real one went for a walk in spring.”"
  - story: Short of time, ${founder} built an engine to borrow hours from the future, and enjoyed forty-hour days for twenty years. The debt was called in all at once. Whole centuries passed through the works in an afternoon, in patches, while the apprentices ran between them.
    traces:
      - name: Weathered ${room}
        text: Half of the stone here is crisp and new. Beyond a sharp line, the same stone is worn like a sea cliff.
      - name: Stilled ${room}
        text: A dropped cup hangs in the air at knee height, with its tea standing out of it.
        looks:
          - at: Cup
            text: It cannot be moved, and is falling by about a hair’s breadth a year.
      - name: Chalk-Marked ${room}
        text: An account is chalked on the wall. HOURS BORROWED runs to six figures, and HOURS REPAID is blank.
      - name: Encrusted ${room}
        built: true
        text: Thousands of years of dripstone have grown here, over a mop and a half-eaten bun.
        furniture: [{kind: stalagmite, at: scattered}]
      - name: Ticking ${room}
        text: A dial numbered to forty is set in the wall. Its hand has spun so fast that it has worn a groove.
      - name: Chalked ${room}
        text: Chalk arrows pick a crooked path across the floor, between patches marked SLOW, FAST and NOT HERE, POOR WILKIN.
      - name: Withered ${room}
        built: true
        text: The skeleton of a very old man lies to one side, in a boy’s apprentice smock. It was running.
        furniture: [{kind: bones, at: corner}]
      - name: Echoing ${room}
        text: Sounds here arrive a moment before they are made. A calendar on the wall has eleven days in each week.
      - name: Placarded ${room}
        text: "The same notice is nailed up many times, in no human hand: “${founder}: your account is overdue.”"
        looks:
          - at: Notice
            text: The oldest copies are on fresh paper, and the final demand has nearly crumbled away.

laboratory-approach:
  - The stump of a tower stands on a bare knoll. The rest of it lies a field away, upright and undamaged.
  - Crooked chimneys poke out of the heather. Downwind of each, the plants grow in a different wrong colour.
  - Warning boards line the track, growing more specific as it climbs. At the top, the turf has been fused to green glass.
  - Iron rods bristle from a lightning-split crag. Snow never settles here, and birds fly round it in a neat curve.

laboratory-levels:
  - The Apprentices’ Floors
  - The Distilleries
  - The Halls of Trial
  - The Specimen Galleries
  - The Warded Rooms
  - The Furnace Range
  - The Abandoned Theories
  - The Cabinets of Wonder

laboratory-hook:
  - A college has argued for a century over whether ${founder} was a genius or a fraud. It will pay 50 gp to have a pendulum swung in the ${room} and the beats counted.
  - An apothecary wants a stoppered jar of the air from the ${room}, and will not say why. The reward is a year’s salves and bandages.
  - An apprentice of ${founder} is somehow still alive, and cannot retire until the indentures are torn up in the ${room}. The apprentice offers a cottage for the winter and lessons in reading old scripts.
  - text: A farmer’s hens have begun laying square eggs, and the hedge witch blames a leak from the old works. Draw a stopping sign on the floor of the ${room}, for 25 gp and all the eggs you can stack.
    thing:
      name: Leak
      text: Violet drops well from a crack in the floor, and set into cubes. A stopping sign chalked round it ends the flow; a finger dipped in it is square for a week.
      by: the farmer

laboratory-caves:
  - name: Slop Cavern
    size: [medium, large]
    furniture: [{kind: pit, at: centre}, {kind: barrels, at: scattered}]
    text: Failed mixtures were tipped into a sinkhole in the middle, staining its lip in stripes. Empty carboys stand about.
    looks:
      - at: Sinkhole
        text: Anything lowered into it comes up bright violet, and stays so for a week.
  - name: Salt Garden
    furniture: [{kind: stalagmite, at: scattered}]
    text: Spires of blue and orange salts have been grown here on strings, some to head height. Each has a dated label.
    looks:
      - at: Spires
        text: A piece dropped in water grows to fill the vessel in a turn, then crumbles.
  - name: Blasting Cave
    size: [medium, large]
    furniture: [{kind: boulder, at: corner}, {kind: rubble, at: scattered}]
    text: The rock is starred with scorch marks, each numbered in paint. Shattered stone lies everywhere, and a boulder stands to one side.
    looks:
      - at: Boulder
        text: Behind it are a cushion, a pair of smoked goggles and a list of apprentices, some crossed out.
  - name: Spawn Beds
    furniture: [{kind: fungus, at: scattered}]
    text: Toadstools grow from logs dragged in for the purpose. Many have been grafted, and wear caps of another kind.
    looks:
      - at: Toadstools
        text: Those labelled No. 12 swell to cushion size when squeezed, and will stop a hole.
  - name: Echo Store
    size: [small, medium]
    furniture: [{kind: shelf, at: head}]
    text: Corked jugs stand on a ledge cut in the ${head} side. The cave itself has no echo at all.
    looks:
      - at: Jugs
        text: Each of the six holds one echo. Uncorked or smashed, it shouts, “Who goes there?”
  - name: Magnet Cave
    furniture: [{kind: boulder, at: centre}]
    text: A black boulder in the middle is furred with nails, spoons and buckles. Measuring marks radiate from it.
    looks:
      - at: Boulder
        text: It tugs at armour within ${5 ft}. A chip hung on a thread points back here from anywhere.
  - name: Quenching Pool
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: A chain hoist leans over a natural pool in the middle. The rock around is spattered with beads of slag.
    looks:
      - at: Pool
        text: Something at the bottom has not finished cooling. The water is as warm as a bath.
  - name: Ley Crossing
    furniture: [{kind: circle, at: centre}]
    text: A ring is chiselled into the rock where two painted stripes cross. Surveyors’ pegs show that it was moved three times.
    looks:
      - at: Ring
        text: Inside it hair stands on end, and a dropped feather takes a minute to fall.

laboratory-rooms:
  - name: Callers’ Parlour
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: statue, at: head}]
    text: Hard benches line the walls. A plaster bust of ${founder} on the ${head} wall has a hinged jaw.
    looks:
      - at: Bust
        text: When addressed, it says that the master is busy and that love potions are not sold here.
  - name: Receiving Bay
    size: [medium, large]
    place: entrance
    furniture: [{kind: crates, at: scattered}, {kind: cart, at: corner}]
    text: Packing cases stand about unopened, some with air holes. A handcart with thickly padded wheels waits to one side.
    looks:
      - at: Cases
        text: They hold straw and sand. One is marked THIS WAY UP on all six faces, and is right.
  - name: Rinsing Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: fountain, at: centre}]
    text: A perforated nozzle hangs over a tiled basin in the middle. A placard lists colours of stain, and how long each leaves you.
    looks:
      - at: Nozzle
        text: Its chain releases one drenching of soapy water, and it refills in a day.
  - name: Hall of Triumphs
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Diplomas are carved on two rows of pillars. On the ${head} wall a statue of ${founder} accepts the thanks of the elements.
    looks:
      - at: Diplomas
        text: All were awarded by one academy, whose address is given as this room.
  - name: Apron Room
    size: [small]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: Leather aprons, gauntlets and visors hang from racks along the walls. One apron has four armholes.
    looks:
      - at: Gauntlets
        text: One pair is sound, and lets the wearer hold hot iron for a round.
  - name: Warding Floor
    size: [medium, large]
    place: entrance
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: A ring of inlaid letters lies between two rows of pillars. A painted hand invites visitors to stand in it.
    looks:
      - at: Ring
        text: It chimes once for each spell that the person inside has ready.
  - name: Summoning Hall
    size: [medium, large]
    place: deep
    furniture: [{kind: circle, at: centre}, {kind: brazier, at: walls}]
    text: A triple circle is cut in the middle of the floor, with braziers round the walls. Claw marks fill it right to the edge.
    looks:
      - at: Circle
        text: One letter has been corrected, very hastily, with a piece of cheese rind.
  - name: Orrery
    size: [large]
    place: deep
    furniture: [{kind: wheel, at: centre}, {kind: pillar, at: rows}]
    text: Painted planets as big as barrels hang on iron arms from a geared hub, between two rows of pillars.
    looks:
      - at: Hub
        text: Its crank swings the planets round at head height. Each will carry a rider.
      - at: Planets
        text: There is one more than astronomers know of, painted black.
  - name: Great Athanor
    size: [medium, large]
    place: deep
    furniture: [{kind: hearth, at: centre}, {kind: pillar, at: rows}]
    text: A brick furnace shaped like a castle stands between two rows of pillars, with a mica window in every turret.
    looks:
      - at: Furnace
        text: A log chalked on it records forty years of steady heat. One turret is warm even now.
  - name: Growing Vats
    size: [medium, large]
    place: deep
    furniture: [{kind: cauldron, at: rows}]
    text: Glass-sided vats stand in two rows, drained to a brown crust. Wire frames inside give the shapes that were intended.
    looks:
      - at: Vats
        text: The notes on the last read, “Owl and bear again. Must label the jars.”
  - name: Master’s Study
    size: [small, medium]
    place: deep
    furniture: [{kind: table, at: head}, {kind: shelf, at: walls}]
    text: A desk on the ${head} wall is buried in notes. The shelves around it have gaps where books have eaten their neighbours.
    looks:
      - at: Desk
        text: A quill on it takes down whatever is said here, with sarcastic spelling. It works nowhere else.
  - name: Scrying Room
    size: [small, medium]
    place: deep
    furniture: [{kind: pool, at: centre}]
    text: A basin of black ink is sunk in the middle, with a padded chin rest at its edge.
    looks:
      - at: Basin
        text: It is stuck on one view, a rival’s empty chair in a roofless tower.
  - name: Lightning Gallery
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}, {kind: pillar, at: rows}]
    text: Two rows of pillars are wound with wire. Cables droop from them to a scorched slab with a crank at its foot.
    looks:
      - at: Crank
        text: A minute’s winding sends a spark across the slab, enough to kindle a torch or wake a sleeper.
  - name: Room of Failures
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Shelves along the walls hold things that ${founder} wanted no one to see, each under its own small cloth.
    looks:
      - at: Shelves
        text: Among them are a lump of lead labelled “Formerly a crown” and a candle that sheds gloom.
  - name: Familiar’s Room
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: A tiny four-poster bed stands to one side. The walls are scratched to knee height, and hung with portraits of one cat.
    looks:
      - at: Bed
        text: Beneath it is a primer of magic, with corrections in inky paw marks.
  - name: Ghostwriter’s Cell
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: head}, {kind: bed, at: corner}]
    text: A desk on the ${head} wall is stacked with drafts of the famous treatises of ${founder}. A narrow cot stands to one side.
    looks:
      - at: Drafts
        text: They are in someone else’s hand. The first letters of the chapters spell I WROTE THIS.
  - name: Spare Body Room
    size: [small, medium]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: A glass-lidded case in the middle holds a wax figure of ${founder}, forty years younger and somewhat taller.
    looks:
      - at: Figure
        text: It is hollow, weighs ${30 lb} and passes for a living person at a few paces.
  - name: Distillery
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: table, at: walls}]
    text: Glass tubing loops from a great still in the middle to tables along the walls, narrowing all the way.
    looks:
      - at: Tubing
        text: It ends over a thimble, which holds one drop. It is the pure essence of onion, and clears a room.
  - name: Specimen Gallery
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}]
    text: Jars crowd two rows of shelves, their pickled contents bleached white. All have drifted round to face the same way.
    looks:
      - at: Jars
        text: The largest holds only brine, and is labelled “Invisible, probably.”
  - name: Glassworks
    size: [medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Blowpipes lean on a kiln by the ${head} wall. The table in the middle is covered with flasks in knotted shapes.
    looks:
      - at: Flasks
        text: Six are fit for use. A seventh has no inside, and cannot be filled.
  - name: Lecture Theatre
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: dais, at: head}]
    text: Benches in two rows face a platform on the ${head} wall, where a long proof covers a slate.
    looks:
      - at: Slate
        text: Rub out any part, and it writes itself back with the same mistake.
      - at: Benches
        text: A pea-shooter is hidden under one, with a table of ranges.
  - name: Apprentices’ Dormitory
    size: [medium, large]
    furniture: [{kind: bed, at: walls}]
    text: Bunks line the walls, their blankets full of small burn holes. One mattress floats a hand above its slats.
    looks:
      - at: Mattress
        text: It will carry ${20 lb} and can be towed, but sinks for good in daylight.
  - name: Reagent Store
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Hundreds of little drawers rise along the walls, labelled from Adder’s Fork to Zinc. Most have been scraped clean.
    looks:
      - at: Drawers
        text: Chalk, sulphur and beeswax remain. “Dragon’s Blood” and “Brick Dust” have clearly been filled from one sack.
  - name: Golem Shop
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: statue, at: walls}]
    text: Headless clay figures stand along the walls. A spare arm is clamped to the workbench in the middle.
    looks:
      - at: Arm
        text: It grips whatever is put in its hand, and lets go at the word “please”.
  - name: Menagerie
    size: [large]
    furniture: [{kind: cage, at: rows}]
    text: "Empty cages stand in two rows: one of iron, one of glass, one of cork, and so on, with bars at odd spacings."
    looks:
      - at: Cages
        text: Feeding cards survive. They call for hay, live coals, compliments and “nothing, ever”.
  - name: Lens Room
    size: [small, medium]
    furniture: [{kind: wheel, at: corner}, {kind: table, at: centre}]
    text: A grinding wheel stands to one side. Chipped lenses are clamped in a line along the table, aimed at a burn mark.
    looks:
      - at: Lenses
        text: They throw a lantern’s beam into a spot that chars wood. Moved, they never line up again.
  - name: Balance Room
    size: [small]
    furniture: [{kind: table, at: head}]
    text: Scales of diminishing size stand on a slab by the ${head} wall. The smallest weights are labelled SIGH, SHADOW and DOUBT.
    looks:
      - at: Scales
        text: The smallest pair dips whenever someone nearby tells a lie. It cannot survive being moved.
  - name: Proving Range
    size: [large]
    furniture: [{kind: statue, at: head}, {kind: pillar, at: rows}]
    text: Two rows of blistered pillars lead to a target dummy on the ${head} wall. It is part charred, part frozen and part in leaf.
    looks:
      - at: Dummy
        text: When struck by anything, it calls out a mark from one to ten, never above six.
  - name: Herbarium
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Bundles of herbs hang from racks along the walls. One rack holds forked roots, each with a tiny gag.
    looks:
      - at: Roots
        text: Ungagged, one manages a single hoarse shriek, audible ${100 ft} away.
  - name: Anatomy Room
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: bones, at: corner}]
    text: A zinc-topped table stands in the middle. To one side hangs a wired skeleton, assembled from at least four kinds of animal.
    looks:
      - at: Table
        text: A roll of small, sharp knives lies on it, with a needle and gut.
  - name: Inverted Room
    size: [small, medium]
    furniture: [{kind: circle, at: centre}]
    text: A ring of runes is burned into the middle of the floor. Directly above, a hat and a teacup rest on the ceiling.
    looks:
      - at: Ring
        text: Anything under ${5 lb} let go inside it falls upward, until someone fetches it down.
  - name: Chained Library
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}, {kind: table, at: head}]
    text: Bookcases stand in two rows, their volumes crumbled to flakes. A reading desk on the ${head} wall has straps for holding a book down.
    looks:
      - at: Desk
        text: Name a subject, and a jointed wooden finger points to where the book used to be.
  - name: Weather Room
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}]
    text: A cloud the size of a sheep hangs over a basin in the middle. The rim carries a dial, from FAIR to REGRETTABLE.
    looks:
      - at: Dial
        text: It gives drizzle, snow or small thunder. The last setting has been wired off.
  - name: Homunculus House
    size: [small]
    furniture: [{kind: table, at: centre}]
    text: A doll’s house on a table is fitted out as a laboratory, with real soot in its chimney.
    looks:
      - at: House
        text: In its cellar is a smaller table, with a smaller house on it.
  - name: Perpetual Engine
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A tall wheel hung with swinging weights turns slowly in the middle. A plaque says that it needs no power whatever.
    looks:
      - at: Wheel
        text: It can be stopped with one hand. A small voice in the hub says, “Thank you.”
  - name: Transposing Room
    size: [medium, large]
    furniture: [{kind: dais, at: walls}]
    text: Low platforms stand along the walls, joined in pairs by painted stripes. Half a boot lies on one.
    looks:
      - at: Platforms
        text: One pair still swaps whatever is laid on them, up to the size of a loaf.
  - name: Ink Room
    size: [small, medium]
    furniture: [{kind: cauldron, at: corner}, {kind: rack, at: walls}]
    text: Blank parchment is stretched on frames along the walls. An ink kettle stands to one side, among heaps of oak galls.
    looks:
      - at: Kettle
        text: The dregs make a flask of ink that shows only when warmed.
  - name: Hall of Elements
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: altar, at: centre}]
    text: Pillars in two rows are carved as flame, wave, cloud and crag. They flank a plinth reserved for a fifth element.
    looks:
      - at: Pillars
        text: Each feels like what it shows. The flame ones will warm a meal.
      - at: Plinth
        text: Its label has been changed many times. The latest says, “Spite?”
