waterworks-founder:
  - Aedile Corvina Thass
  - Consul Marius Oum
  - Engineer Ione Pharax
  - Prefect Dacian Sull
  - Queen Nerissa Tolmai
  - Tribune Aulus Verrin
  - Archon Thessaly Kore
  - Surveyor Lucan Imbry
  - Governor Sabina Oreth
  - Tyrant Hieron Malk
  - Matriarch Ysmene Dol
  - Waterwarden Petro Anzil

waterworks-title:
  - The Cisterns of ${founder}
  - The Thirst of ${founder}
  - The Baths of ${founder}
  - The ${waterworks-epithet} ${waterworks-house}
  - Beneath the ${waterworks-epithet} ${waterworks-house}
  - ${waterworks-house} of the Lost City
  - Echoes in the ${waterworks-house}
  - Where the Aqueduct Ends
  - A Thousand Stopped Fountains
  - The City Under the Drain
  - High Water Mark
  - What the River Was Owed

waterworks-epithet:
  - Weeping
  - Forgotten
  - Echoing
  - Marble
  - Green
  - Thirsty

waterworks-house:
  - Cisterns
  - Baths
  - Conduits
  - Sluices
  - Fountains

waterworks-founding:
  - After the city all but died of thirst in a siege, ${founder} swore that it would hold seven years’ water under its
    streets. The baths were added to make the tax bearable.
  - ${founder} won office by promising a hot bath to every citizen, and astonished them by meaning it. The works outgrew
    the city above, and have outlasted even its name.
  - A city stood here once, on a plain without a river. ${founder} fetched one from forty miles away, and built vaults
    to store it, warm it and share it out by the cupful.
  - ${founder} noticed that the city’s fevers followed its wells, and had them all filled in. In their place came a maze
    of cisterns and baths, tended by a guild that seldom saw daylight.

