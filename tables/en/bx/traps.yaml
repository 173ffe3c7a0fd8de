# The kinds and their harm are the book's, and the particulars ours. Pits are in trap-pit.
trap-falling-block:
  - name: Keystone
    rules-out: flooded
    clue: One stone in the roof hangs a finger lower than the rest, over a star of cracks in the floor.
    trigger: A plate beneath it sinks under a walker on 1–2 on 1d6.
    effect: The stone drops for 1d10 damage, avoided by a save against petrification. It falls only once.
  - name: Chained weight
    rules-out: flooded
    clue: A chain runs up one wall into the dark, and a square of floor is pounded to gravel.
    trigger: Crossing the gravel snags a wire on 1–2 on 1d6.
    effect: A block falls for 1d10 damage, avoided by a save against petrification, and is winched back over the next turn. A spike through the chain holds it.
  - name: Loose lintel
    needs: door
    built: true
    clue: The lintel of ${way} has no mortar, and rests on the top of the door itself.
    trigger: Opening the door more than a crack frees it on 1–2 on 1d6.
    effect: The opener takes 1d10 damage, avoided by a save against petrification. A pole wedged under the lintel makes it safe.
  - name: Hanging millstone
    clue: A millstone is slung overhead by a rope that rats have been at.
    trigger: A cord at chest height parts the last strands on 1–2 on 1d6.
    effect: Whoever brushed it saves against petrification or takes 1d10 damage. A thrown knife would bring it down early.
  - name: Deadfall
    clue: A slab is propped aslant on three notched sticks, with a rind tied to the longest.
    trigger: A passer jogs the sticks on 1–2 on 1d6.
    effect: It slams down for 1d10 damage on one who fails against petrification. Two people can set it again in a turn.
  - name: Waxed plug
    clue: A round stone in the roof is bedded in something yellow, which has dripped.
    trigger: A torch carried under it softens the wax on 1–2 on 1d6.
    effect: "The plug lands on the next in line: 1d10 damage, or none with a save against petrification. Lanterns held low are safe."
  - name: Twin weights
    rules-out: flooded
    clue: One block lies on the floor in plain view. The roof has two sockets, and the other is not empty.
    trigger: Going round the fallen block treads on the catch, on 1–2 on 1d6.
    effect: Its twin follows, for 1d10 damage unless dodged by saving against petrification. Climbing over is the safe way.
  - name: The press
    tone: grim
    rules-out: flooded
    clue: A square of floor bears the flat, dark print of a person, with every buckle clear.
    trigger: Stooping to look sets off the block above, on 1–2 on 1d6.
    effect: Fail against petrification and it does 1d10 damage. It rises slowly, and there are older prints on its underside.
  - name: Rubble net
    clue: A tarred net bulges overhead, and grit dribbles from its mesh.
    trigger: Its drawstring crosses the way at shin height, and is pulled on 1–2 on 1d6.
    effect: Stones rain on the front rank, 1d10 damage to each who does not save against petrification. The net is sound, and can be taken.
  - name: Nodding head
    clue: A huge carved head leans from the wall, and daylight would show through its neck.
    trigger: Heavy footsteps under the chin topple it on 1–2 on 1d6.
    effect: It crushes for 1d10 damage, though saving against petrification gets one clear. The unarmoured pass without stirring it.
  - name: Swinging ram
    clue: A stone cylinder is drawn up to the roof on two chains, facing a crater in the far wall.
    trigger: A thread releases it on 1–2 on 1d6.
    effect: It swings down the line of march; the first to fail against petrification stops it, at a cost of 1d10 damage.
  - name: Sand timer
    clue: A thread of sand starts to fall from a crack beside a squared stone overhead.
    trigger: Entering pulls the plug on 1–2 on 1d6; the sand lasts three rounds.
    effect: Then the stone lets go, dealing 1d10 damage to whoever is studying it and fails against petrification. A thumb of wax halts the flow.

