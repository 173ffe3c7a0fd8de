# Factions, their leaders and their quarrels; loners and captives.

faction-name-folk:
  - the Long Way Home
  - the Third Lantern
  - the Hearthless Kin
  - the Bramble Moot
  - the Plumb Line
  - the Late Harvest
  - the Unpaid Guild
  - the Kettle Fellowship
  - the Elder Claim
  - the Seven Cousins
  - the Mended Banner
  - the Juniper Lodge
  - the Quiet Hammer
  - the Borrowed Roof
  - the Winter Road
  - the Last Orchard
  - the Honest Measure
  - the Thrush and Thimble
  - the Younger Branch
  - the Salt Oath

leader-name-folk:
  - Orrin Tallowby
  - Hesk Underbough
  - Maudry Flintlatch
  - Ilvane the Elder
  - Dorrec Ninepegs
  - Aunt Sorrel
  - Tavish Coldkettle
  - Yeva Longmeasure
  - Brannoc Ashlar
  - Linnet Farrowdown
  - Odo Quillfeather
  - Senneth Greywithy
  - Gudda Marl
  - Pell Hazelgrip
  - Warden Issory
  - Thessaly Burr
  - Corm the Patient
  - Nessa Dunnock
  - Uncle Harbin
  - Eluned Sallow
  - Fenwick Oxlip
  - Ragna Slatefoot
  - Ambry Tolliver
  - Old Kestrin

faction-wants-folk:
  - text: to recover the bones of a forebear from ${room}
    thing:
      name: Forebear’s bones
      text: Under a low heap of stones by the wall. Gathering them takes a turn; the skull is apart from the rest, and the kin will count.
  - to have ${room} surveyed, with honest measurements
  - text: to learn what became of the scouts sent to ${room}
    thing:
      name: Lost scouts
      text: Two bodies, wedged in a cleft where they hid and starved. One holds a slate with a true count of the ways out of this room.
  - to hold a naming feast in ${room}, as custom requires
  - to see a boundary mark set up in ${room}
  - to have ${room} made safe enough to settle
  - to get a letter to kin above ground
  - to trade for flour, lamp oil and news
  - to hear an old insult withdrawn before witnesses
  - to leave, without anyone calling it a retreat

faction-offers-folk:
  - a guide who knows which floors to trust
  - a hot meal and a guarded night’s sleep
  - repairs to armour, straps and boots
  - a careful sketch of the nearest rooms
  - nursing for the wounded, with lectures
  - a word of introduction to kin in town
  - a frank account of the neighbours
  - help in one fight, if the cause is put in writing
  - safe keeping for baggage
  - guest right, which no insult afterwards can cancel

faction-name-warband:
  - the Red Ladle
  - the Split Ear
  - the Gnawed Shield
  - the Wet Knives
  - the Broken Tusk
  - the Black Kettle
  - the Nine Toes
  - the Stolen Bell
  - the Yellow Rag
  - the Backward Boot
  - the Loud Drum
  - the Bent Nail
  - the Second Helping
  - the Burnt Thumb
  - the Dog’s Jaw
  - the Crooked Moon
  - the Ash Eaters
  - the Rusty Hook
  - the Unwashed Hand
  - the Empty Sack
  - the ${warband-epithet} ${warband-emblem}
  - the ${warband-epithet} ${warband-emblem}
  - the ${warband-epithet} ${warband-emblem}
  - the ${warband-epithet} ${warband-emblem}

warband-epithet:
  - Cracked
  - Greasy
  - Howling
  - Scorched
  - Bitten
  - Dripping
  - Grinning
  - Mouldy
  - Notched
  - Upturned

warband-emblem:
  - Skillet
  - Antler
  - Helm
  - Rib
  - Bucket
  - Cleaver
  - Hoof
  - Gong
  - Pitchfork
  - Skull

leader-name-warband:
  - Grubnash the Wide
  - Skarrit
  - Mother Gristle
  - Ulgo Two-Dinners
  - Vrekka Halfnose
  - Snagg the Undrowned
  - Big Yezzik
  - Korbag Lidless
  - Hukka Bonespoon
  - Drazzle
  - Ozgur the Loud
  - Nib the Usurper
  - Thrukk
  - Gashna Ironpot
  - Old Scab
  - Murzle Longarm
  - Kragga Nine-Lives
  - Zibbet the Third
  - Borzag Flatfoot
  - Yarra Toothtaker
  - Rukh the Borrower
  - Skeg Underboot
  - Hagrun Spitfar
  - Wort the Unready

faction-wants-warband:
  - to take ${room} without doing any of the fighting
  - to plant a banner in ${room} and have it stay there
  - text: to know what makes the noise in ${room}
    thing:
      name: Source of the noise
      text: A cracked horn, jammed in a draughty hole overhead, moans every few minutes. Pulled out, it stops; blown, it calls for a wandering monster check.
  - text: to get back a war drum dropped in ${room}
    thing:
      name: War drum
      text: On its side in a corner, as big as a barrel. Unless it is padded, it booms at every knock, and its bearers surprise nobody.
  - to have someone else go first into ${room}
  - to see ${room} cleared in time for a feast
  - to eat something that did not grow on a wall
  - text: to have a captured letter fetched from ${room} and read aloud, truthfully
    thing:
      name: Captured letter
      text: In a pouch dropped by the way in. It calls the band too feeble to be worth attacking; an honest reader is trusted afterwards, once the shouting stops.
  - to win a victory, however small, that can be sung about
  - to be feared in town, by name, correctly pronounced

