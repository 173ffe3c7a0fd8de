fortress-founder:
  - Marshal Edda Varrock
  - Castellan Bram Ottery
  - Margravine Isaude Kell
  - General Torvald Ashlar
  - Earl Godric Harrowby
  - Captain Senna Thorne
  - Warden Ulf Carradine
  - Duchess Maheut Brand
  - Commander Joss Averne
  - Baron Hask Dorrow
  - Seneschal Petra Galt
  - Prince Aldemar

fortress-title:
  - The Stand of ${founder}
  - The Hold of ${founder}
  - Orders from ${founder}
  - The ${fortress-epithet} ${fortress-work}
  - Beneath the ${fortress-epithet} ${fortress-work}
  - Under the ${fortress-epithet} Banner
  - No Relief Is Coming
  - The Long Watch
  - Hold Until Morning
  - The Keep That Faced Downward
  - Drums Under the Border
  - The Garrison of Dust
  - text: Still at Their Posts
    tone: grim

fortress-epithet:
  - Grey
  - Sunken
  - Forsaken
  - Broken
  - Sleepless
  - Last
  - Red
  - Hollow

fortress-work:
  - Bastion
  - Redoubt
  - Citadel
  - Rampart
  - Keep
  - Bulwark

fortress-founding:
  - text: After dragons had burned three castles on this spot, ${founder} built the fourth underneath it. It held eight hundred soldiers and showed the sky nothing but grass.
    tone: wry
  - ${founder} was given a border to hold and too few troops to hold it. The answer was a buried stronghold from which one company could appear in five places.
  - Raiders came up out of the ground here every autumn, until ${founder} followed them home. The army fortified each cave as it was taken, and stayed for ninety years.
  - text: Exiled with a single loyal regiment, ${founder} dug in and prepared to retake the throne. The preparations were so thorough that the march was never begun.
    tone: wry
  - ${capital founder} saw the lowland granaries burned twice by the same invader. The pass was given a fortress that could be neither burned nor starved, with three years’ corn under the rock.
  - text: ${capital founder} never told the garrison what it was guarding against. The soldiers noticed for themselves that all the arrow slits faced down.
    tone: grim

fortress-fall:
  - story: The fortress held out for fourteen months against a great host, and never lost a yard. Then the quartermaster, who had been selling the stores and feared a count, drugged the night watch and let the enemy in. The garrison fought room by room in their nightshirts.
    traces:
      - name: Barricaded ${room}
        built: true
        text: A barrier of torn-up paving lies in heaps. It was built in haste, and attacked from behind.
        furniture: [{kind: rubble, at: scattered}]
      - name: Bloodstained ${room}
        built: true
        text: Skeletons lie where they fought, some in foreign mail and the rest barefoot in nightshirts.
        furniture: [{kind: bones, at: scattered}]
      - name: Chalk-Marked ${room}
        text: Four hundred and twenty days of siege are chalked on the wall, each marked HELD. The next has only its number.
      - name: Drowsy ${room}
        built: true
        text: A sentry’s skeleton sits to one side, unwounded, with a mug in its lap.
        furniture: [{kind: bones, at: corner}]
        looks:
          - at: Mug
            text: It is crusted with poppy syrup, and tagged, “With the quartermaster’s compliments.”
      - name: Gritty ${room}
        text: Ration sacks lie slit open, all stamped FLOUR and signed by the quartermaster. They have spilled nothing but sand.
      - name: Placarded ${room}
        text: "An order is nailed up: “All stores to be counted tomorrow at dawn. The quartermaster will attend.”"
      - name: Marked ${room}
        text: Small chalk arrows run along the wall at hip height, labelled in the enemy’s language.
        looks:
          - at: Arrows
            text: The spelling is poor, and the sevens are crossed like those on the garrison’s stores labels.
      - name: Riddled ${room}
        text: Arrows stand thick in the walls. Among them someone has scratched, THEY HAD A KEY.
      - name: Looted ${room}
        text: A foreign army’s badge is daubed here, over a cut noose and a quartermaster’s sash.
        looks:
          - at: Sash
            text: "A note is pinned to it in the enemy’s tongue: “Paid as agreed, then as deserved.”"
  - story: The heir of ${founder} ordered a sixth winter assault after five had failed, and the garrison refused to march. The officers held part of the fortress for a month against their own troops. Then the soldiers elected a cook as general, and the cook sent everyone home.
    tone: wry
    traces:
      - name: Daubed ${room}
        text: FIVE WAS ENOUGH is tarred across the wall, above five long columns of names.
      - name: Placarded ${room}
        text: Orders for a sixth assault are posted here, to begin at midwinter. They have been used as a dartboard.
      - name: Littered ${room}
        text: Badges of rank lie all over the floor, with the threads still in them.
      - name: Barricaded ${room}
        built: true
        text: Two breastworks of rubble have slumped into heaps, a few paces apart. The same regiment’s shields lie on both.
        furniture: [{kind: rubble, at: scattered}]
      - name: Chalked ${room}
        text: "An election is scored on the wall: Sergeant Ash 88, Nobody 140, Cook 412."
      - name: Scorched ${room}
        text: The punishment book and the flogging post were burned here together. Boot marks show that there was dancing.
      - name: Gouged ${room}
        text: Officers’ swords have been driven into a crack in the wall and snapped off. A receipt is chalked under each.
      - name: Painted ${room}
        text: The arms of ${founder} are painted on the wall. A ladle has been added, in place of the sword.
      - name: Deserted ${room}
        text: Snowshoes and winter packs lie in ranks, issued and never worn. A greasy notice hangs above.
        looks:
          - at: Notice
            text: It reads, “General Order No. 1. Go home. Take a pie.”
  - story: Unable to storm the fortress, the enemy spent a year tunnelling beneath it, while the garrison dug to meet them. The besiegers finally fired their props, and brought down far more than they meant to. Smoke filled every hall, and both armies fled together.
    traces:
      - name: Collapsed ${room}
        built: true
        text: Part of the roof lies on the floor in heaps, mixed with charred pit props of foreign timber.
        furniture: [{kind: rubble, at: scattered}]
      - name: Sooty ${room}
        text: Greasy soot coats the walls from the bottom up, and smells of pig fat. It came through the cracks in the floor.
      - name: Uneasy ${room}
        text: Bowls stand along the foot of the wall, beside a drumhead scattered with peas.
        looks:
          - at: Bowls
            text: Each has a chalked log of ripples, headed “Digging heard”. The distances shrink daily.
      - name: Sunken ${room}
        text: The floor sags like a hammock, and cracks in the walls have opened wide enough to take a hand.
      - name: Breached ${room}
        built: true
        text: A sappers’ hole has been broken through to one side and has choked with earth. Short spades and shorter swords lie around it.
        furniture: [{kind: rubble, at: corner}]
      - name: Shored ${room}
        text: Pike shafts are bundled and wedged against the bulging walls. They creak when anyone speaks loudly.
      - name: Mapped ${room}
        text: Two sets of tunnels are drawn on the wall, OURS in white and THEIRS in red. The red ends in a question mark, here.
      - name: Strewn ${room}
        text: Shields of two armies lie dropped together, among rags tied for masks. The scuff marks all run one way.
      - name: Inscribed ${room}
        text: "A message is scratched low down in two languages: “Truce. Keep under the smoke. Hold the belt in front.”"
  - story: A patrol that had been lost in the lower tunnels for a month came back, and gave the right password. They were cold, and would not eat. Each night they relieved a few more of the sentries, until there was nobody left to relieve.
    tone: grim
    traces:
      - name: Chalked ${room}
        text: Passwords are chalked up and struck out, five or six to a night. Beside the last is THEY KNEW IT BEFORE I TOLD ANYONE.
      - name: Frosted ${room}
        text: Two bootprints of frost stand side by side, at attention.
        looks:
          - at: Bootprints
            text: Melted, they form again in a turn, facing whoever did it.
      - name: Littered ${room}
        text: Twelve mess tins are set in a row, with the rations dried in them untouched.
      - name: Placarded ${room}
        text: "An order is posted: “Sentries will feel the hand of their relief before standing down.”"
      - name: Strewn ${room}
        text: Helmets and spears have been laid down in perfect order. The footprints lead away from them in step.
      - name: Scratched ${room}
        text: IT HAS MY BROTHER’S VOICE AND SAYS I LOOK TIRED is scratched at the height of a seated man.
      - name: Sooty ${room}
        text: Hundreds of candle stubs make a ring, with room inside for one.
      - name: Cluttered ${room}
        text: Shaving mirrors hang on cords at mouth height, under the words BREATHE AND PASS.

