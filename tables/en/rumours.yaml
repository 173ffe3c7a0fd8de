# Tavern talk, true and false, and reasons to go.

rumour-danger:
  - text: Six went into the ${room}, all better than you. One came back, and all he says is “${monsters}”.
    rules-out: friendly
  - If you find yourself at the ${room}, turn round. I don’t care what you’ve killed before, you haven’t killed ${monsters}.
  - text: My brother saw signs of ${monsters} on the ${level} level, and he left a good shield behind to run faster.
    thing:
      name: Dropped shield
      text: Just inside the way in, painted with a goose. It can be hooked out with a pole without entering, and is sound.
      by: the runaway’s family
    rules-out: friendly
  - text: The garrison was asked to deal with the talk of ${monsters} in the ${room}. The garrison asked for a transfer.
    tone: wry
    rules-out: friendly
  - There’s no shame in creeping past the ${room}. It’s ${monsters} in there, and they’re out of your class.
  - text: I’m the coffin maker, and I measure everyone who asks about the ${room}. After ${monsters} there’s seldom enough left to go by.
    tone: wry
    rules-out: friendly
  - Whatever belongs on the ${level} level, ${monsters} don’t. That’s trouble come up from far deeper, so leave it be.
  - text: A knight sat where you’re sitting and laughed at the tale of ${monsters} in the ${room}. We’ve still got her horse.
    rules-out: friendly
  - text: Go round the ${room}, however long it takes. You don’t fight ${monsters}, you just get remembered fondly.
    tone: wry
    rules-out: friendly
  - text: There’s talk of ${monsters} on the ${level} level. Come back in five years with twice the friends.
    tone: wry
  - text: I’ll give you ten to one you don’t come back from the ${room}, and I’d feel a thief taking it. Haven’t you heard about the ${monsters}?
    tone: wry
    rules-out: friendly
  - text: Old Marl feared nothing until he looked into the ${room}. Now you say “${monsters}” and he leaves his beer.
    rules-out: friendly
    tone: wry
  - Whatever you do on the ${level} level, pick no quarrel in the ${room}. It’s ${monsters}, and you’d lose.
  - A company twice your strength backed out of the ${room} on seeing ${monsters}. They all lived, so do as they did.
  - Leave a clear way behind you when you near the ${room}. Nobody from here has been a match for ${monsters}.
  - text: We could hear him for two days, from the ${room}. It’s ${monsters}. Nobody went in, and nor should you.
    tone: grim
    rules-out: friendly
  - text: They sent my daughter’s boots back from the ${room}, still laced. Don’t go near ${monsters}, not for any money.
    tone: grim
    rules-out: friendly

rumour-monster:
  - text: It’s ${monsters} you’ll want to be ready for in the ${room}. My cousin wasn’t, and now he can’t count past seven.
    tone: wry
    rules-out: friendly
  - text: The trapper found traces of ${monsters} on the ${level} level, and she’s not been wrong since she gave up cider.
    tone: wry
  - text: Last lot through here were asking what works on ${monsters}. They’d just come from the ${room}.
    rules-out: friendly
  - text: Knock before you go in the ${room}. Or don’t, depending on how you feel about ${monsters}.
    tone: wry
  - text: I carried a lamp as far as the ${room} once. Somebody shouted about ${monsters}, and I carried it back.
    tone: wry
  - text: The surgeon knows the work of ${monsters} when he sews it, and that patient came from the ${level} level.
    rules-out: friendly
  - text: They say the ${room} has been let to ${monsters}, and nobody’s keen to collect the rent.
    tone: wry
  - Laugh if you like, but I know ${monsters} when I meet them, and I met them on the ${level} level.
  - A pedlar sold me a map with a warning written across the ${room}. It just says “${monsters}”.
  - text: My gran always said ${monsters} would get into the ${room} one day, and now look.
    tone: wry
  - text: Going to the ${level} level? Read up on ${monsters} first, and settle your slate.
    tone: wry
  - Two drovers who agree on nothing both swear to ${monsters} in the ${room}.
  - Expect ${monsters} in the ${room}. Listen before you go in, and you’ll have the start of them.
  - text: If someone calls for help from the ${room}, don’t go. There’s been nothing there but ${monsters} since the thaw.
    tone: grim
    rules-out: friendly

