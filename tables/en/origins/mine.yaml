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
  - {text: "One More Came Up Than Went Down", tone: grim}
  - {text: "Mind Your Head", tone: wry}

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
  - {text: "The Crown granted ${founder} whatever lay beneath one acre of worthless moor. The grant set no limit on depth, and the miners took it at its word.", tone: wry}
  - ${founder} won these diggings at dice and was told that they were worked out. The first new cut struck lead and tin together, and paid for halls as well built as any town’s.
  - A long war made iron dearer than bread, and ${founder} promised the army a hundred wagons a year. To save the hours spent climbing, the smelters, smiths and families were all moved below.
  - {text: "${capital founder} found a shaft already sunk on the moor, with a ladder in it, and asked no questions. It was some years before a miner remarked that the pick marks all pointed upwards.", tone: grim}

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
        tone: wry
        text: "A warning is painted high on the wall: THERE IS A LAKE BEHIND NUMBER NINE. ASK WHY THE SURVEYOR WAS SACKED."
      - name: Rusted ${room}
        text: Every scrap of iron has swollen with rust. Fish bones are lodged in cracks well above head height.
      - name: Roped ${room}
        text: A lifeline is spiked along the wall just under the roof, hung with dried waterweed.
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
        tone: wry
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
        tone: wry
        text: A banner sewn from ore sacks hangs overhead, bearing the words of a marching song.
        looks:
          - at: Banner
            text: "The last verse is dated in spring: “We leave you the hole, sirs. Dig it yourselves.”"
      - name: Provisioned ${room}
        text: A strikers’ soup pot hangs from three drills. Harness buckles lie in the bottom, where the leather was boiled.
  - story: The miners had always left a crust for the knockers, who tapped in the rock to warn of a fall. A new manager forbade the waste and had the little offering holes stopped with lead. The knocking ceased, and no one had any warning on the day the hill shifted.
    traces:
      - name: Collapsed ${room}
        built: true
        text: Part of the roof has come down in slabs. A lunch pail stands beside them, its cloth still tied.
        furniture: [{kind: rubble, at: scattered}]
      - name: Plugged ${room}
        tone: wry
        text: Fist-sized holes along the foot of the wall have been stopped with lead and stamped by the company.
        looks:
          - at: Holes
            text: If one is cleared and food left in it, two polite taps come from the rock.
      - name: Placarded ${room}
        tone: wry
        text: A painted order reads, BREAD IS FOR WORKERS. FEEDING THE WALLS WILL BE FINED ONE SHIFT.
      - name: Tilted ${room}
        text: The whole floor has dropped a hand’s breadth on one side. Anything round has rolled there.
      - name: Crushed ${room}
        tone: wry
        built: true
        text: A fallen block lies to one side, with a pair of boots beside it. Their owner got out of them just in time.
        furniture: [{kind: boulder, at: corner}]
      - name: Chalked ${room}
        tone: wry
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
      - name: Buckled ${room}
        text: Pit props have burst like green sticks, all at the same height.
      - name: Dusty ${room}
        text: A row of dinner cans stands under a finger’s depth of rock dust. A crust is hidden beneath one lid.
      - name: Burrowed ${room}
        text: A rescuers’ crawlway goes ${6 ft} into the wall and stops. TOO LATE is chalked beside it.
  - story: A fall shut forty miners in the lowest gallery. The heirs of ${founder} reckoned the cost of digging, and walled it off. The tapping went on for a week, then a month, then a year. When it began to come from the upper levels, the mine was abandoned in an afternoon.
    tone: grim
    traces:
      - name: Tapping ${room}
        text: A slow tapping comes from the wall, and moves along it to keep level with the light.
        looks:
          - at: Tapping
            text: It is the miners’ code for “How many are you?” If answered, it repeats the number, plus forty.
      - name: Placarded ${room}
        text: A company notice reads, THE NOISE IS WATER. MEN WHO ANSWER IT WILL BE DISMISSED.
      - name: Pierced ${room}
        text: Drill holes pock the wall. The dust from each lies on this side, and the burr is turned outwards.
      - name: Chalked ${room}
        text: "A sum is chalked here: sixty days’ digging, set against forty widows’ pensions. The smaller figure is ringed."
      - name: Muffled ${room}
        text: Fleeces are nailed over one wall. They are worn through from behind, in patches the size of a knuckle.
      - name: Mournful ${room}
        text: Forty dinner cans stand against the wall, brought by the families. All are scraped clean.
      - name: Marked ${room}
        text: Crosses climb the wall, each dated a month after the one below and marked “Heard here”.
      - name: Littered ${room}
        text: Picks lie by a crack too thin for a hand. Their heads are worn down to the size of thumbs.

