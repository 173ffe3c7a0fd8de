# How settlements look, what they live by, who rules them and what troubles them.

village-look:
  - {text: "The houses stand in a ring, doors inward. Their outer walls have no windows and a good many scratches.", adds: [rings, terraced]}
  - {text: "Every cottage has a stone from the same colossal statue in its wall. The smithy got the nose.", tone: wry}
  - {text: "A stockade built for three hundred people shelters far fewer. Goats have the spare houses.", tone: wry, needs: small, adds: palisade}
  - The houses stand on posts ${10 ft} high, and the ladders are drawn up at sunset, whoever is still out.
  - All the doors are painted blue except one, and people cross the lane rather than pass it.
  - {text: "A bell too big for any tower sits on the ground among the cottages. The council meets under it.", tone: wry, adds: great-bell}
  - Half the village is new timber and the other half is charcoal. Full buckets stand at every door.
  - {text: "Straw sentries in real helmets line the fence. Children move them about every hour.", tone: wry, adds: palisade}
  - {text: "The cottages huddle inside the footings of a cathedral that never rose above waist height.", adds: walled}
  - {text: "Only chimneys show from a distance. The homes are dug in below, and visitors are asked to keep off the roofs.", tone: wry, rules-out: swamp}
  - {text: "Geese patrol the single street in place of a watch, and cannot be bribed twice with the same thing.", tone: wry, rules-out: [climate-tropical, climate-arid], adds: one-street}
  - {text: "One long roof covers the whole village. Each wedding adds a room to the end.", needs: small, adds: [one-street, terraced]}
  - {text: "The houses began as wagons, and still have their wheels. The elders maintain that the halt is temporary.", tone: wry}
  - {text: "A giant’s helmet, propped on three stones, roofs the well. Its dent is pointed out to every visitor.", tone: wry}
  - Each gable carries a carved likeness of the householder. Those of the dead are turned to face the wall.
  - {text: "A chalk line runs down the street and through the alehouse. Strangers are asked which side they are staying on.", tone: wry, adds: one-street}
  - {text: "The graveyard has a higher wall than the village, and its gate bolts on the outside.", adds: palisade}
  - {text: "Cords hung with pans and spoons surround the houses at shin height. Nobody arrives quietly.", tone: wry}
  - {text: "Every house leans the same way, shored up with beams. A plumb line in the square leans with them.", tone: wry}
  - {text: "The cottages are small and patched, but the granary has battlements and an iron door.", adds: granary}
  - {text: "A lamp burns all day on a tall mast, for a hunting party that is nineteen years overdue.", adds: post}
  - The doorways are all ${4 ft} high, so that anything coming in must lead with its neck.
  - {text: "An abandoned siege tower stands among the huts. Four families live in it, the grandest at the top.", tone: wry, adds: tower}
  - The walls are stuck with broken crockery and mirror glass. On a clear day the place can be seen winking for miles.
  - {text: "A table stands outside the gate, laid nightly with supper for one. The plate is always returned washed.", tone: wry, adds: palisade}
  - {text: "Cats occupy every sill and wall. By the gate hangs a list of fines for disturbing them.", tone: wry, adds: palisade}
  - {text: "The street is paved with gravestones in an unknown script, laid face up for the better grip.", tone: wry}
  - {text: "A triumphal arch ${60 ft} high dwarfs a score of hovels. Washing hangs from the emperor’s spear.", tone: wry, needs: small, adds: arch}
  - Sharpened stakes bristle from every roof, and the villagers glance upward before crossing the street.
  - {text: "The whole village is whitewashed each spring, including the woodpiles, the stocks and anyone in them.", tone: wry}
  - {text: "Three alehouses and no shrine face a trampled square. A wrestling ring is roped off in the middle.", tone: wry, needs: large, adds: no-shrine}
  - {text: "The ribs of some vast beast arch over the street. The best addresses are near the skull.", tone: wry}
  - {text: "A ditch surrounds the houses, crossed by one plank. An old woman sits on the end of it, asking questions.", tone: wry, adds: ditch}
  - Each house has two front doors, one for the living and one that is only opened from inside at funerals.
  - {text: "Covered passages join house to house, so that a stranger can walk through the village and meet nobody.", adds: terraced}
  - {text: "A handsome gatehouse stands alone in front of the cottages. The money ran out before the wall.", tone: wry, adds: gatehouse}
  - {text: "Dovecotes outnumber the dwellings. News of a stranger has gone to three other places before the stranger has sat down.", tone: wry}
  - {text: "An iron post in the square is hung with the boots of villagers who went adventuring and were sent home in part.", tone: wry, adds: post}
  - {text: "The lanes are laid out as a maze, to confuse evil spirits. A child will guide visitors for a bun.", tone: wry}
  - {text: "Every chimney smokes green from a herb burned against fever. The inhabitants are healthy and smell appalling.", tone: wry}
  - The cottages are roofed with old shields, from both sides of the same battle.
  - {text: "Two tower houses glare at each other across the square, each one storey into being made taller than the other.", tone: wry, needs: large, adds: tower}
  - {text: "A boulder as big as a barn sits in the wreck of the manor house. The village has carried on around it.", tone: wry, adds: boulder}
  - {text: "Masks hang on pegs inside the gate. Everyone who goes out takes one, and visitors are urged to do likewise.", adds: palisade}
  - {text: "Steam rises from a warm spring in the square, where the elders conduct all public business up to their necks.", tone: wry, adds: hot-spring}
  - {text: "The houses are numbered from one to sixty, but there are only twenty-three. Swept gaps are left for the others.", needs: small, adds: scattered}
  - {text: "A wall of stacked firewood rings the village. By the end of a hard winter the defences are knee high.", tone: wry, rules-out: [climate-tropical, climate-arid], adds: palisade}
  - {text: "Every lintel has a horseshoe, a holed stone, a holy sign and a crossbow over it. The people like to be thorough.", tone: wry}
  - {text: "A full-sized ship stands on props among the cottages, caulked and provisioned on the advice of a prophet.", tone: wry, rules-out: [shore, river], adds: ship}
  - {text: "The shrine has a gilded roof and the houses have leaking ones. People are touchy on the subject.", tone: wry}
  - {text: "A stone knight stands in mid-stride in the street, looking surprised. Carts have worn a curve around him.", tone: wry, adds: statue}
  - {text: "The village’s history is painted along its fence, year by year. One panel has been tarred over.", adds: palisade}
  - {text: "Big shaggy dogs in spiked collars meet travellers a mile out and herd them to the inn.", tone: wry}
  - {text: "The houses ring a shaft capped with a millstone. Everybody adds a rock to the pile on top in passing.", rules-out: swamp, adds: [rings, shaft]}
  - {text: "Looms, anvils and cradles all stand out of doors under awnings. A roof fell once, and nobody has forgotten.", tone: wry}
  - {text: "A gallows stands at the gate with a child’s swing hanging from it. The rope is easily changed over.", tone: wry, adds: [palisade, gallows]}
  - Each cottage has a stout hatch beside its step. At one note of a horn the street empties in a count of ten.
  - {text: "The village fills one corner of a legion’s old camp. The gates are still shut to the same trumpet call.", adds: [walled, avenues]}
  - {text: "Notice boards begin a mile out, forbidding things. The village, when reached, is small and friendly.", tone: wry, needs: small}
  - {text: "Little wooden windmills clatter on every fence post. Their shaking is said to discourage something underground.", tone: wry}
  - {text: "Every cradle in the village is an iron cage, and hangs from the rafters by a chain.", tone: grim}
  - {text: "People greet travellers warmly, and count them. At the far gate someone counts them again.", tone: grim, adds: [palisade, one-street]}
  - {text: "Ash is raked smooth round each house at dusk. In the morning the householders look at it before they speak.", tone: grim}
  - {text: "No dog barks here. They lie under the carts, watching one particular house.", tone: grim}
  - {text: "Nobody in the street is between ten and twenty years old. Their clothes are still put out to air.", tone: grim}
  - {text: "The dead are buried upright, under the thresholds. Each family steps over its own with a word of apology.", tone: grim}
  - {text: "One cottage is newly thatched and stocked with the best of everything. Its tenant, chosen each spring, does not look up.", tone: grim}
  - {text: "The upstairs shutters are scratched on the outside. Those downstairs are untouched.", tone: grim}
  - {text: "Everyone wears a little bell, even asleep. A person who arrives without a sound is not let in, whoever they look like.", tone: grim}
  - {text: "A row of graves is kept dug in advance. Children are told not to lie in them, because of what happened.", tone: grim}
  - {text: "The well has a lid, a lock and a guard. Water is carried in from two miles away.", tone: grim, rules-out: [river, shore]}
  - {text: "Children skip to a rhyme that lists the households in order. It has reached the one with its shutters closed.", tone: grim}
  - {text: "The saints in the shrine have been blindfolded. It was done, people say, out of kindness.", tone: grim}
  - {text: "Every adult lacks the same finger. They keep that hand in a pocket when talking to strangers.", tone: grim}
  - {text: "A rope is strung from each bed to a post in the square. By morning, most are stretched tight the same way.", tone: grim, adds: post}
  - {text: "The barn was burnt with its doors chained. Fresh flowers lie before it, and no one will say who for.", tone: grim, adds: burnt-barn}
  - {text: "Supper is eaten in silence, with the door ajar and one stool drawn back. Nobody looks at the stool.", tone: grim}
  - {text: "Dummies in nightshirts lie in all the beds. The villagers sleep in the lofts, with the ladders pulled up.", tone: grim}
  - {text: "The harvest has not failed here in sixty years. People are plump and courteous, and press travellers to stay for the festival.", tone: grim, rules-out: [desert, arctic]}
  - {text: "Small handprints in tar mark some of the doors, low down. Those families are being very kindly treated.", tone: grim}
  - A fortified shrine stands over the cottages, with a numbered storeroom in its wall for every family.
  - {text: "Smoke from one great common oven hangs over the roofs. Each loaf carries its household’s stamp.", adds: oven}
  - {text: "The lanes are sunk so deep by use that the doors are reached by steps.", rules-out: swamp}
  - Granaries on mushroom-shaped stones outnumber the dwellings, and are better carved.
  - {text: "A lookout sits on a platform in a dead tree, beside a hanging plank and a mallet.", adds: lookout}
  - The place was moved here within living memory. Every beam still bears the number it was given for the journey.
  - Women repaint the house fronts each year in bold zigzags. A house in mourning is left bare.
  - {text: "Cattle are driven in at dusk to fill the central yard, and the gaps between houses are stopped with carts.", adds: rings}
  - Refugees have built a second street behind the first. The two share a well, at different hours.
  - {text: "A guest house stands outside the gate, with firewood laid. Strangers spend their first night there.", adds: [palisade, guest-house]}
  - Mosaic shows through the dirt of the square. Pigs root across the face of some forgotten god.
  - Archery butts stand behind the shrine, and even the small children have a callus on two fingers.
  - {text: "The manor is shut up, and its owner abroad. Tenants mend its roof before their own, as the lease requires.", needs: mild, adds: manor}
  - A fire has been kept alight in a stone hut since the founding. Every hearth is kindled from it.
  - {text: "Houses are entered by the roof. The real street is up there, among drying racks and sleeping dogs.", rules-out: climate-arctic}
  - {text: "A new wall has been begun, and is chest high. Each traveller is asked to carry one stone to it.", adds: walled}
  - Tally sticks hang in bundles under the eaves of the meeting house. Little coin changes hands here.
  - {text: "Most of the men are away for the season. Their tools hang oiled in the porches, and grandmothers keep the gate.", adds: palisade}
  - {text: "The dwellings are built into the arches of a fallen aqueduct, one family to a span.", adds: [one-street, terraced]}
  - {text: "Long strips of garden run back from each door to a common hedge of thorn, too thick for a boar.", rules-out: [desert, arctic], adds: palisade}
  - {text: "A stone head on a post is given the first cup of every brewing. Its chin is stained brown.", adds: post}
  - {text: "Weapons hang in a locked cage by the gate, the villagers’ with the rest. The key is worn by a different person each day.", adds: palisade}
  - Work is timed by singing, taken up from yard to yard. It stops while a stranger passes.
  - The outermost houses are burnt shells, left as they were. Inside that ring everything is neat.
  - {text: "A school meets under an awning, scratching letters on slates. Its pupils read the notices aloud for their parents.", adds: school}
  - Doorposts are notched with the height of every child raised there. Some run to nine generations.
  - {text: "An old keep has been quarried down to its first floor. Its dressed stone shows in every pigsty.", adds: old-keep}
  - Flags on tall poles mark which households have something to sell today.
  - {text: "A hero’s tomb fills the middle of the street. Bargains are struck with one hand on it.", adds: tomb}
  - The hide of something large is pegged across the meeting house door, with the spear holes ringed in red.
  - Pits and spoil heaps surround the place. A jar of coins was found here once, and people still dig after supper.
  - Two faiths share the one shrine, with a curtain down the middle and a door at each end.
  - Pack animals stand in every yard, and the talk is all of distances. Hardly anyone was born here.
  - {text: "The houses are round, and so low that smoke leaks out at knee height. The storehouse alone has corners.", adds: round-houses}
  - {text: "A charter is cut into a slab by the gate, freeing anyone who lives here a year. Several people are counting the days.", adds: palisade}
  - {text: "Gutters of split logs carry water from one spring past every door, the oldest family’s first.", rules-out: [desert, arctic]}
  - A tax collector’s chalk marks are fresh on the doors. The byres are empty, and lowing comes from somewhere out of sight.
  - Each craft has its own porch on the square, where its oldest member sits to judge the day’s work.
  - The frame of a house stands newly raised, with a green bough on the ridge. Everyone is there, with a mallet or a jug.
  - {text: "Low walls divide the ground into hundreds of tiny plots. It takes longer to reach the houses than it looks.", rules-out: [desert, arctic, swamp]}
  - Ancestors’ skulls, painted and crowned, look down from a shelf over each door. Visitors are introduced to them first.
  - A company of soldiers is billeted here, two to a house. Their shirts are on every fence.
  - The street is roofed with drying racks, and things drip on those who use it.
  - Boundary stones are being whitened and beaten with rods, so that the young will remember where they are.
  - One family has plainly come into money, and has glass in its windows. The neighbours have planted a screen.
  - A fallen colossus serves as the north wall. Ovens and stalls are cut into its back.
  - {text: "The founder’s wagon is kept under a roof in the square, and oaths are sworn on its tailboard.", adds: wagon}
  - {text: "No two houses touch. Each has its own ditch, and its own plank, drawn in at night.", adds: scattered}
  - {text: "Nuns own the place, and their bell divides the day. Lay people’s doors are marked with the convent’s wheel.", adds: convent}
  - A slab by the well records what each family lost in the last raid, and what has been got back.
  - {text: "A dozen farms turn their backs to the weather round one trampled yard. Three surnames serve for everybody.", needs: small, adds: rings}
  - {text: "One tower house shelters the whole place at need. The huts round it are built to be abandoned.", needs: small, adds: tower}
  - {text: "The stumps have not yet been cleared from the street. Some families are still under canvas.", needs: small, rules-out: [desert, arctic]}
  - {text: "The place has outgrown its palisade, and those outside it pay less rent and keep more dogs.", needs: large, adds: palisade}
  - {text: "A market hall on stone legs stands ready for a town charter that has been petitioned for three times.", needs: large, adds: market-hall}
  - {text: "Four hamlets have grown together, and still keep four shrines and four sets of measures.", needs: large, adds: scattered}
  - {text: "Mills moored in the current grind day and night. The houses stand back, above a line of dried flood wrack.", needs: river}
  - {text: "Steps go down to the river from every back door, and a boat is tied at each.", needs: river}
  - {text: "A dyke higher than the roofs keeps out the river. Someone walks it all night with a lantern.", needs: river}
  - {text: "Nets hang between the houses like curtains. Old boats, cut in half, serve as porches.", needs: shore}
  - {text: "The cottages turn blind gables to the water. A white mark on the tallest guides the boats in.", needs: shore}
  - {text: "The road is the only street, and narrows between two barns where a pole can be dropped across it.", needs: road, adds: one-street}
  - {text: "Wheelwrights, farriers and cookshops face the road. The homes are behind, out of the dust.", needs: road, adds: one-street}
  - {text: "The houses climb in steps, each one’s roof the next one’s yard.", needs: hills or mountains}
  - {text: "The clearing is ringed with girdled, dying trees. Next year’s fields will be there.", needs: woods or jungle}
  - {text: "Each house has its own island of piled reeds, topped up yearly. Children pole themselves about in tubs.", needs: swamp, adds: scattered}
  - {text: "Mud walls crowd together over lanes roofed with matting. A water clock in the square shares out the ditch.", needs: climate-arid, adds: terraced}
  - {text: "A line of well mouths marches in from the distance, and ends at a tank shaded by palms.", needs: climate-arid, adds: tank}
  - {text: "White domes cluster behind a fence of cut thorn. Nothing stirs until the shadows lengthen.", needs: climate-arid, adds: [round-houses, palisade]}
  - {text: "Palm thatch sweeps almost to the ground over houses with no walls. Smudge fires keep off the flies.", needs: climate-tropical}
  - {text: "Flooded terraces mirror a cluster of high, horned roofs. A slit drum announces visitors.", needs: climate-tropical}
  - {text: "The whole village stands in the shade of one banyan, with hammocks slung among its roots.", needs: climate-tropical, adds: banyan}
  - {text: "Turf walls two paces thick enclose people and beasts together. Guide ropes run from door to door.", needs: climate-arctic, adds: walled}
  - {text: "Larders stand on tall, greased poles. Each house has a winter door in its gable.", needs: climate-arctic}
  - {text: "Steam leaks from a log bath house, the first thing built here. Sledges are stacked on the roofs.", needs: climate-arctic, adds: bath-house}
  - {text: "Bee skeps fill niches in every wall, and the lanes hum. News is told to the hives before the neighbours.", rules-out: climate-arctic}
  - {text: "A stone cage stands in the square, with a bench in it and a view of the alehouse.", adds: cage}
  - Each roof carries a pole with a wheel on it, for the birds that are held to guard against fire.
  - {text: "The gate is a cart loaded with stones, which takes six people to open. Callers are looked over first.", adds: palisade}
  - Cellars link house to house, and their air holes smoke along the street on cold mornings.
  - A wedding has been going on for three days. Trestles block the street, and any stranger is seated at once.
  - Yellow rags on two gates mark a sickness. Food is passed in on a baker’s peel.
  - The smithy stands apart, across a ditch, and its family must marry from far away.
  - Old millstones pave the square. Each was a family’s, and its members stand on it to vote.
  - An unfinished canal ends at the village. The diggers’ huts became houses, and their barrows are still in use.
  - Painted eyes look out from under all the eaves, and are touched up whenever a child is born.
  - A beacon stands ready on the shrine roof, under a tarred cover. A child is always posted beside it.
  - Stilts lean by every door, and the annual race is the measure of a person’s standing.
  - {text: "A covered wash house is the finest building here, and most things are decided in it.", adds: wash-house}
  - Fresh mortar shows where the outer doors have been narrowed to the width of one person.
  - A travelling judge is expected, and the square has been swept. Litigants are already camped in it.
  - Every family keeps a lamp in a niche for someone who has gone to the wars.
  - Grave mounds stand among the houses, and are used as seats, lookouts and places to dry linen.

