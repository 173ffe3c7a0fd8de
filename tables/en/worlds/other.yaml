# What all other worlds share: castaways, their talk and their leavings. A world’s own rows are dealt before these.

other-landmarks:
  - name: the Blind Gate
    symbol: arch
    text: An arch of the same make as the one that brings people here stands alone, filled with smooth grey stone. Knocking comes from it at night.
    looks:
      - at: Stone
        text: Whoever answers the knocks may trade one question with a stranger in another world, who knows of gates and nothing else.
  - name: the Homesick Oak
    symbol: tree
    text: One oak grows in a tub of brown earth, under a roof that castaways keep mended. Its leaves turn when it is autumn at home.
    looks:
      - at: Shade
        text: The changed laws do not hold beneath its boughs. A night there heals 1d3 more hit points.
  - name: the First Comers
    symbol: grave
    text: Nine graves lie in a line that points at the gate. Each marker says what killed its owner, and how it could have been avoided.
    looks:
      - at: Markers
        text: An hour’s study gives +2 to the reader’s next save against one of this world’s laws.
  - name: the Thin Place
    symbol: marvel
    text: The air sags here like worn cloth. Through it come the smell of wet hay and, now and then, a dog’s bark.
    looks:
      - at: Air
        text: A thing no heavier than a letter can be pushed through. It lands in a field near the party’s home, and is found in 2d6 days.
  - name: the Wrong Likeness
    symbol: statue
    text: Natives have carved a human from hearsay, with the knees backwards and a hat that is part of the head. Gifts lie before it.
    looks:
      - at: Gifts
        text: Whoever leaves one and copies the pose has +1 to reactions with natives for a week. Taking one gives −2.
  - name: the Lost Property
    symbol: mound
    text: Odd gloves, keys and spoons fall from a point in the air, one every hour. The heap is as high as a barn.
    looks:
      - at: Heap
        text: In a day’s digging each searcher finds, on 1 in 6, something small that they once lost; otherwise 2d6 gp.
  - name: the Pillar of Tongues
    symbol: stone
    text: "A many-sided column bears one sentence in two hundred scripts. The lowest is the common tongue: “Which way is back?”"
    looks:
      - at: Scripts
        text: A day spent comparing them teaches enough of the natives’ speech to bargain, but not to lie.
  - name: the Stolen Well
    symbol: well
    text: A mossy village well stands here, with its bucket and a ring of cobbles. The shaft still goes down into the old world.
    looks:
      - at: Bucket
        text: It brings up sweet water, and on 1 in 6 a note from a puzzled farmer, who will swap eggs for curiosities. Nothing living passes.
  - name: the Other Traveller
    symbol: bones
    text: A skeleton with five arms and no head sits against its pack. It has scratched a tally of 4,000 days.
    looks:
      - at: Pack
        text: Its needle always points to the nearest gate. The bearer is never lost on the way there.
  - name: the Failed Circle
    symbol: circle
    text: Chalk, candle ends and a ring of scorched boots show where someone tried to go home by sorcery.
    looks:
      - at: Chalk
        text: One sign is plainly wrong to any magic-user. Mended, the circle sends all within to the home town’s gate, once.
  - name: the Calling Mast
    symbol: beacon
    text: A mast of lashed salvage flashes a mirror at the sky, by clockwork. Nobody has come yet.
    looks:
      - at: Clockwork
        text: Wound up, it brings an encounter within the hour. On 1–2 on 1d6 that is 1d6 new castaways, who have no idea where they are.
  - name: the Scoop
    symbol: pit
    text: A bowl ${100 ft} across has been taken out of the ground, with a polished edge. Whatever stood here has gone somewhere else.
    looks:
      - at: Middle
        text: A thing left there overnight is swapped for something of the same weight from a third world, worth 1d6 × 10 gp to a sage.

