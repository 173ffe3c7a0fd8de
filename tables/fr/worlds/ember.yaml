# La Fournaise.

ember-world:
  entries:
    name: la Fournaise
    arrival: "Il n’y a pas de soleil : la lumière vient du sol, et les ombres tombent vers le haut. Le ciel est un plafond de fumée, étoilé d’étincelles. Tout feu jamais allumé donne sur ce lieu, comme une fenêtre."
    way-home: La porte, au milieu de la ville de départ, s’ouvre quand, dans l’ancien monde, on brûle une lettre au nom du voyageur. Le portier peut faire passer le mot, pour 150 po et 1d6 jours.
    beyond: La dimension du feu, aux mers de lave et aux forêts de flammes, où la chaleur use quiconque n’est pas protégé. Pour rentrer, il faut que quelqu’un, au pays, brûle une lettre au nom du voyageur.

ember-region-mood:
  - Tout ce qui brûle dans un monde reparaît dans ${region}, intact. Il en va de même de certains qui ont brûlé avec, et ils ont bâti ${home} à l’endroit le plus frais.
  - Les seigneurs de ${region} n’y voient qu’une province froide et lointaine. Ils tolèrent ${home} parce que ses gens savent manier l’eau, et font de bons assassins.

ember-region-name: ["le Foyer de ${ember-word}", "les Braises de ${ember-word}"]

ember-terrain-names:
  entries:
    open: Croûte de scories
    woods: Forêt de flammes
    hills: Obsidienne
    mountains: Forges
    desert: Cendre blanche
    swamp: Soufrière
    water: Lave
    river: Fleuve de feu

ember-ground-notes:
  entries:
    open: Elle rougeoie par ses fentes. On ne peut s’y coucher sans natte.
    woods: Les flammes ont des racines, et donnent des fruits. S’y frayer un chemin en hâte inflige 1d6 dégâts.
    hills: Elle reflète chaque voyageur tel qu’il serait en feu. Une chute y inflige 1 de plus par dé.
    mountains: Chaque sommet a son seigneur, qui attend un présent.
    desert: C’est le seul sol frais, et un jour passé là compte comme un abri.
    swamp: Chaque jour, sauvegarde contre le poison, ou l’on ne peut plus que croasser.
    water: Les barques sont de laiton. Y tomber, c’est mourir.

ember-feature-name-woods: ["le Brasier de ${ember-word}", "les Langues de ${ember-word}"]

ember-feature-name-hills: ["les Couteaux de ${ember-word}", "les Miroirs de ${ember-word}"]

ember-feature-name-mountains: ["les Forges de ${ember-word}", "les Enclumes de ${ember-word}"]

ember-feature-name-desert: ["les Cendres de ${ember-word}", "la Pâleur de ${ember-word}"]

ember-feature-name-swamp: ["la Soufrière de ${ember-word}", "la Puanteur de ${ember-word}"]

ember-feature-name-lake: ["la Fonte de ${ember-word}", "le Creuset de ${ember-word}"]

ember-feature-name-sea: ["la Fonte de ${ember-word}", "le Creuset de ${ember-word}"]

ember-feature-name-river: ["la Coulée de ${ember-word}", "la Saignée de ${ember-word}"]

ember-laws:
  - kind: heat
    name: La grande brûlure
    text: Un jour sans abri ni manteau de cendre inflige 1d6 dégâts, ou 2d6 en armure de métal. Il faut trois fois plus d’eau, et une outre ouverte sèche en un tour. Le papier découvert noircit en 1d6 rounds. Le froid inflige le double aux natifs.
  - kind: fire
    name: Le feu est vivant
    text: "Toute flamme qu’on allume naît, avec 1 DV : tirez sa réaction. Amicale, elle suit son auteur, l’éclaire et combat pour 1d6, tant qu’on la nourrit chaque jour. L’éteindre est un meurtre. Un sort de feu doit être convaincu, et se retourne contre son lanceur sur un jet hostile."
  - kind: gravity
    name: La chaleur monte
    text: Plus une chose est chaude, moins elle pèse. Un voyageur blessé par le feu dans le tour peut bondir de ${30 ft}, et ne craint pas les chutes. Manteau déployé, chacun plane sur ${100 ft} depuis une hauteur, et s’élève au-dessus de la lave.
  - kind: time
    name: Vie ardente
    text: On vit vite ici. Chacun guérit en une nuit comme en une semaine au pays, et vieillit d’un mois. Les sorts durent moitié moins. Dix jours d’ici en font un dans l’ancien monde.

ember-weather:
  dice: 2d6
  rows: {2-3: Feu couvert, 4-5: Pluie de cendre, 6-8: Rougeoiement, 9-10: Vent d’étincelles, 11-12: Tempête de feu}

