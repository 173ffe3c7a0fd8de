# An impostor. Whoever holds the prize is seen and heard as the founder, and the villain uses it to take tribute and
# oaths from honest believers, a dozen of whom stand in the finale. It is won by proof: the witness, the weakness and
# the clue to the villain are one proof each. The witness knows the truth and has been shut away. A villain killed
# without proof becomes a martyr.

plot-impostor-prize:
  - needs: temple
    name: the oracle veil of ${founder}
    short: the veil
    story: ${capital founder} preached from behind it for so long that it took the face and the voice. It lends both to
      whoever keeps it.
    use: Once a week it lends the wearer the voice of anyone heard that day, for a turn.
  - needs: mine
    name: the pay lamp of ${founder}
    short: the lamp
    story: Miners only ever saw ${founder} by its light, on pay day. Whoever has it lit is seen as they saw the one who
      fed them.
    use: Once a week, strangers who meet the bearer by its light take them for someone in charge, until the first odd
      order.
  - needs: tomb
    name: the death mask of ${founder}
    short: the mask
    story: It was moulded before the last breath was quite out. Whoever owns it has the look and voice of ${founder}, in
      good health.
    use: Once a week the wearer can pass for a corpse for an hour, even among the undead.
  - needs: prison
    name: the inspection cloak of ${founder}
    short: the cloak
    story: Warders took turns to wear it, so that ${founder} seemed to walk every gallery and never sleep. It still does
      the walking and the voice.
    use: Once a week the wearer passes one sentry as a superior. The sentry knows better a turn later.
  - needs: laboratory
    name: the likeness glass of ${founder}
    short: the glass
    story: ${capital founder} stored a reflection in it, so that an apprentice could be sent to dull meetings. The
      reflection settles on any owner.
    use: Once a week it copies a willing person’s face on to the holder for an hour, with left and right exchanged.
  - needs: fortress
    name: the parade helm of ${founder}
    short: the helm
    story: It was enchanted so that, if ${founder} fell, any soldier could take it up and the line would never know.
    use: Once a day, the wearer’s followers may try a failed morale check again.
  - needs: monastery
    name: the cowl of ${founder}
    short: the cowl
    story: The house prayed that ${founder} might never leave them, and the prayer lodged in the wool. Whoever keeps it
      is taken for the answer.
    use: Once a week a religious house takes the wearer for one of its own, for a night and a meal.
  - needs: palace
    name: the audience mask of ${founder}
    short: the mask
    story: A servant wore it through the long ceremonies while ${founder} slept. No ambassador ever noticed.
    use: Once a week the wearer passes as an invited guest at any gathering, until asked for a name.
  - needs: library
    name: the commonplace book of ${founder}
    short: the book
    story: ${capital founder} wrote down every habit and turn of speech for fifty years. Whoever has read it through,
      and keeps it near, is taken for the author.
    use: Once a week, a page written in it comes out in any handwriting that the writer has studied.
  - needs: foundry
    name: the portrait die of ${founder}
    short: the die
    story: It was cut so true that whatever it stamps is accepted as genuine. Its owner is accepted as ${founder}.
    use: Once a week it stamps wax with any seal that the holder has seen. The copy fades in a day.
  - needs: waterworks
    name: the dedication cup of ${founder}
    short: the cup
    story: ${capital founder} looked into the first water drawn here, and the reflection never left the cup. Whoever
      drinks from it daily wears that face.
    use: Once a week, water poured into it shows the face of the last person who drank there.
  - needs: smugglers
    name: the alibi coat of ${founder}
    short: the coat
    story: Whoever had it was sworn to be ${founder} by every bystander, which let the real one be somewhere else.
    use: Once a week, those who see the wearer afterwards describe somebody quite different.
  - name: the signet of ${founder}
    short: the signet
    story: Envoys carried it so as to speak with the face and voice of ${founder}. The last of them never gave it back.
    use: Once a week, a true message spoken by the wearer is believed.
  - name: the miniature of ${founder}
    short: the miniature
    story: The painter mixed the colours with the sitter’s blood. Its owner takes on the likeness, and the painted face
      becomes a blank.
    use: Once a week it lends the holder a forgettable face for an hour.