rumour-treasure:
  - There’s money to be had in the ${room}. My uncle had his hand on it when the torch went out.
  - A man paid for his supper with something he picked up in the ${room}, and said he’d left the rest.
  - text: Don’t leave the ${room} until you’ve searched it twice. That’s all I’ll say, and I want a drink for it.
    tone: wry
  - text: The moneylender has been asking, very casually, how a person might get to the ${room}.
    tone: wry
  - Take a spare sack to the ${level} level, and save it for the ${room}.
  - My partner’s last words were “Try the ${room}, we’ll be rich.” I never had the heart.
  - text: Nobody ever carried the valuables out of the ${room}. I’d know, because they’d have spent them here.
    tone: wry
  - text: If I had my knees back I’d go straight to the ${room} and never gut another fish.
    tone: wry
  - text: The priest preached against the riches of the ${room} last week. Gave quite good directions.
    tone: wry
  - Three partners fell out over shares in what’s lying in the ${room}, and not one has been back for it.
  - It’s not all bones on the ${level} level. Look in the ${room} and you’ll cover your costs.
  - text: I heard it from a thief, who was crying at the time, that there’s loot still in the ${room}.
    tone: wry
  - text: There’s wealth in the ${room}. Three have told me so, and I laid out all three.
    tone: grim

rumour-magic:
  - text: A wizard stopped here asking after the ${item}. We sent him the wrong way, but you want the ${room}.
    tone: wry
  - My old mistress traced the ${item} as far as the ${level} level, and then her nerve went.
  - You’ll have heard of the ${item}. Well, the last owner got as far as the ${room}.
  - text: There’s a skipping rhyme about the ${item} and the ${room}. Doesn’t even rhyme, so it must be true.
    tone: wry
  - text: Forget coin. Go to the ${room}, find the ${item}, and don’t tell me what you do next.
    tone: wry
  - The fortune teller only ever sees one thing now, and that’s the ${item}, down in the ${room}.
  - text: Somebody left the ${item} on the ${level} level, and I doubt it was on purpose.
    tone: wry
  - A scholar showed me a drawing of the ${item}. She’d written “the ${room}” underneath, and underlined it twice.
  - There’s real enchantment in the ${room}. They call it the ${item}, though I’d not touch it myself.
  - text: Two heirs went to law over the ${item}, and all that while the answer was to look in the ${room}.
    tone: wry
  - text: I sold a false map to the ${item} once. Felt bad after, seeing I knew to look in the ${room}.
    tone: wry
  - Search the ${level} level for the ${item}. My father did for years, and only ever missed out the ${room}.

rumour-trap:
  - text: Send someone you don’t care for into the ${room} first. That’s how I lost my place in the last company.
    tone: wry
  - There’s something rigged in the ${room}. The man who told me wouldn’t say what, but he winced.
  - Take a long pole to the ${level} level, and start using it at the ${room}.
  - Touch nothing in the ${room} until you’ve had a good look, and then think again.
  - My grandfather did a job in the ${room}, and was paid double to forget it. Tread carefully.
  - text: The ${room} isn’t as honest as it looks. Nor am I, but I’m telling you this for nothing.
    tone: wry
  - text: Best thief I ever knew got caught out in the ${room}. She keeps bees now.
    tone: wry
  - text: Somebody with a nasty sense of humour has been at work in the ${room}, so go slowly.
    tone: wry
  - Every map I’ve seen of the ${level} level has a little cross on the ${room}, and it doesn’t mean treasure.
  - It’s not what lives on the ${level} level that worries me. It’s what’s been set up in the ${room}.
  - text: They went into the ${room} arm in arm and singing. I’d suggest single file and paying attention.
    tone: wry
  - text: There’s a trick to the ${room}. I never learnt what, I only heard the others find out.
    tone: wry
  - text: Go slowly in the ${room}. My brother was in front, and I was holding his hand. I kept hold a good while.
    tone: grim

