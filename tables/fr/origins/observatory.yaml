observatory-founder:
  - l’astronome Ilse Varrow
  - le magister Tycho Renn
  - le docteur Almaric Soane
  - dame Hypatie Crale
  - le prince Ulugan
  - l’astrologue Nérissa Quill
  - le prévôt Casimir Lune
  - mère Zénobie Arle
  - le pilote Osric Pell
  - la comtesse Maren Ystad
  - maître Alhazar
  - la voyante Oriel Thane

observatory-title:
  - Les Étoiles de ${founder}
  - La Longue Nuit de ${founder}
  - Sous la ${observatory-star} ${observatory-epithet}
  - Le Puits de la ${observatory-star} ${observatory-epithet}
  - La ${observatory-star} ${observatory-epithet}
  - Des étoiles en plein midi
  - Le Ciel enseveli
  - Un firmament de laiton
  - {text: "Ce qui rendit le regard", tone: grim}
  - {text: "Une étoile de trop", tone: grim}
  - {text: "Encore couvert", tone: wry}
  - {text: "La fin du monde est pour mardi", tone: wry}

observatory-epithet:
  - errante
  - noyée
  - rouge
  - endormie
  - déchue
  - sans nom

observatory-star:
  - Constellation
  - Lune
  - Comète
  - Planète
  - Sphère

observatory-founding:
  - Du fond d’un puits sec, ${founder} vit les étoiles en plein midi. On fonça là cent cheminées, chacune pointée sur un astre, et dessous des salles pour les guetteurs.
  - Un almanach fautif ayant perdu une flotte, ${founder} reçut mission de remesurer le ciel. Les instruments furent scellés dans le roc, hors d’atteinte du gel et des charrois.
  - "Selon ${founder}, la lumière des astres s’infiltre dans le sol et ressort en songes. Un collège fut creusé pour le prouver : guetteurs en haut, dormeurs en bas, et des clercs pour comparer."
  - {text: "${capital founder} remarqua une étoile qui ne se couchait nulle part, et grossissait un peu chaque année. L’observatoire fut bâti sous terre, afin de la surveiller sans qu’elle le sût.", tone: grim}
  - {text: "Une mauvaise étoile avait présidé à sa naissance, et ${founder} refusa de s’y résoudre. Un meilleur ciel fut bâti sous terre, à grands frais, pour y renaître.", tone: wry}

observatory-fall:
  - story: Les élèves de ${founder} prédirent le jour où mourrait le roi, et cela se sut. Il mourut ce jour-là, et son héritier cria au meurtre. Les soldats comblèrent les puits, et les guetteurs se dispersèrent avec ce qu’ils purent porter de feuillets.
    traces:
      - name: ${room} aux déblais
        furniture: [{kind: rubble, at: corner}]
        text: De la terre de labour a coulé d’un trou de visée, et durci en cône.
      - name: ${room} à l’édit
        text: "Un édit, contresigné du bourreau, est cloué là : « Il est défendu de lire dans le ciel. »"
      - name: ${room} aux cendres de papier
        text: On a brûlé ici des tables astrales. Des colonnes de chiffres luisent sur les flocons noirs.
      - name: ${room} aux lentilles brisées
        text: Des lentilles ont été alignées, puis brisées, d’un coup de marteau chacune.
      - name: ${room} à la date
        text: "Une date conclut un long calcul à la craie. Un soldat l’a entourée, et noté : PREUVE."
      - name: ${room} aux reliures vides
        text: "Des reliures vides gisent près d’aiguilles et de fil : on a cousu les pages dans des manteaux."
      - name: ${room} ${room~goudronné|goudronnée|goudronnés|goudronnées}
        text: Les étoiles peintes ont été passées au goudron, aussi haut que portait une pique.
      - name: ${room} au rendez-vous
        text: "Douze initiales entourent ces mots : ICI MÊME, AU RETOUR DE LA COMÈTE."
      - name: ${room} aux cercles tordus
        text: Un arc de fer gradué, arraché de ses pivots, a servi de levier.
  - story: Les successeurs de ${founder} suivirent neuf ans un astre qui tombait, et calculèrent son point de chute. Ils vérifièrent trois fois, firent évacuer les villages, et restèrent pour les dernières mesures. Ils ne s’étaient trompés que de cent pas.
    traces:
      - name: ${room} ${room~fissuré|fissurée|fissurés|fissurées}
        text: Des fissures s’ouvrent en éventail dans la voûte, pleines de verre noir.
      - name: ${room} ${room~criblé|criblée|criblés|criblées}
        text: Des billes de fer criblent une paroi, comme la grêle crible la boue.
        looks:
          - at: Billes
            text: Pendue à un fil, l’une d’elles indique le nord.
      - name: ${room} au compte à rebours
        text: Des jours décroissent à la craie. Après le zéro, une main ferme a ajouté l’heure et la minute.
      - name: ${room} aux sacs de sable
        text: Des sacs de sable protègent une caisse de carnets. On n’en a gardé aucun pour le tabouret voisin.
      - name: ${room} ${room~blanchi|blanchie|blanchis|blanchies}
        text: Un éclair a blanchi la paroi, sauf l’ombre d’un trépied.
      - name: ${room} à la carte
        text: "Une carte du pays est cerclée de rouge. Chaque village du cercle est coché : « Tous partis. »"
      - name: ${room} ${room~penché|penchée|penchés|penchées}
        text: "Les fils à plomb pendent loin de leurs repères : le sol entier a basculé."
      - name: ${room} aux neuf gobelets
        text: Neuf gobelets et neuf paires de besicles fumées entourent une bouteille vide.
      - name: ${room} à la cendre grise
        text: Une fine cendre grise couvre chaque rebord, et se hérisse à l’approche du fer.
  - story: Une nuit, tous les dormeurs du collège de ${founder} rêvèrent du même astre noir, et les guetteurs le trouvèrent où ils disaient. Le lendemain, il était dans chaque puits, où que le puits pointât. Ceux qui l’avaient vu cessèrent de ciller, et allèrent doucement réveiller les autres pour qu’ils viennent voir.
    tone: grim
    traces:
      - name: ${room} à la tache noire
        text: Un disque noir a été peint et repeint à la voûte, jusqu’à pendre en bosse.
      - name: ${room} aux trous bouchés
        text: Chaque fente de la voûte est bourrée de literie. Un bouchon a été retiré par le haut.
      - name: ${room} aux bandeaux
        text: Des bandeaux s’empilent, tous dénoués et pliés avec soin.
      - name: ${room} ${room~griffonné|griffonnée|griffonnés|griffonnées}
        text: "NE LEVEZ PAS LES YEUX, lit-on au pied de la paroi. Plus haut, de la même main : OH."
      - name: ${room} aux contemplateurs
        furniture: [{kind: bones, at: scattered}]
        text: Des squelettes sont étendus sur le dos, bien à l’aise, les mains sous la nuque.
      - name: ${room} à la lumière basse
        text: Ici, les flammes s’étirent vers le haut, comme aspirées par un trou.
      - name: ${room} aux mesures
        text: Un cercle est tracé pour chaque nuit, toujours plus large. Le dernier arc est presque une droite.
      - name: ${room} aux pantoufles
        text: Des pantoufles sont rangées par paires sous une fente de la voûte. Aucune trace n’en repart.