plot-impostor-weakness:
  - name: the coffin plate of ${founder}
    short: the plate
    found: It lies face down under a mat of damp sacking. Dragged out carelessly, it rings and draws a wandering check.
    effect: Reading out its date of death takes a round, and is one proof. For the next three rounds ${villain} looks
      like a corpse of that age, and the believers will not go near.
  - name: the unflattering mirror
    short: the mirror
    found: It is wrapped in a tarred shirt and tied with nine knots. The first to look in must save against spells or
      sit silent for a turn.
    effect: Held up within ${30 ft}, it shows ${villain} truly, and is one proof. Each round that it stays there,
      ${villain} must save against spells or lose the round in avoiding it.
  - name: the nurse’s riddle
    short: the riddle
    found: "It fills a strip of vellum rolled in a bone tube: three things that only ${founder} would know, with the
      answers. The cap is stuck, and force tears off the third."
    effect: Each takes a round to ask, and ${villain} must spend that round in answering or be seen to refuse. Two wrong
      answers or refusals are one proof, and every answer is wrong.
  - name: the true voice in a bottle
    short: the bottle
    found: It sits in a nest of straw, stoppered with wax and humming faintly. It breaks on 1 in 6 whenever its carrier
      falls.
    effect: Uncorked, it gives the real ${founder} dictating a will, which is one proof. The borrowed voice cracks for
      good, and the ${guards}, who know no other, take no more orders.

plot-impostor-scheme:
  - summary: By means of ${the-prize}, ${named} passes for the founder of this place come again, and honest people are
      bringing in their seed corn and their savings. Unless the party shows them three proofs of the fraud, the whole
      country will swear an oath that cannot be unsworn.
    wants: to be loved by a multitude, having only ever been feared, and to bind them before they can change their minds
  - summary: ${capital named} has used ${the-prize} to return as the long-dead founder of this place, promising to bring
      back everybody else’s dead in turn. The bereaved are signing away their homes for it, and will swear away their
      freedom unless the party unmasks the impostor before them with three proofs.
    wants: to own every roof in the country that once drove ${villain} out, and to be thanked for taking it
  - summary: With ${the-prize}, ${named} is taken for the founder of this place, risen from the grave, and is swearing
      in farmhands and widows to win back what was lost. Unless the party brings them three proofs of whom they serve,
      they will march on their own neighbours with scythes.
    wants: to avenge an old defeat with an army that no decent soldier could bear to cut down

plot-impostor-witness:
  - text: the first of the believers (AC 9, hp ${1d4+1}), who came early with breakfast and saw ${villain} without
      ${prize}. Chained here by the ankle as a lunatic, and wants to put right the forty conversions made since. Will
      testify, which is one proof, and can call each believer by name.
  - text: a travelling player (AC 9, hp ${1d4+1}), hired to teach ${villain} the manners of ${founder} and paid with an
      iron collar and a stake. Wants safe conduct home. Will testify, which is one proof, by speaking the next lines of
      the sermon just ahead of the preacher; bolts if wounded.
  - text: the last of the family that tends the grave of ${founder} (AC 9, hp ${1d4+1}), who said aloud that the bones
      are still in it. Lies here roped and hoarse, and knows that the likeness is all in ${prize}. Will testify, which
      is one proof, if the party swears to hurt no believer.

