# Each stray detail has its answer. The detail- tables are words for these rows, and for a referee’s own.

room-detail:
  - text: A line of ${1d4+2} iron spikes climbs the wall.
    closer: {at: Spikes, text: Each can be worked free in a round. They lead to nothing.}
  - text: A bundle of ${1d4+1} torches is jammed in a high crack, well away from the damp.
    closer: {at: Torches, text: Dry and good. Whoever left them meant to come back.}
  - text: There are ${1d6+1} arrows stuck in one seam of the wall, fletched in ${detail-colour} and mostly straight.
    closer: {at: Arrows, text: "They can be shot again, at −1."}
  - text: Some ${1d3x10 ft} of sound rope hangs from a spike overhead, its end cut clean.
    closer: {at: Rope, text: "It comes down with a flick, and will bear two people."}
  - text: A sealed crock on a ledge is labelled “${detail-food}”.
    closer: {at: Crock, text: "The seal has held, and there are ${1d3+1} good meals."}
  - text: A cork stuck in a crack bristles with ${1d6+1} fish hooks and a needle.
    closer: {at: Cork, text: "With a thread, they will mend a pack or catch a supper."}
  - text: A hollow in the wall holds ${1d4+1} sticks of ${detail-colour} chalk, worn to points.
    closer: {at: Chalk, text: It marks wet stone as well as dry.}
  - text: A string of ${1d6+2} little bells is looped over a spike, ready to be stretched as an alarm.
    closer: {at: Bells, text: "Strung across a way in, they keep sleepers from being surprised."}
  - text: Wedged in a crack at shoulder height is ${detail-tool}.
    closer: {at: Tool, text: It pulls out easily. It was left as a foothold.}
  - text: A dented lantern hangs from a spike.
    closer: {at: Lantern, text: "It has an hour’s oil, but its shutter rattles."}
  - text: A pole ${10 ft} long rests on two pegs in the wall, its tip scorched and bitten.
    closer: {at: Pole, text: "Sound for all that, and free to take."}
  - text: A grappling hook is lodged overhead, trailing a hand’s length of frayed rope.
    closer: {at: Hook, text: A pole or a boost brings it down.}
  - text: A tinderbox sits in a cranny, wrapped in oilcloth and tied with a bootlace.
    closer: {at: Tinderbox, text: It lights at the first stroke.}
  - text: A full waterskin hangs from a peg, labelled “Boiled” in a careful hand.
    closer: {at: Waterskin, text: "Stale, but safe: a day’s water."}
  - text: A shard of mirror is fixed to a stick on a ledge.
    closer: {at: Mirror, text: It shows what is round a corner without meeting its gaze.}
  - text: A pulley is bolted overhead.
    closer: {at: Pulley, text: "With it, one person can lift what two could. It unbolts in a turn."}
  - text: A ball of twine sits in a cranny, with ${100 ft} still on it.
    closer: {at: Twine, text: "It bears ${10 lb}, and would mark a way back."}
  - text: A pot of glue on a ledge has skinned over.
    closer: {at: Glue, text: "It sets in a turn, hard enough to hold a latch."}
  - text: A crowbar is jammed in a seam of the wall.
    closer: {at: Crowbar, text: "Two people can pull it free. The seam hides nothing."}
  - text: A bone whistle hangs on a nail under the words “One for help, two for run.”
    closer: {at: Whistle, text: "It carries three rooms, and brings a wandering monster on 1–2 on 1d6."}
  - text: A lump of beeswax on a ledge has had two ear-sized pieces pinched from it.
    closer: {at: Wax, text: There is enough to stop six more ears against a song.}
  - text: A one-minute sandglass stands on a ledge, its frame mended with thread.
    closer: {at: Sandglass, text: It runs true.}
  - text: A leather bucket hangs under a drip, full to the brim with clean water.
    closer: {at: Bucket, text: Safe to drink. It fills again in a day.}
  - text: A pair of thick gauntlets is wedged in a cranny, the fingertips stuck with broken needles.
    closer: {at: Gauntlets, text: "They are proof against a needle in a lock, but too clumsy to pick one."}
  - text: An ear trumpet hangs on the wall, with wire mesh fitted over the wide end.
    closer: {at: Ear trumpet, text: "It gives +1 to listening at doors, and the mesh keeps things out."}
  - text: A spiral of fossil shell, as broad as a shield, stands out from the wall.
    closer: {at: Shell, text: "An hour’s chiselling frees it whole. It weighs ${30 lb}, and is only stone."}
  - text: A sheet of mica peels from the wall.
    closer: {at: Mica, text: A piece makes a candle proof against draughts.}
  - text: Fingers have scooped at a seam of soft white clay in the wall.
    closer: {at: Clay, text: It writes like chalk. A lump lasts for fifty marks.}
  - text: A crack in the wall weeps slow black pitch.
    closer: {at: Pitch, text: A cupful gathers in a week. It burns for a turn.}
  - text: A nail clings to a streak of rusty ore in the wall.
    closer: {at: Ore, text: Lodestone. A chip on a thread points north.}
  - text: Two white pebbles lie on a ledge, each with one side ground flat.
    closer: {at: Pebbles, text: "Rubbed together they flash, enough to read one word by."}
  - text: A tiny jet of gas burns in a cranny, with a blue flame the size of a barleycorn.
    closer: {at: Flame, text: "It will light a torch. Blown out, it leaves only a smell."}
  - text: A cricket chirps from a cranny, and falls silent when anything moves within ${30 ft}.
    closer: {at: Cricket, text: "It can be caught, and does the same in a box."}
  - text: Ear-shaped fungi grow from a crack.
    closer: {at: Fungi, text: "There is one meal, and another in a week."}
  - text: A lost homing pigeon sits on a ledge.
    closer: {at: Pigeon, text: "It follows whoever feeds it. Let go outside, it flies to the nearest town with any note."}
  - text: One crack breathes air so fresh that it smells of rain and cut grass.
    closer: {at: Crack, text: "It reaches the surface, but would not admit a finger. Smoke sent up it can be seen outside."}
  - text: A nail in the wall glows a dull red.
    closer: {at: Nail, text: It will light tinder but cools for good if it is drawn.}
  - text: Handholds have been chipped up the wall to a ledge just big enough for one sitter.
    closer: {at: Ledge, text: A sitter there is overlooked by anyone who does not search.}
  - text: A letter tucked in a crack begins “Dear ${detail-kin}, the work is easy and quite safe.”
    tone: wry
    closer: {at: Letter, text: "It was never finished. The back is blank, and will take a map."}
  - text: A shopping list on a ledge reads “Rope, oil, ${detail-food}, more rope, new guide.”
    tone: wry
    closer: {at: List, text: All is ticked but the last.}
  - text: A note on a spike says “Took your rope, left my cheese,” and there is no cheese.
    tone: wry
    closer: {at: Note, text: The rope is not here either.}
  - text: The wall records a vote, with three for going on, three for going back and the mule abstaining.
    tone: wry
    closer: {at: Vote, text: "The mule’s tracks lead out, alone."}
  - text: A frying pan hangs on a spike, with the print of a face in its base.
    tone: wry
    closer: {at: Pan, text: "It still fries, and does 1d4 damage."}
  - text: Two empty sacks are folded on a ledge, with “Big things” and “Small things” stencilled on them.
    tone: wry
    closer: {at: Sacks, text: "Both are sound, and the same size."}
  - text: A jar of lard stands in a cranny, labelled “For hinges” and marked by a spoon.
    tone: wry
    closer: {at: Lard, text: "It silences three doors, or makes one poor supper."}
  - text: A rope ladder is bundled on a high ledge, where it is of no use without a ladder.
    tone: wry
    closer: {at: Ladder, text: "A pole brings it down. It is ${20 ft} long."}
  - text: A flask of vinegar stands on a ledge, with “NOT the potion” on its label.
    tone: wry
    closer: {at: Flask, text: It is vinegar.}
  - text: Three playing cards are tucked in a crack at sleeve height, all of them aces.
    tone: wry
    closer: {at: Cards, text: "They match the pack in the nearest inn, which has been looking for them."}
  - text: A decoy head of rags and straw peers from a ledge, with two darts in it.
    tone: wry
    closer: {at: Decoy, text: "Held round a corner, it draws the first shot."}
  - text: A child’s shoe has been set on a ledge, with a candle stub in it.
    tone: grim
    closer: {at: Shoe, text: "Someone from town comes this far each year, and dares go no farther."}
  - text: “Count your party” is scratched on the wall, and farther along, “Count again”.
    tone: grim
    closer: {at: Words, text: "Below are the writer’s own counts: five, five, five, six."}
  - text: A long plait of hair is caught in a crack, and has been sawn through with a knife.
    tone: grim
    closer: {at: Plait, text: "It was pulled in, not caught. It comes out easily now."}
  - text: A dog’s lead is tied to a spike. The collar is still buckled.
    tone: grim
    closer: {at: Collar, text: "Its tag names a farm, where they would rather not be told."}
  - text: A helmet is wedged in a crack overhead, with the strap still fastened.
    tone: grim
    closer: {at: Helmet, text: "It went up there fast. It is empty, and can be worn."}
  - text: A line of writing wanders down the wall, its letters overlapping.
    tone: grim
    closer: {at: Writing, text: "Done in the dark: “Somebody is holding my other hand. I hope it is Anna.”"}
  - text: A mask of bark hangs from a peg, with the eyeholes much too far apart.
    tone: grim
    closer: {at: Mask, text: "The inside is worn smooth, and is damp. It does nothing for a wearer."}
  - text: Five packs are lined up neatly, with their straps undone.
    tone: grim
    closer: {at: Packs, text: "The food is untouched (${1d4+1} days). The lamps have been smashed on purpose."}
  - text: A bell on a cord has been stuffed with a torn-off sleeve.
    tone: grim
    closer: {at: Bell, text: "Its owner no longer wanted to be found. Unstuffed, it rings well."}
  - text: A knife stands in a crack, with a wedding ring of horn hung on it.
    tone: grim
    closer: {at: Knife, text: On the handle is cut “I went back for him. Do not come back for me.”}
  - text: Someone has drawn a door on the wall in charcoal, and worn the handle away with trying it.
    tone: grim
    closer: {at: Drawing, text: The wall is solid. The charcoal stub lies below.}
  - text: A blanket has been tucked carefully round nothing, on a ledge.
    tone: grim
    closer: {at: Blanket, text: "It keeps its shape until touched, and is then a good blanket."}