observatory-approach:
  - text: Des margelles parsèment un sommet pelé, selon le dessin du Chariot. Aucune n’a de seau.
    adds: waste
  - text: Un escalier monte de la bruyère vers l’étoile polaire, et s’arrête en plein ciel.
    adds: moor
  - text: Une tranchée rectiligne fend la crête du nord au sud. À midi, le soleil l’emplit d’un bout à l’autre.
    adds: crag
  - {text: "Sur cette colline, tous les moutons ont la tête renversée. L’herbe a poussé autour de leurs pattes.", tone: grim, adds: hillside}
  - {text: "Un petit nuage coiffe le sommet. Selon les bergers, il est arrivé le jour de l’inauguration.", tone: wry, adds: crag}

observatory-levels:
  - Les Puits de visée
  - Les Salles des planètes
  - L’Étage des calculateurs
  - Les Galeries des dormeurs
  - Les Douze Maisons
  - L’Allée méridienne
  - Le Bas Firmament
  - {text: "Les Salles sans étoiles", tone: grim}
  - {text: "La Marge d’erreur", tone: wry}

observatory-site:
  - les Puits aux Étoiles
  - le Mont de la Comète
  - l’Escalier de Midi
  - la Crête des Guetteurs
  - le Collège des Songes
  - le Trou de Lune

observatory-hook:
  - text: Les tables des marées ont dérivé d’une heure, et deux navires ont touché. Les pilotes offrent 60 po pour la correction laissée par ${founder} dans ${the room}.
    thing:
      name: Correction des marées
      text: Neuf chiffres sur une ardoise scellée. Il faut un tour pour les copier et les vérifier.
      by: les pilotes du port
  - text: Un copiste qui perd la vue a ouï parler d’une loupe taillée pour ${founder}, restée dans ${the room}. Il promet ses écritures gratis, à vie.
    thing:
      name: Loupe
      text: Large comme la paume, elle pend dans un étui de feutre. Au soleil, elle allume l’amadou.
      by: le copiste
  - text: Deux villages fêtent la moisson à une semaine d’écart, et s’en querellent. Leurs baillis donneront un poney pour la vraie date, gravée dans ${the room}.
    thing:
      name: Calendrier de pierre
      text: Un cercle de trous, et une cheville. En un tour, on y lit un jour à mi-chemin des deux.
      by: les baillis
  - text: Depuis un mois, le fils d’une tisserande dort les yeux ouverts, suivant quelque chose au plafond. Elle offre ses 45 po pour qu’on ferme le volet, dans ${the room}.
    tone: grim
    thing:
      name: Volet ouvert
      text: Un clapet de fer sur un conduit étroit. Il se ferme malgré une poussée venue d’en haut, et l’enfant cille.
      by: la tisserande
  - text: Un marchand a payé pour qu’une étoile porte le nom de sa mère, et la croit vendue deux fois. Il offre 40 po pour qu’on consulte le registre, dans ${the room}.
    tone: wry
    thing:
      name: Registre des étoiles
      text: Un livre enchaîné. L’étoile a été vendue onze fois, et c’est une planète.
      by: le marchand

