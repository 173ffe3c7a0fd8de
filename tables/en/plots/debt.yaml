# A debt called in. The prize is the founder’s bond, which the country’s forebears sealed for themselves and their
# heirs. Its holder may lawfully collect their sleep, then their names, then their years, then their firstborn, and may
# also declare it paid. The bond binds the villain too, who forfeits it by striking first at a petitioner, so it can be
# won by a loophole, a forfeit or a wager as well as by force. The witness is the clerk who found it.

plot-debt-prize:
  - needs: temple
    name: the votive roll of ${founder}
    short: the roll
    story: In a bad year the villages vowed “whatever shall be asked” for the prayers of ${founder}, and bound their
      heirs. Nothing was ever asked.
    use: Once a month, whoever breaks a vow freely written on it is struck dumb for a day.
  - needs: mine
    name: the candle account of ${founder}
    short: the account
    story: Every miner’s family ran up a debt to ${founder} for candles, secured on themselves and their issue. The
      interest has never stopped.
    use: Once a month a shopkeeper gives its bearer a week’s credit unasked. It must be repaid on the day.
  - needs: tomb
    name: the mourning bond of ${founder}
    short: the bond
    story: The country was let off a year’s tax for promising to mourn ${founder} for ever, on pain of all that it had.
      The mourning has lapsed.
    use: Once a month, a corpse on which it is laid names one person who owed it something.
  - needs: prison
    name: the bail book of ${founder}
    short: the book
    story: Families stood surety in it for prisoners, blood for blood, until ${founder} should sign the release. No
      release was ever signed.
    use: A captive who freely signs it cannot run away for a day. It holds one name at a time.
  - needs: laboratory
    name: the subjects’ indenture of ${founder}
    short: the indenture
    story: For a penny each, the villagers granted ${founder} “such small parts of us and ours as the work may need”.
      They thought that it meant hair.
    use: Once a week, a willing signer can sleep on another’s behalf for a night.
  - needs: fortress
    name: the protection charter of ${founder}
    short: the charter
    story: With an enemy in sight, the country promised ${founder} any price for its defence, to be named later. It
      never was.
    use: Once a month, a hireling who signs it passes the next morale check, provided that wages are paid up.
  - needs: monastery
    name: the alms register of ${founder}
    short: the register
    story: ${capital founder} fed the country through a famine, and entered each loaf as a loan to spare its pride. The
      entries were meant to be struck out.
    use: Once a month, someone whom the bearer has fed must save against spells or grant a small favour.
  - needs: palace
    name: the gaming note of ${founder}
    short: the note
    story: In one night’s play, the lords of the country lost their tenants to ${founder}, waking and sleeping, born and
      unborn. It was put in a drawer.
    use: Once a month, a wager written on its back cannot be cheated on by either side.
  - needs: library
    name: the borrowers’ register of ${founder}
    short: the register
    story: Readers pledged themselves and their heirs to ${founder} against the return of each book. Every village has
      one still out.
    use: Once a month it shows in which direction a thing lent by its bearer lies.
  - needs: foundry
    name: the iron tally of ${founder}
    short: the tally
    story: ${capital founder} lent the country its first ploughshares, and notched the terms on this bar. The loan runs
      until the same iron is returned.
    use: Laid on a heap of coin, it rings if the sum is less than was promised.
  - needs: waterworks
    name: the water-rate roll of ${founder}
    short: the roll
    story: Each household pledged its line to ${founder} for a penny a year, for as long as it should drink. The
      collectors stopped calling, but nobody stopped drinking.
    use: Once a month, someone who has drunk from the bearer’s flask must save against spells or answer one question
      truly.
  - needs: smugglers
    name: the black slate of ${founder}
    short: the slate
    story: The whole country bought from ${founder} on trust, and swore by its children to settle. It was an oath that
      needed no court.
    use: Once a month, a debtor chalked on it cannot sleep until seeing the creditor. The debt must be real.
  - name: the great bond of ${founder}
    short: the bond
    story: ${capital founder} lent the country its seed corn, against “all that we and ours may have or be”. Three
      hundred thumbprints are still wet.
    use: Once a month, whoever breaks a promise freely thumbed on it loses a night’s sleep, and the bearer knows.
  - name: the knotted cord of ${founder}
    short: the cord
    story: Each family that could not write tied a knot in it, for help had from ${founder}. A new knot appears whenever
      an heir is born.
    use: Once a month, a knot freely tied in it tells the bearer whether that person still lives.

