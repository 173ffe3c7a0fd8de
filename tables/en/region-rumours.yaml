# Tavern talk about the sites of a region, true and false, and reasons to go to them.

region-rumour-lair:
  - text: It’s ${monsters} at ${site} these days. My sister saw the signs, and she hasn’t the imagination to lie.
    tone: wry
  - Go ${way} as far as ${site} and you’re on ground claimed by ${monsters}. Mind your manners.
  - text: The tax collector has crossed ${site} off his round. In the margin he’s just put ${monsters}.
    tone: wry
  - text: If you’ve business with ${monsters}, try ${site}, off to the ${way}. If you haven’t, try anywhere else.
    tone: wry
    rules-out: friendly
  - text: We used to take the children to ${site} on feast days. That was before the talk of ${monsters}.
    rules-out: friendly
  - text: A pedlar came in from the ${way} without his pack. He’d stopped at ${site} and learned something about ${monsters}.
    needs: land or island or coast or peak
    thing:
      name: Pedlar’s pack
      text: Burst open a bowshot short of the lair, with ribbons trailing towards it. Its owner gives a night’s lodging for the account book inside.
      by: the pedlar
    rules-out: friendly
  - text: You’d not think ${site} much of a home, but then you haven’t the tastes of ${monsters}.
    tone: wry
    rules-out: friendly
  - Ask why the carriers swing wide going ${way}. They’ll say weather, but it’s ${monsters} at ${site}.
  - text: I’ve two silver pieces that say you’ll find ${monsters} at ${site}, and I never bet unless I’ve looked.
    tone: wry
  - text: My dog won’t face ${way} since we passed ${site}. He’s only ever been like that about ${monsters}.
    rules-out: friendly
  - Don’t stop at ${site}, however tired you are. The place is taken, and the word is ${monsters}.
  - text: There’s a scholar upstairs who studies ${monsters}. Every month she goes ${way} to ${site} with a fresh notebook.
    tone: wry
    rules-out: talks
  - There are ${monsters} at ${site}, to the ${way}. Show yourselves early, or else keep well wide.
  - The herders have seen ${monsters} about ${site} three times this month. Bear that in mind if you go ${way}.
  - text: Be past ${site} before dark. It’s ${monsters}, and we’ve stopped sending anyone ${way} to look for the bodies.
    tone: grim
    rules-out: friendly

region-rumour-ruin:
  - text: My grandfather’s map shows ${site} in gold leaf. Go and see what’s left, if you want a lesson in pride.
    tone: wry
  - text: Head ${way} and you’ll come to ${site}, or as much as hasn’t fallen off since I was there.
    tone: wry
  - text: Somebody spent a fortune building ${site}, and now you couldn’t keep a hen dry there.
    tone: wry
  - Half the doorsteps in this street came from ${site}, out ${way}. Nobody there was using them.
  - text: They asked a builder what it would cost to put ${site} right. He’s still laughing.
    tone: wry
  - There’s a wreck of a place to the ${way}, name of ${site}. Watch what’s over your head and under your feet.
  - text: I sheltered at ${site} once, and all night I could hear little bits of the place dropping off.
    tone: wry
  - People had a use for ${site} once. Now it’s just something broken that you pass going ${way}.
  - No two people here agree on what finished ${site}, but whatever it was did a thorough job.
  - text: We still send a rent demand ${way} to ${site} every year. There’s not a sound door left to nail it to.
    tone: wry
  - text: Mother used to say my room looked like ${site}. Then I saw the place, and I was hurt.
    tone: wry
  - text: If it’s ruins you like, go ${way} to ${site}. I can’t see the charm, but I have a landlord.
    tone: wry
  - What’s left of ${site} is to the ${way}, and can be seen from a good way off.
  - text: Nobody moved away from ${site}, out ${way}. They just weren’t there one morning.
    tone: grim