mine-approach:
  - text: Grey spoil heaps spill down the valley side, bare after all these years. The stream below them runs orange.
    adds: waste
  - text: A winding wheel leans against the sky on rotten legs. Around it, nettles mark out the streets of a vanished camp.
    adds: lowland
  - text: A sunken cart road, paved with glassy slag, climbs through a wood where every tree has regrown from a stump.
    adds: hillside
  - text: The moor is dimpled with old trial pits. A lone chimney stands among them, and breathes mist on cold mornings.
    adds: moor
  - {text: "Forty cottages face the mine, each with a lamp bracket by the door. Nobody lives there, and the lamps are kept filled.", tone: grim, adds: lowland}

mine-levels:
  - The Old Workings
  - The Long Stope
  - The Tributers’ Pitches
  - The Company Halls
  - The Candle Levels
  - The Hewers’ Quarter
  - The Crooked Lode
  - The Night Shift’s Ground
  - {text: "The Walled-Off Galleries", tone: grim}

mine-hook:
  - A guild of miners means to reopen the workings, and wants someone to spend a night in the ${room} and report whether a candle burns true there. It offers 30 gp and the pick of its tool shed.
  - Two landowners are at law over whose field lies above the ${room}. The magistrate will pay 50 gp for a paced survey from daylight to that spot.
  - {text: "An old woman’s great-grandfather was never called off shift, and still coughs in the family chimney. Cry “All up!” in the ${room}, and a good pit pony is yours.", tone: wry}
  - text: A smith believes that ${founder} stopped just short of a second lode, and wants a bag of chippings from the wall of the ${room}. Payment is a year’s mending of arms and armour.
    tone: wry
    thing:
      name: Second lode
      text: A glittering streak at knee height. Filling a bag takes two noisy turns; any dwarf can see that it is fool’s gold, but the smith pays regardless.
      by: the smith
  - text: A bell founder needs to match the metal of a cracked peal, which came from the mine of ${founder}. A sample from the ${room} will earn 40 gp.
    thing:
      name: Sample ingot
      text: A grey bar of ${10 lb}, wedged under a prop and stamped with the year. It comes out in a turn, and nothing falls.
      by: the bell founder
  - text: A miner’s widow is woken each night by her husband asking for a light. She will give her cottage to whoever leaves a candle burning in the ${room}.
    tone: grim
    thing:
      name: Candle hole
      text: A hole in the wall, as wide as a wrist. A lit candle set there is drawn gently in, and many voices sigh.
      by: the miner’s widow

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
    furniture: [{kind: rubble, at: scattered}, {kind: tub, at: corner}]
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
  - name: Crystal Vug
    text: Miners’ chisels have stripped a hollow of its crystals, all but one patch, which is ringed with candle ends.
    looks:
      - at: Patch
        text: It is common quartz, left for luck. One flame before it lights the whole cave.
  - name: Breakthrough Cave
    furniture: [{kind: rubble, at: corner}]
    text: A drill sticks out of the rock point first. Two sets of initials are smoked on the roof above it.
    looks:
      - at: Drill
        text: Two crews met here, a hand’s breadth out of true. It pulls free.
  - name: Vitriol Pool
    furniture: [{kind: pool, at: centre}]
    text: Scrap iron hangs on cords in a blue-green pool, furred with red metal.
    looks:
      - at: Pool
        text: A blade left in it for a turn comes out copper-coloured. Drinking brings an hour’s retching.
    also:
      - tone: grim
        text: A miner’s boots stand beside a blue-green pool. A copper hand shows just under the surface.
        looks:
          - at: Hand
            text: It is a hollow crust, fine enough to show the nails, and crumbles at a touch.
  - name: Ladder Rift
    text: Notched trunks zigzag up a natural cleft to a scraped-out pocket of ore.
    looks:
      - at: Trunks
        text: They bear one climber, to a perch ${15 ft} up with room for two.

