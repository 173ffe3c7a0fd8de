observatory-founder:
  - Astronomer Ilse Varrow
  - Magister Tycho Renn
  - Doctor Almeric Soane
  - Lady Hypatia Crale
  - Prince Ulugan
  - Astrologer Nerissa Quill
  - Provost Casimir Lune
  - Mother Zenobe Arl
  - Navigator Osric Pell
  - Countess Maren Ystad
  - Master Alhazar
  - Seer Oriel Thane

observatory-title:
  - The Stars of ${founder}
  - The Long Night of ${founder}
  - Under the ${observatory-epithet} ${observatory-star}
  - Well of the ${observatory-epithet} ${observatory-star}
  - The ${observatory-epithet} ${observatory-star}
  - Stars at Noon
  - The Buried Heavens
  - A Sky of Brass
  - {text: "What Looked Back", tone: grim}
  - {text: "One Star Too Many", tone: grim}
  - {text: "Cloudy Again", tone: wry}
  - {text: "The World Ends on Tuesday", tone: wry}

observatory-epithet:
  - Wandering
  - Drowned
  - Red
  - Sleeping
  - Fallen
  - Unnamed

observatory-star:
  - Star
  - Moon
  - Comet
  - Planet
  - Sphere

observatory-founding:
  - ${capital founder} fell down a dry well and saw the stars at noon. A hundred shafts were sunk on the spot, each aimed at one star, with halls beneath for those who watched.
  - After a fleet was lost through a faulty almanac, ${founder} was charged with measuring the sky afresh. The instruments were set in bedrock, where no frost or cartwheel could shake them.
  - ${capital founder} held that starlight sinks through the ground and surfaces in dreams. A college was dug to prove it, with watchers above, sleepers below, and clerks to compare their reports.
  - {text: "${capital founder} noticed that one star was the same size from every country, and a little larger each year. The observatory was built underground so that it could be watched without its knowing.", tone: grim}
  - {text: "${capital founder} was born under an unlucky star and refused to accept it. A better sky was built underground, at great expense, to be born under again.", tone: wry}

observatory-fall:
  - story: The pupils of ${founder} foretold the day of the king’s death, and were overheard. When he died on that day, his heir called it murder. Soldiers filled in the shafts, and the watchers scattered with what pages they could carry.
    traces:
      - name: Choked ${room}
        furniture: [{kind: rubble, at: corner}]
        text: Field earth and turnip stalks have poured from a sighting hole, and set in a cone.
      - name: Forbidden ${room}
        text: "An edict is spiked to the wall: “It is forbidden to read the sky.” The hangman has countersigned it."
      - name: Scorched ${room}
        text: Star tables were burned here. Columns of figures shine silver on the black flakes.
      - name: Glittering ${room}
        text: Lenses have been laid in a row and broken, one hammer blow to each.
      - name: Chalked ${room}
        text: One date is chalked at the foot of a long calculation. A soldier has ringed it and written EVIDENCE.
      - name: Littered ${room}
        text: Empty bindings lie beside needles and thread, where pages were sewn into coats.
      - name: Tarred ${room}
        text: The painted stars overhead have been tarred out, as far as a pike could reach.
      - name: Inscribed ${room}
        text: Twelve initials surround the words, MEET HERE WHEN THE COMET RETURNS.
      - name: Battered ${room}
        text: A graduated iron arc has been wrenched from its pins and used as a crowbar.
  - story: The heirs of ${founder} tracked a falling star for nine years, and worked out where it would land. They checked the figure three times, sent the villages away, and stayed to take the last measurements. They were out by only a hundred paces.
    traces:
      - name: Cracked ${room}
        text: Cracks fan across the roof, all from one direction, and black glass has run into them.
      - name: Pitted ${room}
        text: Beads of iron are driven into one wall like hail into mud.
        looks:
          - at: Beads
            text: Prised out and hung on a thread, one points north.
      - name: Chalked ${room}
        text: Days are chalked in falling order. After the nought, a steady hand has added the hour and minute.
      - name: Sandbagged ${room}
        text: Sandbags are packed round a case of notebooks. None were kept for the stool beside it.
      - name: Bleached ${room}
        text: A flash has bleached the wall, all but the shadow of a tripod.
      - name: Placarded ${room}
        text: A map of the district is ringed in red. Each village inside the ring is ticked, and marked “All gone safe”.
      - name: Tilted ${room}
        text: Plumb lines hang well out from the marks cut for them. The whole floor has been knocked askew.
      - name: Mournful ${room}
        text: Nine cups stand round an emptied bottle, with nine pairs of smoked spectacles.
      - name: Dusty ${room}
        text: Fine grey ash lies on every ledge, and stands up in whiskers when iron comes near.
  - story: One night all the sleepers in the college of ${founder} dreamed of the same black star, and the watchers found it where they said. The next night it was in every shaft, whichever way the shaft pointed. Those who had seen it stopped blinking, and went about gently waking the others to come and look.
    tone: grim
    traces:
      - name: Blotted ${room}
        text: A black disc has been painted on the roof, over and over, until the paint hangs in a lump.
      - name: Plugged ${room}
        text: Every chink overhead is stuffed with bedding. One plug has been drawn out from above.
      - name: Littered ${room}
        text: Blindfolds lie in a heap, each untied and neatly folded.
      - name: Scribbled ${room}
        text: DO NOT LOOK UP runs along the foot of the wall. Higher, the same hand has written, OH.
      - name: Haunted ${room}
        furniture: [{kind: bones, at: scattered}]
        text: Skeletons lie on their backs in comfortable attitudes, hands behind their heads.
      - name: Dim ${room}
        text: Flames lean straight up here and grow long, as if drawn through a hole.
      - name: Chalked ${room}
        text: A circle is chalked for each night, every one wider than the last. The final curve is almost a straight line.
      - name: Tidy ${room}
        text: Slippers stand in pairs under a crack in the roof. Nothing leads away from them.

