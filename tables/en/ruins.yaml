ruins-land:
  - name: Harl’s Folly
    text: Half a round tower stands split from top to bottom, showing five floors like shelves. A table is still laid on the fourth.
    looks:
      - at: Stair
        text: It leads to a view of neighbouring hexes, but gives way under more than ${250 lb}, for a fall of ${30 ft}.
  - name: the Roofless Minster
    text: Two rows of pillars lead to a great round window with a few panes left. Fallen vaulting lies between them in orderly heaps.
    looks:
      - at: Window
        text: At sunrise it throws a patch of red on the floor. Anyone kneeling there gains +1 on saves against spells that day.
  - name: the Last Welcome
    tone: wry
    text: An inn has fallen in around its chimney stack. The sign still swings, and a row of boots waits outside what were the bedrooms.
    looks:
      - at: Chimney
        text: A fire lit here wakes the sounds of a crowded taproom. An hour’s listening yields one rumour, fifty years stale.
  - name: Castle Lackwall
    tone: wry
    text: A gatehouse stands complete with towers, battlements and portcullis. The rest of the castle is marked out behind it with pegs and rotten string.
    looks:
      - at: Portcullis
        text: It is held by one wedge. Knocking that out drops it for 3d6 damage, and two people can wind it up again.
  - name: the Melted Keep
    text: A square fortress has slumped like a candle, its stones run together in glossy folds. One doorway remains, drooping to half its height.
    looks:
      - at: Walls
        text: They are too slick to climb, and still warm enough to spare campers a fire.
      - at: Outline
        text: An unmelted patch has the shape of a person holding up a shield.
  - name: Saint Brannoc’s Lazaret
    text: Forty stone cells face a yard, each with a hatch and no handle inside. A tally on the gate counts down to one.
    looks:
      - at: Dispensary
        text: Its jars hold 1d4 doses of bitter powder, each granting a new save against disease. Searchers save against poison or catch a fever.
  - name: the Stargazer’s Drum
    text: A squat tower carries a split copper dome. Rings of rusted iron, taller than a man, lie tangled on the floor beneath the gap.
    looks:
      - at: Rings
        text: An hour spent setting them upright gives a true bearing, and the party cannot get lost for two days.
  - name: the Seven Chimneys
    text: Only the chimneys of a great house remain, with fireplaces opening on empty air. Each mantel is carved with a different beast.
    looks:
      - at: Fireplaces
        text: Words spoken into one come out of all the others. The flue behind the carved hare has rungs, and hides three people.
  - name: the Broken Arches
    text: Nine tall arches carry a stone channel from nowhere to nowhere. Huts have been built against the piers, and abandoned in their turn.
    looks:
      - at: Channel
        text: It holds drinkable water, ${40 ft} up. Raising the sluice at the end flattens anyone below who fails a save against breath.
  - name: the Emperor’s Baths
    rules-out: swamp
    text: Cracked domes cover a chain of empty pools. Mosaic swimmers cross their floors, and a bronze dolphin gapes above the largest.
    looks:
      - at: Dolphin
        text: Twisting its tail brings a round of scalding steam, for 1d6 damage, and then clean hot water.
      - at: Flues
        text: A crawlway runs beneath every room, with gratings to listen at.
  - name: the Silent Playhouse
    text: Curved tiers of seats descend to a stage strewn with fallen columns. Stone masks along the back wall have all had their mouths stopped with clay.
    looks:
      - at: Stage
        text: A whisper here carries to every corner of the ruin. A trapdoor at the centre drops the unwary ${10 ft}.
  - name: Fort Despondent
    tone: wry
    text: A square of slumped ramparts encloses barracks without roofs. The garrison’s complaints are scratched on every wall, with dates.
    looks:
      - at: Complaints
        text: They name the bad well and the good one, and mention a gap behind the bakehouse that the officers never found.
  - name: the Sunken Granary
    text: Six stone silos lean together, sunk to half their height. Black husks spill from the cracks and lie about in drifts.
    looks:
      - at: Silos
        text: The crust inside looks solid. Walkers save against paralysis or sink, and a naked flame ignites the dust for 2d6 damage.
  - name: Ombrey’s Topsy Tower
    tone: wry
    text: A tower stands on its own pointed roof, with its foundations in the air. The front door is ${50 ft} up.
    looks:
      - at: Rooms
        text: Inside, things still fall towards the floors. Anyone climbing in at a window saves against paralysis or drops ${10 ft} upwards.
  - name: the Potters’ Town
    tone: plain
    text: Bottle-shaped kilns stand among low walls and banks of broken crockery. The last firing is still bricked up in the largest.
    looks:
      - at: Shards
        text: Nothing crosses them quietly, so neither side gains surprise among the kilns.
      - at: Kiln
        text: It holds 2d6 sound jars and a clay likeness of whoever opens it.
  - name: the Unpaid Tomb
    tone: wry
    text: A marble mausoleum lacks its roof and one wall. The epitaph stops in the middle of a compliment, and a mason’s bill is chiselled underneath.
    looks:
      - at: Crane
        text: It still holds a block overhead. Cutting the rope deals 4d6 damage beneath, and seals the only doorway.
  - name: the Ash Library
    text: Stone shelves rise three storeys inside a blackened shell. Rows of books stand on them, perfect in shape and burnt right through.
    looks:
      - at: Books
        text: Each can be read for one page before it collapses. A day’s search answers a question of history on 2 in 6.
  - name: Kettle Foundry
    text: A cold furnace towers over sheds of fallen slate. In the casting pit lies half a bronze horse, with the ladle still tilted above it.
    looks:
      - at: Horse
        text: Four can hide inside. Striking it makes a boom that carries across the hex and prompts a wandering monster check.
  - name: the King’s Menagerie
    text: Rusty cages line a crescent of cracked paving, each with a carved label. The bars of the largest are bent inwards.
    looks:
      - at: Cages
        text: Three still lock, and will hold anything up to the strength of a bear. The keys hang in the keeper’s booth.
  - name: the Walking House
    tone: wry
    text: A timber hall lies on its side, with four jointed iron legs folded beneath it. Furniture is heaped against the lowest wall.
    looks:
      - at: Lever
        text: Pulling it makes the legs kick for a round. Everyone inside or within ${20 ft} saves against paralysis or takes 1d8 damage.
  - name: the Hall of Pleas
    text: A courthouse has lost its front wall, leaving the bench, dock and gallery open to the weather. A stone judge holds out empty scales.
    looks:
      - at: Dock
        text: Anyone standing in it must save against spells or announce their worst deed. Those who confess freely are rid of one minor curse.
  - name: Nobody’s Market
    text: Stone stalls surround a square with a stepped cross at its centre. Weights and measures are still chained to the counters.
    looks:
      - at: Scales
        text: The pan sinks under anything counterfeit, disguised or cursed. They lose the knack if unchained.
  - name: the Siege Works
    text: A wheeled tower leans against a lone stretch of wall, each holding the other up. Stone shot lies half buried all around.
    looks:
      - at: Tower
        text: Its top overlooks neighbouring hexes. Knocking out the chocks brings down both tower and wall, for 4d6 damage within ${30 ft}.
  - name: the Anchoress’s Gate
    text: A small convent has crumbled to knee height, except for one doorless cell. A slot in its wall is polished by hands.
    looks:
      - at: Slot
        text: A question whispered here at dusk is answered with sound, sharp advice, once. The cell holds only a stool.
  - name: the Dovecote of Vell
    text: A beehive tower, lined with a thousand niches, stands among the footings of a courier station. Tiny message tubes crunch underfoot.
    looks:
      - at: Tubes
        text: An hour’s search finds a legible dispatch describing one neighbouring hex.
      - at: Ladder
        text: It swings round a central post, reaching any niche or sweeping a foe off the ledge.
  - name: the Salted Town
    tone: wry
    text: Streets of foundations lie under a white crust where nothing grows. A conqueror’s pillar lists the inhabitants’ offences, which were slight.
    looks:
      - at: Crust
        text: A line of it poured across a doorway stops the lesser undead for a night. A turn’s scraping fills one bag.
  - name: the Champions’ Ring
    text: An oval arena has collapsed along one side. Iron gates hang open around the floor, and a canopied seat overlooks them.
    looks:
      - at: Seat
        text: Levers in its arms drop any of the gates, for 2d6 damage to anyone beneath.
      - at: Floor
        text: Anyone fighting here alone hears a crowd roar, and gains +1 to hit.
  - name: the Stepped Cistern
    rules-out: swamp
    text: Flights of stairs criss-cross down the sides of a square pit, past galleries of broken columns. Green water glints ${70 ft} below.
    looks:
      - at: Water
        text: It is wholesome under the scum. The lowest flight is slimed, and anyone hurrying must save against paralysis or slide in.
  - name: Glazier’s End
    rules-out: [climate-tropical, climate-arctic]
    text: The iron ribs of a vast glasshouse arch over dead flower beds. Loose panes hang from them, turning and flashing.
    looks:
      - at: Panes
        text: Any loud noise shakes some down. Everyone beneath without a raised shield must save against breath or take 1d6 damage.
  - name: the Colossus Yard
    text: Workshops crumble around a pair of stone feet, each as long as a barn. The head waits nearby on rotten rollers.
    looks:
      - at: Head
        text: It is hollow, with room for ten and a view from each eye. A voice inside booms enough to force animals to check morale.
  - name: the Stopped Clock
    text: A clock tower rises from the rubble of a town hall. Iron figures stand halfway out of their doors, with hammers raised.
    looks:
      - at: Weights
        text: Wound up, the clock strikes a turn later. All who hear must save against spells or stand frozen for 1d6 rounds.
  - name: the Wedding House
    text: A long hall lies open to the sky, with its tables still in place. Stone garlands hang over two chairs, one of them overturned.
    looks:
      - at: Chairs
        text: Two people who sit together each know when the other is hurt, at any distance, for a year and a day.
  - name: the Debased Mint
    text: A windowless block has been breached at one corner. Inside are cold crucibles, heaps of lead clippings and a drop hammer as tall as a tree.
    looks:
      - at: Hammer
        text: Two people can raise it in a turn. It breaks any lock or chain placed beneath, and deals 4d6 damage to anything living.
  - name: the Painted Villa
    tone: wry
    text: Low rooms surround a court with a dry fountain. The frescoes show the same rooms in good repair, and a family who glance up at visitors.
    looks:
      - at: Frescoes
        text: Greeted politely, the family point to wherever danger lies in the ruin. If the plaster is harmed, they point wrongly.
  - name: the Bone Chancel
    text: A chapel built of skulls and thigh bones has shed its roof and part of a wall. Each brow is labelled with a name and trade.
    looks:
      - at: Skulls
        text: One put back in its gap answers a question about its trade. Anyone carrying one off gets no sleep until it is returned.
  - name: the Twin Spites
    tone: wry
    text: Two fortified houses stand a few paces apart, each battered to a shell by the other. Their upper floors have collapsed together.
    looks:
      - at: Tunnels
        text: Each cellar has a mine running under the other house. Burning the props drops the floor above, for 3d6 damage.
  - name: Tithe Barn Garth
    needs: mild
    text: A barn as long as a cathedral sags among nettles. Its thatch has slid off in one piece, and lies alongside like a sleeping animal.
    looks:
      - at: Thatch
        text: A dozen people can burrow into it unseen. It catches from a single spark, and smokes enough to be seen two hexes away.
    terrain: [open]
  - name: the Armless Mill
    needs: mild
    text: A stone windmill stands with its sails scattered around it. The millstones inside are still turning, very slowly.
    looks:
      - at: Millstones
        text: They grind anything fed to them, even iron. Anyone fighting beside them who rolls a 1 is caught for 2d6 damage.
    terrain: [open, hills]
  - name: the Wagon Ring
    text: Thirty wagons stand in a circle, sunk to the axles and grey with age. All the arrows in them were shot from inside.
    looks:
      - at: Wagons
        text: They give cover against missiles. A day’s work with tools makes one sound cart out of the lot.
    terrain: [open, desert]
  - name: Cold Harrowing
    needs: mild
    text: Grassy humps mark out the cottages of a village, around a church without a tower. Washing lines still run between the apple trees.
    looks:
      - at: Gardens
        text: They have run wild, and yield 2d6 rations. Hidden cellars drop a running figure ${10 ft} on 1 in 6.
    terrain: [open, hills]
  - name: the Verderer’s Lodge
    needs: mild
    text: A hunting lodge has been lifted off its footings by the trees growing through it. Mossy trophies stare from the tilted walls.
    looks:
      - at: Bracken
        text: Old mantraps ring the house, each beneath a notched branch. The unwary step in one on 2 in 6, for 1d8 damage.
    terrain: [woods]
  - name: Briar Court
    needs: mild
    text: Roses have swallowed a manor to the chimney tops. A tunnel hacked towards the door stops a few paces short, at a rusted sword.
    looks:
      - at: Thorns
        text: Cutting through takes a turn. Anyone working without gloves must save against poison or sleep for 1d6 hours.
    terrain: [woods]
  - name: the Fallen Bowers
    text: Platforms and rope walks rot high among the trunks. Whole rooms have dropped to the ground, and lie there like broken baskets.
    looks:
      - at: Walks
        text: They bear one unarmoured person at a time, and lead to a view of neighbouring hexes. Heavier climbers fall ${40 ft}.
    terrain: [woods, jungle]
  - name: the Colliers’ Chapel
    rules-out: [climate-tropical, climate-arid]
    text: A church of tarred staves leans in a ring of old charcoal hearths. Carved beasts crowd its gables, and woodpeckers have riddled them all.
    looks:
      - at: Hearths
        text: One still smoulders under its turf. Anyone crossing it saves against paralysis or breaks through for 2d6 damage.
    terrain: [woods]
  - name: Wheal Sorrow
    text: A roofless winding house stands over a flooded shaft. Orange spoil heaps spread below it, with ore tubs lying where they stopped.
    looks:
      - at: Tub
        text: One still runs on its rails, carrying four people ${300 ft} downhill in two rounds. The brake works on 4 in 6.
    terrain: [hills, mountains]
  - name: the Triple Dykes
    needs: mild
    text: Three grassy ramparts circle a hilltop, with the stumps of a burnt hall inside. The entrance doubles back on itself twice.
    looks:
      - at: Ramparts
        text: They overlook all neighbouring hexes. Pits along the top hold hundreds of sling stones, ready for use.
    terrain: [hills]
  - name: the Slipped Priory
    tone: wry
    text: A monastery has slid down the slope in pieces, each still upright. The bell tower has arrived at the bottom first.
    looks:
      - at: Cloister
        text: It rests on wet clay. Any fight here sets it sliding on 2 in 6, and all must save against paralysis or fall.
    terrain: [hills, mountains]
  - name: the Swallow Cells
    text: Wooden galleries cling to a precipice, linking doorways cut in the rock. Half have fallen, leaving rows of square holes.
    looks:
      - at: Holes
        text: Spear shafts pushed into them make a stair to the upper cells, which overlook all neighbouring hexes.
    terrain: [mountains]
  - name: the Snowbound Hospice
    rules-out: [climate-tropical, climate-arid]
    text: A stone refuge lies with its back broken under a fallen boulder. A bell on a tall pole still rings whenever the wind rises.
    looks:
      - at: Bell
        text: Its sound carries through any blizzard, and prevents getting lost in this hex.
      - at: Woodstore
        text: It holds fuel for 2d6 nights, but the lowest logs are propping up the roof.
    terrain: [mountains, arctic]
  - name: the Choked Caravanserai
    text: Sand fills a great courtyard to the tops of its arches. Tethering rings and the upper half of a painted welcome show above the drifts.
    looks:
      - at: Well
        text: Half a day’s digging under the central dome reaches good water. Without shoring, the sides collapse on 2 in 6.
    terrain: [desert]
  - name: the Wind Towers
    text: Slotted towers stick out of a dune, the only sign of the town beneath. Cool air and a smell of cinnamon rise from them.
    looks:
      - at: Slots
        text: A rope of ${40 ft} reaches shaded rooms, where resting travellers need only half their usual water.
    terrain: [desert]
  - name: the Dry Harbour
    rules-out: shore
    text: Stone quays and a stump of lighthouse face a plain of cracked salt. Fishing boats lie at their moorings, ${20 ft} below the bollards.
    looks:
      - at: Lighthouse
        text: It overlooks all neighbouring hexes. Its tin reflector can flash signals, or dazzle one foe who fails a save against wands.
    terrain: [desert]
  - name: Sinking Hythe
    text: A village on piles has knelt down into the mud, one house at a time. Plank walks still join the roofs.
    looks:
      - at: Planks
        text: Those marked with a tarred cross are sound. Any other breaks on 3 in 6, dropping the walker chest deep in mire.
    terrain: [swamp]
  - name: the Drainer’s Pride
    text: A brick pump house stands window deep in the marsh it was built to dry. Its great scoop wheel is hung with weed.
    looks:
      - at: Wheel
        text: Four people treading it for an hour empty the lower rooms. The water returns three turns after they stop.
    terrain: [swamp]
  - name: Heron Castle
    text: A keep has sunk so far that its battlements are level with the reeds. The way in is by the trapdoor in the roof.
    looks:
      - at: Trapdoor
        text: Foul air lies below. A lowered flame turns blue; unless it is aired for an hour, those entering save against poison or faint.
    terrain: [swamp]
  - name: the Throttled Pyramid
    text: Roots pour down a stepped temple, prising its blocks apart. A stair as steep as a ladder climbs to a shrine above the treetops.
    looks:
      - at: Shrine
        text: It overlooks all neighbouring hexes. A handclap here returns as a great bird’s scream, forcing animals to check morale.
    terrain: [jungle]
  - name: the Governor’s Verandah
    tone: wry
    text: A plantation house stands furred with green, its shutters closed and its ceiling fans hanging. Termites have left little but the paint.
    looks:
      - at: Walls
        text: Anyone can walk straight through them. Each time it is done, the roof falls on 1 in 6 for 2d6 damage.
    terrain: [jungle, swamp]
  - name: the Court of Faces
    text: Towers carved with smiling faces lean among the vines. Rain gathers behind the eyes, and runs down the cheeks into stone basins.
    looks:
      - at: Basins
        text: The water is clean beneath every face with closed eyes. Elsewhere, drinkers save against poison or see visions for 1d6 hours.
    terrain: [jungle]
  - name: the Whalers’ Wintering
    text: Huts of rib bones and sailcloth huddle round three iron cauldrons. A row of grave boards runs from neat lettering to none.
    looks:
      - at: Cauldrons
        text: They hold frozen oil enough for 2d6 flasks. Thawing it raises a smell that prompts a wandering monster check.
    terrain: [arctic]
  - name: the Rime Palace
    tone: plain
    text: A palace of ice blocks has thawed and frozen so often that its towers hang over like tulips. Furniture shows dimly inside the walls.
    looks:
      - at: Floors
        text: Runners must save against paralysis or slide ${20 ft}. Any fire larger than a torch brings down icicles for 1d6 damage.
    terrain: [arctic]

