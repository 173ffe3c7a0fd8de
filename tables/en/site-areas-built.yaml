# The areas of mapped buildings, ruined or kept. docs/sites.md gives the tags and values.

area-yard:
  - name: Yard
    needs: ruined
    furniture: [{kind: well, at: corner}]
    text: Fallen slates crunch underfoot, round a well with half a windlass.
    looks: [{at: Well, text: "The water is sweet, ${20 ft} down. A ledge just above it would hide one person."}]
  - name: Forecourt
    needs: ruined
    furniture: [{kind: rubble, at: scattered}]
    text: Dressed stones lie where they rolled. One path among them is still in use.
    looks: [{at: Path, text: "It leads to the door, in full view of ${seat}. The gaps in the walls are not overlooked."}]
  - name: Dooryard
    needs: kept
    furniture: [{kind: well, at: corner}]
    text: The ground has been raked smooth, from the well to the doorstep.
    looks: [{at: Raking, text: "It is done each evening, and read each morning for footprints."}]
  - name: Yard
    needs: kept
    furniture: [{kind: cart, at: corner}]
    text: A cart stands by a neat stack of firewood. Geese watch from under it.
    looks: [{at: Geese, text: "They raise the house at any stranger, unless they are fed."}]

area-hall:
  - name: Hall Floor
    needs: razed
    furniture: [{kind: hearth, at: head}]
    text: A line of stones shows where the walls ran. Between them the tiles are still in their pattern.
    looks: [{at: Tiles, text: "One row rings hollow. It roofs a drain, by which someone could crawl unseen to the way in."}]
  - name: Roofless Hall
    needs: ruined
    rules-out: razed
    furniture: [{kind: hearth, at: head}, {kind: rubble, at: scattered}]
    text: The roof lies on the floor. A hearth big enough to stand in is still black.
    looks: [{at: Chimney, text: "Rungs inside it climb to the wall top, from which every other area can be seen."}]
  - name: Great Room
    needs: ruined
    rules-out: razed
    furniture: [{kind: table, at: centre}]
    text: One beam still spans the walls, over a table too heavy to have been stolen.
    looks: [{at: Beam, text: "A hard pull on a rope brings it down, with a ton of wall: 3d6 damage to all beneath."}]
  - name: Pillared Hall
    needs: ruined
    furniture: [{kind: pillar, at: rows}]
    text: Two rows of pillars hold up nothing. Patches of painted plaster cling behind them.
    looks: [{at: Plaster, text: "It shows the place in its prime, with a stair going down where there is now rubbish."}]
  - name: Hall
    needs: kept
    rules-out: stronghold
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: A long table stands before the fire, with more places laid than seem needed.
    looks: [{at: Table, text: "Whoever has eaten at it is safe under this roof until dawn. The rule is kept to the letter."}]
  - name: Great Hall
    needs: stronghold
    furniture: [{kind: throne, at: head}, {kind: table, at: scattered}]
    text: Banners hang over trestle tables. The high seat has its back to a solid wall.
    looks: [{at: Audience, text: "Petitions are heard each morning. Visitors give up their weapons, but are not searched."}]
  - name: Council Room
    needs: stronghold
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: The country round is painted on a table top, and stuck with pins.
    looks: [{at: Pins, text: "They show each patrol for the next week, and one village that has not paid."}]

area-kitchen:
  - name: Kitchen
    needs: ruined
    furniture: [{kind: hearth, at: head}]
    text: A bread oven bulges from the wall, beside a spit rusted solid.
    looks: [{at: Oven, text: "It is dry and whole, and holds two people. Its iron door can be wedged from inside."}]
  - name: Scullery
    needs: ruined
    furniture: [{kind: cauldron, at: corner}]
    text: A stone sink brims with rain, over a floor of broken crocks.
    looks: [{at: Drain, text: "It runs under the wall, and is wide enough for someone without armour."}]
  - name: Kitchen
    needs: kept
    furniture: [{kind: hearth, at: head}, {kind: table, at: scattered}]
    text: Hams hang in the smoke, above tables white with flour.
    looks: [{at: Deliveries, text: "Anyone carrying a sack is waved in, and told where to put it."}]
  - name: Brewhouse
    needs: kept
    furniture: [{kind: cauldron, at: corner}, {kind: barrels, at: scattered}]
    text: A copper steams among casks, and the floor is sticky.
    looks: [{at: Ale, text: "Everyone here drinks it daily. The cask with a chalk cross goes only to ${seat}."}]

