laboratory-founder:
  - le magister Quillon Lacendre
  - l’archimage Ysmeraï
  - le docteur Pol Ombrage
  - le thaumaturge Ovide Lagrue
  - le sorcier Zerrin Malk
  - le professeur Ambrel Tace
  - l’enchanteur Nym Saulnoy
  - l’adepte Corvina Tralle
  - le conjurateur Ixe Marle
  - l’alchimiste Tobie Roitelet
  - le mage Halvane
  - l’artificière Sunniva Krell

laboratory-title:
  - L’Erreur de ${founder}
  - ${capital founder} ne reçoit pas
  - Les Ateliers de ${founder}
  - Le ${laboratory-thing} ${laboratory-epithet}
  - Les Caves du ${laboratory-thing} ${laboratory-epithet}
  - L’Énigme du ${laboratory-thing} ${laboratory-epithet}
  - La Millième Expérience
  - Ce que vit l’apprenti
  - Une odeur de soufre
  - Le Grand Œuvre inachevé
  - Verre, sel et foudre
  - Ne dérangez pas le cercle

laboratory-epithet:
  - fêlé
  - inversé
  - qui murmure
  - de plomb
  - impossible
  - trouble
  - sans repos
  - aux sept secrets

laboratory-thing:
  - Creuset
  - Matras
  - Planétaire
  - Prisme
  - Théorème
  - Sablier
  - Miroir

laboratory-founding:
  - Trois villes lui ayant tour à tour montré la porte, ${founder} chercha un lieu sans voisins ni rien qui brûle. Tout fut creusé en un hiver, par des ouvriers qui ne laissaient pas d’empreintes.
  - ${capital founder} calcula que quatre lignes de force se croisaient ici, à bonne profondeur sous l’herbe. Chaque expérience exigeait sa propre salle, et l’on n’en débarrassa jamais aucune.
  - Un roi paya ${founder} pour trouver un remède à la vieillesse, sans regarder aux factures. Il mourut dans l’année, mais personne ne prévint le Trésor.
  - Sa théorie du cinquième élément ayant fait rire tout le collège, ${founder} alla la démontrer sous terre. Vingt apprentis suivirent, avec quarante chariots de verrerie.

