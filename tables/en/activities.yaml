# What monsters are doing when met. Each row follows "An ogre, " or "5 goblins, ".

activity-folk-alone:
  - mending a pack strap, and out of thread
  - calling a companion’s name, a little more quietly each time
  - turning a sketch map this way and that
  - binding a sprain with a strip of cloak
  - frying mushrooms, with some doubt about one of them
  - cutting a kinsman’s name into a grave marker
  - rehearsing an apology to the family
  - asleep behind a string of little bells
  - turning out a pack in search of a flint
  - keeping a birthday alone, and glad of any guest

activity-folk-group:
  - arguing over a map that each holds a different way up
  - sharing out the last of the bread with a measuring string
  - singing a round, too loudly to hear anyone coming
  - holding a wake, at which strangers must give a toast
  - pacing out a claim and marking it with pegs
  - repacking everything to find who has the tinderbox
  - voting on whether to go home, and tied again
  - nursing a feverish companion, and short of remedies
  - tracing a family tree to settle a point of seniority
  - mending cloaks, with weapons stacked just out of reach
  - listening hard and hushing one another
  - trying to splice a rope that was plainly cut
  - cooking a stew that wants only salt
  - drawing straws for who scouts ahead
  - refusing to speak to each other, and in need of a go-between
  - leaving a message for kin who are days overdue
  - swapping riddles, with a forfeit for the loser
  - composing a formal complaint about the neighbours
  - watching over a lamp that is nearly out of oil
  - practising a retreat, with much treading on heels
  - passing round a scrap of old writing and disputing the meaning
  - waiting for a guide, and ready to assume this is the one

activity-warband-alone:
  - asleep on watch, propped on a spear
  - eating something that was meant to be shared
  - practising a war cry, and not yet happy with it
  - tugging at a stolen helmet that will not come off
  - scouring a heap of pots as a punishment
  - muttering a message over and over so as not to forget it
  - packing to desert, and jumping at every sound
  - faking a battle wound with berry juice
  - holding a swollen jaw and eyeing a pair of pliers
  - waiting to be relieved, two days after the relief was due

activity-warband-group:
  - quarrelling over whose turn it is to keep watch
  - throwing knucklebones for a captured knife
  - wrestling for rank, with all eyes on the bout
  - agreeing on a story to explain a lost standard
  - painting each other’s faces for a raid
  - taking turns to mimic a hated chief
  - roasting something with too many legs
  - holding a trial over a missing sausage
  - drilling badly, to a count that keeps restarting
  - sleeping off a feast, sentries and all
  - puzzling over written orders that none can read
  - comparing scars and lying about them
  - daring each other to drink from an unlabelled jug
  - laying an ambush, and facing the wrong way
  - bawling a song about what they did to the last intruders
  - casting entrails, and casting again for a better answer
  - squabbling over a captured frying pan
  - patching up after a beating, and keen to blame someone
  - trying to pull a tooth from one who has changed his mind
  - rehearsing a surrender that ends in a stabbing
  - awaiting an envoy whom none of them has ever seen
  - scratching at lice and blaming each other

activity-outlaws-alone:
  - dyeing a head of hair that appears on too many reward notices
  - testing loaded dice, and losing even so
  - struggling to spell a ransom note
  - filing at the remains of a leg iron
  - sleeping off a skinful, boots for a pillow
  - stitching a cut and swearing in a whisper
  - trying out threats in different voices
  - waiting for an accomplice, and growing sure of a double cross
  - reading a letter from home for the tenth time
  - cooking for a gang that has not come back

activity-outlaws-group:
  - playing cards with a pack that has six aces
  - planning a robbery with pebbles and a turnip
  - arguing over shares in a job not yet done
  - passing round a reward notice and disputing the likeness
  - trying on pilgrims’ robes for a disguise
  - grumbling about back pay, and open to offers
  - throwing knives at a drawing of the sheriff
  - searching each other’s packs for proof of an informer
  - drinking to a hanged friend
  - voting on the next job, with daggers for ballots
  - boiling a belt in hope of soup
  - adding verses to a ballad about themselves
  - arm-wrestling for the only dry blanket
  - swearing in a recruit who is having second thoughts
  - cutting each other’s hair with a sword
  - blacking their blades with candle soot
  - expecting a buyer, and unsure of the password
  - setting a broken arm by guesswork
  - telling ghost stories, and thoroughly on edge
  - haggling over which of them could safely ask for a pardon
  - dozing while one reads aloud from a stolen diary
  - blaming each other for the wrong turning

