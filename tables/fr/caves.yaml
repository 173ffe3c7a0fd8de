cave-rooms:
  - name: Grotte des feuilles
    place: entrance
    furniture: [{kind: boulder, at: corner}]
    rules-out: [wet, wind]
    adds: dry
    tone: wry
    text: Des feuilles mortes, soufflées du dehors, s’amassent contre un rocher et bruissent au moindre souffle.
    looks:
      - {at: Feuilles, text: "Un hérisson y dort, sur le chapeau perdu d’un berger."}
    also:
      - looks:
          - {at: Feuilles, text: Assez épaisses pour cacher quelqu’un ; nul ne les traverse sans bruit.}
  - name: Abri des bergers
    place: entrance
    furniture: [{kind: hearth, at: centre}]
    rules-out: wet
    text: Un cercle de pierres noircies occupe le centre. Des flocons de laine grasse s’accrochent au roc à hauteur de genou.
    looks:
      - {at: Pierres, text: "Sous la plus grosse, un silex et du petit bois attendent le prochain venu."}
    also:
      - tone: grim
        text: Un feu est préparé dans un rond de pierres, jamais allumé. Six houlettes sont posées à côté.
        adds: unique
        looks:
          - {at: Houlettes, text: Chacune porte un nom connu au bourg. Ils étaient entrés chercher un agneau.}
  - name: Gîte des chauves-souris
    place: entrance
    furniture: [{kind: stalagmite, at: scattered}]
    adds: [alive, dry-floor]
    rules-out: cold
    text: Des chauves-souris grosses comme le pouce font à la voûte une fourrure. Leur fiente coiffe les stalagmites éparses.
    looks:
      - {at: Chauves-souris, text: "Elles sortent au crépuscule et rentrent à l’aube, ce qui vaut bien une cloche."}
  - name: Grotte du défi
    place: entrance
    furniture: [{kind: boulder, at: head}]
    rules-out: wet
    tone: wry
    text: Côté ${head}, un rocher est couvert de mains à la craie, petites pour la plupart, chacune avec un nom.
    looks:
      - {at: Mains, text: "Les enfants du village prouvent ainsi leur courage. La plus haute est signée « Mémé, 70 ans »."}
    also:
      - looks:
          - {at: Mains, text: Les enfants du village prouvent ainsi leur courage. La dernière date d’une semaine.}
      - tone: grim
        text: Côté ${head}, des mains d’enfants à la craie couvrent un rocher. Sur chacune s’en est posée une autre, longue et maigre.
        adds: unique
        looks:
          - {at: Mains, text: "Tous les enfants nommés ici marchent en dormant, vers cette colline."}
  - name: Salle des racines
    place: entrance
    furniture: [{kind: root, at: scattered}]
    adds: alive
    rules-out: cold
    text: Des racines grosses comme la cuisse ont percé la voûte et se plantent çà et là dans le roc, tels des piliers.
    looks:
      - {at: Racines, text: Une entaille donne en un tour un gobelet de sève sucrée.}
  - name: Corniches des chouettes
    place: entrance
    furniture: [{kind: bones, at: walls}]
    rules-out: wet
    adds: [dry, dry-floor]
    tone: wry
    text: De menus os s’amoncellent le long des parois, sous des corniches rayées de blanc où collent des plumes.
    looks:
      - {at: Os, text: "Parmi les crânes de souris, une patte de pigeon porte ce message : « N’envoyez plus d’hommes »."}
    also:
      - looks:
          - {at: Os, text: "Des mulots. Une patte de pigeon a gardé son étui à message, vide et étanche."}
  - name: Grotte muette
    place: deep
    furniture: [{kind: pool, at: centre}]
    rules-out: [wind, stream]
    text: Au centre dort un bassin rond, si calme qu’on dirait un trou. Ici, tout bruit meurt à un pas.
    looks:
      - {at: Bassin, text: "Une fois par minute, un rond s’y élargit sans que rien soit tombé."}
    also:
      - tone: grim
        text: Un bassin rond dort sans une ride. Il reflète la voûte, les parois, et personne.
        adds: unique
        looks:
          - {at: Bassin, text: "Les reflets arrivent avec un round de retard, comme venus de loin. L’eau est sans danger."}
  - name: Lit du léviathan
    place: deep
    size: [medium, large]
    furniture: [{kind: bones, at: head}]
    adds: unique
    text: Côté ${head}, un squelette de pierre long comme un chaland sort du roc, des nageoires en guise de pattes.
    looks:
      - {at: Squelette, text: "Un autre, plus petit, gît entre ses côtes, et dans celui-là, un poisson."}
  - name: Gorge de la terre
    place: deep
    furniture: [{kind: pit, at: centre}]
    adds: hot
    rules-out: cold
    text: Un air tiède s’exhale d’un trou, marque un temps, puis y rentre lentement.
    looks:
      - {at: Trou, text: "Il se resserre en fissure à ${20 ft} de fond. Son souffle porte une cape déployée."}
    also:
      - tone: grim
        text: Un air tiède et moite va et vient par un trou du sol. Il s’accélère quand une lumière approche.
        adds: [hot, unique]
        looks:
          - {at: Trou, text: "Il se réduit à une fente à ${20 ft}. La corde qu’on y descend remonte mouillée, et plus courte."}
  - name: Grotte ornée
    place: deep
    furniture: [{kind: hearth, at: centre}]
    rules-out: wet
    text: Autour d’un vieux foyer, des chevaux rouges et noirs galopent sur le roc, tous peints avec trop de jambes.
    looks:
      - {at: Chevaux, text: "À la lueur d’un feu allumé dans le foyer, les jambes bougent et la harde s’élance."}
    also:
      - tone: grim
        text: Au-dessus d’un vieux foyer, des chasseurs peints fuient, lances jetées. Ce qui les suit a été gratté.
        adds: unique
        looks:
          - {at: Grattage, text: "Il monte jusqu’à la voûte. À la lueur du feu, le dernier chasseur en est chaque fois plus près."}
  - name: Bouche de feu
    place: deep
    furniture: [{kind: pit, at: head}, {kind: boulder, at: scattered}]
    adds: [hot, fire]
    rules-out: [cold, wet]
    text: Une lueur rouge vacille dans une fente, côté ${head}. Des blocs d’écume noire sont épars devant.
    looks:
      - {at: Fente, text: "Une viande descendue à la chaîne y cuit en un tour ; une corde y brûle, sans plus."}
      - {at: Blocs, text: "C’est de la ponce : on soulève seul le plus gros à bout de bras."}
  - name: Bivouac perdu
    place: deep
    furniture: [{kind: hearth, at: corner}, {kind: rubble, at: centre}]
    rules-out: wet
    tone: wry
    text: Un cairn arbore une chemise pour drapeau. Un feu éteint a fini nourri de piquets de tente.
    looks:
      - {at: Cairn, text: Un billet y affirme que nul n’est jamais allé si loin. Un second le conteste.}
    also:
      - looks:
          - {at: Cairn, text: "Un billet y donne le nombre de tours jusqu’au jour, sans erreur."}
      - tone: grim
        text: Quatre couchages gisent entre un cairn et un feu mort. Trois ont été fendus par en dessous.
        adds: unique
        looks:
          - {at: Cairn, text: "Un billet : « J’étais de garde. Je n’ai rien entendu. Je ne dormais pas. »"}
  - name: Caverne du pilier
    place: deep
    size: [medium, large]
    furniture: [{kind: column, at: centre}, {kind: rubble, at: scattered}]
    adds: unique
    text: Une énorme colonne porte la voûte et craque sous la charge. Ses écailles gisent en tas alentour.
    looks:
      - {at: Colonne, text: "En y collant l’oreille, on entend des pas loin au-dessus, nets comme des coups à une porte."}
  - name: Creux du verre noir
    place: deep
    furniture: [{kind: boulder, at: scattered}]
    text: Les parois ont fondu et figé en verre noir. Des blocs épars de même matière renvoient des reflets tordus.
    looks:
      - {at: Blocs, text: "Un éclat tranche mieux qu’un rasoir, et se brise après une seule bonne entaille."}
    also:
      - tone: grim
        text: Des blocs de verre noir renvoient des reflets tordus, un de plus qu’il ne faudrait.
        adds: unique
        looks:
          - {at: Blocs, text: "Le reflet de trop se tient en arrière, et disparaît de tout éclat qu’on détache."}
  - name: Recoin de l’ermite
    place: hidden
    size: [small, medium]
    furniture: [{kind: hearth, at: corner}, {kind: boulder, at: centre}]
    rules-out: wet
    tone: wry
    text: "Un rocher s’est usé en forme de siège. À l’écart : un foyer minuscule, un bol, une cuillère."
    looks:
      - {at: Rocher, text: "Quarante ans de méditation sont résumés au dos : « J’aurais dû prendre un coussin »."}
    also:
      - looks:
          - {at: Rocher, text: "Quarante années sont cochées au dos. Dessous, un briquet et une ligne de pêche."}
      - tone: grim
        text: "Un rocher usé en siège fait face à la paroi. Près du foyer minuscule : une cuillère, deux bols."
        adds: unique
        looks:
          - {at: Paroi, text: "Une fente s’y ouvre à hauteur de bouche, polie par des années de chuchotements."}
  - name: Grotte blanche
    place: hidden
    furniture: [{kind: stalagmite, at: scattered}]
    rules-out: [wind, stream]
    text: Des stalagmites d’un blanc de lait se dressent partout, sous des pailles de pierre si fines qu’une voix les fait trembler.
    looks:
      - {at: Pailles, text: "Elles sont creuses : cassée, l’une d’elles fait un tube pour respirer, long comme l’avant-bras."}
  - name: Trou des contrebandiers
    place: hidden
    furniture: [{kind: hearth, at: head}]
    rules-out: wet
    text: Un feu est bâti sous une fissure, côté ${head}. Des cercles de tonnelet et des plombs de douane coupés encombrent les corniches.
    looks:
      - {at: Plombs, text: L’un est intact et donnerait un air honnête à n’importe quel ballot.}
  - name: Sépulture rouge
    place: hidden
    furniture: [{kind: bones, at: centre}, {kind: circle, at: head}]
    adds: corpse
    rules-out: wet
    text: Un squelette teint d’ocre rouge est recroquevillé. Des coquilles d’escargot dessinent un cercle côté ${head}.
    looks:
      - {at: Squelette, text: "Sa main tient une flûte d’os à trois trous, qui joue encore."}
      - {at: Coquilles, text: "Elles marquent une seconde tombe, qui n’a jamais servi."}
  - name: Repaire des enfants
    place: hidden
    size: [small, medium]
    furniture: [{kind: circle, at: centre}]
    rules-out: wet
    tone: wry
    text: Des pierres plates forment un cercle, une cupule de gland sur chacune. Un règlement est tracé à la craie, tout en bas du roc.
    looks:
      - {at: Règlement, text: "« Pas le droit de rapporter, de pleurer, de dépasser la grosse goutte, ni d’être Firmin. »"}
    also:
      - looks:
          - {at: Règlement, text: "Le dernier article dit : « Toujours garder une chandelle pour rentrer. » Elle est sous la plus grosse pierre."}
      - tone: grim
        text: Sept pierres plates font cercle, dont six avec une cupule de gland. Le septième siège est beaucoup plus grand.
        adds: unique
        looks:
          - {at: Craie, text: "Tout en bas du roc, on lit : « Notre ami dit qu’il ne faut pas le répéter. »"}
  - name: Cascade figée
    furniture: [{kind: stalagmite, at: head}]
    rules-out: cold
    text: Une cascade de pierre couleur de miel dévale le côté ${head}, arrêtée en plein jaillissement et luisante d’eau.
    looks:
      - {at: Cascade, text: "Ses rides mènent sans peine à une corniche, à ${10 ft} de haut, où une personne couchée reste invisible."}
    also:
      - tone: grim
        text: Côté ${head}, une pierre couleur de miel a coulé sur quelque chose d’assis.
        adds: unique
        looks:
          - {at: Pierre, text: "Une lampe y montre une main levée. Pareille croûte demande mille ans, et la manchette est à la mode de l’année."}
  - name: Galerie des échos
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: Les parois festonnées se renvoient sans fin le moindre son. Un rocher plat est usé par bien des pieds.
    looks:
      - {at: Rocher, text: "Ce qu’on dit de là-haut revient cinq fois : une seule voix vaut une troupe."}
    also:
      - tone: grim
        text: Les parois festonnées font tourner un murmure autour d’un rocher plat. Il a commencé avant qu’on parle.
        adds: unique
        looks:
          - {at: Murmure, text: "Du rocher, on le distingue : quelqu’un crie « Attendez-moi », il y a des années."}
  - name: Grotte des orgues
    furniture: [{kind: column, at: head}]
    text: Côté ${head}, des dizaines de tuyaux de pierre, du plus gros au plus fin, forment une colonne cannelée.
    looks:
      - {at: Tuyaux, text: "Chacun sonne juste quand on le frappe, et cinq sont usés par l’air favori de quelqu’un."}
  - name: Forêt de pierre
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: column, at: walls}]
    tone: wry
    text: Des stalagmites plus hautes qu’un homme se pressent comme des pins. Elles sont devenues colonnes.
    looks:
      - {at: Stalagmites, text: Quelqu’un y a balisé un sentier à la hachette. Il tourne en rond.}
    also:
      - looks:
          - {at: Stalagmites, text: "Chacun peut s’y cacher, et les tirs ne portent pas au-delà de ${20 ft}."}
  - name: Gours en terrasses
    furniture: [{kind: pool, at: scattered}]
    rules-out: cold
    tone: wry
    text: Des vasques peu profondes s’étagent çà et là, chacune débordant dans la suivante par sa lèvre de pierre plissée.
    looks:
      - {at: Vasques, text: "La plus haute est potable ; dans la plus basse, on a lavé des chaussettes."}
    also:
      - looks:
          - {at: Vasques, text: La plus haute est potable. Les lèvres cèdent à grand bruit sous une armure.}
  - name: Caverne des éboulis
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: rubble, at: walls}]
    text: Des dalles grandes comme des charrettes gisent chacune sous la plaie qu’elle a laissée. La pierraille borde les parois.
    looks:
      - {at: Dalles, text: "Un manche de pic dépasse de sous l’une d’elles, et rien ne l’en fera bouger."}
    also:
      - tone: grim
        text: Des dalles grandes comme des charrettes sont tombées dans la pierraille. Des gobelets s’alignent au bord de l’une.
        adds: unique
        looks:
          - {at: Gobelets, text: Un roseau s’enfonce dessous. On a tenu quelqu’un en vie là pendant onze gobelets.}
  - name: Voûte des vers luisants
    furniture: [{kind: pool, at: centre}]
    adds: alive
    rules-out: cold
    text: Des centaines d’étincelles bleues pendent à des fils gluants et se mirent dans un bassin.
    looks:
      - {at: Étincelles, text: "Les larves pâlissent au moindre pas, annonçant les visiteurs un round à l’avance."}
    also:
      - tone: grim
        text: Des étincelles bleues pendent sur un bassin. Une tache s’y éteint, et cette tache se déplace.
        adds: [alive, unique]
        looks:
          - {at: Étincelles, text: Les larves pâlissent quand on passe dessous. Il n’y a là rien à voir ni à toucher.}
  - name: Pré de vesses-de-loup
    furniture: [{kind: fungus, at: scattered}]
    adds: alive
    rules-out: cold
    text: Des vesses-de-loup grosses comme des moutons poussent par groupes, les jeunes blanches, les vieilles brunes et flasques.
    looks:
      - {at: Vesses-de-loup, text: "Une blanche nourrit quatre personnes ; une brune éclate en ${10 ft} de fumée aveuglante mais inoffensive."}
  - name: Futaie de champignons
    size: [medium, large]
    furniture: [{kind: fungus, at: scattered}]
    adds: alive
    rules-out: cold
    text: Des champignons s’élèvent sur des troncs trop gros pour qu’on les enlace. Leurs lamelles tamisent une farine de spores.
    looks:
      - {at: Champignons, text: "Les troncs se taillent comme du liège, et un tronçon fait flotter une personne en armure."}
  - name: Rond de fées
    furniture: [{kind: circle, at: centre}]
    adds: alive
    rules-out: cold
    tone: wry
    text: De minuscules chapeaux blancs forment un cercle parfait. Dedans, le roc est poli comme par des danses.
    looks:
      - {at: Cercle, text: "Qui s’y tient entend un violon, tout petit et assez faux."}
    also:
      - looks:
          - {at: Cercle, text: Qui dort dedans s’éveille reposé au bout d’une heure. Cela ne marche qu’une fois.}
  - name: Grotte des coprins
    furniture: [{kind: fungus, at: walls}]
    adds: alive
    rules-out: cold
    text: Des coprins chevelus poussent en touffes le long des parois, et fondent par le bord en longues gouttes noires.
    looks:
      - {at: Coprins, text: Leur jus fait une bonne encre ; on en remplit une flasque en un tour.}
  - name: Coulée d’ossements
    furniture: [{kind: bones, at: head}]
    rules-out: wet
    text: "Des os de bêtes s’étalent en éventail depuis une fissure obstruée, côté ${head} : cerfs dessous, moutons dessus."
    looks:
      - {at: Os, text: "Un bélier a gardé sa sonnaille, qui porte loin si on la remue."}
    also:
      - tone: grim
        text: "Des os coulent d’une fissure obstruée, côté ${head} : des cerfs, puis des moutons, puis des chiens à collier."
        adds: unique
        looks:
          - {at: Os, text: "Quelqu’un, là-haut, nourrit le trou, et commence à manquer. Au sommet, un petit soulier."}
  - name: Bauges des ours
    furniture: [{kind: pit, at: scattered}]
    text: Des creux pareils à de grands nids s’ouvrent çà et là. De vieilles griffades rayent les parois, très haut.
    looks:
      - {at: Creux, text: "Tapissé de poils, chacun cache deux dormeurs à qui n’approche pas."}
  - name: Aven
    furniture: [{kind: pit, at: centre}]
    rules-out: cold
    text: Un filet d’eau tombe de la voûte dans un trou cannelé, qui l’avale à grands glouglous.
    looks:
      - {at: Trou, text: "Il finit à ${15 ft} de fond sur un bouchon de branches, dont un bon bâton de marche."}
    also:
      - tone: grim
        text: De l’eau tombe dans un trou cannelé. Une corde, amarrée au bord, y plonge, tendue.
        adds: unique
        looks:
          - {at: Corde, text: "À ${15 ft}, elle entre dans une fente large comme le poignet. À deux secousses en répondent deux."}
  - name: Marmites de géant
    size: [medium, large]
    furniture: [{kind: pit, at: scattered}]
    text: Le roc est partout foré de trous ronds, certains larges comme des tonneaux, avec une boule de pierre au fond.
    looks:
      - {at: Trous, text: "Dans les plus grands, on entre jusqu’à la poitrine : un archer y serait fort bien abrité."}
  - name: Grotte du roc branlant
    furniture: [{kind: boulder, at: centre}]
    text: Un rocher gros comme une meule de foin tient sur une pointe pas plus large qu’une assiette.
    looks:
      - {at: Rocher, text: "Un doigt le fait osciller, avec un lent cognement qui dure un tour entier."}
  - name: Galerie de sel
    furniture: [{kind: column, at: scattered}]
    rules-out: wet
    adds: dry
    text: Des piliers de sel rose se dressent çà et là, amincis à hauteur de genou par des générations de langues. L’air pique les lèvres.
    looks:
      - {at: Piliers, text: "Un tour de marteau en détache ${5 lb} de sel terreux."}
  - name: Soufrière
    furniture: [{kind: pit, at: corner}]
    adds: [hot, fire]
    rules-out: [cold, wet]
    text: Des croûtes jaunes cernent un évent qui siffle. Les boucles de métal se ternissent en quelques instants.
    looks:
      - {at: Croûtes, text: "Un morceau brûle d’une flamme bleue, et sa puanteur vide un lieu clos en un round."}
  - name: Source chaude
    furniture: [{kind: pool, at: centre}]
    adds: hot
    rules-out: cold
    text: La vapeur roule sur un bassin central, au bord rayé d’orange et de vert.
    looks:
      - {at: Bassin, text: "Le bord est chaud comme un bain ; au milieu, on cuirait un œuf."}
  - name: Mares de boue
    furniture: [{kind: pool, at: scattered}]
    adds: hot
    rules-out: cold
    text: Partout, des mares de boue grise clapotent et soupirent, semant le roc de petites rosaces.
    looks:
      - {at: Boue, text: "En couche épaisse, elle masque l’odeur de qui la porte, puis s’écaille au bout d’une heure."}
  - name: Grotte de glace
    furniture: [{kind: column, at: scattered}]
    adds: cold
    rules-out: hot
    tone: wry
    text: Des colonnes de glace bleue se dressent çà et là, pleines de chapelets de bulles. Le froid fait mal aux dents.
    looks:
      - {at: Colonnes, text: "Au cœur de l’une d’elles, une moufle lève le pouce."}
    also:
      - looks:
          - {at: Colonnes, text: "Un bloc taillé conserve la viande une semaine, ou donne une outre d’eau pure."}
      - tone: grim
        text: Des colonnes de glace bleue craquent dans le froid. L’une est embuée de l’intérieur.
        adds: [cold, unique]
        looks:
          - {at: Colonne, text: "La buée va et vient, à hauteur de visage. Brisée, elle n’est que glace pleine."}
  - name: Grotte laiteuse
    adds: dry-floor
    furniture: [{kind: stalagmite, at: walls}]
    text: Une pâte blanche, molle comme du caillé, enduit le roc et s’affaisse sur les stalagmites des parois.
    looks:
      - {at: Pâte, text: "Elle apaise les brûlures, même d’estomac, et laisse des marques bien visibles à la torche."}
  - name: Banc d’huîtres
    furniture: [{kind: rubble, at: head}]
    text: Le roc est pétri de coquillages de pierre ; l’érosion en a dégagé tout un banc, côté ${head}.
    looks:
      - {at: Coquillages, text: "Portée à l’oreille, une conque fait entendre le ressac et des oiseaux inconnus."}
  - name: Salle des draperies
    furniture: [{kind: column, at: walls}]
    text: Des voiles de pierre plissent entre les colonnes, rayés comme du lard et minces comme une assiette.
    looks:
      - {at: Voiles, text: "Une lampe les traverse, et trahit l’ombre de quiconque se tient derrière."}
    also:
      - tone: grim
        text: De minces voiles de pierre pendent entre les colonnes ; la lampe montre des ombres debout derrière.
        adds: unique
        looks:
          - {at: Ombres, text: "Ce sont des taches dans la pierre, toutes les mains sur les oreilles."}
  - name: Assemblée de pierre
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: column, at: head}]
    tone: wry
    text: Des stalagmites voûtées, tels des fidèles en capuche, s’inclinent toutes vers une haute colonne, côté ${head}.
    looks:
      - {at: Stalagmites, text: "On a mis à l’une un vrai capuchon ; au premier regard, on s’y tromperait."}
    also:
      - tone: grim
        text: Des stalagmites voûtées s’agenouillent devant une colonne, côté ${head}. Il y a un vide au premier rang.
        adds: unique
        looks:
          - {at: Stalagmites, text: "L’une, brisée, est creuse et contient des dents. Au-dessus du vide, l’eau goutte très vite."}
      - looks:
          - {at: Stalagmites, text: Qui s’accroupit parmi elles sous une cape passe pour l’une d’elles.}
  - name: Taillerie de silex
    furniture: [{kind: rubble, at: scattered}]
    rules-out: wet
    text: Des rognons noirs s’alignent dans la craie des parois. Des tas d’éclats épars entourent chacun la place d’un tailleur.
    looks:
      - {at: Éclats, text: "Tous font des étincelles, et l’on trouve en cherchant ${1d4+1} pointes de flèche achevées."}
  - name: Glaisière
    furniture: [{kind: pit, at: centre}]
    text: On a tiré d’une fosse centrale une argile bleue et collante. De petits animaux modelés en garnissent le bord.
    looks:
      - {at: Argile, text: "Elle prend l’empreinte exacte d’une clé ou d’un sceau, et durcit en une nuit."}
    also:
      - tone: grim
        text: De petits bonshommes d’argile bordent une fosse, le visage effacé. Les derniers sont encore humides.
        adds: unique
        looks:
          - {at: Figurines, text: "Les humides sont aussi nombreuses que le groupe, et équipées de même. Les briser ne fait rien."}
  - name: Veine d’ocre
    furniture: [{kind: rubble, at: corner}]
    rules-out: wet
    text: Une bande de terre rouge sang fait le tour des parois ; d’un côté, elle s’est effritée en tas.
    looks:
      - {at: Terre, text: "Mêlée de salive ou de graisse, elle donne une peinture qui tient une semaine."}
  - name: Grotte sifflante
    furniture: [{kind: column, at: centre}]
    adds: wind
    text: Au centre se dresse un pilier percé de trous, dont le courant d’air tire un accord tremblant.
    looks:
      - {at: Trous, text: "En boucher un change la note ; les boucher tous fait un brusque silence, qui se remarque."}
  - name: Salle des grillons
    furniture: [{kind: boulder, at: scattered}]
    rules-out: wet
    text: De pâles grillons aux antennes longues comme la main couvrent les rochers épars, tous tournés du même côté.
    looks:
      - {at: Grillons, text: "Ils sautent au moindre contact et, grillés, ont un goût de noisette."}
  - name: Vivier aveugle
    furniture: [{kind: pool, at: head}]
    adds: alive
    rules-out: cold
    text: Côté ${head}, des poissons roses et sans yeux flottent dans un bassin. Ils virent ensemble à chaque bruit de pas.
    looks:
      - {at: Poissons, text: "Ils viennent au doigt qu’on agite ; un tour de pêche fournit ${1d3+1} repas."}
    also:
      - tone: grim
        text: Côté ${head}, des poissons sans yeux se pressent au bord d’un bassin, bouche ouverte. Ils sont très gras.
        adds: [alive, unique]
        looks:
          - {at: Bassin, text: "Boutons et boucles en tapissent le fond. Pour eux, un bruit de pas annonce le repas."}
  - name: Grenier de soie
    furniture: [{kind: web, at: walls}]
    adds: alive
    rules-out: cold
    text: Des hamacs de toile s’étagent le long des parois, œuvre d’innombrables araignées grosses comme des lentilles.
    looks:
      - {at: Toile, text: "Un tampon de cette toile arrête le sang d’une coupure, et les araignées ne mordent pas."}
  - name: Nid de phalènes
    furniture: [{kind: web, at: scattered}]
    adds: alive
    rules-out: cold
    text: Des tentes de soie grise pendent çà et là, lourdes de cocons qui tressaillent à l’approche d’une flamme.
    looks:
      - {at: Cocons, text: "Réchauffé dans la main, un cocon libère une phalène blanche qui vole vers l’air libre."}
  - name: Source de bitume
    furniture: [{kind: pool, at: corner}, {kind: bones, at: scattered}]
    adds: hot
    rules-out: cold
    text: Le bitume sourd en une mare luisante. Des os bruns qu’on en a tirés traînent alentour.
    looks:
      - {at: Bitume, text: Un bâton et un chiffon trempés dedans font une torche fumeuse qui dure quatre tours.}
    also:
      - tone: grim
        text: Une brasse de corde sort d’une mare de bitume, parmi des os bruns. Une bulle crève à côté.
        adds: [hot, unique]
        looks:
          - {at: Corde, text: "Une heure d’efforts ramène un harnais encore bouclé, et personne."}
  - name: Fontaine pétrifiante
    furniture: [{kind: pool, at: head}]
    rules-out: cold
    tone: wry
    text: Côté ${head}, l’eau dégoutte dans une vasque, le long d’un chapelet d’objets changés en pierre.
    looks:
      - {at: Objets, text: "Un chapeau, une poupée, une saucisse, chacun sous une croûte épaisse comme l’ongle."}
    also:
      - looks:
          - {at: Objets, text: "Un chapeau, une poupée, un gant. Ce qu’on y pend s’encroûte en un mois ; l’eau est potable."}
  - name: Grotte de l’aimant
    furniture: [{kind: boulder, at: centre}]
    text: Un rocher noir porte une barbe de clous et de boucles. Près de lui, les épées remuent au fourreau.
    looks:
      - {at: Rocher, text: Une aiguille frottée dessus et mise à flotter sert de boussole pendant un jour.}
  - name: Cuisine du géant
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}, {kind: stalagmite, at: scattered}]
    tone: wry
    text: Une dalle plate repose, à hauteur de menton, entourée de stalagmites trapues comme des tabourets.
    looks:
      - {at: Dalle, text: "Dessus, invisibles d’en bas, on a disposé un couteau et une cuillère ordinaires."}
    also:
      - looks:
          - {at: Dalle, text: Trois personnes s’y coucheraient sans être vues d’en bas.}
  - name: Ruche de pierre
    adds: dry-floor
    furniture: [{kind: rubble, at: walls}]
    text: Le roc est criblé de trous gros comme le poing, dont les cloisons brisées s’entassent le long des parois.
    looks:
      - {at: Trous, text: "Ils rendent l’escalade facile, et l’un d’eux recèle ${1d4+1} chandelles."}
  - name: Salle de basalte
    furniture: [{kind: column, at: walls}]
    text: Des colonnes noires à six pans se serrent le long des parois, si régulières qu’on les croirait sciées.
    looks:
      - {at: Colonnes, text: "Leurs sommets brisés mènent à un perchoir pour deux, à ${10 ft} de haut."}
  - name: Mâchoires de pierre
    furniture: [{kind: stalagmite, at: walls}]
    tone: wry
    text: Des stalagmites aiguës bordent les parois, sous autant de crocs. Entre les deux, le roc est rose et côtelé.
    looks:
      - {at: Stalagmites, text: Un farceur en a percé une et l’a proprement plombée.}
    also:
      - looks:
          - {at: Stalagmites, text: "Elles cassent d’un coup de pied, et font un épieu bon pour un seul coup."}
      - tone: grim
        text: Des crocs de pierre se rejoignent du sol et de la voûte, devant un roc côtelé et mouillé. Des lambeaux d’étoffe y sont pris.
        adds: unique
        looks:
          - {at: Crocs, text: "Leurs pointes sont usées à plat, chacune contre celle d’en face."}
  - name: Salle de la pluie
    furniture: [{kind: pool, at: scattered}]
    rules-out: cold
    text: De toute la voûte tombe une averse régulière, qui danse dans des flaques éparses.
    looks:
      - {at: Averse, text: "Elle couvre les voix basses et éteint une torche nue en ${1d4+1} rounds."}
  - name: Grotte du sablier
    furniture: [{kind: rubble, at: centre}]
    rules-out: [wet, wind]
    adds: [dry, dry-floor]
    text: Un filet de sable tombe de la voûte sur un cône parfait, dans un chuintement sans fin.
    looks:
      - {at: Sable, text: "Un casque tenu dessous se remplit en un tour, exactement."}
  - name: Grève de galets
    furniture: [{kind: rubble, at: walls}]
    text: Des bancs de galets longent les parois, triés par taille par une rivière partie couler ailleurs.
    looks:
      - {at: Galets, text: "Ils sont parfaits pour la fronde, et nul n’y grimpe sans bruit."}
  - name: Champ de cairns
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    rules-out: wet
    tone: wry
    text: Partout se dressent des cairns hauts jusqu’à la taille, bâtis sans un jour et coiffés d’une pierre blanche.
    looks:
      - {at: Cairns, text: "Chacun recouvre une paire de bottes usées, et rien d’autre."}
    also:
      - looks:
          - {at: Cairns, text: "Chacun honore un disparu, et couvre un objet à lui : un gobelet, un peigne, ${1d4+1} pitons."}
      - tone: grim
        text: Des cairns hauts jusqu’à la taille portent chacun une pierre blanche. Plusieurs sont éventrés.
        adds: unique
        looks:
          - {at: Cairns, text: Les pierres sont tombées vers l’extérieur. Les autres ont été rebâtis avec de bien plus grosses.}
  - name: Creux du tambour
    furniture: [{kind: circle, at: centre}]
    rules-out: wet
    text: Un cercle de suie est tracé, là où le roc n’est qu’une croûte qui résonne sous le talon.
    looks:
      - {at: Cercle, text: "Si l’on y frappe trois coups du pied, deux autres répondent de très loin, longtemps après."}
    also:
      - tone: grim
        text: Le sol est une croûte mince, cerclée de suie. À chaque pas en répond un autre, par-dessous.
        adds: unique
        looks:
          - {at: Cercle, text: Les pas d’en bas suivent le dernier de la file jusqu’à la sortie. La croûte tient.}
  - name: Miroir d’eau
    furniture: [{kind: pool, at: centre}, {kind: stalagmite, at: walls}]
    rules-out: [wind, stream]
    tone: wry
    text: Un bassin reflète si bien les stalagmites des parois qu’on croit voir une cité engloutie.
    looks:
      - {at: Bassin, text: "Il n’a qu’un doigt de fond, comme l’apprendra quiconque y plonge."}
    also:
      - looks:
          - {at: Bassin, text: "Profond d’un doigt, il montre ce qui est à la voûte sans qu’on lève la tête."}
  - name: Source de rouille
    furniture: [{kind: pool, at: corner}]
    rules-out: cold
    text: Une eau orange sourd dans un bassin et strie le roc comme une vieille plaie.
    looks:
      - {at: Eau, text: "Elle pétille sur la langue, a un goût de clou et fait sauter dans l’heure le bouchon de toute flasque."}
  - name: Veine de houille
    adds: dry-floor
    furniture: [{kind: rubble, at: head}]
    rules-out: wet
    text: Une bande noire et brillante barre le roc côté ${head}, au-dessus d’un tas de blocs imprimés de fougères.
    looks:
      - {at: Blocs, text: "Un plein sac brûle toute la nuit, mais la fumée se sent de loin."}
  - name: Veine d’ardoise
    furniture: [{kind: rubble, at: scattered}]
    rules-out: wet
    tone: wry
    text: Les parois se feuillettent comme un livre humide, et des piles d’ardoises tombées gisent partout.
    looks:
      - {at: Ardoises, text: "Elles se gravent bien. L’une porte déjà la moitié d’un plan, barrée du mot « faux »."}
    also:
      - looks:
          - {at: Ardoises, text: Elles se gravent bien ; l’une porte le croquis exact des deux salles suivantes.}
  - name: Jardin de lichens
    furniture: [{kind: boulder, at: scattered}]
    adds: alive
    rules-out: cold
    text: Des lichens orange, gris et violets couvrent les rochers épars et se touchent comme des pays sur une carte.
    looks:
      - {at: Lichens, text: "Froissés, ils noircissent pour une semaine, et montrent où une main s’est posée."}
  - name: Pâture des escargots
    furniture: [{kind: fungus, at: walls}]
    adds: alive
    rules-out: cold
    tone: wry
    text: Des escargots translucides broutent les champignons des parois. Leurs traces brillent jusqu’à la voûte.
    looks:
      - {at: Escargots, text: Certains ont un numéro peint sur la coquille ; une ligne d’arrivée est tracée plus haut.}
    also:
      - looks:
          - {at: Escargots, text: "Bouillis, ils se mangent. Leur bave colle un parchemin aussi bien que de la glu."}
  - name: Caverne de la souche
    furniture: [{kind: column, at: head}, {kind: rubble, at: centre}]
    text: La souche d’une grande colonne se dresse côté ${head}. Le reste gît au centre, en un tas de tronçons.
    looks:
      - {at: Souche, text: "Elle a des cernes comme un arbre et, près du cœur, un cerne de suie."}
  - name: Grotte des vœux
    furniture: [{kind: stalagmite, at: centre}]
    text: Une stalagmite solitaire est ceinte de chiffons. Sa pointe brune luit d’avoir été frottée.
    looks:
      - {at: Chiffons, text: "Chacun est noué sur un caillou, sauf un, qui renferme une dent de lait."}
    also:
      - tone: grim
        text: Tant de chiffons ceignent une stalagmite qu’elle paraît habillée.
        adds: unique
        looks:
          - {at: Chiffons, text: "Chacun renferme une mèche et un billet : « Prends plutôt celui-ci. »"}
  - name: Camp des chasseurs
    furniture: [{kind: hearth, at: centre}, {kind: bones, at: corner}]
    rules-out: wet
    text: Un foyer a gardé ses fourches. Des os fendus s’entassent, un racloir posé dessus.
    looks:
      - {at: Foyer, text: "Un tubercule enrobé d’argile est oublié dans les cendres, près d’un rouleau de fil à collets."}
  - name: Sanctuaire des ramures
    furniture: [{kind: bones, at: head}]
    rules-out: wet
    text: Côté ${head}, des bois de cerf s’entrelacent en un hallier plus haut qu’un homme, chaque pointe trempée de rouge.
    looks:
      - {at: Bois, text: "Celui qu’on arrache fait un grappin passable, et les autres s’écroulent avec fracas."}
    also:
      - tone: grim
        text: Côté ${head}, des bois de cerf forment un hallier, toutes pointes en dedans.
        adds: unique
        looks:
          - {at: Hallier, text: "Il ménage un vide en son cœur, à la taille de quelqu’un qui ne bougerait pas du tout."}
  - name: Folie du prospecteur
    furniture: [{kind: pit, at: centre}, {kind: rubble, at: corner}]
    tone: wry
    text: Des cubes dorés scintillent aux flancs d’une tranchée centrale. Une pelle brisée gît sur les déblais.
    looks:
      - {at: Cubes, text: "De la pyrite sans valeur, mais qui fait de belles étincelles et peut tromper un instant."}
    also:
      - looks:
          - {at: Cubes, text: "De la pyrite sans valeur, qui fait de belles étincelles."}
  - name: Grotte des aiguilles
    adds: dry-floor
    furniture: [{kind: crystal, at: scattered}]
    text: Des aiguilles de cristal blanc hérissent les stalagmites éparses, comme le poil d’un chat effrayé.
    looks:
      - {at: Aiguilles, text: "Au moindre contact, elles tombent en une poudre qui démange une heure."}
  - name: Source intermittente
    furniture: [{kind: pool, at: centre}]
    rules-out: cold
    tone: wry
    text: Un bassin se vide dans un long gargouillis, puis remonte à ras bord.
    looks:
      - {at: Bassin, text: "Il se vide une fois par tour. Au fond est gravé : « Je l’avais bien dit »."}
    also:
      - looks:
          - {at: Bassin, text: "Il se vide une fois par tour, le temps de cacher un objet au fond ou de l’y reprendre."}
  - name: Trou du tonnerre
    furniture: [{kind: pit, at: head}]
    rules-out: cold
    text: Une eau enfouie gronde dans une fente, côté ${head}. Il en sort des embruns glacés, et le roc tremble.
    looks:
      - {at: Fente, text: "Elle est trop étroite pour qu’on y entre, mais une outre descendue de ${20 ft} remonte pleine."}
  - name: Prairie fantôme
    furniture: [{kind: fungus, at: scattered}]
    adds: alive
    rules-out: cold
    text: Des touffes de champignons blancs, fins comme des cheveux, poussent en herbes folles et s’inclinent vers toute chaleur.
    looks:
      - {at: Touffes, text: "Elles se penchent vers tout corps vivant à ${10 ft} ou moins, visible ou non."}
    also:
      - tone: grim
        text: Des filaments blancs couvrent de longs monticules, et tous se penchent vers les vivants.
        adds: [alive, unique]
        looks:
          - {at: Monticules, text: "L’un porte encore une ceinture. Qui dort ici s’éveille faufilé au sol, indemne pour cette fois."}
  - name: Combe puante
    furniture: [{kind: fungus, at: corner}]
    adds: alive
    rules-out: cold
    text: Un massif de satyres puants empeste la charogne et bourdonne de moucherons.
    looks:
      - {at: Satyres puants, text: "Sur un chiffon, leur glu attire les charognards et égare les pisteurs."}
  - name: Salle des blocs coincés
    furniture: [{kind: boulder, at: scattered}]
    tone: wry
    text: Des rochers gisent épars sous d’autres, pas encore tombés, que retient une faille de la voûte.
    looks:
      - {at: Faille, text: "Malgré les apparences, une corde jetée sur le bloc le plus bas porte n’importe quel poids."}
    also:
      - looks:
          - {at: Faille, text: "Le plus bas des blocs coincés tient une corde, et un archer y trouverait place."}
  - name: Parloir de la vieille
    furniture: [{kind: stalagmite, at: head}]
    tone: wry
    text: Côté ${head}, une stalagmite a le dos rond, le châle et le nez crochu d’une vieille femme. Elle a la goutte au nez.
    looks:
      - {at: Stalagmite, text: "On a déposé sur ses genoux des croûtons et des prises de tabac, parfois tout récemment."}
    also:
      - text: Côté ${head}, une stalagmite a le dos rond et le châle d’une vieille femme.
        looks:
          - {at: Stalagmite, text: On dépose des croûtes sur ses genoux. Les habitants qui voient un étranger le faire réagissent à +1.}
  - name: Station des arpenteurs
    furniture: [{kind: circle, at: centre}]
    rules-out: wet
    text: Un cercle de craie est gradué en degrés. Des ficelles en rayonnent vers des piquets fichés dans le roc.
    looks:
      - {at: Ficelles, text: "Il y en a ${60 ft} en tout, avec des nœuds réguliers pour mesurer."}
    also:
      - tone: grim
        text: Des ficelles relient un cercle de craie à des piquets dans le roc. Toutes pendent, détendues.
        adds: unique
        looks:
          - {at: Chiffres, text: "La largeur a été mesurée neuf fois, et notée. Elle diminue à chaque fois."}
  - name: Mares des tritons
    furniture: [{kind: pool, at: scattered}]
    adds: alive
    rules-out: cold
    text: Des tritons blancs aux branchies rouges et plumeuses reposent dans des mares éparses, comme mis à tremper.
    looks:
      - {at: Tritons, text: "Ils se débattent dans l’eau souillée : un seul, en bocal, permet d’éprouver toute source."}
  - name: Lit de cendres
    furniture: [{kind: rubble, at: walls}]
    rules-out: [wet, wind]
    adds: [dry, dry-floor]
    text: La cendre grise de quelque éruption enfouie s’amasse le long des parois et s’envole au moindre frôlement.
    looks:
      - {at: Cendre, text: "En creusant, on dégage le moule d’un cerf en pleine course, parfait jusqu’aux cils."}
    also:
      - tone: grim
        text: Des bancs de cendre grise gardent la forme de gens couchés les uns contre les autres.
        adds: [dry, unique, dry-floor]
        looks:
          - {at: Formes, text: "Creuses, elles s’effondrent au toucher. La plus petite est au milieu."}

