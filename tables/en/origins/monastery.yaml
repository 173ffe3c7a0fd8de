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
  - text: No Rest for ${founder}
    tone: grim
  - The ${monastery-epithet} ${monastery-house}
  - Beneath the ${monastery-epithet} ${monastery-house}
  - Last Bell at the ${monastery-house}
  - text: The ${monastery-house} of Empty Cowls
    tone: grim
  - Vespers Under the Hill
  - A Vow Kept Too Long
  - Where the Bell Ropes Rot
  - text: Ashes for Evensong
    tone: grim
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
  - text: When the king seized the abbey lands, ${founder} begged leave to keep whatever lay below the plough. The king
      laughed and agreed, and the order prospered there for two centuries.
    tone: wry
  - text: ${capital founder} came back from three days in the grave and would not say what was there. Those who saw that
      face gave up all they had, and dug a house in which to pray that it was not so.
    tone: grim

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
        text: A cord hung with yellow rags divides the place in two. A long baker’s paddle lies across it, with a soup
          bowl on the blade.
      - name: Shrouded ${room}
        built: true
        text: Skeletons lie sewn into their habits, the first with fine stitches and the last with a few loops of string.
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
    tone: wry
    traces:
      - name: Divided ${room}
        text: A painted line crosses the floor, walls and roof. ALWAYS is lettered on one side of it and NEVER on the other.
      - name: Recut ${room}
        text: A carved motto reads “The stranger shall … be admitted”. The third word has been recut so often that it
          is now a hole.
      - name: Barricaded ${room}
        built: true
        text: Broken paving lies in heaps, the remains of a breastwork. A pillowcase banner lettered NEVER droops from one.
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
        tone: wry
        text: A ducal writ is spiked to the wall.
        looks:
          - at: Writ
            text: It condemns the monks for heresy and, in much smaller letters, cancels all debts owed to them.
      - name: Sounded ${room}
        text: Pick holes dot the walls at arm’s-length intervals, where searchers tested for hollows.
      - name: Billeted ${room}
        tone: wry
        text: Soldiers have carved their names here, along with a dice score and a boar wearing an abbot’s mitre.
      - name: Fettered ${room}
        text: A long chain lies where it was dropped, with a sandal caught in one ankle ring. The rings are stamped with a boar.
      - name: Betrayed ${room}
        text: Small chalk arrows run along the wall at knee height, each signed with a cellarer’s ladle. Hobnails have
          scored the floor beside them.
      - name: Interrupted ${room}
        text: Psalters lie trampled among dropped nightcaps, all open at the same verse of the midnight office.
      - name: Scratched ${room}
        text: "A message is scratched low beside an iron staple: “The duke swore I should be abbot. Forgive me, brothers.”"
      - name: Tithed ${room}
        text: Slit mattresses and emptied meal sacks are heaped beside a quartermaster’s tally stick, burnt with a boar.
  - story: One night at matins there was a voice too many in the choir, and it sang better than any of them. One by one
      the monks fell silent to listen. They stopped ringing the hours, then stopped going to meals, and the last entry
      in the annals asks the reader not to turn the page so loudly.
    tone: grim
    traces:
      - name: Muffled ${room}
        text: Handbells lie in a row, each with its clapper drawn like a tooth.
      - name: Stained ${room}
        text: Greasy ovals mark the wall at kneeling height, each with the print of an ear.
      - name: Scored ${room}
        text: One line of music is scratched round the walls. It never pauses for breath.
      - name: Forsaken ${room}
        text: Bowls of porridge have dried where they were set down, with the spoons standing in them.
      - name: Cowled ${room}
        text: A habit kneels upright, stiff with dust, its hood tilted to one side. There is nothing in it.
      - name: Chalked ${room}
        text: A chalked note reads “Brother Cadoc’s heart is too loud. We have spoken to him.”
      - name: Wax-Strewn ${room}
        text: Two plugs of candle wax lie beside a cut cord, where someone was tied down and the plugs taken out.
      - name: Trembling ${room}
        text: The dust has gathered into fine, even ridges, as on the skin of a sounding drum.

monastery-approach:
  - text: A roofless bell tower stands alone in a sheep pasture. Around it the terraces of a herb garden have run wild, and
      the whole hillside smells of sage.
    adds: hillside
  - text: Fourteen wayside shrines climb the ridge, with a pair of hollows worn by knees before each. Beyond the last there is
      only turf and a line of squat stone chimneys.
    adds: hillside
  - text: Pear trees, once trained flat against a wall, still hold its shape though the wall has gone. Behind them lie silted
      fishponds and rows of nameless grave markers.
    adds: lowland
  - text: A cowled figure ${40 ft} tall is cut into the cliff, one finger to its lips. Jackdaws nest in the hood.
    adds: crag
  - text: Graves are dug in rows down the hillside, neat, open and never used. Each has a pair of sandals at its foot,
      pointing uphill.
    tone: grim
    adds: hillside

monastery-levels:
  - The Novices’ Halls
  - The Lesser Cloister
  - The Halls of Silence
  - The Penitents’ Walk
  - The Lay Brothers’ Range
  - The Vigil Vaults
  - The Prior’s Undercroft
  - The Lenten Galleries
  - text: The Cells of the Unforgiven
    tone: grim