activity-cult-alone:
  - chanting with eyes shut, and starting again at any interruption
  - chalking a holy sign, with one stroke wrong
  - breaking a fast in guilty haste
  - preaching to nobody, for practice
  - lying face down and begging for a sign
  - keeping a vow of silence, with something urgent to say
  - shielding a sacred flame that is down to the last of the wick
  - counting knots on a prayer cord and losing the place
  - sewing a robe for a convert not yet found
  - writing out a list of doubts, and quick to hide it

activity-cult-group:
  - chanting in a ring, all facing inward
  - disputing one word of scripture, close to blows
  - confessing each other’s faults
  - whirling until they drop
  - awaiting a stranger foretold for this very hour
  - recalculating the end of the world, which was yesterday
  - shuffling in procession with hoods over their eyes
  - drawing lots for an honour that nobody wants
  - shaving each other’s heads with one blunt razor
  - fasting, and talking of nothing but pies
  - initiating a blindfolded novice
  - gazing at a stain that resembles the prophet
  - burning a book, a page at a time, after reading it
  - rehearsing a miracle with cords and a mirror

activity-adventurers-alone:
  - prodding everything in reach with a pole
  - following a ball of twine back to a cut end
  - writing a will, and in need of a witness
  - nursing the last inch of a torch
  - sorting through the packs of lost companions
  - pretending to give orders to friends just out of sight
  - correcting a map with increasing violence
  - asleep sitting up, inside a ring of caltrops
  - scraping something corrosive off a boot
  - working up the nerve to go back for a friend

activity-adventurers-group:
  - debating the marching order
  - blaming the mapper
  - searching for traps, a hand’s breadth at a time
  - binding wounds and counting the torches left
  - renegotiating shares at the tops of their voices
  - eating cold rations back to back
  - drawing up a plan that lacks only someone to be the bait
  - saying a few words over an empty helmet
  - roped together, and tangled
  - questioning one of their own, who has been acting oddly
  - throwing out gear to lighten their packs
  - drawing a false map for rivals to find
  - resting with their boots off, and in no mood to move
  - agreeing on a more heroic account of the last fight

activity-fey-alone:
  - coaxing a sickly seedling to grow
  - humming a tune, and stuck for the ending
  - pining for a distant glade, and eager for news of it
  - keeping well clear of a dropped iron nail
  - standing quite still, in a game begun years ago
  - brooding on a promise that a mortal broke
  - choosing the spot for a toadstool ring, and hard to please
  - listening to something that no mortal can hear
  - waiting to be asked a question in the proper form
  - mourning a felled wood, tree by tree, by name

activity-fey-group:
  - treading a slow dance that is one dancer short
  - holding court over a point of manners
  - trading the names of mortals they have met
  - singing a dead twig into leaf
  - disputing which century it is
  - playing a game whose rules change whenever one loses
  - imitating human small talk, with great solemnity
  - keeping a feast of acorns and dew, with a place left empty
  - inspecting a lost boot and guessing at its story
  - sleeping until a given word is spoken
  - devising a punishment for a woodcutter
  - competing in compliments, and wanting a judge
  - plotting to lead a traveller in circles
  - lamenting in harmony, and cross if interrupted

activity-brute-alone:
  - cracking bones and sucking out the marrow
  - snoring like a sawpit
  - picking at a splinter too small for such fingers
  - counting toes, and getting a new total each time
  - trying to put on a human-sized helmet
  - sulking over a broken club
  - scolding a skull for not answering
  - scratching with a stolen rake, eyes shut in bliss
  - groaning with bellyache after eating someone’s pack
  - stacking boulders, and roaring when they topple

activity-brute-group:
  - butting heads to settle an argument
  - disputing whether dwarf is better boiled or raw
  - playing catch with a boulder
  - asleep in a pile, each on another’s arm
  - tugging at opposite ends of a carcass
  - holding a belching contest
  - picking burrs and arrowheads out of each other
  - stuck on a riddle that their last dinner asked them
  - hiding in ambush, with a good deal showing
  - dividing a cheese, with growing suspicion
  - laughing at a joke that one is still having explained
  - trying to light a fire by shouting at it
  - comparing clubs
  - waiting for each other to go and fetch food

