# Captives to free. The prize draws the strength out of those who tend it and stores it for its holder, so the villain has
# people carried off to tend it. Twelve are held in the finale, as hostages, and the adventure is scored by how many come out
# alive. The witness is a captive who slipped away.

plot-captives-prize:
  - needs: temple
    name: the vigil lamp of ${founder}
    short: the lamp
    story: ${founder} lit it so that the healthy could give a night’s strength to the sick. The rule was one night each, and never twice.
    use: Once a day it passes up to 1d6 hit points from a willing holder to someone touched.
  - needs: mine
    name: the lodestone of ${founder}
    short: the lodestone
    story: ${founder} used it to pool a whole shift’s strength in the one miner at the face. The others went home grey, and were paid extra.
    use: Once a day the holder forces or lifts with the strength of three, and must then rest for a turn.
  - needs: tomb
    name: the breath jar of ${founder}
    short: the jar
    story: Each mourner gave it one breath, so that ${founder} should have some in the next world. It has never been full.
    use: It holds one turn of air for one person, and takes a night to refill.
  - needs: prison
    name: the quiet collar of ${founder}
    short: the collar
    story: ${founder} had it passed round the most violent prisoners, an hour each. Nobody asked where their strength went.
    use: Whoever wears it cannot break bonds or run, but takes no harm.
  - needs: laboratory
    name: the glass heart of ${founder}
    short: the heart
    story: ${founder} built it to beat for ever, and found that it would, so long as someone sat beside it. Assistants were changed weekly.
    use: Once a week it keeps a person who fell in the last round alive for a turn, long enough to be healed.
  - needs: fortress
    name: the sentry’s horn of ${founder}
    short: the horn
    story: With it, ${founder} gave the vigour of fifty sleeping soldiers to the one on watch. It was for sieges only.
    use: Its holder can go without sleep for a night, if a companion sleeps twice as long.
  - needs: monastery
    name: the fasting bowl of ${founder}
    short: the bowl
    story: Whatever the monks of ${founder} went without gathered in it, to be given to the poor. It works as well when the fast is not chosen.
    use: If its holder goes hungry for a day, it feeds two others.
  - needs: palace
    name: the looking glass of ${founder}
    short: the glass
    story: ${founder} always looked fresh at the end of a ball. The pages who held the glass were seldom kept for more than a season.
    use: Once a week, a look in it lifts all weariness, and the looker sleeps late next day.
  - needs: library
    name: the reading candle of ${founder}
    short: the candle
    story: By its light ${founder} could study for a month without rest. It burns no wax, only the vigour of whoever trims it.
    use: It lights ${10 ft} in any wind, and costs its bearer a hit point a day while lit.
  - needs: foundry
    name: the hand bellows of ${founder}
    short: the pair of bellows
    story: ${founder} made them to put the strength of the one who pumps into the metal. No apprentice was allowed more than ten strokes.
    use: Ten strokes cost 1d4 hit points, and give a blade +1 damage for its next fight.
  - needs: waterworks
    name: the little pump of ${founder}
    short: the pump
    story: ${founder} raised a river with this model, by storing in it the labour of all who took a turn. A whole city shared the work then.
    use: It empties a flooded room in an hour, and leaves the one who works it at −1 to hit for the day.
  - needs: smugglers
    name: the toll purse of ${founder}
    short: the purse
    story: Those who could not pay ${founder} held it for a night instead, and woke weak. The porters drew on it for the steep paths.
    use: Once a week, its holder carries a double load for a day without slowing.
  - name: the grey spindle of ${founder}
    short: the spindle
    story: ${founder} took it from a workhouse where nobody lasted a year. The thread that it spins is the spinner’s own strength.
    use: An hour’s spinning costs 1 hit point, and gives ${10 ft} of thread as strong as rope that lasts a day.
  - name: the leech stone of ${founder}
    short: the stone
    story: A physician gave it to ${founder} for drawing off fevers. Held for too long, it goes on to draw off everything else.
    use: Once a week it grants a second save against poison, at a cost of 1d4 hit points.

