foundry-founder:
  - Thane Borrik Uld
  - Mintmaster Hedda Korrun
  - Forgewarden Skarn Odlin
  - Queen Ragna Dunmarl
  - Assayer Tormund Grell
  - Guildmother Brynja Stoke
  - King Orvald Hask
  - Ironmaster Dagrun Voll
  - Reckoner Ketil Brandt
  - Elder Sunniva Clinker
  - Warden Hrolf Tessen
  - Diecutter Yrsa Maund

foundry-title:
  - The Furnaces of ${founder}
  - The Reckoning of ${founder}
  - Hallmark of ${founder}
  - The ${foundry-epithet} ${foundry-house}
  - Hammers of the ${foundry-epithet} ${foundry-house}
  - Last Shift at the ${foundry-house}
  - Under the ${foundry-epithet} ${foundry-house}
  - Weighed and Found Wanting
  - tone: wry
    text: The King’s Bad Penny
  - Nine Cold Chimneys
  - Slag and Sovereign
  - When the Hammers Stopped
  - tone: grim
    text: What Went into the Iron

foundry-epithet:
  - Cold
  - Quenched
  - Blackened
  - Hollow
  - Brazen
  - Silent

foundry-house:
  - Mint
  - Foundry
  - Crucible
  - Forge
  - Ironworks

foundry-founding:
  - tone: wry
    text: ${founder} was once given short change in a human market, and took it badly. Within ten years the dwarfs had
      dug a foundry and mint whose coin was trusted in six kingdoms.
  - ${founder} found coal, ore and a steady draught all under one hill, and lit a furnace that same night. The clan
    built outwards from it, and the fire stayed in for three hundred years.
  - Driven from their mountain, the dwarfs of ${founder} carried away nothing but a pot of embers from the old forge.
    They dug a foundry around it and set about earning the price of an army.
  - Four rival kings would not trust one another’s money, so they agreed to let the dwarfs strike it for them all.
    ${founder} built the works underground, at an equal distance from each throne.
  - tone: grim
    text: ${founder} found a fire already burning at the root of the hill, with no fuel and no smoke, and built a
      foundry over it. The first rule of the works was that nobody should tend it alone, or answer it.

foundry-fall:
  - story: To fill a royal order for a colossal statue, the dwarfs charged the great furnace to three times its mark.
      The furnace keeper protested and was sent home. It burst on the night of the pour, and molten iron ran through the
      works faster than a dwarf can run.
    traces:
      - name: Ironshod ${room}
        text: A skin of rusty iron covers the floor, rippled like a stream. Hammer heads stick out of it, their handles
          burnt away.
      - name: Spattered ${room}
        text: Beads of iron are fused to the walls and roof, all flung from the same direction.
      - name: Slag-Choked ${room}
        tone: wry
        text: A pair of iron-soled boots stands welded into a tongue of slag, neatly unlaced. Bare toe marks climb the
          wall above.
      - name: Cracked ${room}
        built: true
        text: One shock has split the walls from top to bottom and brought down heaps of stone. Curved shards of
          firebrick are driven into the rest.
        furniture: [{kind: rubble, at: scattered}]
      - name: Dammed ${room}
        text: A knee-high bank of sandbags curves across the floor. A frozen wave of iron hangs over the top of it.
      - name: Placarded ${room}
        tone: wry
        text: A tin notice reads “Triple charge until the King’s statue is poured. No further objections will be heard.”
      - name: Chalked ${room}
        tone: wry
        text: A sum in dwarf runes sets the weight of a melt against the thickness of a furnace wall. It is underlined
          three times and signed “I told you”.
      - name: Spiked ${room}
        text: Pitons are driven in just under the roof, with belts looped through them. Notches beside them count four
          days of waiting for the floor to cool.
      - name: Battered ${room}
        tone: wry
        text: A piece of clay mould the size of a shield is lodged in the wall. It bears the hollow shape of one
          enormous royal ear.
      - name: Glazed ${room}
        text: One wall has melted to green glass, except for the outline of a ladle and the arm that held it up.
      - name: Trenched ${room}
        text: A gutter has been hacked across the floor to turn the flow. It is full to the lip with iron, and a pick
          stands in it.
      - name: Mourned ${room}
        text: Names are punched into a puddle of cold iron, each as near as could be judged to the place.
  - story: The masters of the mint began to cut the coin with lead, a little more each year. When an apprentice proved
      it, the shame was more than the clan could bear. They broke their dies, shaved their beards and left by night
      under other names.
    traces:
      - name: Littered ${room}
        text: Plaited beards lie in a row along one wall, each cut off at the chin and tied with a label that has been
          left blank.
      - name: Nameless ${room}
        built: true
        text: Every maker’s mark has been chiselled off the stonework, leaving hundreds of small, neat scars.
      - name: Leaden ${room}
        text: Grey discs are nailed up in a line, each cut in half and dated. The lead core grows thicker from year to
          year.
      - name: Scratched ${room}
        tone: wry
        text: "An apprentice’s test piece is scratched on the wall: the weight of a coin, what it should be, and “Please
          check my working”."
      - name: Veiled ${room}
        text: Sacking has been nailed over ancestors’ faces cut in the wall, so that they should not see.
      - name: Shattered ${room}
        text: Steel coin dies lie in fragments, each broken by a single blow. The sledge has been left leaning among
          them.
      - name: Scribbled ${room}
        text: Names of human towns cover the walls, each with a sum owed, worked to the farthing. A few have been marked
          “Repaid” in later chalk.
      - name: Forsaken ${room}
        text: A pair of scales hangs upside down from a spike, the dwarf sign of disgrace.
        looks:
          - at: Scales
            text: A blob of lead is soldered under one pan and painted to match.
      - name: Swept ${room}
        text: The place was left in perfect order, with aprons folded along the wall. On each lies a clan ring of plain
          iron, hammered flat.
  - tone: wry
    story: The dwarfs built a bronze worker that could make anything, and to save time they told it to make more
      workers. Nobody had thought to give it a word for stopping. Its offspring used up the ore, then the tools, then
      the hinges, and ran down long after the dwarfs had fled.
    traces:
      - name: Stripped ${room}
        built: true
        text: Every nail, bracket and hook has been drawn from the walls, leaving rows of tidy holes. Only what was too
          big to carry remains.
      - name: Tracked ${room}
        text: Thousands of identical three-toed footprints are stamped into the floor, in perfectly straight lines.
      - name: Cluttered ${room}
        text: Belts, boots and harness lie in a heap. Every buckle and hobnail has been snipped out of them.
      - name: Scrawled ${room}
        text: "Dwarf words are chalked down the wall and crossed out in turn: Stop, Halt, Enough, Rest, Please."
      - name: Littered ${room}
        text: Half-made mechanical arms lie about. The first are of corroded bronze, the later ones of spoons, and the
          last of slate and string.
      - name: Numbered ${room}
        text: Serial numbers are punched along the wall in a flawless hand. They begin at 2 and run into the thousands.
      - name: Embattled ${room}
        text: Stone clubs and wooden shields lie among bent cogs. A painted order reads “Carry no metal. They only want
          the metal.”
      - name: Garlanded ${room}
        text: A faded banner reads “Welcome, Tireless One! No More Night Shifts!” Its eyelets have been cut out.
      - name: Ticking ${room}
        built: true
        text: A jointed hand, green with age, is wedged in a crack. Once a minute it reaches feebly towards the nearest
          metal.
  - tone: grim
    story: A smith fell into the melt, and that day’s steel was the best the clan had ever made. The masters recorded it
      as an accident, and the next one too. When the shifts at last refused to come down, the masters barred themselves
      in and kept the furnace fed for nine more days.
    traces:
      - name: Unrailed ${room}
        text: A guard rail lies unbolted, its nuts put neatly back on their threads.
      - name: Tallied ${room}
        text: Batches of steel are chalked up by quality. Beside each of the best is a worker’s number, and a weight.
      - name: Humming ${room}
        text: A bar of fine grey steel leans on the wall, giving out a thin note. It stops now and then, as if for
          breath.
      - name: Boot-Lined ${room}
        text: Work boots stand in pairs, tagged “For reissue”. They get smaller along the row.
      - name: Straw-Strewn ${room}
        text: Nine long straws lie in a ring. A short one lies some way off, between two heel marks.
      - name: Daubed ${room}
        text: GO IN THREES is written in soot. THREES has been altered to FIVES.
      - name: Garlanded ${room}
        text: Dried flowers and a child’s drawing are tied to an ingot.
      - name: Abandoned ${room}
        text: Masters’ aprons are folded in a stack, each with a date pinned on. The topmost has been dropped, with
          nobody left to fold it.

