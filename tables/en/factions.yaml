# Factions, their leaders and their quarrels; loners and captives.

faction-name-folk:
  - the Long Way Home
  - the Third Lantern
  - the Hearthless Kin
  - the Bramble Moot
  - the Plumb Line
  - the Late Harvest
  - text: the Unpaid Guild
    tone: wry
  - text: the Kettle Fellowship
    tone: wry
  - the Elder Claim
  - text: the Seven Cousins
    tone: wry
  - the Mended Banner
  - the Juniper Lodge
  - the Quiet Hammer
  - the Borrowed Roof
  - the Winter Road
  - the Last Orchard
  - the Honest Measure
  - text: the Thrush and Thimble
    tone: wry
  - the Younger Branch
  - the Salt Oath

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
  - text: to leave, without anyone calling it a retreat
    tone: wry
  - text: to have ${room} walled up, and not be asked who is still inside
    tone: grim

faction-offers-folk:
  - a guide who knows which floors to trust
  - a hot meal and a guarded night’s sleep
  - repairs to armour, straps and boots
  - a careful sketch of the nearest rooms
  - text: nursing for the wounded, with lectures
    tone: wry
  - a word of introduction to kin in town
  - a frank account of the neighbours
  - text: help in one fight, if the cause is put in writing
    tone: wry
  - safe keeping for baggage
  - guest right, which no insult afterwards can cancel

faction-name-warband:
  - text: the Red Ladle
    tone: wry
  - the Split Ear
  - the Gnawed Shield
  - the Wet Knives
  - the Broken Tusk
  - text: the Black Kettle
    tone: wry
  - text: the Nine Toes
    tone: wry
  - the Stolen Bell
  - the Yellow Rag
  - text: the Backward Boot
    tone: wry
  - text: the Loud Drum
    tone: wry
  - the Bent Nail
  - text: the Second Helping
    tone: wry
  - text: the Burnt Thumb
    tone: wry
  - the Dog’s Jaw
  - the Crooked Moon
  - the Ash Eaters
  - the Rusty Hook
  - text: the Unwashed Hand
    tone: wry
  - text: the Empty Sack
    tone: wry
  - the ${warband-epithet} ${warband-emblem}
  - the ${warband-epithet} ${warband-emblem}
  - the ${warband-epithet} ${warband-emblem}
  - the ${warband-epithet} ${warband-emblem}
  - the Flayed Hound
  - the Iron Collar
  - text: the Children’s Teeth
    tone: grim

warband-epithet:
  - Cracked
  - text: Greasy
    tone: wry
  - Howling
  - Scorched
  - Bitten
  - Dripping
  - Grinning
  - text: Mouldy
    tone: wry
  - Notched
  - Upturned

warband-emblem:
  - text: Skillet
    tone: wry
  - Antler
  - Helm
  - Rib
  - text: Bucket
    tone: wry
  - Cleaver
  - Hoof
  - text: Gong
    tone: wry
  - Pitchfork
  - Skull

faction-wants-warband:
  - text: to take ${room} without doing any of the fighting
    tone: wry
  - text: to plant a banner in ${room} and have it stay there
    tone: wry
  - text: to know what makes the noise in ${room}
    thing:
      name: Source of the noise
      text: A cracked horn, jammed in a draughty hole overhead, moans every few minutes. Pulled out, it stops; blown, it calls for a wandering monster check.
  - text: to get back a war drum dropped in ${room}
    thing:
      name: War drum
      text: On its side in a corner, as big as a barrel. Unless it is padded, it booms at every knock, and its bearers surprise nobody.
  - text: to have someone else go first into ${room}
    tone: wry
  - to see ${room} cleared in time for a feast
  - text: to eat something that did not grow on a wall
    tone: wry
  - text: to have a captured letter fetched from ${room} and read aloud, truthfully
    thing:
      name: Captured letter
      text: In a pouch dropped by the way in. It calls the band too feeble to be worth attacking; an honest reader is trusted afterwards, once the shouting stops.
    tone: wry
  - text: to win a victory, however small, that can be sung about
    tone: wry
  - text: to be feared in town, by name, correctly pronounced
    tone: wry
  - to hold ${room} before a stronger band arrives
  - to get iron enough for twenty spearheads
  - to have a safe road to the surface for the wounded and the young
  - text: to find someone else to leave in ${room} at the dark of the moon
    tone: grim

