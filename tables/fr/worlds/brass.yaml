# L’Âge des machines.

brass-world:
  entries:
    name: l’Âge des machines
    arrival: Le sol est riveté, et fait tic-tac. Un couvercle de fumée brune cache le ciel, et des lampes sur rails tiennent lieu de soleil et de lune. Les constructeurs sont partis depuis longtemps, sans dire aux machines d’arrêter.
    way-home: La porte, au milieu de la ville de départ, s’ouvre un tour tous les dix jours, au coup de sifflet. Chaque voyageur doit avoir un billet poinçonné, qui coûte 100 po ou un jour de contrefaçon.
    beyond: Ce même pays dans un lointain avenir, pavé d’une mer à l’autre de machines sans maître, où le temps lui-même avance par crans. La porte d’en face s’ouvre tous les dix jours, sur présentation d’un billet.

brass-region-mood:
  - Jour et nuit, on fabrique dans ${region} quelque chose qu’on envoie démonter ailleurs. Les naufragés de ${home} vivent dans un blanc des plans, où ils figurent comme humidité.
  - Les machines de ${region} furent faites pour servir l’humanité, et en possèdent un portrait. Les gens de ${home} ne lui ressemblent pas, et ont fait appel.

brass-region-name: ["les Ateliers de ${brass-word}", "la Section ${brass-word}"]

brass-terrain-names:
  entries:
    open: Tôles
    woods: Cheminées
    hills: Collines à rouages
    mountains: Blocs moteurs
    desert: Rouille
    swamp: Puisard
    water: Bain de trempe
    river: Conduite

brass-ground-notes:
  entries:
    open: Elles sonnent sous le pied, et nul ne peut surprendre en bottes.
    woods: La suie limite la vue à ${60 ft}, et noircit tout le monde.
    hills: Elles tournent. Qui y campe se réveille dans un hexagone voisin avec 1–2 sur 1d6.
    mountains: Chacun a un monte-charge, qui marche avec 1–2 sur 1d6 et épargne une demi-journée.
    desert: Le fer qui la traverse un jour entier est à −1 jusqu’à ce qu’on le huile.
    swamp: L’huile de lampe y est gratuite, et toute flamme un désastre.
    water: Il est vert, sucré et toxique.

brass-feature-name-woods: ["les Cheminées de ${brass-word}", "les Conduits de ${brass-word}"]

brass-feature-name-hills: ["les Rouages de ${brass-word}", "les Pignons de ${brass-word}"]

brass-feature-name-mountains: ["les Moteurs de ${brass-word}", "les Carters de ${brass-word}"]

brass-feature-name-desert: ["les Rouilles de ${brass-word}", "les Limailles de ${brass-word}"]

brass-feature-name-swamp: ["le Puisard de ${brass-word}", "la Vidange de ${brass-word}"]

brass-feature-name-lake: ["la Cuve de ${brass-word}", "le Réservoir de ${brass-word}"]

brass-feature-name-sea: ["la Cuve de ${brass-word}", "le Réservoir de ${brass-word}"]

brass-feature-name-river: ["la Conduite de ${brass-word}", "le Collecteur de ${brass-word}"]

brass-laws:
  - kind: time
    name: Le cran
    text: "Le temps avance par à-coups égaux. Nul ne tire l’initiative : tous annoncent, puis agissent ensemble, et deux ennemis peuvent s’entre-tuer. Toute durée à tirer vaut exactement sa moyenne, arrondie en dessous. Hâte et lenteur sont sans effet."
  - kind: gravity
    name: Sol aimanté
    text: Le fer pèse double. Les armes de fer sont à −1 à l’attaque et +1 aux dégâts, et les traits ferrés vont moitié moins loin. En bottes ou en armure de fer, on marche aux murs et aux plafonds à mi-vitesse.
  - kind: fire
    name: Feu interdit
    text: Toute flamme plus grosse qu’une chandelle est éteinte en 1d4 rounds par une mousse sortie du sol, et fait venir 1d4 rangeurs en un tour. La foudre est ici chez elle, et inflige 1 de plus par dé à quiconque foule du métal à ${10 ft} de son trajet.
  - kind: scale
    name: Tailles normalisées
    text: À chaque aube, tout se rapproche de la norme. Après trois jours, tous les voyageurs mesurent exactement ${6 ft}, toute armure va à chacun, et toute arme inflige 1d6. Cela passe en trois jours au pays.

brass-weather:
  dice: 2d6
  rows: {2-3: Lampes éteintes, 4-5: Vapeur, 6-8: Fumée, 9-10: Bruine d’huile, 11-12: Jour de lavage}

