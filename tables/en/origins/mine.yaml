mine-founder:
  - Reeve Dagna Corrow
  - Master Jory Penhallack
  - Baron Ostric Greave
  - Overseer Maud Tallack
  - Thane Borrin Skarn
  - Guildmaster Hewe Carrick
  - Dame Elowen Trask
  - Prospector Wil Garrity
  - Margrave Ulrec Stannow
  - Widow Bettris Holm
  - Captain Ansa Redruth
  - Alderman Piers Gannock

mine-title:
  - The Delvings of ${founder}
  - The Luck of ${founder}
  - What ${founder} Dug
  - The ${mine-epithet} ${mine-working}
  - Down the ${mine-epithet} ${mine-working}
  - Secret of the ${mine-epithet} ${mine-working}
  - The Last Shift
  - Nine Fathoms Past Daylight
  - The Hill That Was Hollowed
  - A Knocking in the Deep
  - Pick, Prop and Candle
  - All That the Mountain Owed

mine-epithet:
  - Widow’s
  - Hungry
  - Black
  - Bitter
  - Crooked
  - Beggar’s
  - Whistling
  - Thirteenth

mine-working:
  - Lode
  - Seam
  - Shaft
  - Delve
  - Vein
  - Pit

mine-founding:
  - ${founder} noticed that snow never lay on one strip of this hillside, and sank a shaft there with borrowed money. The lode was as wide as a cart, and six hundred people came to live beside it underground.
  - The Crown granted ${founder} whatever lay beneath one acre of worthless moor. The grant set no limit on depth, and the miners took it at its word.
  - ${founder} won these diggings at dice and was told that they were worked out. The first new cut struck lead and tin together, and paid for halls as well built as any town’s.
  - A long war made iron dearer than bread, and ${founder} promised the army a hundred wagons a year. To save the hours spent climbing, the smelters, smiths and families were all moved below.