plot-debt-weakness:
  - name: the lost receipt
    short: the receipt
    found: It has been folded small to stop a draught in a crack. Pulled out in haste it tears, and takes a turn to
      piece together.
    effect: It shows that one family paid in full, so ${villain} has collected too much. Read aloud for two rounds, it
      makes ${prize} forfeit to the reader, unless the reader is hurt first and must begin again.
  - name: the last penny
    short: the penny
    found: "It is stuck in a blob of sealing wax, with a label: “Balance, to be taken to ${founder}.” The messenger’s
      bones lie over it."
    effect: It was all that remained to pay. If ${villain} accepts it, even as a gift or hidden among other coins,
      ${prize} is void. Pressed on ${villain} in a fight, it needs a hit.
  - name: the codicil of ${founder}
    short: the codicil
    found: It lies in a lead tube, under a seal that burns for 1d4 damage unless the opener owes nobody anything.
    effect: It makes the holder of ${prize} liable for the debts of ${founder} too. Served with a touch, it costs
      ${villain} a quarter of full hit points each round, until ${villain} gives up the claim.
  - name: the notary’s sandglass
    short: the sandglass
    found: It lies on its side in the dust, with the sand stopped in mid fall. Stood upright, it runs out in a turn and
      is useless for a day.
    effect: While it runs, for one turn, the debt is stayed. ${capital villain} can draw nothing from ${prize}, the
      ${guards} stand idle, and whoever has hold of ${prize} as the last grain falls is its lawful owner.

plot-debt-scheme:
  - summary: "${capital named} holds ${the-prize}, and is lawfully collecting from the debtors’ descendants: first their
      sleep, then their names, then their years. On settling day the firstborn fall due, unless the party voids the
      bond, wins it or takes it."
    wants: to live for ever on other people’s years, having seen what waits afterwards
  - summary: ${capital named} has bought up ${the-prize}, a forgotten debt that binds half the country, and is taking
      payment in sleep, names and years. Unless the party finds a flaw in it or gets it away, every firstborn child will
      walk here to settle the balance.
    wants: to raise a household of heirs who can never leave, as the last one did
  - summary: By ${the-prize}, the people of the country owe their sleep, their names, their years and at last their
      firstborn, and ${named} has called it in. No court can help, so the party must beat the creditor by law, luck or
      force before settling day.
    wants: to see the families who once ruined ${villain} over a small debt held to the letter in their turn

plot-debt-witness:
  - text: a copying clerk (AC 9, hp ${1d4+1}), who found ${prize} and sold it for the price of a coat, and is now
      chained to the accounts. Wants it undone. Knows that ${villain} forfeits by striking first at anyone who says “I
      come to plead”, and that whoever holds it can declare it paid.
  - text: a notary’s clerk (AC 9, hp ${1d4+1}), who found ${prize}, was the first to be collected from, and has not
      slept since. Nineteen, and looks sixty. Knows that ${villain} forfeits by striking first at a petitioner, and that
      any holder can cancel the debt. Will plead for the party, if carried.
  - text: the clerk who found ${prize} (AC 9, hp ${1d4+1}), proud of the discovery until a small sister turned up in the
      schedule. Hides here with the only notes. Knows that ${villain} must hear any petitioner, forfeits by striking
      first, and cannot resist a wager. Will witness a discharge, which any holder may give.