laboratory-fall:
  - story: ${capital founder} distilla enfin le solvant qui dissout tout, et se demanda alors seulement dans quoi le garder. Les apprentis passèrent trois jours à le transvaser. Il leur échappa, et ses vapeurs chassèrent tout le monde.
    traces:
      - name: ${room} au sol percé
        text: Une piste de trous nets, larges d’un doigt, traverse le sol, comme si l’on avait couru avec une chose qui goutte.
        looks:
          - at: Trous
            text: On n’entend jamais atterrir le caillou qu’on y lâche.
      - name: ${room} aux murs fondus
        built: true
        text: D’un côté, la pierre a coulé comme de la cire, puis s’est figée en plis.
      - name: ${room} aux pots sans fond
        text: Des flacons, des seaux, des casques et une théière gisent à la file, tous privés de leur fond.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: "Une liste à la craie : « Verre, 4 minutes. Plomb, 2. Granit, 6. Fromage, 9 (pourquoi ?). » Et dessous : « Rapporter du fromage. »"
      - name: ${room} ${room~rongé|rongée|rongés|rongées}
        text: Au-dessus des épaules, les vapeurs ont tout réduit en dentelle grise. Des traces de mains montrent qu’on est sorti à quatre pattes.
      - name: ${room} en fête
        text: "Des guirlandes de papier entourent une banderole : ÇA DISSOUT TOUT. Le dernier mot a été souligné après coup, d’une main tremblante."
      - name: ${room} aux digues
        built: true
        text: Des barrages de sable et d’argile se succèdent ici. La même encoche lisse les traverse tous.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} ${room~empesté|empestée|empestés|empestées}
        text: Une âcreté prend à la gorge. Des tabliers d’apprenti gisent où on les a arrachés, plus trous qu’étoffe.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: "Un avis de la main de ${founder} dit : « C’est parti vers le bas. Les cours sont annulés. N’en parlez pas en ville. »"
  - story: Pour abattre plus d’ouvrage, ${founder} tira son double d’un miroir, et le double en fit autant. On en compta bientôt trente, dont chacun se disait l’original. La querelle cessa quand l’un d’eux brisa tous les miroirs, et apprit qu’aucun ne l’était.
    traces:
      - name: ${room} au miroir brisé
        text: Du verre de miroir gît partout, piétiné menu. Un cadre vide pend de travers.
        looks:
          - at: Verre
            text: Les plus gros éclats montrent cet endroit, et quelqu’un dedans, un marteau à la main.
      - name: ${room} aux murs griffonnés
        text: Une dispute court sur les murs, toute de la même écriture. Une réplique sur deux est à l’envers.
      - name: ${room} aux robes vides
        text: "Des robes identiques gisent froissées, toutes avec la même reprise : au coude gauche pour une moitié, au droit pour l’autre."
      - name: ${room} aux numéros
        text: Des étiquettes de papier jonchent le sol, toutes au nom de ${founder}. Toutes portent le numéro 1.
      - name: ${room} ${room~roussi|roussie|roussis|roussies}
        text: Deux brûlures exactement pareilles se font face sur les murs. Les duellistes ont choisi le même sort au même instant.
      - name: ${room} à rebours
        text: Ici, étiquettes et poinçons se lisent de droite à gauche, et les vis tournent dans le mauvais sens.
      - name: ${room} sans reflets
        text: "Tout ce qui pourrait refléter est emballé de toile ou frotté de suie. Au-dessus est barbouillé : ASSEZ DE MOI."
      - name: ${room} en parcelles
        text: Des traits de craie divisent le sol en trente lots égaux, tous marqués À MOI de la même main.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: "Un apprenti a épinglé ce mot : « Je ne peux pas obéir à vous tous. L’original est parti se promener au printemps. »"
  - story: À court de temps, ${founder} bâtit une machine à emprunter des heures à l’avenir, et jouit vingt ans de journées de quarante heures. La dette fut réclamée d’un coup. Des siècles entiers traversèrent les lieux en un après-midi, par plaques, entre lesquelles couraient les apprentis.
    traces:
      - name: ${room} ${room~érodé|érodée|érodés|érodées}
        text: La moitié de la pierre est neuve et vive. Passé une ligne nette, la même pierre est usée comme une falaise.
      - name: ${room} hors du temps
        text: Une tasse lâchée flotte à hauteur de genou, son thé dressé au-dessus d’elle.
        looks:
          - at: Tasse
            text: Impossible de la déplacer. Elle tombe d’un cheveu par an, ou à peu près.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: Un compte est tenu sur le mur. HEURES EMPRUNTÉES atteint six chiffres ; HEURES RENDUES est en blanc.
      - name: ${room} sous la calcite
        built: true
        text: Des millénaires de concrétions ont poussé ici, sur un balai et une brioche entamée.
        furniture: [{kind: stalagmite, at: scattered}]
      - name: ${room} au cadran
        text: Un cadran gradué jusqu’à quarante est serti dans le mur. Son aiguille a tourné si vite qu’elle a creusé un sillon.
      - name: ${room} aux flèches de craie
        text: Des flèches tracent au sol un chemin tortueux, entre des plaques marquées LENT, RAPIDE et PAS ICI, PAUVRE COLIN.
      - name: ${room} au vieillard
        built: true
        text: Le squelette d’un très vieil homme gît à l’écart, dans une blouse de petit apprenti. Il courait.
        furniture: [{kind: bones, at: corner}]
      - name: ${room} aux échos
        text: Ici, les sons arrivent un instant avant qu’on les produise. Au mur, un calendrier compte onze jours par semaine.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: "Le même avis est cloué maintes fois, d’une main qui n’est pas humaine : « Le compte de ${founder} est en souffrance. »"
        looks:
          - at: Avis
            text: Les premiers sont sur papier frais, et la dernière sommation tombe en poussière.

laboratory-approach:
  - Un moignon de tour se dresse sur une butte nue. Le reste se trouve un champ plus loin, debout et intact.
  - Des cheminées tordues pointent dans la bruyère. Sous le vent de chacune, les plantes se trompent de couleur, jamais de la même façon.
  - Des écriteaux jalonnent le sentier, aux mises en garde de plus en plus précises. Au sommet, l’herbe a fondu en verre glauque.
  - Des tiges de fer hérissent un roc fendu par la foudre. La neige n’y tient jamais, et les oiseaux le contournent d’une courbe bien nette.

laboratory-levels:
  - Les Étages des apprentis
  - Les Distilleries
  - Les Salles d’essai
  - Les Galeries des spécimens
  - Les Chambres scellées
  - Le Quartier des fourneaux
  - Les Théories abandonnées
  - Les Cabinets de curiosités

