# The creatures of other worlds.
other-monster-names:
  entries:
    sand-reaver:
      article: a
      name: sand reaver
      plural: sand reavers
      notes: A tusked, four-armed nomad twice a man’s height. It attacks twice if both pairs of hands are armed, and must meet a foe with no better weapon than the foe’s own.
      signs:
        - Four handprints, all from one body, mark a boundary stone.
    canal-warden:
      article: a
      name: canal warden
      plural: canal wardens
      notes: Thin, copper-skinned and a thousand years old. It hears thoughts within ${30 ft}, so is never surprised, and kills only those who waste water.
      signs:
        - A spilt drop has been ringed with chalk, and numbered.
    ten-legged-courser:
      article: a
      name: ten-legged courser
      plural: ten-legged coursers
      notes: A slate-grey steed that never drinks. It carries two, and obeys any rider who can think of one thing for a whole turn.
      signs:
        - Round pad marks go by in rows of five.
    dust-shark:
      article: a
      name: dust shark
      plural: dust sharks
      notes: "It swims under loose ground, surprising on 4 in 6. Its bite drinks: the victim saves against poison or is at −2 until given a day’s water."
      signs:
        - A furrow runs dead straight to a dry, flat hide.
    cap-walker:
      article: a
      name: cap-walker
      plural: cap-walkers
      notes: A squat mushroom on three feet, which talks by scent. Whoever breathes its puff saves against poison or shares its thoughts for a day, and cannot harm its kind.
      signs:
        - Three round dents repeat across the mould, and smell of a question.
    flat-ox:
      article: a
      name: flat ox
      plural: flat oxen
      notes: Knee high, as wide as a barn floor, and borne on two hundred feet. It will carry ten people who keep still. It cannot be knocked down.
      signs:
        - A strip as wide as a road has been grazed to the rock.
    drift-bell:
      article: a
      name: drift bell
      plural: drift bells
      notes: A bag of gas that trails stings for ${30 ft}; save against paralysis or be numb for a turn. Fire bursts it for 3d6 damage within ${20 ft}.
      signs:
        - Thin wet lines cross the ground, with no footprints between.
    false-castaway:
      article: a
      name: false castaway
      plural: false castaways
      notes: Fungus in the shape of someone who died here, saying their last words. It passes for human beyond ${30 ft}. Missiles do it 1 damage, and it regrows in a day unless salted.
      signs:
        - Someone far off calls “Over here!” at exactly even intervals.
    glassling:
      article: a
      name: glassling
      plural: glasslings
      notes: A six-sided person of clear ice, who speaks in chimes. A human’s bare touch does it 1d4 damage, and fire does double. Standing still, it is seen only on 1 in 6.
      signs:
        - Six-sided holes are pricked in the ice, in tidy pairs.
    warmth-eater:
      article: a
      name: warmth-eater
      plural: warmth-eaters
      notes: A black ribbon that senses a body a hex away. Once it hits it clings, for 1d4 damage a round. It leaves any victim for a lit torch.
      signs:
        - A campfire’s ashes are colder than the ice round them.
    sail-skater:
      article: a
      name: sail-skater
      plural: sail-skaters
      notes: A hunter on three bone blades, with a fin for a sail. It strikes in passing, for double damage, and needs two rounds to come about.
      signs:
        - Three fine grooves curve away to the horizon.
    under-knocker:
      article: an
      name: under-knocker
      plural: under-knockers
      notes: "A blind whale with a horn like a drill. It follows footsteps from below, and breaks through after three knocks: all within ${10 ft} save against paralysis or fall in."
      signs:
        - A round hole has frozen over, with half a sledge beside it.
    scaled-elder:
      article: a
      name: scaled elder
      plural: scaled elders
      notes: A robed serpent of the first people, who takes humans for clever vermin. One who meets its gaze saves against spells or stands still for 1d4 rounds.
      signs:
        - A shed skin has been folded neatly, sleeves and all.
    sickle-runner:
      article: a
      name: sickle-runner
      plural: sickle-runners
      notes: A feathered lizard as tall as a man. One shows itself while the rest come from the sides, surprising on 4 in 6. It can work a latch.
      signs:
        - Two-toed tracks part to left and right of the trail.
    thunder-neck:
      article: a
      name: thunder-neck
      plural: thunder-necks
      notes: A browser as long as a street. It notices a wound three rounds late, and only treads on those who fail a save against paralysis.
      signs:
        - A row of round ponds crosses the country, each with toenails.
    hawk-fly:
      article: a
      name: hawk-fly
      plural: hawk-flies
      notes: A dragonfly with wings as wide as a door. It always strikes first, and on a hit of 18 or more makes off with whatever shiny thing its victim holds.
      signs:
        - A wing like a leaded window lies across the path.
    last-heir:
      article: a
      name: last heir
      plural: last heirs
      notes: A frail, exquisite person who has seen it all. It knows one spell of level 1 to 3, never strikes a blow if a contract will do, and pays 100 gp for a real surprise.
      signs:
        - A couch has been carried here to face the sunset, and left.
    vat-stray:
      article: a
      name: vat-stray
      plural: vat-strays
      notes: Part man, part panther and part something that was fashionable once. It begs politely to be allowed to eat the party, and cannot cross a line drawn in its presence.
      signs:
        - A courteous note asks travellers to remove their armour.
    stray-spell:
      article: a
      name: stray spell
      plural: stray spells
      notes: A knot of coloured air whose caster died ages ago. Its touch also works one spell of level 1. A magic-user who offers it an empty place in memory catches it, unless it saves.
      signs:
        - Every pebble for ten paces has been put to sleep, and snores.
    successor-beetle:
      article: a
      name: successor beetle
      plural: successor beetles
      notes: It walks upright, and is waiting its turn. It collects human things with reverence, gets their uses wrong, and will not kill a human, since they are so rare.
      signs:
        - A chamber pot stands on a plinth, with a label.
    tidier:
      article: a
      name: tidier
      plural: tidiers
      notes: A brass crab with brushes. It removes whatever is out of place, and ignores anything that wears a number. Two hits in a round put a victim in its bin.
      signs:
        - One strip of ground is perfectly clean, and ends at a hat.
    overseer:
      article: an
      name: overseer
      plural: overseers
      notes: A lamp on three tall legs. Whoever it lights saves against spells or works for 1d6 hours. A paradox, or a form in triplicate, halts it for a turn.
      signs:
        - A heap of bolts has been counted, and the total burnt into the floor.
    ductling:
      article: a
      name: ductling
      plural: ductlings
      notes: A pale, long-armed descendant of those who stayed. It sees in the dark, is at −2 in lamplight, and can stop any machine for a round with one tap.
      signs:
        - A grating has been unscrewed from the inside, and greased.
    feral-cart:
      article: a
      name: feral cart
      plural: feral carts
      notes: It runs down other machines for their parts, and anyone in plate by mistake. It cannot climb a step. Fed oil for three days, it carries four.
      signs:
        - Black wheel marks circle a scatter of small springs.
    cinderling:
      article: a
      name: cinderling
      plural: cinderlings
      notes: A person of glowing charcoal, who eats wood and thinks it a great luxury. Fire heals it. A skin of water does it 2d6 damage, and is a hanging matter.
      signs:
        - Small black footprints are still smoking.
    brass-bailiff:
      article: a
      name: brass bailiff
      plural: brass bailiffs
      notes: A hollow giant full of flame, which collects for the fire lords. It knows everything that a person has ever burnt, and its chain holds whoever fails a save against paralysis. Fire cannot harm it.
      signs:
        - A summons has been branded into the rock.
    spark-moth:
      article: a
      name: spark moth
      plural: spark moths
      notes: It is drawn to darkness and cold, and so to travellers. On a hit of 18 or more it sets something that they carry alight. Fire cannot harm it.
      signs:
        - A lost cloak is a lace of small scorched holes.
    slag-wallower:
      article: a
      name: slag wallower
      plural: slag wallowers
      notes: A newt as long as a barge, crusted with stone. Out of lava it cools, losing 1 from its attack rolls each round, and sets solid after ten. Fire cannot harm it.
      signs:
        - A trough of fresh glass leads down to the shore.
    ant-legionary:
      article: an
      name: ant legionary
      plural: ant legionaries
      notes: It talks by touch, never checks morale, and takes anyone who smells right for a sister. Each one killed brings 1d6 more in a turn.
      signs:
        - A road as straight as a rule smells sharply of vinegar.
    mantis:
      article: a
      name: mantis
      plural: mantises
      notes: It passes for a leaf, surprising on 5 in 6, and holds what it hits for 2d8 damage a round. It cannot see anything that keeps still.
      signs:
        - Wings lie about in pairs, neatly nipped off.
    tower-snail:
      article: a
      name: tower snail
      plural: tower snails
      notes: It minds nothing but salt, which does it 2d6 damage a handful. Its trail holds anyone who fails a save against paralysis, for a turn.
      signs:
        - A road of dried silver goes straight up a wall.
    wasp-reiver:
      article: a
      name: wasp reiver
      plural: wasp reivers
      notes: A striped bully, usually drunk on windfalls. Its sting calls for a save against paralysis, or the victim lies limp for a day. It takes ransom in sugar.
      signs:
        - A post has been shaved for paper, in long pale strips.
    first-draft:
      article: a
      name: first draft
      plural: first drafts
      notes: An early try at mankind, with the face left blank. It longs for details. Given a name or a feature by anyone, it serves them for a week, and they go without for as long.
      signs:
        - Footprints go by with no toes, and then with too many.
    eraser:
      article: an
      name: eraser
      plural: erasers
      notes: A grey blur that was left running. Each hit also rubs out one thing that the victim carries, unless they save against spells. It turns aside to follow any line that is drawn.
      signs:
        - A stripe of the landscape is missing, with crumbs along its edge.
    void-ray:
      article: a
      name: void ray
      plural: void rays
      notes: A flat, starry thing as wide as a sail, unseen against the gulf. It tips walkers off edges to see them drift. One that is sung to carries three across.
      signs:
        - A patch of stars slides the wrong way.
    oddment:
      article: an
      name: oddment
      plural: oddments
      notes: "A beast made of what was left. Roll 1d4 for each: 1 it flies, 2 it attacks twice, 3 it has AC 2, 4 it talks, and only wants to know what it is for."
      signs:
        - One hoof, one paw and one wheel have passed this way together.