plot-impostor-finale:
  - name: Hall of the Return
    text: Hundreds of straw kneelers lie in lines before a throne draped in bridal linen. One brazier, set well to the
      side, gives all the light. The air is thick with cheap incense.
    doing: enthroned with ${prize}, hearing a dozen believers rehearse their oath
    furniture: [{kind: throne, at: head}, {kind: brazier, at: corner}]
    looks:
      - at: Throne
        text: "It is lashed together from carts under the linen. One cut rope brings it down: the sitter takes ${light}
          damage and saves against paralysis or drops ${prize}."
      - at: Brazier
        text: It is kept far off because the likeness casts the wrong shadow. Two people can carry it close in a round,
          which is one proof; tipped over, it does ${light} damage.
  - name: Tribute Hall
    text: Crates stand everywhere, spilling blankets, seed corn and children’s shoes. Each has a family’s name on it. A
      path between them, worn smooth by knees, leads to a high dais.
    doing: on the dais with ${prize}, blessing the gifts of a dozen believers
    furniture: [{kind: dais, at: head}, {kind: crates, at: scattered}]
    looks:
      - at: Dais
        text: A voice from it fills the room. Whoever holds it has +1 to hit and cannot be shouted down; from the floor,
          a proof goes unheard on 2 in 6.
      - at: Crates
        text: "They give cover (−2 to be hit by missiles). Underneath, the gifts have been left to rot: a round spent in
          showing this is one proof."
  - name: Gallery of the Likeness
    text: A garlanded statue looks down on a still pool, where dozens of candle ends float. Its face is much whiter than
      the rest of it. Wet footprints lead out of the water in pairs.
    doing: beside the pool with ${prize}, dipping a dozen believers one by one
    furniture: [{kind: statue, at: head}, {kind: pool, at: centre}]
    looks:
      - at: Statue
        text: Its face has been replastered, to hide a scar that the likeness lacks. A blow bares it, which is one
          proof. Two people can topple it for ${heavy} damage (save against paralysis to dodge).
      - at: Pool
        text: It is waist deep and shows true reflections, hence the candles. Anyone pushed in loses a round; if it is
          ${villain}, the likeness runs like paint until dry.
  - name: Hall of the Homecoming
    text: A long table is laid for a feast, with odd plates from a hundred kitchens. One place has a canopy over it. A
      cauldron steams to one side, smelling of honey and something bitter.
    doing: under the canopy with ${prize}, receiving the toasts of a dozen believers
    furniture: [{kind: table, at: centre}, {kind: cauldron, at: corner}]
    looks:
      - at: Table
        text: Overturned by two people, it pens the believers on one side for three rounds, unhurt, and gives cover from
          missiles.
      - at: Cauldron
        text: "The cordial is laced with poppy, and the heads lie at the bottom: fishing them out is one proof. A
          ladleful in the face means a save against poison or −2 to hit for a turn."

plot-impostor-tactics:
  - "${capital villain} forgives the party aloud, while the ${guards} circle behind and the believers (AC 9, hp 3) link
    arms: any missed attack on ${villain} hits one. Each proof takes a round to show. At one they stand aside, at two
    they hamper the ${guards} (−2 to hit), and at three ${prize} fails and ${villain} yields. At half hit points
    ${villain} feigns a holy death, and waits to be carried out."
  - ${capital villain} names one character as the murderer of ${founder}. The believers (AC 9, hp 3) seize that one
    (save against paralysis each round), while the ${guards} attack the rest. Each proof takes a round to show. At one
    they let go, at two they hamper the ${guards} (−2 to hit), and at three ${prize} fails and ${villain} yields. At
    half hit points ${villain} takes a believer hostage, which is itself a proof.
  - ${capital villain} preaches for two rounds behind the believers (AC 9, hp 3), and hirelings must check morale or
    kneel. Then the ${guards} and ${villain} fall on whoever is talking. Each proof takes a round to show. At one the
    believers stand aside, at two they hamper the ${guards} (−2 to hit), and at three ${prize} fails and ${villain}
    yields. At half hit points ${villain} throws the likeness on to a character, and flees while the crowd mobs its
    darling.

plot-impostor-deal:
  - terms: ${capital villain} will proclaim the characters the companions of ${founder}, come again too, with a tenth of
      the tribute. They need only declare before the believers that ${witness} is mad.
    ending: The party eats free in every village, and is brought sick children to cure. When the first of them dies,
      ${villain} needs someone to blame.
  - terms: ${capital villain} offers to ascend in glory tonight, free the believers from their oaths and leave ${prize}
      behind. The tribute goes too, and nobody is ever to be told.
    ending: The believers go home happy and destitute. A year later a dead saint returns in the next province, and
      ${witness} tells everyone who allowed it.
  - terms: "The believers will obey any order, and ${villain} will give three of the party’s choosing: end a feud, free
      the serfs, anything. In return the party hands over its proofs."
    ending: The three orders are given, and do real good. The fourth is ${villain}’s own, and nobody is left who could
      show why it should not be obeyed.

