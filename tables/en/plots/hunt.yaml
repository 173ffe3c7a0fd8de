# A hunt. The prize marks people as quarry with a red ring on the wrist, and tells its holder where their blood is. The
# party is marked on entering, and the guards come to them, so it is played with ambushes and false trails: a bloodied
# rag draws the hunt, and hunters slain are missing from the finale. Whoever takes the prize can lift the marks, or mark
# the villain. The witness is the longest-surviving quarry. Every clock’s first step gives the rules of pursuit.

plot-hunt-prize:
  - needs: temple
    name: the scapegoat bell of ${founder}
    short: the bell
    story: Once a year it chose who should carry the people’s sins out of the temple, and rang until that person was far
      away. It never loses the one it has chosen.
    use: Once a week it marks a creature in sight, and rings towards it for a day.
  - needs: mine
    name: the tally lamp of ${founder}
    short: the lamp
    story: It marked each miner who went below, so that the buried could be found. Its flame leans towards living blood
      through any depth of rock.
    use: It marks one willing person at a time, and leans towards them within ${6 miles}.
  - needs: tomb
    name: the hunting horn of ${founder}
    short: the horn
    story: It was buried so that ${founder} should have sport in the next world. Whoever it is blown for becomes the
      game.
    use: Once a week it marks a beast in sight, whose trail the blower cannot lose for a day.
  - needs: prison
    name: the runaway’s brand of ${founder}
    short: the brand
    story: It marked every prisoner from afar, without heat, and swings towards any who stray. ${capital founder} never
      lost one for long.
    use: Once a week it marks a creature with a touch, and points to it for three days.
  - needs: laboratory
    name: the specimen needle of ${founder}
    short: the needle
    story: ${capital founder} tired of losing experiments, and made a needle that labels a creature at any distance and
      points to it afterwards.
    use: Floated on water, it points to the last creature that it pricked, for a week.
  - needs: fortress
    name: the deserters’ drum of ${founder}
    short: the drum
    story: Beaten at roll call, it marked whoever was absent, and grew louder as the provosts drew near them. The
      drummer decides who is absent.
    use: Once a day it sounds by itself when someone whom the owner has named comes within ${60 ft}.
  - needs: monastery
    name: the shepherd’s crook of ${founder}
    short: the crook
    story: ${capital founder} prayed never to lose one of the flock, and the crook has marked and found strays ever
      since. It does not ask what they are wanted for.
    use: Once a week it leans towards a lost companion, for an hour.
  - needs: palace
    name: the forfeits wand of ${founder}
    short: the wand
    story: It chose who should hide in the court’s games, and grew warm as the seekers came close. The games grew
      rougher over the years.
    use: Once a day it grows warm if anyone is hiding within ${30 ft}.
  - needs: library
    name: the recall stamp of ${founder}
    short: the stamp
    story: It marked those who kept a book too long, wherever they were, and led the porters to them. It needs no book.
    use: It marks one object at a time, and tugs towards it within ${6 miles}.
  - needs: foundry
    name: the hue-and-cry lodestone of ${founder}
    short: the lodestone
    story: ${capital founder} had it forged to follow thieves by the iron in their blood. It takes its owner’s word for
      who is a thief.
    use: Touched to fresh blood, it points to the one who shed it, for a day.
  - needs: waterworks
    name: the leak-finder’s reed of ${founder}
    short: the reed
    story: It put a red stain in water, and hummed towards it through any thickness of stone. It does as well with
      blood.
    use: Once a week it hums towards the nearest wounded creature within ${120 ft}.
  - needs: smugglers
    name: the informer’s compass of ${founder}
    short: the compass
    story: ${capital founder} used it to mark those who talked, and to find them under any name. None died of old age.
    use: Once a month it points for a day to someone who has broken an oath to the holder.
  - name: the red leash of ${founder}
    short: the leash
    story: ${capital founder} had it plaited to catch one enemy, and forgot to have it unmade. It marks whoever its
      holder chooses, and strains after them.
    use: Once a week it strains for an hour after the owner of anything that it is tied to.
  - name: the homing arrow of ${founder}
    short: the arrow
    story: It was loosed at someone whom ${founder} afterwards forgave, and caught in flight. It marks any target
      offered, and quivers towards it.
    use: Once a week it is shot at +4 to hit. It must then be fetched.

