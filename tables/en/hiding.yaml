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
  - {text: "in a knotted pair of breeches", tone: wry}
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
  - {text: "in a monogrammed laundry bag", tone: wry}
  - in a parcel of birch bark
  - {text: "in a mildewed bedroll", tone: wry}
  - in a trumpeter’s dented case
  - in a wine-stained tablecloth
  - {text: "in a sack marked TURNIPS", tone: wry}
  - in a falconer’s bag
  - in a sleeve knotted at both ends
  - in a midwife’s wicker case
  - in a waxed courier’s pouch
  - in a quiver plugged with moss
  - in a horse’s nosebag
  - in a rolled sheepskin coat
  - in a barber’s lacquered case
  - in a length of hollow cane
  - in a pilgrim’s scrip
  - in a sealskin wallet
  - in a folded mason’s apron
  - in a lute case lined with felt
  - in a sewn-up saddlecloth
  - in a poacher’s game bag
  - in a rush basket sealed with pitch
  - in a tall riding boot
  - in a weaver’s shuttle box
  - in a split and relaced wineskin
  - in a notary’s deed box
  - in a monk’s knotted cowl
  - in a copper warming pan
  - in a bundle of fowling net
  - in a surgeon’s canvas roll
  - in a seed bag stencilled with a wheatsheaf
  - in a long box meant for a flail
  - in a faded altar cloth
  - in a ferryman’s toll bag
  - in a badger-skin sack
  - in a corded straw mat
  - in a glazier’s padded satchel
  - in a tinker’s leather budget
  - {text: "in a christening gown, knotted at the neck", tone: grim}
  - {text: "in a hangman’s spare hood", tone: grim}
  - {text: "in a shroud that has been used", tone: grim}
  - {text: "in a small coffin, never occupied", tone: grim}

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
  - {text: "in a rocking cradle", tone: wry}
  - in three doubled grain sacks
  - in a soot-black cauldron
  - in a lead-lined trough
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
  - in a cooper’s unfinished cask
  - in a vestment chest with three hasps
  - in a lead-lined tea chest
  - in a grape picker’s back basket
  - in a stone mortar with a slate lid
  - in a ship’s biscuit locker
  - in a farrier’s nail keg
  - in a hollowed chopping block
  - in an apothecary’s chest of drawers
  - in a tanner’s lime tub
  - in a wheelbarrow with no wheel
  - in a guild’s ballot chest
  - in a cheese vat bound with withies
  - in a pair of bulging saddlebags
  - in a coach’s boot box
  - in a wool sack tied at the corners
  - in a fuller’s earthenware vat
  - in a crossbow crate branded with a tower
  - in a parish alms trunk
  - in a lobster pot lined with canvas
  - in a chest hewn from one oak log
  - in a rolled and roped tent
  - in a chandler’s tallow chest
  - in a bronze-hooped well bucket
  - in a bookbinder’s press box
  - in a charcoal burner’s hamper
  - {text: "in a plague cart’s lime bin", tone: grim}
  - {text: "in a trunk with air holes", tone: grim}
  - {text: "in a box that its occupant nailed shut", tone: grim}
  - {text: "in an ossuary jar, on top of the bones", tone: grim}
  - in a miller’s toll bin
  - in a split and hinged log
  - in a sledge-driver’s fur sack
  - in a squat vinegar cask
  - in an upturned font cover
  - in a knight’s armour barrel
  - in a plaited grain silo
  - in a schoolmaster’s book chest
  - in a glue boiler’s pot
  - in a shepherd’s meal chest
  - in a turtle shell laced shut
  - in a tarred fish box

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
  - in a row of salt barrels
  - in eight wicker hampers
  - in the body of a dismantled cart
  - in a stack of arrow chests
  - in five stone troughs
  - in a sawn-off cider vat
  - in a customs house’s sealed bales
  - in a skiff, loaded to the thwarts
  - in a potter’s unsold crocks
  - in ten knotted hammocks
  - in a granary’s measuring tubs
  - in a line of tithe boxes
  - in four leather mail trunks
  - in a bell founder’s clay moulds
  - {text: "in six paupers’ coffins", tone: grim}
  - {text: "in the luggage of one whole family", tone: grim}
  - in nine cracked amphorae
  - in a wool merchant’s stencilled sacks
  - in a heap of soldiers’ knapsacks
  - in seven lidded bread bins
  - in a boarded-up horse trough
  - in the drawers of a dismantled dresser
  - in coffers from three different abbeys
  - in fish baskets stacked five high
  - in a great copper brewing kettle
  - in powdery lime barrels
  - in cowhides gathered up and staked
  - in a quarry’s wheeled skips
  - in bolster cases, double sewn
  - in a mint’s iron-cornered boxes