cave-condition:
  - name: ${room} ${room~inondé|inondée|inondés|inondées}
    flooded: true
    text: Une eau claire et glaciale monte partout aux genoux.
    looks:
      - {at: Eau, text: "Elle se trouble au premier pas, et cache le fond pendant une heure."}
  - name: ${room} ${room~englouti|engloutie|engloutis|englouties}
    flooded: true
    needs: stony
    text: L’eau monte à la poitrine, et clapote sous les surplombs.
    looks:
      - {at: Eau, text: "Le fond est inégal : qui se hâte boit la tasse."}
  - name: ${room} ${room~tourbeux|tourbeuse|tourbeux|tourbeuses}
    flooded: true
    text: Une écume jaune tourne sur une eau brune qui monte aux chevilles.
    looks:
      - {at: Eau, text: "Aigre, mais saine. Elle était encore en surface ce matin."}
  - name: ${room} ${room~baigné|baignée|baignés|baignées}
    flooded: true
    text: Une nappe d’eau, mince comme une semelle, glisse sur tout le sol.
    looks:
      - {at: Eau, text: Elle emporte aussitôt traces et odeurs.}
  - name: ${room} ${room~noyé|noyée|noyés|noyées}
    flooded: true
    tone: grim
    text: On a de l’eau à mi-mollet ; des ronds y naissent, à un pas l’un de l’autre.
    looks:
      - {at: Ronds, text: "Ils vont d’une paroi à l’autre, s’arrêtent, reviennent. Il n’y a rien."}
  - name: ${room} ${room~lézardé|lézardée|lézardés|lézardées}
    furniture: [{kind: rubble, at: scattered}]
    text: Des fissures fraîches courent à la voûte, sur des éboulis tranchants.
    looks:
      - {at: Éboulis, text: Pieds nus ou pattes y subissent 1 dégât.}
  - name: ${room} ${room~éboulé|éboulée|éboulés|éboulées}
    furniture: [{kind: rubble, at: corner}]
    rules-out: dry
    text: Une langue de boue et de pierres s’est glissée ici, et rampe encore.
    looks:
      - {at: Boue, text: Ce qu’on y enfouit ressort à la pointe en une semaine.}
  - name: ${room} ${room~moisi|moisie|moisis|moisies}
    furniture: [{kind: fungus, at: walls}]
    rules-out: cold
    text: Des coussins de moisissure grise gonflent sur le roc.
    looks:
      - {at: Moisissure, text: "Inoffensive, et assez molle pour amortir une chute. Elle garde l’empreinte des mains."}
  - name: ${room} ${room~bleuté|bleutée|bleutés|bleutées}
    furniture: [{kind: fungus, at: scattered}]
    text: De petits champignons bleus éclairent autant qu’une lune voilée.
    looks:
      - {at: Champignons, text: "Leur suc luit ${1d4+1} heures sur la peau ou la pierre."}
  - name: ${room} ${room~voilé|voilée|voilés|voilées}
    furniture: [{kind: web, at: walls}]
    rules-out: fire
    text: De vieilles toiles pendent des corniches, perlées d’eau.
    looks:
      - {at: Toiles, text: "Désertées depuis longtemps, et trop humides pour brûler."}
  - name: ${room} aux ossements
    furniture: [{kind: bones, at: scattered}]
    text: Des os rongés s’entassent, les plus bas déjà soudés au roc.
    looks:
      - {at: Os, text: "Les restes d’un ours, vieux de siècles. Un fémur fait un gourdin."}
  - name: ${room} ${room~fangeux|fangeuse|fangeux|fangeuses}
    rules-out: [dry, cold]
    text: Une boue rouge emplit les creux, et aspire les bottes à grand bruit.
    looks:
      - {at: Boue, text: "Elle garde bien les traces, y compris celles des curieux."}
  - name: ${room} ${room~brumeux|brumeuse|brumeux|brumeuses}
    rules-out: [dry, wind]
    text: Un brouillard léger estompe le fond, et cercle la lampe d’un halo.
    looks:
      - {at: Brouillard, text: "Les tirs sont à −2 au-delà de ${10 ft}."}
  - name: ${room} ${room~gelé|gelée|gelés|gelées}
    adds: cold
    rules-out: [hot, wet, water, fire]
    text: Des glaçons frangent chaque corniche, sur un sol verglacé.
    looks:
      - {at: Glace, text: Qui y court tombe avec 1–2 sur 1d6.}
  - name: ${room} ${room~fumant|fumante|fumants|fumantes}
    adds: hot
    rules-out: [cold, dry]
    text: Une vapeur tiède sort des fissures, et perle sur les armures.
    looks:
      - {at: Fissures, text: Un aliment qu’on y glisse cuit en trois tours.}
  - name: ${room} ${room~venté|ventée|ventés|ventées}
    adds: wind
    rules-out: wind
    text: Un vent régulier traverse les lieux, et couche les torches.
    looks:
      - {at: Vent, text: "Il souffle vers la surface, et y emporte l’odeur du groupe."}
  - name: ${room} ${room~étouffant|étouffante|étouffants|étouffantes}
    rules-out: [wind, fire, entrance, stream]
    text: L’air est si vicié que les flammes rapetissent et qu’on parle par bribes.
    looks:
      - {at: Air, text: Les habitants y sont faits. Les autres ne s’y reposent pas.}
  - name: ${room} ${room~enfumé|enfumée|enfumés|enfumées}
    adds: burnt
    rules-out: [alive, cold]
    text: La suie grasse d’un grand feu tapisse la voûte, et tombe en flocons.
    looks:
      - {at: Suie, text: Un coup de perche en fait choir assez pour aveugler tout le monde un round.}
  - name: ${room} ${room~scintillant|scintillante|scintillants|scintillantes}
    text: Des paillettes de mica renvoient la lumière en milliers d’étincelles.
    looks:
      - {at: Mica, text: "Sans valeur, mais nul n’approche avec une lampe sans être vu."}
  - name: ${room} ${room~tremblant|tremblante|tremblants|tremblantes}
    text: De temps à autre, un frisson parcourt le roc et fait tomber du gravier.
    looks:
      - {at: Frisson, text: Une cascade enfouie en est la cause. Il couvre le bruit d’un coup ou d’une course.}
  - name: ${room} ${room~raviné|ravinée|ravinés|ravinées}
    rules-out: dry
    text: D’anciennes crues ont coincé des branches bien au-dessus des têtes.
    looks:
      - {at: Branches, text: "Assez sèches pour brûler, elles feraient le feu d’une nuit."}
  - name: ${room} ${room~bariolé|bariolée|bariolés|bariolées}
    text: Spirales et zigzags d’argile blanche montent aussi haut que le bras.
    looks:
      - {at: Dessins, text: "Une vieille carte des eaux : les spirales sont des bassins, les zigzags des ruisseaux."}
  - name: ${room} ${room~rubané|rubanée|rubanés|rubanées}
    text: Des bandes rouges et crème se plissent dans le roc comme une couverture.
    looks:
      - {at: Bandes, text: "Le rouge est tendre : on y taille des prises, à raison de ${10 ft} par tour."}
  - name: ${room} ${room~effondré|effondrée|effondrés|effondrées}
    furniture: [{kind: boulder, at: corner}]
    text: Un bloc gros comme un four s’est détaché de la voûte, laissant une alvéole nette.
    looks:
      - {at: Alvéole, text: "Du bloc, on s’y hisse et l’on s’y tient sans être vu."}
  - name: ${room} ${room~suintant|suintante|suintants|suintantes}
    rules-out: dry
    text: L’eau file sur une paroi, à travers une barbe de mousse noire.
    looks:
      - {at: Mousse, text: "Pressée, elle désaltère. En compresse, elle arrête le sang."}
  - name: ${room} ${room~poudreux|poudreuse|poudreux|poudreuses}
    rules-out: wet
    adds: dry
    text: Une farine de roche, douce comme du velours, fume autour des chevilles.
    looks:
      - {at: Poussière, text: "Soulevée du pied, elle dessine ce qui est invisible."}
  - name: ${room} ${room~pitonné|pitonnée|pitonnés|pitonnées}
    text: De vieux pitons gravissent une paroi, reliés par des lambeaux de corde.
    looks:
      - {at: Pitons, text: "Ils mènent à une vire sans issue. ${1d4+1} valent d’être pris."}
  - name: ${room} ${room~salé|salée|salés|salées}
    rules-out: wet
    text: Le sel a fleuri des fissures en longues boucles blanches.
    looks:
      - {at: Sel, text: On en remplit un sac en un tour. Limaces et sangsues n’en franchissent pas un trait.}
  - name: ${room} ${room~poli|polie|polis|polies}
    tone: grim
    text: Le roc est lissé jusqu’à la voûte, comme par quelque chose qui passe tout juste.
    looks:
      - {at: Roc, text: "Il est encore un peu gras. Les rayures vont toutes dans le même sens, vers le fond."}
  - name: ${room} ${room~maudit|maudite|maudits|maudites}
    tone: grim
    adds: corpse
    rules-out: corpse
    text: Une paire de bottes dépasse d’une fissure, à hauteur de poitrine.
    looks:
      - {at: Bottes, text: Leur propriétaire est encore dedans. La fissure est large d’une main.}
  - name: ${room} aux fils
    tone: grim
    text: Des fils de guidage entrent par chaque ouverture, et se rejoignent en un seul nœud.
    looks:
      - {at: Fils, text: "Chacun était le chemin du retour de quelqu’un. On les a ramassés, et enroulés."}
  - name: ${room} ${room~gémissant|gémissante|gémissants|gémissantes}
    tone: grim
    adds: unique
    text: Une voix ténue sort d’une fente, et demande s’il y a quelqu’un.
    looks:
      - {at: Fente, text: "Elle ne dit rien d’autre, quoi qu’on réponde. Elle se déplace lentement le long de la paroi."}
  - name: ${room} ${room~maculé|maculée|maculés|maculées}
    tone: grim
    text: Des empreintes de mains boueuses traversent la voûte, deux par deux.
    looks:
      - {at: Empreintes, text: "Elles s’arrêtent au-dessus de l’entrée, sur plusieurs épaisseurs."}
  - name: ${room} ${room~dentelé|dentelée|dentelés|dentelées}
    tone: grim
    text: De petites dents sont enfoncées dans une veine d’argile, par ordre de taille.
    looks:
      - {at: Dents, text: "Des dents de lait, par centaines. Il reste de la place au bout."}
  - name: ${room} ${room~revendiqué|revendiquée|revendiqués|revendiquées}
    tone: wry
    text: Trois drapeaux sont fichés dans la même fente, chacun avec un billet contestant les autres.
    looks:
      - {at: Drapeaux, text: "Les hampes sont saines, et longues de ${5 ft}."}
  - name: ${room} ${room~étiqueté|étiquetée|étiquetés|étiquetées}
    tone: wry
    text: Chaque sorte de roche a reçu son étiquette. La plupart disent « Roche ».
    looks:
      - {at: Étiquettes, text: "L’une dit « Instable », à raison : 1 dégât à qui tire dessus."}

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
  - {text: Les Dégringolades, tone: wry}
  - Les Voûtes sonores
  - La Moelle
  - Les Antres sans carte
  - Les Degrés de chaux
  - La Dévalée
  - Les Voies mouillées
  - Les Trous aux ours
  - Les Bas Méandres
  - Les Bancs de silex
  - {text: L’Avaloir, tone: grim}
  - {text: Les Lieux sans nom, tone: grim}
  - {text: Le Rétrécissement, tone: grim}

