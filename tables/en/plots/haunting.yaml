# A haunting to lay. The witness is a ghost who was put to death in the founder’s day, on a false charge of stealing the prize, and
# is bound to it. The villain holds the prize and sends the ghost against the living. The ghost cannot be fought, and by day keeps
# to a room apart. The ghost is laid by hearing the truth and the name spoken over the prize; every weakness is a proof of innocence.

plot-haunting-prize:
  - needs: temple
    name: the offering dish of ${founder}
    short: the dish
    story: It vanished from the altar, and ${founder} had a sweeper walled up for the theft. When it turned up again, nothing was said.
    use: A coin left in it overnight is gone by morning if unquiet dead are within ${120 ft}.
  - needs: mine
    name: the safety lamp of ${founder}
    short: the lamp
    story: ${capital founder} had a lamp trimmer left in the dark for stealing it. It was found within the week, and has burned blue ever since.
    use: It burns without oil for an hour a day, and shows the invisible dead.
  - needs: tomb
    name: the death mask of ${founder}
    short: the mask
    story: It went missing from the workshop, and ${founder} had an embalmer’s helper buried alive for it. Its inner side has taken on another face.
    use: Once a week, the mindless dead overlook its wearer for a turn.
  - needs: prison
    name: the master key of ${founder}
    short: the key
    story: ${capital founder} hanged a turnkey for stealing it. It turned up among the steward’s things, and has been cold ever since.
    use: Once a week it opens an ordinary lock, with a sob that can be heard ${60 ft} away.
  - needs: laboratory
    name: the seeing lens of ${founder}
    short: the lens
    story: ${capital founder} accused an apprentice of taking it, and used the apprentice in an experiment. Something has looked out of it since.
    use: Once a week, a look through it shows how a corpse died.
  - needs: fortress
    name: the watch horn of ${founder}
    short: the horn
    story: It was missing on a night of alarm, and ${founder} had a sentry shot for stealing it. The sentry’s last breath is still inside.
    use: Hung up in camp, it moans once a week at an enemy’s approach, and prevents surprise.
  - needs: monastery
    name: the prayer beads of ${founder}
    short: the rosary
    story: ${capital founder} had a novice shut in a cell until it should be given back. The novice did not have it to give.
    use: Told over a corpse for a turn, it keeps that corpse from ever rising.
  - needs: palace
    name: the hand mirror of ${founder}
    short: the mirror
    story: ${capital founder} missed it after a ball, and had a servant drowned. It came back to the dressing table with a mist on it that will not wipe off.
    use: Once a day, it shows the true shape of whatever stands behind its holder.
  - needs: library
    name: the first catalogue of ${founder}
    short: the catalogue
    story: ${capital founder} had a copyist bricked up for stealing it. A new last entry has since appeared, in the copyist’s hand.
    use: Once a week, it writes the name of a dead person whose bones are laid on it.
  - needs: foundry
    name: the master die of ${founder}
    short: the coin die
    story: ${capital founder} sent an apprentice into the furnace for stealing it. It turned up years later, and has never since been warm.
    use: Once a day it quenches a fire no larger than a hearth, at a touch.
  - needs: waterworks
    name: the sluice key of ${founder}
    short: the key
    story: It was lost in a dry summer, and ${founder} had a sluice keeper drowned for stealing it. It has dripped ever since.
    use: It drips a pint of sweet water a day, and faster near the drowned.
  - needs: smugglers
    name: the signal lantern of ${founder}
    short: the lantern
    story: ${capital founder} had a lookout staked below the tide line for stealing it. It was found a year later, alight.
    use: For an hour a night, its light can be seen only by those whom its bearer names.
  - name: the seal ring of ${founder}
    short: the ring
    story: ${capital founder} had a servant put to death for stealing it. When it was found, it was easier to say nothing.
    use: It grows cold when its wearer accuses someone falsely.
  - name: the hand bell of ${founder}
    short: the bell
    story: ${capital founder} had a page put to death for stealing it. When it was next rung, the page came.
    use: Once a month, ringing it over a corpse gets a yes or a no to one question.

