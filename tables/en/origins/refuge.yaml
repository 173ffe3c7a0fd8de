refuge-founder:
  - Mayor Edda Halloran
  - Reeve Tomas Winnick
  - Alderman Joss Carrow
  - Widow Marit Osk
  - Captain Ilse Brandreth
  - Warden Piers Aldous
  - Mother Gudrun Hale
  - Master Corvin Teague
  - Dame Averil Stroud
  - Provost Hamon Leck
  - Goodwife Senna Marl
  - Bailiff Rurik Dunmore

refuge-title:
  - The People of ${founder}
  - The Promise of ${founder}
  - The ${refuge-epithet} ${refuge-house}
  - Lamps of the ${refuge-epithet} ${refuge-house}
  - The ${refuge-house} Beneath the Fields
  - Streets Without Sky
  - Until the Swallows Come
  - Seven Years’ Bread
  - text: Bread for Half
    tone: grim
  - text: Those We Left Outside
    tone: grim
  - text: Back by Spring
    tone: wry
  - text: A Temporary Measure
    tone: wry

refuge-epithet:
  - Shuttered
  - Waiting
  - Lamplit
  - Hidden
  - Buried
  - Smokeless

refuge-house:
  - Town
  - Borough
  - Parish

refuge-site:
  - Undertown
  - the Long Shelter
  - Nether Market
  - the Hundred Chimneys
  - Bidewell
  - the Hollow Borough

refuge-founding:
  - When armies had crossed the valley three times in five years, ${founder} had the town dig itself a second set of
    streets. Two thousand people went below in one night, and the fourth army found only cold ovens.
  - One year the snow lay until harvest, and the next it did not melt. ${capital founder} led the townspeople into the
    warm rock with their herds and seed corn, to wait for a spring.
  - Ash from a burning mountain hid the sun and killed the crops. ${capital founder} joined the town’s cellars into one,
    and had every household dig deeper for an hour a day.
  - text: Warned of an army that took no prisoners, ${founder} dug a refuge for the whole town. It was half finished
      when the smoke was sighted, and places were given by lot.
    tone: grim
  - text: ${capital founder} moved the town underground for a war that was expected to last six weeks. The committee
      appointed to declare it over never managed to agree on a chairman.
    tone: wry

refuge-fall:
  - story: After thirty years a scout came back with a branch in blossom. The young went up that same week, and the old,
      who feared the sky, stayed on in fewer and fewer streets. Their children lowered baskets to them until one came up
      full.
    traces:
      - name: Garlanded ${room}
        text: Paper apple blossom hangs in swags overhead, every flower copied from the same sprig.
      - name: Forsaken ${room}
        text: Corded bundles have been dropped in a row, each chalked “Too heavy for the ladder”.
      - name: Signed ${room}
        text: Hundreds have signed the wall under “Gone up”. Eleven shaky names stand under “Staying”.
      - name: Railed ${room}
        text: A rope handrail has been rigged at the height of a stooped back, with a stool at every tenth step.
      - name: Littered ${room}
        text: Slitted eyeshades of bark lie half made, with the shavings still curled beside them.
        looks:
          - at: Eyeshades
            text: They were for the first day of sun. Two are finished, and guard against dazzling.
      - name: Basket-Piled ${room}
        text: Empty baskets are nested head high. The top one is labelled “Mother, please come up, the plums are ripe”.
      - name: Curtained ${room}
        text: Quilts screen off a space for one chair, one cup and one lamp.
      - name: Shut-Up ${room}
        text: A painted board reads “No lamps beyond here. Nobody lives this way now.”
      - name: Annotated ${room}
        tone: wry
        text: IT IS ALL TRUE ABOUT THE SKY is chalked up. An older hand adds “Draughty”.
  - story: The stores were meant for seven years, and in the ninth the wardens halved the ration. When the lower streets
      found the wardens’ own children still plump, they stormed the granaries, and a lamp was dropped. The smoke drove
      everyone up to take their chances.
    traces:
      - name: Smoke-Lined ${room}
        text: Soot coats everything above waist height. Below it runs a trail of knee prints.
      - name: Daubed ${room}
        text: WEIGH THE WARDENS is daubed here in lamp black.
      - name: Chaff-Strewn ${room}
        text: Charred barley crunches underfoot, fanning out from a sack that was pulled in two.
      - name: Placarded ${room}
        text: Five ration notices are pasted in a column. The loaf drawn on each is smaller than the one above.
      - name: Barricaded ${room}
        text: Bedsteads and a mangle were lashed into a barrier here, and have been burst apart.
      - name: Battered ${room}
        text: Dented saucepans lie by the dozen, each with the spoon that beat it.
      - name: Bucket-Strewn ${room}
        text: A line of leather buckets crosses the floor, an arm’s length apart. The last few are burnt.
      - name: Ransacked ${room}
        text: A warden’s sash is nailed above a prised-open hollow, which still smells of bacon.
  - story: In the sixth year the scouts came home, knocked the right knock and were let in. A week later the scouts came
      home again. The town tried to find out which of its people were its own, street by street, until there was nobody
      left to ask the questions.
    tone: grim
    traces:
      - name: Chalked ${room}
        text: "Questions are chalked at eye level: “What was our dog called? Which stair creaked?”"
      - name: Tallied ${room}
        text: A nightly head count runs down the wall. It goes up by one each night.
      - name: Roped ${room}
        text: Two stools face each other, with cords on both. Two identical left boots lie between them.
      - name: Scrawled ${room}
        text: "Low down, in a child’s letters: “Papa is nicer now but he does not blink”."
      - name: Floured ${room}
        text: Flour was sifted across the floor and has set hard. The bare prints in it have no creases.
      - name: Placarded ${room}
        text: A notice orders everyone to sleep tied to a neighbour. The loop nailed beneath is still knotted, and no
          wider than a thumb.
      - name: Scribbled ${room}
        text: One woman’s signature is repeated across the wall, beginning as a scrawl and ending perfect.
      - name: Coat-Hung ${room}
        text: Five scouts’ coats hang on pegs, and five more beneath them, with the same patches and the same stains.

