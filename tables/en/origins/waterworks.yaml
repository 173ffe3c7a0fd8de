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
  - tone: wry
    text: The City Under the Drain
  - High Water Mark
  - What the River Was Owed
  - tone: grim
    text: What the Cisterns Kept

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
  - tone: wry
    text: After the city all but died of thirst in a siege, ${founder} swore that it would hold seven years’ water under
      its streets. The baths were added to make the tax bearable.
  - tone: wry
    text: ${founder} won office by promising a hot bath to every citizen, and astonished them by meaning it. The works
      outgrew the city above, and have outlasted even its name.
  - A city stood here once, on a plain without a river. ${founder} fetched one from forty miles away, and built vaults
    to store it, warm it and share it out by the cupful.
  - ${founder} noticed that the city’s fevers followed its wells, and had them all filled in. In their place came a maze
    of cisterns and baths, tended by a guild that seldom saw daylight.
  - ${founder} saw a third of the city burn for want of water to throw on it. The rebuilding began underground, with a
    cistern beneath every ward and a main beneath every street.
  - tone: grim
    text: ${founder} had the cisterns dug by prisoners of war, who were promised release on the day that the water came
      in. The water was let in a day early.

waterworks-fall:
  - tone: wry
    story: The city had its water by treaty with a river spirit, for the rent of one garland a year. A thrifty council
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
        text: "A daily allowance is painted on the wall and amended downwards: a barrel, a bucket, a jug, a cup."
      - name: Neglected ${room}
        text: A depth gauge is bolted to the wall, reading comfortably full. Five sets of older bolt holes climb the
          stone above it.
      - name: Cluttered ${room}
        text: Empty jars stand in a line that winds round the walls, each with a family’s name on it to keep their
          place.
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
        tone: wry
        text: A thin, furtive pipe has been spliced into the main. Its tag reads “Senator’s lily pond. Not to be shut
          off.”
      - name: Parched ${room}
        text: Sponges are tied against every crack in the walls, with a thimble hung under each.
      - name: Daubed ${room}
        text: THEY KNEW is daubed across the wall. A warden’s blue cap is nailed underneath, stuffed with sand.
  - story: Seeking hotter water for the baths, the engineers bored into a spring that turned whatever it touched to
      stone. It was in the mains for three days before anyone understood. The survivors left the city, and the spring
      has since choked itself.
    traces:
      - name: Crusted ${room}
        built: true
        text: White stone has flowed from every pipe joint and set, like wax down a candle.
      - name: Petrified ${room}
        built: true
        tone: wry
        text: A stone figure in a stone towel stands to one side, frowning at its fingers. It has pores.
        furniture: [{kind: statue, at: corner}]
      - name: Stiffened ${room}
        text: Laundry hangs from a line overhead, every fold of it turned to thin, ringing stone.
      - name: Placarded ${room}
        tone: wry
        text: A painted notice announces “The New Deep Spring! Hotter! Whiter! Firms the Skin!”
      - name: Plugged ${room}
        tone: wry
        text: Every spout has been stopped with rags and hammered flat. DRINK WINE is chalked over each.
      - name: Cluttered ${room}
        tone: wry
        text: "A dated row of objects lies along the wall: a stone sponge, a stone apple, a stone mouse. The last label
          says only “Tell the council”."
      - name: Chalky ${room}
        text: Chalky footprints cross the floor, the strides growing shorter. They end at a pair of stone feet, snapped
          off at the ankle.
      - name: Splashed ${room}
        text: A dropped bucket lies in mid-spill, with its splash standing up around it in white stone.
      - name: Chalked ${room}
        tone: wry
        text: An engineer’s drawing on the wall shows a bore going down through nine layers of rock. At the eighth is
          the note “Fossils here look surprised”.
      - name: Limed ${room}
        text: A mop stands upright by itself, fixed to the floor by a white puddle as hard as marble.
      - name: Sawn ${room}
        text: A main has been sawn through in three places. Each cut shows solid white stone, ringed like a tree.
      - name: Beaded ${room}
        text: A spray of drops has set on the wall like seed pearls, around the dry outline of a shoulder.
      - name: Planked ${room}
        text: Planks on bricks make a raised walk across a white crust. Oilskin gloves lie at the far end, rigid.
  - tone: grim
    story: When fever broke out in the low town, the council had its people led down into an empty cistern to keep them
      apart. Then somebody opened the sluice, and no inquiry was held. All that year the city’s taps ran sweet and
      clear, and whoever drank got up in the night and walked down to the water.
    traces:
      - name: Trodden ${room}
        text: Bare footprints, all going the same way, have never dried.
      - name: Tethered ${room}
        text: A bedpost lies here, with a cord tied to it. The loop at the other end is ankle-sized, and has been chewed
          through.
      - name: Dripping ${room}
        text: Long hair hangs from the mouth of a pipe, and drips.
      - name: Scratched ${room}
        text: Just under the roof are the marks of fingernails. Above them, one small shoe has been wedged in a crack to
          keep it dry.
      - name: Placarded ${room}
        text: A notice promises the people of the low town blankets and soup at the bottom of the steps.
      - name: Murmuring ${room}
        text: A spout has been stopped with wax and bound in cloth. Behind it, many people seem to be waiting quietly.
      - name: Sodden ${room}
        text: Nightshirts lie in a trail, wet through, their sleeves all pointing one way.
      - name: Inscribed ${room}
        text: “It was not my hand on the wheel” is written in eleven different hands.