plot-captives-weakness:
  - name: the gaoler’s ring
    short: the ring
    found: It is still on the finger of a hireling who tried to help the captives, and who lies under a heap of stones.
    effect: Turned three times within sight of the captives, it opens every fetter at once. They scatter to the edges of the room, and ${villain} has no hostage within reach.
  - name: the backward charm
    short: the charm
    found: It is a knot of copper wire, and the moss around it has grown knee high. Whoever picks it up sleeps for a turn, barring a save against spells.
    effect: Pressed to ${prize}, it sends the stolen strength home. ${villain} takes 2d6 damage, and the captives burst their chain, fight as ordinary people and can run.
  - name: the flask of false death
    short: the flask
    found: "It is wrapped in a captive’s shawl, with a label: “Enough for twelve. Lasts one turn. Do not breathe in.”"
    effect: Broken among the captives, it makes them all seem dead for a turn. ${villain} loses a round, cannot draw on ${prize} and threatens them no more. The ${guards} check morale.
  - name: the tithe bracelet
    short: the bracelet
    found: It lies in a ring of frost, and burns bare skin for 1 damage. The founder’s mark is stamped inside.
    effect: Whoever wears it in sight of ${prize} receives all that is drawn there, in place of ${villain}. The wearer has +2 to hit and damage, and no captive can be harmed until the wearer falls.

plot-captives-scheme:
  - summary: ${named} has had twelve people carried off to tend ${the-prize}, which drains their strength for sale to the old and rich. Unless the party gets them out alive, they will be used up and a whole village taken in their place.
    wants: to buy back a lost domain, and has worked out the price in prisoners
  - summary: ${named} keeps twelve stolen villagers chained to ${the-prize}, and is storing up their strength for a single fight. Unless the party brings them out alive, the last drawing will kill them all, and more will be fetched.
    wants: to be strong enough to face an old master, who once made ${villain} beg
  - summary: ${named} owes a hundred years of human strength to something far below, and is wringing it from twelve captives with ${the-prize}. Unless the party gets them out alive, they will die on the day of payment, and it will not be enough.
    wants: to be clear of a debt that will otherwise be collected in person

plot-captives-witness:
  - text: a carter (AC 9, hp ${1d4+1}), who grew thin enough to slip the chain and promised to come back with help. Knows that the twelve captives (AC 9, hp 2) move at half speed, and that one pin, drawn in two rounds, frees them all. Will go in again to calm them; otherwise they scream at armed strangers.
  - text: an apprentice baker (AC 9, hp ${1d4+1}), who was thrown out for dead and has a twin among the twelve captives (AC 9, hp 2). Knows that their chain takes two rounds to unpin, and that four must be carried. Wants to go at once, and will go alone if the party rests.
  - text: a pedlar (AC 9, hp ${1d4+1}), who got away by letting another captive take the blame, and cannot face going home. Knows that the twelve (AC 9, hp 2) can be unchained in two rounds, and that one of them informs for extra bread. Will point out the informer, or be handed back as a ruse.

plot-captives-finale:
  - name: Treadwheel Hall
    text: A great wooden wheel groans round in the middle, its treads dark with sweat. A chain runs from it to a cage in the corner. The air smells of sickness and wet straw.
    furniture: [{kind: wheel, at: centre}, {kind: cage, at: corner}]
    doing: watching twelve chained captives tread the wheel, with ${prize} lashed to its hub
    looks:
      - at: Wheel
        text: A spear through the spokes stops it dead. The captives tumble clear, and anyone else within ${10 ft} saves against paralysis or takes ${light} damage from the whipping chain.
      - at: Cage
        text: It holds twelve, and can be barred from inside. Captives who reach it are safe from every threat for five rounds.
  - name: Gallery of Cots
    text: Cots stand about under grey blankets, and a thin chain runs from each to the next. A high seat overlooks them from the far side. The only sound is slow breathing.
    furniture: [{kind: bed, at: scattered}, {kind: throne, at: head}]
    doing: in the high seat with ${prize}, to which twelve captives in the cots are chained
    looks:
      - at: Cots
        text: A person can crawl under them unseen to within ${10 ft} of the seat. Tipped over, a cot shields its captive from missiles.
      - at: Seat
        text: The chain is pinned to its back. Whoever sits there regains 1 hit point a round at the captives’ cost, and can be dragged off by two people hauling on the chain.
  - name: Pit of the Taken
    text: A pit gapes in the middle, with a ladder lying beside it and coughing coming from below. Ropes run from it to a tall rack on the far side. Shoes are lined up along the edge, some of them small.
    furniture: [{kind: pit, at: centre}, {kind: rack, at: head}]
    doing: at the edge of the pit, lowering ${prize} on a cord to twelve chained captives
    looks:
      - at: Pit
        text: It is ${10 ft} deep, and anyone shoved in takes 1d6 damage. Once the ladder is down, two freed captives climb out each round.
      - at: Rack
        text: Its ropes hold a net of stones over the pit. One cut drops it, killing 1d6 captives. A round’s hauling swings it aside, where it can be dropped on an enemy for ${heavy} damage.
  - name: Court of Chains
    text: A chain is wound round and round a thick pillar in the middle, and the floor is worn in a ring about it. Thin gruel steams in a cauldron in one corner. It is bitterly cold.
    furniture: [{kind: pillar, at: centre}, {kind: cauldron, at: corner}]
    doing: counting the steps of twelve captives who trudge round the pillar, passing ${prize} from hand to hand
    looks:
      - at: Pillar
        text: At a shout, the captives run the other way, and the slack chain sweeps the floor. Everyone else within ${20 ft} saves against paralysis or falls.
      - at: Cauldron
        text: The gruel is drugged. Flung in a face, it scalds for ${light} damage, and the victim saves against poison or acts last for a turn.