area-chamber:
  - name: Sheltered Corner
    needs: razed
    furniture: [{kind: rubble, at: scattered}]
    text: Here two walls still meet at the height of a shoulder, and keep off the wind.
    looks: [{at: Corner, text: "Anyone lying in it sees ${gate} through a crack, and cannot be seen from there."}]
  - name: Best Chamber
    needs: ruined
    rules-out: razed
    furniture: [{kind: bed, at: head}]
    text: This room has kept its ceiling. A bedstead stands in it, under rags of curtain.
    looks: [{at: Bedpost, text: "One unscrews. Letters inside tell why the place was left, and who was to blame."}]
  - name: Inner Room
    needs: ruined
    rules-out: razed
    furniture: [{kind: rubble, at: scattered}]
    text: The windows have been blocked with fallen stone, leaving one chink.
    looks: [{at: Chink, text: "It commands ${gate}. Whoever is here sees visitors two rounds before they reach the door."}]
  - name: Great Chamber
    needs: kept
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: A curtained bed faces a desk, on which a candle has burnt down among papers.
    looks: [{at: Papers, text: "A half-written letter offers a neighbour alliance. Another, finished, offers to betray them."}]
  - name: Solar
    needs: kept
    furniture: [{kind: bed, at: head}, {kind: hearth, at: corner}]
    text: Hangings cover the walls, and a chair is drawn up to a small fire.
    looks: [{at: Hangings, text: "Behind one is a closet with a spyhole, in which an armed guard stands whenever there are callers."}]

area-parlour:
  - name: Doorstep
    needs: razed
    text: A worn step stands by itself, with a boot scraper, before a square of weeds.
    looks: [{at: Step, text: "The key is still under it. It fits nothing here, but any elder near by would know whose it was."}]
  - name: Study
    needs: ruined
    rules-out: razed
    furniture: [{kind: shelf, at: head}]
    text: Shelves have slumped into a bank of grey pulp.
    looks: [{at: Pulp, text: "A turn’s digging finds a slate with a plan of the place, the cellar included."}]
  - name: Painted Room
    needs: ruined
    rules-out: razed
    text: Birds are painted all over the walls. Real ones have nested among them.
    looks: [{at: Nests, text: "The birds burst out at any entry, and are heard in ${seat}."}]
  - name: Guest Room
    needs: kept
    furniture: [{kind: bed, at: head}]
    text: The bed is aired and the water jug full. The bolt is on the outside.
    looks: [{at: Wall, text: "A knothole behind the mirror lets the next room see and hear everything."}]

area-barn:
  - name: Stable
    needs: ruined
    rules-out: razed
    furniture: [{kind: cart, at: corner}]
    text: Stall posts stand in a row, under what is left of a hayloft.
    looks: [{at: Loft, text: "It bears one person. A second brings it down, with a noise heard everywhere."}]
  - name: Byre
    needs: ruined
    furniture: [{kind: bones, at: scattered}]
    text: Chains hang from the wall, with a skeleton at the end of each.
    looks: [{at: Chains, text: "They were never undone. Four are sound, each ${10 ft} long."}]
  - name: Stables
    needs: kept
    furniture: [{kind: rack, at: head}]
    text: Harness hangs over deep straw. The partitions have been heightened, and then again.
    looks: [{at: Door, text: "It is barred from outside. What is kept here obeys only those who feed it."}]
  - name: Barn
    needs: kept
    furniture: [{kind: barrels, at: corner}]
    text: Fodder is stacked to the rafters, round a space trodden into a bed.
    looks: [{at: Fodder, text: "It would hide six people. Set alight, it draws everyone but those in ${seat}."}]

