# The words on dungeon maps.
dungeon-maps-labels:
  entries:
    map-secret: S
    map-entrance: Way in
    map-up: ↑ ${level}-${room}
    map-down: ↓ ${level}-${room}
    map-from: from ${level}-${room}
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
    legend-shaft: Shaft
    legend-chute: Chute
    legend-trap: Trap
    legend-pit-trap: Pit trap
    legend-water: Water
    legend-stream: Stream
    legend-chasm: Chasm
    legend-furniture-altar: Altar
    legend-furniture-anvil: Anvil
    legend-furniture-barrels: Barrels
    legend-furniture-bed: Bed
    legend-furniture-bench: Bench
    legend-furniture-bones: Bones
    legend-furniture-boulder: Boulder
    legend-furniture-brazier: Brazier
    legend-furniture-cage: Cage
    legend-furniture-cart: Cart
    legend-furniture-cauldron: Vat or pot
    legend-furniture-circle: Circle
    legend-furniture-crates: Crates
    legend-furniture-dais: Dais
    legend-furniture-fountain: Fountain
    legend-furniture-fungus: Fungus
    legend-furniture-hearth: Hearth
    legend-furniture-pillar: Pillar
    legend-furniture-pit: Open pit
    legend-furniture-pool: Pool
    legend-furniture-rack: Rack
    legend-furniture-rubble: Rubble
    legend-furniture-shelf: Shelves
    legend-furniture-stalagmite: Stalagmite
    legend-furniture-statue: Statue
    legend-furniture-table: Table
    legend-furniture-throne: Seat
    legend-furniture-tomb: Tomb
    legend-furniture-web: Web
    legend-furniture-well: Well
    legend-furniture-wheel: Machinery
