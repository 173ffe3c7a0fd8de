# The nine kinds are those of the bx book, and every example ours. The fields are those of a trap.
special-alarm:
  - name: Bronze cockerel
    tone: wry
    clue: A bronze cockerel on a bracket turns its head to follow the light.
    trigger: It takes any flame that stays a full turn for the dawn.
    effect: "It crows for 1d6 rounds: check for wandering monsters at once, and the next rooms cannot be surprised. Hooded, it sleeps; carried off (${20 lb}), it makes a fine sentry."
  - name: Singing floor
    rules-out: [flooded, small]
    clue: The floor is laid with thin slates that chime underfoot. A few are worn paler than the rest.
    trigger: Crossing by any but the pale slates, which play a lullaby.
    effect: A wrong note swells to a peal, and wandering monsters come on 1–3 on 1d6. Whoever hums the lullaby to the residents gets +1 on their reaction.
  - name: The usher
    tone: wry
    clue: A stone herald holds a staff just clear of the floor, with his hand cupped to his ear.
    trigger: Passing him without giving a name.
    effect: He bangs the staff and bawls out each person’s true name and worst deed, audibly for ${120 ft}. Given any name, he murmurs that instead, and bows.
  - name: Tell-tale moths
    clue: Hundreds of pale moths cover the roof, opening and closing their wings in time.
    trigger: Any noise above a whisper.
    effect: They circle the noisiest person for 1d6 turns, glowing like a lantern, so that the party surprises nothing. Honey or wine lures them on to something else.
  - name: Hanging shards
    clue: Slivers of glass hang from the roof on hairs, thick as rain.
    trigger: Pushing through, or any draught from a door left open.
    effect: They ring for a turn, and the nearest monsters arm themselves. Gathered in a cloak, they can be strung up again to guard a camp.
  - name: Beacon moss
    clue: Grey moss on the walls flushes red wherever a breath touches it.
    trigger: Staying longer than a turn.
    effect: The flush spreads along the passages ahead of the party, and the residents know what it means. A handful in a jar reddens when anything breathes within ${10 ft}.
  - name: Counting frame
    clue: Beads slide along a wire by themselves, one for each who comes in.
    trigger: A seventh bead, or any bead pushed by hand.
    effect: "A gong sounds: check for wandering monsters. The row above shows how many creatures passed in the last day, with big beads for big ones."
  - name: Sleepers in the wall
    tone: grim
    clue: Faces are set in the rock with their eyes shut. They are not carvings.
    trigger: Light falling on any of them for a full round.
    effect: It wakes, remembers, and screams, and wandering monsters come on 1–3 on 1d6. Closing its eyes by hand quiets it, and it whispers thanks.
  - name: Heartbeat drum
    tone: grim
    clue: A drum of pale skin hangs from a hook, and beats in time with the nearest heart.
    trigger: Coming within ${10 ft} of it.
    effect: It keeps that person’s pulse, louder as they go farther off, and doubles the chance of wanderers for six turns. Slitting it does them 1d6 damage.
  - name: Lodestone chimes
    clue: Iron rods hang in a row, and all lean towards the party.
    trigger: Passing in metal armour.
    effect: They clash, and whatever is next door cannot be surprised. One rod, hung from a finger, leans towards any large mass of iron within ${30 ft}.
  - name: Watch crickets
    clue: Crickets sing in dozens of tiny cages along the wall.
    trigger: They fall silent when anyone moves faster than a creep.
    effect: The residents notice the hush, and send someone in 1d4 turns. A caged cricket, fed on crumbs, stops singing a round before any wanderer arrives.

