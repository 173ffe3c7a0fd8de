village-look:
  - {text: "Les maisons font cercle, portes en dedans. Leurs murs extérieurs n’ont aucune fenêtre et bon nombre de griffures.", adds: [rings, terraced]}
  - {text: "Chaque chaumière a dans son mur une pierre de la même statue colossale. La forge a eu le nez.", tone: wry}
  - {text: "Une palissade bâtie pour trois cents âmes en abrite bien moins. Les chèvres occupent les maisons en trop.", tone: wry, needs: small, adds: palisade}
  - Les maisons perchent sur des poteaux de ${10 ft}, et l’on remonte les échelles au couchant, tant pis pour qui est dehors.
  - Toutes les portes sont bleues sauf une, et l’on change de côté plutôt que de passer devant.
  - {text: "Une cloche trop grosse pour tout clocher repose parmi les chaumières. Le conseil siège dessous.", tone: wry, adds: great-bell}
  - La moitié du village est de bois neuf, l’autre de charbon. Des seaux pleins attendent à chaque porte.
  - {text: "Des sentinelles de paille coiffées de vrais casques garnissent la clôture. Les enfants les déplacent toutes les heures.", tone: wry, adds: palisade}
  - {text: "Les chaumières se serrent dans les fondations d’une cathédrale qui n’a jamais dépassé la ceinture.", adds: walled}
  - {text: "De loin, on ne voit que des cheminées. Les logis sont creusés dessous, et l’on est prié de ne pas marcher sur les toits.", tone: wry, rules-out: swamp}
  - {text: "Des oies font le guet dans l’unique rue, et ne se laissent pas acheter deux fois avec la même chose.", tone: wry, rules-out: [climate-tropical, climate-arid], adds: one-street}
  - {text: "Un seul long toit couvre tout le village. Chaque noce y ajoute une pièce.", needs: small, adds: [one-street, terraced]}
  - {text: "Les maisons furent des chariots et ont gardé leurs roues. Les anciens soutiennent que la halte est provisoire.", tone: wry}
  - {text: "Un casque de géant, posé sur trois pierres, abrite le puits. On en montre la bosse à chaque visiteur.", tone: wry}
  - Chaque pignon porte le portrait sculpté du maître de maison. Ceux des morts sont tournés vers le mur.
  - {text: "Un trait de craie suit la rue et traverse la taverne. On demande aux étrangers de quel côté ils logent.", tone: wry, adds: one-street}
  - {text: "Le cimetière a un mur plus haut que le village, et sa grille se verrouille du dehors.", adds: palisade}
  - {text: "Des cordes chargées de poêles et de cuillères entourent les maisons à hauteur de tibia. Personne n’arrive sans bruit.", tone: wry}
  - {text: "Toutes les maisons penchent du même côté, étayées de poutres. Sur la place, un fil à plomb penche avec elles.", tone: wry}
  - {text: "Les chaumières sont petites et rapiécées, mais le grenier a des créneaux et une porte de fer.", adds: granary}
  - {text: "Une lampe brûle tout le jour en haut d’un mât, pour des chasseurs qui ont dix-neuf ans de retard.", adds: post}
  - Toutes les portes font ${4 ft} de haut, afin que ce qui entre présente d’abord la nuque.
  - {text: "Une tour de siège abandonnée se dresse parmi les huttes. Quatre familles y vivent, la plus huppée au sommet.", tone: wry, adds: tower}
  - Les murs sont incrustés de tessons et d’éclats de miroir. Par temps clair, on les voit scintiller à des lieues.
  - {text: "Chaque soir, un souper pour un est servi sur une table, hors de l’enceinte. L’assiette revient toujours lavée.", tone: wry, adds: palisade}
  - {text: "Des chats occupent chaque appui et chaque muret. À l’entrée pend le tarif des amendes pour qui les dérange.", tone: wry, adds: palisade}
  - {text: "La rue est pavée de pierres tombales à l’écriture inconnue, posées face en l’air pour qu’on glisse moins.", tone: wry}
  - {text: "Un arc de triomphe de ${60 ft} écrase une vingtaine de masures. Du linge sèche à la lance de l’empereur.", tone: wry, needs: small, adds: arch}
  - Des pieux hérissent tous les toits, et les villageois lèvent les yeux avant de traverser la rue.
  - {text: "Tout le village est chaulé au printemps, y compris les bûchers, le pilori et qui s’y trouve.", tone: wry}
  - {text: "Trois tavernes et pas une chapelle bordent une place piétinée. Au milieu, des cordes délimitent une aire de lutte.", tone: wry, needs: large, adds: no-shrine}
  - {text: "Les côtes d’une bête immense enjambent la rue. Les bonnes adresses sont près du crâne.", tone: wry}
  - {text: "Un fossé entoure les maisons, franchi par une seule planche. Une vieille est assise au bout et pose des questions.", tone: wry, adds: ditch}
  - "Chaque maison a deux portes : l’une pour les vivants, l’autre qu’on n’ouvre que du dedans, aux enterrements."
  - {text: "Des passages couverts relient les maisons, si bien qu’un étranger peut traverser le village sans voir personne.", adds: terraced}
  - {text: "Un beau châtelet se dresse seul devant les chaumières. L’argent a manqué avant le rempart.", tone: wry, adds: gatehouse}
  - {text: "Il y a plus de pigeonniers que de logis. Un étranger ne s’est pas assis que trois autres villages sont au courant.", tone: wry}
  - {text: "Sur la place, un poteau de fer porte les bottes des villageois partis à l’aventure et renvoyés en partie.", tone: wry, adds: post}
  - {text: "Les ruelles forment un labyrinthe, pour égarer les mauvais esprits. Un enfant sert de guide contre une brioche.", tone: wry}
  - {text: "Toutes les cheminées fument vert, d’une herbe brûlée contre la fièvre. Les habitants se portent bien et empestent.", tone: wry}
  - Les chaumières sont couvertes de vieux boucliers, venus des deux camps de la même bataille.
  - {text: "Deux maisons-tours se toisent de part et d’autre de la place ; chacune est en train de gagner un étage sur l’autre.", tone: wry, needs: large, adds: tower}
  - {text: "Un rocher gros comme une grange trône dans les débris du manoir. La vie a continué autour.", tone: wry, adds: boulder}
  - {text: "Des masques pendent à des chevilles derrière la porte. Quiconque sort en prend un, et l’on presse les visiteurs d’en faire autant.", adds: palisade}
  - {text: "Une source chaude fume sur la place, et les anciens y traitent toutes les affaires publiques, de l’eau jusqu’au cou.", tone: wry, adds: hot-spring}
  - {text: "Les maisons sont numérotées de un à soixante, mais il n’y en a que vingt-trois. On balaie la place des autres.", needs: small, adds: scattered}
  - {text: "Un mur de bûches ceint le village. À la fin d’un rude hiver, les défenses arrivent au genou.", tone: wry, rules-out: [climate-tropical, climate-arid], adds: palisade}
  - {text: "Chaque linteau porte un fer à cheval, une pierre percée, un signe sacré et une arbalète. On aime ici le travail complet.", tone: wry}
  - {text: "Un vrai navire repose sur des étais parmi les chaumières, calfaté et avitaillé sur le conseil d’un prophète.", tone: wry, rules-out: [shore, river], adds: ship}
  - {text: "Le toit de la chapelle est doré, ceux des maisons fuient. Le sujet est sensible.", tone: wry}
  - {text: "Un chevalier de pierre est figé en plein pas dans la rue, l’air surpris. Les charrettes ont creusé un détour autour de lui.", tone: wry, adds: statue}
  - {text: "L’histoire du village est peinte sur sa clôture, année par année. Un panneau a été passé au goudron.", adds: palisade}
  - {text: "De gros chiens hirsutes à collier clouté vont chercher les voyageurs au loin et les rabattent vers l’auberge.", tone: wry}
  - {text: "Les maisons entourent un puits fermé d’une meule. Chacun, en passant, ajoute une pierre au tas qui la couvre.", rules-out: swamp, adds: [rings, shaft]}
  - {text: "Métiers, enclumes et berceaux sont tous dehors, sous des bâches. Un toit est tombé un jour, et nul ne l’a oublié.", tone: wry}
  - {text: "À l’entrée, une balançoire d’enfant pend au gibet. La corde se change facilement.", tone: wry, adds: [palisade, gallows]}
  - Chaque chaumière a une solide trappe près du seuil. Au premier coup de cor, la rue se vide le temps de compter dix.
  - {text: "Le village occupe un coin de l’ancien camp d’une légion. On ferme encore les portes sur la même sonnerie.", adds: [walled, avenues]}
  - {text: "Les écriteaux commencent loin en amont, et tous interdisent quelque chose. Le village, lui, est petit et accueillant.", tone: wry, needs: small}
  - {text: "De petits moulins de bois cliquettent sur chaque piquet. Leurs secousses découragent, dit-on, quelque chose sous terre.", tone: wry}
  - {text: "Ici, les berceaux sont des cages de fer, pendues aux poutres par une chaîne.", tone: grim}
  - {text: "On accueille les voyageurs avec chaleur, et on les compte. À l’autre porte, quelqu’un les recompte.", tone: grim, adds: [palisade, one-street]}
  - {text: "Au crépuscule, on ratisse de la cendre autour de chaque maison. Le matin, on l’examine avant de dire un mot.", tone: grim}
  - {text: "Aucun chien n’aboie. Couchés sous les charrettes, ils regardent tous la même maison.", tone: grim}
  - {text: "Dans la rue, personne n’a entre dix et vingt ans. On met toujours leurs habits à l’air.", tone: grim}
  - {text: "On enterre les morts debout, sous les seuils. Chaque famille enjambe les siens avec un mot d’excuse.", tone: grim}
  - {text: "Une chaumière, couverte à neuf, regorge de ce qu’il y a de meilleur. Son hôte, choisi chaque printemps, ne lève pas les yeux.", tone: grim}
  - {text: "Les volets de l’étage sont griffés du dehors. Ceux du bas sont intacts.", tone: grim}
  - {text: "Chacun porte un grelot, même au lit. À qui arrive sans bruit, on n’ouvre pas, quel que soit son visage.", tone: grim}
  - {text: "Une rangée de fosses est toujours creusée d’avance. On défend aux enfants de s’y coucher, depuis ce qui est arrivé.", tone: grim}
  - {text: "Le puits a un couvercle, un cadenas et un garde. On va chercher l’eau à une lieue.", tone: grim, rules-out: [river, shore]}
  - {text: "Les enfants sautent à la corde sur une comptine qui énumère les foyers. Ils en sont à celui dont les volets sont clos.", tone: grim}
  - {text: "On a bandé les yeux des saints de l’oratoire. C’était, dit-on, par charité.", tone: grim}
  - {text: "Il manque le même doigt à tous les adultes. Devant un étranger, ils gardent cette main dans la poche.", tone: grim}
  - {text: "De chaque lit, une corde va jusqu’à un poteau de la place. Au matin, presque toutes sont tendues du même côté.", tone: grim, adds: post}
  - {text: "La grange a brûlé, portes enchaînées. Il y a des fleurs fraîches devant, et nul ne dit pour qui.", tone: grim, adds: burnt-barn}
  - {text: "On soupe en silence, la porte entrouverte et un tabouret tiré. Personne ne regarde le tabouret.", tone: grim}
  - {text: "Des mannequins en chemise occupent tous les lits. Les habitants dorment au grenier, l’échelle tirée.", tone: grim}
  - {text: "La récolte n’a pas manqué depuis soixante ans. Les gens, gras et courtois, pressent les voyageurs de rester pour la fête.", tone: grim, rules-out: [desert, arctic]}
  - {text: "De petites mains de goudron marquent le bas de certaines portes. On est très gentil avec ces familles-là.", tone: grim}
  - Un sanctuaire fortifié domine les chaumières ; chaque famille a dans son mur un cellier numéroté.
  - {text: "La fumée d’un grand four banal traîne sur les toits. Chaque pain porte la marque de sa maison.", adds: oven}
  - {text: "L’usage a tant creusé les ruelles qu’on monte aux portes par des marches.", rules-out: swamp}
  - Les greniers, juchés sur des champignons de pierre, sont plus nombreux que les logis, et mieux sculptés.
  - {text: "Un guetteur veille sur un plancher, dans un arbre mort, près d’une planche pendue et d’un maillet.", adds: lookout}
  - Le village a été déplacé de mémoire d’homme. Chaque poutre garde le numéro qu’on lui donna pour le voyage.
  - Chaque année, les femmes repeignent les façades de grands zigzags. Une maison en deuil reste nue.
  - {text: "Le soir, le bétail rentre dans la cour centrale, et l’on bouche avec des charrettes l’espace entre les maisons.", adds: rings}
  - Des réfugiés ont bâti une seconde rue derrière la première. Les deux partagent le puits, à des heures différentes.
  - {text: "Une maison d’hôtes attend hors les murs, le feu préparé. Les étrangers y passent leur première nuit.", adds: [palisade, guest-house]}
  - Une mosaïque perce sous la terre de la place. Les porcs fouillent le visage d’un dieu oublié.
  - Des buttes de tir se dressent derrière l’oratoire, et même les petits ont deux doigts calleux.
  - {text: "Le manoir est fermé, son maître au loin. Les tenanciers réparent son toit avant le leur, comme le veut le bail.", needs: mild, adds: manor}
  - Depuis la fondation, un feu brûle dans une hutte de pierre. On y allume tous les foyers.
  - {text: "On entre dans les maisons par le toit. La vraie rue est là-haut, entre les claies et les chiens endormis.", rules-out: climate-arctic}
  - {text: "Une muraille neuve arrive à hauteur de poitrine. On prie chaque voyageur d’y porter une pierre.", adds: walled}
  - Des tailles de bois pendent en bottes sous l’auvent de la maison commune. La monnaie circule peu.
  - {text: "La plupart des hommes sont partis pour la saison. Leurs outils pendent, huilés, sous les porches, et les grands-mères gardent la porte.", adds: palisade}
  - {text: "Les logis sont bâtis dans les arches d’un aqueduc rompu, une famille par travée.", adds: [one-street, terraced]}
  - {text: "De chaque porte, un long jardin en lanière rejoint une haie d’épines commune, trop drue pour un sanglier.", rules-out: [desert, arctic], adds: palisade}
  - {text: "Sur un poteau, une tête de pierre reçoit le premier gobelet de chaque brassin. Elle en a le menton bruni.", adds: post}
  - {text: "Les armes pendent dans une cage fermée, près de la porte, celles des habitants comme les autres. La clé change de cou chaque jour.", adds: palisade}
  - On travaille en chantant, et l’air se reprend de cour en cour. Il s’interrompt au passage d’un étranger.
  - Les maisons du pourtour sont des carcasses brûlées, laissées telles quelles. À l’intérieur, tout est net.
  - {text: "L’école se tient sous un auvent, sur des ardoises. Les élèves lisent les avis à leurs parents.", adds: school}
  - Les montants des portes gardent la taille de chaque enfant élevé là, parfois sur neuf générations.
  - {text: "Un vieux donjon a servi de carrière jusqu’au premier étage. Ses pierres de taille se retrouvent dans chaque soue.", adds: old-keep}
  - Des fanions, au bout de longues perches, signalent les foyers qui ont quelque chose à vendre.
  - {text: "Le tombeau d’un héros occupe le milieu de la rue. On conclut les marchés une main posée dessus.", adds: tomb}
  - La peau d’une grosse bête est clouée sur la porte de la maison commune, les coups de lance cerclés de rouge.
  - Des trous et des déblais cernent le village. On y a trouvé jadis une jarre de monnaies, et l’on creuse encore le soir.
  - Deux cultes se partagent l’unique sanctuaire, avec un rideau au milieu et une porte à chaque bout.
  - Chaque cour a ses bêtes de bât, et l’on ne parle que d’étapes. Presque personne n’est né ici.
  - {text: "Les maisons sont rondes, et si basses que la fumée en sort à hauteur de genou. Seul le grenier a des angles.", adds: round-houses}
  - {text: "Près de la porte, une charte gravée affranchit quiconque vit ici un an. Plusieurs comptent les jours.", adds: palisade}
  - {text: "Des troncs évidés mènent l’eau d’une seule source devant chaque porte, à commencer par la plus vieille famille.", rules-out: [desert, arctic]}
  - La craie du collecteur est fraîche sur les portes. Les étables sont vides, et l’on entend meugler quelque part.
  - Chaque métier a son porche sur la place, où son doyen juge l’ouvrage du jour.
  - La charpente d’une maison vient d’être levée, un rameau au faîte. Tout le monde est là, avec un maillet ou une cruche.
  - {text: "Des murets découpent le sol en centaines de parcelles. Les maisons sont plus longues à atteindre qu’il n’y paraît.", rules-out: [desert, arctic, swamp]}
  - Les crânes des ancêtres, peints et couronnés, veillent sur une tablette au-dessus de chaque porte. C’est à eux qu’on présente d’abord les visiteurs.
  - Une compagnie loge chez l’habitant, à deux par maison. Ses chemises sèchent sur toutes les clôtures.
  - Des séchoirs couvrent toute la rue, et s’égouttent sur les passants.
  - On blanchit les bornes et on les frappe de verges, pour que les jeunes retiennent leur place.
  - Une famille a visiblement fait fortune, et a des vitres à ses fenêtres. Les voisins ont dressé une claie.
  - Un colosse couché sert de rempart au nord. Des fours et des étables sont creusés dans son dos.
  - {text: "Le chariot du fondateur est conservé sous un toit, sur la place, et l’on prête serment sur son hayon.", adds: wagon}
  - {text: "Aucune maison n’en touche une autre. Chacune a son fossé, et sa planche qu’on retire la nuit.", adds: scattered}
  - {text: "Le lieu appartient à des moniales, dont la cloche découpe la journée. Les portes des laïcs sont marquées de la roue du couvent.", adds: convent}
  - Près du puits, une dalle recense ce que chaque famille a perdu à la dernière razzia, et ce qu’on a repris.
  - {text: "Une douzaine de fermes tournent le dos au vent, autour d’une cour battue. Trois noms de famille suffisent à tous.", needs: small, adds: rings}
  - {text: "Une maison-tour abrite tout le monde au besoin. Les cabanes alentour sont faites pour être abandonnées.", needs: small, adds: tower}
  - {text: "On n’a pas encore dessouché la rue. Quelques familles vivent toujours sous la toile.", needs: small, rules-out: [desert, arctic]}
  - {text: "Le village a débordé sa palissade ; dehors, on paie moins de loyer et l’on a plus de chiens.", needs: large, adds: palisade}
  - {text: "Une halle sur piliers attend une charte de ville, déjà demandée trois fois.", needs: large, adds: market-hall}
  - {text: "Quatre hameaux se sont rejoints, et gardent quatre oratoires et quatre jeux de mesures.", needs: large, adds: scattered}
  - {text: "Des moulins amarrés dans le courant tournent jour et nuit. Les maisons se tiennent en retrait, au-dessus des laisses de crue.", needs: river}
  - {text: "De chaque arrière-cour, des marches descendent à la rivière, où une barque est attachée.", needs: river}
  - {text: "Une digue plus haute que les toits contient la rivière. Quelqu’un l’arpente toute la nuit avec une lanterne.", needs: river}
  - {text: "Des filets pendent entre les maisons comme des rideaux. De vieilles barques, sciées en deux, servent de porches.", needs: shore}
  - {text: "Les maisons opposent à l’eau des pignons aveugles. Une marque blanche, sur le plus haut, guide les barques.", needs: shore}
  - {text: "La route est l’unique rue, et se resserre entre deux granges, où l’on peut abaisser une perche.", needs: road, adds: one-street}
  - {text: "Charrons, maréchaux et gargotes donnent sur la route. Les logis sont derrière, à l’abri de la poussière.", needs: road, adds: one-street}
  - {text: "Les maisons montent en escalier, le toit de l’une servant de cour à l’autre.", needs: hills or mountains}
  - {text: "La clairière est cernée d’arbres écorcés qui meurent debout. Ce seront les champs de l’an prochain.", needs: woods or jungle}
  - {text: "Chaque maison a son îlot de roseaux, rechargé tous les ans. Les enfants circulent à la perche, dans des baquets.", needs: swamp, adds: scattered}
  - {text: "Des murs de terre se serrent sur des ruelles couvertes de nattes. Sur la place, une horloge à eau partage le canal.", needs: climate-arid, adds: terraced}
  - {text: "Une file de puits vient de l’horizon, et finit à un bassin ombragé de palmiers.", needs: climate-arid, adds: tank}
  - {text: "Des coupoles blanches se groupent derrière une haie d’épines coupées. Rien ne bouge avant que les ombres s’allongent.", needs: climate-arid, adds: [round-houses, palisade]}
  - {text: "Des toits de palmes descendent presque à terre sur des cases sans murs. Des feux d’herbes éloignent les mouches.", needs: climate-tropical}
  - {text: "Des terrasses inondées reflètent de hauts toits cornus. Un tambour de bois annonce les visiteurs.", needs: climate-tropical}
  - {text: "Tout le village tient à l’ombre d’un banian, des hamacs tendus entre ses racines.", needs: climate-tropical, adds: banyan}
  - {text: "Des murs de tourbe épais de deux pas abritent ensemble bêtes et gens. Des cordes courent de porte en porte.", needs: climate-arctic, adds: walled}
  - {text: "Les garde-manger sont juchés sur des mâts graissés. Chaque maison a une porte d’hiver dans son pignon.", needs: climate-arctic}
  - {text: "La vapeur fuit d’une étuve en rondins, le premier bâtiment du lieu. Les traîneaux sont empilés sur les toits.", needs: climate-arctic, adds: bath-house}
  - {text: "Des ruches de paille garnissent tous les murs, et les ruelles bourdonnent. On leur annonce les nouvelles avant les voisins.", rules-out: climate-arctic}
  - {text: "Une cage de pierre se dresse sur la place, avec un banc, face à la taverne.", adds: cage}
  - Chaque toit porte une roue sur un mât, pour les oiseaux qui passent pour garder du feu.
  - {text: "La porte est un chariot chargé de pierres, qu’il faut six personnes pour pousser. On examine d’abord les visiteurs.", adds: palisade}
  - Les caves communiquent de maison en maison, et leurs soupiraux fument le long de la rue au petit matin.
  - Une noce dure depuis trois jours. Des tréteaux barrent la rue, et tout étranger est aussitôt attablé.
  - Des chiffons jaunes, à deux portails, signalent une maladie. On y passe les vivres sur une pelle à four.
  - La forge est à l’écart, de l’autre côté d’un fossé, et sa famille ne se marie qu’au loin.
  - De vieilles meules pavent la place. Chaque famille a la sienne, et s’y tient pour voter.
  - Un canal inachevé s’arrête au village. Les baraques des terrassiers sont devenues des maisons, et leurs brouettes servent encore.
  - Des yeux peints veillent sous tous les auvents, et on les rafraîchit à chaque naissance.
  - Un bûcher d’alarme attend sur le toit de l’oratoire, sous une bâche. Un enfant est toujours posté à côté.
  - Des échasses attendent à chaque porte, et la course annuelle fixe le rang de chacun.
  - {text: "Le lavoir couvert est le plus bel édifice du lieu, et presque tout s’y décide.", adds: wash-house}
  - Du mortier frais montre qu’on a rétréci les portes du dehors à la largeur d’un homme.
  - On attend un juge itinérant, et la place est balayée. Des plaideurs y campent déjà.
  - Chaque famille entretient, dans une niche, une lampe pour quelqu’un parti à la guerre.
  - Des tertres funéraires se mêlent aux maisons, et servent de bancs, de guettes et d’étendoirs.

