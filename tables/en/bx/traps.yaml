# The kinds and their harm are the book's, and the particulars ours. Pits are in trap-pit.
trap-falling-block:
  - name: Keystone
    clue: One stone in the roof hangs a finger lower than the rest, over a star of cracks in the floor.
    trigger: A plate beneath it sinks under a walker on 1–2 on 1d6.
    effect: The stone drops for 1d10 damage, avoided by a save against petrification. It falls only once.
  - name: Chained weight
    clue: A chain runs up one wall into the dark, and a square of floor is pounded to gravel.
    trigger: Crossing the gravel snags a wire on 1–2 on 1d6.
    effect: A block falls for 1d10 damage, avoided by a save against petrification, and is winched back over the next turn. A spike through the chain holds it.
  - name: Loose lintel
    needs: door
    built: true
    clue: The lintel of ${way} has no mortar, and rests on the top of the door itself.
    trigger: Opening the door more than a crack frees it on 1–2 on 1d6.
    effect: The opener takes 1d10 damage, avoided by a save against petrification. A pole wedged under the lintel makes it safe.

trap-gas:
  - name: Weeping vents
    clue: A row of holes runs along the foot of the wall, each with a yellow stain and a few dead beetles.
    trigger: A bellows under the floor is trodden on 1–2 on 1d6.
    effect: After a round of hissing, gas fills the place for a turn. ${poison-inhaled} Rags stuffed in the holes stop it.
  - name: Glass eggs
    clue: Blown-glass eggs hang from the roof on threads, at the height of a helmet. Something green turns over in each.
    trigger: Anyone who crosses upright breaks one on 1–2 on 1d6.
    effect: A cloud spreads ${10 ft} all round for 1d6 rounds. ${poison-inhaled} Crawlers and halflings pass beneath.
  - name: Heavy vapour
    clue: Dead rats lie with their noses towards the way out, around a crust of grey wax in the floor.
    trigger: The wax cracks under a walker on 1–2 on 1d6.
    effect: Vapour wells up to waist height in one round and overhead in three, and sinks after a turn. ${poison-inhaled}

trap-mist:
  - name: Green breath
    clue: A carved face pouts from the wall, with a skull and crossbones chalked under it.
    trigger: Passing in front of it makes it exhale on 1–2 on 1d6.
    effect: Green mist smelling of almonds hangs for 1d4 turns. It is harmless, but call for saves and note who fails.
  - name: Red fog
    clue: The walls are beaded with what looks like blood, though it tastes of rust.
    trigger: A plate clicks under a walker on 1–2 on 1d6.
    effect: Warm red fog boils from the floor and cuts sight to ${5 ft} for 1d6 rounds. It does nothing but dye cloth pink.
  - name: Grave chill
    clue: Frost furs a crack in the floor, and the footprints near it are those of people running.
    trigger: A flame carried past draws it out on 1–2 on 1d6.
    effect: White mist clings to the party in the shapes of groping hands, and follows for 1d6 turns. It is only mist.

trap-blade:
  - name: Pendulum
    clue: A slot crosses the roof, and below it lies half a shield.
    trigger: A wire catches the foot of anyone who crosses on 1–2 on 1d6.
    effect: A blade swings down and attacks (THAC0 19 [+0]) for 1d8 damage. It sweeps to and fro for 1d6 rounds, attacking all who pass.
  - name: Reaper
    clue: The dust has been swept in a neat half circle, out from a slit in the wall.
    trigger: A step inside the half circle frees the spring on 1–2 on 1d6.
    effect: A scythe whips round at knee height and attacks (THAC0 19 [+0]) everyone there for 1d8 damage. It rewinds, ticking, in a turn.
  - name: Doorward’s axe
    needs: passage
    clue: Old stains fan across the wall at the mouth of ${way}, at the height of a neck.
    trigger: Whoever goes through first trips it on 1–2 on 1d6.
    effect: An axe swings from the roof and attacks (THAC0 19 [+0]) for 1d8 damage. It passes over dwarves, halflings and anyone who stoops.

