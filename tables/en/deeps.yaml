# What the founder left on a level that is dug later. A row must suit any origin, built or natural rock, and guards of any
# kind, and must owe nothing to the plot.

deep-stakes:
  - stake: Here ${founder} hid the true reckoning of what the work above cost, and who paid for it. Three great houses would give 500 gp each to see it burnt, and the heirs of the cheated would follow whoever reads it out.
    look: {at: Slates, text: "Forty are stacked in a cleft, scratched with names and sums, and weigh as much as a suit of mail. An hour’s reading finds a name that the party knows."}
    rumour: Two sets of accounts were kept for that place. The honest one went down to the ${room}, on the ${level} level.
    hook: A widow’s family was ruined by ${founder}, and she can prove it only with the reckoning that lies in the ${room}. She offers a tenth of whatever the courts give back.
  - stake: The digging stopped here, at a plug of lead that ${founder} had poured in a night. It is working loose, and gives way in a month, after which wanderers are met twice as often on every level. A day’s hammering makes it good for a lifetime.
    look: {at: Lead plug, text: "It is a yard across, set in the floor, and stands a finger proud of its hole. An ear laid to it hears slow scraping."}
    rumour: They did not stop digging because they had finished. Ask what was stopped up in the ${room}, on the ${level} level.
    hook: A plumber’s family has been paid a pension since the days of ${founder} to inspect a seal in the ${room}, and has never gone. The last of them has begun to dream of it, and offers a year’s pension to whoever will.
  - stake: An heir whom ${founder} could neither own nor kill was laid asleep here, and is still nine years old. The child wakes if carried into daylight, knows every secret door above, and has the best claim to the land for a day’s ride around.
    look: {at: Small sleeper, text: "A child lies under a crust of clear stone, and breathes once a turn. The crust comes away in a turn of careful work; a blow wakes nobody, and draws blood."}
    rumour: There was a child, whatever the histories say. The nurse was last seen going down to the ${room}, on the ${level} level.
    hook: A herald has found a birth in the household of ${founder} with no death to match it, and a bill for carrying a cot to the ${room}. There is 200 gp for whoever closes the entry.
  - stake: Here is the spring for which ${founder} chose the site, kept from everyone else. A draught cures any one disease, and it gives seven in a year. Whoever holds the room will be courted, and then besieged.
    look: {at: Drip, text: "One drop gathers on a spur of rock above a cup chained to the wall. The cup holds three draughts now, which keep for a week in a flask."}
    rumour: Nobody who was let into the ${room}, on the ${level} level, ever died in bed of a fever. Very few were let in.
    hook: A physician has noticed that ${founder} outlived four plagues, and spent each of them in the ${room}. A patient who cannot wait will pay 300 gp for whatever is drunk there.
  - stake: All the weight of the levels above was brought to bear on one wedge here, so that ${founder} could deny the place to any conqueror. An hour after it is drawn, the top level falls in. Any faction that learns of it will bargain, or kill, to hold it.
    look: {at: Bronze wedge, text: "It is driven into a crack in the wall, and has a ring for a rope. Four who haul together draw it in a turn. Dust runs from the roof at the first pull."}
    rumour: That whole place can be brought down by one pull on a rope. The ring for it is in the ${room}, on the ${level} level.
    hook: A mason has inherited a drawing made for ${founder}, on which every line of strain runs to the ${room}. The guild will pay 150 gp to learn why, and as much again for silence.
  - stake: A counsellor who told ${founder} the truth was walled up here, and has not stopped. The voice answers one question a day about this dungeon, truly. It asks to be let out; if it is, it answers three about anything at all, and is gone.
    look: {at: Speaking hole, text: "It is a hand wide, at the height of a mouth, in a patch of old mortar. Someone behind it clears a dry throat. Two hours with a pick uncover bones and a chain of office."}
    rumour: There is a wall in the ${room}, on the ${level} level, that gives better advice than any priest.
    hook: An old family still lays a place at table for an ancestor who went to advise ${founder}, and was shown into the ${room}. They offer 250 gp for the bones.
  - stake: The last shift that dug for ${founder} was shut in here with its wages, to keep the level secret. Whoever spends the treasure hears picks every night, and gets no rest one night in three, until a tenth of it has gone to the diggers’ kin.
    look: {at: Tally, text: "Twenty-two names are cut low in the wall, each with its village. Nineteen days are scored under them, the last in another hand."}
    rumour: Twenty-two went down to finish the ${room}, on the ${level} level, and were paid in full. Not a coin of it was ever spent in town.
    hook: Every year a village tolls its bell for those who went to dig for ${founder}. The sexton has traced them as far as the ${room}, and can offer a house and garden for their names.
  - stake: Here ${founder} laid by all that was needed to begin again elsewhere, with a charter that was never used. It grants the bearer the right to build a stronghold and take tolls at any unclaimed ford, and the law still honours it.
    look: {at: Sealed tube, text: "It is of lead, an arm long, and wedged overhead. The charter inside has a space left for a name, and crumbles in a week unless it is kept dry."}
    rumour: There is a lordship lying in the ${room}, on the ${level} level, for anyone who can write their own name.
    hook: A younger son with no prospects has read that a blank charter was issued to ${founder}, and sent to the ${room} for safety. He offers 400 gp for it, and hopes that the party cannot read.
  - stake: A pledge of peace that ${founder} took from the people under the hills lies here, long overdue for return. They come for it in force at the next new moon, through every level. Whoever meets them with it in hand has safe conduct below ground for life.
    look: {at: Stone egg, text: "It is as big as a head, warm, and bound with a cord in which ninety-nine knots have been tied. All but one have come undone."}
    rumour: Something was borrowed from below when that place was made, and the term is nearly up. It is in the ${room}, on the ${level} level.
    hook: Well-diggers keep finding the same message scratched from beneath, which names ${founder}, the ${room} and a date. Their guild offers 200 gp to have the matter settled first.
  - stake: Here is the lamp on which ${founder} swore that the place would never stand empty. While it burns, something always moves into the rooms above. If it is put out, no cleared room on this level is ever restocked; if it is carried off, monsters come to wherever it is kept.
    look: {at: Green lamp, text: "It hangs from a spike, and burns with no oil. Every track on the floor leads towards it. Only holy water puts it out."}
    rumour: Clear that place as often as you like, and it will fill again. What draws them is in the ${room}, on the ${level} level.
    hook: A reeve who has paid three companies to clear the place has read the oath of ${founder}, and thinks that the fault lies in the ${room}. The fourth fee, of 300 gp, is for ending it.

deep-guards:
  - lying up around the treasure, as their kind has for generations
  - keeping to a round that has worn a groove in the floor
  - facing the way in, and quite still
  - drawn up between the way in and what lies here
  - stirring for the first time in a long while
  - circling the room, and never leaving it

deep-treasure:
  - under the founder’s seal, which is unbroken
  - in a pit under a slab that takes two to lift
  - sunk a little into the floor with the years
  - beneath a pall that falls to dust at a touch
  - behind a dry wall that was built in haste
  - on a ledge, with a list of it all in the founder’s hand
