# Names for the region, its features and its settlements.

region-name-land:
  - weight: 120
    rules-out: [climate-tropical, climate-arid, climate-arctic]
    text: ${the Barony|the County|the Marches|the Shire|the Margravate|the Lordship|the Hundreds|the Borders|the Wardenry|the Bailiwick|the Duchy|the Freeholds} of ${${place-proper}|${place-stem}${place-ending}}
  - the Harrow Marches
  - the Widow’s Portion
  - Outer Caddow
  - {text: "the Unpaid Shires", tone: wry}
  - Corrowmark
  - the Forfeit Lands
  - {text: "the Tallow Hundreds", rules-out: [climate-tropical, climate-arid]}
  - Old Ambrey
  - the Beacon Country
  - Nether Ossary
  - {text: "the Nine Wapentakes", rules-out: [climate-tropical, climate-arid]}
  - the Pale of Orrery
  - Thessenmark
  - {text: "the King’s Leavings", tone: wry}
  - the Barony of Skarn
  - Far Hethering
  - {text: "the Silent Parishes", rules-out: [climate-tropical, climate-arid]}
  - the Wolfpenny March
  - {text: "Upper Maunder", rules-out: [climate-tropical, climate-arid]}
  - the Ransom Lands
  - the Liberty of Quill
  - Dunmarrow
  - the Last Survey
  - the Honour of Gault
  - {text: "${the Satrapy|the Emirate|the Wastes} of ${place-arid-stem}${place-arid-ending}", needs: climate-arid}
  - {text: "${the Kingdom|the Province|the Green Marches} of ${place-tropical-stem}${place-tropical-ending}", needs: climate-tropical}
  - {text: "${the Jarldom|the Mark|the Wilds} of ${place-arctic-stem}${place-arctic-ending}", needs: climate-arctic}

region-name-sea:
  - weight: 120
    text: ${the Gulf|the Sea|the Straits|the Bight|the Sound|the Narrows|the Waters|the Roads|the Banks|the Deeps|the Isles|the Firth} of ${${place-proper}|${place-stem}${place-ending}}
  - the Sea of Lanterns
  - the Drowned Duchy
  - the Gulf of Orrow
  - the Widowing Sea
  - the Tithe Waters
  - the Bight of Bells
  - the Salt Marches
  - the Sea of Keels
  - Maunder Sound
  - {text: "the Pilot’s Despair", tone: wry}
  - the Outer Soundings
  - the Gannet Main
  - the Straits of Ombrey
  - {text: "the Pewter Sea", tone: wry}
  - the Wrack Waters
  - the Gulf of Spars
  - {text: "the Admiral’s Folly", tone: wry}
  - the Sea of Nine Tides
  - Corrow Bight
  - the Unsounded Main
  - the Herring Marches
  - the Whale’s Acre
  - the Sea of Debts
  - Great Skerrow Sound

region-name-sky:
  - weight: 120
    text: ${the Heights|the Skies|the Airs|the Vault|the Winds|the Eyries|the Clouds|the Updraughts|the Roosts|the Zenith|the Drifts|the Canopy} of ${${place-proper}|${place-stem}${place-ending}}
  - the High Marches
  - the Lark’s Dominion
  - the Upper Parishes
  - the Kite Roads
  - the Unmoored Shires
  - the Gulf of Swifts
  - {text: "Overmark", tone: wry}
  - the Weathercock Reaches
  - the Blue Hundreds
  - {text: "the Thunder Marches", tone: wry}
  - the Long Drop
  - the Vault of Ombrey
  - the Rain Lofts
  - the Windward Heights
  - Upper Halcyon
  - the Feather Main
  - the Risen Duchy
  - the Sun’s Doorstep
  - {text: "the Twelve Airs", tone: wry}
  - the Hawk’s Portion
  - the Ladder Country
  - {text: "High Corrow", tone: wry}
  - the Rafters
  - the Liberty of the Winds