activity-lordly-alone:
  - dictating memoirs to a scribe who has long since fled
  - studying a game board, in want of an opponent
  - pacing out the place and finding it an insult
  - reciting a pedigree, forty generations to go
  - composing a challenge to a rival, and stuck for a messenger
  - dozing, chin on fist
  - reading the terms of an old oath in search of a way out
  - waiting for tribute that is a century late
  - rehearsing a pardon and a death sentence, undecided between them
  - shaping a self-portrait from a lump of rock

activity-lordly-group:
  - disputing precedence, with icy courtesy
  - drinking toasts to a fallen kingdom
  - dividing the mortal kingdoms on a badly outdated map
  - wagering on how long the next mortals will last
  - boasting in turn, by strict rules
  - passing sentence on an absent cousin
  - negotiating a marriage, clause by clause
  - matching strength, and pretending that it is no effort
  - complaining that servants cannot be had
  - deep in the ninth book of an epic, and longing for an interruption
  - planning a war for some time next century
  - exchanging gifts, each a calculated slight
  - waiting for each other to apologise
  - keeping a solemn anniversary that no outsider may witness

activity-schemer-alone:
  - practising a harmless smile
  - posing as a prisoner, in bonds tied from the front
  - burning letters one at a time
  - copying a signature over and over
  - laying supper for a guest, with nothing on the host’s plate
  - feigning sleep, and listening hard
  - scrubbing a stain out of a borrowed cloak
  - learning the names of a village from a list
  - moving pebbles about on a plan of the nearest town
  - calling for help in a well-rehearsed voice

activity-schemer-group:
  - posing as lost pilgrims, a little too well fed
  - testing each other on their false histories
  - falling silent in the middle of a whispered conference
  - dividing up the households of the nearest town
  - exchanging compliments, none turning a back
  - staging a quarrel to draw in a peacemaker
  - sorting the clothes of earlier visitors by size
  - drafting an invitation that nobody could refuse
  - hunting for the traitor among them
  - playing cards, all cheating
  - steaming open other people’s letters
  - rehearsing a rescue, and arguing over who plays the victim
  - going over a failed plot, step by bitter step
  - practising table manners

activity-dragon-alone:
  - lying with one eye not quite shut
  - working a broken lance point out from between two scales
  - rubbing off a shed skin, itchy and short-tempered
  - prising a suit of armour open like a mussel
  - brooding on everyone who has ever stolen from it
  - toying with an empty helmet, and bored enough to be curious
  - honing its claws on a shield
  - admiring its shadow from several angles
  - sniffing at a glove that a thief left behind
  - stretching one cramped wing at a time

activity-dragon-group:
  - coiled together, breathing in time
  - vying to look the most fearsome, and glad of an audience
  - snapping at each other over the best place to lie
  - grooming the scales that none can reach alone
  - worrying at the weathercock of a town that is no longer there
  - each pretending to sleep until another does
  - tossing a dented helmet from jaw to jaw
  - picking over what is left of a knight
  - locked in a staring match that began yesterday
  - eyeing each other for signs of failing health
  - roaring in turn, each louder than the last
  - stalking each other’s tails
  - squabbling over the hind half of an ox
  - sulking at opposite ends of the place

activity-hungry-dead-alone:
  - gnawing a bone that was bare years ago
  - sniffing along a trail of old blood
  - lying with hands crossed, like any decent corpse
  - picking the earth of its own grave from under its nails
  - mouthing what was once a grace before meat
  - crouched over a warm patch where someone slept
  - trying to fit a fallen tooth back in
  - smoothing its grave clothes over and over
  - licking the inside of a helmet
  - cringing from a dropped string of prayer beads

activity-hungry-dead-group:
  - squatting in a ring as if waiting to be served
  - fighting over a boot with something still in it
  - standing quite still, listening for heartbeats
  - sorting bones and tasting each one again
  - lying in a row, eyes open
  - clawing at a blanket that smells of the living
  - pulling a bloodied cloak to threads
  - aping a funeral, with one as the corpse
  - raising their heads together to sniff the air
  - huddled round a dead fire, hands held out
  - picking the grave mould from each other
  - dragging an empty shroud back and forth
  - circling a spill of holy water, long dry
  - rocking on their heels and moaning with hunger

activity-mindless-dead-alone:
  - sweeping the same spot with a bald broom
  - knocking at a door that is no longer there
  - standing guard with its head on backwards
  - holding up a torch that burnt out long ago
  - groping about for its own arm
  - turning the handle of a winch that is no longer there
  - offering an empty tray to the air
  - plodding in a circle, one foot caught in a tether
  - saluting whatever moves, once, before attacking
  - slumped like ordinary remains, except for one tapping finger

