mine-founder:
  - la prévôte Dagna Corrois
  - maître Jory Penhoët
  - le baron Ostric Grève
  - la contremaîtresse Maud Tallec
  - le thane Borrin Skarn
  - le maître de guilde Huon Carric
  - dame Élouane Trasque
  - le prospecteur Guillot Garrigue
  - le margrave Ulric d’Estaing
  - la veuve Béatrix Houlme
  - la capitaine Ansa Roncerouge
  - l’échevin Pierrick Gannat

mine-title:
  - Les Galeries de ${founder}
  - La Bonne Fortune de ${founder}
  - Ce que creusa ${founder}
  - Le ${mine-working} ${mine-epithet}
  - Au fond du ${mine-working} ${mine-epithet}
  - Le Secret du ${mine-working} ${mine-epithet}
  - La Dernière Descente
  - Neuf échelles sous le jour
  - La Colline évidée
  - On frappe dans les profondeurs
  - Pic, étai et chandelle
  - Tout ce que devait la montagne

mine-epithet:
  - de la Veuve
  - affamé
  - noir
  - amer
  - tordu
  - du Gueux
  - qui siffle
  - numéro treize

mine-working:
  - Filon
  - Gisement
  - Puits
  - Boyau
  - Chantier
  - Trou

mine-founding:
  - ${capital founder} remarqua que la neige ne tenait jamais sur une bande de ce versant, et emprunta pour y foncer un puits. Le filon était large comme une charrette, et six cents personnes vinrent vivre sous terre à ses côtés.
  - La Couronne concéda à ${founder} tout ce qui gisait sous un arpent de mauvaise lande. L’acte ne fixait aucune profondeur, et les mineurs le prirent au mot.
  - ${capital founder} gagna aux dés cette mine, qu’on disait épuisée. La première taille donna à la fois du plomb et de l’étain, et paya des salles dignes d’une ville.
  - Une longue guerre rendit le fer plus cher que le pain, et ${founder} en promit à l’armée cent chariots par an. Pour gagner les heures perdues aux échelles, on installa au fond fondeurs, forgerons et familles.

