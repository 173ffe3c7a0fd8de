laboratory-founder:
  - le magister Quillon Lacendre
  - l’archimage Ysmeraï
  - le docteur Pol Ombrage
  - le thaumaturge Ovide Lagrue
  - le sorcier Zerrin Malk
  - le professeur Ambrel Tace
  - l’enchanteur Nym Saulnoy
  - l’adepte Corvina Tralle
  - le conjurateur Ixe Marle
  - l’alchimiste Tobie Roitelet
  - le mage Halvane
  - l’artificière Sunniva Krell

laboratory-title:
  - L’Erreur de ${founder}
  - text: ${capital founder} ne reçoit pas
    tone: wry
  - Les Ateliers de ${founder}
  - Le ${laboratory-thing} ${laboratory-epithet}
  - Les Caves du ${laboratory-thing} ${laboratory-epithet}
  - L’Énigme du ${laboratory-thing} ${laboratory-epithet}
  - La Millième Expérience
  - Ce que vit l’apprenti
  - text: Une odeur de soufre
    tone: wry
  - Le Grand Œuvre inachevé
  - Verre, sel et foudre
  - text: Ne dérangez pas le cercle
    tone: wry
  - text: Le sujet était conscient
    tone: grim

laboratory-epithet:
  - fêlé
  - inversé
  - qui murmure
  - de plomb
  - impossible
  - trouble
  - sans repos
  - aux sept secrets

laboratory-thing:
  - Creuset
  - Matras
  - Planétaire
  - Prisme
  - Théorème
  - Sablier
  - Miroir

laboratory-founding:
  - text: Trois villes lui ayant tour à tour montré la porte, ${founder} chercha un lieu sans voisins ni rien qui brûle. Tout fut creusé en un hiver, par des ouvriers qui ne laissaient pas d’empreintes.
    tone: wry
  - ${capital founder} calcula que quatre lignes de force se croisaient ici, à bonne profondeur sous l’herbe. Chaque expérience exigeait sa propre salle, et l’on n’en débarrassa jamais aucune.
  - text: Un roi paya ${founder} pour trouver un remède à la vieillesse, sans regarder aux factures. Il mourut dans l’année, mais personne ne prévint le Trésor.
    tone: wry
  - text: Sa théorie du cinquième élément ayant fait rire tout le collège, ${founder} alla la démontrer sous terre. Vingt apprentis suivirent, avec quarante chariots de verrerie.
    tone: wry
  - La guilde interdit tout four plus chaud qu’une forge à une lieue de la ville. ${capital founder} descendit sous terre avec douze apprentis, et étudia quarante ans la nature des métaux.
  - Une étoile tomba sur cette colline et s’y enfonça. ${capital founder} creusa à sa suite, et ouvrit un atelier partout où l’on trouvait un fragment.
  - text: ${capital founder} voulait savoir en quel point du corps loge l’âme. Le site fut choisi pour l’épaisseur de sa roche, et pour l’orphelinat voisin.
    tone: grim

