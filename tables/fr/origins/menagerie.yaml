menagerie-founder:
  - le roi Orsolan
  - la reine Bérénice Tal
  - le duc Garrant de Lisle
  - l’impératrice Yashodar
  - le prince Caradoc Venn
  - la margravine Odile Harte
  - le consul Maximin Drusk
  - l’archiduchesse Léonore
  - le despote Arkesh
  - le comte Ferrand Malbec
  - la princesse Sabeth Ruan
  - le vice-roi Tibéran

menagerie-title:
  - Les Bêtes de ${founder}
  - Les Derniers Jeux de ${founder}
  - Les Jardins du ${menagerie-beast} ${menagerie-epithet}
  - La Fosse du ${menagerie-beast} ${menagerie-epithet}
  - Le ${menagerie-beast} ${menagerie-epithet}
  - Le Sable et le Fer
  - Un tribut de griffes
  - Les Mille Cages
  - {text: "Ce qui apprit le loquet", tone: grim}
  - {text: "L’Heure de la pâture", tone: grim}
  - {text: "Prière de ne rien leur donner", tone: wry}
  - {text: "Un de chaque", tone: wry}

menagerie-epithet:
  - blanc
  - enchaîné
  - couronné
  - aveugle
  - d’airain
  - captif

menagerie-beast:
  - Lion
  - Griffon
  - Léopard
  - Taureau
  - Paon
  - Tigre

menagerie-founding:
  - ${capital founder} levait sur quarante provinces un tribut de bêtes vivantes. Le premier hiver en ayant tué la moitié, on creusa des jardins à l’abri du gel, avec des fourneaux pour soleil et une arène pour les fêtes.
  - Une chasse lui ayant coûté une jambe, ${founder} voulut le monde sauvage à portée de litière. On bâtit sous terre forêt, marais et désert, que des trappeurs peuplèrent d’au-delà de trois mers.
  - Pour éteindre les vendettas, ${founder} décréta que chaque grande maison viderait ses querelles par une bête. Enclos et arène furent creusés en terrain neutre, là où nulle armée ne pouvait se ranger.
  - {text: "On prit au filet, dans les marais, une chose à voix d’enfant, qu’on offrit à ${founder}. Sa fosse fut creusée très bas, et mille bêtes logées au-dessus, pour que leur vacarme couvrît ce qu’elle disait.", tone: grim}
  - {text: "${capital founder} dit un jour, par politesse, que le léopard d’un ambassadeur était joli. Toutes les cours du monde envoyèrent dès lors des animaux, qu’on ne pouvait refuser sans une guerre.", tone: wry}

menagerie-fall:
  - story: L’héritier de ${founder} coupa les crédits de viande et ordonna d’abattre les bêtes. Les soigneurs demandèrent une nuit. Ils la passèrent à mener aux collines tout ce qui pouvait marcher, et ne revinrent pas.
    traces:
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: L’ordre d’abattre les bêtes avant l’aube est cloué à la paroi par un insigne de soigneur.
      - name: ${room} aux colliers
        text: Des dizaines de colliers gisent débouclés, le plus grand large comme une roue.
        looks:
          - at: Colliers
            text: Chacun porte un nom brodé au revers. Aucun n’a été coupé.
      - name: ${room} à la liste de craie
        text: "Un ordre de marche est tracé à la craie : les herbivores, une heure d’écart, puis les fauves."
      - name: ${room} ${room~piétiné|piétinée|piétinés|piétinées}
        text: Sabots, pattes et bottes ont laissé dans le fumier durci une large piste à sens unique.
      - name: ${room} aux chiffons
        text: Des chaussons de jute, cousus pour étouffer des sabots, traînent par quatre.
        looks:
          - at: Chaussons
            text: Noués sur des bottes, ils assourdissent les pas un jour durant.
      - name: ${room} ${room~éraflé|éraflée|éraflés|éraflées}
        text: "On a fait passer ici une bête très haute : la voûte est striée de graisse et de poils tachetés."
      - name: ${room} à la couverture
        text: Une veste de soigneur couvre les os d’un vieil ours édenté.
        looks:
          - at: Veste
            text: "Dans la poche, un mot : « Il ne pouvait plus monter. J’ai attendu qu’il dorme. »"
      - name: ${room} aux adieux
        text: Vingt soigneurs ont signé à l’onguent de pied, sous les mots NOUS LES AVONS ÉLEVÉS.
      - name: ${room} aux merlins
        text: Des merlins neufs, encore ficelés par l’armurier, ont rouillé ensemble sans avoir servi.
  - story: Au jubilé de ${founder}, les esclaves de l’arène devaient affronter toutes les bêtes à la fois. Ils avaient copié les clés. Au son des trompettes, les grilles qui s’ouvrirent menaient aux gradins.
    traces:
      - name: ${room} ${room~pavoisé|pavoisée|pavoisés|pavoisées}
        text: Les fanions du jubilé pendent de la voûte, lacérés à longs coups de griffes.
      - name: ${room} aux souliers perdus
        text: Escarpins de fête et éventails brisés jalonnent le passage d’une foule en fuite.
      - name: ${room} aux fers ouverts
        text: Des fers s’entassent, ouverts, une clé d’os limé plantée dans le dernier.
        looks:
          - at: Clé
            text: Elle ouvre tous ces fers. Deux paires ferment encore.
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        text: À VOUS DE COMBATTRE, À NOUS DE REGARDER, lit-on en rouge d’arène.
      - name: ${room} ${room~barricadé|barricadée|barricadés|barricadées}
        text: On a dressé ici un rempart de coussins et de brancards. Une masse l’a traversé tout droit.
      - name: ${room} ${room~griffé|griffée|griffés|griffées}
        text: Des griffures montent jusqu’à une saillie, d’où pend encore une écharpe de sénateur.
      - name: ${room} à l’affiche
        text: Une affiche promet SOIXANTE HOMMES, SIX CENTS BÊTES, UN SEUL JOUR.
        looks:
          - at: Affiche
            text: "Un ongle a gravé dessous : « À la troisième trompette, à plat ventre. »"
      - name: ${room} aux empreintes de cire
        text: Des boulettes de cire garnissent une fissure, chacune marquée d’une clé différente.
      - name: ${room} aux trompettes
        text: Trois longues trompettes gisent aplaties, un sabot fourchu imprimé dans un pavillon.
  - story: On trouva dans une cage de réserve une bête grise que nul trappeur ne se rappelait avoir prise, et ${founder} la fit garder. Onze ans, elle observa les soigneurs. Un matin, tous répondirent à l’appel, alors que deux seulement vivaient encore.
    tone: grim
    traces:
      - name: ${room} à l’avertissement
        text: "Tout en bas, en très petit, on a écrit : N’ALLEZ PAS VERS UNE VOIX."
      - name: ${room} ${room~griffonné|griffonnée|griffonnés|griffonnées}
        text: "La signature d’un soigneur se répète cent fois : des griffures d’abord, puis un paraphe parfait."
      - name: ${room} aux livrées pliées
        text: Des vestes de soigneur sont alignées, toutes boutonnées, toutes fendues dans le dos.
      - name: ${room} aux empreintes
        text: Des traces de pattes traversent la fange durcie. À mi-chemin, elles ne sont plus que deux.
      - name: ${room} à la cage close
        furniture: [{kind: cage, at: corner}]
        text: Une cage de voyage est ligaturée de l’intérieur. On y distingue des bottes et une gourde.
        looks:
          - at: Cage
            text: Le squelette a de la cire aux oreilles. Dehors, tout près, un tabouret est poli par l’usage.
      - name: ${room} au rôle d’appel
        text: Trente noms sont cochés chaque jour d’un mois. Vingt-huit portent aussi une petite croix.
      - name: ${room} aux écuelles
        text: Du pain et un gobelet sont posés à terre, avec un nom de soigneur sur une étiquette de cage.
      - name: ${room} aux poils gris
        text: Des poils gris s’amoncellent autour d’un rasoir et d’un éclat de miroir.