trap-gas:
  - name: Weeping vents
    rules-out: flooded
    clue: A row of holes runs along the foot of the wall, each with a yellow stain and a few dead beetles.
    trigger: A bellows under the floor is trodden on 1–2 on 1d6.
    effect: After a round of hissing, gas fills the place for a turn. ${poison-inhaled} Rags stuffed in the holes stop it.
  - name: Glass eggs
    clue: Blown-glass eggs hang from the roof on threads, at the height of a helmet. Something green turns over in each.
    trigger: Anyone who crosses upright breaks one on 1–2 on 1d6.
    effect: A cloud spreads ${10 ft} all round for 1d6 rounds. ${poison-inhaled} Crawlers and halflings pass beneath.
  - name: Heavy vapour
    rules-out: flooded
    clue: Dead rats lie with their noses towards the way out, around a crust of grey wax in the floor.
    trigger: The wax cracks under a walker on 1–2 on 1d6.
    effect: Vapour wells up to waist height in one round and overhead in three, and sinks after a turn. ${poison-inhaled}
  - name: Candle cup
    clue: A stub of green candle waits in a niche, above a drift of dead moths.
    trigger: Any flame carried by lights it on 1–2 on 1d6.
    effect: Its fumes fill the place on the second round, unless it is pinched out. ${poison-inhaled}
  - name: Swollen skins
    clue: Wineskins hang from the roof, blown tight, among dangling fish hooks.
    trigger: A hook snags a passer and rips one, on 1–2 on 1d6.
    effect: Brown fumes sink round that person for three rounds. ${poison-inhaled} A skin taken down whole can be thrown.
  - name: Two jars
    rules-out: flooded
    clue: Two jars lean together on a loose plank, and the air smells of peach stones.
    trigger: A step on the plank tips one into the other on 1–2 on 1d6.
    effect: They froth for a round, and then fume out to ${10 ft}. ${poison-inhaled} Either is harmless alone.
  - name: Last breath
    tone: grim
    clue: A corpse is chained upright to the wall with its cheeks full and its lips sewn.
    trigger: The stitches give as someone passes, on 1–2 on 1d6.
    effect: It breathes out, for much longer than lungs could, over all within ${5 ft}. ${poison-inhaled}
  - name: Marsh breath
    needs: flooded
    clue: Fat bubbles cling under the water, and dead fish float above them.
    trigger: Wading stirs them loose on 1–2 on 1d6.
    effect: They burst round the wader for 1d4 rounds. ${poison-inhaled} Drifting across without touching bottom is safe.
  - name: Fumigator
    clue: A copper drum on the wall has a perforated lid, and no cobweb grows near it.
    trigger: A trailing cord works its plunger on 1–2 on 1d6.
    effect: Blue smoke meant for vermin hangs at head height for 2d4 rounds. ${poison-inhaled} Those on all fours are beneath it.
  - name: Cracked main
    clue: A clay pipe crosses overhead, bandaged in rags that have turned yellow.
    trigger: A tall helmet or a shouldered pole knocks it on 1–2 on 1d6.
    effect: It splits, and pours out fumes until wrapped in a wet cloak. ${poison-inhaled} The hiss gives a round to run.
  - name: Paper flowers
    clue: Garlands of grey paper flowers hang across the way, each with a fat, powdery heart.
    trigger: Ducking through bursts one on 1–2 on 1d6.
    effect: The dust drifts over the next two in line. ${poison-inhaled} Sprinkled with water, the flowers are safe to handle.
  - name: Lime crust
    rules-out: flooded
    clue: Part of the floor is a white crust, blistered like a loaf, with a dead bat on it.
    trigger: A heel goes through on 1–2 on 1d6.
    effect: What was trapped below sighs out round that person alone. ${poison-inhaled} A plank spreads the weight enough.