mine-fall:
  - story: Contre l’avis de l’arpenteur, les héritiers de ${founder} poussèrent une taille vers un lac souterrain. Elle perça pendant le poste de nuit. On pompa onze jours avant d’abandonner la mine, et l’eau mit des années à redescendre.
    traces:
      - name: ${room} ${room~inondé|inondée|inondés|inondées}
        text: Une eau froide et claire monte aux genoux. Un feutre de mineur repose au fond.
        flooded: true
      - name: ${room} ${room~envasé|envasée|envasés|envasées}
        text: La vase grise du lac, semée de minuscules coquilles blanches, enduit tout jusqu’aux épaules.
      - name: ${room} aux marques de crue
        text: Des bandes brunes s’étagent sur les murs, datées à la craie par quelqu’un de chaque fois plus haut perché.
        looks:
          - at: Bandes
            text: "Il y a onze dates. Près de la dernière : « Pompes perdues. Tout le monde dehors. »"
      - name: ${room} à la digue rompue
        built: true
        text: On a bâti ici un barrage de sacs à minerai bourrés d’argile. Il a crevé, et gît en tas épars.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} sous les eaux
        text: L’eau monte à la taille et cache le sol. Un radeau de manches de pic y tourne lentement.
        flooded: true
        looks:
          - at: Radeau
            text: Il porte une personne. Un sabot d’enfant y est noué par sa bride.
      - name: ${room} ${room~raviné|ravinée|ravinés|ravinées}
        built: true
        text: Un torrent a décapé les murs d’un côté, et enfoncé une pelle d’une main dans le mortier.
      - name: ${room} au tuyau percé
        text: Un tuyau de pompe en cuir pend d’un mur à l’autre, rapiécé de chemises. Il goutte encore.
        looks:
          - at: Tuyau
            text: Un tronçon de ${20 ft} est sain, et conduit l’eau comme l’air.
      - name: ${room} à l’avertissement
        text: "Tout en haut du mur est peint : IL Y A UN LAC DERRIÈRE LA NEUF. DEMANDEZ POURQUOI ON A CHASSÉ L’ARPENTEUR."
      - name: ${room} sous la rouille
        text: Le moindre bout de fer est gonflé de rouille. Des arêtes de poisson sont logées dans les fentes, bien au-dessus des têtes.
  - story: Quand le minerai se fit rare, la compagnie réduisit les gages de moitié et doubla le prix des chandelles. Les mineurs posèrent l’outil et tinrent le fond tout l’hiver contre des piquiers à gages. Au printemps, ils sortirent en chantant, après avoir brisé tout ce qui faisait marcher la mine.
    traces:
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        text: PLEINE PAIE OU PAS DE MINERAI s’étale au goudron sur le mur, au-dessus de deux pics croisés.
      - name: ${room} ${room~barricadé|barricadée|barricadés|barricadées}
        built: true
        text: Un parapet de déblais a été dressé ici, puis démoli. Des carreaux d’arbalète dépassent des tas.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: Un avis de la compagnie annonce la demi-paie et la hausse des chandelles. Un pic est planté dedans.
        looks:
          - at: Pic
            text: Il vient d’une secousse, et peut parfaitement servir.
      - name: ${room} ${room~saboté|sabotée|sabotés|sabotées}
        built: true
        text: Gonds, crochets et équerres ont tous été proprement sciés, et les morceaux rangés par ordre de taille.
      - name: ${room} sous la suie
        text: Des assiégeants ont brûlé ici de la paille goudronnée pour enfumer quelqu’un. Des masques de chiffon gisent dans les cendres.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: Quatre-vingt-quatorze jours sont notés au mur, chacun avec sa ration de pain. Elle tombe au quart.
      - name: ${room} aux signatures
        text: Des centaines de noms et d’empreintes de pouce forment un cercle sur le mur, pour que nul ne soit le premier.
        looks:
          - at: Noms
            text: "Au milieu est écrit : « ${capital founder} payait juste. Nous n’en demandons pas plus. »"
      - name: ${room} aux piques brisées
        text: Des hampes rompues et des casques bosselés de la compagnie jonchent le sol, parmi des pierres de jet.
        looks:
          - at: Casques
            text: L’un contient un billet d’embauche. Les piquiers touchaient trois fois la paie d’un mineur.
      - name: ${room} à la bannière
        text: Une bannière cousue de sacs à minerai pend à la voûte. Elle porte les paroles d’une chanson de marche.
        looks:
          - at: Bannière
            text: "Le dernier couplet date du printemps : « Gardez le trou, nos bons messieurs, et creusez-le vous-mêmes. »"
  - story: Les mineurs avaient toujours laissé un croûton aux frappeurs, qui cognaient dans le roc pour annoncer les éboulements. Un nouveau directeur interdit ce gaspillage et fit plomber les petits trous à offrandes. Les coups cessèrent, et nul ne fut averti le jour où la colline bougea.
    traces:
      - name: ${room} ${room~effondré|effondrée|effondrés|effondrées}
        built: true
        text: Une partie de la voûte est tombée en dalles. Une gamelle attend à côté, son torchon encore noué.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} aux trous plombés
        text: Au pied du mur, des trous gros comme le poing sont bouchés au plomb et poinçonnés par la compagnie.
        looks:
          - at: Trous
            text: Si l’on en débouche un pour y laisser à manger, deux petits coups polis sortent du roc.
      - name: ${room} à l’écriteau
        text: "Un ordre est peint : LE PAIN EST POUR LES OUVRIERS. NOURRIR LES MURS : UNE JOURNÉE D’AMENDE."
      - name: ${room} de guingois
        text: Tout le sol s’est affaissé d’une main sur un côté. Ce qui était rond y a roulé.
      - name: ${room} au bloc tombé
        built: true
        text: Un bloc gît à l’écart, près d’une paire de bottes. Leur propriétaire en est sorti juste à temps.
        furniture: [{kind: boulder, at: corner}]
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: "Le relevé d’un écouteur couvre le mur : des années de coups quotidiens, puis quarante jours de « Néant »."
        looks:
          - at: Relevé
            text: "Dernière ligne : « Néant. D’après le directeur, c’est que la roche est saine. »"
      - name: ${room} ${room~lézardé|lézardée|lézardés|lézardées}
        text: Une fissure monte au mur et gagne la voûte. De minuscules traces de mains en sortent et s’éloignent dans la poussière.
      - name: ${room} sous étais
        text: Des sauveteurs pressés ont calé les murs fendus avec des lattes de lit et des manches d’outil.
      - name: ${room} en deuil
        text: Soixante noms sont gravés au mur. Dessous, une miche dure comme pierre, et le mot PARDON.

