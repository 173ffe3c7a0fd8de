trap-geas:
  - name: Pilgrim’s stone
    leads: level
    clue: A loaf-sized stone sits in a niche, worn smooth by hands and carved with the words “Take me home”.
    trigger: Touching the stone with bare skin lays the geas.
    effect: The victim must save against spells or carry the stone (${20 lb}) to ${to}, taking ${light} damage for each day’s delay. Once set down there, it is back in its niche within the hour.
  - name: Truthful mouth
    tone: wry
    clue: A stone mouth gapes from the wall, and under it someone has scratched “I wish I had not told them”.
    trigger: It asks “Who goes there?” and binds whoever answers.
    effect: The speaker must save against spells or answer every question fully and truthfully, whoever asks it, for 1d6 days.
  - name: Mourner’s charge
    clue: A row of little cairns lines a ledge, each built by a different hand, below the words “Lift one and owe the same”.
    trigger: Taking a stone from any cairn lays the geas.
    effect: The victim must save against spells or stop for a turn to cover the dead after each of the next 2d4 fights. Walking away from the duty costs ${light} damage.
  - name: Sentry’s horn
    rules-out: flooded
    clue: A horn hangs from a spike, and the floor beneath is worn by pacing, ten steps each way.
    trigger: Lifting the horn makes the holder its sentry.
    effect: The holder must save against spells or stand guard here for 2d6 turns, sounding the horn at anyone who leaves. Another person can end it by saying “I relieve you”, and must then save in turn.
  - name: Barefoot vow
    rules-out: flooded
    clue: Boots of many sizes stand in pairs on a ledge, under a painted footprint ringed with small writing.
    trigger: Reading the writing through, even silently, takes the vow.
    effect: The reader must save against spells or go barefoot for 1d6 days, at half speed over rough ground. Forcing boots on causes ${light} damage.
  - name: Flattering portrait
    tone: wry
    built: true
    clue: A painted noble smiles from the plaster, above a heap of dead flowers and bad poems.
    trigger: Meeting the painted eyes at arm’s length works the charm.
    effect: The victim must save against spells or stay to praise the portrait for 2d6 turns, fighting anyone who interferes. Giving it a moustache breaks the charm at once.
  - name: Porter’s oath
    tone: wry
    needs: door
    clue: The handle of ${way} is a brass hand, held out to be shaken, with “At your service” on its cuff.
    trigger: Gripping the hand seals the bargain, though a loop of rope turns it safely.
    effect: The victim must save against spells or knock loudly and announce the party by name at each of the next 2d6 doors.
  - name: Borrower’s bond
    treasure: true
    clue: A slate beside the treasure lists names and dates, each struck through and marked “Repaid”.
    trigger: Whoever first takes any of the treasure sees their own name appear on the slate.
    effect: The taker must save against spells or bring back a tenth of its worth within 2d6 days, taking ${light} damage for each day overdue. Smashing the slate beforehand prevents the bond.
  - name: Last one’s errand
    tone: grim
    clue: A dried corpse sits on a ledge with one hand out, and a tooth on the palm.
    trigger: Taking the tooth takes on the errand, barring a save against spells.
    effect: Each night, for 2d6 nights, the victim walks in their sleep to put it in a companion’s mouth, and the errand passes on. Burying it with the corpse ends the matter.

trap-distortion:
  - name: Stolen hours
    rules-out: [flooded, small]
    clue: A moth hangs in the middle of the chamber, its wings beating once to every ten breaths.
    trigger: Walking within ${10 ft} of the moth enters the slow air, which can be skirted along the walls.
    effect: For each round spent there, 1d6 turns pass outside, with the usual chance of wandering encounters. A victim breaks free on a save against spells, tried each round, or is hauled out by rope.
  - name: Receding wall
    rules-out: [flooded, small]
    clue: A line of footprints crosses the floor, growing smaller and closer together until they are mere dots.
    trigger: Anyone who crosses the middle with open eyes is caught on 5–6 on 1d6.
    effect: The victim must save against spells or trudge for 1d6 turns towards a wall that comes no nearer. Walking backwards or blindfold covers the distance in a few steps.
  - name: Shrinking ring
    tone: wry
    rules-out: flooded
    clue: A black ring is painted on the floor, and in it lie a doll-sized sword and a very small boot.
    trigger: Stepping into the ring sets it off.
    effect: The victim must save against spells or shrink, gear and all, to the height of a candle for 2d6 turns. While small, they move at a quarter speed and deal 1 damage at most.
  - name: Upward fall
    rules-out: flooded
    clue: Pebbles, a hat and a dented lantern lie in a heap on the roof.
    trigger: Anyone crossing the chamber passes under the heap on 5–6 on 1d6.
    effect: The victim must save against paralysis or fall to the roof for ${light} damage. Weight rights itself after 1d6 rounds, with the same damage again unless friends are ready to catch.
  - name: Left for right
    clue: All the graffiti here run backwards, and the air down the middle has a faint seam in it.
    trigger: Passing through the seam reverses a person, though there is room to edge round it.
    effect: The victim must save against spells or confuse left with right for 2d6 turns, attacking at −2 and mapping everything backwards. A second crossing puts it right.
  - name: Hasty air
    rules-out: [flooded, small]
    clue: Candle stubs and rusted buckles litter one patch of floor, where drips fall too fast to follow.
    trigger: Anyone crossing the chamber strays into the patch on 5–6 on 1d6.
    effect: The victim lives through 1d6 days in a blink, so that their flame burns out and their fresh food spoils. They must save against spells or take ${light} damage from thirst.
  - name: Endless passage
    needs: passage
    clue: The same forked crack appears three times on the wall of ${way}, a few paces apart.
    trigger: Anyone who walks past the third crack is back at the first.
    effect: Each walker must save against spells or go round for 1d6 turns, mapping a great length that is not there. Keeping one hand on the wall breaks the loop.
  - name: Beyond arm’s reach
    treasure: true
    clue: The treasure looks slightly too small, and its shadow falls a long way from it.
    trigger: Reaching straight for it stretches the space between.
    effect: The victim must save against spells or have the arm wrenched for ${light} damage and useless for 1d6 turns. Someone guided by a mirror can pick it up with ease.
  - name: Late reflection
    tone: grim
    clue: A wet sheet of rock mirrors the party, a few heartbeats behind.
    trigger: Anyone who watches until the image catches up must save against spells.
    effect: On a failure it goes on ahead, and shows them fall. They are at −2 on saving throws for 1d6 hours or until next wounded, exactly as shown.
  - name: Heavy air
    clue: Cobwebs hang straight down like wires, and a feather has chipped the ledge where it fell.
    trigger: Weight is tripled for anyone who leaves the walls.
    effect: The heavily laden collapse for ${light} damage, and can only crawl out by leaving their packs. A hook and line retrieves those.