trap-mist:
  - name: Green breath
    tone: wry
    clue: A carved face pouts from the wall, with a skull and crossbones chalked under it.
    trigger: Passing in front of it makes it exhale on 1–2 on 1d6.
    effect: Green mist smelling of almonds hangs for 1d4 turns. It is harmless, but call for saves and note who fails.
  - name: Red fog
    tone: wry
    rules-out: flooded
    clue: The walls are beaded with what looks like blood, though it tastes of rust.
    trigger: A plate clicks under a walker on 1–2 on 1d6.
    effect: Warm red fog boils from the floor and cuts sight to ${5 ft} for 1d6 rounds. It does nothing but dye cloth pink.
  - name: Grave chill
    rules-out: flooded
    clue: Frost furs a crack in the floor, and the footprints near it are those of people running.
    trigger: A flame carried past draws it out on 1–2 on 1d6.
    effect: White mist clings to the party in the shapes of groping hands, and follows for 1d6 turns. It is only mist.
  - name: Golden dust
    clue: Brass nozzles ring the roof, each with a beard of yellow crystals.
    trigger: A thread across the way opens them on 1–2 on 1d6.
    effect: A glittering haze settles on everyone, and tingles. The makers’ poison lost its strength long ago.
  - name: Black billow
    clue: Soot rims a row of slits, under a carved warning in an unknown script.
    trigger: Body heat draws it out on 1–2 on 1d6.
    effect: Darkness rolls forth and swallows all light for 1d4 rounds. It is harmless, but ask what everyone does.
  - name: Scalding hiss
    clue: A pipe end pokes from the wall, ticking, and wrapped in scorched rag.
    trigger: A passer knocks its valve on 1–2 on 1d6.
    effect: White vapour screams out, and is barely warm. Retainers check morale, or bolt for the last room.
  - name: Corpse light
    tone: grim
    clue: A greenish vapour hangs in a recess, and a hand put near it looks thin.
    trigger: It spills over the party on 1–2 on 1d6.
    effect: For 1d6 turns each sees the others as a month dead. It does no harm, and one of them looks no different.
  - name: Bitter dew
    clue: Droplets hang in the air without falling, and taste of metal.
    trigger: Walking into them makes them flash to fog on 1–2 on 1d6.
    effect: Lips go numb and iron turns black. Both are as good as ever in an hour.
  - name: Violet wreath
    clue: An urn is bolted high on the wall, with a thread running from its lid.
    trigger: The thread is broken on 1–2 on 1d6.
    effect: Violet smoke coils round each throat and stays for an hour. It was incense for a festival, and means nothing.
  - name: Crawling frost
    clue: Rime has spread from a small grille, in the shape of a fern.
    trigger: A lever hidden in the rime is nudged on 1–2 on 1d6.
    effect: Freezing fog whitens hair and eyebrows, so that all look forty years older. It thaws in 1d4 turns.
  - name: Sparkling air
    clue: Tiny sparks wink in a hollow of the wall, with a smell like a struck flint.
    trigger: Metal carried near draws them out on 1–2 on 1d6.
    effect: They swarm over blades and buckles, crackling, and hair stands on end. Nothing catches fire, not even oil.
  - name: Yellow pall
    clue: A plague cross is painted beside a row of bung holes.
    trigger: The bungs pop as someone goes by, on 1–2 on 1d6.
    effect: Sour vapour leaves yellow blotches on the skin for 1d6 days. They are only a dye, but no innkeeper will believe it.