region-mood-land:
  - {text: "Three kings have claimed ${region}, and each sent one tax collector. The people of ${home} keep the three hats on a shelf and govern themselves.", tone: wry}
  - A century ago a child could carry a purse across ${region} from one lit window to the next. Then came the fever, and beyond ${home} the empty places have found new tenants.
  - The empire left ${region} in a single autumn, burying what it could not carry. In ${home} they still repaint the governor’s door each spring, in case.
  - Two wizards fought over ${region} for forty years, and not everything they summoned was sent back. Spades are dear in ${home}, and people dig with their faces turned away.
  - {text: "The crown grants land in ${region} to anyone who can hold it for a year and a day. The clerk at ${home} has issued some of the same deeds eleven times.", tone: wry}
  - An army was disbanded in ${region} without its pay, and its grandchildren are still here. Every kitchen in ${home} has a helmet for a stewpot and a sword kept sharp.
  - {text: "The old lords of ${region} made a treaty with their inhuman neighbours and marked the bounds with iron posts. The smiths of ${home} have been using the posts for nails.", tone: wry}
  - {text: "Pilgrims once crossed ${region} by the thousand, until the oracle they sought told them to stop. Their offerings lie where they dropped them, and ${home} has more beds than sleepers.", tone: wry}
  - Four peoples have settled ${region}, each building with the stones of the last. The fourth bars the doors of ${home} at dusk and would like to know what became of the third.
  - {text: "The last duke of ${region} rode out to put his lands in order and left word to keep supper warm. That was sixty years ago, and the law now runs about a bowshot from ${home}.", tone: wry}
  - The mines that made ${region} rich gave out within a single year. Those who could not afford to leave drew in to ${home}, and let the outer roads go.
  - The war for ${region} ended when both claimants died in the same week. No heir has come, and ${home} pays for its own walls.
  - Settlers are coming back to ${region} after three generations. They buy their tools in ${home}, and ask the way with their grandparents’ maps.
  - {text: "Each census of ${region} lists one village fewer, and nobody recalls the one that is missing. The clerk at ${home} has begun counting every month.", tone: grim}
  - {text: "In the hungry year, something offered to feed ${region}, and was answered. The children of that year are now grown, and ${home} has started locking them in at night.", tone: grim}
  - {text: "Nobody in ${region} answers to their name after dark. In ${home} they teach this before they teach walking.", tone: grim}

region-mood-sea:
  - There were wheatfields in ${region} until the night the dykes were left unwatched. Boats out of ${home} still bring up roof tiles in their nets.
  - For two centuries the treasure fleets crossed ${region}, and one ship in ten stayed. Children in ${home} learn the wrecks by heart before their letters.
  - {text: "The navy withdrew from ${region} to save money, and the pirates bought its ships. The harbour at ${home} admits any flag and asks only that it be changed before mooring.", tone: wry}
  - Every chart of ${region} derives from one survey, made by a captain with things to hide. The pilots of ${home} pass the corrections from deathbed to deathbed.
  - The old queens married the sea each spring, and no keel was lost in ${region}. The last one refused, and ${home} has been a town of widows since.
  - A chain of forty lights once guided ships through ${region}. The one at ${home} is still honestly kept, and nobody knows who is lighting the others.
  - Whalers grew rich in ${region} until they harpooned something that spoke. No one in ${home} will repeat what it said, but they all took up other work.
  - {text: "Two navies met in ${region} to settle a succession, and neither came home. Half of ${home} is built from one side’s timbers and half from the other’s.", tone: wry}
  - {text: "By an old treaty the surface of ${region} belongs to the crown, and all below five fathoms to another power. In ${home} they apologise before dropping anchor.", tone: wry}
  - Exiles were once set adrift in ${region} with a loaf and an oar. Those who lived founded ${home}, where it is still bad manners to ask a surname.
  - {text: "The drowned of ${region} never wash ashore. On still nights the people of ${home} can see them, standing on the bottom, a little nearer each year.", tone: grim}

region-mood-sky:
  - {text: "The first settlers came up to ${region} to escape a flood, and pulled the ladder up after them. In ${home} it is still disputed whether the water has gone down.", tone: wry}
  - {text: "All the world’s weather was once made in ${region}, to order and on time. The makers have gone, and ${home} lives among the works they left running.", tone: wry}
  - {text: "A sorcerer raised ${region} into the air to put the estate beyond the reach of bailiffs. The spell is renewed yearly at ${home}, from a copy with a page missing.", tone: wry}
  - {text: "Giants ruled ${region} until they quarrelled and threw most of their kingdom at one another. The people of ${home} live on one of the misses.", tone: wry}
  - An emperor sent a thousand flying ships through ${region} to besiege the sun. Scorched timbers still drift past ${home}, some with their crews at the oars.
  - {text: "The winds of ${region} were once chained to fixed courses, and merchants kept timetables. Someone from ${home} took pity on them, and has no statue.", tone: wry}
  - {text: "Whatever the world loses to the wind ends up in ${region}: hats, letters, now and then a chapel. The people of ${home} regard it all as wages.", tone: wry}
  - {text: "Hermits first climbed to ${region} to be nearer the gods, and came back asking for thicker roofs. In ${home} prayers are whispered, since they are so easily overheard.", tone: wry}
  - {text: "Birds held ${region} before anything with hands, and have never signed a peace. Every child in ${home} wears a tether and a spiked hat.", tone: wry}
  - A star came down in ${region} three centuries ago and did not finish falling. Stone has been unreliable ever since, and the masons of ${home} tie down their work.
  - Trade once crossed ${region} by a chain of floating beacons. They have drifted, and the pilots of ${home} are paid to find them again.
  - {text: "Those who fall in ${region} are never found on the ground below. In ${home} they are sometimes heard, passing.", tone: grim}