trap-stair:
  - name: Folding steps
    rules-out: flooded
    built: true
    clue: A short flight climbs to a bare ledge, and every tread has a thin line of grease along its back.
    trigger: Weight on the top step folds the treads flat on 5–6 on 1d6.
    effect: Everyone on the flight must save against paralysis or slide on to a row of stubby spikes for ${heavy} damage. The treads rise again after a turn.
  - name: Tireless treads
    rules-out: flooded
    clue: Seven steps lead up to a niche, and the fourth is worn almost through.
    trigger: Stepping on the fourth makes the steps multiply underfoot.
    effect: The climber must save against spells or toil upwards for 1d6 turns without rising, then attack at −1 until rested. Skipping the step reaches the niche, which is empty.
  - name: Biting step
    rules-out: flooded
    clue: Wooden steps rise to a lookout ledge, and a boot with a shredded top lies beside them.
    trigger: The thin third tread breaks on 5–6 on 1d6.
    effect: The leg plunges between downward-pointing barbs, and the victim must save against paralysis or jerk it back for ${light} damage. Working it gently free takes a turn.
  - name: Toppling flight
    rules-out: flooded
    clue: A steep stack of stone steps stands against the wall, with a finger’s gap behind it and a starred dent in the floor before it.
    trigger: A climber who passes halfway overbalances the stack.
    effect: The climber and anyone at the foot must save against paralysis or take ${heavy} damage. There is only blank rock at the top.
  - name: Sudden slide
    rules-out: flooded
    needs: stairs
    clue: Long scratches, in sets of four, run down the walls beside ${way}.
    trigger: Each person using the middle of the treads trips a catch on 5–6 on 1d6.
    effect: The treads tilt into a slide, and all on them must save against paralysis or tumble to the bottom for ${light} damage. They reset in 1d6 turns unless spiked.
  - name: Chiming treads
    rules-out: flooded
    needs: stairs
    clue: Fine wires run under the lip of every other step of ${way}.
    trigger: Treading on a wired step strikes a bell inside the wall.
    effect: The peal draws a wandering encounter on 4–6 on 1d6, arriving in 1d6 rounds. Taking the steps two at a time makes no sound.
  - name: Turnabout stairs
    needs: stairs
    clue: Every footprint on ${way} has a twin that points back again.
    trigger: Anyone who steps on the one black tread is turned round without feeling it.
    effect: The victim must save against spells or walk for 1d6 turns and arrive back here, sure that it is a new place. Stepping over the black tread avoids it.
  - name: Scything riser
    rules-out: flooded
    needs: stairs
    clue: One riser of ${way} has a slot along its whole width, and the step below is stained brown.
    trigger: Weight on the stained step frees a blade on 5–6 on 1d6.
    effect: The victim must save against wands or take ${heavy} damage and limp at half speed for a day. A spike driven into the slot jams it.
  - name: Drawn pegs
    clue: Stone pegs climb the wall like a stair, and the upper ones have rings of scraping round them.
    trigger: Weight on the last peg pulls them all into the wall.
    effect: The climber drops ${10 ft} for ${light} damage. They slide out again after a turn, and lead to a painted opening.
  - name: Bellows step
    rules-out: flooded
    clue: Three steps rise to a platform. The middle one has leather sides.
    trigger: Treading on it blows lime from the top riser.
    effect: Unless a save against breath is made, the victim is blind for 1d6 turns. Water makes it burn for ${light} damage, but oil clears the eyes.
  - name: Sawn ladder
    clue: A ladder leans up to a hole in the roof, and mud has been rubbed on both rails at the same height.
    trigger: The mud hides saw cuts, which part under a climber.
    effect: The fall does ${light} damage, and a cord on the top rung brings down a basket of stones for as much again. The hole held only the basket.
  - name: Thirteenth step
    tone: grim
    clue: Twelve steps climb to a landing with a beam over it. A groove is worn in the beam.
    trigger: Whoever reaches the top feels one more step, and takes it.
    effect: A noose of hair drops as the landing falls away. Barring a save against paralysis, the victim takes ${light} damage a round until lifted or cut down.

trap-slope:
  - name: Tilting floor
    rules-out: [flooded, small]
    clue: Every loose pebble here has gathered along one wall, below a row of rusty prongs.
    trigger: Two or more people on that half of the floor tip it on 5–6 on 1d6.
    effect: All on it must save against paralysis or slide into the prongs for ${heavy} damage. The floor stays level while equal weight stands on the other half.
  - name: Glassy hollow
    rules-out: flooded
    clue: The floor dips to a shallow bowl with a polished sheen, and small bones lie at the centre.
    trigger: Anyone not hugging the walls loses their footing on 5–6 on 1d6.
    effect: The victim slides to the bottom for ${light} damage and cannot climb out without a rope or a save against paralysis, tried once a turn. Sand or ash gives grip.
  - name: False level
    rules-out: flooded
    clue: Stripes painted round the walls look level, yet a trickle of water runs up them.
    trigger: Anyone who hurries or fights here misjudges the steep floor on 5–6 on 1d6.
    effect: The victim must save against paralysis or sprawl for ${light} damage, while whatever they held rolls into a crack and takes 1d6 rounds to fish out.
  - name: Chocked roller
    rules-out: flooded
    clue: The floor rises gently to one side, where a stone drum rests against a peg with a cord tied to it.
    trigger: The cord runs at ankle height, and catches a passing foot on 5–6 on 1d6.
    effect: The drum rolls across the chamber, and all in its path must save against paralysis or take ${heavy} damage. It takes four people to roll it back.
  - name: Greased incline
    rules-out: flooded
    needs: slope
    clue: A smell of rancid mutton hangs about ${way}, and its surface shines.
    trigger: Each person who walks it unroped slips on 5–6 on 1d6.
    effect: The victim must save against paralysis or shoot to the bottom for ${light} damage, sweeping away anyone below. A torch burns off the grease in 1d6 turns.
  - name: Hidden rollers
    rules-out: flooded
    needs: slope
    clue: The surface of ${way} is ribbed from side to side, and the ribs turn a little under a finger.
    trigger: Weight halfway along frees the rollers on 5–6 on 1d6.
    effect: Everyone on them must save against paralysis or be dumped at the bottom for ${light} damage, with a rumble heard far off. A spike between two ribs locks them all.
  - name: Gravel run
    rules-out: flooded
    needs: slope
    clue: A plank holds back a great bank of gravel at the head of ${way}, with a handline tied to its prop.
    trigger: Pulling on the handline drags the prop away.
    effect: All on the incline must save against breath or take ${heavy} damage and be buried to the waist. Digging each one out takes 1d6 rounds.
  - name: Seesaw passage
    rules-out: flooded
    needs: passage
    clue: The floor of ${way} does not quite meet its walls, and dips a little at the first step.
    trigger: The floor pivots when more people are past its middle than behind.
    effect: All on it must save against paralysis or be thrown in a heap for ${light} damage as their lights go out. Crossing singly is safe.
  - name: Shot run
    rules-out: flooded
    clue: Small clay balls have collected at the low end of a tilted floor.
    trigger: A tread at the high end opens a hopper on 5–6 on 1d6.
    effect: Thousands more pour out. For a turn, anyone who moves faster than a shuffle falls for ${light} damage, and the rattle carries to the next rooms.
  - name: Barbed nap
    rules-out: flooded
    clue: The floor slopes down to a recess, and is set with bristles of wire that all point that way.
    trigger: Going down is easy; the barbs catch whoever turns back.
    effect: Climbing out costs ${light} damage and a pair of boots. A shield or a plank laid over the wire makes a safe path.
  - name: Loaded cart
    rules-out: flooded
    clue: Two ruts run up a ramp to a cart of stones, whose brake is tied to a peg in the path.
    trigger: A foot kicks out the peg on 5–6 on 1d6.
    effect: The cart does ${heavy} damage to those between the ruts who fail to save against paralysis, and spills against the wall. It can as well be loosed on pursuers.
  - name: Slimed shelf
    clue: The only easy footing is a shelf along the wall, which tilts outward and is green.
    trigger: It sheds anyone who does not hold on, on 5–6 on 1d6.
    effect: Broken jars have been planted below, and do ${light} damage. Scraping the shelf clean takes a turn.
  - name: Sleeper’s hollow
    tone: grim
    rules-out: flooded
    clue: The floor dips to a smooth hollow, where three people lie as if resting. Their lamp is full, and out.
    trigger: Bad air lies in the dip, and takes anyone who stoops to look at them.
    effect: Those who fail to save against poison lie down too, feeling comfortable, and take ${light} damage each turn. A rescuer who stays upright is safe.
  - name: Sliding apron
    rules-out: flooded
    clue: A fan of loose slates slopes from one wall, with a pick handle sticking out near the top.
    trigger: Anyone who climbs for it starts the whole bank moving.
    effect: The slates carry the climber down for ${heavy} damage, halved by a save against breath, and raise a dust that hides everything for 1d6 rounds.

