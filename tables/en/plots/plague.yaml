# A plague’s source. Cold water in which the prize has steeped gives the blue fever, and the villain has it carried to the wells.
# Water in which it is boiled whole for an hour cures. So the party can sicken, and must win the fight without breaking the prize.
# The fever is −2 to hit and no healing by rest, and kills only the weak. The witness is a sick physician.

plot-plague-prize:
  - needs: temple
    name: the pilgrims’ cup of ${founder}
    short: the cup
    story: The sick drank from this alabaster cup and left their fevers in it. Nobody asked ${founder} where the fevers went.
    use: Once a week, a drink from it gives a second save against a poison.
  - needs: mine
    name: the blue geode of ${founder}
    short: the geode
    story: The gang that cut it out all sickened within the week. ${capital founder} had it stored somewhere dry, and gave no reason.
    use: It sweats blue a turn before bad air can do harm.
  - needs: tomb
    name: the heart jar of ${founder}
    short: the jar
    story: The embalmers drew the last illness of ${founder} into this stone jar. It has always seeped a little.
    use: Any flesh that it rests on stays fresh, a dead friend’s included.
  - needs: prison
    name: the common bowl of ${founder}
    short: the bowl
    story: ${capital founder} allowed one clay bowl to a whole ward. Every gaol fever that the place ever knew has soaked into it.
    use: Once a day, spoiled food served in it makes a safe meal for one.
  - needs: laboratory
    name: the mother flask of ${founder}
    short: the flask
    story: ${capital founder} bred a fever in this flask in order to sell the remedy. It has grown into the glass.
    use: Once a week, a potion poured into it shows its nature by its colour.
  - needs: fortress
    name: the siege stone of ${founder}
    short: the stone
    story: ${capital founder} had this ball of blue chalk made for lobbing into an enemy’s cistern. No officer would give the order.
    use: Once a week it sours a pool for a day, so that no beast will drink or swim there.
  - needs: monastery
    name: the infirmary basin of ${founder}
    short: the basin
    story: ${capital founder} washed the dying in this earthen basin, and prayed that it might take their sickness. It took all of it.
    use: One person a day who is washed from it regains 1 more hit point by resting.
  - needs: palace
    name: the porcelain pomander of ${founder}
    short: the pomander
    story: ${capital founder} lent it to courtiers who had grown tiresome. They left for their health, and did not return.
    use: Its wearer has +2 to saves against gases and stenches, but dogs will not come near.
  - needs: library
    name: the plague tablet of ${founder}
    short: the tablet
    story: ${capital founder} acquired a physician’s account of a fever, baked in clay. It is so exact that it is catching.
    use: An hour’s study of it names any sickness or poison, and the remedy if there is one.
  - needs: foundry
    name: the blue crucible of ${founder}
    short: the crucible
    story: The smiths of ${founder} used it to burn the poison out of bad ore. The poison stayed in the clay.
    use: Coin left in it overnight turns blue if it is false.
  - needs: waterworks
    name: the filter stone of ${founder}
    short: the filter
    story: ${capital founder} set this disc of pumice where all the city’s water must pass through it. It still holds everything that it caught.
    use: It makes a skinful of foul or salt water sweet in a turn.
  - needs: smugglers
    name: the quarantine flagon of ${founder}
    short: the flagon
    story: ${capital founder} took this stoneware flagon off a ship that no port would admit. The boat’s crew did not live to be paid.
    use: Once a week, a sip gives an hour’s blue lips and a harmless sweat. Sentries keep their distance.
  - name: the weeping mask of ${founder}
    short: the mask
    story: ${capital founder} had this clay face moulded from the last victim of a forgotten fever. It has never quite dried.
    use: Its wearer has +2 to saves against disease, and tastes nothing.
  - name: the scapegoat of ${founder}
    short: the figurine
    story: In a sickly year, ${founder} had everyone breathe on a little clay goat, and all recovered. It was meant to be kept from water for ever.
    use: Once only, it takes a disease or a poison from whoever breathes on it, and crumbles.