plot-captives-tactics:
  - ${villain} stands among the captives, so that any missile which misses hits one on 2 in 6, and orders the party to disarm. If they refuse, the ${guards} attack, and ${villain} drains one captive to death every second round, regaining 1d6 hit points. At half hit points, ${villain} offers terms. Unchaining the captives (AC 9, hp 2) takes two rounds.
  - ${villain} sends the ${guards} to block the way out, and attacks anyone who touches the chain. Each wound that ${villain} takes makes a captive faint, and the fainted must be carried. At half hit points, ${villain} takes ${prize} and the youngest captive and backs away, but will drop either to keep the other. Unchaining the captives (AC 9, hp 2) takes two rounds.
  - "${villain} draws on ${prize} for +2 damage, and the captives visibly sink: one dies after the third round, and one each round after that, until they are unchained. The ${guards} keep rescuers off. At half hit points, ${villain} sets them on the captives to cover a retreat, and an intruder who steps between takes the blow. Unchaining the captives (AC 9, hp 2) takes two rounds."

plot-captives-deal:
  - terms: ${villain} will release all twelve now, if three of the party tend ${prize} in their place for one night. Adventurers have so much more to give.
    ending: The twelve go home. The three are let go as promised, at 1 hit point and unable to heal for a month, and ${villain} has all the strength that was wanted.
  - terms: ${villain} will hand over six captives at once, and the party may choose which. The rest follow when the party brings twelve replacements; bandits will do.
    ending: Six families rejoice, and six ask how the choice was made. ${villain} keeps the bargain, and then proposes a regular arrangement.
  - terms: ${villain} will give up every captive for safe passage out of the district with ${prize}, under the party’s escort.
    ending: All twelve live, and the party is thanked in every house. A season later, people begin to vanish in the next province, and a survivor comes to ask who let ${villain} through.

plot-captives-victory:
  - It is won when the captives see daylight, whether or not ${villain} lives. Each one saved is a household that will hide, feed and lie for the party. They stay feeble until they hold ${prize} for a night with nobody drawing on it.
  - "Count the captives who come out alive: with nine or more the district holds a feast, and with fewer, funerals first. The raids stop. One survivor saw who chose the victims for ${villain}, and it was a neighbour."
  - Once the captives are out and ${villain} has lost ${prize}, their strength returns within the month. They tell of three others, sent away earlier as samples to a buyer. One of them remembers the arms on the wagon.

plot-captives-failure:
  - The twelve are dead, and forty more are on the chain. ${villain} has their strength, and +2 damage while holding ${prize}. The farms stand empty, and those in hiding would join a second attempt.
  - The captives are sent home on a cart, and none lasts the night. The villages now draw lots each month rather than be raided, and ${villain} accepts the arrangement. Strangers are put in the draw twice.
  - The twelve die, but do not stop working. ${villain} takes a fresh dozen from the nearest village, and sends the first to fetch them. They would lie down for good if ${prize} were carried into daylight.