fortress-approach:
  - text: Grassy ramparts ring the hill in the shape of a star. Stone shot lies half sunk in the turf, with sheep asleep against it.
    adds: hillside
  - text: The crag above the pass looks natural until the sun is low. Then shadows pick out row upon row of arrow slits.
    adds: crag
  - text: A military road runs dead straight to a razed keep. White range stones stand in the fields on either hand.
    adds: lowland
  - text: The ribs of a siege tower lean over a ditch full of alders. Beyond it, a bare flagstaff still stands.
    adds: hillside
  - text: Helmets stand on stakes all along the ridge, to look like a garrison. Every one has been turned to face the entrance.
    tone: grim
    adds: hillside

fortress-levels:
  - The Casemates
  - The Garrison Quarters
  - The Inner Ward
  - The Siege Stores
  - The Countermines
  - The Officers’ Range
  - The Second Line
  - The Muster Halls
  - text: The Abandoned Posts
    tone: grim

fortress-hook:
  - The regiment that ${founder} raised still exists, and may not carry its colours until the last post is sounded in the ${room}. The colonel lends a bugle, and offers a tent and a riding horse.
  - A military engineer wants to know why the old walls have lasted so well, and will pay 40 gp for a bag of mortar scraped from the ${room}.
  - text: A family has been called cowards for five generations because of how the fortress was lost. They offer their ancestor’s shield and 25 gp for an honest report of what can be seen as far in as the ${room}.
    thing:
      name: Last muster
      text: Names scratched low on the wall, under the words “We stayed”. The family’s is the last, and a rubbing of it will clear them.
      by: the shamed family
  - text: By an old treaty, the valley belongs to whichever lord last posted a sentry in the ${room}. A baron will grant freedom from all tolls to anyone who stands there for one night in livery.
    tone: wry
  - text: Each night a drummer boy’s descendant hears him beating the call for help. She offers 40 gp to have the answer beaten in the ${room}.
    tone: grim
    thing:
      name: Drum
      text: Its skin quivers by itself. Three slow strokes mean “Relief is coming”, and still it.
      by: the drummer’s descendant