area-loft:
  - name: Upper Floor
    needs: ruined
    text: Half the boards are gone, and the rest are green.
    looks: [{at: Boards, text: "They bear only along the walls. Elsewhere they break on 3 in 6, for a fall of ${10 ft}."}]
  - name: Loft
    needs: kept
    furniture: [{kind: bed, at: walls}]
    text: Pallets lie under the slope of the roof, between strings of onions.
    looks: [{at: Floor, text: "All that is said in the room below can be heard through it."}]

area-cellar:
  - name: Cellar
    furniture: [{kind: barrels, at: walls}]
    text: Casks line a low vault, which is furred with white crystals.
    looks: [{at: Casks, text: "One has a hinged end, and room inside for a person or a secret."}]
  - name: Undercroft
    needs: ruined
    furniture: [{kind: rubble, at: corner}]
    text: Roots have come through the vault, and one corner has followed them.
    looks: [{at: Fallen corner, text: "Six turns of digging open a way to the surface, out of sight of ${gate}."}]
  - name: Strongroom
    furniture: [{kind: crates, at: corner}]
    text: An iron ring is set in the floor of a dry, windowless vault.
    looks: [{at: Ring, text: "It lifts nothing. The stone round it is worn by a chain, in a perfect circle."}]

area-street:
  - name: Street
    needs: ruined
    furniture: [{kind: well, at: centre}]
    text: Doorsteps face each other across a lane, with a well halfway along.
    looks: [{at: Well, text: "A child’s voice seems to come from it at dusk. It is the wind, in a pipe that leads to ${seat}."}]
  - name: Main Street
    furniture: [{kind: cart, at: scattered}]
    text: Carts have been drawn across the street, first from one side and then the other.
    looks: [{at: Carts, text: "Nobody can charge or ride past them, and every doorway has a shot at those who try."}]

area-cottages:
  - name: Fallen Cottages
    needs: ruined
    text: Each is one room, with a hearth at the end and its roof on the floor.
    looks: [{at: Hearths, text: "A shoe is walled up in every chimney. Whoever sleeps where one is left is not troubled by night."}]
  - name: Marked Houses
    needs: ruined
    rules-out: razed
    text: The same sign has been daubed beside each door, and struck through on all but one.
    looks: [{at: Last house, text: "Its table is laid, and its floor has been swept this week."}]
  - name: Cottages
    needs: kept
    text: Smoke rises from low roofs. Every shutter has a slot cut in it.
    looks: [{at: Shutters, text: "Somebody is always behind one. A stranger is known of in ${seat} within a turn."}]
  - name: Back Row
    needs: kept
    text: These houses are smaller, and their doors have no latches.
    looks: [{at: Floors, text: "A crawlway joins them all, and comes up behind the last."}]

area-smithy:
  - name: Smithy
    furniture: [{kind: anvil, at: centre}]
    text: An anvil stands on its stump, beside a trough of black water.
    looks: [{at: Anvil, text: "Struck, it is heard in every area. Under the stump are a hammer, tongs and a dozen spikes."}]
  - name: Mill Room
    furniture: [{kind: wheel, at: corner}]
    text: A millstone lies in its trough, with a pole for a beast to turn it.
    looks: [{at: Millstone, text: "Two can roll it. It will shut a doorway, or do 3d6 damage down a stair."}]

area-chapel:
  - name: Chapel
    needs: ruined
    furniture: [{kind: altar, at: head}]
    text: A small altar stands under a niche, from which the figure has been taken.
    looks: [{at: Niche, text: "The figure lies outside, face down. Whoever sets it back has +1 on their next save."}]
  - name: Founder’s Chapel
    needs: ruined
    rules-out: razed
    furniture: [{kind: tomb, at: head}]
    text: A stone figure lies on a tomb, worn featureless by the drip from the roof.
    looks: [{at: Tomb, text: "One side slides out. It is empty and dry, with a spyhole."}]
  - name: Chapel
    needs: kept
    furniture: [{kind: altar, at: head}]
    text: Lamps burn before an altar, on which a sword and a loaf are laid.
    looks: [{at: Altar, text: "Whoever has a hand on it may not be seized. They may be starved."}]
  - name: Oratory
    needs: kept
    furniture: [{kind: statue, at: head}]
    text: Names are painted in columns on either side of a statue. The last are still wet.
    looks: [{at: Names, text: "They are the household’s dead, with where each fell. Most fell at one place."}]

