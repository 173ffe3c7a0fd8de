# What a lair in the wilderness looks like: on land by its monsters' nature, at sea and in the sky for any.

lair-look-folk:
  - {text: "A turf-roofed hall lies so snugly in a fold of ground that only the smell of baking betrays it.", rules-out: [desert, arctic], symbol: house}
  - {text: "A ring of carved posts records nine generations of tenants, with the tenth post planted and still blank.", symbol: circle}
  - {text: "A dry-stone wall, fitted too closely to admit a knife, encloses a well and a swept yard.", symbol: wall}
  - {text: "Painted awnings spread from a standing stone, and a bowl of clean water is set out for travellers.", symbol: camp}
  - {text: "A broad door in a bank has a knocker, a boot scraper and an arrow slit covering both.", tone: wry, symbol: cave}
  - {text: "A human watchtower has been repaired far better than it was built, with the old mistakes marked in chalk.", tone: wry, symbol: tower}
  - {text: "Small terraced gardens climb to a gate, by a path that offers a clear shot at every turn.", rules-out: [desert, arctic], symbol: house}
  - {text: "A feasting ground is laid out under lantern poles, with the seat of honour draped in mourning.", symbol: camp}
  - {text: "Boundary stones give notice in three languages that guests should halt here and sing out.", symbol: stone}
  - {text: "Workshops open on a sunken court, where a half-finished statue has been argued over for a century.", tone: wry, symbol: house}
  - {text: "A travelling camp has stood so long that its tent pegs have been replaced with carved stone.", tone: wry, symbol: camp}
  - {text: "A lodge is built round a warm spring, with a rack outside for the weapons of callers.", symbol: house}
  - {text: "A rampart shows fresh repairs, and a row of new graves beside it is tended daily.", symbol: stockade}
  - {text: "Wind chimes hang all round a hidden dell, tuned so that each approach sounds a different note.", symbol: camp}
  - {text: "Smoke rises from a cleft fitted with a stone door. Goods for barter are set out on a shelf before it.", symbol: cave}
  - {text: "Low houses are roofed to match the ground, and the paths between them are swept clear of prints.", symbol: house}
  - {text: "A ring of wagons has been walled in with stone, and a kiln and a shrine added since.", symbol: camp}
  - {text: "Every door of a neat settlement is shut. Something has been dragged out beyond the fence, and staked down.", tone: grim, symbol: house}
  - {text: "A stockade has a wicket at two heights. Beyond it come the sounds of a forge and of somebody teaching a song.", symbol: stockade}
  - {text: "Cisterns, hives and drying floors are tucked among the rocks, so that no two can be seen at once.", symbol: house}
  - {text: "An old amphitheatre has been roofed tier by tier, and its stage is now the common kitchen.", symbol: ruin}
  - {text: "A bell hangs at the head of a ladder, with a mallet for friends and a heap of rocks for others.", symbol: cave}
  - {text: "Carved shutters and a line of washing brighten the mouth of an old working.", symbol: cave}

lair-look-warband:
  - {text: "A stockade of mismatched timbers includes several doors, a cart and part of a pulpit.", tone: wry, symbol: stockade}
  - {text: "Hide shelters ring a fire pit, their distance from the warmth showing exactly who matters.", tone: wry, symbol: camp}
  - {text: "A cave mouth is walled to chest height, with throwing stones stacked behind it in order of size.", tone: wry, symbol: cave}
  - {text: "Skulls on poles mark the approach, the nearest with room left underneath for more.", symbol: camp}
  - {text: "A captured farmstead has loopholes hacked in its walls and a cooking fire in the best bed.", tone: wry, symbol: house}
  - {text: "Trenches and crawlways riddle a low mound, and smoke leaks from a dozen holes.", rules-out: [desert, arctic, swamp], symbol: mound}
  - {text: "A toppled stone king has been daubed with war paint and made the back wall of a camp.", symbol: camp}
  - {text: "A drum as wide as a millstone hangs from a frame above a huddle of mud huts.", rules-out: [desert, arctic], symbol: camp}
  - {text: "A ditch full of stakes and kitchen refuse surrounds the camp, crossed by one greasy log.", symbol: stockade}
  - {text: "The wagons of a lost caravan are tipped in a circle, with the merchant’s coat flying as a flag.", symbol: camp}
  - {text: "A broken tower is patched with hides and bones, and its lookout post has a stolen armchair.", tone: wry, symbol: tower}
  - {text: "Red handprints cover an overhanging rock, under which spears stand ready beside every sleeping place.", symbol: cave}
  - {text: "A fighting pit occupies the middle of the camp, far better built than any of the dwellings.", tone: wry, symbol: camp}
  - {text: "An idol of mud and antlers guards the gate, wearing the helmet of the last officer sent here.", symbol: stockade}
  - {text: "Racks of drying meat stand round a cave, and a horn hangs ready on the rock above.", symbol: cave}
  - {text: "An old earthwork has been crowned with thorn. Stolen cattle bawl in the ditch.", symbol: stockade}
  - {text: "Charcoal smoke hangs over a camp where ploughshares are being beaten into spearheads.", symbol: camp}
  - {text: "Lean-tos crowd the nave of a burnt temple, with a track worn to each breach in the wall.", symbol: temple}
  - {text: "A ladder is the only way up to a shelf of rock, from which refuse has been tipped for years.", symbol: rock}
  - {text: "Three camps stand a bowshot apart, under three totems, round one guarded spring.", symbol: camp}
  - {text: "A pen stands at the heart of the camp, with a row of shoes outside it. The straw inside has been changed for the next.", tone: grim, symbol: camp}
  - {text: "Village doors have been set upright to make a stockade. Their bolts are all still shot.", tone: grim, symbol: stockade}
  - {text: "A causeway of trodden rubbish leads to a gate made from a siege ram’s roof.", symbol: stockade}
  - {text: "Spoil from new tunnels fans out below a bluff. Each mouth has a different clan’s mark daubed over it.", symbol: cave}
  - {text: "Straw targets dressed as townsfolk stand before a row of long, low huts.", symbol: camp}
  - {text: "A toll fort has changed hands. Its old banner is in use as a sling for the cooking pot.", symbol: castle}
  - {text: "Captured ploughs are chained together as a barrier, with watch fires smouldering behind.", symbol: camp}
  - {text: "Pits with sharpened stakes, some uncovered for repair, ring a hall of mud and hides.", symbol: house}
  - {text: "Wicker shields are stacked by hundreds outside a cutting, where a forge glows day and night.", symbol: cave}
  - {text: "A graveyard wall has been heightened with its own headstones, and the vaults are lived in.", symbol: grave}
  - {text: "Muddy slides and rope ladders serve a camp dug into the side of a pit.", symbol: pit}

