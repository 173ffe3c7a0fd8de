monastery-founder:
  - le prieur Orrin Vael
  - l’abbesse Hildegarde Coille
  - l’abbé Tancrède Mulot
  - mère Isaude Ferrin
  - frère Anselme Troupel
  - la prieure Gwenna de Hersan
  - le père Cuthman Orle
  - sœur Maëlis Drais
  - le doyen Osbert Laplume
  - la chanoinesse Aldith Freux
  - le vénérable Brannoc Tey
  - sainte Ulfride

monastery-title:
  - La Règle de ${founder}
  - La Pénitence de ${founder}
  - text: Point de repos pour ${founder}
    tone: grim
  - Le ${monastery-house} ${monastery-epithet}
  - Sous le ${monastery-house} ${monastery-epithet}
  - Dernier glas au ${monastery-house}
  - text: Le ${monastery-house} des capuchons vides
    tone: grim
  - Vêpres sous la colline
  - Un vœu trop bien tenu
  - Où pourrissent les cordes des cloches
  - text: Cendres pour complies
    tone: grim
  - L’Heure d’avant matines

monastery-epithet:
  - sans langue
  - des Pieds-Nus
  - profané
  - du Long Jeûne
  - sans sommeil
  - des Cagoules

monastery-house:
  - Prieuré
  - Cloître
  - Monastère
  - Moutier
  - Couvent

monastery-founding:
  - ${capital founder} mena douze disciples sous terre, pour prier là où nulle aurore ne les distrairait. Chaque novice creusait un an avant ses vœux, et la maison grandit d’autant.
  - Au soir d’une bataille sans autre survivant, ${founder} promit une prière à chacun des morts. On en compta quarante mille, et l’on creusa un monastère pour se partager l’ouvrage.
  - ${capital founder} entendit une cloche sonner sous une pâture et se mit à creuser vers elle. Les moines venus à son aide ne l’atteignirent jamais, mais firent du chantier leur maison.
  - text: Quand le roi saisit les terres de l’abbaye, ${founder} demanda à garder ce qui gisait sous la charrue. Le roi consentit en riant, et l’ordre y prospéra deux siècles.
    tone: wry
  - text: ${capital founder} revint de trois jours au tombeau, sans vouloir dire ce qu’il y avait là. Ceux qui virent ce visage quittèrent tout, et creusèrent une maison où prier que ce ne fût pas vrai.
    tone: grim

monastery-fall:
  - story: Les moines recueillirent un pèlerin malade ; en une semaine, la toux grise était dans chaque cellule. Ils s’enfermèrent pour en préserver les villages, et se soignèrent les uns les autres jusqu’au dernier. Le mal mourut avec eux.
    traces:
      - name: ${room} sous la chaux
        text: De la chaux vive couvre tout jusqu’aux épaules. La brosse est restée collée au mur, là où le travail a cessé.
      - name: ${room} aux fumigations
        text: Des soucoupes de genièvre brûlé longent les murs, chacune sous son panache de suie.
      - name: ${room} aux noms rayés
        text: Soixante noms sont inscrits à la craie sous le titre « Toussent ». Tous sont rayés, sauf le dernier.
      - name: ${room} en quarantaine
        text: Une corde garnie de chiffons jaunes coupe les lieux en deux. Une pelle de boulanger est posée en travers, un bol de soupe au bout.
      - name: ${room} aux linceuls
        built: true
        text: Des squelettes gisent cousus dans leur froc, les premiers à petits points, les derniers de quelques tours de ficelle.
        furniture: [{kind: bones, at: scattered}]
      - name: ${room} aux masques
        text: Des masques de lin bourrés d’herbes amères pendent à une rangée de clous, tous tachés de gris au-dedans.
      - name: ${room} à l’écriteau
        text: "Un panneau peint dit : « Nous restons en bas de notre plein gré. Laissez le pain et n’attendez pas de merci. »"
      - name: ${room} aux remèdes
        text: Des dizaines de gobelets à potion s’alignent sur une corniche, chacun sur un bout de parchemin.
        looks:
          - at: Gobelets
            text: Les billets nomment des remèdes, du marrube à la poudre de relique. Tous sont annotés « sans effet ».
      - name: ${room} à l’inscription
        text: "Un chapeau et un bourdon de pèlerin sont cloués au-dessus des mots « C’est entré avec lui ». Une autre main ajoute : « Nous lui ouvririons encore »."
  - story: "La maison se déchira sur un mot de la Règle : fallait-il lire « toujours » ou « jamais » ? Les Toujours prirent la cordelière blanche, les Jamais la noire, et un hiver de sermons finit par une nuit de gourdins. Les rares survivants partirent dans des directions opposées."
    tone: wry
    traces:
      - name: ${room} ${room~divisé|divisée|divisés|divisées}
        text: Une ligne peinte traverse le sol, les murs et la voûte. On lit TOUJOURS d’un côté, JAMAIS de l’autre.
      - name: ${room} à la devise
        text: "Une devise est gravée : « À l’étranger … tu ouvriras ». Le mot du milieu a été si souvent retaillé qu’il n’en reste qu’un trou."
      - name: ${room} ${room~barricadé|barricadée|barricadés|barricadées}
        built: true
        text: Des tas de pavés brisés sont les restes d’un parapet. Sur l’un pend une taie d’oreiller marquée JAMAIS.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} ${room~ensanglanté|ensanglantée|ensanglantés|ensanglantées}
        built: true
        text: Des squelettes en frocs identiques gisent là où ils se sont empoignés. Les uns ont la cordelière blanche, les autres la noire.
        furniture: [{kind: bones, at: scattered}]
      - name: ${room} aux libelles
        text: Des libelles se recouvrent sur les murs. Le plus ancien s’intitule « Un humble doute », le plus récent « Contre les vipères ».
      - name: ${room} à la fresque mutilée
        built: true
        text: Une fresque montre encore les moines assemblés, mais tous ceux à cordelière noire ont eu le visage martelé.
      - name: ${room} aux anathèmes
        text: Des cierges rompus gisent sous deux décrets cloués côte à côte, par lesquels deux abbés se chassent l’un l’autre de l’ordre.
      - name: ${room} à l’urne brisée
        text: Une urne de vote fracassée a répandu sur le sol des fèves noires et blanches.
        looks:
          - at: Fèves
            text: Il y en a trente et une de chaque, plus une coupée en deux d’un coup de dent.
      - name: ${room} au feuillet
        text: "Une page de la Règle est épinglée là, un mot perdu sous une tache. À côté, au charbon : « Ce n’était qu’une mouche écrasée »."
  - story: Un duc, débiteur de la maison, déclara les moines hérétiques et envoya des soldats saisir leurs biens. Le cellérier, à qui l’on avait promis la crosse, leur ouvrit pendant l’office de nuit. Les moines partirent enchaînés, et le cellérier avec eux.
    traces:
      - name: ${room} sous séquestre
        text: Chaque meuble porte un numéro de lot à la craie et le sanglier d’un duc, en cire rouge.
      - name: ${room} ${room~dépouillé|dépouillée|dépouillés|dépouillées}
        built: true
        text: Des formes pâles marquent la place des tentures. Même les crochets sont arrachés ; les tenailles d’un soldat gisent brisées dessous.
      - name: ${room} à l’édit
        tone: wry
        text: Un édit ducal est cloué au mur.
        looks:
          - at: Édit
            text: Il condamne les moines pour hérésie et, en bien plus petit, annule toutes leurs créances.
      - name: ${room} aux murs sondés
        text: Des coups de pic trouent les murs de pas en pas, là où l’on a cherché des cachettes.
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        tone: wry
        text: Des soldats ont gravé ici leurs noms, une partie de dés et un sanglier coiffé d’une mitre d’abbé.
      - name: ${room} aux fers épars
        text: Une longue chaîne est restée où elle est tombée, une sandale prise dans un anneau. Les fers sont frappés d’un sanglier.
      - name: ${room} aux flèches de craie
        text: De petites flèches longent le mur à hauteur de genou, signées d’une louche de cellérier. Des semelles cloutées ont rayé le sol à côté.
      - name: ${room} aux psautiers
        text: Des psautiers piétinés gisent parmi des bonnets de nuit, tous ouverts au même verset de l’office de minuit.
      - name: ${room} à l’aveu
        text: "Un message est gravé tout en bas, près d’un anneau de fer : « Le duc avait juré que je serais abbé. Pardon, mes frères. »"
      - name: ${room} au butin
        text: Des paillasses éventrées et des sacs vidés s’entassent près d’une taille de fourrier, marquée d’un sanglier.
  - story: Une nuit, à matines, il y eut au chœur une voix de trop, plus belle que toutes. Un à un, les moines se turent pour l’écouter. Ils cessèrent de sonner les heures, puis de manger, et la dernière ligne des annales prie le lecteur de tourner la page moins fort.
    tone: grim
    traces:
      - name: ${room} aux cloches muettes
        text: Des clochettes gisent en rang, le battant arraché comme une dent.
      - name: ${room} aux marques d’oreilles
        text: Des ovales gras tachent la paroi à hauteur d’homme agenouillé, chacun avec l’empreinte d’une oreille.
      - name: ${room} à la portée
        text: Une seule ligne de musique fait le tour des parois. Elle ne reprend jamais son souffle.
      - name: ${room} aux écuelles
        text: Des écuelles de bouillie ont séché où on les posa, la cuillère plantée dedans.
      - name: ${room} au froc vide
        text: Un froc raide de poussière se tient à genoux, le capuchon penché de côté. Il n’y a rien dedans.
      - name: ${room} à la note
        text: "On lit à la craie : « Le cœur de frère Cadoc fait trop de bruit. Nous lui en avons parlé. »"
      - name: ${room} aux liens coupés
        text: Deux bouchons de cire gisent près d’une corde coupée, là où l’on attacha quelqu’un pour les lui ôter.
      - name: ${room} à la poussière ridée
        text: La poussière s’est rangée en fines rides égales, comme sur la peau d’un tambour qui vibre.