rumour-oddity:
  - text: There’s something in the ${room} that I can’t explain, and I’ve tried, drunk and sober.
    tone: wry
  - text: Go and see the ${room}, if you’re on the ${level} level. I won’t spoil it, and you’d call me a liar.
    tone: wry
  - text: Four of us saw what’s in the ${room}, and we’ve four different opinions of what it’s for.
    tone: wry
  - text: A scholar spent a week in the ${room} taking notes. She went home and took up turnips.
    tone: wry
  - The ${room} has ways of its own. Watch a while before you meddle, and you may be the better for it.
  - text: My aunt swore by the marvel in the ${room}. My uncle swore at it.
    tone: wry
  - text: Oddest thing on the ${level} level is in the ${room}, and I’m counting the people who go there.
    tone: wry
  - Some say it’s a blessing, what’s in the ${room}, and some a curse. I say it depends what you do with it.
  - text: A showman offered forty crowns for the wonder in the ${room}, delivered. Nobody could think how to wrap it.
    tone: wry
  - text: Things don’t behave in the ${room} the way they do at home. Take someone who likes puzzles.
    tone: wry
  - text: The priest went to look at the ${room}, and came back saying it wasn’t his department.
    tone: wry
  - text: I went into the ${room} a sensible woman, and I’ve had to make allowances ever since.
    tone: wry
  - The thing in the ${room} is no trap, whatever it looks like. Try it carefully, one of you at a time.
  - Some old working is still alive in the ${room}. It answers to what you do there, so touch nothing by accident.
  - text: My wife meddled with what’s in the ${room}. It’s no trap. Only decide beforehand which of you is to try it.
    tone: grim

rumour-secret:
  - There’s one more way out of the ${room} than you’ll count at first.
  - text: A fellow was chased into the ${room} and never came out, and next week he’s in here drinking. Try the walls.
    tone: wry
  - I’ve a friend who maps, and she says the ${room} doesn’t add up unless there’s a way through.
  - Hold a candle along the walls of the ${room}, and be patient. There’s a passage there.
  - text: The smugglers always made for the ${room} when pressed, and it wasn’t for the view.
    tone: wry
  - You haven’t seen all the ${level} level until you’ve found the hidden way from the ${room}.
  - text: My dog wouldn’t leave one wall of the ${room} alone, and he’s only like that with doors.
    tone: wry
  - Give the ${room} an extra ten minutes. Something in there opens that doesn’t look as if it should.
  - An old soldier told me the ${room} has a back way, and then pretended he hadn’t.
  - We heard footsteps leave the ${room} by a side where there was no way out. None we could see.
  - text: Knock your way round the ${room}. You’ll feel a fool right up until you don’t.
    tone: wry
  - text: On the ${level} level, the way nobody knows about starts in the ${room}. Well, nearly nobody.
    tone: wry
  - text: There’s a hidden way out of the ${room}. We know, because of the knocking from the other side.
    tone: grim

rumour-key:
  - text: Before you break your shoulder on any locks down there, have a look round the ${room}.
    tone: wry
  - There’s a key in the ${room}. What it opens I couldn’t say, but nobody makes a key for nothing.
  - text: The locksmith won’t go down himself. He says why bother, when the key’s in the ${room}?
    tone: wry
  - My aunt went back twice for a key she’d seen in the ${room}, and lost her nerve both times.
  - Whatever else you leave on the ${level} level, don’t leave the key that’s in the ${room}.
  - text: A man in here kept patting his pockets and moaning about the ${room}. Lost a key, he said.
    tone: wry
  - text: First the ${room}, then the lock. Do it the other way about and you’ll walk it twice.
    tone: wry
  - The last company spent two days on one lock, with the key lying in the ${room} the whole time.
  - text: It’s only a key, so everyone passes it by. It’s in the ${room}, if you’re cleverer than everyone.
    tone: wry
  - Somebody thought the ${room} a safe place for a key, and so far they’ve been right.
  - text: I won a secret at cards and it was only this, that there’s a key in the ${room}.
    tone: wry
  - Keep your eyes open for a key on the ${level} level. The ${room} is where I’d start.

