# What recurs through a dungeon on account of its plot, and of its residents, whose nature is the fact that a row needs.

plot-captives-motif:
  - name: Captives’ knots
    answer: The twelve dropped scraps of their clothes as they were marched in, knotted at the end that points onward. A captive who is shown one trusts the bearer at once, and does as told.
    details:
      - text: A strip of apron, knotted at one end, has been trodden flat.
        look: The knot lies towards the place where the captives are held.
      - text: Half a checked sleeve hangs from a snag, tied in a hard knot.
        look: "Twelve strokes are drawn on it in soot: all were alive this far."
      - {text: Somebody’s hair ribbon is knotted round a pebble., look: Inside is pricked “They count us at dusk”. It is true.}
      - text: Bare footprints go by in single file, and one has left a knotted rag behind.
        at: Footprints
        look: They can be followed for two rooms towards the captives.
      - text: A bootlace lies in a loop, with three knots close together.
        look: A shepherd’s signal for help. Its owner will fight if armed.

plot-debt-motif:
  - name: Collector’s seals
    answer: Whatever has been seized under the bond is marked with black wax. Whoever breaks a seal cannot sleep that night. One lifted whole with a hot knife passes its bearer as a bailiff, once.
    details:
      - text: Black wax has been dripped over the ties of a child’s pillow.
        look: Seized sleep. Returned unbroken, it gives one farm its nights back.
      - text: A cottage’s name board leans here, blank, under a black seal.
        look: Breaking the wax brings back the name, in town as well.
      - text: A lock of grey hair is fixed to the stone with black wax.
        look: The docket says “Ten years, on account”. Its owner is nineteen.
      - {text: An empty cradle has been ticketed and sealed in black., look: The date on the ticket is the last day of the clock.}
      - text: Stubs of black sealing wax have been swept into a little heap.
        look: There is enough to forge one seal, given a true one to copy.

plot-flood-motif:
  - name: Climbing water
    answer: Every drop in the place is being drawn towards the villain’s room. Water spilt anywhere creeps that way, uphill if need be, by the shortest route, secret doors included.
    details:
      - text: Beads of water are travelling sideways along the stone.
        at: Beads
        look: They leave by the way that leads soonest to the source of the flood.
      - {text: The water in an abandoned pail stands higher on one side., look: "Carried along, it serves as a compass."}
      - text: A notched stick is planted in a crack, wet to the third notch.
        look: A digger’s gauge. It gains a notch at each step of the clock.
      - text: Fresh duckweed marks a thin wet line across the ground.
        at: Duckweed
        look: It was drawn down from a farm pond, and the line runs on towards the flood’s heart.
      - text: Drips from overhead fall at a slant, though there is no wind.
        at: Drips
        look: The slant grows steeper nearer the thing that draws them.

plot-haunting-motif:
  - name: Ghost’s round
    answer: The ghost passes this way each midnight, and leaves rime where it touches. It harms nobody who stands aside and says “You did not take it”, and will then point to where it rests by day.
    details:
      - text: One handprint of white rime shows on the stone, fingers spread.
        at: Handprint
        look: It melts under a living palm, whose owner feels a rope at the throat for a moment.
      - {text: The words NOT I stand out in frost., look: "Wiped away, they are back after midnight."}
      - text: Frozen footprints cross the ground in very short steps.
        look: The ankles were chained. They come from the ghost’s resting place.
      - text: Two round patches of ice lie side by side, as if someone had knelt.
        look: Whoever kneels there hears a sentence for theft read out, and no evidence.
      - text: A purse has been turned inside out, and is stiff with frost.
        look: The ghost empties it nightly to show that there is nothing in it.

plot-host-motif:
  - name: Three badges
    answer: The clans wear heather, the pikemen a white cross and the outlaws a crow’s feather. Each band lets its own badge pass unasked, and believes any ill that is told of the other two.
    details:
      - {text: A sprig of heather has been ground under a nailed boot., look: A pikeman’s boot. Any clansman would want to know.}
      - text: A white cloth cross lies where it was torn from a coat.
        at: Cross
        look: It can be worn. “Nine weeks unpaid” is inked on the back.
      - text: Crow’s feathers are stuck in a crack, round a scrap of parchment.
        look: A draft pardon, never signed. The outlaws have not seen it.
      - text: Chalk lines part the ground in three, marked with a sprig, a cross and a feather.
        look: The bands camped here, and each set a watch on the others.
      - text: A child’s bonnet, trimmed with heather, hangs out of reach.
        look: A hostage’s. The clans’ captain will hear out whoever brings it.

