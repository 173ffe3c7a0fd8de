# Ce qui se dit de chaque structure de core/signatures.yaml, sous la forme d’une destination. Le premier regard en donne la règle.

signature-nave:
  - name: Grande Nef
    text: Des bancs emplissent une nef à piliers. Au bout, côté ${head}, deux statues gardent les degrés d’un autel. Un prie-Dieu est usé de part en part.
    looks:
      - &nave
        at: Bancs
        text: Ils abritent des projectiles (−2 pour être touché) et divisent par deux la vitesse de qui quitte les allées. Un mot dit à l’autel s’entend dans tout le niveau.
      - at: Prie-Dieu
        text: De là seulement, on croise le regard des deux statues. Qui s’y agenouille un tour gagne +1 à sa prochaine sauvegarde.
  - name: Église basse
    text: Des rangs de bancs noirs font face à un autel surélevé, entre deux statues. Un encensoir gros comme un tonneau est amarré à un pilier.
    looks:
      - *nave
      - at: Encensoir
        text: "Détaché, il balaie l’allée centrale pendant trois rounds\_: sauvegarde contre la paralysie, ou 1d6 dégâts."

signature-labyrinth:
  - name: Dédale des pèlerins
    text: Un labyrinthe rond est tracé au sol en pierres noires, un autel en son cœur, quatre braseros froids autour. Des genoux en ont poli le chemin.
    looks:
      - &labyrinth
        at: Labyrinthe
        text: En suivre tout le tracé prend un tour ; les morts ne peuvent ensuite toucher le marcheur pendant six tours. Qui enjambe une ligne a −1 pour toucher aussi longtemps.
      - at: Autel
        text: "On y a gravé\_: «\_Tu aurais pu venir tout droit.\_»"
  - name: Voie sinueuse
    text: Des murets bas s’enroulent vers un autel, entre quatre braseros. Un fil rouge suit les premiers détours du labyrinthe.
    looks:
      - *labyrinth
      - at: Fil
        text: Il s’arrête à une paire de sandales bien rangées. Aucune trace ne va plus loin.

signature-haulage-way:
  - name: Grand Roulage
    text: Des rails suivent une longue galerie entre des étais ployés. Des berlines attendent sur la voie, une cale sous la roue.
    looks:
      - &haulage-way
        at: Étais
        text: Trois coups en abattent un. Un round plus tard, le toit s’effondre à ${10 ft} à la ronde avec 4–6 sur 1d6, pour 2d6 dégâts.
      - at: Cales
        text: Si l’on en chasse une, sa berline part côté ${head} et prend de la vitesse.
  - name: Galerie des chevaux
    text: Des berlines stationnent sur les rails d’une galerie boisée. Des sabots ont creusé le sol entre les traverses ; un fil de sonnette pend au toit.
    looks:
      - *haulage-way
      - at: Fil
        text: Une traction sonne dans toutes les salles où mènent les rails.
  - name: Travers-banc
    text: Des étais duvetés de moisissure bordent une voie. Sur les rails, les berlines sont encore pleines, comme à la fin d’un poste.
    looks:
      - *haulage-way
      - at: Minerai
        text: Il ne vaut rien, mais une berline pleine arrête toute flèche, et l’on marche à deux derrière.

signature-winding-shaft:
  - name: Puits de la machine
    text: Une corniche fait le tour d’un grand puits au souffle froid. Un câble y pend depuis un treuil, près d’un passage d’échelles.
    looks:
      - &winding-shaft
        at: Puits
        text: Il y a ${60 ft} d’un niveau au suivant. Les échelles prennent un tour, et les deux mains. Une lumière ou un cri dans le puits se remarque à tous les niveaux.
      - at: Treuil
        text: "À deux, on y descend quatre personnes dans le cuffat. Il grince\_: faites un jet de monstres errants."
  - name: Recette du puits
    text: Un grand puits perce le sol, doublé d’un passage d’échelles. Près du treuil, une planche de chargement s’avance sur le vide.
    looks:
      - *winding-shaft
      - at: Planche
        text: "Elle porte une personne. Sous deux, elle bascule\_: sauvegarde contre la paralysie, ou c’est la chute."
  - name: Puits siffleur
    text: Le vent gémit dans un grand puits et secoue les échelles. Un marteau pend près d’une plaque de fer, sur le treuil.
    looks:
      - *winding-shaft
      - at: Plaque
        text: Un coup voulait dire halte, deux descente, trois montée. À trois coups, on répond d’en bas.

signature-winding-shaft-foot:
  - name: Fond du puits
    adds: wet
    text: Le grand puits s’achève sur un puisard rond, dont l’eau noire est criblée de gouttes. Des échelles montent près d’une pompe rouillée.
    looks:
      - at: Puisard
        text: Profond de ${20 ft}, il divise par deux les dégâts d’une chute dans le puits. Tout ce qu’on a lâché d’en haut gît au fond.
      - at: Pompe
        text: À quatre, on viderait le puisard en un jour, mais il se remplit en une nuit.