laboratory-hook:
  - Depuis un siècle, un collège se demande si l’œuvre de ${founder} tient du génie ou de l’imposture. Il paiera 50 po à qui fera osciller un pendule dans ${the room} et en comptera les battements.
  - Un apothicaire veut un bocal bien bouché de l’air de ${the room}, et refuse de dire pourquoi. Il offre un an de baumes et de bandages.
  - Un apprenti de ${founder} vit toujours, on ne sait comment, et ne peut se retirer tant que son contrat n’a pas été déchiré dans ${the room}. Il offre une chaumière pour l’hiver et des leçons d’écritures anciennes.
  - text: Les poules d’un fermier pondent des œufs carrés, et la rebouteuse accuse une fuite du vieux laboratoire. Tracez un signe d’arrêt sur le sol de ${the room}, contre 25 po et tous les œufs que vous pourrez empiler.
    thing:
      name: Fuite
      text: Des gouttes violettes sourdent d’une fente du sol et se figent en cubes. Un signe d’arrêt tracé autour les tarit ; un doigt qu’on y trempe reste carré huit jours.
      by: le fermier

laboratory-caves:
  - name: Caverne des rinçures
    size: [medium, large]
    furniture: [{kind: pit, at: centre}, {kind: barrels, at: scattered}]
    text: On vidait les mélanges ratés dans un aven central, au bord teint de rayures. Des bonbonnes vides traînent alentour.
    looks:
      - at: Aven
        text: Tout ce qu’on y descend remonte violet vif, et le reste une semaine.
  - name: Jardin de sels
    furniture: [{kind: stalagmite, at: scattered}]
    text: On a fait pousser ici, sur des ficelles, des aiguilles de sels bleus et orange, parfois à hauteur d’homme. Chacune est datée.
    looks:
      - at: Aiguilles
        text: Un fragment jeté dans l’eau emplit le récipient en un tour, puis s’effrite.
  - name: Grotte des explosions
    size: [medium, large]
    furniture: [{kind: boulder, at: corner}, {kind: rubble, at: scattered}]
    text: Le roc est étoilé de brûlures, numérotées à la peinture. Des éclats gisent partout, et un rocher se dresse à l’écart.
    looks:
      - at: Rocher
        text: "Derrière : un coussin, des besicles fumées et une liste d’apprentis, dont certains rayés."
  - name: Couches à greffes
    furniture: [{kind: fungus, at: scattered}]
    text: Des champignons poussent sur des bûches apportées exprès. Beaucoup, greffés, portent le chapeau d’une autre espèce.
    looks:
      - at: Champignons
        text: Pressés, ceux du nº 12 gonflent comme des coussins et peuvent boucher un trou.
  - name: Réserve d’échos
    size: [small, medium]
    furniture: [{kind: shelf, at: head}]
    text: Des cruches bouchées s’alignent sur une corniche taillée côté ${head}. La grotte elle-même n’a aucun écho.
    looks:
      - at: Cruches
        text: "Chacune des six contient un écho. Débouchée ou brisée, elle crie : « Qui va là ? »"
  - name: Grotte magnétique
    furniture: [{kind: boulder, at: centre}]
    text: Au centre, un rocher noir est velu de clous, de cuillères et de boucles. Des graduations en rayonnent.
    looks:
      - at: Rocher
        text: Il tire sur les armures à moins de ${5 ft}. Un éclat pendu à un fil pointe vers lui, où que l’on soit.
  - name: Bassin de trempe
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: Un palan à chaîne se penche sur un bassin naturel, au centre. Alentour, le roc est perlé de scories.
    looks:
      - at: Bassin
        text: Quelque chose, au fond, n’a pas fini de refroidir. L’eau est chaude comme un bain.
  - name: Nœud tellurique
    furniture: [{kind: circle, at: centre}]
    text: Un cercle est ciselé dans le roc, à la croisée de deux bandes peintes. Des piquets montrent qu’on l’a déplacé trois fois.
    looks:
      - at: Cercle
        text: Dedans, les cheveux se dressent, et une plume met une minute à tomber.

