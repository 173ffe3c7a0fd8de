# A rite to stop. Night after night the villain has the names of the country people sung over the prize, by celebrants who
# were lured below. When the last verse is sung, all who were named must obey. The witness is a celebrant who ran. The rite
# can be spoilt (silence the choir), stolen (carry off the prize) or turned (sing the villain’s own name into it).

plot-rite-prize:
  - needs: temple
    name: the dedication bowl of ${founder}
    short: the bowl
    story: ${founder} had each novice speak a name into it, and so give that name to the god. Nothing in its blessing says which god.
    use: Once a week, a promise spoken over it binds for a day, unless its maker saves against spells.
  - needs: mine
    name: the shift whistle of ${founder}
    short: the whistle
    story: ${founder} had it charmed so that a miner called by name would hear through any depth of rock, and come.
    use: Once a day it is heard by one named friend within ${2 miles}, who knows which way to come.
  - needs: tomb
    name: the mourning bell of ${founder}
    short: the bell
    story: ${founder} had it cast to call the household to attend in the next world. It does not ask whether those it calls have died yet.
    use: Once a week its note holds the undead within ${30 ft} still for a round.
  - needs: prison
    name: the iron roll of ${founder}
    short: the roll
    story: ${founder} had the prisoners’ names scratched on its leaves. Nobody entered there could hear the evening count and not answer.
    use: Once a week, someone in earshot whose name is scratched on it must save against spells or call out “Here”.
  - needs: laboratory
    name: the tuning fork of ${founder}
    short: the fork
    story: ${founder} found that every name has a pitch, and made this to sound it. The notes of the trials end with an apprentice walking into a furnace.
    use: Once a day it hums if the name that a speaker has just given is false.
  - needs: fortress
    name: the muster drum of ${founder}
    short: the drum
    story: Recruits swore to ${founder} with a hand on its skin. None of them could afterwards hear it beaten and stay in bed.
    use: Once a day, hirelings who hear it may roll a failed morale check again.
  - needs: monastery
    name: the vow cord of ${founder}
    short: the cord
    story: ${founder} tied a knot in it for each monk who vowed obedience. The monks were asked first, but the cord does not require it.
    use: Two willing people who knot it together each know, for a day, when the other is hurt.
  - needs: palace
    name: the usher’s staff of ${founder}
    short: the staff
    story: Every guest of ${founder} was announced with three raps of it. Once announced, nobody could leave without permission.
    use: Once a week, three raps and a name keep that person from leaving the room for 1d4 rounds, barring a save against spells.
  - needs: library
    name: the lexicon of ${founder}
    short: the lexicon
    story: ${founder} kept it apart from the other books. It gives the form of every name that is used only for commanding.
    use: Once a week, a turn’s study gives a one-word order that a named creature obeys for a round, barring a save against spells.
  - needs: foundry
    name: the master punch of ${founder}
    short: the punch
    story: ${founder} struck it on whatever the works owned, and marked tools crept back to their racks at night. It was never meant to be used on a name.
    use: It marks one object at a time. The holder always knows in which direction that object lies.
  - needs: waterworks
    name: the calling conch of ${founder}
    short: the conch
    story: ${founder} used it to call each spring by name and lead it into the channels. People are mostly water.
    use: Once a day it draws a bucketful of clean water from bare rock.
  - needs: smugglers
    name: the oath cup of ${founder}
    short: the cup
    story: Everyone who ran goods for ${founder} drank from it and gave a true name. Not one of them could refuse a summons afterwards.
    use: Its drink turns to brine in the mouth of anyone who means to betray the holder that day. It works once a week.
  - name: the black psalter of ${founder}
    short: the psalter
    story: ${founder} took it from a travelling preacher whose whole congregation had followed him into a lake. It would not burn, and so it was hidden.
    use: Once a week, a verse from it calms a crowd of ordinary people for a turn.
  - name: the bone flute of ${founder}
    short: the flute
    story: ${founder} had it from a herder who never needed a dog. Whatever is named between two of its notes comes to heel.
    use: Once a day it calls a tame animal from up to ${2 miles} away.