signature-avenue-of-tombs:
  - name: Allée des morts
    text: Des sarcophages s’alignent derrière une double file de statues. Au bout, côté ${head}, un dernier couronne une pyramide à degrés.
    looks:
      - &avenue-of-tombs
        at: Degrés
        text: Qui s’y tient plus haut a +1 pour toucher. Tant qu’un vivant foule le dernier degré, les morts de ce niveau ne peuvent être repoussés.
      - at: Sarcophage du haut
        text: "Il contient un gisant, et un mot du maçon\_: «\_Pas ici non plus.\_»"
  - name: Cour des héritiers
    text: Des statues montrent le chemin, entre des rangs de tombeaux, vers un cercueil posé sur des degrés. Chaque tombeau est un peu plus court que le précédent.
    looks:
      - *avenue-of-tombs
      - at: Tombeaux
        text: Les héritiers y reposent dans l’ordre. Le dernier est vide, et ne porte pas encore de nom.

signature-last-crossing:
  - name: Dernier Passage
    text: Un gouffre sépare deux champs de tombes. Un seul pont étroit le franchit, entre des statues qui tendent la main.
    looks:
      - &last-crossing
        at: Pont
        text: On y passe un par un, sur ${50 ft} de vide. Qui y est touché réussit une sauvegarde contre la paralysie ou tombe. Les morts ne le franchissent que sur invitation.
      - at: Statues
        text: Qu’on dépose quoi que ce soit dans une paume, et le vent du gouffre tombe le temps de traverser.
  - name: Seuil des adieux
    text: Des tombes se pressent sur les deux lèvres d’un abîme. Des statues voilées flanquent le pont ; des couronnes sèches s’entassent à un seul bout.
    looks:
      - *last-crossing
      - at: Couronnes
        text: Les vivants n’allaient pas plus loin. L’une est fraîche.

signature-cell-block:
  - name: Grand Quartier
    text: Des cellules grillées bordent les deux murs, sous la coursive des gardiens. Toutes sont ouvertes, sauf une.
    looks:
      - &cell-block
        at: Coursive
        text: À ${15 ft} du sol, par une échelle de fer à chaque bout, elle donne +1 pour toucher aux archers. Un levier y ferme ou y ouvre toutes les cellules d’un coup.
      - at: Cellule close
        text: On l’a liée de l’intérieur. Le mannequin de paille, sur le grabat, a trompé l’appel des années durant.
  - name: Quartier des perpétuités
    text: Deux rangs de cellules se font face sous une coursive de fer. Des ficelles courent d’une grille à l’autre, nouées de chiffons.
    looks:
      - *cell-block
      - at: Ficelles
        text: C’était la poste des détenus. À hauteur de tibia, elles font tomber un coureur avec 5–6 sur 1d6.

signature-oubliettes:
  - name: Parterre des oubliés
    text: Des grilles rondes s’alignent au sol, entre des cellules à barreaux. Un panier à pain pend à un treuil.
    looks:
      - &oubliettes
        at: Grilles
        text: Chacune couvre une fosse en bouteille de ${20 ft}, impossible à escalader. Elle cède sous un combattant avec 6 sur 1d6. Le treuil les dessert toutes.
      - at: Panier
        text: Descendu dans une fosse, il remonte avec un merci gravé sur une ardoise.
  - name: Geôle basse
    text: Des cellules donnent sur un treuil et des rangs de fosses grillées. Une date est peinte près de chaque grille ; certaines sont à venir.
    looks:
      - *oubliettes
      - at: Dates
        text: Ce sont les jours de levée d’écrou. L’une tombe demain.

signature-great-circle:
  - name: Grand Pentacle
    text: Une étoile de plomb, dans un cercle de lettres, occupe tout le sol. Cuves et établis se tiennent à distance. Aucune poussière ne passe la ligne.
    looks:
      - &great-circle
        at: Cercle
        text: Aucun sort n’en franchit le bord, dans un sens ni dans l’autre. Un sort lancé dedans dure deux fois plus. Un tour de travail au ciseau met fin aux deux effets.
      - at: Poussière
        text: Jetée dedans, elle dessine un instant une forme assise.
  - name: Second Essai
    text: Une vaste étoile cerclée est brûlée dans le sol, parmi des cuves et des tables. Une lettre du pourtour a été biffée et corrigée.
    looks:
      - *great-circle
      - at: Lettre
        text: La correction est d’une autre main, et fut faite de l’intérieur.