treasure-kept:
  - {text: "under a heap of bedding", rules-out: flooded}
  - behind a curtain of stitched hides
  - {text: "under a cairn of carefully chosen stones", rules-out: flooded}
  - {text: "inside a ring of warning scratches", rules-out: flooded}
  - {text: "beneath a pile of kindling", rules-out: flooded}
  - {text: "under a net hung with tin spoons", tone: wry, rules-out: flooded}
  - at the back of a rubbish heap
  - behind a row of skulls on sticks
  - chained to an iron stake
  - {text: "under a hide worn bald by sitting", rules-out: flooded}
  - {text: "half buried in old sacking", tone: wry, rules-out: flooded}
  - beside a much-corrected tally
  - {text: "under a tarpaulin weighted with rocks", rules-out: flooded}
  - inside a ring of tripwires
  - {text: "behind a crude picture of what happens to thieves", tone: wry}
  - {text: "beneath a mound of stolen boots", rules-out: flooded}
  - {text: "lashed to a sledge, ready for a quick departure", tone: wry}
  - {text: "under a heap of cut bracken", rules-out: flooded}
  - {text: "at the head of the best sleeping place", rules-out: flooded}
  - behind a screen of split shields
  - {text: "under the foulest rags to be had", rules-out: flooded}
  - {text: "trussed in far more rope than is needed", tone: wry}
  - in the spot farthest from the way in
  - {text: "under a slab that takes two to lift", rules-out: flooded}
  - behind a hedge of sharpened stakes
  - {text: "under a stack of pots that will fall at a touch", rules-out: flooded}
  - {text: "set out for admiring on a square of red cloth", tone: wry, rules-out: flooded}
  - {text: "beneath a stack of uncured skins", rules-out: flooded}
  - daubed all over with the same handprint
  - {text: "badly hidden under one small blanket", tone: wry, rules-out: flooded}
  - {text: "hoisted to the roof on a pulley", rules-out: bulky}
  - behind a wall of turves
  - {text: "under a drying rack hung with eels", rules-out: flooded}
  - with a hair gummed across the opening
  - {text: "wedged in a high crack, with a notched pole to reach it", rules-out: bulky}
  - {text: "doing duty as a seat", rules-out: bulky}
  - {text: "behind a stack of spare spear shafts", rules-out: flooded}
  - {text: "under an upturned coracle", rules-out: flooded}
  - with a knot that only its owner can tie
  - among sacks of onions
  - with a cowbell tied to the underside
  - inside a coil of thorn branches
  - behind a door that was carried here for the purpose
  - with each owner’s mark burnt on a tag
  - {text: "slung between two carrying poles", rules-out: bulky}
  - within a ring of flour that would show a footprint
  - {text: "under a week’s unwashed pots", rules-out: flooded}
  - with a clay seal, thumb-printed, on every fastening
  - behind a hanging of plaited reeds
  - {text: "pushed into a niche and smeared with soot", rules-out: bulky}
  - with a sword laid across the top
  - {text: "under a pile of harness awaiting repair", rules-out: flooded}
  - inside a cage of lashed antlers
  - roped to a ring, with the knot sealed in wax
  - behind the water butt
  - with pebbles on top, in a pattern that would be hard to put back
  - weighed down by a millstone
  - on trestles, out of the damp
  - {text: "under a thatch of old brooms", rules-out: flooded}
  - beside a balance and a bag of false weights
  - packed round with nettles, renewed each week
  - behind a wicker shield as tall as a man
  - with a curse on a lead strip wired to it
  - stacked over with peat
  - {text: "under the coats of those who brought it", tone: grim}
  - {text: "with the last thief’s hand still tied to it", tone: grim}
  - {text: "beside a list of families, most of them ticked", tone: grim}
  - {text: "set apart as somebody else’s share, and never looked at", tone: grim}
  - {text: "behind a row of small shoes", tone: grim}

