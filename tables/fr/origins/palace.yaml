palace-founder:
  - la reine Ysolde Marrance
  - le prince Amaury de Soule
  - la duchesse Orielle de Vantry
  - le margrave Lucain Pelle
  - l’impératrice Zénaïde
  - le comte Florian d’Esque
  - le satrape Behram Oule
  - la princesse Calanthe de Roë
  - le roi Audric Bélisaire
  - la douairière Sabeth de Lorne
  - l’archiduc Émeric de Tulle
  - la vice-reine Ottaline Creuse

palace-title:
  - La Folie de ${founder}
  - Une soirée chez ${founder}
  - Le Bon Plaisir de ${founder}
  - Le ${palace-house} ${palace-epithet}
  - Les Masques du ${palace-house} ${palace-epithet}
  - Le Dernier ${palace-revel}
  - Un ${palace-revel} pour les morts
  - Point d’aube pour le ${palace-revel}
  - Le Palais au ciel peint
  - Les Carrosses de minuit
  - La Maison des plaisirs fanés
  - Poussière sur le parquet

palace-epithet:
  - des paons
  - sans soleil
  - vermillon
  - parfumé
  - sans sommeil
  - de porcelaine

palace-house:
  - Château
  - Palais
  - Pavillon

palace-revel:
  - Bal
  - Menuet
  - Banquet
  - Festin
  - Carnaval

palace-founding:
  - ${capital founder} détestait voir l’aube disperser une fête, et commanda un palais où elle ne viendrait jamais. Trois provinces furent imposées vingt ans pour le creuser.
  - Un astrologue prédit que ${founder} mourrait à ciel ouvert. Dans l’année, toute la cour descendit sous terre, avec ordre de s’amuser.
  - ${capital founder} bâtit ce palais pour sa moitié, qui venait de loin et avait le mal du pays. Chaque rue et chaque jardin de là-bas furent copiés sous terre, d’après quelqu’un qui n’y était jamais allé.
  - Pour empêcher les grandes familles de comploter, ${founder} les invita toutes dans une maison de plaisance enterrée. Les divertissements étaient splendides, et ce n’était jamais tout à fait le moment de partir.