plot-haunting-weakness:
  - name: the steward’s confession
    short: the confession
    found: It is sealed in a jar, which sits in a ring of frost. Bare fingers stick to it, for 1 damage.
    effect: It owns that the steward took ${prize} and let another die. Reading it out takes two rounds unhurt; then the ghost is free, and holds ${villain} helpless for 1d4 rounds before fading.
  - name: the undelivered pardon
    short: the pardon
    found: It lies in the satchel of a messenger’s skeleton, whose leg is broken. The seal of ${founder} is whole.
    effect: Breaking the seal and crying the pardon takes a round. The ghost obeys no more orders, and walks through the ${guards}, who check morale at −2 or flee.
  - name: the true thief’s glove
    short: the glove
    found: It is stuffed into a crack, stiff with age. Any hand that it is put on points at the last person whom the wearer wronged.
    effect: "It bears the steward’s badge and the print of ${prize}. Shown within ${10 ft}, it clears the ghost’s name and clamps on the present thief: ${villain} drops ${prize}, and has −2 to hit for the rest of the fight."
  - name: the witness’s candle
    short: the candle
    found: This stub stands in a pool of old wax. It burned on the night of the theft, and has three rounds left; a trial lighting wastes one.
    effect: Lit near ${prize}, it throws shadows that show the steward taking it. If it burns two rounds, the ghost is cleared, and turns on ${villain} for ${heavy} damage a round over three rounds.

plot-haunting-scheme:
  - summary: ${capital named} holds ${the-prize}, and with it a ghost who was wrongly put to death for its theft, and who is now sent out nightly to kill. The deaths will go on until the party learns the truth and declares it over ${prize}, with the ghost’s name.
    wants: to be rid, one by one, of the witnesses to an old crime, and then of their families
  - summary: ${capital named} commands a wronged ghost through ${the-prize}, and is haunting people out of their homes. The country will be abandoned unless the party finds out who really stole ${prize} long ago, and clears the ghost’s name over it.
    wants: to rule a silent country, having never been let alone in a peopled one
  - summary: ${capital named} has told the ghost bound to ${the-prize} that the living are heirs to those who hounded an innocent to death, and is selling safety from the result. Each night makes the ghost crueller, and soon past saving, unless the party proves the old charge false and says so over ${prize}.
    wants: to have every household pay and plead, having once had to do both

plot-haunting-witness:
  - text: "a ghost whom no weapon, spell or holy symbol touches, and who sits here by day, turning out empty pockets. Died for stealing ${prize}, and suspects the steward. Answers three questions a visit, but not for anyone who says “thief”. Feels the proof lying in ${weakness-room}, and cannot go there. Must obey ${villain}, but will be slow about it for a friend: the first order against the party fails."
  - text: "a ghost who cannot be harmed or turned, and who relives the trial here each day, taking the party for the judges. Was condemned for stealing ${prize}, and saw the steward leave with it. If heard to the end, which takes a turn, gives the name that must be cleared and begs them to search ${weakness-room}. If interrupted, screams: check for wandering monsters."
  - text: a ghost through whom blows and spells pass, and who comes here by day to weep for the night’s work. Was made to confess to stealing ${prize}, and has come to believe it. Asked what it weighed, cannot say, and begins to doubt; then tells how the steward smiled, and leads the way towards ${weakness-room}. Warns that breaking ${prize} would leave the haunting without an end.

