# A theft. The prize came up from the dungeon long ago, and from a wayside shrine it has kept wolves, blight and flood from
# the country. The villain had it stolen and carried back down, where it will soon take root for good. It is a heist: won by
# getting the prize out, with a pursuit, which every row of tactics describes. The witness is the double-crossed thief.

plot-theft-prize:
  - needs: temple
    name: the threshold lamp of ${founder}
    short: the lamp
    story: ${founder} blessed it to keep harm from the temple. A fleeing acolyte set it in a wayside shrine, and it has taken the whole district for its temple ever since.
    use: Whoever returns it may light a candle from it each month. While that burns, for one night, no beast enters the camp.
  - needs: mine
    name: the brass canary of ${founder}
    short: the canary
    story: ${founder} had it made to sing away flood and foul air. The last miners hung it in a wayside shrine, where it has done as much for the fields.
    use: Whoever returns it finds a moulted feather, which turns black near bad air or poison.
  - needs: tomb
    name: the guardian hound of ${founder}
    short: the hound
    story: This small stone dog was carved to keep worm, damp and jackal from ${founder}. A repentant robber left it in a wayside shrine, and it has guarded the living instead.
    use: Whoever returns it is known to every dog in the district, and none will bark at them or bite.
  - needs: prison
    name: the outer key of ${founder}
    short: the key
    story: ${founder} had it forged to lock evil in. A warder hung it the other way up in a wayside shrine, and since then it has locked evil out of the district.
    use: Whoever returns it may take one wax cast. The copy locks any one door for a day against all comers.
  - needs: laboratory
    name: the bottled calm of ${founder}
    short: the bottle
    story: ${founder} sealed one perfect day in it, to keep accidents from the work. An apprentice took it to a wayside shrine, and the district has had mild years ever since.
    use: Whoever returns it may ask it for one day of fair weather each season.
  - needs: fortress
    name: the standard of ${founder}
    short: the standard
    story: No ground on which ${founder} planted it was ever lost. A veteran stood it in a wayside shrine, and wolf, blight and flood have respected the line.
    use: Whoever returns it is given a tassel, which adds 1 to their hirelings’ morale.
  - needs: monastery
    name: the sandal of ${founder}
    short: the sandal
    story: ${founder} wore it through by walking round the district in prayer. No harm crosses that path while it rests in its wayside shrine.
    use: Whoever returns it is given a strap, whose wearer can march an extra hour a day without tiring.
  - needs: palace
    name: the summer fan of ${founder}
    short: the fan
    story: ${founder} had it painted so that nothing disagreeable should come near. A maid took it for her wages and left it in a wayside shrine, where it counts wolves and blight as disagreeable.
    use: Whoever returns it may borrow it for a day each month. A wave clears ${20 ft} of smoke, gas or insects.
  - needs: library
    name: the true almanac of ${founder}
    short: the almanac
    story: ${founder} struck out every flood, blight and wolf-winter in it. While it lies open in its wayside shrine, the years follow the corrected text.
    use: Whoever returns it may read next week’s weather in it.
  - needs: foundry
    name: the master nail of ${founder}
    short: the nail
    story: ${founder} forged it to hold luck in place. The departing dwarfs drove it into a wayside shrine to settle a debt, and the district has not had a bad year since.
    use: Whoever returns it is given a filing. Set in a shield, it turns one killing blow into a dent.
  - needs: waterworks
    name: the measuring cup of ${founder}
    short: the cup
    story: ${founder} made it to give each street its due and no more. From a wayside shrine, it has rationed the district’s rain, rot and wolves to what can be borne.
    use: Whoever returns it may fill a flask from it each month. The water cures one fever.
  - needs: smugglers
    name: the dark lantern of ${founder}
    short: the lantern
    story: It hid the comings and goings of ${founder} from the law. Left in a wayside shrine, it has hidden the whole district from misfortune.
    use: Whoever returns it may borrow it for a night each month, and cannot be tracked that night.
  - name: the boundary stone of ${founder}
    short: the stone
    story: ${founder} had this loaf-sized stone cut from the deepest rock here, and gave it to the neighbours. No wolf, blight or flood comes within a day’s walk of its shrine.
    use: Whoever returns it is given a chip, which grows cold when a hunting beast is within ${60 ft}.
  - name: the iron wreath of ${founder}
    short: the wreath
    story: ${founder} sent it to the villages in amends for the digging. While it hangs in their wayside shrine, the harvest is safe and the wolves keep off.
    use: Whoever returns it is given a leaf, which keeps a pack of rations fresh for ever.

