# Rising water. The prize draws water for as long as it hangs in it, and the villain keeps it hung in the finale. Rooms
# drown by the clock, then the country’s wells and fields. The finale is a race: the water rises as they fight, it parts
# for the villain’s side, and the party wins by getting the prize out and dry. The witness is a pressed digger. Drowned
# rooms can always be waded or swum, so nobody is stranded.

plot-flood-prize:
  - needs: temple
    name: the font shell of ${founder}
    short: the shell
    story: ${capital founder} prayed that the font might never run dry, and named no limit. Left under water, the shell
      calls more to it.
    use: Once a day it fills with enough clean water for six people.
  - needs: mine
    name: the sump weight of ${founder}
    short: the weight
    story: It was lowered into the sump to draw the wet out of the galleries, and hauled up after an hour. Left down, it
      draws from much further off.
    use: Hung on a cord, it leans towards the nearest open water within ${120 ft}.
  - needs: tomb
    name: the tear flask of ${founder}
    short: the flask
    story: It was charmed so that the mourning for ${founder} should never dry up. Under water it weeps a river, faintly
      salt.
    use: Once a week, anyone who sips from it must save against spells or weep helplessly for a round.
  - needs: prison
    name: the drowning key of ${founder}
    short: the key
    story: It fits no lock. In case of a rising, ${founder} had only to drop it down a well, and the cells would fill
      from below.
    use: Once a week, turned in the air, it soaks everything within ${10 ft} and puts out all flames, the holder’s too.
  - needs: laboratory
    name: the water leaven of ${founder}
    short: the leaven
    story: ${capital founder} grew this fist-sized jelly from a single raindrop. It breeds water as yeast breeds yeast,
      and the label says KEEP DRY.
    use: Overnight it turns a cupful of water into a barrelful. It must then be taken out.
  - needs: fortress
    name: the siege ewer of ${founder}
    short: the ewer
    story: Dipped for a minute, it made any puddle into a day’s water for the garrison. Standing orders forbade a second
      minute.
    use: Once a week it fills a ditch or pit ${10 ft} across in a turn.
  - needs: monastery
    name: the begging bowl of ${founder}
    short: the bowl
    story: ${capital founder} held it out to the bare rock and was given a spring. It goes on asking for as long as it
      is wet.
    use: Held out in dry country, it gathers a day’s water for one person, who must give away the first mouthful.
  - needs: palace
    name: the fountain pearl of ${founder}
    short: the pearl
    story: It raised a lake in one night, for a boating party. A page was kept for the sole duty of fishing it out.
    use: Held in the mouth, it gives a turn’s breath under water, once a day.
  - needs: library
    name: the tide table of ${founder}
    short: the tide table
    story: ${capital founder} collected this slate as the only such table that was never wrong. Once it is under water,
      the water keeps whatever height is written on it.
    use: Once a week, writing on it raises or lowers a pool by ${3 ft} for an hour.
  - needs: foundry
    name: the quenching stone of ${founder}
    short: the stone
    story: It kept the troughs full and cold, however much hot iron went in. With nothing to boil the water off, it
      simply keeps filling.
    use: Once a day, its touch cools red-hot metal or puts out a fire as large as a cart.
  - needs: waterworks
    name: the master gauge of ${founder}
    short: the gauge
    story: The water was made to obey this brass rod, and climbs to wherever its collar is set. It works only while its
      foot is wet.
    use: Once a week, planted in a stream, it holds the water at knee height for a turn.
  - needs: smugglers
    name: the tide hook of ${founder}
    short: the hook
    story: ${capital founder} fished up the tide with it, to float a cargo wherever no boat could be expected. The water
      rises until the line is pulled in.
    use: Once a week it brings enough water under a grounded boat to float it off.
  - name: the dowsing fork of ${founder}
    short: the fork
    story: It found the first water on this spot. Held under, it works the other way about, and the water finds the
      fork.
    use: Once a day it points to the nearest drinkable water within ${6 miles}.
  - name: the rain jar of ${founder}
    short: the jar
    story: ${capital founder} shut a whole year’s rain in it, to keep the diggings dry. The seal softens in water and
      hardens again in air.
    use: Once a week, a wet finger on the seal lets out a turn’s downpour, ${30 ft} across.