foundry-approach:
  - text: Nine square chimneys rise from a bare hilltop, each carved with a bearded face. Nothing grows downwind of them for
      half a mile.
    adds: waste
  - text: The valley is floored with blue and green slag that chimes underfoot. A rusted tramway crosses it on arches too low
      to ride beneath.
    adds: waste
  - text: A coin ${60 ft} across is carved on the mountainside, bearing the profile of ${founder}. Rust has run from it in
      long streaks.
    adds: crag
  - tone: wry
    text: A stream the colour of a fox runs out of the hills, past the ribs of a fallen waterwheel. The milestones
      beside it give the distance to the inch.
    adds: hillside
  - tone: grim
    text: Snow never lies on the hill, and birds go round it. From one of its chimneys comes a slow, warm draught that
      stops, and draws inwards, and comes again.
    adds: hillside

foundry-levels:
  - The Hammer Floors
  - The Moneyers’ Range
  - The Smelting Halls
  - The Journeymen’s Galleries
  - The Assay Vaults
  - The Cinder Walks
  - The Night Shift’s Halls
  - The Patternmakers’ Ward
  - tone: grim
    text: The Feeding Floors

foundry-hook:
  - A dwarf smith cannot be called master until a nail of her making has been driven in the ${room}, and she is too lame
    to go. She will mend the bearers’ arms and armour free for a year.
  - The royal mint suspects that someone is at work in the old foundry again. Its warden offers 60 gp for a sworn
    account of the ${room} and a scraping of its soot.
  - An heir of ${founder} wants the end of the last shift properly called in the ${room}, with three blows of a hammer.
    The fee is a set of climbing irons and the goodwill of the clan.
  - tone: wry
    text: Two guilds are at law over the true length of the dwarf foot, and the ${room} is known to have been built to
      it. The court will pay 50 gp for an exact measurement.
  - tone: grim
    text: A widow’s iron kettle has begun to knock at night, in the signal that her husband’s shift used for “Let me
      up”. She offers 50 gp to have the rest of its batch found in the ${room}, and buried.
    thing:
      name: Ingot of the last batch
      text: Blood-warm, and as heavy as a grown dwarf. It knocks while it is carried downwards, and is quiet on the way
        up.
      by: the widow

