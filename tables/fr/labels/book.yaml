book-labels:
  entries:
    # Grammar
    one-of: ${article} ${name}
    many-of: "${count}\_${name}"
    times: "${name}\_(×${count})"
    label: "${label}\_:"
    comma: ", "
    or: " ou "
    semicolon: "\_; "
    room-elsewhere: ${level}-${room}
    rooms: ${count} ${count:salle|salles}
    levels: ${count:un seul niveau|${count} niveaux}
    level: Niveau ${count}
    die: 1d${count}

    # Front and back
    cover-kind: Un module d’aventure fantastique
    cover-level: Une aventure pour personnages de niveau ${low}
    cover-levels: Une aventure pour personnages de niveaux ${low} à ${high}
    cover-region: Une contrée à explorer
    cover-hexes: ${hexes} hexagones, dont ${count} ${count:décrit|décrits}
    cover-dungeons-in-all: ${count} donjons, soit ${size} en tout
    cover-dungeons: ${count} ${count:donjon|donjons} de ${size}
    dungeon-size: ${rooms} sur ${levels}
    dungeon-title: "Donjon ${id}\_: ${name}"
    dungeon-on-map: La carte le nomme ${name}.
    dungeon-hex: Le site est en ${room}, à ${count:un jour|${count} jours} de la ville de départ.
    contents: Sommaire
    running: Mener la partie
    running-key: "Chaque entrée dit d’abord ce qu’on voit du seuil\_; les puces donnent ce que révèle un examen. Un numéro en gras est une salle du même niveau, et 2-7 est la salle 7 du niveau 2. Les dimensions vont d’ouest en est, puis du nord au sud."
    overview: Vue d’ensemble
    history: Ce qui s’est passé
    approach: Les abords
    holds: Tient ${name} (${room}).
    faction-brief: "${monsters}, en ${room}. Objectif\_: ${wants}."
    entrances: Entrées
    residents: Qui vit ici
    deserted: Rien ne gîte ici.
    hooks: Accroches
    about: (${room})
    rumours: Rumeurs
    rumour-true: "Vrai\_:\_${room}"
    rumour-false: "Faux\_:\_${room}"
    sections: Notes complémentaires
    totals: Trésors et expérience
    totals-note: "Une pièce d’or rapportée vaut 1\_PX. Les PX des monstres valent pour un groupe dont le niveau ne dépasse pas celui du donjon, et ne comptent pas les monstres errants."
    total: Total
    magic-items: Objets magiques
    found-in: ${name} (${list})
    bestiary: Bestiaire
    licence: Licence
    colophon: Cette édition
    made-by: Composé par Delvepress ${release} à partir de la graine ${seed}.
    make-again: "Cette commande le reproduit tel qu’à l’origine, et son recipe.yaml avec les retouches faites depuis\_:"
    make-again-own: "Il doit quelque chose à vos propres fichiers. Dans son dossier, cette commande le reproduit\_:"

    # The region
    home: Ville de départ
    town-title: ${name}, ville de départ
    see-town: La ville de départ, qui a son propre chapitre.
    population: "${count}\_habitants."
    trouble: Ennuis
    places: Où aller
    people: Habitants
    retainers: Suivants
    retainer: "(${name}, ${class}). ${manner} Équipement\_: ${gear}. Demande ${value}. Loyauté (secrète) de ${count}\_: ${text}."
    mercenaries: Mercenaires
    specialists: Spécialistes
    wage: ${value} par mois${count:| et par tête}.
    ships: Navires à quai
    travel: Voyager
    weather: Le temps sur quatre semaines
    column-day: Jour
    column-weather: Temps
    encounters: Rencontres
    rivals: Le groupe rival
    from-lairs: "repaire\_: ${list}"
    hex-key: Les hexagones
    at-bridge: près d’un pont
    at-ford: près d’un gué
    at-confluence: à la rencontre des courants

    # A level
    level-title: "Niveau ${count}\_: ${name}"
    map-sheet: Feuille ${count} sur ${total}
    map-page: "p.\_${count}"
    factions: Factions
    faction-rooms: ${monsters}, en ${list}.
    faction-leader: À leur tête, ${name} (${room}).
    faction-elsewhere: ${faction} (niveau ${count})
    wants: Objectif
    offers: Offre
    regards: À propos de ${faction}
    wandering: Monstres errants
    from-room: " (salle ${room})"
    key-section: Les salles
    sheet-licence: Ses règles sont du contenu ludique libre, sous la licence du module complet.

    # The players’ book
    players-title: Ce que savent les aventuriers
    common-knowledge: Ce que chacun sait
    told-players: Les joueurs ont lu
    players-rumours: Voici ce qu’on raconte. Tout n’est pas vrai.
    rumours-of-region: Sur le pays alentour
    rumours-of-dungeon: Sur ce qui gît sous terre
    known-town: ${count:Ville|Villes}
    known-village: ${count:Village|Villages}
    known-stronghold: ${count:Place forte|Places fortes}
    retainer-known: "(${name}). Équipement\_: ${gear}. Demande ${value}."
    handouts: Cartes au trésor
    handout: Aide de jeu ${count}
    see-handout: Une fois la carte déchiffrée, remettez aux joueurs l’aide de jeu ${count}.

    # A room
    size: ${width} × ${height}
    size-round: ronde, ${width}
    size-octagon: octogone, ${width}
    size-cave: env. ${width} × ${height}
    entrance: Vu du dehors
    secret-door: Porte secrète (${side}) vers ${to}
    key: Clé
    key-opens: ${key}, ${where}. Ouvre la porte entre ${room} et ${from}.
    warning: Signe de danger
    warning-of: ${monsters} en ${room}
    aside: (${text}.)
    trap: "Piège\_: ${name}."
    special: "Curiosité\_: ${name}."
    trigger: "Déclencheur\_:"
    effect: "Effet\_:"
    exits: Issues
    exit: "${side}\_${exit}"
    exit-beyond-passage: couloir, puis ${exit}
    exit-lock: ", avec ${lock} (clé en ${room})"
    exit-key: " (clé en ${room})"
    exit-arch: arche vers ${to}
    exit-passage: couloir vers ${to}
    exit-tunnel: boyau vers ${to}
    exit-door: porte vers ${to}
    exit-stuck: porte coincée vers ${to}
    exit-locked: porte verrouillée vers ${to}
    exit-portcullis: herse vers ${to}
    exit-secret: porte secrète vers ${to}
    exit-stairs-down: escalier descendant vers ${to}
    exit-stairs-up: escalier montant vers ${to}
    exit-stairs-out: escalier montant vers l’extérieur
    exit-spiral-down: colimaçon descendant vers ${to}
    exit-spiral-up: colimaçon montant vers ${to}
    exit-spiral-out: colimaçon montant vers l’extérieur
    exit-slope-down: rampe descendant vers ${to}
    exit-slope-up: rampe montant vers ${to}
    exit-slope-out: rampe montant vers l’extérieur
    exit-shaft-down: puits descendant vers ${to}
    exit-shaft-up: puits montant vers ${to}
    exit-shaft-out: puits montant vers l’extérieur
    exit-chute-down: glissière sans retour vers ${to}
    exit-chute-up: débouché de la glissière qui part de ${to} (on ne la remonte pas)
    exit-chute-out: débouché d’une glissière venue du dehors (on ne la remonte pas)
    junction: un carrefour (qui mène en ${list})
    compass-north: N
    compass-east: E
    compass-south: S
    compass-west: O
    side-north: nord
    side-east: est
    side-south: sud
    side-west: ouest

    # Creatures
    party: ${count:Un aventurier|Un groupe d’aventuriers}
    with-others: " avec ${count:un compagnon|${count} compagnons}"
    of-class: " (${class})"
    of-faction: " de ${faction}"
    in-lair: " C’est ${count:son|leur} antre."
    nearby: Il en rôde ${count} de plus dans les couloirs voisins.
    dangerous: Danger mortel à ce niveau.
    worst: "Le plus à craindre\_: ${monsters}."
    worst-of-them: leur ${name}
    with-company: avec ${list}
    others: "Également ici\_: ${list}."
    carried: "Dans les poches\_: ${list}."
    spells: "Sorts\_: ${list}."

    # Treasure
    treasure: Trésor
    cache: Cache
    cache-map: La carte est en ${room}.
    cache-map-taken: Le groupe a emporté la carte.
    worth: (${value}, ${weight})
    piece: "${name} (${value}${count:|\_pièce})"
    coins-cp: "${count}\_pc"
    coins-sp: "${count}\_pa"
    coins-ep: "${count}\_pe"
    coins-gp: "${count}\_po"
    coins-pp: "${count}\_pp"
    coins: Pièces
    gems: Gemmes
    jewellery: Bijoux
    pieces-in-all: ${name} (${value} en tout)
    more-gems: ${count:gemme|gemmes}
    more-gems-article: une
    more-jewellery: ${count:bijou|bijoux}
    more-jewellery-article: un
    charges: ${count} ${count:charge|charges}.
    map: Carte au trésor
    map-leads: Elle mène à la cache en ${room}.
    map-cache: Elle mène à une cache
    sword-name: ${name} (${item})
    sword-mind: "Alignement : ${alignment}. Intelligence ${intelligence}, ego ${ego}."
    sword-languages: "Langues, outre celle de son alignement\_: ${list}."
    sword-powers: "Pouvoirs\_: ${list}."
    sword-purpose: Forgée ${purpose}
    hoards: Trésors
    hoard-of-type: Trésor de type ${type}
    hoard-of-room: Trésor de donjon
    hoard-empty: "Rien\_: tous les jets ont échoué."
    hoard-total: ${value}, pour un poids de ${weight}.
    no-hoard: Il n’y a pas de trésor.

    # A place in a line
    gist-empty: vide
    gist-no-site: aucun site
    gist-trap: un piège (${name})
    gist-oddity: une curiosité (${name})
    gist-treasure: un trésor (${value})