signature-vat-gallery:
  - name: Halle des digesteurs
    text: Des cuves de verre, hautes comme deux hommes, vont par paires le long d’un tuyau de cuivre. Une bulle lente monte dans chacune, en cadence.
    looks:
      - &vat-gallery
        at: Cuves
        text: "Un coup violent en crève une. Lancez 1d6 pour tous à ${20 ft} à la ronde\_: 1–2 acide, 1d6 dégâts\_; 3–4 glu, pris 1d4 rounds\_; 5–6 ils luisent un jour."
      - at: Bulles
        text: Elles suivent le pouls de la personne la plus proche.
  - name: Eaux mères
    text: Un tuyau alimente deux rangs de grandes cuves troubles. L’une porte une empreinte de main sur le verre.
    looks:
      - *vat-gallery
      - at: Empreinte
        text: Elle est à l’intérieur, et change de place dès qu’on ne la regarde plus.

signature-gatehouse:
  - name: Barbacane intérieure
    text: Un mur crénelé barre la salle derrière un fossé à pieux. Le pont-levis est baissé entre deux tours ; des balistes veillent en retrait.
    looks:
      - &gatehouse
        at: Rempart
        text: Haut de ${15 ft}, il se gravit côté ${head} ; on y a −4 pour être touché par les projectiles. Le fossé est garni de pieux (2d6 dégâts). À deux, on lève le pont en trois rounds.
      - at: Balistes
        text: L’une est encore bandée. Elle tire une fois, pour 3d6 dégâts, et tombe en pièces.
  - name: Seconde Enceinte
    text: Deux tours jumelles, appuyées de balistes, gardent un pont-levis sur un fossé. Un casque dépasse de chaque créneau.
    looks:
      - *gatehouse
      - at: Casques
        text: Ils sont plantés sur des bâtons. Une seule corde leur fait tourner la tête à tous.

signature-outwork:
  - name: Bastion du gouffre
    text: Un mur à deux tours rondes borde un gouffre. Des balistes couvrent l’unique pont, dont les abords sont semés de pierres blanches.
    looks:
      - &outwork
        at: Pont
        text: On y passe à deux de front, sur ${40 ft} de vide ; une cheville, côté ${head}, le fait tomber. Sur le mur, on a −4 pour être touché par les projectiles.
      - at: Pierres blanches
        text: Elles marquent les portées. Une baliste (3d6 dégâts, cinq rounds à charger) a +2 pour toucher qui se tient à côté.
  - name: Redoute perdue
    text: Deux tours et un rempart font face à un pont de planches jeté sur l’abîme. On a retourné les deux balistes vers l’intérieur.
    looks:
      - *outwork
      - at: Balistes
        text: "Leurs cordes sont coupées. Sur l’une est gravé\_: «\_Cela ne pouvait pas venir du dehors.\_»"

signature-cloister:
  - name: Grand Cloître
    text: Une galerie à arcades entoure un préau d’herbe pâle, où quatre allées mènent à un puits. Des sandales ont creusé un sillon tout autour.
    looks:
      - &cloister
        at: Arcades
        text: Elles abritent du préau (−2 pour être touché). Aucun monstre errant ne dérange un groupe qui se repose ici dans un silence complet.
      - at: Puits
        text: Une eau douce, à ${30 ft}. Le seau est matelassé, pour ne faire aucun bruit.
  - name: Préau des novices
    text: De fines arcades enclosent un puits et quatre carrés de mousse. Sur chaque chapiteau, un visage pose un doigt sur ses lèvres, sauf un.
    looks:
      - *cloister
      - at: Visage
        text: Celui-là tend l’oreille. Sous lui, on entend le moindre murmure de la galerie.

signature-hermitage:
  - name: Cercle des ermites
    text: Huit cabanes de pierre sèche, en forme de ruche, font face à un autel à degrés. Un bol attend devant chacune ; un seul est à l’endroit.
    looks:
      - &hermitage
        at: Cabanes
        text: Chacune loge deux personnes, et l’on y entre à quatre pattes. Un seul défenseur en tient la porte contre tous ; rien de plus grand qu’un homme n’y passe.
      - at: Bol
        text: La nourriture qu’on y laisse fait place à un caillou en un tour. Qui le porte n’est pas surpris de la journée.
  - name: Petit Désert
    text: Des cabanes à coupole font cercle autour d’un autel surélevé. De chacune, une corde mène à une claquette posée sur l’autel.
    looks:
      - *hermitage
      - at: Cordes
        text: Chaque ermite tirait la sienne une fois par jour, pour dire qu’il vivait. L’une est encore tendue.

signature-throne-hall:
  - name: Salle d’audience
    text: Entre des piliers, un tapis traverse un dallage en damier jusqu’au trône, haut perché côté ${head}. Il est pelé en trois endroits.
    looks:
      - &throne-hall
        at: Dallage
        text: "Hors du tapis, il glisse comme la glace\_: qui court ou charge réussit une sauvegarde contre la paralysie ou tombe. Qui parle depuis le trône a +1 aux jets de réaction."
      - at: Tapis
        text: C’est là qu’on s’inclinait. Aux trois révérences, une trompette cachée sonne.
  - name: Cour d’hiver
    text: Des piliers et un marbre noir et blanc mènent à un trône sur son estrade. Devant lui, le tapis montre une couture bien carrée.
    looks:
      - *throne-hall
      - at: Couture
        text: Une trappe, que commande l’accoudoir du trône. On tombe de ${10 ft} sur des coussins pourris.