plot-debt-finale:
  - name: Counting Hall
    text: Shelves of stoppered jars climb into the dark, and the jars are whispering. Before them stands a long table
      ruled into squares, where counters slide about by themselves. It smells of ink and bedrooms.
    doing: at the table, checking the day’s takings against ${prize}
    furniture: [{kind: table, at: centre}, {kind: shelf, at: head}]
    looks:
      - at: Table
        text: Whoever moves a counter takes 1d6 hit points from one person in the room and gives them to another. It
          takes a round, and the mover ages a year.
      - at: Shelves
        text: The jars hold sleep. One thrown means a save against spells or sleep for 1d4 rounds, and somewhere its
          owner rests at last. Pulling the shelves down affects everyone.
  - name: Court of Arrears
    text: A ring of red wax is laid on the floor before a high dais. Paper slips hang overhead on threads, thousands of
      them, each with a name. They stir as if breathed on.
    doing: presiding from the dais, with ${prize} laid out in evidence
    furniture: [{kind: dais, at: head}, {kind: circle, at: centre}]
    looks:
      - at: Dais
        text: "Whoever stands on it may put one question a round, which must be answered truly. From there the threads
          can be cut: the slips fall, and spoil all missiles for two rounds."
      - at: Circle
        text: Nobody inside can strike or be struck while arguing a case, and ${villain} must spend each such round
          replying. Each round needs a new argument. Scuffing the wax ends it.
  - name: Hall of Pledges
    text: A beam balance hangs from a single pillar, with pans as wide as cartwheels. One is heaped with grey hair. To
      one side stands a cage of small beds, newly made up.
    doing: weighing out years, with ${prize} hung from the pointer of the balance
    furniture: [{kind: scales, at: centre}, {kind: cage, at: corner}]
    looks:
      - at: Pillar
        text: Jumping into the high pan flings up the other and shakes ${prize} loose. A swung pan does ${light} damage,
          unless its target saves against paralysis.
      - at: Cage
        text: It is empty so far, and locks when shut. Whoever is inside counts as a pledge, and can neither do harm nor
          be harmed until let out. Shoving someone in needs a hit.
  - name: Chamber of Seals
    text: Red wax heaves in a cauldron, and the air is hot and sweet. Crates stand about, each sealed and labelled with
      a village. From one comes the sound of many people snoring.
    doing: dictating demands from ${prize}, and having each one sealed
    furniture: [{kind: cauldron, at: centre}, {kind: crates, at: scattered}]
    looks:
      - at: Cauldron
        text: Tipped by two people, it does ${heavy} damage within ${10 ft} (save against breath for half), and sets in
          a round. Anyone still in it is stuck for 1d4 rounds.
      - at: Crates
        text: "They hold what has been collected, and a blow opens one. Roll 1d6 for the nearest creature: 1–2, it
          sleeps a round; 3–4, it forgets its side for a round; 5–6, it regains ${light} hit points."

plot-debt-tactics:
  - ${capital villain} forfeits ${prize} to any petitioner struck first, and so reads out the characters’ own debts to
    provoke them; a taunt in return forces a morale check, and a failure means a blow. In a fight the ${guards} seize
    weapons as security, while ${villain} collects sleep from one character a round (save against spells or doze until
    shaken). At half hit points ${villain} proposes a wager.
  - "${capital villain} hears petitioners out, since one who is struck first wins ${prize}, but the ${guards} count as
    agents and can be baited (2 in 6 a round). In a fight ${villain} takes one name a round: the victim saves against
    spells, or cannot be helped by friends for a turn. At half hit points ${villain} draws on the stolen years, once,
    and regains ${heavy} hit points."
  - ${capital villain} will not strike a petitioner first, which would forfeit ${prize} to the victim, but charges a
    year of life for each turn of the hearing. In a fight the ${guards} hold the way out, and each hit by ${villain}
    also takes a year. At half hit points ${villain} tries to assign the debt to a servant, which takes two rounds with
    ${prize} held out where anyone could snatch it.

plot-debt-deal:
  - terms: ${capital villain} will stake ${prize} on the best of three throws of 2d6, against ten years from each
      character. The dice are honest and ties go to the house. A loser may throw again for double.
    ending: If the party wins, the debt is theirs to cancel or keep, and ${villain} leaves with perfect courtesy. If
      not, they walk out older, and the collecting goes on.
  - terms: ${capital villain} will strike out the firstborn, and any one family besides, if the characters serve as
      bailiffs for a year and a day. They keep a tenth of the years that they bring in.
    ending: The children stay at home. The party goes from door to door taking sleep from people who know them, and
      grows no older.
  - terms: ${capital villain} will release the whole country if one character signs for the debt instead. Nothing will
      be collected for seven years, and it may be passed to anyone who is willing.
    ending: The bells are rung in every village. Each year a polite reminder arrives, and the signer begins to notice
      how many people would sign anything when desperate.

