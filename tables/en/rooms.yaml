common-rooms:
  - name: Guard Post
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    tone: wry
    text: A table gouged by bored knives stands before a spear rack on the ${head} wall.
    looks:
      - {at: Table, text: "A list of watchwords is carved along the edge, all struck out but “Turnip”."}
      - {at: Rack, text: "One spear remains, with a shaving mirror tied below its point."}
    also:
      - text: Cup rings overlap on a table that faces the way in. Behind it, a spear rack fills the ${head} wall.
        looks:
          - {at: Rack, text: "One spear remains, with a mirror tied below its point for seeing round corners."}
      - tone: grim
        text: The guards’ table has been turned on its side to face inwards, away from the daylight. The rack on the ${head} wall is bare.
        adds: unique
        looks:
          - {at: Table, text: "Spear points are broken off in its top, on the side where the guards were."}
  - name: Porter’s Lodge
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    tone: wry
    text: A high-backed bench stands against the ${head} wall, with a handbell and a fat register chained to its arm.
    looks:
      - {at: Register, text: "It has columns for “In” and “Out”, and the first is much the longer."}
      - {at: Handbell, text: "The clapper is wrapped in a sock, which slips off if the bell is lifted carelessly."}
    also:
      - looks:
          - {at: Register and bell, text: "The last party signed in five strong, with a mule. The bell brings a wandering monster on 1 in 6."}
      - tone: grim
        text: A register lies open on the porter’s bench, by the ${head} wall. The ink shines.
        adds: unique
        looks:
          - {at: Register, text: "The last line gives the number of the party, and today’s date. Nothing is written under “Out”."}
  - name: Boot Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    rules-out: wet
    text: Iron scrapers stick out between low benches, and odd boots have been pushed underneath.
    looks:
      - {at: Boots, text: "A turn of rummaging makes up one sound pair, hobnailed and very loud."}
    also:
      - tone: grim
        text: Boots stand in pairs beneath the benches, laced to the top.
        adds: unique
        looks:
          - {at: Boots, text: Nobody could have got a foot out without untying them. One pair is a child’s.}
  - name: Loading Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: centre}, {kind: crates, at: walls}]
    tone: wry
    text: A wagon has its tailboard down, half unloaded. The crates stacked round it are chalked with delivery marks.
    looks:
      - {at: Wagon, text: "The brake is all that holds it, and it rolls well with two people pushing."}
      - {at: Crates, text: "They hold roof slates packed in straw, sent here by mistake and marked “Return”."}
    also:
      - looks:
          - {at: Wagon, text: "Only the brake holds it. Two people can roll it, loaded with the roof slates from the crates, as a ram or a barricade."}
  - name: Waiting Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    rules-out: wet
    tone: wry
    text: Hard benches in two rows face a clerk’s desk on the ${head} side, where numbered wooden tokens hang from a peg.
    looks:
      - {at: Tokens, text: "The next is number 412, and a slate beside them reads “Now hearing 9”."}
      - {at: Benches, text: Someone has whittled most of a chess set and lined it up underneath.}
    also:
      - looks:
          - {at: Tokens, text: "They run to sixty, and would do for marking a trail."}
      - tone: grim
        text: Coats and bundles keep places on two rows of benches. The clerk’s desk on the ${head} side has its shutter down.
        adds: unique
        looks:
          - {at: Bundles, text: Each holds one day’s food. They had been told that it would not take long.}
  - name: Bolt Hole
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}, {kind: barrels, at: corner}]
    tone: wry
    text: Water kegs are stacked within reach of a cot, which is made up against the ${head} wall.
    looks:
      - {at: Cot, text: A pedlar’s coat and a false beard are laid out under the blanket.}
      - {at: Kegs, text: "They are marked off in days, and were drunk down to the nineteenth."}
    also:
      - looks:
          - {at: Kegs, text: "They are marked off in days, and were drunk down to the nineteenth. Three days’ water is left."}
      - tone: grim
        text: The cot on the ${head} side has been slept under, not in. Kegs are stacked to hide it.
        adds: unique
        looks:
          - {at: Cot, text: On the slats is pencilled “It knows my voice now. It has been using it.”}
  - name: Listening Post
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    tone: wry
    text: Lead pipes sprout from the ${head} wall above a writing desk, each ending in a leather ear cup.
    looks:
      - {at: Pipes, text: "Most are choked, but one carries footsteps and dripping from somewhere far off."}
      - {at: Desk, text: "A notebook records years of overheard grumbling, mostly about the food."}
    also:
      - looks:
          - {at: Pipes, text: "One is still clear. A turn at it tells whether the nearest room is occupied, and by how many."}
      - tone: grim
        text: Lead pipes come out of the ${head} wall over a desk. All have been hammered shut but one.
        adds: unique
        looks:
          - {at: Pipe, text: "It carries slow breathing, which is held when the listener holds theirs. It ends in solid rock."}
  - name: Illicit Still
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: corner}]
    tone: wry
    text: Copper pipe coils from a lidded boiler to a stack of kegs labelled “Vinegar”.
    looks:
      - {at: Kegs, text: "One holds ${1d4+1} pints of turnip spirit, which burns as well as lamp oil."}
    also:
      - text: Copper pipe coils from a lidded boiler to a stack of kegs, and the fumes make the eyes smart.
        looks:
          - {at: Kegs, text: "One holds ${1d4+1} pints of raw spirit, which burns like lamp oil. A cupful gives −1 to hit for an hour."}
  - name: Plotters’ Den
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}]
    rules-out: wet
    tone: wry
    text: Black hoods lie at even spaces round a table, and a fistful of straws between them.
    looks:
      - {at: Straws, text: "Every one has been cut short, so whoever drew first was bound to lose."}
      - {at: Hoods, text: Each has its owner’s name sewn inside by a careful laundress.}
    also:
      - looks:
          - {at: Straws, text: "All are cut short, so whoever drew first was bound to lose."}
  - name: Latrine
    size: [small]
    furniture: [{kind: bench, at: head}]
    tone: wry
    text: A plank bench with a row of round holes runs along the ${head} wall. A sponge on a stick hangs above it.
    looks:
      - {at: Bench, text: "The plank lifts off, and is ${8 ft} long and stronger than it smells."}
    also:
      - looks:
          - {at: Bench, text: "The plank lifts off, and would bridge ${8 ft}. The drain below is too narrow to enter."}
      - tone: grim
        text: Every hole in the plank bench on the ${head} side has been boarded over, and weighted with stones.
        adds: unique
        looks:
          - {at: Boards, text: The nails have been pushed halfway out from beneath. The drain is empty now.}
  - name: Pantry
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    rules-out: wet
    text: Crocks tied down with cloth crowd the slate shelves. A ham bone turns on a string overhead.
    looks:
      - {at: Crocks, text: "Most hold grey fur, but one is full of honey and still good."}
    also:
      - tone: grim
        text: The shelves have been licked clean. Their paper linings are gone, and so is the glue.
        adds: unique
        looks:
          - {at: Shelves, text: "A list of rations ends with boots, then candles, then four initials."}
  - name: Well Room
    size: [small, medium]
    furniture: [{kind: well, at: centre}]
    text: Tarred rope is wound on the windlass of a well, whose kerb is waist-high.
    looks:
      - {at: Well, text: "Sweet water lies ${1d4x10 ft} down, though the bucket leaks half of it on the way up."}
      - {at: Rope, text: "The outer turns are rotten, but the inner ${30 ft} will bear a climber."}
    also:
      - tone: grim
        text: The well rope is taut, and turns a little, first one way and then the other.
        adds: unique
        looks:
          - {at: Rope, text: "It takes two to wind up. The bucket is packed with wet clothes, neatly folded."}
  - name: Lamp Store
    adds: dry-floor
    size: [small]
    furniture: [{kind: shelf, at: walls}, {kind: barrels, at: corner}]
    rules-out: wet
    text: It smells of fish oil, from a stack of kegs and from shelf upon shelf of clay lamps.
    looks:
      - {at: Kegs, text: "Patient tipping drains ${1d3+1} flasks of oil from the dregs."}
      - {at: Lamps, text: "Each is numbered, and a slate shows which were signed out and never returned."}
    also:
      - tone: grim
        text: Every lamp on the shelves has been lit at once, and left to burn dry. The oil kegs are stove in.
        adds: [unique, dry-floor]
        looks:
          - {at: Lamps, text: They were set so as to leave no shadow anywhere. One corner was missed.}
  - name: Broom Cupboard
    size: [small]
    furniture: [{kind: rack, at: head}]
    rules-out: wet
    text: Brooms, mops and a long cobweb brush hang from a rack on the ${head} wall, over a nest of pails.
    looks:
      - {at: Brush, text: "Its ash handle is ${10 ft} long and comes off with a twist."}
  - name: Linen Store
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    rules-out: wet
    adds: dry
    text: Brittle lavender is tucked between folded sheets, on slatted shelves that reach the ceiling.
    looks:
      - {at: Sheets, text: "Those in the middle of each pile are sound, and knot into ${20 ft} of rope per turn."}
    also:
      - tone: grim
        text: The sheets on the shelves have been sewn up into long bags, and sorted by size.
        adds: [dry, unique]
        looks:
          - {at: Bags, text: "All are unused, and each has a name tape. They were made well in advance."}
  - name: Charcoal Store
    size: [small]
    furniture: [{kind: crates, at: walls}]
    rules-out: wet
    adds: dry
    text: Black thumbprints cover everything within reach of the open charcoal bins.
    looks:
      - {at: Bins, text: "A shovel is buried in one, along with enough fuel for ${1d4+1} smokeless nights."}
  - name: Lock-Up
    size: [small]
    furniture: [{kind: cage, at: head}]
    text: A cage of flat iron straps is bolted to the ${head} wall, with a tin mug wired to the outside.
    looks:
      - {at: Cage, text: One strap has been filed through and the cut disguised with chewed bread.}
    also:
      - tone: grim
        text: A cage is bolted to the ${head} wall. Its padlock is on the inside.
        adds: unique
        looks:
          - {at: Cage, text: "Still locked. Two straps have been bent apart from without, by about a hand’s breadth."}
  - name: Steward’s Office
    size: [small]
    furniture: [{kind: desk, at: centre}, {kind: shelf, at: head}]
    rules-out: wet
    tone: wry
    text: A desk bristling with spiked receipts stands before a case of pigeonholes on the ${head} wall.
    looks:
      - {at: Receipts, text: "Read in order, they show that someone was stealing a cheese every week for eleven years."}
      - {at: Pigeonholes, text: "One holds sealing wax, string and ${1d6+1} blank sheets of parchment."}
    also:
      - looks:
          - {at: Pigeonholes, text: "One holds wax, string and ${1d6+1} blank sheets. The receipts show a hundred mouths fed in the last year."}
  - name: Candle Shrine
    size: [small]
    furniture: [{kind: altar, at: head}]
    tone: wry
    text: A small altar on the ${head} side is lost under candle drippings. Ribbons hang above it, each knotted round a slip of paper.
    looks:
      - {at: Ribbons, text: "The slips ask for safe returns, warm feet and, in one case, a different husband."}
    also:
      - looks:
          - {at: Ribbons, text: "The slips ask for safe returns. ${1d4+1} candles can be dug out of the wax."}
      - tone: grim
        text: Hundreds of paper slips are pinned above a small altar on the ${head} side. Its image has been turned to the wall.
        adds: unique
        looks:
          - {at: Slips, text: The early ones pray for the missing to come back. The later ones pray for them to stop.}
  - name: Sickroom
    size: [small, medium]
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: A pulley and sling hang over the bed on the ${head} side. Splints and a basin are set ready on a table.
    looks:
      - {at: Table, text: "Its drawer has ${1d4+1} clean bandages and a leather strap marked by teeth."}
    also:
      - tone: grim
        text: Straps have been added to the bed on the ${head} side, and then more straps. A spoon lies on the table, bitten flat.
        adds: unique
        looks:
          - {at: Straps, text: All are still buckled. The notes on the table go on for nine days after the word “Died”.}
  - name: Salting Room
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: barrels, at: corner}]
    text: Brine has whitened the grooves of a stone table, and swollen the pickling tubs stacked beyond it.
    looks:
      - {at: Tubs, text: "One holds ${10 lb} of coarse salt, set hard round a wooden scoop."}
    also:
      - tone: grim
        text: The salting table has been lengthened with planks. One tub in the stack has its lid roped down.
        adds: unique
        looks:
          - {at: Tub, text: "Only salt, with the hollow of a curled body in it."}
  - name: Smokehouse
    size: [small]
    furniture: [{kind: hearth, at: centre}]
    tone: wry
    text: Hooks hang in tiers above a low hearth, and the walls are glazed brown with tar that smells of kippers.
    looks:
      - {at: Hooks, text: "The highest still carries an eel, as stiff as a cudgel and just about edible."}
    also:
      - text: Tar has glazed the walls brown, and hooks hang in tiers above a low hearth.
        looks:
          - {at: Hooks, text: "${2d4} come down, and each will bear a person’s weight."}
  - name: Chandlery
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: head}]
    rules-out: wet
    text: Half-dipped candles hang in pairs from a rack on the ${head} wall, facing a vat of set tallow.
    looks:
      - {at: Candles, text: "There are ${2d6+2}, thin as quills, and each burns for two turns."}
  - name: Barber’s Shop
    size: [small]
    furniture: [{kind: throne, at: centre}]
    tone: wry
    text: Four bolts hold down a tall chair with a headrest. A strop hangs from one arm and a jar from the other.
    looks:
      - {at: Jar, text: "It is full of pulled teeth, several of them far too long for a person."}
      - {at: Chair, text: A lever tips it flat so suddenly that the sitter must grab the arms.}
    also:
      - looks:
          - {at: Chair, text: A lever tips it flat. The razor in the jar is still keen.}
      - tone: grim
        text: Hair lies ankle-deep round a bolted chair, all of it white.
        adds: unique
        looks:
          - {at: Hair, text: "The roots are white and the ends are brown, black or red. It all turned in the same week."}
  - name: Cobbler’s Nook
    size: [small]
    furniture: [{kind: bench, at: head}]
    rules-out: wet
    text: Wooden feet dangle in labelled pairs over a cobbler’s bench on the ${head} side, among curls of leather.
    looks:
      - {at: Bench, text: "There are awls, waxed thread and enough felt to muffle ${1d3+1} pairs of boots."}
    also:
      - tone: grim
        text: Wooden feet hang over a cobbler’s bench on the ${head} side, a dozen pairs with the same name on them.
        adds: unique
        looks:
          - {at: Feet, text: "They are dated a month apart. Each pair is longer than the last, and less like feet."}
  - name: Clock Room
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    tone: wry
    text: A toothed wheel taller than a man stands against the ${head} wall, driven by a chain of little water cups.
    looks:
      - {at: Wheel, text: "Freed of a jammed spoon, it turns again and strikes a gong every hour."}
    also:
      - looks:
          - {at: Wheel, text: "With its pawl lifted it turns again, and strikes a gong in an hour: time enough to be elsewhere."}
  - name: Cheese Store
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    tone: wry
    text: The smell is strong enough to taste, and comes from shelves of cheeses like millstones.
    looks:
      - {at: Cheeses, text: "Most are hollow rinds, but one (${20 lb}) is at its very best."}
    also:
      - text: Rounds of cheese are ranked on the shelves, each with a year cut in its rind.
        looks:
          - {at: Cheeses, text: "Most are hollow, but one (${20 lb}) would feed a party for two days."}
  - name: Card Room
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    tone: wry
    text: A card table stands before a tiled fireplace in the ${head} wall, with four hands dealt and lying face down.
    looks:
      - {at: Table, text: Each of the four hands holds the same queen of cups.}
    also:
      - looks:
          - {at: Cards, text: The backs are pricked with a pin. Whoever learns the marks wins two games in three.}
      - tone: grim
        text: Four chairs have fallen backwards from a card table, by the fireplace in the ${head} wall. Five hands are dealt.
        adds: unique
        looks:
          - {at: Cards, text: The fifth has been picked up and sorted. It is damp.}
  - name: Ice House
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    adds: cold
    rules-out: hot
    text: Iron tongs hang on a chain over a round pit, heaped with wet straw.
    looks:
      - {at: Pit, text: "Grey ice survives ${5 ft} down, with a whole pike frozen inside it."}
    also:
      - tone: grim
        text: The straw has been pushed back from a round pit of grey ice.
        adds: [cold, unique]
        looks:
          - {at: Ice, text: "It holds the mould of someone lying face up, and a channel by which they left."}
  - name: Tool Store
    size: [small]
    furniture: [{kind: rack, at: walls}]
    tone: wry
    text: The outline of every tool that ought to hang here is painted behind the racks. Few do.
    looks:
      - {at: Racks, text: "A crowbar and a mallet remain, and one empty outline matches no tool anyone knows."}
    also:
      - looks:
          - {at: Racks, text: A crowbar and a mallet remain. The missing ones are all for digging.}
  - name: Cistern
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: walls}]
    tone: wry
    text: Lime-crusted pillars surround a sunken tank, and ripples of lamplight climb them.
    looks:
      - {at: Tank, text: "It is ${8 ft} deep and fit to drink, with one white carp kept to prove it."}
      - {at: Pillars, text: "Water levels are cut into one, each with its year and a comment on the rain."}
    also:
      - looks:
          - {at: Tank, text: "It is ${8 ft} deep and fit to drink. Iron rungs go down one corner."}
      - tone: grim
        text: Wet handprints go up the pillars round a tank of very clear water. None come down.
        adds: unique
        looks:
          - {at: Tank, text: "It is ${8 ft} deep and safe to drink. The prints dry in a turn, and are wet again on the next visit."}
  - name: Storeroom
    size: [medium, large]
    furniture: [{kind: crates, at: walls}, {kind: barrels, at: corner}]
    rules-out: wet
    tone: wry
    text: Stencilled crates are piled shoulder-high, and a tally board hangs over a pyramid of barrels.
    looks:
      - {at: Crates, text: "A turn of levering turns up sacking, pegs and ${2d4} iron spikes."}
      - {at: Tally board, text: "It counts one more barrel than there is, with an angry question mark."}
    also:
      - looks:
          - {at: Crates, text: "A turn of levering turns up sacking, pegs and ${2d4} iron spikes. The barrels held flour."}
      - tone: grim
        text: Crates and barrels have been built into a little house, with no door.
        adds: unique
        looks:
          - {at: Crates, text: "They were stacked from within. There is a blanket inside, and a peephole worn smooth."}
  - name: Kitchen
    size: [medium, large]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    tone: wry
    text: A roasting spit spans the hearth in the ${head} wall. Cleavers have worn the chopping table hollow.
    looks:
      - {at: Hearth, text: "A crock of goose grease sits in the ashes, enough to ease a hinge or slick a step."}
      - {at: Table, text: A recipe cut into the edge begins “First make sure that it is dead”.}
    also:
      - looks:
          - {at: Hearth, text: "A crock of goose grease sits in the ashes, enough to ease a hinge or slick a step."}
      - tone: grim
        text: Every knife has gone from the block on the kitchen table. The hearth in the ${head} wall is bricked up, badly.
        adds: unique
        looks:
          - {at: Hearth, text: The bricks come away. Soot has been scraped from the flue by something coming down.}
  - name: Mess Hall
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: cauldron, at: head}]
    rules-out: wet
    tone: wry
    text: Trestle tables run in two rows towards a porridge cauldron on the ${head} side. Wooden bowls sit upside down at every place.
    looks:
      - {at: Bowls, text: "Each has a nickname burnt into it, and the one marked “Lucky” is split in two."}
      - {at: Cauldron, text: The ladle stands upright in something that has set like mortar.}
    also:
      - looks:
          - {at: Bowls, text: Each has a name burnt into it. The last six have been scraped blank for newcomers.}
      - tone: grim
        text: A meal has dried in the bowls on two rows of tables. Every spoon is laid down pointing at the cauldron on the ${head} side.
        adds: unique
        looks:
          - {at: Cauldron, text: "Its lid is wired shut. It holds nothing but lead wedding rings, one for each place."}
  - name: Dormitory
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    tone: wry
    text: Narrow beds stand in two rows, each with a peg, a candle spike and a grey blanket.
    looks:
      - {at: Beds, text: "One is occupied by a bolster and a turnip, arranged to look like a sleeper."}
    also:
      - looks:
          - {at: Beds, text: "${1d4+2} blankets are sound. One mattress hides a letter home, never sent."}
      - tone: grim
        text: A cord runs from bed to bed down both rows, with a loop for each sleeper’s wrist.
        adds: unique
        looks:
          - {at: Cord, text: "It was to stop them walking in the night. The loops were untied, not broken."}
  - name: Pillared Hall
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    rules-out: wet
    tone: wry
    text: Squat pillars march in two rows to a speaker’s platform on the ${head} side, their bases rubbed smooth by leaning shoulders.
    looks:
      - {at: Platform, text: A murmur from its centre is heard clearly in every part of the hall.}
      - {at: Pillars, text: "Scraps of notices are pasted to them, forbidding whistling, wagers and goats."}
    also:
      - looks:
          - {at: Platform, text: "A murmur from its centre is heard clearly in every part of the hall, and the other way about."}
      - tone: grim
        text: Each pillar of the two rows is scratched at the same height, on the side away from the platform to the ${head}.
        adds: unique
        looks:
          - {at: Scratches, text: "People hid here, one to a pillar, and held on."}
  - name: Wash House
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: walls}]
    rules-out: wet
    text: Stiff shirts hang from drying racks, all round a laundry copper with a paddle across it.
    looks:
      - {at: Copper, text: "A cake of yellow soap and ${2d6} bone buttons lie at the bottom."}
      - {at: Shirts, text: "They are all of one cut, and from a distance would pass for livery."}
    also:
      - tone: grim
        text: The shirts on the racks have been washed until they are nearly holes. The copper is still pink.
        adds: [unique, dry-floor]
        looks:
          - {at: Shirts, text: "Each is mended at the same place, between the shoulders."}
  - name: Bakehouse
    size: [medium, large]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    tone: wry
    text: A domed oven bulges from the ${head} wall, facing a kneading table where black loaves are still set out to cool.
    looks:
      - {at: Loaves, text: "They are as hard as cobbles, and one has a small file baked into it."}
      - {at: Oven, text: "It would hide two people lying down, and the long peel is still inside."}
    also:
      - looks:
          - {at: Oven, text: "It would hide two people lying down, and the peel inside serves as a ${10 ft} pole."}
  - name: Smithy
    size: [medium, large]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}]
    text: An anvil on an elm stump faces the forge in the ${head} wall, where a great bellows hangs slack.
    looks:
      - {at: Anvil, text: "A half-made hinge lies across it, with the hammer and tongs alongside."}
      - {at: Forge, text: "With the bellows patched, it is hot enough to mend armour in an hour."}
    also:
      - tone: grim
        text: Lengths of chain cover the anvil, each heavier than the last. The forge in the ${head} wall has burnt through its own bricks.
        adds: unique
        looks:
          - {at: Chains, text: Every one has been pulled apart. The heaviest was not finished.}
  - name: Brewhouse
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: walls}]
    rules-out: wet
    tone: wry
    text: Sour malt hangs in the air over a mash tun big enough to bathe in. The casks are chalked with one, two or three crosses.
    looks:
      - {at: Casks, text: "The weaker brews are vinegar now, but the three-cross ale has only improved."}
    also:
      - looks:
          - {at: Casks, text: "Most are vinegar. The three-cross ale is sound, and a gallon of it earns +1 on a reaction roll."}
  - name: Carpenter’s Shop
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    rules-out: wet
    text: A chair leg is clamped in the vice of a workbench. Planks season in a rack on the ${head} wall.
    looks:
      - {at: Planks, text: "There are ${1d4+2} sound ones, each ${10 ft} long, and a bag of nails."}
    also:
      - tone: grim
        text: "The bench is set up to cut one shape, and the rack on the ${head} wall is full of it: short, six-sided lids."
        adds: unique
        looks:
          - {at: Lids, text: There are forty. The later ones have holes for bolts.}
  - name: Granary
    size: [medium, large]
    furniture: [{kind: crates, at: rows}]
    rules-out: wet
    adds: [dry, dry-floor]
    tone: wry
    text: Grain bins stand in two rows on mushroom-shaped feet, with chaff clinging to their lids.
    looks:
      - {at: Bins, text: "One has a false top, a hand’s depth of barley over nothing, to cheat the inspector."}
    also:
      - looks:
          - {at: Bins, text: "One holds enough sound barley for ${2d4} days of porridge. The rest would each hide a person."}
  - name: Drill Hall
    size: [medium, large]
    furniture: [{kind: dummy, at: rows}, {kind: rack, at: head}]
    rules-out: wet
    tone: wry
    text: Wooden swordsmen on pivots stand in two rows, much hacked about. Practice weapons fill a rack on the ${head} wall.
    looks:
      - {at: Swordsmen, text: "Struck on the shield, each spins round and swats the striker with a sandbag."}
      - {at: Rack, text: "The swords are wood cored with lead, and serve as clubs."}
    also:
      - tone: grim
        text: Two rows of wooden swordsmen have been rebuilt with longer arms, and no heads. The rack on the ${head} wall holds only axes.
        adds: unique
        looks:
          - {at: Swordsmen, text: A spot is painted low on each back. Hardly any blows have reached it.}
      - looks:
          - {at: Rack, text: "The swords are wood cored with lead, and serve as clubs. A swordsman in a cloak would draw an arrow or two."}
  - name: Bathhouse
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    tone: wry
    text: Wooden clogs are paired under slatted benches, a step from the edge of a sunken, tiled bath.
    looks:
      - {at: Bath, text: "Pulling a chain brings a groan, a cough and then a gush of warm, rusty water."}
    also:
      - looks:
          - {at: Bath, text: "A chain lets in rusty water, which fills it in a turn and is heard in the next room."}
      - tone: grim
        text: Towels and clothes wait on the benches, thick with dust. The water in the bath is black, and brimming.
        adds: unique
        looks:
          - {at: Bath, text: "It is waist-deep, with nothing in it. Nine sets of clothes were never put on again."}
  - name: Pump Room
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: well, at: centre}]
    text: A treadwheel on the ${head} side drives a chain of buckets up from a round sump.
    looks:
      - {at: Treadwheel, text: "One walker raises a barrel of water a turn, with a squeal that sets teeth on edge."}
  - name: Mill Room
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}, {kind: crates, at: corner}]
    rules-out: wet
    adds: dry
    text: Hands have polished the push-bar of a millstone, and feet have worn a ring between it and the meal bin.
    looks:
      - {at: Bin, text: "It holds ${5 lb} of musty flour, fine enough to show footprints or a draught."}
    also:
      - tone: grim
        text: The track round the millstone is worn knee-deep. The meal bin is shut.
        adds: [dry, unique]
        looks:
          - {at: Push-bar, text: It has wrist irons. Nothing has been ground for years; the stones have eaten each other smooth.}
  - name: Wine Cellar
    size: [medium, large]
    furniture: [{kind: rack, at: rows}]
    rules-out: wet
    tone: wry
    text: Bottle racks stand in two rows, with a tasting cup on a string at the end of each.
    looks:
      - {at: Racks, text: "The ${2d6} bottles left have been drunk, refilled with water and carefully corked again."}
    also:
      - looks:
          - {at: Racks, text: "${2d6} bottles are left, all turned to vinegar. The racks topple at a good shove."}
  - name: Mule Stable
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: cart, at: corner}]
    rules-out: wet
    tone: wry
    text: There is a name board over each of the hay racks, and a muck cart tipped up on its tail.
    looks:
      - {at: Racks, text: "The names are Duchess, Patience and the like, except for one that reads “Stand Clear”."}
      - {at: Cart, text: A pack saddle and a set of leather hoof muffles lie under it.}
    also:
      - looks:
          - {at: Cart, text: A pack saddle and a set of leather hoof muffles lie under it.}
      - tone: grim
        text: Halters hang from the hay racks, stretched thin. Hooves have kicked the muck cart to splinters at one end.
        adds: unique
        looks:
          - {at: Halters, text: The beasts all pulled the same way. No animal will stay here.}
  - name: Armoury
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: wheel, at: corner}]
    text: Red numbers mark the slots of the weapon racks. Filings have rusted in a fan under a treadle grindstone.
    looks:
      - {at: Racks, text: "All that is left is a bent halberd and ${2d6} arrows that want new feathers."}
      - {at: Grindstone, text: "It puts an edge on a blade in one turn, with plenty of sparks."}
  - name: Record Room
    size: [medium, large]
    furniture: [{kind: shelf, at: walls}, {kind: table, at: centre}]
    rules-out: wet
    adds: dry
    tone: wry
    text: Bundles tied in faded tape cram the shelves. The sorting table has trays marked “Urgent” and “Ignore”.
    looks:
      - {at: Trays, text: "The second holds nine letters, each shorter than the last, about noises in the rock."}
    also:
      - text: Bundles tied in faded tape cram the shelves, and have overflowed on to a sorting table.
        looks:
          - {at: Bundles, text: An hour’s reading finds a repair bill that mentions the nearest secret door.}
      - tone: grim
        text: One name has been cut out of every paper on the shelves. The slips are heaped on the table.
        adds: [dry, unique]
        looks:
          - {at: Slips, text: All are blank. Whoever kept the records went on cutting to the last page.}
  - name: Ropewalk
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: rack, at: walls}]
    rules-out: wet
    adds: dry
    text: Half-twisted hemp stretches from a hooked wheel on the ${head} side, between racks of drooping fibre.
    looks:
      - {at: Wheel, text: "Two people can finish the work in a turn, making ${50 ft} of good rope."}
  - name: Pottery
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}, {kind: hearth, at: head}]
    tone: wry
    text: Dried slip has splashed a circle round a potter’s wheel. The kiln in the ${head} wall is stopped with clay.
    looks:
      - {at: Kiln, text: "Inside are ${2d6} well-fired jugs, each with the same sour face under its spout."}
    also:
      - looks:
          - {at: Kiln, text: "Inside are ${2d6} well-fired jugs, with stoppers."}
  - name: Lumber Room
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: crates, at: scattered}, {kind: statue, at: corner}]
    rules-out: wet
    tone: wry
    text: Trunks stand wherever they were dropped, and a plaster statue wears a birdcage and several cloaks.
    looks:
      - {at: Trunks, text: "They hold curtains, a stringless harp and the back half of a mummer’s horse."}
    also:
      - text: Trunks stand wherever they were dropped, around a plaster statue in a dust sheet.
        looks:
          - {at: Trunks, text: "They hold curtains, curtain cord (${30 ft}) and a stringless harp."}
      - tone: grim
        text: Among the trunks stands a figure under a dust sheet. The cloth is damp over the mouth.
        adds: [unique, dry-floor]
        looks:
          - {at: Figure, text: "Plaster, and dry. The sheet is damp again a turn after it is put back."}
  - name: Mushroom Farm
    size: [medium, large]
    furniture: [{kind: fungus, at: rows}]
    tone: wry
    text: Raised beds of mushrooms run in two rows, long since spilling over their boards. A wooden label leans in each.
    looks:
      - {at: Mushrooms, text: "Those labelled “Table” give ${1d6+1} meals, and those labelled “In-Laws” cause a day of cramps."}
    also:
      - looks:
          - {at: Mushrooms, text: "The brown ones give ${1d6+1} meals. The white ones, labelled with a cross, cause a day of cramps."}
      - tone: grim
        text: Mushrooms grow thickly in two rows of beds, each bed about as long as a person.
        adds: unique
        looks:
          - {at: Labels, text: They give names and dates. The crop is wholesome.}
  - name: Fountain Court
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}, {kind: bench, at: walls}]
    tone: wry
    text: Stone benches face a fountain in which a carved boy wrestles a goose. The goose is winning.
    looks:
      - {at: Fountain, text: It runs clear once a plug of weed is pulled from the beak.}
    also:
      - text: Stone benches face a fountain in the form of a heron, green from beak to feet.
        looks:
          - {at: Fountain, text: It runs clear and drinkable once a plug of weed is pulled from the beak.}
  - name: Burial Vault
    size: [medium, large]
    furniture: [{kind: tomb, at: rows}]
    rules-out: wet
    tone: wry
    text: Plain stone coffins lie in two rows, each lid carved with a tool of its owner’s trade.
    looks:
      - {at: Coffins, text: "The one marked with a locksmith’s pick is empty, and was opened from within."}
    also:
      - looks:
          - {at: Coffins, text: "A mason, a cook, a midwife and so on. Each holds bones and the tool itself, rusted."}
      - tone: grim
        text: A wire runs from each coffin in the two rows to a little bell. All the clappers have been tied up with rag.
        adds: unique
        looks:
          - {at: Bells, text: "The rags are worn nearly through. Freed, they stay quiet until the party has left."}
  - name: Kennels
    size: [medium, large]
    furniture: [{kind: cage, at: walls}]
    rules-out: wet
    text: Each of the barred pens has a chewed bowl, and all the leashes hang from a single spike.
    looks:
      - {at: Leashes, text: "A bone whistle hangs among them, too shrill for human ears."}
    also:
      - tone: grim
        text: The pens are too high for dogs, and the bowls have spoons in them.
        adds: unique
        looks:
          - {at: Pens, text: "The days are counted on the back of one, and then a name is practised, less and less well."}
  - name: Schoolroom
    size: [medium]
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    rules-out: wet
    tone: wry
    text: Low forms in two rows face a master’s desk on the ${head} side, where a cane lies broken across a slate.
    looks:
      - {at: Desk, text: "It holds confiscated goods, namely a catapult, some chalk and ${3d6} clay marbles."}
    also:
      - tone: grim
        text: Slates lie on two rows of low forms, facing the desk on the ${head} side. Every child has drawn the same tall figure.
        adds: unique
        looks:
          - {at: Slates, text: "The set subject, on the master’s own, is “Who comes at night”."}
      - looks:
          - {at: Desk, text: "It holds chalk, ${3d6} clay marbles and a primer of the builders’ script."}
  - name: Weighing Room
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: crates, at: walls}]
    rules-out: wet
    text: Boxes of iron weights, from a bean’s size to a bucket’s, surround a counter with a beam balance.
    looks:
      - {at: Weights, text: "There are two sets, alike to the eye, a heavy for buying and a light for selling."}
  - name: Skittle Alley
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: barrels, at: corner}]
    rules-out: wet
    tone: wry
    text: Nine wooden pins stand ready between the benches. The scores are chalked on a stack of ale kegs.
    looks:
      - {at: Pins, text: "The middle one is nailed down, and the ball (${10 lb}) pulls hard to the left."}
    also:
      - looks:
          - {at: Ball, text: "It weighs ${10 lb}, and rolled ahead will spring a tripwire."}

