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
  - {text: "Le Couvercle était tiède", tone: grim}
  - {text: "Le défunt ne reçoit pas", tone: wry}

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
  - {text: "Un devin prédit à ${founder} que la mort viendrait le jour où le tombeau serait achevé. On commanda de nouvelles salles à chaque printemps d’une très longue vie.", tone: wry}
  - Après une victoire qui coûta neuf mille vies, ${founder} jura de reposer parmi ses morts. Leurs familles les rejoignirent, et la nécropole devint une ville, avec ses rues et ses serviteurs.
  - {text: "${capital founder} prit le pouvoir sans un ancêtre présentable, et en fit donc ramasser dans les cimetières d’autres maisons. Ce tombeau fut bâti pour eux, avec de la place pour vingt générations à venir.", tone: wry}
  - ${capital founder} survécut à cinq enfants, et ne voulut pas les laisser sous la pluie. Leur caveau reçut une chambre, puis un jardin, puis une salle pour chaque année qu’ils auraient vécue.
  - {text: "Trois fois, on enterra ${founder} selon l’usage ; trois fois, le matin trouva son corps à la porte du palais. La quatrième sépulture fut confiée à un bâtisseur de prisons.", tone: grim}

tomb-fall:
  - story: La lignée de ${founder} éteinte, les gardiens héréditaires ne furent plus payés. Ils se mirent à piller eux-mêmes le tombeau, un peu chaque année, laissant des copies peintes pour que les morts ne voient rien. Les morts virent, et firent l’inventaire en une nuit.
    tone: wry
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
        tone: wry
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
        tone: wry
        built: true
        text: Un squelette en blouse de charretier est assis à l’écart, une pelle à chaux sur les genoux.
        furniture: [{kind: bones, at: corner}]
        looks:
          - at: Squelette
            text: "Il s’est noué lui-même une étiquette à l’orteil : « Le dernier. Tout est bien fermé. »"
  - story: La maison de ${founder} tira au sort l’honneur d’être murée avec le corps, et but la coupe du sommeil. Le médecin avait vendu la drogue, et servi de l’eau teintée. Trois cents personnes s’éveillèrent dans le noir ; dehors, les gardes avaient ordre de ne rien entendre.
    tone: grim
    traces:
      - name: ${room} aux coupes
        text: De petites coupes s’alignent près de nattes de repos. Toutes les nattes ont été repoussées du pied.
      - name: ${room} ${room~gratté|grattée|grattés|grattées}
        text: Un trou profond d’une coudée entame la paroi. Des cuillères usées jusqu’au manche gisent dessous.
      - name: ${room} aux petits feux
        text: De minuscules foyers parsèment le sol. On y a brûlé des meubles, puis des sandales, puis des cheveux.
      - name: ${room} au fil tendu
        text: Un fil tiré des robes de fête longe la paroi pour servir de guide. Il revient à son point de départ.
      - name: ${room} à la supplique
        text: IL Y A EU UNE ERREUR, lit-on en belles lettres de fard ; puis plus bas, en moins belles.
      - name: ${room} aux dormeurs
        furniture: [{kind: bones, at: corner}]
        text: Des squelettes en livrée se serrent, assis. Les grands ont les mains sur les oreilles des petits.
      - name: ${room} à la paroi léchée
        text: Un suintement de la paroi est usé en gouttière lisse. Des marques au sol montrent où l’on faisait la queue.
      - name: ${room} au décompte
        text: Sur la paroi, un compte descend de trois cents à un. Puis il continue, un, un, un, pendant des années.

tomb-approach:
  - text: Un tertre vert s’élève dans la plaine, trop régulier pour une colline. Les sillons font un large détour pour l’éviter.
    adds: lowland
  - text: Une allée de béliers de pierre remonte une vallée sans eau. On les a tous tournés, jadis, pour qu’ils n’en voient pas le bout.
    adds: waste
  - text: Une façade de palais est sculptée dans la falaise, avec balcons et volets clos, le tout en roc massif.
    adds: crag
  - text: Des cyprès noirs entourent un obélisque abattu. Entre eux, le sol craque de tessons de coupes funéraires.
    adds: waste
  - {text: "Un long tertre gît dans la bruyère, sous des chaînes grosses comme la cuisse. Les maillons brillent là où ils frottent.", tone: grim, adds: moor}

tomb-levels:
  - Les Salles des pleureurs
  - Les Caveaux de la maisonnée
  - Les Galeries peintes
  - Les Salles des apprêts
  - La Cour silencieuse
  - L’Allée des ancêtres
  - Les Maisons de poussière
  - {text: "Les Cryptes des cousins", tone: wry}
  - {text: "Les Salles de ceux qui veillent", tone: grim}

