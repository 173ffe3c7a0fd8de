container-light:
  - dans une longue sacoche de cuir
  - dans un rouleau de toile cirée
  - dans un sac à farine rapiécé
  - dans une couverture de cheval nouée
  - dans un étui de canne à pêche
  - dans un ballot de tapisserie mitée
  - dans un sac de marin
  - dans un étui d’arc long
  - dans une bûche creuse
  - dans un coffre à jouets peint
  - dans un traversin recousu
  - {text: "dans des chausses nouées", tone: wry}
  - dans un tube à cartes d’arpenteur
  - dans une peau de chèvre roulée
  - dans une étroite boîte de cèdre
  - dans une nasse à anguilles
  - dans un tympanon sans cordes
  - dans une balle de colporteur
  - dans une cape bien ficelée
  - dans un drapeau de régiment plié
  - dans un sac à outils de charpentier
  - dans un tuyau de terre cuite bouché
  - dans un paquet de laine en suint
  - dans une boîte à cierges en fer-blanc
  - {text: "dans un sac à linge brodé d’un chiffre", tone: wry}
  - dans un paquet d’écorce de bouleau
  - {text: "dans un rouleau de couchage moisi", tone: wry}
  - dans un étui à trompette cabossé
  - dans une nappe tachée de vin
  - {text: "dans un sac marqué NAVETS", tone: wry}
  - dans une gibecière de fauconnier
  - dans une manche nouée aux deux bouts
  - dans un panier de sage-femme
  - dans une sacoche cirée de courrier
  - dans un carquois bouché de mousse
  - dans une musette à avoine
  - dans une pelisse de mouton roulée
  - dans un étui laqué de barbier
  - dans un tronçon de canne creuse
  - dans une besace de pèlerin
  - dans une trousse en peau de phoque
  - dans un tablier de maçon replié
  - dans un étui à luth doublé de feutre
  - dans un tapis de selle cousu
  - dans un carnier de braconnier
  - dans un cabas de jonc enduit de poix
  - dans une haute botte de cavalier
  - dans une boîte à navettes
  - dans une outre fendue et relacée
  - dans une layette de notaire
  - dans un capuchon de moine noué
  - dans une bassinoire de cuivre
  - dans un paquet de filet d’oiseleur
  - dans une trousse de chirurgien en toile
  - dans un sac à semence marqué d’une gerbe
  - dans une longue boîte à fléau
  - dans une nappe d’autel passée
  - dans une sacoche de passeur
  - dans un sac en peau de blaireau
  - dans une natte de paille ficelée
  - dans un sac matelassé de vitrier
  - dans un sac en cuir de rétameur
  - {text: "dans une robe de baptême nouée au col", tone: grim}
  - {text: "dans une cagoule de bourreau", tone: grim}
  - {text: "dans un linceul qui a servi", tone: grim}
  - {text: "dans un petit cercueil, jamais occupé", tone: grim}

container-heavy:
  - dans une baratte fêlée
  - dans un coffre bardé de fer
  - dans un coffre de marin à poignées de corde
  - dans une caque à harengs
  - dans une lessiveuse à couvercle
  - dans une malle aux coins de laiton
  - dans deux paniers de bât
  - dans une haute jarre à huile
  - dans un coffre de percepteur
  - dans un coffre de mariage peint
  - dans un baquet d’étain
  - dans une peau de bœuf cousue
  - dans une caisse de paille moisie
  - dans une timbale crevée
  - dans un pétrin de boulanger
  - {text: "dans un berceau à bascule", tone: wry}
  - dans trois sacs à grain doublés
  - dans un chaudron noir de suie
  - dans une auge doublée de plomb
  - dans une panière à costumes de baladin
  - dans un coffre de solde tout bosselé
  - dans une huche vermoulue
  - dans une cloche de fer fêlée et retournée
  - dans des ruches de paille
  - dans un pot à cornichons scellé à la cire
  - dans une benne de mineur
  - dans un coffre à outils en sapin
  - dans un ballot de toile goudronnée
  - dans un saloir
  - dans une malle couverte d’étiquettes
  - dans une futaille inachevée
  - dans un chapier à trois moraillons
  - dans une caisse doublée de plomb
  - dans une hotte de vendangeur
  - dans un mortier de pierre couvert d’une ardoise
  - dans un caisson à biscuit de mer
  - dans un baril à clous de maréchal
  - dans un billot évidé
  - dans un meuble d’apothicaire
  - dans un cuveau de tanneur
  - dans une brouette sans roue
  - dans un coffre à scrutin de guilde
  - dans une cuve à fromage cerclée d’osier
  - dans deux fontes rebondies
  - dans un coffre de coche
  - dans un sac à laine noué aux coins
  - dans une cuve de foulon en terre
  - dans une caisse d’arbalètes marquée d’une tour
  - dans un tronc de paroisse
  - dans un casier à homards doublé de toile
  - dans un coffre taillé d’un seul chêne
  - dans une tente roulée et cordée
  - dans un coffre à suif de chandelier
  - dans un seau de puits cerclé de bronze
  - dans une caisse de relieur
  - dans une banne de charbonnier
  - {text: "dans le bac à chaux d’une charrette de pestiférés", tone: grim}
  - {text: "dans une malle percée de trous d’aération", tone: grim}
  - {text: "dans une caisse clouée de l’intérieur", tone: grim}
  - {text: "dans une urne d’ossuaire, sur les os tassés", tone: grim}
  - dans un coffre à mouture
  - dans un tronc fendu à charnières
  - dans un sac fourré de traîneau
  - dans un tonnelet à vinaigre
  - dans un couvercle de fonts retourné
  - dans un baril à armure
  - dans un silo de paille tressée
  - dans un coffre à livres de magister
  - dans une marmite à colle
  - dans une huche de berger
  - dans une carapace de tortue lacée
  - dans une caisse à poisson goudronnée

