refuge-founder:
  - la bourgmestre Edda Halloran
  - le bailli Thomas Vinic
  - l’échevin Josse Carrau
  - la veuve Marit Osque
  - la capitaine Ilse Brandret
  - le syndic Pierre Aldous
  - mère Gudrune Halle
  - maître Corvin Tègue
  - dame Avrile Estroude
  - le prévôt Hamon Lecq
  - dame Senna Marle
  - le bailli Rurik Dunmor

refuge-title:
  - Le Peuple de ${founder}
  - La Promesse de ${founder}
  - La ${refuge-house} ${refuge-epithet}
  - Les Lampes de la ${refuge-house} ${refuge-epithet}
  - La ${refuge-house} sous les champs
  - Des rues sans ciel
  - Jusqu’au retour des hirondelles
  - Sept ans de pain
  - text: Du pain pour la moitié
    tone: grim
  - text: Ceux qu’on laissa dehors
    tone: grim
  - text: De retour au printemps
    tone: wry
  - text: Une mesure provisoire
    tone: wry

refuge-epithet:
  - aux volets clos
  - qui attend
  - sans aube
  - cachée
  - enfouie
  - sans fumée

refuge-house:
  - Ville
  - Bourgade
  - Paroisse

refuge-site:
  - Ville-Basse
  - le Grand Abri
  - Bourg-Dessous
  - les Cent Cheminées
  - Bonne-Attente
  - le Bourg creux

refuge-founding:
  - Trois armées ayant traversé la vallée en cinq ans, ${founder} fit creuser à la ville un double de ses rues. Deux mille personnes descendirent en une nuit, et la quatrième armée ne trouva que des fours éteints.
  - Une année, la neige tint jusqu’à la moisson ; la suivante, elle ne fondit pas. ${capital founder} mena les habitants dans la roche tiède, avec bêtes et semences, pour y attendre un printemps.
  - La cendre d’une montagne en feu cacha le soleil et tua les récoltes. ${capital founder} réunit toutes les caves de la ville, et chaque foyer dut creuser une heure par jour.
  - text: À l’annonce d’une armée qui ne faisait pas de prisonniers, ${founder} creusa un refuge pour toute la ville. Il n’était qu’à moitié fait quand on vit les fumées, et l’on tira les places au sort.
    tone: grim
  - text: ${capital founder} installa la ville sous terre pour une guerre qui devait durer six semaines. La commission chargée d’en constater la fin ne parvint jamais à se donner un président.
    tone: wry

refuge-fall:
  - story: Au bout de trente ans, un éclaireur revint avec une branche en fleur. Les jeunes montèrent dans la semaine ; les vieux, qui craignaient le ciel, restèrent dans des rues toujours moins nombreuses. Leurs enfants leur descendirent des paniers, jusqu’au jour où l’un remonta plein.
    traces:
      - name: ${room} aux guirlandes
        text: Des fleurs de pommier en papier pendent en festons, toutes copiées sur le même rameau.
      - name: ${room} aux ballots
        text: "Des ballots ficelés sont restés en file, marqués à la craie : « Trop lourd pour l’échelle »."
      - name: ${room} aux signatures
        text: Des centaines de noms se pressent sous le mot « Montés ». Onze autres, tremblés, sous « Restent ».
      - name: ${room} aux tabourets
        text: Une corde court à la hauteur d’un dos voûté, avec un tabouret tous les dix pas.
      - name: ${room} aux visières
        text: Des visières d’écorce fendue gisent inachevées parmi leurs copeaux.
        looks:
          - at: Visières
            text: Elles devaient servir au premier jour de soleil. Deux sont finies, et protègent de l’éblouissement.
      - name: ${room} aux paniers
        text: "Des paniers vides s’emboîtent à hauteur d’homme. Sur le dernier : « Maman, monte, les prunes sont mûres »."
      - name: ${room} aux courtepointes
        text: Des courtepointes isolent un réduit pour une chaise, une tasse et une lampe.
      - name: ${room} à l’écriteau
        text: "Une planche avertit : « Plus de lampes au-delà. Personne n’habite par ici. »"
      - name: ${room} au graffiti
        tone: wry
        text: "On lit à la craie : TOUT EST VRAI POUR LE CIEL. Une main plus âgée ajoute : « Courants d’air »."
  - story: Les réserves devaient durer sept ans ; la neuvième année, les syndics réduisirent la ration de moitié. Voyant leurs enfants toujours dodus, les rues basses forcèrent les greniers, et une lampe tomba. La fumée chassa tout le monde à la surface.
    traces:
      - name: ${room} à la ligne de suie
        text: La suie couvre tout au-dessus de la taille. Dessous court une piste de genoux.
      - name: ${room} au mot d’ordre
        text: PESEZ LES SYNDICS, a-t-on barbouillé au noir de lampe.
      - name: ${room} à l’orge brûlée
        text: De l’orge calcinée crisse sous le pied, autour d’un sac déchiré en deux.
      - name: ${room} aux avis
        text: Cinq avis de rationnement sont collés en colonne. Le pain dessiné y rapetisse de l’un à l’autre.
      - name: ${room} à la barricade
        text: Des châlits et une essoreuse, liés en barrage, ont été enfoncés.
      - name: ${room} aux casseroles
        text: Des casseroles bosselées gisent par douzaines, chacune avec la cuillère qui l’a battue.
      - name: ${room} aux seaux
        text: Des seaux de cuir jalonnent le sol, à un bras l’un de l’autre. Les derniers sont brûlés.
      - name: ${room} à l’écharpe
        text: Une écharpe de syndic est clouée au-dessus d’une cache forcée, qui sent encore le lard.
  - story: La sixième année, les éclaireurs rentrèrent, frappèrent le signal convenu, et on leur ouvrit. Huit jours plus tard, les éclaireurs rentrèrent de nouveau. La ville voulut savoir lesquels des siens étaient bien les siens, rue par rue, jusqu’à ce qu’il n’y eût plus personne pour poser les questions.
    tone: grim
    traces:
      - name: ${room} aux questions
        text: "Des questions sont tracées à hauteur d’yeux : « Comment s’appelait notre chien ? Quelle marche grinçait ? »"
      - name: ${room} au décompte
        text: Le compte des présents, fait chaque soir, descend le long de la paroi. Il augmente d’un par nuit.
      - name: ${room} aux deux tabourets
        text: Deux tabourets se font face, garnis de cordes. Entre eux, deux bottes gauches identiques.
      - name: ${room} aux lettres d’enfant
        text: "Tout en bas, d’une main d’enfant : « Papa est plus gentil mais il ne cligne plus des yeux »."
      - name: ${room} à la farine
        text: De la farine tamisée a durci au sol. Les pieds nus qui l’ont foulée n’avaient aucun pli.
      - name: ${room} à la consigne
        text: Un avis ordonne de dormir attaché à son voisin. La boucle clouée dessous, toujours nouée, a la largeur d’un pouce.
      - name: ${room} aux paraphes
        text: La signature d’une même femme couvre la paroi, informe au début, parfaite à la fin.
      - name: ${room} aux manteaux
        text: "Cinq manteaux d’éclaireur pendent à des chevilles, et cinq autres dessous : mêmes pièces, mêmes taches."

