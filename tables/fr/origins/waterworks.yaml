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
  - tone: wry
    text: La Cité sous l’égout
  - La Marque des hautes eaux
  - Ce qu’on devait au fleuve
  - tone: grim
    text: Ce que gardaient les citernes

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
  - tone: wry
    text: La cité ayant failli mourir de soif pendant un siège, ${founder} jura qu’elle garderait sept ans d’eau sous
      ses rues. On ajouta les bains pour faire passer l’impôt.
  - tone: wry
    text: ${capital founder} gagna sa charge en promettant un bain chaud à chaque citoyen, et stupéfia tout le monde en
      tenant parole. L’ouvrage devint plus vaste que la cité, et a survécu jusqu’à son nom.
  - Une cité s’élevait ici, dans une plaine sans rivière. ${capital founder} alla en chercher une à quinze lieues, et bâtit des voûtes pour la garder, la chauffer et la distribuer au gobelet.
  - ${capital founder} remarqua que les fièvres de la cité suivaient ses puits, et les fit tous combler. À leur place s’étendit un dédale de citernes et de bains, servi par une guilde qui voyait rarement le jour.
  - "${capital founder} vit brûler le tiers de la ville, faute d’eau à y jeter. On rebâtit en commençant par le
    dessous : une citerne sous chaque quartier, une conduite sous chaque rue."
  - tone: grim
    text: ${capital founder} fit creuser les citernes par des captifs, à qui l’on promit la liberté pour le jour de la
      mise en eau. On ouvrit les vannes la veille.

waterworks-fall:
  - tone: wry
    story: La cité tenait son eau d’un traité avec le génie d’un fleuve, pour un loyer d’une guirlande par an. Un
      conseil économe raya la guirlande du budget. Ce printemps-là, le fleuve vint encaisser en personne, par tous les
      tuyaux à la fois.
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
        text: "Une plaque énumère les économies de l’année. Le dernier poste, et le moindre : « Guirlande, une, pour
          fleuve »."
      - name: ${room} aux guirlandes
        text: Des centaines de couronnes, tordues en hâte de paille, de chiffons et de lacets, sont accrochées en haut
          des murs. Elles sont venues trop tard.
      - name: ${room} à la main palmée
        text: Une main palmée, large comme une roue, s’est imprimée dans la pierre, paume ouverte, comme pour réclamer
          son dû.
      - name: ${room} au collier d’étain
        text: Le collier d’un conseiller, en mauvais étain, est entortillé d’algues et enfoncé dans une fente avec une
          liasse de comptes.
      - name: ${room} ${room~raviné|ravinée|ravinés|ravinées}
        built: true
        text: Un courant a arraché le plâtre et fiché des galets dans le mur. Ils forment le mot ARRIÉRÉS.
  - story: Les sources baissaient un peu plus chaque été, et les fontainiers le cachaient en déplaçant les jauges. Ils
      vendaient le reste aux riches. Quand le peuple força les portes et vit que la grande réserve était un sol peint,
      la cité se vida en un mois.
    traces:
      - name: ${room} à l’inscription
        text: "La ration du jour est peinte au mur et revue à la baisse : un tonneau, un seau, une cruche, un gobelet."
      - name: ${room} à la jauge
        text: Une jauge rivée au mur marque un niveau rassurant. Cinq séries d’anciens trous de boulon montent
          au-dessus.
      - name: ${room} aux jarres vides
        text: Une file de jarres vides serpente le long des murs, chacune au nom d’une famille pour lui garder sa place.
      - name: ${room} au sol bleu
        text: Le sol est peint en bleu, avec des vaguelettes et quelques poissons. De loin, dans la pénombre, il
          passerait pour de l’eau.
      - name: ${room} ${room~saccagé|saccagée|saccagés|saccagées}
        built: true
        text: On a arraché les tuyaux au pied-de-biche, laissant des tas de carreaux brisés. Ils ne contiennent que
          poussière.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} au sol troué
        text: Des fourches de coudrier gisent rompues près de dizaines de trous, piochés au hasard dans le sol.
      - name: ${room} au tuyau furtif
        built: true
        tone: wry
        text: "Un mince tuyau a été greffé en douce sur la conduite. Son étiquette dit : « Bassin aux nénuphars du
          sénateur. Ne pas couper. »"
      - name: ${room} à sec
        text: Des éponges sont liées contre chaque fente des murs, un dé à coudre pendu sous chacune.
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        text: ILS SAVAIENT s’étale sur le mur. Le bonnet bleu d’un fontainier est cloué dessous, bourré de sable.
  - story: En cherchant une eau plus chaude pour les bains, les ingénieurs percèrent une source qui changeait en pierre
      tout ce qu’elle touchait. Elle coula trois jours dans les conduites avant que l’on comprît. Les survivants
      quittèrent la ville, et la source s’est bouchée d’elle-même.
    traces:
      - name: ${room} sous le tartre
        built: true
        text: Une pierre blanche a coulé de chaque raccord et s’est figée, comme la cire d’une chandelle.
      - name: ${room} au baigneur de pierre
        built: true
        tone: wry
        text: À l’écart, une figure de pierre, en serviette de pierre, regarde ses doigts d’un air contrarié. Elle a des
          pores.
        furniture: [{kind: statue, at: corner}]
      - name: ${room} au linge pétrifié
        text: Du linge pend à une corde, chaque pli changé en une pierre mince et sonore.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        tone: wry
        text: "Une réclame peinte annonce : « La nouvelle source profonde ! Plus chaude ! Plus blanche ! Raffermit la
          peau ! »"
      - name: ${room} aux becs bouchés
        tone: wry
        text: "Chaque bec a été bourré de chiffons et aplati au marteau. Au-dessus, à la craie : BUVEZ DU VIN."
      - name: ${room} aux objets de pierre
        tone: wry
        text: "Des objets datés s’alignent au pied du mur : une éponge, une pomme, une souris, toutes de pierre. La
          dernière étiquette dit seulement : « Prévenir le conseil »."
      - name: ${room} aux pas de craie
        text: Des empreintes crayeuses traversent le sol, à pas toujours plus courts. Elles finissent à deux pieds de
          pierre, cassés à la cheville.
      - name: ${room} au seau renversé
        text: Un seau lâché est arrêté en pleine chute, sa gerbe dressée autour de lui en pierre blanche.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        tone: wry
        text: "Au mur, un dessin d’ingénieur montre un forage à travers neuf couches de roche. À la huitième, une note :
          « Ici, les fossiles ont l’air surpris »."
      - name: ${room} au balai de pierre
        text: Un balai à franges tient debout tout seul, pris dans une flaque blanche dure comme le marbre.
      - name: ${room} à la conduite sciée
        text: Une conduite a été sciée en trois endroits. Chaque coupe montre une pierre blanche et pleine, cernée comme
          un tronc.
      - name: ${room} aux perles blanches
        text: Une gerbe de gouttes a durci sur la paroi, autour du contour sec d’une épaule.
      - name: ${room} aux passerelles
        text: Des planches sur briques enjambent une croûte blanche. Des gants de toile huilée gisent au bout, rigides.
  - tone: grim
    story: Quand la fièvre prit la ville basse, le conseil en fit descendre les habitants dans une citerne vide, pour
      les isoler. Puis quelqu’un ouvrit la vanne, et il n’y eut pas d’enquête. Toute l’année, l’eau coula douce et
      claire ; ceux qui en buvaient se levaient la nuit et descendaient vers elle.
    traces:
      - name: ${room} aux pas mouillés
        text: Des empreintes de pieds nus, toutes dans le même sens, n’ont jamais séché.
      - name: ${room} au pied de lit
        text: Un pied de lit traîne là, une cordelette nouée autour. La boucle de l’autre bout, à la taille d’une
          cheville, a été rongée.
      - name: ${room} à la mèche
        text: De longs cheveux pendent de la bouche d’un tuyau, et gouttent.
      - name: ${room} au petit soulier
        text: Des ongles ont rayé la paroi sous la voûte. Plus haut, on a coincé un petit soulier dans une fente, pour
          le garder au sec.
      - name: ${room} à l’avis
        text: Un avis promet aux gens de la ville basse de la soupe et des couvertures, en bas des marches.
      - name: ${room} aux murmures
        text: Un bec est bouché de cire et emmailloté. Derrière, on dirait qu’une foule attend sans bruit.
      - name: ${room} aux chemises
        text: Des chemises de nuit trempées se suivent par terre, les manches tendues du même côté.
      - name: ${room} aux dénégations
        text: "On lit, de onze écritures différentes : « Ce n’est pas moi qui ai tourné la roue »."