faction-offers-warband:
  - a guide, who will run at the first sign of trouble
  - text: safe passage, marked by a daub on the forehead
    thing:
      name: Daub of safe passage
      text: Those on guard here look at every forehead. A stripe of red clay gets its wearer through; it runs when wet, and a copy in the wrong colour starts a fight.
  - spears for one fight, from the back
  - text: this week’s password
    thing:
      name: Password
      text: Those on guard here demand it of all comers. This week it is “${more gravy|cold feet|no turnips|big ladle}”; a wrong word gets one more try, and then the alarm.
  - a noisy diversion at an agreed time
  - a place to sleep, and a promise about throats
  - warning of any trap nearby, learnt the hard way
  - everything known about the neighbours, some of it slander
  - adoption into the band, after a short beating
  - a day’s head start

faction-name-outlaws:
  - the Gallows Orphans
  - the Short Rope
  - the Thursday Men
  - the Toll Dodgers
  - the Turned Coat
  - the Hedge Parliament
  - the Clipped Penny
  - the Muddy Company
  - the Widow’s Lodgers
  - the Back Road
  - the Unhanged
  - the Crow’s Share
  - the Late Watch
  - the Burnt Warrant
  - the Free Lances
  - the Empty Purse
  - the Cold Supper
  - the Magpie Crew
  - the False Beacon
  - the Forty Pardons

leader-name-outlaws:
  - Captain Marl Sprake
  - Jenet Halfhanged
  - Dickon Sly
  - Black Annick
  - Sergeant Crake
  - Tolly the Bishop
  - Ruda Scarthe
  - Gentle Hob
  - Isbet Quarrel
  - Long Corvin
  - Mab Threefingers
  - Osk the Bailiff
  - Red Perrin Dace
  - Widow Garrity
  - Smiling Joss
  - Hanne Cutbridle
  - Lord Nobody
  - Bram Tarbuck
  - Sabra Vell
  - Wat Lackland
  - Ketta Rooke
  - Deacon Fitch
  - Ulric Twice-Sold
  - Nan Barleycorn

faction-wants-outlaws:
  - to have ${room} for a bolt-hole
  - text: to find a deserter last seen making for ${room}
    thing:
      name: Deserter
      text: Wat lies flat on a ledge under the roof, three days without food. For a meal and a head start he tells how many his old band are, and when they sleep.
  - to know whether goods could be stored in ${room}
  - text: to recover a list of names lost in ${room}
    thing:
      name: List of names
      text: Rolled in an oilskin and kicked into a crack. It names six townsfolk who buy stolen goods; any of them would do a large favour to see it burnt.
  - to have a false trail laid to ${room}
  - text: to get a comrade’s body back from ${room}
    thing:
      name: Comrade’s body
      text: Face down by the wall, and a load for two. A note in the boot shows that he was about to sell the band to the magistrate.
  - to obtain a pardon, or a good forgery
  - to find a go-between whose face is not known in town
  - text: to learn who has been leaving notes for the magistrate in ${room}
    thing:
      name: Informer’s note
      text: Behind a loose stone marked with chalk. It gives the band’s numbers, in a hand that any of them would know for their own leader’s.
  - to be reported dead, with convincing details

faction-offers-outlaws:
  - swords for one fight, and no questions
  - the name of a buyer who never asks where things came from
  - text: a whistle that the lookouts will honour
    thing:
      name: Lookouts’ whistle
      text: Whoever keeps watch here whistles one note at any footstep. Two falling notes in answer lower the weapons; silence raises the band.
  - a place to lie low
  - a guide, to be returned undamaged
  - an alibi for any night required
  - freedom from robbery for a month
  - what the lookouts have seen come and go
  - a hostage, as surety for a truce
  - the gossip on who in town takes bribes

faction-name-cult:
  - the Unlit Candle
  - the Ninth Hour
  - the Open Eye
  - the Patient Worm
  - the Last Tuesday
  - the Hollow Sun
  - the Barefoot Choir
  - the Second Dawn
  - the Sealed Mouth
  - the Ashen Veil
  - the Downward Path
  - the True Remnant
  - the Listening Stone
  - the Unwritten Word
  - the Thin Bell
  - the Blessed Hunger
  - the Inward Flame
  - the Amended Prophecy
  - the Sleeper’s Household
  - the White Thread

leader-name-cult:
  - Mother Ansa the Unblinking
  - Brother Tace
  - Prelate Ommeric
  - Sister Vigil
  - Hathe the Twice-Called
  - Elder Simeth
  - Zoravel the Meek
  - Father Lull
  - Ione of the Ashes
  - Precentor Dask
  - Blessed Orrow
  - Yeshka the Voice
  - Almoner Crewe
  - Ezrin Barefoot
  - Dame Perpetua Noll
  - Kesh the Awakened
  - Reader Malachy Orne
  - Ulla Ninefasts
  - Teacher Sabe
  - Corvane the Least
  - Abbess Thrale
  - Imre the Forerunner
  - Canon Withy
  - Nahum Stillwater

faction-wants-cult:
  - to consecrate ${room} before the next new moon
  - to have a candle kept burning in ${room} for one whole night
  - to learn whether ${room} matches the place in the prophecy
  - text: to bring back a doubter who fled towards ${room}
    thing:
      name: Doubter
      text: Severin crouches in a hollow behind fallen stone, too afraid to go on. He will not go back, but gives his robe to anyone who will report him dead.
  - text: to have every mark on the walls of ${room} copied exactly
    thing:
      name: Marks on the walls
      text: Some two hundred scratches, which take three turns to copy. They are an old tally of sacks; the faithful will find a date in them, and act on it.
  - to walk in procession to ${room} unmolested
  - to make one convert of good family
  - to have a tract nailed to the temple door in town
  - to be given a sign, and almost anything would do
  - to hear an outsider’s dreams, in full

