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

travel-notes:
  entries:
    open: Full speed. Lost on 1; one check a day.
    woods: Half speed. Lost on 1–2; two checks a day.
    jungle: Half speed. Lost on 1–2; two checks a day.
    hills: Half speed. Lost on 1–2; two checks a day.
    mountains: Only on foot, at half speed, by road or by the unmapped path to a keyed hex. Lost on 1–2; two checks a day.
    desert: Half speed. Lost on 1–3; one check a day.
    arctic: Half speed. Lost on 1–3; one check a day.
    swamp: Half speed. Lost on 1–3; two checks a day.
    water: Only by boat. Two checks a day.
    ocean: Sailing ships make three times their coastal speed. One check a day.
    coast: Two checks a day; half of what is met is ashore, as on the islands.
    reef: Half speed, with a lead line. Two checks a day.
    island: 2 hexes a day on foot. Lost on 1; one check a day.
    storm: The wind is always a storm. One check a day.
    air: Full speed.
    cloud: Firm enough to walk and roost on.
    peak: Half speed, threading between them. Fliers can roost here.
    mist: Looks firm, and bears no weight.
    tempest: The wind is always a storm.

travel-procedures-land:
  - at: Speed
    text: Hexes a day are 2 on foot or by mule, 1 laden or by wagon, 3 on a war horse and 4 on a riding horse. Rest one day in seven.
  - at: Roads and rivers
    text: >-
      On a road a party keeps full speed, except in mountains, and is never lost. Rivers are crossed only at fords and
      bridges, and river hexes take two checks a day.
  - at: Checks
    text: >-
      Roll 1d6 each day for getting lost, and 1d6 for each check: a 6 is an encounter. Check only once beside a friendly
      settlement, and once more if lost or at a crossing.
  - &scouts
    at: Strongholds
    text: Their scouts spot a party on 3–6 on 1d6 in the same hex, 5–6 in the next and 6 from two hexes away.
  - at: Weather
    text: Heat and hard rain halve speed. Any rain shortens sight.
    rules-out: other

travel-procedures-sea:
  - at: Speed
    text: >-
      Each ship’s hexes a day are given for coastal waters, then open ocean. Add a hex with a current, and lose one
      against it. Crews rest one day in seven, and after a storm.
  - at: Wind
    text: >-
      Sails are useless in a calm, give half speed in a moderate wind and full in a fresh one, and gain a hex in a strong
      one. Halve that unless running before it. Oars ignore all but a storm.
  - at: Foul weather
    text: >-
      In a strong wind a ship is lost on 1–2 on 1d6, and in open ocean a boat, raft or galley capsizes on 1–2. In a storm
      any ship capsizes on 1–2, or else is blown 1d6+1 hexes and is lost.
  - at: Checks
    text: Roll 1d6 for each, and a 6 is an encounter. Make none within 3 hexes of a friendly port, and one more if lost.
  - *scouts

travel-procedures-sky:
  - at: Speed
    text: >-
      Hexes a day are a flier’s move divided by 6, and twice that high up. Fliers roost each night, and rest one day in
      seven.
  - at: Wind
    text: >-
      A following wind adds a hex if fresh and two if strong. On any other course speed is three quarters in a moderate
      wind, half in a fresh one and a quarter in a strong one.
  - at: Foul weather
    text: >-
      In a strong wind fliers are lost on 1–2 on 1d6, and ordinary fliers, carpets and brooms crash on 1–2. In a storm
      all but air elementals crash on 1–2, or else are blown 1d6+1 hexes and are lost.
  - at: Checks
    text: Roll 1d6 once a day, and a 6 is an encounter.
  - *scouts

journeys:
  entries:
    land: ${count} ${count:day|days} on foot from the home town.
    sea: ${count} ${count:day|days} under sail from the home town.
    sky: ${count} ${count:day|days} on the wing from the home town.

weather-names:
  entries: {hot: Hot, clear: Clear, clearing: Clearing, overcast: Overcast, light-rain: Light rain, rain: Rain, hard-rain: Hard rain}

weather-names-arctic:
  entries: {hot: Thaw, clear: Clear, clearing: Clearing, overcast: Overcast, light-rain: Sleet, rain: Snow, hard-rain: Blizzard}

wind-names:
  entries:
    calm: ${weather}, dead calm
    moderate: ${weather}, moderate ${way} wind
    fresh: ${weather}, fresh ${way} wind
    strong: ${weather}, strong ${way} wind
    storm: Storm from the ${way}

wind-direction: [N, NE, SE, S, SW, NW]

sighting-remarks:
  entries:
    air-ship: in air ships
    may-be-ridden: ridden on 5–6
    ridden: ridden