area-precinct:
  - name: Precinct
    furniture: [{kind: statue, at: corner}]
    text: A paved way runs up to the door, past a statue with its hands broken off.
    looks: [{at: Statue, text: "The hands lie at its foot. Fitted back, they point down, at the ground under ${seat}."}]
  - name: Graveyard
    furniture: [{kind: rubble, at: scattered}]
    text: Pieces of pinnacle lie among the graves, sunk point first.
    looks: [{at: Graves, text: "The newest is dated forty years after the roof fell, and is weeded."}]

area-porch:
  - name: Threshold
    needs: razed
    text: Two stumps of stone flank a sill, which is worn into a dish.
    looks: [{at: Sill, text: "Whatever hunts by scent loses the trail of those who step over it, and not of those who go round."}]
  - name: Porch
    rules-out: razed
    furniture: [{kind: bench, at: head}]
    text: A stone bench runs along the wall, under the frayed end of a bell rope.
    looks: [{at: Rope, text: "A pull rings the bell once. A second brings it down, for 3d6 damage."}]
  - name: Vestibule
    rules-out: razed
    text: A basin is set in the wall, and the floor before it is worn hollow.
    looks: [{at: Basin, text: "Rain that gathers in it is holy water, a flask each month. It is full."}]

area-nave:
  - name: Nave
    furniture: [{kind: pillar, at: rows}]
    text: Pillars march towards the far end, with the sky between them.
    looks: [{at: Pillars, text: "One rocks in the wind. Three people can push it over, for 4d6 damage along a line."}]
  - name: Hall of Pillars
    furniture: [{kind: pillar, at: rows}, {kind: rubble, at: scattered}]
    text: A maze is laid in the floor in two colours, between pillars and heaps of fallen vault.
    looks: [{at: Maze, text: "Walking it takes a turn. Whoever does so enters ${seat} unnoticed."}]

area-sanctuary:
  - name: Sanctuary
    furniture: [{kind: altar, at: head}]
    text: The altar stands whole on its steps, the only thing here without moss or stain.
    looks: [{at: Altar, text: "Blood shed on its steps is shed by the striker too: each blow here wounds both for 1 more."}]
  - name: Holy Place
    rules-out: razed
    furniture: [{kind: statue, at: head}]
    text: A great seated figure fills the end wall. Its face has slid into its lap.
    looks: [{at: Figure, text: "It is hollow, with steps inside. A voice from the neck fills the building."}]

area-vestry:
  - name: Sacristy
    needs: razed
    furniture: [{kind: rubble, at: corner}]
    text: Only the floor is left, and a stone cupboard that has fallen on its face.
    looks: [{at: Cupboard, text: "Three can turn it over. It holds a dozen candles, and a list of those who were kept outside."}]
  - name: Vestry
    rules-out: razed
    furniture: [{kind: shelf, at: head}]
    text: Robes hang in a press, whole in shape and soft as cobweb.
    looks: [{at: Press, text: "A register at the back lists births and burials. One local family is not what it claims."}]
  - name: Priest’s Cell
    rules-out: razed
    furniture: [{kind: bed, at: head}]
    text: A stone bed lies under a slit that looks towards the altar.
    looks: [{at: Slit, text: "It gives a view of ${seat}, and a shot, with no risk of one in return."}]

area-crypt:
  - name: Crypt
    furniture: [{kind: tomb, at: walls}]
    text: Coffins lie along the walls of a vault that has never let in the rain.
    looks: [{at: Coffins, text: "All are labelled, and one is far too light. It has no bottom, and covers a dry pit."}]
  - name: Ossuary
    furniture: [{kind: bones, at: scattered}]
    text: Skulls are stacked to the roof, and some have rolled down.
    looks: [{at: Stack, text: "Pulling out the lowest brings down the rest, and blocks the stair for a turn."}]