fortress-caves:
  - name: Picket Cave
    tone: wry
    size: [small, medium]
    furniture: [{kind: rubble, at: head}]
    text: A low breastwork of loose stones is piled on the ${head} side. Behind it, two elbow hollows are worn into the rock.
    looks:
      - at: Breastwork
        text: A tin cup holds down a list of passwords. They are all things to eat.
    also:
      - looks:
          - at: Breastwork
            text: It covers two kneeling archers. A cord runs from it, for waking the next sentry.
      - tone: grim
        looks:
          - at: Breastwork
            text: The sentry’s log lies there. It says “Nothing to report” for nine nights, then “It has learned to cough like Harl.”
  - name: Horse Lines
    size: [medium, large]
    furniture: [{kind: rack, at: walls}]
    text: Hay racks are spiked to the rock all round, with a picket rope between them. Padded hoof bags hang from it.
    looks:
      - at: Hoof bags
        text: Tied over boots or hooves, they muffle every step. Eight are sound.
  - name: Shot Quarry
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Stone balls lie about in every stage of rounding. An iron hoop for gauging them hangs from a spike.
    looks:
      - at: Balls
        text: The finished ones weigh ${80 lb}, roll true and have rude messages cut in them.
    also:
      - looks:
          - at: Balls
            text: The finished ones weigh ${80 lb} and roll true.
  - name: Siege Spring
    tone: wry
    furniture: [{kind: pool, at: centre}]
    text: A natural basin in the middle has a measuring post set upright in it. A ladle is chained to the top.
    looks:
      - at: Post
        text: Its marks run from WASHING ALLOWED down through HORSES ONLY to ASK FOR TERMS.
    also:
      - looks:
          - at: Post
            text: Its marks give the days of water left for eight hundred. The spring is still sweet.
  - name: Villagers’ Refuge
    size: [medium, large]
    furniture: [{kind: bed, at: scattered}, {kind: hearth, at: corner}]
    text: Bracken beds lie in family clusters, with a cooking ring to one side. House names are chalked on the rock above them.
    looks:
      - at: House names
        text: They keep the order of the village street, so that everyone had the same neighbours.
    also:
      - tone: grim
        looks:
          - at: House names
            text: A quartermaster has written the number of mouths under each, and a total, and then USELESS.
  - name: Sappers’ Dump
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: baskets, at: corner}]
    text: Wicker baskets are stacked to one side, with short picks and knee pads. Practice holes pock the rock at floor level.
    looks:
      - at: Baskets
        text: One holds a hand auger ${4 ft} long, for boring spyholes through earth or timber.
  - name: Soldiers’ Shrine
    tone: wry
    size: [small, medium]
    furniture: [{kind: stalagmite, at: head}]
    text: A stalagmite on the ${head} side wears a helmet, now sealed on by dripstone. Dice are heaped at its foot.
    looks:
      - at: Dice
        text: Each was left by a soldier who swore to give up gambling. A good third are loaded.
    also:
      - text: A stalagmite on the ${head} side wears a helmet, sealed on by dripstone. Arrowheads are heaped at its foot.
        looks:
          - at: Arrowheads
            text: Each was drawn from a soldier who lived. Ten can be fitted to new shafts.
  - name: Cheese Cave
    tone: wry
    furniture: [{kind: shelf, at: walls}]
    text: Ledges cut round the sides hold the garrison’s reserve of cheeses, black with age and stamped with a date.
    looks:
      - at: Cheeses
        text: Each weighs ${20 lb} and needs an axe. The very middle is edible, and rather good.
    also:
      - looks:
          - at: Cheeses
            text: Under a thumb’s depth of rind, one is sound, and makes six days’ rations.
  - name: Stake Field
    adds: dry-floor
    furniture: [{kind: stalagmite, at: scattered}]
    text: The stalagmites have been chipped to points, and rusty wire is strung between them at shin height.
    looks:
      - at: Wire
        text: A white dot marks each safe step. Anyone who runs here must save or fall.
  - name: Deadfall Cave
    furniture: [{kind: rubble, at: corner}]
    text: A timber cradle hangs tipped from the roof, above the heap of rocks that it held. A foreign shield sticks out.
    looks:
      - at: Cradle
        text: Reloading takes an hour. Its cord then drops 1d6 damage on whoever is below.
  - name: Sally Muster
    furniture: [{kind: bench, at: scattered}]
    text: Pots of soot and grease stand along ledges, under smears where fingers were wiped. White armbands lie ready.
    looks:
      - at: Pots
        text: There is enough to black six faces and their blades.
  - name: Cairn of the Companies
    furniture: [{kind: rubble, at: centre}]
    text: A cairn of river pebbles rises under the dripping roof, each scratched with a mark.
    looks:
      - at: Pebbles
        text: Every soldier left one before a battle, and took it back after. These are the rest.