faction-offers-warband:
  - text: a guide, who will run at the first sign of trouble
    tone: wry
  - text: safe passage, marked by a daub on the forehead
    thing:
      name: Daub of safe passage
      text: Those on guard here look at every forehead. A stripe of red clay gets its wearer through; it runs when wet, and a copy in the wrong colour starts a fight.
  - text: spears for one fight, from the back
    tone: wry
  - text: this week’s password
    thing:
      name: Password
      text: Those on guard here demand it of all comers. This week it is “${more gravy|cold feet|no turnips|big ladle}”; a wrong word gets one more try, and then the alarm.
    tone: wry
  - a noisy diversion at an agreed time
  - text: a place to sleep, and a promise about throats
    tone: wry
  - warning of any trap nearby, learnt the hard way
  - text: everything known about the neighbours, some of it slander
    tone: wry
  - text: adoption into the band, after a short beating
    tone: wry
  - a day’s head start
  - six spears for one fight, for first pick of the fallen’s weapons
  - the hours at which each neighbour sleeps
  - text: the names of those whom it has sold, and to whom
    tone: grim

faction-name-outlaws:
  - the Gallows Orphans
  - the Short Rope
  - text: the Thursday Men
    tone: wry
  - text: the Toll Dodgers
    tone: wry
  - the Turned Coat
  - text: the Hedge Parliament
    tone: wry
  - the Clipped Penny
  - the Muddy Company
  - text: the Widow’s Lodgers
    tone: wry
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
  - text: the Forty Pardons
    tone: wry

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
  - text: to obtain a pardon, or a good forgery
    tone: wry
  - to find a go-between whose face is not known in town
  - text: to learn who has been leaving notes for the magistrate in ${room}
    thing:
      name: Informer’s note
      text: Behind a loose stone marked with chalk. It gives the band’s numbers, in a hand that any of them would know for their own leader’s.
  - text: to be reported dead, with convincing details
    tone: wry
  - text: to be sure that the hostage left in ${room} will never be found
    tone: grim

faction-offers-outlaws:
  - swords for one fight, and no questions
  - the name of a buyer who never asks where things came from
  - text: a whistle that the lookouts will honour
    thing:
      name: Lookouts’ whistle
      text: Whoever keeps watch here whistles one note at any footstep. Two falling notes in answer lower the weapons; silence raises the band.
  - a place to lie low
  - text: a guide, to be returned undamaged
    tone: wry
  - text: an alibi for any night required
    tone: wry
  - text: freedom from robbery for a month
    tone: wry
  - what the lookouts have seen come and go
  - a hostage, as surety for a truce
  - the gossip on who in town takes bribes

faction-name-cult:
  - the Unlit Candle
  - the Ninth Hour
  - the Open Eye
  - the Patient Worm
  - text: the Last Tuesday
    tone: wry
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
  - text: the Amended Prophecy
    tone: wry
  - the Sleeper’s Household
  - the White Thread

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
    tone: wry
  - to walk in procession to ${room} unmolested
  - text: to make one convert of good family
    tone: wry
  - to have a tract nailed to the temple door in town
  - text: to be given a sign, and almost anything would do
    tone: wry
  - to hear an outsider’s dreams, in full
  - text: to bring one outsider to ${room}, awake and willing
    tone: grim

faction-offers-cult:
  - text: robes that the faithful will not challenge
    thing:
      name: Robes of the faithful
      text: Anyone who comes here without them is stopped and questioned. Wearers pass with a bow, unless armour clinks underneath.
  - text: shelter, with compulsory sermons
    tone: wry
  - text: a guide who has no fear of death, or of anything useful
    tone: wry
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
  - text: a draught that ends fear for a day, and takes one memory of home
    tone: grim

faction-name-adventurers:
  - the Equal Shares
  - text: the Long Pole
    tone: wry
  - the Second Expedition
  - text: the Lucky Remainder
    tone: wry
  - the Brass Compass
  - the Last Torch
  - text: the Company of the Goose
    tone: wry
  - text: the Prudent Blades
    tone: wry
  - the Spiked Door
  - the Chalk Arrow
  - text: the Late Arrivals
    tone: wry
  - text: the Gilded Mule
    tone: wry
  - the Signed Articles
  - the Bold Venture
  - text: the Wrong Turning
    tone: wry
  - text: the Blue Boar Regulars
    tone: wry
  - the Rope and Lantern
  - the Heirs Apparent
  - text: the Morning After
    tone: wry
  - text: the Society of the Left Hand Wall
    tone: wry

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
    tone: wry
  - text: to watch someone else try ${room} first
    tone: wry
  - text: to win a wager by spending a night in ${room}
    tone: wry
  - text: to replace a mapper, at short notice
    tone: wry
  - to agree on who explores which side of the level
  - text: to get torches and food without going back to face the creditors
    tone: wry
  - to have something to show a patron by the end of the week
  - to get a fevered companion up to daylight
  - text: to learn which of their number did not really come back from ${room}
    tone: grim

faction-offers-adventurers:
  - text: a look at a map, accurate in parts
    tone: wry
  - help in one fight, for an equal share
  - a shared camp and alternate watches
  - text: warning of any trap met so far, with the scars to prove it
    tone: wry
  - a promise to come looking after three days
  - an escort back to daylight
  - text: an introduction to a patron who pays on time
    tone: wry
  - text: notes on what has been tried and did not work
    tone: wry
  - a rearguard for one retreat
  - first turn at any room not yet opened
  - half of their lamp oil and rope

