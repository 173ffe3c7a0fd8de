# The Gulf of Leftovers.

gulf-world:
  entries:
    name: the Gulf of Leftovers
    arrival: Slabs of land hang in a violet emptiness, with stars below as well as above. Streams pour off their edges and never land. These are the pieces that were left over when the worlds were made.
    way-home: The gate, in the middle of the home town, is a hole. Whoever jumps in, holding something that was made at home, lands there after falling for a day. The thing is lost.
    beyond: A dimension of broken lands adrift among stars, where down is wherever one’s feet are. The way back is a day’s fall, and costs something that was made at home.

gulf-region-mood:
  - Nothing in ${region} was ever finished, and some of it was never meant to be seen. The castaways of ${home} have put a railing round their piece, and try not to look down.
  - The colours, beasts and seasons that no world wanted have all drifted to ${region}. The people of ${home} fell through cracks, and prefer not to draw the conclusion.

gulf-region-name: ["the Shards of ${gulf-word}", "the ${gulf-word} Offcuts"]

gulf-terrain-names:
  entries:
    open: Blank
    woods: Trial forest
    hills: Raw colour
    mountains: Spare peaks
    desert: Unused hours
    swamp: Unset ground
    water: The void
    river: Loose stream

gulf-ground-notes:
  entries:
    open: It is white and smooth, with the makers’ guide lines still on it.
    woods: No two trees are on the same plan. Their fruit feeds on 1–4 on 1d6, and otherwise argues.
    hills: It comes off on travellers, who cannot hide for a day.
    mountains: They are stacked close, and some are hollow at the back.
    desert: This is the sand for them. A sleeper here wakes 1d6 days later, or earlier.
    swamp: It takes the shape of whatever is feared, at knee height.
    water: Its boats are kites. A jumper also crosses a hex of it in a day, and drifts one hex astray on 1–2 on 1d6.

gulf-feature-name-woods: ["the ${gulf-word} Sketches", "the ${gulf-word} Trials"]

gulf-feature-name-hills: ["the ${gulf-word} Tints", "the ${gulf-word} Pigments"]

gulf-feature-name-mountains: ["the ${gulf-word} Spares", "the ${gulf-word} Stock"]

gulf-feature-name-desert: ["the ${gulf-word} Hours", "the ${gulf-word} Meanwhile"]

gulf-feature-name-swamp: ["the ${gulf-word} Unset", "the ${gulf-word} Maybe"]

gulf-feature-name-lake: ["the ${gulf-word} Gap", "the ${gulf-word} Nothing"]

gulf-feature-name-sea: ["the ${gulf-word} Gap", "the ${gulf-word} Nothing"]

gulf-feature-name-river: ["the ${gulf-word} Ribbon", "the ${gulf-word} Thread"]

gulf-laws:
  - kind: gravity
    name: Down is underfoot
    text: "Any surface that a traveller steps on is down: wall, ceiling or the underside of the land. Changing takes a round, and a save against paralysis the first three times, or a fall. What is dropped or thrown keeps its owner’s down."
  - kind: scale
    name: No perspective
    text: Things are as small as they look. Beyond ${60 ft}, a creature does and takes half damage with missiles and spells. Once a day each traveller may pick up a far-off, unattended thing no bigger than a cart; it regains its size when put down.
  - kind: time
    name: No time was issued
    text: "Nobody hungers, thirsts, ages or heals by rest, and spells are regained only by sleeping in a settlement, where there is a clock. On going home, roll 1d6: 1–3 no time has passed, 4–5 a month, 6 a year."
  - kind: fire
    name: The wrong way round
    text: Flame is cold and sheds darkness, as far as it would shed light. Ice is hot and shines. Swap fire and cold in every spell, breath and immunity. A burnt thing put in a fire is made whole.

gulf-weather:
  dice: 2d6
  rows: {2-3: Fifth season, 4-5: Rain upwards, 6-8: Starlight, 9-10: Falling rocks, 11-12: Collision}

gulf-perils:
  - at: Weather
    text: In a collision all save against paralysis or are thrown flat, and one hex of void can be walked across that day. Falling rocks can be ridden one hex. In the fifth season, everyone’s alignment shows as a colour.

gulf-landmarks:
  - name: the Eighth Colour
    symbol: marvel
    text: A pool of it lies in a hollow. It is somewhat like green, and somewhat like being late.
    looks:
      - at: Pool
        text: A thing dipped in it is overlooked by anyone who has not been here. It fades in 1d6 days.
  - name: the Compasses
    symbol: relic
    text: A pair of brass dividers, a mile high, stands with one point in the ground.
    looks:
      - at: Point
        text: Twenty people can walk the other leg round. Nothing crosses the circle that it draws for a day.
  - name: the Rejected Moons
    symbol: drift
    text: Eleven moons are moored in a bunch, each as big as a barn. One is square.
    looks:
      - at: Moorings
        text: A moon that is cut loose follows whoever holds its rope, and gives light and small tides. It will not fit through the gate.
  - name: the Horizon
    symbol: arch
    text: A spare horizon lies coiled on the ground. Everything near it seems a long way off.
    looks:
      - at: Coil
        text: A yard of it, stretched between two people, puts them out of each other’s reach and bowshot. It snaps after one use.
  - name: the Model
    symbol: statue
    text: A clay figure stands on a turntable. It is what people were supposed to be like.
    looks:
      - at: Figure
        text: "Whoever studies it for an hour saves against spells: they gain 1 in their lowest ability for a month, or are at −1 for a week from shame."
  - name: the Round River
    symbol: spring
    text: A river runs in a hoop, with no banks, and salmon go up it for ever.
    looks:
      - at: Water
        text: A drinker is back where they stood at the last dawn, with all that they carry.
  - name: the Unused Words
    symbol: mound
    text: Small hard shapes lie in a heap, and buzz on the tongue.
    looks:
      - at: Words
        text: Each names a feeling that has no name. Spoken once, it stops any listener for a round. A traveller can keep only one in mind.
  - name: the Back of the Sky
    symbol: wall
    text: A wall of blue canvas is propped up with poles. Light comes through pinholes in it.
    looks:
      - at: Holes
        text: Each looks down on the old world by night. Covering one puts out a star, and astrologers will pay 500 gp for warning.
  - name: the Makers’ Mark
    symbol: stone
    text: "A slab bears a thumbprint as wide as a field, and a note: “Will do for now.”"
    looks:
      - at: Ridges
        text: They are a maze, walked in an hour. At the centre a cleric regains all spells, once.
  - name: the Other Tree
    symbol: tree
    text: It has one fruit, and a fence, and a notice that was never filled in.
    looks:
      - at: Fruit
        text: It gives ignorance of good and evil. For a week the eater has no alignment, and no sword or ward objects to them.