observatory-approach:
  - text: Stone wellheads dot a bare summit, in the pattern of the Plough. None has a bucket.
    adds: waste
  - text: A stair climbs from the heather at the slant of the pole star, and ends in the air.
    adds: moor
  - text: A dead straight trench runs north and south over the ridge. At noon the sun fills it from end to end.
    adds: crag
  - {text: "The sheep on this hill all stand with their heads tipped back. The grass has grown up round their legs.", tone: grim, adds: hillside}
  - {text: "One small cloud sits over the summit. The shepherds say that it arrived on the day the observatory opened.", tone: wry, adds: crag}

observatory-levels:
  - The Sighting Shafts
  - The Halls of the Planets
  - The Reckoners’ Floor
  - The Sleepers’ Galleries
  - The Twelve Houses
  - The Meridian Walk
  - The Lower Firmament
  - {text: "The Starless Halls", tone: grim}
  - {text: "The Margin of Error", tone: wry}

observatory-site:
  - the Star Wells
  - Comet Hill
  - the Noon Stair
  - Watchers’ Fell
  - the Dreaming College
  - Moonshaft

observatory-hook:
  - text: The harbour’s tide tables have drifted by an hour, and two ships have struck. The pilots offer 60 gp for the correction that ${founder} left in the ${room}.
    thing:
      name: Tide correction
      text: Nine figures on a slate let into the wall. They take a turn to copy and check.
      by: the harbour pilots
  - text: A scribe who is going blind has heard of a reading glass ground for ${founder}, and left in the ${room}. The reward is free copying for life.
    thing:
      name: Reading glass
      text: A palm-wide lens in a felt bag, on a peg. It also lights tinder in sunshine.
      by: the scribe
  - text: Two villages keep the harvest feast a week apart, and hire no hands in common. Their reeves will give a pony for the true date, cut in the ${room}.
    thing:
      name: Calendar stone
      text: A ring of holes with one peg. Counted through in a turn, it gives a day midway between the two.
      by: the reeves
  - text: A weaver’s son has slept for a month with his eyes open, following something across the ceiling. She offers all she has, 45 gp, to have the shutter closed in the ${room}.
    tone: grim
    thing:
      name: Open shutter
      text: An iron lid on a hand-wide shaft. It closes against a steady push from above, and the boy blinks.
      by: the weaver
  - text: A merchant paid for a star to be named after his mother, and suspects that it was sold twice. He offers 40 gp for a look at the register in the ${room}.
    tone: wry
    thing:
      name: Star register
      text: A chained book. The star has been sold eleven times, and is a planet.
      by: the merchant

