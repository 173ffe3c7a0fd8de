prison-founder:
  - la justicière Maren Houlte
  - le seigneur Aldous Craque
  - la gouverneuse Sabeth Rusque
  - le prévôt Enguerrand Selle
  - la juge Hespérie Tollan
  - le chancelier Odon de Varnay
  - le bailli Gault Merrois
  - l’inquisiteur Lucain Trèves
  - dame Corisande Pelle
  - le geôlier Josse Hallain
  - la magistrate Una Braque
  - le connétable Raoul de Dunemare

prison-title:
  - La Clémence de ${founder}
  - text: Les Hôtes de ${founder}
    tone: wry
  - Sur ordre de ${founder}
  - Le ${prison-thing} ${prison-epithet}
  - Par-delà le ${prison-thing} ${prison-epithet}
  - La Geôle du ${prison-thing} ${prison-epithet}
  - text: Quatre-vingt-dix-neuf ans et un jour
    tone: wry
  - La Maison de l’oubli
  - Nul ne sortira
  - La Dernière Ronde du guichetier
  - Au pain, à l’eau et à la pierre
  - Une peine sans fin
  - text: Un de trop à l’appel
    tone: grim

prison-epithet:
  - rouillé
  - des Sept
  - brisé
  - de fer
  - muet
  - du dernier jour
  - tordu
  - glacé

prison-thing:
  - Verrou
  - Carcan
  - Cadenas
  - Maillon
  - Pardon
  - Serment

prison-founding:
  - text: ${capital founder} avait juré de ne jamais faire mourir personne, et comptait beaucoup d’ennemis. Cette prison fut creusée pour préserver à la fois le serment et la paix.
    tone: wry
  - text: Dans l’idée que le silence et des heures régulières amendent tout coquin, ${founder} conçut une prison modèle, loin des mauvaises influences. On vint de trois royaumes pour l’admirer, et nul ne demanda à rester.
    tone: wry
  - text: Après la révolte, on avait quatre mille captifs et nulle part où les mettre. ${capital founder} leur donna des pelles, et leur dit de s’arrêter quand il y aurait de la place.
    tone: wry
  - text: ${capital founder} acheta le droit de détenir les débiteurs du royaume et de leur facturer la pension. Comme nul ne pouvait sortir endetté, il fallut agrandir la prison chaque année.
    tone: wry
  - À la fin des guerres de frontière, aucun des deux rois ne voulut rendre ses otages. Tous deux payèrent ${founder} pour les garder hors de portée d’un coup de main.
  - Trois geôles de ville furent prises d’assaut la même année. ${capital founder} fit tailler la quatrième dans le roc, par les forçats qui devaient l’habiter.
  - ${capital founder} persuada la couronne qu’un criminel rapporte plus au travail qu’au gibet. Soixante ans durant, neuf bailliages envoyèrent ici leurs condamnés.
  - text: Il fallait à ${founder} un endroit pour ceux qui n’avaient rien fait, mais avaient vu quelque chose. Dans les comptes du roi, il figure comme un puits.
    tone: grim

prison-fall:
  - story: Un serrurier condamné à vie passa onze ans à copier les clés des gardiens dans les os de la soupe. Le jour de la fête de ${founder}, le personnel étant à table, toutes les serrures s’ouvrirent à la fois. Les détenus jugèrent leurs geôliers, leur infligèrent les mêmes peines et s’en allèrent.
    traces:
      - name: ${room} ${room~saccagé|saccagée|saccagés|saccagées}
        text: Des bonnets de gardien et des matraques brisées gisent piétinés, parmi des guirlandes de fête.
      - name: ${room} aux fers ouverts
        text: Des dizaines de fers gisent en tas, tous ouverts, aucun forcé.
        looks:
          - at: Fers
            text: Une clé taillée dans un os s’est cassée dans l’un d’eux.
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        tone: wry
        text: "QUAND ILS ATTAQUERONT L’OIE est gravé en petit sur le mur. Par-dessus est peint, en très grand : MAINTENANT."
      - name: ${room} aux clés gravées
        text: Des profils de clés sont gravés au bas du mur, chacun maintes fois repris avec d’infimes corrections.
        looks:
          - at: Profils
            text: Leurs dates s’étalent sur onze ans. Le dernier est coché.
      - name: ${room} aux copeaux d’os
        text: Des raclures d’os et des clés manquées se sont répandues de derrière une pierre descellée.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        tone: wry
        text: Un procès est consigné sur le mur. Les accusés sont tous gardiens, et les jurés ont signé d’un numéro.
        looks:
          - at: Procès
            text: Un gardien a été acquitté, « pour l’histoire de la couverture ».
      - name: ${room} ${room~roussi|roussie|roussis|roussies}
        text: On a brûlé ici les registres d’écrou. Leurs fermoirs de fer gisent dans les cendres, avec les os d’une oie rôtie.
      - name: ${room} au gardien enchaîné
        built: true
        text: Un squelette en habit de gardien gît à l’écart, enchaîné par la cheville. Un matricule y est épinglé.
        furniture: [{kind: bones, at: corner}]
      - name: ${room} aux blouses rayées
        tone: wry
        text: Des blouses rayées gisent partout, jetées par des gens qui avaient trouvé mieux.
        looks:
          - at: Blouses
            text: "Un mot est épinglé sur l’une : « Sortis par la grande porte, le jour de la fête. Merci au serrurier. »"
      - name: ${room} aux matricules
        text: Des centaines de matricules de toile jonchent le sol, arrachés par des gens qui marchaient tous dans le même sens.
      - name: ${room} aux rivets sciés
        text: Des rivets sciés jonchent les abords d’un billot, où il fallut couper les plus vieux fers.
  - story: Le royaume perdit une guerre, et ses vainqueurs n’apprirent jamais l’existence de la prison. Les gages cessèrent, puis les charrettes de vivres. Gardiens et détenus attendirent six ans des ordres en partageant ce qu’ils avaient, et partirent enfin ensemble fonder un village.
    traces:
      - name: ${room} aux lettres
        text: Des copies de lettres à la capitale sont collées dans l’ordre, toutes pour demander des instructions. La dernière tient en une ligne.
      - name: ${room} à la liste
        text: Les rations sont notées à la craie sur deux colonnes, PERSONNEL et DÉTENUS. À mi-hauteur, le trait qui les sépare s’arrête.
      - name: ${room} en culture
        tone: wry
        built: true
        text: On a étalé ici du fumier et de la paille pour faire pousser de quoi manger. Les champignons sont depuis longtemps redevenus sauvages.
        furniture: [{kind: fungus, at: scattered}]
        looks:
          - at: Champignons
            text: "Ils sont fades mais sains. Des étiquettes nomment les jardiniers : un gardien et une empoisonneuse."
      - name: ${room} ${room~dépouillé|dépouillée|dépouillés|dépouillées}
        built: true
        text: On a scié aux murs tous les barreaux et ferrures dont on pouvait se passer. Le patron d’un soc de charrue est tracé à côté.
      - name: ${room} au linge rapiécé
        text: Une corde à linge traverse les lieux, chargée d’habits faits moitié d’uniformes, moitié de toile rayée.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: Sous le titre JOURS DEPUIS LA DERNIÈRE CHARRETTE, des bâtons font le tour des murs et dépassent deux mille.
      - name: ${room} aux dessins d’enfant
        text: Des dessins d’enfant courent sur le mur. Un homme à clés et une femme à matricule s’y tiennent la main.
      - name: ${room} en bon ordre
        text: "Tout a été laissé rangé, les clés et les fers pendus au même clou. Une étiquette dit : « Ne servent plus. »"
      - name: ${room} au plan de village
        text: "Un village est dessiné au mur, un nom sur chaque parcelle. Dessous, un vote : 212 pour partir, 3 pour attendre."
  - story: On livra un prisonnier sans nom ni chef d’accusation, avec défense de lui parler. Quelqu’un lui parla. Dès lors, il y eut chaque matin un détenu de plus à l’appel et un gardien de moins, jusqu’à ce que le gouverneur fît murer la prison, les clés dedans.
    tone: grim
    traces:
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: "Les appels du matin sont notés au mur. Détenus : 300, 301, 302. Gardiens : 40, 39, 38."
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: "Une consigne est clouée là : « Ne pas répondre au prisonnier à la cagoule grise, quoi qu’il demande. »"
      - name: ${room} à l’uniforme vide
        text: Un uniforme de gardien gît à plat sur le sol, encore boutonné, les chaussettes dans les bottes.
      - name: ${room} aux murs griffonnés
        text: JE SUIS LE SERGENT LEBŒUF, JE TRAVAILLE ICI est gravé maintes fois sur le mur. Vers la fin, le nom est moins sûr.
      - name: ${room} aux murmures
        text: Dans les murs, une voix douce demande l’heure, une seule fois, et attend. NE LA LUI DITES JAMAIS est écrit au plafond.
      - name: ${room} aux ombres
        text: Une file d’ombres en cagoule tache le mur, toutes pareilles. La dernière a encore un bonnet de gardien.
      - name: ${room} aux bâillons
        text: Des bâillons de chiffon pendent à des clous, sous les mots PORT OBLIGATOIRE PENDANT LE SERVICE.
      - name: ${room} en chantier
        built: true
        text: "Auges, truelles et briques renversées gisent en tas : on a beaucoup muré, et très vite."
        furniture: [{kind: rubble, at: scattered}]
        looks:
          - at: Briques
            text: "L’ordre du gouverneur est sous l’une d’elles : « Laissez les clés. Ne comptez pas les maçons. »"
      - name: ${room} aux pages éparses
        text: Des pages du registre traînent partout, lues et relues.
        looks:
          - at: Pages
            text: "Les quarante dernières entrées sont identiques : sans nom, sans motif, cagoule grise."