plot-flood-weakness:
  - name: the thirsty sponge
    short: the sponge
    found: It lies in the one dry patch on the floor, as hard as a loaf. Bare hands crack and bleed on it, for 1 damage.
    effect: Thrown into the water, it drinks the room dry in a round and keeps it so for six. The ${guards} are left
      floundering in mud, and lose their next attack.
  - name: the otterskin bag
    short: the bag
    found: It hangs from a spike, greased and double stitched. Something has nested in it, and bites for 1 damage unless
      shaken out.
    effect: It stays dry inside, even under water. Drawn over ${prize}, which takes one round within reach, it stops the
      flood at once, and the backwash knocks ${villain} down for two.
  - name: the midwinter nail
    short: the nail
    found: It is driven into a puddle that has frozen around it. Chipping it out takes a turn, and draws a wandering
      check.
    effect: Dipped, it freezes the surface of the room’s water in a round, and stops the rise for a turn. All who are in
      it save against paralysis or are held; those who were warned need not roll.
  - name: the ferryman’s whistle
    short: the whistle
    found: It lies among the ribs of a small boat, choked with silt. Blowing it clear draws a wandering check.
    effect: One blast, taking a round, makes the water part for the blower’s friends instead. ${capital villain} and the
      ${guards} suffer all its penalties, and ${prize} hangs in plain reach.

plot-flood-scheme:
  - summary: ${capital named} has hung ${the-prize} in the deepest water here, and it is rising room by room. Unless the
      party hauls the thing out, the flood will burst from every well in the country and stand over the fields for good.
    wants: to put back the lake that was drained for farmland, on whose shore ${villain} was last happy
  - summary: ${capital named} is raising the waters with ${the-prize}, having quietly got title to all the high ground.
      Unless the party gets it out and dry, the farms will drown, and their people must buy standing room with their
      freedom.
    wants: to be the only landlord in a country of islands, having once been left outside in a flood
  - summary: With ${the-prize}, ${named} is filling the place like a cistern, behind dams dug by stolen labourers.
      Unless the party pulls ${prize} from the water first, the whole flood will be let go through the country’s wells
      in one night.
    wants: to wash away the villages that drowned someone dear to ${villain} as a witch, and every stone that remembers
      them

plot-flood-witness:
  - text: a well-sinker (AC 9, hp ${1d4+1}), hired for a day and kept for a season, now chained to a stake with the damp
      creeping near. Wants to see the sky. Knows that the flood stops once ${prize} is out of the water, and can find a
      dry way through any drowned room in a turn.
  - text: "a ditcher (AC 9, hp ${1d4+1}), the last of a pressed gang of nine, hiding under a heap of wet sacks. Wants
      the others’ names taken home. Helped to hang ${prize}, and frayed the cord on purpose: one hard pull will part it.
      Will point it out, but will not wade."
  - text: "a pressed drain-digger (AC 9, hp ${1d4+1}), left here with a broken leg, who knows that ${prize} must be got
      out of the water and kept out. Wants word sent to a family on low ground. Built a flaw into the works: a turn’s
      digging here puts the clock back a step, once."

