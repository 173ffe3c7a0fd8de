# What treasure is kept in, where it lies and how it is found.

container-light:
  - in a long leather satchel
  - in a roll of oilcloth
  - in a patched flour sack
  - in a knotted horse blanket
  - in a fishing-rod case
  - in a bundle of moth-eaten tapestry
  - in a sailor’s kitbag
  - in a longbow case
  - in a hollow length of log
  - in a child’s painted toy box
  - in a restitched bolster
  - in a knotted pair of breeches
  - in a surveyor’s chart tube
  - in a rolled goatskin
  - in a narrow cedar box
  - in a wicker eel trap
  - in a stringless dulcimer
  - in a pedlar’s pack
  - in a tightly corded cloak
  - in a folded regimental flag
  - in a carpenter’s tool bag
  - in a stoppered length of clay pipe
  - in a wad of greasy fleece
  - in a tin box for altar candles
  - in a monogrammed laundry bag
  - in a parcel of birch bark
  - in a mildewed bedroll
  - in a trumpeter’s dented case
  - in a wine-stained tablecloth
  - in a sack marked TURNIPS

container-heavy:
  - in a cracked butter churn
  - in an iron-banded chest
  - in a rope-handled sea chest
  - in a herring barrel
  - in a lidded laundry copper
  - in a brass-cornered travelling trunk
  - in a pair of mule panniers
  - in a tall oil jar
  - in a tax collector’s coffer
  - in a bride’s painted linen chest
  - in a tin washtub
  - in a sewn-up ox hide
  - in a crate of musty straw
  - in a slit kettledrum
  - in a baker’s dough trough
  - in a rocking cradle
  - in three doubled grain sacks
  - in a soot-black cauldron
  - in a dented coal scuttle
  - in a travelling player’s costume hamper
  - in a battered army pay chest
  - in a worm-eaten meal bin
  - in an upturned bell of cracked iron
  - in a beekeeper’s straw skeps
  - in a wax-sealed pickle crock
  - in a miner’s ore tub
  - in a carpenter’s pine tool chest
  - in a bundle of tarred sailcloth
  - in a salting tub
  - in a much-labelled trunk

container-huge:
  - in several tarred casks
  - in half a dozen nailed crates
  - in a dozen rotting grain sacks
  - in a brewer’s branded kegs
  - in a set of numbered chests
  - in several army pay chests
  - in a dozen stoppered oil jars
  - in several sailcloth bundles
  - in three pairs of mule panniers
  - in several dented milk churns
  - in a score of knotted wineskins
  - in several rusted ore buckets
  - in bulging bales of ox hide
  - in a jumble of mismatched trunks
  - in a dozen leather fire buckets
  - in a dyer’s blue-stained pots

treasure-kept:
  - under a heap of bedding
  - behind a curtain of stitched hides
  - under a cairn of carefully chosen stones
  - inside a ring of warning scratches
  - beneath a pile of kindling
  - under a net hung with tin spoons
  - at the back of a rubbish heap
  - behind a row of skulls on sticks
  - chained to an iron stake
  - under a hide worn bald by sitting
  - half buried in old sacking
  - beside a much-corrected tally
  - under a tarpaulin weighted with rocks
  - inside a ring of tripwires
  - behind a crude picture of what happens to thieves
  - beneath a mound of stolen boots
  - lashed to a sledge, ready for a quick departure
  - under a heap of cut bracken
  - at the head of the best sleeping place
  - behind a screen of split shields
  - under the foulest rags to be had
  - trussed in far more rope than is needed
  - in the spot farthest from the way in
  - under a slab that takes two to lift
  - behind a hedge of sharpened stakes
  - under a stack of pots that will fall at a touch
  - set out for admiring on a square of red cloth
  - beneath a stack of uncured skins
  - daubed all over with the same handprint
  - badly hidden under one small blanket

treasure-strewn:
  - scattered among gnawed bones
  - spilling from the baggage of a long-dead expedition
  - trodden into the muck
  - dropped by someone who needed to run faster
  - tangled in the rags of earlier visitors
  - spilt around the skeleton of a mule
  - lying where its wrappings rotted away
  - lying between two skeletons, each with a knife in its ribs
  - lying beside a rotted bedroll
  - fanned out from an overturned handcart
  - mixed with rusted buckles and boot nails
  - abandoned halfway through a share-out
  - lying at the lip of a half-dug hole, with the spade
  - lying beside the fallen stone that killed its owner
  - left as an offering, at what someone thought a safe distance
  - heaped around a skeleton in rusted mail
  - raked into a heap with grit and old teeth
  - dropped in a ring of burnt-out torches
  - snagged in a thief’s dragnet, the line cut short
  - lying among the splinters of a porter’s frame

