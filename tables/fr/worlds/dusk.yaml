# Le Dernier Soir.

dusk-world:
  entries:
    name: le Dernier Soir
    arrival: Le soleil est énorme, rouge et taché, et se laisse regarder. Les étoiles brillent à midi. Chaque poignée de sol est de brique, de verre et d’os pilés, car tout a été bâti et s’est écroulé bien des fois.
    way-home: La porte, au milieu de la ville de départ, s’ouvre à qui renonce à un souvenir qu’il aurait voulu garder, et le ramène à son époque.
    beyond: Ce même pays à la fin des temps, sous un soleil rouge et mourant, où les sorts survivent à leurs auteurs. La porte d’en face prend pour péage un souvenir chéri.

dusk-region-mood:
  - Dix mille empires gisent sous ${region}, et le soleil peut s’éteindre d’un jour à l’autre. Les naufragés de ${home} sont les derniers à se lever tôt.
  - Tout est déjà arrivé dans ${region}, et presque tout deux fois. Les derniers hommes viennent à ${home} regarder ceux qui sont tombés du passé, et les entendre s’étonner.

dusk-region-name: ["les Restes de ${dusk-word}", "le Crépuscule de ${dusk-word}"]

dusk-terrain-names:
  entries:
    open: Steppe de tessons
    woods: Bois noir
    hills: Tertres de villes
    mountains: Tours mortes
    desert: Désert de verre
    swamp: Puisard à sorts
    water: Mer étale
    river: Fleuve lent

dusk-ground-notes:
  entries:
    open: Une heure de fouille livre 1d6 pièces de rois encore à naître.
    woods: Ses feuilles sont noires, pour capter le peu de jour. Elles se tournent vers les lanternes.
    hills: Chacun est profond de cent cités. Chaque jour, un marcheur crève un toit avec 1 sur 1d6.
    mountains: Les vraies montagnes sont usées depuis longtemps. Celles-ci ont des escaliers.
    desert: Une guerre oubliée l’a fondu. Il luit la nuit, et l’on n’y guérit pas en dormant.
    swamp: La vieille magie s’y écoule. Un sort lancé là change de cible avec 1 sur 1d6.
    water: Épaisse comme l’huile, elle n’a plus de vagues depuis le départ de la lune.

dusk-feature-name-woods: ["la Futaie de ${dusk-word}", "le Deuil de ${dusk-word}"]

dusk-feature-name-hills: ["les Tertres de ${dusk-word}", "les Strates de ${dusk-word}"]

dusk-feature-name-mountains: ["les Tours de ${dusk-word}", "les Étages de ${dusk-word}"]

dusk-feature-name-desert: ["le Verre de ${dusk-word}", "le Vernis de ${dusk-word}"]

dusk-feature-name-swamp: ["le Puisard de ${dusk-word}", "la Lie de ${dusk-word}"]

dusk-feature-name-lake: ["le Calme de ${dusk-word}", "la Pourpre de ${dusk-word}"]

dusk-feature-name-sea: ["le Calme de ${dusk-word}", "la Pourpre de ${dusk-word}"]

dusk-feature-name-river: ["le Filet de ${dusk-word}", "la Langueur de ${dusk-word}"]

dusk-laws:
  - kind: time
    name: Temps usé
    text: Les choses oublient de finir. Sorts, potions, poisons et torches durent deux fois plus. Une fois par séance, les joueurs peuvent faire rejouer le dernier round ; l’arbitre peut alors en faire autant.
  - kind: heat
    name: Le soleil défaillant
    text: "Midi est sombre comme un crépuscule : les projectiles sont à −1, et rien de ce qui fuit le jour n’en est gêné. Quand le soleil vacille, quiconque est dehors subit 1 dégât de froid par heure, et teste son moral."
  - kind: fire
    name: Feu las
    text: Presque tout a déjà brûlé. Seul un combustible venu du passé s’allume, et les natifs le paient dix fois son prix. Le feu magique inflige demi-dégâts, mais guérit pour un jour de la peur et du froid ceux qu’il touche.
  - kind: gravity
    name: La terre qui lâche
    text: Le monde perd prise. Ce qu’on lâche met un round à tomber, si bien qu’un coureur franchit ${30 ft} de vide. Tout objet de moins de ${10 lb} laissé libre la nuit a dérivé au matin.

dusk-weather:
  dice: 2d6
  rows: {2-3: Soleil vacillant, 4-5: Étoiles à midi, 6-8: Calme rouge, 9-10: Poussière des âges, 11-12: Éclats de lune}

dusk-perils:
  - at: Temps
    text: Quand tombent des éclats de lune, chaque voyageur à découvert est touché avec 1 sur 1d6, pour 1d6 dégâts et une pierre de 10 po. Qui respire la poussière des âges a jusqu’au matin les souvenirs d’un autre.

