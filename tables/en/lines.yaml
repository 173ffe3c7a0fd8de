# The sentences that join other tables' rows together.
lines:
  entries:
    junction: Junction
    # For a monster that a referee gives no plural or article.
    plural: ${name}s
    article: a
    article-before-vowel: an
    vowels: aeiou
    room: the ${room} (${to})
    lair: Lair of the ${monsters}
    occupants: the ${monsters}
    key-carried: carried by ${captors}, ${where}
    stowed: ${container} ${where}
    faction-branch: ${faction} (branch ${count})
    leader-alone: the ${monster} who speaks for ${faction}. ${manner}
    leader-among: leader of ${faction} (${monster}, hp ${hp}), known by ${mark}. ${manner}
    loner: ${who} (${figures}). Wants ${wants}, and ${knows} ${fact}.
    ordinary-person: AC 9, hp ${1d4+1}
    level-alone: level ${level}
    class-and-level: ${class} ${level}
    spell-list: For a caster with the ${class} list.
    spell-book: A ${level}-level book of the ${class} list.
    power-uses: ${power} (${count} left)
    site: ${site} (${to})
    region-title: Journeys in ${region}
    ruler: "who rules here: ${who}. ${manner}"
    resident: the ${class} who holds it. ${manner}
    townsperson: ${who}. Wants ${wants}.
    ship-land: ${ship}; ${hp} hull points; ${crew}.
    ship-sea: ${ship}; ${hp} hull points; ${crew}.
    ship-sky: ${ship}, rigged for the air; ${hp} hull points; ${crew}.

headings:
  entries:
    trade: Lives by
    demand: Demands
    sign: On the way
    journey: Journey

# What local people call a dungeon, by its origin.
dungeon-bynames:
  entries:
    temple: the buried temple
    mine: the old mine
    tomb: the great tomb
    prison: the old prison
    laboratory: the wizard’s works
    fortress: the sunken fortress
    monastery: the lost monastery
    palace: the buried palace
    library: the sealed library
    refuge: the buried town
    foundry: the cold foundry
    waterworks: the old waterworks
    smugglers: the smugglers’ haven
    menagerie: the old menagerie
    observatory: the buried observatory
    theatre: the buried playhouse
    hospital: the old lazaret
    mint: the old mint

facts:
  entries:
    hidden: room ${to} lies behind a secret door
    treasure: treasure is hidden in room ${to}
    trap: a trap waits in room ${to}
    oddity: there is something uncanny in room ${to}
    monster: room ${to} is a haunt of ${monsters}
    empty: room ${to} is safe to sleep in

ways:
  entries:
    door: the ${side} door
    passage: the ${side} passage
    stairs: the stairs
    slope: the slope

directions:
  entries:
    north: north
    north-east: north-east
    east: east
    south-east: south-east
    south: south
    south-west: south-west
    west: west
    north-west: north-west

ordinals:
  columns:
    1: [first]
    2: [second]
    3: [third]
    4: [fourth]
    5: [fifth]
    6: [sixth]
    7: [seventh]
    8: [eighth]
    9: [ninth]
    10: [tenth]
    11: [eleventh]
    12: [twelfth]
    13: [thirteenth]
    14: [fourteenth]
    15: [fifteenth]
    16: [sixteenth]
    17: [seventeenth]
    18: [eighteenth]
    19: [nineteenth]
    20: [twentieth]
    21: [twenty-first]
    22: [twenty-second]
    23: [twenty-third]
    24: [twenty-fourth]
    25: [twenty-fifth]
    26: [twenty-sixth]
    27: [twenty-seventh]
    28: [twenty-eighth]
    29: [twenty-ninth]
    30: [thirtieth]

# For a room too cramped to take any other purpose's furniture.
bare-rooms:
  - {name: Lobby, text: Generations of feet have worn a shallow trough across the flagstones.}
  - {name: Waiting Room, text: A band of grease at shoulder height shows where people leaned for hours.}
  - {name: Landing, text: Carved arrows point every way. The words beside them have been chiselled out.}
  - {name: Passing Place, text: The corners are chipped where long loads were turned badly.}

bare-caves:
  - {name: Pocket, text: The rock is scalloped all over by water that left long ago.}
  - {name: Swirl Hole, text: An old whirlpool has ground the walls as smooth as a bowl.}
  - {name: Elbow, text: The strata fold back on themselves here in bands of cream and rust.}

# The values that the generator supplies, and what "gen roll" puts in their place.
placeholders:
  entries:
    field: azure
    one: a lion
    many: lions
    tincture: or
    length: a stride
    ingredient: a claw
    plain-field: azure
    plain-second: azure
    plain-tincture: or
    hex: "0412"
    list: lions
    gate: "1"
    seat: "7"
    villain: the villain
    named: the villain
    guards: goblins
    witness: the witness
    prize: the prize
    the-prize: the prize
    weakness: the weakness
    the-weakness: the weakness
    finale: the great hall
    weakness-room: another room
    witness-room: another room
    town: the village
    patron: the patron
    reward: 500 gp
    captain-hd: "2"
    soldier-hd: "1"
    rival-ac: "5"
    ally: the lair
    next-villain: the next villain
    next-prize: another prize
    fallen: the old villain
    founder: the founder
    head: far
    first: "4"
    second: "9"
    third: "12"
    emblem: a heron
    watchword: Candlewick
    gain: It is a short cut.
    room: Great Hall
    level: second
    monsters: goblins
    monster: goblin
    faction: the faction
    leader: the leader
    person: the hermit
    item: Sword +1
    oddity: Singing floor
    captors: the goblins
    way: the door
    side: far
    to: another room
    light: 1d4
    heavy: 2d6
    fall: 2d6
    pit: ${20 ft}
    count: 2
    site: the old tower
    region: the Marches
    home: the home town
    name: Harrow
    ship: Boat
    crew: 3 sailors
    weather: Clear
    where: on a belt
    container: in a chest
    hp: 6
    amount: 10
    mark: a scar
    chamber: room
    sight: the well
    manner: Says little.
    who: a hermit
    wants: company
    knows: knows that
    fact: a trap is near
    figures: AC 9
    power: a power
    class: magic-user
    harm: 1d6
    damage: 1d6
    bonus: "+1"