container-huge:
  - dans plusieurs futailles goudronnées
  - dans une demi-douzaine de caisses clouées
  - dans une douzaine de sacs à grain pourris
  - dans des fûts marqués au fer d’un brasseur
  - dans une série de coffres numérotés
  - dans plusieurs coffres de solde
  - dans une douzaine de jarres à huile bouchées
  - dans plusieurs ballots de toile à voile
  - dans trois paires de paniers de bât
  - dans plusieurs bidons à lait cabossés
  - dans une vingtaine d’outres nouées
  - dans plusieurs seaux à minerai rouillés
  - dans des balles de cuir de bœuf pleines à craquer
  - dans un fouillis de malles dépareillées
  - dans une douzaine de seaux à incendie en cuir
  - dans des cuves de teinturier tachées de bleu
  - dans une rangée de barils à sel
  - dans huit mannes d’osier
  - dans la caisse d’une charrette démontée
  - dans une pile de coffres à flèches
  - dans cinq auges de pierre
  - dans une cuve à cidre sciée en deux
  - dans des ballots plombés par la douane
  - dans une barque chargée jusqu’aux bancs
  - dans les jarres invendues d’un potier
  - dans dix hamacs noués
  - dans les boisseaux d’un grenier
  - dans une file de caisses à dîme
  - dans quatre malles-poste de cuir
  - dans les moules d’argile d’un fondeur
  - {text: "dans six cercueils de pauvres", tone: grim}
  - {text: "dans les bagages de toute une famille", tone: grim}
  - dans neuf amphores fêlées
  - dans les sacs marqués d’un lainier
  - dans un monceau de havresacs
  - dans sept huches à pain
  - dans un abreuvoir couvert de planches
  - dans les tiroirs d’un buffet démonté
  - dans les coffres de trois abbayes
  - dans des paniers à poisson empilés par cinq
  - dans une grande chaudière de brasseur
  - dans des barils poudrés de chaux
  - dans des peaux de vache nouées en bourses
  - dans des wagonnets de carrière
  - dans des taies de traversin à double couture
  - dans les caissettes ferrées d’un hôtel des monnaies