faction-name-fey:
  - the Thistledown Court
  - the Green Hush
  - the Hawthorn Promise
  - the Dew Gatherers
  - the Unmown Meadow
  - text: the Moth’s Wedding
    tone: wry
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
  - text: to be given a child’s name, which its owner will then lack
    tone: grim

faction-offers-fey:
  - text: three true answers, none of them straight
    tone: wry
  - a night’s sleep that nothing will disturb
  - text: a guide who keeps out of sight and hums
    tone: wry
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
  - text: the Big Stick
    tone: wry
  - text: the Full Belly
    tone: wry
  - the Marrow Club
  - the Flat Rock
  - text: the Biggest Pot
    tone: wry
  - the Broken Bridge
  - the Heavy Hand
  - the Gnawed Gate
  - text: the Long Sleep
    tone: wry
  - text: the Sore Head
    tone: wry
  - text: the Whole Ox
    tone: wry
  - the Bone Heap
  - text: the Loud Family
    tone: wry
  - the Bent Portcullis
  - text: the More Than Three
    tone: wry
  - the Uprooted Oak
  - text: the Greasy Chin
    tone: wry
  - the Stamping Ground
  - text: the Thrown Cow
    tone: wry
  - text: the Low Ceiling
    tone: wry
  - the Cracked Millstone
  - the Cold Hearth

faction-wants-brute:
  - text: to eat whatever it is that smells so good in ${room}
    thing:
      name: Good smell
      text: A smoked ham, hung out of reach in a crack by some delver. Whoever carries it is smelt coming, and surprises nothing that has a nose.
    tone: wry
  - text: to have the noise from ${room} stopped
    thing:
      name: Clanking
      text: A pot lid on a chain, hung high up as somebody’s alarm, swings in the draught. It is cut down in a round by anyone on another’s shoulders.
  - text: to get back a favourite rock, thrown into ${room}
    thing:
      name: Favourite rock
      text: At the foot of a dent in the wall, with a face daubed on it. It takes two to carry, and no other rock will pass for it.
    tone: wry
  - text: to sleep in ${room}, which is said to be less draughty
    tone: wry
  - text: to have someone small go and look in ${room}
    tone: wry
  - text: to be called king of ${room}
    tone: wry
  - text: to be brought a whole cow
    tone: wry
  - to have a bad tooth dealt with
  - text: to learn the answer to a riddle seen years ago in ${room}
    thing:
      name: Riddle
      text: "Scratched on the wall: “The more you take from me, the bigger I grow.” The answer, a hole, is written too low for anyone large to see."
    tone: wry
  - text: to own a hat that fits
    tone: wry
  - to have ${room} for a larder
  - to drive every other living thing out of ${room}
  - to have meat brought every third day
  - to have an old arrowhead cut out of a shoulder
  - text: to be shown which farms have no dog
    tone: grim

faction-offers-brute:
  - text: not eating anyone, today
    tone: wry
  - text: one thing smashed, of the party’s choosing
    tone: wry
  - one heavy load carried
  - text: a turn at the stew, no questions answered
    tone: wry
  - text: a roar from just behind the party, during any negotiation
    tone: wry
  - directions, given by smell
  - text: help in one fight, if told clearly whom to hit
    tone: wry
  - a corner to sleep in where nothing else dares come
  - text: a list of which neighbours taste bad
    tone: wry
  - text: friendship, which is nearly as dangerous
    tone: wry
  - one door or grating torn from its place
  - passage, for a carcass each time
  - one neighbour kept busy for a night
  - text: leave to search the heap where visitors’ clothes are thrown
    tone: grim

faction-name-lordly:
  - the Elder Throne
  - the Unbowed House
  - the High Seat
  - the Exiled Crown
  - the First Dynasty
  - the Brazen Court
  - text: the Thousand-Year Lease
    tone: wry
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
  - text: the Vacant Empire
    tone: wry
  - text: the Greater Peerage
    tone: wry

faction-wants-lordly:
  - to have ${room} cleared and made fit for an audience
  - to have a decree read aloud in ${room}
  - to receive the submission of whoever claims ${room}
  - to see an ancestor’s name cut in the wall of ${room}
  - to learn whether an old oath can be unsworn in ${room}
  - text: to annex ${room} without being seen to care
    tone: wry
  - to be paid homage by the town, in person
  - text: to engage a herald who can remember all the titles
    tone: wry
  - text: to lose, for once, at a game of skill
    tone: wry
  - to have a challenge to all comers cried in town
  - text: to have one in ten of the townsfolk, as was paid in the old days
    tone: grim