activity-mindless-dead-group:
  - standing in rank, with gaps left for the fallen
  - passing the same stone from hand to hand
  - marching a circuit that never varies by a step
  - digging a hole that one is steadily filling
  - lying where they dropped, until stepped over
  - standing with their backs turned, as last ordered
  - bearing an empty litter with great care
  - hauling on a rope tied to nothing
  - changing the guard, with full ceremony
  - kneeling to a master who is not there
  - rowing in time, without oars
  - queuing with empty bowls
  - swinging pick handles that have lost their heads
  - treading the steps of a country dance
  - turning their heads to follow any light
  - snarled together in an old net
  - repairing each other with the wrong parts
  - drilling with the same mistake each time
  - sitting in a ring, throwing dice that are not there
  - filing past a spot where one always stumbles
  - shouldering a beam that rotted away long ago
  - clapping slowly at the end of some long-finished show

activity-spirit-alone:
  - trying again and again to pick up a dropped glove
  - drifting along the line of a path that is gone
  - hanging over its own bones
  - acting out its last few moments
  - gathered in the darkest spot, away from any flame
  - tracing a name in frost, and never finishing it
  - searching every face for one it knows
  - stooping to rock a cradle that is not there
  - copying the gestures of whoever comes first
  - pacing, and turning always at the same place

activity-spirit-group:
  - circling the spot where they died
  - filing past in a soundless funeral
  - pointing at each other in endless accusation
  - crowding round the warmth of a dropped torch end
  - lying spread out flat, like stains
  - fleeing something that caught them long ago
  - seated at a feast of which nothing remains
  - fighting an old duel to the same end
  - reaching out for a warmth that they cannot feel
  - thinning and thickening as the air moves
  - waiting in line for a name to be called
  - bowing to an empty place
  - searching the ground together, inch by inch
  - keeping just beyond the edge of the light

activity-hunter-alone:
  - worrying at a boot
  - asleep with its nose tucked in and its ears working
  - licking a paw with a thorn in it
  - burying the remains of a meal
  - watching a mousehole, and nothing else
  - dragging a snare wire from one hind leg
  - pacing, ribs showing, and easily bought with meat
  - rolling in something dead
  - nosing into an abandoned pack, head out of sight
  - wearing a frayed collar, and pricking up at a firm voice

activity-hunter-group:
  - snarling over a carcass
  - asleep in a warm heap
  - casting about for a scent they have lost
  - tugging a cloak between them
  - grooming each other’s ears
  - circling, as one challenges for the lead
  - digging at something that squeaks
  - cracking the last bones of an old kill
  - play-fighting, noisily
  - lying gorged, and unwilling to get up
  - standing over one that is lame
  - marking the bounds of their ground
  - all staring the same way, ears flat
  - shredding a bedroll for a nest
  - scratching furiously at fleas
  - batting a helmet about
  - licking the grease from a dropped pan
  - creeping forward on their bellies
  - sneezing over a burst bag of pepper
  - waiting their turn while the biggest eats
  - pacing with hunger, and snapping at each other
  - shying from a smouldering torch end

activity-ape-alone:
  - wearing a cooking pot, and proud of it
  - poking a stick into a rotten log for grubs
  - drumming its chest at its own shadow
  - cradling a rag doll
  - trying to open a jar by every means but the lid
  - asleep on its back, one foot in its hand
  - eating a map, strip by strip
  - making faces into a shard of mirror
  - nursing a burnt hand, and wary of flame
  - holding out a stone, as if to trade

activity-ape-group:
  - grooming each other in order of rank
  - emptying a stolen pack and tasting everything
  - shrieking while the biggest throws things
  - marching up and down in imitation of soldiers
  - cracking bones between stones
  - chasing one that has a hat
  - building nests of rags
  - sitting in silence round a dead lantern
  - tangled in a coil of rope
  - drunk on a split wineskin
  - smearing each other with a pot of stolen paint
  - taking turns to blow down a horn
  - dozing, with one on lookout
  - pelting a mark with stones, and hitting it

activity-grazer-alone:
  - chewing steadily, with a strap hanging from its mouth
  - asleep on its feet
  - trailing a broken tether
  - twisting round to reach an itchy flank
  - licking the salt from an old saddle
  - pawing the ground at its own shadow
  - calling for a herd that does not answer
  - limping on a stone lodged in one foot
  - chewing through a sack of mouldy oats
  - lying squarely in the way

