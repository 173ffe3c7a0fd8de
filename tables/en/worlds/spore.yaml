# The Heavy World.

spore-world:
  entries:
    name: the Heavy World
    arrival: "The traveller’s knees buckle. Violet cloud hangs a bowshot overhead, and has never parted. There is no wood and no grass: all that grows is fungus, and it can be heard doing so."
    way-home: The gate, in the middle of the home town, grows over as fast as it is cleared. A day’s cutting by twenty people opens it for a turn, to wherever each came from.
    beyond: A giant, clouded planet of fungus forests, where everything weighs half as much again. The gate at the far end is overgrown, and takes twenty people a day to clear.

spore-region-mood:
  - All of ${region} is one living thing, and it has noticed ${home}. So far it has only sent up mushrooms in the shape of people, to see what they do.
  - Nothing in ${region} has ever seen a star, or jumped. The castaways of ${home} scrape their walls each morning, and their children are broad and short.

spore-region-name: ["the ${spore-word} Moulds", "the Folds of ${spore-word}"]

spore-terrain-names:
  entries:
    open: Mould lawn
    woods: Toadstool forest
    hills: Puffball downs
    mountains: Bracket cliffs
    desert: Spore drifts
    swamp: Ferment
    water: Ink
    river: Slime run

spore-ground-notes:
  entries:
    open: It keeps footprints for an hour, and glows where trodden.
    woods: Half of it is food. Without a guide, eaters save against poison or are sick for a day.
    hills: A missed blow bursts one, and blinds all within ${10 ft} for a round.
    mountains: Shelves of fungus make a stair, and each bears only one climber.
    desert: Anyone without a cloth over the face coughs, and cannot surprise.
    swamp: Its fumes make a party drunk, at −1 to hit, until a night’s rest.
    water: It is all that is left of last year’s forest. Nobody can swim in it.

spore-feature-name-woods: ["the ${spore-word} Caps", "the ${spore-word} Gills"]

spore-feature-name-hills: ["the ${spore-word} Puffs", "the ${spore-word} Swellings"]

spore-feature-name-mountains: ["the ${spore-word} Shelves", "the ${spore-word} Brackets"]

spore-feature-name-desert: ["the ${spore-word} Drifts", "the ${spore-word} Yellows"]

spore-feature-name-swamp: ["the ${spore-word} Ferment", "the ${spore-word} Vats"]

spore-feature-name-lake: ["the ${spore-word} Ink", "the ${spore-word} Blot"]

spore-feature-name-sea: ["the ${spore-word} Ink", "the ${spore-word} Blot"]

spore-feature-name-river: ["the ${spore-word} Run", "the ${spore-word} Ooze"]

spore-laws:
  - kind: gravity
    name: The weight
    text: Everything carried counts half as much again. Falls do double damage, and even a trip does 1d4. Missiles fly half as far, nobody can jump a gap, and flying magic only lets its user walk unburdened.
  - kind: fire
    name: Tinder air
    text: The air is thick with spores. Each turn that a naked flame burns out of doors, it flashes on 1 in 6 for 2d6 damage within ${20 ft}, halved by a save against breath. Fire spells fill twice their width.
  - kind: time
    name: Quick rot
    text: What lives or once lived runs fast. Wounds heal three times as quickly, and food spoils in a day. Each week, every thing of wood, cloth or leather that has not been scraped daily falls apart on 1–2 on 1d6.
  - kind: heat
    name: Blood heat
    text: Air, ground and water are all as warm as a body. Seeing by heat shows nothing. Anyone in metal armour must rest a turn after each fight, or be at −2 to hit until they do.

spore-weather:
  dice: 2d6
  rows: {2-3: Low glow, 4-5: Warm drip, 6-8: Violet murk, 9-10: Sporefall, 11-12: Hammer rain}

spore-perils:
  - at: Weather
    text: Hammer rain falls so hard that it does 1 damage an hour to anyone without a shield or a roof. After sporefall, an unwashed wound sprouts, and does not heal.

spore-landmarks:
  - name: the Sky Pillar
    symbol: plant
    text: One stalk, as thick as a town, goes up into the cloud. Its cap has never been seen.
    looks:
      - at: Stalk
        text: The climb takes three days. From the top a traveller sees the stars, and all of the map.
  - name: the Widening Ring
    symbol: circle
    text: A ring of white toadstools, a mile across, moves outwards by a pace each hour. Inside it nothing grows.
    looks:
      - at: Inside
        text: Nothing rots here, and flame is safe. The cap-walkers will not enter.
  - name: the Great Ear
    symbol: marvel
    text: A pink fungus with folds like an ear covers a slope, and turns towards voices.
    looks:
      - at: Folds
        text: What is said here is repeated, a day later, by every mushroom in a hex that the speaker names.
  - name: the Dropped Stone
    symbol: pit
    text: A shaft with glassy sides goes straight down. It was made by a pebble that fell from the clouds.
    looks:
      - at: Bottom
        text: The pebble lies ${80 ft} down. It is a diamond worth 800 gp, and weighs as much as a man.
  - name: the Lantern Grove
    symbol: beacon
    text: Green caps shine so brightly here that they cast shadows on the cloud.
    looks:
      - at: Caps
        text: One gives a lantern’s light for a week, with no flame. Drift bells follow it.
  - name: the Second Party
    symbol: statue
    text: Pale growths stand in a group, in the shape of the travellers as they were on the day that they came.
    looks:
      - at: Growths
        text: Their gear is copied too. A copied thing works once, and a copied scroll has one word wrong.
  - name: the Brewing Pool
    symbol: spring
    text: A warm pool has a head of froth as high as a house. Flat oxen lie round it, snoring.
    looks:
      - at: Froth
        text: A draught heals 1d6, once a day. The drinker saves against poison or sleeps for 1d6 hours.
  - name: the Tethered Acre
    symbol: drift
    text: A mat of gas bladders has lifted a piece of ground to the end of its roots.
    looks:
      - at: Bladders
        text: Three tied to a pack cancel its weight for 1d6 days. A spark bursts each for 1d6 damage.
  - name: the Thinking Knot
    symbol: mound
    text: White threads from every side meet in a wrinkled mound, which is warm and throbs.
    looks:
      - at: Mound
        text: A sleeper on it learns what is in any one hex. The world learns one of the sleeper’s secrets, and the natives will mention it.
  - name: the Salt Scar
    symbol: crystal
    text: A white seam of bare crystal cuts through the growth, which shrinks from it.
    looks:
      - at: Salt
        text: An hour’s digging fills a sack worth 30 gp in town. A handful does 1d6 damage to any fungus.