other-ruins:
  - name: Half the Green Man
    symbol: ruin
    text: An inn has arrived here without its left side. The cut goes clean through the beds, the barrels and a portrait.
    looks:
      - at: Cellar
        text: The half barrels have not leaked. A hand put through the cut is in the old world, and can be passed things.
  - name: the Fair Return
    symbol: wreck
    text: A merchant ship lies on her side, with salt still white on her planks. Her log ends with a fog.
    looks:
      - at: Log
        text: It names a cargo of 600 gp in pepper. A third is still good, under the ballast, and fetches treble here.
  - name: New Hope
    symbol: hamlet
    text: Settlers built thatched cottages here, just as at home, and ploughed in straight lines. Nothing came up.
    looks:
      - at: Barn
        text: Twelve sacks of seed corn are still sealed. Any settlement would give 20 gp each, and its friendship.
  - name: the Wizard’s Overshoot
    symbol: tower
    text: A tower stands aslant in a splash of brown earth. Its top floor is full of sums, the last of them crossed out.
    looks:
      - at: Sums
        text: A magic-user who spends a week on them can exempt one person from one of this world’s laws for a day, once a week.
  - name: Fort Claim
    symbol: castle
    text: An army marched through a gate and annexed this world. Its square camp is still laid out, with the proclamation on a post.
    looks:
      - at: Standard
        text: The heirs of that army live in the strongholds. Any of them would trade a month of twenty soldiers for it.
  - name: the Mission
    symbol: temple
    text: A chapel has pews in three shapes, only one of them for people. The last sermon is still on the lectern.
    looks:
      - at: Lectern
        text: The margins list forty native words, and one gesture never to make. Readers have +1 to reactions with natives.
  - name: the Gatewrights’ Yard
    symbol: works
    text: Eleven arches stand in a row, each better made than the last. The twelfth is missing, and so are the builders.
    looks:
      - at: Eleventh arch
        text: It opens for one round if a gem of 500 gp is burnt in it, on a place that the referee chooses.
  - name: the Survey
    symbol: camp
    text: Rotten tents surround a table with a map pinned to it. The bedrolls are laid out, and there are no bodies.
    looks:
      - at: Map
        text: It shows the ground and sites of the six hexes round this one, and an arrow marked “just a quick look”.

other-lair-look:
  - text: A dead gate lies on its face, and the hollow beneath it has been dug out and lined.
    symbol: arch
  - text: A castaways’ camp has changed hands. Their boots are set out in a row, as trophies or as a warning.
    symbol: camp
  - text: A barn from the old world stands here with its roof stove in. Nothing that lives in it now knows what hay was for.
    symbol: ruin
  - text: Trails from every side end at a round shaft. Settlers have ringed it with warning posts, at a good distance.
    symbol: pit
  - text: The ribs of something that has no name in any human tongue roof a trampled hollow.
    symbol: bones
  - text: Buckles, nails and coins are sorted into heaps outside a cleft. Whatever came with them has been eaten.
    symbol: cave

other-village-look:
  - {text: "The founders came through with one cart between them. It stands on a plinth, and children are told what a horse was.", adds: wagon}
  - Half the people here were born under this sky, and have begun to look it. The old ones keep their shutters closed.
  - Every house has a packed bag by its door, in case a gate should open. Some bags are in their fourth generation.
  - A wall encloses one acre of brown soil from home, which is guarded better than the houses.
  - {text: "Castaways from three different centuries share one street, and cannot agree on who is king.", adds: one-street}
  - Natives live at one end and humans at the other. They trade over a line, and both sides wash afterwards.
  - A painted cloth is stretched over the square, blue with white clouds. It is taken in when strangers laugh.

other-town-look:
  - {text: "The town has grown in rings round the spot where its founders fell. The later a family came, the farther out it lives.", adds: rings}
  - {text: "Human doors have been knocked through the walls of something far older, whose builders had no use for them.", adds: walled}

