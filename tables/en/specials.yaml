# The nine kinds are those of the bx book, and every example ours. The fields are those of a trap.
special-alarm:
  - name: Bronze cockerel
    clue: A bronze cockerel on a bracket turns its head to follow the light.
    trigger: It takes any flame that stays a full turn for the dawn.
    effect: "It crows for 1d6 rounds: check for wandering monsters at once, and the next rooms cannot be surprised. Hooded, it sleeps; carried off (${20 lb}), it makes a fine sentry."
  - name: Singing floor
    clue: The floor is laid with thin slates that chime underfoot. A few are worn paler than the rest.
    trigger: Crossing by any but the pale slates, which play a lullaby.
    effect: A wrong note swells to a peal, and wandering monsters come on 1–3 on 1d6. Whoever hums the lullaby to the residents gets +1 on their reaction.
  - name: The usher
    clue: A stone herald holds a staff just clear of the floor, with his hand cupped to his ear.
    trigger: Passing him without giving a name.
    effect: He bangs the staff and bawls out each person’s true name and worst deed, audibly for ${120 ft}. Given any name, he murmurs that instead, and bows.
  - name: Tell-tale moths
    clue: Hundreds of pale moths cover the roof, opening and closing their wings in time.
    trigger: Any noise above a whisper.
    effect: They circle the noisiest person for 1d6 turns, glowing like a lantern, so that the party surprises nothing. Honey or wine lures them on to something else.

special-animation:
  - name: Diligent broom
    clue: A broom stands upright with nothing to hold it, and the floor is spotless.
    trigger: Dropping anything, or coming in with muddy boots.
    effect: It beats the culprit towards the way out (${figures-of-broom}, 1d3 damage). Anyone who wipes their feet may lead it away, and it sweeps out the party’s tracks for a day.
  - name: Fencing master
    clue: A blunt sword hangs in the air above a chalk circle, and salutes.
    trigger: Stepping into the circle with a weapon.
    effect: It fences (${figures-of-sword}, 1 damage) until one side has three hits. A winner has +1 to hit for the day, once only; a loser is smacked out of the ring.
  - name: Restless rope
    clue: A coil of rope lies in a corner, breathing slowly.
    trigger: Bringing another rope within ${10 ft} wakes them both.
    effect: They twine round the carrier, who saves against paralysis or is trussed, and then make off at ${30 ft} a round. Cut (${figures-of-rope}, hp 4), they are only rope.
  - name: Sentry’s boots
    clue: A pair of iron-shod boots paces up and down with nobody in them.
    trigger: Standing in their way, or putting them on.
    effect: They kick for 1d4 damage. A wearer is marched once through every room next to this one and back, stopping for nothing, and can then take them off.

special-rockfall:
  - name: Forest of props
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
    clue: A kneeling place is worn in the floor under a huge hanging stone, carved with the words “Swear here”.
    trigger: Telling a lie while beneath it.
    effect: It falls for ${heavy} damage, avoided by a save against petrification, and rises in a turn. The residents know of it, and trust any oath taken here.

special-mirage:
  - name: Yesterday’s room
    clue: The party’s lights burn blue here, and their shadows lag a moment behind.
    trigger: Standing still for a round.
    effect: "Silent figures replay the last creatures to pass: roll on the wandering table, and show what they carried and which way they went."
  - name: Stair to the sun
    clue: A stair climbs through the roof to blue sky and birdsong. No draught comes down it.
    trigger: It bears anyone who believes in it, as far as the real roof.
    effect: There the climber is struck on the head and falls for 1d6 damage. Retainers who have seen it test loyalty, or insist on trying.
  - name: Borrowed skins
    clue: A row of pegs holds what seem to be empty goblins, hung up by the collar.
    trigger: Taking one down.
    effect: It melts over the taker, who looks and smells like a goblin for 2d6 turns or until struck. The voice is unchanged. There are 1d4+1, and they return to their pegs each midnight.
  - name: Far window
    leads: level
    clue: A round window in the solid rock looks into another chamber.
    trigger: Wiping the glass clears it for a turn.
    effect: It shows ${to} as it is now, without sound. Anything there sees a huge face in the air on 1–2 on 1d6, and is on its guard. A blow ends the illusion for good.

special-shifting:
  - name: Turning floor
    clue: The middle of the floor is one great disc, with a socket for a pole at its rim.
    trigger: Three or more people on the disc set it going.
    effect: Lights go out, and it spins for 1d4 rounds. Describe the ways out as if north were east until someone checks. A pole in the socket locks it.
  - name: Breathing walls
    clue: The walls are scuffed at shoulder height, and the floor is scored where they have slid.
    trigger: They close in every third turn, groaning for a round first.
    effect: They stop a forearm apart and part after a turn. Anyone in metal armour, and anything bigger than a human, takes ${heavy} damage. Two spikes hold them.
  - name: Keeper’s lever
    clue: An iron lever stands in the floor between two worn words, “Day” and “Night”.
    trigger: Pulling it over to “Night”, which needs a roll to open doors.
    effect: Slabs close every way out and the air stays sweet, so that the party can rest unvisited. They open after eight hours and not before; on 1–2 on 1d6 something is waiting.
  - name: Travelling alcove
    leads: level
    clue: An alcove with a bench and a bell pull stands a finger’s width clear of the rock around it.
    trigger: Ringing the bell with up to four people inside.
    effect: It grinds away through the rock and lets them out in ${to} a turn later. It waits there for 1d6 rounds, and then goes home and leaves no mark.