town-look-land:
  - {text: "Three rings of wall mark three ages of prosperity. The town has shrunk back to the innermost and keeps pigs in the others.", tone: wry, adds: [walled, old-walls]}
  - {text: "The town fills an old arena, tier above tier. Market is held on the sand, and every bargain has an audience.", tone: wry, adds: [walled, rings]}
  - {text: "Forty family towers rise over the roofs, linked by plank bridges that are withdrawn as alliances change.", tone: wry, adds: family-towers}
  - {text: "A dragon’s skull forms the main gate. The toll collector has a stool in the eye socket.", tone: wry, adds: walled}
  - The upper storeys lean until they touch, making tunnels of the streets. Lamplighters work at noon.
  - {text: "A bronze queen ${90 ft} tall stands over the market. The watch keeps a lookout in her crown and a gaol in her foot.", tone: wry, adds: statue}
  - {text: "The walls are patched with tombs, doorsteps and part of an organ. Each patch bears the date of its siege.", adds: walled}
  - {text: "Every guild has built a clock tower, and no two agree. Curfew takes most of an hour.", tone: wry, adds: clock-tower}
  - {text: "The town is a single palace, divided up by squatters. The ballroom is the cattle market.", tone: wry, adds: [walled, avenues]}
  - {text: "Straight avenues were laid out here for a capital. The town occupies four blocks, and street signs continue into the wilderness.", tone: wry, adds: [unwalled, avenues]}
  - {text: "Red brick walls enclose a stack of red tiled roofs. Leather fire buckets hang along every street, and pipes are forbidden.", adds: walled}
  - {text: "A wizard’s tower leans over the town, held back by chains. Rents fall sharply along the line of its lean.", tone: wry, adds: leaning-tower}
  - {text: "The breach made in the last war has become the busiest gate. The missile that made it is the mounting block.", tone: wry, adds: walled}
  - {text: "Half the town lives in cellars dug during a dragon’s lifetime. Shop signs are set in the pavement.", rules-out: swamp}
  - {text: "An aqueduct strides in over the walls, from a source nobody has traced. Sometimes it delivers flowers.", tone: wry, adds: [walled, aqueduct]}
  - {text: "Seven gates pierce the wall, one of them bricked up because of a prophecy. It has the largest guard.", tone: wry, adds: [walled, seven-gates]}
  - {text: "Tents and booths crowd round a stone market cross. The fair’s charter runs until it closes, so it has never closed.", tone: wry, adds: [unwalled, fairground]}
  - The town stands on the rubble of six earlier ones. Anyone digging a cellar must have a priest present.
  - {text: "Copper domes, gone green, rise behind a plain earth rampart. Storks nest on the catapults.", tone: wry, rules-out: climate-arctic, adds: [palisade, ditch]}
  - {text: "The houses turn blank backs outward to form the wall. Each householder must keep a spear and defend the bedroom.", tone: wry, adds: walled}
  - {text: "A black pillar, too smooth to climb, rises from the market place. Its shadow tells the hours and decides whose stall may open.", adds: pillar}
  - Arcades line every street, their columns looted from many temples. No two match, and a few are still prayed to.
  - {text: "Visitors enter through a bath house, by a law made in the plague year. Their clothes follow, smoked.", tone: wry, adds: bath-house}
  - {text: "A citadel takes up half the space within the walls. Its engines, people point out, all face the town.", adds: [walled, citadel]}
  - {text: "The walls enclose orchards and pasture as well as streets, against a siege that the founders expected to be long.", rules-out: [desert, arctic], adds: [walled, orchards]}
  - {text: "Each quarter has its own gate, shut at night. Tanners, smiths and dyers can be told apart by the colour of their gutters.", adds: walled}
  - {text: "An unfinished temple towers over the roofs, with a treadwheel crane on top. Half the town is in its pay.", adds: great-temple}
  - {text: "Warehouses with iron shutters ring a vast, trampled fairground. For most of the year it is used for drying linen.", adds: fairground}
  - {text: "Upper and lower towns face each other across the river, with a chain, a toll house and separate gallows.", needs: river, adds: [two-banks, gallows]}
  - {text: "The gates are shut at noon, for an hour, and everyone goes indoors. Afterwards the streets are washed.", tone: grim}
  - {text: "One quarter has been walled off, to the height of the chimneys. Bread is still thrown over, and the baskets come back.", tone: grim, adds: shut-quarter}
  - {text: "Notices of missing people cover the gatehouse, layer on layer. The watch pastes up tomorrow’s each evening.", tone: grim, adds: walled}
  - {text: "Every cellar in town has been filled with rubble. The rubble settles, and carts bring more.", tone: grim}