town-look-land:
  - {text: "Trois enceintes marquent trois âges de prospérité. La ville s’est repliée dans la plus étroite et élève des cochons dans les autres.", tone: wry, adds: [walled, old-walls]}
  - {text: "La ville emplit une ancienne arène, gradin sur gradin. Le marché se tient sur le sable, et chaque affaire a son public.", tone: wry, adds: [walled, rings]}
  - {text: "Quarante tours de famille dominent les toits, reliées par des passerelles qu’on retire au gré des alliances.", tone: wry, adds: family-towers}
  - {text: "Un crâne de dragon forme la grande porte. Le péager a son tabouret dans l’orbite.", tone: wry, adds: walled}
  - Les étages penchent à se toucher et font des rues autant de tunnels. On allume les lanternes à midi.
  - {text: "Une reine de bronze de ${90 ft} domine le marché. Le guet a sa vigie dans la couronne et sa geôle dans le pied.", tone: wry, adds: statue}
  - {text: "Les remparts sont rapiécés de tombes, de seuils et d’un morceau d’orgue. Chaque pièce porte la date de son siège.", adds: walled}
  - {text: "Chaque guilde a bâti son horloge, et il n’y en a pas deux d’accord. Le couvre-feu dure près d’une heure.", tone: wry, adds: clock-tower}
  - {text: "La ville est un seul palais, que se sont partagé des sans-logis. La salle de bal sert de foirail.", tone: wry, adds: [walled, avenues]}
  - {text: "On a tracé ici les avenues d’une capitale. La ville en occupe quatre îlots, et les plaques de rue continuent dans la friche.", tone: wry, adds: [unwalled, avenues]}
  - {text: "Des murs de brique enserrent un empilement de toits rouges. Des seaux à incendie pendent dans chaque rue, et la pipe est interdite.", adds: walled}
  - {text: "Une tour de magicien penche sur la ville, retenue par des chaînes. Les loyers s’effondrent dans l’axe de sa pente.", tone: wry, adds: leaning-tower}
  - {text: "La brèche de la dernière guerre est devenue la porte la plus passante. Le boulet qui l’a faite sert de montoir.", tone: wry, adds: walled}
  - {text: "La moitié de la ville vit dans des caves creusées du vivant d’un dragon. Les enseignes sont scellées dans le pavé.", rules-out: swamp}
  - {text: "Un aqueduc enjambe les murs, venu d’une source que nul n’a trouvée. Il apporte parfois des fleurs.", tone: wry, adds: [walled, aqueduct]}
  - {text: "Sept portes percent le rempart, dont une murée à cause d’une prophétie. C’est la mieux gardée.", tone: wry, adds: [walled, seven-gates]}
  - {text: "Tentes et baraques se pressent autour d’une croix de pierre. La franchise de la foire vaut jusqu’à sa clôture ; elle n’a donc jamais fermé.", tone: wry, adds: [unwalled, fairground]}
  - La ville repose sur les décombres de six autres. Nul ne creuse une cave sans la présence d’un prêtre.
  - {text: "Des dômes de cuivre verdi s’élèvent derrière une simple levée de terre. Des cigognes nichent sur les catapultes.", tone: wry, rules-out: climate-arctic, adds: [palisade, ditch]}
  - {text: "Le dos aveugle des maisons forme le rempart. Chaque habitant est tenu d’avoir une lance et de défendre sa chambre.", tone: wry, adds: walled}
  - {text: "Un pilier noir, trop lisse pour qu’on y grimpe, se dresse sur le marché. Son ombre donne l’heure et désigne l’étal qui peut ouvrir.", adds: pillar}
  - Des arcades bordent chaque rue, sur des colonnes pillées dans maints temples. Il n’y en a pas deux pareilles, et certaines ont encore leurs fidèles.
  - {text: "On entre par les étuves, en vertu d’une loi de l’année de la peste. Les habits suivent, fumés.", tone: wry, adds: bath-house}
  - {text: "Une citadelle prend la moitié de l’enceinte. Ses machines, fait-on remarquer, sont toutes tournées vers la ville.", adds: [walled, citadel]}
  - {text: "Les murs enferment vergers et pâtures autant que de rues : les fondateurs s’attendaient à un long siège.", rules-out: [desert, arctic], adds: [walled, orchards]}
  - {text: "Chaque quartier a sa porte, close la nuit. On reconnaît tanneurs, forgerons et teinturiers à la couleur des ruisseaux.", adds: walled}
  - {text: "Un temple inachevé domine les toits, coiffé d’une grue à roue. La moitié de la ville en vit.", adds: great-temple}
  - {text: "Des entrepôts à volets de fer cernent un immense champ de foire. Le reste de l’année, on y sèche le linge.", adds: fairground}
  - {text: "Ville haute et ville basse se regardent par-dessus la rivière, avec une chaîne, un péage et chacune son gibet.", needs: river, adds: [two-banks, gallows]}
  - {text: "À midi, on ferme les portes une heure, et chacun rentre. Ensuite, on lave les rues.", tone: grim}
  - {text: "Un quartier a été muré jusqu’aux cheminées. On y jette encore du pain, et les paniers reviennent.", tone: grim, adds: shut-quarter}
  - {text: "Des avis de disparition couvrent la porte de ville, couche sur couche. Chaque soir, le guet colle ceux du lendemain.", tone: grim, adds: walled}
  - {text: "Toutes les caves de la ville ont été comblées. Les gravats se tassent, et des tombereaux en apportent d’autres.", tone: grim}