waterworks-approach:
  - text: Un aqueduc enjambe une prairie vide et s’arrête au-dessus d’un tertre bas. De la cité qu’il servait ne restent que des rues d’herbe plus verte.
    adds: waste
  - text: Des plaques d’égout en pierre, sculptées d’un dauphin, s’alignent dans les chardons sur une demi-lieue. Par les matins froids, elles soufflent de la brume.
    adds: lowland
  - text: Un géant de marbre, enterré jusqu’à la taille, penche une urne vide. À des lieues à la ronde, les charrues retournent des carreaux bleus et des bouts de tuyau.
    adds: lowland
  - text: Des chèvres broutent les gradins d’une immense fontaine fendue, seule chose encore debout dans la plaine. Un coup de talon éveille un écho loin dessous.
    adds: waste
  - tone: grim
    text: De vieux puits font cercle dans l’herbe, chacun fermé d’une meule enchaînée. Au plus sec de l’été, les chaînes
      sont mouillées, ainsi qu’un sentier de l’un à l’autre.
    adds: lowland

waterworks-levels:
  - Les Bains publics
  - Les Voûtes de décantation
  - Les Galeries des fontainiers
  - La Réserve de sept ans
  - Les Thermes des patriciens
  - Les Salles des vannes
  - Les Vieilles Conduites
  - Les Salles de vapeur
  - tone: grim
    text: Les Degrés des noyés

waterworks-hook:
  - Les puits du village ont pris un goût de rouille, et la prévôte accuse les vieux ouvrages. Elle offre 50 po pour une fiole de raclures des murs de ${the room}, à montrer à un alchimiste.
  - tone: wry
    text: Un ingénieur a promis des jets d’eau à un duc, sans savoir comment ${founder} faisait monter l’eau. Il donnera
      ses instruments d’arpentage contre un dessin soigné de ${the room}.
  - Une tribu de bergers dit descendre de la cité perdue, et celle qui la mène ne peut se marier avant qu’on ait versé une coupe d’eau dans ${the room}. Elle offre trois bons poneys à qui le fera.
  - text: Un antiquaire a dû quitter son collège sous les rires, pour avoir dit qu’une cité s’élevait ici. Il paiera 75 po des frottis des sculptures de ${the room}.
    thing:
      name: Plan sculpté
      text: Un panneau sous une croûte de calcaire ; le nettoyer et en prendre le frottis demande deux tours. On y voit quarante rues, dont l’une passe sous le collège.
      by: l’antiquaire
  - tone: grim
    text: Depuis qu’on a creusé le nouveau puits, la fille d’un fermier s’éveille les cheveux trempés et sait le nom de
      rues disparues. Son père offre 60 po pour qu’on bouche, dans ${the room}, le tuyau qui l’alimente.
    thing:
      name: Tuyau d’amenée
      text: Gros comme le bras, il porte le nom de l’enfant en lettres anciennes. L’aplatir au marteau prend un tour,
        pendant lequel quelque chose pousse en sens inverse.
      by: le fermier