mine-fall:
  - story: The heirs of ${founder} drove a cut towards an underground lake, against the surveyor’s advice. It broke through on the night shift. The pumps were worked for eleven days before the mine was given up, and the water took years to sink again.
    traces:
      - name: Flooded ${room}
        text: Knee-deep water stands here, cold and clear. A miner’s felt hat lies on the bottom.
        flooded: true
      - name: Silted ${room}
        text: Grey lake mud coats everything to shoulder height, studded with tiny white shells.
      - name: Tidemarked ${room}
        text: Brown bands climb the walls, each dated in chalk by someone standing higher than before.
        looks:
          - at: Bands
            text: There are eleven dates. Beside the last is written, “Pumps lost. Everybody out.”
      - name: Sandbagged ${room}
        built: true
        text: Ore sacks packed with clay were built into a dam here. It has burst, and lies strewn in heaps.
        furniture: [{kind: rubble, at: scattered}]
      - name: Drowned ${room}
        text: Waist-deep water hides the floor. A raft of lashed pick handles turns slowly on it.
        flooded: true
        looks:
          - at: Raft
            text: It bears one person. A child’s clog is tied to it by the lace.
      - name: Scoured ${room}
        built: true
        text: A torrent has stripped the walls on one side and driven a shovel a hand deep into the mortar.
      - name: Dripping ${room}
        text: A leather pump hose sags from wall to wall, patched with shirts and still dribbling.
        looks:
          - at: Hose
            text: A length of ${20 ft} is sound, and will carry water or air.
      - name: Placarded ${room}
        text: "A warning is painted high on the wall: THERE IS A LAKE BEHIND NUMBER NINE. ASK WHY THE SURVEYOR WAS SACKED."
      - name: Rusted ${room}
        text: Every scrap of iron has swollen with rust. Fish bones are lodged in cracks well above head height.
  - story: When the ore thinned, the company halved the wages and doubled the price of candles. The miners downed tools and held the workings all winter against hired pikemen. In spring they marched out singing, having first wrecked everything that the mine needed to run.
    traces:
      - name: Daubed ${room}
        text: FULL PAY OR NO ORE is tarred across the wall, over a pair of crossed picks.
      - name: Barricaded ${room}
        built: true
        text: A breastwork of waste rock has been thrown up here and later pulled apart. Crossbow bolts stick out of the heaps.
        furniture: [{kind: rubble, at: scattered}]
      - name: Placarded ${room}
        text: A company notice announces half wages and dearer candles. A pick has been driven through it.
        looks:
          - at: Pick
            text: It comes free with a tug and is perfectly serviceable.
      - name: Wrecked ${room}
        built: true
        text: Every hinge, hook and bracket has been neatly sawn through, and the pieces laid out in order of size.
      - name: Sooty ${room}
        text: Besiegers burned tarred straw here to smoke someone out. Rag masks lie among the ashes.
      - name: Chalk-Marked ${room}
        text: Ninety-four days are chalked on the wall, with the bread ration beside each. It shrinks to a quarter.
      - name: Inscribed ${room}
        text: Hundreds of names and thumbprints are set in a ring on the wall, so that none comes first.
        looks:
          - at: Names
            text: In the middle is written, “${founder} paid fair. We ask no more than that.”
      - name: Battered ${room}
        text: Snapped pike shafts and dented company helmets litter the floor, among throwing stones.
        looks:
          - at: Helmets
            text: One holds a hiring slip. The pikemen were paid three times a miner’s wage.
      - name: Festooned ${room}
        text: A banner sewn from ore sacks hangs overhead, bearing the words of a marching song.
        looks:
          - at: Banner
            text: "The last verse is dated in spring: “We leave you the hole, sirs. Dig it yourselves.”"
  - story: The miners had always left a crust for the knockers, who tapped in the rock to warn of a fall. A new manager forbade the waste and had the little offering holes stopped with lead. The knocking ceased, and no one had any warning on the day the hill shifted.
    traces:
      - name: Collapsed ${room}
        built: true
        text: Part of the roof has come down in slabs. A lunch pail stands beside them, its cloth still tied.
        furniture: [{kind: rubble, at: scattered}]
      - name: Plugged ${room}
        text: Fist-sized holes along the foot of the wall have been stopped with lead and stamped by the company.
        looks:
          - at: Holes
            text: If one is cleared and food left in it, two polite taps come from the rock.
      - name: Placarded ${room}
        text: A painted order reads, BREAD IS FOR WORKERS. FEEDING THE WALLS WILL BE FINED ONE SHIFT.
      - name: Tilted ${room}
        text: The whole floor has dropped a hand’s breadth on one side. Anything round has rolled there.
      - name: Crushed ${room}
        built: true
        text: A fallen block lies to one side, with a pair of boots beside it. Their owner got out of them just in time.
        furniture: [{kind: boulder, at: corner}]
      - name: Chalked ${room}
        text: "A listener’s log is chalked on the wall: years of daily knocks, then forty days of “None”."
        looks:
          - at: Log
            text: The last entry is, “None. Manager says this shows the rock is sound.”
      - name: Cracked ${room}
        text: A crack runs up the wall and overhead. Tiny handprints in the rock dust lead out of it and away.
      - name: Shored ${room}
        text: Bed slats and tool handles have been jammed into the splitting walls by rescuers in a hurry.
      - name: Mournful ${room}
        text: Sixty names are scratched on the wall. Below them lies a stone-hard loaf, and the words WE ARE SORRY.

mine-approach:
  - Grey spoil heaps spill down the valley side, bare after all these years. The stream below them runs orange.
  - A winding wheel leans against the sky on rotten legs. Around it, nettles mark out the streets of a vanished camp.
  - A sunken cart road, paved with glassy slag, climbs through a wood where every tree has regrown from a stump.
  - The moor is dimpled with old trial pits. A lone chimney stands among them, and breathes mist on cold mornings.

mine-levels:
  - The Old Workings
  - The Long Stope
  - The Tributers’ Pitches
  - The Company Halls
  - The Candle Levels
  - The Hewers’ Quarter
  - The Crooked Lode
  - The Night Shift’s Ground

mine-hook:
  - A guild of miners means to reopen the workings, and wants someone to spend a night in the ${room} and report whether a candle burns true there. It offers 30 gp and the pick of its tool shed.
  - Two landowners are at law over whose field lies above the ${room}. The magistrate will pay 50 gp for a paced survey from daylight to that spot.
  - An old woman’s great-grandfather was never called off shift, and still coughs in the family chimney. Cry “All up!” in the ${room}, and a good pit pony is yours.
  - text: A smith believes that ${founder} stopped just short of a second lode, and wants a bag of chippings from the wall of the ${room}. Payment is a year’s mending of arms and armour.
    thing:
      name: Second lode
      text: A glittering streak at knee height. Filling a bag takes two noisy turns; any dwarf can see that it is fool’s gold, but the smith pays regardless.
      by: the smith