plot-debt-victory:
  - When ${prize} is voided, or a new holder says “Paid in full”, everything taken goes home, and the country sleeps for
    two days. One name is left over. Nobody claims it, and it has begun to follow the party.
  - Won, forfeit or seized, ${prize} can be cancelled with a word, and sleep, names and years return by morning.
    ${capital witness} draws up the discharge. In doing so the clerk finds that ${founder} had borrowed in turn, from
    someone who is still waiting.
  - The debt ends as soon as ${villain} loses ${prize} and the winner forgives it. The grey grow young again, all but a
    few whose years were already sold. Their families have the buyer’s address.

plot-debt-failure:
  - The firstborn walk to ${villain} in their nightclothes, and are put to work on the accounts. They are unharmed, and
    forget a little more each month. The law allows a year and a day to redeem a pledge, and ${prize} can still be won.
  - The country is sold up. Its people go about grey and nameless, and ${villain} lends them back their own sleep by the
    night. Those who were born elsewhere owe nothing, and are begged to act.
  - With the firstborn as capital, ${villain} begins buying the debts of other countries. A king’s is next.
    ${capital witness} sends word that ${prize} must be shown at the sale, in a room with ordinary locks.

plot-debt-clock:
  - steps:
      - day: 1
        text: Jars of collected sleep are stacked in ${room}. In any fight there one breaks, and all save against spells
          or doze for 1d4 rounds.
        abroad: Nobody born in ${town} can sleep. Each finds a receipt under the pillow.
      - day: 3
        text: Three debtors wander in ${room}, having come to plead and paid with their names. They follow anyone who
          gives them new ones, noisily.
        abroad: Names vanish from the gravestones of ${town}, and then from the living.
      - day: 5
        text: Collected years leak in ${room}. Food rots there, rope perishes, and torches burn out in a round.
        abroad: The young people of ${town} wake up grey.
      - day: 7
        text: Settling day is declared in ${room}. The firstborn file in, and ${villain} need hear no more petitions.
        abroad: Every eldest child in ${town} gets up in the night and walks away.
  - steps:
      - day: 2
        text: "A toll is posted in ${room}: one night’s sleep a head. Those who cross without declaring themselves
          petitioners get no good of their next rest."
        abroad: A demand is nailed to every door in ${town}, correct to the farthing.
      - day: 4
        text: A hired bailiff (AC 7, hp 6) sits in ${room}, taking down names. Whoever gives a true one saves at −2
          against ${villain}.
        abroad: Mothers in ${town} cannot remember what they called their children.
      - day: 6
        text: Small beds are carried into ${room} by two of the ${guards}. Burning the beds delays the next step by a
          day.
        abroad: Ten years are taken from everyone in ${town}, and the oldest die of it.
      - day: 8
        text: The account is closed in ${room}. From now on no flaw or forfeit counts, and ${prize} must be won or
          seized.
        abroad: The cradles of ${town} are found empty, each with a receipt in it.
  - steps:
      - day: 1
        text: A queue of six sleepless debtors forms in ${room}. They know that petitioners may not be struck, and mob
          anyone who pushes in.
        abroad: The people of ${town} sit up all night, and the first accidents happen.
      - day: 3
        text: Stolen names mutter in ${room}. Listening is useless there, and a spell is spoiled on 2 in 6.
        abroad: The magistrate of ${town} finds the claim good, and cannot sign the judgment for want of a name.
      - day: 6
        text: A debtor of twenty lies dying of old age in ${room}, with a day left. If carried before ${villain}, the
          debtor counts as a petitioner whom the ${guards} will not pass.
        abroad: Families in ${town} try to disown their eldest, or to swap them with strangers.
      - day: 8
        text: The last line of ${prize} is read in ${room}. With the country’s years in hand, ${villain} regains 1 hit
          point a round.
        abroad: The firstborn of ${town} leave in a line, and no door or rope will hold them.

plot-debt-clue-villain:
  - at: Demand
    text: A spoiled demand reads, “${capital villain}, as holder of ${prize}, requires your sleep, name, years and
      eldest child, in that order.” In the margin is, “I am so sorry. There are ways out. Find me in ${witness-room}.
      ${witness}.”
  - at: Bill of sale
    text: It conveys ${prize} to ${villain}, with the right to collect from all heirs, down to their firstborn. The
      finder’s fee is made out to ${witness}, “to be kept available in ${witness-room}”.
  - at: Family trees
    text: A long sheet traces every local family back to a debtor of ${founder}, with the eldest children ringed. It is
      headed, “Due to ${villain} under ${prize}. Queries to ${witness}, in ${witness-room}.”