trap-blade:
  - name: Pendulum
    rules-out: flooded
    clue: A slot crosses the roof, and below it lies half a shield.
    trigger: A wire catches the foot of anyone who crosses on 1–2 on 1d6.
    effect: A blade swings down and attacks (THAC0 19 [+0]) for 1d8 damage. It sweeps to and fro for 1d6 rounds, attacking all who pass.
  - name: Reaper
    rules-out: [flooded, small]
    clue: The dust has been swept in a neat half circle, out from a slit in the wall.
    trigger: A step inside the half circle frees the spring on 1–2 on 1d6.
    effect: A scythe whips round at knee height and attacks (THAC0 19 [+0]) everyone there for 1d8 damage. It rewinds, ticking, in a turn.
  - name: Doorward’s axe
    needs: passage
    clue: Old stains fan across the wall at the mouth of ${way}, at the height of a neck.
    trigger: Whoever goes through first trips it on 1–2 on 1d6.
    effect: An axe swings from the roof and attacks (THAC0 19 [+0]) for 1d8 damage. It passes over dwarves, halflings and anyone who stoops.
  - name: Wire and wheel
    clue: The rim of a toothed wheel shows in a slot at waist height, with threads caught on it.
    trigger: Brushing the wall releases it on 1–2 on 1d6.
    effect: It runs the length of the slot, and attacks (THAC0 19 [+0]) the nearest for 1d8 damage. A spike wrecks its teeth.
  - name: Twisted rope
    clue: A sword is thrust through a skein of rope, wound tight between floor and roof.
    trigger: Its catch is a stick across the path, kicked on 1–2 on 1d6.
    effect: The sword whirls, making two attacks (THAC0 19 [+0]) of 1d8 damage before the skein is spent. It can then be drawn out and used.
  - name: Rising cleaver
    rules-out: flooded
    clue: A straight crack in the floor has half a rat on either side.
    trigger: A foot on the crack trips it on 1–2 on 1d6.
    effect: Steel leaps up and strikes (THAC0 19 [+0]) for 1d8 damage, then sinks. A long stride clears it.
  - name: Saluting arm
    clue: An iron arm juts from the wall with a sabre raised, above a worn mark like a bowed head.
    trigger: Passing without bowing brings it down on 1–2 on 1d6.
    effect: It cuts once (THAC0 19 [+0], 1d8 damage) and lifts again. Rope will lash it in place.
  - name: Barber’s slot
    tone: grim
    clue: Locks of hair, with something attached, hang from a slit just above head height.
    trigger: The tallest in the party trips it on 1–2 on 1d6.
    effect: A razor as long as an oar slides out (THAC0 19 [+0], 1d8 damage). Someone has kept it stropped.
  - name: Shears
    clue: Two curved scratches on facing walls meet at the height of a belt.
    trigger: A bar hidden between them is pushed on 1–2 on 1d6.
    effect: Paired blades close on the pusher (THAC0 19 [+0], 1d8 damage). A shield thrust in first jams them for good.
  - name: Sliding glaive
    clue: A greased rail slants down from the roof, with a gleam at its upper end.
    trigger: Steadying oneself on the rail frees it on 1–2 on 1d6.
    effect: A glaive runs down at the hand’s owner, with THAC0 19 [+0], for 1d8 damage. It must be hauled back up to work again.
  - name: Bent saw
    clue: A long saw is bowed into a niche, and sings faintly when anyone speaks.
    trigger: The peg that holds it is jarred out on 1–2 on 1d6.
    effect: It lashes straight, rolling to hit (THAC0 19 [+0]) for 1d8 damage, and then twangs for a round.
  - name: Rearguard’s knife
    clue: A slot in the wall faces onward, and all the stains are beyond it.
    trigger: A ratchet counts those who pass, and trips on the last on 1–2 on 1d6.
    effect: A blade takes them from behind (THAC0 19 [+0], no shield) for 1d8 damage. Dragging a sack last fools it.

trap-slide:
  - name: Tipping floor
    rules-out: flooded
    leads: below
    clue: Long scratches, in sets of four, run across the floor to the foot of one wall.
    trigger: The floor tips under the party on 1–2 on 1d6.
    effect: All within ${10 ft} shoot down a polished slide to ${to}, unhurt, and their torches go out. The slide cannot be climbed without a rope from above.
  - name: Greased throat
    rules-out: flooded
    leads: below
    clue: A patch of floor shines with old tallow, and a warm draught rises round its edge.
    trigger: It swings down under each person who crosses on 1–2 on 1d6.
    effect: The victim spirals down to ${to}, and the flap closes. Shouts carry up the slide, and to anything else that is listening.
  - name: Rubbish chute
    tone: wry
    rules-out: flooded
    leads: below
    clue: Bones and peelings lie in a ring round a patch of perfectly clean floor.
    trigger: The patch opens under any weight on 1–2 on 1d6.
    effect: The victim slides to ${to} in a shower of refuse, and smells too strongly to surprise anything until washed.
  - name: Grain chute
    leads: below
    rules-out: flooded
    clue: Old husks have sifted into a seam that outlines a square of floor.
    trigger: Its bolt shears under a walker on 1–2 on 1d6.
    effect: A wooden trough delivers the victim to ${to}, sneezing but whole. Spikes driven in its sides make a slow way back.
  - name: Swinging panel
    leads: below
    clue: A stretch of wall is rubbed smooth, and gives a little when pressed.
    trigger: Anyone who leans or searches there falls through on 1–2 on 1d6.
    effect: A stone gullet takes them head first to ${to}. The panel stays open only if wedged.
  - name: Feeding hatch
    leads: below
    tone: grim
    rules-out: flooded
    clue: A gutter, dark with old fat, leads to a flap in the floor.
    trigger: The flap drops a walker on 1–2 on 1d6.
    effect: The victim slithers to ${to}, and a dinner bell rings there as they arrive. Check for wandering monsters at that end.
  - name: Dry culvert
    leads: below
    rules-out: flooded
    clue: Reed matting, smeared with mud, sags between two kerbs.
    trigger: It tears under a walker on 1–2 on 1d6.
    effect: An old watercourse, smooth as glass, ends in ${to}. Whatever the victim was holding arrives a round later.
  - name: Iris
    leads: below
    rules-out: flooded
    clue: Curved joints meet at one point of the floor, like the petals of a bud.
    trigger: They twist open beneath a walker on 1–2 on 1d6.
    effect: A brass tube spirals down to ${to}. The petals reopen for anyone who stamps twice.