plot-theft-weakness:
  - name: the thief’s replica
    short: the replica
    found: It lies in a dropped sack, wrapped in a shirt. In poor light it is a perfect copy of ${prize}.
    effect: "Swapping it for ${prize} takes a round unseen, and sets off no alarm: ${villain} notices after 1d6 turns. Thrown down during a chase, it stops all pursuit for three rounds."
  - name: the shrine cloth
    short: the cloth
    found: It was used to wrap ${prize}, and then thrown aside. Fresh grass has sprung up through it.
    effect: Wrapped in it again, ${prize} protects the bearer as it did the country. The ${guards} cannot come within ${10 ft}, and ${villain} must save against spells each round to do so.
  - name: the bag of thieves’ dust
    short: the dust
    found: It is wedged in a crack overhead, on a thread tied to a bell. Unless the thread is cut first, check for wandering monsters.
    effect: It holds two handfuls. One, thrown in the air, blinds ${villain} and the ${guards} for three rounds. One, scattered behind, makes any pursuit lose the trail for a turn.
  - name: the broken contract
    short: the contract
    found: It is folded into a boot. In it ${villain} swears, by ${prize}, to pay the thief or forfeit the goods.
    effect: Reading it aloud before ${prize} takes a round, and enforces it. ${capital prize} flies to the reader, and ${villain} can neither move nor give orders for three rounds.

plot-theft-scheme:
  - summary: ${named} has had ${the-prize} stolen from the shrine where it kept wolves, blight and flood from the country, and means to sell that safety back by the month. Unless the party steals it again and outruns the pursuit, it will take root below and never protect anyone else.
    wants: to be paid for ever by people who have never had to pay for their luck
  - summary: ${named} has had ${the-prize} stolen and carried back underground, so that it will guard one lair instead of a whole countryside. Unless the party gets it past the pursuit and home before it takes root, ${villain} will be beyond all harm, and the farms will go to the wolves.
    wants: to be safe at last, having been driven from three homes in turn
  - summary: ${named} has robbed the country of ${the-prize}, which protected it, and is waiting for wolves, blight and flood to empty the farms. Unless the party carries it out past the pursuit before it takes root below, the land will be left to whoever wants it.
    wants: to have back land that was cleared and ploughed without anyone asking who lived there

plot-theft-witness:
  - text: a burglar (AC 7, hp ${1d4+1}), who stole ${prize} for ${villain} and was paid with a knife in the ribs. Wants the fee, or failing that to see ${villain} robbed. Knows that lifting it sets off an alarm unless something of like weight is put in its place. Cannot run, but will draw the way in and out, and wait with a rope.
  - text: a locksmith (AC 9, hp ${1d4+1}), who stole ${prize} to clear a debt, and fled when ${villain} ordered the account closed. Has family in the district, and wants a pardon. Knows that ${villain} looks away from it only to receive visitors. Will come along, and can disarm one trap or alarm in a round.
  - text: an acrobat (AC 7, hp ${1d4+1}), who stole ${prize} with a partner, and saw ${villain} have the partner killed on delivery. Knows that the ${guards} never look up, and always chase whoever runs first. Will act as a decoy for a share of the reward, but makes off with ${prize} if left alone with it, meaning to ransom it.

