# Le Déclin rouge.

rust-world:
  entries:
    name: le Déclin rouge
    arrival: Un petit soleil pend dans un ciel rose, où deux lunes font la course. Au premier pas, le voyageur décolle d’une coudée. Les mers ont séché avant que l’homme ait le feu.
    way-home: La porte, au milieu de la ville de départ, s’ouvre une heure quand les deux lunes se croisent, toutes les neuf nuits. Elle ramène chacun d’où il est venu.
    beyond: Une planète rouge et mourante, aux mers sèches et aux vieux canaux, où tout pèse le tiers de son poids. La porte d’en face s’ouvre toutes les neuf nuits.

rust-region-mood:
  - Des navires croisaient jadis sur ${region}, et leurs quais bordent encore les hauteurs. À ${home}, des naufragés d’un monde plus humide paient l’eau à la tasse.
  - Chaque année, les canaux de ${region} baissent d’un doigt. Les humains de ${home} sont tombés là par accident, et sont les seuls de la planète à faire des projets.

rust-region-name: ["la Mer sèche de ${rust-word}", "le Bassin de ${rust-word}"]

rust-terrain-names:
  entries:
    open: Fond de mer morte
    woods: Brousse écarlate
    hills: Mesas
    mountains: Remparts de cratère
    desert: Poussière rouge
    swamp: Suintement
    water: Saumure
    river: Canal

rust-ground-notes:
  entries:
    open: D’antiques coquilles craquent sous le pied, et les traces durent des années.
    woods: Ses bulbes donnent un jour d’eau pour une heure de coupe, et hurlent.
    hills: Ce furent des îles. Un guetteur y voit à deux hexagones.
    mountains: L’air est si rare qu’il faut se reposer un tour sur trois.
    desert: "Elle s’insinue partout : un arc ou une serrure se grippe sur un 1 naturel."
    swamp: Chaque flaque a un propriétaire, qui la surveille.
    water: On ne peut ni y couler ni en boire.

rust-feature-name-woods: ["la Brousse de ${rust-word}", "les Fourrés de ${rust-word}"]

rust-feature-name-hills: ["les Mesas de ${rust-word}", "les Îles sèches de ${rust-word}"]

rust-feature-name-mountains: ["le Rempart de ${rust-word}", "la Couronne de ${rust-word}"]

rust-feature-name-desert: ["les Poussières de ${rust-word}", "les Dunes de ${rust-word}"]

rust-feature-name-swamp: ["le Suintement de ${rust-word}", "la Fuite de ${rust-word}"]

rust-feature-name-lake: ["la Saumure de ${rust-word}", "la Lie de ${rust-word}"]

rust-feature-name-sea: ["la Saumure de ${rust-word}", "la Lie de ${rust-word}"]

rust-feature-name-river: ["le Canal de ${rust-word}", "la Tranchée de ${rust-word}"]

rust-laws:
  - kind: gravity
    name: Pied léger
    text: Les voyageurs bondissent de ${30 ft} en longueur ou de ${15 ft} en hauteur, portent double charge et ne subissent que la moitié des dégâts de chute. Les projectiles vont deux fois plus loin. Les trois premiers jours, un 1 naturel au combat envoie son auteur à plat, ${10 ft} plus loin.
  - kind: fire
    name: Flamme affamée
    text: L’air nourrit à peine le feu. Torches et lanternes éclairent moitié moins loin, l’huile enflammée s’éteint après un round, et tout feu inflige 1 de moins par dé.
  - kind: heat
    name: Nuits mortelles
    text: La chaleur part avec le soleil. Qui passe la nuit sans fourrures ni abri subit 1d6 dégâts et ne recouvre aucun sort. Avant l’aube, le métal touché arrache la peau, pour 1 dégât.
  - kind: time
    name: Le long reflux
    text: Rien ne se presse ici, pas même le mal. Poisons et maladies agissent dix fois moins vite, les vivres ne se gâtent jamais, et la guérison naturelle est réduite de moitié. Nul ne vieillit.

rust-weather:
  dice: 2d6
  rows: {2-3: Givre sec, 4-5: Tourbillons, 6-8: Rose et calme, 9-10: Vent ténu, 11-12: Tempête rouge}

rust-perils:
  - at: Temps
    text: Dans une tempête rouge, on ne peut ni voyager ni voir à plus de ${10 ft}. Les tourbillons doublent le risque de s’égarer. Le givre sec tient jusqu’à midi, et brûle la peau nue.