trap-shifting-wall:
  - name: Ramming slab
    rules-out: flooded
    clue: Two straight scrapes cross the floor from a smooth slab in the wall, and the rock opposite is chipped.
    trigger: Stepping between the scrapes sets it off on 5–6 on 1d6.
    effect: The slab shoots across, and anyone in its track must save against paralysis or take ${heavy} damage. It spends the next 1d6 turns grinding harmlessly back.
  - name: Dividing wall
    rules-out: [flooded, small]
    clue: A strip of paler stone runs right across the floor, matched by a groove overhead.
    trigger: Each person who steps on the strip releases it on 5–6 on 1d6.
    effect: A wall springs up and splits the party for 1d6 turns, and whoever set it off must save against paralysis or take ${light} damage. Voices carry through, faintly.
  - name: Revolving niche
    rules-out: flooded
    built: true
    clue: A lamp hook juts from the back of a tall niche, and a half circle is scored on the floor before it.
    trigger: Pulling the hook, or hanging anything on it, spins the niche round.
    effect: The victim must save against paralysis or be shut in a blind pocket of rock, taking ${light} damage each turn from foul air. Two people pushing at one edge turn it back on 5–6 on 1d6.
  - name: Creeping walls
    rules-out: [flooded, small]
    built: true
    clue: A shield lies here folded neatly in half, and two facing walls have no dust at their feet.
    trigger: A raised stone in the middle starts them moving, and a passing foot finds it on 5–6 on 1d6.
    effect: The walls close in 1d4+1 rounds, and anyone still between them takes ${heavy} damage, halved by a save against paralysis. A stout pole set crosswise stalls them, and they part after a turn.
  - name: Leaning face
    clue: One slab of the wall leans outwards, and a taut chain shows in the gap behind its top.
    trigger: Tapping or searching the slab slips the chain on 5–6 on 1d6.
    effect: It swings down like a drawbridge, and those within ${10 ft} must save against paralysis or take ${heavy} damage. Behind it is solid rock.
  - name: Sliding screen
    rules-out: flooded
    needs: passage
    clue: A greased groove crosses the mouth of ${way}, and something ticks in the wall.
    trigger: Each person who crosses the groove trips the works on 5–6 on 1d6.
    effect: A sheet of rough stone slides across behind them and passes for solid wall for 2d6 turns. Two spikes in the groove hold it open.
  - name: Vanishing doorway
    rules-out: flooded
    needs: door
    built: true
    clue: Curved scratches sweep the floor beside ${way}, and the wall there has no mortar in it.
    trigger: Letting the door close starts a counterweight falling.
    effect: A section of wall swings over the door for 1d6 hours, and anyone beside it must save against paralysis or take ${light} damage. Picks break through in 2d6 noisy turns.
  - name: Closing cell
    rules-out: flooded
    treasure: true
    clue: Slots in the roof mark out a square around the treasure.
    trigger: Lifting any of it drops four slabs from the slots.
    effect: The taker must save against paralysis or be walled in, and anyone under a slot takes ${heavy} damage. The slabs rise 1d6 turns after the same weight is put back.
  - name: Shouldering stone
    clue: A bulge in the wall is polished at hip height, and the rock facing it is dented.
    trigger: Squeezing past it frees a counterweight on 5–6 on 1d6.
    effect: The bulge lunges a yard and pins the victim for ${heavy} damage; a save against paralysis leaves only the pack caught. A crowbar eases it back.
  - name: Stone comb
    clue: Upright slots stripe one wall, each with an edge of slate just showing.
    trigger: A shout, or the clash of a fight, shakes the slates loose.
    effect: They slide out across half the chamber, doing ${light} damage to anyone near and parting the rest into separate stalls. Each takes a round to smash.
  - name: Sweeping wall
    rules-out: [flooded, small]
    clue: Bones and litter are packed in a hard, straight ridge along one side.
    trigger: A light brought to the middle starts the opposite wall forward.
    effect: It comes on at a walk and stops a hand short, doing ${heavy} damage to any who have not left. Putting out every light sends it back.
  - name: Handhold snare
    clue: A row of deep, inviting handholds climbs the wall to a dark shelf.
    trigger: The courses of stone slide past each other when the fourth hold takes weight.
    effect: Both hands are trapped, for ${light} damage, unless the climber saves against paralysis. Pressing the lowest hold lets go. The shelf is a hand deep, and bare.
  - name: Rolling stopper
    rules-out: flooded
    clue: A stone disc taller than a man rests in a slot, above a sloping channel.
    trigger: Stepping in the channel knocks out its chock on 5–6 on 1d6.
    effect: It rolls across the way by which the party came, and does ${heavy} damage to a straggler who fails to save against paralysis. Levering it back is two turns’ work for three.
  - name: Fitted niche
    tone: grim
    clue: Hollows in the shape of standing people line one wall. Several are closed, with a little hair in the seam.
    trigger: Stepping into an open one brings its other half across.
    effect: Without a save against paralysis the victim is shut in, with air for three turns, and the stone tightens at each breath out. Picks need 1d4 turns.
  - name: Patient wall
    tone: grim
    rules-out: flooded
    clue: Chalk lines cross the floor, each with a date, and each nearer the middle.
    trigger: The wall moves only while everyone present is asleep or looking away.
    effect: Each turn unwatched brings it ${5 ft} nearer. Campers wake with it against their feet, and take ${heavy} damage in scraping out. One sentry facing it is enough.