fortress-rooms:
  - name: Guardroom
    size: [small, medium]
    place: entrance
    furniture: [{kind: brazier, at: centre}, {kind: rack, at: walls}]
    text: Watch cloaks hang on racks around a brazier, all scorched at the hem. A slate gives the order of sentries.
    looks:
      - at: Slate
        text: The challenge is “Who keeps the hill?” and the answer is “The hill keeps us.”
  - name: Killing Ground
    adds: dry-floor
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}]
    text: Two rows of pillars are cut to a wedge, giving cover from one direction only. Ranges are painted on the floor.
    looks:
      - at: Pillars
        text: Each has a step and a bolt holder on its sheltered side. Eleven crossbow bolts remain.
    also:
      - tone: grim
        looks:
          - at: Pillars
            text: The sheltered sides are scored by claws. The attack came from behind the defenders.
  - name: Challenge Post
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: desk, at: head}]
    text: A sentry’s desk stands against the ${head} wall, behind a fixed iron shield. A gong hangs within reach.
    looks:
      - at: Gong
        text: "Its signals are painted on it: one for a friend, two for a foe, three for an inspection."
    also:
      - looks:
          - at: Gong
            text: One stroke meant a friend, and two a foe. It calls for a wandering monster check.
  - name: Muster Hall
    adds: dry-floor
    tone: wry
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Company badges are painted on two rows of pillars. A saluting stand on the ${head} wall overlooks paving worn into ranks.
    looks:
      - at: Stand
        text: A box is hidden behind its rail, to make the commander a head taller.
    also:
      - looks:
          - at: Stand
            text: "The last parade state is pinned to its rail: 611 fit, 90 sick, 12 on patrol."
      - tone: grim
        looks:
          - at: Paving
            text: Every tenth place in the ranks has been scrubbed much cleaner than the rest.
  - name: Ballista Room
    size: [medium, large]
    place: entrance
    furniture: [{kind: ballista, at: centre}, {kind: rack, at: walls}]
    text: A ballista on a wheeled carriage stands in the middle, its cords perished. Racks along the walls held its spears.
    looks:
      - at: Ballista
        text: Restrung with ${50 ft} of rope and an hour’s work, it will manage one shot.
  - name: Parley Room
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}]
    text: A table in the middle is just wider than a sword’s reach. A white flag stands furled in a socket at one end.
    looks:
      - at: Table
        text: The visitors’ stool is fixed to it, and has been made slightly too low.
    also:
      - looks:
          - at: Table
            text: Terms of surrender lie on it, with a dagger mark through the place for signing.
  - name: War Room
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: The border country is modelled in plaster on a great table. Lead regiments stand on it, with rakes for pushing them.
    looks:
      - at: Table
        text: The hills and fords are still accurate. One road shown has since been forgotten.
    also:
      - tone: grim
        looks:
          - at: Table
            text: The relief army is there, a day’s march off. It is glued down, and its orders, underneath, say “Do not advance.”
  - name: Commander’s Quarters
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: A grand bed on the ${head} wall has never been slept in. A bedroll lies under the camp table to one side.
    looks:
      - at: Camp table
        text: Letters to the families of the fallen lie on it. No two are worded alike.
    also:
      - tone: grim
        looks:
          - at: Camp table
            text: Letters of condolence lie on it for the whole garrison, all dated the same day and written well before it.
  - name: Hall of Colours
    size: [medium, large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: altar, at: head}]
    text: Banners worn to netting hang from two rows of pillars. An altar of stacked drums stands against the ${head} wall.
    looks:
      - at: Banners
        text: They stir, with no draught, whenever a weapon is drawn in the room.
  - name: Last Redoubt
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: dais, at: centre}, {kind: barrels, at: walls}]
    text: A chest-high fighting platform stands in the middle, ringed with spikes. Water casks line the walls.
    looks:
      - at: Platform
        text: A locker in it holds a bag of caltrops, a white flag and an order forbidding its use.
    also:
      - looks:
          - at: Platform
            text: A locker in it holds a bag of caltrops, and oil for burning the colours.
      - tone: grim
        looks:
          - at: Platform
            text: A locker holds a bag of lots, one of them black, and a single well-honed knife.
  - name: Pay Room
    tone: wry
    size: [small]
    place: deep
    furniture: [{kind: table, at: head}]
    text: A chequered counting table stands against the ${head} wall. The muster roll hangs above it on a roller.
    looks:
      - at: Muster roll
        text: One company drew pay for years under the names of the captain’s horses.
    also:
      - looks:
          - at: Muster roll
            text: It shows eleven months’ pay owing. The heirs could still claim it.
  - name: Heroes’ Crypt
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: rows}]
    text: Plain tombs stand in two rows, dressed by the right as if on parade. Each has a helmet cemented to its lid.
    looks:
      - at: Tombs
        text: The finest belongs to a mule, “who carried water under fire for nine days”.
    also:
      - looks:
          - at: Tombs
            text: Each gives a name, a company and the post where its soldier fell. One is an enemy’s, buried with the same honours.
      - tone: grim
        looks:
          - at: Tombs
            text: Each is carved ON LEAVE UNTIL RECALLED. The lids have handles on the inside.
  - name: Great Mess
    size: [large]
    place: deep
    furniture: [{kind: table, at: rows}, {kind: hearth, at: head}]
    text: Long tables stand in two rows before a hearth on the ${head} wall. Captured shields hang overhead, each with a date.
    looks:
      - at: Tables
        text: Every soldier carved a name and a home village. Some of those families live there still.
  - name: Spymaster’s Closet
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: rack, at: head}]
    text: Enemy uniforms, a pedlar’s pack and a nun’s habit hang on a rack on the ${head} wall, beside a shaving glass.
    looks:
      - at: Pack
        text: It holds hair dye, a false nose and a cipher wheel with two alphabets.
    also:
      - looks:
          - at: Pack
            text: It holds hair dye, an enemy pay book and a cipher wheel with two alphabets.
  - name: Deserters’ Hole
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: bed, at: scattered}]
    text: Nests of stolen blankets lie about. A calendar on the wall marks every battle that their owners missed.
    looks:
      - at: Blankets
        text: Rolled in one are a farmer’s smock and a discharge paper with the name left blank.
    also:
      - text: Nests of stolen blankets are hidden here, among cut-off badges and cheese rinds.
  - name: Secret Reserve
    tone: wry
    place: hidden
    furniture: [{kind: barrels, at: walls}]
    text: Pitch-sealed casks line the walls, each branded NOT TO BE OPENED WHILE HOPE REMAINS, by order of ${founder}.
    looks:
      - at: Casks
        text: Most have spoiled. One holds honey, still good, and another forty pairs of socks.
    also:
      - looks:
          - at: Casks
            text: Most have spoiled. One holds honey, still good, enough for ten days’ rations.
  - name: Oath Chamber
    size: [small, medium]
    place: hidden
    furniture: [{kind: altar, at: centre}]
    text: A stone block in the middle has twelve sword slots cut around its top. Twelve hoods hang on the wall.
    looks:
      - at: Block
        text: The oath on it binds the officers to depose any commander who goes mad. Three dates follow.
  - name: Barracks
    tone: wry
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Bunks stand in two rows, each with a kit layout painted on the boards at its foot.
    looks:
      - at: Bunks
        text: One perfect kit is glued in place, and was only ever used for inspections.
    also:
      - looks:
          - at: Bunks
            text: A whetstone and a half-written letter are tucked into the slats of one.
      - tone: grim
        looks:
          - at: Bunks
            text: Each has a strap across it, fitted by its own sleeper. A notice forbids answering any roll called after midnight.
  - name: Pike Store
    size: [medium, large]
    furniture: [{kind: rack, at: rows}]
    text: Numbered racks stand in two rows, holding pikes rusted into sheaves. A chain runs through them all.
    looks:
      - at: Pikes
        text: The heads are ruined, but a few shafts make sound poles of ${12 ft}.
  - name: Fletchery
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: barrels, at: walls}]
    text: Glue pots and split feathers cover a table in the middle. Tubs of bare arrow shafts stand along the walls.
    looks:
      - at: Table
        text: An hour’s work here makes a dozen arrows. One finished arrow has a whistle for a head.
  - name: Sword School
    adds: dry-floor
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dummy, at: centre}]
    text: Two rows of pillars are wrapped in hacked rope. A wooden swordsman on a pivot stands in the middle, holding a sandbag.
    looks:
      - at: Swordsman
        text: Hit its shield and the sandbag whips round. The sergeant’s advice, DUCK, is painted on its back.
    also:
      - looks:
          - at: Swordsman
            text: Hit its shield, and the sandbag whips round at head height, felling anyone who fails a save.
  - name: Armourer’s Forge
    tone: wry
    size: [medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}, {kind: barrels, at: corner}]
    text: Dented helmets queue beside an anvil, before a forge on the ${head} wall. A barrel on a spindle stands to one side.
    looks:
      - at: Barrel
        text: It is half full of sand. A turn’s cranking scours the rust from a coat of mail.
    also:
      - text: Dented helmets are lined up by an anvil, before a forge on the ${head} wall. A barrel is mounted on a spindle.
  - name: Surgeon’s Post
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: A scrubbed table stands in the middle, with a tray of arrow spoons. A painted man on the wall displays every kind of wound.
    looks:
      - at: Painted man
        text: Each wound is captioned with its treatment, and most of the advice is sound.
    also:
      - tone: grim
        looks:
          - at: Painted man
            text: Later wounds have been added in charcoal, small round ones in rings. Their caption is “Do not bring these in.”
  - name: Engine Shop
    size: [large]
    furniture: [{kind: wheel, at: centre}, {kind: rack, at: walls}]
    text: The winding drum of a half-built catapult stands in the middle. Numbered timbers lie in racks along the walls.
    looks:
      - at: Drum
        text: Its block and tackle still works, and lets one person lift ${400 lb}.
  - name: Signal Room
    tone: wry
    size: [small, medium]
    furniture: [{kind: rack, at: head}]
    text: Horns of five sizes hang on a rack on the ${head} wall, below a chart of calls written as long and short strokes.
    looks:
      - at: Horns
        text: The smallest still sounds. The chart gives advance, retreat, fire and dinner.
    also:
      - looks:
          - at: Horns
            text: The smallest still sounds. The chart gives advance, retreat, fire and rally.
  - name: Pitch Room
    adds: dry-floor
    tone: wry
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}]
    text: A cauldron on tipping pins stands in the middle, black to the brim. Long-handled ladles are stuck fast in it.
    looks:
      - at: Cauldron
        text: Warmed, the pitch is enough for twenty torches or one very sticky floor.
    also:
      - looks:
          - at: Cauldron
            text: Warmed, the pitch is enough for twenty torches.
  - name: Siege Mill
    size: [medium, large]
    furniture: [{kind: millstone, at: centre}, {kind: crates, at: walls}]
    text: A millstone with push bars for eight stands in the middle. Meal bins along the walls are marked off in days.
    looks:
      - at: Bins
        text: "Recipes are pasted inside, lower and lower down: bread, acorn bread, bran, harness."
    also:
      - tone: grim
        looks:
          - at: Bins
            text: The grain ran out at day 200. The miller’s tally goes on to day 310, and the last meal is very white.
  - name: Defaulters’ Cell
    tone: wry
    size: [small]
    furniture: [{kind: cage, at: corner}]
    text: A cage stands to one side, furnished with a bucket and a wooden horse with a sharp back.
    looks:
      - at: Cage
        text: One soldier has signed it thirty-one times, at ranks from private to sergeant and back.
    also:
      - looks:
          - at: Cage
            text: The charge sheet names a sentry who slept after three nights on watch. His whole file asked to share the sentence.
  - name: Quartermaster’s Counter
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: shelf, at: walls}]
    text: A counter on the ${head} wall guards shelves of boots. A sign explains which form is needed to ask for a form.
    looks:
      - at: Boots
        text: All are for the left foot, to discourage theft. The right ones were kept elsewhere.
    also:
      - text: A counter on the ${head} wall guards shelves of boots. Split tally sticks hang behind it in bunches.
        looks:
          - at: Boots
            text: Greased and packed with straw, three pairs are still fit to march in.
  - name: Archery Butts
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: dummy, at: head}, {kind: bench, at: walls}]
    text: A straw ogre stands against the ${head} wall, bristling with shafts. Benches for waiting archers line the walls.
    looks:
      - at: Straw ogre
        text: Nine arrows can be saved. Scores are painted on it, the highest at the knee.
    also:
      - looks:
          - at: Straw ogre
            text: Nine arrows can be saved. The gaps in its armour are ringed in red.
  - name: Tack Room
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Saddles sit on racks along the walls, their leather split. A wooden horse’s head displays an iron face guard.
    looks:
      - at: Saddles
        text: One has a pocket for dispatches, with a hoof pick and ${20 ft} of picket line in it.
  - name: Pigeon Loft
    tone: wry
    size: [small]
    furniture: [{kind: cage, at: walls}]
    text: Empty wicker coops are stacked along the walls, each labelled with the name of a distant castle.
    looks:
      - at: Coops
        text: A message tube lies in one. The slip inside says, “Your move. Knight takes bishop.”
    also:
      - looks:
          - at: Coops
            text: A message tube lies in one. The slip inside says, “Hold ten days more.”
      - tone: grim
        looks:
          - at: Coops
            text: A tube holds the fortress’s own plea for help, returned. Across it is written, “There is no such garrison.”
  - name: Officers’ Mess
    tone: wry
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: A long table has spur gouges in its top. Over the hearth on the ${head} wall hangs a portrait of ${founder}.
    looks:
      - at: Table
        text: A book of wagers lies on it. One, that the fortress will outlast the kingdom, is unsettled.
    also:
      - looks:
          - at: Table
            text: A glass is turned down at the place of each officer killed. Two are left upright.
  - name: Trophy Hall
    tone: wry
    size: [medium, large]
    furniture: [{kind: statue, at: centre}, {kind: pillar, at: rows}]
    text: Broken enemy standards are nailed to two rows of pillars. A captured stone idol stands in the middle, wearing a forage cap.
    looks:
      - at: Idol
        text: Its nose is rubbed bright for luck. It has been entered on the strength as a corporal.
    also:
      - text: Broken enemy standards are nailed to two rows of pillars. A captured stone idol stands between them in chains.
        looks:
          - at: Idol
            text: Its people still live over the border, and would welcome news of it.
  - name: Sutler’s Canteen
    tone: wry
    size: [medium, large]
    furniture: [{kind: barrels, at: head}, {kind: bench, at: scattered}]
    text: Benches lie about before a bank of ale casks on the ${head} wall. The mugs are leather, so as to do less harm.
    looks:
      - at: Casks
        text: A pipe runs into the back of each one from the water supply.
    also:
      - text: Benches are scattered before a bank of ale casks on the ${head} wall. Leather mugs hang overhead, each with a name.
        looks:
          - at: Mugs
            text: Those of the dead were pitched shut. Any other holds a pint, and does not clink.
  - name: Listening Gallery
    size: [small, medium]
    furniture: [{kind: well, at: centre}]
    text: A narrow shaft in the middle has a drumskin stretched over it, with tiny bells sewn round the rim.
    looks:
      - at: Drumskin
        text: The bells shiver when anything heavier than a pony moves within ${60 ft}.
    also:
      - tone: grim
        looks:
          - at: Drumskin
            text: Tap it, and the same rhythm comes back from far below. The second time, it comes from less far.
  - name: Bridging Store
    size: [medium, large]
    furniture: [{kind: skiff, at: centre}, {kind: rack, at: walls}]
    text: A flat-bottomed boat sits on a wagon in the middle. Scaling ladders and duckboards fill racks along the walls.
    looks:
      - at: Ladders
        text: One is sound, and comes apart into three lengths of ${6 ft}.
  - name: Garrison Baths
    tone: wry
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: A tiled plunge bath lies in the middle, with benches round the walls. A notice allots it by company, one day a month.
    looks:
      - at: Bath
        text: Its mosaic shows ${founder} defeating a sea serpent, a long way from any sea.
    also:
      - looks:
          - at: Bath
            text: Its plug is padlocked, since the water was also the reserve against fire.