special-waters:
  - name: Three spouts
    clue: "Three stone fish dribble into one drain: one grinning, one weeping, one asleep."
    trigger: Drinking. Each works once for each person, and not from a flask.
    effect: The weeper heals 1d6 hit points, and the sleeper brings 1d6 turns of sleep. The grinner is venom. ${poison-swallowed}
  - name: Upward drip
    clue: Water drips from the floor to a puddle on the roof.
    trigger: Catching a mouthful.
    effect: The drinker falls gently to the roof and walks there for 1d6 turns. Hiccups give a round’s warning of the end. It keeps for an hour in a flask held upside down.
  - name: Petrifying drip
    clue: A stone glove, a stone loaf and a stone rat lie under a milky trickle.
    trigger: Leaving anything in it for a turn, or drinking.
    effect: "Things take a crust of stone. A drinker saves against petrification: success betters AC by 2 for a day, and failure halves their speed for as long."
  - name: Basin of tongues
    clue: A hollow in the wall holds black water, which mutters.
    trigger: Drinking.
    effect: For a day the drinker speaks the language of the nearest monsters that have one, and no other. A second draught leaves them dumb for 1d6 turns, and then cured.

special-portal:
  - name: Toll arch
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
    leads: level
    clue: Two bare footprints are sunk in the floor, and are always warm.
    trigger: Standing in them barefoot.
    effect: The person changes places with the smallest creature in ${to}, or with a pebble if there is none. Whatever is then put in the prints within a turn changes them back.
  - name: Ring of candles
    leads: below
    clue: Seven black candles stand in a ring, fixed in their own wax. Six have been lit before.
    trigger: Lighting all seven.
    effect: Everything in the ring appears in ${to}, in the dark. A candle carried from here and lit there brings its holder back, and leaves the ring useless.

special-trapdoor:
  - name: Servants’ hatch
    leads: below
    clue: Under the grime is a small hatch with a rope and pulley, and a plate marked “One at a time”.
    trigger: Riding the rope, which parts under a second person or anyone in plate.
    effect: It lets down to ${to}; a fall does 2d6 damage. The hatch springs shut, and cannot be seen or opened from below.
  - name: Bolt hole
    clue: A ring is set in the floor, and a corner of blanket is caught beside it.
    trigger: Lifting the ring, with a roll to open doors.
    effect: Below is a dry hole for four, with a bolt on the inside and a spyhole. Wandering monsters pass it by. The last tenant is still there, and has scratched a true rumour on the wall.
  - name: Petitioner’s spot
    clue: A brass disc in the floor is marked “Stand here”. A bell pull hangs in the far corner.
    trigger: Pulling the cord.
    effect: Whoever is on the disc drops ${pit} for ${fall} damage. It closes in a round and works as often as wanted, on monsters as well.
  - name: Knocking hatch
    clue: A trapdoor is bolted on this side, and something knocks on it politely.
    trigger: Drawing the bolts.
    effect: There is only a shallow, empty hole. The knocking now follows the opener under the floor, spoiling surprise and sleep, until they hold some door open for it and say “After you”.

special-voice:
  - name: Bored oracle
    clue: A stone face yawns in the wall, and asks whether anything has happened lately.
    trigger: Telling it news that it has not heard.
    effect: It answers one question a day about this level, truly, in five words or fewer. It passes on all it is told to the next who ask.
  - name: Early echo
    clue: Footsteps echo here just before they fall.
    trigger: Calling out a question about what lies beyond one of the ways out.
    effect: The echo gives the first thing that the caller will say on getting there, such as “Look out, the floor!” After three questions it only coughs.
  - name: Speaking tube
    leads: level
    clue: A brass funnel sticks out of the wall, plugged with a rag.
    trigger: Pulling out the rag.
    effect: Sound passes both ways between here and ${to}, where the other end is hidden. Anything there that talks takes a firm voice for its god or its chief on 1–2 on 1d6.
  - name: Homesick skull
    clue: A skull on a ledge is counting under its breath, and has reached a very large number.
    trigger: Interrupting it.
    effect: "It loses count, and demands to be carried to daylight in amends. On the way it warns of one trap. If refused or dropped, it screams for 1d6 rounds: check for wandering monsters."

figures-of-broom: ["AC 7, HD 2, hp 9, THAC0 18"]
figures-of-sword: ["AC 4, THAC0 17"]
figures-of-rope: ["AC 9"]

poison-swallowed:
  - Anyone who drinks must save against poison or die.
