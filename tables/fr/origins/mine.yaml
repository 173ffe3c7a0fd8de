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
  - {text: "Un de plus à la remontée", tone: grim}
  - {text: "Attention à la tête", tone: wry}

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
  - {text: "La Couronne concéda à ${founder} tout ce qui gisait sous un arpent de mauvaise lande. L’acte ne fixait aucune profondeur, et les mineurs le prirent au mot.", tone: wry}
  - ${capital founder} gagna aux dés cette mine, qu’on disait épuisée. La première taille donna à la fois du plomb et de l’étain, et paya des salles dignes d’une ville.
  - Une longue guerre rendit le fer plus cher que le pain, et ${founder} en promit à l’armée cent chariots par an. Pour gagner les heures perdues aux échelles, on installa au fond fondeurs, forgerons et familles.
  - {text: "${capital founder} trouva sur la lande un puits déjà foncé, avec son échelle, et ne posa pas de question. Des années passèrent avant qu’un mineur remarquât que les coups de pic venaient tous d’en bas.", tone: grim}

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
        tone: wry
        text: "Tout en haut du mur est peint : IL Y A UN LAC DERRIÈRE LA NEUF. DEMANDEZ POURQUOI ON A CHASSÉ L’ARPENTEUR."
      - name: ${room} sous la rouille
        text: Le moindre bout de fer est gonflé de rouille. Des arêtes de poisson sont logées dans les fentes, bien au-dessus des têtes.
      - name: ${room} à la main courante
        text: Une corde de salut, chargée d’herbes sèches, court de piton en piton au ras de la voûte.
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
        tone: wry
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
        tone: wry
        text: Une bannière cousue de sacs à minerai pend à la voûte. Elle porte les paroles d’une chanson de marche.
        looks:
          - at: Bannière
            text: "Le dernier couplet date du printemps : « Gardez le trou, nos bons messieurs, et creusez-le vous-mêmes. »"
      - name: ${room} à la marmite commune
        text: La marmite des grévistes pend à trois fleurets. Au fond restent les boucles des harnais qu’on y fit bouillir.
  - story: Les mineurs avaient toujours laissé un croûton aux frappeurs, qui cognaient dans le roc pour annoncer les éboulements. Un nouveau directeur interdit ce gaspillage et fit plomber les petits trous à offrandes. Les coups cessèrent, et nul ne fut averti le jour où la colline bougea.
    traces:
      - name: ${room} ${room~effondré|effondrée|effondrés|effondrées}
        built: true
        text: Une partie de la voûte est tombée en dalles. Une gamelle attend à côté, son torchon encore noué.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} aux trous plombés
        tone: wry
        text: Au pied du mur, des trous gros comme le poing sont bouchés au plomb et poinçonnés par la compagnie.
        looks:
          - at: Trous
            text: Si l’on en débouche un pour y laisser à manger, deux petits coups polis sortent du roc.
      - name: ${room} à l’écriteau
        tone: wry
        text: "Un ordre est peint : LE PAIN EST POUR LES OUVRIERS. NOURRIR LES MURS : UNE JOURNÉE D’AMENDE."
      - name: ${room} de guingois
        text: Tout le sol s’est affaissé d’une main sur un côté. Ce qui était rond y a roulé.
      - name: ${room} au bloc tombé
        tone: wry
        built: true
        text: Un bloc gît à l’écart, près d’une paire de bottes. Leur propriétaire en est sorti juste à temps.
        furniture: [{kind: boulder, at: corner}]
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        tone: wry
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
      - name: ${room} aux étais rompus
        text: Les étais ont éclaté comme du bois vert, tous à la même hauteur.
      - name: ${room} aux gamelles
        text: Des gamelles s’alignent sous un doigt de poussière. Un couvercle cache un croûton.
      - name: ${room} au boyau de secours
        text: Un boyau de secours s’enfonce de ${6 ft} dans la paroi, et s’arrête. TROP TARD, dit la craie.
  - story: Un éboulement enferma quarante mineurs au plus bas. Les héritiers de ${founder} chiffrèrent le déblaiement, et firent murer. Les coups durèrent une semaine, un mois, un an. Quand ils vinrent des niveaux supérieurs, on quitta la mine en un après-midi.
    tone: grim
    traces:
      - name: ${room} aux coups sourds
        text: Des coups lents sonnent dans la paroi, et se déplacent avec la lumière.
        looks:
          - at: Coups
            text: "En code de mineur : « Combien êtes-vous ? » Si l’on répond, ils répètent le nombre, plus quarante."
      - name: ${room} à l’avis
        text: "Un avis de la compagnie dit : CE BRUIT EST DE L’EAU. QUI Y RÉPOND SERA RENVOYÉ."
      - name: ${room} aux trous de fleuret
        text: Des trous de fleuret criblent la paroi. Tous ont été percés depuis l’autre côté.
      - name: ${room} au calcul
        text: Un calcul à la craie oppose soixante jours de déblaiement à quarante pensions de veuve. Le moindre total est entouré.
      - name: ${room} ${room~calfeutré|calfeutrée|calfeutrés|calfeutrées}
        text: Des toisons sont clouées sur une paroi, usées par-derrière en ronds larges comme une phalange.
      - name: ${room} aux repas déposés
        text: Quarante gamelles, apportées par les familles, s’alignent contre la paroi. Toutes sont raclées.
      - name: ${room} aux dates
        text: "Des croix montent le long de la paroi, de mois en mois, avec ces mots : « Entendus ici. »"
      - name: ${room} aux pics usés
        text: Des pics gisent près d’une fente où la main ne passe pas. Leur fer est usé à la taille d’un pouce.

