hospital-founder:
  - la doctoresse Yseult Ferrand
  - l’aumônier Pierre Quillet
  - mère Bénédicte Rouault
  - le chirurgien Mathias Orlet
  - dame Avoye Estrade
  - le capitaine de port Colin Tarride
  - la matrone Edda Delisle
  - frère Lazare Vendel
  - la comtesse Ilse de Marchebanc
  - le médecin Tobie Ferrier
  - la sage-femme Sunniva Garthe
  - l’échevin Hugues Pargetier

hospital-title:
  - Le Lazaret de ${founder}
  - Aux bons soins de ${founder}
  - La ${hospital-thing} ${hospital-epithet}
  - L’Hospice de la ${hospital-thing} ${hospital-epithet}
  - Par-delà la ${hospital-thing} ${hospital-epithet}
  - Le Quarantième Jour
  - Le Vinaigre et la Chaux
  - Sous le pavillon jaune
  - text: Nul n’en sortit guéri
    tone: grim
  - text: L’Infirmière de nuit
    tone: grim
  - text: Un changement d’air
    tone: wry
  - text: Pire que le mal
    tone: wry

hospital-epithet:
  - amère
  - jaune
  - sans sommeil
  - blanche
  - interdite
  - grise

hospital-thing:
  - Source
  - Lanterne
  - Cloche
  - Voilette
  - Cure

hospital-founding:
  - Quand la fièvre débarqua pour la troisième fois en dix ans, ${founder} fit creuser des salles autour d’une source chaude, à un jour de toute ville. Chaque voyageur y passait quarante jours.
  - ${capital founder} perdit quatre enfants du mal pourpré, et vendit tout pour creuser une maison où nul ne serait refusé. Ceux qui guérissaient restaient soigner les autres.
  - Des lépreux bannis découvrirent que l’eau de cette colline apaisait leurs plaies. ${capital founder} vint les étudier, resta trente ans et bâtit une salle par source.
  - text: La ville payait ${founder} à la tête pour ôter ses malades de sa vue. Le contrat fixait un prix pour l’admission, un prix pour l’enterrement, et aucun autre.
    tone: grim
  - text: ${capital founder} trouva une source au goût si infect qu’elle devait bien être bonne à quelque chose. Les riches vinrent en cure, et l’on admit des malades pour leur fournir un sujet de conversation.
    tone: wry

hospital-fall:
  - story: L’année de la grande peste, on envoya cinq mille malades dans une maison de quatre cents lits. La troupe ferma la route, et les infirmières restèrent. À la levée du cordon, soixante personnes sortirent, et nul ne voulut les remplacer.
    traces:
      - name: ${room} aux places tracées
        text: Des places de couchage sont tracées au sol, bord à bord, numérotées au-delà de quatre mille.
      - name: ${room} à la chaux
        text: De la chaux vive, jetée à la pelle, a durci en éventails blancs.
      - name: ${room} au ban militaire
        text: "Un ordre de capitaine est cloué là : on tirera sur quiconque prendra la route."
        looks:
          - at: Ordre
            text: "Au dos, une infirmière demande de la farine. Le capitaine a répondu : « Ce soir, à la borne. »"
      - name: ${room} au tour de garde
        text: Un tour de garde de trente infirmières a été tant corrigé que trois noms se partagent toutes les veilles.
      - name: ${room} aux lambeaux
        text: Des drapeaux, des rideaux et une robe de noce gisent, à demi déchirés en bandages.
      - name: ${room} aux matelas brûlés
        text: On a brûlé ici tant de literie qu’un sentier traverse la cendre.
      - name: ${room} aux flèches
        text: Des flèches mouchetées sont réunies en gerbe, chacune avec une lettre du pays.
        looks:
          - at: Lettres
            text: Toutes parlent de la moisson. Les familles cultivent encore les environs.
      - name: ${room} aux soixante noms
        text: Soixante noms sont gravés sous les mots NOUS REMONTONS.
  - story: Les médecins forèrent un puits pour grossir la source, et percèrent une veine d’eau bouillante et soufrée. On évacua les malades en une nuit, à travers la vapeur. La vieille source ne retrouva jamais sa douceur.
    traces:
      - name: ${room} à la croûte jaune
        text: Une croûte jaune court tout autour à hauteur de genou, parfaitement de niveau.
      - name: ${room} à la corde de draps
        text: Des draps noués sont tendus à hauteur de taille, pour guider ceux qui ne voyaient plus.
      - name: ${room} aux cloques
        text: La vapeur a décollé le badigeon de la voûte, qui pend en copeaux.
      - name: ${room} aux béquilles
        text: Des béquilles sont restées là où l’on a pris leurs maîtres à bras-le-corps.
      - name: ${room} au décompte
        text: Un décompte hâtif des malades se termine par 311 SUR 311, TOUS SORTIS.
      - name: ${room} aux cuillères noires
        text: Des cuillères à potion, tombées d’un plateau, ont toutes noirci. Cela sent l’œuf pourri.
      - name: ${room} aux tiges de forage
        text: Des tiges de forage gisent en botte, la dernière tordue en crochet.
        looks:
          - at: Tiges
            text: "Une étiquette dit : « Encore une toise. » Une tige droite fait un bon levier."
      - name: ${room} au barrage
        text: Des matelas empilés en barrage ont pris, sous les dépôts, la dureté de la pierre.
  - story: On ouvrit une nouvelle source, et aucun de ceux qui en burent ne mourut. Aucun ne guérit non plus, ni ne dormit. Après onze ans, les malades demandèrent qu’on les mure dans la dernière salle. Les infirmières, qui avaient bu aussi, le firent de l’intérieur.
    tone: grim
    traces:
      - name: ${room} à la courbe
        text: Un relevé de pouls fait tout le tour des lieux. Il tombe à zéro dès le premier pas, et les mesures continuent.
      - name: ${room} à l’ornière
        text: Des pieds nus ont creusé ici une ornière de quatre pas, plus profonde à chaque demi-tour.
      - name: ${room} aux tasses brisées
        text: Des centaines de tasses ont été brisées, et leurs tessons pilés menu.
      - name: ${room} à la supplique
        text: "Une supplique est épinglée là : trois cents signatures sous le seul mot PITIÉ."
      - name: ${room} aux cercueils rendus
        text: Des couvercles de cercueil sont empilés, tous marqués RENVOYÉ EN SALLE.
      - name: ${room} à la toux lointaine
        text: Une toux monte du sol, et une autre lui répond.
        looks:
          - at: Toux
            text: Elle vient de plus bas que tout passage. Si l’on frappe, les deux se taisent.
      - name: ${room} aux pavots
        text: Des fioles de pavot vides s’alignent, aux doses toujours plus fortes, toutes pour le même malade.
      - name: ${room} à l’avertissement
        text: SI NOUS DEMANDONS À SORTIR, REFUSEZ est peint d’une écriture soignée d’infirmière.