faction-offers-lordly:
  - text: a safe conduct, which lesser neighbours dare not ignore
    thing:
      name: Safe conduct
      text: A sealed slate, which is called for here before any other word. Its bearers pass, and lesser creatures of this level that can talk will parley on seeing it.
  - one blow struck on the party’s behalf
  - hospitality for three nights, and not an hour more
  - the history of this place, from a witness
  - text: a title, with no lands and several duties
    tone: wry
  - judgement in any dispute, and its enforcement
  - the removal of one obstacle, however heavy
  - text: a name to invoke when cornered
    thing:
      name: Name to invoke
      text: Strangers are asked here in whose name they come. The leader’s, with all three titles, wins a hearing; elsewhere on this level it halts a talking foe for a round.
  - a plain answer to one question about the depths
  - text: gracious permission to leave
    tone: wry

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
  - text: the Spare Key
    tone: wry
  - the Distant Cousins
  - the Covered Mirror
  - text: the Benevolent Society
    tone: wry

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
  - text: to meet someone in town who would not be missed for a month
    tone: grim

faction-offers-schemer:
  - a secret about someone in town
  - a rival’s weakness, accurately described
  - a comfortable night, and a solemn word that it will be safe
  - a forged letter of introduction
  - a rumour planted wherever it will do most good
  - text: safe passage, for as long as it is convenient
    tone: wry
  - text: a charming guide, who reports back
    tone: wry
  - the true way onward, and the reason for the false one
  - silence about what the party has been doing
  - text: warning of the next betrayal but one
    tone: wry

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
  - text: the Knight’s Regret
    tone: wry

faction-wants-dragon:
  - text: to have ${room} searched for the thief of a single cup
    thing:
      name: Thief of the cup
      text: "Dead in a crevice, still gripping a dented pewter cup. The cup alone will not satisfy: its owner wants a piece of the thief as well."
  - text: to know what is being whispered in ${room}
    thing:
      name: Whispering
      text: A crack at ear height carries voices from far off. A turn of listening gives one rumour, and whatever is said here is heard as far.
  - text: to have ${room} measured, with a view to moving
    tone: wry
  - text: to see a boastful inscription in ${room} corrected
    thing:
      name: Boastful inscription
      text: “Here Sir Aumery slew the dragon”, cut a finger deep. Changing “slew” to “fed” takes three turns of loud chiselling.
    tone: wry
  - text: to have a piece of eggshell brought back from ${room}
    thing:
      name: Eggshell
      text: A curved shard as big as a shield, half buried by the wall. It breaks if its bearer falls or is hit, and it was plainly opened from outside.
  - to have ${room} emptied of anything that might disturb a long sleep
  - text: to be the subject of a better ballad
    tone: wry
  - text: to hear that any other dragon is dead, or at least poorer
    tone: wry
  - text: to trace the heirs of a knight who left a scar, and died in ${room}
    thing:
      name: Knight’s shield
      text: Scorched, over bones in a corner. Its three herons also hang above a baker’s door in town, where the family knows nothing of the feud.
  - text: to have sheep delivered, regularly
    tone: wry
  - to have the town’s old tribute paid again, with the arrears
  - text: to see one village stand empty by midwinter
    tone: grim

faction-offers-dragon:
  - leave to pass, once, touching nothing
  - text: a shed scale to show the neighbours
    thing:
      name: Shed scale
      text: Callers here are asked to show it, and are heard out if they can. Neighbours that can talk give way to it once, and then ask how it was come by.
  - one true answer from a very long memory
  - the sparing of one village, to be named by the party
  - text: an enemy frightened out of a year’s growth
    tone: wry
  - the weak point of another dragon
  - a night’s rest where no prowler would dare look
  - text: an honest valuation of anything at all
    tone: wry
  - what can be smelt of the level below
  - a count of one hundred before the chase