spore-ruins:
  - name: the One Storey Too Many
    symbol: tower
    text: Settlers built a tower as they would have at home. It is now a disc of rubble, perfectly round.
    looks:
      - at: Rubble
        text: The bell lies flat in the middle, thin as a plate, and makes a shield that nothing here can rot.
  - name: Softly
    symbol: hamlet
    text: Every house, chair and loaf in this village has been replaced by fungus, in exact detail. Smoke of spores rises from the chimneys.
    looks:
      - at: Ledger
        text: It can still be read. The last entry says that everyone is feeling much better.
  - name: the Clean House
    symbol: dome
    text: A dome of fused glass has three doors, one behind another. Someone left the last one open.
    looks:
      - at: Lockers
        text: Two waxed suits with glass faces are whole. A wearer is proof against spores, and cannot hear.
  - name: the Star Boat
    symbol: machine
    text: A silver shell lies in the dent that it made. It was built to rise again, on a lighter world.
    looks:
      - at: Cabin
        text: Inside, things weigh what they did at home. The brass plate that does this works for a week if prised loose.
  - name: the Low Palace
    symbol: ruin
    text: Halls a yard high spread over many acres, carved for a people who lay flat.
    looks:
      - at: Halls
        text: They must be crawled, at −4 to hit. The ceilings tell a history, for those who go on their backs.
  - name: the Burnt Smithy
    symbol: works
    text: A forge stands at the centre of a black ring half a mile wide. It was lit once.
    looks:
      - at: Anvil
        text: "The smith’s last work is under it: a lamp wrapped in fine wire gauze, which never sets the air alight."
  - name: the Hollow Morel
    symbol: temple
    text: A dead, honeycombed cone was a temple to the cap-walkers. Each cell holds a different smell.
    looks:
      - at: Cells
        text: Sniffed in order they are a hymn. Whoever has done so smells holy, for +2 to natives’ reactions, until washed.

spore-lair-look:
  - text: A fallen cap makes a roof an acre wide, with its gills for corridors.
    symbol: plant
  - text: A burst puffball stands like a broken dome, and yellow smoke rises when something stirs in it.
    symbol: dome
  - text: A tunnel has been eaten into a living stalk, and weeps at the edges.
    symbol: cave
  - text: Cups as wide as ponds hold smooth grey lumps, like eggs in nests. Not all are part of the fungus.
    symbol: nest
  - text: White threads sheet over a hollow, and sag with the shapes of what has been stored beneath.
    symbol: pit

spore-town-look:
  - {text: "The town stands on short, thick piles in a moat of brine. No house has an upstairs, and the streets have benches every ten paces.", adds: [unwalled, ditch]}

spore-village-look:
  - The houses are grown, not built, and must be pruned. One has lately budded a spare room.
  - {text: "Everyone is shaved, salted and inspected at the gate. The food is all served cold.", adds: palisade}
  - The village rides on the backs of six flat oxen, which graze in a slow circle.
  - The people have small caps growing behind their ears, and finish each other’s sentences.

spore-stronghold-look:
  - Its wall is only ${8 ft} high, which here is enough. The ditch is packed with salt.

spore-trades:
  - leather peeled from toadstools, which lasts a month
  - cold lamps of living fungus
  - a black ink that goes on writing by itself

spore-inn:
  - at: the Long Lie
    text: Guests float in tubs of brine, to get the weight off. A night is 2 gp, and scraping of gear is included.

spore-temple:
  - at: the House of Salt
    text: Its priests preach lying down. They cure wounds for 20 gp, and cut out growths for 60 gp.

spore-trader:
  - at: The Waxworks
    text: A thing dipped here for 2 gp does not rot for a month. Masks against spores are 5 gp.
  - at: The Bladder Man
    text: He sells tame gas bladders at 8 gp. Each lifts ${20 lb} for a week, and must be kept from sparks.

spore-townsfolk:
  - who: a scraper who has begun to hear the forest thinking
    wants: to be carried to ${site}, where it says to go, and offers 70 gp
  - who: an acrobat, who lies on a bench all day
    wants: a dozen gas bladders, for one last somersault, and pays 100 gp

spore-town-name: ["${spore-word}", "${spore-word} Gate", "Great ${spore-word}"]

spore-village-name: ["${spore-word}", "${spore-word}", "${spore-word}", "${spore-word}", "${spore-word}", "${spore-word}", "${spore-word} Landing", "New ${spore-word}"]

spore-stronghold-name: ["Fort ${spore-word}", "the ${spore-word} Bastion"]

spore-lair-name: ["the ${spore-word} Haunt", "the ${spore-word} Warning", "the ${spore-word} Loss"]

spore-person-name:
  - {text: "${given-he} ${spore-word}", adds: male}
  - {text: "${given-she} ${spore-word}", adds: female}