hospital-approach:
  - text: "Un cercle de pierres blanchies entoure la colline. Près du sentier, l’une est creusée en cuvette : on y laissait les pièces dans du vinaigre."
    adds: hillside
  - text: Un ruisseau qui ne gèle jamais fume entre ses rives. De vieilles béquilles y sont plantées, et certaines ont pris racine.
    adds: hillside
  - text: La camomille et le pavot, échappés d’un jardin clos, ont gagné toute la pente. Une loque jaune flotte à un mât.
    adds: hillside
  - text: Les ornières qui montent sont profondes, celles qui descendent à peine marquées. L’herbe pousse par longs rectangles très verts.
    tone: grim
    adds: hillside
  - text: Des écriteaux, le long du chemin, énumèrent ce que les eaux guérissent. Le dernier énumère ce qu’elles donnent.
    tone: wry
    adds: hillside

hospital-levels:
  - Les Salles de quarantaine
  - Les Galeries des fièvres
  - Les Sources chaudes
  - Le Quartier des infirmières
  - Les Rues des lépreux
  - Les Officines
  - Le Côté des contagieux
  - text: Les Salles sans espoir
    tone: grim
  - text: Les Malades payants
    tone: wry

hospital-hook:
  - text: Une sage-femme cherche le fébrifuge de ${founder}, inscrit dans ${the room}. Elle offre 40 po et ses soins pour un an.
    thing:
      name: Remède
      text: Un carreau verni donne la dose d’écorce de saule pour chaque âge. Il se copie en un tour.
      by: la sage-femme
  - text: La mère d’un vieux passeur fut emmenée au lazaret quand il avait six ans. Il offre 25 po et le passage gratuit pour sa plaque de lit, restée dans ${the room}.
    thing:
      name: Plaque de lit
      text: Un rond d’étain pendu à un clou. Au dos, elle a gravé un prénom de garçon et une barque.
      by: le passeur
  - text: Les bergers fuiront la colline tant que la quarantaine ne sera pas levée dans les formes. La paroisse paie 30 po pour qu’on rapporte le pavillon jaune resté dans ${the room}.
    thing:
      name: Pavillon jaune
      text: Il pend à un piton, raidi de vieille fumée, et se manie sans danger.
      by: la paroisse
  - text: Chaque nuit, une petite malade entend une clochette sous la colline, et dit que son tour approche. Son père offre 50 po pour qu’on la fasse taire dans ${the room}.
    tone: grim
    thing:
      name: Clochette
      text: Elle est posée sur une liste, où le premier nom non rayé est celui de l’enfant. Le battant ôté, elle dort.
      by: le père de la malade
  - text: Un hobereau en parfaite santé ne sait plus quelle maladie se soupçonner. Il offre 35 po pour le catalogue que ${founder} gardait dans ${the room}.
    tone: wry
    thing:
      name: Catalogue
      text: Il recense neuf cents maux. Qui le lit pendant un tour se gratte.
      by: le hobereau

hospital-site:
  - le Vieux Lazaret
  - les Puits-aux-Fièvres
  - la Maladrerie
  - Fontamère
  - la Butte du Pavillon
  - les Bains des Ladres

