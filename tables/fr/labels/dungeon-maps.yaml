# Les mots des plans de donjon.
dungeon-maps-labels:
  entries:
    map-compass: "N"
    map-entrance: Entrée
    map-up: ↑ ${level}-${room}
    map-down: ↓ ${level}-${room}
    map-from: de ${level}-${room}
    map-up-players: ↑ Montée
    map-down-players: ↓ Descente
    map-from-players: D’en haut
    map-referee: Carte de l’arbitre
    map-players: Carte des joueurs
    legend-north: Nord
    legend-square: Case de ${length}
    legend-door: Porte
    legend-stuck: Porte coincée
    legend-locked: Porte verrouillée
    legend-portcullis: Herse
    legend-secret: Porte secrète
    legend-stairs: Escalier
    legend-spiral: Escalier à vis
    legend-slope: Rampe
    legend-shaft: Puits descendant
    legend-shaft-foot: Puits montant
    legend-chute: Glissière
    legend-chute-foot: Bas de glissière
    legend-trap: Piège
    legend-trap-special: Curiosité
    legend-trap-pit: Fosse piégée
    legend-trap-door: Porte truquée
    legend-trap-stair: Escalier truqué
    legend-trap-slope: Pente cachée
    legend-trap-shifting-wall: Mur mobile
    legend-trap-oblique: Cap faussé
    legend-trap-sinking-room: Salle mouvante
    legend-trap-distortion: Distorsion
    legend-trap-illusion: Illusion
    legend-trap-geas: Coercition
    legend-trap-teleport: Téléporteur
    legend-water: Eau
    legend-stream: Ruisseau
    legend-stream-buried: Ruisseau caché
    legend-chasm: Gouffre
    legend-occupied: Salle occupée
    legend-mechanism: Mécanisme
    legend-work-chequer: Damier
    legend-work-sand: Sable
    legend-work-lawn: Préau
    legend-work-furrows: Cultures
    legend-work-stars: Sol étoilé
    legend-work-deep-water: Eau profonde
    legend-work-slag: Laitier
    legend-work-gulf: Abîme
    legend-work-ditch: Fossé à pieux
    legend-work-great-shaft: Grand puits
    legend-work-steps: Degrés
    legend-work-tiers: Gradins
    legend-work-stage: Scène
    legend-work-maze: Labyrinthe
    legend-work-sigil: Pentacle
    legend-work-coin: Monnaie au sol
    legend-work-rails: Rails
    legend-work-channel: Rigole
    legend-work-pipe: Tuyau
    legend-work-carpet: Tapis
    legend-work-bridge: Pont, ponton
    legend-work-boat: Chaloupe
    legend-work-pews: Rangs de bancs
    legend-work-stacks: Rayonnages
    legend-work-ring-stacks: Rayons courbes
    legend-work-cells: Cellules
    legend-work-pens: Enclos
    legend-work-curtains: Rideaux
    legend-work-oubliettes: Oubliette
    legend-work-hedge: Haie
    legend-work-arcade: Arcades
    legend-work-rampart: Rempart
    legend-work-tower: Tour
    legend-work-houses: Maison
    legend-work-huts: Cabane
    legend-work-bales: Ballots
    legend-work-furnace: Fournaise
    legend-work-moulds: Moules
    legend-work-vats: Grande cuve
    legend-work-press: Balancier
    legend-work-strongroom: Chambre forte
    legend-work-orrery: Planétaire
    legend-work-telescope: Lunette
    legend-work-gallery: Coursive
    legend-furniture-altar: Autel
    legend-furniture-anvil: Enclume
    legend-furniture-ballista: Baliste
    legend-furniture-barrels: Tonneaux
    legend-furniture-baskets: Paniers
    legend-furniture-bed: Lit
    legend-furniture-bell: Cloche
    legend-furniture-bench: Banc
    legend-furniture-bones: Ossements
    legend-furniture-boulder: Rocher
    legend-furniture-brazier: Brasero
    legend-furniture-cage: Cage
    legend-furniture-cart: Chariot
    legend-furniture-cauldron: Cuve, chaudron
    legend-furniture-chest: Coffre
    legend-furniture-circle: Cercle
    legend-furniture-column: Colonne naturelle
    legend-furniture-crates: Caisses
    legend-furniture-crystal: Cristaux
    legend-furniture-dais: Estrade
    legend-furniture-desk: Bureau
    legend-furniture-dummy: Mannequin
    legend-furniture-fountain: Fontaine
    legend-furniture-fungus: Champignons
    legend-furniture-gallows: Potence
    legend-furniture-hearth: Âtre
    legend-furniture-ice: Glace
    legend-furniture-jars: Jarres
    legend-furniture-loom: Métier
    legend-furniture-millstone: Meule
    legend-furniture-other: Meuble
    legend-furniture-pillar: Pilier
    legend-furniture-pit: Fosse ouverte
    legend-furniture-pool: Bassin
    legend-furniture-post: Poteau
    legend-furniture-prop: Étai
    legend-furniture-rack: Râtelier
    legend-furniture-root: Racines
    legend-furniture-rubble: Gravats
    legend-furniture-sacks: Sacs
    legend-furniture-scales: Balance
    legend-furniture-screw-press: Presse
    legend-furniture-shelf: Étagères
    legend-furniture-skiff: Barque
    legend-furniture-slime: Limon
    legend-furniture-spyglass: Longue-vue
    legend-furniture-stalagmite: Stalagmite
    legend-furniture-statue: Statue
    legend-furniture-table: Table
    legend-furniture-throne: Siège
    legend-furniture-tomb: Tombeau
    legend-furniture-tree: Arbre
    legend-furniture-tub: Berline
    legend-furniture-web: Toile
    legend-furniture-well: Puits
    legend-furniture-wheel: Mécanisme
    section-title: Vue en coupe
    section-level: Niveau ${count}
    section-surface: Surface
    section-stairs: Escalier
    section-spiral: Escalier à vis
    section-slope: Rampe
    section-shaft: Puits
    section-chute: Glissière
    section-one-way: ${kind}, sans retour
    vtt-title: "${dungeon}, niveau ${count} : les portes, pour l’arbitre"
    vtt-grid: ${file} mesure ${width} cases sur ${height}. Une case fait ${length} et ${pixels} pixels.
    vtt-advice: Toutes les portes sont importées comme de simples portes fermées. Réglez celles-ci à la main, et les portes secrètes avant de montrer la carte. Les positions se comptent en cases depuis le coin supérieur gauche.
    vtt-none: Ce niveau n’a que des portes ordinaires.
    vtt-door: ${x} vers la droite, ${y} vers le bas, dans ${room}, vers ${beyond}
    vtt-keyed-door: ${door} ; la clé est en ${key}
    vtt-passage: un couloir