town-look-sea:
  - {text: "La ville repose sur dix mille pilotis goudronnés. Les emplettes descendent par des trappes jusqu’aux barques.", tone: wry, adds: [rafts, on-decks]}
  - {text: "Soixante pontons sont enchaînés bord à bord, des potagers dans les hunes. Le vaisseau amiral sert d’hôtel de ville.", rules-out: island, adds: [hulks, on-decks]}
  - {text: "Les maisons s’accrochent à un phare comme des moules à un pieu. Les plus pauvres sont mouillées deux fois par jour.", tone: wry, adds: [lighthouse, on-rock]}
  - {text: "Les rues sont des radeaux, qu’on détache et redispose à chaque brouille de voisins. Les plans se vendent datés.", tone: wry, rules-out: island, adds: [rafts, on-decks]}
  - {text: "Un dôme de verre repose par ${30 ft} de fond, plein de lampes et de cheminées. On s’amarre à une bouée et l’on descend en cloche.", rules-out: island, adds: [walled, rings, on-rock]}
  - {text: "Les étages d’une cité engloutie servent de rez-de-chaussée à celle-ci. Les barques s’amarrent aux beffrois.", rules-out: island, adds: [rafts, avenues, on-decks]}
  - {text: "La ville est bâtie dans la carapace retournée d’une tortue de huit cents mètres. Chacun écope à son tour.", tone: wry, rules-out: island, adds: [walled, on-decks]}
  - {text: "Trois aiguilles de roc sont reliées par des ponts de corde. Fret, bétail et visiteurs montent dans le même filet.", adds: [stacks, on-rock]}
  - {text: "Un anneau de bois flottant enclôt un port calme. Sa porte est une mâchoire de baleine, mue par un treuil.", rules-out: island, adds: [lagoon, on-decks]}
  - {text: "Un géant de pierre se tient dans la mer jusqu’à la taille. La ville s’étire sur ses bras tendus, avec des grues au bout des doigts.", rules-out: island, adds: [span, on-rock]}
  - {text: "La ville flotte sur un radeau de varech épais de ${20 ft}. Les rues cèdent sous le pied et se fauchent chaque semaine.", tone: wry, rules-out: island, adds: on-decks}
  - {text: "Un grand pont de neuf arches se dresse en mer, ne reliant rien à rien. Des maisons le couvrent de bout en bout.", rules-out: island, adds: [span, on-decks]}
  - {text: "Des digues de ${50 ft} enferment un coin de fond marin à sec. Les navires mouillent au-dessus des toits, et les pompes ne s’arrêtent jamais.", rules-out: island, adds: [walled, on-rock]}
  - {text: "Chaque maison est une barque retournée sur une jetée. La famille porte le nom qui était peint à la proue.", tone: wry, adds: [rafts, on-rock]}
  - {text: "Une chaîne de fer aux maillons gros comme des granges sort en biais de l’abîme. Tous les radeaux de la ville y sont attachés.", rules-out: island, adds: [rafts, on-decks]}
  - {text: "Les maisons sont de corail, cultivé dans des moules puis hissé hors d’eau. Une chambre d’amis demande onze ans.", tone: wry, adds: [rafts, on-rock]}
  - {text: "Des centaines de figures de proue repêchées soutiennent les trottoirs, des algues jusqu’au menton. Leurs noms servent d’adresses.", adds: [rafts, on-decks]}
  - {text: "La ville flotte sur des tonneaux, et les tonneliers y ont le pas sur les prêtres. Un quartier est nettement plus bas que les autres.", tone: wry, rules-out: island, adds: [rafts, on-decks]}
  - {text: "Un rocher creux s’ouvre aux navires qui ont calé leurs mâts de hune. Dedans, des fenêtres éclairées montent tout autour de la caverne.", adds: [lagoon, on-rock]}
  - {text: "La ville est moitié sur l’eau, moitié dessous, avec escaliers communs. Le marché se tient sur les marches, à fleur d’eau.", rules-out: island, adds: [rafts, on-rock]}
  - {text: "Des maisons blanches montent d’un port rond, par des rues trop raides pour les roues. Chaque toit s’égoutte dans une citerne.", needs: island}
  - {text: "La ville se cache derrière une colline, hors de vue des pillards. De la mer, on ne voit qu’un sentier muletier et un hangar.", needs: island}
  - {text: "Le lest de cent ports a bâti les quais et les maisons, en pierres de toutes couleurs.", needs: island}
  - {text: "Aucune fenêtre ne donne sur l’eau. Au jusant, des gens s’alignent sur le quai avec des gaffes, et repoussent quelque chose.", tone: grim}

town-look-sky:
  - {text: "La ville pend dans des filets sous neuf ballons rapiécés. On laisse silex et amadou à l’entrée.", adds: [rafts, on-decks]}
  - {text: "Un sommet de montagne flotte pointe en bas, des rues sur sa face plate. Les meilleures caves ont des fenêtres au plancher.", adds: on-rock}
  - {text: "Les maisons reposent sur du nuage battu, passé au rouleau chaque matin. Les visiteurs en armure sont priés de circuler.", tone: wry, adds: on-cloud}
  - {text: "Cent rochers flottants sont encordés, chacun avec sa maison. Par grand vent, toute la ville s’entrechoque.", tone: wry, adds: [rafts, on-rock]}
  - {text: "D’immenses cerfs-volants portent des rues d’osier. Quand la brise mollit, une cloche sonne et tous courent aux treuils.", adds: [rafts, on-decks]}
  - {text: "La ville entoure une tour sans rez-de-chaussée. L’escalier descend quarante marches dans le vide.", adds: [rings, tower, on-rock]}
  - {text: "Des moulins se pressent sur tous les bords d’une dalle volante. En réglant leurs ailes, le conseil garde le marché au soleil.", tone: wry, adds: on-rock}
  - {text: "Un chêne déraciné, haut de quatre cents mètres, dérive tout droit. La noblesse vit dans les branches, le négoce dans les racines.", adds: [rafts, rings, on-decks]}
  - {text: "Des galères volantes, grappinées en pleine bataille, n’ont jamais pu être séparées. Les deux camps ont depuis marié leurs enfants.", tone: wry, adds: [hulks, on-decks]}
  - {text: "De blancs remparts de nuage tassé entourent des toits bleus. Chaque jour, les maçons remettent ce que le vent a pris.", tone: wry, adds: [walled, on-cloud]}
  - {text: "La ville tapisse l’intérieur d’un grand anneau de pierre qui fait un tour par jour. Les meubles sont boulonnés.", tone: wry, adds: [lagoon, on-rock]}
  - {text: "Une table de géant flotte dans les airs, une ville servie dessus. Le réservoir est une soucoupe.", tone: wry, adds: [avenues, on-decks]}
  - {text: "Des chaumières pendent à des chaînes sous un rocher flottant. Pour aller chez le voisin, on prend de l’élan.", tone: wry, adds: [rafts, on-decks]}
  - {text: "Une rue fut arrachée à quelque cité et jetée ici avec ses pavés. Les nouveaux venus ont bâti en saillie, sur des perches.", adds: [span, on-rock]}
  - {text: "Des mâts d’amarrage hérissent un radeau de ponce. Chaque enfant a sa longe, et chaque cheminée son paratonnerre.", adds: on-rock}
  - {text: "La ville est assise sur un nuage qui pleut sans trêve. Des roues pendues dessous font tourner tous ses moulins.", adds: on-cloud}
  - {text: "Des maisons de papier grimpent à une charpente de bambou sous une vaste vessie de soie. Les visiteurs sont pesés, et paient au poids.", tone: wry, adds: [avenues, rafts, on-decks]}
  - {text: "Un morceau d’arc-en-ciel pétrifié porte la ville sur son dos. Les sept quartiers ont le nom de leur couleur.", adds: [span, on-rock]}
  - {text: "La ville emplit un nid abandonné de huit cents mètres de large. Son temple a pour dôme une coquille d’œuf.", adds: [rings, palisade, on-decks]}
  - {text: "Des terrasses s’enroulent autour d’une flèche d’aimant flottante. Les clous lâchés reviennent, et les chevaliers ont besoin d’aide pour partir.", tone: wry, adds: [rings, pillar, on-rock]}
  - {text: "Des filets sont tendus sous chaque rue, et relevés à l’aube. Ils prennent plus de gens qu’il n’en est tombé.", tone: grim, adds: [rafts, on-decks]}

stronghold-look-land:
  - {text: "Un donjon noir et carré n’a pas une fenêtre à moins de ${40 ft}. On hisse les visiteurs dans une chaise.", tone: wry}
  - Une courtine relie cinq tours. La cinquième n’a pas de toit, et les sentinelles font demi-tour avant de l’atteindre.
  - {text: "Un fort de bois est refait en pierre, à raison d’un côté par an. On montre aux visiteurs celui qui est fini.", tone: wry}
  - Les écus des provocateurs vaincus pendent aux créneaux. Il y a un clou neuf près de la porte.
  - Une face du donjon a coulé comme cire. La garnison a percé de nouvelles archères dans les coulures.
  - {text: "Le châtelet est sculpté en visage renfrogné, et le pont-levis en est la langue.", tone: wry}
  - {text: "Un fossé sec plein de pointes de fer entoure des murs blancs. Des poules se promènent entre les pointes.", rules-out: swamp}
  - {text: "Le château fut bâti pour des géants. La garnison a mis trois étages dans chaque pièce et une porte dans la porte.", tone: wry}
  - Une tour fine jaillit d’un bastion trapu, coiffée d’un miroir qui fait des signaux à quelqu’un derrière l’horizon.
  - {text: "Une abbaye a été fortifiée à la hâte. Des saints de pierre, casqués, font nombre aux créneaux.", tone: wry}
  - Trois fossés et trois talus cernent un logis bas. Le chemin d’accès en fait deux fois le tour, toujours sous les archers.
  - Un trébuchet plus haut que le donjon occupe la cour. Des pierres blanches jalonnent ses portées le long du chemin.
  - {text: "Deux donjons jumeaux partagent une enceinte, œuvre de frères qui ne se parlaient pas. La passerelle est récente.", tone: wry}
  - Les murs sont bardés de fer riveté, rouge de rouille. Aux heures chaudes, ils cliquettent.
  - {text: "Les ouvrages d’un assiégeant malheureux entourent encore le château. La garnison cultive des fèves dans les tranchées.", tone: wry, rules-out: climate-arctic}
  - {text: "Bannières et volets peints égaient une tour ronde. Sous chaque jardinière s’ouvre un bec pour l’huile bouillante.", tone: wry}
  - {text: "Un seul rocher a été évidé en forteresse. Seuls le trahissent une fumée et du linge qui sèche.", tone: wry}
  - {text: "Le donjon, fendu de haut en bas, tient par une chaîne qu’on resserre chaque printemps.", tone: wry}
  - Une étoile de bastions bas et aigus entoure une cour impeccable. Tout ce qui offrait un abri à portée d’arc a été rasé.
  - La porte est ouverte, herse levée. La suivante aussi. La troisième est close, et la voûte pleine de trous.
  - Des crânes de grosses bêtes sont scellés dans le mur, chacun avec une date et le nom d’un soldat.
  - Un haut donjon repose sur quatre jambes de pierre. Les chevaux logent dessous, et l’escalier monte dans une jambe.
  - Des feux brûlent jour et nuit sur les quatre tourelles. La garnison aimerait mieux manquer de pain que de bois.
  - {text: "Les murs sont faits de vieilles statues, empilées comme des bûches. Leurs rangs de talons offrent une escalade évidente et bien surveillée.", tone: wry}
  - Une chemise de pierre couronne une motte raide, où monte un escalier couvert. Écuries et forge restent en bas, dans une palissade.
  - Des hourds couverts de peaux mouillées surplombent les murs. Une gerbe de flèches attend tous les dix pas.
  - Le châtelet est plus gros que le donjon, et a aussi une herse du côté de la cour.
  - Une tour en éperon fait face au seul accès de plain-pied. De vieux boulets en ont ébréché l’arête.
  - On avait percé de grandes fenêtres dans la vieille forteresse ; on vient de les murer.
  - Un camp carré en terre battue a une porte par côté, et un puits à la croisée des rues. On y manœuvre tout le jour.
  - La porte du donjon s’ouvre au deuxième étage ; une passerelle la relie à un escalier isolé.
  - Des assises rouges et blanches rayent huit tours. Des paysans campent dans la basse-cour avec leurs troupeaux.
  - Un seul énorme tambour de maçonnerie loge ses casernes dans l’épaisseur du mur, et porte un jardin.
  - Un échafaudage masque une brèche de la courtine. Les maçons travaillent casqués.
  - {text: "Les sentinelles sont tournées vers le donjon. On les relève toutes les heures, et on les aide à descendre.", tone: grim}
  - {text: "Des cages pendent le long du mur, à intervalles égaux. Les trois dernières sont neuves, et ouvertes.", tone: grim}
  - {text: "Une tour n’a ni porte ni fenêtre. Sa cheminée fume, et la garnison la salue.", tone: grim}
  - {text: "De petits soupiraux percent le pied de chaque bastion. Le bâtisseur avait juré que ces murs ne dormiraient jamais.", tone: grim}

