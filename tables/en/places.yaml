# Names for the region, its features and its settlements.

region-name-land:
  - weight: 120
    text: ${the Barony|the County|the Marches|the Shire|the Margravate|the Lordship|the Hundreds|the Borders|the Wardenry|the Bailiwick|the Duchy|the Freeholds} of ${${place-proper}|${place-stem}${place-ending}}
  - the Harrow Marches
  - the Widow’s Portion
  - Outer Caddow
  - the Unpaid Shires
  - Corrowmark
  - the Forfeit Lands
  - the Tallow Hundreds
  - Old Ambrey
  - the Beacon Country
  - Nether Ossary
  - the Nine Wapentakes
  - the Pale of Orrery
  - Thessenmark
  - the King’s Leavings
  - the Barony of Skarn
  - Far Hethering
  - the Silent Parishes
  - the Wolfpenny March
  - Upper Maunder
  - the Ransom Lands
  - the Liberty of Quill
  - Dunmarrow
  - the Last Survey
  - the Honour of Gault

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
  - the Pilot’s Despair
  - the Outer Soundings
  - the Gannet Main
  - the Straits of Ombrey
  - the Pewter Sea
  - the Wrack Waters
  - the Gulf of Spars
  - the Admiral’s Folly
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
  - Overmark
  - the Weathercock Reaches
  - the Blue Hundreds
  - the Thunder Marches
  - the Long Drop
  - the Vault of Ombrey
  - the Rain Lofts
  - the Windward Heights
  - Upper Halcyon
  - the Feather Main
  - the Risen Duchy
  - the Sun’s Doorstep
  - the Twelve Airs
  - the Hawk’s Portion
  - the Ladder Country
  - High Corrow
  - the Rafters
  - the Liberty of the Winds

region-mood-land:
  - Three kings have claimed ${region}, and each sent one tax collector. The people of ${home} keep the three hats on a shelf and govern themselves.
  - A century ago a child could carry a purse across ${region} from one lit window to the next. Then came the fever, and beyond ${home} the empty places have found new tenants.
  - The empire left ${region} in a single autumn, burying what it could not carry. In ${home} they still repaint the governor’s door each spring, in case.
  - Two wizards fought over ${region} for forty years, and not everything they summoned was sent back. Spades are dear in ${home}, and people dig with their faces turned away.
  - The crown grants land in ${region} to anyone who can hold it for a year and a day. The clerk at ${home} has issued some of the same deeds eleven times.
  - An army was disbanded in ${region} without its pay, and its grandchildren are still here. Every kitchen in ${home} has a helmet for a stewpot and a sword kept sharp.
  - The old lords of ${region} made a treaty with their inhuman neighbours and marked the bounds with iron posts. The smiths of ${home} have been using the posts for nails.
  - Pilgrims once crossed ${region} by the thousand, until the oracle they sought told them to stop. Their offerings lie where they dropped them, and ${home} has more beds than sleepers.
  - Four peoples have settled ${region}, each building with the stones of the last. The fourth bars the doors of ${home} at dusk and would like to know what became of the third.
  - The last duke of ${region} rode out to put his lands in order and left word to keep supper warm. That was sixty years ago, and the law now runs about a bowshot from ${home}.

region-mood-sea:
  - There were wheatfields in ${region} until the night the dykes were left unwatched. Boats out of ${home} still bring up roof tiles in their nets.
  - For two centuries the treasure fleets crossed ${region}, and one ship in ten stayed. Children in ${home} learn the wrecks by heart before their letters.
  - The navy withdrew from ${region} to save money, and the pirates bought its ships. The harbour at ${home} admits any flag and asks only that it be changed before mooring.
  - Every chart of ${region} derives from one survey, made by a captain with things to hide. The pilots of ${home} pass the corrections from deathbed to deathbed.
  - The old queens married the sea each spring, and no keel was lost in ${region}. The last one refused, and ${home} has been a town of widows since.
  - A chain of forty lights once guided ships through ${region}. The one at ${home} is still honestly kept, and nobody knows who is lighting the others.
  - Whalers grew rich in ${region} until they harpooned something that spoke. No one in ${home} will repeat what it said, but they all took up other work.
  - Two navies met in ${region} to settle a succession, and neither came home. Half of ${home} is built from one side’s timbers and half from the other’s.
  - By an old treaty the surface of ${region} belongs to the crown, and all below five fathoms to another power. In ${home} they apologise before dropping anchor.
  - Exiles were once set adrift in ${region} with a loaf and an oar. Those who lived founded ${home}, where it is still bad manners to ask a surname.