trap-oblique:
  - name: Skewed bearings
    tone: wry
    clue: Three arrows are chalked on the wall, each labelled “This way, I am certain”, and no two agree.
    trigger: The walls stand slightly askew, which misleads anyone who maps them by eye.
    effect: The mapper’s bearings are an eighth of a turn out for the next 1d6 chambers, and should be given so. A turn spent with a measuring cord shows the error.
  - name: Slow turntable
    rules-out: [flooded, small]
    built: true
    clue: A hairline crack runs in a wide circle round the floor, and grit trembles along it.
    trigger: Standing inside the circle for a turn sets it revolving, too gently to feel.
    effect: The party is turned through 1d3 quarter turns, and each must save against spells to notice. If none does, give all directions wrongly until they reach a place they know.
  - name: Leaning lines
    clue: Slanting grooves cover the walls, and a plumb line left on a nail hangs at odds with all of them.
    trigger: Crossing with a light makes the grooves crawl.
    effect: Each person who looks must save against paralysis or reel with giddiness, attacking at −2 for 1d6 turns. Watching one’s own feet prevents it.
  - name: Narrowing recess
    clue: A tall recess with something pale at the back looks square, but its sides are scuffed and snagged with threads.
    trigger: Its walls converge, and anyone who pushes in sticks on 5–6 on 1d6.
    effect: The victim must save against paralysis or stay wedged for 1d6 turns, unless oiled or hauled out for ${light} damage. The pale thing is a daub of paint.
  - name: Lodestone seam
    clue: A black seam runs slantwise overhead, furred with nails and rust.
    trigger: Anyone in metal armour who walks beneath it is tugged off course.
    effect: The victim must save against paralysis or be slammed against the wall for ${light} damage. Compass needles brought here point wrongly for 1d6 days.
  - name: Crooked paving
    rules-out: flooded
    built: true
    clue: The flagstones are cut as lozenges, so that the joints meet the walls on a slant.
    trigger: Anyone who paces out the room follows the joints without meaning to.
    effect: Give each measurement as 1d3 squares too long, so that the party’s map overlaps itself. Pacing with one hand on the wall gives the true figure.
  - name: Drifting passage
    needs: passage
    clue: A light carried along ${way} slips out of sight sooner than it should.
    trigger: Its walls are shaped to deceive anyone who maps without a cord.
    effect: The mapper must save against spells or set down everything beyond it 1d3 squares to one side. A line stretched from end to end shows the trick.
  - name: Shrinking perspective
    tone: wry
    built: true
    clue: A painted colonnade runs off into one wall, and the plaster is dented at the height of a nose.
    trigger: Anyone who runs or flees through the room takes it for real on 5–6 on 1d6.
    effect: The victim must save against wands or hit the angled wall for ${light} damage and lie stunned for 1d4 rounds.
  - name: Wandering echo
    clue: Every sound comes back from the left, whichever way one faces.
    trigger: The curved roof misleads anyone who listens here for what lies ahead.
    effect: For 1d6 turns, report each noise as coming from the wrong way out. Someone who lies down, or stops one ear, hears truly.
  - name: Turning arrows
    clue: Bold guide arrows are cut on round bosses in the walls, each with a rim of bright metal.
    trigger: The bosses swivel whenever the place has been unlit for a turn.
    effect: They come to point away from the way out, and following them wastes 1d6 turns. Marks that the party makes on them are turned too; marks on bare rock stay true.
  - name: Copied corner
    clue: A chalk mark like the party’s own is on the wall, and still powdery.
    trigger: A film of wax in the rock takes up any mark made on this level, and shows it here.
    effect: The mapper saves against spells or concludes that the party has come in a circle, and loses 1d6 turns in redrawing. Scraping the wax off ends the mimicry.
  - name: Hidden rise
    rules-out: flooded
    clue: A dropped torch rolls briskly across a floor that looks quite flat.
    trigger: The strata in the walls are cut to lean with the ground, and fool whoever judges by eye.
    effect: The party believes itself a level deeper on leaving, and should be told of a descent of 1d6 turns. A dwarf, or a bowl of water, knows better.
  - name: False draught
    clue: Cool air that smells of hay blows from a slanting fissure.
    trigger: It tempts anyone seeking the surface to squeeze in.
    effect: The fissure corkscrews for 1d6 turns, costs ${light} damage in skin, and comes out ${6 ft} from where it began. The hay is stuffed in a vent.
  - name: Widdershins groove
    tone: grim
    clue: A groove at hand height runs round the walls, dark with the grease of fingers.
    trigger: Whoever trails a hand in it must save against spells.
    effect: On a failure they follow it round and round, sure of making progress, and fight off any help for 1d6 turns. Some of the grease is from fingers worn to the bone.
  - name: One too many
    tone: grim
    clue: The walls meet at odd angles, and the party throws one more shadow than it should.
    trigger: Anyone who counts the corners gets a different number each time.
    effect: The counter saves against spells, or for 1d6 turns sees an extra way out of every room, with someone standing in it. Walking into one does ${light} damage.