mine-rooms:
  - name: Tally Room
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: A board of numbered hooks covers the ${head} wall. Miners took a tin tag going down and hung it back coming up.
    looks:
      - at: Board
        text: "Tag 114 has a hook to itself, and a note: “Comes back every night. Do not issue.”"
    also:
      - text: Numbered hooks cover a board on the ${head} wall, and tin tags hang from most of them.
        looks:
          - at: Board
            text: A tag was taken going down and hung back coming up. Nine hooks are bare.
      - tone: grim
        text: Tin tags hang on a numbered board on the ${head} wall. One is swinging, and wet with clay.
        looks:
          - at: Board
            text: "Tag 114 has a note: “Comes back every night. Do not issue.”"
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
    also:
      - tone: grim
        text: Work clothes hang on chains above two rows of benches. One set has boots in it, and turns when the rest do not.
        looks:
          - at: Clothes
            text: Lowered, they hold only wet clay, packed tight to the fingertips of the gloves.
  - name: Searching Room
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}]
    text: A table with a raised rim stands in the middle. Combs, boot hooks and a tongue depressor are chained to it.
    looks:
      - at: Table
        text: A painted figure on it shows eleven places to hide ore. A twelfth has been added in chalk.
    also:
      - looks:
          - at: Table
            text: A painted figure on it shows eleven places where ore might be hidden on the body.
  - name: Wagon Yard
    size: [medium, large]
    place: entrance
    furniture: [{kind: circle, at: centre}, {kind: tub, at: scattered}]
    text: Wooden rails meet at a turntable in the middle. Ore tubs stand about, each with a name painted on its end.
    looks:
      - at: Tubs
        text: Patient Meg still rolls, and will carry ${500 lb} over level floor.
  - name: Great Stope
    size: [large]
    place: deep
    furniture: [{kind: column, at: rows}, {kind: rubble, at: scattered}]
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
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: rubble, at: head}]
    text: Broken rock is heaped against the ${head} wall, where a row of drills still stands out from the stone.
    looks:
      - at: Drills
        text: Three pull free, and would serve as spikes. The fourth is pulled gently back.
    also:
      - looks:
          - at: Drills
            text: Three pull free, and would serve as spikes. The fourth has stuck fast.
      - tone: grim
        text: Drills stand out from the ${head} wall above a heap of broken rock. One of them is slowly turning.
        looks:
          - at: Drills
            text: Three pull free, and would serve as spikes. The fourth is pulled gently back.
  - name: Miners’ Chapel
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: head}]
    text: An altar of drill cores and mortar stands against the ${head} wall. Its painted saint wears knee pads and has a black eye.
    looks:
      - at: Altar
        text: Worn-out picks are laid behind it, each tagged with a narrow escape and a date.
    also:
      - text: An altar of ore and mortar stands against the ${head} wall, under a painted saint who carries a lamp.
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
    also:
      - tone: grim
        text: Benches line the walls, and emptied casks are stacked by a signal pipe. Seven straws lie on the lid of one.
        looks:
          - at: Straws
            text: One is short. Beside them lie six more, then five, then four.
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
    furniture: [{kind: desk, at: head}]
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
    tone: wry
    place: hidden
    furniture: [{kind: bones, at: head}]
    text: A stone skeleton with paddles for limbs stands half freed from the ${head} wall. Sacking has been hung to hide it.
    looks:
      - at: Skeleton
        text: "A manager’s note is wedged in its jaws: “Tell no one, or we shall have scholars.”"
    also:
      - looks:
          - at: Skeleton
            text: Its ribs are stone right through. A tooth as long as a finger comes loose, and will cut leather.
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
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: rows}]
    text: Sorting tables stand in two rows, built at a child’s height. Little hammers hang from them on cords.
    looks:
      - at: Tables
        text: Sample stones are glued to each, labelled KEEP, TIP and WASH YOUR HANDS.
    also:
      - looks:
          - at: Tables
            text: Sample stones are glued to each. A turn’s study teaches anyone to tell ore from waste.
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
    tone: wry
    size: [small]
    furniture: [{kind: cage, at: walls}]
    text: Tiny wicker cages hang along the walls, all empty, each with a carrying handle and a name.
    looks:
      - at: Cages
        text: A rota shows that no bird worked two days running. The miners had no such rule.
    also:
      - looks:
          - at: Cages
            text: One has a glass front and a tiny bellows, for reviving the bird. It would keep a flame alive in foul air for a turn.
  - name: Surveyor’s Office
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: A model of the lode stands on a table in the middle, made of wires and coloured wool, now badly tangled.
    looks:
      - at: Table
        text: Its drawer holds a plumb line, a level and a measuring chain of ${50 ft}.
  - name: Pay Office
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: A barred counter runs along the ${head} wall, beneath a board of stoppages far longer than the board of wages.
    looks:
      - at: Counter
        text: Leather tokens fill a tray, stamped “Good at the company shop only”.
    also:
      - text: A barred counter on the ${head} wall is worn pale where hands were held out.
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
    tone: wry
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Box beds stand in two rows, each with three names on it, one for each shift.
    looks:
      - at: Beds
        text: The sharers of one never met, but carried on a quarrel in charcoal for six years.
    also:
      - looks:
          - at: Beds
            text: The boards are worn into one hollow, shared by three sleepers. A dry blanket is folded in the last.
  - name: Buddle House
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: rack, at: walls}]
    text: A shallow washing basin in the middle has a sweep arm hung with heather brooms. Sieves fill racks along the walls.
    looks:
      - at: Sieves
        text: The finest will find a bead in a sack of dust within a minute.
  - name: Pony Stalls
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: cart, at: corner}]
    text: Mangers line the walls, with leather skullcaps hung above them, pierced for ears. A muck cart stands to one side.
    looks:
      - at: Mangers
        text: A set of pack harness lies in one, greased and ready to use.
    also:
      - tone: grim
        text: Mangers line the walls beyond a muck cart. Every tether is stretched to its end, away from the same corner.
        looks:
          - at: Corner
            text: The floor there is warm, and sounds hollow. Digging finds only more warm rock.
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
    adds: dry-floor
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
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: statue, at: head}, {kind: pillar, at: rows}]
    text: A banqueting table stands between two rows of pillars painted as pit props. On the ${head} wall, a statue of ${founder} holds a pick.
    looks:
      - at: Statue
        text: The pick is held the wrong way round, and the sculptor has given it no blisters.
    also:
      - looks:
          - at: Statue
            text: The pick is real, and lifts out. Its handle lists the twelve first shareholders.
  - name: Mould Floor
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: pillar, at: rows}]
    text: A crucible hangs on a swinging arm between two rows of pillars. Branching channels for casting ingots are cut around it.
    looks:
      - at: Crucible
        text: It tips at a touch of the lever, and can be swung to reach any pillar.
  - name: Drilling Ring
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}, {kind: bench, at: walls}]
    text: A granite block in the middle is riddled with holes from holiday contests. Benches for the crowd line the walls.
    looks:
      - at: Block
        text: Each hole has a name and a time. The deepest is credited to somebody’s grandmother.
    also:
      - looks:
          - at: Block
            text: Each hole has a name and a time. The deepest takes an arm to the shoulder.

