# Notes follow a stat line, and signs warn of the monster from a neighbouring room. See docs/table-records.md.
monster-names:
  entries:
    acolyte:
      article: an
      name: acolyte
      plural: acolytes
      notes: A cleric of the first level on a temple’s errand, with no spells as yet.
      signs:
        - Drops of candle wax fall at even paces, as if from a procession.
        - Young voices stumble through a chant, and are made to start again.

    air-elemental:
      article: an
      name: air elemental
      plural: air elementals
      notes: >-
        Only magic harms it. Does 1d8 more damage to anything in flight, and sweeps away creatures of under 2 HD (save
        against death).
      signs:
        - Every loose thing has been flung against the walls, leaving the middle bare.
        - Flames gutter in gusts that change direction from moment to moment.
      forms:
        lesser: {article: a, name: lesser air elemental, plural: lesser air elementals}
        intermediate: {article: an, name: intermediate air elemental, plural: intermediate air elementals}
        greater: {article: a, name: greater air elemental, plural: greater air elementals}

    amber-golem:
      article: an
      name: amber golem
      plural: amber golems
      notes: >-
        A great cat that never loses a trail, and sees the invisible within ${60 ft}. Only magic harms it, and gas,
        charm, hold and sleep do nothing.
      signs:
        - A honey-coloured chip, with a fly inside, lies in a lion’s paw print.
        - Dust stands on end along a track of great paws, and there is a smell of resin.

    bandit:
      article: a
      name: bandit
      plural: bandits
      notes: A thief by trade, who gets close by a disguise or a hard-luck story before drawing steel.
      signs:
        - Slit purses, all empty, lie by the ashes of a mean little fire.
        - A boot worn right through has been left where its owner took a better pair.

    basilisk:
      article: a
      name: basilisk
      plural: basilisks
      notes: >-
        Its touch or gaze turns to stone (save against petrification); the surprised meet its gaze, as do all in melee
        each round. To look away is −4 to hit and gives it +2; to use a mirror is −1, and on 1–2 on 1d6 it sees itself
        and must save.
      signs:
        - A stone rat crouches in mid-stride, perfect to the last whisker.
        - Eight clawed feet have plodded through the grit, dragging a belly between them.

    bat:
      article: a
      name: bat
      plural: bats
      notes: >-
        Every ten can mob one person, who is at −2 to hit and to save and cannot cast spells. Checks morale every round.
        Needs no light, but magical silence blinds it.
      signs:
        - A crust of droppings, glittering with insect wings, stinks of ammonia.
        - A thin chittering comes and goes at the very edge of hearing.

    berserker:
      article: a
      name: berserker
      plural: berserkers
      notes: +2 to hit humans, orcs and their like. Takes no prisoners, and in its fury may turn on its friends.
      signs:
        - A shield’s rim has been chewed to splinters by human teeth.
        - A hoarse chant echoes, quickening until it becomes a scream.

    black-bear:
      article: a
      name: black bear
      plural: black bears
      notes: >-
        If both claws hit one foe, it hugs for 2d8 more. Robs camps for food, but fights only when cornered or for its
        cubs.
      signs:
        - Brown fur clings to a patch of stone rubbed greasy at shoulder height.
        - A pack has been ripped apart and its honey pot licked clean.

    black-dragon:
      article: a
      name: black dragon
      plural: black dragons
      notes: >-
        Breathes a line of acid ${60 ft} long. The breath does as much damage as it has hit points left (save against
        breath for half), three times a day, and cannot harm its own kind. It opens with that, then breathes or fights
        with even odds. Listens to flattery, and yields if subdued.
      signs:
        - A straight, pitted furrow has been eaten into the stone, and still stings the nose.
        - A glossy, jet-coloured scale lies in a puddle that has turned foul.

    black-pudding:
      article: a
      name: black pudding
      plural: black puddings
      notes: >-
        Only fire harms it; any other hit splits off a pudding of 2 HD that does 1d8. Eats through wood or metal in a
        turn, crosses ceilings and seeps through cracks.
      signs:
        - A broad stripe of stone, scoured perfectly clean, runs up one wall and overhead.
        - Half a shield lies in a tarry smear, its wood and iron melted away alike.

    black-widow:
      article: a
      name: black widow
      plural: black widows
      notes: >-
        Its bite kills in a turn (save against poison). Its webs hold a person for 2d4 turns, or burn away in 2 rounds
        for 1d6 damage to those caught.
      signs:
        - A sticky strand as thick as a bowstring quivers when touched.
        - A man-sized bundle of silk hangs overhead, light and dry.

    blink-dog:
      article: a
      name: blink dog
      plural: blink dogs
      notes: >-
        Winks in, bites, and reappears 1d4 × ${10 ft} off, out of reach of any answering blow if it has the initiative.
        A pack in danger vanishes. Clever, and a mortal foe of warp beasts.
      signs:
        - A line of paw prints stops dead, and starts again ten paces on.
        - A bark sounds on the left and, in the same breath, on the right.

    blue-dragon:
      article: a
      name: blue dragon
      plural: blue dragons
      notes: >-
        Breathes a line of lightning ${100 ft} long. The breath does as much damage as it has hit points left (save
        against breath for half), three times a day, and cannot harm its own kind. It opens with that, then breathes or
        fights with even odds. Listens to flattery, and yields if subdued.
      signs:
        - A branching scar of fused glass runs across the stone.
        - Hair prickles and lifts near an azure scale that smells of thunderstorms.

    boar:
      article: a
      name: boar
      plural: boars
      notes: Short-tempered, and rushes whatever disturbs its rooting.
      signs:
        - The dirt has been rooted into furrows and trampled by small cloven hooves.
        - Stiff bristles are stuck in a smear of dried mud at knee height.

    bone-golem:
      article: a
      name: bone golem
      plural: bone golems
      notes: >-
        Its four arms fight up to two foes, with four weapons or two heavy ones. Only magic harms it, and gas, charm,
        hold and sleep do nothing. Proof against fire, cold and lightning.
      signs:
        - Sorted bones lie by a coil of wire; all the arm bones are missing.
        - Four blades have scored the stone at once, at four different heights.

    brigand:
      article: a
      name: brigand
      plural: brigands
      notes: "Half go on foot with sword and short bow. The rest ride, in mail: AC 4 [15]."
      signs:
        - A plan of a road, with crosses on both sides, is scratched in the dirt.
        - A carter’s whip and cut traces lie beside a length of knotted gag.

    bronze-golem:
      article: a
      name: bronze golem
      plural: bronze golems
      notes: >-
        Whoever cuts it takes 2d6 from a spurt of molten blood (save against death). Only magic harms it, and gas,
        charm, hold and sleep do nothing. Proof against fire.
      signs:
        - Beads of bronze have cooled in a giant’s scorched footprints.
        - Hot metal ticks somewhere, like a furnace after pouring.

    buccaneer:
      article: a
      name: buccaneer
      plural: buccaneers
      notes: "Raids rivers and coasts, in 1d4 longships. Four in ten have crossbows, and one in ten mail: AC 5 [14]."
      signs:
        - A tarred rope’s end, neatly spliced, lies by a heap of limpet shells.
        - Someone far off is whistling a rowing song.

    bugbear:
      article: a
      name: bugbear
      plural: bugbears
      notes: "Very quiet for its bulk: surprises on 1–3."
      signs:
        - Coarse brown hair is caught high up, in a corner just right for an ambush.
        - Big, splayed footprints go on tiptoe.

    bull-shark:
      article: a
      name: bull shark
      plural: bull sharks
      notes: >-
        Its ram stuns for 3 rounds (save against paralysis), and then it bites. Scents blood within ${300 ft}, and then
        never checks morale.
      signs:
        - Half a seal has washed up, bruised black along one side.
        - A blunt brown fin turns once and sinks.

    caecilia:
      article: a
      name: caecilia
      plural: caecilias
      notes: >-
        A grey worm ${30 ft} long. On a roll of 19 or 20 it swallows its prey, who takes 1d8 a round and can only stab
        with a dagger, at −4.
      signs:
        - A ringed furrow, as wide as a door, shines with grey slime.
        - A heap of voided earth has a helmet in it, and a row of buttons.

    camel:
      article: a
      name: camel
      plural: camels
      notes: >-
        Goes two weeks without water, and at full speed over sand or broken ground. Carries ${300 lb}, or twice that at
        half speed. Bites its owner too.
      signs:
        - Broad, two-toed prints pass a thorn bush that is stripped bare.
        - A gargling bellow carries a long way.

    carcass-crawler:
      article: a
      name: carcass crawler
      plural: carcass crawlers
      notes: >-
        Each tentacle that hits paralyses for 2d4 turns (save against paralysis), and it eats the helpless if left in
        peace. Walks on walls and ceilings.
      signs:
        - A half-eaten corpse still has its sword raised, and no look of having struggled.
        - Dozens of small, sticky prints climb the wall and carry on overhead.

    cave-bear:
      article: a
      name: cave bear
      plural: cave bears
      notes: If both claws hit one foe, it hugs for 2d8 more. Sees badly, but follows a trail of blood.
      signs:
        - Five deep claw marks score the stone at twice a man’s height.
        - An ox’s thigh bone lies bitten in two in a hollow lined with shaggy fur.

    cave-locust:
      article: a
      name: cave locust
      plural: cave locusts
      notes: >-
        Looks like stone. If alarmed it shrieks (20% a round to draw wandering monsters) and leaps ${60 ft}, half the
        time into someone. Its spit, within ${10 ft} and against AC 9 [10], leaves the target retching for a turn (save
        against poison), as it does those who come near. Proof against most poison.
      signs:
        - Every fungus has been cropped to the stalk, amid stinking brown stains.
        - A dry chirring stops all at once.

    centaur:
      article: a
      name: centaur
      plural: centaurs
      notes: Armed with a club, lance or bow. Guards the winding paths to its home.
      signs:
        - Unshod hoofprints halt beside a chalk tally drawn high on the stone.
        - A carved comb, tangled with long tail hairs, lies by an empty wineskin.

    chimera:
      article: a
      name: chimera
      plural: chimeras
      notes: >-
        Each round, on 1–3 on 1d6, the dragon’s head breathes a cone of fire ${50 ft} long, for 3d6, instead of biting,
        up to three times a day.
      signs:
        - One trail shows great paws in front and cloven hooves behind.
        - A bleat, a roar and a hiss echo together, and the air smells of scorched hair.

    cloud-giant:
      article: a
      name: cloud giant
      plural: cloud giants
      notes: Hurls boulders ${200 ft}. Its eyes and nose are so keen that it is surprised only on a 1.
      signs:
        - A long, deep sniff echoes, and a huge voice mutters about visitors.
        - Wisps of cool mist linger in footprints as long as a man’s leg.

    cockatrice:
      article: a
      name: cockatrice
      plural: cockatrices
      notes: Whoever it touches turns to stone (save against petrification).
      signs:
        - A stone mouse sniffs at the tip of a long, scaly feather.
        - A cracked crowing echoes and trails off into a hiss.

    crab-spider:
      article: a
      name: crab spider
      plural: crab spiders
      notes: >-
        Takes the colour of the ceiling and drops from it: surprises on 1–4. Its bite kills in 1d4 turns (save against
        poison at +2).
      signs:
        - A cast skin with eight legs is patterned exactly like the stone.
        - A drained corpse has two punctures in the top of its shoulder.

    crocodile:
      article: a
      name: crocodile
      plural: crocodiles
      notes: Lies just under the surface, and comes to blood or splashing.
      signs:
        - A muddy belly slide is flanked by splayed, clawed prints.
        - A conical tooth is stuck through a sodden boot.

    crystal-living-statue:
      article: a
      name: crystal living statue
      plural: crystal living statues
      notes: Stands as still as any statue until it has cause to move. Cannot be put to sleep.
      signs:
        - Splinters as clear as ice lie by an empty plinth, and do not melt.
        - A faint chiming keeps time with slow footsteps.

    cyclops:
      article: a
      name: cyclops
      plural: cyclopes
      notes: >-
        −2 to hit, with its one eye. Hurls rocks ${200 ft}, and is easily fooled. One in twenty can lay a curse once a
        week (save against spells).
      signs:
        - Smith’s tongs as long as a man lie on a spill of cinders.
        - A boulder has been flung hard enough to lodge in the stone.

    dervish:
      article: a
      name: dervish
      plural: dervishes
      notes: >-
        Rides a war horse, with lance or bow; one in four wears mail: AC 4 [15]. Suffers no other faith, and may call on
        the Lawful to join a holy war.
      signs:
        - Bare, spinning feet have swept perfect circles in the dust.
        - A hand drum throbs beneath many voices repeating one holy name.

    devil-swine:
      article: a
      name: devil swine
      plural: devil swine
      notes: >-
        Changes shape only at night. Charms three times a day (save against spells at −2). As a beast, only silver or
        magic harms it; as a human it is AC 9 [10]. Calls 1d2 of its animal kin in 1d4 rounds, and flees if struck with
        wolfsbane (save against poison). Whoever loses over half their hit points to it turns in 2d12 days, or dies if
        not human.
      signs:
        - Cloven prints leave a pile of very large, very fine clothes.
        - A table has been laid for one, and the bones on the plate are human.

    dire-wolf:
      article: a
      name: dire wolf
      plural: dire wolves
      notes: Half intelligent and wholly savage. Only goblins have much luck in training the cubs.
      signs:
        - Paw prints as wide as a spread hand circle a horse’s cracked bones.
        - A howl echoes, so deep that it buzzes in the teeth.

    djinni:
      article: a
      name: djinni
      plural: djinn
      notes: >-
        Only magic harms it. Three times a day each: turns invisible or to gas; makes a lasting illusion, a meal for
        twelve or ${100 lb} of goods; or takes 5 rounds to become a whirlwind, which does 2d6 to all in its path and
        sweeps away those of under 2 HD (save against death).
      signs:
        - A warm breeze circles from nowhere, smelling of cinnamon.
        - Fresh figs lie on a cushion, amid dust swept into a perfect spiral.

    doppelganger:
      article: a
      name: doppelganger
      plural: doppelgangers
      notes: >-
        Copies anyone it sees of up to ${7 ft}, and means to kill them and take their place. Its own shape returns in
        death. Cannot be charmed or put to sleep.
      signs:
        - A line of bare, toeless prints turns, step by step, into boot prints.
        - A voice repeats one greeting again and again, a little more human each time.

    draco:
      article: a
      name: draco lizard
      plural: draco lizards
      notes: A meat-eater ${6 ft} long, which glides down on flaps of skin.
      signs:
        - Lizard tracks begin in the middle of the floor, with a long skid.
        - A shed skin has broad flaps between the legs.

    draft-horse:
      article: a
      name: draft horse
      plural: draft horses
      notes: Bolts rather than fight. Carries ${450 lb}, or twice that at half speed.
      signs:
        - A burst harness collar leaks straw beside broad hoofprints.
        - A trace chain clinks in the distance, in time with a slow clopping.

    dragon-turtle:
      article: a
      name: dragon turtle
      plural: dragon turtles
      notes: >-
        Three times a day it breathes steam, ${90 ft} by ${30 ft}, for as much damage as it has hit points left (save
        against breath for half). Passes for an islet, and surfaces under ships.
      signs:
        - Warm mist beads the stone and smells of boiled fish.
        - A flake of green shell, broad as a table, is crusted with barnacles.

    driver-ant:
      article: a
      name: driver ant
      plural: driver ants
      notes: Eats everything in its way. Once in melee its morale is 12, and it follows even through fire.
      signs:
        - A narrow track, polished by countless small feet, smells sharply of vinegar.
        - Pellets of dug earth, each the size of a fist, are stacked in a neat cone.

    dryad:
      article: a
      name: dryad
      plural: dryads
      notes: >-
        Charms any who come close (save against spells at −2) to walk into her tree, where they are lost unless rescued
        at once. Can vanish into it, and dies if it does or if she is taken ${240 ft} from it.
      signs:
        - Living roots have pushed through the stone, and someone has plaited them.
        - Fresh oak leaves lie in a line of small, bare footprints.

    dwarf:
      article: a
      name: dwarf
      plural: dwarves
      notes: Morale 10 with a leader. Has no mercy for goblins.
      signs:
        - A crack in the stone has been neatly wedged and marked with a chalk rune.
        - Hammers tap in the distance, keeping time with a deep-voiced song.

    earth-elemental:
      article: an
      name: earth elemental
      plural: earth elementals
      notes: >-
        Only magic harms it. Does 1d8 more damage to anything on the ground. Cannot cross water wider than it is tall:
        ${1 ft} for each hit die.
      signs:
        - The stone underfoot is rippled, like a pond frozen just after a splash.
        - Pebbles hop in time with a slow, grinding tread.
      forms:
        lesser: {article: a, name: lesser earth elemental, plural: lesser earth elementals}
        intermediate: {article: an, name: intermediate earth elemental, plural: intermediate earth elementals}
        greater: {article: a, name: greater earth elemental, plural: greater earth elementals}

    efreeti:
      article: an
      name: efreeti
      plural: efreet
      notes: >-
        Only magic harms it. Three times a day each: turns invisible; makes a wall of fire, a lasting illusion, a meal
        for twelve or ${100 lb} of goods; or becomes a pillar of flame for 3 rounds, doing 1d8 more. Twists every order,
        and hates djinn.
      signs:
        - The prints of huge, pointed slippers are scorched into the stone.
        - A hot, dry draught carries the smell of incense and heated brass.

    elephant:
      article: an
      name: elephant
      plural: elephants
      notes: >-
        A charge of ${60 ft} does double damage. Tramples in three rounds out of four, at +4 to hit anyone of human size
        or less. Each tusk is worth 1d6 × 100 gp.
      signs:
        - Round prints as wide as a shield pass a tree that has been pushed over.
        - A shrill trumpeting is answered by a rumble felt in the chest.

    elf:
      article: an
      name: elf
      plural: elves
      notes: Morale 10 with a leader.
      signs:
        - A grey-green thread, finer than hair, is snagged on the stone above undisturbed dust.
        - A slender arrow with a leaf-shaped head pins a dead spider to a crack.

    fire-beetle:
      article: a
      name: fire beetle
      plural: fire beetles
      notes: Its three glands light ${10 ft} around, and glow for 1d6 days after they are cut out.
      signs:
        - A dull red glow creeps along the foot of the wall and goes out.
        - A crushed gland still smoulders like an ember, with no heat.

    fire-elemental:
      article: a
      name: fire elemental
      plural: fire elementals
      notes: >-
        Only magic harms it. Does 1d8 more damage to creatures of cold. Cannot cross water wider than itself: ${1 ft}
        for each hit die.
      signs:
        - A wandering trail of scorched stone still ticks as it cools.
        - Flames lean all one way, and flakes of warm ash drift after them.
      forms:
        lesser: {article: a, name: lesser fire elemental, plural: lesser fire elementals}
        intermediate: {article: an, name: intermediate fire elemental, plural: intermediate fire elementals}
        greater: {article: a, name: greater fire elemental, plural: greater fire elementals}

    fire-giant:
      article: a
      name: fire giant
      plural: fire giants
      notes: Hurls boulders ${200 ft}. Proof against fire.
      signs:
        - Huge hobnailed boots have trodden cinders into the ground.
        - A singed red whisker, thick as wire, lies by a rivet the size of a fist.

    flame-salamander:
      article: a
      name: flame salamander
      plural: flame salamanders
      notes: Its heat does 1d8 a round to all within ${20 ft}. Only magic harms it. Proof against fire.
      signs:
        - A winding trail has been baked into the stone and is too hot to touch.
        - An iron spearhead lies where it fell, still glowing a dull red.

    freshwater-termite:
      article: a
      name: freshwater termite
      plural: freshwater termites
      notes: >-
        Each gnaws 1d3 from a hull and drops off; the leak is noticed on 1–3 on 1d6 each round. If cornered, once a
        turn, it sprays one foe, who is stunned for a turn (save against poison), or under water hides in ink.
      signs:
        - A rowing boat lies awash, its bottom eaten to lace.
        - A black stain spreads slowly among the reeds.

    frost-giant:
      article: a
      name: frost giant
      plural: frost giants
      notes: Hurls boulders ${200 ft}. Proof against cold.
      signs:
        - Rime furs the edges of a line of enormous boot prints.
        - Twin scrapes, as from a horned helmet, run along the stone high overhead.

    frost-salamander:
      article: a
      name: frost salamander
      plural: frost salamanders
      notes: Its chill does 1d8 a round to all within ${20 ft}. Only magic harms it. Proof against cold.
      signs:
        - Six-footed tracks are each furred with hoar frost.
        - A rat stands frozen in mid-stride, and snaps if touched.

    gargoyle:
      article: a
      name: gargoyle
      plural: gargoyles
      notes: Passes for a statue until someone comes close. Only magic harms it. Cannot be charmed or put to sleep.
      signs:
        - A high ledge is clean of dust, and its lip is scored by stone claws.
        - A carved stone talon lies on the ground, with dried blood on its point.

    gecko:
      article: a
      name: giant gecko
      plural: giant geckos
      notes: Hunts by night, climbing walls or trees to drop on its prey.
      signs:
        - A scrap of pale blue skin, spotted with orange, hangs from overhead.
        - Round-toed prints as big as a hand go straight up the wall.

    gelatinous-cube:
      article: a
      name: gelatinous cube
      plural: gelatinous cubes
      notes: >-
        Nearly invisible: surprises on 1–4. Its touch paralyses for 2d4 turns (save against paralysis). Proof against
        cold and lightning.
      signs:
        - A square-edged swathe has been swept spotless and left slightly tacky.
        - A film of clear jelly clings to the stone and numbs the finger that touches it.

    ghoul:
      article: a
      name: ghoul
      plural: ghouls
      notes: >-
        Its hits paralyse for 2d4 turns (save against paralysis), but not elves or anything bigger than an ogre; then it
        turns to the next foe. Undead: silent until it strikes, and proof against poison and spells of the mind.
      signs:
        - Human bones, split for the marrow, bear the marks of human teeth.
        - A carrion stink hangs over a torn shroud and long-nailed footprints.

    giant-bass:
      article: a
      name: giant bass
      plural: giant bass
      notes: Timid, but snaps at anything no bigger than a halfling.
      signs:
        - Silvery scales as broad as saucers lie in a dried puddle.
        - A stout fishing line ends in an iron hook that has been pulled straight.

    giant-bat:
      article: a
      name: giant bat
      plural: giant bats
      notes: Attacks people only when hungry. Needs no light, but magical silence blinds it.
      signs:
        - A scrap of black, leathery membrane as broad as a cloak hangs from a crack.
        - A goat’s carcass is wedged high overhead, with no tracks beneath it.

    giant-catfish:
      article: a
      name: giant catfish
      plural: giant catfish
      notes: Lies in the mud of the bottom, and rises at whatever wades or swims above.
      signs:
        - A trough as long as a punt has been wallowed in the mud.
        - A pale feeler as thick as a rope breaks the surface and withdraws.

    giant-centipede:
      article: a
      name: giant centipede
      plural: giant centipedes
      notes: "Its bite sickens for ten days (save against poison): the victim can do nothing but walk, at half speed."
      signs:
        - Many-legged husks as long as a forearm poke from the cracks.
        - A rat lies rigid but breathing, with two punctures in its neck.

    giant-crab:
      article: a
      name: giant crab
      plural: giant crabs
      notes: Goes for anything that moves. Cannot swim.
      signs:
        - A spear shaft lies snipped into three neat lengths.
        - Pointed tracks scuttle sideways past a piece of shell that stinks of low tide.

    giant-crocodile:
      article: a
      name: giant crocodile
      plural: giant crocodiles
      notes: Lies just under the surface, and comes to blood or splashing. Big enough to attack a small ship.
      signs:
        - A smear of mud as wide as a cart is grooved down the middle by a tail.
        - A bellow, more felt than heard, sets the grit trembling.

    giant-ferret:
      article: a
      name: giant ferret
      plural: giant ferrets
      notes: Hunts giant rats down their holes. Can be trained to it, but may turn on its keeper.
      signs:
        - A giant rat lies uneaten, killed by one bite to the neck.
        - A musky smell hangs round a burrow polished by sleek fur.

    giant-hawk:
      article: a
      name: giant hawk
      plural: giant hawks
      notes: >-
        Dives for double damage if it has surprise, and on a roll of 18 or more carries its prey off. Can lift a
        halfling.
      signs:
        - A barred feather as long as an arm lies in a ring of plucked wool.
        - A thin scream falls from very high up.

    giant-leech:
      article: a
      name: giant leech
      plural: giant leeches
      notes: Once it bites it drains 1d6 a round, and lets go only when it or its victim is dead.
      signs:
        - A shrivelled goat bears a round, three-cornered wound as wide as a palm.
        - A looping trail of slime is dotted with rings left by a sucker.

    giant-octopus:
      article: a
      name: giant octopus
      plural: giant octopuses
      notes: >-
        Each arm that hits holds on, for 1d3 a round and −1 to hit; a cut of 6 damage severs it. Flees at triple speed
        behind ${80 ft} of ink.
      signs:
        - A double row of wet rings runs across the stone.
        - Empty crab shells have been sorted into tidy heaps by size.

    giant-piranha:
      article: a
      name: giant piranha
      plural: giant piranhas
      notes: Up to eight can attack one swimmer. Never checks morale once there is blood in the water.
      signs:
        - An ox lies at the water’s edge, whole on the bank and bare bone below.
        - The water boils for a moment, and then turns pink.

    giant-rat:
      article: a
      name: giant rat
      plural: giant rats
      notes: >-
        One bite in twenty infects (save against poison): a month in bed or, one time in four, death in 1d6 days. Flees
        from fire, and fights as well in water.
      signs:
        - Droppings as big as olives lie along a greasy run at the foot of the wall.
        - A sack has been gnawed to rags, and something squeaks in the cracks.

    giant-rattler:
      article: a
      name: giant rattlesnake
      plural: giant rattlesnakes
      notes: >-
        Rattles a warning first. Its second bite comes at the end of the round, and each kills in 1d6 turns (save
        against poison).
      signs:
        - A dry buzzing starts, like seeds shaken in a gourd.
        - A shed skin twice a man’s length is marked with diamonds.

    giant-roc:
      article: a
      name: giant roc
      plural: giant rocs
      notes: >-
        Dives for double damage if it has surprise, and on a roll of 18 or more carries its prey off. Reacts at −1 to
        the Neutral and −2 to the Chaotic. Morale 12 at the nest.
      signs:
        - A hoary quill as thick as a mast lies splintered on the ground.
        - An elephant’s skull has been cracked open like a snail shell.

    giant-rockfish:
      article: a
      name: giant rockfish
      plural: giant rockfish
      notes: >-
        Taken for a rock 70% of the time; whoever grasps it is hit by all four spines. Each kills (save against poison).
      signs:
        - A wader lies dead in the shallows, with one foot swollen black.
        - One of the weedy boulders is not where it was.

    giant-scorpion:
      article: a
      name: giant scorpion
      plural: giant scorpions
      notes: Attacks on sight. Its sting is at +2 to hit if a claw has hit, and kills (save against poison).
      signs:
        - A cast-off pincer, hollow and amber, is big enough to hold a man’s waist.
        - A swollen corpse has one deep puncture, driven down through the shoulder.

    giant-shrew:
      article: a
      name: giant shrew
      plural: giant shrews
      notes: >-
        Wins the first initiative and has +1 on the second. Flies at the face: those of 3 HD or less flee (save against
        death). Hunts by echo to ${60 ft}; in silence it is AC 8 [11] and −4 to hit.
      signs:
        - Beetle shells lie in drifts beside a freshly dug hole.
        - A squeaking, almost too high to hear, darts from side to side.

    giant-squid:
      article: a
      name: giant squid
      plural: giant squid
      notes: >-
        Snatches crew from the deck or, one time in four, crushes the boat: 1d10 to the hull for each great tentacle,
        then 2 a round for the beak. A tentacle that hits does 1d4 a round until severed, by a cut of 6 damage or 10 for
        a great one. Flees at triple speed behind ink.
      signs:
        - A great splash of black ink has dried on the stone and smells of the sea.
        - A severed tentacle tip, lined with toothed suckers, is as long as an oar.

    giant-sturgeon:
      article: a
      name: giant sturgeon
      plural: giant sturgeons
      notes: >-
        On a roll of 18 or more it swallows its prey, who takes 2d6 a round and is paralysed (save against death), or
        else can cut at AC 7 [12], at −4.
      signs:
        - A bony plate as big as a buckler is tangled in a burst net.
        - A ridged back, longer than a barge, rolls over in midstream.

    giant-toad:
      article: a
      name: giant toad
      plural: giant toads
      notes: >-
        In woods or gloom it surprises on 1–3. Its tongue drags anyone up to a dwarf’s size from ${15 ft} away. On a 20
        it swallows small prey, who takes 1d6 a round and can cut at −4.
      signs:
        - Wide, wet splats mark the ground, with a long gap between each and the next.
        - A croak like a slack drum echoes through the stone.

    giant-vampire-bat:
      article: a
      name: giant vampire bat
      plural: giant vampire bats
      notes: >-
        Its bite brings 1d10 rounds of sleep (save against paralysis), in which it drinks 1d4 a round. The drained rise
        undead in a day (save against spells). Needs no light, but magical silence blinds it.
      signs:
        - Tarry droppings smell of old blood.
        - A mule lies as if asleep, quite empty, with a neat cut in its neck.

    giant-weasel:
      article: a
      name: giant weasel
      plural: giant weasels
      notes: >-
        Once it bites it drinks 2d4 a round, until it or its victim is dead. Tracks the wounded by scent, and has
        infravision to ${30 ft}.
      signs:
        - A sharp, musky stink clings to a narrow hole rubbed smooth by fur.
        - A row of drained carcasses has been laid by, each bitten once at the nape.

    gnoll:
      article: a
      name: gnoll
      plural: gnolls
      notes: An idle bully, which would rather rob by threats than by fighting.
      signs:
        - A whooping laugh echoes and is taken up by several more.
        - Tufts of spotted fur and crushed bones surround a broken spearhead.

    gnome:
      article: a
      name: gnome
      plural: gnomes
      notes: >-
        Hammer and crossbow; infravision to ${90 ft}. Morale 10 in sight of a leader. Attacks kobolds, and is rash where
        gems or machines are concerned.
      signs:
        - Tiny boot prints have been brushed away, but not quite all of them.
        - A very long white whisker is caught in the haft of a toy-sized pick.

    goblin:
      article: a
      name: goblin
      plural: goblins
      notes: Infravision to ${90 ft}; −1 to hit in full daylight. Morale 9 with its king. Attacks dwarves on sight.
      signs:
        - Small, clawed handprints in lampblack run along the stone at waist height.
        - Shrill voices echo, and all stop at the same moment.

    gold-dragon:
      article: a
      name: gold dragon
      plural: gold dragons
      notes: >-
        Can pass as a person or an animal. Breathes a cone of fire ${90 ft} long or a cloud of chlorine ${50 ft} by
        ${40 ft}. The breath does as much damage as it has hit points left (save against breath for half), three times a
        day, and cannot harm its own kind. It opens with that, then breathes or fights with even odds. Listens to
        flattery, and yields if subdued.
      signs:
        - Clawed tracks dwindle into the prints of a pair of sandals.
        - Cracks fan out through the stone, which hums faintly like a struck bell.

    gorgon:
      article: a
      name: gorgon
      plural: gorgons
      notes: >-
        An iron-scaled bull whose breath, ${60 ft} by ${10 ft}, turns to stone (save against petrification). A charge of
        ${60 ft} does double damage.
      signs:
        - A stone warrior, with his cloak across his mouth, has been gored in two.
        - Rusty iron scales lie scattered among deep, cloven hoofprints.

    great-white-shark:
      article: a
      name: great white shark
      plural: great white sharks
      notes: Scents blood within ${300 ft}, and then never checks morale. May attack a small boat.
      signs:
        - A saw-edged tooth as big as a hand is stuck in a broken oar.
        - A grey fin as tall as a child keeps pace, a long way off.

    green-dragon:
      article: a
      name: green dragon
      plural: green dragons
      notes: >-
        Breathes a cloud of chlorine ${50 ft} by ${40 ft}. The breath does as much damage as it has hit points left
        (save against breath for half), three times a day, and cannot harm its own kind. It opens with that, then
        breathes or fights with even odds. Listens to flattery, and yields if subdued.
      signs:
        - A yellowish haze lies in the hollows and makes the eyes water.
        - Bleached moss and dead beetles surround a leaf-coloured scale.

    green-slime:
      article: a
      name: green slime
      plural: green slimes
      notes: >-
        Drops on the surprised and eats through wood or metal in 6 rounds; after 6 rounds on flesh, the victim is slime
        in 1d4 more. Only fire or cold harms it, and burning it off does half the damage to the victim.
      signs:
        - A hastily dropped gauntlet is slumping into a bright emerald puddle.
        - A slow, thick dripping can be heard, and the air smells of pond scum.

    grey-ooze:
      article: a
      name: grey ooze
      plural: grey oozes
      notes: >-
        Looks like wet stone. Once it hits it clings for 2d8 a round, and destroys armour at once, or in a turn if
        magical. Proof against fire and cold.
      signs:
        - An axe haft and a shield’s boards lie unharmed, with every scrap of metal gone.
        - A glistening track crosses dry stone and disappears into a hairline crack.

    griffon:
      article: a
      name: griffon
      plural: griffons
      notes: >-
        Attacks any horse within ${120 ft} unless it passes a morale check, and anyone near its nest. The young can be
        trained as mounts.
      signs:
        - A tawny feather as long as an arm lies across a horse’s skull.
        - One trail shows talons in front and broad paws behind.

    grizzly-bear:
      article: a
      name: grizzly bear
      plural: grizzly bears
      notes: If both claws hit one foe, it hugs for 2d8 more. Quick to attack, and fond of meat.
      signs:
        - Brown fur clings to a patch of stone rubbed greasy at shoulder height.
        - A pack has been ripped apart and its honey pot licked clean.

    halfling:
      article: a
      name: halfling
      plural: halflings
      notes: Peaceable, and seldom far from a village or a meal.
      signs:
        - A whiff of pipe smoke and fried mushrooms hangs in the air.
        - Small, bare footprints surround some crumbs and a folded napkin.

    harpy:
      article: a
      name: harpy
      plural: harpies
      notes: >-
        All who hear the song are charmed (save against spells, once): they walk to the singers, obey and defend them,
        and can use no magic until the harpies are dead. Saves at +2.
      signs:
        - A snatch of lovely singing comes with a stench of carrion.
        - Greasy feathers lie round a corpse that died smiling.

    hawk:
      article: a
      name: hawk
      plural: hawks
      notes: Attacks only the helpless, diving for double damage if it has surprise. Can be trained to hunt.
      signs:
        - A ring of pigeon feathers lies on a flat stone.
        - A snapped jess, with its little bell, hangs from a crack.

    hellhound:
      article: a
      name: hellhound
      plural: hellhounds
      notes: >-
        Each round, on 1–2 on 1d6, it breathes fire at one foe (save against breath for half). Finds the invisible
        within ${60 ft}, 75% of the time. Proof against ordinary fire.
      signs:
        - Paw prints are scorched into the ground, and smell of brimstone.
        - A gnawed bone has been charred at the gnawed end.
      forms:
        "3": {article: a, name: hellhound of 3 HD, plural: hellhounds of 3 HD}
        "4": {article: a, name: hellhound of 4 HD, plural: hellhounds of 4 HD}
        "5": {article: a, name: hellhound of 5 HD, plural: hellhounds of 5 HD}
        "6": {article: a, name: hellhound of 6 HD, plural: hellhounds of 6 HD}
        "7": {article: a, name: hellhound of 7 HD, plural: hellhounds of 7 HD}

    herd-animal:
      article: a
      name: herd animal
      plural: herd animals
      notes: >-
        Only the males, one in four, stand and fight, with 1d4 more hit points. Twenty or more may stampede: in three
        rounds out of four, 1d20 damage, at +4 to hit anyone of human size or less.
      signs:
        - A broad track is churned by cloven hooves and dotted with dung.
        - Every green thing has been cropped to the same height.
      forms:
        small: {article: a, name: wild goat, plural: wild goats}
        light: {article: a, name: deer, plural: deer}
        medium: {article: a, name: wild ox, plural: wild oxen}
        large: {article: an, name: elk, plural: elk}

    hill-giant:
      article: a
      name: hill giant
      plural: hill giants
      notes: Dull and always hungry. Raids farms with a club or spear.
      signs:
        - A whole sheep has been gnawed like an apple and the core tossed aside.
        - Huge bare footprints run beside the furrow left by a dragged tree trunk.

    hippogriff:
      article: a
      name: hippogriff
      plural: hippogriffs
      notes: Attacks pegasi. Can be tamed to carry one rider.
      signs:
        - One trail shows talons in front and round hooves behind.
        - Moulted feathers lie tangled with long hairs from a tail.

    hobgoblin:
      article: a
      name: hobgoblin
      plural: hobgoblins
      notes: Not troubled by daylight. Morale 10 with its king.
      signs:
        - Hobnailed boots have marched through in step, two abreast.
        - A harsh voice barks a count, and shields clash at each number.

    horned-chameleon:
      article: a
      name: horned chameleon
      plural: horned chameleons
      notes: >-
        Matches any background: surprises on 1–5. Its tongue drags prey ${5 ft} to its jaws, and whoever its tail fells
        loses that round’s attack.
      signs:
        - A sheet of shed skin, big as a blanket, is mottled exactly like the stone.
        - A long tail has swept curves between wide-set, five-clawed prints.

    hydra:
      article: a
      name: hydra
      plural: hydras
      notes: Every 8 damage stills one head.
      signs:
        - A carcass has been pulled apart in many directions at once, beside a single trail.
        - A whole chorus of hisses rises and falls to the tread of one heavy body.
      forms:
        "5": {article: a, name: five-headed hydra, plural: five-headed hydras}
        "6": {article: a, name: six-headed hydra, plural: six-headed hydras}
        "7": {article: a, name: seven-headed hydra, plural: seven-headed hydras}
        "8": {article: an, name: eight-headed hydra, plural: eight-headed hydras}
        "9": {article: a, name: nine-headed hydra, plural: nine-headed hydras}
        "10": {article: a, name: ten-headed hydra, plural: ten-headed hydras}
        "11": {article: an, name: eleven-headed hydra, plural: eleven-headed hydras}
        "12": {article: a, name: twelve-headed hydra, plural: twelve-headed hydras}

    insect-swarm:
      article: an
      name: insect swarm
      plural: insect swarms
      notes: >-
        Fills ${10 ft} by ${30 ft}. All in it take 2 damage a round, or 4 without armour; half if they beat it off, and
        for 3 rounds after leaving unless they dive into water. Only fire, great cold, smoke and sleep spells affect it.
      signs:
        - A steady hum seems to come from all sides.
        - A dead dog is swollen all over with tiny stings.
      forms:
        "2": {article: an, name: insect swarm of 2 HD, plural: insect swarms of 2 HD}
        "3": {article: an, name: insect swarm of 3 HD, plural: insect swarms of 3 HD}
        "4": {article: an, name: insect swarm of 4 HD, plural: insect swarms of 4 HD}

    invisible-stalker:
      article: an
      name: invisible stalker
      plural: invisible stalkers
      notes: Never loses a trail, and surprises on 1–5 those who cannot see the invisible.
      signs:
        - A thin line of dust lifts and settles, as though something had brushed past.
        - A strangled man lies at the end of a trail of footprints, all of them his own.

    iron-living-statue:
      article: an
      name: iron living statue
      plural: iron living statues
      notes: >-
        An ordinary metal weapon that hits it sticks fast until it is destroyed (save against spells). Cannot be put to
        sleep.
      signs:
        - Footprints edged with rust lead away from an empty plinth.
        - A sword hilt lies on the ground, its blade drawn out like toffee.

    killer-bee:
      article: a
      name: killer bee
      plural: killer bees
      notes: >-
        Attacks anyone within ${30 ft} of the hive. Its sting kills (save against poison), and does 1 damage a round
        until a round is spent drawing it. The bee dies of stinging.
      signs:
        - A deep drone comes with a warm smell of wax.
        - A bee as long as a forearm lies dead beside a swollen corpse.

    killer-whale:
      article: a
      name: killer whale
      plural: killer whales
      notes: >-
        On a 20 it swallows anyone of a halfling’s size, who takes 1d6 a round and can cut at −4, and drowns in 10
        rounds.
      signs:
        - Seals crowd on to the rocks, and will not be driven back into the water.
        - Tall black fins rise and fall in line abreast.

    kobold:
      article: a
      name: kobold
      plural: kobolds
      notes: Fights from ambush, with infravision to ${90 ft}. Morale 8 with its chieftain. Attacks gnomes on sight.
      signs:
        - Little wet, clawed footprints cluster behind every scrap of cover.
        - A snare of twisted reeds lies beside scraps of shed, scaly skin.

    large-crocodile:
      article: a
      name: large crocodile
      plural: large crocodiles
      notes: Lies just under the surface, and comes to blood or splashing. May attack a raft or canoe.
      signs:
        - A muddy belly slide is flanked by splayed, clawed prints.
        - A conical tooth is stuck through a sodden boot.

    large-roc:
      article: a
      name: large roc
      plural: large rocs
      notes: >-
        Dives for double damage if it has surprise, and on a roll of 18 or more carries its prey off. Reacts at −1 to
        the Neutral and −2 to the Chaotic. Morale 12 at the nest.
      signs:
        - A feather as long as a rowing boat lies bent against the stone.
        - A coughed-up pellet holds the bones of a horse, and its saddle.

    lion:
      article: a
      name: lion
      plural: lions
      notes: May follow people out of curiosity, and always chases those who run.
      signs:
        - A coughing roar rolls through the stone.
        - Long, tawny hairs cling to a half-eaten carcass ringed with paw prints.

    lizard-man:
      article: a
      name: lizard man
      plural: lizard men
      notes: Fights with a spear or club, and carries people off for the pot.
      signs:
        - Webbed prints go on two legs, with the groove of a tail between them.
        - A bone spearhead lies beside a coil of reed rope, knotted for wrists.

    mako-shark:
      article: a
      name: mako shark
      plural: mako sharks
      notes: Scents blood within ${300 ft}, and then never checks morale. May swim past and then turn without warning.
      signs:
        - A slim blue shape leaps clear of the water, twice its own length.
        - A hooked tunny comes up as nothing but a head.

    manticore:
      article: a
      name: manticore
      plural: manticores
      notes: >-
        Has 24 spikes, which carry ${180 ft} and grow back two a day. Follows travellers, and shoots when they stop to
        rest.
      signs:
        - Six iron spikes stand in a tight cluster in a fallen shield.
        - An almost human voice hums tunelessly, over the crunch of bones.

    mastodon:
      article: a
      name: mastodon
      plural: mastodons
      notes: >-
        A charge of ${60 ft} does double damage. Tramples in three rounds out of four, at +4 to hit anyone of human size
        or less. Each tusk is worth 2d4 × 100 gp.
      signs:
        - Round footprints as wide as barrels pass a heap of twiggy dung.
        - Long tusks have scraped grooves in a salty patch of stone.

    medium:
      article: a
      name: medium
      plural: mediums
      notes: A magic-user of the first level.
      signs:
        - A chalk circle has been drawn, rubbed out and drawn again, better.
        - A torn page of exercises is corrected in red ink.

    medusa:
      article: a
      name: medusa
      plural: medusae
      notes: >-
        Goes hooded until her prey is close. The sight of her turns to stone (save against petrification), as her own
        reflection does her; to look away is −4 to hit and gives her +2. Her snakes kill in a turn (save against
        poison). +2 to save against spells.
      signs:
        - A statue of a terrified man has one hand half raised to its eyes.
        - A broad, slithering trail passes a hand mirror that has been ground to splinters.

    merchant:
      article: a
      name: merchant
      plural: merchants
      notes: >-
        Rides with two wagons and four guards, and would always rather bargain. Morale depends on what is at stake.
      signs:
        - Deep wheel ruts are flanked by the hoofprints of outriders.
        - A lead customs seal lies in a spill of peppercorns.

    merman:
      article: a
      name: merman
      plural: mermen
      notes: Armed with a trident, spear or dagger. Farms seaweed, and trains sea beasts as guards.
      signs:
        - Wet handprints flank the drag mark of a broad fin.
        - A net of knotted kelp lies beside a broken spear tipped with shell.

    minotaur:
      article: a
      name: minotaur
      plural: minotaurs
      notes: A man-eater, which attacks anything no bigger than itself and gives chase for as long as it can see it.
      signs:
        - A guiding thread ends, snapped, beside a bloodied sandal.
        - Horns have gouged the stone above head height, and the air smells of the byre.

    mountain-lion:
      article: a
      name: mountain lion
      plural: mountain lions
      notes: May follow people out of curiosity, and always chases those who run.
      signs:
        - A scream like a woman’s comes from somewhere high up.
        - A goat has been dragged on to a ledge and half covered with grit.

    mule:
      article: a
      name: mule
      plural: mules
      notes: Will go underground, and kicks only in its own defence. Carries ${200 lb}, or twice that at half speed.
      signs:
        - An indignant bray echoes through the stone.
        - A chewed tether lies beside an upturned pack saddle.

    mummy:
      article: a
      name: mummy
      plural: mummies
      notes: >-
        All who see it freeze (save against paralysis) until it attacks or is out of sight. Its touch rots: no magical
        healing, and rest heals at a tenth the rate, until magic cures it. Only fire or magic harms it, for half damage.
        Undead: silent until it strikes, and proof against poison and spells of the mind.
      signs:
        - A strip of brittle brown linen smells of resin and myrrh.
        - Dragging footsteps have left a dribble of dry salt and spices.

    narwhal:
      article: a
      name: narwhal
      plural: narwhals
      notes: Intelligent and secretive. Its horn is worth 1d6 × 1,000 gp, and is said to quiver near evil.
      signs:
        - A spiral groove has been scored along a piece of driftwood.
        - Clicks and whistles, very like talk, come up through the water.

    neanderthal:
      article: a
      name: neanderthal
      plural: neanderthals
      notes: Stone axe or spear. Shy of humans, friendly to dwarves and gnomes, and attacks ogres on sight.
      signs:
        - Broad hands have been outlined on the stone in red ochre.
        - Fresh flakes of flint lie in a fan around a sitting stone.

    nixie:
      article: a
      name: nixie
      plural: nixies
      notes: >-
        Ten together can charm someone (save against spells) to serve a year under water, breathing by their magic. Each
        can call a giant bass: AC 7 [12], HD 2, bite 1d6.
      signs:
        - Tiny webbed footprints surround a garland of fresh waterweed.
        - A pair of boots stands neatly abandoned, and bubbling laughter echoes.

    noble:
      article: a
      name: noble
      plural: nobles
      notes: A titled fighter of the third level, who expects to be treated as such.
      signs:
        - A torn glove is embroidered with a crest in gold thread.
        - A well-bred voice gives an order, and armour clinks in answer.

    nomad:
      article: a
      name: nomad
      plural: nomads
      notes: >-
        Rides a horse or camel, with lance or bow; three in ten wear mail: AC 5 [14], or 4 [15] with a shield. Trades in
        news of far places.
      signs:
        - A dung fire has gone cold beside a skin that smells of sour mare’s milk.
        - A short arrow, bound with horsehair, lies among ponies’ hoofprints.

    normal-human:
      article: a
      name: commoner
      plural: commoners
      notes: An ordinary person, with no class and no wish to fight.
      signs:
        - A wooden clog lies beside a dropped bundle of firewood.
        - Someone is calling a name, over and over, and getting no answer.

    ochre-jelly:
      article: an
      name: ochre jelly
      plural: ochre jellies
      notes: >-
        Only fire or cold harms it; weapons and lightning split it into 1d4+1 jellies of 2 HD that do half damage.
        Clings for 2d6 a round, eats cloth, leather and wood in a round, and seeps through cracks.
      signs:
        - An axe head and a shield boss lie in a yellowish smear, with all their wood gone.
        - A mustard-coloured film rims a crack and smells of sour milk.

    ogre:
      article: an
      name: ogre
      plural: ogres
      notes: Takes its gold about in a sack. Attacks neanderthals on sight.
      signs:
        - A cow’s leg, roasted with the hair on, has been bitten through the bone.
        - Slow, wet breathing echoes, from something twice the size of a man.

    oil-beetle:
      article: an
      name: oil beetle
      plural: oil beetles
      notes: >-
        If attacked it squirts one foe within ${5 ft}: the blisters give −2 to hit for a day, or until cure light wounds
        is spent on them.
      signs:
        - An oily splash has raised blisters on a dropped leather glove.
        - An acrid smell hangs round a burrow as wide as a bucket.

    orc:
      article: an
      name: orc
      plural: orcs
      notes: >-
        −1 to hit in full daylight. Morale 8 with a leader; without one it shrinks from anything that looks stronger.
      signs:
        - One tribe’s daubed emblem has been hacked away and another painted over it.
        - A broken tusk and a notched cleaver lie where there was a brawl.

    owl-bear:
      article: an
      name: owl bear
      plural: owl bears
      notes: If both claws hit one foe, it hugs for 2d8 more. Always hungry, and always in a rage.
      signs:
        - A pellet as big as a loaf is packed with fur, bones and a belt buckle.
        - A hoot begins softly, and ends as a roar.

    panther:
      article: a
      name: panther
      plural: panthers
      notes: May follow people out of curiosity, and always chases those who run.
      signs:
        - A carcass hangs high overhead, where something has carried it.
        - A rasping cough sounds, like a saw in wood.

    pegasus:
      article: a
      name: pegasus
      plural: pegasi
      notes: Shy and wilful, and at war with hippogriffs. One caught young will carry a Lawful rider.
      signs:
        - A line of hoofprints begins from nothing, between two fans of swept dust.
        - A white flight feather, as long as a sword, smells faintly of hay.

    pirate:
      article: a
      name: pirate
      plural: pirates
      notes: >-
        Sails the open sea in 1d4 longships, taking slaves and keeping no bargain. One in three has a crossbow, and one
        in seven mail: AC 5 [14].
      signs:
        - An empty rum keg has been used for knife practice.
        - A bloodthirsty shanty echoes, with a stamp at the end of each line.

    pit-viper:
      article: a
      name: pit viper
      plural: pit vipers
      notes: Senses warmth within ${60 ft}, and always has the initiative. Its bite kills (save against poison).
      signs:
        - Papery skins, each longer than a man, are snagged in a crack.
        - Thin, wavy tracks cross and recross the dust.

    pixie:
      article: a
      name: pixie
      plural: pixies
      notes: >-
        Stays invisible even as it fights: it always surprises, cannot be attacked in the first round, and is −2 to be
        hit after that. Must rest after 3 turns of flight.
      signs:
        - An arrow no longer than a finger is stuck in a toadstool.
        - A ring of tiny footprints surrounds a rat that cannot be woken.

    polar-bear:
      article: a
      name: polar bear
      plural: polar bears
      notes: If both claws hit one foe, it hugs for 2d8 more. Swims well, and runs over snow without sinking.
      signs:
        - Yellowish-white hairs are frozen to the remains of a seal.
        - Furred paw prints, as wide as plates, come up out of the water.

    pteranodon:
      article: a
      name: pteranodon
      plural: pteranodons
      notes: Spans up to ${50 ft}, and takes people as readily as fish.
      signs:
        - A shadow as wide as a sail slides over, without a wingbeat.
        - A crested skull, longer than a man, lies among fish bones.

    pterodactyl:
      article: a
      name: pterodactyl
      plural: pterodactyls
      notes: Hunts small game, and people only when it is starving.
      signs:
        - White droppings full of fish bones streak the stone from high overhead.
        - Harsh croaks echo over a flapping like wet sailcloth.

    purple-worm:
      article: a
      name: purple worm
      plural: purple worms
      notes: >-
        A bite that rolls 20, or 4 more than it needs, swallows a person, who takes 3d6 a round and can cut at −4. Its
        sting kills (save against poison), if it has room to use it.
      signs:
        - A round hole as tall as a man is plugged with rubble and violet slime.
        - A long tremor passes underfoot, and grit sifts down after it.

    rat:
      article: a
      name: rat
      plural: rats
      notes: >-
        Every 5 to 10 make one attack, and their victim falls under them (save against death). One bite in twenty
        infects (save against poison): a month in bed or, one time in four, death in 1d6 days. Flees from fire, and
        fights as well in water.
      signs:
        - Small droppings lie as thick as spilt grain.
        - A rustling goes on and on, like rain inside the walls.

    red-dragon:
      article: a
      name: red dragon
      plural: red dragons
      notes: >-
        Breathes a cone of fire ${90 ft} long. The breath does as much damage as it has hit points left (save against
        breath for half), three times a day, and cannot harm its own kind. It opens with that, then breathes or fights
        with even odds. Listens to flattery, and yields if subdued.
      signs:
        - A fan of soot covers the stone, but for the outline of a crouching figure.
        - A crimson scale, still warm, lies in air that tastes of sulphur.

    rhagodessa:
      article: a
      name: rhagodessa
      plural: rhagodessas
      notes: Whoever its suckers catch is bitten next round, with no roll. Walks up walls.
      signs:
        - A line of round sucker marks climbs the wall.
        - A dented breastplate has been sheared in two, and is stuck with yellow bristles.

    rhinoceros:
      article: a
      name: rhinoceros
      plural: rhinoceroses
      notes: >-
        If startled it charges blindly, goring all in its path for double damage. Tramples in three rounds out of four,
        at +4 to hit anyone of human size or less.
      signs:
        - A midden of dung has been kicked about by three-toed feet.
        - A boulder is polished at one end, where something rubs a horn.

    riding-horse:
      article: a
      name: riding horse
      plural: riding horses
      notes: Lives on grass. Carries ${300 lb}, or twice that at half speed.
      signs:
        - A cast shoe lies among spilt oats.
        - A nervous whinny echoes, with the jingle of a bridle.

    robber-fly:
      article: a
      name: robber fly
      plural: robber flies
      notes: >-
        Waits in shadow to leap ${30 ft}, and surprises on 1–4. Striped like the killer bees that it eats, whose poison
        it ignores.
      signs:
        - The husks of huge bees lie about, each sucked dry through one hole.
        - A buzz starts up, and is cut short as if on purpose.

    rock-baboon:
      article: a
      name: rock baboon
      plural: rock baboons
      notes: Swings a bone or a branch, and screams to the rest of the troop. Prefers meat.
      signs:
        - A thigh bone is worn smooth at one end by a small hand.
        - Barks and screams break out, and a pebble comes flying.

    rock-living-statue:
      article: a
      name: rock living statue
      plural: rock living statues
      notes: Squirts molten rock from its fingertips. Cannot be put to sleep.
      signs:
        - Splashes of rock have run down the wall and set, like candle wax.
        - An empty plinth is still warm.

    rock-python:
      article: a
      name: rock python
      plural: rock pythons
      notes: Once it bites it coils, for 2d4 at once and in every round after.
      signs:
        - A shed skin, wide enough to crawl through, lies in one long piece.
        - A smooth, winding track as broad as a barrel crosses the dust.

    rust-monster:
      article: a
      name: rust monster
      plural: rust monsters
      notes: >-
        Smells out metal, which crumbles if it touches the creature or its feelers. A magic item loses a plus instead,
        with a 10% chance for each plus to resist.
      signs:
        - A heap of red dust has the shape of a suit of mail, with the straps still in it.
        - Planks lie in a neat row, with a stain where each nail was.

    sabre-toothed-tiger:
      article: a
      name: sabre-toothed tiger
      plural: sabre-toothed tigers
      notes: May follow people out of curiosity, and always chases those who run.
      signs:
        - A huge skull is pierced by two slots, a hand’s breadth apart.
        - A curved fang as long as a forearm lies snapped among paw prints.

    saltwater-termite:
      article: a
      name: saltwater termite
      plural: saltwater termites
      notes: >-
        Each gnaws 1d3 from a hull and drops off; the leak is noticed on 1–3 on 1d6 each round. If cornered, once a
        turn, it sprays one foe, who is stunned for a turn (save against poison), or under water hides in ink.
      signs:
        - A ship’s plank drifts by, riddled with holes as wide as a fist.
        - Something is rasping at wood, below the waterline.

    sea-dragon:
      article: a
      name: sea dragon
      plural: sea dragons
      notes: >-
        Three times a day it spits poison ${100 ft}, over a patch ${20 ft} across: save against breath or die. Opens
        with that, then spits or bites with even odds. Glides for 6 rounds, and listens to flattery.
      signs:
        - Dead fish float in a perfect circle.
        - A green scale as big as a platter is wedged in a snapped masthead.

    sea-serpent:
      article: a
      name: sea serpent
      plural: sea serpents
      notes: Lunges ${20 ft} out of the water to bite, or crushes a vessel of up to ${30 ft} in its coils.
      signs:
        - A strip of finned, sea-green skin lies in coil after salty coil.
        - A boat’s keel has been squeezed into splinters and left draped in weed.

    sea-snake:
      article: a
      name: sea snake
      plural: sea snakes
      notes: >-
        Half its bites go unnoticed. The poison is felt in 1d4+2 turns and kills a turn later (save against poison); by
        then neutralise poison fails one time in four.
      signs:
        - A banded skin with a flattened tail lies knotted in the weed.
        - A drowned diver has no mark but two pinpricks on the heel.

    shadow:
      article: a
      name: shadow
      plural: shadows
      notes: >-
        Not undead. It surprises on 1–5, and each hit drains 1 Strength for 8 turns; at 0 the victim becomes a shadow.
        Only magic harms it. Cannot be charmed or put to sleep.
      signs:
        - Light seems to fall short here, and the dark is slow to draw back from it.
        - A wasted corpse lies unmarked, and no lamp will make it cast any shade.

    shrieker:
      article: a
      name: shrieker
      plural: shriekers
      notes: >-
        Light within ${60 ft} or movement within ${30 ft} sets it screaming for 1d3 rounds. Each has a 50% chance to
        bring a wandering monster in 2d6 rounds.
      signs:
        - Someone has chalked a snuffed candle on the stone, and a finger to the lips.
        - A smear of spores shows where a huge toadstool has crept away.

    skeleton:
      article: a
      name: skeleton
      plural: skeletons
      notes: >-
        Keeps whatever watch it was set. Undead: silent until it strikes, and proof against poison and spells of the
        mind.
      signs:
        - Thin, fleshless footprints pace the same line over and over.
        - A dry clicking keeps time like a sentry’s march, but nothing breathes.

    small-roc:
      article: a
      name: small roc
      plural: small rocs
      notes: >-
        Dives for double damage if it has surprise, and on a roll of 18 or more carries its prey off. Reacts at −1 to
        the Neutral and −2 to the Chaotic. Morale 12 at the nest.
      signs:
        - A mottled feather as tall as a man still has down at its base.
        - A coughed-up pellet holds the wool and bones of a whole sheep.

    spectre:
      article: a
      name: spectre
      plural: spectres
      notes: >-
        Each hit drains two levels; the wholly drained rise next night as its spectres. Only magic harms it. Undead:
        silent until it strikes, and proof against poison and spells of the mind.
      signs:
        - A patch of frost on the stone has the shape of a person walking into it.
        - A corpse in a young man’s clothes has white hair and a grey handprint on its throat.

    sperm-whale:
      article: a
      name: sperm whale
      plural: sperm whales
      notes: >-
        Rams one ship in ten. A bite that rolls 4 more than it needs swallows a person, who takes 3d6 a round and can
        cut at −4.
      signs:
        - A slanting spout rises far off, and a stink of squid drifts down the wind.
        - A harpoon, bent double, floats by on a raft of its own rope.

    spitting-cobra:
      article: a
      name: spitting cobra
      plural: spitting cobras
      notes: >-
        Its spit, within ${6 ft}, blinds for good (save against poison). Its bite kills in 1d10 turns (save against
        poison).
      signs:
        - Dried spatters streak the stone, all at the height of a man’s eyes.
        - A rat with milky eyes blunders about beside a grey snakeskin.

    sprite:
      article: a
      name: sprite
      plural: sprites
      notes: >-
        Five together can lay a comic curse (save against spells), such as a growing nose or tangled feet. Even if
        attacked, it only plays tricks.
      signs:
        - A dead warrior lies where he tripped, with a grass-thin cord round both ankles.
        - Tiny giggles break out, and are hushed.

    stegosaurus:
      article: a
      name: stegosaurus
      plural: stegosauruses
      notes: >-
        Turns its spiked tail to any threat. Tramples in three rounds out of four, at +4 to hit anyone of human size or
        less.
      signs:
        - Four holes have been punched in a row in the stone, at chest height.
        - A bony plate like a paving slab lies among cropped moss.

    stirge:
      article: a
      name: stirge
      plural: stirges
      notes: Its first dive is at +2 to hit. Once it hits it drinks 1d3 a round, until it or its victim is dead.
      signs:
        - Rusty feathers lie round a shrivelled goat, which is pricked all over.
        - A whirr of small wings settles somewhere overhead.

    stone-giant:
      article: a
      name: stone giant
      plural: stone giants
      notes: Hurls boulders ${300 ft}, and swings a stalactite as a club.
      signs:
        - Boulders have been chipped round and stacked like a child’s marbles.
        - A grey handprint as broad as a shield marks the stone far above head height.

    storm-giant:
      article: a
      name: storm giant
      plural: storm giants
      notes: >-
        Raises a storm in a turn. In one, every 5 rounds, it throws a bolt ${60 ft} long for as much damage as it has
        hit points left (save against spells for half). Proof against lightning.
      signs:
        - Thunder mutters through the stone, with words in it.
        - Blue sparks crawl around a vast sandal print full of rainwater.

    swamp-termite:
      article: a
      name: swamp termite
      plural: swamp termites
      notes: >-
        Each gnaws 1d3 from a hull and drops off; the leak is noticed on 1–3 on 1d6 each round. If cornered, once a
        turn, it sprays one foe, who is stunned for a turn (save against poison), or under water hides in ink.
      signs:
        - The piles of a causeway are chewed through at the waterline.
        - Wet sawdust floats on a pool as black as ink.

    tarantella:
      article: a
      name: tarantella
      plural: tarantellas
      notes: >-
        The bitten dance for 2d6 turns (save against poison), and so do those who watch (save against spells). Dancers
        are −4 to hit and 4 worse in AC, and drop helpless after 5 turns.
      signs:
        - Boot prints whirl round and round, and end in a drag mark.
        - A corpse has worn clean through the soles of its shoes.

    thoul:
      article: a
      name: thoul
      plural: thouls
      notes: >-
        Passes for a hobgoblin, and heals 1 hit point a round while it lives. Its hits paralyse for 2d4 turns (save
        against paralysis), but not elves or anything bigger than an ogre; then it turns to the next foe.
      signs:
        - A long black fingernail is lodged in the throat of a man who never drew his sword.
        - A trail of dark blood dwindles and stops within ten paces, though the footprints go on.

    tiger:
      article: a
      name: tiger
      plural: tigers
      notes: In woodland it surprises on 1–4. May follow people out of curiosity, and always chases those who run.
      signs:
        - Orange and black hairs cling beneath long claw marks in the stone.
        - A half-eaten deer has been dragged aside and raked over with grit.

    tiger-beetle:
      article: a
      name: tiger beetle
      plural: tiger beetles
      notes: Runs down robber flies, or people, and crushes them in its jaws.
      signs:
        - A glossy wing case lies on its back, as big as a shield.
        - Only the buckles and nails remain of a pack and a pair of boots, among six-legged tracks.

    titanothere:
      article: a
      name: titanothere
      plural: titanotheres
      notes: >-
        Peaceful if it is left alone. Tramples in three rounds out of four, at +4 to hit anyone of human size or less.
      signs:
        - A blunt, forked horn has rubbed two hollows in the stone, higher than a man.
        - Huge, splayed hoofprints pass through a great spill of half-chewed reeds.

    trader:
      article: a
      name: trader
      plural: traders
      notes: >-
        A fighter in furs, with sword, axe and shield, who deals along the frontier. Out of doors a party leads 1d4
        laden mules.
      signs:
        - A notched tally stick lies beside a tuft of marten fur.
        - Two voices are haggling, and both seem to enjoy it.

    treant:
      article: a
      name: treant
      plural: treants
      notes: >-
        Among trees it surprises on 1–3. Wakes two trees within ${60 ft} to fight as it does, at move ${30 ft}.
        Mistrusts all who carry fire.
      signs:
        - Roots have gripped the ground and let go again, in a line of long strides.
        - An axe has been tied in a knot and left among fresh leaves and flakes of bark.

    triceratops:
      article: a
      name: triceratops
      plural: triceratops
      notes: >-
        Attacks on sight. A charge of ${60 ft} does double damage. Tramples in three rounds out of four, at +4 to hit
        anyone of human size or less.
      signs:
        - Three gouges, two high and one low, mark where something rammed the stone.
        - A tough, woody fungus has been sheared off by an enormous beak.

    troglodyte:
      article: a
      name: troglodyte
      plural: troglodytes
      notes: >-
        Takes the colour of the rock, and surprises on 1–4. Its stench puts people in melee with it at −2 to hit (save
        against poison). Tries to kill whatever it meets.
      signs:
        - A reek like rotten eggs and fish oil turns the stomach.
        - A greasy patch on the wall has the outline of someone with a crest.

    troll:
      article: a
      name: troll
      plural: trolls
      notes: >-
        From 3 rounds after it is hurt it heals 3 hit points a round, and if slain it rises in 2d6 rounds. Wounds from
        fire or acid do not heal, and lower its morale to 8.
      signs:
        - A severed green finger is inching along the ground.
        - Long, stooping tracks lead away from a pool of blood that should have been fatal.

    tuatara:
      article: a
      name: tuatara
      plural: tuataras
      notes: A spiny meat-eater ${8 ft} long, with infravision to ${90 ft}.
      signs:
        - A white spine as long as a dagger lies on a strip of olive skin.
        - A heavy tail has ploughed a furrow between clawed prints.

    tyrannosaurus:
      article: a
      name: tyrannosaurus
      plural: tyrannosauruses
      notes: Goes for the biggest prey first.
      signs:
        - Three-toed footprints, each as long as a child is tall, sink deep in the grit.
        - A saw-edged tooth the size of a dagger is lodged in half a ribcage.

    unicorn:
      article: a
      name: unicorn
      plural: unicorns
      notes: >-
        Once a day it teleports ${360 ft}, with any rider. Only a maiden of pure heart can talk with it or ride it.
      signs:
        - Small white flowers have sprung up in a line of delicate, cloven hoofprints.
        - A spiral groove is scored in the stone beside one long, shining hair.

    vampire:
      article: a
      name: vampire
      plural: vampires
      notes: >-
        Its touch drains two levels, and its gaze charms (save against spells at −2). Only magic harms it. Heals 3 hit
        points a round, and at 0 flees to its coffin as mist. Becomes a wolf, bat or mist in a round, and calls 1d10 ×
        10 rats or bats or 3d6 wolves. Garlic, mirrors and holy symbols hold it off; sunlight, running water or a stake
        destroys it. Undead: silent until it strikes, and proof against poison and spells of the mind.
      signs:
        - A bloodless corpse lies smiling, with its collar neatly turned down.
        - A trickle of foreign soil marks where a long box was dragged.
      forms:
        "7": {article: a, name: vampire of 7 HD, plural: vampires of 7 HD}
        "8": {article: a, name: vampire of 8 HD, plural: vampires of 8 HD}
        "9": {article: a, name: vampire of 9 HD, plural: vampires of 9 HD}

    veteran:
      article: a
      name: veteran
      plural: veterans
      notes: A fighter by trade.
      signs:
        - A watch rota is chalked on the stone, with a tally of pay owed.
        - The badges of three different lords have been unpicked and thrown away.
      forms:
        "1": {article: a, name: veteran of level 1, plural: veterans of level 1}
        "2": {article: a, name: veteran of level 2, plural: veterans of level 2}
        "3": {article: a, name: veteran of level 3, plural: veterans of level 3}

    war-horse:
      article: a
      name: war horse
      plural: war horses
      notes: >-
        Fights beside its rider, or charges ${60 ft} to double the damage of a lance. Carries ${400 lb}, or twice that
        at half speed.
      signs:
        - A helmet lies stove in by a single shod hoof.
        - A snort echoes, and something paws impatiently at the stone.

    warp-beast:
      article: a
      name: warp beast
      plural: warp beasts
      notes: >-
        Seems to stand ${3 ft} from where it is: attacks on it are at −2, and it saves at +2. Attacks blink dogs and any
        who are with them.
      signs:
        - A cat’s prints come in sets of six.
        - Arrows are bunched in the ground, a pace to one side of a tuft of black fur.

    water-elemental:
      article: a
      name: water elemental
      plural: water elementals
      notes: >-
        Only magic harms it. Does 1d8 more damage to anything in the water, and cannot go more than ${60 ft} from it.
      signs:
        - A thread of water is trickling uphill.
        - A drowned rat lies far from any puddle, beneath a wet mark higher than a man.
      forms:
        lesser: {article: a, name: lesser water elemental, plural: lesser water elementals}
        intermediate: {article: an, name: intermediate water elemental, plural: intermediate water elementals}
        greater: {article: a, name: greater water elemental, plural: greater water elementals}

    werebear:
      article: a
      name: werebear
      plural: werebears
      notes: >-
        May be friendly to the peaceable. If both claws hit one foe, it hugs for 2d8 more. As a beast, only silver or
        magic harms it; as a human it is AC 8 [11]. Calls 1d2 of its animal kin in 1d4 rounds, and flees if struck with
        wolfsbane (save against poison). Whoever loses over half their hit points to it turns in 2d12 days, or dies if
        not human.
      signs:
        - Huge, flat paw prints shrink, stride by stride, into bare human footprints.
        - A very large shirt has burst at the seams, and is stuck with brown fur.

    wereboar:
      article: a
      name: wereboar
      plural: wereboars
      notes: >-
        As a human it may go berserk: +2 to hit, and to the death. As a beast, only silver or magic harms it; as a human
        it is AC 9 [10]. Calls 1d2 of its animal kin in 1d4 rounds, and flees if struck with wolfsbane (save against
        poison). Whoever loses over half their hit points to it turns in 2d12 days, or dies if not human.
      signs:
        - Cloven tracks lead away from a pair of burst boots.
        - A greasy jerkin, split down the back, has bristles on the inside.

    wererat:
      article: a
      name: wererat
      plural: wererats
      notes: >-
        Lays ambushes, and surprises on 1–4. Talks and uses weapons in either shape. As a beast, only silver or magic
        harms it; as a human it is AC 9 [10]. Calls 1d2 of its animal kin in 1d4 rounds, and flees if struck with
        wolfsbane (save against poison). Whoever loses over half their hit points to it turns in 2d12 days, or dies if
        not human.
      signs:
        - Boot prints shrink, over a few paces, to the prints of a huge rat.
        - A sack has been slit with a knife at one end and gnawed at the other.

    weretiger:
      article: a
      name: weretiger
      plural: weretigers
      notes: >-
        Swims and tracks well, and surprises on 1–4. As a beast, only silver or magic harms it; as a human it is AC 9
        [10]. Calls 1d2 of its animal kin in 1d4 rounds, and flees if struck with wolfsbane (save against poison).
        Whoever loses over half their hit points to it turns in 2d12 days, or dies if not human.
      signs:
        - A silk sash lies where slim footprints give way to broad pads.
        - A low laugh echoes and sinks into a purr.

    werewolf:
      article: a
      name: werewolf
      plural: werewolves
      notes: >-
        As a beast, only silver or magic harms it; as a human it is AC 9 [10]. Calls 1d2 of its animal kin in 1d4
        rounds, and flees if struck with wolfsbane (save against poison). Whoever loses over half their hit points to it
        turns in 2d12 days, or dies if not human.
      signs:
        - Shredded clothes lie in a heap, with grey fur caught in the seams.
        - A howl echoes, and breaks down into human sobbing.

    white-ape:
      article: a
      name: white ape
      plural: white apes
      notes: Forages by night. Warns intruders off with a show of rage before it throws stones.
      signs:
        - White hairs cling to a heap of stones, all of a good size for throwing.
        - A hollow drumming, as of fists on a chest, echoes and stops.

    white-dragon:
      article: a
      name: white dragon
      plural: white dragons
      notes: >-
        Breathes a cone of cold ${80 ft} long. The breath does as much damage as it has hit points left (save against
        breath for half), three times a day, and cannot harm its own kind. It opens with that, then breathes or fights
        with even odds. Listens to flattery, and yields if subdued.
      signs:
        - Icicles jut sideways from the stone, all pointing the same way.
        - A goat lies frozen solid, with a pale scale stuck to its hide.

    wight:
      article: a
      name: wight
      plural: wights
      notes: >-
        Each hit drains a level; the wholly drained rise in 1d4 days as its wights. Only silver or magic harms it.
        Undead: silent until it strikes, and proof against poison and spells of the mind.
      signs:
        - Withered footprints, edged with grave mould, are cold to the touch.
        - A shrunken corpse still clutches a steel sword, bent but unbloodied.

    wild-horse:
      article: a
      name: wild horse
      plural: wild horses
      notes: >-
        Can be broken to the saddle. Twenty or more may stampede: in three rounds out of four, 1d20 damage, at +4 to hit
        anyone of human size or less.
      signs:
        - Unshod hooves have beaten a path to water.
        - A stallion’s scream is followed by a long drumming.

    wolf:
      article: a
      name: wolf
      plural: wolves
      notes: A pack of four or more has morale 8 until half are down.
      signs:
        - A howl echoes, and others join it one by one.
        - Many paws have trodden in single file past a deer’s scattered ribs.

    wood-golem:
      article: a
      name: wood golem
      plural: wood golems
      notes: >-
        −1 to initiative. Saves against fire at −2, and takes 1 more damage from each die of it. Only magic harms it,
        and gas, charm, hold and sleep do nothing.
      signs:
        - Small, square footprints are sprinkled with woodworm dust.
        - A stiff knocking goes to and fro, like clogs.

    woolly-rhinoceros:
      article: a
      name: woolly rhinoceros
      plural: woolly rhinoceroses
      notes: >-
        If startled it charges blindly, goring all in its path for double damage. Tramples in three rounds out of four,
        at +4 to hit anyone of human size or less.
      signs:
        - A boulder has been rammed, and matted wool is stuck in the crack.
        - Three-toed prints as wide as buckets circle a trampled heap of dung.

    wraith:
      article: a
      name: wraith
      plural: wraiths
      notes: >-
        Each hit drains a level; the wholly drained rise in a day as its wraiths. Only magic harms it, or silver for
        half damage. Undead: silent until it strikes, and proof against poison and spells of the mind.
      signs:
        - Flames shrink and burn blue, and a dread settles in the stomach.
        - Dropped weapons mark where several people ran from something that left no tracks.

    wyvern:
      article: a
      name: wyvern
      plural: wyverns
      notes: The sting in its tail kills (save against poison).
      signs:
        - A two-legged, taloned trail is flanked by the scrapes of wing tips.
        - A barb like a sickle lies in a sticky stain ringed with dead flies.

    yellow-mould:
      article: a
      name: patch of yellow mould
      plural: patches of yellow mould
      notes: >-
        If touched, half the time it fills a cube of ${10 ft} with spores, which choke to death in 6 rounds (save
        against death). Only fire harms it: a torch does 1d4. Eats wood and leather.
      signs:
        - A fine, sulphur-coloured dust lies in the hollows and tickles the throat.
        - A corpse lies with both hands at its neck, its lips furred with saffron fuzz.

    zombie:
      article: a
      name: zombie
      plural: zombies
      notes: >-
        Attacks on sight, and always loses the initiative. Undead: silent until it strikes, and proof against poison and
        spells of the mind.
      signs:
        - Shuffling tracks are strewn with maggots and scraps of burial clothes.
        - A smell of rot hangs in the air, and something bumps slowly and repeatedly against stone.

    adventurer:
      article: an
      name: adventurer
      plural: adventurers
      notes: >-
        Here for treasure, like the player characters, and as ready to bargain as to fight. Out of doors, three seasoned
        parties in four are mounted.
      signs:
        - A fresh chalk arrow is drawn above a torch stub that is still warm.
        - A pole taps its way along in the distance, and mail clinks behind it.

