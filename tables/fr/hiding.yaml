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
  - dans des chausses nouées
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
  - dans un sac à linge brodé d’un chiffre
  - dans un paquet d’écorce de bouleau
  - dans un rouleau de couchage moisi
  - dans un étui à trompette cabossé
  - dans une nappe tachée de vin
  - dans un sac marqué NAVETS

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
  - dans un berceau à bascule
  - dans trois sacs à grain doublés
  - dans un chaudron noir de suie
  - dans un seau à charbon cabossé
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

treasure-kept:
  - sous un tas de literie
  - derrière un rideau de peaux cousues
  - sous un cairn de pierres choisies avec soin
  - au milieu d’un cercle de mises en garde gravées
  - sous un tas de petit bois
  - sous un filet garni de cuillères d’étain
  - au fond d’un tas d’ordures
  - derrière une rangée de crânes sur des piques
  - au bout d’une chaîne fixée à un pieu de fer
  - sous une peau pelée à force de servir de siège
  - à demi sous de vieux sacs
  - près d’un décompte maintes fois corrigé
  - sous une bâche lestée de pierres
  - au milieu d’un cercle de fils tendus
  - derrière un dessin grossier du sort réservé aux voleurs
  - sous un monceau de bottes volées
  - sur un traîneau, en prévision d’un départ précipité
  - sous un tas de fougères coupées
  - au chevet de la meilleure couche
  - derrière un paravent de boucliers fendus
  - sous les guenilles les plus infectes qui soient
  - sous bien plus de corde qu’il n’en faut
  - au plus loin de l’entrée
  - sous une dalle qu’on ne soulève qu’à deux
  - derrière une haie de pieux aiguisés
  - sous une pile de marmites qui tombera au moindre contact
  - en exposition sur un carré de drap rouge
  - sous une pile de peaux non tannées
  - avec partout la même empreinte de main
  - sous une couverture bien trop petite

treasure-strewn:
  - en vrac parmi des os rongés
  - dans les bagages crevés d’une expédition morte depuis longtemps
  - dans la fange piétinée
  - là où quelqu’un a eu besoin de courir plus vite
  - dans les haillons de précédents visiteurs
  - autour du squelette d’une mule
  - là où son emballage a pourri
  - entre deux squelettes, chacun un couteau dans les côtes
  - près d’un rouleau de couchage pourri
  - en éventail devant une charrette à bras renversée
  - parmi des boucles rouillées et des clous de bottes
  - en tas inégaux, restes d’un partage interrompu
  - au bord d’un trou à demi creusé, avec la bêche
  - près de la pierre qui a tué son propriétaire
  - en offrande, à une distance que quelqu’un a crue sûre
  - autour d’un squelette en cotte rouillée
  - en tas, avec du gravier et de vieilles dents
  - dans un cercle de torches consumées
  - dans le filet d’un voleur, dont la corde est coupée court
  - parmi les débris d’une hotte de porteur

treasure-bait:
  - sur une corniche, bien en vue
  - au milieu d’un coin de sol très propre
  - juste au-delà de la main tendue d’un squelette
  - sous une invitation à se servir, tracée à la craie
  - sur un petit tas de pierres, en bonne place pour accrocher la lumière
  - dont on laisse voir le contenu
  - près d’un unique gant roussi
  - près d’une botte vide
  - sur une bande de tapis rouge
  - dans un cercle de bouts de chandelle
  - à demi sous un linge, et pas par hasard
  - près d’une perche au bout tranché
  - sous un grappin dont la corde traîne
  - là où nul ne peut entrer sans le voir