laboratory-fall:
  - story: ${capital founder} distilla enfin le solvant qui dissout tout, et se demanda alors seulement dans quoi le garder. Les apprentis passèrent trois jours à le transvaser. Il leur échappa, et ses vapeurs chassèrent tout le monde.
    tone: wry
    traces:
      - name: ${room} au sol percé
        text: Une piste de trous nets, larges d’un doigt, traverse le sol, comme si l’on avait couru avec une chose qui goutte.
        looks:
          - at: Trous
            text: On n’entend jamais atterrir le caillou qu’on y lâche.
      - name: ${room} aux murs fondus
        built: true
        text: D’un côté, la pierre a coulé comme de la cire, puis s’est figée en plis.
      - name: ${room} aux pots sans fond
        text: Des flacons, des seaux, des casques et une théière gisent à la file, tous privés de leur fond.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: "Une liste à la craie : « Verre, 4 minutes. Plomb, 2. Granit, 6. Fromage, 9 (pourquoi ?). » Et dessous : « Rapporter du fromage. »"
      - name: ${room} ${room~rongé|rongée|rongés|rongées}
        text: Au-dessus des épaules, les vapeurs ont tout réduit en dentelle grise. Des traces de mains montrent qu’on est sorti à quatre pattes.
      - name: ${room} en fête
        text: "Des guirlandes de papier entourent une banderole : ÇA DISSOUT TOUT. Le dernier mot a été souligné après coup, d’une main tremblante."
      - name: ${room} aux digues
        built: true
        text: Des barrages de sable et d’argile se succèdent ici. La même encoche lisse les traverse tous.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} ${room~empesté|empestée|empestés|empestées}
        text: Une âcreté prend à la gorge. Des tabliers d’apprenti gisent où on les a arrachés, plus trous qu’étoffe.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: "Un avis de la main de ${founder} dit : « C’est parti vers le bas. Les cours sont annulés. N’en parlez pas en ville. »"
  - story: Pour abattre plus d’ouvrage, ${founder} tira son double d’un miroir, et le double en fit autant. On en compta bientôt trente, dont chacun se disait l’original. La querelle cessa quand l’un d’eux brisa tous les miroirs, et apprit qu’aucun ne l’était.
    tone: wry
    traces:
      - name: ${room} au miroir brisé
        text: Du verre de miroir gît partout, piétiné menu. Un cadre vide pend de travers.
        looks:
          - at: Verre
            text: Les plus gros éclats montrent cet endroit, et quelqu’un dedans, un marteau à la main.
      - name: ${room} aux murs griffonnés
        text: Une dispute court sur les murs, toute de la même écriture. Une réplique sur deux est à l’envers.
      - name: ${room} aux robes vides
        text: "Des robes identiques gisent froissées, toutes avec la même reprise : au coude gauche pour une moitié, au droit pour l’autre."
      - name: ${room} aux numéros
        text: Des étiquettes de papier jonchent le sol, toutes au nom de ${founder}. Toutes portent le numéro 1.
      - name: ${room} ${room~roussi|roussie|roussis|roussies}
        text: Deux brûlures exactement pareilles se font face sur les murs. Les duellistes ont choisi le même sort au même instant.
      - name: ${room} à rebours
        text: Ici, étiquettes et poinçons se lisent de droite à gauche, et les vis tournent dans le mauvais sens.
      - name: ${room} sans reflets
        text: "Tout ce qui pourrait refléter est emballé de toile ou frotté de suie. Au-dessus est barbouillé : ASSEZ DE MOI."
      - name: ${room} en parcelles
        text: Des traits de craie divisent le sol en trente lots égaux, tous marqués À MOI de la même main.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: "Un apprenti a épinglé ce mot : « Je ne peux pas obéir à vous tous. L’original est parti se promener au printemps. »"
  - story: À court de temps, ${founder} bâtit une machine à emprunter des heures à l’avenir, et jouit vingt ans de journées de quarante heures. La dette fut réclamée d’un coup. Des siècles entiers traversèrent les lieux en un après-midi, par plaques, entre lesquelles couraient les apprentis.
    tone: wry
    traces:
      - name: ${room} ${room~érodé|érodée|érodés|érodées}
        text: La moitié de la pierre est neuve et vive. Passé une ligne nette, la même pierre est usée comme une falaise.
      - name: ${room} hors du temps
        text: Une tasse lâchée flotte à hauteur de genou, son thé dressé au-dessus d’elle.
        looks:
          - at: Tasse
            text: Impossible de la déplacer. Elle tombe d’un cheveu par an, ou à peu près.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: Un compte est tenu sur le mur. HEURES EMPRUNTÉES atteint six chiffres ; HEURES RENDUES est en blanc.
      - name: ${room} sous la calcite
        built: true
        text: Des millénaires de concrétions ont poussé ici, sur un balai et une brioche entamée.
        furniture: [{kind: stalagmite, at: scattered}]
      - name: ${room} au cadran
        text: Un cadran gradué jusqu’à quarante est serti dans le mur. Son aiguille a tourné si vite qu’elle a creusé un sillon.
      - name: ${room} aux flèches de craie
        text: Des flèches tracent au sol un chemin tortueux, entre des plaques marquées LENT, RAPIDE et PAS ICI, PAUVRE COLIN.
      - name: ${room} au vieillard
        built: true
        text: Le squelette d’un très vieil homme gît à l’écart, dans une blouse de petit apprenti. Il courait.
        furniture: [{kind: bones, at: corner}]
      - name: ${room} aux échos
        text: Ici, les sons arrivent un instant avant qu’on les produise. Au mur, un calendrier compte onze jours par semaine.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: "Le même avis est cloué maintes fois, d’une main qui n’est pas humaine : « Le compte de ${founder} est en souffrance. »"
        looks:
          - at: Avis
            text: Les premiers sont sur papier frais, et la dernière sommation tombe en poussière.
  - story: ${capital founder} entretint trente ans le même feu, pour mûrir une seule fiole. La dernière nuit, elle se fêla, et une flamme blanche courut dans les salles, changeant en verre ce qu’elle touchait. Les apprentis s’enfuirent, et ne pratiquèrent plus jamais.
    traces:
      - name: ${room} à la traînée de verre
        text: Un ruban de verre limpide, large d’un pas, serpente sur le sol.
        looks:
          - at: Verre
            text: Il glisse comme de la glace. On y voit la roche à une longueur de bras.
      - name: ${room} au tablier de verre
        text: Un tablier pend à une cheville, changé en verre sans qu’il y manque un point.
      - name: ${room} au compte à rebours
        text: Un compte de jours descend de dix mille, de bien des mains, et s’arrête à 1.
      - name: ${room} aux ombres fixées
        text: Tout ce qui regarde d’un certain côté est blanchi, et a laissé son ombre imprimée derrière soi.
      - name: ${room} aux seaux
        text: Des seaux d’incendie gisent à la file. L’eau qu’on en jeta se dresse en arcs de verre.
      - name: ${room} au charbon
        text: Des paniers à charbon s’empilent par centaines, sous un tour de garde pour nourrir un seul feu, nuit et jour.
      - name: ${room} aux toiles de verre
        text: Là-haut, les toiles d’araignée sont de verre filé, et tintent au moindre pas.
      - name: ${room} aux contrats déchirés
        text: Des contrats d’apprentissage gisent déchirés en deux, leur sceau coupé.
  - story: Le collège des mages apprit ce que ${founder} était près de trouver, et envoya ses censeurs. Ils passèrent un mois à briser les instruments et à découper les livres. Ils passèrent des gants de plomb à ${founder}, et mirent les lieux sous scellés.
    traces:
      - name: ${room} aux scellés
        text: Des rubans gris barrent les lieux, fixés par le sceau de cire d’un collège.
        looks:
          - at: Rubans
            text: Leur sort est épuisé. Chacun cède avec un petit soupir.
      - name: ${room} à la formule martelée
        text: Une longue formule a été martelée, sauf le signe d’égalité.
      - name: ${room} aux reliures vides
        text: Des reliures sont empilées avec soin, toutes leurs pages coupées au rasoir.
      - name: ${room} aux étiquettes
        text: "Chaque objet porte une étiquette d’inventaire : INOFFENSIF ou À BRISER."
      - name: ${room} au sel
        text: Du sel a été poussé dans chaque fente, puis tiré en quadrillage.
      - name: ${room} au verre pilé
        text: De la verrerie brisée a été ratissée en tas, et triée par couleur.
      - name: ${room} à la sentence
        text: La sentence de ${founder} est clouée là. Le nom du délit en a été découpé.
      - name: ${room} au mot de l’apprenti
        text: NOUS AVONS APPRIS CHACUN UNE PAGE est gravé trop bas pour un homme debout.
        looks:
          - at: Inscription
            text: Suivent douze paires d’initiales, et les noms de douze villes.
  - story: ${capital founder} cultivait des serviteurs en cuve, plus ressemblants à chaque fournée. Un hiver, les apprentis se demandèrent lesquels d’entre eux étaient nés. Ils inventèrent une épreuve, et l’appliquèrent jusqu’à ce qu’il ne restât personne pour la faire passer.
    tone: grim
    traces:
      - name: ${room} à la liste de noms
        text: Vingt noms sont inscrits à la craie, chacun suivi de ÉTAIT VRAI, d’une écriture de plus en plus tremblée.
      - name: ${room} aux souvenirs
        text: Quelqu’un a écrit ici son enfance, encore et encore. Le nom du chien change.
      - name: ${room} aux épingles
        text: Des épingles trempent dans une soucoupe, près d’un carton taché de points rouges. Le dernier est clair comme de l’eau.
      - name: ${room} à la barricade
        text: Une barricade pour une seule personne fait face de tous côtés. On l’a démontée du dedans, proprement.
      - name: ${room} à la flaque de cire
        text: Une blouse gît dans une flaque pareille à du suif. La poche contient une lettre de sa mère.
      - name: ${room} à la consigne
        text: "Un avis ordonne : MONTREZ VOTRE NOMBRIL. On a ajouté : ILS EN ONT, MAINTENANT."
      - name: ${room} aux pas identiques
        text: Des pieds nus ont laissé dans une glaire séchée des empreintes toutes lisses. À mi-chemin, elles ont des plis.
      - name: ${room} à l’aveu
        text: "On lit, de la main de ${founder} : « Je ne me souviens pas d’avoir bâti cet endroit. »"

laboratory-approach:
  - text: Un moignon de tour se dresse sur une butte nue. Le reste se trouve un champ plus loin, debout et intact.
    tone: wry
    adds: waste
  - text: Des cheminées tordues pointent dans la bruyère. Sous le vent de chacune, les plantes se trompent de couleur, jamais de la même façon.
    adds: moor
  - text: Des écriteaux jalonnent le sentier, aux mises en garde de plus en plus précises. Au sommet, l’herbe a fondu en verre glauque.
    tone: wry
    adds: waste
  - text: Des tiges de fer hérissent un roc fendu par la foudre. La neige n’y tient jamais, et les oiseaux le contournent d’une courbe bien nette.
    adds: crag
  - text: Un crassier dévale le coteau, scintillant de fioles brisées. En bas, le ruisseau coule bleu sur des pierres nues.
    adds: waste
  - text: Les lièvres de la colline ne fuient pas. Un numéro tatoué dans l’oreille, ils regardent l’entrée.
    tone: grim
    adds: hillside

laboratory-levels:
  - Les Étages des apprentis
  - Les Distilleries
  - Les Salles d’essai
  - Les Galeries des spécimens
  - Les Chambres scellées
  - Le Quartier des fourneaux
  - text: Les Théories abandonnées
    tone: wry
  - Les Cabinets de curiosités
  - text: La Collection vivante
    tone: grim