refuge-approach:
  - text: The streets of a town show as ridges in the grass, without one beam or hinge left among them. Deep cart ruts run
      from every side to the foot of the hill.
    adds: waste
  - text: Scores of chimneys are hidden about the heath, in hollow stumps and false cairns. Frost never settles near them.
    adds: moor
  - text: Handcarts have rotted in ranks across a meadow, each with a house number on its tail. An orchard has grown from the
      apples left in them.
    adds: lowland
  - text: Low mounds lie in a line up the hillside, close together, like people waiting their turn. The smallest are
      nearest the top.
    tone: grim
    adds: hillside
  - text: A milestone gives the name of a town and the distance “nil”. The arrow beneath has been recut to point straight down.
    tone: wry
    adds: lowland

refuge-levels:
  - The High Street
  - The Lower Town
  - The Weavers’ Ward
  - The Latecomers’ Lanes
  - The Common Stores
  - The Second Digging
  - The Lamplit Parish
  - text: The Unlit Streets
    tone: grim
  - text: The Better End of Town
    tone: wry

refuge-hook:
  - text: Blight has taken the valley’s barley. A farmer offers 60 gp for a crock of the old seed, which her forebears
      sealed up in the ${room}.
    thing:
      name: Seed crock
      text: Waxed shut and sunk to its neck in the floor. Digging it out whole takes a turn; one grain in ten will
        sprout, which is enough.
      by: the farmer
  - text: A village will lose its common unless it proves descent from the people of ${founder}. The headman offers 70
      gp for the roll of households, left in the ${room}.
    thing:
      name: Roll of households
      text: In a lead pipe wedged overhead. It proves the claim, and shows that the landlord’s family were let in on charity.
      by: the headman
  - The county fears another war, and wants to know whether the refuge could serve again. Its surveyor pays 50 gp for a
    report on the air and water as far as the ${room}.
  - text: Every child of one family dreams of holding a place in a queue. Their mother offers her loom to whoever
      fetches their ancestor’s entry token from the ${room}.
    tone: grim
    thing:
      name: Entry token
      text: A clay disc in a crack, still warm. The name on it has been scratched out and another put in. Once it is in
        daylight the dreams stop.
      by: the mother
  - text: A herald has found that nobody ever told the refuge that it could come out. He offers 40 gp to have the
      proclamation read in the ${room}, and the file closed.
    tone: wry

refuge-prizes:
  - needs: captives
    name: the sharing ladle of ${founder}
    short: the ladle
    story: In the hungry months it let the strong give a day’s strength to the nursing mothers. ${capital founder} kept
      the rota, and came first on it.
    use: Once a day, a willing holder goes without a meal and another is fed by it.
  - needs: debt
    name: the shelter roll of ${founder}
    short: the roll
    story: Country people who came late were let in on signing it, for themselves and their heirs. The price was left
      blank until better days.
    use: Once a month, a host who signs it cannot turn the holder out before morning.
  - needs: flood
    name: the well bucket of ${founder}
    short: the bucket
    story: It drew water for the whole town from a damp crack. ${capital founder} set a watch to see that it was never left down.
    use: Once a day it fills from any damp ground.
  - needs: haunting
    name: the flour measure of ${founder}
    short: the measure
    story: When it went missing, ${founder} had a baker’s girl put outside for the theft. It was found at the bottom of the bin.
    use: Once a week it rattles when a lie is told about a theft.
  - needs: host
    name: the common kettle of ${founder}
    short: the kettle
    story: Three villages at feud had to share one shelter. ${capital founder} made them swear over one soup, and no
      blow was struck below.
    use: Once a week, those who eat from it must save against spells to attack one another that day.
  - needs: hunt
    name: the counting ring of ${founder}
    short: the ring
    story: It put a red mark on every child’s wrist, so that none could be lost in the diggings. It does not ask why
      someone is sought.
    use: Once a week it marks a person touched, and tugs towards them for a day.
  - needs: impostor
    name: the chain of office of ${founder}
    short: the chain
    story: The town would have despaired without ${founder}, so the council had this made. Four people wore it in turn,
      and the death was never announced.
    use: Once a week, a frightened crowd will hear its wearer out.
  - needs: plague
    name: the cistern stone of ${founder}
    short: the stone
    story: It drew the sickness out of a crowded town’s water, and turned blue with what it took. It was to be boiled
      every new moon.
    use: Once a week it makes a cask of foul water fit to drink.
  - needs: race
    name: the delving spade of ${founder}
    short: the spade
    story: It cut rock like cheese, and dug a town in a summer. ${capital founder} warded it, since what dug the refuge
      could dig into it.
    use: Once a month it opens a crawlway through ${5 ft} of stone in a turn.
  - needs: rite
    name: the curfew bell of ${founder}
    short: the bell
    story: Each townsman’s name was sung over it, so that all would come below when it rang. None could have stayed out
      if they wished.
    use: Once a day it calls named companions within ${300 ft}, who know the way to it.
  - needs: sleeper
    name: the morning horn of ${founder}
    short: the horn
    story: It woke the town where no dawn could. When the floor began to stir at the sound, ${founder} had it stuffed with wool.
    use: Once a day, those it wakes are alert at once and cannot be surprised for a turn.
  - needs: theft
    name: the hearthstone of ${founder}
    short: the hearthstone
    story: No harm could find the town that gathered round it. The first to go up set it in a wayside shrine, and it has
      sheltered the fields since.
    use: Whoever returns it is given a chip, which hides one campfire a week from all eyes.