special-animation:
  - name: Diligent broom
    tone: wry
    rules-out: flooded
    clue: A broom stands upright with nothing to hold it, and the floor is spotless.
    trigger: Dropping anything, or coming in with muddy boots.
    effect: It beats the culprit towards the way out (${figures-of-broom}, 1d3 damage). Anyone who wipes their feet may lead it away, and it sweeps out the party’s tracks for a day.
  - name: Fencing master
    tone: wry
    rules-out: small
    clue: A blunt sword hangs in the air above a chalk circle, and salutes.
    trigger: Stepping into the circle with a weapon.
    effect: It fences (${figures-of-sword}, 1 damage) until one side has three hits. A winner has +1 to hit for the day, once only; a loser is smacked out of the ring.
  - name: Restless rope
    tone: wry
    rules-out: flooded
    clue: A coil of rope lies in a corner, breathing slowly.
    trigger: Bringing another rope within ${10 ft} wakes them both.
    effect: They twine round the carrier, who saves against paralysis or is trussed, and then make off at ${30 ft} a round. Cut (${figures-of-rope}, hp 4), they are only rope.
  - name: Sentry’s boots
    tone: wry
    rules-out: flooded
    clue: A pair of iron-shod boots paces up and down with nobody in them.
    trigger: Standing in their way, or putting them on.
    effect: They kick for 1d4 damage. A wearer is marched once through every room next to this one and back, stopping for nothing, and can then take them off.
  - name: Mason’s trowel
    clue: A trowel and a hod hover by a half-mended crack.
    trigger: Damaging any stonework here, or showing it a gap.
    effect: It walls up the gap in three turns, whoever is inside. It will follow someone who carries its hod (${30 lb}), and close one doorway before it drops for good.
  - name: Lamplighter
    clue: An unlit lantern drifts about at shoulder height, bumping the walls.
    trigger: Filling and lighting it.
    effect: It goes ahead of whoever did so until the oil is spent, and hangs back from any room with a trap in it. It will not leave this level.
  - name: Armourer’s hands
    tone: wry
    clue: Two steel gauntlets rest on a ledge, drumming their fingers.
    trigger: Holding out a piece of armour, or wearing a damaged one.
    effect: They strip it off and mend it, which takes two turns and cannot be hurried. Resisted, they box the wearer’s ears for 1d4 damage.
  - name: Needle and thread
    tone: grim
    clue: A curved needle hangs in the air, trailing black thread, and turns towards any wound.
    trigger: Coming near it while hurt.
    effect: It sews the wound, healing 1d4 hit points, and goes on to the lips and eyelids unless the thread is cut within a round. Unpicking takes a turn.
  - name: Empty coat
    tone: grim
    clue: A child’s coat stands by itself with its face to the wall, and its shoulders shake.
    trigger: Speaking kindly to it.
    effect: It takes that person’s hand and will not let go, so that they have only one to use. It tugs back before any deadly room, and falls empty in daylight.
  - name: Porter’s frame
    tone: wry
    clue: A wooden pack frame kneels on two jointed legs.
    trigger: Loading it.
    effect: It follows the loader with up to ${100 lb}, creaking. At the edge of this level it turns round and brings everything back here, at a run.
  - name: Surveyor’s pen
    clue: A quill scratches at the wall, dry, tracing the same few lines.
    trigger: Giving it ink and something to write on.
    effect: It draws the three nearest rooms and the ways between, but not what is in them. Snatched, it stabs for 1 damage and writes no more.
  - name: Loyal shield
    clue: A dented shield hovers, edging between the party and a heap of old bones.
    trigger: Touching the bones, or covering them decently.
    effect: It batters a robber for 1d4 damage a round. It follows a mourner instead, turns the next blow that would hit them, and falls in two.