refuge-approach:
  - text: Les rues d’une ville bossellent l’herbe, sans qu’il y reste une poutre ni un gond. De toutes parts, des ornières profondes convergent vers la colline.
    adds: waste
  - text: Des dizaines de cheminées se cachent dans la lande, sous des souches creuses et de faux cairns. Le givre ne prend jamais autour.
    adds: moor
  - text: Des charrettes à bras ont pourri en rangs dans un pré, un numéro de maison à l’arrière. Les pommes qu’on y laissa ont donné un verger.
    adds: lowland
  - text: Des tertres bas montent la pente à la file, serrés comme des gens qui attendent leur tour. Les plus petits sont tout devant.
    tone: grim
    adds: hillside
  - text: Une borne donne le nom d’une ville et, pour distance, « néant ». La flèche a été retaillée vers le bas.
    tone: wry
    adds: lowland

refuge-levels:
  - La Grand-Rue
  - La Ville basse
  - Le Quartier des tisserands
  - Les Ruelles des tard-venus
  - Les Greniers communs
  - Le Second Chantier
  - La Paroisse des lampes
  - text: Les Rues éteintes
    tone: grim
  - text: Les Beaux Quartiers
    tone: wry

refuge-hook:
  - text: La nielle a pris l’orge de la vallée. Une fermière offre 60 po d’un pot de l’ancienne semence, que ses aïeux scellèrent dans ${the room}.
    thing:
      name: Pot de semence
      text: Bouché à la cire, enterré jusqu’au col. Le dégager entier prend un tour ; un grain sur dix germera, et cela suffit.
      by: la fermière
  - text: Un village perdra ses communaux s’il ne prouve qu’il descend des gens de ${founder}. Son doyen offre 70 po du rôle des foyers, resté dans ${the room}.
    thing:
      name: Rôle des foyers
      text: Dans un tuyau de plomb coincé en hauteur. Il prouve le droit, et que la famille du seigneur fut admise par charité.
      by: le doyen
  - Le comté craint une nouvelle guerre, et veut savoir si le refuge peut resservir. Son arpenteur paie 50 po un rapport sur l’air et l’eau jusqu’à ${the room}.
  - text: Tous les enfants d’une famille rêvent qu’ils font la queue. Leur mère offre son métier à tisser à qui rapportera de ${the room} le jeton d’entrée de leur aïeul.
    tone: grim
    thing:
      name: Jeton d’entrée
      text: Un disque d’argile dans une fente, encore tiède. Le nom a été gratté et remplacé. Porté au jour, il met fin aux rêves.
      by: la mère
  - text: Un héraut s’est aperçu que nul n’a jamais dit au refuge qu’il pouvait sortir. Il offre 40 po pour qu’on lise la proclamation dans ${the room}, et qu’on classe l’affaire.
    tone: wry

refuge-prizes:
  - needs: captives
    name: la louche du partage de ${founder}
    short: la louche
    story: Aux mois de disette, elle laissait les forts donner un jour de vigueur aux nourrices. ${capital founder} tenait le rôle, et y figurait en tête.
    use: Une fois par jour, son porteur peut sauter un repas, et un autre en est nourri.
  - needs: debt
    name: le rôle d’asile de ${founder}
    short: le rôle
    story: Les paysans arrivés tard n’entrèrent qu’en le signant, pour eux et leurs héritiers. Le prix resta en blanc jusqu’à des jours meilleurs.
    use: Une fois par mois, un hôte qui le signe ne peut chasser le porteur avant le matin.
  - needs: flood
    name: le seau de ${founder}
    short: le seau
    story: Il tirait d’une fissure humide l’eau de toute la ville. ${capital founder} le faisait garder, pour qu’on ne le laissât jamais au fond.
    use: Une fois par jour, il s’emplit sur tout sol humide.
  - needs: haunting
    name: la mesure à farine de ${founder}
    short: la mesure
    story: Quand elle disparut, ${founder} fit jeter dehors une mitronne. On la retrouva au fond de la huche.
    use: Une fois par semaine, elle tinte si l’on ment au sujet d’un vol.
  - needs: host
    name: la marmite commune de ${founder}
    short: la marmite
    story: Trois villages ennemis durent partager l’abri. ${capital founder} les fit jurer sur une même soupe, et nul coup ne fut porté en bas.
    use: Une fois par semaine, ses convives doivent réussir une sauvegarde contre les sorts pour s’attaquer ce jour-là.
  - needs: hunt
    name: l’anneau d’appel de ${founder}
    short: l’anneau
    story: Il marquait de rouge le poignet des enfants, pour qu’aucun ne se perdît dans les galeries. Il ne demande pas pourquoi l’on cherche quelqu’un.
    use: Une fois par semaine, il marque une personne touchée, et tire vers elle pendant un jour.
  - needs: impostor
    name: le collier de ${founder}
    short: le collier
    story: Sans ${founder}, la ville eût désespéré ; le conseil fit donc forger ceci. Quatre personnes le portèrent tour à tour, et le décès ne fut jamais annoncé.
    use: Une fois par semaine, une foule effrayée écoute son porteur jusqu’au bout.
  - needs: plague
    name: la pierre de citerne de ${founder}
    short: la pierre
    story: Elle ôtait le mal de l’eau d’une ville entassée, et bleuit de ce qu’elle y prit. On devait la bouillir à chaque lune.
    use: Une fois par semaine, elle rend potable un tonneau d’eau croupie.
  - needs: race
    name: la bêche de ${founder}
    short: la bêche
    story: "Elle tranchait le roc et creusa la ville en un été. ${capital founder} la mit sous garde : ce qui avait fait l’abri pouvait le percer."
    use: Une fois par mois, elle ouvre en un tour un boyau dans ${5 ft} de pierre.
  - needs: rite
    name: la cloche du couvre-feu de ${founder}
    short: la cloche
    story: On chanta sur elle le nom de chaque habitant, afin que tous descendent à son appel. Nul n’aurait pu rester dehors.
    use: Une fois par jour, elle appelle les compagnons nommés jusqu’à ${300 ft}, et ils savent où la trouver.
  - needs: sleeper
    name: la corne du matin de ${founder}
    short: la corne
    story: Elle éveillait la ville, faute d’aurore. Quand le sol se mit à frémir à son appel, ${founder} la fit bourrer de laine.
    use: Une fois par jour, ceux qu’elle éveille sont aussitôt dispos, et ne peuvent être surpris pendant un tour.
  - needs: theft
    name: la pierre de foyer de ${founder}
    short: la pierre
    story: Aucun mal ne trouvait la ville réunie autour d’elle. Les premiers remontés la mirent dans un oratoire, d’où elle abrite les champs.
    use: Qui la rapporte en reçoit un éclat, qui cache à tous un feu de camp par semaine.