menagerie-approach:
  - text: Une route où trois chariots passeraient de front bute sur la colline. Des bêtes de pierre la bordent, un vrai collier de fer au cou.
    adds: hillside
  - text: Des arbres d’outre-mer, nés de vieux tas de fumier, couvrent un versant tiède. Des perruches vertes y nichent.
    adds: hillside
  - text: Une cuvette ovale, cernée de soupiraux, creuse le pâturage. Les chevaux refusent de la traverser.
    adds: lowland
  - {text: "Une grille de ${20 ft} ceint la colline, pointes en dedans. On l’a souvent réparée, récemment avec des bois de lit.", tone: grim, adds: hillside}
  - {text: "Les moutons du pays sont vaguement rayés. Les bergers montrent un portail dans la colline, et préfèrent parler d’autre chose.", tone: wry, adds: hillside}

menagerie-levels:
  - Les Enclos du tribut
  - Les Jardins d’hiver
  - La Ronde des soigneurs
  - Les Voûtes de l’arène
  - Les Grandes Volières
  - Les Allées des lions
  - Les Forêts peintes
  - {text: "Les Cages sans nom", tone: grim}
  - {text: "Les Cadeaux encombrants", tone: wry}

menagerie-site:
  - les Fosses aux Bêtes
  - les Cages du Roi
  - le Mont aux Lions
  - l’Arène Basse
  - les Jardins Grillés
  - le Val Rugissant

menagerie-hook:
  - text: Un maréchal voit mourir les troupeaux de la vallée, et croit que les soigneurs de ${founder} ont noté le remède dans ${the room}. Une copie vaudra 50 po.
    thing:
      name: Remède des soigneurs
      text: "Peint à hauteur d’épaule : saule, sel et charbon dans du son tiède. Il se copie en un tour, et il agit."
      by: le maréchal
  - text: Un meunier descend d’un esclave de l’arène, dont la plaque pend encore dans ${the room}. La famille donnera une mule à qui la ramènera au jour.
    thing:
      name: Plaque d’esclave
      text: Un disque de plomb à un clou, frappé du numéro 212. Au dos sont gravés un nom et un village.
      by: le meunier
  - text: "Un veneur a relevé des traces inconnues. Les soigneurs moulaient le pied de chaque bête : il offre un chien dressé pour la série restée dans ${the room}."
    thing:
      name: Moulages de pattes
      text: "Douze plâtres dans un filet, ${10 lb} en tout. Le neuvième correspond : « Inoffensif, sauf acculé. »"
      by: le veneur
  - text: Chaque soir, l’enfant d’un berger marche vers la colline, disant que c’est l’heure du repas. Les parents offrent leur troupeau à qui fera taire la cloche, dans ${the room}.
    tone: grim
    thing:
      name: Cloche du repas
      text: Elle oscille à son crochet, le manche tiède et mouillé. Le battant ôté, l’enfant dort.
      by: les bergers
  - text: Les armes d’un baron portent une bête que les hérauts disent imaginaire. Il paiera 60 po son portrait d’après nature, qui serait dans ${the room}.
    tone: wry
    thing:
      name: Portrait de la bête
      text: Un petit panneau, facile à décrocher. C’est bien l’animal, à côté d’un dé à coudre qui donne l’échelle.
      by: le baron