plot-rite-weakness:
  - name: the cracked handbell
    short: the handbell
    found: It is stuffed with wool and bound with wire. Unless it is unwrapped with care, it clanks and calls for a wandering monster check.
    effect: Ringing it takes one hand. The choir loses the note and falls silent at once, and ${villain} can cast no spell and give no order while it rings.
  - name: the torn last verse
    short: the verse
    found: It is folded small under a flat stone. Whoever reads it aloud here must save against spells or obey the next order given by anyone.
    effect: It is the verse of release. Reading it out takes two rounds, and a wound means starting again. The choir wakes and runs, and half of the ${guards} leave with it.
  - name: the first name-tag
    short: the tag
    found: It is a strip of lead, nailed up out of reach. It bears the name of ${villain}, who once tried the rite out and could not undo the trial.
    effect: Touch it to ${prize} and give one order of a few words. ${villain} must obey for three rounds, with no save.
  - name: the jar of grave salt
    short: the salt
    found: It stands in a ring of dead moths, and holds three handfuls. It numbs a bare hand for a turn.
    effect: A handful thrown over ${prize}, from up to ${10 ft}, sends a night’s singing back on ${villain}, who takes 2d6 damage and loses the next round. The third handful ends the rite.

plot-rite-scheme:
  - summary: ${named} is having the names of the country people sung over ${the-prize}, night after night, to make an army that cannot refuse an order. Unless the party spoils the rite, steals its vessel or turns it on its maker, everyone named will march.
    wants: to lead a host that cannot desert, having once been left alone on the eve of a battle
  - summary: ${named} has lured a choir underground to sing the names of every household over ${the-prize}. Unless the party spoils the rite, steals its vessel or turns it on its maker, the last verse will make servants of them all for life.
    wants: to be waited on by the same families who once came with dogs and torches
  - summary: ${named} is using ${the-prize} in a rite that takes the will from everyone whose name is sung, and honestly thinks it a kindness. Unless the party spoils it, steals its vessel or turns it on its maker, nobody in the district will ever choose anything again.
    wants: to end all quarrelling for good, having lost an only friend to a feud over a ditch

plot-rite-witness:
  - text: "a choir singer (AC 9, hp ${1d4+1}), who ran from the rite on hearing a sister’s name in it. Wants that name unsung. Knows that three rounds of silence spoil the rite, as does taking ${prize} from the room, and that whoever holds ${prize} and sings the name of ${villain} for three rounds turns it: ${villain} must save against spells or obey. Will teach the tune, but will not go back."
  - text: "a parish clerk (AC 9, hp ${1d4+1}), who sold the register of births, sang in the rite and fled. Wants the sale kept quiet. Knows three ways to end it: silence the choir for three rounds, take ${prize} from the room, or hold ${prize} and sing the name of ${villain} for three rounds, so that ${villain} must save against spells or obey. Will guide the party, and bolts at the first blood."
  - text: "a goose-herd (AC 9, hp ${1d4+1}), who joined the rite for the meals and ran off with both ears full of wax. Wants to be taken home. Knows that it fails if the choir stops for three rounds or ${prize} leaves the room, and that anyone holding ${prize} can sing the name of ${villain} into it: after three rounds, ${villain} must save against spells or obey. Will come and sing if asked kindly, but hums when frightened."