area-approach:
  - name: Approach
    furniture: [{kind: rubble, at: scattered}]
    text: Paving shows through the dirt, rutted by wheels and strewn with fallen stone.
    looks: [{at: Ruts, text: "Something has been dragged along them lately, inwards."}]
  - name: Gate Front
    furniture: [{kind: statue, at: corner}]
    text: A stone beast sits beside the gate. Its fellow is only a set of paws.
    looks: [{at: Beast, text: "Travellers leave warnings in its mouth. The latest is true, and says what is in ${seat}."}]

area-lodge-gate:
  - name: Gate Passage
    text: A vaulted passage has a porter’s hatch in one side, and a board of charges.
    looks: [{at: Vault, text: "It makes a footstep sound like a dozen. Those within take a small party for a large one."}]
  - name: Entry
    text: An iron grille hangs overhead, rusted into its slot.
    looks: [{at: Grille, text: "A hard blow frees it. It falls for 2d6 damage, and takes four to lift."}]

area-courtyard:
  - name: Courtyard
    furniture: [{kind: fountain, at: centre}]
    text: Doors open on every side of a paved court, round a dry fountain.
    looks: [{at: Fountain, text: "A cock under the rim still works. It runs for a turn, loudly enough to cover any noise."}]
  - name: Cloister
    furniture: [{kind: pillar, at: walls}]
    text: The posts of a covered walk stand round a square of open ground.
    looks: [{at: Open ground, text: "It is the lid of a cistern, and gives way under more than three people, for a fall of ${15 ft}."}]

area-cells:
  - name: Cells
    text: Narrow rooms stand in a row, all alike, each with a number over its door.
    looks: [{at: Walls, text: "A loose brick joins each to the next. Messages are still lodged behind some."}]
  - name: Stalls
    text: Each of a row of bays has a stone trough, and a ring in the wall.
    looks: [{at: Last bay, text: "Its door is sound and bolts on the inside. A party could sleep there safely."}]

area-work-yard:
  - name: Loading Yard
    furniture: [{kind: cart, at: corner}, {kind: rubble, at: scattered}]
    text: A cart stands half loaded, among heaps of waste that nothing will grow on.
    looks: [{at: Cart, text: "It still rolls, and the ground slopes to the doors. It would burst them, or carry a fire in."}]
  - name: Stacking Ground
    furniture: [{kind: crates, at: scattered}]
    text: Finished goods were stacked here for a buyer who never came.
    looks: [{at: Stacks, text: "They give cover all the way to the door. Each topples at a push, for 1d6 damage."}]

area-shed:
  - name: Long Shed
    furniture: [{kind: table, at: rows}]
    text: Benches stand in two rows, with the work still on them, under a rail and a hanging chain.
    looks: [{at: Chain, text: "It runs the length of the shed. A rider on it crosses in a round, and strikes as if charging."}]
  - name: Working Floor
    furniture: [{kind: wheel, at: head}, {kind: pit, at: scattered}]
    text: A great toothed wheel stands over a floor full of pits and channels.
    looks: [{at: Wheel, text: "Only a wedge holds it. Freed, it turns for three rounds, and shakes slates down on everyone for 1d4."}]

area-stack:
  - name: Round House
    furniture: [{kind: pit, at: centre}]
    text: The walls curve in to a ring of sky, high over a pit of cinders.
    looks: [{at: Draught, text: "Any fire lit in the pit roars up at once, and sucks the door shut until it burns out."}]
  - name: Engine House
    furniture: [{kind: wheel, at: centre}]
    text: An upright shaft as thick as a tree goes up through the gearing into the dark.
    looks: [{at: Gearing, text: "It can be climbed to an opening ${30 ft} up. It moves whenever the wind does."}]

area-office:
  - name: Counting Room
    furniture: [{kind: table, at: corner}]
    text: A high desk faces a hatch, under a board hung with numbered tallies.
    looks: [{at: Tallies, text: "Each worker took one on leaving. Three are still on their hooks."}]
  - name: Pattern Room
    furniture: [{kind: shelf, at: head}]
    text: Wooden patterns fill the shelves, each with a customer’s name.
    looks: [{at: Patterns, text: "One is for a large key. The name on it is that of the nearest lord’s grandfather."}]