treasure-strewn:
  - scattered among gnawed bones
  - spilling from the baggage of a long-dead expedition
  - {text: "trodden into the muck", rules-out: flooded}
  - {text: "dropped by someone who needed to run faster", tone: wry}
  - {text: "tangled in the rags of earlier visitors", rules-out: flooded}
  - spilt around the skeleton of a mule
  - lying where its wrappings rotted away
  - lying between two skeletons, each with a knife in its ribs
  - {text: "lying beside a rotted bedroll", rules-out: flooded}
  - fanned out from an overturned handcart
  - mixed with rusted buckles and boot nails
  - {text: "abandoned halfway through a share-out", tone: wry}
  - lying at the lip of a half-dug hole, with the spade
  - lying beside the fallen stone that killed its owner
  - {text: "left as an offering, at what someone thought a safe distance", tone: wry}
  - heaped around a skeleton in rusted mail
  - raked into a heap with grit and old teeth
  - {text: "dropped in a ring of burnt-out torches", rules-out: flooded}
  - snagged in a thief’s dragnet, the line cut short
  - lying among the splinters of a porter’s frame
  - spilt from a belt that was bitten through
  - strung out in a line towards the way out
  - caught in the ribs of a pack goat
  - pushed into a crack with other things that could not be eaten
  - showing through a rotted saddle
  - matted into a wad of hair and string
  - where a pedlar’s tray came down
  - in the crown of a trampled hat
  - slipping from the lining of a torn coat
  - among the staves of a dropped keg
  - {text: "under a shield that was no help", rules-out: flooded}
  - around a lantern that burnt itself out
  - washed into a low place by some old flood
  - still laid out on a cloak for counting
  - below a rope that ends well short of the bottom
  - among the wreckage of a litter and its curtains
  - crusted over with droppings
  - beside a crutch
  - in the folds of a collapsed tent
  - round a trap that was baited with it, and failed
  - where a messenger’s satchel burst
  - half sunk in a drip of new stone
  - {text: "held out at arm’s length by someone who hoped to buy a life", tone: grim}
  - {text: "in a niche too small to hide in, with the one who tried", tone: grim}
  - {text: "at the end of ten long scratches", tone: grim, rules-out: flooded}
  - {text: "beside a letter that begins “Home by spring”", tone: grim}

treasure-bait:
  - on a ledge in plain view
  - {text: "in the middle of a very clean patch of floor", rules-out: flooded}
  - just beyond a skeleton’s outstretched hand
  - {text: "under a chalked invitation to help yourself", tone: wry, rules-out: flooded}
  - on a low heap of stones, placed to catch the light
  - left gaping to show what is inside
  - beside a single scorched glove
  - beside one empty boot
  - {text: "on a strip of red carpet", rules-out: flooded}
  - {text: "within a ring of candle stubs", rules-out: flooded}
  - {text: "half covered by a cloth, and not by accident", tone: wry, rules-out: flooded}
  - beside a pole with the end sheared off
  - snagged by a grapnel whose rope lies slack
  - where nobody coming in could miss it
  - {text: "on a stump of pillar, at a convenient height", rules-out: bulky}
  - with its lashings already half undone
  - beside a crowbar bent double
  - {text: "in a niche that has been dusted", rules-out: [bulky, flooded]}
  - beside a lantern left burning until it died
  - {text: "on a stool with one leg newly mended", rules-out: bulky}
  - {text: "dragged a yard from its place, and then let go", rules-out: bulky}
  - with a thief’s chalk cross on it
  - on a shelf cut to fit it
  - behind a cord strung at waist height
  - beside a set of picks, neatly laid out
  - {text: "on an upturned tub", rules-out: bulky}
  - {text: "with a clean space before it, the size of someone lying down", tone: grim}
  - {text: "beside a note that says “It did not hurt him long”", tone: grim}