mine-caves:
  - name: Discovery Cave
    furniture: [{kind: boulder, at: centre}]
    text: A boulder in the middle has been split with wedges and left lying open. A rusty streak runs through both halves.
    looks:
      - at: Boulder
        text: One face is cut with the words, “Here ${founder} first struck ore, and wept.”
  - name: Fire-Set Face
    size: [medium, large]
    furniture: [{kind: hearth, at: head}, {kind: rubble, at: scattered}]
    text: A fire was banked against the ${head} side to crack the rock. Reddened flakes lie about in heaps.
    looks:
      - at: Flakes
        text: They have edges like razors, and will cut rope or leather.
  - name: Spoil Cavern
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}, {kind: cart, at: corner}]
    text: Waste rock has been tipped here in long mounds. A tub lies upended to one side, wheels in the air.
    looks:
      - at: Tub
        text: It has room for two underneath, and a spyhole has been bored in it.
  - name: Pony Grotto
    size: [small, medium]
    furniture: [{kind: rack, at: head}]
    text: A hay rack is wedged into the ${head} side. The rock below is rubbed glossy at the height of a pony’s rump.
    looks:
      - at: Hay rack
        text: Names are burned into it. Duchess served nineteen years and “would not pass bad ground”.
  - name: Ochre Diggings
    furniture: [{kind: pit, at: centre}]
    text: Yellow clay has been scooped from a pit in the middle. Every ledge within reach is smeared with it.
    looks:
      - at: Clay
        text: It marks stone as well as chalk does, and stains boots for a hundred paces.
  - name: Old Men’s Working
    size: [small, medium]
    furniture: [{kind: rubble, at: corner}]
    text: The rock is scalloped by tools far older than the mine. Antler picks lie on a heap of hammerstones to one side.
    looks:
      - at: Antler picks
        text: The later miners tied a ribbon to each one, and took none away.
  - name: Settling Pool
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: A natural pool in the middle has been edged with clay. Fleeces are pegged beneath the surface to catch the fines.
    looks:
      - at: Fleeces
        text: They hold only grey grit now. Each weighs ${40 lb} and would smother any small fire.
  - name: Bait Cave
    size: [small, medium]
    furniture: [{kind: boulder, at: scattered}]
    text: Flat boulders have been dragged here for seats. Nails in the rock above them each hold a loop of dinner string.
    looks:
      - at: Boulders
        text: One is scratched with a game of merels. White can win in two moves.