stronghold-demands:
  entries:
    fighter: >-
      A joust with the party’s best fighter, staking a month’s hospitality against the mount. Those who will not ride pay
      ${1d4},000 gp.
    chaotic-fighter: >-
      A joust, staking a month’s hospitality against the mount, or else ${1d4},000 gp. Will not pay a lost bet, and robs
      or enslaves a party that looks weak.
    magic-user: >-
      One magic item of the resident’s choosing, or else ${1d6},000 gp. Those who cannot pay are put under a geas to
      fetch treasure.
    chaotic-magic-user: >-
      One magic item or ${1d6},000 gp, on pain of a geas. Tricks, imprisons or kills a party that looks weak, for the rest
      of what it has.
    cleric: >-
      A tenth of the party’s wealth, for the temple. Those who cannot pay are sent on a lawful quest, and are welcome
      guests once it is done.
    anti-cleric: A quarter of the party’s wealth. Those who cannot pay are killed, or sent on a wicked quest.

loyalty-notes:
  entries:
    betrays: deserts or betrays at the first chance
    minus-two: morale −2
    minus-one: morale −1
    steady: ordinary morale
    plus-one: morale +1
    plus-two: morale +2
    devoted: never deserts

hireling-names:
  entries:
    footman: {article: a, name: footman, plural: footmen, notes: "AC 6, HD 1+1, move ${12 in}."}
    armoured-footman: {article: an, name: armoured footman, plural: armoured footmen, notes: "AC 4, HD 1+1, move ${9 in}."}
    archer: {article: an, name: archer, plural: archers, notes: "AC 7, HD 1+1, move ${12 in}."}
    horseman: {article: a, name: horseman, plural: horsemen, notes: "AC 6, HD 1+1, move ${21 in}."}
    armoured-horseman: {article: an, name: armoured horseman, plural: armoured horsemen, notes: "AC 4, HD 1+1, move ${18 in}."}
    horse-archer: {article: a, name: horse archer, plural: horse archers, notes: "AC 7, HD 1+1, move ${24 in}."}
    dwarf-footman: {article: a, name: dwarf footman, plural: dwarf footmen, notes: "AC 6, HD 1, move ${12 in}."}
    armoured-dwarf: {article: an, name: armoured dwarf, plural: armoured dwarfs, notes: "AC 4, HD 1, move ${9 in}."}
    dwarf-crossbowman: {article: a, name: dwarf crossbowman, plural: dwarf crossbowmen, notes: "AC 7, HD 1, move ${12 in}."}
    elf-footman: {article: an, name: elf footman, plural: elf footmen, notes: "AC 6, HD 1, move ${12 in}."}
    elf-archer: {article: an, name: elf archer, plural: elf archers, notes: "AC 7, HD 1, move ${12 in}."}
    orc-footman: {article: an, name: orc footman, plural: orc footmen, notes: "AC 6, HD 1, move ${12 in}. For Chaos only."}
    armoured-orc: {article: an, name: armoured orc, plural: armoured orcs, notes: "AC 4, HD 1, move ${9 in}. For Chaos only."}
    orc-archer: {article: an, name: orc archer, plural: orc archers, notes: "AC 7, HD 1, move ${12 in}. For Chaos only."}
    alchemist: {article: an, name: alchemist, plural: alchemists, notes: "One can copy a potion at half its cost."}
    animal-trainer: {article: an, name: animal trainer, plural: animal trainers, notes: "One can train up to six of one kind of beast."}
    armourer: {article: an, name: armourer, plural: armourers, notes: "One can keep 50 fighters equipped."}
    assassin: {article: an, name: assassin, plural: assassins, notes: "Hiring one is an evil act."}
    engineer: {article: an, name: engineer, plural: engineers, notes: "Needed to build, besiege or mine."}
    marine: {article: a, name: marine, plural: marines, notes: "In a fight, as footmen."}
    sage: {article: a, name: sage, plural: sages, notes: "For advice on obscure matters."}
    sailor: {article: a, name: sailor, plural: sailors, notes: "In a fight, as buccaneers."}
    ship-captain: {article: a, name: ship’s captain, plural: ships’ captains, notes: "Every ship needs one."}
    smith: {article: a, name: smith, plural: smiths, notes: "One can keep 50 horses shod."}
    spy: {article: a, name: spy, plural: spies, notes: "For listening, shadowing and planting things."}

ship-classes:
  entries:
    boat: Boat (150 gp, 1 or 3 hexes a day)
    raft: Raft (60 gp, 1 hex a day)
    small-galley: Small galley (25,000 gp, 2 hexes a day)
    large-galley: Large galley (35,000 gp, 3 hexes a day)
    longship: Longship (15,000 gp, 4 hexes a day)
    small-merchant: Small merchant ship (20,000 gp, 3 or 9 hexes a day)
    large-merchant: Large merchant ship (30,000 gp, 2 or 6 hexes a day)
    warship: Warship (40,000 gp, 1 or 3 hexes a day)

crews:
  entries:
    sailors: ${count} sailors
    rowers: ${count} rowers
    marines: ${count} marines
    raiders: ${count} fighting rowers
    artillery: ${count} ${count:battery|batteries} of artillery (2d6 hull points a hit)