tomb-hook:
  - text: Un noble râpé dit descendre de ${founder}, et les hérauts veulent comparer à son sceau un frottis des sculptures de ${the room}. Il offre 40 po et table ouverte à vie.
    tone: wry
    thing:
      name: Armes sculptées
      text: Sur un panneau, près de l’entrée ; le frottis prend un tour. Ce sont bien celles du sceau, mais elles surmontent les mots « Au fidèle cuisinier ».
      by: le noble râpé
  - Une famille tient sa ferme depuis des siècles, à charge de verser du vin pour ${founder} dans ${the room} une fois tous les cent ans. Le terme échoit ce mois-ci, et elle donnera un bon cheval à qui ira.
  - text: Un pilleur à la retraite dort mal depuis qu’il a détaché un souvenir d’un mur de ${the room}. Remettez l’éclat en place, et un beau jeu de crochets est à vous.
    tone: wry
    thing:
      name: Sculpture ébréchée
      text: Il manque le nez à un petit visage de pierre, sur le mur. L’éclat tient tout seul ; le visage éternue, et le pilleur dort cette nuit-là.
      by: le pilleur à la retraite
  - {text: "Un historien a joué sa carrière sur les causes de l’abandon du tombeau de ${founder}. Un rapport sous serment sur l’état de ${the room} vaudra 50 po et une note en bas de page.", tone: wry}
  - text: L’aïeul d’un vieux soldat portait l’étendard de ${founder}, et n’eut pas sa place au tombeau. La famille donnera une cotte de mailles pour qu’on dépose ses cendres dans ${the room}.
    thing:
      name: Niche vide
      text: On y a gravé un étendard, et un nom resté inachevé. L’urne s’y loge exactement.
      by: le vieux soldat
  - text: Deux villes vont se battre pour une frontière fixée par ${founder}. Leurs envoyés offrent 60 po pour une copie du décret conservé dans ${the room}.
    thing:
      name: Décret de bornage
      text: Douze lignes sur une dalle, copiées en un tour. Le pré revient aux deux villes, une année sur deux.
      by: les envoyés
  - text: Depuis qu’un valet de ferme a rapporté du tertre une poupée d’argile, les siens trouvent chaque matin plus de terre dans leur lit. Ils offrent 70 po pour qu’on la remette dans ${the room}.
    tone: grim
    thing:
      name: Place vide
      text: Il manque un serviteur d’argile dans la rangée. La poupée s’y loge. Elle a pris le visage du valet, qui s’efface en une nuit.
      by: la famille du valet

tomb-caves:
  - name: Tombes des terrassiers
    furniture: [{kind: rubble, at: scattered}]
    text: Des cairns bas s’étendent partout, chacun avec une pioche usée pour stèle. Les bâtisseurs du tombeau enterraient ici les leurs.
    looks:
      - at: Cairns
        text: "Sur l’un est gravé : « Nous avons sur nous le même roc que ${founder}. »"
  - name: Carrière de sarcophages
    tone: wry
    size: [medium, large]
    furniture: [{kind: tomb, at: head}, {kind: rubble, at: scattered}]
    text: Un cercueil de pierre est à demi dégagé du côté ${head}, encore soudé par la base. Des chutes s’entassent autour.
    looks:
      - at: Cercueil
        text: Une fêlure le traverse. À côté, un tailleur a gravé un mot de cinq lettres.
    also:
      - looks:
          - at: Cercueil
            text: Une fêlure le traverse, et l’ouvrage en est resté là. Six coins de fer sont encore dans la saignée.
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
    also:
      - tone: grim
        text: Une corde traverse un bassin. Le petit bac est en train de revenir, très enfoncé.
        looks:
          - at: Bac
            text: Il touche le bord aux pieds du groupe, et remonte, comme si l’on en descendait.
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
    tone: wry
    size: [small, medium]
    furniture: [{kind: bones, at: scattered}]
    text: Des squelettes de chiens de chasse sont lovés dans les creux du roc, une écuelle d’argile devant le museau.
    looks:
      - at: Écuelles
        text: "Chacune porte un nom. La plus petite dit : « N’a jamais rien pris. Le meilleur de tous. »"
    also:
      - looks:
          - at: Écuelles
            text: Chacune porte un nom, et un nombre de saisons de chasse.
  - name: Grotte des tessons
    furniture: [{kind: rubble, at: centre}]
    text: Un monceau de coupes brisées occupe le centre. Tout vase ayant servi à des funérailles était fracassé ici.
    looks:
      - at: Monceau
        text: Une coupe a survécu au jet. Tout ce qu’on y boit a un goût de sel.
  - name: Cercueils suspendus
    text: Des cercueils taillés dans des troncs reposent sur des pieux, les plus vieux près de la voûte.
    looks:
      - at: Pieux
        text: On peut y grimper. En chasser un fait choir un cercueil, pour 1d6 dégâts.
  - name: Grotte des momies
    rules-out: wet
    text: Un souffle desséchant passe sur des sièges d’osier, où les morts attendaient d’être légers à porter.
    looks:
      - at: Sièges
        text: Ce qu’on y pose mouillé sèche en un tour.
  - name: Première sépulture
    place: deep
    furniture: [{kind: boulder, at: centre}]
    text: Une dalle rougie d’ocre repose sur trois rochers. Les bâtisseurs l’ont entourée d’une petite balustrade.
    looks:
      - at: Dalle
        text: Un squelette replié y tient un silex. Une plaque en fait l’ancêtre de ${founder}.
  - name: Cheminée des âmes
    text: Une cheminée naturelle perce la voûte. Des oiseaux de papier, au bout de leurs fils, tirent vers elle.
    looks:
      - at: Cheminée
        text: Elle se resserre à la taille du poing, mais aspire toute fumée.