feature-name-woods:
  - ${place-owner} Wood
  - {text: "${place-tree} Chase", needs: broadleaf}
  - the ${place-dark} Forest
  - {text: "${place-beast} Holt", rules-out: climate-tropical}
  - ${place-wild}wood
  - {text: "${place-tree} Weald", needs: broadleaf}
  - ${place-wild} Forest
  - the ${place-dark} Woods
  - {text: "${place-owner} Coppice", rules-out: [climate-tropical, climate-arid]}
  - ${place-thing} Wood
  - {text: "${place-beast} Thicket", rules-out: climate-tropical}
  - {text: "${place-wild} Shaw", rules-out: [climate-tropical, climate-arid]}
  - {text: "${place-pine} Wood", needs: pines}
  - {text: "${place-pine} Forest", needs: pines}
  - {text: "the ${place-hot} Groves", needs: climate-tropical}

feature-name-hills:
  - the ${place-thing} Hills
  - {text: "${place-wild} Downs", rules-out: [climate-tropical, climate-arid]}
  - {text: "the ${place-colour} Wolds", rules-out: [climate-tropical, climate-arid]}
  - {text: "${place-beast} Tors", rules-out: climate-tropical}
  - the ${place-number} Sleepers
  - ${place-owner} Knuckles
  - the ${place-dark} Hills
  - ${place-wild} Edge
  - {text: "${place-beast} Ridge", rules-out: climate-tropical}
  - the ${place-colour} Knolls
  - {text: "${place-owner} Downs", rules-out: [climate-tropical, climate-arid]}
  - the ${place-wild} Hills

feature-name-mountains:
  - the ${place-thing} Mountains
  - the ${place-colour} Teeth
  - ${place-owner} Stair
  - the ${place-number} Kings
  - {text: "${place-wild} Fells", rules-out: [climate-tropical, climate-arid]}
  - the ${place-dark} Peaks
  - {text: "${place-beast} Crags", rules-out: climate-tropical}
  - the ${place-wild} Range
  - the ${place-colour} Horns
  - ${place-owner} Wall
  - the ${place-thing} Peaks
  - {text: "the ${place-cold} Spires", rules-out: climate-tropical}

feature-name-desert:
  - the ${place-dry} Waste
  - ${place-owner} Anvil
  - the ${place-colour} Sands
  - the ${place-dry} Pans
  - the ${place-thing} Desert
  - the ${place-thing} Dunes
  - ${place-owner} Thirst
  - the ${place-dry} Flats
  - the ${place-dark} Sands
  - the ${place-number} Thirsts
  - the ${place-dry} Barrens
  - ${place-owner} Oven

feature-name-swamp:
  - {text: "${place-wet} Fen", rules-out: [climate-tropical, climate-arid]}
  - ${place-owner} Mire
  - the ${place-dark} Marsh
  - {text: "${place-wild} Moss", rules-out: [climate-tropical, climate-arid]}
  - the ${place-colour} Slough
  - {text: "${place-wet} Carr", rules-out: [climate-tropical, climate-arid]}
  - {text: "the ${place-wet} Levels", rules-out: [climate-tropical, climate-arid]}
  - ${place-thing} Marsh
  - {text: "${place-owner} Bath", tone: wry}
  - ${place-wet}mire
  - {text: "the ${place-dark} Fens", rules-out: [climate-tropical, climate-arid]}
  - {text: "${place-wild} Bog", rules-out: [climate-tropical, climate-arid]}

feature-name-jungle:
  - the ${place-hot} Jungle
  - the ${place-hot} Tangle
  - ${place-owner} Garden
  - the ${place-dark} Green
  - the ${place-hot} Wilds
  - ${place-hot} Brake
  - the ${place-dark} Canopy
  - the ${place-thing} Jungle
  - the ${place-colour} Vines
  - ${place-owner} Snare
  - the ${place-hot} Deeps
  - the ${place-dark} Tangle

feature-name-arctic:
  - the ${place-cold} Waste
  - ${place-owner} Shroud
  - the ${place-dark} Ice
  - ${place-cold} Glacier
  - the ${place-thing} Snows
  - the ${place-cold} Barrens
  - ${place-owner} Linen
  - the ${place-number} Winters
  - ${place-wild} Icefield
  - the ${place-dark} Snows
  - ${place-cold}field
  - ${place-wild} Glacier

feature-name-lake:
  - Lake ${place-proper}
  - ${place-wild} Water
  - ${place-owner} Mirror
  - {text: "${place-wet} Mere", rules-out: climate-tropical}
  - the ${place-colour} Lake
  - ${place-thing} Lake
  - {text: "${place-wild}mere", rules-out: [climate-tropical, climate-arid]}
  - ${place-owner} Cup
  - the ${place-dark} Mere
  - ${place-proper} Water
  - {text: "${place-beast} Tarn", rules-out: [climate-tropical, climate-arid]}
  - ${place-thing} Pool

feature-name-sea:
  - the ${place-colour} Sea
  - the ${place-thing} Sea
  - ${place-proper} Bay
  - the ${place-dark} Sea
  - ${place-fish} Sound
  - ${place-sailor} Bight
  - the ${place-fish} Deeps
  - ${place-proper} Firth
  - the ${place-proper} Gulf
  - ${place-sailor} Reach
  - the ${place-dark} Main
  - ${place-thing} Bay