leader-manner:
  - Answers every question with a price.
  - Never speaks above a murmur, and never repeats a word.
  - text: Laughs a moment too late at everything.
    tone: wry
  - Demands names, and remembers every one.
  - Takes silence for agreement.
  - text: Yawns when most interested.
    tone: wry
  - Cannot resist a wager.
  - text: Corrects the grammar of threats.
    tone: wry
  - text: Addresses only the shortest person present.
    tone: wry
  - Begins in a rage and tires quickly.
  - text: Quotes a dead mother on every subject.
    tone: wry
  - Keeps the letter of a promise and nothing more.
  - text: Swallows any flattery, however thick.
    tone: wry
  - Distrusts anyone who agrees too soon.
  - text: Eats throughout, and offers nothing.
    tone: wry
  - Asks the same question three ways and compares the answers.
  - text: Apologises sincerely before doing anything dreadful.
    tone: wry
  - text: Pretends to be deaf on one side.
    tone: wry
  - text: Turns every subject to an old injury.
    tone: wry
  - Respects only those who interrupt.
  - Decides hard matters by the fall of a bone.
  - text: Claims to have foreseen whatever has just happened.
    tone: wry
  - text: Longs for gossip, and hides it badly.
    tone: wry
  - text: Gives visitors new names and expects them to answer.
    tone: wry
  - Counts slowly aloud when displeased.
  - Hates to be thanked.
  - text: Bargains hard, then forgets the terms.
    tone: wry
  - text: Sees omens in sneezes.
    tone: wry
  - Lies about small things, never about large ones.
  - Circles visitors while talking.
  - Will do nearly anything to avoid looking afraid.
  - text: Finishes other people’s sentences, wrongly.
    tone: wry
  - Insists on a gift, and does not care what.
  - Grows more polite as violence nears.
  - Tells long stories with a threat at the end.
  - Refuses every first offer on principle.
  - Softens at music.
  - Stares until the other party looks away.
  - text: Agrees with whoever spoke last.
    tone: wry
  - Talks wistfully of giving it all up.
  - Sets a small test of honesty early on.
  - text: Takes every figure of speech literally.
    tone: wry
  - Hums while deciding, and stops on deciding.
  - text: Cannot bear to be thought ignorant.
    tone: wry
  - text: Treats all comers as applicants for work.
    tone: wry
  - Allows each visitor exactly one question.
  - text: Sniffs at strangers and announces the findings.
    tone: wry
  - Repays a kindness at once, to be rid of the debt.
  - text: Dozes off in mid-parley, yet misses nothing.
    tone: wry
  - text: Enjoys a good insult and expects one in return.
    tone: wry
  - Asks what the party has lost so far, and trusts those who answer.
  - Gives way on anything except a point of rank.
  - Will not bargain until both sides have eaten.
  - Watches hands, never faces, and ends the talk if one is hidden.
  - Has every promise repeated before a witness.
  - Speaks freely once out of earshot of the rest.
  - text: Breaks off to listen to the ground, and then agrees to anything quick.
    tone: grim
  - text: Asks who would come looking for the party, and how soon.
    tone: grim
  - text: Speaks of the dead as if they were in the next room, and defers to them.
    tone: grim
  - text: Has not slept for days, and will give much for a guarded night.
    tone: grim
  - text: Counts the party on arrival, and always makes it one more.
    tone: grim

faction-feud:
  - ours: “They want a blood price, and they will not get it.”
    theirs: “They owe us a blood price, and will be made to pay.”
  - ours: “They moved the boundary mark in the night.”
    theirs: “We only put the boundary mark back, and still they rage.”
    rules-out: dragon
  - ours: “They ran from a fight that we were meant to share.”
    theirs: “They started a hopeless fight and expected company.”
    rules-out: dragon
  - ours: “They served us bad meat at a peace feast.”
    theirs: “They ate our whole peace feast, then cried poison.”
    tone: wry
    rules-out: dragon
  - ours: “They came later, and they will leave first.”
    theirs: “They came first, and will not stop saying so.”
    tone: wry
  - ours: “They took one of us hostage and gave back only the hat.”
    theirs: “Their hostage ran off, and they call it murder.”
    tone: wry
    rules-out: dragon
  - ours: “They made up a song about us that cannot be forgiven.”
    theirs: “They answered a harmless song with an ambush.”
    tone: wry
  - ours: “They stole our winter stores, and will starve in their turn.”
    theirs: “They hoarded food in a hard winter, and deserved to lose it.”
    rules-out: dragon
  - ours: “They showed intruders the way to us.”
    theirs: “Intruders beat them, and they blame us for it.”
    rules-out: dragon
  - ours: “They disturbed one of our graves, and laughed.”
    theirs: “They dug a grave in the common path, then took offence.”
  - ours: “They are sheltering a traitor.”
    theirs: “They hounded our guest to the very threshold.”
  - ours: “They are never quiet, and we mean to silence them.”
    theirs: “They drew blood over a little noise.”
  - ours: “They have stopped paying tribute, and will be made an example.”
    theirs: “They took our tribute for years and protected nobody.”
    rules-out: dragon
  - ours: “We hate them, though none of us recalls why.”
    theirs: “We hate them, and recall why in every detail.”
    tone: wry
  - ours: “They fouled the only sweet water on this side.”
    theirs: “They kept the only sweet water to themselves.”
  - ours: “They killed our envoy.”
    theirs: “Their envoy came armed, and at night.”
  - ours: “They barred the way while ours were still outside.”
    theirs: “We heard what was behind them. We would bar it again.”
    tone: grim