plot-hunt-motif:
  - name: Red rings
    answer: The hunters paint a ring wherever quarry was run down. They never search the same place twice, so a party that rests beside one, with its wounds bound, is not found by them.
    details:
      - {text: "A red ring is painted on the stone, with “two days” written inside.", look: That is how long the quarry lasted.}
      - text: One worn-out shoe has been nailed up within a circle of red.
        look: "In the toe is a note: “They follow blood, not feet.”"
      - {text: Broken arrows surround a ring of red paint at crouching height., at: Arrows, look: "${1d4+1} can still be shot."}
      - text: A scarlet ring has been begun and then struck through.
        at: Markers
        look: They found only a bloodied rag here. The trick still works.
      - text: Three red rings overlap, the last much smaller than the others.
        look: A family of charcoal burners. Their kin in town would shelter any avenger.

plot-impostor-motif:
  - name: Altered likenesses
    answer: The impostor has had old portraits of ${founder} spoilt, for fear of being asked about what they show. Each keeps one true detail. Asked about it before the believers, the impostor guesses wrong.
    details:
      - text: An old painted figure has had one hand freshly scraped away.
        at: Hand
        look: Its outline shows that the founder wrote left-handed.
      - {text: A garland hides the lower half of a carved portrait., look: "Beneath is the founder’s motto, “Late but sure”."}
      - text: New plaster covers something at the feet of a faded likeness.
        at: Plaster
        look: It picks off to show a three-legged dog, named Tally.
      - text: Pilgrims’ candle ends stand below a portrait with its edge cut off.
        look: The lost strip, rolled up behind, shows a twin.
      - text: Somebody has chiselled the date from under a stone profile.
        look: "A rubbing recovers it: the founder was born at midwinter."

plot-plague-motif:
  - name: Blue spills
    answer: The carriers slop the fever water on their way to the wells, so the stains lead back to where it is brewed. Dry stains are harmless. Whoever tastes a wet one saves against poison or sickens.
    details:
      - {text: Blue rings show where two buckets were set down., look: Dry. The drips between them come from the brewing place.}
      - text: A carrying yoke lies snapped in a splash of blue.
        look: Still wet. The name of the next village is chalked on the wood.
      - text: Dead moths fringe a bluish stain.
        look: One edge was scorched by a dropped torch, and the moths there are alive. Heat is the cure.
      - text: A pair of waxed gloves, blue to the wrist, has been hung up to dry.
        at: Gloves
        look: They let the wearer handle the fever water safely.
      - text: Blue fingermarks slide down the stone and stop.
        look: A carrier sickened here. The others now work with rags over their mouths.

plot-race-motif:
  - name: Magpie marks
    answer: "The rivals’ scout chalked a bird wherever the company was to pass. Its beak shows the way that they mean to take. They trust the marks wholly: each one redrawn costs them a day."
    details:
      - {text: A long-tailed bird is sketched in chalk and charcoal., look: "The beak points onward, towards the wards."}
      - {text: Two chalk magpies face each other at knee height., look: “Rest here.” A day’s biscuit is wedged in the crack below.}
      - {text: Somebody has drawn a magpie lying on its back., look: “Danger ahead.” It faces the nearest monster or trap.}
      - text: A black and white feather is stuck over a half-drawn bird.
        look: The scout was interrupted, and dropped the chalk underneath.
      - {text: Three strokes are chalked under a bird with a singed tail., look: "“Three wards, and they burn.”"}

