# What a party finds on coming back to a place that it has cleared.
aftermath-battle:
  - at: Barricade
    text: The ${monsters} made their stand behind it. It has been hacked through, and a snapped spear is still wedged in the gap.
  - at: Cairns
    text: Someone has come back for the dead ${monsters} and covered them with stones, feet to the door.
  - at: Drag marks
    text: The bodies of the ${monsters} have been hauled off by something with wide, wet feet.
  - at: Charcoal drawing
    text: A fair likeness of the party covers one wall, with the best fighter ringed twice.
  - at: Boots
    text: The dead ${monsters} lie where they fell, barefoot. Even their buckles have been cut away.
  - at: Arrows
    text: Spent shafts have been gathered and sorted. The sound ones are gone, and the split ones left in a heap.
  - at: Last meal
    text: The supper of the ${monsters} is still laid out, under a grey fur of mould.
  - at: Handprints
    text: A line of brown handprints runs low along the wall and out. One of the ${monsters} was not quite dead.
  - at: Tally
    text: The dead have been counted in scratches by the way in. A second row, for the party, has no marks in it yet.
  - at: Shield
    text: A cloven shield has been stood against the wall, with a candle stub before it.
  - at: Places
    text: The dead ${monsters} have been sat up in a row, facing the way by which the party came.
    tone: grim

aftermath-fight:
  - at: Remains
    text: Little is left of the ${monsters}. Rats have dragged the smaller pieces to the walls.
  - at: Stain
    text: A dark patch marks where the fight ended. Pale fungus has taken its exact shape.
  - at: Gouges
    text: Missed blows have scarred the wall. The tip of a blade is still in the deepest.
  - at: Flies
    text: They rise in a cloud from what remains of the ${monsters}, loudly enough to be heard next door.
  - at: Scorch mark
    text: A dropped torch burned itself out here. Small tracks go round the ash, and none through it.
  - at: Bandages
    text: Stiff rags lie where the party bound its wounds. Something has made a nest of them.
  - at: Trophy cut
    text: Someone who came later has taken a piece of the ${monsters}, to boast of in town.
    tone: wry
  - at: Tracks
    text: Scavengers have come from two directions, met over the remains, and left in a hurry by a third.

aftermath-trap:
  - at: Spent trap
    text: It has been sprung, and a stone wedged in its works. A chalk cross marks the place.
  - at: Spent trap
    text: It is harmless now. Every piece of metal has been prised out of it and carried off.
  - at: Spent trap
    text: Someone has tried to set it again, and given up, leaving a broken lever and a fingernail.
  - at: Spent trap
    text: New footprints still swerve round the spot, though nothing there works any more.
  - at: Spent trap
    text: It caught one more victim, a rat as long as an arm, and then broke for good.

aftermath-oddity:
  - at: ${oddity}
    text: The wonder has gone out of the place since the party came. Someone has left a candle end, in case it returns.
  - at: ${oddity}
    text: Whatever was strange here has stopped. Chalked sums on the wall show that a later visitor tried hard to start it again.
    tone: wry
  - at: ${oddity}
    text: Curio hunters have been with chisels and a handcart. What they left does nothing at all.
  - at: ${oddity}
    text: Nothing answers now to word or touch, though the air still prickles where the marvel was.
  - at: ${oddity}
    text: The marvel is over. A board has been put up, too late, asking a copper a look.
    tone: wry

aftermath-looting:
  - at: Hiding place
    text: It gapes, empty. Later searchers have dug a dozen hopeful holes around it.
    tone: wry
  - at: Hiding place
    text: The owner has been back. What held the treasure has been stamped to pieces.
  - at: Hiding place
    text: It holds only a scrap of hide, with the words “I know who”.
  - at: Hiding place
    text: It has been carefully closed up again, with nothing in it.
  - at: Dust
    text: A clean shape shows where the treasure stood, and a scrape shows which way it went.