signature-parterre:
  - name: Jardin de cuivre
    text: Des haies aux feuilles de cuivre vert dessinent un carré dans un carré. Au milieu, quatre statues contemplent une fontaine à sec.
    looks:
      - &parterre
        at: Haies
        text: "Hautes de ${8 ft}, elles bouchent la vue\_: chaque camp est surpris avec 4–6 sur 1d6. En forcer une prend un round et inflige 1d4 dégâts."
      - at: Fontaine
        text: Un robinet, sous la margelle, la met en eau, avec des jets dans chaque allée qui éteignent les torches.
  - name: Parterre de minuit
    text: Des haies d’épines, blanches faute de soleil, entourent une fontaine et quatre statues. On les a taillées depuis peu.
    looks:
      - *parterre
      - at: Rognures
        text: Elles sont balayées en tas. Les cisailles pendent à la main d’une statue, encore tièdes.

signature-stacks:
  - name: Grands Magasins
    text: Des rayonnages montent jusqu’à la voûte, rang après rang, avec des tables à chaque bout. Un fil noué à un pied de table s’y enfonce.
    looks:
      - &stacks
        at: Rayonnages
        text: "Ils bouchent la vue. À deux, on en renverse un, qui abat toute sa file\_: sauvegarde contre la paralysie, ou 2d6 dégâts. Une heure de recherche répond à une question savante avec 5–6 sur 1d6."
      - at: Fil
        text: "Il mène à un vide sur une étagère, et à une fiche\_: «\_Emprunté par ${founder}. Ne pas réclamer.\_»"
  - name: Réserve close
    text: De hautes armoires de livres gonflés s’alignent entre des tables de lecture. Une échelle à roulettes attend dans l’allée centrale.
    looks:
      - *stacks
      - at: Échelle
        text: D’un coup de pied, elle fait traverser la salle en un round.

signature-rotunda:
  - name: Fonds circulaire
    text: Des bibliothèques courbes forment des anneaux autour d’un unique bureau. Sur celui-ci, une clochette porte la mention SONNEZ UNE FOIS.
    looks:
      - &rotunda
        at: Étagères
        text: Elles bouchent la vue, sauf depuis le bureau, qui voit les quatre allées. Le feu gagne tout l’anneau en un tour, et sa fumée inflige 1d6 dégâts par round.
      - at: Clochette
        text: Un coup et un sujet, et un livre qui en traite tombe d’un rayon. Deux coups, et il en tombe cinquante (1d6 dégâts).
  - name: Roue du savoir
    text: Des anneaux d’étagères enserrent un haut pupitre. Les livres vieillissent vers le centre, où ce sont des tablettes d’argile.
    looks:
      - *rotunda
      - at: Tablettes
        text: La plus ancienne déplore que plus personne ne lise.

signature-street:
  - name: Grand-Rue
    text: Des maisonnettes bordent une rue pavée, avec un puits et des charrettes. Elles ont tuiles et gouttières, bien qu’il n’ait jamais plu ici.
    looks:
      - &street
        at: Maisons
        text: Chacune n’a qu’une pièce nue, dont la porte se barre. Les toits, à ${10 ft}, se parcourent en courant, mais cèdent sous une armure de métal avec 5–6 sur 1d6.
      - at: Gouttières
        text: Les enfants y cachaient leurs affaires. Un tour de fouille livre des billes, une fronde et un soleil dessiné à la craie.
  - name: Rue des tard-venus
    text: Des maisons faites de fonds de chariots penchent sur une rue et son puits. Sur chaque porte est peinte une autre maison.
    looks:
      - *street
      - at: Portes
        text: Ce sont les foyers qu’on a quittés. L’un a été recouvert de flammes.

signature-allotments:
  - name: Champs enfouis
    text: Des planches labourées s’étendent entre un puits et quelques chaumières. Des haricots blancs les ont envahies, autour d’un épouvantail.
    looks:
      - &allotments
        at: Planches
        text: Leur terre meuble divise la vitesse par deux, et garde les traces de la semaine. Un tour de cueillette nourrit une personne pour un jour.
      - at: Épouvantail
        text: Destiné aux chauves-souris, il est couvert de grelots. Qui le frôle provoque un jet de monstres errants.
  - name: Hameau d’en bas
    text: Des maisons basses et un puits jouxtent des bandes de terre noire, buttées pour les champignons. Une borne gît près de son trou.
    looks:
      - *allotments
      - at: Borne
        text: Ses deux faces disent À MOI. Elle cache la bêche du dernier qui l’a déplacée.

