# A host gathering. Three bands that hate one another (hill clans, pikemen and outlaws) have sworn on the prize to follow the villain.
# The oath holds while the villain keeps the prize, keeps faith and refuses no challenge. Each band has a captain in the finale and a
# grievance: hostages, pay, a pardon. The party wins by splitting them or by single combat. The witness is a deserter or an envoy.

plot-host-prize:
  - needs: temple
    name: the truce lamp of ${founder}
    short: the lamp
    story: ${capital founder} lit it so that pilgrims at feud could sleep under one roof. Those who swear by its flame cannot raise a hand to one another.
    use: Once a week, those who agree to parley by its light must save against spells to strike first.
  - needs: mine
    name: the shift horn of ${founder}
    short: the horn
    story: ${capital founder} hired gangs from six quarrelling valleys. At this horn’s note they hauled as one.
    use: Once a day, its note gives +1 on a d6 to all who heave at the same thing.
  - needs: tomb
    name: the funeral standard of ${founder}
    short: the standard
    story: Every vassal of ${founder} swore on it to follow, even into the grave. The oath does not say whom.
    use: Hirelings in sight of it have +1 morale, and expect a proper burial.
  - needs: prison
    name: the coffle chain of ${founder}
    short: the chain
    story: ${capital founder} found that convicts who had worn it together could never afterwards part. Only seven links are left.
    use: Two people who each keep a link know in which direction the other lies.
  - needs: laboratory
    name: the binding flask of ${founder}
    short: the flask
    story: ${capital founder} made it to mix oil with water, and found that it did the same for enemies who drank from it.
    use: Once a week, a drink shared from it gives +2 to a reaction roll.
  - needs: fortress
    name: the marshal’s baton of ${founder}
    short: the baton
    story: Each company that served ${founder} drove a nail into it. None whose nail held ever left the field.
    use: Once a day, it lets fleeing hirelings check morale again.
  - needs: monastery
    name: the cord of obedience of ${founder}
    short: the cord
    story: Novices tied a knot in it as they gave up their own will to ${founder}. It has room for more knots.
    use: Whoever freely ties a knot on a promise feels it tighten on breaking that promise, and so does the keeper.
  - needs: palace
    name: the loving cup of ${founder}
    short: the cup
    story: ${capital founder} passed it among nobles who had murdered each other’s kin, and they danced together until morning.
    use: Those who share it at a meal cannot lie to one another until they rise, unless they save against spells.
  - needs: library
    name: the treaty scroll of ${founder}
    short: the scroll
    story: ${capital founder} collected a treaty that had never been broken. The parties’ names have faded, leaving room for others.
    use: A bargain written on its last blank span turns red on the day that either side breaks it.
  - needs: foundry
    name: the oath hammer of ${founder}
    short: the hammer
    story: ${capital founder} used it to weld unlike metals, and once to end a feud between two clans. Neither joint ever failed.
    use: Once a week, a tap of it mends a broken weapon or tool.
  - needs: waterworks
    name: the sharing bowl of ${founder}
    short: the bowl
    story: ${capital founder} had rival wards drink from it before the water was shared out. They forgot that they had ever been rivals.
    use: Once a day, one ration divided in it feeds two who are not kin.
  - needs: smugglers
    name: the articles of ${founder}
    short: the charter
    story: Cut-throats from every port put their thumbs to this sheet for ${founder}. None could betray another while it was kept dry.
    use: Shown to thieves or smugglers, it gives +2 to reactions. Shown to an officer, it is evidence.
  - name: the peace spear of ${founder}
    short: the spear
    story: ${capital founder} had it made from the broken weapons of three enemies. Whoever swears on it takes its bearer’s quarrels for their own.
    use: It is a plain spear that never breaks. Hirelings who swear on it have +1 morale.
  - name: the muster drum of ${founder}
    short: the drum
    story: ${capital founder} beat it once, in great need, and strangers came from nine days away. It was hard to make them go home.
    use: Once a month, it brings 1d4 people seeking hire by the next dawn.