monastery-hook:
  - The last nun of a daughter house wants the evening office read aloud in the ${room}, so that the monastery may be
    lawfully closed. She offers a winter’s lodging and nursing whenever it is needed.
  - text: A bishop’s clerk is gathering evidence on the life of ${founder} and needs a sworn description of the ${room}.
      He pays 50 gp, whether it helps the case or sinks it.
    tone: wry
  - A dying miller once vowed to spend a night on his knees in the ${room}, and never went. He will leave his two mules
    to anyone who keeps the vigil for him.
  - Two parishes claim the monks’ old meadows, and the boundary was reckoned from a point directly above the ${room}.
    The reeve offers 60 gp for a paced and written route to it.
  - text: A shepherd’s son has not spoken since he slept on the hill, and rises at midnight to kneel. His father offers
      twelve ewes to have the boy’s name struck from the list of novices in the ${room}.
    tone: grim
    thing:
      name: List of novices
      text: A slate hung high up. The last name is fresh. Wiping it frees the boy, and the first letter of the wiper’s
        name appears, then fades.
      by: the shepherd

monastery-caves:
  - name: Hermit’s Hollow
    tone: wry
    size: [small, medium]
    furniture: [{kind: bed, at: head}]
    text: A sleeping ledge is hacked into the ${head} side, a hand too short for anyone to lie straight. A nail holds a
      hair shirt.
    looks:
      - at: Shirt
        text: It has been secretly lined with very soft rabbit fur.
    also:
      - looks:
          - at: Shirt
            text: It is worn through at the shoulders. A psalm for each night is scratched above the ledge.
  - name: Cheese Cave
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Plank shelves are wedged around the rock, loaded with cheeses shrunk as hard as cobbles. Each rind bears a saint’s name.
    looks:
      - at: Cheeses
        text: Split with an axe and boiled for an hour, one still makes a meal.
  - name: Stone Chapter
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: altar, at: head}]
    text: Stalagmites stand about with cowls and folded hands chiselled into them, all facing a rough altar on the ${head} side.
    looks:
      - at: Stalagmites
        text: Each bears the name of a monk who died away from home, and the place.
  - name: Lenten Garden
    size: [medium, large]
    furniture: [{kind: fungus, at: scattered}, {kind: cart, at: corner}]
    text: Pale mushrooms have overrun the plots marked out for them with pebbles. A dung cart rests on its shafts to one side.
    looks:
      - at: Pebbles
        text: White ones ring the wholesome kinds. Black ones ring a purgative that works within a turn.
  - name: First Chapel
    furniture: [{kind: altar, at: head}]
    text: A slab on the ${head} side serves as an altar. Sooty handprints surround it, beginning with one labelled ${founder}.
    looks:
      - at: Handprints
        text: Each novice added one. The same six-fingered hand appears three times, a century apart.
    also:
      - tone: grim
        text: Sooty handprints climb the rock above a slab on the ${head} side. The highest are far beyond the reach of
          any ladder.
        looks:
          - at: Handprints
            text: They are all of one hand, labelled ${founder}, and dated after the funeral.
  - name: Answering Grotto
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: A lone boulder in the middle is polished by sitting. Notes of plainchant are painted across the rock overhead.
    looks:
      - at: Boulder
        text: Sing from here and the echo returns a fifth higher, in time to make a harmony.
  - name: Burden Ground
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Rounded boulders lie about, each fitted with a rope harness and carved with the name of a sin.
    looks:
      - at: Boulders
        text: Pride weighs ${200 lb}. Gluttony, the most worn, has been hollowed out from underneath.
    also:
      - looks:
          - at: Boulders
            text: Penitents dragged them round the cave. Pride weighs ${200 lb}, and its harness is still sound.
  - name: Christening Pool
    furniture: [{kind: pool, at: centre}]
    text: A natural pool fills a bowl of white flowstone. Small wooden tags, hundreds of them, are crusted to its rim.
    looks:
      - at: Tags
        text: They bear the names that novices gave up here. One belongs to a prince thought drowned.
  - name: Lenten Fishpond
    furniture: [{kind: pool, at: centre}]
    text: A pool is divided by a wattle fence, with a fish carved on one bank and a calendar of fast days on the other.
    looks:
      - at: Pool
        text: Blind tench still rise to a handbell or a clap. One makes a meal.
  - name: Patience Drip
    adds: dry-floor
    furniture: [{kind: stalagmite, at: centre}]
    text: Water falls drop by drop on a lone stalagmite. A kneeling mat before it has turned to stone.
    looks:
      - at: Stalagmite
        text: Each abbot scratched its height on taking office. All the marks fit under a thumb.
  - name: Forty Days’ Cave
    text: Forty pebbles lie on a ledge beside a water jar and a blindfold. A few have been moved to a second pile.
    looks:
      - at: Pebbles
        text: They counted a retreat in the dark. The jar’s neck has a bell cord, for giving up; it now rings nothing.
    also:
      - tone: grim
        text: Pebbles for counting a forty-day retreat lie on a ledge. They run on along the floor, round the cave and
          into a crack.
        looks:
          - at: Pebbles
            text: There are over nine thousand. The last is not dusty.
  - name: Novices’ Dig
    furniture: [{kind: rubble, at: scattered}]
    text: The rock is cut back in narrow bays, each with a name over it and a heap of chippings before it.
    looks:
      - at: Bays
        text: Each is one novice’s year of work. A few stop short, with the mallet left behind.