feature-name-river:
  - the River ${place-stream}
  - the ${place-stream}
  - the Old ${place-stream}
  - ${place-stream} Water
  - the ${place-wet} River
  - the Little ${place-stream}
  - the ${place-dark} River
  - the Great ${place-stream}
  - ${place-owner} Race
  - the ${place-thing} River
  - the ${place-wild} Run
  - the ${place-colour} River

feature-name-current:
  - the ${place-fish} Road
  - ${place-sailor} Race
  - the ${place-colour} Stream
  - the ${place-proper} Current
  - the ${place-dark} Drift
  - ${place-sailor} Leash
  - the ${place-fish} Run
  - the ${place-thing} Current
  - the ${place-dark} Tide
  - the ${place-proper} Race
  - ${place-owner} Errand
  - the ${place-colour} Current

feature-name-reef:
  - ${place-sailor} Teeth
  - ${place-fish} Reef
  - the ${place-colour} Shoals
  - the ${place-number} Knives
  - ${place-thing} Bank
  - ${place-sailor} Comb
  - the ${place-dark} Rocks
  - ${place-proper} Ledges
  - ${place-fish} Shoals
  - {text: "${place-sailor} Mistake", tone: wry}
  - the ${place-thing} Reef
  - ${place-proper} Skerries

feature-name-island:
  - ${place-fish} Island
  - ${place-sailor} Rest
  - ${place-proper} Isle
  - the ${place-colour} Isle
  - Great ${place-proper}
  - ${place-thing} Island
  - ${place-bird} Holm
  - ${place-sailor} Landfall
  - the ${place-dark} Isle
  - ${place-bird} Island
  - Saint ${place-saint} Isle
  - ${place-fish} Key

feature-name-storm:
  - ${place-sailor} Grief
  - the ${place-loud} Waters
  - the ${place-colour} Squalls
  - ${place-owner} Cauldron
  - the ${place-number} Furies
  - the ${place-loud} Gales
  - ${place-sailor} Churn
  - the ${place-proper} Gales
  - the ${place-loud} Race
  - {text: "${place-owner} Washday", tone: wry}
  - the ${place-thing} Squalls
  - the ${place-loud} Sea

feature-name-cloud:
  - the ${place-soft} Banks
  - {text: "${place-owner} Pillow", tone: wry}
  - the ${place-soft} Fields
  - ${place-bird} Downs
  - the ${place-colour} Fleece
  - {text: "the ${place-number} Ewes", tone: wry}
  - ${place-bird} Bank
  - the ${place-soft} Drifts
  - {text: "${place-owner} Bolster", tone: wry}
  - the ${place-colour} Billows
  - ${place-proper} Cloud
  - the ${place-soft} Towers

feature-name-peak:
  - Mount ${place-proper}
  - ${place-bird} Spire
  - ${place-owner} Needle
  - the ${place-colour} Horn
  - ${place-cold} Pike
  - the ${place-number} Steeples
  - ${place-bird} Perch
  - the ${place-dark} Summit
  - {text: "${place-owner} Footstool", tone: wry}
  - ${place-thing} Peak
  - ${place-wild} Top
  - the ${place-cold} Fang

feature-name-mist:
  - ${place-owner} Veil
  - the ${place-dark} Mists
  - the ${place-soft} Haze
  - ${place-owner} Breath
  - the ${place-colour} Pall
  - the ${place-number} Veils
  - the ${place-proper} Murk
  - the ${place-thing} Mists
  - the ${place-dark} Fog
  - ${place-sailor} Blindfold
  - the ${place-cold} Fret
  - the ${place-colour} Vapours

feature-name-tempest:
  - {text: "the ${place-loud} Anvil", tone: wry}
  - ${place-owner} Temper
  - the ${place-colour} Thunder
  - the ${place-loud} Wheel
  - the ${place-number} Hammers
  - Old ${place-proper}
  - ${place-owner} Forge
  - the ${place-loud} Stair
  - the ${place-proper} Gyre
  - the ${place-thing} Storm
  - the ${place-loud} Dark
  - ${place-bird} Bane

village-name:
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-root}${place-tail}", needs: climate-temperate}
  - {text: "${place-root}${place-tail}", needs: climate-temperate}
  - {text: "${place-root}${place-tail} ${place-suffix}", needs: climate-temperate}
  - {text: "${place-prefix} ${place-root}${place-tail}", needs: climate-temperate}
  - {text: "${place-arid-stem}${place-arid-ending}", needs: climate-arid}
  - {text: "${place-tropical-stem}${place-tropical-ending}", needs: climate-tropical}
  - {text: "${place-arctic-stem}${place-arctic-ending}", needs: climate-arctic}