tomb-rooms:
  - name: Porche des pleureurs
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Des bancs longent les murs, sous des patères chargées de voiles gris. Chaque accoudoir a sa coupelle de cendres.
    looks:
      - at: Voiles
        text: Ils cachent le visage sans gêner la vue. Cinq sont intacts.
  - name: Salle des titres
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}]
    text: Les titres de ${founder} s’enroulent sur deux rangs de piliers, en lettres qui rapetissent faute de place.
    looks:
      - at: Titres
        text: Le dernier et le plus petit est « Qui aimait ses ruches », avec une abeille sculptée à côté.
    also:
      - text: Les titres de ${founder} s’enroulent en lettres rouges sur deux rangs de piliers.
        looks:
          - at: Titres
            text: Ils nomment onze villes conquises. Deux seulement figurent encore sur les cartes.
  - name: Reposoir
    size: [medium, large]
    place: entrance
    furniture: [{kind: dais, at: centre}, {kind: pillar, at: rows}]
    text: Entre deux rangs de piliers, une estrade basse marque l’endroit où les porteurs posaient leur charge. Des perches gisent en travers.
    looks:
      - at: Perches
        text: Il y en a quatre, longues de ${10 ft}, rembourrées à l’épaule et encore saines.
  - name: Loge du gardien
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: desk, at: head}]
    text: "Au mur ${head}, un pupitre porte un registre à feuillets d’ardoise, réglé en deux colonnes : ENTRÉES et SORTIES."
    looks:
      - at: Registre
        text: Les morts figurent aux entrées, naturellement. Deux d’entre eux figurent aussi aux sorties.
    also:
      - looks:
          - at: Registre
            text: Il note chaque inhumation et chaque visite, avec l’heure. La dernière visite n’a pas d’heure de sortie.
  - name: Salle des malédictions
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: statue, at: head}]
    text: Au mur ${head}, un héraut de pierre tend une tablette d’imprécations, répétées en cinq écritures.
    looks:
      - at: Tablette
        text: Elle menace les voleurs de furoncles et de procès, et fait un excellent abécédaire des cinq écritures.
    also:
      - looks:
          - at: Tablette
            text: Elle promet aux voleurs la soif et une fosse sans nom. Répétée en cinq écritures, elle permet de les déchiffrer.
  - name: Cour des libations
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: altar, at: centre}, {kind: statue, at: walls}]
    text: Le long des murs, des échansons de pierre font face à une table d’offrandes centrale. Une rigole tachée y mène en spirale à un trou.
    looks:
      - at: Table
        text: Le vin qu’on y verse glougloute une bonne minute. L’eau remonte aussitôt.
    also:
      - looks:
          - at: Table
            text: Le vin versé descend vers les morts par un tuyau d’argile ; on l’entend couler une minute entière.
  - name: Sépulcre royal
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: tomb, at: centre}, {kind: pillar, at: rows}]
    text: Le sarcophage de ${founder} repose entre deux rangs de piliers, sous des étoiles peintes. Son couvercle est sculpté en couverture froissée.
    looks:
      - at: Sarcophage
        text: "À six, on déplace le couvercle. Dessous s’en trouve un autre, gravé : « Pas encore. »"
      - at: Étoiles
        text: Elles montrent le ciel d’une nuit de solstice d’hiver, à quelques années d’ici.
    also:
      - text: Le sarcophage de ${founder} repose entre deux rangs de piliers, sous des étoiles peintes.
        looks:
          - at: Sarcophage
            text: À six, on déplace le couvercle. Dessous, du granit scellé au plomb met le corps hors d’atteinte.
  - name: Cour des morts
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: throne, at: head}, {kind: statue, at: rows}]
    text: Deux rangs de courtisans d’argile s’inclinent devant un trône vide, au mur ${head}. Chacun tient un placet d’argile.
    looks:
      - at: Trône
        text: Dès qu’on s’y assied, un contrepoids fait hocher la tête à tous les courtisans, en grinçant.
    also:
      - looks:
          - at: Trône
            text: Son marchepied figure des rois enchaînés. Qui s’y assied voit toutes les issues.
  - name: Caveau du consort
    size: [small, medium]
    place: deep
    furniture: [{kind: tomb, at: head}]
    text: Près du mur ${head}, un gisant repose sur un tombeau, une main de pierre tendue par-dessus le bord, paume en l’air.
    looks:
      - at: Gisant
        text: La main est tiède, et le reste tant que quelqu’un la tient.
    also:
      - tone: grim
        text: Un gisant repose sur un tombeau, contre le mur ${head}. Il s’est poussé pour faire de la place.
        looks:
          - at: Gisant
            text: La moitié libre de la dalle est tiède, et juste à la taille de qui la mesure.
  - name: Salle de la barque
    size: [large]
    place: deep
    furniture: [{kind: skiff, at: centre}, {kind: pillar, at: rows}]
    text: Une barque funéraire repose sur des rouleaux, entre deux rangs de piliers sculptés en roseaux. Un œil est peint à sa proue.
    looks:
      - at: Barque
        text: Jamais calfatée, elle contient huit bons avirons et ${60 ft} d’amarre.
  - name: Salle des cœurs
    adds: dry-floor
    tone: wry
    size: [small]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Les étagères des murs portent des vases d’argile aux couvercles à portrait, scellés à la poix et marqués d’un poids.
    looks:
      - at: Vases
        text: "Celui du chancelier est vide, et son étiquette dit : « Introuvable. »"
    also:
      - looks:
          - at: Vases
            text: Chacun contient un cœur sec dans du sel. Les plus légers sont rangés le plus haut.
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
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: Au centre se dresse un petit tombeau parfait, sculpté d’une équerre et d’un compas. Il ne figure sur aucun plan.
    looks:
      - at: Tombeau
        text: "L’épitaphe dit : « La meilleure place, et c’est eux qui ont payé. »"
    also:
      - looks:
          - at: Tombeau
            text: L’épitaphe donne la durée du chantier, trente et un ans, et le jour de son achèvement, qui est aussi celui du décès.
  - name: Oubliette du rival
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: Au centre, un cercueil bardé de fer gît face contre terre. Les crimes de son occupant font le tour des murs.
    looks:
      - at: Crimes
        text: Le premier est la trahison ; le dernier, d’être né avant.
    also:
      - looks:
          - at: Crimes
            text: Trahison, empoisonnement, prétention au trône. Le nom a été omis.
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
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: wheel, at: head}, {kind: table, at: centre}]
    text: Au mur ${head}, un dévidoir de lin alimente une table centrale, où gît un mannequin de bois à demi bandé.
    looks:
      - at: Dévidoir
        text: Il porte ${200 ft} de bandelette résineuse, qui brûle bien et ne soutient aucun poids.
  - name: Atelier des masques
    tone: wry
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Des visages de plâtre regardent du haut des étagères des murs, tous moulés sur des morts et étiquetés d’un nom.
    looks:
      - at: Visages
        text: "Les étiquettes portent des consignes pour le sculpteur : « Plus de menton », « L’air moins surpris »."
    also:
      - looks:
          - at: Visages
            text: Les étiquettes donnent le nom et l’âge. L’un ressemble fort à ${founder}, et peut se porter.
  - name: Ossuaire
    tone: wry
    furniture: [{kind: bones, at: walls}]
    text: Les os sont empilés par sortes le long des murs, fémurs dessous et crânes dessus, aussi nettement que des bûches.
    looks:
      - at: Crânes
        text: Chaque front est peint du signe d’un métier. Les cuisiniers sont rangés loin des goûteurs.
    also:
      - looks:
          - at: Crânes
            text: Chaque front porte l’emblème d’un métier, et un fil de fer réunit les familles.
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
    adds: dry-floor
    size: [large]
    furniture: [{kind: statue, at: rows}]
    text: Des soldats d’argile grandeur nature forment deux rangs, sans deux visages pareils. Leurs uniformes peints s’écaillent.
    looks:
      - at: Soldats
        text: Ils sont creux et ouverts dans le dos. Une personne mince y tiendrait debout.
    also:
      - tone: grim
        text: Deux rangs de soldats d’argile ont chacun leur visage, et deux petits trous sous le nez.
        looks:
          - at: Soldats
            text: Un éclat laisse voir du drap sous l’argile. Les trous devaient les faire durer jusqu’à la cuisson.
  - name: Caveau du char
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: cart, at: centre}, {kind: bones, at: scattered}]
    text: Un char d’osier occupe le centre, le timon à terre. Les squelettes de l’attelage gisent autour.
    looks:
      - at: Char
        text: On a ôté les roues pour les remonter à l’envers, afin qu’il ne puisse revenir.
  - name: Niches des serviteurs
    tone: wry
    size: [medium, large]
    furniture: [{kind: tomb, at: walls}]
    text: De simples cercueils sont dressés le long des murs, chacun sous une clochette, sa fonction écrite sur le couvercle.
    looks:
      - at: Clochettes
        text: Qu’on en sonne une, et quelque chose pousse un soupir las dans le cercueil.
    also:
      - looks:
          - at: Clochettes
            text: Leurs cordons traversent les couvercles. Toutes se décrochent, et sonnent clair.
  - name: Ferme miniature
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Tout un domaine est modelé sur une table centrale, avec des moissonneurs hauts comme le pouce pour nourrir les morts à jamais.
    looks:
      - at: Domaine
        text: Une manivelle met les faux en branle. Un moissonneur dort derrière une meule.
    also:
      - looks:
          - at: Domaine
            text: Une manivelle anime les faux et le moulin, avec un cliquetis qui s’entend à côté.
  - name: Atelier des cercueils
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: Au centre, un cercueil inachevé repose sur des tréteaux. Des planches d’orme, marquées de noms, garnissent les râteliers des murs.
    looks:
      - at: Cercueil
        text: Il contient une scie, un maillet et trente clous, et il est assez bien joint pour flotter.
  - name: Salle du lignage
    tone: wry
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Un arbre généalogique sculpté jaillit d’une statue, au mur ${head}, et se ramifie sur deux rangs de piliers.
    looks:
      - at: Arbre
        text: Plusieurs ancêtres sont sur des bouchons de pierre plus récente. Derrière l’un se cache un porcher.
    also:
      - looks:
          - at: Arbre
            text: Il couvre dix-neuf générations. La dernière branche finit sur un écu vierge.
  - name: Galerie des pleurants
    size: [medium, large]
    furniture: [{kind: statue, at: walls}, {kind: pool, at: centre}]
    text: Des statues voilées se penchent hors des murs. Des rigoles mènent de leurs yeux à une vasque centrale, encroûtée de sel.
    looks:
      - at: Vasque
        text: Sur le bord, un bras de pompe fait pleurer toutes les statues à la fois.
  - name: Crématoire
    tone: wry
    size: [medium, large]
    furniture: [{kind: hearth, at: centre}]
    text: Au centre, une grille de fer longue comme un lit couvre une fosse à feu. Des râteaux et un fin tamis s’y appuient.
    looks:
      - at: Tamis
        text: Il a retenu des boutons, des boucles et une pointe de flèche dont les médecins n’ont jamais parlé.
    also:
      - looks:
          - at: Tamis
            text: Il a retenu des boutons, des boucles et une pointe de flèche barbelée.
  - name: Dépositoire
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    text: Des couchettes à lattes bordent les murs. Au-dessus pendent des cordons à bague, tous reliés à une même grosse cloche.
    looks:
      - at: Cloche
        text: "Un compte est tenu dessous : « Exposés : 2 140. Ont sonné : 3. »"
    also:
      - tone: grim
        text: Des cordons à doigt relient les couchettes à une cloche, dont le battant est noué dans un bas.
        looks:
          - at: Cloche
            text: "Un billet dit : « Pour que le veilleur puisse dormir. » Tous les cordons sont élimés."
  - name: Salle du courrier
    tone: wry
    size: [small]
    furniture: [{kind: well, at: centre}]
    text: Au centre, un puits étroit a un couvercle fendu, pour poster des lettres aux morts. Un stylet y pend.
    looks:
      - at: Couvercle
        text: "Une lettre est coincée dans la fente : « Mère, où as-tu mis les titres de propriété ? »"
    also:
      - looks:
          - at: Couvercle
            text: "Une lettre est restée dans la fente : « La petite a tes mains. Elle porte ton nom. »"
  - name: Verger de pierre
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    text: Deux rangs de piliers sculptés en poiriers entourent une fontaine au jet de fil torsadé. La voûte est peinte en bleu.
    looks:
      - at: Poiriers
        text: Les poires d’argile se décrochent. Dans chacune tintent de vrais pépins, qui germeraient encore.
  - name: Atelier des épitaphes
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: rubble, at: corner}]
    text: Une plaque vierge repose sur un établi de tailleur, près du mur ${head}. Les plaques gâchées s’entassent à l’écart.
    looks:
      - at: Établi
        text: Un catalogue propose six vertus pour le prix de cinq. Une équerre et un ciseau sont posés dessus.
    also:
      - looks:
          - at: Établi
            text: Une équerre, un maillet et deux ciseaux affûtés y sont posés.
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