signature-casting-floor:
  - name: Halle aux gueuses
    text: Une fournaise grosse comme une tour occupe le côté ${head}. Une rigole croûtée en descend, entre enclumes et rangs de lingotières, et l’air tremble au-dessus.
    looks:
      - &casting-floor
        at: Rigole
        text: Sa croûte porte un halfelin. Plus lourd, hors des passerelles, on s’enfonce dans le laitier brûlant, pour 1d6 dégâts. Débouchée, la fournaise l’emplit de feu pendant un tour.
      - at: Lingotières
        text: L’une garde le moulage d’une botte, clous en dedans.
  - name: Dernière Coulée
    text: Des moules de sable partent d’un chenal de laitier, sous une énorme fournaise ronde. Sur une enclume repose le ringard qui sert à la déboucher.
    looks:
      - *casting-floor
      - at: Ringard
        text: Il mesure ${12 ft}, ce qui met tout juste hors d’atteinte.

signature-slag-run:
  - name: Rivière de laitier
    text: Deux fournaises bavent dans une rivière de laitier aux fentes rouges. Un pont de fer mène à des enclumes et à des lits de moules.
    looks:
      - &slag-run
        at: Laitier
        text: "Il inflige 2d6 dégâts par round à qui y tombe. Le pont de fer brûle les pieds nus et les pattes\_: les bêtes ne le passent pas."
      - at: Fentes
        text: Elles éclairent comme une chandelle, et l’on y allume une torche.
  - name: Bas fourneaux jumeaux
    text: Le laitier rampe sous un pont de tôles, entre deux fourneaux, leurs moules et leurs enclumes. Un baquet de trempe vacille sur la berge.
    looks:
      - *slag-run
      - at: Baquet
        text: Renversé, il emplit les lieux d’une vapeur aveuglante pendant 1d6 rounds.

signature-canal:
  - name: Grand Aqueduc
    adds: wet
    text: Un canal glisse entre deux chemins de halage, sous des ponts en dos d’âne, vers deux roues de vanne. Une chose pâle roule contre la grille.
    looks:
      - &canal
        at: Canal
        text: Profond de ${10 ft}, il emporte un nageur de ${30 ft} par round, côté ${head}. Là, des roues de vanne le vident en trois tours, ou l’emplissent en un.
      - at: Chose pâle
        text: Un drap de bain, brodé au nom de ${founder}.
  - name: Bief d’aval
    adds: wet
    text: Une eau noire dévale un canal de pierre vers ses roues de vanne. Des chaînes pendent en festons sous chaque pont.
    looks:
      - *canal
      - at: Chaînes
        text: Qui tombe à l’eau en saisit une avec 3–6 sur 1d6, à chaque pont.

signature-cistern:
  - name: Forêt noyée
    adds: wet
    text: Des rangs de piliers se dressent dans un lac immobile, qui les dédouble. Une chaussée le traverse, une corniche en fait le tour.
    looks:
      - &cistern
        at: Eau
        text: "Elle a ${15 ft} de fond. La chaussée est gluante\_: qui y est touché réussit une sauvegarde contre la paralysie ou tombe. Les rides trahissent tout nageur."
      - at: Piliers
        text: Pris à des temples, ils sont tous différents. Un visage de dieu affleure sous l’eau, à l’envers.
  - name: Réserve de sept ans
    adds: wet
    text: Une étroite chaussée s’avance parmi des piliers, sur une eau claire et profonde. L’un d’eux est cerclé de repères chiffrés.
    looks:
      - *cistern
      - at: Repères
        text: Ils comptent les jours d’eau qui restent. Le niveau baisse d’un repère par jour, sans que personne y puise.

signature-dock:
  - name: Port aveugle
    adds: wet
    text: Trois barques noires sont amarrées à deux pontons, sur une eau qui monte et descend comme un souffle. Tonnelets et caisses encombrent le quai.
    looks:
      - &dock
        at: Barques
        text: Chacune porte six personnes ; une seule est saine, les autres coulent en trois rounds. L’eau a ${10 ft} de fond, et le chenal de sortie s’est éboulé.
      - at: Tonnelets
        text: Ils sont vides et bien bouchés. Deux font flotter une personne en armure.
  - name: Quai sans lune
    adds: wet
    text: Des pontons de planches partent d’un quai chargé de marchandises. Les avirons de trois barques à l’amarre sont gainés de peau de mouton.
    looks:
      - *dock
      - at: Avirons
        text: Ils ne font aucun bruit. Un groupe qui s’en sert surprend avec 3–6 sur 1d6.