plot-impostor-victory:
  - text: Once the believers have seen ${villain} without ${prize}, the oaths are void and the carts go home. If the impostor died unexposed, they have a martyr until the proofs are shown. One village was not there, and sends a delegation to beg a character to take up the part.
    tone: wry
    also:
      - Once the believers have seen ${villain} without ${prize}, the oaths are void and the carts go home. If the impostor died unexposed, they have a martyr until the proofs are shown. One village was not there, and still keeps a lamp lit for the return.
  - The fraud ends when ${prize} is taken before the believers’ eyes; a killing with no proof only sets them waiting for
    a second return. They carry home what is left of their goods, too ashamed to give thanks. The list of who swore is
    missing, and soon the blackmail begins.
  - text: With ${villain} exposed, living or dead, the believers unsay their oaths one at a time, and ask ${witness} for pardon. Without proof they would call it murder. A month later comes a letter of thanks, in the authentic handwriting of ${founder}.
    tone: wry
    also:
      - With ${villain} exposed, living or dead, the believers unsay their oaths one at a time, and ask ${witness} for pardon. Without proof they would call it murder. A month later the true grave is found open, and empty.

plot-impostor-failure:
  - The oath is sworn, and the country is ruled in the name of ${founder}. Proof no longer frees anyone while ${villain}
    holds ${prize}. It is to be carried in procession through every village, and the doubters are looking for someone to
    rob a procession.
  - Magistrates give up their seals to the supposed ${founder}, and doubt becomes a crime. ${capital witness} is to be
    tried for it in public. The law allows the accused to call witnesses and show exhibits, before the largest crowd
    ever gathered.
  - The sworn leave their fields to wait on ${villain}, and the harvest rots. A neighbouring lord musters to put down
    the sect, and means to spare nobody. The party may have until the army arrives to find a gentler way.

plot-impostor-clock:
  - steps:
      - day: 1
        text: Six pilgrims camp in ${room}. They share their bread with anyone, and report any doubter to ${villain}
          within the hour.
        abroad: A beggar in ${town} throws away a crutch, crying that ${founder} has come back.
      - day: 3
        text: Tribute is stacked to the roof in ${room}. Crossing takes a turn, or a round and a crash that draws a
          wandering check.
        abroad: The seed corn of ${town} leaves by night, on its owners’ own carts.
      - day: 5
        text: A believer who asked a question is left tied up in ${room}. Freed within a day, the believer will speak,
          which is one proof.
        abroad: The priest of ${town} preaches against the marvel, and is burnt out.
      - day: 7
        text: The great oath is sworn in ${room}. From now on no proof moves the believers while ${villain} holds
          ${prize}.
        abroad: The elders of ${town} give up its keys, and strangers must swear or leave.
  - steps:
      - day: 2
        text: Believers whitewash ${room} and hang it with lamps. Nobody can hide there now, or be surprised.
        abroad: Portraits of ${founder} appear in the windows of ${town}.
      - day: 4
        text: Four believers with cudgels (AC 9, hp 3) watch ${room}. They let by anyone who brings a gift, and run to
          warn ${villain} of the rest.
        abroad: In ${town}, houses without a portrait are marked with tar, and nobody will sell to them.
      - day: 6
        text: Old records are burnt in ${room}. For a day the smoke limits sight to ${10 ft}, and those who linger a
          turn save against poison or cough aloud.
        abroad: The burial register of ${town} is stolen, and its keeper beaten.
      - day: 8
        text: In ${room}, ${villain} is crowned as ${founder}. The believers double in number, and heed no proof until
          ${prize} is taken.
        abroad: The militia of ${town} marches off to serve, and leaves the place unguarded.
  - steps:
      - day: 1
        text: A mother waits in ${room} with a feverish child, for a blessing. She will guide anyone who brings real
          medicine past one guard post.
        abroad: The sick of ${town} send the healer away, and set out on litters.
      - day: 3
        text: Eight believers begin a fast in ${room}. Their chanting covers any noise made there or next to it.
        abroad: A third of ${town} stops work to await the great day.
      - day: 6
        text: The fasters are laid in ${room}, too weak to stand. Fed and carried to the others, they are one proof.
        abroad: Families in ${town} sell their houses to pay for a place at the oath.
      - day: 8
        text: The believers swear away their own wills in ${room}. They fight to the death for whoever holds ${prize}.
        abroad: Half of ${town} wakes unable to disobey, and starts rounding up the other half.

plot-impostor-clue-villain:
  - at: Lesson
    text: "A slate lists the habits of ${founder}, with a tutor’s note: “${villain} must keep ${prize} close, or the
      face slips.” Shown to believers, it is one proof. Another hand adds that ${witness} knows, and is held in
      ${witness-room}."
  - at: Letter
    text: A carter’s unsent letter says, “It is not ${founder}. It is ${villain}, using ${prize}, and we have given it
      all we had. Ask ${witness}, in ${witness-room}.” The believers know the writing, so it is one proof.
  - at: Orders
    text: "A hireling’s orders lie in a dropped glove: “Never say ${villain} before the flock. Never touch ${prize},
      which makes the likeness. No visitors for ${witness} in ${witness-room}.” They are one proof."