plot-flood-finale:
  - name: Hall of the Spring
    text: Water domes up out of a well and slides across the floor without a sound. A taut cord runs from its depths to
      a dripping wheel. The cold makes the teeth ache.
    doing: paying out the cord on which ${prize} hangs in the well
    furniture: [{kind: well, at: centre}, {kind: wheel, at: head}]
    looks:
      - at: Well
        text: Its rim stands clear of the flood, with room for two (+1 to hit). Anyone pushed in is thrown out by the
          current a round later, for ${light} damage.
      - at: Wheel
        text: Three rounds of winding bring up ${prize}. If the winder lets go, it spins back, and the handle does
          ${light} damage to anyone beside it.
  - name: Rising Mere
    text: A black pool has outgrown its bed, and laps at the way in. Boulders stand out of it like stepping stones, each
      ringed with chalk marks. Something on a cord turns slowly under the middle.
    doing: watching the chalk marks go under, above the place where ${prize} is moored
    furniture: [{kind: pool, at: centre}, {kind: boulder, at: scattered}]
    looks:
      - at: Pool
        text: It is ${10 ft} deep in the middle. A diver without armour brings up ${prize} in two rounds; one in armour
          needs a rope to come back.
      - at: Boulders
        text: Those on top escape the water’s penalties, but when hit must save against paralysis or fall in. One rocks,
          and tips off the second person to use it.
  - name: Roaring Chamber
    text: A fountain hammers the roof and comes down as steady rain. Barrels knock and wheel about in the wash. Nothing
      quieter than a shout can be heard.
    doing: standing dry in the spray, beside the basin where ${prize} is tied
    furniture: [{kind: fountain, at: centre}, {kind: barrels, at: scattered}]
    looks:
      - at: Fountain
        text: Freeing ${prize} from it takes two rounds. A shield held in the jet turns it on one foe within ${30 ft},
          who saves against breath or is knocked flat.
      - at: Barrels
        text: Each floats one person in armour. Shoved down the current, one does ${light} damage and spoils a spell,
          unless its target saves against paralysis.
  - name: Great Sump
    text: Brown water boils up from a freshly dug pit, where a cord hangs from a crossbeam. To one side a bank of rubble
      and stakes groans and spits. Spades float by.
    doing: testing the cord that holds ${prize} down in the pit
    furniture: [{kind: pit, at: centre}, {kind: rubble, at: corner}]
    looks:
      - at: Pit
        text: "It is ${15 ft} deep, and its edge cannot be seen: anyone running falls in on 2 in 6. From the crossbeam,
          ${prize} can be hauled up in two rounds."
      - at: Rubble
        text: It dams the old drain. Two rounds’ work on the stakes bursts it and lowers the water to the ankle; all
          within ${10 ft} save against breath or take ${heavy} damage.

plot-flood-tactics:
  - The water is knee deep (half movement), waist deep from round three (−2 to hit) and overhead from round eight (swim,
    or take ${light} damage a round). It parts for ${villain} and the ${guards}, and drops once ${prize} is out. The
    ${guards} only block the way and let it rise. At half hit points ${villain} snatches up ${prize} and runs for other
    water.
  - The water is knee deep (half movement) and waist deep from round four (−2 to hit), until ${prize} is out; it parts
    for ${villain} and the ${guards}. The ${guards} go for the lights first, then hold the fallen under for ${light}
    damage a round. At half hit points ${villain} threatens to cut ${prize} loose, which would mean a turn of diving to
    find it.
  - "The water is waist deep (half movement, −2 to hit) until ${prize} is out, but parts for ${villain} and the
    ${guards}. Every third round it sucks back, and ${villain} sends a wave: save against breath or be swept ${20 ft}
    and drop something. The ${guards} fall on whoever is swept furthest. At half hit points ${villain} offers terms, and
    talks slowly."

plot-flood-deal:
  - terms: ${capital villain} will spare one settlement of the party’s choosing, and make them lords of that island.
      They need only leave, and bring back ${witness} to finish the digging.
    ending: The chosen place stays dry, and boatloads of its neighbours arrive daily. The party must decide who may
      land.
  - terms: ${capital villain} will stop the water where it stands, if the party persuades the lowest village to leave
      its land for ever. They may have whatever is left in the houses.
    ending: The bargain is kept, and one village lies under a quiet lake. Its people camp on the roads, and know whose
      advice they took.
  - terms: The water has to go somewhere, and ${villain} will send it to the next country if the party carries ${prize}
      there and drops it in a well. They may keep it afterwards.
    ending: The fields at home dry out. By autumn strangers are coming over the border with their bedding, asking who
      was seen at the well.