palace-fall:
  - story: Fouetté pour une fausse note au bal d’hiver, un violoneux demanda à jouer un dernier air. Nul, l’ayant entendu, ne put s’arrêter de danser. Cela dura neuf jours, à travers tout le palais, puis le violoneux sortit seul.
    traces:
      - name: ${room} au sol usé
        text: "Une piste en boucles est creusée dans le sol : toujours les cinq mêmes pas et une volte."
      - name: ${room} aux escarpins
        text: Des escarpins de bal gisent partout, la semelle percée de part en part.
      - name: ${room} ${room~macabre|macabre|macabres|macabres}
        built: true
        text: Des squelettes en habit de bal gisent par couples, la main encore sur la taille l’un de l’autre.
        furniture: [{kind: bones, at: scattered}]
      - name: ${room} aux murs griffés
        text: "Des traces d’ongles courent sur les murs à hauteur de ceinture : des gens entraînés de côté ont tenté de s’y retenir."
      - name: ${room} aux coussins crevés
        text: Des coussins éventrés jonchent le sol, parmi de petits bouchons de bourre et de cire moulés pour l’oreille.
      - name: ${room} à l’écharpe
        text: Une écharpe de soie est nouée à un piton du mur. À l’autre bout, la boucle a cédé ; dessous, des talons ont martelé un creux.
      - name: ${room} à l’inscription
        text: "Une ligne de fard sautille le long du mur : « Quatrième jour. Que quelqu’un présente des excuses au violoneux. »"
      - name: ${room} à la ritournelle
        built: true
        text: Une gigue grêle s’attarde dans la pierre. Qui reste immobile une minute se surprend à battre du pied.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: Un avis de l’intendant inflige vingt coups de fouet au second violon, pour une fausse note. Une corde cassée fait une rosette autour du clou.
  - story: Onze ans durant, les domestiques restèrent sans gages tandis que les festins grossissaient. Un soir de grande mascarade, ils passèrent les costumes de rechange de leurs maîtres, se mêlèrent aux invités et, au signal, prirent le palais. Ils se payèrent en nature et laissèrent la cour sous clé.
    traces:
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: "Une addition descend le long d’un mur : onze ans de gages d’un marmiton, avec les intérêts. Dessous : « Perçu en cuillères »."
      - name: ${room} aux livrées
        text: Habits de laquais et bonnets de servante gisent en un tas piétiné. On en a coupé les boutons armoriés.
      - name: ${room} aux masques
        text: Des masques de carnaval jonchent le sol. Tous ceux de renard portent un fil rouge et sentent le graillon.
      - name: ${room} sans sonnettes
        built: true
        text: Tous les cordons de sonnette sont coupés ras, et leurs glands alignés comme un tableau de chasse.
      - name: ${room} sans dorures
        built: true
        text: L’or des murs a été gratté par des gens qui savaient où il était le plus épais. Ils ont balayé ensuite.
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        text: ALLEZ LE CHERCHER VOUS-MÊME s’étale au cirage sur le mur, en lettres hautes comme un enfant.
      - name: ${room} aux affamés
        built: true
        text: Des squelettes en habit de cour entourent un pot de confiture fermé, qu’on a attaqué à l’éventail et au soulier.
        furniture: [{kind: bones, at: scattered}]
      - name: ${room} à la vaisselle brisée
        built: true
        text: Une fresque de la cour à table a été bombardée d’assiettes. Les serviteurs peints sont indemnes, et on leur a mis des couronnes.
      - name: ${room} au gong fendu
        text: "Le gong du dîner gît fendu sur le sol. Au dos est gravé : « Au troisième coup, tous les renards ensemble. Prévenir la buanderie. »"
  - story: Pour un anniversaire, l’alchimiste de la cour promit un vrai lever de soleil sous terre. L’astre parut au plus fort du festin, blanc et grand comme une roue, et erra trois jours dans le palais avant de se coucher. Les survivants ne revinrent jamais chercher leurs affaires.
    traces:
      - name: ${room} ${room~décoloré|décolorée|décolorés|décolorées}
        text: Toutes les surfaces tournées d’un même côté ont perdu leurs couleurs. Les autres sont comme neuves.
      - name: ${room} aux ombres
        text: Des silhouettes de courtisans sont imprimées sur le mur roussi. La plupart applaudissent.
      - name: ${room} au plafond de verre
        text: Une bande de voûte large comme une roue a fondu en verre. Elle serpente, frangée de gouttes.
      - name: ${room} aux appliques fondues
        built: true
        text: Les appliques ont fléchi comme des tulipes fanées, toutes vers un même point dans les airs.
      - name: ${room} en fête
        text: "Une banderole calcinée proclame : « Joyeux anniversaire, et bien le bonjour ! »"
      - name: ${room} aux ombrelles
        text: Des baleines d’ombrelles brûlées gisent en tas. Autour traînent des besicles fumées, nouées de rubans de fête.
      - name: ${room} aux mains de suie
        text: Des mains de suie tâtonnent le long du mur, l’une après l’autre, comme celles de gens qui n’y voyaient plus.
      - name: ${room} aux calculs
        text: "Les chiffres d’un alchimiste couvrent un mur roussi. Ils concluent : « Se couche après trois minutes ». Le dernier mot est rayé et remplacé par « jours ? »."
      - name: ${room} ${room~tiède|tiède|tièdes|tièdes}
        text: La pierre cloquée est encore chaude comme un mur un soir d’été. Quelques épis de blé ont jadis levé dans les fentes.

palace-approach:
  - Une allée de tilleuls file tout droit sur une demi-lieue et n’arrive à rien. Des paons redevenus sauvages crient dans les branches.
  - Des ifs jadis taillés en danseurs ont enflé en géants. Parmi eux, des dizaines de cheminées torses sortent tout droit de la pelouse.
  - Une barque de plaisance en marbre repose au fond d’un lac asséché. Derrière, la berge n’est faite que de coquilles d’huîtres et de jarres brisées.
  - Des carrosses pourris font la queue dans une allée creuse, traversés par les bouleaux. Devant eux, la colline a été taillée en dôme parfait.

palace-levels:
  - Les Grands Appartements
  - La Cour d’hiver
  - Les Salons des masques
  - L’Aile des favoris
  - Les Jardins peints
  - La Promenade de minuit
  - Les Appartements des paons
  - Les Galeries du consort

