tomb-founder:
  - la reine Ashméraï
  - le roi Hadrec Orm
  - l’autarque Vélisande
  - le prince Théomond
  - la douairière Ilvane Sarn
  - le conquérant Kezrath
  - l’impératrice Nahali Tor
  - le duc Aumery de Vosse
  - la régente Osméret
  - le chef Brannoc Ure
  - le satrape Immerzad
  - la comtesse Thessalie Morne

tomb-title:
  - Le Tombeau de ${founder}
  - ${capital founder} vous attend
  - Nul repos pour ${founder}
  - Le Tertre de la ${tomb-sleeper} ${tomb-epithet}
  - Les Caveaux de la ${tomb-sleeper} ${tomb-epithet}
  - La ${tomb-sleeper} ${tomb-epithet}
  - La Maison du long sommeil
  - Un royaume de poussière
  - Où le cortège fit demi-tour
  - Sous sept linceuls
  - Les Funérailles inachevées
  - La Cour des morts paisibles

tomb-epithet:
  - sans nom
  - que nul ne pleura
  - pâle
  - deux fois enterrée
  - jalouse
  - peinte
  - sans couronne
  - patiente

tomb-sleeper:
  - Majesté
  - Reine
  - Dauphine
  - Légion
  - Fiancée
  - Dynastie
  - Régente

tomb-founding:
  - ${capital founder} comptait bien régner après sa mort, et fit creuser un palais à cet effet. L’ouvrage coûta trente et un ans et une récolte sur cinq.
  - Un devin prédit à ${founder} que la mort viendrait le jour où le tombeau serait achevé. On commanda de nouvelles salles à chaque printemps d’une très longue vie.
  - Après une victoire qui coûta neuf mille vies, ${founder} jura de reposer parmi ses morts. Leurs familles les rejoignirent, et la nécropole devint une ville, avec ses rues et ses serviteurs.
  - ${capital founder} prit le pouvoir sans un ancêtre présentable, et en fit donc ramasser dans les cimetières d’autres maisons. Ce tombeau fut bâti pour eux, avec de la place pour vingt générations à venir.