region-mood-sky:
  - The first settlers came up to ${region} to escape a flood, and pulled the ladder up after them. In ${home} it is still disputed whether the water has gone down.
  - All the world’s weather was once made in ${region}, to order and on time. The makers have gone, and ${home} lives among the works they left running.
  - A sorcerer raised ${region} into the air to put the estate beyond the reach of bailiffs. The spell is renewed yearly at ${home}, from a copy with a page missing.
  - Giants ruled ${region} until they quarrelled and threw most of their kingdom at one another. The people of ${home} live on one of the misses.
  - An emperor sent a thousand flying ships through ${region} to besiege the sun. Scorched timbers still drift past ${home}, some with their crews at the oars.
  - The winds of ${region} were once chained to fixed courses, and merchants kept timetables. Someone from ${home} took pity on them, and has no statue.
  - "Whatever the world loses to the wind ends up in ${region}: hats, letters, now and then a chapel. The people of ${home} regard it all as wages."
  - Hermits first climbed to ${region} to be nearer the gods, and came back asking for thicker roofs. In ${home} prayers are whispered, since they are so easily overheard.
  - Birds held ${region} before anything with hands, and have never signed a peace. Every child in ${home} wears a tether and a spiked hat.
  - A star came down in ${region} three centuries ago and did not finish falling. Stone has been unreliable ever since, and the masons of ${home} tie down their work.

feature-name-woods:
  - ${place-owner} Wood
  - ${place-tree} Chase
  - the ${place-dark} Forest
  - ${place-beast} Holt
  - ${place-wild}wood
  - ${place-tree} Weald
  - ${place-wild} Forest
  - the ${place-dark} Woods
  - ${place-owner} Coppice
  - ${place-thing} Wood
  - ${place-beast} Thicket
  - ${place-wild} Shaw

feature-name-hills:
  - the ${place-thing} Hills
  - ${place-wild} Downs
  - the ${place-colour} Wolds
  - ${place-beast} Tors
  - the ${place-number} Sleepers
  - ${place-owner} Knuckles
  - the ${place-dark} Hills
  - ${place-wild} Edge
  - ${place-beast} Ridge
  - the ${place-colour} Knolls
  - ${place-owner} Downs
  - the ${place-wild} Hills

feature-name-mountains:
  - the ${place-thing} Mountains
  - the ${place-colour} Teeth
  - ${place-owner} Stair
  - the ${place-number} Kings
  - ${place-wild} Fells
  - the ${place-dark} Peaks
  - ${place-beast} Crags
  - the ${place-wild} Range
  - the ${place-colour} Horns
  - ${place-owner} Wall
  - the ${place-thing} Peaks
  - the ${place-cold} Spires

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
  - ${place-wet} Fen
  - ${place-owner} Mire
  - the ${place-dark} Marsh
  - ${place-wild} Moss
  - the ${place-colour} Slough
  - ${place-wet} Carr
  - the ${place-wet} Levels
  - ${place-thing} Marsh
  - ${place-owner} Bath
  - ${place-wet}mire
  - the ${place-dark} Fens
  - ${place-wild} Bog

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
  - ${place-wet} Mere
  - the ${place-colour} Lake
  - ${place-thing} Lake
  - ${place-wild}mere
  - ${place-owner} Cup
  - the ${place-dark} Mere
  - ${place-proper} Water
  - ${place-beast} Tarn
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
  - ${place-sailor} Mistake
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
  - ${place-owner} Washday
  - the ${place-thing} Squalls
  - the ${place-loud} Sea

feature-name-cloud:
  - the ${place-soft} Banks
  - ${place-owner} Pillow
  - the ${place-soft} Fields
  - ${place-bird} Downs
  - the ${place-colour} Fleece
  - the ${place-number} Ewes
  - ${place-bird} Bank
  - the ${place-soft} Drifts
  - ${place-owner} Bolster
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
  - ${place-owner} Footstool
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
  - the ${place-loud} Anvil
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
  dice: 1d20
  rows:
    1-12: ${place-stem}${place-ending}
    13-16: ${place-root}${place-tail}
    17-18: ${place-root}${place-tail} ${place-suffix}
    19-20: ${place-prefix} ${place-root}${place-tail}

