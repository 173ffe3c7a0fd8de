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
    ballista: ${count:the ballista|the ballistas}
    barrels: the barrels
    baskets: the baskets
    bed: ${count:the bed|the beds}
    bell: ${count:the bell|the bells}
    bench: ${count:the bench|the benches}
    bones: the bones
    boulder: ${count:the boulder|the boulders}
    brazier: ${count:the brazier|the braziers}
    cage: ${count:the cage|the cages}
    cart: ${count:the cart|the carts}
    cauldron: ${count:the vat|the vats}
    chest: ${count:the chest|the chests}
    circle: ${count:the ring on the floor|the rings on the floor}
    column: ${count:the stone column|the stone columns}
    crates: the crates
    crystal: the crystals
    dais: the dais
    desk: ${count:the desk|the desks}
    dummy: ${count:the dummy|the dummies}
    fountain: ${count:the fountain|the fountains}
    fungus: the fungus
    gallows: the gallows
    hearth: ${count:the hearth|the hearths}
    jars: the jars
    loom: ${count:the loom|the looms}
    millstone: ${count:the millstone|the millstones}
    pillar: ${count:the pillar|the pillars}
    pit: ${count:the pit|the pits}
    pool: ${count:the pool|the pools}
    post: ${count:the post|the posts}
    prop: ${count:the prop|the props}
    rack: ${count:the rack|the racks}
    root: the roots
    rubble: the rubble
    sacks: the sacks
    scales: the scales
    screw-press: ${count:the press|the presses}
    shelf: the shelves
    skiff: ${count:the boat|the boats}
    spyglass: ${count:the spyglass|the spyglasses}
    stalagmite: ${count:the stalagmite|the stalagmites}
    statue: ${count:the statue|the statues}
    table: ${count:the table|the tables}
    throne: ${count:the seat|the seats}
    tomb: ${count:the tomb|the tombs}
    tree: ${count:the tree|the trees}
    tub: ${count:the ore tub|the ore tubs}
    web: the webs
    well: ${count:the well|the wells}
    wheel: the machinery