plot-haunting-finale:
  - name: Hall of Judgement
    text: A judge’s chair faces an iron cage just large enough to stand in. Frost has spread from the cage across the floor. Every sound comes back as a whisper.
    furniture: [{kind: throne, at: head}, {kind: cage, at: centre}]
    doing: giving the night’s orders to ${prize} from the judge’s chair
    looks:
      - at: Chair
        text: Whoever sits in it is the judge. A verdict of innocence given from it, with the name ${witness}, lays the ghost even without ${prize}, if the speaker can say who was guilty.
      - at: Cage
        text: Instead of wounding, a hit can shove someone in, and it latches for 1d4 rounds. The ghost will not reach inside.
  - name: Chapel of the Unburied
    text: Small bones lie uncovered on a bare altar, with a placard on the ribs. An open stone coffin waits in the corner. Breath smokes here.
    furniture: [{kind: altar, at: centre}, {kind: tomb, at: corner}]
    doing: holding ${prize} over the bones on the altar
    looks:
      - at: Altar
        text: The placard says THIEF. Tearing it off takes a round, and the ghost ignores the next two orders.
      - at: Coffin
        text: Carrying the bones to it takes two rounds, and the ghost will never again touch the bearer. Its lid can be toppled on someone for ${heavy} damage, with a save against paralysis to dodge.
  - name: Chamber of Cold Candles
    text: Hundreds of candles burn blue in a ring on the floor, and give no heat. A veiled statue stands beyond them, with one arm pointing.
    furniture: [{kind: circle, at: centre}, {kind: statue, at: head}]
    doing: calling a name over ${prize} inside the ring of candles
    looks:
      - at: Candles
        text: The ghost cannot touch anyone inside the ring. Kicking a gap takes a round, and then ${villain} must save against spells with each order or suffer the touch instead.
      - at: Statue
        text: It is ${founder}, accusing. It turns on its base with a round’s push, and the ghost goes for whoever it points at, whatever the orders.
  - name: Gallery of Whispers
    text: A black pool lies perfectly still among rows of empty benches. From the benches comes a murmur, as of a crowd waiting for a sentence.
    furniture: [{kind: pool, at: centre}, {kind: bench, at: scattered}]
    doing: showing ${prize} to the pool, where a sleeping house is mirrored
    looks:
      - at: Pool
        text: It is the ghost’s road to the living. Anything thrown in breaks the image, and keeps the ghost out of the room for two rounds; this works twice.
      - at: Benches
        text: The unseen crowd takes up whatever is shouted from a bench. A round spent crying “Innocent” drowns the voice of ${villain}, who can give no order and cast no spell in the next.

plot-haunting-tactics:
  - "${capital villain} stays behind the ${guards} and spends every other round ordering the ghost to touch someone: save against spells, or take ${light} damage and lose a round. Anyone who calls ${witness} by name has +4 to that save. At half hit points, ${villain} offers terms. A hit against AC 4 snatches ${prize}, and stops the orders."
  - "${capital villain} first has the ghost put out the lights, one a round, while the ${guards} close in, and then touch one person a round (${light} damage, or a save against spells). Then ${villain} attacks whoever tries to speak for the ghost; a wound spoils that round’s words. At half hit points, ${villain} flees with ${prize}, and the ghost bars the way for three rounds unless called by name: ${witness}."
  - ${capital villain} uses ${prize} to send the ghost into the strongest character, who saves against spells or attacks a friend. It lasts until someone says that ${witness} was innocent. The ghost’s touch does ${light} damage, unless a save against spells is made. Meanwhile ${villain} and the ${guards} fall on the rest. At half hit points, ${villain} wraps the ghost round like a cloak, for 2 better AC, and can give no more orders.

plot-haunting-deal:
  - terms: ${capital villain} will send the ghost for one night against anyone that the party names, and never against them or theirs. They must hand over ${weakness}, or swear to leave it lying.
    ending: The enemy whom the party named is found dead of cold, and the clock runs on. The ghost stands at the foot of their beds each year on that night, and says nothing.
  - terms: ${capital villain} will give up ${prize} after one more night’s work, on a single victim, who is said to deserve it.
    ending: The ghost’s last victim is a miller, who had done nothing. The party may then lay the ghost, but the miller’s daughter learns who agreed to it.
  - terms: ${capital villain} will let the ghost go, if one of the party swears on ${prize} to serve in the same way after death.
    ending: ${capital witness} is laid, and the nights are quiet. From then on, ${villain} takes a close interest in the dangers run by the character who swore.