treasure-kept:
  - {text: "sous un tas de literie", rules-out: flooded}
  - derrière un rideau de peaux cousues
  - {text: "sous un cairn de pierres choisies avec soin", rules-out: flooded}
  - {text: "au milieu d’un cercle de mises en garde gravées", rules-out: flooded}
  - {text: "sous un tas de petit bois", rules-out: flooded}
  - {text: "sous un filet garni de cuillères d’étain", tone: wry, rules-out: flooded}
  - au fond d’un tas d’ordures
  - derrière une rangée de crânes sur des piques
  - au bout d’une chaîne fixée à un pieu de fer
  - {text: "sous une peau pelée à force de servir de siège", rules-out: flooded}
  - {text: "à demi sous de vieux sacs", tone: wry, rules-out: flooded}
  - près d’un décompte maintes fois corrigé
  - {text: "sous une bâche lestée de pierres", rules-out: flooded}
  - au milieu d’un cercle de fils tendus
  - {text: "derrière un dessin grossier du sort réservé aux voleurs", tone: wry}
  - {text: "sous un monceau de bottes volées", rules-out: flooded}
  - {text: "sur un traîneau, en prévision d’un départ précipité", tone: wry}
  - {text: "sous un tas de fougères coupées", rules-out: flooded}
  - {text: "au chevet de la meilleure couche", rules-out: flooded}
  - derrière un paravent de boucliers fendus
  - {text: "sous les guenilles les plus infectes qui soient", rules-out: flooded}
  - {text: "sous bien plus de corde qu’il n’en faut", tone: wry}
  - au plus loin de l’entrée
  - {text: "sous une dalle qu’on ne soulève qu’à deux", rules-out: flooded}
  - derrière une haie de pieux aiguisés
  - {text: "sous une pile de marmites qui tombera au moindre contact", rules-out: flooded}
  - {text: "en exposition sur un carré de drap rouge", tone: wry, rules-out: flooded}
  - {text: "sous une pile de peaux non tannées", rules-out: flooded}
  - avec partout la même empreinte de main
  - {text: "sous une couverture bien trop petite", tone: wry, rules-out: flooded}
  - {text: "en l’air, au bout d’une poulie", rules-out: bulky}
  - derrière un muret de mottes
  - {text: "sous un séchoir garni d’anguilles", rules-out: flooded}
  - avec un cheveu collé en travers de l’ouverture
  - {text: "dans une haute fente, avec une perche à crans pour y monter", rules-out: bulky}
  - {text: "en guise de siège", rules-out: bulky}
  - {text: "derrière une pile de hampes de rechange", rules-out: flooded}
  - {text: "sous un canot d’osier retourné", rules-out: flooded}
  - sous un nœud que seul son maître sait faire
  - parmi des sacs d’oignons
  - avec une sonnaille attachée dessous
  - dans un rouleau de branches d’épine
  - derrière un battant apporté là tout exprès
  - avec la marque de chaque ayant droit sur une étiquette
  - {text: "entre deux perches de portage", rules-out: bulky}
  - dans un cercle de farine qui trahirait un pas
  - {text: "sous une semaine de marmites sales", rules-out: flooded}
  - avec un sceau d’argile, marqué du pouce, sur chaque attache
  - derrière une tenture de roseaux tressés
  - {text: "au fond d’une niche, sous une couche de suie", rules-out: bulky}
  - avec une lame ébréchée posée en travers
  - {text: "sous un tas de harnais à réparer", rules-out: flooded}
  - dans une cage de bois de cerf liés
  - au bout d’une corde, le nœud noyé de cire
  - derrière la tonne à eau
  - avec des cailloux dessus, en un dessin difficile à refaire
  - sous le poids d’une meule
  - sur des tréteaux, à l’abri de l’humidité
  - {text: "sous un chaume de vieux balais", rules-out: flooded}
  - près d’une balance et d’un sac de faux poids
  - dans des orties renouvelées chaque semaine
  - derrière un mantelet d’osier haut comme un homme
  - avec une malédiction sur lame de plomb, fixée au fil de fer
  - sous une pile de tourbe
  - {text: "sous les manteaux de ceux qui l’ont apporté", tone: grim}
  - {text: "avec la main du dernier voleur encore attachée", tone: grim}
  - {text: "près d’une liste de familles, presque toutes cochées", tone: grim}
  - {text: "à l’écart, part d’un autre que nul ne regarde", tone: grim}
  - {text: "derrière une rangée de petits souliers", tone: grim}

treasure-strewn:
  - en vrac parmi des os rongés
  - dans les bagages crevés d’une expédition morte depuis longtemps
  - {text: "dans la fange piétinée", rules-out: flooded}
  - {text: "là où quelqu’un a eu besoin de courir plus vite", tone: wry}
  - {text: "dans les haillons de précédents visiteurs", rules-out: flooded}
  - autour du squelette d’une mule
  - là où son emballage a pourri
  - entre deux squelettes, chacun un couteau dans les côtes
  - {text: "près d’un rouleau de couchage pourri", rules-out: flooded}
  - en éventail devant une charrette à bras renversée
  - parmi des boucles rouillées et des clous de bottes
  - {text: "en tas inégaux, restes d’un partage interrompu", tone: wry}
  - au bord d’un trou à demi creusé, avec la bêche
  - près de la pierre qui a tué son propriétaire
  - {text: "en offrande, à une distance que quelqu’un a crue sûre", tone: wry}
  - autour d’un squelette en cotte rouillée
  - en tas, avec du gravier et de vieilles dents
  - {text: "dans un cercle de torches consumées", rules-out: flooded}
  - dans le filet d’un voleur, dont la corde est coupée court
  - parmi les débris d’une hotte de porteur
  - autour d’une ceinture tranchée d’un coup de dents
  - en traînée vers la sortie
  - entre les côtes d’une chèvre de bât
  - dans une fente, avec tout ce qui ne se mange pas
  - à travers une selle pourrie
  - dans une bourre de poils et de ficelle
  - là où s’est renversé l’éventaire d’un colporteur
  - au fond d’un chapeau piétiné
  - dans la doublure d’un manteau déchiré
  - parmi les douves d’un tonnelet lâché
  - {text: "sous un bouclier qui n’a servi à rien", rules-out: flooded}
  - autour d’une lanterne qui s’est éteinte seule
  - dans un creux où l’a laissé une ancienne crue
  - sur un manteau, en piles prêtes à compter
  - sous une corde bien trop courte
  - dans les débris d’une litière à rideaux
  - sous une croûte de fientes
  - à côté d’une béquille
  - dans les plis d’une tente effondrée
  - autour d’un piège qu’il appâtait, et qui a manqué
  - là où a crevé la sacoche d’un messager
  - à demi pris dans une coulée de calcite
  - {text: "au bout du bras de quelqu’un qui espérait acheter sa vie", tone: grim}
  - {text: "dans une niche trop petite pour s’y cacher, avec celui qui a essayé", tone: grim}
  - {text: "au bout de dix longues griffures", tone: grim, rules-out: flooded}
  - {text: "près d’une lettre qui commence par « De retour au printemps »", tone: grim}