ember-perils:
  - at: Temps
    text: Une tempête de feu double les méfaits de la chaleur, et aucun manteau n’y fait. Par vent d’étincelles, l’huile et les cordes découvertes prennent feu. Quand le feu est couvert, la chaleur est inoffensive et les natifs dorment.

ember-landmarks:
  - name: les Dos d’âtre
    symbol: marvel
    text: Des milliers de petites fenêtres claires flottent dans l’air. Chacune donne, depuis une cheminée, sur des chevilles.
    looks:
      - at: Fenêtres
        text: Un jour de recherche trouve tout âtre où l’on s’est assis. On peut écouter, et dire dix mots.
  - name: la Congère de lettres
    symbol: mound
    text: Toute lettre jamais brûlée retombe ici, entière et incombustible.
    looks:
      - at: Lettres
        text: Un jour de tri en livre une, avec 1–2 sur 1d6, qu’une personne nommée voulait détruire.
  - name: le Glaçon
    symbol: crystal
    text: Une aiguille de glace se dresse dans un cercle de pas de sentinelles. Elle n’a jamais goutté.
    looks:
      - at: Glace
        text: Un éclat protège quelqu’un de la chaleur une semaine, ou inflige 4d6 dégâts à un natif. En posséder un est une trahison.
  - name: le Bûcher du phénix
    symbol: nest
    text: Un nid de bûches de cannelle attend sur un piton la prochaine fois.
    looks:
      - at: Nid
        text: Un corps qu’on y brûle se relève à l’aube en enfant de sept ans, avec tous ses souvenirs. Le propriétaire voudra qu’on remplace les bûches, pour 2 000 po.
  - name: la Première Flamme
    symbol: beacon
    text: Une petite flamme très vieille se tient sur une pierre. Il lui manque un morceau.
    looks:
      - at: Flamme
        text: Elle s’enquiert de ce morceau, qu’un voleur porta jadis aux hommes. De bonnes nouvelles valent un jour d’immunité au feu.
  - name: la Source d’or
    symbol: spring
    text: De l’or fondu sourd d’une fente et s’écoule par une rigole. Les natifs en réparent les routes.
    looks:
      - at: Rigole
        text: Un plein casque vaut 300 po. Le puiser inflige 2d6 dégâts, et un huissier réclame les droits dans la journée.
  - name: le Grand Soufflet
    symbol: relic
    text: Un soufflet en peau de dragon, long comme une vallée, monte et descend sans personne aux poignées.
    looks:
      - at: Tuyère
        text: Une lame tenue un round dans son souffle devient +1 pour un mois. Son porteur est jeté dans l’hexagone voisin, sauf sauvegarde contre les souffles.
  - name: la Forêt incendiée
    symbol: tree
    text: Un bois vert se dresse ici, plein d’oiseaux. Il est en train de brûler dans un autre monde, et grandit à mesure.
    looks:
      - at: Bois
        text: Il offre abri et eau pour encore 2d6 jours, le temps que les tisons le mangent.
  - name: la Table des offrandes
    symbol: stone
    text: Bœufs rôtis, gâteaux et encens paraissent sur une dalle, chacun étiqueté au nom d’un dieu.
    looks:
      - at: Offrandes
        text: Elles nourrissent autant de bouches qu’on veut. Qui en mange rêve chaque nuit de la prière jusqu’à l’exaucer, sauf sauvegarde contre les sorts.
  - name: le Point froid
    symbol: pit
    text: Un cercle noir, large d’une portée d’arc, marque où mourut un seigneur du feu. Les natifs font des lieues pour l’éviter.
    looks:
      - at: Cercle
        text: "Il y fait frais comme dans une cave, et la rosée s’y dépose : un jour d’eau pour six."

