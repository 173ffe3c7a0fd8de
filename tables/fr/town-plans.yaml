# Les bâtiments des plans de villes et de villages.

plan-names:
  entries:
    inn: l’auberge
    temple: le temple
    shrine: l’oratoire
    trader: la boutique
    market: le marché
    green: la place
    town-hall: l’hôtel de ville
    moot-hall: la maison commune
    keep: le donjon
    citadel: la citadelle
    quay: le quai
    moorings: les amarrages
    mill: le moulin
    windmill: le moulin à vent
    statue: la statue
    pillar: le pilier
    great-bell: la grande cloche
    arch: l’arc de triomphe
    post: le poteau
    hot-spring: la source chaude
    shaft: le puits condamné
    tomb: le tombeau du héros
    cage: la cage de pierre
    wagon: le chariot du fondateur
    banyan: le banian
    tank: le bassin
    oven: le four banal
    gallows: la potence
    lookout: le poste de guet
    boulder: le rocher
    tower: la tour
    leaning-tower: la tour du magicien
    clock-tower: le plus vieux beffroi
    old-keep: le vieux donjon
    lighthouse: le phare
    granary: le grenier
    manor: le manoir
    ship: le navire
    burnt-barn: la grange brûlée
    guest-house: la maison d’hôtes
    gatehouse: le châtelet
    bath-house: les étuves
    wash-house: le lavoir
    market-hall: la halle
    school: l’école
    convent: le couvent

# Ce qu’une description de l’arbitre ajoute au plan, si elle contient l’un de ces mots.
plan-words:
  entries:
    walled: muraille, murailles, rempart, remparts, enceinte
    unwalled: sans muraille, sans murailles, sans rempart, sans remparts, sans enceinte
    palisade: palissade
    ditch: douve, douves, fossé
    keep: château
    citadel: citadelle
    orchards: vergers
    great-temple: cathédrale
    aqueduct: aqueduc
    statue: statue
    tower: beffroi
    lighthouse: phare
    gallows: potence, gibet
    manor: manoir
    convent: couvent, abbaye

house-name:
  - la Porte bleue
  - la Maison tordue
  - les Trois Cheminées
  - la Maison étroite
  - l’Ancien Fournil
  - les Volets verts
  - la Girouette
  - le Cadran solaire
  - les Sept Marches
  - la Maison goudronnée
  - le Porche sculpté
  - le Heurtoir de cuivre
  - la Demi-Maison
  - le Haut Pignon
  - la Lanterne de corne
  - l’Ancien Octroi
  - l’Œil-de-bœuf
  - le Pigeonnier
  - le Douaire
  - la Maison étayée
  - l’Escalier du dehors
  - la Poutre peinte
  - les Deux Portes
  - la Maison neuve
  - le Grenier du tonnelier
  - le Linteau bas
  - les Hirondelles
  - la Maison jaune
  - la Vieille Teinturerie
  - la Cheminée penchée

village-inn:
  - at: le Bouchon
    text: Une veuve brasse dans sa cuisine, et accroche un rameau quand la bière est prête. Le fenil est à 2 pa, et le lit de feu son mari à 1 po.
  - at: la Charrue
    text: Tout le village y veille, chacun sur le tabouret de ses pères. Un banc près du feu coûte 3 pa, et la tournée générale 5 po.
  - at: le Cheval de bât
    text: C’est surtout une écurie, et l’on dort au-dessus des bêtes pour avoir chaud. La paillasse est à 4 pa, et une monture boiteuse est soignée pour 1 po la semaine.
  - at: le Lit unique
    text: Il est fort large, et reçoit neuf dormeurs par ordre d’arrivée. La place est à 3 pa, ou 5 pa au bord.
    tone: wry
  - at: le Cor de chasse
    text: Trente ans de prises sont marqués au fer sur une carte, à même la table. La couchette est à 5 pa, et un pichet vaut la direction du repaire le plus proche.
  - at: la Porte barrée
    text: Le village s’abrite dans sa cave quand le cor sonne, et les hôtes sont priés de prendre une lance. Le lit est à 5 pa, gratuit pour qui monte la garde.
  - at: l’Hôtel royal
    text: Il a deux chambres, dont celle du patron. L’autre est à 8 pa, une fois les oignons déménagés.
    tone: wry
  - at: le Repos du berger
    text: Les pâtres notent bêtes perdues et traces sur une ardoise, derrière la porte. La paille est à 2 pa, et le bouillon de mouton à 1 pa.
  - at: le Couvert en trop
    text: La patronne loge ses hôtes dans la chambre de son fils, et les prie de répondre à son nom. C’est gratuit, et elle pousse le verrou du dehors.
    tone: grim
  - at: la Dernière Miche
    text: Le patron cuit pour les voyageurs, et note par où chacun s’en va. Le lit est à 5 pa, et une semaine de pain dur à 3 po.

