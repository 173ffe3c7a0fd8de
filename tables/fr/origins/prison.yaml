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
  - Les Hôtes de ${founder}
  - Sur ordre de ${founder}
  - Le ${prison-thing} ${prison-epithet}
  - Par-delà le ${prison-thing} ${prison-epithet}
  - La Geôle du ${prison-thing} ${prison-epithet}
  - Quatre-vingt-dix-neuf ans et un jour
  - La Maison de l’oubli
  - Nul ne sortira
  - La Dernière Ronde du guichetier
  - Au pain, à l’eau et à la pierre
  - Une peine sans fin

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
  - ${capital founder} avait juré de ne jamais faire mourir personne, et comptait beaucoup d’ennemis. Cette prison fut creusée pour préserver à la fois le serment et la paix.
  - Dans l’idée que le silence et des heures régulières amendent tout coquin, ${founder} conçut une prison modèle, loin des mauvaises influences. On vint de trois royaumes pour l’admirer, et nul ne demanda à rester.
  - Après la révolte, on avait quatre mille captifs et nulle part où les mettre. ${capital founder} leur donna des pelles, et leur dit de s’arrêter quand il y aurait de la place.
  - ${capital founder} acheta le droit de détenir les débiteurs du royaume et de leur facturer la pension. Comme nul ne pouvait sortir endetté, il fallut agrandir la prison chaque année.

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
        text: "QUAND ILS ATTAQUERONT L’OIE est gravé en petit sur le mur. Par-dessus est peint, en très grand : MAINTENANT."
      - name: ${room} aux clés gravées
        text: Des profils de clés sont gravés au bas du mur, chacun maintes fois repris avec d’infimes corrections.
        looks:
          - at: Profils
            text: Leurs dates s’étalent sur onze ans. Le dernier est coché.
      - name: ${room} aux copeaux d’os
        text: Des raclures d’os et des clés manquées se sont répandues de derrière une pierre descellée.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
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
        text: Des blouses rayées gisent partout, jetées par des gens qui avaient trouvé mieux.
        looks:
          - at: Blouses
            text: "Un mot est épinglé sur l’une : « Sortis par la grande porte, le jour de la fête. Merci au serrurier. »"
  - story: Le royaume perdit une guerre, et ses vainqueurs n’apprirent jamais l’existence de la prison. Les gages cessèrent, puis les charrettes de vivres. Gardiens et détenus attendirent six ans des ordres en partageant ce qu’ils avaient, et partirent enfin ensemble fonder un village.
    traces:
      - name: ${room} aux lettres
        text: Des copies de lettres à la capitale sont collées dans l’ordre, toutes pour demander des instructions. La dernière tient en une ligne.
      - name: ${room} à la liste
        text: Les rations sont notées à la craie sur deux colonnes, PERSONNEL et DÉTENUS. À mi-hauteur, le trait qui les sépare s’arrête.
      - name: ${room} en culture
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
  - Une chaussée traverse le marais vers un îlot de roc, bas et chauve. Ses bornes comptent à rebours jusqu’à zéro.
  - Un mur haut de ${20 ft} enclot un arpent de chardons, et rien d’autre. Toutes ses pointes sont tournées vers l’intérieur.
  - La route finit dans une carrière épuisée, que dominent des moignons de tours de guet. Des cages de gibet vides grincent au vent.
  - Des centaines de piquets numérotés couvrent le coteau. Plus bas s’effondrent les cabanes des familles venues attendre.

prison-levels:
  - Le Quartier des débiteurs
  - Les Salles communes
  - La Ronde des guichetiers
  - Les Longues Peines
  - L’Aile du silence
  - Les Ateliers du bagne
  - Le Quartier des criminels
  - Les Cachots d’État

prison-hook:
  - On a retrouvé une grâce derrière une armoire, avec quatre-vingt-dix ans de retard, et la loi veut qu’elle soit lue à voix haute dans ${the room}. Les descendants du prisonnier offrent 30 po et une flèche de lard.
  - Un imprimeur publie les vers d’un poète que ${founder} fit enfermer, et veut pour le frontispice un croquis fidèle de ${the room}. Il offre 40 po et un exemplaire relié.
  - La geôle du bailli est pleine, et il se demande si l’ancienne ferait l’affaire. Inspectez-la de l’entrée à ${the room}, faites un rapport, et il fermera les yeux sur un délit à venir.
  - "Un vieux cambrioleur a parié une auberge que nul n’entrerait dans la prison de ${founder}, et son adversaire embauche. Inscrivez vos noms à la craie dans ${the room} et jurez-en : l’auberge vous logera gratis à vie."