hospital-caves:
  - name: Source mère
    furniture: [{kind: pool, at: centre}]
    text: Une eau tiède sourd dans une vasque de pierre orange. Des yeux, des mains et des cœurs de fer-blanc couvrent le roc.
    looks:
      - at: Eau
        text: Elle a goût de fer. Un tour de bain délasse les membres, sans fermer aucune plaie.
    also:
      - tone: grim
        text: Des sangles sont rivées au bord d’une source tiède, quatre par place. Les plus basses sont sous l’eau.
        looks:
          - at: Sangles
            text: Bouclées au dernier cran, elles ont été distendues.
  - name: Grotte des suées
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: Une fissure souffle un air brûlant. Des bancs s’en rapprochent par degrés, de la PREMIÈRE SEMAINE à la SIXIÈME.
    looks:
      - at: Fissure
        text: Un bouchon de bois pend à côté. Des habits trempés sèchent ici en un tour.
  - name: Bourbier des perclus
    furniture: [{kind: pit, at: centre}]
    text: Une sangle de toile pend sur un creux de boue grise, où se lit encore l’empreinte d’un dos.
    looks:
      - at: Boue
        text: Étalée, elle calme les piqûres et masque l’odeur d’une personne pendant une heure.
    also:
      - tone: wry
        looks:
          - at: Boue
            text: Un avis prie les baigneurs de se compter en sortant. La boue recèle onze pantoufles.
  - name: Mare des sangsues
    furniture: [{kind: pool, at: centre}]
    text: Une main courante traverse une mare herbue. Au bout attendent des pots à couvercle percé.
    looks:
      - at: Mare
        text: Une jambe nue en ressort avec 1d6 sangsues, que le sel détache sans mal.
  - name: Grotte des poitrinaires
    furniture: [{kind: bed, at: scattered}]
    text: Des couchettes reposent sous une voûte scintillante de sel. L’air est si sec qu’il pique les lèvres.
    looks:
      - at: Couchettes
        text: Le souffle de chaque malade est coché sur le cadre, et la plupart vont mieux.
    also:
      - tone: grim
        text: Le sel a recouvert plusieurs couchettes, et leurs couvertures, qui ne sont pas plates.
        looks:
          - at: Couvertures
            text: Chaque croûte a un petit trou à l’endroit de la bouche, que quelque chose tient ouvert.
  - name: Fosse commune
    size: [medium, large]
    furniture: [{kind: pit, at: centre}]
    text: Une glissière plonge dans un aven tout blanc. Une prière est gravée là où se tenaient les porteurs.
    looks:
      - at: Aven
        text: Il est comblé jusqu’à ${10 ft} du bord. La chaux brûle la peau mouillée.
    also:
      - tone: grim
        looks:
          - at: Aven
            text: Des prises ont été creusées dans la chaux, depuis le fond jusqu’à une coudée du bord.
  - name: Hameau des ladres
    size: [medium, large]
    furniture: [{kind: hearth, at: corner}]
    text: Des huttes de claies s’appuient au roc près d’un foyer commun. Loquets et outils ont tous une boucle pour le poignet.
    looks:
      - at: Outils
        text: Un harnais fixe un couteau ou une torche à l’avant-bras, et laisse la main libre.
  - name: Grotte du goutte-à-goutte
    furniture: [{kind: throne, at: centre}]
    text: Un siège à minerve attend sous une stalactite. Chaque goutte tombe à la place du front.
    looks:
      - at: Siège
        text: Un tour passé là dissipe l’ivresse ou la migraine.
    also:
      - tone: wry
        looks:
          - at: Siège
            text: D’après les notes, tous les patients se sont déclarés guéris dans l’heure.
  - name: Glacière des fiévreux
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: crates, at: corner}]
    text: Un air glacé coule d’une faille bourrée de paille. Une caisse déborde de vessies pour les fronts brûlants.
    looks:
      - at: Faille
        text: À longueur de bras, il reste de la glace, de quoi remplir un casque.
  - name: Grotte des béquilles
    text: Des centaines de béquilles pendent à la voûte, les plus vieilles soudées par la calcite.
    looks:
      - at: Béquilles
        text: Chacune porte un nom et la date d’une guérison. Les plus récentes sont solides.
    also:
      - tone: wry
        looks:
          - at: Béquilles
            text: Toutes sortent du même atelier, dont la facture « pour trois cents miracles » pend parmi elles.
  - name: Jardin des moisissures
    furniture: [{kind: fungus, at: scattered}]
    text: Des pains posés sur le roc humide sont devenus des coussins bleu-vert, chacun avec sa fiche numérotée.
    looks:
      - at: Pains
        text: "La fiche 9 dit : « Pour les plaies qui sentent. » En cataplasme, il empêche une coupure de s’infecter."
  - name: Faille des nouvelles
    furniture: [{kind: bench, at: head}]
    text: Côté ${head}, un banc fait face à une fissure d’où vient un filet d’air frais. La pierre est polie à hauteur d’oreille.
    looks:
      - at: Fissure
        text: Les familles y parlaient depuis le coteau. Elle laisse passer une voix, ou une ficelle.