village-shrine:
  - at: la Chapelle des Moissons
    text: Le prêtre cultive son lopin comme tout le monde, et il faut aller l’y chercher. Il soigne les blessures légères une fois par jour, pour 10 po ou une journée de bêche.
  - at: l’Oratoire du Petit Saint
    text: La statuette tient dans la main, et se prête aux malades dans un panier. Une nuit auprès d’elle rend 1 point de vie de plus, contre un cierge.
  - at: la Vieille Église
    text: Elle est bien plus ancienne que le village, et son registre note chaque victime des monstres, avec le lieu. Le bedeau le montre pour 1 po.
  - at: la Chapelle de la Source
    text: L’eau sourd sous l’autel, et se donne à la cuillère. On peut céder une fiole d’eau bénite par semaine, pour 20 po.
  - at: la Chapelle de l’Ermite
    text: L’ermite veut partir depuis des années, mais on lui apporte sans cesse des tourtes. Il soigne les blessures légères contre la promesse de n’en rien dire.
    tone: wry
  - at: la Maison de la Cloche
    text: Point de prêtre, rien qu’une cloche et un tour de rôle. On la sonne toute la nuit pour qui tarde à rentrer, et elle porte à un hexagone.
  - at: la Chapelle aux Chiffons
    text: Chaque lambeau noué à sa grille vient d’un malade guéri. La sœur veille les alités pour 1 po par jour, et soigne les blessures légères pour 15 po.
  - at: la Chapelle close
    text: L’office se dit sur le seuil, depuis la nuit où quelque chose a répondu. Le prêtre vend ce qui reste d’eau bénite à 30 po la fiole.
    tone: grim

village-trader:
  - at: la forge
    text: Le forgeron fait des socs, et des armes qui leur ressemblent. Pitons, haches et lances sont au prix courant, et une armure se rapièce dans la nuit pour 2 po.
  - at: le dépôt du colporteur
    text: Un colporteur y laisse ce qui pèse trop, et une voisine le vend. Tout petit matériel s’y trouve 3 fois sur 6, moitié plus cher.
  - at: la maison de l’herboriste
    text: Elle sait ce qui pousse à un jour de marche, et ce qui l’a piétiné. Le cataplasme est à 1 po, et l’aconit à 8 po.
  - at: l’atelier du charron
    text: Des charrettes attendent leur tour sur des billots. Une charrette à bras se loue 2 pa par jour, et une échelle ou un brancard se fait en une heure pour 1 po.
  - at: la remise du trappeur
    text: Des peaux couvrent chaque planche, dont deux de bêtes sans nom. Le trappeur sert de guide à deux hexagones à la ronde pour 1 po par jour, mais jamais sous terre.
  - at: le fumoir
    text: Chaque foyer y pend son cochon, et le reconnaît de vue. Une semaine de vivres de réserve coûte 10 po, et l’on peut en céder 2d6.
  - at: la cour du maquignon
    text: Il n’y a qu’une mule à vendre, déjà vendue onze fois et qui connaît le chemin du retour. Elle vaut 15 po.
    tone: wry
  - at: la fonderie de suif
    text: Une famille fond la graisse du village, loin des autres. Torches et chandelles y sont à moitié prix, et attirent les chiens.
    adds: outside
  - at: la maison de la rebouteuse
    text: Elle a appris sur des moutons, et s’agenouille encore sur ses patients. Elle remet un membre pour 2 po, et fait gagner un jour de convalescence.
    tone: wry
  - at: la cabane de la glaneuse
    text: Une enfant vend ce qu’on trouve dans les fossés après le passage des aventuriers. Il y a 1d4 objets à moitié prix, dont certains portent un nom.
    tone: grim
  - at: la corderie
    text: Elle traverse trois jardins, avec la permission des voisins. Cordes et sacs sont au prix courant, et un filet vaut 3 po.
  - at: l’atelier du facteur d’arcs
    text: Des perches sèchent sous les chevrons, chacune au nom de l’enfant qui la bandera un jour. L’arc court est à 20 po, et vingt flèches à 6 po.