observatory-rooms:
  - name: Antichambre obscure
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Des bancs longent des murs noirs. Un sablier pend sous les mots ATTENDEZ VOS YEUX.
    looks:
      - at: Sablier
        text: Il dure deux tours. Qui les passe sans lumière voit un peu plus loin à la torche pendant une heure.
  - name: Guichet des horoscopes
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Des thèmes de naissance vierges s’empilent au comptoir du mur ${head}, sous douze signes peints.
    looks:
      - at: Thèmes
        text: En remplir un prend un tour, et donne le jour faste de la semaine.
    also:
      - tone: wry
        looks:
          - at: Thèmes
            text: "Ils sont déjà remplis, tous pareils : chacun est sensible, et mal reconnu dans son travail."
  - name: Salle du zodiaque
    size: [medium, large]
    place: entrance
    furniture: [{kind: circle, at: centre}]
    text: Douze figures de mosaïque tournent sur le sol, leurs étoiles marquées de galets blancs.
    looks:
      - at: Figures
        text: Celle du mois en cours est un peu tiède.
    also:
      - tone: grim
        text: Douze figures de mosaïque se serrent sur leur cercle pour laisser un vide. Toutes lui tournent le dos.
        looks:
          - at: Vide
            text: "Les carreaux y sont noirs, et nul ne les a posés : ils n’ont pas de mortier."
  - name: Grand planétaire
    size: [large]
    furniture: [{kind: wheel, at: centre}]
    text: Des bras de fer partent d’une colonne dentée, portant des planètes grosses comme des tonneaux.
    looks:
      - at: Colonne
        text: Une manivelle les lance à hauteur de tête. Qui ne se baisse pas subit 1d4 dégâts.
    also:
      - tone: grim
        text: Des planètes peintes pendent aux bras d’une colonne dentée. Un bras de trop porte une boule noire, tout contre la bleue.
        looks:
          - at: Boule noire
            text: Aucun rouage ne la mène. L’écart est d’un doigt ; des repères montrent qu’il fut d’un pas.
  - name: Salle méridienne
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: Une ligne blanche, graduée en mois, file plein nord entre deux rangs de piliers.
    looks:
      - at: Ligne
        text: "Elle est juste : une carte levée à partir d’elle sera bien orientée."
  - name: Salle du quadrant
    size: [medium, large]
    furniture: [{kind: dais, at: head}]
    text: Un quart de cercle en marbre gravit le mur ${head}, flanqué de marches et d’un siège coulissant.
    looks:
      - at: Siège
        text: Il se hisse jusqu’à la voûte, et retombe vite si l’on heurte le cliquet.
  - name: Puits du zénith
    size: [small, medium]
    furniture: [{kind: bed, at: centre}]
    text: Une couchette à serre-tête est placée sous un conduit large comme une assiette.
    looks:
      - at: Conduit
        text: Une étoile y paraît, de jour comme de nuit.
    also:
      - tone: grim
        text: Une couchette à serre-tête attend sous un étroit conduit. Deux petits crochets sont prévus pour les paupières.
        looks:
          - at: Conduit
            text: Une étoile y paraît. Au bout d’un moment, elle cligne.
  - name: Dortoir des songes
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Deux rangs de lits portent des noms d’étoiles, un tabouret de greffier à chaque chevet.
    looks:
      - at: Lits
        text: Ceux qui y dorment la même nuit font le même rêve, et peuvent s’y parler.
    also:
      - tone: grim
        text: Deux rangs de lits sont barrés de sangles, étirées vers le haut en arceaux raides.
        looks:
          - at: Lits
            text: Qui y dort s’éveille une main au-dessus du matelas, et retombe.
  - name: Salle des calculs
    size: [medium, large]
    furniture: [{kind: table, at: rows}]
    text: Des bouliers garnissent deux rangs de pupitres, reliés par un fil à pinces.
    looks:
      - at: Bouliers
        text: "Ils gardent le dernier calcul : la prochaine éclipse, dans 2d6 mois."
    also:
      - tone: wry
        looks:
          - at: Bouliers
            text: "Quarante ans de calcul aboutissent au dernier pupitre. Au premier, un mot : « Oublié la retenue. »"
  - name: Atelier des lentilles
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: Du rouge à polir éclabousse le mur ${head}, derrière un touret. Des disques troubles dorment dans le feutre.
    looks:
      - at: Disques
        text: L’un est assez clair pour révéler rayures et écritures fines.
  - name: Fonderie des miroirs
    size: [medium, large]
    furniture: [{kind: hearth, at: head}]
    text: Un miroir creux, large comme une roue et fendu en deux, s’appuie au four du mur ${head}.
    looks:
      - at: Miroir
        text: Une moitié, de ${40 lb}, porte le rayon d’une lanterne à ${120 ft}.
  - name: Coupole étoilée
    size: [medium, large]
    furniture: [{kind: brazier, at: centre}]
    text: Un globe de fer percé enferme une corbeille à feu, sous une voûte blanche et lisse.
    looks:
      - at: Globe
        text: Une torche placée dedans couvre la voûte du ciel d’hiver.
  - name: Salle du pendule
    size: [medium, large]
    furniture: [{kind: circle, at: centre}]
    text: Une boule de plomb pend des ténèbres, au-dessus d’un cercle de petites quilles.
    looks:
      - at: Boule
        text: Lancée, elle abat une quille par tour pendant six heures.
    also:
      - tone: grim
        text: Une boule de plomb pend à un long fil sur un cercle de quilles. Elle est immobile, et loin de la verticale.
        looks:
          - at: Boule
            text: Elle désigne quelque chose sous l’horizon, et le suit en un jour.
  - name: Salle des cartes
    furniture: [{kind: rack, at: walls}]
    text: Des ciels roulés emplissent les râteliers, bleus d’un côté et piqués de trous d’épingle.
    looks:
      - at: Cartes
        text: L’une est entière. Avec elle, on ne s’égare pas sous un ciel clair.
  - name: Chambre de la lune
    size: [small, medium]
    furniture: [{kind: statue, at: centre}]
    text: Une lune de plâtre, plus haute qu’un homme, est modelée d’un côté jusqu’au moindre cratère.
    looks:
      - at: Lune
        text: L’autre face est lisse, avec une trappe. Deux personnes s’y cachent.
    also:
      - tone: grim
        text: Une lune de plâtre montre tous ses cratères. Un drap est cloué sur sa face cachée.
        looks:
          - at: Drap
            text: Les dormeurs ont modelé ce côté d’après leurs rêves. Il a une bouche.
      - tone: wry
        looks:
          - at: Lune
            text: Les mers portent le nom des amis de la maison. Un petit cratère humide porte celui d’un rival.
  - name: Bassin du ciel
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: Des coussins entourent un bassin de marbre noir, quadrillé de fils.
    looks:
      - at: Bassin
        text: L’eau calme y montre le ciel de la colline, et donc le temps et l’heure.
  - name: Salle des controverses
    size: [medium, large]
    furniture: [{kind: bench, at: rows}]
    text: "Deux rangs de bancs s’affrontent : sur l’un, le soleil est sculpté au centre ; sur l’autre, la terre."
    looks:
      - at: Bancs
        text: Les votes sont encochés au bout. Le soleil gagnait du terrain.
    also:
      - tone: wry
        looks:
          - at: Bancs
            text: Un tabouret se tient à l’écart, sculpté d’une tortue.
  - name: Cuisine de minuit
    size: [small, medium]
    furniture: [{kind: hearth, at: head}]
    text: Au mur ${head}, un poêle à capot ne laisse filtrer aucune lueur. Des chopes à couvercle pendent au-dessus.
    looks:
      - at: Chopes
        text: L’une contient des grains amers, qui tiennent une sentinelle éveillée toute la nuit.
  - name: Cabinet du maître
    adds: dry-floor
    size: [small, medium]
    place: deep
    furniture: [{kind: desk, at: centre}]
    text: Le bureau de ${founder} est constellé de brûlures. Son fauteuil se renverse presque à plat.
    looks:
      - at: Bureau
        text: "Un journal note chaque nuit de quarante années. La dernière dit : « Ciel clair. »"
  - name: Puits des poids
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: Des poids de pierre pendent dans une fosse carrée, sous un rochet large comme une table.
    looks:
      - at: Rochet
        text: Libéré, il descend un poids et son passager de ${20 ft}, jusqu’au fond. Le remonter prend un tour.
  - name: Galerie des comètes
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: Sur chaque pilier de deux rangs est peinte une comète et, dessous, ce qui s’ensuivit.
    looks:
      - at: Comètes
        text: Trois sont la même, à soixante-dix ans d’écart. Son retour approche.
    also:
      - tone: wry
        looks:
          - at: Comètes
            text: Elles ont annoncé une peste, deux guerres et, une année creuse, un fromage décevant.
  - name: Théâtre des éclipses
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: bench, at: walls}]
    text: Un disque jaune et un noir pendent à des rails, devant des bancs semés de verres fumés.
    looks:
      - at: Verres
        text: Regarder au travers protège de l’éblouissement.
  - name: Imprimerie de l’almanach
    size: [medium, large]
    furniture: [{kind: screw-press, at: centre}]
    text: Une presse à vis tient une page de lunes. Des feuilles ont raidi sur leurs cordes.
    looks:
      - at: Feuilles
        text: Elles donnent semailles et pleines lunes, et sont encore justes.
    also:
      - tone: grim
        text: Des pages d’almanach sèchent sur une presse, une par année. La dernière n’a que cinq mois.
        looks:
          - at: Dernière page
            text: C’est celle de cette année. L’imprimeur l’a close d’une jolie bordure.
  - name: Cour de l’armillaire
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Des cercles de fer s’emboîtent sur deux hauteurs d’homme, autour d’un siège.
    looks:
      - at: Cercles
        text: Lancés, ils protègent des projectiles pendant trois rounds celui qui est assis.
  - name: Archives des songes
    furniture: [{kind: shelf, at: walls}]
    text: Des récits de rêves emplissent les rayons, classés sous Chute, Dents, Eau et Escaliers.
    looks:
      - at: Récits
        text: En un tour, on y retrouve n’importe lequel de ses propres rêves.
    also:
      - tone: grim
        text: Des récits de rêves sont classés par sujet. Les neuf dixièmes le sont sous Les Visiteurs.
        looks:
          - at: Récits
            text: Ils décrivent le groupe, pièce par pièce, jusqu’à celle-ci. La page suivante est arrachée.
  - name: Chapelle des planètes
    size: [medium, large]
    furniture: [{kind: statue, at: walls}]
    text: Sept statues s’adossent aux murs, chacune de sa couleur, un jour de la semaine à ses pieds.
    looks:
      - at: Statues
        text: Celle du jour a les yeux ouverts.
  - name: Caveau des guetteurs
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: rows}]
    text: De chaque tombe, sur deux rangs, un mince tuyau monte à la voûte, à l’aplomb du visage.
    looks:
      - at: Tuyaux
        text: Chacun vise l’étoile que guettait son mort. Il en vient un filet d’air frais.
  - name: Cabinet des nativités
    size: [small]
    place: hidden
    furniture: [{kind: shelf, at: head}]
    text: Au mur ${head}, un casier renferme des horoscopes scellés, marqués d’une couronne et de deux dates.
    looks:
      - at: Horoscopes
        text: Ils vont jusqu’au règne présent. La moitié des secondes dates se sont vérifiées.
  - name: Planétaire interdit
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}]
    text: Sous un drap, une maquette de bouchons et d’aiguilles compte des dizaines de soleils.
    looks:
      - at: Maquette
        text: Un bouchon, tout au bord, est étiqueté « Nous ».
  - name: Grande lunette
    size: [medium, large]
    place: deep
    furniture: [{kind: spyglass, at: centre}]
    text: Un tube long comme une barque monte d’une plate-forme tournante et s’enfonce dans la voûte.
    looks:
      - at: Tube
        text: L’oculaire montre une plaine grise aux ombres dures. Dévissé, il fait une faible longue-vue.
    also:
      - tone: wry
        looks:
          - at: Tube
            text: On y voit sur la lune un être immense à huit pattes, décrit en neuf volumes. L’araignée part si l’on secoue.

