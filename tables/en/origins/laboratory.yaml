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
  - text: ${founder} Is Out
    tone: wry
  - The Workshops of ${founder}
  - The ${laboratory-epithet} ${laboratory-thing}
  - Vaults of the ${laboratory-epithet} ${laboratory-thing}
  - Riddle of the ${laboratory-epithet} ${laboratory-thing}
  - The Thousandth Experiment
  - What the Apprentice Saw
  - text: A Smell of Brimstone
    tone: wry
  - The Great Work Unfinished
  - Glass, Salt and Lightning
  - text: Do Not Disturb the Circle
    tone: wry
  - text: It Was Awake Throughout
    tone: grim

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
  - text: Asked to leave three cities in turn, ${founder} looked for a place with no neighbours and nothing to burn. The works were dug in one winter, by labourers who left no footprints.
    tone: wry
  - ${founder} calculated that four lines of power crossed here, some way below the turf. Each new experiment needed a room of its own, and none was ever cleared away.
  - text: A king paid ${founder} to find a cure for old age, and asked no questions about the bills. The king died within the year, but nobody told the treasury.
    tone: wry
  - text: Laughed out of the college for a theory of the fifth element, ${founder} went underground to prove it. Twenty apprentices followed, with forty wagons of glassware.
    tone: wry
  - The guild forbade any furnace hotter than a smith’s within a league of the city. ${capital founder} took twelve apprentices underground, and spent forty years on the nature of metals.
  - A star fell on this hill and sank deep into it. ${capital founder} dug down after it, and cut a workroom at every place where a fragment was found.
  - text: ${capital founder} wished to know where in the body the soul is kept. The site was chosen for its thick rock, and for the orphanage nearby.
    tone: grim

laboratory-fall:
  - story: ${founder} at last brewed the solvent that dissolves everything, and only then considered what to keep it in. The apprentices spent three days passing it from one vessel to the next. It got away from them, and its fumes drove everyone out.
    tone: wry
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
    tone: wry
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
    tone: wry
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
  - story: ${capital founder} kept one furnace burning for thirty years, to ripen a single flask. On the last night the flask cracked, and a white fire ran through the works, turning what it touched to glass. The apprentices got out, and never practised again.
    traces:
      - name: Glazed ${room}
        text: A ribbon of clear glass winds across the ground, a pace wide.
        looks:
          - at: Glass
            text: It is as slick as ice. The rock shows through it to an arm’s depth.
      - name: Glittering ${room}
        text: An apron hangs from a peg, turned to glass with every stitch in place.
      - name: Chalked ${room}
        text: A count of days runs down from ten thousand in many hands, and stops at 1.
      - name: Bleached ${room}
        text: Everything facing one way is bleached white, and has left its shadow printed behind it.
      - name: Strewn ${room}
        text: Fire buckets lie in a line. The water thrown from them stands in glass arcs.
      - name: Sooty ${room}
        text: Charcoal baskets are stacked by the hundred, under a rota for feeding one fire day and night.
      - name: Chiming ${room}
        text: The cobwebs overhead are spun glass, and chime at a footstep.
      - name: Littered ${room}
        text: Apprentices’ indentures lie torn in two, each with its seal cut off.
  - story: The college of mages heard what ${founder} was close to finding, and sent its proctors. They spent a month breaking the instruments and cutting pages from the books. The master went with them in lead gloves, and the works were put under seal.
    traces:
      - name: Sealed ${room}
        text: Grey tapes cross from side to side, fixed with the wax seal of a college.
        looks:
          - at: Tapes
            text: Their spell is spent. Each snaps with a small sigh.
      - name: Defaced ${room}
        text: A long formula has been chiselled away, all but the equals sign.
      - name: Littered ${room}
        text: Book covers lie in a neat stack, with every page razored out.
      - name: Ticketed ${room}
        text: Everything here has an inventory ticket, marked HARMLESS or BREAK.
      - name: Salted ${room}
        text: Salt has been swept into every crack, and ruled into a grid.
      - name: Ransacked ${room}
        text: Broken glassware has been raked into heaps and sorted by colour.
      - name: Placarded ${room}
        text: A judgment on ${founder} is nailed up. The name of the offence has been cut out of it.
      - name: Scratched ${room}
        text: WE EACH LEARNED ONE PAGE is scratched where a tall person would not see it.
        looks:
          - at: Words
            text: Twelve sets of initials follow, and the names of twelve towns.
  - story: ${capital founder} grew servants in vats, and made each batch more lifelike. One winter the apprentices began to doubt which of them had been born. They devised a test, and went on using it until there was nobody left to give it.
    tone: grim
    traces:
      - name: Chalked ${room}
        text: Twenty names are chalked up, each followed by WAS REAL, in a hand that shakes more each time.
      - name: Scribbled ${room}
        text: Someone has written out a childhood here, over and over. The dog’s name changes.
      - name: Littered ${room}
        text: Pins lie in a saucer, by a card of red spots. The last spot is clear, like water.
      - name: Barricaded ${room}
        text: A one-person barricade faces every way at once. It was taken down from the inside, tidily.
      - name: Stained ${room}
        text: A smock lies in a pool of something like tallow. A letter from its mother is in the pocket.
      - name: Placarded ${room}
        text: A notice says, SHOW YOUR NAVEL WHEN ASKED. Below is added, THEY HAVE THOSE NOW.
      - name: Tracked ${room}
        text: Bare footprints cross in dried slime, perfectly smooth. Halfway over they have creases.
      - name: Inscribed ${room}
        text: In the hand of ${founder} is written, “I do not remember building this place.”