mine-approach:
  - Des terrils gris dévalent le versant, toujours nus après tant d’années. À leur pied, le ruisseau coule orange.
  - Un chevalement penche sur le ciel, les jambes pourries. Alentour, les orties dessinent les rues d’un camp disparu.
  - Un chemin creux, pavé de scories vitreuses, monte à travers un bois dont chaque arbre a repoussé d’une souche.
  - La lande est grêlée de vieux puits de sondage. Une cheminée solitaire s’y dresse, et souffle de la brume par les matins froids.

mine-levels:
  - Les Vieux Travaux
  - La Longue Taille
  - Les Chantiers des tâcherons
  - Les Salles de la compagnie
  - Les Étages aux chandelles
  - Le Quartier des haveurs
  - Le Filon tors
  - Le Domaine du poste de nuit

mine-hook:
  - Une guilde de mineurs veut rouvrir les travaux, et cherche quelqu’un pour passer une nuit dans ${the room} et dire si une chandelle y brûle clair. Elle offre 30 po et le choix dans sa remise à outils.
  - Deux propriétaires plaident pour savoir lequel a son champ au-dessus de ${the room}. Le juge paiera 50 po un relevé, compté en pas, depuis le jour jusqu’à cet endroit.
  - On n’a jamais sonné la fin du poste pour l’aïeul d’une vieille femme, et il tousse encore dans la cheminée familiale. Criez « Tout le monde au jour ! » dans ${the room}, et un bon poney de mine est à vous.
  - text: Un forgeron croit que ${founder} a manqué de peu un second filon, et veut un sac d’éclats pris au mur de ${the room}. Il paie d’un an de réparations d’armes et d’armures.
    thing:
      name: Second filon
      text: Une traînée brillante, à hauteur de genou. Remplir un sac prend deux tours, à grand bruit ; tout nain y reconnaît de la pyrite, mais le forgeron paie quand même.
      by: le forgeron

mine-caves:
  - name: Grotte de la découverte
    furniture: [{kind: boulder, at: centre}]
    text: Au centre, un rocher fendu aux coins est resté ouvert. Une traînée de rouille en traverse les deux moitiés.
    looks:
      - at: Rocher
        text: "Sur une face est gravé : « Ici ${founder} trouva son premier minerai, et pleura. »"
  - name: Taille brûlée
    size: [medium, large]
    furniture: [{kind: hearth, at: head}, {kind: rubble, at: scattered}]
    text: Un bûcher a été dressé côté ${head} pour faire éclater le roc. Des écailles rougies gisent en tas.
    looks:
      - at: Écailles
        text: Affilées comme des rasoirs, elles tranchent la corde et le cuir.
  - name: Caverne des déblais
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}, {kind: cart, at: corner}]
    text: On a déversé ici les stériles en longs monticules. À l’écart, une berline est renversée, les roues en l’air.
    looks:
      - at: Berline
        text: On tient à deux dessous, et un judas y a été percé.
  - name: Grotte des poneys
    size: [small, medium]
    furniture: [{kind: rack, at: head}]
    text: Un râtelier à foin est calé côté ${head}. Dessous, le roc est lustré à hauteur de croupe.
    looks:
      - at: Râtelier
        text: Des noms y sont marqués au fer. Duchesse a servi dix-neuf ans et « refusait le mauvais terrain ».
  - name: Ocrière
    furniture: [{kind: pit, at: centre}]
    text: On a tiré une argile jaune d’une fosse centrale. Toutes les corniches à portée de main en sont barbouillées.
    looks:
      - at: Argile
        text: Elle marque la pierre aussi bien que la craie, et colle aux bottes sur cent pas.
  - name: Chantier des anciens
    size: [small, medium]
    furniture: [{kind: rubble, at: corner}]
    text: Le roc est festonné par des outils bien plus vieux que la mine. À l’écart, des pics en bois de cerf couronnent un tas de percuteurs.
    looks:
      - at: Pics
        text: Les mineurs venus ensuite ont noué un ruban à chacun, et n’en ont pris aucun.
  - name: Bassin de décantation
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: Au centre, un bassin naturel a été bordé d’argile. Des toisons sont tendues sous l’eau pour retenir les paillettes.
    looks:
      - at: Toisons
        text: Elles ne contiennent plus qu’un sable gris. Chacune pèse ${40 lb} et étoufferait un petit feu.
  - name: Grotte du casse-croûte
    size: [small, medium]
    furniture: [{kind: boulder, at: scattered}]
    text: On a traîné ici des rochers plats en guise de sièges. Au-dessus, chaque clou garde la ficelle d’une musette.
    looks:
      - at: Rochers
        text: Un jeu du moulin est gravé sur l’un d’eux. Les blancs gagnent en deux coups.