ruins-sea:
  - name: the Patient Margery
    tone: wry
    rules-out: island
    text: A dismasted merchant ship rolls in the swell with weed trailing from her rails. Her wheel is lashed, and her boats are gone.
    looks:
      - at: Log
        text: The last pages describe two neighbouring hexes, then break off in the middle of breakfast.
      - at: Pumps
        text: Unless someone works them, the weight of boarders sinks her in 2d6 hours.
  - name: the Turned Turtle
    rules-out: island
    text: A great ship floats keel upwards, crusted with barnacles. A square hole has been cut in her bottom, from the inside.
    looks:
      - at: Hole
        text: It leads down to inverted decks. Opening any closed hatch lets out the trapped air, and she sinks in 1d6 turns.
  - name: the Lashings
    rules-out: island
    text: Twenty hulls are roped together into a floating village, now silent and half awash. Dead bean vines hang from the shrouds.
    looks:
      - at: Awnings
        text: They still feed rain into 2d6 casks of good water.
      - at: Ropes
        text: Cutting one sets a hull adrift, with whatever is aboard.
  - name: the Penance
    tone: wry
    rules-out: island
    text: A prison hulk lies at a deep mooring, roofed over like a barn. Every grating has been unscrewed and neatly stacked.
    looks:
      - at: Long Chain
        text: "It runs through all the fetters on the lower deck. Releasing the capstan whips it out: save against breath or take 2d6 damage."
  - name: the Admiral’s Pyre
    rules-out: island
    text: A warship burnt to the waterline still floats, black and glistening. Her iron fighting top stands on a charred stump of mast.
    looks:
      - at: Catapult
        text: It is wound and loaded, and will shoot once. On 2 in 6 it flies apart, dealing 1d8 damage to its crew.
  - name: the Stilt Fort
    rules-out: island
    text: A timber fort stands above deep water on four stone legs, one of them broken. Its landing ladder ends well short of the waves.
    looks:
      - at: Hoist
        text: A grapnel can pull down the cargo net, which lifts ${500 lb}. The platform overlooks all neighbouring hexes.
  - name: the Pilgrim Barge
    rules-out: island
    text: A floating chapel drifts with its spire askew and its nave knee deep. Pews knock together inside at every roll.
    looks:
      - at: Font
        text: It refills with fresh water each dawn, enough for twenty.
      - at: Pews
        text: In rough weather, anyone crossing the nave saves against paralysis or takes 1d6 damage.
  - name: the Locked Rams
    rules-out: island
    text: Two galleys drift as one, each with her beak buried in the other. Broken oars stick out on all sides.
    looks:
      - at: Beaks
        text: An hour’s axe work parts them. One sinks at once; the other can be rowed, but leaks.
  - name: the Stone Caravel
    rules-out: island
    text: A ship has been turned to grey stone, sails and all, yet floats with a hand’s breadth to spare. The lookout is still pointing.
    looks:
      - at: Deck
        text: Each person aboard lowers her a finger’s width. With more than eight, or one heavy blow, she sinks in 2d6 rounds.
  - name: the Second Ark
    tone: wry
    rules-out: island
    text: A vast, blunt vessel wallows under a roof of rotten shingles. Her decks are divided into stalls of every size, in pairs.
    looks:
      - at: Loft
        text: It holds dry fodder and 3d6 rations of seed cake. A dove released from its window flies to the nearest land.
  - name: the Shellback Tower
    rules-out: island
    text: A watchtower stands on the empty shell of a gigantic turtle, which floats high and booms in the swell. Harness rings trail rotten cable.
    looks:
      - at: Shell
        text: A longboat can row in at the neck and lie hidden. The opening dips under water for one round in every three.
  - name: the Darkened Lightship
    rules-out: island
    text: A red hulk rides at anchor with her great lantern smashed. The chain leads straight down, and hums with strain.
    looks:
      - at: Lantern
        text: Mended and lit, it gives a bearing that prevents getting lost within two hexes. It also doubles wandering monster checks.
  - name: the Duchess’s Delight
    tone: wry
    rules-out: island
    text: A pleasure barge drifts under rags of striped awning. Her ballroom is awash, and chairs circle the floor in couples.
    looks:
      - at: Organ
        text: The sea works its bellows. Pulling out the stops starts a dance, and hearers save against spells or join in for 1d6 rounds.
  - name: the Bitten Whaler
    rules-out: island
    text: The front half of a whaling ship floats upright on her empty casks. The break is a single curve, scalloped with tooth marks.
    looks:
      - at: Harpoon Line
        text: It runs taut into the depths. Hauling on it sets the wreck moving, one hex in a random direction.
      - at: Deck
        text: It is soaked in oil, and any flame spreads in a round.
  - name: the Drowned Parish
    text: Gables and a church tower stand out of the shallows below a crumbling cliff. At low water the streets are paved with mussels.
    looks:
      - at: Streets
        text: They are dry for two hours a tide, and yield 3d6 rations. The flood returns faster than an armoured person runs.
    terrain: [coast]
  - name: Chainhold
    text: Two broken towers face each other across the mouth of a silted cove. A rusty boom chain sags between them.
    looks:
      - at: Windlass
        text: Six people can raise the chain in a turn, closing the cove. It stops one ship before it snaps.
    terrain: [coast]
  - name: the Stillborn Fleet
    text: Five unfinished ships stand on their slips, with saplings growing through the ribs. The sheds behind them have fallen flat.
    looks:
      - at: Timber
        text: There is enough to repair any hull. Knocking out a shore launches a whole frame, for 4d6 damage to anything in its way.
    terrain: [coast, island]
  - name: the Salt Pans
    text: Square ponds step down to the sea below a roofless boiling house. Barrows, rakes and a ladder stand thickly furred with crystals.
    looks:
      - at: Sluice
        text: Opening it at high tide floods the works waist deep in three rounds. The brine preserves a catch for a month.
    terrain: [coast]
  - name: the High and Dry
    text: A carrack sits upright on the coral with her back broken. Surf bursts through the gap, and her stern shifts at every wave.
    looks:
      - at: Gap
        text: Crossing between waves takes a save against breath to avoid 1d6 damage.
      - at: Masthead
        text: From here the safe channels through the reef show plainly.
    terrain: [reef]
  - name: the Coral Basilica
    text: Domes and colonnades lie just beneath the surface, so overgrown that masonry and reef are one. A single cupola stands clear.
    looks:
      - at: Domes
        text: Each traps enough stale air for six divers to rest a turn. A lit flame spoils it at once.
    terrain: [reef]
  - name: the Divers’ Stages
    text: Huts on stilts straggle along the reef, above banks of opened shells. A bronze diving bell hangs from a leaning derrick.
    looks:
      - at: Bell
        text: It keeps two people breathing for three turns below. The rope parts on 1 in 6 unless replaced.
    terrain: [reef]
  - name: Mutineers’ Stockade
    tone: wry
    text: A fort built of ship’s timbers stands above the beach. A second wall divides it down the middle, and a third divides one half.
    looks:
      - at: Spring
        text: It rises in the smallest enclosure, and is good. Covered pits guard each gate, catching the unwary on 2 in 6 for 1d6 damage.
    terrain: [island]
  - name: the Yellow Flag House
    text: A quarantine station crumbles behind a jetty with a locked gate. Unopened sea bags fill a shed, each labelled and smoked brown.
    looks:
      - at: Smoke Room
        text: Its sulphur pots can rid a ship of vermin and contagion in a day. Anyone left aboard saves against poison or takes 2d6 damage.
    terrain: [island]
  - name: the Cinder Port
    text: A little harbour town lies buried to its eaves in black ash. Chimneys stand in rows, and the quay ends in a frozen tongue of lava.
    looks:
      - at: Chimneys
        text: They lead down to rooms left just as they were. Walking on the roofs between breaks through on 1 in 6.
    terrain: [island]
  - name: the Never Home
    text: A ship under shreds of canvas runs endlessly round the same mile of sea. Her helm is chained, and her decks are swept by every wave.
    looks:
      - at: Helm
        text: Unchaining it calms this hex for a day. Whoever takes the spokes must save against spells or refuse to let go.
    terrain: [storm]
  - name: the Thunderstruck Light
    text: A lighthouse on a wave-swept rock is split to its foundations. Lightning strikes the stump of its copper rod every few minutes.
    looks:
      - at: Rod
        text: It runs down beside the stair. Climbers in metal armour must save against wands or take 3d6 damage; a turn’s counting reveals the safe interval.
    terrain: [storm]