lair-look-outlaws:
  - {text: "A shuttered inn still hangs out its sign, but the stable holds far more saddles than the trade explains.", symbol: house}
  - {text: "Tents cut from stolen cloth fill a hollow, one of them entirely of bishop’s purple.", tone: wry, symbol: camp}
  - {text: "A cleft between rocks is closed by a wagon on its side, with a sentry’s stool on top.", symbol: cave}
  - {text: "An old toll house has been reopened without authority, and its board of charges simply says “Half”.", tone: wry, symbol: house}
  - {text: "A roofless chapel serves as a barracks, with stew in the font and dice on the altar.", tone: wry, symbol: temple}
  - {text: "A tidy camp is laid out in army fashion, under a banner with the badge cut out.", symbol: camp}
  - {text: "Dugouts roofed with sods hide below the skyline, their smoke led away through a long trench.", rules-out: [desert, arctic, swamp], symbol: camp}
  - {text: "Reward notices are nailed along a palisade, with the likenesses improved and the sums corrected upward.", tone: wry, symbol: stockade}
  - {text: "A gibbet has been pressed into service as a lookout, above a camp littered with forced trunks.", symbol: camp}
  - {text: "A burnt manor has one wing still roofed, and the family portraits are set up outside as targets.", tone: wry, symbol: ruin}
  - {text: "An abandoned quarry holds shacks, a forge and a rope ladder for leaving by the back.", rules-out: swamp, symbol: camp}
  - {text: "Articles of agreement are painted on a hide at the camp’s entrance, above a grave labelled “Rule Four”.", tone: wry, symbol: camp}
  - {text: "A false village of three cottages shows a welcoming light, and has a ditch behind it full of luggage.", symbol: hamlet}
  - {text: "A longhouse built from wrecked carts and boats stands beside a heap of empty casks nearly as tall.", symbol: house}
  - {text: "Picket lines cross a blind ravine, beside a fire with irons for altering brands.", symbol: camp}
  - {text: "A cattle fold has been roofed with wagon covers. A mirror winks from the height above it.", symbol: camp}
  - {text: "Bales and casks are stacked under an overhang, behind a breastwork of stones.", symbol: cave}
  - {text: "Low huts ring a fire that is lit only after dark. Three paths lead out, each with a bundle hidden beside it.", symbol: camp}
  - {text: "Letters begging for ransom dry on a line, all in different hands. Their writers’ boots are already being worn.", tone: grim, symbol: camp}
  - {text: "A cheerful fire burns beside the way, with room left on the log. The ground behind it has been dug in strips.", tone: grim, symbol: camp}
  - {text: "A mine’s counting house has new shutters, and a track beaten to it by night riders.", symbol: house}
  - {text: "Brushwood hides the mouth of a gully. It has been cut and replaced so often that the ground is carpeted with twigs.", symbol: camp}
  - {text: "A ring of tents surrounds a blanket on which plunder is being sorted into equal heaps.", symbol: camp}
  - {text: "An old signal tower flies no flag. Its ground floor is a stable, and its stair has been replaced by a rope.", symbol: tower}
  - {text: "Empty strongboxes serve as seats round a hearth, under a roof of stolen doors.", symbol: camp}
  - {text: "A ferryman’s horn and a cut bell rope hang at the gate of a hidden yard.", symbol: house}

lair-look-cult:
  - {text: "Bare cells face a pillar ${30 ft} high, with a ladder and a rota at its foot.", tone: wry, symbol: stone}
  - {text: "A circular track has been worn knee deep around a stone that is kept covered with a cloth.", symbol: stone}
  - {text: "White tents stand in the shape of a sign that can only be read from above.", symbol: camp}
  - {text: "An old shrine has had every carved face chiselled off and the same new one painted on.", symbol: temple}
  - {text: "A heap of cast-off shoes and name tokens lies outside a gate too low to enter upright.", symbol: arch}
  - {text: "A wall bears a count of the days remaining, which has twice been scrubbed out and extended.", tone: wry, symbol: wall}
  - {text: "A fire burns in an iron bowl, and everything that will burn has been stripped for a mile around.", symbol: beacon}
  - {text: "A brick stair climbs towards the sky from a camp of hovels, one step higher every month.", tone: wry, symbol: tower}
  - {text: "Huts stand in a spiral, and their doors all face a veiled niche at its centre.", symbol: camp}
  - {text: "A farm is worked in silence by the stroke of a gong. Its barn has been given an apse.", symbol: house}
  - {text: "White robes dry in rows, from large to very small. One has been laid apart, with a garland.", tone: grim, symbol: camp}
  - {text: "A path of upturned bowls leads to a cave, from which one syllable is being chanted in relays.", symbol: cave}
  - {text: "Ash-smeared poles mark out a square, and nobody is let in before noon.", symbol: camp}

lair-look-adventurers:
  - {text: "A camp is pitched with its back to a rock, inside a tripwire hung with spoons.", tone: wry, symbol: camp}
  - {text: "A herder’s hut has its door spiked shut and a much corrected map drawn on the wall.", symbol: house}
  - {text: "Bandages dry on a line beside a small fire, near a fresh grave marked with a broken pole.", symbol: camp}
  - {text: "A fine pavilion, much patched, stands over a trial trench that has so far produced one jug.", tone: wry, symbol: camp}
  - {text: "A rope runs from an iron spike down a hole, beside bedding and a pot of cold porridge.", symbol: camp}
  - {text: "The upper floor of a ruined tower is curtained with blankets, and the stair is slick with lamp oil.", symbol: tower}
  - {text: "A large horned head is being badly pickled in a barrel, in the middle of an untidy camp.", tone: wry, symbol: camp}
  - {text: "Stuffed bedrolls lie round a bright campfire, while the real sleeping place overlooks them from ${60 ft} away.", symbol: camp}
  - {text: "Packs are stacked in a walled hollow, where rope is laid out to be checked a yard at a time.", symbol: camp}
  - {text: "Several of the bedrolls round a fire have been sewn shut. The rest are set well apart from each other.", tone: grim, symbol: camp}
  - {text: "A dry tomb has been swept out for a base, with dates and depths chalked on the lid of its coffer.", symbol: grave}
  - {text: "Notched weapons lie in a row by a whetstone, under a sail rigged between two lances.", symbol: camp}

