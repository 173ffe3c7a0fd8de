# What the words of a referee's own map mean. docs/own-maps.md says how to add to them.

# A word may give a terrain, a site or a kind of path. A hint is the terrain of a hex that has no other. A plural, a
# final number and words joined by hyphens or underscores need no entries of their own.
map-words:
  entries:
    open: {terrain: open}
    plain: {terrain: open}
    grass: {terrain: open}
    grassland: {terrain: open}
    field: {terrain: open}
    farmland: {terrain: open}
    meadow: {terrain: open}
    steppe: {terrain: open}
    prairie: {terrain: open}
    savanna: {terrain: open}
    heath: {terrain: open}
    moor: {terrain: open}
    bush: {terrain: open}
    bushes: {terrain: open}
    brushland: {terrain: open}
    shrub: {terrain: open}
    island: {terrain: open}
    empty: {terrain: open}
    clear: {terrain: open}
    farm: {terrain: open}
    pasture: {terrain: open}
    grazing: {terrain: open}
    scrub: {terrain: open}
    plaine: {terrain: open}
    champ: {terrain: open}
    lande: {terrain: open}
    wood: {terrain: woods}
    forest: {terrain: woods}
    tree: {terrain: woods}
    fir: {terrain: woods}
    pine: {terrain: woods}
    taiga: {terrain: woods}
    woodland: {terrain: woods}
    grove: {terrain: woods}
    forêt: {terrain: woods}
    foret: {terrain: woods}
    bois: {terrain: woods}
    hill: {terrain: hills}
    highland: {terrain: hills}
    badland: {terrain: hills}
    foothill: {terrain: hills}
    colline: {terrain: hills}
    mountain: {terrain: mountains}
    peak: {terrain: mountains}
    volcano: {terrain: mountains}
    ridge: {terrain: mountains}
    montagne: {terrain: mountains}
    volcan: {terrain: mountains}
    desert: {terrain: desert}
    dune: {terrain: desert}
    waste: {terrain: desert}
    wasteland: {terrain: desert}
    barren: {terrain: desert}
    dead-land: {terrain: desert}
    désert: {terrain: desert}
    swamp: {terrain: swamp}
    marsh: {terrain: swamp}
    marshes: {terrain: swamp}
    wetland: {terrain: swamp}
    bog: {terrain: swamp}
    fen: {terrain: swamp}
    mire: {terrain: swamp}
    mud-flat: {terrain: swamp}
    marais: {terrain: swamp}
    marécage: {terrain: swamp}
    jungle: {terrain: jungle}
    rainforest: {terrain: jungle}
    palm: {terrain: jungle}
    arctic: {terrain: arctic}
    tundra: {terrain: arctic}
    snow: {terrain: arctic}
    ice: {terrain: arctic}
    glacier: {terrain: arctic}
    snow-field: {terrain: arctic}
    toundra: {terrain: arctic}
    neige: {terrain: arctic}
    water: {terrain: water}
    lake: {terrain: water}
    sea: {terrain: water}
    ocean: {terrain: water}
    coast: {terrain: water}
    fin: {terrain: water}
    reef: {terrain: water}
    bay: {terrain: water}
    eau: {terrain: water}
    lac: {terrain: water}
    mer: {terrain: water}
    océan: {terrain: water}

    town: {site: town}
    city: {site: town}
    port: {site: town}
    capital: {site: town}
    metropolis: {site: town}
    ville: {site: town}
    cité: {site: town}
    bourg: {site: town}
    village: {site: village}
    thorp: {site: village}
    hamlet: {site: village}
    house: {site: village}
    hameau: {site: village}
    stronghold: {site: stronghold}
    castle: {site: stronghold}
    keep: {site: stronghold}
    tower: {site: stronghold}
    fort: {site: stronghold}
    fortress: {site: stronghold}
    citadel: {site: stronghold}
    palace: {site: stronghold}
    outpost: {site: stronghold}
    château: {site: stronghold}
    forteresse: {site: stronghold}
    tour: {site: stronghold}
    lair: {site: lair}
    cave: {site: lair}
    cavern: {site: lair}
    camp: {site: lair}
    den: {site: lair}
    repaire: {site: lair}
    grotte: {site: lair}
    ruin: {site: ruin}
    ruine: {site: ruin}
    pyramid: {site: ruin}
    tomb: {site: ruin}
    landmark: {site: landmark}
    shrine: {site: landmark}
    temple: {site: landmark}
    law: {site: landmark}
    chaos: {site: landmark}
    monument: {site: landmark}
    battle: {site: landmark}
    oasis: {site: landmark}
    lighthouse: {site: landmark}
    inn: {site: landmark}
    mine: {site: landmark}
    mining: {site: landmark}
    gate: {site: landmark}
    sanctuaire: {site: landmark}
    dungeon: {site: dungeon}
    donjon: {site: dungeon}

    river: {path: river}
    stream: {path: river}
    creek: {path: river}
    rivière: {path: river}
    riviere: {path: river}
    fleuve: {path: river}
    road: {path: road}
    trail: {path: road}
    track: {path: road}
    path: {path: road}
    highway: {path: road}
    route: {path: road}
    chemin: {path: road}
    sentier: {path: road}
    piste: {path: road}

    # Colours, and other marks that say little or nothing of the ground.
    blue: {hint: water}
    sand: {hint: desert}
    green: {hint: open}
    soil: {hint: open}
    dust: {hint: open}
    rock: {hint: mountains}
    blue-green: {hint: swamp}
    white: {}
    grey: {}
    gray: {}
    black: {}
    red: {}
    yellow: {}
    brown: {}
    orange: {}
    purple: {}
    light: {}
    dark: {}
    cliff: {}
    arrow: {}
    default: {}
    poisoned: {}
    zone: {}
    dead: {}

# The climate of a map of which a fifth is such terrain. Any other is temperate.
map-climates:
  entries: {jungle: tropical, desert: arid, arctic: arctic}

# The words of a map's title that choose its origin.
map-origins:
  entries:
    temple: [temple, chapel, shrine, sanctum, sanctuary, sanctuaire, chapelle]
    mine: [mine, quarry, delve, carrière]
    tomb: [tomb, crypt, catacomb, barrow, sepulchre, sepulcher, mausoleum, pyramid, necropolis, tombeau, tombe, crypte, tertre,
      catacombe, sépulcre, mausolée, pyramide, nécropole, tumulus]
    prison: [prison, gaol, jail, asylum, geôle, cachot]
    laboratory: [laboratory, laboratoire]
    fortress: [fortress, fort, keep, castle, citadel, stronghold, hold, forteresse, citadelle, château]
    monastery: [monastery, abbey, priory, monastère, abbaye, prieuré]
    palace: [palace, manor, mansion, palais, manoir]
    library: [library, archive, bibliothèque]
    refuge: [refuge, shelter, undercity, undertown, abri]
    foundry: [foundry, forge, fonderie]
    waterworks: [waterworks, cistern, sewer, citerne, égout]
    smugglers: [smuggler, hideout, contrebandier]
    menagerie: [menagerie, arena, zoo, ménagerie, arène]
    observatory: [observatory, orrery, observatoire]
    theatre: [theatre, theater, playhouse, théâtre]
    hospital: [hospital, lazaret, infirmary, hospice, hôpital, infirmerie, maladrerie]
    mint: [mint, treasury, bank, monnaie, trésorerie, banque]