plot-rite-finale:
  - name: Choir of Names
    text: Hundreds of lead tags hang on threads from the roof, all trembling to one low chant. An altar stands in the middle, black with candle smoke. In a corner, a brazier gives off a sweet, heavy fume.
    furniture: [{kind: altar, at: centre}, {kind: brazier, at: corner}]
    doing: leading nine blank-eyed singers around the altar, on which lies ${prize}
    looks:
      - at: Altar
        text: "Every thread is tied off here. One cut drops the tags: everyone more than ${10 ft} from the altar saves against breath or takes ${light} damage."
      - at: Brazier
        text: Its fume keeps the singers entranced. Doused, it frees three of them a round. Kicked over, it makes all within ${10 ft} save against poison or lose a round.
  - name: Hall of Responses
    text: Every sound comes back three times here, and the chant never has room to die. A wide circle of chalked names fills the middle of the floor. A stepped dais rises at the far side.
    furniture: [{kind: circle, at: centre}, {kind: dais, at: head}]
    doing: on the dais with ${prize}, giving out names to nine entranced singers
    looks:
      - at: Circle
        text: Anyone inside it must save against spells to refuse a one-word order, whoever gives it. A round of scuffing breaks it.
      - at: Dais
        text: A voice from the top drowns all others. Whoever stands there has +1 to hit those below, and can lead the choir astray, or into silence, on 3 in 6 each round.
  - name: Drowned Nave
    text: Slips of paper cover a round pool, turning slowly in time to a chant. Their ink has stained the water black. A tall, faceless statue leans over it from the far side, on a cracked base.
    furniture: [{kind: pool, at: centre}, {kind: statue, at: head}]
    doing: dipping ${prize} in the pool at each name that nine entranced singers intone
    looks:
      - at: Pool
        text: It is waist deep. Anyone pushed in must save against spells or forget, for 1d4 rounds, which side is which.
      - at: Statue
        text: Two people heaving for a round topple it into the pool. All there save against paralysis or take ${heavy} damage, and the wave silences the choir for two rounds.
  - name: Chapel of the Last Verse
    text: Rows of candle stubs climb the walls, and only the highest row is still unlit. Wax simmers in a cauldron in the middle. A chant rolls from the far side, where a long table is crowded with finger-high wax figures.
    furniture: [{kind: cauldron, at: centre}, {kind: table, at: head}]
    doing: at the table, touching ${prize} to one figure after another while nine entranced villagers sing
    looks:
      - at: Cauldron
        text: "Tipped, it scalds all within ${10 ft} on one side for ${light} damage. That ground is then slick: save against paralysis or fall."
      - at: Table
        text: "The front nine figures are the singers, who go limp if theirs is picked up and wake if it is pocketed. There are spare blanks: one named for an enemy and crushed gives that enemy −2 to hit for a turn."

plot-rite-tactics:
  - "${villain} keeps the rite going for two rounds while the ${guards} hold the party off, then attacks whoever is nearest ${prize}. Anyone whose name has been spoken aloud here is sung next, and must save against spells or stand still for a round. At half hit points, ${villain} offers terms. Three silent rounds spoil the rite. Holding ${prize} and singing the name of ${villain} for as long turns it: ${villain} saves against spells or obeys."
  - "${villain} first asks each intruder’s name, courteously. Whoever answers truly must save against spells or join the choir until shaken awake. The ${guards} then drive the rest away from ${prize}, while ${villain} strikes at spell casters. At half hit points, ${villain} takes up ${prize} and tries to leave, though that spoils the rite. Three silent rounds spoil the rite. Holding ${prize} and singing the name of ${villain} for as long turns it: ${villain} saves against spells or obeys."
  - "${villain} orders three singers (AC 9, hp 2) to cling to the foremost intruders, who are at −2 to hit, and sends the ${guards} at the rest. ${villain} stays by ${prize} and fights only those who come near. At half hit points, ${villain} rushes the last verse: three rounds without a wound complete it. Three silent rounds spoil the rite. Holding ${prize} and singing the name of ${villain} for as long turns it: ${villain} saves against spells or obeys."

plot-rite-deal:
  - terms: ${villain} will leave out of the rite the party and any twenty people they choose. In return they must bring back ${witness}, whose voice the choir lacks.
    ending: The twenty are spared, and live among neighbours who no longer speak unless told to. ${witness} sings in the front row, and knows the party’s faces.
  - terms: ${villain} offers to sing in one name of the party’s choosing, anyone alive, and hand them that person’s obedience. They need only go home and say that they found nothing.
    ending: The rite is completed and the promise kept. The party’s new servant obeys perfectly, and reports to ${villain} every night.
  - terms: ${villain} will free the choir and unsing every name, if the party brings the true name of the realm’s ruler and a lock of hair. One of them must stay as surety.
    ending: The country people wake, and call the party heroes. By spring, the royal decrees have begun to favour ${villain}.