plot-hunt-weakness:
  - name: the stag’s collar
    short: the collar
    found: It is buckled round the neck of an antlered skeleton, in a wire snare. A second snare beside it catches the
      careless by the ankle, for 1d4 damage.
    effect: Thrown over ${villain}, which needs a hit, it draws every mark to its wearer. The ${guards} turn on
      ${villain} until it is torn off, which takes three rounds.
  - name: the jar of fern seed
    short: the fern seed
    found: The jar is wedged high in a crack, where some earlier quarry hid it. There is enough to dust six people once.
    effect: It hides the marked from ${prize} for three turns. ${capital villain}, who has forgotten how to watch, is
      surprised, and attacks them at −4 for three rounds more.
  - name: the recall whistle
    short: the whistle
    found: It is clenched in the teeth of a huntsman’s skull. Trying it out brings two of the ${guards} within a turn.
    effect: Three notes, taking a round, signal that the hunt is over. The ${guards} lie down, and will not fight again
      that day unless struck. ${capital villain} must check morale or ask for terms.
  - name: the straw quarry
    short: the straw quarry
    found: It is as long as an arm, with a red thread round its wrist, and hangs from a noose. It screams once when cut
      down, unless its mouth is covered.
    effect: Given a drop of each character’s blood and thrown, it runs. For four rounds ${prize} points only to it, and
      ${villain} and the ${guards} give chase with their backs to the party.

plot-hunt-scheme:
  - summary: ${capital named} marks people with ${the-prize} and runs them down for sport, and whoever enters here is
      marked too. Unless the party turns on its hunters and takes the thing, the whole country will be declared game.
    wants: to meet one quarry good enough to be frightening, having felt nothing for years
  - summary: With ${the-prize}, ${named} is marking and hunting down a jury’s descendants one by one, along with anyone
      who sets foot here. Unless the party outwits the hunt and seizes it, whole villages will be marked for sheltering
      them.
    wants: to make the families who once raised the hue and cry against ${villain} learn what it is to run
  - summary: ${capital named} uses ${the-prize} to mark villagers, and every intruder, as live quarry on which to train
      the ${guards}. Unless the party takes it from the hunter, the finished pack will be loosed on the country at the
      great meet.
    wants: to own a pack from which no one alive can hide, and never again be left by anyone

plot-hunt-witness:
  - text: a poacher (AC 8, hp ${1d4+1}), who has lasted forty days as quarry by never sleeping twice in one spot. Wants
      one night’s rest under guard. Knows that ${prize} follows blood, so a freshly bloodied rag draws the next hunters,
      and that whoever holds it can mark ${villain}. Will set snares (${light} damage).
  - text: a letter carrier (AC 9, hp ${1d4+1}), marked with eleven others and the only one left, now lame. Wants not to
      be left behind. Knows that the hunt goes to a bloodied rag as readily as to its owner, and that taking ${prize}
      lifts the marks. Will act as bait, once.
  - text: a goatherd of thirteen (AC 9, hp ${1d4+1}), who has outlasted every grown quarry, wedged in a cleft that the
      ${guards} cannot enter. Wants to go home unfollowed. Sends the hunt astray with bloodied rags tied to rats, has
      three rats left, and has seen that ${villain} is lost without ${prize}.