plot-flood-victory:
  - With ${prize} out of the water and kept dry, the flood falls by a room an hour and the wells clear. The silt gives
    the best harvest in memory. It also uncovers a stair in somebody’s meadow, which was not there before.
  - The water sinks as soon as ${prize} is dry, and the surviving diggers walk home. It keeps on sinking. By summer the
    wells are lower than ever, and the farmers want the thing put back for just an hour, by someone they trust.
  - Once ${prize} is lifted clear, the drowned rooms drain overnight, leaving fish on the floors. ${capital witness} is
    given the care of the country’s wells. In one of them, something that came up with the flood has been left behind.

plot-flood-failure:
  - The low country is a lake with chimneys in it, and ${villain} takes a toll of every boat. The survivors crowd the
    heights. It would still drain if ${prize} were lifted, and a boatwright has plans for a diving barrel.
  - The wells overflow for a month, and the fields turn to reed and fever. Roads are gone, and journeys take twice as
    long. ${capital villain} is moving ${prize} by barge to the next valley, with only half the ${guards}.
  - The flood takes the harvest and the bridges, and the dry villages arm against the wet. ${capital witness} is washed
    out alive, knowing of an air shaft that still leads down to ${prize}.

plot-flood-clock:
  - steps:
      - day: 1
        text: Water covers ${room} to the knee. Movement is halved, and nobody crosses quietly.
        abroad: The wells of ${town} are full to the brim, without rain.
      - day: 3
        text: The flood is chest deep in ${room}. Fighting is at −2, small folk must swim, and whatever lived there has
          moved next door.
        abroad: The cellars of ${town} fill, and the winter’s flour is spoiled.
      - day: 5
        text: "Water reaches the roof of ${room}. Crossing is a dive in the dark: without a guide rope, save against
          breath or take ${light} damage."
        abroad: The road to ${town} goes under, and it can be reached only by boat.
      - day: 7
        text: The deep water breaks through in ${room}. The whole level must be swum, wherever ${villain} does not
          choose to keep it dry.
        abroad: Every well in ${town} spouts like a whale, and by dawn only the roofs show.
  - steps:
      - day: 2
        text: Springs open all over ${room}. Torches go out there on 2 in 6, and anyone running saves against paralysis
          or falls.
        abroad: Frogs fill the streets of ${town}, all heading uphill.
      - day: 4
        text: A torrent runs through ${room}. Those who cross unroped save against paralysis or are carried into the
          next room, for ${light} damage.
        abroad: The mill at ${town} is torn from its footings.
      - day: 6
        text: Only a hand’s breadth of air is left in ${room}. It can be crossed face upwards in a turn, with no light
          and no shield.
        abroad: The fields of ${town} are under water, and its cattle are driven on to other people’s land.
      - day: 8
        text: The last dam is opened in ${room}. Everyone on the level but ${villain} and the ${guards} saves against
          breath or takes ${heavy} damage.
        abroad: A wall of brown water goes through ${town} at night, and stays.
  - steps:
      - day: 1
        text: Rats and beetles stream out of ${room} ahead of an inch of water. Food put down there is gone in a turn.
        abroad: The water of ${town} turns cloudy and tastes of stone.
      - day: 3
        text: Mud fills ${room} to the thigh. Crossing takes a turn, and anyone in metal armour sticks until pulled out.
        abroad: Graves in ${town} fill as they are dug, and six more diggers vanish.
      - day: 5
        text: A pressed digger clings to a ledge in ${room}, above ${8 ft} of water, and will last a day. If saved, the
          digger tells the way to ${finale}.
        abroad: The lower street of ${town} slides into a new pond.
      - day: 8
        text: The ground splits in ${room}, and a river comes up. From now on ${prize} lies under ${30 ft} of water.
        abroad: The people of ${town} take to rafts, leaving the harvest under them.

plot-flood-clue-villain:
  - at: Gauge
    text: A notched pole has heights marked for the wells, the fields and the rooftops. A foreman has written, “By order
      of ${villain}, ${prize} stays under until the top notch. Ask ${witness} how long, in ${witness-room}.”
  - at: Bottle
    text: "A corked bottle holds a digger’s note: “It is no natural flood. ${capital villain} calls it up with ${prize},
      and means it to cover the farms. ${capital witness} knows the works, and is in ${witness-room}.”"
  - at: Model
    text: The country has been modelled in clay, and water poured over it. A hireling’s label reads, “As ${villain} will
      have it, when ${prize} has done.” A smaller one says, “Levels by ${witness}, last seen in ${witness-room}.”