plot-rite-victory:
  - The rite ends if the choir is silent for three rounds, if ${prize} leaves the room, or if ${villain} falls or is sung into it. All over the district, people wake from their first sound sleep in weeks. One child was sung twice, and still does whatever anyone says.
  - Three rounds of silence, the loss of ${prize} or the defeat of ${villain} breaks the rite, and the singers walk home hoarse. They remember every name. One was supplied by a neighbour who wanted that person’s farm, and they ask the party to come along when they call.
  - Once the choir is stopped for three rounds, ${prize} is carried off or ${villain} is mastered, the names return to their owners. The work done so far stays in ${prize}, and a single night’s singing would finish it. A polite stranger soon asks the price.

plot-rite-failure:
  - Everyone named lays down their work and waits for orders. Only strangers, infants and those known by nicknames are free, and they gather in the woods. Sung backwards over ${prize}, the rite would still come undone.
  - The district is orderly, silent and wholly at the command of ${villain}, whose people now go out as pedlars to collect names further off. The party’s are the most wanted. The hold lasts only while ${villain} keeps ${prize}.
  - The named obey ${villain} from dusk to dawn, and by day remember what they did. They beg to be locked in at night. A village that did so has been burnt by the next one, and its survivors will follow anyone who goes after ${prize}.

plot-rite-clock:
  - steps:
      - day: 1
        text: The chant begins to carry as far as ${room}. Anyone who rests there must save against spells or sleepwalk towards ${finale}.
        abroad: Half of ${town} wakes up humming the same tune.
      - day: 3
        text: Two of the ${guards} are posted in ${room}, over a sack of stolen name-boards.
        abroad: The register of births is stolen from ${town}.
      - day: 5
        text: Six sleepwalkers (AC 9, hp 2) stand in ${room}, and cry out together if touched.
        abroad: Six people walk out of ${town} in their nightclothes.
      - day: 7
        text: The last verse is sung in ${room}. From now on, everyone named obeys ${villain}.
        abroad: All of ${town} stands in the street, facing one way, and waits.
  - steps:
      - day: 2
        text: Names appear in soot all over ${room}. The last is that of someone the party knows.
        abroad: In ${town}, people are slow to answer to their own names.
      - day: 4
        text: A singer whose voice has failed is left in ${room}, and will die by the next step without water.
        abroad: The best singer in ${town} vanishes from a locked house.
      - day: 6
        text: The party’s names are whispered in ${room}. Whoever answers saves at −2 against ${villain} from then on.
        abroad: The watch of ${town} unbars the gates at midnight, and cannot say why.
      - day: 8
        text: The singing ends in ${room}, its work done. ${villain} gives the first order.
        abroad: The people of ${town} load their goods on carts and take them to ${villain}.
  - steps:
      - day: 1
        text: Candles are lit all round ${room} for a nightly procession, and nobody can hide there.
        abroad: The dogs of ${town} growl at their own masters.
      - day: 3
        text: At midnight, three of the ${guards} lead hooded singers through ${room}. Anyone hooded can fall in behind.
        abroad: The children of ${town} play a new game, in which one commands and nobody laughs.
      - day: 6
        text: ${villain} tries the rite’s strength in ${room}, where a carter has been told to stand on one leg and still does. Any firm order overrides it.
        abroad: Everyone in ${town} stops dead for an hour at noon, and a house burns down unattended.
      - day: 8
        text: The rite closes in ${room}, and every name in it is bound to ${villain}.
        abroad: The elders of ${town} set out to kneel before ${villain}.

plot-rite-clue-villain:
  - at: Song sheet
    text: "It lists local families, with a refrain: “By ${prize}, these belong to ${villain}.” On the back is written, “I will not sing it. Find me. ${witness}”, and a sketch of the way to ${witness-room}."
  - at: Dropped hood
    text: "A notice is pinned inside: “Every name sung over ${prize} is one more servant for ${villain}. The runaway ${witness} knows too much, and was last heard near ${witness-room}.”"
  - at: Whisper
    text: "A crack in the rock repeats last night’s chant: name after name, given through ${prize} to ${villain}. It breaks off at a shout that ${witness} has run, towards ${witness-room}."