observatory-rooms:
  - name: Darkening Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Benches line black walls. A sandglass hangs under the words WAIT FOR YOUR EYES.
    looks:
      - at: Sandglass
        text: It runs for two turns. Whoever sits them out unlit sees a little farther by torchlight for an hour.
  - name: Horoscope Counter
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Blank birth charts are stacked on a counter on the ${head} wall, under twelve painted signs.
    looks:
      - at: Charts
        text: Filling one in takes a turn, and gives the lucky day of the week.
    also:
      - tone: wry
        looks:
          - at: Charts
            text: They are already filled in, and all alike. Everyone is sensitive, and undervalued at work.
  - name: Zodiac Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: circle, at: centre}]
    text: Twelve mosaic beasts circle the floor, each with its stars picked out in white pebbles.
    looks:
      - at: Beasts
        text: The one under the present month is slightly warm.
    also:
      - tone: grim
        text: Twelve mosaic beasts circle the floor, crowded together to leave a gap. All face away from it.
        looks:
          - at: Gap
            text: "The tiles there are black, and no one laid them: they have no mortar."
  - name: Great Orrery
    size: [large]
    furniture: [{kind: wheel, at: centre}]
    text: Iron arms reach from a toothed column, carrying painted planets as big as barrels.
    looks:
      - at: Column
        text: A crank swings the planets round at head height. Anyone standing must duck or take 1d4 damage.
    also:
      - tone: grim
        text: Painted planets hang on iron arms from a toothed column. One extra arm carries a black ball, almost touching the blue one.
        looks:
          - at: Black ball
            text: No gear drives it. The gap is a finger wide, and scratches show that it was once a yard.
  - name: Meridian Hall
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: A white line, marked with the months, runs due north between two rows of pillars.
    looks:
      - at: Line
        text: It is true. A map begun from it has its bearings right.
  - name: Quadrant Room
    size: [medium, large]
    furniture: [{kind: dais, at: head}]
    text: A quarter circle of marble climbs the ${head} wall, with steps beside it and a sliding seat.
    looks:
      - at: Seat
        text: It winds up to the roof, and drops fast if the catch is knocked.
  - name: Zenith Shaft
    size: [small, medium]
    furniture: [{kind: bed, at: centre}]
    text: A padded couch lies under a shaft no wider than a plate, with a clamp for the head.
    looks:
      - at: Shaft
        text: One star shows at the top, by day or night.
    also:
      - tone: grim
        text: A couch with a head clamp lies under a narrow shaft. Two small hooks on the clamp are for the eyelids.
        looks:
          - at: Shaft
            text: One star shows at the top. After a while it blinks.
  - name: Dream Ward
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Beds stand in two rows, each named for a star, with a clerk’s stool at the pillow.
    looks:
      - at: Beds
        text: All who sleep here on one night share a dream, and can talk in it.
    also:
      - tone: grim
        text: Two rows of beds have straps across them. The straps are stretched upwards into stiff hoops.
        looks:
          - at: Beds
            text: A sleeper here wakes a hand’s breadth above the mattress, and drops.
  - name: Reckoning Hall
    size: [medium, large]
    furniture: [{kind: table, at: rows}]
    text: Counting frames stand on two rows of desks. A string with pegs passed each result to the next.
    looks:
      - at: Frames
        text: They hold the last sum, which gives the next eclipse, 2d6 months away.
    also:
      - tone: wry
        looks:
          - at: Frames
            text: "Forty years’ work ends at the last desk. The first has a note: “Forgot to carry the one.”"
  - name: Lens Shop
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: Red polish has spattered the ${head} wall behind a grinding wheel. Cloudy discs are stacked in felt.
    looks:
      - at: Discs
        text: One is clear enough to show fine scratches and tiny writing.
  - name: Mirror Foundry
    size: [medium, large]
    furniture: [{kind: hearth, at: head}]
    text: A metal dish as wide as a cartwheel leans by the furnace on the ${head} wall, cracked across.
    looks:
      - at: Dish
        text: Half of it, ${40 lb}, throws a lantern’s beam ${120 ft}.
  - name: Star Dome
    size: [medium, large]
    furniture: [{kind: brazier, at: centre}]
    text: A pierced iron globe encloses a fire basket, beneath a smooth white vault.
    looks:
      - at: Globe
        text: A torch inside covers the vault with the midwinter sky.
  - name: Pendulum Hall
    size: [medium, large]
    furniture: [{kind: circle, at: centre}]
    text: A lead ball hangs from the dark on a wire, over a ring of little pegs.
    looks:
      - at: Ball
        text: Set swinging, it knocks down one peg each turn for six hours.
    also:
      - tone: grim
        text: A lead ball on a long wire hangs over a ring of pegs. It is quite still, and well off the vertical.
        looks:
          - at: Ball
            text: It points at something under the horizon, and follows it round once a day.
  - name: Chart Room
    furniture: [{kind: rack, at: walls}]
    text: Rolled skies fill racks along the walls, blue on one side and pricked through with pins.
    looks:
      - at: Charts
        text: One is whole. With it, a party under clear stars does not lose its way.
  - name: Moon Room
    size: [small, medium]
    furniture: [{kind: statue, at: centre}]
    text: A plaster moon, taller than a man, is modelled to the last crater on one side.
    looks:
      - at: Moon
        text: The far side is blank, and has a hatch. Two can hide within.
    also:
      - tone: grim
        text: A plaster moon is modelled in every crater. A sheet has been nailed over its far side.
        looks:
          - at: Sheet
            text: The sleepers modelled that side from dreams. It has a mouth.
      - tone: wry
        looks:
          - at: Moon
            text: The seas are named after the founder’s friends. A small, damp crater is named after a rival.
  - name: Sky Basin
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: Kneeling pads surround a basin of black marble, ruled across with wires.
    looks:
      - at: Basin
        text: Still water in it shows the sky over the hill, and so the weather and the hour.
  - name: Disputation Hall
    size: [medium, large]
    furniture: [{kind: bench, at: rows}]
    text: Benches face each other in two rows, one carved with the sun in the middle, the other with the earth.
    looks:
      - at: Benches
        text: Votes are notched on the end. The sun was gaining.
    also:
      - tone: wry
        looks:
          - at: Benches
            text: A single stool stands apart, carved with a turtle.
  - name: Midnight Kitchen
    size: [small, medium]
    furniture: [{kind: hearth, at: head}]
    text: A hooded stove on the ${head} wall lets out no gleam. Mugs with lids hang over it.
    looks:
      - at: Mugs
        text: One holds bitter beans. Chewed, they keep a sentry awake all night.
  - name: Astronomer’s Study
    adds: dry-floor
    size: [small, medium]
    place: deep
    furniture: [{kind: desk, at: centre}]
    text: The desk of ${founder} is ringed with candle burns. Its chair tilts back almost flat.
    looks:
      - at: Desk
        text: A log records every night for forty years. The last entry is, “Clear.”
  - name: Weight Shaft
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: Stone weights hang on chains in a square pit, beneath a ratchet as wide as a table.
    looks:
      - at: Ratchet
        text: Tripped, it lowers a weight and a rider ${20 ft} to the bottom. Winding back takes a turn.
  - name: Comet Gallery
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: A comet is painted on each pillar in two rows, with what followed it shown beneath.
    looks:
      - at: Comets
        text: Three are the same one, seventy years apart. It is due again.
    also:
      - tone: wry
        looks:
          - at: Comets
            text: They foretold a plague, two wars and, in a thin year, a disappointing cheese.
  - name: Eclipse Theatre
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: bench, at: walls}]
    text: A yellow disc and a black one hang from rails, before benches strewn with smoked glass.
    looks:
      - at: Glass
        text: Looking through a piece protects against dazzling light.
  - name: Almanac Press
    size: [medium, large]
    furniture: [{kind: screw-press, at: centre}]
    text: A screw press holds a page of moons. Damp sheets have dried stiff on lines above it.
    looks:
      - at: Sheets
        text: They give sowing days and full moons, and are still right.
    also:
      - tone: grim
        text: Almanac pages hang over a press, a year to each. The last has only five months on it.
        looks:
          - at: Last page
            text: It is this year’s. The printer has finished it off with a neat border.
  - name: Armillary Court
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Iron rings nest one within another, twice a man’s height, round a seat at the centre.
    looks:
      - at: Rings
        text: Spun, they keep missiles from the sitter for three rounds.
  - name: Dream Archive
    furniture: [{kind: shelf, at: walls}]
    text: Dream reports fill the shelves, filed under Falling, Teeth, Water and Stairs.
    looks:
      - at: Reports
        text: A turn’s search finds any dream that the reader has had.
    also:
      - tone: grim
        text: Shelves of dream reports are filed by subject. Nine tenths of them are under The Visitors.
        looks:
          - at: Reports
            text: They describe the party, room by room, as far as this one. The next page is torn out.
  - name: Planet Chapel
    size: [medium, large]
    furniture: [{kind: statue, at: walls}]
    text: Seven statues stand against the walls, each in its own colour, with a day of the week at its feet.
    looks:
      - at: Statues
        text: Today’s has its eyes open.
  - name: Watchers’ Tombs
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: rows}]
    text: From each tomb in two rows a thin pipe rises to the roof, starting over the face.
    looks:
      - at: Pipes
        text: Each is aimed at the star that its owner watched. They carry a breath of fresh air.
  - name: Royal Nativities
    size: [small]
    place: hidden
    furniture: [{kind: shelf, at: head}]
    text: Sealed horoscopes fill a case on the ${head} wall, each with a crown and two dates.
    looks:
      - at: Horoscopes
        text: They run to the present reign. Half of the second dates proved right.
  - name: Heretic’s Orrery
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}]
    text: A model of corks and knitting needles stands under a cloth, with dozens of suns.
    looks:
      - at: Model
        text: One cork, far out at the edge, is labelled “Us”.
  - name: Far Glass
    size: [medium, large]
    place: deep
    furniture: [{kind: spyglass, at: centre}]
    text: A tube as long as a boat slants up into the masonry from a turning platform.
    looks:
      - at: Tube
        text: The eyepiece shows a grey plain with sharp shadows. It unscrews, and is a weak spyglass.
    also:
      - tone: wry
        looks:
          - at: Tube
            text: It shows a vast, many-legged being on the moon, described in nine volumes. The spider can be shaken out.