area-bins:
  - name: Store Shed
    furniture: [{kind: barrels, at: walls}]
    text: Bins and casks line a lean-to, and have leaked into one another.
    looks: [{at: Dust, text: "It hangs in the air if disturbed. A flame then does 2d6 damage to all here."}]
  - name: Bunkhouse
    furniture: [{kind: bed, at: walls}]
    text: Bunks are built up the walls, so short that they must have been for children.
    looks: [{at: Bunks, text: "A way out has been scraped behind the lowest, and hidden with a board."}]

area-tower-foot:
  - name: Tower Foot
    furniture: [{kind: rubble, at: scattered}]
    text: Whatever has fallen from the floors above has ended here. A stair winds up the wall.
    looks: [{at: Stair, text: "It turns so that a climber’s sword arm is to the wall: −2 against anyone above."}]
  - name: Ground Floor
    furniture: [{kind: barrels, at: corner}]
    text: The room has no window. A rope hangs down through a hole in each floor above.
    looks: [{at: Rope, text: "It bears one climber as far as ${seat}, where a pulley squeals."}]

area-tower-room:
  - name: Watch Room
    furniture: [{kind: hearth, at: head}]
    text: A small hearth faces a window seat, with a gaming board cut in the sill.
    looks: [{at: Window, text: "It is directly over the door, and a heap of stones lies ready beside it."}]
  - name: Broken Floor
    furniture: [{kind: pit, at: centre}]
    text: The middle of the floor has dropped out, leaving a ledge all round.
    looks: [{at: Ledge, text: "It is one pace wide. Anyone hit on it saves against paralysis or falls ${15 ft}."}]
  - name: Keeper’s Room
    furniture: [{kind: bed, at: head}]
    text: A box bed is built into the wall, which is covered with rows of small writing.
    looks: [{at: Writing, text: "It is eleven years of weather, and of all who passed. The last entry is only “Again”."}]

area-tower-top:
  - name: Tower Top
    furniture: [{kind: brazier, at: centre}]
    text: The wind blows through on every side, round an iron fire basket.
    looks: [{at: View, text: "It takes in every neighbouring hex. A fire here is seen as far, and somebody comes in a day."}]
  - name: Top Room
    furniture: [{kind: rubble, at: scattered}]
    text: Half the roof is left, and everything has been dragged under that half.
    looks: [{at: Parapet, text: "It is loose. A shove sends a length of it down on ${gate}, for 3d6 damage."}]

area-ring:
  - name: The Floor
    text: A level round of sand and broken paving lies at the bottom of all the steps.
    looks: [{at: Centre, text: "A whisper from the middle stone is heard on every seat, and the other way about."}]
  - name: The Round
    furniture: [{kind: pillar, at: scattered}]
    text: Stumps of column stand about an open floor, with rings let into them.
    looks: [{at: Paving, text: "One slab is a trapdoor. A stamp on its corner drops whoever is on it into the vault below."}]

area-tiers:
  - name: Tiers
    text: Stone steps go up in rings, cracked and tilted, with names cut in the best places.
    looks: [{at: Steps, text: "Whoever is higher strikes at +1. Running on them means a fall on 2 in 6."}]

area-box:
  - name: High Box
    furniture: [{kind: throne, at: head}]
    text: A stone chair looks down on the whole place, from under the stumps of a canopy.
    looks: [{at: Chair, text: "A lever in its arm still drops a grating across the way out, for a turn."}]

area-understage:
  - name: Vault
    furniture: [{kind: cage, at: corner}, {kind: wheel, at: head}]
    text: Ropes and counterweights hang round a windlass, beside a cage on rails.
    looks: [{at: Windlass, text: "It shoots the cage up through the floor of ${seat}, with up to four people inside."}]