trap-darts:
  - name: Pepperpot wall
    tone: wry
    clue: The wall behind the treasure is pricked with holes, and the one facing it is chipped all over.
    trigger: Lifting the treasure lets a lever rise.
    effect: "1d6 darts strike the taker for 1d4 damage each. Anyone lying flat is missed."
  - name: Iron hedgehog
    tone: wry
    clue: An iron hedgehog sits on top of the treasure, with a keyhole in its side.
    trigger: Moving the hedgehog, unless it is first covered with a shield or bucket.
    effect: Its quills fly, and 1d6 hit the nearest person for 1d4 damage each.
  - name: Reed pipes
    clue: A bundle of reeds is lashed overhead, pointing down, and a horsehair runs from it to the treasure.
    trigger: Pulling the treasure breaks the hair.
    effect: "1d6 darts hit whoever is beneath for 1d4 damage each. The hair can be tied off first."
  - name: Bent laths
    clue: Laths are bowed back behind the treasure, each with a feathered nail on its tip.
    trigger: One string holds them all, and runs under the load.
    effect: Raising it flings 1d6 nails at the lifter, for 1d4 damage apiece. They can be picked off beforehand.
  - name: Spitting heads
    tone: grim
    clue: Dried heads hang round the treasure, with their lips pursed.
    trigger: They blow when it is moved.
    effect: The mover is struck by 1d6 slivers of bone, each doing 1d4 damage. Turned to the wall, the heads only whimper.
  - name: Clockwork drum
    clue: A drum full of holes stands over the treasure, with its key wound tight.
    trigger: Taking the weight off a pin lets it spin.
    effect: It sprays 1d6 quarrels of 1d4 damage among those near. Holding the key keeps it still.
  - name: Blowpipe rack
    clue: Canes poke from the wall round the treasure, all joined to one swollen bladder.
    trigger: Lifting the load opens its neck.
    effect: Thorns fly, and 1d6 find a mark, at 1d4 damage each. Pricking the bladder first disarms them.
  - name: Plumb bobs
    clue: Pointed weights hang over the treasure on threads, which are gathered under it.
    trigger: They drop as it slides.
    effect: The taker’s back receives 1d6 of them, for 1d4 damage a time. Hooking the load from a distance is safe.

trap-flash:
  - name: Sun seal
    clue: A wax seal stamped with a sun closes the treasure. The wall is bleached, but for the outline of someone kneeling.
    trigger: Breaking the seal.
    effect: All who are watching save against spells or are blind for 1d8 turns.
  - name: Glass eye
    clue: A glass eye is set above the treasure, and its pupil narrows as a light comes near.
    trigger: Touching the treasure while any light falls on the eye.
    effect: It gives back all the light at once. Those facing it save against spells or are blind for 1d8 turns. In the dark it does nothing.
  - name: Bottled noon
    clue: A thread of daylight leaks from a stoppered jar, whose cork is wired to the treasure.
    trigger: Shifting the treasure draws the cork.
    effect: Everyone within ${20 ft} with open eyes saves against spells or is blind for 1d8 turns.
  - name: Silver powder
    clue: Grey metal filings are heaped round the treasure, and a flint is wired to it.
    trigger: Dragging it strikes a spark.
    effect: The filings flare white, blinding for 1d8 turns anyone who fails against spells. Wetted, they only fizz.
  - name: Last sight
    tone: grim
    clue: A painted face with its eyes scratched out is hung above the treasure.
    trigger: Touching the treasure opens new eyes in it.
    effect: Meeting them means a save against spells or 1d8 turns of blindness, during which the face is all that can be seen, coming closer.
  - name: Storm stone
    clue: A lump of quartz is clamped in a vice beside the treasure, and flickers inside.
    trigger: Shifting the load tightens the vice.
    effect: The quartz cracks with a glare that costs 1d8 turns of sight, unless a save against spells is made. A cloak over it is enough.
  - name: Fine print
    clue: A label on the treasure is written very small, in silver ink.
    trigger: Bringing a light close to read it.
    effect: The letters blaze. The reader alone saves against spells, or sees nothing but the word THIEF for 1d8 turns.