tomb-fall:
  - story: La lignée de ${founder} éteinte, les gardiens héréditaires ne furent plus payés. Ils se mirent à piller eux-mêmes le tombeau, un peu chaque année, laissant des copies peintes pour que les morts ne voient rien. Les morts virent, et firent l’inventaire en une nuit.
    traces:
      - name: ${room} en toc
        built: true
        text: Les ornements des murs sont de plâtre et de peinture jaune. Chacun a été cassé en deux, puis remis en place.
      - name: ${room} aux joyaux de cire
        built: true
        text: Les incrustations des murs ont été ôtées avec grand soin, et les trous comblés de cire colorée.
      - name: ${room} aux lettres
        text: Des copies de lettres sont collées au mur. Toutes réclament les gages des gardiens, toutes sont annotées « Aucun héritier connu ».
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: Un partage entre cinq familles de gardiens est noté à la craie. Un ongle l’a rayé d’un trait, profond dans la pierre.
      - name: ${room} aux empreintes
        built: true
        text: Des pieds nus et osseux se sont imprimés dans le pavé. Ils s’arrêtent devant chaque console vide, puis repartent.
      - name: ${room} à la liste
        text: Une liste est gravée au mur, dans une écriture vieille de plusieurs siècles. Chaque ligne finit par le mot MANQUE.
      - name: ${room} au cercle de sel
        built: true
        text: Un squelette en livrée de gardien est recroquevillé à l’écart, dans un cercle de sel rompu.
        furniture: [{kind: bones, at: corner}]
        looks:
          - at: Squelette
            text: On lui a retourné les poches et mis un reçu dans la main.
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        text: NOUS REMETTRONS TOUT s’étale en jaune sur le mur. Le pinceau gît dessous.
      - name: ${room} aux baluchons
        text: Les baluchons des gardiens sont restés où ils sont tombés dans la fuite, fendus et triés. Des bribes de linceul s’accrochent aux nœuds.
  - story: Une nouvelle dynastie décréta que ${founder} n’avait jamais vécu. Des maçons, surveillés par des soldats, vinrent ôter son nom de tous les murs. Les vieux pleureurs suivaient pour le récrire, jusqu’à ce qu’on les prît à leur tour et qu’on rayât le tombeau des cartes.
    traces:
      - name: ${room} aux noms martelés
        text: Chaque inscription a une lacune bien nette, toujours de même longueur. Des éclats de pierre gisent dessous.
      - name: ${room} sous interdit
        text: "Un décret est rivé au mur : « Cette personne n’a pas régné. Dire laquelle est puni de mort. »"
      - name: ${room} aux murs griffonnés
        text: Le nom de ${founder} est écrit des centaines de fois à hauteur de cheville, au fard de pleureuse.
      - name: ${room} sous le plâtre
        built: true
        text: Un mauvais plâtre couvre les murs, marqué d’un emblème royal plus récent. Là où il est tombé, un œil peint regarde.
      - name: ${room} à l’effigie brisée
        built: true
        text: Les morceaux d’un portrait sculpté gisent en tas, aucun plus gros que le poing.
        furniture: [{kind: rubble, at: scattered}]
        looks:
          - at: Morceaux
            text: Une heure d’assemblage rend la moitié d’un visage et les premières lettres d’un nom.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: Chaque pan de mur porte la coche d’un officier et les mots « N’y est plus ». Certains ont été cochés quatre fois.
      - name: ${room} ${room~roussi|roussie|roussis|roussies}
        text: On a brûlé ici, par sacs entiers, des rouleaux et des rubans funéraires. La suie monte à la voûte.
        looks:
          - at: Suie
            text: "Un doigt y a écrit : « Nous n’oublions pas ${founder}. »"
      - name: ${room} ${room~ensanglanté|ensanglantée|ensanglantés|ensanglantées}
        text: Des voiles de deuil déchirés et des bouts de corde militaire gisent sous un nom inachevé. La dernière lettre traîne jusqu’au sol.
      - name: ${room} à l’abandon
        built: true
        text: "Des ciseaux de maçon sont alignés, posés tous ensemble. Au-dessus est gravé : « Nous gravons les noms, nous ne les ôtons pas. »"
        looks:
          - at: Ciseaux
            text: Deux sont encore affûtés, et portent l’emblème de la nouvelle dynastie.
  - story: Une année de peste, les villes manquèrent de terre et forcèrent le tombeau de ${founder} pour y mettre leurs morts. Les charretiers les apportèrent de nuit jusqu’à emplir toutes les salles. Quand le mal les prit aussi, le dernier chaula les lieux et les ferma de l’intérieur.
    traces:
      - name: ${room} sous la chaux
        text: De la chaux vive, jetée sur tout à la pelle, a pris en une croûte blanche.
      - name: ${room} aux sacs d’os
        built: true
        text: Des os en sac gisent partout où il restait de la place, petites gens sous le regard peint des nobles.
        furniture: [{kind: bones, at: scattered}]
        looks:
          - at: Sacs
            text: Chacun porte l’étiquette d’une paroisse, et toutes les dates sont du même été.
      - name: ${room} aux ornières
        built: true
        text: Les charrettes à bras ont creusé deux ornières dans le beau dallage. Une clochette fêlée gît dans l’une.
      - name: ${room} aux fumigations
        text: Des bouquets de rue et d’absinthe pendent à la voûte, et la fumée de soufre a bruni les murs.
      - name: ${room} au décompte
        text: "Les charretées sont comptées au goudron sur le mur : quatre par nuit, puis vingt, puis soixante. L’écriture change cinq fois."
      - name: ${room} à la croix rouge
        text: Une croix de peste est peinte en rouge sur les emblèmes royaux, avec le mot COMPLET.
      - name: ${room} à l’inscription
        text: "Des excuses sont gravées sous une couronne sculptée : « Que ${founder} nous pardonne. Nous n’avions pas d’autre endroit. »"
      - name: ${room} aux cagoules
        text: Des cagoules et des gants cirés gisent en tas, parmi des flacons de vinaigre vides.
        looks:
          - at: Cagoules
            text: L’une est intacte. Son bec bourré d’herbes arrête le plus gros de toute puanteur.
      - name: ${room} au charretier
        built: true
        text: Un squelette en blouse de charretier est assis à l’écart, une pelle à chaux sur les genoux.
        furniture: [{kind: bones, at: corner}]
        looks:
          - at: Squelette
            text: "Il s’est noué lui-même une étiquette à l’orteil : « Le dernier. Tout est bien fermé. »"