cave-stream:
  - text: Un ruisseau de ${10 ft} court sur du gravier propre.
    closer: {at: Ruisseau, text: "Il monte aux genoux, se passe sans peine et se boit."}
  - text: Des pierres de gué traversent un courant vif.
    closer: {at: Pierres de gué, text: "La troisième branle : sans avertissement, on tombe à l’eau avec 1–2 sur 1d6."}
  - text: Une eau traverse la salle sans un bruit, si claire qu’elle paraît basse.
    closer: {at: Ruisseau, text: On en a jusqu’à la poitrine.}
  - text: Un torrent coupe les lieux en deux ; une chaîne est tendue en travers.
    closer: {at: Chaîne, text: "Qui la tient ne risque rien. Les autres roulent sur les rochers : 1d4 dégâts."}
  - text: Une stalactite tombée enjambe un ru.
    closer: {at: Pont, text: "Sûr à califourchon, glissant debout. L’eau arrive à la taille."}
  - text: Une eau blanche siffle dans une rainure du sol.
    closer: {at: Courant, text: "Il ne monte qu’aux mollets, mais emporte tout ce qu’on lâche."}
  - text: Un ruisseau lent s’étale sur du sable ridé.
    closer: {at: Sable, text: "Ferme tant qu’on avance. À l’arrêt, on s’y enfonce aux genoux en un tour."}
  - text: Deux planches liées bout à bout ploient sur l’eau courante.
    closer: {at: Planches, text: "Elles portent une personne à la fois, et se retirent derrière soi."}
  - text: Une petite rivière franchit un seuil naturel.
    closer: {at: Seuil, text: "Sa crête se passe à gué. En amont, on n’a pas pied."}
  - text: Des herbes blanches ondulent dans un courant qui traverse le sol.
    closer: {at: Herbes, text: "Sans bâton, on y tombe avec 1–2 sur 1d6."}
  - text: Un baquet au bout d’un filin sert de bac sur un ruisseau profond.
    tone: wry
    closer: {at: Baquet, text: "Il prend un passager, ou deux qui s’entendent bien."}
  - text: Une corde à nœuds pend de la voûte sur une eau rapide.
    closer: {at: Corde, text: "Une perche l’attrape, et elle est saine. L’eau arrive à la taille."}
  - text: Un ruisselet bavarde sur des cailloux.
    closer: {at: Ruisselet, text: "Peu profond, il couvre les pas et les voix basses."}
  - text: Une file de pieux traverse un cours d’eau caché sous l’écume.
    closer: {at: Pieux, text: "Ils marquent un gué. De part et d’autre, il faut nager."}
  - text: Une eau couleur de rouille coule dans la tranchée qu’elle s’est creusée.
    closer: {at: Eau, text: "Elle monte aux genoux, a mauvais goût et teint l’étoffe pour toujours."}
  - text: Une nasse d’osier est calée dans l’étranglement d’un ruisseau.
    closer: {at: Nasse, text: "Elle contient ${1d3+1} truites aveugles. L’eau monte aux genoux."}
  - text: Un ruisseau coule sous une croûte de calcaire, percée de regards.
    closer: {at: Croûte, text: "Elle porte qui n’a pas d’armure de métal. Sinon, on s’enfonce à la taille."}
  - text: Des feuilles de hêtre, venues d’en haut, passent sur un ruisseau étroit.
    closer: {at: Ruisseau, text: "On le saute avec de l’élan. Il monte aux cuisses, et a goût de pluie."}
  - text: Une eau laiteuse serpente entre des berges d’argile blanche.
    closer: {at: Berges, text: "On y descend sans peine. Pour en sortir, il faut deux rounds, ou une main."}
  - text: Un courant se partage autour d’une roche plate, puis se reforme.
    closer: {at: Roche, text: "Deux sauts faciles, et l’on passe à pied sec."}
  - text: Des embruns montent d’un ruisseau qui descend par petites chutes.
    closer: {at: Chutes, text: On les passe par le bord. Une torche nue s’y éteint.}
  - text: Du sable noir borde un ru, près d’une batée rouillée.
    closer: {at: Ru, text: Il monte aux genoux. On n’y lave que du plomb et un hameçon.}
  - text: Un ruisseau passe, qui apporte de temps en temps un lambeau de la même étoffe bleue.
    tone: grim
    closer: {at: Étoffe, text: "On la déchire en amont, lentement. L’eau monte aux genoux."}
  - text: Une eau sombre traverse le sol. Des pas y entrent de ce côté, et de l’autre aussi.
    tone: grim
    closer: {at: Ruisseau, text: "Il ne monte qu’aux mollets, sur un lit de roc plein."}
  - text: Le bruit du ruisseau ressemble fort à une conversation dans la pièce voisine.
    tone: grim
    closer: {at: Ruisseau, text: Il monte à la taille. Les voix se taisent tant qu’on est dans l’eau.}
  - text: Un filet barre le ruisseau, et retient un radeau de souliers.
    tone: grim
    closer: {at: Souliers, text: "Aucun ne fait la paire. L’eau monte aux cuisses, un peu tiède."}
  - text: Une rigole d’eau vive a sapé ses deux berges.
    closer: {at: Berges, text: Elles cèdent sous qui s’arrête au bord. L’eau monte aux cuisses.}
  - text: Des sacs de gravier font chaussée dans un large courant paresseux.
    closer: {at: Sacs, text: "On passe à pied sec, à la file. En retirer un laisse une brèche à sauter."}
  - text: Une petite roue de bois claque dans un ru, sans rien entraîner.
    closer: {at: Roue, text: "Elle s’emballe une heure après la pluie, là-haut. Le ru monte aux mollets."}
  - text: Une eau verte file, profonde et lisse, entre deux bords à pic.
    closer: {at: Eau, text: "Il faut nager, ou sauter ${10 ft}. Le courant est doux."}
  - text: Un lacis de ruisselets erre sur un lit d’ardoise.
    closer: {at: Ruisselets, text: Aucun ne dépasse la cheville. Les pas mouillés se voient ensuite pendant un tour.}
  - text: Du bois flotté barre un ruisseau, et retient un bourrelet d’écume.
    closer: {at: Embâcle, text: Il fait pont. En tirer la maîtresse branche renverse quiconque est dans l’eau.}

