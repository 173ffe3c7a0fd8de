# The buildings on the plans of towns and villages.

plan-names:
  entries:
    inn: the inn
    temple: the temple
    shrine: the shrine
    trader: the shop
    market: the market
    green: the green
    town-hall: the town hall
    moot-hall: the moot hall
    keep: the keep
    citadel: the citadel
    quay: the quay
    moorings: the moorings
    mill: the mill
    windmill: the windmill
    statue: the statue
    pillar: the pillar
    great-bell: the great bell
    arch: the arch
    post: the post
    hot-spring: the warm spring
    shaft: the capped shaft
    tomb: the hero’s tomb
    cage: the stone cage
    wagon: the founder’s wagon
    banyan: the banyan
    tank: the tank
    oven: the common oven
    gallows: the gallows
    lookout: the lookout
    boulder: the boulder
    tower: the tower
    leaning-tower: the wizard’s tower
    clock-tower: the oldest clock tower
    old-keep: the old keep
    lighthouse: the lighthouse
    granary: the granary
    manor: the manor
    ship: the ship
    burnt-barn: the burnt barn
    guest-house: the guest house
    gatehouse: the gatehouse
    bath-house: the bath house
    wash-house: the wash house
    market-hall: the market hall
    school: the school
    convent: the convent

# What a description of the referee’s own adds to a plan, if it has one of these words.
plan-words:
  entries:
    walled: wall, walls, walled, ramparts
    unwalled: unwalled, no wall, no walls, without walls
    palisade: palisade, stockade
    ditch: moat, ditch
    keep: castle
    citadel: citadel
    orchards: orchards
    great-temple: cathedral, minster
    aqueduct: aqueduct
    statue: statue
    tower: tower
    lighthouse: lighthouse
    gallows: gallows
    manor: manor
    convent: convent, abbey

house-name:
  - the Blue Door
  - the Crooked House
  - the Three Chimneys
  - the Narrow House
  - the Old Bakehouse
  - the Green Shutters
  - the Weathercock
  - the Sundial
  - the Seven Steps
  - the Tarred House
  - the Carved Porch
  - the Brass Knocker
  - the Half House
  - the Tall Gable
  - the Horn Lantern
  - the Old Toll House
  - the Round Window
  - the Dovecote
  - the Widow’s Portion
  - the Propped House
  - the Outside Stair
  - the Painted Beam
  - the Two Doors
  - the New House
  - the Cooper’s Loft
  - the Low Lintel
  - the Swallows
  - the Yellow House
  - the Old Dye Shop
  - the Leaning Chimney

village-inn:
  - at: the Bush
    text: A widow brews in her kitchen, and hangs out a branch when the ale is ready. The hayloft is 2 sp, and her late husband’s bed 1 gp.
  - at: the Plough
    text: The whole village sits here after dark, each on an inherited stool. A bench by the fire is 3 sp, and a round for the room 5 gp.
  - at: the Packhorse
    text: It is mostly stable, and guests sleep over the beasts for the warmth. A pallet is 4 sp, and a lame mount is kept until it mends for 1 gp a week.
  - at: the One Bed
    text: It is very wide, and sleeps nine in order of arrival. A place is 3 sp, or 5 sp at the edge.
    tone: wry
  - at: the Hunter’s Horn
    text: Every kill for thirty years is marked on a map burnt into the table. A bunk is 5 sp, and a jug buys the nearest lair’s direction.
  - at: the Barred Door
    text: The village shelters in its cellar when the horn blows, and guests are expected to take a spear. A bed is 5 sp, or nothing to one who stands a watch.
  - at: the Royal Hotel
    text: It has two rooms, one of them the landlord’s. The other is 8 sp, once the onions have been moved.
    tone: wry
  - at: the Shepherd’s Rest
    text: Herders leave word of strays and tracks on a slate inside the door. Straw is 2 sp, and mutton broth 1 sp.
  - at: the Spare Place
    text: The landlady gives guests her son’s room, and asks them to answer to his name. It costs nothing, and she bolts it from outside.
    tone: grim
  - at: the Last Loaf
    text: The keeper bakes for travellers, and notes which way each one goes. A bed is 5 sp, and a week’s hard bread 3 gp.

village-shrine:
  - at: the Harvest Chapel
    text: The priest works a strip like everyone else, and must be fetched from it. Light wounds are cured once a day, for 10 gp or a day’s digging.
  - at: the Shrine of the Small Saint
    text: The image is a hand high, and is lent to the sick in a basket. A night beside it heals 1 more hit point, for a candle.
  - at: the Old Church
    text: It is far older than the village, and its register lists every death by monster, with the place. The sexton shows it for 1 gp.
  - at: the Chapel of the Spring
    text: Water rises under the altar, and is given out by the spoonful. One flask of holy water can be spared each week, for 20 gp.
  - at: the Hermit’s Chapel
    text: The hermit has been trying to leave for years, but people keep bringing pies. He cures light wounds for a promise to tell nobody.
    tone: wry
  - at: the Bell House
    text: There is no priest, only a bell and a rota. It is rung all night for anyone who is overdue, and carries one hex.
  - at: the Chapel of Rags
    text: Each strip on its railings was torn from someone who got well. The sister nurses the sick for 1 gp a day, and cures light wounds for 15 gp.
  - at: the Shut Chapel
    text: Services are held on the step, since the night that something answered. The priest sells what holy water is left at 30 gp a flask.
    tone: grim