plot-host-weakness:
  - name: the challenger’s gauntlet
    short: the gauntlet
    found: It is nailed up by the cuff, rusty and very heavy. Drawing the nail takes a turn, or a noisy round.
    effect: Thrown down, it compels single combat. The ${guards} and the captains cannot interfere, ${villain} cannot flee, and the challenger may hand over to a friend once. The winner takes ${prize}.
  - name: the secret treaty
    short: the treaty
    found: It is rolled in a length of reed under a loose stone, where a frightened clerk left it.
    effect: It shows that ${villain} has promised the same land to all three bands. Reading it out takes two rounds unhurt; then every captain quits the fight, and the ${guards} check morale.
  - name: the herald’s clasp knife
    short: the knife
    found: It hangs open on a cord, still keen. Whoever snatches it takes 1 damage.
    effect: Snapped shut within ${10 ft} of a captain, it cuts that band’s oath, and the captain turns on ${villain} on 3 in 6 or else leaves. Snapped over ${prize}, on a hit against AC 5, it frees all three.
  - name: the horn of recall
    short: the bugle
    found: This dented bugle is wrapped in a torn flag. A rattle inside is only a tooth.
    effect: One blast, taking a round, makes all who follow ${villain} think of home. Each captain, and the ${guards} as a body, must save against spells or walk out. It sounds once a day.

plot-host-scheme:
  - summary: ${capital named} has sworn hill clans, pikemen and outlaws into one host on ${the-prize}, and more come in daily. They will march on the towns unless the party sets them at odds, or takes ${prize} in a challenge that the oath forbids ${villain} to refuse.
    wants: to be crowned in the market place from which the hue and cry once set out
  - summary: "${capital named} is using ${the-prize} to hold three old enemies under one banner: hill clans, pikemen and outlaws. They will seize the harvest unless the party splits them, or wins the single combat that their oath allows to any comer."
    wants: to hold every granary by winter, having once been starved out of a refuge
  - summary: ${capital named} has bound hill clans, pikemen and outlaws by ${the-prize}, and means to spend them all in one war. The country will burn unless the party shows the captains how they are cheated, or challenges ${villain} before them and wins.
    wants: to ruin both the towns and the three bands, having been betrayed by each in turn

plot-host-witness:
  - text: "a deserter from the pikemen (AC 7, hp ${1d4+2}), whom the oath drags back a few steps every night. Knows what would turn each captain: the clans want their hostages, the pikemen their pay and the outlaws a pardon. Proof or a good promise does it, on a reaction roll of 7 or more. Asks to be tied up until it is over, and lends a badge that passes one sentry."
  - text: an envoy of the hill clans (AC 8, hp ${1d4+1}), who would not swear and dare not go home. Says that the clans serve for their hostages’ sake, the pikemen for pay and the outlaws for a pardon; a better offer turns a captain on a reaction roll of 7 or more. Will go along as herald and cry a challenge in due form, if the party swears to spare the clans.
  - text: "a deserter who cooked for the outlaws (AC 9, hp ${1d4+1}), and overheard every council. The outlaws doubt their pardon, the pikemen are unpaid and the clans fret for their hostages; whoever offers a remedy turns that captain on a reaction roll of 7 or more. Wants an escort out, and for that tells where ${weakness} lies: in ${weakness-room}."