refuge-motifs:
  - name: Guide cord
    answer: The town strung a cord for finding the way when lamps were rationed. Its knots are tapered, and the thin end
      always points along the shortest way out; it can be followed in the dark at full speed.
    details:
      - text: A tarred cord runs through iron eyes at hip height, knotted every few paces.
        look: The knots taper towards the nearest way out.
      - text: Two knotted lines are strung one above the other, the lower at a toddler’s reach.
        look: Both lead outwards; the low one has a wooden bead to push along.
      - text: A black cord has parted here, and been mended with an apron string.
        look: The mender copied the tapered knot, and it points truly.
      - text: Hands have left a greasy stripe along the rock, behind a sagging line.
        look: Followed by touch, it leads to the exit nearest daylight.
      - text: A spare hank of tarred line hangs from a spike, already knotted.
        at: Line
        look: It is ${50 ft} long, and will bear a pack but not a person.
  - name: Clay swallows
    answer: "Each household made a swallow, to be carried up on the last day. They are whistles whose note sinks in bad
      air: one blown at a threshold warns of gas or smoke beyond."
    details:
      - text: A clay swallow hangs overhead on a thread, turning slowly.
        at: Swallow
        look: It is a whistle, with a hole in the tail, and can be taken.
      - text: Three pottery beaks peep from a mud nest stuck high up.
        look: The nest is handmade too. Each chick whistles, and sounds flat in bad air.
      - text: A fork-tailed bird of baked clay lies snapped in two.
        look: The break shows a whistle’s throat. Bound with thread, it works.
      - text: Lumpy clay birds perch in a line, each dented with small thumbprints.
        at: Birds
        look: They are by children who had never seen one. Only the largest whistles.
      - text: A swallow is painted above the words “If she sings low, go”.
        at: Swallow
        look: A clay one sits in a hollow beneath, ready to be blown.
  - name: Knocking
    tone: grim
    answer: Those who were shut out knocked for eleven days, and the rock has kept the sound. Whoever says “Come in”
      stops it for good and is followed by cold footsteps, which halt just short of the next trap.
    details:
      - text: A slow knocking comes through the rock, as of a flat, tired hand.
        at: Knocking
        look: It pauses when anyone speaks, waiting for an invitation.
      - text: Mattresses are spiked over one stretch of wall. Something thuds faintly behind them.
        at: Mattresses
        look: There is only stone behind, very cold.
      - text: Light, quick taps sound at the height of a knee.
        look: Tap back, and they follow the tapper round the room.
      - text: DO NOT ANSWER THEM is painted above eleven strokes.
        look: An ear laid to the strokes hears many fists, a long way up.
      - text: Grit sifts down from overhead in threes, with a pause between.
        at: Grit
        look: It keeps time with a knocking too faint to hear. “Come in” ends it.
  - name: Bylaws
    tone: wry
    answer: "The Shelter Committee passed nine hundred bylaws, and posted them on tin plates. The habit has soaked into
      the place: once a day, anyone here who is quoted one by number obeys it for a round, unless they save against
      spells."
    details:
      - text: A tin plate reads “Bylaw 12. No running, whatever it is.”
        look: Quoted by number, it slows a pursuer to a walk for a round.
      - text: “Bylaw 340. Persons shall not remark on the smell” is riveted at nose height.
        look: Whoever has it quoted at them stops sniffing, and loses a scent.
      - text: Bylaw 77, on a dented plate, requires all parties to form a queue.
        look: Foes who hear it cited come on one at a time, for a round.
      - text: "A notice announces Bylaw 506: “Put that down, it is somebody’s.”"
        look: Cite it, and the hearer drops whatever is in hand.
      - text: Bylaw 899 forbids reading the bylaws aloud in a funny voice.
        look: Cited gravely, it stops a hearer from speaking for a round.