treasure-bait:
  - sur une corniche, bien en vue
  - {text: "au milieu d’un coin de sol très propre", rules-out: flooded}
  - juste au-delà de la main tendue d’un squelette
  - {text: "sous une invitation à se servir, tracée à la craie", tone: wry, rules-out: flooded}
  - sur un petit tas de pierres, en bonne place pour accrocher la lumière
  - dont on laisse voir le contenu
  - près d’un unique gant roussi
  - près d’une botte vide
  - {text: "sur une bande de tapis rouge", rules-out: flooded}
  - {text: "dans un cercle de bouts de chandelle", rules-out: flooded}
  - {text: "à demi sous un linge, et pas par hasard", tone: wry, rules-out: flooded}
  - près d’une perche au bout tranché
  - sous un grappin dont la corde traîne
  - là où nul ne peut entrer sans le voir
  - {text: "sur un fût de pierre, à bonne hauteur", rules-out: bulky}
  - avec ses liens déjà à demi défaits
  - près d’un pied-de-biche plié en deux
  - {text: "dans une niche époussetée", rules-out: [bulky, flooded]}
  - près d’une lanterne laissée allumée jusqu’au bout
  - {text: "sur un tabouret au pied fraîchement réparé", rules-out: bulky}
  - {text: "à un pas de sa place, où on l’a lâché", rules-out: bulky}
  - avec la croix à la craie d’un voleur
  - sur une tablette taillée à sa mesure
  - derrière un cordon tendu à mi-corps
  - près d’un jeu de crochets bien alignés
  - {text: "sur un baquet renversé", rules-out: bulky}
  - {text: "derrière un espace net, de la taille d’un corps allongé", tone: grim}
  - {text: "près d’un billet qui dit « Il n’a pas souffert longtemps »", tone: grim}