treasure-bait:
  - on a ledge in plain view
  - in the middle of a very clean patch of floor
  - just beyond a skeleton’s outstretched hand
  - under a chalked invitation to help yourself
  - on a low heap of stones, placed to catch the light
  - left gaping to show what is inside
  - beside a single scorched glove
  - beside one empty boot
  - on a strip of red carpet
  - within a ring of candle stubs
  - half covered by a cloth, and not by accident
  - beside a pole with the end sheared off
  - snagged by a grapnel whose rope lies slack
  - where nobody coming in could miss it

treasure-hiding:
  - where: under a skin of trodden clay
    found: One patch of floor sounds hollow, and a turn’s digging opens it.
  - where: behind a plug of stacked stones
    found: The stones are smaller than any near them, and come out noisily in a turn.
  - where: on a ledge ${10 ft} up
    found: A frayed rope end hangs over the lip, out of reach without a climb or a boost.
  - where: inside the illusion of a boulder
    found: The boulder casts no shadow, and a hand passes through it.
  - where: standing invisible against the wall
    found: Dust lies on nothing, a little above the floor; whatever is taken out can be seen.
  - where: up a natural chimney
    found: Torch smoke is drawn to the opening, and a climb of ${20 ft} reaches the shelf.
  - where: beneath a flat slab
    found: Lever marks scar one edge, and it takes a bar or three strong backs to shift.
  - where: behind a canvas painted as rock
    found: The canvas ripples when anyone walks past, and tears loudly unless unpegged.
  - where: under a locked iron hatch in the floor
    found: A square of rust shows through the grit; the lock must be picked, or chiselled for three turns.
  - where: at the end of a crawl hole
    found: Knee marks lead to the gap, which admits nobody in armour.
  - where: below a trapdoor spread with gravel
    found: The gravel is glued down, and one pebble is threaded on a pull-wire.
  - where: under an illusory stretch of floor
    found: Footprints leave no mark there, and a pole sinks ${3 ft} into it.
  - where: beneath the bones of a pack pony
    found: The bones have been put back in the wrong order, over soft ground.
  - where: down a narrow shaft capped with a stone
    found: A tarred cord runs from under the cap; it snaps 2 in 6 unless hauled slowly.
  - where: behind a daub of mud and straw
    found: Fingerprints show in a slanting light, and a few hard kicks break it in.
  - where: under the ashes of an old campfire
    found: The ash is heaped high, yet the ground beneath has never been scorched.
  - where: inside a hollow boulder
    found: The boulder rings when struck, and the top twists off if two people turn it.
  - where: slung from the roof in a grey net
    found: A cord is tied off behind a knob of stone; cut, it drops the load on whoever is below.
  - where: under a mock grave
    found: The marker gives a death before the birth, and the digging takes two turns.
  - where: behind a locked iron shutter daubed with clay
    found: A hinge pokes from the daub; the lock must be cleaned out before it can be picked.
  - where: behind a wedge of fallen stone
    found: A timber prop shows at its foot; knock that out and the stone rolls clear, loudly.
  - where: on an invisible shelf above head height
    found: A lost glove rests on empty air, and a pole finds the rest.
  - where: beneath a bank of sand
    found: No other sand is to be seen here, and a probe strikes something an arm’s length down.
  - where: inside a fold of unnatural shadow
    found: One dark patch stays put when the light moves, and has to be searched by touch.
  - where: under the illusion of a rotting carcass
    found: The carcass has no smell and draws no flies, but someone must still reach in.
  - where: behind a pivoting plate of stone
    found: A curved scratch marks the floor, and a shoulder to one edge swings it out.
  - where: in a hollow behind a crack in the wall
    found: Candle grease has dripped at the opening, which needs two turns with a pick to widen.
  - where: under planks strewn with earth
    found: The ground springs underfoot, and the nails shriek when drawn.
  - where: under a loose flagstone
    found: The flagstone rocks when stepped on, and has no mortar round it.
    built: true
  - where: behind a sliding panel
    found: One stretch of wall is painted wood, and slides if lifted first.
    built: true
  - where: on the smoke shelf of a bricked-up chimney
    found: Soot has leaked through the joints, and the bricks come out in two turns.
    built: true
  - where: inside a locked wall safe
    found: A plaster rosette turns aside from the keyhole; pick the lock, or spend an hour breaking out the frame.
    built: true
  - where: above a trapdoor in the ceiling
    found: Two dents in the floor show where a ladder used to stand.
    built: true
  - where: in a walled-up alcove
    found: The outline of an arch shows through the limewash, and a hammer opens it in a turn.
    built: true
  - where: beneath a tiled hatch
    found: One tile breaks the pattern; give it a quarter turn and the hatch lifts.
    built: true
  - where: behind a memorial tablet
    found: The dates are movable studs, and setting both to the same year frees the catch.
    built: true
  - where: down a false drain
    found: The floor slopes away from the grating, which is held by four stiff screws.
    built: true
  - where: inside a hollow buttress
    found: The buttress stops a finger short of the roof it should support, and its face pulls away.
    built: true
  - where: in a niche behind illusory stonework
    found: The same chipped block appears three times in a row; the middle one is not there.
    built: true
  - where: in a locked vault under the threshold
    found: The sill has a keyhole stopped with wax; the lock can be picked, or the lid drilled in three turns.
    built: true