region-rumour-landmark:
  - text: You can’t come all this way and not see ${site}. I won’t give details, because you’d call me a liar.
    tone: wry
  - text: Go ${way} until you say “Whatever is that?” and you’ve arrived at ${site}.
    tone: wry
  - text: Three professors went to look at ${site} and came back with four opinions and a black eye.
    tone: wry
  - text: I proposed at ${site}, out to the ${way}. Had to do it twice, what with her staring past me.
    tone: wry
  - text: My uncle never said a word about anything until he saw ${site}. Then he said, “Well.”
    tone: wry
  - Travellers going ${way} always lose an hour at ${site}. They only mean to stop a minute.
  - text: There’s a man sells little models of ${site}. He’s made them less peculiar, so people will believe them.
    tone: wry
  - Look out for ${site} if you’re bound ${way}. Nothing else in these parts is remotely like that.
  - text: Every child here gets taken to see ${site} once, and asks why, and gets told to hush.
    tone: wry
  - text: A painter went ${way} to do ${site}, and got every line right. The buyer sent the picture back as too fanciful.
    tone: wry
  - I’ve been by ${site} forty times, and I still go quiet and take my hat off.
  - text: We’ve one real wonder hereabouts, and that’s ${site}, to the ${way}. Don’t let anyone sell you a ticket.
    tone: wry
  - Travellers going ${way} take their bearings from ${site}.
  - My mother took me ${way} to see ${site}, as hers took her.
  - text: We don’t point at ${site}, or say the name after dark. You’ll find it to the ${way}.
    tone: grim

region-rumour-stronghold:
  - Nobody gets past ${site} for nothing. You’ll find ${leader} has a very clear idea of what’s owed.
  - text: Going ${way}? Allow an extra day for ${site}, and for whatever ${leader} wants of you this time.
    tone: wry
  - text: My cousin tried slipping by ${site} in the dark. He says ${leader} was quite civil about it, considering.
    tone: wry
  - text: There’s the law here, and there’s the law at ${site}, and the second is whatever ${leader} says at breakfast.
    tone: wry
  - Everything from the ${way} comes late or dear, and you can thank ${leader} at ${site} for that.
  - text: They call it a custom at ${site}. It’s been a custom ever since ${leader} thought of it.
    tone: wry
  - text: You’ll be seen from ${site} long before you get there, and ${leader} never lets a traveller go to waste.
    tone: wry
  - text: Off to the ${way} you’ll come to ${site}, held by ${leader}. Agree to what’s asked and admire the walls.
    tone: wry
  - text: Our council wrote to ${leader} about stopping travellers at ${site}. The messenger was stopped.
    tone: wry
  - text: I’ve been a guest of ${leader}, out ${way} at ${site}. Guest was the word they used.
    tone: wry
  - Whoever built ${site} meant to be obeyed, and ${leader} is keeping up the tradition with everyone who passes.
  - Carriers charge double to go ${way} by ${site}. Half is for the distance and half is for dealing with ${leader}.
  - text: Give ${leader} whatever is asked at ${site}. Those who argued are still there, along the wall.
    tone: grim

region-rumour-dungeon:
  - What you can see at ${site} is just the lid. The real place is underneath, and the money’s as far in as you can go.
  - text: Five went ${way} to ${site} last year. One bought this tavern, and we don’t talk about the other four.
    tone: wry
  - text: I sell a lot of rope to people bound for ${site}. They come back for more or not at all.
    tone: wry
  - See this coin? Out of the deeps at ${site}, ${way} of here. See this sleeve? Same place.
  - My aunt spent nine days inside ${site} and never found the far end. She’s not worked since, nor slept.
  - text: There’s more gold in the dark at ${site} than in this whole town, and it’s a good deal better guarded.
    tone: wry
  - text: Anyone heading ${way} with a long pole and a hopeful look is off to ${site}. The rich ones come back limping.
    tone: wry
  - text: Drop a stone into the depths at ${site} and something throws it back. There’s gold down there, but I wouldn’t follow the stone.
    tone: wry
  - text: The jeweller and the undertaker both keep a window facing ${way}. They do equally well out of the depths of ${site}.
    tone: wry
  - The deeper you go at ${site}, the better the pickings and the bigger the teeth. Know when to stop.
  - text: If you want to be rich or dead by next week, go ${way} to ${site} and keep heading down.
    tone: wry
  - text: I carried torches at ${site}, out ${way}. Chamber after chamber, and something glinting in each, and sometimes it was eyes.
    tone: wry
  - text: There’s gold under ${site}, to the ${way}, and more the deeper you go. Leave your names with me, so that they’re spelt right after.
    tone: grim