prison-approach:
  - text: Une chaussée traverse le marais vers un îlot de roc, bas et chauve. Ses bornes comptent à rebours jusqu’à zéro.
    adds: waste
  - text: Un mur haut de ${20 ft} enclot un arpent de chardons, et rien d’autre. Toutes ses pointes sont tournées vers l’intérieur.
    adds: waste
  - text: La route finit dans une carrière épuisée, que dominent des moignons de tours de guet. Des cages de gibet vides grincent au vent.
    adds: crag
  - text: Des centaines de piquets numérotés couvrent le coteau. Plus bas s’effondrent les cabanes des familles venues attendre.
    adds: hillside
  - text: Un sentier monte entre deux palissades, juste assez large pour un homme. Ses marches ne sont usées que du côté de l’aller.
    tone: grim
    adds: hillside

prison-levels:
  - Le Quartier des débiteurs
  - Les Salles communes
  - La Ronde des guichetiers
  - Les Longues Peines
  - L’Aile du silence
  - Les Ateliers du bagne
  - Le Quartier des criminels
  - Les Cachots d’État
  - text: Les Cellules oubliées
    tone: grim

prison-hook:
  - text: On a retrouvé une grâce derrière une armoire, avec quatre-vingt-dix ans de retard, et la loi veut qu’elle soit lue à voix haute dans ${the room}. Les descendants du prisonnier offrent 30 po et une flèche de lard.
    tone: wry
  - Un imprimeur publie les vers d’un poète que ${founder} fit enfermer, et veut pour le frontispice un croquis fidèle de ${the room}. Il offre 40 po et un exemplaire relié.
  - text: La geôle du bailli est pleine, et il se demande si l’ancienne ferait l’affaire. Inspectez-la de l’entrée à ${the room}, faites un rapport, et il fermera les yeux sur un délit à venir.
    tone: wry
  - text: "Un vieux cambrioleur a parié une auberge que nul n’entrerait dans la prison de ${founder}, et son adversaire embauche. Inscrivez vos noms à la craie dans ${the room} et jurez-en : l’auberge vous logera gratis à vie."
    tone: wry
  - text: Le grand-père d’une veuve mourut en prison, jurant avoir gravé le nom du vrai voleur dans ${the room}. Elle offre 35 po pour un frottis.
    thing:
      name: Accusation
      text: Un nom et une cachette, gravés au clou. Le nom est celui du fils du juge.
      by: la veuve
  - text: Un serrurier paiera 40 po l’un des cadenas sans clé commandés par ${founder}. L’inventaire place le dernier dans ${the room}.
    thing:
      name: Cadenas
      text: Il pend ouvert à un piton. Ses cinq bagues à lettres forment le mot GRÂCE.
      by: le serrurier
  - text: Le petit-fils d’un guichetier s’éveille chaque matin les chevilles à vif. Il offre 50 po pour qu’on ouvre les fers restés dans ${the room}.
    tone: grim
    thing:
      name: Fers clos
      text: Ils flottent au-dessus du sol, comme autour de chevilles. La goupille ôtée, ils tombent, et des pieds nus s’éloignent.
      by: le petit-fils du guichetier

