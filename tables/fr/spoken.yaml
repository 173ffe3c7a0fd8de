# How townsfolk speak of a room, which is by what they saw there.
spoken-rooms:
  entries:
    room: salle
    cave: grotte
    with: ${chamber} à ${sight}
    with-both: ${chamber} à ${sight} et à ${second}
    beside: ${chamber} voisine de celle à ${sight}
    ways: ${chamber} aux ${count} issues
    dead-end: ${chamber} en cul-de-sac
    water: les eaux dormantes

spoken-furniture:
  entries:
    altar: ${count:l’autel|les autels}
    anvil: ${count:l’enclume|les enclumes}
    ballista: ${count:la baliste|les balistes}
    barrels: les tonneaux
    baskets: les paniers
    bed: ${count:le lit|les lits}
    bell: ${count:la cloche|les cloches}
    bench: ${count:le banc|les bancs}
    bones: les ossements
    boulder: ${count:le rocher|les rochers}
    brazier: ${count:le brasero|les braseros}
    cage: ${count:la cage|les cages}
    cart: ${count:le chariot|les chariots}
    cauldron: ${count:la cuve|les cuves}
    chest: ${count:le coffre|les coffres}
    circle: ${count:le cercle|les cercles}
    column: ${count:la colonne de roche|les colonnes de roche}
    crates: les caisses
    crystal: les cristaux
    dais: l’estrade
    desk: ${count:le bureau|les bureaux}
    dummy: ${count:le mannequin|les mannequins}
    fountain: ${count:la fontaine|les fontaines}
    fungus: les champignons
    gallows: la potence
    hearth: ${count:l’âtre|les âtres}
    jars: les jarres
    loom: ${count:le métier à tisser|les métiers à tisser}
    millstone: ${count:la meule|les meules}
    pillar: ${count:le pilier|les piliers}
    pit: ${count:la fosse|les fosses}
    pool: ${count:le bassin|les bassins}
    post: ${count:le poteau|les poteaux}
    prop: ${count:l’étai|les étais}
    rack: ${count:le râtelier|les râteliers}
    root: les racines
    rubble: les gravats
    sacks: les sacs
    scales: la balance
    screw-press: ${count:la presse|les presses}
    shelf: les étagères
    skiff: ${count:la barque|les barques}
    spyglass: ${count:la lunette|les lunettes}
    stalagmite: ${count:la stalagmite|les stalagmites}
    statue: ${count:la statue|les statues}
    table: ${count:la table|les tables}
    throne: ${count:le siège|les sièges}
    tomb: ${count:le tombeau|les tombeaux}
    tree: ${count:l’arbre|les arbres}
    tub: ${count:la berline|les berlines}
    web: les toiles
    well: ${count:le puits|les puits}
    wheel: ${count:le mécanisme|les mécanismes}