plot-host-finale:
  - name: Hall of Three Banners
    text: Three banners hang over a high seat, as far apart as the space allows. A ring of sand has been raked smooth in the middle of the floor, and is dark in places.
    furniture: [{kind: throne, at: head}, {kind: circle, at: centre}]
    doing: hearing oaths from the high seat, with ${prize} on show
    looks:
      - at: Ring
        text: Whoever steps in has issued a challenge. If anyone outside strikes into it, every captain turns against that side for the rest of the fight.
      - at: Seat
        text: The banners’ ropes are tied to it. Cutting one takes a round and drops the cloth over everyone within ${10 ft}, who lose a round; that band’s captain checks morale at the omen.
  - name: Council Chamber
    text: A long table is spread with a map made of sand and pebbles. Spears of three different patterns fill a rack beyond it. The air smells of wet wool and tallow.
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    doing: using ${prize} to mark a town on the sand map
    looks:
      - at: Table
        text: The pebbles show that one band is to be sent in first and left to die. Pointing this out takes a round, and that captain checks morale or leaves. Standing on the table gives +1 to hit.
      - at: Rack
        text: It holds twenty spears fit to throw. Pulled over, it does ${light} damage to those beside it and bars a charge.
  - name: Muster Court
    text: The floor is worn in straight lines by marching feet. At the far end stands a platform of lashed shields, with fire baskets along the walls to light it.
    furniture: [{kind: dais, at: head}, {kind: brazier, at: walls}]
    doing: showing ${prize} from the platform of shields
    looks:
      - at: Platform
        text: Whoever holds it has +1 to hit and is heard by all. Two blows cut its lashings, and everyone on it falls; ${villain} saves against paralysis or drops ${prize}.
      - at: Fire baskets
        text: One kicked over does ${light} damage and makes a line of fire ${10 ft} long for three rounds, which the ${guards} will not cross.
  - name: Hall of the Oath Feast
    text: An ox turns over a fire pit, and three separate heaps of bones lie around it. Ale casks are piled in a corner, each chalked with one of three marks.
    furniture: [{kind: hearth, at: centre}, {kind: barrels, at: corner}]
    doing: presiding at the fire, with ${prize} set out for the toast
    looks:
      - at: Fire pit
        text: Instead of wounding, a hit can shove someone in, for ${heavy} damage. Anyone who eats of the ox is a guest, and no captain will strike a guest first.
      - at: Casks
        text: Those marked for the clans hold water, as one blow will show, and their captain spends two rounds shouting about it. A rolled cask fells one creature that fails a save against paralysis.

plot-host-tactics:
  - ${capital villain} accepts any challenge, and fights fairly while winning. Otherwise the ${guards} charge, and the three captains (AC ${rival-ac}, ${captain-hd} HD) join in, one a round from the third, unless they have been turned. At half hit points in a duel, ${villain} calls in the ${guards}; that breaks the oath, and the captains stand aside.
  - "${capital villain} meets a challenge by naming a captain (AC ${rival-ac}, ${captain-hd} HD) as champion, and must fight in person if that one loses or has been turned. In a brawl the ${guards} hold the front, and the three captains only defend ${prize}. At half hit points, ${villain} orders them forward: each checks morale, and leaves on a failure."
  - ${capital villain} spends the first round raising ${prize}, which gives the ${guards} +1 to hit until it is knocked down (a hit against AC 5), and then goes for whoever gives the party’s orders. The three captains (AC ${rival-ac}, ${captain-hd} HD) watch to see who is stronger, and enforce any challenge. At half hit points, ${villain} promises them double shares, and each who has not been turned joins in on 3 in 6.

plot-host-deal:
  - terms: ${capital villain} offers the party a fourth banner, a captain’s share, and one town of their choosing left unharmed. They must swear on ${prize}.
    ending: The host marches with the party in it, and one town is spared. The sworn must save against spells to disobey, but each now has the right of challenge.
  - terms: ${capital villain} will lead the host over the border instead, if the party brings a guide to the passes and a month’s grain.
    ending: The host crosses the border, and the towns go short but stand. By autumn the roads are full of the neighbours’ homeless, who know where the grain came from.
  - terms: ${capital villain} suspects one captain of treachery. For that captain’s death, made to look like a rival’s work, the march will be put off for a year.
    ending: One captain’s death buys a year’s peace, and the host drills. If the truth comes out, the dead captain’s band quits the banner to hunt the party.