prison-caves:
  - name: Carrière des forçats
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: rubble, at: corner}]
    text: Des rochers se dressent çà et là, chacun muni d’une chaîne de cheville. D’autres, réduits en gravier, s’entassent à l’écart.
    looks:
      - at: Rochers
        text: L’un a été taillé, à raison d’un éclat par jour, en siège confortable.
    also:
      - looks:
          - at: Rochers
            text: Chacun porte en encoches la tâche du jour. Une masse gît derrière le plus gros.
  - name: Oubliette
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: Au centre, un puits naturel a reçu une grille. Un panier à pain pend au-dessus, à une poulie.
    looks:
      - at: Grille
        text: La rouille a soudé les gonds, mais un barreau se dévisse par-dessous.
    also:
      - tone: grim
        text: Une grille ferme un puits naturel, où plonge la corde du pain. La corde est tendue.
        looks:
          - at: Corde
            text: Elle remonte sans peine. Le panier contient un petit tas de boutons, offerts en paiement.
  - name: Grotte de l’évasion
    tone: wry
    size: [small, medium]
    furniture: [{kind: rubble, at: head}]
    text: Des déblais s’amassent côté ${head}, sous un boyau long de ${6 ft}. Des cuillères usées sont piquées dans le tas comme des fleurs.
    looks:
      - at: Boyau
        text: "Au fond du cul-de-sac est gravé : « Mauvais côté. Désolé, les gars. »"
    also:
      - text: Côté ${head}, des déblais s’amassent sous un boyau long de ${6 ft}. Des cuillères usées jusqu’au manche y sont mêlées.
        looks:
          - at: Boyau
            text: Il bute sur du granit. On peut s’y cacher, les pieds vers l’entrée.
  - name: Grotte des cages
    size: [medium, large]
    furniture: [{kind: cage, at: scattered}]
    text: Des cages de forme humaine pendent à des pitons, à diverses hauteurs. Toutes sont vides et tournent lentement.
    looks:
      - at: Cages
        text: L’une descend par une chaîne, et hisse une personne à ${10 ft} du sol.
    also:
      - tone: grim
        looks:
          - at: Cages
            text: La plus petite se réglait par une vis, un peu chaque année, et pas pour l’agrandir.
  - name: Grotte des fiévreux
    tone: wry
    furniture: [{kind: bed, at: scattered}]
    text: Des paillasses gisent loin les unes des autres sur le roc nu. On y passait la nourriture avec une pelle à long manche.
    looks:
      - at: Paillasses
        text: L’une cache un pot de peinture rouge, et un pinceau parfait pour les boutons.
    also:
      - looks:
          - at: Paillasses
            text: Un détenu soignait les autres, et gravait près de chacun un message pour les siens.
  - name: Cimetière des matricules
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Des tas de pierres couvrent le sol, chacun avec sa tuile numérotée et un bout de chaîne qui s’y enfonce.
    looks:
      - at: Tuiles
        text: Elles donnent aussi la date de libération. Certaines peines ont encore des années à courir.
    also:
      - looks:
          - at: Tuiles
            text: Au dos de chacune, un ami a ajouté le vrai nom du mort.
  - name: Bassin de la cale
    furniture: [{kind: pool, at: centre}]
    text: Une perche terminée par un siège bascule au-dessus d’un bassin naturel, au centre. Un sablier est noué à la poignée.
    looks:
      - at: Sablier
        text: Il devrait durer une minute, mais quelqu’un a ôté la moitié du sable.
    also:
      - tone: grim
        looks:
          - at: Sablier
            text: Son col a été bouché à la cire. Le siège est au fond du bassin.
  - name: Ciel peint
    adds: dry-floor
    furniture: [{kind: boulder, at: centre}]
    text: Un soleil et des nuages sont barbouillés à la voûte, à la chaux et à la brique pilée. Dessous, un rocher est poli par les dos.
    looks:
      - at: Rocher
        text: Un tour de rôle gravé sur son flanc donne à chaque détenu un quart d’heure d’été.
  - name: Trou noir
    size: [small, medium]
    text: Un anneau de cheville est scellé dans le roc. Tout autour, à longueur de chaîne, des mains ont poli la pierre.
    looks:
      - at: Anneau
        text: Un bouton gît à côté. Le détenu le lançait puis le cherchait, pour user le noir.
    also:
      - tone: grim
        looks:
          - at: Pierre polie
            text: Une seconde place est lustrée, juste hors de portée de la chaîne, là où quelque chose s’asseyait en face.
  - name: Source de la chiourme
    furniture: [{kind: pool, at: centre}]
    text: Douze paires de creux de genoux bordent un bassin, à une longueur de chaîne l’une de l’autre.
    looks:
      - at: Bassin
        text: L’eau est bonne. Une lime repose au fond, devant la septième place.
  - name: Salpêtrière
    furniture: [{kind: barrels, at: corner}]
    text: Un duvet blanc couvre le roc, plus haut que ne raclait un bras enchaîné. Des baquets numérotés attendent dessous.
    looks:
      - at: Duvet
        text: Une poignée jetée au feu le fait flamber violet pendant un round.
  - name: Corniche de l’évadé
    furniture: [{kind: bed, at: corner}]
    text: Un nid de couvertures de prison se cache derrière un pli du roc, parmi des tas de coquilles d’escargot.
    looks:
      - at: Nid
        text: Son hôte y tint deux ans. Une cordelette à nœuds y donne les heures des rondes.

