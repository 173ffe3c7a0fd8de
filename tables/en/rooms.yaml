common-rooms:
  - name: Guard Post
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    text: A table gouged by bored knives stands before a spear rack on the ${head} wall.
    looks:
      - at: Table
        text: A list of watchwords is carved along the edge, all struck out but “Turnip”.
      - at: Rack
        text: One spear remains, with a shaving mirror tied below its point.
  - name: Porter’s Lodge
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    text: A high-backed bench stands against the ${head} wall, with a handbell and a fat register chained to its arm.
    looks:
      - at: Register
        text: It has columns for “In” and “Out”, and the first is much the longer.
      - at: Handbell
        text: The clapper is wrapped in a sock, which slips off if the bell is lifted carelessly.
  - name: Boot Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Low benches line the walls, with iron scrapers between them and odd boots pushed underneath.
    looks:
      - at: Boots
        text: A turn of rummaging makes up one sound pair, hobnailed and very loud.
  - name: Loading Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: centre}, {kind: crates, at: walls}]
    text: A wagon stands in the middle with its tailboard down. Crates wait along the walls, each chalked with a delivery mark.
    looks:
      - at: Wagon
        text: The brake is all that holds it, and it rolls well with two people pushing.
      - at: Crates
        text: They hold roof slates packed in straw, sent here by mistake and marked “Return”.
  - name: Waiting Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    text: Hard benches in two rows face a clerk’s desk on the ${head} side, where numbered wooden tokens hang from a peg.
    looks:
      - at: Tokens
        text: The next is number 412, and a slate beside them reads “Now hearing 9”.
      - at: Benches
        text: Someone has whittled most of a chess set and lined it up underneath.
  - name: Bolt Hole
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}, {kind: barrels, at: corner}]
    text: A cot is made up against the ${head} wall, and a stack of water kegs stands to one side.
    looks:
      - at: Cot
        text: A pedlar’s coat and a false beard are laid out under the blanket.
      - at: Kegs
        text: They are marked off in days, and were drunk down to the nineteenth.
  - name: Listening Post
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    text: Lead pipes sprout from the ${head} wall above a writing desk, each ending in a leather ear cup.
    looks:
      - at: Pipes
        text: Most are choked, but one carries footsteps and dripping from somewhere far off.
      - at: Desk
        text: A notebook records years of overheard grumbling, mostly about the food.
  - name: Illicit Still
    size: [small, medium]
    place: hidden
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: corner}]
    text: A lidded boiler squats in the middle, trailing a coil of pipe. A stack of kegs stands to one side, labelled “Vinegar”.
    looks:
      - at: Kegs
        text: One holds ${1d4+1} pints of turnip spirit, which burns as well as lamp oil.
  - name: Plotters’ Den
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}]
    text: Black hoods lie at even spaces round a table, with a fistful of straws in the middle.
    looks:
      - at: Straws
        text: Every one has been cut short, so whoever drew first was bound to lose.
      - at: Hoods
        text: Each has its owner’s name sewn inside by a careful laundress.
  - name: Latrine
    size: [small]
    furniture: [{kind: bench, at: head}]
    text: A plank bench with a row of round holes runs along the ${head} wall. A sponge on a stick hangs above it.
    looks:
      - at: Bench
        text: The plank lifts off, and is ${8 ft} long and stronger than it smells.
  - name: Pantry
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Slate shelves along the walls hold crocks tied down with cloth. A ham bone turns on a string overhead.
    looks:
      - at: Crocks
        text: Most hold grey fur, but one is full of honey and still good.
  - name: Well Room
    size: [small, medium]
    furniture: [{kind: well, at: centre}]
    text: A well with a waist-high kerb stands in the middle, its windlass wound with tarred rope.
    looks:
      - at: Well
        text: Sweet water lies ${1d4x10 ft} down, though the bucket leaks half of it on the way up.
      - at: Rope
        text: The outer turns are rotten, but the inner ${30 ft} will bear a climber.
  - name: Lamp Store
    size: [small]
    furniture: [{kind: shelf, at: walls}, {kind: barrels, at: corner}]
    text: Shelves of clay lamps line the walls, their spouts all pointing one way. A stack of oil kegs stands to one side.
    looks:
      - at: Kegs
        text: Patient tipping drains ${1d3+1} flasks of oil from the dregs.
      - at: Lamps
        text: Each is numbered, and a slate shows which were signed out and never returned.
  - name: Broom Cupboard
    size: [small]
    furniture: [{kind: rack, at: head}]
    text: Brooms, mops and a long cobweb brush hang from a rack on the ${head} wall, over a nest of pails.
    looks:
      - at: Brush
        text: Its ash handle is ${10 ft} long and comes off with a twist.
  - name: Linen Store
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Folded sheets fill slatted shelves along the walls, with bunches of brittle lavender tucked between them.
    looks:
      - at: Sheets
        text: Those in the middle of each pile are sound, and knot into ${20 ft} of rope per turn.
  - name: Charcoal Store
    size: [small]
    furniture: [{kind: crates, at: walls}]
    text: Open bins of charcoal stand along the walls, and everything within reach of them bears black thumbprints.
    looks:
      - at: Bins
        text: A shovel is buried in one, along with enough fuel for ${1d4+1} smokeless nights.
  - name: Lock-Up
    size: [small]
    furniture: [{kind: cage, at: head}]
    text: A cage of flat iron straps is bolted to the ${head} wall, with a tin mug wired to the outside.
    looks:
      - at: Cage
        text: One strap has been filed through and the cut disguised with chewed bread.
  - name: Steward’s Office
    size: [small]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: head}]
    text: A desk bristling with spiked receipts stands before a case of pigeonholes on the ${head} wall.
    looks:
      - at: Receipts
        text: Read in order, they show that someone was stealing a cheese every week for eleven years.
      - at: Pigeonholes
        text: One holds sealing wax, string and ${1d6+1} blank sheets of parchment.
  - name: Candle Shrine
    size: [small]
    furniture: [{kind: altar, at: head}]
    text: A small altar on the ${head} side is lost under candle drippings. Ribbons hang above it, each knotted round a slip of paper.
    looks:
      - at: Ribbons
        text: The slips ask for safe returns, warm feet and, in one case, a different husband.
  - name: Sickroom
    size: [small, medium]
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: A bed with a pulley and sling stands against the ${head} wall. To one side, a table holds a basin and splints.
    looks:
      - at: Table
        text: Its drawer has ${1d4+1} clean bandages and a leather strap marked by teeth.
  - name: Salting Room
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: barrels, at: corner}]
    text: A grooved stone table in the middle is white with brine. A stack of pickling tubs stands to one side.
    looks:
      - at: Tubs
        text: One holds ${10 lb} of coarse salt, set hard round a wooden scoop.
  - name: Smokehouse
    size: [small]
    furniture: [{kind: hearth, at: centre}]
    text: Hooks hang in tiers above a low hearth, and the walls are glazed brown with tar that smells of kippers.
    looks:
      - at: Hooks
        text: The highest still carries an eel, as stiff as a cudgel and just about edible.
  - name: Chandlery
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: head}]
    text: A vat of set tallow stands in the middle. Half-dipped candles hang in pairs from a rack on the ${head} wall.
    looks:
      - at: Candles
        text: There are ${2d6+2}, thin as quills, and each burns for two turns.
  - name: Barber’s Shop
    size: [small]
    furniture: [{kind: throne, at: centre}]
    text: A tall chair with a headrest is bolted down in the middle, with a strop hanging from one arm and a jar from the other.
    looks:
      - at: Jar
        text: It is full of pulled teeth, several of them far too long for a person.
      - at: Chair
        text: A lever tips it flat so suddenly that the sitter must grab the arms.
  - name: Cobbler’s Nook
    size: [small]
    furniture: [{kind: bench, at: head}]
    text: Wooden feet dangle in labelled pairs over a cobbler’s bench on the ${head} side, among curls of leather.
    looks:
      - at: Bench
        text: There are awls, waxed thread and enough felt to muffle ${1d3+1} pairs of boots.
  - name: Clock Room
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: A toothed wheel taller than a man stands against the ${head} wall, driven by a chain of little water cups.
    looks:
      - at: Wheel
        text: Freed of a jammed spoon, it turns again and strikes a gong every hour.
  - name: Cheese Store
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Cheeses like millstones sit on shelves along the walls, and the smell is strong enough to taste.
    looks:
      - at: Cheeses
        text: Most are hollow rinds, but one (${20 lb}) is at its very best.
  - name: Card Room
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: A card table stands before a tiled fireplace in the ${head} wall, with four hands dealt and lying face down.
    looks:
      - at: Table
        text: Each of the four hands holds the same queen of cups.
  - name: Ice House
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: Wet straw is heaped over a round pit in the middle, and iron tongs hang above it on a chain.
    looks:
      - at: Pit
        text: Grey ice survives ${5 ft} down, with a whole pike frozen inside it.
  - name: Tool Store
    size: [small]
    furniture: [{kind: rack, at: walls}]
    text: Racks along the walls are painted with the outline of every tool that ought to hang there. Few do.
    looks:
      - at: Racks
        text: A crowbar and a mallet remain, and one empty outline matches no tool anyone knows.
  - name: Cistern
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: walls}]
    text: A sunken tank of clear water takes up the middle, and lime-crusted pillars stand along the walls.
    looks:
      - at: Tank
        text: It is ${8 ft} deep and fit to drink, with one white carp kept to prove it.
      - at: Pillars
        text: Water levels are cut into one, each with its year and a comment on the rain.
  - name: Storeroom
    size: [medium]
    furniture: [{kind: crates, at: walls}, {kind: barrels, at: corner}]
    text: Stencilled crates are piled along the walls, and a pyramid of barrels stands to one side under a tally board.
    looks:
      - at: Crates
        text: A turn of levering turns up sacking, pegs and ${2d4} iron spikes.
      - at: Tally board
        text: It counts one more barrel than there is, with an angry question mark.
  - name: Kitchen
    size: [medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: A roasting spit spans the hearth in the ${head} wall. The chopping table before it is worn hollow in the middle.
    looks:
      - at: Hearth
        text: A crock of goose grease sits in the ashes, enough to ease a hinge or slick a step.
      - at: Table
        text: A recipe cut into the edge begins “First make sure that it is dead”.
  - name: Mess Hall
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: cauldron, at: head}]
    text: Trestle tables run in two rows towards a porridge cauldron on the ${head} side. Wooden bowls sit upside down at every place.
    looks:
      - at: Bowls
        text: Each has a nickname burnt into it, and the one marked “Lucky” is split in two.
      - at: Cauldron
        text: The ladle stands upright in something that has set like mortar.
  - name: Dormitory
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Narrow beds stand in two rows, each with a peg, a candle spike and a grey blanket.
    looks:
      - at: Beds
        text: One is occupied by a bolster and a turnip, arranged to look like a sleeper.
  - name: Pillared Hall
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Squat pillars march in two rows to a speaker’s platform on the ${head} side, their bases rubbed smooth by leaning shoulders.
    looks:
      - at: Platform
        text: A murmur from its centre is heard clearly in every part of the hall.
      - at: Pillars
        text: Scraps of notices are pasted to them, forbidding whistling, wagers and goats.
  - name: Wash House
    size: [medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: walls}]
    text: A laundry copper stands in the middle with a paddle across it. Stiff shirts hang from racks along the walls.
    looks:
      - at: Copper
        text: A cake of yellow soap and ${2d6} bone buttons lie at the bottom.
      - at: Shirts
        text: They are all of one cut, and from a distance would pass for livery.
  - name: Bakehouse
    size: [medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: A domed oven bulges from the ${head} wall, facing a kneading table where black loaves are still set out to cool.
    looks:
      - at: Loaves
        text: They are as hard as cobbles, and one has a small file baked into it.
      - at: Oven
        text: It would hide two people lying down, and the long peel is still inside.
  - name: Smithy
    size: [medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}]
    text: An anvil on an elm stump faces the forge in the ${head} wall, where a great bellows hangs slack.
    looks:
      - at: Anvil
        text: A half-made hinge lies across it, with the hammer and tongs alongside.
      - at: Forge
        text: With the bellows patched, it is hot enough to mend armour in an hour.
  - name: Brewhouse
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: walls}]
    text: A mash tun big enough to bathe in stands in the middle. Casks along the walls are chalked with one, two or three crosses.
    looks:
      - at: Casks
        text: The weaker brews are vinegar now, but the three-cross ale has only improved.
  - name: Carpenter’s Shop
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    text: A workbench stands in the middle with a chair leg in its vice. Planks season in a rack on the ${head} wall.
    looks:
      - at: Planks
        text: There are ${1d4+2} sound ones, each ${10 ft} long, and a bag of nails.
  - name: Granary
    size: [medium, large]
    furniture: [{kind: crates, at: rows}]
    text: Grain bins stand in two rows on mushroom-shaped feet, with chaff clinging to their lids.
    looks:
      - at: Bins
        text: One has a false top, a hand’s depth of barley over nothing, to cheat the inspector.
  - name: Drill Hall
    size: [medium, large]
    furniture: [{kind: statue, at: rows}, {kind: rack, at: head}]
    text: Wooden swordsmen on pivots stand in two rows, much hacked about. Practice weapons fill a rack on the ${head} wall.
    looks:
      - at: Swordsmen
        text: Struck on the shield, each spins round and swats the striker with a sandbag.
      - at: Rack
        text: The swords are wood cored with lead, and serve as clubs.
  - name: Bathhouse
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: A tiled bath is sunk in the middle, with slatted benches along the walls and a row of wooden clogs.
    looks:
      - at: Bath
        text: Pulling a chain brings a groan, a cough and then a gush of warm, rusty water.
  - name: Pump Room
    size: [medium]
    furniture: [{kind: wheel, at: head}, {kind: well, at: centre}]
    text: A treadwheel on the ${head} side drives a chain of buckets that dips into a round sump in the middle.
    looks:
      - at: Treadwheel
        text: One walker raises a barrel of water a turn, with a squeal that sets teeth on edge.
  - name: Mill Room
    size: [medium]
    furniture: [{kind: wheel, at: centre}, {kind: crates, at: corner}]
    text: A millstone lies in the middle, its push-bar polished by hands. A meal bin stands to one side.
    looks:
      - at: Bin
        text: It holds ${5 lb} of musty flour, fine enough to show footprints or a draught.
  - name: Wine Cellar
    size: [medium, large]
    furniture: [{kind: rack, at: rows}]
    text: Bottle racks stand in two rows, with a tasting cup on a string at the end of each.
    looks:
      - at: Racks
        text: The ${2d6} bottles left have been drunk, refilled with water and carefully corked again.
  - name: Mule Stable
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: cart, at: corner}]
    text: Hay racks line the walls, with a name board over each. A muck cart is tipped up to one side.
    looks:
      - at: Racks
        text: The names are Duchess, Patience and the like, except for one that reads “Stand Clear”.
      - at: Cart
        text: A pack saddle and a set of leather hoof muffles lie under it.
  - name: Armoury
    size: [medium]
    furniture: [{kind: rack, at: walls}, {kind: wheel, at: corner}]
    text: Weapon racks line the walls, their slots numbered in red. A treadle grindstone stands to one side.
    looks:
      - at: Racks
        text: All that is left is a bent halberd and ${2d6} arrows that want new feathers.
      - at: Grindstone
        text: It puts an edge on a blade in one turn, with plenty of sparks.
  - name: Record Room
    size: [medium]
    furniture: [{kind: shelf, at: walls}, {kind: table, at: centre}]
    text: Bundles tied in faded tape cram the shelves along the walls. A sorting table in the middle has trays marked “Urgent” and “Ignore”.
    looks:
      - at: Trays
        text: The second holds nine letters, each shorter than the last, about noises in the rock.
  - name: Ropewalk
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: rack, at: walls}]
    text: A hooked spinning wheel on the ${head} side holds strands of half-twisted hemp. Hanks of fibre droop from racks along the walls.
    looks:
      - at: Wheel
        text: Two people can finish the work in a turn, making ${50 ft} of good rope.
  - name: Pottery
    size: [medium]
    furniture: [{kind: wheel, at: centre}, {kind: hearth, at: head}]
    text: A potter’s wheel stands in the middle, facing a kiln in the ${head} wall that is sealed up with clay.
    looks:
      - at: Kiln
        text: Inside are ${2d6} well-fired jugs, each with the same sour face under its spout.
  - name: Lumber Room
    size: [medium]
    furniture: [{kind: crates, at: scattered}, {kind: statue, at: corner}]
    text: Trunks stand about wherever they were dropped. To one side, a plaster statue wears a birdcage and several cloaks.
    looks:
      - at: Trunks
        text: They hold curtains, a stringless harp and the back half of a mummer’s horse.
  - name: Mushroom Farm
    size: [medium, large]
    furniture: [{kind: fungus, at: rows}]
    text: Raised beds of mushrooms run in two rows, long since spilling over their boards. A wooden label leans in each.
    looks:
      - at: Mushrooms
        text: Those labelled “Table” give ${1d6+1} meals, and those labelled “In-Laws” cause a day of cramps.
  - name: Fountain Court
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}, {kind: bench, at: walls}]
    text: Stone benches along the walls face a fountain in which a carved boy wrestles a goose. The goose is winning.
    looks:
      - at: Fountain
        text: It runs clear once a plug of weed is pulled from the beak.
  - name: Burial Vault
    size: [medium, large]
    furniture: [{kind: tomb, at: rows}]
    text: Plain stone coffins lie in two rows, each lid carved with a tool of its owner’s trade.
    looks:
      - at: Coffins
        text: The one marked with a locksmith’s pick is empty, and was opened from within.
  - name: Kennels
    size: [medium]
    furniture: [{kind: cage, at: walls}]
    text: Barred pens line the walls, each with a chewed bowl. A row of leashes hangs from a single spike.
    looks:
      - at: Leashes
        text: A bone whistle hangs among them, too shrill for human ears.
  - name: Schoolroom
    size: [medium]
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    text: Low forms in two rows face a master’s desk on the ${head} side, where a cane lies broken across a slate.
    looks:
      - at: Desk
        text: It holds confiscated goods, namely a catapult, some chalk and ${3d6} clay marbles.
  - name: Weighing Room
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: crates, at: walls}]
    text: A beam balance stands on a stone counter in the middle. Boxes of iron weights are ranged along the walls.
    looks:
      - at: Weights
        text: There are two sets, alike to the eye, a heavy for buying and a light for selling.
  - name: Skittle Alley
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: barrels, at: corner}]
    text: Nine wooden pins stand ready, watched by empty benches along the walls. A stack of ale kegs to one side serves as the scoreboard.
    looks:
      - at: Pins
        text: The middle one is nailed down, and the ball (${10 lb}) pulls hard to the left.