town-look-sea:
  - {text: "The town stands on ten thousand tarred piles. Shopping is lowered through trapdoors to the boats beneath.", tone: wry, adds: [rafts, on-decks]}
  - {text: "Sixty hulks lie chained gunwale to gunwale, with gardens in their tops. The flagship is the town hall.", rules-out: island, adds: [hulks, on-decks]}
  - {text: "Houses cling round a lighthouse like mussels to a post. The poorest are wet twice a day.", tone: wry, adds: [lighthouse, on-rock]}
  - {text: "The streets are pontoons, unhitched and rearranged whenever neighbours fall out. Maps are sold with the date on.", tone: wry, rules-out: island, adds: [rafts, on-decks]}
  - {text: "A glass dome lies five fathoms down, full of lamps and chimneys. Visitors moor at a buoy and descend by bell.", rules-out: island, adds: [walled, rings, on-rock]}
  - {text: "The upper floors of a drowned city serve as the ground floors of this one. Boats tie up at the belfries.", rules-out: island, adds: [rafts, avenues, on-decks]}
  - {text: "The town is built in the upturned shell of a turtle half a mile long. Everyone takes a turn at bailing.", tone: wry, rules-out: island, adds: [walled, on-decks]}
  - {text: "Three sea stacks are joined by rope bridges. Cargo, cattle and visitors all go up in the same net.", adds: [stacks, on-rock]}
  - {text: "A ring of floating timber encloses a calm harbour. Its gate is the jaw of a whale, worked by a windlass.", rules-out: island, adds: [lagoon, on-decks]}
  - {text: "A stone giant stands waist deep in the sea. The town is built along his outstretched arms, with cranes at the fingertips.", rules-out: island, adds: [span, on-rock]}
  - {text: "The town rides on a raft of kelp ${20 ft} thick. The streets give underfoot and are mown weekly.", tone: wry, rules-out: island, adds: on-decks}
  - {text: "A great bridge of nine arches stands in the sea, joining nothing to nothing. Houses crowd its whole length.", rules-out: island, adds: [span, on-decks]}
  - {text: "Sea walls ${50 ft} high enclose a dry patch of seabed. Ships moor above the rooftops, and the pumps never stop.", rules-out: island, adds: [walled, on-rock]}
  - {text: "Every house is a boat turned over on a stone pier. The owner’s family name is whatever was painted on the bow.", tone: wry, adds: [rafts, on-rock]}
  - {text: "A single iron chain, with links as big as barns, slants up out of the deep. The town’s rafts are all tied to it.", rules-out: island, adds: [rafts, on-decks]}
  - {text: "The houses are grown from coral in wooden moulds, then jacked above the tide. A spare room takes eleven years.", tone: wry, adds: [rafts, on-rock]}
  - {text: "Salvaged figureheads hold up the boardwalks, hundreds of them, weedy to the chin. Addresses are given by their names.", adds: [rafts, on-decks]}
  - {text: "The town floats on barrels, and coopers rank above priests. One quarter is noticeably lower than the rest.", tone: wry, rules-out: island, adds: [rafts, on-decks]}
  - {text: "A hollow rock opens to admit ships with their topmasts struck. Inside, lit windows climb all round the cavern.", adds: [lagoon, on-rock]}
  - {text: "Half the town stands above water and half below, sharing staircases. Market is held on the steps, at the waterline.", rules-out: island, adds: [rafts, on-rock]}
  - {text: "White houses climb from a round harbour, by streets too steep for wheels. Every roof drains to a cistern.", needs: island}
  - {text: "The town hides behind a hill, out of sight of raiders. Only a mule track and one shed show from the sea.", needs: island}
  - {text: "Ballast from a hundred ports has built the quays and houses, in stone of every colour.", needs: island}
  - {text: "No window faces the water. At the ebb, people stand along the quay with poles, pushing something back.", tone: grim}

town-look-sky:
  - {text: "The town hangs in nets beneath nine patched balloons. Flints and tinder are surrendered at the gate.", adds: [rafts, on-decks]}
  - {text: "A mountain top floats point downward, with streets on its flat side. The best cellars have windows in the floor.", adds: on-rock}
  - {text: "The houses stand on trodden cloud, which is rolled every morning. Visitors in armour are asked to keep moving.", tone: wry, adds: on-cloud}
  - {text: "A hundred floating boulders are roped together, one house to each. In a wind the whole town knocks.", tone: wry, adds: [rafts, on-rock]}
  - {text: "Huge kites hold up the wicker streets. When the breeze slackens a bell rings, and everyone runs to the winches.", adds: [rafts, on-decks]}
  - {text: "The town is built round a tower that has no bottom storey. Its stair goes down forty steps into nothing.", adds: [rings, tower, on-rock]}
  - {text: "Windmills crowd every edge of a flying slab. By setting their sails the council keeps the market place in the sun.", tone: wry, adds: on-rock}
  - {text: "An uprooted oak a quarter of a mile high drifts upright. Gentry live in the branches and trade in the roots.", adds: [rafts, rings, on-decks]}
  - {text: "A fleet of flying galleys, grappled together in battle, was never got apart. The two crews have since intermarried.", tone: wry, adds: [hulks, on-decks]}
  - {text: "White walls of packed cloud surround blue tiled roofs. Masons go round daily, putting back what has blown away.", tone: wry, adds: [walled, on-cloud]}
  - {text: "The town lines the inside of a great stone ring that turns once a day. The furniture is bolted down.", tone: wry, adds: [lagoon, on-rock]}
  - {text: "A giant’s dining table hangs in the air with a town laid out on it. The reservoir is a saucer.", tone: wry, adds: [avenues, on-decks]}
  - {text: "Cottages dangle on chains from the underside of a floating crag. Neighbours visit by getting up a swing.", tone: wry, adds: [rafts, on-decks]}
  - {text: "One street was torn from some city and flung here, cobbles and all. Later arrivals have built outward on poles.", adds: [span, on-rock]}
  - {text: "Mooring masts bristle from a raft of pumice. Every child wears a tether, and every chimney a lightning rod.", adds: on-rock}
  - {text: "The town sits on a cloud that rains without stopping. Wheels slung underneath drive all its mills.", adds: on-cloud}
  - {text: "Paper houses climb a bamboo frame under one vast silk bladder. Visitors are weighed, and charged by the pound.", tone: wry, adds: [avenues, rafts, on-decks]}
  - {text: "A piece of petrified rainbow carries the town on its arch. The seven wards are known by their colours.", adds: [span, on-rock]}
  - {text: "The town fills an abandoned nest half a mile across. Its temple is domed with eggshell.", adds: [rings, palisade, on-decks]}
  - {text: "Terraces wind round a floating spire of lodestone. Dropped nails come back, and knights need help leaving.", tone: wry, adds: [rings, pillar, on-rock]}
  - {text: "Nets are slung under every street, and hauled in at dawn. They catch more people than have fallen.", tone: grim, adds: [rafts, on-decks]}