refuge-caves:
  - name: First Night’s Camp
    furniture: [{kind: boulder, at: scattered}]
    text: Family names are daubed on the boulders, each above a space the size of a blanket.
    looks:
      - at: Names
        text: Under the name of ${founder} is the wettest spot, chosen last.
  - name: Town Spring
    furniture: [{kind: pool, at: centre}]
    text: Numbered jugs queue across the rock to a pool with a notched stick standing in it.
    looks:
      - at: Stick
        text: A red notch marks the level at which washing was forbidden. The water is good.
    also:
      - tone: grim
        text: Jugs stand in line before a pool. A net has been pegged over the water, and is stretched upwards in one place.
        looks:
          - at: Net
            text: It was put there to stop people going in. The stretched part is the shape of a head.
  - name: Allotments
    furniture: [{kind: fungus, at: scattered}]
    text: Bed slats fence the cave floor into strips, where mushrooms crowd on old straw.
    looks:
      - at: Strips
        text: A turn’s picking in those marked with a spoon yields a day’s food.
    also:
      - tone: wry
        text: Mushroom plots are fenced off with bed slats. One wears a rosette, and has its own small scarecrow.
        looks:
          - at: Rosette
            text: The prize specimen proves to be three, sewn together.
  - name: Goat Common
    furniture: [{kind: boulder, at: scattered}]
    text: Tether pins stud the rock, each in a circle nibbled clean of lichen. Hoofs have polished the boulders.
    looks:
      - at: Pins
        text: Six work loose, and serve as iron spikes.
  - name: Street’s End
    furniture: [{kind: rubble, at: scattered}]
    text: House fronts are outlined in chalk on the raw rock. The first has been dug to the depth of an arm.
    looks:
      - at: Outlines
        text: Each is promised to a betrothed couple. A sound pick lies under the spoil.
  - name: Coffin Clefts
    furniture: [{kind: tomb, at: centre}]
    text: Coffins are pushed into natural clefts around a stone chest, all with their carrying poles left on.
    looks:
      - at: Coffins
        text: Labels give each a plot in the churchyard above, for when the town went home.
    also:
      - tone: grim
        text: One coffin rests on a stone chest, its bottom hinged and its handles worn thin. Wheel marks lead from it to a crack.
        looks:
          - at: Crack
            text: Wood was too scarce to bury. A dropped pebble lands on something soft.
  - name: Stone Orchard
    furniture: [{kind: stalagmite, at: scattered}]
    text: Rag leaves are tied to the stalagmites, and each has a slate naming a kind of apple.
    looks:
      - at: Slates
        text: Their backs teach pruning and grafting, for children who would one day need it.
  - name: Courting Cave
    furniture: [{kind: boulder, at: centre}]
    text: Paired initials cover a flat-topped boulder. A clog hangs on a peg where the cave narrows.
    looks:
      - at: Clog
        text: Turned toe upwards, it meant that the town’s one private place was taken.
    also:
      - tone: wry
        looks:
          - at: Initials
            text: One set appears with fourteen others. A booking slate allows each couple a quarter of a candle.
  - name: Smoke Cleft
    furniture: [{kind: hearth, at: corner}]
    text: Clay flues from many households creep over the rock and meet above a hearth, under a tarry fissure.
    looks:
      - at: Flues
        text: Each bears a house number. A shout into one comes out in a distant room, and draws a wandering monster check.
  - name: Town Midden
    furniture: [{kind: pit, at: centre}]
    text: Refuse fills a natural shaft almost to the lip, sorted by kind and picked very clean.
    looks:
      - at: Refuse
        text: Beef bones lie deepest, then goat, then rat. Nothing made of iron was ever thrown away.
  - name: Carp Pond
    furniture: [{kind: pool, at: centre}]
    text: Wicker hurdles divide a cave pool into pens. A fish is outlined on the rock, with “No smaller” beneath it.
    looks:
      - at: Pens
        text: A turn with a hook catches a white carp, enough for two meals.
  - name: Sun Crack
    adds: dry-floor
    furniture: [{kind: bench, at: corner}]
    text: A nursing bench stands under a hairline crack in the roof. Dates are painted in an arc across the floor.
    looks:
      - at: Dates
        text: They track a spot of noon sun, in which babies were held by turns. Roots have since choked the crack.