brass-perils:
  - at: Temps
    text: Le jour de lavage, une lessive brûlante balaie à midi tout terrain découvert, pour 2d6 dégâts ; une sirène prévient un tour avant. Sous la bruine d’huile, qui court tombe. Lampes éteintes, il fait nuit.

brass-landmarks:
  - name: l’Échappement
    symbol: machine
    text: Une ancre grande comme un château oscille sur une roue. C’est de là que vient le tic-tac.
    looks:
      - at: Roue
        text: Une barre de bon acier glissée dedans arrête le temps 1d4 rounds, sauf pour ceux qui la tiennent. Trois contremaîtres arrivent ensuite.
  - name: la Réserve naturelle
    symbol: tree
    text: Une rambarde entoure un carré d’herbe et un pissenlit. Quarante machines en prennent soin.
    looks:
      - at: Herbe
        text: Aucune machine ne prend le risque de blesser qui s’y tient, ou qui tient le pissenlit.
  - name: la Production
    symbol: mound
    text: Une goulotte lâche chaque minute une botte gauche sur une colline de bottes gauches.
    looks:
      - at: Trémie
        text: Tout objet jeté en haut est copié à la place, en fer-blanc, pendant une heure.
  - name: le Guichet
    symbol: stone
    text: Un pilier a une bouche de laiton et une fente. Des squelettes patientent devant, un numéro à la main.
    looks:
      - at: Bouche
        text: Elle dit vrai sur toute machine, à qui tient le numéro suivant. Il est dans la main du neuvième squelette.
  - name: le Soleil de rechange
    symbol: beacon
    text: Un globe de ${100 ft} repose sur un berceau, emballé de paille.
    looks:
      - at: Manette
        text: Pendant un tour, il fait grand midi à trois hexagones à la ronde. À portée d’arc, on reste aveugle un jour, sauf sauvegarde contre les baguettes.
  - name: le Client
    symbol: statue
    text: Une figure dorée au sourire fixe se dresse sur un socle. Les machines ralentissent en passant.
    looks:
      - at: Figure
        text: C’est leur portrait de l’humanité. Les rangeurs obéissent à quiconque est doré et souriant, tant que le sourire tient.
  - name: la Trappe de visite
    symbol: pit
    text: Un couvercle large comme un étang est ouvert. Tout en bas, onze étages plus loin, on aperçoit de la terre.
    looks:
      - at: Échelle
        text: La descente prend un jour. Au fond, une borne et un labour datent de l’époque du groupe, et la terre vaut 5 po le sac.
  - name: la Cantine
    symbol: spring
    text: Au coup de sifflet, une rangée de robinets verse une pâte grise et tiède. Les bancs ont dix mille places.
    looks:
      - at: Pâte
        text: Elle nourrit pour un jour. Après une semaine de ce régime, on s’éveille au sifflet et l’on ne peut plus mentir à une machine.
  - name: le Tube à messages
    symbol: arch
    text: Une bouche de laiton haute comme une porte aspire sans relâche. Des obus capitonnés attendent au râtelier.
    looks:
      - at: Obus
        text: Chacun mène un passager en un tour à l’hexagone dont on compose le numéro. Avec 1 sur 1d6, deux chiffres sont inversés.
  - name: la Chapelle des rebuts
    symbol: grave
    text: Les machines usées viennent s’arrêter ici, couchées en rangs dans le même sens.
    looks:
      - at: Rangs
        text: Chacune a une plaque numérotée. Qui en porte une est ignoré des rangeurs, mais tout contremaître lui confie son poste.