lair-look-fey:
  - {text: "A ring of green turf surrounds a pool and one great tree, all in the wrong season.", rules-out: [desert, arctic], symbol: tree}
  - {text: "Every path bends politely away from a hidden grove, which can only be entered by walking backwards.", tone: wry, symbol: tree}
  - {text: "Iron nails, knives and horseshoes lie heaped at the edge of a glade, as if left at a door.", tone: wry, symbol: tree}
  - {text: "A spring rises among silver birches, and reflects them by moonlight whatever the hour.", needs: mild, symbol: spring}
  - {text: "An orchard grows wild in a sheltered hollow, bearing blossom and ripe fruit on the same bough.", needs: mild, symbol: tree}
  - {text: "An axe hangs high in a tree that has grown round it, above a lawn where footprints fill with flowers.", rules-out: [desert, arctic], symbol: tree}
  - {text: "Ribbons and saucers of milk mark the edge of a thicket from which echoes return slightly improved.", tone: wry, symbol: tree}
  - {text: "Willows screen a mossy dell where a knight’s armour sits rusting comfortably, with wrens in the helmet.", tone: wry, needs: mild, symbol: tree}
  - {text: "Flowers out of season mark a path that ends at the side of a mound.", symbol: mound}
  - {text: "Small lights hang among the stones round a spring, and withdraw as they are approached.", symbol: spring}
  - {text: "Cradles from many villages stand in a hollow, each holding a log with a face cut in it.", tone: grim, symbol: tree}

lair-look-brute:
  - {text: "A cave has a boulder for a door, polished at a height that no man could reach.", symbol: cave}
  - {text: "A barn has had one end torn off, and its floor is trodden into a single enormous bed.", symbol: ruin}
  - {text: "Cracked marrowbones lie in a fan outside a rock shelter, as far as they could be thrown.", symbol: cave}
  - {text: "A bridge over a dry gully has been walled in underneath, and smells of old mutton.", tone: wry, rules-out: swamp, symbol: bridge}
  - {text: "A church bell sits upside down on a fire, outside a hut made of whole tree trunks.", tone: wry, symbol: house}
  - {text: "Flattened helmets are set in a row on a ledge, beside the rock used for opening them.", tone: wry, symbol: cave}
  - {text: "A crooked passage winds between piled slabs, with tufts of coarse hair caught ${8 ft} up.", symbol: cave}
  - {text: "A pen of bent wagon tyres stands beside a reeking hole, its gate tied with a clumsy bow.", tone: wry, symbol: cave}
  - {text: "Uprooted trunks are piled against a bank to make a shelter. The footprints before it hold puddles.", rules-out: [desert, arctic], symbol: den}
  - {text: "A tower has had its doorway kicked wider, and a heap of boulders stands ready beside it.", symbol: tower}
  - {text: "Whole hides, cow and horse together, curtain the mouth of a smoke-blackened cave.", symbol: cave}
  - {text: "A pit has been roofed with a barn door and the side of a wagon. The stench rises round the edges.", symbol: pit}
  - {text: "Long sacks hang from a high spur of rock, out of reach of scavengers. One of them has just stopped moving.", tone: grim, symbol: rock}
  - {text: "A cottage has had its roof lifted off and set back crooked. The table inside is still laid.", tone: grim, symbol: house}
  - {text: "A track of crushed stones leads to a hollow, where a whole tree smoulders at one end.", symbol: den}
  - {text: "Cart axles, gnawed at the greasy ends, are stacked beside a crack in a cliff.", symbol: cave}
  - {text: "A ruined gateway has been stopped with a straw rick, hollowed into a bed.", symbol: arch}
  - {text: "Club marks dent every rock round a sunken den, the highest well above a rider’s head.", symbol: den}
  - {text: "Half a mill has been dragged to a hollow and propped up as a porch.", symbol: den}
  - {text: "A midden of horns and barrel hoops all but buries the way into a burrow higher than a door.", symbol: den}

lair-look-lordly:
  - {text: "A stair with waist-high steps climbs to a bronze door, beside which hangs a small bell for small callers.", tone: wry, symbol: castle}
  - {text: "A hall of single slabs stands in weather of its own, which stops at the boundary stones.", symbol: house}
  - {text: "An avenue of kneeling statues, all of them kings, leads to a throne under the open sky.", symbol: statue}
  - {text: "A dome of black glass rises from the ground, with a doorway ${30 ft} high and no door.", symbol: dome}
  - {text: "A human castle has been gutted to make one room, and its gatehouse serves as the hearth.", symbol: castle}
  - {text: "Pillars surround a court paved as a gaming board, with pieces the size of ponies left in mid-game.", symbol: temple}
  - {text: "A pavilion of woven metal covers an acre, guyed with anchor chains that hum in the wind.", symbol: camp}
  - {text: "A gate is inscribed with its owner’s titles, which continue round the wall and end with the penalties for trespass.", tone: wry, symbol: arch}
  - {text: "A causeway of blocks, each as big as a wagon, climbs to a hall roofed with ships’ keels.", symbol: house}
  - {text: "Tribute is stacked on a platform before a vast gate: casks, fleeces and a tethered bull.", symbol: arch}
  - {text: "Beside a towering door is a very small one, with a worn step and a bolt on the outside.", tone: grim, symbol: arch}
  - {text: "Boulders are stacked like shot along a terrace, before a doorway that a ship could pass.", symbol: arch}
  - {text: "A hearth as wide as a threshing floor glows under a roof of whole trunks and slate.", symbol: house}