refuge-rooms:
  - name: Rolling Gate
    place: entrance
    furniture: [{kind: millstone, at: head}]
    text: A millstone taller than a man rests in a groove at the ${head} wall, with lever holes on this side only.
    looks:
      - at: Millstone
        text: It has settled off its track. Voices carry clearly through the axle hole.
    also:
      - tone: grim
        text: A great millstone has been rolled back against the ${head} wall. Its outer face is scratched all over, as
          high as an arm can reach.
        looks:
          - at: Millstone
            text: Wedding rings were pushed through the axle hole; their marks are there. The bolt was never drawn.
  - name: Baggage Hall
    place: entrance
    furniture: [{kind: chest, at: scattered}]
    text: Clocks, chests and a spinning wheel are heaped around a beam scale marked “One load each”.
    looks:
      - at: Chests
        text: "They hold what people gave up at the last moment: curtains, mostly, and ${50 ft} of sash cord."
    also:
      - tone: wry
        looks:
          - at: Scale
            text: A note rules that a goose is baggage if carried, but a resident if it walks.
  - name: Admission Desk
    place: entrance
    furniture: [{kind: table, at: head}]
    text: A butcher’s block serves as a desk at the ${head} wall, between baskets of blank clay tokens.
    looks:
      - at: Tokens
        text: The stamp is still there. It gives a street, a bunk and a number above two thousand.
  - name: Scouts’ Lobby
    adds: dry-floor
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: Hooded cloaks hang on racks, white on one side and earth brown on the other. Brooms for sweeping out tracks
      lean among them.
    looks:
      - at: Cloaks
        text: "Two are whole. The hem of each is stitched with the homecoming knock: two, one, two."
  - name: Delousing Room
    place: entrance
    furniture: [{kind: cauldron, at: centre}]
    text: Shears are chained around a copper big enough for a family’s clothes. The plaster reeks of sulphur.
    looks:
      - at: Copper
        text: A yellow cake lies in the bottom. Burnt, it clears a room of insects in a turn.
  - name: Market Square
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: centre}]
    text: Shop signs hang from the pillars around a weathered market statue, brought down in pieces and numbered in paint.
    looks:
      - at: Signs
        text: Prices are given in candle ends. An onion cost more than a coat.
  - name: Moot Hall
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: dais, at: head}]
    text: "Benches, each branded with a street name, face a platform at the ${head} wall. One question is painted over
      it: “Do we go up?”"
    looks:
      - at: Platform
        text: The yearly votes are cut in its edge, closer every time.
    also:
      - tone: wry
        looks:
          - at: Platform
            text: The minutes show that the question was put off nineteen times, to leave room for drains.
  - name: Bunk Street
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Bunks rise four high on either hand. Each has a house number, and a door knocker screwed to its post.
    looks:
      - at: Knockers
        text: They came from the houses above. Any of them can be heard two rooms away.
    also:
      - tone: grim
        text: Tiers of bunks line a narrow street. Most have been boarded over from outside, and each board is dated.
        looks:
          - at: Boards
            text: The dates span a single month. One bunk’s nails have been pushed halfway out.
  - name: Common Oven
    furniture: [{kind: hearth, at: head}]
    text: The oven in the ${head} wall has a flue that splits into a dozen thin pipes. Wooden bread stamps hang over it
      by the hundred.
    looks:
      - at: Stamps
        text: There is one to a household. The pipes spread the smoke, so a fire here shows nothing outside.
  - name: Homecoming Inn
    adds: dry-floor
    furniture: [{kind: table, at: scattered}, {kind: barrels, at: corner}]
    text: An inn sign, blistered by real sun, hangs over tables cut down from wagon beds. The casks smell of turnip.
    looks:
      - at: Casks
        text: One holds a pint of spirit that burns like lamp oil.
    also:
      - tone: wry
        text: Wagon-bed tables and a few casks make up a taproom. The slate is headed “Payable when all this is over”.
        looks:
          - at: Slate
            text: It continues on the ceiling. The best customers all spoke against going up.
  - name: Sky School
    furniture: [{kind: bench, at: scattered}]
    text: "Little benches face a set of painted boards: CLOUD, RAIN, HORSE, FAR."
    looks:
      - at: Boards
        text: FAR shows a tiny tree. Pupils’ slates explain it as a tree that is ill.
    also:
      - tone: grim
        text: Children’s drawings headed “Outside” are pinned above little benches. All are solid black, with two dots left white.
        looks:
          - at: Drawings
            text: The teacher has written on one, “Who told you this?” The answer is “It did”.
  - name: Bellows House
    furniture: [{kind: wheel, at: centre}]
    text: A treadwheel drives leather bellows as long as a boat. Ribbons dangle from the mouth of the air pipe.
    looks:
      - at: Treadwheel
        text: A turn’s treading clears smoke or gas from this room and those next to it.
  - name: Seed Vault
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Waxed crocks fill the shelves, under the carved words NOT FOR EATING, HOWEVER LONG.
    looks:
      - at: Crocks
        text: Each names the field it was meant for. One of beans would still sprout.
    also:
      - tone: grim
        text: Shelves of seed crocks stand sealed and full. A belt lies before them, with holes punched almost to the buckle.
        looks:
          - at: Belt
            text: It was the keeper’s. The last page of the stock book reads “All correct”.
  - name: Parish Church
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: altar, at: head}]
    text: Pews face an altar at the ${head} wall. A steeple’s weathercock stands on it, and the bell beside it is
      wrapped in fleece.
    looks:
      - at: Bell
        text: Unwrapped and struck, it is heard over the whole level.
  - name: Mayor’s Parlour
    place: deep
    furniture: [{kind: table, at: centre}]
    text: A model of the town above covers the table, with every roof and pump in place.
    looks:
      - at: Model
        text: Scouts’ reports were marked on it by lifting off houses as they fell. Someone has put them all back.
  - name: Lying-In Room
    furniture: [{kind: bed, at: corner}]
    text: The ceiling over the bed is washed blue. Tiny footprints in soot climb the plaster, each with a date.
    looks:
      - at: Footprints
        text: There are 212, for those born below. The midwife’s clean linen is in a tin under the bed.
    also:
      - tone: grim
        text: Newborns’ footprints are stamped in dated rows above a bed. In the later rows the toes are longer.
        looks:
          - at: Footprints
            text: The last few go on up the wall and across the ceiling.
  - name: Unpicking Shop
    furniture: [{kind: table, at: centre}]
    text: Old coats lie on a table, half unravelled onto bobbins. The cloth on the loom beside them is every colour at once.
    looks:
      - at: Bobbins
        text: One holds ${300 ft} of strong yarn.
  - name: Tinker’s Forge
    furniture: [{kind: anvil, at: centre}]
    text: Ploughshares wait beside an anvil to be made into spades. The hammers have leather tied over their heads.
    looks:
      - at: Hammers
        text: They drive a spike with hardly a sound.
  - name: Watch House
    furniture: [{kind: bench, at: head}]
    text: Constables’ staves hang over a bench at the ${head} wall, next to a painted list of offences.
    looks:
      - at: List
        text: Wasting light ranks above assault. The worst penalty is the single word “Up”.
    also:
      - tone: wry
        looks:
          - at: List
            text: Snoring has three degrees. Saying “It could be worse” carries a night in the cells.
  - name: Mirror Shaft
    furniture: [{kind: throne, at: centre}]
    text: A watcher’s chair stands under a narrow pipe in the ceiling, with a tilted mirror fixed at eye level.
    looks:
      - at: Mirror
        text: It once showed the road; earth has filled the pipe. It unscrews, and is good for corners.
  - name: Ox Stalls
    furniture: [{kind: rack, at: walls}]
    text: Hay racks run round stalls whose doorposts have been chiselled wider. A well-greased plough hangs from the ceiling.
    looks:
      - at: Plough
        text: It was oiled every week, against the day. The pot holds enough grease for a set of hinges.
  - name: Burgher’s House
    furniture: [{kind: hearth, at: head}]
    text: Oak panelling and a carved mantel have been cut to fit the ${head} wall. Glazed windows look out on rock a hand away.
    looks:
      - at: Windows
        text: A shelf behind each held a candle, to be lit in the mornings. The gap would hide a pack.
    also:
      - tone: wry
        looks:
          - at: Windows
            text: One was bricked up, to reduce the window tax.
  - name: Almshouse
    furniture: [{kind: bed, at: scattered}]
    text: Cots are drawn up around a patch of floor where a street plan has been worn in by pointing sticks.
    looks:
      - at: Plan
        text: The old walked it from memory each evening. It shows the town above, with who lived where.
    also:
      - tone: grim
        text: The cots are stripped, and a pair of slippers is set on each. A note on the nearest says “Gone for a walk.
          Give ours to the little ones.”
        looks:
          - at: Cots
            text: A ration token lies under every pillow, all punched up to the same day.
  - name: Seven-Year Granary
    size: [medium, large]
    furniture: [{kind: barrels, at: walls}, {kind: pillar, at: rows}]
    text: Grain bins stand behind pillars ringed with paint, one band for each year of bread.
    looks:
      - at: Bins
        text: The lowest band has been divided into months, then into days.
  - name: Town Baths
    furniture: [{kind: pool, at: centre}]
    text: "Stone troughs step down to a sunken bath, lettered in order: Drinking, Faces, Bodies, Linen, Mushrooms."
    looks:
      - at: Troughs
        text: The same water served for all five. Anything poured in the first reaches the bath in a minute.
    also:
      - tone: wry
        looks:
          - at: Troughs
            text: Between Bodies and Linen, a later hand has inserted “The Dunnock family”.
  - name: Last Redoubt
    place: deep
    furniture: [{kind: crates, at: corner}]
    text: Scythes, reset straight on their poles, are stacked against crates. Small handprints mark out places along the
      farthest wall.
    looks:
      - at: Scythes
        text: Three will serve as pole arms. The prints showed each child where to stand at the alarm.
  - name: Hall of Keys
    place: deep
    furniture: [{kind: pillar, at: centre}]
    text: House keys cover a thick pillar from foot to top, hung street by street and bright with handling.
    looks:
      - at: Keys
        text: Their doors are long gone. A turn of trying finds one to fit a simple lock, 1 time in 6.
  - name: Hoarder’s Closet
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Ham hooks and honey pots crowd the shelves. Felt has been packed into every chink, to keep in the smell.
    looks:
      - at: Pots
        text: One still holds honey. A list beneath it shows what each neighbour gave for a spoonful.
  - name: Stowaway’s Room
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: A short bed and a rag doll occupy a room padded with sacking. Seven spoons hang on a string.
    looks:
      - at: Spoons
        text: Seven neighbours each gave a spoonful a day, for a child who was not on the roll.
  - name: Private Tunnel
    place: hidden
    furniture: [{kind: rubble, at: corner}]
    text: A crawlway slants up from a heap of spoil, shored with chair legs. Stockings full of earth lie ready to be carried off.
    looks:
      - at: Crawlway
        text: It ends after ${20 ft} at a tree root, which has been stroked smooth.