plot-hunt-finale:
  - name: Trophy Hall
    text: Pairs of worn-out shoes hang on a rack in their dozens, each with a label. The floor before it is strewn with
      fresh rushes, which sag a little in the middle. It smells of wet leather.
    doing: having new labels written, with ${prize} close by and pointing at the way in
    furniture: [{kind: rack, at: head}, {kind: pit, at: centre}]
    looks:
      - at: Rack
        text: It holds boar spears and two nets among the shoes. A netted creature saves against paralysis or loses two
          rounds. The labels give each quarry’s time; the newest describe the party.
      - at: Pit
        text: The rushes hide a drop of ${10 ft} on to stakes, for ${heavy} damage. The ${guards} know it, but forget on
          3 in 6 when chasing someone who jumps it.
  - name: Great Kennel
    text: Gnawed straw lies ankle deep around a steaming cauldron. A tall cage stands to one side, with a starting line
      chalked before its gate. The reek catches in the throat.
    doing: teaching the ${guards} the party’s scent from ${prize}
    furniture: [{kind: cage, at: corner}, {kind: cauldron, at: centre}]
    looks:
      - at: Cage
        text: Quarry wait here for the start. It has a second, narrow hatch at the back, so a runner can lead pursuers
          in and slip out while a friend drops the gate.
      - at: Cauldron
        text: It holds blood and meal. Anyone splashed counts as marked, and draws the ${guards} for 1d4 rounds. Tipped
          over, it scalds for ${light} damage.
  - name: Killing Ground
    text: Boulders stand about, hung with dead branches to make a sort of forest. A trampled path winds between them to
      a shallow pool. It is very quiet, and every branch has been cut to give a clear view of the water.
    doing: lying in wait behind the furthest boulder, with ${prize}
    furniture: [{kind: boulder, at: scattered}, {kind: pool, at: centre}]
    looks:
      - at: Boulders
        text: Anyone who spends a round out of sight among them attacks next at +2. The branches burn in a round, and
          the smoke spoils all missiles.
      - at: Pool
        text: "It drowns the scent: ${prize} loses anyone who is wet all over, until they bleed again. Those standing in
          it are at +2 to be hit."
  - name: Hall of the Meet
    text: A fire roars in a hearth hung with antlers. On a great table the country is laid out in moss and pebbles,
      stuck with red pins. A few pins, close together, are creeping towards the middle.
    doing: following the pins across the table, with ${prize} in easy reach
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    looks:
      - at: Table
        text: Each pin is a marked person. Pulling one out hides that person for a turn; pricking someone with it passes
          on the mark, and the ${guards} go for them.
      - at: Hearth
        text: A brand from it holds one of the ${guards} at bay unless it passes a morale check. The antlers come down
          at a tug, for ${light} damage to whoever is beneath.

plot-hunt-tactics:
  - Thanks to ${prize}, ${villain} cannot be surprised by the marked, unless their blood is also somewhere else. The
    ${guards} cut off the slowest character and drive the rest, while ${villain} waits two rounds and then strikes the
    most wounded at +2. At half hit points ${villain} bolts, and takes no care to hide the trail.
  - ${capital villain} gives the party a count of ten to run, and is thrown by a charge, losing the first round. After
    that ${villain} names one quarry a round with ${prize}, and all the ${guards} attack that one, ignoring every other
    threat. At half hit points ${villain} calls in any hunters still abroad, who take four rounds to come.
  - ${capital villain} has the lights attacked first, since ${prize} finds the marked in the dark. The ${guards} strike
    and fall back by turns, to draw someone into chasing alone. At half hit points ${villain} calls them close and
    stands at bay. Whoever snatches ${prize} (a hit at −4) can mark ${villain}, and the pack turns.

plot-hunt-deal:
  - terms: ${capital villain} will lift the party’s marks and make them whips of the hunt, with the pick of each
      quarry’s goods. They need only bring in ${witness}, who trusts them.
    ending: The marks fade, and the work is easy. Every quarry is someone’s neighbour, and ${villain} keeps the party’s
      labels ready.
  - terms: "${capital villain} offers one fair course: a single character, an hour’s start, and dawn as the finish. If
      the runner lives, every mark is lifted and ${prize} handed over. If not, the rest run next."
    ending: Play the night as three checks, each finding the runner on 3 in 6, or 1 in 6 after a new trick.
      ${capital villain} honours a loss, and asks for another match every year.
  - terms: ${capital villain} will leave honest folk alone, and hunt only those whom the party names as deserving it.
      There must be a name every month.
    ending: The first names are murderers, and the country is grateful. By the second winter the murderers have run out,
      and a messenger is waiting at the party’s door.

plot-hunt-victory:
  - Whoever takes ${prize} can lift every mark with a word, and the ${guards} lose the trail and scatter. People come
    down from lofts and out of ditches. One mark will not lift, because somebody else put it there.
  - text: Once ${villain} has lost ${prize}, the red rings fade by morning. ${capital witness} goes home, and sleeps under the bed. Among the labels of the dead is a list of guests who paid to ride with the hunt, and one is a judge.
    tone: wry
    also:
      - Once ${villain} has lost ${prize}, the red rings fade by morning. ${capital witness} goes home, and wakes at every horn. Among the labels of the dead is a list of guests who paid to ride with the hunt, and one is a judge.
  - The hunt ends when ${prize} changes hands and the marks are lifted, or turned on ${villain}. The villages leave
    their doors open for a night to celebrate. A few of the ${guards} were out on a trail at the time, and nobody has
    called them off.