plot-host-victory:
  - When ${villain} falls or loses ${prize}, the three bands remember what they think of each other, and are gone by morning. The pikemen are still unpaid, and stop at the first bridge to take tolls.
  - The oath ends when ${villain} is beaten, or when two captains renounce it. The clans go home and the roads reopen. Every promise that the party made to a captain now falls due, and the outlaws come first.
  - Whoever takes ${prize} from ${villain} is hailed as leader, and may dismiss the host with a word. The towns ring their bells. Forty of the sworn have nowhere to go and keep following, and the nearest lord calls that rebellion.

plot-host-failure:
  - The host takes the towns in a week, and ${villain} rules them through three quarrelling captains. The right of challenge still stands, for anyone who can get near enough to cry it.
  - The harvest is carted underground, and bread is given only to those who swear on ${prize}. The unsworn gather in the woods, and ask the party to lead them.
  - The host burns its way across the country and returns at twice the size. The hill clans have lost most and gained least, and their captain sends secretly to ask for a meeting.

plot-host-clock:
  - steps:
      - day: 1
        text: Six clan warriors (AC 7, ${soldier-hd} HD) camp in ${room}. They have not yet sworn, and can be talked into going home.
        abroad: Smoke from strange camp fires is seen from ${town}.
      - day: 3
        text: Pikemen set a barricade in ${room}, with four sentries (AC 6, ${soldier-hd} HD) who can be bribed. Two recruits (AC 7, ${soldier-hd} HD) join the guard of ${villain}.
        abroad: Foragers take every horse in ${town}, and hang a groom who resists.
      - day: 5
        text: Outlaws and clan warriors brawl in ${room}, five a side (AC 7, ${soldier-hd} HD). Whoever helps one side has +2 to reactions with its captain.
        abroad: A herald gives ${town} the choice of tribute or fire, and its council splits.
      - day: 7
        text: The last oath is sworn in ${room}, and the host marches. ${capital villain} stays to direct it, with twice the ${guards}.
        abroad: The host storms ${town}, and three banners hang from its roofs.
  - steps:
      - day: 2
        text: Bundles of new spears fill ${room}. Burning them delays each later step by a day.
        abroad: The smith of ${town} is carried off, anvil and all.
      - day: 4
        text: Eight pressed farmhands (AC 9, hp 3) drill in ${room}. They run if anyone shows them the way out.
        abroad: One youth from each street of ${town} is marched away.
      - day: 6
        text: Four pikemen (AC 6, ${soldier-hd} HD) hold ${room}, and from now on wandering monsters are checked for twice as often.
        abroad: The roads to ${town} are cut, and prices there double.
      - day: 8
        text: In ${room}, ${villain} gives the order to march. From now on no captain can be turned by words alone.
        abroad: ${capital town} opens its gates to the host, and is sacked anyway.
  - steps:
      - day: 1
        text: Three outlaws (AC 7, ${soldier-hd} HD) wait in ${room} to take the oath. They take the party for fellow recruits.
        abroad: The gaol at ${town} is broken open, and its inmates go off together.
      - day: 2
        text: A deserter is tied up in ${room} as a warning. If cut loose, he shows the way to ${finale}.
        abroad: A recruiter buys drinks in ${town}, and half the watch leaves with him.
      - day: 4
        text: Scaling ladders are stacked in ${room}, under four clan warriors (AC 7, ${soldier-hd} HD). Two recruits (AC 7, ${soldier-hd} HD) join the guard of ${villain}.
        abroad: The farms around ${town} are burned, and their people crowd its streets.
      - day: 6
        text: The captains take their marching orders in ${room}, and each leaves two warriors (AC 7, ${soldier-hd} HD) with ${villain}.
        abroad: Three columns meet before ${town}, and it falls in an hour.

plot-host-clue-villain:
  - at: Muster roll
    text: "It lists hill clans, pikemen and outlaws, all “sworn on ${prize} to follow ${villain} against the towns”. One name is struck out: “${witness}, run. Try ${witness-room}.”"
  - at: Letter
    text: A pikeman writes home, “I share a fire with men who killed my brother, and since ${villain} had us swear on ${prize} I cannot even hate them. We march soon. ${capital witness} got away, to ${witness-room}.”
  - at: Notice
    text: A placard reads, “All who have sworn on ${prize} will share in the towns, by order of ${villain}. No one is to speak with ${witness}.” A scrawl adds, “who is in ${witness-room}, and talks sense”.