refuge-motifs:
  - name: Cordeau
    answer: La ville tendit un cordeau pour se guider quand l’huile manquait. Ses nœuds sont effilés, la pointe vers la sortie la plus proche ; on le suit dans le noir sans ralentir.
    details:
      - text: Un cordeau goudronné, noué de loin en loin, file dans des pitons à hauteur de hanche.
        look: Les nœuds s’effilent vers la sortie la plus proche.
      - text: Deux cordelettes à nœuds se superposent, la plus basse à portée d’un bambin.
        look: Toutes deux mènent dehors ; sur la basse coulisse une perle de bois.
      - text: Un cordeau noir, rompu, a été raccommodé avec un lien de tablier.
        look: On a recopié le nœud effilé, et il pointe juste.
      - text: Des mains ont laissé une bande grasse derrière un filin détendu.
        look: Suivi à tâtons, il conduit à l’issue la plus proche du jour.
      - text: Un écheveau de ligne goudronnée pend à un crampon, ses nœuds déjà faits.
        at: Écheveau
        look: Long de ${50 ft}, il porte un sac, mais pas une personne.
  - name: Hirondelles
    answer: "Chaque foyer modela une hirondelle, à remonter le dernier jour. Ce sont des sifflets dont la note baisse dans l’air vicié : sur un seuil, ils décèlent gaz ou fumée."
    details:
      - text: Une hirondelle d’argile tourne lentement au bout d’un fil.
        at: Hirondelle
        look: C’est un sifflet, percé à la queue ; on peut l’emporter.
      - text: Trois becs de terre cuite dépassent d’un nid de boue collé très haut.
        look: Le nid aussi est fait main. Chaque oisillon siffle, plus bas si l’air est mauvais.
      - text: Un oiseau d’argile à queue fourchue gît cassé en deux.
        look: La cassure montre un bec de sifflet. Ligaturé, il fonctionne.
      - text: Des oiseaux de glaise bosselés s’alignent, marqués de petits pouces.
        at: Oiseaux
        look: Ils sont d’enfants qui n’en avaient jamais vu. Seul le plus gros siffle.
      - text: "Une hirondelle peinte surmonte ces mots : « Si elle chante bas, va-t’en »."
        at: Hirondelle
        look: Il y en a une d’argile dans un creux, dessous, prête à servir.
  - name: Coups
    tone: grim
    answer: Ceux qu’on laissa dehors frappèrent onze jours, et la roche a gardé le bruit. Qui dit « Entrez » le fait cesser, et des pas froids le suivent, qui s’arrêtent net avant le prochain piège.
    details:
      - text: Des coups lents traversent la roche, comme d’une main lasse, à plat.
        at: Coups
        look: Ils cessent dès qu’on parle, dans l’attente d’une invitation.
      - text: Des matelas sont cloués sur un pan de paroi. Derrière, quelque chose cogne faiblement.
        at: Matelas
        look: Il n’y a là que de la pierre, très froide.
      - text: De petits coups pressés résonnent à hauteur de genou.
        look: Si l’on répond, ils suivent celui qui a frappé tout autour des lieux.
      - text: NE LEUR RÉPONDEZ PAS, lit-on au-dessus de onze bâtons.
        look: L’oreille collée là entend des poings nombreux, très haut.
      - text: Du sable tombe d’en haut, trois fois, s’arrête, et recommence.
        at: Sable
        look: Il suit des coups trop faibles pour l’oreille. « Entrez » y met fin.
  - name: Arrêtés
    tone: wry
    answer: "Le Comité de l’abri prit neuf cents arrêtés, affichés sur fer-blanc. Le pli est resté : une fois par jour, qui s’en entend citer un par son numéro y obéit un round, sauf sauvegarde contre les sorts."
    details:
      - text: "Une plaque dit : « Arrêté 12. Défense de courir, quoi que ce soit. »"
        look: Cité par son numéro, il met un poursuivant au pas pour un round.
      - text: "À hauteur de nez : « Arrêté 340. Toute remarque sur l’odeur est interdite. »"
        look: Celui à qui on le cite cesse de flairer, et perd la piste.
      - text: L’arrêté 77, sur une plaque cabossée, enjoint de faire la queue.
        look: Les ennemis qui l’entendent citer viennent un par un, le temps d’un round.
      - text: "Un écriteau porte l’arrêté 506 : « Posez ça, c’est à quelqu’un. »"
        look: Qu’on le cite, et l’auditeur lâche ce qu’il tient.
      - text: L’arrêté 899 défend de lire les arrêtés d’une voix comique.
        look: Cité gravement, il fait taire l’auditeur pour un round.