stronghold-look-land:
  - {text: "A square black keep stands without a window below ${40 ft}. Callers are hauled up in a chair.", tone: wry}
  - Five towers are joined by a curtain wall. The fifth is roofless, and the sentries turn back before they reach it.
  - {text: "A timber fort is being replaced with stone, one side a year. The finished side is shown to visitors.", tone: wry}
  - The shields of defeated challengers hang along the battlements. There is a fresh nail beside the gate.
  - One face of the keep has run like candle wax. The garrison has cut new arrow slits through the drips.
  - {text: "The gatehouse is carved as a scowling face, and the drawbridge is its tongue.", tone: wry}
  - {text: "A dry moat full of iron spikes surrounds white walls. Hens pick their way among the spikes.", rules-out: swamp}
  - {text: "The castle was built for giants. Its present garrison has put three floors in each room and a door in the door.", tone: wry}
  - A slim tower rises from a squat bastion, topped by a mirror that flashes signals to somebody over the horizon.
  - {text: "An abbey has been fortified in haste. Stone saints stand in the battlements, wearing helmets to swell the numbers.", tone: wry}
  - Three ditches and three banks ring a low hall. The way in winds twice round, under the archers the whole time.
  - A trebuchet taller than the keep stands in the courtyard. White stones mark its ranges along the approach.
  - {text: "Twin keeps share one wall, built by brothers who did not speak. The bridge between them is recent.", tone: wry}
  - The walls are plated with riveted iron, red with rust. In the heat of the day they tick.
  - {text: "The siege works of some failed attacker still ring the castle. The garrison grows beans in the trenches.", tone: wry, rules-out: climate-arctic}
  - {text: "Banners and painted shutters brighten a round tower. Under each window box is a spout for boiling oil.", tone: wry}
  - {text: "A single rock has been hollowed into a fortress. Only smoke and a line of washing give it away.", tone: wry}
  - {text: "The keep is split from top to bottom and held together by a chain, which is tightened every spring.", tone: wry}
  - A star of low, sharp bastions surrounds a spotless yard. Everything that could give cover within bowshot has been removed.
  - The gate stands open under a raised portcullis. So does the next. The third is shut, and the ceiling is full of holes.
  - Skulls of large beasts are mortared into the wall, each with a date and the name of a soldier.
  - A tall keep stands on four stone legs. The garrison’s horses are stabled beneath, and the stair winds up inside one leg.
  - Beacons burn on all four turrets, day and night. The garrison would rather run short of bread than fuel.
  - {text: "The walls are built of older statues, laid like logs. Rows of stone feet provide an obvious and well-watched climb.", tone: wry}
  - A shell of wall crowns a steep mound, reached by a covered stair. The stables and forge lie below in a ring of stakes.
  - Timber galleries overhang the walls, hung with wet hides. Sheaves of arrows stand at every tenth pace.
  - The gatehouse is larger than the keep, and has a portcullis on the inner side as well.
  - A tower shaped like a ship’s prow points at the only level approach. Its edge is chipped by old shot.
  - Large windows have been cut in a grim old fortress, and lately bricked up again.
  - A square camp of rammed earth has a gate in each side and a well where the streets cross. Drill goes on all day.
  - The keep’s door is on the second floor, joined by a plank bridge to a stair that stands by itself.
  - Bands of red and white stone stripe eight towers. Country people camp in the outer ward with their flocks.
  - A single huge drum of masonry has barracks in the thickness of its wall, and a garden on top.
  - Scaffolding covers a breach in the curtain wall. The masons work with their helmets on.
  - {text: "The sentries face inwards, towards the keep. They are relieved every hour, and helped down the steps.", tone: grim}
  - {text: "Cages hang along the wall at even intervals. The last three are new, and their doors stand open.", tone: grim}
  - {text: "One tower has no door or window. Its chimney smokes, and the garrison salutes it.", tone: grim}
  - {text: "Small air holes pierce the foot of each bastion. The builder swore that these walls would never sleep.", tone: grim}

stronghold-look-sea:
  - {text: "A round tower rises sheer from the waves. Its only door is under water except at low tide.", rules-out: island}
  - {text: "Three war galleys are decked over into one fort, with a ram facing each way that trouble has come from.", rules-out: island}
  - {text: "A fortress stands on four iron legs, shaggy with weed. Boats are winched up inside at night.", rules-out: island}
  - A lighthouse has been given battlements, and a lens that can set a sail alight at ${300 ft}.
  - {text: "Two towers on two rocks hold a chain between them. A basket for tolls travels along it.", tone: wry}
  - {text: "Only the turrets of a sunken castle break the surface. The floors below are caulked, dry and fully manned.", rules-out: island}
  - {text: "A keep is cut into an anchored iceberg, lagged with straw. Its rooms grow larger every summer.", tone: wry, rules-out: [climate-tropical, island]}
  - A wall of wrecked hulls, filled with ballast, rings a stone blockhouse. Each still shows its name.
  - A spiral shell ${100 ft} high has been pierced with arrow slits. In a gale it sounds its own alarm.
  - {text: "A stone barge carries a complete castle, including a moat. The builder was not a seafaring man.", tone: wry, rules-out: island}
  - {text: "Black ramparts crown a rock that smokes. The garrison heats its shot in the cellar at no expense.", tone: wry}
  - {text: "A floating stockade is ringed with spiked booms. Fins circle inside the ring, and a bell rings at feeding time.", rules-out: island}
  - {text: "A low battery guards the landing, and a covered way climbs from it to a white tower.", needs: island}
  - {text: "Iron collars are set in the sea wall, below the tide mark. The garrison sleeps on the other side.", tone: grim}

stronghold-look-sky:
  - {text: "A castle floats on the plug of earth it was built on. Its escape tunnel sticks out underneath.", tone: wry}
  - An iron tower hangs from a cluster of armoured balloons. Archers sit on top of them in saddles.
  - A stone ball bristles with turrets in every direction, including down. The gate turns to face visitors.
  - A keep stands on a tethered thundercloud. Copper rods lead from its cellars to engines on the walls.
  - {text: "The fortress hangs upside down, banners and all. The garrison lives on the ceilings and is tired of remarks.", tone: wry}
  - Four towers circle a fifth, once an hour. Their drawbridges meet for about a minute.
  - {text: "White ramparts of cloud hide a much smaller fort of stone. Attackers have wasted a great deal of ammunition.", tone: wry}
  - {text: "A gatehouse stands alone in the air, with perches for winged mounts along its top. Travellers are expected to go through it.", tone: wry}
  - {text: "A castle of blue glass is hard to see against the sky. Lanterns have been hung on the corners since the accident.", tone: wry}
  - Boulders hang in nets beneath a flat, grim fort. One sentry stands by each rope with an axe.
  - A flying warship is rammed fast in a floating crag. The stern is the keep and the mainmast the watchtower.
  - {text: "Great canvas wings beat slowly on either side of a timber fort. Prisoners work the treadmill, and never slacken.", tone: wry}