mine-rooms:
  - name: Tally Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: A board of numbered hooks covers the ${head} wall. Miners took a tin tag going down and hung it back coming up.
    looks:
      - at: Board
        text: "Tag 114 has a hook to itself, and a note: “Comes back every night. Do not issue.”"
  - name: Candle Store
    size: [small]
    place: entrance
    furniture: [{kind: shelf, at: walls}]
    text: Shelves along the walls are stacked with hard felt hats, each with a lump of clay on the brim.
    looks:
      - at: Hats
        text: The clay holds a candle and leaves both hands free. Six stubs remain.
  - name: Weighing Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: dais, at: centre}, {kind: pillar, at: rows}]
    text: A platform scale big enough for a wagon lies between two rows of pillars, their edges chipped by axles.
    looks:
      - at: Scale
        text: It still works, but reads one part in ten light, in the company’s favour.
  - name: Changing House
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}]
    text: Benches stand in two rows. Above them, stiff work clothes hang from chains, hauled up like a crowd of hanged men.
    looks:
      - at: Chains
        text: Each lowers on a pulley. They are ${15 ft} long and easily unhooked.
  - name: Searching Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}]
    text: A table with a raised rim stands in the middle. Combs, boot hooks and a tongue depressor are chained to it.
    looks:
      - at: Table
        text: A painted figure on it shows eleven places to hide ore. A twelfth has been added in chalk.
  - name: Wagon Yard
    size: [medium, large]
    place: entrance
    furniture: [{kind: circle, at: centre}, {kind: cart, at: scattered}]
    text: Wooden rails meet at a turntable in the middle. Ore tubs stand about, each with a name painted on its end.
    looks:
      - at: Tubs
        text: Patient Meg still rolls, and will carry ${500 lb} over level floor.
  - name: Great Stope
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: rubble, at: scattered}]
    text: Two rows of pillars were left standing when the lode was cut from around them. Heaps of waste lie between.
    looks:
      - at: Pillars
        text: Each has been shaved thin at the waist by miners stealing a last basketful.
  - name: Pump Hall
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: head}, {kind: well, at: centre}]
    text: A treadwheel on the ${head} wall drives a chain of leather balls up through a sump in the middle.
    looks:
      - at: Treadwheel
        text: Two people walking it raise a bucket of water a minute, with a tremendous clatter.
  - name: Last Face
    size: [small, medium]
    place: deep
    furniture: [{kind: rubble, at: head}]
    text: Broken rock is heaped against the ${head} wall, where a row of drills still stands out from the stone.
    looks:
      - at: Drills
        text: Three pull free, and would serve as spikes. The fourth is pulled gently back.
  - name: Miners’ Chapel
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: head}]
    text: An altar of drill cores and mortar stands against the ${head} wall. Its painted saint wears knee pads and has a black eye.
    looks:
      - at: Altar
        text: Worn-out picks are laid behind it, each tagged with a narrow escape and a date.
  - name: Refuge
    size: [small, medium]
    place: deep
    furniture: [{kind: barrels, at: corner}, {kind: bench, at: walls}]
    text: Low benches line the walls, and sealed casks are stacked to one side. A hammer hangs beside an iron pipe.
    looks:
      - at: Pipe
        text: "A code is painted beside it: one for alive, two for hurt, five for stay away."
      - at: Casks
        text: They hold flat but drinkable water, and biscuit as hard as tile.
  - name: Bellows Hall
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: centre}, {kind: pillar, at: rows}]
    text: A wooden fan wheel, twice a man’s height, stands between two rows of pillars. Canvas ducts droop from it.
    looks:
      - at: Fan wheel
        text: Cranked for a minute, it clears the room of smoke and blows out any unshielded flame.
  - name: Moot Hall
    size: [large]
    place: deep
    furniture: [{kind: dais, at: head}, {kind: pillar, at: rows}]
    text: The miners’ court met before a dais on the ${head} wall. Their laws are cut into two rows of pillars.
    looks:
      - at: Laws
        text: Whoever leaves a pick in a place holds it for three days. Moving another’s pick costs a hand.
  - name: Ore Thieves’ Den
    size: [small, medium]
    place: hidden
    furniture: [{kind: hearth, at: corner}]
    text: A furnace no bigger than a bucket is built to one side. Hollow pick handles and false-bottomed pails lie around it.
    looks:
      - at: Pails
        text: Two are sound. Each hides a space the size of a fist.
  - name: True Counting Room
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    text: A desk on the ${head} wall holds two ledgers, bound alike, and a pair of spectacles.
    looks:
      - at: Ledgers
        text: They cover the same years. The one marked “For the Crown” shows a third of the output.
  - name: Brotherhood Lodge
    size: [medium, large]
    place: hidden
    furniture: [{kind: anvil, at: centre}, {kind: bench, at: walls}]
    text: Benches along the walls face an anvil draped in black. A blindfold and an unused candle lie on top.
    looks:
      - at: Anvil
        text: "The oath is stamped on it, with the greeting: “How deep?” “Deep enough for two.”"
  - name: Fossil Room
    place: hidden
    furniture: [{kind: bones, at: head}]
    text: A stone skeleton with paddles for limbs stands half freed from the ${head} wall. Sacking has been hung to hide it.
    looks:
      - at: Skeleton
        text: "A manager’s note is wedged in its jaws: “Tell no one, or we shall have scholars.”"
  - name: Assay Office
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: Bone-ash cups crowd a table in the middle. A small furnace is set in the ${head} wall.
    looks:
      - at: Table
        text: A black touchstone is let into it, with a chart that tells true metal from false.
  - name: Stamp Mill
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: anvil, at: rows}]
    text: Iron-shod beams hang over two rows of crushing blocks. A cam wheel on the ${head} wall lifts each in turn.
    looks:
      - at: Cam wheel
        text: A quarter turn drops one beam, hard enough to burst a padlock laid beneath.
  - name: Smelting Hall
    size: [large]
    furniture: [{kind: hearth, at: centre}, {kind: pillar, at: rows}]
    text: A furnace like a giant beehive squats between two rows of blackened pillars. A tongue of slag hangs from its spout.
    looks:
      - at: Furnace
        text: The inside is glazed smooth and holds four people, unseen from without.
  - name: Picking Floor
    size: [medium, large]
    furniture: [{kind: table, at: rows}]
    text: Sorting tables stand in two rows, built at a child’s height. Little hammers hang from them on cords.
    looks:
      - at: Tables
        text: Sample stones are glued to each, labelled KEEP, TIP and WASH YOUR HANDS.
  - name: Tool Smithy
    size: [small, medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}]
    text: Blunt picks lie on one side of the anvil and sharp ones on the other. The forge is on the ${head} wall.
    looks:
      - at: Picks
        text: Five sharp ones are fit for use. Each has its owner’s mark punched in the eye.
  - name: Prop Store
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: table, at: centre}]
    text: Larch props fill racks along the walls, graded by length. One lies half cut across a sawhorse in the middle.
    looks:
      - at: Props
        text: Larch groans well before it breaks, as a chalked rhyme explains. Many are sound, up to ${10 ft} long.
  - name: Winding House
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A great upright drum stands in the middle, with a harness pole for a pony. Hooves have worn a ring around it.
    looks:
      - at: Drum
        text: The outer turns of rope are rotten, but ${100 ft} beneath them is good.
  - name: Finch Room
    size: [small]
    furniture: [{kind: cage, at: walls}]
    text: Tiny wicker cages hang along the walls, all empty, each with a carrying handle and a name.
    looks:
      - at: Cages
        text: A rota shows that no bird worked two days running. The miners had no such rule.
  - name: Surveyor’s Office
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: A model of the lode stands on a table in the middle, made of wires and coloured wool, now badly tangled.
    looks:
      - at: Table
        text: Its drawer holds a plumb line, a level and a measuring chain of ${50 ft}.
  - name: Pay Office
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: A barred counter runs along the ${head} wall, beneath a board of stoppages far longer than the board of wages.
    looks:
      - at: Counter
        text: Leather tokens fill a tray, stamped “Good at the company shop only”.
  - name: Truck Shop
    size: [medium]
    furniture: [{kind: shelf, at: walls}, {kind: table, at: centre}]
    text: Shelves of boots, kettles and moleskin trousers surround a counter. Each price has been raised several times.
    looks:
      - at: Counter
        text: A slate lists debts handed down from parent to child.
      - at: Shelves
        text: One pair of hobnailed boots is still supple, and strikes sparks from stone.
  - name: Bunk Hall
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Box beds stand in two rows, each with three names on it, one for each shift.
    looks:
      - at: Beds
        text: The sharers of one never met, but carried on a quarrel in charcoal for six years.
  - name: Buddle House
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: rack, at: walls}]
    text: A shallow washing basin in the middle has a sweep arm hung with heather brooms. Sieves fill racks along the walls.
    looks:
      - at: Sieves
        text: The finest will find a bead in a sack of dust within a minute.
  - name: Pony Stalls
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: cart, at: corner}]
    text: Mangers line the walls, with leather skullcaps hung above them, pierced for ears. A muck cart stands to one side.
    looks:
      - at: Mangers
        text: A set of pack harness lies in one, greased and ready to use.
  - name: Bonesetter’s Room
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: A table in the middle has straps at one end and a winch at the other. A chewed leather pad hangs from it.
    looks:
      - at: Table
        text: A stretcher is stowed underneath, hinged to go round tight bends.
  - name: Cable Shop
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: rack, at: rows}]
    text: Three strands of hemp run from a hooked wheel on the ${head} wall, out and back over two rows of trestles.
    looks:
      - at: Wheel
        text: An hour’s cranking finishes the job and gives ${50 ft} of good rope.
  - name: Fuel Bunker
    furniture: [{kind: crates, at: walls}]
    text: Slatted bins of charcoal line the walls. Black dust furs every surface and puffs up at a touch.
    looks:
      - at: Bins
        text: There is fuel for weeks of nearly smokeless fire, and soot enough to black every face.
  - name: Dowser’s Room
    size: [small]
    furniture: [{kind: rack, at: head}]
    text: Forked hazel rods hang on a rack on the ${head} wall, each labelled with the metal it was cut to find.
    looks:
      - at: Rods
        text: The one marked IRON really does dip, weakly, towards armour within ${5 ft}.
  - name: Shareholders’ Hall
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: statue, at: head}, {kind: pillar, at: rows}]
    text: A banqueting table stands between two rows of pillars painted as pit props. On the ${head} wall, a statue of ${founder} holds a pick.
    looks:
      - at: Statue
        text: The pick is held the wrong way round, and the sculptor has given it no blisters.
  - name: Mould Floor
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: pillar, at: rows}]
    text: A crucible hangs on a swinging arm between two rows of pillars. Branching channels for casting ingots are cut around it.
    looks:
      - at: Crucible
        text: It tips at a touch of the lever, and can be swung to reach any pillar.
  - name: Drilling Ring
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}, {kind: bench, at: walls}]
    text: A granite block in the middle is riddled with holes from holiday contests. Benches for the crowd line the walls.
    looks:
      - at: Block
        text: Each hole has a name and a time. The deepest is credited to somebody’s grandmother.