room-condition:
  - name: Flooded ${room}
    flooded: true
    text: Black water stands knee-deep from wall to wall, and wading through it cannot be done quietly.
  - name: Drowned ${room}
    flooded: true
    text: Cold, clear water comes up to the chest, and small things bob against the walls.
    looks:
      - at: Water
        text: Anything not carried overhead is soaked, and short folk must swim or ride.
  - name: Waterlogged ${room}
    flooded: true
    text: Ankle-deep water covers the floor under a skin of dust that records every ripple.
  - name: Swamped ${room}
    flooded: true
    text: Thigh-deep brown water lets up slow bubbles that smell of bad eggs.
    looks:
      - at: Bubbles
        text: They pop with a harmless blue flash if a flame is held close.
  - name: Stagnant ${room}
    flooded: true
    text: Green scum lies on waist-deep water, with one dark lane where something has pushed through.
  - name: Crumbling ${room}
    furniture: [{kind: rubble, at: scattered}]
    text: Pieces of the ceiling lie about in heaps, and more grit patters down at every loud noise.
  - name: Shattered ${room}
    furniture: [{kind: rubble, at: corner}]
    text: Part of the wall has burst inwards, leaving a bank of broken stone to one side.
    looks:
      - at: Stone
        text: The pieces are of a handy size for throwing, wedging or building a low barricade.
  - name: Quarried ${room}
    furniture: [{kind: rubble, at: walls}]
    text: The best facing stones have been levered out and taken, and the spoil lies heaped along the walls.
  - name: Buckled ${room}
    furniture: [{kind: rubble, at: scattered}]
    text: The floor has heaved into ridges, throwing up piles of cracked flagstones.
  - name: Mouldering ${room}
    furniture: [{kind: fungus, at: walls}]
    text: Leathery brackets of fungus climb the walls, and anything wooden gives under a thumb.
    looks:
      - at: Fungus
        text: The inner flesh, teased out and dried, makes excellent tinder.
  - name: Overgrown ${room}
    furniture: [{kind: fungus, at: scattered}]
    text: Clumps of knee-high toadstools have shouldered up between the flagstones.
  - name: Glimmering ${room}
    furniture: [{kind: fungus, at: corner}]
    text: A mound of fungus to one side gives off a green light, just enough to make out faces.
    looks:
      - at: Fungus
        text: A piece broken off goes on glowing for ${1d4+1} hours.
  - name: Cobwebbed ${room}
    furniture: [{kind: web, at: walls}]
    text: Grey webs hang down the walls in sheets, sagging with their own dust.
    looks:
      - at: Webs
        text: A flame clears them in one round, with a flash and a rain of husks.
  - name: Shrouded ${room}
    furniture: [{kind: web, at: scattered}]
    text: Ropes of old cobweb trail from the ceiling and cling to every face that passes.
  - name: Bone-Strewn ${room}
    furniture: [{kind: bones, at: scattered}]
    text: Heaps of bones lie about, each one cracked for its marrow.
    looks:
      - at: Bones
        text: They come from goats and ponies, mostly, and crunch loudly underfoot.
  - name: Besieged ${room}
    furniture: [{kind: bones, at: corner}]
    text: Arrow stubs stud the walls, and to one side a skeleton sits behind what is left of a shield.
    looks:
      - at: Shield
        text: A count of days is scratched on the back, reaching ${2d6+3}.
  - name: Scorched ${room}
    text: Soot blackens everything above waist height, and comes off on whatever brushes it.
  - name: Frosted ${room}
    text: White frost furs every surface, and breath hangs in the air.
    looks:
      - at: Frost
        text: It is thickest on metal, which sticks painfully to bare skin.
  - name: Dripping ${room}
    text: Water beads the ceiling and falls in a slow rain that makes torches spit.
  - name: Ransacked ${room}
    text: Everything that opens has been opened, and the walls are dented where someone sounded them with a hammer.
  - name: Whitewashed ${room}
    text: A thick coat of limewash has been slapped over everything, fittings and all.
    looks:
      - at: Limewash
        text: Scraping uncovers the words “We were not paid”, repeated many times.
  - name: Root-Hung ${room}
    text: Pale roots have prised through the ceiling and hang in a fringe to shoulder height.
  - name: Silted ${room}
    text: An old flood has left a layer of cracked mud, and a brown line round the walls at chin height.
  - name: Sweltering ${room}
    text: Heat beats from the walls, and anyone in armour is soon running with sweat.
  - name: Misty ${room}
    text: White vapour lies knee-deep over the floor, curling up behind anyone who moves.
  - name: Tilted ${room}
    text: The whole place has settled on a slant, so that anything dropped rolls to the same wall.
  - name: Encrusted ${room}
    text: Seeping lime has glazed everything with a lumpy white shell, like icing.
    looks:
      - at: Shell
        text: It cracks off under a pommel, and what lies beneath is well preserved.
  - name: Defaced ${room}
    text: Rude drawings in red paint cover every surface that a short person could reach.
  - name: Propped ${room}
    text: Iron bars have been jammed under a long crack in the ceiling, and all of them are slightly bent.
    looks:
      - at: Bars
        text: One can be spared and used as a lever, but taking a second brings down stones.
  - name: Spotless ${room}
    text: Everything has been scrubbed very lately, and a wet rag is folded over the rim of a pail.