prison-rooms:
  - name: Greffe
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: desk, at: head}]
    text: Un haut pupitre s’adosse au mur ${head}, près d’une échelle des tailles peinte. Deux semelles sont dessinées devant.
    looks:
      - at: Pupitre
        text: Il contient des tampons à chiffres, un encreur et des ordres d’écrou en blanc, déjà signés.
    also:
      - tone: grim
        looks:
          - at: Pupitre
            text: Un ordre d’écrou attend chaque membre du groupe, taille et cheveux exactement notés.
  - name: Parloir
    size: [medium, large]
    place: entrance
    furniture: [{kind: cage, at: centre}, {kind: bench, at: walls}]
    text: Au centre se dresse la cage de fer où s’asseyait le détenu. Les bancs des familles bordent les murs, juste hors de portée.
    looks:
      - at: Cage
        text: "Un barreau brille d’usure : là, en s’étirant tous deux, on se touchait quand même du bout des doigts."
  - name: Salle de tonte
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: throne, at: centre}, {kind: barrels, at: corner}]
    text: Un fauteuil de barbier à sangles est rivé au centre. Des baquets de cheveux coupés sont rangés à l’écart.
    looks:
      - at: Baquets
        text: Les cheveux sont triés par couleur pour le perruquier. Il y a de quoi faire plusieurs fausses barbes.
    also:
      - looks:
          - at: Baquets
            text: Les cheveux allaient au perruquier. Les ciseaux sont dans un baquet, et coupent encore.
  - name: Loge du guichetier
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: Un tableau à clés couvre le mur ${head}, une silhouette peinte derrière chaque crochet vide.
    looks:
      - at: Tableau
        text: "Les tarifs sont inscrits sur le bord : pour des fers plus légers, pour une chandelle, pour regarder ailleurs."
    also:
      - looks:
          - at: Tableau
            text: Les silhouettes sont exactes, et classées par quartier. Chaque clé sortait le soir et rentrait à l’aube.
  - name: Salle d’appel
    adds: dry-floor
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Entre deux rangs de piliers, des numéros peints au sol donnent sa place à chacun. Une tribune saille du mur ${head}.
    looks:
      - at: Tribune
        text: Un mannequin de paille en tenue rayée est fourré dessous. Il a répondu à l’appel pendant deux ans.
    also:
      - looks:
          - at: Tribune
            text: De là, la voix porte jusqu’au dernier numéro. Le registre d’appel y est encore enchaîné.
  - name: Dépôt des effets
    size: [medium, large]
    place: entrance
    furniture: [{kind: shelf, at: rows}]
    text: Deux rangs d’étagères portent des paquets d’habits de ville, ficelés et étiquetés pour le jour de la sortie.
    looks:
      - at: Paquets
        text: Un tour de fouille fournit la tenue de n’importe quel métier, démodée d’un siècle.
    also:
      - tone: grim
        looks:
          - at: Paquets
            text: Au dos de chaque étiquette figure un acheteur, à la date même de l’écrou.
  - name: Cellule du condamné
    tone: wry
    size: [small]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: Le lit du mur ${head} a un vrai matelas. Un menu pend au-dessus, avec un plat à cocher.
    looks:
      - at: Lit
        text: "Gravé près de l’oreiller : « Demande des fraises. Ils devront attendre juin. »"
    also:
      - looks:
          - at: Lit
            text: "Chaque occupant a gravé un conseil pour le suivant. Le dernier : « Dors si tu peux. »"
      - tone: grim
        text: Le lit du mur ${head} fait face à un cadran peint, à six heures moins cinq. Autour de l’aiguille, le plâtre est arraché à l’ongle.
        looks:
          - at: Cadran
            text: Dès qu’on ne la regarde plus, l’aiguille approche de l’heure. Elle n’y arrive jamais.
  - name: Salle du gibet
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: gallows, at: centre}, {kind: pillar, at: rows}]
    text: Un échafaud se dresse entre deux rangs de piliers, un sac de sable pendu à sa poutre. Un barème de poids est cloué au poteau.
    looks:
      - at: Échafaud
        text: La corde est encore bonne sur ${20 ft}. Elle n’a jamais servi qu’au sac.
    also:
      - looks:
          - at: Échafaud
            text: La corde est bonne sur ${20 ft}. Un levier ouvre la trappe, dont le fracas porte aux salles voisines.
      - tone: grim
        looks:
          - at: Échafaud
            text: "Le livre du bourreau porte le même nom neuf matins de suite. Dernière mention : « Nous conseille une corde plus longue. »"
  - name: Cellule du géant
    size: [large]
    place: deep
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Des chaînes grosses comme la cuisse relient deux rangs de piliers à un anneau central. Le collier ferait le tour d’une roue de charrette.
    looks:
      - at: Collier
        text: Il est toujours verrouillé, et doublé de dizaines de couvertures de prison cousues avec soin.
  - name: Appartement d’honneur
    tone: wry
    size: [medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: Un lit à courtines s’adosse au mur ${head}, et une table à écrire se trouve à l’écart. Une fenêtre avec vue est peinte sur le plâtre.
    looks:
      - at: Table
        text: Elle porte quarante brouillons d’abdication, chacun avec une faute d’orthographe voulue.
    also:
      - looks:
          - at: Table
            text: Elle porte un acte d’abdication non signé, et une plume pour chaque année où il fut présenté.
  - name: Chambre de la question
    size: [small, medium]
    place: deep
    furniture: [{kind: rack, at: centre}, {kind: table, at: corner}]
    text: Un chevalet aux cordes lâches occupe le centre. À l’écart, le pupitre du greffier lui tourne le dos.
    looks:
      - at: Pupitre
        text: Les aveux y sont déjà rédigés, avec des blancs pour les noms.
    also:
      - tone: grim
        looks:
          - at: Pupitre
            text: Un interrogatoire compte quatre-vingt-dix pages. Le greffier note le décès à la sixième, et les réponses continuent.
  - name: Cellule du magicien
    size: [small, medium]
    place: deep
    furniture: [{kind: cage, at: centre}]
    text: Au centre, une cage gainée de plomb repose sur des pieds de verre. Des moufles de fer et un bâillon de cuir y pendent.
    looks:
      - at: Moufles
        text: Elles ferment par une goupille, et interdisent le moindre geste.
  - name: Quartier du silence
    size: [medium, large]
    place: deep
    furniture: [{kind: cage, at: rows}]
    text: Des cages doublées de feutre forment deux rangs, placées de sorte qu’aucune n’en voie une autre. Un même tuyau les traverse toutes.
    looks:
      - at: Tuyau
        text: Un alphabet de coups y est gravé, cinq lettres sur cinq, facile à apprendre.
    also:
      - tone: grim
        looks:
          - at: Tuyau
            text: "Si l’on y frappe, la dernière cage répond aussitôt : COMBIEN DE TEMPS. Elle est soudée, et vide."
  - name: Cabinet du mouchard
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: bench, at: corner}]
    text: Des tubes d’étain sortent des murs, terminés par des cornets numérotés. Un banc rembourré se trouve à l’écart.
    looks:
      - at: Banc
        text: Les notes de l’espion sont dessous. Elles suivent la longue histoire qu’un détenu contait le soir, et en implorent la fin.
    also:
      - looks:
          - at: Banc
            text: Les notes de l’espion sont dessous. Un seul tube est encore libre, et apporte les bruits de la salle voisine.
  - name: Recoin des faussaires
    size: [small, medium]
    place: hidden
    furniture: [{kind: desk, at: corner}]
    text: Une planche est calée à l’écart en guise de pupitre. Dessus, des plumes en arête de poisson et des sceaux taillés dans des talons de botte.
    looks:
      - at: Sceaux
        text: L’un imite assez bien celui de ${founder}, et passerait dans la pénombre.
  - name: Taverne des forçats
    adds: dry-floor
    place: hidden
    furniture: [{kind: cauldron, at: head}, {kind: barrels, at: scattered}]
    text: Un alambic tiré d’une lessiveuse est tapi contre le mur ${head}. Des tinettes retournées servent de sièges.
    looks:
      - at: Alambic
        text: Il reste une chopine d’alcool de navet, qui brûle aussi bien que l’huile de lampe.
  - name: Cellule sans numéro
    size: [small, medium]
    place: hidden
    furniture: [{kind: bed, at: head}]
    text: Au mur ${head}, un lit est garni de draps brodés d’un chiffre. Un masque de velours à serrure repose sur l’oreiller.
    looks:
      - at: Draps
        text: Le chiffre est celui de ${founder}, qui passait alors pour diriger les lieux.
  - name: Salle commune
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des bat-flanc inclinés forment deux rangs. Une seule longue chaîne passe dans un anneau au pied de chacun.
    looks:
      - at: Chaîne
        text: Longue de ${40 ft}, elle tient par une seule goupille, hors de portée des dormeurs.
    also:
      - tone: grim
        looks:
          - at: Chaîne
            text: Elle compte un anneau de plus qu’il n’y a de places, et c’est le plus usé.
  - name: Moulin de discipline
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}, {kind: pillar, at: rows}]
    text: Un tambour à marches, assez large pour vingt, est monté entre deux rangs de piliers. Des cloisons isolaient chaque marcheur.
    looks:
      - at: Tambour
        text: Son axe n’entraîne qu’un frein, qu’un gardien pouvait serrer d’une vis.
  - name: Atelier d’étoupe
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: crates, at: head}]
    text: Des bancs forment deux rangs, une pointe à chaque place. Des bacs de bouts de cordage goudronné s’adossent au mur ${head}.
    looks:
      - at: Bacs
        text: La fibre effilée prend à la moindre étincelle, et calfate une barque ou un tonneau.
  - name: Forge des fers
    tone: wry
    size: [small, medium]
    furniture: [{kind: anvil, at: centre}, {kind: rack, at: walls}]
    text: L’enclume centrale est flanquée d’un repose-cheville. Des fers pendent aux râteliers des murs, de la taille ogre à la taille halfelin.
    looks:
      - at: Enclume
        text: Son poinçon et son marteau font sauter en une minute n’importe quel fer riveté.
    also:
      - text: L’enclume est flanquée d’un repose-cheville. Aux râteliers, les fers pendent par ordre de poids, frappés d’un nombre d’années.
        looks:
          - at: Enclume
            text: Son poinçon et son marteau font sauter en une minute n’importe quel fer riveté.
  - name: Préau
    tone: wry
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Les pas ont creusé un cercle dans le pavé, entre deux rangs de piliers. Une corde le suit, nouée tous les cinq pas.
    looks:
      - at: Cercle
        text: "Au bord, un pavé descellé cachait des messages. Le dernier dit : « Demain, même chose ? »"
    also:
      - looks:
          - at: Cercle
            text: Au bord, un pavé descellé cachait des messages. Le dernier donne le nom d’un mouchard.
  - name: Salle de surveillance
    tone: wry
    size: [large]
    furniture: [{kind: dais, at: centre}, {kind: cage, at: walls}]
    text: Des cages bordent les murs, toutes tournées vers une guérite à persiennes, sur une estrade centrale. Une tête coiffée se devine derrière les lames.
    looks:
      - at: Guérite
        text: La tête est en bois, au bout d’un bâton. Nul ne s’est jamais assis sur le siège.
    also:
      - looks:
          - at: Guérite
            text: La tête est un leurre de bois. De l’intérieur, on voit toute la salle sans être vu.
      - tone: grim
        looks:
          - at: Guérite
            text: Elle n’a pas de porte, et fut bâtie autour de son siège. Les lames pivotent pour suivre qui bouge.
  - name: Chapelle des pénitents
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: altar, at: head}]
    text: Deux rangs de bancs sont cloisonnés en places uniques, tels des cercueils debout. De chacune, on ne voit que l’autel du mur ${head}.
    looks:
      - at: Bancs
        text: De nouvelles paroles de cantiques y sont gravées, pour passer les nouvelles en chantant.
  - name: Salle du brouet
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: cauldron, at: head}]
    text: Les écuelles sont creusées à même deux rangs de tables. Un chaudron s’adosse au mur ${head}, une spatule debout dedans.
    looks:
      - at: Chaudron
        text: La recette est moulée sur son flanc. La dose d’avoine a été deux fois rabaissée à la lime.
    also:
      - tone: grim
        looks:
          - at: Chaudron
            text: Sur l’ardoise, l’avoine baisse de semaine en semaine. Il y a de la viande chaque lendemain de décès.
  - name: Salle des débiteurs
    tone: wry
    size: [medium, large]
    furniture: [{kind: bed, at: walls}, {kind: table, at: centre}]
    text: Le long des murs, de beaux atours rapiécés isolent les lits. Une table centrale porte des cartes et une sébile au bout d’une perche.
    looks:
      - at: Table
        text: Des dettes de jeu y sont notées. On devait à un détenu plus que ne vaut le royaume.
    also:
      - looks:
          - at: Table
            text: La dette de chacun y est notée, grossie chaque semaine de la pension. La perche mesure ${10 ft}.
  - name: Salle des assises
    tone: wry
    size: [medium, large]
    furniture: [{kind: throne, at: head}, {kind: cage, at: centre}, {kind: bench, at: walls}]
    text: Au mur ${head}, le fauteuil du juge domine un box central hérissé de pointes. Les bancs du jury bordent les murs.
    looks:
      - at: Fauteuil
        text: Un dé est glissé sous le coussin, avec des années de peine en guise de points.
    also:
      - looks:
          - at: Fauteuil
            text: Un bonnet noir et un sablier sont rangés dessous. La défense avait droit à trois minutes.
  - name: Cantine des gardiens
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: Des matraques pendent aux râteliers, autour d’une table marquée de ronds de chope. Des chaussons de feutre s’alignent dessous.
    looks:
      - at: Chaussons
        text: Ils font taire même des bottes cloutées, mais s’usent en un jour.
  - name: Cellule à manivelle
    tone: wry
    size: [small]
    furniture: [{kind: wheel, at: head}]
    text: Une manivelle de fer sort d’un tambour, au mur ${head}. Au-dessus, un cadran marque DÉJEUNER, DÎNER et SOUPER.
    looks:
      - at: Manivelle
        text: Au bout de deux mille révolutions, une trappe s’ouvre et lâche un très vieux biscuit.
    also:
      - looks:
          - at: Manivelle
            text: Chaque repas coûtait deux mille révolutions. La poignée se dégoupille, et fait un bon levier.
  - name: Chenil des limiers
    size: [small, medium]
    furniture: [{kind: cage, at: walls}]
    text: Des niches vides bordent les murs. Au-dessus pendent des centaines de chiffons numérotés, coupés dans la chemise de chaque détenu.
    looks:
      - at: Chiffons
        text: "Ils cachent une prise de gardien : un sachet de poivre à dérouter n’importe quel flair."
  - name: Salle du pilori
    tone: wry
    furniture: [{kind: rack, at: centre}]
    text: Un pilori à trois places occupe le centre. Des écriteaux y pendent à des ficelles, chacun avec son délit.
    looks:
      - at: Écriteaux
        text: On y lit A SIFFLÉ, A EU L’AIR D’ESPÉRER et A DEMANDÉ LA DATE.
      - at: Pilori
        text: Il ferme encore par une cheville, et retient tout être de taille humaine.
    also:
      - looks:
          - at: Écriteaux
            text: On y lit VOL DE PAIN, COUPS À UN GARDIEN et ÉVASION.
          - at: Pilori
            text: Il ferme par une cheville, et retient tout être de taille humaine.
  - name: Bureau du gouverneur
    tone: wry
    size: [small, medium]
    furniture: [{kind: desk, at: head}, {kind: shelf, at: walls}]
    text: Un large bureau s’adosse au mur ${head}. Autour, les étagères regorgent de recours en grâce, classés par date.
    looks:
      - at: Recours
        text: Aucun n’a été ouvert. Une liasse cale un pied du bureau.
    also:
      - looks:
          - at: Recours
            text: Une mère écrivit chaque mois pendant dix-neuf ans. Sa dernière lettre porte « Accordé », et ne fut jamais transmise.
  - name: Musée des saisies
    tone: wry
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Les étagères des murs exposent des objets pris aux détenus, chacun avec un carton qui donne la date et la cachette.
    looks:
      - at: Étagères
        text: On y trouve une lime cuite dans un pain, une dague de savon et ${30 ft} de corde en cheveux tressés.
    also:
      - looks:
          - at: Étagères
            text: Un talon creux, une scie tirée d’un busc et ${30 ft} de corde en couverture peuvent encore servir.
  - name: Blanchisserie
    size: [medium, large]
    furniture: [{kind: cauldron, at: rows}, {kind: wheel, at: head}]
    text: Des lessiveuses forment deux rangs, et une grande calandre s’adosse au mur ${head}. Des blouses rayées pendent en l’air comme des fanions.
    looks:
      - at: Calandre
        text: Ses rouleaux tournent encore, et aplatissent tout, jusqu’à un casque.
  - name: Cellule de l’astronome
    size: [small]
    furniture: [{kind: bed, at: corner}]
    text: Des calculs couvrent les murs, gravés au clou par quelqu’un qui ne voyait pas le ciel. Un lit se trouve à l’écart.
    looks:
      - at: Calculs
        text: Ils prédisent toutes les éclipses pour trois cents ans, sans erreur jusqu’ici.
  - name: Atelier des sacs
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: walls}, {kind: crates, at: centre}]
    text: Des tables de couture bordent les murs, leurs aiguilles retenues par un fil de fer. Une caisse de sacs finis occupe le centre.
    looks:
      - at: Sacs
        text: Une douzaine sont bons. L’un, adressé au port, a des trous d’air et son cordon à l’intérieur.
    also:
      - looks:
          - at: Sacs
            text: Une douzaine sont bons. Chacun porte dans l’ourlet le matricule de qui l’a cousu.
  - name: Bain d’épouillage
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: Au centre se creuse une auge encroûtée de jaune. Une poutre en travers forçait chaque baigneur à plonger tout entier.
    looks:
      - at: Auge
        text: La croûte est de soufre et de soude. Une poignée jetée au feu dégage une fumée suffocante.
  - name: Salle du règlement
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Des articles sont gravés de haut en bas sur deux rangs de piliers. Au mur ${head}, une statue de la Justice tient des clés au lieu d’une balance.
    looks:
      - at: Articles
        text: Le 412 libère tout détenu capable de réciter les 411 autres. Il est gravé très haut.
    also:
      - looks:
          - at: Articles
            text: Chacun fixe sa peine en jours de cachot. Ceux qui sont à portée de main ont été effacés par l’usure.