faction-offers-cult:
  - text: robes that the faithful will not challenge
    thing:
      name: Robes of the faithful
      text: Anyone who comes here without them is stopped and questioned. Wearers pass with a bow, unless armour clinks underneath.
  - shelter, with compulsory sermons
  - a guide who has no fear of death, or of anything useful
  - prayers and clean bandages
  - zeal in one fight against unbelievers
  - a prophecy that holds one sound fact about the level
  - text: the sign by which believers know each other
    thing:
      name: Believers’ sign
      text: Whoever comes here is greeted with a hand over one eye. Covering the other eye wins a welcome; copying the gesture marks a spy.
  - decent burial, whenever needed
  - a vigil over the party’s sleep
  - text: safe passage for all who go barefoot
    thing:
      name: Barefoot passage
      text: The faithful here look at feet before faces. The barefoot pass in peace; anyone shod is told once to turn back.

faction-name-adventurers:
  - the Equal Shares
  - the Long Pole
  - the Second Expedition
  - the Lucky Remainder
  - the Brass Compass
  - the Last Torch
  - the Company of the Goose
  - the Prudent Blades
  - the Spiked Door
  - the Chalk Arrow
  - the Late Arrivals
  - the Gilded Mule
  - the Signed Articles
  - the Bold Venture
  - the Wrong Turning
  - the Blue Boar Regulars
  - the Rope and Lantern
  - the Heirs Apparent
  - the Morning After
  - the Society of the Left Hand Wall

leader-name-adventurers:
  - Aldith Crane
  - Berrick the Solvent
  - Cassimer Voy
  - Dagny Holt
  - Emeric Tarn
  - Fenna Quickmatch
  - Garrow the Younger
  - Hild of Marram
  - Ivo Pellam
  - Jessamy Roke
  - Kolbein the Careful
  - Lysander Mudge
  - Mirrin Oake
  - Noll Farthing
  - Oriel Strake
  - Piers Gallowglass
  - Quenby Marsh
  - Rosamund Teague
  - Sefa the Unburnt
  - Tancred Bohl
  - Una Redshank
  - Valko Dray
  - Wystan Pryor
  - Zelie Corbeau

faction-wants-adventurers:
  - to be first into ${room}, and to be known for it
  - text: to recover a fallen companion from ${room}
    thing:
      name: Fallen companion
      text: Under a cloak in a corner, a load for two. The wound is in the back, and fits a dagger that one of his friends still wears.
  - to fill the blank on a map where ${room} should be
  - text: to get back the packs abandoned in ${room}
    thing:
      name: Abandoned packs
      text: Three, heaped by the way in, with spoilt food, six torches and a rope. One holds a diary that its owner will do much to get back unread.
  - to watch someone else try ${room} first
  - to win a wager by spending a night in ${room}
  - to replace a mapper, at short notice
  - to agree on who explores which side of the level
  - to get torches and food without going back to face the creditors
  - to have something to show a patron by the end of the week

faction-offers-adventurers:
  - a look at a map, accurate in parts
  - help in one fight, for an equal share
  - a shared camp and alternate watches
  - warning of any trap met so far, with the scars to prove it
  - a promise to come looking after three days
  - an escort back to daylight
  - an introduction to a patron who pays on time
  - notes on what has been tried and did not work
  - a rearguard for one retreat
  - first turn at any room not yet opened

faction-name-fey:
  - the Thistledown Court
  - the Green Hush
  - the Hawthorn Promise
  - the Dew Gatherers
  - the Unmown Meadow
  - the Moth’s Wedding
  - the Hollow Oak
  - the Midsummer Debt
  - the Foxglove Ring
  - the Buried Spring
  - the Third Asking
  - the Pale Root
  - the Owl Light
  - the Rowan Exile
  - the Small Rain
  - the Turning Leaf
  - the Uninvited
  - the Blackthorn Winter
  - the Long Dusk
  - the Mistletoe Truce

leader-name-fey:
  - Sloe
  - Lady Overmorrow
  - Tamarisk the Unasked
  - Old Mossmantle
  - Ellowen Dusk
  - Prince Teasel
  - Whin
  - Merrowlight
  - Grandmother Catkin
  - Sir Dewlap
  - Issilune
  - Burdock the Courteous
  - Nine-Leaves
  - Aurrel of the Thaw
  - Little Afterward
  - Queen Vetch
  - Hollin Farsong
  - Yarrow-by-Night
  - Osier
  - Dame Frostbud
  - Lirrivane
  - Bracken Tom
  - Eyebright
  - Sallowmere the Slow

faction-wants-fey:
  - to have an acorn planted in ${room}
  - to see every scrap of iron carried out of ${room}
  - to dance in ${room} once more, undisturbed
  - to have a certain name spoken aloud in ${room}
  - text: to learn why nothing will grow in ${room}
    thing:
      name: Cause of the blight
      text: An iron spike, driven into the floor through a ring of salt. It takes a turn to draw, and moss covers the spot by morning.
  - to have a jar of morning air opened in ${room}
  - to hear a song that is really new
  - text: to collect on a promise that someone’s great-grandmother hid in ${room}
    thing:
      name: Old promise
      text: On birch bark, in a jar in a high crack. It pledges a dance at every family wedding; whoever reads it aloud takes on the debt.
  - to have the sunrise described, with nothing left out
  - to stop all felling of trees within a day’s walk

faction-offers-fey:
  - three true answers, none of them straight
  - a night’s sleep that nothing will disturb
  - a guide who keeps out of sight and hums
  - text: safe passage for anyone wearing a sprig of green
    thing:
      name: Sprig of green
      text: A voice asks all who enter here, “What is growing?” Those who show a fresh sprig pass; it wilts in a day, and a dead one is an insult.
  - warning, once, just before it is needed
  - a week of small misfortunes for an enemy
  - what the roots have overheard
  - a welcome in any wood nearby
  - a message carried to town by morning
  - one favour, to be worded with great care