foundry-caves:
  - name: Slag Tip
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}, {kind: cart, at: corner}]
    text: Heaps of glassy slag spill across the rock, streaked green and violet. A tipping wagon lies on its back to one
      side.
    looks:
      - at: Slag
        text: It breaks into flakes as sharp as razors. A sackful, scattered, will stop anything barefoot.
    also:
      - tone: grim
        text: Glassy slag lies in heaps round a tipping wagon. One heap has been raked smooth and edged with white
          stones.
        looks:
          - at: Slag
            text: Held to a light, the pieces from that heap show buttons.
  - name: Sand Diggings
    furniture: [{kind: pit, at: centre}]
    text: Fine red moulding sand has been dug from a pit in the middle. Riddles of every mesh hang on pegs around it.
    looks:
      - at: Sand
        text: Squeezed around a key or seal, it holds the shape exactly until shaken.
  - name: Quenching Pool
    furniture: [{kind: pool, at: centre}]
    tone: wry
    text: A natural pool is rimmed with black scale. Long tongs lie around it, and notches in the rock count out the
      seconds.
    looks:
      - at: Pool
        text: Cracked blades cover the bottom, each stamped with an apprentice’s mark and the rune for “Again”.
    also:
      - looks:
          - at: Pool
            text: Cracked blades cover the bottom. Anyone wading unshod takes 1 damage, and one blade will still serve
              as a dagger.
      - tone: grim
        text: A pool rimmed with black scale hisses softly, though nothing has been put in it.
        looks:
          - at: Pool
            text: Steel dipped in it comes out wet with something warmer than water, and cries out once when next it
              strikes.
  - name: Coal Hollow
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: A black seam runs around the rock, undercut as far as a dwarf could reach lying down. Hewn coal lies in heaps.
    looks:
      - at: Coal
        text: It burns hot and almost without smoke. One lump has split to show a perfect fern.
  - name: First Forge
    size: [small, medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}]
    tone: wry
    text: A flat-topped stone served as an anvil here, before a fire hole on the ${head} side. A chain keeps visitors at
      a respectful distance.
    looks:
      - at: Anvil
        text: The first nail that ${founder} made is stapled to it. It is bent.
    also:
      - looks:
          - at: Anvil
            text: The first nail that ${founder} made is stapled to it. Any dwarf will hear out someone who has touched
              it.
  - name: Proving Ground
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    tone: wry
    text: Boulders stand about, gashed and split where new axes were tried on them. Each cut has a batch number painted
      beside it.
    looks:
      - at: Boulders
        text: One is sliced clean in two. Its number is circled, with the note “How?”
    also:
      - looks:
          - at: Boulders
            text: An axe head is stuck fast in one. A turn with hammer and spike frees it, still sharp.
  - name: Pony Stalls
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: cart, at: corner}]
    text: Stalagmites are worn to a waist by tethers, and each has a pony’s name cut on it. A little ore cart stands to
      one side.
    looks:
      - at: Cart
        text: It still rolls and will carry ${400 lb}. A padded leather pony’s helmet lies inside.
    also:
      - tone: grim
        text: Tethers hang from the stalagmites beside an ore cart. A circular track is worn knee deep in the rock.
        looks:
          - at: Track
            text: Small hooves go round it when the lights are out. The blinkers in the cart have no openings at all.
  - name: Draught Cave
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: A vaned wheel is wedged across a whistling crack on the ${head} side. Strips of rag flutter from pegs around
      it.
    looks:
      - at: Wheel
        text: It turns in the mountain’s own breath. Its dial points to Fair or Storm, and is right about the weather
          above.
  - name: Ore Roast
    furniture: [{kind: rubble, at: scattered}]
    text: Mounds of ore, burnt purple, lie on beds of charred logs. The rock above is furred with yellow.
    looks:
      - at: Roof
        text: A turn’s scraping gives a pound of brimstone, whose smoke clears a room of vermin.
  - name: Flux Quarry
    furniture: [{kind: boulder, at: scattered}]
    text: White limestone has been split from the cave side with rows of wedges, and broken to the size of a gauge ring.
    looks:
      - at: Wedges
        text: Six iron ones are still in their holes. Driving them home drops a slab as big as a door.
  - name: Smoke Cavern
    text: Every flue in the works empties here. Soot hangs from the rock in ropes as thick as an arm.
    looks:
      - at: Soot
        text: A shout brings it down, blinding everyone for a round and blackening them until they wash.
    also:
      - tone: grim
        text: Soot lies velvet deep on the rock, round flue mouths no wider than a child. A very small brush sticks out
          of one.
        looks:
          - at: Brush
            text: Something has hold of the other end, and lets go reluctantly.
  - name: Hammer Race
    adds: dry-floor
    furniture: [{kind: wheel, at: head}]
    text: A waterwheel stands in a dry cleft on the ${head} side. Pegs on its shaft rest under the tail of a great
      hammer.
    looks:
      - at: Wheel
        text: Climbing it turns it. The hammer falls once, and is heard three rooms away.