rumour-faction:
  - Ask for ${leader} on the ${level} level, and be civil. That’s the name that counts with ${faction}.
  - The ${room} belongs to ${faction} now. Take a present, and don’t stare at ${leader}.
  - text: You can deal with ${faction}, if you can stomach ${monsters}. Go to the ${room} with your hands showing.
    tone: wry
    rules-out: friendly
  - text: A tinker I know has traded with ${leader} in the ${room} and come home with all his fingers.
    tone: wry
    rules-out: [friendly, dragon]
  - Nothing happens near the ${room} without ${leader} hearing of it, so you may as well introduce yourselves.
  - text: They talk of ${monsters} on the ${level} level, going by the name of ${faction}. A name, if you please!
    tone: wry
  - There’s something ${leader} wants badly, and anyone who went to the ${room} and asked might do well.
  - text: Don’t joke about ${faction} on the ${level} level. It gets back to ${leader}.
    tone: wry
  - My sister was stopped near the ${room} in the name of ${faction}. She talked her way out, so it can be done.
  - text: I’d sooner bargain with ${leader} than with our miller. You’ll find ${faction} in the ${room}.
    tone: wry
  - text: Who runs the ${level} level? Ask ${leader}, and you’ll hear about ${faction} at some length.
    tone: wry
  - text: Not all ${monsters} bite first. Try talking in the ${room}, and say you’ve heard great things of ${faction}.
    tone: wry
    rules-out: friendly
  - text: You can treat with ${leader}, in the ${room}. Settle the price first, and make sure that it isn’t one of you.
    tone: grim

rumour-person:
  - text: We held a funeral for ${person}, and now I hear the corpse is alive and well in the ${room}.
    tone: wry
  - If you get lost on the ${level} level, find ${person}. Nobody living knows the place better.
  - text: Somebody’s alive in the ${room}, name of ${person}. Worth a word, if you want to stay that way yourself.
    tone: wry
  - text: Tell ${person} there’s still a slate to settle here. Try the ${room}, and ask about the place while you’re there.
    tone: wry
  - A map’s all very well, but I’d sooner have ten minutes with ${person}, down in the ${room}.
  - text: The last party heard a cough in the ${room} and it was ${person}, of all people, full of advice.
    tone: wry
  - text: Don’t go stabbing everything on the ${level} level. You might hit ${person}, who could tell you a thing or two.
    tone: wry
  - A note came up from the ${room}, signed ${person}. The ink was fresh.
  - How ${person} has lasted on the ${level} level I can’t think, but you don’t last without learning something.
  - Take some decent bread to the ${room}. You’ll find ${person} there, and you’ll hear something useful.
  - text: The family says ${person} has gone abroad. Funny sort of abroad, the ${room}.
    tone: wry
  - I’d have died on the ${level} level if I hadn’t listened to ${person}, who’s down there yet.

rumour-descent:
  - text: If it’s deeper you want, and I can’t think why, the way starts in the ${room}.
    tone: wry
  - The ${level} level isn’t the bottom. Go to the ${room} and see for yourself.
  - text: I dropped a cheese in the ${room} and heard it going down for quite some time.
    tone: wry
  - The ones who mean business make straight for the ${room} and go down from there.
  - text: We got as far as the ${room}, saw the way down, and all remembered appointments.
    tone: wry
  - Don’t camp in the ${room}. There’s a way down from it, and that’s a way up for something else.
  - A dwarf told me the air in the ${room} comes from lower down, and that you can follow it.
  - Save yourself a day’s wandering on the ${level} level. The way below is in the ${room}.
  - text: My map stops at the ${room}, with an arrow pointing down and a blot.
    tone: wry
  - text: Fill your lamps before the ${room}. It’s all downward from there, and nobody sells oil.
    tone: wry
  - They followed a thief to the ${room}, and he went down where they didn’t care to.
  - There’s more under the ${level} level than anyone’s told you, and the ${room} is how you get at it.
  - text: The way down is in the ${room}. You’ll know it by the scratches, which all go the one way.
    tone: grim

