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
  - After dragons had burned three castles on this spot, ${founder} built the fourth underneath it. It held eight hundred soldiers and showed the sky nothing but grass.
  - ${founder} was given a border to hold and too few troops to hold it. The answer was a buried stronghold from which one company could appear in five places.
  - Raiders came up out of the ground here every autumn, until ${founder} followed them home. The army fortified each cave as it was taken, and stayed for ninety years.
  - Exiled with a single loyal regiment, ${founder} dug in and prepared to retake the throne. The preparations were so thorough that the march was never begun.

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

fortress-approach:
  - Grassy ramparts ring the hill in the shape of a star. Stone shot lies half sunk in the turf, with sheep asleep against it.
  - The crag above the pass looks natural until the sun is low. Then shadows pick out row upon row of arrow slits.
  - A military road runs dead straight to a razed keep. White range stones stand in the fields on either hand.
  - The ribs of a siege tower lean over a ditch full of alders. Beyond it, a bare flagstaff still stands.

fortress-levels:
  - The Casemates
  - The Garrison Quarters
  - The Inner Ward
  - The Siege Stores
  - The Countermines
  - The Officers’ Range
  - The Second Line
  - The Muster Halls

fortress-hook:
  - The regiment that ${founder} raised still exists, and may not carry its colours until the last post is sounded in the ${room}. The colonel lends a bugle, and offers a tent and a riding horse.
  - A military engineer wants to know why the old walls have lasted so well, and will pay 40 gp for a bag of mortar scraped from the ${room}.
  - text: A family has been called cowards for five generations because of how the fortress was lost. They offer their ancestor’s shield and 25 gp for an honest report of what can be seen as far in as the ${room}.
    thing:
      name: Last muster
      text: Names scratched low on the wall, under the words “We stayed”. The family’s is the last, and a rubbing of it will clear them.
      by: the shamed family
  - By an old treaty, the valley belongs to whichever lord last posted a sentry in the ${room}. A baron will grant freedom from all tolls to anyone who stands there for one night in livery.