# Words for any row to roll, a referee's included. Release 0.1.0 promised every name here, so those that no row uses stay.
detail-name:
  - Aldith
  - Barnaby
  - Cuddy
  - Dorcas
  - Emmot
  - Fulke
  - Gudrun
  - Hob
  - Ibbot
  - Jankin
  - Kester
  - Lettice
  - Mungo
  - Nesta
  - Odo
  - Parnel
  - Quill
  - Rafe
  - Sib
  - Tibalt
  - Ursel
  - Wat
  - Ysolde
  - Perkin
  - Maud
  - Godric
  - Hawise
  - Noll
  - Tamsin
  - Wilmot

detail-company:
  - the Lucky Seven
  - the Bent Pennies
  - the Brothers Gault
  - the Lantern Club
  - the Hopeful Company
  - the Muddy Boots
  - the Second Sons
  - the Widow’s Own
  - the Long Poles
  - the Honest Five
  - the Tuesday Delvers
  - the Last Resort

detail-advice:
  - Look up more often.
  - Never go last.
  - Spike it open behind you.
  - Drop the food, then run.
  - Bring twice the oil.
  - If it talks, talk back.
  - Do not split up.
  - Prod first, step second.
  - Leave while you still want more.
  - Never sleep where it is clean.
  - Trust the mule.
  - Listen before you shove.