waterworks-caves:
  - name: Source mère
    furniture: [{kind: pool, at: centre}]
    tone: wry
    text: Un bassin dort dans une coupe de roc nu, entouré d’yeux, de pieds et d’oreilles d’argile laissés par les
      guéris.
    looks:
      - at: Ex-voto
        text: L’un est une bourse d’argile, avec un mot demandant si la source soigne aussi cela.
    also:
      - looks:
          - at: Ex-voto
            text: Une plaie lavée dans le bassin ne s’infecte pas. L’eau garde cette vertu un jour.
      - tone: grim
        text: Des figurines d’argile entourent une vasque de roc nu. Toutes tournent le dos à l’eau.
        looks:
          - at: Figurines
            text: Celle qu’on retourne se retrouve au fond l’instant d’après, sans un clapotis.
  - name: Caverne du trop-plein
    size: [large]
    furniture: [{kind: boulder, at: scattered}]
    text: Des rochers gisent en chaos là où l’on lâchait les eaux d’orage. Tout ce qu’une ville perd dans ses égouts s’y
      est coincé.
    looks:
      - at: Rochers
        text: Un tour de fouille livre des peignes, des dés, une poupée et onze clés de maisons disparues.
    also:
      - tone: grim
        text: Les crues ont coincé entre les rochers ce que la ville jetait à l’égout. Il y a beaucoup de petits
          paniers.
        looks:
          - at: Paniers
            text: Chacun est enduit de poix et garni d’un bout de couverture. Quelqu’un les a tous remis à l’endroit.
  - name: Bain de boue
    size: [medium, large]
    furniture: [{kind: pit, at: centre}, {kind: bench, at: corner}]
    text: Des appuis pour la nuque sont taillés autour d’une fosse de fine argile grise. Le banc d’un garçon de bain se
      trouve à l’écart.
    looks:
      - at: Argile
        text: Étalée sur le corps, elle sèche en un tour ; immobile, on se confond alors presque avec le roc.
    also:
      - tone: grim
        text: Six appuie-nuque bordent une fosse d’argile grise. Devant l’un d’eux, deux roseaux sortent de la boue.
        looks:
          - at: Roseaux
            text: Une plume tenue au-dessus frémit. En creusant, on ne trouve que du roseau, encore.
  - name: Erreur des arpenteurs
    size: [small, medium]
    furniture: [{kind: rubble, at: scattered}]
    tone: wry
    text: Deux lignes de repères rouges viennent de côtés opposés et se manquent d’un grand pas. Des déblais gisent en
      tas.
    looks:
      - at: Repères
        text: Chaque équipe a gravé une inscription expliquant que l’autre s’est trompée.
    also:
      - name: Jonction des mineurs
        text: Deux files de repères rouges traversent le roc et se rejoignent parmi les déblais. Deux pics sont croisés
          à cet endroit.
        looks:
          - at: Repères
            text: Ils donnent la profondeur et la direction de l’entrée.
  - name: Grotte des vapeurs
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: bench, at: walls}]
    tone: wry
    text: Des sièges sont taillés dans le roc autour d’une fissure jaunie. Des socques de bois gisent devant, et cela
      sent l’œuf.
    looks:
      - at: Fissure
        text: Y respirer une minute guérit un rhume, et rend la voix ridiculement grave pendant une heure.
    also:
      - looks:
          - at: Fissure
            text: Une minute au-dessus calme toute toux. La flamme y bleuit, et un tour entier fait perdre connaissance.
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
  - name: Siphon
    furniture: [{kind: pool, at: centre}]
    text: Le roc plonge dans une eau claire, où une corde à nœuds descend d’un anneau de fer.
    looks:
      - at: Corde
        text: Elle mène, par ${15 ft} sous l’eau, à une poche d’air où l’on tient à deux.
    also:
      - tone: grim
        text: Une corde descend d’un anneau dans l’eau noire. Elle est tendue, et tressaille trois fois.
        looks:
          - at: Corde
            text: Trois coups, chez les plongeurs, c’est « Remontez-moi ». Elle vient longtemps, et finit sur une
              ceinture bouclée.
  - name: Grotte de captage
    furniture: [{kind: barrels, at: scattered}]
    text: Des gouttières de roseau fendu pendent sous chaque stalactite, et descendent par degrés vers des baquets.
    looks:
      - at: Baquets
        text: L’eau y est pure. Les roseaux s’aboutent en une rigole de ${30 ft}.
  - name: Fosse à corroi
    furniture: [{kind: pit, at: centre}]
    text: L’argile bleue qui étanchait les citernes emplit un creux du roc, toute piétinée par des bœufs.
    looks:
      - at: Argile
        text: Un sac rend étanche une porte ou un coffre. Traverser la fosse coûte une botte.
  - name: Grotte des sourciers
    text: Des fourches de coudrier sont fichées dans les fentes du roc, chacune près d’une profondeur peinte.
    looks:
      - at: Fourches
        text: À celle qu’entoure un cercle, un tour de pic ouvre un filet de bonne eau.