lair-look-schemer:
  - {text: "A neat house stands far from any neighbour, with a lamp in the window and the guest bed always aired.", symbol: house}
  - {text: "A travellers’ hospice has a visitors’ book in which all the farewells are in the same hand.", symbol: house}
  - {text: "A hunting lodge is shuttered by day, and pale patches on its walls show where the mirrors hung.", symbol: house}
  - {text: "A walled garden surrounds a pleasant villa, whose doors all lock from the outside.", rules-out: [desert, arctic], symbol: house}
  - {text: "A hermit’s cell has a trapdoor under the prayer mat, and well-furnished rooms beneath.", symbol: house}
  - {text: "A signpost promising shelter has been turned to point at a tower with one lit window.", symbol: tower}
  - {text: "A cottage has clothes of every size and station on its line, all carefully mended in one place.", symbol: house}
  - {text: "A family tomb has been fitted with a good lock, a doormat and a spyhole.", tone: wry, symbol: grave}
  - {text: "A well-kept toll house offers water and a bench. No road has passed this way for a century.", rules-out: road, symbol: house}
  - {text: "A cottage door opens before anyone has knocked. The table is laid for exactly the number of the party.", tone: grim, symbol: house}
  - {text: "A shrine by the way is freshly swept, and its offering box has a note asking donors to step inside.", symbol: temple}
  - {text: "A handsome carriage stands outside a lonely house. Weeds have grown through its wheels.", symbol: house}

lair-look-dragon:
  - {text: "A cave mouth is worn smooth on both sides, and the ground before it is raked by landings.", symbol: cave}
  - {text: "The dome of a ruined temple has been opened like an egg, and shed scales choke the gutters.", symbol: temple}
  - {text: "A king’s barrow has been dug out from the top, with the king set tidily to one side.", tone: wry, symbol: mound}
  - {text: "Broken lances stand in a row along a ridge, planted at equal intervals by something with leisure.", tone: wry, symbol: rock}
  - {text: "A crater has a single tunnel at its bottom, from which the air goes in and out.", symbol: pit}
  - {text: "A furrow as wide as a wagon leads to a keep whose floors have all been knocked through.", symbol: castle}
  - {text: "A great arch of rock shelters a hollow, with one bright coin left in plain view as a test.", tone: wry, symbol: arch}
  - {text: "A cleft opens above a bare slope where nothing nests, grazes or can approach unseen.", symbol: cave}
  - {text: "A ledge has been swept bare by wings. Below it lies a scree of cattle bones and buckled armour.", symbol: cave}
  - {text: "A quarry has one new gallery, round and ribbed with claw marks. Scales glint in the spoil.", symbol: cave}
  - {text: "The vault of a fallen palace gapes at the end of a trough, where a heavy belly has been dragged.", symbol: ruin}
  - {text: "A post with a collar stands before a cave. The path to it from the villages is kept carefully clear.", tone: grim, symbol: cave}
  - {text: "A tower has been hollowed from the top like a marrowbone, and its battlements are bent outwards.", symbol: tower}
  - {text: "No tracks cross the last half mile to a great cave. A reek of metal hangs over the whole slope.", symbol: cave}
  - {text: "The piers of a fallen bridge are polished by scratching, and a tunnel opens between them.", symbol: bridge}
  - {text: "A sinkhole is ringed with shields, dropped by people who were leaving.", symbol: pit}
  - {text: "Sunken footprints, each holding a pool, go up to a cleft that has been forced wider.", symbol: cave}

lair-look-hungry-dead:
  - {text: "A barrow’s door slab lies flat on the ground outside, scored with scratches on its upper face.", symbol: mound}
  - {text: "A graveyard has slumped into its own tunnels, and the headstones lean together over the holes.", symbol: grave}
  - {text: "A plague house still has boards across its door, and a well-worn way in beneath the step.", symbol: house}
  - {text: "A rock tomb is laid for a funeral feast, at which the plates have been gnawed.", symbol: grave}
  - {text: "A battlefield burial mound has been opened and its contents sorted, the long bones all split.", symbol: mound}
  - {text: "A stepped tomb is ringed with salt, except for a gap scuffed by some careless boot.", symbol: pyramid}
  - {text: "A charnel house stands with its gate bent outward, and rags of grave linen flutter on the bars.", symbol: grave}
  - {text: "Bare footprints lead out from a sunken crypt and back again, deeper on the return.", symbol: grave}
  - {text: "The graves have been opened from below. A little heap of coffin nails lies where they were spat out.", tone: grim, symbol: grave}

lair-look-mindless-dead:
  - {text: "A sentry’s beat is worn ankle deep around a fort that fell down long ago.", symbol: castle}
  - {text: "A dead farm’s one field has been ploughed so often that it lies ${3 ft} below the rest.", rules-out: [desert, arctic], symbol: ruin}
  - {text: "Open graves lie in rows, each with the earth folded back as neatly as a blanket.", tone: wry, symbol: grave}
  - {text: "A necromancer’s hut has collapsed under the firewood that is still being stacked against it.", tone: wry, symbol: ruin}
  - {text: "A rotted caravan stands in line of march, with the ground trampled where it is loaded and unloaded daily.", symbol: camp}
  - {text: "A windlass creaks over a dry well, its handle worn thin and its bucket long gone.", symbol: well}
  - {text: "A roofless chapel has greasy stains along its pews, and a bell rope pulled to a stump.", symbol: temple}
  - {text: "A wall is forever being built at one end with stones taken from the other.", tone: wry, symbol: wall}
  - {text: "Rusted helmets show in ranks above the silt of an old trench, all facing the same way.", symbol: grave}
  - {text: "Washing is pegged out behind a fallen house, black with age. It was not there a moment ago.", tone: grim, symbol: ruin}

lair-look-spirit:
  - {text: "A burnt house casts the shadow it had when whole, with someone at an upper window.", symbol: ruin}
  - {text: "Frost furs a ring of gallows stumps in all weathers, and voices there sound far away.", symbol: circle}
  - {text: "A tower’s only door was bricked up from outside, and every flame leans away from it.", symbol: tower}
  - {text: "A wedding table stands under a fallen roof, its dust unmarked though the chairs keep changing places.", symbol: ruin}
  - {text: "A cairn sits in a hollow where dusk comes an hour early and stays until noon.", symbol: mound}
  - {text: "A dry well is surrounded by dead birds, none of them with a mark on it.", symbol: well}
  - {text: "An empty gateway stands alone, and the country seen through it is always at night.", symbol: arch}
  - {text: "A sunken lane between tombs is so cold that the last traveller’s breath still hangs there.", symbol: grave}
  - {text: "A swing moves under a dead bough. It stops at the top of its arc, and stays there.", tone: grim, symbol: tree}