menagerie-rooms:
  - name: Halle du tribut
    size: [medium, large]
    place: entrance
    furniture: [{kind: crates, at: walls}]
    text: Des caisses de voyage béent, marquées au pochoir de noms de ports lointains.
    looks:
      - at: Caisses
        text: L’une, percée de trous, se verrouille du dedans et cache deux personnes.
    also:
      - tone: wry
        looks:
          - at: Caisses
            text: L’une porte HAUT sur quatre faces, d’une main chaque fois plus tremblante.
  - name: Guichet des gradins
    size: [small, medium]
    place: entrance
    furniture: [{kind: wheel, at: centre}]
    text: Un tourniquet en bois de cerf coupe la pièce, sur une rigole pleine de jetons d’argile.
    looks:
      - at: Tourniquet
        text: Il cliquette très fort, à moins qu’un jeton ne cale le rochet.
    also:
      - tone: wry
        looks:
          - at: Tourniquet
            text: "Tarif : un sou, demi-sou pour les enfants, premier rang offert aux « dodus ». Il claque fort."
  - name: Lazaret
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: cage, at: head}]
    text: Un box aux barreaux peints en jaune occupe le mur ${head}, à côté de quarante chevilles.
    looks:
      - at: Box
        text: Son loquet ne se manœuvre que du dehors.
    also:
      - tone: grim
        text: Le box jaune du mur ${head} a été planchéié, puis goudronné. Les planches bombent.
        looks:
          - at: Planches
            text: Derrière, une moisissure sèche garde la forme d’une bête dressée pour pousser.
  - name: Grande arène
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: bench, at: walls}]
    text: Des gradins dominent une piste de sable. Des rouleaux polis couronnent la barrière.
    looks:
      - at: Rouleaux
        text: "Ils tournent sous la main : on ne sort de la piste qu’à la corde ou à la courte échelle."
    also:
      - tone: grim
        text: Des gradins cernent la piste. Toutes les traces mènent au même point de la barrière, où montent de petites mains.
        looks:
          - at: Mains
            text: Elles atteignent la rambarde. Les dernières portent la marque d’une canne.
  - name: Loge royale
    adds: dry-floor
    size: [small, medium]
    place: deep
    furniture: [{kind: throne, at: head}]
    text: Un fauteuil de défenses s’adosse au mur ${head}, derrière un rideau de mailles.
    looks:
      - at: Fauteuil
        text: Un levier dans l’accoudoir abaisse le rideau jusqu’au sol. Il arrête les flèches.
    also:
      - tone: wry
        looks:
          - at: Fauteuil
            text: Un bras de bois à ressort salue la foule, pour que ${founder} puisse dormir.
  - name: Fauverie
    size: [medium, large]
    furniture: [{kind: cage, at: rows}]
    text: Deux rangs de loges grillées se font face. Une ligne rouge court à une patte de distance.
    looks:
      - at: Loges
        text: Au bout de chaque rang, une tringle ferme toutes les grilles d’un coup.
    also:
      - tone: grim
        text: Devant deux rangs de loges, la ligne de sûreté a été reculée quatre fois, jusqu’à rejoindre celle d’en face.
        looks:
          - at: Ligne
            text: Chaque tracé porte une date et un nom de soigneur. Les barreaux sont intacts.
  - name: Stalle de l’éléphant
    size: [medium, large]
    furniture: [{kind: pillar, at: centre}]
    text: Un gros pilier, lustré sur deux hauteurs d’homme, retient une entrave.
    looks:
      - at: Entrave
        text: La goupille ôtée, on obtient ${15 ft} de chaîne, pesant ${80 lb}.
    also:
      - tone: wry
        looks:
          - at: Entrave
            text: "La goupille brille d’usure : l’éléphant sortait chaque nuit, et rentrait pour le déjeuner."
  - name: Volière
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: Un grillage engorgé de plumes pâlies relie des piliers sculptés en palmiers.
    looks:
      - at: Grillage
        text: On peut en faire choir un pan de ${10 ft} de côté sur qui se tient dessous.
  - name: Maison des serpents
    furniture: [{kind: shelf, at: walls}]
    text: Sur les étagères, chaque boîte vitrée renferme une branche morte et une mue.
    looks:
      - at: Boîtes
        text: Les étiquettes distinguent, à la tête, ceux qui mordent de ceux qui étouffent. Elles disent vrai.
    also:
      - tone: grim
        text: Une seule mue traverse toutes les vitrines brisées des étagères, et fait deux fois le tour de la pièce.
        looks:
          - at: Mue
            text: Du côté de la tête, elle a des paupières.
  - name: Bain des crocodiles
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: Une planche terminée par un croc surplombe un bassin de faïence verte.
    looks:
      - at: Planche
        text: Elle porte une personne. À deux, on bascule dans la vase jusqu’à la taille.
  - name: Cour des singes
    size: [medium, large]
    furniture: [{kind: cage, at: centre}]
    text: Cordes à nœuds et balançoires pendent dans une cage en forme de petit palais.
    looks:
      - at: Cordes
        text: Deux sont saines, de ${30 ft} chacune, mais il faut grimper.
    also:
      - tone: wry
        looks:
          - at: Cordes
            text: Elles mènent à un trône minuscule. Les singes portaient des noms de ministres, et avançaient au mérite.
  - name: Boucherie
    furniture: [{kind: table, at: centre}]
    text: Un billot creusé comme une selle trône sous l’ardoise des rations.
    looks:
      - at: Ardoise
        text: Elle donne le mets favori de chaque espèce. Un tel appât retient un round l’animal qui poursuit.
    also:
      - tone: grim
        text: Au-dessus du billot, la dernière ligne des rations ne donne pas de poids, seulement UN.
        looks:
          - at: Ardoise
            text: Dessous, un bac est plein de souliers.
  - name: Monte-cage
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: cage, at: centre}]
    text: Des câbles relient le cabestan du mur ${head} à une cage sur glissières.
    looks:
      - at: Cabestan
        text: À deux, on hisse la cage jusqu’à la voûte, dont la trappe est murée.
  - name: Quartier des belluaires
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Au-dessus de deux rangs de châlits s’alignent de petits animaux dessinés, puis barrés.
    looks:
      - at: Dessins
        text: Un point marque où l’épieu est entré. La plus longue série en compte dix-neuf.
  - name: Infirmerie des bêtes
    furniture: [{kind: table, at: centre}]
    text: Une sangle de levage pend sur une dalle à huit courroies. Le davier est long comme une jambe.
    looks:
      - at: Davier
        text: Il arrache d’un coup un piton ou un gond.
    also:
      - tone: grim
        text: Au-dessus d’une dalle à courroies, des planches joignent d’un pointillé l’avant d’une bête à l’arrière d’une autre.
        looks:
          - at: Planches
            text: "La dernière porte : « A vécu. Nous a demandé d’arrêter. »"
  - name: Couvoir
    size: [small, medium]
    furniture: [{kind: hearth, at: head}]
    text: Autour du poêle du mur ${head}, des bacs de sable gardent le creux d’œufs de toutes tailles.
    looks:
      - at: Bacs
        text: Il reste un leurre de faïence, qui trompera tout mangeur d’œufs.
  - name: Atelier de l’empailleur
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Près de l’établi ${head}, un demi-zèbre est tendu sur de l’osier. Une jatte déborde d’yeux de verre.
    looks:
      - at: Yeux
        text: Posés par paires dans le noir, ils luisent à la torche comme une meute à l’affût.
    also:
      - tone: wry
        looks:
          - at: Yeux
            text: "Un billet dit : « Jamais vu vivant. Expression au jugé. » Ils luisent à la torche."
  - name: Fournaise du soleil
    size: [medium, large]
    place: deep
    furniture: [{kind: brazier, at: centre}]
    text: Des miroirs d’étain rayonnent autour d’une corbeille à feu, sous un plafond bleu de midi.
    looks:
      - at: Miroirs
        text: Une seule torche dans la corbeille éclaire la pièce comme en plein jour.
  - name: Galerie des massacres
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: Des crânes cornus garnissent deux rangs de piliers, chacun avec sa date et son compte d’épieux.
    looks:
      - at: Crânes
        text: Les cornes du plus bas se dévissent ; l’une est percée pour sonner.
  - name: Salle des paris
    furniture: [{kind: table, at: head}]
    text: Au-dessus du comptoir ${head}, des bêtes peintes coulissent en regard de leur cote.
    looks:
      - at: Comptoir
        text: Une liste cachée donne les vainqueurs, datée de la veille des combats.
    also:
      - tone: wry
        looks:
          - at: Comptoir
            text: Une oie est donnée grande favorite. Sur la fin, nul ne pariait plus contre elle.
  - name: Logis du grand veneur
    size: [small]
    furniture: [{kind: bed, at: corner}]
    text: Un lit de camp est dressé sous un tableau de sonnettes, une par enclos.
    looks:
      - at: Sonnettes
        text: Un seul fil tient encore. Le tirer fait grincer un barreau, très loin.
  - name: Sellerie
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Les selles des râteliers sont taillées pour des bosses, des ailes, des dos larges comme une table.
    looks:
      - at: Selles
        text: Leurs sangles, bout à bout, font ${20 ft} de bonne courroie.
  - name: Fosse des ours
    size: [medium, large]
    furniture: [{kind: pit, at: centre}]
    text: Un tronc à encoches sort d’une fosse à balustrade, sa cime à un bras du bord.
    looks:
      - at: Fosse
        text: Elle a ${10 ft} de fond, et le tronc s’escalade sans peine.
  - name: Naumachie
    size: [large]
    furniture: [{kind: pool, at: centre}]
    text: Une galère grande comme une charrette gîte dans un bassin peint de vagues, les rames rongées.
    looks:
      - at: Galère
        text: Elle porte trois personnes ; son éperon est de toile bourrée.
  - name: Spoliaire
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: cart, at: corner}]
    text: Des crocs de halage pendent sur un chariot bas. Des talons ont creusé le dallage.
    looks:
      - at: Chariot
        text: Ses roues feutrées roulent sans bruit ; il porte deux personnes couchées.
    also:
      - tone: grim
        text: "Un chariot bas attend près d’un maillet et d’un masque noir. Au ras du sol, on lit : JE SUIS SEULEMENT BLESSÉ."
        looks:
          - at: Maillet
            text: Son manche est encoché d’un bout à l’autre.
  - name: Stalle de la licorne
    adds: dry-floor
    size: [small, medium]
    place: deep
    furniture: [{kind: rack, at: head}]
    text: La stalle est carrelée de blanc, sa mangeoire en lyre fixée au mur ${head}. Une entaille torse balafre le plafond.
    looks:
      - at: Mangeoire
        text: L’eau croupie qu’on y verse en ressort pure, un gobelet par jour.
    also:
      - tone: wry
        looks:
          - at: Mangeoire
            text: Elle cache un pot de colle, une dent de narval et le licou d’un poney très patient.
  - name: Cabinet des drogues
    size: [small]
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Des cornes à breuvage pendent sous des pots marqués d’un œil ouvert ou fermé.
    looks:
      - at: Pots
        text: Reste une dose à l’œil fermé. Dans de la viande, elle endort un animal en un tour, sauf sauvegarde contre le poison.
  - name: Cage privée
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: cage, at: centre}]
    text: Un fauteuil fait face à une cage tendue de velours. Entre eux, le tapis est usé jusqu’à la corde.
    looks:
      - at: Cage
        text: On y trouve un peigne et un abécédaire, mordillé jusqu’au M.
    also:
      - tone: grim
        text: Une cage tendue de velours contient lit, pupitre et chaise, sous un toit trop bas pour se tenir debout.
        looks:
          - at: Pupitre
            text: "Une lettre commence ainsi : « Mon cher frère, je ne veux plus de la couronne. »"
  - name: Remise des décors
    size: [medium, large]
    furniture: [{kind: rack, at: walls}]
    text: Jungles de toile et montagne de plâtre s’empilent aux râteliers, griffées par le bas.
    looks:
      - at: Toiles
        text: L’une imite la pierre nue, et cache trois personnes à ${20 ft}.
  - name: Bureau des lignées
    size: [small, medium]
    furniture: [{kind: desk, at: centre}]
    text: Des généalogies débordent d’un bureau, une touffe de poil collée à chaque nom.
    looks:
      - at: Généalogies
        text: En un tour, elles permettent de reconnaître toute bête commune à un poil.