special-rockfall:
  - name: Forest of props
    rules-out: [flooded, small]
    clue: Five timber props hold up a sagging slab. A dagger hilt, with no blade, is wedged temptingly on top of one.
    trigger: Knocking out a prop brings the slab down on 1–2 on 1d6; a second makes it certain.
    effect: All beneath take ${heavy} damage, avoided by a save against petrification. With a long rope it can be dropped on pursuers.
  - name: Slow stone
    clue: A boulder hangs in mid-air at chest height, with dust and pebbles hanging round it.
    trigger: It has been falling for a century. A touch of iron, or any spell, lets it finish.
    effect: Whoever is next to it takes ${heavy} damage, avoided by a save against petrification. Until then it can be pushed about like a boat, anywhere on this level.
  - name: Stopper
    needs: passage
    clue: A block the size of a cart hangs over ${way}, held by one iron pin with a ring in it.
    trigger: Pulling the pin, which takes a round.
    effect: The block seals that way until 2d6 hours are spent with picks. Anyone under it takes ${heavy} damage, avoided by a save against petrification.
  - name: Stone of truth
    rules-out: flooded
    clue: A kneeling place is worn in the floor under a huge hanging stone, carved with the words “Swear here”.
    trigger: Telling a lie while beneath it.
    effect: It falls for ${heavy} damage, avoided by a save against petrification, and rises in a turn. The residents know of it, and trust any oath taken here.
  - name: Humming roof
    clue: Long needles of stone hang overhead, and hum when anyone speaks.
    trigger: A shout, a horn or a held note.
    effect: They fall on all but the one who made the sound, for ${heavy} damage unless a save against petrification is made. There are enough for two falls.
  - name: Bearer’s post
    clue: A stone giant holds up the roof, and one of his arms is cracked through.
    trigger: He asks for a rest. Someone may take his place, or strike him.
    effect: A bearer who makes a roll to open doors earns a true account of the next two rooms. Failure, or a blow, brings down rock for ${heavy} damage.
  - name: Ice keystone
    clue: One block in the roof is clear ice, which does not drip.
    trigger: Fire of any kind kept beneath it for a turn.
    effect: The vault comes in, for ${heavy} damage to those who do not save against petrification. A chip of the ice keeps meat, or a body, fresh for a month.
  - name: The same collapse
    tone: grim
    rules-out: flooded
    clue: Dust sifts down on a line of flattened helmets, and someone coughs.
    trigger: Remaining for three rounds.
    effect: The roof falls as it did then, with all the voices. It does ${light} damage, and is back in place a moment later. Carrying the helmets outside ends it.
  - name: Balanced boulder
    clue: A great stone rocks on a point high up, nodding towards each way out in turn.
    trigger: A push, timed to its nod.
    effect: It rolls out that way, doing ${heavy} damage to the first thing that it meets, and lodges where a person can just climb over. A mistimed push, 1 in 6, gets the pusher.
  - name: Root-bound roof
    clue: Living roots hold a mass of boulders overhead, and flinch from the light.
    trigger: Bringing a flame within ${5 ft} of them, or cutting one.
    effect: They let go, for ${heavy} damage to all who fail against petrification. Watered instead, they will drop one stone on whoever next follows the party.

special-mirage:
  - name: Yesterday’s room
    clue: The party’s lights burn blue here, and their shadows lag a moment behind.
    trigger: Standing still for a round.
    effect: "Silent figures replay the last creatures to pass: roll on the wandering table, and show what they carried and which way they went."
  - name: Stair to the sun
    tone: wry
    rules-out: flooded
    clue: A stair climbs through the roof to blue sky and birdsong. No draught comes down it.
    trigger: It bears anyone who believes in it, as far as the real roof.
    effect: There the climber is struck on the head and falls for 1d6 damage. Retainers who have seen it test loyalty, or insist on trying.
  - name: Borrowed skins
    tone: wry
    rules-out: flooded
    clue: A row of pegs holds what seem to be empty goblins, hung up by the collar.
    trigger: Taking one down.
    effect: It melts over the taker, who looks and smells like a goblin for 2d6 turns or until struck. The voice is unchanged. There are 1d4+1, and they return to their pegs each midnight.
  - name: Far window
    leads: level
    clue: A round window in the solid rock looks into another chamber.
    trigger: Wiping the glass clears it for a turn.
    effect: It shows ${to} as it is now, without sound. Anything there sees a huge face in the air on 1–2 on 1d6, and is on its guard. A blow ends the illusion for good.
  - name: First day
    clue: The walls flicker between ruin and fresh tool marks.
    trigger: Touching a wall with a bare palm.
    effect: The toucher sees this level as it was when new, for a turn, and so notices any secret door passed. Creatures cannot be seen meanwhile.
  - name: Marching doubles
    clue: Copies of the party stand in a recess, very still, and a little too clean.
    trigger: Pointing to a way out.
    effect: The copies march off that way for 1d6 rounds, with lights and clatter, and draw the first attack of whatever is there. They return only after a day.
  - name: Tonight’s sky
    clue: The roof is open to the stars, though there is a hill on top of it.
    trigger: Looking up for a round.
    effect: It shows the true hour and weather outside, and anyone who is waiting at the entrance, as from below. A thrown stone clacks on rock.
  - name: The remains
    tone: grim
    clue: The party’s own bodies are heaped in a recess, some weeks dead. One is missing.
    trigger: Examining them.
    effect: Their wounds are those that the worst monster on this level would give, and show how it fights. They fade at a touch. Choose the missing one by lot, and explain nothing.
  - name: Veil of rock
    clue: A curtain hangs on a rod, and is so like stone that only its rings betray it.
    trigger: Taking it down.
    effect: Hung across any opening up to ${10 ft} wide, it passes for wall to those who do not touch it. It turns to plain sacking after three uses.
  - name: Glass rock
    clue: One wall seems to be clear water, in which the next passage hangs like a bubble.
    trigger: Pressing the forehead to it.
    effect: The viewer sees through ${30 ft} of stone for a round, and then has a headache and −1 to hit for a turn.
  - name: Giant’s lamp
    clue: A squat lamp in a niche throws shadows three times too large.
    trigger: Lighting it, here or elsewhere.
    effect: Its bearer looks as big as an ogre, and lesser foes check morale on sight. It has oil for three turns, and no other will burn in it.

