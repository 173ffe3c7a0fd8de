waterworks-founder:
  - l’édile Corvina Thass
  - le consul Marius Oum
  - l’ingénieure Ioné Pharax
  - le préfet Dacien Sulle
  - la reine Nérissa Tolmaï
  - le tribun Aulus Verrin
  - l’archonte Thessalie Coré
  - l’arpenteur Lucain Imbry
  - la gouverneuse Sabine Oreth
  - le tyran Hiéron Malk
  - la matriarche Ismène Dol
  - le fontainier Pétro Anzil

waterworks-title:
  - Les Citernes de ${founder}
  - La Soif de ${founder}
  - Les Thermes de ${founder}
  - Les ${waterworks-house} ${waterworks-epithet}
  - Sous les ${waterworks-house} ${waterworks-epithet}
  - Les ${waterworks-house} de la cité perdue
  - Échos dans les ${waterworks-house}
  - Où finit l’aqueduc
  - Mille fontaines taries
  - La Cité sous l’égout
  - La Marque des hautes eaux
  - Ce qu’on devait au fleuve

waterworks-epithet:
  - en pleurs
  - oubliées
  - sonores
  - de marbre
  - vertes
  - de la soif

waterworks-house:
  - Citernes
  - Étuves
  - Conduites
  - Écluses
  - Fontaines

waterworks-founding:
  - La cité ayant failli mourir de soif pendant un siège, ${founder} jura qu’elle garderait sept ans d’eau sous ses rues. On ajouta les bains pour faire passer l’impôt.
  - ${capital founder} gagna sa charge en promettant un bain chaud à chaque citoyen, et stupéfia tout le monde en tenant parole. L’ouvrage devint plus vaste que la cité, et a survécu jusqu’à son nom.
  - Une cité s’élevait ici, dans une plaine sans rivière. ${capital founder} alla en chercher une à quinze lieues, et bâtit des voûtes pour la garder, la chauffer et la distribuer au gobelet.
  - ${capital founder} remarqua que les fièvres de la cité suivaient ses puits, et les fit tous combler. À leur place s’étendit un dédale de citernes et de bains, servi par une guilde qui voyait rarement le jour.