trap-door:
  - name: Spring-loaded door
    rules-out: flooded
    clue: A stout door stands against the rock on hinges as thick as a wrist, and no draught comes from under it.
    trigger: Lifting the latch frees a great spring.
    effect: The door flies open on blank stone, and the opener must save against paralysis or take ${heavy} damage. Anyone standing on the latch side and using a pole is safe.
  - name: Falling door
    clue: An iron door is set into the wall with a fine ring handle and no hinges at all.
    trigger: A hard pull on the ring brings it down.
    effect: The puller must save against paralysis or take ${heavy} damage and be pinned until two people lift it. There is only rock behind.
  - name: Sticky handle
    tone: wry
    clue: A glove hangs by itself from the handle of a narrow door in the wall.
    trigger: Grasping the handle glues the hand fast.
    effect: The door is false, and the victim is held for 2d6 turns unless they tear free for ${light} damage. Wine or vinegar melts the glue in a round.
  - name: Spear cupboard
    rules-out: flooded
    clue: A low door in the wall has a row of splintered holes facing it across the chamber.
    trigger: Opening it looses three spears from the shallow recess behind.
    effect: Anyone in line must save against wands or take ${heavy} damage. The spears can be used afterwards.
  - name: Shouting door
    tone: wry
    clue: A door painted on the rock has a real knocker, shaped like a face with its cheeks puffed out.
    trigger: Knocking, or prying at the paint, wakes the face.
    effect: It bellows “Visitors!” for 1d6 rounds, drawing a wandering encounter on 4–6 on 1d6. A rag stuffed in its mouth silences it.
  - name: Cistern hatch
    rules-out: flooded
    clue: A round hatch in the wall is caulked with pitch and beaded with cold water.
    trigger: Drawing its bolt lets go the sealed tank behind.
    effect: Everyone within ${10 ft} must save against breath or be bowled over for ${light} damage. All open flames go out, and tinder is useless for 1d6 turns.
  - name: Riddling door
    tone: wry
    rules-out: flooded
    clue: A bronze door in the rock, scorched round the handle, is lettered “Feed me and I live; water me and I die”.
    trigger: Touching it without first saying “fire” sets it off.
    effect: A jet of flame deals ${heavy} damage, halved by a save against breath. The right answer opens it on a blank wall carved with “Well done”.
  - name: Peephole door
    clue: A plank door is pegged flat to the wall, with a peephole ringed by yellow dust.
    trigger: Sliding back the peephole’s cover works a small bellows.
    effect: Whoever is looking must save against poison or be blind for 2d6 turns, or one turn if the eyes are rinsed. The door does not open.
  - name: One-way latch
    needs: door
    clue: The handle on this side of ${way} is bright with use, and a strong spring is fitted above it.
    trigger: Once someone has passed through, it slams and bolts itself against their return.
    effect: It stays bolted for 2d6 turns, and anyone in the gap must save against paralysis or take ${light} damage. Unhooking the spring disarms it.
  - name: Guillotine lintel
    rules-out: flooded
    needs: door
    clue: A deep, straight notch runs across the threshold of ${way}.
    trigger: Forcing it, rather than lifting it slightly by the handle, shakes a blade loose on 5–6 on 1d6.
    effect: The first person through must save against wands or take ${heavy} damage. The blade winds itself back up in a turn.
  - name: Courteous door
    tone: wry
    needs: door
    clue: The words “Manners cost nothing” are carved over ${way}, above many boot marks.
    trigger: Any kick or shove is returned in kind.
    effect: The offender must save against spells or be flung ${10 ft} for ${light} damage. It swings open for anyone who says “please”.
  - name: Misleading doorway
    needs: door
    leads: level
    clue: The draught through the keyhole of ${way} keeps changing its smell.
    trigger: Each time it is opened, it gives on the wrong place on 5–6 on 1d6.
    effect: For 1d6 rounds, whoever steps through arrives in ${to} with no doorway behind them. Shutting it and knocking twice restores the true way.
  - name: Sand door
    clue: Fine sand leaks from the keyhole of a door that bulges from the wall.
    trigger: Turning the handle lets it burst.
    effect: A cartload buries the opener for ${light} damage, and smothers any lamp within ${10 ft}. Behind is only the hopper. Drilling the panel drains it safely in three turns.
  - name: Wrist latch
    clue: A plank door in the wall has a round hole in place of a handle, with a stain below it.
    trigger: Reaching through for the latch drops a weighted collar.
    effect: It does ${light} damage and holds the arm until the hinges are knocked out, which is loud. A bent stick lifts the latch, on a cupboard full of dust.
  - name: Hornet door
    clue: A papery grey crust seals the edges of a small door, which hums.
    trigger: Opening it tears the nest in two.
    effect: Everyone within ${10 ft} is stung for ${light} damage, and again next round unless they run or make smoke. There is nothing else inside.
  - name: Listener’s door
    tone: grim
    clue: A door is set flat against the rock. From behind it, very low, comes a voice asking for help.
    trigger: An ear laid to the wood presses a plate.
    effect: An awl darts out for ${heavy} damage and deafens that ear, unless the listener saves against wands. The voice is air in a reed, and goes on asking.
  - name: Home door
    tone: grim
    clue: A cottage door stands in the wall, with firelight under it. One of the party knows it well.
    trigger: That person must save against spells on touching the latch.
    effect: On a failure they step through into solid rock as far as the shoulder. Dragging them back does ${heavy} damage, and they beg to be let go.