plot-flood-clue-weakness:
  - at: Spade
    text: "A digger has burnt words into the handle: “We turned up ${the-weakness}, and ${villain} had the finder
      drowned. Still in ${weakness-room}.”"
  - at: Work order
    text: A sodden order says that the water must not be let near ${the-weakness}, in ${weakness-room}.
      “${capital villain} says that it could undo everything, and will not have it brought closer.”
  - at: Chalk
    text: "High up, where someone waited out a surge, is chalked, “Only one thing frightens ${villain}: ${the-weakness}.
      Try ${weakness-room}. I could not swim so far.”"

plot-flood-clue-finale:
  - at: Current
    text: A cold trickle crosses the floor, and can be followed upstream to ${finale}. Tracks of the ${guards} go the
      same way. A mark scratched beside it yesterday is already under.
  - at: Guide rope
    text: A diggers’ rope starts here, tagged “To ${finale}. Mind the ${guards}.” The days left are knotted in its end,
      and few knots remain.
  - at: Plank
    text: A floating plank bears a plan of the channels, all running from ${finale}, with crosses for the ${guards}.
      Along the edge is cut, “Be out by the new moon”, and then, “Sooner.”

plot-flood-clue-terms:
  - at: Rota
    text: A rota shows that diggers are always wanted. Anyone muddy who carries a spade and says “Relief shift” is let
      through to ${villain}, and nobody looks inside a tool sack.
  - at: Slate
    text: A foreman’s slate warns, “${capital villain} stops everything to hear the depth called, on the hour. Do not
      interrupt.” Those who arrive at that moment surprise on 4 in 6.
  - at: Map
    text: A map of the country has one village ringed, and the words “Could be spared, at a price.” A note says that
      ${villain} will hear anyone who comes holding up a dry cloth.

plot-flood-stake:
  - Here the ${guards} are packing clay into a crack that still carries the water away. An hour’s digging reopens it,
    and puts the clock back a step. Left alone, they finish in a day, and the room fills to the waist.
  - Here the ${guards} keep four pressed diggers at work in a trench, roped together, with the water at their chins. If
    freed, they show a dry way through any one drowned room. At the clock’s next step they drown.
  - Here the ${guards} are hauling a raft and its gear down for ${villain}. It comes apart for carrying, and keeps four
    people clear of any water. If it gets through, ${villain} has a way to escape with ${prize}.
  - Here the ${guards} tread a pump that drives the flood towards the nearest village’s wells. Reversed, it drains one
    drowned room in an hour. If it runs on, that village is sick within the week.

plot-flood-serves:
  - They shore up the channels for ${villain}, who has promised that their own quarters will stay dry. An hour with a
    plumb line would show them that it cannot be true.
  - They seize diggers for ${villain}, and are to have the looting of the drowned villages. They cannot swim, and would
    desert if their boats went missing.
  - text: They read the gauges for ${villain}, who keeps their young in the lowest room to ensure attention. Bring those out,
      and they will report any depth that the party likes.
    rules-out: adventurers

plot-flood-fears:
  - They have moved camp three times ahead of the water, and lost their stores at the second. They will give ropes,
    floats and a guide for the promise of somewhere dry.
  - They heard their kin knocking behind a flooded passage for two days. They will do anything against ${villain} that
    does not mean getting wet, and know which rooms go next.
  - They bail day and night, and are too tired to keep watch. If the party takes one shift, they will lend their two
    best swimmers.

plot-flood-unseats:
  - They think it a waste to drown a country that would pay yearly to stay dry. They will dive for ${prize} while the
    party fights ${villain}, and will not come up on the same side.
  - They dug the first channels, and ${villain} has not paid. They can drop the water in ${finale} by half at a signal,
    but only by sending it through the nearest village.
  - They want the water held just where it is, as a moat, with themselves in place of ${villain}. They offer a boat and
    a pilot, who has orders to bring back ${prize} and no passengers.