faction-name-brute:
  - the Big Stick
  - the Full Belly
  - the Marrow Club
  - the Flat Rock
  - the Biggest Pot
  - the Broken Bridge
  - the Heavy Hand
  - the Gnawed Gate
  - the Long Sleep
  - the Sore Head
  - the Whole Ox
  - the Bone Heap
  - the Loud Family
  - the Bent Portcullis
  - the More Than Three
  - the Uprooted Oak
  - the Greasy Chin
  - the Stamping Ground
  - the Thrown Cow
  - the Low Ceiling

leader-name-brute:
  - Gorm Eats-Twice
  - Big Mulch
  - Hrugga
  - Old Knuckle
  - Dunder
  - Ma Haunch
  - Thole the Thinker
  - Oggle
  - Brog Doorbreaker
  - Little Umph
  - Grandda Gullet
  - Murrg
  - Slab
  - Hob Cartlifter
  - Yorra Widemouth
  - Tunk
  - Auntie Cudgel
  - Blunder Oxbane
  - Gruffock
  - Lob the Awake
  - Drubb
  - Ulma Stonechewer
  - King Lump
  - Harl Halfhill

faction-wants-brute:
  - text: to eat whatever it is that smells so good in ${room}
    thing:
      name: Good smell
      text: A smoked ham, hung out of reach in a crack by some delver. Whoever carries it is smelt coming, and surprises nothing that has a nose.
  - text: to have the noise from ${room} stopped
    thing:
      name: Clanking
      text: A pot lid on a chain, hung high up as somebody’s alarm, swings in the draught. It is cut down in a round by anyone on another’s shoulders.
  - text: to get back a favourite rock, thrown into ${room}
    thing:
      name: Favourite rock
      text: At the foot of a dent in the wall, with a face daubed on it. It takes two to carry, and no other rock will pass for it.
  - to sleep in ${room}, which is said to be less draughty
  - to have someone small go and look in ${room}
  - to be called king of ${room}
  - to be brought a whole cow
  - to have a bad tooth dealt with
  - text: to learn the answer to a riddle seen years ago in ${room}
    thing:
      name: Riddle
      text: "Scratched on the wall: “The more you take from me, the bigger I grow.” The answer, a hole, is written too low for anyone large to see."
  - to own a hat that fits

faction-offers-brute:
  - not eating anyone, today
  - one thing smashed, of the party’s choosing
  - one heavy load carried
  - a turn at the stew, no questions answered
  - a roar from just behind the party, during any negotiation
  - directions, given by smell
  - help in one fight, if told clearly whom to hit
  - a corner to sleep in where nothing else dares come
  - a list of which neighbours taste bad
  - friendship, which is nearly as dangerous

faction-name-lordly:
  - the Elder Throne
  - the Unbowed House
  - the High Seat
  - the Exiled Crown
  - the First Dynasty
  - the Brazen Court
  - the Thousand-Year Lease
  - the Sundered Line
  - the Old Dominion
  - the Iron Diadem
  - the Mountain’s Heirs
  - the Seventh Satrapy
  - the Long Regency
  - the Thunder Moot
  - the Banished Household
  - the Unpaid Tribute
  - the Rightful Claim
  - the Smouldering Sceptre
  - the Vacant Empire
  - the Greater Peerage

leader-name-lordly:
  - Ormundar the Vast
  - Azhareth
  - Prince Orrovang
  - Queen Ysmarra
  - Belisar the Unforgiving
  - Kharzuun
  - Dowager Skaldis
  - Mazrael the Thrice-Bound
  - Vethrun the Mighty
  - Ombrassa
  - Tyrrhon the Elder
  - Izkandel the Proud
  - Gunnara the Haughty
  - Ulthane
  - Regent Sorrovar
  - Haldrimm the Just
  - Zafirah the Undimmed
  - Orcanth
  - Margrave Dromund
  - Eskerra Worldweary
  - Vaurung
  - Ishkavel the Magnificent
  - Brannhild the Last
  - Autarch Merodane

faction-wants-lordly:
  - to have ${room} cleared and made fit for an audience
  - to have a decree read aloud in ${room}
  - to receive the submission of whoever claims ${room}
  - to see an ancestor’s name cut in the wall of ${room}
  - to learn whether an old oath can be unsworn in ${room}
  - to annex ${room} without being seen to care
  - to be paid homage by the town, in person
  - to engage a herald who can remember all the titles
  - to lose, for once, at a game of skill
  - to have a challenge to all comers cried in town

faction-offers-lordly:
  - text: a safe conduct, which lesser neighbours dare not ignore
    thing:
      name: Safe conduct
      text: A sealed slate, which is called for here before any other word. Its bearers pass, and lesser creatures of this level that can talk will parley on seeing it.
  - one blow struck on the party’s behalf
  - hospitality for three nights, and not an hour more
  - the history of this place, from a witness
  - a title, with no lands and several duties
  - judgement in any dispute, and its enforcement
  - the removal of one obstacle, however heavy
  - text: a name to invoke when cornered
    thing:
      name: Name to invoke
      text: Strangers are asked here in whose name they come. The leader’s, with all three titles, wins a hearing; elsewhere on this level it halts a talking foe for a round.
  - a plain answer to one question about the depths
  - gracious permission to leave

faction-name-schemer:
  - the Velvet Glove
  - the Good Neighbours
  - the Second Face
  - the Midnight Table
  - the Quiet Understanding
  - the Borrowed Name
  - the Drawn Curtain
  - the Old Acquaintance
  - the Long Game
  - the Smiling Household
  - the Unsigned Letter
  - the Inner Circle
  - the Veiled Interest
  - the Kindly Hosts
  - the Silent Partner
  - the Late Supper
  - the Spare Key
  - the Distant Cousins
  - the Covered Mirror
  - the Benevolent Society