stronghold-look-sea:
  - {text: "Une tour ronde jaillit à pic des vagues. Son unique porte n’émerge qu’à marée basse.", rules-out: island}
  - {text: "Trois galères pontées ensemble forment un fort, un éperon tourné vers chaque côté d’où sont venus des ennuis.", rules-out: island}
  - {text: "Une forteresse se dresse sur quatre jambes de fer barbues d’algues. La nuit, on hisse les barques à l’intérieur.", rules-out: island}
  - Un phare a reçu des créneaux, et une lentille capable d’enflammer une voile à ${300 ft}.
  - {text: "Deux tours sur deux rochers tendent une chaîne entre elles. Un panier y circule pour le péage.", tone: wry}
  - {text: "Seules émergent les tourelles d’un château englouti. Les étages du dessous sont calfatés, secs et bien garnis d’hommes.", rules-out: island}
  - {text: "Un donjon est taillé dans un iceberg à l’ancre, emmailloté de paille. Ses pièces s’agrandissent chaque été.", tone: wry, rules-out: [climate-tropical, island]}
  - Un mur d’épaves emplies de lest entoure un fortin de pierre. Chacune montre encore son nom.
  - Une conque haute de ${100 ft} a été percée d’archères. Par gros temps, elle sonne l’alarme toute seule.
  - {text: "Une barge de pierre porte un château complet, douves comprises. Le bâtisseur n’était pas marin.", tone: wry, rules-out: island}
  - {text: "De noirs remparts couronnent un rocher qui fume. La garnison rougit ses boulets à la cave, sans frais.", tone: wry}
  - {text: "Une palissade flottante est ceinte d’estacades à pointes. Des ailerons tournent dans l’enclos, et une cloche sonne leur repas.", rules-out: island}
  - {text: "Une batterie basse garde le débarcadère ; un chemin couvert monte de là vers une tour blanche.", needs: island}
  - {text: "Des carcans sont scellés dans la digue, sous la ligne de marée. La garnison dort de l’autre côté.", tone: grim}

stronghold-look-sky:
  - {text: "Un château flotte sur la motte où il fut bâti. Son souterrain de fuite dépasse par-dessous.", tone: wry}
  - Une tour de fer pend à une grappe de ballons cuirassés. Des archers les chevauchent, en selle.
  - Une boule de pierre est hérissée de tourelles en tous sens, même vers le bas. La porte pivote vers les visiteurs.
  - Un donjon se dresse sur un nuage d’orage à l’attache. Des tiges de cuivre vont de ses caves aux machines des remparts.
  - {text: "La forteresse pend à l’envers, bannières comprises. La garnison vit aux plafonds et en a assez des remarques.", tone: wry}
  - Quatre tours font en une heure le tour d’une cinquième. Leurs ponts-levis se rejoignent une minute environ.
  - {text: "De blancs remparts de nuage cachent un fort de pierre bien plus petit. Les assaillants y ont gâché force munitions.", tone: wry}
  - {text: "Un châtelet se tient seul dans les airs, couronné de perchoirs pour montures ailées. Les voyageurs sont censés passer par sa porte.", tone: wry}
  - {text: "Un château de verre bleu se distingue mal du ciel. Depuis l’accident, des lanternes en marquent les angles.", tone: wry}
  - Des rochers pendent dans des filets sous un fort plat et sinistre. Près de chaque corde veille une sentinelle, hache en main.
  - Une nef de guerre volante s’est encastrée dans un roc flottant. La poupe sert de donjon et le grand mât de guette.
  - {text: "De grandes ailes de toile battent lentement aux flancs d’un fort de bois. Des prisonniers font tourner la roue, et ne faiblissent jamais.", tone: wry}

trades-land:
  - {text: "La fonte des cloches, et des grelots sur fil tendu pour ceux qui dorment dehors"}
  - {text: "La corde, vendue à la brasse et éprouvée avec le cordier pendu au bout", tone: wry}
  - {text: "Les mules, qu’on dresse à descendre sous terre et qui en ressortent sans dressage", tone: wry}
  - {text: "Les chandelles, graduées en heures et justes à quelques minutes près"}
  - {text: Un fromage si dur qu’il se garde dix ans et cale une porte, tone: wry}
  - {text: "Les bottes, ressemelées dans la nuit par une famille qui sait dire où elles ont marché"}
  - {text: "L’élevage de mâtins, qui grondent une bonne minute avant l’arrivée des morts-vivants"}
  - {text: "Les pèlerins, qui viennent voir la sandale gauche d’un saint et repartent avec de l’eau bénite", tone: wry}
  - {text: "Les flèches, empennées aux couleurs du client pour éviter les disputes après coup", tone: wry}
  - {text: "Le parchemin, parfois gratté sur de vieilles cartes, et pas très à fond"}
  - {text: "Les serrures et, plus cher, les leçons qui vont avec", tone: wry}
  - {text: Une bière noire qui dérouille aussi les cottes de mailles, tone: wry}
  - {text: "Les rebouteux, à qui l’on amène des patients d’une semaine de route"}
  - {text: "L’ail et l’aconit, avec un registre de ceux qui n’en achètent plus"}
  - {text: "Les pigeons voyageurs, loués par deux à cause des faucons"}
  - {text: "Les cadets, qu’on envoie à l’armée ; ceux qui reviennent sont à louer"}
  - {text: "Les lanternes à vitres de corne, qui tombent sans s’éteindre"}
  - {text: "La réparation d’armures, et la vente de celles qu’on ne vient pas reprendre", tone: wry}
  - {text: "Les fioles d’argile, épaisses pour porter l’huile ou minces pour la lancer"}
  - {text: "Les pierres tombales, avec remise aux aventuriers qui commandent d’avance", tone: wry}
  - {text: "L’orge, et un biscuit deux fois cuit que les charançons respectent", terrain: [open], needs: mild}
  - {text: "Les chevaux, élevés parmi tambours et brasiers pour que rien ne les effraie", terrain: [open]}
  - {text: "Le blé, et les vieux casques que remonte chaque labour", terrain: [open], needs: mild}
  - {text: La conduite des troupeaux ; les bouviers connaissent tous les bivouacs sûrs à une semaine de marche, terrain: [open, hills]}
  - {text: "Le lin, dont on fait des tentes qui, pliées, ne sont pas plus grosses qu’une miche", terrain: [open], needs: mild}
  - {text: "Le miel, l’hydromel et les bouchons de cire, garantis contre le chant", terrain: [open, woods], tone: wry, needs: mild}
  - {text: Le charbon de bois ; les charbonniers veillent toute la nuit et voient ce qui passe, terrain: [woods]}
  - {text: "Les arcs d’if, séchés sept ans dans les combles de la chapelle", terrain: [woods], needs: mild}
  - {text: "Les cochons, qui trouvent des truffes et parfois un coffre enterré", terrain: [woods], tone: wry, needs: mild}
  - {text: "Les perches de frêne, coupées à ${10 ft} pour une clientèle que les bûcherons ne s’expliquent pas", terrain: [woods], tone: wry, needs: mild}
  - {text: "La poix, et des torches qui brûlent sous la pluie", terrain: [woods, swamp]}
  - {text: "La laine, feutrée en couvre-chaussures qui ne font aucun bruit sur la pierre", terrain: [hills], rules-out: [climate-tropical, climate-arid]}
  - {text: Les mines de plomb ; les mineurs flairent le mauvais air et louent leurs services, terrain: [hills, mountains]}
  - {text: "Un gros vin rouge, meilleur sur les plaies qu’en bouche", terrain: [hills], tone: wry, rules-out: climate-arctic}
  - {text: "L’ardoise et la craie, et des frondeurs qui touchent un lièvre à soixante pas", terrain: [hills]}
  - {text: "Le passage des cols, moitié du prix payable en cas de survie", terrain: [mountains], tone: wry}
  - {text: "Un maigre filon d’argent, dont on fait surtout des pointes de flèche", terrain: [mountains]}
  - {text: "Les chèvres, et des pitons de fer frappés d’une prière", terrain: [mountains]}
  - {text: "Le cristal de roche, taillé en verres ardents", terrain: [mountains, desert]}
  - {text: "Les aiglons, pris au nid et dressés au poing", terrain: [mountains]}
  - {text: "Un puits profond ; l’eau est gratuite, mais le seau se loue", terrain: [desert], tone: wry}
  - {text: "Le sel, taillé en plaques qui ont cours à dix jours de cheval", terrain: [desert]}
  - {text: "Les dattes et les chameaux, vendus les uns comme les autres avec leur généalogie", terrain: [desert], tone: wry, rules-out: climate-arctic}
  - {text: "L’huile de roche, écrémée sur une source, qui brûle même sur l’eau", terrain: [desert, swamp]}
  - {text: "Ce que la dernière tempête de sable a découvert, déterré avant la suivante", terrain: [desert]}
  - {text: "L’anguille fumée, et des étuis de sa peau qui gardent un parchemin au sec", terrain: [swamp]}
  - {text: "Les sangsues pour médecins, récoltées jambes nues", terrain: [swamp], tone: wry}
  - {text: La tourbe ; les tourbiers ont une remise pour les gens bien conservés qu’ils y trouvent, terrain: [swamp], tone: wry, rules-out: [climate-tropical, climate-arid]}
  - {text: "Les barques plates, les échasses et une graisse puante qui éloigne tout ce qui est plus petit qu’un chien", terrain: [swamp, jungle], tone: wry}
  - {text: "Le poivre, dont une pincée fait perdre la piste à tout limier", terrain: [jungle]}
  - {text: "Les perroquets, dont certains parlent déjà, à la capture, une langue inconnue", terrain: [jungle]}
  - {text: "Une écorce amère qui coupe la fièvre, prise à des arbres dont la place est un secret de famille", terrain: [jungle]}
  - {text: "La soie d’araignée, peignée sur les cimes et tordue en corde très légère", terrain: [jungle]}
  - {text: "Une gomme souple qui répare les bottes, scelle les fioles et prend l’empreinte d’une clé", terrain: [jungle]}
  - {text: Les fourrures ; les trappeurs notent sur une carte de peau où l’on pille leurs pièges, terrain: [arctic, woods], rules-out: [climate-tropical, climate-arid]}
  - {text: "Les chiens de traîneau, qui refusent de poser la patte sur une glace mince", terrain: [arctic]}
  - {text: "L’ivoire de mammouth, extrait du sol gelé avec la viande", terrain: [arctic]}
  - {text: "Les rennes, et des lunettes fendues, en bois de renne, contre l’éclat de la neige", terrain: [arctic]}
  - {text: "Le duvet d’eider, piqué en sacs de couchage qui ont sauvé du blizzard plus d’un dormeur", terrain: [arctic]}
  - {text: "La garde dans la glace, pour des clients lointains, sans poser de questions", terrain: [arctic], tone: wry}
  - {text: "Les aiguilles et les hameçons, tirés de vieilles cottes de mailles"}
  - {text: "Le tannage, et des outres qui ne donnent pas de goût"}
  - {text: "Les tonneaux, dont certains se démontent pour le transport"}
  - {text: "Les roues de charrette, avec un essieu de rechange pour les longs voyages"}
  - {text: "Les fours à chaux ; un sachet bien lancé aveugle"}
  - {text: "Le savon, bouilli de cendre et de suif loin sous le vent"}
  - {text: "Les bâts, ajustés à chaque bête en un après-midi"}
  - {text: "Les clous et les pitons, forgés en famille autour d’un même feu"}
  - {text: "Les cordes d’arc, cirées contre l’humidité"}
  - {text: "La vannerie, jusqu’à des paniers où descendre quelqu’un dans un puits"}
  - {text: "Les gambisons de trente épaisseurs, à porter sous la maille"}
  - {text: "La corne, dont on fait cuillères, peignes et trompes d’appel"}
  - {text: "Les meules, taillées sur commande et livrées par vingt bœufs", rules-out: swamp}
  - {text: "Une teinture rouge, dont trois familles ont chacune un tiers de la recette"}
  - {text: "La mise en nourrice des enfants des riches, dont on sait ainsi les secrets"}
  - {text: "Le creusement des puits ; les puisatiers vont partout où l’eau manque"}
  - {text: "La saucisse fumée, qui tient tout un été de marche"}
  - {text: "Les boucliers de planches collées, peints sous les yeux du client"}
  - {text: "La copie de prières, sur des bandes à coudre dans un ourlet"}
  - {text: "Les perles de verre, que certains monstres préfèrent à la monnaie"}
  - {text: "Les capes de toile cirée, assez amples pour dormir dessous"}
  - {text: "Les furets, prêtés avec l’enfant qui sait les mener"}
  - {text: "Le portage, sur des crochets que les porteurs font eux-mêmes"}
  - {text: "L’amadou et les briquets, vendus ensemble dans une boîte"}
  - {text: "Une colle assez forte pour réparer un arc"}
  - {text: "Les tuiles, toutes marquées du pouce de l’ouvrier"}
  - {text: "Le métier de truchement ; presque tous savent ici un peu de trois langues"}
  - {text: "Les petits miroirs d’acier, pour les signaux et les angles de couloir"}
  - {text: "La chaîne, vendue au maillon et éprouvée sous une enclume"}
  - {text: "Le sirop de pavot, pesé par un mesureur juré", rules-out: climate-arctic}
  - {text: "L’hivernage des chevaux d’autrui", rules-out: [climate-tropical, climate-arid]}
  - {text: "Les tambours et les fifres, et des joueurs qui ont suivi les armées"}
  - {text: "Les béquilles et les mains de bois articulées"}
  - {text: "Les semences, gardées en jarres scellées pour les mauvaises années"}
  - {text: "Les gants, dont un modèle de mailles pour ce qui mord"}
  - {text: "Des échelles qui, pliées, ont la longueur d’un bras"}
  - {text: "L’exploitation d’une ruine, dont les pierres sculptées se vendent à part"}
  - {text: "Les balances et les poids, vérifiés chaque année sur ceux du roi"}
  - {text: "Les chapeaux de feutre, assez raides pour dévier une pierre"}
  - {text: "La capture de bêtes pour les ménageries ; les cages se louent"}
  - {text: "Les pics et les pelles, remmanchés gratis à vie"}
  - {text: "Le vinaigre, et des conserves contre le scorbut"}
  - {text: "Les poulies et les palans, graissés et éprouvés"}
  - {text: "Les fourreaux doublés de toison, d’où la lame sort sans bruit"}
  - {text: "La cire à cacheter, et la gravure des sceaux"}
  - {text: "Le pistage des bêtes égarées et des apprentis en fuite"}
  - {text: "Les chausse-trapes, vendues à la pelle"}
  - {text: "Les sabliers, remplis de coquille d’œuf pilée"}
  - {text: "Les cercueils, avec une serrure au-dehors", tone: grim}
  - {text: "La veillée des morts d’autres paroisses, à deux, en armes", tone: grim}
  - {text: "Les cheveux, achetés à l’aune à des gens qui ne disent pas de qui", tone: grim}
  - {text: "Les habits de voyage, bien lavés et reprisés, dont on ne manque jamais", tone: grim}
  - {text: "Une potion qui empêche de rêver, dont il reste peu pour la vente", tone: grim}
  - {text: "Les volets et les barres ; les commandes ont triplé depuis l’automne", tone: grim}
  - {text: "La garde des parents fous des riches, qui répètent tous la même chose", tone: grim}
  - {text: "La poudre d’os, tirée d’une fosse dont on n’a pas vu le fond", tone: grim}
  - {text: "Les effigies de cire des disparus, pour que les familles aient quoi enterrer", tone: grim}
  - {text: "Les muselières, qui ne sont pas toutes pour des chiens", tone: grim}
  - {text: "Le bac, et la science des bancs que la rivière déplace", needs: river}
  - {text: "L’orpaillage, à quelques grains par jour", needs: river}
  - {text: "Les barques de peau, qu’on porte sur le dos", needs: river}
  - {text: "Le poisson séché, empilé comme des bûches", needs: shore}
  - {text: "Les bateaux, construits à l’œil en quinze jours", needs: shore}
  - {text: "Les relais et les repas chauds pour les rouliers", needs: road}
  - {text: "Le cidre, et des pommes qui tiennent jusqu’au printemps", needs: mild}
  - {text: "Les oies, menées au marché les pattes chaussées de poix", tone: wry, needs: mild}
  - {text: "L’encens, saigné sur des épineux gardés jour et nuit", needs: climate-arid}
  - {text: "Les gargoulettes, qui gardent l’eau fraîche", needs: climate-arid}
  - {text: "Les tapis, dont la bordure donne la carte des puits", needs: climate-arid}
  - {text: "Le riz, et un alcool qu’on en tire et qui brûle bleu", needs: climate-tropical}
  - {text: "Le bambou, en tuyaux, en perches et en échelles", needs: climate-tropical}
  - {text: "Les moustiquaires de gaze", needs: climate-tropical}
  - {text: "Les skis et les raquettes, avec une matinée de leçon", needs: climate-arctic}
  - {text: "La viande pilée aux baies, une semaine de vivres par sac", needs: climate-arctic}
  - {text: "Les sacs, à double couture pour porter la monnaie"}
  - {text: "Les pierres à aiguiser, en trois grains"}
  - {text: "Les hampes de lance, redressées à la vapeur"}
  - {text: "Les onguents contre les brûlures, refaits chaque semaine"}
  - {text: "Les seaux de cuir pliants"}
  - {text: "Les filets, de la résille à celui qui retint un ours"}
  - {text: "Les dés et les tabliers de jeu, taillés dans l’os"}
  - {text: "Les chaudrons de cuivre, battus de l’aube à la nuit"}
  - {text: "L’escorte des pèlerins, chaque foyer à son tour"}
  - {text: "Les cranequins et les noix d’arbalète"}
  - {text: "La broderie des bannières, à raison d’une par an"}
  - {text: "Les sabots, ferrés pour les mauvais chemins"}
  - {text: "Les étuis à parchemin, éprouvés une nuit dans l’abreuvoir"}
  - {text: "Les couvertures en poil de chèvre, où la pluie glisse"}

