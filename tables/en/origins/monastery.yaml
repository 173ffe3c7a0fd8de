monastery-founder:
  - Prior Orrin Vael
  - Abbess Hildreth Coyle
  - Abbot Tancred Mull
  - Mother Isaude Ferrin
  - Brother Anselm Thrupp
  - Prioress Wenna Harrowby
  - Father Cuthwin Orle
  - Sister Maelis Dray
  - Dean Osbert Quill
  - Canon Aldith Rooke
  - Elder Brannoc Tey
  - Saint Ulfrida

monastery-title:
  - The Rule of ${founder}
  - The Penance of ${founder}
  - No Rest for ${founder}
  - The ${monastery-epithet} ${monastery-house}
  - Beneath the ${monastery-epithet} ${monastery-house}
  - Last Bell at the ${monastery-house}
  - The ${monastery-house} of Empty Cowls
  - Vespers Under the Hill
  - A Vow Kept Too Long
  - Where the Bell Ropes Rot
  - Ashes for Evensong
  - The Hour Before Matins

monastery-epithet:
  - Tongueless
  - Barefoot
  - Unhallowed
  - Fasting
  - Sleepless
  - Hooded

monastery-house:
  - Priory
  - Cloister
  - Abbey
  - Minster
  - Friary

monastery-founding:
  - ${founder} led twelve followers underground to pray where no sunrise could distract them. Each novice dug for a year
    before taking vows, and the house grew with every one.
  - After surviving a battle that nobody else did, ${founder} vowed a prayer for each of the dead. The count ran to
    forty thousand, and a monastery was dug to share the work.
  - ${founder} heard a bell ringing beneath a sheep pasture and began to dig towards it. The monks who came to help
    never reached it, but they made a house of the diggings.
  - When the king seized the abbey lands, ${founder} begged leave to keep whatever lay below the plough. The king
    laughed and agreed, and the order prospered there for two centuries.

monastery-fall:
  - story: The monks took in a sick pilgrim, and within a week the grey cough was in every cell. They shut themselves in
      so that it would not reach the villages, and nursed one another until nobody was left. The sickness died with
      them.
    traces:
      - name: Limewashed ${room}
        text: Quicklime has been slopped over everything to shoulder height. The brush is stuck to the wall where the
          work stopped.
      - name: Fumigated ${room}
        text: Saucers of burnt juniper line the walls, each under its own plume of soot.
      - name: Chalk-Marked ${room}
        text: Sixty names are chalked on one wall under the heading “Coughing”. All but the last are struck through.
      - name: Quarantined ${room}
        text: A cord hung with yellow rags divides the place in two. A long baker’s paddle lies across it, with a soup bowl on
          the blade.
      - name: Shrouded ${room}
        built: true
        text: Skeletons lie sewn into their habits, the first with fine stitches and the last with a few loops of
          string.
        furniture: [{kind: bones, at: scattered}]
      - name: Rue-Scented ${room}
        text: Linen masks stuffed with rue hang from a line of nails, each stained grey on the inside.
      - name: Placarded ${room}
        text: A painted board reads “We stay below by our own vote. Leave the bread and do not wait for thanks.”
      - name: Cluttered ${room}
        text: Dozens of medicine cups stand along a ledge, each on a slip of parchment.
        looks:
          - at: Cups
            text: The slips name remedies, from horehound to powdered relic. Every one is marked “no better”.
      - name: Scrawled ${room}
        text: A pilgrim’s hat and staff are nailed to the wall over the words “It came in with this one”. Another hand
          adds “We would open to them again”.
  - story: The house split over whether one word in the founder’s Rule read “always” or “never”. The Always party put on
      white cords and the Never party black, and a winter of sermons ended in a night of cudgels. The few survivors
      walked away in opposite directions.
    traces:
      - name: Divided ${room}
        text: A painted line crosses the floor, walls and roof. ALWAYS is lettered on one side of it and NEVER on the
          other.
      - name: Recut ${room}
        text: A carved motto reads “The stranger shall ... be admitted”. The third word has been recut so often that it
          is now a hole.
      - name: Barricaded ${room}
        built: true
        text: Broken paving lies in heaps, the remains of a breastwork. A pillowcase banner lettered NEVER droops from
          one.
        furniture: [{kind: rubble, at: scattered}]
      - name: Bloodied ${room}
        built: true
        text: Skeletons in identical habits lie where they grappled. Some wear white cords at the waist and some black.
        furniture: [{kind: bones, at: scattered}]
      - name: Papered ${room}
        text: Tracts are pasted over one another on the walls, the oldest headed “A Gentle Doubt” and the newest
          “Against the Vipers”.
      - name: Defaced ${room}
        built: true
        text: A mural of the assembled monks survives, but every figure with a black cord has had its face chipped off.
      - name: Cursed ${room}
        text: Snapped candles lie beneath two writs nailed side by side. In each, a different abbot casts the other out
          of the order.
      - name: Balloted ${room}
        text: A smashed voting jar has spilled black and white beans across the floor.
        looks:
          - at: Beans
            text: There are thirty-one of each, and one that has been bitten in half.
      - name: Scrawled ${room}
        text: A leaf of the Rule is pinned up, one word lost under a blot. Beside it someone has charcoaled “It was only
          a squashed fly”.
  - story: A duke who owed the house money declared its monks heretics and sent soldiers to collect their goods. The
      cellarer, promised the abbacy, let them in during the night office. The monks were marched off in chains, and the
      cellarer with them.
    traces:
      - name: Inventoried ${room}
        text: Every fixture bears a chalked lot number and a duke’s boar stamped in red wax.
      - name: Stripped ${room}
        built: true
        text: Pale shapes on the walls show where hangings were. Even the hooks have been drawn, and a soldier’s pincers
          lie broken below.
      - name: Proclaimed ${room}
        text: A ducal writ is spiked to the wall.
        looks:
          - at: Writ
            text: It condemns the monks for heresy and, in much smaller letters, cancels all debts owed to them.
      - name: Sounded ${room}
        text: Pick holes dot the walls at arm’s-length intervals, where searchers tested for hollows.
      - name: Billeted ${room}
        text: Soldiers have carved their names here, along with a dice score and a boar wearing an abbot’s mitre.
      - name: Fettered ${room}
        text: A long chain lies where it was dropped, with a sandal caught in one ankle ring. The rings are stamped with
          a boar.
      - name: Betrayed ${room}
        text: Small chalk arrows run along the wall at knee height, each signed with a cellarer’s ladle. Hobnails have
          scored the floor beside them.
      - name: Interrupted ${room}
        text: Psalters lie trampled among dropped nightcaps, all open at the same verse of the midnight office.
      - name: Scratched ${room}
        text: 'A message is scratched low beside an iron staple: “The duke swore I should be abbot. Forgive me,
          brothers.”'