plot-plague-weakness:
  - name: the silver leech
    short: the leech
    found: It lies curled in a phial of vinegar. If a bare finger touches it, it takes 1 hit point and wakes.
    effect: Held to anyone with the fever for a round, it draws the sickness out and swells. If it is then thrown and hits, ${villain}, living or not, has −2 to hit and half speed until cured, and will grant almost anything for the cure.
  - name: the juniper censer
    short: the censer
    found: It hangs from a spike ${10 ft} up, still packed with berries. It rattles unless it is lifted down with both hands.
    effect: Lit in a round, it smokes for a turn. Within ${20 ft} nobody can catch the fever or suffers from it, and the ${guards}, who are steeped in it, must check morale to come in.
  - name: the fowler’s net
    short: the net
    found: This weighted net of white silk is bundled under a stone. A nest of mice has to be moved first.
    effect: Cast from ${20 ft}, on a hit against AC 7, it whisks ${prize} to the thrower. Nothing can break what it holds, so ${villain} has no more fever to fling and no threat to make.
  - name: the horn of quicklime
    short: the quicklime
    found: A drinking horn, stoppered with wax, lies in a patch where no mould grows. Opening it with wet hands does 1d4 damage.
    effect: There is enough for two throws of ${10 ft}. A hit does ${heavy} damage to ${villain}, who is soaked in the fever water, and blinds for two rounds. Thrown on ${prize}, it stops all contagion in the room and does no harm to the cure.

plot-plague-scheme:
  - summary: ${capital named} is steeping ${the-prize} in cold water, and sending the blue fever that comes of it to the wells. The country will be emptied unless the party takes ${prize} unbroken, for the only cure is water in which it has boiled whole for an hour.
    wants: to empty the farms and towns in revenge for once being driven out of them with fire
  - summary: ${capital named} brews the blue fever from ${the-prize}, and means to sell the cure for oaths of service. Every household will kneel or die unless the party carries off ${prize} unbroken and boils it for an hour, which makes the water a remedy.
    wants: to be begged for help by people who once refused to give any
  - summary: ${capital named} is trying ever stronger brews of blue fever from ${the-prize} on the wells above. The last will pass on the breath, unless the party first seizes ${prize} unbroken and boils it for an hour to make the cure.
    wants: to perfect a sickness that no army dare march through, and so never be hunted again

plot-plague-witness:
  - text: "a town physician (AC 9, hp ${1d4+1}), who traced the blue fever here and is too ill with it to walk. Explains that a wetting with the brew calls for a save against poison; that the fever means −2 to hit and no healing by rest; and that breaking ${prize} ends all hope of a cure. Asks for the first dose, and in return tells where ${weakness} lies: in ${weakness-room}."
  - text: a physician (AC 9, hp ${1d4+1}), hired by ${villain} to measure the doses and turned out on falling sick. Admits everything if promised a fair trial. The brew infects on a failed save against poison, bringing −2 to hit and no healing by rest, and only ${prize}, boiled whole, will cure it. Can draw the way to ${finale}, and has two vinegar cloths, each worth +2 to that save.
  - text: "an old army physician (AC 9, hp ${1d4+1}), who drank the brew to study it and is noting the symptoms: -2 to hit and no healing by rest, for anyone who is wetted and fails a save against poison. Came to smash ${prize}, and now knows that the cure needs it whole. Gives three pills, each of which lifts the fever for an hour, to whoever swears to carry the notes home."