signature-slipway:
  - name: Cale des passeurs
    adds: wet
    text: Une barque retenue par un cabestan attend sur une cale suiffée, entre des murs de ballots et de tonnelets. Une autre flotte dans le bassin.
    looks:
      - &slipway
        at: Cale
        text: "Un coup sur le cliquet du cabestan lance la barque\_: qui est sur son chemin réussit une sauvegarde contre la paralysie ou subit 3d6 dégâts. Les ballots bouchent la vue, et l’on peut s’y cacher."
      - at: Barque
        text: Elle porte un nom différent sur chaque bord, et un double fond, vide.
  - name: Entrepôt noyé
    adds: wet
    text: Ballots goudronnés et tonnelets s’empilent près d’une anse ; une barque y flotte, une autre est halée au cabestan. Chaque ballot est marqué NAVETS.
    looks:
      - *slipway
      - at: Ballots
        text: Du tabac pourri. Enflammé, un seul enfume les lieux en trois rounds.

signature-arena:
  - name: Cirque des fauves
    text: Des gradins de pierre cernent une piste de sable, où deux cages se font face parmi des ossements. Un siège a un coussin et une poignée.
    looks:
      - &arena
        at: Piste
        text: Le sable est à ${10 ft} sous les gradins ; quatre rampes y mènent. Un combat y provoque un jet de monstres errants, qui s’assoient et regardent.
      - at: Poignée
        text: Elle abat une grille sur chaque rampe, et ouvre les deux cages.
  - name: Fosse des matinées
    text: Des bancs abrupts dominent un sable ratissé, de vieux os et deux cages. Des griffures escaladent le mur jusqu’au troisième rang.
    looks:
      - *arena
      - at: Troisième rang
        text: Il est jonché d’éventails, et d’un soulier. Les griffures offrent des prises à n’importe qui.

signature-beast-walk:
  - name: Promenade des bêtes
    text: Des enclos à barreaux bordent une allée de gravier, chacun avec son arbre mort, sa mare ou son rocher. Les barreaux de l’un sont tordus vers le dehors.
    looks:
      - &beast-walk
        at: Enclos
        text: Leurs portes se ferment du dehors, et retiennent tout ce qui n’a pas de mains. De l’intérieur, on atteint ${5 ft} à travers les barreaux.
      - at: Barreaux tordus
        text: "L’écriteau dit\_: «\_Craintif. Inoffensif si on ne le regarde pas.\_»"
  - name: Contrées lointaines
    text: Des grilles enferment de petits paysages de sable, de mares et d’arbres secs, semés d’ossements. Un enclos contient une chaise et une patère.
    looks:
      - *beast-walk
      - at: Chaise
        text: L’écriteau donne l’espèce, Percepteur, et les heures des repas.

signature-orrery:
  - name: Machine des cieux
    text: Des planètes de laiton, grosses comme des tonneaux, courent sur des anneaux autour d’un soleil hérissé, au gré d’une manivelle. La plus lointaine est peinte en noir.
    looks:
      - &orrery
        at: Planètes
        text: La manivelle les lance pour un tour. Parmi les anneaux, on réussit alors chaque round une sauvegarde contre la paralysie, ou l’on subit 1d6 dégâts. Qui en chevauche une traverse en un round.
      - at: Planète noire
        text: Aucune carte ne la montre. À chaque visite, elle est un peu plus près du soleil.
  - name: Salle des sphères
    text: Des anneaux de fer couvrent le sol, chacun portant un globe autour d’un soleil de cuivre. Près de la manivelle, un cadran indique une date.
    looks:
      - *orrery
      - at: Cadran
        text: C’est le jour où les lieux furent quittés. L’amener à ce jour prend trois tours, et prédit la prochaine éclipse.

signature-star-floor:
  - name: Lunette enfouie
    text: Une lunette longue comme un navire vise la roche pleine, sur un sol clouté de constellations. On a descellé une étoile.
    looks:
      - &star-floor
        at: Lunette
        text: Elle voit à travers la roche. Un tour à l’oculaire montre une salle de ce niveau, tirée au sort, s’il y brûle une lumière ; sinon, les étoiles.
      - at: Étoile absente
        text: Elle manque aussi dans le ciel.
  - name: Ciel d’en bas
    text: Des étoiles de quartz, reliées par des traits, couvrent le sol sous un énorme tube à plateau tournant. Aucune constellation n’est connue.
    looks:
      - *star-floor
      - at: Constellations
        text: Ce sont celles de l’autre côté du monde, que vise le tube.

signature-playhouse:
  - name: Grande Salle
    text: Des rangs de banquettes et un balcon font face, côté ${head}, à une scène où reste planté un décor de forêt. Une croix de craie marque le milieu des planches.
    looks:
      - &playhouse
        at: Scène
        text: Elle est haute de ${5 ft}. Un fil, en coulisse, fait choir le rideau, qui immobilise 1d4 rounds ceux qu’il couvre. Le balcon, à ${15 ft}, sert d’abri (−2 pour être touché).
      - at: Croix
        text: Une trappe. Deux coups de talon, et l’acteur descend de ${10 ft} dans une fumée rouge.
  - name: Petite Comédie
    text: Un balcon surplombe les banquettes d’un théâtre. En scène, la table est mise pour le dernier acte, et la rampe est pleine d’huile.
    looks:
      - *playhouse
      - at: Rampe
        text: "Allumée, elle éblouit ceux qui sont en scène\_: ils ne voient plus rien de la salle."

