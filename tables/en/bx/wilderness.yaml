travel-notes:
  entries:
    open: Full speed. Lost on 1; encounter on 1.
    woods: A third slower. Lost on 1–2; encounter on 1–2.
    jungle: Half speed. Lost on 1–3; encounter on 1–3.
    hills: A third slower. Lost on 1–2; encounter on 1–2.
    mountains: Half speed. Lost on 1–2; encounter on 1–3.
    desert: A third slower. Lost on 1–3; encounter on 1–2.
    arctic: A third slower. Lost on 1–2; encounter on 1–2.
    swamp: Half speed. Lost on 1–3; encounter on 1–3.
    water: Only by boat. Lost on 1–2; encounter on 1–2.
    ocean: For seaworthy ships only. Lost on 1–2; encounter on 1–2.
    coast: What is met may be afloat or ashore. Lost on 1–2; encounter on 1–2.
    reef: Half speed, with a lead line. Lost on 1–2; encounter on 1–2.
    island: Full speed on foot. Lost on 1; encounter on 1.
    storm: The wind is always a storm. Lost on 1–2; encounter on 1–2.
    air: Full speed. Encounter on 1–2.
    cloud: Firm enough to walk and roost on. Encounter on 1–2.
    peak: Fliers can roost here. Encounter on 1–2.
    mist: Looks firm, and bears no weight. Encounter on 1–2.
    tempest: The wind is always a storm. Encounter on 1–2.

travel-procedures-land:
  - at: Speed
    text: Hexes a day are 4 at move ${120 ft}, 3 at ${90 ft} and 2 at ${60 ft}. A forced march adds half, and costs a day of rest. Rest one day in seven, or take −1 to hit and damage.
  - at: Roads and rivers
    text: On a road a party goes half as fast again, and by road or river or with a guide it is never lost. Allow a day to cross a river with no ford or bridge.
  - at: Checks
    text: Each day roll 1d6 for getting lost and 1d6 for an encounter, which comes only on 1 in settled land. Monsters are 4d6 × ${10 yd} away, or 1d4 × ${10 yd} with surprise.
  - at: Food
    text: Foraging on the march feeds 1d6 people on 1 in 6. A whole day of hunting finds game on 1 in 6.
  - at: Hiring
    text: "A retainer’s fee is for one adventure, besides keep and half a share. Roll 2d6 with charisma: 2 ill will, 3–5 refuses, 6–8 roll again, 9–11 accepts, 12 with +1 loyalty. In peril and after each adventure, 2d6 over loyalty means that they leave. Mercenaries cost double in war."

travel-procedures-sea:
  - at: Speed
    text: A ship making ${72 miles} a day crosses 12 hexes. A current adds or takes away one or two. No sail draws in a calm.
  - at: Storms
    text: A seaworthy ship runs at triple speed in a random direction, and is wrecked on 75% if it meets land. Any other sinks on 80% unless it can beach, which on a foul shore it does on 1–2 on 1d6.
  - at: Checks
    text: Each day roll 1d6 for getting lost and 1d6 for an encounter. With no navigator, a ship out of sight of land is always lost. Land shows 4 hexes off on a clear day.
  - at: Hiring
    text: "A retainer’s fee is for one adventure, besides keep and half a share. Roll 2d6 with charisma: 2 ill will, 3–5 refuses, 6–8 roll again, 9–11 accepts, 12 with +1 loyalty. In peril and after each adventure, 2d6 over loyalty means that they leave. Mercenaries cost double in war."

travel-procedures-sky:
  - at: Speed
    text: A flier crosses a hex a day for each ${15 ft} of its move, whatever lies below. Rest one day in seven.
  - at: Mounts
    text: A flier of 3 HD carries a halfling, one of 6 HD a human, and one of 12 HD a horse.
  - at: Wind
    text: Nothing flies in a storm but to run before it, 1d6 hexes, and those who do are lost.
  - at: Checks
    text: Roll 1d6 each day for an encounter.
  - at: Hiring
    text: "A retainer’s fee is for one adventure, besides keep and half a share. Roll 2d6 with charisma: 2 ill will, 3–5 refuses, 6–8 roll again, 9–11 accepts, 12 with +1 loyalty. In peril and after each adventure, 2d6 over loyalty means that they leave. Mercenaries cost double in war."

journeys:
  entries:
    land: ${count} ${count:day|days} on foot from the home town, at ${18 miles} a day.
    sea: ${count} ${count:day|days} under sail from the home town.
    sky: ${count} ${count:day|days} on the wing from the home town, at ${72 miles} a day.

wind-names:
  entries:
    calm: ${weather}, dead calm
    fair: ${weather}, ${way} wind
    storm: Storm from the ${way}

terrain-names:
  entries:
    open: Open country
    woods: Woods
    jungle: Jungle
    hills: Hills
    mountains: Mountains
    desert: Desert
    arctic: Ice and tundra
    swamp: Swamp
    water: Lake and sea
    ocean: Open ocean
    coast: Coast
    reef: Reefs
    island: Islands
    storm: Stormy seas
    air: Open sky
    cloud: Solid cloud
    peak: Peaks
    mist: False cloud
    tempest: Tempests
    waterway: Rivers
    town: Towns
    settled: Settled land