plot-rite-motif:
  - name: Sung names
    answer: Each name that the choir has sung comes out on the stone, like damp. Scraping one off takes a turn, and frees that person from the rite. The singing can be heard through any of them.
    details:
      - text: A column of names has sweated out of the stone.
        look: One farm’s whole household. An ear to it hears which way the choir lies.
      - text: Dark letters spell a miller’s name, and hum faintly.
        look: Freed, the miller wakes knowing who did it, and is grateful.
      - text: Half a name glistens at eye level, still spreading.
        at: Name
        look: It is that of the last person who gave the party a meal.
      - text: Among a dozen damp names, one has been scratched out with fingernails.
        look: The runaway singer’s own. That is how the escape was made.
      - text: The same name appears three times, misspelt and then right.
        look: Only the last binds. A false name given to the choir does nothing.

plot-sleeper-motif:
  - name: Watchers’ tell-tales
    answer: The old watchers set these to show how deeply the thing sleeps. Each stirs once a minute with its breath, and faster for a turn after any noise that has come near to waking it.
    details:
      - text: A lead weight on a long thread swings out, waits, and swings back.
        at: Weight
        look: Its swing has lately outgrown the marks cut beneath it.
      - text: Dried peas shiver on the skin of a little drum.
        at: Drum
        look: It can be carried, and gives its warning anywhere below ground.
      - {text: Rings come and go in a saucer of quicksilver., at: Rings, look: They spread from the side nearest the sleeper.}
      - text: Felt overshoes hang beneath a feather that lifts and falls.
        at: Overshoes
        look: There are ${1d3+1} pairs, and they make a walker silent.
      - text: Glass strips have been cemented over a crack, and all but one have snapped.
        look: The last goes at the next step of the clock.

plot-theft-motif:
  - name: Green trail
    answer: "Things sprang up wherever the thieves set their burden down, so the growth marks their road to the villain. A sprig keeps a little of the shrine’s virtue: no natural beast attacks its wearer first, for a day."
    details:
      - {text: A square of young barley is growing out of bare stone., look: The blades lean the way that the thieves went.}
      - text: Clover flowers in the dark, in a patch the size of a tray.
        look: Two people rested here, and one sat well apart.
      - {text: A dropped carrying pole has come into leaf., at: Pole, look: It counts as three sprigs.}
      - text: Faded shrine ribbons are tangled in a clump of fresh daisies.
        look: Anyone from the town would know them, and take them as proof.
      - text: White rootlets have been torn from the ground, and are still wet.
        at: The stolen thing
        look: It began to take root in a single night’s halt.