palace-hook:
  - Une comtesse râpée ne garde son titre que si l’on boit à sa famille dans ${the room} une fois par siècle, et le terme approche. Elle offre le cheval de feu son mari, et fournit la bouteille.
  - Un directeur de théâtre monte une tragédie sur ${founder} et veut, pour le dernier acte, un croquis coté de ${the room}. Il offre 50 po et une loge pour la saison.
  - Une vieille blanchisseuse dit que son aïeule, entrée en service au palais, n’a jamais eu de funérailles. Elle logera et blanchira à vie qui lira l’office des morts dans ${the room}.
  - "Deux jeunes seigneurs ont parié : se trouvera-t-il un vivant pour danser toute une pavane dans ${the room} ? Celui qui dit oui offre 75 po à qui le fera et en jurera devant notaire."

palace-caves:
  - name: Grotte de rocaille
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    text: Les coquilles d’huîtres des tables du palais couvrent tout le roc, en volutes qui se rejoignent au-dessus d’un petit bassin.
    looks:
      - at: Coquilles
        text: Les invités y écrivaient à la mine de plomb, surtout des plaintes datées contre d’autres invités.
  - name: Ermitage d’agrément
    size: [small, medium]
    furniture: [{kind: bed, at: corner}, {kind: table, at: head}]
    text: Côté ${head}, une table rustique porte un crâne de plâtre et une fausse barbe. Un lit de branchages se trouve à l’écart.
    looks:
      - at: Crâne
        text: "Il contient le contrat de l’ermite : sept ans, sans se laver, et une parole sage par visiteur."
  - name: Grotte des sorbets
    furniture: [{kind: pit, at: centre}]
    text: Une fosse tapissée de paille noire occupe le centre. Des moules d’étain, cygnes et châteaux, pendent à des pitons.
    looks:
      - at: Fosse
        text: De la glace subsiste sous la paille, à ${10 ft} de fond, un bouquet de violettes pris dedans.
  - name: Caverne champêtre
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: crates, at: corner}]
    text: Des rochers peints en vert ou vêtus de toisons figurent une pâture. Des paniers d’osier s’empilent à l’écart.
    looks:
      - at: Paniers
        text: Ils contiennent des houlettes enrubannées, longues de ${6 ft} et plus solides qu’il n’y paraît.
  - name: Fourré du dragon
    size: [medium, large]
    furniture: [{kind: statue, at: head}, {kind: stalagmite, at: scattered}]
    text: Côté ${head}, un dragon de toile se cabre derrière un fourré de stalagmites. Des flèches mouchetées et armoriées gisent tout autour.
    looks:
      - at: Dragon
        text: Qu’on lui tire la queue, il rugit par un soufflet, puis tombe à la renverse. De loin, il fait illusion.
  - name: Orgue de pierre
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}]
    text: Les stalagmites ont été limées à diverses hauteurs et marquées de notes. Des maillets de feutre y pendent à des rubans fanés.
    looks:
      - at: Stalagmites
        text: Elles sont toujours justes. Frappées de la plus courte à la plus haute, elles jouent une berceuse.
  - name: Étang du cygne
    size: [large]
    furniture: [{kind: pool, at: centre}, {kind: cart, at: corner}]
    text: Une eau calme, cernée de piquets d’amarrage, occupe le centre. À l’écart, une petite barque en forme de cygne attend sur son chariot.
    looks:
      - at: Barque
        text: Elle porte deux personnes, pèse ${90 lb} et trompette à chaque coup de pagaie.
  - name: Grotte des rebuts
    furniture: [{kind: rubble, at: scattered}]
    text: Des tas de marbre brisé gisent où les maçons les ont versés. Partout pointent des nez, toujours le même.
    looks:
      - at: Marbre
        text: "Ce sont les portraits refusés de ${founder}. Au dos de chacun, à la craie : « trop ressemblant »."

