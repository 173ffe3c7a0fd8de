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
    barrels: les tonneaux
    bed: ${count:le lit|les lits}
    bench: ${count:le banc|les bancs}
    bones: les ossements
    boulder: ${count:le rocher|les rochers}
    brazier: ${count:le brasero|les braseros}
    cage: ${count:la cage|les cages}
    cart: ${count:le chariot|les chariots}
    cauldron: ${count:la cuve|les cuves}
    circle: ${count:le cercle|les cercles}
    crates: les caisses
    dais: l’estrade
    fountain: ${count:la fontaine|les fontaines}
    fungus: les champignons
    hearth: ${count:l’âtre|les âtres}
    pillar: ${count:le pilier|les piliers}
    pit: ${count:la fosse|les fosses}
    pool: ${count:le bassin|les bassins}
    rack: ${count:le râtelier|les râteliers}
    rubble: les gravats
    shelf: les étagères
    stalagmite: ${count:la stalagmite|les stalagmites}
    statue: ${count:la statue|les statues}
    table: ${count:la table|les tables}
    throne: ${count:le siège|les sièges}
    tomb: ${count:le tombeau|les tombeaux}
    web: les toiles
    well: ${count:le puits|les puits}
    wheel: ${count:le mécanisme|les mécanismes}