plot-hunt-failure:
  - The whole country wears the red ring, and ${villain} takes one village each month. People live in boats and
    treetops. They would all bleed on rags on the same night, if someone would use the confusion to go for ${prize}.
  - The villages buy a close season by drawing lots for quarry, and soon find that strangers will do. The party is still
    marked, and is worth a year’s peace to any of them. ${capital witness} is gathering runners in the wild to fight
    back.
  - The country empties, and ${villain} follows the refugees with ${prize}. The party’s marks never fade, and hunters
    find them about once a month. On the road, though, ${villain} must camp in the open.

plot-hunt-clock:
  - steps:
      - day: 1
        text: Hunters gather in ${room}. From their first step inside, the characters each have a red ring on the wrist.
          Each hour, on 2 in 6, two of the ${guards} come for them, or for a freshly bloodied rag; they come from
          ${finale}, and losses are not replaced.
        abroad: A shepherd of ${town} wakes with a red ring on the wrist, and is gone by night.
      - day: 3
        text: Snares are set in ${room}. The first to cross saves against paralysis or hangs by a foot, and hunters come
          in 1d6 rounds. Found first, the snares can be turned on them.
        abroad: Five more are marked in ${town}, and their neighbours lock them out.
      - day: 5
        text: Hired beaters (AC 9, hp 3) camp in ${room}, six of them, and hunters now come on 3 in 6. For a bribe they
          drive the wrong way.
        abroad: The hunt runs through the market of ${town} at noon.
      - day: 7
        text: The great meet is held in ${room}. From now on ${villain} leads every pursuit, with all the ${guards}.
        abroad: Everyone in ${town} is marked, and given until dusk.
  - steps:
      - day: 1
        text: A horn sounds in ${room}. From their first step inside, the characters each have a red ring on the wrist.
          Whenever they rest, two of the ${guards} come on 3 in 6, unless drawn off by a bloodied rag; they come from
          ${finale}, and losses are not replaced.
        abroad: Horns are heard around ${town} at night, and a pedlar’s pack is found on the road.
      - day: 4
        text: A marked farmer runs into ${room}, with two of the ${guards} three rounds behind. If saved, the farmer
          tells the way to ${witness-room}.
        abroad: The constable of ${town} is marked, and is dragged from a locked cell.
      - day: 6
        text: Thorn hurdles are staked across ${room}, to turn the quarry towards ${finale}. Cutting through takes a
          turn; rushing them does ${light} damage.
        abroad: The roads out of ${town} are watched, and all who try them come back marked.
      - day: 8
        text: The season is opened in ${room}. No false trail deceives ${prize} any longer, and hunters come every hour.
        abroad: The people of ${town} are driven from their houses in a line, like hares.
  - steps:
      - day: 1
        text: A lookout is posted in ${room}. From their first step inside, the characters each have a red ring on the
          wrist. After every third room that they enter, two of the ${guards} catch up on 3 in 6, unless a bloodied rag
          misleads them; they come from ${finale}, and losses are not replaced.
        abroad: The dogs of ${town} begin to growl at one particular person.
      - day: 3
        text: Food and clean water are left in ${room}, as bait. Two of the ${guards} hide near it, and surprise on 4 in
          6 unless someone suspects.
        abroad: A search party from ${town} comes home one short, and all marked.
      - day: 5
        text: The hunt’s latest kill is hung in ${room}. Hirelings who see it check morale; its blood will lay three
          false trails.
        abroad: The council of ${town} votes to put the marked outside the gate.
      - day: 8
        text: The pack is blooded in ${room}. The ${guards} never check morale again, and follow the marked beyond this
          place.
        abroad: The ring appears on the children of ${town}, and the horns begin.