observatory-caves:
  - name: Glow-Worm Chart
    text: Threads divide the roof into constellations, among specks of living green light.
    looks:
      - at: Specks
        text: They were moved there with tweezers, and dim for a turn at any shout.
  - name: Starfall Pit
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: A thumb-printed lump of black iron lies at the end of a long, glazed furrow.
    looks:
      - at: Lump
        text: It tugs at armour. A blade rubbed on it picks up nails for a day.
    also:
      - tone: grim
        text: A lump of black iron lies split at the end of a glazed furrow. The hollow inside is smooth, and curled.
        looks:
          - at: Hollow
            text: It would fit a large dog. The furrow goes on from it, narrower, into a crack.
  - name: Solstice Cave
    text: A crack in the roof faces a spiral pecked on the rock, with surveyors’ notes all round it.
    looks:
      - at: Spiral
        text: The sun strikes it on one morning a year. A lantern held at the crack shows a handprint at its heart.
  - name: Tide Pool
    furniture: [{kind: pool, at: centre}]
    text: A painted staff stands in a pool, with phases of the moon up its length.
    looks:
      - at: Staff
        text: The water rises and falls with the moon, and gives its phase. The staff is ${8 ft} long.
  - name: Drip Clock
    furniture: [{kind: stalagmite, at: centre}]
    text: A drip falls on a tin cap on a stalagmite, once to a heartbeat. Tallies cover the rock.
    looks:
      - at: Cap
        text: The beat timed the stars’ passing. Taking it off stops a sound heard three rooms away.
  - name: Utter Dark
    place: deep
    text: The rock has been rubbed with lampblack, and gives back no light. A knotted cord leads across.
    looks:
      - at: Lampblack
        text: Anyone smeared with it is hard to see here beyond ${5 ft}.
    also:
      - tone: grim
        text: The rock is blacked all over, yet a few stars show in it, low down. They are in pairs.
        looks:
          - at: Stars
            text: They go out when approached, and come on again behind.
  - name: Crystal Quarry
    furniture: [{kind: rubble, at: scattered}]
    text: Clear spar has been sawn from the wall in slices. Flawed ones lie in heaps.
    looks:
      - at: Slices
        text: Anything seen through one is double, except an illusion.
  - name: Vapour Grotto
    furniture: [{kind: pit, at: centre}]
    text: Hammocks are slung round a vent that smells of poppies.
    looks:
      - at: Vent
        text: A turn beside it brings sleep for an hour, unless a save against poison is made.
    also:
      - tone: wry
        looks:
          - at: Vent
            text: "A log records the secret of the universe, written on waking: “More gravy.” A turn here brings an hour’s sleep (save against poison)."
  - name: Planet Walk
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}]
    text: Stalagmites are capped with painted balls, from a pumpkin-sized sun to a far-off pea.
    looks:
      - at: Balls
        text: They are clay, and to scale. The smaller five make sling stones.
  - name: Tremor Cave
    furniture: [{kind: cauldron, at: centre}]
    text: Eight clay toads gape round an urn, with a ball poised over each mouth.
    looks:
      - at: Urn
        text: A ball drops towards anything heavier than a horse that moves on this level.
  - name: Old Moon Count
    size: [small, medium]
    text: Rows of ochre dots wax and wane across the rock. A scholar has numbered them in chalk.
    looks:
      - at: Dots
        text: They count nineteen years of moons, without a mistake.
  - name: Nadir Hole
    place: deep
    furniture: [{kind: pit, at: centre}]
    text: An observer’s couch is fixed face down over a natural shaft.
    looks:
      - at: Shaft
        text: It was for watching the stars under the world. It ends in mica, ${30 ft} down.
    also:
      - tone: grim
        text: A couch is fixed face down over a natural shaft. There are stars at the bottom.
        looks:
          - at: Shaft
            text: A stone lands ${30 ft} down. The stars scatter, and slowly come back.