plot-theft-finale:
  - name: Hall of the Stolen Spring
    text: Green grass covers the floor, far from any sun, and the air smells of hay. It grows thickest round a dais in the middle, where threads hung with tiny bells cross and recross. Open crates are stacked in a corner.
    furniture: [{kind: dais, at: centre}, {kind: crates, at: corner}]
    doing: pacing round the dais, where ${prize} rests among the threads
    looks:
      - at: Dais
        text: Creeping through the threads takes two rounds and a save against paralysis, or the bells ring. Torn down and thrown, they entangle one enemy for 1d4 rounds.
      - at: Crates
        text: One will hide a person, and the ${guards} carry them out unopened each dusk. Toppled, they block the way out for two rounds.
  - name: Chamber of the Hanging Cage
    text: A small cage hangs high over the middle of the floor, wreathed in flowering ivy. Its chain runs across the roof and down to a wheel on the far side. Petals drift through the dark.
    furniture: [{kind: cage, at: centre}, {kind: wheel, at: head}]
    doing: gazing up at the cage, in which ${prize} is locked
    looks:
      - at: Cage
        text: It hangs ${15 ft} up, and its lock takes a round to pick or two to force. Someone clinging to it can swing to the way out in one round.
      - at: Wheel
        text: It lowers the cage quietly in three rounds. Knocking out the pin drops it at once, for ${heavy} damage to anyone below who fails to save against paralysis.
  - name: Grotto of the Island
    text: A clear pool fills the middle, with lilies in flower and one flat stone at its heart. A plank lies drawn up on the far shore. Beside it a brazier burns before a mirror, throwing a beam across the water.
    furniture: [{kind: pool, at: centre}, {kind: brazier, at: head}]
    doing: on the shore, turning the beam on ${prize}, which lies on the flat stone
    looks:
      - at: Pool
        text: It is ${10 ft} deep, and a swimmer under the lilies cannot be seen. The ${guards} cross only by the plank, which one kick dislodges.
      - at: Brazier
        text: Its beam can be turned in an enemy’s face, for −2 to hit. Tipped into the pool, it fills the room with steam, and nobody can see for three rounds.
  - name: Crypt of Roots
    text: Pale roots spread from an altar in the middle, and are working their way into the floor. Statues stand about, all facing inward, with moss on their shoulders. It is as mild as a May morning.
    furniture: [{kind: altar, at: centre}, {kind: statue, at: scattered}]
    doing: at the altar, watering the roots that have begun to grow from ${prize}
    looks:
      - at: Altar
        text: Freeing ${prize} takes three rounds of quiet cutting, or one wrench that brings a shriek. The cut roots seize the nearest creature but the bearer, which saves against paralysis or is held for 1d4 rounds.
      - at: Statues
        text: Anyone who stands still among them is overlooked on 5 in 6. One can be toppled on a pursuer for ${heavy} damage, barring a save against paralysis.

plot-theft-tactics:
  - "${villain} keeps within a round’s reach of ${prize}, and lets the ${guards} do the fighting. If it is taken, all give chase: roll 1d6 in each room on the way out, and on 1 or 2 they catch up for a round, or on 1 only if the party has left an obstacle. At half hit points, ${villain} hangs back and offers terms. The chase ends in daylight."
  - ${villain} attacks whoever holds ${prize} and nobody else, so throwing it from hand to hand wastes the attack. If the party runs, the ${guards} follow three rounds behind, gaining a round at each halt, while ${villain} takes another way to the entrance. At half hit points, ${villain} leaves the chase to them.
  - While within ${10 ft} of ${prize}, ${villain} takes 1 less damage from every blow, and will not be drawn away except by fire or a visitor. Once it is gone, half of the ${guards} pursue at once, and ${villain} brings the rest a turn later, as far as the first boundary stone. At half hit points, ${villain} grabs for it and tries to flee.

plot-theft-deal:
  - terms: ${villain} will lend ${prize} back for every harvest month, in return for a tenth of the crop, and for ${witness}, who knows too much.
    ending: The harvests are saved, and the winters are full of wolves. ${witness} is not seen again, and no thief in the realm will work with the party.
  - terms: ${villain} will exchange ${prize} for the relic that protects the next province. The party has only to steal it, and may have the plans.
    ending: The district is safe again, and grateful. By autumn, beggars are arriving from the next province, and one of them is asking who was seen near its shrine.
  - terms: ${villain} offers the party a home under the protection of ${prize}, where nothing can ever harm them or their goods. They need only report that it was destroyed.
    ending: The refuge is real, and the party may always use it. Each time they come, they pass more empty farms.