plot-plague-finale:
  - name: Steeping Hall
    text: A pool of perfectly clear water fills the middle of the floor, ringed with a blue crust. Casks stand ready in one corner. The air is cold and smells of sickbeds.
    furniture: [{kind: pool, at: centre}, {kind: barrels, at: corner}]
    doing: drawing ${prize} out of the pool on a cord
    looks:
      - at: Pool
        text: It is waist deep. Instead of wounding, a hit can shove someone in, to lose a round climbing out; a character also saves against poison or catches the fever. Anything dropped in it lands unbroken.
      - at: Casks
        text: They are still empty. One sent rolling fells everyone in a line of ${20 ft} who fails a save against paralysis.
  - name: Fever Kitchen
    text: A copper as tall as a child stands over a laid fire that has never been lit. Shelves of stoppered jars climb the far wall, each a deeper blue than the last.
    furniture: [{kind: cauldron, at: centre}, {kind: shelf, at: head}]
    doing: ladling cold water over ${prize} at the copper
    looks:
      - at: Copper
        text: A torch lights the fire at once, and oil brings it to steam in three rounds. With ${prize} inside, the steam lifts the fever from everyone in the room.
      - at: Shelves
        text: Two people can pull them down in a round. All within ${10 ft} take ${light} damage, and characters save against poison or catch the fever.
  - name: Silent Infirmary
    text: Cots stand about the floor, neatly made, each with a blue stain at the pillow. At the far end a fountain drips into a row of jugs.
    furniture: [{kind: bed, at: scattered}, {kind: fountain, at: head}]
    doing: holding ${prize} under the drip of the fountain
    looks:
      - at: Cots
        text: One on its side is cover against anything thrown. A mattress flung down in time saves a falling object, 5 times in 6.
      - at: Fountain
        text: "The water is clean above the basin. Knocking off the spout drenches all within ${10 ft}: flames go out, and fever water is washed away before it can take hold."
  - name: Chamber of the Blue Spring
    text: Mist spills over the lip of a well and lies knee deep across the floor. Dead moths float on it. In one corner a brazier burns low.
    furniture: [{kind: well, at: centre}, {kind: brazier, at: corner}]
    doing: winding ${prize} up from the well in a bucket
    looks:
      - at: Well
        text: Anyone knocked down within ${10 ft} breathes the mist, and a character saves against poison or catches the fever. If the rope is let go, the bucket drops safely to the water, and takes three rounds to raise.
      - at: Brazier
        text: Tipped over, it does ${light} damage to one creature and burns the mist away for a turn.

plot-plague-tactics:
  - "${capital villain} sends the ${guards} forward and, for two rounds, flings fever water at the best fighter within ${20 ft}: save against poison or sicken at once (-2 to hit, no healing by rest). Then ${villain} attacks the sick. At half hit points, ${villain} threatens to smash ${prize} and offers terms; if refused, does so next round, unless someone wins the initiative and snatches it with a hit against AC 5."
  - "${capital villain} keeps ${prize} in the way of every blow, so that an attack roll of 1 cracks it and a second breaks it; say so before anyone rolls. The ${guards} are wet with the brew: whoever they first wound saves against poison or sickens (-2 to hit, no healing by rest). At half hit points, ${villain} sets ${prize} rolling away and runs. It breaks unless someone gives up the chase to catch it."
  - "In the first round ${villain} shakes a spray from ${prize}: all within ${10 ft} save against poison or sicken (-2 to hit, no healing by rest). The ${guards} then block the way out, while ${villain} fights and promises the cure to any hireling who changes sides (check morale). At half hit points, ${villain} sprays again, sets ${prize} down within reach of a blow, and asks for terms."

plot-plague-deal:
  - terms: ${capital villain} will cure the party, the physician and any twenty people that they name. They need only leave, and report that they found nothing.
    ending: The twenty whom the party named recover, and the clock runs on. Before long the neighbours start to ask how those twenty were chosen.
  - terms: ${capital villain} will lend ${prize} for three nights, enough to cure everyone now sick. One of the party must stay as a hostage until it is brought back.
    ending: The loan of ${prize} cures the sick. If it is returned, the party’s hostage goes free and the fever appears in the next province; if not, the hostage is put to tasting brews.
  - terms: ${capital villain} will hand over ${prize} whole, in return for safe conduct and one sealed cask, with no questions about where it is going.
    ending: The country is cured and the party feasted, while ${villain} leaves with one cask. In spring comes news of blue lips in a distant port, and a letter begging for their help.