mine-approach:
  - text: Des terrils gris dévalent le versant, toujours nus après tant d’années. À leur pied, le ruisseau coule orange.
    adds: waste
  - text: Un chevalement penche sur le ciel, les jambes pourries. Alentour, les orties dessinent les rues d’un camp disparu.
    adds: lowland
  - text: Un chemin creux, pavé de scories vitreuses, monte à travers un bois dont chaque arbre a repoussé d’une souche.
    adds: hillside
  - text: La lande est grêlée de vieux puits de sondage. Une cheminée solitaire s’y dresse, et souffle de la brume par les matins froids.
    adds: moor
  - {text: "Quarante masures font face à la mine, une lampe à chaque porte. Nul n’y vit, et les lampes sont pleines.", tone: grim, adds: lowland}

mine-levels:
  - Les Vieux Travaux
  - La Longue Taille
  - Les Chantiers des tâcherons
  - Les Salles de la compagnie
  - Les Étages aux chandelles
  - Le Quartier des haveurs
  - Le Filon tors
  - Le Domaine du poste de nuit
  - {text: "Les Galeries murées", tone: grim}

mine-hook:
  - Une guilde de mineurs veut rouvrir les travaux, et cherche quelqu’un pour passer une nuit dans ${the room} et dire si une chandelle y brûle clair. Elle offre 30 po et le choix dans sa remise à outils.
  - Deux propriétaires plaident pour savoir lequel a son champ au-dessus de ${the room}. Le juge paiera 50 po un relevé, compté en pas, depuis le jour jusqu’à cet endroit.
  - {text: "On n’a jamais sonné la fin du poste pour l’aïeul d’une vieille femme, et il tousse encore dans la cheminée familiale. Criez « Tout le monde au jour ! » dans ${the room}, et un bon poney de mine est à vous.", tone: wry}
  - text: Un forgeron croit que ${founder} a manqué de peu un second filon, et veut un sac d’éclats pris au mur de ${the room}. Il paie d’un an de réparations d’armes et d’armures.
    tone: wry
    thing:
      name: Second filon
      text: Une traînée brillante, à hauteur de genou. Remplir un sac prend deux tours, à grand bruit ; tout nain y reconnaît de la pyrite, mais le forgeron paie quand même.
      by: le forgeron
  - text: Un fondeur doit retrouver le métal d’un carillon fêlé, tiré de la mine de ${founder}. Un échantillon pris dans ${the room} vaudra 40 po.
    thing:
      name: Lingot témoin
      text: Une barre grise de ${10 lb}, millésimée, calée sous un étai. Elle se dégage en un tour, et rien ne tombe.
      by: le fondeur
  - text: Chaque nuit, une veuve de mineur entend son mari demander de la lumière. Elle donnera sa chaumière à qui laissera une chandelle allumée dans ${the room}.
    tone: grim
    thing:
      name: Trou à chandelle
      text: Un trou large comme le poignet. La chandelle qu’on y pose est doucement tirée dedans, et bien des voix soupirent.
      by: la veuve du mineur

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
    furniture: [{kind: rubble, at: scattered}, {kind: tub, at: corner}]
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
  - name: Géode
    text: Les ciseaux ont dépouillé une poche de ses cristaux, sauf une plaque cernée de bouts de chandelle.
    looks:
      - at: Plaque
        text: Ce quartz sans valeur portait bonheur. Une flamme posée devant éclaire toute la grotte.
  - name: Grotte du percement
    furniture: [{kind: rubble, at: corner}]
    text: Un fleuret sort du roc, pointe en avant. Deux séries d’initiales sont tracées à la fumée au-dessus.
    looks:
      - at: Fleuret
        text: Deux équipes se sont rejointes ici, à une main près. Il se retire sans peine.
  - name: Mare de vitriol
    furniture: [{kind: pool, at: centre}]
    text: De la ferraille trempe au bout de cordes dans une mare bleu-vert, sous un duvet de métal rouge.
    looks:
      - at: Mare
        text: Une lame y prend en un tour la couleur du cuivre. En boire donne une heure de nausées.
    also:
      - tone: grim
        text: Des bottes de mineur attendent au bord d’une mare bleu-vert. Une main de cuivre affleure.
        looks:
          - at: Main
            text: Cette croûte creuse, fine au point de montrer les ongles, s’effrite au toucher.
  - name: Faille des échelles
    text: Des troncs à encoches montent en zigzag dans une faille, jusqu’à une poche de minerai vidée.
    looks:
      - at: Troncs
        text: Ils portent un grimpeur, jusqu’à un perchoir pour deux, à ${15 ft} du sol.