waterworks-fall:
  - story: The city had its water by treaty with a river spirit, for the rent of one garland a year. A thrifty council
      struck the garland from the budget. That spring the river came to collect in person, through every pipe at once.
    traces:
      - name: Tidemarked ${room}
        text: A line of dried scum runs round the walls a hand’s breadth below the roof. Above it are fingerprints.
      - name: Silted ${room}
        text: River mud lies ankle deep and cracked into plates, full of mussel shells and reed stems.
      - name: Burst ${room}
        built: true
        text: Every pipe in the walls has split from within and peeled back like a lily.
      - name: Flooded ${room}
        text: Knee-deep river water stands here. It ripples towards anyone who is carrying a flower or a leaf.
        flooded: true
      - name: Placarded ${room}
        text: A tablet lists the council’s savings for the year. The last and smallest item is “Garland, one, for
          river”.
      - name: Garlanded ${room}
        text: Hundreds of hasty wreaths, twisted out of straw, rags and bootlaces, are snagged high on the walls. They
          came too late.
      - name: Handprinted ${room}
        text: The print of a webbed hand, as broad as a cartwheel, is pressed into the stone, palm up, as if asking for
          something.
      - name: Jammed ${room}
        text: A councillor’s chain of office, cheap tin, is wrapped in waterweed and rammed into a crack with a bundle
          of account rolls.
      - name: Scoured ${room}
        built: true
        text: A current has stripped the plaster and left pebbles stuck in the wall. They spell ARREARS.
  - story: The springs failed a little more each summer, and the wardens hid it by moving the marks on the gauges. They
      sold what was left to the rich. When the people broke in and found the great reserve was a painted floor, the city
      emptied within a month.
    traces:
      - name: Inscribed ${room}
        text: 'A daily allowance is painted on the wall and amended downwards: a barrel, a bucket, a jug, a cup.'
      - name: Neglected ${room}
        text: A depth gauge is bolted to the wall, reading comfortably full. Five sets of older bolt holes climb the
          stone above it.
      - name: Cluttered ${room}
        text: Empty jars stand in a line that winds round the walls, each with a family’s name on it to keep their place.
      - name: Painted ${room}
        text: The floor has been painted blue, with ripples and a few fish. From a distance, by a poor light, it would
          pass for water.
      - name: Ransacked ${room}
        built: true
        text: Crowbars have torn the pipes from the walls, leaving heaps of broken tile. The pipes hold only dust.
        furniture: [{kind: rubble, at: scattered}]
      - name: Pitted ${room}
        text: Forked hazel twigs lie snapped beside dozens of shallow holes, hacked into the floor at random.
      - name: Tapped ${room}
        built: true
        text: A thin, furtive pipe has been spliced into the main. Its tag reads “Senator’s lily pond. Not to be shut
          off.”
      - name: Parched ${room}
        text: Sponges are tied against every crack in the walls, with a thimble hung under each.
      - name: Daubed ${room}
        text: THEY KNEW is daubed across the wall. A warden’s blue cap is nailed underneath, stuffed with sand.
  - story: Seeking hotter water for the baths, the engineers bored into a spring that turned whatever it touched to
      stone. It was in the mains for three days before anyone understood. Those citizens who drank only wine buried the
      rest, or stood them in gardens, and left; the spring has since choked itself.
    traces:
      - name: Crusted ${room}
        built: true
        text: White stone has flowed from every pipe joint and set, like wax down a candle.
      - name: Petrified ${room}
        built: true
        text: A stone figure in a stone towel stands to one side, frowning at its fingers. It has pores.
        furniture: [{kind: statue, at: corner}]
      - name: Stiffened ${room}
        text: Laundry hangs from a line overhead, every fold of it turned to thin, ringing stone.
      - name: Placarded ${room}
        text: A painted notice announces “The New Deep Spring! Hotter! Whiter! Firms the Skin!”
      - name: Plugged ${room}
        text: Every spout has been stopped with rags and hammered flat. DRINK WINE is chalked over each.
      - name: Cluttered ${room}
        text: 'A dated row of objects lies along the wall: a stone sponge, a stone apple, a stone mouse. The last label
          says only “Tell the council”.'
      - name: Chalky ${room}
        text: Chalky footprints cross the floor, the strides growing shorter. They end at a pair of stone feet, snapped
          off at the ankle.
      - name: Splashed ${room}
        text: A dropped bucket lies in mid-spill, with its splash standing up around it in white stone.
      - name: Chalked ${room}
        text: An engineer’s drawing on the wall shows a bore going down through nine layers of rock. At the eighth is
          the note “Fossils here look surprised”.

waterworks-approach:
  - An aqueduct strides across empty grassland and stops above a low mound. Of the city that it served, there are only
    streets of greener grass.
  - Stone drain covers lie among the thistles in straight lines for a mile, each carved with a dolphin. On cold mornings
    they breathe mist.
  - A marble giant stands to its waist in the turf, tipping an empty urn. Ploughs for miles around turn up blue tiles
    and bits of pipe.
  - Goats graze the tiers of a huge, cracked fountain, the only thing left standing on the plain. A stamped foot brings
    an echo from far below.

waterworks-levels:
  - The Public Baths
  - The Settling Vaults
  - The Turncocks’ Galleries
  - The Seven Years’ Reserve
  - The Patricians’ Baths
  - The Sluice Halls
  - The Old Mains
  - The Halls of Steam

waterworks-hook:
  - The village wells have begun to taste of rust, and the reeve blames the old works. She offers 50 gp for a flask of
    scrapings from the walls of the ${room}, to be shown to an alchemist.
  - An engineer has promised a duke fountains, and has no idea how ${founder} made water run uphill. He will give his
    surveying instruments for a careful drawing of the ${room}.
  - A tribe of herders claims descent from the lost city, and its chief may not marry until a cup of water has been
    poured out in the ${room}. She offers three good ponies to whoever does it.
  - text: An antiquary has been laughed out of his college for saying that a city ever stood here. He will pay 75 gp for rubbings of the stonework in the ${room}.
    thing:
      name: Carved street plan
      text: A panel under a crust of lime, which takes two turns to clean and rub. It shows a city of forty streets, one of them under the college itself.
      by: the antiquary