plot-haunting-victory:
  - When the truth and the name are spoken over ${prize}, ${witness} thanks each of the party and is gone. Beating ${villain} alone only passes the ghost to the next holder. The steward’s heirs are rich and respected, and will pay or kill to keep the story quiet.
  - Once cleared, ${witness} fades, and the frost goes out of every haunted house. If ${villain} falls first, the ghost follows the party and weeps until it is done. The last request is that word be taken to a family, which has since changed its name for shame.
  - With ${prize} taken from ${villain} the killing stops, and with the charge denied over it ${witness} can rest. The stricken wake the next morning. One of them has come back with a memory of the steward’s hiding place, and has gone off with a spade.

plot-haunting-failure:
  - ${capital witness} forgets ever having been a person, and kills without orders. Nobody sleeps without a ring of salt. The truth would still serve, but must now be spoken over ${prize} at midnight, to the ghost’s face.
  - The living leave, and ${villain} has the country. Those whom the ghost killed walk in their own houses, and all obey ${prize}. Clearing the first of them would free the rest.
  - The towns pay ${villain} for each quiet night, and draw lots when they cannot. They have begun hanging one another for calling the ghost, and a friend of the party stands accused.

plot-haunting-clock:
  - steps:
      - day: 1
        text: Frost furs ${room}, and the words I DID NOT are traced in it. Torches there give half their light.
        abroad: Every door in ${town} is knocked on at midnight, and one who answers is found cold.
      - day: 3
        text: A sleepwalker from above stands in ${room}, barefoot. If woken gently, she remembers a trial, and a steward who would not look up.
        abroad: Three sleepers in ${town} cannot be woken, and salt sells for ten times its price.
      - day: 5
        text: The old execution plays out in ${room} every hour. Those who watch in silence save against spells or flee; those who protest are spared the ghost’s next touch.
        abroad: The priest of ${town} tries an exorcism, and does not survive it.
      - day: 7
        text: In ${room}, ${villain} wears away the last of the ghost’s pity. ${capital witness} no longer talks, and saves against the ghost are at −2.
        abroad: A whole street of ${town} is found dead in bed, with frost on the blankets.
  - steps:
      - day: 2
        text: Weeping fills ${room}, and nobody can rest there. It can be followed to ${witness-room}.
        abroad: The dogs of ${town} howl all night, and then leave.
      - day: 4
        text: "Loose things fly about in ${room}: 1 damage a round to all there, until someone calls ${witness} by name."
        abroad: The word THIEF appears on doors in ${town}, and neighbours start to search each other’s houses.
      - day: 6
        text: The shade of the latest victim stands in ${room}. It can only point the way to ${finale}.
        abroad: ${capital town} drives out an old woman for bringing the ghost, which comes again that night.
      - day: 8
        text: In ${room}, ${villain} binds the ghost’s victims to ${prize} as well. The ghost now acts twice for each order.
        abroad: The dead of ${town} come home at dusk, and the living take to the fields.
  - steps:
      - day: 1
        text: Every flame carried into ${room} goes out. In the dark, a voice asks whether it has been found yet.
        abroad: A child in ${town} has a new friend, who is cold and very sorry.
      - day: 2
        text: Small, frosted footprints cross ${room}. They run from ${witness-room} to ${finale}, dragging all the way.
        abroad: The night watch of ${town} is found white-haired, and nobody will take its place.
      - day: 4
        text: Ice coats ${room}. Anyone who runs or fights there saves against paralysis or falls.
        abroad: No fire will stay lit in ${town} after dark, and the old begin to die.
      - day: 6
        text: In ${room}, ${villain} gives the ghost the freedom of the day. No hour is safe, and nobody heals by resting in the dungeon.
        abroad: The ghost walks through the market of ${town} at noon, and one in five falls.

plot-haunting-clue-villain:
  - at: Frost
    text: "Letters form as the party watches: “${capital villain} has ${prize} and makes me hurt them. I never stole it. I am ${witness}. By day I am in ${witness-room}.”"
  - at: Sentence
    text: An old notice condemns ${witness} for stealing ${prize}, on the steward’s word alone. An exorcist has added, “This is our ghost, and ${villain} has the leash. Seen by day in ${witness-room}. Try talking.”
  - at: Exorcist
    text: "A frozen body grips a notebook: “Bell, book and steel all useless. The ghost is sent by ${villain}, through ${prize}. Answers to ${witness}, and keeps to ${witness-room}. I should have listened.”"