town-name-land:
  - ${place-town}${place-town-ending}
  - ${place-root}${place-town-ending}
  - ${place-town}${place-town-ending}
  - ${place-root}${place-town-ending}
  - Market ${place-root}${place-tail}
  - ${place-town} Cross
  - ${place-proper} Market
  - ${place-title} ${place-root}${place-tail}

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
  - the Second Opinion
  - the Honest Margaret
  - the Gannet
  - the Fair Exchange
  - the Bishop’s Daughter
  - the Late Apology
  - the Salt Cellar
  - the Three Aunts
  - the Merry Bailiff
  - the Red Petticoat
  - the Good Intent
  - the Prodigal
  - the Dancing Heron
  - the Last Instalment
  - the Morning Errand
  - the Brass Thimble
  - the Stubborn Anne
  - the Wren
  - the Reasonable Hope
  - the Gilded Herring
  - the Younger Son
  - the Quiet Life
  - the Lantern Bearer
  - the Black Plum
  - the Dowry
  - the Saucy Abbess
  - the Long Odds
  - the Kittiwake
  - the Borrowed Time
  - the Green Kirtle
  - the Plain Dealer
  - the Queen’s Pardon
  - the Sleepless
  - the Fat Partridge
  - the Northern Bride
  - the Small Mercy
  - the Cat and Compass
  - the Unrepentant
  - the Silver Ladle
  - the Faithful Hound
  - the Spare Crown
  - the Mother’s Warning
  - the Halcyon
  - the Tardy Pilgrim
  - the Blue Dolphin
  - the Even Keel
  - the Two Magpies
  - the Wedding Guest
  - the Iron Duchess
  - the Lucky Button
  - the Evening Star
  - the Distant Cousin
  - the Bold Sparrow
  - the Parting Shot
  - the White Hare
  - the Old Argument
  - the Rose of Ombrey
  - the Welcome Stranger
  - the Home by Harvest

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
  [Abbot’s, Widow’s, Tinker’s, Hangman’s, King’s, Queen’s, Beggar’s, Hermit’s, Miser’s, Bishop’s, Piper’s, Fool’s,
   Outlaw’s, Pedlar’s, Crone’s, Sexton’s, Maiden’s, Traitor’s, Pilgrim’s, Granny’s, Friar’s, Devil’s]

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
   Cook’s, Castaway’s, Lubber’s]

place-stream:
  [Arle, Brathe, Cullen, Dwyle, Emmer, Fallow, Glaive, Hessel, Irrow, Lathe, Mardle, Nidder, Orle, Perrin, Quill,
   Ravel, Sallow, Skirl, Tarrow, Umber, Wend, Yeld, Dawdle, Lull]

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
  [Abber, Addle, Amber, Bever, Biddle, Brindle, Cobble, Cullen, Dimble, Dunner, Ember, Fiddle, Frim, Gammer, Gander,
   Hather, Hemming, Ickle, Idle, Kimber, Lather, Madder, Mumble, Nadder, Odder, Pether, Pickle, Quarren, Riddle,
   Saddle, Scram, Sible, Tatter, Thimble, Tolver, Uffing, Wander, Wimble, Yaffle, Yelver]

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
  [End, Rue, Mistake, Folly, Grief, Loss, Regret, Farewell, Shortcut, Ruin, Wager, Fright]

place-bad:
  [Turnback, Gallows, Carrion, Misery, Knucklebone, Ill Luck, Last Chance, Keepaway, Sorrow, Hush, Shudder,
   Lackhope, Coffin, Dread, Neverhome, Perdition]

place-hole:
  [Hollow, Pit, Rocks, Stones, Den, Acre, Knoll, Delve, Corner, Lodging, Larder, Bank]

place-sea-hole:
  [Deep, Shoal, Swirl, Ledge, Sound, Trench, Berth, Water, Eddy, Locker, Anchorage, Wrack]

place-sky-hole:
  [Roost, Drop, Drift, Eddy, Gap, Loft, Perch, Gyre, Reach, Shelf, Air, Plunge]

# Where a dungeon's hillside stands, in a realm that has few of them.
dungeon-setting-sea:
  - A scrap of a drowned country still stands above the water here, hills, fields and all.
  - Behind a ring of surf lies land that was joined to a mainland when the place was built.
  - One shingle beach gives a landing, and from it an overgrown way leads inland.
  - A quay too large for any present trade marks where the builders came ashore.

dungeon-setting-sky:
  - A piece of countryside hangs here, torn up whole, with roots trailing from its underside.
  - The cloud has grown round a fallen-up hill, and holds it as a ring holds a stone.
  - A mile of moorland drifts here, and its one stream pours off the edge.
  - Broken chains hang from a floating crag that was once moored to the earth.
