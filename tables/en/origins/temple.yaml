temple-founder:
  - Abbess Orrin Vael
  - Prior Tancred Oule
  - Mother Issaly Crewe
  - Hierarch Bellamund
  - Canon Edric Thole
  - Prelate Ysolt Marrin
  - Brother Hob Anselay
  - Oracle Senneth Dray
  - Archdeacon Corvane
  - Saint Ulmery
  - Precentor Gaudric Fenn
  - Sister Averil Quoyle

temple-title:
  - The Vigil of ${founder}
  - Last Rites for ${founder}
  - The Heresy of ${founder}
  - Shrine of the ${temple-epithet} ${temple-emblem}
  - Under the ${temple-epithet} ${temple-emblem}
  - Cloister of the ${temple-epithet} Saint
  - The ${temple-epithet} Choir
  - Where the Pilgrims Knelt
  - No Bell for Evensong
  - The God Beneath the Hill
  - A Candle for the Faithless
  - The Fane of Unanswered Prayers
  - {text: "The Prayer That Was Answered", tone: grim}
  - {text: "Back in Time for Vespers", tone: wry}

temple-epithet:
  - Veiled
  - Hollow
  - Ashen
  - Sleepless
  - Ninth
  - Weeping
  - Forsworn
  - Tongueless

temple-emblem:
  - Bell
  - Lantern
  - Censer
  - Mitre
  - Chalice
  - Sun
  - Psalter

temple-founding:
  - ${founder} sheltered here from a storm and heard a voice in the rock foretell the hour it would clear. Within ten years, three hundred followers had dug a temple down towards the speaker.
  - Driven from the cities for preaching that the gods lived below and not above, ${founder} led forty families to this place. They cut their sanctuary by hand, and counted every basket of spoil as a prayer.
  - When a fever spared one village in the whole province, ${founder} vowed a temple in thanks. Each pilgrim who came for a cure paid with a day’s digging, and the halls grew for sixty years.
  - ${founder} carried a flame from a burning abbey and swore that no wind would reach it again. An order grew up to tend it underground, with a rule that governed every hour of the day.
  - {text: "The children of one village all began to pray, in their sleep, facing the same patch of ground. ${capital founder} had it dug up to show them that nothing was there, and afterwards had the temple built.", tone: grim}

temple-fall:
  - story: ${founder} died without naming a successor, and two claimants each produced a sign from heaven. The clergy split into a red party and a white, who divided the temple between them. On the feast meant to reconcile them, both sides came with clubs under their robes.
    traces:
      - name: Divided ${room}
        text: A painted stripe crosses the floor and climbs the walls, red along one edge and white along the other.
        looks:
          - at: Stripe
            text: The stone is worn on both sides, but the paint has never been stepped on.
      - name: Reddened ${room}
        tone: wry
        text: "Red ochre has been slapped over the walls. A white slogan shows through: THE DOVE CHOSE OURS."
      - name: Whitewashed ${room}
        tone: wry
        text: "Hasty limewash covers the walls. Red letters bleed through it: THE CANDLE CHOSE OURS."
      - name: Defaced ${room}
        built: true
        text: A mural shows ${founder} blessing a kneeling heir, whose face has been scraped off and repainted many times.
        looks:
          - at: Mural
            text: The layers of paint alternate between a red hood and a white one.
      - name: Bloodstained ${room}
        built: true
        text: Skeletons lie tangled in pairs, one of each in red rags and the other in white.
        furniture: [{kind: bones, at: scattered}]
        looks:
          - at: Skeletons
            text: Each has a loop sewn inside its sleeve, the right size for a cudgel.
      - name: Garlanded ${room}
        text: Withered garlands hang overhead, plaited from red and white ribbon. One end has been dragged down.
        looks:
          - at: Garlands
            text: A tag on one reads, “For the Feast of Concord. Come unarmed.”
      - name: Placarded ${room}
        text: Rival notices are pasted over one another, each casting the authors of the last out of the faith.
        looks:
          - at: Notices
            text: The lowest announces the death of ${founder}, and that no will was found.
      - name: Disputed ${room}
        built: true
        text: Every fitting bears two wax seals, one red and one white, each claiming it for the true successor.
      - name: Littered ${room}
        tone: wry
        text: Red and white voting beans lie everywhere among the shards of an urn.
        looks:
          - at: Shards
            text: One is chalked, “Nineteenth ballot. Sixty for each, as before.”
      - name: Barred ${room}
        text: Two ropes, one red and one white, mark out separate ways across. Each has been cut and knotted many times.
      - name: Battered ${room}
        text: Splintered cudgels lie among trampled feast cakes, iced half red and half white.
      - name: Mournful ${room}
        text: A red hood and a white one hang on the same nail, over the words WE WERE BROTHERS.
  - story: In a year of bad harvests the temple refused the king its tithe grain, and gave it to the hungry. Royal commissioners came with two hundred pikes, listed everything the order owned and carted off what they could. The clergy who would not recant were marched away in chains.
    traces:
      - name: Inventoried ${room}
        tone: wry
        text: Everything here bears a chalked lot number and a stencilled crown.
        looks:
          - at: Crown
            text: Under one a clerk has added, “Too heavy. Leave for the second wagon.”
      - name: Stripped ${room}
        built: true
        text: Rows of nail holes and pale oblongs show where hangings came down. Cart ruts score the floor.
      - name: Forbidden ${room}
        text: A royal writ is nailed up at eye level, its ribbon faded to brown.
        looks:
          - at: Writ
            text: It dissolves the order “for withholding nine hundred sacks owed to the Crown”.
      - name: Ransacked ${room}
        built: true
        text: Flagstones have been levered up and the plaster sounded with pike butts. Broken paving lies in heaps.
        furniture: [{kind: rubble, at: scattered}]
        looks:
          - at: Plaster
            text: A soldier has scratched, “No grain here either. They really gave it away.”
      - name: Billeted ${room}
        text: Pikemen slept here. Their company’s crowned boar is drawn in soot over a painted saint.
      - name: Chain-Strewn ${room}
        text: Army fetters lie in a tangle beside a drift of cut-off prayer cords.
        looks:
          - at: Fetters
            text: One pair still locks, and is stamped with the royal arsenal’s mark.
      - name: Inscribed ${room}
        text: Thirty names are scratched low on the wall, under the words WE FED THEM AND WOULD AGAIN.
      - name: Desecrated ${room}
        text: Each carved holy sign has been chiselled flat and the king’s initial cut in its place.
      - name: Mournful ${room}
        text: Corn dollies have been left along the foot of the wall, on top of the soldiers’ boot marks.
        looks:
          - at: Corn dollies
            text: "One has a label in a farmer’s hand: “For the bread, that winter.”"
  - story: Long after the death of ${founder}, the choir pieced together a hymn that the founder had forbidden. They sang it at midwinter and found that they could not stop. After nine days the stone itself took up the note, and the few who had plugged their ears fled.
    tone: grim
    traces:
      - name: Humming ${room}
        text: The walls hold one low note, felt in the teeth. Dust has gathered on the ledges in neat ripples.
      - name: Cracked ${room}
        built: true
        text: Fine cracks ring the walls like ripples in a pond, and slabs of plaster have shaken loose.
        furniture: [{kind: rubble, at: scattered}]
      - name: Muffled ${room}
        text: Blankets and hassocks are nailed over the walls, three layers deep.
        looks:
          - at: Blankets
            text: Lift one and a faint chord comes out of the stone behind it.
      - name: Scribbled ${room}
        text: The same eight bars of music run round the walls in charcoal, the last leading back into the first.
      - name: Waxy ${room}
        text: Candle stumps lie about, each with two pellets pinched out of it.
        looks:
          - at: Candle stumps
            text: The wax still softens in the hand, and makes good earplugs.
      - name: Chalked ${room}
        text: "A conversation is chalked on the wall in two hands: “Sixth day. Can they not sleep?” “They sing asleep.”"
      - name: Haunted ${room}
        built: true
        text: Skeletons in choir robes lie where they dropped, every jaw wide open.
        furniture: [{kind: bones, at: scattered}]
        looks:
          - at: Skeletons
            text: One grips a pasted-together hymn sheet marked, “Never to be sung. ${founder}.”
      - name: Glittering ${room}
        text: Every piece of glass here has burst, and the splinters lie in perfect concentric rings.
      - name: Echoing ${room}
        text: Any word spoken here comes back sung, by many hoarse voices. A midwinter wreath hangs from a nail.