tomb-approach:
  - Un tertre vert s’élève dans la plaine, trop régulier pour une colline. Les sillons font un large détour pour l’éviter.
  - Une allée de béliers de pierre remonte une vallée sans eau. On les a tous tournés, jadis, pour qu’ils n’en voient pas le bout.
  - Une façade de palais est sculptée dans la falaise, avec balcons et volets clos, le tout en roc massif.
  - Des cyprès noirs entourent un obélisque abattu. Entre eux, le sol craque de tessons de coupes funéraires.

tomb-levels:
  - Les Salles des pleureurs
  - Les Caveaux de la maisonnée
  - Les Galeries peintes
  - Les Salles des apprêts
  - La Cour silencieuse
  - L’Allée des ancêtres
  - Les Maisons de poussière
  - Les Cryptes des cousins

tomb-hook:
  - text: Un noble râpé dit descendre de ${founder}, et les hérauts veulent comparer à son sceau un frottis des sculptures de ${the room}. Il offre 40 po et table ouverte à vie.
    thing:
      name: Armes sculptées
      text: Sur un panneau, près de l’entrée ; le frottis prend un tour. Ce sont bien celles du sceau, mais elles surmontent les mots « Au fidèle cuisinier ».
      by: le noble râpé
  - Une famille tient sa ferme depuis des siècles, à charge de verser du vin pour ${founder} dans ${the room} une fois tous les cent ans. Le terme échoit ce mois-ci, et elle donnera un bon cheval à qui ira.
  - text: Un pilleur à la retraite dort mal depuis qu’il a détaché un souvenir d’un mur de ${the room}. Remettez l’éclat en place, et un beau jeu de crochets est à vous.
    thing:
      name: Sculpture ébréchée
      text: Il manque le nez à un petit visage de pierre, sur le mur. L’éclat tient tout seul ; le visage éternue, et le pilleur dort cette nuit-là.
      by: le pilleur à la retraite
  - Un historien a joué sa carrière sur les causes de l’abandon du tombeau de ${founder}. Un rapport sous serment sur l’état de ${the room} vaudra 50 po et une note en bas de page.

