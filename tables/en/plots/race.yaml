# A race with rivals. The prize lies under the founder’s three wards, and the villain is wearing them down, one at each step of the
# clock from the second. A rival company, the Magpies, moves a room nearer at each step, and may be beaten, bought or joined.
# A ward burns whoever reaches through it. The witness is the scout whom the Magpies left behind.

plot-race-prize:
  - needs: temple
    name: the oracle stone of ${founder}
    short: the stone
    story: It answered whatever ${founder} asked, including how any wall might be breached. ${capital founder} warded it, and took to praying instead.
    use: Once a month it answers one question with yes or no.
  - needs: mine
    name: the divining rod of ${founder}
    short: the rod
    story: It found every lode that ${founder} ever worked, and would find a buried strongroom as well. It was warded against the partners.
    use: Once a week it points to the largest mass of metal within ${60 ft}.
  - needs: tomb
    name: the sceptre of ${founder}
    short: the sceptre
    story: No gate in the realm would stay shut against it. ${capital founder} saw no reason to leave that to an heir.
    use: Once a week, a knock from it lifts a bar or bolt on the far side.
  - needs: prison
    name: the last key of ${founder}
    short: the key
    story: ${capital founder} had one key made that would open every cell, and then could not sleep until it was warded.
    use: Once a week it opens any ordinary lock or fetter.
  - needs: laboratory
    name: the unfinished compass of ${founder}
    short: the compass
    story: ${capital founder} built it to point at whatever someone most wishes to hide. It was warded on the day that it pointed at its maker.
    use: Once a week it points to the nearest secret door within ${30 ft}.
  - needs: fortress
    name: the breaching horn of ${founder}
    short: the horn
    story: ${capital founder} brought down a gatehouse with it, and then considered what it could do in other hands.
    use: Once a month its blast bursts an ordinary door, and everything on the level hears.
  - needs: monastery
    name: the silent bell of ${founder}
    short: the bell
    story: It spreads a hush in which no alarm can be raised. ${capital founder} made it for prayer, and warded it after a murder.
    use: Once a week it silences everything within ${10 ft} for a turn.
  - needs: palace
    name: the guest’s mask of ${founder}
    short: the mask
    story: Its wearer is taken everywhere for someone invited. ${capital founder} wore it to hear what the court really thought, and never again.
    use: Once a week, one doorkeeper must save against spells or wave its wearer through.
  - needs: library
    name: the index of ${founder}
    short: the index
    story: It tells where anything written is kept, from a love letter to a treasury’s password. ${capital founder} allowed nobody to consult it.
    use: Once a month it names the building in which a given document lies.
  - needs: foundry
    name: the master mould of ${founder}
    short: the mould
    story: It casts a true copy of any key, seal or coin described to it. ${capital founder} used it once, and sent for the ward makers.
    use: Once a month it casts a lead copy of a key that its user has handled. The copy turns once.
  - needs: waterworks
    name: the water rod of ${founder}
    short: the rod
    story: ${capital founder} could turn a river out of its bed with it, or drain a moat. The city insisted on the wards.
    use: Once a week it parts waist-deep water for a turn.
  - needs: smugglers
    name: the dark lantern of ${founder}
    short: the lantern
    story: Whatever it shines on, no sentry notices. ${capital founder} warded it against the rest of the gang.
    use: Once a week, it hides one person who keeps still for a turn.
  - name: the doorway chalk of ${founder}
    short: the chalk
    story: A door drawn with it opens. ${capital founder} used half the stick, regretted it, and warded the rest.
    use: Three doors are left in it. Each goes through ${5 ft} of wall and lasts a round.
  - name: the passing glove of ${founder}
    short: the glove
    story: It reaches through iron as through water. ${capital founder} took it from a thief, and could not bring it to burn.
    use: Once a week, its wearer can reach to the wrist through a lid or a door for a round.