ruins-sky:
  - name: the Slack Venture
    text: An airship hangs nose down from the last of her gasbags. Everything loose aboard has collected in the bows.
    looks:
      - at: Ballast
        text: Cutting it away levels her decks, and sends her up ${500 ft} in a turn. The gasbag explodes if touched by flame.
  - name: the Uprooted Keep
    text: A castle tower floats with a clod of earth still clinging to its base. Its drawbridge is down, and leads to nothing.
    looks:
      - at: Well
        text: It opens on empty sky, yet the bucket comes up full.
      - at: Battlements
        text: They overlook all neighbouring hexes, but crumble under a grapnel on 2 in 6.
  - name: the Scattered Abbey
    text: The stones of a church hang apart in the air, each a stride from its neighbours. From a distance the building looks whole.
    looks:
      - at: Bell
        text: Ringing it draws the stones together for one turn. Anyone between them must save against breath or take 3d6 damage.
  - name: the Middle Span
    tone: plain
    text: Three arches of a mighty bridge stand in the open sky, with a tollhouse at the centre. Both ends are broken off.
    looks:
      - at: Toll Box
        text: Anyone who drops in a coin can walk on air for ${100 ft} beyond either end, once.
  - name: the Moulting Galley
    tone: wry
    text: A long ship drifts on banks of feathered oars, most of them bald. Down lies thick between the empty benches.
    looks:
      - at: Oars
        text: There are 1d6 still fledged, and each lowers one person gently from any height. Taking the last drops the ship.
  - name: the Adrift Mill
    tone: wry
    text: A windmill tumbles slowly end over end, driven by its one remaining sail. Flour trails behind it in a long white spiral.
    looks:
      - at: Interior
        text: Floor becomes ceiling every turn, and those not holding on take 1d4 damage. Jamming the sail stops it at whatever angle it has reached.
  - name: the Courier’s Roost
    text: A ring of stables floats around a mast, with perches as thick as tree trunks. Shreds of harness blow from the open doors.
    looks:
      - at: Route Board
        text: Under the droppings, it shows the terrain of all neighbouring hexes.
      - at: Stalls
        text: Their floors are hinged for mucking out, and the levers are in the passage.
  - name: the Broken Orrery
    text: Iron planets as big as cottages grind round on bent arms. Each has a door, and the lamp at the centre is out.
    looks:
      - at: Arms
        text: They pass close enough to jump once a turn. Relighting the lamp doubles their speed, and jumpers must then save against paralysis or fall.
  - name: the Hanging Terraces
    text: Tiers of cracked marble drift beneath a mane of dead creepers. Soil sifts from the drains, and one fountain still dribbles over the edge.
    looks:
      - at: Fountain
        text: It fills a cask in an hour, for anyone willing to hang underneath.
      - at: Creepers
        text: Grey strands snap under any weight. Brown ones hold, and reach every level.
  - name: the Oubliettes
    text: Iron cells dangle on chains from a floating ring of masonry. The warders’ house above has burnt, and several chains end in nothing.
    looks:
      - at: Winches
        text: Each raises one cell in a turn. Kicking off the pawl drops it ${60 ft}, for 3d6 damage to any occupant.
  - name: the Brass Albatross
    text: A mechanical bird, ${200 ft} across the wings, glides in circles with its head hanging. Rows of portholes line its breast.
    looks:
      - at: Key
        text: Four people can wind it in an hour. It then flaps one hex in the direction its head is held.
  - name: the Runaway Fair
    tone: wry
    text: Patched tents and a roundabout drift under a cluster of faded balloons. Rope walks sag between the booths, and bunting trails below.
    looks:
      - at: Balloons
        text: Each lifts ${50 lb}. For every one taken or burst, there is a 1 in 6 chance that a booth falls.
  - name: the Tower’s Top
    tone: wry
    text: The upper nine floors of a brick tower hang in the air, still wrapped in scaffolding. Builders’ notices are posted in dozens of languages.
    looks:
      - at: Notices
        text: Anyone reading one aloud must save against spells or speak only that language for 1d6 days.
  - name: the Grappled Pair
    text: Two sky frigates turn slowly about each other, bound by boarding lines. One is burnt and has no lift; the other holds both up.
    looks:
      - at: Lines
        text: Ten points of damage part them. The burnt ship drops at once, and the other leaps, throwing everyone aboard flat.
  - name: the Giant’s Scullery
    tone: wry
    text: One corner of an enormous kitchen stands on a fraying cloud. The table is ${30 ft} high, and broken crockery lies about like wrecked boats.
    looks:
      - at: Teacup
        text: It holds a week of rainwater for a whole crew, faintly flavoured.
      - at: Floor
        text: Grey patches have worn through, and anyone stepping on one saves against paralysis or falls.
    terrain: [cloud]
  - name: the Thawing Palace
    text: Halls carved from cloud are losing their edges, and the statues have swollen into lumps. Only the door hinges remain sharp.
    looks:
      - at: Walls
        text: A person can push through one in a round. They can be patted into new shapes, which hold for a day.
    terrain: [cloud]
  - name: the Rainmakers’ Works
    tone: wry
    text: Copper funnels and burst pipes sprawl across a sagging cloud. A wheel marked with degrees of wetness stands at the centre.
    looks:
      - at: Wheel
        text: It gives an hour of drizzle, downpour or fog over the hex. The last notch is unlabelled, and gives frogs.
    terrain: [cloud]
  - name: the Beached Argosy
    text: A seagoing ship lies on her side in a bank of cloud, with dried weed on her keel. Her sails are twisted like wrung washing.
    looks:
      - at: Hold
        text: It still contains seawater and 3d6 rations of live fish. Opening the lower hatch washes anyone before it ${20 ft} towards the edge.
    terrain: [cloud]
  - name: the Summit Customs
    tone: wry
    text: A customs house clings to a mountain top, with broken jetties sticking out over the clouds. Blank forms blow about the yard.
    looks:
      - at: Jetties
        text: One in three is sound; the others tear away in the first strong wind.
      - at: Ledgers
        text: An hour’s reading reveals the direction of the nearest port, and what it forbids.
    terrain: [peak]
  - name: the Spitted Packet
    text: An airship is impaled on a needle of rock, and swings round it like a weathercock. Her envelope hangs down the cliff in strips.
    looks:
      - at: Envelope
        text: There is cloth enough to repair any rig. Each gust swings the hull, and climbers save against paralysis or lose their grip.
    terrain: [peak]
  - name: the Breathless Cloister
    text: A monastery of bare stone crowns the highest crag, its roofs stripped by wind. Rows of leather bellows hang beside the prayer stalls.
    looks:
      - at: Bellows
        text: Each holds a turn of good air, and 1d6 are sound. Without one, anyone fighting here must rest every fourth round.
    terrain: [peak]
  - name: the Half-Remembered House
    text: "Parts of a mansion hang in the fog: a staircase, a bay window, a length of papered wall. They shift when nobody is looking."
    looks:
      - at: Gaps
        text: A room described aloud in detail becomes solid for as long as the speaker keeps talking.
    terrain: [mist]
  - name: the Pilots’ Horn House
    text: A signal station floats in the murk, with four huge horns drooping from its roof. Its sides are gouged by the prows of ships.
    looks:
      - at: Horns
        text: Patching the bellows takes an hour. The blast prevents getting lost within one hex, and deafens those inside for a day.
    terrain: [mist]
  - name: the Mildewed Convoy
    text: Five cargo barges drift nose to tail, grey with hanging mould. The towline at the front runs off into the fog, and is slack.
    looks:
      - at: Mould
        text: Disturbing it forces a save against poison, or coughing prevents surprise and spell casting for 1d6 turns. Wet cloth over the face protects.
    terrain: [mist]
  - name: the Bolt Foundry
    text: An iron workshop rolls in the storm, bristling with bent rods. Racks of cracked glass jars flicker behind its shutters.
    looks:
      - at: Jars
        text: One is whole, and can be thrown for 3d6 damage. If its bearer falls or is struck, it breaks on 2 in 6.
    terrain: [tempest]
  - name: the Whirled Village
    tone: wry
    text: Cottages, fences and a lychgate circle endlessly in a funnel of wind. Their doors bang, and a cart overtakes them every minute.
    looks:
      - at: Cottages
        text: The air inside is still. Leaping from one to the next takes a save against breath; failure means 1d6 damage and another circuit.
    terrain: [tempest]