other-stronghold-look:
  - A border keep came here whole, with its moat and its garrison. They still man the side that faced the old enemy.
  - Walls of native stuff surround a shut gate to nowhere. Its holder means to charge a toll on the day that it opens.
  - The fort is armoured with the hides of local beasts, and hung with the shields of every company that came through.

other-trades:
  - fetching in new castaways, and billing them for it
  - one thin field of barley in soil from home, sold by the spoonful
  - interpreting between natives and newcomers, not always faithfully
  - working and reworking the iron that came through the gate
  - tasting things to see whether they can be eaten, for a fee paid in advance
  - maps to gates, a few of them genuine

other-village-ruler: &rulers
  - the last survivor of those who came through first
  - a ship’s captain, who regards all this as a delay
  - a foundling raised by natives, who speaks the common tongue with care
  - a tax collector who fell in with the rolls, and has kept them up
  - the apprentice whose mistake brought everyone here, and who is not allowed to resign
  - a scout who has been home once, and chose to come back
  - a preacher who holds that this is the afterlife, and a just one
  - a healer who has learnt which of the local things are medicine

other-town-ruler: *rulers

other-trader:
  - at: The Newcomers’ Exchange
    text: Anything from the old world is bought here. Wood, wool, salt and seeds fetch three times their price, and news 5 gp an hour.
  - at: The Tasters’ Guild
    text: A thin clerk says overnight whether a thing is food, poison or alive, for 10 gp. The answer is wrong on 1 in 12.
  - at: The Guides’ Bench
    text: Those born here wait for hire at 3 gp a day. With one, a party is never lost within three hexes of town.

other-townsfolk:
  - who: a carter who took a wrong turning nineteen years ago
    wants: to have a letter left at ${site}, in case it is a way home, and pays 30 gp
  - who: a scholar who is writing down all the ways in which this world is wrong
    wants: a day’s careful measurements from ${site}, and pays 60 gp
  - who: a weaver, born here, who thinks that the old world is a fable
    wants: to be shown one thing that proves otherwise, and will guide the party for a week
  - who: a soldier of a kingdom that fell centuries ago
    wants: to learn whether the rest of the patrol reached ${site}, and offers an antique sword worth 80 gp
  - who: a cook who has not tasted an onion in eleven years
    wants: anything at all from an old-world garden, and pays 20 gp a mouthful
  - who: a pedlar who trades with natives and has picked up their way of blinking
    wants: an escort to ${site} and back, and pays 50 gp
  - who: a locksmith who is sure that gates are only a kind of lock
    wants: a rubbing of any marks at ${site}, and pays 45 gp

other-trouble-lair:
  - The ${monsters} of ${site} have learnt what humans are, and that they keep stores. Two have been broken open.
  - The only path to drinkable water passes ${site}, and the ${monsters} have begun to wait beside it.
  - Newcomers have started to arrive near ${site} instead of at the gate. The ${monsters} reach them first.
  - A truce with the ${monsters} of ${site} rested on a gift made every year. The only person who knew what it was has died.

other-trouble-ruin:
  - A preacher says that the way home lies under ${site}. A third of the people have packed.
  - Salvage from ${site} was built into the walls, and is slowly working its way back there.
  - The children born here all draw ${site}, though none has seen it. Last night two set out.

other-trouble-landmark:
  - Someone chipped a keepsake from ${site}. Natives have stood round the walls ever since, in silence, and more come daily.
  - Those who visit ${site} come back with no wish to go home. The elders want to know whether it is a cure or a disease.
  - The reckoning of old-world days was kept by sightings from ${site}, and its keeper is overdue. Nobody knows when to hold the feasts.

other-trouble-stronghold:
  - At ${site}, ${leader} claims every newcomer as salvage, and has just taken a whole family.
  - All iron is to be handed in at ${site}, where ${leader} is building a gate. That includes the cooking pots.
  - Raids on the natives by ${leader} are being avenged here, since they cannot tell one human from another. Someone must go to ${site}.