area-outer-ward:
  - name: Outer Ward
    needs: kept
    furniture: [{kind: cart, at: corner}]
    text: Carts wait their turn before the gate, among stalls and washing.
    looks: [{at: Carts, text: "They are searched with a spear, except for the dung cart, which leaves at dusk and is back by dawn."}]
  - name: Gate Green
    needs: kept
    furniture: [{kind: cage, at: corner}]
    text: An iron cage and a board of decrees stand beside the way to the gate.
    looks: [{at: Decrees, text: "One offers a month’s pay for recruits, who are armed and let in on the same day."}]
  - name: Killing Ground
    needs: ruined
    furniture: [{kind: rubble, at: scattered}]
    text: Stone shot lies half buried before the gate, among the ribs of a ram.
    looks: [{at: Ram, text: "Its iron head is sound. Slung on a new pole, it opens any door here in a round."}]

area-barbican:
  - name: Barbican
    needs: kept
    text: Two squat towers pinch the road into a passage, where a clerk sits at a hatch.
    looks: [{at: Clerk, text: "He writes down every name and errand. His book goes up to ${seat} each night."}]
  - name: Outwork
    text: The way runs between blank walls, with slits at the height of a knee.
    looks: [{at: Slits, text: "Those behind them cannot be hit, but cannot aim above the waist."}]

area-gatehouse:
  - name: Gatehouse
    needs: kept
    furniture: [{kind: wheel, at: corner}]
    text: The roof of the passage is full of holes. A windlass stands in a recess.
    looks: [{at: Windlass, text: "Two raise the portcullis in three rounds, and a kick drops it. It is down from dusk to dawn."}]
  - name: Gatehouse
    needs: kept
    furniture: [{kind: cauldron, at: corner}]
    text: Sand is kept hot in a cauldron, beside a chute that points at the gate.
    looks: [{at: Sand, text: "Poured, it does 2d6 damage to all under the portcullis, and double to those in metal armour."}]
  - name: Gatehouse
    needs: ruined
    furniture: [{kind: rubble, at: corner}]
    text: The portcullis lies flat in the passage, bent in the middle.
    looks: [{at: Portcullis, text: "It clangs under any foot, and is heard in ${seat}. One can edge round it."}]

area-bailey:
  - name: Bailey
    needs: kept
    furniture: [{kind: well, at: centre}]
    text: A well stands in a yard of beaten earth, between a row of straw targets and a dung heap.
    looks: [{at: Well, text: "It is the only water. The walls round it are ${20 ft} high, with a walk along the top."}]
  - name: Inner Ward
    needs: kept
    furniture: [{kind: well, at: centre}, {kind: cart, at: scattered}]
    text: Wagons are being unloaded round the well, and hens run between the wheels.
    looks: [{at: Bustle, text: "By day, nobody who looks busy is questioned. By night there is a password, which is changed weekly."}]
  - name: Bailey
    needs: ruined
    furniture: [{kind: well, at: centre}, {kind: rubble, at: scattered}]
    text: Fallen battlements lie round a well, in a yard that has gone back to the wild.
    looks: [{at: Wall walk, text: "It can be reached by any breach, and followed round to overlook every door."}]

area-wall-tower:
  - name: Wall Towers
    needs: kept
    text: Each has a ladder, a brazier and a barrel of arrows, under a fighting top.
    looks: [{at: Sentries, text: "They call to each other every turn. A call that is missed brings an officer in three rounds."}]
  - name: Towers
    needs: kept
    text: Shuttered slits look along the foot of the wall. A privy juts from each upper floor.
    looks: [{at: Privies, text: "Their chutes open ${10 ft} above the ground outside, and are not barred."}]
  - name: Hollow Towers
    needs: ruined
    text: The floors have gone, leaving rings of sockets and a disc of sky.
    looks: [{at: Sockets, text: "They can be climbed like a ladder, to a perch ${30 ft} up that cannot be seen from below."}]

area-barracks:
  - name: Barracks
    needs: kept
    text: Bunks rise three high to the roof, and are slept in by turns.
    looks: [{at: Sleepers, text: "A third are abed at any hour, and need five rounds to arm. The doors can be wedged from outside."}]
  - name: Soldiers’ Quarters
    needs: kept
    text: Kit hangs from rows of pegs. A column of figures is chalked inside each door.
    looks: [{at: Figures, text: "They are arrears of pay. For as much in hand, a sergeant would leave a door unbarred."}]
  - name: Burnt Barracks
    needs: ruined
    text: Charred posts mark out the huts. Rows of buckles lie where the bunks were.
    looks: [{at: Ashes, text: "Sifting them for a turn yields 2d6 arrowheads, and a tag with a name on it."}]