tomb-caves:
  - name: Tombes des terrassiers
    furniture: [{kind: rubble, at: scattered}]
    text: Des cairns bas s’étendent partout, chacun avec une pioche usée pour stèle. Les bâtisseurs du tombeau enterraient ici les leurs.
    looks:
      - at: Cairns
        text: "Sur l’un est gravé : « Nous avons sur nous le même roc que ${founder}. »"
  - name: Carrière de sarcophages
    size: [medium, large]
    furniture: [{kind: tomb, at: head}, {kind: rubble, at: scattered}]
    text: Un cercueil de pierre est à demi dégagé du côté ${head}, encore soudé par la base. Des chutes s’entassent autour.
    looks:
      - at: Cercueil
        text: Une fêlure le traverse. À côté, un tailleur a gravé un mot de cinq lettres.
  - name: Fosses à natron
    size: [medium, large]
    furniture: [{kind: pit, at: scattered}]
    text: Des tranchées à la taille d’un corps s’ouvrent çà et là, pleines à ras bord de sels blancs. Des râteaux de bois sont posés en travers.
    looks:
      - at: Sels
        text: Un plein sac conserve un mois de la viande, ou un compagnon tombé.
  - name: Grotte du passeur
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: Au centre, un bassin naturel figurait le fleuve des morts. Une corde le traverse, avec un bac grand comme un jouet.
    looks:
      - at: Bac
        text: Halé sur l’autre rive, il revient toujours seul, un peu plus haut sur l’eau.
  - name: Ancêtres de calcite
    furniture: [{kind: stalagmite, at: scattered}]
    text: On a posé des crânes sur les stalagmites, et les gouttes les y ont scellés. Chacun a maintenant un long cou lisse.
    looks:
      - at: Crânes
        text: Une flamme tenue derrière les traverse, et révèle un nom peint au-dedans.
  - name: Grotte des lamentations
    size: [small, medium]
    furniture: [{kind: boulder, at: head}]
    text: Côté ${head}, un rocher s’est usé en forme de siège. Derrière, des trous forés dans le roc sont bouchés de chevilles.
    looks:
      - at: Chevilles
        text: Qu’on en tire une, et l’air passe avec un sanglot. Toutes ensemble, elles s’entendent de loin.
  - name: Sépulture de la meute
    size: [small, medium]
    furniture: [{kind: bones, at: scattered}]
    text: Des squelettes de chiens de chasse sont lovés dans les creux du roc, une écuelle d’argile devant le museau.
    looks:
      - at: Écuelles
        text: "Chacune porte un nom. La plus petite dit : « N’a jamais rien pris. Le meilleur de tous. »"
  - name: Grotte des tessons
    furniture: [{kind: rubble, at: centre}]
    text: Un monceau de coupes brisées occupe le centre. Tout vase ayant servi à des funérailles était fracassé ici.
    looks:
      - at: Monceau
        text: Une coupe a survécu au jet. Tout ce qu’on y boit a un goût de sel.