monastery-approach:
  - text: Un clocher sans toit se dresse seul dans une pâture. Autour, les terrasses d’un jardin de simples sont retournées à la friche, et tout le coteau sent la sauge.
    adds: hillside
  - text: Quatorze oratoires gravissent la crête, chacun précédé de deux creux usés par les genoux. Après le dernier, il n’y a que l’herbe et une file de cheminées trapues.
    adds: hillside
  - text: Des poiriers en espalier gardent la forme d’un mur disparu. Derrière s’étendent des viviers envasés et des rangs de tombes sans nom.
    adds: lowland
  - text: Une figure encapuchonnée, haute de ${40 ft}, est taillée dans la falaise, un doigt sur les lèvres. Des choucas nichent dans le capuchon.
    adds: crag
  - text: Des tombes s’étagent sur le coteau, nettes, ouvertes, jamais occupées. Au pied de chacune, deux sandales sont tournées vers le sommet.
    tone: grim
    adds: hillside

monastery-levels:
  - Les Salles des novices
  - Le Petit Cloître
  - Les Salles du silence
  - Le Promenoir des pénitents
  - L’Aile des convers
  - Les Voûtes des vigiles
  - Les Caves du prieur
  - Les Galeries du carême
  - text: Les Cellules des impardonnés
    tone: grim

monastery-hook:
  - La dernière nonne d’une maison fille veut qu’on lise l’office du soir dans ${the room}, afin de fermer le monastère dans les formes. Elle offre le gîte pour un hiver, et ses soins chaque fois qu’il le faudra.
  - text: Le secrétaire d’un évêque enquête sur la vie de ${founder}, et il lui faut une description sous serment de ${the room}. Il paie 50 po, qu’elle serve la cause ou qu’elle la ruine.
    tone: wry
  - Un meunier mourant fit jadis vœu de passer une nuit à genoux dans ${the room}, et n’y alla jamais. Il léguera ses deux mules à qui veillera pour lui.
  - Deux paroisses se disputent les anciens prés des moines, dont la limite partait d’un point situé juste au-dessus de ${the room}. Le bailli offre 60 po pour un itinéraire écrit, compté en pas.
  - text: Depuis qu’il a dormi sur la colline, le fils d’un berger ne parle plus, et s’agenouille à minuit. Le père offre douze brebis pour qu’on raye son nom de la liste des novices, dans ${the room}.
    tone: grim
    thing:
      name: Liste des novices
      text: Une ardoise pendue très haut. Le dernier nom est frais. L’effacer libère l’enfant ; l’initiale de qui l’efface paraît alors, puis s’éteint.
      by: le berger