hospital-rooms:
  - name: Salle des admissions
    place: entrance
    furniture: [{kind: desk, at: head}]
    text: Un bureau s’adosse au mur ${head}, à trois pas derrière une ligne rouge. De très longues pincettes sont posées dessus.
    looks:
      - at: Bureau
        text: Le registre donne le navire, les symptômes et la famille de chacun. Les pincettes portent à ${6 ft}.
    also:
      - tone: grim
        looks:
          - at: Bureau
            text: Pour chaque arrivant, la date du décès est inscrite de la même encre que le nom.
  - name: Parloir à deux grilles
    adds: dry-floor
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Deux treillis, à une pique l’un de l’autre, isolent une bande de pavé. Les bancs d’en face sont usés sur le bord.
    looks:
      - at: Treillis
        text: Un plateau va de l’un à l’autre sur une corde, à travers une auge à vinaigre.
  - name: Salle du tour
    size: [small, medium]
    place: entrance
    furniture: [{kind: wheel, at: head}]
    text: Un tambour de bois, ouvert d’un côté, pivote dans le mur ${head}. Un cordon de sonnette pend auprès.
    looks:
      - at: Tambour
        text: Il tourne, et peut cacher une personne accroupie. La sonnette n’a plus de battant.
  - name: Salle de déshabillage
    place: entrance
    furniture: [{kind: hearth, at: head}]
    text: Des chemises grises numérotées pendent à des patères. Au mur ${head}, l’âtre est engorgé de boutons et de boucles.
    looks:
      - at: Chemises
        text: Six sont mettables. Chacune a un grelot cousu dans l’ourlet.
    also:
      - tone: wry
        looks:
          - at: Chemises
            text: Elles n’existent qu’en une taille, et ne ferment pas dans le dos.
  - name: Grande salle des malades
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des lits clos à rideaux rouges forment deux rangs. Sur chacun pend une corde pour se redresser.
    looks:
      - at: Lits
        text: On y couchait à trois. Les rideaux tirés cachent tout à fait un dormeur.
    also:
      - tone: grim
        text: Sur deux rangs de lits, les rideaux sont cousus du dehors. Une couture est défaite sur la largeur d’un œil.
        looks:
          - at: Couture
            text: Le lit est vide. Le fil est enroulé avec soin autour d’un montant, à l’intérieur.
  - name: Amphithéâtre de chirurgie
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: bench, at: walls}]
    text: Des gradins dominent une table étroite, posée sur un bac de sciure. Un sablier d’une demi-minute pend à un pied.
    looks:
      - at: Table
        text: Le tiroir contient une scie à os, un garrot et une lanière très mordue.
    also:
      - tone: wry
        looks:
          - at: Table
            text: "Des records y sont peints. Le meilleur porte un renvoi : « Mauvaise jambe. »"
  - name: Apothicairerie
    furniture: [{kind: shelf, at: walls}]
    text: Des pots bleu et blanc montent jusqu’au plafond, dans une odeur de réglisse. Ceux du haut sont cannelés.
    looks:
      - at: Pots
        text: Les cannelures signalaient les poisons dans le noir. Il ne reste que du séné et de l’huile de girofle.
    also:
      - tone: wry
        looks:
          - at: Pots
            text: Ils portent deux cents noms différents, et contiennent tous de la craie.
  - name: Buvette
    furniture: [{kind: fountain, at: centre}]
    text: Quatre becs de bronze se penchent sur une vasque de marbre, chacun sur une tache d’une autre couleur.
    looks:
      - at: Becs
        text: Ils sont marqués FOIE, PEAU, NERFS et CHAGRIN. La pompe donne une tasse d’eau tiède et salée.
    also:
      - tone: wry
        looks:
          - at: Becs
            text: Chacun a son tarif. Un même tuyau alimente les quatre.
  - name: Piscine des paralytiques
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: Une rampe carrelée, rainurée pour des roues, descend dans un bassin. Des colliers de liège pendent au bord.
    looks:
      - at: Colliers
        text: Chacun tient hors de l’eau la tête d’une personne sans armure.
  - name: Salle des accouchées
    size: [small, medium]
    furniture: [{kind: bed, at: head}]
    text: Un tabouret en fer à cheval flanque le lit du mur ${head}. De minuscules pieds encrés couvrent le plâtre.
    looks:
      - at: Empreintes
        text: Chacune porte une date, le mot SAIN et le village qui reçut l’enfant.
  - name: Salle des enfants
    furniture: [{kind: bed, at: walls}]
    text: De petits lits bordent les murs sous une basse-cour peinte. Des ficelles à paniers vont de l’un à l’autre.
    looks:
      - at: Paniers
        text: Ils portaient les pions entre des joueurs qui ne pouvaient se lever.
    also:
      - tone: grim
        text: Au-dessus de chaque petit lit, un enfant a dessiné la même grande infirmière penchée. Aucun ne lui a fait de visage.
        looks:
          - at: Dessins
            text: De lit en lit, elle se penche davantage. Le dernier n’est plus que tablier.
  - name: Loge de la surveillante
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Trente sonnettes à ressort dominent un bureau, au mur ${head}, chacune avec son fil et son numéro.
    looks:
      - at: Sonnettes
        text: Un seul fil n’est pas coupé. Si on le tire, cela tinte dans la salle la plus proche.
    also:
      - tone: grim
        text: Au mur ${head}, trente sonnettes bourrées de laine dominent un bureau. L’une d’elles tremble.
        looks:
          - at: Sonnette
            text: Son fil plonge droit dans le sol. Si on tire, il répond par deux secousses.
  - name: Chapelle des guichets
    furniture: [{kind: altar, at: centre}]
    text: Des loges vitrées entourent un autel, fendues à hauteur de bouche. Une cuillère longue comme une rame repose sur la marche.
    looks:
      - at: Loges
        text: Les malades y suivaient l’office. Elles se verrouillent du dehors.
  - name: Dépositoire
    place: deep
    furniture: [{kind: table, at: walls}]
    text: Des tables d’ardoise bordent les murs, chacune avec une bague au bout d’un fil. Les fils se rejoignent à une cloche.
    looks:
      - at: Cloche
        text: Les morts restaient là trois jours, en cas d’erreur. Deux sauvetages sont gravés sur le bord.
    also:
      - tone: grim
        looks:
          - at: Cloche
            text: Le battant est à moitié usé. Les bouchons de cire du gardien sont posés dessous.
  - name: Cellule matelassée
    size: [small]
    place: deep
    text: Une toile rembourrée couvre les murs sur deux hauteurs d’homme, et boit le bruit des pas.
    looks:
      - at: Toile
        text: Un cri poussé ici ne s’entend pas dehors. Le crin fait une bonne amorce à feu.
    also:
      - tone: grim
        looks:
          - at: Toile
            text: Derrière une fente s’ouvre un creux de la taille d’une personne, tourné vers la pièce.
  - name: Salle du collège
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: De hautes chaises entourent une table chargée d’urinaux. Une roue de vingt jaunes est peinte au plafond.
    looks:
      - at: Roue
        text: Chaque nuance nomme un mal. Un guérisseur qui l’étudie un tour sait distinguer poison et fièvre.
    also:
      - tone: wry
        looks:
          - at: Table
            text: Le procès-verbal relate six jours de débat sur un malade, rentré chez lui le deuxième.
  - name: Cabinet des cires
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Dans des vitrines, des visages de cire montrent une même éruption à chacun de ses douze jours.
    looks:
      - at: Visages
        text: D’après les cartons, la contagion cesse au neuvième. L’un peut se porter en masque.
    also:
      - tone: grim
        looks:
          - at: Visages
            text: "Les douze sont moulés sur le même homme. Le premier carton dit : « Sain. Inoculé à midi. »"
  - name: Chambre du dernier soin
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: Au mur ${head}, un simple lit de salle est entouré d’une grille, comme une châsse. Un carnet y pend.
    looks:
      - at: Carnet
        text: ${capital founder} y suit sa propre fièvre heure par heure, avec des conseils pour le cas suivant.
  - name: Appartement du curiste
    size: [medium]
    furniture: [{kind: bed, at: head}]
    text: Un lit en forme de cygne s’adosse au mur ${head}, sous un plafond peint en plein ciel.
    looks:
      - at: Lit
        text: Une manivelle relève le chevet. On a décousu les armes du linge, pour taire qui couchait là.
    also:
      - tone: wry
        looks:
          - at: Lit
            text: La feuille indique dix-neuf ans de traitement pour « l’impression de couver quelque chose ».
  - name: Buanderie des contagieux
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: cauldron, at: walls}]
    text: "Des cuves sont maçonnées aux murs : carreaux rouges pour le linge qui entre, blancs pour celui qui sort."
    looks:
      - at: Cuves
        text: L’une garde un pain de savon. Mouillé, il rend ${10 ft} de sol trop glissants pour courir.
  - name: Cuisine des bouillons
    furniture: [{kind: hearth, at: head}]
    text: Des centaines de tasses à bec pendent sur le fourneau du mur ${head}. Une ardoise distingue PORTION, DEMIE et GORGÉES.
    looks:
      - at: Fourneau
        text: Le four garde une tablette de bouillon. Bouillie, elle nourrit quatre personnes.
  - name: Salle des soufflets
    furniture: [{kind: wheel, at: centre}]
    text: Une roue à pédales meut deux soufflets gros comme des charrettes. Des manches de toile montent au plafond.
    looks:
      - at: Roue
        text: Une minute d’effort chasse fumées et vapeurs de la salle, à grand bruit.
  - name: Dortoir des infirmières
    furniture: [{kind: bed, at: walls}]
    text: Des lits étroits bordent les murs, une coiffe empesée à chaque montant. Les matelas servaient jour et nuit.
    looks:
      - at: Coiffes
        text: Un testament est plié dans chacune, comme le voulait la règle.
  - name: Chambre rouge
    size: [small, medium]
    furniture: [{kind: bed, at: centre}]
    text: Murs, courtines et verre de lampe sont du même rouge sombre. Des moufles rembourrées sont nouées au lit.
    looks:
      - at: Verre
        text: Le rouge passait pour éviter les cicatrices. Il s’adapte à une lanterne, dont il réduit la portée de moitié.
  - name: Galerie des bienfaiteurs
    size: [medium, large]
    furniture: [{kind: statue, at: head}]
    text: Des plaques couvrent les murs, avec un nom et un nombre de lits. Côté ${head}, une statue de ${founder} tend une coupe.
    looks:
      - at: Coupe
        text: L’eau qu’on y verse ressort filtrée par l’autre main.
  - name: Bureau des patentes
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Au mur ${head}, une presse à vis trône sur un comptoir, sous une planche à quarante trous.
    looks:
      - at: Presse
        text: Elle timbre une patente de santé. Il reste trois feuilles, que les portiers respectent encore.
    also:
      - tone: grim
        looks:
          - at: Presse
            text: Le coin qui timbre GUÉRI est encore dans l’emballage du graveur.
  - name: Salle du rebouteux
    furniture: [{kind: table, at: centre}]
    text: Poulies et sacs de sable pendent sur une table rembourrée. Des coques de plâtre, bras et jambes, s’entassent dessous.
    looks:
      - at: Poulies
        text: Avec leur corde, elles lèvent ${200 lb}.
  - name: Salle sans registre
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: Un lit unique se cache derrière trois rideaux, séparés par autant de cuvettes.
    looks:
      - at: Lit
        text: "Les notes décrivent un mal nouveau, et concluent : « N’en dites rien. Il n’est pas allé plus loin. »"
    also:
      - tone: grim
        looks:
          - at: Lit
            text: D’après les notes, ce mal s’attrape en lisant sa description. C’est dit à la dernière page. Il est éteint aujourd’hui.
  - name: Réserve de pavot
    size: [small]
    place: hidden
    furniture: [{kind: shelf, at: head}]
    text: Au mur ${head} bâille une armoire de fer à trois serrures, d’où vient une odeur lourde et sucrée.
    looks:
      - at: Armoire
        text: En raclant, on obtient une dose, qui endort une heure un buveur consentant.
  - name: Réduit des fiancés
    size: [small, medium]
    place: hidden
    furniture: [{kind: bench, at: corner}]
    text: Une vitre épaisse est calée debout sur un banc, ternie des deux côtés par des paumes.
    looks:
      - at: Vitre
        text: Une infirmière et un malade y ont gravé un calendrier. Le quarantième jour est entouré.