detail-medium:
  - chalk
  - charcoal
  - red ochre
  - lamp soot
  - tar
  - candle grease
  - blue paint
  - white clay

detail-colour:
  - red
  - blue
  - green
  - yellow
  - white
  - black
  - grey
  - brown
  - purple
  - pink

detail-glow:
  - green
  - blue
  - violet
  - rose
  - amber
  - crimson

detail-beast:
  - hare
  - goose
  - badger
  - heron
  - fox
  - ram
  - cockerel
  - hedgehog
  - pig
  - cat
  - stag
  - duck
  - squirrel
  - donkey

detail-beasts:
  - hares
  - geese
  - badgers
  - herons
  - foxes
  - sheep
  - hens
  - hedgehogs
  - pigs
  - cats
  - ducks
  - otters

detail-trade:
  - cooper
  - tanner
  - miller
  - thatcher
  - tinker
  - weaver
  - baker
  - ratcatcher
  - ploughman
  - fishmonger
  - glover
  - bellringer

detail-kin:
  - mother
  - father
  - sister
  - brother
  - aunt
  - uncle
  - wife
  - husband
  - cousin
  - grandmother

detail-food:
  - dried figs
  - oatcake
  - smoked eel
  - hard cheese
  - pickled onions
  - salt pork
  - raisins
  - gingerbread
  - blood sausage
  - walnuts

detail-vegetable:
  - leeks
  - turnips
  - beans
  - parsnips
  - cabbages
  - onions

detail-ailment:
  - toothache
  - warts
  - chilblains
  - hiccups
  - baldness
  - snoring
  - gout
  - cowardice

detail-tune:
  - a lullaby
  - a drinking song
  - a harvest hymn
  - a sea shanty
  - a marching song
  - a skipping rhyme
  - a wedding jig
  - a love ballad

detail-tool:
  - a cold chisel
  - a hand axe
  - a trowel
  - an auger
  - a small saw
  - a steel file
  - a plumb line
  - a claw hammer
  - a sheath knife
  - a folding rule
  - an iron ladle
  - a short pick
  - a tin funnel

detail-garment:
  - glove
  - sock
  - mitten
  - scarf
  - hood
  - cap
  - stocking
  - nightcap

detail-smell:
  - baking bread
  - cloves
  - wet dog
  - low tide
  - apples
  - woodsmoke
  - violets
  - fried onions
  - new leather
  - pine resin
  - aniseed
  - hay

detail-smell-foul:
  - bad eggs
  - old cabbage
  - singed hair
  - sour milk
  - stale fish
  - wet ashes
  - rancid fat
  - billy goat

detail-sound:
  - a spinning wheel
  - a saw in wet wood
  - a creaking cradle
  - rain on canvas
  - a busy market
  - a boiling kettle
  - sheep bells
  - a turning millwheel
  - knitting needles
  - shuffled cards

detail-shape:
  - a sailing ship
  - a running hare
  - an old boot
  - a crowned head
  - an open hand
  - a windmill
  - an oak tree
  - a sleeping cat
  - a leaping fish
  - a fat bishop

detail-number:
  - three
  - four
  - five
  - six
  - seven
  - eight
  - nine
  - eleven
  - twelve