foundry-rooms:
  - name: Weighbridge
    size: [medium, large]
    place: entrance
    furniture: [{kind: dais, at: centre}, {kind: cart, at: walls}]
    text: An iron platform in the middle is linked to a dial as tall as a dwarf. Ore carts wait along the walls.
    looks:
      - at: Platform
        text: It still weighs true to the pound. Workers were weighed both coming and going.
  - name: Token Lobby
    size: [small]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: Numbered tin tokens hang on a rack at the ${head} wall, divided into In and Out. A steam whistle is mounted
      above.
    looks:
      - at: Whistle
        text: It unscrews, and a strong pair of lungs can make it heard across the level.
    also:
      - tone: grim
        text: Numbered tin tokens hang on a rack at the ${head} wall. Every one is on the side marked In.
        looks:
          - at: Tokens
            text: Any that is moved to Out is back by the next visit, with a new one hung after it.
  - name: Beard Combery
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    tone: wry
    text: Benches line the walls beneath fine combs on chains. Here every beard was combed for filings before its owner
      went home.
    looks:
      - at: Combs
        text: One is a lodestone, and will pick up a key or a pin from a hand’s breadth away.
    also:
      - name: Searching Room
        text: Fine combs and brushes hang over the benches, and the floor is a grating with trays beneath it for
          filings.
  - name: Hall of Standards
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    tone: wry
    text: Square pillars are inlaid with the true inch, foot and yard. At the ${head} wall, a stone figure of ${founder}
      holds out a plumb line.
    looks:
      - at: Pillars
        text: The measures of human kings are shown beneath for comparison, each with a short, rude remark.
    also:
      - looks:
          - at: Pillars
            text: A steel yard measure slides out of one. Checked against it, a false wall shows in a turn.
  - name: Changers’ Counter
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: A counter on the ${head} wall is ruled into squares for reckoning. A slab of black slate is let into one end.
    looks:
      - at: Slate
        text: Coins rubbed on it leave a streak. A chart alongside tells true metal from false by the colour.
  - name: Tallfolk’s Parlour
    size: [medium]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: table, at: centre}]
    tone: wry
    text: Benches built for human customers, by someone guessing, stand chest high around the walls. Sample nails are
      glued to a table in the middle.
    looks:
      - at: Table
        text: A phrase card for staff gives “That is the price”, “That is still the price” and “Goodbye”.
    also:
      - name: Buyers’ Parlour
        text: "Benches of human height face a table of samples: nails, hinges, a ploughshare and a row of arrowheads."
        looks:
          - at: Table
            text: The order book names three castles, and the pattern of lock sold to each.
  - name: Casting Floor
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: pit, at: centre}]
    text: Sooty pillars flank a casting pit. Channels branch from it through beds of sand, like a sow with piglets.
    looks:
      - at: Pit
        text: A hoist chain hangs over it, ${40 ft} long and good for the weight of a horse.
    also:
      - tone: grim
        text: Sooty pillars flank a casting pit. The sand around it is printed with moulds in the shape of sleepers,
          curled on their sides.
        looks:
          - at: Moulds
            text: They are freshly made. Each fits one of the party.
  - name: Bellows Hall
    size: [medium, large]
    furniture: [{kind: wheel, at: head}]
    text: A treadwheel on the ${head} wall is coupled to leather bellows that hang from the ceiling like a sleeping
      whale.
    looks:
      - at: Treadwheel
        text: Two walkers can raise a gale from the nozzle, enough to clear smoke or gas in a round.
    also:
      - tone: grim
        text: Huge bellows hang over a treadwheel on the ${head} wall. The wheel is still, but the leather slowly fills
          and sinks.
        looks:
          - at: Bellows
            text: The air from the nozzle is moist. If it is blocked, the pace quickens.
  - name: Striking Hall
    size: [medium, large]
    furniture: [{kind: anvil, at: rows}]
    tone: wry
    text: Small anvils stand in rows, each with a socket for a coin die. A drum hangs overhead to keep the hammers in
      time.
    looks:
      - at: Anvils
        text: Each is tuned to a note, so that the overseer could hear who was slacking.
    also:
      - looks:
          - at: Anvils
            text: Each rings a different note. A beat on the drum sets them all humming for a minute.
  - name: Die Cutter’s Cell
    size: [small]
    furniture: [{kind: table, at: head}]
    tone: wry
    text: Tiny chisels lie in order on a workbench at the ${head} wall, under sketches of one king’s profile drawn
      backwards.
    looks:
      - at: Sketches
        text: Each has come back from the palace marked “Less chin”.
      - at: Workbench
        text: A bead of glass on a stalk magnifies well enough to show the workings of a lock.
    also:
      - looks:
          - at: Workbench
            text: A bead of glass on a stalk magnifies well enough to show the workings of a lock.
      - tone: grim
        text: One king’s profile is drawn over and over above the workbench on the ${head} wall. From sketch to sketch
          it turns to face the room.
        looks:
          - at: Workbench
            text: The last die shows him full face. The cutter’s eyeglass has been painted black.
  - name: Assay Office
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: A hair-fine balance is bolted to a stone table. Thimble-sized cups of bone ash surround a little furnace on
      the ${head} wall.
    looks:
      - at: Balance
        text: It dips for an eyelash, and trembles whenever anything heavy walks within ${60 ft}.
  - name: Pattern Loft
    size: [medium, large]
    furniture: [{kind: shelf, at: walls}]
    text: "Shelves hold red wooden models of everything ever cast here: cogs, axe heads, bells and keys."
    looks:
      - at: Models
        text: The weapons look real in poor light, weigh almost nothing, and float.
  - name: Rolling Mill
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A spoked wheel drives a pair of iron rollers, with a tongue of copper sheet still caught between them.
    looks:
      - at: Rollers
        text: They still turn, and will press a helmet as thin as a leaf.
    also:
      - tone: grim
        text: A spoked wheel drives two iron rollers. An apron string goes in on one side.
        looks:
          - at: Rollers
            text: The stop lever is a hand’s breadth beyond reach from there. The stone below it is scratched.
  - name: Wire Works
    size: [medium]
    furniture: [{kind: bench, at: centre}, {kind: rack, at: walls}]
    text: A long drawing bench ends in a plate pierced with ever smaller holes. Rusty coils hang from racks on the
      walls.
    looks:
      - at: Coils
        text: One was greased, and yields ${100 ft} of wire that is nearly invisible at ankle height.
  - name: Crucible Pottery
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}, {kind: wheel, at: centre}]
    text: A potter’s wheel stands among shelves of grey crucibles, which range from the size of an egg to that of a
      bucket.
    looks:
      - at: Crucibles
        text: A sound one will carry live coals, acid or slime without harm to the bearer.
  - name: Pickling Room
    size: [small, medium]
    furniture: [{kind: cauldron, at: walls}]
    text: Lead-lined vats stand along the walls, furred with blue crystals, where coin blanks were soaked clean. The air
      tastes of vinegar.
    looks:
      - at: Vats
        text: One holds a pint of sour dregs that will free any rusted lock or hinge in a turn.
  - name: Drop Hammer
    size: [medium, large]
    furniture: [{kind: anvil, at: centre}, {kind: wheel, at: head}]
    text: An iron block hangs in guides above a huge anvil. Its chain runs to a winch on the ${head} wall. Walnut shells
      lie all around.
    looks:
      - at: Winch
        text: It can drop the block hard enough to burst a strongbox, or gently enough to crack a nut.
  - name: Shift Alehouse
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: barrels, at: head}]
    tone: wry
    text: Low tables, scorched by hot gauntlets, stand before a bank of casks at the ${head} wall. Every mug is chained
      to its place.
    looks:
      - at: Casks
        text: A notice allows furnace crews twelve pints a shift, as a safety measure.
    also:
      - looks:
          - at: Casks
            text: They held salted small beer for the furnace crews. One is sound, and will carry a day’s water for ten.
  - name: Hot Bunks
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Stone bunks stand in rows over a flue that once warmed them. Each has three names, one for each shift.
    looks:
      - at: Bunks
        text: Two sharers who never met carried on a courtship here in scratched notes. The last says “Yes”.
    also:
      - tone: grim
        text: Stone bunks stand in rows over a cold flue. Each has a hollow worn in it, and each hollow is warm.
        looks:
          - at: Bunks
            text: Whoever sleeps here is shaken by the shoulder after eight hours, by someone wanting the bed.
  - name: Burn Ward
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    tone: wry
    text: Slate cots line the walls, furnished with grease pots and leather straps to bite. A board counts the days
      since the last accident.
    looks:
      - at: Board
        text: It has a slot for only one digit.
      - at: Pots
        text: One still holds three doses of salve, which takes the pain out of a burn.
    also:
      - text: Slate cots are furnished with grease pots and leather straps to bite. Frames of hoops kept the blankets
          off the skin.
        looks:
          - at: Pots
            text: One still holds three doses of salve, which takes the pain out of a burn.
      - tone: grim
        text: Tin faces hang over the slate cots, each painted with a beard and a calm expression. There are no mirrors.
        looks:
          - at: Faces
            text: Each has a name inside, and the words “For visits”.
  - name: Apron Room
    size: [small]
    furniture: [{kind: rack, at: walls}]
    text: Scorched leather aprons hang on racks, with elbow gloves and long mail bags for keeping a beard out of the
      fire.
    looks:
      - at: Gloves
        text: One pair is whole, and lets the wearer hold red-hot iron for a round.
  - name: Prentice Shop
    size: [medium]
    furniture: [{kind: anvil, at: scattered}]
    tone: wry
    text: Undersized anvils stand about, dented everywhere but the middle. Thousands of nails have been hammered into
      the plaster in order of merit.
    looks:
      - at: Nails
        text: The best dozen pull out easily, and are stout enough to use as spikes.
    also:
      - text: Undersized anvils face a wall into which thousands of practice nails have been driven, year by year.
  - name: Bell Foundry
    size: [large]
    furniture: [{kind: bell, at: centre}, {kind: pillar, at: rows}]
    text: Between rows of pillars, a bell hangs over the pit in which it was cast. Tuning marks are chalked around its
      lip.
    looks:
      - at: Bell
        text: It was never finished. Its note is so sour that listeners within ${30 ft} cannot speak for a round.
    also:
      - tone: grim
        text: Between rows of pillars, a bell hangs over its casting pit. Its clapper is wrapped in a small knitted
          shawl.
        looks:
          - at: Bell
            text: Unmuffled, it rings with a word, which is “Mother”.
  - name: Grinding Shop
    size: [small, medium]
    furniture: [{kind: wheel, at: walls}]
    text: Treadle grindstones line the walls, from coarse grit to one as smooth as soap. Sparks have etched a fan behind
      each.
    looks:
      - at: Grindstones
        text: Ten minutes’ work on the finest restores any notched or rusted edge.
  - name: Sweepings Room
    size: [small]
    furniture: [{kind: hearth, at: head}]
    tone: wry
    text: Old aprons, brooms and floorboards were burnt in the grate on the ${head} wall, to recover the dust in them.
      Hare’s-foot brushes hang alongside.
    looks:
      - at: Grate
        text: A form nailed above it applies to burn a deceased colleague’s bedding. It is marked “Approved”.
    also:
      - looks:
          - at: Grate
            text: A sieve under it is fine enough to part dust from sand, or a powder from the flour that hides it.
  - name: Tally Office
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: An abacus with beads like apples is built into the desk. Split tally sticks fill the shelves in bundles.
    looks:
      - at: Sticks
        text: One records a loan to a royal house that still reigns. It has not been repaid.
  - name: Chain Walk
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: anvil, at: centre}]
    tone: wry
    text: Chains of every gauge are stretched between rows of pillars for testing. An anvil in the middle is heaped with
      burst links.
    looks:
      - at: Chains
        text: The thinnest is no thicker than a bootlace, runs for ${20 ft}, and is tagged “Held an ogre”.
    also:
      - looks:
          - at: Chains
            text: The thinnest is no thicker than a bootlace, runs for ${20 ft}, and will bear three people.
  - name: Great Furnace
    size: [large]
    place: deep
    furniture: [{kind: hearth, at: head}, {kind: pillar, at: rows}]
    tone: wry
    text: Heat-glazed pillars lead to a furnace in the ${head} wall, built as a dwarf’s face. Frozen slag hangs from its
      mouth for a beard.
    looks:
      - at: Furnace
        text: It has a name, Grandmother, and birthday greetings are scratched all over its cheeks.
    also:
      - looks:
          - at: Furnace
            text: Rungs climb the inside of the flue to a ledge, where four people could lie hidden.
      - tone: grim
        text: Glazed pillars lead to the furnace in the ${head} wall. Its iron hatch has been dented outwards in many
          places.
        looks:
          - at: Hatch
            text: The dents are in sets of four, like knuckles. It opens easily from this side.
  - name: Trial Chamber
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}, {kind: bench, at: walls}]
    text: Jurors’ benches surround an iron table, where one coin from each batch was tried. Shears and a wrist-sized
      block lie on it.
    looks:
      - at: Block
        text: It is for the mintmaster’s hand, should the coin fail. It has been carefully oiled.
    also:
      - tone: grim
        text: Jurors’ benches face an iron table with a wrist-sized block on it. Single gloves are nailed up behind, all
          for the right hand.
        looks:
          - at: Gloves
            text: Each has a light coin sewn to the palm. They close on anyone who touches it.
  - name: Ancestors’ Anvils
    size: [large]
    place: deep
    furniture: [{kind: anvil, at: rows}, {kind: statue, at: head}]
    text: Rows of anvils serve as gravestones, each with a hammer laid across it. A statue of the first smith watches
      from the ${head} wall.
    looks:
      - at: Anvils
        text: Strike one and those of its owner’s kin hum in answer. One has no answer.
  - name: Founder’s Casting
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    tone: wry
    text: The tomb of ${founder} is a single block of iron, poured in place. The seam of the mould was left as a mark of
      humility.
    looks:
      - at: Tomb
        text: It is stamped with its weight, both gross and net.
    also:
      - looks:
          - at: Tomb
            text: It has no lid or joint. Struck with a hammer, it sounds the note by which the clan judged good iron.
  - name: Ember Shrine
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: head}]
    text: A clay firepot sits on an altar at the ${head} wall. Every furnace in the works was first kindled from it.
    looks:
      - at: Firepot
        text: The ash is still warm. Tinder buried in it catches after a minute, once a day.
  - name: Masterpiece Gallery
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    tone: wry
    text: "Stone shelves display the test pieces of new masters, all in plain iron: a feather, a cobweb, a loaf with a
      slice cut."
    looks:
      - at: Shelves
        text: An iron egg opens to show a smaller egg, eleven times. Nobody has ever got it shut again.
    also:
      - looks:
          - at: Shelves
            text: The cobweb is of drawn wire, and will hold anything up to the strength of a cat.
  - name: Die Vault
    size: [small, medium]
    place: deep
    furniture: [{kind: cage, at: centre}]
    text: An iron cage in the middle holds the dies of dead kings, each cancelled with a deep cross. It has three
      keyholes, far apart.
    looks:
      - at: Dies
        text: One is uncancelled, and shows a crowned child who appears in no history.
  - name: Clipper’s Nook
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    tone: wry
    text: A tiny workbench at the ${head} wall is muffled in felt. On it lie snips, a file and a leather bag for shaking
      coins.
    looks:
      - at: Workbench
        text: Accounts on its underside show that forty years of theft came to slightly less than a month’s wages.
    also:
      - looks:
          - at: Workbench
            text: A guide scratched under it shows how to tell a clipped coin by touch.
  - name: Woodcarver’s Shame
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    tone: wry
    text: Whittled ducks crowd the shelves, hundreds of them, beautifully done. Shavings cover the table where some
      dwarf secretly worked in wood.
    looks:
      - at: Ducks
        text: "One holds a note: “If I am dead, burn these before Father sees.” They all float."
    also:
      - name: Secret Workshop
        text: Wooden trial pieces for a lock without a keyhole fill the shelves. The finished one is clamped to the
          table.
        looks:
          - at: Lock
            text: It opens when tilted left, left and forward, and will fasten a chest.
  - name: Alloy Lodge
    size: [small, medium]
    place: hidden
    furniture: [{kind: circle, at: centre}, {kind: brazier, at: walls}]
    tone: wry
    text: Cold braziers surround a ring of seven different stones set in the floor. Leather hoods hang ready for an
      initiation.
    looks:
      - at: Ring
        text: The guild’s great secret is cut around it in a spiral. It comes down to “Add a little bone”.
    also:
      - looks:
          - at: Ring
            text: The recipe for the clan’s steel is cut round it in a spiral. A copy takes three turns, and would win
              any smith’s friendship.
  - name: Enemy’s Mint
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: anvil, at: centre}, {kind: crates, at: corner}]
    tone: wry
    text: A coining anvil stands on a thick straw mat. Crates to one side are stencilled “Horseshoes” and packed with
      worthless lead blanks.
    looks:
      - at: Anvil
        text: Its die bears a neighbouring king’s head. The dwarf who cut it could not resist improving on the original.
    also:
      - looks:
          - at: Anvil
            text: Its die bears a neighbouring king’s head, and is proof of an old act of war.