waterworks-fall:
  - story: La cité tenait son eau d’un traité avec le génie d’un fleuve, pour un loyer d’une guirlande par an. Un conseil économe raya la guirlande du budget. Ce printemps-là, le fleuve vint encaisser en personne, par tous les tuyaux à la fois.
    traces:
      - name: ${room} aux marques de crue
        text: Un trait d’écume séchée fait le tour des murs, à une main de la voûte. Au-dessus, des traces de doigts.
      - name: ${room} ${room~envasé|envasée|envasés|envasées}
        text: La vase du fleuve monte aux chevilles, craquelée en plaques, pleine de moules et de tiges de roseau.
      - name: ${room} aux tuyaux crevés
        built: true
        text: Tous les tuyaux des murs ont éclaté de l’intérieur et se sont ouverts comme des lis.
      - name: ${room} ${room~inondé|inondée|inondés|inondées}
        text: L’eau du fleuve monte aux genoux. Elle se ride en direction de quiconque porte une fleur ou une feuille.
        flooded: true
      - name: ${room} à la plaque
        text: "Une plaque énumère les économies de l’année. Le dernier poste, et le moindre : « Guirlande, une, pour fleuve »."
      - name: ${room} aux guirlandes
        text: Des centaines de couronnes, tordues en hâte de paille, de chiffons et de lacets, sont accrochées en haut des murs. Elles sont venues trop tard.
      - name: ${room} à la main palmée
        text: Une main palmée, large comme une roue, s’est imprimée dans la pierre, paume ouverte, comme pour réclamer son dû.
      - name: ${room} au collier d’étain
        text: Le collier d’un conseiller, en mauvais étain, est entortillé d’algues et enfoncé dans une fente avec une liasse de comptes.
      - name: ${room} ${room~raviné|ravinée|ravinés|ravinées}
        built: true
        text: Un courant a arraché le plâtre et fiché des galets dans le mur. Ils forment le mot ARRIÉRÉS.
  - story: Les sources baissaient un peu plus chaque été, et les fontainiers le cachaient en déplaçant les jauges. Ils vendaient le reste aux riches. Quand le peuple força les portes et vit que la grande réserve était un sol peint, la cité se vida en un mois.
    traces:
      - name: ${room} à l’inscription
        text: "La ration du jour est peinte au mur et revue à la baisse : un tonneau, un seau, une cruche, un gobelet."
      - name: ${room} à la jauge
        text: Une jauge rivée au mur marque un niveau rassurant. Cinq séries d’anciens trous de boulon montent au-dessus.
      - name: ${room} aux jarres vides
        text: Une file de jarres vides serpente le long des murs, chacune au nom d’une famille pour lui garder sa place.
      - name: ${room} au sol bleu
        text: Le sol est peint en bleu, avec des vaguelettes et quelques poissons. De loin, dans la pénombre, il passerait pour de l’eau.
      - name: ${room} ${room~saccagé|saccagée|saccagés|saccagées}
        built: true
        text: On a arraché les tuyaux au pied-de-biche, laissant des tas de carreaux brisés. Ils ne contiennent que poussière.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} au sol troué
        text: Des fourches de coudrier gisent rompues près de dizaines de trous, piochés au hasard dans le sol.
      - name: ${room} au tuyau furtif
        built: true
        text: "Un mince tuyau a été greffé en douce sur la conduite. Son étiquette dit : « Bassin aux nénuphars du sénateur. Ne pas couper. »"
      - name: ${room} à sec
        text: Des éponges sont liées contre chaque fente des murs, un dé à coudre pendu sous chacune.
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        text: ILS SAVAIENT s’étale sur le mur. Le bonnet bleu d’un fontainier est cloué dessous, bourré de sable.
  - story: Cherchant une eau plus chaude pour les bains, les ingénieurs percèrent une source qui changeait tout en pierre. Elle coula trois jours dans les conduites avant qu’on comprît. Ceux qui ne buvaient que du vin enterrèrent les autres, ou les mirent au jardin, et partirent ; la source s’est depuis bouchée elle-même.
    traces:
      - name: ${room} sous le tartre
        built: true
        text: Une pierre blanche a coulé de chaque raccord et s’est figée, comme la cire d’une chandelle.
      - name: ${room} au baigneur de pierre
        built: true
        text: À l’écart, une figure de pierre, en serviette de pierre, regarde ses doigts d’un air contrarié. Elle a des pores.
        furniture: [{kind: statue, at: corner}]
      - name: ${room} au linge pétrifié
        text: Du linge pend à une corde, chaque pli changé en une pierre mince et sonore.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: "Une réclame peinte annonce : « La nouvelle source profonde ! Plus chaude ! Plus blanche ! Raffermit la peau ! »"
      - name: ${room} aux becs bouchés
        text: "Chaque bec a été bourré de chiffons et aplati au marteau. Au-dessus, à la craie : BUVEZ DU VIN."
      - name: ${room} aux objets de pierre
        text: "Des objets datés s’alignent au pied du mur : une éponge, une pomme, une souris, toutes de pierre. La dernière étiquette dit seulement : « Prévenir le conseil »."
      - name: ${room} aux pas de craie
        text: Des empreintes crayeuses traversent le sol, à pas toujours plus courts. Elles finissent à deux pieds de pierre, cassés à la cheville.
      - name: ${room} au seau renversé
        text: Un seau lâché est arrêté en pleine chute, sa gerbe dressée autour de lui en pierre blanche.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: "Au mur, un dessin d’ingénieur montre un forage à travers neuf couches de roche. À la huitième, une note : « Ici, les fossiles ont l’air surpris »."