observatory-anywhere:
  - name: Red Lamp Store
    text: Lanterns with red panes hang in a row, each numbered for a watcher’s post.
    looks:
      - at: Lanterns
        text: One works. It lights ${10 ft}, and does not spoil night sight.
  - name: Fur Store
    furniture: [{kind: rack, at: head}]
    text: Sheepskin sacks with sleeves hang on the ${head} side, each worn bald at the back of the head.
    looks:
      - at: Sacks
        text: Two are whole, and keep a sleeper warm on bare ice.
  - name: Spider Farm
    furniture: [{kind: crates, at: corner}]
    text: Forked twigs stand in rows, each wound with a single silk for the sights of an instrument.
    looks:
      - at: Silk
        text: A strand across a doorway cannot be seen, and shows whether anyone has passed.
  - name: Cloud Desk
    furniture: [{kind: table, at: corner}]
    text: Tufts of wool are pinned to a board in the shapes of clouds, each with the weather that follows.
    looks:
      - at: Board
        text: A turn’s study lets anyone foretell tomorrow’s rain.
    also:
      - tone: wry
        looks:
          - at: Board
            text: The log for the great conjunction, awaited for ninety years, reads “Cloud” in pen strokes that tear the page.
  - name: Waker’s Post
    text: Feathers, a sponge and a small gong hang in order, beside a list of sleepers and hours.
    looks:
      - at: Gong
        text: It wakes any sleeper in the room without making them start.
    also:
      - tone: grim
        text: "Tools for waking sleepers hang in order: a feather, a sponge, a gong, a pin, a hot iron. The last is the most worn."
        looks:
          - at: Tools
            text: A note says, “If they answer in the other voice, let them sleep.”
      - tone: wry
        looks:
          - at: Gong
            text: Below it hangs a bucket, marked FOR THE PROFESSOR.
  - name: Pole Mark
    adds: dry-floor
    furniture: [{kind: post, at: centre}]
    text: An iron rod slants up from a post, with rings painted round the spot at which it points.
    looks:
      - at: Rod
        text: It points to the pole star, and so gives north.
    also:
      - tone: grim
        text: An iron rod points at the pole star’s painted mark. A trail of later marks wanders from it, down the wall.
        looks:
          - at: Marks
            text: Each is dated. The last is on the floor, and says, “It is not the pole star.”
  - name: Sky Stones
    adds: dry-floor
    furniture: [{kind: shelf, at: head}]
    text: Burnt stones sit in nests of straw on the ${head} side, each tagged with the field where it fell.
    looks:
      - at: Stones
        text: The smallest draws a needle after it.
    also:
      - tone: wry
        looks:
          - at: Stones
            text: One is tagged, “Fell on the tax collector. Under investigation.” It is half a brick.
  - name: Globe Shop
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Paper skies, cut like orange peel, hang drying over a bare plaster ball.
    looks:
      - at: Ball
        text: It is hollow, ${2 ft} across, and rolls with a noise like footsteps.
  - name: Hour Caller’s Stand
    adds: dry-floor
    furniture: [{kind: dais, at: corner}]
    text: Twelve sandglasses hang in a frame beside a speaking trumpet.
    looks:
      - at: Sandglasses
        text: Two are unbroken, and each runs for exactly a turn.
    also:
      - tone: grim
        text: Twelve sandglasses hang by a speaking trumpet. In one, the sand is running upwards.
        looks:
          - at: Sandglass
            text: It is labelled with the name of a star, and has about a spoonful to go.
  - name: Poppy Store
    text: Dried poppy heads hang in bunches over little pillows, each embroidered with a planet.
    looks:
      - at: Pillows
        text: They are stuffed with hops. A sleeper on one is not woken by noise.
  - name: Sleepwalkers’ Round
    text: A padded rail runs in a ring, with tethers that slide along it. Bare feet have polished the track.
    looks:
      - at: Tethers
        text: There are six, each ${10 ft} of soft, strong cord.
    also:
      - tone: grim
        text: A padded rail rings a track worn by sleepwalkers. One line of footprints leaves it, and goes up the wall.
        looks:
          - at: Footprints
            text: They cross the roof and end at a crack. A nightcap is caught there.
  - name: Sight Trial
    text: White dots, ever smaller and closer, are painted on a black board. A toe line is cut far from it.
    looks:
      - at: Board
        text: Whoever could split the last pair was made a watcher. Any elf can.
    also:
      - tone: wry
        looks:
          - at: Board
            text: The answers are chalked on the floor by the toe line, in very large letters.
      - tone: grim
        text: Seven white dots are painted on a black board. Under them is written, IF YOU SEE EIGHT, TELL NO ONE.
        looks:
          - at: Board
            text: One of the party, chosen by lot, sees eight.
  - name: Shaft Sweep’s Nook
    text: Jointed rods and round brushes lean beside a sack of jackdaws’ nests from the sighting shafts.
    looks:
      - at: Rods
        text: They screw together to ${30 ft}, and bend round corners.
  - name: String Sky
    text: Beads hang from the roof on threads of many lengths, in no plain order.
    looks:
      - at: Beads
        text: From one worn spot on the floor, they line up as the Hunter.
  - name: Gear Store
    furniture: [{kind: wheel, at: corner}]
    text: Wooden gears are stacked by size, each chalked with a planet and a count of teeth.
    looks:
      - at: Gears
        text: The largest rolls, and is cover for one person crouching.
  - name: Pinhole Room
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: A white dish lies under a tube from the roof. Clouds drift across it, upside down.
    looks:
      - at: Dish
        text: By day it shows the way in to the dungeon, and whoever is there.
    also:
      - tone: grim
        text: A white dish under a tube shows the hillside, upside down. Small figures stand on it, evenly spaced.
        looks:
          - at: Dish
            text: They are facing the lens. Anyone who goes out finds only flattened grass.
  - name: Sphere Harp
    adds: dry-floor
    furniture: [{kind: rack, at: centre}]
    text: Seven wires run from floor to roof, each with a planet’s sign on its peg.
    looks:
      - at: Wires
        text: Plucked in order, they hum for a turn, and cover quiet talk.
  - name: Star Namer’s Desk
    furniture: [{kind: table, at: head}]
    text: A register lies open on the ${head} side, with a number in one column and a name in the next.
    looks:
      - at: Register
        text: Four thousand stars are named. The next line is free, and the ink cake is good.
    also:
      - tone: wry
        looks:
          - at: Register
            text: It begins with gods and heroes. By the end it has reached Other Gerald.
      - tone: grim
        text: A register of stars lies open on the ${head} side. Whole pages are ruled through, with the date that each went out.
        looks:
          - at: Register
            text: Plotted, the lost stars make a line, which is coming this way.
  - name: Shadow Garden
    furniture: [{kind: post, at: scattered}]
    text: Sundials stand on posts round a lamp on a curved rail, where they were tested.
    looks:
      - at: Sundials
        text: One folds to pocket size, and keeps good time out of doors.
  - name: Dew Store
    furniture: [{kind: jars, at: corner}]
    text: Glass saucers are stacked by jars of dew, each gathered under a different star.
    looks:
      - at: Jars
        text: One is still sealed. Its water glimmers enough to read by, for a night.
  - name: Day Sleepers’ Nook
    furniture: [{kind: bed, at: scattered}]
    text: Pallets lie under black canopies, with a sign asking for quiet until dusk.
    looks:
      - at: Pallets
        text: Each has a padded eye mask and two wax earplugs.
    also:
      - tone: wry
        looks:
          - at: Pallets
            text: A complaint is pinned to one about people who get up at all hours of the morning.
  - name: Level Trough
    furniture: [{kind: pool, at: corner}]
    text: A long, thin trough has a hairline scored round it, and a float at each end.
    looks:
      - at: Floats
        text: They come out with ${20 ft} of gut tube, and show any slope in a floor.
  - name: Eclipse Drums
    furniture: [{kind: barrels, at: scattered}]
    text: Drums and pan lids hang ready beneath a painted wolf, with the sun in its jaws.
    looks:
      - at: Drums
        text: Beaten, they are heard across the level.
    also:
      - tone: wry
        looks:
          - at: Drums
            text: A notice says, “The college does not believe in this. It has, however, always worked.” They are very loud.
  - name: Kite Loft
    text: Black kites hang overhead, each with a small lamp frame, for raising false stars.
    looks:
      - at: Kites
        text: One reel holds ${300 ft} of line that bears ${20 lb}.
  - name: Letter Store
    furniture: [{kind: sacks, at: corner}]
    text: Letters from far observatories are sorted into bags by latitude, each giving one star’s height.
    looks:
      - at: Letters
        text: Together they prove the world round, and give its size.
    also:
      - tone: grim
        text: Letters from other observatories are pinned in order, east to west. Each is shorter than the one before.
        looks:
          - at: Letters
            text: The last says, “It has risen here too. Do not answer this.”
  - name: Birthing Room
    furniture: [{kind: bed, at: centre}]
    text: A midwife’s couch stands beside a water clock and a chart of lucky minutes.
    looks:
      - at: Chart
        text: Noble mothers came here to time their heirs. It lists forty, with the reigns that they were promised.
  - name: Sand Table
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Circles upon circles are drawn in a tray of fine sand, with giant compasses laid across it.
    looks:
      - at: Compasses
        text: They open to ${6 ft}, and have steel points.
    also:
      - tone: wry
        looks:
          - at: Circles
            text: It takes eighty-one of them to explain one planet. A pupil’s simple oval has been marked wrong.
  - name: Moon Garden
    text: White vines climb strings towards a tilted mirror, their dry trumpets all facing one way.
    looks:
      - at: Vines
        text: The seed pods rattle. A seed opens a flower overnight, which turns to follow the moon.
  - name: Blind Watchers’ Bench
    furniture: [{kind: bench, at: corner}]
    text: A sky of nail heads is set beside a bench, rubbed bright by the fingers of watchers who had lost their sight.
    looks:
      - at: Nails
        text: They can be read in the dark, and the largest marks north.
    also:
      - tone: grim
        text: Blind watchers have hammered a sky of nails beside their bench. It has one star more than the true sky, driven very deep.
        looks:
          - at: Nail
            text: It is cold enough to hurt. Whoever touches it can point to that star ever after.
  - name: Signal Mirror
    text: A shuttered mirror is aimed up a hole in the roof, beside a table of long and short flashes.
    looks:
      - at: Table
        text: It is a greeting, sent nightly to the red planet. The column for replies is empty.
    also:
      - tone: grim
        text: A signal mirror aimed up a shaft has been smashed, and the pieces turned face down.
        looks:
          - at: Pieces
            text: "A log beneath them has thirty years of “No reply”, then one line: “It says stay there.”"