special-shifting:
  - name: Turning floor
    rules-out: [flooded, small]
    clue: The middle of the floor is one great disc, with a socket for a pole at its rim.
    trigger: Three or more people on the disc set it going.
    effect: Lights go out, and it spins for 1d4 rounds. Describe the ways out as if north were east until someone checks. A pole in the socket locks it.
  - name: Breathing walls
    rules-out: flooded
    clue: The walls are scuffed at shoulder height, and the floor is scored where they have slid.
    trigger: They close in every third turn, groaning for a round first.
    effect: They stop a forearm apart and part after a turn. Anyone in metal armour, and anything bigger than a human, takes ${heavy} damage. Two spikes hold them.
  - name: Keeper’s lever
    rules-out: flooded
    clue: An iron lever stands in the floor between two worn words, “Day” and “Night”.
    trigger: Pulling it over to “Night”, which needs a roll to open doors.
    effect: Slabs close every way out and the air stays sweet, so that the party can rest unvisited. They open after eight hours and not before; on 1–2 on 1d6 something is waiting.
  - name: Travelling alcove
    rules-out: flooded
    leads: level
    clue: An alcove with a bench and a bell pull stands a finger’s width clear of the rock around it.
    trigger: Ringing the bell with up to four people inside.
    effect: It grinds away through the rock and lets them out in ${to} a turn later. It waits there for 1d6 rounds, and then goes home and leaves no mark.
  - name: Tide room
    clue: Weed and barnacles band the walls, and the roof is slowly coming down.
    trigger: It falls and rises with the far-off sea, twice a day.
    effect: For one hour in six there is only room to crawl, and nothing larger than a person can follow. A gauge by the way in shows how long remains.
  - name: Model room
    rules-out: flooded
    clue: A stone tray holds this room in miniature, with a loose block in it.
    trigger: Moving the block.
    effect: A real block, ${10 ft} on a side, grinds to the matching place in a round. It can stop a way out or crush for ${heavy} damage. The tray cannot be lifted.
  - name: Pivot pins
    clue: An iron ring hangs at the middle of each wall, and the corners are worn round.
    trigger: Hauling on any two rings together.
    effect: The walls turn a quarter, and blank rock covers every way out until they are hauled again. Those outside hear it, and 2 times in 6 come to wait.
  - name: Throat
    tone: grim
    clue: The walls are ribbed, damp and slightly warm.
    trigger: Spilling blood here.
    effect: The room swallows. Each round for 1d4 rounds, all save against paralysis or are squeezed for ${light} damage. Salt or smoke makes it cough everyone out instead.
  - name: Stepping wall
    clue: Square blocks slide in and out of one wall, in a slow pattern.
    trigger: Climbing them, after a turn’s study or at a 3 in 6 risk of falling for 1d6 damage.
    effect: They lead to a dry gallery that holds five, and is out of reach of anything without hands or wings.
  - name: Soft corner
    clue: One angle of the room is dimpled with handprints, like dough.
    trigger: Pushing steadily for a turn.
    effect: The rock yields a pocket big enough for three, and closes to a slit behind them. It hardens in six turns, and must then be broken with picks.
  - name: Sinking lintels
    clue: Each way out has a slab over it, and a stone bowl hangs from a chain between them.
    trigger: Putting weight in the bowl, or taking it out.
    effect: The slabs come down a hand for each ${10 lb}, and rise as it is emptied. They can be left at a height that stops anything bigger than the party.

