ruins-land:
  - name: Harl’s Folly
    symbol: tower
    text: Half a round tower stands split from top to bottom, showing five floors like shelves. A table is still laid on the fourth.
    looks:
      - at: Stair
        text: It leads to a view of neighbouring hexes, but gives way under more than ${250 lb}, for a fall of ${30 ft}.
    also:
      - text: A tower was built so tall and thin that its top third lies beside it. The stair goes on up to the break, and ends in a nest.
        looks:
          - at: Fallen Top
            text: It holds the builder’s study, on its side. His notes show which of the remaining steps are sound; the rest drop a climber ${20 ft}.
  - name: the Roofless Minster
    symbol: temple
    text: Two rows of pillars lead to a great round window with a few panes left. Fallen vaulting lies between them in orderly heaps.
    looks:
      - at: Window
        text: At sunrise it throws a patch of red on the floor. Anyone kneeling there gains +1 on saves against spells that day.
    also:
      - text: A west front stands alone, crowded with headless saints. Behind it, paler ground marks out a nave.
        looks:
          - at: Saints
            text: Their heads are stacked in the porch. Each one set on the right shoulders, a turn’s puzzle, blesses a flask of water, up to three.
  - name: the Last Welcome
    symbol: ruin
    tone: wry
    text: An inn has fallen in around its chimney stack. The sign still swings, and a row of boots waits outside what were the bedrooms.
    looks:
      - at: Chimney
        text: A fire lit here wakes the sounds of a crowded taproom. An hour’s listening yields one rumour, fifty years stale.
  - name: Castle Lackwall
    symbol: castle
    tone: wry
    text: A gatehouse stands complete with towers, battlements and portcullis. The rest of the castle is marked out behind it with pegs and rotten string.
    looks:
      - at: Portcullis
        text: It is held by one wedge. Knocking that out drops it for 3d6 damage, and two people can wind it up again.
  - name: the Melted Keep
    symbol: castle
    text: A square fortress has slumped like a candle, its stones run together in glossy folds. One doorway remains, drooping to half its height.
    looks:
      - at: Walls
        text: They are too slick to climb, and still warm enough to spare campers a fire.
      - at: Outline
        text: An unmelted patch has the shape of a person holding up a shield.
    also:
      - text: Walls have run out across the ground and set. Iron window bars stick up from the flow.
        looks:
          - at: Bars
            text: Under one set is a bubble that was a room. A voice carries from it to every other, all over the ruin.
  - name: Saint Brannoc’s Lazaret
    symbol: ruin
    text: Forty stone cells face a yard, each with a hatch and no handle inside. A tally on the gate counts down to one.
    looks:
      - at: Dispensary
        text: Its jars hold 1d4 doses of bitter powder, each granting a new save against disease. Searchers save against poison or catch a fever.
  - name: the Stargazer’s Drum
    symbol: tower
    text: A squat tower carries a split copper dome. Rings of rusted iron, taller than a man, lie tangled on the floor beneath the gap.
    looks:
      - at: Rings
        text: An hour spent setting them upright gives a true bearing, and the party cannot get lost for two days.
    also:
      - text: A round platform is ringed with numbered sighting stones. A brass tube, longer than a boat, has slid off its cradle.
        looks:
          - at: Tube
            text: One lens is whole. It lights a fire in sunshine, or shows a rider at three miles, upside down.
  - name: the Seven Chimneys
    symbol: ruin
    text: Only the chimneys of a great house remain, with fireplaces opening on empty air. Each mantel is carved with a different beast.
    looks:
      - at: Fireplaces
        text: Words spoken into one come out of all the others. The flue behind the carved hare has rungs, and hides three people.
    also:
      - text: A row of brick stacks rises from a bed of cinders and melted lead. The front steps lead up to nothing, between two stone hounds.
        looks:
          - at: Steps
            text: The fire started under them, in a priest’s hole. Its hatch still opens, and its passage reaches the old stables.
  - name: the Broken Arches
    symbol: bridge
    text: Nine tall arches carry a stone channel from nowhere to nowhere. Huts have been built against the piers, and abandoned in their turn.
    looks:
      - at: Channel
        text: It holds drinkable water, ${40 ft} up. Raising the sluice at the end flattens anyone below who fails a save against breath.
  - name: the Emperor’s Baths
    symbol: dome
    rules-out: swamp
    text: Cracked domes cover a chain of empty pools. Mosaic swimmers cross their floors, and a bronze dolphin gapes above the largest.
    looks:
      - at: Dolphin
        text: Twisting its tail brings a round of scalding steam, for 1d6 damage, and then clean hot water.
      - at: Flues
        text: A crawlway runs beneath every room, with gratings to listen at.
    also:
      - text: Hundreds of little brick pillars stand where a heated floor has gone. Marble benches line the walls, above head height now.
        looks:
          - at: Pillars
            text: Fighting among them is at −2 for anyone larger than a child. The furnace tunnel leads outside.
  - name: the Silent Playhouse
    symbol: ruin
    text: Curved tiers of seats descend to a stage strewn with fallen columns. Stone masks along the back wall have all had their mouths stopped with clay.
    looks:
      - at: Stage
        text: A whisper here carries to every corner of the ruin. A trapdoor at the centre drops the unwary ${10 ft}.
    also:
      - text: A wooden theatre has opened like a flower, its galleries leaning outwards. A painted sea still hangs at the back of the stage.
        looks:
          - at: Machinery
            text: Ropes in the wings work a thunder barrel, a flying chair and a dragon’s head. Each will go once.
  - name: Fort Despondent
    symbol: castle
    tone: wry
    text: A square of slumped ramparts encloses barracks without roofs. The garrison’s complaints are scratched on every wall, with dates.
    looks:
      - at: Complaints
        text: They name the bad well and the good one, and mention a gap behind the bakehouse that the officers never found.
  - name: the Sunken Granary
    symbol: tower
    text: Six stone silos lean together, sunk to half their height. Black husks spill from the cracks and lie about in drifts.
    looks:
      - at: Silos
        text: The crust inside looks solid. Walkers save against paralysis or sink, and a naked flame ignites the dust for 2d6 damage.
  - name: Ombrey’s Topsy Tower
    symbol: tower
    tone: wry
    text: A tower stands on its own pointed roof, with its foundations in the air. The front door is ${50 ft} up.
    looks:
      - at: Rooms
        text: Inside, things still fall towards the floors. Anyone climbing in at a window saves against paralysis or drops ${10 ft} upwards.
  - name: the Potters’ Town
    symbol: works
    tone: plain
    text: Bottle-shaped kilns stand among low walls and banks of broken crockery. The last firing is still bricked up in the largest.
    looks:
      - at: Shards
        text: Nothing crosses them quietly, so neither side gains surprise among the kilns.
      - at: Kiln
        text: It holds 2d6 sound jars and a clay likeness of whoever opens it.
  - name: the Unpaid Tomb
    symbol: grave
    tone: wry
    text: A marble mausoleum lacks its roof and one wall. The epitaph stops in the middle of a compliment, and a mason’s bill is chiselled underneath.
    looks:
      - at: Crane
        text: It still holds a block overhead. Cutting the rope deals 4d6 damage beneath, and seals the only doorway.
  - name: the Ash Library
    symbol: ruin
    text: Stone shelves rise three storeys inside a blackened shell. Rows of books stand on them, perfect in shape and burnt right through.
    looks:
      - at: Books
        text: Each can be read for one page before it collapses. A day’s search answers a question of history on 2 in 6.
    also:
      - text: Chains hang in rows from scorched desks, each ending in a pair of empty covers. Black flakes lift at every footstep.
        looks:
          - at: Catalogue
            text: It was cut in the wall, and survives. It shows that three books were out on loan, and to which households.
  - name: Kettle Foundry
    symbol: works
    text: A cold furnace towers over sheds of fallen slate. In the casting pit lies half a bronze horse, with the ladle still tilted above it.
    looks:
      - at: Horse
        text: Four can hide inside. Striking it makes a boom that carries across the hex and prompts a wandering monster check.
  - name: the King’s Menagerie
    symbol: ruin
    text: Rusty cages line a crescent of cracked paving, each with a carved label. The bars of the largest are bent inwards.
    looks:
      - at: Cages
        text: Three still lock, and will hold anything up to the strength of a bear. The keys hang in the keeper’s booth.
  - name: the Walking House
    symbol: ruin
    tone: wry
    text: A timber hall lies on its side, with four jointed iron legs folded beneath it. Furniture is heaped against the lowest wall.
    looks:
      - at: Lever
        text: Pulling it makes the legs kick for a round. Everyone inside or within ${20 ft} saves against paralysis or takes 1d8 damage.
  - name: the Hall of Pleas
    symbol: ruin
    text: A courthouse has lost its front wall, leaving the bench, dock and gallery open to the weather. A stone judge holds out empty scales.
    looks:
      - at: Dock
        text: Anyone standing in it must save against spells or announce their worst deed. Those who confess freely are rid of one minor curse.
    also:
      - text: Two stone pulpits face each other across a floor of broken tiles. Between them is a pit with steps, and a ring bolt.
        looks:
          - at: Pulpits
            text: A speaker in either can be heard by all creatures in the ruin, each in its own tongue, and they will hear the speech out.
  - name: Nobody’s Market
    symbol: hamlet
    text: Stone stalls surround a square with a stepped cross at its centre. Weights and measures are still chained to the counters.
    looks:
      - at: Scales
        text: The pan sinks under anything counterfeit, disguised or cursed. They lose the knack if unchained.
  - name: the Siege Works
    symbol: tower
    text: A wheeled tower leans against a lone stretch of wall, each holding the other up. Stone shot lies half buried all around.
    looks:
      - at: Tower
        text: Its top overlooks neighbouring hexes. Knocking out the chocks brings down both tower and wall, for 4d6 damage within ${30 ft}.
  - name: the Anchoress’s Gate
    symbol: temple
    text: A small convent has crumbled to knee height, except for one doorless cell. A slot in its wall is polished by hands.
    looks:
      - at: Slot
        text: A question whispered here at dusk is answered with sound, sharp advice, once. The cell holds only a stool.
  - name: the Dovecote of Vell
    symbol: tower
    text: A beehive tower, lined with a thousand niches, stands among the footings of a courier station. Tiny message tubes crunch underfoot.
    looks:
      - at: Tubes
        text: An hour’s search finds a legible dispatch describing one neighbouring hex.
      - at: Ladder
        text: It swings round a central post, reaching any niche or sweeping a foe off the ledge.
  - name: the Salted Town
    symbol: hamlet
    tone: wry
    text: Streets of foundations lie under a white crust where nothing grows. A conqueror’s pillar lists the inhabitants’ offences, which were slight.
    looks:
      - at: Crust
        text: A line of it poured across a doorway stops the lesser undead for a night. A turn’s scraping fills one bag.
  - name: the Champions’ Ring
    symbol: ruin
    text: An oval arena has collapsed along one side. Iron gates hang open around the floor, and a canopied seat overlooks them.
    looks:
      - at: Seat
        text: Levers in its arms drop any of the gates, for 2d6 damage to anyone beneath.
      - at: Floor
        text: Anyone fighting here alone hears a crowd roar, and gains +1 to hit.
  - name: the Stepped Cistern
    symbol: well
    rules-out: swamp
    text: Flights of stairs criss-cross down the sides of a square pit, past galleries of broken columns. Green water glints ${70 ft} below.
    looks:
      - at: Water
        text: It is wholesome under the scum. The lowest flight is slimed, and anyone hurrying must save against paralysis or slide in.
    also:
      - text: A forest of columns stands knee deep in a vault whose roof has fallen in patches. Blind fish nose about the bases.
        looks:
          - at: Fish
            text: They are good to eat, and scatter a round before anything else enters the water.
  - name: Glazier’s End
    symbol: ruin
    rules-out: [climate-tropical, climate-arctic]
    text: The iron ribs of a vast glasshouse arch over dead flower beds. Loose panes hang from them, turning and flashing.
    looks:
      - at: Panes
        text: Any loud noise shakes some down. Everyone beneath without a raised shield must save against breath or take 1d6 damage.
  - name: the Colossus Yard
    symbol: statue
    text: Workshops crumble around a pair of stone feet, each as long as a barn. The head waits nearby on rotten rollers.
    looks:
      - at: Head
        text: It is hollow, with room for ten and a view from each eye. A voice inside booms enough to force animals to check morale.
  - name: the Stopped Clock
    symbol: tower
    text: A clock tower rises from the rubble of a town hall. Iron figures stand halfway out of their doors, with hammers raised.
    looks:
      - at: Weights
        text: Wound up, the clock strikes a turn later. All who hear must save against spells or stand frozen for 1d6 rounds.
  - name: the Wedding House
    symbol: ruin
    text: A long hall lies open to the sky, with its tables still in place. Stone garlands hang over two chairs, one of them overturned.
    looks:
      - at: Chairs
        text: Two people who sit together each know when the other is hurt, at any distance, for a year and a day.
    also:
      - text: Tables are laid in a fallen hall, and every chair has been pushed back at once. The cake has been eaten from the inside.
        tone: grim
        looks:
          - at: Bride’s Chair
            text: Her veil is nailed to it. Whoever lifts the veil is taken for the groom, and has a cold weight beside them every night until it is burnt.
  - name: the Debased Mint
    symbol: ruin
    text: A windowless block has been breached at one corner. Inside are cold crucibles, heaps of lead clippings and a drop hammer as tall as a tree.
    looks:
      - at: Hammer
        text: Two people can raise it in a turn. It breaks any lock or chain placed beneath, and deals 4d6 damage to anything living.
  - name: the Painted Villa
    symbol: ruin
    tone: wry
    text: Low rooms surround a court with a dry fountain. The frescoes show the same rooms in good repair, and a family who glance up at visitors.
    looks:
      - at: Frescoes
        text: Greeted politely, the family point to wherever danger lies in the ruin. If the plaster is harmed, they point wrongly.
  - name: the Bone Chancel
    symbol: temple
    text: A chapel built of skulls and thigh bones has shed its roof and part of a wall. Each brow is labelled with a name and trade.
    looks:
      - at: Skulls
        text: One put back in its gap answers a question about its trade. Anyone carrying one off gets no sleep until it is returned.
  - name: the Twin Spites
    symbol: castle
    tone: wry
    text: Two fortified houses stand a few paces apart, each battered to a shell by the other. Their upper floors have collapsed together.
    looks:
      - at: Tunnels
        text: Each cellar has a mine running under the other house. Burning the props drops the floor above, for 3d6 damage.
  - name: Tithe Barn Garth
    symbol: ruin
    needs: mild
    text: A barn as long as a cathedral sags among nettles. Its thatch has slid off in one piece, and lies alongside like a sleeping animal.
    looks:
      - at: Thatch
        text: A dozen people can burrow into it unseen. It catches from a single spark, and smokes enough to be seen two hexes away.
    terrain: [open]
  - name: the Armless Mill
    symbol: works
    needs: mild
    text: A stone windmill stands with its sails scattered around it. The millstones inside are still turning, very slowly.
    looks:
      - at: Millstones
        text: They grind anything fed to them, even iron. Anyone fighting beside them who rolls a 1 is caught for 2d6 damage.
    terrain: [open, hills]
  - name: the Wagon Ring
    symbol: camp
    text: Thirty wagons stand in a circle, sunk to the axles and grey with age. All the arrows in them were shot from inside.
    looks:
      - at: Wagons
        text: They give cover against missiles. A day’s work with tools makes one sound cart out of the lot.
    terrain: [open, desert]
  - name: Cold Harrowing
    symbol: hamlet
    needs: mild
    text: Grassy humps mark out the cottages of a village, around a church without a tower. Washing lines still run between the apple trees.
    looks:
      - at: Gardens
        text: They have run wild, and yield 2d6 rations. Hidden cellars drop a running figure ${10 ft} on 1 in 6.
    terrain: [open, hills]
  - name: the Verderer’s Lodge
    symbol: ruin
    needs: mild
    text: A hunting lodge has been lifted off its footings by the trees growing through it. Mossy trophies stare from the tilted walls.
    looks:
      - at: Bracken
        text: Old mantraps ring the house, each beneath a notched branch. The unwary step in one on 2 in 6, for 1d8 damage.
    terrain: [woods]
  - name: Briar Court
    symbol: ruin
    needs: mild
    text: Roses have swallowed a manor to the chimney tops. A tunnel hacked towards the door stops a few paces short, at a rusted sword.
    looks:
      - at: Thorns
        text: Cutting through takes a turn. Anyone working without gloves must save against poison or sleep for 1d6 hours.
    terrain: [woods]
  - name: the Fallen Bowers
    symbol: tree
    text: Platforms and rope walks rot high among the trunks. Whole rooms have dropped to the ground, and lie there like broken baskets.
    looks:
      - at: Walks
        text: They bear one unarmoured person at a time, and lead to a view of neighbouring hexes. Heavier climbers fall ${40 ft}.
    terrain: [woods, jungle]
  - name: the Colliers’ Chapel
    symbol: temple
    rules-out: [climate-tropical, climate-arid]
    text: A church of tarred staves leans in a ring of old charcoal hearths. Carved beasts crowd its gables, and woodpeckers have riddled them all.
    looks:
      - at: Hearths
        text: One still smoulders under its turf. Anyone crossing it saves against paralysis or breaks through for 2d6 damage.
    terrain: [woods]
  - name: Wheal Sorrow
    symbol: works
    text: A roofless winding house stands over a flooded shaft. Orange spoil heaps spread below it, with ore tubs lying where they stopped.
    looks:
      - at: Tub
        text: One still runs on its rails, carrying four people ${300 ft} downhill in two rounds. The brake works on 4 in 6.
    terrain: [hills, mountains]
  - name: the Triple Dykes
    symbol: mound
    needs: mild
    text: Three grassy ramparts circle a hilltop, with the stumps of a burnt hall inside. The entrance doubles back on itself twice.
    looks:
      - at: Ramparts
        text: They overlook all neighbouring hexes. Pits along the top hold hundreds of sling stones, ready for use.
    terrain: [hills]
  - name: the Slipped Priory
    symbol: temple
    tone: wry
    text: A monastery has slid down the slope in pieces, each still upright. The bell tower has arrived at the bottom first.
    looks:
      - at: Cloister
        text: It rests on wet clay. Any fight here sets it sliding on 2 in 6, and all must save against paralysis or fall.
    terrain: [hills, mountains]
  - name: the Swallow Cells
    symbol: ruin
    text: Wooden galleries cling to a precipice, linking doorways cut in the rock. Half have fallen, leaving rows of square holes.
    looks:
      - at: Holes
        text: Spear shafts pushed into them make a stair to the upper cells, which overlook all neighbouring hexes.
    terrain: [mountains]
  - name: the Snowbound Hospice
    symbol: ruin
    rules-out: [climate-tropical, climate-arid]
    text: A stone refuge lies with its back broken under a fallen boulder. A bell on a tall pole still rings whenever the wind rises.
    looks:
      - at: Bell
        text: Its sound carries through any blizzard, and prevents getting lost in this hex.
      - at: Woodstore
        text: It holds fuel for 2d6 nights, but the lowest logs are propping up the roof.
    terrain: [mountains, arctic]
  - name: the Choked Caravanserai
    symbol: ruin
    text: Sand fills a great courtyard to the tops of its arches. Tethering rings and the upper half of a painted welcome show above the drifts.
    looks:
      - at: Well
        text: Half a day’s digging under the central dome reaches good water. Without shoring, the sides collapse on 2 in 6.
    terrain: [desert]
  - name: the Wind Towers
    symbol: tower
    text: Slotted towers stick out of a dune, the only sign of the town beneath. Cool air and a smell of cinnamon rise from them.
    looks:
      - at: Slots
        text: A rope of ${40 ft} reaches shaded rooms, where resting travellers need only half their usual water.
    terrain: [desert]
  - name: the Dry Harbour
    symbol: hamlet
    rules-out: shore
    text: Stone quays and a stump of lighthouse face a plain of cracked salt. Fishing boats lie at their moorings, ${20 ft} below the bollards.
    looks:
      - at: Lighthouse
        text: It overlooks all neighbouring hexes. Its tin reflector can flash signals, or dazzle one foe who fails a save against wands.
    terrain: [desert]
  - name: Sinking Hythe
    symbol: hamlet
    text: A village on piles has knelt down into the mud, one house at a time. Plank walks still join the roofs.
    looks:
      - at: Planks
        text: Those marked with a tarred cross are sound. Any other breaks on 3 in 6, dropping the walker chest deep in mire.
    terrain: [swamp]
  - name: the Drainer’s Pride
    symbol: works
    text: A brick pump house stands window deep in the marsh it was built to dry. Its great scoop wheel is hung with weed.
    looks:
      - at: Wheel
        text: Four people treading it for an hour empty the lower rooms. The water returns three turns after they stop.
    terrain: [swamp]
  - name: Heron Castle
    symbol: castle
    text: A keep has sunk so far that its battlements are level with the reeds. The way in is by the trapdoor in the roof.
    looks:
      - at: Trapdoor
        text: Foul air lies below. A lowered flame turns blue; unless it is aired for an hour, those entering save against poison or faint.
    terrain: [swamp]
  - name: the Throttled Pyramid
    symbol: pyramid
    text: Roots pour down a stepped temple, prising its blocks apart. A stair as steep as a ladder climbs to a shrine above the treetops.
    looks:
      - at: Shrine
        text: It overlooks all neighbouring hexes. A handclap here returns as a great bird’s scream, forcing animals to check morale.
    terrain: [jungle]
  - name: the Governor’s Verandah
    symbol: ruin
    tone: wry
    text: A plantation house stands furred with green, its shutters closed and its ceiling fans hanging. Termites have left little but the paint.
    looks:
      - at: Walls
        text: Anyone can walk straight through them. Each time it is done, the roof falls on 1 in 6 for 2d6 damage.
    terrain: [jungle, swamp]
  - name: the Court of Faces
    symbol: temple
    text: Towers carved with smiling faces lean among the vines. Rain gathers behind the eyes, and runs down the cheeks into stone basins.
    looks:
      - at: Basins
        text: The water is clean beneath every face with closed eyes. Elsewhere, drinkers save against poison or see visions for 1d6 hours.
    terrain: [jungle]
  - name: the Whalers’ Wintering
    symbol: camp
    text: Huts of rib bones and sailcloth huddle round three iron cauldrons. A row of grave boards runs from neat lettering to none.
    looks:
      - at: Cauldrons
        text: They hold frozen oil enough for 2d6 flasks. Thawing it raises a smell that prompts a wandering monster check.
    terrain: [arctic]
  - name: the Rime Palace
    symbol: castle
    tone: plain
    text: A palace of ice blocks has thawed and frozen so often that its towers hang over like tulips. Furniture shows dimly inside the walls.
    looks:
      - at: Floors
        text: Runners must save against paralysis or slide ${20 ft}. Any fire larger than a torch brings down icicles for 1d6 damage.
    terrain: [arctic]
  - name: the Bricked Street
    symbol: hamlet
    tone: grim
    text: Twelve houses face each other, with every door and window bricked up from outside. In one wall, a single brick has been scraped thin.
    looks:
      - at: Thin Brick
        text: It pushes in. The room behind has a bed for six, five tidy skeletons, and a spoon worn down to the handle.
  - name: the Foundlings’ House
    symbol: ruin
    tone: grim
    text: A long dormitory has lost its roof. Forty small beds have been dragged into one corner, as far as possible from the chimney.
    looks:
      - at: Chimney
        text: Its soot is rubbed smooth inside. A fire kept burning there makes the night safe; if it dies, the smallest sleeper wakes on the hearth.
  - name: the Inward Fort
    symbol: castle
    tone: grim
    text: A ring of ramparts has all its arrow slits and spikes on the inner side. They command a paved yard with a drain in it.
    looks:
      - at: Drain
        text: Its grating has been replaced so often that the old ones make a stack. A torch dropped in is caught, and carried away.
  - name: Saint Ebba’s Silence
    symbol: temple
    tone: grim
    text: A chapel’s pews are turned to face the door. The altar has been roped down under a sail, and the ropes are taut.
    looks:
      - at: Sail
        text: Under it is a plain stone, damp with breath. Whoever looks must save against spells or be unable to pray for three days.
  - name: the Good Host’s
    symbol: ruin
    tone: grim
    text: A wayside inn leans on its props. Its guest rooms are tiny, and each bed stands on a hinged floor.
    looks:
      - at: Beds
        text: A lever in the kitchen tips them ${20 ft} into a cellar. The shoes down there are sorted by size.
  - name: the Wintering Farm
    symbol: ruin
    tone: grim
    text: Every stick of a farm’s furniture has gone into its stove, and then the doors. Seven names are chalked on the wall, with a date beside six.
    looks:
      - at: Names
        text: The dates are nine days apart. Speaking the seventh name brings an answer from under the floor, asking whether it is spring; a yes lays it to rest.
  - name: the Mirror House
    symbol: ruin
    tone: grim
    text: A mansion’s empty frames hang in every room. The glass has been carried into the court and buried, and corners of it are working up.
    looks:
      - at: Glass
        text: Each piece shows the room it hung in, with somebody standing close to the frame. A shard carried off shows them nearer every day, until it is buried.
  - name: the Physician’s Wing
    symbol: ruin
    tone: grim
    text: Tiled rooms open off a passage with a gutter down it. The chairs are bolted to the floor, and padded where a head would knock.
    looks:
      - at: Casebook
        text: It follows one patient for ninety years in the same hand. A day’s reading teaches how to wake anyone from paralysis, with a pin.
  - name: the Tall Guest’s Hall
    symbol: ruin
    tone: grim
    text: A feasting hall has had its doorway cut higher, three times, each more roughly. The last cut goes through the gable.
    looks:
      - at: High Seat
        text: It has been lengthened to match. Whoever sits there is served by unseen, shaking hands, and must save against spells to stop eating.
  - name: Lottery Green
    symbol: hamlet
    tone: grim
    text: Fallen cottages surround a stone urn on a pedestal. A path leads from it out of the village, worn by people walking singly.
    looks:
      - at: Urn
        text: It holds white pebbles and one black. Whoever draws the black, on 1 in 6, is the first target of every monster in this hex.
  - name: the Doll Maker’s
    symbol: ruin
    tone: grim
    text: A workshop has slumped round its shelves. The dolls on them have real hair, and every one has been turned to the wall.
    looks:
      - at: Dolls
        text: One resembles a member of the party, who feels whatever is done to it. Washed in running water, it becomes only wood.
  - name: the Last Watch
    symbol: tower
    tone: grim
    text: A tower’s stair has been hacked away from above, flight by flight. The axe lies at the bottom.
    looks:
      - at: Top Room
        text: A rope reaches it. The watchman’s log ends “It does not need the stairs,” and describes one neighbouring hex before that.
  - name: the Choir School
    symbol: temple
    tone: grim
    text: Rows of little desks stand in a vaulted ruin. One held note comes from the walls, and has never stopped for breath.
    looks:
      - at: Walls
        text: Jars are mortared into them, thirty in all. Breaking each lets out a gasp; when all are broken, the breaker is proof against the next charm.
  - name: the Dug Church
    symbol: temple
    tone: grim
    text: A church stands in a pit, undermined all round by bare hands. The finger marks go down past the footings.
    looks:
      - at: Door
        text: It is barred within, and unharmed. The congregation is still in the pews, and no undead can enter unless the bar is left off.
  - name: the Bride’s Tower
    symbol: tower
    tone: grim
    text: A slim tower has one window, and no door at all. A basket hangs from the sill on a rope of knotted linen.
    looks:
      - at: Basket
        text: Food put in it is drawn up. It comes down with a note, in a firm young hand and a spelling three centuries old, warning of the nearest lair.
  - name: the Kennels
    symbol: ruin
    tone: grim
    text: Stone runs radiate from a huntsman’s burnt lodge. The troughs are at table height, and there are buttons in the straw.
    looks:
      - at: Horn
        text: It hangs by the gate. All who hear it save against spells or drop to hands and knees for 1d6 rounds. It cracks if taken away.
  - name: the Unlit Village
    symbol: hamlet
    tone: grim
    text: Roofless houses line a lane. Every lamp, candlestick and tinderbox in the place has been thrown down the well.
    looks:
      - at: Well
        text: "A warning is cut on the rim: “It finds you by them.” Any light shown here after dark doubles encounter checks."
  - name: the One Room More
    symbol: ruin
    tone: grim
    text: A farmhouse shows five windows from outside, and has four rooms. The curtain in the fifth is clean.
    looks:
      - at: Fifth Window
        text: It is only paint, close to. Breaking the wall finds a warm bed, and whoever sleeps in the house is tucked in.
  - name: the Relay Stables
    symbol: ruin
    text: Two rows of stalls flank a yard with a mounting block. Horses’ names are still legible over the mangers.
    looks:
      - at: Smithy
        text: Its anvil and bellows are sound. Half a day’s work shoes a team, or mends one suit of armour.
  - name: the Dyers’ Yard
    symbol: works
    text: Round vats honeycomb a terrace, each stained its own colour. The drying lofts above have folded flat.
    looks:
      - at: Vats
        text: The blue one has a crust over ${8 ft} of sludge. Whoever falls in is dyed for a month, and leaves a plain trail for a day.
  - name: the Slighted Keep
    symbol: castle
    text: One corner of a great tower has been thrown down, and lies whole upon its side. Its spiral stair now runs level, like a burrow.
    looks:
      - at: Stair
        text: Crawling through leads to a guardroom that cannot be seen from outside. One person can hold it against any number.
  - name: the Ice House
    symbol: dome
    text: A brick dome shows above a tangle where a mansion once stood. Three doors, one behind another, hang open.
    looks:
      - at: Pit
        text: It is ${25 ft} deep, with sloping sides and a raft of rotten straw. A drain at the bottom makes a second way out.
  - name: the Archive of Deeds
    symbol: ruin
    text: Clay tablets spill from a burst storehouse, baked hard by the fire that gutted it. Each has a thumbprint and a little plan.
    looks:
      - at: Tablets
        text: A day’s sorting finds the plan of the nearest other ruin, with any hiding place marked.
  - name: the Shot Tower
    symbol: works
    text: A brick shaft rises ${120 ft} from a huddle of sheds. Grey beads roll underfoot everywhere.
    looks:
      - at: Beads
        text: There are sling bullets for the gathering. Anyone running here saves against paralysis or falls.
  - name: the Hospitallers’ Ward
    symbol: ruin
    text: Stone bed-places line a nave, each with a niche for a cup. Herbs have spread from the cloister over everything.
    looks:
      - at: Herbs
        text: A healer can gather 1d6 poultices, each good for 1d3 hit points. The bed with blue flowers is poison.
  - name: the Customs Gate
    symbol: arch
    text: An arch spans a road that has vanished. Behind it stand the walls of a warehouse, divided into numbered cages.
    looks:
      - at: Cages
        text: "Number nine holds seized goods that nobody wanted: a false-bottomed barrel, a hollow crutch and a coat with twenty pockets."
  - name: the Fencing School
    symbol: ruin
    text: A sprung floor lies open to the weather, inlaid with circles and numbered footprints. Headless wooden posts stand round it.
    looks:
      - at: Footprints
        text: A fighter who follows them for a day wins the initiative in their next single combat.
  - name: the Quake Town
    symbol: hamlet
    text: A street of stone houses has been cut across and shifted ten paces. Half a bakery faces the other half of a shrine.
    looks:
      - at: Fissure
        text: It is ${30 ft} deep, with cellars opening in both walls. Dust trickles for a round before each tremor, which comes on 1 in 6 an hour.
  - name: the Glassworks
    symbol: works
    text: A brick cone, as high as a church, stands among banks of green slag. Its flue moans in the least wind.
    looks:
      - at: Flue
        text: The draught snatches any open flame at the doors. A fire lit inside roars up and is seen three hexes off.
  - name: the Embassy
    symbol: ruin
    text: A house in a foreign style stands behind a wall of coloured tiles. Its garden gods have been knocked off their plinths.
    looks:
      - at: Stove
        text: It is choked with half-burnt letters. Pieced together in an evening, they give a password that the nearest stronghold still honours.
  - name: the Round Village
    symbol: hamlet
    text: A single ring of wall, four storeys high, once housed a whole clan. The wooden galleries inside have come down in a heap.
    looks:
      - at: Gate
        text: It is sheathed in iron and can still be shut. A tank above it pours water on any fire set outside.
  - name: the Oracle’s Seat
    symbol: temple
    text: Steps descend between fallen columns to a three-legged stool astride a crack. The air over it shivers.
    looks:
      - at: Crack
        text: Breathing there for a turn costs 1d6 hit points, and shows the next creature that the breather will fight.
  - name: the Bell Pit
    symbol: works
    text: Sheds sag round a hole in which a huge clay mould still stands. It was filled, and never broken open.
    looks:
      - at: Mould
        text: A day’s chipping frees a flawless bell. Its first stroke dispels any illusion in earshot; it would take twenty oxen to move.
  - name: the Veterans’ Colony
    symbol: hamlet
    text: Identical cottages stand in a grid, each with a plot of the same size. Only those nearest the gate were ever lived in.
    looks:
      - at: Hearths
        text: Under each used one lies a sword in greased wool. There are 1d4 fit to use.
  - name: the Summer Palace
    symbol: ruin
    text: Pavilions with lacework walls stand round a dry lake. A marble boat is moored in the middle of it.
    looks:
      - at: Corridors
        text: Their boards are made to chirp at every step. Only by keeping to the nail heads can anyone move silently.
  - name: the Tower of Silence
    symbol: tower
    text: A low, wide tower has no roof and one small door, high up. Big birds still wait along the rim, out of habit.
    looks:
      - at: Platform
        text: Three rings of stone beds slope to a central pit. Nothing laid here rises again, and the birds mob any undead.
  - name: the Paper Mill
    symbol: works
    text: Trip hammers hang over stone troughs in a broken shed. Grey sheets have set on the drying lines like slates.
    looks:
      - at: Hammers
        text: Kicking out the pawl drops all six, for 2d6 damage to anyone at the troughs. A chest keeps 3d6 clean sheets.
  - name: the Hermits’ Hives
    symbol: hamlet
    text: Nine corbelled cells cluster round an oratory like an upturned boat. Not a drop of mortar was used, and all are dry.
    looks:
      - at: Oratory
        text: A cleric who keeps a night’s vigil turns undead at +1 next day. A slab by the altar covers a crawlway to the farthest cell.
  - name: the Racing Ground
    symbol: ruin
    text: A long, narrow arena has a spine of broken monuments down its length. Seven bronze fish hang on a rod at the turn.
    looks:
      - at: Starting Gates
        text: One rope opens all twelve with a crash. The stalls behind connect, out of sight of the track.
  - name: the Burnt Commandery
    symbol: temple
    text: A round church and a square barracks share one blackened wall. The order’s badge has been chiselled from every stone.
    looks:
      - at: Font
        text: It turns on its base. Beneath, a stair leads to a cell with six cots and a passage that comes up ${200 ft} away.
  - name: the Oil Press
    symbol: works
    text: A beam cut from one whole tree slants across a roofless barn. Jars big enough to stand in are sunk in the floor.
    looks:
      - at: Jars
        text: Their lids are rotten, and a careless walker drops in on 2 in 6. The dregs fill 1d6 flasks, fit for burning.
  - name: the Apprentices’ Yard
    symbol: arch
    text: Arches, stairs and half-domes stand about a field, none higher than a room. Each was built for practice, and is signed.
    looks:
      - at: Trial Doors
        text: Six kinds of secret door are shown here, open. A morning’s study gives +1 on the next search for one.
  - name: the Pilgrims’ Kitchen
    symbol: ruin
    text: An eight-sided building with eight chimneys is all that remains of an abbey. Its cauldron was built in, being too large for the door.
    looks:
      - at: Cauldron
        text: Whatever is cooked in it feeds twice as many, provided that nobody is turned away.
  - name: the Vitrified Rath
    symbol: castle
    text: A ring of rampart has been fused by heat into black, blistered lumps. The house sites inside are not even scorched.
    looks:
      - at: Rampart
        text: Its edges cut like razors, dealing 1d4 damage to climbers without gloves. A gap on the north side is hidden by an overlap.
  - name: the Falconry
    symbol: tower
    text: A gallery of narrow stalls runs round the top of a stump of tower. Tiny hoods and bells hang on the pegs.
    looks:
      - at: Lure
        text: Swung from the roof, it brings a hawk of the old stock on 3 in 6. She follows for a week, and screams at anything that flies.
  - name: the Debtors’ Court
    symbol: ruin
    text: Lodgings rise round a paved yard, inside a wall topped with turning spikes. A barred hatch for begging opens on the outside.
    looks:
      - at: Pump
        text: Its handle is a crowbar. The prisoners’ tunnel starts under the trough, and lacks only a yard.
  - name: the Ancestors’ Street
    symbol: grave
    text: Tombs built like little houses line both sides of a paved way. Each has a stone table, and a pipe going down beside the door.
    looks:
      - at: Pipes
        text: Wine poured into one brings a murmur of thanks, and a true answer about anything that has passed along the street.
  - name: the Engine Park
    symbol: ruin
    text: Catapults stand in ranks under a collapsed roof, their arms all raised. Pyramids of stone balls mark the ends of the rows.
    looks:
      - at: Catapults
        text: With new rope and a day’s labour, one can be made to shoot. Cutting the old skeins whips the arm round for 2d6 damage.
  - name: the Alchemist’s Crater
    symbol: pit
    text: Half a house stands on the edge of a round pit, with its wallpaper on show. The soil below is streaked green and violet.
    looks:
      - at: Cellar Shelf
        text: "Three flasks survive, unlabelled: strong acid, a smoke that fills ${20 ft}, and vinegar."
  - name: the Water Clock
    symbol: tower
    text: Stone basins descend in steps inside an eight-sided tower. A carved figure on a float points a rod at the hours.
    looks:
      - at: Top Basin
        text: Filled with ten buckets, it runs for a day and strikes a gong at any hour that is pegged.
  - name: the Moot Hall
    symbol: ruin
    text: Carved posts stand in two rows, with nothing left to hold up. A staff is chained to a stone between them.
    looks:
      - at: Staff
        text: While one person holds it, nobody else within the posts can speak, or cast a spoken spell.
  - name: the Weavers’ Row
    symbol: hamlet
    text: Tall houses with long upper windows have fallen against each other. Looms hang through the floors, still threaded.
    looks:
      - at: Last Web
        text: It shows the country round about as it was, with a path that saves half a day to the nearest settlement.
  - name: the Serpent Shrine
    symbol: temple
    text: A round temple is pierced at floor level by dozens of small holes. Saucers are set before them, and clay limbs hang above.
    looks:
      - at: Couch
        text: A sick person who sleeps on it gets a new save against the illness, and a bite for 1 damage.
  - name: the Refuge
    symbol: cave
    text: Low doorways are cut in the back of a quarry, behind a screen of fallen rock. A millstone stands ready beside each.
    looks:
      - at: Millstones
        text: One person can roll them shut, from inside only. Shafts bring air to chambers for two hundred.
  - name: the Inhabited Bridge
    symbol: bridge
    needs: river
    text: Shops and a chapel crowd a bridge that stops in midstream. The last house has lost its back wall.
    looks:
      - at: Last House
        text: A ferry rope runs from its kitchen to the far bank, and bears one person at a time.
  - name: the Boat Sheds
    symbol: ruin
    needs: shore
    text: Six stone slipways run into the water from under a broken vault. A painted eye stares from a heap of planks.
    looks:
      - at: Farthest Shed
        text: A boat for eight hangs in the rafters. A day’s caulking makes her sound.
  - name: the Incline
    symbol: works
    needs: hills or mountains
    text: Two rusty tracks run straight down from a quarry. A loaded truck waits at the top, chained to an empty one at the bottom.
    looks:
      - at: Brake
        text: Released, it hauls six people up ${400 ft} in a minute. It works only once.
  - name: the Sawyers’ Camp
    symbol: camp
    needs: woods or jungle
    text: Bunkhouses rot beside a deck of logs as high as a barn. A saw taller than a man is still stuck in its cut.
    looks:
      - at: Log Deck
        text: One chain holds it. Loosed, the logs sweep the yard for 4d6 damage, or none with a save against breath.
  - name: the Ready-Made Ruin
    symbol: tower
    tone: wry
    text: Ivy of painted tin climbs a carefully broken tower. Part of it has since fallen down in earnest, and looks less convincing.
    looks:
      - at: Grotto
        text: It holds a false beard and a contract for a hermit. Locals still leave a meal each week for whoever wears the beard.
  - name: the College of Prophets
    symbol: ruin
    tone: wry
    text: A lecture hall lies crushed under a fallen rock. A notice on the door cancels that morning’s class.
    looks:
      - at: Pigeonholes
        text: One holds a note addressed to a member of the party. It says “Duck,” and is good for one automatic save.
  - name: Fort Impregnable
    symbol: castle
    tone: wry
    text: Triple walls, nine towers and a moat are all in excellent order. The key is in the back door.
    looks:
      - at: Back Door
        text: It still locks. So many copies were issued that any local creature with pockets has one on 3 in 6.
  - name: the Silk House
    symbol: ruin
    text: Shelves of shallow trays fill a long, shuttered barn. Grey floss hangs from them in curtains.
    looks:
      - at: Floss
        text: An hour’s winding gives ${50 ft} of fine cord. A spark clears the whole barn in one flash, for 1d6 damage.
  - name: the Ball Court
    symbol: wall
    text: Two sloping walls flank a paved alley, with a stone ring high on each. Carved players kneel along the base.
    looks:
      - at: Rings
        text: Putting a stone through either opens a panel under the royal box, where six can hide.
  - name: the Weigh House
    symbol: ruin
    text: A tall gable carries a hoist, over a door at every floor. All the floors have gone.
    looks:
      - at: Hoist
        text: Its counterweight still hangs true, and will whisk one person up ${40 ft} when the catch is kicked.
  - name: the Lepers’ Squint
    symbol: temple
    text: A chapel has fallen, all but the wall that kept some of its people outside. A slanting slot runs through it.
    looks:
      - at: Slot
        text: Seen through it, the chapel is whole, and anything hidden in the rubble shows in its old place.
  - name: the Elephant Stables
    symbol: ruin
    text: Eleven domed stalls stand in line, with doors three times the height of a horse. Chains lie heaped in each.
    looks:
      - at: Domes
        text: A keeper’s walk links them overhead, with a trapdoor above every stall.
  - name: the Map Room
    symbol: ruin
    text: A general’s pavilion was rebuilt in stone, and has since lost its roof. Lead soldiers stand about a table of modelled hills.
    looks:
      - at: Table
        text: It shows every ford and pass within three hexes. One little flag marks a buried supply of 4d6 arrows.
  - name: the Brewhouse
    symbol: works
    text: A copper as big as a cottage has come down through two floors. Burst casks lie round it like open flowers.
    looks:
      - at: Cellar
        text: The air is bad below waist height, and snuffs a torch. Anyone knocked down there saves against poison or faints.
  - name: the Examination Cells
    symbol: hamlet
    text: Hundreds of brick booths, open on one side, face down narrow lanes. A watchtower overlooks them all.
    looks:
      - at: Loose Bricks
        text: Cribs are hidden behind most. An hour’s reading answers one question of law or heraldry.

