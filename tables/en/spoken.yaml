# How townsfolk speak of a room, which is by what they saw there.
spoken-rooms:
  entries:
    room: room
    cave: cave
    with: ${chamber} with ${sight}
    with-both: ${chamber} with ${sight} and ${second}
    beside: ${chamber} next to the one with ${sight}
    ways: ${chamber} where ${count} ways meet
    dead-end: dead-end ${chamber}
    water: the standing water

spoken-furniture:
  entries:
    altar: ${count:the altar|the altars}
    anvil: ${count:the anvil|the anvils}
    barrels: the barrels
    bed: ${count:the bed|the beds}
    bench: ${count:the bench|the benches}
    bones: the bones
    boulder: ${count:the boulder|the boulders}
    brazier: ${count:the brazier|the braziers}
    cage: ${count:the cage|the cages}
    cart: ${count:the cart|the carts}
    cauldron: ${count:the vat|the vats}
    circle: ${count:the ring on the floor|the rings on the floor}
    crates: the crates
    dais: the dais
    fountain: ${count:the fountain|the fountains}
    fungus: the fungus
    hearth: ${count:the hearth|the hearths}
    pillar: ${count:the pillar|the pillars}
    pit: ${count:the pit|the pits}
    pool: ${count:the pool|the pools}
    rack: ${count:the rack|the racks}
    rubble: the rubble
    shelf: the shelves
    stalagmite: ${count:the stalagmite|the stalagmites}
    statue: ${count:the statue|the statues}
    table: ${count:the table|the tables}
    throne: ${count:the seat|the seats}
    tomb: ${count:the tomb|the tombs}
    web: the webs
    well: ${count:the well|the wells}
    wheel: the machinery
