# Le Jardin des géants.

lawn-world:
  entries:
    name: le Jardin des géants
    arrival: L’herbe monte comme les piliers d’un temple, et une goutte de rosée arrive à la poitrine. Au loin, bleui par la distance, se dresse un pied de banc. Tout est comme au pays, mais le voyageur a la taille d’une fourmi.
    way-home: La porte, au milieu de la ville de départ, est un trou de serrure couché. Elle s’ouvre à qui a mangé une miette du gâteau des géants, et la miette se vend 120 po.
    beyond: Une dimension qui n’est qu’un jardin sans fin, où les voyageurs ont la taille de fourmis. La porte d’en face s’ouvre à qui a mangé une miette du gâteau des géants.

lawn-region-mood:
  - Pour ses propriétaires, ${region} n’est qu’un coin qu’il faudrait désherber. À ${home}, on compte les années depuis la Tonte, et les vieux disent qu’une autre approche.
  - Deux empires de fourmis se disputent ${region} depuis qu’une cuillère de confiture y est tombée. Les naufragés de ${home} vendent aux deux, et guettent les pieds dans le ciel.

lawn-region-name: ["la Pelouse de ${lawn-word}", "la Plate-bande de ${lawn-word}"]

lawn-terrain-names:
  entries:
    open: Mousse
    woods: Herbe
    hills: Massif
    mountains: Rocaille
    desert: Terre nue
    swamp: Terreau
    water: Flaque
    river: Filet d’eau

lawn-ground-notes:
  entries:
    open: Elle monte au genou, et rebondit. On peut partout en tordre de quoi boire.
    woods: Chaque brin est un grand arbre, au bord en dents de scie.
    hills: Le nectar nourrit tout grimpeur, et chaque escalade vaut un test de rencontre.
    mountains: Sous chaque pierre vit une nation.
    desert: Les gouttes l’ont criblée de cratères. Tout ce qui la traverse de jour est vu des oiseaux.
    swamp: Il a autant d’étages qu’un palais, tous pourris.
    water: Sa peau porte quiconque a les semelles graissées.

lawn-feature-name-woods: ["les Brins de ${lawn-word}", "la Friche de ${lawn-word}"]

lawn-feature-name-hills: ["les Pâquerettes de ${lawn-word}", "le Massif de ${lawn-word}"]

lawn-feature-name-mountains: ["la Rocaille de ${lawn-word}", "les Pierres de ${lawn-word}"]

lawn-feature-name-desert: ["la Pelade de ${lawn-word}", "l’Éraflure de ${lawn-word}"]

lawn-feature-name-swamp: ["le Paillis de ${lawn-word}", "la Litière de ${lawn-word}"]

lawn-feature-name-lake: ["la Flaque de ${lawn-word}", "la Mare de ${lawn-word}"]

lawn-feature-name-sea: ["la Flaque de ${lawn-word}", "la Mare de ${lawn-word}"]

lawn-feature-name-river: ["le Filet de ${lawn-word}", "la Rigole de ${lawn-word}"]

lawn-laws:
  - kind: scale
    name: Petits comme des fourmis
    text: "Les voyageurs soulèvent dix fois leur charge, grimpent à toute surface rugueuse à leur vitesse de marche, et ne craignent aucune chute. L’eau colle : qui touche une goutte reste pris jusqu’à réussir une sauvegarde contre la paralysie, et se noie en six rounds. Les distances sont celles que perçoit le groupe."
  - kind: time
    name: La lenteur des géants
    text: "Ce qui est grand est lent. Le pied d’un géant met un tour à se poser, et son ombre avertit : qui reste dessous est tué. Un oiseau frappe une fois tous les trois rounds. Un mois d’ici fait un jour dans l’ancien monde."
  - kind: fire
    name: Pas de petit feu
    text: Une flamme ne peut être plus petite qu’une maison. Torches et lanternes ne s’allument pas. Ce qui prend feu, par loupe ou par sort, emplit ${30 ft} pour 3d6 dégâts, moitié avec une sauvegarde contre les souffles, et s’éteint au round suivant.
  - kind: heat
    name: Vite refroidis
    text: Les petits corps ne gardent pas la chaleur. Il faut trois rations par jour. La nuit ou mouillés, les voyageurs vont à mi-vitesse et perdent toute initiative, jusqu’à un tour passé au soleil. Les natifs aussi.

lawn-weather:
  dice: 2d6
  rows: {2-3: Bruits de pas, 4-5: Forte rosée, 6-8: Ombre verte, 9-10: Brise, 11-12: Gouttes de pluie}