tomb-site:
  - le Tertre Noir
  - la Butte aux Rois
  - la Porte des Pleureuses
  - la Longue Tombelle
  - le Caveau des Cyprès
  - le Val des Urnes

tomb-anywhere:
  - name: Champ des jarres
    adds: dry-floor
    furniture: [{kind: jars, at: scattered}]
    text: Des jarres hautes comme la hanche sont posées à l’envers, percées d’un petit trou.
    looks:
      - at: Jarres
        text: Chacune coiffe un squelette assis, le trou devant les yeux. Deux, vides, cacheraient quelqu’un.
    also:
      - tone: grim
        text: Des jarres funéraires sont posées à l’envers, percées d’un œilleton. Le sol rayé montre qu’elles ont pivoté vers l’entrée.
        looks:
          - at: Jarres
            text: Dedans, les squelettes ont les paumes à plat contre l’argile.
  - name: Réserve des larmes
    furniture: [{kind: shelf, at: head}]
    text: Côté ${head}, des fioles grandes comme le pouce portent le nom d’une pleureuse et d’un défunt.
    looks:
      - at: Fioles
        text: Il n’y reste qu’un peu de sel. Une douzaine ferment bien.
    also:
      - tone: wry
        looks:
          - at: Fioles
            text: Celles des obsèques du percepteur sentent nettement l’oignon.
  - name: Dépôt des figurines
    text: Des centaines d’ouvriers d’argile, hauts d’une main, attendent par dizaines avec houes et paniers.
    looks:
      - at: Ouvriers
        text: "Chacun porte ces mots : « Quand on appellera mon maître à la corvée, je dirai : me voici. »"
    also:
      - tone: grim
        text: Des centaines d’ouvriers d’argile, houe levée, cernent une place nette en forme d’homme.
        looks:
          - at: Ouvriers
            text: Leurs petits paniers sont pleins de boutons, de dents et de cuir de botte découpé.
      - tone: wry
        looks:
          - at: Ouvriers
            text: Il y a un contremaître pour dix, et un chef pour dix contremaîtres, sculpté couché.
  - name: Resserre des couronnes
    text: Des couronnes mortuaires s’empilent comme des roues, brunes et cassantes sous leurs rubans vifs.
    looks:
      - at: Couronnes
        text: Elles craquent sous le pied, et flambent en un round avec une grande lueur.
    also:
      - tone: grim
        text: Des couronnes fanées s’empilent très haut. Celle du dessus est fraîche, perlée de rosée.
        looks:
          - at: Couronne
            text: "Son ruban porte la date du jour, et ces mots : « De la part de tous ceux d’en bas. »"
  - name: Stèle du passage
    adds: dry-floor
    furniture: [{kind: statue, at: head}]
    text: Côté ${head}, une stèle figure une porte large d’une main. Une coupelle attend devant le seuil.
    looks:
      - at: Stèle
        text: Elle est pleine, et ne sert qu’à l’âme. Un mets laissé dans la coupelle perd tout son goût.
    also:
      - tone: grim
        text: Côté ${head}, une porte étroite est sculptée dans une dalle pleine. Son seuil est creusé par l’usure.
        looks:
          - at: Seuil
            text: La poussière y est balayée en arc de cercle, comme par un battant.
  - name: Lavoir des os
    furniture: [{kind: cauldron, at: corner}]
    text: Des brosses douces et des carrés de drap rouge entourent un cuveau taché de vin. Un dessin montre comment ranger un squelette.
    looks:
      - at: Dessin
        text: Grâce à lui, on sait en un tour si des ossements sont complets.
    also:
      - tone: grim
        text: Au-dessus d’un cuveau, un dessin numérote les os du corps. Un squelette lavé est étalé dessous ; il en reste onze.
        looks:
          - at: Os
            text: Tous viennent de la même personne, et ceux qui sont en trop s’emboîtent.
  - name: Autel des ancêtres
    furniture: [{kind: altar, at: head}]
    text: Côté ${head}, des tablettes à noms s’étagent, les plus hautes noires d’encens.
    looks:
      - at: Tablettes
        text: Chacune a reçu un point rouge au décès. L’une, vieille de trois siècles, n’en a pas.
  - name: Fosse des chevaux
    adds: dry-floor
    furniture: [{kind: bones, at: scattered}]
    text: Des squelettes de chevaux sont couchés en plein galop, un plumet entre les oreilles.
    looks:
      - at: Squelettes
        text: On peut y prendre quatre mors et un plein sac de fers.
    also:
      - tone: grim
        text: Des squelettes de chevaux gisent harnachés. Sous leurs sabots, le sol est creusé de profonds arcs de cercle.
        looks:
          - at: Sillons
            text: On les a couchés là vivants, entravés. L’oreille au sol, on entend encore galoper.
  - name: École des pleureuses
    furniture: [{kind: bench, at: corner}]
    text: Un tableau des lamentations domine un banc et des robes à déchirer, qui se relacent.
    looks:
      - at: Tableau
        text: Il donne la plainte due à chaque rang. Qui l’apprend peut passer pour un pleureur à gages.
    also:
      - tone: wry
        looks:
          - at: Tableau
            text: Il va du Reniflement digne, un sou, à la Veuve qu’il faut retenir, douze sous et le repas.
  - name: Grenier des morts
    adds: dry-floor
    furniture: [{kind: jars, at: corner}]
    text: Des jarres d’orge scellées attendent les morts, chacune marquée d’une année à venir.
    looks:
      - at: Jarres
        text: Le grain est noir, mais sec. Répandu, il garde bien les empreintes.
    also:
      - tone: grim
        text: Les jarres d’orge des morts sont marquées d’une année chacune. Toutes sont vides, jusqu’à celle de l’an présent.
        looks:
          - at: Jarres
            text: Celle-ci est presque finie, et c’est la dernière.
  - name: Dépôt des armes tuées
    furniture: [{kind: rubble, at: centre}]
    text: Des épées pliées en deux s’entassent avec des boucliers percés, tués pour suivre leur maître.
    looks:
      - at: Tas
        text: Rien n’y vaut pour le combat, mais une lame tordue fait un grappin.
  - name: Nécropole des chats
    text: De petites momies à moustaches peintes s’étagent, chacune avec sa souris en bandelettes.
    looks:
      - at: Momies
        text: Gorgées de résine, elles brûlent comme des torches.
    also:
      - tone: wry
        looks:
          - at: Momies
            text: Qu’on les range comme on veut, on en retrouve une sur ce que la pièce a de plus moelleux.
  - name: Carré des enfants
    text: Des tuiles sont dressées deux à deux comme de petites tentes, un biberon de terre à côté.
    looks:
      - at: Tuiles
        text: Elles n’ont pas de nom, seulement l’empreinte d’un pouce de parent.
    also:
      - tone: grim
        text: De toutes petites tombes sont couvertes de tuiles. Un berceau s’y balance, et ralentit devant la lumière.
        looks:
          - at: Berceau
            text: Si nul ne le berce, de minces pleurs s’élèvent sous les tuiles, l’une après l’autre.
  - name: Brûloir des offrandes
    furniture: [{kind: brazier, at: centre}]
    text: Maisons, chevaux et bottes de papier attendent près d’un brasero d’être envoyés aux morts.
    looks:
      - at: Offrandes
        text: Qui en brûle une rêve la nuit qu’un inconnu s’en sert.
  - name: Réduit du mange-péchés
    furniture: [{kind: table, at: corner}]
    text: Une écuelle et une salière reposent sur une planche taillée pour enjamber un cercueil.
    looks:
      - at: Écuelle
        text: Qui y mange se souvient d’un menu larcin commis par un autre.
    also:
      - tone: grim
        text: Le pain et le sel du mange-péchés sont servis. Une seule bouchée a été prise, et recrachée au loin.
        looks:
          - at: Pain
            text: Il fut posé sur la poitrine de ${founder}. Ni souris ni moisissure n’y a touché.
  - name: Métier à linceuls
    furniture: [{kind: loom, at: head}]
    text: Côté ${head}, un métier porte une toile grise, tissée sans un seul nœud.
    looks:
      - at: Toile
        text: Il y en a ${15 ft}, assez solides pour porter un corps.
    also:
      - tone: grim
        text: Côté ${head}, un linceul gris s’achève sur le métier. La navette passe une fois quand la lumière entre.
        looks:
          - at: Linceul
            text: Il est à la taille du premier entré. Le couper du métier arrête l’ouvrage.
  - name: Poste des scellés
    furniture: [{kind: table, at: corner}]
    text: Cordelettes et galettes d’argile attendent près d’un sceau au chacal couché sur neuf captifs.
    looks:
      - at: Sceau
        text: Une porte qu’on en scelle révèle si quelqu’un est passé depuis.
    also:
      - tone: grim
        text: Un sceau repose près d’un monceau de scellés rompus. « Rescellé », répète la craie, quatre cents fois.
        looks:
          - at: Scellés
            text: Tous ont cédé à une poussée venue du dedans.
  - name: Dépôt des rouleaux
    furniture: [{kind: boulder, at: corner}]
    text: Un bouchon de granit attend sur des rouleaux de chêne, marqué d’une flèche et du mot DERNIER.
    looks:
      - at: Rouleaux
        text: La cale ôtée, le bloc avance de ${10 ft}, pour 2d6 dégâts.
  - name: Échafaud des peintres
    text: Un échafaudage borde une vue des champs bienheureux, moitié en couleurs, moitié au trait rouge.
    looks:
      - at: Échafaudage
        text: Il porte deux personnes, à ${8 ft} du sol. Un pot de rouge marque encore la pierre.
    also:
      - tone: grim
        text: Un cortège funèbre est peint tout autour. Les derniers suivants, encore frais, portent sacs et torches.
        looks:
          - at: Suivants
            text: Ils sont aussi nombreux que le groupe. À chaque visite, ils sont plus près de la fosse peinte.
  - name: Lanterne des morts
    furniture: [{kind: pillar, at: centre}]
    text: Une colonne creuse porte un fanal à son sommet, et une chaîne pour l’y hisser.
    looks:
      - at: Fanal
        text: Garni et hissé, il éclaire toute la pièce une nuit durant.
  - name: Table des visites
    adds: dry-floor
    furniture: [{kind: tomb, at: centre}]
    text: Des coussins entourent une tombe plate, marquée de ronds de gobelets, un entonnoir au chevet.
    looks:
      - at: Entonnoir
        text: La première coupe allait au mort. Qui la verse dort ici sans rêve.
    also:
      - tone: wry
        looks:
          - at: Entonnoir
            text: "Il est étiqueté : « Pas plus de deux pour grand-père. »"
  - name: Carré des remuants
    furniture: [{kind: tomb, at: scattered}]
    text: Des arceaux de fer sont boulonnés sur quelques tombes, dans un épais semis de graines de pavot.
    looks:
      - at: Graines
        text: Les revenants devaient les compter. On peut en balayer une pleine bourse.
    also:
      - tone: grim
        text: Des arceaux de fer encagent quelques tombes. Les graines de pavot semées autour sont rangées par dix.
        looks:
          - at: Graines
            text: Il en reste à compter une cuillerée environ.
  - name: Galerie des obits
    text: Des losanges noirs armoriés pendent à des fils, chacun sur un heaume de funérailles.
    looks:
      - at: Heaumes
        text: Ils sont de carton, mais font illusion à ${10 ft}.
  - name: Orchestre funèbre
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: Des musiciens de bois tiennent des harpes sans cordes et des flûtes sans trous.
    looks:
      - at: Musiciens
        text: Qui s’allonge parmi eux, les yeux clos, entend une marche lente.
  - name: Chaudière à résine
    furniture: [{kind: cauldron, at: centre}]
    text: Une louche tient debout dans un chaudron de résine noire. L’air sent la myrrhe et le pin.
    looks:
      - at: Résine
        text: Chauffée un tour, elle suffit à sceller un tonneau ou à enduire six torches.
  - name: Carré des étrangers
    furniture: [{kind: rubble, at: scattered}]
    text: Des tombes basses pointent en tous sens, marquées d’une rame, d’une botte ou d’un chapeau.
    looks:
      - at: Tombes
        text: Chacune vise le pays de son mort, et donne le nombre de jours de route.
  - name: Resserre des effigies
    adds: dry-floor
    furniture: [{kind: dummy, at: corner}]
    text: Un mannequin de bois en chemise attend, assis, près d’une rangée de têtes de cire.
    looks:
      - at: Mannequin
        text: Il remplaçait le mort aux longues funérailles. Il pèse ${30 lb} et garde toutes les poses.
    also:
      - tone: grim
        text: Les têtes de cire des défunts s’alignent près d’un mannequin. Toutes ont les yeux clos, sauf celle qu’il porte.
        looks:
          - at: Tête
            text: Ses cils sont vrais, et mouillés.
  - name: Lutrin des noms
    furniture: [{kind: table, at: head}]
    text: Côté ${head}, un rouleau gros comme un tonneau est monté sur axe, son signet au premier tiers.
    looks:
      - at: Rouleau
        text: Chaque nom devait être dit une fois l’an. Un tour de lecture éveille un murmure de gratitude.
    also:
      - tone: grim
        text: "Côté ${head}, un grand rouleau de noms est monté sous ces mots : LIS-LES TOUS, OU ILS VIENDRONT DEMANDER POURQUOI."
        looks:
          - at: Rouleau
            text: Le signet est au premier tiers. Le tabouret du lecteur est en miettes.
  - name: Gibet des pilleurs
    furniture: [{kind: cage, at: corner}]
    text: Un squelette est assis dans une cage de fer, un pied-de-biche ligaturé aux mains.
    looks:
      - at: Pied-de-biche
        text: Il est solide, et se libère en quelques minutes.
  - name: Lit d’orge
    furniture: [{kind: bed, at: centre}]
    text: Un bac de terre en forme de dormeur est hérissé de pousses blanches et mortes.
    looks:
      - at: Bac
        text: Arrosé, il reverdit dans l’heure, même dans le noir.
    also:
      - tone: grim
        text: Des pousses blanches couvrent un bac en forme de dormeur. Sur la poitrine, elles montent et descendent un peu.
        looks:
          - at: Bac
            text: Il ne contient que terre et racines. Les racines dessinent des côtes.