role-names:
  entries:
    leader: {article: a, name: leader, plural: leaders}
    lieutenant: {article: a, name: lieutenant, plural: lieutenants}
    commander: {article: a, name: commander, plural: commanders}
    captain: {article: a, name: captain, plural: captains}
    chief: {article: a, name: chief, plural: chiefs}
    master: {article: a, name: master, plural: masters}
    apprentice: {article: an, name: apprentice, plural: apprentices}
    follower: {article: a, name: follower, plural: followers}
    retainer: {article: a, name: retainer, plural: retainers}
    bodyguard: {article: a, name: bodyguard, plural: bodyguards}
    squire: {article: a, name: squire, plural: squires}
    soldier: {article: a, name: soldier, plural: soldiers}
    devotee: {article: a, name: sworn follower, plural: sworn followers, notes: Never checks morale.}
    temple-guard: {article: a, name: temple guard, plural: temple guards, notes: Never checks morale.}
    dwarf-patrol: {article: a, name: dwarf on patrol, plural: dwarves on patrol}
    dwarf-guard: {article: a, name: dwarf of the guard, plural: dwarves of the guard}
    elf-patrol: {article: an, name: elf on patrol, plural: elves on patrol}
    elf-guard: {article: an, name: elf of the guard, plural: elves of the guard}
    halfling-patrol: {article: a, name: halfling on patrol, plural: halflings on patrol}
    shire-archer: {article: a, name: halfling archer, plural: halfling archers}
    kinsfolk: {article: a, name: kinsman, plural: kinsfolk}
    servant: {article: a, name: servant, plural: servants}
    prisoner: {article: a, name: prisoner held for ransom, plural: prisoners held for ransom}
    charmed-victim: {article: a, name: charmed victim, plural: charmed victims}
    heavy-horseman:
      article: a
      name: heavy horseman on patrol
      plural: heavy horsemen on patrol
      notes: Plate, lance and sword; mounted where the ground allows.
    medium-horseman:
      article: a
      name: medium horseman on patrol
      plural: medium horsemen on patrol
      notes: Mail and lance; mounted where the ground allows.
    heavy-footman:
      article: a
      name: heavy footman on patrol
      plural: heavy footmen on patrol
      notes: Mail, shield and sword.
    caravan-guard:
      article: a
      name: caravan guard
      plural: caravan guards
      notes: Has a crossbow too.
    wagon: {article: a, name: wagon, plural: wagons}
    pack-animal: {article: a, name: spare pack animal, plural: spare pack animals}
    gnoll-leader: {article: a, name: gnoll leader, plural: gnoll leaders}
    gnome-leader: {article: a, name: gnome leader, plural: gnome leaders}
    gnome-chieftain: {article: a, name: gnome chieftain, plural: gnome chieftains}
    gnome-bodyguard: {article: a, name: gnome bodyguard, plural: gnome bodyguards}
    goblin-king:
      article: a
      name: goblin king
      plural: goblin kings
      notes: Not troubled by daylight.
    goblin-bodyguard:
      article: a
      name: goblin bodyguard
      plural: goblin bodyguards
      notes: Not troubled by daylight.
    ridden-wolf: {article: a, name: dire wolf ridden by a goblin, plural: dire wolves ridden by goblins}
    halfling-guard: {article: a, name: halfling guard, plural: halfling guards}
    hobgoblin-king: {article: a, name: hobgoblin king, plural: hobgoblin kings}
    hobgoblin-bodyguard: {article: a, name: hobgoblin bodyguard, plural: hobgoblin bodyguards}
    kobold-chieftain: {article: a, name: kobold chieftain, plural: kobold chieftains}
    kobold-bodyguard: {article: a, name: kobold bodyguard, plural: kobold bodyguards}
    merman-leader: {article: a, name: merman leader, plural: merman leaders}
    merman-chief: {article: a, name: merman chief, plural: merman chiefs}
    neanderthal-leader:
      article: a
      name: neanderthal leader
      plural: neanderthal leaders
      notes: Stands ${10 ft} tall.
    orc-leader: {article: an, name: orc leader, plural: orc leaders}
    orc-chieftain: {article: an, name: orc chieftain, plural: orc chieftains}
    queen-bee:
      article: a
      name: queen bee
      plural: queen bees
      notes: Does not die of stinging. Her hive has one draught of honey, which heals 1d4 hit points.
    guard-bee: {article: a, name: guard bee, plural: guard bees}
    roc-egg: {article: a, name: roc egg or chick, plural: roc eggs or chicks}
    werewolf-leader: {article: a, name: werewolf pack leader, plural: werewolf pack leaders}