waterworks-approach:
  - text: An aqueduct strides across empty grassland and stops above a low mound. Of the city that it served, there are only
      streets of greener grass.
    adds: waste
  - text: Stone drain covers lie among the thistles in straight lines for a mile, each carved with a dolphin. On cold mornings
      they breathe mist.
    adds: lowland
  - text: A marble giant stands to its waist in the turf, tipping an empty urn. Ploughs for miles around turn up blue tiles
      and bits of pipe.
    adds: lowland
  - text: Goats graze the tiers of a huge, cracked fountain, the only thing left standing on the plain. A stamped foot brings
      an echo from far below.
    adds: waste
  - tone: grim
    text: A ring of old wells stands in the grass, each capped with a millstone and chained. In the driest summer the
      chains are wet, and so is a path between them.
    adds: lowland

waterworks-levels:
  - The Public Baths
  - The Settling Vaults
  - The Turncocks’ Galleries
  - The Seven Years’ Reserve
  - The Patricians’ Baths
  - The Sluice Halls
  - The Old Mains
  - The Halls of Steam
  - tone: grim
    text: The Drowning Stairs

waterworks-hook:
  - The village wells have begun to taste of rust, and the reeve blames the old works. She offers 50 gp for a flask of
    scrapings from the walls of the ${room}, to be shown to an alchemist.
  - tone: wry
    text: An engineer has promised a duke fountains, and has no idea how ${founder} made water run uphill. He will give
      his surveying instruments for a careful drawing of the ${room}.
  - A tribe of herders claims descent from the lost city, and its chief may not marry until a cup of water has been
    poured out in the ${room}. She offers three good ponies to whoever does it.
  - text: An antiquary has been laughed out of his college for saying that a city ever stood here. He will pay 75 gp for rubbings of the stonework in the ${room}.
    thing:
      name: Carved street plan
      text: A panel under a crust of lime, which takes two turns to clean and rub. It shows a city of forty streets, one of them under the college itself.
      by: the antiquary
  - tone: grim
    text: Since the new well was dug, a farmer’s daughter wakes with wet hair and knows the names of streets that are
      gone. Her father offers 60 gp to have the pipe that feeds it stopped, in the ${room}.
    thing:
      name: Feed pipe
      text: As wide as an arm, and tagged with the girl’s name in old lettering. Hammering it flat takes a turn, during
        which something pushes back.
      by: the farmer

waterworks-caves:
  - name: Mother Spring
    furniture: [{kind: pool, at: centre}]
    tone: wry
    text: A pool lies in a cup of bare rock, ringed with little clay models of eyes, feet and ears left by the cured.
    looks:
      - at: Models
        text: One is a clay purse, with a note asking whether the spring does those too.
    also:
      - looks:
          - at: Models
            text: A wound washed in the pool does not fester. The water keeps this virtue for a day.
      - tone: grim
        text: Little clay figures ring a pool in the bare rock. All have been set with their backs to the water.
        looks:
          - at: Figures
            text: One that is turned round is found at the bottom a moment later, without a splash.
  - name: Overflow Cavern
    size: [large]
    furniture: [{kind: boulder, at: scattered}]
    text: Boulders lie tumbled where storm water was let out of the works. Wedged among them is everything that a city
      drops down its drains.
    looks:
      - at: Boulders
        text: A turn’s rummaging finds combs, dice, a doll, and eleven keys to houses that are gone.
    also:
      - tone: grim
        text: Storm water has jammed the gaps between the boulders with what the city put down its drains. There are a
          great many small baskets.
        looks:
          - at: Baskets
            text: Each is lined with pitch and a scrap of blanket. Someone has set them all the right way up.
  - name: Mud Wallow
    size: [medium, large]
    furniture: [{kind: pit, at: centre}, {kind: bench, at: corner}]
    text: A pit of fine grey clay has neck rests cut around its edge. An attendant’s plank seat stands to one side.
    looks:
      - at: Clay
        text: Smeared on, it sets in a turn and makes a motionless wearer very hard to tell from rock.
    also:
      - tone: grim
        text: A pit of grey clay has six neck rests round its edge. Before one of them, two reeds stick up from the
          surface.
        looks:
          - at: Reeds
            text: A feather held over them stirs. Digging finds only more reed.
  - name: Surveyors’ Error
    size: [small, medium]
    furniture: [{kind: rubble, at: scattered}]
    tone: wry
    text: Two lines of red survey marks cross the rock from opposite sides and miss each other by a yard. Spoil lies in
      heaps.
    looks:
      - at: Marks
        text: Each crew has cut an inscription explaining that the other was wrong.
    also:
      - name: Tunnellers’ Meeting
        text: Two lines of red survey marks cross the rock and meet among heaps of spoil. A pair of picks is wired up
          over the spot.
        looks:
          - at: Marks
            text: They give the depth below ground, and the bearing of the entrance.
  - name: Vapour Grotto
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: bench, at: walls}]
    tone: wry
    text: Seats are hacked into the rock around a yellow-stained crack. Wooden clogs lie before them, and there is a
      smell of eggs.
    looks:
      - at: Crack
        text: Breathing over it for a minute clears a head cold, and leaves the voice absurdly deep for an hour.
    also:
      - looks:
          - at: Crack
            text: A minute over it eases any cough. A flame held there burns blue, and a turn’s breathing brings on a
              faint.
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
  - name: Siphon Sump
    furniture: [{kind: pool, at: centre}]
    text: The rock dips into a clear pool, where a knotted guide rope goes down from an iron ring.
    looks:
      - at: Rope
        text: It leads ${15 ft} under water to an air pocket with a ledge for two.
    also:
      - tone: grim
        text: A guide rope runs from an iron ring down into a black pool. It is taut, and twitches three times.
        looks:
          - at: Rope
            text: Three tugs is the divers’ signal for “Pull me up”. It comes in for a long time, and ends in a buckled
              belt.
  - name: Catchment Cave
    furniture: [{kind: barrels, at: scattered}]
    text: Gutters of split cane are hung beneath every stalactite, and lead by stages into tubs.
    looks:
      - at: Tubs
        text: They hold clean water. The canes join into a channel ${30 ft} long.
  - name: Puddling Pit
    furniture: [{kind: pit, at: centre}]
    text: Blue clay for lining the cisterns fills a hollow in the rock, trodden all over by oxen.
    looks:
      - at: Clay
        text: A sackful makes a door or a chest watertight. Crossing the pit costs a boot.
  - name: Dowsers’ Cave
    text: Hazel forks are wedged in the cracks of the rock, each with a depth painted beside it.
    looks:
      - at: Forks
        text: At the one marked with a ring, a turn with a pick opens a trickle of good water.

