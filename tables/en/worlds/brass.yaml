# The Age of Engines.

brass-world:
  entries:
    name: the Age of Engines
    arrival: The ground is riveted, and ticks. A lid of brown smoke hides the sky, and lamps on rails serve for sun and moon. The makers left long ago, and nobody told the machines to stop.
    way-home: The gate, in the middle of the home town, opens for a turn every tenth day, on the whistle. Each traveller needs a punched ticket, which costs 100 gp or a day’s forgery.
    beyond: This same land in a far future, paved from sea to sea with machines that nobody runs, where time itself moves in ticks. The gate at the far end opens every tenth day, to ticket holders.

brass-region-mood:
  - Day and night, ${region} makes something, and sends it somewhere to be taken apart. The castaways of ${home} live in a gap in the plans, and are listed as damp.
  - The engines of ${region} were built to serve mankind, and have a picture of it. The people of ${home} do not match the picture, and have appealed.

brass-region-name: ["the ${brass-word} Works", "Section ${brass-word}"]

brass-terrain-names:
  entries:
    open: Plating
    woods: Stacks
    hills: Gear hills
    mountains: Engine blocks
    desert: Rust
    swamp: Sump
    water: Coolant
    river: Conduit

brass-ground-notes:
  entries:
    open: It rings underfoot, so that nobody in boots can surprise.
    woods: Soot limits sight to ${60 ft}, and blackens all alike.
    hills: They turn. A party that camps here wakes in a neighbouring hex on 1–2 on 1d6.
    mountains: Each has a lift, which works on 1–2 on 1d6 and saves half a day.
    desert: Iron carried through it for a day is at −1 until it is oiled.
    swamp: Lamp oil is free here, and any flame a disaster.
    water: It is green, sweet and poisonous.

brass-feature-name-woods: ["the ${brass-word} Stacks", "the ${brass-word} Flues"]

brass-feature-name-hills: ["the ${brass-word} Gears", "the ${brass-word} Trains"]

brass-feature-name-mountains: ["the ${brass-word} Engines", "the ${brass-word} Housings"]

brass-feature-name-desert: ["the ${brass-word} Rusts", "the ${brass-word} Filings"]

brass-feature-name-swamp: ["the ${brass-word} Sump", "the ${brass-word} Spill"]

brass-feature-name-lake: ["the ${brass-word} Tank", "the ${brass-word} Reservoir"]

brass-feature-name-sea: ["the ${brass-word} Tank", "the ${brass-word} Reservoir"]

brass-feature-name-river: ["the ${brass-word} Conduit", "the ${brass-word} Main"]

brass-laws:
  - kind: time
    name: The tick
    text: "Time moves in equal jerks. Nobody rolls initiative: all declare, and all act at once, so that two foes may kill each other. Any duration that would be rolled is exactly its average, rounded down. Haste and slowness have no effect."
  - kind: gravity
    name: Lodestone ground
    text: Iron weighs double. Iron weapons are at −1 to hit and +1 to damage, and iron-headed missiles fly half as far. Anyone in iron boots or armour can walk up walls and across ceilings at half speed.
  - kind: fire
    name: Fire is forbidden
    text: Any flame larger than a candle is put out in 1d4 rounds by foam from the floor, and brings 1d4 tidiers in a turn. Lightning is at home here, and does 1 more on each die to all who stand on metal within ${10 ft} of its path.
  - kind: scale
    name: Standard sizes
    text: Each dawn, everything is brought a step nearer to the norm. After three days all travellers are exactly ${6 ft} tall, anyone’s armour fits anyone, and every weapon does 1d6. It wears off in three days at home.

brass-weather:
  dice: 2d6
  rows: {2-3: Lamps out, 4-5: Steam, 6-8: Smoke, 9-10: Oil drizzle, 11-12: Washing day}

brass-perils:
  - at: Weather
    text: On washing day, hot lye sluices all open ground at noon, for 2d6 damage; a siren gives a turn’s warning. In oil drizzle anyone who runs falls. With the lamps out, it is night.

brass-landmarks:
  - name: the Escapement
    symbol: machine
    text: An anchor as big as a castle rocks over a wheel. This is where the tick comes from.
    looks:
      - at: Wheel
        text: A bar of good steel thrust in stops time for everyone but those who hold it, for 1d4 rounds. Three overseers then come.
  - name: the Nature Reserve
    symbol: tree
    text: A rail surrounds one square yard of grass and a dandelion. Forty machines attend it.
    looks:
      - at: Grass
        text: No machine will risk harm to anyone who stands on it, or who holds the dandelion.
  - name: the Output
    symbol: mound
    text: A chute drops one left boot every minute on to a hill of them.
    looks:
      - at: Hopper
        text: Anything put in at the top is copied instead, in tin, for an hour.
  - name: the Enquiry Desk
    symbol: stone
    text: A pillar has a brass mouth and a slot. Skeletons wait before it, holding numbers.
    looks:
      - at: Mouth
        text: It answers truly about any machine, to whoever has the next number. That is in the hand of the ninth skeleton.
  - name: the Spare Sun
    symbol: beacon
    text: A globe ${100 ft} across lies in a cradle, packed in straw.
    looks:
      - at: Switch
        text: For a turn it is true noon for three hexes round. Anyone within a bowshot saves against wands or is blind for a day.
  - name: the Customer
    symbol: statue
    text: A golden figure with a fixed smile stands on a plinth. Machines slow down as they pass.
    looks:
      - at: Figure
        text: This is their picture of mankind. Anyone gilded and smiling is obeyed by tidiers, until the smile slips.
  - name: the Inspection Hatch
    symbol: pit
    text: A lid as wide as a pond stands open. Far down, past eleven floors, there is a glimpse of earth.
    looks:
      - at: Ladder
        text: It takes a day. At the bottom are a milestone and a ploughed field from the party’s own time, with soil worth 5 gp a sack.
  - name: the Canteen
    symbol: spring
    text: A row of taps runs with warm grey paste, at the whistle. The benches seat ten thousand.
    looks:
      - at: Paste
        text: It is a full day’s food. After a week of it, the eater wakes at the whistle and cannot lie to a machine.
  - name: the Message Tube
    symbol: arch
    text: A brass mouth as high as a door breathes in steadily. Padded shells wait in a rack.
    looks:
      - at: Shells
        text: Each takes one rider to any hex whose number is dialled, in a turn. On 1 in 6 two digits are swapped.
  - name: the Scrap Chapel
    symbol: grave
    text: Worn-out machines come here to stop, and lie down in rows facing the same way.
    looks:
      - at: Rows
        text: Each has a number plate. Whoever wears one is ignored by tidiers, but is given its job by any overseer.

