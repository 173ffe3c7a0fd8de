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

temple-fall:
  - story: ${founder} died without naming a successor, and two claimants each produced a sign from heaven. The clergy split into a red party and a white, who divided the temple between them. On the feast meant to reconcile them, both sides came with clubs under their robes.
    traces:
      - name: Divided ${room}
        text: A painted stripe crosses the floor and climbs the walls, red along one edge and white along the other.
        looks:
          - at: Stripe
            text: The stone is worn on both sides, but the paint has never been stepped on.
      - name: Reddened ${room}
        text: "Red ochre has been slapped over the walls. A white slogan shows through: THE DOVE CHOSE OURS."
      - name: Whitewashed ${room}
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
        text: Red and white voting beans lie everywhere among the shards of an urn.
        looks:
          - at: Shards
            text: One is chalked, “Nineteenth ballot. Sixty for each, as before.”
  - story: In a year of bad harvests the temple refused the king its tithe grain, and gave it to the hungry. Royal commissioners came with two hundred pikes, listed everything the order owned and carted off what they could. The clergy who would not recant were marched away in chains.
    traces:
      - name: Inventoried ${room}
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
  - A pilgrims’ road climbs the hill past twelve wayside shrines, each a little smaller than the last. Brambles have taken the top.
  - A bell tower stands alone in a sheep pasture, with no church beside it. The grass rings hollow underfoot.
  - A seated god is carved into the cliff, ${60 ft} from toe to crown. Jackdaws nest in its cupped hands.
  - Yews planted in a ring have grown together into a wall. Scraps of prayer cloth are sunk deep in their bark.

temple-levels:
  - The Pilgrims’ Halls
  - The Cloisters
  - The Halls of Penance
  - The Choir of Stone
  - The Lamplighters’ Round
  - The Canons’ Close
  - The Halls of Vigil
  - The Veiled Precinct

temple-hook:
  - text: A village priest has only half of the blessing that ${founder} wrote for newborns, and asks that the half be read aloud in the ${room}, which tradition says will complete it. The parish offers a season’s free lodging.
    thing:
      name: Other half of the blessing
      text: When the first half is read aloud, an echo from the far wall speaks the rest, once. It is four lines long, and ends in a warning against flatterers.
      by: the village priest
  - A dying chandler vowed in youth to burn a candle in the ${room} and never went. Do it in the chandler’s name, and the family will supply lamp oil for a year.
  - The bishop’s clerk is arguing the case for honouring ${founder} with a feast day, and needs a sworn description of the ${room}. The fee is 40 gp and a letter of introduction.
  - Two monasteries each claim to be built to the sacred measure of the ${room}. Either abbot will give a mule for its true length, taken with a knotted cord before witnesses.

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
  - name: Dripstone Saint
    furniture: [{kind: stalagmite, at: head}]
    text: A stalagmite on the ${head} side has been given a carved face and a rope girdle. New stone is slowly veiling both.
    looks:
      - at: Girdle
        text: "Its knots count the prayers due here: three, then one, then three."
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
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Cairns of river stones stand all about, each stone carried down from daylight and daubed with a single word.
    looks:
      - at: Stones
        text: The words are sins. ENVY is commonest, and the largest says only GEOFFREY.