plot-impostor-clue-weakness:
  - at: Notice
    text: Pilgrims are forbidden to enter ${weakness-room}, on pain of damnation. A hireling has added, “Because of
      ${the-weakness}. ${capital villain} would not last a minute beside that.”
  - at: Scratches
    text: A doubter has scratched, “I asked about ${the-weakness}, and the blessed one screamed at me in another voice.
      Look in ${weakness-room}.” Under it is the name ${villain}, with a question mark.
  - at: List
    text: A list of things that might give ${villain} away is all crossed off but for ${the-weakness}. The margin says,
      “In ${weakness-room}. None of us will fetch it unpaid.”

plot-impostor-clue-finale:
  - at: Ribbons
    text: "Pilgrims’ ribbons mark the way to ${finale}. One is written on: “Do not fear the ${guards} there, for they
      are tame now. Hurry, the great oath is soon.”"
  - at: Handbill
    text: A woodcut of ${founder} summons the faithful to ${finale}, with directions, and bids them walk meekly between
      the ${guards}. The date of the oath has twice been brought forward.
  - at: Cart tracks
    text: Ruts and spilt grain lead towards ${finale}, among tracks of the ${guards}. A carter’s tally, dropped beside
      them, shows only a few loads still due before the oath.

plot-impostor-clue-terms:
  - at: Sashes
    text: A bundle of white sashes has a pilgrim’s instructions pinned to it. Anyone who wears one, brings a gift and
      says “I always knew” is led into the presence unsearched.
  - at: Petition
    text: A returned petition is marked, “Ask again in public.” Before believers, ${villain} must act as ${founder}
      would, and cannot refuse a hearing or strike the first blow.
  - at: Draft
    text: A dictated letter, addressed “To whoever has found me out”, offers generous terms for silence. It says to ask
      for a private blessing, at which ${villain} will send the believers out of earshot.

plot-impostor-stake:
  - Here the ${guards} watch over five new pilgrims, who are kept awake and hungry until they are ready to believe. Fed
    and sent home, they warn the roads, and the clock goes back a step. Otherwise they join the believers in ${finale}.
  - Here the ${guards} sort the tribute, trampling whatever is merely food or keepsakes. A spoiled heirloom, shown to
    the believers, is one proof. If the party passes by, the heap is burnt within a day.
  - Here the ${guards} hold a beggar who was paid to be miraculously cured, and has asked for more. If rescued, the
    beggar will confess, which is one proof. At the clock’s next step it is too late.
  - Here the ${guards} haul the lamps, wires and thunder sheet for the next miracle. Wrecking the gear puts the clock
    back a step. Otherwise the miracle is worked, and it takes one more proof to move the believers at all.

plot-impostor-serves:
  - They escort pilgrims for ${villain}, and truly believe that ${founder} has come back and forgiven them. Any one
    proof turns them, and their anger is hard to aim.
  - They know quite well that it is ${villain}, and cart the tribute for one sack in ten. They would change sides for
    two in ten, or on hearing that they are to be denounced as the thieves.
  - They supply ${villain} with gossip, which comes out again as prophecy. They have been promised a province, and would
    turn on seeing it promised to somebody else.

plot-impostor-fears:
  - They laughed at the returned ${founder}, and unarmed believers pulled two of them to pieces. They will give shelter
    and a guide to anyone who can end it without a massacre.
  - They have been named as the devils whom ${founder} came back to cast out, on the day of the oath. They offer half of
    what they own, and have seen ${villain} rehearsing.
  - text: They have lost their young to the believers, who no longer answer to their old names. They will make a diversion
      whenever asked, if the party swears to bring those home unhurt.
    rules-out: adventurers

plot-impostor-unseats:
  - They have seen that anyone with ${prize} could be ${founder}, and think they would do it better. They will smuggle
    the party in as pilgrims, but want ${villain} removed quietly, and will destroy any proof they get hold of.
  - They claim to be the true heirs of ${founder}, and will stand up and denounce ${villain}, which is one proof.
    Afterwards they expect the tribute and the oaths to pass to them.
  - They thought of the fraud first, and ${villain} stole it. They will draw off half the ${guards} in return for
    ${prize}, and mean to start again in the next valley.