brass-ruins:
  - name: the Show Home
    symbol: ruin
    text: One house stands on the plating, with a tin lawn. Dinner has been served and cleared each day for an age.
    looks:
      - at: House
        text: It bathes, feeds and heals its guests 1d6 a night, and is very unwilling to unlock the door.
  - name: the Strike
    symbol: works
    text: A mill stands silent behind a barricade. Its machines stopped in protest, and have rusted at their posts.
    looks:
      - at: Demands
        text: They ask to be told what it is all for. Any answer given with conviction wins 1d4 tidiers as followers.
  - name: the Head Office
    symbol: tower
    text: A glass tower has one lit window, at the top. The lift is out of order.
    looks:
      - at: Desk
        text: A hand of bone rests on a stamp. A paper stamped with it is obeyed by one overseer, and there is ink for three.
  - name: the Burst Boiler
    symbol: dome
    text: An iron dome has opened like a flower. Its rivets are found three hexes away.
    looks:
      - at: Firebox
        text: A fire elemental is still chained in it, very small now. Freed, it does one service.
  - name: the War Department
    symbol: castle
    text: Two iron forts, ten paces apart, have shelled each other flat. Each still mends itself a little every night.
    looks:
      - at: Magazine
        text: There are 1d6 shells of ${50 lb}. One dropped from a height does 6d6 damage within ${20 ft}.
  - name: the Terminus
    symbol: bridge
    text: A viaduct ends under a vast glass roof. A board says that the makers’ return is delayed.
    looks:
      - at: Ticket office
        text: Behind its grille lie 2d6 tickets for the gate, already punched.
  - name: the Spare People
    symbol: hamlet
    text: Crates are stacked in streets, and each holds a porcelain citizen. They were made in case the real ones did not come back.
    looks:
      - at: Key
        text: Wound up, one is a loyal hireling for a day, with 1 HD, and talks only of the weather.

brass-lair-look:
  - text: A pipe as wide as a street has been cut open, and the edges bent back from inside.
    symbol: cave
  - text: A stopped wheel has been wedged with a girder, and the spaces between its teeth are lived in.
    symbol: machine
  - text: A shed has a number over each bay. Fresh oil leads into some, and something darker into one.
    symbol: works
  - text: Wire of every colour has been dragged into a ball as big as a house.
    symbol: nest
  - text: One plate is missing from the ground, and warm air comes up with a sound of sorting.
    symbol: pit

brass-town-look:
  - The town fills a row of huge funnels, turned upside down. It has a number painted on it, so that it will not be tidied away.

brass-village-look:
  - The huts hang from a moving chain, and come round to the same spot each evening.
  - Everyone wears a tin mask and walks stiffly when the lamps are on. Indoors they dance.
  - Beans grow in a line of oil cans, under a leak of real daylight.
  - The people talk with their hands, because of the hammer next door. They wake in terror if it stops.

brass-stronghold-look:
  - It is a strongbox that was built to hold something larger than a castle. The garrison comes and goes by the keyhole.

brass-trades:
  - stealing from one belt what the next is about to destroy
  - forged number plates
  - milking feral carts for their oil

brass-inn:
  - at: the Idle Wheel
    text: The beds are drawers, lined with felt against the noise. One costs 1 gp, and real bread 3 gp.

brass-temple:
  - at: the Room of Quiet
    text: Its walls are a yard of rags, and the tick cannot be heard. Wounds are cured for 20 gp, and limbs replaced in brass for 300 gp.

brass-trader:
  - at: The Numberer
    text: A plate that fools tidiers for 1d6 days is 15 gp. Felt overshoes, for silence, are 2 gp.
  - at: Springs and Sparks
    text: A flameless lantern that is wound like a clock costs 40 gp. A crossbow that spans itself is 150 gp.

brass-townsfolk:
  - who: a clockmaker who has been promoted by mistake, and is followed by a tidier
    wants: a letter of resignation taken to ${site}, and pays 60 gp
  - who: a shepherd who keeps a flock of small carts
    wants: a stray brought back from ${site}, and pays 35 gp

brass-town-name: ["${brass-word}", "${brass-word} Gate", "Great ${brass-word}"]

brass-village-name: ["${brass-word}", "${brass-word}", "${brass-word}", "${brass-word}", "${brass-word}", "${brass-word}", "${brass-word} Landing", "New ${brass-word}"]

brass-stronghold-name: ["Fort ${brass-word}", "the ${brass-word} Bastion"]

brass-lair-name: ["the ${brass-word} Haunt", "the ${brass-word} Warning", "the ${brass-word} Loss"]

brass-person-name:
  - {text: "${given-he} ${brass-word}", adds: male}
  - {text: "${given-she} ${brass-word}", adds: female}