leader-name-schemer:
  - Madam Severine Ault
  - Doctor Lisle
  - Count Orsolin
  - Cousin Amabel
  - Master Pleasance
  - Vashti Corrow
  - Ambrose Nape
  - Lady Ismene Thrall
  - Silvan Merrilees
  - Goodwife Linnow
  - Lucan Verrey
  - Odile Sarn
  - Chancellor Wick
  - Nerissa Vole
  - Honest Emmerich
  - Dame Calloway
  - Ferrant the Mild
  - Ysolde Marrable
  - Uncle Lovell
  - Sabine Everly
  - Prosper Quill
  - Widow Anselm
  - Tiberin Shaw
  - Melisent Grue

faction-wants-schemer:
  - to have a sealed letter left in ${room}, unread
  - to know who comes and goes in ${room}
  - text: to have certain evidence removed from ${room}
    thing:
      name: Evidence
      text: "A bundle behind a loose stone: a dead courier’s coat, and the letter that lured him here, signed. Whoever keeps the letter has a hold on its writer."
  - to see any of the neighbours lured to ${room}
  - to gain ${room} and have others blamed for it
  - text: to have a witness, last seen in ${room}, persuaded to forget
    thing:
      name: Witness
      text: Odo, a lamp boy, hides in a crack too narrow for a grown arm. He saw a traveller murdered, and will forget it or swear to it for whoever gets him home.
  - to be invited into a respectable house in town
  - to learn the habits of the magistrate
  - to set the neighbours at each other’s throats
  - to be vouched for by people of good character

faction-offers-schemer:
  - a secret about someone in town
  - a rival’s weakness, accurately described
  - a comfortable night, and a solemn word that it will be safe
  - a forged letter of introduction
  - a rumour planted wherever it will do most good
  - safe passage, for as long as it is convenient
  - a charming guide, who reports back
  - the true way onward, and the reason for the false one
  - silence about what the party has been doing
  - warning of the next betrayal but one

faction-name-dragon:
  - the Old Hunger
  - the Coiled Throne
  - the First Clutch
  - the Long Shadow
  - the Counted Hoard
  - the Sleepless Eye
  - the Barren Mile
  - the Elder Brood
  - the Unpaid Ransom
  - the Broken Lance
  - the Winged Tithe
  - the Shed Skin
  - the Last Egg
  - the Ruined Shire
  - the Deep Roost
  - the Hundred Winters
  - the Scaled Succession
  - the Empty Sheepfold
  - the Sundered Nest
  - the Knight’s Regret

leader-name-dragon:
  - Vorrathax
  - Old Tithe-Taker
  - Sszerith the Exact
  - Ulmorrow
  - Karrowang
  - Ysgarath the Unslept
  - Mordrevane
  - Grandmother Ruin
  - Thessarion
  - Ixhaldra
  - Orrowyrm the Long
  - Skaldrith
  - Hethrax Lancebreaker
  - Nimmeroth
  - Azzurvane the Vain
  - Gleed
  - Pharragaunt
  - Ormeline
  - Drauthe the Creditor
  - Vexillar
  - Querrimund
  - Sarkoth Flockbane
  - Ilvraxis
  - Widowmaker Brule

faction-wants-dragon:
  - text: to have ${room} searched for the thief of a single cup
    thing:
      name: Thief of the cup
      text: "Dead in a crevice, still gripping a dented pewter cup. The cup alone will not satisfy: its owner wants a piece of the thief as well."
  - text: to know what is being whispered in ${room}
    thing:
      name: Whispering
      text: A crack at ear height carries voices from far off. A turn of listening gives one rumour, and whatever is said here is heard as far.
  - to have ${room} measured, with a view to moving
  - text: to see a boastful inscription in ${room} corrected
    thing:
      name: Boastful inscription
      text: “Here Sir Aumery slew the dragon”, cut a finger deep. Changing “slew” to “fed” takes three turns of loud chiselling.
  - text: to have a piece of eggshell brought back from ${room}
    thing:
      name: Eggshell
      text: A curved shard as big as a shield, half buried by the wall. It breaks if its bearer falls or is hit, and it was plainly opened from outside.
  - to have ${room} emptied of anything that might disturb a long sleep
  - to be the subject of a better ballad
  - to hear that any other dragon is dead, or at least poorer
  - text: to trace the heirs of a knight who left a scar, and died in ${room}
    thing:
      name: Knight’s shield
      text: Scorched, over bones in a corner. Its three herons also hang above a baker’s door in town, where the family knows nothing of the feud.
  - to have sheep delivered, regularly

faction-offers-dragon:
  - leave to pass, once, touching nothing
  - text: a shed scale to show the neighbours
    thing:
      name: Shed scale
      text: Callers here are asked to show it, and are heard out if they can. Neighbours that can talk give way to it once, and then ask how it was come by.
  - one true answer from a very long memory
  - the sparing of one village, to be named by the party
  - an enemy frightened out of a year’s growth
  - the weak point of another dragon
  - a night’s rest where no prowler would dare look
  - an honest valuation of anything at all
  - what can be smelt of the level below
  - a count of one hundred before the chase