laboratory-hook:
  - text: Depuis un siècle, un collège se demande si l’œuvre de ${founder} tient du génie ou de l’imposture. Il paiera 50 po à qui fera osciller un pendule dans ${the room} et en comptera les battements.
    tone: wry
  - Un apothicaire veut un bocal bien bouché de l’air de ${the room}, et refuse de dire pourquoi. Il offre un an de baumes et de bandages.
  - text: Un apprenti de ${founder} vit toujours, on ne sait comment, et ne peut se retirer tant que son contrat n’a pas été déchiré dans ${the room}. Il offre une chaumière pour l’hiver et des leçons d’écritures anciennes.
    tone: wry
  - text: Les poules d’un fermier pondent des œufs carrés, et la rebouteuse accuse une fuite du vieux laboratoire. Tracez un signe d’arrêt sur le sol de ${the room}, contre 25 po et tous les œufs que vous pourrez empiler.
    tone: wry
    thing:
      name: Fuite
      text: Des gouttes violettes sourdent d’une fente du sol et se figent en cubes. Un signe d’arrêt tracé autour les tarit ; un doigt qu’on y trempe reste carré huit jours.
      by: le fermier
  - text: Une teinturière possède un lambeau du bleu inventé par ${founder}, et offre 40 po pour la recette, vue en dernier lieu dans ${the room}.
    thing:
      name: Fiche de teinture
      text: Un carton taché indique guède, cuivre et neuf jours d’obscurité. Son bleu n’a pas pâli.
      by: la teinturière
  - text: Le puits du village a pris un goût de métal. Le syndic offre 30 po pour qu’on ferme la vieille vidange, dans ${the room}.
    thing:
      name: Robinet
      text: Un filet vert coule d’un robinet de plomb. Un quart de tour énergique le ferme, et le puits s’éclaircit en un mois.
      by: le syndic
  - text: Enfant, un vieillard vendit son sommeil à ${founder}, et veille depuis. Il offre 50 po pour le bocal, resté dans ${the room}.
    tone: grim
    thing:
      name: Bocal de sommeil
      text: Il est tiède, et quelque chose y respire lentement. Ouvert à son chevet, il lui rend soixante-dix ans d’un coup.
      by: le vieillard

laboratory-caves:
  - name: Caverne des rinçures
    tone: wry
    size: [medium, large]
    furniture: [{kind: pit, at: centre}, {kind: barrels, at: scattered}]
    text: On vidait les mélanges ratés dans un aven central, au bord teint de rayures. Des bonbonnes vides traînent alentour.
    looks:
      - at: Aven
        text: Tout ce qu’on y descend remonte violet vif, et le reste une semaine.
    also:
      - looks:
          - at: Aven
            text: Le fer qu’on y descend remonte sans rouille. Une corde y résiste trois fois.
      - tone: grim
        looks:
          - at: Aven
            text: Les échecs n’étaient pas tous liquides. De petites mains ont gravi les bandes, dans chaque couleur.
  - name: Jardin de sels
    adds: dry-floor
    furniture: [{kind: crystal, at: scattered}]
    text: On a fait pousser ici, sur des ficelles, des aiguilles de sels bleus et orange, parfois à hauteur d’homme. Chacune est datée.
    looks:
      - at: Aiguilles
        text: Un fragment jeté dans l’eau emplit le récipient en un tour, puis s’effrite.
  - name: Grotte des explosions
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: corner}, {kind: rubble, at: scattered}]
    text: Le roc est étoilé de brûlures, numérotées à la peinture. Des éclats gisent partout, et un rocher se dresse à l’écart.
    looks:
      - at: Rocher
        text: "Derrière : un coussin, des besicles fumées et une liste d’apprentis, dont certains rayés."
    also:
      - looks:
          - at: Rocher
            text: Il abrite des lunettes fumées et un barème de charges. L’autre face est lissée par le feu.
  - name: Couches à greffes
    furniture: [{kind: fungus, at: scattered}]
    text: Des champignons poussent sur des bûches apportées exprès. Beaucoup, greffés, portent le chapeau d’une autre espèce.
    looks:
      - at: Champignons
        text: Pressés, ceux du nº 12 gonflent comme des coussins et peuvent boucher un trou.
    also:
      - tone: grim
        looks:
          - at: Champignons
            text: L’une des bûches porte une ceinture. Les chapeaux qui en sortent se tournent vers les voix.
  - name: Réserve d’échos
    tone: wry
    size: [small, medium]
    furniture: [{kind: shelf, at: head}]
    text: Des cruches bouchées s’alignent sur une corniche taillée côté ${head}. La grotte elle-même n’a aucun écho.
    looks:
      - at: Cruches
        text: "Chacune des six contient un écho. Débouchée ou brisée, elle crie : « Qui va là ? »"
    also:
      - looks:
          - at: Cruches
            text: Six renferment un son, étiqueté PAS ou CLOCHE. Débouchée ou brisée, chacune le rend une fois.
      - tone: grim
        looks:
          - at: Cruches
            text: "Chacune porte un nom et DERNIERS MOTS. La plupart disent : « Attendez. »"
  - name: Grotte magnétique
    furniture: [{kind: boulder, at: centre}]
    text: Au centre, un rocher noir est velu de clous, de cuillères et de boucles. Des graduations en rayonnent.
    looks:
      - at: Rocher
        text: Il tire sur les armures à moins de ${5 ft}. Un éclat pendu à un fil pointe vers lui, où que l’on soit.
  - name: Bassin de trempe
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: Un palan à chaîne se penche sur un bassin naturel, au centre. Alentour, le roc est perlé de scories.
    looks:
      - at: Bassin
        text: Quelque chose, au fond, n’a pas fini de refroidir. L’eau est chaude comme un bain.
  - name: Nœud tellurique
    furniture: [{kind: circle, at: centre}]
    text: Un cercle est ciselé dans le roc, à la croisée de deux bandes peintes. Des piquets montrent qu’on l’a déplacé trois fois.
    looks:
      - at: Cercle
        text: Dedans, les cheveux se dressent, et une plume met une minute à tomber.
  - name: Grotte du pendule
    furniture: [{kind: circle, at: centre}]
    text: Une masse de plomb descend de l’ombre au bout d’un fil, sur un cercle de chevilles à moitié renversées.
    looks:
      - at: Masse
        text: Lancée, elle abat une cheville par tour, et donne l’heure juste pendant un jour.
  - name: Piège à vapeurs
    furniture: [{kind: pit, at: centre}]
    text: Une hotte de cuivre coiffe un évent du roc. Des vessies flasques pendent à ses becs.
    looks:
      - at: Vessies
        text: L’une se remplit en un tour. Son gaz éteint une torche ou un petit feu.
  - name: Veine de cinabre
    furniture: [{kind: cauldron, at: corner}]
    text: Une veine écarlate a été fouillée dans le roc. Sous une cornue, des perles brillantes tremblent dans les fentes.
    looks:
      - at: Perles
        text: On recueille un dé de vif-argent, qui révèle la moindre pente.
  - name: Jardin sans soleil
    furniture: [{kind: fungus, at: scattered}]
    text: Des plantes blanches et grêles se penchent vers une lampe morte, parmi des champignons.
    looks:
      - at: Bacs
        text: Chacun recevait une lumière différente. Celui qui porte LUNE a donné une gousse, comestible.