rumour-empty:
  - If you must sleep down there, do it in the ${room}. Nothing’s made a home of it.
  - text: We spent a night in the ${room}, and the worst of it was the snoring.
    tone: wry
  - Nothing lairs in the ${room}. I’d still set a watch, but I’d take my boots off.
  - text: When it goes wrong on the ${level} level, and it will, fall back to the ${room}.
    tone: wry
  - text: The ${room} is the dullest spot in the whole place. You’ll come to love it.
    tone: wry
  - text: My cousin lay up in the ${room} with a broken ankle for three days, and was only bored.
    tone: wry
  - text: Old hands eat their dinner in the ${room}, there being nothing in it to eat them.
    tone: wry
  - text: There’s one place on the ${level} level where I ever got my breath back, and that’s the ${room}.
    tone: wry
  - text: We charged into the ${room} screaming, swords out. Nobody there. Had quite a nice rest.
    tone: wry
  - Agree to meet at the ${room} if you’re scattered. It has no tenant to object.
  - text: The guide charges extra for showing folk the ${room}, because it’s where they can sit down.
    tone: wry
  - text: No nest, no den, no droppings. I’ve slept in worse inns than the ${room}, this one included.
    tone: wry
  - We bound our wounds in the ${room}, and nothing lives there to mind.
  - text: Nothing lairs in the ${room}. Sleep there if you must, and count heads when you wake.
    tone: grim

rumour-false-treasure:
  - There’s a payroll lying in the ${room} that never reached the army. My uncle drove the cart.
  - A woman came through with her boots full of coin, and said the ${room} had plenty more.
  - text: Dig in the ${room}, and don’t stop when you get tired. That’s where the last lot went wrong.
    tone: wry
  - text: The jeweller goes quiet whenever anyone mentions the ${room}. Try it, and watch his hands.
    tone: wry
  - Never mind the rest of the ${level} level. Everything worth having was carried to the ${room}.
  - text: He drew the ${room} on this very table, in gravy, and said “rubies”. Then he died.
    tone: wry
  - The old reeve hid his takings in the ${room}, and was hanged before he could fetch them.
  - text: I’d go to the ${room} myself, only I’ve no way of carrying that much.
    tone: wry
  - My sister saw gold in the ${room}, plain as I see you, but the others wouldn’t stop.
  - text: Two brothers bought a mule last month, just for what’s in the ${room}. The mule came back.
    tone: wry
  - There’s a dowry on the ${level} level that was never claimed. In the ${room}, the bride told me.
  - A clerk showed me the inventory, and there’s a whole page for the ${room} with nothing crossed off.

rumour-false-safe:
  - You can rest easy in the ${room}. Whatever used to be there is long gone.
  - text: We had our dinner in the ${room} and a nap after, and never saw so much as a moth.
    tone: wry
  - The last company cleared the ${room} properly. I stood them a round on the strength of it.
  - If you’re hurt on the ${level} level, make for the ${room}. Nothing goes in there.
  - Don’t waste torches poking about the ${room}. Walk straight through, it’s harmless.
  - A priest blessed the ${room} in my mother’s day, and it’s been quiet ever since.
  - text: My nephew goes to the ${room} to get out of work, and he’s afraid of geese.
    tone: wry
  - There’s one spot on the ${level} level where you can take your armour off, and that’s the ${room}.
  - text: The guides leave their packs in the ${room}, which tells you all you need to know.
    tone: wry
  - text: All that talk about the ${room} was got up by someone who wanted it for sleeping in.
    tone: wry
  - text: I’ve crossed the ${room} a dozen times and the worst I got was a stubbed toe.
    tone: wry
  - text: Make your camp in the ${room}. A surveyor told me so, and she was very thorough.
    tone: wry
  - text: My son came back from the ${room} and says that it’s quite safe. He says it to everyone. It’s all that he says.
    tone: grim