signature-amphitheatre:
  - name: Grand Hémicycle
    text: Des demi-cercles de gradins montent dans le noir depuis une scène de planches. Des vases de bronze sont couchés sous le dernier rang.
    looks:
      - &amphitheatre
        at: Gradins
        text: "Qui est plus haut a +1 pour toucher, et monter divise la vitesse par deux. Le moindre murmure en scène s’entend de chaque place\_: de là, on ne surprend personne."
      - at: Vases
        text: Ils retiennent les sons. Heurté, chacun rend quelques secondes d’anciens applaudissements.
  - name: Degrés tragiques
    text: Des gradins courbes sont taillés dans le roc, au-dessus d’une scène nue. Sur chaque place, un masque d’argile la regarde.
    looks:
      - *amphitheatre
      - at: Masques
        text: Tous font la moue. Après une bonne représentation, on les retrouve souriants.

signature-cross-ward:
  - name: Salle en croix
    text: Quatre bras de lits à rideaux se rejoignent à un autel, que chaque malade pouvait voir. Les rideaux d’un lit sont cousus.
    looks:
      - &cross-ward
        at: Lits
        text: Leurs rideaux cachent qui s’y trouve. Une nuit y rend 1 point de vie de plus, mais le dormeur réussit une sauvegarde contre le poison ou s’éveille fiévreux (−1 pour toucher pendant une semaine).
      - at: Rideaux cousus
        text: Le lit est vide. Sa fiche porte « En progrès », chaque jour, pendant soixante ans.
  - name: Salle des quatre fièvres
    text: Des lits à rideaux rayonnent en quatre ailes autour d’un autel. Chaque aile a sa couleur, et un cordon pend à chaque chevet.
    looks:
      - *cross-ward
      - at: Cordons
        text: Tous agitent la même cloche, sous l’autel. Faites un jet de monstres errants.

signature-spring-ward:
  - name: Cure thermale
    adds: wet
    text: Des lits à rideaux bordent un long bain fumant, qu’alimente une fontaine. Une chaise de toile pend au-dessus, à un palan.
    looks:
      - &spring-ward
        at: Bain
        text: Il est tiède et profond de ${5 ft}. Un tour passé dedans, sans armure, rend 1d4 points de vie, une fois par jour. Sa vapeur cache tout au-delà de ${20 ft}.
      - at: Palan
        text: Il porte un malade de n’importe quel lit jusqu’à l’eau, ou sur l’autre bord.
  - name: Bain des incurables
    adds: wet
    text: Une fontaine coule dans un bassin laiteux, entre deux rangs de couchettes à rideaux. Des pas mouillés vont de l’eau à l’une d’elles.
    looks:
      - *spring-ward
      - at: Pas
        text: La couchette est humide et tiède, et il n’y a personne dedans.

signature-strongroom:
  - name: Coffre en île
    text: Une chambre de fer se dresse loin des murs, cernée d’un chemin de ronde. Devant elle, entre des comptoirs, une énorme monnaie est incrustée au sol.
    looks:
      - &strongroom
        at: Chambre forte
        text: Sa porte ronde bâille sur des rayons nus. À deux, on la ferme en un round ; elle ne s’ouvre plus que du dehors, et l’air dure un jour. Des miroirs d’angle montrent tout le chemin de ronde.
      - at: Monnaie
        text: C’est un plateau de balance. Un gong sonne si l’on sort de la chambre plus lourd qu’on n’y est entré.
  - name: Réserve du royaume
    text: Une chambre forte rivetée occupe la salle, boîte dans une boîte. Des comptoirs flanquent une monnaie en mosaïque, dont l’effigie a souvent changé.
    looks:
      - *strongroom
      - at: Mosaïque
        text: Sous les tesselles de chaque souverain se trouve le précédent. Le plus ancien n’est pas humain.

signature-press-row:
  - name: Halle de frappe
    text: Des balanciers aux bras terminés par des boules forment deux rangs. Au-delà, entre des caisses, le dessin d’une monnaie est gravé en grand dans le sol.
    looks:
      - &press-row
        at: Balanciers
        text: Une poussée fait tournoyer un bras lesté pendant trois rounds. À côté, on réussit une sauvegarde contre la paralysie ou l’on subit 1d8 dégâts. La vis broie toute serrure et toute chaîne.
      - at: Dessin
        text: Il a un défaut voulu, une perle manquante. Toute pièce de cet atelier qui ne l’a pas est fausse.
  - name: Presses de nuit
    text: De grands balanciers font face à une monnaie sculptée dans le sol, large comme une aire. Les caisses voisines sont pleines de flans de plomb.
    looks:
      - *press-row
      - at: Flans
        text: Frappés, ils passent pour de l’argent à la torche, jusqu’à ce qu’on en morde un.