trades-sea:
  - {text: "Le hareng salé, et la connaissance des parages que les bancs évitent depuis peu"}
  - {text: Le pilotage ; chaque famille sait un chenal par cœur et ment sur les autres, tone: wry}
  - {text: "Les épaves, que ses barques atteignent avec une promptitude suspecte", tone: wry}
  - {text: "La toile à voile, teinte en gris pour les clients qui préfèrent ne pas être vus", tone: wry}
  - {text: "L’eau douce, recueillie dans de vieilles voiles et vendue à la tête du client", tone: wry}
  - {text: "Le carénage des coques, avec une collection des dents qu’on y trouve"}
  - {text: "Les cordes à nœuds de vent, dont une sur trois fonctionne", tone: wry}
  - {text: "La peau de requin, pour des poignées d’épée qui tiennent même mouillées"}
  - {text: "La négociation des rançons, avec une honnête commission de chaque côté", tone: wry}
  - {text: "Les cartes marines, corrigées gratis pour qui revient se plaindre", tone: wry}
  - {text: "Les gilets de liège, qui portent un homme en mailles mais non en plates"}
  - {text: "L’encre de seiche, qui reste lisible après un naufrage"}
  - {text: "Le troc de couteaux et de miroirs avec le peuple de la mer, par un panier au bout d’une longue ligne"}
  - {text: "Les chats de bord, élevés pour miauler six heures avant un coup de vent"}
  - {text: "L’huile de baleine, qui brûle clair et sans fumée", terrain: [ocean, storm]}
  - {text: "Les huîtres, et l’eau-de-vie de contrebande qui voyage dessous", terrain: [coast], tone: wry}
  - {text: "Les perles, pêchées par des plongeurs qui tiennent quatre minutes", terrain: [reef]}
  - {text: "Les citrons et les chèvres, vendus aux équipages dont les dents branlent", terrain: [island, coast], rules-out: climate-arctic}
  - {text: "Le remorquage des navires démâtés, une fois le prix convenu", terrain: [storm], tone: wry}
  - {text: "Une pourpre tirée de coquillages, qui vaut son poids d’argent", terrain: [reef, island]}
  - {text: "Les cordages, commis dans un hangar long comme le port"}
  - {text: "Le biscuit de mer, cuit quatre fois"}
  - {text: "Les éponges, et les plongeurs qui vont les chercher"}
  - {text: "Les habits des noyés, souvent achetés d’avance", tone: grim}

trades-sky:
  - {text: "Les oies de passage, prises au filet, et la lecture des messages que portent certaines", tone: wry}
  - {text: "La soie à ballons, dont chaque couture est signée"}
  - {text: "La pluie, menée au-dessus des fermiers qui ont payé", tone: wry}
  - {text: "Les voiles de chute, dont aucun acheteur ne s’est jamais plaint", tone: wry}
  - {text: "Les cartes du sol, dessinées d’après nature et excellentes pour les toits", tone: wry}
  - {text: "Les selles pour montures ailées, avec plus de sangles que la politesse n’en voudrait", tone: wry}
  - {text: "Les longues-vues, et la vente de ce qu’on y voit"}
  - {text: "Le lest, hissé à grands frais et vendu comme sable de premier choix", tone: wry}
  - {text: "Les horoscopes, pris plus près de la source", tone: wry}
  - {text: "Les fils de la Vierge, chalutés dans le vent et filés en longes"}
  - {text: "Le courrier, porté par des martinets qui ne se posent jamais"}
  - {text: "Les plumes de roc, dont on fait des espars, des avirons et des échelles très légères"}
  - {text: "L’asile aux débiteurs, car aucun tribunal n’a de ressort si haut", tone: wry}
  - {text: "Les vessies de gros air des plaines, pour ceux qui montent encore"}
  - {text: "La tonte des nuages, pour des capes qui ne pèsent rien et restent un peu humides", terrain: [cloud], tone: wry}
  - {text: "La pierre flottante, qu’on extrait et qu’on empile au plafond", terrain: [peak], tone: wry}
  - {text: "La rosée, peignée dans le brouillard et vendue aux alchimistes", terrain: [mist, cloud]}
  - {text: "La foudre en bocaux, qu’il vaut mieux ne pas secouer", terrain: [tempest], tone: wry}
  - {text: "Les trompes de brume pour pilotes égarés, facturées à l’arrivée", terrain: [mist], tone: wry}
  - {text: "La location de cerfs-volants, et de vigies à y suspendre", terrain: [air, peak]}
  - {text: "Les soupapes et le vernis à ballons"}
  - {text: "Les masques fourrés, contre le froid des hauteurs"}
  - {text: "La recherche de ceux qui sont tombés ; on paie les familles pour ne pas regarder", tone: grim}