special-waters:
  - name: Three spouts
    rules-out: flooded
    clue: "Three stone fish dribble into one drain: one grinning, one weeping, one asleep."
    trigger: Drinking. Each works once for each person, and not from a flask.
    effect: The weeper heals 1d6 hit points, and the sleeper brings 1d6 turns of sleep. The grinner is venom. ${poison-swallowed}
  - name: Upward drip
    tone: wry
    rules-out: flooded
    clue: Water drips from the floor to a puddle on the roof.
    trigger: Catching a mouthful.
    effect: The drinker falls gently to the roof and walks there for 1d6 turns. Hiccups give a round’s warning of the end. It keeps for an hour in a flask held upside down.
  - name: Petrifying drip
    rules-out: flooded
    clue: A stone glove, a stone loaf and a stone rat lie under a milky trickle.
    trigger: Leaving anything in it for a turn, or drinking.
    effect: "Things take a crust of stone. A drinker saves against petrification: success betters AC by 2 for a day, and failure halves their speed for as long."
  - name: Basin of tongues
    clue: A hollow in the wall holds black water, which mutters.
    trigger: Drinking.
    effect: For a day the drinker speaks the language of the nearest monsters that have one, and no other. A second draught leaves them dumb for 1d6 turns, and then cured.
  - name: Smith’s quench
    clue: A trough in the wall steams, and its water is the blue of tempered steel.
    trigger: Dipping a blade, or drinking.
    effect: A blade counts as magical for its next three hits, and then breaks on 1 in 6. A drinker takes 1d4 damage and spits rust.
  - name: Owl’s spring
    clue: A trickle falls into a stone cup, and shrinks from the light.
    trigger: Bathing the eyes, or drinking.
    effect: For six turns the person sees ${60 ft} in utter darkness, and is blind near any flame. It loses its virtue in a flask.
  - name: Shared cup
    clue: A two-handled cup is chained beside a seep of red water.
    trigger: Two people drinking from it together. One alone tastes only iron.
    effect: Until dawn, all damage to either is divided between them, and each knows which way the other lies.
  - name: Kind water
    tone: grim
    clue: Clear water wells in a niche. Names are scratched round it, each with a question mark.
    trigger: Drinking.
    effect: It heals all wounds, once, and takes the memory of one person whom the drinker loves. The player says who, and may scratch the name first.
  - name: Drowned man’s share
    tone: grim
    clue: A basin brims with water, and someone’s breath bubbles up through it.
    trigger: Drinking.
    effect: The drinker needs no air for 1d6 turns, since another is doing without. Faint beating comes from under the basin all that time, and then stops.
  - name: Scouring fall
    clue: A thin sheet of water falls from a slot, and the stone behind it is perfectly white.
    trigger: Walking through it, or drinking.
    effect: It strips off all scent, dye, slime and ink, maps and scrolls included. Beasts cannot track the bather for a day. A mouthful cures one swallowed poison.
  - name: Miner’s milk
    tone: wry
    clue: White water beads on a seam of ore, and gathers in a tin mug.
    trigger: Drinking the mugful, which takes a day to collect.
    effect: For six turns the drinker smells gold within ${20 ft}, as a reek of bad eggs, and cannot bear to carry any.
  - name: Still water
    clue: Drops fall into a basin without the least sound.
    trigger: Drinking, or wetting the boots.
    effect: Wet boots are silent for three turns. A drinker is silent altogether for as long, and can neither warn nor cast spells.