treasure-hiding:
  - where: under a skin of trodden clay
    found: One patch of floor sounds hollow, and a turn’s digging opens it.
    rules-out: flooded
  - where: behind a plug of stacked stones
    found: The stones are smaller than any near them, and come out noisily in a turn.
  - where: on a ledge ${10 ft} up
    found: A frayed rope end hangs over the lip, out of reach without a climb or a boost.
  - where: inside the illusion of a boulder
    found: The boulder casts no shadow, and a hand passes through it.
  - where: standing invisible against the wall
    found: Dust lies on nothing, a little above the floor; whatever is taken out can be seen.
    rules-out: flooded
  - where: up a natural chimney
    found: Torch smoke is drawn to the opening, and a climb of ${20 ft} reaches the shelf.
  - where: beneath a flat slab
    found: Lever marks scar one edge, and it takes a bar or three strong backs to shift.
    rules-out: flooded
  - where: behind a canvas painted as rock
    found: The canvas ripples when anyone walks past, and tears loudly unless unpegged.
  - where: under a locked iron hatch in the floor
    found: A square of rust shows through the grit; the lock must be picked, or chiselled for three turns.
    rules-out: flooded
  - where: at the end of a crawl hole
    found: Knee marks lead to the gap, which admits nobody in armour.
    rules-out: flooded
  - where: below a trapdoor spread with gravel
    found: The gravel is glued down, and one pebble is threaded on a pull-wire.
    rules-out: flooded
  - where: under an illusory stretch of floor
    found: Footprints leave no mark there, and a pole sinks ${3 ft} into it.
    rules-out: flooded
  - where: beneath the bones of a pack pony
    found: The bones have been put back in the wrong order, over soft ground.
    rules-out: flooded
  - where: down a narrow shaft capped with a stone
    found: A tarred cord runs from under the cap; it snaps 2 in 6 unless hauled slowly.
    rules-out: [bulky, flooded]
  - where: behind a daub of mud and straw
    found: Fingerprints show in a slanting light, and a few hard kicks break it in.
    rules-out: flooded
  - where: under the ashes of an old campfire
    found: The ash is heaped high, yet the ground beneath has never been scorched.
    rules-out: flooded
  - where: inside a hollow boulder
    found: The boulder rings when struck, and the top twists off if two people turn it.
    rules-out: bulky
  - where: slung from the roof in a grey net
    found: A cord is tied off behind a knob of stone; cut, it drops the load on whoever is below.
    rules-out: bulky
  - where: under a mock grave
    found: The marker gives a death before the birth, and the digging takes two turns.
    tone: wry
    rules-out: flooded
  - where: behind a locked iron shutter daubed with clay
    found: A hinge pokes from the daub; the lock must be cleaned out before it can be picked.
  - where: behind a wedge of fallen stone
    found: A timber prop shows at its foot; knock that out and the stone rolls clear, loudly.
  - where: on an invisible shelf above head height
    found: A lost glove rests on empty air, and a pole finds the rest.
    rules-out: bulky
  - where: beneath a bank of sand
    found: No other sand is to be seen here, and a probe strikes something an arm’s length down.
    rules-out: flooded
  - where: inside a fold of unnatural shadow
    found: One dark patch stays put when the light moves, and has to be searched by touch.
  - where: under the illusion of a rotting carcass
    found: The carcass has no smell and draws no flies, but someone must still reach in.
    rules-out: flooded
  - where: behind a pivoting plate of stone
    found: A curved scratch marks the floor, and a shoulder to one edge swings it out.
    rules-out: flooded
  - where: in a hollow behind a crack in the wall
    found: Candle grease has dripped at the opening, which needs two turns with a pick to widen.
    rules-out: flooded
  - where: under planks strewn with earth
    found: The ground springs underfoot, and the nails shriek when drawn.
    rules-out: flooded
  - where: under a loose flagstone
    found: The flagstone rocks when stepped on, and has no mortar round it.
    built: true
    rules-out: [bulky, flooded]
  - where: behind a sliding panel
    found: One stretch of wall is painted wood, and slides if lifted first.
    built: true
  - where: on the smoke shelf of a bricked-up chimney
    found: Soot has leaked through the joints, and the bricks come out in two turns.
    built: true
    rules-out: bulky
  - where: inside a locked wall safe
    found: A plaster rosette turns aside from the keyhole; pick the lock, or spend an hour breaking out the frame.
    built: true
    rules-out: bulky
  - where: above a trapdoor in the ceiling
    found: Two dents in the floor show where a ladder used to stand.
    built: true
    rules-out: flooded
  - where: in a walled-up alcove
    found: The outline of an arch shows through the limewash, and a hammer opens it in a turn.
    built: true
    rules-out: flooded
  - where: beneath a tiled hatch
    found: One tile breaks the pattern; give it a quarter turn and the hatch lifts.
    built: true
    rules-out: flooded
  - where: behind a memorial tablet
    found: The dates are movable studs, and setting both to the same year frees the catch.
    built: true
    rules-out: bulky
  - where: down a false drain
    found: The floor slopes away from the grating, which is held by four stiff screws.
    built: true
    rules-out: [bulky, flooded]
  - where: inside a hollow buttress
    found: The buttress stops a finger short of the roof it should support, and its face pulls away.
    built: true
  - where: in a niche behind illusory stonework
    found: The same chipped block appears three times in a row; the middle one is not there.
    built: true
    rules-out: bulky
  - where: in a locked vault under the threshold
    found: The sill has a keyhole stopped with wax; the lock can be picked, or the lid drilled in three turns.
    built: true
    rules-out: flooded
  - where: behind a curtain of dead roots
    found: The roots have been sewn together at the back, and lift as one.
  - where: in a cleft stopped with wax and grit
    found: A torch held near makes one stretch of rock sweat and run.
  - where: above a false nest of mud
    found: No bird ever lived so deep; the mud breaks away from a hole as long as an arm.
    rules-out: bulky
  - where: under a heap of old dung
    found: It is the only dung with no beetles in it, being clay and chopped straw.
    rules-out: flooded
  - where: on a chain let down a crack
    found: One link is hooked over a spike, at knee height; hauling takes two people.
    rules-out: bulky
  - where: behind a slab that the damp avoids
    found: Everything else is beaded with wet. Spikes driven at its edge walk it out in a turn.
  - where: in a recess masked by its own shadow
    found: A light held low and to the left shows the opening.
  - where: under a bed of planted toadstools
    found: They stand in rows, in a tray of soil that has handles.
    rules-out: flooded
  - where: behind a mat of cobweb
    found: The web is teased wool, and no spider has touched it.
  - where: in a hollow over the way in
    found: It is seen only by someone who turns round and looks up; a boost reaches it.
    rules-out: bulky
  - where: under a fall of rubble that never fell
    found: The roof above is whole. Shifting the stones takes three turns, or one with a shovel.
    rules-out: flooded
  - where: behind a stone with a finger hole
    found: The hole is greasy, and a hooked finger draws the stone out like a drawer.
    rules-out: bulky
  - where: inside a cast of plaster, shaped like a bulge in the rock
    found: A chip shows white, and the whole shell breaks at a blow.
    rules-out: bulky
  - where: beneath a trail of ants
    found: They go down between two stones for the honey that sealed the wrappings.
    rules-out: [bulky, flooded]
  - where: behind a sheet of lead painted grey
    found: It is warmer to the touch than stone, and peels back with a knife.
  - where: at the top of a line of peg holes
    found: The pegs were taken away; six spikes or daggers make the ladder again.
  - where: in a pocket that whistles
    found: A draught sounds one low note across its mouth, which can be traced in a turn of quiet.
    rules-out: bulky
  - where: under a hide stretched flat and sanded
    found: A dropped coin bounces there without ringing.
    rules-out: flooded
  - where: behind a patch of transplanted moss
    found: It has browned at the edges in a perfect square.
  - where: in a gap bridged by a wedged log
    found: The log carries nothing; knocked upward, it frees a shutter of slates.
  - where: round a bend in a rat hole
    found: A wire lies along the hole, and drags the whole cache out through a skin of mud.
    rules-out: bulky
  - where: where three scratched arrows would meet
    found: Each is on a different wall. A string finds the spot, and a turn’s work opens it.
    rules-out: flooded
  - where: behind a streak of rust
    found: No iron is in sight, for the hinge that weeps it is under a skim of mortar.
  - where: in a cranny full of thorn twigs
    found: Thorns do not grow here. Bare hands take 1 damage in clearing them.
    rules-out: bulky
  - where: under a stone that has been turned over
    found: Its lichen is on the underside, and shows at one edge.
    rules-out: [bulky, flooded]
  - where: on a ledge behind a hanging lip of rock
    found: Soot from a candle marks the roof just where nobody would stand.
  - where: behind a mirror set slantwise in a niche
    found: The niche seems bare, but a torch held out meets another torch.
    rules-out: bulky
  - where: inside a bundle got up as sleeping bats
    found: They are scraps of black leather, and a pole unhooks the lot.
    rules-out: bulky
  - where: sunk in the water on a tarred line
    found: A cork bobs in one place, whatever the ripples do.
    needs: wet
    rules-out: bulky
  - where: on a shelf just below the waterline
    found: Ripples break over nothing there, and an arm’s reach finds it.
    needs: wet
    rules-out: bulky
  - where: weighted down in the deepest part of the water
    found: Bubbles rise when anyone wades near, and a grapnel catches 2 in 6 each round.
    needs: wet
  - where: inside a stalagmite that has been sawn through
    found: A fine line runs round it, and the drip now misses its tip.
    needs: natural
    rules-out: bulky
  - where: behind a thin sheet of flowstone
    found: A lamp shines through it and shows a square shadow; breaking in is loud.
    needs: natural
  - where: behind a great fossil shell
    found: Its rim has been cut free, and it unscrews like a lid.
    needs: natural
    rules-out: bulky
  - where: in a pothole filled level with pebbles
    found: They are river pebbles, and all of one size.
    needs: natural
    rules-out: [bulky, flooded]
  - where: behind a torch bracket with no soot over it
    found: The bracket turns to the left, and brings a block out with it.
    needs: built
    rules-out: bulky
  - where: in a beam that is really a box
    found: It has nail heads along its underside, and sounds like a drum.
    needs: built
    rules-out: bulky
  - where: behind a course of bricks laid in bread paste
    found: Mice have been at the joints, and the bricks lift out by hand.
    needs: built
  - where: up a blind air shaft
    found: It is the one grille at which a flame stands straight.
    needs: built
    rules-out: bulky
  - where: behind a mason’s mark cut upside down
    found: Pressing the mark tips its stone inward on a pin.
    needs: built
    rules-out: bulky
  - where: inside a corner that is not square
    found: Pacing shows one wall a stride short; the false face is lath, and yields to a boot.
    needs: built
  - where: on top of the cornice
    found: A smear of fingers shows in the grime up there, ${10 ft} from the ground.
    needs: built
    rules-out: bulky
  - where: behind a stone with a breathing hole
    found: The hole was bored from within. Whoever bored it is still there, sitting on the goods.
    tone: grim
  - where: in the lap of a body folded into a crevice
    found: A lock of hair hangs out of the rock; the arms must be broken to free the load.
    tone: grim
    rules-out: bulky
  - where: under a cairn with a bell on it
    found: A cord runs from the bell down among the stones, and has been pulled until it frayed.
    tone: grim
    rules-out: flooded
  - where: at the end of a hole just wider than an arm
    found: Something has scratched DO NOT beside it. The groping hand meets only cold fingers, long dead, and then the prize.
    tone: grim
    rules-out: bulky
  - where: behind a face modelled in clay on the wall
    found: It was pressed over a real one. The clay comes away in a turn, and so must the rest.
    tone: grim
    rules-out: bulky
  - where: in a side chamber closed with dry stone
    found: The courses lean outward, having been laid from this side; a turn’s unstacking makes a gap.
  - where: behind a screen of wattle and grey clay
    found: A straw sticks out of the rock. The whole panel can be walked aside by two people.
  - where: on a platform lost in the dark of the roof
    found: Four rope-worn grooves run up one wall, and a thrown torch shows planks.
  - where: beyond an overlap in the wall
    found: Two faces of rock pass for one until someone walks along them with a hand out.
  - where: behind a slab that runs on stone balls
    found: One ball has escaped, and lies nearby. A steady sideways push does the rest.
  - where: in a bay filled up with brushwood and plastered over
    found: The plaster has cracked along every twig, and crunches when leant on.
  - where: in a trench roofed with old shields
    found: A boss has worked up through the dirt, and trips the unwary.
    rules-out: flooded
  - where: under a floor that is a step too high
    found: The ways in have been ramped with clay. An hour’s shovelling reaches the true level.
    rules-out: flooded
  - where: where the ground has sunk in a long oblong
    found: Fill always settles, and this is soft enough to scoop with a helmet.
    rules-out: flooded
  - where: below a lid of turf that has died in the dark
    found: Yellow grass has no business here, and rolls up like a rug.
    rules-out: flooded
  - where: behind a wall that swallows echoes
    found: A clap comes back from three sides only. The fourth is felt, stiffened with glue and grit.
  - where: through a gap that a bat uses
    found: It goes in and does not come out; behind a hand’s thickness of stone is a walled-off nook.
  - where: behind a warning of foul air
    found: The skull is freshly painted, and the boards under it are on hinges.
  - where: inside a prop that is far too stout
    found: It is four planks round a hollow, held by pegs that push out.