# Une phrase pour la salle où entre une voie, et la règle que reçoivent les couloirs de son niveau.
track-rails:
  - Deux rails rouillés courent sur le sol.
  - Une voie de berlines repose sur des traverses pourries.
  - La voie passe ici, les rails polis par l’usage.
  - Du minerai renversé jalonne une voie étroite.
  - Des rails sont cramponnés au sol.

track-channel:
  - L’eau glousse dans une rigole creusée au sol.
  - Un caniveau doublé de plomb porte un filet d’eau.
  - Une rigole verdie d’algues entaille le sol.
  - Un chenal de pierre déborde presque d’eau claire.

track-pipe:
  - Un tuyau de cuivre cliquette le long du sol.
  - Un tuyau gros comme la cuisse entre à hauteur de cheville.
  - Une croûte verte cerne chaque joint d’un tuyau posé au sol.
  - Un tuyau calorifugé gargouille sous les pas.

track-carpet:
  - Un chemin de tapis cramoisi entre ici.
  - Des mites s’envolent d’un long tapis rouge.
  - Des tringles de laiton retiennent un tapis de passage.
  - Ici, le tapis rouge est usé jusqu’à la corde.

track-rules:
  entries:
    rails: Sur les rails, une berline porte deux personnes au double de la course, et inflige 2d6 dégâts à ce qu’elle heurte.
    channel: Les rigoles, où l’on a de l’eau au genou, coulent toutes vers le grand bassin ; on n’y laisse aucune odeur.
    pipe: Tous les tuyaux mènent aux cuves, et un coup sur l’un s’entend partout où ils passent.
    carpet: Tous les tapis mènent au trône ; qui ne les quitte pas surprend avec 4–6 sur 1d6.

# Pourquoi un passage ne mène nulle part, et ce que le plan dessine au bout.
dead-ends:
  - furniture: rubble
    text: La voûte s’est effondrée. Six tours de déblai ne livrent que d’autres gravats, et une lanterne écrasée.
  - furniture: rubble
    needs: built
    text: Les terrassiers se sont arrêtés là. Un tracé à la craie montre la porte qu’ils devaient percer.
  - furniture: statue
    needs: built
    text: On a traîné ici une statue, face au mur. On se cache à deux derrière.
  - furniture: pit
    needs: built
    text: Des latrines. La porte se verrouille de l’intérieur, et le trou avale tout sans retour.
  - furniture: bones
    text: Quelqu’un a fui par ici, sans trouver de porte. La paroi est griffée aussi haut que porte le bras.
  - furniture: bench
    needs: built
    text: Un poste de guet. Assis là, on entend tout ce qui se dit dans la salle, sans être vu.
  - furniture: pool
    text: On a renoncé à creuser en touchant une source. L’eau est bonne.
  - furniture: barrels
    needs: built
    text: Les maçons y ont laissé leur chaux. Une poignée dans les yeux aveugle 1d4 rounds.
  - furniture: boulder
    needs: natural
    text: Un bloc bouche le passage. L’air siffle autour, mais seul un rat s’y glisserait.
  - furniture: stalagmite
    needs: natural
    text: Des concrétions l’ont barré comme une grille. Derrière, il se resserre jusqu’à rien.
  - furniture: bones
    needs: natural
    text: "Des générations de petites bêtes sont venues y mourir. Rien d’autre n’y entre\_: on y dort en sûreté."
  - furniture: fungus
    needs: natural
    text: Il finit sur un lit de vesses-de-loup. Lancée, l’une fait un nuage de ${10 ft} pendant un round.
  - furniture: web
    text: Une vieille toile en tapisse le fond, où passait jadis un courant d’air. Elle brûle en un round, sur la roche nue.
  - furniture: prop
    needs: mine
    text: Une galerie de recherche, où le filon s’est pincé. Un bon pic est resté fiché dans le front.
  - furniture: rubble
    needs: prison
    text: Un tunnel d’évasion, creusé à la cuillère dans la mauvaise direction.
  - furniture: statue
    needs: tomb
    text: Un faux couloir, pour les pillards. Sa porte peinte a été attaquée au pic, deux fois.
  - furniture: prop
    needs: fortress
    text: Une contre-mine. Si l’on brûle son étai, tout le boyau s’effondre en un tour.
  - furniture: altar
    needs: temple or monastery
    text: Un recoin où prier seul. Les fronts ont usé la paroi.
  - furniture: crates
    needs: smugglers or mint
    text: Une cache, derrière une toile peinte en rocher. Ses caisses ne contiennent que de la paille.
  - furniture: shelf
    needs: library or observatory
    text: Ce devait être la prochaine aile. On y a posé une étagère, étiquetée « À paraître ».