waterworks-caves:
  - name: Mother Spring
    furniture: [{kind: pool, at: centre}]
    text: A pool lies in a cup of bare rock, ringed with little clay models of eyes, feet and ears left by the cured.
    looks:
      - at: Models
        text: One is a clay purse, with a note asking whether the spring does those too.
  - name: Overflow Cavern
    size: [large]
    furniture: [{kind: boulder, at: scattered}]
    text: Boulders lie tumbled where storm water was let out of the works. Wedged among them is everything that a city
      drops down its drains.
    looks:
      - at: Boulders
        text: A turn’s rummaging finds combs, dice, a doll, and eleven keys to houses that are gone.
  - name: Mud Wallow
    size: [medium, large]
    furniture: [{kind: pit, at: centre}, {kind: bench, at: corner}]
    text: A pit of fine grey clay has neck rests cut around its edge. An attendant’s plank seat stands to one side.
    looks:
      - at: Clay
        text: Smeared on, it sets in a turn and makes a motionless wearer very hard to tell from rock.
  - name: Surveyors’ Error
    size: [small, medium]
    furniture: [{kind: rubble, at: scattered}]
    text: Two lines of red survey marks cross the rock from opposite sides and miss each other by a yard. Spoil lies in
      heaps.
    looks:
      - at: Marks
        text: Each crew has cut an inscription explaining that the other was wrong.
  - name: Vapour Grotto
    size: [small, medium]
    furniture: [{kind: bench, at: walls}]
    text: Seats are hacked into the rock around a yellow-stained crack. Wooden clogs lie before them, and there is a
      smell of eggs.
    looks:
      - at: Crack
        text: Breathing over it for a minute clears a head cold, and leaves the voice absurdly deep for an hour.
  - name: Drip Gauge
    furniture: [{kind: stalagmite, at: scattered}]
    text: The stalagmites wear numbered collars, and each has a measuring cup cemented to its tip. Columns of figures
      are scratched beside them.
    looks:
      - at: Figures
        text: They show that rain on the plain takes eleven years to arrive here.
  - name: Eel Farm
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: rack, at: walls}]
    text: Wicker hurdles divide a natural pool into pens. Racks along the rock hold pronged spears and baskets with
      funnel mouths.
    looks:
      - at: Racks
        text: One spear is sound, ${8 ft} long and barbed to grip anything slippery.
  - name: Lime Burning
    size: [medium, large]
    furniture: [{kind: hearth, at: head}, {kind: rubble, at: scattered}]
    text: A kiln is hollowed into the ${head} side, among heaps of burnt stone and red ash for making the builders’
      mortar.
    looks:
      - at: Ash
        text: Mixed with the burnt stone and wetted, it sets hard in an hour, even under water.