faction-truce:
  - ours: “We leave them alone, until our wounds heal.”
    theirs: “We hurt them badly last time, and they us.”
  - ours: “We pay them in food to keep away.”
    theirs: “We put up with them while the food keeps coming.”
    rules-out: dragon
  - ours: “They may pass by day, under watch.”
    theirs: “They are civil by day, but we do not test them by night.”
  - ours: “They are safe so long as they keep behind the chalk line.”
    theirs: “They have yet to notice that we keep moving the chalk line.”
    tone: wry
    rules-out: dragon
  - ours: “We are sworn to peace until midwinter, and counting the days.”
    theirs: “They swore peace until midwinter, and are plainly arming.”
  - ours: “They are much the stronger, so we do not provoke them.”
    theirs: “They think us strong, and the bluff cannot last.”
    rules-out: dragon
  - ours: “We spare them for the sake of an old kindness.”
    theirs: “They honour an old debt to us, with less grace each year.”
  - ours: “They stand between us and worse.”
    theirs: “They sit smug and safe while we take the blows.”
  - ours: “They know something about us, so we are polite.”
    theirs: “They will be polite for as long as we keep their secret.”
  - ours: “We have agreed not to speak to them.”
    theirs: “We ignore them, apart from the occasional insult.”
    tone: wry
  - ours: “We beat them once, and trust them to remember it.”
    theirs: “They won once, by luck. There will be another time.”
  - ours: “We take them our complaints each new moon.”
    theirs: “We hear them out each new moon, and change nothing.”
    tone: wry
  - ours: “They carry a sickness, so we keep away.”
    theirs: “A little well-timed coughing keeps them away.”
    tone: wry
    rules-out: dragon
  - ours: “They are not worth fighting while intruders keep coming.”
    theirs: “We will deal with them once the intruders stop.”
  - ours: “We share the water, at different hours.”
    theirs: “They keep to their hours at the water, so far.”
  - ours: “We give them our dead, and do not ask.”
    theirs: “They bring us their dead. Lately there have been too few.”
    tone: grim

faction-pact:
  - ours: “They have sworn to come when we call.”
    theirs: “We promised to come when called, and they call too often.”
    tone: wry
  - ours: “We feed them, and they keep watch.”
    theirs: “They feed us well, so long as our warnings are good.”
    rules-out: dragon
  - ours: “We saved them from ruin, and they have been loyal since.”
    theirs: “We owe them our lives, as they often mention.”
    tone: wry
  - ours: “They are due half our plunder, and get nearly that.”
    theirs: “They owe us half their plunder, and we think they round down.”
    tone: wry
    rules-out: dragon
  - ours: “They are the junior ally, and will be sent in first.”
    theirs: “They think that they lead us, and we humour them for now.”
    tone: wry
    rules-out: dragon
  - ours: “We swore an oath with them over a friend’s grave.”
    theirs: “They mourn the same friend, and we trust them for it.”
  - ours: “They do the fighting, and we spare them the details.”
    theirs: “They make the plans, and we follow without much listening.”
    tone: wry
  - ours: “We have promised them the whole place, once it is won.”
    theirs: “They are helping us to win this place, and ask oddly little.”
  - ours: “We took them in during a bad year, and they are family now.”
    theirs: “They took us in during a bad year. Harm them and answer to us.”
    rules-out: dragon
  - ours: “We tell them of every stranger within the hour.”
    theirs: “They bring us news of strangers, and we repay it in kind.”
  - ours: “We fought them to a standstill, and have admired them since.”
    theirs: “They were the best enemy we ever had, and are now our best friend.”
  - ours: “They are bound to serve us for one year more.”
    theirs: “We serve them for one more year, and not a day over.”
    rules-out: dragon
  - ours: “A dream named them as the key to our victory.”
    theirs: “They are devoted to us because of some dream. We do not argue.”
    tone: wry
  - ours: “We dislike them, but we fear the same thing below.”
    theirs: “They are poor company, but will stand firm when the thing below comes up.”
  - ours: “We guard their backs, and they ours.”
    theirs: “They have never yet left a way unwatched.”
  - ours: “They know the deep ways, and we the upper.”
    theirs: “We would be blind above without them.”
  - ours: “We did it together, and neither can tell.”
    theirs: “They were there that night. That binds us.”
    tone: grim