waterworks-approach:
  - Un aqueduc enjambe une prairie vide et s’arrête au-dessus d’un tertre bas. De la cité qu’il servait ne restent que des rues d’herbe plus verte.
  - Des plaques d’égout en pierre, sculptées d’un dauphin, s’alignent dans les chardons sur une demi-lieue. Par les matins froids, elles soufflent de la brume.
  - Un géant de marbre, enterré jusqu’à la taille, penche une urne vide. À des lieues à la ronde, les charrues retournent des carreaux bleus et des bouts de tuyau.
  - Des chèvres broutent les gradins d’une immense fontaine fendue, seule chose encore debout dans la plaine. Un coup de talon éveille un écho loin dessous.

waterworks-levels:
  - Les Bains publics
  - Les Voûtes de décantation
  - Les Galeries des fontainiers
  - La Réserve de sept ans
  - Les Thermes des patriciens
  - Les Salles des vannes
  - Les Vieilles Conduites
  - Les Salles de vapeur

waterworks-hook:
  - Les puits du village ont pris un goût de rouille, et la prévôte accuse les vieux ouvrages. Elle offre 50 po pour une fiole de raclures des murs de ${the room}, à montrer à un alchimiste.
  - Un ingénieur a promis des jets d’eau à un duc, sans savoir comment ${founder} faisait monter l’eau. Il donnera ses instruments d’arpentage contre un dessin soigné de ${the room}.
  - Une tribu de bergers dit descendre de la cité perdue, et celle qui la mène ne peut se marier avant qu’on ait versé une coupe d’eau dans ${the room}. Elle offre trois bons poneys à qui le fera.
  - text: Un antiquaire a dû quitter son collège sous les rires, pour avoir dit qu’une cité s’élevait ici. Il paiera 75 po des frottis des sculptures de ${the room}.
    thing:
      name: Plan sculpté
      text: Un panneau sous une croûte de calcaire ; le nettoyer et en prendre le frottis demande deux tours. On y voit quarante rues, dont l’une passe sous le collège.
      by: l’antiquaire

waterworks-caves:
  - name: Source mère
    furniture: [{kind: pool, at: centre}]
    text: Un bassin dort dans une coupe de roc nu, entouré d’yeux, de pieds et d’oreilles d’argile laissés par les guéris.
    looks:
      - at: Ex-voto
        text: L’un est une bourse d’argile, avec un mot demandant si la source soigne aussi cela.
  - name: Caverne du trop-plein
    size: [large]
    furniture: [{kind: boulder, at: scattered}]
    text: Des rochers gisent en chaos là où l’on lâchait les eaux d’orage. Tout ce qu’une ville perd dans ses égouts s’y est coincé.
    looks:
      - at: Rochers
        text: Un tour de fouille livre des peignes, des dés, une poupée et onze clés de maisons disparues.
  - name: Bain de boue
    size: [medium, large]
    furniture: [{kind: pit, at: centre}, {kind: bench, at: corner}]
    text: Des appuis pour la nuque sont taillés autour d’une fosse de fine argile grise. Le banc d’un garçon de bain se trouve à l’écart.
    looks:
      - at: Argile
        text: Étalée sur le corps, elle sèche en un tour ; immobile, on se confond alors presque avec le roc.
  - name: Erreur des arpenteurs
    size: [small, medium]
    furniture: [{kind: rubble, at: scattered}]
    text: Deux lignes de repères rouges viennent de côtés opposés et se manquent d’un grand pas. Des déblais gisent en tas.
    looks:
      - at: Repères
        text: Chaque équipe a gravé une inscription expliquant que l’autre s’est trompée.
  - name: Grotte des vapeurs
    size: [small, medium]
    furniture: [{kind: bench, at: walls}]
    text: Des sièges sont taillés dans le roc autour d’une fissure jaunie. Des socques de bois gisent devant, et cela sent l’œuf.
    looks:
      - at: Fissure
        text: Y respirer une minute guérit un rhume, et rend la voix ridiculement grave pendant une heure.
  - name: Grotte du compte-gouttes
    furniture: [{kind: stalagmite, at: scattered}]
    text: Les stalagmites portent un collier numéroté et, scellé à leur pointe, un gobelet gradué. Des colonnes de chiffres sont gravées à côté.
    looks:
      - at: Chiffres
        text: Ils montrent que la pluie de la plaine met onze ans à arriver ici.
  - name: Vivier d’anguilles
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: rack, at: walls}]
    text: Des claies d’osier divisent un bassin naturel en enclos. Le long du roc, des râteliers portent des foënes et des nasses.
    looks:
      - at: Râteliers
        text: Une foëne est en bon état, longue de ${8 ft} et barbelée pour retenir tout ce qui glisse.
  - name: Four à chaux
    size: [medium, large]
    furniture: [{kind: hearth, at: head}, {kind: rubble, at: scattered}]
    text: Un four est creusé côté ${head}, parmi des tas de pierre cuite et de cendre rouge, pour le mortier des bâtisseurs.
    looks:
      - at: Cendre
        text: Mêlée à la pierre cuite et mouillée, elle durcit en une heure, même sous l’eau.