waterworks-rooms:
  - name: Bathers’ Turnstile
    size: [small]
    place: entrance
    furniture: [{kind: wheel, at: centre}]
    text: A turnstile with arms like dolphins stands in the middle. A tariff overhead lists citizens, foreigners,
      children and philosophers, in rising order.
    looks:
      - at: Turnstile
        text: It clacks loudly and counts each turn. The dial has moved since the dust settled on it.
  - name: Disrobing Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: shelf, at: walls}]
    text: Benches run between walls of cubbyholes, each marked with a different animal for those who could not read.
    looks:
      - at: Cubbyholes
        text: The hare holds a lead tablet, cursing whoever took a cloak with boils until it is returned.
  - name: Water Rates Office
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: A clerk’s counter stands at the ${head} wall, beneath a row of official nozzles graded from Widow to Senator.
    looks:
      - at: Nozzles
        text: The confiscated ones hang below, each bored out wider than its stamp. They fit together into a passable
          horn.
  - name: Dolphin Court
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    text: Sea-green pillars surround a fountain in which ${founder} rides a dolphin and points firmly at the plumbing.
    looks:
      - at: Fountain
        text: 'Its rim is carved with the rules: no dogs, no dyeing, no speeches.'
  - name: Sandal Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: Racks of wooden bath sandals line the walls, raised on blocks against hot tiles. All the left ones are
      chained.
    looks:
      - at: Sandals
        text: They clatter dreadfully, but keep the feet a hand’s breadth above whatever is on the floor.
  - name: Carriers’ Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: well, at: centre}, {kind: rack, at: walls}]
    text: Shoulder yokes hang in racks around a public draw-well. Its kerb is grooved so deeply by ropes that it looks
      pleated.
    looks:
      - at: Yokes
        text: One is sound, and lets its wearer carry two loads of ${40 lb} with both hands free.
  - name: Hot Bath
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: Marble benches surround a sunken bath, red-tiled and ringed with scale. The ceiling is ribbed to stop drips
      from falling on bathers.
    looks:
      - at: Benches
        text: Game boards are scratched into them. One has a game in progress, with a win in two for black.
  - name: Cold Plunge
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    text: A deep, narrow pool is tiled in ice blue. A mosaic beside it shows a man going in pink and coming out purple.
    looks:
      - at: Pool
        text: A ducking in it sobers a drunk at once, and wakes any sleeper.
  - name: Sweating Room
    size: [small, medium]
    furniture: [{kind: brazier, at: centre}, {kind: bench, at: walls}]
    text: Tiers of cedar benches face a brazier piled with cobbles. A lid hangs on a chain under a vent in the ceiling.
    looks:
      - at: Brazier
        text: With a fire under it, one skin of water fills the place with blinding steam for a turn.
  - name: Oiling Room
    size: [small, medium]
    furniture: [{kind: table, at: scattered}]
    text: Marble slabs stand about, each with a hole for the face. Curved scrapers hang from their ends on rings.
    looks:
      - at: Slabs
        text: Advertisements are painted on the floor beneath the holes. One jar of very slippery oil has rolled under
          the last.
  - name: Boiler Hall
    size: [large]
    furniture: [{kind: cauldron, at: rows}, {kind: hearth, at: head}]
    text: Riveted boilers stand in rows before a stokehole in the ${head} wall. The stokers have painted a name and a
      face on each.
    looks:
      - at: Boilers
        text: Fat Livia has a loose hatch and could hide three people. Knocks from inside carry along every pipe.
  - name: Valve Gallery
    size: [medium, large]
    furniture: [{kind: wheel, at: walls}]
    text: 'Iron handwheels line the walls, labelled with the districts of a vanished city: Tanners, Temple Hill, Little
      Marsh.'
    looks:
      - at: Handwheels
        text: Little Marsh is padlocked shut, with a tag reading “Until they apologise”. The others turn, and something
          far off groans.
  - name: Dividing Basin
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}]
    text: A basin on a plinth has three notches in its lip, at different heights, marked Fountains, Baths and Private
      Houses.
    looks:
      - at: Notches
        text: The rich were meant to lose their water first. Their notch has been quietly filed down to be the lowest.
  - name: Filter Beds
    size: [medium, large]
    furniture: [{kind: pit, at: rows}]
    text: Rows of shallow pits hold gravel, sand and charcoal, each finer than the last. Long wooden rakes lie across
      them.
    looks:
      - at: Pits
        text: A helmetful from each, layered in a sack, makes foul water fit to drink.
  - name: Pipe Shop
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: Clay pipes fill racks along the walls. On the workbench, a sheet of lead is half rolled around a wooden
      former.
    looks:
      - at: Pipes
        text: They socket together into a tube up to ${20 ft} long, good for breathing, pouring or listening.
  - name: Leak Listener’s Post
    size: [small]
    furniture: [{kind: throne, at: centre}]
    text: A padded chair stands where a dozen thin rods come out of the walls, each ending in a wooden cup for the ear.
    looks:
      - at: Rods
        text: One pulls free. Held against stone or wood, it makes sounds on the far side much plainer.
  - name: Screw Pump
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A treadwheel turns a tarred wooden screw as thick as an ox, which slants up into the ceiling. Work songs are
      scratched on the rim.
    looks:
      - at: Treadwheel
        text: Walked backwards, it brings down a bushel of silt, snail shells and somebody’s sandal.
  - name: Fullery
    size: [medium]
    furniture: [{kind: cauldron, at: scattered}, {kind: rack, at: head}]
    text: Treading tubs stand about, with handrails worn thin. Bath towels, stiff as planks, hang from a rack on the
      ${head} wall.
    looks:
      - at: Towels
        text: Each is woven with the words STOLEN FROM THE CITY BATHS. A dozen soften with use.
  - name: Water Taster’s Cell
    size: [small]
    furniture: [{kind: shelf, at: head}]
    text: Sealed flasks fill a shelf on the ${head} wall, one for each year, with notes such as “Flinty” and “A hint of
      goat”.
    looks:
      - at: Flasks
        text: Six still hold a pint each of perfectly good water.
  - name: Wrestling Court
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: circle, at: centre}]
    text: A ring of red tiles lies between rows of pillars, which are padded with rope to head height. Stone hand
      weights lie around it.
    looks:
      - at: Ring
        text: Holds are pictured around its edge. The one marked “Forbidden” is shown in the most helpful detail.
  - name: Divers’ Lodge
    size: [small, medium]
    furniture: [{kind: rack, at: walls}, {kind: bench, at: centre}]
    text: Greased leather hoods with glass eyepieces hang from racks. Lead-soled shoes are lined up beneath a bench in
      the middle.
    looks:
      - at: Hoods
        text: One is still tight, and has ${15 ft} of hose ending in a cork float.
  - name: Plucker’s Booth
    size: [small]
    furniture: [{kind: throne, at: centre}]
    text: A reclining chair with stout wrist grips stands beneath a display of tweezers. The walls are thickly lined
      with cork.
    looks:
      - at: Cork
        text: It swallows any scream. Slabs of it pull away, and three will float a person in armour.
  - name: Drain Shrine
    size: [small]
    furniture: [{kind: altar, at: head}]
    text: A small altar on the ${head} wall honours the goddess of drains, who is painted holding a rod in one hand and
      her nose with the other.
    looks:
      - at: Altar
        text: The sacred rod lies on it, in jointed sections that screw together to reach ${15 ft}.
  - name: Water Organ
    size: [medium, large]
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    text: Benches face a stone keyboard at the ${head} wall. Its pipes rise in the shape of a tree, with tin birds on
      the branches.
    looks:
      - at: Keyboard
        text: Pour a skinful into the funnel beside it and the birds sing for a turn, until a tin owl turns round.
  - name: Swimming Hall
    size: [large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: rows}]
    text: Pillars flank a long pool, whose mosaic sea monsters grow larger towards the deep end. A learner’s harness
      dangles from the ceiling.
    looks:
      - at: Harness
        text: It runs on a rail for the whole length of the pool, and still bears an adult.
  - name: Oyster Stall
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    text: A counter on the ${head} wall is painted with oysters, sausages and honey cakes. Tubs of fish sauce stand to
      one side.
    looks:
      - at: Tubs
        text: One is sealed, and has gone on maturing. Opened, it can be smelt for ${200 ft}.
  - name: Gauge Room
    size: [small, medium]
    furniture: [{kind: pillar, at: centre}, {kind: well, at: corner}]
    text: A graduated column is marked Famine at the foot, Plenty halfway and Run at the top. A float hangs in a well to
      one side.
    looks:
      - at: Float
        text: It is a sealed pot on ${50 ft} of fine chain, knotted at every foot.
  - name: Great Reservoir
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: pool, at: centre}]
    text: Mismatched pillars, looted from a dozen temples, stand on either side of a black pool. One rests on a god’s
      head, upside down.
    looks:
      - at: Head
        text: An inscription explains that this god was asked for rain and had every chance.
      - at: Pool
        text: A clap over it echoes for a full minute.
  - name: Master Sluice
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: head}, {kind: statue, at: walls}]
    text: Stone river gods along the walls all look towards a huge capstan wheel at the ${head} wall. It has handles for
      eight.
    looks:
      - at: Wheel
        text: Its chain has parted. The plate reads “In case of conquest, turn left and leave the city.”
  - name: Model City
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: The lost city covers a great table in miniature, with every street and fountain. Tiny channels run beneath it
      from a funnel.
    looks:
      - at: Funnel
        text: Water poured in reaches every house but one, a windowless tower that the pipes go well out of their way to
          avoid.
  - name: Nymphs’ Sanctuary
    size: [medium, large]
    place: deep
    furniture: [{kind: fountain, at: head}, {kind: statue, at: walls}]
    text: Marble nymphs with tilted jars line the walls, leading to a fountain of shells and pumice on the ${head} side.
    looks:
      - at: Nymphs
        text: Each jar sounds a note when blown across. Together they make the gurgle of a running brook.
  - name: Consul’s Bath
    size: [small, medium]
    place: deep
    furniture: [{kind: pool, at: centre}]
    text: A bath for one is cut from a single purple stone. It has a writing ledge and three spouts, marked Hot, Cold
      and Wine.
    looks:
      - at: Ledge
        text: A declaration of war lies on it in wax, unfinished, beside a wooden duck.
  - name: Engineer’s Tomb
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    text: A channel spirals down the tomb of ${founder}, by way of little bridges, siphons and wheels. A cup is chained
      at the top.
    looks:
      - at: Cup
        text: A cupful takes a minute to descend, and on the way rings bells that play a short, smug tune.
  - name: Water Court
    size: [large]
    place: deep
    furniture: [{kind: bench, at: rows}, {kind: throne, at: head}, {kind: pillar, at: walls}]
    text: Benches face a judge’s seat at the ${head} wall, between pillars carved as bulrushes. A pierced bowl timed the
      speeches of quarrelling neighbours.
    looks:
      - at: Bowl
        text: It empties in exactly three minutes. Some advocate has narrowed the hole with wax.
  - name: Thief’s Junction
    size: [small]
    place: hidden
    furniture: [{kind: wheel, at: head}]
    text: A homemade stopcock on the ${head} wall feeds a tangle of thin pipes, patched with spoons and sausage skin.
      Each has a customer’s tag.
    looks:
      - at: Pipes
        text: The fattest is tagged for the Inspector of Illegal Pipes.
  - name: Plotters’ Bath
    size: [small, medium]
    place: hidden
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: Benches are drawn close around a small pool, where the noise of the spouts once covered talk. Towels with
      eyeholes hang above them.
    looks:
      - at: Benches
        text: Under one is a list of who should stab whom, revised until every plotter is on both sides.
  - name: Curse Sump
    size: [small, medium]
    place: hidden
    furniture: [{kind: pit, at: centre}]
    text: A chute ends over a pit full of rolled lead scraps, the curses that bathers posted to the goddess. Someone has
      been sorting them.
    looks:
      - at: Curses
        text: An attendant has marked them “Fair”, “Harsh” or “Seen to personally”.
  - name: Warden’s Reserve
    size: [small, medium]
    place: hidden
    furniture: [{kind: barrels, at: walls}]
    text: Pitch-sealed casks line the walls, entered in no account. Each is branded “Sand, for official use” and has a
      drinking cup tied on.
    looks:
      - at: Casks
        text: They hold water, flat but wholesome, enough to last one careful person for years.