cave-chasm:
  - text: Une arête large comme un pied enjambe un gouffre.
    closer: {at: Gouffre, text: "Profond de ${50 ft}. On passe en rampant ; touché en route, on réussit une sauvegarde ou l’on tombe."}
  - text: Il manque une latte sur trois au pont de corde qui franchit un abîme.
    closer: {at: Pont, text: "Il porte trois personnes. Deux coups de lame le précipitent à ${40 ft}."}
  - text: Une faille coupe la salle ; un bloc y est coincé à mi-chemin.
    closer: {at: Bloc, text: "Il change un grand saut en deux petits, sur ${50 ft} de vide."}
  - text: Une échelle est couchée sur une crevasse, sans guère de marge.
    closer: {at: Échelle, text: "Sûre si on la tient. La chute est de ${30 ft}."}
  - text: Un air froid monte d’une cassure du sol, que longe une vire.
    closer: {at: Vire, text: "On y passe un à un, sans bouclier, sur ${60 ft} de vide."}
  - text: Deux cordes, l’une sur l’autre, sont tendues sur un vide noir.
    closer: {at: Cordes, text: "Il y faut les deux mains, et deux rounds. Le fond est à ${40 ft}."}
  - text: Une entaille aux flancs déchiquetés partage le sol.
    closer: {at: Entaille, text: "Elle n’a que ${20 ft} : descendre et remonter prend un tour."}
  - text: Une colonne abattue fait pont sur une tranchée naturelle.
    closer: {at: Colonne, text: "Sous plus de deux personnes, elle roule et les jette à ${30 ft}."}
  - text: Les moignons calcinés d’un pont se font face sur un à-pic.
    closer: {at: Moignons, text: "Ils tiendraient un nœud coulant. La brèche a ${10 ft}, le fond est à ${40 ft}."}
  - text: Un panier pend à un va-et-vient, sur un ravin.
    closer: {at: Panier, text: "Il passe une personne à la fois, en grinçant, à ${60 ft} du fond."}
  - text: L’eau marmonne au fond d’une fissure. Un trait de craie est tiré à quelques pas du bord.
    closer: {at: Trait, text: "En partant de là, on franchit le vide, sauf chargé. La chute est de ${50 ft}."}
  - text: Des échelons scellés à la voûte franchissent une fosse qui va d’une paroi à l’autre.
    closer: {at: Échelons, text: "Tous tiennent. En armure de plates, mieux vaut s’encorder : il y a ${30 ft}."}
  - text: Le pied ligneux d’un champignon géant a été abattu sur une gorge.
    closer: {at: Pied, text: "Souple, mais solide. À deux, on le fait rouler dans les ${40 ft} de vide."}
  - text: La brume emplit un gouffre à ras bord.
    closer: {at: Brume, text: "Une dalle le franchit juste dessous, comme le montre du gravier jeté. Ailleurs, il y a ${30 ft}."}
  - text: Un filet de charge est cloué sur une longue crevasse.
    closer: {at: Filet, text: "On le passe en trois rounds, à quatre pattes, sur ${30 ft} de vide."}
  - text: Des marches descendent un flanc de cañon, et remontent l’autre.
    closer: {at: Marches, text: "Elles s’enfoncent de ${20 ft}. Qui tient le haut a +2 pour toucher."}
  - text: Une vieille porte est couchée au plus étroit d’une faille.
    closer: {at: Porte, text: "Elle tient, et résonne à chaque pas. Le fond est à ${40 ft}."}
  - text: Une planche franchit un gouffre. Elle est usée par en dessous.
    tone: grim
    closer: {at: Planche, text: "Elle tient, sur ${60 ft} de vide. Le dernier à passer la sent prendre un second poids."}
  - text: Des souliers sont rangés au bord d’un abîme, à côté d’un bon pont.
    tone: grim
    closer: {at: Abîme, text: "Profond de ${60 ft}. À trop y regarder, on se souvient d’y avoir oublié quelque chose."}
  - text: Tout au fond d’une crevasse, sous une arche étroite, une lanterne brûle encore.
    tone: grim
    closer: {at: Lanterne, text: "Elle est à ${50 ft}, et s’éteint si l’on appelle. On ne trouve rien en bas."}
  - text: Une planche franchit un gouffre, près d’un tronc pour le péage.
    tone: wry
    closer: {at: Tronc, text: "Il contient un bouton. La planche tient dans tous les cas, sur ${30 ft} de vide."}