monastery-approach:
  - A roofless bell tower stands alone in a sheep pasture. Around it the terraces of a herb garden have run wild, and
    the whole hillside smells of sage.
  - Fourteen wayside shrines climb the ridge, with a pair of hollows worn by knees before each. Beyond the last there is
    only turf and a line of squat stone chimneys.
  - Pear trees, once trained flat against a wall, still hold its shape though the wall has gone. Behind them lie silted
    fishponds and rows of nameless grave markers.
  - A cowled figure ${40 ft} tall is cut into the cliff, one finger to its lips. Jackdaws nest in the hood.

monastery-levels:
  - The Novices’ Halls
  - The Lesser Cloister
  - The Halls of Silence
  - The Penitents’ Walk
  - The Lay Brothers’ Range
  - The Vigil Vaults
  - The Prior’s Undercroft
  - The Lenten Galleries

monastery-hook:
  - The last nun of a daughter house wants the evening office read aloud in the ${room}, so that the monastery may be
    lawfully closed. She offers a winter’s lodging and nursing whenever it is needed.
  - A bishop’s clerk is gathering evidence on the life of ${founder} and needs a sworn description of the ${room}. He
    pays 50 gp, whether it helps the case or sinks it.
  - A dying miller once vowed to spend a night on his knees in the ${room}, and never went. He will leave his two mules
    to anyone who keeps the vigil for him.
  - Two parishes claim the monks’ old meadows, and the boundary was reckoned from a point directly above the ${room}.
    The reeve offers 60 gp for a paced and written route to it.