plot-captives-clock:
  - steps:
      - day: 1
        text: Two of the ${guards} rest in ${room} with a bound shepherd, who will replace the weakest captive by morning.
        abroad: A shepherd of ${town} is missing, and the flock comes home alone.
      - day: 3
        text: A used-up captive is left in ${room}, and lives if given food and warmth today.
        abroad: A wagon is found outside ${town}, with its load untouched and its driver gone.
      - day: 5
        text: Forty new fetters are stacked in ${room}. They can be spoilt in a turn, noisily.
        abroad: Every door in ${town} is chalked with the number of people who live behind it.
      - day: 7
        text: ${villain} draws the last of the captives’ strength in ${room}, and all twelve die.
        abroad: The ${guards} fall on ${town} by night and take forty people.
  - steps:
      - day: 2
        text: The ${guards} begin to hunt for ${witness}. Two search ${room}, and stay there.
        abroad: A shoe is left at the gate of ${town}, belonging to one of the missing.
      - day: 4
        text: A captive who ran is chained up in ${room} as a warning, with a bell tied to the chain.
        abroad: Five people of ${town} set out with pitchforks, to do the rescue themselves.
      - day: 6
        text: Two would-be rescuers (AC 9, hp 1) are hiding in ${room}. The rest of their band is dead.
        abroad: One rescuer crawls back to ${town}, and nobody else will go.
      - day: 8
        text: The chain in ${room} goes slack. The twelve are dead, and ${villain} sends for more.
        abroad: ${town} is found empty, with meals on the tables.
  - steps:
      - day: 1
        text: The captives’ bread is now stored in ${room}, and fetched each dusk by one of the ${guards}, who can be followed.
        abroad: Bread and blankets are stolen in ${town}, enough for twelve.
      - day: 3
        text: The cold of ${prize} spreads to ${room}. Nobody regains hit points by resting there.
        abroad: The mother of a captive wakes in ${town} with her hair gone white.
      - day: 6
        text: Twelve graves are made ready in ${room}. The captives are now too weak to walk without an arm to lean on.
        abroad: The families in ${town} all dream of the same goodbye.
      - day: 8
        text: The last captive dies in ${room}, and ${prize} is full.
        abroad: The ${guards} come to ${town} with a longer chain.

plot-captives-clue-villain:
  - at: Tally
    text: It lists twelve people by weight and age, under “For ${prize}, by order of ${villain}”, with the days that each should last. A thirteenth, ${witness}, is marked “Loose. Try ${witness-room}.”
  - at: Rag
    text: "A message is written on it in soot: “${villain} makes us tend ${prize} and it is eating us. ${witness} got out, and meant to hide in ${witness-room}. Please hurry.”"
  - at: Open fetter
    text: Its tag reads “Property of ${villain}, for the feeding of ${prize}”, and then “${witness}”. Bloody footprints lead off towards ${witness-room}.

plot-captives-clue-weakness:
  - at: Scratches
    text: A captive has written, “${villain} had a man killed for speaking of ${the-weakness}. It is in ${weakness-room}. It could get us all out.”
  - at: Hireling’s note
    text: “I took on to drive cattle, not people. The one thing that ${villain} fears is ${the-weakness}, in ${weakness-room}. I have not the nerve. Perhaps you have.”
  - at: Standing order
    text: "It is nailed up for the hired drovers: “No prisoner is to be led through ${weakness-room}, or to hear of ${the-weakness}, which lies there. ${villain} will not say this twice.”"

plot-captives-clue-finale:
  - at: Buttons
    text: "Someone has dropped one at every turning, all the way to ${finale}. The first is wrapped in a note: “The ${guards} never leave us. We cannot last the way we are going.”"
  - at: Drag marks
    text: Heels have scored a track towards ${finale}, between the prints of the ${guards} who hold it. Those who were dragged back were much lighter, and the marks are fresh.
  - at: Bread order
    text: “Twelve loaves daily to ${finale}. Leave them with the ${guards} and do not look in.” The order has been cancelled from a date that is very near.

plot-captives-clue-terms:
  - at: Price list
    text: It shows that ${villain} rates one seasoned fighter at four villagers, and will always stop to hear an offer of exchange.
  - at: Rope and sacks
    text: "A drover’s note lies with them: “Anyone leading a roped prisoner is let through by the ${guards}. They never check the knots.”"
  - at: Tapping code
    text: A captive has scratched the key here. Three knocks, a pause and two more, on any rock near ${finale}, tell the captives to drop flat at the next shout. Missiles then cannot hit them.

plot-captives-stake:
  - The ${guards} hold two newly taken children here, until there is room on the chain. If freed, they must be led out or hidden. If left, they replace two dead captives at the next step of the clock.
  - A kidnapped smith (AC 9, hp 4) makes fetters here, watched by the ${guards}. Once rescued, the smith explains a flaw that opens the captives’ chain in one round. Otherwise the smith finishes the work and is killed.
  - The ${guards} are piling stones here, to close the way behind any escape. If they are stopped now, the way out stays clear. If not, fleeing captives need a turn to climb through, with the pursuit behind them.
  - The ${guards} guard the captives’ food and medicine here, and let most of it rot. Carried to the captives, it lets them all walk at full speed. Otherwise the weakest dies at the next step of the clock.

plot-captives-serves:
  - They catch travellers for ${villain} at so much a head. They have not been told that they go on the chain when the roads run dry, and ${witness} overheard it.
  - They fetch and carry for ${villain}, who holds their leader’s child among the twelve. Promise convincingly to bring that one out too, and they will leave the way unwatched.
  - They track runaways for ${villain}, and are paid in sips of strength from ${prize}. They have come to need it, and will follow whoever seems likely to hold it next.