mine-rooms:
  - name: Salle des jetons
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: Un tableau de crochets numérotés couvre le mur ${head}. Les mineurs prenaient un jeton d’étain à la descente et le raccrochaient à la remonte.
    looks:
      - at: Tableau
        text: "Le 114 a son crochet à part, avec une note : « Revient chaque nuit. Ne pas distribuer. »"
    also:
      - text: Un tableau de crochets numérotés couvre le mur ${head}. Presque tous portent un jeton d’étain.
        looks:
          - at: Tableau
            text: On prenait son jeton à la descente, pour le rendre à la remontée. Neuf crochets sont nus.
      - tone: grim
        text: Des jetons d’étain garnissent le tableau du mur ${head}. L’un se balance, humide d’argile.
        looks:
          - at: Tableau
            text: "Le 114 porte une note : « Revient chaque nuit. Ne pas attribuer. »"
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
    also:
      - tone: grim
        text: Des habits de travail pendent à des chaînes sur deux rangs de bancs. L’un a ses bottes, et tourne seul.
        looks:
          - at: Habits
            text: Descendu, il ne contient que de l’argile humide, tassée jusqu’au bout des gants.
  - name: Salle de fouille
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}]
    text: Une table à rebord occupe le centre. Des peignes, des tire-bottes et un abaisse-langue y sont enchaînés.
    looks:
      - at: Table
        text: Une silhouette peinte y montre onze endroits où cacher du minerai. Un douzième a été ajouté à la craie.
    also:
      - looks:
          - at: Table
            text: Une silhouette peinte y montre onze endroits du corps où cacher du minerai.
  - name: Gare des berlines
    size: [medium, large]
    place: entrance
    furniture: [{kind: circle, at: centre}, {kind: tub, at: scattered}]
    text: Des rails de bois se rejoignent sur une plaque tournante, au centre. Des berlines traînent çà et là, chacune avec son nom peint.
    looks:
      - at: Berlines
        text: Margot la Patiente roule encore, et porte ${500 lb} en terrain plat.
  - name: Grande taille
    size: [large]
    place: deep
    furniture: [{kind: column, at: rows}, {kind: rubble, at: scattered}]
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
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: rubble, at: head}]
    text: La roche abattue s’entasse contre le mur ${head}, où une rangée de fleurets est encore plantée.
    looks:
      - at: Fleurets
        text: Trois se retirent, et feraient des pitons. Le quatrième est doucement ramené dans la pierre.
    also:
      - looks:
          - at: Fleurets
            text: Trois se retirent, et feraient des pitons. Le quatrième est coincé.
      - tone: grim
        text: Des fleurets sortent du mur ${head}, sur un tas de roche abattue. L’un d’eux tourne lentement.
        looks:
          - at: Fleurets
            text: Trois se retirent, et feraient des pitons. Le quatrième est doucement ramené en arrière.
  - name: Chapelle des mineurs
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: head}]
    text: Un autel de débris de forage et de mortier s’adosse au mur ${head}. Son saint peint a des genouillères et un œil poché.
    looks:
      - at: Autel
        text: Des pics usés reposent derrière, chacun avec la date et le récit d’un salut de justesse.
    also:
      - text: Un autel de minerai maçonné s’adosse au mur ${head}, sous une sainte qui porte une lampe.
        looks:
          - at: Autel
            text: Des pics usés sont rangés derrière, chacun avec la date d’un péril évité.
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
    also:
      - tone: grim
        text: Des bancs entourent des tonneaux vides et un tuyau d’appel. Sept pailles sont posées sur un couvercle.
        looks:
          - at: Pailles
            text: L’une est courte. À côté, il y en a six, puis cinq, puis quatre.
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
    furniture: [{kind: desk, at: head}]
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
    tone: wry
    place: hidden
    furniture: [{kind: bones, at: head}]
    text: Un squelette de pierre à nageoires est à demi dégagé du mur ${head}. On a tendu des sacs pour le cacher.
    looks:
      - at: Squelette
        text: "Une note du directeur est coincée dans ses mâchoires : « N’en parlez pas, ou nous aurons des savants. »"
    also:
      - looks:
          - at: Squelette
            text: Ses côtes sont de pierre pleine. Une dent longue d’un doigt se détache, et tranche le cuir.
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
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: rows}]
    text: Deux rangs de tables de tri sont bâtis à hauteur d’enfant. De petits marteaux y pendent à des cordons.
    looks:
      - at: Tables
        text: Des échantillons sont collés sur chacune, marqués GARDER, JETER et LAVE-TOI LES MAINS.
    also:
      - looks:
          - at: Tables
            text: Des échantillons y sont collés. En un tour, on apprend à distinguer le minerai du stérile.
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
    tone: wry
    size: [small]
    furniture: [{kind: cage, at: walls}]
    text: De minuscules cages d’osier pendent aux murs, toutes vides, chacune avec sa poignée et un nom.
    looks:
      - at: Cages
        text: D’après le tableau de service, aucun oiseau ne travaillait deux jours de suite. Les mineurs n’avaient pas cette règle.
    also:
      - looks:
          - at: Cages
            text: L’une a une vitre et un petit soufflet pour ranimer l’oiseau. Une flamme y tiendrait un tour dans l’air vicié.
  - name: Bureau de l’arpenteur
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Une table centrale porte une maquette du filon, en fil de fer et laine de couleur, aujourd’hui bien emmêlée.
    looks:
      - at: Table
        text: Son tiroir contient un fil à plomb, un niveau et une chaîne d’arpenteur de ${50 ft}.
  - name: Bureau de la paie
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Un guichet à barreaux longe le mur ${head}, sous un tableau des retenues bien plus long que celui des gages.
    looks:
      - at: Guichet
        text: Un plateau est plein de jetons de cuir, marqués « Valable au seul magasin de la compagnie ».
    also:
      - text: Au mur ${head}, un guichet grillé a pâli là où se tendaient les mains.
        looks:
          - at: Guichet
            text: Un tiroir est plein de jetons de cuir, « valables au seul économat ».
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
    tone: wry
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des lits clos forment deux rangs. Chacun porte trois noms, un par poste.
    looks:
      - at: Lits
        text: Les occupants de l’un ne se sont jamais vus, mais se sont querellés six ans au charbon.
    also:
      - looks:
          - at: Lits
            text: Trois dormeurs ont creusé les planches d’un même creux. Une couverture sèche est pliée dans le dernier.
  - name: Laverie
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: rack, at: walls}]
    text: Au centre, un bassin plat est muni d’un bras tournant garni de balais de bruyère. Des tamis emplissent les râteliers des murs.
    looks:
      - at: Tamis
        text: Le plus fin retrouve en une minute une perle dans un sac de poussière.
  - name: Écurie des poneys
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: cart, at: corner}]
    text: Des mangeoires bordent les murs, sous des calottes de cuir percées pour les oreilles. Un tombereau attend à l’écart.
    looks:
      - at: Mangeoires
        text: L’une contient un harnais de bât, graissé et prêt à servir.
    also:
      - tone: grim
        text: Des mangeoires bordent les murs, derrière un tombereau. Chaque longe est étirée à l’opposé du même angle.
        looks:
          - at: Angle
            text: Le sol y est tiède et sonne creux. En creusant, on ne trouve que du roc, plus tiède.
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
    adds: dry-floor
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
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: statue, at: head}, {kind: pillar, at: rows}]
    text: Une table de banquet s’étend entre deux rangs de piliers peints en étais. Au mur ${head}, une statue de ${founder} tient un pic.
    looks:
      - at: Statue
        text: Elle tient le pic à l’envers, et le sculpteur ne lui a fait aucune ampoule.
    also:
      - looks:
          - at: Statue
            text: Le pic est vrai, et se retire. Son manche nomme les douze premiers actionnaires.
  - name: Halle des lingots
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: pillar, at: rows}]
    text: Un creuset pend à une potence mobile, entre deux rangs de piliers. Des rigoles à lingots se ramifient tout autour.
    looks:
      - at: Creuset
        text: Il bascule d’un coup de levier, et pivote jusqu’à n’importe quel pilier.
  - name: Arène des foreurs
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}, {kind: bench, at: walls}]
    text: Au centre, un bloc de granit est criblé de trous par les concours des jours de fête. Les bancs du public bordent les murs.
    looks:
      - at: Bloc
        text: Chaque trou porte un nom et un temps. Le plus profond est l’œuvre de la grand-mère de quelqu’un.
    also:
      - looks:
          - at: Bloc
            text: Chaque trou porte un nom et un temps. Le plus profond avale le bras jusqu’à l’épaule.