plot-host-clue-weakness:
  - at: Order
    text: A sergeant’s slate reads, “No band is to enter ${weakness-room}. If anyone brings out ${the-weakness}, ${villain} is to be told at once, and the captains are not.”
  - at: Wager
    text: "Odds are chalked here on who could beat ${villain}. All are a hundred to one, except “anyone with ${the-weakness}, out of ${weakness-room}: evens”."
  - at: Knotted rag
    text: "Inside is a note from one captain to another: “I spoke of ${the-weakness}, and ${villain} ended the council. It is in ${weakness-room}. My oath will not let me fetch it.”"

plot-host-clue-finale:
  - at: Waymarks
    text: Three sets of signs, in ochre, chalk and knife cuts, all point the way to ${finale}. The chalk adds, “Halt for the ${guards}. Last oaths this month.”
  - at: Ration list
    text: It gives the route for carrying food to ${finale}, past the posts of the ${guards}. The amounts rise every day, and then stop at the word “March”.
  - at: Summons
    text: A split arrow holds a sketch of the way to ${finale}, and the words “Show this to the ${guards}. Come now, or have no share.”

plot-host-clue-terms:
  - at: Oath
    text: "A recruit’s copy has one line underscored: “Whoever cries ‘I claim the banner’ shall be brought to ${villain} unharmed, with friends to see fair play.” The ${guards} obey it too."
  - at: Badges
    text: A bag holds six armbands of plaited straw, such as new recruits wear. No band knows the others’ faces, so wearers are questioned only on 1 in 6.
  - at: Complaint
    text: A captain’s draft protests that ${villain} is short of officers, and will offer terms to any stranger who has beaten the ${guards}. It adds that the captains eat apart at dusk, when each can be met alone.

plot-host-stake:
  - The ${guards} hold two children of the hill clans here as hostages. If they are freed, the clans’ captain will not fight for ${villain}. At the clock’s third step they are moved to ${finale}.
  - The ${guards} watch the pikemen’s pay chest here. It holds gravel under one layer of gilded lead, and a handful shown to their captain takes the pikemen out of the host. Otherwise they march believing themselves rich.
  - The ${guards} keep a courier chained here, who was to carry the outlaws’ plea for pardon and was never let go. If their captain hears this, the outlaws quit ${villain}. The courier starves by the clock’s third step.
  - The ${guards} are stacking the host’s biscuit and arrows here. Spoiling the store takes a turn and puts the clock back a step. If it is left, 1d4 of them go on to ${finale} with the last load.

plot-host-serves:
  - They carry for the host, and hope to be let swear on ${prize}. The captains laugh at them, and anyone who treats them as soldiers can win them over.
  - They have sworn to ${villain} for a share of the plunder. They do not know that they are to go first up the ladders, and would desert if convinced of it.
  - They hunt deserters for ${villain}, and are looking for ${witness}. They follow strength, and change sides if their best fighter is fairly beaten.

plot-host-fears:
  - The host has eaten their stores and taken six of them as porters. They will show a quiet way towards ${finale} to anyone who promises to bring those home.
  - They have been told to swear on ${prize} or be used for spear practice. They will hide the party for as long as there is hope of a third choice.
  - They saw a friend take the oath and come back not knowing them. They will spread any tale that the party likes among the bands, if it may break the host.

plot-host-unseats:
  - They want the host for themselves, and will coach a challenger (+1 to hit ${villain}). They mean to challenge the winner at once, before any wounds are bound.
  - They were the first to follow ${villain}, and have been pushed aside for newcomers. They will start a riot that draws off one captain, if they are promised ${prize}.
  - They have one captain in their debt, and can arrange a private meeting. If ${villain} falls, they expect the host to march all the same, on a town of their choosing.