waterworks-rooms:
  - name: Tourniquet des bains
    adds: dry-floor
    size: [small]
    place: entrance
    furniture: [{kind: wheel, at: centre}]
    tone: wry
    text: Un tourniquet aux bras en dauphins occupe le centre. Au-dessus, un tarif cite, par prix croissant, citoyens,
      étrangers, enfants et philosophes.
    looks:
      - at: Tourniquet
        text: Il claque fort et compte chaque passage. Le cadran a bougé depuis que la poussière s’y est posée.
    also:
      - text: Un tourniquet aux bras de dauphin barre le passage, sous le tarif de l’eau chaude, de l’eau froide et des
          serviettes.
        looks:
          - at: Tourniquet
            text: Il claque à chaque tour, sauf si l’on soulève le cliquet au couteau.
  - name: Vestiaire
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: shelf, at: walls}]
    text: Des bancs courent entre des murs de casiers, marqués chacun d’un animal pour ceux qui ne savaient pas lire.
    looks:
      - at: Casiers
        text: Le lièvre contient une tablette de plomb, qui voue aux furoncles le voleur d’un manteau jusqu’à
          restitution.
    also:
      - tone: grim
        text: Des bancs courent entre des murs de casiers. Chacun contient une tunique pliée, les sandales dessus.
        looks:
          - at: Casiers
            text: Une des tenues est trempée, et a été remise à la hâte.
  - name: Bureau des eaux
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    tone: wry
    text: Au mur ${head}, le comptoir d’un commis se dresse sous une rangée d’embouts officiels, du calibre Veuve au
      calibre Sénateur.
    looks:
      - at: Embouts
        text: Les embouts saisis pendent dessous, tous alésés plus large que leur poinçon. Emboîtés, ils font une trompe
          passable.
    also:
      - text: Des ajutages de bronze poinçonnés, un par tarif, pendent sur le comptoir du mur ${head}.
        looks:
          - at: Comptoir
            text: Le registre donne les maisons rue par rue, et signale celles qui avaient un escalier vers l’ouvrage.
  - name: Cour du dauphin
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    tone: wry
    text: Des piliers vert d’eau entourent une fontaine où ${founder} chevauche un dauphin et désigne fermement la
      tuyauterie.
    looks:
      - at: Fontaine
        text: "Le règlement est gravé sur la margelle : ni chiens, ni teinture, ni discours."
    also:
      - text: Des piliers vert d’eau entourent une fontaine où ${founder}, sur un dauphin, brandit un niveau
          d’arpenteur.
        looks:
          - at: Niveau
            text: C’en est un vrai, qui se détache. Rempli d’eau, il révèle toute pente.
  - name: Salle des socques
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    tone: wry
    text: Des râteliers de socques de bain bordent les murs, à hauts patins contre le carrelage brûlant. Tous les
      gauches sont enchaînés.
    looks:
      - at: Socques
        text: Ils font un vacarme affreux, mais tiennent les pieds à une main de ce qui couvre le sol.
    also:
      - text: Des socques de bois garnissent les râteliers par pointure, montés sur patins contre la chaleur du dallage.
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
    text: Des bancs de marbre entourent un bassin carrelé de rouge et cerné de tartre. Le plafond est cannelé pour ne
      pas goutter sur les baigneurs.
    looks:
      - at: Bancs
        text: "Des damiers y sont gravés. Sur l’un, une partie est en cours : les noirs gagnent en deux coups."
    also:
      - tone: grim
        text: Des bancs de marbre entourent un bain carrelé de rouge. On en a ôté les marches et poli les bords.
        looks:
          - at: Bain
            text: Le robinet d’eau froide est scié. Les bancs sont usés aux places d’où l’on voit le mieux.
  - name: Bain froid
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    tone: wry
    text: Un bassin étroit et profond est carrelé de bleu glacier. À côté, une mosaïque montre un homme qui y entre rose
      et en sort violet.
    looks:
      - at: Bassin
        text: Un plongeon y dégrise aussitôt un ivrogne, et réveille n’importe quel dormeur.
    also:
      - text: Un bassin étroit et profond est carrelé de bleu glacier. L’air, au-dessus, fait mal aux dents.
  - name: Étuve
    size: [small, medium]
    furniture: [{kind: brazier, at: centre}, {kind: bench, at: walls}]
    text: Des gradins de cèdre font face à un brasero chargé de galets. Un couvercle pend à une chaîne, sous un évent du
      plafond.
    looks:
      - at: Brasero
        text: S’il est allumé, une outre d’eau emplit la salle d’une vapeur aveuglante pendant un tour.
    also:
      - tone: grim
        text: Des gradins de cèdre font face à un brasero de galets. Ceux du haut sont arrachés, leurs planches
          enfoncées dans l’évent.
        looks:
          - at: Planches
            text: Elles ont servi de leviers. L’évent, large d’une main, a été fermé par-dessus.
  - name: Salle des onctions
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: table, at: scattered}]
    tone: wry
    text: Des tables de marbre se dressent çà et là, chacune percée d’un trou pour le visage. Des racloirs courbes
      pendent au bout.
    looks:
      - at: Tables
        text: Des réclames sont peintes au sol, sous les trous. Un pot d’une huile très glissante a roulé sous la
          dernière.
    also:
      - looks:
          - at: Tables
            text: Une jarre d’huile a roulé sous la dernière. Elle rend ${10 ft} de sol trop glissants pour y tenir
              debout.
  - name: Chaufferie
    size: [large]
    furniture: [{kind: cauldron, at: rows}, {kind: hearth, at: head}]
    tone: wry
    text: Des chaudières rivetées s’alignent devant un foyer, au mur ${head}. Les chauffeurs ont peint sur chacune un
      nom et un visage.
    looks:
      - at: Chaudières
        text: La Grosse Livie ferme mal et cacherait trois personnes. Les coups frappés dedans courent dans tous les
          tuyaux.
    also:
      - text: Des chaudières rivetées, barbues de tartre, s’alignent devant le foyer du mur ${head}.
        looks:
          - at: Chaudières
            text: L’une a une trappe lâche et cacherait trois personnes. Les coups frappés dedans courent dans tous les
              tuyaux.
  - name: Galerie des vannes
    size: [medium, large]
    furniture: [{kind: wheel, at: walls}]
    tone: wry
    text: "Des volants de fer bordent les murs, aux noms des quartiers d’une cité disparue : Tanneurs, Mont-du-Temple,
      Petit-Marais."
    looks:
      - at: Volants
        text: "Petit-Marais est cadenassé, avec une étiquette : « Jusqu’à ce qu’ils s’excusent ». Les autres tournent,
          et quelque chose gémit au loin."
    also:
      - looks:
          - at: Volants
            text: "Chacun se tourne en un round. Un seul a encore de l’eau derrière lui : son jet renverse un homme."
  - name: Bassin de partage
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}]
    tone: wry
    text: Sur un socle, une vasque a trois encoches à des hauteurs différentes, marquées Fontaines, Bains et
      Particuliers.
    looks:
      - at: Encoches
        text: Les riches devaient être les premiers privés d’eau. Leur encoche a été discrètement limée, et c’est la
          plus basse.
    also:
      - looks:
          - at: Encoches
            text: La plus basse servait les fontaines publiques, qui coulaient quand tout était à sec. Un seau versé
              s’en va par là, et révèle un conduit sous le sol.
  - name: Salle des filtres
    size: [medium, large]
    furniture: [{kind: pit, at: rows}]
    text: Des rangs de fosses peu profondes contiennent gravier, sable et charbon, toujours plus fins. De longs râteaux
      de bois sont posés en travers.
    looks:
      - at: Fosses
        text: Un casque de chacune, en couches dans un sac, rend potable une eau croupie.
    also:
      - tone: grim
        text: "Des fosses de gravier, de sable et de charbon s’alignent. Ce qu’on en a ratissé est trié dans des bacs :
          surtout des dents."
        looks:
          - at: Bacs
            text: Il y en a un par jour. Une note redemande ce qu’il y a en amont.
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
    also:
      - tone: grim
        text: Des tiges d’écoute convergent vers un fauteuil. Tous les cornets sont bourrés de laine, sauf un.
        looks:
          - at: Cornet
            text: Une voix y compte lentement à rebours. Elle s’interrompt quand on écoute, et dit le nom de l’auditeur.
  - name: Pompe à vis
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Une roue à marcher entraîne une vis de bois goudronné, grosse comme un bœuf, qui monte de biais dans le
      plafond. Des chants de travail sont gravés sur la jante.
    looks:
      - at: Roue
        text: Un tour de marche élève cent seaux. À reculons, elle déverse de la vase sur qui se tient sous la vis.
  - name: Foulerie
    size: [medium]
    furniture: [{kind: cauldron, at: scattered}, {kind: rack, at: head}]
    tone: wry
    text: Des cuves à fouler se dressent çà et là, leurs rampes amincies par les mains. Des serviettes raides comme des
      planches pendent à un râtelier du mur ${head}.
    looks:
      - at: Serviettes
        text: Dans chacune est tissé VOLÉE AUX BAINS DE LA VILLE. Une douzaine s’assouplissent à l’usage.
    also:
      - looks:
          - at: Serviettes
            text: Une douzaine s’assouplissent, et font une fois nouées ${20 ft} de corde.
  - name: Cellule du goûteur d’eau
    size: [small]
    furniture: [{kind: shelf, at: head}]
    tone: wry
    text: Des flacons scellés garnissent une étagère du mur ${head}, un par année, avec des notes comme « Goût de
      silex » ou « Un soupçon de chèvre ».
    looks:
      - at: Flacons
        text: Six contiennent encore chacun une chopine d’une eau parfaite.
    also:
      - text: Des flacons scellés garnissent l’étagère du mur ${head}, un par année, la hauteur du dépôt notée sur
          l’étiquette.
  - name: Palestre
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: circle, at: centre}]
    tone: wry
    text: Un cercle de carreaux rouges s’étend entre des rangs de piliers, gainés de corde à hauteur d’homme. Des
      haltères de pierre traînent autour.
    looks:
      - at: Cercle
        text: Des prises sont figurées sur le pourtour. Celle marquée « Interdite » est la plus obligeamment détaillée.
    also:
      - looks:
          - at: Cercle
            text: Des prises sont figurées tout autour. Un tour d’exercice en enseigne une qui dégage d’une étreinte
              par-derrière.
  - name: Loge des plongeurs
    size: [small, medium]
    furniture: [{kind: rack, at: walls}, {kind: bench, at: centre}]
    text: Des cagoules de cuir gras à hublots de verre pendent aux râteliers. Des souliers plombés s’alignent sous un
      banc central.
    looks:
      - at: Cagoules
        text: L’une est encore étanche, avec ${15 ft} de tuyau terminé par un flotteur de liège.
    also:
      - tone: grim
        text: Des cagoules de plongeur pendent aux râteliers, autour d’un banc. Les hublots de l’une sont embués de
          l’intérieur.
        looks:
          - at: Cagoule
            text: La buée va et vient. Le tuyau s’enfonce dans une bonde.
  - name: Cabine de l’épileur
    size: [small]
    furniture: [{kind: throne, at: centre}]
    tone: wry
    text: Un fauteuil incliné, aux solides poignées, se dresse sous une panoplie de pinces. Les murs sont doublés d’un
      liège épais.
    looks:
      - at: Liège
        text: Il avale n’importe quel cri. Il s’arrache par plaques, et trois font flotter une personne en armure.
    also:
      - name: Cabine du ventouseur
        text: Un fauteuil incliné attend sous un rang de ventouses. Les murs sont doublés de liège contre l’humidité.
        looks:
          - at: Liège
            text: Il vient par plaques, dont trois font flotter une personne en armure.
  - name: Oratoire des égouts
    size: [small]
    furniture: [{kind: altar, at: head}]
    tone: wry
    text: Au mur ${head}, un petit autel honore la déesse des égouts, peinte une tringle dans une main et le nez dans
      l’autre.
    looks:
      - at: Autel
        text: La tringle sacrée y repose, en tronçons qui se vissent jusqu’à atteindre ${15 ft}.
    also:
      - text: La déesse des égouts, tringle et lampe en main, est peinte sur l’autel du mur ${head}. Des bonnets
          d’ouvriers pendent autour d’elle.
  - name: Orgue à eau
    size: [medium, large]
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    tone: wry
    text: Des bancs font face à un clavier de pierre, au mur ${head}. Les tuyaux s’élèvent en forme d’arbre, des oiseaux
      d’étain sur les branches.
    looks:
      - at: Clavier
        text: Videz une outre dans l’entonnoir voisin, et les oiseaux chantent pendant un tour, jusqu’à ce qu’une
          chouette d’étain se retourne.
    also:
      - looks:
          - at: Clavier
            text: Une outre vidée dans l’entonnoir fait chanter les oiseaux pendant un tour, assez fort pour couvrir les
              voix.
  - name: Piscine
    size: [large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: rows}]
    text: Des piliers flanquent un long bassin, dont les monstres de mosaïque grossissent vers le grand fond. Un harnais
      de débutant pend au plafond.
    looks:
      - at: Harnais
        text: Il court sur un rail tout le long du bassin, et porte encore un adulte.
    also:
      - tone: grim
        text: Des piliers bordent un long bassin. Sa mosaïque montre des nageurs, vus d’en dessous.
        looks:
          - at: Mosaïque
            text: Ils se rapprochent vers le grand fond. La dernière image est une cheville.
  - name: Étal de l’écailler
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    tone: wry
    text: Au mur ${head}, un comptoir est peint d’huîtres, de saucisses et de gâteaux au miel. Des baquets de sauce de
      poisson sont rangés à l’écart.
    looks:
      - at: Baquets
        text: L’un est scellé, et a continué de mûrir. Ouvert, il se sent à ${200 ft}.
    also:
      - looks:
          - at: Baquets
            text: L’un est encore scellé. Répandu, il cache toute piste au flair d’une bête.
  - name: Salle de la jauge
    size: [small, medium]
    furniture: [{kind: pillar, at: centre}, {kind: well, at: corner}]
    tone: wry
    text: Une colonne graduée marque Famine en bas, Abondance au milieu et Fuyez en haut. À l’écart, un flotteur pend
      dans un puits.
    looks:
      - at: Flotteur
        text: C’est un pot scellé, au bout de ${50 ft} de chaînette marquée de nœuds réguliers.
    also:
      - text: Une colonne est graduée en jours d’eau restant à la ville. Un flotteur pend dans le puits voisin.
  - name: Grand réservoir
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: pool, at: centre}]
    tone: wry
    text: Des piliers dépareillés, pris à douze temples, bordent des deux côtés un bassin noir. L’un repose sur la tête
      d’un dieu, posée à l’envers.
    looks:
      - at: Tête
        text: Une inscription explique qu’on avait demandé la pluie à ce dieu, et qu’il a eu toutes ses chances.
      - at: Bassin
        text: Un claquement de mains y résonne une minute entière.
    also:
      - looks:
          - at: Bassin
            text: Il a ${20 ft} de fond. Une chaussée le traverse, à une main sous la surface.
      - tone: grim
        text: Des rangs de piliers s’enfoncent dans une eau noire. Une seule ride la traverse, vers ce bord.
        looks:
          - at: Bassin
            text: La ride s’arrête au plus près du plus petit du groupe, et le suit le long de la margelle.
  - name: Vanne maîtresse
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: head}, {kind: statue, at: walls}]
    text: Le long des murs, des dieux fleuves de pierre regardent tous un énorme cabestan, au mur ${head}. Il a des
      barres pour huit.
    looks:
      - at: Roue
        text: Sa chaîne est rompue. À huit, on la tourne encore, et l’on ramène ${60 ft} de bons maillons.
  - name: Cité miniature
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: La cité perdue couvre une grande table, avec chaque rue et chaque fontaine. De minuscules canaux courent
      dessous depuis un entonnoir.
    looks:
      - at: Entonnoir
        text: L’eau qu’on y verse atteint toutes les maisons sauf une, une tour aveugle que les tuyaux évitent par un
          long détour.
    also:
      - tone: grim
        text: La ville perdue couvre une grande table. Ses rues sont pleines de petits personnages de plomb, tous
          couchés.
        looks:
          - at: Personnages
            text: Ils forment des files qui mènent aux fontaines. Quelques-uns, peints de frais, sont debout à l’entrée
              de l’ouvrage.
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
    tone: wry
    text: "Une baignoire à une place est taillée dans un seul bloc pourpre. Elle a une tablette à écrire et trois becs :
      Chaud, Froid et Vin."
    looks:
      - at: Tablette
        text: Une déclaration de guerre inachevée y est tracée dans la cire, près d’un canard en bois.
    also:
      - text: Une baignoire est taillée dans un seul bloc pourpre, avec une tablette à écrire et une sonnette à portée
          de main.
        looks:
          - at: Tablette
            text: "Un ordre y est gravé dans la cire : couper l’eau à la rue d’un rival jusqu’à l’élection."
  - name: Tombeau hydraulique
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    tone: wry
    text: Une rigole descend en spirale le tombeau de ${founder}, par de petits ponts, des siphons et des roues. Un
      gobelet est enchaîné au sommet.
    looks:
      - at: Gobelet
        text: Son contenu met une minute à descendre, et fait tinter en chemin un petit air très content de lui.
    also:
      - looks:
          - at: Gobelet
            text: Son contenu met une minute à descendre, par un tracé qui est le plan exact des conduites de la ville.
  - name: Tribunal des eaux
    size: [large]
    place: deep
    furniture: [{kind: bench, at: rows}, {kind: throne, at: head}, {kind: pillar, at: walls}]
    text: Entre des piliers sculptés en joncs, des bancs font face au siège du juge, au mur ${head}. Un bol percé
      mesurait les plaidoiries des voisins en querelle.
    looks:
      - at: Bol
        text: Il se vide en trois minutes tout juste, et peut s’emporter.
  - name: Branchement clandestin
    size: [small]
    place: hidden
    furniture: [{kind: wheel, at: head}]
    tone: wry
    text: Au mur ${head}, un robinet de fortune alimente un fouillis de petits tuyaux, rapiécés de cuillères et de peau
      de saucisse. Chacun porte le nom d’un client.
    looks:
      - at: Tuyaux
        text: Le plus gros dessert l’inspecteur des tuyaux illicites.
    also:
      - text: Au mur ${head}, un robinet sans poinçon alimente un écheveau de tuyaux, chacun au nom d’un client.
        looks:
          - at: Robinet
            text: Il donne encore une pinte d’eau claire par tour.
  - name: Bain des conjurés
    size: [small, medium]
    place: hidden
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    tone: wry
    text: Des bancs se serrent autour d’un petit bassin, où le bruit des becs couvrait les voix. Des serviettes percées
      de deux trous pendent au-dessus.
    looks:
      - at: Bancs
        text: L’un cache la liste de qui doit poignarder qui, révisée jusqu’à ce que chacun figure des deux côtés.
    also:
      - text: Des bancs serrent un petit bassin, sous six becs orientés pour faire le plus de bruit.
        looks:
          - at: Bancs
            text: Une dague est sanglée sous chacun. L’une n’a pas rouillé.
  - name: Puisard des malédictions
    size: [small, medium]
    place: hidden
    furniture: [{kind: pit, at: centre}]
    tone: wry
    text: Une goulotte débouche sur une fosse pleine de lamelles de plomb roulées, les malédictions que les baigneurs
      postaient à la déesse. Quelqu’un les a triées.
    looks:
      - at: Malédictions
        text: "Un garçon de bain les a annotées : « Juste », « Sévère » ou « Réglé par mes soins »."
    also:
      - text: Des rouleaux de plomb, percés chacun d’un clou, emplissent une fosse sous une goulotte.
        looks:
          - at: Rouleaux
            text: Ce sont des malédictions de baigneurs. Un tour de lecture livre les noms et les vices des grandes
              familles.
      - tone: grim
        text: Sous une goulotte, une fosse est pleine de malédictions de plomb, déroulées et rangées en deux piles.
        looks:
          - at: Piles
            text: La haute est marquée « Fait ». En tête de l’autre figure un aïeul d’un membre du groupe, « et toute sa
              lignée ».
  - name: Réserve du fontainier
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: barrels, at: walls}]
    tone: wry
    text: Des fûts scellés à la poix, absents de tous les comptes, bordent les murs. Chacun est marqué « Sable, usage
      officiel » et muni d’un gobelet.
    looks:
      - at: Fûts
        text: Ils contiennent une eau fade mais saine, de quoi tenir des années si l’on est seul et économe.
    also:
      - text: Des fûts scellés à la poix montent jusqu’au plafond. La marque de la ville en a été rabotée.
        looks:
          - at: Fûts
            text: Ils contiennent une eau fade, mais saine.