treasure-hiding:
  - where: sous une couche d’argile battue
    found: Un coin du sol sonne creux, et s’ouvre en creusant un tour.
  - where: derrière un bouchon de pierres empilées
    found: Les pierres sont plus petites que leurs voisines, et s’ôtent en un tour, à grand bruit.
  - where: sur une corniche à ${10 ft} du sol
    found: Un bout de corde effiloché pend du rebord, hors d’atteinte sans escalade ni courte échelle.
  - where: à l’intérieur d’un rocher illusoire
    found: Le rocher n’a pas d’ombre, et la main passe au travers.
  - where: contre la paroi, sous un voile d’invisibilité
    found: De la poussière repose sur rien, un peu au-dessus du sol ; ce qu’on en tire devient visible.
  - where: en haut d’une cheminée naturelle
    found: L’ouverture aspire la fumée des torches, et une escalade de ${20 ft} mène au replat.
  - where: sous une dalle plate
    found: Un bord porte des marques de levier, et il faut une barre ou trois dos solides pour la bouger.
  - where: derrière une toile peinte en rocher
    found: La toile ondule au passage, et se déchire bruyamment si on ne la décroche pas.
  - where: sous une trappe de fer fermée à clé
    found: Un carré de rouille perce sous le gravier ; il faut crocheter la serrure, ou l’attaquer trois tours au burin.
  - where: au bout d’une chatière
    found: Des traces de genoux mènent à l’ouverture, où nul ne passe en armure.
  - where: sous une trappe couverte de gravier
    found: Le gravier est collé, et l’un des cailloux est enfilé sur un fil de tirage.
  - where: sous un pan de sol illusoire
    found: Les pas n’y laissent aucune trace, et une perche s’y enfonce de ${3 ft}.
  - where: sous les os d’un poney de bât
    found: Les os ont été remis dans le désordre, sur une terre meuble.
  - where: au fond d’un puits étroit fermé d’une pierre
    found: Une cordelette goudronnée sort de sous la pierre ; elle casse 2 fois sur 6 si on ne la hale pas lentement.
  - where: derrière un placage de torchis
    found: Des traces de doigts paraissent en lumière rasante, et quelques bons coups de pied l’enfoncent.
  - where: sous les cendres d’un vieux feu de camp
    found: Le tas de cendres est haut, mais le sol dessous n’a jamais brûlé.
  - where: à l’intérieur d’un rocher creux
    found: Le rocher sonne quand on le frappe, et son sommet se dévisse si l’on s’y met à deux.
  - where: au plafond, dans un filet gris
    found: Une corde est nouée derrière une bosse de pierre ; coupée, elle lâche la charge sur qui est dessous.
  - where: sous une fausse tombe
    found: La stèle fait mourir le défunt avant sa naissance, et creuser prend deux tours.
  - where: derrière un volet de fer fermé à clé et enduit d’argile
    found: Un gond perce l’enduit ; il faut curer la serrure avant de la crocheter.
  - where: derrière un bloc éboulé
    found: Un étai de bois se voit à son pied ; qu’on le chasse, et le bloc roule de côté avec fracas.
  - where: sur une étagère invisible, au-dessus des têtes
    found: Un gant perdu repose sur le vide, et une perche trouve le reste.
  - where: sous un banc de sable
    found: Il n’y a pas d’autre sable ici, et une sonde heurte quelque chose à une longueur de bras.
  - where: dans un repli d’ombre surnaturelle
    found: Une tache sombre reste en place quand la lumière bouge, et doit se fouiller à tâtons.
  - where: sous l’illusion d’une charogne
    found: La charogne n’a pas d’odeur et n’attire pas les mouches, mais il faut tout de même y plonger la main.
  - where: derrière une plaque de pierre pivotante
    found: Une éraflure courbe marque le sol, et un coup d’épaule sur un bord la fait tourner.
  - where: dans une cavité, derrière une fissure de la paroi
    found: Du suif a coulé devant l’ouverture, qu’il faut élargir au pic pendant deux tours.
  - where: sous des planches couvertes de terre
    found: Le sol rebondit sous le pied, et les clous hurlent quand on les arrache.
  - where: sous une dalle descellée
    found: La dalle bascule sous le pied, et n’a pas de mortier autour.
    built: true
  - where: derrière un panneau coulissant
    found: Un pan de mur est en bois peint, et coulisse si on le soulève d’abord.
    built: true
  - where: dans le conduit d’une cheminée murée
    found: De la suie a filtré par les joints, et les briques s’ôtent en deux tours.
    built: true
  - where: dans un coffre mural fermé à clé
    found: Une rosace de plâtre pivote sur la serrure ; il faut la crocheter, ou passer une heure à desceller le cadre.
    built: true
  - where: au-dessus d’une trappe du plafond
    found: Deux creux dans le sol montrent où se dressait une échelle.
    built: true
  - where: dans une alcôve murée
    found: Le contour d’une arche transparaît sous le badigeon, et un marteau l’ouvre en un tour.
    built: true
  - where: sous une trappe carrelée
    found: Un carreau rompt le motif ; un quart de tour, et la trappe se lève.
    built: true
  - where: derrière une plaque funéraire
    found: Les dates sont des chiffres mobiles, et les régler sur la même année libère le loquet.
    built: true
  - where: au fond d’un faux égout
    found: Le sol descend en s’éloignant de la grille, que tiennent quatre vis grippées.
    built: true
  - where: à l’intérieur d’un contrefort creux
    found: Le contrefort s’arrête à un doigt de la voûte qu’il devrait porter, et sa face se retire.
    built: true
  - where: dans une niche, derrière une maçonnerie illusoire
    found: Le même bloc ébréché paraît trois fois de suite ; celui du milieu n’existe pas.
    built: true
  - where: dans un caveau fermé à clé, sous le seuil
    found: Le seuil a un trou de serrure bouché à la cire ; on peut le crocheter, ou percer le couvercle en trois tours.
    built: true