menagerie-caves:
  - name: Tanières des loups
    text: Des terriers s’ouvrent sous une corniche, derrière des pieux rongés à mi-hauteur.
    looks:
      - at: Terriers
        text: Chacun abrite une personne, qu’on ne peut attaquer que de face.
  - name: Grotte des phoques
    furniture: [{kind: pool, at: centre}]
    text: Une glissade de roc poli plonge dans un bassin. Des écailles brillent dans chaque fente.
    looks:
      - at: Glissade
        text: Qui y pose le pied file dans l’eau jusqu’à la poitrine.
    also:
      - tone: wry
        looks:
          - at: Glissade
            text: Un avis l’interdit aux soigneurs et, plus bas, aux évêques. Elle finit dans l’eau.
  - name: Rocher des bouquetins
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Des blocs sont empilés en pics, au sommet chaulé pour figurer la neige.
    looks:
      - at: Pics
        text: Des prises de soigneur mènent au plus haut, à ${12 ft} du sol.
  - name: Aire du griffon
    size: [medium, large]
    text: Un nid de perches surplombe la grotte. Il en pend une longe grosse comme le poignet.
    looks:
      - at: Nid
        text: La longe porte un grimpeur. En haut, des fers à cheval et une plume de ${4 ft}.
  - name: Grotte d’hivernage
    text: Des creux garnis de fougère trouent le sol, chacun avec deux dates sur ardoise, d’automne et de printemps.
    looks:
      - at: Creux
        text: La fougère y est assez épaisse pour cacher un dormeur.
    also:
      - tone: grim
        text: Près de creux garnis de fougère, des ardoises datent sommeil et réveil. La plus grande n’a qu’une date.
        looks:
          - at: Creux
            text: Sa fougère a été repoussée par-dessous, et n’a pas encore pris la poussière.
  - name: Gouffre des carcasses
    furniture: [{kind: pit, at: centre}]
    text: Une goulotte graisseuse penche sur un puits naturel, cerné de mouches sèches.
    looks:
      - at: Puits
        text: Des côtes l’obstruent à ${15 ft}, et amortissent une chute.
  - name: Pierre à sel
    adds: dry-floor
    furniture: [{kind: stalagmite, at: centre}]
    text: Des langues ont aminci en fuseau une stalagmite salée, entourée d’anneaux d’attache.
    looks:
      - at: Stalagmite
        text: Un coup de pied en détache un bloc, que suivra tout herbivore.
  - name: Garenne couverte
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}]
    text: Des feuilles de fer-blanc sont liées aux stalagmites. Des flèches mornées s’y sont prises.
    looks:
      - at: Feuilles
        text: Elles tintent au moindre frôlement. Passer sans bruit prend un tour.
  - name: Combe des tortues
    text: Des carapaces grandes comme des boucliers, gravées de chiffres royaux, reposent sur du sable rapporté.
    looks:
      - at: Carapaces
        text: La plus vieille a connu cinq règnes. Sanglée, elle sert de bouclier.
  - name: Attache de la guivre
    size: [medium, large]
    place: deep
    furniture: [{kind: boulder, at: centre}]
    text: Une chaîne de navire est scellée à un rocher. Tout autour, le roc a fondu en verre.
    looks:
      - at: Verre
        text: "Il glisse comme la glace : qui y court tombe."
  - name: Trou des fugitifs
    size: [small, medium]
    place: hidden
    text: Des tuniques d’arène, cousues en tente, pendent du roc. Une lime repose sur un carcan entamé.
    looks:
      - at: Lime
        text: Elle coupera encore un barreau, en trois tours.
  - name: Jardin des nocturnes
    furniture: [{kind: fungus, at: scattered}]
    text: Des champignons pâles entourent une rambarde. Des verrines rouges pendent du roc.
    looks:
      - at: Verrines
        text: Derrière l’une d’elles, une lanterne éclaire à ${10 ft} sans effaroucher les bêtes.