foundry-site:
  - the Nine Chimneys
  - the Cold Mint
  - Cinder Fell
  - Hammerdeep
  - the Dwarfs’ Furnace
  - Slag Hollow

foundry-motifs:
  - name: Tramway
    answer: The ore line was laid with a steady fall towards the furnaces. Anything round, set in its groove, rolls away
      from the way out.
    details:
      - text: A single grooved rail crosses the floor, bright along one edge.
        look: An ear laid to it hears anything heavy moving in the next room.
      - text: A length of tram rail has been bent up like a beckoning finger.
        at: Rail
        look: It wrenches free in a turn, and serves as a crowbar.
      - text: Pellets of red ore have collected at one end of an iron groove.
        at: Pellets
        look: They have rolled inwards; the way out is uphill from them.
      - text: A points lever stands by a fork in the rails, with a lamp bracket on top.
        at: Lever
        look: It throws with a clang. The branch marked “Empties” leads outwards.
      - text: A flanged wheel the size of a plate lies beside its track.
        look: Stood on the rail, it trundles off deeper into the works.
  - name: Heat pegs
    answer: The furnace crews set these pegs of layered metal wherever they worked. One curls visibly when fire, or a
      warm body bigger than a dog, is within ${10 ft}, even through a door; they pull out and can be carried on a pole.
    details:
      - text: A strip of red and grey metal sticks out of the wall like a tongue.
        at: Strip
        look: It curls towards whoever comes near.
      - text: Three metal tabs are set beneath the runes for Work, Wary and Run.
        look: A hand bends the first, a torch the second. Only a blaze moves the third.
      - text: A two-coloured peg has wound itself as tight as a snail.
        look: Great heat did this, and it is spoilt.
      - text: A little bell hangs from the tip of a thin copper-backed blade.
        look: Warmth bends the blade and drops the bell. It can be reset as an alarm.
      - text: A dwarf’s helmet lies here, with a metal feeler riveted to the brow.
        look: Padded against its wearer’s warmth, it still dips at other people’s.
  - name: Warm handprints
    tone: grim
    answer: A stoker was shut in the flues when they were lit, and is still feeling for the hatch. The prints point
      towards the nearest way out; if someone holds a door open for a full round and says “Clear”, they end.
    details:
      - text: A broad handprint is scorched into the wall, and the air shivers over it.
        at: Handprint
        look: It was made from the other side. The fingers point outwards.
      - text: Sooty palm marks go along the ground, with the marks of knees between.
        at: Palm marks
        look: They crawl towards the way out, and turn back just short of each opening.
      - text: Five small spots on the roof glow dull red, and fade.
        at: Spots
        look: They come again a little further on, nearer the exit.
      - text: A smell of singed leather hangs round one hand-shaped patch of stone.
        look: A palm laid on it feels fingers try to close.
      - text: Something pats along behind the wall, leaving a row of black prints.
        at: Patting
        look: "It stops if spoken to, and knocks twice: the signal for “Still inside”."
  - name: Inspector’s stamp
    tone: wry
    answer: Inspector Number Seven examined everything in the works, and was never wrong. What is stamped PASSED is
      sound, and what is stamped REJECTED breaks at one good blow.
    details:
      - text: The floor is stamped PASSED, with a small 7.
        look: That spot will hold a spike against any weight.
      - text: A fossil shell in the wall has been stamped REJECTED.
        at: Fossil
        look: It shatters at a tap, leaving a good foothold.
      - text: A very old sandwich bears the imprint PASSED.
        at: Sandwich
        look: It is still, in the strict sense, edible.
      - text: A worn-out inspector’s punch lies here, marked REJECTED by its successor.
        at: Punch
        look: It has one blow left in it.
      - text: Two identical hooks are fixed overhead, one PASSED and one REJECTED, with a long report between them.
        look: The first bears a horse. The second bears a hat.