plot-flood-hook:
  - ${capital witness} went off to a day’s digging and never came home. Now the family’s well has overflowed, and
    floated up a cap with “${the room}” chalked inside. They offer a mule and all their rope to whoever goes before the
    water is higher.
  - text: A miller’s stream has begun to run backwards, and a bag of dye has shown that the new water comes by way of
      ${the room}. The mill will stand another week at most. Whoever stops it may have a share in the mill.
    also:
      - text: A miller’s stream now runs backwards, and the customers want their grain back whole. Dye shows that the water comes by way of ${the room}. Whoever stops it may have a share in the mill.
        tone: wry
  - The party wakes to find its lodgings ankle deep, under a clear sky. The landlord’s grandmother says that
    ${the-prize} did this once before, and that one should start at ${the room}. The street will board its rescuers for
    life.
  - A drowned digger has come up in a village well, wearing a leg iron and a work tally from ${the room}. Eight more are
    missing. The reeve promises a water meadow to whoever brings them out, if there is still a meadow.

plot-flood-rumour:
  - My well has risen every day for a fortnight, and no rain. The dowser followed it back as far as ${the room}, and
    came home to pack.
  - Someone’s been hiring diggers, and none has come back to spend it. They were to report to ${the room}.
  - text: If you’ve business in ${the room}, do it this week. Take rope, and wax your tinderbox.
    also:
      - text: If you’ve business in ${the room}, do it this week. After that, send a duck.
        tone: wry
  - A lad who ran from the digging says he left word in ${the room}, for anyone with the sense to look.
  - Don’t wear mail down there. My brother did, in a place that was dry on the way in.
  - The water down there is cold and runs uphill. Walk against it and you’ll find what’s doing it.

plot-flood-region-rumour:
  - The moles have all left the fields to the ${way}. They’re going away from ${site}, and so would I.
  - There’s a new stream coming out of ${site}, and it’s wider every time I pass.
  - Not a well-sinker to be had for love or money. They all took work at ${site}.
  - Someone at ${site} is buying pitch and planks enough for a fleet. Ask the carter where he unloads.
  - Put your ear to the ground anywhere ${way} of here and you’ll hear water. It’s loudest at ${site}.

plot-flood-patron:
  - who: the dyke reeve, whose measurements all point one way and who is not believed. Pays ${reward} once the town well
      has fallen for three days together, and lends a punt.
    hook: ${capital patron} shows the party a notched stick, and the day on which the market place will go under. The
      water comes from ${site}, and stopping it is worth ${reward}.
  - who: a brewer with flooded cellars, who recommended ${witness} for a digging job and cannot sleep. Pays ${reward}
      for the digger alive and the water stopped, and gives all the empty casks that the party can use.
    hook: ${capital patron} is bailing a cellar that fills from below, and offers ${reward} to anyone who will go to
      ${site}, stop the water and bring home ${witness}.
  - who: who farms the lowest land in the parish, and has three children buried in it. Pays ${reward}, raised by selling
      the herd, for a sight of whatever calls the water, and will shelter the party from anyone.
    hook: ${capital patron} will not leave a sinking farm, and has sold the herd to offer ${reward} for an end to
      whatever is being done at ${site}.

plot-flood-ally:
  - text: The old outfall from ${site} comes up here, and those who live here keep it blocked for ${villain}, in return
      for whatever drowns. A day’s work clears it, and puts the clock back a step.
    hook: The stream below ${ally} has stopped dead, while every other is in flood. The miller wants to know what is
      holding it.
  - text: Stolen diggers are penned here on their way to ${site}. Three are waiting now, and have overheard that
      ${villain} needs ${prize} kept under water. Without fresh hands the clock goes back a step.
    hook: A ditcher’s spade and one boot have been found on the track to ${ally}. It is the third such find this month.
  - text: This is where ${villain} means to sit out the flood, and boats and stores come from ${site} to be guarded. A
      painted line shows how high the water will stand. If the boats are taken, ${villain} stops the clock for three
      days to find more.
    hook: Boats have been seen going overland to ${ally}, where there is nothing to float them on. Their owners want
      them back.