plot-hunt-clue-villain:
  - at: Game book
    text: "A huntsman’s book lists people, with how long each ran. It is headed, “Marked by ${villain} with ${prize}”,
      and ends with whole villages. One line is still open: “${witness}. Try ${witness-room}.”"
  - at: Scratches
    text: Low down, someone has scratched, “The ring on your wrist is from ${prize}. ${capital villain} can feel where
      you are, and will do this to everyone. I am still alive. Come quietly to ${witness-room}. ${witness}.”
  - at: Invitation
    text: A card invites the bearer to see ${villain} show ${prize} on live quarry, before the country is thrown open.
      On the back, a beater has noted odds on ${witness}, “gone to ground in ${witness-room}”.

plot-hunt-clue-weakness:
  - at: Beaters’ orders
    text: They say, “Head the quarry away from ${weakness-room} at any cost. If one gets hold of ${the-weakness},
      ${villain} will have you run in its place.”
  - at: Dead runner
    text: A body with a ringed wrist lies pointing. On its sleeve is written in charcoal, “${capital the-weakness}, in
      ${weakness-room}. The only thing that ${villain} fears. So close.”
  - at: Tally
    text: Successive quarry have added to one message. “${capital villain} called off the chase once.” “Where?” “Near
      ${weakness-room}.” “It is ${the-weakness}. Going to try.”

plot-hunt-clue-finale:
  - at: Drag marks
    text: Heel marks run towards ${finale}, among tracks of the ${guards} going home. No quarry has ever gone that way
      by choice, so it is not watched. A beater’s note says that the great meet is days off.
  - at: Plan
    text: A plan of the drives shows each one starting from ${finale}, where the ${guards} are kept. The next is drawn
      on a much larger sheet, with villages on it, and the ink is fresh.
  - at: Blazes
    text: Red blazes guide the hunt’s guests to ${finale}. A notice asks them not to feed the ${guards} there, who are
      being starved for a great day very soon.

plot-hunt-clue-terms:
  - at: Rules
    text: The rules of the hunt are posted here. Quarry that stands and calls “At bay” is owed a parley with ${villain},
      and an escort there unharmed.
  - at: Rag
    text: A stiff, brown rag has been torn to shreds, with untouched footprints leading away. A scrawl says, “They go to
      the freshest blood. Leave some, and wait above.” Hunters ambushed so are surprised on 5 in 6.
  - at: Grumble
    text: A beater’s letter complains that ${villain} calls in the whole hunt for an hour after every kill, to feast. A
      horn blown long, then twice short, is the signal, and nobody checks who blew it.

plot-hunt-stake:
  - Here the ${guards} wait as a fresh relay, to take up the chase when others tire. If they are beaten, no hunters come
    on this level for a day. Otherwise they join the next pursuit, from in front.
  - Here the ${guards} hold three marked villagers, who are being rested for tomorrow’s run. Freed, they scatter and
    draw off the next two pursuits, or can be escorted out, which puts the clock back a step. If left, they run at the
    next step and die.
  - Here the ${guards} watch a heap of stolen nightclothes, from which ${villain} picks the next to be marked. Burning
    it puts the clock back a step. Otherwise it goes to ${finale}, with something of the party’s on top.
  - Here the ${guards} are stringing nets across the quarry’s best way of escape. Taken down, the nets make one ambush
    that holds two hunters for 1d4 rounds. Left up, they catch anyone who flees through this room.

plot-hunt-serves:
  - They beat for ${villain}, since beaters are not marked. One of them has just found a ring on the wrist and is hiding
    it; if the rest knew, they would turn.
  - They fetch quarry from the villages for ${villain}, and keep the boots and purses. They bet heavily on each run, and
    would help the party if they had backed it.
  - They track for ${villain} and are proud of the craft, but think that ${prize} is cheating. They will stand aside for
    any quarry that has fooled them fairly.

plot-hunt-fears:
  - They were hunted before the villagers were, and are half as many as they used to be. They will show their bolt
    holes, but let nobody with a ring stay longer than a turn.
  - Their leader wears the red ring under a bandage, and has not slept for a week. They will fight in any ambush that
    the party plans, once they have seen one work.
  - They give ${villain} one of their number each month, by lot, and the draw is tomorrow. The likely losers offer all
    they own, and their blood for false trails.

plot-hunt-unseats:
  - They want ${prize} for enemies of their own, and will ambush the hunt if the party is the bait. They intend to come
    in late, when both sides are tired.
  - "They used to keep the pack, and the ${guards} still know their call: once, they can halt them for two rounds. In
    return they want ${prize}, and are vague about lifting the marks."
  - They want to see ${villain} run, and will guide the party round behind the hunt. They insist on a live capture and a
    proper chase, through the nearest village if need be.