trades-land:
  - {text: "bell founding, and tiny bells on tripwires for those who sleep out"}
  - {text: "rope, sold by the fathom and tested with the maker hanging from it", tone: wry}
  - {text: "mules, which are trained to go underground and need no training to come out", tone: wry}
  - {text: "candles, marked in hours and accurate to a few minutes"}
  - {text: "a cheese so hard that it keeps ten years and will wedge a door", tone: wry}
  - {text: "boots, resoled overnight by a family that can tell where the wearer has been"}
  - {text: "breeding mastiffs, which growl at the undead a full minute early"}
  - {text: "pilgrims, who come to see a saint’s left sandal and leave with holy water", tone: wry}
  - {text: "arrows, fletched in the buyer’s colours to settle arguments afterwards", tone: wry}
  - {text: "parchment, some of it scraped from old maps and not very thoroughly"}
  - {text: "locks, and at a higher price the lessons that go with them", tone: wry}
  - {text: "a black ale that also takes the rust off mail", tone: wry}
  - {text: "setting bones, for which patients are carried in from a week away"}
  - {text: "garlic and wolfsbane, with a ledger of who has lately stopped buying"}
  - {text: "homing pigeons, hired out in pairs in case of hawks"}
  - {text: "sending its younger children for soldiers; the ones who come back can be hired"}
  - {text: "lanterns with horn panes, which stay alight when dropped"}
  - {text: "mending armour, and selling the suits that are never called for", tone: wry}
  - {text: "clay flasks, made thick for carrying oil or thin for throwing it"}
  - {text: "carving gravestones, at a discount to adventurers who order ahead", tone: wry}
  - {text: "barley, and a twice-baked biscuit that weevils leave alone", terrain: [open], needs: mild}
  - {text: "horses, raised among drums and bonfires so that nothing startles them", terrain: [open]}
  - {text: "wheat, and the old helmets that come up with every ploughing", terrain: [open], needs: mild}
  - {text: "droving; the drovers know every safe camp within a week’s walk", terrain: [open, hills]}
  - {text: "flax, woven into tents that pack no bigger than a loaf", terrain: [open], needs: mild}
  - {text: "honey, mead and wax earplugs, sold as proof against singing", terrain: [open, woods], tone: wry, needs: mild}
  - {text: "charcoal, whose burners sit up all night and see what goes by", terrain: [woods]}
  - {text: "yew bows, seasoned seven years in the chapel rafters", terrain: [woods], needs: mild}
  - {text: "pigs, which find truffles and now and then a buried strongbox", terrain: [woods], tone: wry, needs: mild}
  - {text: "ash poles, cut to ${10 ft} for a market the cutters do not understand", terrain: [woods], tone: wry, needs: mild}
  - {text: "pitch, and torches that stay alight in rain", terrain: [woods, swamp]}
  - {text: "wool, felted into overshoes that make no sound on stone", terrain: [hills], rules-out: [climate-tropical, climate-arid]}
  - {text: "lead mining; the miners can smell bad air and will hire out", terrain: [hills, mountains]}
  - {text: "a rough red wine, better on wounds than in the mouth", terrain: [hills], tone: wry, rules-out: climate-arctic}
  - {text: "slate and chalk, and slingers who can hit a hare at sixty paces", terrain: [hills]}
  - {text: "guiding travellers over the passes, half the fee payable on survival", terrain: [mountains], tone: wry}
  - {text: "a thin vein of silver, mostly made into arrowheads", terrain: [mountains]}
  - {text: "goats, and iron climbing spikes stamped with a prayer", terrain: [mountains]}
  - {text: "rock crystal, ground into burning glasses", terrain: [mountains, desert]}
  - {text: "taking young eagles from the nest and training them to the fist", terrain: [mountains]}
  - {text: "a deep well; water is free, but the bucket is hired", terrain: [desert], tone: wry}
  - {text: "salt, cut in slabs and accepted as money for ten days’ ride", terrain: [desert]}
  - {text: "dates and camels, both sold with a recited pedigree", terrain: [desert], tone: wry, rules-out: climate-arctic}
  - {text: "rock oil skimmed from a seep, which burns even on water", terrain: [desert, swamp]}
  - {text: "digging out whatever the last sandstorm uncovered, before the next one", terrain: [desert]}
  - {text: "smoked eels, and eelskin bags that keep a scroll dry", terrain: [swamp]}
  - {text: "leeches for physicians, gathered by wading", terrain: [swamp], tone: wry}
  - {text: "peat; the cutters keep a shed for the well-preserved people they find", terrain: [swamp], tone: wry, rules-out: [climate-tropical, climate-arid]}
  - {text: "punts, stilts and a reeking grease that keeps off anything smaller than a dog", terrain: [swamp, jungle], tone: wry}
  - {text: "pepper, a pinch of which will put any hound off a trail", terrain: [jungle]}
  - {text: "parrots, some caught already speaking a language nobody knows", terrain: [jungle]}
  - {text: "a bitter bark that breaks fevers, from trees whose place is a family secret", terrain: [jungle]}
  - {text: "spider silk, combed from the treetops and laid up into very light rope", terrain: [jungle]}
  - {text: "a springy gum that mends boots, seals flasks and takes the print of a key", terrain: [jungle]}
  - {text: "furs; the trappers mark on a hide map where their lines come up robbed", terrain: [arctic, woods], rules-out: [climate-tropical, climate-arid]}
  - {text: "sledge dogs, which will not set foot on thin ice", terrain: [arctic]}
  - {text: "mammoth ivory, quarried from the frost with the meat still on", terrain: [arctic]}
  - {text: "reindeer, and slotted antler goggles against the glare", terrain: [arctic]}
  - {text: "eiderdown, quilted into sleeping sacks that have brought people through blizzards", terrain: [arctic]}
  - {text: "storing things in ice for distant clients, no questions asked", terrain: [arctic], tone: wry}
  - {text: "needles and fish hooks, drawn from old mail"}
  - {text: "tanning, and waterskins that do not taint"}
  - {text: "barrels, some made to come apart and pack flat"}
  - {text: "cartwheels, with a spare axle thrown in for long journeys"}
  - {text: "lime burning; a bag of it thrown will blind"}
  - {text: "soap, boiled from ash and tallow well downwind"}
  - {text: "pack saddles, fitted to each beast in an afternoon"}
  - {text: "iron nails and spikes, forged by whole families at one hearth"}
  - {text: "bowstrings, waxed against the wet"}
  - {text: "baskets, up to a size that will lower a person down a shaft"}
  - {text: "quilted jackets, thirty layers thick, to wear under mail"}
  - {text: "horn, worked into spoons, combs and signal trumpets"}
  - {text: "millstones, cut to order and delivered by a team of twenty", rules-out: swamp}
  - {text: "a red dye whose recipe is split among three households"}
  - {text: "nursing the infants of the rich, and so knowing their secrets"}
  - {text: "sinking wells; the diggers go wherever there is a dry season"}
  - {text: "smoked sausage, which keeps through a summer’s march"}
  - {text: "shields of glued plank, painted while the buyer waits"}
  - {text: "copying prayers on strips small enough to sew into a hem"}
  - {text: "glass beads, which some monsters prefer to coin"}
  - {text: "oilcloth capes, each large enough to sleep under"}
  - {text: "ferrets, and the loan of a child who can handle them"}
  - {text: "carrying loads, on a frame that the porters make themselves"}
  - {text: "tinder fungus and fire steels, sold together in a tin"}
  - {text: "glue, strong enough to mend a bow"}
  - {text: "roof tiles, each marked with the maker’s thumb"}
  - {text: "interpreting; most people here have some words of three tongues"}
  - {text: "small steel mirrors, for signalling and for corners"}
  - {text: "chain, sold by the link and proved with a hanging anvil"}
  - {text: "poppy syrup, weighed out by a sworn measurer", rules-out: climate-arctic}
  - {text: "wintering other people’s horses", rules-out: [climate-tropical, climate-arid]}
  - {text: "drums and pipes, and players who have marched with armies"}
  - {text: "crutches and jointed wooden hands"}
  - {text: "seed, kept in sealed jars against a bad year"}
  - {text: "gloves, including a mailed pair for handling what bites"}
  - {text: "ladders that fold to the length of an arm"}
  - {text: "quarrying a ruin, whose carved pieces are sold separately"}
  - {text: "scales and weights, checked yearly against the crown’s"}
  - {text: "felt hats, stiff enough to turn a falling stone"}
  - {text: "trapping live beasts for menageries; the cages can be hired"}
  - {text: "picks and shovels, rehafted free for life"}
  - {text: "vinegar, and pickles that ward off scurvy"}
  - {text: "pulleys and hoisting tackle, greased and tested"}
  - {text: "scabbards lined with fleece, so that a blade comes out quietly"}
  - {text: "sealing wax, and the cutting of seals"}
  - {text: "tracking strayed beasts and runaway apprentices"}
  - {text: "caltrops, sold by the scoop"}
  - {text: "hourglasses, filled with ground eggshell"}
  - {text: "coffins, with the lock on the outside", tone: grim}
  - {text: "sitting up with the dead of other parishes, in pairs, armed", tone: grim}
  - {text: "hair, bought by the yard from people who do not say whose", tone: grim}
  - {text: "travellers’ clothes, carefully washed and mended, and always in stock", tone: grim}
  - {text: "a draught that prevents dreams, of which little is left for export", tone: grim}
  - {text: "shutters and bars; orders have tripled since the autumn", tone: grim}
  - {text: "boarding the mad relations of the rich, who all say the same thing", tone: grim}
  - {text: "bone meal, from a pit that has not yet shown a bottom", tone: grim}
  - {text: "wax likenesses of the missing, for families to bury", tone: grim}
  - {text: "muzzles, not all of them shaped for dogs", tone: grim}
  - {text: "ferrying, and knowing where the river has moved its shoals", needs: river}
  - {text: "washing gold from the gravel, a few grains a day", needs: river}
  - {text: "hide boats, light enough to carry on the back", needs: river}
  - {text: "dried fish, stacked like firewood", needs: shore}
  - {text: "building boats, by eye, in a fortnight", needs: shore}
  - {text: "fresh teams and hot meals for the carriers", needs: road}
  - {text: "cider, and apples that keep until spring", needs: mild}
  - {text: "geese, walked to market in little boots of tar", tone: wry, needs: mild}
  - {text: "incense, bled from thorn trees that are guarded day and night", needs: climate-arid}
  - {text: "porous jars that keep water cool", needs: climate-arid}
  - {text: "carpets, in whose borders the wells are mapped", needs: climate-arid}
  - {text: "rice, and a spirit distilled from it that burns blue", needs: climate-tropical}
  - {text: "bamboo, for pipes, poles and scaling ladders", needs: climate-tropical}
  - {text: "gauze nets to sleep under", needs: climate-tropical}
  - {text: "skis and snowshoes, with a morning’s teaching", needs: climate-arctic}
  - {text: "pounded meat and berries, a week’s food to the bag", needs: climate-arctic}
  - {text: "sacks, double sewn for carrying coin"}
  - {text: "whetstones, in three grades of grit"}
  - {text: "spear shafts, straightened over steam"}
  - {text: "salves for burns, made up fresh each week"}
  - {text: "leather buckets that fold flat"}
  - {text: "nets, from hairnets up to one that held a bear"}
  - {text: "dice and gaming boards, cut from shin bone"}
  - {text: "copper pans, beaten out from dawn until the light goes"}
  - {text: "escorting pilgrims, by a rota of households"}
  - {text: "crossbow cranks and spare nuts"}
  - {text: "embroidering banners, a year to each"}
  - {text: "wooden shoes, shod with iron for rough ground"}
  - {text: "scroll cases, tested overnight in the trough"}
  - {text: "goats’ hair blankets that shed rain"}

trades-sea:
  - {text: "salt herring, and knowing where the shoals have lately refused to go"}
  - {text: "pilotage; each family has one channel by heart and lies about the others", tone: wry}
  - {text: "salvage, which its boats are suspiciously prompt to reach", tone: wry}
  - {text: "sailcloth, dyed grey for customers who prefer not to be seen", tone: wry}
  - {text: "fresh water, caught in old sails and priced by the look of the buyer", tone: wry}
  - {text: "scraping and tarring hulls, with a collection of the teeth found in them"}
  - {text: "knotted cords of wind, of which about one in three works", tone: wry}
  - {text: "sharkskin, for sword grips that hold when wet"}
  - {text: "arranging ransoms, with a fair commission from each side", tone: wry}
  - {text: "charts, corrected free for anyone who comes back to complain", tone: wry}
  - {text: "cork jackets, which will float a wearer in mail but not in plate"}
  - {text: "cuttlefish ink, which stays legible after a shipwreck"}
  - {text: "trading knives and mirrors to the sea folk, by a basket on a long line"}
  - {text: "ships’ cats, bred to yowl six hours ahead of a gale"}
  - {text: "whale oil, which burns bright and without smoke", terrain: [ocean, storm]}
  - {text: "oysters, and carrying untaxed brandy underneath them", terrain: [coast], tone: wry}
  - {text: "pearls, fetched by divers who can stay down four minutes", terrain: [reef]}
  - {text: "limes and live goats, sold to crews with loosening teeth", terrain: [island, coast], rules-out: climate-arctic}
  - {text: "towing in dismasted ships, once the price is agreed", terrain: [storm], tone: wry}
  - {text: "a purple dye, crushed from snails and worth its weight in silver", terrain: [reef, island]}
  - {text: "rope, laid in a shed as long as the harbour"}
  - {text: "ship’s biscuit, baked four times"}
  - {text: "sponges, and the divers who fetch them"}
  - {text: "buying the clothes of the drowned, often in advance", tone: grim}

trades-sky:
  - {text: "netting migrant geese, and reading the messages tied to some of them", tone: wry}
  - {text: "balloon silk, with every seam signed by its stitcher"}
  - {text: "rain, steered over whichever farmers below have paid", tone: wry}
  - {text: "falling-canopies, about which no buyer has ever complained", tone: wry}
  - {text: "maps of the ground, drawn from life and excellent on roofs", tone: wry}
  - {text: "saddles for winged mounts, with more straps than seem polite", tone: wry}
  - {text: "spyglasses, and selling what it sees through them"}
  - {text: "ballast, hauled up at great cost and sold as best quality sand", tone: wry}
  - {text: "horoscopes, taken from closer to the source", tone: wry}
  - {text: "gossamer, trawled from the wind and spun into tethers"}
  - {text: "carrying letters, by swifts that never land"}
  - {text: "moulted roc quills, which make spars, oars and very light ladders"}
  - {text: "sheltering debtors, since no court’s writ runs this high", tone: wry}
  - {text: "bladders of thick lowland air, for those going higher"}
  - {text: "shearing cloud, for cloaks that weigh nothing and are always a little damp", terrain: [cloud], tone: wry}
  - {text: "quarrying floatstone, which is stacked against the ceiling", terrain: [peak], tone: wry}
  - {text: "dew, combed from the fog and sold to alchemists", terrain: [mist, cloud]}
  - {text: "lightning, caught in jars and best not shaken", terrain: [tempest], tone: wry}
  - {text: "sounding horns for lost pilots, and charging them on arrival", terrain: [mist], tone: wry}
  - {text: "hiring out kites and lookouts to fly from them", terrain: [air, peak]}
  - {text: "valves and varnish for gasbags"}
  - {text: "fur-lined masks against the cold of the heights"}
  - {text: "searching below for the fallen, and paying the families not to look", tone: grim}