plot-impostor-hook:
  - A farmer’s parents have taken the deeds and the plough ox to ${founder}, who has been dead for generations. They
    wrote once, from ${the room}. Whoever brings them home before they swear to anything may have the ox.
  - "${capital witness} went to see the returned ${founder}, and sent back a note: “Something is wrong. Look in
    ${the room}.” The pilgrims now say that no such person ever came. A cousin offers a horse and lifelong lodging for a
    rescue."
  - A magistrate has been ordered to surrender the seal of office to ${founder}, and half the constables think it right.
    Anyone who brings proof either way, starting from ${the room}, will have one offence forgotten.
  - An old friend of one character gives away everything and leaves to serve ${founder}, taking the party’s savings too.
    A loving note says that they can be prayed over in ${the room}, until the great oath.

plot-impostor-rumour:
  - text: My aunt has seen ${founder}, alive and talking. She says the pilgrims go in by way of ${the room}, and nobody stops
      you if you look humble.
    also:
      - text: My aunt has seen ${founder}, and says that death has been very slimming. Go in by ${the room} and look humble, and nobody stops you.
        tone: wry
  - A carter found something in ${the room} that made him take off his pilgrim’s badge. He won’t say what, with his wife
    so devout.
  - They’ve had one of their own put away down there for madness. Sanest person I ever met. I’d start asking in
    ${the room}.
  - It’s a great marvel, but it called my grandfather’s village by its new name. Take a hard question with you.
  - The faithful are told to keep their eyes down in ${the room}. I’d keep mine up.
  - Don’t draw steel on the pilgrims. They’re our own people, and they’ll still listen if you can show them something.
    Try ${the room}.

plot-impostor-region-rumour:
  - Carts go ${way} to ${site} loaded, and come back empty with the drivers singing.
  - They say there’s someone at ${site} who was buried before my grandmother was born. I’ve seen the grave, and it
    hasn’t been touched.
  - Three farms to the ${way} stand open with the tables laid. The families have gone to ${site} to swear to something.
  - The lame man who was cured at ${site} was cured at two fairs last year. Ask who paid him.
  - Wear white and carry a present, and you can walk right into ${site}. It’s the ones who ask questions that don’t walk
    out.

plot-impostor-patron:
  - who: a priest whose benches have emptied, and who has buried enough people to know that they stay buried. Pays
      ${reward} for proof that the returned ${founder} is false, and will tend the party’s wounds for a year.
    hook: ${capital patron} preaches to an empty house, and afterwards offers ${reward} to anyone who will go to ${site}
      and show the congregation what it is kneeling to.
  - who: a corn merchant, whose only child has taken the warehouse keys to ${founder}. Pays ${reward} for the child,
      home and undeceived, and lends a wagon and team.
    hook: ${capital patron} offers ${reward} to have a runaway heir fetched from ${site}. Force has been tried, and the
      heir walked back; this time it must be proof.
  - who: a descendant of ${founder}, who has been commanded to come and kneel, and half wants to. Pays ${reward} for the
      truth, sworn by someone who has seen it, and gives letters to three great houses.
    hook: ${capital patron} has had a letter from a dead ancestor, now residing at ${site}, and will pay ${reward} to
      know who wrote it before an answer falls due.

plot-impostor-ally:
  - text: The best of the tribute is brought on here from ${site}, and hidden for the day when ${villain} has to run.
      The owners’ labels are still on it, and one is a proof. Losing this refuge puts the clock back a step.
    hook: Carts of holy offerings have been seen going by night to ${ally}, where nobody is holy. The givers’ kin would
      like to know why.
  - text: Attacks from here fall only on villages that have refused ${founder}, because a hireling from ${site} lays a
      trail to them. The list, dictated by ${villain}, is one proof. If the attacks stop, so do conversions, and the
      clock goes back a step.
    hook: Every village that doubts the marvel is attacked from ${ally} within the week. The next to have doubted begs
      for help.
  - text: Pilgrims who lose their faith at ${site} are sent here, and not expected to leave. Two are still alive, in a
      pit, and have heard the name ${villain}. Brought before the believers, they are one proof.
    hook: A pilgrim’s sash has been found near ${ally}, far off the pilgrims’ road, with HELP worked into the hem.