mine-site:
  - la Galerie Noire
  - le Filon de la Veuve
  - les Vieilles Fosses
  - le Puits des Neuf Toises
  - le Mont des Scories
  - les Minières Rouges

mine-anywhere:
  - name: Poste du portier d’aérage
    text: Un tout petit tabouret jouxte un rideau d’aérage en cuir, qu’une ficelle entrouvre.
    looks:
      - at: Tabouret
        text: Des bêtes d’argile s’alignent dessous, modelées à tâtons dans le noir.
    also:
      - tone: grim
        text: Un tabouret d’enfant jouxte un rideau d’aérage. À l’approche de la lumière, la ficelle se tend et le rideau s’écarte.
        looks:
          - at: Tabouret
            text: Si l’on remercie, une petite voix demande si le poste est fini. Qu’on dise oui, et le rideau ne bouge plus.
  - name: Voie de garage
    furniture: [{kind: tub, at: corner}]
    text: Une berline est calée au bout d’un tronçon de rail en bois, le jeton d’un piqueur au crochet.
    looks:
      - at: Berline
        text: Décalée, elle traverse la pièce et heurte pour 1d6 dégâts.
  - name: Parc à minerai
    furniture: [{kind: rubble, at: scattered}]
    text: Le minerai est rangé en tas carrés, chaulés pour qu’un vol se voie.
    looks:
      - at: Tas
        text: Trop pauvre pour valoir le transport, il fait de bonnes pierres de fronde.
  - name: Pile de soutènement
    adds: dry-floor
    furniture: [{kind: prop, at: centre}]
    text: Des rondins croisés montent du sol au toit, si comprimés que la résine a coulé.
    looks:
      - at: Rondins
        text: On y grimpe comme à l’échelle, et une personne tient au milieu.
    also:
      - tone: grim
        text: Une pile de rondins soutient le toit. Une manche est pincée, à plat, entre le dernier et le roc.
        looks:
          - at: Manche
            text: "Un billet y est épinglé : « N’a pu être dégagé. Paie arrêtée à midi. »"
  - name: Poste du pénitent
    text: Une cagoule et un froc de jute pendent près d’une perche à chandelle, tous roussis.
    looks:
      - at: Froc
        text: Trempé, il réduit de moitié les dégâts du prochain feu. La perche à enflammer le grisou mesure ${12 ft}.
  - name: Table des frappeurs
    text: Des croûtons durs comme pierre garnissent une étagère de poupée, près d’un pic minuscule.
    looks:
      - at: Étagère
        text: Qui y laisse à manger entend trois coups à l’approche du prochain piège.
    also:
      - tone: wry
        looks:
          - at: Étagère
            text: "Un billet minuscule dit : « Moins de navet. » Tout autre mets vaut trois coups d’alerte au prochain piège."
  - name: Lithothèque
    furniture: [{kind: crates, at: corner}]
    text: Des cailloux gros comme le poing s’alignent, chacun peint de la profondeur où on l’a pris.
    looks:
      - at: Cailloux
        text: Dans l’ordre, ils donnent la coupe du terrain. Une argile humide annonce chaque bande riche.
    also:
      - tone: grim
        text: "Des échantillons s’alignent par profondeur : grès, schiste, minerai, schiste. Le dernier a une veine, et elle est bleue."
        looks:
          - at: Dernier caillou
            text: "Il cède un peu sous le pouce. Son étiquette dit : « Arrêtez. »"
  - name: Criée des chantiers
    furniture: [{kind: dais, at: head}]
    text: Côté ${head}, une estrade fait face à l’ardoise des chantiers et des offres. Un chapeau est plein de cailloux.
    looks:
      - at: Ardoise
        text: Les équipes enchérissaient à la baisse, jusqu’à la chute d’un caillou lancé en l’air.
    also:
      - tone: wry
        looks:
          - at: Ardoise
            text: Deux équipes rivales ont si bien baissé que la gagnante payait quatre sous par jour pour travailler.
  - name: Vannerie
    text: Des hottes à minerai s’emboîtent en piles, leur bandeau noir de sueur.
    looks:
      - at: Hottes
        text: Trois sont saines. Chacune porte ${60 lb} et laisse les mains libres.
    also:
      - tone: grim
        text: Des hottes s’emboîtent en piles. L’une, à l’écart, a le couvercle cousu et un jeton de mineur à l’anse.
        looks:
          - at: Hotte
            text: "Elle pèse ${8 lb}. L’étiquette dit : « Tout ce qui était de notre côté de l’éboulement. »"
  - name: Aiguiserie
    furniture: [{kind: millstone, at: corner}]
    text: Une meule à pédale a projeté un éventail de rouille sur la paroi. Des fleurets émoussés attendent en bottes.
    looks:
      - at: Meule
        text: Elle affûte encore, avec un cri qui porte à deux pièces.
  - name: Poste des signaux
    text: Un marteau pend à un fil sur une plaque de fer, près d’un code peint.
    looks:
      - at: Code
        text: Un coup, halte ; deux, descendez ; trois, montez. La plaque s’entend dans tout le niveau.
    also:
      - tone: grim
        text: Un marteau se lève sur son fil et frappe trois fois une plaque. Trois, dit le code, c’est REMONTEZ-NOUS.
        looks:
          - at: Fil
            text: Il plonge dans une fente, où il est coupé à une longueur de bras.
  - name: Puits d’essai
    furniture: [{kind: pit, at: centre}]
    text: Un treuil à bras enjambe un trou carré, le seau encore au crochet.
    looks:
      - at: Puits
        text: Profond de ${10 ft}, il est stérile. Le treuil porte ${20 ft} de bonne corde.
    also:
      - tone: wry
        looks:
          - at: Puits
            text: Au fond, à ${10 ft}, gît une baguette de sourcier, cassée sur un genou.
      - tone: grim
        text: Un treuil enjambe un trou carré. On a tranché la corde, et tiré une dalle à demi dessus.
        looks:
          - at: Puits
            text: Il n’a que ${10 ft}. Des prises montent d’un côté, bien trop rapprochées pour un être humain.
  - name: Borne des concessions
    furniture: [{kind: boulder, at: centre}]
    text: Une borne porte sur chaque face la marque d’une compagnie. Une chaîne la relie aux deux parois.
    looks:
      - at: Chaîne
        text: Tendue à hauteur de tibia, elle fait choir qui passe en courant.
    also:
      - tone: wry
        looks:
          - at: Borne
            text: Elle est montée sur roulettes, et a creusé des ornières dans les deux sens.
  - name: Séchoir des mineurs
    furniture: [{kind: brazier, at: centre}]
    text: Des chemises de flanelle, raides de boue rouge, tiennent debout autour d’un brasero.
    looks:
      - at: Chemises
        text: Coiffée d’un chapeau, l’une passe pour une sentinelle dans la pénombre.
    also:
      - tone: grim
        text: Des chemises raides de boue entourent un brasero froid, les manches tendues vers lui.
        looks:
          - at: Chemises
            text: Si l’on fait du feu, elles fument, et se rapprochent un peu quand nul ne regarde.
  - name: Réserve des coins
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Un baquet est plein de coins de saule sec. À côté, un bloc a été fendu par toute une rangée.
    looks:
      - at: Coins
        text: Enfoncés puis mouillés, six font éclater en une heure une pierre ou un chambranle.
  - name: Aire de scheidage
    furniture: [{kind: anvil, at: scattered}]
    text: Des marteaux plats reposent sur des pierres creusées, chacune dans un anneau de sable brillant.
    looks:
      - at: Sable
        text: Une poignée jetée en l’air s’attache à tout ce qui est là, visible ou non.
  - name: Tas de grillage
    adds: dry-floor
    furniture: [{kind: rubble, at: centre}]
    text: Minerai et fagots alternent dans un tas encroûté de jaune, qui sent l’œuf pourri.
    looks:
      - at: Tas
        text: Allumé, il emplit la pièce d’une fumée suffocante en un tour.
  - name: Poste de secours
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, des pelles courtes et un traîneau pendent sous les mots POUR SAUVER SEULEMENT.
    looks:
      - at: Traîneau
        text: Il fait passer un blessé couché partout où l’on peut ramper.
    also:
      - tone: grim
        text: Côté ${head}, les pelles de secours n’ont jamais servi. Dessous, la pile de sacs à étiquette est presque épuisée.
        looks:
          - at: Sacs
            text: Il y avait deux longueurs. Il ne reste que des grands.
  - name: Poste du porion
    furniture: [{kind: table, at: corner}]
    text: Une canne ferrée est posée sur un pupitre, près de l’ardoise des chantiers visités.
    looks:
      - at: Canne
        text: Frappée au toit, elle sonne sur le roc sain, et rend un bruit mat sur le mauvais.
    also:
      - tone: wry
        looks:
          - at: Ardoise
            text: Tous les chantiers sont déclarés sûrs, une semaine à l’avance.
  - name: Station d’arpentage
    text: Trois fils à plomb pendent de chevilles, au-dessus de chiffres peints en blanc.
    looks:
      - at: Plombs
        text: Les deux extrêmes donnent le nord vrai.
    also:
      - tone: grim
        text: Trois fils à plomb pendent du toit. Tous penchent un peu vers le même point, au bas de la paroi.
        looks:
          - at: Plombs
            text: L’arpenteur notait l’angle chaque année. Il augmente, et le point se déplace.
  - name: Relais des écopeurs
    furniture: [{kind: barrels, at: scattered}]
    text: Des seaux de cuir pendent à un joug, entre des cuves cerclées de vase orange.
    looks:
      - at: Seaux
        text: Deux sont étanches, et se plient à plat.
  - name: Mur des veuves
    text: Des chapeaux de feutre sont cloués par rangs, chacun avec sa date. Beaucoup ont la même.
    looks:
      - at: Chapeaux
        text: Dessous, le tronc des familles ne contient que la liste des donateurs.
    also:
      - tone: grim
        text: Les chapeaux des mineurs morts sont cloués par rangs, un lumignon sur chacun. L’un brûle.
        looks:
          - at: Lumignon
            text: Il ne chauffe pas. Si on le souffle, le suivant s’allume.
  - name: Coin de la fanfare
    furniture: [{kind: bench, at: corner}]
    text: Des cors cabossés pendent sur un banc, avec un tambour fait d’un tamis à minerai.
    looks:
      - at: Cors
        text: L’un sonne encore, assez fort pour provoquer un jet de monstres errants.
    also:
      - tone: wry
        looks:
          - at: Cors
            text: Une note du directeur descend les répétitions d’un niveau, pour la cinquième fois. L’un beugle encore.
  - name: Réduit du ratier
    text: Des queues de rat pendent par douzaines sur un panier de terrier et des chandelles rongées.
    looks:
      - at: Panier
        text: Deux tapettes sont sous la couverture, assez bruyantes pour donner l’alarme.
    also:
      - tone: wry
        looks:
          - at: Queues
            text: On les payait à la douzaine. Une bonne moitié sont des lacets.
  - name: Malaxoir
    furniture: [{kind: pit, at: corner}]
    text: Une auge d’argile bleue garde des traces de pieds nus. Des bouchons roulés s’empilent sous des sacs.
    looks:
      - at: Argile
        text: Encore molle, elle aveugle une fuite ou prend l’empreinte d’une clé.
    also:
      - tone: grim
        text: Dans une auge d’argile bleue, un visage fait saillie, poussé par-dessous.
        looks:
          - at: Argile
            text: Il n’y en a qu’une main d’épaisseur, sur une planche pleine. Lissé, le visage revient en un tour.
  - name: Taille des apprentis
    text: Des cibles à la craie ponctuent le bas de la paroi, cernées de coups de pic égarés.
    looks:
      - at: Cibles
        text: "Une comptine y donne les signes d’éboulement : poussière qui file, bois qui parle, rats qui fuient."
  - name: Quartier du mauvais air
    text: Un trait noir court à hauteur de genou, sous les mots NE VOUS COUCHEZ PAS.
    looks:
      - at: Trait
        text: Plus bas, la flamme bleuit et rapetisse. Qui dort à terre s’éveille malade, sans avoir récupéré.
    also:
      - tone: grim
        text: Cinq vestes de mineur gisent à la file, chacune un bras tendu vers la précédente.
        looks:
          - at: Vestes
            text: Chacun venait en tirer un autre. Le mauvais air ne monte plus qu’à la cheville.
  - name: Dépôt des rails
    furniture: [{kind: rack, at: corner}]
    text: Des rails de hêtre s’empilent près d’un baril de chevilles et d’un gabarit fourchu.
    looks:
      - at: Rails
        text: Longs de ${10 ft}, ils font passerelle pour une personne à la fois.
  - name: Réserve de bois luisant
    furniture: [{kind: crates, at: corner}]
    text: Bois pourri et peaux de poisson luisent, verdâtres, dans un bac marqué POUR LE GRISOU.
    looks:
      - at: Bac
        text: Une poignée éclaire à ${5 ft}, sans flamme, pendant un jour.
    also:
      - tone: grim
        text: Un bac de bois pourri luit, verdâtre. Des mains luisantes en partent, grimpent la paroi et entrent dans une fente.
        looks:
          - at: Mains
            text: Elles ont les ongles cassés d’un mineur. La fente est large de deux doigts.
  - name: Traînage
    text: Deux ornières polies traversent le sol. À leur bout gît un harnais à genouillères.
    looks:
      - at: Harnais
        text: Fait pour tirer à quatre pattes, il permet de traîner le double de la charge ordinaire.
    also:
      - tone: grim
        text: Deux ornières entrent dans une fente où passerait un chien. Il en sort une chaîne, et un tout petit harnais.
        looks:
          - at: Harnais
            text: Il se cadenasse à la taille. Des crans sont prévus pour la croissance ; deux seulement ont servi.