dusk-landmarks:
  - name: le Héros
    symbol: statue
    text: "Un colosse usé représente, à en juger par le nez, un membre du groupe. De l’inscription il reste un mot : « malgré »."
    looks:
      - at: Socle
        text: Les natifs qui voient la ressemblance ont +2 aux réactions, et demandent si cela en valait la peine.
  - name: l’Horloge du soleil
    symbol: machine
    text: Un cadran large comme un lac n’a qu’une aiguille, à un cheveu du sommet.
    looks:
      - at: Aiguille
        text: Vingt personnes peuvent la reculer d’autant. Le soleil brille d’or pour un jour, et tous les natifs savent grâce à qui.
  - name: la Falaise des âges
    symbol: wall
    text: Un fleuve a tranché toute l’histoire. L’époque du groupe est une ligne brune vers le bas, épaisse d’un doigt.
    looks:
      - at: Ligne
        text: Un jour de grattage livre un menu objet qu’un personnage possède, très abîmé, et un indice sur la façon dont il le perdra.
  - name: l’Enclos des dieux
    symbol: grave
    text: Neuf cents dieux reposent ici en rangs. Une fosse est ouverte, et quelqu’un est assis au bord.
    looks:
      - at: Celui qui attend
        text: C’est le dernier, et il reçoit faute de mieux les prières de tous les clercs. Il ressuscite un mort contre une soirée de compagnie.
  - name: l’Arbre vert
    symbol: tree
    text: Un arbre à feuilles vertes vit sous une lampe. Des pèlerins viennent se faire troubler par sa couleur.
    looks:
      - at: Lampe
        text: Elle donne un vrai jour à ${60 ft}. Emportée, elle dure un mois, et l’arbre moins.
  - name: l’Après-midi usé
    symbol: marvel
    text: Dans ce vallon, la même heure d’un déjeuner sur l’herbe tourne sans fin. Les convives s’en sont aperçus.
    looks:
      - at: Convives
        text: Ils ont eu des âges pour réfléchir, et répondent à une question. Qui reste l’heure entière les rejoint, sauf sauvegarde contre les sorts.
  - name: le Moignon de l’échelle
    symbol: stone
    text: Un câble gros comme une tour monte à une demi-lieue et s’effiloche. Tous ceux qui en avaient les moyens sont partis par là.
    looks:
      - at: Salle d’attente
        text: Chaque tour de fouille dans les bagages oubliés livre un bibelot de 1d6 × 10 po. Sur un 1, il est vivant.
  - name: les Kystes de l’oubli
    symbol: pit
    text: De petits trous très profonds criblent une plaine. Un mage y rangeait ses détracteurs, et ils se conservent.
    looks:
      - at: Trous
        text: "Crier un nom dans l’un fait remonter son occupant : un sage d’un âge perdu, dépassé et furieux."
  - name: les Lentilles violettes
    symbol: crystal
    text: Des coupelles de verre violet s’entassent près d’un dépotoir. Des gens sourient, assis dans l’ordure.
    looks:
      - at: Lentilles
        text: À travers une paire, tout est palais, et tout rogaton un festin qui nourrit vraiment. Leur porteur est toujours surpris.
  - name: le Coin de lune
    symbol: rock
    text: Une montagne grise gît dans la plaine, avec un morceau de visage.
    looks:
      - at: Poussière
        text: Une pincée force tout métamorphe à prendre sa forme de bête. Elle se vend 25 po la bourse.

dusk-ruins:
  - name: l’Avant-dernière Redoute
    symbol: pyramid
    text: Une pyramide de métal monte à des lieues. Ses millions d’habitants sont partis quand on en a bâti une meilleure.
    looks:
      - at: Cercle
        text: Une ligne lumineuse l’entoure, que nul mort-vivant ne franchit. Un tronçon découpé agit une semaine.
  - name: le Musée de l’Homme
    symbol: ruin
    text: Des galeries de porcelaine verte s’étirent à perte de vue. Toute l’époque du groupe tient sur une demi-étagère.
    looks:
      - at: Étagère
        text: On y voit une louche, étiquetée couronne, et une célèbre épée magique, étiquetée louche. La vitrine est fermée, et hurle.
  - name: le Manoir du mage rieur
    symbol: tower
    text: Une demeure à tourelles de verre continue d’accueillir les hôtes. Son maître est sorti il y a un âge.
    looks:
      - at: Porte
        text: Elle offre gîte et repas à qui la flatte. Un voleur est expédié à 1d6 hexagones, par les airs.
  - name: les Cuves
    symbol: works
    text: Des bacs de gelée trouble dorment sous un toit effondré. De belles personnes inachevées flottent dans certains.
    looks:
      - at: Bac
        text: Avec une mèche de cheveux et un mois, il fait pousser un corps. Avec 1–2 sur 1d6, il y manque quelque chose.
  - name: la Fête
    symbol: hamlet
    text: Une cité blanche a fêté la fin du monde, trop tôt. Les lampions sont restés.
    looks:
      - at: Tables
        text: Le vin a eu le temps de devenir extraordinaire. Il en reste 2d6 bouteilles, à 75 po pièce.
  - name: la Route qui marche
    symbol: bridge
    text: Un ruban noir sur piles glisse encore vers une ville disparue.
    looks:
      - at: Route
        text: Elle porte ses passagers à deux hexagones en une heure, puis les jette de son bout rompu, à ${30 ft} du sol.
  - name: la Cour des comptes derniers
    symbol: temple
    text: On a bâti ce palais pour solder tous les comptes avant la fin. Les greffiers en sont au siècle du groupe.
    looks:
      - at: Registre
        text: Il nomme l’auteur de n’importe quel acte de ce temps. Le droit à payer est un aveu, que l’on classe aussi.