observatory-caves:
  - name: Ciel des vers luisants
    text: Des fils découpent la voûte en constellations, parmi des points de lumière verte et vivante.
    looks:
      - at: Points
        text: On les a placés à la pincette. Un cri les éteint pour un tour.
  - name: Cratère de l’aérolithe
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: Une masse de fer noir, creusée comme à coups de pouce, gît au bout d’un sillon vitrifié.
    looks:
      - at: Masse
        text: Elle attire les armures. Une lame qu’on y frotte soulève des clous pendant un jour.
    also:
      - tone: grim
        text: Une masse de fer noir gît fendue au bout d’un sillon vitrifié. Le creux, dedans, est lisse et lové.
        looks:
          - at: Creux
            text: Un grand chien y tiendrait. Le sillon repart, plus étroit, vers une fissure.
  - name: Grotte du solstice
    text: Une fente de la voûte fait face à une spirale piquetée, entourée de notes d’arpenteur.
    looks:
      - at: Spirale
        text: Le soleil la frappe un matin par an. Une lanterne tenue à la fente y révèle une main.
  - name: Mare des marées
    furniture: [{kind: pool, at: centre}]
    text: Une perche, peinte des phases de la lune, est plantée dans une mare.
    looks:
      - at: Perche
        text: L’eau monte et baisse avec la lune, et en donne la phase. La perche mesure ${8 ft}.
  - name: Horloge de gouttes
    furniture: [{kind: stalagmite, at: centre}]
    text: Une goutte frappe, à chaque battement de cœur, le chapeau d’étain d’une stalagmite.
    looks:
      - at: Chapeau
        text: Ce rythme mesurait le passage des astres. L’ôter fait taire un son qui porte à trois pièces.
  - name: Grotte du noir parfait
    place: deep
    text: Le roc, frotté de noir de fumée, ne rend aucune lumière. Une corde à nœuds le traverse.
    looks:
      - at: Noir de fumée
        text: Qui s’en barbouille est ici presque invisible à plus de ${5 ft}.
    also:
      - tone: grim
        text: Le roc est entièrement noirci, mais quelques étoiles y brillent, tout en bas. Elles vont par deux.
        looks:
          - at: Étoiles
            text: Elles s’éteignent quand on approche, et se rallument derrière.
  - name: Cristallière
    furniture: [{kind: rubble, at: scattered}]
    text: On a scié dans la paroi des tranches de spath limpide. Les ratées sont en tas.
    looks:
      - at: Tranches
        text: Au travers, tout se voit double, sauf les illusions.
  - name: Grotte des vapeurs
    furniture: [{kind: pit, at: centre}]
    text: Des hamacs entourent un évent qui sent le pavot.
    looks:
      - at: Évent
        text: Un tour à côté endort pour une heure, sauf sauvegarde contre le poison.
    also:
      - tone: wry
        looks:
          - at: Évent
            text: "Un carnet note le secret de l’univers, saisi au réveil : « Plus de sauce. » Un tour ici endort une heure (sauvegarde contre le poison)."
  - name: Sentier des planètes
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}]
    text: Des boules peintes coiffent les stalagmites, du soleil gros comme une courge à un lointain petit pois.
    looks:
      - at: Boules
        text: Elles sont d’argile, et à l’échelle. Les cinq plus petites vont dans une fronde.
  - name: Grotte des secousses
    furniture: [{kind: cauldron, at: centre}]
    text: Huit crapauds d’argile béent autour d’une urne, une bille en équilibre sur chaque gueule.
    looks:
      - at: Urne
        text: Une bille tombe du côté de tout ce qui, plus lourd qu’un cheval, bouge dans ce niveau.
  - name: Abri des lunaisons
    size: [small, medium]
    text: Des rangs de points d’ocre croissent et décroissent sur le roc. Un savant les a numérotés.
    looks:
      - at: Points
        text: Ils comptent dix-neuf ans de lunes, sans une erreur.
  - name: Gouffre du nadir
    place: deep
    furniture: [{kind: pit, at: centre}]
    text: Une couchette d’observation est fixée, face en bas, sur un puits naturel.
    looks:
      - at: Puits
        text: On y guettait les astres d’en dessous. Il finit sur du mica, à ${30 ft}.
    also:
      - tone: grim
        text: Une couchette est fixée, face en bas, sur un puits naturel. Il y a des étoiles au fond.
        looks:
          - at: Puits
            text: Une pierre touche à ${30 ft}. Les étoiles s’égaillent, puis reviennent lentement.