region-rumour-settlement:
  - Things aren’t right at ${site}. They’re too proud to ask, but they’d not turn away a sword.
  - text: My sister’s letters from ${site} have got very cheerful. She only does that when there’s real trouble.
    tone: wry
  - text: If it’s work you want, go ${way} to ${site} and stand about looking capable. Somebody will burst into tears.
    tone: wry
  - text: They sent from ${site} to ask our council for help. The council has formed a committee.
    tone: wry
  - That’s the third family this month to come in from the ${way} with their bedding. All from ${site}.
  - text: They’ve put off the yearly feast at ${site}, and those people held it during the plague.
    tone: wry
  - text: A lad from ${site} was in here asking what heroes cost. He’d brought the money in a sock.
    tone: wry
  - text: Strangers used to get stared at in ${site}, out ${way}. Now they get a chair and asked if they can fight.
    tone: wry
  - Nobody from ${site} has paid a bill since the new year. They say they’ve troubles, and they look it.
  - The carrier won’t stay the night at ${site} any more. He says somebody ought to go ${way} and sort things out.
  - text: They’re burning a lot of candles at ${site} lately, and praying for someone much like you, only taller.
    tone: wry
  - Good people at ${site}, off to the ${way}, and they don’t deserve what they’re putting up with. Go and ask.
  - text: They’ve stopped ringing the bell for burials at ${site}. They’d pay anyone who’d go ${way} and help.
    tone: grim

region-rumour-false-lair:
  - text: There’s ${monsters} at ${site} now. My brother-in-law got close enough to count, and then thought better of it.
    tone: wry
  - text: Keep clear of ${site} when you go ${way}, unless you get on unusually well with ${monsters}.
    tone: wry
  - text: The watch has a pin stuck in the map at ${site}. I clean there, and the label says ${monsters}.
    tone: wry
  - A tinker came from the ${way} with his hair on end. It’s ${monsters}, he says, settled in at ${site}.
  - text: I know the smell of ${monsters}, and I got a good noseful going past ${site} last week.
    tone: wry
  - Nobody’s had a quiet night near ${site} since ${monsters} moved in. Ask anyone from out ${way}.
  - text: They’ve stopped delivering to ${site}. The carrier says he isn’t paid enough to get a signature from ${monsters}.
    tone: wry
  - text: You’ll find ${monsters} at ${site}, a way off to the ${way}. I found them, and I wasn’t even looking.
    tone: wry
  - text: My mother always said ${site} would end up full of ${monsters}, and she’s been unbearable since.
    tone: wry
  - text: A hunter bought up all our arrows and went ${way}. Said it was ${monsters}, at ${site}, and not to wait up.
    tone: wry
  - Whatever else you hear about ${site}, it’s ${monsters}. I’ve seen what they leave lying about.
  - text: We lost a good dog at ${site}, out to the ${way}. He never could leave ${monsters} alone.
    tone: wry
  - A drover lost two beasts near ${site}, out ${way}, and swears that it was ${monsters}.
  - The watch has been told to keep away from ${site}, to the ${way}, because of ${monsters}.

region-rumour-false-treasure:
  - text: A whole year’s taxes got as far as ${site} and no further. The escort all retired, but they couldn’t carry half.
    tone: wry
  - There’s a chest hidden at ${site}, off to the ${way}. I held the lantern, and I was paid to forget.
  - The old miser went to ${site} every month with a full bag and came home with it folded.
  - A woman came in from the ${way} and paid with a ruby. Said there were plenty more at ${site}.
  - text: When the temple plate went missing, the sexton was seen at ${site} with a barrow. They never got it out of him.
    tone: wry
  - text: Go ${way} to ${site} and look low down on the shady side. I only want a tenth.
    tone: wry
  - text: My father left me a wooden leg and the words “try ${site}”. He’d been a pirate, so I often wonder how much.
    tone: wry
  - The banker’s been pricing guides to the ${way}. He’s found something about ${site} in a dead client’s papers.
  - text: A dowry of two thousand in gold is lying at ${site}, and both families are too stubborn to fetch it.
    tone: wry
  - text: Catch ${site} at sunrise, coming ${way} from here, and you can see the silver shining through the cracks.
    tone: wry
  - text: They hanged a thief here who laughed the whole time. Her cellmate says it’s all at ${site}.
    tone: wry
  - An army’s pay was hidden at ${site}, out ${way}, the night before the battle. Nobody was left to draw it.