monastery-caves:
  - name: Hermit’s Hollow
    size: [small, medium]
    furniture: [{kind: bed, at: head}]
    text: A sleeping ledge is hacked into the ${head} side, a hand too short for anyone to lie straight. A nail holds a
      hair shirt.
    looks:
      - at: Shirt
        text: It has been secretly lined with very soft rabbit fur.
  - name: Cheese Cave
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Plank shelves are wedged around the rock, loaded with cheeses shrunk as hard as cobbles. Each rind bears a
      saint’s name.
    looks:
      - at: Cheeses
        text: Split with an axe and boiled for an hour, one still makes a meal.
  - name: Stone Chapter
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: altar, at: head}]
    text: Stalagmites stand about with cowls and folded hands chiselled into them, all facing a rough altar on the
      ${head} side.
    looks:
      - at: Stalagmites
        text: Each bears the name of a monk who died away from home, and the place.
  - name: Lenten Garden
    size: [medium, large]
    furniture: [{kind: fungus, at: scattered}, {kind: cart, at: corner}]
    text: Pale mushrooms have overrun the plots marked out for them with pebbles. A dung cart rests on its shafts to one
      side.
    looks:
      - at: Pebbles
        text: White ones ring the wholesome kinds. Black ones ring a purgative that works within a turn.
  - name: First Chapel
    furniture: [{kind: altar, at: head}]
    text: A slab on the ${head} side serves as an altar. Sooty handprints surround it, beginning with one labelled
      ${founder}.
    looks:
      - at: Handprints
        text: Each novice added one. The same six-fingered hand appears three times, a century apart.
  - name: Answering Grotto
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: A lone boulder in the middle is polished by sitting. Notes of plainchant are painted across the rock overhead.
    looks:
      - at: Boulder
        text: Sing from here and the echo returns a fifth higher, in time to make a harmony.
  - name: Burden Ground
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Rounded boulders lie about, each fitted with a rope harness and carved with the name of a sin.
    looks:
      - at: Boulders
        text: Pride weighs ${200 lb}. Gluttony, the most worn, has been hollowed out from underneath.
  - name: Christening Pool
    furniture: [{kind: pool, at: centre}]
    text: A natural pool fills a bowl of white flowstone. Small wooden tags, hundreds of them, are crusted to its rim.
    looks:
      - at: Tags
        text: They bear the names that novices gave up here. One belongs to a prince thought drowned.