temple-approach:
  - text: A pilgrims’ road climbs the hill past twelve wayside shrines, each a little smaller than the last. Brambles have taken the top.
    adds: hillside
  - text: A bell tower stands alone in a sheep pasture, with no church beside it. The grass rings hollow underfoot.
    adds: lowland
  - text: A seated god is carved into the cliff, ${60 ft} from toe to crown. Jackdaws nest in its cupped hands.
    adds: crag
  - text: Yews planted in a ring have grown together into a wall. Scraps of prayer cloth are sunk deep in their bark.
    adds: lowland
  - {text: "Two ruts climb the hill, a hand apart, worn by knees. The grass has grown over them except at the top, where they are fresh.", tone: grim, adds: hillside}

temple-levels:
  - The Pilgrims’ Halls
  - The Cloisters
  - The Halls of Penance
  - The Choir of Stone
  - The Lamplighters’ Round
  - The Canons’ Close
  - The Halls of Vigil
  - The Veiled Precinct
  - {text: "The Halls of the Unforgiven", tone: grim}

temple-hook:
  - text: A village priest has only half of the blessing that ${founder} wrote for newborns, and asks that the half be read aloud in the ${room}, which tradition says will complete it. The parish offers a season’s free lodging.
    thing:
      name: Other half of the blessing
      text: When the first half is read aloud, an echo from the far wall speaks the rest, once. It is four lines long, and ends in a warning against flatterers.
      by: the village priest
  - A dying chandler vowed in youth to burn a candle in the ${room} and never went. Do it in the chandler’s name, and the family will supply lamp oil for a year.
  - The bishop’s clerk is arguing the case for honouring ${founder} with a feast day, and needs a sworn description of the ${room}. The fee is 40 gp and a letter of introduction.
  - {text: "Two monasteries each claim to be built to the sacred measure of the ${room}. Either abbot will give a mule for its true length, taken with a knotted cord before witnesses.", tone: wry}
  - text: A widow’s husband died on the pilgrim road, a day short of the temple of ${founder}. She will give his sword to whoever carries his staff the rest of the way, to the ${room}.
    thing:
      name: Pilgrims’ ring
      text: An iron ring holds the staves of others who died on the way. One more fits, and its bearer’s feet stop aching.
      by: the widow
  - text: A sexton’s daughter was promised to the temple three centuries before her birth, and has begun to fade from people’s memory. He offers 80 gp to have her name struck from the list in the ${room}.
    tone: grim
    thing:
      name: List of the promised
      text: Forty names cut in slate, all but the last worn blank. A knife removes hers in a turn. The next line then shows a first letter.
      by: the sexton