plot-host-hook:
  - A shepherd has seen hill clans and outlaws, who kill each other on sight, go underground arm in arm. He heard them told to report to the ${room}. The council offers a year’s free lodging to whoever finds out why, and stops it.
  - "A message from ${witness} reaches the party: “An army is gathering here, and a few could still break it. Start at the ${room}. I can tell you whom to talk to.” The militia will lend arms to any who go."
  - text: A recruiter takes the party for swords for hire, and tells them to come to the ${room} and swear on ${the-prize}. The magistrate, who overheard, will remit their taxes for life if they go as spies.
    also:
      - text: A recruiter looks the party over, sighs, and says that they will do for the rear rank. They are to swear on ${the-prize}, and report to the ${room}. The magistrate will remit their taxes if they go as spies.
        tone: wry
  - An old comrade of the party has marched off with a company of pikemen. His wife has one letter, sent from the ${room}, that does not sound like him. She offers his good horse for getting him out before the war starts.

plot-host-rumour:
  - Hill folk, pikemen and outlaws, all at one fire. Remind them of a few old scores and see how long that lasts.
  - I sold three hundred loaves, to be left in the ${room}. Last week it was one hundred.
  - They’ve a rule down there that anyone may challenge the chief, one to one, and the rest have to stand and watch.
  - text: A pikeman told me that he’s not seen a coin since spring. He does his grumbling in the ${room}, in writing.
    tone: wry
    also:
      - The pikemen haven’t been paid since spring. One left his complaint in the ${room}.
  - New recruits go by way of the ${room}, and nobody knows anybody. You could walk in, if you looked hungry enough.
  - Somebody’s run off from that army, and is hiding down there yet. They’ve been searching round the ${room}.

plot-host-region-rumour:
  - Armed bands keep passing, all going ${way}, and all asking for ${site}. None has come back.
  - Count the smokes around ${site} some evening. Then count them the next.
  - The hill clans sent their chiefs’ children to ${site}. They didn’t do that for love.
  - The outlaws have left the high road and gone to ${site}. They think that there’s a pardon in it.
  - A man went ${way} to ${site} to fight their leader for the lot. He lost, but they say that it was fair.

plot-host-patron:
  - who: the captain of the militia, who has thirty spears and can count. Pays ${reward} for the three banners of the host or proof that it has split, and lends two scouts.
    hook: ${capital patron} cannot meet the army gathering at ${site} in the field, and offers ${reward} to a few who will break it from within.
  - who: a corn factor, whose barns lie on the line of march. Pays ${reward} once the camps are seen to be empty, and will stand surety for any back pay that the party promises.
    hook: ${capital patron} has been asked to quote for feeding an army at ${site}, and would rather spend ${reward} on being rid of it.
  - who: a retired judge, who outlawed half of those now gathering. Pays ${reward} for the thing that they swear on, and gives a signed pardon with the names left blank.
    hook: ${capital patron} has had a noose delivered from ${site}, and offers ${reward} to whoever scatters the senders.

plot-host-ally:
  - text: Those here are to join the host on the march, and ${villain} sends food from ${site} to keep them willing. The last load came with a sketch of the way to ${finale}. Beating or buying them puts the clock back a step.
    hook: Carts go to ${ally} loaded with meat, under an escort that wears three different badges.
  - text: Recruits for ${site} pass safely here by wearing straw armbands, and a dozen spares lie about. If this place is lost to ${villain}, no more recruits get through, and the clock’s next step does not happen.
    hook: Honest travellers are attacked near ${ally}, while armed vagabonds stroll past it.
  - text: The host’s siege ladders and ram are hidden here, far from ${site}, with a tag that names ${villain} as owner. Burning them puts the clock back a step, and the pikemen’s captain then has +2 to reactions to any other offer.
    hook: Every tall ash near ${ally} has been felled, and hammering is heard there at night.