region-rumour-false-safe:
  - There’s been nothing at ${site} for years. I slept there last month, and the worst I met was a draught.
  - If night catches you to the ${way}, make for ${site}. Nobody home, and you needn’t even set a watch.
  - text: Some knights cleared out ${site} last year. They were paid in full, so it must have been thorough.
    tone: wry
  - text: We only tell children there’s something at ${site} to stop them wandering ${way}. The place is as empty as this mug.
    tone: wry
  - text: Courting couples go to ${site} for the privacy. None of them has ever come back to complain.
    tone: wry
  - Whatever lived at ${site} has packed up and gone. My cousin watched it leave, heading further ${way}.
  - text: The watch inspected ${site} and found all quiet. I’ve seen the report, and it’s beautifully written.
    tone: wry
  - text: Save yourself the weight and leave your armour here. It’s an easy trip ${way}, and there’s not a soul at ${site}.
    tone: wry
  - text: I leave my spare stock at ${site}, that’s how deserted the place is. I must go and check on it.
    tone: wry
  - text: You could shout all day at ${site} and raise nothing but an echo. Lovely spot, out to the ${way}.
    tone: wry
  - text: My gran goes to ${site} to get away from people, and she’s ninety and carries a spoon.
    tone: wry
  - text: The carriers bound ${way} all stop at ${site} for lunch. Not so much as a mouse, they say.
    tone: wry
  - The hunters say that ${site} has stood empty since winter. You could shelter there, going ${way}.
  - I passed ${site} twice this month, going ${way}, and saw no track of anything.

region-hook-lair:
  - text: A carrier wants to open a route ${way} past ${site}, and has heard talk of ${monsters}. She pays 150 gp for safe passage, whether it is got by treaty or by force.
    rules-out: friendly
  - text: A naturalist needs one more chapter, on the home life of ${monsters}. He offers 100 gp for three days of close observation at ${site}, and 20 gp more for drawings.
    tone: wry
    rules-out: talks
  - text: A cooper’s son has gone ${way} to ${site} to prove himself against ${monsters}. His mother offers 80 gp to have him fetched back before he manages an introduction.
    needs: land or island or coast or peak
    thing:
      name: Cooper’s son
      text: Hiding within sight of the lair, on his third day of working up to it. He goes home gladly with any trophy to show, and charges at dawn if laughed at.
      by: his mother
    tone: wry
    rules-out: friendly
  - The council has had eleven reports of ${monsters} at ${site}, and no two agree on the number. It will pay 60 gp for a true count and an opinion on what to do.
  - text: A courier dropped a satchel of deeds at ${site} on first sight of ${monsters}. Her employer offers 120 gp for it, and six families lose their homes if it is not in court this month.
    needs: land or island or coast or peak
    thing:
      name: Satchel of deeds
      text: Snagged by its strap a stone’s throw from the lair, in full view of it. The six deeds are dry; a seventh shows that the employer means to buy the families out.
      by: the courier’s employer
    rules-out: friendly
  - text: A speculator has bought ${site} unseen, and has only now been told about ${monsters}. He promises 200 gp for vacant possession, or half that for a signed lease.
    tone: wry
    needs: talks
  - text: A retired captain swears that her old sword lies at ${site}, to the ${way}, in the keeping of ${monsters}. She will give her plate armour to whoever buys, begs or steals it back.
    thing:
      name: Captain’s sword
      text: Among the refuse at the edge of the lair, notched and quite ordinary. Nothing here values it, and food thrown the other way buys time to take it.
      by: the retired captain
    needs: talks
  - text: A showman has sold tickets on a promise of ${monsters}, and knows of none nearer than ${site}. He offers 250 gp for one, hired or caught, by the night of the fair.
    tone: wry
    rules-out: [friendly, talks]
  - text: A wool buyer must pass ${site} twice a year, and wants to know how ${monsters} take to strangers. She pays 60 gp for a first-hand answer.
    needs: talks
  - A reeve must report each year on the ${monsters} at ${site}, and is too old for the journey. He pays 50 gp for their number and the extent of their range.