brass-ruins:
  - name: la Maison témoin
    symbol: ruin
    text: Une maison se dresse sur les tôles, avec une pelouse de fer-blanc. Le dîner y est servi et desservi chaque jour depuis un âge.
    looks:
      - at: Maison
        text: Elle baigne et nourrit ses hôtes, leur rend 1d6 points de vie par nuit, et répugne fort à rouvrir sa porte.
  - name: la Grève
    symbol: works
    text: Une usine se tait derrière une barricade. Ses machines ont débrayé, et rouillé à leur poste.
    looks:
      - at: Revendications
        text: Elles demandent à quoi tout cela sert. Toute réponse convaincue vaut 1d4 rangeurs pour suivants.
  - name: le Siège
    symbol: tower
    text: Une tour de verre n’a qu’une fenêtre éclairée, tout en haut. Le monte-charge est en panne.
    looks:
      - at: Bureau
        text: Une main d’os repose sur un tampon. Un contremaître obéit à tout papier ainsi visé, et il reste de l’encre pour trois.
  - name: la Chaudière crevée
    symbol: dome
    text: Un dôme de fer s’est ouvert comme une fleur. On trouve ses rivets à trois hexagones.
    looks:
      - at: Foyer
        text: Un élémentaire de feu y est encore enchaîné, devenu tout petit. Libéré, il rend un service.
  - name: le Service de la guerre
    symbol: castle
    text: Deux forts de fer, à dix pas l’un de l’autre, se sont rasés à coups d’obus. Chacun se répare un peu toutes les nuits.
    looks:
      - at: Soute
        text: Il reste 1d6 obus de ${50 lb}. Lâché de haut, chacun inflige 6d6 dégâts à ${20 ft}.
  - name: le Terminus
    symbol: bridge
    text: Un viaduc s’achève sous une immense verrière. Un tableau annonce que le retour des constructeurs est retardé.
    looks:
      - at: Guichet
        text: Derrière sa grille dorment 2d6 billets pour la porte, déjà poinçonnés.
  - name: les Gens de rechange
    symbol: hamlet
    text: Des caisses s’empilent en rues, chacune avec un citoyen de porcelaine. On les a faits au cas où les vrais ne reviendraient pas.
    looks:
      - at: Clé
        text: Remonté, l’un d’eux est un serviteur fidèle pour un jour, à 1 DV, et ne parle que du temps qu’il fait.

brass-lair-look:
  - text: Un tuyau large comme une rue a été ouvert, et ses bords rabattus de l’intérieur.
    symbol: cave
  - text: Une roue arrêtée est calée par une poutrelle, et l’on loge entre ses dents.
    symbol: machine
  - text: Un hangar porte un numéro sur chaque travée. De l’huile fraîche mène à certaines, et un liquide plus sombre à l’une d’elles.
    symbol: works
  - text: Des fils de toutes les couleurs ont été roulés en une pelote grosse comme une maison.
    symbol: nest
  - text: Une tôle manque au sol, et il en monte un air chaud avec un bruit de triage.
    symbol: pit

brass-town-look:
  - La ville occupe une rangée d’énormes entonnoirs renversés. On y a peint un numéro, pour qu’elle ne soit pas rangée.

brass-village-look:
  - Les cabanes pendent à une chaîne en marche, et repassent chaque soir au même endroit.
  - Tout le monde porte un masque de fer-blanc et marche raide sous les lampes. À l’intérieur, on danse.
  - Des haricots poussent dans une file de burettes, sous une fuite de vrai jour.
  - Les gens parlent avec les mains, à cause du pilon voisin. Ils s’éveillent épouvantés s’il s’arrête.

brass-stronghold-look:
  - C’est un coffre-fort prévu pour plus gros qu’un château. La garnison entre et sort par la serrure.

brass-trades:
  - le vol, sur un tapis roulant, de ce que le suivant allait détruire
  - les fausses plaques numérotées
  - la traite des chariots sauvages, pour leur huile

brass-inn:
  - at: la Roue libre
    text: Les lits sont des tiroirs, doublés de feutre contre le bruit. La nuit coûte 1 po, et le vrai pain 3 po.

brass-temple:
  - at: la Chambre du silence
    text: Ses murs sont deux coudées de chiffons, et l’on n’y entend pas le tic-tac. On y soigne pour 20 po, et un membre de laiton coûte 300 po.

brass-trader:
  - at: Le Numéroteur
    text: Une plaque qui trompe les rangeurs pendant 1d6 jours vaut 15 po. Des chaussons de feutre, pour le silence, 2 po.
  - at: Ressorts et Étincelles
    text: Une lanterne sans flamme, qui se remonte comme une horloge, coûte 40 po. Une arbalète qui s’arme seule, 150 po.

brass-townsfolk:
  - who: ${person~un horloger promu|une horlogère promue} par erreur, qu’un rangeur suit partout
    wants: qu’on porte sa démission à ${site}, et paie 60 po
  - who: ${person~un berger|une bergère} qui garde un troupeau de petits chariots
    wants: qu’on ramène un égaré de ${site}, et paie 35 po

brass-town-name: ["${brass-word}", "Porte-${brass-word}", "Grand-${brass-word}"]

brass-village-name: ["${brass-word}", "${brass-word}", "${brass-word}", "${brass-word}", "${brass-word}", "${brass-word}", "Halte-${brass-word}", "${brass-word}-le-Neuf"]

brass-stronghold-name: ["Fort ${brass-word}", "le Bastion de ${brass-word}"]

brass-lair-name: ["le Repaire de ${brass-word}", "le Péril de ${brass-word}", "la Perte de ${brass-word}"]

brass-person-name:
  - {text: "${given-he} ${brass-word}", adds: male}
  - {text: "${given-she} ${brass-word}", adds: female}