hospital-anywhere:
  - name: Fumoir des lettres
    furniture: [{kind: brazier, at: centre}]
    text: Des lettres incisées roussissent sur un treillis, au-dessus d’une poêle de soufre.
    looks:
      - at: Lettres
        text: On les purifiait avant l’envoi. Allumée, la poêle donne un tour de fumée âcre.
    also:
      - tone: grim
        looks:
          - at: Lettres
            text: Toutes disent « Je vais bien mieux, ne venez pas », de la même écriture.
  - name: Vinaigrerie
    furniture: [{kind: barrels, at: corner}]
    text: Entre des fûts, un baquet se hérisse d’éponges emmanchées. L’aigreur fait pleurer.
    looks:
      - at: Fûts
        text: L’un est plein au tiers. Une éponge imbibée sous le nez masque toute puanteur pendant une heure.
  - name: Réserve des masques
    furniture: [{kind: rack, at: head}]
    text: Côté ${head} pendent des masques à bec, sur des manteaux cirés qui tiennent debout tout seuls.
    looks:
      - at: Masques
        text: Les becs sont bourrés de menthe. L’un est intact, mais ses verres réduisent la vue de moitié.
    also:
      - tone: grim
        text: Des masques à bec s’alignent côté ${head}. Les verres de l’un sont embués de l’intérieur.
        looks:
          - at: Masque
            text: Essuyé, il s’embue de nouveau, une douzaine de fois par minute.
  - name: Relais des brancards
    text: Des brancards sont dressés en faisceau, poignées rouges à la tête, blanches aux pieds.
    looks:
      - at: Brancards
        text: Deux sont solides. Deux porteurs y emmènent un blessé sans ralentir le pas.
  - name: Réserve de charpie
    adds: dry-floor
    furniture: [{kind: baskets, at: scattered}]
    text: Des mannes débordent de linge effilé, dont les flocons s’envolent à chaque pas.
    looks:
      - at: Mannes
        text: Au fond dorment douze bandages propres. Le reste flambe d’un coup.
  - name: Atelier des jambes de bois
    furniture: [{kind: table, at: corner}]
    text: Des jambes de bois pendent par ordre de taille. Une main articulée est serrée dans l’étau de l’établi.
    looks:
      - at: Main
        text: Une vis referme ses doigts sur une corde ou une torche.
    also:
      - tone: wry
        looks:
          - at: Jambes
            text: Le modèle le plus demandé est creux, avec un bouchon.
  - name: Poste de saignée
    adds: dry-floor
    furniture: [{kind: throne, at: centre}]
    text: Un fauteuil tend un seul long accoudoir, avec un bâton à serrer. Des palettes d’étain s’emboîtent dessous.
    looks:
      - at: Palettes
        text: Elles mesurent à l’once. Une lancette à ressort repose dans la première.
    also:
      - tone: grim
        text: Une rigole va de l’accoudoir d’un fauteuil à un trou du sol. Le bord du trou est poli à coups de langue.
        looks:
          - at: Trou
            text: "Un carton donne la quantité due chaque nuit, et ajoute : « Jamais de retard. »"
  - name: Promenoir des convalescents
    furniture: [{kind: bench, at: scattered}]
    text: Une main courante de corde va de banc en banc, le nombre de pas peint à chaque halte.
    looks:
      - at: Bancs
        text: "Le dernier porte : « Qui marche seul jusqu’ici peut rentrer chez soi. »"
  - name: Dépôt des ballots
    furniture: [{kind: sacks, at: scattered}]
    text: Des ballots de laine éventrés prennent l’air, chacun sous un nom de navire et une date.
    looks:
      - at: Ballots
        text: Des portefaix y plongeaient les bras chaque jour, et l’on guettait les boutons. La laine, saine à présent, amortit une chute.
  - name: Réserve des cliquettes
    text: Des cliquettes pendent en grappes, avec des capuchons gris et des sébiles à long manche.
    looks:
      - at: Cliquettes
        text: À ce bruit, les paysans s’écartent encore du chemin, sans regarder sous le capuchon.
  - name: Poste de veille
    furniture: [{kind: table, at: corner}]
    text: Une lampe voilée occupe une petite table, près d’une chandelle graduée et d’un tricot.
    looks:
      - at: Table
        text: Le cahier de nuit note qui s’éveilla, qui but, et qui voulut qu’on lui tienne la main.
    also:
      - tone: grim
        looks:
          - at: Table
            text: Chaque nuit, le cahier remercie « l’autre infirmière » d’avoir veillé les plus atteints. Le tableau n’en prévoit qu’une.
  - name: Atelier des linceuls
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Une pièce de grosse toile est déroulée sur un tréteau, où trois longueurs sont marquées.
    looks:
      - at: Toile
        text: Il en reste ${30 ft}, une aiguille courbe piquée au bout.
    also:
      - tone: grim
        text: Des linceuls pliés attendent sur un tréteau, chacun avec son ruban. Ceux du dessus n’ont pas de poussière.
        looks:
          - at: Linceuls
            text: Il y en a un par membre du groupe, à la bonne taille. Les rubans sont encore vierges.
  - name: Remise du tombereau
    furniture: [{kind: cart, at: centre}]
    text: Un tombereau repose sur ses brancards, les roues bandées de feutre.
    looks:
      - at: Tombereau
        text: Il porte ${400 lb} sans un bruit, pour que les malades ne l’entendent pas passer.
    also:
      - tone: grim
        looks:
          - at: Tombereau
            text: Un maillet pend près du siège, à une dragonne très usée.
  - name: Atelier d’embouteillage
    furniture: [{kind: crates, at: corner}]
    text: Des cruchons de grès remplissent des caisses, frappés d’une source et du nom de ${founder}.
    looks:
      - at: Cruchons
        text: Cinq sont encore cachetés. Secoué, l’un envoie son bouchon à ${20 ft}.
    also:
      - tone: wry
        looks:
          - at: Cruchons
            text: L’étiquette promet de guérir l’insomnie et la somnolence.
  - name: Étable des nourrices
    furniture: [{kind: cage, at: corner}]
    text: Des berceaux bas sont logés dans un enclos, chacun sous un bâti où se tenait une chèvre.
    looks:
      - at: Berceaux
        text: Les orphelins tétaient ici. Chaque étiquette unit un nom d’enfant à un nom de chèvre.
  - name: Poste de pesée
    furniture: [{kind: throne, at: centre}]
    text: Un siège d’osier pend à une balance romaine. Des colonnes de poids, semaine après semaine, sont notées à côté.
    looks:
      - at: Balance
        text: Elle est juste à l’once près, jusqu’à ${300 lb}.
    also:
      - tone: grim
        looks:
          - at: Poids
            text: Un malade à la diète grossit neuf semaines de suite, puis perd tout en une nuit.
  - name: Coin de l’arracheur
    furniture: [{kind: bench, at: corner}]
    text: Une guirlande de molaires pend sur un banc bas. Devant, deux sillons marquent la place des talons.
    looks:
      - at: Banc
        text: Le davier rangé dessous arrache un clou aussi bien qu’une dent.
    also:
      - tone: wry
        looks:
          - at: Banc
            text: "Un tambour est rangé dessous, avec ce mot : « Plus fort quand le suivant attend. »"
  - name: Salle des aveugles
    text: Des cordes se croisent à hauteur de taille, l’une à nœuds, l’autre tressée, la dernière à perles.
    looks:
      - at: Cordes
        text: Celle à nœuds mène à l’issue la plus proche de la sortie.
  - name: Quartier des fumigations
    furniture: [{kind: bed, at: scattered}]
    text: Des capotes de toile coiffent des lits, chacune avec sa bouilloire à long bec. Cela sent le goudron de pin.
    looks:
      - at: Bouilloires
        text: Mise sur le feu, l’une siffle au bout de cinq minutes.
    also:
      - tone: grim
        text: Des capotes de toile sont lacées sur des lits. L’une, aspirée du dedans, garde la forme d’une bouche ouverte.
        looks:
          - at: Capote
            text: Il n’y a rien dessous. Lissée, elle se creuse de nouveau, lentement.
  - name: Coin du notaire
    furniture: [{kind: desk, at: head}]
    text: Côté ${head}, un pupitre est muni d’un cornet long de ${10 ft}, pour recueillir les testaments.
    looks:
      - at: Cornet
        text: Porté à l’oreille, il capte un murmure à ${30 ft}.
    also:
      - tone: wry
        looks:
          - at: Pupitre
            text: Un même malade y dicta quatorze dernières volontés, à trois notaires successifs.
  - name: Dépôt des souvenirs
    furniture: [{kind: shelf, at: head}]
    text: Côté ${head}, peignes, pipes et poupées garnissent des casiers, tous marqués NE DOIT PAS SORTIR.
    looks:
      - at: Étiquettes
        text: Elles nomment des villages, où chacun de ces objets vaudrait une nuit d’hospitalité.
  - name: Séchoir des simples
    text: Écorces de saule et têtes de pavot pendent à des fils, et grelottent au moindre souffle.
    looks:
      - at: Écorces
        text: Une lanière mâchée calme la douleur une heure. Les pavots sont éventés.
  - name: Atelier des pilules
    furniture: [{kind: table, at: centre}]
    text: Des planchettes rainurées couvrent une table, d’où des billes grises ont roulé de tous côtés.
    looks:
      - at: Pilules
        text: Dures comme du plomb, elles servent de balles de fronde.
    also:
      - tone: wry
        looks:
          - at: Pilules
            text: Elles sont en métal, et étiquetées PERPÉTUELLES. À RENDRE APRÈS USAGE.
  - name: Oratoire du saint guérisseur
    adds: dry-floor
    furniture: [{kind: statue, at: head}]
    text: Côté ${head}, un saint de bois montre une plaie à sa jambe. On l’a pansée de vraies bandes, couche sur couche.
    looks:
      - at: Bandes
        text: Chacune porte un nom de malade. Le chien du saint tient un pain creux, plein de bouts de chandelle.
    also:
      - tone: grim
        looks:
          - at: Bandes
            text: Celle du dessus est sèche. Chacune des suivantes est plus humide, et plus tiède.
  - name: Réserve des paillasses
    furniture: [{kind: bed, at: corner}]
    text: "Des toiles à matelas s’empilent près d’une meule. Une règle est peinte au-dessus : UN MALADE, UNE PAILLE, PUIS AU FEU."
    looks:
      - at: Toiles
        text: Chacune fait un sac assez grand pour une personne.
  - name: Comptoir des jetons
    furniture: [{kind: table, at: corner}]
    text: Des rondelles de plomb frappées d’une cliquette débordent d’un moule, sur un comptoir.
    looks:
      - at: Rondelles
        text: C’était la seule monnaie permise, pour qu’aucune pièce n’emporte le mal. Elle n’achète plus rien.
  - name: Poste du ratier
    adds: dry-floor
    furniture: [{kind: cage, at: scattered}]
    text: Des nasses traînent sous un tableau à deux courbes, RATS et MALADES, qui montent et baissent ensemble.
    looks:
      - at: Nasses
        text: "Trois fonctionnent. Le tableau porte : « Montré aux médecins. Pas cru. »"
  - name: Laverie des bassins
    text: Des pots de chambre, numérotés par lit, s’élèvent en colonnes plus hautes qu’un homme.
    looks:
      - at: Pots
        text: Un coup de coude en abat une, et le fracas impose un jet de monstres errants.
    also:
      - tone: wry
        looks:
          - at: Pots
            text: Le portrait du premier médecin est verni au fond de chacun. Les renverser impose un jet de monstres errants.
  - name: Camp de la dernière semaine
    furniture: [{kind: bed, at: scattered}]
    text: Des baluchons bouclés attendent au pied des grabats. Près de chacun, des bâtons s’arrêtent juste avant quarante.
    looks:
      - at: Baluchons
        text: Ils contiennent des chemises propres, et des jouets taillés au couteau.
    also:
      - tone: grim
        text: Près de chaque grabat, un compte de trente-neuf est barré, puis un autre, jusqu’au sol.
        looks:
          - at: Comptes
            text: Une seule toux remettait tout le monde à zéro. Un grabat a été traîné loin des autres, et n’a plus d’oreiller.
  - name: Coin des musiciens
    furniture: [{kind: dais, at: corner}]
    text: Une harpe détendue occupe une estrade basse. Ses partitions ont des noms de maladie en guise de titres.
    looks:
      - at: Harpe
        text: Accordée, elle joue tout bas. L’air « Pour qui ne dort pas » est une berceuse encore chantée au pays.
    also:
      - tone: wry
        looks:
          - at: Partitions
            text: La partie de cornemuse s’intitule « Pour libérer des lits ».