plot-rite-clue-weakness:
  - at: Singer’s slate
    text: It lists the rules of the choir. The last is, “Nobody is to speak of ${the-weakness} before ${villain}, or go to ${weakness-room}, where it lies.”
  - at: Hireling’s note
    text: “Left ${the-weakness} in ${weakness-room}, as ordered. ${villain} dares not destroy it, and will not have it within earshot of the singing.”
  - at: Scratched lines
    text: A singer has scratched, “${villain} stopped the whole rite on seeing ${the-weakness}. They took it to ${weakness-room}. I had my own mind for an hour.”

plot-rite-clue-finale:
  - at: Candle wax
    text: A trail of drips leads towards ${finale}, trodden over by the ${guards} who hold it. A row of strokes counts the nights of the rite, and few are left to cross off.
  - at: Order of service
    text: It gives the processional way to ${finale}, with a warning to walk slowly past the ${guards} there. All but the last few verses are ticked.
  - at: Sleepwalker’s thread
    text: "Wool from an unravelling shawl runs off towards ${finale}. A note is tied to it: “Followed my wife. Too many ${guards}. They are nearly at the last verse.”"

plot-rite-clue-terms:
  - at: Spare robes
    text: "Four hang here, with a card for newcomers: “Hood up, hum, and never give your name.” The ${guards} let anyone pass who does all three."
  - at: Unsent letter
    text: A singer writes that ${villain} will leave a name out of the rite for a service, and always hears a petitioner who calls, “I bring a name.”
  - at: Water rota
    text: It shows that the choir drinks at dawn, while ${villain} chants alone for a turn and cannot break off. Whatever is put in the water reaches every singer.

plot-rite-stake:
  - The ${guards} guard a pressed scribe (AC 9, hp 3), who copies names from stolen parish books. Burning the copies puts the clock back a step. Otherwise the scribe, who has overheard the party’s names, adds them tonight.
  - Three new singers are penned here by the ${guards} until hunger makes them willing. If freed, they teach the responses, which get the party into ${finale} unchallenged. If left, they join the choir.
  - The ${guards} haul tallow here for the rite’s candles, each made with a villager’s hair for a wick. If the stock is spoilt, two of the ${guards} leave ${finale} to fetch more. If not, the candles’ smoke gives intruders there −1 to saves.
  - The ${guards} guard a ring of lamps around a sleeping child, whose dreams carry the chant to the villages. Putting out every lamp wakes the child safely and sets the clock back a step. After the last verse, the child will never wake.

plot-rite-serves:
  - They steal registers and gravestones for ${villain}, who has promised to leave their own names unsung. Their names are on the last page, as ${witness} can swear, and that would turn them.
  - They bring food to the choir of ${villain}, for the promise of a village of obedient servants. They would change sides for a surer reward, or on seeing the rite falter once.
  - They were the first on whom ${villain} tried the rite, and must obey any order given in that name. They hate it. Stopping their ears with wax frees them for a day.

plot-rite-fears:
  - They lost three of their number to the chant, who walked off in their sleep and no longer know them. They will guide anyone who swears to bring the three back from ${villain}.
  - They have given up using names, for fear that ${villain} will hear, and attack anyone who asks for one. They offer shelter and earplugs to those who mean to end the singing.
  - They saw ${villain} tell a captive to stop breathing, and saw the captive try. They are packing to leave, and will give what they cannot carry for an escort past the ${guards}.

plot-rite-unseats:
  - They have learnt that the rite serves whoever leads the last verse, and mean to take that place from ${villain}. They will draw off the ${guards}, but insist that the choir be left singing.
  - They found ${prize} first, and ${villain} took it from them. They offer robes and a place in the procession. Once inside, they snatch ${prize} and run.
  - They think ${villain} a fool to waste such a rite on farmers. They will lend two fighters, and ask only for the party’s true names as a pledge, which they keep for a rite of their own.