lair-look-hunter:
  - {text: "A den runs back under a shelf of rock, its threshold padded smooth and littered with chewed harness.", symbol: den}
  - {text: "A deserted cottage has a hole gnawed through the door and a deep drift of moulted fur inside.", symbol: ruin}
  - {text: "Narrow trails converge on a bank full of roots and hollows, and the musk makes horses balk.", rules-out: [desert, arctic], symbol: den}
  - {text: "A wrecked wagon roofs a scrape in the ground, where a boot has been much played with.", tone: wry, symbol: den}
  - {text: "A trapper’s camp has changed hands, and the pelts have been dragged down to make bedding.", tone: wry, symbol: camp}
  - {text: "A dry culvert under a lost road is choked with bones, the freshest at the front.", rules-out: swamp, symbol: den}
  - {text: "Tumbled boulders overlook a drinking place, with claw marks on the one that has the best view.", symbol: rock}
  - {text: "A fallen idol shelters a rank hollow, and half-buried joints of meat surround it.", symbol: statue}
  - {text: "A slot between two boulders is greasy with the passing of a body. Scavenging birds wait some way off.", symbol: den}
  - {text: "Drag marks converge on a collapsed cellar, with tufts of fleece caught along them.", symbol: ruin}
  - {text: "A sunny ledge commands the game trails, and the rock below is striped with claw marks.", symbol: rock}
  - {text: "Fresh earth has been flung from under a tomb slab. Small paw prints overlie the large ones.", symbol: grave}
  - {text: "Broken snares litter the way to a thicket, which has a tunnel pushed through it.", rules-out: [desert, arctic], symbol: den}
  - {text: "A herder’s hut has been dug under from three sides. The door is still barred.", tone: grim, symbol: ruin}
  - {text: "Scent marks stain a ring of stones, all at one height. Within it, a burrow slopes under a wall.", symbol: circle}
  - {text: "Antlers and hooves, the parts not worth eating, lie thickly below a low cave.", symbol: den}
  - {text: "A dry watercourse has undercut its bank. The shelf beneath is worn into several smooth beds.", symbol: den}

lair-look-ape:
  - {text: "Beds of bent and woven rubbish fill the ledges of a crag, with throwing stones beside each.", symbol: rock}
  - {text: "A ruined shrine is smeared with long handprints, and someone has been imitating the offerings.", tone: wry, symbol: temple}
  - {text: "A flat rock outside a cave is used for cracking nuts, bones and lately a lantern.", tone: wry, symbol: cave}
  - {text: "An explorer’s camp has been taken to pieces with great curiosity, and the hat put up out of reach.", tone: wry, symbol: camp}
  - {text: "A hollow log, polished by drumming, lies before an overhang that smells like a wet rug.", tone: wry, symbol: cave}
  - {text: "A colossal stone head has bedding in both ears and a knuckle-marked path to its mouth.", symbol: statue}
  - {text: "A tower with no stairs left has its outer wall worn shiny by climbing.", symbol: tower}
  - {text: "A trampled clearing holds one heap of stones, on which something keeps laying fresh leaves.", rules-out: [desert, arctic], symbol: den}
  - {text: "Peeled sticks and cracked shells litter the foot of a crag. Pebbles patter down from above.", symbol: rock}
  - {text: "A colonnade is hung with torn bedding, and its capitals are black with handling.", symbol: temple}
  - {text: "Travellers’ clothes have been stuffed with rubbish and sat in a ring. One has been groomed bald.", tone: grim, symbol: den}

lair-look-grazer:
  - {text: "A wallow has been churned out beside a boundary stone, which is rubbed to a polish and leans badly.", symbol: den}
  - {text: "Deep trails meet at a salt lick, where a hunter’s hide has been trodden flat.", symbol: den}
  - {text: "A sheltered hollow is cropped to the roots and dotted with dung, some of it steaming.", symbol: den}
  - {text: "An abandoned farm has lost every fence, and its barn has been entered without use of the door.", tone: wry, symbol: ruin}
  - {text: "A waterhole is ringed with trampled mud, in which a predator’s skeleton is pressed like a flower.", tone: wry, symbol: spring}
  - {text: "The court of a ruined palace grows the best fodder for miles, and has only one way out.", rules-out: [desert, arctic], symbol: ruin}
  - {text: "Flattened beds lie in the lee of a ridge, placed to catch every scent on the wind.", symbol: den}
  - {text: "Old bones of the same kind lie around a feeding ground, nudged lately into a heap.", symbol: bones}
  - {text: "A stamping ground spreads round a few stumps, all rubbed bare of bark.", symbol: den}
  - {text: "Paths as deep as gutters run down to a seep, with lookouts’ beds on the rise above.", symbol: den}
  - {text: "Dung and trodden fodder lie deep along the foot of a wall, out of the wind.", symbol: wall}
  - {text: "A gap in an old wall has been widened by flanks, and the ground beyond is cropped like a lawn.", rules-out: [desert, arctic], symbol: wall}