plot-race-weakness:
  - name: the warden’s signet
    short: the signet
    found: It is on the finger of a skeleton, which has been stepped over by several people in a hurry.
    effect: The wards know it. Its wearer can walk through them and lift out ${prize} in a round, or stand inside and strike out, where ${villain} and the ${guards} cannot reach.
  - name: the fourth ward
    short: the ward stone
    found: This fist-sized stone hums under a heap of grit. It gives 1 damage to whoever first picks it up.
    effect: Thrown at the feet of ${villain}, on a hit against AC 9, it raises a ward that nothing crosses either way for a turn. Set beside ${prize} instead, it mends every broken ward and starts the clock again.
  - name: the ward maker’s tuning fork
    short: the fork
    found: It is wedged in a crack, and sings when anyone speaks. Pulled out unmuffled, it calls for a wandering monster check.
    effect: "Struck within ${30 ft} of ${prize}, it makes a ward, standing or broken, lash at whoever has harmed it: ${light} damage to ${villain}. It works once for each of the three."
  - name: the builder’s plan
    short: the plan
    found: It is scratched on a slate that lies face down, with a fresh boot print on its back.
    effect: "It shows a gap in the wards, which a crawler can pass in two rounds to take ${prize}. It also shows where to stamp so that they flare: the ${guards} take ${light} damage and check morale."

plot-race-scheme:
  - summary: ${capital named} has found ${the-prize} and is breaking its three wards one by one, while a rival company, the Magpies, hurries down to steal it. Unless the party gets there first, no lock or wall in the country will protect anyone from the winner.
    wants: to walk into every stronghold, having been shut out of so many
  - summary: ${capital named} is days from freeing ${the-prize} from its three wards, and a company called the Magpies has been hired to snatch it for a foreign lord. Either will use it to strip the towns, unless the party beats, buys or joins the Magpies and reaches it first.
    wants: to empty the treasuries of the towns, in return for an old confiscation
  - summary: ${capital named} cannot break the last of three wards on ${the-prize} without a life, and has lured a company called the Magpies with a map. They will die and ${villain} will have the means to rob the whole country, unless the party overtakes them.
    wants: to finish a theft that has already failed once, whoever pays for it

plot-race-witness:
  - text: the Magpies’ scout (AC 7, hp ${1d4+2}), left here with a broken ankle and one candle. Says that they are four fighters of the party’s level, AC ${rival-ac}, 4 hp a level, who sell out for a third of the loot and run when one falls. Knows that the wards do ${heavy} damage to whoever reaches through. If splinted and brought along, can call them to a parley with their own whistle.
  - text: "the Magpies’ scout (AC 7, hp ${1d4+2}), tied up here for saying that their map came too cheaply. Still wants to save them: four fighters of the party’s level, AC ${rival-ac}, 4 hp a level, who would join anyone for equal shares. Has seen a ward do ${heavy} damage to a reaching arm. For a promise to spare them, tells which room they will make for next, and that ${weakness} is in ${weakness-room}."
  - text: "the Magpies’ scout (AC 7, hp ${1d4+2}), stabbed and left here to save a share. Wants them to come second. They are four fighters of the party’s level, AC ${rival-ac}, 4 hp a level, who take any bribe and keep half their bargains. Warns that the wards do ${heavy} damage at a touch, and teaches their chalk signs: one false arrow puts their next move back a day."