waterworks-rooms:
  - name: Bathers’ Turnstile
    adds: dry-floor
    size: [small]
    place: entrance
    furniture: [{kind: wheel, at: centre}]
    tone: wry
    text: A turnstile with arms like dolphins stands in the middle. A tariff overhead lists citizens, foreigners,
      children and philosophers, in rising order.
    looks:
      - at: Turnstile
        text: It clacks loudly and counts each turn. The dial has moved since the dust settled on it.
    also:
      - text: A turnstile with arms like dolphins bars the way, under a tariff for hot water, cold water and towels.
        looks:
          - at: Turnstile
            text: It clacks loudly at each turn, unless the pawl is held up with a knife.
  - name: Disrobing Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: shelf, at: walls}]
    text: Benches run between walls of cubbyholes, each marked with a different animal for those who could not read.
    looks:
      - at: Cubbyholes
        text: The hare holds a lead tablet, cursing whoever took a cloak with boils until it is returned.
    also:
      - tone: grim
        text: Benches run between walls of cubbyholes. Every one holds a folded tunic, with the sandals on top.
        looks:
          - at: Cubbyholes
            text: One set is wet, and has been put back in a hurry.
  - name: Water Rates Office
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    tone: wry
    text: A clerk’s counter stands at the ${head} wall, beneath a row of official nozzles graded from Widow to Senator.
    looks:
      - at: Nozzles
        text: The confiscated ones hang below, each bored out wider than its stamp. They fit together into a passable
          horn.
    also:
      - text: A row of stamped bronze nozzles hangs over the clerk’s counter at the ${head} wall, one for each rate of
          payment.
        looks:
          - at: Counter
            text: Its register lists every house by street, and marks those with a private stair to the works.
  - name: Dolphin Court
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    tone: wry
    text: Sea-green pillars surround a fountain in which ${founder} rides a dolphin and points firmly at the plumbing.
    looks:
      - at: Fountain
        text: "Its rim is carved with the rules: no dogs, no dyeing, no speeches."
    also:
      - text: Sea-green pillars surround a fountain in which ${founder} rides a dolphin and holds up a surveyor’s level.
        looks:
          - at: Level
            text: It is a real one, and lifts out. Filled with water, it shows any slope.
  - name: Sandal Room
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    tone: wry
    text: Racks of wooden bath sandals line the walls, raised on blocks against hot tiles. All the left ones are
      chained.
    looks:
      - at: Sandals
        text: They clatter dreadfully, but keep the feet a hand’s breadth above whatever is on the floor.
    also:
      - text: Wooden bath sandals fill the racks by size, raised on blocks against the heat of the tiles.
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
    also:
      - tone: grim
        text: Marble benches surround a red-tiled bath. Its steps have been taken out, and the sides polished.
        looks:
          - at: Bath
            text: The tap for cold water has been sawn off. The benches are worn in the places with the best view.
  - name: Cold Plunge
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    tone: wry
    text: A deep, narrow pool is tiled in ice blue. A mosaic beside it shows a man going in pink and coming out purple.
    looks:
      - at: Pool
        text: A ducking in it sobers a drunk at once, and wakes any sleeper.
    also:
      - text: A deep, narrow pool is tiled in ice blue, and the air above it aches in the teeth.
  - name: Sweating Room
    size: [small, medium]
    furniture: [{kind: brazier, at: centre}, {kind: bench, at: walls}]
    text: Tiers of cedar benches face a brazier piled with cobbles. A lid hangs on a chain under a vent in the ceiling.
    looks:
      - at: Brazier
        text: With a fire under it, one skin of water fills the place with blinding steam for a turn.
    also:
      - tone: grim
        text: Cedar benches face a brazier of cobbles. The topmost tier has been torn up, and the planks jammed into the
          roof vent.
        looks:
          - at: Planks
            text: They were used as levers. The vent is a hand wide, and was shut from above.
  - name: Oiling Room
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: table, at: scattered}]
    tone: wry
    text: Marble slabs stand about, each with a hole for the face. Curved scrapers hang from their ends on rings.
    looks:
      - at: Slabs
        text: Advertisements are painted on the floor beneath the holes. One jar of very slippery oil has rolled under
          the last.
    also:
      - looks:
          - at: Slabs
            text: A jar of oil has rolled under the last. It makes ${10 ft} of floor too slick to stand on.
  - name: Boiler Hall
    size: [large]
    furniture: [{kind: cauldron, at: rows}, {kind: hearth, at: head}]
    tone: wry
    text: Riveted boilers stand in rows before a stokehole in the ${head} wall. The stokers have painted a name and a
      face on each.
    looks:
      - at: Boilers
        text: Fat Livia has a loose hatch and could hide three people. Knocks from inside carry along every pipe.
    also:
      - text: Riveted boilers stand in rows before a stokehole in the ${head} wall, their seams bearded with scale.
        looks:
          - at: Boilers
            text: One has a loose hatch and could hide three people. Knocks from inside carry along every pipe.
  - name: Valve Gallery
    size: [medium, large]
    furniture: [{kind: wheel, at: walls}]
    tone: wry
    text: "Iron handwheels line the walls, labelled with the districts of a vanished city: Tanners, Temple Hill, Little
      Marsh."
    looks:
      - at: Handwheels
        text: Little Marsh is padlocked shut, with a tag reading “Until they apologise”. The others turn, and something
          far off groans.
    also:
      - looks:
          - at: Handwheels
            text: Each takes a round to turn. Temple Hill still has water behind it, and gives a jet that knocks a
              person down.
  - name: Dividing Basin
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}]
    tone: wry
    text: A basin on a plinth has three notches in its lip, at different heights, marked Fountains, Baths and Private
      Houses.
    looks:
      - at: Notches
        text: The rich were meant to lose their water first. Their notch has been quietly filed down to be the lowest.
    also:
      - looks:
          - at: Notches
            text: The lowest fed the public fountains, which ran when all else was dry. A bucket poured in leaves by it,
              and shows a drain under the floor.
  - name: Filter Beds
    size: [medium, large]
    furniture: [{kind: pit, at: rows}]
    text: Rows of shallow pits hold gravel, sand and charcoal, each finer than the last. Long wooden rakes lie across
      them.
    looks:
      - at: Pits
        text: A helmetful from each, layered in a sack, makes foul water fit to drink.
    also:
      - tone: grim
        text: Shallow pits of gravel, sand and charcoal lie in rows. What was raked from them has been sorted into
          trays, and most of it is teeth.
        looks:
          - at: Trays
            text: They are dated daily. A note asks again what is upstream.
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
    also:
      - tone: grim
        text: Listening rods converge on a padded chair. All the ear cups but one have been stuffed with wool.
        looks:
          - at: Cup
            text: A voice in it is counting slowly down. It pauses when someone listens, and says that person’s name.
  - name: Screw Pump
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A treadwheel turns a tarred wooden screw as thick as an ox, which slants up into the ceiling. Work songs are
      scratched on the rim.
    looks:
      - at: Treadwheel
        text: A turn’s walking lifts a hundred buckets. Walked backwards, it dumps silt on whoever stands under the
          screw.
  - name: Fullery
    size: [medium]
    furniture: [{kind: cauldron, at: scattered}, {kind: rack, at: head}]
    tone: wry
    text: Treading tubs stand about, with handrails worn thin. Bath towels, stiff as planks, hang from a rack on the
      ${head} wall.
    looks:
      - at: Towels
        text: Each is woven with the words STOLEN FROM THE CITY BATHS. A dozen soften with use.
    also:
      - looks:
          - at: Towels
            text: A dozen soften with use, and knot into ${20 ft} of rope.
  - name: Water Taster’s Cell
    size: [small]
    furniture: [{kind: shelf, at: head}]
    tone: wry
    text: Sealed flasks fill a shelf on the ${head} wall, one for each year, with notes such as “Flinty” and “A hint of
      goat”.
    looks:
      - at: Flasks
        text: Six still hold a pint each of perfectly good water.
    also:
      - text: Sealed flasks fill a shelf on the ${head} wall, one for each year, with the sediment of each measured on
          its label.
  - name: Wrestling Court
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: circle, at: centre}]
    tone: wry
    text: A ring of red tiles lies between rows of pillars, which are padded with rope to head height. Stone hand
      weights lie around it.
    looks:
      - at: Ring
        text: Holds are pictured around its edge. The one marked “Forbidden” is shown in the most helpful detail.
    also:
      - looks:
          - at: Ring
            text: Holds are pictured round its edge. A turn’s practice teaches one that breaks a grip from behind.
  - name: Divers’ Lodge
    size: [small, medium]
    furniture: [{kind: rack, at: walls}, {kind: bench, at: centre}]
    text: Greased leather hoods with glass eyepieces hang from racks. Lead-soled shoes are lined up beneath a bench in
      the middle.
    looks:
      - at: Hoods
        text: One is still tight, and has ${15 ft} of hose ending in a cork float.
    also:
      - tone: grim
        text: Divers’ hoods hang from the racks around a bench. The eyepieces of one are misted on the inside.
        looks:
          - at: Hood
            text: The mist comes and goes. Its hose leads into a drain.
  - name: Plucker’s Booth
    size: [small]
    furniture: [{kind: throne, at: centre}]
    tone: wry
    text: A reclining chair with stout wrist grips stands beneath a display of tweezers. The walls are thickly lined
      with cork.
    looks:
      - at: Cork
        text: It swallows any scream. Slabs of it pull away, and three will float a person in armour.
    also:
      - name: Bath Surgeon’s Booth
        text: A reclining chair stands beneath a row of cupping glasses. The walls are lined with cork against the damp.
        looks:
          - at: Cork
            text: Slabs of it pull away, and three will float a person in armour.
  - name: Drain Shrine
    size: [small]
    furniture: [{kind: altar, at: head}]
    tone: wry
    text: A small altar on the ${head} wall honours the goddess of drains, who is painted holding a rod in one hand and
      her nose with the other.
    looks:
      - at: Altar
        text: The sacred rod lies on it, in jointed sections that screw together to reach ${15 ft}.
    also:
      - text: The goddess of drains is painted over an altar on the ${head} wall, holding a rod and a lamp. Workmen’s
          caps hang round her.
  - name: Water Organ
    size: [medium, large]
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    tone: wry
    text: Benches face a stone keyboard at the ${head} wall. Its pipes rise in the shape of a tree, with tin birds on
      the branches.
    looks:
      - at: Keyboard
        text: Pour a skinful into the funnel beside it and the birds sing for a turn, until a tin owl turns round.
    also:
      - looks:
          - at: Keyboard
            text: A skinful poured in the funnel beside it makes the birds sing for a turn, loudly enough to cover talk.
  - name: Swimming Hall
    size: [large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: rows}]
    text: Pillars flank a long pool, whose mosaic sea monsters grow larger towards the deep end. A learner’s harness
      dangles from the ceiling.
    looks:
      - at: Harness
        text: It runs on a rail for the whole length of the pool, and still bears an adult.
    also:
      - tone: grim
        text: Pillars flank a long pool. Its mosaic shows swimmers, seen from below.
        looks:
          - at: Mosaic
            text: They grow nearer towards the deep end. The last picture is of an ankle.
  - name: Oyster Stall
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    tone: wry
    text: A counter on the ${head} wall is painted with oysters, sausages and honey cakes. Tubs of fish sauce stand to
      one side.
    looks:
      - at: Tubs
        text: One is sealed, and has gone on maturing. Opened, it can be smelt for ${200 ft}.
    also:
      - looks:
          - at: Tubs
            text: One is still sealed. The smell of it, spilt, hides any trail from a tracking beast.
  - name: Gauge Room
    size: [small, medium]
    furniture: [{kind: pillar, at: centre}, {kind: well, at: corner}]
    tone: wry
    text: A graduated column is marked Famine at the foot, Plenty halfway and Run at the top. A float hangs in a well to
      one side.
    looks:
      - at: Float
        text: It is a sealed pot on ${50 ft} of fine chain, knotted at every foot.
    also:
      - text: A column is graduated in days of water left to the city. A float hangs in the well beside it.
  - name: Great Reservoir
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: pool, at: centre}]
    tone: wry
    text: Mismatched pillars, looted from a dozen temples, stand on either side of a black pool. One rests on a god’s
      head, upside down.
    looks:
      - at: Head
        text: An inscription explains that this god was asked for rain and had every chance.
      - at: Pool
        text: A clap over it echoes for a full minute.
    also:
      - looks:
          - at: Pool
            text: It is ${20 ft} deep. A causeway runs down the middle, a hand’s breadth under the surface.
      - tone: grim
        text: Rows of pillars go down into a black pool. A single ripple is crossing it, towards this side.
        looks:
          - at: Pool
            text: The ripple stops at the edge nearest the smallest of the party, and keeps pace along it.
  - name: Master Sluice
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: head}, {kind: statue, at: walls}]
    text: Stone river gods along the walls all look towards a huge capstan wheel at the ${head} wall. It has handles for
      eight.
    looks:
      - at: Wheel
        text: Its chain has parted. Eight people can still turn it, and wind in ${60 ft} of sound links.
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
    also:
      - tone: grim
        text: The lost city covers a great table in miniature. Its streets are full of tiny lead people, all lying down.
        looks:
          - at: People
            text: They lie in lines that lead to the fountains. A few, newly painted, stand at the way into the works.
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
    tone: wry
    text: A bath for one is cut from a single purple stone. It has a writing ledge and three spouts, marked Hot, Cold
      and Wine.
    looks:
      - at: Ledge
        text: A declaration of war lies on it in wax, unfinished, beside a wooden duck.
    also:
      - text: A bath for one is cut from a single purple stone, with a writing ledge across it and a bell within reach.
        looks:
          - at: Ledge
            text: A wax tablet on it orders a rival’s street cut off until the election.
  - name: Engineer’s Tomb
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    tone: wry
    text: A channel spirals down the tomb of ${founder}, by way of little bridges, siphons and wheels. A cup is chained
      at the top.
    looks:
      - at: Cup
        text: A cupful takes a minute to descend, and on the way rings bells that play a short, smug tune.
    also:
      - looks:
          - at: Cup
            text: A cupful takes a minute to descend, by a course that is a true plan of the city’s mains.
  - name: Water Court
    size: [large]
    place: deep
    furniture: [{kind: bench, at: rows}, {kind: throne, at: head}, {kind: pillar, at: walls}]
    text: Benches face a judge’s seat at the ${head} wall, between pillars carved as bulrushes. A pierced bowl timed the
      speeches of quarrelling neighbours.
    looks:
      - at: Bowl
        text: It empties in exactly three minutes, and can be carried.
  - name: Thief’s Junction
    size: [small]
    place: hidden
    furniture: [{kind: wheel, at: head}]
    tone: wry
    text: A homemade stopcock on the ${head} wall feeds a tangle of thin pipes, patched with spoons and sausage skin.
      Each has a customer’s tag.
    looks:
      - at: Pipes
        text: The fattest is tagged for the Inspector of Illegal Pipes.
    also:
      - text: An unstamped stopcock on the ${head} wall feeds a tangle of thin pipes, each with a customer’s tag.
        looks:
          - at: Stopcock
            text: It still yields a pint of clean water a turn.
  - name: Plotters’ Bath
    size: [small, medium]
    place: hidden
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    tone: wry
    text: Benches are drawn close around a small pool, where the noise of the spouts once covered talk. Towels with
      eyeholes hang above them.
    looks:
      - at: Benches
        text: Under one is a list of who should stab whom, revised until every plotter is on both sides.
    also:
      - text: Benches are drawn close round a small pool, beneath six spouts aimed to make the most noise.
        looks:
          - at: Benches
            text: A dagger is strapped under each. One has not rusted.
  - name: Curse Sump
    size: [small, medium]
    place: hidden
    furniture: [{kind: pit, at: centre}]
    tone: wry
    text: A chute ends over a pit full of rolled lead scraps, the curses that bathers posted to the goddess. Someone has
      been sorting them.
    looks:
      - at: Curses
        text: An attendant has marked them “Fair”, “Harsh” or “Seen to personally”.
    also:
      - text: Rolled scraps of lead fill a pit beneath a chute, each pierced with a nail.
        looks:
          - at: Scraps
            text: They are bathers’ curses. A turn’s reading gives the names and private faults of the city’s great
              families.
      - tone: grim
        text: Rolled lead curses fill a pit beneath a chute. They have been opened, flattened, and stacked in two piles.
        looks:
          - at: Piles
            text: The tall one is marked “Done”. The top of the short one names a forebear of someone in the party, “and
              all that line”.
  - name: Warden’s Reserve
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: barrels, at: walls}]
    tone: wry
    text: Pitch-sealed casks line the walls, entered in no account. Each is branded “Sand, for official use” and has a
      drinking cup tied on.
    looks:
      - at: Casks
        text: They hold water, flat but wholesome, enough to last one careful person for years.
    also:
      - text: Pitch-sealed casks are stacked to the ceiling, with the city’s brand planed off them.
        looks:
          - at: Casks
            text: They hold water, flat but wholesome.