prison-site:
  - la Vieille Geôle
  - le Mont-aux-Fers
  - les Cachots Noirs
  - la Roche du Guichetier
  - Longuepeine
  - le Verrou du Roi

prison-anywhere:
  - name: Poste de fouille
    furniture: [{kind: table, at: corner}]
    text: Deux mains sont peintes en hauteur, très écartées. Des souliers fendus et des pains rompus couvrent un tréteau.
    looks:
      - at: Tréteau
        text: Un crochet a échappé aux fouilleurs, fiché dans la tranche de leur propre table.
  - name: Piste des boulets
    text: Des boulets forment une pyramide, d’où une piste battue mène aux traces d’une autre.
    looks:
      - at: Boulets
        text: Les forçats les portaient tout le jour de l’une à l’autre. Chacun pèse ${30 lb}, et celui du coin libère tous les autres.
    also:
      - tone: wry
        looks:
          - at: Boulets
            text: L’un est en liège peint. Il est bien plus usé que les autres.
  - name: Comptoir du pain
    furniture: [{kind: scales, at: head}]
    text: Côté ${head}, une balance est enchaînée à un comptoir. Des fils à partager le pain pendent au bord.
    looks:
      - at: Balance
        text: Une boulette de cire, sous un plateau, volait une once à chaque détenu.
  - name: Poste de la marque
    furniture: [{kind: brazier, at: centre}]
    text: Des fers reposent dans un brasero, chacun terminé par une lettre à l’envers. Une planche est couverte d’essais.
    looks:
      - at: Fers
        text: V pour voleur, F pour faussaire, E pour évadé. Les anciens du pays connaissent encore ces marques.
    also:
      - tone: grim
        looks:
          - at: Fers
            text: L’un porte un signe que nul ne sait lire. Sa marque d’essai ronge encore la planche.
  - name: Parc de la chaîne
    furniture: [{kind: cage, at: centre}]
    text: Dans un parc de claies de fer s’entassent des baluchons, étiquetés pour un port. Des colliers vont par deux sur une longue chaîne.
    looks:
      - at: Chaîne
        text: Elle mesure ${30 ft}. Les baluchons contiennent des graines, gardées pour l’autre rive.
  - name: Coin des perpétuels
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: Chaque siège s’est usé à la forme d’une seule personne. Une partie d’échecs attend, en pièces de mie durcie.
    looks:
      - at: Partie
        text: On jouait un coup par semaine, gravé à côté. Les blancs gagnent en deux coups.
    also:
      - tone: wry
        looks:
          - at: Partie
            text: Les noirs ont perdu leur dame, et un billet accuse les blancs de l’avoir mangée.
  - name: Cour du fouet
    adds: dry-floor
    furniture: [{kind: post, at: centre}]
    text: Un poteau porte des menottes à trois hauteurs. Un tambour et un boulier attendent à côté.
    looks:
      - at: Boulier
        text: Il comptait les coups. Une main charitable a collé dix boules du côté des coups donnés.
    also:
      - tone: grim
        looks:
          - at: Boulier
            text: Il en est à 212 sur 500. Tant que quelqu’un est là, une boule glisse à chaque minute.
  - name: Bureau de la censure
    furniture: [{kind: table, at: corner}]
    text: Des lettres pendent à un fil, ajourées aux ciseaux comme de la dentelle. Un panier recueille les chutes.
    looks:
      - at: Panier
        text: Il ne contient que des noms de lieux, des dates et le mot « innocent ».
    also:
      - tone: wry
        looks:
          - at: Panier
            text: Le censeur a collé les meilleurs passages dans un billet doux de son cru.
  - name: Atelier de la paille
    adds: dry-floor
    furniture: [{kind: table, at: scattered}]
    text: Des coffrets, des chapeaux et un vaisseau miniature attendent, faits de paille de lit et d’os de soupe.
    looks:
      - at: Vaisseau
        text: Il est trop frêle pour voyager. Le gréement est en cheveux, qui passent du brun au blanc.
  - name: Quartier des mères
    furniture: [{kind: bed, at: scattered}]
    text: Des berceaux taillés dans des baquets flanquent les grabats. Sur un poteau, les tailles s’arrêtent vers sept ans.
    looks:
      - at: Poteau
        text: À cet âge, on envoyait les enfants dehors. Leur adresse est gravée près du dernier trait.
    also:
      - tone: grim
        text: De petites poupées de bois sont rangées près des grabats, chacune avec sa chaînette de paille.
        looks:
          - at: Poupées
            text: Les enfants nés ici ne connaissaient pas d’autres gens. L’une a des clés, et des épingles dans les yeux.
  - name: Poste d’alarme
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, un triangle de fer domine un râtelier de longues fourches à ressort.
    looks:
      - at: Fourches
        text: L’une, intacte, tient un homme par le cou à ${6 ft}. Sonner le triangle impose un jet de monstres errants.
  - name: Promenoir
    text: Une ligne blanche fait le tour des lieux, à un pas du bord. Au-delà, le sol sans usure est piqué d’impacts de carreaux.
    looks:
      - at: Ligne
        text: On tirait sur qui la franchissait. Une balle de chiffon gît encore une main plus loin.
    also:
      - tone: grim
        looks:
          - at: Ligne
            text: Qui la franchit entend bander une arbalète, juste derrière lui. Rien de plus.
  - name: École des détenus
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: Des bancs font face à un alphabet tracé à la suie. Des bacs de sable servaient d’ardoises.
    looks:
      - at: Bacs
        text: L’un garde le début d’un recours, corrigé par un autre doigt.
    also:
      - tone: wry
        looks:
          - at: Alphabet
            text: A comme Alibi, B comme Barreau, C comme C’est pas moi.
  - name: Dépôt des tinettes
    furniture: [{kind: barrels, at: scattered}]
    text: Des seaux à couvercle sont rangés par numéro de cellule, avec leurs jougs. Ils sentent la chaux.
    looks:
      - at: Seaux
        text: L’un a un double fond, qui portait les billets d’un quartier à l’autre.
  - name: Réserve des cagoules
    furniture: [{kind: rack, at: head}]
    text: Côté ${head} pendent des cagoules à longue visière, chacune avec son numéro de laiton.
    looks:
      - at: Cagoules
        text: On les portait hors de la cellule, pour que nul ne reconnaisse personne. On n’y voit que les pieds.
    also:
      - tone: grim
        text: Des cagoules numérotées pendent côté ${head}. Toutes sont plates, sauf une, qui a un nez et un menton.
        looks:
          - at: Cagoule
            text: Elle s’affaisse au toucher, dans un long soupir.
  - name: Cour du roi des gueux
    furniture: [{kind: throne, at: head}]
    text: Côté ${head} s’élève un siège fait de neuf matelas. Les bottes prises aux nouveaux s’alignent devant.
    looks:
      - at: Bottes
        text: Il y en a pour tous les pieds. Une matraque est cachée dans les matelas.
    also:
      - tone: wry
        looks:
          - at: Siège
            text: Un avis donne les heures où le gouverneur peut être reçu.
  - name: Atelier des râpes
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Une poussière rouge couvre tout. Sur un tréteau, un rondin de bois de teinture attend sous une râpe à deux chaînes.
    looks:
      - at: Poussière
        text: Mouillée, elle teint peau et tissu couleur de sang pour une semaine.
  - name: Cabinet des signalements
    furniture: [{kind: table, at: corner}]
    text: Des compas reposent sur une table, sous des centaines de profils de papier enfilés sur des fils.
    looks:
      - at: Profils
        text: Chacun note cicatrices et métier. Celui qui porte EN FUITE a l’oreille fendue, et serait bien vieux.
    also:
      - tone: wry
        looks:
          - at: Profils
            text: Le dessinateur ne savait faire qu’un nez, ce qui valut bien des arrestations.
  - name: Logis des otages
    furniture: [{kind: bed, at: scattered}]
    text: De bons lits sont espacés, chacun sous l’écu d’une famille. Des livres d’école traînent près du plus petit.
    looks:
      - at: Écus
        text: Ces familles règnent encore alentour. Derrière chacun, un billet nomme le traité que garantissait le dormeur.
    also:
      - tone: grim
        looks:
          - at: Écus
            text: L’un a été retourné. Dessous, le lit est défait, et le devoir s’arrête au milieu d’une addition.
  - name: Galerie des jours
    text: Des bâtons groupés par cinq couvrent tout ce qu’un bras peut atteindre, de centaines de mains.
    looks:
      - at: Bâtons
        text: La plus longue suite fait trente et un ans, et finit par le dessin d’une grille ouverte.
    also:
      - tone: grim
        looks:
          - at: Bâtons
            text: Une suite, d’une seule main, totalise cent soixante ans. Il y a de la poussière fraîche sous le dernier.
  - name: Réserve du bourreau
    furniture: [{kind: crates, at: corner}]
    text: Des cordes lestées pendent d’en haut, pour perdre leur élasticité. Une caisse de bonnets blancs est ouverte.
    looks:
      - at: Cordes
        text: Trois sont bonnes, longues de ${15 ft} et graissées pour coulisser sans bruit.
    also:
      - tone: wry
        looks:
          - at: Caisse
            text: Elle contient aussi de la corde débitée en porte-bonheur. Il y en a bien plus qu’il n’en servit jamais.
  - name: Coin du tatoueur
    furniture: [{kind: bench, at: corner}]
    text: Hirondelles, clés et chaînes brisées sont dessinées à la suie au-dessus d’un banc, avec leur prix en pain.
    looks:
      - at: Dessins
        text: C’est un code des crimes et des peines. Les vieux voleurs se fient à qui porte l’hirondelle.
  - name: Poste des pompes
    furniture: [{kind: wheel, at: centre}]
    text: Un balancier de pompe offre dix poignées, chacune avec sa menotte. Une jauge peinte finit au mot NOYÉS.
    looks:
      - at: Pompe
        text: Le tuyau est coupé. Elle ne fait plus que mugir, assez fort pour porter à deux salles.
  - name: Bureau des levées d’écrou
    furniture: [{kind: desk, at: head}]
    text: Côté ${head}, un bureau porte une pile de sachets et des besicles fumées.
    looks:
      - at: Sachets
        text: Chacun contenait un pain et un sauf-conduit. On prêtait les besicles pour revoir le soleil.
  - name: Chemin de sable
    text: Un sable fin s’étend d’un bord à l’autre, et un large râteau pend près de l’entrée.
    looks:
      - at: Sable
        text: On le ratissait le soir pour y lire les pas. Il garde trace de tout ce qui est passé, et peut se ratisser encore.
    also:
      - tone: grim
        looks:
          - at: Sable
            text: Le groupe passé, il montre une piste de trop, aux pas courts, comme entravés.
  - name: Échoppe du prévôt de salle
    furniture: [{kind: shelf, at: corner}]
    text: Bouts de chandelle, cornets de sel et cartes à l’unité sont étalés derrière un filet.
    looks:
      - at: Étal
        text: Il reste six bouts de chandelle. D’après l’ardoise, la moitié des gardiens avaient des dettes ici.
  - name: Recoin des conjurés
    furniture: [{kind: bench, at: corner}]
    text: Une couverture fait écran. Derrière, des brins de paille dessinent un dédale, avec des cailloux aux croisements.
    looks:
      - at: Pailles
        text: C’est un plan exact des salles voisines. Les cailloux sont des sentinelles.
  - name: Quartier des hérétiques
    furniture: [{kind: altar, at: corner}]
    text: Un minuscule autel est bâti de cuillères et de croûtes. Une écriture serrée rayonne tout autour.
    looks:
      - at: Écriture
        text: C’est un livre saint interdit, restitué de mémoire par quarante personnes, à un chapitre chacune.
  - name: Quartier des cages étroites
    furniture: [{kind: cage, at: walls}]
    text: Des cages verticales, larges comme deux épaules, sont fixées tout autour. Chacune a son ardoise pour les heures.
    looks:
      - at: Cages
        text: Elles se ferment du dehors, et l’une garderait sûrement un captif.
    also:
      - tone: grim
        looks:
          - at: Ardoises
            text: La plupart portent 6 ou 12. L’une dit JUSQU’À MON RETOUR, et les souliers sont encore dans la cage.
  - name: Guichet des colis
    adds: dry-floor
    furniture: [{kind: baskets, at: corner}]
    text: Des paniers envoyés par les familles s’empilent, chaque gâteau et chaque fromage percé d’une broche.
    looks:
      - at: Paniers
        text: Les vivres sont en poussière. Une écharpe se détricote en ${50 ft} de ficelle très solide.
    also:
      - tone: wry
        looks:
          - at: Paniers
            text: L’un contient une grosse lime, dont le manche cache un tout petit gâteau.

