cave-rooms:
  - name: Grotte des feuilles
    place: entrance
    furniture: [{kind: boulder, at: corner}]
    text: Des feuilles mortes, soufflées du dehors, s’amassent à l’écart contre un rocher et bruissent au moindre souffle.
    looks:
      - at: Feuilles
        text: Un hérisson y dort, sur le chapeau perdu d’un berger.
  - name: Abri des bergers
    place: entrance
    furniture: [{kind: hearth, at: centre}]
    text: Un cercle de pierres noircies occupe le centre. Des flocons de laine grasse s’accrochent au roc à hauteur de genou.
    looks:
      - at: Pierres
        text: Sous la plus grosse, un silex et du petit bois attendent le prochain venu.
  - name: Gîte des chauves-souris
    place: entrance
    furniture: [{kind: stalagmite, at: scattered}]
    text: Des chauves-souris grosses comme le pouce font à la voûte une fourrure. Leur fiente coiffe les stalagmites éparses.
    looks:
      - at: Chauves-souris
        text: Elles sortent au crépuscule et rentrent à l’aube, ce qui vaut bien une cloche.
  - name: Grotte du défi
    place: entrance
    furniture: [{kind: boulder, at: head}]
    text: Côté ${head}, un rocher est couvert de mains à la craie, petites pour la plupart, chacune avec un nom.
    looks:
      - at: Mains
        text: Les enfants du village prouvent ainsi leur courage. La plus haute est signée « Mémé, 70 ans ».
  - name: Salle des racines
    place: entrance
    furniture: [{kind: pillar, at: scattered}]
    text: Des racines grosses comme la cuisse ont percé la voûte et se plantent çà et là dans le roc, tels des piliers.
    looks:
      - at: Racines
        text: Une entaille donne en un tour un gobelet de sève sucrée.
  - name: Corniches des chouettes
    place: entrance
    furniture: [{kind: bones, at: walls}]
    text: De menus os s’amoncellent le long des parois, sous des corniches rayées de blanc où collent des plumes.
    looks:
      - at: Os
        text: "Parmi les crânes de souris, une patte de pigeon porte ce message : « N’envoyez plus d’hommes »."
  - name: Grotte muette
    place: deep
    furniture: [{kind: pool, at: centre}]
    text: Au centre dort un bassin rond, si calme qu’on dirait un trou. Ici, tout bruit meurt à un pas.
    looks:
      - at: Bassin
        text: Une fois par minute, un rond s’y élargit sans que rien soit tombé.
  - name: Lit du léviathan
    place: deep
    size: [medium, large]
    furniture: [{kind: bones, at: head}]
    text: Côté ${head}, un squelette de pierre long comme un chaland sort du roc, des nageoires en guise de pattes.
    looks:
      - at: Squelette
        text: Un autre, plus petit, gît entre ses côtes, et dans celui-là, un poisson.
  - name: Gorge de la terre
    place: deep
    furniture: [{kind: pit, at: centre}]
    text: Un air tiède s’exhale d’un trou au centre, marque un temps, puis y rentre lentement.
    looks:
      - at: Trou
        text: Il se resserre en fissure à ${20 ft} de fond. Son souffle porte une cape déployée.
  - name: Grotte ornée
    place: deep
    furniture: [{kind: hearth, at: centre}]
    text: Autour d’un vieux foyer, des chevaux rouges et noirs galopent sur le roc, tous peints avec trop de jambes.
    looks:
      - at: Chevaux
        text: À la lueur d’un feu allumé dans le foyer, les jambes bougent et la harde s’élance.
  - name: Bouche de feu
    place: deep
    furniture: [{kind: pit, at: head}, {kind: boulder, at: scattered}]
    text: Une lueur rouge vacille dans une fente, côté ${head}. Des blocs d’écume noire sont épars devant.
    looks:
      - at: Fente
        text: Une viande descendue à la chaîne y cuit en un tour ; une corde y brûle, sans plus.
      - at: Blocs
        text: "C’est de la ponce : on soulève seul le plus gros à bout de bras."
  - name: Bivouac du bout du monde
    place: deep
    furniture: [{kind: hearth, at: corner}, {kind: rubble, at: centre}]
    text: Au centre, un cairn arbore une chemise pour drapeau. À l’écart, un feu éteint a fini nourri de piquets de tente.
    looks:
      - at: Cairn
        text: Un billet y affirme que nul n’est jamais allé si loin. Un second le conteste.
  - name: Caverne du pilier
    place: deep
    size: [medium, large]
    furniture: [{kind: pillar, at: centre}, {kind: rubble, at: scattered}]
    text: Au centre, une énorme colonne porte la voûte et craque sous la charge. Ses écailles gisent en tas alentour.
    looks:
      - at: Colonne
        text: En y collant l’oreille, on entend des pas loin au-dessus, nets comme des coups à une porte.
  - name: Creux du verre noir
    place: deep
    furniture: [{kind: boulder, at: scattered}]
    text: Les parois ont fondu et figé en verre noir. Des blocs épars de même matière renvoient des reflets tordus.
    looks:
      - at: Blocs
        text: Un éclat tranche mieux qu’un rasoir, et se brise après une seule bonne entaille.
  - name: Recoin de l’ermite
    place: hidden
    size: [small, medium]
    furniture: [{kind: hearth, at: corner}, {kind: boulder, at: centre}]
    text: "Au centre, un rocher s’est usé en forme de siège. À l’écart : un foyer minuscule, un bol, une cuillère."
    looks:
      - at: Rocher
        text: "Quarante ans de méditation sont résumés au dos : « J’aurais dû prendre un coussin »."
  - name: Grotte vierge
    place: hidden
    furniture: [{kind: stalagmite, at: scattered}]
    text: Des stalagmites d’un blanc de lait se dressent partout, sous des pailles de pierre si fines qu’une voix les fait trembler.
    looks:
      - at: Pailles
        text: "Elles sont creuses : cassée, l’une d’elles fait un tube pour respirer, long comme l’avant-bras."
  - name: Trou des contrebandiers
    place: hidden
    furniture: [{kind: hearth, at: head}]
    text: Un feu est bâti sous une fissure, côté ${head}. Des cercles de tonnelet et des plombs de douane coupés encombrent les corniches.
    looks:
      - at: Plombs
        text: L’un est intact et donnerait un air honnête à n’importe quel ballot.
  - name: Sépulture scellée
    place: hidden
    furniture: [{kind: bones, at: centre}, {kind: circle, at: head}]
    text: Un squelette teint d’ocre rouge est recroquevillé au centre. Des coquilles d’escargot dessinent un cercle côté ${head}.
    looks:
      - at: Squelette
        text: Sa main tient une flûte d’os à trois trous, qui joue encore.
      - at: Coquilles
        text: Elles marquent une seconde tombe, qui n’a jamais servi.
  - name: Repaire des enfants
    place: hidden
    size: [small, medium]
    furniture: [{kind: circle, at: centre}]
    text: Des pierres plates forment un cercle au centre, une cupule de gland sur chacune. Un règlement est tracé à la craie, tout en bas du roc.
    looks:
      - at: Règlement
        text: « Pas le droit de rapporter, de pleurer, de dépasser la grosse goutte, ni d’être Firmin. »
  - name: Cascade figée
    furniture: [{kind: stalagmite, at: head}]
    text: Une cascade de pierre couleur de miel dévale le côté ${head}, arrêtée en plein jaillissement et luisante d’eau.
    looks:
      - at: Cascade
        text: Ses rides mènent sans peine à une corniche, à ${10 ft} de haut, où une personne couchée reste invisible.
  - name: Galerie des échos
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: Les parois festonnées se renvoient sans fin le moindre son. Au centre, un rocher plat est usé par bien des pieds.
    looks:
      - at: Rocher
        text: "Ce qu’on dit de là-haut revient cinq fois : une seule voix vaut une troupe."
  - name: Grotte des orgues
    furniture: [{kind: pillar, at: head}]
    text: Côté ${head}, des dizaines de tuyaux de pierre, du plus gros au plus fin, forment une colonne cannelée.
    looks:
      - at: Tuyaux
        text: Chacun sonne juste quand on le frappe, et cinq sont usés par l’air favori de quelqu’un.
  - name: Forêt de pierre
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: pillar, at: walls}]
    text: Des stalagmites plus hautes qu’un homme se pressent comme des pins. Le long des parois, elles sont devenues colonnes.
    looks:
      - at: Stalagmites
        text: Quelqu’un y a balisé un sentier à la hachette. Il tourne en rond.
  - name: Gours en terrasses
    furniture: [{kind: pool, at: scattered}]
    text: Des vasques peu profondes s’étagent çà et là, chacune débordant dans la suivante par sa lèvre de pierre plissée.
    looks:
      - at: Vasques
        text: La plus haute est potable ; dans la plus basse, on a lavé des chaussettes.
  - name: Caverne des éboulis
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: rubble, at: walls}]
    text: Des dalles grandes comme des charrettes gisent chacune sous la plaie qu’elle a laissée. La pierraille borde les parois.
    looks:
      - at: Dalles
        text: Un manche de pic dépasse de sous l’une d’elles, et rien ne l’en fera bouger.
  - name: Voûte des vers luisants
    furniture: [{kind: pool, at: centre}]
    text: Des centaines d’étincelles bleues pendent à des fils gluants et se mirent dans un bassin, au centre.
    looks:
      - at: Étincelles
        text: Les larves pâlissent au moindre pas, annonçant les visiteurs un round à l’avance.
  - name: Pré de vesses-de-loup
    furniture: [{kind: fungus, at: scattered}]
    text: Des vesses-de-loup grosses comme des moutons poussent par groupes, les jeunes blanches, les vieilles brunes et flasques.
    looks:
      - at: Vesses-de-loup
        text: Une blanche nourrit quatre personnes ; une brune éclate en ${10 ft} de fumée aveuglante mais inoffensive.
  - name: Futaie de champignons
    size: [medium, large]
    furniture: [{kind: fungus, at: scattered}]
    text: Des champignons s’élèvent sur des troncs trop gros pour qu’on les enlace. Leurs lamelles tamisent une farine de spores.
    looks:
      - at: Champignons
        text: Les troncs se taillent comme du liège, et un tronçon fait flotter une personne en armure.
  - name: Rond de fées
    furniture: [{kind: circle, at: centre}]
    text: De minuscules chapeaux blancs forment au centre un cercle parfait. Dedans, le roc est poli comme par des danses.
    looks:
      - at: Cercle
        text: Qui s’y tient entend un violon, tout petit et assez faux.
  - name: Grotte des coprins
    furniture: [{kind: fungus, at: walls}]
    text: Des coprins chevelus poussent en touffes le long des parois, et fondent par le bord en longues gouttes noires.
    looks:
      - at: Coprins
        text: Leur jus fait une bonne encre ; on en remplit une flasque en un tour.
  - name: Coulée d’ossements
    furniture: [{kind: bones, at: head}]
    text: "Des os de bêtes s’étalent en éventail depuis une fissure obstruée, côté ${head} : cerfs dessous, moutons dessus."
    looks:
      - at: Os
        text: Un bélier a gardé sa sonnaille, qui porte loin si on la remue.
  - name: Bauges des ours
    furniture: [{kind: pit, at: scattered}]
    text: Des creux pareils à de grands nids s’ouvrent çà et là. De vieilles griffades rayent les parois, très haut.
    looks:
      - at: Creux
        text: Tapissé de poils, chacun cache deux dormeurs à qui n’approche pas.
  - name: Aven
    furniture: [{kind: pit, at: centre}]
    text: Un filet d’eau tombe de la voûte dans un trou cannelé, au centre, qui l’avale à grands glouglous.
    looks:
      - at: Trou
        text: Il finit à ${15 ft} de fond sur un bouchon de branches, dont un bon bâton de marche.
  - name: Marmites de géant
    size: [medium, large]
    furniture: [{kind: pit, at: scattered}]
    text: Le roc est partout foré de trous ronds, certains larges comme des tonneaux, avec une boule de pierre au fond.
    looks:
      - at: Trous
        text: "Dans les plus grands, on entre jusqu’à la poitrine : un archer y serait fort bien abrité."
  - name: Grotte du roc branlant
    furniture: [{kind: boulder, at: centre}]
    text: Au centre, un rocher gros comme une meule de foin tient sur une pointe pas plus large qu’une assiette.
    looks:
      - at: Rocher
        text: Un doigt le fait osciller, avec un lent cognement qui dure un tour entier.
  - name: Galerie de sel
    furniture: [{kind: pillar, at: scattered}]
    text: Des piliers de sel rose se dressent çà et là, amincis à hauteur de genou par des générations de langues. L’air pique les lèvres.
    looks:
      - at: Piliers
        text: Un tour de marteau en détache ${5 lb} de sel terreux.
  - name: Soufrière
    furniture: [{kind: pit, at: corner}]
    text: À l’écart, des croûtes jaunes cernent un évent qui siffle. Les boucles de métal se ternissent en quelques instants.
    looks:
      - at: Croûtes
        text: Un morceau brûle d’une flamme bleue, et sa puanteur vide un lieu clos en un round.
  - name: Source chaude
    furniture: [{kind: pool, at: centre}]
    text: La vapeur roule sur un bassin central, au bord rayé d’orange et de vert.
    looks:
      - at: Bassin
        text: Le bord est chaud comme un bain ; au milieu, on cuirait un œuf.
  - name: Mares de boue
    furniture: [{kind: pool, at: scattered}]
    text: Partout, des mares de boue grise clapotent et soupirent, semant le roc de petites rosaces.
    looks:
      - at: Boue
        text: En couche épaisse, elle masque l’odeur de qui la porte, puis s’écaille au bout d’une heure.
  - name: Grotte de glace
    furniture: [{kind: pillar, at: scattered}]
    text: Des colonnes de glace bleue se dressent çà et là, pleines de chapelets de bulles. Le froid fait mal aux dents.
    looks:
      - at: Colonnes
        text: Au cœur de l’une d’elles, une moufle lève le pouce.
  - name: Grotte du lait de lune
    furniture: [{kind: stalagmite, at: walls}]
    text: Une pâte blanche, molle comme du caillé, enduit le roc et s’affaisse sur les stalagmites des parois.
    looks:
      - at: Pâte
        text: Elle apaise les brûlures, même d’estomac, et laisse des marques bien visibles à la torche.
  - name: Banc d’huîtres
    furniture: [{kind: rubble, at: head}]
    text: Le roc est pétri de coquillages de pierre ; l’érosion en a dégagé tout un banc, côté ${head}.
    looks:
      - at: Coquillages
        text: Portée à l’oreille, une conque fait entendre le ressac et des oiseaux inconnus.
  - name: Salle des draperies
    furniture: [{kind: pillar, at: walls}]
    text: Le long des parois, des voiles de pierre plissent entre les colonnes, rayés comme du lard et minces comme une assiette.
    looks:
      - at: Voiles
        text: Une lampe les traverse, et trahit l’ombre de quiconque se tient derrière.
  - name: Assemblée de pierre
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: pillar, at: head}]
    text: Des stalagmites voûtées, tels des fidèles en capuche, s’inclinent toutes vers une haute colonne, côté ${head}.
    looks:
      - at: Stalagmites
        text: On a mis à l’une un vrai capuchon ; au premier regard, on s’y tromperait.
  - name: Taillerie de silex
    furniture: [{kind: rubble, at: scattered}]
    text: Des rognons noirs s’alignent dans la craie des parois. Des tas d’éclats épars entourent chacun la place d’un tailleur.
    looks:
      - at: Éclats
        text: Tous font des étincelles, et l’on trouve en cherchant ${1d4+1} pointes de flèche achevées.
  - name: Glaisière
    furniture: [{kind: pit, at: centre}]
    text: On a tiré d’une fosse centrale une argile bleue et collante. De petits animaux modelés en garnissent le bord.
    looks:
      - at: Argile
        text: Elle prend l’empreinte exacte d’une clé ou d’un sceau, et durcit en une nuit.
  - name: Veine d’ocre
    furniture: [{kind: rubble, at: corner}]
    text: Une bande de terre rouge sang fait le tour des parois ; d’un côté, elle s’est effritée en tas.
    looks:
      - at: Terre
        text: Mêlée de salive ou de graisse, elle donne une peinture qui tient une semaine.
  - name: Grotte sifflante
    furniture: [{kind: pillar, at: centre}]
    text: Au centre se dresse un pilier percé de trous, dont le courant d’air tire un accord tremblant.
    looks:
      - at: Trous
        text: En boucher un change la note ; les boucher tous fait un brusque silence, qui se remarque.
  - name: Salle des grillons
    furniture: [{kind: boulder, at: scattered}]
    text: De pâles grillons aux antennes longues comme la main couvrent les rochers épars, tous tournés du même côté.
    looks:
      - at: Grillons
        text: Ils sautent au moindre contact et, grillés, ont un goût de noisette.
  - name: Vivier aveugle
    furniture: [{kind: pool, at: head}]
    text: Côté ${head}, des poissons roses et sans yeux flottent dans un bassin. Ils virent ensemble à chaque bruit de pas.
    looks:
      - at: Poissons
        text: Ils viennent au doigt qu’on agite ; un tour de pêche fournit ${1d3+1} repas.
  - name: Grenier de soie
    furniture: [{kind: web, at: walls}]
    text: Des hamacs de toile s’étagent le long des parois, œuvre d’innombrables araignées grosses comme des lentilles.
    looks:
      - at: Toile
        text: Un tampon de cette toile arrête le sang d’une coupure, et les araignées ne mordent pas.
  - name: Nid de phalènes
    furniture: [{kind: web, at: scattered}]
    text: Des tentes de soie grise pendent çà et là, lourdes de cocons qui tressaillent à l’approche d’une flamme.
    looks:
      - at: Cocons
        text: Réchauffé dans la main, un cocon libère une phalène blanche qui vole vers l’air libre.
  - name: Source de bitume
    furniture: [{kind: pool, at: corner}, {kind: bones, at: scattered}]
    text: À l’écart, le bitume sourd en une mare luisante. Des os bruns qu’on en a tirés traînent alentour.
    looks:
      - at: Bitume
        text: Un bâton et un chiffon trempés dedans font une torche fumeuse qui dure quatre tours.
  - name: Fontaine pétrifiante
    furniture: [{kind: pool, at: head}]
    text: Côté ${head}, l’eau dégoutte dans une vasque, le long d’un chapelet d’objets changés en pierre.
    looks:
      - at: Objets
        text: Un chapeau, une poupée, une saucisse, chacun sous une croûte épaisse comme l’ongle.
  - name: Grotte de l’aimant
    furniture: [{kind: boulder, at: centre}]
    text: Au centre, un rocher noir porte une barbe de clous et de boucles. Près de lui, les épées remuent au fourreau.
    looks:
      - at: Rocher
        text: Une aiguille frottée dessus et mise à flotter sert de boussole pendant un jour.
  - name: Cuisine du géant
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}, {kind: stalagmite, at: scattered}]
    text: Une dalle plate repose au centre, à hauteur de menton, entourée de stalagmites trapues comme des tabourets.
    looks:
      - at: Dalle
        text: Dessus, invisibles d’en bas, on a disposé un couteau et une cuillère ordinaires.
  - name: Ruche de pierre
    furniture: [{kind: rubble, at: walls}]
    text: Le roc est criblé de trous gros comme le poing, dont les cloisons brisées s’entassent le long des parois.
    looks:
      - at: Trous
        text: Ils rendent l’escalade facile, et l’un d’eux recèle ${1d4+1} chandelles.
  - name: Salle de basalte
    furniture: [{kind: pillar, at: walls}]
    text: Des colonnes noires à six pans se serrent le long des parois, si régulières qu’on les croirait sciées.
    looks:
      - at: Colonnes
        text: Leurs sommets brisés mènent à un perchoir pour deux, à ${10 ft} de haut.
  - name: Mâchoires de pierre
    furniture: [{kind: stalagmite, at: walls}]
    text: Des stalagmites aiguës bordent les parois, sous autant de crocs. Entre les deux, le roc est rose et côtelé.
    looks:
      - at: Stalagmites
        text: Un farceur en a percé une et l’a proprement plombée.
  - name: Salle de la pluie
    furniture: [{kind: pool, at: scattered}]
    text: De toute la voûte tombe une averse régulière, qui danse dans des flaques éparses.
    looks:
      - at: Averse
        text: Elle couvre les voix basses et éteint une torche nue en ${1d4+1} rounds.
  - name: Grotte du sablier
    furniture: [{kind: rubble, at: centre}]
    text: Un filet de sable tombe de la voûte sur un cône parfait, au centre, dans un chuintement sans fin.
    looks:
      - at: Sable
        text: Un casque tenu dessous se remplit en un tour, exactement.
  - name: Grève de galets
    furniture: [{kind: rubble, at: walls}]
    text: Des bancs de galets longent les parois, triés par taille par une rivière partie couler ailleurs.
    looks:
      - at: Galets
        text: Ils sont parfaits pour la fronde, et nul n’y grimpe sans bruit.
  - name: Champ de cairns
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Partout se dressent des cairns hauts jusqu’à la taille, bâtis sans un jour et coiffés d’une pierre blanche.
    looks:
      - at: Cairns
        text: Chacun recouvre une paire de bottes usées, et rien d’autre.
  - name: Creux du tambour
    furniture: [{kind: circle, at: centre}]
    text: Un cercle de suie est tracé au centre, là où le roc n’est qu’une croûte qui résonne sous le talon.
    looks:
      - at: Cercle
        text: Si l’on y frappe trois coups du pied, deux autres répondent de très loin, longtemps après.
  - name: Miroir d’eau
    furniture: [{kind: pool, at: centre}, {kind: stalagmite, at: walls}]
    text: Au centre, un bassin reflète si bien les stalagmites des parois qu’on croit voir une cité engloutie.
    looks:
      - at: Bassin
        text: Il n’a qu’un doigt de fond, comme l’apprendra quiconque y plonge.
  - name: Source de rouille
    furniture: [{kind: pool, at: corner}]
    text: À l’écart, une eau orange sourd dans un bassin et strie le roc comme une vieille plaie.
    looks:
      - at: Eau
        text: Elle pétille sur la langue, a un goût de clou et fait sauter dans l’heure le bouchon de toute flasque.
  - name: Veine de houille
    furniture: [{kind: rubble, at: head}]
    text: Une bande noire et brillante barre le roc côté ${head}, au-dessus d’un tas de blocs imprimés de fougères.
    looks:
      - at: Blocs
        text: Un plein sac brûle toute la nuit, mais la fumée se sent de loin.
  - name: Ardoisière
    furniture: [{kind: rubble, at: scattered}]
    text: Les parois se feuillettent comme un livre humide, et des piles d’ardoises tombées gisent partout.
    looks:
      - at: Ardoises
        text: Elles se gravent bien. L’une porte déjà la moitié d’un plan, barrée du mot « faux ».
  - name: Jardin de lichens
    furniture: [{kind: boulder, at: scattered}]
    text: Des lichens orange, gris et violets couvrent les rochers épars et se touchent comme des pays sur une carte.
    looks:
      - at: Lichens
        text: Froissés, ils noircissent pour une semaine, et montrent où une main s’est posée.
  - name: Pâture des escargots
    furniture: [{kind: fungus, at: walls}]
    text: Des escargots translucides broutent les champignons des parois. Leurs traces brillent jusqu’à la voûte.
    looks:
      - at: Escargots
        text: Certains ont un numéro peint sur la coquille ; une ligne d’arrivée est tracée plus haut.
  - name: Caverne de la souche
    furniture: [{kind: pillar, at: head}, {kind: rubble, at: centre}]
    text: La souche d’une grande colonne se dresse côté ${head}. Le reste gît au centre, en un tas de tronçons.
    looks:
      - at: Souche
        text: Elle a des cernes comme un arbre et, près du cœur, un cerne de suie.
  - name: Grotte des vœux
    furniture: [{kind: stalagmite, at: centre}]
    text: Au centre, une stalagmite solitaire est ceinte de chiffons. Sa pointe brune luit d’avoir été frottée.
    looks:
      - at: Chiffons
        text: Chacun est noué sur un caillou, sauf un, qui renferme une dent de lait.
  - name: Camp des chasseurs
    furniture: [{kind: hearth, at: centre}, {kind: bones, at: corner}]
    text: Au centre, un foyer a gardé ses fourches. Des os fendus s’entassent à l’écart, un racloir posé dessus.
    looks:
      - at: Foyer
        text: Un tubercule enrobé d’argile est oublié dans les cendres, près d’un rouleau de fil à collets.
  - name: Sanctuaire des ramures
    furniture: [{kind: bones, at: head}]
    text: Côté ${head}, des bois de cerf s’entrelacent en un hallier plus haut qu’un homme, chaque pointe trempée de rouge.
    looks:
      - at: Bois
        text: Celui qu’on arrache fait un grappin passable, et les autres s’écroulent avec fracas.
  - name: Folie du prospecteur
    furniture: [{kind: pit, at: centre}, {kind: rubble, at: corner}]
    text: Des cubes dorés scintillent aux flancs d’une tranchée centrale. À l’écart, une pelle brisée gît sur les déblais.
    looks:
      - at: Cubes
        text: De la pyrite sans valeur, mais qui fait de belles étincelles et peut tromper un instant.
  - name: Grotte des aiguilles
    furniture: [{kind: stalagmite, at: scattered}]
    text: Des aiguilles de cristal blanc hérissent les stalagmites éparses, comme le poil d’un chat effrayé.
    looks:
      - at: Aiguilles
        text: Au moindre contact, elles tombent en une poudre qui démange une heure.
  - name: Source intermittente
    furniture: [{kind: pool, at: centre}]
    text: Au centre, un bassin se vide dans un long gargouillis, puis remonte à ras bord.
    looks:
      - at: Bassin
        text: "Il se vide une fois par tour. Au fond est gravé : « Je l’avais bien dit »."
  - name: Trou du tonnerre
    furniture: [{kind: pit, at: head}]
    text: Une eau enfouie gronde dans une fente, côté ${head}. Il en sort des embruns glacés, et le roc tremble.
    looks:
      - at: Fente
        text: Elle est trop étroite pour qu’on y entre, mais une outre descendue de ${20 ft} remonte pleine.
  - name: Prairie fantôme
    furniture: [{kind: fungus, at: scattered}]
    text: Des touffes de champignons blancs, fins comme des cheveux, poussent en herbes folles et s’inclinent vers toute chaleur.
    looks:
      - at: Touffes
        text: Elles se penchent vers tout corps vivant à ${10 ft} ou moins, visible ou non.
  - name: Combe puante
    furniture: [{kind: fungus, at: corner}]
    text: À l’écart, un massif de satyres puants empeste la charogne et bourdonne de moucherons.
    looks:
      - at: Satyres puants
        text: Sur un chiffon, leur glu attire les charognards et égare les pisteurs.
  - name: Salle des blocs coincés
    furniture: [{kind: boulder, at: scattered}]
    text: Des rochers gisent épars sous d’autres, pas encore tombés, que retient une faille de la voûte.
    looks:
      - at: Faille
        text: Malgré les apparences, une corde jetée sur le bloc le plus bas porte n’importe quel poids.
  - name: Parloir de la vieille
    furniture: [{kind: stalagmite, at: head}]
    text: Côté ${head}, une stalagmite a le dos rond, le châle et le nez crochu d’une vieille femme. Elle a la goutte au nez.
    looks:
      - at: Stalagmite
        text: On a déposé sur ses genoux des croûtons et des prises de tabac, parfois tout récemment.
  - name: Station des arpenteurs
    furniture: [{kind: circle, at: centre}]
    text: Au centre, un cercle de craie est gradué en degrés. Des ficelles en rayonnent vers des piquets fichés dans le roc.
    looks:
      - at: Ficelles
        text: Il y en a ${60 ft} en tout, avec des nœuds réguliers pour mesurer.
  - name: Mares des tritons
    furniture: [{kind: pool, at: scattered}]
    text: Des tritons blancs aux branchies rouges et plumeuses reposent dans des mares éparses, comme mis à tremper.
    looks:
      - at: Tritons
        text: "Ils se débattent dans l’eau souillée : un seul, en bocal, permet d’éprouver toute source."
  - name: Lit de cendres
    furniture: [{kind: rubble, at: walls}]
    text: La cendre grise de quelque éruption enfouie s’amasse le long des parois et s’envole au moindre frôlement.
    looks:
      - at: Cendre
        text: En creusant, on dégage le moule d’un cerf en pleine course, parfait jusqu’aux cils.