menagerie-anywhere:
  - name: Réserve des muselières
    text: Des muselières pendent à une corde, de la taille d’un dé à celle d’un seau.
    looks:
      - at: Muselières
        text: Il y en a pour toute bête, jusqu’à l’ours.
    also:
      - tone: grim
        text: À une corde pendent des muselières pour tous les museaux. Les douze dernières sont plates, avec la place du nez.
        looks:
          - at: Muselières
            text: Les plates sont les plus usées, et tachées de sel sous les yeux.
  - name: Rond de dressage
    furniture: [{kind: circle, at: centre}]
    text: Des tonnelets peints et un cerceau roussi bordent un rond de sciure.
    looks:
      - at: Cerceau
        text: Ses chiffons prennent encore feu, et brûlent un tour.
    also:
      - tone: wry
        looks:
          - at: Tonnelets
            text: D’après le carnet, le lion apprit au dompteur à apporter la viande en trois jours seulement.
  - name: Fenil
    text: Des balles d’herbes étrangères pendent en filets, au nom des bêtes qui refusaient toute autre chose.
    looks:
      - at: Filets
        text: Un coup de lame lâche une balle, dont la poussière aveugle un round.
  - name: Étendoir des rets
    text: Des rets plombés sèchent sur des cordes, chaque accroc noué de laine rouge.
    looks:
      - at: Rets
        text: L’un, intact et large de ${10 ft}, retient tout ce qui est plus petit qu’un poney.
    also:
      - tone: grim
        text: Des rets pendent de la voûte. L’un a été défait nœud à nœud, et sa corde mise en pelote.
        looks:
          - at: Pelote
            text: Le travail a commencé du dedans. Un poil gris est pris dans chaque tour.
  - name: Nourricerie
    furniture: [{kind: crates, at: corner}]
    text: Des tétines de cuir pendent sur une caisse fourrée. Une lionne de chiffon a perdu ses oreilles.
    looks:
      - at: Lionne
        text: Elle sent encore le lait. Tout jeune animal s’y blottit.
    also:
      - tone: grim
        text: Une caisse fourrée garde deux creux jumeaux. Près de l’un, un os rongé ; près de l’autre, un hochet.
        looks:
          - at: Caisse
            text: "L’étiquette dit : « Élevés ensemble, pour voir lequel imitera l’autre. »"
  - name: Cimetière des bêtes
    furniture: [{kind: rubble, at: scattered}]
    text: Des colliers ceignent le faîte de cairns, courts comme un soulier ou longs comme une barque.
    looks:
      - at: Colliers
        text: Chacun dit un nom, un pays et les jours vécus ici. Peu vont jusqu’à cent.
    also:
      - tone: wry
        looks:
          - at: Colliers
            text: Le plus beau honore un perroquet, « qui en savait trop, et le répétait ».
  - name: École des perroquets
    text: Des perchoirs font face à un lutrin, sur une croûte de vieilles graines.
    looks:
      - at: Lutrin
        text: La leçon est « Vive ${founder} ». Les oiseaux des environs la disent encore.
    also:
      - tone: wry
        looks:
          - at: Lutrin
            text: Il liste les mots à désapprendre, tous acquis le jour où un soigneur se pinça le pouce.
      - tone: grim
        text: Un petit capuchon noir est noué à chaque perchoir. Le lutrin gît face contre terre.
        looks:
          - at: Lutrin
            text: "Dernière note : « Ils imitent tous Thomas. Sa dernière minute seulement. »"
  - name: Marquoir
    furniture: [{kind: brazier, at: corner}]
    text: Des fers terminés en couronne dorment dans un brasero, près d’un cuir couvert d’essais.
    looks:
      - at: Fers
        text: Ils impriment le chiffre de ${founder} sur le bois ou le cuir.
  - name: Abri des soigneurs
    furniture: [{kind: cage, at: corner}]
    text: Une cage étroite comme une armoire a son verrou en dedans. Des dents en ont poli les barreaux.
    looks:
      - at: Cage
        text: On y tient à deux, à l’abri des crocs mais non des lances.
    also:
      - tone: grim
        text: Une cage de sûreté est verrouillée du dedans. Une veste en sort à demi, entre deux barreaux.
        looks:
          - at: Veste
            text: L’écart est de quatre doigts. La ceinture est toujours bouclée.
  - name: Griffoir
    furniture: [{kind: post, at: centre}]
    text: Un mât de navire gainé de corde est en charpie bien plus haut qu’un homme.
    looks:
      - at: Mât
        text: Des étuis de griffes y restent fichés, assez aigus pour couper un lien.
  - name: Élevage de souris
    furniture: [{kind: barrels, at: corner}]
    text: De petites échelles relient des cuveaux étamés. Une pelle est graduée HIBOUX, SERPENTS, DIVERS.
    looks:
      - at: Cuveaux
        text: L’un contient une nasse en bon état, qui prend sa proie vivante.
    also:
      - tone: wry
        looks:
          - at: Cuveaux
            text: "Le registre part de deux, atteint neuf mille, et conclut : « Envoyez des hiboux. »"
  - name: Salle de l’épieu
    text: Un sanglier de paille à vraies défenses pend à une corde, percé au défaut de l’épaule.
    looks:
      - at: Sanglier
        text: Tiré puis lâché, il renverse qui rate une sauvegarde contre la paralysie.
  - name: Oratoire des belluaires
    furniture: [{kind: altar, at: head}]
    text: Côté ${head}, griffes et fers brisés couvrent un autel, devant une poupée à tête d’ours.
    looks:
      - at: Autel
        text: Sa prière demande pardon à la bête, et une fin rapide pour l’un des deux.
    also:
      - tone: grim
        text: Côté ${head}, de petits paquets couvrent un autel, tous marqués À GARDER JUSQU’À CE SOIR.
        looks:
          - at: Paquets
            text: Des cuillères, des mèches, des dents de lait. Il y en a deux cents.
  - name: Fumière
    adds: dry-floor
    furniture: [{kind: cart, at: corner}]
    text: Près d’une brouette, des crottes sèches sont triées par bacs, et tarifées selon la bête.
    looks:
      - at: Bacs
        text: Celle du tigre, frottée aux bottes, tient un jour à distance chiens et loups ordinaires.
    also:
      - tone: wry
        looks:
          - at: Bacs
            text: D’après les comptes, c’est le seul service qui ait jamais fait des bénéfices.
  - name: Poste du peintre
    text: Dans un cercle de piques, un chevalet porte un léopard inachevé.
    looks:
      - at: Chevalet
        text: Au dos, des croquis montrent la queue d’un fauve juste avant le bond.
    also:
      - tone: grim
        text: Six croquis d’une même bête sont piqués à un chevalet, toujours plus proche. Sur le dernier, plus de barreaux.
        looks:
          - at: Croquis
            text: Le sixième est achevé avec grand soin, d’une autre main.
  - name: Fauconnerie
    text: Des chaperons à plumet coiffent une file de blocs rembourrés, chacun avec son jet à grelot.
    looks:
      - at: Jets
        text: Six grelots se détachent, bons à garnir un fil d’alarme.
  - name: Parc des autruches
    text: Des claies piquées de plumes grises bordent une piste battue.
    looks:
      - at: Claies
        text: Longues de ${6 ft}, elles font une échelle ou un brancard.
    also:
      - tone: wry
        looks:
          - at: Claies
            text: La liste des objets rendus par les oiseaux compte neuf clés, une truelle et la liste précédente.
  - name: Parc des appâts
    text: De courtes longes sont piquetées en rang, chacune finie par une clochette de chèvre.
    looks:
      - at: Clochettes
        text: En agiter une provoque un jet de monstres errants.
    also:
      - tone: grim
        text: Des longes à chèvres sont piquetées en rang. Près de la dernière, quelqu’un a joué seul à la marelle.
        looks:
          - at: Longe
            text: Sa boucle a la taille d’une cheville.
  - name: Aire de pansage
    furniture: [{kind: barrels, at: corner}]
    text: Des brosses à manche de ${10 ft}, feutrées de poils rayés, trempent dans un baquet.
    looks:
      - at: Brosses
        text: Les têtes ôtées, il reste trois bonnes perches.
  - name: Dépôt des parades
    furniture: [{kind: cart, at: centre}]
    text: Un char en coquille traîne un harnais pour douze cerfs. Ses roses de papier ont bruni.
    looks:
      - at: Char
        text: Il roule encore, et couvre deux personnes accroupies.
  - name: Cabinet des appeaux
    text: Pipeaux et calebasses pendent à des ficelles, peints de l’animal qu’ils imitent.
    looks:
      - at: Appeaux
        text: La calebasse du lion fonctionne ; son rugissement porte à ${120 ft}.
    also:
      - tone: grim
        text: Des appeaux pendent à des ficelles, peints du gibier qu’ils attirent. L’un montre une femme à la lanterne.
        looks:
          - at: Appeau
            text: Il rend le cri d’un enfant perdu.
  - name: Jardin du désert
    text: Du sable rouge est ratissé en dunes autour d’un palmier de tôle. Une selle de chameau y sombre.
    looks:
      - at: Sable
        text: Il garde les traces, et montre ce qui est passé depuis une semaine.
  - name: Jardin des papillons
    text: Des tentes de gaze s’affaissent sur leurs cerceaux, jonchées d’ailes bleues.
    looks:
      - at: Gaze
        text: Nouée sur un chapeau, elle protège des nuées piqueuses.
  - name: Vestiaire des dresseurs
    furniture: [{kind: rack, at: head}]
    text: Côté ${head} pendent des habits épais comme des matelas, qui perdent leur laine aux avant-bras.
    looks:
      - at: Habits
        text: L’un est intact. Il réduit de moitié les morsures, et la vitesse aussi.
  - name: Enclos du champion
    adds: dry-floor
    furniture: [{kind: statue, at: head}]
    text: Côté ${head}, des couronnes fanées s’empilent aux cornes d’un taureau de bois.
    looks:
      - at: Taureau
        text: Sa plaque compte trente et une victoires, puis neuf ans de pré.
  - name: Cage du tigre
    adds: dry-floor
    furniture: [{kind: cage, at: centre}]
    text: Dans une cage ronde, un huit est creusé dans le sol jusqu’à la cheville.
    looks:
      - at: Cage
        text: La grille est grippée, ouverte. Un peu d’huile permet de la clore.
    also:
      - tone: grim
        text: Un huit est creusé dans une cage ronde. Une autre piste en fait le tour, d’une foulée plus longue.
        looks:
          - at: Pistes
            text: Celle du dedans finit au centre exact, là où le tigre s’est aplati.
  - name: Bivouac des trappeurs
    furniture: [{kind: crates, at: corner}]
    text: Raquettes et chapeaux de paille s’entassent sur une malle, sous une peau peinte d’itinéraires.
    looks:
      - at: Peau
        text: "Elle montre comment tendre un collet : une corde et un tour suffisent."
  - name: Promenoir
    furniture: [{kind: bench, at: corner}]
    text: Une banquette fait face à un cordon, garni de pincettes pour tendre des friandises.
    looks:
      - at: Pincettes
        text: Elles portent à ${3 ft}, et saisissent une clé.
    also:
      - tone: wry
        looks:
          - at: Pincettes
            text: Un écriteau prie les visiteurs qui perdraient un doigt de ne pas le réclamer.
  - name: Abreuvoir
    furniture: [{kind: pool, at: corner}]
    text: Cinq auges se déversent en cascade dans un bassin, la première plus haute qu’un cavalier.
    looks:
      - at: Auges
        text: La plus haute cacherait une personne couchée. Son bec sert de marchepied.
  - name: Laboratoire des venins
    furniture: [{kind: table, at: corner}]
    text: Des bâtons fourchus voisinent avec des godets tendus de vessie, piqués de trous jumeaux.
    looks:
      - at: Godets
        text: Leur dépôt est devenu inoffensif. Une fourche cloue un serpent à ${4 ft}.
  - name: Paravent du basilic
    text: Des miroirs en biais contournent un paravent de cuir, au pied semé de souris de pierre.
    looks:
      - at: Miroirs
        text: L’un se détache de sa perche, et permet de voir derrière un angle.
    also:
      - tone: grim
        text: Un enfant de pierre, sur la pointe des pieds, colle l’œil à l’accroc d’un paravent de cuir.
        looks:
          - at: Enfant
            text: On lui a mis une vraie écharpe, et on l’a changée bien des fois.