temple-rooms:
  - name: Sandal Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: shelf, at: walls}]
    text: Pigeonholed shelves run along the walls. Pilgrims’ sandals still fill a third of the holes, toes outward.
    looks:
      - at: Sandals
        text: Each pair has a numbered clay token. The felt slippers issued in exchange make no sound.
  - name: Lustral Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: fountain, at: centre}, {kind: pillar, at: rows}]
    text: Two rows of pillars flank a fountain carved as a pair of hands, one washing the other.
    looks:
      - at: Fountain
        text: A treadle at its foot still pumps a cupful of clean water over the fingers.
  - name: Almonry
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: A counter on the ${head} wall has bowl-shaped hollows worn into its top. A ladle hangs above on a chain.
    looks:
      - at: Counter
        text: "The rule is cut along its edge: “One ladle each. Ask no names.”"
      - at: Ladle
        text: Someone kind has hammered it out to hold half as much again.
  - name: Narthex
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Pillars in two rows lead to a hooded statue on the ${head} wall, one finger raised to its lips.
    looks:
      - at: Statue
        text: Within arm’s reach of it, no voice can rise above a whisper.
  - name: Badge Stall
    size: [small]
    place: entrance
    furniture: [{kind: table, at: corner}]
    text: A trestle stands to one side under a painted list of pilgrimages. Slate moulds for casting badges are stacked on it.
    looks:
      - at: Moulds
        text: One makes the badge for a seventh visit, and is the most worn of all.
  - name: Pilgrims’ Rest
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: brazier, at: centre}]
    text: Benches line the walls around a squat brazier. Hundreds of walking staves hang overhead, tied in bundles.
    looks:
      - at: Staves
        text: Each is notched for the days walked. A dozen are still sound, ${6 ft} long.
  - name: High Sanctuary
    size: [large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: pillar, at: rows}]
    text: Pillars carved as bowing worshippers stand in two rows, each bent lower than the last, towards an altar on the ${head} wall.
    looks:
      - at: Altar
        text: A hollow in its top fits a forehead. Whoever rests there hears their own name, once.
      - at: Pillars
        text: One worshipper is peeping, and wears a mason’s apron.
  - name: Idol Hall
    size: [medium, large]
    place: deep
    furniture: [{kind: statue, at: centre}, {kind: brazier, at: walls}]
    text: A four-faced idol sits in the middle, its knees rubbed smooth. Braziers shaped like open mouths stand round the walls.
    looks:
      - at: Idol
        text: It turns on a pivot, showing each season’s face in turn. Winter’s has been filed blank.
  - name: Reliquary
    size: [small, medium]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Niches rise in shelves along the walls, each with a faded cushion and a label. Most hold a scrap of bone.
    looks:
      - at: Niches
        text: Going by the labels, the order owned fourteen fingers of the same martyr.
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
    size: [medium, large]
    place: deep
    furniture: [{kind: dais, at: head}, {kind: pillar, at: rows}]
    text: On a dais by the ${head} wall hangs a balance with pans big enough to sit in. Two rows of pillars are painted with staring eyes.
    looks:
      - at: Balance
        text: The pan with the stone feather always sinks. Its underside is packed with lead.
  - name: Anchorite’s Cell
    size: [small]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: A stone cot on the ${head} wall has a pillow of the same stone. Beside it a trowel lies in a shallow scrape.
    looks:
      - at: Scrape
        text: It is a grave, dug a spoonful a day and never finished.
  - name: Miracle Works
    size: [small, medium]
    place: hidden
    furniture: [{kind: wheel, at: head}]
    text: A treadwheel on the ${head} wall drives cords and bellows that vanish into the masonry. Levers are labelled TEARS, SIGH and THUNDER.
    looks:
      - at: Levers
        text: THUNDER still works, and can be heard across the whole level.
  - name: Forbidden Shelves
    size: [small, medium]
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Books are chained to the shelves with their spines to the wall. Every one has been sewn shut.
    looks:
      - at: Books
        text: The pages crumble, but the censor’s slips survive. Most say “False”. Three say “True”.
  - name: Elder Shrine
    place: hidden
    furniture: [{kind: altar, at: centre}]
    text: A rough black altar stands in the middle, far older than the masonry. The temple’s holy sign hangs on it upside down, like a coat.
    looks:
      - at: Altar
        text: It is ringed with candle grease. The senior clergy signed its base, every one, on taking office.
  - name: Prior’s Snug
    size: [small]
    place: hidden
    furniture: [{kind: throne, at: corner}, {kind: barrels, at: walls}]
    text: A padded armchair stands to one side, with a footstool and a draughts board. Small casks line the walls.
    looks:
      - at: Casks
        text: They are labelled LAMP OIL, but the dregs smell of plum brandy.
  - name: Scriptorium
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: shelf, at: head}]
    text: Slanted desks stand in two rows, facing a bookcase on the ${head} wall. Inkhorns hang from them on strings.
    looks:
      - at: Desks
        text: "One margin survives: “Cold hands, bad ink, and Brother Odo hums.”"
  - name: Chapter House
    size: [medium, large]
    furniture: [{kind: throne, at: head}, {kind: bench, at: walls}]
    text: Stone benches run along the walls, each place carved with an office. A high seat overlooks them from the ${head} wall.
    looks:
      - at: High seat
        text: A hollow behind the headrest gathers every whisper from the benches.
  - name: Choir
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    text: Carved stalls face each other in two rows. A lectern on the ${head} wall holds a hymn board as tall as a child.
    looks:
      - at: Stalls
        text: The seats tip up to show carvings of a fox preaching to geese. They bang loudly when dropped.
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
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Short plank beds stand in two rows. A single cord runs through them all, with a loop for each sleeper’s toe.
    looks:
      - at: Beds
        text: Under one is a catapult made from a prayer cord and a forked candlestick.
  - name: Confessional
    size: [small]
    furniture: [{kind: cage, at: head}]
    text: A lattice booth stands against the ${head} wall, with a kneeler on one side and a cushioned seat on the other.
    looks:
      - at: Booth
        text: A tariff of penances is pinned inside. Doubt costs less than lateness.
  - name: Baptistery
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: rows}]
    text: A sunken font tiled with blue fish lies between two rows of pillars, each fitted with a towel ring.
    looks:
      - at: Font
        text: Every fish swims the same way but one, which lifts out to uncover the drain.
  - name: Incense Room
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: Mortars crowd a blending table in the middle. The shelves around it have soaked up so much cedar that eyes water.
    looks:
      - at: Mortars
        text: The scrapings make one handful, whose smoke hides all other scents for an hour.
  - name: Prayer Mill
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A great drum lettered with prayers stands on a spindle in the middle. A groove is trodden into the floor around it.
    looks:
      - at: Drum
        text: A geared counter shows 999,998 turns. At the million, a small bell rings and it resets.
  - name: Labyrinth Floor
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: A maze of black and white tiles is laid in a ring between two rows of pillars. Knees have worn its path hollow.
    looks:
      - at: Maze
        text: Following it takes a turn. Letters along the way spell, “You could have stepped across.”
  - name: Votive Gallery
    furniture: [{kind: shelf, at: walls}]
    text: Clay hands, feet, eyes and ears crowd the shelves along the walls, each left in thanks for a cure.
    looks:
      - at: Shelves
        text: Among the offerings are a sound pair of crutches and a clay model of a tail.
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
    size: [large]
    furniture: [{kind: statue, at: rows}]
    text: Saints stand in two rows, each holding the tool of a trade. The last of them is only roughed out.
    looks:
      - at: Saints
        text: The patron of masons holds a real mallet and chisel, which lift free.
  - name: Augury
    size: [small, medium]
    furniture: [{kind: circle, at: centre}, {kind: cage, at: walls}]
    text: Empty wicker coops hang along the walls. A ring in the middle is divided into lettered wedges, and pecked all over.
    looks:
      - at: Ring
        text: The wedge marked YES has been sticky with honey, and old grain is still glued to it.
  - name: Room of Hours
    size: [small, medium]
    furniture: [{kind: fountain, at: head}]
    text: A water clock stands against the ${head} wall, five bowls one above another. A float points to painted hours of prayer.
    looks:
      - at: Water clock
        text: Filled from a waterskin, it runs for an hour and then drops a ball on a gong.
  - name: Tithe Hall
    size: [medium, large]
    furniture: [{kind: table, at: head}, {kind: barrels, at: walls}, {kind: pillar, at: rows}]
    text: Measuring tubs line the walls behind two rows of pillars, each pillar named for a village. A clerk’s desk stands against the ${head} wall.
    looks:
      - at: Desk
        text: Split tally sticks fill it. One village paid in eels, and was eleven years behind.