loner:
  - who: a tinker who came in out of the rain nine years ago, and mends pots for all sides
    wants: to know whether it has stopped raining
    knows: will trade, for a hot meal, the news that
    tone: wry
  - who: a torchbearer left behind by three parties, and by now very good at hiding
    wants: back wages from any of them
    knows: warns, out of habit, that
    tone: wry
  - who: a hermit who smells too bad to eat
    wants: a little cheese before being left alone
    knows: shouts after departing guests that
    tone: wry
  - who: a mapmaker who moves only while everything else is asleep
    wants: ink, of any colour
    knows: can show, with measurements, that
  - who: a tooth-drawer whom everything down here needs sooner or later
    wants: a new pair of pliers
    knows: once heard from a patient that
    tone: wry
  - who: a deserter who survives by playing dead, and has had much practice
    wants: word that the war is over
    knows: whispers, without getting up, that
    tone: wry
  - who: a mushroom picker who knows forty holes too small for anything to follow
    wants: a second opinion on a purple toadstool
    knows: mentions, between mouthfuls, that
    tone: wry
  - who: a tax assessor whom the inhabitants take pains to avoid
    wants: the name of the householder
    knows: has it on record that
    tone: wry
  - who: a debtor who finds this safer than town, and sleeps wedged in a crack
    wants: to be declared dead
    knows: will swap, for a promise of silence, the fact that
    tone: wry
  - who: a fiddler spared nightly on condition of a new tune
    wants: a tune, any tune, not yet used
    knows: has worked into a jig the news that
    tone: wry
  - who: a scholar of lichens, too still and slow to attract notice
    wants: someone to carry a manuscript to town
    knows: adds, as a footnote, that
    tone: wry
  - who: a failed prophet whom the locals think it unlucky to harm
    wants: to be right about something
    knows: proclaims, correctly for once, that
    tone: wry
  - who: a pedlar, long sold out, who is allowed through for the gossip
    wants: fresh scandal from town
    knows: gives in fair exchange the news that
    tone: wry
  - who: a squire told to wait here, and living on the knight’s rations
    tone: wry
    wants: to be released from the order by the knight, who went on to ${room}
    knows: reports, standing to attention, that
    thing:
      name: Squire’s knight
      text: Long dead, sitting against the wall in rusted mail. The squire will believe it on seeing his gauntlet, and then serves whoever brought it.
  - who: a rat-catcher who eats the catch and leaves the tails as toll
    wants: an onion
    knows: has noticed, on the daily round, that
    tone: wry
  - who: a retired burglar who has not made a sound in years
    wants: a pupil worth teaching
    knows: writes on a slate that
    tone: wry
  - who: an actor who gets by on a repertoire of roars
    wants: something for a sore throat
    knows: confides, in a carrying whisper, that
    tone: wry
  - who: a gravedigger tolerated for tidying up after fights
    wants: the party’s names, to save asking later
    knows: observes, while judging heights, that
    tone: wry
  - who: a pilgrim with a wrong map, whom everyone has so far thought too poor to rob
    wants: to be told that this is the shrine
    knows: repays any kindness with the news that
    tone: wry
  - who: a sacked apprentice who knows one spell, which makes a noise somewhere else
    wants: a letter of recommendation
    knows: is bursting to tell someone that
    tone: wry
  - who: a miner who tunnelled in by mistake, and walls up a new bedroom each night
    wants: a pick with a point on it
    knows: has worked out by tapping that
    tone: wry
  - who: a cook whose dumplings have bought peace with every neighbour
    wants: salt, urgently
    knows: lets slip, while stirring, that
    tone: wry
  - who: an heir hiding from a wedding, behind a good many tripwires
    wants: news that the other party has married
    knows: will reveal, to anyone not sent by the family, that
    tone: wry
  - who: a shepherd still looking for one ewe, and deadly with a sling
    wants: any word of a sheep with a black ear, last heard near ${room}
    knows: remarks, after a long pause, that
    thing:
      name: Black-eared ewe
      text: Alive on a high ledge, licking the damp. She comes down for salt or bread, and bleats at the worst moments all the way back.
    tone: wry
  - who: a letter carrier whose badge has, so far, been respected
    wants: help with a smudged address
    knows: has learnt, from door to door, that
    tone: wry
  - who: a chimney sweep who travels by cracks in the roof
    wants: a coil of sound rope
    knows: has seen from above that
  - who: a quack who wears painted plague spots and is given plenty of room
    wants: more red paint
    knows: throws in, free of charge, the advice that
    tone: wry
  - who: the last of an expedition, who keeps six bedrolls stuffed to look like company
    wants: someone else to take a watch
    knows: reads out from the log that
  - who: an interpreter whom no side can afford to kill
    wants: one conversation with no threats in it
    knows: was not meant to pass on that
    tone: wry
  - who: a gambler who owes every creature here too much to be eaten
    wants: one more game
    knows: will stake, on a single throw, the secret that
    tone: wry
  - who: a lead miner with a splinted leg, living on what drips from the roof
    wants: a shoulder to lean on as far as daylight
    knows: has heard enough from here to say that
  - who: a saltpetre scraper who comes down each month by a crack too tight for armour
    wants: two strong backs for the sacks
    knows: has learnt over the years that
  - who: a runaway bondservant, wrapped in sacking against the cold
    wants: an iron collar filed off
    knows: will say in return that
  - who: a herbalist gathering pale moss by a shuttered lamp
    wants: a flask of oil to get home by
    knows: warns that
  - who: a guide whose employers went on alone four days ago
    wants: to know whether there is any point in waiting
    knows: can vouch that
  - who: a penitent, vowed to a year without sunlight
    wants: to be told the date
    knows: has found, pacing in the dark, that
  - who: a trapper setting wires for cave rats, barefoot for quiet
    wants: salt for the pelts
    knows: can tell from the tracks that
  - who: a parent who came down after a child in spring, and still carries the small coat
    wants: to have one more passage searched
    knows: has found, in searching, that
    tone: grim
  - who: a lantern bearer who has put out the lantern, and begs the party to do the same
    wants: to be led out with eyes bound
    knows: whispers that
    tone: grim
  - who: the one of five who drew the long straw, and is noticeably well fed
    wants: never to be asked about the other four
    knows: offers, too quickly, the news that
    tone: grim