gulf-ruins:
  - name: the Town That Nearly Was
    symbol: hamlet
    text: It is the party’s own home, as it would have been had one of them not been born. It is slightly nicer.
    looks:
      - at: House
        text: That character’s house has a diary in it, with one true secret about their family.
  - name: the Endless Stair
    symbol: tower
    text: A tower’s top is joined to its own foot. The bones on the steps all face the same way.
    looks:
      - at: Steps
        text: Nobody who counts them can leave. Walking backwards for a turn reaches the room in the middle.
  - name: the Scaffolding
    symbol: works
    text: Poles and ladders surround a round emptiness, where a world was built and taken away.
    looks:
      - at: Bucket
        text: Some mortar is still wet. It joins any two things for ever, and there is enough for three.
  - name: the Vacant Heaven
    symbol: temple
    text: Pearl gates stand open on lawns and harps, all under dust sheets. Its religion never caught on.
    looks:
      - at: Throne
        text: Whoever sits hears one prayer, from its only believer, and can grant it by giving up 1d6 hit points for a month.
  - name: the Edge Finder
    symbol: wreck
    text: A caravel lies across a rock, with her bows stove in. She proved that her world was flat.
    looks:
      - at: Charts
        text: They show every current of the void. With them nobody drifts astray.
  - name: the Inside-Out Keep
    symbol: castle
    text: Its tapestries and beds face the weather, and its battlements surround a small dark space.
    looks:
      - at: Space
        text: That is the outside. Whoever squeezes in comes out at any hex of the map that they have seen.
  - name: the Pencilled Bridge
    symbol: bridge
    text: Half of it is stone, and the rest only ruled lines.
    looks:
      - at: Lines
        text: They bear anyone who does not look at them. Inked in, for 50 gp, they are stone.

gulf-lair-look:
  - text: A boulder turns slowly overhead, with tracks going round and round it.
    symbol: drift
  - text: A cave lies on the ground with no hill round it, and is much deeper than it is long.
    symbol: cave
  - text: A hole goes right through the land. Its tenants live on the underside, and come over the rim.
    symbol: pit
  - text: The front of a house stands propped on struts, and something lives in the lack of the rest.
    symbol: house
  - text: Loose ends of roads and rivers have been dragged together into a nest.
    symbol: nest

gulf-town-look:
  - The town is built on all six sides of one block. Its clock, which came through the gate, is the only source of days.

gulf-village-look:
  - Spires stick out from a rock in every direction. Neighbours pass things across the sky.
  - Everyone wears a rope, and the ropes show who is related. Weddings take some untangling.
  - The houses are only outlines, which the people are colouring in as they can afford it.
  - Long lines hang off the edge, baited with questions. The catch is gutted on the green.

gulf-stronghold-look:
  - It has battlements on top, underneath and on every side, since an enemy may walk up from anywhere.

gulf-trades:
  - mining raw colour for the painters of other worlds
  - kites large enough to carry a cow
  - drawing faces for first drafts, at so much a feature

gulf-inn:
  - at: the Brink
    text: All six walls of each room are let, at 1 gp each. Guests are asked not to drop things on the ceiling.

gulf-temple:
  - at: the Office of Omissions
    text: Its priests list what the makers forgot, and expect them back. Wounds are cured for 20 gp, and erased things redrawn for half their price.

gulf-trader:
  - at: The Kitewright
    text: A kite for six is hired at 5 gp a day, and crosses two hexes of void in that time. Rope is sold by the mile.
  - at: Ends and Samples
    text: "Offcuts of other worlds are 25 gp each: a yard of night, a jar of echo, a spare north. Each works once."

gulf-townsfolk:
  - who: a ropemaker who lent a nose to a first draft
    wants: to have it back from ${site}, and pays 55 gp
  - who: the keeper of the clock, who once let it stop and does not know for how long
    wants: any timepiece from home, and pays 200 gp

gulf-town-name: ["${gulf-word}", "${gulf-word} Gate", "Great ${gulf-word}"]

gulf-village-name: ["${gulf-word}", "${gulf-word}", "${gulf-word}", "${gulf-word}", "${gulf-word}", "${gulf-word}", "${gulf-word} Landing", "New ${gulf-word}"]

gulf-stronghold-name: ["Fort ${gulf-word}", "the ${gulf-word} Bastion"]

gulf-lair-name: ["the ${gulf-word} Haunt", "the ${gulf-word} Warning", "the ${gulf-word} Loss"]

gulf-person-name:
  - {text: "${given-he} ${gulf-word}", adds: male}
  - {text: "${given-she} ${gulf-word}", adds: female}