cave-pool:
  - text: Une eau claire emplit un creux du sol.
    closer: {at: Bassin, text: "Il monte à la taille, et se boit."}
  - text: Un bassin noir occupe une partie de la salle.
    closer: {at: Bassin, text: "La sonde touche à ${40 ft}. Le bord est à pic."}
  - text: Des gouttes tombent dans une flaque, chacune sur sa note.
    closer: {at: Gouttes, text: "La ritournelle dure une minute juste, de quoi régler une garde."}
  - text: Une peau de calcaire flotte sur l’eau, comme une glace mince.
    closer: {at: Peau, text: Elle ne porterait pas une souris. L’eau monte aux genoux.}
  - text: De minuscules crevettes blanches rament dans une mare verte.
    rules-out: hot
    closer: {at: Crevettes, text: Preuve que l’eau est saine. Une heure de pêche fait un repas.}
  - text: "Une partie du sol luit : c’est de l’eau."
    closer: {at: Bassin, text: Si clair qu’un coureur ne le voit pas ; on en a jusqu’aux cuisses.}
  - text: Des bulles montent en chapelets dans une source ourlée de rouille.
    closer: {at: Source, text: "Elle a goût de fer, et remet un estomac malade."}
  - text: Des laisses d’eau plus haute cernent un bassin d’un bleu laiteux.
    closer: {at: Bassin, text: Il monte aux genoux. Ce qu’on y dépose disparaît aux regards.}
  - text: Des empreintes diverses mènent à la berge boueuse d’un point d’eau.
    closer: {at: Empreintes, text: Tout ce qui erre à ce niveau vient y boire.}
  - text: De l’huile trace de lents arcs-en-ciel sur une eau croupie.
    rules-out: fire
    closer: {at: Huile, text: "Enflammée, elle brûle trois rounds. L’eau n’est pas potable."}
  - text: Un seau perdu se voit très bien au fond d’une vasque.
    closer: {at: Seau, text: "Il est à ${6 ft}, et en bon état."}
  - text: Une flaque jette un éclair vert à chaque goutte.
    closer: {at: Eau, text: "En flacon, elle luit quand on l’agite, pendant un jour."}
  - text: Le sel encroûte le bord d’un bassin huileux.
    closer: {at: Saumure, text: On ne peut ni y couler ni la boire.}
  - text: Un bateau d’écorce tourne sans fin sur une mare.
    tone: wry
    closer: {at: Bateau, text: Il s’appelle l’Insubmersible II.}
  - text: Des billes blanches reposent dans une vasque, comme des œufs au nid.
    closer: {at: Billes, text: "Des perles de caverne, ternes une fois sèches, bonnes pour la fronde."}
  - text: Un gobelet d’étain est enchaîné près d’une source.
    closer: {at: Source, text: "Douce, et si froide qu’elle endort une plaie."}
  - text: On a barré un suintement avec de l’argile, et fait une mare.
    closer: {at: Barrage, text: "Un coup de pied la vide sur le sol, et y éteint tout feu."}
  - text: De fines sangsues noires se dressent dans une eau tiède.
    closer: {at: Sangsues, text: "Posée aussitôt sur une morsure venimeuse, une sangsue donne +1 à la sauvegarde."}
  - text: Une mare dort dans un creux ; des traces mouillées en sortent et y retournent.
    tone: grim
    closer: {at: Traces, text: "Elles vont jusqu’à l’entrée, où l’on a longtemps attendu. L’eau monte aux genoux."}
  - text: Une forme pâle flotte entre deux eaux, tournée vers le haut.
    tone: grim
    closer: {at: Forme, text: "Une chemise de nuit, lestée de quatre pierres cousues dans l’ourlet."}
  - text: Une bulle monte dans un bassin noir, au rythme d’un dormeur.
    tone: grim
    closer: {at: Bassin, text: "Il arrive à la poitrine. Une perche y touche du mou, puis plus rien."}