plot-rite-hook:
  - A miller ties her son to his bed each night, or he walks towards the dungeon, singing. He talks in his sleep of the ${room}. She offers a share in the mill to whoever stops it before the rope fails.
  - One of the party wakes a long way from camp, barefoot, with a tune in mind and a clear picture of the ${room}. It happens again the next night, and further off.
  - "A choirmaster’s best singers were hired for a private service, and have not come back. One, ${witness}, sent word: “Look in the ${room}. Do not say your names.” The parish will lodge the rescuers for life."
  - text: A scholar has heard what the sleepwalkers are humming, and knows it for a rite that needs ${the-prize} and is more than half done. She will open her books to anyone who stops it, and says to begin at the ${room}.
    also:
      - text: A music teacher can bear the sleepwalking, but not that they hum it flat. It is a rite that needs ${the-prize}; she will open her books to whoever stops it, beginning at the ${room}.
        tone: wry

plot-rite-rumour:
  - text: My cousin put an ear to the rock in the ${room} and heard singing. It was just names, and his was one.
    also:
      - text: They’re singing everybody’s names down in the ${room}. Our mayor’s put out that he came after the pigman.
        tone: wry
  - Somebody’s been paying a penny a name for lists of who lives where. The lists get left in the ${room}.
  - The sleepwalkers all go the same way. We followed one as far as the ${room} before our nerve went.
  - If anyone down there asks what you’re called, lie. The tinker told the truth, and now he does whatever you say.
  - One of those hired singers ran off, and is still hiding down there. Look around the ${room} for a trace.
  - Take wax for your ears. From the ${level} level you can hear the chant, and your feet start keeping time.

plot-rite-region-rumour:
  - Every sleepwalker we’ve fetched back was heading ${way}, straight for ${site}.
  - A stranger hired nine singers at the fair and led them off to ${site}. Their mothers have had no word.
  - Whoever stole the parish register dropped a page on the way to ${site}. The names had been marked for singing.
  - Stand outside at midnight and face ${way}. That’s no wind, that’s a choir, and it’s under ${site}.
  - The chandler has sent a year’s candles to ${site}, and been told that no more will be needed soon.

plot-rite-patron:
  - who: the keeper of the parish books, who lent them to a stranger and has since seen the people listed start to sleepwalk. Pays ${reward} for proof that the singing has stopped, and will draw up any one paper without questions.
    hook: ${patron} shows the party a list of sleepwalkers, in the very order of the parish register. All walk towards ${site}. There is ${reward} for stopping it before it reaches the last page.
  - who: an innkeeper, whose daughter went off to sing for a wage and has not come home. Pays ${reward} for her return with the rest of the choir, and keeps a room free for ever after.
    hook: ${patron} serves the party’s supper, and then puts ${reward} beside the plates. It is theirs if they bring a daughter home from the choir that sings under ${site}.
  - who: the captain of the watch, who woke last week at the open gate with the key in hand. Pays ${reward} for a sight of whatever is being sung over, and will overlook one offence.
    hook: "${patron} asks to be locked in a cell each night, and tells the party why: a voice from ${site} gives orders, and they are getting harder to refuse. Silencing it is worth ${reward}."

plot-rite-ally:
  - text: Sleepwalkers bound for ${site} are gathered here and sent on in batches, marked with the sign of ${villain}. Four are waiting now. Breaking the league frees them and puts the clock back a step.
    hook: The tracks of four sleepwalkers lead to ${ally}, and their families want them back before they are moved on.
  - text: Stolen registers and name-boards are left here for carriage to ${site}. A label on one sack names ${villain} and shows the way to ${finale}. If the league is broken, one village’s names never reach the rite.
    hook: A sexton followed the thief of his register as far as ${ally}, and dares go no further.
  - text: A horn hung here repeats the chant from ${site}, and carries it to the outlying farms. ${villain} pays for its keeping with stolen cattle. Smashing it frees those farms, and draws two of the ${guards} out of ${finale} to see why.
    hook: The farms nearest ${ally} hear singing from it every night, and have begun to lose people.