plot-haunting-clue-weakness:
  - at: Scratches
    text: A dying hand has cut, “I was steward, and I let another pay. The proof is ${the-weakness}, in ${weakness-room}.” Fresh gouges show that ${villain} has had someone try to erase it.
  - at: Whisper
    text: "In one cold spot a voice repeats an order in the tones of ${villain}: “You will never go into ${weakness-room}. You will never look on ${the-weakness}.”"
  - at: Slate
    text: "A medium’s slate has two lines on it. “What does ${villain} fear?” is neatly written. The answer is scored deep: “${the-weakness}, in ${weakness-room}”."

plot-haunting-clue-finale:
  - at: Rime
    text: A band of frost marks the ghost’s nightly road from ${finale}, crossed by the tracks of the ${guards} who hold it. Each night’s layer is thicker than the last.
  - at: Thread
    text: An exorcist’s red thread runs towards ${finale}. Its tag reads, “The ${guards} are at the far end. The ghost knew me yesterday and hardly does today. Hurry.”
  - at: Drawing
    text: A sleepwalker has drawn the way to ${finale} in soot, with the ${guards} at their posts. Beside it is a row of little houses, nearly all crossed out.

plot-haunting-clue-terms:
  - at: Salt
    text: "A pedlar’s bag holds three handfuls, and a note: “A line of this stops the ghost for one round, no more. It was enough.”"
  - at: Hours
    text: An exorcist’s table shows that the ghost is abroad from midnight until the first cock. In those hours ${villain} needs three rounds to call the ghost back.
  - at: Token
    text: "A lead disc is wrapped in a note: “Show this to the ${guards} if you come to buy peace. ${capital villain} always bargains, being afraid of what the ghost would do if loose.”"

plot-haunting-stake:
  - The ${guards} keep a heap of stolen pillows and nightcaps here, by which the ghost is given the scent of each victim. Burning it puts the clock back a step. Otherwise something of the party’s is added, and the ghost visits their next camp.
  - The ${guards} watch over three sleepwalkers here, whom the ghost has led from their beds. Carried into daylight they wake, and one recalls the way to ${finale}. Otherwise one dies of cold at each step of the clock.
  - The ${guards} are digging here for the ghost’s few belongings, to tighten the hold of ${villain}. A wooden spoon and a shoe have come up. Giving them back to ${witness} earns +2 to saves against the ghost; left here, they bring the clock’s last step a day nearer.
  - The ${guards} keep an old exorcist tied up here, to teach ${villain} harsher commands. Freed, she explains that a ghost is laid by the truth, and her prayers put the clock back a step. She gives in at the clock’s third step.

plot-haunting-serves:
  - They steal small things from bedrooms for ${villain}, so that the ghost can find the owners. They stop if shown that one of their own blankets has been kept.
  - They serve ${villain} in return for quiet nights. They believe that the ghost was a murderer, and the true story would shame them into standing aside.
  - They loot the houses that the ghost has emptied, and give ${villain} half. They would sell the way to ${finale} to anyone who seemed likely to end the trade anyway.

plot-haunting-fears:
  - The ghost passes through them every night, and they have not slept for weeks. They will give whatever help is asked for one night’s watch kept over them.
  - They attacked the ghost, and lost four of their number without landing a blow. They know that the ghost sits quietly by day in ${witness-room}, and will lead others there.
  - They leave out food for the ghost, and have been spared so far. They have heard the name ${witness} wept in the dark, and will trade it for salt.

plot-haunting-unseats:
  - They want ${prize}, and have their own list of people for the ghost to visit. They will fight the ${guards}, but turn on anyone who starts to clear the ghost’s name.
  - They claim to be the ghost’s avengers, and offer to guide the party to ${finale}. They mean to keep the ghost unlaid, as an oracle.
  - They know that ${villain} is nothing without ${prize}, and will stage a raid to cover its theft. They also mean to destroy ${weakness}, so that the ghost stays useful.