temple-caves:
  - name: Hermit’s Grotto
    size: [small, medium]
    furniture: [{kind: bed, at: corner}]
    text: A sleeping ledge is cut to one side. Years of pacing have polished a figure of eight into the rock.
    looks:
      - at: Ledge
        text: "Scratched where a sleeper would see it: “Thirty years. Was answered once. It was enough.”"
  - name: Cave of Hands
    furniture: [{kind: boulder, at: centre}]
    text: Ochre handprints cover the rock, spreading outwards from a boulder in the middle.
    looks:
      - at: Handprints
        text: Each novice left one, with a name. The lowest and oldest has seven fingers.
    also:
      - tone: grim
        text: Ochre handprints spread outwards from a boulder. Those on the roof are the freshest.
        looks:
          - at: Handprints
            text: They go in pairs, a crawling pace apart, and stop above the way in.
  - name: Dripstone Saint
    furniture: [{kind: stalagmite, at: head}]
    text: A stalagmite on the ${head} side has been given a carved face and a rope girdle. New stone is slowly veiling both.
    looks:
      - at: Girdle
        text: "Its knots count the prayers due here: three, then one, then three."
    also:
      - tone: grim
        text: A stalagmite on the ${head} side has the shape of a kneeling nun. A sandal strap shows through the stone.
        looks:
          - at: Stalagmite
            text: The drip has been led to it along a little lead gutter.
  - name: Oracle’s Cleft
    size: [small, medium]
    furniture: [{kind: pit, at: centre}, {kind: throne, at: head}]
    text: A three-legged seat on the ${head} side faces a crack in the middle of the floor, crusted with yellow.
    looks:
      - at: Crack
        text: Anyone who breathes over it speaks in rhyme for a turn, and foretells nothing.
  - name: Baptismal Grotto
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: A knotted rope trails into a natural pool in the middle. Rotted linen shifts hang from pegs driven into the rock.
    looks:
      - at: Pool
        text: The bottom is paved with pebbles, each scratched with a name that someone gave up.
  - name: Stone Organ
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}]
    text: Stalagmites rise on all sides, their tips filed to tune them. Leather mallets dangle from the tallest.
    looks:
      - at: Stalagmites
        text: They are numbered. Struck in order, they play a hymn still sung at harvest.
  - name: First Chapel
    furniture: [{kind: altar, at: head}]
    text: A slab on two stones makes an altar on the ${head} side. Kneeling places are scooped out of the clay before it.
    looks:
      - at: Altar
        text: Its edge is cut with the words, “${founder} and six others began here.”
  - name: Penitents’ Cairns
    tone: wry
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Cairns of river stones stand all about, each stone carried down from daylight and daubed with a single word.
    looks:
      - at: Stones
        text: The words are sins. ENVY is commonest, and the largest says only GEOFFREY.
    also:
      - looks:
          - at: Stones
            text: The words are sins. Each stone was carried for a year before it could be set down.
  - name: Weeping Rock
    text: Two seeps run from a bulge of rock like eyes. Tiny flasks are wedged beneath to catch them.
    looks:
      - at: Flasks
        text: Three are full. The water soothes smoke or dust from the eyes at once.
  - name: Sinners’ Squeeze
    furniture: [{kind: boulder, at: centre}]
    text: A natural arch through a boulder is polished by hips and shoulders. ONLY THE PURE PASS is cut over it.
    looks:
      - at: Arch
        text: Anyone out of armour fits. Anyone in it sticks for a turn.
    also:
      - tone: wry
        looks:
          - at: Arch
            text: It has been discreetly widened, on the date of a bishop’s visit. Armour still sticks for a turn.
  - name: Fasting Ledges
    text: Ledges just wide enough to sit on climb the rock, each with a bowl turned upside down.
    looks:
      - at: Bowls
        text: Days are scratched under them. The longest count is forty-one.
  - name: Cave of the Voice
    place: deep
    text: Ears are painted all round one narrow crack, and prayer mats fan out before it.
    looks:
      - at: Crack
        text: It gives back the last three words spoken, a full turn later.