cache-hiding:
  - where: sous terre, à une longueur de bras
    found: La carte indique trois pas depuis un poisson gravé, dans l’axe de sa queue.
  - where: derrière des pierres tassées dans une faille
    found: La carte montre trois trous forés, et la faille est sous celui du milieu.
  - where: sous une dalle scellée à l’argile
    found: La carte dit de se tenir au centre et de soulever ce qu’on a sous le pied gauche.
  - where: dans un creux, haut dans la paroi
    found: La carte montre un personnage sur les épaules d’un autre, sous une empreinte de doigt rouge.
  - where: sous un piton rouillé
    found: La carte dit de creuser à ${3 ft} là où le fer pousse du sol.
  - where: derrière de l’argile teinte comme la paroi
    found: La carte indique cinq empans au-dessus d’un croissant ciselé.
  - where: dans une fosse, sous du gravier damé
    found: La carte croise deux lignes tirées entre quatre touches de peinture blanche.
  - where: au fond d’un terrier bouché
    found: La carte montre un lièvre ; le même est gravé à hauteur de cheville, près du bouchon.
  - where: sous une pierre fendue
    found: La carte reproduit exactement la fente, et une seule pierre correspond.
  - where: au fond d’un puits sec, sous un couvercle d’ardoise
    found: La carte compte sept pas, talon contre pointe, depuis une botte sculptée.
  - where: derrière un rocher roulé contre la paroi
    found: La carte le marque de deux encoches, et ajoute « apporter un levier ».
  - where: sous terre, au-dessous d’une boîte vide qui sert de leurre
    found: La carte marque l’endroit d’un cercle de cinq cailloux, et dit « continuer ».
  - where: dans une cavité du plafond
    found: La carte dit de se coucher la tête sur une étoile gravée et de regarder droit en l’air.
  - where: sous une couche de charbon et de terre
    found: La carte indique le milieu entre deux fers à cheval cloués aux parois.
  - where: dans un renfoncement muré, au ras du sol
    found: La carte montre neuf bâtons alignés, et une flèche sous le sixième.
  - where: sous terre, au-dessous d’un crâne de chien
    found: La carte dit « demander à Pataud », et compte ${6 ft} depuis une patte peinte.

map-look:
  - Tracée à l’encre dans une botte, en écriture inversée.
  - Piquée à l’épingle dans une page de sermons, et lisible seulement à contre-jour.
  - Brodée sur un abécédaire d’enfant, avec des fleurs pour les salles.
  - Dessinée au jus d’oignon sur une note de blanchisseuse ; la chaleur la révèle.
  - Gravée sur une omoplate, et trop pâle tant qu’on ne la frotte pas de suie.
  - Répartie au dos de six cartes à jouer, qu’il faut ranger dans l’ordre.
  - Nouée sur une cordelette, un nœud pour dix pas.
  - Taillée dans le bois d’une tablette à écrire, sous la cire.
  - Peinte sur un éventail, et entière seulement quand il est à demi fermé.
  - Écrite le long d’une lanière, qu’il faut enrouler sur une hampe pour la lire.
  - Griffonnée sur une note de taverne, avec un rond de vin sur l’essentiel.
  - Pyrogravée en tout petit sur une cuillère de bois.
  - Dessinée sur deux bouts de gaze, qui n’ont de sens que superposés.
  - Déguisée en recette, avec des pincées pour les pas et des tours de cuillère pour les tournants.
  - Tracée sur la doublure d’un chapeau, et brouillée par la sueur.
  - Gravée autour d’un bouchon, qui l’imprime si on l’encre et le roule.
  - Notée comme un cantique, qui monte pour la gauche et descend pour la droite.
  - Dessinée à la cire sur du lin blanc, et invisible tant que le linge est propre.
  - Déchirée en quatre pour rapiécer un soufflet.
  - Cachée dans les rides d’un portrait de grand-mère.
  - Griffonnée en marge d’une assignation pour dettes, en signes de voleurs.
  - Percée dans le volet d’une lanterne, qui la projette au mur.
  - Dessinée avec soin sur un beau vélin, mais le nord en bas, sans prévenir.
  - Gravée sur une ardoise, en signes de mineurs que tout nain sait lire.
  - Pliée en bateau de papier ; les plis sont les couloirs.
  - Peinte au revers d’une peau de tambour, et lisible seulement avec une lumière derrière.
  - Grattée d’un parchemin et recouverte d’un poème d’amour, mais nette en lumière rasante.
  - Étalée autour d’une soucoupe, et juste seulement dans le reflet d’une coupe polie.
  - Dessinée en jeu de l’oie, la case gagnante usée jusqu’au trou.
  - Roulée dans une chandelle creuse, et roussie sur un bord.

treasure-heaped:
  - en tas, là où les sacs ont pourri
  - en un monticule au sommet creusé par l’usage
  - au pied d’une rangée de coffres crevés
  - en monceaux, parmi les os d’un convoi de mules
  - en une croûte piétinée, épaisse comme un matelas
  - en piles autour d’une charrette à bras brisée
  - en forme de tonneaux dont les douves ont disparu
  - d’un côté, en un talus qui glisse au moindre contact
  - en offrandes accumulées au fil des ans, les plus vieilles dessous
  - dans les coffres fendus d’un percepteur, les sceaux encore sur les couvercles
  - parmi les boucles et les casques de ceux qui sont venus le chercher
  - en sillons, tracés par une bête en quête de nourriture
