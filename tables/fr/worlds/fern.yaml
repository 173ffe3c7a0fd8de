# L’Âge des fougères.

fern-world:
  entries:
    name: l’Âge des fougères
    arrival: La lune a deux fois sa taille, et pas une étoile n’est à sa place. L’air est capiteux comme du vin. Il n’y a au monde ni fleur, ni oiseau, ni brin d’herbe, et il n’y en aura pas avant des âges.
    way-home: La porte, au milieu de la ville de départ, s’ouvre à chaque nouvelle lune, sur l’heure même où chacun est parti. Elle refuse quiconque emporte un être vivant de cet âge.
    beyond: "Ce même pays, bien avant l’humanité : fougères, volcans et grands reptiles. Ce qu’on y fait change le présent. La porte d’en face s’ouvre à chaque nouvelle lune."

fern-region-mood:
  - Un jour, ${region} ne sera plus que charbon, sous une demi-lieue de roche et de fermes. Les naufragés de ${home} marchent avec soin, car tout ce qu’ils écrasent peut être un ancêtre.
  - Les rois écailleux règnent sur ${region} depuis un million d’années, et comptent bien continuer. Personne à ${home} n’a eu le cœur de leur parler de la nouvelle étoile.

fern-region-name: ["la Forêt houillère de ${fern-word}", "le Rivage fumant de ${fern-word}"]

fern-terrain-names:
  entries:
    open: Prairie de fougères
    woods: Forêt d’écailles
    hills: Champ de lave
    mountains: Volcans
    desert: Plaine de cendre
    swamp: Marais houiller
    water: Mer chaude
    river: Fleuve vert

fern-ground-notes:
  entries:
    open: Elle monte à la poitrine, et cache tout ce qui est plus petit qu’une charrette.
    woods: Rien n’y pourrit, et les troncs s’empilent par dix. Aucune monture ne passe.
    hills: Il vient à bout d’une paire de bottes en trois jours.
    mountains: "Chaque jour, l’un entre en éruption avec 1 sur 1d12 : sauvegarde contre les souffles, ou 2d6 dégâts."
    desert: Chaque pas laissé ici durera jusqu’à l’époque du groupe.
    swamp: Du bitume dort sous l’eau, et retient qui quitte le sentier avec 1 sur 1d6.
    water: Ses marées entrent d’une demi-lieue dans les terres, deux fois par jour.

fern-feature-name-woods: ["la Sylve de ${fern-word}", "le Fouillis de ${fern-word}"]

fern-feature-name-hills: ["les Scories de ${fern-word}", "les Coulées de ${fern-word}"]

fern-feature-name-mountains: ["les Feux de ${fern-word}", "les Cônes de ${fern-word}"]

fern-feature-name-desert: ["les Cendres de ${fern-word}", "le Linceul de ${fern-word}"]

fern-feature-name-swamp: ["les Bitumes de ${fern-word}", "la Fange de ${fern-word}"]

fern-feature-name-lake: ["la Lagune de ${fern-word}", "la Tiède de ${fern-word}"]

fern-feature-name-sea: ["la Lagune de ${fern-word}", "la Tiède de ${fern-word}"]

fern-feature-name-river: ["le Flot de ${fern-word}", "la Souille de ${fern-word}"]

fern-laws:
  - kind: time
    name: À pas comptés
    text: "Tenez le compte des créatures natives que tue le groupe. À son retour, lancez 1d20 : si le jet ne dépasse pas ce compte, une chose a toujours été autre. Lancez 1d4 : un ami n’est jamais né ; une ville a changé de nom et de maître ; un ennemi est un parent ; ou tout le monde a une petite queue."
  - kind: fire
    name: Air riche
    text: Tout brûle, même mouillé. Le feu inflige 1 de plus par dé, et embrase qui rate une sauvegarde contre les souffles, pour 1d6 par round jusqu’à extinction. Les torches durent moitié moins. Nul n’a besoin de repos après un combat.
  - kind: scale
    name: Rien ne cesse de grandir
    text: Par semaine entière passée ici, un voyageur gagne une main de taille et 1 point de vie, et mange une ration de plus par jour. Après trois semaines, aucune armure ne lui va. Tout s’efface au même rythme au pays.
  - kind: heat
    name: Étuve
    text: Les voyageurs boivent le double. Chaque jour de marche en armure de métal inflige 1d6 dégâts, sauf sauvegarde contre le poison. Les reptiles ne se lassent jamais, et gagnent toute initiative à égalité.

fern-weather:
  dice: 2d6
  rows: {2-3: Étoiles filantes, 4-5: Pluie de cendre, 6-8: Vapeur, 9-10: Pluie chaude, 11-12: Incendie}