laboratory-approach:
  - text: The stump of a tower stands on a bare knoll. The rest of it lies a field away, upright and undamaged.
    tone: wry
    adds: waste
  - text: Crooked chimneys poke out of the heather. Downwind of each, the plants grow in a different wrong colour.
    adds: moor
  - text: Warning boards line the track, growing more specific as it climbs. At the top, the turf has been fused to green glass.
    tone: wry
    adds: waste
  - text: Iron rods bristle from a lightning-split crag. Snow never settles here, and birds fly round it in a neat curve.
    adds: crag
  - text: A slag heap spills down the hillside, glinting with broken flasks. The stream below it runs blue over bare stones.
    adds: waste
  - text: The hares on this hill do not run. They have numbers tattooed in their ears, and they watch the entrance.
    tone: grim
    adds: hillside

laboratory-levels:
  - The Apprentices’ Floors
  - The Distilleries
  - The Halls of Trial
  - The Specimen Galleries
  - The Warded Rooms
  - The Furnace Range
  - text: The Abandoned Theories
    tone: wry
  - The Cabinets of Wonder
  - text: The Living Collection
    tone: grim

laboratory-hook:
  - text: A college has argued for a century over whether ${founder} was a genius or a fraud. It will pay 50 gp to have a pendulum swung in the ${room} and the beats counted.
    tone: wry
  - An apothecary wants a stoppered jar of the air from the ${room}, and will not say why. The reward is a year’s salves and bandages.
  - text: An apprentice of ${founder} is somehow still alive, and cannot retire until the indentures are torn up in the ${room}. The apprentice offers a cottage for the winter and lessons in reading old scripts.
    tone: wry
  - text: A farmer’s hens have begun laying square eggs, and the hedge witch blames a leak from the old works. Draw a stopping sign on the floor of the ${room}, for 25 gp and all the eggs you can stack.
    tone: wry
    thing:
      name: Leak
      text: Violet drops well from a crack in the floor, and set into cubes. A stopping sign chalked round it ends the flow; a finger dipped in it is square for a week.
      by: the farmer
  - text: A dyer has one scrap of the blue that ${founder} invented, and offers 40 gp for the recipe. It was last seen in the ${room}.
    thing:
      name: Dye card
      text: A stained card lists woad, copper and nine days in the dark. The blue on it has not faded.
      by: the dyer
  - text: The village well has begun to taste of metal. The reeve offers 30 gp to have the old drain stopped in the ${room}.
    thing:
      name: Drain cock
      text: A green trickle runs from a lead tap. It shuts with a hard quarter turn, and the well clears in a month.
      by: the reeve
  - text: An old man sold his sleep to ${founder} as a boy, and has been awake ever since. He offers 50 gp for the jar, which is in the ${room}.
    tone: grim
    thing:
      name: Jar of sleep
      text: It is warm, and something in it breathes slowly. Opened by his bed, it gives him all seventy years at once.
      by: the sleepless man

laboratory-caves:
  - name: Slop Cavern
    tone: wry
    size: [medium, large]
    furniture: [{kind: pit, at: centre}, {kind: barrels, at: scattered}]
    text: Failed mixtures were tipped into a sinkhole in the middle, staining its lip in stripes. Empty carboys stand about.
    looks:
      - at: Sinkhole
        text: Anything lowered into it comes up bright violet, and stays so for a week.
    also:
      - looks:
          - at: Sinkhole
            text: Iron lowered into it comes up free of rust. A rope lasts for three dippings.
      - tone: grim
        looks:
          - at: Sinkhole
            text: Not all the failures were liquid. Small handprints climb the stripes, in each colour.
  - name: Salt Garden
    adds: dry-floor
    furniture: [{kind: crystal, at: scattered}]
    text: Spires of blue and orange salts have been grown here on strings, some to head height. Each has a dated label.
    looks:
      - at: Spires
        text: A piece dropped in water grows to fill the vessel in a turn, then crumbles.
  - name: Blasting Cave
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: corner}, {kind: rubble, at: scattered}]
    text: The rock is starred with scorch marks, each numbered in paint. Shattered stone lies everywhere, and a boulder stands to one side.
    looks:
      - at: Boulder
        text: Behind it are a cushion, a pair of smoked goggles and a list of apprentices, some crossed out.
    also:
      - looks:
          - at: Boulder
            text: Behind it are smoked goggles and a table of charges. The far face is burned smooth.
  - name: Spawn Beds
    furniture: [{kind: fungus, at: scattered}]
    text: Toadstools grow from logs dragged in for the purpose. Many have been grafted, and wear caps of another kind.
    looks:
      - at: Toadstools
        text: Those labelled No. 12 swell to cushion size when squeezed, and will stop a hole.
    also:
      - tone: grim
        looks:
          - at: Toadstools
            text: One log is wearing a belt. The caps that grow from it turn towards a voice.
  - name: Echo Store
    tone: wry
    size: [small, medium]
    furniture: [{kind: shelf, at: head}]
    text: Corked jugs stand on a ledge cut in the ${head} side. The cave itself has no echo at all.
    looks:
      - at: Jugs
        text: Each of the six holds one echo. Uncorked or smashed, it shouts, “Who goes there?”
    also:
      - looks:
          - at: Jugs
            text: Six hold a sound each, labelled FOOTSTEPS or BELL. Uncorked or smashed, a jug gives it once.
      - tone: grim
        looks:
          - at: Jugs
            text: They are labelled with a name and LAST WORDS. Most say “Wait.”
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
  - name: Pendulum Cave
    furniture: [{kind: circle, at: centre}]
    text: A lead weight hangs from the darkness on a wire, over a ring of small pegs. Half are knocked down.
    looks:
      - at: Weight
        text: Set swinging, it topples a peg each turn, and keeps true time for a day.
  - name: Vapour Trap
    furniture: [{kind: pit, at: centre}]
    text: A copper hood is clamped over a vent in the rock. Limp bladders hang from its spouts.
    looks:
      - at: Bladders
        text: One fills in a turn. Its gas puts out a torch or a small fire.
  - name: Cinnabar Seam
    furniture: [{kind: cauldron, at: corner}]
    text: A scarlet vein has been picked out of the rock. Bright beads tremble in the cracks below a retort.
    looks:
      - at: Beads
        text: A thimbleful of quicksilver can be gathered. It runs down the slightest slope.
  - name: Sunless Garden
    furniture: [{kind: fungus, at: scattered}]
    text: Trays of white, leggy plants lean towards a dead lamp, and toadstools have come up between them.
    looks:
      - at: Trays
        text: Each was given a different light. The one marked MOON has borne a single edible bean pod.