tomb-rooms:
  - name: Porche des pleureurs
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Des bancs longent les murs, sous des patères chargées de voiles gris. Chaque accoudoir a sa coupelle de cendres.
    looks:
      - at: Voiles
        text: Ils cachent le visage sans gêner la vue. Cinq sont intacts.
  - name: Salle des titres
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}]
    text: Les titres de ${founder} s’enroulent sur deux rangs de piliers, en lettres qui rapetissent faute de place.
    looks:
      - at: Titres
        text: Le dernier et le plus petit est « Qui aimait ses ruches », avec une abeille sculptée à côté.
  - name: Reposoir
    size: [medium, large]
    place: entrance
    furniture: [{kind: dais, at: centre}, {kind: pillar, at: rows}]
    text: Entre deux rangs de piliers, une estrade basse marque l’endroit où les porteurs posaient leur charge. Des perches gisent en travers.
    looks:
      - at: Perches
        text: Il y en a quatre, longues de ${10 ft}, rembourrées à l’épaule et encore saines.
  - name: Loge du gardien
    size: [small]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: "Au mur ${head}, un pupitre porte un registre à feuillets d’ardoise, réglé en deux colonnes : ENTRÉES et SORTIES."
    looks:
      - at: Registre
        text: Les morts figurent aux entrées, naturellement. Deux d’entre eux figurent aussi aux sorties.
  - name: Salle des malédictions
    size: [small, medium]
    place: entrance
    furniture: [{kind: statue, at: head}]
    text: Au mur ${head}, un héraut de pierre tend une tablette d’imprécations, répétées en cinq écritures.
    looks:
      - at: Tablette
        text: Elle menace les voleurs de furoncles et de procès, et fait un excellent abécédaire des cinq écritures.
  - name: Cour des libations
    size: [medium, large]
    place: entrance
    furniture: [{kind: altar, at: centre}, {kind: statue, at: walls}]
    text: Le long des murs, des échansons de pierre font face à une table d’offrandes centrale. Une rigole tachée y mène en spirale à un trou.
    looks:
      - at: Table
        text: Le vin qu’on y verse glougloute une bonne minute. L’eau remonte aussitôt.
  - name: Sépulcre royal
    size: [large]
    place: deep
    furniture: [{kind: tomb, at: centre}, {kind: pillar, at: rows}]
    text: Le sarcophage de ${founder} repose entre deux rangs de piliers, sous des étoiles peintes. Son couvercle est sculpté en couverture froissée.
    looks:
      - at: Sarcophage
        text: "À six, on déplace le couvercle. Dessous s’en trouve un autre, gravé : « Pas encore. »"
      - at: Étoiles
        text: Elles montrent le ciel d’une nuit de solstice d’hiver, à quelques années d’ici.
  - name: Cour des morts
    size: [medium, large]
    place: deep
    furniture: [{kind: throne, at: head}, {kind: statue, at: rows}]
    text: Deux rangs de courtisans d’argile s’inclinent devant un trône vide, au mur ${head}. Chacun tient un placet d’argile.
    looks:
      - at: Trône
        text: Dès qu’on s’y assied, un contrepoids fait hocher la tête à tous les courtisans, en grinçant.
  - name: Caveau du consort
    size: [small, medium]
    place: deep
    furniture: [{kind: tomb, at: head}]
    text: Près du mur ${head}, un gisant repose sur un tombeau, une main de pierre tendue par-dessus le bord, paume en l’air.
    looks:
      - at: Gisant
        text: La main est tiède, et le reste tant que quelqu’un la tient.
  - name: Salle de la barque
    size: [large]
    place: deep
    furniture: [{kind: cart, at: centre}, {kind: pillar, at: rows}]
    text: Une barque funéraire repose sur des rouleaux, entre deux rangs de piliers sculptés en roseaux. Un œil est peint à sa proue.
    looks:
      - at: Barque
        text: Jamais calfatée, elle contient huit bons avirons et ${60 ft} d’amarre.
  - name: Salle des cœurs
    size: [small]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Les étagères des murs portent des vases d’argile aux couvercles à portrait, scellés à la poix et marqués d’un poids.
    looks:
      - at: Vases
        text: "Celui du chancelier est vide, et son étiquette dit : « Introuvable. »"
  - name: Crypte des champions
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: rows}]
    text: Des gisants en armure reposent sur deux rangs de tombeaux, un genou plié, prêts à se lever.
    looks:
      - at: Tombeaux
        text: Un tour de garde y est gravé, un siècle chacun. La dernière veille a pris fin il y a quelque temps.
  - name: Salle du passage
    size: [medium, large]
    place: deep
    furniture: [{kind: circle, at: centre}, {kind: statue, at: walls}]
    text: Des juges de pierre à tête de bête bordent les murs. Au centre, une mosaïque ronde dresse la carte du pays des morts.
    looks:
      - at: Mosaïque
        text: "Elle donne la réponse à faire à chaque juge. La dernière est : « Je ne sais pas. »"
  - name: Tombe de l’architecte
    size: [small]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: Au centre se dresse un petit tombeau parfait, sculpté d’une équerre et d’un compas. Il ne figure sur aucun plan.
    looks:
      - at: Tombeau
        text: "L’épitaphe dit : « La meilleure place, et c’est eux qui ont payé. »"
  - name: Oubliette du rival
    size: [small, medium]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: Au centre, un cercueil bardé de fer gît face contre terre. Les crimes de son occupant font le tour des murs.
    looks:
      - at: Crimes
        text: Le premier est la trahison ; le dernier, d’être né avant.
  - name: Camp des pilleurs
    size: [small, medium]
    place: hidden
    furniture: [{kind: rubble, at: corner}]
    text: Des déblais s’entassent à l’écart, près d’un boyau effondré. Des marteaux emmaillotés et des genouillères attendent.
    looks:
      - at: Marteaux
        text: Enveloppés de feutre, ils plantent un piton presque sans bruit.
  - name: Chambre d’enfance
    place: hidden
    furniture: [{kind: bed, at: head}, {kind: crates, at: corner}]
    text: Un petit lit de ferme s’adosse au mur ${head}, sous un chaume peint. Un coffre de jouets de bois se trouve à l’écart.
    looks:
      - at: Lit
        text: "Un mot de ${founder} est glissé dans la couverture : « Si je me réveille, mettez-moi ici. »"
  - name: Salle d’embaumement
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: Une dalle inclinée, bordée d’une rigole, occupe le centre. Crochets et curettes sont rangés sur les étagères par ordre d’emploi.
    looks:
      - at: Crochets
        text: Le plus long est un fil souple de ${2 ft}, bon pour lever un loquet.
  - name: Salle des bandelettes
    size: [small, medium]
    furniture: [{kind: wheel, at: head}, {kind: table, at: centre}]
    text: Au mur ${head}, un dévidoir de lin alimente une table centrale, où gît un mannequin de bois à demi bandé.
    looks:
      - at: Dévidoir
        text: Il porte ${200 ft} de bandelette résineuse, qui brûle bien et ne soutient aucun poids.
  - name: Atelier des masques
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Des visages de plâtre regardent du haut des étagères des murs, tous moulés sur des morts et étiquetés d’un nom.
    looks:
      - at: Visages
        text: "Les étiquettes portent des consignes pour le sculpteur : « Plus de menton », « L’air moins surpris »."
  - name: Ossuaire
    furniture: [{kind: bones, at: walls}]
    text: Les os sont empilés par sortes le long des murs, fémurs dessous et crânes dessus, aussi nettement que des bûches.
    looks:
      - at: Crânes
        text: Chaque front est peint du signe d’un métier. Les cuisiniers sont rangés loin des goûteurs.
  - name: Columbarium
    furniture: [{kind: shelf, at: walls}]
    text: Des urnes emplissent les niches étagées des murs, les plus nobles à hauteur d’yeux. Une pince à long manche pend à un crochet.
    looks:
      - at: Pince
        text: Elle se ferme d’une pression, et soulève ${5 lb} à ${8 ft} de distance.
  - name: Banquet funèbre
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: throne, at: head}]
    text: Deux rangs de tables sont servis de pains et de volailles d’argile peinte. Au mur ${head}, le siège de l’hôte leur tourne le dos.
    looks:
      - at: Tables
        text: "Chaque place a un nom sur sa tuile, sauf une, où l’on lit : « Pour qui nous trouvera. »"
  - name: Garnison d’argile
    size: [large]
    furniture: [{kind: statue, at: rows}]
    text: Des soldats d’argile grandeur nature forment deux rangs, sans deux visages pareils. Leurs uniformes peints s’écaillent.
    looks:
      - at: Soldats
        text: Ils sont creux et ouverts dans le dos. Une personne mince y tiendrait debout.
  - name: Caveau du char
    size: [medium, large]
    furniture: [{kind: cart, at: centre}, {kind: bones, at: scattered}]
    text: Un char d’osier occupe le centre, le timon à terre. Les squelettes de l’attelage gisent autour.
    looks:
      - at: Char
        text: On a ôté les roues pour les remonter à l’envers, afin qu’il ne puisse revenir.
  - name: Niches des serviteurs
    size: [medium, large]
    furniture: [{kind: tomb, at: walls}]
    text: De simples cercueils sont dressés le long des murs, chacun sous une clochette, sa fonction écrite sur le couvercle.
    looks:
      - at: Clochettes
        text: Qu’on en sonne une, et quelque chose pousse un soupir las dans le cercueil.
  - name: Ferme miniature
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Tout un domaine est modelé sur une table centrale, avec des moissonneurs hauts comme le pouce pour nourrir les morts à jamais.
    looks:
      - at: Domaine
        text: Une manivelle met les faux en branle. Un moissonneur dort derrière une meule.
  - name: Atelier des cercueils
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: Au centre, un cercueil inachevé repose sur des tréteaux. Des planches d’orme, marquées de noms, garnissent les râteliers des murs.
    looks:
      - at: Cercueil
        text: Il contient une scie, un maillet et trente clous, et il est assez bien joint pour flotter.
  - name: Salle du lignage
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Un arbre généalogique sculpté jaillit d’une statue, au mur ${head}, et se ramifie sur deux rangs de piliers.
    looks:
      - at: Arbre
        text: Plusieurs ancêtres sont sur des bouchons de pierre plus récente. Derrière l’un se cache un porcher.
  - name: Galerie des pleurants
    size: [medium, large]
    furniture: [{kind: statue, at: walls}, {kind: pool, at: centre}]
    text: Des statues voilées se penchent hors des murs. Des rigoles mènent de leurs yeux à une vasque centrale, encroûtée de sel.
    looks:
      - at: Vasque
        text: Sur le bord, un bras de pompe fait pleurer toutes les statues à la fois.
  - name: Crématoire
    size: [medium, large]
    furniture: [{kind: hearth, at: centre}]
    text: Au centre, une grille de fer longue comme un lit couvre une fosse à feu. Des râteaux et un fin tamis s’y appuient.
    looks:
      - at: Tamis
        text: Il a retenu des boutons, des boucles et une pointe de flèche dont les médecins n’ont jamais parlé.
  - name: Dépositoire
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    text: Des couchettes à lattes bordent les murs. Au-dessus pendent des cordons à bague, tous reliés à une même grosse cloche.
    looks:
      - at: Cloche
        text: "Un compte est tenu dessous : « Exposés : 2 140. Ont sonné : 3. »"
  - name: Salle du courrier
    size: [small]
    furniture: [{kind: well, at: centre}]
    text: Au centre, un puits étroit a un couvercle fendu, pour poster des lettres aux morts. Un stylet y pend.
    looks:
      - at: Couvercle
        text: "Une lettre est coincée dans la fente : « Mère, où as-tu mis les titres de propriété ? »"
  - name: Verger de pierre
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    text: Deux rangs de piliers sculptés en poiriers entourent une fontaine au jet de fil torsadé. La voûte est peinte en bleu.
    looks:
      - at: Poiriers
        text: Les poires d’argile se décrochent. Dans chacune tintent de vrais pépins, qui germeraient encore.
  - name: Atelier des épitaphes
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: rubble, at: corner}]
    text: Une plaque vierge repose sur un établi de tailleur, près du mur ${head}. Les plaques gâchées s’entassent à l’écart.
    looks:
      - at: Établi
        text: Un catalogue propose six vertus pour le prix de cinq. Une équerre et un ciseau sont posés dessus.
  - name: Cénotaphe
    size: [medium, large]
    furniture: [{kind: tomb, at: centre}, {kind: pillar, at: rows}]
    text: Entre deux rangs de piliers, un tombeau vide et sans couvercle attend ceux dont le corps n’est jamais rentré. Des sandales sont prêtes à côté.
    looks:
      - at: Sandales
        text: De quelque façon qu’on les pose, au tour suivant, elles pointent vers le tombeau.
  - name: Caveau du joueur
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: statue, at: head}]
    text: Un joueur de pierre, assis contre le mur ${head}, contemple une table de jeu au centre. Les pièces sont en pleine partie.
    looks:
      - at: Pièces
        text: Jouez un coup et partez. À votre retour, on y aura répondu.
  - name: Garde-robe d’apparat
    size: [medium]
    furniture: [{kind: rack, at: walls}]
    text: Des robes pour mille ans de cérémonies pendent aux râteliers des murs, toutes en papier colorié.
    looks:
      - at: Robes
        text: Elles passent pour de la soie à ${10 ft}, bruissent affreusement et flambent en un instant.