laboratory-rooms:
  - name: Parloir
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: statue, at: head}]
    text: Des bancs durs bordent les murs. Au mur ${head}, un buste en plâtre de ${founder} a la mâchoire articulée.
    looks:
      - at: Buste
        text: Si on lui parle, il répond qu’on ne reçoit pas et que la maison ne vend pas de philtres d’amour.
    also:
      - looks:
          - at: Buste
            text: Si on lui parle, il demande le nom et l’affaire du visiteur, puis répète ceux du précédent.
  - name: Salle des arrivages
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: crates, at: scattered}, {kind: cart, at: corner}]
    text: Des caisses jamais ouvertes traînent partout, certaines percées de trous d’air. Une charrette aux roues capitonnées attend à l’écart.
    looks:
      - at: Caisses
        text: De la paille et du sable. L’une est marquée HAUT sur ses six faces, et elle a raison.
    also:
      - looks:
          - at: Caisses
            text: Elles contiennent de la paille, du sable et six fioles intactes, venues d’outre-mer.
      - tone: grim
        looks:
          - at: Caisses
            text: Celles qui sont percées ont un petit banc à l’intérieur. Le bordereau les compte par âge.
  - name: Salle de rinçage
    adds: dry-floor
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: fountain, at: centre}]
    text: Une pomme d’arrosoir pend sur un bassin carrelé, au centre. Un écriteau donne les couleurs de taches, et le temps que chacune vous laisse.
    looks:
      - at: Pomme d’arrosoir
        text: Sa chaîne libère une seule douche savonneuse ; elle se remplit en un jour.
    also:
      - text: Une pomme d’arrosoir pend sur une vasque carrelée. Le sol est rongé tout le long du chemin qui y mène.
  - name: Salle des triomphes
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Des diplômes sont gravés sur deux rangs de piliers. Au mur ${head}, une statue de ${founder} reçoit les remerciements des éléments.
    looks:
      - at: Diplômes
        text: Tous viennent de la même académie, qui a cette salle pour adresse.
    also:
      - text: Des découvertes sont gravées sur deux rangs de piliers, avec leur date. Au mur ${head}, une statue de ${founder} lève une fiole.
        looks:
          - at: Piliers
            text: Le dernier est resté vierge, hormis une date encore à venir.
  - name: Vestiaire
    adds: dry-floor
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: Tabliers de cuir, gantelets et visières pendent aux râteliers des murs. Un tablier a quatre emmanchures.
    looks:
      - at: Gantelets
        text: Une paire est saine et permet de tenir un fer brûlant pendant un round.
    also:
      - text: Tabliers de cuir, gantelets et visières pendent aux râteliers, tout piqués de brûlures.
  - name: Salle des glyphes
    size: [medium, large]
    place: entrance
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Un cercle de lettres est incrusté entre deux rangs de piliers. Une main peinte invite les visiteurs à s’y placer.
    looks:
      - at: Cercle
        text: Il tinte une fois par sort qu’a préparé la personne qui s’y tient.
  - name: Salle d’invocation
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: circle, at: centre}, {kind: brazier, at: walls}]
    text: Un triple cercle est gravé au centre, et des braseros bordent les murs. Des griffures l’emplissent jusqu’au bord.
    looks:
      - at: Cercle
        text: Une lettre a été corrigée, en toute hâte, avec une croûte de fromage.
    also:
      - looks:
          - at: Cercle
            text: Une lettre est effacée. Regravée, elle permet de retenir un tour une créature invoquée.
      - tone: grim
        looks:
          - at: Cercle
            text: Il est intact, et rien n’en fut jamais congédié. La poussière s’y dépose partout, sauf en deux endroits.
  - name: Planétaire
    size: [large]
    place: deep
    furniture: [{kind: wheel, at: centre}, {kind: pillar, at: rows}]
    text: Entre deux rangs de piliers, des planètes peintes, grosses comme des tonneaux, pendent aux bras de fer d’un moyeu à engrenages.
    looks:
      - at: Moyeu
        text: Sa manivelle fait tourner les planètes à hauteur de tête. Chacune peut porter un cavalier.
      - at: Planètes
        text: Il y en a une de plus que n’en connaissent les astronomes, peinte en noir.
  - name: Grand athanor
    size: [medium, large]
    place: deep
    furniture: [{kind: hearth, at: centre}, {kind: pillar, at: rows}]
    text: Un four de brique en forme de château se dresse entre deux rangs de piliers, une fenêtre de mica à chaque tourelle.
    looks:
      - at: Four
        text: Un relevé à la craie y atteste quarante ans de feu égal. Une tourelle est encore tiède.
  - name: Cuves de croissance
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: cauldron, at: rows}]
    text: Deux rangs de cuves vitrées ne gardent qu’une croûte brune. Dedans, des armatures donnent les formes espérées.
    looks:
      - at: Cuves
        text: "Les notes de la dernière disent : « Encore du hibou et de l’ours. Étiqueter les bocaux. »"
    also:
      - looks:
          - at: Cuves
            text: Les notes donnent les jours de croissance et la chaleur du bain. Rien ne passa le quarantième.
      - tone: grim
        looks:
          - at: Cuves
            text: Dans la dernière, l’alphabet est gravé à l’envers, pour être lu du dehors. Vient ensuite PITIÉ.
  - name: Cabinet du maître
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: desk, at: head}, {kind: shelf, at: walls}]
    text: Au mur ${head}, un bureau croule sous les notes. Autour, les étagères ont des vides là où des livres ont mangé leurs voisins.
    looks:
      - at: Bureau
        text: Une plume y note tout ce qui se dit, avec une orthographe sarcastique. Elle ne marche qu’ici.
    also:
      - text: Au mur ${head}, un bureau disparaît sous les notes. Les étagères ploient sous quarante ans de journaux.
        looks:
          - at: Bureau
            text: Une plume y note tout ce qui se dit ici. Elle ne fonctionne pas ailleurs.
  - name: Salle de divination
    size: [small, medium]
    place: deep
    furniture: [{kind: pool, at: centre}]
    text: Une vasque d’encre noire se creuse au centre, une mentonnière rembourrée sur le bord.
    looks:
      - at: Vasque
        text: "Elle est bloquée sur une seule vue : le fauteuil vide d’un rival, dans une tour sans toit."
    also:
      - tone: grim
        looks:
          - at: Vasque
            text: Elle montre la salle vue d’en haut, et la nuque de qui regarde. Le point de vue descend lentement.
  - name: Galerie de la foudre
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}, {kind: pillar, at: rows}]
    text: Deux rangs de piliers sont bobinés de fil. Des câbles en retombent vers une dalle roussie, munie d’une manivelle.
    looks:
      - at: Manivelle
        text: Une minute d’effort fait jaillir sur la dalle une étincelle, de quoi allumer une torche ou réveiller un dormeur.
  - name: Salle des fiascos
    tone: wry
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Les étagères des murs portent ce que ${founder} ne voulait montrer à personne, chaque objet sous son petit linge.
    looks:
      - at: Étagères
        text: On y voit un bloc de plomb étiqueté « Ancienne couronne » et une chandelle qui répand de l’ombre.
    also:
      - looks:
          - at: Étagères
            text: On y trouve quarante lingots de plomb, chacun un peu plus jaune que le précédent. Aucun n’est d’or.
      - tone: grim
        looks:
          - at: Linges
            text: Chacun se soulève et retombe. Dessous, une motte d’argile a un seul trait parfait, oreille ou paupière.
  - name: Chambre du familier
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: Un minuscule lit à baldaquin se dresse à l’écart. Les murs, griffés à hauteur de genou, sont ornés de portraits d’un même chat.
    looks:
      - at: Lit
        text: Dessous traîne un abrégé de magie, corrigé à coups de patte encrée.
    also:
      - text: Un panier garni repose sous un perchoir, et les murs sont griffés jusqu’au genou.
        looks:
          - at: Panier
            text: "Un collier y porte ces mots : « Je vois ce que tu vois. » Son charme est mort avec la bête."
  - name: Cellule du prête-plume
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: desk, at: head}, {kind: bed, at: corner}]
    text: Au mur ${head}, un pupitre porte les brouillons des fameux traités de ${founder}. Un lit étroit se trouve à l’écart.
    looks:
      - at: Brouillons
        text: Ils sont d’une autre main. Les initiales des chapitres forment C’EST DE MOI.
    also:
      - looks:
          - at: Brouillons
            text: De la main d’une apprentie, ils prouvent que la plus célèbre découverte était la sienne.
  - name: Salle du corps de rechange
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: Au centre, une châsse vitrée abrite une effigie en cire de ${founder}, avec quarante ans de moins et une taille plus flatteuse.
    looks:
      - at: Effigie
        text: Elle est creuse, pèse ${30 lb} et passe pour vivante à quelques pas.
    also:
      - text: Sous un couvercle de verre repose une effigie de cire de ${founder} en sa jeunesse, un tube de cuivre aux lèvres.
      - tone: grim
        looks:
          - at: Effigie
            text: Ses ongles ont poussé, et rayé le dessous du couvercle.
  - name: Distillerie
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: table, at: walls}]
    text: Des tubes de verre, toujours plus fins, serpentent d’un grand alambic central aux tables qui bordent les murs.
    looks:
      - at: Tubes
        text: Ils aboutissent à un dé à coudre, qui contient une goutte. C’est la quintessence de l’oignon, et elle vide une salle.
    also:
      - looks:
          - at: Tubes
            text: Ils aboutissent à une fiole d’esprit sept fois distillé, qui brûle un tour sans fumée.
  - name: Galerie des spécimens
    tone: wry
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}]
    text: Des bocaux encombrent deux rangs d’étagères. Leurs occupants blanchis ont tous dérivé pour regarder du même côté.
    looks:
      - at: Bocaux
        text: "Le plus grand ne contient que de la saumure. L’étiquette dit : « Invisible, sans doute. »"
    also:
      - looks:
          - at: Bocaux
            text: Ils montrent un triton à chaque stade de la repousse d’une patte. La saumure conserve n’importe quoi.
      - tone: grim
        looks:
          - at: Bocaux
            text: Ils font face au porteur de la lumière, et tournent avec lui. Les étiquettes donnent des heures de repas.
  - name: Verrerie
    tone: wry
    size: [medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Des cannes de verrier s’appuient au four du mur ${head}. La table centrale est couverte de fioles aux formes nouées.
    looks:
      - at: Fioles
        text: Six sont utilisables. La septième n’a pas d’intérieur et ne peut être remplie.
    also:
      - looks:
          - at: Fioles
            text: Six peuvent servir. L’une a deux panses, dont les contenus se mêlent quand on la lance.
  - name: Amphithéâtre
    tone: wry
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: dais, at: head}]
    text: Deux rangs de bancs font face à l’estrade du mur ${head}, où une longue démonstration couvre un tableau.
    looks:
      - at: Tableau
        text: Tout passage effacé se récrit seul, avec la même faute.
      - at: Bancs
        text: L’un cache une sarbacane et sa table de tir.
    also:
      - looks:
          - at: Tableau
            text: On y démontre que le plomb est de l’or pas encore mûr. Un élève a entouré l’étape fautive.
  - name: Dortoir des apprentis
    size: [medium, large]
    furniture: [{kind: bed, at: walls}]
    text: Des couchettes aux couvertures piquées de brûlures bordent les murs. Un matelas flotte à une main de ses lattes.
    looks:
      - at: Matelas
        text: Il porte ${20 lb} et se laisse remorquer, mais retombe pour de bon à la lumière du jour.
  - name: Droguier
    tone: wry
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Des centaines de petits tiroirs montent le long des murs, étiquetés d’Aspic à Zinc. La plupart ont été raclés.
    looks:
      - at: Tiroirs
        text: Restent craie, soufre et cire. « Sang de dragon » et « Brique pilée » sortent visiblement du même sac.
    also:
      - looks:
          - at: Tiroirs
            text: Il reste de la craie, du soufre et de la cire, une poignée de chaque.
  - name: Atelier des golems
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: statue, at: walls}]
    text: Des figures d’argile sans tête bordent les murs. Un bras de rechange est serré sur l’établi central.
    looks:
      - at: Bras
        text: Il empoigne ce qu’on lui met dans la main, et lâche aux mots « s’il te plaît ».
    also:
      - looks:
          - at: Bras
            text: Il serre ce qu’on lui met dans la main, et lâche quand on couvre le signe de son poignet.
  - name: Ménagerie
    tone: wry
    size: [large]
    furniture: [{kind: cage, at: rows}]
    text: "Des cages vides forment deux rangs : une de fer, une de verre, une de liège et ainsi de suite, aux barreaux bizarrement espacés."
    looks:
      - at: Cages
        text: "Les fiches de repas subsistent : du foin, des braises, des compliments et « rien, jamais »."
    also:
      - looks:
          - at: Cages
            text: Chacune résistait à une bête différente. Celle de verre a été percée par fusion.
      - tone: grim
        looks:
          - at: Cages
            text: La dernière contient une chaise, une tablette et des besicles. Sa fiche prescrit la même pâtée qu’aux autres.
  - name: Salle des lentilles
    size: [small, medium]
    furniture: [{kind: wheel, at: corner}, {kind: table, at: centre}]
    text: Une meule se dresse à l’écart. Sur la table, des lentilles ébréchées sont fixées en ligne et visent une brûlure.
    looks:
      - at: Lentilles
        text: Elles font du rayon d’une lanterne un point qui charbonne le bois. Déplacées, elles ne s’alignent plus jamais.
  - name: Salle des balances
    tone: wry
    size: [small]
    furniture: [{kind: scales, at: head}]
    text: Des balances de plus en plus petites garnissent une dalle, au mur ${head}. Les moindres poids sont marqués SOUPIR, OMBRE et DOUTE.
    looks:
      - at: Balances
        text: La plus petite penche dès qu’on ment près d’elle. Elle ne survit pas à un déplacement.
    also:
      - text: Des balances toujours plus petites occupent une dalle, au mur ${head}, la dernière sous cloche.
        looks:
          - at: Balances
            text: Elles distinguent une pièce ou une gemme fausse, mais ne supportent pas le transport.
  - name: Champ de tir
    adds: dry-floor
    tone: wry
    size: [large]
    furniture: [{kind: dummy, at: head}, {kind: pillar, at: rows}]
    text: Deux rangs de piliers cloqués mènent à un mannequin, au mur ${head}. Il est en partie calciné, en partie gelé, en partie feuillu.
    looks:
      - at: Mannequin
        text: À chaque coup reçu, il annonce une note sur dix, jamais plus de six.
    also:
      - looks:
          - at: Mannequin
            text: Son bouclier superpose plomb, liège et soie. Seul le plomb est intact.
  - name: Herboristerie
    tone: wry
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Des bottes de simples pendent aux râteliers des murs. L’un porte des racines fourchues, chacune avec son petit bâillon.
    looks:
      - at: Racines
        text: Sans son bâillon, une racine pousse un seul cri rauque, audible à ${100 ft}.
    also:
      - text: Des bottes d’herbes pendent aux râteliers, étiquetées selon la lune de leur cueillette. L’un porte des racines fourchues.
        looks:
          - at: Racines
            text: Rompue, l’une pousse un cri qui porte à ${100 ft}.
  - name: Salle d’anatomie
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: bones, at: corner}]
    text: Une table de zinc occupe le centre. À l’écart pend un squelette monté sur fil, tiré d’au moins quatre espèces.
    looks:
      - at: Table
        text: Une trousse de petits couteaux affilés y repose, avec une aiguille et du boyau.
    also:
      - tone: grim
        looks:
          - at: Table
            text: Elle a des sangles, dont les morts n’ont pas besoin, et un miroir incliné vers qui s’y couchait.
  - name: Chambre renversée
    tone: wry
    size: [small, medium]
    furniture: [{kind: circle, at: centre}]
    text: Un cercle de runes est brûlé au centre du sol. Juste au-dessus, un chapeau et une tasse reposent au plafond.
    looks:
      - at: Cercle
        text: Tout objet de moins de ${5 lb} qu’on y lâche tombe vers le haut, jusqu’à ce qu’on aille le chercher.
    also:
      - text: Un cercle de runes est brûlé dans le sol. Juste au-dessus, un tas de cailloux repose au plafond.
  - name: Bibliothèque enchaînée
    tone: wry
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}, {kind: table, at: head}]
    text: Deux rangs de rayonnages portent des volumes en miettes. Au mur ${head}, un lutrin a des sangles pour maîtriser les livres.
    looks:
      - at: Lutrin
        text: Qu’on nomme un sujet, et un doigt de bois articulé montre où se trouvait l’ouvrage.
    also:
      - text: Deux rangs de rayonnages laissent pendre leurs chaînes, là où les volumes sont tombés en miettes. Un lutrin est fixé au mur ${head}.
  - name: Salle des météores
    tone: wry
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}]
    text: Un nuage gros comme un mouton flotte sur une vasque centrale. Le bord porte un cadran, de BEAU à REGRETTABLE.
    looks:
      - at: Cadran
        text: Il donne de la bruine, de la neige ou un petit tonnerre. Un fil de fer condamne le dernier cran.
    also:
      - text: Un petit nuage flotte sur une vasque, dont le bord porte un cadran de laiton. Cela sent la pluie.
        looks:
          - at: Cadran
            text: Il donne bruine, neige ou brouillard pendant un tour, dans cette salle seulement.
  - name: Maison de l’homoncule
    tone: wry
    size: [small]
    furniture: [{kind: table, at: centre}]
    text: Sur une table, une maison de poupée est aménagée en laboratoire, avec de la vraie suie dans la cheminée.
    looks:
      - at: Maison
        text: Dans sa cave, une table plus petite porte une maison plus petite.
    also:
      - looks:
          - at: Maison
            text: Son hôte tenait un journal, aux pages grandes comme un ongle. Toute sa vie y tient, en quarante jours.
      - tone: grim
        looks:
          - at: Maison
            text: Ses portes sont barrées du dehors. Le petit lit a été traîné dans le coin le plus éloigné du couvercle.
  - name: Mouvement perpétuel
    tone: wry
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Au centre tourne lentement une haute roue garnie de poids mobiles. Une plaque affirme qu’aucune force ne la meut.
    looks:
      - at: Roue
        text: "On l’arrête d’une main. Dans le moyeu, une petite voix dit : « Merci. »"
    also:
      - looks:
          - at: Roue
            text: Une main l’arrête, et elle repart dans l’heure. Elle est trop faible pour rien entraîner.
  - name: Salle de transposition
    tone: wry
    size: [medium, large]
    furniture: [{kind: dais, at: walls}]
    text: Des estrades basses bordent les murs, reliées deux à deux par des bandes peintes. Sur l’une gît une moitié de botte.
    looks:
      - at: Estrades
        text: Une paire échange encore ce qu’on y pose, jusqu’à la taille d’une miche.
    also:
      - text: Des estrades basses, reliées deux à deux par des bandes peintes, portent chacune un cube de bois numéroté.
  - name: Salle des encres
    size: [small, medium]
    furniture: [{kind: cauldron, at: corner}, {kind: rack, at: walls}]
    text: Des parchemins vierges sont tendus sur des cadres le long des murs. À l’écart, une marmite à encre trône parmi des noix de galle.
    looks:
      - at: Marmite
        text: Le fond donne une fiole d’une encre qui ne paraît qu’à la chaleur.
  - name: Salle des éléments
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: altar, at: centre}]
    text: Deux rangs de piliers figurent la flamme, la vague, la nuée et le roc. Ils flanquent un socle réservé à un cinquième élément.
    looks:
      - at: Piliers
        text: Au toucher, chacun est ce qu’il représente. Ceux de flamme réchauffent un repas.
      - at: Socle
        text: "Son étiquette a souvent changé. La dernière dit : « La rancune ? »"
    also:
      - looks:
          - at: Piliers
            text: Chacun a le toucher de ce qu’il figure, et ceux de flamme chauffent un repas.
          - at: Socle
            text: Il porte un globe scellé qui ne contient rien, pas même de l’air.