plot-theft-victory:
  - It is won when ${prize} is back in its shrine, whether or not ${villain} lives. The wolves turn at the boundary that night. The district now wants a proper guard for it, and a trial for ${witness}, who asks the party to speak for the defence.
  - Once ${prize} is carried into daylight its roots wither, and the waters fall as it nears home. One farm, which used to lie just inside its protection, now lies just outside. A piece was chipped off below, and someone has it.
  - With ${prize} home, the blight stops in the middle of a field. But everything that slipped in while it was gone is now shut inside the bounds, and one of those things is large, and hungry.

plot-theft-failure:
  - ${capital prize} takes root. A garden blooms around ${villain}, while the country above gets a century of bad years at once. A cutting, taken from the root and carried to the shrine, might still grow.
  - The farms are abandoned, and packs den in the shrine. Those who can pay live underground, as tenants of ${villain}. They say that ${prize} could be dug free in a night, if someone kept the ${guards} busy.
  - Nothing can now harm ${villain} within sight of ${prize}, and nothing protects anyone else. The survivors have moved to one walled hill. They have a plan to lure ${villain} out, and need people whose faces are known below.

plot-theft-clock:
  - steps:
      - day: 1
        text: ${villain} has a tripwire with bells strung across ${room}. Anyone running through saves against paralysis or falls.
        abroad: Wolves take sheep at ${town}, for the first time in living memory.
      - day: 3
        text: Two of the ${guards} are posted in ${room}, to cut off any escape.
        abroad: Black spots appear on the crops of ${town}.
      - day: 5
        text: Pale roots break into ${room}. Following them leads to ${finale}.
        abroad: The water rises at ${town}, and takes the bridge.
      - day: 7
        text: ${capital prize} takes root in ${room}, and can no longer be carried off.
        abroad: Flood and wolves come to ${town} on the same night, and its people leave.
  - steps:
      - day: 2
        text: Grass springs up in ${room}, and shows the tracks of everyone who passes.
        abroad: The milk sours in ${town}, and rats get into the granary.
      - day: 4
        text: Two rival thieves (AC 7, ${soldier-hd} HD) camp in ${room}. They will join the party, or else try first and put ${villain} on guard.
        abroad: ${town} hangs a tinker for the theft, unless someone brings better news.
      - day: 6
        text: The ${guards} half block ${room} with rubble. Getting through takes three rounds, unless it is cleared beforehand.
        abroad: Fever breaks out in ${town}.
      - day: 8
        text: The roots of ${prize} close on the rock of ${room}. Its protection now belongs to ${villain}.
        abroad: Hail flattens every field of ${town}, and the empty shrine falls in.
  - steps:
      - day: 1
        text: The ${guards} begin a hunt for ${witness}, and pass through ${room} every hour.
        abroad: Something walks round ${town} at night, trying the doors.
      - day: 3
        text: A net is rigged over ${room}, to drop on whoever leaves with ${prize}. The party can find it, and use it on the pursuit.
        abroad: The wells of ${town} turn brackish.
      - day: 6
        text: Bees swarm in ${room}, drawn down by ${prize}. They sting anyone who runs through, for ${light} damage.
        abroad: The orchards of ${town} drop their leaves in a day.
      - day: 8
        text: In ${room}, ${prize} forgets the country and takes root.
        abroad: The people of ${town} eat their seed corn, and take to the road.

plot-theft-clue-villain:
  - at: Torn receipt
    text: "“From ${witness}, for ${villain}: ${prize}, out of the shrine, to be planted below. Payment on delivery.” It is bloodstained, and the drops lead towards ${witness-room}."
  - at: Thieves’ marks
    text: "A plain scrawl follows them: “${villain} hired me to lift ${prize}, wants its luck for good, and pays in steel. If you are here to rob the place, see ${witness}, in ${witness-room}.”"
  - at: Bounty notice
    text: It offers hired knives a price for ${witness}, last seen near ${witness-room}, “who alone can tell that ${villain} has ${prize}, and that it is to take root here”.