waterworks-site:
  - les Vieilles Citernes
  - le Bout de l’Aqueduc
  - les Puits aux Dauphins
  - les Thermes engloutis
  - le Tertre des Conduites
  - la Fontaine tarie

waterworks-motifs:
  - name: Dauphins
    answer: Ce sont les repères des fontainiers, faits pour se lire au toucher, dans le noir ou sous l’eau. Chacun nage
      vers la sortie la plus proche.
    details:
      - text: Un dauphin de plomb est cloué à hauteur de genou, le nez poli par les mains.
        at: Dauphin
        look: Il regarde vers la sortie.
      - text: Trois dauphins bleus bondissent à la file sur la voûte.
        at: Dauphins
        look: Destinés à qui flotte sur le dos, ils mènent au-dehors.
      - text: Le calcaire n’a laissé dépasser que la queue d’un dauphin sculpté.
        look: "Dégagé, il montre des crans sur l’aileron : le nombre de salles jusqu’à la sortie."
      - text: Un anneau de fer pend aux mâchoires d’une tête de dauphin.
        at: Anneau
        look: Fait pour une ligne de vie, il tient encore trois personnes.
      - text: Un enfant a dessiné à la craie un petit, près d’un dauphin de pierre.
        look: Tous deux nagent vers le jour.
  - name: Tuyau d’appel
    answer: Un mince tuyau de cuivre, posé à sec, portait les signaux dans tout l’ouvrage. L’oreille collée dessus, on
      sait si quelque chose bouge dans la salle voisine ; un coup s’entend partout.
    details:
      - text: Un tuyau vert-de-gris, gros comme le pouce, est agrafé à la paroi.
        at: Tuyau
        look: Il apporte les bruits de la salle voisine.
      - text: Un petit maillet pend à sa chaîne, près d’un tube de cuivre bosselé.
        look: Un coup fait tirer les monstres errants.
      - text: Un tableau de longues et de brèves est peint sous un tuyau étroit.
        at: Tableau
        look: Il donne Ouvrez, Fermez, À l’aide et L’eau arrive, et s’apprend en un tour.
      - text: Un tube de cuivre finit en entonnoir, fermé d’un bouchon à ficelle.
        look: Débouché, il porte la voix à une salle de là.
      - text: On a emmailloté un mince tuyau, près des restes d’un oreiller.
        look: Mis à nu, il tinte à chaque pas des environs.
  - name: Ligne humide
    tone: grim
    answer: Elle marque la hauteur qu’atteindra l’eau, un jour encore à venir, et monte d’un doigt à chaque retour du
      groupe. Rien de ce qui vit ici ne touche à ce qu’on laisse au-dessus.
    details:
      - text: Un trait humide, bien de niveau, fait le tour des parois à hauteur de bouche.
        look: Essuyé, il revient un peu plus haut.
      - text: Une feuille morte tourne en l’air, comme si elle flottait.
        at: Feuille
        look: Elle est au niveau de la ligne humide. Enfoncée, elle remonte.
      - text: La lumière des lampes ondoie sur la voûte, comme au-dessus d’une eau profonde.
        look: Sous la marque humide, les voix semblent épaisses et lointaines.
      - text: Des centaines d’escargots sont montés à la même hauteur exacte, et montent encore.
        look: La ligne humide est juste au-dessous.
      - text: Un chapelet de bulles monte du sol à travers l’air, et crève à hauteur de tête.
        at: Bulles
        look: Elles viennent au rythme de quelqu’un qui économise son souffle.
  - name: La fuite
    tone: wry
    answer: Un plombier a poursuivi la même fuite pendant trente ans, en la déplaçant un peu à chaque fois. Ses
      étiquettes sont datées, les plus vieilles près de l’entrée ; son mastic, encore mou, prend l’empreinte d’une clé.
    details:
      - text: Une boule de mastic est étiquetée « Réparé ». L’étiquette goutte.
        look: Si l’on appuie, la goutte passe dans la salle voisine.
      - text: Une rustine en porte une plus petite, et ainsi de suite jusqu’à la taille d’une lentille.
        look: La dernière est signée, et fuit.
      - text: Un seau recueille une fuite, et une tasse celle du seau.
        look: L’eau est bonne. La date du seau est plus tardive que celles du côté de l’entrée.
      - text: "Près d’une tache d’humidité, on lit à la craie : « Je repasse mardi avec la pièce »."
        look: La pièce est par terre. Ce n’est pas la bonne taille.
      - text: Une clé de plombier a été lancée dans la paroi, assez fort pour y rester.
        look: C’est un bon outil. L’ôter libère un mince jet d’eau.

