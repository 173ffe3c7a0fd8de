# A sleeper waking. Something vast lies under the finale, and can never be fought. The villain is waking it slowly with the
# prize, so that it will wake obedient; noise wakes it sooner, and wild, so both sides have cause to keep quiet. The witness is
# the last of its watchers. Every scheme gives the rule for noise in the dungeon, and every row of tactics that for the finale.

plot-sleeper-prize:
  - needs: temple
    name: the dawn gong of ${founder}
    short: the gong
    story: ${founder} heard breathing under the sanctuary, and had this made to greet the god on the last morning. It was never to be so much as dusted.
    use: A touch on it wakes every sleeper within ${60 ft}, even from magic, once a day.
  - needs: mine
    name: the sounding hammer of ${founder}
    short: the hammer
    story: ${founder} tapped the rock with it to find hollows, until one day the rock drew a breath. That gallery was closed the same night.
    use: Once a day, a tap tells whether there is a space within ${20 ft} behind the rock.
  - needs: tomb
    name: the waking mask of ${founder}
    short: the mask
    story: It was made to rouse ${founder} at the end of time. It whispers “Morning” to whatever lies beneath it, and the tomb was not the first thing buried here.
    use: Its wearer sleeps and yet sees, and cannot be surprised in camp, but regains no hit points that night.
  - needs: prison
    name: the rousing rattle of ${founder}
    short: the rattle
    story: ${founder} had it made so that no prisoner could sleep through the count. It was locked away when something under the lowest cell turned over.
    use: Once a day, it gives all within ${30 ft} a second save against sleep or charm.
  - needs: laboratory
    name: the dream needle of ${founder}
    short: the needle
    story: ${founder} built it to prick the dreams of animals, and picked up one dream far larger than the rest. The last notes are in very small writing.
    use: Laid on a sleeper’s brow, it shows the holder one true scene from that sleeper’s week.
  - needs: fortress
    name: the reveille bugle of ${founder}
    short: the bugle
    story: Breathed into softly, it woke the soldiers of ${founder} without alerting the enemy. After the first trial, one more answered than was on the roll.
    use: Once a day it wakes and warns chosen friends within ${300 ft}, and nobody else hears it.
  - needs: monastery
    name: the matins clapper of ${founder}
    short: the clapper
    story: It never failed to raise a monk for the night office. On learning what else it was raising, ${founder} imposed the rule of silence.
    use: Once a day, one clap ends paralysis or magical sleep in one person.
  - needs: palace
    name: the clockwork lark of ${founder}
    short: the lark
    story: It sang ${founder} awake in a palace with no dawn. It was put away when the wine began to tremble in time with its song.
    use: Set on watch, it sings when anything larger than a cat comes within ${30 ft}. It runs for one night a week.
  - needs: library
    name: the book of mornings of ${founder}
    short: the book
    story: ${founder} collected in it the words with which every people wakes its children. One entry is in no human tongue, and was taken down from below.
    use: Once a week, a greeting read from it gives +2 to a creature’s reaction roll.
  - needs: foundry
    name: the first ember of ${founder}
    short: the ember
    story: ${founder} found the rock here already warm, and chipped this from the warmest place. What it came from feels it, as one feels a hand on the cheek.
    use: It never cools, lights tinder, and keeps one person from freezing.
  - needs: waterworks
    name: the plumb bob of ${founder}
    short: the bob
    story: ${founder} let it down the deepest bore, and it came up warm, having touched something. Whenever it swings, that something feels it again.
    use: Hung from a finger, it leans towards the nearest open water.
  - needs: smugglers
    name: the silent whistle of ${founder}
    short: the whistle
    story: ${founder} bought it to signal past the excise, since no human ear can hear it. Each time it was blown, the cellars shook.
    use: Once a day it makes beasts within ${60 ft} check morale or draw back for a round.
  - name: the black cockerel of ${founder}
    short: the cockerel
    story: ${founder} dug up this little iron bird, and found its beak wired shut. Unwired, it crows too low to hear.
    use: Once a week its crow makes the undead within ${30 ft} take it for dawn, and hesitate for a round.
  - name: the shed scale of ${founder}
    short: the scale
    story: ${founder} took it for a slate, until it flinched. Its owner still feels whatever is done to it.
    use: It serves as a shield, and shivers a round before any rockfall or collapse.

