# Notes follow a stat line and signs warn of the monster from a neighbouring room. See docs/table-records.md.
# A "normal" weapon or missile in the rules is a mundane one used by someone under 3 HD, and the notes spell that out.
# Where the rules call a creature venomous and say no more, a failed save against poison is read as death.
monster-names:
  entries:
    android:
      article: an
      name: android
      plural: androids
      notes: >-
        Passes for human until it bleeds. Each casts spells, by force of mind, as a magic-user of level 1d6−2 (none if
        that is below 1).
      signs:
        - A discarded bandage is stained a clear, bright blue.
        - Boot prints cross the dust, every stride exactly the same length.

    giant-ant:
      article: a
      name: giant ant
      plural: giant ants
      notes: Burrows. Soldiers attack whatever hinders the colony’s work, and none flees the nest while the queen lives.
      signs:
        - A narrow track, polished by countless small feet, smells sharply of vinegar.
        - Pellets of dug earth, each the size of a fist, are stacked in a neat cone.

    ape:
      article: an
      name: ape
      plural: apes
      notes: Climbs. Fights only if provoked, and would rather scramble out of reach.
      signs:
        - Knuckle marks run beside bare footprints that have thumbs.
        - Chewed stalks and coarse black hair litter a flattened bed of moss.

    basilisk:
      article: a
      name: basilisk
      plural: basilisks
      notes: >-
        Its gaze or touch turns the living to stone (save against petrification). Its own reflection does the same to
        it.
      signs:
        - A stone rat crouches in mid-stride, perfect to the last whisker.
        - Eight clawed feet have plodded through the grit, dragging a belly between them.

    bat:
      article: a
      name: bat
      plural: bats
      notes: >-
        Flies, and does no real harm. A startled swarm blocks sight, and may put out torches, spoil spells and make
        people drop what they hold.
      signs:
        - A crust of droppings, glittering with insect wings, stinks of ammonia.
        - A thin chittering comes and goes at the very edge of hearing.

    giant-bat:
      article: a
      name: giant bat
      plural: giant bats
      notes: >-
        Flies silently, surprising on 3-6 on 1d6. Shrieks if resisted: anyone under 3 HD loses a turn clutching their
        ears.
      signs:
        - A scrap of black, leathery membrane as broad as a cloak hangs from a crack.
        - A goat’s carcass is wedged high overhead, with no tracks beneath it.

    bear:
      article: a
      name: bear
      plural: bears
      notes: Sees poorly but smells food miles off. A hit by 4 or more, or a 20, mauls for 2d6+2.
      signs:
        - Brown fur clings to a patch of stone rubbed greasy at shoulder height.
        - A pack has been ripped apart and its honey pot licked clean.

    giant-beetle:
      article: a
      name: giant beetle
      plural: giant beetles
      notes: >-
        Burrows through soft earth and eats anything that ever lived. Half blind and half deaf, it hunts by smell and
        tremor.
      signs:
        - A glossy wing case lies on its back, as big as a shield.
        - Only the buckles and nails remain of a pack and a pair of boots, among six-legged tracks.
      forms:
        "2": {article: a, name: giant click beetle, plural: giant click beetles}
        "3": {article: a, name: giant ground beetle, plural: giant ground beetles}
        "4": {article: a, name: giant dung beetle, plural: giant dung beetles}
        "5": {article: a, name: giant sexton beetle, plural: giant sexton beetles}
        "6": {article: a, name: giant stag beetle, plural: giant stag beetles}
        "7": {article: a, name: giant rhinoceros beetle, plural: giant rhinoceros beetles}

    black-pudding:
      article: a
      name: black pudding
      plural: black puddings
      notes: >-
        Hard to see in dim light; climbs, and seeps through cracks. Dissolves wood or metal armour in a turn, and does
        its damage each turn it touches flesh. Fire harms it and cold does not; lightning and blades only split it.
      signs:
        - A broad stripe of stone, scoured perfectly clean, runs up one wall and overhead.
        - Half a shield lies in a tarry smear, its wood and iron melted away alike.

    boar:
      article: a
      name: boar
      plural: boars
      notes: Makes one last attack after dropping to 0 hp. Never flees if its young are attacked.
      signs:
        - The dirt has been rooted into furrows and trampled by small cloven hooves.
        - Stiff bristles are stuck in a smear of dried mud at knee height.

    giant-boar:
      article: a
      name: giant boar
      plural: giant boars
      notes: Attacks all trespassers and never retreats. Makes one last attack after dropping to 0 hp.
      signs:
        - Cloven prints as wide as plates surround a reeking wallow.
        - A stout spear lies snapped beside a breastplate ripped open from below.

    cave-bear:
      article: a
      name: cave bear
      plural: cave bears
      notes: >-
        Always hungry; sees poorly but smells food miles off. A hit by 4 or more, or a 20, mauls for 3d6. Makes one last
        attack after dropping to 0 hp.
      signs:
        - Five deep claw marks score the stone at twice a man’s height.
        - An ox’s thigh bone lies bitten in two in a hollow lined with shaggy fur.

    caveman:
      article: a
      name: caveman
      plural: cavemen
      notes: Fights with a stone axe, hammer or club. Morale −1.
      signs:
        - Broad hands have been outlined on the stone in red ochre.
        - Fresh flakes of flint lie in a fan around a sitting stone.

    centaur:
      article: a
      name: centaur
      plural: centaurs
      notes: Strikes once with its hooves and once with a club, lance or sword. Half also carry short bows.
      signs:
        - Unshod hoofprints halt beside a chalk tally drawn high on the stone.
        - A carved comb, tangled with long tail hairs, lies by an empty wineskin.

    giant-centipede:
      article: a
      name: giant centipede
      plural: giant centipedes
      notes: >-
        Runs on walls and ceilings at full speed. Its bite paralyses (save negates). Only the head has the better AC.
      signs:
        - A papery, jointed husk, longer than a man, lies split down the back.
        - Two rows of sharp little scratches run up one wall and on overhead.

    large-centipede:
      article: a
      name: large centipede
      plural: large centipedes
      notes: Runs on walls and ceilings at full speed. Its bite paralyses (save at +4 negates).
      signs:
        - Many-legged husks as long as a forearm poke from the cracks.
        - A rat lies rigid but breathing, with two punctures in its neck.

    chimera:
      article: a
      name: chimera
      plural: chimeras
      notes: >-
        Flies. Butts and bites with its three heads, or instead breathes a cone of fire ${60 ft} long and ${20 ft} wide
        for 3d6 (save against breath for half).
      signs:
        - One trail shows great paws in front and cloven hooves behind.
        - A bleat, a roar and a hiss echo together, and the air smells of scorched hair.

    cockatrice:
      article: a
      name: cockatrice
      plural: cockatrices
      notes: >-
        Flies. A brush of its tail feathers turns any living thing but a cockatrice to stone (save against
        petrification).
      signs:
        - A stone mouse sniffs at the tip of a long, scaly feather.
        - A cracked crowing echoes and trails off into a hiss.

    giant-crab:
      article: a
      name: giant crab
      plural: giant crabs
      notes: At home in or out of water. A hit by 4 or more, or a 20, crushes for 2d6−1.
      signs:
        - A spear shaft lies snipped into three neat lengths.
        - Pointed tracks scuttle sideways past a piece of shell that stinks of low tide.

    crocodile:
      article: a
      name: crocodile
      plural: crocodiles
      notes: >-
        Swims, often surprising from the water, and gives chase on land for one turn only. A hit by 4 or more drags the
        victim under to be rolled and drowned.
      signs:
        - A muddy belly slide is flanked by splayed, clawed prints.
        - A conical tooth is stuck through a sodden boot.

    giant-crocodile:
      article: a
      name: giant crocodile
      plural: giant crocodiles
      notes: >-
        Swims, lurks almost unseen and overturns boats; gives chase on land for one turn only. A hit by 4 or more
        swallows a man-sized victim whole.
      signs:
        - A smear of mud as wide as a cart is grooved down the middle by a tail.
        - A bellow, more felt than heard, sets the grit trembling.

    cyborg:
      article: a
      name: cyborg
      plural: cyborgs
      notes: >-
        Takes people to remake as its own kind. Never checks morale, and never gives up a chase while the quarry is in
        sight.
      signs:
        - A trail alternates between a bare foot and a square metal one.
        - Snippets of fine wire lie among bloody swabs and spots of oil.

    cyclops:
      article: a
      name: cyclops
      plural: cyclopes
      notes: >-
        −2 to hit, having only one eye. Hurls rocks ${200 ft} for 2d6. A fine smith, it may repay a useful gift with
        magic armour if it takes to the giver.
      signs:
        - Smith’s tongs as long as a man lie on a spill of cinders.
        - A boulder has been flung hard enough to lodge in the stone.

    brontosaur:
      article: a
      name: brontosaur
      plural: brontosaurs
      notes: Peaceful unless provoked, but crushes whatever is in the way when it stampedes from fire or hunters.
      signs:
        - Round footprints as big as bathtubs have cracked the stone underfoot.
        - Polished pebbles stud a waist-high heap of fibrous dung.

    mosasaur:
      article: a
      name: mosasaur
      plural: mosasaurs
      notes: Swims, but must surface to breathe. A hit by 4 or more, or a 20, swallows a man-sized victim whole.
      signs:
        - A coiled shell as big as a cartwheel is pierced by two rows of tooth holes.
        - A great wet gasp echoes, followed by the slap of water.

    pterodactyl:
      article: a
      name: pterodactyl
      plural: pterodactyls
      notes: Flies, and is always hungry. Roosts by clinging to sheer rock.
      signs:
        - White droppings full of fish bones streak the stone from high overhead.
        - Harsh croaks echo over a flapping like wet sailcloth.
      forms:
        "2": {article: a, name: small pterodactyl, plural: small pterodactyls}
        "3": {article: a, name: small pterodactyl, plural: small pterodactyls}
        "4": {article: a, name: pterodactyl, plural: pterodactyls}
        "5": {article: a, name: pterodactyl, plural: pterodactyls}
        "6": {article: a, name: great pterodactyl, plural: great pterodactyls}
        "7": {article: a, name: great pterodactyl, plural: great pterodactyls}

    stegosaur:
      article: a
      name: stegosaur
      plural: stegosaurs
      notes: Has the worse AC from the flank. Its spiked tail does 2d6 to anyone beside or behind it.
      signs:
        - Four holes have been punched in a row in the stone, at chest height.
        - A bony plate like a paving slab lies among cropped moss.

    triceratops:
      article: a
      name: triceratops
      plural: triceratops
      notes: Has the better AC only from the front. Runs down any threat to the herd, charging for 4d6.
      signs:
        - Three gouges, two high and one low, mark where something rammed the stone.
        - A tough, woody fungus has been sheared off by an enormous beak.

    tyrannosaur:
      article: a
      name: tyrannosaur
      plural: tyrannosaurs
      notes: A hit by 4 or more, or a 20, swallows a man-sized victim whole.
      signs:
        - Three-toed footprints, each as long as a child is tall, sink deep in the grit.
        - A saw-edged tooth the size of a dagger is lodged in half a ribcage.

    deinonychus:
      article: a
      name: deinonychus
      plural: deinonychuses
      notes: >-
        The pack stalks its prey and waits for the best moment. Never gives up a chase while the quarry is in sight.
      signs:
        - Several sets of two-toed tracks fan out and then close on one spot.
        - A chirp echoes, and is answered from two other places.

    djinni:
      article: a
      name: djinni
      plural: djinn
      notes: >-
        Flies; at will turns invisible or to gas, conjures objects (gold lasts a day, steel an hour) and casts phantasm
        without concentrating. In one turn it becomes a whirlwind ${30 ft} high and ${20 ft} wide that sweeps away
        anyone under 3 HD, and in another changes back.
      signs:
        - A warm breeze circles from nowhere, smelling of cinnamon.
        - Fresh figs lie on a cushion, amid dust swept into a perfect spiral.

    dog:
      article: a
      name: dog
      plural: dogs
      notes: Hunts in a pack, by scent. Only pups can be trained, and they grow up with +2 loyalty.
      signs:
        - A chewed collar lies among well-gnawed bones and paw prints.
        - A burst of barking echoes and ends in a yelp.

    doppelganger:
      article: a
      name: doppelganger
      plural: doppelgangers
      notes: >-
        Takes the exact shape of any person it has watched, hoping to kill and replace them. Immune to sleep and charm.
      signs:
        - A line of bare, toeless prints turns, step by step, into boot prints.
        - A voice repeats one greeting again and again, a little more human each time.

    dragon-turtle:
      article: a
      name: dragon turtle
      plural: dragon turtles
      notes: >-
        Swims, and capsizes a ship half the time by rising under it. Three times a day it breathes a cone of steam
        ${90 ft} long and ${30 ft} wide, for damage equal to its current hp (save against breath for half).
      signs:
        - Warm mist beads the stone and smells of boiled fish.
        - A flake of green shell, broad as a table, is crusted with barnacles.

    black-dragon:
      article: a
      name: black dragon
      plural: black dragons
      notes: >-
        Flies, swims and breathes water; immune to acid. Senses the hidden and invisible within ${60 ft}. Three times a
        day it breathes acid for damage equal to its current hp (save against breath for half).
      signs:
        - A straight, pitted furrow has been eaten into the stone, and still stings the nose.
        - A glossy, jet-coloured scale lies in a puddle that has turned foul.
      forms:
        hatchling:
          article: a
          name: black dragon hatchling
          plural: black dragon hatchlings
          notes: Its breath is a line ${30 ft} long. Small as it is, it counts as a creature of 3+ HD.
        young:
          article: a
          name: young black dragon
          plural: young black dragons
          notes: Its breath is a line ${60 ft} long.
        adult:
          article: an
          name: adult black dragon
          plural: adult black dragons
          notes: >-
            Its breath is a line ${120 ft} long. It is +4 to hit the turn after its mate is attacked, and for the rest
            of the fight if the mate dies. Never checks morale, and ignores mundane missiles from anyone under 3 HD.
        mature:
          article: a
          name: mature black dragon
          plural: mature black dragons
          notes: >-
            Its breath is a line ${180 ft} long. It is +4 to hit the turn after its mate is attacked, and for the rest
            of the fight if the mate dies. Never checks morale, and ignores mundane missiles from anyone under 3 HD.
        old:
          article: an
          name: old black dragon
          plural: old black dragons
          notes: >-
            Its breath is a line ${180 ft} long. It is +4 to hit the turn after its mate is attacked, and for the rest
            of the fight if the mate dies. Never checks morale, and ignores mundane missiles from anyone under 3 HD.
            Such foes must check morale to come within ${150 ft} or face its attack.
        ancient:
          article: an
          name: ancient black dragon
          plural: ancient black dragons
          notes: >-
            Its breath is a line ${180 ft} long. It is +4 to hit the turn after its mate is attacked, and for the rest
            of the fight if the mate dies. Never checks morale, and ignores mundane missiles from anyone under 3 HD.
            Such foes must check morale to come within ${150 ft} or face its attack.

    blue-dragon:
      article: a
      name: blue dragon
      plural: blue dragons
      notes: >-
        Flies, and ambushes from above or under sand; immune to lightning. Senses the hidden and invisible within
        ${60 ft}. Three times a day it breathes lightning for damage equal to its current hp (save against breath for
        half).
      signs:
        - A branching scar of fused glass runs across the stone.
        - Hair prickles and lifts near an azure scale that smells of thunderstorms.
      forms:
        hatchling:
          article: a
          name: blue dragon hatchling
          plural: blue dragon hatchlings
          notes: Its breath is a line ${30 ft} long. Small as it is, it counts as a creature of 3+ HD.
        young:
          article: a
          name: young blue dragon
          plural: young blue dragons
          notes: Its breath is a line ${60 ft} long.
        adult:
          article: an
          name: adult blue dragon
          plural: adult blue dragons
          notes: >-
            Its breath is a line ${120 ft} long. It is +4 to hit the turn after its mate is attacked, and for the rest
            of the fight if the mate dies. Never checks morale, and ignores mundane missiles from anyone under 3 HD.
        mature:
          article: a
          name: mature blue dragon
          plural: mature blue dragons
          notes: >-
            Its breath is a line ${180 ft} long. It is +4 to hit the turn after its mate is attacked, and for the rest
            of the fight if the mate dies. Never checks morale, and ignores mundane missiles from anyone under 3 HD.
        old:
          article: an
          name: old blue dragon
          plural: old blue dragons
          notes: >-
            Its breath is a line ${180 ft} long. It is +4 to hit the turn after its mate is attacked, and for the rest
            of the fight if the mate dies. Never checks morale, and ignores mundane missiles from anyone under 3 HD.
            Such foes must check morale to come within ${150 ft} or face its attack.
        ancient:
          article: an
          name: ancient blue dragon
          plural: ancient blue dragons
          notes: >-
            Its breath is a line ${180 ft} long. It is +4 to hit the turn after its mate is attacked, and for the rest
            of the fight if the mate dies. Never checks morale, and ignores mundane missiles from anyone under 3 HD.
            Such foes must check morale to come within ${150 ft} or face its attack.

    gold-dragon:
      article: a
      name: gold dragon
      plural: gold dragons
      notes: >-
        Flies, may take human shape and cannot be subdued; saves at +4 against magic. Senses the hidden and invisible
        within ${60 ft}. Three times a day it breathes a blast of sound, which also damages buildings, for damage equal
        to its current hp (save against breath for half).
      signs:
        - Clawed tracks dwindle into the prints of a pair of sandals.
        - Cracks fan out through the stone, which hums faintly like a struck bell.
      forms:
        hatchling:
          article: a
          name: gold dragon hatchling
          plural: gold dragon hatchlings
          notes: Its breath is a cone ${15 ft} long and ${5 ft} wide. Small as it is, it counts as a creature of 3+ HD.
        young:
          article: a
          name: young gold dragon
          plural: young gold dragons
          notes: Its breath is a cone ${30 ft} long and ${10 ft} wide.
        adult:
          article: an
          name: adult gold dragon
          plural: adult gold dragons
          notes: >-
            Its breath is a cone ${60 ft} long and ${20 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD.
        mature:
          article: a
          name: mature gold dragon
          plural: mature gold dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD.
        old:
          article: an
          name: old gold dragon
          plural: old gold dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD. Such foes must check morale to come within ${150 ft} or face its attack.
        ancient:
          article: an
          name: ancient gold dragon
          plural: ancient gold dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD. Such foes must check morale to come within ${150 ft} or face its attack.

    green-dragon:
      article: a
      name: green dragon
      plural: green dragons
      notes: >-
        Flies, attacking the weak at once and stalking the strong; immune to poison. Senses the hidden and invisible
        within ${60 ft}. Three times a day it breathes chlorine for damage equal to its current hp (save against breath
        for half).
      signs:
        - A yellowish haze lies in the hollows and makes the eyes water.
        - Bleached moss and dead beetles surround a leaf-coloured scale.
      forms:
        hatchling:
          article: a
          name: green dragon hatchling
          plural: green dragon hatchlings
          notes: Its breath is a cone ${15 ft} long and ${5 ft} wide. Small as it is, it counts as a creature of 3+ HD.
        young:
          article: a
          name: young green dragon
          plural: young green dragons
          notes: Its breath is a cone ${30 ft} long and ${10 ft} wide.
        adult:
          article: an
          name: adult green dragon
          plural: adult green dragons
          notes: >-
            Its breath is a cone ${60 ft} long and ${20 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD.
        mature:
          article: a
          name: mature green dragon
          plural: mature green dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD.
        old:
          article: an
          name: old green dragon
          plural: old green dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD. Such foes must check morale to come within ${150 ft} or face its attack.
        ancient:
          article: an
          name: ancient green dragon
          plural: ancient green dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD. Such foes must check morale to come within ${150 ft} or face its attack.

    red-dragon:
      article: a
      name: red dragon
      plural: red dragons
      notes: >-
        Flies, and usually attacks on sight, though it hates to burn treasure; immune to fire. Senses the hidden and
        invisible within ${60 ft}. Three times a day it breathes fire for damage equal to its current hp (save against
        breath for half).
      signs:
        - A fan of soot covers the stone, but for the outline of a crouching figure.
        - A crimson scale, still warm, lies in air that tastes of sulphur.
      forms:
        hatchling:
          article: a
          name: red dragon hatchling
          plural: red dragon hatchlings
          notes: Its breath is a cone ${15 ft} long and ${5 ft} wide. Small as it is, it counts as a creature of 3+ HD.
        young:
          article: a
          name: young red dragon
          plural: young red dragons
          notes: Its breath is a cone ${30 ft} long and ${10 ft} wide.
        adult:
          article: an
          name: adult red dragon
          plural: adult red dragons
          notes: >-
            Its breath is a cone ${60 ft} long and ${20 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD.
        mature:
          article: a
          name: mature red dragon
          plural: mature red dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD.
        old:
          article: an
          name: old red dragon
          plural: old red dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD. Such foes must check morale to come within ${150 ft} or face its attack.
        ancient:
          article: an
          name: ancient red dragon
          plural: ancient red dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD. Such foes must check morale to come within ${150 ft} or face its attack.

    white-dragon:
      article: a
      name: white dragon
      plural: white dragons
      notes: >-
        Flies, swims, tunnels through snow and never slips on ice; immune to cold. Senses the hidden and invisible
        within ${60 ft}. Three times a day it breathes frost for damage equal to its current hp (save against breath for
        half).
      signs:
        - Icicles jut sideways from the stone, all pointing the same way.
        - A goat lies frozen solid, with a pale scale stuck to its hide.
      forms:
        hatchling:
          article: a
          name: white dragon hatchling
          plural: white dragon hatchlings
          notes: Its breath is a cone ${15 ft} long and ${5 ft} wide. Small as it is, it counts as a creature of 3+ HD.
        young:
          article: a
          name: young white dragon
          plural: young white dragons
          notes: Its breath is a cone ${30 ft} long and ${10 ft} wide.
        adult:
          article: an
          name: adult white dragon
          plural: adult white dragons
          notes: >-
            Its breath is a cone ${60 ft} long and ${20 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD.
        mature:
          article: a
          name: mature white dragon
          plural: mature white dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD.
        old:
          article: an
          name: old white dragon
          plural: old white dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD. Such foes must check morale to come within ${150 ft} or face its attack.
        ancient:
          article: an
          name: ancient white dragon
          plural: ancient white dragons
          notes: >-
            Its breath is a cone ${90 ft} long and ${30 ft} wide. It is +4 to hit the turn after its mate is attacked,
            and for the rest of the fight if the mate dies. Never checks morale, and ignores mundane missiles from
            anyone under 3 HD. Such foes must check morale to come within ${150 ft} or face its attack.

    dryad:
      article: a
      name: dryad
      plural: dryads
      notes: >-
        Never fights, and stays within ${240 ft} of her tree. Whoever she charms (save against spells at −2) never
        leaves her wood.
      signs:
        - Living roots have pushed through the stone, and someone has plaited them.
        - Fresh oak leaves lie in a line of small, bare footprints.

    dwarf:
      article: a
      name: dwarf
      plural: dwarfs
      notes: Sees in the dark. Takes half damage from ogres, trolls and giants.
      signs:
        - A crack in the stone has been neatly wedged and marked with a chalk rune.
        - Hammers tap in the distance, keeping time with a deep-voiced song.

    efreeti:
      article: an
      name: efreeti
      plural: efreet
      notes: >-
        Flies, turns invisible, bursts into flame and raises walls of fire. At will it conjures objects (gold lasts a
        day, steel an hour) and casts phantasm without concentrating. If bound, it serves sullenly for a year and a day.
      signs:
        - The prints of huge, pointed slippers are scorched into the stone.
        - A hot, dry draught carries the smell of incense and heated brass.

    air-elemental:
      article: an
      name: air elemental
      plural: air elementals
      notes: >-
        Flies and hovers, at +2 to hit other fliers; of weapons, only magic ones hurt it. In one turn it becomes a
        whirlwind that sweeps away anyone under 3 HD, and in another changes back.
      signs:
        - Every loose thing has been flung against the walls, leaving the middle bare.
        - Flames gutter in gusts that change direction from moment to moment.
      forms:
        "8":
          article: a
          name: lesser air elemental
          plural: lesser air elementals
          notes: The whirlwind is ${80 ft} high where there is room, ${30 ft} wide at the foot and ${60 ft} at the top.
        "12":
          article: an
          name: air elemental
          plural: air elementals
          notes: The whirlwind is ${120 ft} high where there is room, ${30 ft} wide at the foot and ${60 ft} at the top.
        "16":
          article: a
          name: greater air elemental
          plural: greater air elementals
          notes: The whirlwind is ${160 ft} high where there is room, ${30 ft} wide at the foot and ${60 ft} at the top.

    earth-elemental:
      article: an
      name: earth elemental
      plural: earth elementals
      notes: >-
        Moves through earth and batters down walls, but cannot cross water; does only 2d6 to foes off solid ground. Of
        weapons, only magic ones hurt it. Move earth drives it back ${120 ft} and does 6d6.
      signs:
        - The stone underfoot is rippled, like a pond frozen just after a splash.
        - Pebbles hop in time with a slow, grinding tread.
      forms:
        "8": {article: a, name: lesser earth elemental, plural: lesser earth elementals}
        "12": {article: an, name: earth elemental, plural: earth elementals}
        "16": {article: a, name: greater earth elemental, plural: greater earth elementals}

    fire-elemental:
      article: a
      name: fire elemental
      plural: fire elementals
      notes: >-
        Ignites what it touches, but cannot cross water and does only 1d6+1 to creatures of fire. Of weapons, only magic
        ones hurt it.
      signs:
        - A wandering trail of scorched stone still ticks as it cools.
        - Flames lean all one way, and flakes of warm ash drift after them.
      forms:
        "8": {article: a, name: lesser fire elemental, plural: lesser fire elementals}
        "12": {article: a, name: fire elemental, plural: fire elementals}
        "16": {article: a, name: greater fire elemental, plural: greater fire elementals}

    water-elemental:
      article: a
      name: water elemental
      plural: water elementals
      notes: >-
        Swims, overturns boats and does 2d6 in water; must stay within ${60 ft} of a stream or pool. Of weapons, only
        magic ones hurt it.
      signs:
        - A thread of water is trickling uphill.
        - A drowned rat lies far from any puddle, beneath a wet mark higher than a man.
      forms:
        "8": {article: a, name: lesser water elemental, plural: lesser water elementals}
        "12": {article: a, name: water elemental, plural: water elementals}
        "16": {article: a, name: greater water elemental, plural: greater water elementals}

    elf:
      article: an
      name: elf
      plural: elves
      notes: >-
        Carries a sword and either a spear or a bow, and can move and shoot without penalty. +1 damage with magic
        weapons. Silent and all but invisible in woodland.
      signs:
        - A grey-green thread, finer than hair, is snagged on the stone above undisturbed dust.
        - A slender arrow with a leaf-shaped head pins a dead spider to a crack.

    giant-fish:
      article: a
      name: giant fish
      plural: giant fish
      notes: Swims in a hungry school and attacks anything that enters the water.
      signs:
        - Silvery scales as broad as saucers lie in a dried puddle.
        - A stout fishing line ends in an iron hook that has been pulled straight.
      forms:
        "4": {article: a, name: giant perch, plural: giant perch}
        "5": {article: a, name: giant barracuda, plural: giant barracuda}
        "6": {article: a, name: giant gar, plural: giant gar}
        "7": {article: a, name: giant pike, plural: giant pike}
        "8": {article: a, name: giant catfish, plural: giant catfish}
        "9": {article: a, name: giant sturgeon, plural: giant sturgeon}

    gargoyle:
      article: a
      name: gargoyle
      plural: gargoyles
      notes: >-
        Flies. Passes for a statue until it strikes, and attacks unprovoked 75% of the time. Mundane weapons hurt it
        only if the wielder has 3+ HD.
      signs:
        - A high ledge is clean of dust, and its lip is scored by stone claws.
        - A carved stone talon lies on the ground, with dried blood on its point.

    gelatinous-cube:
      article: a
      name: gelatinous cube
      plural: gelatinous cubes
      notes: >-
        Transparent. Its touch paralyses (save negates), then does its damage each turn. Immune to cold, lightning,
        fear, paralysis and polymorph.
      signs:
        - A square-edged swathe has been swept spotless and left slightly tacky.
        - A film of clear jelly clings to the stone and numbs the finger that touches it.

    ghoul:
      article: a
      name: ghoul
      plural: ghouls
      notes: >-
        Undead; −2 to hit and morale in daylight. Its touch paralyses people under 3 HD, except elves, for a turn.
        People it kills rise as ghouls the next night.
      signs:
        - Human bones, split for the marrow, bear the marks of human teeth.
        - A carrion stink hangs over a torn shroud and long-nailed footprints.

    cloud-giant:
      article: a
      name: cloud giant
      plural: cloud giants
      notes: >-
        Hurls rocks ${200 ft} for 2d6. Never checks morale against human-sized folk. Its nose is so keen that it is
        rarely surprised.
      signs:
        - A long, deep sniff echoes, and a huge voice mutters about visitors.
        - Wisps of cool mist linger in footprints as long as a man’s leg.

    fire-giant:
      article: a
      name: fire giant
      plural: fire giants
      notes: Hurls rocks ${200 ft} for 2d6. Never checks morale against human-sized folk. Immune to fire.
      signs:
        - Huge hobnailed boots have trodden cinders into the ground.
        - A singed red whisker, thick as wire, lies by a rivet the size of a fist.

    frost-giant:
      article: a
      name: frost giant
      plural: frost giants
      notes: Hurls rocks ${200 ft} for 2d6. Never checks morale against human-sized folk. Immune to cold.
      signs:
        - Rime furs the edges of a line of enormous boot prints.
        - Twin scrapes, as from a horned helmet, run along the stone high overhead.

    hill-giant:
      article: a
      name: hill giant
      plural: hill giants
      notes: Hurls rocks ${200 ft} for 2d6. Never checks morale against human-sized folk.
      signs:
        - A whole sheep has been gnawed like an apple and the core tossed aside.
        - Huge bare footprints run beside the furrow left by a dragged tree trunk.

    stone-giant:
      article: a
      name: stone giant
      plural: stone giants
      notes: Hurls rocks ${200 ft} for 3d6. Never checks morale against human-sized folk.
      signs:
        - Boulders have been chipped round and stacked like a child’s marbles.
        - A grey handprint as broad as a shield marks the stone far above head height.

    storm-giant:
      article: a
      name: storm giant
      plural: storm giants
      notes: >-
        Hurls rocks ${200 ft} for 2d6. Never checks morale against human-sized folk. Immune to lightning; raises a storm
        when roused, and from it can call down a bolt for 8d6.
      signs:
        - Thunder mutters through the stone, with words in it.
        - Blue sparks crawl around a vast sandal print full of rainwater.

    gnoll:
      article: a
      name: gnoll
      plural: gnolls
      notes: Morale +2.
      signs:
        - A whooping laugh echoes and is taken up by several more.
        - Tufts of spotted fur and crushed bones surround a broken spearhead.

    gnome:
      article: a
      name: gnome
      plural: gnomes
      notes: Shier than a dwarf, and would rather avoid a fight than start one.
      signs:
        - Tiny boot prints have been brushed away, but not quite all of them.
        - A very long white whisker is caught in the haft of a toy-sized pick.

    goblin:
      article: a
      name: goblin
      plural: goblins
      notes: >-
        −1 to hit and morale in full daylight.
      signs:
        - Small, clawed handprints in lampblack run along the stone at waist height.
        - Shrill voices echo, and all stop at the same moment.

    clay-golem:
      article: a
      name: clay golem
      plural: clay golems
      notes: >-
        Hasted (double move, strikes first, +2 to hit) in turns 2-4 of a fight, with a 1% chance each turn of going
        berserk; only a cleric of level 9+ can cure the wounds it deals. Harmed only by magic weapons, disintegrate
        (2d6, and slows it) and move earth (6d6, and drives it back ${120 ft}).
      signs:
        - Broad, toeless footprints are edged with damp, reddish mud.
        - A fist-shaped dent in the stone is smeared with potter’s slip.

    flesh-golem:
      article: a
      name: flesh golem
      plural: flesh golems
      notes: >-
        Harmed only by magic weapons; fire and cold spells slow it and lightning heals it. Smashes through doors, and
        has a 1% chance each turn of a fight of going berserk. It is not undead.
      signs:
        - A heavy trail is made by two bare feet that do not match.
        - A length of coarse suture lies in a stain that smells of pickling spirit.

    gorgon:
      article: a
      name: gorgon
      plural: gorgons
      notes: >-
        Three times a day it breathes a cone ${60 ft} long and ${20 ft} wide that turns those in it to stone (save
        against petrification).
      signs:
        - A stone warrior, with his cloak across his mouth, has been gored in two.
        - Rusty iron scales lie scattered among deep, cloven hoofprints.

    gothrog:
      article: a
      name: gothrog
      plural: gothrogs
      notes: >-
        With one weapon instead of two it is +2 to hit: sword 3d6, or whip 1d6 and the victim is dragged into flames
        that do 2d6 to all within ${10 ft}. Immune to fire, shrugs off 75% of spells, and mundane weapons hurt it only
        if the wielder has 3+ HD. Flies, sees in the dark, ignites what it passes, never checks morale and cannot be
        subdued.
      signs:
        - A long lash mark is burnt deep into the stone.
        - Everything that could burn is ash, along a trail of huge, smoking footprints.

    gray-ooze:
      article: a
      name: grey ooze
      plural: grey oozes
      notes: >-
        Looks like wet stone; climbs, and seeps through cracks. Dissolves metal armour in a turn and eats at weapons,
        and does its damage each turn it touches flesh. Immune to cold and fire, but not to lightning or blows.
      signs:
        - An axe haft and a shield’s boards lie unharmed, with every scrap of metal gone.
        - A glistening track crosses dry stone and disappears into a hairline crack.

    green-slime:
      article: a
      name: patch of green slime
      plural: patches of green slime
      notes: >-
        After a turn’s contact it starts turning flesh, wood and metal into more slime; it cannot be scraped off, so
        discard what it touches. Blows and lightning do nothing. Fire and cold harm it, and remove disease kills it.
      signs:
        - A hastily dropped gauntlet is slumping into a bright emerald puddle.
        - A slow, thick dripping can be heard, and the air smells of pond scum.

    griffon:
      article: a
      name: griffon
      plural: griffons
      notes: >-
        Flies. Attacks whatever nears its nest, and any horse or pegasus within ${360 ft}. Loyal as a mount, if it can
        be trained.
      signs:
        - A tawny feather as long as an arm lies across a horse’s skull.
        - One trail shows talons in front and broad paws behind.

    halfling:
      article: a
      name: halfling
      plural: halflings
      notes: >-
        +3 to hit with thrown missiles. Moves silently and hides superbly.
      signs:
        - A whiff of pipe smoke and fried mushrooms hangs in the air.
        - Small, bare footprints surround some crumbs and a folded napkin.

    hippogriff:
      article: a
      name: hippogriff
      plural: hippogriffs
      notes: Flies, and will not abide a pegasus. Never checks morale when defending its nest.
      signs:
        - One trail shows talons in front and round hooves behind.
        - Moulted feathers lie tangled with long hairs from a tail.

    hobgoblin:
      article: a
      name: hobgoblin
      plural: hobgoblins
      notes: >-
        Well drilled: morale +1. In full daylight it loses this and is −1 to hit.
      signs:
        - Hobnailed boots have marched through in step, two abreast.
        - A harsh voice barks a count, and shields clash at each number.

    destrier:
      article: a
      name: destrier
      plural: destriers
      notes: Makes only one attack a turn, whatever the foe. AC 4 in barding; carries ${400 lb}.
      signs:
        - Great iron-shod hooves have struck chips from the stone.
        - A strip of heraldic cloth hangs from a broken, gilded stirrup leather.

    draft-horse:
      article: a
      name: draught horse
      plural: draught horses
      notes: Does not fight; flees fire and may bolt at strange smells. Carries ${450 lb}.
      signs:
        - A burst harness collar leaks straw beside broad hoofprints.
        - A trace chain clinks in the distance, in time with a slow clopping.

    mule:
      article: a
      name: mule
      plural: mules
      notes: >-
        Does not fight; flees fire and may bolt at strange smells. Carries ${300 lb}, and is nimble enough for dungeon
        passages.
      signs:
        - An indignant bray echoes through the stone.
        - A chewed tether lies beside an upturned pack saddle.

    riding-horse:
      article: a
      name: riding horse
      plural: riding horses
      notes: Does not fight; flees fire and may bolt at strange smells. Carries ${300 lb}.
      signs:
        - A cast shoe lies among spilt oats.
        - A nervous whinny echoes, with the jingle of a bridle.

    war-horse:
      article: a
      name: war horse
      plural: war horses
      notes: Makes only one attack a turn, whatever the foe. AC 4 in barding; carries ${350 lb}.
      signs:
        - A helmet lies stove in by a single shod hoof.
        - A snort echoes, and something paws impatiently at the stone.

    hydra:
      article: a
      name: hydra
      plural: hydras
      notes: >-
        Each head can pick its own target. Every 6 damage destroys a head and its attack, and the beast dies only with
        the last.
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

    invisible-stalker:
      article: an
      name: invisible stalker
      plural: invisible stalkers
      notes: >-
        Flies, seen only by detect invisibility or true seeing. Never loses a trail, and cares for nothing but its
        errand.
      signs:
        - A thin line of dust lifts and settles, as though something had brushed past.
        - A strangled man lies at the end of a trail of footprints, all of them his own.

    juggernaut:
      article: a
      name: juggernaut
      plural: juggernauts
      notes: >-
        Each turn its jewel can slay 4d6 creatures under 7 HD within ${240 ft} (no save), or hold 2d6 people (save
        against paralysis at −2, or −6 for a lone target) to be crushed under its rollers. Harmed only by +3 weapons and
        proof against most magic; never checks morale and cannot be subdued. Prised out, the jewel has no power.
      signs:
        - A suit of armour has been rolled as flat as a leaf, in a broad lane of powdered stone.
        - The ground shudders with a rumble like millstones that never stop.

    kobold:
      article: a
      name: kobold
      plural: kobolds
      notes: Swims, and prefers to ambush in a mob. Morale −1, unless defending its lair with odds of 3 to 1 or better.
      signs:
        - Little wet, clawed footprints cluster behind every scrap of cover.
        - A snare of twisted reeds lies beside scraps of shed, scaly skin.

    giant-leech:
      article: a
      name: giant leech
      plural: giant leeches
      notes: >-
        Swims. On a hit it latches on, draining a level the next turn and every second turn after that, until it or the
        victim dies.
      signs:
        - A shrivelled goat bears a round, three-cornered wound as wide as a palm.
        - A looping trail of slime is dotted with rings left by a sucker.

    lion:
      article: a
      name: lion
      plural: lions
      notes: >-
        Stalks to gain surprise and leaps ${30 ft}, but dislikes climbing and water. A hit by 4 or more, or a 20, does
        2d6.
      signs:
        - A coughing roar rolls through the stone.
        - Long, tawny hairs cling to a half-eaten carcass ringed with paw prints.

    spotted-lion:
      article: a
      name: spotted lion
      plural: spotted lions
      notes: >-
        Stalks to gain surprise and leaps ${30 ft}, but dislikes climbing and water. A hit by 4 or more, or a 20, does
        2d6+2.
      signs:
        - Dappled fur clings to the stone, above paw prints as wide as a helmet.
        - A rank smell of cat hangs over an elk’s skull, rasped clean.

    iron-living-statue:
      article: an
      name: iron living statue
      plural: iron living statues
      notes: >-
        Passes for a statue until it moves, and smashes through doors. Instead of striking it can breathe poison gas in
        a ${10 ft} radius (save against poison or die). Harmed only by +3 weapons; lightning slows it and fire heals it.
      signs:
        - Huge footprints, edged with rust, are stamped into the stone itself.
        - Dead moths lie in a ring where the air tastes of metal and bitter almonds.

    stone-living-statue:
      article: a
      name: stone living statue
      plural: stone living statues
      notes: >-
        Passes for a statue until it moves, and smashes through doors. Instead of striking it can slow one foe a turn
        (half move, strikes last, −2 to hit). Harmed only by +2 or better weapons and magic that works on stone; fire
        and cold slow it, and stone to flesh heals it.
      signs:
        - A pair of huge, clean footmarks shows where something stood for centuries.
        - A chiselled marble fingertip lies beside a crushed helmet.

    giant-lizard:
      article: a
      name: giant lizard
      plural: giant lizards
      notes: >-
        Well camouflaged, and can keep perfectly still. On a 20 its jaws lock, doing damage every turn until it or the
        victim dies.
      signs:
        - A sheet of shed skin, big as a blanket, is mottled exactly like the stone.
        - A long tail has swept curves between wide-set, five-clawed prints.

    large-lizard:
      article: a
      name: large lizard
      plural: large lizards
      notes: Well camouflaged, and can keep perfectly still for as long as it needs.
      signs:
        - A dropped tail as long as an arm is still twitching.
        - Leathery eggshells lie among thin-toed tracks.

    lizardman:
      article: a
      name: lizardman
      plural: lizardmen
      notes: Swims. Fights with a crude spear or club, and tries to take people alive for the tribe’s feast.
      signs:
        - Webbed prints go on two legs, with the groove of a tail between them.
        - A bone spearhead lies beside a coil of reed rope, knotted for wrists.

    werebear:
      article: a
      name: werebear
      plural: werebears
      notes: >-
        Mundane weapons hurt it only if they are silver or the wielder has 3+ HD. Anyone it badly wounds becomes one at
        the next full moon, unless given remove disease first. Females are +4 to hit once the young are attacked, and
        males once the females are.
      signs:
        - Huge, flat paw prints shrink, stride by stride, into bare human footprints.
        - A very large shirt has burst at the seams, and is stuck with brown fur.

    wereboar:
      article: a
      name: wereboar
      plural: wereboars
      notes: >-
        Mundane weapons hurt it only if they are silver or the wielder has 3+ HD. Anyone it badly wounds becomes one at
        the next full moon, unless given remove disease first. Females are +4 to hit once the young are attacked, and
        males once the females are.
      signs:
        - Cloven tracks lead away from a pair of burst boots.
        - A greasy jerkin, split down the back, has bristles on the inside.

    weretiger:
      article: a
      name: weretiger
      plural: weretigers
      notes: >-
        Mundane weapons hurt it only if they are silver or the wielder has 3+ HD. Anyone it badly wounds becomes one at
        the next full moon, unless given remove disease first. Females are +4 to hit once the young are attacked, and
        males once the females are.
      signs:
        - A silk sash lies where slim footprints give way to broad pads.
        - A low laugh echoes and sinks into a purr.

    werewolf:
      article: a
      name: werewolf
      plural: werewolves
      notes: >-
        Mundane weapons hurt it only if they are silver or the wielder has 3+ HD. Anyone it badly wounds becomes one at
        the next full moon, unless given remove disease first. Females are +4 to hit once the young are attacked, and
        males once the females are.
      signs:
        - Shredded clothes lie in a heap, with grey fur caught in the seams.
        - A howl echoes, and breaks down into human sobbing.

    manticore:
      article: a
      name: manticore
      plural: manticores
      notes: Flies, and prefers human flesh. Its tail has 24 spikes, flung six at a time at one target within ${180 ft}.
      signs:
        - Six iron spikes stand in a tight cluster in a fallen shield.
        - An almost human voice hums tunelessly, over the crunch of bones.

    mastodon:
      article: a
      name: mastodon
      plural: mastodons
      notes: Peaceful, but the bulls attack anyone who nears a threatened or rutting herd.
      signs:
        - Round footprints as wide as barrels pass a heap of twiggy dung.
        - Long tusks have scraped grooves in a salty patch of stone.

    medusa:
      article: a
      name: medusa
      plural: medusae
      notes: >-
        Whoever meets her gaze turns to stone (save against petrification), as does she if she sees her reflection. Her
        snakes’ bite is deadly (save against poison).
      signs:
        - A statue of a terrified man has one hand half raised to its eyes.
        - A broad, slithering trail passes a hand mirror that has been ground to splinters.

    bandit:
      article: a
      name: bandit
      plural: bandits
      notes: Surly and desperate, with a shield and a club, dagger or axe.
      signs:
        - Slit purses, all empty, lie by the ashes of a mean little fire.
        - A boot worn right through has been left where its owner took a better pair.

    berserker:
      article: a
      name: berserker
      plural: berserkers
      notes: Wields a two-handed weapon, at +2 to hit human-sized folk. Never checks morale.
      signs:
        - A shield’s rim has been chewed to splinters by human teeth.
        - A hoarse chant echoes, quickening until it becomes a scream.

    brigand:
      article: a
      name: brigand
      plural: brigands
      notes: Disciplined, with leather, a shield and a sword, axe, mace, spear or short bow. Morale +1.
      signs:
        - A plan of a road, with crosses on both sides, is scratched in the dirt.
        - A carter’s whip and cut traces lie beside a length of knotted gag.

    buccaneer:
      article: a
      name: buccaneer
      plural: buccaneers
      notes: Quick and unarmoured, with a sword or club in one hand and a dagger in the other. Looks for easy pickings.
      signs:
        - A tarred rope’s end, neatly spliced, lies by a heap of limpet shells.
        - Someone far off is whistling a rowing song.

    dervish:
      article: a
      name: dervish
      plural: dervishes
      notes: Bears a shield and a blunt weapon, at +2 to hit human-sized folk. Never checks morale.
      signs:
        - Bare, spinning feet have swept perfect circles in the dust.
        - A hand drum throbs beneath many voices repeating one holy name.

    mercenary:
      article: a
      name: mercenary
      plural: mercenaries
      notes: >-
        Has leather, helmet, shield and a sword, spear, polearm or crossbow. May be hired, but not trusted. Outdoors, 2
        in 6 companies have a third of their number mounted.
      signs:
        - A watch rota is chalked on the stone, with a tally of pay owed.
        - The badges of three different lords have been unpicked and thrown away.

    nomad:
      article: a
      name: nomad
      plural: nomads
      notes: Fights from the saddle with short bow, lance and shield.
      signs:
        - A dung fire has gone cold beside a skin that smells of sour mare’s milk.
        - A short arrow, bound with horsehair, lies among ponies’ hoofprints.

    pirate:
      article: a
      name: pirate
      plural: pirates
      notes: Quick and unarmoured, with a cutlass or club in one hand and a dagger in the other. Morale +1.
      signs:
        - An empty rum keg has been used for knife practice.
        - A bloodthirsty shanty echoes, with a stamp at the end of each line.

    zealot:
      article: a
      name: zealot
      plural: zealots
      notes: Bears a shield and a blunt weapon, at +2 to hit human-sized folk. Never checks morale.
      signs:
        - One jagged symbol has been daubed on the stone hundreds of times.
        - A knotted scourge lies among the stubs of black candles.

    merman:
      article: a
      name: merman
      plural: mermen
      notes: >-
        Swims and breathes water; fights with spear and dagger. In the sea it is +2 to hit human-sized folk and never
        checks morale against them. Out of water it is −2 to hit and morale.
      signs:
        - Wet handprints flank the drag mark of a broad fin.
        - A net of knotted kelp lies beside a broken spear tipped with shell.

    minotaur:
      article: a
      name: minotaur
      plural: minotaurs
      notes: >-
        Eats people, and always attacks. Never checks morale, and never gives up a chase while the quarry is in sight.
      signs:
        - A guiding thread ends, snapped, beside a bloodied sandal.
        - Horns have gouged the stone above head height, and the air smells of the byre.

    mummy:
      article: a
      name: mummy
      plural: mummies
      notes: >-
        Undead and vulnerable to any fire; magic weapons do half damage, and mundane ones hurt it only if the wielder
        has 3+ HD. Its victims take ten times as long to heal. One remove disease cuts that to five times, a second to
        twice, and a third ends it.
      signs:
        - A strip of brittle brown linen smells of resin and myrrh.
        - Dragging footsteps have left a dribble of dry salt and spices.

    nixie:
      article: a
      name: nixie
      plural: nixies
      notes: >-
        Swims; fights with dagger and javelin. Any ten together can charm someone (save against spells) into a year’s
        service underwater, able to breathe there. Dispel magic frees the victim 75% of the time.
      signs:
        - Tiny webbed footprints surround a garland of fresh waterweed.
        - A pair of boots stands neatly abandoned, and bubbling laughter echoes.

    ochre-jelly:
      article: an
      name: ochre jelly
      plural: ochre jellies
      notes: >-
        Climbs, and seeps through cracks. Dissolves wood in a turn, and does its damage each turn it touches flesh. Fire
        and cold harm it; weapons and lightning only split it in two.
      signs:
        - An axe head and a shield boss lie in a yellowish smear, with all their wood gone.
        - A mustard-coloured film rims a crack and smells of sour milk.

    giant-octopus:
      article: a
      name: giant octopus
      plural: giant octopuses
      notes: Swims, squeezes through tiny gaps and capsizes small boats. Clever, and lashes out with stinging tentacles.
      signs:
        - A double row of wet rings runs across the stone.
        - Empty crab shells have been sorted into tidy heaps by size.

    ogre:
      article: an
      name: ogre
      plural: ogres
      notes: Strong and slow-witted. It trusts its fellows so little that it keeps its gold on its person.
      signs:
        - A cow’s leg, roasted with the hair on, has been bitten through the bone.
        - Slow, wet breathing echoes, from something twice the size of a man.

    orc:
      article: an
      name: orc
      plural: orcs
      notes: >-
        −1 to hit and morale in full daylight. Never checks morale when defending its lair with odds of 3 to 1 or
        better. Attacks orcs of other tribes unless firmly led.
      signs:
        - One tribe’s daubed emblem has been hacked away and another painted over it.
        - A broken tusk and a notched cleaver lie where there was a brawl.

    pegasus:
      article: a
      name: pegasus
      plural: pegasi
      notes: Flies. Shy and hard to tame, it will not abide griffons or hippogriffs and never serves the chaotic.
      signs:
        - A line of hoofprints begins from nothing, between two fans of swept dust.
        - A white flight feather, as long as a sword, smells faintly of hay.

    pixie:
      article: a
      name: pixie
      plural: pixies
      notes: >-
        Flies, invisible unless it chooses, and always surprises with dagger or bow unless detected by magic; fighters
        of level 8+ sense it within ${30 ft}. Any ten together can cast sleep once a day.
      signs:
        - An arrow no longer than a finger is stuck in a toadstool.
        - A ring of tiny footprints surrounds a rat that cannot be woken.

    purple-worm:
      article: a
      name: purple worm
      plural: purple worms
      notes: >-
        Burrows, always attacks and never checks morale; its tail sting kills (save against poison). A bite that hits by
        4 or more, or a 20, swallows a man-sized victim, who faints in 3 turns, dies in 6 and is gone in 12. Cutting a
        way out takes 12 damage with a dagger, against AC 9.
      signs:
        - A round hole as tall as a man is plugged with rubble and violet slime.
        - A long tremor passes underfoot, and grit sifts down after it.

    giant-rat:
      article: a
      name: giant rat
      plural: giant rats
      notes: >-
        Swims, and squeezes through tiny gaps. Anyone bitten saves once a fight against poison, at +4, or falls ill.
        Morale −2 and flees fire, unless a vampire or lycanthrope commands it.
      signs:
        - Droppings as big as olives lie along a greasy run at the foot of the wall.
        - A sack has been gnawed to rags, and something squeaks in the cracks.

    robot:
      article: a
      name: robot
      plural: robots
      notes: >-
        Can be reasoned with a little, but never strays from its program. Never checks morale and cannot be subdued.
      signs:
        - A flat voice repeats the same few words, each time followed by a click.
        - A perfectly made screw lies in a spot of clear oil.
      forms:
        flying:
          article: a
          name: flying robot
          plural: flying robots
          notes: Flies.
        ray:
          notes: >-
            Three times a day it can fire a ray ${60 ft} that disintegrates its target (save against wands to dodge).

    young-roc:
      article: a
      name: young roc
      plural: young rocs
      notes: >-
        Flies, and spots anyone hiding unless they are invisible. Hostile to the chaotic, and may help the lawful; with
        eggs or chicks to guard it attacks all comers and never checks morale.
      signs:
        - A mottled feather as tall as a man still has down at its base.
        - A coughed-up pellet holds the wool and bones of a whole sheep.

    adult-roc:
      article: an
      name: adult roc
      plural: adult rocs
      notes: >-
        Flies, and spots anyone hiding unless they are invisible. Hostile to the chaotic, and may help the lawful; with
        eggs or chicks to guard it attacks all comers and never checks morale.
      signs:
        - A feather as long as a rowing boat lies bent against the stone.
        - A coughed-up pellet holds the bones of a horse, and its saddle.

    ancient-roc:
      article: an
      name: ancient roc
      plural: ancient rocs
      notes: >-
        Flies, and spots anyone hiding unless they are invisible; people under 3 HD check morale when it attacks.
        Hostile to the chaotic, and may help the lawful; with eggs or chicks to guard it attacks all comers and never
        checks morale.
      signs:
        - A hoary quill as thick as a mast lies splintered on the ground.
        - An elephant’s skull has been cracked open like a snail shell.

    sabre-toothed-tiger:
      article: a
      name: sabre-toothed tiger
      plural: sabre-toothed tigers
      notes: Stalks to gain surprise; climbs, swims and leaps. A hit by 4 or more, or a 20, does 2d6+2.
      signs:
        - A huge skull is pierced by two slots, a hand’s breadth apart.
        - A curved fang as long as a forearm lies snapped among paw prints.

    salamander:
      article: a
      name: salamander
      plural: salamanders
      notes: >-
        Its touch ignites things, and its touch or hit burns for a further 1d6; a hit by 4 or more constricts for 2d6
        plus the burn. Immune to fire, and mundane weapons hurt it only if the wielder has 3+ HD. Its upper body has the
        worse AC.
      signs:
        - A winding trail has been baked into the stone and is too hot to touch.
        - An iron spearhead lies where it fell, still glowing a dull red.

    giant-scorpion:
      article: a
      name: giant scorpion
      plural: giant scorpions
      notes: >-
        Senses footfalls and attacks whatever comes near. A hit by 4 or more, or a 20, is the sting: save against poison
        or die.
      signs:
        - A cast-off pincer, hollow and amber, is big enough to hold a man’s waist.
        - A swollen corpse has one deep puncture, driven down through the shoulder.

    leviathan:
      article: a
      name: leviathan
      plural: leviathans
      notes: >-
        Swims. In one turn it can capsize 1d3 ships, or swallow one whole, wrecking it and doing its damage to everyone
        aboard.
      signs:
        - A slow groan, too deep for any throat, comes up through the stone.
        - A barnacle the size of a barrel lies among a ship’s crushed ribs.

    kraken:
      article: a
      name: kraken
      plural: krakens
      notes: Swims. Instead of lashing out with its tentacles it can capsize any ship in 1d2 turns.
      signs:
        - Sucker marks as wide as cartwheels have been ground into the stone.
        - A ship’s mast lies wrung like a cloth, in a reek of brine.

    sea-serpent:
      article: a
      name: sea serpent
      plural: sea serpents
      notes: >-
        Swims, and crushes a longboat in 1d6 turns. A hit by 4 or more, or a 20, swallows a man-sized victim, who faints
        in 3 turns, dies in 6 and is gone in 12. Cutting a way out takes 12 damage with a dagger, against AC 9.
      signs:
        - A strip of finned, sea-green skin lies in coil after salty coil.
        - A boat’s keel has been squeezed into splinters and left draped in weed.

    shadow:
      article: a
      name: shadow
      plural: shadows
      notes: >-
        Bodiless; each hit drains 1d4 strength, which returns at 1 an hour. People drained to 0 die and rise as shadows
        the next night. Mundane weapons hurt it only if they are silver or the wielder has 3+ HD, and magic ones do
        double damage.
      signs:
        - Light seems to fall short here, and the dark is slow to draw back from it.
        - A wasted corpse lies unmarked, and no lamp will make it cast any shade.

    skeleton:
      article: a
      name: skeleton
      plural: skeletons
      notes: >-
        Mindless undead that never checks morale. Mundane missiles hurt it only if the shooter has 3+ HD. AC 7 if given
        a shield or armour, 6 with both.
      signs:
        - Thin, fleshless footprints pace the same line over and over.
        - A dry clicking keeps time like a sentry’s march, but nothing breathes.

    giant-snake:
      article: a
      name: giant snake
      plural: giant snakes
      notes: Swims, and is quick to attack.
      signs:
        - A shed skin, wide enough to crawl through, lies in one long piece.
        - A smooth, winding track as broad as a barrel crosses the dust.
      forms:
        viper:
          article: a
          name: giant viper
          plural: giant vipers
          notes: Moves silently, and its bite kills (save against poison).
        constrictor:
          article: a
          name: giant constrictor
          plural: giant constrictors
          notes: With surprise, or a hit by 4 or more, it coils round its victim and crushes for 2d6 a turn.

    large-snake:
      article: a
      name: large snake
      plural: large snakes
      notes: Swims. Strikes only when hunting or provoked.
      signs:
        - Papery skins, each longer than a man, are snagged in a crack.
        - Thin, wavy tracks cross and recross the dust.
      forms:
        venomous:
          notes: Its bite kills (save against poison).
        harmless:
          notes: It has no venom.

    spectre:
      article: a
      name: spectre
      plural: spectres
      notes: >-
        Bodiless undead that flies through solid stone; each hit drains two levels. People it kills rise the next night
        as spectres under its command. Mundane weapons hurt it only if the wielder has 3+ HD.
      signs:
        - A patch of frost on the stone has the shape of a person walking into it.
        - A corpse in a young man’s clothes has white hair and a grey handprint on its throat.

    giant-spider:
      article: a
      name: giant spider
      plural: giant spiders
      notes: >-
        Climbs, waits in ambush and flees stronger foes; its bite kills (save against poison). Its webs burn, but take a
        person 4 turns to tear through (2 with 18 strength).
      signs:
        - A sticky strand as thick as a bowstring quivers when touched.
        - A man-sized bundle of silk hangs overhead, light and dry.

    large-spider:
      article: a
      name: large spider
      plural: large spiders
      notes: Hand-sized; runs on walls and ceilings. Its bite kills (save against poison at +2).
      signs:
        - Dried mice hang in tufts of grey silk in every crack.
        - A cast skin with eight hairy legs would just cover an open hand.

    giant-squid:
      article: a
      name: giant squid
      plural: giant squid
      notes: >-
        Swims, and capsizes boats; its tentacles have the worse AC. If hard pressed it squirts ink and flees at triple
        speed for three turns.
      signs:
        - A great splash of black ink has dried on the stone and smells of the sea.
        - A severed tentacle tip, lined with toothed suckers, is as long as an oar.

    thull:
      article: a
      name: thull
      plural: thulls
      notes: >-
        Looks like a wild hobgoblin, but regains 1 hp at the start of each turn. Its scratch paralyses people under 3
        HD, except elves, for a turn.
      signs:
        - A long black fingernail is lodged in the throat of a man who never drew his sword.
        - A trail of dark blood dwindles and stops within ten paces, though the footprints go on.

    tiger:
      article: a
      name: tiger
      plural: tigers
      notes: >-
        Stalks to gain surprise; climbs, swims, and leaps ${10 ft} up or ${40 ft} forward. A hit by 4 or more, or a 20,
        does 2d6.
      signs:
        - Orange and black hairs cling beneath long claw marks in the stone.
        - A half-eaten deer has been dragged aside and raked over with grit.

    titanothere:
      article: a
      name: titanothere
      plural: titanotheres
      notes: Peaceful until provoked, when it charges and tramples.
      signs:
        - A blunt, forked horn has rubbed two hollows in the stone, higher than a man.
        - Huge, splayed hoofprints pass through a great spill of half-chewed reeds.

    titan:
      article: a
      name: titan
      plural: titans
      notes: Wise and civilised. Each day it can cast any two magic-user spells and any two cleric spells.
      signs:
        - A verse is cut high in the stone, in graceful letters as tall as a child.
        - A lyre sounds far off, each note as deep as a great bell.

    giant-toad:
      article: a
      name: giant toad
      plural: giant toads
      notes: >-
        Swims, breathes water and can hop ${180 ft} every second turn. A hit by 4 or more swallows whole anyone of
        halfling size or less.
      signs:
        - Wide, wet splats mark the ground, with a long gap between each and the next.
        - A croak like a slack drum echoes through the stone.

    treant:
      article: a
      name: treant
      plural: treants
      notes: >-
        Three times a day it wakes a tree within ${60 ft} to fight as a treant that can wake no others. Mundane weapons
        hurt it only if the wielder has 3+ HD, and magic ones other than axes do half damage. Vulnerable to fire.
      signs:
        - Roots have gripped the ground and let go again, in a line of long strides.
        - An axe has been tied in a knot and left among fresh leaves and flakes of bark.

    troll:
      article: a
      name: troll
      plural: trolls
      notes: >-
        From three turns after it is wounded it regains 3 hp a turn, and lost limbs rejoin or regrow. It stays dead only
        if burnt or steeped in acid.
      signs:
        - A severed green finger is inching along the ground.
        - Long, stooping tracks lead away from a pool of blood that should have been fatal.

    unicorn:
      article: a
      name: unicorn
      plural: unicorns
      notes: >-
        Charges with its horn as a lance (+4 to hit, 2d6), senses enemies within ${240 ft}, and once a day can dimension
        door ${360 ft}. Only a pure-hearted maiden may touch it.
      signs:
        - Small white flowers have sprung up in a line of delicate, cloven hoofprints.
        - A spiral groove is scored in the stone beside one long, shining hair.

    vampire:
      article: a
      name: vampire
      plural: vampires
      notes: >-
        Undead; its gaze charms (save against spells at −2) and its bite then drains two levels a turn, the slain rising
        as ghouls or, if of 3+ HD, as its vampire thralls. Regains 3 hp a turn, becomes gas or a flying giant bat at
        will (gas at 0 hp), and summons 1d8×10 bats, 2d6 giant rats or 1d10 wolves; mundane weapons hurt it only if the
        wielder has 3+ HD. Sleeps by day in its coffin, shrinks from a cross, garlic or a mirror, and dies only by
        sunlight, running water or a stake through the heart.
      signs:
        - A bloodless corpse lies smiling, with its collar neatly turned down.
        - A trickle of foreign soil marks where a long box was dragged.

    giant-weasel:
      article: a
      name: giant weasel
      plural: giant weasels
      notes: >-
        Hunts in a pack, through the tightest crawlways. On a hit by 4 or more it hangs on, draining 1d4 strength each
        later turn until it has taken as much as it has hp. A victim drained to 0 dies.
      signs:
        - A sharp, musky stink clings to a narrow hole rubbed smooth by fur.
        - A row of drained carcasses has been laid by, each bitten once at the nape.

    wight-ape:
      article: a
      name: wight ape
      plural: wight apes
      notes: Climbs. A cunning man-eater that uses rocks as tools and weapons; it is alive, despite the name.
      signs:
        - Long white hairs are stuck to a bloody stone beside a cracked human skull.
        - A hollow drumming, as of fists on a great chest, echoes and stops.

    wight:
      article: a
      name: wight
      plural: wights
      notes: >-
        Undead; each hit drains a level, and people it kills rise as wights the next night. Mundane weapons hurt it only
        if they are silver or the wielder has 3+ HD, and magic ones do double damage. −2 to hit and morale in daylight.
      signs:
        - Withered footprints, edged with grave mould, are cold to the touch.
        - A shrunken corpse still clutches a steel sword, bent but unbloodied.

    wolf:
      article: a
      name: wolf
      plural: wolves
      notes: Hunts in a pack that circles its prey and goes for stragglers.
      signs:
        - A howl echoes, and others join it one by one.
        - Many paws have trodden in single file past a deer’s scattered ribs.

    giant-wolf:
      article: a
      name: giant wolf
      plural: giant wolves
      notes: Can carry a goblin, but then has move ${12 in} and only one attack a turn.
      signs:
        - Paw prints as wide as a spread hand circle a horse’s cracked bones.
        - A howl echoes, so deep that it buzzes in the teeth.
      forms:
        dire: {article: a, name: dire wolf, plural: dire wolves}
        warg:
          article: a
          name: warg
          plural: wargs
          notes: Cunning and wicked, it speaks the tongue of chaos.

    woolly-mammoth:
      article: a
      name: woolly mammoth
      plural: woolly mammoths
      notes: Quick to charge, gore and trample. Immune to cold.
      signs:
        - Hanks of russet hair, as long as an arm, hang from the stone overhead.
        - A trumpeting blast echoes, and the ground quivers.

    woolly-rhinoceros:
      article: a
      name: woolly rhinoceros
      plural: woolly rhinoceroses
      notes: Sees badly but hears well, and charges whatever comes near or startles it. Immune to cold.
      signs:
        - A boulder has been rammed, and matted wool is stuck in the crack.
        - Three-toed prints as wide as buckets circle a trampled heap of dung.

    wraith:
      article: a
      name: wraith
      plural: wraiths
      notes: >-
        Flying undead; each hit drains a level, and people it kills rise as wraiths the next night. Mundane weapons hurt
        it only if the wielder has 3+ HD, though silver does half damage for anyone. People under 3 HD check morale when
        it attacks and its evil allies gain +1 morale; it is −2 to hit and morale in daylight.
      signs:
        - Flames shrink and burn blue, and a dread settles in the stomach.
        - Dropped weapons mark where several people ran from something that left no tracks.

    wyvern:
      article: a
      name: wyvern
      plural: wyverns
      notes: >-
        Flies. A hit by 4 or more, or a 20, is the tail sting, which reaches in any direction: save against poison or
        die.
      signs:
        - A two-legged, taloned trail is flanked by the scrapes of wing tips.
        - A barb like a sickle lies in a sticky stain ringed with dead flies.

    yellow-mold:
      article: a
      name: patch of yellow mould
      plural: patches of yellow mould
      notes: >-
        Only fire harms it. Dissolves wood in a turn, and does its damage each turn it touches flesh. If disturbed it
        has a 50% chance of bursting: everyone within ${10 ft} saves against poison or dies.
      signs:
        - A fine, sulphur-coloured dust lies in the hollows and tickles the throat.
        - A corpse lies with both hands at its neck, its lips furred with saffron fuzz.

    zombie:
      article: a
      name: zombie
      plural: zombies
      notes: >-
        Mindless undead that never checks morale. Mundane missiles hurt it only if the shooter has 3+ HD. AC 8 if given
        a shield or armour, 7 with both.
      signs:
        - Shuffling tracks are strewn with maggots and scraps of burial clothes.
        - A smell of rot hangs in the air, and something bumps slowly and repeatedly against stone.

    adventurer:
      article: an
      name: adventurer
      plural: adventurers
      notes: Here for treasure, like the player characters, and as ready to bargain as to fight.
      signs:
        - A fresh chalk arrow is drawn above a torch stub that is still warm.
        - A pole taps its way along in the distance, and mail clinks behind it.

role-names:
  entries:
    merman-champion: {article: a, name: merman champion, plural: merman champions}
    lieutenant: {article: a, name: lieutenant, plural: lieutenants}
    hero: {article: a, name: hero, plural: heroes}
    anti-hero: {article: an, name: anti-hero, plural: anti-heroes}
    soldier: {article: a, name: soldier, plural: soldiers}
    servant: {article: a, name: servant, plural: servants}
    ridden-griffon: {article: a, name: griffon with a rider, plural: griffons with riders}
    ridden-hippogriff: {article: a, name: hippogriff with a rider, plural: hippogriffs with riders}
    acolyte: {article: an, name: acolyte, plural: acolytes}
    apprentice: {article: an, name: apprentice, plural: apprentices}
    page: {article: a, name: page, plural: pages}
    prisoner: {article: a, name: prisoner, plural: prisoners}
    important-prisoner: {article: an, name: important prisoner, plural: important prisoners}
    charmed-prisoner:
      article: a
      name: charmed prisoner
      plural: charmed prisoners
      notes: Serves the nixies for a year, and can breathe water until then.
    catapult:
      article: a
      name: catapult
      plural: catapults
      notes: Four hands loose it every third round, at a mark ${100 ft} to ${600 ft} away. All within ${10 ft} of that must save against breath or take 2d6 damage.
    watchtower:
      article: a
      name: watchtower
      plural: watchtowers
      notes: By day its lookout sees whoever crosses open ground, and the lair cannot be surprised.
    deadfall:
      article: a
      name: deadfall
      plural: deadfalls
      notes: Rocks are propped over the way in, and a guard holds the rope. All within ${10 ft} must save against paralysis or take 2d6 damage. Whoever looks up sees the props.
    worker-ant:
      article: a
      name: worker ant
      plural: worker ants
      notes: Fights only if provoked.
    queen-ant:
      article: a
      name: queen ant
      plural: queen ants
      notes: Cannot move, and does not attack.
    young-boar: {article: a, name: young boar, plural: young boars}
    caveman-chieftain: {article: a, name: caveman chieftain, plural: caveman chieftains}
    caveman-champion: {article: a, name: caveman champion, plural: caveman champions}
    caveman-hunt-leader: {article: a, name: caveman hunt leader, plural: caveman hunt leaders}
    centaur-mare:
      article: a
      name: centaur mare
      plural: centaur mares
      notes: Fights only if forced to, with one attack a turn.
    centaur-foal: {article: a, name: centaur foal, plural: centaur foals}
    dwarf-captain: {article: a, name: dwarf captain, plural: dwarf captains}
    elf-lord: {article: an, name: elf noble, plural: elf nobles}
    elf-captain: {article: an, name: elf captain, plural: elf captains}
    gnoll-chieftain: {article: a, name: gnoll chieftain, plural: gnoll chieftains}
    gnoll-bodyguard: {article: a, name: gnoll bodyguard, plural: gnoll bodyguards}
    gnome-captain: {article: a, name: gnome captain, plural: gnome captains}
    goblin-king: {article: a, name: goblin king, plural: goblin kings}
    goblin-bodyguard: {article: a, name: goblin bodyguard, plural: goblin bodyguards}
    goblin-non-combatant: {article: a, name: goblin non-combatant, plural: goblin non-combatants}
    halfling-captain: {article: a, name: halfling captain, plural: halfling captains}
    hobgoblin-king: {article: a, name: hobgoblin king, plural: hobgoblin kings}
    hobgoblin-bodyguard: {article: a, name: hobgoblin bodyguard, plural: hobgoblin bodyguards}
    hobgoblin-sergeant: {article: a, name: hobgoblin sergeant, plural: hobgoblin sergeants}
    hobgoblin-non-combatant: {article: a, name: hobgoblin non-combatant, plural: hobgoblin non-combatants}
    kobold-king: {article: a, name: kobold king, plural: kobold kings}
    kobold-bodyguard: {article: a, name: kobold bodyguard, plural: kobold bodyguards}
    kobold-non-combatant: {article: a, name: kobold non-combatant, plural: kobold non-combatants}
    lizardman-chieftain: {article: a, name: lizardman chieftain, plural: lizardman chieftains}
    lizardman-bodyguard: {article: a, name: lizardman bodyguard, plural: lizardman bodyguards}
    lizardman-non-combatant: {article: a, name: lizardman non-combatant, plural: lizardman non-combatants}
    nomad-guard:
      article: a
      name: nomad guard
      plural: nomad guards
      notes: Guards the camp on foot.
    orc-chieftain: {article: an, name: orc chieftain, plural: orc chieftains}
    orc-bodyguard: {article: an, name: orc bodyguard, plural: orc bodyguards}
    orc-non-combatant: {article: an, name: orc non-combatant, plural: orc non-combatants}
    roc-egg:
      article: a
      name: roc egg
      plural: roc eggs
      notes: The chick can be reared as a mount.
    roc-fledgling:
      article: a
      name: roc fledgling
      plural: roc fledglings
      notes: Can be trained as a mount.
    young-werebear: {article: a, name: young werebear, plural: young werebears}
    young-wereboar: {article: a, name: young wereboar, plural: young wereboars}
    young-weretiger: {article: a, name: young weretiger, plural: young weretigers}
    young-werewolf: {article: a, name: young werewolf, plural: young werewolves}

quirk-notes:
  entries:
    asleep: Asleep. Anyone who creeps up with great care gets one turn of attacks at +2 to hit before it wakes.
    speaks-common: Speaks the common tongue.
    venomous: Its bite kills (save against poison).

lair-settings:
  entries:
    village: The lair is a village inside a ditch and a stockade.
    caves: The lair is a warren with sentries at every way in.
