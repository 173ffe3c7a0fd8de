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
  - The King’s Bad Penny
  - Nine Cold Chimneys
  - Slag and Sovereign
  - When the Hammers Stopped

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
  - ${founder} was once given short change in a human market, and took it badly. Within ten years the dwarfs had dug a
    foundry and mint whose coin was trusted in six kingdoms.
  - ${founder} found coal, ore and a steady draught all under one hill, and lit a furnace that same night. The clan
    built outwards from it, and the fire stayed in for three hundred years.
  - Driven from their mountain, the dwarfs of ${founder} carried away nothing but a pot of embers from the old forge.
    They dug a foundry around it and set about earning the price of an army.
  - Four rival kings would not trust one another’s money, so they agreed to let the dwarfs strike it for them all.
    ${founder} built the works underground, at an equal distance from each throne.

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
        text: A tin notice reads “Triple charge until the King’s statue is poured. No further objections will be heard.”
      - name: Chalked ${room}
        text: A sum in dwarf runes sets the weight of a melt against the thickness of a furnace wall. It is underlined
          three times and signed “I told you”.
      - name: Spiked ${room}
        text: Pitons are driven in just under the roof, with belts looped through them. Notches beside them count
          four days of waiting for the floor to cool.
      - name: Battered ${room}
        text: A piece of clay mould the size of a shield is lodged in the wall. It bears the hollow shape of one
          enormous royal ear.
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
        text: 'An apprentice’s test piece is scratched on the wall: the weight of a coin, what it should be, and
          “Please check my working”.'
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
  - story: The dwarfs built a bronze worker that could make anything, and to save time they told it to make more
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
        text: 'Dwarf words are chalked down the wall and crossed out in turn: Stop, Halt, Enough, Rest, Please.'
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

foundry-approach:
  - Nine square chimneys rise from a bare hilltop, each carved with a bearded face. Nothing grows downwind of them for
    half a mile.
  - The valley is floored with blue and green slag that chimes underfoot. A rusted tramway crosses it on arches too low
    to ride beneath.
  - A coin ${60 ft} across is carved on the mountainside, bearing the profile of ${founder}. Rust has run from it in
    long streaks.
  - A stream the colour of a fox runs out of the hills, past the ribs of a fallen waterwheel. The milestones beside it
    give the distance to the inch.

foundry-levels:
  - The Hammer Floors
  - The Moneyers’ Range
  - The Smelting Halls
  - The Journeymen’s Galleries
  - The Assay Vaults
  - The Cinder Walks
  - The Night Shift’s Halls
  - The Patternmakers’ Ward

foundry-hook:
  - A dwarf smith cannot be called master until a nail of her making has been driven in the ${room}, and she is too lame
    to go. She will mend the bearers’ arms and armour free for a year.
  - The royal mint suspects that someone is at work in the old foundry again. Its warden offers 60 gp for a sworn
    account of the ${room} and a scraping of its soot.
  - An heir of ${founder} wants the end of the last shift properly called in the ${room}, with three blows of a hammer.
    The fee is a set of climbing irons and the goodwill of the clan.
  - Two guilds are at law over the true length of the dwarf foot, and the ${room} is known to have been built to it. The
    court will pay 50 gp for an exact measurement.