refuge-anywhere:
  - name: Ration Counter
    adds: dry-floor
    furniture: [{kind: table, at: head}]
    text: Footprints painted in single file lead to a trestle on the ${head} side, where a bread knife is chained beside a gauge.
    looks:
      - at: Gauge
        text: Its slot has been narrowed three times with slips of wood.
    also:
      - tone: grim
        text: A ration list hangs over a trestle on the ${head} side. Wherever a name is struck out, the word “meat”
          appears in the next day’s column.
        looks:
          - at: List
            text: It is in one neat hand throughout. The last name is the clerk’s, and someone has struck it out.
      - tone: wry
        looks:
          - at: Gauge
            text: Two elected witnesses watched each slice cut, and a third watched the crumbs.
  - name: Day Lamp
    furniture: [{kind: brazier, at: centre}]
    text: A fire basket stands within a ring of tin reflectors. Its shutters are marked Dawn, Noon and Dusk.
    looks:
      - at: Shutters
        text: With a torch inside and Noon open, the whole place is lit as by day.
    also:
      - tone: grim
        text: Tin reflectors surround a fire basket. The ground about it is worn in close rings, by people who sat with
          their backs to the flame.
        looks:
          - at: Rings
            text: They were watching the dark. The outermost ring has gaps, with drag marks leading away.
  - name: Family Plots
    text: Whitewashed lines divide the ground into squares, with blankets hung between. Each has a doormat.
    looks:
      - at: Doormats
        text: A key lies under every one, for a house on the surface.
    also:
      - tone: grim
        text: Blankets divide the place into family squares. Behind one, four seated shapes press against the cloth.
        looks:
          - at: Shapes
            text: They are clothes stuffed with straw, set round a fifth place. Someone went on drawing their rations,
              and talking to them.
      - tone: wry
        looks:
          - at: Lines
            text: One has been moved an inch and moved back so often that it stands up like a kerb.
  - name: Wall of Asking
    text: Scraps of cloth and bark are pegged up in layers, each asking for news of someone last seen on the road.
    looks:
      - at: Scraps
        text: A few have a red thread through them, and “Found, Third Street”.
    also:
      - tone: grim
        text: "Notes asking after the missing hang in layers. Every one has been answered, in the same wet brown ink: “Here”."
        looks:
          - at: Notes
            text: A new note is answered within the hour, once nobody is looking.
  - name: Calendar Post
    furniture: [{kind: post, at: centre}]
    text: A barn post is notched from top to bottom. Dried sprigs and paper leaves mark where the seasons should have turned.
    looks:
      - at: Notches
        text: They run for years, and the last few weeks are cut by a child.
    also:
      - tone: wry
        looks:
          - at: Notches
            text: Two timekeepers fell out by a day, and thereafter the town had two of every holiday.
  - name: Village Green
    text: Green rag rugs are stitched into a lawn around a maypole, sawn short to clear the roof.
    looks:
      - at: Maypole
        text: It lifts out, and is a sound ${10 ft} pole with ribbons.
    also:
      - tone: wry
        text: A lawn of green rag rugs surrounds a stunted maypole. A sign asks the public to keep off the grass.
        looks:
          - at: Sign
            text: The groundsman’s darning needle is stuck in the back.
  - name: Soup Kitchen
    furniture: [{kind: cauldron, at: centre}]
    text: A dyer’s vat has been set up as a stewpot, with an oar to stir it. Bowls are stacked by streets.
    looks:
      - at: Vat
        text: Its inside is scraped so thin that a lamp shines through the bottom.
    also:
      - tone: grim
        text: Boot eyelets, harness buckles and book clasps are heaped beside a great stewpot, all boiled clean.
        looks:
          - at: Heap
            text: "On top is a small collar tag: “Biscuit, Fourth Street. Please do not.”"
  - name: Swap Stalls
    furniture: [{kind: table, at: scattered}]
    text: Upturned tubs and trestles carry single boots, spectacle lenses and bent nails, each with a tag saying what is
      wanted for it.
    looks:
      - at: Tags
        text: Most ask for salt. A turn’s rummaging finds any common small tool, 2 times in 6.
    also:
      - tone: wry
        looks:
          - at: Tags
            text: One fruit cake has thirty, and has been round the town twice.
  - name: Hen Run
    furniture: [{kind: cage, at: scattered}]
    text: Coops made from chair backs stand under a painted yellow disc. The air is sharp with old droppings.
    looks:
      - at: Coops
        text: Each has a chart of who was owed the next egg, running months ahead.
  - name: Candle Bank
    furniture: [{kind: crates, at: corner}]
    text: Padlocked boxes stand by a balance whose pans are thick with tallow. A sign says “Drips must be returned”.
    looks:
      - at: Boxes
        text: The hinges have rusted through. Five stubs remain, each good for three turns.
    also:
      - tone: grim
        text: Candle boxes lie open and licked clean. The account chalked above them ends “One left. We will save it for
          when it comes in.”
        looks:
          - at: Boxes
            text: The last candle is under them, lit once and pinched out at once.
  - name: Walking Ring
    text: An oval track is trodden into the ground. Signposts along it name the villages of the valley.
    looks:
      - at: Signposts
        text: They count the laps to each, so that people could walk to their own. The distances are true.
  - name: Hush Quarters
    furniture: [{kind: bench, at: scattered}]
    text: Felt overshoes in every size wait under low benches. A red rag hangs on a string that comes down through the roof.
    looks:
      - at: Rag
        text: A lookout jerked it when anything passed overhead. The shoes muffle a wearer’s steps for a day before splitting.
    also:
      - tone: grim
        text: Benches face a board that says NOT A SOUND. On one lie a rattle with its beads taken out and a small, flat pillow.
        looks:
          - at: Pillow
            text: “Forgive me” is stitched on it, many times, in thread of different ages.
  - name: Household Shrines
    furniture: [{kind: altar, at: head}]
    text: Chimney gods and doorstep saints from a whole town stand crowded on one slab, on the ${head} side, still black
      from their own hearths.
    looks:
      - at: Figures
        text: Each stands on a pinch of garden soil, tied in a rag.
    also:
      - tone: grim
        text: The town’s household gods have been swept off a slab on the ${head} side. In their place is a lump of
          rock, with a bib.
        looks:
          - at: Rock
            text: It came from the deepest digging. Food left before it is gone when next looked for.
  - name: Sprouting Trays
    furniture: [{kind: rack, at: head}]
    text: Drawers from many dressers are racked on the ${head} side, lined with flannel and matted with white stalks.
    looks:
      - at: Drawers
        text: A label prescribes a pinch a day against loose teeth. Dry cress seed fills the lowest.
  - name: Drying Lines
    text: Washing lines cross overhead, hung with shirts that are more patch than shirt.
    looks:
      - at: Lines
        text: They come down as ${60 ft} of rope. The smallest shirt has six names in its collar.
    also:
      - tone: grim
        text: Nightshirts hang in rows from washing lines, all pegged by the cuffs. Their hems are muddy, and the mud is wet.
        looks:
          - at: Nightshirts
            text: There is fresh grass in the mud. Counted again on a later visit, there is one fewer.
  - name: Children’s Street
    text: A hopscotch court is scratched into the ground, with squares named for streets. The last is marked UP.
    looks:
      - at: Last square
        text: It is quite unworn. By the rules, whoever reached it had to go back to the start.
    also:
      - tone: grim
        text: "A counting-out rhyme is chalked low down: “One for the bread and two for the tin, three goes out and
          can’t come in.”"
        looks:
          - at: Rhyme
            text: Names follow, every third one ringed. The rings are in an adult’s hand.
  - name: Crier’s Stand
    furniture: [{kind: dais, at: head}]
    text: A wagon tailboard makes a platform on the ${head} side. The slate above it is headed “News from Above”.
    looks:
      - at: Slate
        text: It reads “No change”. The words have been left so long that they will not rub off.
    also:
      - tone: wry
        looks:
          - at: Slate
            text: The crier’s notes offer forty ways to say that nothing has happened. “Calm persists” is marked as a favourite.
  - name: Fever Tents
    furniture: [{kind: bed, at: scattered}]
    text: Wagon covers are pitched over cots, well apart. A line of lime surrounds them, with stools just outside it.
    looks:
      - at: Stools
        text: Visitors sat here. A string runs from each to a cot, for tugging.
    also:
      - tone: grim
        text: Canvas tents are pitched over cots, and every flap has been sewn shut. The stitching was done from within.
        looks:
          - at: Tents
            text: Each holds a needle and a dent in the mattress. The canvas is nowhere cut.
  - name: Furniture Stack
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Wardrobes and dressers are piled up under their owners’ labels. The nearest have been sawn away for fuel,
      leaving the labels.
    looks:
      - at: Labels
        text: Each is signed as a receipt by ${founder}. There is dry wood here for a week of fires.
  - name: Lottery Ground
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: A butter churn is mounted on a spindle, with a sleeve sewn over its mouth. A scout’s pack hangs ready beside it.
    looks:
      - at: Churn
        text: It holds name tiles, for choosing who went up to look. The pack has a tinderbox and a blank notebook.
    also:
      - tone: grim
        text: A churn for drawing lots lies split, with name tiles spilling from it. Every tile that has fallen face up
          bears the same name.
        looks:
          - at: Tiles
            text: So do the rest. They are in two hundred different hands.
  - name: Panorama
    furniture: [{kind: bench, at: centre}]
    text: A bench faces a long painting of fields and a river, done on bedsheets. Many hands have added their own gates and cows.
    looks:
      - at: Painting
        text: It is a fair map of the country for a day’s walk around, and rolls up.
    also:
      - tone: wry
        looks:
          - at: Painting
            text: Every farmer has quietly enlarged his own field, and the river has had to go round.
  - name: Drip Catch
    furniture: [{kind: barrels, at: scattered}]
    text: Oiled sheets slope down from overhead into casks, each sealed with the town’s mark and fitted with a very small tap.
    looks:
      - at: Casks
        text: Together they hold two skins of clean water.
  - name: Diggers’ Muster
    furniture: [{kind: cart, at: corner}]
    text: Coal shovels, trowels and soup ladles are stacked in a barrow, all worn to stubs. A board gives each household
      its daily basket of spoil.
    looks:
      - at: Board
        text: Widows’ baskets have been ticked off in other people’s writing.
  - name: Shift Beds
    furniture: [{kind: bed, at: scattered}]
    text: Each mattress here has three name tags and three nightcaps. A sandglass as big as a keg hangs in a sling.
    looks:
      - at: Sandglass
        text: It runs eight hours, then tips against a pan with a clang.
    also:
      - tone: grim
        text: Each mattress bears three name tags, for sleeping in shifts. All are hollowed in the middle, and one
          hollow is slowly filling out.
        looks:
          - at: Mattress
            text: It is warm. Whoever sleeps there is shaken awake after eight hours, by nobody.
  - name: Strangers’ Corner
    text: A rope marks off the draughtiest part of the place, where a pedlar’s pack, a drover’s goad and a foreign
      saddle hang together.
    looks:
      - at: Rope
        text: These were travellers, caught in town on the day. It has been untied, and a wedding garland hung on the post.
  - name: Story Circle
    furniture: [{kind: bench, at: scattered}]
    text: Milking stools are drawn close round a single candle spike. A list of tales hangs near, with a tally against each.
    looks:
      - at: List
        text: The most asked for is “An Ordinary Market Day”.
    also:
      - tone: wry
        looks:
          - at: List
            text: “The Time I Met the Duke” has been limited, by vote, to once a year.
  - name: Rat Catcher’s Pitch
    furniture: [{kind: cage, at: corner}]
    text: Wire traps are stacked beneath a bounty notice. “Per tail” has been altered to “per pound”.
    looks:
      - at: Traps
        text: Two still spring, and will take anything up to the size of a cat.
  - name: Air Watch
    text: Finch cages hang at three heights, from ankle to head, above a wooden rattle on a chain.
    looks:
      - at: Cages
        text: A flame held by the lowest burns small; nobody should sleep on the ground here. The rattle draws a
          wandering monster check.
    also:
      - tone: grim
        text: Finch cages hang at rising heights, each tied with black ribbon. Hammocks are slung above the highest,
          tight against the roof.
        looks:
          - at: Hammocks
            text: They sag with small, light loads. The children were given the top places.
  - name: Homecoming Carts
    adds: dry-floor
    furniture: [{kind: cart, at: corner}]
    text: A handcart stands loaded and roped, pointing towards the way out. Its wheels are off the ground on blocks.
    looks:
      - at: Load
        text: "It is a first day’s needs: a spade, a broom, seed potatoes gone to dust and a pane of glass."
  - name: Measuring Place
    text: Children’s heights are scored on a doorpost from some house above, wedged upright here. Leg splints hang from
      it in bundles.
    looks:
      - at: Doorpost
        text: The marks made below are closer together than those made above. The splints are sound.