plan-look-market:
  - On y crie le butin à midi, pour un vingtième du prix.
  - Qui cherche un maître se tient près de la croix, une paille au chapeau.
  - Une lame tirée y coûte 10 po, et une lame rougie la main.
  - Pour 1 po, le crieur pose une question à toute la ville.
  - Un marché conclu sur la vieille pierre engage sans témoin.
  - Les coupeurs de bourses tâtent un étranger sur six, deux par deux.
  - La vente cesse à la cloche de midi, et les prix chutent de moitié juste avant.
  - Les primes sont affichées sur la croix, les plus anciennes dessous.

plan-look-green:
  - Les voyageurs peuvent camper trois nuits près du puits, sans rien demander.
  - Les anciens y sont assis, et nul ne passe inaperçu.
  - Qu’on frappe la barre de fer, et 3d6 villageois accourent avec des serpes.
  - On y parque les bêtes errantes, dont un cheval sellé.
  - Les jeunes gens s’y exercent, et 1d3 suivraient un groupe.
  - Un roulier y passe chaque semaine, et prend les lettres pour 1 pa.
  - Qui tient la corde du puits a la parole, même un étranger.
  - Les enfants y portent un message pour un sou, ou le vendent.

plan-look-mill:
  - Le meunier voit tout ce que charrie la rivière, et en garde une part.
  - Une barque plate est amarrée au bief, et se loue 1 po par jour.
  - La roue couvre les voix, et l’on y traite les affaires discrètes.
  - Sa meule affûte toute lame pour 1 pa.
  - On y prélève un sac sur seize, et les vides s’y vendent à moitié prix.
  - Des nasses pendent sous la roue. Une semaine d’anguille fumée vaut 5 po.

plan-look-windmill:
  - Du haut de sa calotte, le meunier voit tous les chemins, et ne s’en prive pas.
  - Des ailes arrêtées en croix annoncent des pillards, à un hexagone à la ronde.
  - Le meunier prédit le temps du lendemain, cinq fois sur six avec raison.
  - On peut emprunter son treuil et sa corde les jours sans vent.
  - Qui trouve porte close la nuit peut dormir sur ses sacs.
  - Par brouillard, une lanterne nouée à une aile ramène les égarés.

plan-look-quay:
  - L’amarrage coûte 1 po par jour, et le maître du port note chaque barque.
  - Un pêcheur mène six personnes à un hexagone pour 2 po, de jour.
  - Ce qui s’échoue y est exposé une semaine, puis vendu.
  - Les bateaux en retard sont inscrits à la craie sur la porte, avec leur destination.
  - Des portefaix y attendent, 1 pa la charge et 1 po pour l’oublier.
  - Un pilote qui connaît les eaux à deux hexagones demande 3 po par jour.

plan-look-moorings:
  - Le mât coûte 2 po par jour, et l’on éteint les feux avant d’accoster.
  - On pèse les arrivants, et l’on jette autant de lest.
  - Une vigie note à la lunette tout ce qui vole, et le dit pour 1 po.
  - Une nacelle descend à terre à l’aube, pour 5 po par tête.