observatory-anywhere:
  - name: Réserve des lampes rouges
    text: Des lanternes à vitres rouges pendent à la file, au numéro de chaque poste de guet.
    looks:
      - at: Lanternes
        text: L’une fonctionne. Elle éclaire à ${10 ft} sans gâter la vision nocturne.
  - name: Vestiaire des veilleurs
    furniture: [{kind: rack, at: head}]
    text: Côté ${head} pendent des sacs de mouton à manches, tous pelés à l’arrière du crâne.
    looks:
      - at: Sacs
        text: Deux sont intacts, et tiennent un dormeur au chaud sur la glace.
  - name: Élevage d’araignées
    furniture: [{kind: crates, at: corner}]
    text: Des rameaux fourchus s’alignent, chacun garni d’un seul fil de soie pour les viseurs.
    looks:
      - at: Soie
        text: Un brin tendu en travers d’un passage est invisible, et révèle si l’on est passé.
  - name: Bureau des nuages
    furniture: [{kind: table, at: corner}]
    text: Des flocons de laine, épinglés en forme de nuages, annoncent chacun le temps qui suit.
    looks:
      - at: Flocons
        text: Un tour d’étude permet de prévoir la pluie du lendemain.
    also:
      - tone: wry
        looks:
          - at: Flocons
            text: "Au soir de la grande conjonction, attendue quatre-vingt-dix ans, la plume a troué la page : « Couvert. »"
  - name: Poste de l’éveilleur
    text: Des plumes, une éponge et un petit gong pendent dans l’ordre, près d’une liste de dormeurs et d’heures.
    looks:
      - at: Gong
        text: Il éveille sans sursaut tout dormeur de la pièce.
    also:
      - tone: grim
        text: "Les outils de l’éveilleur pendent dans l’ordre : plume, éponge, gong, épingle, fer rouge. Le dernier est le plus usé."
        looks:
          - at: Outils
            text: "Un billet dit : « S’ils répondent avec l’autre voix, laissez dormir. »"
      - tone: wry
        looks:
          - at: Gong
            text: Dessous pend un seau, marqué POUR LE PROFESSEUR.
  - name: Repère du pôle
    adds: dry-floor
    furniture: [{kind: post, at: centre}]
    text: Une tige de fer part en biais d’un poteau, vers un point cerné de cercles peints.
    looks:
      - at: Tige
        text: Elle vise l’étoile polaire, et donne donc le nord.
    also:
      - tone: grim
        text: Une tige de fer vise le repère de la polaire. D’autres repères s’en écartent, et descendent la paroi.
        looks:
          - at: Repères
            text: "Tous sont datés. Le dernier, au sol, dit : « Ce n’est pas la polaire. »"
  - name: Collection d’aérolithes
    adds: dry-floor
    furniture: [{kind: shelf, at: head}]
    text: Côté ${head}, des pierres brûlées nichent dans la paille, étiquetées du champ où elles tombèrent.
    looks:
      - at: Pierres
        text: La plus petite entraîne une aiguille.
    also:
      - tone: wry
        looks:
          - at: Pierres
            text: "L’une est étiquetée : « Tombée sur le percepteur. À l’étude. » C’est une demi-brique."
  - name: Atelier des globes
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Des ciels de papier, découpés en quartiers d’orange, sèchent sur une boule de plâtre nue.
    looks:
      - at: Boule
        text: Creuse et large de ${2 ft}, elle roule avec un bruit de pas.
  - name: Poste du crieur d’heures
    adds: dry-floor
    furniture: [{kind: dais, at: corner}]
    text: Douze sabliers pendent dans un cadre, à côté d’un porte-voix.
    looks:
      - at: Sabliers
        text: Deux sont intacts, et durent chacun un tour exactement.
    also:
      - tone: grim
        text: Douze sabliers pendent près d’un porte-voix. Dans l’un, le sable monte.
        looks:
          - at: Sablier
            text: Il porte le nom d’une étoile. Il en reste une cuillerée.
  - name: Réserve des pavots
    text: Des têtes de pavot sèchent en bottes sur de petits oreillers, brodés chacun d’une planète.
    looks:
      - at: Oreillers
        text: Ils sont bourrés de houblon. Nul bruit n’éveille qui dort dessus.
  - name: Ronde des somnambules
    text: Une rampe matelassée tourne en rond, garnie de longes coulissantes. Des pieds nus ont poli la piste.
    looks:
      - at: Longes
        text: Il y en a six, de ${10 ft}, souples et solides.
    also:
      - tone: grim
        text: Une rampe matelassée borde la piste des somnambules. Une ligne de pas la quitte, et monte à la paroi.
        looks:
          - at: Pas
            text: Ils traversent la voûte jusqu’à une fente, où un bonnet de nuit est resté pris.
  - name: Épreuve des yeux
    text: Des points blancs, toujours plus fins et serrés, couvrent un panneau noir. Un trait est gravé au sol, très loin.
    looks:
      - at: Panneau
        text: Qui dédoublait la dernière paire devenait guetteur. Tout elfe y parvient.
    also:
      - tone: wry
        looks:
          - at: Panneau
            text: Les réponses sont notées au sol, près du trait, en très gros caractères.
      - tone: grim
        text: "Sept points blancs sont peints sur un panneau noir. Dessous : SI VOUS EN VOYEZ HUIT, TAISEZ-VOUS."
        looks:
          - at: Panneau
            text: Un membre du groupe, tiré au sort, en voit huit.
  - name: Réduit du ramoneur
    text: Cannes à vis et hérissons s’appuient sur un sac de nids de choucas, tirés des puits de visée.
    looks:
      - at: Cannes
        text: Vissées, elles font ${30 ft}, et plient dans les coudes.
  - name: Ciel de ficelles
    text: Des perles pendent de la voûte à des fils inégaux, sans ordre apparent.
    looks:
      - at: Perles
        text: Depuis un point usé du sol, elles dessinent le Chasseur.
  - name: Magasin des rouages
    furniture: [{kind: wheel, at: corner}]
    text: Des roues dentées en bois s’empilent par taille, marquées d’une planète et d’un nombre de dents.
    looks:
      - at: Roues
        text: La plus grande roule, et abrite une personne accroupie.
  - name: Chambre noire
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Un plat blanc repose sous un tube qui descend de la voûte. Des nuages y passent, à l’envers.
    looks:
      - at: Plat
        text: De jour, il montre l’entrée des souterrains, et quiconque s’y tient.
    also:
      - tone: grim
        text: Sous un tube, un plat blanc montre la colline à l’envers. De petites silhouettes s’y tiennent, bien espacées.
        looks:
          - at: Plat
            text: Elles regardent l’objectif. Qui sort ne trouve que de l’herbe couchée.
  - name: Harpe des sphères
    adds: dry-floor
    furniture: [{kind: rack, at: centre}]
    text: Sept cordes de métal vont du sol à la voûte, un signe de planète à chaque cheville.
    looks:
      - at: Cordes
        text: Pincées dans l’ordre, elles vibrent un tour, et couvrent une conversation.
  - name: Bureau des baptêmes
    furniture: [{kind: table, at: head}]
    text: Côté ${head}, un registre ouvert aligne des numéros et, en regard, des noms.
    looks:
      - at: Registre
        text: Quatre mille étoiles sont nommées. La ligne suivante est libre, et l’encre sert encore.
    also:
      - tone: wry
        looks:
          - at: Registre
            text: Il commence par les dieux et les héros. À la fin, il en est à Autre Gérard.
      - tone: grim
        text: Côté ${head}, un registre d’étoiles est ouvert. Des pages entières sont rayées, avec la date de chaque extinction.
        looks:
          - at: Registre
            text: Reportées sur une carte, les disparues tracent une ligne, qui vient par ici.
  - name: Jardin des cadrans
    furniture: [{kind: post, at: scattered}]
    text: Des cadrans solaires sur poteaux entourent la lampe sur rail qui servait à les régler.
    looks:
      - at: Cadrans
        text: L’un se plie dans la poche, et donne l’heure juste au-dehors.
  - name: Réserve de rosée
    furniture: [{kind: jars, at: corner}]
    text: Des soucoupes de verre s’empilent près de pots de rosée, recueillie chacun sous une étoile.
    looks:
      - at: Pots
        text: L’un est encore scellé. Son eau luit assez pour lire, une nuit durant.
  - name: Repos de jour
    furniture: [{kind: bed, at: scattered}]
    text: Des paillasses s’étendent sous des dais noirs. Un écriteau demande le silence jusqu’au crépuscule.
    looks:
      - at: Paillasses
        text: Chacune a son masque rembourré et deux bouchons de cire.
    also:
      - tone: wry
        looks:
          - at: Paillasses
            text: Une plainte y est épinglée, contre ceux qui se lèvent à des heures indues, comme midi.
  - name: Auge de nivellement
    furniture: [{kind: pool, at: corner}]
    text: Une longue auge étroite, cerclée d’un trait fin, porte un flotteur à chaque bout.
    looks:
      - at: Flotteurs
        text: Avec leurs ${20 ft} de boyau, ils révèlent la moindre pente d’un sol.
  - name: Tambours de l’éclipse
    furniture: [{kind: barrels, at: scattered}]
    text: Tambours et couvercles attendent sous un loup peint, le soleil entre les dents.
    looks:
      - at: Tambours
        text: Battus, ils s’entendent dans tout le niveau.
    also:
      - tone: wry
        looks:
          - at: Tambours
            text: "Un avis précise : « Le collège n’y croit pas. Cela a toutefois toujours marché. » Ils sont assourdissants."
  - name: Remise des cerfs-volants
    text: Des cerfs-volants noirs pendent de la voûte, munis d’un porte-lampe pour hisser de fausses étoiles.
    looks:
      - at: Cerfs-volants
        text: Un dévidoir porte ${300 ft} de fil, qui tient ${20 lb}.
  - name: Courrier des observatoires
    furniture: [{kind: sacks, at: corner}]
    text: Des lettres d’observatoires lointains sont triées par latitude, chacune donnant la hauteur d’un astre.
    looks:
      - at: Lettres
        text: Ensemble, elles prouvent que le monde est rond, et en donnent la taille.
    also:
      - tone: grim
        text: Des lettres d’autres observatoires sont épinglées d’est en ouest, chacune plus courte que la précédente.
        looks:
          - at: Lettres
            text: "La dernière dit : « Il s’est levé ici aussi. Ne répondez pas. »"
  - name: Chambre des naissances
    furniture: [{kind: bed, at: centre}]
    text: Un lit d’accouchée voisine avec une clepsydre et un tableau des minutes fastes.
    looks:
      - at: Tableau
        text: Les dames y venaient régler l’heure de leurs héritiers. Il en nomme quarante, avec le règne promis.
  - name: Abaque de sable
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Des cercles sur des cercles sont tracés dans un bac de sable fin, sous un compas géant.
    looks:
      - at: Compas
        text: Il s’ouvre à ${6 ft}, et ses pointes sont d’acier.
    also:
      - tone: wry
        looks:
          - at: Cercles
            text: Il en faut quatre-vingt-un pour expliquer une planète. Le simple ovale d’un élève est noté faux.
  - name: Jardin de lune
    text: Des lianes blanches grimpent vers un miroir incliné, leurs corolles sèches toutes du même côté.
    looks:
      - at: Lianes
        text: Une de leurs graines donne en une nuit une fleur qui suit la lune.
  - name: Banc des aveugles
    furniture: [{kind: bench, at: corner}]
    text: Près d’un banc, un ciel en têtes de clous brille, poli par les doigts des guetteurs devenus aveugles.
    looks:
      - at: Clous
        text: Ils se lisent dans le noir, et le plus gros marque le nord.
    also:
      - tone: grim
        text: Les guetteurs aveugles ont cloué un ciel près de leur banc. Il compte une étoile de trop, enfoncée très loin.
        looks:
          - at: Clou
            text: Il est froid à faire mal. Qui le touche saura toujours montrer cette étoile.
  - name: Miroir des signaux
    text: Un miroir à volets vise un trou de la voûte, près d’une table d’éclats longs et brefs.
    looks:
      - at: Table
        text: C’est un salut, adressé chaque nuit à la planète rouge. La colonne des réponses est vide.
    also:
      - tone: grim
        text: Un miroir à signaux, pointé vers un puits, a été brisé, et ses éclats retournés.
        looks:
          - at: Éclats
            text: "Dessous, un carnet répète trente ans « Pas de réponse », puis : « Il dit de ne pas bouger. »"