refuge-caves:
  - name: Campement du premier soir
    furniture: [{kind: boulder, at: scattered}]
    text: Des noms de famille sont peints sur les rochers, chacun au-dessus d’une place grande comme une couverture.
    looks:
      - at: Noms
        text: Celui de ${founder} marque le coin le plus humide, choisi en dernier.
  - name: Source communale
    furniture: [{kind: pool, at: centre}]
    text: Des cruches numérotées font la queue jusqu’à un bassin où trempe une perche à encoches.
    looks:
      - at: Perche
        text: Au cran rouge, il était interdit de se laver. L’eau est bonne.
    also:
      - tone: grim
        text: Des cruches s’alignent devant un bassin. Le filet tendu sur l’eau est distendu vers le haut, en un point.
        looks:
          - at: Filet
            text: Il devait empêcher les gens d’y entrer. La poche a la forme d’une tête.
  - name: Jardins ouvriers
    furniture: [{kind: fungus, at: scattered}]
    text: Des lattes de lit découpent le sol en bandes, où des champignons se pressent sur la vieille paille.
    looks:
      - at: Bandes
        text: Un tour de cueillette dans celles marquées d’une cuillère donne un jour de vivres.
    also:
      - tone: wry
        text: Des lattes de lit clôturent des carrés de champignons. L’un a sa cocarde et son petit épouvantail.
        looks:
          - at: Cocarde
            text: Le spécimen primé en compte trois, cousus ensemble.
  - name: Pâtis des chèvres
    furniture: [{kind: boulder, at: scattered}]
    text: Des piquets hérissent le roc, chacun dans un rond brouté de tout lichen. Les sabots ont poli les rochers.
    looks:
      - at: Piquets
        text: Six s’arrachent, et valent des pitons.
  - name: Rue inachevée
    furniture: [{kind: rubble, at: scattered}]
    text: Des façades sont tracées à la craie sur le roc brut. La première est creusée d’une longueur de bras.
    looks:
      - at: Tracés
        text: Chacun est promis à des fiancés. Un bon pic dort sous les déblais.
  - name: Cimetière d’attente
    furniture: [{kind: tomb, at: centre}]
    text: Autour d’un coffre de pierre, des cercueils sont glissés dans les failles, leurs brancards encore en place.
    looks:
      - at: Cercueils
        text: Une étiquette assigne à chacun sa place au cimetière d’en haut, pour le jour du retour.
    also:
      - tone: grim
        text: Sur un coffre de pierre repose un cercueil à fond basculant, aux poignées usées. Des traces de roue vont de là à une crevasse.
        looks:
          - at: Crevasse
            text: Le bois était trop rare pour qu’on l’enterre. Un caillou lâché tombe sur du mou.
  - name: Verger de pierre
    furniture: [{kind: stalagmite, at: scattered}]
    text: Des feuilles de chiffon sont nouées aux stalagmites ; sur chacune, une ardoise nomme une variété de pomme.
    looks:
      - at: Ardoises
        text: Le revers enseigne la taille et la greffe, pour les enfants qui en auraient un jour besoin.
  - name: Grotte des promis
    furniture: [{kind: boulder, at: centre}]
    text: Des initiales enlacées couvrent un rocher plat. Un sabot pend à une cheville, là où la grotte se resserre.
    looks:
      - at: Sabot
        text: Pointe en l’air, il signifiait que le seul lieu discret de la ville était pris.
    also:
      - tone: wry
        looks:
          - at: Initiales
            text: Les mêmes reviennent avec quatorze autres. Une ardoise accorde à chaque couple un quart de chandelle.
  - name: Faille des fumées
    furniture: [{kind: hearth, at: corner}]
    text: Les conduits d’argile de maints foyers rampent sur le roc et se rejoignent sur un âtre, sous une fissure goudronneuse.
    looks:
      - at: Conduits
        text: Chacun porte un numéro. Un cri lancé dedans ressort au loin, et impose un jet de monstres errants.
  - name: Dépotoir communal
    furniture: [{kind: pit, at: centre}]
    text: Un puits naturel est comblé de rebuts presque à ras, triés par sorte et raclés à blanc.
    looks:
      - at: Rebuts
        text: Au fond le bœuf, puis la chèvre, puis le rat. Jamais on n’a jeté de fer.
  - name: Vivier communal
    furniture: [{kind: pool, at: centre}]
    text: "Des claies partagent un bassin naturel en enclos. Un poisson est dessiné sur le roc, avec ces mots : « Pas plus petit »."
    looks:
      - at: Enclos
        text: Un tour de pêche donne une carpe blanche, soit deux repas.
  - name: Fente du jour
    adds: dry-floor
    furniture: [{kind: bench, at: corner}]
    text: Un banc de nourrice attend sous une fêlure de la voûte. Des dates sont peintes en arc sur le sol.
    looks:
      - at: Dates
        text: Elles suivent une tache de soleil où l’on tenait les bébés à tour de rôle. Des racines ont bouché la fente.