cave-condition:
  - name: ${room} ${room~inondé|inondée|inondés|inondées}
    flooded: true
    text: Une eau claire et glaciale monte partout aux genoux, et se trouble de limon au premier pas.
  - name: ${room} ${room~englouti|engloutie|engloutis|englouties}
    flooded: true
    text: L’eau monte à la poitrine et clapote sourdement sous les surplombs.
    looks:
      - at: Eau
        text: "Le fond est inégal : qui se hâte boit la tasse."
  - name: ${room} aux eaux brunes
    flooded: true
    text: Une eau de tourbe monte partout aux chevilles. Des radeaux d’écume jaune y tournoient.
  - name: ${room} ${room~lézardé|lézardée|lézardés|lézardées}
    furniture: [{kind: rubble, at: scattered}]
    text: Des fissures fraîches courent sur la voûte, au-dessus de tas de pierraille aux arêtes vives.
  - name: ${room} ${room~éboulé|éboulée|éboulés|éboulées}
    furniture: [{kind: rubble, at: corner}]
    text: Une langue de boue et de pierres a glissé d’un côté, et rampe encore.
    looks:
      - at: Boue
        text: Un bâton qu’on y plante penche visiblement au bout d’un tour.
  - name: ${room} sous la moisissure
    furniture: [{kind: fungus, at: walls}]
    text: Des coussins de moisissure grise gonflent le long des parois et gardent l’empreinte des mains.
  - name: ${room} aux lueurs bleues
    furniture: [{kind: fungus, at: scattered}]
    text: Des touffes de petits champignons bleus éclairent à peu près comme une lune voilée.
    looks:
      - at: Champignons
        text: Leur suc luit ${1d4+1} heures sur la peau ou la pierre.
  - name: ${room} sous les fils d’araignée
    furniture: [{kind: web, at: walls}]
    text: De vieilles toiles d’araignée, emperlées d’eau, pendent le long des parois.
  - name: ${room} aux os rongés
    furniture: [{kind: bones, at: scattered}]
    text: Des os rongés gisent en tas, ceux du dessous déjà soudés au roc.
  - name: ${room} ${room~fangeux|fangeuse|fangeux|fangeuses}
    text: Une boue rouge enduit tout jusqu’à la ceinture et aspire bruyamment les bottes.
    looks:
      - at: Boue
        text: Elle garde bien les traces, y compris celles de qui vient les lire.
  - name: ${room} dans le brouillard
    text: Un brouillard mouillé réduit la clarté des lampes à une boule de ${10 ft}.
  - name: ${room} sous la glace
    text: Le roc est verglacé, et des glaçons pendent en rangs à chaque corniche.
  - name: ${room} dans la vapeur
    text: Une vapeur tiède fuit des fissures et ruisselle sur les armures.
  - name: ${room} en plein vent
    text: Un vent continu s’engouffre ici, couche la flamme des torches et arrache les papiers.
  - name: ${room} sans air
    text: L’air est si vicié que les flammes se réduisent à des perles et qu’on parle en haletant.
  - name: ${room} ${room~enfumé|enfumée|enfumés|enfumées}
    text: La suie grasse de quelque immense feu tapisse la voûte et tombe en flocons.
  - name: ${room} aux mille feux
    text: Partout, des paillettes de mica renvoient la moindre lumière en milliers d’étincelles.
  - name: ${room} ${room~tremblant|tremblante|tremblants|tremblantes}
    text: À quelques minutes d’intervalle, un frisson parcourt le roc et fait tomber un peu de gravier.
  - name: ${room} ${room~raviné|ravinée|ravinés|ravinées}
    text: Les crues ont poli le roc et coincé des branches dans les fissures, bien au-dessus des têtes.
    looks:
      - at: Branches
        text: Elles sont assez sèches pour brûler, et l’une porte encore une feuille verte.
  - name: ${room} aux spirales
    text: Des spirales et des zigzags d’argile blanche couvrent le roc aussi haut que porte le bras.