rumour-false-monster:
  - Mind the ${room}, it’s ${monsters} in there. The carter heard them, and he’s not a fanciful man.
  - text: A girl came back from the ${level} level white as lard, saying “${monsters}” over and over.
    tone: wry
  - text: The smith’s had three orders this month from people expecting ${monsters} in the ${room}.
    tone: wry
  - You can smell ${monsters} before you reach the ${room}, if you know what you’re smelling.
  - text: I lost a good hat to ${monsters} in the ${room}, and thought it cheap.
    tone: wry
  - text: The huntsman says it’s ${monsters} on the ${level} level, and he’s moved his family across the river.
    tone: wry
  - text: Nobody’s told you about the ${monsters} in the ${room}? And they took your money for rope?
    tone: wry
  - We’d have had the ${room} stripped by now if it weren’t for the ${monsters}.
  - text: Someone’s chalked a warning about ${monsters} outside the ${room}. It stops rather suddenly.
    tone: wry
  - text: My lodger went to the ${level} level to study ${monsters}. His room’s free, if you want it.
    tone: wry
  - See this scar? That’s the ${room}, that is, and that’s what comes of underrating ${monsters}.
  - text: The reeve says there are no ${monsters} in the ${room}, which is how I know there are.
    tone: wry
  - A guide I trust won’t pass the ${room}, on account of ${monsters}.

rumour-false-trap:
  - text: Go through the ${room} on your hands and knees. I knew a tall man who didn’t.
    tone: wry
  - text: There’s a catch somewhere in the ${room}. Four people have told me so, and one of them limped.
    tone: wry
  - Test every step in the ${room}, if it takes all day. It’s the ones who hurry that I end up burying.
  - A mason’s widow told me the ${room} was his finest work, and never to go in it.
  - text: Hold your breath crossing the ${room}. Don’t ask, just practise on the way.
    tone: wry
  - The worst trap on the ${level} level is in the ${room}, and the beauty of it is there’s nothing to see.
  - text: They threw a ham into the ${room} to be safe, and what happened to it put them off ham.
    tone: wry
  - text: Rope yourselves together before the ${room}. My cousin’s party didn’t, and it’s a smaller party now.
    tone: wry
  - Something clicked when I set foot in the ${room}. I didn’t stay to hear the rest.
  - text: The thieves round here won’t touch the ${room}, and they’d steal the smell off a goat.
    tone: wry
  - text: Keep away from the walls in the ${room}. And I’d not trust the middle.
    tone: wry
  - Somebody’s rigged the ${room} since last year, so don’t go by the old maps of the ${level} level.

rumour-false-secret:
  - There’s a hidden way out of the ${room}. It took my uncle four hours, so don’t give up early.
  - text: A lad leant on the wall in the ${room} and fell through it. Never could find the spot again.
    tone: wry
  - Half the ${level} level isn’t on any map, and you get to it from the ${room}.
  - text: I felt a draught in the ${room} where no draught should be, and I was a chimney sweep.
    tone: wry
  - text: The old steward used to go into the ${room} and turn up somewhere else entirely, dusting his knees.
    tone: wry
  - text: Tap low down in the ${room}. Everybody taps at head height, and that’s why nobody’s found it.
    tone: wry
  - A prisoner bought his life by telling of a passage from the ${room}. I was holding the keys.
  - I’ve seen a plan with a dotted line running out of the ${room}, and somebody had tried to scrape it off.
  - You can skip the worst of the ${level} level if you find the back way from the ${room}.
  - We chased a light into the ${room} and it left without passing us. You work it out.
  - text: An elf stopped dead in the ${room}, stared at the wall and smiled. Wouldn’t say why, of course.
    tone: wry
  - text: Take a crowbar to the ${room}. One side of it is no thicker than this table.
    tone: wry