plot-plague-victory:
  - With ${villain} beaten and ${prize} boiled, a cupful cures overnight and the wells clear in a week. If it was broken, the pieces cure 2d6 people and the party must choose them. One carrier is still on the road with a full jar, and has not heard.
  - Once ${prize} is out of reach of ${villain}, no well is fouled again. Boiled whole, it cures all who come; if it is broken, the fever lingers until winter and takes one in ten. Three towns each claim the right to keep what is left, and one sends soldiers.
  - The fall of ${villain} ends the brewing, and ${witness} can have the sick on their feet in days. If ${prize} is broken, that takes a season, and many of the old do not last. Someone in town was paid to leave the wells uncovered, and is now loudest in the party’s praise.

plot-plague-failure:
  - The blue fever takes one in three, and soldiers close the roads. The living buy their doses from ${villain}, a week at a time. The cure still lies in ${prize}, and the soldiers will let in anyone who swears to fetch it.
  - The villages are abandoned, with the harvest standing. The ${guards} roam them by day, and any open water calls for a save against poison. The survivors have camped by one clean spring, and ${villain} is looking for it.
  - The fever spreads to the next province, and its people blame travellers. The party is turned from every gate until it can show a cure. ${capital villain} still has ${prize}, and twice as many ${guards} around it.

plot-plague-clock:
  - steps:
      - day: 1
        text: Jars of fever water are stacked in ${room}. Anyone who fights there breaks one on an attack roll of 1, and saves against poison or catches the fever.
        abroad: Children in ${town} wake with blue lips, and the well is boarded over.
      - day: 3
        text: A hired carrier lies sick in ${room}, and will trade the way to ${finale} for clean water.
        abroad: The market at ${town} is closed. Food costs double, and hirelings will not sign on.
      - day: 5
        text: Blue mist fills ${room}. Whoever spends a turn there saves against poison or catches the fever.
        abroad: ${capital town} digs a common grave, and lets nobody in or out.
      - day: 7
        text: The last brew is drawn off in ${room}. From now on the fever passes on the breath, and all saves against it are at −2.
        abroad: The bell of ${town} stops tolling, for want of anyone to ring it.
  - steps:
      - day: 2
        text: Dead rats with blue muzzles litter ${room}. Their trail leads towards ${finale}.
        abroad: The cattle of ${town} will not drink, and the herders who did are in bed.
      - day: 4
        text: A leaking cask has soaked the floor of ${room}. Anyone who runs or falls there saves against poison or catches the fever.
        abroad: A pedlar is stoned in ${town} as a poisoner. Strangers have −2 to reactions.
      - day: 6
        text: Whatever lives in ${room} has the fever (-2 to hit), and so does the next wandering band. Any that can talk will help in return for a cure.
        abroad: The healers of ${town} fall sick, and no care can be had there at any price.
      - day: 8
        text: In ${room}, ${villain} lets the whole brew into the springs. Every stream for a day’s walk carries the fever.
        abroad: The people of ${town} take to the road, and bring the fever with them.
  - steps:
      - day: 1
        text: The ${guards} leave a wet track through ${room}. It can be followed towards ${finale} for a day.
        abroad: The water in ${town} tastes sweet, and by night a dozen are shivering.
      - day: 3
        text: Two villagers are tied up in ${room}, to have the next brew tried on them. If freed today, they are still well.
        abroad: Two people vanish from ${town} while fetching water.
      - day: 5
        text: Forty full casks wait in ${room}. Staving them in takes a turn and a save against poison, and delays the last step by a day.
        abroad: Half the doors in ${town} bear a chalk cross, and the inn is a sick ward.
      - day: 6
        text: The last casks leave ${room}, and ${villain} has the fever in every well at once. ${capital witness} dies tonight unless cured.
        abroad: ${capital town} burns its own poor quarter to stop the fever, in vain.