plot-sleeper-weakness:
  - name: the watchers’ lullaby
    short: the lullaby
    found: It is pricked on a roll of felt, to be read by touch. Whoever hums it through here saves against spells or sleeps for a turn.
    effect: Each round that someone hums it and does nothing else takes away one of the six stirs that wake the sleeper. Three rounds running undo all the work of ${villain}, and put the ${guards} to sleep.
  - name: the hushing lantern
    short: the lantern
    found: No sound can be made within ${10 ft} of it, which is how it is found. It has oil for one turn of full flame.
    effect: Turned up, it silences the whole room. Nothing stirs the sleeper, nobody can cast spells, ${villain} can give no orders, and ${prize} does nothing.
  - name: the poppy censer
    short: the censer
    found: It hangs overhead from a thread, among sleeping bats. If it is dropped, it clangs like a loud fight.
    effect: Lit and swung for a round, it takes away three of the six stirs that wake the sleeper. ${villain} and the ${guards} save against poison or sleep for a turn, as does anyone else without a wet cloth over the face.
  - name: the dreamer’s cap
    short: the cap
    found: It is of grey wool, and lies folded under a stone marked with a closed eye. Touching it brings a yawn.
    effect: Whoever lies down in it near ${prize} enters the sleeper’s dream within a round, and may show it one enemy. Next round the floor closes on that enemy, for 3d6 damage, and holds fast.

plot-sleeper-scheme:
  - summary: ${named} is using ${the-prize} to wake, slowly and tame, a thing the size of a town that sleeps under the dungeon and can never be fought. The party must stop it quietly, for each loud fight or din has a 1 in 6 chance of bringing on the next step of the clock.
    wants: to ride it against the city that pronounced a sentence of exile, and watch the walls go down
  - summary: "A thing too vast to fight sleeps under the dungeon, and ${named} is coaxing it awake with ${the-prize} to ask it a question. It will wreck the country in rising unless the party stops the work by stealth: each loud fight or din has a 1 in 6 chance of bringing on the next step of the clock."
    wants: to learn from the oldest thing alive where the dead go, and whether one of them can be fetched back
  - summary: "${named} is rousing a buried colossus with ${the-prize}, meaning to hold it on the edge of waking and tax the country for its sleep. It cannot be held or fought, so the party must end the work softly: each loud fight or din has a 1 in 6 chance of bringing on the next step of the clock."
    wants: to be feared by everyone, after a long time of being overlooked

plot-sleeper-witness:
  - text: the last of the sleeper’s watchers (AC 9, hp ${1d4+1}), who has not spoken above a whisper in forty years. Wants a successor. Knows that it will settle once ${prize} is wrapped in cloth and taken from the room, and that ${villain} fears noise as much as anyone. Hands out felt overshoes, which let even the armoured creep unheard on 4 in 6.
  - text: the last of the sleeper’s watchers (AC 9, hp ${1d4+1}), a novice who was fetching water when the others were killed. Wants to be told what to do. Knows that it will settle if ${prize} is muffled and carried off, and can tell by touching the rock how near it is to waking. Will come along, and once can hush away a stir.
  - text: the last of the sleeper’s watchers (AC 9, hp ${1d4+1}), who had stopped believing in it, and showed ${villain} the way down for a fee. Wants to make amends. Knows that ${prize} must be wrapped and removed, and that the ${guards} are deaf for a round whenever the sleeper breathes out, once a turn. Teaches the watchers’ hand signs, and will serve as a decoy.