menagerie-motifs:
  - name: Pattes rouges
    answer: Les soigneurs marquaient de pattes leurs chemins de fuite. Les doigts indiquent le plus court chemin vers une sortie du niveau.
    details:
      - text: Une patte rouge est peinte à hauteur de genou.
        at: Patte
        look: Ses doigts montrent par où quitter le niveau.
      - text: Trois pattes peintes montent en biais sur la paroi.
        at: Pattes
        look: Elles penchent vers la sortie la plus proche.
      - text: De vraies griffes ont labouré une patte au pochoir.
        at: Patte
        look: Il en reste assez pour lire le sens de la fuite.
      - text: Un pochoir en forme de patte traîne près d’un pot sec.
        look: La marque, inachevée, indique pourtant la bonne voie.
      - text: Le mot COUREZ souligne une patte écarlate.
        look: En suivant les doigts, on va vers une issue.
  - name: Sifflet
    answer: Trois notes descendantes disaient « halte » à toutes les bêtes, et leur lignée s’en souvient. Une fois par jour, les siffler fait hésiter un round un animal ordinaire.
    details:
      - text: Un sifflet d’os pend à un clou par un lacet.
        at: Sifflet
        look: "Il donne trois notes descendantes : l’ordre de halte."
      - text: Trois points descendent, à la craie, près d’un lion assis.
        at: Points
        look: C’est un air, qui peut se siffler.
      - text: Un souffle tire trois notes d’un roseau fiché dans une fente.
        look: Un soigneur l’accorda pour calmer les bêtes la nuit.
      - text: Des sifflets ébauchés traînent parmi des copeaux d’os.
        look: L’un est achevé, et donne l’appel des soigneurs.
      - text: Un soigneur peint siffle devant un taureau à genoux.
        look: Trois notes descendent de sa bouche.
  - name: Colliers vides
    tone: grim
    answer: Une bête que nul ne vit jamais s’est défaite de tous ses colliers. Elle rôde encore, paisible si on lui laisse de la viande ; sinon, une ration disparaît d’un sac à chaque halte.
    details:
      - text: Au bout d’une chaîne gît un collier bouclé, encore tiède.
        at: Collier
        look: On ne l’a jamais ouvert. La viande laissée là disparaît dès qu’on se détourne.
      - text: Une laisse se tend à son anneau, puis retombe.
        at: Laisse
        look: Son collier est mouillé en dedans.
      - text: Un collier à pointes se balance doucement sur le sol.
        at: Collier
        look: Il s’arrête quand on dépose de la nourriture.
      - text: Cinq colliers pendent à la file, chacun plus large que le précédent.
        look: Tous portent le même numéro, à un mois d’intervalle.
      - text: Une haleine embue la plaque d’un collier vide.
        look: On n’y lit que NOURRISSEZ-LA.
  - name: L’Amiral
    tone: wry
    answer: Un singe nommé l’Amiral s’évada 214 fois, et cachait un outil partout où il pouvait servir. Chaque cachette contient un fil de fer, bon pour un essai de plus sur une serrure.
    details:
      - text: "Un avis dit : NE RIEN PRÊTER À L’AMIRAL."
        look: Un fil de fer tordu est glissé derrière.
      - text: Un tout petit bicorne pend hors de portée.
        look: Un crochet est passé dans le galon.
      - text: JOURS SANS ÉVASION DU SINGE, dit une ardoise, sur un zéro très usé.
        at: Ardoise
        look: Elle pend à l’un de ses fils de fer.
      - text: Un singe de paille dort sous une couverture.
        at: Singe
        look: Il trompa le veilleur une semaine. Son échine est en fil de fer.
      - text: Sept cadenas ouverts entourent une queue de figue.
        look: L’Amiral a laissé son crochet dans le dernier.