region-hook-ruin:
  - text: An architect wants to know why so little is left of ${site}, having just built something similar. She pays 90 gp for measurements and a piece of whatever gave way.
    tone: wry
  - text: A family has been at law for sixty years over who owns ${site}, and none of them has seen the place. The judge offers 70 gp for a report bleak enough to end the case.
    tone: wry
  - An old man whose people came from ${site} wants to be taken ${way} to see what remains. He will leave his house to those who bring him there, and is in no hurry about the return.
  - text: The temple’s records mention a dedication plate somewhere in the wreckage of ${site}. The archivist offers 100 gp for the plate, or 40 gp for proof that it is gone.
    thing:
      name: Dedication plate
      text: Face down in the wreckage, and found in an hour. It is lead, takes two to lift, and dedicates the place to a rival god.
      by: the temple’s archivist
  - text: A salvage dealer has bought the right to strip ${site}, but her gang will not go ${way} until someone else has. She pays 25 gp a head for one night spent there.
    tone: wry
  - text: Two students left to sketch ${site} and are a week overdue. Their tutor offers 120 gp to have them found before their parents arrive.
    thing:
      name: Two students
      text: Stranded on the highest part since their way up fell, and living on rain. A rope gets them down; they have sketched all that came and went below.
      by: their tutor
    tone: wry
  - text: The ruler is thinking of restoring ${site} as a post to watch the ${way}. The treasurer offers 80 gp for a survey, and privately 40 gp more if it is discouraging.
    tone: wry
  - text: A dying thief says that he left a confession in the ruins of ${site}, and that it clears a woman now in gaol. Her brother has raised 65 gp and has ten days.
    thing:
      name: Thief’s confession
      text: In a corked bottle under a chalk cross, found in an hour. It clears the woman, and names her brother as the accomplice.
      by: the prisoner’s brother

region-hook-landmark:
  - text: A scholar has published a book proving that there can be no such thing as ${site}. Her rival offers 75 gp to have her taken ${way} and made to look.
    tone: wry
  - text: A bedridden traveller has seen every wonder in the region except ${site}. He offers his maps and 50 gp for a description good enough to count.
    tone: wry
  - text: A couple have sworn to be married at ${site}, and the priest will not go ${way} unguarded. The families offer 100 gp and seats at the top table.
    tone: wry
  - The almanac maker needs to know what happens at ${site} on the night of the new moon. She pays 60 gp for an honest answer, even if it is nothing.
  - text: An innkeeper means to run outings to ${site} and wants the way tried first. He offers a month’s free lodging for a list of hazards that he can leave out of the handbill.
    tone: wry
  - A child has drawn ${site} every day for a year without ever having been ${way} of the town. Her guardian offers 90 gp for an escort there and back, to see if that stops it.
  - A merchant vowed in a storm to leave her best lamp at ${site}, and has had bad luck ever since she forgot. She pays 70 gp to have it delivered, lit.
  - text: Two guilds have wagered 500 gp on the exact size of ${site}. They offer a tenth of the stake to impartial measurers, and each will be along later with a bribe.
    tone: wry

region-hook-stronghold:
  - The merchants are tired of what ${leader} demands of travellers at ${site}. They offer 200 gp to envoys who bring back a year’s exemption in writing.
  - text: A clerk who refused the custom at ${site} has not come home. His wife offers 90 gp to anyone who will go ${way} and take the matter up with ${leader}.
    thing:
      name: Missing clerk
      text: Held in the gatehouse, and set to doing the accounts. He is freed if someone meets the demand in his place, or threatens to repeat what he has found in them.
      by: his wife
  - The ruler wants to know how many fighters ${leader} really keeps at ${site}. A count is worth 150 gp, and anyone caught making it will be disowned.
  - text: An old nurse has knitted something for ${leader}, and wants it carried ${way} to ${site} and tried on. She offers 15 gp and a childhood nickname that should open any door there.
    tone: wry
  - text: A jeweller must get a parcel past ${site} without its coming to the notice of ${leader}. She pays 120 gp on delivery and does not want to hear how.
    tone: wry
  - An armourer has been owed 600 gp by ${leader} for three years. A quarter of it goes to whoever travels ${way} to ${site} and collects.
  - text: A young guard at ${site} wants to leave the service of ${leader} and is afraid to ask. His sweetheart offers 60 gp to have him out by the month’s end, with permission or without.
    thing:
      name: Young guard
      text: Perrin has the gate from midnight to dawn. He owes two more years; a substitute or 30 gp frees him, and a deserter is hunted for three days.
      by: his sweetheart
  - text: The council must invite ${leader} to a feast, and hopes very much for a refusal. It offers 80 gp to heralds who can deliver the message at ${site} badly enough, short of war.
    tone: wry