trap-slide:
  - name: Tipping floor
    leads: below
    clue: Long scratches, in sets of four, run across the floor to the foot of one wall.
    trigger: The floor tips under the party on 1–2 on 1d6.
    effect: All within ${10 ft} shoot down a polished slide to ${to}, unhurt, and their torches go out. The slide cannot be climbed without a rope from above.
  - name: Greased throat
    leads: below
    clue: A patch of floor shines with old tallow, and a warm draught rises round its edge.
    trigger: It swings down under each person who crosses on 1–2 on 1d6.
    effect: The victim spirals down to ${to}, and the flap closes. Shouts carry up the slide, and to anything else that is listening.
  - name: Rubbish chute
    leads: below
    clue: Bones and peelings lie in a ring round a patch of perfectly clean floor.
    trigger: The patch opens under any weight on 1–2 on 1d6.
    effect: The victim slides to ${to} in a shower of refuse, and smells too strongly to surprise anything until washed.

trap-darts:
  - name: Pepperpot wall
    clue: The wall behind the treasure is pricked with holes, and the one facing it is chipped all over.
    trigger: Lifting the treasure lets a lever rise.
    effect: "1d6 darts strike the taker for 1d4 damage each. Anyone lying flat is missed."
  - name: Iron hedgehog
    clue: An iron hedgehog sits on top of the treasure, with a keyhole in its side.
    trigger: Moving the hedgehog, unless it is first covered with a shield or bucket.
    effect: Its quills fly, and 1d6 hit the nearest person for 1d4 damage each.
  - name: Reed pipes
    clue: A bundle of reeds is lashed overhead, pointing down, and a horsehair runs from it to the treasure.
    trigger: Pulling the treasure breaks the hair.
    effect: "1d6 darts hit whoever is beneath for 1d4 damage each. The hair can be tied off first."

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

trap-lurker:
  - name: Sleeping adder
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
    clue: A cold incense burner stands on the treasure, with a thread of smoke above it that never moves.
    trigger: Disturbing the burner.
    effect: The smoke becomes a great snake (AC 9 [10], THAC0 19 [+0], 1d10 damage) until it is hit. Nothing it does is real, but those it “swallows” lie senseless for 1d4 turns.

trap-spray:
  - name: Musk bladder
    clue: The treasure smells faintly of goat, and the floor round it has been licked smooth.
    trigger: Lifting it squeezes a bladder underneath.
    effect: The taker is drenched in musk. Wandering monsters are twice as likely for 1d6 hours.
  - name: Butcher’s blessing
    clue: A copper rose, like that of a watering can, hangs over the treasure. Flies crowd on it.
    trigger: A cord tied to the treasure opens it.
    effect: Rank broth soaks all within ${5 ft}. Wandering monsters are twice as likely for 1d6 hours, and arrive hungry.
  - name: Thief’s perfume
    clue: A tiny nozzle peeps from the treasure, above a violet stain.
    trigger: Opening or unwrapping it from the front.
    effect: A jet of scent dyes the opener’s face violet. Wandering monsters are twice as likely for 1d6 hours, and those that talk know a thief.

trap-needle:
  - name: Thumb catch
    clue: The treasure is fastened with an inviting catch, which has a pinhole in the middle.
    trigger: Pressing the catch with a finger.
    effect: A needle jabs out. ${poison-wound} A stick works the catch safely.
  - name: Sticky seal
    clue: A bead of brown gum hangs from the clasp on the treasure, and a dead mouse lies below.
    trigger: Undoing the clasp frees a sprung bristle, which flicks the gum on to bare skin.
    effect: ${poison-contact} Gauntlets are proof against it.
  - name: Carrying handle
    clue: The treasure has been given a stout new handle. A skeleton lies three paces off, one hand clenched.
    trigger: Taking its weight by the handle.
    effect: Needles rise into the palm. ${poison-wound} It can be carried safely from beneath.

poison-inhaled:
  - Anyone who breathes it must save against poison or die.

poison-wound:
  - Anyone wounded must save against poison or die.

poison-contact:
  - Anyone it touches must save against poison or die.