other-trouble-dungeon:
  - Since ${site} arrived from the old world, things that belong there have been getting out. The natives blame the nearest humans.
  - The young have gone to ${site} to breathe the air of home, and have not come up again.
  - The soil for the gardens is dug at ${site}, and the last diggers left their barrows and ran.

other-trouble-settlement:
  - The people of ${site} have the only cock, and this place the only hens. Talks have broken down.
  - At ${site} they have taken up native ways, and will no longer trade with those who have not.
  - Word has come that ${site} has found a way home, and is keeping it quiet.

other-region-rumour-lair:
  - "You’re new, so listen: ${monsters} at ${site}. They were here before us, and they mean to be here after."
  - Go ${way} and you’ll come to ${site}. That’s ${monsters}, and nothing that you learnt at home will help.
  - Even the natives go round ${site}. Their sign for it means ${monsters}, or else “dinner”.
  - Six came through the gate with me. Then we camped at ${site}, and met the ${monsters}.

other-region-rumour-ruin:
  - If anyone ever knew the way back, it was whoever left ${site}.
  - There’s salvage to be had ${way}, at ${site}. Half this street was built out of such places.
  - I asked a native who made ${site}. It covered its eyes, all of them.

other-region-rumour-landmark:
  - I didn’t believe that I’d left home until I saw ${site}. Then I sat down for a bit.
  - Every newcomer is sent ${way} to ${site}, sooner or later. It saves explaining.
  - The natives steer by ${site}, and won’t say what else they use it for.

other-region-rumour-stronghold:
  - At home ${leader} was nobody. Here there’s ${site}, and no king to complain to.
  - They question every newcomer who passes ${site}. It seems that ${leader} is expecting someone.
  - Don’t talk of going home at ${site}. That’s desertion, according to ${leader}.

other-region-rumour-dungeon:
  - Nobody dug ${site} here. It came through in one piece, with everything that was in it.
  - Go down into ${site} and things behave as they did at home. People weep at it.
  - All the real gold in this world lies ${way}, in ${site}.

other-region-rumour-settlement:
  - They’ve been here longer than us at ${site}, and something has them frightened.
  - No signal from ${site} last week. There are too few of us to let that pass.
  - They’re asking for newcomers at ${site}. That means a job that nobody who knows this world would take.
  - A runner came in from ${site} with one shoe. They want help, and they didn’t say with what.
  - I came through the gate with the folk at ${site}. We swore to stick together, and now they need it.
  - They’ve stopped talking about home at ${site}. That’s how I know that it’s serious.
  - Go ${way} to ${site} if you want to be useful. They’d trade their last real candle for six swords.
  - Even the natives are sorry for ${site}. They’ve been leaving things at the wall.

other-region-rumour-false-lair:
  - There are ${monsters} at ${site}. A native told me, or I think that’s what the waving meant.
  - The first survey marks ${site} with ${monsters}, and I’ve never known it wrong.
  - Don’t go ${way}. It’s all ${monsters} round ${site}, since the last gate opened.

other-region-rumour-false-treasure:
  - A king’s pay chest fell through at ${site}, mules and all. The natives don’t know what gold is.
  - The first comers buried all that they owned at ${site}, meaning to pick it up on the way home.
  - What we’d call jewels are just gravel at ${site}. Bring sacks.

other-region-rumour-false-safe:
  - Nothing at ${site} can digest us. We’re the wrong sort of meat.
  - Whatever lives at ${site} sleeps for years at a stretch, and it dropped off last month.
  - There’s a castaways’ shelter ${way}, at ${site}, stocked and empty. Walk straight in.
  - It’s only the shell of the thing at ${site}. They moult, you know, and move on.
  - The natives say that ${site} is holy, and that nothing there may shed blood.
  - Show your teeth at ${site} and they’ll treat you like kin. It’s how they say hello.

other-region-hook-lair:
  - A collector in the old world will pay 300 gp for one of the ${monsters} of ${site}, alive, or 50 gp for a good drawing.
  - The gatekeeper was last seen going ${way}, towards ${site} and its ${monsters}. Nobody else knows the reckoning, and the town offers 250 gp.