dusk-lair-look:
  - text: La tête d’un colosse repose sur la joue, et l’oreille a été aménagée en entrée.
    symbol: statue
  - text: Le dernier étage d’une tour enfouie affleure le sol. Son balcon sert de seuil.
    symbol: tower
  - text: Des tombeaux sont bâtis de tombeaux plus vieux, et ceux-là de même. Le plus récent est habité.
    symbol: grave
  - text: Un pavillon de plaisance joue encore une faible musique, qui couvre les bruits du dedans.
    symbol: dome
  - text: Une machine d’usage inconnu est un peu tiède d’un côté, où le sol est pelé.
    symbol: machine

dusk-town-look:
  - Quarante familles campent dans chacun de douze palais, et logent des chèvres dans les autres. Chaque matin, un crieur annonce que le soleil s’est levé.

dusk-village-look:
  - Les cabanes sont faites de chefs-d’œuvre, car c’est ce qu’on trouve le plus près.
  - Les gens se relaient pour tendre un feu au bout d’une perche, afin d’encourager le soleil. Ils n’osent pas essayer d’arrêter.
  - Ici, nul ne plante ce qui demande plus d’un mois, ni ne prête à plus d’un jour.
  - De fines flèches sont partagées avec des scarabées, qui en hériteront et prennent déjà les mesures.

dusk-stronghold-look:
  - Rien ne raye ses murs, et nul ne sait de quoi ils sont faits. La porte s’est perdue jadis, et c’est à présent un rideau.

dusk-trades:
  - l’exploitation de la neuvième ville en dessous, qui avait une bonne plomberie
  - la capture des sorts errants, vendus en bocaux
  - les vieilles plaisanteries, contées aux derniers héritiers qui les ont oubliées

dusk-inn:
  - at: la Dernière Tournée
    text: Tout se paie d’avance. Un lit d’empereur coûte 1 po, et il n’en manque pas.

dusk-temple:
  - at: la Veillée
    text: Ses prêtres se relaient au chevet du soleil, et lui prennent le pouls. Ils soignent pour 20 po, mais demandent si c’est bien la peine.

dusk-trader:
  - at: L’Échoppe des choses inconnues
    text: "Chacune coûte 50 po. Sur 1d6, c’est : 1–3 un ornement, 4 une lumière, 5 une potion, 6 une arme qui inflige 4d6 une fois."
  - at: La Courtière en souvenirs
    text: Elle paie 100 po un vrai souvenir de ciel bleu, que le vendeur perd. Ceux des autres sont à vendre, mais la porte ne s’y trompe pas.

dusk-townsfolk:
  - who: ${person~un historien|une historienne} qui a vérifié comment tout finit
    wants: qu’on brûle sans la lire une page laissée à ${site}, et paie 80 po
  - who: ${person~un jardinier|une jardinière} qui a payé onze fois le péage de la porte, et oublié pourquoi
    wants: qu’on lui décrive l’ancien monde, et paie 5 po la soirée

dusk-town-name: ["${dusk-word}", "Porte-${dusk-word}", "Grand-${dusk-word}"]

dusk-village-name: ["${dusk-word}", "${dusk-word}", "${dusk-word}", "${dusk-word}", "${dusk-word}", "${dusk-word}", "Halte-${dusk-word}", "${dusk-word}-le-Neuf"]

dusk-stronghold-name: ["Fort ${dusk-word}", "le Bastion de ${dusk-word}"]

dusk-lair-name: ["le Repaire de ${dusk-word}", "le Péril de ${dusk-word}", "la Perte de ${dusk-word}"]

dusk-person-name:
  - {text: "${given-he} ${dusk-word}", adds: male}
  - {text: "${given-she} ${dusk-word}", adds: female}