lair-look-reptile:
  - {text: "A warm spring spills over flat rocks, which have been polished by long basking.", symbol: spring}
  - {text: "A cast skin hangs in tatters across a cleft, and its owner has presumably grown.", tone: wry, symbol: cave}
  - {text: "A smooth slide runs down a bank into a dark hole with water at the bottom.", symbol: den}
  - {text: "A mound of rotting litter steams gently, with scraps of old eggshell trodden in around it.", rules-out: [desert, arctic], symbol: mound}
  - {text: "The furnace vault of a ruined bath house stays warm from below, and belly tracks lead in.", symbol: ruin}
  - {text: "A black slab holds the day’s heat above a burrow whose edges glitter with rubbed-off skin.", symbol: den}
  - {text: "A sunken stair leads to a half-flooded cellar, with a tidemark of coughed-up buckles and hair.", symbol: ruin}
  - {text: "A fissure breathes warm, sour air over a patch of ground where nothing small is left alive.", symbol: cave}
  - {text: "A toppled dome makes a low, dark shelter, and a broad groove in the dirt runs under its rim.", symbol: dome}
  - {text: "A sinkhole traps the sun, and its one ramp is streaked with chalky droppings.", symbol: pit}
  - {text: "An old lime kiln, still warm from some fire underground, has had its stoke hole forced wider.", symbol: works}
  - {text: "A drinking pool looks inviting, but the tracks that go down to it outnumber those that leave.", symbol: spring}
  - {text: "A shrine’s offering step is worn to a shallow trough, and the priests’ sandals are still beside it.", symbol: temple}
  - {text: "Hollows scooped in warm gravel lie under a cliff, each lined with the print of a heavy body.", symbol: den}
  - {text: "Tail marks score a bank of warm grit, and all curve towards one slab.", symbol: den}
  - {text: "A long shape has been coughed up on the rocks, smooth as a loaf. It is wearing a belt.", tone: grim, symbol: den}
  - {text: "Flakes of shed skin, like dirty glass, drift against the steps of a sunken court.", symbol: ruin}
  - {text: "A culvert’s mouth is rubbed round and shiny, and the mud before it is printed with scales.", symbol: den}

lair-look-winged:
  - {text: "A pillar of rock is streaked white from a hollow near the top, and small bones crunch all round its foot.", symbol: nest}
  - {text: "A bell tower stands without its church, and something has shouldered out the louvres.", symbol: tower}
  - {text: "A cave opens ${60 ft} up a cliff, above a climber’s rope that ends halfway.", symbol: cave}
  - {text: "A sinkhole gives out a reek of droppings, and at dusk a draught like a beaten carpet.", tone: wry, symbol: pit}
  - {text: "The lap of a seated colossus is heaped with litter, sheltered from the weather by its beard.", tone: wry, symbol: statue}
  - {text: "A dead tree of enormous girth is hollow at the crown, and scored all over by claws.", rules-out: [desert, arctic], symbol: tree}
  - {text: "A natural arch has a roost tucked under its span, with no tracks leading to it at all.", symbol: arch}
  - {text: "A windmill has lost its sails and half its cap, and the grain chute now delivers bones.", tone: wry, symbol: works}
  - {text: "The last standing span of an aqueduct is fouled along its length, and scratching carries from the channel.", symbol: bridge}
  - {text: "A beacon tower has gone unlit since something moved in, and the keeper’s ladder lies where it fell.", symbol: tower}
  - {text: "Ledges line a narrow gorge, in which any footfall echoes and is answered by rustling overhead.", rules-out: swamp, symbol: nest}
  - {text: "A ruined hall is open to the sky, its remaining beams sagging and rubbed bright by gripping feet.", symbol: ruin}
  - {text: "A split crag shelters a high shelf, reached by a chimney just wide enough for someone without armour.", symbol: nest}
  - {text: "A giant’s skull on a ridge has bedding in the brain pan and an exit at each eye.", symbol: bones}
  - {text: "Whole branches are wedged across a notch in the skyline, and scraps drift from them on the wind.", symbol: nest}
  - {text: "Bones lie shattered on a flat rock, dropped from a height. The crag above has a dark, stained lip.", symbol: nest}
  - {text: "A line of footprints crosses the open ground below a crag, lengthens to a run, and ends.", tone: grim, symbol: nest}
  - {text: "A stump of column wears a ragged crown of sticks, fleece and stolen rope.", symbol: nest}
  - {text: "Pellets as big as loaves lie under an overhang, and the roof of it is scratched pale.", symbol: nest}

lair-look-vermin:
  - {text: "A bank is pierced by smooth round holes, each with a fan of freshly sifted earth below it.", symbol: den}
  - {text: "Empty husks, split down the back, lie outside a crevice in order of increasing size.", tone: wry, symbol: cave}
  - {text: "A granary looks sound from outside, but its walls tick and can be pushed in with a finger.", symbol: house}
  - {text: "A huge slab is propped just clear of the ground, with rows of pinprick tracks running under it.", symbol: rock}
  - {text: "The carcass of some great beast has been hollowed out, and its hide makes a weatherproof roof.", symbol: bones}
  - {text: "A mine entrance is narrowed with a grey paste in which a pick and a boot are set.", symbol: cave}
  - {text: "A dry cistern has pale eggs packed into its cracks like mortar.", rules-out: swamp, symbol: well}
  - {text: "A pack mule’s skeleton stands against a rock, picked perfectly clean and still loaded, beside a dark slot.", symbol: bones}
  - {text: "The ground sounds hollow for ${100 ft} around a pit, and every footstep is felt below.", symbol: pit}
  - {text: "A fallen cottage lies under its own thatch, which heaves a little when a shadow crosses it.", rules-out: [desert, arctic], symbol: ruin}
  - {text: "A rotten timber stockade is bored through and through, and smells sharply of vinegar.", symbol: stockade}
  - {text: "A gully is roofed with debris stuck together from beneath, leaving one neat and tempting gap.", symbol: den}
  - {text: "A tomb’s door is still sealed, but something with many legs has worn a path to the air shaft.", symbol: grave}
  - {text: "A midden left by some army has been tunnelled throughout, and jointed legs lie about like dropped kindling.", tone: wry, symbol: mound}
  - {text: "Chimneys of cemented earth stand as high as a rider, and warm air pulses from them.", symbol: mound}
  - {text: "Everything green has been clipped away for a bowshot round a crack in the ground.", rules-out: [desert, arctic], symbol: pit}
  - {text: "A traveller sits by a burrow with his hat over his face. His coat ripples, though there is no wind.", tone: grim, symbol: den}
  - {text: "A dry rustle comes from a well whose rope has been eaten to the windlass.", symbol: well}
  - {text: "A wall has been undermined from end to end, and the crumbs of it laid out in tidy ridges.", symbol: wall}