cave-levels:
  - Les Fonds ruisselants
  - Les Racines creuses
  - Les Galeries aveugles
  - La Sous-Combe
  - Les Grottes en pleurs
  - La Longue Nuit
  - Le Gosier
  - Les Terriers de craie
  - Les Creux sans soleil
  - Le Verger de pierre
  - Les Failles aux murmures
  - Les Celliers froids
  - Le Lit de la rivière morte
  - Les Jardins blêmes
  - Les Mille Dents
  - Les Cavernes torses
  - Les Bas Avens
  - Les Grottes qui respirent
  - Les Confins sans lampe
  - Le Chemin du ver
  - Les Dégringolades
  - Les Voûtes sonores
  - La Moelle
  - Les Antres sans carte

cave-stream:
  - Un ruisseau d’environ ${10 ft} de large traverse la salle sur un gravier propre ; on le passe sans peine, de l’eau aux genoux.
  - Des pierres de gué franchissent un ruisseau rapide, large de ${10 ft}. La troisième branle.
  - Un ruisseau large de ${10 ft} glisse sans un bruit ; il monte à la poitrine, bien qu’il n’en ait pas l’air.
  - Un torrent large de ${10 ft} coupe la salle en deux. Une chaîne scellée en travers permet de s’y cramponner.
  - Une stalactite tombée enjambe un ruisseau large de ${10 ft} ; le plus sûr est de passer à califourchon.
  - Un ruisseau file dans un chenal large de ${10 ft}, guéable, mais assez fort pour arracher une botte mal lacée.
  - Un ruisseau large de ${10 ft} ralentit en traversant la salle ; on y a de l’eau jusqu’à la taille, sur du sable mou.
  - Deux planches liées bout à bout ploient sur un ruisseau large de ${10 ft}. Elles portent une personne à la fois.
  - Un ruisseau large de ${10 ft} franchit un seuil naturel, dont la lèvre offre un passage glissant, de l’eau aux chevilles.
  - Des algues blanches ondulent dans un ruisseau large de ${10 ft} ; qui le passe sans bâton tombe avec 5–6 sur 1d6.
  - Un ruisseau large de ${10 ft}, trop profond pour être guéé, a pour bac un baquet au bout d’une corde.
  - Une corde à nœuds pend au milieu d’un torrent large de ${10 ft}, juste à portée de perche.
  - Un ruisseau large de ${10 ft} babille sur les cailloux, à mi-mollet, assez fort pour couvrir le bruit d’une traversée.
  - L’écume cache le lit d’un ruisseau large de ${10 ft}, mais des pieux jalonnent un gué où l’eau monte aux cuisses.