hospital-motifs:
  - name: Ligne jaune
    answer: La ligne séparait les malades des bien-portants, et ses flèches montrent le côté sain. Suivie dans ce sens, elle mène toujours vers une entrée.
    details:
      - text: Une bande jaune, barbelée de flèches, traverse le sol.
        at: Bande
        look: Les flèches montrent l’issue la plus proche de la sortie.
      - text: Deux sentiers d’usure se côtoient, séparés par un trait jaune.
        look: Le plus étroit, celui des infirmières, ramène vers le jour.
      - text: Une ligne jaune a été repeinte trois fois, gagnant chaque fois du terrain.
        look: Le côté des malades grandissait. Les dernières flèches montrent la sortie.
      - text: Deux sabots attendent, le bout contre une bande jaune.
        look: On changeait ici de chaussures. Les talons sont tournés vers la sortie.
      - text: Une marelle est gravée à cheval sur un trait jaune.
        look: Enfants malades et sains y jouaient ensemble. Le CIEL est du côté de la sortie.
  - name: Tasses bleues
    answer: Les infirmières éprouvaient l’eau dans ces tasses, dont l’émail blanchit dans tout liquide malsain. Une tasse intacte s’emporte, et sert encore trois fois.
    details:
      - text: Une tasse bleue pend à un piton par une boucle de gaze.
        at: Tasse
        look: Intacte, elle éprouvera trois boissons.
      - text: Des éclats d’émail bleu crissent sous les pas.
        look: Un éclat jeté dans une boisson l’éprouve une fois.
      - text: Sous une ancienne coulure est posée une tasse, bleue dehors, blanche dedans.
        look: L’eau était mauvaise, et la tasse est épuisée.
      - text: Deux tasses sont peintes à hauteur d’œil, la bleue cochée, la blanche barrée.
        look: C’était la leçon des malades qui ne lisaient pas.
      - text: Une poupée de chiffon est assise, une minuscule tasse bleue sur les genoux.
        look: Le jouet est du même émail, bon pour un essai.
  - name: Ronde de nuit
    tone: grim
    answer: Une infirmière morte à son poste fait toujours sa ronde, invisible. Qui dort ici s’éveille étroitement bordé ; celui qui a le moins de points de vie a la mâchoire nouée d’une bande, comme un mort.
    details:
      - text: Une couverture posée à terre a un coin rabattu.
        at: Couverture
        look: Elle est tiède. Froissée, on la retrouve lissée.
      - text: Des gouttes de cire traversent les lieux, avec une halte tous les deux pas.
        at: La porteuse
        look: Elle s’arrête où furent des lits. La dernière goutte est molle.
      - text: Un tissu empesé craque, dans une bouffée de camphre.
        look: Le plus blessé du groupe sent deux doigts froids sur son poignet.
      - text: Une ardoise pendue à un clou porte ENTRANTS, et un nombre.
        at: Nombre
        look: C’est celui du groupe. L’un est noté « plus pour longtemps ».
      - text: Deux rondelles de plomb et une bande roulée attendent sur un linge propre.
        at: Rondelles
        look: C’est pour les yeux et la mâchoire. Emportées, elles passent dans le sac du plus faible.
  - name: Réclamations
    tone: wry
    answer: Le malade du lit 12 resta trente ans et se plaignit de tout, par écrit et avec exactitude. Chaque billet dit vrai sur l’endroit où on le trouve.
    details:
      - text: Un billet signé « Lit 12 » est glissé dans une fente. Il commence par « Ce courant d’air ».
        at: Billet
        look: Il énumère toutes les issues, même secrètes.
      - text: Un papier intitulé « Suite à ma précédente » est collé à l’onguent.
        look: Le lit 12 y dénonce tout piège présent, ou à défaut l’ennui.
      - text: Une boîte marquée SUGGESTIONS a éclaté.
        look: Toutes viennent du lit 12. La première désigne l’issue la plus bruyante.
      - text: TROP LOIN DES LATRINES est écrit ici au sirop.
        look: Le lit 12 ajoute la distance exacte de l’escalier ou de l’entrée la plus proche.
      - text: Un bon de sortie traîne, annoté « Certainement pas. Lit 12. »
        look: Au dos, il signale tout objet caché ici, comme un danger pour les pantoufles.