plot-haunting-hook:
  - A ghost stands at the foot of a character’s bed, and says, “I am sent for you three nights from now. I do not want to. Come to the ${room}, and find out what I did not do.”
  - A widow found her husband dead of cold in high summer, with “Forgive me” and “the ${room}” written in frost on the pane. She offers his boat and tools to whoever ends it, for her son has begun to hear knocking.
  - An exorcist has come back with white hair, and says that the ghost cannot be fought, only cleared of some old charge. He lost his companion near the ${room}, and gives his holy water to any who will go on.
  - A clerk has found the record of a trial for the theft of ${the-prize}, and thinks that the condemned, ${witness}, is the ghost now killing by night. The court will owe a favour to whoever brings the truth; the search should begin in the ${room}.

plot-haunting-rumour:
  - text: The smith put a poker clean through that ghost, and it only said sorry. Don’t waste your arm.
    tone: wry
    also:
      - The smith put a poker clean through that ghost, and it came on. Steel’s no use; it has to be talked to.
  - It keeps saying that it didn’t take it. Somebody should ask what. They say that there’s more to be learnt in the ${room}.
  - text: The exorcist got as far as the ${room}, and sent back word that he needed a lawyer more than a bell.
    tone: wry
    also:
      - The exorcist got as far as the ${room}, and sent back word that it’s an old verdict that needs undoing.
  - It doesn’t come of its own will. My aunt saw it dragged off backwards, like a dog on a rope, crying about the ${room}.
  - By day it sits down there as meek as you like, and will talk. Look in the ${room} to find out where.
  - My gran said that somebody was put to death down there for nothing, and the proof never came out. Start at the ${room}.

plot-haunting-region-rumour:
  - The ghost always comes from the ${way}. You can follow the dead grass right back to ${site}.
  - There’s frost on the ground at ${site} every morning, whatever the season.
  - They killed a servant at ${site} once, for a theft. The steward bought a farm the year after.
  - A shepherd near ${site} asked the ghost its name, kindly, and it let him be.
  - Someone at ${site} calls out at dusk, the way you’d call a dog. That’s the night that somebody dies.

plot-haunting-patron:
  - who: the sexton, who has dug nine graves this month for people who froze in bed. Pays ${reward} after three quiet nights, and will bury the ghost’s bones with honour.
    hook: ${capital patron} has followed a line of frost from the churchyard to ${site}, and offers ${reward} from the burial fund to have the ghost laid.
  - who: a landowner, whose fortune began with a steward of ${founder} and who has lately wondered how. Pays ${reward} for the truth, however ugly, and adds a field.
    hook: ${capital patron} has heard knocking for two nights, and offers ${reward} to whoever goes to ${site} and learns what the family owes.
  - who: a magistrate, who once hanged the wrong man and has not forgotten it. Pays ${reward} for proof of the ghost’s innocence, and will speak for the party in any court.
    hook: ${capital patron} has been visited by a ghost that asked for a retrial, and offers ${reward} for evidence from ${site}.

plot-haunting-ally:
  - text: The ghost rests here on the way from ${site}, at a stake hung with grave cloth, and ${villain} spares those who guard it. Pulling it up shortens the ghost’s reach, and puts the clock back a step.
    hook: A pale figure is seen at ${ally} every night, an hour before someone dies.
  - text: Payments for quiet nights are left here, and go on to ${site}. A list among them names ${villain}, and the next three victims. If they are warned and moved, the clock’s next step does not happen.
    hook: Frightened people are leaving their savings at ${ally}, and will not say who told them to.
  - text: The record of the old trial was carried here from ${site}, to be out of the way, and ${villain} feeds its keepers. It names ${witness}, and shows that the steward was never searched. Reading it to the ghost earns +2 to saves against the ghost.
    hook: A carter was paid to take one box of old papers to ${ally}, and says that it wept all the way.