# What each is found doing, alone or in company.
sand-reaver-doings:
  - wrestling, two arms at a time
  - turning eggs in the sun
canal-warden-doings:
  - measuring a puddle with silver rods
  - sitting in judgement on a leaking jar
ten-legged-courser-doings:
  - licking frost from the shady side of a rock
  - dozing on four legs, to rest the other six
dust-shark-doings:
  - circling a rock with someone on it
  - basking, with only a fin showing
cap-walker-doings:
  - putting down roots for a nap
  - composing a long, sad smell
flat-ox-doings:
  - grazing a perfectly straight line
  - flowing over a boulder
drift-bell-doings:
  - reeling in something that still kicks
  - pulsing green, in time with the thunder
false-castaway-doings:
  - making camp with tools of fungus
  - practising a smile
glassling-doings:
  - growing a new limb in a mould
  - examining a lost mitten, with tongs
warmth-eater-doings:
  - wrapping the ashes of a campfire
  - rearing up to taste the wind
sail-skater-doings:
  - honing bone blades on a ridge
  - tacking idly, waiting for a wind
under-knocker-doings:
  - boring a fresh hole from below
  - singing, so that the ice hums underfoot
scaled-elder-doings:
  - working out an orbit in the mud
  - teaching a caged human to fetch
sickle-runner-doings:
  - trying each knot of a stolen pack
  - imitating a cry for help