trap-lurker:
  - name: Sleeping adder
    rules-out: flooded
    clue: A shed skin lies by the treasure, which has air holes bored in its wrappings.
    trigger: Reaching in wakes the snake.
    effect: It bites first (AC 6 [13], HD 1, hp 4, THAC0 19 [+0], morale 7). ${poison-wound} Smoke drives it off.
  - name: Dead hand
    clue: A withered hand lies on the treasure, and its nails are worn to the quick.
    trigger: Taking anything from under it.
    effect: It springs at the throat (AC 7 [12], HD 1, hp 5, THAC0 19 [+0], morale 12), and once it hits does 1d4 damage a round. It is turned as a skeleton.
  - name: Coin beetles
    clue: A few of the coins are thicker than the rest, and have legs if looked at closely.
    trigger: Pocketing the treasure unsorted.
    effect: A turn later 1d4 beetles (AC 4 [15], hp 1) begin to burrow, each for 1 damage a round until the victim strips and picks them off.
  - name: Lodger
    clue: The wrappings of the treasure rise and fall slightly, and fine sand trickles from them.
    trigger: A hand put inside finds a scorpion.
    effect: It stings at once (AC 7 [12], hp 1, THAC0 19 [+0]). ${poison-wound} Tipping everything out sends it scuttling off.
  - name: Living cord
    clue: The treasure is tied with a glossy cord that has no ends.
    trigger: Picking at the knot wakes it.
    effect: It whips round the neck (AC 6 [13], HD 1, hp 4, THAC0 19 [+0]) and tightens for 1d4 damage a round. Flame makes it let go.
  - name: Clockwork crab
    clue: Something under the treasure ticks, and has scratched a ring round itself.
    trigger: It is let out when the weight comes off.
    effect: A brass crab (AC 3 [16], HD 1, hp 4, THAC0 19 [+0]) nips ankles for 1d4 damage, and runs down after six rounds.

trap-phantom:
  - name: Last owner
    clue: An armoured figure is painted on the wall over the treasure. It leaves no doubt whose this is.
    trigger: Touching the treasure brings it out of the wall.
    effect: The phantom (AC 9 [10], THAC0 19 [+0], 1d8 damage) vanishes when hit. Its wounds are unreal, and the “slain” wake in 1d4 turns.
  - name: Black dog
    clue: An empty collar is chained beside the treasure, and growls.
    trigger: Coming within the length of the chain.
    effect: A hound as big as a pony fills the collar (AC 9 [10], THAC0 17 [+2], 2d6 damage). It is an illusion that one hit dispels, and those it “kills” faint for 1d4 turns.
  - name: Smoke serpent
    rules-out: flooded
    clue: A cold incense burner stands on the treasure, with a thread of smoke above it that never moves.
    trigger: Disturbing the burner.
    effect: The smoke becomes a great snake (AC 9 [10], THAC0 19 [+0], 1d10 damage) until it is hit. Nothing it does is real, but those it “swallows” lie senseless for 1d4 turns.
  - name: Bailiff
    tone: wry
    clue: A writ is nailed above the treasure, and its seal is still wet.
    trigger: Removing anything summons a grey officer with a mace.
    effect: He fights (AC 9 [10], THAC0 19 [+0], 1d6 damage) until touched by a blow, or until the writ is torn. His victims merely swoon for 1d4 turns.
  - name: The one left behind
    tone: grim
    clue: A voice from the treasure says the name of someone whom the party has lost.
    trigger: Answering, or touching it, brings that person.
    effect: They come as they were last seen (AC 9 [10], THAC0 19 [+0], 1d8 damage), asking why. One hit ends the illusion, and its dead wake in 1d4 turns.
  - name: Wall of wasps
    clue: A wasp is painted on the treasure, very exactly, and its wings blur.
    trigger: Touching the paint, or what it guards.
    effect: A swarm boils out (AC 9 [10], THAC0 19 [+0], 1d6 damage), and is gone at the first good swat. The stings fade in 1d4 turns, even fatal ones.