cave-chasm:
  - Un gouffre large de ${10 ft} et profond de ${50 ft} fend la salle. Une arête de roc pas plus large qu’une botte l’enjambe.
  - Un pont de corde auquel manque une latte sur trois franchit un gouffre large de ${10 ft} et profond de ${40 ft}.
  - Une faille large de ${10 ft} et profonde de ${50 ft} barre la salle ; un bloc coincé fait d’un grand saut deux petits.
  - Une échelle est couchée sur un gouffre large de ${10 ft} et profond de ${30 ft}. Elle dépasse à peine de chaque côté.
  - Un air froid monte d’un gouffre large de ${10 ft} et profond de ${60 ft} ; une vire permet de le longer un par un.
  - Deux cordes, l’une pour les pieds, l’autre pour les mains, sont tendues sur un abîme large de ${10 ft} et profond de ${40 ft}.
  - "Une crevasse large de ${10 ft} traverse la salle, mais elle n’a que ${20 ft} de fond : on descend et remonte en un tour."
  - Une colonne abattue enjambe un gouffre large de ${10 ft} et profond de ${30 ft}. Elle roule un peu sous une lourde charge.
  - Au bord d’un gouffre large de ${10 ft} et profond de ${40 ft} ne restent que les pieux calcinés d’un pont. Ils tiendraient un nœud coulant.
  - Un panier à poulie franchit un gouffre large de ${10 ft} et profond de ${60 ft}, avec une personne à la fois.
  - L’eau marmonne à ${50 ft} de fond dans un gouffre large de ${10 ft}. Un trait de craie marque le meilleur endroit pour sauter avec élan.
  - Des échelons plantés dans la voûte mènent, à la force des bras, par-dessus une fissure large de ${10 ft} et profonde de ${30 ft}.
  - Le pied ligneux d’un champignon géant, souple mais solide, a été abattu en travers d’un gouffre large de ${10 ft} et profond de ${40 ft}.
  - La brume emplit un gouffre large de ${10 ft} et profond de ${30 ft}, et cache presque la dalle qui l’enjambe juste sous le bord.