palace-rooms:
  - name: Vestibule du héraut
    size: [small, medium]
    place: entrance
    furniture: [{kind: dais, at: head}]
    text: Au mur ${head}, l’estrade du héraut est bosselée de coups de bâton. Un tableau des préséances pend à côté.
    looks:
      - at: Estrade
        text: Tout nom qu’on y prononce retentit, suivi d’une fanfare poussive sortie de tuyaux cachés.
  - name: Cour des chaises
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: walls}]
    text: Des chaises à porteurs au vernis écaillé sont rangées le long des murs, un billet numéroté glissé dans chaque rideau.
    looks:
      - at: Chaises à porteurs
        text: "L’une est en bon état. Ses brancards se retirent : ${10 ft} de bon frêne chacun."
  - name: Cabinet des masques
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: "Des visages de carton vous fixent depuis les râteliers des murs : lunes, hérons, lions et fous. Un avis interdit de venir en soi-même."
    looks:
      - at: Râteliers
        text: Chaque masque est numéroté, et un registre enchaîné dit qui portait lequel.
  - name: Grand vestibule
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Des piliers roses mènent à une statue de ${founder}, au mur ${head}. Ils rapetissent à mesure, pour la faire paraître gigantesque.
    looks:
      - at: Statue
        text: Elle est à peine grandeur nature. L’inscription, à ses pieds, est si fine qu’il faut s’incliner pour la lire.
  - name: Consigne des heures
    size: [small]
    place: entrance
    furniture: [{kind: shelf, at: head}]
    text: Au mur ${head}, des casiers gardent les sabliers et cadrans de poche confisqués aux arrivants. Aucun n’a été réclamé.
    looks:
      - at: Casiers
        text: "Un sablier de bois est intact, et dure une heure. Son étiquette dit : « Ne reste qu’une nuit »."
  - name: Galerie des placets
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: fountain, at: centre}]
    text: Des bancs durs entourent une fontaine d’angelots rieurs. Au-dessus de chaque place, les têtes qui attendaient ont taché le mur.
    looks:
      - at: Bancs
        text: Une supplique au sujet d’un pont est coincée dessous, sa date corrigée dix-neuf fois.
  - name: Salle de bal
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Des piliers à miroirs mènent à l’estrade des musiciens, au mur ${head}. Les pas d’une danse sont incrustés dans le sol.
    looks:
      - at: Pas
        text: Suivis fidèlement, ils conduisent le septième danseur derrière l’hôte, sans qu’aucun miroir le montre.
  - name: Salle des festins
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    text: Entre des rangs de piliers s’étend une table creusée d’un canal, où les plats voguaient vers les convives sur de petits bateaux.
    looks:
      - at: Table
        text: À la place de l’hôte, un levier fait passer les bateaux au large de l’invité de son choix.
  - name: Cabinet à poudrer
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Les étagères des murs portent des perruques montées en tours, en ruches, en vaisseau sous voiles. Un soufflet pend parmi elles.
    looks:
      - at: Soufflet
        text: Il contient trois bouffées de poudre blanche, dont chacune couvre tout à ${10 ft} à la ronde.
  - name: Salon de jeu
    size: [medium]
    furniture: [{kind: table, at: scattered}]
    text: Sur des tables de drap vert éparses, la dernière donne attend encore. Le plafond est semé de petits miroirs curieusement inclinés.
    looks:
      - at: Miroirs
        text: D’un certain siège, marqué d’une couronne, ils montrent toutes les cartes en jeu.
  - name: Orangerie de soie
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}, {kind: bench, at: walls}]
    text: Les piliers sont déguisés en orangers, feuilles de chiffon et fruits de cire. Des bancs de jardin bordent les murs.
    looks:
      - at: Fruits
        text: Chacun a une mèche pour queue, et brûle une heure en sentant l’orange.
  - name: Théâtre de marionnettes
    size: [medium]
    furniture: [{kind: dais, at: head}, {kind: bench, at: rows}]
    text: Des rangs de bancs font face à une petite scène, au mur ${head}, où toute la cour pend à ses fils.
    looks:
      - at: Marionnettes
        text: Les fils du chancelier remontent aux mains d’une autre marionnette, une lingère.
  - name: Parfumerie
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Au mur ${head}, une table à gradins porte des centaines de fioles fêlées, rangées en clavier de « Pluie » à « Regret ».
    looks:
      - at: Fioles
        text: Seule « Cour d’écurie » est encore bouchée. Elle couvre toute autre odeur pendant un jour.
  - name: Ménagerie
    size: [medium, large]
    furniture: [{kind: cage, at: walls}]
    text: Des cages ouvragées bordent les murs, sur fond de déserts et de jungles peints. Des plaques d’émail nomment les anciens pensionnaires.
    looks:
      - at: Cages
        text: Celle de la « Licorne » contient un collier de chèvre et une corne à jugulaire.
      - at: Plaques
        text: La dernière dit « Poète », et cette cage a un encrier.
  - name: Confiserie
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: Un château de sucre, brun et dur comme l’ambre, couvre la table centrale. Des poêlons à caramel pendent sur le fourneau du mur ${head}.
    looks:
      - at: Château
        text: C’est la forteresse d’un rival, exacte en tout point, avec un fanion sur le point faible.
  - name: Cabinet du goûteur
    size: [small]
    furniture: [{kind: table, at: centre}]
    text: Une petite table est mise pour un, avec une toute petite cuillère. Une cuvette et une rangée de vomitifs sont à portée de main.
    looks:
      - at: Table
        text: Onze noms y sont gravés. Le douzième goûteur a ajouté « Jamais les anguilles », et a duré trente ans.
  - name: Boudoir
    size: [small]
    furniture: [{kind: bed, at: head}]
    text: Un divan longe le mur ${head}, sous un panneau capitonné à marteler des poings. Une pile d’assiettes bon marché attend d’être lancée.
    looks:
      - at: Assiettes
        text: Il en reste vingt, faites pour se briser à grand fracas et sans arêtes coupantes.
  - name: Salon d’escrime
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: statue, at: centre}]
    text: Des râteliers de fleurets mouchetés entourent un mannequin rembourré, qui a un cœur rouge cousu sur la poitrine et un bras articulé.
    looks:
      - at: Mannequin
        text: Touché au cœur, il pivote et soufflette l’assaillant d’un gant.
  - name: Chambre des bichons
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    text: De minuscules lits à baldaquin bordent les murs, chacun avec sa couronne, son écuelle et le portrait de son occupant aux yeux globuleux.
    looks:
      - at: Lits
        text: L’un cache un brevet qui nomme son occupant amiral. Le libellé conviendrait à n’importe quel porteur.
  - name: Salon de musique
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Un clavecin ouvert occupe le centre. Des luths sans cordes pendent autour comme des jambons.
    looks:
      - at: Clavecin
        text: Un cylindre à manivelle le fait jouer pendant un tour, ce qui permettait de faire semblant.
  - name: Galerie des portraits
    size: [medium, large]
    furniture: [{kind: bench, at: rows}]
    text: Des rangs de banquettes s’alignent entre les portraits moisis des favoris. Plus de la moitié sont tournés contre le mur.
    looks:
      - at: Portraits
        text: Les cadres sont sur pivot. L’un a été si souvent retourné que son axe a cédé.
  - name: Quillier
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: rack, at: head}]
    text: Des bancs flanquent une piste qui aboutit, au mur ${head}, à un râtelier de quilles sculptées en rois étrangers.
    looks:
      - at: Râtelier
        text: Une pédale abat toutes les quilles, quoi que fasse le joueur. Trois boules de bois sont rangées dessous.
  - name: Bain de lait
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    text: Une baignoire en forme de lis se creuse dans le sol, cernée d’une croûte jaune. Ses becs sont des têtes d’ânesse.
    looks:
      - at: Becs
        text: L’un est un tuyau acoustique, qui répète faiblement ce qu’on y a crié en dernier.
  - name: Logis du bouffon
    size: [small]
    furniture: [{kind: bed, at: corner}, {kind: shelf, at: head}]
    text: Un simple lit gris se trouve à l’écart. L’étagère du mur ${head} porte un bonnet à grelots et maints volumes de droit fiscal.
    looks:
      - at: Volumes
        text: Les marges montrent que le bouffon dirigeait le Trésor, et faisait passer ses conseils pour des plaisanteries.
  - name: Salon des intempéries
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: bench, at: scattered}]
    text: Des divans sont épars sous un plafond de nuages peints. Au mur ${head}, une roue est marquée Brise, Ondée et Tempête.
    looks:
      - at: Roue
        text: Elle actionne des éventails et une tôle à tonnerre. Tempête souffle ici toute flamme nue.
  - name: Échiquier vivant
    size: [large]
    furniture: [{kind: statue, at: scattered}, {kind: throne, at: head}]
    text: Des pièces d’échecs en osier, assez grandes pour qu’on les revête, parsèment un pavé en damier. Le haut siège d’un joueur les domine, au mur ${head}.
    looks:
      - at: Pièces
        text: On peut s’y cacher et avancer à petits pas, en regardant par une fente.
  - name: Poste des pages
    size: [small, medium]
    furniture: [{kind: bench, at: head}]
    text: Quarante sonnettes étiquetées pendent à leurs ressorts, sur un banc du mur ${head}. Le banc n’est usé que sur le bord.
    looks:
      - at: Sonnettes
        text: "Les pages ont ajouté leurs propres étiquettes : « Donne la pièce », « Lance des objets », « Rien ne presse »."
  - name: Salle du trône
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: throne, at: head}]
    text: Des piliers bleus mènent à un trône, au mur ${head}, adossé à une queue de paon repliée, en fer-blanc peint.
    looks:
      - at: Trône
        text: Quand on s’assied, la queue fait la roue à grand bruit et le siège monte de ${6 ft}. Un levier, sous le talon, le fait redescendre.
  - name: Chambre de parade
    size: [medium, large]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: bench, at: walls}]
    text: Un lit pour six s’adosse au mur ${head}. Des bancs l’entourent, pour ceux qui avaient leur billet pour le lever.
    looks:
      - at: Lit
        text: Nul n’a jamais dormi sur le matelas. Une simple paillasse est roulée dessous.
  - name: Fausse aurore
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: head}, {kind: pillar, at: rows}]
    text: Au-delà des rangs de piliers, un soleil de fer-blanc est fixé à une grande roue, au mur ${head}. Il est enchaîné juste sous un horizon peint.
    looks:
      - at: Roue
        text: Libérée et tournée, elle fait lever le soleil, et un coq mécanique chante trois fois à pleine gorge.
  - name: Galerie des flatteries
    size: [medium, large]
    place: deep
    furniture: [{kind: statue, at: centre}]
    text: De hauts miroirs scellés aux murs entourent une statue de ${founder}. Tous sont très légèrement courbes.
    looks:
      - at: Miroirs
        text: Tous grandissent et amincissent, sauf un, qui est plat et a reçu un coup de pied.
  - name: Jardin de lune
    size: [large]
    place: deep
    furniture: [{kind: pool, at: centre}, {kind: statue, at: walls}]
    text: Des nymphes de marbre bordent les murs, autour d’un bassin noir. Une lune de plâtre pend au-dessus, à un rail du plafond.
    looks:
      - at: Lune
        text: Un cordon la tire le long du rail. Elle ferait traverser une personne, d’un train majestueux.
  - name: Chambre du dauphin
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: centre}]
    text: Un berceau en forme de galère occupe le centre. Des soldats de bois l’assiègent, en bon ordre de bataille.
    looks:
      - at: Berceau
        text: Des tailles sont cochées sur le mât, du premier âge à trente-quatre ans.
  - name: Salon de deuil
    size: [small, medium]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    text: Un coquet tombeau capitonné est ouvert au centre. ${capital founder} aimait y répéter ses funérailles.
    looks:
      - at: Tombeau
        text: Il contient les rôles des pleureurs, notés sur dix. Le couvercle a des trous d’air.
  - name: Cabinet d’écoute
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    text: Des cornets d’étain sortent du mur ${head}, au-dessus d’un pupitre de commis. Chacun porte le nom d’une famille noble.
    looks:
      - at: Pupitre
        text: "Le dernier rapport dit : « Personne ne s’amuse. Tous ont peur de le dire. »"
  - name: Logis du sosie
    size: [small, medium]
    place: hidden
    furniture: [{kind: bed, at: corner}, {kind: rack, at: head}]
    text: Au mur ${head}, un râtelier porte talonnettes, rembourrages et nez de cire, conformes à un croquis de ${founder}. Un lit se trouve à l’écart.
    looks:
      - at: Râtelier
        text: Il reste assez de fard et de mastic pour un bon déguisement.
      - at: Lit
        text: "Dessous, un journal s’achève ainsi : « On n’a pas vu l’original depuis le printemps. Je continue. »"
  - name: Cabinet des poisons
    size: [small]
    place: hidden
    furniture: [{kind: shelf, at: head}, {kind: table, at: centre}]
    text: Gants, éventails et bonbonnières gisent à demi emballés sur une table. L’étagère du mur ${head} porte du ruban et des pots bien récurés.
    looks:
      - at: Bonbonnières
        text: L’une a une cloison mobile, pour que celui qui l’offre s’y serve le premier sans risque.
  - name: Fausse chaumière
    size: [small, medium]
    place: hidden
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Les murs sont peints en torchis. Côté ${head}, un humble foyer fait face à une table de sapin et à son unique écuelle.
    looks:
      - at: Table
        text: Un carnet relate les tentatives de ${founder} pour cuire un œuf, et sa vraie joie à la neuvième.
