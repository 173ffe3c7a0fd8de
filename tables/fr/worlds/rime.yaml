# La Lune de l’Annelée.

rime-world:
  entries:
    name: la Lune de l’Annelée
    arrival: Une planète rayée, ceinte d’anneaux, emplit un tiers du ciel noir sans jamais bouger. Le soleil n’est qu’une étoile vive. Le sol est une glace dure comme le granit, et gémit, car une mer dort dessous.
    way-home: La porte, au milieu de la ville de départ, est prise dans la glace. Brûler pour 200 po de combustible la dégèle un tour, et elle ramène chacun d’où il est venu.
    beyond: Une lune de glace sous une immense planète à anneaux, si froide que l’acier casse et qu’on meurt en quelques heures sans fourrures. Il faut 200 po de combustible pour dégeler la porte d’en face.

rime-region-mood:
  - Les plaques de ${region} dérivent sur une mer noire, sous une planète qui veille comme un œil. À ${home}, la chaleur sert de monnaie aux naufragés, et l’on met simplement les débiteurs dehors.
  - Pour les natifs de ${region}, les humains sont des monstres au sang de lave, qui fondent ce qu’ils touchent. Les gens de ${home} s’efforcent d’avoir du tact.

rime-region-name: ["les Banquises de ${rime-word}", "le Plateau de ${rime-word}"]

rime-terrain-names:
  entries:
    open: Glace de plaque
    woods: Forêt de givre
    hills: Chaos de blocs
    mountains: Crête de pression
    desert: Neige d’air
    swamp: Boue de geysers
    water: Chenal noir
    river: Crevasse

rime-ground-notes:
  entries:
    open: Qui court sans crampons tombe avec 1–2 sur 1d6.
    woods: Un cri fait pleuvoir des aiguilles, pour 1d6 dégâts à ${20 ft}.
    hills: Les blocs bougent, et aucun passage ne sert deux fois.
    mountains: Elle monte d’une coudée par jour, dans un bruit de bataille.
    desert: Ces congères roses sont de l’air gelé. Un sac réchauffé donne une heure de souffle.
    swamp: Il y fait assez doux pour dormir, et cela jaillit chaque nuit avec 1 sur 1d6.
    water: La mer y bout et gèle à la fois. La nuit, une peau se forme, qui porte un marcheur.

rime-feature-name-woods: ["les Aiguilles de ${rime-word}", "les Carillons de ${rime-word}"]

rime-feature-name-hills: ["le Chaos de ${rime-word}", "les Brisures de ${rime-word}"]

rime-feature-name-mountains: ["la Crête de ${rime-word}", "les Dents de ${rime-word}"]

rime-feature-name-desert: ["les Congères de ${rime-word}", "le Souffle de ${rime-word}"]

rime-feature-name-swamp: ["les Évents de ${rime-word}", "la Gadoue de ${rime-word}"]

rime-feature-name-lake: ["le Chenal de ${rime-word}", "la Brèche de ${rime-word}"]

rime-feature-name-sea: ["le Chenal de ${rime-word}", "la Brèche de ${rime-word}"]

rime-feature-name-river: ["la Crevasse de ${rime-word}", "la Faille de ${rime-word}"]

rime-laws:
  - kind: heat
    name: Le grand froid
    text: Dehors, un voyageur subit 1d6 dégâts par heure sans fourrures, et 1d6 par nuit sans abri chauffé. Une arme d’acier éclate sur un 1 naturel, sauf si elle est magique. Il faut un tour pour dégeler une potion.
  - kind: gravity
    name: Marées de poids
    text: "Lancez 1d6 à chaque combat ou escalade. Sur 1–2, la planète tire : les sauts sont triplés, les chutes inoffensives, et un coup de 4 dégâts ou plus projette à ${10 ft}. Sur 6, elle lâche : tous vont à mi-vitesse, et les chutes infligent le double."
  - kind: fire
    name: La flamme gèle
    text: Dehors, un feu qu’on ne nourrit pas pendant un tour se fige, et peut s’emporter. Il éclaire encore. Lancé avec force, il se brise et brûle de nouveau, comme de l’huile. Les sorts de feu forment un mur pendant un tour, et n’infligent leurs dégâts qu’ensuite.
  - kind: time
    name: Le froid conserve
    text: "Nul ne meurt tout à fait en plein air. Un corps exposé dans le round qui suit la mort se garde à jamais. Dégelé tout un jour près d’un feu, il tente une sauvegarde contre le poison : il se réveille avec 1 point de vie, ou il est perdu."

rime-weather:
  dice: 2d6
  rows: {2-3: Éclipse, 4-5: Clair d’anneau, 6-8: Noir et limpide, 9-10: Neige de geyser, 11-12: Tremblement de glace}