town-name-land:
  - {text: "${place-town}${place-town-ending}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "${place-root}${place-town-ending}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "${place-town}${place-town-ending}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "${place-root}${place-town-ending}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "Market ${place-root}${place-tail}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "${place-town} Cross", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - ${place-proper} Market
  - {text: "${place-title} ${place-root}${place-tail}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "${place-arid-stem}${place-arid-ending} ${Wells|Gate|Bazaar}", needs: climate-arid}
  - {text: "${place-tropical-stem}${place-tropical-ending} ${Market|Gate|Steps}", needs: climate-tropical}
  - {text: "${place-arctic-stem}${place-arctic-ending} ${Market|Gate|Moot}", needs: climate-arctic}

town-name-sea:
  - Port ${place-proper}
  - ${place-fish} Quay
  - ${place-tackle}${place-harbour}
  - ${place-sailor} Haven
  - ${place-proper} Harbour
  - ${place-tackle} Roads
  - Saint ${place-saint} Light
  - ${place-fish} Stairs

town-name-sky:
  - ${place-air}${place-perch}
  - High ${place-proper}
  - ${place-bird} Landing
  - ${place-proper} Aloft
  - ${place-air} Mooring
  - ${place-bird} Rest
  - Saint ${place-saint} Ladder
  - ${place-proper} Above

stronghold-name:
  - Castle ${place-grim}
  - ${place-badge}${place-hold}
  - ${place-grim} Tower
  - ${place-badge} Keep
  - Fort ${place-grim}
  - ${place-owner} Watch
  - ${place-proper} Castle
  - the ${place-colour} Bastion

lair-name-land:
  - ${place-victim} ${place-end}
  - the ${place-dark} ${place-hole}
  - ${place-bad} ${place-hole}
  - ${place-victim} ${place-hole}
  - the ${place-bad} Ground

lair-name-sea:
  - ${place-sailor} ${place-end}
  - the ${place-dark} ${place-sea-hole}
  - ${place-bad} ${place-sea-hole}
  - ${place-sailor} ${place-sea-hole}

lair-name-sky:
  - ${place-flier} ${place-end}
  - the ${place-dark} ${place-sky-hole}
  - ${place-bad} ${place-sky-hole}
  - ${place-flier} ${place-sky-hole}

ship-name:
  - the Patient Widow
  - {text: "the Second Opinion", tone: wry}
  - the Honest Margaret
  - the Gannet
  - the Fair Exchange
  - the Bishop’s Daughter
  - {text: "the Late Apology", tone: wry}
  - {text: "the Salt Cellar", tone: wry}
  - {text: "the Three Aunts", tone: wry}
  - {text: "the Merry Bailiff", tone: wry}
  - {text: "the Red Petticoat", tone: wry}
  - the Good Intent
  - the Prodigal
  - the Dancing Heron
  - {text: "the Last Instalment", tone: wry}
  - the Morning Errand
  - {text: "the Brass Thimble", tone: wry}
  - {text: "the Stubborn Anne", tone: wry}
  - the Wren
  - {text: "the Reasonable Hope", tone: wry}
  - the Gilded Herring
  - the Younger Son
  - {text: "the Quiet Life", tone: wry}
  - the Lantern Bearer
  - the Black Plum
  - the Dowry
  - {text: "the Saucy Abbess", tone: wry}
  - the Long Odds
  - the Kittiwake
  - {text: "the Borrowed Time", tone: wry}
  - the Green Kirtle
  - the Plain Dealer
  - the Queen’s Pardon
  - the Sleepless
  - {text: "the Fat Partridge", tone: wry}
  - the Northern Bride
  - the Small Mercy
  - {text: "the Cat and Compass", tone: wry}
  - the Unrepentant
  - the Silver Ladle
  - the Faithful Hound
  - the Spare Crown
  - {text: "the Mother’s Warning", tone: wry}
  - the Halcyon
  - the Tardy Pilgrim
  - the Blue Dolphin
  - the Even Keel
  - the Two Magpies
  - {text: "the Wedding Guest", tone: wry}
  - the Iron Duchess
  - {text: "the Lucky Button", tone: wry}
  - the Evening Star
  - {text: "the Distant Cousin", tone: wry}
  - the Bold Sparrow
  - the Parting Shot
  - the White Hare
  - {text: "the Old Argument", tone: wry}
  - the Rose of Ombrey
  - the Welcome Stranger
  - {text: "the Home by Harvest", tone: wry}

name-variant:
  - Little ${name}
  - Great ${name}
  - Upper ${name}
  - Nether ${name}
  - Old ${name}
  - New ${name}
  - Far ${name}
  - Long ${name}
  - East ${name}
  - West ${name}
  - North ${name}
  - South ${name}
  - ${name} Cross
  - ${name} End
  - ${name} Magna
  - ${name} Parva
  - ${name} Regis
  - ${name} Minor
  - ${name} Without
  - ${name} Beyond

# Word lists for the names above.

place-owner:
  [Abbot’s, Widow’s, Tinker’s, Hangman’s, King’s, Queen’s, Beggar’s, Hermit’s, Miser’s, Bishop’s, Piper’s, {text: Fool’s, tone: wry},
   Outlaw’s, Pedlar’s, Crone’s, Sexton’s, Maiden’s, Traitor’s, Pilgrim’s, {text: Granny’s, tone: wry}, Friar’s, Devil’s]

place-tree:
  [Alder, Hazel, Yew, Rowan, Hornbeam, Holly, Linden, Elder, Aspen, Larch, Crabtree, Juniper, Birch, Medlar]

place-dark:
  [Hungry, Silent, Whispering, Weeping, Crooked, Nameless, Sleepless, Forsaken, Listening, Sullen, Thankless,
   Muttering, Patient, Jealous, Shunned, Sighing, Unlucky, Waiting]

place-beast:
  [Badger, Hart, Marten, Vixen, Raven, Polecat, Hare, Owl, Buzzard, Ram, Adder, Stoat, Lynx, Crow]

place-wild:
  [Harrow, Gallow, Tangle, Bracken, Cinder, Hallow, Shiver, Thrum, Hackle, Scathe, Grizzle, Rook, Skelder, Ravel,
   Hob, Withy, Mourn, Wither, Carrick, Yarrow]

place-thing:
  [Lantern, Kettle, Candle, Sickle, Bell, Crown, Spindle, Coffin, Ladder, Mitre, Gauntlet, Thimble, Harp, Dagger,
   Penny, Cradle, Banner, Chalice]

place-colour:
  [Black, Red, White, Grey, Blue, Tawny, Copper, Pewter, Amber, Ashen, Silver, Sallow]

place-number:
  [Three, Four, Five, Six, Seven, Nine, Twelve]

place-cold:
  [Rime, Sleet, Winter, Hail, Flint, Frost, Glass, Shard, Numb, Bitter, Starve, Bleak]

place-dry:
  [Salt, Bone, Cinder, Glass, Brass, Blister, Scorched, Alum, Ochre, Parched, Mirage, Vulture]

place-wet:
  [Eel, Sedge, Heron, Bittern, Leech, Rush, Otter, Gnat, Teal, Osier, Newt, Peat, Snipe, Coot]

place-hot:
  [Fever, Orchid, Parrot, Steaming, Emerald, Strangler, Dripping, Monkey, Pepper, Firefly, Ebony, Venom, Drumming,
   Indigo]

place-proper:
  [Orrow, Caddow, Ombrey, Maunder, Sarn, Ithel, Corvane, Tessaly, Ulver, Gault, Perrow, Averil, Brannock, Essary,
   Halm, Jessamy, Kestrin, Lorn, Merrick, Ondry, Pell, Quarrel, Sabeth, Tarquil, Varrow, Wystan, Ysolt, Dolour]

place-fish:
  [Herring, Conger, Seal, Mackerel, Oyster, Porpoise, Limpet, Pilchard, Cuttle, Turbot, Whelk, Dogfish, Lobster,
   Grampus, Cockle, Sprat]

place-sailor:
  [Pilot’s, Bosun’s, Admiral’s, Wrecker’s, Purser’s, Skipper’s, Whaler’s, Widow’s, Smuggler’s, Diver’s, Mate’s,
   Cook’s, Castaway’s, {text: Lubber’s, tone: wry}]

place-stream:
  [Arle, Brathe, Cullen, Dwyle, Emmer, Fallow, Glaive, Hessel, Irrow, Lathe, Mardle, Nidder, Orle, Perrin, Quill,
   Ravel, Sallow, Skirl, Tarrow, Umber, Wend, Yeld, {text: Dawdle, tone: wry}, Lull]

place-bird:
  [Lark, Swift, Kestrel, Plover, Curlew, Falcon, Swallow, Petrel, Crane, Starling, Linnet, Osprey, Goose, Jackdaw]

place-saint:
  [Orla’s, Bede’s, Osyth’s, Wenna’s, Cade’s, Ebba’s, Tudy’s, Ivo’s, Piran’s, Elwy’s, Breck’s, Nonna’s]

place-loud:
  [Roaring, Howling, Bellowing, Shrieking, Raving, Drumming, Grinding, Brawling, Baying, Seething, Scolding,
   Booming]

place-soft:
  [Fleece, Curd, Pearl, Swan, Linen, Cream, Lamb, Feather, Ivory, Tallow, Ermine, Flax]

place-stem:
  [Alder, Apple, Ash, Beck, Birch, Bram, Brack, Briar, Broad, Brock, Buck, Cald, Chad, Chalk, Clay, Cold, Cran,
   Crow, Dove, Elder, Elm, Fair, Farn, Fern, Flax, Flint, Fox, Glad, Goose, Gorse, Hart, Hawk, Hay, Hazel, Heath,
   Holly, Honey, Kel, Kettle, Lamb, Lang, Lark, Lin, Mal, Maple, Mickle, Malt, Mint, Nettle, Nor, Oak, Oat,
   Otter, Oxen, Pepper, Plum, Quern, Rad, Raven, Red, Rook, Rush, Rye, Salt, Sedge, Shep, Sloe, Stan, Stock, Swan,
   Tad, Tan, Teasel, Thorn, Thrush, Wether, Whin, Win, Withy, Wool, Wren, Yar, Yew, Bean, Clover, Cherry, Dray,
   Finch, Hatch, Sorrel, Tansy, Vetch]

place-ending:
  [bury, by, combe, cote, croft, dale, den, field, fold, ford, garth, gate, ham, holme, hope, hurst, ley, mead,
   mere, lode, stead, stoke, stow, thorpe, toft, ton, wade, well, wick, worth, wold, barn, cross, grove, burn,
   ridge, marsh, brook]

place-root:
  [Abber, {text: Addle, tone: wry}, Amber, Bever, Biddle, Brindle, Cobble, Cullen, Dimble, Dunner, Ember, {text: Fiddle, tone: wry}, Frim, {text: Gammer, tone: wry}, Gander,
   Hather, Hemming, Ickle, Idle, Kimber, Lather, Madder, {text: Mumble, tone: wry}, Nadder, {text: Odder, tone: wry}, Pether, {text: Pickle, tone: wry}, Quarren, Riddle,
   Saddle, Scram, Sible, Tatter, Thimble, Tolver, Uffing, Wander, {text: Wimble, tone: wry}, Yaffle, Yelver]

place-tail:
  [by, cote, ham, ton, wick, ford, stow, well, side, combe]

place-suffix:
  [Green, End, Abbas, Priors, Common, Parva, Stile, Pound, Friars, Bells]

place-prefix:
  [Cold, Long, Much, Monks, Church, Steeple, Hanging, Burnt, Stony, Temple]

place-title:
  [King’s, Queen’s, Bishop’s, Earl’s, Chipping, Abbot’s]

place-town:
  [Harrow, Tallow, Candle, Barley, Copper, Warden, Pilgrim, Fuller, Mitre, Tanner, Beacon, Charter, Crown, Hurdle,
   Sheaf, Tithe, Wain, Pewter, Staple, Reeve]

place-town-ending:
  [gate, bury, minster, market, chester, borough, wall, haven, bridge]

place-tackle:
  [Anchor, Cable, Keel, Tar, Salt, Wrack, Brine, Gull, Spar, Tide, Oakum, Kelp, Lantern, Capstan, Mizzen, Ballast,
   Pearl, Creel, Ebb, Fathom, Hawser, Shingle, Caulk, Amber]

place-harbour:
  [haven, port, wick, mouth, strand, quay, pool, gate, reach, moor, holm, wharf]

place-air:
  [Lark, Gale, Cloud, Dawn, Kite, Vane, Rain, Comet, Swift, Zephyr, Feather, Thunder, Sun, Wind, Moon, Plume, Hail,
   Noon, Swallow, Bright, Gust, Breeze, Heron, Azure]

place-perch:
  [haven, perch, roost, gate, mast, tether, stair, moor, berth, port, gable, minster]

place-grim:
  [Dour, Perilous, Vigil, Grudge, Adamant, Defiance, Forlorn, Gaunt, Stark, Rancour, Tenacity, Lament, Warrant,
   Reproach, Surety, Obdurate, Sombre, Redress, Forfeit, Disdain, Penance, Constant, Rebuke, Endeavour, Hazard,
   Verity, Recompense, Scorn]

place-badge:
  [Raven, Wolf, Iron, Thorn, Flint, Boar, Stag, Falcon, Ash, Grim, Oath, Pike, Lion, Adder, Crow, Banner, Brand,
   Mace, Rook, Heron, Bear, Lance, Ember, Gaunt, Shrike, Talon, Tusk, Ram, Spur, Bitter, Oxen, Visor]

place-hold:
  [keep, hold, guard, wall, gate, ward, crest, burgh, mount, stone]

place-victim:
  [Tinker’s, Drover’s, Pedlar’s, Shepherd’s, Bailiff’s, Pilgrim’s, Trapper’s, Surveyor’s, Fool’s, Widow’s, Carter’s,
   Sergeant’s, Friar’s, Poacher’s, Herald’s, Bridegroom’s]

place-flier:
  [Pilot’s, Rigger’s, Fowler’s, Courier’s, Lookout’s, Fool’s, Widow’s, Skipper’s, Falconer’s, Stargazer’s,
   Pilgrim’s, Prentice’s]

place-end:
  [End, Rue, {text: Mistake, tone: wry}, Folly, Grief, Loss, Regret, Farewell, {text: Shortcut, tone: wry}, Ruin, Wager, Fright]

place-bad:
  [Turnback, Gallows, Carrion, Misery, Knucklebone, Ill Luck, Last Chance, {text: Keepaway, tone: wry}, Sorrow, Hush, Shudder,
   Lackhope, Coffin, Dread, Neverhome, Perdition]

place-hole:
  [Hollow, Pit, Rocks, Stones, Den, Acre, Knoll, Delve, Corner, {text: Lodging, tone: wry}, Larder, Bank]

place-sea-hole:
  [Deep, Shoal, Swirl, Ledge, Sound, Trench, Berth, Water, Eddy, Locker, Anchorage, Wrack]

place-sky-hole:
  [Roost, Drop, Drift, Eddy, Gap, Loft, Perch, Gyre, Reach, Shelf, Air, Plunge]

# Names where the climate is not temperate.

place-arid-stem:
  [Ak, Bar, Dar, Esh, Far, Gaz, Har, Isk, Jer, Kas, Mar, Naz, Qar, Ras, Sab, Tam, Ur, Zar, Tel, Sir, Mez, Kef, Haz, Bel]

place-arid-ending:
  [aba, adir, akesh, amun, ara, azar, eth, ida, imar, ira, un, esha, oum, iyeh]

place-tropical-stem:
  [Ama, Bala, Cara, Ita, Jala, Kota, Luma, Mara, Nala, Oro, Pala, Sama, Tala, Uru, Vana, Yara, Mana, Kiri, Tama, Bora, Suri, Anda]

place-tropical-ending:
  [bu, kai, lam, mbe, nao, pur, ri, tan, wa, ya, ngo, ka, loa, ti]

place-arctic-stem:
  [Alv, Bjar, Eid, Frey, Grim, Hav, Is, Kald, Lang, Myr, Nord, Orm, Ravn, Skar, Stein, Tor, Ulv, Var, Hval, Sol, Kvit, Brenn]

place-arctic-ending:
  [by, dal, heim, stad, mark, rud, voll, set, tun, gard, berg, lund]

place-pine:
  [Pine, Fir, Spruce, Larch, Resin, Needle]

# What is seen of a dungeon where its origin's approach would not do.
dungeon-setting-land:
  - {text: "The wind has scoured the sand from a stretch of old paving. It ends at an opening where the air is suddenly cool.", needs: desert}
  - {text: "Broken water jars mark a track up a dry ravine. The way in lies at its head, under a brow of red rock.", needs: desert}
  - {text: "A dune has moved on and left a dark gap behind it. Sand still runs over the sill in a thin, steady stream.", needs: desert}
  - {text: "Dried pack animals kneel in a line before the way in, still roped together. Their drivers’ sandals are set side by side on the sill.", tone: grim, needs: desert}
  - {text: "Fig roots as thick as a waist have prised the way open. Warm mist stands in the gap, and ants file past on both sides.", needs: jungle}
  - {text: "A causeway shows only as a line of shorter trees. It runs to a curtain of lianas, which stirs in a draught from behind.", needs: jungle}
  - {text: "A fallen giant of a tree has torn a hole in the canopy. Under its upturned roots, the rain runs away into darkness.", needs: jungle}
  - {text: "The insects fall silent a hundred paces out. Every vine near the opening has turned and grown away from it.", tone: grim, needs: jungle}
  - {text: "A plume of vapour rises from the snowfield. Below it, icicles as long as spears bar half of a black opening.", needs: arctic}
  - {text: "The ice has drawn back from a wall of scraped rock. Poles tied with frozen rags lead across the rubble to the way in.", needs: arctic}
  - {text: "Drifts curl round a hollow where snow never settles. A sledge stands on end there, to mark the opening.", needs: arctic}
  - {text: "Old footprints stand up from the snow, where the wind has cut away all around them. They lead in, and they are barefoot.", tone: grim, needs: arctic}
  - {text: "A hump of firm ground rises from the reeds. Rotten hurdles, laid end to end, lead across the mud to an opening in its side.", needs: swamp}
  - {text: "An old dyke still keeps the marsh from one patch of sunken ground. The way in is at the bottom, behind a veil of gnats.", needs: swamp}
  - {text: "The water round one low island is quite clear, and nothing lives in it. Punts lie sunk at the landing, holed from inside.", tone: grim, needs: swamp}

byname-variant:
  - ${name} by ${place-proper}

dungeon-setting-sea:
  - A scrap of a drowned country still stands above the water. Its one road comes up out of the surf and ends at the way in.
  - One shingle beach gives a landing. From there, steps slick with weed climb to an opening above the highest wrack.
  - A quay too large for any present trade juts from a bare rock. Its mooring rings have rusted as thin as bracelets.
  - Seabirds whiten every ledge of the cliff but one. Behind that one, an opening booms faintly with the swell.
  - Two leaning beacons, kept in line, bring a boat through the rocks to a cleft with a landing stage.
  - {text: "Eleven boats are drawn up on the black sand below the way in, each older than the next. All were tied with care.", tone: grim}
  - {text: "The sea lies flat all round this rock, whatever the wind. Wet tracks climb from the water to the opening, and never dry.", tone: grim}
  - {text: "A board on the jetty lists the landing fees. Limpets have covered everything but the word “each”.", tone: wry}

dungeon-setting-sky:
  - A hill hangs here, torn up whole, with roots trailing from its underside. A ledge before the way in has room for one ship.
  - Cloud has grown round a mass of rock, and holds it as a ring holds a stone. Vapour pours slowly in at the opening.
  - Broken chains hang from a floating crag that was once moored to the earth. The way in is beside the largest staple.
  - A stair begins in empty air and climbs to a drifting mountain top. Ice coats the windward half of every step.
  - {text: "Birds part to either side of a black, slowly turning rock. Tethers stream from the spikes by its opening, with the harnesses still buckled.", tone: grim}
  - {text: "A floating crag has kept its front path, gate and all. A notice on the gate asks callers to mind the step.", tone: wry}