treasure-hiding-ruin:
  - where: behind a false wall
    found: One room is a pace shorter inside than out, and breaking through takes a noisy turn.
  - where: under a fallen beam
    found: A strap shows beneath it, and lifting the beam takes a lever or three strong backs.
  - where: beneath the cooking hearth
    found: One firebrick is free of soot, and a blade works it loose in a turn.
  - where: inside a hollow stair
    found: The fourth tread sounds a different note, and slides out when the fifth is stood on.
  - where: lashed high among the beams
    found: A new knot shows among the rotten ones, at the top of a climb of ${20 ft}.
  - where: under a brimming stone tank
    found: The tank is shallower inside than out, and must be drained before its false floor lifts.
  - where: under a heap of wreckage
    found: The pieces are stacked too neatly to have fallen; clearing them takes two turns, or one with a collapse for 1d6 damage.
  - where: hanging outside on a tarred line
    found: A cord runs out through a crack and is oddly taut; it frays through unless hauled gently.
  - where: behind a carved face
    found: The nose is rubbed clean, and the face swings out when both eyes are pressed.
  - where: in a blocked flue
    found: The stove below has never drawn, and only someone small and unarmoured can wriggle up to the obstruction.
  - where: beyond a stretch of rotten floor
    found: Old footprints keep to one joist; anyone straying from it falls ${10 ft}.
  - where: behind a jammed door
    found: The door is painted to match the wall, but its hinges have bled rust; forcing it takes two people.
  - where: inside a hollow post
    found: One upright holds nothing up, and a ring of putty marks where it comes apart.
  - where: under the seat of the privy
    tone: wry
    found: The nails are brighter than any others here, and drawing them quietly takes a turn.
  - where: beneath a mat of old nests
    found: A square corner shows through the filth; diggers must save against poison or sneeze for a turn.
  - where: wrapped in a shroud
    found: The body has too many corners, and the wire stitching takes a turn to unpick.
  - where: behind the illusion of a gaping hole
    found: No draught comes through the hole, and dust lies across it in mid air.
  - where: in use as a counterweight
    found: A hatch closes by itself, and its rope leads into a shaft; cutting the rope drops the load out of reach.
  - where: under a bed built into the wall
    found: Scrapes curve out from one corner, and the frame swings aside once a hidden peg is pulled.
  - where: wedged behind a leaning prop
    found: A chalk cross marks the prop; unless another is set first, moving it brings down 2d6 damage in debris.