cache-hiding:
  - where: buried an arm’s length down
    found: The map gives three paces out from a scratched fish, in line with its tail.
    rules-out: flooded
  - where: behind stones packed into a cleft
    found: The map shows three drilled holes, and the cleft is below the middle one.
  - where: under a slab bedded in clay
    found: The map says to stand at the centre and lift what is under the left foot.
    rules-out: flooded
  - where: in a hollow high in the wall
    found: The map shows one figure on another’s shoulders, beneath a red thumbprint.
    rules-out: flooded
  - where: beneath a rusted spike
    found: The map says to dig ${3 ft} down where iron grows from the ground.
    rules-out: flooded
  - where: sealed behind clay coloured like the wall
    found: The map gives five hand spans above a chiselled crescent.
  - where: in a pit under rammed gravel
    found: The map crosses two lines drawn between four dabs of white paint.
    rules-out: flooded
  - where: at the back of a stopped-up burrow
    found: The map shows a hare; the same hare is cut at ankle height beside the plug.
    rules-out: flooded
  - where: under a cracked stone
    found: The map traces the crack exactly, and only one stone matches.
    rules-out: flooded
  - where: sunk in a dry shaft beneath a lid of slate
    found: The map counts seven heel-to-toe steps from a carved boot.
    rules-out: flooded
  - where: behind a boulder rolled against the wall
    found: The map marks it with two notches, and adds “bring a bar”.
  - where: buried beneath an empty decoy box
    found: The map marks the spot with a ring of five pebbles, and says “keep going”.
    tone: wry
    rules-out: flooded
  - where: in a cavity in the roof
    found: The map says to lie with the head on a scratched star and look straight up.
  - where: under a layer of charcoal and earth
    found: The map gives the midpoint between two horseshoes nailed to the walls.
    rules-out: flooded
  - where: walled into a recess at floor level
    found: The map shows a row of nine tally marks, and an arrow under the sixth.
    rules-out: flooded
  - where: buried beneath a dog’s skull
    found: The map says “ask Patch”, and gives ${6 ft} out from a painted paw.
    tone: wry
    rules-out: flooded