monastery-caves:
  - name: Creux de l’ermite
    tone: wry
    size: [small, medium]
    furniture: [{kind: bed, at: head}]
    text: Une couchette est taillée côté ${head}, trop courte d’une main pour qu’on s’y allonge. Un cilice pend à un clou.
    looks:
      - at: Cilice
        text: On l’a doublé en secret d’une très douce fourrure de lapin.
    also:
      - looks:
          - at: Cilice
            text: Il est percé aux épaules. Un psaume par nuit est gravé au-dessus de la couchette.
  - name: Cave d’affinage
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Des planches calées dans le roc portent des fromages racornis, durs comme des pavés. Chaque croûte a le nom d’un saint.
    looks:
      - at: Fromages
        text: Fendu à la hache et bouilli une heure, un fromage fait encore un repas.
  - name: Chapitre de pierre
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: altar, at: head}]
    text: Des stalagmites éparses, où l’on a ciselé capuchons et mains jointes, font toutes face à un autel grossier, côté ${head}.
    looks:
      - at: Stalagmites
        text: Chacune porte le nom d’un moine mort au loin, et le lieu.
  - name: Jardin de carême
    size: [medium, large]
    furniture: [{kind: fungus, at: scattered}, {kind: cart, at: corner}]
    text: De pâles champignons ont débordé des carrés tracés pour eux avec des galets. À l’écart, un tombereau repose sur ses brancards.
    looks:
      - at: Galets
        text: Les blancs entourent les espèces saines ; les noirs, un purgatif qui agit en moins d’un tour.
  - name: Première chapelle
    furniture: [{kind: altar, at: head}]
    text: Côté ${head}, une dalle sert d’autel. Des mains de suie l’entourent, à commencer par celle de ${founder}.
    looks:
      - at: Mains
        text: Chaque novice ajoutait la sienne. La même main à six doigts revient trois fois, à un siècle d’écart.
    also:
      - tone: grim
        text: Des mains de suie gravissent le roc au-dessus d’une dalle, côté ${head}. Les plus hautes sont hors de portée de toute échelle.
        looks:
          - at: Mains
            text: Toutes sont celle de ${founder}, et datées d’après ses funérailles.
  - name: Grotte du répons
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: Au centre, un rocher isolé est poli à force de servir de siège. Des notes de plain-chant sont peintes à la voûte.
    looks:
      - at: Rocher
        text: Si l’on chante d’ici, l’écho revient à la quinte, juste à temps pour l’harmonie.
  - name: Champ des fardeaux
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Des rochers ronds gisent épars, chacun muni d’un harnais de corde et gravé du nom d’un péché.
    looks:
      - at: Rochers
        text: L’Orgueil pèse ${200 lb}. La Gourmandise, la plus usée, a été évidée par-dessous.
    also:
      - looks:
          - at: Rochers
            text: Les pénitents les traînaient autour de la grotte. L’Orgueil pèse ${200 lb}, et son harnais tient encore.
  - name: Bassin des baptêmes
    furniture: [{kind: pool, at: centre}]
    text: Une eau dormante emplit une vasque de calcite blanche. Des centaines de plaquettes de bois sont pétrifiées sur le bord.
    looks:
      - at: Plaquettes
        text: Elles portent les noms que les novices quittaient ici. L’un est celui d’un prince qu’on croyait noyé.
  - name: Vivier de carême
    furniture: [{kind: pool, at: centre}]
    text: Un clayonnage partage un bassin ; sur une rive est gravé un poisson, sur l’autre le calendrier des jours maigres.
    looks:
      - at: Bassin
        text: Des tanches aveugles montent encore si l’on frappe des mains. Chacune fait un repas.
  - name: Goutte de patience
    adds: dry-floor
    furniture: [{kind: stalagmite, at: centre}]
    text: L’eau tombe goutte à goutte sur une stalagmite isolée. Devant, une natte de prière s’est pétrifiée.
    looks:
      - at: Stalagmite
        text: Chaque abbé en marquait la hauteur à son élection. Toutes les marques tiennent sous un pouce.
  - name: Grotte de la quarantaine
    text: Quarante cailloux attendent sur une corniche, près d’une jarre et d’un bandeau. Quelques-uns font un second tas.
    looks:
      - at: Cailloux
        text: Ils comptaient les jours d’une retraite dans le noir. Un cordon permettait de renoncer ; il ne sonne plus rien.
    also:
      - tone: grim
        text: Sur une corniche s’alignent les cailloux d’une retraite de quarante jours. La file continue au sol, fait le tour de la grotte et entre dans une fissure.
        looks:
          - at: Cailloux
            text: Il y en a plus de neuf mille. Le dernier n’a pas de poussière.
  - name: Taille des novices
    furniture: [{kind: rubble, at: scattered}]
    text: Le roc est entaillé de niches étroites, chacune avec un nom au-dessus et un tas d’éclats devant.
    looks:
      - at: Niches
        text: Chacune est l’année de travail d’un novice. Certaines tournent court, le maillet laissé sur place.