laboratory-site:
  - les Cheminées du Sorcier
  - la Butte au Soufre
  - le Mont de Verre
  - le Vieil Athanor
  - le Creux du Vif-Argent
  - la Tour Brûlée

laboratory-anywhere:
  - name: Dépotoir à creusets
    furniture: [{kind: rubble, at: scattered}]
    text: Des milliers de creusets fêlés s’entassent, numérotés, un culot de métal gris au fond.
    looks:
      - at: Creusets
        text: Les numéros vont jusqu’à 9114. Le dernier est entier, et a été raclé avec grand soin.
  - name: Atelier de broyage
    adds: dry-floor
    furniture: [{kind: cauldron, at: centre}]
    text: Un pilon pend à une perche souple, sur un mortier grand comme un cuveau. Des anneaux de poussière colorée l’entourent.
    looks:
      - at: Pilon
        text: Un doigt suffit à le mouvoir. Il pulvérise os ou pierre en une minute.
  - name: Réserve des acides
    adds: dry-floor
    furniture: [{kind: jars, at: scattered}]
    text: Des bonbonnes clissées reposent chacune sur son lit de sable. L’air agace les dents.
    looks:
      - at: Bonbonnes
        text: L’une garde une tasse d’acide, qui ronge un cadenas en un tour.
  - name: Atelier du labyrinthe
    furniture: [{kind: table, at: centre}]
    text: Un dédale de lattes couvre une large table, une clochette en son cœur.
    looks:
      - at: Dédale
        text: Des temps sont notés au bord. Après la dose 7, les souris allaient droit à la clochette.
    also:
      - tone: wry
        looks:
          - at: Dédale
            text: Les dernières notes, minuscules, mesurent le temps que met le sorcier à apporter le fromage.
      - tone: grim
        looks:
          - at: Dédale
            text: C’est la maquette des salles voisines. Ici même est plantée une épingle par membre du groupe.
  - name: Mûrisserie
    furniture: [{kind: crates, at: scattered}]
    text: Des cols de fioles scellées sortent de caisses de vieux fumier, étiquetés du jour où elles seront prêtes.
    looks:
      - at: Fioles
        text: L’une arrive à terme cette année. Son huile noire dégrippe n’importe quel gond.
  - name: Allée des prismes
    text: Des coins de verre pendent à des fils, et brisent toute lumière en bandes qui glissent sur un drap.
    looks:
      - at: Drap
        text: Huit couleurs y sont repérées. Dans la huitième, les objets enchantés n’ont pas d’ombre.
  - name: Atelier du vide
    furniture: [{kind: table, at: centre}]
    text: Une cloche de verre coiffe une pompe de laiton. Une plume et une bille reposent dessous.
    looks:
      - at: Pompe
        text: Vingt coups vident la cloche. Ni son ni flamme n’y subsiste tant qu’on n’ouvre pas le robinet.
    also:
      - tone: grim
        text: Des cloches de verre sont rangées par taille près d’une pompe. La plus grande contient un tabouret.
        looks:
          - at: Grande cloche
            text: Deux paumes sont marquées au-dedans, et une suite de durées au-dehors.
  - name: Coin des goûteurs
    furniture: [{kind: bench, at: corner}]
    text: De minuscules cuillères s’alignent sur un banc, près d’un seau et d’un pot de lait pétrifié.
    looks:
      - at: Cuillères
        text: Une fiche classe les potions par goût. Avec elle, une gorgée en identifie une avec 5–6 sur 1d6.
    also:
      - tone: wry
        looks:
          - at: Banc
            text: La dernière note dit « Agréable, avec une pointe de », et se poursuit au plafond.
  - name: Tournerie de baguettes
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Des copeaux de sorbier et d’ébène entourent un tour à perche. Certains flottent.
    looks:
      - at: Copeaux
        text: Une pincée jetée en l’air dérive vers toute magie à moins de ${10 ft}. Il y en a trois.
  - name: Aire d’exercice
    furniture: [{kind: circle, at: centre}]
    text: Des centaines de cercles de craie se chevauchent, toujours plus ronds, autour d’un dernier, gravé et parfait.
    looks:
      - at: Cercles
        text: Un piquet et un cordeau sont restés là. Ils permettent de tracer un cercle exact en un round.
    also:
      - tone: wry
        looks:
          - at: Cercles
            text: L’un est noté « 3 sur 10, venez me voir », et contient deux souliers roussis.
  - name: Poste des songes
    furniture: [{kind: bed, at: centre}]
    text: Un entonnoir de cuivre surplombe l’oreiller d’un divan, et son tube descend vers un râtelier de fioles.
    looks:
      - at: Fioles
        text: L’une est pleine. Qui la respire se rappelle, comme sien, un rêve d’apprenti sur son village.
    also:
      - tone: grim
        looks:
          - at: Fioles
            text: "Tirées de trente dormeurs, elles contiennent le même rêve : quelqu’un dans un escalier, chaque fois une marche plus près."
  - name: Dépôt des pierres de ciel
    adds: dry-floor
    furniture: [{kind: boulder, at: scattered}]
    text: Des pierres noires et grêlées reposent sur des ronds de paille, chacune avec un lieu et une nuit.
    looks:
      - at: Pierres
        text: Elles sont plus froides que l’air. L’eau versée sur la plus grosse gèle en un tour.
  - name: Couvoir
    furniture: [{kind: brazier, at: centre}]
    text: Des bacs de sable entourent un brasero. Les coquilles y sont de cuir, de verre ou d’écailles.
    looks:
      - at: Coquilles
        text: Deux parents sont notés sur chacune. Une moitié, en pierre, fait un bol à l’épreuve du feu.
    also:
      - tone: grim
        looks:
          - at: Coquilles
            text: L’une est longue comme un berceau. Des dents de lait sont restées plantées dans la cassure.
  - name: Atelier du phosphore
    furniture: [{kind: cauldron, at: corner}]
    text: Une lueur verte colle à une bassine, et à chaque trace de main alentour. Cela sent la vieille écurie.
    looks:
      - at: Bassine
        text: Les raclures font une craie qui luit un jour, de quoi tracer vingt marques.
    also:
      - tone: wry
        looks:
          - at: Bassine
            text: Un avis remercie les apprentis de leur contribution, et les invite à boire davantage.
  - name: Atelier des automates
    furniture: [{kind: table, at: corner}]
    text: Une main de laiton, armée d’une plume, se dresse sur un établi couvert de cames et de ressorts.
    looks:
      - at: Main
        text: Remontée, elle copie en un tour la page qu’on lui présente. Elle est boulonnée.
    also:
      - tone: grim
        looks:
          - at: Main
            text: Remontée, elle écrit « Je ne sens plus l’autre », puis tâtonne sur l’établi.
  - name: Abri d’essai
    furniture: [{kind: sacks, at: corner}]
    text: Des sacs de sable entourent une fente de mica épais. Un cordon en part vers un piquet noirci.
    looks:
      - at: Sacs
        text: Ils abritent deux personnes, qui gagnent +2 aux sauvegardes contre le feu et le souffle.
  - name: Atelier des diapasons
    adds: dry-floor
    furniture: [{kind: rack, at: head}]
    text: Côté ${head} pendent des diapasons, longs d’un doigt ou hauts d’un homme. Dessous, du sable dessine des figures sur une plaque.
    looks:
      - at: Diapasons
        text: Le plus petit, appuyé vibrant sur la pierre, change de note devant un creux.
  - name: Séchoir des ombres
    furniture: [{kind: table, at: centre}]
    text: "Au-dessus d’une presse, des formes noires sèchent sur un fil : une cruche, une clé, une fougère."
    looks:
      - at: Formes
        text: Ce sont des ombres détachées. La cruche elle-même est là, et n’en projette plus.
    also:
      - tone: grim
        text: Des ombres humaines sèchent sur un fil, au-dessus d’une presse. L’une en tient une plus petite par la main.
        looks:
          - at: Ombres
            text: Décrochée, l’une glisse vers la personne la plus proche, et se couche près de la sienne jusqu’à l’aube.
  - name: Laverie des fioles
    furniture: [{kind: jars, at: corner}]
    text: Des fioles s’égouttent sur un arbre à chevilles, près de goupillons tordus pour tous les cols.
    looks:
      - at: Fioles
        text: Une douzaine sont propres, et ont leur bouchon.
    also:
      - tone: wry
        looks:
          - at: Goupillons
            text: Des années de fonds de fiole ont donné des idées à l’un d’eux. Il récure tout ce qu’on en approche.
  - name: Réserve des vernis
    furniture: [{kind: shelf, at: head}]
    text: Côté ${head}, des carrés d’étoffe, de métal et de cuir sont fixés sur un cadre, chacun à moitié verni.
    looks:
      - at: Carrés
        text: Sous le vernis 16, ils semblent neufs. Il en reste de quoi garder une lame de la rouille.
  - name: Garenne de pierre
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: Des lièvres de pierre sont tapis çà et là, parfaits jusqu’aux moustaches, une dose inscrite au collier.
    looks:
      - at: Lièvres
        text: Un essai d’antidote a rendu à l’un une oreille vivante. Elle se tourne vers tout bruit venu des issues.
    also:
      - tone: grim
        text: Parmi des lièvres de pierre, un garçon de pierre s’agenouille pour en saisir un.
        looks:
          - at: Garçon
            text: "Son collier dit : « Accident. Observer quand même. » Les yeux sont humides."
  - name: Bureau des calculateurs
    furniture: [{kind: table, at: scattered}]
    text: Un ruban de papier relie des pupitres, et un même calcul y passe de main en main.
    looks:
      - at: Ruban
        text: Il aboutit à une date, dans trente ans, et au mot COMÈTE. Le verso offre ${100 ft} de papier blanc.
    also:
      - tone: wry
        looks:
          - at: Ruban
            text: Après onze ans de calculs, on retrouve le nombre choisi au départ.
  - name: Poste des antidotes
    adds: dry-floor
    furniture: [{kind: shelf, at: corner}]
    text: Un coffret rouge est fixé à portée d’un homme à terre. Ses flacons ont forme de cube, de boule et d’étoile.
    looks:
      - at: Flacons
        text: Le cube garde un sirop de charbon, qui donne +2 à une sauvegarde contre un poison avalé.
  - name: Réserve des bouteilles scellées
    furniture: [{kind: shelf, at: head}]
    text: Côté ${head} s’alignent des bouteilles de laiton, leur sceau de plomb tranché. Un contrat pend à chaque goulot.
    looks:
      - at: Contrats
        text: Tous sont échus. L’un donne la formule pour congédier un esprit en le remerciant.
    also:
      - tone: grim
        looks:
          - at: Bouteilles
            text: L’une, encore scellée, appelle chacun par son nom, avec la voix de sa mère. Ouverte, elle est vide, et la voix est dehors.
  - name: Remise des cerfs-volants
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, des cerfs-volants de soie roussie dominent des bobines de cuivre et des bottes à semelle de verre.
    looks:
      - at: Bobines
        text: L’une porte ${200 ft} de fil, assez fin pour un collet.
  - name: Réserve de l’invisible
    adds: dry-floor
    furniture: [{kind: shelf, at: corner}]
    text: Des étiquettes flottent sur une étagère, nouées à rien de visible. La poussière dessine quelques contours.
    looks:
      - at: Étiquettes
        text: Elles tiennent à un bocal, une brique et une cuillère invisibles, qui le restent une semaine une fois déplacés.
    also:
      - tone: wry
        looks:
          - at: Étiquettes
            text: L’une dit TABOURET, GARE AUX TIBIAS. Elle s’est détachée du tabouret.
  - name: Galerie de la rosée
    furniture: [{kind: rack, at: scattered}]
    text: Des draps tendus sur des cadres s’affaissent vers de petits entonnoirs.
    looks:
      - at: Entonnoirs
        text: Ils recueillent ensemble une tasse d’eau pure par nuit. Un drap se plie assez pour être emporté.
  - name: Logis des sujets
    furniture: [{kind: bed, at: scattered}]
    text: Des grabats vont par deux, l’un marqué TRAITÉ, l’autre TÉMOIN.
    looks:
      - at: Grabats
        text: Une feuille de paie promet un sou par jour, jumeaux de préférence. Tous ont signé la dernière semaine.
    also:
      - tone: grim
        text: Des grabats vont par deux, TRAITÉ et TÉMOIN. Le premier de chaque paire a été rallongé, plusieurs fois.
        looks:
          - at: Grabats
            text: "Près du plus long, un jumeau a gravé : « Il me reconnaît encore. »"
  - name: Dépôt plombé
    furniture: [{kind: crates, at: centre}]
    text: Des coffres de plomb s’emboîtent les uns dans les autres, couvercles ôtés. Des pinces de ${6 ft} sont posées dessus.
    looks:
      - at: Coffres
        text: Le dernier, gros comme le poing, soustrait son contenu aux sorts de détection.
  - name: Salle d’examen
    furniture: [{kind: table, at: centre}]
    text: "Trois gobelets scellés font face à un tabouret. Un carton dit : NOMMEZ-LES SANS LES OUVRIR."
    looks:
      - at: Gobelets
        text: Eau, huile et esprit-de-vin, que l’on distingue à la montée d’une bulle.
    also:
      - tone: wry
        looks:
          - at: Gobelets
            text: Les réponses sont écrites dessous. Il suffisait d’y penser pour être reçu.