waterworks-site:
  - the Old Cisterns
  - Aqueduct’s End
  - the Dolphin Wells
  - the Sunken Baths
  - Conduit Mound
  - the Dry Fountain

waterworks-motifs:
  - name: Dolphins
    answer: The turncocks’ waymarks, made to be felt in the dark or under water. Every dolphin swims towards the nearest
      way out.
    details:
      - text: A lead dolphin is nailed up at knee height, its nose rubbed bright.
        at: Dolphin
        look: It faces the way out.
      - text: Three blue dolphins leap in line across the roof.
        at: Dolphins
        look: They are for someone floating on their back, and lead outwards.
      - text: A crust of lime has swallowed all but the tail of a carved dolphin.
        look: "Chipped clear, it has notches on its fin: the count of rooms to the exit."
      - text: An iron ring hangs from the jaws of a dolphin’s head.
        at: Ring
        look: It was for a lifeline, and still holds three people.
      - text: A child has chalked a calf beside one of the builders’ stone dolphins.
        look: Both swim towards daylight.
  - name: Knocking pipe
    answer: One thin copper pipe was laid dry through all the works, for signals. An ear to it hears whether anything is
      moving in the next room, and a knock on it is heard in all of them.
    details:
      - text: A green copper pipe, no thicker than a thumb, is stapled along the wall.
        at: Pipe
        look: It carries the sounds of the next room.
      - text: A little mallet hangs on a chain beside a dented length of copper.
        look: A knock brings a check for wandering monsters.
      - text: A table of long and short strokes is painted beneath a narrow pipe.
        at: Table
        look: It gives Open, Shut, Help and Water Coming, and is learnt in a turn.
      - text: A copper tube ends in a funnel, stopped with a cork on a string.
        look: Uncorked, it lets a voice be heard one room away.
      - text: Rag has been bound round a thin pipe, next to the remains of a pillow.
        look: Unwrapped, the pipe ticks with every footstep nearby.
  - name: Wet line
    tone: grim
    answer: It marks the height to which the water will come, on a day not yet reached, and it rises a finger’s breadth
      each time the party returns. Anything left above it is never touched by what lives here.
    details:
      - text: A level line of wet runs round the walls, at the height of a mouth.
        look: Wiped off, it comes back a little higher.
      - text: A dead leaf hangs in the air, turning as if it floated.
        at: Leaf
        look: It rests at the height of the wet line. Pushed under, it bobs back.
      - text: Lamplight wavers on the roof, as it does over deep water.
        look: Below the damp mark on the wall, voices sound thick and far away.
      - text: Hundreds of snails have climbed to exactly the same height, and are still climbing.
        look: The wet line is just beneath them.
      - text: A string of bubbles rises through the air from the ground, and bursts at head height.
        at: Bubbles
        look: They come at the pace of someone trying to make it last.
  - name: The leak
    tone: wry
    answer: One plumber chased one leak through the works for thirty years, moving it a little each time. His tags are
      dated, and the earliest are nearest the way in; the putty on any of them is still soft enough to take the print of
      a key.
    details:
      - text: A blob of putty is tagged “Fixed”. Water drips from the tag.
        look: Pressing it stops the drip, and starts one in the next room.
      - text: A patch on a pipe has a smaller patch on it, and so on down to one like a lentil.
        look: The last is signed, and leaks.
      - text: A bucket stands under a drip, with a cup beside it for the bucket.
        look: The water is good. The date on the bucket is later than any nearer the entrance.
      - text: “Back Tuesday with the part” is chalked beside a damp stain.
        look: The part is on the ground beneath. It is the wrong size.
      - text: A wrench has been thrown at the wall hard enough to stay there.
        look: Pulled out, it is a good wrench, and uncorks a thin jet of water.