plot-plague-clue-villain:
  - at: Casebook
    text: "A dropped page reads, “The source is ${prize}. ${capital villain} steeps it and sends the water to our wells. Do NOT break it.” It is signed by ${witness}, with a note of a resting place: ${witness-room}."
  - at: Yoke
    text: "A carrier’s yoke has its orders tied on: “One jar to each well, by night. ${capital villain} will make more from ${prize}.” Below is added, “That physician, ${witness}, knows too much. Left in ${witness-room}.”"
  - at: Body
    text: A blue-lipped hireling holds an unsent letter. It says that ${villain} makes the fever from ${prize} and never paid the promised cure, and that only ${witness}, in ${witness-room}, tried to help.

plot-plague-clue-weakness:
  - at: Label
    text: "On a broken jar is a carrier’s reminder: “Never bring ${the-weakness} near ${villain}. The last who did was made to drink. It stays in ${weakness-room}.”"
  - at: Prescription
    text: A slip in a shaking hand reads, “For the cause of this fever, take ${the-weakness}, from ${weakness-room}. Apply to ${villain}, who dreads it.”
  - at: Chalk
    text: One hireling has written, “Why do we go round ${weakness-room}?” Another answers, “Because ${the-weakness} is there, and ${villain} is afraid that we will pick it up.”

plot-plague-clue-finale:
  - at: Drips
    text: "A line of blue drips, trodden by the ${guards} who hold the way, leads towards ${finale}. Each day’s spill is darker than the last: the brew is nearly at full strength."
  - at: Tally
    text: A slate lists the wells around, with most ticked off. At the foot is a sketch of the way to ${finale}, and “Fill up here. Walk slowly past the ${guards}.”
  - at: Bandage
    text: A route to ${finale} is inked on a strip of linen, with crosses where the ${guards} stand. It ends, “Could get no nearer. Counted the casks. Days, not weeks.”

plot-plague-clue-terms:
  - at: Apron
    text: A carrier’s waxed apron is marked, “Wear this and hold up an empty jar, and the ${guards} let you by.” It works for the wearer and one helper, until either draws a weapon.
  - at: Petition
    text: "A farmer’s plea for the cure has been returned with an answer: “${capital villain} hears anyone who comes with blue lips and asks kneeling.” Berry juice would pass, and gets a parley at arm’s length."
  - at: Rota
    text: A hireling’s rota shows that at dawn half the ${guards} leave ${finale} to haul water, and are gone for an hour.

plot-plague-stake:
  - The ${guards} are loading a sledge here with the next jars for the wells. Wrecking it puts the clock back a step, but anyone who smashes jars by hand saves against poison or catches the fever. Left alone, it goes out at dusk.
  - The ${guards} keep three villagers penned here, to have each brew tried on them. Two can walk, and will warn everyone above to leave the wells alone, which puts the clock back a step. Otherwise one dies at each step.
  - The ${guards} stand over a trickle of water here, into which a hanging cask drips blue. Plugging it takes a round, and saves the farm that drinks downstream; the farmer offers beds and a mule. Otherwise that household is dead by the clock’s third step.
  - The ${guards} hold a stolen cartload of vinegar and linen here, which was meant for the sick. It makes masks for the whole party (+2 to saves against the fever) or, sent home, puts the clock back a step. It is burned at the clock’s next step.

plot-plague-serves:
  - They haul jars for ${villain}, and are paid in a weekly sip that keeps their own fever down. Shown that a lasting cure exists, they change sides.
  - They scout out wells for ${villain}, who has sworn that their own water is safe. It is not, and one blue-lipped body from among them would prove it.
  - They bring ${villain} travellers to try the brews on, at a price per head. They are a month unpaid, and will let the party by for the arrears.

plot-plague-fears:
  - A third of them have the blue fever, and the rest will not go near those. They will give guides and a safe place to sleep for the promise of a cure.
  - They have drunk nothing but drips since their water turned sweet. For three full skins they tell all that they know of the way to ${finale}.
  - They mean to smash ${prize}, believing that this will end the fever. Unless someone convinces them that the cure needs it whole, they follow the party and try.