plot-sleeper-finale:
  - name: Chamber of the Eyelid
    text: The floor is a smooth grey dome, split by a seam fringed with bristles as thick as ropes. A pool has gathered in the middle of the seam, and boulders lie about. Beneath it all, something slides slowly from side to side.
    furniture: [{kind: pool, at: centre}, {kind: boulder, at: scattered}]
    doing: beside the pool, working over ${prize} with great patience and hardly a sound
    looks:
      - at: Pool
        text: It is a tear. Whoever is pushed in sinks without a splash, and saves against poison or sleeps for a turn.
      - at: Boulders
        text: A person can creep from one to the next unseen. Rolled down the dome, one does ${heavy} damage unless its target saves against paralysis, and makes two stirs.
  - name: Hall of Breath
    text: Warm air pours from a pit in the middle, stops, and is slowly drawn back in. Sheepskins cover the floor. On the far side, a rack of glass chimes leans with every breath, each one tied with wool.
    furniture: [{kind: pit, at: centre}, {kind: rack, at: head}]
    doing: at the lip of the pit, offering ${prize} to each indrawn breath
    looks:
      - at: Pit
        text: Every third round it breathes in. All within ${10 ft} save against breath or are dragged to the lip and lose a round. The roar hides any other noise in that round.
      - at: Chimes
        text: Anyone who fights beside them and misses sets them off, for one stir. Neither ${villain} nor the ${guards} will attack a person who stands there.
  - name: Crypt of the Slow Heart
    text: The floor gives one deep beat, and a long while later another. Dust jumps from an altar in the middle, which is padded with quilts. Stone pillars stand about, cracked from top to bottom and bound with rope.
    furniture: [{kind: altar, at: centre}, {kind: pillar, at: scattered}]
    doing: at the altar, using ${prize} between one beat and the next to quicken them
    looks:
      - at: Altar
        text: Its quilts will muffle ${prize} in a round. Thrown over an enemy with a hit, one blinds and gags for 1d4 rounds.
      - at: Pillars
        text: If its rope is cut, a pillar falls at the next beat, a round later, in the direction it was pushed. It does ${heavy} damage unless the target saves against paralysis, and makes two stirs.
  - name: Gallery of the Ear
    text: The rock folds inward in ridges, spiralling down to a well in the middle. The smallest footstep runs round them and is swallowed. On the far side stands a statue with a finger to its lips.
    furniture: [{kind: well, at: centre}, {kind: statue, at: head}]
    doing: leaning over the well with ${prize}, and murmuring the same order again and again
    looks:
      - at: Well
        text: Any noise within ${10 ft} of it counts double. Stuffing it with three cloaks takes two rounds, after which only every second stir counts.
      - at: Statue
        text: No sound leaves the space within ${10 ft} of it. An enemy lured or dragged there can be fought without a stir, and cannot call for help.

plot-sleeper-tactics:
  - Each round of open fighting here is one stir, and at six the sleeper wakes. ${villain} knows it, and has the ${guards} grapple and smother, which makes none. If that fails, ${villain} fights in earnest until the fourth stir or half hit points, and then whispers an offer.
  - Count a stir for each round with a shout, a spell or a clash of arms; the sixth wakes the sleeper. ${villain} stays by ${prize}, and sends the ${guards} to put out the party’s lights and drag them off one by one. At half hit points, ${villain} threatens to scream, and is bluffing until cornered.
  - "Every noisy round here is a stir: dust falls at two, the floor tilts at four, and the sleeper wakes at six. ${villain} is absorbed in ${prize} and is surprised on 4 in 6, then strikes at the loudest intruder while the ${guards} close in. At half hit points, ${villain} stops caring, and makes an extra stir each round unless gagged or held."

plot-sleeper-deal:
  - terms: ${villain} will steer the sleeper away from any three places that the party names, if they keep the rest of the dungeon quiet until the work is done.
    ending: It rises, and for one day it obeys. The three places stand untouched in a ruined country, and everyone wants to know why.
  - terms: ${villain} will stop, and hand over ${prize}, in return for the watchers’ secret of entering the sleeper’s dreams. ${witness} knows it, and must be brought here to tell it.
    ending: The tremors cease. Within a month, everyone in the district dreams of ${villain}, and some wake up having agreed to things.
  - terms: ${villain} offers to leave the sleeper be for ten years, if the party tells the country that it can be woken at a word, and collects the tribute. They may keep a fifth.
    ending: The ground is still, and the party is rich and hated. ${villain} keeps ${prize}, and grows a little more careless with it every year.