cache-hiding:
  - where: buried an arm’s length down
    found: The map gives three paces out from a scratched fish, in line with its tail.
  - where: behind stones packed into a cleft
    found: The map shows three drilled holes, and the cleft is below the middle one.
  - where: under a slab bedded in clay
    found: The map says to stand at the centre and lift what is under the left foot.
  - where: in a hollow high in the wall
    found: The map shows one figure on another’s shoulders, beneath a red thumbprint.
  - where: beneath a rusted spike
    found: The map says to dig ${3 ft} down where iron grows from the ground.
  - where: sealed behind clay coloured like the wall
    found: The map gives five hand spans above a chiselled crescent.
  - where: in a pit under rammed gravel
    found: The map crosses two lines drawn between four dabs of white paint.
  - where: at the back of a stopped-up burrow
    found: The map shows a hare; the same hare is cut at ankle height beside the plug.
  - where: under a cracked stone
    found: The map traces the crack exactly, and only one stone matches.
  - where: sunk in a dry shaft beneath a lid of slate
    found: The map counts seven heel-to-toe steps from a carved boot.
  - where: behind a boulder rolled against the wall
    found: The map marks it with two notches, and adds “bring a bar”.
  - where: buried beneath an empty decoy box
    found: The map marks the spot with a ring of five pebbles, and says “keep going”.
  - where: in a cavity in the roof
    found: The map says to lie with the head on a scratched star and look straight up.
  - where: under a layer of charcoal and earth
    found: The map gives the midpoint between two horseshoes nailed to the walls.
  - where: walled into a recess at floor level
    found: The map shows a row of nine tally marks, and an arrow under the sixth.
  - where: buried beneath a dog’s skull
    found: The map says “ask Patch”, and gives ${6 ft} out from a painted paw.

map-look:
  - Inked inside a boot, in mirror writing.
  - Pricked through a page of sermons, and legible only against a light.
  - Stitched into a child’s sampler, with flowers for rooms.
  - Drawn in onion juice on a laundry list; warmth brings it out.
  - Scratched on a shoulder blade, and too faint to read until rubbed with soot.
  - Spread across the backs of six playing cards, which must be laid in order.
  - Knotted in a length of cord, one knot to ten paces.
  - Cut in the wood of a writing tablet, under the wax.
  - Painted on a fan, and whole only when the fan is half shut.
  - Written along a strap, which must be wound round a spear shaft to be read.
  - Sketched on a tavern bill, with a wine ring over the part that matters.
  - Burnt into a wooden spoon, very small.
  - Drawn on two scraps of gauze, meaningless until one is laid on the other.
  - Disguised as a recipe, with pinches for paces and stirs for turnings.
  - Inked on the lining of a hat, and blurred by sweat.
  - Carved round a cork, which prints it when inked and rolled.
  - Set out as a hymn tune, the notes rising for left and falling for right.
  - Drawn in candle wax on white linen, and unseen until the cloth is dirtied.
  - Torn in four and used to patch a pair of bellows.
  - Hidden in the wrinkles of a sketch of somebody’s grandmother.
  - Scribbled in the margin of a summons for debt, in thieves’ shorthand.
  - Punched into the tin shutter of a lantern, which throws it on a wall.
  - Drawn with care on good vellum, but with north at the bottom and no word of warning.
  - Scored on a slate, in miners’ signs that any dwarf can read.
  - Folded into a paper boat; the creases are the passages.
  - Painted on the inside of a drumskin, and legible only with a light behind it.
  - Scraped off a parchment and overwritten with a love poem, but plain in slanting light.
  - Smeared round a saucer, and true only when reflected in a polished cup.
  - Drawn as a board game, with the winning square worn through.
  - Rolled inside a hollow candle, and scorched along one edge.

# As treasure-strewn, for more than one person could have carried in.
treasure-heaped:
  - heaped where the sacking rotted from around it
  - in a low mound with a hollow worn in the top
  - spilling from a row of burst chests
  - in drifts, among the bones of a mule train
  - trodden into a crust as thick as a mattress
  - piled around the wreck of a handcart
  - in the outline of casks whose staves are long gone
  - banked to one side, and sliding at a touch
  - left as offerings over many years, the oldest at the bottom
  - in a tax collector’s split coffers, the seals still on the lids
  - mixed with the buckles and helmets of those who came for it
  - in ridges, raked through by something looking for food
