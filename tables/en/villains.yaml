# What every plot shares. Nothing here gives a villain a body.

villain-his-epithet:
  - the Patient
  - the Hollow
  - the Unforgiven
  - the Grey
  - the Thrice-Denied
  - the Sleepless
  - the Cold
  - the Uncrowned
  - the Whisperer
  - the Exile
  - the Hungry
  - the Ashen
  - the Smiling
  - the Oathbreaker
  - the Latecomer
  - the Unbidden
  - the Bitter
  - the Veiled
  - the Gatherer
  - the Quiet

villain-her-epithet:
  - the Patient
  - the Hollow
  - the Unforgiven
  - the Grey
  - the Thrice-Denied
  - the Sleepless
  - the Cold
  - the Uncrowned
  - the Whisperer
  - the Exile
  - the Hungry
  - the Ashen
  - the Smiling
  - the Oathbreaker
  - the Latecomer
  - the Unbidden
  - the Bitter
  - the Veiled
  - the Gatherer
  - the Quiet

villain-manner:
  - Speaks so softly that listeners must come closer, and counts on it.
  - Asks each intruder’s name, and uses it kindly from then on.
  - Never lies, and is proud of how much can be done without it.
  - text: Talks of the work as already finished, and of the party in the past tense.
    also:
      - text: Has the victory speech ready, and can be held up for a round by any criticism of it.
        tone: wry
  - Cannot bear to be interrupted, and will stop anything to begin the sentence again.
  - Addresses only the weakest of the party, as the one most likely to see sense.
  - text: Is weary, and explains each cruelty as the least that would serve.
    also:
      - text: Complains of the difficulty of getting good servants, and warms to anyone who agrees.
        tone: wry
  - text: Keeps an exact account of slights, and recites it with the dates.
    also:
      - text: Keeps a list of enemies in order of merit, and tells the party how low they come.
        tone: wry
  - Longs for someone who understands, and tells too much to anyone who seems to.
  - Answers every question with a price.
  - Goes very still before acting, which a watchful foe can learn to read.
  - Treats the party as guests, and takes a drawn weapon as a personal grief.
  - text: Quotes ${founder} constantly, and flies into a rage if corrected.
    also:
      - text: Misquotes ${founder} constantly, and has had the sources corrected.
        tone: wry
  - Admires courage aloud, and offers the bravest a place before killing anyone.
  - Repeats the last words of whoever has spoken, as if tasting them.
  - Fears being forgotten more than dying, and can be held in talk by any question about the past.
  - text: Knows the names of the party’s families, and asks after each.
    tone: grim
  - text: Speaks now and then in the voice of someone who went missing, and stops if answered by name.
    tone: grim

plot-lines:
  entries:
    day: Day ${count}
    reward: ${count} gp
    speaks: Unlike others of its kind, it thinks and speaks.
    schooled: The ${guards} are trained to heed passwords and tokens, and cowed servants (AC 9, hp 2) do any work that is beyond them.
    handiwork: Two cowed servants (AC 9, hp 2) do whatever needs hands or speech, and run from a fight.
    last-stake: Here it is won or lost. ${villain} holds ${finale} with the ${guards}, and has ${prize} there.
    broken-stake: The party has broken the outpost that ${villain} kept here, and it has not been made good.
    ended: The party has brought down ${named}, and nobody has taken up the work. The clock has stopped, and ${prize} went with the victors.
    succeeded: The party has brought down ${fallen}, but ${named}, of ${faction}, has taken up the work. If the party carried off ${prize}, thieves come for that first. The clock starts again.
    heirs: One of their own now holds ${finale}, and they expect to be rewarded. They will desert if the rewards are slow.
    heir-doing: learning the use of ${prize} from the notes of the fallen
    witness-after: who saw the end of ${villain}, has come back for a last look, and will tell anyone in the country what the party did.
    patron-after: who pays the promised reward on proof that the trouble is over, and remains a friend to the party.

treasure-plotted:
  - where the guards can see it
  - among the stores laid in for the work
  - under a weighted cloth, with a tally of what has been paid out
  - roped up and ready to be moved
  - at the back, behind a line that the guards do not cross
  - with a bell tied on, which rings if it is shifted