fern-perils:
  - at: Temps
    text: "Un incendie chasse tout devant lui : faites deux tests de rencontre de plus, et tout ce qu’on croise est en fuite. La pluie de cendre réduit la vitesse de moitié. La vapeur limite la vue à ${60 ft}."

fern-landmarks:
  - name: la Première Plage
    symbol: spring
    text: Des poissons aux nageoires courtaudes se hissent hors d’un bassin, un par un. La plupart font demi-tour.
    looks:
      - at: Poissons
        text: Chacun de ceux qu’on tue compte pour cinq créatures. Chacun de ceux qu’on aide en retire une du compte, jusqu’à trois.
  - name: le Jeune Rocher
    symbol: rock
    text: Un rocher que le groupe connaît au pays se dresse ici, tout neuf et tranchant.
    looks:
      - at: Fente
        text: Tout objet de pierre ou d’or qu’on y laisse s’y trouvera à son époque, sauf si quelqu’un passe avant, avec 1 sur 1d6.
  - name: la Fleur
    symbol: plant
    text: Une petite fleur blanche pousse parmi les fougères. C’est la première, et un scarabée y réfléchit.
    looks:
      - at: Fleur
        text: Son parfum guérit toute maladie. Si on la cueille, il n’y a pas de fleurs au pays, et il n’y en a jamais eu.
  - name: la Pouponnière
    symbol: nest
    text: Des nids de boue couvrent la plaine à perte de vue, à un cou de distance les uns des autres.
    looks:
      - at: Œufs
        text: Chacun nourrit dix personnes pour un jour. À chaque tour passé là, une mère arrive avec 1–2 sur 1d6.
  - name: la Source d’ambre
    symbol: tree
    text: Une résine dorée coule d’un tronc fendu, et durcit en tombant. Une botte en dépasse.
    looks:
      - at: Résine
        text: Un objet ou un volontaire qu’on y scelle dure intact jusqu’à ce qu’on l’en tire. C’est une façon de rentrer.
  - name: le Squelette familier
    symbol: bones
    text: Des os humains gisent dans la boue, déjà à demi pétrifiés. Ils portent l’équipement d’un membre du groupe.
    looks:
      - at: Os
        text: Une entaille montre ce qui les a tués. Averti, ce personnage peut relancer un jet fatal, et les os disparaissent alors.
  - name: la Mire
    symbol: stone
    text: Une pierre percée vise une étoile rouge. Le trou a été élargi onze fois.
    looks:
      - at: Trou
        text: Les calculs des anciens, à côté, donnent le jour de l’impact. Ils échangeront n’importe quel secret contre un passage par la porte.
  - name: le Dieu à naître
    symbol: mound
    text: Une colline d’argile tiède ébauche un dieu que le groupe connaît. Personne n’a encore cru en lui.
    looks:
      - at: Argile
        text: La première prière dite ici est exaucée, comme un sort de clerc de niveau 3 au plus. Ses mots figurent dans la liturgie du pays.
  - name: les Diamants frais
    symbol: crystal
    text: Une boue bleue monte d’une cheminée, et laisse une croûte d’étincelles.
    looks:
      - at: Croûte
        text: Chaque tour passé à ratisser donne une pierre de 50 po, et inflige 2d6 dégâts, sauf sauvegarde contre les souffles.
  - name: le Terrier des aïeux
    symbol: den
    text: De petites bêtes à poil guettent sous une racine. L’une a un air de famille avec un personnage.
    looks:
      - at: Terrier
        text: Nourries, elles suivent le groupe et couinent au danger, si bien qu’il n’est jamais surpris. Il ne doit rien leur arriver.