trap-pit:
  - name: Hinged slab
    rules-out: flooded
    clue: A square of floor is oddly free of grit and rings hollow under a pole.
    trigger: It drops under each person who crosses on 5–6 on 1d6.
    effect: The victim falls into a pit ${pit} deep for ${fall} damage. The lid hangs open afterwards.
  - name: Snapping lid
    rules-out: flooded
    clue: The end of a rope sticks out of a hairline crack in the floor.
    trigger: The lid opens under anyone who crosses on 5–6 on 1d6.
    effect: The victim drops into a pit ${pit} deep for ${fall} damage, and the lid locks shut above. Prising it up takes an iron bar and 1d6 turns.
  - name: Staked pit
    rules-out: flooded
    clue: Part of the floor sags slightly, and a corner of sacking shows through the dirt.
    trigger: The covering gives way under a walker on 5–6 on 1d6.
    effect: The pit is ${pit} deep, and the fall does ${fall} damage. The victim must also save against paralysis or land on stakes for ${light} more.
  - name: Drowning shaft
    rules-out: flooded
    clue: Damp outlines a patch of the floor, and a stamp of the foot brings a slop of water from below.
    trigger: The patch tips under anyone who crosses on 5–6 on 1d6.
    effect: The shaft is ${pit} deep to the water, which halves the ${fall} damage. A victim in metal armour must save against paralysis each round or sink, drowning in 1d4+1 rounds.
  - name: Second pit
    rules-out: [flooded, small]
    clue: A narrow trench lies open in plain view, and the inviting ground beyond it bears no marks at all.
    trigger: Anyone who jumps the knee-deep trench lands on a hidden lid.
    effect: The real pit is ${pit} deep, and the jumper takes ${fall} damage with no save. Stepping through the trench and edging to one side is safe.
  - name: Rotten crust
    rules-out: flooded
    clue: Fine cracks web the middle of the floor, and sand trickles away into them.
    trigger: The crust breaks under each person on 5–6 on 1d6, or 3-6 if heavily laden.
    effect: The victim falls into a hollow ${pit} deep for ${fall} damage. Anyone alongside must save against paralysis or follow.
  - name: Foul air pit
    rules-out: flooded
    clue: Dead beetles lie along a seam in the floor, and a flame held there burns low.
    trigger: A lid tilts under anyone who crosses on 5–6 on 1d6.
    effect: The pit is ${pit} deep, for ${fall} damage, and full of bad air. Anyone at the bottom must save against poison or faint until 1d6 rounds after being hauled out.
  - name: Tar pit
    rules-out: flooded
    clue: Black handprints cluster round one stretch of floor, which smells of a boatyard.
    trigger: Its thin cover splits under a walker on 5–6 on 1d6.
    effect: The victim takes ${fall} damage in a pit ${pit} deep and sticks in tar for 1d6 turns. A dropped flame lights it for ${heavy} damage, halved by a save against breath.
  - name: Bottle dungeon
    rules-out: flooded
    built: true
    clue: One round flagstone lies among the square ones, with a pivot pin at either side.
    trigger: It spins under anyone who steps on it on 5–6 on 1d6.
    effect: The victim takes ${fall} damage in a flask-shaped cell ${pit} deep, whose walls cannot be climbed. A spike beside either pin fixes the stone.
  - name: Doorstep drop
    rules-out: flooded
    needs: door
    built: true
    clue: The flagstone before ${way} is twice the size of the rest, and a rod runs down to it from the latch.
    trigger: Working the latch while standing on the stone drops it on 5–6 on 1d6.
    effect: The opener must save against paralysis to hang from the handle, or fall into a pit ${pit} deep for ${fall} damage.
  - name: Belled pit
    rules-out: flooded
    needs: passage
    clue: A faint jingle comes from underfoot at the mouth of ${way}.
    trigger: A wicker cover collapses under a walker on 5–6 on 1d6.
    effect: The victim falls through strings of bells into a pit ${pit} deep, taking ${fall} damage. The din draws a wandering encounter on 4–6 on 1d6.
  - name: Hidden moat
    rules-out: flooded
    treasure: true
    clue: The floor round the treasure is painted canvas, which stirs in a draught.
    trigger: Anyone who walks up to the treasure goes through on 3–6 on 1d6.
    effect: The ring-shaped pit is ${pit} deep, and the fall does ${fall} damage. Once uncovered, it can be spanned by a plank ${6 ft} long.
  - name: Drowned shaft
    needs: flooded
    clue: One patch of the water is darker than the rest, and nothing floats across it.
    trigger: A wader steps off its edge on 5–6 on 1d6, unless sounding ahead with a pole.
    effect: The hole is ${pit} deep. Anyone in metal armour goes straight to the bottom, and takes ${light} damage each round until roped out or free of it.
  - name: Sucking grate
    needs: flooded
    clue: Scum turns in a slow wheel on the water, round a dimple.
    trigger: A rotten grating under it breaks beneath a wader on 5–6 on 1d6.
    effect: The drain grips the victim to the chest and does ${light} damage a round. Two friends can pull them clear; a cloak trodden into the hole stops the suction.
  - name: Sunken stakes
    needs: flooded
    clue: A line of small ripples stands still on the water, as if over thorns.
    trigger: A trench of sharpened poles takes anyone who wades across, on 5–6 on 1d6.
    effect: They do ${heavy} damage, or half with a save against paralysis, and the wound festers unless washed in wine. A swimmer passes over them.
  - name: Lidded well
    tone: grim
    needs: flooded
    clue: A few bubbles rise in a ring, and a hat floats in the midst of them.
    trigger: A submerged lid tips under a wader on 5–6 on 1d6, and swings shut.
    effect: The victim is under it with the hat’s owner, taking ${light} damage a round. It opens only when someone stands on the opposite rim.
  - name: Ash pit
    rules-out: flooded
    clue: One stretch of floor is fine grey powder, in which a dropped pebble vanishes without a sound.
    trigger: It swallows a walker on 5–6 on 1d6.
    effect: The ash, ${pit} deep, breaks the fall but chokes for ${light} damage a round. Struggling sinks the victim; lying still gives friends time to fish with a pole.
  - name: Wedge pit
    rules-out: flooded
    clue: Two long slabs meet in a seam that has pinched off a strip of cloak.
    trigger: They fold downward under anyone astride the seam, on 5–6 on 1d6.
    effect: The shaft narrows like a funnel. After falling ${pit} for ${fall} damage the victim is jammed fast, and comes out only greased or unarmoured.
  - name: Quiet pit
    tone: grim
    rules-out: flooded
    clue: Tufts of wool stick up round a square of the floor.
    trigger: It opens without a sound under the last in line, on 5–6 on 1d6, and closes again.
    effect: The drop is ${pit}, for ${fall} damage. The shaft is lined with fleeces, and no scream gets out. Tell the others only when they look round.