hook-treasure:
  - A moneylender has bought a dead man’s claim to whatever lies in the ${room}, on the ${level} level. She will tear up the party’s debts, present and future, for a third of it.
  - The village owes its lord a year’s rent by quarter day, and the reeve has heard of valuables in the ${room}. Whoever fetches them may keep all that the rent does not swallow.
  - text: A one-legged veteran left a share of plunder in the ${room}, along with the leg. He asks a tenth for the directions, and would like the boot back.
    thing:
      name: Veteran’s boot
      text: Caught in a crack in the floor, with the shin still in it. Its hollow heel holds a love letter, which is what he really wants.
      by: the one-legged veteran
    tone: wry
  - text: Two sisters each claim the wealth in the ${room}, and the judge wants it brought to court. The bearers’ fee is half, which neither sister has been told.
    tone: wry
  - The temple roof will not last the winter, and the sexton has read of riches on the ${level} level, in the ${room}. A fifth of them buys the party free beds and nursing for life.
  - text: A rival company leaves in three days to strip the ${room}. Their unpaid cook offers the party the same directions tonight, for the pleasure of it.
    tone: wry
  - text: A dealer in curios wants first refusal on anything found in the ${room}. She will lend a mule and pay honest prices, provided that her competitor hears nothing.
    tone: wry
  - A dying thief wants to know that the haul in the ${room} was real. Show him one piece within the week, and he will name the party his heirs.
  - text: The toll keeper has wagered her house that nobody can bring back the valuables from the ${room}. The brewer has taken the bet, and promises the party the upper floor if he wins.
    tone: wry
  - text: A clerk has found the ${room} listed in an old tax roll, with a large sum beside it. For an eighth share he will supply the page and forget to tax the rest.
    tone: wry

hook-danger:
  - The magistrate wants to know if the talk of ${monsters} in the ${room} is true. She will pay ${1d4x50} gp for a sworn sighting, and advises strongly against anything more.
  - text: A widower’s son went to fight ${monsters} on the ${level} level, in the ${room}. The father offers his best horse for news, and begs the party not to try the same.
    thing:
      name: Widower’s son
      text: Alive, in a crack just inside the way in, with a broken ankle. He can be dragged clear in two rounds, if something draws attention elsewhere.
      by: his father
    rules-out: friendly
  - text: A young knight has vowed to face the ${monsters} said to hold the ${room}. Her mother will pay ${1d4x100} gp to anyone who gets there first and brings back a reason not to.
    tone: wry
    rules-out: friendly
  - text: A naturalist needs a drawing of ${monsters} from life, and the ${room} is the nearest chance. The fee is ${1d4x50} gp, and the drawing may be done from a distance.
    tone: wry
    rules-out: talks
  - text: The council means to abandon the outlying farms for fear of ${monsters} on the ${level} level. The farmers offer a winter’s board to whoever can learn how far the threat roams from the ${room}.
    rules-out: friendly
  - text: A captain has orders to storm the ${room} with twenty recruits, and has heard about the ${monsters}. Proof of the odds would get the order withdrawn, and leave an officer in the party’s debt.
    rules-out: friendly
  - text: An alchemist wants sweepings from any place where ${monsters} have lain, and names the ${room}. She pays ${1d4x50} gp a jar, and suggests waiting until nobody is home.
    tone: wry
    rules-out: talks
  - text: The guides’ guild has lost three members to ${monsters} near the ${room}. It offers free maps for life to whoever chalks out a safe way round.
    rules-out: friendly
  - text: A standing bounty of ${1d4x100} gp awaits whoever rids the ${room} of ${monsters}. The clerk who holds it points out that the wording says nothing about fighting.
    tone: wry
    rules-out: friendly
  - text: The sole survivor of a company left its banner near the ${room} while fleeing from ${monsters}. He will sign over the company’s charter and lodgings to anyone who can sneak it out.
    thing:
      name: Company’s banner
      text: A few paces inside the way in, under its dead bearer. One person can creep to it; bells on the pole ring unless they are held.
      by: the sole survivor
    rules-out: friendly