leader-manner:
  - Answers every question with a price.
  - Never speaks above a murmur, and never repeats a word.
  - Laughs a moment too late at everything.
  - Demands names, and remembers every one.
  - Takes silence for agreement.
  - Yawns when most interested.
  - Cannot resist a wager.
  - Corrects the grammar of threats.
  - Addresses only the shortest person present.
  - Begins in a rage and tires quickly.
  - Quotes a dead mother on every subject.
  - Keeps the letter of a promise and nothing more.
  - Swallows any flattery, however thick.
  - Distrusts anyone who agrees too soon.
  - Eats throughout, and offers nothing.
  - Asks the same question three ways and compares the answers.
  - Apologises sincerely before doing anything dreadful.
  - Pretends to be deaf on one side.
  - Turns every subject to an old injury.
  - Respects only those who interrupt.
  - Decides hard matters by the fall of a bone.
  - Claims to have foreseen whatever has just happened.
  - Longs for gossip, and hides it badly.
  - Gives visitors new names and expects them to answer.
  - Counts slowly aloud when displeased.
  - Hates to be thanked.
  - Bargains hard, then forgets the terms.
  - Sees omens in sneezes.
  - Lies about small things, never about large ones.
  - Circles visitors while talking.
  - Will do nearly anything to avoid looking afraid.
  - Finishes other people’s sentences, wrongly.
  - Insists on a gift, and does not care what.
  - Grows more polite as violence nears.
  - Tells long stories with a threat at the end.
  - Refuses every first offer on principle.
  - Softens at music.
  - Stares until the other party looks away.
  - Agrees with whoever spoke last.
  - Talks wistfully of giving it all up.
  - Sets a small test of honesty early on.
  - Takes every figure of speech literally.
  - Hums while deciding, and stops on deciding.
  - Cannot bear to be thought ignorant.
  - Treats all comers as applicants for work.
  - Allows each visitor exactly one question.
  - Sniffs at strangers and announces the findings.
  - Repays a kindness at once, to be rid of the debt.
  - Dozes off in mid-parley, yet misses nothing.
  - Enjoys a good insult and expects one in return.

faction-feud:
  - ours: “They want a blood price, and they will not get it.”
    theirs: “They owe us a blood price, and will be made to pay.”
  - ours: “They moved the boundary mark in the night.”
    theirs: “We only put the boundary mark back, and still they rage.”
  - ours: “They ran from a fight that we were meant to share.”
    theirs: “They started a hopeless fight and expected company.”
  - ours: “They served us bad meat at a peace feast.”
    theirs: “They ate our whole peace feast, then cried poison.”
  - ours: “They came later, and they will leave first.”
    theirs: “They came first, and will not stop saying so.”
  - ours: “They took one of us hostage and gave back only the hat.”
    theirs: “Their hostage ran off, and they call it murder.”
  - ours: “They made up a song about us that cannot be forgiven.”
    theirs: “They answered a harmless song with an ambush.”
  - ours: “They stole our winter stores, and will starve in their turn.”
    theirs: “They hoarded food in a hard winter, and deserved to lose it.”
  - ours: “They showed intruders the way to us.”
    theirs: “Intruders beat them, and they blame us for it.”
  - ours: “They disturbed one of our graves, and laughed.”
    theirs: “They dug a grave in the common path, then took offence.”
  - ours: “They are sheltering a traitor.”
    theirs: “They hounded our guest to the very threshold.”
  - ours: “They are never quiet, and we mean to silence them.”
    theirs: “They drew blood over a little noise.”
  - ours: “They have stopped paying tribute, and will be made an example.”
    theirs: “They took our tribute for years and protected nobody.”
  - ours: “We hate them, though none of us recalls why.”
    theirs: “We hate them, and recall why in every detail.”

faction-truce:
  - ours: “We leave them alone, until our wounds heal.”
    theirs: “We hurt them badly last time, and they us.”
  - ours: “We pay them in food to keep away.”
    theirs: “We put up with them while the food keeps coming.”
  - ours: “They may pass by day, under watch.”
    theirs: “They are civil by day, but we do not test them by night.”
  - ours: “They are safe so long as they keep behind the chalk line.”
    theirs: “They have yet to notice that we keep moving the chalk line.”
  - ours: “We are sworn to peace until midwinter, and counting the days.”
    theirs: “They swore peace until midwinter, and are plainly arming.”
  - ours: “They are much the stronger, so we do not provoke them.”
    theirs: “They think us strong, and the bluff cannot last.”
  - ours: “We spare them for the sake of an old kindness.”
    theirs: “They honour an old debt to us, with less grace each year.”
  - ours: “They stand between us and worse.”
    theirs: “They sit smug and safe while we take the blows.”
  - ours: “They know something about us, so we are polite.”
    theirs: “They will be polite for as long as we keep their secret.”
  - ours: “We have agreed not to speak to them.”
    theirs: “We ignore them, apart from the occasional insult.”
  - ours: “We beat them once, and trust them to remember it.”
    theirs: “They won once, by luck. There will be another time.”
  - ours: “We take them our complaints each new moon.”
    theirs: “We hear them out each new moon, and change nothing.”
  - ours: “They carry a sickness, so we keep away.”
    theirs: “A little well-timed coughing keeps them away.”
  - ours: “They are not worth fighting while intruders keep coming.”
    theirs: “We will deal with them once the intruders stop.”

faction-pact:
  - ours: “They have sworn to come when we call.”
    theirs: “We promised to come when called, and they call too often.”
  - ours: “We feed them, and they keep watch.”
    theirs: “They feed us well, so long as our warnings are good.”
  - ours: “We saved them from ruin, and they have been loyal since.”
    theirs: “We owe them our lives, as they often mention.”
  - ours: “They are due half our plunder, and get nearly that.”
    theirs: “They owe us half their plunder, and we think they round down.”
  - ours: “They are the junior ally, and will be sent in first.”
    theirs: “They think that they lead us, and we humour them for now.”
  - ours: “We swore an oath with them over a friend’s grave.”
    theirs: “They mourn the same friend, and we trust them for it.”
  - ours: “They do the fighting, and we spare them the details.”
    theirs: “They make the plans, and we follow without much listening.”
  - ours: “We have promised them the whole place, once it is won.”
    theirs: “They are helping us to win this place, and ask oddly little.”
  - ours: “We took them in during a bad year, and they are family now.”
    theirs: “They took us in during a bad year. Harm them and answer to us.”
  - ours: “We tell them of every stranger within the hour.”
    theirs: “They bring us news of strangers, and we repay it in kind.”
  - ours: “We fought them to a standstill, and have admired them since.”
    theirs: “They were the best enemy we ever had, and are now our best friend.”
  - ours: “They are bound to serve us for one year more.”
    theirs: “We serve them for one more year, and not a day over.”
  - ours: “A dream named them as the key to our victory.”
    theirs: “They are devoted to us because of some dream. We do not argue.”
  - ours: “We dislike them, but we fear the same thing below.”
    theirs: “They are poor company, but will stand firm when the thing below comes up.”