observatory-motifs:
  - name: North star
    answer: The builders set one white star in every room that they surveyed, always due north. Anyone who notices can keep their bearings without a compass.
    details:
      - text: A white star is inlaid high on one wall.
        at: Star
        look: It lies due north of the room’s centre.
      - text: A chip of quartz winks from a painted ring.
        at: Quartz
        look: It marks north, as in other rooms.
      - text: Seven studs in the shape of a ladle point to an eighth.
        look: The eighth is north.
      - text: A painted bear stretches its nose towards a white spot.
        look: The spot is on the north side.
      - text: A fallen tile star has left its outline on the wall.
        look: The outline is north. The tile glows faintly, and can be carried.
  - name: Drive shaft
    answer: One clockwork turned every instrument, through rods that still creep round. A cord tied to a rod is wound in ${10 ft} each turn with a horse’s strength, and will haul a load or spring something later.
    details:
      - text: An iron rod crosses overhead, turning almost too slowly to see.
        at: Rod
        look: It will wind in a rope, and cannot be held.
      - text: A cog sticks out of the wall, and moves on by one tooth.
        at: Cog
        look: Its axle has room for a rope.
      - text: Cobweb is wound thickly round a creeping spindle.
        look: Anything tied on is wound up likewise.
      - text: Black grease drips from a ticking iron joint.
        at: Grease
        look: There is a cupful, and the shaft still pulls.
      - text: A scholar’s scarf is wrapped tight round a turning shaft.
        at: Scarf
        look: It was cut off short. The shaft did not slow.
  - name: The sleeper
    tone: grim
    answer: One dreamer was never woken, and is dreaming these rooms. Her bed is never found. Whoever lies in one of her hollows sees the next room truly, and must save against spells or sleep for 1d6 turns while she looks through their eyes.
    details:
      - text: A patch of floor is warm, in the shape of someone curled up.
        look: Lying in it brings her dream of the next room.
      - text: Slow breathing comes from a dented pillow.
        look: A head laid there shares the dream.
      - text: One corner of the room is vague, like something half remembered.
        at: Corner
        look: It firms when stared at. Her hollow is there.
      - text: A blanket on the ground rises and falls, with nothing under it.
        look: There is room beneath for one.
      - text: A drowsy voice murmurs the number of the party, and adds one.
        at: Voice
        look: It comes from a hollow lined with long hair.
  - name: Doctor Pym
    tone: wry
    answer: "Doctor Pym predicted the end of the world nineteen times, and laid in supplies for each. Every notice has a cache beside it: a candle and a day’s very hard biscuit."
    details:
      - text: THE END IS ON THE 4TH, says a notice, with the 4 pasted over a 3.
        look: Pym’s biscuit tin is behind it.
      - text: A card reads, “Farewell for ever. Pym.” Another under it asks for his mug back.
        at: Pym
        look: His supplies are in the mug.
      - text: A padded helmet hangs ready, labelled PYM, FOR THE COMET.
        at: Helmet
        look: It holds a candle and a biscuit.
      - text: A long sum on the wall ends in DOOM, and then, smaller, “See erratum”.
        look: The erratum is wrapped round his rations.
      - text: A banner saying I TOLD YOU SO is rolled up, ready, on a peg.
        look: Unrolled, it drops a candle and biscuit.