area-guardroom:
  - name: Guardroom
    needs: kept
    furniture: [{kind: rack, at: walls}]
    text: Spears and crossbows stand in racks, round the foot of a winding stair.
    looks: [{at: Door, text: "Its bar slides out of the wall, and holds against a ram for three turns."}]
  - name: Keep Store
    needs: kept
    furniture: [{kind: barrels, at: walls}, {kind: pit, at: corner}]
    text: Casks for a siege are stacked to the vault. There is a grating in the floor.
    looks: [{at: Grating, text: "A tax collector has been under it for a month. He knows the watch, and the password."}]
  - name: Keep Floor
    needs: ruined
    furniture: [{kind: rack, at: head}, {kind: rubble, at: scattered}]
    text: Empty racks lean from the walls of a dark, dripping vault.
    looks: [{at: Stair, text: "Its ninth step is missing. Anyone who hurries without a light falls ${10 ft}."}]

area-treasury:
  - name: Treasury
    needs: kept
    furniture: [{kind: crates, at: corner}]
    text: Iron-bound boxes stand on a stone shelf, beside scales and a ledger.
    looks: [{at: Ledger, text: "It lists every village that pays, and a yearly sum to somebody who is not named."}]
  - name: Muniment Room
    needs: kept
    furniture: [{kind: shelf, at: head}]
    text: Rolled deeds fill a wall of pigeonholes, each with its seal hanging out.
    looks: [{at: Deeds, text: "The one for this very place has been scraped, and another name written in."}]
  - name: Old Treasury
    needs: ruined
    furniture: [{kind: crates, at: corner}]
    text: Burst boxes lie in a narrow room, whose walls have been sounded all over with picks.
    looks: [{at: Pick marks, text: "They stop at a height of ${6 ft}. Nobody thought to look higher."}]

area-span:
  - name: The Span
    furniture: [{kind: rubble, at: scattered}]
    text: A paved way runs high in the air between low parapets, with stones missing from both.
    looks: [{at: Parapets, text: "They are knee high. Anyone hit for 6 or more saves against paralysis or goes over."}]
  - name: Broken Arch
    furniture: [{kind: pit, at: centre}]
    text: The crown of one arch has dropped out, leaving a kerb on either side.
    looks: [{at: Kerbs, text: "Each takes one person at a time. A plank lies ready in ${seat}, for those who are expected."}]

area-toll-booth:
  - name: Toll Booth
    text: A stone box is corbelled out over the drop, with a slot in its counter.
    looks: [{at: Slot, text: "A coin put in rings a bell in ${seat}, and then falls a very long way."}]

area-bridge-house:
  - name: Keeper’s House
    furniture: [{kind: hearth, at: head}]
    text: The way ends in a house built across it. Beyond the far wall there is only air.
    looks: [{at: Far door, text: "It is painted to look like the way on, and opens at a touch on a fall of ${30 ft}."}]

area-pier:
  - name: Hollow Pier
    furniture: [{kind: barrels, at: corner}]
    text: A chamber has been left inside the pier, and is packed round with tarred props.
    looks: [{at: Props, text: "They were put in to throw the bridge down. An hour’s fire would still do it."}]

area-under-street:
  - name: Great Street
    furniture: [{kind: pillar, at: walls}]
    text: A vaulted street runs straight into the rock, lit by lamps in the hands of carved pillars.
    looks: [{at: Lamps, text: "One chain in ${seat} hoods them all. Those who live here do not need them."}]
  - name: Ore Way
    furniture: [{kind: cart, at: corner}]
    text: Rails run down the middle of a broad, square passage, on a slight slope towards the gate.
    looks: [{at: Truck, text: "It is kept loaded. Let go, it does 3d6 damage to all on the rails who fail a save against breath."}]