monastery-rooms:
  - name: Doorkeeper’s Cell
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    text: A porter’s bench stands against the ${head} wall, beneath a wooden clapper and a painted list of answers to
      give callers.
    looks:
      - at: List
        text: Beggars get bread, pilgrims get a bed, and bishops are told that the abbot is ill.
  - name: Almonry
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    text: A counter on the ${head} wall has bowl-shaped hollows cut along it. Meal barrels stand to one side, with a
      scoop on a chain.
    looks:
      - at: Scoop
        text: Its bottom slides up by a third when a stud on the handle is pressed.
  - name: Pilgrims’ Hall
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Rows of pillars, bristling with nailed-up crutches and worn-out shoes, lead to a statue of ${founder} at the
      ${head} wall.
    looks:
      - at: Crutches
        text: Several are sound enough to use. A suspicious number came from the same carpenter.
      - at: Statue
        text: Its left foot has been kissed down to a stump.
  - name: Footwashing Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: Low benches face a shallow stone pool. A kneeling pad lies before each seat, with a pumice stone on a string.
    looks:
      - at: Benches
        text: The poorest guests’ places are labelled, and have the abbot’s own pad before them.
  - name: Postulants’ Parlour
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Narrow benches line the walls, tilted so that a sitter slowly slides off. The words ASK AGAIN TOMORROW are
      carved overhead.
    looks:
      - at: Benches
        text: Applicants notched the days they waited. Most stop at four; admission evidently came on the fifth.
  - name: Hall of Relinquishing
    size: [medium, large]
    place: entrance
    furniture: [{kind: rack, at: walls}, {kind: anvil, at: centre}]
    text: Racks of bent swords line the walls around a small anvil, where knights who took the cowl spoiled their own
      blades.
    looks:
      - at: Racks
        text: One blade has been straightened again, and its label reads “Borrowed, one night, wolves”.
      - at: Anvil
        text: The hammer chained to it is still fit for use.
  - name: Scriptorium
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: shelf, at: head}]
    text: Slanted desks stand in rows, facing a shelf of crusted inkhorns on the ${head} wall. A ruled sheet is pinned
      at each place.
    looks:
      - at: Desks
        text: One margin reads “Cold hands, bad ink, and Brother Odo hums.”
  - name: Chapter House
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: throne, at: head}]
    text: Stone benches run around the walls to the abbot’s chair on the ${head} side. A single black flagstone lies
      before it.
    looks:
      - at: Flagstone
        text: Faults were confessed here. A whisper spoken over it is heard plainly at every seat.
  - name: Silent Refectory
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: dais, at: head}]
    text: Long tables run towards a reader’s platform at the ${head} wall. Painted hands, each making a different sign,
      form a frieze above.
    looks:
      - at: Frieze
        text: A turn’s study teaches twenty silent signs, including “bread”, “danger”, “follow” and “the prior is
          coming”.
  - name: Dorter
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Plank beds stand in rows, each with a log for a pillow. A cord runs along their feet to a small bell.
    looks:
      - at: Cord
        text: It has a toe loop for each sleeper. There is ${60 ft} of it, still strong.
  - name: Warming House
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: bench, at: walls}]
    text: Benches crowd towards a hearth in the ${head} wall, the only one allowed for comfort. A sandglass hangs from
      the mantel.
    looks:
      - at: Sandglass
        text: It runs for ten minutes, or fifteen if tilted in a notch that somebody has filed.
  - name: Buried Cloister
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    text: Slender pillars flank a fountain. The vault is painted as a summer sky, and the paving is carved with daisies
      and grass.
    looks:
      - at: Sky
        text: It was painted from memory, long after coming below. The swallows have four wings.
      - at: Fountain
        text: A measured walk around it takes exactly one psalm, whose verses are cut in the rim.
  - name: Bloodletting Room
    size: [small, medium]
    furniture: [{kind: bench, at: head}]
    text: A bench with a grooved armrest stands against the ${head} wall. Clay bowls hang above it, ringed inside like
      measuring jugs.
    looks:
      - at: Bowls
        text: A notice among them grants three days’ rest and meat after bleeding. The waiting list is long.
  - name: Tonsure Room
    size: [small]
    furniture: [{kind: throne, at: centre}]
    text: A barber’s chair stands in the middle. Above it an iron hoop hangs on a pulley, to be lowered on the sitter’s
      head.
    looks:
      - at: Chair
        text: A slot in the arm holds a strop, and a razor that needs only a minute on it.
  - name: Taper Room
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: walls}]
    text: Dipping racks hang around a cauldron of cold tallow. The wicks are still strung on them, at every stage of
      fatness.
    looks:
      - at: Racks
        text: A dozen finished candles remain, banded in red to mark off the turns as they burn.
  - name: Herbarium
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: Shelves of labelled crocks surround a table with a mortar sunk into its top. Bare stalks dangle in bunches
      from the ceiling.
    looks:
      - at: Crocks
        text: Poisons have a bell tied to the lid. The one marked “Wolfsbane” is empty, its clapper muffled.
  - name: Abbey Brewhouse
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: walls}]
    text: A huge mash kettle stands among stacked casks, which are branded with one, two or three haloes.
    looks:
      - at: Casks
        text: Three haloes was for the abbot and one for guests. All now hold powerful vinegar.
  - name: Vestry
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Racks of moth-eaten habits line the walls, graded from a novice’s undyed wool to a prior’s black.
    looks:
      - at: Habits
        text: Six are wearable. The deep hoods hide a face entirely, and the sleeves would hide a mace.
  - name: Night Choir
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: bench, at: walls}, {kind: altar, at: head}]
    text: Choir stalls line the walls behind rows of pillars. A bare altar stands at the ${head} wall, under a board of
      psalm numbers.
    looks:
      - at: Stalls
        text: The seats are hinged to fall with a bang if the occupant dozes and leans back.
  - name: Ringing Chamber
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A great oak bell wheel stands on its frame in the middle. Its rope is plaited with grey hair from generations
      of tonsures.
    looks:
      - at: Wheel
        text: A full turn tolls a bell buried somewhere in the rock, audible across the whole level.
  - name: Novices’ School
    size: [medium]
    furniture: [{kind: bench, at: rows}, {kind: throne, at: head}]
    text: Low benches face a master’s chair at the ${head} wall. Wax tablets lie along them, all bearing the same
      sentence.
    looks:
      - at: Tablets
        text: They read “I will not ask what the digging is for”, in twenty different hands.
  - name: Penance Cell
    size: [small]
    furniture: [{kind: cage, at: centre}]
    text: A wicker cage, too low for standing, sits in the middle. Dried peas are glued all over its bottom.
    looks:
      - at: Cage
        text: The latch is on the inside. Penitents were trusted to know when they had finished.
  - name: Wafer Bakery
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Long-handled wafer irons hang over an oven in the ${head} wall. The kneading table has a prayer carved along
      its edge.
    looks:
      - at: Irons
        text: Each prints a holy sign, and would press a convincing abbey seal into wax.
  - name: Infirmary Hall
    size: [medium, large]
    furniture: [{kind: bed, at: rows}, {kind: altar, at: head}]
    text: Cots stand in rows, each angled so that its occupant could see the little altar at the ${head} wall.
    looks:
      - at: Cots
        text: They lift off their legs to become stretchers, and two will still bear an armoured body.
  - name: Labyrinth Hall
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Between rows of pillars, a circular maze is laid out in black and white tiles. Its single path is dished by
      knees.
    looks:
      - at: Maze
        text: Following it takes a turn. The middle tile says “Now go and wash the pots.”
  - name: Water Clock
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: A wheel of little cups is mounted on the ${head} wall, geared to a dial of the eight hours of prayer.
    looks:
      - at: Wheel
        text: Given a skinful of water it turns for an hour, then raps a mallet loudly on a board.
  - name: Parchment Works
    size: [medium]
    furniture: [{kind: rack, at: walls}, {kind: cauldron, at: corner}]
    text: Skins are laced into stretching frames along the walls, tight as drums. A lime vat stands to one side with a
      curved scraper across it.
    looks:
      - at: Skins
        text: Three are fit to write on. Any of them booms if struck.
  - name: Founder’s Tomb
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: centre}, {kind: brazier, at: walls}]
    text: Cold braziers surround the tomb of ${founder}. Its sides are pierced with holes, so that the sick could put
      their heads in.
    looks:
      - at: Holes
        text: 'Words are cut inside, where only a pilgrim would see: “Have you also tried a physician?”'
  - name: Abbey Nave
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: altar, at: head}]
    text: Pillars carved as bundled reeds march to a high altar at the ${head} wall. A censer as big as a calf hangs
      from the vault.
    looks:
      - at: Censer
        text: It is iron, weighs ${150 lb}, and swings from wall to wall at head height if pushed.
  - name: Skull Chapter
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: walls}, {kind: throne, at: head}]
    text: Shelves of monks’ skulls, named in ink across the brow, face an empty chair at the ${head} wall. Each has a
      voting bean before it.
    looks:
      - at: Skulls
        text: The dead kept their votes, cast for them by the abbot. Every bean is white.
  - name: Abbot’s Lodging
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: A bare plank bed stands at the ${head} wall, under a text on poverty. A writing table to one side is ringed
      with cup stains.
    looks:
      - at: Bed
        text: The plank turns over on a pivot. The other side is thickly upholstered.
  - name: Reliquary Chapel
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: head}]
    text: Dozens of little niches surround an altar on the ${head} wall. The caskets are gone, but their labels and some
      brown scraps remain.
    looks:
      - at: Labels
        text: Between them they account for fourteen fingers of the same saint.
  - name: Vigil Chapel
    size: [medium, large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    text: Kneeling benches in rows face an altar at the ${head} wall. A pegboard shares one endless prayer among the
      monks, hour by hour.
    looks:
      - at: Pegboard
        text: The prayer is written above it. It asks, very politely, that something below should stay asleep.
  - name: Hall of Abbots
    size: [large]
    place: deep
    furniture: [{kind: statue, at: rows}, {kind: dais, at: head}]
    text: Statues of abbots stand in rows, each a little stouter than the last. A platform at the ${head} wall waits for
      the next.
    looks:
      - at: Statues
        text: Their bases give dates and last words. One says only “Who moved the ladder?”
  - name: Anchorite’s Cell
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}, {kind: pit, at: corner}]
    text: A stone cot lies along the ${head} wall. To one side is a grave-shaped pit, with a worn horn spoon on its
      edge.
    looks:
      - at: Pit
        text: It was dug at one spoonful a day. Its occupant finished, and began on an alcove.
  - name: Feasting Hole
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}, {kind: barrels, at: corner}]
    text: A table is laid for six, with cushions, dice and a ham bone. Small casks stand to one side, labelled “Lamp
      Oil”.
    looks:
      - at: Table
        text: A list carved underneath rules that goose, beaver and pig are all kinds of fish.
  - name: Miracle Works
    size: [small, medium]
    place: hidden
    furniture: [{kind: statue, at: head}, {kind: table, at: centre}]
    text: A spare saint’s statue leans on the ${head} wall with its back open. Bladders, reeds and red dye cover a
      workbench.
    looks:
      - at: Statue
        text: Squeeze its elbow and it weeps. Speak into the reed and it moans your words.
  - name: Apocrypha Vault
    size: [small, medium]
    place: hidden
    furniture: [{kind: cage, at: centre}]
    text: An iron cage in the middle holds a single swollen book, strapped shut and hung from a hook like a ham.
    looks:
      - at: Book
        text: It is the first draft of the Rule, in which ${founder} allows marriage, hats and lying in.