fortress-site:
  - the Sunken Keep
  - Starfort Hill
  - the Old Redoubt
  - Lastwatch
  - the Marshal’s Ditch
  - Arrowslit Crag

fortress-anywhere:
  - name: Pavise Store
    furniture: [{kind: rack, at: head}]
    text: Shields as tall as a man lean on the ${head} side, overlapping like scales. Each has a prop and an eye slit.
    looks:
      - at: Shields
        text: One is sound. It weighs ${30 lb}, and stands by itself as cover for an archer.
  - name: Biscuit Store
    adds: dry-floor
    furniture: [{kind: barrels, at: scattered}]
    text: Casks are branded with a year and THREE HUNDRED RATIONS. A mallet hangs from each.
    looks:
      - at: Casks
        text: One has stayed dry. Soaked for an hour, its biscuit makes ten days’ food.
    also:
      - tone: wry
        looks:
          - at: Casks
            text: Some of the biscuit has been issued as armour, and signed for.
  - name: Dummy Garrison
    adds: dry-floor
    furniture: [{kind: dummy, at: scattered}]
    text: Straw soldiers in real helmets stand propped on poles, waiting to be carried to the ramparts.
    looks:
      - at: Soldiers
        text: Each weighs ${10 lb}, and passes for a sentry in poor light.
    also:
      - tone: grim
        text: Soldiers stand propped on poles, with their helmets tied on. Straw shows at the cuffs of some.
        looks:
          - at: Soldiers
            text: The garrison ran out of straw before it ran out of posts to fill.
      - tone: wry
        looks:
          - at: Soldiers
            text: One has been promoted twice, for steadiness under fire.
  - name: Fallback Line
    furniture: [{kind: baskets, at: scattered}]
    text: Wicker drums full of earth stand staggered, with a number painted on each.
    looks:
      - at: Drums
        text: Each covers one soldier. They are set so that those behind can shoot between those in front.
  - name: Grinding Post
    furniture: [{kind: millstone, at: centre}]
    text: A grindstone has been worn down to the size of a cheese. Rust-red spray fans out behind it.
    looks:
      - at: Grindstone
        text: A turn’s work restores a notched blade, with a screech that carries.
  - name: Drummers’ School
    furniture: [{kind: bench, at: scattered}]
    text: Logs with leather pads nailed on serve as practice drums. The seats before them are very low.
    looks:
      - at: Pads
        text: The calls are inked on them. “Cease fighting” is still known to old soldiers everywhere.
    also:
      - tone: grim
        looks:
          - at: Seats
            text: Each has a boy’s name, struck out, and another under it. One has eleven.
  - name: Beacon Store
    furniture: [{kind: crates, at: corner}]
    text: Tarred faggots are stacked by an iron basket, in bundles tagged RED, WHITE and SMOKE.
    looks:
      - at: Faggots
        text: One of each will still burn, for a turn, as its tag says.
  - name: Captives’ Pen
    furniture: [{kind: cage, at: centre}]
    text: A pen is built from captured pikes. Foreign names are carved up the shafts, with a ransom beside each.
    looks:
      - at: Names
        text: All but one are marked PAID. The last man’s tally runs nine years, and ends “Enlisted”.
    also:
      - tone: wry
        looks:
          - at: Names
            text: One general’s ransom has been marked down five times. His side finally offered to pay for him to be kept.
  - name: Kit Store
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Packs are laid out for auction, each opened to show a razor, a spoon and a spare shirt.
    looks:
      - at: Packs
        text: The bids are absurdly high, since the money went to the widows. One tinderbox works.
    also:
      - tone: grim
        looks:
          - at: Packs
            text: One shirt has five name tapes, sewn one over another, and five darns in the same place.
  - name: Bowstring Walk
    furniture: [{kind: rack, at: head}]
    text: Waxed threads stretch from hooks on the ${head} side, and hum when the air moves.
    looks:
      - at: Threads
        text: Six bowstrings are finished. Knotted together they make ${30 ft} of line.
  - name: Fire Picket
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Leather buckets hang by tubs of sand, with long hooks and a stack of raw hides.
    looks:
      - at: Hides
        text: Wetted, one smothers burning oil or shields a person from it for a round.
  - name: Scouts’ Billet
    furniture: [{kind: bed, at: scattered}]
    text: Cloaks sewn with dead leaves hang over the bedrolls. A pair of boots has its soles on backwards.
    looks:
      - at: Boots
        text: They leave tracks that point the wrong way, and fit a large foot.
  - name: Drumhead Court
    furniture: [{kind: bench, at: head}]
    text: A bench on the ${head} side faces a drum, on which a sword lies pointing outward.
    looks:
      - at: Sword
        text: It is a blunt one, kept for this use. The point towards the prisoner meant guilty.
    also:
      - tone: grim
        looks:
          - at: Sword
            text: It slowly turns to point at whoever has most lately run from a fight.
  - name: Followers’ Camp
    furniture: [{kind: cauldron, at: corner}]
    text: Blankets on lines divide the space into households, round a wash copper. A toy pike leans on it.
    looks:
      - at: Copper
        text: A list on its lid shows which wives carried water to which post in an assault.
  - name: Shot Foundry
    furniture: [{kind: brazier, at: centre}]
    text: Almond-shaped moulds lie by a ladle, with a heap of pewter plates waiting to be melted.
    looks:
      - at: Moulds
        text: Twenty sling bullets can be knocked out of them.
    also:
      - tone: wry
        looks:
          - at: Moulds
            text: They yield twenty sling bullets, each cast with the word CATCH.
  - name: Ram Shed
    furniture: [{kind: cart, at: centre}]
    text: A short tree trunk hangs in chains from a wheeled frame. Its iron head is flattened with use.
    looks:
      - at: Ram
        text: Unhooked, it takes four to carry, and opens a stuck door at the first blow.
    also:
      - tone: wry
        looks:
          - at: Ram
            text: VISITING CARD is carved along it. Carried by four, it opens any stuck door.
  - name: War Dog Lines
    furniture: [{kind: cage, at: scattered}]
    text: Quilted coats, cut for four legs, hang on the kennels. Each has a spiked collar and a name.
    looks:
      - at: Coats
        text: One fits a large dog, and improves its armour class by 1.
    also:
      - tone: grim
        text: Every kennel chain is stretched straight out to its end, all away from the same exit.
        looks:
          - at: Chains
            text: The collars are still buckled. What the dogs shrank from had no need to open them.
  - name: Recruits’ Ground
    text: Pairs of footprints are painted in ranks, with a wisp of hay tied by each left and straw by each right.
    looks:
      - at: Footprints
        text: They teach the pike drill. Three who walk it for a turn can change ranks without a stumble.
    also:
      - tone: wry
        looks:
          - at: Footprints
            text: One trail leaves the ranks, turns left twice and is labelled DOBBS.
  - name: Runners’ Post
    furniture: [{kind: bench, at: corner}]
    text: Soft shoes and message tubes hang over a bench, below a list of posts and the paces to each.
    looks:
      - at: List
        text: It gives the true distance and direction to the nearest stair or entrance.
  - name: Timekeeper’s Post
    furniture: [{kind: barrels, at: centre}]
    text: A cask on a stand once dripped into a marked pail. A bell and a mallet hang over it.
    looks:
      - at: Cask
        text: Filled, it runs for four hours, then tips the mallet against the bell.
    also:
      - tone: wry
        looks:
          - at: Cask
            text: Sentries have bored the hole wider, one after another. A four-hour watch now takes fifty minutes.
  - name: Salvage Yard
    furniture: [{kind: rubble, at: scattered}]
    text: Enemy arrows, bolts and catapult stones are sorted into heaps, for sending back.
    looks:
      - at: Heaps
        text: A turn’s search finds 2d6 straight arrows. Some carry both armies’ marks, several times over.
  - name: Tent Store
    furniture: [{kind: sacks, at: scattered}]
    text: Rolls of canvas are stacked by company, with their poles and bags of pegs. They smell of old grass.
    looks:
      - at: Rolls
        text: One tent is sound, sleeps four and weighs ${20 lb}.
  - name: Farrier’s Corner
    furniture: [{kind: anvil, at: centre}]
    text: Horseshoes hang on a line above an anvil. The last few have been cut up and twisted into spikes.
    looks:
      - at: Spikes
        text: They are caltrops, made when the horses had been eaten. There is one bagful.
  - name: Forlorn Hope’s Billet
    furniture: [{kind: bed, at: scattered}]
    text: Twelve beds have better blankets than a soldier’s. A will is pinned to each pillow.
    looks:
      - at: Wills
        text: These men went first into any breach, for a pardon. Each leaves everything to the other eleven.
    also:
      - tone: grim
        looks:
          - at: Beds
            text: All twelve are warm, and sink a little when the party has been here a turn.
  - name: Chaplain’s Post
    furniture: [{kind: altar, at: head}]
    text: A folding altar stands on the ${head} side, with carrying straps. Its front is notched where blades were touched to it.
    looks:
      - at: Altar
        text: It holds tin name tags, and a prayer short enough to say while running.
  - name: Smoke Post
    furniture: [{kind: barrels, at: centre}]
    text: A cask with a pierced lid is coupled to a smith’s bellows. Singed feathers leak from its seams.
    looks:
      - at: Cask
        text: Lit and pumped, it fills ${30 ft} of passage with blinding smoke for a turn.
  - name: Tailor’s Shop
    furniture: [{kind: table, at: corner}]
    text: Surcoats in the colours of ${founder} are piled for mending. Most of the holes are in front.
    looks:
      - at: Surcoats
        text: Four are wearable. Old soldiers’ families nearby still know the badge.
    also:
      - tone: wry
        looks:
          - at: Surcoats
            text: The officers’ are reversible, with the enemy’s colours inside.
  - name: Last Stand
    furniture: [{kind: bones, at: centre}]
    text: Shields lie in a tight ring, rims overlapping, with bones inside and broken weapons outside.
    looks:
      - at: Ring
        text: At its heart is a bare flagstaff. The colours are wound round one skeleton, under the mail.
    also:
      - tone: grim
        text: Shields lie in a tight ring round a heap of bones. All of them face inward.
        looks:
          - at: Shields
            text: The dents are on the faces. Whatever the soldiers had surrounded is not among the bones.
  - name: Sandbag Floor
    furniture: [{kind: rubble, at: corner}]
    text: Empty sacks are hooked open on a frame beside a bank of grit. Full ones are stacked like loaves.
    looks:
      - at: Sacks
        text: Two people can block a doorway to chest height with them in a turn.
  - name: Pensioners’ Corner
    furniture: [{kind: bench, at: scattered}]
    text: Seats are drawn up round a battle laid out in corks and buttons. Crutches lean on the seats.
    looks:
      - at: Battle
        text: It shows how the pass was once turned by a goat track, which is still there.
    also:
      - tone: wry
        looks:
          - at: Battle
            text: The enemy has been added to with every telling, and now runs out of the room.