plot-race-finale:
  - name: Chamber of Three Wards
    text: Three rings are cut in the floor around a low plinth, and the air shivers above them. Broken tools lie heaped in one corner, their ends melted.
    furniture: [{kind: circle, at: centre}, {kind: rubble, at: corner}]
    doing: testing the wards around ${prize}, which lies on the plinth
    looks:
      - at: Rings
        text: Instead of wounding, a hit can shove someone against a standing ward, for ${heavy} damage. Pressing a palm to the founder’s mark on the floor for three rounds lowers one ward.
      - at: Tools
        text: "A melted crowbar thrown at a ward bursts in sparks: all within ${10 ft} save against breath or are blind for a round."
  - name: Hall of the Hanging Cage
    text: A cage of pale light hangs on a chain over a pit. The chain runs to a great wheel at the far end. The air smells of thunder.
    furniture: [{kind: pit, at: centre}, {kind: wheel, at: head}]
    doing: directing an assault on the cage of wards that holds ${prize}
    looks:
      - at: Pit
        text: It is ${10 ft} deep, and the cage can be set swinging across it with a pole. Anyone at the edge then saves against paralysis or takes ${heavy} damage.
      - at: Wheel
        text: Three rounds of winding ground the cage, which puts out one ward; each further three put out another. Knocking out the pawl drops it into the pit, out of everyone’s reach for a turn.
  - name: Sanctuary of the Cupped Hands
    text: A tall statue holds out its cupped hands, which are wrapped in layers of light. A battering ram on a cart stands before it, with its head burnt black.
    furniture: [{kind: statue, at: head}, {kind: cart, at: centre}]
    doing: readying the ram against the wards on ${prize}, in the statue’s hands
    looks:
      - at: Statue
        text: Anyone who spends a round asking in the name of ${founder}, with no weapon drawn, lowers one ward; it answers each person once. It burns climbers for ${heavy} damage.
      - at: Ram
        text: Two people can send it rolling. All in a line of ${20 ft} save against paralysis or take ${heavy} damage.
  - name: Gallery of the Still Water
    text: An islet of stone stands in a round pool, under a dome of faint light. Pillars lean here and there, propped with fresh timber. Dead moths ring the water.
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: scattered}]
    doing: pacing the edge of the pool, opposite ${prize} on the islet
    looks:
      - at: Pool
        text: It is chest deep, and the wards stop at its surface. A swimmer without armour can dive under them in two rounds. Anyone in the water takes ${light} damage whenever a ward is struck.
      - at: Pillars
        text: "They have been undercut to fall on the wards. One blow to a prop drops a pillar where the striker chooses: ${heavy} damage, or a save against paralysis to dodge."

plot-race-tactics:
  - ${capital villain} keeps working at the wards for two rounds while the ${guards} hold the party off, then tries to drive someone into them. Unless dealt with, the Magpies (four fighters of the party’s level, AC ${rival-ac}, 4 hp a level) arrive in round five and make for ${prize}, fighting only those in their way. At half hit points, ${villain} offers them half to change the odds; they agree on 2 in 6.
  - ${capital villain} fights with the wards behind, so that any attack roll of 1 touches them for ${light} damage. The ${guards} watch the way in for a second company. Unless dealt with, the Magpies (four fighters of the party’s level, AC ${rival-ac}, 4 hp a level) come when ${villain} is at half hit points, and demand ${prize} from whoever is winning; ${villain} then offers the party a truce against them.
  - ${capital villain} draws back with the ${guards}, lets the party try the wards, and attacks once somebody is burnt or has ${prize}. At half hit points, ${villain} rushes the wards, taking ${heavy} damage, and breaks through on 2 in 6. Unless dealt with, the Magpies (four fighters of the party’s level, AC ${rival-ac}, 4 hp a level) wait outside to rob the survivors, and give up if one of them falls.

plot-race-deal:
  - terms: ${capital villain} wants only ${prize}. For getting rid of the Magpies by any means, the party may have everything else in the room and a safe way out.
    ending: ${capital villain} keeps the bargain, and the clock runs on. Any Magpie who lives tells every tavern who made the robberies possible.
  - terms: ${capital villain} proposes that the party open the wards, and that they then keep ${prize} a month each, turn about. ${capital villain} goes first.
    ending: ${capital villain} hands over ${prize} when the month is up. With it comes the blame for a month of thefts.
  - terms: ${capital villain} will give up and leave, in return for the Magpies’ map and their leader, alive.
    ending: The party has the wards to itself. A season later, the Magpies’ leader, whom they handed over, guides ${villain} to another of the founder’s works, and has not forgiven them.

plot-race-victory:
  - text: The race ends when someone carries ${prize} into daylight; its greater powers fade there within the week. The ${guards} scatter without ${villain}. Any Magpies still alive claim a share, and whoever hired them sends a polite letter, and then a less polite one.
    tone: wry
    also:
      - The race ends when someone carries ${prize} into daylight; its greater powers fade there within the week. The ${guards} scatter without ${villain}. Any Magpies still alive claim a share, and whoever hired them sends knives after the rest.
  - With ${villain} beaten, the last wards can be picked at leisure, though that drains ${prize} of all but a little power. The towns never learn what they were spared. The Magpies propose a joint venture, and have a second map.
  - Taken from the wards by any hand but that of ${villain}, ${prize} keeps only a small part of its virtue, and the danger is over. ${capital witness} asks to join the party. The Magpies get to town first, and tell the story as their own.