observatory-motifs:
  - name: Polaire
    answer: Les bâtisseurs posaient une étoile blanche dans chaque pièce arpentée, toujours plein nord. Qui le remarque garde son cap sans boussole.
    details:
      - text: Une étoile blanche est incrustée en haut d’une paroi.
        at: Étoile
        look: Elle est plein nord, vue du centre.
      - text: Un éclat de quartz scintille dans un anneau peint.
        at: Éclat
        look: Il marque le nord, comme ailleurs.
      - text: Sept clous en forme de louche en désignent un huitième.
        look: Le huitième est au nord.
      - text: Une ourse peinte tend le museau vers un point blanc.
        look: Ce point est du côté nord.
      - text: Une étoile de faïence, tombée, a laissé son contour sur la paroi.
        look: Le contour est au nord. L’étoile luit un peu, et peut s’emporter.
  - name: Arbre moteur
    answer: "Une seule horloge menait tous les instruments, par des tringles qui tournent encore. Une corde qu’on y noue s’enroule de ${10 ft} par tour, avec la force d’un cheval : de quoi haler une charge ou retarder un déclic."
    details:
      - text: Une tringle de fer tourne là-haut, presque trop lentement pour l’œil.
        at: Tringle
        look: Elle enroule une corde, et rien ne la retient.
      - text: Un pignon sort de la paroi, et avance d’une dent.
        at: Pignon
        look: Son axe peut recevoir une corde.
      - text: Des toiles d’araignée s’enroulent autour d’un axe qui tourne.
        look: Tout ce qu’on y noue suivra le même chemin.
      - text: Une graisse noire goutte d’un cardan qui cliquette.
        at: Graisse
        look: Il y en a un gobelet, et l’arbre tire encore.
      - text: Une écharpe de savant est serrée autour d’un arbre en rotation.
        at: Écharpe
        look: On l’a tranchée net. L’arbre n’a pas ralenti.
  - name: La dormeuse
    tone: grim
    answer: Une rêveuse ne fut jamais éveillée, et rêve ces salles. Son lit est introuvable. Qui se couche à sa place voit la pièce suivante, et doit réussir une sauvegarde contre les sorts ou dormir 1d6 tours, pendant qu’elle regarde par ses yeux.
    details:
      - text: Le sol est tiède par endroits, selon la forme d’un corps lové.
        look: S’y coucher donne son rêve de la pièce suivante.
      - text: Un souffle lent monte d’un oreiller creusé.
        look: Y poser la tête fait partager le rêve.
      - text: Un coin de la pièce est flou, comme mal remémoré.
        at: Coin
        look: Il se précise si on le fixe. Sa place est là.
      - text: Une couverture, à terre, monte et descend sur du vide.
        look: Il y a place dessous pour une personne.
      - text: Une voix ensommeillée compte les membres du groupe, et en ajoute un.
        at: Voix
        look: Elle sort d’un creux garni de longs cheveux.
  - name: Docteur Pym
    tone: wry
    answer: "Le docteur Pym prédit dix-neuf fois la fin du monde, et fit chaque fois des provisions. Chaque avis signale une cache : une chandelle et un jour de biscuit très dur."
    details:
      - text: LA FIN EST POUR LE 4, dit un avis, le 4 collé sur un 3.
        look: La boîte à biscuits de Pym est derrière.
      - text: "Un carton dit : « Adieu à jamais. Pym. » Un autre, dessous, réclame sa tasse."
        at: Pym
        look: Ses provisions sont dans la tasse.
      - text: Un casque rembourré attend, étiqueté PYM, POUR LA COMÈTE.
        at: Casque
        look: Il contient une chandelle et un biscuit.
      - text: "Un long calcul aboutit à NÉANT, puis, en petit : « Voir erratum »."
        look: L’erratum enveloppe ses vivres.
      - text: Une banderole JE VOUS L’AVAIS DIT attend, roulée, sur une cheville.
        look: Déroulée, elle lâche chandelle et biscuit.