refuge-rooms:
  - name: Porte à meule
    place: entrance
    furniture: [{kind: millstone, at: head}]
    text: Au mur ${head}, une meule plus haute qu’un homme repose dans sa rainure. Elle n’a de trous de levier que de ce côté.
    looks:
      - at: Meule
        text: Elle est sortie de sa voie. Les voix passent bien par l’œil.
    also:
      - tone: grim
        text: Une grande meule a été roulée contre le mur ${head}. Sa face extérieure est griffée partout, aussi haut que porte un bras.
        looks:
          - at: Meule
            text: On a poussé des alliances par l’œil, qui en garde les rayures. Le verrou ne fut jamais tiré.
  - name: Salle des bagages
    place: entrance
    furniture: [{kind: chest, at: scattered}]
    text: Horloges, coffres et rouet s’entassent autour d’une balance marquée « Une charge par tête ».
    looks:
      - at: Coffres
        text: "On y trouve ce qui fut abandonné au dernier moment : des rideaux surtout, et ${50 ft} de cordon."
    also:
      - tone: wry
        looks:
          - at: Balance
            text: Une note établit qu’une oie portée est un bagage, mais qu’une oie qui marche est un habitant.
  - name: Bureau des entrées
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Au mur ${head}, un billot de boucher sert de bureau, entre des corbeilles de jetons d’argile vierges.
    looks:
      - at: Jetons
        text: Le poinçon est resté. Il donne une rue, une couchette et un numéro au-delà de deux mille.
  - name: Vestiaire des éclaireurs
    adds: dry-floor
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: Des capes pendent aux râteliers, blanches d’un côté, brunes de l’autre, parmi des balais à effacer les traces.
    looks:
      - at: Capes
        text: "Deux sont entières. L’ourlet porte, brodé, le signal du retour : deux coups, un, deux."
  - name: Étuve des arrivants
    place: entrance
    furniture: [{kind: cauldron, at: centre}]
    text: Des ciseaux sont enchaînés autour d’une cuve où tiendraient les hardes d’une famille. Le plâtre empeste le soufre.
    looks:
      - at: Cuve
        text: Il reste au fond un pain jaune. Brûlé, il chasse en un tour les insectes d’une salle.
  - name: Place du marché
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: centre}]
    text: Des enseignes pendent aux piliers, autour d’une statue rongée de pluie, descendue par morceaux numérotés.
    looks:
      - at: Enseignes
        text: Les prix sont en bouts de chandelle. Un oignon coûtait plus qu’un manteau.
  - name: Maison commune
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: dais, at: head}]
    text: "Des bancs marqués de noms de rues regardent l’estrade du mur ${head}. Une question la surmonte : « Remontons-nous ? »"
    looks:
      - at: Estrade
        text: Les votes annuels sont gravés sur le bord, chaque fois plus serrés.
    also:
      - tone: wry
        looks:
          - at: Estrade
            text: D’après le registre, la question fut ajournée dix-neuf fois au profit des égouts.
  - name: Rue des couchettes
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des couchettes montent sur quatre étages. Chacune a son numéro, et un heurtoir vissé au montant.
    looks:
      - at: Heurtoirs
        text: Ils viennent des maisons d’en haut. Chacun s’entend à deux salles de là.
    also:
      - tone: grim
        text: Des couchettes étagées bordent une ruelle. La plupart sont murées de planches, clouées du dehors et datées.
        looks:
          - at: Planches
            text: Les dates tiennent en un mois. Sur l’une, les clous sont à demi repoussés.
  - name: Four banal
    furniture: [{kind: hearth, at: head}]
    text: Le four du mur ${head} a un conduit ramifié en douze tuyaux. Des marques à pain pendent au-dessus par centaines.
    looks:
      - at: Marques
        text: "Il y en a une par foyer. Les tuyaux dispersent la fumée : un feu fait ici ne se voit pas du dehors."
  - name: Auberge du Retour
    adds: dry-floor
    furniture: [{kind: table, at: scattered}, {kind: barrels, at: corner}]
    text: Une enseigne cloquée par le vrai soleil domine des tables taillées dans des chariots. Les fûts sentent le navet.
    looks:
      - at: Fûts
        text: L’un garde une pinte d’eau-de-vie, qui brûle comme de l’huile.
    also:
      - tone: wry
        text: "Quelques fûts et des tables de chariot font un cabaret. L’ardoise a pour titre : « Payable quand tout sera fini »."
        looks:
          - at: Ardoise
            text: Elle se poursuit au plafond. Les meilleurs clients parlaient tous contre la remontée.
  - name: École du ciel
    furniture: [{kind: bench, at: scattered}]
    text: "De petits bancs regardent des planches peintes : NUAGE, PLUIE, CHEVAL, LOIN."
    looks:
      - at: Planches
        text: LOIN montre un arbre minuscule. Les ardoises des élèves y voient un arbre malade.
    also:
      - tone: grim
        text: Au-dessus de petits bancs, des dessins d’enfants s’intitulent « Dehors ». Tous sont noirs, sauf deux points.
        looks:
          - at: Dessins
            text: "Le maître a noté sur l’un : « Qui t’a raconté ça ? » Réponse : « Lui »."
  - name: Soufflerie
    furniture: [{kind: wheel, at: centre}]
    text: Une roue à marcher actionne un soufflet long comme une barque. Des rubans pendent à la bouche du tuyau.
    looks:
      - at: Roue
        text: Un tour d’effort chasse fumée ou gaz de cette salle et des voisines.
  - name: Chambre des semences
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: "Des pots cirés garnissent les rayons, sous ces mots gravés : NE PAS MANGER, QUOI QU’IL ARRIVE."
    looks:
      - at: Pots
        text: Chacun nomme le champ qui l’attendait. Celui des fèves germerait encore.
    also:
      - tone: grim
        text: Les pots de semence sont pleins et scellés sur leurs rayons. Devant gît une ceinture, percée de trous presque jusqu’à la boucle.
        looks:
          - at: Ceinture
            text: "C’était celle du gardien. La dernière page du registre dit : « Rien ne manque »."
  - name: Église paroissiale
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: altar, at: head}]
    text: Des bancs font face à l’autel du mur ${head}, où se dresse le coq d’un clocher. La cloche, à côté, est emmaillotée de toisons.
    looks:
      - at: Cloche
        text: Déballée et frappée, elle s’entend dans tout le niveau.
  - name: Cabinet du bourgmestre
    place: deep
    furniture: [{kind: table, at: centre}]
    text: Une maquette de la ville d’en haut couvre la table, sans qu’il y manque un toit ni une pompe.
    looks:
      - at: Maquette
        text: On en ôtait les maisons à mesure que les éclaireurs les disaient tombées. Quelqu’un les a toutes remises.
  - name: Chambre des accouchées
    furniture: [{kind: bed, at: corner}]
    text: Le plafond est badigeonné de bleu au-dessus du lit. De minuscules pieds de suie gravissent le plâtre, tous datés.
    looks:
      - at: Empreintes
        text: Il y en a 212, une par enfant né en bas. Le linge propre de la sage-femme est sous le lit.
    also:
      - tone: grim
        text: Des pieds de nouveau-nés sont imprimés par rangs datés au-dessus d’un lit. Dans les derniers rangs, les orteils s’allongent.
        looks:
          - at: Empreintes
            text: Les toutes dernières montent le mur et traversent le plafond.
  - name: Atelier de détissage
    furniture: [{kind: table, at: centre}]
    text: Sur une table, de vieux manteaux sont à demi dévidés en bobines. L’étoffe du métier voisin est de toutes les couleurs.
    looks:
      - at: Bobines
        text: L’une porte ${300 ft} de fil solide.
  - name: Forge du rétameur
    furniture: [{kind: anvil, at: centre}]
    text: Des socs attendent près de l’enclume de devenir des bêches. Les marteaux ont la tête gainée de cuir.
    looks:
      - at: Marteaux
        text: Ils enfoncent un piton presque sans bruit.
  - name: Corps du guet
    furniture: [{kind: bench, at: head}]
    text: Des bâtons de sergent pendent sur le banc du mur ${head}, près d’une liste peinte des délits.
    looks:
      - at: Liste
        text: "Gaspiller la lumière est plus grave que frapper. La pire peine tient en un mot : « Dehors »."
    also:
      - tone: wry
        looks:
          - at: Liste
            text: Le ronflement compte trois degrés. Dire « Ça pourrait être pire » vaut une nuit au poste.
  - name: Poste du miroir
    furniture: [{kind: throne, at: centre}]
    text: Un siège de guetteur attend sous un étroit conduit du plafond, face à un miroir incliné.
    looks:
      - at: Miroir
        text: Il montrait la route, avant que la terre bouche le conduit. Dévissé, il sert à voir aux angles.
  - name: Étable commune
    furniture: [{kind: rack, at: walls}]
    text: Des râteliers font le tour de stalles élargies au ciseau. Une charrue bien graissée pend au plafond.
    looks:
      - at: Charrue
        text: On l’huilait chaque semaine, en vue du grand jour. Le pot a de quoi graisser quelques gonds.
  - name: Maison du notable
    furniture: [{kind: hearth, at: head}]
    text: Des lambris et un manteau de cheminée ont été retaillés pour le mur ${head}. Des fenêtres vitrées donnent sur le roc, à une main de là.
    looks:
      - at: Fenêtres
        text: Derrière chacune, on allumait une chandelle le matin. L’intervalle cacherait un sac.
    also:
      - tone: wry
        looks:
          - at: Fenêtres
            text: L’une a été murée, pour alléger l’impôt sur les ouvertures.
  - name: Hospice des anciens
    furniture: [{kind: bed, at: scattered}]
    text: Des lits entourent un coin de dallage où des bouts de canne ont usé un plan de rues.
    looks:
      - at: Plan
        text: Les vieux le parcouraient de mémoire chaque soir. C’est la ville d’en haut, maison par maison.
    also:
      - tone: grim
        text: "Les lits sont défaits, une paire de chaussons sur chacun. Un billet dit : « Partis faire un tour. Donnez notre part aux petits. »"
        looks:
          - at: Lits
            text: Sous chaque oreiller, un jeton de ration, poinçonné jusqu’au même jour.
  - name: Grenier de sept ans
    size: [medium, large]
    furniture: [{kind: barrels, at: walls}, {kind: pillar, at: rows}]
    text: Des huches se serrent derrière des piliers cerclés de peinture, un anneau par année de pain.
    looks:
      - at: Huches
        text: L’anneau du bas a été divisé en mois, puis en jours.
  - name: Bains municipaux
    furniture: [{kind: pool, at: centre}]
    text: "Des auges descendent en escalier vers un bassin : Boisson, Visages, Corps, Linge, Champignons."
    looks:
      - at: Auges
        text: La même eau servait aux cinq. Ce qu’on verse dans la première atteint le bassin en une minute.
    also:
      - tone: wry
        looks:
          - at: Auges
            text: "Entre Corps et Linge, on a intercalé plus tard : « Famille Dunoc »."
  - name: Dernier réduit
    place: deep
    furniture: [{kind: crates, at: corner}]
    text: Des faux remontées droit sur leur manche s’appuient à des caisses. De petites mains peintes marquent des places au mur du fond.
    looks:
      - at: Faux
        text: Trois valent des armes d’hast. Les mains montraient à chaque enfant où se tenir en cas d’alerte.
  - name: Salle des clés
    place: deep
    furniture: [{kind: pillar, at: centre}]
    text: Des clés de maison couvrent un gros pilier du pied au sommet, rangées par rue et polies par les doigts.
    looks:
      - at: Clés
        text: Leurs portes n’existent plus. En un tour d’essais, l’une ouvre une serrure simple, 1 fois sur 6.
  - name: Réduit de l’accapareur
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Crocs à jambon et pots de miel encombrent les rayons. Du feutre calfeutre chaque fente, pour retenir l’odeur.
    looks:
      - at: Pots
        text: L’un est encore plein. Dessous, une liste dit ce que chaque voisin donna pour une cuillerée.
  - name: Chambre du surnombre
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: Un petit lit et une poupée de chiffon meublent une pièce tapissée de sacs. Sept cuillères pendent à une ficelle.
    looks:
      - at: Cuillères
        text: Sept voisins donnaient chacun une cuillerée par jour, pour une enfant absente du rôle.
  - name: Sape clandestine
    place: hidden
    furniture: [{kind: rubble, at: corner}]
    text: Un boyau étayé de pieds de chaise monte d’un tas de déblais. Des bas remplis de terre attendent d’être emportés.
    looks:
      - at: Boyau
        text: Il bute après ${20 ft} sur une racine, lustrée à force de caresses.