plot-debt-clue-weakness:
  - at: Opinion
    text: A lawyer’s opinion advises ${villain} that the claim is perfect, “so long as nobody produces ${the-weakness}.
      You may not lawfully destroy or remove it. Leave it in ${weakness-room}.”
  - at: Blotter
    text: Held to a mirror or a blade, a blotter reads, “${villain} asks again whether ${the-weakness} is still in
      ${weakness-room}, and whether any debtor knows.”
  - at: Petition
    text: A debtor’s unfinished plea says, “I have only to fetch ${the-weakness} from ${weakness-room}. I spoke of it,
      and ${villain} adjourned at once.” The writing ages as it goes down the page.

plot-debt-clue-finale:
  - at: Summons
    text: It directs the debtor to attend in ${finale}, gives the way, and warns against obstructing the ${guards}
      there. Settling day is filled in, and is close.
  - at: Red tape
    text: "Ends of red tape, dropped from bundles, lead towards ${finale} among tracks of the ${guards}. One still holds
      a docket: “Last notice but one.”"
  - at: Arrows
    text: Debtors have chalked the way to ${finale} for one another. One adds, “The ${guards} let you in but not out. Go
      anyway. They are making up the little beds.”

plot-debt-clue-terms:
  - at: Rules
    text: A printed sheet of the creditor’s duties has one line almost inked out. Whoever says “I come to plead” must be
      heard, and if ${villain} strikes that person first, the debt is forfeit.
  - at: Score card
    text: It records games between ${villain} and various debtors, for a year or a name a time. No challenge has been
      refused, the challenger picks the game, and every loss was honoured.
  - at: Complaint
    text: A bailiff complains that ${villain} stopped a whole day’s work over an error of one farthing. Anyone who
      announces a mistake in the sums will have a turn of the creditor’s entire attention.

plot-debt-stake:
  - Here the ${guards} are loading sacks of demands, and nothing can be collected until it has been served. Burning them
    puts the clock back a step. Otherwise they go out tonight.
  - Here the ${guards} watch over a village’s sleep, in forty stoppered jars. Unstopped, it flies home, and the village
    sends three stout helpers (AC 8, hp 4). If it reaches ${finale}, ${villain} can never be surprised.
  - "Here the ${guards} hold a child, seized ahead of the day. The docket proves it: shown to ${villain}, it forces a
    stay, and the clock goes back a step. At the next step the seizure becomes lawful, and the child is taken to
    ${finale}."
  - Here the ${guards} are rolling a cask of collected years towards ${finale}. Broached, it gives a dozen people back
    their youth. If it arrives, ${villain} can drink from it once, to regain ${heavy} hit points.

plot-debt-serves:
  - They serve the demands for ${villain}, and are paid in other people’s years. They have not read their own contract,
    and would turn if someone read them the last clause.
  - They are debtors too, and ${villain} defers their payment for each week that they work as bailiffs. Any believable
    flaw in the bond would bring them over.
  - They keep order for ${villain} because the claim is lawful, and they respect that. Shown one thing taken that was
    not due, they will enforce the forfeit themselves.

plot-debt-fears:
  - They borrowed a trifle from ${villain}, and have not slept since. They are at −1 to hit, and would give all they
    have for one night’s rest.
  - Their last leader argued with ${villain}, and is now a nameless stranger at their fire. They will follow whoever
    gets the name back.
  - text: They have found their own forebears’ marks on a copy of ${prize}, and have hidden their young. They offer guides and
      sworn testimony to anyone who will plead for them.
    rules-out: adventurers

plot-debt-unseats:
  - text: They hold an older claim to ${prize}, and will swear to it, which keeps ${villain} arguing for three rounds. If they
      win they will collect only half, and think that generous.
    tone: wry
    also:
      - They hold an older claim to ${prize}, and will swear to it, which keeps ${villain} arguing for three rounds. If they win they will go on collecting, at half the rate.
  - They will lend the party a stake and loaded dice (+1 a throw) to play ${villain} for ${prize}. The loan is in
    writing, and makes all winnings theirs.
  - text: They want ${villain} goaded into a forfeit, and will come along as witnesses. They have noticed that ${prize} would
      go to whoever is struck, and mean to stand in front.
    tone: wry
    also:
      - They want ${villain} goaded into a forfeit, and will come as witnesses. They know that ${prize} goes to whoever is struck, and have chosen one of their own to take the blow.