laboratory-rooms:
  - name: Callers’ Parlour
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: statue, at: head}]
    text: Hard benches line the walls. A plaster bust of ${founder} on the ${head} wall has a hinged jaw.
    looks:
      - at: Bust
        text: When addressed, it says that the master is busy and that love potions are not sold here.
    also:
      - looks:
          - at: Bust
            text: When addressed, it asks the caller’s name and business, and repeats those of the last to come.
  - name: Receiving Bay
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: crates, at: scattered}, {kind: cart, at: corner}]
    text: Packing cases stand about unopened, some with air holes. A handcart with thickly padded wheels waits to one side.
    looks:
      - at: Cases
        text: They hold straw and sand. One is marked THIS WAY UP on all six faces, and is right.
    also:
      - looks:
          - at: Cases
            text: They hold straw, sand and six unbroken flasks, sent from a glasshouse overseas.
      - tone: grim
        looks:
          - at: Cases
            text: Those with air holes have a small bench inside. The docket counts them by age.
  - name: Rinsing Room
    adds: dry-floor
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: fountain, at: centre}]
    text: A perforated nozzle hangs over a tiled basin in the middle. A placard lists colours of stain, and how long each leaves you.
    looks:
      - at: Nozzle
        text: Its chain releases one drenching of soapy water, and it refills in a day.
    also:
      - text: A perforated nozzle hangs over a tiled basin. The tiles are eaten away in a path leading to it.
  - name: Hall of Triumphs
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Diplomas are carved on two rows of pillars. On the ${head} wall a statue of ${founder} accepts the thanks of the elements.
    looks:
      - at: Diplomas
        text: All were awarded by one academy, whose address is given as this room.
    also:
      - text: Discoveries are carved on two rows of pillars, each with its date. A statue of ${founder} on the ${head} wall holds up a flask.
        looks:
          - at: Pillars
            text: The last was left blank, but for a date that had not yet come.
  - name: Apron Room
    adds: dry-floor
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: Leather aprons, gauntlets and visors hang from racks along the walls. One apron has four armholes.
    looks:
      - at: Gauntlets
        text: One pair is sound, and lets the wearer hold hot iron for a round.
    also:
      - text: Leather aprons, gauntlets and visors hang on racks, pitted with burns down the front.
  - name: Warding Floor
    size: [medium, large]
    place: entrance
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: A ring of inlaid letters lies between two rows of pillars. A painted hand invites visitors to stand in it.
    looks:
      - at: Ring
        text: It chimes once for each spell that the person inside has ready.
  - name: Summoning Hall
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: circle, at: centre}, {kind: brazier, at: walls}]
    text: A triple circle is cut in the middle of the floor, with braziers round the walls. Claw marks fill it right to the edge.
    looks:
      - at: Circle
        text: One letter has been corrected, very hastily, with a piece of cheese rind.
    also:
      - looks:
          - at: Circle
            text: One letter is worn through. Recut, the ring holds a summoned creature for a turn.
      - tone: grim
        looks:
          - at: Circle
            text: It is unbroken, and nothing was ever dismissed from it. Dust settles everywhere inside but in two places.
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
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: cauldron, at: rows}]
    text: Glass-sided vats stand in two rows, drained to a brown crust. Wire frames inside give the shapes that were intended.
    looks:
      - at: Vats
        text: The notes on the last read, “Owl and bear again. Must label the jars.”
    also:
      - looks:
          - at: Vats
            text: The notes give days of growth and the heat of the bath. Nothing lived beyond the fortieth.
      - tone: grim
        looks:
          - at: Vats
            text: Inside the last, the alphabet is scratched backwards, so as to be read from without. Then comes PLEASE.
  - name: Master’s Study
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: desk, at: head}, {kind: shelf, at: walls}]
    text: A desk on the ${head} wall is buried in notes. The shelves around it have gaps where books have eaten their neighbours.
    looks:
      - at: Desk
        text: A quill on it takes down whatever is said here, with sarcastic spelling. It works nowhere else.
    also:
      - text: A desk on the ${head} wall is buried in notes, and the shelves sag under forty years of daybooks.
        looks:
          - at: Desk
            text: A quill on it takes down whatever is said here. It works nowhere else.
  - name: Scrying Room
    size: [small, medium]
    place: deep
    furniture: [{kind: pool, at: centre}]
    text: A basin of black ink is sunk in the middle, with a padded chin rest at its edge.
    looks:
      - at: Basin
        text: It is stuck on one view, a rival’s empty chair in a roofless tower.
    also:
      - tone: grim
        looks:
          - at: Basin
            text: It shows this room from above, and the back of the gazer’s head. The view is slowly coming lower.
  - name: Lightning Gallery
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}, {kind: pillar, at: rows}]
    text: Two rows of pillars are wound with wire. Cables droop from them to a scorched slab with a crank at its foot.
    looks:
      - at: Crank
        text: A minute’s winding sends a spark across the slab, enough to kindle a torch or wake a sleeper.
  - name: Room of Failures
    tone: wry
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Shelves along the walls hold things that ${founder} wanted no one to see, each under its own small cloth.
    looks:
      - at: Shelves
        text: Among them are a lump of lead labelled “Formerly a crown” and a candle that sheds gloom.
    also:
      - looks:
          - at: Shelves
            text: They hold forty lumps of lead, each a little yellower than the last, and none of them gold.
      - tone: grim
        looks:
          - at: Cloths
            text: Each rises and falls. Under it is a lump of clay with one perfect feature, an ear or an eyelid.
  - name: Familiar’s Room
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: A tiny four-poster bed stands to one side. The walls are scratched to knee height, and hung with portraits of one cat.
    looks:
      - at: Bed
        text: Beneath it is a primer of magic, with corrections in inky paw marks.
    also:
      - text: A basket bed lies under a perch, and the walls are scratched to knee height.
        looks:
          - at: Bed
            text: A collar in it is engraved, “I see what you see.” Its spell died with the wearer.
  - name: Ghostwriter’s Cell
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: desk, at: head}, {kind: bed, at: corner}]
    text: A desk on the ${head} wall is stacked with drafts of the famous treatises of ${founder}. A narrow cot stands to one side.
    looks:
      - at: Drafts
        text: They are in someone else’s hand. The first letters of the chapters spell I WROTE THIS.
    also:
      - looks:
          - at: Drafts
            text: They are in an apprentice’s hand, and show that the best-known discovery was hers.
  - name: Spare Body Room
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: A glass-lidded case in the middle holds a wax figure of ${founder}, forty years younger and somewhat taller.
    looks:
      - at: Figure
        text: It is hollow, weighs ${30 lb} and passes for a living person at a few paces.
    also:
      - text: A glass-lidded case holds a wax figure of ${founder} in youth, with a copper tube leading to its lips.
      - tone: grim
        looks:
          - at: Figure
            text: Its nails have grown, and have marked the underside of the lid.
  - name: Distillery
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: table, at: walls}]
    text: Glass tubing loops from a great still in the middle to tables along the walls, narrowing all the way.
    looks:
      - at: Tubing
        text: It ends over a thimble, which holds one drop. It is the pure essence of onion, and clears a room.
    also:
      - looks:
          - at: Tubing
            text: It ends over a phial of spirit, seven times distilled, which burns for a turn with no smoke.
  - name: Specimen Gallery
    tone: wry
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}]
    text: Jars crowd two rows of shelves, their pickled contents bleached white. All have drifted round to face the same way.
    looks:
      - at: Jars
        text: The largest holds only brine, and is labelled “Invisible, probably.”
    also:
      - looks:
          - at: Jars
            text: They show one newt at every stage of growing back a leg. The brine will keep anything fresh.
      - tone: grim
        looks:
          - at: Jars
            text: They face whoever carries the light, and turn as it moves. The labels give feeding times.
  - name: Glassworks
    tone: wry
    size: [medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Blowpipes lean on a kiln by the ${head} wall. The table in the middle is covered with flasks in knotted shapes.
    looks:
      - at: Flasks
        text: Six are fit for use. A seventh has no inside, and cannot be filled.
    also:
      - looks:
          - at: Flasks
            text: Six are fit for use. One has two chambers, which mix when it is thrown.
  - name: Lecture Theatre
    tone: wry
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: dais, at: head}]
    text: Benches in two rows face a platform on the ${head} wall, where a long proof covers a slate.
    looks:
      - at: Slate
        text: Rub out any part, and it writes itself back with the same mistake.
      - at: Benches
        text: A pea-shooter is hidden under one, with a table of ranges.
    also:
      - looks:
          - at: Slate
            text: The proof says that lead is unripe gold. A pupil has ringed the step where it fails.
  - name: Apprentices’ Dormitory
    size: [medium, large]
    furniture: [{kind: bed, at: walls}]
    text: Bunks line the walls, their blankets full of small burn holes. One mattress floats a hand above its slats.
    looks:
      - at: Mattress
        text: It will carry ${20 lb} and can be towed, but sinks for good in daylight.
  - name: Reagent Store
    tone: wry
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Hundreds of little drawers rise along the walls, labelled from Adder’s Fork to Zinc. Most have been scraped clean.
    looks:
      - at: Drawers
        text: Chalk, sulphur and beeswax remain. “Dragon’s Blood” and “Brick Dust” have clearly been filled from one sack.
    also:
      - looks:
          - at: Drawers
            text: Chalk, sulphur and beeswax remain, a handful of each.
  - name: Golem Shop
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: statue, at: walls}]
    text: Headless clay figures stand along the walls. A spare arm is clamped to the workbench in the middle.
    looks:
      - at: Arm
        text: It grips whatever is put in its hand, and lets go at the word “please”.
    also:
      - looks:
          - at: Arm
            text: It grips whatever is put in its hand, and lets go when the mark on its wrist is covered.
  - name: Menagerie
    tone: wry
    size: [large]
    furniture: [{kind: cage, at: rows}]
    text: "Empty cages stand in two rows: one of iron, one of glass, one of cork, and so on, with bars at odd spacings."
    looks:
      - at: Cages
        text: Feeding cards survive. They call for hay, live coals, compliments and “nothing, ever”.
    also:
      - looks:
          - at: Cages
            text: Each was proof against a different beast. The glass one has been melted through.
      - tone: grim
        looks:
          - at: Cages
            text: The last has a chair, a shelf and a pair of spectacles. Its card gives the same feed as the others.
  - name: Lens Room
    size: [small, medium]
    furniture: [{kind: wheel, at: corner}, {kind: table, at: centre}]
    text: A grinding wheel stands to one side. Chipped lenses are clamped in a line along the table, aimed at a burn mark.
    looks:
      - at: Lenses
        text: They throw a lantern’s beam into a spot that chars wood. Moved, they never line up again.
  - name: Balance Room
    tone: wry
    size: [small]
    furniture: [{kind: scales, at: head}]
    text: Scales of diminishing size stand on a slab by the ${head} wall. The smallest weights are labelled SIGH, SHADOW and DOUBT.
    looks:
      - at: Scales
        text: The smallest pair dips whenever someone nearby tells a lie. It cannot survive being moved.
    also:
      - text: Scales of diminishing size stand on a slab by the ${head} wall, the smallest under a glass dome.
        looks:
          - at: Scales
            text: They tell a false coin or gem from a true one, but cannot survive being moved.
  - name: Proving Range
    adds: dry-floor
    tone: wry
    size: [large]
    furniture: [{kind: dummy, at: head}, {kind: pillar, at: rows}]
    text: Two rows of blistered pillars lead to a target dummy on the ${head} wall. It is part charred, part frozen and part in leaf.
    looks:
      - at: Dummy
        text: When struck by anything, it calls out a mark from one to ten, never above six.
    also:
      - looks:
          - at: Dummy
            text: Its shield is layered lead, cork and silk. Only the lead is unmarked.
  - name: Herbarium
    tone: wry
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Bundles of herbs hang from racks along the walls. One rack holds forked roots, each with a tiny gag.
    looks:
      - at: Roots
        text: Ungagged, one manages a single hoarse shriek, audible ${100 ft} away.
    also:
      - text: Bundles of herbs hang from racks, tagged with the phase of the moon at their cutting. One rack holds forked roots.
        looks:
          - at: Roots
            text: Snapped, one gives a shriek that carries ${100 ft}.
  - name: Anatomy Room
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: bones, at: corner}]
    text: A zinc-topped table stands in the middle. To one side hangs a wired skeleton, assembled from at least four kinds of animal.
    looks:
      - at: Table
        text: A roll of small, sharp knives lies on it, with a needle and gut.
    also:
      - tone: grim
        looks:
          - at: Table
            text: It has straps, which the dead do not need, and a mirror angled for whoever lay there.
  - name: Inverted Room
    tone: wry
    size: [small, medium]
    furniture: [{kind: circle, at: centre}]
    text: A ring of runes is burned into the middle of the floor. Directly above, a hat and a teacup rest on the ceiling.
    looks:
      - at: Ring
        text: Anything under ${5 lb} let go inside it falls upward, until someone fetches it down.
    also:
      - text: A ring of runes is burned into the floor. Directly above it, a heap of pebbles rests on the ceiling.
  - name: Chained Library
    tone: wry
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}, {kind: table, at: head}]
    text: Bookcases stand in two rows, their volumes crumbled to flakes. A reading desk on the ${head} wall has straps for holding a book down.
    looks:
      - at: Desk
        text: Name a subject, and a jointed wooden finger points to where the book used to be.
    also:
      - text: Bookcases stand in two rows, with chains dangling where the volumes have crumbled. A reading desk is fixed to the ${head} wall.
  - name: Weather Room
    tone: wry
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}]
    text: A cloud the size of a sheep hangs over a basin in the middle. The rim carries a dial, from FAIR to REGRETTABLE.
    looks:
      - at: Dial
        text: It gives drizzle, snow or small thunder. The last setting has been wired off.
    also:
      - text: A small cloud hangs over a basin, whose rim carries a brass dial. The air smells of rain.
        looks:
          - at: Dial
            text: It gives drizzle, snow or fog, in this room only, for a turn.
  - name: Homunculus House
    tone: wry
    size: [small]
    furniture: [{kind: table, at: centre}]
    text: A doll’s house on a table is fitted out as a laboratory, with real soot in its chimney.
    looks:
      - at: House
        text: In its cellar is a smaller table, with a smaller house on it.
    also:
      - looks:
          - at: House
            text: Its tenant kept a diary, on pages the size of a fingernail. It covers a whole life of forty days.
      - tone: grim
        looks:
          - at: House
            text: Its doors are barred from outside. The little bed has been dragged to the corner farthest from the lid.
  - name: Perpetual Engine
    tone: wry
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A tall wheel hung with swinging weights turns slowly in the middle. A plaque says that it needs no power whatever.
    looks:
      - at: Wheel
        text: It can be stopped with one hand. A small voice in the hub says, “Thank you.”
    also:
      - looks:
          - at: Wheel
            text: It can be stopped with one hand, and starts again within the hour. It is too weak to drive anything.
  - name: Transposing Room
    tone: wry
    size: [medium, large]
    furniture: [{kind: dais, at: walls}]
    text: Low platforms stand along the walls, joined in pairs by painted stripes. Half a boot lies on one.
    looks:
      - at: Platforms
        text: One pair still swaps whatever is laid on them, up to the size of a loaf.
    also:
      - text: Low platforms stand against the walls, joined in pairs by painted stripes. Each has a numbered wooden block on it.
  - name: Ink Room
    size: [small, medium]
    furniture: [{kind: cauldron, at: corner}, {kind: rack, at: walls}]
    text: Blank parchment is stretched on frames along the walls. An ink kettle stands to one side, among heaps of oak galls.
    looks:
      - at: Kettle
        text: The dregs make a flask of ink that shows only when warmed.
  - name: Hall of Elements
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: altar, at: centre}]
    text: Pillars in two rows are carved as flame, wave, cloud and crag. They flank a plinth reserved for a fifth element.
    looks:
      - at: Pillars
        text: Each feels like what it shows. The flame ones will warm a meal.
      - at: Plinth
        text: Its label has been changed many times. The latest says, “Spite?”
    also:
      - looks:
          - at: Pillars
            text: Each feels like what it shows, and the flame ones will warm a meal.
          - at: Plinth
            text: It holds a sealed globe with nothing in it, not even air.