lawn-perils:
  - at: Temps
    text: Chaque heure, une goutte frappe tout voyageur à découvert avec 1 sur 1d6, pour 1d6 dégâts. La brise emporte qui n’est pas encordé dans l’hexagone voisin, avec 1 sur 1d6. Un jour de bruits de pas, l’un tombe près du groupe avec 1–2 sur 1d6.

lawn-landmarks:
  - name: la Pièce
    symbol: relic
    text: Un disque d’or large comme une place de marché gît dans la mousse, un profil de reine géante en guise de collines.
    looks:
      - at: Tranche
        text: Un jour de burin en détache 200 po. Une pie l’a vue aussi, et vient chaque jour avec 1 sur 1d6.
  - name: le Pissenlit
    symbol: plant
    text: Un globe blanc coiffe une tour verte. Des graines s’en détachent à chaque brise.
    looks:
      - at: Graines
        text: Chacune porte un passager à 1d6 hexagones sous le vent.
  - name: la Bille perdue
    symbol: crystal
    text: Une sphère de verre haute comme un château porte une torsade rouge en son cœur.
    looks:
      - at: Foyer
        text: À midi, elle projette une tache qui inflige 4d6 dégâts. Cinquante personnes, ou cinq fourmis, peuvent la rouler pour viser.
  - name: l’Empreinte
    symbol: pit
    text: Une vallée aux flancs droits a le fond strié de crêtes. Il y avait une ville ici.
    looks:
      - at: Crêtes
        text: "La ville est aplatie entre elles, comme des fleurs dans un livre. Ses pièces, larges comme des assiettes, ont toujours cours : 3d6 × 10 po."
  - name: la Miette
    symbol: mound
    text: Un roc doré, percé de grottes, sent le beurre. Des tranchées l’entourent.
    looks:
      - at: Roc
        text: C’est le gâteau des géants. On y taille en un tour un morceau qui ouvre la porte, et les deux armées tirent sur qui s’y risque.
  - name: le Soldat de plomb
    symbol: statue
    text: Un colosse peint gît sur le dos, au garde-à-vous. Sa pique sert de pont.
    looks:
      - at: Oreille
        text: Il est là depuis si longtemps qu’il s’est mis à penser. Il a vu la maison, et la décrit contre des nouvelles de son régiment.
  - name: la Toile
    symbol: marvel
    text: Des câbles enfilés de globes d’eau barrent la moitié du ciel. L’ouvrière est morte depuis l’automne.
    looks:
      - at: Câbles
        text: Les secs font une corde sans poids, qui ne casse jamais. Un sur deux n’est pas sec.
  - name: la Pomme tombée
    symbol: spring
    text: Une pomme gît comme une colline rouge, avec une grotte brune au flanc où l’on chante.
    looks:
      - at: Grotte
        text: Son cidre rend 1d4 points de vie, une fois par jour. Aucune guêpe ne se bat ici, ni ne se rappelle ce qu’elle y a promis.
  - name: l’Étiquette
    symbol: stone
    text: Une dalle blanche penche sur le pays, couverte de lettres hautes comme une rue. Des savants les arpentent depuis des années.
    looks:
      - at: Lettres
        text: Elles disent « Radis ». Les géants lisent tout ce qu’on écrit ici d’aussi grand, et répondent en un mois.
  - name: la Chrysalide
    symbol: nest
    text: Une tour brune pend à une tige par un fil, et tressaille de temps à autre.
    looks:
      - at: Suture
        text: Elle s’ouvre dans 2d6 jours. Qui l’a gardée jusque-là peut monter une semaine ce qui en sort.