fortress-caves:
  - name: Picket Cave
    size: [small, medium]
    furniture: [{kind: rubble, at: head}]
    text: A low breastwork of loose stones is piled on the ${head} side. Behind it, two elbow hollows are worn into the rock.
    looks:
      - at: Breastwork
        text: A tin cup holds down a list of passwords. They are all things to eat.
  - name: Horse Lines
    size: [medium, large]
    furniture: [{kind: rack, at: walls}]
    text: Hay racks are spiked to the rock all round, with a picket rope between them. Padded hoof bags hang from it.
    looks:
      - at: Hoof bags
        text: Tied over boots or hooves, they muffle every step. Eight are sound.
  - name: Shot Quarry
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Stone balls lie about in every stage of rounding. An iron hoop for gauging them hangs from a spike.
    looks:
      - at: Balls
        text: The finished ones weigh ${80 lb}, roll true and have rude messages cut in them.
  - name: Siege Spring
    furniture: [{kind: pool, at: centre}]
    text: A natural basin in the middle has a measuring post set upright in it. A ladle is chained to the top.
    looks:
      - at: Post
        text: Its marks run from WASHING ALLOWED down through HORSES ONLY to ASK FOR TERMS.
  - name: Villagers’ Refuge
    size: [medium, large]
    furniture: [{kind: bed, at: scattered}, {kind: hearth, at: corner}]
    text: Bracken beds lie in family clusters, with a cooking ring to one side. House names are chalked on the rock above them.
    looks:
      - at: House names
        text: They keep the order of the village street, so that everyone had the same neighbours.
  - name: Sappers’ Dump
    size: [small, medium]
    furniture: [{kind: crates, at: corner}]
    text: Wicker baskets are stacked to one side, with short picks and knee pads. Practice holes pock the rock at floor level.
    looks:
      - at: Baskets
        text: One holds a hand auger ${4 ft} long, for boring spyholes through earth or timber.
  - name: Soldiers’ Shrine
    size: [small, medium]
    furniture: [{kind: stalagmite, at: head}]
    text: A stalagmite on the ${head} side wears a helmet, now sealed on by dripstone. Dice are heaped at its foot.
    looks:
      - at: Dice
        text: Each was left by a soldier who swore to give up gambling. A good third are loaded.
  - name: Cheese Cave
    furniture: [{kind: shelf, at: walls}]
    text: Ledges cut round the sides hold the garrison’s reserve of cheeses, black with age and stamped with a date.
    looks:
      - at: Cheeses
        text: Each weighs ${20 lb} and needs an axe. The very middle is edible, and rather good.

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
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}]
    text: Two rows of pillars are cut to a wedge, giving cover from one direction only. Ranges are painted on the floor.
    looks:
      - at: Pillars
        text: Each has a step and a bolt holder on its sheltered side. Eleven crossbow bolts remain.
  - name: Challenge Post
    size: [small]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: A sentry’s desk stands against the ${head} wall, behind a fixed iron shield. A gong hangs within reach.
    looks:
      - at: Gong
        text: "Its signals are painted on it: one for a friend, two for a foe, three for an inspection."
  - name: Muster Hall
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Company badges are painted on two rows of pillars. A saluting stand on the ${head} wall overlooks paving worn into ranks.
    looks:
      - at: Stand
        text: A box is hidden behind its rail, to make the commander a head taller.
  - name: Ballista Room
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: centre}, {kind: rack, at: walls}]
    text: A ballista on a wheeled carriage stands in the middle, its cords perished. Racks along the walls held its spears.
    looks:
      - at: Ballista
        text: Restrung with ${50 ft} of rope and an hour’s work, it will manage one shot.
  - name: Parley Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}]
    text: A table in the middle is just wider than a sword’s reach. A white flag stands furled in a socket at one end.
    looks:
      - at: Table
        text: The visitors’ stool is fixed to it, and has been made slightly too low.
  - name: War Room
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: The border country is modelled in plaster on a great table. Lead regiments stand on it, with rakes for pushing them.
    looks:
      - at: Table
        text: The hills and fords are still accurate. One road shown has since been forgotten.
  - name: Commander’s Quarters
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: A grand bed on the ${head} wall has never been slept in. A bedroll lies under the camp table to one side.
    looks:
      - at: Camp table
        text: Letters to the families of the fallen lie on it. No two are worded alike.
  - name: Hall of Colours
    size: [medium, large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: altar, at: head}]
    text: Banners worn to netting hang from two rows of pillars. An altar of stacked drums stands against the ${head} wall.
    looks:
      - at: Banners
        text: They stir, with no draught, whenever a weapon is drawn in the room.
  - name: Last Redoubt
    size: [medium, large]
    place: deep
    furniture: [{kind: dais, at: centre}, {kind: barrels, at: walls}]
    text: A chest-high fighting platform stands in the middle, ringed with spikes. Water casks line the walls.
    looks:
      - at: Platform
        text: A locker in it holds a bag of caltrops, a white flag and an order forbidding its use.
  - name: Pay Room
    size: [small]
    place: deep
    furniture: [{kind: table, at: head}]
    text: A chequered counting table stands against the ${head} wall. The muster roll hangs above it on a roller.
    looks:
      - at: Muster roll
        text: One company drew pay for years under the names of the captain’s horses.
  - name: Heroes’ Crypt
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: rows}]
    text: Plain tombs stand in two rows, dressed by the right as if on parade. Each has a helmet cemented to its lid.
    looks:
      - at: Tombs
        text: The finest belongs to a mule, “who carried water under fire for nine days”.
  - name: Great Mess
    size: [large]
    place: deep
    furniture: [{kind: table, at: rows}, {kind: hearth, at: head}]
    text: Long tables stand in two rows before a hearth on the ${head} wall. Captured shields hang overhead, each with a date.
    looks:
      - at: Tables
        text: Every soldier carved a name and a home village. Some of those families live there still.
  - name: Spymaster’s Closet
    size: [small]
    place: hidden
    furniture: [{kind: rack, at: head}]
    text: Enemy uniforms, a pedlar’s pack and a nun’s habit hang on a rack on the ${head} wall, beside a shaving glass.
    looks:
      - at: Pack
        text: It holds hair dye, a false nose and a cipher wheel with two alphabets.
  - name: Deserters’ Hole
    size: [small, medium]
    place: hidden
    furniture: [{kind: bed, at: scattered}]
    text: Nests of stolen blankets lie about. A calendar on the wall marks every battle that their owners missed.
    looks:
      - at: Blankets
        text: Rolled in one are a farmer’s smock and a discharge paper with the name left blank.
  - name: Secret Reserve
    place: hidden
    furniture: [{kind: barrels, at: walls}]
    text: Pitch-sealed casks line the walls, each branded NOT TO BE OPENED WHILE HOPE REMAINS, by order of ${founder}.
    looks:
      - at: Casks
        text: Most have spoiled. One holds honey, still good, and another forty pairs of socks.
  - name: Oath Chamber
    size: [small, medium]
    place: hidden
    furniture: [{kind: altar, at: centre}]
    text: A stone block in the middle has twelve sword slots cut around its top. Twelve hoods hang on the wall.
    looks:
      - at: Block
        text: The oath on it binds the officers to depose any commander who goes mad. Three dates follow.
  - name: Barracks
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Bunks stand in two rows, each with a kit layout painted on the boards at its foot.
    looks:
      - at: Bunks
        text: One perfect kit is glued in place, and was only ever used for inspections.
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
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: centre}]
    text: Two rows of pillars are wrapped in hacked rope. A wooden swordsman on a pivot stands in the middle, holding a sandbag.
    looks:
      - at: Swordsman
        text: Hit its shield and the sandbag whips round. The sergeant’s advice, DUCK, is painted on its back.
  - name: Armourer’s Forge
    size: [medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}, {kind: barrels, at: corner}]
    text: Dented helmets queue beside an anvil, before a forge on the ${head} wall. A barrel on a spindle stands to one side.
    looks:
      - at: Barrel
        text: It is half full of sand. A turn’s cranking scours the rust from a coat of mail.
  - name: Surgeon’s Post
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: A scrubbed table stands in the middle, with a tray of arrow spoons. A painted man on the wall displays every kind of wound.
    looks:
      - at: Painted man
        text: Each wound is captioned with its treatment, and most of the advice is sound.
  - name: Engine Shop
    size: [large]
    furniture: [{kind: wheel, at: centre}, {kind: rack, at: walls}]
    text: The winding drum of a half-built catapult stands in the middle. Numbered timbers lie in racks along the walls.
    looks:
      - at: Drum
        text: Its block and tackle still works, and lets one person lift ${400 lb}.
  - name: Signal Room
    size: [small, medium]
    furniture: [{kind: rack, at: head}]
    text: Horns of five sizes hang on a rack on the ${head} wall, below a chart of calls written as long and short strokes.
    looks:
      - at: Horns
        text: The smallest still sounds. The chart gives advance, retreat, fire and dinner.
  - name: Pitch Room
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}]
    text: A cauldron on tipping pins stands in the middle, black to the brim. Long-handled ladles are stuck fast in it.
    looks:
      - at: Cauldron
        text: Warmed, the pitch is enough for twenty torches or one very sticky floor.
  - name: Siege Mill
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}, {kind: crates, at: walls}]
    text: A millstone with push bars for eight stands in the middle. Meal bins along the walls are marked off in days.
    looks:
      - at: Bins
        text: "Recipes are pasted inside, lower and lower down: bread, acorn bread, bran, harness."
  - name: Defaulters’ Cell
    size: [small]
    furniture: [{kind: cage, at: corner}]
    text: A cage stands to one side, furnished with a bucket and a wooden horse with a sharp back.
    looks:
      - at: Cage
        text: One soldier has signed it thirty-one times, at ranks from private to sergeant and back.
  - name: Quartermaster’s Counter
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: shelf, at: walls}]
    text: A counter on the ${head} wall guards shelves of boots. A sign explains which form is needed to ask for a form.
    looks:
      - at: Boots
        text: All are for the left foot, to discourage theft. The right ones were kept elsewhere.
  - name: Archery Butts
    size: [medium, large]
    furniture: [{kind: statue, at: head}, {kind: bench, at: walls}]
    text: A straw ogre stands against the ${head} wall, bristling with shafts. Benches for waiting archers line the walls.
    looks:
      - at: Straw ogre
        text: Nine arrows can be saved. Scores are painted on it, the highest at the knee.
  - name: Tack Room
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Saddles sit on racks along the walls, their leather split. A wooden horse’s head displays an iron face guard.
    looks:
      - at: Saddles
        text: One has a pocket for dispatches, with a hoof pick and ${20 ft} of picket line in it.
  - name: Pigeon Loft
    size: [small]
    furniture: [{kind: cage, at: walls}]
    text: Empty wicker coops are stacked along the walls, each labelled with the name of a distant castle.
    looks:
      - at: Coops
        text: A message tube lies in one. The slip inside says, “Your move. Knight takes bishop.”
  - name: Officers’ Mess
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: A long table has spur gouges in its top. Over the hearth on the ${head} wall hangs a portrait of ${founder}.
    looks:
      - at: Table
        text: A book of wagers lies on it. One, that the fortress will outlast the kingdom, is unsettled.
  - name: Trophy Hall
    size: [medium, large]
    furniture: [{kind: statue, at: centre}, {kind: pillar, at: rows}]
    text: Broken enemy standards are nailed to two rows of pillars. A captured stone idol stands in the middle, wearing a forage cap.
    looks:
      - at: Idol
        text: Its nose is rubbed bright for luck. It has been entered on the strength as a corporal.
  - name: Sutler’s Canteen
    size: [medium, large]
    furniture: [{kind: barrels, at: head}, {kind: bench, at: scattered}]
    text: Benches lie about before a bank of ale casks on the ${head} wall. The mugs are leather, so as to do less harm.
    looks:
      - at: Casks
        text: A pipe runs into the back of each one from the water supply.
  - name: Listening Gallery
    size: [small, medium]
    furniture: [{kind: well, at: centre}]
    text: A narrow shaft in the middle has a drumskin stretched over it, with tiny bells sewn round the rim.
    looks:
      - at: Drumskin
        text: The bells shiver when anything heavier than a pony moves within ${60 ft}.
  - name: Bridging Store
    size: [medium, large]
    furniture: [{kind: cart, at: centre}, {kind: rack, at: walls}]
    text: A flat-bottomed boat sits on a wagon in the middle. Scaling ladders and duckboards fill racks along the walls.
    looks:
      - at: Ladders
        text: One is sound, and comes apart into three lengths of ${6 ft}.
  - name: Garrison Baths
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: A tiled plunge bath lies in the middle, with benches round the walls. A notice allots it by company, one day a month.
    looks:
      - at: Bath
        text: Its mosaic shows ${founder} defeating a sea serpent, a long way from any sea.