cave-pool:
  - Une eau claire et bonne à boire emplit un creux du sol, jusqu’à la taille.
  - Un bassin noir occupe une partie de la salle ; une perche n’en trouve pas le fond.
  - Des gouttes tombent dans une mare peu profonde, chacune sur sa note.
  - Une peau de calcaire flotte sur une mare où l’on entre aux genoux, et casse au toucher comme une glace mince.
  - Une partie du sol dort sous une eau verte où rament de minuscules crevettes blanches.
  - Il y a ici un bassin si limpide qu’on en trouve d’ordinaire le bord en marchant dedans.
  - Des chapelets de bulles montent dans un bassin au goût de fer, où l’on entre jusqu’à la taille.
  - Une mare d’un bleu laiteux dort dans un creux, cernée des marques d’eaux plus hautes.
  - Des empreintes de toutes formes mènent à la rive boueuse d’un point d’eau.
  - Un film d’huile trace de lents arcs-en-ciel sur une mare croupie, impropre à la boisson.
  - Une vasque de roc retient ${6 ft} d’eau froide ; on voit très bien un seau perdu au fond.
  - Une mare peu profonde jette des éclairs verts partout où on la remue.
  - Le sel encroûte le bord d’un bassin si saumâtre que nul ne saurait y couler.
  - Un petit bateau d’écorce tourne sans fin sur une mare où l’eau monte aux cuisses.