plot-sleeper-victory:
  - text: Once ${prize} is muffled and out of the room, the sleeper sighs and settles, whatever has become of ${villain}. The wells clear. ${witness} cannot keep the watch alone, and asks the party to find six people who like quiet.
    tone: wry
    also:
      - Once ${prize} is muffled and out of the room, the sleeper sighs and settles, whatever has become of ${villain}. The wells clear. ${witness} cannot keep the watch alone, and asks the party to find six people who will give their lives to it.
  - With ${villain} stopped and ${prize} carried off, the tremors slow and cease. The sleeper has shifted, though, and a new cleft has opened a day’s walk away. There are steps in it.
  - The sleeper sinks back when ${prize} is taken from above it. Whoever carried it out now shares its dreams, and learns from them that it has a mate, under a city where they are digging deeper cellars.

plot-sleeper-failure:
  - The sleeper rises, heeds nobody, and walks to the horizon with the dungeon’s lowest halls on its back. Its track is a valley. It lies down again across the realm’s main river, and ${prize}, still up there, could move it on.
  - "The sleeper only turns over, but that is enough: no roof stands within a day’s walk. It now lies half awake, and lashes out at any loud sound. The survivors live in whispers, and ${villain} rules them with ${prize} and the threat of a shout."
  - The sleeper lifts its head into the daylight and stays there, watching. Nothing that it looks at can sleep. People are fleeing its gaze, and ${witness} believes that someone could climb to its ear and sing it down.

plot-sleeper-clock:
  - steps:
      - day: 1
        text: Dust sifts down in ${room} with each slow breath from below, and shows every footprint.
        abroad: Rings spread in every well and bucket in ${town}, all at once.
      - day: 3
        text: A crack ${5 ft} wide opens across ${room}, and breathes warm air.
        abroad: The birds leave ${town}, and the bell rings by itself.
      - day: 5
        text: Part of the roof falls in ${room}. Crossing takes a turn, or makes a din.
        abroad: Chimneys fall in ${town}, and its spring runs hot.
      - day: 7
        text: The floor of ${room} lifts, and the sleeper wakes. Anyone below has three turns to get out.
        abroad: The ground rolls under ${town}, and leaves no house standing.
  - steps:
      - day: 2
        text: Everything in ${room} hums. Loose metal rattles there, and nobody can surprise anybody.
        abroad: Everyone in ${town} dreams of being buried, and of being very large.
      - day: 4
        text: The sleeper’s dream leaks into ${room}, as a forest of ferns. Whoever lingers for a turn saves against spells or sleeps for another.
        abroad: The cattle of ${town} break their fences and run, all the same way.
      - day: 6
        text: ${room} tilts sharply. Anyone who runs or fights there saves against paralysis or falls, loudly.
        abroad: The stream at ${town} runs backwards for an hour.
      - day: 8
        text: In ${room} the breathing stops, and the sleeper opens its eyes.
        abroad: The skyline seen from ${town} stands up.
  - steps:
      - day: 1
        text: The ${guards} spread fleeces through ${room}. Everyone moves silently there, including them.
        abroad: Every fleece and blanket in ${town} has been bought up or stolen.
      - day: 3
        text: Rats and blind white things stream upwards through ${room}. Anyone in their way saves against paralysis or cries out.
        abroad: The cellars of ${town} fill with vermin from deep underground.
      - day: 6
        text: The rock of ${room} grows as warm as skin, and flinches if struck. A din there counts twice.
        abroad: A crack runs down the main street of ${town}, wide enough to lose a cart in.
      - day: 8
        text: ${villain} speaks the last word in ${room}. The sleeper wakes, and is not tame.
        abroad: Half of ${town} slides into a chasm, and the rest takes to the road.

plot-sleeper-clue-villain:
  - at: Watch log
    text: "Years of “Sleeps” end in a shaking hand: “${villain} has taken ${prize}, and is waking the sleeper on purpose. All dead but ${witness}, who is hiding in ${witness-room}. Tread softly.”"
  - at: Dead watcher
    text: "The body wears felt shoes, and holds a slate: “${villain} means to rouse what lies below, with ${prize}. No weapon will serve. Ask ${witness}, in ${witness-room}.”"
  - at: Notice
    text: "It is addressed to hired porters: “No boots, no singing. ${villain} is waking the thing below with ${prize}, and it must not wake early. One watcher, ${witness}, is still loose near ${witness-room}.”"