treasure-hiding:
  - where: sous une couche d’argile battue
    found: Un coin du sol sonne creux, et s’ouvre en creusant un tour.
    rules-out: flooded
  - where: derrière un bouchon de pierres empilées
    found: Les pierres sont plus petites que leurs voisines, et s’ôtent en un tour, à grand bruit.
  - where: sur une corniche à ${10 ft} du sol
    found: Un bout de corde effiloché pend du rebord, hors d’atteinte sans escalade ni courte échelle.
  - where: à l’intérieur d’un rocher illusoire
    found: Le rocher n’a pas d’ombre, et la main passe au travers.
  - where: contre la paroi, sous un voile d’invisibilité
    found: De la poussière repose sur rien, un peu au-dessus du sol ; ce qu’on en tire devient visible.
    rules-out: flooded
  - where: en haut d’une cheminée naturelle
    found: L’ouverture aspire la fumée des torches, et une escalade de ${20 ft} mène au replat.
  - where: sous une dalle plate
    found: Un bord porte des marques de levier, et il faut une barre ou trois dos solides pour la bouger.
    rules-out: flooded
  - where: derrière une toile peinte en rocher
    found: La toile ondule au passage, et se déchire bruyamment si on ne la décroche pas.
  - where: sous une trappe de fer fermée à clé
    found: Un carré de rouille perce sous le gravier ; il faut crocheter la serrure, ou l’attaquer trois tours au burin.
    rules-out: flooded
  - where: au bout d’une chatière
    found: Des traces de genoux mènent à l’ouverture, où nul ne passe en armure.
    rules-out: flooded
  - where: sous une trappe couverte de gravier
    found: Le gravier est collé, et l’un des cailloux est enfilé sur un fil de tirage.
    rules-out: flooded
  - where: sous un pan de sol illusoire
    found: Les pas n’y laissent aucune trace, et une perche s’y enfonce de ${3 ft}.
    rules-out: flooded
  - where: sous les os d’un poney de bât
    found: Les os ont été remis dans le désordre, sur une terre meuble.
    rules-out: flooded
  - where: au fond d’un puits étroit fermé d’une pierre
    found: Une cordelette goudronnée sort de sous la pierre ; elle casse 2 fois sur 6 si on ne la hale pas lentement.
    rules-out: [bulky, flooded]
  - where: derrière un placage de torchis
    found: Des traces de doigts paraissent en lumière rasante, et quelques bons coups de pied l’enfoncent.
    rules-out: flooded
  - where: sous les cendres d’un vieux feu de camp
    found: Le tas de cendres est haut, mais le sol dessous n’a jamais brûlé.
    rules-out: flooded
  - where: à l’intérieur d’un rocher creux
    found: Le rocher sonne quand on le frappe, et son sommet se dévisse si l’on s’y met à deux.
    rules-out: bulky
  - where: au plafond, dans un filet gris
    found: Une corde est nouée derrière une bosse de pierre ; coupée, elle lâche la charge sur qui est dessous.
    rules-out: bulky
  - where: sous une fausse tombe
    found: La stèle fait mourir le défunt avant sa naissance, et creuser prend deux tours.
    tone: wry
    rules-out: flooded
  - where: derrière un volet de fer fermé à clé et enduit d’argile
    found: Un gond perce l’enduit ; il faut curer la serrure avant de la crocheter.
  - where: derrière un bloc éboulé
    found: Un étai de bois se voit à son pied ; qu’on le chasse, et le bloc roule de côté avec fracas.
  - where: sur une étagère invisible, au-dessus des têtes
    found: Un gant perdu repose sur le vide, et une perche trouve le reste.
    rules-out: bulky
  - where: sous un banc de sable
    found: Il n’y a pas d’autre sable ici, et une sonde heurte quelque chose à une longueur de bras.
    rules-out: flooded
  - where: dans un repli d’ombre surnaturelle
    found: Une tache sombre reste en place quand la lumière bouge, et doit se fouiller à tâtons.
  - where: sous l’illusion d’une charogne
    found: La charogne n’a pas d’odeur et n’attire pas les mouches, mais il faut tout de même y plonger la main.
    rules-out: flooded
  - where: derrière une plaque de pierre pivotante
    found: Une éraflure courbe marque le sol, et un coup d’épaule sur un bord la fait tourner.
    rules-out: flooded
  - where: dans une cavité, derrière une fissure de la paroi
    found: Du suif a coulé devant l’ouverture, qu’il faut élargir au pic pendant deux tours.
    rules-out: flooded
  - where: sous des planches couvertes de terre
    found: Le sol rebondit sous le pied, et les clous hurlent quand on les arrache.
    rules-out: flooded
  - where: sous une dalle descellée
    found: La dalle bascule sous le pied, et n’a pas de mortier autour.
    built: true
    rules-out: [bulky, flooded]
  - where: derrière un panneau coulissant
    found: Un pan de mur est en bois peint, et coulisse si on le soulève d’abord.
    built: true
  - where: dans le conduit d’une cheminée murée
    found: De la suie a filtré par les joints, et les briques s’ôtent en deux tours.
    built: true
    rules-out: bulky
  - where: dans un coffre mural fermé à clé
    found: Une rosace de plâtre pivote sur la serrure ; il faut la crocheter, ou passer une heure à desceller le cadre.
    built: true
    rules-out: bulky
  - where: au-dessus d’une trappe du plafond
    found: Deux creux dans le sol montrent où se dressait une échelle.
    built: true
    rules-out: flooded
  - where: dans une alcôve murée
    found: Le contour d’une arche transparaît sous le badigeon, et un marteau l’ouvre en un tour.
    built: true
    rules-out: flooded
  - where: sous une trappe carrelée
    found: Un carreau rompt le motif ; un quart de tour, et la trappe se lève.
    built: true
    rules-out: flooded
  - where: derrière une plaque funéraire
    found: Les dates sont des chiffres mobiles, et les régler sur la même année libère le loquet.
    built: true
    rules-out: bulky
  - where: au fond d’un faux égout
    found: Le sol descend en s’éloignant de la grille, que tiennent quatre vis grippées.
    built: true
    rules-out: [bulky, flooded]
  - where: à l’intérieur d’un contrefort creux
    found: Le contrefort s’arrête à un doigt de la voûte qu’il devrait porter, et sa face se retire.
    built: true
  - where: dans une niche, derrière une maçonnerie illusoire
    found: Le même bloc ébréché paraît trois fois de suite ; celui du milieu n’existe pas.
    built: true
    rules-out: bulky
  - where: dans un caveau fermé à clé, sous le seuil
    found: Le seuil a un trou de serrure bouché à la cire ; on peut le crocheter, ou percer le couvercle en trois tours.
    built: true
    rules-out: flooded
  - where: derrière un rideau de racines mortes
    found: Les racines sont cousues par-derrière, et se soulèvent d’un bloc.
  - where: dans une faille bouchée de cire et de sable
    found: Près d’une torche, un pan de roche sue et coule.
  - where: au-dessus d’un faux nid de boue
    found: Aucun oiseau n’a vécu si bas ; la boue cache un trou long comme le bras.
    rules-out: bulky
  - where: sous un tas de vieux crottin
    found: "C’est le seul sans bousiers : il est d’argile et de paille hachée."
    rules-out: flooded
  - where: au bout d’une chaîne, dans une fissure
    found: Un maillon est passé sur un piton, à hauteur de genou ; il faut être deux pour haler.
    rules-out: bulky
  - where: derrière une dalle que l’humidité épargne
    found: Tout le reste perle. Des pitons chassés sur son bord la sortent en un tour.
  - where: dans un renfoncement que masque son ombre
    found: Une lumière tenue bas, sur la gauche, en montre l’ouverture.
  - where: sous un carré de champignons plantés
    found: Ils poussent en rangs, dans un bac de terre muni de poignées.
    rules-out: flooded
  - where: derrière un matelas de toiles d’araignée
    found: Ces toiles sont de laine cardée, et nulle araignée n’y a touché.
  - where: dans un creux au-dessus de l’entrée
    found: On ne le voit qu’en se retournant, les yeux levés ; la courte échelle y mène.
    rules-out: bulky
  - where: sous un éboulis qui n’est jamais tombé
    found: La voûte est intacte. Déblayer prend trois tours, ou un seul à la pelle.
    rules-out: flooded
  - where: derrière une pierre percée d’un trou
    found: Le trou est gras ; d’un doigt replié, on tire la pierre comme un tiroir.
    rules-out: bulky
  - where: dans une coque de plâtre imitant une bosse de la roche
    found: Un éclat laisse voir du blanc, et tout se brise d’un coup.
    rules-out: bulky
  - where: sous une colonne de fourmis
    found: Elles descendent entre deux pierres, vers le miel qui scellait l’emballage.
    rules-out: [bulky, flooded]
  - where: derrière une feuille de plomb peinte en gris
    found: Elle sonne plus mat que la pierre, et se replie au couteau.
  - where: en haut d’une ligne de trous de chevilles
    found: Les chevilles ont disparu ; six pitons ou dagues refont l’échelle.
  - where: dans une poche de roche qui siffle
    found: Le courant d’air y tient une note grave, qu’un tour de silence permet de suivre.
    rules-out: bulky
  - where: sous une peau tendue et sablée
    found: Une pièce qui tombe là rebondit sans tinter.
    rules-out: flooded
  - where: derrière une plaque de mousse rapportée
    found: Elle a bruni sur les bords, en un carré parfait.
  - where: dans un vide que barre un rondin coincé
    found: Le rondin ne porte rien ; chassé vers le haut, il libère un volet d’ardoises.
  - where: derrière le coude d’un trou de rat
    found: Un fil de fer y court, et ramène le tout à travers une croûte de boue.
    rules-out: bulky
  - where: là où se croiseraient trois flèches gravées
    found: Chacune est sur une paroi. Une ficelle donne le point, et un tour de travail l’ouvre.
    rules-out: flooded
  - where: derrière une traînée de rouille
    found: "Nul fer en vue : le gond qui la pleure est sous un voile de mortier."
  - where: dans un recoin bourré d’épines
    found: Rien de tel ne pousse ici. Les ôter à mains nues coûte 1 dégât.
    rules-out: bulky
  - where: sous une pierre qui a été retournée
    found: Son lichen est en dessous, et dépasse d’un côté.
    rules-out: [bulky, flooded]
  - where: sur une corniche, derrière une lèvre de roche
    found: Du noir de chandelle marque la voûte là où nul ne se tiendrait.
  - where: derrière un miroir posé en biais dans une niche
    found: La niche semble vide, mais une torche tendue en rencontre une autre.
    rules-out: bulky
  - where: dans une grappe de fausses chauves-souris
    found: Ce sont des chutes de cuir noir, qu’une perche décroche d’un coup.
    rules-out: bulky
  - where: sous l’eau, au bout d’un filin goudronné
    found: Un bouchon flotte toujours au même endroit, malgré les rides.
    needs: wet
    rules-out: bulky
  - where: sur un rebord, juste sous la surface
    found: Les rides s’y brisent sur rien, et il suffit d’y plonger le bras.
    needs: wet
    rules-out: bulky
  - where: au plus profond de l’eau, sous un lest
    found: Des bulles montent dès qu’on approche, et un grappin accroche 2 fois sur 6 par round.
    needs: wet
  - where: dans une stalagmite sciée
    found: Un trait fin en fait le tour, et la goutte manque désormais sa pointe.
    needs: natural
    rules-out: bulky
  - where: derrière un mince voile de calcite
    found: La lampe le traverse et montre une ombre carrée ; le briser fait du bruit.
    needs: natural
  - where: derrière un grand coquillage fossile
    found: Son pourtour a été dégagé, et il se dévisse comme un couvercle.
    needs: natural
    rules-out: bulky
  - where: dans une marmite de roche comblée de galets
    found: Ce sont des galets de rivière, tous du même calibre.
    needs: natural
    rules-out: [bulky, flooded]
  - where: derrière une torchère sans trace de suie
    found: Elle tourne vers la gauche, et entraîne un bloc avec elle.
    needs: built
    rules-out: bulky
  - where: dans une poutre qui est une boîte
    found: Des têtes de clous en bordent le dessous, et elle sonne comme un tambour.
    needs: built
    rules-out: bulky
  - where: derrière un rang de briques jointoyé à la mie de pain
    found: Les souris ont entamé les joints, et les briques viennent à la main.
    needs: built
  - where: dans une bouche d’air aveugle
    found: C’est la seule grille devant laquelle une flamme reste droite.
    needs: built
    rules-out: bulky
  - where: derrière une marque de tâcheron gravée à l’envers
    found: Une pression fait basculer sa pierre sur un axe.
    needs: built
    rules-out: bulky
  - where: dans un angle qui n’est pas d’équerre
    found: Un mur est trop court d’un pas ; sa fausse face, en lattes, cède au pied.
    needs: built
  - where: sur le dessus de la corniche
    found: Des doigts ont marqué la crasse là-haut, à ${10 ft} du sol.
    needs: built
    rules-out: bulky
  - where: derrière une pierre percée d’un trou d’air
    found: Le trou a été foré de l’intérieur. Son auteur est toujours là, assis sur le bien.
    tone: grim
  - where: sur les genoux d’un corps plié dans une crevasse
    found: Une mèche de cheveux sort de la roche ; il faut casser les bras pour dégager le tout.
    tone: grim
    rules-out: bulky
  - where: sous un cairn surmonté d’une clochette
    found: Un cordon descend entre les pierres, effiloché à force d’avoir été tiré.
    tone: grim
    rules-out: flooded
  - where: au fond d’un trou à peine plus large que le bras
    found: On a gravé NON à côté. La main n’y rencontre que des doigts froids, morts depuis longtemps, puis le butin.
    tone: grim
    rules-out: bulky
  - where: derrière un visage d’argile plaqué à la paroi
    found: Il a été moulé sur un vrai. L’argile s’ôte en un tour, et le reste aussi.
    tone: grim
    rules-out: bulky
  - where: dans un réduit clos de pierres sèches
    found: Les assises penchent, ayant été posées de ce côté ; un tour de travail y fait une brèche.
  - where: derrière une claie enduite d’argile grise
    found: Un brin de paille sort de la roche. À deux, on déplace tout le panneau.
  - where: sur un plancher perdu dans l’ombre de la voûte
    found: Quatre gorges usées par des cordes montent sur une paroi, et une torche lancée montre des planches.
  - where: derrière un chevauchement de la paroi
    found: Deux pans de roche n’en font qu’un, jusqu’à ce qu’on les longe la main tendue.
  - where: derrière une dalle montée sur boules
    found: Une boule s’est échappée, et traîne à côté. Une poussée de côté fait le reste.
  - where: dans une anse bourrée de fagots et crépie
    found: L’enduit a craqué le long de chaque brindille, et croustille quand on s’y appuie.
  - where: dans une tranchée couverte de vieux boucliers
    found: Un umbo a percé la terre, et fait trébucher les distraits.
    rules-out: flooded
  - where: sous un sol trop haut d’une marche
    found: Les accès ont été talutés d’argile. Une heure de pelle rend le vrai niveau.
    rules-out: flooded
  - where: là où le sol s’est tassé en rectangle
    found: Un remblai finit toujours par baisser, et celui-ci se creuse au casque.
    rules-out: flooded
  - where: sous des mottes mortes dans le noir
    found: Cette herbe jaune n’a rien à faire ici, et se roule comme un tapis.
    rules-out: flooded
  - where: derrière une paroi qui avale l’écho
    found: Un claquement ne revient que de trois côtés. Le quatrième est de feutre, raidi de colle et de sable.
  - where: derrière une fente que fréquente une chauve-souris
    found: Elle y entre et ne ressort pas ; sous une main de pierre s’ouvre un recoin muré.
  - where: derrière un avis d’air vicié
    found: La tête de mort est fraîche, et les planches qu’elle orne ont des gonds.
  - where: dans un étai bien trop gros
    found: Ce sont quatre planches autour d’un vide, tenues par des chevilles qu’on chasse du doigt.