mine-motifs:
  - name: Veine verte
    answer: "Les mineurs suivaient depuis le jour un filet de minerai vert. Il grossit en profondeur : son bout le plus large indique une descente, s’il en est une."
    details:
      - text: Un filet de minerai vert serpente au plafond.
        at: Filet
        look: Il s’élargit du côté de la descente.
      - text: Une traînée verte est piquée de trous d’essai.
        at: Trous
        look: Ils se pressent à son bout épais, vers le fond.
      - text: Du vert-de-gris a coulé d’une mince veine.
        look: La tache est plus forte du côté qui s’enfonce.
      - text: Des chiffres à la craie mesurent, pas à pas, une veine verte.
        at: Chiffres
        look: Ils croissent vers le niveau suivant.
      - text: Les bottes ont poli dans le sol une bande verte.
        look: En la suivant vers le plus large, on descend.
  - name: Tuyau d’appel
    answer: Un seul tuyau de fer portait les signaux dans toute la mine. Un coup s’entend partout où il affleure, et l’oreille y perçoit tout combat ou terrassement du niveau.
    details:
      - text: Un tuyau de fer longe la paroi sur des pitons.
        look: Un coup porte dans toutes les pièces qu’il traverse.
      - text: Une clé pend par une ficelle à un coude de tuyau.
        look: Dessous, les signaux ont poli le métal.
      - text: Un entonnoir sort d’un tuyau rouillé, à hauteur d’oreille.
        look: Les bruits de tout le niveau y parviennent.
      - text: Un manche de pic sert d’attelle à un tuyau.
        at: Tuyau
        look: Les coups passent encore, affaiblis.
      - text: De la rouille tombe d’un tuyau, au rythme d’un choc lointain.
        look: Quelque chose bouge près de lui, dans une autre pièce.
  - name: Dernière chandelle
    tone: grim
    answer: Un piqueur oublié dans le noir cherche encore la sortie, et suit toute lumière. Mené au grand air, il s’en va, laissant un lumignon inusable. D’ici là, la flamme de queue brûle deux fois plus vite.
    details:
      - text: Un bout de chandelle, dans sa motte d’argile, est encore mou.
        at: Chandelle
        look: Il porte des marques de dents. L’homme n’est pas loin.
      - text: Des mains tâtonnantes ont marqué la paroi, et dépassé l’issue.
        at: Leur auteur
        look: Il l’a manquée d’un doigt, bien des fois.
      - text: Un briquet jette deux étincelles, au fond, près du sol.
        look: Personne. Le silex est usé comme une perle.
      - text: ATTENDEZ-MOI est gravé en lettres qui se chevauchent.
        at: Inscription
        look: On l’a écrit sans lumière. Dire « Viens donc » attire un souffle froid.
      - text: Ici, toute flamme penche en arrière, comme entre deux paumes.
        at: Quelqu’un
        look: Il s’y chauffe les mains, et la suivra jusqu’au jour.
  - name: Jeannot la Chance
    tone: wry
    answer: "Jeannot survécut à tous les accidents possibles, et la compagnie posa un écriteau après chacun. Le conseil est bon : qui en lit un tout haut gagne +1 à sa prochaine sauvegarde contre un piège."
    details:
      - text: "Un écriteau dit : NE CHERCHEZ PAS LE GRISOU COMME JEANNOT."
        at: Jeannot
        look: Sa silhouette est imprimée en suie sur la paroi.
      - text: Un creux du plafond est cerclé de peinture et marqué JEANNOT.
        look: En plus petit, on conseille de lâcher la corde.
      - text: Un chapeau aplati est cloué sur les mots IL N’A RIEN EU.
        at: Inscription
        look: "La suite dit : « Mais regardez en l’air d’abord. »"
      - text: "ON NE MONTE PAS DANS LES BERLINES, dit un panneau ; puis : ON NE LES ARRÊTE PAS NON PLUS, JEANNOT."
        look: Un schéma montre où se tenir.
      - text: "Un étai prévient : CELUI-CI SERT À QUELQUE CHOSE, JEANNOT."
        at: Étai
        look: Il a été scié à moitié, puis éclissé.