special-portal:
  - name: Toll arch
    tone: wry
    leads: level
    clue: An arch is painted on the wall, with a real slot beside it and the words “One each”.
    trigger: Putting in any coin, and walking at the paint.
    effect: The payer steps out in ${to}; there is no arch at that end. Anyone who follows without paying arrives too, but their purse does not.
  - name: Homing chalk
    leads: level
    clue: A stub of chalk hangs on a chain, by a wall covered in names. All but a few are struck through.
    trigger: Writing one’s own name.
    effect: The next time the writer is brought below half their hit points on this level, they vanish to ${to}, and the name is struck through. It works once for each.
  - name: Changing places
    rules-out: flooded
    leads: level
    clue: Two bare footprints are sunk in the floor, and are always warm.
    trigger: Standing in them barefoot.
    effect: The person changes places with the smallest creature in ${to}, or with a pebble if there is none. Whatever is then put in the prints within a turn changes them back.
  - name: Ring of candles
    rules-out: flooded
    leads: below
    clue: Seven black candles stand in a ring, fixed in their own wax. Six have been lit before.
    trigger: Lighting all seven.
    effect: Everything in the ring appears in ${to}, in the dark. A candle carried from here and lit there brings its holder back, and leaves the ring useless.
  - name: Two-way sleeve
    leads: level
    clue: A hole the width of an arm is rimmed with silver paint, and air from elsewhere blows through it.
    trigger: Putting something in.
    effect: It comes out of a wall in ${to}. An arm can grope there, or drop a lit flask, and can be seized by whatever is at home.
  - name: Shadow door
    leads: level
    clue: An iron frame stands clear of the wall, and throws the shadow of an open door.
    trigger: Walking into the shadow while someone else holds the light.
    effect: It lets out in ${to}. The last person has nobody to hold the light, unless it is left behind.
  - name: Narrow bed
    leads: level
    tone: grim
    clue: A stone coffin stands open against the wall, worn smooth inside by use.
    trigger: Getting in and closing the lid.
    effect: The traveller falls out of the rock in ${to} a round later, with long nails, and sure that it took a year.
  - name: Recall bell
    leads: level
    clue: A handbell rests in a niche, above a drawing of people running towards it.
    trigger: Ringing it anywhere on this level.
    effect: The ringer and all who are touching them are snatched to ${to}. The bell goes back to its niche, and is mute for a day.
  - name: Painted room
    leads: level
    clue: A fresco shows another chamber, and its paint is worn away in a path.
    trigger: Walking at it backwards.
    effect: The walker backs into ${to}, and appears in the fresco until they leave that room. Friends can follow their fortunes in it, one still picture each round.
  - name: Thread’s end
    leads: level
    clue: A red thread comes out of solid rock, and is taut.
    trigger: Winding it round a finger and tugging twice.
    effect: The person is reeled through the stone to ${to}. Anything of iron is left in a heap on this side.

special-trapdoor:
  - name: Servants’ hatch
    tone: wry
    rules-out: flooded
    leads: below
    clue: Under the grime is a small hatch with a rope and pulley, and a plate marked “One at a time”.
    trigger: Riding the rope, which parts under a second person or anyone in plate.
    effect: It lets down to ${to}; a fall does 2d6 damage. The hatch springs shut, and cannot be seen or opened from below.
  - name: Bolt hole
    rules-out: flooded
    clue: A ring is set in the floor, and a corner of blanket is caught beside it.
    trigger: Lifting the ring, with a roll to open doors.
    effect: Below is a dry hole for four, with a bolt on the inside and a spyhole. Wandering monsters pass it by. The last tenant is still there, and has scratched a true rumour on the wall.
  - name: Petitioner’s spot
    tone: wry
    rules-out: flooded
    clue: A brass disc in the floor is marked “Stand here”. A bell pull hangs in the far corner.
    trigger: Pulling the cord.
    effect: Whoever is on the disc drops ${pit} for ${fall} damage. It closes in a round and works as often as wanted, on monsters as well.
  - name: Knocking hatch
    tone: wry
    rules-out: flooded
    clue: A trapdoor is bolted on this side, and something knocks on it politely.
    trigger: Drawing the bolts.
    effect: There is only a shallow, empty hole. The knocking now follows the opener under the floor, spoiling surprise and sleep, until they hold some door open for it and say “After you”.
  - name: Hatch overhead
    clue: A hatch in the roof has a ring, and a knotted cord that has been cut short.
    trigger: Pulling it open with a hook or a boost.
    effect: A rope ladder drops, and a century of dust. Above is a watchman’s hole for two, with a slit that commands the room and a bolt that still shoots.
  - name: Cold store
    rules-out: flooded
    clue: Frost outlines a lid in the floor.
    trigger: Prising it up.
    effect: The shaft below, ${pit} deep, freezes anything lowered into it within a turn. Someone dying of poison keeps there, no worse, until fetched out and warmed.
  - name: Weighted lid
    tone: grim
    rules-out: flooded
    clue: Stones have been piled on a trapdoor, and more added since, by different hands.
    trigger: Clearing them and lifting it.
    effect: The hole is empty, and its sides are worn smooth. From then on the party’s count of its own footsteps is one too many, and retainers have −1 morale until the stones are put back.
  - name: Loose hatch
    rules-out: flooded
    clue: A trapdoor, frame and all, lies askew on the floor like a dropped tray.
    trigger: Laying it flat anywhere and opening it.
    effect: There is always a hole under it, ${10 ft} deep. Whatever is shut in is gone when it is next moved. It weighs ${60 lb}, and works three more times.
  - name: Dumb waiter
    tone: wry
    clue: A shutter in the wall covers a box on a rope, with crumbs in it.
    trigger: Sending the box down with something inside.
    effect: "It returns in a turn with a thing of like use: a candle for a torch, a stale loaf for rations. A passenger comes back asleep."
  - name: Guard’s drop
    rules-out: flooded
    clue: A grating in the floor has a lever beside it, and a mattress far below.
    trigger: Throwing the lever.
    effect: The grating folds, and whoever is on it lands unhurt in a cell ${pit} down. Rungs slide out of its wall when the lever is put back.