town-ruler:
  - ${person~un régisseur|une régisseuse} de l’évêque, sans gages depuis neuf ans
  - {text: "${person~un|une} pirate à la retraite, qui pend les contrebandiers pour malfaçon", tone: wry}
  - {text: "${person~un margrave|une margrave} de onze ans, plus ${person~fin|fine} que ne le voudraient les régents", tone: wry}
  - {text: "${person~un gouverneur envoyé|une gouverneuse envoyée} ici en punition, et qui s’est ${person~pris|prise} à aimer l’endroit", tone: wry}
  - {text: "${person~un maire élu|une mairesse élue} six fois par les quarante mêmes personnes", tone: wry}
  - ${person~un banquier|une banquière} qui a fait saisir son prédécesseur
  - {text: "${person~un général venu|une générale venue} assiéger la ville, et qui s’y est ${person~marié|mariée}", tone: wry}
  - {text: "${person~un|une} juge qui siège au petit déjeuner, et qu’il vaut mieux aborder après les œufs", tone: wry}
  - {text: "${person~un ancien|une ancienne} de l’aventure, avec une seule main et aucune patience pour le métier", tone: wry}
  - ${person~le régent|la régente} d’un héritier sorti un matin, il y a vingt ans
  - ${person~un maître|une maîtresse} de guilde qui possède toutes les balances de la ville
  - {text: "${person~un|une} astrologue qui ne signe rien les jours néfastes", tone: wry}
  - {text: "une altesse, assez loin du trône pour bien dormir", tone: wry}
  - ${person~un prévôt tiré|une prévôte tirée} au sort, à qui il reste quatre-vingt-dix jours à faire
  - ${person~le dernier rejeton|la dernière descendante} des fondateurs, qui vend les meubles un à un
  - {text: "${person~un percepteur|une perceptrice} qui a cessé d’envoyer l’argent et en a fait des égouts", tone: wry}
  - ${person~un châtelain|une châtelaine} qui exerce chaque semaine les bourgeois à une guerre que nul autre n’attend
  - {text: "${person~un imposteur|une usurpatrice}, chacun le sait, mais bien ${person~meilleur que l’original|meilleure que la vraie}", tone: wry}
  - {text: "${person~un magistrat|une magistrate} qui court les rues la nuit sous un déguisement célèbre", tone: wry}
  - {text: "${person~un brasseur|une brasseuse} qui a acheté le titre et en veut pour son argent", tone: wry}
  - {text: "${person~un érudit|une érudite} qui paie les inscriptions et oublie de payer le guet", tone: wry}
  - ${person~un champion|une championne} qui a gagné sa charge en combat singulier et doit la défendre chaque année
  - {text: "une tête couronnée en exil, pour qui la ville est une capitale provisoire", tone: wry}
  - {text: "${person~un grand prêtre|une grande prêtresse} qui soumet les questions difficiles à une oie sacrée", tone: wry}
  - ${person~un drapier|une drapière} qui a payé les murs et en garde les clés
  - ${person~un|une} capitaine qui a tenu la porte au dernier siège, et à qui nul n’a demandé de se retirer
  - {text: "${person~un magistrat|une magistrate} qui a éloigné tous les siens de la ville, sans dire pourquoi", tone: grim}
  - {text: "${person~un gouverneur|une gouverneuse} qui, depuis sa maladie, donne audience derrière un rideau", tone: grim}

village-ruler:
  - {text: "${person~un|une} syndic qui compte tout, y compris les visiteurs et leurs cuillères", tone: wry}
  - {text: "${person~l’accoucheur|la sage-femme} qui a mis au monde presque tout le village, et lui donne encore des ordres", tone: wry}
  - {text: "${person~un forgeron|une forgeronne} qui règle les disputes en martelant jusqu’à ce qu’elles cessent", tone: wry}
  - ${person~un vieux sergent qui dort botté|une vieille sergente qui dort bottée}
  - {text: "${person~un meunier|une meunière} qui a la main lourde sur la balance et le cœur tendre", tone: wry}
  - {text: "${person~le doyen|la doyenne} du lieu, avec une avance qui commence à faire jaser", tone: wry}
  - {text: "${person~un prêtre venu|une prêtresse venue} pour un enterrement, qu’on n’a jamais laissé repartir", tone: wry}
  - l’aubergiste, à qui tout le monde doit quelque chose
  - ${person~le régisseur|la régisseuse} d’un propriétaire que nul n’a vu depuis trente ans
  - {text: "${person~un braconnier, nommé dans l’espoir qu’il|une braconnière, nommée dans l’espoir qu’elle} s’amende", tone: wry}
  - {text: "${person~un chevalier|une chevalière} sans cheval, aux manières exquises", tone: wry}
  - {text: "la seule personne ici qui sache lire, et qui améliore parfois les lettres", tone: wry}
  - {text: "${person~un chevrier|une chevrière} qui était ${person~absent|absente} le jour du vote", tone: wry}
  - une tête blanche qui consulte sa défunte moitié avant chaque décision
  - {text: "${person~un sorcier|une sorcière} de campagne qui n’a qu’un sort, jamais encore révélé", tone: wry}
  - ${person~un déserteur|une déserteuse} qui se fait ${person~discret|discrète} quand passent des soldats
  - {text: "${person~le vainqueur|la gagnante} de la lutte de l’an dernier", tone: wry}
  - {text: "${person~un fossoyeur|une fossoyeuse} qui voit les choses à long terme", tone: wry}
  - {text: "${person~un colporteur|une colporteuse} dont la mule est morte ici", tone: wry}
  - ${person~un|une} enfant de douze ans, ${person~né|née} avec la bonne tache de vin
  - {text: "${person~un tisserand|une tisserande} qui entend tout et en répète le dixième utile", tone: wry}
  - {text: "${person~un bandit gracié|une brigande graciée}, qui a fait encadrer sa grâce", tone: wry}
  - {text: "la moitié d’une paire de ${person~jumeaux|jumelles}, qui se relaient peut-être", tone: wry}
  - {text: "${person~un écuyer|une écuyère} qui attend toujours le chevalier qui lui a dit de rester là", tone: wry}
  - {text: "${person~un tanneur|une tanneuse} dont les réunions sont brèves et se tiennent dehors", tone: wry}
  - {text: "${person~un|une} ermite autour de qui le village a poussé, et qui lui en veut", tone: wry}
  - {text: "un cordon-bleu qui a servi un duc et le rappelle chaque jour", tone: wry}
  - {text: "${person~un chasseur|une chasseuse} qui a tué quelque chose de gros et vit depuis sur sa lancée", tone: wry}
  - {text: "${person~un usurier|une usurière} qui redoute d’être ${person~aimé|aimée}", tone: wry}
  - ${person~un vieil|une vieille} aveugle qui connaît le pas de chacun
  - {text: "${person~un poète raté|une poétesse ratée} dont les arrêtés riment", tone: wry}
  - {text: "${person~un menuisier|une menuisière} qui mesure les grands étrangers d’un œil professionnel", tone: wry}
  - la personne qui détient l’unique clé de la réserve
  - ${person~un ancien porte-torche, seul survivant|une ancienne porte-torche, seule survivante} d’une expédition fameuse
  - {text: "l’herboriste, que nul ne se soucie de contredire à l’heure des repas", tone: wry}
  - {text: "${person~un|une} garde champêtre qui rêve d’un crime", tone: wry}
  - {text: "l’ancêtre d’une moitié du village, à qui l’autre doit de l’argent", tone: wry}
  - {text: "${person~un étranger, choisi|une étrangère, choisie} pour n’être ${person~le cousin|la cousine} de personne", tone: wry}
  - {text: "${person~un prédicateur laïc|une prédicatrice laïque} qui a déjà annoncé deux fois la fin du monde", tone: wry}
  - {text: "${person~un maquignon|une maquignonne} incapable d’une réponse franche", tone: wry}
  - {text: "${person~un noble ruiné|une noble ruinée} qui bêche avec les autres, mais en gants", tone: wry}
  - {text: "${person~un chasseur|une chasseuse} de rats qu’on n’a pas ${person~payé|payée}, et qui a pris la charge à la place", tone: wry}
  - ${person~un prévôt|une prévôte} qui a enterré trois prédécesseurs et cherche un adjoint
  - {text: "${person~un boulanger, levé|une boulangère, levée} avant tous et ${person~couché|couchée} avant toute crise du soir", tone: wry}
  - {text: "${person~un bourreau|une bourrelle} à la retraite, ${person~doux et ami|douce et amie} des pinsons", tone: wry}
  - {text: "${person~un arpenteur|une arpenteuse} qui soutient que le village n’est pas à sa place", tone: wry}
  - {text: "${person~un joueur|une joueuse} qui a gagné le manoir et ne trouve personne contre qui le perdre", tone: wry}
  - {text: "${person~un maître|une maîtresse} d’école qui fait lever le doigt aux solliciteurs", tone: wry}
  - {text: "${person~un vieux marin|une vieille navigatrice} qui appelle les villageois l’équipage", tone: wry}
  - {text: "${person~un violoneux|une violoneuse} qui éteint toute querelle en menaçant de jouer", tone: wry}
  - ${person~un maçon|une maçonne} qui a bâti la moitié des maisons, et sait ce qu’il y a dessous
  - ${person~un roulier|une roulière} qui a voyagé plus loin que quiconque ici
  - ${person~un serf affranchi|une serve affranchie} qui a racheté les autres un à un
  - ${person~un rebouteux|une rebouteuse} qui se fait payer en journées de corvée au rempart
  - ${person~un pisteur|une pisteuse} qui fait chaque matin le tour des limites
  - ${person~un commis venu|une commise venue} recouvrer une dette, et qui attend qu’elle soit éteinte
  - ${person~un potier|une potière} qui parle toujours après tous les autres
  - ${person~un berger|une bergère} grâce à qui tous ont passé l’année de la famine
  - ${person~un archer|une archère} au bras raide, qui forme à présent les jeunes
  - ${person~un brasseur|une brasseuse} qui tient la bourse commune, et la montre tous les mois
  - ${person~un ancien pèlerin|une ancienne pèlerine} qui ne renvoie aucun voyageur
  - ${person~un sellier|une sellière} qui achève le mandat d’un frère défunt
  - {text: "${person~un ancien|une ancienne} que le sort désigna jadis, et qui envoya quelqu’un d’autre", tone: grim}
  - {text: "${person~un fossoyeur|une fossoyeuse} qui ne se sert plus du cimetière", tone: grim}
  - {text: "${person~un|une} syndic qui a disparu trois jours, et qu’on n’a pas vu manger depuis", tone: grim}
  - {text: "${person~un guérisseur|une guérisseuse} qui examine chaque nouveau-né de près, sans témoin", tone: grim}
  - {text: "${person~un forgeron|une forgeronne} qui bat des fers la nuit, toujours une taille au-dessus", tone: grim}

trouble-lair:
  - text: On a trouvé un soulier d’enfant près de ${site}, et l’on parle de ${monsters}. Les parents veulent qu’on aille voir avant que les voisins ne fassent une folie.
    needs: land or island or coast or peak
    thing:
      name: Enfant au soulier perdu
      text: Indemne, dans un trou trop petit pour tout autre, à portée de voix du repaire. Elle n’en sort que pour qui rapporte son soulier ou sait son nom, Nanon.
    rules-out: friendly
  - text: Le raccourci du marché passe par ${site}. Nul ne s’y risque depuis qu’on y signale des ${monsters}, et une bourse attend qui prouvera qu’il est sûr.
    rules-out: friendly
  - text: Tout ce qui disparaît ici est mis sur le dos des ${monsters} de ${site}. Le magasinier soupçonne un voleur moins lointain et veut trois nuits de surveillance.
    rules-out: [friendly, dragon]
  - text: Un arpenteur est allé à ${site} pour démentir les histoires de ${monsters}. On se passerait de lui, mais l’unique exemplaire du cadastre l’a suivi.
    thing:
      name: Cadastre
      text: Dans un étui de cuir, sur ce qui reste de l’arpenteur, au bord du repaire. Il montre que la meilleure terre des autorités appartient à une veuve.
    tone: wry
  - text: Six jeunes gens ont juré d’aller à ${site} se faire un nom contre les ${monsters}. Leurs mères paieront pour qu’on les devance ou qu’on les ramène.
    rules-out: friendly
  - text: Les restes du fondateur reposent à ${site} et doivent être honorés ce mois-ci. La procession cherche une escorte qui ait l’habitude des ${monsters}.
    needs: land or island or coast or peak
    thing:
      name: Restes du fondateur
      text: Dans un coffre de pierre, en vue du repaire. Le rite dure une heure et comporte une trompette ; quatre porteurs pourraient mettre le coffre en lieu sûr.
    rules-out: friendly
  - text: Quelqu’un dépose les réserves communes à ${site}, en offrande aux ${monsters}. Les anciens veulent savoir qui, et si l’on peut cesser sans danger.
    needs: land or island or coast or peak
    thing:
      name: Offrandes
      text: Des sacs vides gisent au bord du repaire. La meunière en apporte d’autres toutes les sept nuits ; si elle cesse, ce qui vit ici vient voir dans la semaine.
    rules-out: friendly
  - text: Un marchand est revenu de ${site} avec un objet pris aux ${monsters}, puis s’est enfui. Les voisins veulent qu’on le rapporte avant qu’on ne s’en aperçoive.
    thing:
      name: Place de l’objet volé
      text: Un carré dégagé, au bord du repaire, où manque un crâne peint. Remis de nuit, il clôt l’affaire ; de jour, on prend ses porteurs pour les voleurs.
    needs: [land or island or coast or peak, talks]
  - text: Un héritier a reçu ${site} par un testament qui ne dit mot des ${monsters}. Il offre la moitié de la valeur à qui lui livrera les lieux vides.
    tone: wry
  - text: Le seul remède à la fièvre qui gagne se cueille à ${site}. Le dernier cueilleur est rentré avec un panier vide et une histoire de ${monsters}.
    needs: land or island or coast or peak
    thing:
      name: Remède des fiévreux
      text: Un lichen bleu, qui pousse tout autour du repaire. Il faut six tours à une personne pour en remplir un panier, à employer sous trois jours.
    rules-out: friendly
  - text: Un champion a été payé d’avance pour débarrasser ${site} des ${monsters}. Les souscripteurs aimeraient le résultat ou l’argent.
    needs: land or island or coast or peak
    thing:
      name: Champion payé
      text: Il campe à une heure de là, sans un sou et sans courage. Si on lui fait honte, il se joint à un assaut ; si on le menace, il cède son cheval.
    tone: wry
    rules-out: friendly
  - text: Un prisonnier sera pendu dans huit jours pour meurtre. Sa seule défense est d’accuser les ${monsters}, et la preuve, s’il y en a une, est à ${site}.
    thing:
      name: Preuve du meurtre
      text: Le manteau déchiré de la victime, marqué à son nom, traîne dans les rebuts du repaire. Le juge l’admet si deux témoins jurent l’y avoir trouvé.
    rules-out: friendly
  - text: Le coffre de l’impôt a été abandonné près de ${site} quand quelqu’un a crié aux ${monsters}. Si nul ne va le chercher, tout le monde paiera deux fois.
    thing:
      name: Coffre de l’impôt
      text: "Renversé en pleine vue du repaire, toujours fermé ; il faut deux porteurs. Il est plein de cailloux : le percepteur, qui a crié, a l’argent chez lui."
    tone: wry
    rules-out: friendly
  - text: Un savant qui loge ici va chaque jour étudier les ${monsters} de ${site}, chaque fois d’un peu plus près. Son souper d’hier est encore sur la table.
    needs: land or island or coast or peak
    thing:
      name: Savant disparu
      text: Dans un affût, au bord du repaire, trop absorbé pour rentrer et sûr de passer inaperçu. Il part si on lui promet un éditeur, et ses notes disent quand l’endroit est le moins gardé.
    tone: wry
    rules-out: talks
  - text: Aucun convoyeur ne viendra tant qu’on parlera de ${monsters} à ${site}. Le sel va manquer, et il faut faire passer un chargement.
    rules-out: friendly
  - text: Un prétendant doit passer une nuit à ${site}, malgré les ${monsters} qu’on y signale. Sa belle engage en secret des gardes du corps.
    tone: wry
    rules-out: friendly
  - text: Le suzerain va envoyer des troupes contre les ${monsters} de ${site}, et les loger ici tout l’hiver. On donnerait cher pour que l’affaire soit réglée avant.
    rules-out: friendly
  - text: Un prédicateur prête la sainteté aux ${monsters} et veut mener quarante fidèles à ${site} à la nouvelle lune. Leurs familles demandent qu’on les arrête ou qu’on les garde.
    rules-out: friendly
  - text: Un éclaireur parti à la recherche de ${monsters} est bloqué dans sa cachette à ${site}, et fait briller un miroir chaque midi. Les éclats raccourcissent.
    needs: land or island or coast or peak
    thing:
      name: Éclaireur bloqué
      text: Dans une faille au-dessus du repaire, avec deux jours d’eau. Une corde lancée d’en haut l’en tire sans bruit, et il sait le compte exact des occupants.
    rules-out: friendly
  - text: Deux familles ont parié leur maison sur la présence de ${monsters} à ${site}. Le sang coulera si un étranger ne rapporte pas de preuve.
    tone: wry
    rules-out: dragon
  - text: Un procès de bornage dépend de l’endroit où commence le territoire des ${monsters} de ${site}. Les deux parties veulent le faire arpenter par des étrangers.
    needs: talks
  - Les troupeaux doivent passer par ${site} dans la semaine. Les bergers veulent qu’on aille d’abord sonder l’humeur des ${monsters}.
  - Voilà un mois qu’on n’a pas vu les ${monsters} de ${site}. Les anciens redoutent ce qui a pu les faire taire, et veulent savoir.
  - text: Chaque mois on tire au sort, et le perdant marche jusqu’à ${site}, chez les ${monsters}. Cette fois, c’est l’enfant de celui qui tient l’urne.
    tone: grim
    rules-out: friendly
  - text: On a vu un enfant d’ici près de ${site}, sain et sauf, et il ne veut plus quitter les ${monsters}. Ses parents veulent comprendre.
    needs: talks
  - Des chasseurs de la capitale viennent traquer les ${monsters} de ${site}. C’est ici qu’on en paierait le prix, et l’on voudrait leur voir faire demi-tour.
  - text: Le dernier bon bois de charpente est près de ${site}. Les charpentiers cherchent des guetteurs qui ne provoqueront pas les ${monsters}.
    needs: land
  - Les ${monsters} de ${site} s’aventurent plus près que jamais. Le conseil veut savoir ce qui les pousse.
  - Un banni a juré de lancer les ${monsters} de ${site} contre ce lieu, et il est parti avant-hier. Il faut le devancer.
  - On impute une épidémie aux ${monsters} de ${site}, et la foule gronde. Le guérisseur croit que le mal frappe aussi là-bas, et veut qu’on aille voir.