observatory-prizes:
  - needs: captives
    name: the night lamp of ${founder}
    short: the lamp
    story: It drew on sleepers’ rest so that ${founder} could watch without tiring. They were meant to be changed weekly.
    use: Once a day, a willing sleeper can give the holder a night’s rest through it, and goes without.
  - needs: debt
    name: the almanac of ${founder}
    short: the almanac
    story: For a true calendar, the villages pledged ${founder} all the days that the old one had lost. The interest is reckoned in the back.
    use: Once a month, a promise dated in it cannot be forgotten by either party.
  - needs: flood
    name: the little moon of ${founder}
    short: the moon
    story: ${capital founder} made a model so exact that it raises tides. Hung in water, it draws more, and there is no ebb.
    use: Once a day it draws enough water for six people out of damp ground.
  - needs: haunting
    name: the crystal lens of ${founder}
    short: the lens
    story: It was missed on the night of an eclipse, and ${founder} had a lamp trimmer thrown down a shaft. It had been in the instrument all along.
    use: Once a day it shows any unquiet dead within ${60 ft}, as points of light.
  - needs: host
    name: the conjunction ring of ${founder}
    short: the ring
    story: ${capital founder} forged it on the night that three hostile planets met. Those who swear on it keep one course.
    use: Once a week, up to six who touch it know one another’s direction for a day.
  - needs: hunt
    name: the astrolabe of ${founder}
    short: the astrolabe
    story: It was built to follow one star through cloud and daylight. ${capital founder} found that it would follow a person as well.
    use: Once a week it marks a creature in sight, and gives its bearing for a day.
  - needs: impostor
    name: the birth mirror of ${founder}
    short: the mirror
    story: It caught the sky at the hour when ${founder} was born, and has kept it. Whoever holds it stands under those stars, and is taken for their owner.
    use: Once a week, the holder is taken for someone expected, for a turn.
  - needs: plague
    name: the comet stone of ${founder}
    short: the stone
    story: It fell from a blue comet in a fever year. ${capital founder} kept it dry, under glass, and wrote down why.
    use: Once a week, water boiled with it gives a second save against a poison.
  - needs: race
    name: the tomorrow glass of ${founder}
    short: the glass
    story: It shows the sky a day early, and whatever is under it. ${capital founder} looked once at the ground, and had it warded.
    use: Once a month it shows a place in sight as it will be in a day, if nobody interferes.
  - needs: rite
    name: the star globe of ${founder}
    short: the globe
    story: A star whose name was sung over it kept to its course ever after. ${capital founder} never tried it with the name of a person.
    use: Once a week, someone named over it must save against spells or walk straight on for a round.
  - needs: sleeper
    name: the dawn prism of ${founder}
    short: the prism
    story: The dreams that ${founder} studied all rose from one thing under the hill. This was cut to bring it a little morning, a ray at a time.
    use: Once a day it sheds a round of sunrise, which wakes every sleeper within ${60 ft}.
  - needs: theft
    name: the lucky star of ${founder}
    short: the star
    story: ${capital founder} caught its light in a flask. A pupil left it at a wayside shrine, and the district has been under it ever since.
    use: Whoever returns it may take a spark each month. For one night, no beast or storm troubles the camp.
