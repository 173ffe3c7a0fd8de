common-rooms:
  - name: Poste de garde
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    text: Une table, tailladée par ennui, fait face à un râtelier de lances fixé au mur ${head}.
    looks:
      - at: Table
        text: Des mots de passe sont gravés sur le bord, tous rayés sauf « Navet ».
      - at: Râtelier
        text: Il reste une lance, un miroir à barbe noué sous le fer.
  - name: Loge du portier
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    text: Un banc à haut dossier s’adosse au mur ${head}. Une clochette et un gros registre sont enchaînés à l’accoudoir.
    looks:
      - at: Registre
        text: Il a deux colonnes, « Entrés » et « Sortis » ; la première est de loin la plus longue.
      - at: Clochette
        text: Une chaussette enveloppe le battant et glisse si l’on n’y prend garde.
  - name: Décrottoir
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Des bancs bas longent les murs, séparés par des racloirs de fer. Des bottes dépareillées traînent dessous.
    looks:
      - at: Bottes
        text: Un tour de fouille fournit une bonne paire, cloutée et fort bruyante.
  - name: Halle de chargement
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: centre}, {kind: crates, at: walls}]
    text: Un chariot occupe le centre, hayon baissé. Le long des murs attendent des caisses marquées à la craie.
    looks:
      - at: Chariot
        text: Seul le frein le retient ; poussé à deux, il roule bien.
      - at: Caisses
        text: Des ardoises dans la paille, livrées par erreur et marquées « Retour ».
  - name: Salle d’attente
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    text: Deux rangs de bancs durs font face, côté ${head}, au pupitre d’un commis, où pendent des jetons de bois numérotés.
    looks:
      - at: Jetons
        text: "Le prochain est le 412 ; à côté, une ardoise annonce : « On appelle le 9 »."
      - at: Bancs
        text: Quelqu’un a taillé au canif un jeu d’échecs presque complet et l’a aligné dessous.
  - name: Cachette
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}, {kind: barrels, at: corner}]
    text: Un lit de camp est fait contre le mur ${head}. Des tonnelets d’eau s’empilent à l’écart.
    looks:
      - at: Lit de camp
        text: Un manteau de colporteur et une fausse barbe attendent sous la couverture.
      - at: Tonnelets
        text: Ils sont gradués en jours, et l’on a bu jusqu’au dix-neuvième.
  - name: Poste d’écoute
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    text: Des tuyaux de plomb terminés par des cornets de cuir sortent du mur ${head}, au-dessus d’un pupitre.
    looks:
      - at: Tuyaux
        text: La plupart sont bouchés, mais l’un apporte de très loin des bruits de pas et de gouttes.
      - at: Pupitre
        text: Un carnet consigne des années de récriminations, surtout contre la cuisine.
  - name: Alambic clandestin
    size: [small, medium]
    place: hidden
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: corner}]
    text: Une chaudière à couvercle trône au centre, prolongée d’un serpentin. À l’écart s’empilent des tonnelets étiquetés « Vinaigre ».
    looks:
      - at: Tonnelets
        text: L’un contient ${1d4+1} chopines d’alcool de navet, qui brûle aussi bien que l’huile de lampe.
  - name: Repaire des conjurés
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}]
    text: Des cagoules noires sont disposées autour d’une table, avec une poignée de pailles au milieu.
    looks:
      - at: Pailles
        text: "Toutes sont courtes : le premier à tirer était sûr de perdre."
      - at: Cagoules
        text: Une lingère consciencieuse a cousu dans chacune le nom de son propriétaire.
  - name: Latrines
    size: [small]
    furniture: [{kind: bench, at: head}]
    text: Un banc percé de trous ronds court le long du mur ${head}. Au-dessus pend une éponge au bout d’un bâton.
    looks:
      - at: Banc
        text: La planche se soulève ; longue de ${8 ft}, elle est aussi forte que son odeur.
  - name: Garde-manger
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Le long des murs, des étagères d’ardoise portent des pots coiffés de toile. Un os de jambon tourne au bout d’une ficelle.
    looks:
      - at: Pots
        text: La plupart n’abritent qu’un duvet gris, mais l’un est plein d’un miel encore bon.
  - name: Salle du puits
    size: [small, medium]
    furniture: [{kind: well, at: centre}]
    text: Au centre s’ouvre un puits à haute margelle, au treuil garni de corde goudronnée.
    looks:
      - at: Puits
        text: L’eau est bonne, à ${1d4x10 ft} de fond, mais le seau en perd la moitié en remontant.
      - at: Corde
        text: Les premiers tours sont pourris ; dessous, une longueur de ${30 ft} peut porter un grimpeur.
  - name: Lampisterie
    size: [small]
    furniture: [{kind: shelf, at: walls}, {kind: barrels, at: corner}]
    text: Des étagères de lampes d’argile couvrent les murs, tous les becs tournés du même côté. Des barils d’huile s’empilent à l’écart.
    looks:
      - at: Barils
        text: En les égouttant avec patience, on remplit ${1d3+1} flasques d’huile.
      - at: Lampes
        text: Chacune a son numéro, et une ardoise indique celles qu’on n’a jamais rendues.
  - name: Placard à balais
    size: [small]
    furniture: [{kind: rack, at: head}]
    text: Balais, serpillières et une longue tête-de-loup pendent à un râtelier du mur ${head}, au-dessus de seaux emboîtés.
    looks:
      - at: Tête-de-loup
        text: Son manche de frêne mesure ${10 ft} et s’ôte d’un tour de main.
  - name: Lingerie
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Des draps pliés garnissent les claies le long des murs, entre des bouquets de lavande friable.
    looks:
      - at: Draps
        text: Ceux du milieu des piles sont sains ; noués, ils donnent ${20 ft} de corde par tour.
  - name: Réserve de charbon
    size: [small]
    furniture: [{kind: crates, at: walls}]
    text: Des bacs de charbon de bois bordent les murs. Tout ce qui est à leur portée est couvert de traces de doigts.
    looks:
      - at: Bacs
        text: L’un cache une pelle, et de quoi se chauffer ${1d4+1} nuits sans fumée.
  - name: Geôle
    size: [small]
    furniture: [{kind: cage, at: head}]
    text: Une cage en lames de fer est boulonnée au mur ${head}. Un gobelet d’étain y est attaché, à l’extérieur.
    looks:
      - at: Cage
        text: Une lame a été limée, et la coupure masquée à la mie de pain.
  - name: Bureau de l’intendant
    size: [small]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: head}]
    text: Un bureau hérissé de reçus embrochés fait face à un casier fixé au mur ${head}.
    looks:
      - at: Reçus
        text: Lus dans l’ordre, ils révèlent qu’on a volé un fromage par semaine pendant onze ans.
      - at: Casier
        text: Une case contient de la cire à cacheter, de la ficelle et ${1d6+1} parchemins vierges.
  - name: Oratoire des cierges
    size: [small]
    furniture: [{kind: altar, at: head}]
    text: Côté ${head}, un petit autel disparaît sous les coulures de cire. Au-dessus pendent des rubans noués sur des billets.
    looks:
      - at: Rubans
        text: Les billets demandent un heureux retour, les pieds au chaud et, pour l’un, un autre mari.
  - name: Chambre de malade
    size: [small, medium]
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: Un lit muni d’une poulie et d’une sangle s’appuie au mur ${head}. À l’écart, une table porte une cuvette et des attelles.
    looks:
      - at: Table
        text: Son tiroir contient ${1d4+1} bandages propres et une lanière marquée de dents.
  - name: Saloir
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: barrels, at: corner}]
    text: Au centre, une table de pierre à rigoles est blanche de saumure. Des baquets s’empilent à l’écart.
    looks:
      - at: Baquets
        text: L’un contient ${10 lb} de gros sel, pris en bloc autour d’une pelle de bois.
  - name: Fumoir
    size: [small]
    furniture: [{kind: hearth, at: centre}]
    text: Des crochets s’étagent au-dessus d’un foyer bas. Un goudron brun qui sent le hareng vernit les murs.
    looks:
      - at: Crochets
        text: Le plus haut porte encore une anguille, raide comme un gourdin et à peu près mangeable.
  - name: Chandellerie
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: head}]
    text: Une cuve de suif figé occupe le centre. Des chandelles inachevées pendent par paires à un râtelier du mur ${head}.
    looks:
      - at: Chandelles
        text: Il y en a ${2d6+2}, minces comme des plumes ; chacune brûle deux tours.
  - name: Échoppe du barbier
    size: [small]
    furniture: [{kind: throne, at: centre}]
    text: Un haut fauteuil à appui-tête est rivé au centre. Un cuir à rasoir pend à un bras, un bocal à l’autre.
    looks:
      - at: Bocal
        text: Il est plein de dents arrachées, dont plusieurs bien trop longues pour un humain.
      - at: Fauteuil
        text: Un levier le renverse si brusquement qu’il faut se cramponner.
  - name: Cordonnerie
    size: [small]
    furniture: [{kind: bench, at: head}]
    text: Côté ${head}, des pieds de bois étiquetés pendent par paires au-dessus d’un établi, parmi les rognures de cuir.
    looks:
      - at: Établi
        text: Des alênes, du fil poissé et assez de feutre pour assourdir ${1d3+1} paires de bottes.
  - name: Salle de l’horloge
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: Contre le mur ${head} se dresse une roue dentée plus haute qu’un homme, mue par une chaîne de godets.
    looks:
      - at: Roue
        text: Libérée de la cuillère qui la coince, elle repart et frappe un gong toutes les heures.
  - name: Fromagerie
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Des fromages gros comme des meules garnissent les étagères des murs. L’odeur est à couper au couteau.
    looks:
      - at: Fromages
        text: La plupart ne sont que croûte, mais l’un (${20 lb}) est à point.
  - name: Salle de jeu
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Devant la cheminée de faïence du mur ${head}, quatre mains sont distribuées sur une table, faces cachées.
    looks:
      - at: Table
        text: Chacune des quatre mains contient la même reine de coupe.
  - name: Glacière
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: De la paille mouillée couvre une fosse ronde au centre. Des pinces de fer pendent au-dessus, à une chaîne.
    looks:
      - at: Fosse
        text: Une glace grise subsiste à ${5 ft} de fond, un brochet entier pris dedans.
  - name: Remise à outils
    size: [small]
    furniture: [{kind: rack, at: walls}]
    text: Sur les râteliers des murs est peinte la silhouette de chaque outil qui devrait y pendre. Bien peu y sont.
    looks:
      - at: Râteliers
        text: Restent un pied-de-biche et un maillet. Une silhouette ne correspond à aucun outil connu.
  - name: Citerne
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: walls}]
    text: Un bassin d’eau claire occupe le centre. Des piliers entartrés bordent les murs.
    looks:
      - at: Bassin
        text: "Il a ${8 ft} de fond et son eau est potable : une carpe blanche est là pour le prouver."
      - at: Piliers
        text: Les niveaux de l’eau sont gravés sur l’un d’eux, avec l’année et un mot sur la pluie.
  - name: Entrepôt
    size: [medium]
    furniture: [{kind: crates, at: walls}, {kind: barrels, at: corner}]
    text: Des caisses marquées au pochoir s’entassent le long des murs. À l’écart, un tableau de comptes surmonte une pyramide de tonneaux.
    looks:
      - at: Caisses
        text: Un tour passé à les forcer livre de la toile, des chevilles et ${2d4} pointes de fer.
      - at: Tableau
        text: Il compte un tonneau de plus qu’il n’y en a, avec un point d’interrogation rageur.
  - name: Cuisines
    size: [medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Une broche barre l’âtre du mur ${head}. Devant, la table à découper est creusée par l’usage.
    looks:
      - at: Âtre
        text: "Un pot de graisse d’oie dort dans les cendres : de quoi faire taire un gond ou glisser une marche."
      - at: Table
        text: "Une recette gravée sur le bord commence ainsi : « S’assurer d’abord que c’est mort »."
  - name: Réfectoire
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: cauldron, at: head}]
    text: Deux rangs de tables à tréteaux mènent à un chaudron de gruau, côté ${head}. Une écuelle est retournée à chaque place.
    looks:
      - at: Écuelles
        text: Chacune porte un sobriquet marqué au fer. Celle de « La Veine » est fendue en deux.
      - at: Chaudron
        text: La louche tient debout dans une chose qui a pris comme du mortier.
  - name: Dortoir
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des lits étroits s’alignent sur deux rangs, chacun avec sa patère, son pique-cierge et sa couverture grise.
    looks:
      - at: Lits
        text: Dans l’un, un traversin et un navet font semblant de dormir.
  - name: Salle des piliers
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Deux rangs de piliers trapus, polis par les épaules, mènent à une tribune côté ${head}.
    looks:
      - at: Tribune
        text: Un murmure lâché en son centre s’entend nettement dans toute la salle.
      - at: Piliers
        text: Des lambeaux d’affiches y interdisent les sifflets, les paris et les chèvres.
  - name: Buanderie
    size: [medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: walls}]
    text: Une lessiveuse occupe le centre, un battoir en travers. Des chemises raidies pendent aux séchoirs des murs.
    looks:
      - at: Lessiveuse
        text: Un pain de savon jaune et ${2d6} boutons d’os gisent au fond.
      - at: Chemises
        text: Toutes de même coupe, elles passeraient de loin pour une livrée.
  - name: Fournil
    size: [medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Un four bombé saille du mur ${head}, face à une table à pétrir où des miches noires refroidissent encore.
    looks:
      - at: Miches
        text: Elles sont dures comme des pavés, et l’une renferme une petite lime.
      - at: Four
        text: Deux personnes couchées s’y cacheraient. La longue pelle est restée dedans.
  - name: Forge
    size: [medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}]
    text: Sur son billot d’orme, une enclume fait face au foyer du mur ${head}, où pend un grand soufflet flasque.
    looks:
      - at: Enclume
        text: Une penture inachevée y repose, près du marteau et des tenailles.
      - at: Foyer
        text: Le soufflet rapiécé, il chauffe assez pour réparer une armure en une heure.
  - name: Brasserie
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: walls}]
    text: Une cuve assez grande pour s’y baigner occupe le centre. Le long des murs, des fûts portent une, deux ou trois croix à la craie.
    looks:
      - at: Fûts
        text: Les petites bières ont tourné au vinaigre, mais la trois-croix n’a fait que gagner.
  - name: Menuiserie
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    text: Au centre, un établi serre un pied de chaise dans son étau. Des planches sèchent sur un râtelier du mur ${head}.
    looks:
      - at: Planches
        text: Il y en a ${1d4+2} de saines, longues de ${10 ft}, et un sac de clous.
  - name: Grenier
    size: [medium, large]
    furniture: [{kind: crates, at: rows}]
    text: Des coffres à grain, juchés sur des pieds en champignon, forment deux rangs. De la balle colle aux couvercles.
    looks:
      - at: Coffres
        text: "L’un est truqué pour tromper l’inspecteur : un doigt d’orge, et rien dessous."
  - name: Salle d’exercice
    size: [medium, large]
    furniture: [{kind: statue, at: rows}, {kind: rack, at: head}]
    text: Des bretteurs de bois à pivot, fort entaillés, forment deux rangs. Des armes d’exercice garnissent un râtelier au mur ${head}.
    looks:
      - at: Bretteurs
        text: Frappés au bouclier, ils pivotent et ripostent d’un coup de sac de sable.
      - at: Râtelier
        text: Les épées, de bois lesté de plomb, peuvent servir de gourdins.
  - name: Étuves
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: Un bassin carrelé se creuse au centre. Des bancs à lattes et une rangée de sabots longent les murs.
    looks:
      - at: Bassin
        text: Qui tire la chaîne obtient un râle, une toux, puis un flot d’eau tiède et rouillée.
  - name: Salle de la pompe
    size: [medium]
    furniture: [{kind: wheel, at: head}, {kind: well, at: centre}]
    text: Côté ${head}, une roue à marcher entraîne une chaîne de seaux qui plonge dans un puisard rond, au centre.
    looks:
      - at: Roue
        text: Un marcheur monte un tonneau d’eau par tour, dans un grincement à faire mal aux dents.
  - name: Moulin
    size: [medium]
    furniture: [{kind: wheel, at: centre}, {kind: crates, at: corner}]
    text: Une meule repose au centre, sa barre polie par les mains. Une huche se dresse à l’écart.
    looks:
      - at: Huche
        text: Elle contient ${5 lb} de farine moisie, assez fine pour révéler des pas ou un courant d’air.
  - name: Cave à vin
    size: [medium, large]
    furniture: [{kind: rack, at: rows}]
    text: Des casiers à bouteilles forment deux rangs, un taste-vin pendu au bout de chacun.
    looks:
      - at: Casiers
        text: Les ${2d6} bouteilles restantes ont été bues, remplies d’eau et rebouchées avec soin.
  - name: Écurie des mules
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: cart, at: corner}]
    text: Des râteliers à foin bordent les murs, chacun sous un nom. Un tombereau est basculé à l’écart.
    looks:
      - at: Râteliers
        text: On lit Duchesse, Patience et ainsi de suite, puis un « Gare-à-toi ».
      - at: Tombereau
        text: Dessous gisent un bât et des chaussons de cuir pour assourdir les sabots.
  - name: Armurerie
    size: [medium]
    furniture: [{kind: rack, at: walls}, {kind: wheel, at: corner}]
    text: Des râteliers d’armes numérotés en rouge couvrent les murs. Une meule à pédale se dresse à l’écart.
    looks:
      - at: Râteliers
        text: Il ne reste qu’une hallebarde tordue et ${2d6} flèches à réempenner.
      - at: Meule
        text: Elle affûte une lame en un tour, dans une gerbe d’étincelles.
  - name: Archives
    size: [medium]
    furniture: [{kind: shelf, at: walls}, {kind: table, at: centre}]
    text: "Des liasses aux rubans fanés bourrent les étagères des murs. Au centre, une table de tri porte deux corbeilles : « Urgent » et « Sans suite »."
    looks:
      - at: Corbeilles
        text: La seconde contient neuf lettres, de plus en plus brèves, au sujet de bruits dans la roche.
  - name: Corderie
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: rack, at: walls}]
    text: Côté ${head}, un rouet à crochets tient des torons à demi commis. Des écheveaux de chanvre pendent aux râteliers des murs.
    looks:
      - at: Rouet
        text: "À deux, on achève l’ouvrage en un tour : ${50 ft} de bonne corde."
  - name: Poterie
    size: [medium]
    furniture: [{kind: wheel, at: centre}, {kind: hearth, at: head}]
    text: Au centre, un tour de potier fait face au four du mur ${head}, luté à l’argile.
    looks:
      - at: Four
        text: Il renferme ${2d6} cruches bien cuites, toutes avec la même trogne revêche sous le bec.
  - name: Débarras
    size: [medium]
    furniture: [{kind: crates, at: scattered}, {kind: statue, at: corner}]
    text: Des malles sont restées là où on les a lâchées. À l’écart, une statue de plâtre porte une cage à oiseau et plusieurs capes.
    looks:
      - at: Malles
        text: Des rideaux, une harpe sans cordes et l’arrière-train d’un cheval de carnaval.
  - name: Champignonnière
    size: [medium, large]
    furniture: [{kind: fungus, at: rows}]
    text: Deux rangs de couches à champignons débordent depuis longtemps de leurs planches. Une étiquette de bois penche dans chacune.
    looks:
      - at: Champignons
        text: Ceux marqués « Table » donnent ${1d6+1} repas ; ceux marqués « Belle-famille », un jour de coliques.
  - name: Cour de la fontaine
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}, {kind: bench, at: walls}]
    text: Le long des murs, des bancs de pierre regardent une fontaine où un garçon sculpté lutte avec une oie. L’oie l’emporte.
    looks:
      - at: Fontaine
        text: Elle coule claire dès qu’on ôte du bec un bouchon d’algues.
  - name: Caveau
    size: [medium, large]
    furniture: [{kind: tomb, at: rows}]
    text: De simples cercueils de pierre forment deux rangs. Sur chaque couvercle est sculpté un outil du défunt.
    looks:
      - at: Cercueils
        text: Celui qui porte un crochet de serrurier est vide, et fut ouvert de l’intérieur.
  - name: Chenil
    size: [medium]
    furniture: [{kind: cage, at: walls}]
    text: Des box à barreaux bordent les murs, chacun avec sa gamelle mâchée. Les laisses pendent toutes au même clou.
    looks:
      - at: Laisses
        text: Un sifflet d’os s’y mêle, trop aigu pour l’oreille humaine.
  - name: Salle de classe
    size: [medium]
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    text: Deux rangs de petits bancs font face, côté ${head}, au pupitre du maître, où une férule brisée gît sur une ardoise.
    looks:
      - at: Pupitre
        text: "Il contient les objets confisqués : un lance-pierre, de la craie et ${3d6} billes de terre."
  - name: Salle de pesée
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: crates, at: walls}]
    text: Au centre, une balance à fléau coiffe un comptoir de pierre. Des caisses de poids de fer longent les murs.
    looks:
      - at: Poids
        text: "Il y en a deux jeux, pareils à l’œil : un lourd pour acheter, un léger pour vendre."
  - name: Jeu de quilles
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: barrels, at: corner}]
    text: Neuf quilles attendent devant les bancs vides qui bordent les murs. À l’écart, une pile de tonnelets sert à marquer les points.
    looks:
      - at: Quilles
        text: Celle du milieu est clouée, et la boule (${10 lb}) tire fort à gauche.