activity-grazer-group:
  - rooting through a spilt load of turnips, heads down
  - shoving each other for the lead
  - bunched together, and one loud noise from a stampede
  - rolling to be rid of their ticks
  - dozing nose to tail
  - trampling the remains of a camp
  - jostling at a burst sack of salt
  - standing guard round one that is down
  - milling about, uneasy at some scent
  - snuffling after the smell of anyone’s rations
  - following the biggest in single file
  - stamping and snorting at a smear of blood
  - swaying after a meal of the wrong toadstools
  - eating the straw out of an old mattress

activity-reptile-alone:
  - lying torpid in the one warm spot
  - working its way out of an old skin
  - digesting something with corners
  - holding so still that it might be carved
  - tasting the air, and turning towards the warmest body
  - settling into a hollow worn to its shape
  - trying to swallow a shield
  - gaping, with a bone stuck crosswise in its jaws
  - lying low, with little more than the eyes showing
  - puffing itself up at a flapping rag

activity-reptile-group:
  - heaped together for warmth, and slow to wake
  - contending for a carcass that none can swallow
  - hissing and swaying in a contest of size
  - lying about like so many logs
  - shedding, milky-eyed and half blind
  - jostling for the warmest spot
  - watching a dangling cord swing
  - guarding a nest, as yet empty
  - following a scent trail in a slow loop
  - sleeping off a meal, bellies bulging
  - snapping at a passing moth
  - crawling over each other to reach a smear of fat
  - absorbed in a ponderous courtship
  - turning, one after another, towards any movement

activity-winged-alone:
  - asleep with its wings wrapped close
  - grooming one outstretched wing
  - trailing a wing with an arrow through it
  - tearing at a saddlebag
  - beating its wings to ease a cramp
  - hunched over a meal, wings spread to hide it
  - fouled in a length of fowler’s net
  - turning its head to follow anything that glints
  - calling, and listening for an answer
  - shaking itself from head to tail

activity-winged-group:
  - roosting shoulder to shoulder
  - squabbling for the highest perch
  - snatching a scrap from each other
  - spreading their wings in rival display
  - shrieking so that nothing else can be heard
  - grooming, in a drift of their own moult
  - shuffling about with their wings trailing
  - stirring from sleep, one wing at a time
  - mobbing an empty cloak
  - lining a roost with shreds of tent
  - facing the same way, intent on some far-off scent
  - picking over the bones of an old meal
  - too full to fly
  - starting up at every sound and settling again

activity-vermin-alone:
  - cleaning its legs, one after another
  - stuck on its back and rowing the air
  - dragging a boot backwards by the lace
  - backing out of its old shell, soft and pale
  - lurking under a heap of litter, with only its front legs showing
  - tapping the ground, and following any tremor
  - probing the eye slit of an empty helmet
  - circling, with the legs of one side hurt
  - feeding on a spill of lamp oil
  - folded up as if dead

activity-vermin-group:
  - stripping a carcass with great method
  - following each other in an endless ring
  - swarming over a broken honey pot
  - eating one of their own
  - clustered together, quite motionless
  - hauling a dead mule’s harness in different directions
  - sparring, forelegs locked
  - moulting, among husks that look just like them
  - boring into a rotten log
  - scattering from light and creeping back behind it
  - picking each other clean
  - carrying grit from one heap to another
  - drumming on the ground in turn
  - packed into one bristling knot of legs
  - shredding a leather tent
  - sluggish with cold, until warmed by a flame
  - dancing stiffly in courtship
  - fanning out along a trail of crumbs
  - clicking to and fro over a rusted breastplate
  - staggering round a puddle of spilt brandy
  - freezing at each footfall, then edging nearer
  - building a nest of chewed rubbish

activity-crawler-alone:
  - squeezing out of a hole that looks far too small
  - slowly engulfing a dropped ham
  - lying flat and glistening, like a wet patch of ground
  - working over a skeleton that is already clean
  - shrinking from a spill of salt
  - stretching out and drawing in by degrees
  - following its own trail round and round
  - bulging with a recent meal, and slow
  - groping towards the nearest warmth
  - bringing up what it could not digest

activity-crawler-group:
  - heaped in one glistening mass
  - converging on a scrap of meat, very slowly
  - criss-crossing each other’s slick trails
  - sliding over each other to reach a damp patch
  - pulsing in time
  - lying so still that they might be dead
  - fastened on a carcass, and feeding
  - lying shrunken, until they sense breath
  - squeezing one by one out of a hole
  - skirting a patch of ashes
  - rearing at each footfall
  - advancing in a ragged line, and leaving nothing edible behind
  - trying to eat each other
  - recoiling from the light in a slow wave