village-trader:
  - at: the smithy
    text: The smith makes ploughshares, and weapons that look like them. Spikes, axes and spears are at the usual price, and armour is patched overnight for 2 gp.
  - at: the pedlar’s store
    text: A pedlar leaves here what is too heavy to carry, and a neighbour sells it. Any small gear is in stock on 3 in 6, at half as much again.
  - at: the herbwife’s
    text: She knows what grows for a day’s walk around, and what has been trampling it. A poultice is 1 gp, and wolfsbane 8 gp.
  - at: the wheelwright’s
    text: Carts stand about on logs, waiting their turn. A handcart is hired for 2 sp a day, and a ladder or a stretcher made in an hour for 1 gp.
  - at: the trapper’s shed
    text: Pelts are nailed over every board, two of them from nothing that has a name. The trapper guides within two hexes for 1 gp a day, and will not go underground.
  - at: the smokehouse
    text: Every household hangs its pig here, and knows it by sight. A week’s iron rations cost 10 gp, and there are 2d6 to spare.
  - at: the horse dealer’s yard
    text: There is one mule for sale, which has been sold eleven times and knows the way home. It is 15 gp.
    tone: wry
  - at: the tallow shop
    text: One family renders the village’s fat, well away from the rest. Torches and candles are half price, and bring dogs.
    adds: outside
  - at: the bonesetter’s
    text: She learnt on sheep, and still kneels on her patients. A limb is set for 2 gp, and a day is saved from any rest for healing.
    tone: wry
  - at: the gleaner’s hut
    text: A child sells what turns up in the ditches after parties have gone by. There are 1d4 pieces of gear at half price, and some have names on.
    tone: grim
  - at: the ropemaker’s
    text: The walk runs the length of three gardens, by leave of the neighbours. Rope and sacks are at the usual price, and a net is 3 gp.
  - at: the bowyer’s
    text: Staves season in the rafters, each marked with the child who will grow into it. A short bow is 20 gp, and twenty arrows 6 gp.

plan-look-market:
  - Loot is cried here at noon, for a twentieth of the price.
  - Those for hire stand by the cross with a straw in their hats.
  - A drawn blade here costs 10 gp, and a bloodied one a hand.
  - The crier will ask any question of the whole town for 1 gp.
  - Bargains struck on the old stone bind without a witness.
  - Cutpurses try one stranger in six, working in pairs.
  - Trade stops at the noon bell, and prices halve just before.
  - Rewards are posted on the cross, the oldest underneath.

plan-look-green:
  - Travellers may camp by the well for three nights, unasked.
  - The old people sit here, and nobody passes unremarked.
  - An iron bar, when beaten, brings 3d6 villagers with bills.
  - Strays are penned here, among them a saddled horse.
  - The young men practise here, and 1d3 would follow a party.
  - A carrier stops once a week, and takes letters for 1 sp.
  - Whoever holds the well rope may speak, strangers included.
  - Children here will carry any message for a copper, or sell it.

plan-look-mill:
  - The miller sees whatever the river brings down, and keeps some.
  - A flat boat is tied at the race, and hired for 1 gp a day.
  - The wheel drowns all talk, so private business is done here.
  - Its grindstone puts an edge on any blade for 1 sp.
  - It takes one sack in sixteen, and sells empty ones at half price.
  - Eel traps hang under the wheel. A week’s smoked eel is 5 gp.

plan-look-windmill:
  - From its cap the miller can see every way in, and does.
  - Sails stopped upright mean raiders, and are seen a hex away.
  - The miller foretells tomorrow’s weather, rightly five times in six.
  - Its hoist and rope can be borrowed on a windless day.
  - Anyone shut out at night may sleep on its sacks.
  - A lantern is tied to one sail in fog, to guide people home.

plan-look-quay:
  - Mooring is 1 gp a day, and the harbour master lists every boat.
  - A fisher will row six people one hex for 2 gp, by daylight.
  - Whatever is washed up is shown here for a week, and then sold.
  - Boats that are overdue are chalked on the door, with their errands.
  - Porters wait here, 1 sp a load and 1 gp to forget it.
  - A pilot who knows the next two hexes asks 3 gp a day.

plan-look-moorings:
  - A mast is 2 gp a day, and all fires are put out before docking.
  - Arrivals are weighed, and as much ballast is dropped.
  - A lookout with a glass notes all that flies by, and tells for 1 gp.
  - A basket goes down to the ground at dawn, for 5 gp a head.