lawn-ruins:
  - name: la Maison de poupée
    symbol: ruin
    text: Un manoir n’a pas de façade, et ses mets sont de plâtre. Même lui fut bâti pour des gens dix fois plus grands que le groupe.
    looks:
      - at: Dame
        text: Une poupée est à table. Ses yeux de verre valent 250 po chacun, et se ferment quand on la penche.
  - name: Fort Dé
    symbol: tower
    text: Une tour d’argent toute piquetée a tenu neuf ans contre les fourmis. Elles sont entrées par le plancher.
    looks:
      - at: Arsenal
        text: Il reste six lances en acier d’aiguille. Chacune inflige 2 dégâts de plus à tout ce qui a une carapace.
  - name: la Montre
    symbol: machine
    text: Un boîtier d’or bâille, et des galeries de roues s’enfoncent dans le noir. Des moines la remontaient jadis.
    looks:
      - at: Rubis
        text: Sept rubis de 300 po tiennent les roues. En ôter un libère le ressort, pour 3d6 dégâts à tous ceux qui sont dedans.
  - name: le Pot de fleurs
    symbol: dome
    text: Un dôme rouge repose sur son bord, percé au sommet d’un trou rond. Une cité grimpait à sa paroi.
    looks:
      - at: Trou
        text: Son rayon de soleil marque encore les heures sur les rues vides, et désigne à midi la trésorerie.
  - name: le Bateau de papier
    symbol: wreck
    text: Un navire blanc, long comme une ville, s’est échoué et ramolli. Il est plié dans un devoir d’enfant.
    looks:
      - at: Écriture
        text: C’est un sort de niveau 1, en lettres de deux coudées. Le copier demande un jour de marche.
  - name: la Cité ébouillantée
    symbol: hamlet
    text: Une vaste fourmilière se tait, vernie sur un flanc. L’eau bouillante est venue à l’heure du goûter.
    looks:
      - at: Couvain
        text: Un œuf royal vit encore. Chaque empire en donnerait 1 000 po, et l’autre ferait la guerre.
  - name: le Bocal
    symbol: temple
    text: Une tour de verre a des trous dans son couvercle, une feuille et une brindille dedans. Les os du fond sont humains.
    looks:
      - at: Verre
        text: "Les captifs y ont gravé ce qu’ils ont vu : un plan de la cuisine des géants, et la place du gâteau."

lawn-lair-look:
  - text: Une coquille d’escargot vide s’enroule vers l’intérieur, éclairée d’ambre à travers ses parois.
    symbol: dome
  - text: Un gant de jardinier gît dans les herbes. Chaque doigt est un tunnel.
    symbol: cave
  - text: Une feuille morte a été roulée, et cousue à un bout.
    symbol: nest
  - text: Des blocs de terre, tous de même taille, s’entassent autour d’un puits.
    symbol: mound
  - text: Un crâne de souris a un sentier battu vers chaque orbite.
    symbol: bones

lawn-town-look:
  - {text: "La ville occupe une théière perdue, et l’on y entre par le bec. L’été, on cale le couvercle.", adds: [walled, rings]}

lawn-village-look:
  - Chaque maison est un gland, coiffé de sa cupule. L’un a germé, et sa famille loge à présent à ${40 ft}.
  - Le village s’accroche sous une feuille, et déménage chaque automne.
  - Des pucerons verts paissent sur la tige au-dessus des cabanes, et se traient à l’échelle.
  - Tout le monde porte de l’élytre et une touche d’odeur de fourmi. Un guetteur ne fait que surveiller le chat.

lawn-stronghold-look:
  - C’est une tour d’échecs, perdue dans l’herbe et évidée à grand-peine.

lawn-trades:
  - une fraise par an, exploitée en carrière et séchée
  - le miellat d’un troupeau de quarante pucerons
  - la fonte d’une épingle, qui devrait durer encore un siècle

lawn-inn:
  - at: la Coquille de noix
    text: Les lits sont en duvet de chardon, à 1 po. La boisson se sert en boule, sans gobelet, et s’aborde avec prudence.

lawn-temple:
  - at: la Chapelle des inaperçus
    text: On y prie pour ne pas être remarqué. On y soigne les plaies pour 20 po, et les piqûres pour 50 po.

lawn-trader:
  - at: Le Parfumeur
    text: Un jour d’odeur de l’un ou l’autre empire coûte 10 po. Les flacons se ressemblent beaucoup.
  - at: Cire et Lueur
    text: Un cirage qui repousse l’eau une semaine vaut 5 po. Une tranche de ver luisant, claire comme une lanterne pour trois nuits, 4 po.

lawn-townsfolk:
  - who: ${person~un tueur|une tueuse} de géants, qui doit revoir ses plans
    wants: qu’on écrive un défi en très gros à ${site}, et paie 75 po
  - who: ${person~un gardien|une gardienne} de pucerons qui sent les deux empires
    wants: qu’on chasse une coccinelle de ${site}, et paie 45 po

lawn-town-name: ["${lawn-word}", "Porte-${lawn-word}", "Grand-${lawn-word}"]

lawn-village-name: ["${lawn-word}", "${lawn-word}", "${lawn-word}", "${lawn-word}", "${lawn-word}", "${lawn-word}", "Halte-${lawn-word}", "${lawn-word}-le-Neuf"]

lawn-stronghold-name: ["Fort ${lawn-word}", "le Bastion de ${lawn-word}"]

lawn-lair-name: ["le Repaire de ${lawn-word}", "le Péril de ${lawn-word}", "la Perte de ${lawn-word}"]

lawn-person-name:
  - {text: "${given-he} ${lawn-word}", adds: male}
  - {text: "${given-she} ${lawn-word}", adds: female}