trouble-ruin:
  - text: La nouvelle chapelle est bâtie avec des pierres de ${site}, et elle gémit la nuit. Le maçon cherche de l’aide pour remettre un certain bloc à sa place.
    needs: land or island or coast or peak
    thing:
      name: Place du bloc
      text: Un trou net, au bas de la ruine, d’où sort un soupir froid. À quatre, on y remet le bloc en une heure, et les deux endroits se taisent.
  - text: On a vu des lumières à ${site} la veille de chacun des trois derniers incendies. On les a revues hier soir.
    thing:
      name: Lampes de l’incendiaire
      text: Trois lanternes sourdes, cachées avec une liste de maisons. Le couvreur fait d’ici des signaux à son neveu ; la prochaine sur la liste est l’auberge.
  - text: La charte qui exempte le lieu de péages fut déposée à ${site} avant sa ruine. Un nouveau percepteur veut la voir dans le mois.
    thing:
      name: Charte des péages
      text: Dans un étui de plomb, sous les décombres ; il faut creuser une demi-journée. Elle est valable, mais à charge d’entretenir ce lieu.
  - text: Des enfants se sont mis au défi de visiter ${site}. Partis à cinq, ils sont revenus six, et chaque famille jure reconnaître le sien.
    thing:
      name: Lit du sixième enfant
      text: Un nid de chiffons, avec une très vieille poupée. À sa vue, l’enfant de trop se souvient, dit poliment adieu et disparaît avant le matin.
  - text: Un ancien, mourant, a caché quelque chose à ${site} il y a soixante ans et veut qu’on l’apporte avant la venue du prêtre.
    thing:
      name: Secret de l’ancien
      text: Une boîte de fer-blanc, à l’endroit dit ; un tour suffit. Elle contient les lettres d’amour d’un rival, jamais remises à celle que l’ancien a épousée.
  - text: Des récupérateurs sont partis pour ${site} avec les meilleurs outils de chacun, et ont neuf jours de retard.
    thing:
      name: Récupérateurs
      text: Ils sont cinq, murés par un éboulement, et frappent pour appeler. Les outils sont restés dehors ; avec eux, on les dégage en trois heures.
  - text: Un condamné pour faux s’est réfugié à ${site}. Le vrai coupable a avoué, et il faut l’approcher assez pour le lui dire.
    thing:
      name: Faussaire en fuite
      text: Perché dans les décombres, avec de quoi lancer. Il prend toute grâce écrite pour un faux, mais croit une voix qu’il connaît.
    tone: wry
  - text: Des somnambules ne cessent de partir vers ${site} avec marteaux et truelles. Leurs familles veulent qu’on en suive un jusqu’au bout.
    needs: land or island or coast or peak
    thing:
      name: Mur des somnambules
      text: Un ouvrage neuf, qui ferme presque une niche où repose un crâne. Qu’on l’achève ou qu’on enterre le crâne, ils dorment en paix ; qu’on l’abatte, il en vient le double.
  - text: Un étranger a un titre sur ${site} et toutes ses anciennes dépendances, ce lieu compris. Une inscription, là-bas, prouverait que c’est un faux.
    thing:
      name: Inscription révélatrice
      text: Sous une croûte de crasse ; une heure suffit à la trouver. Elle date le lieu de quarante ans après le titre ; le valet de l’étranger arrive demain avec un burin.
  - text: Des pièces venues de ${site} passent de main en main, et chaque possesseur tombe malade. Il faut réunir les trente et les rapporter.
    thing:
      name: Pot aux trente pièces
      text: Ouvert près de la main tendue d’un squelette. Quand les trente y sont, la main se referme et les malades guérissent ; vingt-neuf ne font rien.
  - text: Une cloche s’est mise à sonner à ${site}, un coup de moins chaque nuit. Hier, elle en a sonné neuf.
    thing:
      name: Cloche qui décompte
      text: Elle pend sans corde dans les décombres, au-dessus d’un guetteur mort. L’enterrer la fait taire ; sinon, au dernier coup, il part demander la relève aux habitants.
  - Plusieurs familles comptent s’établir à ${site} au printemps. Elles veulent d’abord une fouille, et un rapport honnête sur ses dangers.
  - text: Quelqu’un d’ici file à ${site} avec à manger pour deux. Le conseil veut savoir qui mange l’autre part.
    thing:
      name: Second convive
      text: Le frère du boulanger, qu’on croit pendu depuis l’an dernier, vit dans un coin sec. Il guidera dans tout le pays ceux qui se tairont.
  - text: La citerne faiblit, et ses constructeurs vivaient à ${site}. Leurs plans, ou une vanne de rechange, y sont peut-être encore.
    thing:
      name: Vanne de la citerne
      text: Dans une caisse enfouie, bien graissée, avec les plans ; il faut une demi-journée de fouille. Elle se porte à deux et, posée à l’envers, vide la citerne en une heure.

trouble-landmark:
  - text: Il est temps de porter l’offrande annuelle à ${site}, et les deux derniers porteurs ne sont pas revenus. Cette année, les étrangers sont admis.
    needs: land or island or coast or peak
    thing:
      name: Deux derniers porteurs
      text: Ils vivent tout près, mariés, sur deux ans d’offrandes. Ils partageront la prochaine avec qui les dira enlevés par les dieux.
  - text: La coutume ne reconnaît que les mariages jurés à ${site}. Onze couples attendent une escorte, certains avec urgence.
    tone: wry
  - La limite se mesure depuis ${site}, et les voisins prétendent que le repère a bougé. Les deux camps accepteront la mesure d’un étranger.
  - text: Un enfant qui n’a jamais quitté la maison dessine sans cesse ${site}, depuis peu avec quelqu’un qui fait signe. Ses parents veulent qu’on aille voir.
    needs: land or island or coast or peak
    thing:
      name: Silhouette qui fait signe
      text: Une vieille femme, boiteuse et à bout de vivres, agite le bras ici chaque soir. C’est la grand-mère de l’enfant, que les parents disent morte.
  - text: Le greffier est parti réfléchir à ${site} il y a un mois, avec le sceau. On ne peut plus rien acheter, vendre ni gracier.
    needs: land or island or coast or peak
    thing:
      name: Greffier au sceau
      text: Assis sous une tente, devant un arrêt de mort injuste qu’il ne se résout pas à sceller. Il rentre si un autre le déchire.
    tone: wry
  - text: Deux héritiers doivent se battre en duel à ${site} dans trois jours. Chaque famille paiera pour que le sien arrive en retard.
    tone: wry
  - text: Une rançon doit être déposée à ${site} à la pleine lune. La famille en a réuni la moitié et cherche des porteurs capables de compenser.
    thing:
      name: Jeune homme à rançon
      text: Il vient à la pleine lune avec deux amis masqués, car il s’est enlevé lui-même. La moitié suffira ; devant une lame nue, tous trois avouent.
    tone: wry
  - text: Rien ne va plus depuis qu’un gars du pays a rapporté un souvenir de ${site}. Il veut bien le rendre, mais pas seul.
    needs: land or island or coast or peak
    thing:
      name: Place du souvenir
      text: Un creux gros comme le poing, cerné de mouches mortes. La chance revient si le gars le comble lui-même ; qui le fait à sa place laisse tout tomber pendant huit jours.
  - text: Feu le prêtre a demandé à reposer à ${site}, et frappe chaque soir à son cercueil pour le rappeler.
    tone: wry
  - text: Les pèlerins en route pour ${site} logeaient ici. Aucun n’est repassé depuis le printemps, et leurs bagages encombrent l’auberge.
    needs: land or island or coast or peak
    thing:
      name: Pèlerins disparus
      text: Trente campent ici, retenus par un prêcheur qui promet un prodige pour demain. Ils partent si on leur montre son garde-manger secret.
  - text: Un voleur a dit en mourant que le tronc des pauvres est caché en vue de ${site}. La moitié des gens valides a quitté l’ouvrage pour chercher.
    needs: land or island or coast or peak
    thing:
      name: Tronc des pauvres
      text: Coincé là où finit l’ombre de midi ; il faut un jour de recherche. Il contient des boutons, et une reconnaissance de dette du prêtre pour tout le reste.
  - Tous ici ont rêvé la même nuit de ${site}, et des mêmes étrangers qui s’y tenaient. Le groupe est aussitôt reconnu.
  - text: Un ermite campé près de ${site} annonce le mauvais temps par signaux de fumée. Le dernier n’est pas dans le code.
    needs: land or island or coast or peak
    thing:
      name: Ermite aux signaux
      text: Alité, la jambe cassée, ce que le code ne prévoit pas. Si on le porte aux secours, il prédit à la demande le temps des trois jours suivants.
  - text: Des contrebandiers laissent à ${site} des messages pour quelqu’un d’ici. Le guet en tient un faux tout prêt et cherche des inconnus pour le placer.
    needs: land or island or coast or peak
    thing:
      name: Boîte des contrebandiers
      text: Un pot, sous une pierre blanche. Qui le surveille deux nuits le voit vider par le sergent du guet.