rust-landmarks:
  - name: le Visage levé
    symbol: statue
    text: Un visage long d’une demi-lieue fixe le ciel. L’une des étoiles qu’il regarde est bleue.
    looks:
      - at: Œil
        text: Couché dans sa pupille à minuit, un voyageur voit pendant un tour un lieu de son choix dans l’ancien monde.
  - name: le Marégraphe
    symbol: stone
    text: Un pilier de ${600 ft} est entaillé de haut en bas, chaque marque plus basse et plus récente.
    looks:
      - at: Pied
        text: La dernière marque est sous terre, au bas d’un escalier. Il y a là un jour d’eau pour vingt, sous le sceau d’un gardien.
  - name: la Dernière Baleine
    symbol: bones
    text: Un squelette long comme une rue gît dans un creux, le museau au point le plus bas.
    looks:
      - at: Crâne
        text: Il garde le bruit de la mer. Porté dans un coquillage à un natif, ce bruit vaut une grande faveur.
  - name: la Machine à souffle
    symbol: machine
    text: Un tambour sans fenêtre soupire une fois par minute, et la poussière s’en écarte en anneaux.
    looks:
      - at: Évent
        text: À portée d’arc, l’air est dense comme au pays, et feu et chaleur se comportent normalement. S’y battre est le seul crime que tous les natifs punissent.
  - name: les Livres chantants
    symbol: crystal
    text: De minces feuilles de métal sont plantées en rangs, et le vent les lit à voix haute.
    looks:
      - at: Feuilles
        text: Une nuit d’écoute répond à une question sur le passé de ce monde. Une feuille arrachée vaut 50 po, et gémit tout un jour.
  - name: Chutelune
    symbol: pit
    text: Un cratère retient une troisième lune, grosse comme un château, qui cherche encore à rouler.
    looks:
      - at: Lune
        text: Un éclat en pèse moins que rien. Un plein sac annule ${100 lb} de charge, et s’échappe si on le pose.
  - name: le Ressac fantôme
    symbol: marvel
    text: Au crépuscule, des vagues de lumière bleue déferlent sur la poussière, portant des barques.
    looks:
      - at: Barques
        text: Leurs équipages prennent les voyageurs pour les fantômes. L’une mène un groupe à deux hexagones, et s’évanouit à l’aube.
  - name: le Couvoir
    symbol: nest
    text: Un muret couvert de verre abrite cinq cents œufs gros comme des tonneaux.
    looks:
      - at: Œufs
        text: Ce sont ceux des écumeurs des sables. Chaque heure, l’un éclôt avec 1 sur 1d6, et suit à vie le premier être qu’il voit.
  - name: l’Arbre à lait
    symbol: plant
    text: Un tronc sans feuilles, gros comme une tour, porte cent robinets. Chacun a sa serrure.
    looks:
      - at: Robinets
        text: Chacun nourrit et abreuve dix personnes, une fois par jour. Si l’un est crocheté, les écumeurs le savent avant le soir.
  - name: l’Échiquier vivant
    symbol: circle
    text: Cent cases orange et noires pavent une arène. Les taches sont plus épaisses au milieu.
    looks:
      - at: Cases
        text: Une querelle vidée ici, à un pas par round, lie tous les natifs qui en entendent parler.

rust-ruins:
  - name: les Cinq Ports
    symbol: hamlet
    text: Cinq ports de marbre descendent une pente, chacun bâti quand la mer quittait le précédent. Le dernier n’est qu’une hutte.
    looks:
      - at: Hutte
        text: Un bateau d’enfant y repose dans un bassin sec. Qu’on le remplisse, et le fantôme d’un gardien indique le trésor le plus proche.
  - name: le Neuvième Rayon
    symbol: airship
    text: Un long aéronef à quille d’argent tire sur son ancre, à ${40 ft} du sol. Son équipage a séché à son poste.
    looks:
      - at: Réservoirs
        text: Ils porteront six personnes pendant encore 1d6 jours. Il n’a pas de voile, et doit être remorqué.
  - name: la Grande Écluse
    symbol: works
    text: Des vantaux hauts comme une cathédrale ne retiennent rien. Le logis de l’éclusier a une roue pour quatre mains.
    looks:
      - at: Roue
        text: Tournée, elle vide une citerne enfouie dans le bief. Les gardiens arrivent en 2d6 heures, pour bénir ou pour tuer.
  - name: le Phare des terres
    symbol: tower
    text: Un phare coiffe un piton, couvert de bernacles jusqu’à sa porte. Aucun escalier ne touche le sol.
    looks:
      - at: Lampe
        text: Sa pierre luit sans flamme, comme une lanterne, pour toujours. Grosse comme une tête, elle vaut 400 po.
  - name: la Maison des dormeurs
    symbol: dome
    text: Sous un dôme fêlé, des nobles attendent sous verre le retour de la pluie.
    looks:
      - at: Verre
        text: Un peu d’eau en réveille un, qui est courtois, demande à voir la mer, et tombe en poudre en apprenant la vérité.
  - name: le Tripode abattu
    symbol: machine
    text: Une machine à capuchon gît en travers de ses trois pattes. On la destinait à envahir un monde plus riche en eau.
    looks:
      - at: Capuchon
        text: Son miroir lance un rayon à ${120 ft}, pour 4d6 dégâts, moitié avec une sauvegarde contre les baguettes. Il reste 1d3 tirs, et il faut deux porteurs.
  - name: la Clinique des cerveaux
    symbol: pyramid
    text: Une salle à degrés est bordée de bocaux, et de corps à couvercle. Toutes les étiquettes sont tombées.
    looks:
      - at: Table
        text: Deux êtres qui s’y allongent échangent leurs corps jusqu’à ce qu’ils recommencent. Chacun oublie aussi un jour, sauf sauvegarde contre les sorts.