captive:
  - who: a carter taken on the road by ${captors}, and still worried about the horse
    wants: to get home before the load is missed, with the waybill that was dropped in ${room}
    knows: saw, while being dragged in, that
    thing:
      name: Waybill
      text: Trodden into a corner, and still legible. It lists twice the load that the cart could hold; the sender would do a favour to keep that quiet.
    tone: wry
  - who: a cook kept by ${captors}, and running out of recipes
    wants: to be gone before supper
    knows: overheard while serving that
    tone: wry
  - who: a merchant’s clerk held by ${captors} for a ransom that nobody means to pay
    wants: an escort to town, and there a word with the merchant
    knows: has carefully noted that
  - who: a scout caught by ${captors}, and deeply embarrassed
    wants: this never to be mentioned in town
    knows: found out, just before being caught, that
    tone: wry
  - who: a minstrel made to sing the praises of ${captors}
    wants: never to perform that song again
    knows: slips into the chorus a hint that
    tone: wry
  - who: an envoy who came to offer terms to ${captors}
    wants: to deliver the reply, which was rude
    knows: discloses, in strict confidence, that
    tone: wry
  - who: a goatherd being fattened by ${captors}, and secretly fasting
    wants: to be out before the next weighing
    knows: blurts out that
    tone: wry
  - who: a thief who tried to rob ${captors} and sneezed
    wants: one hairpin and a minute unobserved
    knows: will tell, once untied and not before, that
    tone: wry
  - who: a bonesetter seized to treat ${captors}, and spinning out the cure
    wants: to leave before the treatment is seen to fail
    knows: gathered at the bedside that
    tone: wry
  - who: a preacher who came to convert ${captors}, and reports some progress
    wants: one more week, or failing that a rescue
    knows: feels bound to warn that
    tone: wry
  - who: a pig farmer mistaken by ${captors} for royalty
    wants: to keep up the pretence as far as the exit
    knows: graciously lets it be known that
    tone: wry
  - who: a locksmith put to work by ${captors}, and chained with a really good lock
    wants: to have the lock taken off unharmed, for study
    knows: can swear, as a professional, that
    tone: wry
  - who: a hireling traded to ${captors} for safe passage
    wants: to catch up with a former employer, who made for ${room}
    knows: is bitterly pleased to reveal that
    thing:
      name: Former employer
      text: Got no farther than this, and lies behind fallen stone. The hireling’s contract is in his coat; whoever hands it over has a follower for a month.
  - who: a schoolteacher kept by ${captors} to settle questions of fact
    wants: daylight and intelligent conversation
    knows: explains, twice, that
    tone: wry
  - who: a bounty hunter who came for ${captors} with too small a net
    wants: a second attempt
    knows: paid good money to learn that
    tone: wry
  - who: a miller won at dice by ${captors}
    wants: to be won back, if nothing quicker offers
    knows: picked up from a previous owner that
    tone: wry
  - who: a drover taken with the herd by ${captors}, and tied at wrist and knee
    wants: water, and then a knife
    knows: saw on the way in that
  - who: a smith kept at work by ${captors}, on a short chain
    wants: the chain struck off, and will then mend anything
    knows: has gathered that
  - who: a militia sergeant, beaten by ${captors} for the number of the town’s guards
    wants: to warn the town of what was told
    knows: overheard that
  - who: a pilgrim held by ${captors} until the next slaver calls
    wants: to be gone within three days
    knows: learnt from an earlier prisoner that
  - who: a charcoal burner made to carry water for ${captors}
    wants: word sent to a family that has given up hope
    knows: has seen, on the way to the water, that
  - who: the last of six taken by ${captors}, on a rope with five empty loops
    wants: to be gone before the next sleep
    knows: heard one of the others call out that
    tone: grim
  - who: a weaver held so long by ${captors} as to flinch from an untied hand
    wants: permission to leave, from anyone at all
    knows: says, eyes down, that
    tone: grim

leader-mark:
  - a notched ear
  - a white scar across the brow
  - a collar of old coins
  - a red cord about the neck
  - a clouded left eye
  - the space that the others leave
  - a heavy limp
  - a stripe of ochre down the face
  - a voice like a rasp
  - being the last to move
  - an old burn along the jaw
  - the way that the rest look round before answering
  - a chain with a broken seal on it
  - a whistle of bone, always within reach
  - text: a necklace of other people’s wedding rings
    tone: grim
  - text: a brand that has never healed
    tone: grim
  - text: a hat far too fine for the company
    tone: wry
  - text: a label, worn so that there shall be no mistake
    tone: wry
