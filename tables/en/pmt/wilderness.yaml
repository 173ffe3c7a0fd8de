travel-notes:
  entries:
    open: Full speed. Lost on 1.
    woods: A third slower. Lost on 1–2.
    jungle: Half speed. Lost on 1–3.
    hills: A third slower. Lost on 1–2.
    mountains: Half speed. Lost on 1–2.
    desert: A third slower. Lost on 1–3.
    arctic: A third slower. Lost on 1–2.
    swamp: Half speed. Lost on 1–3.
    water: Only by boat. Lost on 1–2.
    ocean: For seaworthy ships only. Lost on 1–2.
    coast: What is met may be afloat or ashore. Lost on 1–2.
    reef: Half speed, with a lead line. Lost on 1–2.
    island: Full speed on foot. Lost on 1.
    storm: The wind is always a storm. Lost on 1–2.
    air: Full speed.
    cloud: Firm enough to walk and roost on.
    peak: Fliers can roost here.
    mist: Looks firm, and bears no weight.
    tempest: The wind is always a storm.

travel-procedures-land:
  - at: Paces
    text: "A normal day is ${24 miles} (2 hexes) at move ${120 ft}, and twice that on riding horses. A slow pace halves it. A forced march adds half: only the fresh can make one, and it leaves them exhausted until two long rests."
  - at: Roads and rivers
    text: On a road a party goes half as fast again, and by road or river or with a guide it is never lost. Allow a day to cross a river with no ford or bridge.
  - at: Checks
    text: Each day roll 1d6 for getting lost, unless in known country or with a detailed map, and 1d6 for an encounter, which comes on 1.
  - at: Food
    text: Foraging at a normal pace feeds 1d6 people on 1 in 6; at a slow pace it feeds the party on 1–2. A day spent hunting feeds it, for a day or two more on 1–2, and takes an encounter check.
  - at: Hiring
    text: "A retainer’s fee is for one adventure, besides gear, half a share and half the XP. Roll 2d6 with charisma: 2 refuses and spreads tales (−1 to later offers here), 3–5 refuses, 6–8 roll again, 9–11 accepts, 12 with +1 morale for the adventure. In peril and after each adventure, they stay if 2d6 is under their morale, shown as loyalty. Mercenaries cost double in war."

travel-procedures-sea:
  - at: Speed
    text: A ship making ${72 miles} a day crosses 6 hexes. A strong current adds or takes away 1d8+6 km, or about ${7 miles}. No sail draws in a calm. Speed falls by a tenth for each tenth of the hull lost.
  - at: Storms
    text: Run before the wind at triple speed, and be wrecked on 80% if driven on a coast; or face it, and sink on 50%. Shelter is certain near a coast, and found on 1–2 on 1d6 farther out.
  - at: Checks
    text: Each day roll 1d6 for getting lost, and 1d6 for an encounter on 1. Out of sight of land a navigator is needed. Land shows two hexes off and ships at ${1000 ft}, or a tenth of that in foul weather. A ship never surprises a monster.
  - at: Chase and battle
    text: A ship gets away on 80% if faster, and otherwise on 50%, less 10% for each ${30 ft} that it is slower (10% at least). Grapnels hold on 35%. A hull point is 5 hit points; five hands mend one a turn, up to half of those lost. At 0 it sinks in 1d10 rounds.
  - at: Hiring
    text: "A retainer’s fee is for one adventure, besides gear, half a share and half the XP. Roll 2d6 with charisma: 2 refuses and spreads tales (−1 to later offers here), 3–5 refuses, 6–8 roll again, 9–11 accepts, 12 with +1 morale for the adventure. In peril and after each adventure, they stay if 2d6 is under their morale, shown as loyalty. Mercenaries cost double in war."

travel-procedures-sky:
  - at: Speed
    text: "Flying doubles a day’s distance: ${48 miles} (4 hexes) at move ${120 ft}. High peaks, storms and fog may slow it."
  - at: Mounts
    text: A flier of 3 HD carries a halfling, one of 6 HD a human, and one of 12 HD a horse.
  - at: Wind
    text: Nothing flies in a storm but to run before it, 1d6 hexes, and those who do are lost.
  - at: Checks
    text: "Roll 1d6 each day: a 1 is an encounter."
  - at: Hiring
    text: "A retainer’s fee is for one adventure, besides gear, half a share and half the XP. Roll 2d6 with charisma: 2 refuses and spreads tales (−1 to later offers here), 3–5 refuses, 6–8 roll again, 9–11 accepts, 12 with +1 morale for the adventure. In peril and after each adventure, they stay if 2d6 is under their morale, shown as loyalty. Mercenaries cost double in war."

journeys:
  entries:
    land: ${count} ${count:day|days} on foot from the home town, at ${24 miles} a day.
    sea: ${count} ${count:day|days} under sail from the home town.
    sky: ${count} ${count:day|days} on the wing from the home town, at ${48 miles} a day.