monastery-rooms:
  - name: Porterie
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    text: Le banc du portier s’adosse au mur ${head}, sous une crécelle et une liste peinte de réponses aux visiteurs.
    looks:
      - at: Liste
        text: Aux mendiants, du pain ; aux pèlerins, un lit ; aux évêques, que l’abbé est souffrant.
    also:
      - looks:
          - at: Liste
            text: Elle dit l’accueil dû aux mendiants, aux pèlerins et aux fugitifs. La crécelle porte à deux salles de là.
  - name: Aumônerie
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    text: Au mur ${head}, un comptoir est creusé d’une rangée d’écuelles. À l’écart, une mesure est enchaînée à des tonneaux de farine.
    looks:
      - at: Mesure
        text: Son fond remonte d’un tiers quand on presse un bouton du manche.
    also:
      - looks:
          - at: Tonneaux
            text: Ils sont raclés à blanc. Sur les couvercles, on a compté trois cents bouches par jour, une année de famine.
  - name: Salle des pèlerins
    tone: wry
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Des rangs de piliers, hérissés de béquilles et de souliers usés, mènent à une statue de ${founder}, au mur ${head}.
    looks:
      - at: Béquilles
        text: Plusieurs peuvent servir. Un nombre suspect d’entre elles sortent de chez le même menuisier.
      - at: Statue
        text: Les baisers ont réduit son pied gauche à un moignon.
    also:
      - looks:
          - at: Béquilles
            text: Chacune porte un nom et une guérison. Plusieurs peuvent servir.
  - name: Pédiluve
    size: [medium, large]
    place: entrance
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: Des bancs bas font face à un bassin peu profond. Devant chaque place, un coussin où s’agenouiller et une pierre ponce à sa ficelle.
    looks:
      - at: Bancs
        text: Les places des hôtes les plus pauvres sont marquées, et c’est devant elles qu’est le coussin de l’abbé.
  - name: Parloir des postulants
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Des bancs étroits bordent les murs, inclinés pour qu’on en glisse lentement. REVENEZ DEMAIN est gravé au-dessus.
    looks:
      - at: Bancs
        text: "Les postulants y cochaient leurs jours d’attente. La plupart s’arrêtent à quatre : on entrait donc le cinquième."
    also:
      - text: "Des bancs étroits bordent les murs, sous ces mots gravés : QUE CHERCHES-TU ?"
        looks:
          - at: Bancs
            text: Les postulants y cochaient leurs jours d’attente. La plus longue rangée en compte quatre-vingt-dix.
  - name: Salle du renoncement
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: rack, at: walls}, {kind: anvil, at: centre}]
    text: Des râteliers d’épées tordues bordent les murs, autour d’une petite enclume où les chevaliers qui prenaient l’habit faussaient leur lame.
    looks:
      - at: Râteliers
        text: "Une lame a été redressée. Son étiquette dit : « Empruntée, une nuit, loups »."
      - at: Enclume
        text: Le marteau qui y est enchaîné peut encore servir.
    also:
      - looks:
          - at: Enclume
            text: Le marteau enchaîné peut encore servir. Chaque lame porte le nom de ceux qu’elle a tués.
  - name: Scriptorium
    tone: wry
    size: [medium, large]
    furniture: [{kind: desk, at: rows}, {kind: shelf, at: head}]
    text: Des rangs de pupitres inclinés font face à une étagère d’encriers secs, au mur ${head}. Une feuille réglée attend à chaque place.
    looks:
      - at: Pupitres
        text: "On lit dans une marge : « Mains froides, mauvaise encre, et frère Odon fredonne. »"
    also:
      - looks:
          - at: Pupitres
            text: Un psaume s’interrompt sur une lettrine, dessinée mais non peinte. Six feuilles sont vierges.
      - tone: grim
        text: Des pupitres regardent une étagère d’encriers, au mur ${head}. Sur chacun, l’écriture déborde de la feuille, traverse le bois et descend le pied.
        looks:
          - at: Écriture
            text: C’est le mot « pitié ». Là où l’encre a manqué, il continue en griffures.
  - name: Salle capitulaire
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: throne, at: head}]
    text: Des bancs de pierre longent les murs jusqu’à la chaire de l’abbé, côté ${head}. Devant elle s’étend une unique dalle noire.
    looks:
      - at: Dalle
        text: On y battait sa coulpe. Un murmure lâché au-dessus s’entend de toutes les places.
  - name: Réfectoire du silence
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: dais, at: head}]
    text: De longues tables mènent à l’estrade du lecteur, au mur ${head}. Une frise de mains peintes les domine, chacune faisant un signe.
    looks:
      - at: Frise
        text: Un tour d’étude enseigne vingt signes, dont « pain », « danger », « suis-moi » et « voilà le prieur ».
    also:
      - looks:
          - at: Frise
            text: Un tour d’étude enseigne vingt signes muets, dont « pain », « danger » et « suis-moi ».
  - name: Dortoir des moines
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des lits de planches s’alignent en rangs, une bûche pour oreiller. Un cordon court à leur pied jusqu’à une clochette.
    looks:
      - at: Cordon
        text: Il a une boucle pour l’orteil de chaque dormeur. Long de ${60 ft}, il est encore solide.
    also:
      - tone: grim
        text: Des lits de planches s’alignent, munis de sangles aux poignets. De chacun, des pas nus mènent au même pan de mur.
        looks:
          - at: Mur
            text: Il est creusé à hauteur de front. Qui dort ici se réveille debout devant.
  - name: Chauffoir
    tone: wry
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: bench, at: walls}]
    text: Des bancs se pressent vers l’âtre du mur ${head}, le seul permis pour le confort. Un sablier pend au manteau.
    looks:
      - at: Sablier
        text: Il dure dix minutes, ou quinze si on l’incline dans une encoche que quelqu’un a limée.
    also:
      - looks:
          - at: Sablier
            text: "Il dure un tour : c’était la part de feu de chaque moine. On peut le décrocher."
  - name: Cloître enfoui
    adds: dry-floor
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    text: De fines colonnes flanquent une fontaine. La voûte est peinte en ciel d’été, le pavé sculpté d’herbe et de pâquerettes.
    looks:
      - at: Ciel
        text: On l’a peint de mémoire, longtemps après la descente. Les hirondelles ont quatre ailes.
      - at: Fontaine
        text: En faire le tour à pas mesurés prend juste un psaume, dont les versets sont gravés sur la margelle.
    also:
      - looks:
          - at: Fontaine
            text: En faire le tour à pas mesurés prend juste un psaume, dont les versets sont gravés sur la margelle.
  - name: Salle des saignées
    tone: wry
    size: [small, medium]
    furniture: [{kind: bench, at: head}]
    text: Un banc à l’accoudoir rainuré s’adosse au mur ${head}. Au-dessus pendent des bols d’argile, gradués au-dedans.
    looks:
      - at: Bols
        text: Un avis accorde trois jours de repos et de viande après la saignée. La liste d’attente est longue.
    also:
      - looks:
          - at: Bols
            text: Chaque moine était saigné quatre fois l’an. Celui du haut contient une lancette et une bande propre.
  - name: Salle de la tonsure
    size: [small]
    furniture: [{kind: throne, at: centre}]
    text: Un fauteuil de barbier occupe le centre. Au-dessus, un cercle de fer pend à une poulie, prêt à descendre sur le crâne.
    looks:
      - at: Fauteuil
        text: Une fente de l’accoudoir contient un cuir, et un rasoir qu’il suffit d’y passer une minute.
  - name: Ciergerie
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: walls}]
    text: Des cadres à tremper pendent autour d’un chaudron de suif froid. Les mèches y sont encore, à tous les degrés d’embonpoint.
    looks:
      - at: Cadres
        text: Il reste douze chandelles finies, cerclées de rouge pour compter les tours à mesure qu’elles brûlent.
  - name: Apothicairerie
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: Des étagères de pots étiquetés entourent une table où est encastré un mortier. Des bottes de tiges nues pendent au plafond.
    looks:
      - at: Pots
        text: Les poisons ont un grelot au couvercle. Le pot « Aconit » est vide, et son grelot étouffé.
  - name: Brasserie de l’abbaye
    tone: wry
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: walls}]
    text: Une énorme cuve se dresse parmi des piles de fûts, marqués d’une, deux ou trois auréoles.
    looks:
      - at: Fûts
        text: Trois auréoles pour l’abbé, une pour les hôtes. Tous ne contiennent plus qu’un puissant vinaigre.
    also:
      - looks:
          - at: Fûts
            text: Les auréoles en indiquent la force. Tous ne contiennent plus qu’un puissant vinaigre.
  - name: Vestiaire
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Des râteliers de frocs mités bordent les murs, de la laine écrue du novice au noir du prieur.
    looks:
      - at: Frocs
        text: Six sont portables. Le capuchon cache tout le visage, et la manche cacherait une masse.
  - name: Chœur de nuit
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: bench, at: walls}, {kind: altar, at: head}]
    text: Des stalles bordent les murs, derrière des rangs de piliers. Au mur ${head}, un autel nu se dresse sous le tableau des psaumes.
    looks:
      - at: Stalles
        text: Les sièges basculent à grand bruit si l’occupant s’assoupit et s’adosse.
    also:
      - looks:
          - at: Stalles
            text: Chacune porte le nom de son chantre, sous douze autres plus anciens. On peut se cacher, couché, derrière les lutrins.
  - name: Chambre des sonneurs
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Au centre, une grande roue de cloche en chêne repose sur son bâti. Sa corde est tressée des cheveux gris de générations de tonsurés.
    looks:
      - at: Roue
        text: Une révolution fait sonner une cloche enfouie dans le roc, qu’on entend dans tout le niveau.
  - name: École des novices
    tone: wry
    size: [medium]
    furniture: [{kind: bench, at: rows}, {kind: throne, at: head}]
    text: Des bancs bas font face à la chaire du maître, au mur ${head}. Des tablettes de cire y traînent, portant toutes la même phrase.
    looks:
      - at: Tablettes
        text: « Je ne demanderai pas pourquoi l’on creuse », en vingt écritures différentes.
    also:
      - looks:
          - at: Tablettes
            text: "On y copie le début de la Règle : « Écoute, et descends. » Tiédie, la cire prend l’empreinte d’une clé."
  - name: Cellule de pénitence
    adds: dry-floor
    tone: wry
    size: [small]
    furniture: [{kind: cage, at: centre}]
    text: Une cage d’osier, trop basse pour s’y tenir debout, occupe le centre. Le fond est tapissé de pois secs collés.
    looks:
      - at: Cage
        text: Le loquet est à l’intérieur. On laissait au pénitent le soin de savoir quand il avait fini.
    also:
      - text: Une cage d’osier, trop basse pour s’y tenir debout, mange presque toute la place. Un psautier est lié aux barreaux.
        looks:
          - at: Cage
            text: Le loquet est à l’intérieur.
  - name: Fournil des oublies
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Des fers à oublies à long manche pendent sur le four du mur ${head}. Une prière est gravée au bord de la table à pétrir.
    looks:
      - at: Fers
        text: Chacun imprime un signe sacré, et ferait dans la cire un sceau d’abbaye convaincant.
  - name: Infirmerie
    size: [medium, large]
    furniture: [{kind: bed, at: rows}, {kind: altar, at: head}]
    text: Des lits s’alignent en rangs, tous tournés pour qu’on voie le petit autel du mur ${head}.
    looks:
      - at: Lits
        text: Ôtés de leurs pieds, ils font des brancards ; deux portent encore un corps en armure.
  - name: Salle du labyrinthe
    tone: wry
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Entre des rangs de piliers s’étend un labyrinthe rond de carreaux noirs et blancs. Les genoux ont creusé son unique chemin.
    looks:
      - at: Labyrinthe
        text: "Le suivre prend un tour. Le carreau central dit : « Maintenant, va laver les marmites. »"
    also:
      - looks:
          - at: Labyrinthe
            text: Le suivre prend un tour, et valait un pèlerinage. Les fronts ont creusé le carreau central.
  - name: Clepsydre
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: Au mur ${head}, une roue à godets engrène sur un cadran des huit heures de prière.
    looks:
      - at: Roue
        text: Avec une outre d’eau, elle tourne une heure, puis frappe bruyamment une planche de son maillet.
  - name: Parcheminerie
    size: [medium]
    furniture: [{kind: rack, at: walls}, {kind: cauldron, at: corner}]
    text: Le long des murs, des peaux sont lacées sur des cadres, tendues comme des tambours. À l’écart, un racloir courbe barre une cuve de chaux.
    looks:
      - at: Peaux
        text: Trois sont bonnes pour écrire. Toutes résonnent si on les frappe.
  - name: Tombeau miraculeux
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: centre}, {kind: brazier, at: walls}]
    text: Des braseros froids entourent le tombeau de ${founder}. Ses flancs sont percés de trous où les malades passaient la tête.
    looks:
      - at: Trous
        text: "Des mots sont gravés dedans, où seul un pèlerin les verrait : « Avez-vous aussi essayé un médecin ? »"
    also:
      - looks:
          - at: Trous
            text: Ils sont bourrés de suppliques roulées. Au fond, la main rencontre un cercueil de simples planches.
  - name: Nef abbatiale
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: altar, at: head}]
    text: Des piliers sculptés en bottes de roseaux mènent au maître-autel du mur ${head}. Un encensoir gros comme un veau pend à la voûte.
    looks:
      - at: Encensoir
        text: Il est en fer, pèse ${150 lb} et, poussé, se balance d’un mur à l’autre à hauteur de tête.
  - name: Chapitre des crânes
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: walls}, {kind: throne, at: head}]
    text: Sur des étagères, des crânes de moines, leur nom à l’encre sur le front, font face à une chaire vide au mur ${head}. Chacun a sa fève pour voter.
    looks:
      - at: Crânes
        text: Les morts gardaient leur voix, que l’abbé exprimait pour eux. Toutes les fèves sont blanches.
    also:
      - looks:
          - at: Crânes
            text: On appelait les morts à chaque séance, et leurs fèves comptaient pour des abstentions.
  - name: Logis de l’abbé
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: Au mur ${head}, un lit de planches nues s’étend sous une sentence sur la pauvreté. À l’écart, une table à écrire est marquée de ronds de coupe.
    looks:
      - at: Lit
        text: La planche pivote. L’autre face est moelleusement rembourrée.
    also:
      - text: Au mur ${head}, un lit de planches s’étend sous une sentence sur la pauvreté. La table n’a qu’un bout de chandelle.
        looks:
          - at: Table
            text: Une liste nomme chaque moine, sa peine secrète, et ce qui pourrait l’adoucir.
  - name: Chapelle des reliques
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: head}]
    text: Des dizaines de petites niches entourent un autel, au mur ${head}. Les châsses ont disparu ; restent les étiquettes et quelques débris bruns.
    looks:
      - at: Étiquettes
        text: À elles toutes, elles comptent quatorze doigts du même saint.
    also:
      - looks:
          - at: Étiquettes
            text: Chacune dit qui apporta la relique, et de quelle distance. Les débris sont des linges.
  - name: Chapelle des vigiles
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    text: Des rangs de prie-Dieu font face à un autel, au mur ${head}. Un tableau à chevilles répartit entre les moines, heure par heure, une prière sans fin.
    looks:
      - at: Tableau
        text: La prière est écrite au-dessus. Elle demande, très poliment, que quelque chose en bas continue de dormir.
    also:
      - looks:
          - at: Tableau
            text: On y prie pour ceux que la nuit surprend en route. Vers la fin, une même cheville tient neuf heures de suite.
  - name: Galerie des abbés
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: statue, at: rows}, {kind: dais, at: head}]
    text: Des statues d’abbés s’alignent en rangs, chacune un peu plus replète que la précédente. Au mur ${head}, une estrade attend la suivante.
    looks:
      - at: Statues
        text: "Les socles donnent dates et dernières paroles. L’un dit seulement : « Qui a déplacé l’échelle ? »"
    also:
      - text: Des statues d’abbés s’alignent, la même crosse sculptée au poing. Au mur ${head}, une estrade attend la suivante.
        looks:
          - at: Statues
            text: Les socles donnent dates et dernières paroles. Le dernier n’a qu’une date.
  - name: Cellule du reclus
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}, {kind: pit, at: corner}]
    text: Un lit de pierre longe le mur ${head}. À l’écart s’ouvre une fosse en forme de tombe, une cuillère de corne usée sur le bord.
    looks:
      - at: Fosse
        text: Elle fut creusée à raison d’une cuillerée par jour. Le reclus l’acheva, et attaqua une alcôve.
    also:
      - looks:
          - at: Fosse
            text: Creusée d’une cuillerée par jour, elle est juste assez longue. Un linceul est plié au fond.
  - name: Trou des ripailles
    adds: dry-floor
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}, {kind: barrels, at: corner}]
    text: Une table est mise pour six, avec coussins, dés et os de jambon. À l’écart, des tonnelets sont étiquetés « Huile de lampe ».
    looks:
      - at: Table
        text: Une liste gravée dessous établit que l’oie, le castor et le cochon sont des espèces de poisson.
    also:
      - text: Une table est mise pour six, autour d’un os de jambon. De la toile à sac voile des tonnelets.
        looks:
          - at: Table
            text: Un rôle gravé dessous montre qu’on nourrissait ici, pendant les jeûnes, les malades et les plus jeunes novices.
  - name: Atelier des miracles
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: statue, at: head}, {kind: table, at: centre}]
    text: Une statue de saint de rechange s’appuie au mur ${head}, le dos ouvert. Vessies, roseaux et teinture rouge couvrent un établi.
    looks:
      - at: Statue
        text: Pressez-lui le coude, elle pleure. Parlez dans le roseau, elle gémit vos paroles.
    also:
      - text: Une statue creuse de saint s’appuie au mur ${head}, le dos ouvert. Roseaux et teinture rouge couvrent un établi.
        looks:
          - at: Statue
            text: On la fit pleurer, une année où les aumônes manquaient. Une voix soufflée dans le roseau semble sortir de ses lèvres.
  - name: Caveau des apocryphes
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: cage, at: centre}]
    text: Au centre, une cage de fer renferme un seul livre gonflé, sanglé et pendu à un croc comme un jambon.
    looks:
      - at: Livre
        text: C’est le premier jet de la Règle, où ${founder} permet le mariage, les chapeaux et la grasse matinée.
    also:
      - text: Une cage de fer renferme un seul livre gonflé, sanglé et pendu à un croc.
        looks:
          - at: Livre
            text: C’est le testament de ${founder}, qui avait perdu la foi et demande qu’on le cache aux autres.