plot-plague-unseats:
  - They think that ${villain} is wasting a fortune, and would sell the cure instead. They will draw off half the ${guards}, and then demand ${prize}.
  - They have had the fever and lived, so the brew cannot hurt them. They offer to go in first, but mean to keep a cask for their own enemies.
  - text: They lost their young to an early brew, and want the place of ${villain} in payment. They will fight beside the party, but strike wildly and care nothing for ${prize}.
    rules-out: adventurers

plot-plague-hook:
  - A physician, ${witness}, went in to find the source of the blue fever and has not come out. An apprentice has the last note, which names the ${room}, and offers free doctoring for life.
  - The child of the party’s host wakes with blue lips. A wet track runs from the well to the dungeon, and a shard beside it is chalked “the ${room}”. The host offers the deeds of the inn for a cure.
  - A man caught tipping a jar into a well says that he collects them in the ${room}, and that the cure is ${the-prize}. The magistrate will pardon any one crime for it.
  - Soldiers have closed the road for fear of the blue fever, with the party on the wrong side. Their captain will give passes and horses to whoever stops it, and has traced the carriers as far as the ${room}.

plot-plague-rumour:
  - It’s in the water. The brewer’s family drinks only beer, and not one of them has gone blue. Carry your own.
  - text: A carter took forty empty jars down as far as the ${room}. He was dead in a week, and he’d kept the receipt. Somebody down there writes things down.
    tone: wry
    also:
      - A carter took forty empty jars down as far as the ${room}, and was dead in a week. He said that accounts are kept there.
  - The physician asked the way to the ${room}, and said that if we found the cause we were on no account to break it.
  - My cousin got splashed in the ${room} and couldn’t lift a spoon by night. His mate had a vinegar rag on, and walked home.
  - Look for blue stains on the ${level} level. They get darker as you near the place that it comes from.
  - One of those night carriers wanted to confess. Said that it was all there to be read in the ${room}, and then he ran.

plot-plague-region-rumour:
  - The fever started at the farms to the ${way}, and the nearer to ${site}, the sooner.
  - Someone comes from ${site} at night with a yoke and two jars. They’re lighter going back.
  - Don’t fill your skins anywhere near ${site}. The frogs are all floating.
  - Our physician went ${way} to ${site} with a bag of phials, and the mule came home alone.
  - A beggar crawled out of ${site} cured. Said that the same thing gives it and heals it, hot or cold.

plot-plague-patron:
  - who: the warden of the wells, who has boarded up five and has two left. Pays ${reward} for a flask that cures one patient, and adds the use of a house.
    hook: ${capital patron} has followed wet footprints from a fouled well to ${site}, and offers ${reward} for the cure.
  - who: a chandler, whose twins have the blue fever. Pays ${reward} on the day that they sit up, and gives oil and candles free for a year.
    hook: ${capital patron} stops the party in the street, with ${reward} in a flour sack. The fever comes from ${site}, and the twins have little time.
  - who: the head of the almshouse, who sent ${witness} to find the source. Pays ${reward} for the cure and news of the physician, and will nurse the party without charge.
    hook: ${capital patron} has sixty sick and thirty beds, and offers ${reward} to whoever follows the physician to ${site} and returns with a cure.

plot-plague-ally:
  - text: Jars from ${site} are stored here on their way to farther wells, each tagged with its village. Those who live here are dosed against the fever by ${villain}. Destroying the store puts the clock back a step.
    hook: The fever has struck every place around ${ally}, and spared that one.
  - text: Those here kill anyone who flees the fever, and ${villain} sends them meat from ${site} for it. Among the dead is a courier with a sketch of the way to ${finale}. Once they are gone, medicine gets through and the clock goes back a step.
    hook: Three messengers have gone for help by way of ${ally}, and none has arrived.
  - text: A keg of the true cure is kept here, sent from ${site} to keep these allies of ${villain} on their feet. It holds six doses, and is branded “boiled one hour, unbroken”. Without it they sicken and quit the league.
    hook: A dying tramp drank from a keg at ${ally}, and walked into town well.