cache-hiding-land:
  - where: buried beneath a split boulder
    found: The map shows a cloven egg, and says to dig where the two halves would meet.
  - where: under the smallest of three cairns
    found: The map draws a family of three, with a ring round the child.
  - where: buried at the tip of a shadow
    found: The map shows a leaning stone at noon, and gives a depth of ${4 ft}.
  - where: beneath a slab carved with a hare
    tone: wry
    found: The map says to turn over flat stones until one runs away; the carving is underneath.
  - where: at the end of a buried chain
    found: The map marks an iron ring at ankle height, and says to follow it for eleven paces.
  - where: under a long-dead campfire
    found: The map shows seven blackened stones, and says to dig through two layers of ash.
  - where: in a false grave
    found: The map gives the name on the marker, which is spelt backwards on the stone itself.
  - where: beneath the skull of an ox
    found: The map shows horns on a stake, and measures nine paces from the broken one.
  - where: buried where two sightlines cross
    found: The map pairs four notched stones, and it takes two people sighting to place a third on the spot.
  - where: inside a boulder made of mortar
    found: The map draws five rocks and a hammer, with the hammer over the roundest.
  - where: down a disused burrow
    found: The map shows an arm sunk to the shoulder, beside a stone daubed with red.
  - where: under a ring of white pebbles
    found: The map says to ignore the centre, and dig beneath the only black one.
  - where: in a pit roofed with old shields
    found: The map says to walk twenty paces from a planted spearhead, stamping until the ground answers.
  - where: buried on the line of a pierced stone
    found: The map shows an eye at the hole, and a spade at the nearest ground that it sees.
  - where: beneath a half-buried cartwheel
    found: The map counts six paces along the line of the only missing spoke.
  - where: below a decoy box of nails
    tone: wry
    found: The map draws two boxes, one above the other, and says to keep digging ${3 ft} past disappointment.