activity-growth-alone:
  - spreading over the shape of a seated figure
  - hanging in a heavy swag from an old rope
  - coating a dropped pack, all but one strap
  - growing across the easiest path
  - half hidden under a fallen cloak
  - regrowing round the edge of an old scorch mark
  - coating the only good handhold
  - quivering at the least stir of air
  - covering all but the first word of a chalked warning
  - thriving on what is left of a pole

activity-growth-group:
  - growing in blotches, with a winding way between
  - dotted about like old damp stains
  - growing in a line of footprints, each larger than the last
  - covering humps the size of sleepers
  - ringing the one bare place to stand
  - flourishing at the height of a steadying hand
  - swollen and ready to let go at a shout
  - spreading out from a burst food sack
  - edging a path that someone once burnt through
  - lying under a thin crust of grit
  - smothering the remains of a camp
  - all but meeting across the way
  - dull and shrunken, and easily taken for dead
  - spreading in streaks wherever it is moist

activity-construct-alone:
  - holding a pose, but not the one it held a moment ago
  - pacing ten steps each way, as it has for centuries
  - trying to refit a piece of itself
  - holding out one hand for a token that nobody now carries
  - polishing a shield that it has worn right through
  - stalled in mid-stride until something jogs it
  - scratching another stroke in a tally of days
  - turning its head from side to side, to a steady count of ten
  - tidying the bones of intruders into a stack
  - wearing a hat that someone lived just long enough to put there

activity-construct-group:
  - standing in matching poses, one slightly out
  - patrolling in step, with a gap that can be timed
  - inspecting each other for cracks
  - building a cairn and taking it down again
  - facing inward round something long since removed
  - blocking each other’s way, and none will yield
  - pacing out the same distance, over and over
  - changing places whenever nobody is looking
  - waiting in line for an inspection
  - keeping guard over a master’s empty boots
  - stirring one after another, with a long pause between
  - sorting the bones of intruders by size
  - standing like ornaments, each facing a different way
  - tracking the brightest light with their heads

activity-elemental-alone:
  - straining at the limit of an old summoning
  - circling a half-erased chalk sign
  - sunk almost to nothing, and rousing at any noise
  - raging in one spot, as if chained there
  - trying on a human shape, with little success
  - carrying out an order to the letter, and spitefully
  - tossing a helmet about
  - casting about for a way home
  - swelling and dwindling like slow breath
  - destroying its summoner’s notes, page by page

activity-elemental-group:
  - whirling round each other in a slow dance
  - merging and parting again
  - battering at the spot where they were summoned
  - undoing each other’s work, under conflicting orders
  - lying dormant, with a hum that sets teeth on edge
  - tumbling a shield between them
  - tracing the same sign, again and again
  - contending for the middle of the place
  - ranging along a boundary that only they can sense
  - taking apart an abandoned camp, thread by thread
  - surging up at any word that sounds like a command
  - mimicking the walk of the last people they met
  - worrying at a scrap of a wizard’s robe
  - waiting for a dismissal that was never spoken

activity-swimmer-alone:
  - lying on the bottom, barely stirring
  - trailing a hook and a length of line
  - circling, a little closer each time
  - nudging an empty boot along
  - rising to any splash
  - rubbing its side on a sunken stone
  - thrashing in a scrap of net
  - hanging just under the surface, watching the light
  - sluggish after a large meal
  - stirring up silt in search of food

activity-swimmer-group:
  - wheeling together in a slow ring
  - tearing at something that bobs
  - lying side by side on the bottom
  - following any light along the surface
  - chasing the smallest
  - nosing at a sunken pack
  - churning the water in a contest for mates
  - crowding to the edge, as if used to being fed
  - scattering at a shadow and drifting back
  - tugging on a trailing rope
  - gulping at the surface
  - grubbing in a cloud of silt
  - leaping and falling back with a slap
  - holding still, all pointing the same way

# For monsters that a referee names or defines without a nature, of which nothing can be assumed.
activity-unknown-alone:
  - resting, but not asleep
  - on the move, and about to leave
  - intent on something in the shadows
  - waiting, quite still
  - just arrived, and wary
  - nursing a recent wound
activity-unknown-group:
  - resting, with one on watch
  - on the move, and about to leave
  - gathered around something on the ground
  - spread out and searching
  - just arrived, and wary
  - fresh from a fight
