# The words that rendering adds to the pages. "\_" is a space at which no line breaks.
book-labels:
  entries:
    # Grammar
    one-of: ${article} ${name}
    many-of: "${count}\_${name}"
    times: "${name}\_(×${count})"
    label: "${label}:"
    comma: ", "
    or: " or "
    semicolon: "; "
    room-elsewhere: ${level}-${room}
    rooms: ${count} ${count:room|rooms}
    levels: ${count} ${count:level|levels}
    level: Level ${count}
    die: 1d${count}

    # Front and back
    cover-kind: A fantasy adventure module
    cover-level: An adventure for characters of level ${low}
    cover-levels: An adventure for characters of levels ${low} to ${high}
    cover-region: A land to explore
    cover-hexes: ${hexes} hexes, ${count} of them keyed
    cover-dungeons-in-all: ${count} dungeons, with ${size} in all
    cover-dungeons: ${count} ${count:dungeon|dungeons} of ${size}
    dungeon-size: ${rooms} on ${levels}
    dungeon-title: "Dungeon ${id}: ${name}"
    dungeon-on-map: The map calls it ${name}.
    dungeon-hex: It lies in ${room}, ${count} ${count:day|days} from the home town.
    contents: Contents
    running: Running the game
    running-key: >-
      Each entry opens with what is seen from the door; the bullets are what a closer look finds. A bold number is a
      room on the same level, and 2-7 is room 7 on level 2. Sizes are west to east, then north to south.
    overview: Overview
    history: What happened here
    approach: The approach
    holds: Holds ${name} (${room}).
    faction-brief: ${monsters}, from ${room}. They want ${wants}.
    entrances: Ways in
    residents: Who is here now
    deserted: Nothing lairs here.
    hooks: Hooks
    about: (${room})
    rumours: Rumours
    rumour-true: "True:\_${room}"
    rumour-false: "False:\_${room}"
    sections: Further notes
    totals: Treasure and experience
    totals-note: >-
      A gold piece brought home is worth 1 XP. Monster XP is for a party no higher in level than the dungeon is deep,
      and leaves out wanderers.
    total: Total
    magic-items: Magic items
    found-in: ${name} (${list})
    bestiary: Bestiary
    licence: Licence
    colophon: This edition
    made-by: Made by Delvepress ${release} from the seed ${seed}.
    make-again: "This command makes it again as it was at first, and its recipe.yaml with any later changes:"
    make-again-own: "It owes something to your own files. In its folder, this command makes it again:"

    # The region
    home: Home town
    town-title: ${name}, the home town
    see-town: The home town, which has its own chapter.
    population: Population ${count}.
    trouble: Trouble
    places: Where to go
    people: People
    retainers: Retainers
    retainer: ", ${name} (${class}). ${manner} Gear: ${gear}. Asks ${value}. Secret loyalty ${count}: ${text}."
    mercenaries: Mercenaries
    specialists: Specialists
    wage: ${value} a month${count:| each}.
    ships: Ships in port
    travel: Travel
    weather: Four weeks of weather
    column-day: Day
    column-weather: Weather
    encounters: Encounters
    rivals: The rival party
    from-lairs: from ${list}
    hex-key: Hex key
    at-bridge: at a bridge
    at-ford: at a ford
    at-confluence: where currents meet

    # A level
    level-title: "Level ${count}: ${name}"
    map-sheet: Map sheet ${count} of ${total}
    map-page: p. ${count}
    factions: Factions
    faction-rooms: ${monsters}, in ${list}.
    faction-leader: Led by ${name} (${room}).
    faction-elsewhere: ${faction} (level ${count})
    wants: Wants
    offers: Offers
    regards: On ${faction}
    wandering: Wandering monsters
    from-room: " from ${room}"
    key-section: Key
    sheet-licence: Its rules are Open Game Content, under the licence in the full module.

    # The players’ book
    players-title: What the adventurers know
    common-knowledge: Common knowledge
    told-players: The players have read
    players-rumours: This is what people say. Not all of it is true.
    rumours-of-region: Of the country round about
    rumours-of-dungeon: Of what lies underground
    known-town: ${count:Town|Towns}
    known-village: ${count:Village|Villages}
    known-stronghold: ${count:Stronghold|Strongholds}
    retainer-known: ", ${name}. Gear: ${gear}. Asks ${value}."
    handouts: Treasure maps
    handout: Handout ${count}
    see-handout: Once it is made out, give the players handout ${count}.

    # A room
    size: ${width} × ${height}
    size-round: round, ${width}
    size-octagon: octagon, ${width}
    size-cave: about ${width} × ${height}
    entrance: From outside
    secret-door: Secret door ${side} to ${to}
    key: Key
    key-opens: ${key}, ${where}. Opens the door between ${room} and ${from}.
    warning: Warning
    warning-of: ${monsters} in ${room}
    aside: (${text}.)
    trap: "Trap: ${name}."
    special: "Oddity: ${name}."
    trigger: "Trigger:"
    effect: "Effect:"
    exits: Exits
    exit: "${side}\_${exit}"
    exit-beyond-passage: passage, then ${exit}
    exit-lock: ", with ${lock} (key in ${room})"
    exit-key: " (key in ${room})"
    exit-arch: arch to ${to}
    exit-passage: passage to ${to}
    exit-tunnel: tunnel to ${to}
    exit-door: door to ${to}
    exit-stuck: stuck door to ${to}
    exit-locked: locked door to ${to}
    exit-portcullis: portcullis to ${to}
    exit-secret: secret door to ${to}
    exit-stairs-down: stairs down to ${to}
    exit-stairs-up: stairs up to ${to}
    exit-stairs-out: stairs up to the outside
    exit-spiral-down: spiral stairs down to ${to}
    exit-spiral-up: spiral stairs up to ${to}
    exit-spiral-out: spiral stairs up to the outside
    exit-slope-down: slope down to ${to}
    exit-slope-up: slope up to ${to}
    exit-slope-out: slope up to the outside
    exit-shaft-down: shaft down to ${to}
    exit-shaft-up: shaft up to ${to}
    exit-shaft-out: shaft up to the outside
    exit-chute-down: one-way chute down to ${to}
    exit-chute-up: mouth of the chute from ${to} (no way up)
    exit-chute-out: mouth of a chute from the outside (no way up)
    junction: a junction (on to ${list})
    compass-north: N
    compass-east: E
    compass-south: S
    compass-west: W
    side-north: north
    side-east: east
    side-south: south
    side-west: west

    # Creatures
    party: ${count:An adventurer|A party of adventurers}
    with-others: " with ${count:one other|${count} others}"
    of-class: " (${class})"
    of-faction: " of ${faction}"
    in-lair: " in ${count:its|their} lair"
    nearby: ${count} more ${count:is|are} in the passages near by.
    dangerous: Deadly at this depth.
    worst: "Worst here: ${monsters}."
    worst-of-them: their ${name}
    with-company: with ${list}
    others: "Also here: ${list}."
    carried: "Carried: ${list}."
    spells: "Spells: ${list}."

    # Treasure
    treasure: Treasure
    cache: Cache
    cache-map: The map is in ${room}.
    cache-map-taken: The party has taken the map.
    worth: "(${value}, ${weight})"
    piece: "${name} (${value}${count:|\_each})"
    coins-cp: "${count}\_cp"
    coins-sp: "${count}\_sp"
    coins-ep: "${count}\_ep"
    coins-gp: "${count}\_gp"
    coins-pp: "${count}\_pp"
    coins: Coins
    gems: Gems
    jewellery: Jewellery
    pieces-in-all: ${name} (${value} in all)
    more-gems: ${count:gem|gems}
    more-gems-article: a
    more-jewellery: ${count:jewel|jewels}
    more-jewellery-article: a
    charges: ${count} ${count:charge|charges}.
    map: Treasure map
    map-leads: It leads to the cache in ${room}.
    map-cache: It leads to a cache
    sword-name: ${name}, ${item}
    sword-mind: ${alignment}, intelligence ${intelligence}, ego ${ego}.
    sword-languages: Knows its alignment’s tongue and ${list}.
    sword-powers: "Powers: ${list}."
    sword-purpose: Forged ${purpose}
    hoards: Hoards
    hoard-of-type: Treasure type ${type}
    hoard-of-room: Dungeon treasure
    hoard-empty: "Nothing: every chance failed."
    hoard-total: "${value} in value, ${weight} in weight."
    no-hoard: There is no hoard.

    # A place in a line
    gist-empty: empty
    gist-no-site: no site
    gist-trap: a trap (${name})
    gist-oddity: an oddity (${name})
    gist-treasure: treasure (${value})