cache-hiding-sea:
  - where: sunk beneath a cork float
    found: The map shows a gull that never flies; the float is carved and painted as one.
  - where: on a line below a drifting spar
    found: The map draws three iron bands, and the line is stapled under the middle one.
  - where: sealed inside a moored cask
    found: The map gives a branded star, and warns that the cask rides ${6 ft} under the surface.
  - where: on a sunken pinnacle
    found: The map says to sound until the lead finds five fathoms and brings up red sand.
  - where: in a scuttled rowing boat
    found: The map marks an upright oar, whose blade shows only at the lowest tide.
  - where: at the middle of a sunken cable
    found: The map gives two bearings, and says to drag a grapnel along the line between them.
  - where: in a weighted lobster pot
    found: The map shows a green glass float among brown ones, and ${60 ft} of line to haul.
  - where: netted beneath a mat of weed
    found: The map draws a leaf with a stitched edge; one clump is made of tarred canvas.
  - where: lashed to a lost anchor
    found: The map marks a thread of rising oil, and a dive of ${30 ft} straight down it.
  - where: inside a huge wired-shut clam
    found: The map shows a shell with a padlock, three boat lengths down tide of a white stake.

cache-hiding-sky:
  - where: hanging from a sky-blue balloon
    found: The map says to look up at sunset, when one patch of sky stays the wrong colour.
  - where: inside a small, stubborn cloud
    tone: wry
    found: The map draws a cloud shaped like a boot, which holds still while the others move.
  - where: on an invisible ledge
    tone: wry
    found: The map shows a bird standing on nothing, and advises throwing flour.
  - where: slung beneath a floating stone
    found: The map marks a rock with a white ring on top, and gives ${50 ft} of line below it.
  - where: tied to a high, circling kite
    found: The map draws a tail with five red bows, whose end can be caught with a boathook.
  - where: frozen in a hovering hailstone
    found: The map gives a bearing on a glint at dawn, and allows an hour for chipping.
  - where: behind a flap of painted sky
    tone: wry
    found: The map shows a star that is out by day; it is the head of the nail.
  - where: at the top of a dangling thread
    found: The map marks a lone feather that never falls, and says to pull it twice.
  - where: in the still heart of an eddy
    found: The map says to scatter chaff at noon, and steer for the place where it gathers.
  - where: in a drifting wicker nest
    found: The map draws three wooden eggs, and says to lift the lining under the speckled one.