rust-lair-look:
  - text: Une galère gît quille en l’air sur le fond marin, à mille lieues de toute eau, un passage creusé sous son flanc.
    symbol: wreck
  - text: Une grotte marine s’ouvre à mi-hauteur d’une falaise sèche. Son seuil est poli, et nulle corde n’en pend.
    symbol: cave
  - text: Un palais de marbre a de la poussière jusqu’aux fenêtres. Ses fresques de baigneurs ont été léchées à blanc.
    symbol: ruin
  - text: Le couvercle d’une citerne a été tiré. La tache humide du fond est gardée comme un trône.
    symbol: well
  - text: Du corail mort dresse un dédale d’éventails rouges, où des traces entrent à grands bonds.
    symbol: rock

rust-town-look:
  - Des dômes de verre se pressent au croisement de deux chenaux secs. Il y a des portes à tous les étages, et pas un escalier.

rust-village-look:
  - Des dômes d’argile se serrent sous des voiles qui peignent le givre de la nuit. Un enfant en fait le tour à l’aube, avec une cuillère.
  - On habite des bénitiers géants, tenus ouverts le jour. Les gens ont beaucoup grandi en trois générations.
  - Les maisons bordent un quai antique, loin au-dessus de la plaine. Chacune a sa barque, au cas où.
  - Des filets sont tendus sur les ruelles pour empêcher les enfants de sauter dehors.

rust-stronghold-look:
  - Son mur fait ${90 ft}, car on sauterait tout ce qui est moins haut. Il enclôt un puits.

rust-trades:
  - la récolte du givre avant le lever du soleil
  - les perles tirées du fond de la mer sèche
  - le dressage des coursiers à dix pattes, par le regard

rust-inn:
  - at: la Coupe pleine
    text: Les lits ont des sangles, pour qui se retourne trop fort. Une nuit coûte 1 po, et un bain 15 po.

rust-temple:
  - at: le Sanctuaire de l’étoile bleue
    text: Son toit est un tube qui suit l’ancien monde dans le ciel. On y soigne pour 25 po, ou une outre d’eau.

rust-trader:
  - at: Le Plombeur
    text: Des bottes lestées coûtent 10 po, et épargnent les culbutes aux nouveaux venus. Une fourrure de nuit vaut 15 po.
  - at: La Banque d’eau
    text: Un jour d’eau vaut 2 po. Ses jetons de laiton ont cours à tout canal, et les écumeurs les acceptent en rançon.

rust-townsfolk:
  - who: ${person~un chercheur|une chercheuse} de perles aux mollets énormes
    wants: savoir s’il y a de la terre humide à ${site}, et paie dix jours d’eau
  - who: ${person~un|une} duelliste, commis au pays, qui saute ici par-dessus les maisons
    wants: un témoin pour un défi à ${site}, et paie 50 po

rust-town-name: ["${rust-word}", "Porte-${rust-word}", "Grand-${rust-word}"]

rust-village-name: ["${rust-word}", "${rust-word}", "${rust-word}", "${rust-word}", "${rust-word}", "${rust-word}", "Halte-${rust-word}", "${rust-word}-le-Neuf"]

rust-stronghold-name: ["Fort ${rust-word}", "le Bastion de ${rust-word}"]

rust-lair-name: ["le Repaire de ${rust-word}", "le Péril de ${rust-word}", "la Perte de ${rust-word}"]

rust-person-name:
  - {text: "${given-he} ${rust-word}", adds: male}
  - {text: "${given-she} ${rust-word}", adds: female}