person-name:
  - Abner Thwaite
  - Adaeze Corl
  - Ailsa Dunmarrow
  - Alaric Peat
  - Anwen Scaife
  - Arkady Voll
  - Bashir Oum
  - Beatrix Nettle
  - Benno Larch
  - Bettany Croak
  - Bodil Harsk
  - Caddock
  - Calla Merriden
  - Casimir Plum
  - Cerys Oddy
  - Clement Ruddle
  - Cosima Vetch
  - Dace Hallam
  - Dagmar Ull
  - Davit Orbel
  - Delphine Gaunt
  - Dov Ketterin
  - Ebba Stroud
  - Edric Mallow
  - Eszter Vane
  - Ewart Pinnock
  - Faisal Derrow
  - Farida Senn
  - Fintan Grebe
  - Florian Husk
  - Freya Tolland
  - Gaspard Leek
  - Gethin Rudd
  - Gilly Marchpane
  - Goran Teasle
  - Greta Sool
  - Hamo Brisket
  - Hanneke Droy
  - Hesper Lunt
  - Hob Winnow
  - Idony Sark
  - Idris Pellow
  - Ilse Varnock
  - Imre Kaldy
  - Inigo Thrupp
  - Jarek Omm
  - Jemima Stoat
  - Jory Penhallick
  - Jun Tessaly
  - Kamal Ashgrove
  - Katrin Yule
  - Kester Dunnage
  - Kofi Brandreth
  - Lazlo Finch
  - Leofric Tubb
  - Lettice Crowle
  - Liesl Amory
  - Lorcan Whey
  - Mabyn Tresk
  - Magnus Orrery
  - Marisol Quade
  - Mattock
  - Mei Sorrin
  - Mungo Fell
  - Nadira Holm
  - Nessim Barrowby
  - Nicol Spurge
  - Ninian Dross
  - Oda Wrenfield
  - Olwen Tarry
  - Osric Pudd
  - Ottoline Skerry
  - Paavo Rusk
  - Parnell Ives
  - Petra Glaive
  - Pilar Ostrey
  - Quillon
  - Radomir Esk
  - Rafe Cobbold
  - Renske Tull
  - Rohan Maddick
  - Runa Selvage
  - Sanna Birk
  - Saul Pettifer
  - Sidony Clegg
  - Soraya Wend
  - Sunniva Crake
  - Tam Ferrule
  - Tariq Venn
  - Thomasin Ogle
  - Tobit Lark
  - Ulla Grist
  - Umberto Snell
  - Vesna Korrow
  - Wilmot Haggard
  - Winifred Soames
  - Xanthe Burrage
  - Yusuf Tarrant
  - Yvo Sprat
  - Zillah Moss