plot-race-failure:
  - ${capital villain} has ${prize}, and one strongroom after another is found empty. No garrison is paid, and the roads go to the bad. One Magpie got out, and knows where the loot is being taken.
  - The Magpies snatch ${prize} as the last ward falls, and run for the border with ${villain} behind them. Both rob and burn as they go. The party can still cut them off, and now it is a race above ground.
  - The last ward takes three of the Magpies with it, and ${villain} has ${prize}. No door is safe, and the towns pay to be left alone. The fourth Magpie wants revenge, and comes to the party for it.

plot-race-clock:
  - inward: true
    steps:
      - day: 1
        text: The Magpies (four fighters of the party’s level, AC ${rival-ac}, 4 hp a level) camp in ${room}. They are cheerful, and offer to trade maps; theirs has one false door.
        abroad: The Magpies’ agent buys all the rope and oil in ${town}.
      - day: 3
        text: The first ward breaks. The Magpies reach ${room}, take anything of value, and leave a tripwire (${light} damage).
        abroad: Every lock in ${town} springs open at noon.
      - day: 5
        text: The second ward breaks. The Magpies are in ${room}, one of them badly hurt, and will join the party for healing.
        abroad: A stranger in ${town} hires fast horses, to be kept saddled day and night.
      - day: 7
        text: The Magpies burst into ${room}. ${capital villain} hurls one into the last ward, which falls, and takes up ${prize}.
        abroad: The strongroom of ${town} is found locked and empty.
  - inward: true
    steps:
      - day: 2
        text: The Magpies (four fighters of the party’s level, AC ${rival-ac}, 4 hp a level) are searching ${room}. For a tenth of the party’s loot they will wait a day.
        abroad: A locksmith of ${town} is questioned about wards by night, and left with broken fingers.
      - day: 4
        text: The first ward breaks. The Magpies barricade ${room} behind them; clearing it takes two noisy turns.
        abroad: A tremor cracks the walls of ${town}, and the founder’s mark glows on old stones.
      - day: 6
        text: The second ward breaks. Some of the ${guards} have the Magpies cornered in ${room}. If rescued, they settle for a quarter share.
        abroad: The merchants of ${town} send their coin away, and nothing there can be sold for cash.
      - day: 8
        text: In ${room}, the Magpies’ leader reaches through the last ward and dies of it. The ward dies too, and ${villain} has ${prize}.
        abroad: The gates of ${town} stand open at dawn, with the watch asleep and the treasury bare.
  - inward: true
    steps:
      - day: 1
        text: The Magpies (four fighters of the party’s level, AC ${rival-ac}, 4 hp a level) pass through ${room}, and chalk an arrow that points the wrong way.
        abroad: The Magpies’ friends spread word in ${town} that the party are grave robbers.
      - day: 2
        text: The first ward breaks. The Magpies sleep in ${room} with one sentry; without their boots or their map, they lose a day.
        abroad: The bells of ${town} ring once by themselves.
      - day: 4
        text: The second ward breaks. The Magpies quarrel in ${room}, and two would change sides for a fair offer.
        abroad: A second company is hiring in ${town}, and hirelings ask double.
      - day: 6
        text: The last Magpies surrender in ${room}, and are driven into the third ward to break it. ${capital villain} lifts out ${prize}.
        abroad: ${capital town} receives a list of its own secrets, with a price against each.

plot-race-clue-villain:
  - at: Contract
    text: "A dropped copy engages the Magpies to fetch ${prize} “before ${villain} breaks the wards and robs the country with it”. One of five names is struck out: “${witness}, left in ${witness-room}”."
  - at: Chalk
    text: A scout’s report reads, “${capital villain} is at ${prize} already, but three wards hold. Means to open every strongroom with it.” Another hand adds, “No share for ${witness}. Do not go back to ${witness-room}.”
  - at: Burnt hireling
    text: "A body with one charred arm carries a note: “${capital villain} makes us reach for ${prize}, and says that no door will stop us after. Met a scout from another company, ${witness}, in ${witness-room}. Going there.”"