fern-ruins:
  - name: les Gradins du soleil
    symbol: pyramid
    text: Des terrasses noires font face au soleil, creusées par des anneaux lovés. La plus haute est froide depuis des années.
    looks:
      - at: Creux
        text: Une heure passée dans l’un donne un rêve en langue des anciens, que le rêveur comprend ensuite.
  - name: le Pavillon de chasse
    symbol: camp
    text: "Une passerelle flottante part d’un pavillon piétiné. Un écriteau dit : « Ne quittez pas le chemin. »"
    looks:
      - at: Râtelier
        text: Il reste une arbalète dorée, avec six carreaux qui infligent chacun 3d6 dégâts à un reptile.
  - name: la Bibliothèque des Cônes
    symbol: tower
    text: Une tour à rampes abrite des livres de métal. Leurs auteurs empruntaient des esprits à tous les âges pour les écrire.
    looks:
      - at: Livres
        text: Un jour de recherche en livre un de la main d’un personnage, qui répond à une question sur l’an prochain.
  - name: la Fonderie d’œufs
    symbol: works
    text: "Des cuves de pierre contiennent des essais : un serpent ailé, un taureau à bec."
    looks:
      - at: Dernière cuve
        text: Elle abrite le premier dragon, long comme le doigt. Il se souviendra de toute bonté, et vit encore à l’époque du groupe.
  - name: la Grande Clôture
    symbol: wall
    text: Des troncs liés de bronze barrent une vallée. Il y a une brèche, et les pieux penchent vers l’extérieur.
    looks:
      - at: Gong
        text: Il sonnait l’heure du repas. Frappé, il fait venir en un tour la plus grosse bête de la table de rencontres.
  - name: l’Arche profonde
    symbol: dome
    text: Les anciens ont commencé un caveau où dormir pendant ce qui vient. Ils se sont arrêtés pour débattre de qui y entrerait.
    looks:
      - at: Cellules
        text: Un dormeur s’y réveille à l’époque du groupe, loin sous terre. Neuf cellules sur cent sont prises.
  - name: la Selle de laiton
    symbol: machine
    text: Un siège à leviers rouille dans un rond de fougères brûlées. Le chapeau de son cavalier gît plus loin.
    looks:
      - at: Leviers
        text: L’un fonctionne encore, une fois. Il renvoie jusqu’à six personnes un jour en arrière.

fern-lair-look:
  - text: Un anneau de boue large comme une grange est comblé de frondes fumantes.
    symbol: nest
  - text: Un boyau de lave est encore tiède au fond, et son sol est poli par les écailles.
    symbol: cave
  - text: Une cage thoracique grande comme une halle se dresse dans le bitume, au bout d’une chaussée d’os plus petits.
    symbol: bones
  - text: Un arbre à écailles creux a été éventré à hauteur de clocher.
    symbol: tree
  - text: Une source chaude a bâti des terrasses de pierre blanche, chacune avec sa souille.
    symbol: spring

fern-town-look:
  - La ville repose sur un plancher de troncs, plus haut que le plus long cou. On y brûle tous les déchets, pour ne pas troubler la postérité.

fern-village-look:
  - {text: "Des huttes sur pilotis sont ceintes de pieux longs comme des mâts, tous penchés vers l’extérieur.", adds: palisade}
  - Les gens balaient le chemin devant leurs pas, et ne mangent que ce qui est déjà mort.
  - Les toits sont des moitiés de coquille. Un cou-tonnerre apprivoisé sert de tour de guet.
  - Tout le monde ici grave des messages pour sa famille, dans la pierre la plus dure possible.

fern-stronghold-look:
  - Un mur de verre noir ceint un cratère éteint. La porte est un crâne, dont la mâchoire sert de herse.

fern-trades:
  - l’enfouissement d’objets pour des collectionneurs à naître
  - les vitres en aile de libellule-faucon
  - un œuf par semaine, qui nourrit tout le monde

fern-inn:
  - at: l’Arrivée en avance
    text: Les hamacs se balancent dès que quelque chose passe. La nuit coûte 1 po, avec une grillade qui déborde de la table.

fern-temple:
  - at: la Chapelle des dieux à venir
    text: Ses niches sont vides et étiquetées. Les prières sont exaucées quand même, et l’on soigne pour 25 po.

fern-trader:
  - at: La Muscerie
    text: Un pot de bouse de cou-tonnerre coûte 5 po. Pendant un jour, les prédateurs évitent son porteur avec 1–4 sur 1d6, et tous les autres aussi.
  - at: La Comptable des âges
    text: Pour 20 po, elle établit ce qu’une mort aura changé, et pour 200 po, ce qu’il faut planter pour la retirer du compte.

fern-townsfolk:
  - who: ${person~un noble chasseur|une noble chasseresse} qui a tiré sur quelque chose, et n’a plus de nom de famille
    wants: savoir ce qui s’est perdu à ${site}, et paie 150 po
  - who: ${person~un voleur|une voleuse} d’œufs qui boite
    wants: un bon coureur pour se montrer près des nids, et offre un tiers de l’œuf

fern-town-name: ["${fern-word}", "Porte-${fern-word}", "Grand-${fern-word}"]

fern-village-name: ["${fern-word}", "${fern-word}", "${fern-word}", "${fern-word}", "${fern-word}", "${fern-word}", "Halte-${fern-word}", "${fern-word}-le-Neuf"]

fern-stronghold-name: ["Fort ${fern-word}", "le Bastion de ${fern-word}"]

fern-lair-name: ["le Repaire de ${fern-word}", "le Péril de ${fern-word}", "la Perte de ${fern-word}"]

fern-person-name:
  - {text: "${given-he} ${fern-word}", adds: male}
  - {text: "${given-she} ${fern-word}", adds: female}