prison-caves:
  - name: Carrière des forçats
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: rubble, at: corner}]
    text: Des rochers se dressent çà et là, chacun muni d’une chaîne de cheville. D’autres, réduits en gravier, s’entassent à l’écart.
    looks:
      - at: Rochers
        text: L’un a été taillé, à raison d’un éclat par jour, en siège confortable.
  - name: Oubliette
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: Au centre, un puits naturel a reçu une grille. Un panier à pain pend au-dessus, à une poulie.
    looks:
      - at: Grille
        text: La rouille a soudé les gonds, mais un barreau se dévisse par-dessous.
  - name: Grotte de l’évasion
    size: [small, medium]
    furniture: [{kind: rubble, at: head}]
    text: Des déblais s’amassent côté ${head}, sous un boyau long de ${6 ft}. Des cuillères usées sont piquées dans le tas comme des fleurs.
    looks:
      - at: Boyau
        text: "Au fond du cul-de-sac est gravé : « Mauvais côté. Désolé, les gars. »"
  - name: Grotte des cages
    size: [medium, large]
    furniture: [{kind: cage, at: scattered}]
    text: Des cages de forme humaine pendent à des pitons, à diverses hauteurs. Toutes sont vides et tournent lentement.
    looks:
      - at: Cages
        text: L’une descend par une chaîne, et hisse une personne à ${10 ft} du sol.
  - name: Grotte des fiévreux
    furniture: [{kind: bed, at: scattered}]
    text: Des paillasses gisent loin les unes des autres sur le roc nu. On y passait la nourriture avec une pelle à long manche.
    looks:
      - at: Paillasses
        text: L’une cache un pot de peinture rouge, et un pinceau parfait pour les boutons.
  - name: Cimetière des matricules
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Des tas de pierres couvrent le sol, chacun avec sa tuile numérotée et un bout de chaîne qui s’y enfonce.
    looks:
      - at: Tuiles
        text: Elles donnent aussi la date de libération. Certaines peines ont encore des années à courir.
  - name: Bassin de la cale
    furniture: [{kind: pool, at: centre}]
    text: Une perche terminée par un siège bascule au-dessus d’un bassin naturel, au centre. Un sablier est noué à la poignée.
    looks:
      - at: Sablier
        text: Il devrait durer une minute, mais quelqu’un a ôté la moitié du sable.
  - name: Ciel peint
    furniture: [{kind: boulder, at: centre}]
    text: Un soleil et des nuages sont barbouillés à la voûte, à la chaux et à la brique pilée. Dessous, un rocher est poli par les dos.
    looks:
      - at: Rocher
        text: Un tour de rôle gravé sur son flanc donne à chaque détenu un quart d’heure d’été.