resident-motifs:
  - name: Boundary poles
    needs: warband or brute
    answer: They mark the ground that they claim. Strangers who halt at one and call out get a parley; those who knock one down get none.
    details:
      - {text: A dog’s skull is lashed to a pole wedged upright., look: The muzzle points to their quarters.}
      - {text: Dented helmets are threaded on a leaning stake., at: Helmets, look: "They clatter if brushed, and are heard next door."}
      - {text: Notches run up a staff daubed with fat and soot., look: One for each fighter in the band. The count is honest.}
      - {text: A basket hangs from a pole topped with a jawbone., look: For tolls. A day’s food left in it earns +1 on reactions.}
      - text: Two spear shafts are tied in a cross, with a braid of hair at the join.
        look: Carried openly, it is their sign for a truce.
  - name: Alarm lines
    needs: warband or outlaws or adventurers
    answer: They string these across the ways to their quarters. Anyone who looks can step over. A line that is tripped or cut means that they cannot be surprised for an hour.
    details:
      - {text: Spoons dangle in pairs from a cord at shin height., look: Pinching each pair lets the cord be taken down quietly.}
      - {text: "A goat bell hangs from a peg, with twine leading off it.", look: Two rings mean “friend coming”.}
      - {text: Crushed eggshell has been spread in a broad band., look: A cloak laid over it muffles the crunch.}
      - text: A pot of pebbles is balanced on a ledge, with a string round its neck.
        look: Pulled from afar, it brings one of them to look.
      - {text: Black thread has been broken and retied many times between two nails., look: One of them checks it every four hours.}
  - name: Way caches
    needs: folk or adventurers or outlaws
    answer: They leave stores along their line of retreat, under three stacked stones. Whoever takes and leaves something in return is met as a friend; whoever only takes is known for it.
    details:
      - {text: Three flat stones are stacked on a fold of oilcloth., at: Oilcloth, look: It wraps two torches and a flint.}
      - {text: The neck of a bottle pokes from a tiny cairn., look: "Clean water, changed this week."}
      - {text: A slate is pinned down by a pile of three pebbles., at: Slate, look: "It says when they last passed, which was yesterday."}
      - text: A small stack of stones has been kicked over, and a bag slit.
        at: Rivals
        look: They will blame the next strangers that they meet.
      - {text: Rolled bandages show between the stones of a neat little heap., look: "Enough for three wounds, with a needle."}
  - name: Ash eyes
    needs: cult or schemer or lordly
    answer: They draw an eye wherever they expect respect. Their servants cover their own eyes in passing, and a stranger who does the same is taken for one until spoken to.
    details:
      - {text: An eye as wide as a shield is drawn in wet ash., at: Eye, look: It looks towards its makers.}
      - {text: The ground is worn bright below a small grey eye., look: "The marks are of knees, and of one hand only."}
      - text: Blindfolds hang in a bunch beside an ashen eye.
        look: Petitioners wear them, and are heard before they are harmed.
      - text: Someone has tried to rub out a drawn eye, and it has been redrawn larger.
        look: The culprit’s fingernail is stuck in the pupil.
      - text: A row of grey eyes runs along the stone, all shut but the last.
        look: One is closed each day. Its makers come by to do it.
  - name: Grave litter
    needs: hungry-dead or mindless-dead
    answer: The dead shed it as they walk the same round each night. Whoever wears some and moves slowly is ignored by them until within arm’s reach.
    details:
      - {text: A length of yellowed shroud has caught on a sharp edge., look: Enough to drape one person.}
      - {text: Crumbs of black earth lie in a dragging line., at: Line, look: It runs back to where they wait.}
      - {text: "A linen band lies here, still knotted to the shape of a jaw.", at: Band, look: It was pushed off from within.}
      - text: Withered funeral flowers have been trodden into a path.
        look: Standing off the path, one is passed by in the dark.
      - text: A coffin handle trails a splinter of elm.
        look: The name on it is known in town, where the grave is thought to be full.
  - name: Troubled flames
    needs: spirit or elemental
    answer: Fire bends away from where they have passed. A candle carried low leans from the nearest of them, and gutters a round before one arrives, so that it cannot surprise.
    details:
      - {text: A candle has burnt down one side only., look: The unburnt side faces them.}
      - {text: The soot above an old lamp runs off sideways., at: Soot, look: It streams away from their haunt.}
      - {text: "Every flame ducks on being carried in, then recovers.", look: One passed through within the hour.}
      - text: A dozen tapers stand in a ring, each snuffed at the same height.
        look: Someone sat inside and waited. They can be relit.
      - {text: “Watch the wick” is written in tallow., look: "Good advice, from someone who got out."}
  - name: Rubbing places
    needs: hunter or ape or grazer
    answer: "They leave their scent along their runs. Whoever smears on the grease smells like one of them for a day: +2 on their reactions, and −2 on everyone else’s."
    details:
      - {text: A jutting edge is dark with grease and stuck with hairs., at: Edge, look: Its height gives the size of the largest.}
      - {text: "A rank, warm smell rises from one stained patch.", at: Smell, look: Fresh today. They come by about dusk.}
      - {text: Shed hair has rolled into felted balls., look: "Burnt, it makes them keep away for a turn."}
      - {text: Scrapes in the dirt surround a polished knob of stone., look: The tracks leave towards their den.}
      - text: A leather pack has been rolled on until it is flat and reeking.
        look: Thrown, it holds their attention for a round.
  - name: Foraging trails
    needs: vermin
    answer: They follow a sour, shining line to food and back. Vinegar, wine or lamp oil wiped across it turns them aside for a day, and a smear of it lays a false trail.
    details:
      - {text: A varnished streak runs dead straight across the ground., at: Streak, look: It thickens towards the nest.}
      - text: A cast leg, as long as a poker, lies on a sticky track.
        at: Leg
        look: It is rich in the scent, and draws a line like a crayon.
      - {text: Hundreds of pinpoint scratches swerve round an old wine stain., look: None crosses it.}
      - text: A ration bag has been snipped open as if by shears.
        at: Foragers
        look: They took the meat, and will follow any more that is dragged.
      - text: Something sour-smelling has glazed the stone at ankle height.
        look: A boot that touches it is followed by the next of them to pass.
  - name: Cast scales
    needs: reptile or dragon
    answer: "They scrape off old skin on their way to feed. A piece shows where the hide is thin: whoever studies one for a turn has +1 to hit them."
    details:
      - {text: "A papery sheet of skin, printed with scales, stirs in the draught.", at: Skin, look: "From the throat, where it is finest."}
      - {text: Dull scales are wedged along a rough edge., at: Scales, look: They point back the way that their owner came.}
      - {text: The clear cap of an eye lies like a dropped lens., look: "One of them is moulting, and sees badly on that side."}
      - text: A broad smooth track winds through flakes of old hide.
        at: Track
        look: It was made going out, and again, deeper, coming home.
      - {text: A strip of slough shows the mark of an old spear wound., look: "The scar is behind the head, on the left."}
  - name: Scoured patches
    needs: crawler or growth
    answer: They have eaten everything soft from these places, and do not return to ground that they have cleaned. A camp made on one is safe from them for a night.
    details:
      - {text: One broad patch of stone is as clean as a plate., at: Patch, look: Its edge is still tacky on the side towards them.}
      - {text: "Bone buttons lie in a row, with no coat.", look: Whatever else there was has been digested.}
      - {text: The grime overhead stops at a wavy line., at: Its makers, look: They can get up there too.}
      - {text: "A bare, etched strip curves wide round an old scorch.", at: Its makers, look: They would not touch even the cold ashes.}
      - text: A glass bottle stands spotless, without cork or label.
        look: Glass is proof against them, and would hold a sample.
  - name: Dropped leavings
    needs: winged
    answer: They let things fall from their perches. The litter lies only where they have room to fly, so whoever keeps close under the walls cannot be swooped on.
    details:
      - {text: Pale droppings streak the stone from a ledge overhead., look: "A lookout perch, used at dawn."}
      - {text: "The dust has been swept into fans, as by a great draught.", look: "One took off here, towards its roost."}
      - {text: A dried rat is caught in a crack far out of reach., look: A larder. They come back for it.}
      - {text: Claws have scored a high knob of stone from both sides., look: A noose laid there would catch one.}
      - {text: "A hat lies crown down, with two holes through the top.", at: Hat, look: Its owner was crossing in the open.}
  - name: Worn beats
    needs: construct
    answer: They have kept the same paths since they were made. They heed only what is on their path or attacks them, so a party that keeps off the worn stone has a round to act first.
    details:
      - {text: Identical footprints are sunk a finger deep in solid stone., look: A wedge set in one would trip its maker.}
      - {text: A polished circle shows where something heavy turns about., at: What turns here, look: Its back is to the room for a slow count of ten.}
      - {text: A groove runs along the stone at the height of a shoulder., at: Groove, look: It deepens towards their post.}
      - {text: A lantern has been trodden as flat as a coin., at: Lantern, look: "It was left on the path. Another, just beside it, is whole."}
      - {text: Fine grit lies in two ruled lines., at: Its makers, look: "They are wearing out, at the knees first."}
  - name: Plaited tokens
    needs: fey
    answer: They leave these where they like to pass. One that is asked for aloud may be taken, and makes its wearer their guest. One that is simply taken loses the thief a small thing each hour.
    details:
      - {text: A ring of green rushes hangs from nothing stronger than a cobweb., at: Ring, look: It fits whoever asks.}
      - {text: Horsehair and hawthorn are woven into a tiny ladder., at: Ladder, look: Its top leans towards their home.}
      - text: An acorn cup of milk stands on a mat of plaited grass.
        look: Drinking it is an insult, and refilling it a courtesy.
      - text: An iron nail has been wrapped thickly in braided straw.
        at: Those who wrapped it
        look: They cannot bear it bare, and would thank whoever took it away.
      - {text: Somebody’s bootlaces have been worked into a flower., look: The last thief’s.}