town-ruler:
  - a bishop’s steward, nine years unpaid
  - {text: "a retired pirate who hangs smugglers for poor workmanship", tone: wry}
  - {text: "a margrave aged eleven, and sharper than the regents would like", tone: wry}
  - {text: "a governor sent here as a punishment, who has come to love the place", tone: wry}
  - {text: "a mayor elected six times by the same forty people", tone: wry}
  - a banker who foreclosed on the last ruler
  - {text: "a general who came to besiege the town and married into it", tone: wry}
  - {text: "a judge who hears cases at breakfast and is best approached after the eggs", tone: wry}
  - {text: "a former adventurer with one hand and no patience for the profession", tone: wry}
  - the regent for an heir who went out one morning twenty years ago
  - a guildmaster who owns every set of scales in town
  - {text: "an astrologer who will sign nothing on an unlucky day", tone: wry}
  - {text: "a royal cousin, far enough from the throne to sleep well", tone: wry}
  - a provost chosen by lot, with ninety days still to serve
  - the last of the founding family, selling the furniture a piece at a time
  - {text: "a tax collector who stopped forwarding the money and built drains with it", tone: wry}
  - a castellan who drills the citizens weekly for a war nobody else expects
  - {text: "an impostor, as everyone knows, but much better than the real one", tone: wry}
  - {text: "a magistrate who walks the streets at night in a famous disguise", tone: wry}
  - {text: "a brewer who bought the title and wants full value from it", tone: wry}
  - {text: "a scholar who pays for inscriptions and forgets to pay the watch", tone: wry}
  - a champion who won the office in single combat and must defend it yearly
  - {text: "an exiled monarch who treats the town as a temporary capital", tone: wry}
  - {text: "a high priest who refers hard questions to a sacred goose", tone: wry}
  - a cloth merchant who paid for the walls and holds the keys
  - a captain who held the gate in the last siege, and was never asked to step down
  - {text: "a magistrate who has sent every relation out of town, and will not say why", tone: grim}
  - {text: "a governor who gives audience from behind a curtain, since the illness", tone: grim}

village-ruler:
  - {text: "a reeve who counts everything, including visitors and their spoons", tone: wry}
  - {text: "a midwife who delivered most of the village and still gives it orders", tone: wry}
  - {text: "a smith who settles disputes by going on hammering until they stop", tone: wry}
  - an old sergeant who sleeps in boots
  - {text: "a miller with a heavy thumb and a soft heart", tone: wry}
  - {text: "the oldest inhabitant, by a margin that is starting to cause talk", tone: wry}
  - {text: "a priest who came for one funeral and has never been let go", tone: wry}
  - an innkeeper to whom everybody owes something
  - a bailiff for a landlord nobody has seen in thirty years
  - {text: "a poacher, appointed in the hope of reform", tone: wry}
  - {text: "a knight with no horse and beautiful manners", tone: wry}
  - {text: "the only one here who can read, and who sometimes improves the letters", tone: wry}
  - {text: "a goatherd who was out when the vote was taken", tone: wry}
  - an elder who consults a dead spouse before each decision
  - {text: "a hedge wizard with one spell, never yet revealed", tone: wry}
  - a deserter who grows quiet when soldiers visit
  - {text: "the winner of last year’s wrestling", tone: wry}
  - {text: "a gravedigger who takes the long view", tone: wry}
  - {text: "a pedlar whose mule died here", tone: wry}
  - a child of twelve, born with the right birthmark
  - {text: "a weaver who hears everything and repeats a useful tenth", tone: wry}
  - {text: "a pardoned bandit who keeps the pardon framed", tone: wry}
  - {text: "one of twins, who may be taking it in turns", tone: wry}
  - {text: "a squire still waiting for a knight who said to stay here", tone: wry}
  - {text: "a tanner whose meetings are short and held outdoors", tone: wry}
  - {text: "a hermit around whom the village grew, and who resents it", tone: wry}
  - {text: "a cook who once served a duke and brings it up daily", tone: wry}
  - {text: "a hunter who killed something large and has coasted on it since", tone: wry}
  - {text: "a moneylender who dreads being liked", tone: wry}
  - a blind elder who knows every footstep in the place
  - {text: "a failed poet whose by-laws rhyme", tone: wry}
  - {text: "a carpenter who eyes tall strangers with professional interest", tone: wry}
  - the keeper of the only key to the storehouse
  - a former torchbearer, sole survivor of a famous expedition
  - {text: "a herbalist whom nobody cares to contradict at mealtimes", tone: wry}
  - {text: "a constable who has been longing for a crime", tone: wry}
  - {text: "a grandparent to half the village and creditor to the rest", tone: wry}
  - {text: "a foreigner, chosen for being nobody’s cousin", tone: wry}
  - {text: "a lay preacher who has twice announced the end of the world", tone: wry}
  - {text: "a horse dealer who cannot give a direct answer", tone: wry}
  - {text: "a ruined noble who digs with the others but wears gloves", tone: wry}
  - {text: "a ratcatcher who was not paid and took the office instead", tone: wry}
  - a warden who has buried three predecessors and wants a deputy
  - {text: "a baker, awake before everyone and asleep by any evening crisis", tone: wry}
  - {text: "a retired executioner, gentle and fond of finches", tone: wry}
  - {text: "a surveyor who maintains that the village is in the wrong place", tone: wry}
  - {text: "a gambler who won the manor and cannot find anyone to lose it to", tone: wry}
  - {text: "a schoolteacher who makes petitioners put their hands up", tone: wry}
  - {text: "an old sailor who calls the villagers the crew", tone: wry}
  - {text: "a fiddler who can end any quarrel by threatening to play", tone: wry}
  - a mason who built half the houses and knows what is under them
  - a carrier who has been farther than anyone else here
  - a freed serf who bought out the others, one by one
  - a bonesetter who takes payment in days of work on the wall
  - a tracker who walks the bounds every morning
  - a clerk who came to collect a debt and stayed to see it worked off
  - a potter who speaks last at every meeting
  - a herder who brought everyone through the famine year
  - an archer with a stiff arm, who now trains the young
  - a brewer who holds the common purse and shows it monthly
  - a returned pilgrim who will turn no traveller away
  - a saddler who is serving out a dead brother’s term
  - {text: "an elder who once drew the lot, and sent someone else", tone: grim}
  - {text: "a sexton who has stopped using the churchyard", tone: grim}
  - {text: "a reeve who was three days lost, and has not been seen to eat since", tone: grim}
  - {text: "a healer who looks closely at every newborn, alone", tone: grim}
  - {text: "a smith who forges fetters at night, for a size that keeps growing", tone: grim}