room-condition:
  - name: Flooded ${room}
    flooded: true
    text: Black water stands knee-deep from wall to wall.
    looks:
      - {at: Water, text: "Wading cannot be done quietly, and halves movement."}
  - name: Drowned ${room}
    flooded: true
    needs: stony
    text: Cold, clear water comes up to the chest.
    looks:
      - {at: Water, text: "Anything not carried overhead is soaked, and short folk must swim or ride."}
  - name: Waterlogged ${room}
    flooded: true
    text: A skin of dust floats on ankle-deep water, and records every ripple.
    looks:
      - {at: Dust, text: "A lane through it shows whether anything has crossed today, and which way."}
  - name: Swamped ${room}
    flooded: true
    text: Shin-deep brown water lets up slow bubbles that smell of bad eggs.
    looks:
      - {at: Bubbles, text: They pop with a harmless blue flash if a flame is held close.}
  - name: Stagnant ${room}
    flooded: true
    text: Green scum covers a hand’s depth of standing water.
    looks:
      - {at: Water, text: A mouthful means a save against poison or a day of cramps.}
  - name: Leaking ${room}
    flooded: true
    text: Water spurts from a joint in the masonry, and has spread ankle-deep.
    looks:
      - {at: Joint, text: "A wedge and some rag stop it, and the floor drains in a day."}
  - name: Flooded ${room}
    flooded: true
    tone: grim
    text: Dark water laps at the shins. Long hair drifts in it, a great deal of it.
    looks:
      - {at: Hair, text: "It is rooted between the flagstones, and winds loosely round ankles."}
  - name: Swamped ${room}
    flooded: true
    tone: wry
    text: The floor is under ankle-deep water, on which a mop is floating.
    looks:
      - {at: Mop, text: "Somebody made a start. The handle is ${5 ft} long."}
  - name: Crumbling ${room}
    furniture: [{kind: rubble, at: scattered}]
    text: Pieces of the ceiling have come down in heaps, and grit patters after them.
    looks:
      - {at: Ceiling, text: "A blast or a thunderclap brings down more: 1d4 damage to all."}
  - name: Shattered ${room}
    furniture: [{kind: rubble, at: corner}]
    text: Part of the wall has burst inwards, leaving a bank of broken stone.
    looks:
      - {at: Stone, text: "The pieces are of a handy size for throwing, wedging or a low barricade."}
  - name: Quarried ${room}
    furniture: [{kind: rubble, at: walls}]
    text: The best facing stones have been levered out and taken, and the spoil left where it fell.
    looks:
      - {at: Gaps, text: They make a ladder to the ceiling.}
  - name: Buckled ${room}
    furniture: [{kind: rubble, at: scattered}]
    text: The floor has heaved into ridges, throwing up piles of cracked flagstones.
    looks:
      - {at: Ridges, text: Nobody can charge across them.}
  - name: Mouldering ${room}
    furniture: [{kind: fungus, at: walls}]
    rules-out: cold
    text: Leathery brackets of fungus climb the walls.
    looks:
      - {at: Fungus, text: "The inner flesh, teased out and dried, makes excellent tinder."}
  - name: Overgrown ${room}
    furniture: [{kind: fungus, at: scattered}]
    rules-out: [cold, dry]
    text: Knee-high toadstools have shouldered up between the flagstones.
    looks:
      - {at: Toadstools, text: "Bitter but harmless. Bruised, they turn blue, and so show who has passed."}
  - name: Glimmering ${room}
    furniture: [{kind: fungus, at: corner}]
    text: A mound of fungus gives off just enough green light to make out faces.
    looks:
      - {at: Fungus, text: "A piece broken off goes on glowing for ${1d4+1} hours."}
  - name: Cobwebbed ${room}
    furniture: [{kind: web, at: walls}]
    rules-out: fire
    text: Grey webs hang down in sheets, sagging with their own dust.
    looks:
      - {at: Webs, text: "A flame clears them in one round, with a flash and a rain of husks."}
  - name: Shrouded ${room}
    furniture: [{kind: web, at: scattered}]
    rules-out: fire
    text: Ropes of old cobweb trail from the ceiling to the height of a face.
    looks:
      - {at: Cobweb, text: It clings to the unseen as well as to the seen.}
  - name: Bone-Strewn ${room}
    furniture: [{kind: bones, at: scattered}]
    text: Bones have been dropped in heaps, each one cracked for its marrow.
    looks:
      - {at: Bones, text: "Goats and ponies, mostly. They crunch underfoot, and spoil any surprise."}
  - name: Besieged ${room}
    furniture: [{kind: bones, at: corner}]
    adds: corpse
    rules-out: corpse
    text: Arrow stubs stud the wall round a skeleton, which sits behind what is left of a shield.
    looks:
      - {at: Shield, text: "A count of days is scratched on the back, reaching ${2d6+3}."}
  - name: Smoke-Stained ${room}
    adds: burnt
    rules-out: [cold, alive]
    text: Smoke has blackened the walls from head height up.
    looks:
      - {at: Soot, text: "Rubbed on faces and steel, it gives +1 to surprise in the dark for an hour."}
  - name: Frosted ${room}
    adds: cold
    rules-out: [hot, wet, water, fire]
    text: White frost furs the walls, and breath hangs in the air.
    looks:
      - {at: Frost, text: It comes of a crack that breathes cold. Metal left here sticks to bare skin.}
  - name: Dripping ${room}
    rules-out: [dry, fire]
    text: Water beads the ceiling and falls in a slow rain that makes torches spit.
    looks:
      - {at: Drips, text: "Clean. A helmet fills in a turn, and a bowstring slackens in as long."}
  - name: Battered ${room}
    text: Hammer dents run round the walls in a line, a hand apart.
    looks:
      - {at: Dents, text: "Someone was sounding for hollows, and gave up before the end."}
  - name: Whitewashed ${room}
    text: Limewash has been slapped thickly over one wall.
    looks:
      - {at: Limewash, text: "Scraping uncovers the masons’ tally of wages owed, and their names."}
  - name: Root-Hung ${room}
    needs: entrance
    text: Pale roots have prised through the ceiling, and hang in a fringe to shoulder height.
    looks:
      - {at: Roots, text: "Plaited, they make ${20 ft} of rope that lasts a day."}
  - name: Silted ${room}
    rules-out: dry
    text: An old flood has left a layer of cracked mud, and a brown line at knee height.
    looks:
      - {at: Mud, text: "It breaks under any tread, so that all who cross leave a trail."}
  - name: Sweltering ${room}
    adds: hot
    rules-out: cold
    text: Heat beats from one wall, and anyone in armour is soon running with sweat.
    looks:
      - {at: Wall, text: A hot spring runs behind it. Wet gear dries here in a turn.}
  - name: Misty ${room}
    rules-out: [dry, wind]
    text: White vapour lies ankle-deep, and curls up behind anyone who moves.
    looks:
      - {at: Vapour, text: "Harmless, but whatever is dropped takes a turn to find."}
  - name: Tilted ${room}
    rules-out: [water, wet]
    text: The whole place has settled on a slant.
    looks:
      - {at: Slope, text: Spilt oil or marbles run to the wall farthest from the way in.}
  - name: Encrusted ${room}
    rules-out: dry
    text: Seeping lime has glazed one wall with a lumpy white shell.
    looks:
      - {at: Shell, text: It cracks off under a pommel. The paint beneath is as bright as new.}
  - name: Defaced ${room}
    tone: wry
    text: Rude drawings in red paint cover as much wall as a short person could reach.
    looks:
      - {at: Drawings, text: "They are of the level’s most important resident, and a fair likeness."}
  - name: Propped ${room}
    text: Iron bars have been jammed under a long crack in the ceiling, and all are slightly bent.
    looks:
      - {at: Bars, text: "One can be spared as a lever. Taking a second brings down stones, for 1d6 damage."}
  - name: Half-Swept ${room}
    tone: wry
    text: Exactly half of the floor has been swept, up to a ruled line.
    looks:
      - {at: Line, text: A note on it says “Your side”.}
  - name: Cracked ${room}
    text: A crack as wide as a hand runs up one wall and across the ceiling.
    looks:
      - {at: Crack, text: "It takes spikes well, and would hide a sword or a scroll."}
  - name: Draughty ${room}
    adds: wind
    rules-out: wind
    text: Air moans in through a broken vent, and lays flames flat.
    looks:
      - {at: Vent, text: Too small to enter. A cloak stops it; until then candles blow out.}
  - name: Rusted ${room}
    text: Iron cramps have burst the stonework, and bled down it in orange stripes.
    looks:
      - {at: Cramps, text: "${1d4+1} can be worked loose, to serve as spikes."}
  - name: Sand-Choked ${room}
    rules-out: [wet, water]
    adds: dry
    text: Fine sand has poured from a split in the vault, and lies in tongues across the floor.
    looks:
      - {at: Sand, text: It deadens footsteps. A fistful in the eyes spoils one attack.}
  - name: Peeling ${room}
    text: Plaster hangs from the walls in curls, showing an older, red coat.
    looks:
      - {at: Plaster, text: The masons’ plan of this room and the next is drawn on the red.}
  - name: Undermined ${room}
    furniture: [{kind: rubble, at: corner}]
    text: Someone has begun a tunnel at the foot of a wall, and heaped the spoil beside it.
    looks:
      - {at: Tunnel, text: "It ends after ${10 ft}, at a broken pick. One person could hide there."}
  - name: Barricaded ${room}
    furniture: [{kind: crates, at: corner}]
    text: The remains of a barricade of boxes have been shoved back against the wall.
    looks:
      - {at: Boxes, text: "They are full of stones, and would block one way out again in a turn."}
  - name: Hoary ${room}
    rules-out: wet
    text: White saltpetre grows from the mortar like fur.
    looks:
      - {at: Saltpetre, text: A pinch makes a torch flare and spit for a round.}
  - name: Scarred ${room}
    text: Sword cuts have chipped the stone all round the way in.
    looks:
      - {at: Cuts, text: "One defender held it for a long time. It is still a good place to stand: +1 to hit."}
  - name: Echoing ${room}
    needs: medium or large
    text: Some fault in the vault returns every sound three times.
    looks:
      - {at: Echo, text: "Spoken orders cannot be made out beyond ${10 ft}, and a few sound like many."}
  - name: Tarred ${room}
    rules-out: fire
    text: Pitch has oozed through the joints overhead, and hangs in black strings.
    looks:
      - {at: Pitch, text: "There is enough to make ${1d4+1} torches, or to caulk a boat."}
  - name: Unfinished ${room}
    furniture: [{kind: rubble, at: corner}]
    text: One wall is still raw rock, with dressed blocks stacked ready before it.
    looks:
      - {at: Blocks, text: "A mason’s level and ${20 ft} of line lie on top."}
  - name: Waxen ${room}
    rules-out: wet
    text: Candles have been stuck on every ledge, and have run together into curtains.
    looks:
      - {at: Wax, text: "${2d4} stubs will still light, for a turn each."}
  - name: Scratched ${room}
    tone: grim
    text: The wall beside the way out is scored at the height of someone kneeling.
    looks:
      - {at: Scores, text: "They are a little to the left of the opening. It was dark, and they never found it."}
  - name: Bricked ${room}
    tone: grim
    adds: unique
    text: A patch of newer brick, as tall as a person, has one brick left out.
    looks:
      - {at: Gap, text: "A dried hand lies just inside, holding a spoon worn down to the handle."}
  - name: Scrubbed ${room}
    tone: grim
    rules-out: wet
    text: One part of the floor has been scrubbed until the stone is hollow.
    looks:
      - {at: Hollow, text: The stain is still there. It has one more arm than it should.}
  - name: Nailed ${room}
    tone: grim
    text: Hundreds of nails have been driven into the walls, each through a lock of hair.
    looks:
      - {at: Nails, text: A charm to keep something asleep. Those nearest the floor have been drawn.}
  - name: Shadowed ${room}
    tone: grim
    text: Five pale outlines stand out from the soot on one wall, holding hands.
    looks:
      - {at: Outlines, text: "A sixth, a little apart, was walking towards them."}
  - name: Whispering ${room}
    tone: grim
    adds: unique
    text: A dry sound comes from inside the walls, like someone turning over in straw.
    looks:
      - {at: Walls, text: "It stops at a knock, and starts again nearer. There is only rubble behind."}
  - name: Forsaken ${room}
    furniture: [{kind: bones, at: corner}]
    tone: grim
    adds: corpse
    rules-out: corpse
    text: A skeleton stands facing into a corner, held up by its own stiff coat.
    looks:
      - {at: Skeleton, text: "Its fingers are pushed into its ears, to the second joint."}
  - name: Blinded ${room}
    tone: grim
    text: Faces were painted round the top of the walls. All the eyes have been dug out.
    looks:
      - {at: Eyes, text: "The holes go back farther than a finger, and are warm."}
  - name: Tallied ${room}
    tone: grim
    text: Heights are marked up one wall, as for a growing child. They carry on across the ceiling.
    looks:
      - {at: Marks, text: All have the same name. The dates cover eleven weeks.}
  - name: Flyblown ${room}
    tone: grim
    rules-out: cold
    text: Flies cover one wall so thickly that it seems to breathe.
    looks:
      - {at: Wall, text: "Driven off, they settle again in the same shape: someone standing, with the head on one side."}
  - name: Condemned ${room}
    tone: wry
    text: A notice declares the ceiling unsafe. It has been pinned to the ceiling.
    looks:
      - {at: Notice, text: It is holding a small piece on.}
  - name: Repainted ${room}
    tone: wry
    text: Three squares of different green have been tried on one wall.
    looks:
      - {at: Squares, text: "“No”, “No” and “Ask her” are chalked beneath."}