waterworks-rooms:
  - name: Tourniquet des bains
    size: [small]
    place: entrance
    furniture: [{kind: wheel, at: centre}]
    text: Un tourniquet aux bras en dauphins occupe le centre. Au-dessus, un tarif cite, par prix croissant, citoyens, étrangers, enfants et philosophes.
    looks:
      - at: Tourniquet
        text: Il claque fort et compte chaque passage. Le cadran a bougé depuis que la poussière s’y est posée.
  - name: Vestiaire
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: shelf, at: walls}]
    text: Des bancs courent entre des murs de casiers, marqués chacun d’un animal pour ceux qui ne savaient pas lire.
    looks:
      - at: Casiers
        text: Le lièvre contient une tablette de plomb, qui voue aux furoncles le voleur d’un manteau jusqu’à restitution.
  - name: Bureau des eaux
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Au mur ${head}, le comptoir d’un commis se dresse sous une rangée d’embouts officiels, du calibre Veuve au calibre Sénateur.
    looks:
      - at: Embouts
        text: Les embouts saisis pendent dessous, tous alésés plus large que leur poinçon. Emboîtés, ils font une trompe passable.
  - name: Cour du dauphin
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    text: Des piliers vert d’eau entourent une fontaine où ${founder} chevauche un dauphin et désigne fermement la tuyauterie.
    looks:
      - at: Fontaine
        text: "Le règlement est gravé sur la margelle : ni chiens, ni teinture, ni discours."
  - name: Salle des socques
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: Des râteliers de socques de bain bordent les murs, à hauts patins contre le carrelage brûlant. Tous les gauches sont enchaînés.
    looks:
      - at: Socques
        text: Ils font un vacarme affreux, mais tiennent les pieds à une main de ce qui couvre le sol.
  - name: Halle des porteurs d’eau
    size: [medium, large]
    place: entrance
    furniture: [{kind: well, at: centre}, {kind: rack, at: walls}]
    text: Des jougs pendent aux râteliers, autour d’un puits public. Les cordes ont tant creusé la margelle qu’on la dirait plissée.
    looks:
      - at: Jougs
        text: L’un est sain, et permet de porter deux charges de ${40 lb} en gardant les mains libres.
  - name: Bain chaud
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: Des bancs de marbre entourent un bassin carrelé de rouge et cerné de tartre. Le plafond est cannelé pour ne pas goutter sur les baigneurs.
    looks:
      - at: Bancs
        text: "Des damiers y sont gravés. Sur l’un, une partie est en cours : les noirs gagnent en deux coups."
  - name: Bain froid
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    text: Un bassin étroit et profond est carrelé de bleu glacier. À côté, une mosaïque montre un homme qui y entre rose et en sort violet.
    looks:
      - at: Bassin
        text: Un plongeon y dégrise aussitôt un ivrogne, et réveille n’importe quel dormeur.
  - name: Étuve
    size: [small, medium]
    furniture: [{kind: brazier, at: centre}, {kind: bench, at: walls}]
    text: Des gradins de cèdre font face à un brasero chargé de galets. Un couvercle pend à une chaîne, sous un évent du plafond.
    looks:
      - at: Brasero
        text: S’il est allumé, une outre d’eau emplit la salle d’une vapeur aveuglante pendant un tour.
  - name: Salle des onctions
    size: [small, medium]
    furniture: [{kind: table, at: scattered}]
    text: Des tables de marbre se dressent çà et là, chacune percée d’un trou pour le visage. Des racloirs courbes pendent au bout.
    looks:
      - at: Tables
        text: Des réclames sont peintes au sol, sous les trous. Un pot d’une huile très glissante a roulé sous la dernière.
  - name: Chaufferie
    size: [large]
    furniture: [{kind: cauldron, at: rows}, {kind: hearth, at: head}]
    text: Des chaudières rivetées s’alignent devant un foyer, au mur ${head}. Les chauffeurs ont peint sur chacune un nom et un visage.
    looks:
      - at: Chaudières
        text: La Grosse Livie ferme mal et cacherait trois personnes. Les coups frappés dedans courent dans tous les tuyaux.
  - name: Galerie des vannes
    size: [medium, large]
    furniture: [{kind: wheel, at: walls}]
    text: "Des volants de fer bordent les murs, aux noms des quartiers d’une cité disparue : Tanneurs, Mont-du-Temple, Petit-Marais."
    looks:
      - at: Volants
        text: "Petit-Marais est cadenassé, avec une étiquette : « Jusqu’à ce qu’ils s’excusent ». Les autres tournent, et quelque chose gémit au loin."
  - name: Bassin de partage
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}]
    text: Sur un socle, une vasque a trois encoches à des hauteurs différentes, marquées Fontaines, Bains et Particuliers.
    looks:
      - at: Encoches
        text: Les riches devaient être les premiers privés d’eau. Leur encoche a été discrètement limée, et c’est la plus basse.
  - name: Salle des filtres
    size: [medium, large]
    furniture: [{kind: pit, at: rows}]
    text: Des rangs de fosses peu profondes contiennent gravier, sable et charbon, toujours plus fins. De longs râteaux de bois sont posés en travers.
    looks:
      - at: Fosses
        text: Un casque de chacune, en couches dans un sac, rend potable une eau croupie.
  - name: Atelier du plombier
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: Des tuyaux d’argile garnissent les râteliers des murs. Sur l’établi, une feuille de plomb est à demi roulée autour d’un mandrin.
    looks:
      - at: Tuyaux
        text: Ils s’emboîtent en un tube long de ${20 ft} au plus, bon pour respirer, verser ou écouter.
  - name: Poste d’écoute des fuites
    size: [small]
    furniture: [{kind: throne, at: centre}]
    text: Un fauteuil rembourré attend là où douze fines tiges sortent des murs, chacune terminée par un cornet de bois.
    looks:
      - at: Tiges
        text: L’une se détache. Appuyée sur la pierre ou le bois, elle rend bien plus nets les bruits de l’autre côté.
  - name: Pompe à vis
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Une roue à marcher entraîne une vis de bois goudronné, grosse comme un bœuf, qui monte de biais dans le plafond. Des chants de travail sont gravés sur la jante.
    looks:
      - at: Roue
        text: Tournée à rebours, elle fait descendre un plein panier de limon, des coquilles d’escargot et la sandale de quelqu’un.
  - name: Foulerie
    size: [medium]
    furniture: [{kind: cauldron, at: scattered}, {kind: rack, at: head}]
    text: Des cuves à fouler se dressent çà et là, leurs rampes amincies par les mains. Des serviettes raides comme des planches pendent à un râtelier du mur ${head}.
    looks:
      - at: Serviettes
        text: Dans chacune est tissé VOLÉE AUX BAINS DE LA VILLE. Une douzaine s’assouplissent à l’usage.
  - name: Cellule du goûteur d’eau
    size: [small]
    furniture: [{kind: shelf, at: head}]
    text: Des flacons scellés garnissent une étagère du mur ${head}, un par année, avec des notes comme « Goût de silex » ou « Un soupçon de chèvre ».
    looks:
      - at: Flacons
        text: Six contiennent encore chacun une chopine d’une eau parfaite.
  - name: Palestre
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: circle, at: centre}]
    text: Un cercle de carreaux rouges s’étend entre des rangs de piliers, gainés de corde à hauteur d’homme. Des haltères de pierre traînent autour.
    looks:
      - at: Cercle
        text: Des prises sont figurées sur le pourtour. Celle marquée « Interdite » est la plus obligeamment détaillée.
  - name: Loge des plongeurs
    size: [small, medium]
    furniture: [{kind: rack, at: walls}, {kind: bench, at: centre}]
    text: Des cagoules de cuir gras à hublots de verre pendent aux râteliers. Des souliers plombés s’alignent sous un banc central.
    looks:
      - at: Cagoules
        text: L’une est encore étanche, avec ${15 ft} de tuyau terminé par un flotteur de liège.
  - name: Cabine de l’épileur
    size: [small]
    furniture: [{kind: throne, at: centre}]
    text: Un fauteuil incliné, aux solides poignées, se dresse sous une panoplie de pinces. Les murs sont doublés d’un liège épais.
    looks:
      - at: Liège
        text: Il avale n’importe quel cri. Il s’arrache par plaques, et trois font flotter une personne en armure.
  - name: Oratoire des égouts
    size: [small]
    furniture: [{kind: altar, at: head}]
    text: Au mur ${head}, un petit autel honore la déesse des égouts, peinte une tringle dans une main et le nez dans l’autre.
    looks:
      - at: Autel
        text: La tringle sacrée y repose, en tronçons qui se vissent jusqu’à atteindre ${15 ft}.
  - name: Orgue à eau
    size: [medium, large]
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    text: Des bancs font face à un clavier de pierre, au mur ${head}. Les tuyaux s’élèvent en forme d’arbre, des oiseaux d’étain sur les branches.
    looks:
      - at: Clavier
        text: Videz une outre dans l’entonnoir voisin, et les oiseaux chantent pendant un tour, jusqu’à ce qu’une chouette d’étain se retourne.
  - name: Piscine
    size: [large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: rows}]
    text: Des piliers flanquent un long bassin, dont les monstres de mosaïque grossissent vers le grand fond. Un harnais de débutant pend au plafond.
    looks:
      - at: Harnais
        text: Il court sur un rail tout le long du bassin, et porte encore un adulte.
  - name: Étal de l’écailler
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    text: Au mur ${head}, un comptoir est peint d’huîtres, de saucisses et de gâteaux au miel. Des baquets de sauce de poisson sont rangés à l’écart.
    looks:
      - at: Baquets
        text: L’un est scellé, et a continué de mûrir. Ouvert, il se sent à ${200 ft}.
  - name: Salle de la jauge
    size: [small, medium]
    furniture: [{kind: pillar, at: centre}, {kind: well, at: corner}]
    text: Une colonne graduée marque Famine en bas, Abondance au milieu et Fuyez en haut. À l’écart, un flotteur pend dans un puits.
    looks:
      - at: Flotteur
        text: C’est un pot scellé, au bout de ${50 ft} de chaînette marquée de nœuds réguliers.
  - name: Grand réservoir
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: pool, at: centre}]
    text: Des piliers dépareillés, pris à douze temples, bordent des deux côtés un bassin noir. L’un repose sur la tête d’un dieu, posée à l’envers.
    looks:
      - at: Tête
        text: Une inscription explique qu’on avait demandé la pluie à ce dieu, et qu’il a eu toutes ses chances.
      - at: Bassin
        text: Un claquement de mains y résonne une minute entière.
  - name: Vanne maîtresse
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: head}, {kind: statue, at: walls}]
    text: Le long des murs, des dieux fleuves de pierre regardent tous un énorme cabestan, au mur ${head}. Il a des barres pour huit.
    looks:
      - at: Cabestan
        text: "Sa chaîne est rompue. La plaque dit : « En cas de conquête, tourner à gauche et quitter la ville. »"
  - name: Cité miniature
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: La cité perdue couvre une grande table, avec chaque rue et chaque fontaine. De minuscules canaux courent dessous depuis un entonnoir.
    looks:
      - at: Entonnoir
        text: L’eau qu’on y verse atteint toutes les maisons sauf une, une tour aveugle que les tuyaux évitent par un long détour.
  - name: Nymphée
    size: [medium, large]
    place: deep
    furniture: [{kind: fountain, at: head}, {kind: statue, at: walls}]
    text: Des nymphes de marbre aux urnes penchées bordent les murs, jusqu’à une fontaine de coquillages et de ponce, côté ${head}.
    looks:
      - at: Nymphes
        text: Chaque urne donne une note quand on souffle dessus. Ensemble, elles font le babil d’un ruisseau.
  - name: Bain du consul
    size: [small, medium]
    place: deep
    furniture: [{kind: pool, at: centre}]
    text: "Une baignoire à une place est taillée dans un seul bloc pourpre. Elle a une tablette à écrire et trois becs : Chaud, Froid et Vin."
    looks:
      - at: Tablette
        text: Une déclaration de guerre inachevée y est tracée dans la cire, près d’un canard en bois.
  - name: Tombeau hydraulique
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    text: Une rigole descend en spirale le tombeau de ${founder}, par de petits ponts, des siphons et des roues. Un gobelet est enchaîné au sommet.
    looks:
      - at: Gobelet
        text: Son contenu met une minute à descendre, et fait tinter en chemin un petit air très content de lui.
  - name: Tribunal des eaux
    size: [large]
    place: deep
    furniture: [{kind: bench, at: rows}, {kind: throne, at: head}, {kind: pillar, at: walls}]
    text: Entre des piliers sculptés en joncs, des bancs font face au siège du juge, au mur ${head}. Un bol percé mesurait les plaidoiries des voisins en querelle.
    looks:
      - at: Bol
        text: Il se vide en trois minutes exactement. Quelque avocat a rétréci le trou avec de la cire.
  - name: Branchement clandestin
    size: [small]
    place: hidden
    furniture: [{kind: wheel, at: head}]
    text: Au mur ${head}, un robinet de fortune alimente un fouillis de petits tuyaux, rapiécés de cuillères et de peau de saucisse. Chacun porte le nom d’un client.
    looks:
      - at: Tuyaux
        text: Le plus gros dessert l’inspecteur des tuyaux illicites.
  - name: Bain des conjurés
    size: [small, medium]
    place: hidden
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: Des bancs se serrent autour d’un petit bassin, où le bruit des becs couvrait les voix. Des serviettes percées de deux trous pendent au-dessus.
    looks:
      - at: Bancs
        text: L’un cache la liste de qui doit poignarder qui, révisée jusqu’à ce que chacun figure des deux côtés.
  - name: Puisard des malédictions
    size: [small, medium]
    place: hidden
    furniture: [{kind: pit, at: centre}]
    text: Une goulotte débouche sur une fosse pleine de lamelles de plomb roulées, les malédictions que les baigneurs postaient à la déesse. Quelqu’un les a triées.
    looks:
      - at: Malédictions
        text: "Un garçon de bain les a annotées : « Juste », « Sévère » ou « Réglé par mes soins »."
  - name: Réserve du fontainier
    size: [small, medium]
    place: hidden
    furniture: [{kind: barrels, at: walls}]
    text: Des fûts scellés à la poix, absents de tous les comptes, bordent les murs. Chacun est marqué « Sable, usage officiel » et muni d’un gobelet.
    looks:
      - at: Fûts
        text: Ils contiennent une eau fade mais saine, de quoi tenir des années si l’on est seul et économe.