trap-illusion:
  - name: Phantom floor
    rules-out: flooded
    clue: Drips from overhead pass through one part of the floor without a splash.
    trigger: Anyone crossing the chamber steps on that part on 5–6 on 1d6.
    effect: The victim drops into a pit ${pit} deep for ${fall} damage and vanishes from sight. A pole finds the edges easily.
  - name: Beggar’s banquet
    rules-out: flooded
    clue: A roast goose and hot loaves are laid on a cloth, steaming but giving off no smell.
    trigger: Anyone who takes a bite is really eating mould.
    effect: The eater must save against poison or take ${light} damage and retch for 1d6 turns. A pinch of salt shows the meal as it is.
  - name: Chained prisoner
    rules-out: flooded
    clue: A ragged man in chains begs for water, repeating the same few words, and casts no shadow.
    trigger: Reaching for his chains puts a hand into a real spring trap.
    effect: The rescuer must save against wands or take ${heavy} damage. The image fades for 1d6 turns, then starts again.
  - name: Cold fire
    rules-out: [flooded, small]
    clue: A sheet of flame roars across the chamber, yet the stone above it has no soot.
    trigger: Touching the flames while believing in them makes them hurt.
    effect: The victim must save against spells or suffer ${heavy} damage, which vanishes after a turn and can only cause a faint. Anyone with closed eyes passes unharmed.
  - name: False rockfall
    clue: Great cracks gape overhead and stream with dust, but none of it settles.
    trigger: Any word above a whisper brings the roof down, to all appearances.
    effect: Everyone must save against spells or lie pinned under imaginary rock for 1d6 turns. A slap from someone who saved allows another try.
  - name: Borrowed faces
    clue: A polished patch of wall reflects everyone with someone else’s head.
    trigger: Looking into it for a full round fixes the glamour.
    effect: The viewer must save against spells or see their friends as armed strangers for 1d6 rounds, and act accordingly. Covering the patch ends it.
  - name: Sunlit orchard
    clue: A gap in the wall shows an orchard at noon, though none of its light falls on the floor.
    trigger: Stepping into the gap means walking into a rack of hidden spikes.
    effect: The victim takes ${light} damage, or ${heavy} if running, halved by a save against spells. A thrown pebble bounces back out of the sky.
  - name: Welcome spring
    rules-out: flooded
    clue: Clear water bubbles into a hollow in the wall without a sound, and the rock beneath is pitted.
    trigger: Drinking, or dipping a hand, meets the lye that is really there.
    effect: The victim takes ${light} damage, and a drinker must save against poison or be unable to speak for 1d6 hours. Vinegar or wine halves both.
  - name: Yawning gulf
    rules-out: [flooded, small]
    clue: A gulf splits the floor from wall to wall, but a beetle is walking across the empty air.
    trigger: Anyone who leaps it hits a real iron bar hidden at head height.
    effect: The leaper must save against wands or take ${light} damage and lie stunned for 1d4 rounds. It is quite safe to crawl across.
  - name: Feather bed
    tone: wry
    rules-out: flooded
    clue: A heap of clean white quilts lies in a recess, and does not dent when something is tossed on it.
    trigger: Sitting or lying on the quilts breaks the puffballs that they disguise.
    effect: All within ${10 ft} must save against poison or sleep for 2d6 turns, snoring loudly. Cold water wakes them.
  - name: Walled-up way
    built: true
    needs: passage
    clue: Fresh brickwork closes ${way}, yet a draught blows steadily through it.
    trigger: Anyone who charges it or swings a tool at it meets nothing.
    effect: The victim must save against paralysis or pitch through on to caltrops for ${light} damage. Those who shuffle through slowly are unhurt.
  - name: Decoy hoard
    rules-out: flooded
    treasure: true
    clue: The treasure glitters brightly enough to see without a lamp, and a dull heap of stones lies near it.
    trigger: Grabbing at the glitter closes the hand on hot coals.
    effect: The victim takes ${light} damage and must save against spells or refuse to let go for a second round of it. The stones are the real treasure, and look it once moved.
  - name: Friendly lantern
    clue: A lantern glows in a recess, held by a hooded figure who beckons. Its light casts no shadows.
    trigger: Whoever walks up to the figure meets a wire at throat height.
    effect: It does ${light} damage, or ${heavy} to a runner. The figure goes on beckoning, and can be put out by covering a crystal in the roof.
  - name: Under the skin
    tone: grim
    clue: Pale grubs drop from the roof, and make no sound or mark where they land.
    trigger: Anyone who passes below and fails to save against spells sees one burrow into an arm.
    effect: It seems to crawl towards the heart for 1d6 rounds. It is not there, but cutting it out does ${heavy} damage.
  - name: Rising flood
    clue: Water gushes from a crack high up, but wets nothing that it strikes.
    trigger: It seems to fill the place in three rounds, once anyone has remarked on it.
    effect: Those who fail to save against spells drop their gear to swim, and faint for 1d4 turns when it closes over them. A flame burns on beneath it.

trap-sinking-room:
  - name: Flushing chamber
    rules-out: flooded
    leads: level
    clue: A tide line runs round the walls above head height, and the floor has a seam down the middle.
    trigger: Weight on the seam opens hidden sluices on 5–6 on 1d6.
    effect: Water bursts in and the floor parts, flushing all who fail a save against breath to ${to} with ${light} damage. The seam then seals, and the tanks take a day to fill.
  - name: Sideways lift
    rules-out: [flooded, small]
    built: true
    leads: level
    clue: The floor sways like a moored boat, and chains clink somewhere beneath it.
    trigger: Three or more people standing in the middle release the brake.
    effect: The middle sinks, rumbles along in the dark for 1d6 turns and lifts its riders into ${to}, which they may well take for a deeper level. It tips them off and returns empty.
  - name: Swallowing sand
    rules-out: flooded
    leads: level
    clue: A smooth disc of sand fills a dip in the floor, with the top of a helmet showing.
    trigger: Anyone who walks on the sand starts it draining on 5–6 on 1d6.
    effect: All on it must save against paralysis or be sucked under and spat out in ${to} after 1d6 rounds, with ${light} damage. A rope thrown in the first round saves them.
  - name: Soft stone
    rules-out: flooded
    leads: level
    clue: Footprints are pressed deep into the solid rock here, and each trail ends in a dimple.
    trigger: Standing still for a full round makes the floor soften.
    effect: The victim must save against spells or sink from sight, rising through the floor of ${to} 1d6 turns later. Those who keep their feet moving are safe.
  - name: Descending floor
    rules-out: flooded
    built: true
    leads: below
    clue: Upright scratches score every wall, and a finger’s gap runs round the edge of the floor.
    trigger: The weight of four people starts it sinking on 5–6 on 1d6.
    effect: Anyone who fails a save against paralysis to leap clear is lowered to ${to} over 1d6 rounds and tipped off. The floor rises at once and cannot be called back.
  - name: Draining funnel
    rules-out: flooded
    leads: below
    clue: The floor is scoured in a spiral round a stone plug with a ring in it.
    trigger: Pulling the ring lets in a torrent from overhead.
    effect: Everyone not roped or holding on must save against breath or be whirled down to ${to}, taking ${light} damage. The plug grinds back into place behind them.
  - name: Barred descent
    rules-out: flooded
    leads: below
    built: true
    clue: Iron teeth show in a slot that runs round the ceiling, and the whole room hums underfoot.
    trigger: A brass plate in the floor sinks under a walker on 5–6 on 1d6.
    effect: Bars drop on all sides, and the caged floor sinks for 1d6 turns before tipping everyone into ${to}. Prising up the plate in the first round reverses it.
  - name: Counterweight hoard
    rules-out: flooded
    leads: level
    treasure: true
    clue: The treasure is lashed to a chain that runs taut into the roof, and the floor around it quivers.
    trigger: Freeing the treasure lets that part of the floor drop.
    effect: All within ${10 ft} must save against paralysis or ride it down and along to ${to}, arriving with ${light} damage. The treasure stays behind unless someone was holding it.