plot-race-clue-weakness:
  - at: Map scrap
    text: A corner of the Magpies’ map rings ${weakness-room}, with the words “${the-weakness} here. ${capital villain} dreads it. No time, skip.”
  - at: Inscription
    text: The ward maker has cut, “Should a thief come, let the keeper fetch ${the-weakness} from ${weakness-room}.” It has been half chiselled away, and a hireling has chalked, “Rest tomorrow. ${capital villain} insists.”
  - at: Reward
    text: A notice to hirelings offers freedom to whoever finds ${the-weakness} before strangers can use it on ${villain}. A Magpie has written across it, “In ${weakness-room}, fools.”

plot-race-clue-finale:
  - at: Arrows
    text: The Magpies’ chalk arrows lead towards ${finale}; the true ones have a dot beneath. A note by the first says, “Way held by ${guards}. Wards going. Run.”
  - at: Drag marks
    text: The ${guards} have hauled something heavy towards ${finale}, and their tracks go to and fro on watch. A dull boom comes from that way every turn, and each rings a little more cracked.
  - at: Sketch
    text: A scout’s drawing shows the way to ${finale} and the posts of the ${guards}. Three rings are drawn at the end, with “days at most” beside them.

plot-race-clue-terms:
  - at: Accounts
    text: A page shows that the Magpies owe more than this job will pay. They would take any sure sum over a fight, and their word for a parley is “Two for joy”.
  - at: Placard
    text: It reads, “${capital villain} will reward anyone who understands wards. Knock three times on the ground and show empty hands to the ${guards}.” It is meant honestly, until the claim is tested.
  - at: Timings
    text: A scout has noted that ${villain} assaults the wards on the hour. For a turn afterwards everyone in ${finale} is dazzled and deaf, and is surprised on 4 in 6.

plot-race-stake:
  - The ${guards} are dragging an iron-shod beam through here, to be used on the wards. Wrecking it takes a turn, and puts the clock back a step. Otherwise they go on with it, and 1d4 of them stay in ${finale}.
  - The ${guards} hold the Magpies’ porter here, to be pushed into a ward. If he is returned, the Magpies have +2 to reactions and honour any bargain. At the clock’s next step he is taken down.
  - The ${guards} are digging here at a glowing stone, one of the roots of the wards. Driving them off and covering it puts the clock back a step. If they finish, the next ward breaks a day early.
  - "The ${guards} have captured the Magpies’ baggage here: rope, oil, a week’s food and a copy of the route to ${finale}. The Magpies will wait a day or share what they know to get it back. Otherwise they raid the party’s camp for supplies."

plot-race-serves:
  - text: They are paid by ${villain} to delay all comers, and by the Magpies to delay all others. A third payment would make them very slow to do either.
    tone: wry
    also:
      - They are paid by ${villain} to delay all comers, and have also taken money from the Magpies. A better offer, or a threat to tell, gets the party past.
  - They bring ${villain} captives to test the wards on. They have not asked what happens when captives run short, and would desert if someone did.
  - They have been promised the first use of ${prize}, and watch the ways down for ${villain}. They take the party for Magpies, and will hear an offer from anyone who proves otherwise.

plot-race-fears:
  - Each blow on the wards brings stones down on them. They will show a short way towards ${finale} to anyone who swears to stop it.
  - The Magpies robbed them in passing, and ${villain} took two of them to try the wards. They trust no company now, but will help one that returns something first.
  - They believe that the wards hold up the roof, and want ${prize} left where it is. They will hinder the Magpies for anyone who promises that, and hold the party to it.

plot-race-unseats:
  - They mean to let ${villain} break the wards, and then strike. They will join an attack, but only when one ward is left, and they expect to keep ${prize}.
  - They found ${prize} first, and were driven off by ${villain}. They know that the wards burn, and will guide the party; they have made the Magpies the same offer.
  - They want the lair of ${villain}, and care nothing for ${prize}. They will draw off half the ${guards}, and afterwards charge a toll on everything carried out.