plot-debt-hook:
  - A midwife has not slept for nine nights, nor has anyone born in her village. Each has a demand, payable in
    ${the room}, and the last item is the eldest child. Only outsiders are fit to travel, and the village will owe them
    anything but that.
  - "One character wakes unrested, with a receipt under the pillow: a forebear’s mark is on ${the-prize}. Three more
    instalments are listed. Objections may be lodged in ${the room}, before settling day."
  - text: A notary’s clerk, ${witness}, found something in an old deed box and has vanished. The notary, who can no longer
      sign a name, has traced the clerk to ${the room}, and offers free law for life.
    also:
      - text: A notary has met a contract better than any of the firm’s, and takes it personally. The clerk, ${witness}, went to ${the room} to admire it and has not returned. Free law for life is offered.
        tone: wry
  - A grey, stooped stranger proves to be a friend of the party’s, aged twenty-four. The friend went to ${the room} to
    dispute a bill, and offers a house to whoever wins the case before a small daughter falls due.

plot-debt-rumour:
  - My neighbour got a bill for something his great-grandmother had. He went to ${the room} to argue, and now none of us
    can think what he’s called.
  - It’s only the old families that can’t sleep. There’s a paper in ${the room} that says why, if you can read law.
  - Say you’ve come to plead, down there, and say it loudly. My cousin did, and walked past things that should have
    eaten her.
  - The lawyer says there’s no bond without a hole in it. He said to look in ${the room}, and then he left the district.
  - A tinker won back his wife’s name at dice, somewhere past ${the room}. Whoever it is down there pays up.
  - Somebody’s ordered sixty children’s beds, to be left at ${the room}. I’ve sent mine to their aunt.

plot-debt-region-rumour:
  - Go ${way} at night and you’ll see a candle in every window. None of them has slept since the letters came from
    ${site}.
  - A girl went to ${site} about a bill, and an old woman came back in her dress.
  - Someone from ${site} has been copying the parish registers. Only the eldest of each family.
  - text: The judge has seen the papers from ${site}, and says they’re in order. He says to try the small print, and he was
      crying.
    tone: wry
    also:
      - The judge has seen the papers from ${site}, and says that they’re lawful. Any flaw will be in the original, down there.
  - Don’t give your right name on the road to the ${way}. It gets written down and sent to ${site}.

plot-debt-patron:
  - who: a magistrate, who had to rule that the demands are lawful and has an eldest child. Pays ${reward} for the bond,
      cancelled, and will not ask how. Will also quash one charge.
    hook: ${capital patron} explains that nothing can legally be done about the demands from ${site}, then shuts the
      door and offers ${reward}.
  - who: a moneylender, who has never taken more than money and is appalled. Pays ${reward} for a discharge in good
      form, and forgives whatever the party owes in town.
    hook: ${capital patron} has studied a demand from ${site}, is sure that such a bond must have a flaw, and offers
      ${reward} to whoever finds it and uses it.
  - who: an innkeeper, sleepless and expecting a first grandchild within days. Pays ${reward}, collected from the whole
      street, on the morning after everyone has slept, and keeps a room for the party ever after.
    hook: ${capital patron} drops a tray, sits down among the pieces, and offers ${reward} to anyone who will settle
      matters at ${site} before the baby comes.

plot-debt-ally:
  - text: What is collected for ${villain} is stored here on its way to ${site}, in jars that the occupants have learnt
      to leave alone. Breaking them gives a village back its sleep, and puts the clock back a step.
    hook: Travellers who pass ${ally} fall asleep in the saddle, and dream the dreams of people who have been lying
      awake for weeks.
  - text: Debtors who run are hunted from here and dragged to ${site}. Among their bundles is a copy of the bond, which
      shows that ${villain} forfeits by striking a petitioner first. With the league broken, families can get their
      children away.
    hook: A family that fled its debts by night got no further than ${ally}. Their dog has come home with a note in its
      collar.
  - text: The occupants are paid in stolen years to protect the bailiffs from ${site}, and the oldest look strangely
      young. A payment docket names ${villain} and ${prize}. Without an escort no demand is served, and the clock goes
      back a step.
    hook: A hunter swears that the same scarred brute that took his father is at ${ally} again, and is younger than it
      was.