mine-site:
  - the Black Adit
  - Widow’s Lode
  - the Old Diggings
  - Ninefathom Pit
  - Slag Hill
  - the Red Workings

mine-anywhere:
  - name: Trapper’s Seat
    text: A very small stool stands by a leather air curtain, with a string to pull it open.
    looks:
      - at: Stool
        text: Clay animals are lined up beneath it, modelled by touch in the dark.
    also:
      - tone: grim
        text: A child’s stool stands by a leather air curtain. As the light arrives, the string tightens and the curtain is drawn aside.
        looks:
          - at: Stool
            text: If thanked, a small voice asks whether the shift is over. Told yes, it never works the curtain again.
  - name: Tub Siding
    furniture: [{kind: tub, at: corner}]
    text: An ore tub stands chocked at the end of a length of wooden rail, with a hewer’s token on its hook.
    looks:
      - at: Tub
        text: Unchocked, it rolls the length of the room and hits for 1d6 damage.
  - name: Ore Paddock
    furniture: [{kind: rubble, at: scattered}]
    text: Ore is heaped in squared piles, each limewashed so that theft would show.
    looks:
      - at: Piles
        text: It is poor stuff, not worth carrying, but makes good sling stones.
  - name: Timber Crib
    adds: dry-floor
    furniture: [{kind: prop, at: centre}]
    text: Logs are stacked crosswise from floor to roof, squeezed until the resin has run.
    looks:
      - at: Logs
        text: They climb like a ladder, and there is room inside for one.
    also:
      - tone: grim
        text: A stack of crossed logs holds up the roof. A sleeve is pinched flat between the top one and the rock.
        looks:
          - at: Sleeve
            text: "A note is pinned to the cuff: “Could not be got out. Pay stopped at noon.”"
  - name: Fireman’s Station
    text: A hooded suit of thick sacking hangs beside a pole with a candle on its tip, both scorched.
    looks:
      - at: Suit
        text: Soaked, it halves damage from the next fire. The pole, for lighting gas, is ${12 ft} long.
  - name: Knockers’ Table
    text: Pasty crusts, hard as stone, are set out on a doll-sized shelf beside a tiny pick.
    looks:
      - at: Shelf
        text: Leave food, and three taps warn of the next trap that the giver nears.
    also:
      - tone: wry
        looks:
          - at: Shelf
            text: A tiny note says, “Less turnip.” Leave other food, and three taps warn the giver of the next trap.
  - name: Sample Store
    furniture: [{kind: crates, at: corner}]
    text: Fist-sized stones are laid in a long line, each painted with the depth at which it was cut.
    looks:
      - at: Stones
        text: In order, they show the rock all the way down. Wet clay comes just before each rich band.
    also:
      - tone: grim
        text: "Sample stones are laid in order of depth: grit, shale, ore, shale. The last has a vein in it, and the vein is blue."
        looks:
          - at: Last stone
            text: It gives slightly under the thumb. Its label says, “Stop.”
  - name: Setting Place
    furniture: [{kind: dais, at: head}]
    text: A stand on the ${head} side faces a slate of pitches and bids. Pebbles fill a hat on its rail.
    looks:
      - at: Slate
        text: Crews bid downwards for each stretch of lode, until a tossed pebble landed.
    also:
      - tone: wry
        looks:
          - at: Slate
            text: Two rival crews bid each other down, until the winners were paying fourpence a day to work.
  - name: Basket Shop
    text: Ore baskets are nested in stacks, their brow straps black with sweat.
    looks:
      - at: Baskets
        text: Three are sound. Each carries ${60 lb} and leaves the hands free.
    also:
      - tone: grim
        text: Ore baskets are nested in stacks. One stands apart with its lid sewn down, and a miner’s tag on the handle.
        looks:
          - at: Basket
            text: It weighs ${8 lb}. The label says, “All of him that was on our side of the fall.”
  - name: Grinding Bay
    furniture: [{kind: millstone, at: corner}]
    text: A treadle grindstone has sprayed a fan of rust up the wall. Blunt drills are bundled beside it.
    looks:
      - at: Grindstone
        text: It still puts an edge on a blade, with a shriek heard two rooms away.
  - name: Signal Post
    text: A hammer on a wire hangs over an iron plate, beside a painted code of raps.
    looks:
      - at: Code
        text: One is stop, two lower, three raise. The plate can be heard across the level.
    also:
      - tone: grim
        text: A signal hammer lifts on its wire and raps an iron plate three times. The code beside it gives three as BRING US UP.
        looks:
          - at: Wire
            text: It runs down a crack, and is cut off an arm’s length in.
  - name: Trial Pit
    furniture: [{kind: pit, at: centre}]
    text: A hand windlass straddles a square hole, with a bucket still on the hook.
    looks:
      - at: Pit
        text: It is ${10 ft} deep and barren. The windlass has ${20 ft} of good rope.
    also:
      - tone: wry
        looks:
          - at: Pit
            text: At the bottom, ${10 ft} down, is a dowser’s rod, snapped across someone’s knee.
      - tone: grim
        text: A windlass stands over a square hole. Its rope has been cut, and a slab dragged halfway across.
        looks:
          - at: Pit
            text: It is only ${10 ft} deep. Toe holds have been dug up one side, far too close together for a person.
  - name: Boundary Mark
    furniture: [{kind: boulder, at: centre}]
    text: A squared stone bears a different company’s mark on each face. An iron chain runs from it to either wall.
    looks:
      - at: Chain
        text: It lies at shin height, and trips anyone who runs through.
    also:
      - tone: wry
        looks:
          - at: Stone
            text: It is on little wheels, and has worn ruts in both directions.
  - name: Drying Place
    furniture: [{kind: brazier, at: centre}]
    text: Flannel shirts, stiff with red mud, stand upright round a fire basket.
    looks:
      - at: Shirts
        text: Propped up with a hat on, one passes for a sentry in poor light.
    also:
      - tone: grim
        text: Mud-stiff shirts stand round a cold fire basket with their cuffs held out to it.
        looks:
          - at: Shirts
            text: If a fire is lit, they steam, and shuffle a little closer when no one is looking.
  - name: Wedge Store
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Dry willow wedges fill a tub. A block beside it has been split by a row of them.
    looks:
      - at: Wedges
        text: Driven into a crack and wetted, six will burst stone or a door frame in an hour.
  - name: Bucking Floor
    furniture: [{kind: anvil, at: scattered}]
    text: Flat hammers lie on dished stones, each within a ring of glittering grit.
    looks:
      - at: Grit
        text: A handful thrown in the air clings to anything there, seen or unseen.
  - name: Roasting Heap
    adds: dry-floor
    furniture: [{kind: rubble, at: centre}]
    text: Ore and brushwood are layered in a mound, crusted with yellow. It smells of bad eggs.
    looks:
      - at: Mound
        text: Lit, it fills the room with choking smoke in a turn.
  - name: Rescue Store
    furniture: [{kind: rack, at: head}]
    text: Short shovels and a drag sledge hang on the ${head} side, under the words TOUCH ONLY FOR LIFE.
    looks:
      - at: Sledge
        text: It takes one person lying flat through any gap that a crawler can pass.
    also:
      - tone: grim
        text: Rescue shovels hang on the ${head} side, never used. The sacks stacked beneath, each with a label, are nearly all gone.
        looks:
          - at: Sacks
            text: They come in two lengths. Only long ones are left.
  - name: Deputy’s Cabin
    furniture: [{kind: table, at: corner}]
    text: A yardstick with an iron tip lies across a desk, by a slate of places inspected.
    looks:
      - at: Yardstick
        text: Tapped on a roof, it rings on sound rock and thuds on loose.
    also:
      - tone: wry
        looks:
          - at: Slate
            text: Every place is marked safe, for a week in advance.
  - name: Plumb Station
    text: Three plumb bobs hang from pegs in the roof, over numbers painted in white.
    looks:
      - at: Bobs
        text: The two outer ones line up on true north.
    also:
      - tone: grim
        text: Three plumb bobs hang from the roof. All lean a little, towards the same low spot in the wall.
        looks:
          - at: Bobs
            text: The surveyor noted the angle each year. It grows, and the spot moves.
  - name: Bailing Stage
    furniture: [{kind: barrels, at: scattered}]
    text: Leather buckets hang from a yoke between tubs, each tub ringed with orange slime.
    looks:
      - at: Buckets
        text: Two are watertight, and fold flat.
  - name: Widows’ Wall
    text: Felt hats are nailed up in rows, each with a date. Many share the same one.
    looks:
      - at: Hats
        text: A box beneath, for the families, holds only a list of those who gave.
    also:
      - tone: grim
        text: Dead miners’ hats are nailed up in rows, a candle stub on every brim. One stub is alight.
        looks:
          - at: Candle
            text: It gives no heat. When it is blown out, the next one lights.
  - name: Band Corner
    furniture: [{kind: bench, at: corner}]
    text: Dented horns hang over a bench, with a drum made from an ore sieve.
    looks:
      - at: Horns
        text: One still sounds, loudly enough to bring a check for wandering monsters.
    also:
      - tone: wry
        looks:
          - at: Horns
            text: A manager’s note moves band practice one level deeper, for the fifth time. One still blares.
  - name: Ratter’s Corner
    text: Rat tails are strung in dozens above a terrier’s basket and a pile of gnawed candles.
    looks:
      - at: Basket
        text: Two spring traps lie under the blanket, each loud enough for an alarm.
    also:
      - tone: wry
        looks:
          - at: Tails
            text: They were paid for by the dozen. About half are bootlaces.
  - name: Clay Puddle
    furniture: [{kind: pit, at: corner}]
    text: A trough of blue clay is printed with bare feet. Rolled plugs are stacked under wet sacks.
    looks:
      - at: Clay
        text: It is still soft, and will stop a leak or take the print of a key.
    also:
      - tone: grim
        text: A trough of blue clay holds the print of a face, pressed up from underneath.
        looks:
          - at: Clay
            text: It is only a hand deep, on solid plank. Smoothed over, the face is back in a turn.
  - name: Prentice Face
    text: Chalk targets dot the wall at kneeling height, ringed by wild pick marks.
    looks:
      - at: Targets
        text: "A rhyme beside them gives the signs of a fall: dribbling dust, talking timber, running rats."
  - name: Foul Air Mark
    text: A black line runs round the walls at knee height, with DO NOT LIE DOWN painted above it.
    looks:
      - at: Line
        text: Below it a flame shrinks and turns blue. A sleeper on the floor wakes sick, and gains no rest.
    also:
      - tone: grim
        text: Five miners’ coats lie in a line, each a pace farther in than the last, each with an arm stretched to the one before.
        looks:
          - at: Coats
            text: Every one came to pull out another. The bad air now lies only ankle-deep.
  - name: Rail Stack
    furniture: [{kind: rack, at: corner}]
    text: Beech rails are piled by a keg of pegs and a forked iron gauge.
    looks:
      - at: Rails
        text: Each is ${10 ft} long, and bridges a gap for one person at a time.
  - name: Glow Store
    furniture: [{kind: crates, at: corner}]
    text: Rotten wood and dried fish skins fill a bin marked FOR GASSY PLACES. They shine faintly green.
    looks:
      - at: Bin
        text: A handful lights ${5 ft} without flame, for a day.
    also:
      - tone: grim
        text: A bin of rotten wood shines faintly green. Shining handprints lead from it, up the wall and into a crack.
        looks:
          - at: Handprints
            text: They have a miner’s broken nails. The crack is two fingers wide.
  - name: Sledge Run
    text: Two polished ruts cross the floor. A harness with knee pads lies where they end.
    looks:
      - at: Harness
        text: It was made for a person on all fours. With it, one can drag twice the usual load.
    also:
      - tone: grim
        text: Two ruts lead into a slot a foot high. A hauling chain comes out of it, and a very small harness.
        looks:
          - at: Harness
            text: It is padlocked at the waist. There are notches for growth, and only two were used.