hospital-prizes:
  - needs: captives
    name: la palette à saignée de ${founder}
    short: la palette
    story: ${capital founder} la faisait tenir une heure aux bien-portants, pour prêter leur force aux mourants. Elle ne sait pas s’arrêter.
    use: Une fois par jour, elle transmet jusqu’à 1d6 points de vie d’un porteur consentant à qui il touche.
  - needs: debt
    name: le livre d’honoraires de ${founder}
    short: le livre
    story: L’année de la peste, les villages promirent tout, pour eux et leurs héritiers, si l’on prenait leurs malades. ${capital founder} n’envoya jamais la note.
    use: Une fois par mois, un malade qui le signe librement guérit deux fois plus vite pendant une semaine, et doit un service au porteur.
  - needs: flood
    name: la louche de ${founder}
    short: la louche
    story: Quand la source faiblissait, ${founder} l’y trempait pour la rappeler. Une infirmière comptait jusqu’à dix, puis la retirait.
    use: Une fois par jour, elle s’emplit d’une pinte d’eau tiède et pure.
  - needs: haunting
    name: la lancette d’argent de ${founder}
    short: la lancette
    story: Pour l’avoir volée, quelqu’un du service fut laissé à mourir chez les fiévreux. ${capital founder} la retrouva dans une doublure, et se tut.
    use: Elle refroidit à moins de ${30 ft} d’un mourant.
  - needs: host
    name: le pavillon du cordon de ${founder}
    short: le pavillon
    story: Trois villes en guerre jurèrent sur lui de tenir une même ligne contre la peste, aux ordres de qui le porterait.
    use: Une fois par semaine, planté en terre, il donne +1 au moral des alliés à ${30 ft}, pour un combat.
  - needs: hunt
    name: la baguette blanche de ${founder}
    short: la baguette
    story: Elle marquait quiconque avait approché un malade, pour que ${founder} pût le faire retrouver.
    use: Une fois par semaine, elle marque une créature touchée, et penche vers elle pendant trois jours.
  - needs: impostor
    name: le masque à bec de ${founder}
    short: le masque
    story: Tous les mourants réclamaient ${founder} ; ce masque permit à chaque infirmière d’en prendre les traits et la voix.
    use: Une fois par semaine, un inconnu prend le porteur pour un guérisseur de confiance, pendant un tour.
  - needs: plague
    name: la pierre à fièvre de ${founder}
    short: la pierre
    story: ${capital founder} la posa sur dix mille fronts, dont elle but la chaleur. Il fallait la faire bouillir chaque soir.
    use: Une fois par semaine, posée sur le front, elle accorde une seconde sauvegarde contre une maladie.
  - needs: race
    name: la fiole souveraine de ${founder}
    short: la fiole
    story: Elle distille, goutte à goutte, un vrai remède. On se tuait pour une place dans la file, et ${founder} la mit sous sceaux.
    use: Une fois par mois, sa goutte guérit une maladie ordinaire.
  - needs: rite
    name: la cloche de salle de ${founder}
    short: la cloche
    story: Les délirants se calmaient et obéissaient, dès que ${founder} avait chanté leur nom sur elle.
    use: Une fois par semaine, qui est nommé quand elle sonne s’assied un round, sauf sauvegarde contre les sorts.
  - needs: sleeper
    name: le flacon de sels de ${founder}
    short: le flacon
    story: Il tirait les malades de toute torpeur. ${capital founder} le scella en apprenant quel souffle lent chauffe les sources.
    use: Une fois par jour, une bouffée réveille tout dormeur, même ensorcelé.
  - needs: theft
    name: la pomme de senteur de ${founder}
    short: la pomme
    story: ${capital founder} traversa trois pestes en la portant. Un colporteur guéri la pendit dans un oratoire, d’où elle protège le pays.
    use: Qui la rapporte peut en tirer chaque mois un clou de girofle, qui écarte une nuit la vermine du camp.