loner:
  - who: a tinker who came in out of the rain nine years ago, and mends pots for all sides
    wants: to know whether it has stopped raining
    knows: will trade, for a hot meal, the news that
  - who: a torchbearer left behind by three parties, and by now very good at hiding
    wants: back wages from any of them
    knows: warns, out of habit, that
  - who: a hermit who smells too bad to eat
    wants: a little cheese before being left alone
    knows: shouts after departing guests that
  - who: a mapmaker who moves only while everything else is asleep
    wants: ink, of any colour
    knows: can show, with measurements, that
  - who: a tooth-drawer whom everything down here needs sooner or later
    wants: a new pair of pliers
    knows: once heard from a patient that
  - who: a deserter who survives by playing dead, and has had much practice
    wants: word that the war is over
    knows: whispers, without getting up, that
  - who: a mushroom picker who knows forty holes too small for anything to follow
    wants: a second opinion on a purple toadstool
    knows: mentions, between mouthfuls, that
  - who: a tax assessor whom the inhabitants take pains to avoid
    wants: the name of the householder
    knows: has it on record that
  - who: a debtor who finds this safer than town, and sleeps wedged in a crack
    wants: to be declared dead
    knows: will swap, for a promise of silence, the fact that
  - who: a fiddler spared nightly on condition of a new tune
    wants: a tune, any tune, not yet used
    knows: has worked into a jig the news that
  - who: a scholar of lichens, too still and slow to attract notice
    wants: someone to carry a manuscript to town
    knows: adds, as a footnote, that
  - who: a failed prophet whom the locals think it unlucky to harm
    wants: to be right about something
    knows: proclaims, correctly for once, that
  - who: a pedlar, long sold out, who is allowed through for the gossip
    wants: fresh scandal from town
    knows: gives in fair exchange the news that
  - who: a squire told to wait here, and living on the knight’s rations
    wants: to be released from the order by the knight, who went on to ${room}
    knows: reports, standing to attention, that
    thing:
      name: Squire’s knight
      text: Long dead, sitting against the wall in rusted mail. The squire will believe it on seeing his gauntlet, and then serves whoever brought it.
  - who: a rat-catcher who eats the catch and leaves the tails as toll
    wants: an onion
    knows: has noticed, on the daily round, that
  - who: a retired burglar who has not made a sound in years
    wants: a pupil worth teaching
    knows: writes on a slate that
  - who: an actor who gets by on a repertoire of roars
    wants: something for a sore throat
    knows: confides, in a carrying whisper, that
  - who: a gravedigger tolerated for tidying up after fights
    wants: the party’s names, to save asking later
    knows: observes, while judging heights, that
  - who: a pilgrim with a wrong map, whom everyone has so far thought too poor to rob
    wants: to be told that this is the shrine
    knows: repays any kindness with the news that
  - who: a sacked apprentice who knows one spell, which makes a noise somewhere else
    wants: a letter of recommendation
    knows: is bursting to tell someone that
  - who: a miner who tunnelled in by mistake, and walls up a new bedroom each night
    wants: a pick with a point on it
    knows: has worked out by tapping that
  - who: a cook whose dumplings have bought peace with every neighbour
    wants: salt, urgently
    knows: lets slip, while stirring, that
  - who: an heir hiding from a wedding, behind a good many tripwires
    wants: news that the other party has married
    knows: will reveal, to anyone not sent by the family, that
  - who: a shepherd still looking for one ewe, and deadly with a sling
    wants: any word of a sheep with a black ear, last heard near ${room}
    knows: remarks, after a long pause, that
    thing:
      name: Black-eared ewe
      text: Alive on a high ledge, licking the damp. She comes down for salt or bread, and bleats at the worst moments all the way back.
  - who: a letter carrier whose badge has, so far, been respected
    wants: help with a smudged address
    knows: has learnt, from door to door, that
  - who: a chimney sweep who travels by cracks in the roof
    wants: a coil of sound rope
    knows: has seen from above that
  - who: a quack who wears painted plague spots and is given plenty of room
    wants: more red paint
    knows: throws in, free of charge, the advice that
  - who: the last of an expedition, who keeps six bedrolls stuffed to look like company
    wants: someone else to take a watch
    knows: reads out from the log that
  - who: an interpreter whom no side can afford to kill
    wants: one conversation with no threats in it
    knows: was not meant to pass on that
  - who: a gambler who owes every creature here too much to be eaten
    wants: one more game
    knows: will stake, on a single throw, the secret that

captive:
  - who: a carter taken on the road by ${captors}, and still worried about the horse
    wants: to get home before the load is missed, with the waybill that was dropped in ${room}
    knows: saw, while being dragged in, that
    thing:
      name: Waybill
      text: Trodden into a corner, and still legible. It lists twice the load that the cart could hold; the sender would do a favour to keep that quiet.
  - who: a cook kept by ${captors}, and running out of recipes
    wants: to be gone before supper
    knows: overheard while serving that
  - who: a merchant’s clerk held by ${captors} for a ransom that nobody means to pay
    wants: an escort to town, and there a word with the merchant
    knows: has carefully noted that
  - who: a scout caught by ${captors}, and deeply embarrassed
    wants: this never to be mentioned in town
    knows: found out, just before being caught, that
  - who: a minstrel made to sing the praises of ${captors}
    wants: never to perform that song again
    knows: slips into the chorus a hint that
  - who: an envoy who came to offer terms to ${captors}
    wants: to deliver the reply, which was rude
    knows: discloses, in strict confidence, that
  - who: a goatherd being fattened by ${captors}, and secretly fasting
    wants: to be out before the next weighing
    knows: blurts out that
  - who: a thief who tried to rob ${captors} and sneezed
    wants: one hairpin and a minute unobserved
    knows: will tell, once untied and not before, that
  - who: a bonesetter seized to treat ${captors}, and spinning out the cure
    wants: to leave before the treatment is seen to fail
    knows: gathered at the bedside that
  - who: a preacher who came to convert ${captors}, and reports some progress
    wants: one more week, or failing that a rescue
    knows: feels bound to warn that
  - who: a pig farmer mistaken by ${captors} for royalty
    wants: to keep up the pretence as far as the exit
    knows: graciously lets it be known that
  - who: a locksmith put to work by ${captors}, and chained with a really good lock
    wants: to have the lock taken off unharmed, for study
    knows: can swear, as a professional, that
  - who: a hireling traded to ${captors} for safe passage
    wants: to catch up with a former employer, who made for ${room}
    knows: is bitterly pleased to reveal that
    thing:
      name: Former employer
      text: Got no farther than this, and lies behind fallen stone. The hireling’s contract is in his coat; whoever hands it over has a follower for a month.
  - who: a schoolteacher kept by ${captors} to settle questions of fact
    wants: daylight and intelligent conversation
    knows: explains, twice, that
  - who: a bounty hunter who came for ${captors} with too small a net
    wants: a second attempt
    knows: paid good money to learn that
  - who: a miller won at dice by ${captors}
    wants: to be won back, if nothing quicker offers
    knows: picked up from a previous owner that

# A monster's own names come before its nature's.
leader-name-elf: [Aerinel, Caladwen the Tall, Ithriel Greycloak, Lorimar, Maelis of the Beeches, Nimue Ashwand, Oriander, Sael the Listener,
  Tirion Larkspur, Vanyel Thrice-Wintered, Ysolde Fernshade, Elowen Dusk]
leader-name-halfling: [Barnaby Pottle, Cosmo Tuckwell, Dulcie Underbough, Fenella Crumb, Hob Marrow, Marigold Stoop, Odo Pennywhistle,
  Posy Haycock, Tobit Furrow, Wilmot Dumpling]
leader-name-centaur: [Andrakos, Broadback Kyne, Chryse the Swift, Dorylas, Halkyone, Melanthe Stormmane, Nessaris, Old Thunderhoof,
  Pyrrhon, Xanthe of the Fords]