ruins-sea:
  - name: the Patient Margery
    symbol: wreck
    tone: wry
    rules-out: island
    text: A dismasted merchant ship rolls in the swell with weed trailing from her rails. Her wheel is lashed, and her boats are gone.
    looks:
      - at: Log
        text: The last pages describe two neighbouring hexes, then break off in the middle of breakfast.
      - at: Pumps
        text: Unless someone works them, the weight of boarders sinks her in 2d6 hours.
  - name: the Turned Turtle
    symbol: wreck
    rules-out: island
    text: A great ship floats keel upwards, crusted with barnacles. A square hole has been cut in her bottom, from the inside.
    looks:
      - at: Hole
        text: It leads down to inverted decks. Opening any closed hatch lets out the trapped air, and she sinks in 1d6 turns.
  - name: the Lashings
    symbol: wreck
    rules-out: island
    text: Twenty hulls are roped together into a floating village, now silent and half awash. Dead bean vines hang from the shrouds.
    looks:
      - at: Awnings
        text: They still feed rain into 2d6 casks of good water.
      - at: Ropes
        text: Cutting one sets a hull adrift, with whatever is aboard.
  - name: the Penance
    symbol: wreck
    tone: wry
    rules-out: island
    text: A prison hulk lies at a deep mooring, roofed over like a barn. Every grating has been unscrewed and neatly stacked.
    looks:
      - at: Long Chain
        text: "It runs through all the fetters on the lower deck. Releasing the capstan whips it out: save against breath or take 2d6 damage."
  - name: the Admiral’s Pyre
    symbol: wreck
    rules-out: island
    text: A warship burnt to the waterline still floats, black and glistening. Her iron fighting top stands on a charred stump of mast.
    looks:
      - at: Catapult
        text: It is wound and loaded, and will shoot once. On 2 in 6 it flies apart, dealing 1d8 damage to its crew.
  - name: the Stilt Fort
    symbol: castle
    rules-out: island
    text: A timber fort stands above deep water on four stone legs, one of them broken. Its landing ladder ends well short of the waves.
    looks:
      - at: Hoist
        text: A grapnel can pull down the cargo net, which lifts ${500 lb}. The platform overlooks all neighbouring hexes.
  - name: the Pilgrim Barge
    symbol: temple
    rules-out: island
    text: A floating chapel drifts with its spire askew and its nave knee deep. Pews knock together inside at every roll.
    looks:
      - at: Font
        text: It refills with fresh water each dawn, enough for twenty.
      - at: Pews
        text: In rough weather, anyone crossing the nave saves against paralysis or takes 1d6 damage.
  - name: the Locked Rams
    symbol: wreck
    rules-out: island
    text: Two galleys drift as one, each with her beak buried in the other. Broken oars stick out on all sides.
    looks:
      - at: Beaks
        text: An hour’s axe work parts them. One sinks at once; the other can be rowed, but leaks.
  - name: the Stone Caravel
    symbol: wreck
    rules-out: island
    text: A ship has been turned to grey stone, sails and all, yet floats with a hand’s breadth to spare. The lookout is still pointing.
    looks:
      - at: Deck
        text: Each person aboard lowers her a finger’s width. With more than eight, or one heavy blow, she sinks in 2d6 rounds.
  - name: the Second Ark
    symbol: wreck
    tone: wry
    rules-out: island
    text: A vast, blunt vessel wallows under a roof of rotten shingles. Her decks are divided into stalls of every size, in pairs.
    looks:
      - at: Loft
        text: It holds dry fodder and 3d6 rations of seed cake. A dove released from its window flies to the nearest land.
  - name: the Shellback Tower
    symbol: tower
    rules-out: island
    text: A watchtower stands on the empty shell of a gigantic turtle, which floats high and booms in the swell. Harness rings trail rotten cable.
    looks:
      - at: Shell
        text: A longboat can row in at the neck and lie hidden. The opening dips under water for one round in every three.
  - name: the Darkened Lightship
    symbol: wreck
    rules-out: island
    text: A red hulk rides at anchor with her great lantern smashed. The chain leads straight down, and hums with strain.
    looks:
      - at: Lantern
        text: Mended and lit, it gives a bearing that prevents getting lost within two hexes. It also doubles wandering monster checks.
  - name: the Duchess’s Delight
    symbol: wreck
    tone: wry
    rules-out: island
    text: A pleasure barge drifts under rags of striped awning. Her ballroom is awash, and chairs circle the floor in couples.
    looks:
      - at: Organ
        text: The sea works its bellows. Pulling out the stops starts a dance, and hearers save against spells or join in for 1d6 rounds.
  - name: the Bitten Whaler
    symbol: wreck
    rules-out: island
    text: The front half of a whaling ship floats upright on her empty casks. The break is a single curve, scalloped with tooth marks.
    looks:
      - at: Harpoon Line
        text: It runs taut into the depths. Hauling on it sets the wreck moving, one hex in a random direction.
      - at: Deck
        text: It is soaked in oil, and any flame spreads in a round.
  - name: the Drowned Parish
    symbol: hamlet
    text: Gables and a church tower stand out of the shallows below a crumbling cliff. At low water the streets are paved with mussels.
    looks:
      - at: Streets
        text: They are dry for two hours a tide, and yield 3d6 rations. The flood returns faster than an armoured person runs.
    terrain: [coast]
  - name: Chainhold
    symbol: tower
    text: Two broken towers face each other across the mouth of a silted cove. A rusty boom chain sags between them.
    looks:
      - at: Windlass
        text: Six people can raise the chain in a turn, closing the cove. It stops one ship before it snaps.
    terrain: [coast]
  - name: the Stillborn Fleet
    symbol: wreck
    text: Five unfinished ships stand on their slips, with saplings growing through the ribs. The sheds behind them have fallen flat.
    looks:
      - at: Timber
        text: There is enough to repair any hull. Knocking out a shore launches a whole frame, for 4d6 damage to anything in its way.
    terrain: [coast, island]
  - name: the Salt Pans
    symbol: works
    text: Square ponds step down to the sea below a roofless boiling house. Barrows, rakes and a ladder stand thickly furred with crystals.
    looks:
      - at: Sluice
        text: Opening it at high tide floods the works waist deep in three rounds. The brine preserves a catch for a month.
    terrain: [coast]
  - name: the High and Dry
    symbol: wreck
    text: A carrack sits upright on the coral with her back broken. Surf bursts through the gap, and her stern shifts at every wave.
    looks:
      - at: Gap
        text: Crossing between waves takes a save against breath to avoid 1d6 damage.
      - at: Masthead
        text: From here the safe channels through the reef show plainly.
    terrain: [reef]
  - name: the Coral Basilica
    symbol: temple
    text: Domes and colonnades lie just beneath the surface, so overgrown that masonry and reef are one. A single cupola stands clear.
    looks:
      - at: Domes
        text: Each traps enough stale air for six divers to rest a turn. A lit flame spoils it at once.
    terrain: [reef]
  - name: the Divers’ Stages
    symbol: hamlet
    text: Huts on stilts straggle along the reef, above banks of opened shells. A bronze diving bell hangs from a leaning derrick.
    looks:
      - at: Bell
        text: It keeps two people breathing for three turns below. The rope parts on 1 in 6 unless replaced.
    terrain: [reef]
  - name: Mutineers’ Stockade
    symbol: stockade
    tone: wry
    text: A fort built of ship’s timbers stands above the beach. A second wall divides it down the middle, and a third divides one half.
    looks:
      - at: Spring
        text: It rises in the smallest enclosure, and is good. Covered pits guard each gate, catching the unwary on 2 in 6 for 1d6 damage.
    terrain: [island]
  - name: the Yellow Flag House
    symbol: ruin
    text: A quarantine station crumbles behind a jetty with a locked gate. Unopened sea bags fill a shed, each labelled and smoked brown.
    looks:
      - at: Smoke Room
        text: Its sulphur pots can rid a ship of vermin and contagion in a day. Anyone left aboard saves against poison or takes 2d6 damage.
    terrain: [island]
  - name: the Cinder Port
    symbol: hamlet
    text: A little harbour town lies buried to its eaves in black ash. Chimneys stand in rows, and the quay ends in a frozen tongue of lava.
    looks:
      - at: Chimneys
        text: They lead down to rooms left just as they were. Walking on the roofs between breaks through on 1 in 6.
    terrain: [island]
  - name: the Never Home
    symbol: wreck
    text: A ship under shreds of canvas runs endlessly round the same mile of sea. Her helm is chained, and her decks are swept by every wave.
    looks:
      - at: Helm
        text: Unchaining it calms this hex for a day. Whoever takes the spokes must save against spells or refuse to let go.
    terrain: [storm]
  - name: the Thunderstruck Light
    symbol: tower
    text: A lighthouse on a wave-swept rock is split to its foundations. Lightning strikes the stump of its copper rod every few minutes.
    looks:
      - at: Rod
        text: It runs down beside the stair. Climbers in metal armour must save against wands or take 3d6 damage; a turn’s counting reveals the safe interval.
    terrain: [storm]
  - name: the Nailed Hatches
    symbol: wreck
    tone: grim
    rules-out: island
    text: A sound ship drifts under furled sails. Her hatches are nailed down, and the hammer has been left on the inside of the skylight.
    looks:
      - at: Hold
        text: The crew sit round the walls, facing one sealed jar. Opened, it empties the lungs of all below deck who fail a save against death, for 2d6 damage.
  - name: the Risen Wreck
    symbol: wreck
    tone: grim
    rules-out: island
    text: A ship stands on the surface, hung with pale growths from the deep. Water pours from her ports and never slackens.
    looks:
      - at: Galley
        text: The fire is lit, and places are laid for the boarders. She goes down again a turn after anyone sits.
  - name: the Keepers’ Cottage
    symbol: tower
    tone: grim
    needs: island
    text: Three oilskins hang in a cottage under a dead lighthouse. The door has been barricaded, and so has the cupboard.
    looks:
      - at: Log
        text: It records three keepers, then four, then three again. Campers here count one too many at every watch.
  - name: the Sugar Works
    symbol: works
    needs: island
    text: A chimney and a row of copper pans stand in a waste of wild cane. The overseer’s house has been burnt with great thoroughness.
    looks:
      - at: Cane
        text: It yields 3d6 rations. Paths cut through it lead to a hidden landing and two canoes.
  - name: the Exile’s Villa
    symbol: ruin
    needs: island
    text: A small, elegant house has no window on the seaward side. Guard posts ring it, facing in.
    looks:
      - at: Garden Wall
        text: A chart is scratched behind the espalier, showing every current within three hexes.
  - name: the Rain Courts
    symbol: well
    needs: island
    text: Acres of plastered slope drain towards a vaulted tank. The naval yard that it served is a row of stumps.
    looks:
      - at: Tank
        text: It waters any number of ships. The only stair is slimy, and can be blocked by one person above.