trouble-lair:
  - text: A child’s shoe was found near ${site}, and people are talking of ${monsters}. The parents want someone to look before the neighbours do something rash.
    needs: land or island or coast or peak
    thing:
      name: Child with one shoe
      text: Unhurt, in a hole too small for anything else, within earshot of the lair. She comes out only for someone who brings the other shoe or knows her name, Nan.
    rules-out: friendly
  - text: The short way to market passes ${site}. Nobody has dared it since the first report of ${monsters}, and there is a purse for whoever proves it safe.
    rules-out: friendly
  - text: Every loss here is blamed on ${monsters} at ${site}. The storekeeper suspects a thief nearer home and wants the place watched for three nights.
    rules-out: [friendly, dragon]
  - text: A surveyor went to ${site} to disprove the tales of ${monsters}. The surveyor can be spared, but the only copy of the boundary roll went too.
    thing:
      name: Boundary roll
      text: In a leather tube on what is left of the surveyor, at the edge of the lair. It shows that the ruler’s best land belongs to a widow.
    tone: wry
  - text: Six youths have sworn to go to ${site} and make their names against ${monsters}. Their mothers will pay to have them beaten to it or brought back.
    rules-out: friendly
  - text: The founder’s remains lie at ${site} and must be honoured this month. The procession wants an escort with experience of ${monsters}.
    needs: land or island or coast or peak
    thing:
      name: Founder’s remains
      text: In a stone box within sight of the lair. The rite takes an hour and includes a trumpet; four bearers could move the box somewhere safer.
    rules-out: friendly
  - text: Someone has been leaving the common stores at ${site} as an offering to ${monsters}. The elders want to know who, and whether it is safe to stop.
    needs: land or island or coast or peak
    thing:
      name: Offerings
      text: Empty sacks lie at the edge of the lair. The miller’s wife brings more each seventh night; if she stops, what lives here comes looking within a week.
    rules-out: friendly
  - text: A trader came back from ${site} with something taken from ${monsters}, and has since fled. The neighbours want it returned before it is missed.
    thing:
      name: Robbed place
      text: A cleared patch at the edge of the lair, from which a painted skull is missing. Put back by night, it ends the matter; by day, its bearers are taken for the thieves.
    needs: [land or island or coast or peak, talks]
  - text: An heir has been left ${site} in a will that makes no mention of ${monsters}. Half the value is offered for vacant possession.
    tone: wry
  - text: The healer’s one remedy for a spreading fever is gathered at ${site}. The last gatherer came home with an empty basket and a story about ${monsters}.
    needs: land or island or coast or peak
    thing:
      name: Fever remedy
      text: A blue lichen that grows all round the mouth of the lair. A basket takes one person six turns to fill, and must be used within three days.
    rules-out: friendly
  - text: A champion was paid in advance to rid ${site} of ${monsters}. The subscribers would like either the result or the money.
    needs: land or island or coast or peak
    thing:
      name: Paid champion
      text: Camped an hour away, with the fee spent and a bad case of nerves. Shamed, he joins one attack; threatened, he hands over his horse.
    tone: wry
    rules-out: friendly
  - text: A prisoner will hang in a week for a killing. The only defence is that it was the work of ${monsters}, and any proof lies at ${site}.
    thing:
      name: Proof of the killing
      text: The victim’s torn coat, with his name sewn in, lies in the refuse of the lair. The judge accepts it from two sworn finders.
    rules-out: friendly
  - text: The tax chest was abandoned near ${site} when somebody shouted about ${monsters}. Unless it is fetched, everyone pays twice.
    thing:
      name: Tax chest
      text: "Upside down in plain view of the lair, still locked, and a load for two. It is full of stones: the collector who shouted has the money at home."
    tone: wry
    rules-out: friendly
  - text: A scholar lodging here goes daily towards ${site} to study ${monsters}, a little closer each time. Yesterday’s supper is still on the table.
    needs: land or island or coast or peak
    thing:
      name: Missing scholar
      text: In a hide at the edge of the lair, too absorbed to go home and sure that he is unseen. He leaves if promised a publisher, and his notes tell when the place is least guarded.
    tone: wry
    rules-out: talks
  - text: No carrier will call while there is talk of ${monsters} at ${site}. The salt has nearly run out, and one load must be brought through.
    rules-out: friendly
  - text: A suitor has been told to spend a night at ${site}, in spite of the reports of ${monsters}. The beloved is quietly hiring bodyguards.
    tone: wry
    rules-out: friendly
  - text: The overlord will send troops against ${monsters} at ${site}, and billet them here all winter. People would give much to have the matter settled first.
    rules-out: friendly
  - text: A preacher says that ${monsters} are holy, and means to lead forty believers to ${site} at the new moon. Their families want them stopped or guarded.
    rules-out: friendly
  - text: A scout sent to look for ${monsters} is trapped in hiding at ${site}, and flashes a mirror each noon. The flashes are getting shorter.
    needs: land or island or coast or peak
    thing:
      name: Trapped scout
      text: In a cleft above the lair, with water for two more days. A rope from overhead gets him out unseen, and he knows the numbers here exactly.
    rules-out: friendly
  - text: Two families have staked their homes on whether there are really ${monsters} at ${site}. Blood will be shed unless a stranger brings back evidence.
    tone: wry
    rules-out: dragon
  - text: A boundary dispute turns on where the ground of the ${monsters} at ${site} begins. Both parties want it walked by outsiders.
    needs: talks
  - The herds must be moved past ${site} within the week. The herders want someone to go ahead and learn the temper of the ${monsters}.
  - Nothing has been seen of the ${monsters} at ${site} for a month. The elders fear whatever could have quieted them, and want to know.
  - text: Lots are drawn here each month, and the loser walks to ${site}, where the ${monsters} are. This month it is the drawer’s own child.
    tone: grim
    rules-out: friendly
  - text: A child from here has been seen near ${site}, unharmed, and will not come home from the ${monsters}. The parents want to know why.
    needs: talks
  - Hunters from the city are coming for the ${monsters} at ${site}. People here would suffer for it afterwards, and want them turned back.
  - text: The only good timber left stands near ${site}. The carpenters want lookouts who will not provoke the ${monsters}.
    needs: land
  - The ${monsters} of ${site} have begun to range nearer than they ever did. The council wants to know what is pushing them.
  - An outcast has sworn to rouse the ${monsters} at ${site} against this place, and left two days ago. Someone must get there first.
  - A sickness here is blamed on the ${monsters} at ${site}, and a mob is forming. The healer thinks that they have it too, and wants someone to look.

trouble-ruin:
  - text: The new shrine was built with stone from ${site}, and it groans at night. The mason wants help putting one particular block back.
    needs: land or island or coast or peak
    thing:
      name: Gap for the block
      text: A clean socket low in the ruin, from which cold air sighs. Four people can heave the block home in an hour, and both places fall silent.
  - text: Lights have been seen at ${site} on the eve of each of the last three fires here. They were seen again last night.
    thing:
      name: Fire-raiser’s lamps
      text: Three shuttered lamps, hidden with a list of houses. The thatcher signals from here to his nephew; the next house on the list is the inn.
  - text: The charter that frees this place from tolls was lodged at ${site} before its fall. A new collector wants to see it within the month.
    thing:
      name: Toll charter
      text: In a lead case under fallen wreckage, half a day’s digging. It is good, but only while the settlement keeps this place in repair.
  - text: Children dared one another to visit ${site}. Five went and six came back, and every family swears to its own.
    thing:
      name: Sixth child’s bed
      text: A nest of rags with a very old doll in it. Shown the doll, the extra child remembers, says goodbye politely and is gone by morning.
  - text: A dying elder hid something at ${site} sixty years ago and wants it fetched before the priest comes.
    thing:
      name: Elder’s secret
      text: A tin box, just where the elder says, found in a turn. It holds a rival’s love letters, never delivered; the woman they were meant for is the elder’s wife.
  - text: A salvage gang left for ${site} with everyone’s best tools and is nine days overdue.
    thing:
      name: Salvage gang
      text: Five of them, shut in a hollow by a collapse, and tapping. The tools are outside; with those, they are dug out in three hours.
  - text: A condemned forger has escaped to ${site}. The real culprit has now confessed, and someone must get near enough to say so.
    thing:
      name: Escaped forger
      text: High in the wreckage, with a heap of things to throw. He takes any written pardon for a forgery, but believes a voice that he knows.
    tone: wry
  - text: Sleepwalkers keep setting out towards ${site} with hammers and trowels. Their families want one followed all the way.
    needs: land or island or coast or peak
    thing:
      name: Sleepwalkers’ wall
      text: New work, nearly closing a niche that holds a skull. If it is finished or the skull is buried, they sleep soundly; if it is pulled down, twice as many come.
  - text: A stranger has a deed to ${site} and all its old dependencies, this place included. An inscription there would prove the deed false.
    thing:
      name: Telltale inscription
      text: Under a crust of dirt, found in an hour. It dates the place forty years after the deed; the stranger’s servant arrives tomorrow with a chisel.
  - text: Coins from ${site} are passing from hand to hand, and each owner falls ill. All thirty must be collected and taken back.
    thing:
      name: Coin jar
      text: Broken open beside a skeleton’s outstretched hand. When all thirty are in it, the hand closes and the sick recover; twenty-nine do nothing.
  - text: A bell has begun to ring at ${site}, one stroke fewer every night. Last night it rang nine.
    thing:
      name: Counting bell
      text: It hangs in the wreckage with no rope, over a dead watchman. Burying him stops it; otherwise, after the last stroke, he walks to the settlement to be relieved.
  - Several families mean to settle at ${site} in the spring. They want it searched first, and an honest account of its dangers.
  - text: Somebody here slips away to ${site} with food for two. The council wants to know who eats the other half.
    thing:
      name: Second eater
      text: The baker’s brother, supposed hanged last year, lives in a dry corner. He offers to guide anyone round the district for their silence.
  - text: The cistern is failing, and its builders lived at ${site}. Their plans, or a spare valve, may be there still.
    thing:
      name: Cistern valve
      text: Packed in grease in a buried crate, with the plans; half a day finds it. It takes two to carry, and fitted backwards it drains the cistern in an hour.

trouble-landmark:
  - text: The yearly offering is due at ${site}, and the last two bearers have not come back. This year it is open to strangers.
    needs: land or island or coast or peak
    thing:
      name: Last two bearers
      text: Living in a hut close by, married, on two years’ offerings. They will share this year’s with anyone who reports them taken by the gods.
  - text: By custom no marriage is binding unless sworn at ${site}. Eleven couples are waiting for an escort, some of them urgently.
    tone: wry
  - The boundary is measured from ${site}, and the neighbours say it has moved. Both sides will accept an outsider’s measurement.
  - text: A child who has never left home draws ${site} over and over, lately with a figure waving. The parents want someone to go and see.
    needs: land or island or coast or peak
    thing:
      name: Waving figure
      text: An old woman, lame and out of food, waves from here each dusk. She is the child’s grandmother, whom the parents have said is dead.
  - text: The ruler’s clerk went to ${site} to think, a month ago, and took the seal. Nothing can be bought, sold or pardoned.
    needs: land or island or coast or peak
    thing:
      name: Clerk with the seal
      text: Sitting in a tent, with an unjust death warrant that he cannot bring himself to seal. He comes home if someone else will tear it up.
    tone: wry
  - text: Two heirs are to fight a duel at ${site} in three days. Each family will pay to have its own arrive late.
    tone: wry
  - text: A ransom is to be left at ${site} at the full moon. The family has raised half and needs bearers who can make up the difference.
    thing:
      name: Ransomed youth
      text: Comes at the full moon with two masked friends, having kidnapped himself. Half will do; at the sight of drawn steel, all three confess.
    tone: wry
  - text: Nothing has gone right since a local lad took a keepsake from ${site}. He is willing to return it, but not alone.
    needs: land or island or coast or peak
    thing:
      name: Keepsake’s place
      text: A fist-sized gap, ringed with dead flies. The luck mends if the lad himself fills it; anyone who does it for him drops things for a week.
  - text: The late priest asked to be laid to rest at ${site}, and knocks on the coffin each evening as a reminder.
    tone: wry
  - text: Pilgrims bound for ${site} used to lodge here. None has come back this way since spring, and their baggage fills the inn.
    needs: land or island or coast or peak
    thing:
      name: Missing pilgrims
      text: Thirty are camped here, held by a preacher who promises a wonder tomorrow. They leave if anyone shows them his hidden larder.
  - text: A thief’s last words were that the poor box is hidden within sight of ${site}. Half the able-bodied have left their work to search.
    needs: land or island or coast or peak
    thing:
      name: Poor box
      text: Wedged in a cranny where the noon shadow ends; a day’s search finds it. It holds buttons, and a note of hand from the priest for all the rest.
  - Everyone here dreamed of ${site} on the same night, and of the same strangers standing there. The party is recognised at once.
  - text: A hermit camped near ${site} gives warning of bad weather by smoke signal. The latest signal is not in the code.
    needs: land or island or coast or peak
    thing:
      name: Weather hermit
      text: In bed with a broken leg, and the code has no sign for that. Carried to help, he foretells the next three days’ weather whenever asked.
  - text: Smugglers leave messages at ${site} for someone who lives here. The watch has a false one ready and needs unknown faces to plant it.
    needs: land or island or coast or peak
    thing:
      name: Smugglers’ letter box
      text: A jar under a white stone. Whoever watches it for two nights sees it emptied by the sergeant of the watch.