rime-perils:
  - at: Temps
    text: Une éclipse est un jour de nuit totale, où le froid inflige le double. Lors d’un tremblement de glace, chacun tombe de ${20 ft} dans une fente, sauf sauvegarde contre la paralysie.

rime-landmarks:
  - name: le Panache
    symbol: spring
    text: Un geyser monte à des lieues, et ne retombe pas. Il alimente les anneaux.
    looks:
      - at: Évent
        text: Ce qu’on y jette est perdu pour de bon, malédiction comprise. Sa margelle est assez tiède pour y dormir.
  - name: la Fenêtre des fonds
    symbol: crystal
    text: Sur une demi-lieue, la glace est claire comme l’air. Tout en bas, des lumières vont en rangs, et l’une s’arrête.
    looks:
      - at: Lumière
        text: Elle imite tout signal de lanterne. Qu’on lui montre trois fois un objet, elle en fait monter le lendemain une copie de nacre, qui vaut 100 po.
  - name: la Seule Pierre
    symbol: rock
    text: Un bloc noir est tombé ici du ciel. Les vitrins ont bâti des gradins autour.
    looks:
      - at: Pierre
        text: C’est du simple minerai de fer, et la seule roche qu’ils connaissent. Ils donnent une gemme de 50 po pour tout autre caillou, une fois par espèce.
  - name: la File d’attente
    symbol: statue
    text: Quarante naufragés gelés font la queue, tournés vers la porte. Chacun porte une étiquette avec un nom et une date de réveil.
    looks:
      - at: Étiquettes
        text: Trois dates sont passées. Dégelés, ces trois-là sont un cuisinier, un menteur et un guerrier de niveau 4.
  - name: la Lentille ardente
    symbol: beacon
    text: Un disque de glace large comme un champ se tient sur la tranche, et concentre le petit soleil en un point.
    looks:
      - at: Point
        text: Chaud comme un âtre, il avance au pas sur le sol. Qui le suit ne craint pas le froid de la journée.
  - name: le Pied de l’anneau
    symbol: marvel
    text: L’anneau de la planète semble ici toucher le sol, et un gravier scintillant siffle à hauteur de tête.
    looks:
      - at: Gravier
        text: Un bouclier levé un round est perdu, mais serti de 1d4 gemmes de 20 po. Une tête subit 3d6 dégâts.
  - name: le Chœur lent
    symbol: circle
    text: De hauts prismes font cercle, et chacun donne une note par jour. Ce sont des vitrins devenus vieux.
    looks:
      - at: Prismes
        text: Toute question posée ici reçoit une réponse vraie, à raison d’un mot par jour.
  - name: le Sauteur
    symbol: bones
    text: Une bête de la mer d’en dessous a crevé la glace, et gelé avant de retomber. Elle fait une arche de ${200 ft}.
    looks:
      - at: Lard
        text: Un jour de hache en tire pour 100 po de combustible. L’odeur attire une rencontre.
  - name: la Tache rouge
    symbol: plant
    text: Une algue couleur de rouille sourd d’une fente, et tend ses frondes vers la planète.
    looks:
      - at: Algue
        text: Elle nourrit autant de bouches qu’on veut. Après une semaine de ce régime, le sang refroidit, et les mange-chaleur passent leur chemin.
  - name: la Grande Glissade
    symbol: pit
    text: Une goulotte polie part d’une hauteur et file par-delà l’horizon.
    looks:
      - at: Goulotte
        text: Sur un bouclier, elle mène à trois hexagones en une heure, dans une direction tirée une fois pour toutes. L’arrêt inflige 1d6 dégâts.

rime-ruins:
  - name: la Cité fondue
    symbol: hamlet
    text: Une ville aux flèches de verre s’est affaissée en bosses lisses autour d’un petit bivouac. Les visiteurs avaient juste fait une tisane.
    looks:
      - at: Bouilloire
        text: Elle est toujours là. Pour les vitrins, c’est l’arme la plus atroce jamais conçue, et ils fuient devant elle.
  - name: la Glisseuse
    symbol: wreck
    text: Un trois-mâts à patins de fer gît sur le flanc, ses voiles gelées en pleine course.
    looks:
      - at: Canot
        text: Il est intact, et porte six personnes à triple vitesse sur la glace de plaque.
  - name: le Forage
    symbol: works
    text: Un chevalement coiffe un puits qui devait atteindre la mer. Quelque chose en est monté, et l’a tordu vers l’extérieur.
    looks:
      - at: Câble
        text: Il file encore, par saccades. Un jour de halage remonte une cloche de plongée, avec un invité.
  - name: le Poêle qui sombre
    symbol: tower
    text: Une tour à la cave chauffée s’est enfoncée dans la glace, et seuls ses créneaux dépassent.
    looks:
      - at: Cave
        text: Le foyer brûle encore, neuf étages plus bas, d’une braise qui ne meurt jamais. Dans un pot de fer, elle chauffe une tente.
  - name: la Maison de l’Œil
    symbol: temple
    text: Une nef sans toit encadre la grande tempête qui marque la planète. Les prie-Dieu sont faits pour six genoux.
    looks:
      - at: Autel
        text: Qui soutient ce regard un tour tente une sauvegarde contre les sorts. Un succès montre la rencontre du lendemain ; un échec l’amène aussitôt.
  - name: le Fort désuni
    symbol: castle
    text: Une fente a traversé un fort, dont les moitiés ont dérivé à une demi-lieue l’une de l’autre.
    looks:
      - at: Chambre forte
        text: Le coffre est parti avec une moitié, et la clé pend dans l’autre.
  - name: la Serre
    symbol: dome
    text: Un dôme à carreaux de glace abrite un verger de pommiers, tous parfaits, et cassants comme du sucre.
    looks:
      - at: Pommes
        text: Dégelées lentement, elles sont fraîches. Il y en a 4d10, et un naufragé les paie 10 po pièce.