plot-hunt-hook:
  - A carter shows the party a red ring that rose on one wrist last night. Three others had it, and were chased towards
    ${the room}. The cart and team go to whoever ends this before the horns come again.
  - "${capital witness} was carried off weeks ago and mourned. Now a rag has come, tied to a rat: “Alive. Still running.
    Start at ${the room}.” The family offers its best field, and says that nobody can run for ever."
  - One character wakes with a red ring on the wrist, and a card on the blanket. It offers a day’s start, and suggests
    ${the room} as good ground. An old gamekeeper says that only ${the-prize} can take such a mark off.
  - A forester has been finding people dead of running, all with their backs to ${the room}. The last was the forester’s
    apprentice. Whoever hunts the hunter may take game in the forest for life.

plot-hunt-rumour:
  - First you get a red ring round the wrist, then you hear horns. The cooper’s wife got as far as ${the room}, and left
    a message there.
  - Don’t camp down there. They come to you, so choose your ground and let them.
  - One of those that were taken is still alive. Someone keeps leaving fresh marks in ${the room}.
  - My cousin cut his hand in ${the room} and dropped the bandage. They went for the bandage, and that’s why I still
    have a cousin.
  - text: They’re paying beaters, and it isn’t for deer. One threw up the job in ${the room}, and says it’s all there to be
      seen.
    also:
      - text: They’re paying beaters, with a bonus for not being mistaken for the game. One gave notice in ${the room}, and says it’s all there to be seen.
        tone: wry
  - Everyone runs away from it, and everyone’s caught. I’d go to ${the room} and follow the tracks backwards.

plot-hunt-region-rumour:
  - There are horns at night to the ${way}, round ${site}, and there’s been no game there for years.
  - They found the tanner a day’s walk from ${site}, with his soles worn through and not a wound on him.
  - If you meet anyone from the ${way} with a wrist bound up, don’t share a roof. Something comes from ${site} for them.
  - Everyone who goes into ${site} comes out with a red ring, if they come out. Take snares, and something that bleeds.
  - Fine folk ride to ${site} with their crests covered, and come back with mud to the thigh and no venison.

plot-hunt-patron:
  - who: a retired gamekeeper, who knows the horn calls and what they are being blown for. Pays ${reward} for whatever
      makes the marks, and lends two mantraps and a steady hound.
    hook: ${capital patron} has listened to the horns from ${site}, and says that the call is for a quarry on two legs.
      There is ${reward} for whoever ends the hunt.
  - who: a glover, who has worn one long glove since last week and starts at every noise. Pays ${reward} on the day that
      the ring fades, and gives blood for as many false trails as are wanted.
    hook: ${capital patron} bolts the door, peels off a glove and shows a red ring. The hunters come from ${site}, and
      ${reward} goes to whoever gets there first.
  - who: the reeve, who shut the gate on ${witness} with the hunt in sight, and heard the knocking stop. Pays ${reward}
      for the hunt ended and the runner found, and will open the gate to the party whatever is behind them.
    hook: ${capital patron} offers ${reward} to have the hunt from ${site} stopped, and asks, without looking up, for
      any news of ${witness}.

plot-hunt-ally:
  - text: "The occupants head off any quarry that gets clear of ${site}, and ${villain} leaves them the remains. One
      runner’s shirt has a message on it: the hunt will follow a bloodied rag. With the league broken, the marked can
      get away by this road."
    hook: Three people who outran the horns were all last seen near ${ally}. A fourth means to try tonight, and wants an
      escort.
  - text: Fresh ${guards} are kept here for ${villain}, and sent to ${site} as the hunt wears them out. Their trail
      leads straight to the way in. If the supply is cut, the clock goes back a step.
    hook: Far more meat goes to ${ally} than its occupants could eat, and the butcher who delivers it has heard horns
      being practised.
  - text: The marked are lured here by a rumour of sanctuary, and held until ${villain} sends from ${site}. Two are
      waiting now, and know that ${witness} is still alive. Ending the trick puts the clock back a step.
    hook: Word has gone round that the red ring cannot be followed into ${ally}. Nobody who has gone there has written
      to confirm it.