room-condition:
  - name: ${room} ${room~inondé|inondée|inondés|inondées}
    flooded: true
    text: Une eau noire monte aux genoux d’un mur à l’autre. Impossible d’y patauger sans bruit.
  - name: ${room} sous les eaux
    flooded: true
    text: Une eau froide et claire monte à la poitrine. De menus objets dansent contre les murs.
    looks:
      - at: Eau
        text: Tout ce qu’on ne tient pas à bout de bras est trempé ; les plus petits doivent nager ou se faire porter.
  - name: ${room} ${room~détrempé|détrempée|détrempés|détrempées}
    flooded: true
    text: L’eau monte aux chevilles, sous une peau de poussière qui garde trace de chaque ride.
  - name: ${room} ${room~bourbeux|bourbeuse|bourbeux|bourbeuses}
    flooded: true
    text: D’une eau brune, haute jusqu’aux cuisses, montent de lentes bulles qui sentent l’œuf pourri.
    looks:
      - at: Bulles
        text: Près d’une flamme, elles crèvent en un éclair bleu sans danger.
  - name: ${room} aux eaux croupies
    flooded: true
    text: Une écume verte couvre l’eau, qui monte à la taille. Quelque chose y a ouvert un sillage sombre.
  - name: ${room} en ruine
    furniture: [{kind: rubble, at: scattered}]
    text: Des pans de plafond gisent en tas, et des gravillons pleuvent au moindre éclat de voix.
  - name: ${room} ${room~éventré|éventrée|éventrés|éventrées}
    furniture: [{kind: rubble, at: corner}]
    text: Un pan de mur a crevé vers l’intérieur, laissant d’un côté un talus de pierres.
    looks:
      - at: Pierres
        text: Elles sont de bonne taille pour lancer, caler ou monter une barricade basse.
  - name: ${room} aux murs écorchés
    furniture: [{kind: rubble, at: walls}]
    text: Les plus belles pierres de parement ont été descellées et emportées. Les déblais longent les murs.
  - name: ${room} au sol soulevé
    furniture: [{kind: rubble, at: scattered}]
    text: Le sol s’est plissé en crêtes, rejetant des tas de dalles fendues.
  - name: ${room} ${room~moisi|moisie|moisis|moisies}
    furniture: [{kind: fungus, at: walls}]
    text: Des champignons coriaces s’étagent sur les murs, et tout ce qui est en bois cède sous le pouce.
    looks:
      - at: Champignons
        text: Leur chair, effilochée et séchée, fait un excellent amadou.
  - name: ${room} en friche
    furniture: [{kind: fungus, at: scattered}]
    text: Des touffes de champignons hauts jusqu’au genou ont écarté les dalles.
  - name: ${room} aux lueurs vertes
    furniture: [{kind: fungus, at: corner}]
    text: À l’écart, un monceau de champignons répand une clarté verte, juste assez pour distinguer les visages.
    looks:
      - at: Champignons
        text: Un morceau détaché luit encore ${1d4+1} heures.
  - name: ${room} aux toiles grises
    furniture: [{kind: web, at: walls}]
    text: Des toiles d’araignée tombent en nappes le long des murs, lourdes de poussière.
    looks:
      - at: Toiles
        text: Une flamme les dévore en un round, dans un éclair et une pluie de carapaces.
  - name: ${room} sous les toiles
    furniture: [{kind: web, at: scattered}]
    text: De vieilles toiles d’araignée pendent en cordes du plafond et collent à tous les visages.
  - name: ${room} aux ossements
    furniture: [{kind: bones, at: scattered}]
    text: Des os gisent en tas, tous fendus pour la moelle.
    looks:
      - at: Os
        text: Ils viennent surtout de chèvres et de poneys, et craquent fort sous le pied.
  - name: ${room} ${room~assiégé|assiégée|assiégés|assiégées}
    furniture: [{kind: bones, at: corner}]
    text: Des tronçons de flèches hérissent les murs. À l’écart, un squelette est assis derrière un reste de bouclier.
    looks:
      - at: Bouclier
        text: Un compte de jours, gravé au dos, s’arrête à ${2d6+3}.
  - name: ${room} ${room~noirci|noircie|noircis|noircies}
    text: La suie couvre tout à partir de la ceinture et tache ce qui la frôle.
  - name: ${room} sous le givre
    text: Un givre blanc feutre toutes les surfaces, et l’haleine reste en suspens.
    looks:
      - at: Givre
        text: Il est plus épais sur le métal, qui colle cruellement à la peau.
  - name: ${room} ${room~ruisselant|ruisselante|ruisselants|ruisselantes}
    text: L’eau perle au plafond et tombe en une pluie lente qui fait grésiller les torches.
  - name: ${room} ${room~saccagé|saccagée|saccagés|saccagées}
    text: Tout ce qui s’ouvre a été ouvert, et l’on a sondé les murs à coups de marteau.
  - name: ${room} ${room~chaulé|chaulée|chaulés|chaulées}
    text: Un épais badigeon de chaux a été étalé sur tout, mobilier compris.
    looks:
      - at: Badigeon
        text: En grattant, on découvre les mots « On ne nous a pas payés », maintes fois répétés.
  - name: ${room} aux racines
    text: De pâles racines ont forcé le plafond et pendent en frange jusqu’aux épaules.
  - name: ${room} ${room~envasé|envasée|envasés|envasées}
    text: Une ancienne crue a laissé une couche de boue craquelée et, sur les murs, un trait brun à hauteur de menton.
  - name: ${room} ${room~torride|torride|torrides|torrides}
    text: Les murs rayonnent de chaleur, et quiconque porte une armure est vite en nage.
  - name: ${room} dans la brume
    text: Une vapeur blanche nappe le sol jusqu’aux genoux et s’enroule derrière ceux qui passent.
  - name: ${room} de guingois
    text: Tout s’est tassé de biais, si bien que ce qui tombe roule toujours vers le même mur.
  - name: ${room} sous la calcite
    text: Les suintements ont tout nappé d’une croûte blanche et grumeleuse, comme un glaçage.
    looks:
      - at: Croûte
        text: Elle éclate d’un coup de pommeau, et ce qu’elle couvre est bien conservé.
  - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
    text: Des dessins grossiers, peints en rouge, couvrent tout ce qu’une personne de petite taille peut atteindre.
  - name: ${room} sous étais
    text: Des barres de fer sont coincées sous une longue lézarde du plafond. Toutes ploient un peu.
    looks:
      - at: Barres
        text: On peut en ôter une pour servir de levier, mais à la deuxième, des pierres tombent.
  - name: ${room} ${room~impeccable|impeccable|impeccables|impeccables}
    text: Tout vient d’être récuré, et un chiffon mouillé est plié sur le bord d’un seau.