thunder-neck-doings:
  - swallowing boulders, to help with dinner
  - pushing over a tree to reach the top
hawk-fly-doings:
  - splitting out of an old skin
  - hovering over a dropped buckle
last-heir-doings:
  - drafting a farewell to the sun, for the ninth time
  - yawning at a miracle
vat-stray-doings:
  - laying a table for a guest who is tied up near by
  - pacing along a crack, unable to cross
stray-spell-doings:
  - opening and shutting a door that has no house
  - trying to charm a statue
successor-beetle-doings:
  - excavating a spoon with tiny brushes
  - rehearsing a human funeral, with many mistakes
tidier-doings:
  - sorting a skeleton by size
  - polishing one spot, which has worn through
overseer-doings:
  - calling the roll of an empty yard
  - timing a drip
ductling-doings:
  - praying to a pressure gauge
  - unscrewing something that looks important
feral-cart-doings:
  - pulling a wheel off a fresh kill
  - lapping at an oil leak
cinderling-doings:
  - sharing a chair leg, in thin slices
  - blowing gently on an ailing elder
brass-bailiff-doings:
  - weighing a debtor’s smoke
  - sealing up a volcano for arrears
spark-moth-doings:
  - battering at a patch of shade
  - spinning a cocoon of wire
slag-wallower-doings:
  - cracking off an old crust against a rock
  - blowing bubbles of glass
ant-legionary-doings:
  - carrying off a protesting pedlar, as stores
  - paving a road with seed husks
mantis-doings:
  - swaying like a leaf, in no wind
  - finishing a husband
tower-snail-doings:
  - rasping through a leaf, with a noise like a sawmill
  - charging, as will be clear in an hour
wasp-reiver-doings:
  - sleeping off a plum
  - shaking down an aphid herd
first-draft-doings:
  - trying on a nose
  - copying a traveller’s walk, from memory
eraser-doings:
  - wearing away the corner of a hill
  - following a child’s chalk line round and round
void-ray-doings:
  - nudging a boulder off the edge
  - grazing on small stars
oddment-doings:
  - swapping one leg for another
  - trying to work out which end eats