temple-rooms:
  - name: Sandal Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: shelf, at: walls}]
    text: Pigeonholed shelves run along the walls. Pilgrims’ sandals still fill a third of the holes, toes outward.
    looks:
      - at: Sandals
        text: Each pair has a numbered clay token. The felt slippers issued in exchange make no sound.
    also:
      - tone: grim
        text: Pilgrims’ sandals fill every pigeonhole along the walls. A basket holds the tokens for reclaiming them, and it is empty.
        looks:
          - at: Sandals
            text: They are sorted by year. The smallest have their laces tied together, so as not to be lost.
  - name: Lustral Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: fountain, at: centre}, {kind: pillar, at: rows}]
    text: Two rows of pillars flank a fountain carved as a pair of hands, one washing the other.
    looks:
      - at: Fountain
        text: A treadle at its foot still pumps a cupful of clean water over the fingers.
  - name: Almonry
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: A counter on the ${head} wall has bowl-shaped hollows worn into its top. A ladle hangs above on a chain.
    looks:
      - at: Counter
        text: "The rule is cut along its edge: “One ladle each. Ask no names.”"
      - at: Ladle
        text: Someone kind has hammered it out to hold half as much again.
    also:
      - looks:
          - at: Counter
            text: "The rule is cut along its edge: “One ladle each. Ask no names.”"
  - name: Narthex
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Pillars in two rows lead to a hooded statue on the ${head} wall, one finger raised to its lips.
    looks:
      - at: Statue
        text: Within arm’s reach of it, no voice can rise above a whisper.
  - name: Badge Stall
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: table, at: corner}]
    text: A trestle stands to one side under a painted list of pilgrimages. Slate moulds for casting badges are stacked on it.
    looks:
      - at: Moulds
        text: One makes the badge for a seventh visit, and is the most worn of all.
    also:
      - looks:
          - at: Moulds
            text: They cast a scallop, a key and a flame, for the first, third and seventh visit. A candle’s heat will melt lead for one.
  - name: Pilgrims’ Rest
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: brazier, at: centre}]
    text: Benches line the walls around a squat brazier. Hundreds of walking staves hang overhead, tied in bundles.
    looks:
      - at: Staves
        text: Each is notched for the days walked. A dozen are still sound, ${6 ft} long.
  - name: High Sanctuary
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: pillar, at: rows}]
    text: Pillars carved as bowing worshippers stand in two rows, each bent lower than the last, towards an altar on the ${head} wall.
    looks:
      - at: Altar
        text: A hollow in its top fits a forehead. Whoever rests there hears their own name, once.
      - at: Pillars
        text: One worshipper is peeping, and wears a mason’s apron.
    also:
      - looks:
          - at: Altar
            text: A hollow in its top fits a forehead. Whoever rests there hears their own name, once.
  - name: Idol Hall
    size: [medium, large]
    place: deep
    furniture: [{kind: statue, at: centre}, {kind: brazier, at: walls}]
    text: A four-faced idol sits in the middle, its knees rubbed smooth. Braziers shaped like open mouths stand round the walls.
    looks:
      - at: Idol
        text: It turns on a pivot, showing each season’s face in turn. Winter’s has been filed blank.
    also:
      - tone: grim
        text: Braziers line the walls round a four-faced idol. Three faces are carved; the fourth has pores.
        looks:
          - at: Idol
            text: It turns on a pivot. Whenever nobody watches, the fourth face comes round to the door.
  - name: Reliquary
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Niches rise in shelves along the walls, each with a faded cushion and a label. Most hold a scrap of bone.
    looks:
      - at: Niches
        text: Going by the labels, the order owned fourteen fingers of the same martyr.
    also:
      - looks:
          - at: Niches
            text: Each label names a martyr and a feast day. One cushion is bare, and dented by a skull.
  - name: Founder’s Chantry
    size: [small, medium]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    text: An empty memorial chest in the middle bears the likeness of ${founder}, with a psalter open on its stone breast.
    looks:
      - at: Psalter
        text: The carved page gives a prayer for travellers, and asks for one in return.
  - name: Flame Sanctum
    size: [medium, large]
    place: deep
    furniture: [{kind: brazier, at: centre}, {kind: pillar, at: rows}]
    text: A vast iron fire bowl stands between two rows of sooty pillars. Wick shears and snuffers hang from its rim.
    looks:
      - at: Fire bowl
        text: A flame kindled in it cannot be blown out for a day, wherever it is carried.
  - name: Hall of Judgement
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: dais, at: head}, {kind: pillar, at: rows}]
    text: On a dais by the ${head} wall hangs a balance with pans big enough to sit in. Two rows of pillars are painted with staring eyes.
    looks:
      - at: Balance
        text: The pan with the stone feather always sinks. Its underside is packed with lead.
    also:
      - looks:
          - at: Balance
            text: The penitent sat opposite a stone feather. It swings true, and will weigh up to ${300 lb}.
  - name: Anchorite’s Cell
    size: [small]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: A stone cot on the ${head} wall has a pillow of the same stone. Beside it a trowel lies in a shallow scrape.
    looks:
      - at: Scrape
        text: It is a grave, dug a spoonful a day and never finished.
    also:
      - tone: grim
        text: A stone cot lies on the ${head} wall, under the words I HAVE CHANGED MY MIND, written many times.
        looks:
          - at: Words
            text: They begin in ink, and go on in lamp soot, and then in scratches.
  - name: Miracle Works
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: wheel, at: head}]
    text: A treadwheel on the ${head} wall drives cords and bellows that vanish into the masonry. Levers are labelled TEARS, SIGH and THUNDER.
    looks:
      - at: Levers
        text: THUNDER still works, and can be heard across the whole level.
    also:
      - text: A treadwheel on the ${head} wall drives cords and a great bellows that vanish into the masonry.
        looks:
          - at: Treadwheel
            text: Walking it sends a groan through the walls, heard across the whole level.
  - name: Forbidden Shelves
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Books are chained to the shelves with their spines to the wall. Every one has been sewn shut.
    looks:
      - at: Books
        text: The pages crumble, but the censor’s slips survive. Most say “False”. Three say “True”.
    also:
      - looks:
          - at: Books
            text: Cutting the threads takes a turn. They are earlier versions of the creed, each naming one more god than the next.
  - name: Elder Shrine
    tone: wry
    place: hidden
    furniture: [{kind: altar, at: centre}]
    text: A rough black altar stands in the middle, far older than the masonry. The temple’s holy sign hangs on it upside down, like a coat.
    looks:
      - at: Altar
        text: It is ringed with candle grease. The senior clergy signed its base, every one, on taking office.
    also:
      - text: A rough black altar, far older than the masonry, is ringed with candle grease.
        looks:
          - at: Altar
            text: The senior clergy signed its base, every one, on taking office.
  - name: Prior’s Snug
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: throne, at: corner}, {kind: barrels, at: walls}]
    text: A padded armchair stands to one side, with a footstool and a draughts board. Small casks line the walls.
    looks:
      - at: Casks
        text: They are labelled LAMP OIL, but the dregs smell of plum brandy.
    also:
      - looks:
          - at: Casks
            text: They held the wine for the rite. One has a pint left, turned to vinegar.
  - name: Scriptorium
    tone: wry
    size: [medium, large]
    furniture: [{kind: desk, at: rows}, {kind: shelf, at: head}]
    text: Slanted desks stand in two rows, facing a bookcase on the ${head} wall. Inkhorns hang from them on strings.
    looks:
      - at: Desks
        text: "One margin survives: “Cold hands, bad ink, and Brother Odo hums.”"
    also:
      - looks:
          - at: Desks
            text: One page stops halfway through a red capital. Its ink cake still works with a drop of water.
  - name: Chapter House
    size: [medium, large]
    furniture: [{kind: throne, at: head}, {kind: bench, at: walls}]
    text: Stone benches run along the walls, each place carved with an office. A high seat overlooks them from the ${head} wall.
    looks:
      - at: High seat
        text: A hollow behind the headrest gathers every whisper from the benches.
  - name: Choir
    tone: wry
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    text: Carved stalls face each other in two rows. A lectern on the ${head} wall holds a hymn board as tall as a child.
    looks:
      - at: Stalls
        text: The seats tip up to show carvings of a fox preaching to geese. They bang loudly when dropped.
    also:
      - looks:
          - at: Stalls
            text: The seats tip up to show the labours of the months. They bang loudly when dropped.
  - name: Vestry
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Robes hang on racks along the walls, sorted by season from green to black. Tall felt hats sit above them.
    looks:
      - at: Robes
        text: Four are whole enough to wear, and their deep hoods hide the face.
  - name: Bell Chamber
    size: [medium, large]
    furniture: [{kind: rack, at: centre}]
    text: A timber frame in the middle carries an iron bell as tall as a man, its clapper bound in sheepskin.
    looks:
      - at: Bell
        text: The rim reads, “I wake the living and settle the dead.” Unbound, it carries to every level.
    also:
      - tone: grim
        text: A great bell hangs in a timber frame with its mouth boarded up. The boards are wet.
        looks:
          - at: Bell
            text: It has no clapper. Something inside shifts its weight if the frame is touched, but the boards come off on nothing.
  - name: Taper Room
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: walls}]
    text: Candles hang by their wicks from racks along the walls. A dipping vat in the middle is solid with tallow.
    looks:
      - at: Candles
        text: Twenty are usable. They are banded in red, and burn one band each turn.
  - name: Refectory
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: dais, at: head}]
    text: Long tables stand in two rows below a reader’s pulpit on the ${head} wall. A frieze shows hands making signs.
    looks:
      - at: Frieze
        text: "It teaches the order’s silent speech: bread, salt, danger, sorry, and someone is listening."
  - name: Novices’ Dorter
    tone: wry
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Short plank beds stand in two rows. A single cord runs through them all, with a loop for each sleeper’s toe.
    looks:
      - at: Beds
        text: Under one is a catapult made from a prayer cord and a forked candlestick.
    also:
      - looks:
          - at: Beds
            text: The cord ends at the master’s place. One pull woke all twenty for the night office.
  - name: Confessional
    tone: wry
    size: [small]
    furniture: [{kind: cage, at: head}]
    text: A lattice booth stands against the ${head} wall, with a kneeler on one side and a cushioned seat on the other.
    looks:
      - at: Booth
        text: A tariff of penances is pinned inside. Doubt costs less than lateness.
    also:
      - looks:
          - at: Booth
            text: A tariff of penances is pinned inside. A whisper at the kneeler is heard on the seat, and nowhere else.
  - name: Baptistery
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: rows}]
    text: A sunken font tiled with blue fish lies between two rows of pillars, each fitted with a towel ring.
    looks:
      - at: Font
        text: Every fish swims the same way but one, which lifts out to uncover the drain.
    also:
      - tone: grim
        text: A sunken font lies between two rows of pillars. Four straps are riveted to its bottom.
        looks:
          - at: Font
            text: A sandglass on the rim runs for six minutes.
  - name: Incense Room
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: Mortars crowd a blending table in the middle. The shelves around it have soaked up so much cedar that eyes water.
    looks:
      - at: Mortars
        text: The scrapings make one handful, whose smoke hides all other scents for an hour.
  - name: Prayer Mill
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A great drum lettered with prayers stands on a spindle in the middle. A groove is trodden into the floor around it.
    looks:
      - at: Drum
        text: A geared counter shows 999,998 turns. At the million, a small bell rings and it resets.
    also:
      - looks:
          - at: Drum
            text: Each turn counted as a thousand prayers. It rumbles loudly enough to cover talk.
  - name: Labyrinth Floor
    tone: wry
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: A maze of black and white tiles is laid in a ring between two rows of pillars. Knees have worn its path hollow.
    looks:
      - at: Maze
        text: Following it takes a turn. Letters along the way spell, “You could have stepped across.”
    also:
      - looks:
          - at: Maze
            text: Following it takes a turn. Letters along the way spell the names of the towns on the pilgrim road.
  - name: Votive Gallery
    tone: wry
    furniture: [{kind: shelf, at: walls}]
    text: Clay hands, feet, eyes and ears crowd the shelves along the walls, each left in thanks for a cure.
    looks:
      - at: Shelves
        text: Among the offerings are a sound pair of crutches and a clay model of a tail.
    also:
      - looks:
          - at: Shelves
            text: Among the offerings are a sound pair of crutches and an eye patch.
  - name: Infirmary
    size: [medium, large]
    furniture: [{kind: bed, at: walls}, {kind: altar, at: head}]
    text: Cots along the walls are all angled so that a patient could see the little altar on the ${head} wall.
    looks:
      - at: Altar
        text: Behind its cloth are splints, a bone saw and six rolls of clean bandage.
  - name: Wafer Bakery
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Long-handled wafer irons hang over a hearth on the ${head} wall. The table before it is ruled into small squares.
    looks:
      - at: Wafer irons
        text: They stamp the temple’s holy sign, and would serve as tongs, ${4 ft} long.
  - name: Processional Store
    size: [medium, large]
    furniture: [{kind: cart, at: centre}, {kind: rack, at: walls}]
    text: A festival wagon shaped like a swan stands in the middle, its paint flaking. Furled banners fill racks along the walls.
    looks:
      - at: Wagon
        text: A child could hide in the neck, where cords work the beak and wings.
      - at: Banners
        text: Their ash poles are ${10 ft} long and perfectly sound.
  - name: Hall of Saints
    adds: dry-floor
    size: [large]
    furniture: [{kind: statue, at: rows}]
    text: Saints stand in two rows, each holding the tool of a trade. The last of them is only roughed out.
    looks:
      - at: Saints
        text: The patron of masons holds a real mallet and chisel, which lift free.
    also:
      - tone: grim
        text: Saints stand in two rows with their hands over their eyes. The hands are of newer stone.
        looks:
          - at: Saints
            text: Behind a loosened hand, the carved eye is turned towards the floor, and wide with fright.
  - name: Augury
    tone: wry
    size: [small, medium]
    furniture: [{kind: circle, at: centre}, {kind: cage, at: walls}]
    text: Empty wicker coops hang along the walls. A ring in the middle is divided into lettered wedges, and pecked all over.
    looks:
      - at: Ring
        text: The wedge marked YES has been sticky with honey, and old grain is still glued to it.
    also:
      - looks:
          - at: Ring
            text: "Grain was laid on each letter and a hen set loose. The last answer is chalked at the rim: GO."
  - name: Room of Hours
    size: [small, medium]
    furniture: [{kind: fountain, at: head}]
    text: A water clock stands against the ${head} wall, five bowls one above another. A float points to painted hours of prayer.
    looks:
      - at: Water clock
        text: Filled from a waterskin, it runs for an hour and then drops a ball on a gong.
  - name: Tithe Hall
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: head}, {kind: barrels, at: walls}, {kind: pillar, at: rows}]
    text: Measuring tubs line the walls behind two rows of pillars, each pillar named for a village. A clerk’s desk stands against the ${head} wall.
    looks:
      - at: Desk
        text: Split tally sticks fill it. One village paid in eels, and was eleven years behind.
    also:
      - looks:
          - at: Desk
            text: Split tally sticks fill it, recording grain, wool and eels from eleven villages.