mine-motifs:
  - name: Green vein
    answer: The miners followed one thread of green ore from the surface. It thickens as it goes deeper, so its wider end always points towards a way down, where there is one.
    details:
      - text: A thread of green ore wanders across the roof.
        at: Thread
        look: It widens towards the way down.
      - text: A green streak in the wall has been pecked with sample holes.
        at: Holes
        look: They crowd at its thicker, deeper end.
      - text: Verdigris has bled down the wall from a thin seam.
        look: The stain is heaviest on the side that leads deeper.
      - text: Chalk figures give the width of a green vein at every pace.
        at: Figures
        look: They rise in the direction of the next level.
      - text: Boots have polished a green band in the floor.
        look: Following it as it broadens leads downwards.
  - name: Shift pipe
    answer: One iron pipe carried signals through the whole mine. A knock on it is heard wherever else it shows, and an ear laid to it catches any fight or digging on the level.
    details:
      - text: An iron pipe runs along the wall on spikes.
        look: A knock carries to every room that it crosses.
      - text: A spanner hangs on a string from a bend of pipe.
        look: The metal under it is bright from signalling.
      - text: A tin funnel sprouts from a rusty pipe at ear height.
        look: Sounds from across the level come through it.
      - text: A length of pipe has been splinted with a pick handle.
        at: Pipe
        look: It still carries a knock, though faintly.
      - text: Rust sifts from an overhead pipe in time with a distant thud.
        look: Something is moving beside it in another room.
  - name: Last candle
    tone: grim
    answer: A hewer left behind in the dark is still looking for the way up, and follows any light. Led to the open air, he goes, and his stub burns for ever after. Until then the rearmost flame burns twice as fast.
    details:
      - text: A candle stub in a lump of clay is still soft at the tip.
        at: Candle
        look: It has tooth marks in it. He is close behind.
      - text: A band of groping handprints runs along the wall, and past the way out.
        at: Their maker
        look: He missed it by a finger’s length, many times.
      - text: Flint sparks twice in the far dark, at knee height.
        look: No one is there. The flint is worn to a bead.
      - text: WAIT FOR ME is scratched in letters that run over each other.
        at: Writing
        look: It was written without light. Saying “Come on, then” brings a cold breath.
      - text: Every flame leans backwards here, as if someone were cupping it.
        at: Someone
        look: He is warming his hands, and will follow it to daylight.
  - name: Lucky Jem
    tone: wry
    answer: "Jem survived every accident that the mine could offer, and the company put up a sign after each. They are sound advice: whoever reads one aloud gains +1 on their next save against a trap."
    details:
      - text: A sign says, DO NOT CHECK FOR GAS AS JEM DID.
        at: Jem
        look: His outline is printed on the wall in soot.
      - text: A dent in the roof is ringed in paint and labelled JEM.
        look: Smaller letters advise letting go of the rope.
      - text: A flattened hat is nailed up over the words HE WAS FINE.
        at: Writing
        look: It goes on, “But look up first.”
      - text: TUBS ARE NOT FOR RIDING, says a board, and below, NOR FOR STOPPING, JEM.
        look: A diagram shows where to stand instead.
      - text: A prop bears the notice, THIS ONE IS HOLDING SOMETHING UP, JEM.
        at: Prop
        look: It has been sawn halfway, and splinted.