plot-theft-clue-weakness:
  - at: Thief’s list
    text: "Every tool on it is ticked but one: “My insurance is ${the-weakness}. Had to leave it in ${weakness-room}. ${villain} would be sick to know.”"
  - at: Search order
    text: “${villain} wants ${the-weakness} found before anyone uses it to get the goods out.” Every room is crossed off a list, except ${weakness-room}.
  - at: Dying words
    text: "A hired knife has scratched them beside his own body: “${villain} cheats us all. Fears only ${the-weakness}. I saw it in ${weakness-room}.”"

plot-theft-clue-finale:
  - at: Daisies
    text: They grow from the bare rock, wherever ${prize} was set down on its way to ${finale}. The ${guards} who hold that room have trampled them. The furthest are already putting down deep roots.
  - at: Chalk arrows
    text: The thief marked the way to ${finale}, with a count of the ${guards} there. Underneath is written, “It had sprouted by the time I put it down. Not long before it won’t lift.”
  - at: Gardener’s bill
    text: It is for soil, “carried to ${finale}, past those ${guards}”. A note adds that the thing is taking well, and will very soon be past moving.

plot-theft-clue-terms:
  - at: Invitation
    text: It asks dealers in relics to call on ${villain} and say, “I come about the harvest.” The ${guards} let such callers in, and ${villain} cannot resist showing them ${prize}.
  - at: Thief’s timings
    text: They show that the ${guards} change places at dusk, and that for three rounds only ${villain} is watching ${prize}.
  - at: Drill orders
    text: At any cry of “Fire”, the ${guards} are to leave ${finale} and fetch water. ${villain} has tested this twice, and it takes them a turn.

plot-theft-stake:
  - The ${guards} are rigging a deadfall here, to close the way behind any thief. If the party takes it over, it will stop a pursuit for a turn. Otherwise it drops as they flee, for ${light} damage, and costs them three rounds.
  - The ${guards} hold the shrine’s old keeper here (AC 9, hp 2), who is made to tell how ${prize} is tended. A rescue puts the clock back a step, for ${villain} then gets it wrong. Otherwise the keeper is killed once it takes root.
  - The ${guards} are sacking up earth stolen from the shrine, to make ${prize} feel at home. Spoiling it with salt or oil puts the clock back a step. If it is delivered, ${prize} takes a round longer to pull free.
  - The ${guards} keep a gong here, with a cord that runs down towards ${finale}. If it is cut, no help comes when ${prize} is lifted. If not, the gong sounds, and every creature on this level is waiting on the way out.

plot-theft-serves:
  - They watch the ways out for ${villain}, for a place under the protection of ${prize}. They will search anyone who leaves. Hearing from ${witness} how ${villain} pays would turn them.
  - They carried ${prize} down for ${villain}, and have not yet been paid. They remain loyal in the hope of it, and half of the sum would make them look the other way.
  - They run down fugitives for ${villain}, and keep whatever else the fugitives carry. They are in it for the loot, and will stop for any that is dropped.

plot-theft-fears:
  - They are blamed for the theft, and expect a mob. They will hide the party from ${villain} during a chase, in return for having their name cleared.
  - They have had every flood and sickness that ${prize} turns away from ${villain}. They will open a way out, and block it afterwards, for anyone who takes the thing away.
  - They saw how ${villain} paid the thief, and know that witnesses come next. They will give the guards’ rounds in return for safe conduct to the surface.

plot-theft-unseats:
  - text: They think that ${prize} would look better in their own quarters. They will stage a raid to draw off ${villain}, and then wait for the party on the way out.
    tone: wry
    also:
      - They want ${prize} for themselves. They will stage a raid to draw off ${villain}, and then lie in wait for the party on the way out.
  - They planned the same theft, and ${villain} got there first. They offer tools and a lookout, and expect to share in ransoming ${prize} to the villages.
  - They cannot beat ${villain} while ${prize} is below, and will gladly cover the party’s escape. Afterwards they hold the dungeon, and they know just how badly the shrine is guarded.