temple-site:
  - the Kneeling Hill
  - the Low Minster
  - Candle Fane
  - Pilgrims’ End
  - the Hollow Shrine
  - Underchapel

temple-anywhere:
  - name: Candle Field
    text: Hundreds of votive stubs have run together into one sheet of wax, with paper names trapped in it.
    looks:
      - at: Wax
        text: A turn’s digging frees a dozen stubs, each good for a turn of light.
    also:
      - tone: grim
        text: Hundreds of votive candles stand unlit, each tagged with a name. A few at the front are new, and smoking.
        looks:
          - at: Candles
            text: There is one new candle for each of the party. The tags are still blank.
  - name: Petition Wall
    text: Rolled prayers are pushed into every crack, so thickly that the wall looks furred.
    looks:
      - at: Prayers
        text: Most ask for rain or a safe birth. The dry ones make good tinder.
    also:
      - tone: grim
        text: Rolled prayers fill every crack. As many again lie below, pushed back out.
        looks:
          - at: Prayers
            text: Each fallen one has NO on the back, in the petitioner’s own writing.
  - name: Foot-Washing Place
    furniture: [{kind: bench, at: corner}]
    text: Wooden basins are stacked by a low bench, with a heap of thorns drawn from pilgrims’ heels.
    looks:
      - at: Basins
        text: One holds a pot of goose grease, which still eases blisters and hinges.
  - name: Vigil Post
    text: A one-legged stool lies before a painted eye. A prayer book is chained to it.
    looks:
      - at: Stool
        text: It tips over if the sitter dozes, so a watch kept on it never fails.
    also:
      - tone: grim
        text: A watcher’s stool faces a painted eye, shut. Round it is lettered, RING IF IT CHANGES.
        looks:
          - at: Eye
            text: Its lashes are painted on the upper lid, and a line of white shows beneath. The bell has been rung to pieces.
  - name: Ash Shrine
    furniture: [{kind: brazier, at: centre}]
    text: Grey thumbprints cover a brazier of palm ash, and every surface near it.
    looks:
      - at: Ash
        text: A brow marked with it stays marked for a week, whatever is used to wash it.
  - name: Rag Tree
    furniture: [{kind: tree, at: centre}]
    text: A dead thorn tree has been carried down and set upright. Strips of sickbed linen are tied to every twig.
    looks:
      - at: Rags
        text: Each is inked with an ailment. Whoever unties one has it, mildly, for a day.
  - name: Sacrifice Stone
    furniture: [{kind: altar, at: centre}]
    text: A grooved slab has a tethering ring at each corner. Wisps of fleece are caught in them.
    looks:
      - at: Slab
        text: Food burned on it gives smoke that leans towards the nearest open air.
    also:
      - tone: grim
        text: A grooved slab has a tethering ring at each corner. Someone has added a pillow.
        looks:
          - at: Slab
            text: Three steps lead up to it, worn in the middle. Sheep do not use steps.
  - name: Dove Loft
    adds: dry-floor
    furniture: [{kind: cage, at: corner}]
    text: White feathers drift round a wicker cote, where doves were sold for release.
    looks:
      - at: Cote
        text: A pole net leans behind it, ${8 ft} long and unbroken.
    also:
      - tone: wry
        looks:
          - at: Cote
            text: They were homing doves. One bird’s ring records that it was set free 1,900 times.
  - name: Bead Works
    furniture: [{kind: table, at: corner}]
    text: Cherry stones fill bowls on a low table, by a bow drill and half-strung prayer beads.
    looks:
      - at: Bowls
        text: Spilled, they cover ${10 ft} square, and trip anyone who runs.
  - name: Penitents’ Walk
    text: A strip of sharp flints runs round the floor. Hair shirts hang at its start.
    looks:
      - at: Flints
        text: A barefoot lap takes a turn and 1 hit point. Any of them will strike a spark.
    also:
      - tone: wry
        looks:
          - at: Hair shirts
            text: The one marked PRIOR is lined with rabbit.
  - name: Tonsure Place
    adds: dry-floor
    furniture: [{kind: bench, at: corner}]
    text: Plaits of every colour hang above a stool, each tied with the name that its novice gave up.
    looks:
      - at: Plaits
        text: Knotted together in a turn, they make ${20 ft} of strong cord.
    also:
      - tone: grim
        text: Novices’ cut plaits hang from pegs above a stool. They reach the ground now.
        looks:
          - at: Plaits
            text: Each has a name tag, grown deep into the hair. The new growth is white.
  - name: Mask Shrine
    text: "Festival masks of the gods hang in a ring: a sun, a hare, a drowned queen, a sheaf."
    looks:
      - at: Masks
        text: Each has a reed in the mouth that makes the voice boom.
    also:
      - tone: grim
        text: Masks of the gods hang in a ring, all facing the wall. Their insides are towards the room, and smiling.
        looks:
          - at: Masks
            text: The outsides are grave and calm. Whoever tries one on cannot stop smiling for an hour.
  - name: Dreamers’ Floor
    furniture: [{kind: bed, at: scattered}]
    text: Ram skins are spread for the sick to sleep on, their heads towards a painted serpent.
    looks:
      - at: Skins
        text: A sleeper here dreams of a physician, and heals 1 extra hit point, once.
    also:
      - tone: grim
        text: Ram skins lie ready for sleepers. Each is dented by a body, and by something that sat on its chest.
        looks:
          - at: Skins
            text: A sleeper here heals 1 extra hit point, once, and wakes short of breath.
  - name: Oath Stone
    furniture: [{kind: boulder, at: centre}]
    text: A hole through a standing stone is polished by hands that met inside it.
    looks:
      - at: Stone
        text: Two who clasp hands through it each feel whether the other’s pulse jumps.
  - name: Holy Oil Press
    furniture: [{kind: screw-press, at: corner}]
    text: A small screw press smells of balsam. Horn flasks are labelled for the newborn, the crowned and the dying.
    looks:
      - at: Flasks
        text: The last holds enough to fill a lantern once.
  - name: Retired Gods
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: Worn-out idols stand wrapped in sacking, since none might be broken or thrown away.
    looks:
      - at: Idols
        text: Each has a label giving its name and the day of its last prayer.
    also:
      - tone: wry
        looks:
          - at: Idols
            text: One is labelled, “God of something. Do not annoy.”
      - tone: grim
        text: Old idols stand under sacking, roped at the neck. The cloth is sucked in over every mouth.
        looks:
          - at: Idols
            text: Uncovered, they are plain wood. The mouths are carved shut.
  - name: Preaching Place
    furniture: [{kind: dais, at: head}]
    text: A pulpit on the ${head} side has a sandglass on its rail and a dent where the fist came down.
    looks:
      - at: Pulpit
        text: A voice from it carries to the next rooms.
  - name: Catechism Corner
    text: Small slates hang in a row beneath a painted ladder, with the virtues on its rungs.
    looks:
      - at: Slates
        text: They give the temple’s greeting, “Who keeps the light?”, and its reply, “We who are kept.”
  - name: Scapegoat Pen
    furniture: [{kind: cage, at: corner}]
    text: Red ribbons are knotted all over a pen of hurdles. A pair of small panniers hangs on the gate.
    looks:
      - at: Panniers
        text: They hold the year’s sins, on potsherds, never sent out.
    also:
      - tone: grim
        text: A goat’s pen is hung with red ribbons. The horned headdress on its gate has a chin strap.
        looks:
          - at: Headdress
            text: The strap has been let in to its very last hole.
  - name: Harvest Shrine
    furniture: [{kind: altar, at: head}]
    text: Sheaves and shrivelled gourds bank up an altar on the ${head} side, under a plough hung with ribbons.
    looks:
      - at: Gourds
        text: Two are hollow and sound, and hold a day’s water each.
  - name: Icon Workshop
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Wooden panels lean round a table strewn with eggshells. Every saint is finished but for the eyes.
    looks:
      - at: Panels
        text: Eyes were added last, after a fast. Paint a pair in, and they follow the painter.
  - name: Sanctuary Bounds
    furniture: [{kind: circle, at: centre}]
    text: A white ring encloses a straw mat and a begging bowl. NO HAND MAY TAKE is lettered round it.
    looks:
      - at: Ring
        text: Fugitives’ names fill it, with their stays. The longest was nineteen years.
    also:
      - tone: wry
        looks:
          - at: Ring
            text: A bulge has been added in different paint, reaching towards where the soup was served.
  - name: Exorcist’s Station
    furniture: [{kind: throne, at: centre}]
    text: A heavy chair is staked down inside a line of salt. A handbell and a snuffed candle lie beside it.
    looks:
      - at: Salt
        text: There is enough to gather a pouchful. The bell is cracked, and only clicks.
    also:
      - tone: grim
        text: A strapped chair stands in a ring of salt. The line has been broken from outside, by one careful fingertip.
        looks:
          - at: Chair
            text: The notes on it say, “The girl is well now. Father Anselm is very cheerful.”
  - name: Saint’s Footprint
    text: A little rail guards one bare footprint, sunk a finger deep in solid stone.
    looks:
      - at: Footprint
        text: It fits whoever tries it, and is pleasantly warm.
    also:
      - tone: grim
        text: A rail guards a bare footprint sunk in the stone. A second is just outside the rail, with a sharp new edge.
        looks:
          - at: Footprints
            text: Dates are cut by each, a century apart. They are heading for the way out.
  - name: Chime Walk
    text: Clay bells hang on threads at face height, each with a prayer for a clapper.
    looks:
      - at: Bells
        text: Crawling avoids them. Otherwise they are heard in the next room.
  - name: Sand Painting
    furniture: [{kind: circle, at: centre}]
    text: A wheel of heavens is drawn on a raised tray in coloured sand, with one segment bare.
    looks:
      - at: Sand
        text: Five horns of it stand ready. It shows up any draught or footstep.
  - name: Foundlings’ Cradle
    furniture: [{kind: bed, at: corner}]
    text: A cradle stands under a bell pull. Halves of buttons and playing cards are pinned up around it.
    looks:
      - at: Halves
        text: Each mother kept the other half. Three of the two hundred have been joined.
  - name: Wedding Canopy
    furniture: [{kind: dais, at: centre}]
    text: Four poles hold up a faded canopy. Cords tied in lovers’ knots hang from its fringe.
    looks:
      - at: Poles
        text: They lift out, and are ${8 ft} long.
  - name: Lot Shrine
    text: A jar of numbered sticks stands before sixty little bags, each holding an answer from the god.
    looks:
      - at: Bags
        text: "Roll 1d6 for the answer: 1–2 “Go on”, 3–4 “Wait”, 5–6 “Turn back”. It knows nothing."
    also:
      - tone: grim
        text: A jar of numbered sticks stands before sixty little bags of answers. All sixty have been torn open.
        looks:
          - at: Answers
            text: "Every slip says the same: “I am not the one you have been praying to.”"
  - name: Thurifers’ Yard
    text: Practice censers, filled with sand, hang on long chains. The wall behind is starred with dents.
    looks:
      - at: Censers
        text: One unhooks, with ${6 ft} of chain, and swings like a flail.
  - name: Rain Altar
    furniture: [{kind: altar, at: corner}]
    text: Clay frogs crowd an altar, all with their mouths open. A hollow staff leans among them.
    looks:
      - at: Staff
        text: Turned over, it makes the sound of a downpour for a full minute.