laboratory-rooms:
  - name: Parloir
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: statue, at: head}]
    text: Des bancs durs bordent les murs. Au mur ${head}, un buste en plâtre de ${founder} a la mâchoire articulée.
    looks:
      - at: Buste
        text: Si on lui parle, il répond qu’on ne reçoit pas et que la maison ne vend pas de philtres d’amour.
  - name: Salle des arrivages
    size: [medium, large]
    place: entrance
    furniture: [{kind: crates, at: scattered}, {kind: cart, at: corner}]
    text: Des caisses jamais ouvertes traînent partout, certaines percées de trous d’air. Une charrette aux roues capitonnées attend à l’écart.
    looks:
      - at: Caisses
        text: De la paille et du sable. L’une est marquée HAUT sur ses six faces, et elle a raison.
  - name: Salle de rinçage
    size: [small, medium]
    place: entrance
    furniture: [{kind: fountain, at: centre}]
    text: Une pomme d’arrosoir pend sur un bassin carrelé, au centre. Un écriteau donne les couleurs de taches, et le temps que chacune vous laisse.
    looks:
      - at: Pomme d’arrosoir
        text: Sa chaîne libère une seule douche savonneuse ; elle se remplit en un jour.
  - name: Salle des triomphes
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Des diplômes sont gravés sur deux rangs de piliers. Au mur ${head}, une statue de ${founder} reçoit les remerciements des éléments.
    looks:
      - at: Diplômes
        text: Tous viennent de la même académie, qui a cette salle pour adresse.
  - name: Vestiaire
    size: [small]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: Tabliers de cuir, gantelets et visières pendent aux râteliers des murs. Un tablier a quatre emmanchures.
    looks:
      - at: Gantelets
        text: Une paire est saine et permet de tenir un fer brûlant pendant un round.
  - name: Salle des glyphes
    size: [medium, large]
    place: entrance
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Un cercle de lettres est incrusté entre deux rangs de piliers. Une main peinte invite les visiteurs à s’y placer.
    looks:
      - at: Cercle
        text: Il tinte une fois par sort qu’a préparé la personne qui s’y tient.
  - name: Salle d’invocation
    size: [medium, large]
    place: deep
    furniture: [{kind: circle, at: centre}, {kind: brazier, at: walls}]
    text: Un triple cercle est gravé au centre, et des braseros bordent les murs. Des griffures l’emplissent jusqu’au bord.
    looks:
      - at: Cercle
        text: Une lettre a été corrigée, en toute hâte, avec une croûte de fromage.
  - name: Planétaire
    size: [large]
    place: deep
    furniture: [{kind: wheel, at: centre}, {kind: pillar, at: rows}]
    text: Entre deux rangs de piliers, des planètes peintes, grosses comme des tonneaux, pendent aux bras de fer d’un moyeu à engrenages.
    looks:
      - at: Moyeu
        text: Sa manivelle fait tourner les planètes à hauteur de tête. Chacune peut porter un cavalier.
      - at: Planètes
        text: Il y en a une de plus que n’en connaissent les astronomes, peinte en noir.
  - name: Grand athanor
    size: [medium, large]
    place: deep
    furniture: [{kind: hearth, at: centre}, {kind: pillar, at: rows}]
    text: Un four de brique en forme de château se dresse entre deux rangs de piliers, une fenêtre de mica à chaque tourelle.
    looks:
      - at: Four
        text: Un relevé à la craie y atteste quarante ans de feu égal. Une tourelle est encore tiède.
  - name: Cuves de croissance
    size: [medium, large]
    place: deep
    furniture: [{kind: cauldron, at: rows}]
    text: Deux rangs de cuves vitrées ne gardent qu’une croûte brune. Dedans, des armatures donnent les formes espérées.
    looks:
      - at: Cuves
        text: "Les notes de la dernière disent : « Encore du hibou et de l’ours. Étiqueter les bocaux. »"
  - name: Cabinet du maître
    size: [small, medium]
    place: deep
    furniture: [{kind: table, at: head}, {kind: shelf, at: walls}]
    text: Au mur ${head}, un bureau croule sous les notes. Autour, les étagères ont des vides là où des livres ont mangé leurs voisins.
    looks:
      - at: Bureau
        text: Une plume y note tout ce qui se dit, avec une orthographe sarcastique. Elle ne marche qu’ici.
  - name: Salle de divination
    size: [small, medium]
    place: deep
    furniture: [{kind: pool, at: centre}]
    text: Une vasque d’encre noire se creuse au centre, une mentonnière rembourrée sur le bord.
    looks:
      - at: Vasque
        text: "Elle est bloquée sur une seule vue : le fauteuil vide d’un rival, dans une tour sans toit."
  - name: Galerie de la foudre
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}, {kind: pillar, at: rows}]
    text: Deux rangs de piliers sont bobinés de fil. Des câbles en retombent vers une dalle roussie, munie d’une manivelle.
    looks:
      - at: Manivelle
        text: Une minute d’effort fait jaillir sur la dalle une étincelle, de quoi allumer une torche ou réveiller un dormeur.
  - name: Salle des fiascos
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Les étagères des murs portent ce que ${founder} ne voulait montrer à personne, chaque objet sous son petit linge.
    looks:
      - at: Étagères
        text: On y voit un bloc de plomb étiqueté « Ancienne couronne » et une chandelle qui répand de l’ombre.
  - name: Chambre du familier
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: Un minuscule lit à baldaquin se dresse à l’écart. Les murs, griffés à hauteur de genou, sont ornés de portraits d’un même chat.
    looks:
      - at: Lit
        text: Dessous traîne un abrégé de magie, corrigé à coups de patte encrée.
  - name: Cellule du prête-plume
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: head}, {kind: bed, at: corner}]
    text: Au mur ${head}, un pupitre porte les brouillons des fameux traités de ${founder}. Un lit étroit se trouve à l’écart.
    looks:
      - at: Brouillons
        text: Ils sont d’une autre main. Les initiales des chapitres forment C’EST DE MOI.
  - name: Salle du corps de rechange
    size: [small, medium]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: Au centre, une châsse vitrée abrite une effigie en cire de ${founder}, avec quarante ans de moins et une taille plus flatteuse.
    looks:
      - at: Effigie
        text: Elle est creuse, pèse ${30 lb} et passe pour vivante à quelques pas.
  - name: Distillerie
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: table, at: walls}]
    text: Des tubes de verre, toujours plus fins, serpentent d’un grand alambic central aux tables qui bordent les murs.
    looks:
      - at: Tubes
        text: Ils aboutissent à un dé à coudre, qui contient une goutte. C’est la quintessence de l’oignon, et elle vide une salle.
  - name: Galerie des spécimens
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}]
    text: Des bocaux encombrent deux rangs d’étagères. Leurs occupants blanchis ont tous dérivé pour regarder du même côté.
    looks:
      - at: Bocaux
        text: "Le plus grand ne contient que de la saumure. L’étiquette dit : « Invisible, sans doute. »"
  - name: Verrerie
    size: [medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Des cannes de verrier s’appuient au four du mur ${head}. La table centrale est couverte de fioles aux formes nouées.
    looks:
      - at: Fioles
        text: Six sont utilisables. La septième n’a pas d’intérieur et ne peut être remplie.
  - name: Amphithéâtre
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: dais, at: head}]
    text: Deux rangs de bancs font face à l’estrade du mur ${head}, où une longue démonstration couvre un tableau.
    looks:
      - at: Tableau
        text: Tout passage effacé se récrit seul, avec la même faute.
      - at: Bancs
        text: L’un cache une sarbacane et sa table de tir.
  - name: Dortoir des apprentis
    size: [medium, large]
    furniture: [{kind: bed, at: walls}]
    text: Des couchettes aux couvertures piquées de brûlures bordent les murs. Un matelas flotte à une main de ses lattes.
    looks:
      - at: Matelas
        text: Il porte ${20 lb} et se laisse remorquer, mais retombe pour de bon à la lumière du jour.
  - name: Droguier
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Des centaines de petits tiroirs montent le long des murs, étiquetés d’Aspic à Zinc. La plupart ont été raclés.
    looks:
      - at: Tiroirs
        text: Restent craie, soufre et cire. « Sang de dragon » et « Brique pilée » sortent visiblement du même sac.
  - name: Atelier des golems
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: statue, at: walls}]
    text: Des figures d’argile sans tête bordent les murs. Un bras de rechange est serré sur l’établi central.
    looks:
      - at: Bras
        text: Il empoigne ce qu’on lui met dans la main, et lâche aux mots « s’il te plaît ».
  - name: Ménagerie
    size: [large]
    furniture: [{kind: cage, at: rows}]
    text: "Des cages vides forment deux rangs : une de fer, une de verre, une de liège et ainsi de suite, aux barreaux bizarrement espacés."
    looks:
      - at: Cages
        text: "Les fiches de repas subsistent : du foin, des braises, des compliments et « rien, jamais »."
  - name: Salle des lentilles
    size: [small, medium]
    furniture: [{kind: wheel, at: corner}, {kind: table, at: centre}]
    text: Une meule se dresse à l’écart. Sur la table, des lentilles ébréchées sont fixées en ligne et visent une brûlure.
    looks:
      - at: Lentilles
        text: Elles font du rayon d’une lanterne un point qui charbonne le bois. Déplacées, elles ne s’alignent plus jamais.
  - name: Salle des balances
    size: [small]
    furniture: [{kind: table, at: head}]
    text: Des balances de plus en plus petites garnissent une dalle, au mur ${head}. Les moindres poids sont marqués SOUPIR, OMBRE et DOUTE.
    looks:
      - at: Balances
        text: La plus petite penche dès qu’on ment près d’elle. Elle ne survit pas à un déplacement.
  - name: Champ de tir
    size: [large]
    furniture: [{kind: statue, at: head}, {kind: pillar, at: rows}]
    text: Deux rangs de piliers cloqués mènent à un mannequin, au mur ${head}. Il est en partie calciné, en partie gelé, en partie feuillu.
    looks:
      - at: Mannequin
        text: À chaque coup reçu, il annonce une note sur dix, jamais plus de six.
  - name: Herboristerie
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Des bottes de simples pendent aux râteliers des murs. L’un porte des racines fourchues, chacune avec son petit bâillon.
    looks:
      - at: Racines
        text: Sans son bâillon, une racine pousse un seul cri rauque, audible à ${100 ft}.
  - name: Salle d’anatomie
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: bones, at: corner}]
    text: Une table de zinc occupe le centre. À l’écart pend un squelette monté sur fil, tiré d’au moins quatre espèces.
    looks:
      - at: Table
        text: Une trousse de petits couteaux affilés y repose, avec une aiguille et du boyau.
  - name: Chambre renversée
    size: [small, medium]
    furniture: [{kind: circle, at: centre}]
    text: Un cercle de runes est brûlé au centre du sol. Juste au-dessus, un chapeau et une tasse reposent au plafond.
    looks:
      - at: Cercle
        text: Tout objet de moins de ${5 lb} qu’on y lâche tombe vers le haut, jusqu’à ce qu’on aille le chercher.
  - name: Bibliothèque enchaînée
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}, {kind: table, at: head}]
    text: Deux rangs de rayonnages portent des volumes en miettes. Au mur ${head}, un lutrin a des sangles pour maîtriser les livres.
    looks:
      - at: Lutrin
        text: Qu’on nomme un sujet, et un doigt de bois articulé montre où se trouvait l’ouvrage.
  - name: Salle des météores
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}]
    text: Un nuage gros comme un mouton flotte sur une vasque centrale. Le bord porte un cadran, de BEAU à REGRETTABLE.
    looks:
      - at: Cadran
        text: Il donne de la bruine, de la neige ou un petit tonnerre. Un fil de fer condamne le dernier cran.
  - name: Maison de l’homoncule
    size: [small]
    furniture: [{kind: table, at: centre}]
    text: Sur une table, une maison de poupée est aménagée en laboratoire, avec de la vraie suie dans la cheminée.
    looks:
      - at: Maison
        text: Dans sa cave, une table plus petite porte une maison plus petite.
  - name: Mouvement perpétuel
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Au centre tourne lentement une haute roue garnie de poids mobiles. Une plaque affirme qu’aucune force ne la meut.
    looks:
      - at: Roue
        text: "On l’arrête d’une main. Dans le moyeu, une petite voix dit : « Merci. »"
  - name: Salle de transposition
    size: [medium, large]
    furniture: [{kind: dais, at: walls}]
    text: Des estrades basses bordent les murs, reliées deux à deux par des bandes peintes. Sur l’une gît une moitié de botte.
    looks:
      - at: Estrades
        text: Une paire échange encore ce qu’on y pose, jusqu’à la taille d’une miche.
  - name: Salle des encres
    size: [small, medium]
    furniture: [{kind: cauldron, at: corner}, {kind: rack, at: walls}]
    text: Des parchemins vierges sont tendus sur des cadres le long des murs. À l’écart, une marmite à encre trône parmi des noix de galle.
    looks:
      - at: Marmite
        text: Le fond donne une fiole d’une encre qui ne paraît qu’à la chaleur.
  - name: Salle des éléments
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: altar, at: centre}]
    text: Deux rangs de piliers figurent la flamme, la vague, la nuée et le roc. Ils flanquent un socle réservé à un cinquième élément.
    looks:
      - at: Piliers
        text: Au toucher, chacun est ce qu’il représente. Ceux de flamme réchauffent un repas.
      - at: Socle
        text: "Son étiquette a souvent changé. La dernière dit : « La rancune ? »"