ember-ruins:
  - name: la Bibliothèque incendiée
    symbol: ruin
    text: Une bibliothèque célèbre se dresse ici telle qu’au soir du sinistre, moins le toit.
    looks:
      - at: Rayons
        text: Un jour de lecture répond à une question de savoir perdu. Un livre rapporté au pays y arrive en cendres.
  - name: la Flotte funèbre
    symbol: wreck
    text: Des navires longs sont échoués en rang, chacun avec un roi mort et son chien. Il en arrive d’autres parfois.
    looks:
      - at: Rois
        text: Ils prêtent leurs armes à qui récitera leurs exploits dans l’ancien monde, et hantent ceux qui oublient.
  - name: la Citadelle trempée
    symbol: castle
    text: Une forteresse d’airain se dresse, noire et fendue. On a ouvert dans sa grande salle une porte sur la mer.
    looks:
      - at: Salle
        text: La porte goutte encore, d’une outre par heure. Un levier la rouvrirait, et noierait l’hexagone.
  - name: la Fabrique de lampes
    symbol: works
    text: Des établis sont jonchés de lampes, d’anneaux et de bouteilles, tous débouchés. C’est ici qu’on y enfermait les seigneurs du feu.
    looks:
      - at: Bouteille
        text: L’une n’a pas servi. Elle retient tout natif à qui l’on fait dire « dedans », s’il rate une sauvegarde contre les sorts.
  - name: la Ville saccagée
    symbol: hamlet
    text: Les rues d’une vieille guerre sont arrivées maison par maison, le couvert mis.
    looks:
      - at: Cloche
        text: Sonnée, elle fait venir les ombres des habitants, qui travailleront une nuit pour entendre que l’ennemi a perdu.
  - name: la Chandelle
    symbol: tower
    text: Une tour de cire a fondu jusqu’au troisième étage. Les appartements du mage coulent le long du mur.
    looks:
      - at: Cire
        text: "On y distingue des objets. Chaque tour passé à creuser en dégage un : une potion avec 1 sur 1d6, sinon du mobilier."
  - name: le Sanctuaire de la pluie
    symbol: temple
    text: Des tisons hérétiques l’ont bâti en secret, des gouttes de verre pendues à la voûte. La loi l’a saccagé.
    looks:
      - at: Gouttes
        text: À la vue de l’une d’elles, un tison devient un ami pour la vie avec 1–2 sur 1d6, et sinon appelle un huissier.

ember-lair-look:
  - text: Un évent rugit toutes les quelques minutes. Ses occupants vont et viennent entre deux souffles.
    symbol: cave
  - text: Une bulle de verre noir a un trou fondu dans le flanc, et des formes bougent devant la lueur.
    symbol: dome
  - text: Un four grand comme une église est resté entrouvert.
    symbol: works
  - text: Un radeau de pierre refroidie tourne lentement dans un bassin en fusion, au bout d’une chaîne.
    symbol: rock
  - text: Une maison incendiée quelque part est arrivée ici, et se fait manger par le toit.
    symbol: ruin

ember-town-look:
  - Des flèches blanches se dressent sur un lit de cendre, et tirent la chaleur vers le haut. La citerne a plus de gardes que le palais.

ember-village-look:
  - Tout le monde ici a été brûlé pour sorcellerie, et presque personne n’y entendait rien. Ils ont appris depuis.
  - Les maisons pendent à des chaînes, pour ne pas toucher le sol. Chacune a sa flamme apprivoisée sur le seuil.
  - Les gens sont enduits de cendre blanche, et n’ont pas de sourcils. Pleurer passe pour du gaspillage.
  - Sur chaque toit, une hotte de cuivre recueille l’haleine des dormeurs, et la ramène à une cruche.

ember-stronghold-look:
  - Ses murs sont d’airain, trop chauds pour l’escalade. Sa douve contient un doigt de vraie eau, que nul natif n’ose franchir.

ember-trades:
  - le ratissage de la cendre, pour ce qui a brûlé dans d’autres mondes
  - les manteaux tissés en laine de phalène
  - l’élevage de flammes bien dressées, pour l’exportation

ember-inn:
  - at: la Poêle
    text: On la juge préférable à ce qu’il y a autour. Une dalle dans la cave à cendre coûte 2 po, et un gobelet d’eau 1 po.

ember-temple:
  - at: la Maison du puits
    text: Il n’y a pas de puits, mais les prêtres en décrivent un à merveille. On y soigne les brûlures pour 15 po, et un jour d’eau créée coûte 3 po.

ember-trader:
  - at: Le Tailleur de cendre
    text: Un manteau qui protège de la chaleur vaut 30 po, à crédit pour les arrivants. Un étui à livre ou à parchemins, 20 po.
  - at: Le Marchand de bois
    text: Un tison gourmet achète le bois au poids de l’épice. Une perche vaut 40 po, et un arc bien vieilli 200 po.

ember-townsfolk:
  - who: ${person~un|une} hérétique qui avait raison, et ne décolère pas
    wants: qu’on jette un libelle au feu à ${site}, et paie 40 po
  - who: ${person~un boulanger|une boulangère} dont la flamme apprivoisée s’est enfuie
    wants: qu’on la ramène en douceur de ${site}, et offre 60 po et sa prochaine étincelle

ember-town-name: ["${ember-word}", "Porte-${ember-word}", "Grand-${ember-word}"]

ember-village-name: ["${ember-word}", "${ember-word}", "${ember-word}", "${ember-word}", "${ember-word}", "${ember-word}", "Halte-${ember-word}", "${ember-word}-le-Neuf"]

ember-stronghold-name: ["Fort ${ember-word}", "le Bastion de ${ember-word}"]

ember-lair-name: ["le Repaire de ${ember-word}", "le Péril de ${ember-word}", "la Perte de ${ember-word}"]

ember-person-name:
  - {text: "${given-he} ${ember-word}", adds: male}
  - {text: "${given-she} ${ember-word}", adds: female}