fortress-motifs:
  - name: Retreat rope
    answer: A rope was rigged so that soldiers could fall back through smoke or darkness. Its knots are smooth towards the depths and barbed towards the entrance, so that anyone holding it knows the way without a light.
    details:
      - text: A tarred rope runs through iron eyes at hip height, knotted at every pace.
        look: The knots feel smooth when followed deeper.
      - text: A guide rope has been hacked through, and the ends tied together with a belt.
        at: Rope
        look: It still joins the way in to the way on.
      - text: Wooden tags hang from a black rope, carved to be read by touch.
        at: Tags
        look: Their notches count the exits from this place.
      - text: A gauntlet is still closed round a length of knotted line.
        at: Gauntlet
        look: Its wearer was heading deeper. The line yields ${20 ft} of sound rope.
      - text: A row of empty ringbolts crosses here, with a tuft of tarred hemp in each.
        look: The tufts were dragged towards the deeper exit.
  - name: Red shields
    answer: The garrison hid small stores against being cut off, and marked each with a red shield. The cache is always behind a loose stone, one pace to the left.
    details:
      - text: A red shield, a hand high, is stencilled near the ground.
        look: A stone to its left hides six arrows.
      - text: Soot almost covers a small red shield.
        look: Two torches are hidden a pace to the left.
      - text: A stone lies pulled from its hole, beside a shield in red paint.
        look: "The cache is empty but for a note: “Took it. Sorry. Three of us left.”"
      - text: A painted red shield has a white bar across it.
        look: The bar meant dressings. Bandages and vinegar lie to the left.
      - text: Someone has tried to scrape away a red emblem, and left its point.
        look: The cache on the left holds four iron spikes and a mallet.
  - name: Last sentry
    tone: grim
    answer: One sentry was never stood down, and still walks the posts unseen. Whoever answers “Friend” is tapped on the shoulder before the next ambush. Whoever says “I relieve you” frees him, and cannot sleep until they leave the fortress.
    details:
      - text: A hoarse whisper asks who goes there, from about a foot away.
        at: Whisper
        look: It waits for “Friend”, and follows anyone who says nothing.
      - text: A spear stands upright with nothing holding it, and sways slightly.
        at: Spear
        look: It dips across the path until someone says “Friend”.
      - text: Breath smokes in one spot, at the height of a man’s mouth.
        look: Asked anything, it says, “Is it morning? Are you my relief?”
      - text: A beat of ten paces is worn into the stone. The prints begin as boots and end as bones.
        look: Anyone who stands on it is walked through, and hears “Who goes there?”
      - text: ALL’S WELL is scratched here thousands of times, more and more faintly.
        look: The last is tonight’s, and has a question mark.
  - name: Private Nobb
    tone: wry
    answer: Private Nobb served twenty-two years without once being found by a sergeant. Wherever he left his mark there is a nook in which one person can hide, found only on a 6 on 1d6.
    details:
      - text: NOBB WAS NOT HERE is chalked in a relaxed hand.
        look: Just below is a hollow that hides one person.
      - text: A notice asks anyone who has seen Private Nobb to describe him.
        at: Notice
        look: It hangs over his hiding place, which fits one.
      - text: The corner of a pillow sticks out of what seems to be solid stone.
        at: Stone
        look: It is painted canvas, with room behind for one.
      - text: A broom and bucket are labelled NOBB, BACK IN FIVE MINUTES.
        look: The label is cast in bronze. His nook is within reach of it.
      - text: A long-service ribbon is nailed up, marked TO BE COLLECTED.
        look: Nobb lay watching it from a ledge above, which hides one.