mine-rooms:
  - name: Salle des jetons
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: Un tableau de crochets numérotés couvre le mur ${head}. Les mineurs prenaient un jeton d’étain à la descente et le raccrochaient à la remonte.
    looks:
      - at: Tableau
        text: "Le 114 a son crochet à part, avec une note : « Revient chaque nuit. Ne pas distribuer. »"
  - name: Réserve de chandelles
    size: [small]
    place: entrance
    furniture: [{kind: shelf, at: walls}]
    text: Les étagères des murs portent des piles de chapeaux de feutre dur, chacun avec une boule d’argile sur le bord.
    looks:
      - at: Chapeaux
        text: L’argile tient une chandelle et laisse les mains libres. Il reste six bouts.
  - name: Halle de pesée
    size: [medium, large]
    place: entrance
    furniture: [{kind: dais, at: centre}, {kind: pillar, at: rows}]
    text: Une bascule assez grande pour un chariot s’étend entre deux rangs de piliers, écornés par les essieux.
    looks:
      - at: Bascule
        text: Elle marche encore, mais oublie un dixième du poids, au profit de la compagnie.
  - name: Salle des pendus
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}]
    text: Des bancs forment deux rangs. Au-dessus, des habits de travail raidis sont hissés à des chaînes, comme une foule au gibet.
    looks:
      - at: Chaînes
        text: Chacune descend par une poulie. Longues de ${15 ft}, elles se décrochent sans peine.
  - name: Salle de fouille
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}]
    text: Une table à rebord occupe le centre. Des peignes, des tire-bottes et un abaisse-langue y sont enchaînés.
    looks:
      - at: Table
        text: Une silhouette peinte y montre onze endroits où cacher du minerai. Un douzième a été ajouté à la craie.
  - name: Gare des berlines
    size: [medium, large]
    place: entrance
    furniture: [{kind: circle, at: centre}, {kind: cart, at: scattered}]
    text: Des rails de bois se rejoignent sur une plaque tournante, au centre. Des berlines traînent çà et là, chacune avec son nom peint.
    looks:
      - at: Berlines
        text: Margot la Patiente roule encore, et porte ${500 lb} en terrain plat.
  - name: Grande taille
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: rubble, at: scattered}]
    text: En abattant le filon, on a épargné deux rangs de piliers. Des tas de déblais s’étendent entre eux.
    looks:
      - at: Piliers
        text: "Tous ont la taille fine : les mineurs y ont volé un dernier panier."
  - name: Salle des pompes
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: head}, {kind: well, at: centre}]
    text: Au mur ${head}, une roue à marcher tire un chapelet de boules de cuir à travers un puisard central.
    looks:
      - at: Roue
        text: Deux marcheurs montent un seau d’eau par minute, dans un vacarme épouvantable.
  - name: Dernier front de taille
    size: [small, medium]
    place: deep
    furniture: [{kind: rubble, at: head}]
    text: La roche abattue s’entasse contre le mur ${head}, où une rangée de fleurets est encore plantée.
    looks:
      - at: Fleurets
        text: Trois se retirent, et feraient des pitons. Le quatrième est doucement ramené dans la pierre.
  - name: Chapelle des mineurs
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: head}]
    text: Un autel de débris de forage et de mortier s’adosse au mur ${head}. Son saint peint a des genouillères et un œil poché.
    looks:
      - at: Autel
        text: Des pics usés reposent derrière, chacun avec la date et le récit d’un salut de justesse.
  - name: Refuge
    size: [small, medium]
    place: deep
    furniture: [{kind: barrels, at: corner}, {kind: bench, at: walls}]
    text: Des bancs bas bordent les murs, et des fûts scellés s’empilent à l’écart. Un marteau pend près d’un tuyau de fer.
    looks:
      - at: Tuyau
        text: "Un code est peint à côté : un coup pour vivants, deux pour blessés, cinq pour n’approchez pas."
      - at: Fûts
        text: Ils contiennent une eau fade mais potable, et du biscuit dur comme tuile.
  - name: Salle d’aérage
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: centre}, {kind: pillar, at: rows}]
    text: Une roue à pales en bois, haute comme deux hommes, se dresse entre deux rangs de piliers. Des manches de toile en retombent.
    looks:
      - at: Roue
        text: Une minute de manivelle chasse la fumée de la salle et souffle toute flamme nue.
  - name: Salle des assises
    size: [large]
    place: deep
    furniture: [{kind: dais, at: head}, {kind: pillar, at: rows}]
    text: La cour des mineurs siégeait devant l’estrade du mur ${head}. Leurs lois sont gravées sur deux rangs de piliers.
    looks:
      - at: Lois
        text: Qui laisse son pic quelque part tient la place trois jours. Déplacer le pic d’autrui coûte une main.
  - name: Repaire des grappilleurs
    size: [small, medium]
    place: hidden
    furniture: [{kind: hearth, at: corner}]
    text: Un four pas plus gros qu’un seau est bâti à l’écart. Autour traînent des manches de pic creux et des gamelles à double fond.
    looks:
      - at: Gamelles
        text: Deux sont en bon état. Chacune cache un vide gros comme le poing.
  - name: Bureau des vrais comptes
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    text: Au mur ${head}, un pupitre porte des besicles et deux registres reliés à l’identique.
    looks:
      - at: Registres
        text: Ils couvrent les mêmes années. Celui marqué « Pour la Couronne » déclare le tiers de la production.
  - name: Loge de la confrérie
    size: [medium, large]
    place: hidden
    furniture: [{kind: anvil, at: centre}, {kind: bench, at: walls}]
    text: Les bancs des murs font face à une enclume drapée de noir. Dessus, un bandeau et une chandelle neuve.
    looks:
      - at: Enclume
        text: "Le serment y est frappé, avec le salut : « Profond comment ? » « Assez pour deux. »"
  - name: Salle du fossile
    place: hidden
    furniture: [{kind: bones, at: head}]
    text: Un squelette de pierre à nageoires est à demi dégagé du mur ${head}. On a tendu des sacs pour le cacher.
    looks:
      - at: Squelette
        text: "Une note du directeur est coincée dans ses mâchoires : « N’en parlez pas, ou nous aurons des savants. »"
  - name: Bureau des essais
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: Des coupelles de cendre d’os encombrent une table centrale. Un petit four est ménagé dans le mur ${head}.
    looks:
      - at: Table
        text: Une pierre de touche noire y est sertie, avec un tableau pour distinguer le bon métal du faux.
  - name: Bocard
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: anvil, at: rows}]
    text: Des pilons ferrés pendent sur deux rangs de blocs à broyer. Au mur ${head}, une roue à cames les lève tour à tour.
    looks:
      - at: Roue à cames
        text: Un quart de tour lâche un pilon, assez fort pour crever un cadenas posé dessous.
  - name: Fonderie
    size: [large]
    furniture: [{kind: hearth, at: centre}, {kind: pillar, at: rows}]
    text: Un fourneau pareil à une ruche géante trône entre deux rangs de piliers noircis. Une langue de scories pend à son bec.
    looks:
      - at: Fourneau
        text: L’intérieur, lisse et vitrifié, loge quatre personnes, invisibles du dehors.
  - name: Salle de triage
    size: [medium, large]
    furniture: [{kind: table, at: rows}]
    text: Deux rangs de tables de tri sont bâtis à hauteur d’enfant. De petits marteaux y pendent à des cordons.
    looks:
      - at: Tables
        text: Des échantillons sont collés sur chacune, marqués GARDER, JETER et LAVE-TOI LES MAINS.
  - name: Taillanderie
    size: [small, medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}]
    text: Les pics émoussés gisent d’un côté de l’enclume, les pics affûtés de l’autre. La forge est au mur ${head}.
    looks:
      - at: Pics
        text: Cinq sont prêts à servir. Chacun porte la marque de son propriétaire, poinçonnée près de l’œil.
  - name: Parc des étais
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: table, at: centre}]
    text: Des étais de mélèze, triés par longueur, garnissent les râteliers des murs. Au centre, l’un gît à demi scié sur un chevalet.
    looks:
      - at: Étais
        text: Le mélèze geint bien avant de rompre, dit un dicton à la craie. Beaucoup sont sains, et mesurent jusqu’à ${10 ft}.
  - name: Salle du treuil
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Au centre se dresse un grand tambour vertical, avec un timon pour un poney. Les sabots ont creusé un anneau tout autour.
    looks:
      - at: Tambour
        text: Les premiers tours de corde sont pourris, mais il en reste ${100 ft} de bonne dessous.
  - name: Salle des pinsons
    size: [small]
    furniture: [{kind: cage, at: walls}]
    text: De minuscules cages d’osier pendent aux murs, toutes vides, chacune avec sa poignée et un nom.
    looks:
      - at: Cages
        text: D’après le tableau de service, aucun oiseau ne travaillait deux jours de suite. Les mineurs n’avaient pas cette règle.
  - name: Bureau de l’arpenteur
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Une table centrale porte une maquette du filon, en fil de fer et laine de couleur, aujourd’hui bien emmêlée.
    looks:
      - at: Table
        text: Son tiroir contient un fil à plomb, un niveau et une chaîne d’arpenteur de ${50 ft}.
  - name: Bureau de la paie
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Un guichet à barreaux longe le mur ${head}, sous un tableau des retenues bien plus long que celui des gages.
    looks:
      - at: Guichet
        text: Un plateau est plein de jetons de cuir, marqués « Valable au seul magasin de la compagnie ».
  - name: Économat
    size: [medium]
    furniture: [{kind: shelf, at: walls}, {kind: table, at: centre}]
    text: Des étagères de bottes, de bouilloires et de culottes de futaine entourent un comptoir. Chaque prix a été relevé plusieurs fois.
    looks:
      - at: Comptoir
        text: Une ardoise énumère des dettes transmises de père en fils.
      - at: Étagères
        text: Une paire de bottes cloutées est encore souple, et tire des étincelles de la pierre.
  - name: Chambrée
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des lits clos forment deux rangs. Chacun porte trois noms, un par poste.
    looks:
      - at: Lits
        text: Les occupants de l’un ne se sont jamais vus, mais se sont querellés six ans au charbon.
  - name: Laverie
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: rack, at: walls}]
    text: Au centre, un bassin plat est muni d’un bras tournant garni de balais de bruyère. Des tamis emplissent les râteliers des murs.
    looks:
      - at: Tamis
        text: Le plus fin retrouve en une minute une perle dans un sac de poussière.
  - name: Écurie des poneys
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: cart, at: corner}]
    text: Des mangeoires bordent les murs, sous des calottes de cuir percées pour les oreilles. Un tombereau attend à l’écart.
    looks:
      - at: Mangeoires
        text: L’une contient un harnais de bât, graissé et prêt à servir.
  - name: Salle du rebouteux
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Au centre, une table a des sangles à un bout et un treuil à l’autre. Un tampon de cuir mâché y pend.
    looks:
      - at: Table
        text: Un brancard est rangé dessous, articulé pour passer les coudes étroits.
  - name: Câblerie
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: rack, at: rows}]
    text: Trois torons de chanvre partent d’un rouet à crochets, au mur ${head}, et font l’aller et retour sur deux rangs de tréteaux.
    looks:
      - at: Rouet
        text: Une heure de manivelle achève l’ouvrage et donne ${50 ft} de bonne corde.
  - name: Soute à charbon
    furniture: [{kind: crates, at: walls}]
    text: Des bacs à claire-voie pleins de charbon de bois bordent les murs. Une poussière noire feutre tout et s’envole au moindre contact.
    looks:
      - at: Bacs
        text: Il y a là des semaines de feu presque sans fumée, et assez de suie pour noircir tous les visages.
  - name: Cabinet du sourcier
    size: [small]
    furniture: [{kind: rack, at: head}]
    text: Des fourches de coudrier pendent à un râtelier du mur ${head}, chacune étiquetée du métal qu’elle doit trouver.
    looks:
      - at: Fourches
        text: Celle marquée FER plonge vraiment, quoique mollement, vers toute armure à moins de ${5 ft}.
  - name: Salle des actionnaires
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: statue, at: head}, {kind: pillar, at: rows}]
    text: Une table de banquet s’étend entre deux rangs de piliers peints en étais. Au mur ${head}, une statue de ${founder} tient un pic.
    looks:
      - at: Statue
        text: Elle tient le pic à l’envers, et le sculpteur ne lui a fait aucune ampoule.
  - name: Halle des lingots
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: pillar, at: rows}]
    text: Un creuset pend à une potence mobile, entre deux rangs de piliers. Des rigoles à lingots se ramifient tout autour.
    looks:
      - at: Creuset
        text: Il bascule d’un coup de levier, et pivote jusqu’à n’importe quel pilier.
  - name: Arène des foreurs
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}, {kind: bench, at: walls}]
    text: Au centre, un bloc de granit est criblé de trous par les concours des jours de fête. Les bancs du public bordent les murs.
    looks:
      - at: Bloc
        text: Chaque trou porte un nom et un temps. Le plus profond est l’œuvre de la grand-mère de quelqu’un.