attack-names:
  entries:
    axe: {name: axe, plural: axes}
    barbel: {name: barbel, plural: barbels}
    beak: {name: beak, plural: beaks}
    bite: {name: bite, plural: bites}
    blow: {name: blow, plural: blows}
    boulder: {name: boulder}
    breath: {name: breath}
    butt: {name: butt}
    claw: {name: claw, plural: claws}
    club: {name: club, plural: clubs}
    cold-aura: {name: cold aura}
    dagger: {name: dagger, plural: daggers}
    dragon-bite: {name: dragon’s bite}
    feeler: {name: feeler}
    fist: {name: fist, plural: fists}
    fists: {name: fists}
    gaze: {name: gaze}
    goat-gore: {name: goat’s horns}
    gore: {name: gore}
    great-tentacle: {name: great tentacle, plural: great tentacles}
    group-spell: {name: group spell}
    heat-aura: {name: heat aura}
    hoof: {name: hoof, plural: hooves}
    horn: {name: horn, plural: horns}
    hull-ram: {name: ram against a hull}
    hull-squeeze: {name: coils round a hull}
    jump: {name: jump}
    kick: {name: kick}
    lightning-bolt: {name: lightning bolt}
    lion-bite: {name: lion’s bite}
    mace: {name: mace}
    magic: {name: magic}
    magma-jet: {name: magma jet, plural: magma jets}
    oil-spray: {name: oil spray}
    pack-bite: {name: bite for each pack}
    pincer: {name: pincer, plural: pincers}
    ram: {name: ram}
    rock: {name: rock}
    short-sword: {name: short sword}
    snakebites: {name: snakebites}
    song: {name: song}
    spear: {name: spear}
    spell: {name: spell}
    spine: {name: spine, plural: spines}
    spit: {name: spit}
    spores: {name: spores}
    spray: {name: spray}
    staff: {name: staff}
    sting: {name: sting, plural: stings}
    sucker: {name: sucker}
    swarm: {name: swarm}
    sword: {name: sword, plural: swords}
    tail: {name: tail, plural: tails}
    tail-spike: {name: tail spike, plural: tail spikes}
    talons: {name: talons}
    tentacle: {name: tentacle, plural: tentacles}
    tongue: {name: tongue}
    touch: {name: touch}
    trample: {name: trample}
    tusk: {name: tusk, plural: tusks}
    war-hammer: {name: war hammer}
    weapon: {name: weapon, plural: weapons}