laboratory-site:
  - the Wizard’s Chimneys
  - Brimstone Knoll
  - the Glass Hill
  - the Old Athanor
  - Quicksilver Deep
  - the Burnt Tower

laboratory-anywhere:
  - name: Crucible Dump
    furniture: [{kind: rubble, at: scattered}]
    text: Cracked crucibles are heaped by the thousand, each numbered, each with a grey button of metal in it.
    looks:
      - at: Crucibles
        text: The numbers run to 9,114. The last is whole, and has been scraped very clean.
  - name: Grinding Floor
    adds: dry-floor
    furniture: [{kind: cauldron, at: centre}]
    text: A pestle hangs from a spring pole over a mortar as big as a tub. Rings of coloured dust spread out from it.
    looks:
      - at: Pestle
        text: One finger works it. It powders bone or stone in a minute.
  - name: Acid Store
    adds: dry-floor
    furniture: [{kind: jars, at: scattered}]
    text: Carboys sit in wicker jackets, each in its own bed of sand. The air sets the teeth on edge.
    looks:
      - at: Carboys
        text: One has a cupful left, which eats through a padlock in a turn.
  - name: Maze Shop
    furniture: [{kind: table, at: centre}]
    text: A maze of slats covers a broad table, with a tiny bell at its heart.
    looks:
      - at: Maze
        text: Times are inked on the rim. After the dose marked 7, the mice went straight to the bell.
    also:
      - tone: wry
        looks:
          - at: Maze
            text: The later notes are in very small writing, and time how long the wizard takes to bring cheese.
      - tone: grim
        looks:
          - at: Maze
            text: It is a model of the rooms around this one. There is a pin here for each of the party.
  - name: Ripening Store
    furniture: [{kind: crates, at: scattered}]
    text: The necks of sealed flasks poke from boxes of old manure, tagged with the dates when they will be ready.
    looks:
      - at: Flasks
        text: One fell due this year. It holds a black oil that frees any rusted hinge.
  - name: Prism Walk
    text: Wedges of glass hang on threads, and break any light into bands that slide over a white sheet.
    looks:
      - at: Sheet
        text: Eight colours are ruled on it. In the eighth band, enchanted things cast no shadow.
  - name: Vacuum Shop
    furniture: [{kind: table, at: centre}]
    text: A bell jar stands on a brass pump, with a feather and a bullet lying inside.
    looks:
      - at: Pump
        text: Twenty strokes empty the jar. No sound or flame lives in it until the tap is opened.
    also:
      - tone: grim
        text: Bell jars stand in order of size by a brass pump. The largest has a stool in it.
        looks:
          - at: Largest jar
            text: There are two palm prints on the inside, and a row of times chalked on the outside.
  - name: Tasters’ Corner
    furniture: [{kind: bench, at: corner}]
    text: A row of tiny spoons is laid along a bench, with a bucket and a jug of milk gone to chalk.
    looks:
      - at: Spoons
        text: A card lists potions by taste. With it, a sip names a potion on 5–6 on 1d6.
    also:
      - tone: wry
        looks:
          - at: Bench
            text: The last tasting note reads “Pleasant, with a hint of”, and continues on the ceiling.
  - name: Wand Turnery
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Shavings of rowan and ebony curl round a pole lathe. Some of them float.
    looks:
      - at: Shavings
        text: A pinch tossed in the air drifts towards the nearest magic within ${10 ft}. There are three pinches.
  - name: Practice Ground
    furniture: [{kind: circle, at: centre}]
    text: Chalk circles overlap by the hundred, growing rounder towards a perfect one cut in the ground.
    looks:
      - at: Circles
        text: A peg and cord lie by the best. With them anyone can draw a true ring in a round.
    also:
      - tone: wry
        looks:
          - at: Circles
            text: One is marked “3 out of 10, see me”, and has a pair of scorched shoes in it.
  - name: Dream Station
    furniture: [{kind: bed, at: centre}]
    text: A copper funnel hangs over the pillow of a couch, and its tube coils down to a rack of phials.
    looks:
      - at: Phials
        text: One is full. Whoever sniffs it recalls an apprentice’s dream of home, as if it were their own.
    also:
      - tone: grim
        looks:
          - at: Phials
            text: They come from thirty sleepers, and hold one dream, of a figure on a stair. In each it is a step nearer.
  - name: Star Iron Store
    adds: dry-floor
    furniture: [{kind: boulder, at: scattered}]
    text: Pitted black stones rest on straw rings, each painted with a place and a night.
    looks:
      - at: Stones
        text: They are colder than the air. Water poured on the largest freezes in a turn.
  - name: Hatchery
    furniture: [{kind: brazier, at: centre}]
    text: Trays of sand surround a brazier. The eggshells in them are leathery, glassy or scaled.
    looks:
      - at: Shells
        text: Each is pencilled with two parents. Half of a stone one makes a fireproof bowl.
    also:
      - tone: grim
        looks:
          - at: Shells
            text: One is as long as a cradle. Milk teeth are stuck in the broken edge.
  - name: Phosphor Works
    furniture: [{kind: cauldron, at: corner}]
    text: Green light clings to a boiling pan, and to every handprint round it. There is a stale smell of stables.
    looks:
      - at: Pan
        text: The scrapings make chalk that glows for a day, enough for twenty marks.
    also:
      - tone: wry
        looks:
          - at: Pan
            text: A notice thanks the apprentices for their contributions, and asks them to drink more.
  - name: Automaton Shop
    furniture: [{kind: table, at: corner}]
    text: A brass hand, holding a pen, rises from a bench covered in cams and springs.
    looks:
      - at: Hand
        text: Wound up, it copies any page put before it in a turn. It is bolted down.
    also:
      - tone: grim
        looks:
          - at: Hand
            text: Wound up, it writes “I cannot feel my other one”, and feels about the bench.
  - name: Blast Shelter
    furniture: [{kind: sacks, at: corner}]
    text: Sandbags are stacked round a slit of thick mica. A cord runs out from it to a blackened stake.
    looks:
      - at: Sandbags
        text: They shelter two people, who gain +2 on saves against fire and blasts.
  - name: Tuning Place
    adds: dry-floor
    furniture: [{kind: rack, at: head}]
    text: Steel forks hang on the ${head} side, from a finger long to the height of a man. Sand lies in patterns on a plate below.
    looks:
      - at: Forks
        text: The smallest, struck and held against stone, changes note over a hollow.
  - name: Shadow Works
    furniture: [{kind: table, at: centre}]
    text: "Flat black shapes hang pegged on a line over a press: a jug, a key, a fern."
    looks:
      - at: Shapes
        text: They are shadows, taken from their owners. The jug itself stands by, and casts none.
    also:
      - tone: grim
        text: The shadows of several people hang pegged on a line over a press. One is holding a smaller one’s hand.
        looks:
          - at: Shadows
            text: Unpegged, one slides to the nearest person and lies down beside theirs until sunrise.
  - name: Bottle Wash
    furniture: [{kind: jars, at: corner}]
    text: Flasks drain upside down on a tree of pegs, with brushes bent to every shape of neck.
    looks:
      - at: Flasks
        text: A dozen are clean and have stoppers.
    also:
      - tone: wry
        looks:
          - at: Brushes
            text: Years of mixed dregs have given one of them ideas. It scrubs whatever is put near it.
  - name: Varnish Store
    furniture: [{kind: shelf, at: head}]
    text: Squares of cloth, metal and hide are wired to a frame on the ${head} side, each half coated with varnish.
    looks:
      - at: Squares
        text: Under varnish 16 they look new. The pot has enough left to keep one blade from rust.
  - name: Stone Warren
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: Stone hares crouch here and there, perfect to the whisker, each with a dose on its collar.
    looks:
      - at: Hares
        text: One has a living ear, from a trial of the cure. It turns towards any sound beyond the exits.
    also:
      - tone: grim
        text: Among some stone hares kneels a stone boy, reaching to pick one up.
        looks:
          - at: Boy
            text: His collar reads, “Accident. Observe anyway.” The eyes are wet.
  - name: Reckoners’ Office
    furniture: [{kind: table, at: scattered}]
    text: Desks are linked by a ribbon of paper, on which one sum passes from hand to hand.
    looks:
      - at: Ribbon
        text: It ends in a date, thirty years ahead, and the word COMET. The back gives ${100 ft} of blank paper.
    also:
      - tone: wry
        looks:
          - at: Ribbon
            text: After eleven years of working, the answer is the number that they first thought of.
  - name: Antidote Post
    adds: dry-floor
    furniture: [{kind: shelf, at: corner}]
    text: A red box is mounted within reach of someone lying down. Its bottles are shaped as a cube, a ball and a star.
    looks:
      - at: Bottles
        text: The cube still holds charcoal syrup, giving +2 on one save against swallowed poison.
  - name: Binding Store
    furniture: [{kind: shelf, at: head}]
    text: Brass bottles stand on the ${head} side, with their lead seals cut and hanging. Each has a contract tied to its neck.
    looks:
      - at: Contracts
        text: All were served out. One gives a form of words for dismissing a spirit with thanks.
    also:
      - tone: grim
        looks:
          - at: Bottles
            text: One is still sealed, and asks for each of the party by name, in a parent’s voice. Opened, it is empty, and the voice is outside.
  - name: Kite Store
    furniture: [{kind: rack, at: head}]
    text: Scorched silk kites hang on the ${head} side, over reels of copper wire and a pair of glass-soled boots.
    looks:
      - at: Reels
        text: One holds ${200 ft} of wire, fine enough for a snare.
  - name: Unseen Store
    adds: dry-floor
    furniture: [{kind: shelf, at: corner}]
    text: Labels hang in the air above a shelf, tied to nothing that can be seen. Dust outlines a few shoulders of jars.
    looks:
      - at: Labels
        text: They are on a jar, a brick and a spoon, all invisible. Each stays so for a week after it is moved.
    also:
      - tone: wry
        looks:
          - at: Labels
            text: One says STOOL, MIND YOUR SHINS. It has come off the stool.
  - name: Dew Gallery
    furniture: [{kind: rack, at: scattered}]
    text: Linen sheets are stretched on frames, sagging towards little funnels.
    looks:
      - at: Funnels
        text: Together they gather a cup of pure water each night. One sheet folds small enough to carry.
  - name: Subjects’ Quarters
    furniture: [{kind: bed, at: scattered}]
    text: Pallets are laid in pairs, one of each marked GIVEN and the other NOT GIVEN.
    looks:
      - at: Pallets
        text: A pay sheet shows a penny a day, and twins preferred. All signed for their last week.
    also:
      - tone: grim
        text: Pallets lie in pairs, marked GIVEN and NOT GIVEN. The first of each pair has been lengthened, several times.
        looks:
          - at: Pallets
            text: By the longest, a twin has scratched, “He still knows me.”
  - name: Lead Vault
    furniture: [{kind: crates, at: centre}]
    text: Lead boxes are nested one within another, with the lids off. Tongs ${6 ft} long lie across them.
    looks:
      - at: Boxes
        text: The innermost, the size of a fist, hides whatever is put in it from spells of finding.
  - name: Examination Place
    furniture: [{kind: table, at: centre}]
    text: Three sealed beakers stand on a table before a single stool. A card says, NAME THEM WITHOUT OPENING THEM.
    looks:
      - at: Beakers
        text: They hold water, oil and spirit, told apart by how a bubble rises.
    also:
      - tone: wry
        looks:
          - at: Beakers
            text: The answers are written on the bottoms. Thinking to look there was the pass mark.