cache-hiding:
  - where: sous terre, à une longueur de bras
    found: La carte indique trois pas depuis un poisson gravé, dans l’axe de sa queue.
    rules-out: flooded
  - where: derrière des pierres tassées dans une faille
    found: La carte montre trois trous forés, et la faille est sous celui du milieu.
  - where: sous une dalle scellée à l’argile
    found: La carte dit de se tenir au centre et de soulever ce qu’on a sous le pied gauche.
    rules-out: flooded
  - where: dans un creux, haut dans la paroi
    found: La carte montre un personnage sur les épaules d’un autre, sous une empreinte de doigt rouge.
    rules-out: flooded
  - where: sous un piton rouillé
    found: La carte dit de creuser à ${3 ft} là où le fer pousse du sol.
    rules-out: flooded
  - where: derrière de l’argile teinte comme la paroi
    found: La carte indique cinq empans au-dessus d’un croissant ciselé.
  - where: dans une fosse, sous du gravier damé
    found: La carte croise deux lignes tirées entre quatre touches de peinture blanche.
    rules-out: flooded
  - where: au fond d’un terrier bouché
    found: La carte montre un lièvre ; le même est gravé à hauteur de cheville, près du bouchon.
    rules-out: flooded
  - where: sous une pierre fendue
    found: La carte reproduit exactement la fente, et une seule pierre correspond.
    rules-out: flooded
  - where: au fond d’un puits sec, sous un couvercle d’ardoise
    found: La carte compte sept pas, talon contre pointe, depuis une botte sculptée.
    rules-out: flooded
  - where: derrière un rocher roulé contre la paroi
    found: La carte le marque de deux encoches, et ajoute « apporter un levier ».
  - where: sous terre, au-dessous d’une boîte vide qui sert de leurre
    found: La carte marque l’endroit d’un cercle de cinq cailloux, et dit « continuer ».
    tone: wry
    rules-out: flooded
  - where: dans une cavité du plafond
    found: La carte dit de se coucher la tête sur une étoile gravée et de regarder droit en l’air.
  - where: sous une couche de charbon et de terre
    found: La carte indique le milieu entre deux fers à cheval cloués aux parois.
    rules-out: flooded
  - where: dans un renfoncement muré, au ras du sol
    found: La carte montre neuf bâtons alignés, et une flèche sous le sixième.
    rules-out: flooded
  - where: sous terre, au-dessous d’un crâne de chien
    found: La carte dit « demander à Pataud », et compte ${6 ft} depuis une patte peinte.
    tone: wry
    rules-out: flooded