region-hook-dungeon:
  - text: The only survivor of a company that went into ${site} left four friends behind a jammed door. She offers her whole share, 200 gp, to anyone who will start ${way} tonight.
    thing:
      name: Four trapped friends
      text: In a side cell just inside the way in, behind a door wedged by fallen stone. Six turns of noisy digging free them; three are alive, and say that she shut it.
      by: the only survivor
  - text: A moneylender staked an expedition to ${site} and has seen neither it nor the equipment since. He will equip another free, for a fifth of the takings and news of the first.
    thing:
      name: Staked expedition
      text: Camped out of sight of the way in, all five of them, eating the stores. They never went down, and offer the equipment to anyone who will report them dead.
      by: the moneylender
    tone: wry
  - A mapmaker has three plans of the depths of ${site}, and they agree only about the entrance. She pays 100 gp for each level truly drawn.
  - text: The temple wants the bones of a priest who went ${way} to preach in the dark at ${site}. It offers a year’s healing, and says that he will be known by his enormous hat.
    thing:
      name: Priest’s bones
      text: Laid out neatly beside the way in, under the enormous hat. Someone from below leaves fresh mushrooms there, and follows whoever takes the bones.
      by: the temple
    tone: wry
  - text: A collector has one of a pair of gold cups, bought from someone who crawled out of ${site}. He offers 400 gp for the other, on no evidence that it exists.
    thing:
      name: Second cup
      text: Dropped in the scree by the way in, and found in an hour. A dent shows lead under the gilt; the collector pays in full only if nobody tells him.
      by: the collector
    tone: wry
  - An heir cannot inherit without spending a day and a night deep inside ${site}. She offers 300 gp to bodyguards, payable only if she lives to sign for it.
  - The captain of the watch fears that what lives in the depths of ${site} may one day come out. He pays 150 gp for a report on its numbers, and wants it kept from the town.
  - text: A wizard wants a sealed jar carried ${way} to ${site} and left as far down as possible. The fee is 75 gp for each level descended, and the jar will tell her if they cheat.
    tone: wry

region-hook-settlement:
  - A messenger from ${site} has been waiting nine days for the ruler to hear of the trouble there. She now offers the 70 gp meant for bribes to anyone who will come ${way} with her.
  - text: A grocer’s old father refuses to leave ${site}, however bad things get. The grocer offers 100 gp to have either the trouble or the father removed.
    thing:
      name: Grocer’s father
      text: On his doorstep all day, with a cudgel. He will not leave his wife’s grave, but goes quietly if she comes too.
      by: the grocer
    tone: wry
  - A landlord has had no rent from ${site} for two quarters, only excuses. He offers a third of the 360 gp owing to whoever finds the cause and ends it.
  - The temple has collected blankets and meal for the relief of ${site}, and needs them taken ${way}. It pays 40 gp, and a free cure each if the escort stays to help.
  - text: A magistrate sent an officer to look into the complaints from ${site}, and has had back only a note saying “Send more.” She offers 25 gp a head to be the more.
    thing:
      name: Magistrate’s officer
      text: Barricaded in a loft with forty sworn statements. He knows all about the trouble here, and hands over his badge to the first who will take it.
      by: the magistrate
    tone: wry
  - text: A famous hero took payment to save ${site} and has since lost his nerve. He offers the whole 150 gp to anyone who will go ${way} and do it under his name.
    tone: wry
  - A trader’s entire stock is made at ${site}, and nothing has come since the trouble began. She offers 120 gp to have it put right before her creditors notice.
  - text: The children of ${site} have sent a letter addressed to Any Heroes, with 11 sp enclosed. The carrier who brought it from the ${way} will add 50 gp of his own if somebody answers.
    tone: wry

region-tip-monsters:
  - Go carefully, for there are ${monsters} about it.
  - The last to pass saw ${monsters} there.
  - Look out for ${monsters} before you go close.
  - These days it’s a haunt of ${monsters}.

region-tip-treasure:
  - Something of value was left there, and never fetched.
  - Search it well, for there’s money hidden.
  - Take a sack, and allow time to look about.
  - Nobody has yet found what was hidden there.

region-tip-empty:
  - Nothing lairs there, if you need somewhere to stop.
  - No beast or band has claimed it, so you can look at leisure.
  - It makes a good meeting place, since nothing lives there.
  - You’ll meet no tenant, but look before you touch.