aftermath-visit:
  - at: Footprints
    text: The party’s own cross the floor. Another set follows them, stepping exactly in each.
  - at: Chalk arrow
    text: One has been drawn by the way out, rubbed off, and drawn again pointing deeper in.
  - at: Torch stub
    text: It has been picked up, chewed, and put back.
    tone: wry
  - at: Crumbs
    text: Ants have found where the party rested, and laid a road to it.
  - at: Thread
    text: A fine thread has been tied across the way in at shin height, to show whether anyone passes.
  - at: Tap marks
    text: The walls are dotted where they were sounded for hollows. Someone has since tried each spot with a pick.
  - at: Cobweb
    text: A new one spans the way in. Nothing has come through for weeks.
  - at: Iron spike
    text: One that was left behind has been bent neatly into a ring.

fortification:
  - at: Breastwork
    text: The ${monsters} have piled rubble chest-high across the floor. Missiles at those behind it are at −2.
  - at: Alarm
    text: Scrap metal hangs on cords across each way in. Unless it is found and muffled, the ${monsters} cannot be surprised.
  - at: Runner
    text: One of the ${monsters} does nothing but wait to run for help, which comes in 1d4+1 rounds.
  - at: Stakes
    text: Sharpened stakes face each way in. No one can charge, and only one can pass at a time.
  - at: Warning
    text: The ${monsters} have set a helmet on a pole, with a nail through it. They will parley once, from cover.
  - at: Gravel
    text: The approaches have been strewn with grit and broken pots. No one crosses them silently.
  - at: Fire
    rules-out: flooded
    text: A heap of oily rags lies ready at the way in. Once lit, it bars the way for 10 minutes.
  - at: Dummies
    text: Stuffed figures stand among the ${monsters}, and by torchlight double their number. Half of all first shots hit straw.

arrival:
  - at: Newcomers
    text: Fresh tracks lead in and none out. Those here now have had no time to gather a hoard.
  - at: Newcomers
    text: The mess has been pushed to one side to make room. Whoever did it does not yet know the ways out.
  - at: Newcomers
    text: Mud of a colour not found on this level has been tracked across the floor.
  - at: Newcomers
    text: Those here now were driven out of somewhere deeper, and keep turning towards the way they came.
  - at: Newcomers
    text: A new smell lies over the old ones, strongest at the ways out, which have been marked as a border.
  - at: Newcomers
    text: Those here now followed the party’s own trail in, and know its scent.

aftermath-site:
  - at: Since the raid
    text: Birds have picked the place clean, and now wait hopefully whenever armed people come near.
    tone: wry
  - at: Since the raid
    text: Gleaners have been, and have taken every nail, rope and hinge.
  - at: Since the raid
    text: Someone has put up a board that credits the deed to quite another party.
    tone: wry
  - at: Since the raid
    text: The place has been searched again, roughly, by people sure that something was missed.
  - at: Since the raid
    text: A lamp has been left for those who were here. Its wick has been trimmed within the week.
  - at: Since the raid
    text: Fire has been through, and one side of everything is black.

restock-trap:
  - name: Deadfall
    clue: A new rope runs up the wall, pale against the grime.
    trigger: A cord at ankle height pulls out a prop.
    effect: A net of stones drops for ${light} damage; a save against paralysis avoids it. The crash is heard three rooms away.
  - name: Spiked board
    clue: One strip of floor has been covered with suspiciously even litter.
    trigger: Stepping on the litter.
    effect: Nails do ${light} damage and halve movement for a day; a save against paralysis avoids both.
  - name: Set crossbow
    clue: A heap of sacking has a small dark hole in it, at waist height.
    trigger: A thread across the floor pulls the catch.
    effect: A bolt does ${light} damage, unless the victim saves against wands. It must be reloaded by hand.
  - name: Snare
    clue: A loop of greased rope lies under the dust, and a sack of stones hangs in a corner.
    trigger: Stepping in the loop.
    effect: The victim must save against paralysis or hang by one foot until cut down, dropping whatever is held.
  - name: Lime pot
    clue: White dust has sifted down in a ring beneath a hanging jar.
    trigger: Brushing the string that hangs from it.
    effect: All within ${10 ft} must save against breath or fight half blind, at −2, for 10 minutes.

# How a set piece may write coins, besides their ids.
coin-signs:
  entries: {cp: cp, sp: sp, ep: ep, gp: gp, pp: pp}
