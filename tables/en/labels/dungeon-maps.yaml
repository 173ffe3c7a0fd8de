# The words on dungeon maps.
dungeon-maps-labels:
  entries:
    map-compass: "N"
    map-entrance: Way in
    map-up: ↑ ${level}-${room}
    map-down: ↓ ${level}-${room}
    map-from: from ${level}-${room}
    map-up-players: ↑ Up
    map-down-players: ↓ Down
    map-from-players: From above
    map-referee: Referee’s map
    map-players: Players’ map
    legend-north: North
    legend-square: ${length} square
    legend-door: Door
    legend-stuck: Stuck door
    legend-locked: Locked door
    legend-portcullis: Portcullis
    legend-secret: Secret door
    legend-stairs: Stairs
    legend-spiral: Spiral stairs
    legend-slope: Slope
    legend-shaft: Shaft down
    legend-shaft-foot: Shaft up
    legend-chute: Chute down
    legend-chute-foot: Foot of chute
    legend-trap: Trap
    legend-trap-special: Oddity
    legend-trap-pit: Pit trap
    legend-trap-door: Trick door
    legend-trap-stair: Trick stairs
    legend-trap-slope: Hidden slope
    legend-trap-shifting-wall: Shifting wall
    legend-trap-oblique: False bearing
    legend-trap-sinking-room: Sinking room
    legend-trap-distortion: Distortion
    legend-trap-illusion: Illusion
    legend-trap-geas: Geas
    legend-trap-teleport: Teleporter
    legend-water: Water
    legend-stream: Stream
    legend-stream-buried: Stream in rock
    legend-chasm: Chasm
    legend-occupied: Occupied room
    legend-mechanism: Mechanism
    legend-work-chequer: Marble
    legend-work-sand: Sand
    legend-work-lawn: Garth
    legend-work-furrows: Plots
    legend-work-stars: Star floor
    legend-work-deep-water: Deep water
    legend-work-slag: Slag
    legend-work-gulf: Gulf
    legend-work-ditch: Staked ditch
    legend-work-great-shaft: Great shaft
    legend-work-steps: Platform
    legend-work-tiers: Tiers
    legend-work-stage: Stage
    legend-work-maze: Maze
    legend-work-sigil: Great circle
    legend-work-coin: Inlaid coin
    legend-work-rails: Rails
    legend-work-channel: Channel
    legend-work-pipe: Pipe
    legend-work-carpet: Carpet
    legend-work-bridge: Bridge or jetty
    legend-work-boat: Longboat
    legend-work-pews: Rows of seats
    legend-work-stacks: Stacks
    legend-work-ring-stacks: Curved stacks
    legend-work-cells: Cells
    legend-work-pens: Pens
    legend-work-curtains: Curtains
    legend-work-oubliettes: Oubliette
    legend-work-hedge: Hedge
    legend-work-arcade: Arcade
    legend-work-rampart: Rampart
    legend-work-tower: Tower
    legend-work-houses: House
    legend-work-huts: Hut
    legend-work-bales: Bales
    legend-work-furnace: Furnace
    legend-work-moulds: Moulds
    legend-work-vats: Great vat
    legend-work-press: Coin press
    legend-work-strongroom: Strongroom
    legend-work-orrery: Orrery
    legend-work-telescope: Telescope
    legend-work-gallery: Gallery above
    legend-furniture-altar: Altar
    legend-furniture-anvil: Anvil
    legend-furniture-ballista: Ballista
    legend-furniture-barrels: Barrels
    legend-furniture-baskets: Baskets
    legend-furniture-bed: Bed
    legend-furniture-bell: Bell
    legend-furniture-bench: Bench
    legend-furniture-bones: Bones
    legend-furniture-boulder: Boulder
    legend-furniture-brazier: Brazier
    legend-furniture-cage: Cage
    legend-furniture-cart: Cart
    legend-furniture-cauldron: Vat or pot
    legend-furniture-chest: Chest
    legend-furniture-circle: Circle
    legend-furniture-column: Stone column
    legend-furniture-crates: Crates
    legend-furniture-crystal: Crystals
    legend-furniture-dais: Dais
    legend-furniture-desk: Desk
    legend-furniture-dummy: Dummy
    legend-furniture-fountain: Fountain
    legend-furniture-fungus: Fungus
    legend-furniture-gallows: Gallows
    legend-furniture-hearth: Hearth
    legend-furniture-ice: Ice
    legend-furniture-jars: Jars
    legend-furniture-loom: Loom
    legend-furniture-millstone: Millstone
    legend-furniture-other: Furniture
    legend-furniture-pillar: Pillar
    legend-furniture-pit: Open pit
    legend-furniture-pool: Pool
    legend-furniture-post: Post
    legend-furniture-prop: Pit prop
    legend-furniture-rack: Rack
    legend-furniture-root: Roots
    legend-furniture-rubble: Rubble
    legend-furniture-sacks: Sacks
    legend-furniture-scales: Scales
    legend-furniture-screw-press: Press
    legend-furniture-shelf: Shelves
    legend-furniture-skiff: Boat
    legend-furniture-slime: Slime
    legend-furniture-spyglass: Spyglass
    legend-furniture-stalagmite: Stalagmite
    legend-furniture-statue: Statue
    legend-furniture-table: Table
    legend-furniture-throne: Seat
    legend-furniture-tomb: Tomb
    legend-furniture-tree: Tree
    legend-furniture-tub: Ore tub
    legend-furniture-web: Web
    legend-furniture-well: Well
    legend-furniture-wheel: Machinery
    section-title: Cross-section
    section-level: Level ${count}
    section-surface: Surface
    section-stairs: Stairs
    section-spiral: Spiral stairs
    section-slope: Slope
    section-shaft: Shaft
    section-chute: Chute
    section-one-way: ${kind}, one way
    vtt-title: "${dungeon}, level ${count}: doors, for the referee"
    vtt-grid: ${file} is ${width} by ${height} squares of ${length}, at ${pixels} pixels a square.
    vtt-advice: Every door is imported as a plain closed door. Mark these by hand, the secret ones before the players look. Positions are in squares across and down from the top left corner.
    vtt-none: Every door on this level is a plain one.
    vtt-door: ${x} across, ${y} down, in ${room}, to ${beyond}
    vtt-keyed-door: ${door}; the key is in ${key}
    vtt-passage: a passage