laboratory-motifs:
  - name: Papiers d’épreuve
    answer: Les apprentis pendaient ces bandelettes pour déceler les fuites. Bleues, elles rougissent à moins de ${10 ft} d’un poison. Chacune s’emporte, et sert une fois.
    details:
      - text: Une bandelette de papier teint frémit à un fil, à hauteur de nez.
        at: Bandelette
        look: Elle est rouge s’il y a du poison ici. Bleue, elle peut s’emporter.
      - text: Une boîte clouée près de l’entrée porte PRENEZ-EN UNE.
        look: Il reste deux bandelettes bleues, bonnes chacune pour une alerte au poison.
      - text: Des languettes rouges sont piétinées autour d’une vieille tache.
        at: Languettes
        look: Elles ont servi. La tache fut un poison.
      - text: BLEU, PASSEZ. ROUGE, RECULEZ est peint en grosses lettres.
        at: Avis
        look: Il s’agit des papiers. La pince fixée dessous en garde un.
      - text: Une fleur pliée dans d’étroites bandes de papier est piquée dans une fente.
        look: Trois de ses pétales rougiront encore près d’un poison.
  - name: Vif-argent
    answer: Du vif-argent animé fut renversé jadis, et rampe encore vers la salle la plus profonde. Sur une assiette, une goutte roule vers la descente la plus proche.
    details:
      - text: Une perle brillante roule sur le sol, lente comme un escargot.
        at: Perle
        look: Elle va vers la descente, et se laisse prendre dans une tasse.
      - text: Un fil d’argent, fin comme un cheveu, franchit chaque bosse sans se rompre.
        at: Fil
        look: Il sort par l’issue qui mène plus bas.
      - text: Du métal liquide tremble contre un bord d’un couvercle retourné.
        at: Métal
        look: Il pousse vers les profondeurs, de quelque façon qu’on tourne le couvercle.
      - text: Des traits de craie, datés d’année en année, mènent à une gouttelette d’argent.
        look: Un apprenti mesurait sa marche. La file montre la descente.
      - text: Des gouttes miroitantes font la file derrière un gant tombé.
        look: Si on le soulève, elles filent vers les salles profondes.
  - name: Observations
    tone: grim
    answer: "Une chose créée pour consigner les expériences travaille encore, et prend le groupe pour l’une d’elles. Elle est introuvable. Chaque note finit par annoncer, sans mentir, le contenu d’une salle voisine : « prochain stimulus »."
    details:
      - text: Un billet est posé bien droit sur le passage, l’encre encore brillante.
        at: Billet
        look: Il donne le nombre et le poids des arrivants, et ce qui les attend à côté.
      - text: Une plume gratte quelque part en haut, et cesse dès qu’on écoute.
        look: "Un billet descend : « Ils ont remarqué. » Il nomme le prochain stimulus."
      - text: De petites croix de craie marquent le sol, une pour chacun de vous.
        at: Croix
        look: C’est là que chacun s’arrête. Une flèche indique ce qui se trouve derrière une issue.
      - text: Une mèche de cheveux est épinglée sur une fiche numérotée.
        at: Mèche
        look: Elle fut coupée au dernier de la file, dans l’heure. La fiche dit ce qu’il rencontrera ensuite.
      - text: Une étiquette neuve pend à un bocal vide.
        at: Étiquette
        look: Elle porte le nom d’un personnage, « cœur, dès que disponible », et la cause probable, tirée d’une salle voisine.
  - name: Consignes
    tone: wry
    answer: On affichait une consigne après chaque accident, et toutes restent valables. Qui en lit une à voix haute et la respecte a +1 à sa prochaine sauvegarde dans la salle.
    details:
      - text: "Une plaque émaillée dit : CONSIGNE 14, NE PAS LÉCHER."
        look: Obéir donne +1 à une sauvegarde ici. La plaque a été léchée.
      - text: "CONSIGNE 31 : SI ÇA DEMANDE À SORTIR, CE N’EST PAS PERRIN pend à un clou."
        look: "Dessous : « Sauf si c’est Perrin. » En tenir compte donne +1 à une sauvegarde ici."
      - text: "Une plaque fixée là-haut, à l’envers, dit : CONSIGNE 58, TENEZ-VOUS À QUELQUE CHOSE."
        look: Qui le fait a +1 à une sauvegarde ici.
      - text: "CONSIGNE 77 : COMPTEZ VOS DOIGTS AVANT ET APRÈS est affiché, avec un schéma à six doigts."
        look: Compter donne +1 à une sauvegarde ici.
      - text: "Une plaque à demi fondue dit : CONSIGNE 102, NE JAMAIS DIRE « ÇA DEVRAIT ALLER »."
        look: Qui s’en abstient a +1 à une sauvegarde ici.