laboratory-motifs:
  - name: Test papers
    answer: The apprentices hung these strips to warn of leaks. They are blue, and blush red within ${10 ft} of poison. A strip can be carried, and works once.
    details:
      - text: A strip of coloured paper flutters on a thread at nose height.
        at: Paper
        look: It is red if there is poison here. If blue, it can be taken.
      - text: A tin nailed up by the way in is stencilled TAKE ONE.
        look: Two blue strips are left, each good for one warning of poison.
      - text: Red paper slips lie trodden into the ground round an old stain.
        at: Slips
        look: They are spent. The stain was poison once.
      - text: BLUE, GO THROUGH. RED, GO BACK is painted in large letters.
        at: Warning
        look: It refers to the papers. The clip below has one left.
      - text: A paper flower has been folded from many narrow strips, and stuck in a crack.
        look: Three of its petals will still redden near poison.
  - name: Quicksilver
    answer: Living quicksilver was spilled long ago, and is still creeping towards the deepest room. A bead set on a plate rolls towards the nearest way down.
    details:
      - text: A bright bead is rolling across the ground, as slowly as a snail.
        at: Bead
        look: It makes for the way down, and can be caught in a cup.
      - text: A hair-thin silver line runs over every bump without a break.
        at: Line
        look: It leaves by the exit that leads deeper.
      - text: Liquid metal trembles against one side of an upturned lid.
        at: Metal
        look: It presses towards the depths, however the lid is turned.
      - text: Chalk ticks, each dated a year apart, lead up to a silver droplet.
        look: An apprentice was timing it. The row points to the way down.
      - text: Mirror-bright drops are queued behind a fallen glove.
        look: If it is lifted, they hurry off towards the deeper rooms.
  - name: Observations
    tone: grim
    answer: Something made to record experiments is still at work, and has taken the party for one. It cannot be found. Each note ends by naming truly what is in one neighbouring room, as “the next stimulus”.
    details:
      - text: A slip of paper lies squarely in the way, and its ink shines wet.
        at: Slip
        look: It gives the party’s number and weights, and what waits in a room nearby.
      - text: A pen scratches somewhere overhead, and stops when anyone listens.
        look: "A note drifts down: “They have noticed.” It names the next stimulus."
      - text: Small chalk crosses mark the ground, one for each of you.
        at: Crosses
        look: They are where each first stops. An arrow is labelled with what lies beyond one exit.
      - text: A lock of hair is pinned to a card, neatly numbered.
        at: Lock
        look: It was cut from the rearmost within the hour. The card says what that one will meet next.
      - text: A fresh label hangs from an empty jar.
        at: Label
        look: It bears a character’s name and “heart, when available”, then the likely cause, from a room nearby.
  - name: Safety rules
    tone: wry
    answer: A rule was posted after every accident, and each is still sound. Anyone who reads one aloud and obeys it has +1 on the next save made in that room.
    details:
      - text: "An enamel sign reads, RULE 14: DO NOT LICK IT."
        look: Obeying gives +1 on a save here. The sign has been licked.
      - text: "RULE 31: IF IT ASKS TO BE LET OUT, IT IS NOT PERKIN hangs from a nail."
        look: Below is “Unless it is Perkin.” Heeding it gives +1 on a save here.
      - text: "A sign fixed upside down overhead says, RULE 58: HOLD ON TO SOMETHING."
        look: Whoever does has +1 on a save here.
      - text: "RULE 77: COUNT YOUR FINGERS BEFORE AND AFTER is posted, with a diagram of six."
        look: Counting gives +1 on a save here.
      - text: "A half-melted sign says, RULE 102: NEVER SAY “THAT SHOULD DO”."
        look: Those who refrain have +1 on a save here.