foundry-anywhere:
  - name: Ladle Stand
    furniture: [{kind: cauldron, at: centre}]
    text: A pouring ladle as big as a bath hangs in its trunnions, skinned inside with grey metal.
    looks:
      - at: Ladle
        text: One hand on the lever tips it. Overturned, it shelters two from fire or falling rock.
  - name: Pig Bed
    text: Bars of raw iron lie in the sand where they ran, still joined to their feeder like the teeth of a comb.
    looks:
      - at: Bars
        text: A sledge breaks one off. It weighs ${50 lb}, and will hold down any pressure plate.
  - name: Scrap Heap
    furniture: [{kind: rubble, at: scattered}]
    text: Cracked pots, bent ploughshares and the helmets of several armies wait in heaps to be melted.
    looks:
      - at: Heaps
        text: A turn’s search finds a usable helmet or crowbar. Climbing on them makes a din.
    also:
      - tone: grim
        text: Fetters are heaped up for melting, hundreds of pairs. All are still riveted shut.
        looks:
          - at: Fetters
            text: The delivery note gives their weight before and after burning off.
  - name: Moulding Bay
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Boxes of black sand lie open in halves, each holding the hollow of a cog. Trowels like teaspoons are stuck in
      them.
    looks:
      - at: Boxes
        text: With a fire and some lead, they will copy any small object in an hour.
  - name: Wax Shop
    furniture: [{kind: table, at: centre}]
    text: Wax models of handles and hinges stand on a slab, sprouting stalks for the metal to run down. It smells of
      honey.
    looks:
      - at: Wax
        text: There is enough for ten candles, or to stop the ears of a company.
    also:
      - tone: grim
        text: A dwarf-sized clay mould lies on a slab, bound with wire. The wax that should have gone inside stands next
          to it, unused.
        looks:
          - at: Mould
            text: It is not empty. Two reeds stick out of the face.
  - name: Blanking Press
    furniture: [{kind: screw-press, at: centre}]
    text: A screw press spreads two weighted arms above curls of metal strip, punched so full of holes that they look
      like lace.
    looks:
      - at: Press
        text: A swing of the arms punches a coin-sized hole in a shield, and knocks down anyone standing close.
  - name: Ringing Stone
    furniture: [{kind: table, at: centre}]
    text: A slab of basalt is dished by the millions of coins that were bounced on it. Chutes lead off to Sound and
      Dull.
    looks:
      - at: Slab
        text: Good coin rings on it for a slow count of five. Plated or cursed metal does not ring at all.
  - name: Tongs Rack
    furniture: [{kind: rack, at: head}]
    text: A hundred pairs of tongs hang on the ${head} side, with jaws shaped for bars, balls, blades and crucibles.
    looks:
      - at: Tongs
        text: The longest lift a thing from ${6 ft} away.
    also:
      - tone: wry
        text: Tongs hang on the ${head} side in order of size. The largest are for handling the next largest.
        looks:
          - at: Tongs
            text: The smallest are marked “Sugar”. The longest reach ${6 ft}.
  - name: Annealing Pit
    furniture: [{kind: pit, at: centre}]
    text: A pit is filled level with soft white ash. Dated tags on wires stick up from it like seedlings.
    looks:
      - at: Ash
        text: It looks solid, and is chest deep. The wires draw up axe heads, left to cool slowly.
    also:
      - tone: grim
        text: A pit of white ash has settled into the shape of something lying on its side. The shape is twice the
          length of a man.
        looks:
          - at: Ash
            text: It grows hotter with depth. The tag on its wire reads “Not to be woken until cold”.
  - name: Nailers’ Row
    furniture: [{kind: anvil, at: scattered}]
    text: Stump anvils stand within reach of one small fire, each with a bundle of rods and a keg.
    looks:
      - at: Kegs
        text: One is full of bent rejects, which serve as caltrops over ${10 ft} of ground.
  - name: Mail Shop
    adds: dry-floor
    furniture: [{kind: table, at: head}]
    text: Half a mail shirt is spread on a bench on the ${head} side, between bowls of open rings and rivets like grains
      of sand.
    looks:
      - at: Bench
        text: Its pliers and rings will mend any mail in an hour.
  - name: Armour Butts
    furniture: [{kind: rack, at: head}]
    text: Breastplates are strapped to posts on the ${head} side, each with one dent. A crossbow is clamped to face
      them.
    looks:
      - at: Crossbow
        text: It can be spanned and loosed, but not aimed elsewhere without a turn’s unbolting.
    also:
      - tone: grim
        text: Holed breastplates hang on the ${head} side. The post for testing them has a footrest and a chin strap.
        looks:
          - at: Post
            text: A rule on it requires each armourer to wear his own work. Apprentices may be sent instead.
  - name: Tinning Bath
    furniture: [{kind: cauldron, at: centre}]
    text: A pot of cold tin shines like a pond. Buckles hang over it on wires, bright below and rusty above.
    looks:
      - at: Pot
        text: An hour’s fire melts it. Whatever is dipped passes for silver until it is scratched.
  - name: Gilders’ Hood
    furniture: [{kind: hearth, at: head}]
    text: A leather hood overhangs a small hearth on the ${head} side. Beads of quicksilver wink in every crack.
    looks:
      - at: Quicksilver
        text: A turn gathers a thimbleful, which finds the least slope in a floor.
    also:
      - tone: grim
        text: A duty book lies open by the gilding hearth on the ${head} side. Each hand in it begins firm, and shakes
          more with every page.
        looks:
          - at: Book
            text: No hand lasts beyond thirty pages. All end by mentioning the same silver child.
  - name: Ore Stamps
    furniture: [{kind: wheel, at: head}]
    text: Five iron-shod beams stand over a trough of crushed ore on the ${head} side, held up by one catch.
    looks:
      - at: Catch
        text: Freed, it drops them in turn, for 2d6 damage to anything in the trough.
  - name: Picking Table
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: A sloping table is heaped with ore, under a lodestone hung from a swinging arm.
    looks:
      - at: Lodestone
        text: It weighs ${10 lb}, and will drag a dagger across a floor from a pace away.
  - name: Firebrick Stack
    furniture: [{kind: rubble, at: scattered}]
    text: Yellow wedge-shaped bricks are stacked by number, beside old ones that the furnace has eaten to glass.
    looks:
      - at: Bricks
        text: Laid in order, they make an arch that blocks a passage without mortar, in three turns.
  - name: Wagon Turntable
    adds: dry-floor
    furniture: [{kind: cart, at: centre}]
    text: An ore wagon stands on an iron disc where four tracks meet. Its brake is a wooden shoe on a chain.
    looks:
      - at: Wagon
        text: It can be swung to face any way and sent off with a shove, for 1d6 damage to whatever it meets.
  - name: Shift Gong
    furniture: [{kind: rack, at: centre}]
    text: A cracked boiler plate hangs from a frame, above a painted table of beats for Pour, Meal and Run.
    looks:
      - at: Plate
        text: It is heard across the level. Any dwarf still obeys the third signal without thinking.
  - name: Cooling Bench
    furniture: [{kind: bench, at: head}]
    text: A stone bench on the ${head} side is white with the salt of generations of backs. A dipper hangs by a block of
      rock salt.
    looks:
      - at: Salt
        text: A lick and a drink end the effects of heat. The block would lure any grazing beast.
    also:
      - tone: wry
        text: A bench on the ${head} side is provided for the yearly rest. A sandglass the size of a thimble is bolted
          to it.
        looks:
          - at: Sandglass
            text: It runs for one round. A plaque thanks the management.
  - name: Pay Table
    furniture: [{kind: table, at: head}]
    text: A counting board on the ${head} side is drilled with coin-sized hollows, a hundred to the tray.
    looks:
      - at: Trays
        text: One shake counts a hundred coins. With them, a hoard is tallied in a tenth of the time.
    also:
      - tone: grim
        text: "A scale of payments hangs over the table on the ${head} side: so much for a finger, an eye, a son."
        looks:
          - at: Scale
            text: The last column is headed “If arranged beforehand”, and pays double.
  - name: Coin Bagging
    furniture: [{kind: sacks, at: scattered}]
    text: Canvas bags gape on iron hoops, each printed with a crown and a sum. Lead seals and pincers hang ready.
    looks:
      - at: Bags
        text: Filled with gravel and sealed, one looks exactly like five hundred in gold.
  - name: Spoilt Castings
    furniture: [{kind: statue, at: scattered}]
    text: Failed statues lean together, one short of an arm where the metal froze, one as full of holes as a sponge.
    looks:
      - at: Statues
        text: The largest is hollow, and a person can climb in at the shoulder.
    also:
      - tone: grim
        text: Seven castings of the same smiling queen stand rejected. In each, a flaw has opened the mouth a little
          wider.
        looks:
          - at: Castings
            text: The mould is perfect. Something like a tongue has begun in the seventh.
  - name: Fettling Yard
    adds: dry-floor
    furniture: [{kind: anvil, at: centre}]
    text: Rough castings surround a block, bristling with the spikes and fins left by the mould. The ground glitters
      with chippings.
    looks:
      - at: Block
        text: Two files and a cold chisel lie on it. They will cut an iron bar in two turns.
  - name: Oil Quench
    adds: dry-floor
    furniture: [{kind: barrels, at: scattered}]
    text: Tall, narrow casks of black oil are sunk in the ground, each with a lid on a foot pedal. They smell of burnt
      fish.
    looks:
      - at: Casks
        text: Four flasks can be skimmed off. A dropped flame sets a cask roaring until its lid is shut.
  - name: Heat Gallery
    text: A band of enamel runs along the wall, from dull cherry through straw to white, with a dwarf word under each
      shade.
    looks:
      - at: Band
        text: It names what each heat will melt. A turn’s study lets one judge any fire or hot metal at a glance.
  - name: Hallmark Wall
    text: Sheets of copper are pinned up edge to edge, struck with the marks of every smith who was ever made free of
      the works.
    looks:
      - at: Marks
        text: A turn’s search names the maker and year of any dwarf-made thing.
  - name: Salamander Pen
    adds: dry-floor
    furniture: [{kind: cage, at: centre}]
    text: A cage of fireclay bars stands on a patch of melted ground. A long-handled feeding shovel leans against it.
    looks:
      - at: Cage
        text: A shed skin lies within. It is as big as a hand towel, and no flame will pass through it.
    also:
      - tone: wry
        text: A fireclay cage holds a scorched cushion and a bowl marked “Cinders”. A sign asks visitors not to pat.
        looks:
          - at: Cushion
            text: A shed skin under it makes a flameproof mitten.
  - name: Hammer Oath
    furniture: [{kind: anvil, at: centre}]
    text: An anvil that has never been worked on is wound with hundreds of iron rings, each closed through the last.
    looks:
      - at: Rings
        text: Each is a bargain, stamped with two marks. One binds the clan to shelter whoever brings it to them.
  - name: Drawing Floor
    text: A gear wheel is drawn full size on the levelled ground, tooth by tooth. A beam compass lies across it.
    looks:
      - at: Compass
        text: It is a straight ash pole, ${10 ft} long, with a steel point at each end.