rime-lair-look:
  - text: Un tunnel bleu plonge dans la glace. Des formes paraissent à travers ses parois bien avant d’arriver.
    symbol: cave
  - text: Une bulle grande comme une église a gelé en crevant, et l’on s’y est installé.
    symbol: dome
  - text: Des aiguilles de givre ont été cassées et plantées en rond, pointes en dehors.
    symbol: crystal
  - text: Un trou est tenu ouvert sur la mer noire, et des proies gelées s’empilent sur son bord.
    symbol: pit
  - text: Deux dalles se sont cabrées l’une contre l’autre. Une haleine, ou tout comme, a givré l’intervalle.
    symbol: rock

rime-town-look:
  - {text: "Des dômes de glace rougeoient autour d’un évent fumant. Les riches logent au plus près, et sortent en chemise.", adds: [unwalled, rings]}

rime-village-look:
  - Tout le monde dort en un seul tas, sous un seul dôme, et gagne le centre à tour de rôle. Les hôtes commencent au bord.
  - Les huttes sont sur patins, tout attelées, prêtes pour la prochaine fissure.
  - La moitié des gens sont gardés gelés pour épargner les vivres, et relaient les autres chaque mois.
  - De chaque porte, des lignes mènent à un trou de pêche. Les prises n’ont pas d’yeux, et luisent dans la marmite.

rime-stronghold-look:
  - Ses murs ont été coulés, et sont clairs comme du verre. On compte du dehors la garnison, et les prisonniers pris dans les murs.

rime-trades:
  - l’huile de lampe, tirée de choses pêchées à une demi-lieue de fond
  - les lames de vieille glace, qui ne s’émoussent jamais et ne doivent pas entrer au chaud
  - l’air gelé, mis en sacs pour les plongeurs

rime-inn:
  - at: la Braise
    text: Les places se louent selon la distance au poêle, de 5 po à 5 pa. On vérifie les moins chères au matin.

rime-temple:
  - at: le Foyer du petit soleil
    text: Sa flamme est venue par la porte, et ne s’est jamais éteinte. On y soigne les gelures pour 20 po, et l’on y garde les gelés pour 1 po par mois.

rime-trader:
  - at: Le Fourreur
    text: Il habille les arrivants à crédit, pour 40 po, avant de leur demander leur nom. Les crampons valent 3 po, et une nuit de combustible 2 po.
  - at: Le Tailleur d’os
    text: Il copie toute arme en corne de frappeur, que le froid ne brise pas, pour le double de son prix.

rime-townsfolk:
  - who: ${person~un chauffeur|une chauffeuse} de poêle à qui il reste trois doigts
    wants: qu’on rapporte de ${site} sa sœur gelée, sans l’ébrécher, et paie 90 po
  - who: ${person~un sonneur|une sonneuse} qui sait parler aux vitrins, et en aime un
    wants: un cadeau qui ne soit pas chaud, et paie 40 po une bonne idée

rime-town-name: ["${rime-word}", "Porte-${rime-word}", "Grand-${rime-word}"]

rime-village-name: ["${rime-word}", "${rime-word}", "${rime-word}", "${rime-word}", "${rime-word}", "${rime-word}", "Halte-${rime-word}", "${rime-word}-le-Neuf"]

rime-stronghold-name: ["Fort ${rime-word}", "le Bastion de ${rime-word}"]

rime-lair-name: ["le Repaire de ${rime-word}", "le Péril de ${rime-word}", "la Perte de ${rime-word}"]

rime-person-name:
  - {text: "${given-he} ${rime-word}", adds: male}
  - {text: "${given-she} ${rime-word}", adds: female}