monastery-rooms:
  - name: Doorkeeper’s Cell
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    text: A porter’s bench stands against the ${head} wall, beneath a wooden clapper and a painted list of answers to
      give callers.
    looks:
      - at: List
        text: Beggars get bread, pilgrims get a bed, and bishops are told that the abbot is ill.
    also:
      - looks:
          - at: List
            text: It gives the welcome due to beggars, pilgrims and the hunted. The clapper carries to the next two rooms.
  - name: Almonry
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    text: A counter on the ${head} wall has bowl-shaped hollows cut along it. Meal barrels stand to one side, with a
      scoop on a chain.
    looks:
      - at: Scoop
        text: Its bottom slides up by a third when a stud on the handle is pressed.
    also:
      - looks:
          - at: Barrels
            text: They are scraped bare. A tally on the lids shows three hundred fed daily in a famine year.
  - name: Pilgrims’ Hall
    tone: wry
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
    also:
      - looks:
          - at: Crutches
            text: Each is tagged with a name and a cure. Several are sound enough to use.
  - name: Footwashing Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: Low benches face a shallow stone pool. A kneeling pad lies before each seat, with a pumice stone on a string.
    looks:
      - at: Benches
        text: The poorest guests’ places are labelled, and have the abbot’s own pad before them.
  - name: Postulants’ Parlour
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Narrow benches line the walls, tilted so that a sitter slowly slides off. The words ASK AGAIN TOMORROW are
      carved overhead.
    looks:
      - at: Benches
        text: Applicants notched the days they waited. Most stop at four; admission evidently came on the fifth.
    also:
      - text: Narrow benches line the walls, under the carved words WHAT DO YOU SEEK?
        looks:
          - at: Benches
            text: Applicants notched the days they waited. The longest row has ninety.
  - name: Hall of Relinquishing
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: rack, at: walls}, {kind: anvil, at: centre}]
    text: Racks of bent swords line the walls around a small anvil, where knights who took the cowl spoiled their own blades.
    looks:
      - at: Racks
        text: One blade has been straightened again, and its label reads “Borrowed, one night, wolves”.
      - at: Anvil
        text: The hammer chained to it is still fit for use.
    also:
      - looks:
          - at: Anvil
            text: The hammer chained to it is still fit for use. Each blade is tagged with the names of those it killed.
  - name: Scriptorium
    tone: wry
    size: [medium, large]
    furniture: [{kind: desk, at: rows}, {kind: shelf, at: head}]
    text: Slanted desks stand in rows, facing a shelf of crusted inkhorns on the ${head} wall. A ruled sheet is pinned
      at each place.
    looks:
      - at: Desks
        text: One margin reads “Cold hands, bad ink, and Brother Odo hums.”
    also:
      - looks:
          - at: Desks
            text: One psalm breaks off at a capital, drawn but not coloured. Six sheets are clean.
      - tone: grim
        text: Slanted desks face a shelf of inkhorns on the ${head} wall. The writing on each sheet runs off the edge,
          across the wood and down the leg.
        looks:
          - at: Writing
            text: It is the word “mercy”. Where the ink gave out, it goes on in scratches.
  - name: Chapter House
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: throne, at: head}]
    text: Stone benches run around the walls to the abbot’s chair on the ${head} side. A single black flagstone lies before it.
    looks:
      - at: Flagstone
        text: Faults were confessed here. A whisper spoken over it is heard plainly at every seat.
  - name: Silent Refectory
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: dais, at: head}]
    text: Long tables run towards a reader’s platform at the ${head} wall. Painted hands, each making a different sign,
      form a frieze above.
    looks:
      - at: Frieze
        text: A turn’s study teaches twenty silent signs, including “bread”, “danger”, “follow” and “the prior is coming”.
    also:
      - looks:
          - at: Frieze
            text: A turn’s study teaches twenty silent signs, including “bread”, “danger” and “follow”.
  - name: Dorter
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Plank beds stand in rows, each with a log for a pillow. A cord runs along their feet to a small bell.
    looks:
      - at: Cord
        text: It has a toe loop for each sleeper. There is ${60 ft} of it, still strong.
    also:
      - tone: grim
        text: Plank beds stand in rows, each with straps for the wrists. Bare footprints lead from every one to the same
          blank stretch of wall.
        looks:
          - at: Wall
            text: It is worn into a hollow at the height of a forehead. Anyone who sleeps here wakes standing at it.
  - name: Warming House
    tone: wry
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: bench, at: walls}]
    text: Benches crowd towards a hearth in the ${head} wall, the only one allowed for comfort. A sandglass hangs from the mantel.
    looks:
      - at: Sandglass
        text: It runs for ten minutes, or fifteen if tilted in a notch that somebody has filed.
    also:
      - looks:
          - at: Sandglass
            text: It runs for one turn, which was each monk’s share of the fire. It lifts off its hook.
  - name: Buried Cloister
    adds: dry-floor
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    text: Slender pillars flank a fountain. The vault is painted as a summer sky, and the paving is carved with daisies and grass.
    looks:
      - at: Sky
        text: It was painted from memory, long after coming below. The swallows have four wings.
      - at: Fountain
        text: A measured walk around it takes exactly one psalm, whose verses are cut in the rim.
    also:
      - looks:
          - at: Fountain
            text: A measured walk around it takes exactly one psalm, whose verses are cut in the rim.
  - name: Bloodletting Room
    tone: wry
    size: [small, medium]
    furniture: [{kind: bench, at: head}]
    text: A bench with a grooved armrest stands against the ${head} wall. Clay bowls hang above it, ringed inside like
      measuring jugs.
    looks:
      - at: Bowls
        text: A notice among them grants three days’ rest and meat after bleeding. The waiting list is long.
    also:
      - looks:
          - at: Bowls
            text: Each monk was bled four times a year. A lancet and a roll of clean linen are in the topmost.
  - name: Tonsure Room
    size: [small]
    furniture: [{kind: throne, at: centre}]
    text: A barber’s chair stands in the middle. Above it an iron hoop hangs on a pulley, to be lowered on the sitter’s head.
    looks:
      - at: Chair
        text: A slot in the arm holds a strop, and a razor that needs only a minute on it.
  - name: Taper Room
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: walls}]
    text: Dipping racks hang around a cauldron of cold tallow. The wicks are still strung on them, at every stage of fatness.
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
    tone: wry
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: walls}]
    text: A huge mash kettle stands among stacked casks, which are branded with one, two or three haloes.
    looks:
      - at: Casks
        text: Three haloes was for the abbot and one for guests. All now hold powerful vinegar.
    also:
      - looks:
          - at: Casks
            text: The haloes give the strength. All now hold powerful vinegar.
  - name: Vestry
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Racks of moth-eaten habits line the walls, graded from a novice’s undyed wool to a prior’s black.
    looks:
      - at: Habits
        text: Six are wearable. The deep hoods hide a face entirely, and the sleeves would hide a mace.
  - name: Night Choir
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: bench, at: walls}, {kind: altar, at: head}]
    text: Choir stalls line the walls behind rows of pillars. A bare altar stands at the ${head} wall, under a board of
      psalm numbers.
    looks:
      - at: Stalls
        text: The seats are hinged to fall with a bang if the occupant dozes and leans back.
    also:
      - looks:
          - at: Stalls
            text: Each has its singer’s name, under a dozen older ones. A person can lie hidden behind the book rests.
  - name: Ringing Chamber
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A great oak bell wheel stands on its frame in the middle. Its rope is plaited with grey hair from generations
      of tonsures.
    looks:
      - at: Wheel
        text: A full turn tolls a bell buried somewhere in the rock, audible across the whole level.
  - name: Novices’ School
    tone: wry
    size: [medium]
    furniture: [{kind: bench, at: rows}, {kind: throne, at: head}]
    text: Low benches face a master’s chair at the ${head} wall. Wax tablets lie along them, all bearing the same sentence.
    looks:
      - at: Tablets
        text: They read “I will not ask what the digging is for”, in twenty different hands.
    also:
      - looks:
          - at: Tablets
            text: "They copy the first line of the Rule: “Listen, and go down.” Warmed, the wax will take the print of a key."
  - name: Penance Cell
    adds: dry-floor
    tone: wry
    size: [small]
    furniture: [{kind: cage, at: centre}]
    text: A wicker cage, too low for standing, sits in the middle. Dried peas are glued all over its bottom.
    looks:
      - at: Cage
        text: The latch is on the inside. Penitents were trusted to know when they had finished.
    also:
      - text: A wicker cage, too low for standing, takes up most of the floor. A psalter is tied to its bars.
        looks:
          - at: Cage
            text: The latch is on the inside.
  - name: Wafer Bakery
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Long-handled wafer irons hang over an oven in the ${head} wall. The kneading table has a prayer carved along its edge.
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
    tone: wry
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Between rows of pillars, a circular maze is laid out in black and white tiles. Its single path is dished by knees.
    looks:
      - at: Maze
        text: Following it takes a turn. The middle tile says “Now go and wash the pots.”
    also:
      - looks:
          - at: Maze
            text: Following it takes a turn, and was counted as a pilgrimage. The middle tile is hollowed by foreheads.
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
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: centre}, {kind: brazier, at: walls}]
    text: Cold braziers surround the tomb of ${founder}. Its sides are pierced with holes, so that the sick could put
      their heads in.
    looks:
      - at: Holes
        text: "Words are cut inside, where only a pilgrim would see: “Have you also tried a physician?”"
    also:
      - looks:
          - at: Holes
            text: They are stuffed with rolled petitions. Within reach inside is a plain plank coffin.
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
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: walls}, {kind: throne, at: head}]
    text: Shelves of monks’ skulls, named in ink across the brow, face an empty chair at the ${head} wall. Each has a
      voting bean before it.
    looks:
      - at: Skulls
        text: The dead kept their votes, cast for them by the abbot. Every bean is white.
    also:
      - looks:
          - at: Skulls
            text: The dead were called by name at every meeting, and their beans counted as abstaining.
  - name: Abbot’s Lodging
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: A bare plank bed stands at the ${head} wall, under a text on poverty. A writing table to one side is ringed
      with cup stains.
    looks:
      - at: Bed
        text: The plank turns over on a pivot. The other side is thickly upholstered.
    also:
      - text: A bare plank bed stands at the ${head} wall, under a text on poverty. The writing table has one short candle.
        looks:
          - at: Table
            text: A list names every monk, with a private grief of each and what might ease it.
  - name: Reliquary Chapel
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: head}]
    text: Dozens of little niches surround an altar on the ${head} wall. The caskets are gone, but their labels and some
      brown scraps remain.
    looks:
      - at: Labels
        text: Between them they account for fourteen fingers of the same saint.
    also:
      - looks:
          - at: Labels
            text: Each tells who carried the relic here, and from how far. The scraps are wrappings.
  - name: Vigil Chapel
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    text: Kneeling benches in rows face an altar at the ${head} wall. A pegboard shares one endless prayer among the
      monks, hour by hour.
    looks:
      - at: Pegboard
        text: The prayer is written above it. It asks, very politely, that something below should stay asleep.
    also:
      - looks:
          - at: Pegboard
            text: The prayer is for travellers after dark. Towards the end, one peg covers nine hours together.
  - name: Hall of Abbots
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: statue, at: rows}, {kind: dais, at: head}]
    text: Statues of abbots stand in rows, each a little stouter than the last. A platform at the ${head} wall waits for the next.
    looks:
      - at: Statues
        text: Their bases give dates and last words. One says only “Who moved the ladder?”
    also:
      - text: Statues of abbots stand in rows, each holding the same carved staff. A platform at the ${head} wall waits
          for the next.
        looks:
          - at: Statues
            text: Their bases give dates and last words. The final one has only a first date.
  - name: Anchorite’s Cell
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}, {kind: pit, at: corner}]
    text: A stone cot lies along the ${head} wall. To one side is a grave-shaped pit, with a worn horn spoon on its edge.
    looks:
      - at: Pit
        text: It was dug at one spoonful a day. Its occupant finished, and began on an alcove.
    also:
      - looks:
          - at: Pit
            text: It was dug at one spoonful a day, and is just long enough. A shroud lies folded at the bottom.
  - name: Feasting Hole
    adds: dry-floor
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}, {kind: barrels, at: corner}]
    text: A table is laid for six, with cushions, dice and a ham bone. Small casks stand to one side, labelled “Lamp Oil”.
    looks:
      - at: Table
        text: A list carved underneath rules that goose, beaver and pig are all kinds of fish.
    also:
      - text: A table is laid for six with hidden plates and a ham bone. Small casks are draped in sacking.
        looks:
          - at: Table
            text: A rota underneath shows that the sick and the youngest novices were fed here during fasts.
  - name: Miracle Works
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: statue, at: head}, {kind: table, at: centre}]
    text: A spare saint’s statue leans on the ${head} wall with its back open. Bladders, reeds and red dye cover a workbench.
    looks:
      - at: Statue
        text: Squeeze its elbow and it weeps. Speak into the reed and it moans your words.
    also:
      - text: A hollow statue of a saint leans on the ${head} wall with its back open. Reeds and red dye cover a workbench.
        looks:
          - at: Statue
            text: It was made to weep in a year when the alms failed. A voice in its reed seems to come from the lips.
  - name: Apocrypha Vault
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: cage, at: centre}]
    text: An iron cage in the middle holds a single swollen book, strapped shut and hung from a hook like a ham.
    looks:
      - at: Book
        text: It is the first draft of the Rule, in which ${founder} allows marriage, hats and lying in.
    also:
      - text: An iron cage holds a single swollen book, strapped shut and hung from a hook.
        looks:
          - at: Book
            text: It is the last testament of ${founder}, who had ceased to believe and asks that the others not be told.