waterworks-anywhere:
  - name: Décanteur
    furniture: [{kind: pool, at: centre}]
    text: Des seuils bas divisent un bassin, dont chaque case est plus claire que la précédente.
    looks:
      - at: Bassin
        text: Dans la première, la vase monte à la taille. L’eau de la dernière est potable.
  - name: Poste du fontainier
    furniture: [{kind: rack, at: head}]
    text: Des clés de fer hautes comme un homme pendent côté ${head}, sur l’horaire de l’eau, rue par rue.
    looks:
      - at: Clés
        text: L’une va sur tout axe carré, et vaut un pied-de-biche.
  - name: Dégrilleur
    furniture: [{kind: cage, at: head}]
    text: Côté ${head}, une grille inclinée est feutrée de brindilles et de chiffons. Un long râteau y est accroché.
    looks:
      - at: Râteau
        text: Il porte à ${12 ft}, et ses dents tiennent un grimpeur.
    also:
      - tone: grim
        text: Une grille ferme une conduite, côté ${head}. Les barreaux sont amincis, tant on les a serrés de
          l’intérieur.
        looks:
          - at: Grille
            text: Le cadenas est de ce côté-ci, et quelqu’un le graisse.
  - name: Remise des bachots
    furniture: [{kind: skiff, at: centre}]
    text: Un bachot de visite repose sur des rouleaux, si plat qu’on y avançait couché, les pieds contre la voûte.
    looks:
      - at: Bachot
        text: Il porte trois personnes, et se porte à deux.
  - name: Dépôt des boules
    furniture: [{kind: boulder, at: scattered}]
    text: Des boules de bois, dont les plus grosses ont la taille d’un homme, reposent sur des cales, rayées par les
      conduites.
    looks:
      - at: Boules
        text: La plus grosse bouche presque un couloir, et roule d’une poussée.
  - name: Foyer des soudeurs
    furniture: [{kind: hearth, at: head}]
    text: Une cuillère et des tampons de peau traînent près du foyer, côté ${head}, parmi les coulures et les soudures
      d’essai.
    looks:
      - at: Cuillère
        text: Un tour sur le feu, et son plomb scelle une serrure ou un couvercle.
  - name: Noria
    adds: dry-floor
    furniture: [{kind: wheel, at: centre}]
    text: Un chapelet de pots d’argile passe sur une roue et plonge dans une fente du sol.
    looks:
      - at: Roue
        text: Six tours de manivelle ramènent de l’eau. La fente ne laisse passer qu’un bras.
    also:
      - tone: grim
        text: "Un chapelet de pots plonge d’une roue dans le sol. Ceux qui remontent apportent chacun un cadeau :
          peigne, cuillère, natte de cheveux."
        looks:
          - at: Pots
            text: Ce qu’on y envoie ne revient pas. Il remonte à la place un objet que l’expéditeur avait laissé chez
              lui.
  - name: Remise de la pompe
    furniture: [{kind: cart, at: centre}]
    text: Une cuve rouge, sur roues, porte un balancier et un rouleau de tuyau de cuir riveté.
    looks:
      - at: Pompe
        text: Remplie et manœuvrée à deux, elle lance eau ou huile à ${30 ft} pendant trois rounds.
  - name: Bassin des truites
    furniture: [{kind: pool, at: centre}]
    text: Une dérivation traverse un bassin blanc, devant un tabouret de guetteur. Des truites pâles s’y tiennent dans
      le courant.
    looks:
      - at: Truites
        text: Elles signalaient le poison. Dans un bocal, l’une se retourne à la moindre goutte nocive.
  - name: Poste des teintures
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Des tonnelets de poudre verte et rouge flanquent un entonnoir, sous la liste des heures que mettait la couleur
      à gagner chaque fontaine.
    looks:
      - at: Poudre
        text: Une pincée teint tout un bassin, et montre par où il se vide.
  - name: Dépôt des batardeaux
    furniture: [{kind: rack, at: head}]
    text: Des madriers goudronnés, à poignées de corde, sont rangés côté ${head}, au numéro du canal qu’ils ferment.
    looks:
      - at: Madriers
        text: Six, calés en travers d’un couloir, retiennent l’eau jusqu’à la taille ou abritent des flèches.
  - name: Refuge de crue
    adds: dry-floor
    furniture: [{kind: dais, at: head}]
    text: Des échelons mènent à une plate-forme, côté ${head}, munie d’une cloche et d’une jarre scellée.
    looks:
      - at: Plate-forme
        text: On y tient à six, à ${8 ft} du sol. La jarre contient des chandelles et de l’amadou sec.
    also:
      - tone: grim
        text: Côté ${head}, une plate-forme est marquée « Hors d’eau. Quatre personnes. » Cinq gamelles sont posées au
          pied.
        looks:
          - at: Plate-forme
            text: La marque de crue passe bien au-dessus. La rambarde est bosselée là où un talon a frappé, plusieurs
              fois.
  - name: Séchoir à cuissardes
    furniture: [{kind: rack, at: head}]
    text: Des cuissardes sèchent la semelle en l’air, côté ${head}, comme les jambes d’une foule qui plonge.
    looks:
      - at: Cuissardes
        text: Deux paires sont étanches, et cloutées pour la vase.
    also:
      - tone: grim
        text: Des cuissardes se tiennent debout sous leur râtelier, côté ${head}, pleines d’eau à ras bord.
        looks:
          - at: Cuissardes
            text: L’eau est à la chaleur du sang. Vidées, elles se remplissent par les orteils.
  - name: Gîte du ratier
    furniture: [{kind: cage, at: scattered}]
    text: Des nasses de fil de fer entourent un panier de chien. Un plan des égouts est piqué d’épingles, serrées près
      des greniers.
    looks:
      - at: Nasses
        text: Trois fonctionnent, et retiennent tout ce qui n’est pas plus gros qu’un chat.
  - name: Dépôt des curages
    furniture: [{kind: rubble, at: scattered}]
    text: Les boues de curage ont séché en tas, à la forme des brouettes. Un crible domine un bac d’épingles et de
      jetons de bain.
    looks:
      - at: Tas
        text: Un tour de criblage donne une clé, une lampe ou un couteau.
  - name: Horloge à eau
    furniture: [{kind: fountain, at: centre}]
    text: Quatre jarres étagées s’égouttent l’une dans l’autre. Dans la dernière, une figurine flottante montre les
      heures.
    looks:
      - at: Jarres
        text: Remplies, elles marchent un jour, et lâchent une bille sur un gong à l’heure choisie.
  - name: Déversoir de jauge
    furniture: [{kind: pool, at: head}]
    text: Côté ${head}, une plaque de bronze échancrée en V retient un bassin. Un tabouret de lecture est scellé devant.
    looks:
      - at: Plaque
        text: L’ôter vide le bassin, et lave le sol de toute trace.
  - name: Ventouse
    furniture: [{kind: pillar, at: centre}]
    text: Un tuyau dressé, gros comme un arbre, soupire par un clapet de cuir, puis le ravale.
    looks:
      - at: Clapet
        text: Maintenu ouvert, il chasse en un tour fumée ou gaz, et souffle les chandelles.
  - name: Dépôt des jarres
    furniture: [{kind: jars, at: scattered}]
    text: Des jarres pointues tiennent dans des couronnes de corde, frappées du dauphin de la ville et de leur
      contenance.
    looks:
      - at: Jarres
        text: La plus grande cache une personne accroupie. Vides et bouchées, quatre font un radeau.
  - name: Savonnerie
    furniture: [{kind: cauldron, at: centre}]
    text: Des pains verts sèchent en tours ajourées, autour d’un chaudron encroûté. L’odeur de laurier prend à la gorge.
    looks:
      - at: Chaudron
        text: Sa lessive brûle pour 1d4 dégâts. Un pain mouillé rend traître toute marche.
  - name: Réserve d’éponges
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Des filets d’éponges débordent de leurs caisses. L’air, alentour, est étrangement sec.
    looks:
      - at: Éponges
        text: Un filet boit un tonneau d’eau, ou amortit une chute de ${10 ft}.
  - name: Atelier du mosaïste
    furniture: [{kind: table, at: centre}]
    text: Des casiers de cubes bleus et verts entourent une moitié de poulpe, collée à l’envers sur une toile.
    looks:
      - at: Cubes
        text: Une bourse pleine jalonne une piste visible même sous l’eau.
  - name: Réserve des mascarons
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: "Des mascarons de rechange bâillent sur la paille : lions, dieux-fleuves, enfant à l’oie."
    looks:
      - at: Mascarons
        text: Si l’on souffle par-derrière, le lion rugit à deux salles de là.
    also:
      - tone: grim
        text: Des mascarons gisent sur la paille, bouche ouverte. Quelqu’un les a tous bâillonnés.
        looks:
          - at: Bâillons
            text: Ils sont trempés. Délivrée, une tête crache de l’eau et prend son souffle.
  - name: Lavoir
    furniture: [{kind: pool, at: centre}]
    text: Des pierres inclinées bordent un bassin plat, chacune avec son agenouilloir et son battoir.
    looks:
      - at: Battoirs
        text: Ils valent des gourdins. L’un est coché des jours où l’eau venait trouble.
    also:
      - tone: grim
        text: Une seule chemise est étalée sur la pierre du lavoir, mouillée, battue de frais.
        looks:
          - at: Chemise
            text: C’est la jumelle de celle du chef du groupe, à un trou près, sous le bras.
  - name: Station de nivellement
    furniture: [{kind: table, at: centre}]
    text: Un long tréteau, creusé d’une rainure à eau, vise une mire rayée. Des fils à plomb pendent à ses angles.
    looks:
      - at: Mire
        text: Longue de ${10 ft} et graduée, elle peut servir de sonde.
  - name: Bélier hydraulique
    furniture: [{kind: cauldron, at: centre}]
    text: Une cloche de fer, haute comme un enfant, coiffe un tuyau et cogne une fois par minute.
    looks:
      - at: Cloche
        text: Bloquer sa soupape un tour, puis lâcher, donne un coup qui ébranle tout le niveau.
  - name: Coin des calfats
    furniture: [{kind: cauldron, at: corner}]
    text: Des écheveaux d’étoupe pendent sur un chaudron de poix, où maillets et fers sont plantés comme des cuillères.
    looks:
      - at: Chaudron
        text: En un tour, on en tire six torches qui brûlent même mouillées.
  - name: Mémorial des noyés
    furniture: [{kind: altar, at: head}]
    text: Côté ${head}, une stèle nomme les noyés de la guilde, au-dessus de gobelets retournés.
    looks:
      - at: Stèle
        text: Des figures y montrent comment faire rendre l’eau. Dans le tour qui suit la noyade, cela réussit 3 fois
          sur 6.
    also:
      - tone: grim
        text: Côté ${head}, une stèle nomme les noyés de la guilde. La plupart ont une seconde date, sous le mot
          « Revu ».
        looks:
          - at: Stèle
            text: Certains en ont cinq ou six. Les lieux indiqués se rapprochent régulièrement d’ici.
  - name: Cressonnière
    furniture: [{kind: fungus, at: scattered}]
    text: Les bacs que les fontainiers cultivaient sous une fuite sont envahis de cresson blanc et de champignons.
    looks:
      - at: Bacs
        text: Ils fournissent un repas poivré pour quatre.
  - name: Conduite d’exercice
    text: Des tronçons de conduite se suivent au sol, toujours plus étroits. Des noms d’apprentis marquent jusqu’où
      chacun est allé.
    looks:
      - at: Conduite
        text: Un adulte sans armure passe partout sauf au dernier, hors d’atteinte de tout ce qui est plus gros.