trap-spray:
  - name: Musk bladder
    tone: wry
    rules-out: flooded
    clue: The treasure smells faintly of goat, and the floor round it has been licked smooth.
    trigger: Lifting it squeezes a bladder underneath.
    effect: The taker is drenched in musk. Wandering monsters are twice as likely for 1d6 hours.
  - name: Butcher’s blessing
    tone: wry
    clue: A copper rose, like that of a watering can, hangs over the treasure. Flies crowd on it.
    trigger: A cord tied to the treasure opens it.
    effect: Rank broth soaks all within ${5 ft}. Wandering monsters are twice as likely for 1d6 hours, and arrive hungry.
  - name: Thief’s perfume
    tone: wry
    clue: A tiny nozzle peeps from the treasure, above a violet stain.
    trigger: Opening or unwrapping it from the front.
    effect: A jet of scent dyes the opener’s face violet. Wandering monsters are twice as likely for 1d6 hours, and those that talk know a thief.
  - name: Aniseed flask
    clue: A thin flask is tucked under the edge of the treasure, and rats have worn a path to it.
    trigger: It snaps when the load is tilted.
    effect: Oil of aniseed gets into everything. For 1d6 hours the chance of wandering monsters is doubled, unless the goods are washed.
  - name: Scent of fear
    tone: grim
    clue: A sponge hangs over the treasure. It smells like a sickroom.
    trigger: A thread wrings it over the taker.
    effect: They smell wounded for 1d6 hours. Check twice as often for wandering monsters, which go for that person first.
  - name: Queen’s jelly
    clue: A wax capsule is stuck under the treasure, and beetles circle it.
    trigger: Fingers crush it in lifting.
    effect: Its sweetness carries through stone. Wanderers come at twice the usual rate over the next 1d6 hours, and vermin first.

trap-needle:
  - name: Thumb catch
    clue: The treasure is fastened with an inviting catch, which has a pinhole in the middle.
    trigger: Pressing the catch with a finger.
    effect: A needle jabs out. ${poison-wound} A stick works the catch safely.
  - name: Sticky seal
    rules-out: flooded
    clue: A bead of brown gum hangs from the clasp on the treasure, and a dead mouse lies below.
    trigger: Undoing the clasp frees a sprung bristle, which flicks the gum on to bare skin.
    effect: ${poison-contact} Gauntlets are proof against it.
  - name: Carrying handle
    clue: The treasure has been given a stout new handle. A skeleton lies three paces off, one hand clenched.
    trigger: Taking its weight by the handle.
    effect: Needles rise into the palm. ${poison-wound} It can be carried safely from beneath.
  - name: Thorned knot
    clue: The cord round the treasure has a black thorn worked into its knot.
    trigger: Untying it by hand drives the thorn under a nail.
    effect: "${poison-wound} Cutting the cord avoids all risk."
  - name: Glass wool
    clue: The treasure is packed in something like thistledown, which glints.
    trigger: Rummaging in it fills the skin with envenomed splinters.
    effect: "${poison-contact} It can be blown away with care, from upwind."
  - name: False keyhole
    clue: The treasure has a padlock with two keyholes, one of them unscratched.
    trigger: Probing the clean one.
    effect: A sliver of steel shoots back along the pick. ${poison-wound} The other opens easily.

poison-inhaled:
  - Anyone who breathes it must save against poison or die.

poison-wound:
  - Anyone wounded must save against poison or die.

poison-contact:
  - Anyone it touches must save against poison or die.