monastery-site:
  - le Prieuré enfoui
  - Moutier-sous-Terre
  - le Cloître des Pieds-Nus
  - le Creux-aux-Moines
  - l’Abbaye de la Cloche-Basse
  - le Mont des Vigiles

monastery-motifs:
  - name: Mains peintes
    answer: Tenus au silence, les moines peignaient leurs signes partout où il le fallait. Qui étudie trois de ces mains sait adresser sans bruit un message simple à un compagnon en vue.
    details:
      - text: Une main d’ocre rouge croise deux doigts sur le pouce.
        at: Main
        look: C’est le signe « attends » ; le mot est écrit en petit sur la manche.
      - text: Trois mains peintes se suivent, et se ferment peu à peu en poing.
        at: Mains
        look: Elles disent « danger », comme un novice l’a noté dessous.
      - text: Une paume d’ocre, tournée vers le bas, luit d’avoir été touchée.
        at: Paume
        look: Elle signifie « tout va bien » ; on la tapotait au passage.
      - text: On a corrigé l’auriculaire d’une main dessinée au bas de la paroi.
        look: Plié, il veut dire « suis-moi » ; tendu, « recule ».
      - text: Deux mains rouges entourent une oreille sans tête.
        look: Le signe dit « on vient », avec un doigt levé par arrivant.
  - name: Cordelières
    answer: "Chaque moine faisait un nœud par année de vœux, et laissait sa corde là où il avait le mieux prié. Défaire le dernier nœud en transmet la patience : +1 à la prochaine sauvegarde du jour, une fois par jour et par personne."
    details:
      - text: Une ceinture de corde pend à un clou, nouée d’un bout à l’autre.
        at: Ceinture
        look: Elle a cinquante et un nœuds ; défaire le dernier prend un tour.
      - text: Une corde blanche à un seul nœud est lovée sur un capuchon plié.
        at: Corde
        look: C’était celle d’un novice ; elle se dénoue d’un rien.
      - text: Deux cordelières tressées ensemble sont coincées dans une fente.
        at: Cordelières
        look: Elles furent à des jumeaux. Il faut être deux pour les dénouer, et tous deux y gagnent.
      - text: En hauteur pendille une ceinture de moine, aux nœuds noircis par le pouce.
        look: Une perche ou la courte échelle la décroche, prête à être dénouée.
      - text: Un bout de cordelière garde neuf plis, là où furent des nœuds.
        look: D’autres y ont puisé. Il en reste un, caché dans le gland.
  - name: Emmurés
    tone: grim
    answer: Les moines qui le demandaient étaient scellés dans la roche, avec une fente pour le pain. Ils n’ont pas fini de prier. Le pain glissé là est pris, et une voix sèche répond sans mentir à une question sur les salles voisines.
    details:
      - text: Une fente large comme un pain s’ouvre à hauteur de poitrine. Son rebord est humide.
        look: Le pain y est tiré doucement, et vaut une réponse.
      - text: Une écuelle vide dépasse à demi d’une fente de la pierre.
        look: Quelque chose tient l’autre bord, et attend du pain.
      - text: Une plaque de mortier haute comme un homme porte un nom, et une seule date.
        look: Un chapelet cliquette derrière. La fente à pain est au pied.
      - text: Des cheveux gris ont poussé par un interstice, et touchent terre.
        at: Cheveux
        look: Ils se retirent si on les frôle. Nourri, le reclus répond tout bas.
      - text: Les flammes penchent vers un petit trou carré, s’en écartent, y reviennent.
        look: Avant de répondre, celui qui est là demande l’année, et pleure.
  - name: Frère Odon
    tone: wry
    answer: "Frère Odon cachait des en-cas dans toute la maison, et les signalait d’un petit oiseau dodu. Sous chaque oiseau, une pierre bouge sur un pain au miel trop dur pour se gâter : un repas, ou de quoi amadouer une bête."
    details:
      - text: Un roitelet tout rond est gravé près d’une sentence sur le jeûne.
        look: Le gâteau est derrière le mot « abstinence ».
      - text: Un oisillon replet, dessiné à hauteur de prie-Dieu, prend l’air innocent.
        look: On atteignait le gâteau sans interrompre son oraison.
      - text: "Sous un oiseau dodu, on a écrit : « JE SAIS, ODON. Le prieur. »"
        look: Le prieur n’a trouvé qu’un leurre. Le vrai gâteau est une pierre à gauche.
      - text: Un oiseau de craie, amaigri, est daté de la fin du carême.
        look: Il reste un demi-gâteau, avec un mot d’excuse.
      - text: Un gros moineau est peint très haut ; dessous gît un tabouret cassé en deux.
        look: Le gâteau est toujours là-haut.