other-region-hook-ruin:
  - A dying castaway swears that there is a second way home at ${site}, and leaves 120 gp to whoever will look.
  - The council pays 150 gp to learn what went wrong at ${site}, before the same is tried here.

other-region-hook-landmark:
  - A sage thinks that this world’s laws are pinned to ${site}, and pays 100 gp to be taken ${way} with a crowbar.
  - The natives will treat with humans at ${site} and nowhere else. The town needs envoys whom it can spare, at 40 gp each.

other-region-hook-stronghold:
  - Two newcomers are held at ${site}, and ${leader} will not say why. Their companions offer 200 gp in coin of an unknown king.
  - A pardon has come through the gate for ${leader}, thirty years late. There is 90 gp for carrying it ${way} to ${site}.

other-region-hook-dungeon:
  - Whatever dragged ${site} into this world may still be inside, and may work backwards. The town offers 400 gp for it.
  - The natives want ${site} taken away. They would settle for what is in it being killed, and offer 300 gp in curiosities.

other-region-hook-settlement:
  - Medicine from the old world must reach ${site} before it turns into something else. The carriers get 80 gp.
  - Someone with the same name as one of the party came through years ago, and lives ${way}, at ${site}. A message asks for help.

other-dungeon-setting:
  - A slab of the old world lies where it fell, with three farms and a mill still on its back. Its grass is dying at the edges. The way in is in its side.
  - A perfect circle of old-world country, with its sheep and its hamlet, is set into the ground like a tile. Rain falls on it as it always did. The way in is at the centre.
  - Hedges, a stream and half a village end in an edge as smooth as glass. They came from the old world with what lies under them, and natives have ringed the way in with warnings.

other-cache-hiding:
  - where: under a cairn topped with a boot
    found: The map shows the boot, and says that the toe points at the spot.
  - where: beneath a single turf from home
    found: The map has a blade of it stuck on. It was sown in a hatful of earth from home.
  - where: inside the cast shell of a native beast
    found: The map draws it with a lid. The joint has been stopped with candle wax.
  - where: under stones laid out as the stars of home
    found: The map says “the pole”, which no native would understand.
  - where: in a false grave
    found: The map gives the name on the marker, which is that of a ship.
  - where: behind a warning in native signs
    found: The map says that it is a forgery, and one sign is upside down.

other-treasure-hiding-ruin:
  - where: in a hollow that was not made for hands
    found: Only a child’s arm or a hooked wire reaches the catch.
  - where: under a dead castaway
    found: The bones lie face down, with the arms spread over a loose slab.
  - where: behind a patch of common mortar
    found: It is the only mending here, and has a thumbprint in it.
  - where: among the sweepings
    found: Natives have thrown it out with the other rubbish, and a turn’s raking finds it.
  - where: at the end of a knotted cord
    found: The cord runs into a crack, and snaps on 1–2 on 1d6 if pulled in haste.
  - where: under a chalked arrow
    found: The arrow points up. Someone has rubbed out its other end.

world-gates:
  - at: Black arch
    text: It stands clear of the wall, and casts its shadow towards any light. A drop of blood on the keystone opens it for a turn.
  - at: Bronze ring
    text: It is set in the floor, ${10 ft} across, and dust drifts towards it. Walking round it three times backwards opens it for a turn.
  - at: Painted door
    text: It is only paint, but there is a draught under it. It opens for a turn to anyone who draws a handle.
  - at: Tall mirror
    text: It reflects the room with nobody in it. When every light is put out, it shines, and can be stepped through for a turn.
  - at: Two humming pillars
    text: The air between them is as taut as a drum. A sung note that matches theirs parts it for a turn.
  - at: Stair into the wall
    text: Seven steps end at blank stone, and are worn on the way up only. It lets through whoever climbs with eyes shut.