refuge-anywhere:
  - name: Comptoir des rations
    adds: dry-floor
    furniture: [{kind: table, at: head}]
    text: Des pas peints à la file mènent à un tréteau, côté ${head}. Un couteau à pain y est enchaîné près d’un gabarit.
    looks:
      - at: Gabarit
        text: Sa fente a été rétrécie trois fois par des cales.
    also:
      - tone: grim
        text: Une liste de rations pend sur un tréteau, côté ${head}. À chaque nom rayé répond, le lendemain, le mot « viande ».
        looks:
          - at: Liste
            text: Tout est d’une même main soignée. Le dernier nom est celui du commis, et quelqu’un l’a rayé.
      - tone: wry
        looks:
          - at: Gabarit
            text: Deux témoins élus surveillaient chaque tranche, et un troisième les miettes.
  - name: Lampe du jour
    furniture: [{kind: brazier, at: centre}]
    text: Une corbeille à feu trône dans un cercle de réflecteurs. Ses volets sont marqués Aube, Midi et Soir.
    looks:
      - at: Volets
        text: Avec une torche dedans et Midi ouvert, on y voit comme en plein jour.
    also:
      - tone: grim
        text: Des réflecteurs cernent une corbeille à feu. Le sol est usé en cercles serrés, par des gens assis dos à la flamme.
        looks:
          - at: Cercles
            text: Ils surveillaient le noir. Le dernier cercle a des vides, d’où partent des traînées.
  - name: Lots des familles
    text: Des traits de chaux divisent le sol en carrés, séparés par des couvertures. Chacun a son paillasson.
    looks:
      - at: Paillassons
        text: Sous chacun dort la clé d’une maison de la surface.
    also:
      - tone: grim
        text: Des couvertures isolent les carrés des familles. Derrière l’une, quatre formes assises bombent l’étoffe.
        looks:
          - at: Formes
            text: Ce sont des habits bourrés de paille, autour d’une cinquième place. Quelqu’un touchait leurs rations, et leur parlait.
      - tone: wry
        looks:
          - at: Traits
            text: L’un a été tant de fois déplacé d’un doigt, puis remis, qu’il fait trottoir.
  - name: Mur des disparus
    text: Des bouts d’étoffe et d’écorce sont épinglés par couches ; chacun demande des nouvelles d’un être perdu en route.
    looks:
      - at: Billets
        text: "Quelques-uns portent un fil rouge et ces mots : « Retrouvé, Troisième Rue »."
    also:
      - tone: grim
        text: "Des avis de recherche pendent par couches. Tous ont reçu la même réponse, d’une encre brune encore humide : « Ici »."
        looks:
          - at: Avis
            text: Un nouvel avis a sa réponse dans l’heure, dès qu’on ne regarde plus.
  - name: Poteau des jours
    furniture: [{kind: post, at: centre}]
    text: Un poteau de grange est coché de haut en bas. Des brins secs et des feuilles de papier marquent les saisons supposées.
    looks:
      - at: Coches
        text: Elles couvrent des années ; les dernières semaines sont d’une main d’enfant.
    also:
      - tone: wry
        looks:
          - at: Coches
            text: Deux gardiens du temps divergèrent d’un jour, et la ville eut dès lors toutes ses fêtes en double.
  - name: Pré communal
    text: Des tapis de chiffons verts, cousus en pelouse, entourent un mât de mai scié pour tenir sous la voûte.
    looks:
      - at: Mât
        text: Il se déboîte, et fait une bonne perche de ${10 ft}, rubans compris.
    also:
      - tone: wry
        text: Une pelouse de chiffons verts entoure un mât de mai rabougri. Un écriteau défend de marcher sur l’herbe.
        looks:
          - at: Écriteau
            text: L’aiguille à repriser du jardinier est piquée derrière.
  - name: Soupe commune
    furniture: [{kind: cauldron, at: centre}]
    text: Une cuve de teinturier sert de marmite, avec un aviron pour remuer. Les bols sont empilés par rue.
    looks:
      - at: Cuve
        text: On l’a tant raclée qu’une lampe luit à travers le fond.
    also:
      - tone: grim
        text: Œillets de bottes, boucles de harnais et fermoirs de livres s’entassent près d’une marmite, blanchis par l’ébullition.
        looks:
          - at: Tas
            text: "Au sommet, une médaille de collier : « Biscotte, Quatrième Rue. Pas elle, s’il vous plaît. »"
  - name: Étals du troc
    furniture: [{kind: table, at: scattered}]
    text: Baquets et tréteaux portent des bottes dépareillées, des verres de lunettes et des clous tordus, étiquetés de ce qu’on en demande.
    looks:
      - at: Étiquettes
        text: Presque toutes veulent du sel. Un tour de fouille donne un petit outil courant, 2 fois sur 6.
    also:
      - tone: wry
        looks:
          - at: Étiquettes
            text: Un même pain d’épices en porte trente, et a fait deux fois le tour de la ville.
  - name: Basse-cour
    furniture: [{kind: cage, at: scattered}]
    text: Des cages en dossiers de chaise s’abritent sous un disque peint en jaune. La vieille fiente pique le nez.
    looks:
      - at: Cages
        text: Chacune a son tableau de ceux à qui revient le prochain œuf, des mois à l’avance.
  - name: Dépôt des chandelles
    furniture: [{kind: crates, at: corner}]
    text: Des caisses cadenassées voisinent avec une balance encroûtée de suif. Un avis exige qu’on rapporte les coulures.
    looks:
      - at: Caisses
        text: La rouille a mangé les gonds. Il reste cinq bouts, de trois tours chacun.
    also:
      - tone: grim
        text: "Les caisses à chandelles sont ouvertes et léchées. Le compte à la craie s’achève ainsi : « Plus qu’une. On la garde pour quand ça entrera. »"
        looks:
          - at: Caisses
            text: La dernière est dessous, allumée une fois et aussitôt mouchée.
  - name: Promenade des familles
    text: Une piste ovale est creusée par les pas. Des poteaux y indiquent les villages de la vallée.
    looks:
      - at: Poteaux
        text: Ils comptent les tours de piste jusqu’à chacun, pour qu’on pût marcher jusqu’au sien. Les distances sont justes.
  - name: Quartier du silence
    furniture: [{kind: bench, at: scattered}]
    text: Des chaussons de feutre de toutes tailles attendent sous des bancs. Un chiffon rouge pend à un fil venu de la voûte.
    looks:
      - at: Chiffon
        text: Un guetteur l’agitait quand on passait là-haut. Les chaussons étouffent les pas un jour, puis crèvent.
    also:
      - tone: grim
        text: "Des bancs regardent un panneau : PAS UN BRUIT. Sur l’un, un hochet vidé de ses grains et un petit oreiller aplati."
        looks:
          - at: Oreiller
            text: « Pardon » y est brodé bien des fois, avec des fils d’âges différents.
  - name: Autels des foyers
    furniture: [{kind: altar, at: head}]
    text: Les dieux lares de toute une ville se serrent sur une dalle, côté ${head}, encore noirs de leur âtre.
    looks:
      - at: Figurines
        text: Chacune repose sur une pincée de terre du jardin, nouée dans un linge.
    also:
      - tone: grim
        text: Les dieux lares ont été balayés d’une dalle, côté ${head}. À leur place trône un bloc de roche, avec un bavoir.
        looks:
          - at: Bloc
            text: Il vient du chantier le plus profond. Ce qu’on lui laisse à manger disparaît dès qu’on tourne le dos.
  - name: Germoir
    furniture: [{kind: rack, at: head}]
    text: Des tiroirs de buffet s’étagent côté ${head}, doublés de flanelle et feutrés de tiges blanches.
    looks:
      - at: Tiroirs
        text: Une étiquette en prescrit une pincée par jour contre les dents branlantes. Celui du bas est plein de graines de cresson.
  - name: Séchoir public
    text: Des cordes à linge se croisent en l’air, chargées de chemises où les pièces l’emportent sur la toile.
    looks:
      - at: Cordes
        text: Elles font ${60 ft} en tout. La plus petite chemise a six noms dans le col.
    also:
      - tone: grim
        text: Des chemises de nuit pendent en rangs, pincées par les poignets. Leur ourlet est boueux, et la boue est fraîche.
        looks:
          - at: Chemises
            text: Il y a de l’herbe verte dans la boue. À la visite suivante, il en manque une.
  - name: Rue des enfants
    text: Une marelle est gravée au sol, avec des noms de rues pour cases. La dernière s’appelle DEHORS.
    looks:
      - at: Dernière case
        text: Elle n’est pas usée. D’après la règle, qui l’atteignait repartait du début.
    also:
      - tone: grim
        text: "Une comptine est tracée tout en bas : « Un pour le pain, deux pour le lard, trois va dehors, il est trop tard. »"
        looks:
          - at: Comptine
            text: Suivent des prénoms, dont un sur trois est entouré. Les ronds sont d’une main d’adulte.
  - name: Tribune du crieur
    furniture: [{kind: dais, at: head}]
    text: Un hayon de chariot fait estrade, côté ${head}. L’ardoise au-dessus s’intitule « Nouvelles d’en haut ».
    looks:
      - at: Ardoise
        text: "On y lit : « Rien de neuf ». Les mots sont là depuis si longtemps qu’ils ne s’effacent plus."
    also:
      - tone: wry
        looks:
          - at: Ardoise
            text: Le crieur a noté quarante façons de dire qu’il ne s’est rien passé. « Le calme persiste » est souligné.
  - name: Tentes des fiévreux
    furniture: [{kind: bed, at: scattered}]
    text: Des bâches de chariot abritent des lits très espacés. Un trait de chaux les cerne, bordé de tabourets.
    looks:
      - at: Tabourets
        text: Les visiteurs s’y asseyaient. De chacun part une ficelle vers un lit, pour se faire signe.
    also:
      - tone: grim
        text: Des tentes couvrent des lits, et chaque rabat est cousu. Les points ont été faits de l’intérieur.
        looks:
          - at: Tentes
            text: Dans chacune, une aiguille et un creux dans la paillasse. La toile n’est coupée nulle part.
  - name: Garde-meuble
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Armoires et buffets s’empilent sous le nom de leur maître. Les plus proches ont été débités pour le feu ; restent les étiquettes.
    looks:
      - at: Étiquettes
        text: Chacune vaut reçu, signé de ${founder}. Il y a là du bois sec pour huit jours.
  - name: Lieu du tirage
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Une baratte est montée sur un axe, une manche cousue à l’ouverture. Un sac d’éclaireur pend à côté.
    looks:
      - at: Baratte
        text: On y tirait le nom de celui qui monterait voir. Le sac contient un briquet et un carnet vierge.
    also:
      - tone: grim
        text: Une baratte à tirer au sort gît fendue, ses tuiles répandues. Toutes celles qu’on peut lire portent le même nom.
        looks:
          - at: Tuiles
            text: Les autres aussi. Elles sont de deux cents écritures différentes.
  - name: Panorama
    furniture: [{kind: bench, at: centre}]
    text: Un banc regarde des champs et une rivière, peints sur des draps. Bien des mains y ont ajouté leur barrière ou leur vache.
    looks:
      - at: Peinture
        text: C’est une assez bonne carte du pays à un jour de marche, et elle se roule.
    also:
      - tone: wry
        looks:
          - at: Peinture
            text: Chaque fermier a discrètement agrandi son champ, et la rivière a dû faire le tour.
  - name: Égouttoir communal
    furniture: [{kind: barrels, at: scattered}]
    text: Des toiles huilées descendent de la voûte vers des fûts, scellés aux armes de la ville et munis d’un tout petit robinet.
    looks:
      - at: Fûts
        text: À eux tous, ils donnent deux outres d’eau pure.
  - name: Appel des terrassiers
    furniture: [{kind: cart, at: corner}]
    text: Pelles à feu, truelles et louches s’entassent dans une brouette, usées jusqu’au manche. Un tableau fixe à chaque foyer son panier de déblais.
    looks:
      - at: Tableau
        text: Les paniers des veuves sont cochés par d’autres mains.
  - name: Lits de quart
    furniture: [{kind: bed, at: scattered}]
    text: Chaque paillasse a trois étiquettes et trois bonnets de nuit. Un sablier gros comme un baril pend dans une sangle.
    looks:
      - at: Sablier
        text: Il coule huit heures, puis bascule à grand bruit contre une poêle.
    also:
      - tone: grim
        text: Chaque paillasse porte trois noms, pour dormir par quarts. Toutes sont creusées, et l’un des creux se regonfle lentement.
        looks:
          - at: Paillasse
            text: Elle est tiède. Qui s’y endort est secoué au bout de huit heures, par personne.
  - name: Coin des étrangers
    text: Une corde isole l’endroit le plus venté, où pendent une balle de colporteur, un aiguillon et une selle étrangère.
    looks:
      - at: Corde
        text: C’étaient des voyageurs, surpris en ville ce jour-là. On l’a dénouée, et une couronne de noces coiffe le piquet.
  - name: Veillée
    furniture: [{kind: bench, at: scattered}]
    text: Des sellettes à traire se serrent autour d’un seul pique-cierge. Une liste de contes pend à côté, chacun suivi de bâtons.
    looks:
      - at: Liste
        text: Le plus demandé s’intitule « Un jour de marché ordinaire ».
    also:
      - tone: wry
        looks:
          - at: Liste
            text: « La fois où j’ai vu le duc » a été limité, par vote, à une séance par an.
  - name: Poste du ratier
    furniture: [{kind: cage, at: corner}]
    text: Des nasses de fer s’empilent sous un avis de prime. « Par queue » a été corrigé en « à la livre ».
    looks:
      - at: Nasses
        text: Deux fonctionnent, et prennent tout jusqu’à la taille d’un chat.
  - name: Guet de l’air
    text: Des cages à pinson pendent à trois hauteurs, de la cheville à la tête, près d’une crécelle enchaînée.
    looks:
      - at: Cages
        text: "Près de la plus basse, une flamme rapetisse : mieux vaut ne pas dormir par terre. La crécelle impose un jet de monstres errants."
    also:
      - tone: grim
        text: Des cages à pinson s’étagent, toutes nouées d’un crêpe. Des hamacs sont tendus plus haut encore, contre la voûte.
        looks:
          - at: Hamacs
            text: Ils ploient sous de petites charges légères. On avait donné le haut aux enfants.
  - name: Chariots du retour
    adds: dry-floor
    furniture: [{kind: cart, at: corner}]
    text: Une charrette à bras attend, chargée et cordée, tournée vers la sortie. Des cales tiennent ses roues en l’air.
    looks:
      - at: Chargement
        text: "De quoi passer le premier jour : une bêche, un balai, des plants en poussière et un carreau de vitre."
  - name: Toise des enfants
    text: Des tailles d’enfants sont cochées sur un montant de porte venu d’en haut, calé debout. Des attelles y pendent en bottes.
    looks:
      - at: Montant
        text: Les coches faites en bas sont plus serrées que les anciennes. Les attelles sont bonnes.