# These tell how a map is hidden or disguised. None says what it shows or lacks, since the handout is the map made out.
map-look:
  - Inked inside a boot, in mirror writing.
  - Pricked through a page of sermons, and legible only against a light.
  - Stitched into a child’s sampler, with flowers for rooms.
  - {text: "Drawn in onion juice on a laundry list; warmth brings it out.", tone: wry}
  - Scratched on a shoulder blade, and too faint to read until rubbed with soot.
  - Spread across the backs of six playing cards, which must be laid in order.
  - Knotted in a length of cord, one knot to ten paces.
  - Cut in the wood of a writing tablet, under the wax.
  - Painted on a fan, and whole only when the fan is half shut.
  - Written along a strap, which must be wound round a spear shaft to be read.
  - {text: "Sketched on a tavern bill, which has not been paid.", tone: wry}
  - Burnt into a wooden spoon, very small.
  - Drawn on two scraps of gauze, meaningless until one is laid on the other.
  - {text: "Disguised as a recipe, with pinches for paces and stirs for turnings.", tone: wry}
  - Inked on the lining of a hat, and blurred by sweat.
  - Carved round a cork, which prints it when inked and rolled.
  - Set out as a hymn tune, the notes rising for left and falling for right.
  - Drawn in candle wax on white linen, and unseen until the cloth is dirtied.
  - Torn in four and used to patch a pair of bellows.
  - {text: "Hidden in the wrinkles of a sketch of somebody’s grandmother.", tone: wry}
  - {text: "Scribbled in the margin of a summons for debt, in thieves’ shorthand.", tone: wry}
  - Punched into the tin shutter of a lantern, which throws it on a wall.
  - Drawn with care on good vellum, and folded so small that it passes for a button.
  - Scored on a slate, in miners’ signs that any dwarf can read.
  - {text: "Folded into a paper boat; the creases are the passages.", tone: wry}
  - Painted on the inside of a drumskin, and legible only with a light behind it.
  - Scraped off a parchment and overwritten with a love poem, but plain in slanting light.
  - Smeared round a saucer, and true only when reflected in a polished cup.
  - {text: "Drawn as a board game, with the treasure on the winning square.", tone: wry}
  - Rolled inside a hollow candle, and scorched along one edge.

# As treasure-strewn, for more than one person could have carried in.
treasure-heaped:
  - heaped where the sacking rotted from around it
  - in a low mound with a hollow worn in the top
  - spilling from a row of burst chests
  - in drifts, among the bones of a mule train
  - {text: "trodden into a crust as thick as a mattress", rules-out: flooded}
  - piled around the wreck of a handcart
  - in the outline of casks whose staves are long gone
  - banked to one side, and sliding at a touch
  - left as offerings over many years, the oldest at the bottom
  - in a tax collector’s split coffers, the seals still on the lids
  - mixed with the buckles and helmets of those who came for it
  - in ridges, raked through by something looking for food
  - {text: "in a slope that has buried its own shovel", rules-out: flooded}
  - across the wreck of a strongroom door
  - in terraces, each the load of one lost caravan
  - fused by damp into lumps like loaves
  - around the runners of a broken sledge
  - in the rotted nets that were to have hoisted it out
  - {text: "with a path trodden through the middle", rules-out: flooded}
  - {text: "over its last owner, whose feet show", tone: grim}