temple-motifs:
  - name: Pilgrims’ shells
    answer: Pilgrims marked the way of their procession with scallop shells. The hinge of each points back towards the way in, so a party that follows them cannot stay lost.
    details:
      - text: A scallop shell is fixed to the wall with a blob of wax.
        at: Shell
        look: Its hinge points the way back.
      - text: A carved scallop has been kissed almost smooth.
        at: Scallop
        look: The narrow end faces the way that pilgrims came.
      - text: Seashells are pressed into the floor in a short line.
        look: All the hinges lie towards the entrance.
      - text: A pilgrim’s hat hangs on a spike, with a shell on the brim.
        look: Under it a chalked shell points to the way out.
      - text: A wick lies in a sooty shell on a ledge.
        look: The lamp is cemented down, hinge towards daylight.
  - name: Blue lamps
    answer: The order kept a chain of blue lamps, all lit from one flame. A spoonful of oil makes one burn for a day, and all the lit ones dip together when anything passes any of them.
    details:
      - text: A lamp of blue glass hangs on three chains.
        at: Lamp
        look: It can be unhooked and carried, and still dips with the rest.
      - text: A plume of old soot rises above a blue lamp.
        look: The wick is sound, and wants only oil.
      - text: Blue shards glint under an empty hook.
        look: This link of the chain is broken, and gives no warning.
      - text: WHAT ONE SEES, ALL SEE is painted round a small blue lamp.
        look: Lit, it dips when another lit lamp is passed.
      - text: A lamplighter’s pole leans below a blue globe.
        at: Pole
        look: Its spout holds oil for one lamp.
  - name: The kneeler
    tone: grim
    answer: One worshipper was told to pray until dismissed, and was forgotten. It keeps just ahead of the party, unseen. Saying “Go in peace” at a fresh mark ends it, and the speaker’s next failed save may be rolled again.
    details:
      - text: Two damp patches mark the floor, side by side, the size of knees.
        at: Patches
        look: They are warm, and face the party.
      - text: A dented hassock is slowly filling out again.
        look: Someone has just risen from it.
      - text: A click of beads stops as the light comes in.
        look: One bead lies on the ground, worn as thin as a seed.
      - text: MAY I GO NOW is scratched at the height of a kneeling face.
        look: The dust of the last letter is still falling.
      - text: A forehead has worn a shining hollow in the wall.
        look: A hoarse breath comes from beside it, waiting to be dismissed.
  - name: Brother Odo
    tone: wry
    answer: "Brother Odo did penance everywhere, mostly for eating, and hid provisions wherever he was sent. Each of his notes has a pot of honey within arm’s reach, still good: a day’s food, or bait."
    details:
      - text: I MUST NOT BLESS MY OWN SECOND HELPING is chalked up forty times.
        look: Odo’s pot is in a hole under the last line.
      - text: A sticky hassock is embroidered ODO, HIS PLACE.
        look: The lump in it is a honey pot.
      - text: A notice declares, BROTHER ODO IS FASTING, WHATEVER HE TELLS YOU.
        at: Notice
        look: It covers a niche with a pot in it.
      - text: A spoon hangs on a prayer cord, labelled “Relic. Odo.”
        look: The reliquary below is full of honey.
      - text: A stout monk is sketched on the wall, having a vision of a pie.
        at: Monk
        look: His pointing finger shows a loose stone, and the pot.