special-voice:
  - name: Bored oracle
    tone: wry
    clue: A stone face yawns in the wall, and asks whether anything has happened lately.
    trigger: Telling it news that it has not heard.
    effect: It answers one question a day about this level, truly, in five words or fewer. It passes on all it is told to the next who ask.
  - name: Early echo
    tone: wry
    rules-out: flooded
    clue: Footsteps echo here just before they fall.
    trigger: Calling out a question about what lies beyond one of the ways out.
    effect: The echo gives the first thing that the caller will say on getting there, such as “Look out, the floor!” After three questions it only coughs.
  - name: Speaking tube
    tone: wry
    leads: level
    clue: A brass funnel sticks out of the wall, plugged with a rag.
    trigger: Pulling out the rag.
    effect: Sound passes both ways between here and ${to}, where the other end is hidden. Anything there that talks takes a firm voice for its god or its chief on 1–2 on 1d6.
  - name: Homesick skull
    tone: wry
    clue: A skull on a ledge is counting under its breath, and has reached a very large number.
    trigger: Interrupting it.
    effect: "It loses count, and demands to be carried to daylight in amends. On the way it warns of one trap. If refused or dropped, it screams for 1d6 rounds: check for wandering monsters."
  - name: Sentry’s report
    tone: wry
    clue: A helmet on a spike says “All’s well” at the end of every turn.
    trigger: Asking it for its report, as an officer would.
    effect: "It tells what has come through since yesterday, and which way each went. Addressed in any other manner, it calls the guard: check for wandering monsters."
  - name: Word jars
    clue: Small jars stand on a ledge, sealed with wax, and each buzzes faintly.
    trigger: Unsealing one, or speaking into an empty one and stopping it.
    effect: Each lets out a sentence, at full voice, when opened or smashed. Three hold old orders to retreat, in Goblin; 1d4 are empty.
  - name: Appraiser
    clue: A brass mouth in the wall holds out a flat tongue, like the pan of a balance.
    trigger: Laying something on the tongue.
    effect: It says who made the thing, and whether it is cursed. Every third offering is swallowed, and is not seen again.
  - name: Roll call
    tone: grim
    clue: A level voice is reading out names, from a crack too thin for a knife.
    trigger: Listening for a turn.
    effect: They are those who have died on this level, each with the cause, and so warn of its worst danger. After a pause it starts on the first syllable of a listener’s name.
  - name: Borrower
    tone: grim
    clue: Something in the roof repeats the party’s words, getting the voices better each time.
    trigger: Speaking more than a few sentences here.
    effect: The most talkative saves against spells or is dumb for a day. Their voice is then heard in other rooms, calling the rest by name.
  - name: Interpreter
    clue: Two stone ears flank a stone mouth, which moves a little when anyone talks.
    trigger: Speaking into either ear.
    effect: The mouth repeats it in the tongue of whoever stands at the other. It renders everything truly, asides included, and the residents come here to parley.
  - name: Old foreman
    tone: wry
    clue: A cough comes from a hard leather cap on a peg.
    trigger: Putting it on.
    effect: A voice mutters about the workmanship, and so points out the next stonework trap or slope. It sulks for a day if contradicted.

figures-of-broom: ["AC 7, HD 2, hp 9, THAC0 18"]
figures-of-sword: ["AC 4, THAC0 17"]
figures-of-rope: ["AC 9"]

poison-swallowed:
  - Anyone who drinks must save against poison or die.