trouble-stronghold:
  - text: The tribute owed to ${leader} at ${site} has doubled. Someone must deliver the old amount and a very good explanation.
    tone: wry
  - text: Six young people were taken to serve a year at ${site}. That was three years ago, and ${leader} does not answer letters.
    thing:
      name: Six young servants
      text: In the kitchens, told that their families never wrote. The steward has kept the letters and the wages; shown proof, ${leader} lets all six go.
  - A deserter from ${site} is hiding here with a story that ${leader} ought to hear, if anyone could get past the officers.
  - text: Soldiers from ${site} have run up a huge bill at the inn. A tenth goes to whoever collects it from ${leader}.
    tone: wry
  - The patrols from ${site} have stopped without a word. People who always cursed ${leader} now want them back.
  - text: The only healer was summoned to ${site} to attend ${leader} and has not been let go. A difficult birth is due.
    thing:
      name: Detained healer
      text: Lodged in comfort behind a guarded door. Nothing ails ${leader} but bad dreams; she may go if someone else will sit up at night.
  - Armed strangers are taking tolls in the name of ${leader}. Someone should ask at ${site} whether they are genuine.
  - text: A hostage must be sent to ${site}, and ${leader} has never seen the child in question. A resourceful substitute is wanted.
    tone: wry
  - text: The shrine’s relic was taken to ${site} for safe keeping in the last war. In the opinion of ${leader} it is still not safe.
    thing:
      name: Shrine’s relic
      text: A saint’s finger, on a shelf by the bed of ${leader}, who has won at dice ever since. It would be staked on a throw, against something as lucky.
    tone: wry
  - text: An old law lets this place settle its quarrel with ${leader} by champions at ${site}. The day is fixed, and the only volunteer is seventy.
    tone: wry
  - text: A local poet is locked up at ${site} over a song about ${leader}. Release is offered in exchange for a better song.
    thing:
      name: Gaoled poet
      text: In a cell over the gate, adding verses. Any song that makes ${leader} laugh frees him, if he can be kept from correcting it.
    tone: wry
  - text: The ruler’s heir has run off to ${site} to take service with ${leader}, carrying the family sword. The sword at least must come home.
    thing:
      name: Heir and family sword
      text: The heir scrubs pots, and has lost the sword at cards to the sergeant. Too proud to go home without it, he will leave as soon as it is won back.
    tone: wry
  - Agents from ${site} are buying every arrow and sack of meal. The council wants to know whom ${leader} expects to fight.
  - A messenger died here with a sealed letter for ${leader}. Whoever takes it on to ${site} must also explain the broken seal.

trouble-dungeon:
  - text: A party left for ${site} owing money to everyone here. The creditors have clubbed together for a rescue.
    thing:
      name: Indebted party
      text: Four of them, hiding in a hollow near the way in, more afraid of home than of the depths. They describe the first three rooms to anyone who has not seen them.
    tone: wry
  - text: A survivor of ${site} lies raving at the inn about a door left open. The elders would like it shut.
    thing:
      name: Door left open
      text: An iron hatch in a hollow beside the way in, breathing warm air from a crack too narrow to enter. Two people can force it shut, and the raving stops that hour.
  - text: The smith’s apprentice went to ${site} as a torchbearer. The employers have come back without saying where they parted.
    thing:
      name: Smith’s apprentice
      text: Crawled out alone, and lies feverish under an overhang by the way in. Carried home, he tells how his employers cut the rope.
  - text: Something sold here by a looter of ${site} whispers at night and will not burn. It asks to be taken home.
    thing:
      name: Whisperer’s niche
      text: Just inside the way in, and shaped for the wooden head that was sold. Set back, the head tells one true rumour of the depths, and sleeps.
  - text: The drinking water has tasted of iron since delvers broke into ${site}. A dowser says that the cause is close to the way in.
    thing:
      name: Fouled spring
      text: The delvers’ spoil heap has turned a rust-red seep into the spring. A day’s digging turns it back, within hearing of whatever is below.
  - text: Each new moon someone walks out towards ${site} without a coat or a word. The next has already begun giving things away.
    thing:
      name: New-moon walkers
      text: They sit in a row beside the way in, thin and smiling, round a humming stone. Wrapping or breaking the stone wakes them; touching it bare-handed calls for a save against spells.
  - text: A widow cannot inherit without proof of death. Her husband was last seen entering ${site} in a distinctive green helmet.
    thing:
      name: Green helmet
      text: Set on a heap of stones by the way in. There is nobody under the heap, and the husband’s tracks lead away, beside a smaller pair.
  - text: The watchman paid to keep an eye on ${site} still sends weekly reports that all is well. The handwriting has changed.
    thing:
      name: Watchman’s hut
      text: In sight of the way in, with a new grave behind. His daughter of twelve writes the reports to keep the wage, and has noted all that comes out at night.
  - text: A pedlar is selling false maps of ${site} to the local young. Four have already set out with one.
    thing:
      name: Four map buyers
      text: Digging a stone’s throw from the real way in, where their map shows one. They go home if shown a second copy that differs; otherwise they follow the party down.
  - text: Goods stolen from locked rooms here have turned up at the entrance to ${site}, neatly stacked for collection.
    thing:
      name: Stolen goods
      text: Pots, blankets and a cradle, stacked by the way in. The locksmith brings more every third night, believing that it keeps what is below from coming up.
  - The council has voted to wall up ${site}. The masons want guards, and someone to go in first and call out a warning.
  - text: A note in a missing child’s writing was found outside ${site}. It says that the people are kind and asks for more candles.
    thing:
      name: Missing child
      text: Keeps house in a nook just inside the way in, for a row of old skulls. He is well, and comes home if the skulls are asked politely.
  - text: The ruler’s family carries a curse that began at ${site}. The heir comes of age in a month and has started to show signs.
    thing:
      name: Curse tablet
      text: A sheet of lead with the family’s name, nailed up inside the way in. Melting it ends the curse; whoever draws the nail has the signs until then.
  - text: A murderer has fled into ${site} with the only key to the common strongroom. The reward is inside the strongroom.
    thing:
      name: Murderer with the key
      text: On a ledge just inside the way in, afraid to go farther. He holds the key over a deep crack, and trades it for a day’s start.
    tone: wry

trouble-settlement:
  - text: The people of ${site} borrowed the great bell for a festival and now say it was always theirs.
    thing:
      name: Borrowed bell
      text: Hung in the middle of the place, with its old name filed off. The maker’s mark inside proves the claim; moving it takes eight people and is not quiet.
    tone: wry
  - text: A bride is due at ${site} in five days to end a feud. Relations on both sides have been enjoying the feud and mean to stop her.
    tone: wry
  - text: Nobody has come from ${site} for three market days. The lad sent to ask why has not come back either.
    thing:
      name: Lad sent to ask
      text: Shut in a shed, like all callers, for fear of a spotted fever. The spots come from a bad batch of dye, as any healer can show.
  - text: Grain bought from ${site} is half sand. Someone imposing is wanted to take it back.
    tone: wry
  - text: A fever has broken out here, and the nearest physician is in the lock-up at ${site}.
    thing:
      name: Gaoled physician
      text: In the lock-up, for telling the ruler the truth about drink. An apology would free him; he will not make one, but would not disown a forgery.
  - text: A killer is living openly at ${site}, where the victim was unpopular. The family wants a trial, and will not ask how the accused is fetched.
    thing:
      name: Unpunished killer
      text: Drinks free here every night, with a dozen friends, and fishes alone at dawn. He would stand trial willingly if his witnesses had safe conduct.
  - text: The yearly match against ${site} is near, and the best players are all suddenly lame. The rules allow anyone who has slept here one night.
    tone: wry
  - text: Both this place and ${site} display the skull of the same saint. A bishop is coming, and one skull had better vanish first.
    thing:
      name: Saint’s other skull
      text: In an unlocked shrine, watched by a light sleeper. Its keeper knows that it is an ape’s, and would let it vanish for a share of the pilgrims.
    tone: wry
  - Families arriving from ${site} will not say why they left. The council wants to know before it lets in any more.
  - A debt to ${site} falls due in a week. The money is ready, and every thief in the district knows it.
  - text: Clipped coin is coming from ${site}, and honest traders here are being arrested for passing it. They want the clipper found.
    thing:
      name: Coin clipper
      text: The toll keeper, whose cuffs glitter. The shears are under his hearth; caught, he offers the name of the magistrate who takes half.
  - text: An apprentice has run off to ${site} with the secret of the local trade. The masters want the apprentice back before it is written down.
    thing:
      name: Runaway apprentice
      text: Lodges with a scribe, and dictates a page a day; four are left. He goes back for a promise of no more beatings, made before witnesses.
  - text: Insulting letters from ${site} have brought the two places close to blows. The clerk here thinks that a third party is writing them.
    thing:
      name: Letter writer
      text: A dealer in spears, lodging here, who writes to both sides. The drafts are in his trunk, and he leaves the night that anyone asks about ink.
  - text: The rightful heir to the headship is working as a servant at ${site}, unaware. Someone else has already set out with a knife.
    thing:
      name: Rightful heir
      text: Joss, who carries water here and has the family’s ears. The man with the knife arrives the night after the party, dressed as a friar.
  - text: A swindler who sold this place a charm against fire has moved on to ${site}. The ashes are still warm.
    thing:
      name: Charm seller
      text: Now selling charms against flood, and well liked. He repays everything rather than be made to test one, and keeps a packed bag by the window.
    tone: wry
  - text: The people of ${site} have asked for armed help under an old pact. Nobody here wants to go, and substitutes are allowed.
    tone: wry
  - text: Two babies were mixed up at a fair twelve years ago. The one raised here must be escorted to ${site}, and the other brought back willing.
    thing:
      name: Other child
      text: Twelve years old, happy, and a good shot with a sling. She will come for a month’s trial, if her goat comes too.
  - text: A witness who can clear the ruler of treason lives at ${site} and is afraid to travel. The judge arrives in six days.
    thing:
      name: Frightened witness
      text: A netmaker, who has had a dead bird left on her step. She travels only in disguise; two hired bullies watch her door by turns.
  - text: The beacon at ${site} was lit last night and put out almost at once. The militia will not stir until someone learns which was the mistake.
    thing:
      name: Beacon
      text: Soaked, beside a keeper with a black eye. He lit it on seeing armed strangers; the ruler’s steward, who was meeting them, put it out.
  - text: A man buried here last winter has been seen keeping a stall at ${site}. His widow has some questions.
    thing:
      name: Buried stallkeeper
      text: Alive, and selling eels under another name. The coffin held sand and his debts; he will sign over the stall sooner than face his widow.
    tone: wry