prison-motifs:
  - name: Tuyau parlant
    answer: "Un même tuyau de plomb parcourt toute la prison, et les détenus s’y parlaient. Un coup s’entend partout où il affleure : un groupe séparé peut s’en servir pour communiquer, ou pour faire diversion."
    details:
      - text: Un tuyau de plomb passe à hauteur de cheville, tout bosselé au même endroit.
        look: Un coup frappé ici résonne partout où il affleure.
      - text: Une cuillère pend par un fil à un coude de tuyau gris.
        at: Cuillère
        look: Elle servait de marteau, et frémit quand on frappe ailleurs.
      - text: Des lettres sont gravées en carré près d’un bout de tuyau.
        look: "C’est le code : la ligne, puis la colonne. Il s’apprend en un tour."
      - text: Les gardiens ont emmailloté un tuyau de toile, où quelqu’un a fait un trou.
        look: L’oreille au trou, on entend tout combat proche du tuyau.
      - text: BONNE NUIT À TOUS est gravé au-dessus d’un tronçon de plomb.
        at: Message
        look: On le frappait d’ici chaque soir. Le tuyau porte encore.
  - name: Hirondelles
    answer: La seule détenue jamais évadée sans aide revint marquer le chemin pour les autres. Chaque hirondelle vole vers l’issue qui ramène le plus vite au jour.
    details:
      - text: Une hirondelle grande comme un ongle est gravée à hauteur de genou.
        at: Hirondelle
        look: Son bec montre le plus court chemin vers la sortie.
      - text: Un oiseau à queue fourchue est tracé là-haut, à la fumée de chandelle.
        at: Oiseau
        look: Il vole vers le jour.
      - text: Sous une tache de badigeon transparaît une forme d’oiseau.
        look: Les gardiens l’ont cachée, mais elle montre encore la sortie.
      - text: Un oiseau de fer-blanc plié est coincé dans une fente.
        at: Oiseau
        look: Il regarde vers la sortie. COURAGE est piqué sur son aile.
      - text: Des fils bleus, tirés d’une couverture, dessinent deux ailes.
        look: La plus longue est du côté de la sortie.
  - name: Matricule 41
    tone: grim
    answer: Le détenu 41 fut omis du registre, et donc jamais nourri ni libéré. Il suit le groupe à une salle de distance, jusqu’à ce qu’on appelle son numéro en ajoutant « Libéré ».
    details:
      - text: Des numéros peints se suivent, et sautent de 40 à 42. L’intervalle est gras de traces de doigts.
        look: Qui prononce le numéro manquant entend « Présent », dans son dos.
      - text: Une écuelle frappée du 41 est posée là, raclée au point d’être translucide.
        look: Ce qu’on y laisse a disparu au regard suivant.
      - text: Une chaîne traîne quelque part en arrière, et s’arrête un instant trop tard.
        at: Chaîne
        look: Il n’y a là qu’une éraflure dans la poussière.
      - text: JE SUIS ENCORE LÀ est gravé tout en bas, et signé de deux chiffres.
        at: Chiffres
        look: "Un 4 et un 1. Dessous : « Appelez-moi, dites que je peux partir. »"
      - text: Une ceinture est roulée là, percée de nouveaux trous presque jusqu’à la boucle.
        at: Ceinture
        look: Elle porte le 41. Qui la prend sent qu’on tire doucement dessus.
  - name: Évasions manquées
    tone: wry
    answer: Condamné à trois semaines, Colas Pinson tenta soixante évasions et fit ainsi quarante ans. Une plaque officielle marque chaque tentative, dont il reste toujours un objet utile.
    details:
      - text: Une plaque PINSON, TENTATIVE 9 surmonte un trou profond d’une coudée.
        look: Une bonne truelle est au fond.
      - text: Des ailes faites de deux couvertures pendent sous une plaque TENTATIVE 23.
        at: Ailes
        look: Elles ne volent pas, mais fournissent deux perches légères.
      - text: Une mitre d’évêque en pâte de brouet est étiquetée ENCORE PINSON.
        look: La barbe assortie fait illusion à dix pas.
      - text: "Une corde de chaussettes pend d’en haut, près d’une plaque : TENTATIVE 37 (EN INTÉRIEUR)."
        at: Corde
        look: Longue de ${20 ft}, elle porte une personne.
      - text: Une toile peinte en fausse pierre a deux trous pour les yeux, et sa plaque numérotée.
        at: Toile
        look: Elle cache qui reste immobile. Pinson éternua.