ruins-sky:
  - name: the Slack Venture
    symbol: airship
    text: An airship hangs nose down from the last of her gasbags. Everything loose aboard has collected in the bows.
    looks:
      - at: Ballast
        text: Cutting it away levels her decks, and sends her up ${500 ft} in a turn. The gasbag explodes if touched by flame.
  - name: the Uprooted Keep
    symbol: tower
    text: A castle tower floats with a clod of earth still clinging to its base. Its drawbridge is down, and leads to nothing.
    looks:
      - at: Well
        text: It opens on empty sky, yet the bucket comes up full.
      - at: Battlements
        text: They overlook all neighbouring hexes, but crumble under a grapnel on 2 in 6.
  - name: the Scattered Abbey
    symbol: temple
    text: The stones of a church hang apart in the air, each a stride from its neighbours. From a distance the building looks whole.
    looks:
      - at: Bell
        text: Ringing it draws the stones together for one turn. Anyone between them must save against breath or take 3d6 damage.
  - name: the Middle Span
    symbol: bridge
    tone: plain
    text: Three arches of a mighty bridge stand in the open sky, with a tollhouse at the centre. Both ends are broken off.
    looks:
      - at: Toll Box
        text: Anyone who drops in a coin can walk on air for ${100 ft} beyond either end, once.
  - name: the Moulting Galley
    symbol: airship
    tone: wry
    text: A long ship drifts on banks of feathered oars, most of them bald. Down lies thick between the empty benches.
    looks:
      - at: Oars
        text: There are 1d6 still fledged, and each lowers one person gently from any height. Taking the last drops the ship.
  - name: the Adrift Mill
    symbol: works
    tone: wry
    text: A windmill tumbles slowly end over end, driven by its one remaining sail. Flour trails behind it in a long white spiral.
    looks:
      - at: Interior
        text: Floor becomes ceiling every turn, and those not holding on take 1d4 damage. Jamming the sail stops it at whatever angle it has reached.
  - name: the Courier’s Roost
    symbol: ruin
    text: A ring of stables floats around a mast, with perches as thick as tree trunks. Shreds of harness blow from the open doors.
    looks:
      - at: Route Board
        text: Under the droppings, it shows the terrain of all neighbouring hexes.
      - at: Stalls
        text: Their floors are hinged for mucking out, and the levers are in the passage.
  - name: the Broken Orrery
    symbol: machine
    text: Iron planets as big as cottages grind round on bent arms. Each has a door, and the lamp at the centre is out.
    looks:
      - at: Arms
        text: They pass close enough to jump once a turn. Relighting the lamp doubles their speed, and jumpers must then save against paralysis or fall.
  - name: the Hanging Terraces
    symbol: ruin
    text: Tiers of cracked marble drift beneath a mane of dead creepers. Soil sifts from the drains, and one fountain still dribbles over the edge.
    looks:
      - at: Fountain
        text: It fills a cask in an hour, for anyone willing to hang underneath.
      - at: Creepers
        text: Grey strands snap under any weight. Brown ones hold, and reach every level.
  - name: the Oubliettes
    symbol: ruin
    text: Iron cells dangle on chains from a floating ring of masonry. The warders’ house above has burnt, and several chains end in nothing.
    looks:
      - at: Winches
        text: Each raises one cell in a turn. Kicking off the pawl drops it ${60 ft}, for 3d6 damage to any occupant.
  - name: the Brass Albatross
    symbol: machine
    text: A mechanical bird, ${200 ft} across the wings, glides in circles with its head hanging. Rows of portholes line its breast.
    looks:
      - at: Key
        text: Four people can wind it in an hour. It then flaps one hex in the direction its head is held.
  - name: the Runaway Fair
    symbol: camp
    tone: wry
    text: Patched tents and a roundabout drift under a cluster of faded balloons. Rope walks sag between the booths, and bunting trails below.
    looks:
      - at: Balloons
        text: Each lifts ${50 lb}. For every one taken or burst, there is a 1 in 6 chance that a booth falls.
  - name: the Tower’s Top
    symbol: tower
    tone: wry
    text: The upper nine floors of a brick tower hang in the air, still wrapped in scaffolding. Builders’ notices are posted in dozens of languages.
    looks:
      - at: Notices
        text: Anyone reading one aloud must save against spells or speak only that language for 1d6 days.
  - name: the Grappled Pair
    symbol: airship
    text: Two sky frigates turn slowly about each other, bound by boarding lines. One is burnt and has no lift; the other holds both up.
    looks:
      - at: Lines
        text: Ten points of damage part them. The burnt ship drops at once, and the other leaps, throwing everyone aboard flat.
  - name: the Giant’s Scullery
    symbol: ruin
    tone: wry
    text: One corner of an enormous kitchen stands on a fraying cloud. The table is ${30 ft} high, and broken crockery lies about like wrecked boats.
    looks:
      - at: Teacup
        text: It holds a week of rainwater for a whole crew, faintly flavoured.
      - at: Floor
        text: Grey patches have worn through, and anyone stepping on one saves against paralysis or falls.
    terrain: [cloud]
  - name: the Thawing Palace
    symbol: castle
    text: Halls carved from cloud are losing their edges, and the statues have swollen into lumps. Only the door hinges remain sharp.
    looks:
      - at: Walls
        text: A person can push through one in a round. They can be patted into new shapes, which hold for a day.
    terrain: [cloud]
  - name: the Rainmakers’ Works
    symbol: works
    tone: wry
    text: Copper funnels and burst pipes sprawl across a sagging cloud. A wheel marked with degrees of wetness stands at the centre.
    looks:
      - at: Wheel
        text: It gives an hour of drizzle, downpour or fog over the hex. The last notch is unlabelled, and gives frogs.
    terrain: [cloud]
  - name: the Beached Argosy
    symbol: wreck
    text: A seagoing ship lies on her side in a bank of cloud, with dried weed on her keel. Her sails are twisted like wrung washing.
    looks:
      - at: Hold
        text: It still contains seawater and 3d6 rations of live fish. Opening the lower hatch washes anyone before it ${20 ft} towards the edge.
    terrain: [cloud]
  - name: the Summit Customs
    symbol: ruin
    tone: wry
    text: A customs house clings to a mountain top, with broken jetties sticking out over the clouds. Blank forms blow about the yard.
    looks:
      - at: Jetties
        text: One in three is sound; the others tear away in the first strong wind.
      - at: Ledgers
        text: An hour’s reading reveals the direction of the nearest port, and what it forbids.
    terrain: [peak]
  - name: the Spitted Packet
    symbol: airship
    text: An airship is impaled on a needle of rock, and swings round it like a weathercock. Her envelope hangs down the cliff in strips.
    looks:
      - at: Envelope
        text: There is cloth enough to repair any rig. Each gust swings the hull, and climbers save against paralysis or lose their grip.
    terrain: [peak]
  - name: the Breathless Cloister
    symbol: temple
    text: A monastery of bare stone crowns the highest crag, its roofs stripped by wind. Rows of leather bellows hang beside the prayer stalls.
    looks:
      - at: Bellows
        text: Each holds a turn of good air, and 1d6 are sound. Without one, anyone fighting here must rest every fourth round.
    terrain: [peak]
  - name: the Half-Remembered House
    symbol: ruin
    text: "Parts of a mansion hang in the fog: a staircase, a bay window, a length of papered wall. They shift when nobody is looking."
    looks:
      - at: Gaps
        text: A room described aloud in detail becomes solid for as long as the speaker keeps talking.
    terrain: [mist]
  - name: the Pilots’ Horn House
    symbol: ruin
    text: A signal station floats in the murk, with four huge horns drooping from its roof. Its sides are gouged by the prows of ships.
    looks:
      - at: Horns
        text: Patching the bellows takes an hour. The blast prevents getting lost within one hex, and deafens those inside for a day.
    terrain: [mist]
  - name: the Mildewed Convoy
    symbol: airship
    text: Five cargo barges drift nose to tail, grey with hanging mould. The towline at the front runs off into the fog, and is slack.
    looks:
      - at: Mould
        text: Disturbing it forces a save against poison, or coughing prevents surprise and spell casting for 1d6 turns. Wet cloth over the face protects.
    terrain: [mist]
  - name: the Bolt Foundry
    symbol: works
    text: An iron workshop rolls in the storm, bristling with bent rods. Racks of cracked glass jars flicker behind its shutters.
    looks:
      - at: Jars
        text: One is whole, and can be thrown for 3d6 damage. If its bearer falls or is struck, it breaks on 2 in 6.
    terrain: [tempest]
  - name: the Whirled Village
    symbol: hamlet
    tone: wry
    text: Cottages, fences and a lychgate circle endlessly in a funnel of wind. Their doors bang, and a cart overtakes them every minute.
    looks:
      - at: Cottages
        text: The air inside is still. Leaping from one to the next takes a save against breath; failure means 1d6 damage and another circuit.
    terrain: [tempest]
  - name: the High Ship
    symbol: airship
    tone: grim
    text: A vessel has come down from some great height, white with frost. Her crew are at their posts, all looking up, with their hands over their eyes.
    looks:
      - at: Helm
        text: It is lashed for a dive. Freed, the ship climbs again at ${100 ft} a round.
  - name: the Lightened Barge
    symbol: airship
    tone: grim
    text: A barge hangs from a wrinkled gasbag, stripped of everything that could be thrown over. Short straws lie in a row on the deck.
    looks:
      - at: Rail
        text: Cold hands grip it from beneath after dark. Helped aboard, they leave, and the barge can be steered.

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