plot-captives-fears:
  - They have lost four of their number to the chain of ${villain}, and got one back, too weak to stand. They will carry stretchers for anyone who goes in first.
  - They hear the captives every night, and know that they are next. They will shelter runaways from ${villain} for a day, but give them up if threatened.
  - They buy their safety from ${villain} with one prisoner a month, and the next is due. They would rather give the party a guide than try to seize one of them, but will do either.

plot-captives-unseats:
  - They think that ${villain} wastes good prisoners, who could be ransomed. They will join an attack, and afterwards claim half of the captives.
  - They want ${prize} for themselves, and swear that they would use only cattle. They will hold off the ${guards} during an escape. It does not work on cattle.
  - They ran these halls until ${villain} grew strong on the captives. They offer to lead the party in unseen. Their own plan is to cut off that strength by killing all twelve.

plot-captives-hook:
  - A boy of nine is walking to the dungeon with a kitchen knife, to fetch his parents. He tracked their captors as far as the ${room} once already. He offers the party the family cow, and will go on alone if they refuse.
  - "A dog limps into camp with a rag tied to its collar: “Twelve alive, not for long. Start at the ${room}. Our families will pay. ${witness}.”"
  - The guide whom the party hired has been carried off in the night, with their advance and the only notes of a route that they need. A dying kidnapper says that prisoners go by way of the ${room}.
  - Twelve households have pooled their seed corn to hire rescuers, and will owe a favour for each person brought back. An earlier victim was found in the ${room} last week, thirty years old and looking seventy.

plot-captives-rumour:
  - text: They took the cooper and left his purse lying. His hat turned up in the ${room}.
    also:
      - text: They took the cooper and left his purse, which his wife calls an insult. His hat turned up in the ${room}.
        tone: wry
  - The missing are alive. Somebody’s buying twelve loaves a day, and they go in by way of the ${room}.
  - One of them got loose, I heard, and can’t find the way out. There was a message left in the ${room}.
  - Don’t go in swinging. A lad who got as far as the ${room} says they keep the prisoners right up close, for shields.
  - Take stretchers. The one we found near the ${room} weighed no more than a child.
  - You can hear a chain going on the ${level} level, day and night. It’s slower than it was.

plot-captives-region-rumour:
  - That’s twelve gone since the last fair, and every trail runs ${way}, to ${site}.
  - The smith sold a great length of chain to a stranger, and carted it to ${site}. He hasn’t slept since.
  - Don’t travel ${way} in ones and twos. Whatever’s in ${site} takes people and leaves the baggage.
  - A man crawled out of ${site} so withered that his wife didn’t know him. He said the rest were alive, and then he died.
  - No ransom’s been asked for any of them. They’re wanted for something at ${site}, and it wears them out.

plot-captives-patron:
  - who: the reeve, who told people that the roads were safe. Pays ${reward} for the missing twelve, less a twelfth for each who dies, and will lend a cart and a healer.
    hook: ${patron} reads out twelve names in the market every morning. All were taken to ${site}, and there is ${reward} for bringing them home.
  - who: a wool merchant, whose heir was taken from a wagon along with the driver. Pays ${reward} for the heir alive, and has to be shamed into caring about the rest. Will stand surety for the party anywhere.
    hook: ${patron} has had a ransom ready for a week, and nobody has asked for it. The ${reward} will go instead to whoever gets the prisoners out of ${site}.
  - who: a healer, who nursed a captive found by the road, and lost him. Pays ${reward}, collected from the families, when the others are brought in alive, and tends the party’s wounds for nothing.
    hook: ${patron} shows the party the body of a young man who died of old age, found near ${site}. Twelve more are still inside, and their families have raised ${reward}.

plot-captives-ally:
  - text: People seized on the roads are held here until ${villain} sends from ${site} for more. Three are here now, and have overheard the way to ${finale}. Breaking the league frees them, and puts the clock back a step.
    hook: Three travellers were dragged off the road towards ${ally} yesterday, and may still be there.
  - text: Captives too worn to be of use in ${site} are dumped here, by arrangement with ${villain}. One is still alive, and knows of ${the-weakness}. If the league is broken, this is a safe place to rest the rescued.
    hook: A hunter saw one of the missing at ${ally}, alive, and could not get near.
  - text: Runaways from ${site} are hunted from here, and ${villain} pays in meat for each. Their bundles lie about, one with a sketch of the way to ${finale}. Unless the league is broken, the rescued are ambushed on the way home.
    hook: Two people have escaped their kidnappers so far, and the trails of both end at ${ally}.