plot-onward:
  - at: Letter
    text: "It is signed ${next-villain}, and sent from ${site}: “Do your part and hold their attention. I have found ${next-prize}, and need only time.”"
  - at: Accounts
    text: A third of all that ${villain} has taken was sent on to ${site}, for ${next-villain}. The last entry reads “towards ${next-prize}”.
  - at: Map
    text: "Two places are ringed: this one, and ${site}. By the second is written “${next-villain} has ${next-prize}. Fly there if all fails.”"
  - at: Warning
    text: "An unsent note begs any lord who will listen to look into ${site}: “What I do is nothing to what ${next-villain} means to do with ${next-prize}.”"
  - at: Token
    text: Half of a broken seal is wrapped in directions to ${site}. It will get its bearers one audience with ${next-villain}, who keeps ${next-prize} there.

plot-stake:
  - The ${guards} keep the supplies for all who serve ${villain} below. Burn or spoil them and the clock is put back two days; leave them, and the guards of ${finale} are always at full strength.
  - A cord runs from here down a crack to ${finale}, and the ${guards} haul on it at any alarm. Cut it unseen and ${villain} is surprised on 3 in 6; otherwise never.
  - The ${guards} stand over five pressed labourers, who are widening the way down. Freed, they sketch the next level’s main route; left, they are worked to death in a week.
  - The ${guards} wait here to be called down. If they are not dealt with, they reach ${finale} on the sixth round of any fight there.
  - The ${guards} hold the pay of the hirelings of ${villain}. If it is taken, every faction that serves checks morale, and those that fail go home.
  - The ${guards} tend a ward that ${villain} has scratched on the floor. While it is whole ${villain} saves at +2; a turn’s scraping ends that, and is felt below.

plot-serves:
  - They carry food and messages for ${villain}, for pay that is a month late. Whoever makes up the arrears may ask them to lose a message.
  - text: Two of their young are held as a pledge in ${finale}. They report every stranger, and will stop the day that the pledge is returned.
    rules-out: adventurers
  - They have been promised this level when the work is done. So has another faction, and proof of that turns them.
  - They believe that ${villain} cannot be beaten. The sight of ${weakness} in other hands sets them arguing for an hour.
  - They watch the ways in for ${villain}, and are paid by the head. They would as soon be paid to miscount.

plot-fears:
  - They sent three to parley with ${villain}, and one came back. They will hide the party for a night, but will go no nearer to ${finale}.
  - They are packed to leave, and lack only a safe way out. For an escort they tell all that they have seen of the ${guards}.
  - They leave a tribute each week and cannot meet the next. They would let the party carry it down in their place.
  - They will not say the name of ${villain} aloud. Asked gently, they point the way to ${weakness-room}, which the ${guards} are kept away from.
  - They have seen what ${prize} can do, and want it gone from here. They will make a din elsewhere at an agreed hour.

plot-unseats:
  - They want ${prize} for themselves. They will join an attack on ${finale}, and turn on the party the moment that it is won.
  - This place was theirs before ${villain} came. They lend a guide and two fighters, for an oath that the party will leave and not return.
  - Their leader was slighted by ${villain} before witnesses. They will draw off half of the ${guards}, but demand the last blow.
  - They think that the work is sound and only badly led. They sell what they know cheaply, and mean to finish it afterwards.
  - They mean to let the party and ${villain} wear each other out. They give true directions to ${finale}, and follow a turn behind.

plot-rumour:
  - Somebody is giving orders down there now. Whatever they leave lying about is in the ${room}.
  - A pedlar who sheltered in the ${room} found something that was not meant for strangers, and left the district that night.
  - There are fresh tracks on the ${level} level, all going one way. Start at the ${room} if you want to know whose.
  - The last company to go down said that they had the whole business explained to them by what they found in the ${room}. They did not stay to use it.
  - Whatever has begun down there, it is not finished yet. Search the ${room} before you go deeper.
  - A hired porter came back rich and frightened. He talks in his sleep about the ${room}.
  - Lamp oil is being bought by the barrel and carried underground. The carrier is paid off in the ${room}.
  - Do not rush the last room of that place. Those who lived had first been through the ${room} with care.