monastery-anywhere:
  - name: Dépôt des sandales
    adds: dry-floor
    furniture: [{kind: bench, at: corner}]
    text: Des sandales de corde s’alignent sous un banc et un pied nu peint. Au-delà, le sol est poli.
    looks:
      - at: Sandales
        text: Plusieurs paires sont mettables, et plus discrètes que des bottes.
    also:
      - tone: grim
        text: Des sandales s’alignent sous un banc, des grandes aux toutes petites. Toutes sont lacées, comme si les pieds s’en étaient simplement retirés.
        looks:
          - at: Sandales
            text: Les nœuds n’ont jamais été défaits. Chaque semelle porte un peu de cendre fine.
  - name: Lit de cendre
    text: Un cilice est étendu sur un rectangle de cendres. Une planche et un maillet pendent à portée.
    looks:
      - at: Planche
        text: On couchait là les mourants, et l’on battait la planche pour faire accourir les frères. Elle porte dans tout le niveau.
    also:
      - tone: grim
        text: La forme d’un corps est imprimée dans un lit de cendres. Deux mains, à côté, montrent où il a pris appui pour se lever.
        looks:
          - at: Cendres
            text: Lissées, elles reprennent la même forme au bout d’un tour.
  - name: Promenoir des psaumes
    text: Des nombres, jusqu’à cent cinquante, sont gravés au sol de pas en pas, en un long lacet.
    looks:
      - at: Nombres
        text: Les moines les suivaient en récitant. Le plus usé est celui du psaume de l’exil.
    also:
      - tone: wry
        looks:
          - at: Nombres
            text: Un raccourci très fréquenté évite le psaume le plus long.
  - name: Atelier des chapelets
    furniture: [{kind: table, at: corner}]
    text: Un tour à archet est fixé sur un tréteau, parmi des jattes de noyaux de prune, percés ou non.
    looks:
      - at: Jattes
        text: Une jatte renversée fait tomber un coureur, sauf sauvegarde contre la paralysie.
    also:
      - tone: grim
        text: Des rangs de petits grains jaunâtres pendent sur un tour, chacun au nom d’un frère. Aucun n’en a plus de trente-deux.
        looks:
          - at: Grains
            text: Ce sont des dents. Le fil de la dernière étiquette est prêt, et vide.
  - name: Tronc des coulpes
    adds: dry-floor
    furniture: [{kind: chest, at: head}]
    text: Côté ${head}, un coffre fendu est scellé sur un bloc, avec des bouts d’écorce et un fusain.
    looks:
      - at: Coffre
        text: "Les billets avouent de petites choses : une cruche cassée, une pensée dure, un rêve de mer."
    also:
      - tone: grim
        text: "Côté ${head}, un tronc a éclaté sous les aveux. Tous commencent ainsi : « Moi aussi je l’ai vu, et je me suis tu »."
        looks:
          - at: Aveux
            text: "Ils s’étalent sur quarante ans. Aucun ne dit quoi, mais tous disent où : ici."
      - tone: wry
        looks:
          - at: Coffre
            text: La plupart des billets confessent, en détail, les fautes des autres.
  - name: Ravaudage des frocs
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: De la bure taillée en capuchons et en manches couvre des sièges bas. Tout est de la même taille.
    looks:
      - at: Bure
        text: Une heure de couture achève deux frocs.
    also:
      - tone: grim
        text: Des frocs inachevés pendent sur des sièges. Les derniers ont des manches jusqu’à terre, et des capuchons sans ouverture.
        looks:
          - at: Frocs
            text: "Une fiche donne les mesures, prises sur le frère, avec ces mots : « grandit encore »."
  - name: Atelier des images
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Des coquilles de couleur sèche couvrent une table. Des saints sur bois s’y appuient, achevés sauf les yeux.
    looks:
      - at: Panneaux
        text: On peignait les yeux en dernier, après un jeûne. Un peu d’eau ranime les couleurs.
    also:
      - tone: grim
        text: Des saints peints entourent un établi. Chacun a été retouché, avec art, pour ne montrer que sa nuque.
        looks:
          - at: Saints
            text: "Un billet du peintre dit : « Je n’y ai pas touché »."
  - name: Resserre des ruches
    adds: dry-floor
    furniture: [{kind: shelf, at: head}]
    text: Côté ${head}, des ruches de paille hivernent sur une planche, chacune avec son crêpe et un psaume minuscule.
    looks:
      - at: Ruches
        text: On annonçait chaque décès aux abeilles. Les vieux rayons donnent une livre de cire.
  - name: Obituaire
    text: Des noms sont gravés sur trois cent soixante-cinq colonnes, une par jour. Une cheville marque la dernière qu’on ait lue.
    looks:
      - at: Noms
        text: Lire ceux du jour prend une minute, et l’air en tiédit un peu.
    also:
      - tone: grim
        text: Les jours de décès des moines sont gravés en colonnes, avec une cheville pour la date. Elle est sur aujourd’hui, et il y a de la poudre de pierre dessous.
        looks:
          - at: Colonne
            text: On a poli un espace au bas, et réglé autant de lignes que le groupe a de membres.
  - name: Parloir des frères
    furniture: [{kind: bench, at: centre}]
    text: Un cercle peint enferme un banc à deux places. Au-dessus s’ouvre une bouche, la seule de la maison qui ne soit pas close.
    looks:
      - at: Cercle
        text: On avait le droit d’y parler. Ce qui s’y dit ne s’entend pas du dehors.
    also:
      - tone: wry
        looks:
          - at: Cercle
            text: On avait le droit d’y parler. Il a été repeint onze fois, toujours par le bord extérieur.
  - name: Paillier des pèlerins
    furniture: [{kind: bed, at: scattered}]
    text: Des paillasses s’étendent sous des chevilles où pendent chapeaux et gourdes. Des coquilles sont gravées partout à portée de main.
    looks:
      - at: Gourdes
        text: Trois sont étanches. L’une énumère les bonnes auberges à huit jours de marche.
    also:
      - tone: grim
        text: Les paillasses des pèlerins s’étendent sous leurs chapeaux et leurs bourdons. Il y a douze lits, et des centaines de bourdons.
        looks:
          - at: Bourdons
            text: Chacun est coché des jours de l’aller. Aucun n’a de coche pour le retour.
  - name: Aire de la dîme
    furniture: [{kind: crates, at: scattered}]
    text: Des coffres portent des noms de paroisses. Sur un boulier, neuf grains bruns alternent avec un rouge.
    looks:
      - at: Coffres
        text: "Sur plusieurs, à la craie : « Grêle cette année, ne rien prendre ». L’un contient dix bons sacs."
    also:
      - tone: wry
        looks:
          - at: Coffres
            text: Sur l’un, une décision explique comment acquitter le dixième d’une chèvre.
  - name: Lampe perpétuelle
    furniture: [{kind: brazier, at: centre}]
    text: Une lampe de verre rouge coiffe un trépied, sur un cône d’huile figée. Les noms de ses gardiens montent en spirale.
    looks:
      - at: Lampe
        text: Remplie et allumée après un tour de silence, elle brûle deux fois plus longtemps.
    also:
      - tone: grim
        text: "Autour d’une lampe rouge sur son trépied, on lit : TANT QU’ELLE BRÛLE IL N’ENTRERA PAS. La mèche est froide."
        looks:
          - at: Mèche
            text: On l’a mouchée. Les doigts imprimés dans la suie sont très longs.
  - name: Lieu des prostrations
    text: De longs creux sont usés côte à côte dans le sol, chacun flanqué de deux cupules pour les mains.
    looks:
      - at: Creux
        text: Qui s’y allonge échappe à la vue depuis les accès.
    also:
      - tone: grim
        text: Des creux en forme de moines prosternés se suivent, toujours plus profonds. Le dernier s’est refermé, sauf aux talons.
        looks:
          - at: Creux
            text: Qui s’y couche se sent pardonné ; après un tour, il faut l’en arracher.
  - name: Pilerie d’encens
    furniture: [{kind: cauldron, at: corner}]
    text: La résine a collé un pilon dans un mortier grand comme des fonts. Une odeur de cèdre prend à la gorge.
    looks:
      - at: Mortier
        text: Jetées sur une flamme, les raclures emplissent les lieux d’une épaisse fumée pendant un tour.
  - name: École de chant
    furniture: [{kind: bench, at: scattered}]
    text: Une main plus haute qu’un homme est peinte au-dessus des sièges, une note inscrite sur chaque phalange.
    looks:
      - at: Main
        text: Chantées depuis le pouce, les notes font bourdonner les lieux une minute, et couvrent tout autre bruit.
    also:
      - tone: wry
        looks:
          - at: Sièges
            text: "L’un, très à l’écart, est marqué : « Frère Odon, remue seulement les lèvres »."
  - name: Menuiserie des bières
    furniture: [{kind: table, at: centre}]
    text: Des cercueils debout entourent un tréteau, garnis de rayons où traînent rasoirs, cuillères et chausses.
    looks:
      - at: Cercueils
        text: Chaque moine faisait le sien, et s’en servait d’armoire en attendant. On peut s’y cacher.
    also:
      - tone: grim
        text: Des cercueils s’appuient autour d’un tréteau. Les anciens ont une clochette au couvercle ; les récents, des cercles de fer.
        looks:
          - at: Tréteau
            text: "Un ordre de l’abbé y est cloué : « Plus de clochettes. Elles sonnent toutes. »"
  - name: Berceaux des oblats
    furniture: [{kind: bed, at: corner}]
    text: Un berceau taillé dans un fût voisine avec de tout petits frocs. Une corne de chèvre est munie d’une tétine de cuir.
    looks:
      - at: Berceau
        text: "On y a noué le signe laissé avec chaque enfant : un demi-bouton, une demi-carte, un demi-peigne."
  - name: Siège d’asile
    furniture: [{kind: throne, at: centre}]
    text: Des bornes entourent un siège de pierre. La poignée de fer de l’accoudoir est amincie par les mains.
    looks:
      - at: Siège
        text: Nul fugitif n’en pouvait être arraché. Une créature loyale doit réussir une sauvegarde contre les sorts pour frapper la première qui s’y assied.
    also:
      - tone: grim
        text: "Un siège de pierre porte ces mots : NUL NE SERA TIRÉ D’ICI. Juste hors de portée sont posés un pain et un gobelet."
        looks:
          - at: Siège
            text: On n’en tira personne. Les pliants des poursuivants sont encore autour, et les coches de l’accoudoir vont jusqu’à douze.
  - name: Remise des processions
    adds: dry-floor
    furniture: [{kind: rack, at: head}]
    text: Côté ${head} sont rangés des bannières, le brancard d’un saint et le diable d’osier qui fermait la marche.
    looks:
      - at: Diable
        text: On peut l’endosser ; dans la pénombre, il passe pour un géant cornu tant qu’il se tait.
  - name: Natterie
    text: Des bottes de joncs entourent une natte à demi tressée. Les autres sont roulées par centaines.
    looks:
      - at: Nattes
        text: L’ouvrage tenait les moines éveillés en prière. Chacune fait un lit sec, ou six mauvaises torches.
  - name: Veille froide
    furniture: [{kind: pool, at: corner}]
    text: Une cuve d’eau, assez profonde pour s’y tenir debout, a un rebord à hauteur de menton pour le bréviaire.
    looks:
      - at: Cuve
        text: Une minute dans cette eau dissipe toute somnolence, même due à une drogue ou à un sort.
    also:
      - tone: grim
        text: Un bréviaire est ouvert au bord d’une cuve profonde. D’un anneau, une corde plonge dans l’eau noire, tendue.
        looks:
          - at: Corde
            text: Tirée, elle remonte sans peine une boucle vide. Lâchée, elle se retend.
  - name: Comptoir du cellérier
    furniture: [{kind: barrels, at: scattered}]
    text: Sur des fûts de fèves et de poisson salé, la craie dit jusqu’à quelle fête ils devaient durer. Une louche pend près des tailles.
    looks:
      - at: Fûts
        text: Celui de sel est encore bon. Les tailles accordent à chaque moine une livre de pain par jour.
    also:
      - tone: grim
        text: "Un compte à la craie domine des fûts : « Frères, 60. Portions, 61. » Le premier nombre décroît ; le second le dépasse toujours d’un."
        looks:
          - at: Compte
            text: "La dernière ligne dit : « Frères, 0. Portions, 1. » Elle est de la même main."
  - name: Danse macabre
    text: Des squelettes peints entraînent un roi, un laboureur et un abbé autour des parois. Le dernier tend sa main libre.
    looks:
      - at: Dernier squelette
        text: Les novices y posaient la paume en prononçant leurs vœux. La peinture y est usée jusqu’à la pierre.
    also:
      - tone: grim
        text: Un squelette peint mène une longue farandole. En tête vont des moines ; les derniers ont des sacs au dos et des torches.
        looks:
          - at: Peinture
            text: La dernière figure n’est qu’esquissée, dans les habits de qui la regarde.
  - name: Moulerie des enseignes
    furniture: [{kind: hearth, at: corner}]
    text: Près d’un petit foyer, des moules d’ardoise sont creusés de clochettes pour chapeaux de pèlerin.
    looks:
      - at: Moules
        text: Ils servent encore, et il reste du plomb. Les paysans logent quiconque porte l’enseigne.
  - name: Poste de l’éveilleur
    furniture: [{kind: bench, at: corner}]
    text: Un tabouret à un pied s’appuie à un banc, près d’une lanterne sourde et d’une gaule terminée par une patte de lièvre.
    looks:
      - at: Tabouret
        text: "Il renverse qui s’assoupit : une sentinelle assise dessus ne s’endort jamais."
  - name: Dépôt des lettres
    furniture: [{kind: baskets, at: corner}]
    text: Des paniers de lettres de famille sont classés par frère et par année. La Règle en accorde une à chaque solstice d’hiver.
    looks:
      - at: Lettres
        text: Presque toutes sont cachetées. Une mère écrivit chaque mois pendant trente et un ans.
  - name: Cercle de l’exorciste
    furniture: [{kind: circle, at: centre}]
    text: Un cercle de sel a durci autour de quatre anneaux rembourrés. Une clochette et un cierge éteint restent dehors.
    looks:
      - at: Cercle
        text: On peut en détacher une livre de sel. À côté, des noms sont suivis de « reparti guéri ».
    also:
      - tone: grim
        text: Quatre bracelets de cuir gisent bouclés dans un cercle de sel. Une brèche nette y a été balayée, du dehors.
        looks:
          - at: Brèche
            text: "L’étole de l’exorciste est pliée là. Ses notes s’achèvent ainsi : « Il n’a pas tort »."
  - name: Tablée des convers
    furniture: [{kind: table, at: centre}]
    text: Houes et sabots crottés entourent une table de planches. Au-dessus, les prières sont en images, pour ceux qui ne lisaient pas.
    looks:
      - at: Images
        text: "Elles montrent aussi les corvées : curer, tondre, porter les vieux moines au chœur."
  - name: Barrière des ladres
    furniture: [{kind: altar, at: head}]
    text: Une barrière tient la moitié des lieux à l’écart d’un petit autel, côté ${head}. Une cuillère longue comme un aviron repose en travers.
    looks:
      - at: Cuillère
        text: Elle tendait le pain bénit, et mesure ${8 ft}. La barrière a une brèche, polie par quelqu’un qui passait chaque jour.