plot-sleeper-clue-weakness:
  - at: Watchers’ rule
    text: "It is painted under a closed eye: “If it stirs, fetch ${the-weakness} from ${weakness-room}.” A later hand adds, “${villain} has searched for this, and is afraid.”"
  - at: Porter’s note
    text: “We are not to touch ${the-weakness}, in ${weakness-room}. ${villain} says that it would undo a year’s work in a minute, and dares not break it for fear of the noise.”
  - at: Knotted cord
    text: "A tag spells out its message, made to be read in the dark: “Our last resort is ${the-weakness}. Kept in ${weakness-room}. ${villain} dreads it.”"

plot-sleeper-clue-finale:
  - at: Felt path
    text: A strip of felt runs off towards ${finale}, worn through by the ${guards} who hold it. A dish of water beside it shivers, and chalked timings show the gaps closing fast.
  - at: Draught
    text: Warm air comes and goes from the direction of ${finale}, smelling of the ${guards} on guard there. A watcher’s note gives one breath an hour as safe. It is now one a turn.
  - at: Crack gauges
    text: Glass rods are set across a crack, with a plan that puts its root in ${finale}, marked “${guards} here now”. All but the last rod have snapped.

plot-sleeper-clue-terms:
  - at: Slate
    text: A porter has drawn the sign for a parley, two fingers on the lips. ${villain} always honours it, having more to lose from a brawl than anyone.
  - at: Rota
    text: It shows that ${villain} lies listening to the rock for a turn at midnight, with the ${guards} sent well back and ${prize} set down.
  - at: Grey slippers
    text: "There are four pairs, with a note: “The ${guards} are used to these. Wear them and say nothing, and you will be let by.”"

plot-sleeper-stake:
  - The ${guards} are hauling a great weight up on a rope here, to drop it and jolt the sleeper. Lowering it gently puts the clock back a step. If a fight lasts more than three rounds, or nobody interferes, it falls and counts as a din.
  - The watchers dripped poppy syrup down a crack here, and the ${guards} have been set to keep it plugged. Clearing it puts the clock back a step. Otherwise the sleeper already has one stir when the party reaches ${finale}.
  - The ${guards} hold a gagged well-digger here (AC 9, hp 3), who is made to listen to the rock and report its pulse. Once freed, the digger can foretell each tremor, which hides one loud fight. If left, the digger is buried by the next.
  - The ${guards} are stripping the watchers’ padding from the rock here, and baling it. Driving them off yields enough to muffle the party, so that their first two rounds of fighting in ${finale} make no stir. Otherwise every din on this level counts twice.

plot-sleeper-serves:
  - They keep the halls quiet for ${villain}, with cords and pillows, and have been promised a safe place on the day. There is none, as ${witness} can show them.
  - They worship the sleeper, and take ${villain} for its herald. They would turn at once on learning that it is to be woken as a servant.
  - They carry fleeces for ${villain} at good pay, and believe that the tremors come from mining. Show them what is breathing, and they desert.

plot-sleeper-fears:
  - They lost their sleeping place, and those in it, to the first tremor. They blame ${villain}, and will lead a quiet party by the quietest way. They attack a noisy one.
  - They have not slept since ${villain} began, for they all dream the sleeper’s dream. They would give everything that they can spare for one still night.
  - text: They saw ${villain} have one of their young smothered for crying. They speak only in signs now, and will stage a silent diversion for anyone who can make the plan understood.
    rules-out: adventurers

plot-sleeper-unseats:
  - They believe that the sleeper will obey whoever holds ${prize} when it wakes. They will help to steal it from ${villain}, and then carry on the work, less carefully.
  - text: They want ${villain} gone and their halls back, and offer a frontal assault with drums. It will draw off half of the ${guards}, and count as three dins unless they are talked out of the drums.
    tone: wry
    also:
      - They want ${villain} gone and their halls back, and will attack openly. It draws off half of the ${guards}, and counts as three dins unless they are persuaded to go in silence.
  - They mean to take the place of ${villain} and quarry the sleeper for its hide while it lies helpless. They offer stranglers’ cords and a guide, and start cutting the day after.