lair-look-crawler:
  - {text: "A glistening track leads into a wet hole, over ground scoured of everything that lived on it.", symbol: pit}
  - {text: "An old drain opens in a bank, its walls cleaner than on the day they were built.", symbol: cave}
  - {text: "A seep collects in a sunken pit whose surface shivers at approaching footsteps.", symbol: pit}
  - {text: "A round shaft slants into the earth, coated with something that pulls into strings.", symbol: pit}
  - {text: "An abandoned tannery has one vat that has never dried up or frozen over.", symbol: works}
  - {text: "A cave floor is slick from wall to wall, and the bats have all moved out.", tone: wry, symbol: cave}
  - {text: "A well has a wet smear over its rim and down the outside, and no bucket.", rules-out: [desert, arctic], symbol: well}
  - {text: "A camp stands deserted in a damp hollow, with a trail of slime through the middle of each bedroll.", symbol: camp}
  - {text: "A set of buckles, buttons and boot nails lies on clean rock, in order, with the arms flung out.", tone: grim, symbol: rock}

lair-look-growth:
  - {text: "A dripping overhang offers the only shelter for miles, and is brightly stained across its roof and floor.", symbol: cave}
  - {text: "A supply wagon has sat so long in a hollow that its load is one soft, vivid lump.", symbol: plant}
  - {text: "A cellar stands open to the sky, with a coloured patch on the steps in the shape of a sprawled man.", symbol: ruin}
  - {text: "A hut has “Burn this” chalked on the door, and an unused tinderbox lying on the step.", tone: wry, symbol: house}
  - {text: "A damp grotto holds a saint’s statue, whose splendid robe turns out not to be paint.", symbol: cave}
  - {text: "A warm vent keeps one cleft wet all year, and animal tracks make a wide bend round it.", symbol: cave}
  - {text: "A covered cistern has a lid that is soft underneath and a smell like bad bread.", symbol: well}
  - {text: "An old scorch mark rings a stained boulder, but whoever lit the fire missed a bit.", tone: wry, symbol: rock}
  - {text: "Soft mounds lie round an old campfire, each about the length of a sleeper. The one on watch is still sitting.", tone: grim, symbol: camp}

lair-look-construct:
  - {text: "A paved square lies swept and level in the wilderness, guarding the place where a building used to be.", symbol: ruin}
  - {text: "A workshop has fallen in around a bench with broken straps and a list of faults, unfinished.", tone: wry, symbol: ruin}
  - {text: "A row of plinths lines an approach, and the weathering shows that not all are always empty.", symbol: statue}
  - {text: "A path of identical footprints is stamped deep into solid rock, and ends at a sealed door.", symbol: arch}
  - {text: "A metal vault sticks out of the ground at a slant, with its hatch pushed off from within.", symbol: dome}
  - {text: "A gatehouse stands in perfect repair amid total ruin, and a plaque asks for the password.", tone: wry, symbol: castle}
  - {text: "A huge packing case lies burst beside a wrecked wagon, with the delivery address still legible.", tone: wry, symbol: camp}
  - {text: "Spare arms and heads lie ranked under a shelter, next to the chair where their maker’s bones sit.", symbol: ruin}
  - {text: "A nursery stands spotless in a ruined house. Heavy prints go to the cot and back, ten thousand times.", tone: grim, symbol: ruin}

lair-look-elemental:
  - {text: "A conjuror’s circle is cut into bare rock, with one small gap where the chisel slipped.", tone: wry, symbol: circle}
  - {text: "Four pillars stand round a pit, one scorched, one dripping, one cracked and one humming.", symbol: pit}
  - {text: "A brass jar lies unstoppered at the centre of ${100 ft} of ground scoured into spirals.", symbol: whirl}
  - {text: "A wizard’s tower has been spread evenly over an acre, except for the doorstep.", tone: wry, symbol: tower}
  - {text: "A crack in the air hangs above a crater, and loose pebbles creep towards it.", symbol: pit}
  - {text: "A mill with no stream or sail grinds on, its shaft chained to something in the cellar.", symbol: works}
  - {text: "Smoke, dust and rain all travel sideways here, round a stone carved with an unfinished command.", symbol: stone}
  - {text: "An altar has split in two, and the ground about it throbs like a struck drum.", symbol: stone}
  - {text: "A summoner’s boots stand in a broken circle. There is a fine, even stain on every stone around.", tone: grim, symbol: circle}

lair-look-swimmer:
  - {text: "A black pool is far deeper than it is wide, and rises and falls with some distant tide.", symbol: spring}
  - {text: "A flooded quarry has half a rowing boat on its bank and the other half on the opposite one.", tone: wry, symbol: spring}
  - {text: "A landing stage ends in splinters above a stretch of water where no bird settles.", symbol: spring}
  - {text: "A drowned village shows its chimneys above a mere, and a long ripple goes down the main street.", symbol: hamlet}
  - {text: "A spring wells from an underwater cave, turning over a drift of well-cleaned bones.", symbol: spring}
  - {text: "A temple tank has steps on all four sides, and a feeding gong that is unwise to strike.", tone: wry, symbol: spring}
  - {text: "A deep backwater is hung about with torn nets and one straightened hook as long as an arm.", rules-out: [desert, arctic], symbol: spring}
  - {text: "A sinkhole is brim full of clear water, and what looks like the bottom occasionally moves.", tone: wry, symbol: spring}
  - {text: "Reeds are flattened in a broad slide down to deep water, and fish scales dry along it.", symbol: spring}
  - {text: "A washing place has its baskets set out and its linen half wrung. The water is very smooth.", tone: grim, symbol: spring}