observatory-prizes:
  - needs: captives
    name: la veilleuse de ${founder}
    short: la veilleuse
    story: Elle puisait au repos des dormeurs pour que ${founder} veillât sans fatigue. On devait les relever chaque semaine.
    use: Une fois par jour, un dormeur consentant cède par elle sa nuit de repos au porteur.
  - needs: debt
    name: l’almanach de ${founder}
    short: l’almanach
    story: Pour un calendrier juste, les villages promirent à ${founder} tous les jours perdus par l’ancien. Les intérêts sont comptés au dos.
    use: Une fois par mois, une promesse qu’on y date ne peut être oubliée d’aucune des parties.
  - needs: flood
    name: la petite lune de ${founder}
    short: la lune
    story: ${capital founder} fit une maquette si fidèle qu’elle lève des marées. Plongée dans l’eau, elle en attire d’autre, sans reflux.
    use: Une fois par jour, elle tire d’un sol humide de quoi abreuver six personnes.
  - needs: haunting
    name: la lentille de cristal de ${founder}
    short: la lentille
    story: Elle manqua un soir d’éclipse, et ${founder} fit jeter dans un puits la personne qui mouchait les lampes. Elle n’avait pas quitté l’instrument.
    use: Une fois par jour, elle montre en points lumineux les morts sans repos à ${60 ft}.
  - needs: host
    name: l’anneau de conjonction de ${founder}
    short: l’anneau
    story: ${capital founder} le forgea la nuit où trois planètes ennemies se rejoignirent. Ceux qui jurent dessus suivent la même route.
    use: Une fois par semaine, six personnes qui le touchent savent un jour durant où sont les autres.
  - needs: hunt
    name: l’astrolabe de ${founder}
    short: l’astrolabe
    story: Il devait suivre une étoile malgré les nuages et le jour. ${capital founder} découvrit qu’il suivait aussi bien quelqu’un.
    use: Une fois par semaine, il marque une créature en vue, et en donne la direction un jour durant.
  - needs: impostor
    name: le miroir natal de ${founder}
    short: le miroir
    story: Il a gardé le ciel de l’heure où naquit ${founder}. Qui le tient se trouve sous ces étoiles, et passe pour leur titulaire.
    use: Une fois par semaine, le porteur passe pendant un tour pour quelqu’un qu’on attendait.
  - needs: plague
    name: la pierre de comète de ${founder}
    short: la pierre
    story: Elle tomba d’une comète bleue, une année de fièvre. ${capital founder} la gardait au sec, sous verre, et en nota la raison.
    use: Une fois par semaine, l’eau où elle a bouilli donne une seconde sauvegarde contre un poison.
  - needs: race
    name: la lunette du lendemain de ${founder}
    short: la lunette
    story: Elle montre le ciel avec un jour d’avance, et ce qui est dessous. ${capital founder} la baissa une fois vers la terre, et la fit sceller.
    use: Une fois par mois, elle montre un lieu en vue tel qu’il sera demain, si nul n’intervient.
  - needs: rite
    name: le globe céleste de ${founder}
    short: le globe
    story: L’astre dont on chantait le nom dessus ne déviait plus. ${capital founder} n’essaya jamais avec un nom de personne.
    use: Une fois par semaine, qui est nommé dessus marche droit devant soi un round, sauf sauvegarde contre les sorts.
  - needs: sleeper
    name: le prisme d’aurore de ${founder}
    short: le prisme
    story: Les songes qu’étudiait ${founder} montaient tous d’un seul être, sous la colline. On tailla ceci pour lui porter le matin, rayon par rayon.
    use: Une fois par jour, il répand un round d’aurore, qui éveille tout dormeur à ${60 ft}.
  - needs: theft
    name: la bonne étoile de ${founder}
    short: l’étoile
    story: ${capital founder} en prit la lumière dans un flacon. Un élève le laissa dans un oratoire, et le pays vit dessous depuis.
    use: Qui la rapporte peut en tirer une étincelle par mois. Une nuit durant, ni bête ni orage ne trouble le camp.