trouble-stronghold:
  - text: Le tribut dû à ${leader}, à ${site}, a doublé. Il faut que quelqu’un porte l’ancienne somme et une très bonne explication.
    tone: wry
  - text: Six jeunes gens ont été emmenés servir un an à ${site}. C’était il y a trois ans, et ${leader} ne répond pas aux lettres.
    thing:
      name: Six jeunes serviteurs
      text: Aux cuisines, persuadés que leurs familles n’ont jamais écrit. L’intendant garde lettres et gages ; sur preuve, ${leader} les libère tous les six.
  - Un déserteur de ${site} se cache ici avec une histoire que ${leader} devrait entendre, si l’on pouvait passer ses officiers.
  - text: Des soldats de ${site} ont laissé une énorme ardoise à l’auberge. Le dixième ira à qui la fera payer à ${leader}.
    tone: wry
  - Les patrouilles de ${site} ont cessé sans un mot. Ceux qui maudissaient ${leader} les réclament à présent.
  - text: L’unique guérisseuse a été mandée à ${site} pour soigner ${leader}, et on ne la laisse pas repartir. Un accouchement difficile approche.
    thing:
      name: Guérisseuse retenue
      text: Bien logée, derrière une porte gardée. Seuls de mauvais rêves tourmentent ${leader} ; elle peut partir si un autre veille à sa place.
  - Des inconnus en armes lèvent un péage au nom de ${leader}. Il faudrait demander à ${site} s’ils en ont le droit.
  - text: Il faut envoyer un otage à ${site}, et ${leader} n’a jamais vu l’enfant en question. On cherche un remplaçant débrouillard.
    tone: wry
  - text: La relique de la chapelle a été mise à l’abri à ${site} pendant la dernière guerre. De l’avis de ${leader}, le danger n’est toujours pas passé.
    thing:
      name: Relique de la chapelle
      text: Un doigt de saint, au chevet de ${leader}, qui gagne aux dés depuis. Il peut se jouer sur un coup, contre un autre porte-bonheur.
    tone: wry
  - text: Une vieille loi permet de vider la querelle avec ${leader} par un combat de champions à ${site}. Le jour est fixé, et le seul volontaire a soixante-dix ans.
    tone: wry
  - text: Un poète du cru est enfermé à ${site} pour une chanson sur ${leader}. On le relâchera contre une meilleure chanson.
    thing:
      name: Poète enfermé
      text: Dans une cellule, au-dessus de la porte, où il ajoute des couplets. Toute chanson qui fait rire ${leader} le libère, si on l’empêche de la corriger.
    tone: wry
  - text: L’héritier du lieu a filé à ${site} servir ${leader}, avec l’épée de famille. L’épée, au moins, doit revenir.
    thing:
      name: Héritier et épée de famille
      text: L’héritier récure les marmites, et a perdu l’épée aux cartes contre le sergent. Trop fier pour rentrer sans elle, il part dès qu’on la regagne.
    tone: wry
  - Des agents de ${site} achètent toutes les flèches et toute la farine. Le conseil veut savoir qui ${leader} s’attend à combattre.
  - Un messager est mort ici avec une lettre scellée pour ${leader}. Qui la portera à ${site} devra aussi expliquer le sceau brisé.

trouble-dungeon:
  - text: Un groupe est parti pour ${site} en devant de l’argent à tout le monde. Les créanciers se sont cotisés pour le secourir.
    thing:
      name: Groupe endetté
      text: Ils sont quatre, terrés près de l’entrée, et craignent plus le retour que les profondeurs. Ils décrivent les trois premières salles à qui jure ne pas les avoir vus.
    tone: wry
  - text: Un rescapé de ${site} délire à l’auberge à propos d’une porte restée ouverte. Les anciens aimeraient qu’on la ferme.
    thing:
      name: Porte restée ouverte
      text: Une trappe de fer, près de l’entrée, sur une fente trop étroite d’où monte un souffle tiède. À deux, on la referme, et le délire cesse dans l’heure.
  - text: L’apprenti du forgeron est allé à ${site} comme porte-torche. Ses patrons sont revenus sans dire où ils l’ont quitté.
    thing:
      name: Apprenti du forgeron
      text: Sorti seul en rampant, il gît fiévreux sous un surplomb, près de l’entrée. Ramené chez lui, il raconte comment ses patrons ont coupé la corde.
  - text: Un objet vendu ici par un pillard de ${site} chuchote la nuit et refuse de brûler. Il demande qu’on le ramène chez lui.
    thing:
      name: Niche du chuchoteur
      text: Juste après l’entrée, à la forme de la tête de bois vendue. Remise en place, la tête dit une rumeur vraie sur les profondeurs, et s’endort.
  - text: L’eau a un goût de fer depuis que des fouilleurs ont forcé ${site}. Un sourcier assure que la cause est tout près de l’entrée.
    thing:
      name: Source souillée
      text: Les déblais des fouilleurs ont détourné un filet de rouille vers la source. Un jour de pelle y remédie, à portée d’oreille de ce qui vit dessous.
  - text: À chaque nouvelle lune, quelqu’un part vers ${site} sans un manteau ni un mot. Le prochain distribue déjà ses affaires.
    thing:
      name: Marcheurs de la nouvelle lune
      text: Assis près de l’entrée, maigres et souriants, autour d’une pierre qui bourdonne. L’envelopper ou la briser les réveille ; la toucher à main nue impose une sauvegarde contre les sorts.
  - text: Une veuve ne peut hériter sans preuve du décès. On a vu son mari entrer dans ${site}, coiffé d’un casque vert très reconnaissable.
    thing:
      name: Casque vert
      text: Posé sur un tas de pierres, près de l’entrée. Il n’y a personne dessous, et les pas du mari s’éloignent, à côté de pas plus petits.
  - text: Le guetteur payé pour surveiller ${site} rapporte toujours chaque semaine que tout va bien. L’écriture a changé.
    thing:
      name: Cabane du guetteur
      text: En vue de l’entrée, avec une tombe fraîche derrière. Sa fille de douze ans écrit les rapports pour garder la paie, et a noté tout ce qui sort la nuit.
  - text: Un colporteur vend de faux plans de ${site} à la jeunesse du pays. Quatre acheteurs sont déjà partis.
    thing:
      name: Quatre acheteurs de plans
      text: Ils creusent à un jet de pierre de la vraie entrée, là où leur plan en montre une. Un second plan, différent, les fait rentrer ; sinon, ils suivent le groupe.
  - text: Des biens volés ici dans des pièces fermées ont reparu à l’entrée de ${site}, bien empilés, prêts à être enlevés.
    thing:
      name: Biens volés
      text: Des marmites, des couvertures et un berceau, empilés à l’entrée. Le serrurier en apporte toutes les trois nuits, croyant empêcher ce qui vit dessous de monter.
  - Le conseil a voté de murer ${site}. Les maçons veulent des gardes, et quelqu’un qui entre d’abord crier un avertissement.
  - text: On a trouvé devant ${site} un billet de la main d’un enfant disparu. Il dit que les gens sont gentils et réclame des chandelles.
    thing:
      name: Enfant disparu
      text: Il tient maison dans un recoin de l’entrée, pour une rangée de vieux crânes. Il va bien, et rentre si l’on demande poliment la permission aux crânes.
  - text: La famille régnante traîne une malédiction née à ${site}. L’héritier sera majeur dans un mois et en montre les premiers signes.
    thing:
      name: Tablette de malédiction
      text: Une feuille de plomb au nom de la famille, clouée dans l’entrée. La fondre lève le sort ; qui arrache le clou en porte les signes jusque-là.
  - text: Un meurtrier s’est enfui dans ${site} avec l’unique clé de la chambre forte commune. La récompense est dans la chambre forte.
    thing:
      name: Meurtrier à la clé
      text: Sur une corniche, juste après l’entrée, sans oser aller plus loin. Il tient la clé au-dessus d’une crevasse, et l’échange contre un jour d’avance.
    tone: wry

trouble-settlement:
  - text: Les gens de ${site} ont emprunté la grosse cloche pour une fête et prétendent qu’elle a toujours été à eux.
    thing:
      name: Cloche empruntée
      text: Pendue au milieu de la place, son ancien nom limé. La marque du fondeur, à l’intérieur, prouve l’emprunt ; il faut huit porteurs, et cela s’entend.
    tone: wry
  - text: Une fiancée est attendue à ${site} dans cinq jours pour éteindre une vendetta. Des parents des deux bords y ont pris goût et comptent l’arrêter.
    tone: wry
  - text: Personne n’est venu de ${site} depuis trois marchés. Le garçon envoyé aux nouvelles n’est pas revenu non plus.
    thing:
      name: Garçon envoyé aux nouvelles
      text: Enfermé dans une remise, comme tout visiteur, par peur d’une fièvre à taches. Les taches viennent d’une mauvaise teinture, ce que tout guérisseur peut montrer.
  - text: Le grain acheté à ${site} est à moitié sable. On cherche quelqu’un d’imposant pour le rapporter.
    tone: wry
  - text: Une fièvre s’est déclarée, et le médecin le plus proche est au cachot à ${site}.
    thing:
      name: Médecin au cachot
      text: Enfermé pour avoir dit aux autorités la vérité sur la boisson. Des excuses le libéreraient ; il n’en fera pas, mais ne désavouerait pas un faux.
  - text: Un assassin vit au grand jour à ${site}, où l’on n’aimait pas sa victime. La famille veut un procès, et ne demandera pas comment on amène l’accusé.
    thing:
      name: Assassin impuni
      text: Il boit gratis chaque soir avec douze amis, et pêche seul à l’aube. Il irait de lui-même au procès si ses témoins avaient un sauf-conduit.
  - text: La soule annuelle contre ${site} approche, et les meilleurs joueurs boitent tous soudain. Le règlement admet quiconque a dormi ici une nuit.
    tone: wry
  - text: On expose ici et à ${site} le crâne du même saint. Un évêque arrive, et il vaudrait mieux qu’un des deux disparaisse avant.
    thing:
      name: Autre crâne du saint
      text: Dans une chapelle ouverte, près d’un gardien au sommeil léger. Il sait que c’est un crâne de singe, et le laisserait filer contre une part des pèlerins.
    tone: wry
  - Des familles arrivent de ${site} et refusent de dire pourquoi. Le conseil veut le savoir avant d’en admettre d’autres.
  - Une dette envers ${site} échoit dans huit jours. L’argent est prêt, et tous les voleurs du pays le savent.
  - text: De la monnaie rognée arrive de ${site}, et d’honnêtes marchands d’ici sont arrêtés pour l’avoir écoulée. Ils veulent qu’on trouve le rogneur.
    thing:
      name: Rogneur de monnaie
      text: C’est le péager, dont les manches scintillent. Les cisailles sont sous son âtre ; pris, il livre le nom du juge qui touche la moitié.
  - text: Un apprenti a filé à ${site} avec le secret du métier local. Les maîtres veulent le ravoir avant que rien ne soit écrit.
    thing:
      name: Apprenti en fuite
      text: Il loge chez un scribe et dicte une page par jour ; il en reste quatre. Il rentre si l’on promet devant témoins de ne plus le battre.
  - text: Des lettres d’injures venues de ${site} ont mis les deux communautés à deux doigts des coups. Le greffier pense qu’un tiers les écrit.
    thing:
      name: Auteur des lettres
      text: Un marchand de piques, logé ici, qui écrit aux deux camps. Les brouillons sont dans sa malle, et il file dès qu’on s’enquiert de son encre.
  - text: L’héritier légitime du lieu est domestique à ${site}, et n’en sait rien. Quelqu’un d’autre est déjà en route, avec un couteau.
    thing:
      name: Héritier légitime
      text: Josse, porteur d’eau, qui a les oreilles de la famille. L’homme au couteau arrive la nuit qui suit la venue du groupe, vêtu en moine.
  - text: Un escroc qui a vendu ici un charme contre le feu est parti pour ${site}. Les cendres sont encore tièdes.
    thing:
      name: Vendeur de charmes
      text: Il en vend à présent contre les crues, et on l’aime bien. Il rembourse tout plutôt que d’en essayer un, et garde un sac prêt sous sa fenêtre.
    tone: wry
  - text: Les gens de ${site} réclament une aide armée au nom d’un vieux pacte. Personne ici ne veut y aller, et les remplaçants sont admis.
    tone: wry
  - text: Deux nourrissons ont été confondus à une foire, il y a douze ans. Il faut conduire à ${site} celui qui a grandi ici, et ramener l’autre de son plein gré.
    thing:
      name: Autre enfant
      text: Douze ans, heureuse, et adroite à la fronde. Elle veut bien venir un mois à l’essai, si sa chèvre vient aussi.
  - text: Un témoin qui peut laver les autorités d’une accusation de trahison vit à ${site} et a peur de voyager. Le juge arrive dans six jours.
    thing:
      name: Témoin apeuré
      text: Une faiseuse de filets, qui a trouvé un oiseau mort sur son seuil. Elle ne voyage que déguisée ; deux brutes à gages se relaient devant sa porte.
  - text: Le fanal de ${site} a été allumé hier soir et presque aussitôt éteint. La milice ne bougera pas avant de savoir lequel des deux gestes était l’erreur.
    thing:
      name: Fanal
      text: Trempé, près d’un gardien à l’œil poché. Il l’a allumé en voyant des inconnus en armes ; l’intendant, qui les attendait, l’a éteint.
  - text: Un homme enterré ici l’hiver dernier a été vu tenant un étal à ${site}. Sa veuve a quelques questions.
    thing:
      name: Marchand enterré
      text: Bien vivant, il vend des anguilles sous un autre nom. Le cercueil contenait du sable et ses dettes ; il cédera l’étal plutôt que d’affronter sa veuve.
    tone: wry