foundry-caves:
  - name: Slag Tip
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}, {kind: cart, at: corner}]
    text: Heaps of glassy slag spill across the rock, streaked green and violet. A tipping wagon lies on its back to one
      side.
    looks:
      - at: Slag
        text: It breaks into flakes as sharp as razors. A sackful, scattered, will stop anything barefoot.
  - name: Sand Diggings
    furniture: [{kind: pit, at: centre}]
    text: Fine red moulding sand has been dug from a pit in the middle. Riddles of every mesh hang on pegs around it.
    looks:
      - at: Sand
        text: Squeezed around a key or seal, it holds the shape exactly until shaken.
  - name: Quenching Pool
    furniture: [{kind: pool, at: centre}]
    text: A natural pool is rimmed with black scale. Long tongs lie around it, and notches in the rock count out the
      seconds.
    looks:
      - at: Pool
        text: Cracked blades cover the bottom, each stamped with an apprentice’s mark and the rune for “Again”.
  - name: Coal Hollow
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: A black seam runs around the rock, undercut as far as a dwarf could reach lying down. Hewn coal lies in heaps.
    looks:
      - at: Coal
        text: It burns hot and almost without smoke. One lump has split to show a perfect fern.
  - name: First Forge
    size: [small, medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}]
    text: A flat-topped stone served as an anvil here, before a fire hole on the ${head} side. A chain keeps visitors at
      a respectful distance.
    looks:
      - at: Anvil
        text: The first nail that ${founder} made is stapled to it. It is bent.
  - name: Proving Ground
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Boulders stand about, gashed and split where new axes were tried on them. Each cut has a batch number painted
      beside it.
    looks:
      - at: Boulders
        text: One is sliced clean in two. Its number is circled, with the note “How?”
  - name: Pony Stalls
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: cart, at: corner}]
    text: Stalagmites are worn to a waist by tethers, and each has a pony’s name cut on it. A little ore cart stands to
      one side.
    looks:
      - at: Cart
        text: It still rolls and will carry ${400 lb}. A padded leather pony’s helmet lies inside.
  - name: Draught Cave
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: A vaned wheel is wedged across a whistling crack on the ${head} side. Strips of rag flutter from pegs around
      it.
    looks:
      - at: Wheel
        text: It turns in the mountain’s own breath. Its dial points to Fair or Storm, and is right about the weather
          above.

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
  - name: Beard Combery
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Benches line the walls beneath fine combs on chains. Here every beard was combed for filings before its owner
      went home.
    looks:
      - at: Combs
        text: One is a lodestone, and will pick up a key or a pin from a hand’s breadth away.
  - name: Hall of Standards
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Square pillars are inlaid with the true inch, foot and yard. At the ${head} wall, a stone figure of ${founder}
      holds out a plumb line.
    looks:
      - at: Pillars
        text: The measures of human kings are shown beneath for comparison, each with a short, rude remark.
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
    text: Benches built for human customers, by someone guessing, stand chest high around the walls. Sample nails are
      glued to a table in the middle.
    looks:
      - at: Table
        text: A phrase card for staff gives “That is the price”, “That is still the price” and “Goodbye”.
  - name: Casting Floor
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: pit, at: centre}]
    text: Sooty pillars flank a casting pit. Channels branch from it through beds of sand, like a sow with piglets.
    looks:
      - at: Pit
        text: A hoist chain hangs over it, ${40 ft} long and good for the weight of a horse.
  - name: Bellows Hall
    size: [medium, large]
    furniture: [{kind: wheel, at: head}]
    text: A treadwheel on the ${head} wall is coupled to leather bellows that hang from the ceiling like a sleeping
      whale.
    looks:
      - at: Treadwheel
        text: Two walkers can raise a gale from the nozzle, enough to clear smoke or gas in a round.
  - name: Striking Hall
    size: [medium, large]
    furniture: [{kind: anvil, at: rows}]
    text: Small anvils stand in rows, each with a socket for a coin die. A drum hangs overhead to keep the hammers in
      time.
    looks:
      - at: Anvils
        text: Each is tuned to a note, so that the overseer could hear who was slacking.
  - name: Die Cutter’s Cell
    size: [small]
    furniture: [{kind: table, at: head}]
    text: Tiny chisels lie in order on a workbench at the ${head} wall, under sketches of one king’s profile drawn
      backwards.
    looks:
      - at: Sketches
        text: Each has come back from the palace marked “Less chin”.
      - at: Workbench
        text: A bead of glass on a stalk magnifies well enough to show the workings of a lock.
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
    text: 'Shelves hold red wooden models of everything ever cast here: cogs, axe heads, bells, keys and a set of
      teeth.'
    looks:
      - at: Models
        text: The weapons look real in poor light, weigh almost nothing, and float.
  - name: Rolling Mill
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A spoked wheel drives a pair of iron rollers in the middle. A flattened glove is nailed up beside them as a
      lesson.
    looks:
      - at: Rollers
        text: They still turn, and will press a helmet as thin as a leaf.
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
    text: Low tables, scorched by hot gauntlets, stand before a bank of casks at the ${head} wall. Every mug is chained
      to its place.
    looks:
      - at: Casks
        text: A notice allows furnace crews twelve pints a shift, as a safety measure.
  - name: Hot Bunks
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Stone bunks stand in rows over a flue that once warmed them. Each has three names, one for each shift.
    looks:
      - at: Bunks
        text: Two sharers who never met carried on a courtship here in scratched notes. The last says “Yes”.
  - name: Burn Ward
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    text: Slate cots line the walls, furnished with grease pots and leather straps to bite. A board counts the days
      since the last accident.
    looks:
      - at: Board
        text: It has a slot for only one digit.
      - at: Pots
        text: One still holds three doses of salve, which takes the pain out of a burn.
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
    text: Undersized anvils stand about, dented everywhere but the middle. Thousands of nails have been hammered into
      the plaster in order of merit.
    looks:
      - at: Nails
        text: The best dozen pull out easily, and are stout enough to use as spikes.
  - name: Bell Foundry
    size: [large]
    furniture: [{kind: pit, at: centre}, {kind: pillar, at: rows}]
    text: Between rows of pillars, a bell hangs over the pit in which it was cast. Tuning marks are chalked around its
      lip.
    looks:
      - at: Bell
        text: It was never finished. Its note is so sour that listeners within ${30 ft} cannot speak for a round.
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
    text: Old aprons, brooms and floorboards were burnt in the grate on the ${head} wall, to recover the dust in them.
      Hare’s-foot brushes hang alongside.
    looks:
      - at: Grate
        text: A form nailed above it applies to burn a deceased colleague’s bedding. It is marked “Approved”.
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
    text: Chains of every gauge are stretched between rows of pillars for testing. An anvil in the middle is heaped with
      burst links.
    looks:
      - at: Chains
        text: The thinnest is no thicker than a bootlace, runs for ${20 ft}, and is tagged “Held an ogre”.
  - name: Great Furnace
    size: [large]
    place: deep
    furniture: [{kind: hearth, at: head}, {kind: pillar, at: rows}]
    text: Heat-glazed pillars lead to a furnace in the ${head} wall, built as a dwarf’s face. Frozen slag hangs from its
      mouth for a beard.
    looks:
      - at: Furnace
        text: It has a name, Grandmother, and birthday greetings are scratched all over its cheeks.
  - name: Trial Chamber
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}, {kind: bench, at: walls}]
    text: Jurors’ benches surround an iron table, where one coin from each batch was tried. Shears and a wrist-sized
      block lie on it.
    looks:
      - at: Block
        text: It is for the mintmaster’s hand, should the coin fail. It has been carefully oiled.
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
    text: The tomb of ${founder} is a single block of iron, poured in place. The seam of the mould was left as a mark of
      humility.
    looks:
      - at: Tomb
        text: It is stamped with its weight, both gross and net.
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
    text: 'Stone shelves display the test pieces of new masters, all in plain iron: a feather, a cobweb, a loaf with a
      slice cut.'
    looks:
      - at: Shelves
        text: An iron egg opens to show a smaller egg, eleven times. Nobody has ever got it shut again.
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
    text: A tiny workbench at the ${head} wall is muffled in felt. On it lie snips, a file and a leather bag for shaking
      coins.
    looks:
      - at: Workbench
        text: Accounts on its underside show that forty years of theft came to slightly less than a month’s wages.
  - name: Woodcarver’s Shame
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: Whittled ducks crowd the shelves, hundreds of them, beautifully done. Shavings cover the table where some
      dwarf secretly worked in wood.
    looks:
      - at: Ducks
        text: 'One holds a note: “If I am dead, burn these before Father sees.” They all float.'
  - name: Alloy Lodge
    size: [small, medium]
    place: hidden
    furniture: [{kind: circle, at: centre}, {kind: brazier, at: walls}]
    text: Cold braziers surround a ring of seven different stones set in the floor. Leather hoods hang ready for an
      initiation.
    looks:
      - at: Ring
        text: The guild’s great secret is cut around it in a spiral. It comes down to “Add a little bone”.
  - name: Enemy’s Mint
    size: [small, medium]
    place: hidden
    furniture: [{kind: anvil, at: centre}, {kind: crates, at: corner}]
    text: A coining anvil stands on a thick straw mat. Crates to one side are stencilled “Horseshoes” and packed with
      worthless lead blanks.
    looks:
      - at: Anvil
        text: Its die bears a neighbouring king’s head. The dwarf who cut it could not resist improving on the original.