monastery-site:
  - the Sunken Priory
  - Underminster
  - the Barefoot Cloister
  - Monks’ Hollow
  - the Abbey of the Low Bell
  - Vigil Hill

monastery-motifs:
  - name: Painted hands
    answer: The monks kept silence, and painted their sign language wherever it was needed. Anyone who studies three of
      the hands can pass simple messages to a companion in sight without a sound.
    details:
      - text: A hand is painted in red ochre, with two fingers laid across the thumb.
        at: Hand
        look: It is the sign for “wait”; the word is written small on the cuff.
      - text: Three painted hands follow one another, closing by stages into a fist.
        at: Hands
        look: Together they say “danger”, as a novice has noted beneath.
      - text: An ochre palm, turned downwards, has been touched until it shines.
        at: Palm
        look: It means “all is well”, and was patted in passing.
      - text: Someone has corrected the little finger of a hand drawn low on the wall.
        look: Crooked, it means “follow”; straight, “go back”.
      - text: A pair of red hands cup an ear that has no head.
        look: The sign is “someone comes”, with a finger raised for each.
  - name: Prayer knots
    answer: "Each monk tied a knot for every year under vows, and left the cord where he had prayed best. Untying a
      cord’s last knot gives its patience to the untier: +1 on the next saving throw that day. One person can gain this
      once a day."
    details:
      - text: A rope girdle hangs from a nail, knotted from end to end.
        at: Girdle
        look: There are fifty-one knots; the last takes a turn to undo.
      - text: A white cord with a single knot lies coiled on a folded hood.
        at: Cord
        look: It was a novice’s, and slips open at a touch.
      - text: Two knotted girdles have been plaited together and wedged in a crack.
        at: Their owners
        look: They were twins’. Two people must untie them, and both gain.
      - text: Overhead dangles a monk’s belt, its knots black with thumbing.
        look: A boost or a pole brings it down, ready to be untied.
      - text: A length of girdle is kinked in nine places, where knots used to be.
        look: Others have drawn on it. One knot is left, hidden in the tassel.
  - name: The walled
    tone: grim
    answer: Monks who asked for it were sealed into the rock, with a slot for bread. They have not finished praying.
      Bread put in a slot is taken, and a dry voice answers one question about the rooms next to it, truly.
    details:
      - text: A slot the width of a loaf is cut at chest height. Its lower lip is wet.
        look: Bread is drawn in gently, and buys one answer.
      - text: An empty wooden bowl sticks halfway out of a slit in the stone.
        look: Something holds the other side, and waits for bread.
      - text: A patch of mortar, tall as a man, has a name and only one date.
        look: Beads click behind it. The bread slot is at the foot.
      - text: Grey hair has grown out through a chink, and reaches the ground.
        at: Hair
        look: It draws back if touched. Fed, its owner answers in a whisper.
      - text: Flames lean towards a small square hole, then away, then towards it.
        look: The one inside asks what year it is before answering, and then weeps.
  - name: Brother Odo
    tone: wry
    answer: "Brother Odo hid snacks all over the house, and marked each with a small fat bird. Under every bird is a
      loose stone, and a honey cake too hard to spoil: a meal, or a bribe for any beast."
    details:
      - text: A very round wren is scratched beside a text on fasting.
        look: The cake is behind the word “abstain”.
      - text: A stout little bird is drawn at kneeling height, looking innocent.
        look: The cake could be reached without interrupting a prayer.
      - text: Under a doodle of a plump bird, someone has written “I KNOW, ODO. The Prior.”
        look: The prior’s find was a decoy. The real cake is one stone to the left.
      - text: A chalk bird, thinner than it would like, is dated the last week of Lent.
        look: Half a cake remains, with a written apology.
      - text: High overhead is a fat painted sparrow, and below it the halves of a broken stool.
        look: The cake is still up there.