menagerie-prizes:
  - needs: captives
    name: le collier nourricier de ${founder}
    short: le collier
    story: Par lui, les soigneurs prêtaient leur force à un petit malade. ${capital founder} découvrit qu’il nourrissait aussi bien un prince.
    use: Une fois par jour, il fait passer jusqu’à 1d6 points de vie d’un porteur consentant à l’être qu’il touche.
  - needs: debt
    name: la taille des viandes de ${founder}
    short: la taille
    story: Les villages jurèrent de nourrir à jamais les bêtes de ${founder}, pourvu qu’aucune ne sortît. Nul n’écrivit de quoi.
    use: Une fois par mois, le débiteur qui l’a librement encochée ne peut manger d’un jour, sauf à payer.
  - needs: flood
    name: la conque des joutes de ${founder}
    short: la conque
    story: Plongée dans un bassin, elle emplissait l’arène pour les combats navals. Un esclave veillait à l’en tirer à temps.
    use: Une fois par jour, elle verse de quoi abreuver six personnes et leurs montures.
  - needs: haunting
    name: le grelot du léopard de ${founder}
    short: le grelot
    story: Il disparut du cou d’un favori, et ${founder} livra à l’arène la personne qui curait la cage. On le retrouva dans la litière.
    use: Il tinte seul quand un mort sans repos approche à ${60 ft}.
  - needs: host
    name: le triple joug de ${founder}
    short: le joug
    story: Sous lui, un lion, un taureau et un loup tiraient le char de ${founder}. Qui jure dessus tire avec les autres, bon gré mal gré.
    use: Une fois par semaine, deux bêtes qu’il touche vivent en paix un jour durant.
  - needs: hunt
    name: le fer à marquer de ${founder}
    short: le fer
    story: ${capital founder} le fit forger pour qu’aucune bête ne restât perdue. Il marque de loin, et penche vers ce qu’il a marqué.
    use: Une fois par semaine, il marque une créature en vue, et la désigne un jour durant.
  - needs: impostor
    name: le masque nourricier de ${founder}
    short: le masque
    story: Les soigneurs le portaient pour que les bêtes n’aiment que ${founder}. Il trompe aussi bien les gens.
    use: Une fois par semaine, un animal prend le porteur pour son maître pendant un tour.
  - needs: plague
    name: le bézoard bleu de ${founder}
    short: le bézoard
    story: On le tira d’une bête qui avait survécu à toutes les maladies des enclos. Elles y sont encore.
    use: Une fois par semaine, tenu en bouche, il donne une seconde sauvegarde contre un poison.
  - needs: race
    name: l’aiguillon d’ivoire de ${founder}
    short: l’aiguillon
    story: Nulle bête ne lui résistait. ${capital founder} vit un courtisan s’agenouiller à son contact, et le fit sceller le soir même.
    use: Une fois par semaine, l’animal touché obéit à un mot, sauf sauvegarde contre les sorts.
  - needs: rite
    name: le tambour des noms de ${founder}
    short: le tambour
    story: On chantait dessus le nom de chaque bête nouvelle, et elle s’apprivoisait. ${capital founder} défendit aux soigneurs de s’interpeller à sa portée.
    use: Une fois par semaine, il appelle par son nom un animal familier, jusqu’à un jour de marche.
  - needs: sleeper
    name: le gong des repas de ${founder}
    short: le gong
    story: La plus belle prise de ${founder} arriva endormie, sur quarante chariots. On fondit ceci pour l’appeler à son premier repas, et nul n’osa.
    use: Une fois par jour, un coup léger réveille, affamé, tout dormeur à ${60 ft}.
  - needs: theft
    name: le piquet de clôture de ${founder}
    short: le piquet
    story: Rien de nuisible ne le dépassait, et la pelouse royale se passait de grilles. Un soigneur le planta dans un oratoire, d’où il garde tout le pays.
    use: Qui le rapporte peut en tirer une écharde par mois. Plantée, elle écarte les bêtes d’un camp pour une nuit.