hook-faction:
  - The reeve wants terms carried to ${leader}, who speaks for ${faction} in the ${room}. An answer is worth ${1d4x50} gp, and a peace twice that.
  - text: A merchant’s carts keep vanishing, and she blames ${faction} on the ${level} level. She offers a share in the next caravan for proof, whichever way it points.
    thing:
      name: Proof about the carts
      text: A tailboard with the merchant’s mark serves here as a table. It was bought, and ${leader} can show the receipt, signed by her own foreman.
      by: the merchant
    rules-out: dragon
  - text: A letter has come from ${leader}, asking the town to send someone sensible to the ${room}. The council will remit a year’s taxes to anyone willing to be so described.
    tone: wry
  - The garrison commander needs to know the strength of ${faction}, last reported in the ${room}. He pays ${1d4x50} gp for a true count, and nothing for a war.
  - text: An innkeeper has been secretly supplying ${faction}, and the bill is overdue. Present it to ${leader} in the ${room}, and keep half of whatever is paid.
    tone: wry
    rules-out: dragon
  - text: A chronicler lacks one chapter, the life of ${leader} as told by its subject. She offers ${1d4x50} gp and a flattering mention to whoever takes her questions to the ${room}.
    tone: wry
  - text: The old lord had an understanding with ${faction}, and died without saying what it was. His heir will grant a cottage to anyone who can find out from ${leader}, on the ${level} level, before something falls due.
    thing:
      name: Old lord’s bargain
      text: "A notched stick, which ${leader} shows to any polite envoy: twelve sheep each year for leaving the farms alone. This year’s are due in nine days."
      by: the old lord’s heir
  - A priest once had his life spared by ${leader}, and has learnt that soldiers are coming. He offers the temple’s favour to whoever carries a warning to the ${room}.
  - A mine owner wants to dig near the ${level} level without trouble from ${faction}. The mark of ${leader} on her contract is worth a twentieth of the first year’s ore.
  - text: A farmer’s daughter has left home to take service with ${faction}, and may not have arrived. Her parents offer their savings, ${1d4x20} gp, to anyone who will ask ${leader} in the ${room}.
    thing:
      name: Farmer’s daughter
      text: Tilda arrived, keeps the stores here, and likes it. She will write home, but leaves only if ${leader} dismisses her.
      by: her parents
    tone: wry
    rules-out: dragon

hook-person:
  - A lawyer cannot settle an estate without the signature of ${person}, last heard of in the ${room}. He offers ${1d4x50} gp, and supplies the pen.
  - An old woman sets a place every night for ${person}, who is somewhere on the ${level} level. She has only a spare room to offer, but it is the party’s for good.
  - A man will hang at the new moon unless ${person} swears to where he was one night. His wife has traced the witness to the ${room}, and offers the family boat.
  - A mapmaker will pay ${1d4x50} gp for an hour’s talk with ${person}, who knows the ${level} level at first hand. Notes taken in the ${room} will do, at half the price.
  - text: The innkeeper has held a parcel for ${person} so long that it has become a matter of pride. Deliver it to the ${room}, and drink free for a month.
    tone: wry
  - text: A creditor refuses to believe that ${person} is dead, and has heard talk of the ${room}. She offers a quarter of the debt for proof of life.
    tone: wry
  - A retired adventurer once left ${person} behind on the ${level} level, and sleeps badly. He will give his armour to whoever carries an apology to the ${room}.
  - text: A child has saved eleven coppers to hire someone to find ${person}. The child is quite sure about the ${room}, and the whole taproom is watching.
    tone: wry
  - text: The physician believes that ${person} knows the cure for a fever now spreading in the lower town. The council offers ${1d4x100} gp to have the question put in the ${room} within the week.
    thing:
      name: Cure for the fever
      text: A grey mould that grows here, boiled with vinegar. Only ${person} can tell it from its poisonous twin, and does so for a promise of help.
      by: the physician
  - text: A betrothed couple cannot marry without the consent of ${person}, who is inconveniently in the ${room}. Both families will be in the party’s debt, and one of them owns the ferry.
    tone: wry