plot-race-hook:
  - A company called the Magpies left at dawn to fetch ${the-prize}, with a map stolen from a scholar. The scholar remembers that it began at the ${room}, and will let the party keep the thing if only the Magpies’ buyer does not get it.
  - "A pigeon brings a note from ${witness}: “My company has left me to die. Come by the ${room}, and I will help you beat them to the best haul of their lives.”"
  - text: "The Magpies have drunk on the party’s credit and left a note: “Gone for ${the-prize}. Will wait in the ${room}, if you can keep up.” The landlord will forget the bill, and stake the party’s supplies, to see them beaten."
    tone: wry
    also:
      - The Magpies have robbed the party’s landlord to fit out a raid for ${the-prize}, and were heard to speak of the ${room}. He will stake the party’s supplies to see them beaten.
  - The last of a family of ward keepers has felt a blow struck at the wards on ${the-prize}. She is too old to go, but knows the way to the ${room}, and offers her house to whoever gets there before the thieves.

plot-race-rumour:
  - The Magpies went down with five, and were seen in the ${room} with four. Somebody’s been left, and will be feeling talkative.
  - text: Those Magpies would sell their own boots. Don’t fight them if you can afford not to.
    tone: wry
    also:
      - The Magpies are in it for pay, and can be bought. Make an offer before you draw.
  - They chalk arrows as they go, and half are lies. Have a good look round the ${room} before you trust any.
  - A digger came up with his arm burnt to the elbow. Says that there’s a thing down there that nobody can touch, and he dropped his gear in the ${room}.
  - Put your ear to the ground in the ${room}. Someone’s hammering on something, and it’s starting to give.
  - The Magpies had their map spread on that table. The first cross was on the ${room}, and they were arguing about a thing that they’d no time to fetch.

plot-race-region-rumour:
  - Five went ${way} with new rope and black and white cloaks. They asked for ${site}, and who else had been asking.
  - There’s a flash over ${site} on the hour, like lightning going upwards.
  - Whoever built ${site} locked something up three times over. It’s not been got out yet, or we’d all know.
  - A foreign gentleman has horses waiting on the road to ${site}. He pays by the day, and he’s not paid past next week.
  - Someone at ${site} is buying crowbars by the dozen, and sending them back melted.

plot-race-patron:
  - who: a locksmith, whose family has had the care of certain wards since the days of ${founder}. Pays ${reward} for a sight of what they guard, safe, and will open any one box with no questions.
    hook: ${capital patron} keeps three old lamps that stand for three wards at ${site}, and they have begun to gutter. There is ${reward} for getting there before the thieves.
  - who: a moneylender, who fitted out the Magpies and has learnt that they mean to sell elsewhere. Pays ${reward} for what they went to fetch, and hands over their debts to bargain with.
    hook: ${capital patron} has been cheated by a company now on its way into ${site}, and offers ${reward} to a faster one.
  - who: the town treasurer, who has read what the thing below can do to a strongroom. Pays ${reward} to see it in honest hands, and lends fast mules.
    hook: ${capital patron} has heard that two sets of thieves are at work in ${site}, and offers ${reward} to make sure that neither wins.

plot-race-ally:
  - text: Tools for breaking wards are stored here, and go to ${site} by night, tagged for ${villain}. Destroying the next load puts the clock back a step.
    hook: Carts of iron bars go to ${ally}, where nothing is being built.
  - text: Those here waylay anyone bound for ${site}, and are fed by ${villain} for it. They caught the Magpies’ mule, whose pack holds a copy of the route to ${finale}. Once they are gone, the road is a day quicker.
    hook: A mule in black and white harness was seen being dragged into ${ally}, with a map case on its saddle.
  - text: A ward maker’s heir is held here, and her answers are carried to ${villain} at ${site}. Freeing her puts the clock back a step, and she knows that ${weakness} lies in ${weakness-room}.
    hook: An old woman who sold charms against burglars has been carried off to ${ally}.