prison-rooms:
  - name: Greffe
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Un haut pupitre s’adosse au mur ${head}, près d’une échelle des tailles peinte. Deux semelles sont dessinées devant.
    looks:
      - at: Pupitre
        text: Il contient des tampons à chiffres, un encreur et des ordres d’écrou en blanc, déjà signés.
  - name: Parloir
    size: [medium, large]
    place: entrance
    furniture: [{kind: cage, at: centre}, {kind: bench, at: walls}]
    text: Au centre se dresse la cage de fer où s’asseyait le détenu. Les bancs des familles bordent les murs, juste hors de portée.
    looks:
      - at: Cage
        text: "Un barreau brille d’usure : là, en s’étirant tous deux, on se touchait quand même du bout des doigts."
  - name: Salle de tonte
    size: [small, medium]
    place: entrance
    furniture: [{kind: throne, at: centre}, {kind: barrels, at: corner}]
    text: Un fauteuil de barbier à sangles est rivé au centre. Des baquets de cheveux coupés sont rangés à l’écart.
    looks:
      - at: Baquets
        text: Les cheveux sont triés par couleur pour le perruquier. Il y a de quoi faire plusieurs fausses barbes.
  - name: Loge du guichetier
    size: [small]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: Un tableau à clés couvre le mur ${head}, une silhouette peinte derrière chaque crochet vide.
    looks:
      - at: Tableau
        text: "Les tarifs sont inscrits sur le bord : pour des fers plus légers, pour une chandelle, pour regarder ailleurs."
  - name: Salle d’appel
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Entre deux rangs de piliers, des numéros peints au sol donnent sa place à chacun. Une tribune saille du mur ${head}.
    looks:
      - at: Tribune
        text: Un mannequin de paille en tenue rayée est fourré dessous. Il a répondu à l’appel pendant deux ans.
  - name: Dépôt des effets
    size: [medium, large]
    place: entrance
    furniture: [{kind: shelf, at: rows}]
    text: Deux rangs d’étagères portent des paquets d’habits de ville, ficelés et étiquetés pour le jour de la sortie.
    looks:
      - at: Paquets
        text: Un tour de fouille fournit la tenue de n’importe quel métier, démodée d’un siècle.
  - name: Cellule du condamné
    size: [small]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: Le lit du mur ${head} a un vrai matelas. Un menu pend au-dessus, avec un plat à cocher.
    looks:
      - at: Lit
        text: "Gravé près de l’oreiller : « Demande des fraises. Ils devront attendre juin. »"
  - name: Salle du gibet
    size: [medium, large]
    place: deep
    furniture: [{kind: dais, at: centre}, {kind: pillar, at: rows}]
    text: Un échafaud se dresse entre deux rangs de piliers, un sac de sable pendu à sa poutre. Un barème de poids est cloué au poteau.
    looks:
      - at: Échafaud
        text: La corde est encore bonne sur ${20 ft}. Elle n’a jamais servi qu’au sac.
  - name: Cellule du géant
    size: [large]
    place: deep
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Des chaînes grosses comme la cuisse relient deux rangs de piliers à un anneau central. Le collier ferait le tour d’une roue de charrette.
    looks:
      - at: Collier
        text: Il est toujours verrouillé, et doublé de dizaines de couvertures de prison cousues avec soin.
  - name: Appartement d’honneur
    size: [medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: Un lit à courtines s’adosse au mur ${head}, et une table à écrire se trouve à l’écart. Une fenêtre avec vue est peinte sur le plâtre.
    looks:
      - at: Table
        text: Elle porte quarante brouillons d’abdication, chacun avec une faute d’orthographe voulue.
  - name: Chambre de la question
    size: [small, medium]
    place: deep
    furniture: [{kind: rack, at: centre}, {kind: table, at: corner}]
    text: Un chevalet aux cordes lâches occupe le centre. À l’écart, le pupitre du greffier lui tourne le dos.
    looks:
      - at: Pupitre
        text: Les aveux y sont déjà rédigés, avec des blancs pour les noms.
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
  - name: Cabinet du mouchard
    size: [small]
    place: hidden
    furniture: [{kind: bench, at: corner}]
    text: Des tubes d’étain sortent des murs, terminés par des cornets numérotés. Un banc rembourré se trouve à l’écart.
    looks:
      - at: Banc
        text: Les notes de l’espion sont dessous. Elles suivent la longue histoire qu’un détenu contait le soir, et en implorent la fin.
  - name: Recoin des faussaires
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: corner}]
    text: Une planche est calée à l’écart en guise de pupitre. Dessus, des plumes en arête de poisson et des sceaux taillés dans des talons de botte.
    looks:
      - at: Sceaux
        text: L’un imite assez bien celui de ${founder}, et passerait dans la pénombre.
  - name: Taverne des forçats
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
    size: [small, medium]
    furniture: [{kind: anvil, at: centre}, {kind: rack, at: walls}]
    text: L’enclume centrale est flanquée d’un repose-cheville. Des fers pendent aux râteliers des murs, de la taille ogre à la taille halfelin.
    looks:
      - at: Enclume
        text: Son poinçon et son marteau font sauter en une minute n’importe quel fer riveté.
  - name: Préau
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Les pas ont creusé un cercle dans le pavé, entre deux rangs de piliers. Une corde le suit, nouée tous les cinq pas.
    looks:
      - at: Cercle
        text: "Au bord, un pavé descellé cachait des messages. Le dernier dit : « Demain, même chose ? »"
  - name: Salle de surveillance
    size: [large]
    furniture: [{kind: dais, at: centre}, {kind: cage, at: walls}]
    text: Des cages bordent les murs, toutes tournées vers une guérite à persiennes, sur une estrade centrale. Une tête coiffée se devine derrière les lames.
    looks:
      - at: Guérite
        text: La tête est en bois, au bout d’un bâton. Nul ne s’est jamais assis sur le siège.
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
  - name: Salle des débiteurs
    size: [medium, large]
    furniture: [{kind: bed, at: walls}, {kind: table, at: centre}]
    text: Le long des murs, de beaux atours rapiécés isolent les lits. Une table centrale porte des cartes et une sébile au bout d’une perche.
    looks:
      - at: Table
        text: Des dettes de jeu y sont notées. On devait à un détenu plus que ne vaut le royaume.
  - name: Salle d’audience
    size: [medium, large]
    furniture: [{kind: throne, at: head}, {kind: cage, at: centre}, {kind: bench, at: walls}]
    text: Au mur ${head}, le fauteuil du juge domine un box central hérissé de pointes. Les bancs du jury bordent les murs.
    looks:
      - at: Fauteuil
        text: Un dé est glissé sous le coussin, avec des années de peine en guise de points.
  - name: Cantine des gardiens
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: Des matraques pendent aux râteliers, autour d’une table marquée de ronds de chope. Des chaussons de feutre s’alignent dessous.
    looks:
      - at: Chaussons
        text: Ils font taire même des bottes cloutées, mais s’usent en un jour.
  - name: Cellule à manivelle
    size: [small]
    furniture: [{kind: wheel, at: head}]
    text: Une manivelle de fer sort d’un tambour, au mur ${head}. Au-dessus, un cadran marque DÉJEUNER, DÎNER et SOUPER.
    looks:
      - at: Manivelle
        text: Au bout de deux mille révolutions, une trappe s’ouvre et lâche un très vieux biscuit.
  - name: Chenil des limiers
    size: [small, medium]
    furniture: [{kind: cage, at: walls}]
    text: Des niches vides bordent les murs. Au-dessus pendent des centaines de chiffons numérotés, coupés dans la chemise de chaque détenu.
    looks:
      - at: Chiffons
        text: "Ils cachent une prise de gardien : un sachet de poivre à dérouter n’importe quel flair."
  - name: Salle du pilori
    furniture: [{kind: rack, at: centre}]
    text: Un pilori à trois places occupe le centre. Des écriteaux y pendent à des ficelles, chacun avec son délit.
    looks:
      - at: Écriteaux
        text: On y lit A SIFFLÉ, A EU L’AIR D’ESPÉRER et A DEMANDÉ LA DATE.
      - at: Pilori
        text: Il ferme encore par une cheville, et retient tout être de taille humaine.
  - name: Bureau du gouverneur
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: shelf, at: walls}]
    text: Un large bureau s’adosse au mur ${head}. Autour, les étagères regorgent de recours en grâce, classés par date.
    looks:
      - at: Recours
        text: Aucun n’a été ouvert. Une liasse cale un pied du bureau.
  - name: Musée des saisies
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Les étagères des murs exposent des objets pris aux détenus, chacun avec un carton qui donne la date et la cachette.
    looks:
      - at: Étagères
        text: On y trouve une lime cuite dans un pain, une dague de savon et ${30 ft} de corde en cheveux tressés.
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
    size: [medium, large]
    furniture: [{kind: table, at: walls}, {kind: crates, at: centre}]
    text: Des tables de couture bordent les murs, leurs aiguilles retenues par un fil de fer. Une caisse de sacs finis occupe le centre.
    looks:
      - at: Sacs
        text: Une douzaine sont bons. L’un, adressé au port, a des trous d’air et son cordon à l’intérieur.
  - name: Bain d’épouillage
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: Au centre se creuse une auge encroûtée de jaune. Une poutre en travers forçait chaque baigneur à plonger tout entier.
    looks:
      - at: Auge
        text: La croûte est de soufre et de soude. Une poignée jetée au feu dégage une fumée suffocante.
  - name: Salle du règlement
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Des articles sont gravés de haut en bas sur deux rangs de piliers. Au mur ${head}, une statue de la Justice tient des clés au lieu d’une balance.
    looks:
      - at: Articles
        text: Le 412 libère tout détenu capable de réciter les 411 autres. Il est gravé très haut.