trap-teleport:
  - name: Red handprint
    rules-out: flooded
    leads: level
    clue: A red handprint shines wetly on the wall, and the footprints that lead up to it do not come away.
    trigger: Laying a hand on the print works it.
    effect: The victim must save against spells or vanish to ${to}, arriving dizzy and at −2 to hit for 1d6 rounds. Anyone holding on to them goes too.
  - name: Swept circle
    rules-out: flooded
    leads: level
    clue: A perfect circle of floor is bare of all dirt, and half a staff lies at its edge, cleanly cut.
    trigger: Anyone crossing the chamber steps inside on 5–6 on 1d6.
    effect: The circle sets them down in ${to} unless they save against spells. It then lies dead for 1d6 turns, so that nobody can follow at once.
  - name: Black mirror
    leads: level
    clue: A sheet of black glass set in the wall reflects a different chamber.
    trigger: Touching the glass draws a person in.
    effect: The victim must save against spells or tumble out in ${to}, taking ${light} damage from the cold. Friends can watch them in the glass for 1d6 rounds, but hear nothing.
  - name: Parting word
    tone: wry
    leads: level
    clue: One long word is cut into the rock, and beneath it is chalked “Do not read this alou”.
    trigger: Speaking the word carries off the speaker and all within ${5 ft}.
    effect: Each must save against spells or appear in ${to} with a clap that deafens them for 1d6 turns and draws a wandering encounter on 5–6 on 1d6. The word does nothing there.
  - name: Grinning skull
    leads: below
    clue: A skull on a ledge has a downward arrow cut in its brow, and dropped gear lies all round it.
    trigger: Picking up the skull sends the holder away.
    effect: The victim must save against spells or appear in ${to}, leaving behind the skull and whatever else was in their hands. It works again after 1d6 rounds.
  - name: Sinking mist
    rules-out: flooded
    leads: below
    clue: A column of blue mist pours from roof to floor without spreading, and moths that enter do not come out.
    trigger: The column wanders, and brushes anyone who crosses on 5–6 on 1d6.
    effect: The victim must save against spells or drop out of the air in ${to} for ${light} damage. Flapping a cloak keeps the mist away.
  - name: Baggage thief
    tone: wry
    rules-out: flooded
    leads: level
    clue: A ring of bare footprints surrounds a copper stud in the floor, with the words “Travel light”.
    trigger: Anyone who crosses treads on the stud on 5–6 on 1d6.
    effect: The victim must save against spells or have boots, pack and 1d4 other belongings whisked to ${to}, where they lie neatly stacked.
  - name: Thief’s dismissal
    leads: level
    treasure: true
    clue: A thin line of violet light circles the treasure, and makes the hairs rise on any arm near it.
    trigger: Reaching across the line with living flesh sets it off.
    effect: The victim must save against spells or be flung to ${to}, empty-handed and voiceless for 1d6 turns. A hook or pole crosses the line safely.

trap-deadly:
  - name: Poisoned needles
    clue: Tiny points glint under the edge of the treasure, each tipped with brown gum.
    trigger: Lifting it with bare or lightly gloved hands drives one in.
    effect: The victim must save against poison or die in 1d6 turns, and takes ${light} damage even on a success. Tongs or gauntlets defeat the needles.
  - name: Choking gas
    rules-out: flooded
    clue: Dead flies ring the treasure, and the neck of a glass flask pokes out from under it.
    trigger: Shifting the treasure snaps the flask.
    effect: Green gas fills ${10 ft} around for 1d6 rounds, and all in it must save against poison or take ${heavy} damage. Steady hands can slide the flask out first.
  - name: Scything blade
    clue: A long slit runs along the wall beside the treasure, at the height of a stooping neck.
    trigger: A thread tied to the treasure frees the blade when pulled.
    effect: Anyone standing over it must save against wands or take ${heavy} damage. The blade passes above someone lying flat.
  - name: Falling block
    rules-out: flooded
    clue: A square outline shows in the roof over the treasure, and the floor around is crazed with cracks.
    trigger: Taking weight off the treasure’s resting place draws a pin.
    effect: All within ${5 ft} must save against paralysis or take ${heavy} damage, and digging out the treasure takes 1d6 turns. Swapping in an equal weight holds the pin.
  - name: Dart volley
    rules-out: flooded
    clue: The wall behind the treasure is drilled with dozens of holes, each plugged with wax.
    trigger: A plate in front of the treasure sinks under a foot on 5–6 on 1d6.
    effect: Everyone in line must save against wands or take ${light} damage, then against poison or take as much again. A shield propped over the holes catches the lot.
  - name: Fire jet
    rules-out: flooded
    clue: A fan of soot spreads from a nozzle beside the treasure, and there is a reek of lamp oil.
    trigger: Moving the treasure opens a valve and strikes a flint.
    effect: All within ${10 ft} take ${heavy} damage, halved by a save against breath. Plugging the nozzle or wetting the flint prevents it.
  - name: Hidden crossbow
    clue: A horsehair runs from the treasure to a dark crack, where a steel point catches the light.
    trigger: Pulling or cutting the hair looses the bolt.
    effect: The nearest person must save against wands or take ${heavy} damage. The bolt can be drawn out first by someone reaching in from the side.
  - name: Venomous varnish
    rules-out: flooded
    clue: The treasure has an oily bloom, and a dead mouse lies with its nose against it.
    trigger: Touching it with bare skin lets the poison in.
    effect: The victim must save against poison or take ${heavy} damage and lose the use of that hand for 1d6 hours. Wine or a turn’s scrubbing with sand cleans it off.
  - name: Steel jaws
    rules-out: flooded
    clue: A ring of loose grit surrounds the treasure, with one rusty tooth showing through.
    trigger: Anyone who steps up to the treasure treads on the pan on 5–6 on 1d6.
    effect: The victim must save against paralysis or take ${heavy} damage and be held until two people force the jaws. A pole springs them, and is bitten in half.
  - name: Lightning wire
    rules-out: flooded
    clue: A copper wire winds round the treasure and into a humming clay jar.
    trigger: Touching the treasure with skin or metal draws the spark.
    effect: The victim takes ${heavy} damage, halved by a save against wands unless in metal armour. A thrown chain or spike drains the jar for 1d6 turns.
  - name: Acid bladder
    rules-out: flooded
    clue: Something swollen hangs in the shadows above the treasure, and the stone below is pocked with little holes.
    trigger: A cord beneath the treasure rips the bladder when anything is lifted.
    effect: Whoever is beneath must save against breath or take ${heavy} damage and have their armour made one point worse. A shield held overhead takes the harm instead, and is ruined.
  - name: Rising spears
    rules-out: flooded
    clue: Thumb-wide holes pierce the floor all round the treasure, and one holds a scrap of boot sole.
    trigger: The spears shoot up one round after the treasure is touched, following a loud click.
    effect: Anyone still within ${5 ft} must save against paralysis or take ${heavy} damage. They stay up for 1d6 turns, caging whatever is left.
  - name: Sprung bough
    clue: A bent beam of yew is held back beside the treasure by one loop of gut.
    trigger: The loop is tied to the treasure, and slips when that is raised.
    effect: The beam, studded with nails, whips across for ${heavy} damage; a save against wands avoids it. It can be roped back first.
  - name: Finger shears
    tone: grim
    clue: Small bones lie in a tidy heap under the treasure, all of one sort.
    trigger: Fingers slid beneath it to lift it pass between two blades.
    effect: They close for ${heavy} damage, and take 1d3 fingers from anyone who fails to save against wands. Lifting by a rope is safe.