plot-sleeper-hook:
  - A well-digger broke through into warm air, which blew out and then sucked in. She has traced the tremors to the ${room}, and they come closer together every day. Her village offers a house to whoever stills them.
  - "A pigeon brings a message meant for an order that died out long ago: “It is being woken. Come softly. Directions in the ${room}. The watchers’ stipend is yours. ${witness}.”"
  - text: The inn falls down around the party in the night. The old landlady says that it happened in her grandmother’s time, when someone meddled with ${the-prize}, and that the remedy was found by way of the ${room}. She will forget their bill, and so will every inn on the road.
    tone: wry
    also:
      - A tremor brings down the inn in the night. The landlady says that it happened once before, when someone meddled with ${the-prize}, and that the remedy was found by way of the ${room}. Every inn on the road will lodge those who end it.
  - For centuries a village has left felt and poppy seed in the ${room}, and each month it has been taken. The last load is still there, and the ground has begun to shake. The elders offer a year’s wool to learn why.

plot-sleeper-rumour:
  - Put a cup of water down in the ${room} and watch it. That’s a pulse, that is.
  - There used to be folk in felt slippers down there, who’d beg you to hush. One’s been leaving messages in the ${room}.
  - text: Two lads had a shouting match in the ${room}, and that same minute my chimney came down.
    tone: wry
    also:
      - Someone shouted in the ${room}, and the ground shook as far as here. Keep your voices down.
  - Wrap your boots and your buckles before you reach the ${room}. Even the things that live there go on tiptoe now.
  - The draught on the ${level} level goes out for a while, and then it goes in. I didn’t stay to think about it.
  - text: My gran said there’s a thing under there that no sword’s any use on. You don’t kill it, she said, you tuck it in.
    tone: wry
    also:
      - My gran said there’s a thing under there that no sword can hurt. It can only be put back to sleep.

plot-sleeper-region-rumour:
  - The shakes are worse the further ${way} you go, and at ${site} you can’t stand an egg on a plate.
  - Not a bird has nested near ${site} this year, and the moles are all leaving.
  - There’s an old law against ringing bells within earshot of ${site}. I used to think it was foolishness.
  - Somebody’s bought every fleece in the market and sent them to ${site}. They asked for the cart wheels to be wrapped.
  - The ground by ${site} rises and falls. My brother set up a stick to sight on, and it’s getting quicker.

plot-sleeper-patron:
  - who: a master mason, who has measured the cracks in the town’s walls and knows how little more they will bear. Pays ${reward} once a bowl of water stands still for a day, and will build or mend one thing for nothing.
    hook: ${patron} sets a bowl of water before the party, and waits until it shivers. The shocks come from ${site}, and there is ${reward} for ending them without making them worse.
  - who: the trustee of an old bequest, which pays for watchers whose monthly report has stopped coming. Pays ${reward} for a report signed by one of them, saying that all is still, and supplies felt and poppy syrup.
    hook: "${patron} has three hundred years of reports from ${site}, each of one word: “Sleeps.” The latest says “Stirs.” The bequest allows ${reward} for such a case."
  - who: the town’s bell-ringer, who ran away from the watchers as a child and knows what they guard. Pays ${reward}, a life’s savings, for word that the thing sleeps again, and teaches the party to talk in signs.
    hook: ${patron} has tied up the town’s bells, and will tell only the party why. Something under ${site} is being woken, and there is ${reward} for people who can go quietly.

plot-sleeper-ally:
  - text: A shaft here goes down to the sleeper’s flank, and ${villain} has stones dropped in it whenever word comes from ${site}. Its distance from there shows how vast the thing is. Breaking the league puts the clock back a step.
    hook: A thud comes from ${ally} each dusk, and a tremor always follows.
  - text: "The watchers’ poppy syrup was waylaid on its way to ${site}, and lies here by order of ${villain}. If the league is broken, a cask can be taken: poured out in ${finale}, it takes away two stirs."
    hook: A carrier lost a load of poppy syrup near ${ally}, and says that the tremors began that week.
  - text: Travellers are driven off from here, so that no wheels or hooves disturb the work of ${villain} in ${site}. A dead watcher lies nearby, with a plan of the way to ${finale}. Breaking the league lets the nearest farms get their people away.
    hook: Families fleeing the tremors are being turned back at ${ally}, and beg for the road to be opened.