attack-effects:
  entries:
    blindness: blindness
    blistering: blistering
    blood-drain: blood drain
    charm: charm
    choking: choking
    confusion: confusion
    constriction: constriction
    consume-flesh: eats flesh
    curse: curse
    disease: disease
    energy-drain: energy drain
    grab: grab
    heat: 1d10 heat
    knock-down: knock down
    paralysis: paralysis
    petrification: petrification
    poison: poison
    rusting: rusting
    stench: stench
    strength-drain: strength drain
    stun: stun
    unconsciousness: sleep

attack-lines:
  entries:
    several: "${count}\_${name}"
    harm: "${name} (${harm})"
    by-weapon: "${damage} or by weapon ${bonus}"
    plus: " + "
    and: ", "
    or: " or "

quirk-notes:
  entries:
    asleep: Asleep, unless it is shamming, and open to one round of attacks at +2.
    speaks-common: Speaks Common, and casts spells.
    one-spell: Each has one spell; take them in turn.

quirk-activities:
  entries:
    asleep: fast asleep

lair-settings:
  entries:
    caravan: The wagons are drawn up in a ring, with the animals inside it.

sighting-remarks:
  entries:
    air-ship: in air ships
    sea-going: finned, and swimming
    mounted: mounted on 1–3 on 1d4

party-names:
  entries:
    expert: Seasoned adventurers
    high-cleric: A high cleric’s train
    high-fighter: A great captain’s band
    high-magic-user: A wizard’s household

stronghold-reactions:
  entries:
    chase:
      at: Travellers
      text: >-
        Are turned back by the patrol, unless they pay a toll of ${1d6}0 gp a head. Those who refuse are hunted off the
        land, or locked up.
    ignore: {at: Travellers, text: "Are watched by the patrol, and left to go about their business."}
    invite: {at: Travellers, text: "Are met by the patrol with an invitation to stay. The ruler wants news, and perhaps a favour."}