lair-look-sea:
  - {text: "A galleon lies on a shoal with her back broken, and the tide runs in and out of her hatches.", rules-out: vast, symbol: wreck}
  - {text: "A sea stack is hollow at the waterline, and booms like a drum on every swell.", rules-out: vast, symbol: cave}
  - {text: "A mat of weed a mile wide holds several hulls, with one open channel leading to the middle.", symbol: plant}
  - {text: "A dead lighthouse stands on a tide-washed rock, its lower door torn off and its steps worn clean of weed.", rules-out: vast, symbol: tower}
  - {text: "The dome of a drowned temple breaks the surface, with a way in above water and another below.", rules-out: vast, symbol: temple}
  - {text: "A ring of black rocks encloses a calm pool, where wreckage slowly circles.", symbol: rock}
  - {text: "A whale’s skeleton lies across a sandbar, its ribs stuffed with wrack to make a shelter.", rules-out: vast, symbol: bones}
  - {text: "A capsized merchantman floats keel up, with air trapped inside and a hole through the planking.", rules-out: vast, symbol: wreck}
  - {text: "A sunken crater steams at one edge, and the water within is as warm as a bath.", symbol: whirl}
  - {text: "An iceberg has grounded on a bank, and blue tunnels run into it at sea level.", rules-out: [climate-tropical, vast], symbol: rock}
  - {text: "A bell buoy marks a low rock, but its clapper has been wrenched out.", symbol: buoy}
  - {text: "A stone head as big as a house stands up from the waves, and the sea goes in at its mouth.", rules-out: vast, symbol: statue}
  - {text: "The masts of a scuttled fleet rise from the shallows, tangled together with old rigging.", symbol: wreck}
  - {text: "A grotto opens only at low tide, lit green from below and ledged above the waterline.", rules-out: vast, symbol: cave}
  - {text: "A deserted fishing station sags on its piles, with something’s leavings heaped on the slipway.", rules-out: vast, symbol: ruin}
  - {text: "A slow whirlpool guards a cleft in a skerry, and slackens for a quarter of an hour each day.", rules-out: vast, symbol: whirl}
  - {text: "A harbour mole curves out of the sea, with bollards and steps but no town behind it.", symbol: wall}
  - {text: "A raft of driftwood and lost cargo has collected in an eddy, thick enough to walk on or hide under.", rules-out: vast, symbol: buoy}
  - {text: "A blue hole drops through the shallows, its rim littered with cut and bitten anchor cables.", symbol: whirl}
  - {text: "Basalt columns form a flooded hall, and gulls wait outside for scraps.", symbol: cave}
  - {text: "A plague hulk still rides at anchor under a yellow rag, so low that waves wash through her ports.", rules-out: vast, symbol: wreck}
  - {text: "A coral arch leads into a hidden basin, with the paint of several boats scraped along its sides.", rules-out: vast, symbol: arch}
  - {text: "A sea fort has slid off its rock and lies tilted, half its rooms dry and half drowned.", rules-out: vast, symbol: castle}
  - {text: "A bank of empty shells rises just above the tide, every one opened in the same way.", symbol: rock}
  - {text: "A ship’s boat circles slowly above a dark patch, with its oars shipped. Its painter leads straight down.", tone: grim, symbol: whirl}

lair-look-sky:
  - {text: "A floating boulder has a cave in its underside, and scraps of old meals drift along behind it.", rules-out: vast, symbol: drift}
  - {text: "A derelict flying ship circles with her helm lashed, and something has made a way into the hold.", rules-out: vast, symbol: airship}
  - {text: "A cloud keeps its place against the wind, with a dark opening trodden grey at the lip.", symbol: cloud}
  - {text: "The top three storeys of a tower hang in the air, trailing a length of staircase.", rules-out: vast, symbol: tower}
  - {text: "A dozen lost balloons have tangled together, their baskets crushed into one swaying den.", rules-out: vast, symbol: airship}
  - {text: "An uprooted tree drifts on its side, with a hollow trunk and a well-used landing bough.", rules-out: vast, symbol: tree}
  - {text: "A needle of rock pierces the haze, its one ledge scuffed by arrivals and departures.", symbol: rock}
  - {text: "A giant’s lost hat sails along crown downward, with rainwater at the bottom and a lookout on the brim.", tone: wry, rules-out: vast, symbol: relic}
  - {text: "A slow whirlwind holds a ball of thatch, fencing and washing, hollowed out at the calm centre.", symbol: whirl}
  - {text: "A hailstone as big as a castle has never fallen, and is riddled with melted passages.", symbol: drift}
  - {text: "The skeleton of some vast flying beast still glides, with shelter between its shoulder blades.", symbol: bones}
  - {text: "A stray acre of farmland floats by, with the barn door hanging and no sign of the cows.", tone: wry, symbol: drift}
  - {text: "An iron chain hangs down from higher than anyone can fly, and its lowest link is occupied.", tone: wry, rules-out: vast, symbol: relic}
  - {text: "A ring of standing stones turns in the air, around a slab strewn with bedding.", symbol: circle}
  - {text: "A thunderhead has a hollow heart, lit by flickers and entered by a gap that opens between peals.", symbol: cloud}
  - {text: "A broken span of some sky road stands on nothing, its toll booth stuffed with windblown litter.", tone: wry, symbol: bridge}
  - {text: "A shoal of pumice grinds along on the wind, hiding one large lump with a tunnel through it.", rules-out: vast, symbol: drift}
  - {text: "A stone hand drifts palm upward, its fingers curled enough to keep off the weather.", symbol: statue}
  - {text: "An observatory has come adrift from its mountain, and the slot in its dome serves as a door.", rules-out: vast, symbol: dome}
  - {text: "A runaway kite the size of a field tows a wicker fort with one side stove in.", tone: wry, rules-out: vast, symbol: airship}
  - {text: "A chapel bell hangs from a small hard cloud, and tolls whenever anything lands on top.", tone: wry, symbol: cloud}
  - {text: "A waterfall pours from a floating crag and blows away as mist, screening a cave behind it.", symbol: drift}
  - {text: "A mooring mast floats upright, hung with the cut tethers of everything that has stopped here.", symbol: relic}
  - {text: "Half an enormous eggshell rocks on the breeze, patched with sailcloth and packed with cloud.", tone: wry, symbol: nest}
  - {text: "Empty harnesses trail from a floating rock, dozens of them, cut at the same strap.", tone: grim, symbol: drift}

lair-look-unknown:
  - {text: "A cleft in the rock, hidden by thorn, has a path worn to its mouth.", symbol: cave}
  - {text: "The cellars of a burnt farm are lived in again, and the well has been fouled.", symbol: ruin}
  - {text: "A hollow lies under the roots of a fallen tree, and no birds sing near it.", rules-out: [desert, arctic], symbol: den}
  - {text: "An old quarry has one gallery still open, with fresh marks in the dust.", symbol: cave}