plot-theft-hook:
  - The district’s shrine is empty, and the party, as the only strangers, are blamed for the loss of ${the-prize}. The magistrate will let them go and fetch it back. The real thief’s trail leads to the ${room}.
  - "A note is slipped into a character’s pocket: “I stole ${the-prize} and was cheated. Help me steal it back, and the reward is yours. Start at the ${room}. ${witness}.”"
  - Wolves attack the party on a road that has been safe for generations. A shepherd explains that ${the-prize} is gone, and was seen being carried into the ${room}. Every farm will give a lamb a year to those who return it.
  - A girl who sweeps the shrine has followed a line of out-of-season flowers from its broken door as far as the ${room}. Her family will be turned out unless ${the-prize} comes back. The parish offers its bearers land.

plot-theft-rumour:
  - Since the shrine was robbed there’s been daisies growing in the ${room}. Daisies, in the dark.
  - Whoever robbed us never got paid. There was shouting in the ${room}, and blood after, and no body.
  - You needn’t kill anything. Just get it back, and know your way out past the ${room} at a run.
  - They’re stringing bells and wires all round the ${room}. That’s somebody with a thing to lose.
  - text: It’s warm as May on the ${level} level, while our beans rot. That’s our weather they’ve got.
    also:
      - text: It’s warm as May on the ${level} level. That’s our weather they’ve got, and I hope they get our wasps.
        tone: wry
  - A stranger was buying rope and chalk the day before the robbery. The same chalk’s all over the ${room}.

plot-theft-region-rumour:
  - The night the shrine was robbed, someone ran ${way} with a sack. The tracks end at ${site}.
  - It’s hailed on every field for a day’s walk, and not one stone fell on ${site}.
  - The bees have all gone ${way}. They’re flying in and out of ${site} as if it were clover.
  - Never a wolf here in my life, and now they’re at the door. They won’t go near ${site}, though.
  - Somebody dug up the very earth from under the shrine and carted it to ${site}. You’d only do that to plant something.

plot-theft-patron:
  - who: the warden of the robbed shrine, who was asleep at the time and has put a copy on show. Pays ${reward} when the real one is back in place, and will swear to any alibi.
    hook: ${patron} admits to the party that the relic in the shrine is painted wood, and that people are starting to guess. The real one was carried to ${site}, and its return is worth ${reward}.
  - who: a corn factor, who has bought the whole of the coming harvest and is watching it blacken. Pays ${reward} for ${the-prize}, undamaged, and lends fast horses for the getaway.
    hook: ${patron} lays a blighted ear of wheat on the table. It began on the night that the shrine was robbed, and the trail leads to ${site}. There is ${reward} for robbing the robbers.
  - who: a retired receiver of stolen goods, who recommended the thief without asking what the job was. Pays ${reward} to see ${the-prize} back in its shrine, and lends a set of picks.
    hook: "${patron} has a job for people who can get in and out of ${site} quickly: one object, well guarded, and no need for killing. It pays ${reward}, and is for once entirely lawful."

plot-theft-ally:
  - text: The road home from ${site} is watched from here, on behalf of ${villain}. The thief’s pack lies here, with a sketch of the way to ${finale}. Unless the league is broken, whoever carries ${prize} is ambushed on the way.
    hook: The shrine’s robber camped at ${ally} on the night of the theft, and left in too great a hurry to pack.
  - text: Since the theft, raids have gone out from here against the unguarded farms, and a share is left at ${site} for ${villain}. The shrine’s broken door lies among the spoil. Breaking the league spares the settlements the next step of the clock.
    hook: Raids have come from ${ally} every night since the shrine was robbed, as though someone had sent word.
  - text: ${villain} has a bolt-hole ready here, in case ${site} is lost, with a bed of earth prepared for ${prize}. A porter’s note beside it mentions ${the-weakness}. If the league is broken, ${villain} has nowhere to run.
    hook: Cartloads of earth from the robbed shrine have been seen going to ${ally}.