monastery-anywhere:
  - name: Sandal Rest
    adds: dry-floor
    furniture: [{kind: bench, at: corner}]
    text: Rope sandals are paired under a bench, below a painted bare foot. Beyond them the ground is polished smooth.
    looks:
      - at: Sandals
        text: Several pairs are wearable, and quieter than boots.
    also:
      - tone: grim
        text: Sandals are paired under a bench, from large to very small. All are laced and tied, as if the feet had
          simply been withdrawn.
        looks:
          - at: Sandals
            text: The knots have never been loosened. Each sole holds a little fine ash.
  - name: Ash Bed
    text: A haircloth is spread on a rectangle of ashes. A board and mallet hang within reach of it.
    looks:
      - at: Board
        text: The dying were laid here, and the board beaten to bring the brothers running. It still carries across the level.
    also:
      - tone: grim
        text: The shape of a body is pressed into a bed of ashes. Two handprints beside it show where it pushed itself up.
        looks:
          - at: Ashes
            text: Smoothed over, they show the same shape a turn later.
  - name: Psalm Walk
    text: Numbers up to a hundred and fifty are cut in the ground, a pace apart, in a long folded line.
    looks:
      - at: Numbers
        text: Monks paced them while reciting. The stone is most worn at the psalm for the homesick.
    also:
      - tone: wry
        looks:
          - at: Numbers
            text: A well-trodden short cut leaves out the longest psalm.
  - name: Bead Turnery
    furniture: [{kind: table, at: corner}]
    text: A bow lathe is clamped to a trestle, among bowls of plum stones, some drilled and some not.
    looks:
      - at: Bowls
        text: A bowlful, spilled, makes a runner save against paralysis or fall.
    also:
      - tone: grim
        text: Strings of small yellowish beads hang over a lathe, each tagged with a brother’s name. No string has more
          than thirty-two.
        looks:
          - at: Beads
            text: They are teeth. The last tag’s string has been threaded, and is empty.
  - name: Fault Box
    adds: dry-floor
    furniture: [{kind: chest, at: head}]
    text: A slotted chest is fixed to a stone block on the ${head} side, with slips of bark and a charcoal stick.
    looks:
      - at: Chest
        text: "The slips confess small things: a broken jug, a hard thought, a dream of the sea."
    also:
      - tone: grim
        text: A slotted chest on a block on the ${head} side has burst with written confessions. All begin “I also saw
          it, and said nothing”.
        looks:
          - at: Confessions
            text: "They are dated over forty years. None says what was seen, but each says where: here."
      - tone: wry
        looks:
          - at: Chest
            text: Most of the slips confess other people’s faults, in detail.
  - name: Habit Mendery
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: Brown cloth lies cut into hoods and sleeves on low seats. Everything is made to one size.
    looks:
      - at: Cloth
        text: An hour’s stitching finishes two habits.
    also:
      - tone: grim
        text: Half-sewn habits lie over low seats. The latest have sleeves down to the ground, and hoods with no opening.
        looks:
          - at: Habits
            text: A tailor’s slip gives the measurements, taken from life, and the words “still growing”.
  - name: Icon Workshop
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Eggshells and mussel shells of dry colour cover a table. Panels of saints lean against it, finished except for the eyes.
    looks:
      - at: Panels
        text: The eyes were added last, after a fast. The colours revive with water.
    also:
      - tone: grim
        text: Painted saints are propped around a worktable. Every one has been altered, skilfully, to show the back of its head.
        looks:
          - at: Saints
            text: The painter’s note says “I did not change them”.
  - name: Bee Store
    adds: dry-floor
    furniture: [{kind: shelf, at: head}]
    text: Straw hives are ranged on a plank on the ${head} side, brought down for the winter. Each has a strip of black
      cloth and a tiny psalm.
    looks:
      - at: Hives
        text: The bees were told of every death. Old comb yields a pound of wax.
  - name: Roll of the Dead
    text: Names are cut in three hundred and sixty-five columns, one for each day of the year. A peg marks the last day
      that they were read.
    looks:
      - at: Names
        text: Reading out today’s takes a minute, and leaves the place a little warmer.
    also:
      - tone: grim
        text: The monks’ death days are cut in columns round the walls, with a peg for the date. The peg is at today,
          and stone dust lies under it.
        looks:
          - at: Column
            text: A space has been smoothed at its foot, with as many ruled lines as there are in the party.
  - name: Speaking Place
    furniture: [{kind: bench, at: centre}]
    text: A painted ring encloses a bench for two. Over it is a mouth, the only one shown open in all the house.
    looks:
      - at: Ring
        text: Talk was allowed inside it. Words spoken there cannot be heard from outside.
    also:
      - tone: wry
        looks:
          - at: Ring
            text: Talk was allowed inside it. It has been repainted eleven times, always on the outer edge.
  - name: Pilgrims’ Straw
    furniture: [{kind: bed, at: scattered}]
    text: Pallets lie under a row of pegs, where broad hats and gourds still hang. Scallop shapes are scratched
      everywhere within reach.
    looks:
      - at: Gourds
        text: Three hold water. A list of stages on one names the safe inns for a week’s walk.
    also:
      - tone: grim
        text: Pilgrims’ pallets lie beneath their hats and staves. There are a dozen beds, and several hundred staves.
        looks:
          - at: Staves
            text: Each is notched for the days of the journey here. None has a notch for the way home.
  - name: Tithe Floor
    furniture: [{kind: crates, at: scattered}]
    text: Bins are marked with the names of parishes. A counting frame has nine plain beads to every red one.
    looks:
      - at: Bins
        text: Several are chalked “Hail this year, take nothing”. Ten good sacks lie in one.
    also:
      - tone: wry
        looks:
          - at: Bins
            text: A ruling on one explains how to pay a tenth of a goat.
  - name: Vigil Lamp
    furniture: [{kind: brazier, at: centre}]
    text: A red glass lamp sits on an iron stand, above a cone of hardened oil. The names of its tenders spiral up the stem.
    looks:
      - at: Lamp
        text: Filled and lit by anyone who has not spoken for a turn, it burns twice as long as it should.
    also:
      - tone: grim
        text: A red lamp on an iron stand is ringed with the words WHILE THIS BURNS IT CANNOT COME IN. The wick is cold.
        looks:
          - at: Wick
            text: It was pinched out. The fingerprints in the soot are very long.
  - name: Prostration Ground
    text: Long hollows are worn side by side in the ground, each with two small dents for the hands.
    looks:
      - at: Hollows
        text: Someone lying in one is out of sight from the ways in.
    also:
      - tone: grim
        text: Hollows in the shape of prostrate monks are sunk in the ground, each deeper than the last. The deepest has
          closed over, but for the heels.
        looks:
          - at: Hollows
            text: Whoever lies in one feels forgiven, and after a turn must be pulled out.
  - name: Incense Mill
    furniture: [{kind: cauldron, at: corner}]
    text: Resin has glued a pestle into a mortar as big as a font. The smell of cedar catches in the throat.
    looks:
      - at: Mortar
        text: Scrapings, thrown on a flame, fill the place with thick sweet smoke for a turn.
  - name: Chant School
    furniture: [{kind: bench, at: scattered}]
    text: A hand taller than a man is painted above the singers’ stools, with a note written on every joint.
    looks:
      - at: Hand
        text: Sung in order from the thumb, the notes make the place hum for a minute, covering any other sound.
    also:
      - tone: wry
        looks:
          - at: Stools
            text: One is set far from the rest, and labelled “Brother Odo, mouthing only”.
  - name: Coffin Shop
    furniture: [{kind: table, at: centre}]
    text: Plank coffins stand on end round a sawing trestle, fitted with shelves and holding razors, spoons and spare socks.
    looks:
      - at: Coffins
        text: Each monk made his own, and used it as a cupboard meanwhile. One would hide a person.
    also:
      - tone: grim
        text: Coffins lean around a carpenter’s trestle. The older have a bell on the lid; the newer have iron bands instead.
        looks:
          - at: Trestle
            text: "An order from the abbot is tacked to it: “No more bells. They all ring.”"
  - name: Foundling Cribs
    furniture: [{kind: bed, at: corner}]
    text: A crib made from half a cask stands beside a row of very small habits. A goat’s horn has been fitted with a
      leather teat.
    looks:
      - at: Crib
        text: "Tokens left with each child are tied to it: half a button, half a card, half a comb."
  - name: Sanctuary Seat
    furniture: [{kind: throne, at: centre}]
    text: A low stone seat is ringed by boundary marks. An iron handle on its arm has been gripped thin.
    looks:
      - at: Seat
        text: No fugitive could be dragged from it. A lawful creature must save against spells to strike the first blow
          at its occupant.
    also:
      - tone: grim
        text: A stone seat is carved NONE SHALL BE TAKEN FROM HERE. Just beyond arm’s reach of it stand a loaf and a cup.
        looks:
          - at: Seat
            text: Nobody was taken. The pursuers’ camp stools are still set round, and the tally on the arm reaches twelve.
  - name: Procession Store
    adds: dry-floor
    furniture: [{kind: rack, at: head}]
    text: Furled banners and a saint’s carrying litter are racked on the ${head} side, with a wicker devil that walked behind.
    looks:
      - at: Devil
        text: It can be worn, and in poor light passes for a horned giant until it speaks.
  - name: Mat Weavers’ Place
    text: Bundles of rushes lie beside a half-plaited mat. Finished ones are rolled and stacked by the hundred.
    looks:
      - at: Mats
        text: The work kept monks awake at prayer. One makes a dry bed, or six poor torches.
  - name: Cold Vigil
    furniture: [{kind: pool, at: corner}]
    text: A water trough, deep enough to stand in, has a ledge at chin height for a prayer book.
    looks:
      - at: Trough
        text: A minute in the water ends drowsiness, even from a drug or a spell.
    also:
      - tone: grim
        text: A prayer book lies open on the brim of a deep trough. A cord runs from a ring into the black water, and is taut.
        looks:
          - at: Cord
            text: Hauled, it comes up easily with an empty loop. Let go, it is drawn tight again.
  - name: Cellarer’s Count
    furniture: [{kind: barrels, at: scattered}]
    text: Casks of beans and salt fish are chalked with the feast days that they had to last until. A ladle hangs by a
      ring of tally sticks.
    looks:
      - at: Casks
        text: One of salt is still good. The sticks allow each monk a pound of bread a day.
    also:
      - tone: grim
        text: "Food casks stand beneath a chalked account: “Brothers, 60. Portions, 61.” The first figure dwindles down
          the wall, and the second is always one more."
        looks:
          - at: Account
            text: The last line is “Brothers, 0. Portions, 1.” It is in the same hand.
  - name: Dance of Death
    text: Painted skeletons lead a king, a ploughman and an abbot round the walls by the hand. The last holds its free hand out.
    looks:
      - at: Last skeleton
        text: Novices laid their palms on it when they took vows. The paint is worn to the stone.
    also:
      - tone: grim
        text: A painted skeleton leads a long chain of people round the walls. The first are monks; those at the end
          wear packs and carry torches.
        looks:
          - at: Painting
            text: The last figure is only sketched, in the clothes of whoever looks.
  - name: Badge Foundry
    furniture: [{kind: hearth, at: corner}]
    text: Slate moulds lie open by a small hearth, each cut with a row of tiny bells for pilgrims’ hats.
    looks:
      - at: Moulds
        text: They work, and a lump of lead remains. Country people give a bed to anyone wearing the badge.
  - name: Waker’s Post
    furniture: [{kind: bench, at: corner}]
    text: A one-legged stool leans on a bench, beside a shuttered lantern and a long wand tipped with a hare’s foot.
    looks:
      - at: Stool
        text: It drops a sitter who dozes, so a sentry using it never sleeps on watch.
  - name: Letter Rest
    furniture: [{kind: baskets, at: corner}]
    text: Hampers of letters from home are sorted by brother and by year. A rule above them allows one to be read each midwinter.
    looks:
      - at: Letters
        text: Most are sealed. One mother wrote monthly for thirty-one years.
  - name: Exorcist’s Ring
    furniture: [{kind: circle, at: centre}]
    text: A ring of salt has set hard around four padded staples. A bell and a snuffed candle stand outside it.
    looks:
      - at: Ring
        text: A pound of salt can be chipped up. Names beside it are marked “went home well”.
    also:
      - tone: grim
        text: Four cuffs lie buckled inside a ring of salt. One neat gap has been swept in it, from the outside.
        looks:
          - at: Gap
            text: The exorcist’s stole lies folded there. His notes end “It makes a good point”.
  - name: Lay Brothers’ Table
    furniture: [{kind: table, at: centre}]
    text: Hoes and muddy clogs surround a plank table. The prayers above it are given in pictures, for men who could not read.
    looks:
      - at: Pictures
        text: "They also show the day’s work: ditching, shearing and carrying the old monks to choir."
  - name: Lepers’ Rail
    furniture: [{kind: altar, at: head}]
    text: A rail keeps half the place apart from a small altar on the ${head} side. A spoon with a handle like an oar
      rests across it.
    looks:
      - at: Spoon
        text: It passed the blessed bread, and is ${8 ft} long. The rail has a gap, worn smooth by someone who went through daily.