waterworks-anywhere:
  - name: Settling Tank
    furniture: [{kind: pool, at: centre}]
    text: A tank is divided by low weirs, and the water in each part is clearer than in the last.
    looks:
      - at: Tank
        text: The first part is waist deep in silt. The last is fit to drink.
  - name: Turncock’s Post
    furniture: [{kind: rack, at: head}]
    text: Iron keys as tall as a man hang on the ${head} side, over a timetable of which street had water at which hour.
    looks:
      - at: Keys
        text: One fits any square spindle, and is as good as a crowbar.
  - name: Trash Screen
    furniture: [{kind: cage, at: head}]
    text: A slanting grille on the ${head} side is matted with twigs and rag. A long rake is hooked through it.
    looks:
      - at: Rake
        text: It reaches ${12 ft}, and its teeth will hold a climber.
    also:
      - tone: grim
        text: A grille on the ${head} side closes the mouth of a pipe. The bars have been gripped so often from within
          that they are waisted.
        looks:
          - at: Grille
            text: Its padlock is on this side, and somebody keeps it oiled.
  - name: Punt Dock
    furniture: [{kind: skiff, at: centre}]
    text: A flat inspection boat rests on rollers. It is built so low that the crew lay on their backs and walked along
      the roof.
    looks:
      - at: Boat
        text: It floats three, and two can carry it.
  - name: Scourers’ Store
    furniture: [{kind: boulder, at: scattered}]
    text: Wooden balls of every size up to a man’s height stand on chocks, scored by their journeys through the mains.
    looks:
      - at: Balls
        text: The largest nearly fills a passage, and rolls at a push.
  - name: Leadburners’ Hearth
    furniture: [{kind: hearth, at: head}]
    text: A ladle and moleskin pads lie by a hearth on the ${head} side, among grey splashes and trial joints.
    looks:
      - at: Ladle
        text: It holds lead enough to seal a lock or a lid, after a turn over a fire.
  - name: Bucket Chain
    adds: dry-floor
    furniture: [{kind: wheel, at: centre}]
    text: An endless chain of clay pots hangs over a wheel, and goes down into a slot in the ground.
    looks:
      - at: Wheel
        text: Six turns of the handle bring up water. The slot is too narrow for anything but an arm.
    also:
      - tone: grim
        text: "A chain of pots hangs from a wheel into a slot in the ground. The pots coming up each hold a small gift:
          a comb, a spoon, a plait."
        looks:
          - at: Pots
            text: Anything sent down is kept. What comes up next belongs to the sender, and was left at home.
  - name: Fire Engine
    furniture: [{kind: cart, at: centre}]
    text: A red tub on wheels carries a rocking beam and a coil of riveted leather hose.
    looks:
      - at: Pump
        text: Filled and worked by two, it throws water or oil ${30 ft} for three rounds.
  - name: Trout Basin
    furniture: [{kind: pool, at: centre}]
    text: A branch of the main runs through a white-lined basin, with a watchman’s stool drawn up to it. Pale trout hang
      in the flow.
    looks:
      - at: Trout
        text: They were kept to show poison. One carried in a jar turns over at a drop of anything harmful.
  - name: Dye Station
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Kegs of green and crimson powder stand by a funnel, under a list of the hours that colour took to reach each
      fountain.
    looks:
      - at: Powder
        text: A pinch stains a whole pool, and shows where it drains.
  - name: Stop-Plank Store
    furniture: [{kind: rack, at: head}]
    text: Tarred planks with rope handles are racked on the ${head} side, numbered for the channels that they close.
    looks:
      - at: Planks
        text: Six, wedged across a passage, hold back waist-deep water or give cover from arrows.
  - name: Flood Refuge
    adds: dry-floor
    furniture: [{kind: dais, at: head}]
    text: Rungs lead up to a railed platform on the ${head} side, with a bell and a sealed jar on it.
    looks:
      - at: Platform
        text: It holds six, ${8 ft} up. The jar has candles and dry tinder.
    also:
      - tone: grim
        text: A platform on the ${head} side is marked “Safe height. Four persons.” Five lunch tins stand at its foot.
        looks:
          - at: Platform
            text: The tidemark is well above it. The rail is dented where a boot stamped on something, several times.
  - name: Wader Racks
    furniture: [{kind: rack, at: head}]
    text: Thigh boots hang upside down on the ${head} side, like the legs of a diving crowd.
    looks:
      - at: Boots
        text: Two pairs are watertight, and nailed for slime.
    also:
      - tone: grim
        text: Thigh boots stand in a row beneath their rack on the ${head} side. Each is full to the top with water.
        looks:
          - at: Boots
            text: The water is at blood heat. Emptied, they fill again from the toes.
  - name: Ratcatcher’s Camp
    furniture: [{kind: cage, at: scattered}]
    text: Wire traps are piled round a terrier’s basket. A plan of the drains is stuck with pins, thickest near the
      granaries.
    looks:
      - at: Traps
        text: Three still spring, and will hold anything up to the size of a cat.
  - name: Silt Dump
    furniture: [{kind: rubble, at: scattered}]
    text: Black dredgings have dried in barrow-shaped heaps. A sieve is propped over a tray of hairpins and bath tokens.
    looks:
      - at: Heaps
        text: A turn’s sieving turns up a key, a lamp or a knife.
  - name: Water Clock
    furniture: [{kind: fountain, at: centre}]
    text: Four jars drip one into another down a flight of ledges. In the lowest, a floating figure points at a scale of
      hours.
    looks:
      - at: Jars
        text: Filled, they keep time for a day, and tip a ball onto a gong at any hour chosen.
  - name: Measuring Weir
    furniture: [{kind: pool, at: head}]
    text: A bronze plate with a V cut in it holds back a pool on the ${head} side. A reading stool is bolted in front.
    looks:
      - at: Plate
        text: Lifting it out lets the pool go, and washes the floor clean of tracks.
  - name: Air Shaft
    furniture: [{kind: pillar, at: centre}]
    text: An upright pipe as thick as a tree sighs through a leather flap, then sucks it shut again.
    looks:
      - at: Flap
        text: Tied open, it gives a draught that clears smoke or gas in a turn, and puts out candles.
  - name: Jar Store
    furniture: [{kind: jars, at: scattered}]
    text: Pointed water jars stand in rings of rope, each stamped with the city’s dolphin and its measure.
    looks:
      - at: Jars
        text: The biggest hides a crouching person. Empty and stoppered, four make a raft.
  - name: Soap Boilery
    furniture: [{kind: cauldron, at: centre}]
    text: Green bars are stacked in open towers round a crusted pan. The smell of laurel catches in the throat.
    looks:
      - at: Pan
        text: The lye in it stings for 1d4 damage. A wet bar makes any step or rung treacherous.
  - name: Sponge Store
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Nets of bath sponges are packed in open crates, and the air near them is oddly dry.
    looks:
      - at: Sponges
        text: A netful drinks a barrel of water, or breaks a fall of ${10 ft}.
  - name: Mosaic Shop
    furniture: [{kind: table, at: centre}]
    text: Trays of blue and green cubes surround a half-made octopus, glued face down on a cloth.
    looks:
      - at: Cubes
        text: A pouchful marks a trail that shows even under water.
  - name: Spout Store
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: "Spare fountain heads gape from beds of straw: lions, river gods, a boy with a goose."
    looks:
      - at: Heads
        text: Blown through from behind, the lion gives a roar that carries two rooms.
    also:
      - tone: grim
        text: Stone fountain heads lie in straw, with their mouths wide. Someone has gagged each of them with rag.
        looks:
          - at: Gags
            text: They are sodden. Ungagged, a head coughs up water and draws a breath.
  - name: Washing Stones
    furniture: [{kind: pool, at: centre}]
    text: Sloping stones ring a shallow basin, each with a kneeling box and a wooden bat.
    looks:
      - at: Bats
        text: They serve as clubs. One is notched with the days on which the water ran foul.
    also:
      - tone: grim
        text: One shirt is spread on the stones of a washing basin, wet and freshly beaten.
        looks:
          - at: Shirt
            text: It is the double of one that the party’s leader is wearing, but for a hole under the arm.
  - name: Levellers’ Station
    furniture: [{kind: table, at: centre}]
    text: A long trestle with a water groove down its top is sighted on a striped staff. Plumb bobs hang from its
      corners.
    looks:
      - at: Staff
        text: It is ${10 ft} long, and marked in inches for sounding.
  - name: Ram Pump
    furniture: [{kind: cauldron, at: centre}]
    text: An iron bulb as tall as a child squats on a pipe, and gives one heavy knock every minute.
    looks:
      - at: Bulb
        text: Holding its valve down for a turn and letting go makes a bang that is felt across the level.
  - name: Caulkers’ Corner
    furniture: [{kind: cauldron, at: corner}]
    text: Hanks of tarred hemp hang over a pitch kettle, with mallets and blunt irons stuck in it like spoons.
    looks:
      - at: Kettle
        text: A turn’s work makes six torches that burn in the wet.
  - name: Drowned Men’s Tablet
    furniture: [{kind: altar, at: head}]
    text: A tablet on the ${head} side lists the guild’s drowned, over a shelf of upturned cups.
    looks:
      - at: Tablet
        text: Under the names are pictures of how to press the water out of someone. It works within a turn of drowning,
          3 in 6.
    also:
      - tone: grim
        text: A tablet on the ${head} side lists the guild’s drowned. Most names have a second date, headed “Seen”.
        looks:
          - at: Tablet
            text: Some have five or six. The places given draw steadily nearer to this one.
  - name: Cress Beds
    furniture: [{kind: fungus, at: scattered}]
    text: Trays under a leaking main were planted by the turncocks, and have gone over to white cress and mushrooms.
    looks:
      - at: Trays
        text: They give a peppery meal for four.
  - name: Pipe Crawl
    text: Lengths of pipe are laid end to end on the ground, each narrower than the last. Apprentices’ names mark how
      far they got.
    looks:
      - at: Pipe
        text: An unarmoured adult can pass all but the last length, and cannot be reached there by anything larger.