tomb-motifs:
  - name: Hirondelles
    answer: Des hirondelles peintes devaient mener chaque matin l’âme de ${founder} au soleil. Toutes volent vers la montée la plus proche.
    details:
      - text: Une hirondelle bleue est peinte au ras de la voûte.
        at: Hirondelle
        look: Son bec indique la montée.
      - text: Un oiseau d’argile tourne lentement au bout d’un fil.
        at: Oiseau
        look: Il s’arrête toujours face à la sortie.
      - text: Une file d’oiseaux à queue fourchue est gravée sur la paroi.
        at: Oiseaux
        look: Ils volent vers le jour.
      - text: Un oiseau peint quitte un nid modelé dans le plâtre.
        at: Oiseau
        look: Il prend le plus court chemin vers le haut.
      - text: Une hirondelle à petite tête couronnée est incrustée dans le sol.
        at: Hirondelle
        look: Elle a les traits de ${founder}, et regarde vers la sortie.
  - name: Nœuds de deuil
    answer: Le cortège nouait un cordon noir à chaque halte du cercueil, et les morts respectent ce signe. Une fois, un mort-vivant hésite un round avant d’attaquer qui en porte un.
    details:
      - text: Un cordon noir fait trois boucles autour d’une cheville.
        at: Cordon
        look: Il s’enlève sans se défaire, et va au poignet.
      - text: Quatre creux marquent la halte d’un cercueil, autour d’un nœud noir.
        look: Porté, le nœud sert de sauf-conduit.
      - text: Un mort peint s’incline devant une femme au poignet noué de noir.
        look: Un vrai cordon est épinglé à l’image.
      - text: Une tresse de cheveux gris et de fil noir pend d’une fente.
        at: Tresse
        look: C’est un nœud de deuil, qui vaut les autres.
      - text: LAISSEZ PASSER LE DEUIL, lit-on sur un gland de cordons noirs.
        look: L’un est assez solide pour se nouer.
  - name: Fil de lin
    tone: grim
    answer: Un mort marche, et se dévide en marchant, toujours une pièce plus loin. Qui enroule le fil un tour en tient le bout, et entend la vraie réponse à une question sur le tombeau ; il n’aura plus jamais chaud.
    details:
      - text: Une bandelette brune traverse le sol, et glisse très lentement.
        at: Bandelette
        look: On peut la saisir et l’enrouler.
      - text: Une bandelette accrochée à hauteur d’épaule est tendue à rompre.
        look: "Libérée, elle mollit : ce qui la porte s’est arrêté pour attendre."
      - text: Du lin funèbre fait trois fois le tour de la pièce, au ras de la paroi.
        at: Lin
        look: Cela cherchait la sortie à tâtons.
      - text: Une boucle de bandelette garde la forme d’une oreille.
        look: Un fil en part vers le noir, et tressaille quand on parle.
      - text: Un fil de lin sort par où le groupe est entré.
        at: Fil
        look: Il passe par-dessus leurs empreintes.
  - name: La douairière
    tone: wry
    answer: Une tante de ${founder} inspecta le chantier, notant partout où elle refusait de reposer. Son fantôme hésite encore. Qui approuve tout haut un billet apprend, une fois, si la pièce suivante est occupée.
    details:
      - text: "Un carton mauve déclare : « Courants d’air. Non. »"
        look: Qu’on approuve, et une voix pointue parle des voisins.
      - text: Un contour de cercueil, tracé au sol, est barré de mauve.
        look: "Le billet dit : « Pas à côté de lui. »"
      - text: Un doigt ganté a essuyé un rebord, et laissé un carton.
        at: Carton
        look: "On y lit seulement : « Eh bien. » Elle aime qu’on l’approuve."
      - text: Six échantillons de marbre pendent à un ruban mauve.
        look: Chacun est noté « Vulgaire ». Le répéter vaut un reniflement d’estime.
      - text: "Un billet à l’encre mauve demande : « Pour l’éternité ? Avec ce plafond ? »"
        look: Une odeur de lavande attend un avis.