map-look:
  - Tracée à l’encre dans une botte, en écriture inversée.
  - Piquée à l’épingle dans une page de sermons, et lisible seulement à contre-jour.
  - Brodée sur un abécédaire d’enfant, avec des fleurs pour les salles.
  - {text: "Dessinée au jus d’oignon sur une note de blanchisseuse ; la chaleur la révèle.", tone: wry}
  - Gravée sur une omoplate, et trop pâle tant qu’on ne la frotte pas de suie.
  - Répartie au dos de six cartes à jouer, qu’il faut ranger dans l’ordre.
  - Nouée sur une cordelette, un nœud pour dix pas.
  - Taillée dans le bois d’une tablette à écrire, sous la cire.
  - Peinte sur un éventail, et entière seulement quand il est à demi fermé.
  - Écrite le long d’une lanière, qu’il faut enrouler sur une hampe pour la lire.
  - {text: "Griffonnée sur une note de taverne, qui n’a jamais été réglée.", tone: wry}
  - Pyrogravée en tout petit sur une cuillère de bois.
  - Dessinée sur deux bouts de gaze, qui n’ont de sens que superposés.
  - {text: "Déguisée en recette, avec des pincées pour les pas et des tours de cuillère pour les tournants.", tone: wry}
  - Tracée sur la doublure d’un chapeau, et brouillée par la sueur.
  - Gravée autour d’un bouchon, qui l’imprime si on l’encre et le roule.
  - Notée comme un cantique, qui monte pour la gauche et descend pour la droite.
  - Dessinée à la cire sur du lin blanc, et invisible tant que le linge est propre.
  - Déchirée en quatre pour rapiécer un soufflet.
  - {text: "Cachée dans les rides d’un portrait de grand-mère.", tone: wry}
  - {text: "Griffonnée en marge d’une assignation pour dettes, en signes de voleurs.", tone: wry}
  - Percée dans le volet d’une lanterne, qui la projette au mur.
  - Dessinée avec soin sur un beau vélin, et pliée si menu qu’on la prend pour un bouton.
  - Gravée sur une ardoise, en signes de mineurs que tout nain sait lire.
  - {text: "Pliée en bateau de papier ; les plis sont les couloirs.", tone: wry}
  - Peinte au revers d’une peau de tambour, et lisible seulement avec une lumière derrière.
  - Grattée d’un parchemin et recouverte d’un poème d’amour, mais nette en lumière rasante.
  - Étalée autour d’une soucoupe, et juste seulement dans le reflet d’une coupe polie.
  - {text: "Dessinée en jeu de l’oie, avec le trésor sur la case gagnante.", tone: wry}
  - Roulée dans une chandelle creuse, et roussie sur un bord.

treasure-heaped:
  - en tas, là où les sacs ont pourri
  - en un monticule au sommet creusé par l’usage
  - au pied d’une rangée de coffres crevés
  - en monceaux, parmi les os d’un convoi de mules
  - {text: "en une croûte piétinée, épaisse comme un matelas", rules-out: flooded}
  - en piles autour d’une charrette à bras brisée
  - en forme de tonneaux dont les douves ont disparu
  - d’un côté, en un talus qui glisse au moindre contact
  - en offrandes accumulées au fil des ans, les plus vieilles dessous
  - dans les coffres fendus d’un percepteur, les sceaux encore sur les couvercles
  - parmi les boucles et les casques de ceux qui sont venus le chercher
  - en sillons, tracés par une bête en quête de nourriture
  - {text: "en un talus qui a enseveli sa propre pelle", rules-out: flooded}
  - sur les débris d’une porte de chambre forte
  - en gradins, un par caravane perdue
  - en blocs gros comme des pains, soudés par l’humidité
  - autour des patins d’un traîneau brisé
  - dans les filets pourris qui devaient le hisser
  - {text: "en un tas que traverse un sentier", rules-out: flooded}
  - {text: "sur son dernier maître, dont les pieds dépassent", tone: grim}
