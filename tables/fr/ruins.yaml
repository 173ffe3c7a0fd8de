ruins-land:
  - name: la Folie-Harlaud
    text: Une demi-tour ronde, fendue de haut en bas, montre cinq étages comme des rayonnages. La table est encore mise au quatrième.
    looks:
      - at: Escalier
        text: "En haut, on voit les hexagones voisins, mais il cède sous plus de ${250 lb} : chute de ${30 ft}."
  - name: le Moutier sans toit
    text: Deux rangs de piliers mènent à une grande rosace où restent quelques vitres. La voûte gît entre eux, en tas bien ordonnés.
    looks:
      - at: Rosace
        text: Au lever du soleil, elle jette une tache rouge sur le sol. Qui s’y agenouille gagne pour la journée +1 aux jets de sauvegarde contre les sorts.
  - name: le Dernier Accueil
    tone: wry
    text: Une auberge s’est effondrée autour de sa cheminée. L’enseigne se balance encore, et des bottes attendent en rang devant ce qui fut les chambres.
    looks:
      - at: Cheminée
        text: Y faire du feu réveille le brouhaha d’une salle comble. Une heure d’écoute livre une rumeur, vieille de cinquante ans.
  - name: Château-sans-Murs
    tone: wry
    text: Un châtelet se dresse, complet, avec tours, créneaux et herse. Derrière, le reste du château est tracé avec des piquets et de la ficelle pourrie.
    looks:
      - at: Herse
        text: Une seule cale la retient. La chasser fait tomber la herse (3d6 dégâts) ; on la remonte à deux.
  - name: le Donjon fondu
    text: Une forteresse carrée s’est affaissée comme une chandelle, ses pierres coulées en plis luisants. Il reste une porte, avachie à mi-hauteur.
    looks:
      - at: Murs
        text: Ils sont trop lisses pour l’escalade, et encore assez chauds pour camper sans feu.
      - at: Silhouette
        text: Un pan intact a la forme de quelqu’un qui lève un bouclier.
  - name: le Lazaret Saint-Brannoc
    text: Quarante cellules donnent sur une cour, chacune avec un guichet et sans poignée au-dedans. Sur le portail, un décompte descend jusqu’à un.
    looks:
      - at: Officine
        text: Ses pots contiennent 1d4 doses d’une poudre amère qui accorde un nouveau jet de sauvegarde contre une maladie. Qui fouille doit réussir un jet de sauvegarde contre le poison ou prendre la fièvre.
  - name: la Rotonde de l’Astrologue
    text: Une tour trapue porte un dôme de cuivre fendu. Sous la brèche s’emmêlent des cercles de fer rouillé, plus hauts qu’un homme.
    looks:
      - at: Cercles
        text: Une heure passée à les redresser donne un cap sûr, et le groupe ne peut s’égarer pendant deux jours.
  - name: les Sept Cheminées
    text: D’une grande demeure ne restent que les cheminées, leurs âtres ouverts sur le vide. Chaque manteau est sculpté d’une bête différente.
    looks:
      - at: Âtres
        text: Ce qu’on dit dans l’un sort par tous les autres. Le conduit du lièvre a des échelons et cache trois personnes.
  - name: les Arches rompues
    text: Neuf hautes arches portent un canal de nulle part à nulle part. Des huttes ont été bâties contre les piles, et abandonnées à leur tour.
    looks:
      - at: Canal
        text: Il retient de l’eau potable, à ${40 ft} de haut. Lever la vanne du bout jette à terre quiconque, dessous, rate un jet de sauvegarde contre les souffles.
  - name: les Thermes de l’Empereur
    rules-out: swamp
    text: Des coupoles fendues couvrent une enfilade de bassins vides. Des nageurs de mosaïque en traversent le fond, et un dauphin de bronze bée sur le plus grand.
    looks:
      - at: Dauphin
        text: Lui tordre la queue libère un round de vapeur brûlante (1d6 dégâts), puis une eau chaude et propre.
      - at: Conduits
        text: Un boyau court sous chaque salle, avec des grilles où écouter.
  - name: le Théâtre muet
    text: Des gradins courbes descendent vers une scène jonchée de colonnes. Tous les masques de pierre du mur du fond ont la bouche emplie d’argile.
    looks:
      - at: Scène
        text: Un murmure y porte dans toute la ruine. Au centre, une trappe fait choir l’imprudent de ${10 ft}.
  - name: Fort-Cafard
    tone: wry
    text: Un carré de remparts affaissés enclôt des casernes sans toit. Les doléances de la garnison sont gravées sur tous les murs, avec la date.
    looks:
      - at: Doléances
        text: Elles désignent le mauvais puits et le bon, et parlent d’une brèche, derrière le fournil, que les officiers n’ont jamais trouvée.
  - name: le Grenier enlisé
    text: Six silos de pierre penchent les uns vers les autres, enfoncés à mi-hauteur. Une balle noire coule des fentes et s’amasse en dunes.
    looks:
      - at: Silos
        text: Dedans, la croûte paraît solide. Qui y marche doit réussir un jet de sauvegarde contre la paralysie ou s’enfoncer, et une flamme nue embrase la poussière (2d6 dégâts).
  - name: la Tour Culbute
    tone: wry
    text: Une tour tient sur la pointe de son toit, les fondations en l’air. La porte d’entrée est à ${50 ft} de haut.
    looks:
      - at: Salles
        text: Dedans, les choses tombent toujours vers le plancher. Qui entre par une fenêtre doit réussir un jet de sauvegarde contre la paralysie ou choir de ${10 ft} vers le haut.
  - name: le Bourg des Potiers
    tone: plain
    text: Des fours en forme de bouteille se dressent parmi des murets et des talus de tessons. La dernière fournée est encore murée dans le plus grand.
    looks:
      - at: Tessons
        text: Rien n’y marche sans bruit, et nul ne peut surprendre parmi les fours.
      - at: Four
        text: Il contient 2d6 jarres intactes et le portrait d’argile de qui l’ouvre.
  - name: le Tombeau impayé
    tone: wry
    text: Il manque à un mausolée de marbre son toit et un mur. L’épitaphe s’arrête au milieu d’un compliment, et la facture du maçon est gravée dessous.
    looks:
      - at: Grue
        text: Elle tient toujours un bloc en l’air. Couper la corde inflige 4d6 dégâts dessous, et condamne l’unique porte.
  - name: la Bibliothèque de cendre
    text: Des rayons de pierre montent sur trois étages dans une carcasse noircie. Les livres y sont alignés, parfaits de forme et brûlés à cœur.
    looks:
      - at: Livres
        text: On lit une page de chacun avant qu’il ne s’effondre. Un jour de recherche répond à une question d’histoire avec 1–2 sur 1d6.
  - name: la Fonderie du Chaudron
    text: Un fourneau froid domine des hangars aux ardoises tombées. Dans la fosse gît la moitié d’un cheval de bronze, la poche encore inclinée au-dessus.
    looks:
      - at: Cheval
        text: On s’y cache à quatre. Frappé, il résonne dans tout l’hexagone et impose un jet de monstres errants.
  - name: la Ménagerie du Roi
    text: Des cages rouillées bordent un hémicycle de pavés fendus, chacune avec son cartel. Les barreaux de la plus grande sont tordus vers le dedans.
    looks:
      - at: Cages
        text: Trois ferment encore, et retiennent tout ce qui n’est pas plus fort qu’un ours. Les clés pendent dans la loge du gardien.
  - name: la Maison qui marchait
    tone: wry
    text: Une halle de bois gît sur le flanc, quatre pattes de fer repliées sous elle. Les meubles s’entassent contre le mur du bas.
    looks:
      - at: Levier
        text: "Le tirer fait ruer les pattes un round. Dedans ou à moins de ${20 ft} : jet de sauvegarde contre la paralysie, ou 1d8 dégâts."
  - name: la Salle des Plaids
    text: Un tribunal a perdu sa façade, livrant aux intempéries le siège, la sellette et la galerie. Un juge de pierre tend une balance vide.
    looks:
      - at: Sellette
        text: Qui y prend place doit réussir un jet de sauvegarde contre les sorts ou proclamer sa pire action. Qui avoue de son plein gré est délivré d’une malédiction mineure.
  - name: le Marché de Personne
    text: Des étals de pierre entourent une place, une croix à degrés au centre. Poids et mesures sont encore enchaînés aux comptoirs.
    looks:
      - at: Balance
        text: Son plateau descend sous tout ce qui est contrefait, déguisé ou maudit. Détachée, elle perd ce don.
  - name: le Vieux Siège
    text: Une tour à roues s’appuie à un pan de mur isolé, chacun soutenant l’autre. Des boulets de pierre affleurent tout autour.
    looks:
      - at: Tour
        text: "Elle domine les hexagones voisins. Chasser les cales abat la tour et le mur : 4d6 dégâts à moins de ${30 ft}."
  - name: le Guichet de la Recluse
    text: Un petit couvent s’est écroulé à hauteur de genou, sauf une cellule sans porte. Les mains ont poli une fente de son mur.
    looks:
      - at: Fente
        text: Une question qu’on y murmure au crépuscule reçoit un conseil juste et mordant, une seule fois. La cellule ne contient qu’un tabouret.
  - name: le Colombier de Velle
    text: Une tour ronde aux mille boulins se dresse parmi les fondations d’un relais de courriers. De petits étuis à message craquent sous les pas.
    looks:
      - at: Étuis
        text: Une heure de recherche livre une dépêche lisible, qui décrit un hexagone voisin.
      - at: Échelle
        text: Elle pivote autour d’un mât, pour atteindre n’importe quel boulin ou balayer un ennemi de la corniche.
  - name: la Ville salée
    tone: wry
    text: Des rues de fondations gisent sous une croûte blanche où rien ne pousse. La colonne du vainqueur énumère les torts des habitants, qui étaient minces.
    looks:
      - at: Croûte
        text: Versée en travers d’un seuil, elle arrête une nuit les morts-vivants mineurs. On en racle un sac en un tour.
  - name: l’Arène des Champions
    text: Une arène ovale s’est effondrée d’un côté. Des grilles levées entourent la piste, que domine un siège à dais.
    looks:
      - at: Siège
        text: Des leviers dans ses accoudoirs font tomber n’importe quelle grille (2d6 dégâts dessous).
      - at: Piste
        text: Qui y combat seul entend rugir une foule, et gagne +1 pour toucher.
  - name: la Citerne à degrés
    rules-out: swamp
    text: Des escaliers s’entrecroisent aux flancs d’une fosse carrée, le long de galeries aux colonnes brisées. Une eau verte luit à ${70 ft} de fond.
    looks:
      - at: Eau
        text: Elle est saine sous l’écume. La dernière volée est visqueuse, et qui se hâte doit réussir un jet de sauvegarde contre la paralysie ou glisser dedans.
  - name: la Fin du Vitrier
    rules-out: [climate-tropical, climate-arctic]
    text: Les côtes de fer d’une serre immense enjambent des parterres morts. Des carreaux descellés y pendent, tournent et miroitent.
    looks:
      - at: Carreaux
        text: "Tout grand bruit en fait tomber. Dessous, sans bouclier levé : jet de sauvegarde contre les souffles, ou 1d6 dégâts."
  - name: le Chantier du Colosse
    text: Des ateliers s’écroulent autour de deux sandales de pierre longues comme des granges, orteils compris. La tête attend à côté, sur des rouleaux pourris.
    looks:
      - at: Tête
        text: Elle est creuse, loge dix personnes et offre une vue par chaque œil. La voix y tonne assez pour imposer un test de moral aux animaux.
  - name: l’Horloge arrêtée
    text: Un beffroi sort des décombres d’un hôtel de ville. Des jaquemarts de fer sont figés sur le pas de leur porte, marteau levé.
    looks:
      - at: Poids
        text: Remontée, l’horloge sonne un tour plus tard. Qui l’entend doit réussir un jet de sauvegarde contre les sorts ou rester figé 1d6 rounds.
  - name: la Maison des Noces
    text: Une longue salle s’ouvre au ciel, ses tables encore en place. Des guirlandes de pierre surmontent deux chaises, dont une renversée.
    looks:
      - at: Chaises
        text: Deux personnes qui s’y assoient ensemble savent chacune quand l’autre est blessée, à toute distance, pendant un an et un jour.
  - name: la Fausse Monnaie
    text: "Un bloc sans fenêtres est éventré à un angle. Dedans : des creusets froids, des tas de rognures de plomb et un mouton de frappe haut comme un arbre."
    looks:
      - at: Mouton
        text: On le hisse à deux en un tour. Il brise toute serrure ou chaîne placée dessous, et inflige 4d6 dégâts à ce qui vit.
  - name: la Villa peinte
    tone: wry
    text: Des salles basses entourent une cour à la fontaine tarie. Les fresques montrent les mêmes salles en bon état, et une famille qui lève les yeux sur les visiteurs.
    looks:
      - at: Fresques
        text: Saluée poliment, la famille montre où est le danger dans la ruine. Si l’on abîme l’enduit, elle montre le mauvais côté.
  - name: le Chœur des Os
    text: Une chapelle de crânes et de fémurs a perdu son toit et un pan de mur. Chaque front porte un nom et un métier.
    looks:
      - at: Crânes
        text: Remis à sa place, chacun répond à une question sur son métier. Qui en emporte un ne dort plus avant de l’avoir rendu.
  - name: les Deux Rancunes
    tone: wry
    text: Deux maisons fortes se dressent à quelques pas, chacune réduite par l’autre à l’état de carcasse. Leurs étages se sont effondrés ensemble.
    looks:
      - at: Sapes
        text: De chaque cave, une mine passe sous l’autre maison. Brûler les étais fait crouler le sol au-dessus (3d6 dégâts).
  - name: la Grange aux Dîmes
    needs: mild
    text: Une grange longue comme une cathédrale s’affaisse dans les orties. Son chaume a glissé d’une pièce et gît à côté, comme une bête endormie.
    looks:
      - at: Chaume
        text: Douze personnes s’y terrent sans être vues. Une étincelle l’embrase, et la fumée se voit à deux hexagones.
    terrain: [open]
  - name: le Moulin manchot
    needs: mild
    text: Un moulin de pierre se dresse parmi ses ailes éparses. Dedans, les meules tournent encore, très lentement.
    looks:
      - at: Meules
        text: Elles broient tout, même le fer. Qui combat à côté et fait 1 au dé s’y fait prendre (2d6 dégâts).
    terrain: [open, hills]
  - name: le Cercle des Chariots
    text: Trente chariots font cercle, gris de vieillesse, enfoncés jusqu’aux essieux. Toutes les flèches qui les hérissent ont été tirées du dedans.
    looks:
      - at: Chariots
        text: Ils abritent des projectiles. Avec des outils, on tire du lot une bonne charrette en un jour.
    terrain: [open, desert]
  - name: Froide-Herse
    needs: mild
    text: Des bosses herbues marquent les chaumières d’un village, autour d’une église sans clocher. Des cordes à linge courent encore entre les pommiers.
    looks:
      - at: Jardins
        text: Retournés à l’état sauvage, ils donnent 2d6 rations. Qui y court tombe de ${10 ft} dans une cave cachée avec 1 sur 1d6.
    terrain: [open, hills]
  - name: le Pavillon du Verdier
    needs: mild
    text: Un pavillon de chasse a été soulevé par les arbres qui le traversent. Des trophées moussus regardent depuis les murs penchés.
    looks:
      - at: Fougères
        text: De vieux pièges à loup cernent la maison, chacun sous une branche entaillée. L’imprudent y marche avec 1–2 sur 1d6 (1d8 dégâts).
    terrain: [woods]
  - name: le Manoir aux Ronces
    needs: mild
    text: Des rosiers ont englouti un manoir jusqu’aux cheminées. Un tunnel taillé vers la porte s’arrête à quelques pas, sur une épée rouillée.
    looks:
      - at: Épines
        text: "S’ouvrir un passage prend un tour. Sans gants : jet de sauvegarde contre le poison, ou 1d6 heures de sommeil."
    terrain: [woods]
  - name: les Tonnelles tombées
    text: Plates-formes et ponts de corde pourrissent haut parmi les troncs. Des pièces entières ont chu, et gisent comme des paniers crevés.
    looks:
      - at: Passerelles
        text: Elles portent une personne sans armure à la fois, jusqu’à une vue sur les hexagones voisins. Plus lourd, on tombe de ${40 ft}.
    terrain: [woods, jungle]
  - name: la Chapelle des Charbonniers
    rules-out: [climate-tropical, climate-arid]
    text: Une église de planches goudronnées penche dans un cercle d’anciennes meules à charbon. Des bêtes sculptées peuplent ses pignons, toutes criblées par les pics.
    looks:
      - at: Meules
        text: L’une couve encore sous son gazon. Qui la traverse doit réussir un jet de sauvegarde contre la paralysie ou passer au travers (2d6 dégâts).
    terrain: [woods]
  - name: le Puits Chagrin
    text: Un bâtiment de treuil sans toit coiffe un puits noyé. Des terrils orange s’étalent en contrebas, les berlines restées où elles étaient.
    looks:
      - at: Berline
        text: L’une roule encore, et descend quatre personnes de ${300 ft} en deux rounds. Le frein répond avec 1–4 sur 1d6.
    terrain: [hills, mountains]
  - name: les Trois Levées
    needs: mild
    text: Trois remparts herbus ceignent une colline, autour des moignons d’une halle brûlée. L’entrée fait deux chicanes.
    looks:
      - at: Remparts
        text: Ils dominent tous les hexagones voisins. Des fosses, au sommet, gardent des centaines de pierres de fronde toutes prêtes.
    terrain: [hills]
  - name: le Prieuré glissé
    tone: wry
    text: Un monastère a descendu la pente par morceaux, tous restés debout. Le clocher est arrivé le premier.
    looks:
      - at: Cloître
        text: Il repose sur de la glaise. Tout combat le remet en route avec 1–2 sur 1d6, et chacun doit réussir un jet de sauvegarde contre la paralysie ou tomber.
    terrain: [hills, mountains]
  - name: les Cellules aux Hirondelles
    text: Des galeries de bois s’accrochent à un précipice, reliant des portes taillées dans le roc. La moitié sont tombées, laissant des rangs de trous carrés.
    looks:
      - at: Trous
        text: Des hampes de lance y font un escalier jusqu’aux cellules hautes, qui dominent tous les hexagones voisins.
    terrain: [mountains]
  - name: l’Hospice des Neiges
    rules-out: [climate-tropical, climate-arid]
    text: Un refuge de pierre a les reins brisés sous un rocher. En haut d’une perche, une cloche sonne encore dès que le vent se lève.
    looks:
      - at: Cloche
        text: Elle perce tout blizzard, et empêche de s’égarer dans cet hexagone.
      - at: Bûcher
        text: Il contient du bois pour 2d6 nuits, mais les bûches du bas soutiennent le toit.
    terrain: [mountains, arctic]
  - name: le Caravansérail ensablé
    text: Le sable emplit une grande cour jusqu’au sommet des arcades. Des anneaux d’attache et le haut d’un mot de bienvenue dépassent encore.
    looks:
      - at: Puits
        text: Une demi-journée de fouille sous le dôme central atteint une bonne eau. Sans étais, les parois s’éboulent avec 1–2 sur 1d6.
    terrain: [desert]
  - name: les Tours à vent
    text: Des tours à fentes sortent d’une dune, seul signe de la ville enfouie. Il en monte un air frais et une odeur de cannelle.
    looks:
      - at: Fentes
        text: Une corde de ${40 ft} mène à des salles ombreuses, où l’on se repose avec moitié moins d’eau.
    terrain: [desert]
  - name: le Port à sec
    rules-out: shore
    text: Des quais et un moignon de phare font face à une plaine de sel craquelé. Les barques gisent au bout de leurs amarres, à ${20 ft} sous les bittes.
    looks:
      - at: Phare
        text: Il domine tous les hexagones voisins. Son réflecteur d’étain envoie des signaux, ou éblouit un ennemi qui rate un jet de sauvegarde contre les baguettes.
    terrain: [desert]
  - name: Port-la-Vase
    text: Un village sur pilotis s’est agenouillé dans la boue, maison après maison. Des planches relient encore les toits.
    looks:
      - at: Planches
        text: Celles qui ont une croix de goudron sont saines. Les autres cassent avec 1–3 sur 1d6, et l’on s’envase jusqu’à la poitrine.
    terrain: [swamp]
  - name: l’Orgueil de l’Assécheur
    text: Une station de pompage en brique baigne jusqu’aux fenêtres dans le marais qu’elle devait assécher. Sa grande roue à godets est tendue d’herbes.
    looks:
      - at: Roue
        text: Quatre personnes qui la font tourner une heure vident les salles basses. L’eau revient trois tours après l’arrêt.
    terrain: [swamp]
  - name: Château-Héron
    text: Un donjon s’est tant enfoncé que ses créneaux sont au ras des roseaux. On y entre par la trappe du toit.
    looks:
      - at: Trappe
        text: Dessous, l’air est vicié et bleuit les flammes. À moins d’aérer une heure, qui entre doit réussir un jet de sauvegarde contre le poison ou s’évanouir.
    terrain: [swamp]
  - name: la Pyramide étranglée
    text: Des racines ruissellent sur un temple à degrés et en disjoignent les blocs. Un escalier raide comme une échelle monte à un sanctuaire, au-dessus des arbres.
    looks:
      - at: Sanctuaire
        text: Il domine tous les hexagones voisins. Un claquement de mains y revient en cri de grand oiseau, qui impose un test de moral aux animaux.
    terrain: [jungle]
  - name: la Véranda du Gouverneur
    tone: wry
    text: Une maison de planteur se dresse, fourrée de vert, volets clos et éventails pendants. Les termites n’ont guère laissé que la peinture.
    looks:
      - at: Murs
        text: On les traverse en marchant. À chaque fois, le toit tombe avec 1 sur 1d6 (2d6 dégâts).
    terrain: [jungle, swamp]
  - name: la Cour des Visages
    text: Des tours sculptées de visages souriants penchent parmi les lianes. La pluie s’amasse derrière les yeux et coule le long des joues dans des vasques.
    looks:
      - at: Vasques
        text: L’eau est pure sous les visages aux yeux clos. Ailleurs, qui boit doit réussir un jet de sauvegarde contre le poison ou avoir des visions pendant 1d6 heures.
    terrain: [jungle]
  - name: l’Hivernage des Baleiniers
    text: Des huttes de côtes et de toile se serrent autour de trois chaudrons. Sur une rangée de planches tombales, les lettres vont du soigné à rien du tout.
    looks:
      - at: Chaudrons
        text: Ils contiennent 2d6 flasques d’huile gelée. La dégeler répand une odeur qui impose un jet de monstres errants.
    terrain: [arctic]
  - name: le Palais de Givre
    tone: plain
    text: Un palais de glace a tant fondu et regelé que ses tours ploient comme des tulipes. On devine des meubles dans les murs.
    looks:
      - at: Sols
        text: Qui court doit réussir un jet de sauvegarde contre la paralysie ou glisser sur ${20 ft}. Tout feu plus gros qu’une torche fait tomber des glaçons (1d6 dégâts).
    terrain: [arctic]

ruins-sea:
  - name: la Patiente Margot
    tone: wry
    rules-out: island
    text: Un navire marchand démâté roule à la houle, des algues aux lisses. Sa barre est amarrée, et ses canots ont disparu.
    looks:
      - at: Journal de bord
        text: Les dernières pages décrivent deux hexagones voisins, puis s’interrompent en plein déjeuner.
      - at: Pompes
        text: Si nul ne les manœuvre, le poids des visiteurs le coule en 2d6 heures.
  - name: la Quille en l’air
    rules-out: island
    text: Un grand navire flotte retourné, encroûté de bernacles. Un trou carré a été découpé dans sa carène, du dedans.
    looks:
      - at: Trou
        text: Il mène à des ponts renversés. Ouvrir un panneau fermé libère l’air captif, et le navire coule en 1d6 tours.
  - name: les Amarrées
    rules-out: island
    text: Vingt coques encordées forment un village flottant, muet et à demi noyé. Des haricots morts pendent aux haubans.
    looks:
      - at: Tauds
        text: Ils conduisent encore la pluie dans 2d6 fûts de bonne eau.
      - at: Cordages
        text: En couper un envoie une coque à la dérive, avec tout ce qu’elle porte.
  - name: la Pénitence
    tone: wry
    rules-out: island
    text: Un ponton-prison est mouillé en eau profonde, couvert comme une grange. Toutes les grilles ont été dévissées et bien empilées.
    looks:
      - at: Grande chaîne
        text: "Elle passe par tous les fers de l’entrepont. Lâcher le cabestan la fait fouetter : jet de sauvegarde contre les souffles, ou 2d6 dégâts."
  - name: le Bûcher de l’Amiral
    rules-out: island
    text: Un vaisseau brûlé jusqu’à la flottaison surnage, noir et luisant. Sa hune de fer tient sur un tronçon de mât calciné.
    looks:
      - at: Catapulte
        text: Bandée et chargée, elle tirera une fois. Avec 1–2 sur 1d6, elle vole en éclats (1d8 dégâts aux servants).
  - name: le Fort aux Échasses
    rules-out: island
    text: Un fort de bois domine l’eau profonde sur quatre jambes de pierre, dont une brisée. Son échelle s’arrête bien au-dessus des vagues.
    looks:
      - at: Palan
        text: Un grappin fait descendre le filet, qui lève ${500 lb}. La plate-forme domine tous les hexagones voisins.
  - name: la Barge des Pèlerins
    rules-out: island
    text: Une chapelle flottante dérive, flèche de travers, de l’eau aux genoux dans la nef. Les bancs s’y cognent à chaque coup de roulis.
    looks:
      - at: Fonts
        text: Ils s’emplissent à chaque aube d’eau douce pour vingt.
      - at: Bancs
        text: Par gros temps, qui traverse la nef doit réussir un jet de sauvegarde contre la paralysie ou subir 1d6 dégâts.
  - name: les Éperons mêlés
    rules-out: island
    text: Deux galères dérivent ensemble, chacune l’éperon planté dans l’autre. Des rames brisées pointent de tous côtés.
    looks:
      - at: Éperons
        text: Une heure de hache les sépare. L’une coule aussitôt ; l’autre va à la rame, mais fait eau.
  - name: la Caravelle de pierre
    rules-out: island
    text: Un navire changé en pierre grise, voiles comprises, flotte encore, à une main près. La vigie tend toujours le doigt.
    looks:
      - at: Pont
        text: Chaque personne à bord l’enfonce d’un doigt. À plus de huit, ou au premier grand choc, il coule en 2d6 rounds.
  - name: la Seconde Arche
    tone: wry
    rules-out: island
    text: Un vaste bâtiment camus se vautre sous un toit de bardeaux pourris. Ses ponts sont divisés en stalles de toutes tailles, deux par deux.
    looks:
      - at: Fenil
        text: Il contient du fourrage sec et 3d6 rations de galettes de graines. Une colombe lâchée de sa fenêtre vole vers la terre la plus proche.
  - name: la Tour-Carapace
    rules-out: island
    text: Une tour de guet se dresse sur la carapace vide d’une tortue géante, qui flotte haut et résonne à la houle. Des câbles pourris traînent aux anneaux du harnais.
    looks:
      - at: Carapace
        text: Une chaloupe peut entrer par le cou et s’y cacher. L’ouverture plonge un round sur trois.
  - name: le Bateau-Feu éteint
    rules-out: island
    text: Un ponton rouge tire sur son ancre, sa grande lanterne brisée. La chaîne descend à pic et vibre sous l’effort.
    looks:
      - at: Lanterne
        text: Réparée et allumée, elle empêche de s’égarer à deux hexagones à la ronde. Elle double aussi les jets de monstres errants.
  - name: le Caprice de la Duchesse
    tone: wry
    rules-out: island
    text: Une barge de plaisance dérive sous des loques de tendelet rayé. La salle de bal est inondée, et les chaises y tournent par couples.
    looks:
      - at: Orgue
        text: "La mer en actionne les soufflets. Tirer les jeux lance une danse : jet de sauvegarde contre les sorts, ou l’on y entre pour 1d6 rounds."
  - name: le Baleinier mordu
    rules-out: island
    text: L’avant d’un baleinier flotte droit sur ses fûts vides. La cassure est une seule courbe, festonnée de marques de dents.
    looks:
      - at: Ligne de harpon
        text: Elle plonge, tendue, dans l’abîme. La haler met l’épave en route, d’un hexagone dans une direction au hasard.
      - at: Pont
        text: Il est gorgé d’huile, et toute flamme s’y répand en un round.
  - name: la Paroisse noyée
    text: Des pignons et un clocher sortent des hauts-fonds, sous une falaise qui s’éboule. À marée basse, les rues sont pavées de moules.
    looks:
      - at: Rues
        text: Elles découvrent deux heures par marée, et donnent 3d6 rations. Le flot revient plus vite qu’on ne court en armure.
    terrain: [coast]
  - name: Garde-Chaîne
    text: Deux tours brisées se font face à l’entrée d’une crique ensablée. Une chaîne rouillée pend entre elles.
    looks:
      - at: Treuil
        text: Six personnes lèvent la chaîne en un tour et ferment la crique. Elle arrête un navire, puis casse.
    terrain: [coast]
  - name: la Flotte mort-née
    text: Cinq navires inachevés attendent sur leurs cales, des arbrisseaux entre les membrures. Derrière, les hangars sont à plat.
    looks:
      - at: Bois
        text: Il y a de quoi réparer n’importe quelle coque. Chasser un étai lance toute une charpente (4d6 dégâts sur son passage).
    terrain: [coast, island]
  - name: les Salines
    text: Des bassins carrés descendent vers la mer, sous une saunerie sans toit. Brouettes, râteaux et échelle sont fourrés de cristaux.
    looks:
      - at: Vanne
        text: L’ouvrir à marée haute noie tout jusqu’à la taille en trois rounds. La saumure conserve une pêche un mois.
    terrain: [coast]
  - name: la Haut-Perchée
    text: Une caraque est assise toute droite sur le corail, les reins brisés. Le ressac jaillit par la brèche, et la poupe bouge à chaque vague.
    looks:
      - at: Brèche
        text: "Pour passer entre deux vagues : jet de sauvegarde contre les souffles, ou 1d6 dégâts."
      - at: Tête de mât
        text: De là, on voit nettement les bons chenaux du récif.
    terrain: [reef]
  - name: la Basilique de corail
    text: Dômes et colonnades gisent à fleur d’eau, si envahis que pierre et récif ne font qu’un. Une seule coupole émerge.
    looks:
      - at: Dômes
        text: Chacun retient assez d’air rance pour que six plongeurs s’y reposent un tour. Une flamme le gâte aussitôt.
    terrain: [reef]
  - name: les Pontons des Plongeurs
    text: Des huttes sur pilotis s’égrènent le long du récif, sur des bancs de coquilles ouvertes. Une cloche à plongeur en bronze pend à une grue penchée.
    looks:
      - at: Cloche
        text: Deux personnes y respirent trois tours sous l’eau. La corde casse avec 1 sur 1d6 si on ne la change pas.
    terrain: [reef]
  - name: le Fortin des Mutins
    tone: wry
    text: Un fort en bois de navire domine la plage. Un deuxième mur le coupe par le milieu, et un troisième coupe l’une des moitiés.
    looks:
      - at: Source
        text: Elle naît dans le plus petit enclos, et elle est bonne. Une fosse couverte garde chaque porte et prend l’imprudent avec 1–2 sur 1d6 (1d6 dégâts).
    terrain: [island]
  - name: le Pavillon jaune
    text: Une station de quarantaine croule derrière une jetée à la grille close. Un hangar est plein de sacs de marins jamais ouverts, étiquetés et bruns de fumée.
    looks:
      - at: Fumoir
        text: Ses pots de soufre purgent un navire de la vermine et de la contagion en un jour. Qui reste à bord doit réussir un jet de sauvegarde contre le poison ou subir 2d6 dégâts.
    terrain: [island]
  - name: Port-Cendre
    text: Un petit port est enfoui dans la cendre noire jusqu’aux gouttières. Les cheminées s’alignent, et le quai finit en langue de lave figée.
    looks:
      - at: Cheminées
        text: Elles mènent à des pièces restées telles quelles. Entre elles, les toits cèdent sous le pas avec 1 sur 1d6.
    terrain: [island]
  - name: le Jamais-Rendu
    text: Un navire aux voiles en loques tourne sans fin dans le même coin de mer. Sa barre est enchaînée, et chaque vague balaie le pont.
    looks:
      - at: Barre
        text: La libérer calme cet hexagone pour un jour. Qui la prend doit réussir un jet de sauvegarde contre les sorts ou refuser de la lâcher.
    terrain: [storm]
  - name: le Phare foudroyé
    text: Sur un roc battu des vagues, un phare est fendu jusqu’aux fondations. La foudre frappe à tout moment le tronçon de sa tige de cuivre.
    looks:
      - at: Tige
        text: "Elle descend le long de l’escalier. Monter en armure de métal : jet de sauvegarde contre les baguettes, ou 3d6 dégâts ; un tour passé à compter révèle l’intervalle sûr."
    terrain: [storm]

ruins-sky:
  - name: la Dégonflée
    text: Une nef volante pend, nez en bas, à son dernier ballon. Tout ce qui n’était pas arrimé s’est amassé à la proue.
    looks:
      - at: Lest
        text: Le larguer redresse les ponts, et la nef monte de ${500 ft} en un tour. Le ballon explose au contact d’une flamme.
  - name: le Donjon déraciné
    text: Une tour flotte, une motte de terre encore collée à sa base. Son pont-levis est baissé sur le vide.
    looks:
      - at: Puits
        text: Il donne sur le ciel, et pourtant le seau remonte plein.
      - at: Créneaux
        text: Ils dominent tous les hexagones voisins, mais s’effritent sous un grappin avec 1–2 sur 1d6.
  - name: l’Abbaye éparse
    text: Les pierres d’une église flottent, chacune à une enjambée de ses voisines. De loin, l’édifice semble entier.
    looks:
      - at: Cloche
        text: "La sonner rassemble les pierres pour un tour. Entre elles : jet de sauvegarde contre les souffles, ou 3d6 dégâts."
  - name: la Travée du milieu
    tone: plain
    text: Trois arches d’un pont colossal se dressent en plein ciel, un péage au centre. Les deux bouts sont rompus.
    looks:
      - at: Tronc du péage
        text: Qui y met une pièce peut marcher dans l’air sur ${100 ft} au-delà de l’un des bouts, une fois.
  - name: la Galère déplumée
    tone: wry
    text: Une longue nef dérive sur ses rames emplumées, presque toutes chauves. Le duvet s’amasse entre les bancs vides.
    looks:
      - at: Rames
        text: Il en reste 1d6 de garnies, et chacune dépose une personne en douceur de n’importe quelle hauteur. Prendre la dernière fait tomber la nef.
  - name: le Moulin en dérive
    tone: wry
    text: Un moulin culbute lentement, mû par sa dernière aile. La farine le suit en longue spirale blanche.
    looks:
      - at: Intérieur
        text: Le plancher devient plafond à chaque tour, et qui ne se tient pas subit 1d4 dégâts. Bloquer l’aile l’arrête dans la position où il est.
  - name: le Perchoir des Courriers
    text: Un anneau d’écuries flotte autour d’un mât, avec des perchoirs gros comme des troncs. Des lambeaux de harnais volent aux portes ouvertes.
    looks:
      - at: Tableau des routes
        text: Sous les fientes, il montre le terrain de tous les hexagones voisins.
      - at: Stalles
        text: Leur plancher bascule pour le nettoyage, et les leviers sont dans le couloir.
  - name: le Planétaire brisé
    text: Des planètes de fer grosses comme des chaumières tournent en grinçant sur des bras faussés. Chacune a sa porte, et la lampe du centre est éteinte.
    looks:
      - at: Bras
        text: Une fois par tour, ils passent assez près pour qu’on saute. Rallumer la lampe double leur vitesse, et il faut alors réussir un jet de sauvegarde contre la paralysie ou tomber.
  - name: les Terrasses suspendues
    text: Des gradins de marbre fendu dérivent sous une crinière de lianes mortes. La terre fuit par les rigoles, et une fontaine bave encore par-dessus bord.
    looks:
      - at: Fontaine
        text: Elle remplit un fût en une heure, pour qui veut bien se pendre dessous.
      - at: Lianes
        text: Les grises cassent au moindre poids. Les brunes tiennent, et desservent tous les étages.
  - name: les Oubliettes
    text: Des cellules de fer pendent par des chaînes à un anneau de maçonnerie flottant. Le logis des geôliers a brûlé, et plusieurs chaînes ne tiennent plus rien.
    looks:
      - at: Treuils
        text: Chacun remonte une cellule en un tour. Faire sauter le cliquet la lâche de ${60 ft} (3d6 dégâts à l’occupant).
  - name: l’Albatros de laiton
    text: Un oiseau mécanique de ${200 ft} d’envergure plane en rond, tête pendante. Des rangs de hublots bordent son poitrail.
    looks:
      - at: Clé
        text: On le remonte à quatre en une heure. Il vole alors d’un hexagone, du côté où l’on tient sa tête.
  - name: la Foire envolée
    tone: wry
    text: Des tentes rapiécées et un manège dérivent sous une grappe de ballons fanés. Des ponts de corde pendent entre les baraques, et des guirlandes traînent dessous.
    looks:
      - at: Ballons
        text: Chacun soulève ${50 lb}. Pour chaque ballon pris ou crevé, une baraque tombe avec 1 sur 1d6.
  - name: le Haut de la Tour
    tone: wry
    text: Les neuf derniers étages d’une tour de brique flottent, encore dans leurs échafaudages. Des avis de chantier y sont affichés en des dizaines de langues.
    looks:
      - at: Avis
        text: Qui en lit un tout haut doit réussir un jet de sauvegarde contre les sorts ou ne plus parler que cette langue pendant 1d6 jours.
  - name: les Deux Abordées
    text: Deux frégates du ciel tournent lentement l’une autour de l’autre, liées par leurs grappins. L’une, brûlée, ne porte plus ; l’autre soutient les deux.
    looks:
      - at: Filins
        text: Dix points de dégâts les rompent. La brûlée tombe aussitôt, et l’autre bondit, jetant tout le monde à plat.
  - name: la Souillarde du Géant
    tone: wry
    text: Un coin d’énorme cuisine repose sur un nuage effiloché. La table a ${30 ft} de haut, et la vaisselle cassée gît comme des barques échouées.
    looks:
      - at: Tasse
        text: Elle contient une semaine d’eau de pluie pour tout un équipage, légèrement parfumée.
      - at: Sol
        text: Les plaques grises sont usées jusqu’à la trame ; qui y marche doit réussir un jet de sauvegarde contre la paralysie ou tomber.
    terrain: [cloud]
  - name: le Palais du Dégel
    text: Des salles taillées dans le nuage perdent leurs arêtes, et les statues ont enflé en boules. Seuls les gonds restent nets.
    looks:
      - at: Murs
        text: On les traverse en un round. On peut les modeler à la main, et la forme tient un jour.
    terrain: [cloud]
  - name: la Fabrique de pluie
    tone: wry
    text: Entonnoirs de cuivre et tuyaux crevés s’étalent sur un nuage avachi. Au centre se dresse un volant gradué en degrés d’humidité.
    looks:
      - at: Volant
        text: Il donne une heure de bruine, d’averse ou de brouillard sur l’hexagone. Le dernier cran, sans étiquette, donne des grenouilles.
    terrain: [cloud]
  - name: la Caraque échouée
    text: Un navire de haute mer gît sur le flanc dans un banc de nuages, des algues sèches à la quille. Ses voiles sont tordues comme du linge essoré.
    looks:
      - at: Cale
        text: Elle contient encore de l’eau de mer et 3d6 rations de poissons vivants. Ouvrir le panneau du bas emporte de ${20 ft} vers le bord quiconque est devant.
    terrain: [cloud]
  - name: la Douane des Cimes
    tone: wry
    text: Un poste de douane s’accroche à un sommet, ses appontements brisés tendus sur les nuages. Des formulaires vierges volent dans la cour.
    looks:
      - at: Appontements
        text: Un sur trois est sain ; les autres s’arrachent au premier grand vent.
      - at: Registres
        text: Une heure de lecture apprend la direction du port le plus proche, et ce qu’il interdit.
    terrain: [peak]
  - name: la Malle embrochée
    text: Une nef volante est empalée sur une aiguille de roc, et y pivote comme une girouette. Son enveloppe pend en lanières sur la falaise.
    looks:
      - at: Enveloppe
        text: "Il y a assez de toile pour réparer n’importe quel gréement. Chaque rafale fait virer la coque : jet de sauvegarde contre la paralysie, ou les grimpeurs lâchent prise."
    terrain: [peak]
  - name: le Cloître sans souffle
    text: Un monastère de pierre nue couronne le plus haut pic, ses toits arrachés par le vent. Des soufflets de cuir pendent en rang près des stalles.
    looks:
      - at: Soufflets
        text: Chacun contient un tour de bon air, et 1d6 sont en état. Sans soufflet, qui combat ici doit se reposer un round sur quatre.
    terrain: [peak]
  - name: la Maison mal souvenue
    text: "Des morceaux de manoir flottent dans la brume : un escalier, un oriel, un pan de mur tapissé. Ils bougent quand nul ne regarde."
    looks:
      - at: Vides
        text: Une pièce décrite tout haut et en détail devient solide tant que l’on continue de parler.
    terrain: [mist]
  - name: la Maison des Trompes
    text: Un poste de signaux flotte dans la grisaille, quatre énormes trompes pendant de son toit. Des étraves ont labouré ses flancs.
    looks:
      - at: Trompes
        text: Rapiécer le soufflet prend une heure. Leur appel empêche de s’égarer à un hexagone à la ronde, et assourdit un jour ceux qui sont dedans.
    terrain: [mist]
  - name: le Convoi moisi
    text: Cinq chalands dérivent à la file, gris de moisissure pendante. La remorque de tête se perd dans la brume, et elle est molle.
    looks:
      - at: Moisissure
        text: Qui la dérange doit réussir un jet de sauvegarde contre le poison, ou la toux l’empêche de surprendre et de lancer des sorts pendant 1d6 tours. Un linge mouillé sur le visage protège.
    terrain: [mist]
  - name: la Forge aux Éclairs
    text: Un atelier de fer roule dans l’orage, hérissé de tiges tordues. Des rangées de bocaux fêlés clignotent derrière ses volets.
    looks:
      - at: Bocaux
        text: Un seul est intact, et se lance pour 3d6 dégâts. Si son porteur tombe ou est frappé, il casse avec 1–2 sur 1d6.
    terrain: [tempest]
  - name: le Village-Toupie
    tone: wry
    text: Chaumières, clôtures et porche de cimetière tournent sans fin dans un entonnoir de vent. Les portes claquent, et une charrette les double chaque minute.
    looks:
      - at: Chaumières
        text: Dedans, l’air est calme. Sauter de l’une à l’autre demande un jet de sauvegarde contre les souffles ; l’échec coûte 1d6 dégâts et un tour de manège.
    terrain: [tempest]

treasure-hiding-ruin:
  - where: derrière un faux mur
    found: Une pièce a un pas de moins dedans que dehors ; percer prend un tour et fait du bruit.
  - where: sous une poutre tombée
    found: Une courroie dépasse ; il faut un levier ou trois bons dos pour soulever la poutre.
  - where: sous l’âtre de la cuisine
    found: Une brique n’a pas de suie, et une lame la descelle en un tour.
  - where: dans une marche creuse
    found: La quatrième marche sonne autrement, et coulisse quand on se tient sur la cinquième.
  - where: tout en haut de la charpente
    found: Un nœud neuf se voit parmi les nœuds pourris, après ${20 ft} d’escalade.
  - where: sous une cuve de pierre pleine à ras bord
    found: La cuve est moins profonde dedans que dehors, et il faut la vider pour lever son double fond.
  - where: sous un tas de débris
    found: Ils sont trop bien empilés pour être tombés ; déblayer prend deux tours, ou un seul avec un éboulement (1d6 dégâts).
  - where: dehors, au bout d’un filin goudronné
    found: Un cordon curieusement tendu sort par une fissure ; il casse si l’on ne hale pas en douceur.
  - where: derrière un visage sculpté
    found: Le nez est poli par les mains, et le visage pivote quand on presse les deux yeux.
  - where: dans un conduit bouché
    found: Le poêle n’a jamais tiré, et seul quelqu’un de petit, sans armure, peut se hisser jusqu’au bouchon.
  - where: au-delà d’un plancher pourri
    found: De vieilles traces suivent une seule solive ; qui s’en écarte tombe de ${10 ft}.
  - where: derrière une porte coincée
    found: La porte est peinte comme le mur, mais ses gonds ont pleuré de la rouille ; on la force à deux.
  - where: dans un poteau creux
    found: L’un des poteaux ne soutient rien, et un anneau de mastic marque l’endroit où il s’ouvre.
  - where: sous le siège des latrines
    tone: wry
    found: Les clous brillent plus que tous les autres ; les arracher sans bruit prend un tour.
  - where: sous une couche de vieux nids
    found: Un angle droit perce la crasse ; qui creuse doit réussir un jet de sauvegarde contre le poison ou éternuer pendant un tour.
  - where: dans un linceul
    found: Le corps a trop d’angles, et il faut un tour pour défaire la couture de fil de fer.
  - where: derrière l’illusion d’un trou béant
    found: Aucun air ne passe par le trou, et la poussière s’y est posée dans le vide.
  - where: en guise de contrepoids
    found: Une trappe se ferme seule, et sa corde plonge dans un puits ; la couper fait tomber la charge hors d’atteinte.
  - where: sous un lit encastré dans le mur
    found: Des éraflures courbes partent d’un angle, et le cadre pivote quand on tire une cheville cachée.
  - where: derrière un étai penché
    found: Une croix de craie marque l’étai ; le bouger sans en poser un autre fait tomber des gravats (2d6 dégâts).

cache-hiding-land:
  - where: sous un rocher fendu
    found: La carte montre un œuf coupé, et dit de creuser là où les moitiés se rejoindraient.
  - where: sous le plus petit de trois cairns
    found: La carte figure une famille de trois, l’enfant entouré d’un cercle.
  - where: sous terre, à la pointe d’une ombre
    found: La carte montre une pierre penchée, à midi, et donne une profondeur de ${4 ft}.
  - where: sous une dalle gravée d’un lièvre
    tone: wry
    found: La carte dit de retourner les pierres plates jusqu’à ce que l’une détale ; la gravure est dessous.
  - where: au bout d’une chaîne enterrée
    found: La carte indique un anneau de fer à hauteur de cheville, et dit de le suivre sur onze pas.
  - where: sous un feu de camp depuis longtemps éteint
    found: La carte montre sept pierres noircies, et dit de traverser deux couches de cendre.
  - where: dans une fausse tombe
    found: La carte donne le nom du défunt, qui est écrit à l’envers sur la stèle.
  - where: sous un crâne de bœuf
    found: La carte montre des cornes sur un pieu, et compte neuf pas depuis celle qui est cassée.
  - where: sous terre, à la croisée de deux visées
    found: La carte apparie quatre pierres entaillées ; il faut deux personnes qui visent pour en placer une troisième au bon endroit.
  - where: dans un rocher de mortier
    found: La carte figure cinq rochers et un marteau, posé sur le plus rond.
  - where: au fond d’un terrier abandonné
    found: La carte montre un bras enfoncé jusqu’à l’épaule, près d’une pierre barbouillée de rouge.
  - where: sous un cercle de cailloux blancs
    found: La carte dit de négliger le centre et de creuser sous le seul caillou noir.
  - where: dans une fosse couverte de vieux boucliers
    found: La carte dit de faire vingt pas depuis un fer de lance planté, en tapant du talon jusqu’à ce que le sol réponde.
  - where: sous terre, dans l’axe d’une pierre percée
    found: La carte montre un œil au trou, et une bêche au premier point du sol qu’il voit.
  - where: sous une roue à demi enterrée
    found: La carte compte six pas dans l’axe du seul rayon manquant.
  - where: sous une caisse de clous qui sert de leurre
    tone: wry
    found: La carte figure deux caisses superposées, et dit de creuser encore ${3 ft} après la déception.

cache-hiding-sea:
  - where: sous un flotteur de liège
    found: La carte montre une mouette qui ne s’envole jamais ; le flotteur est taillé et peint à sa ressemblance.
  - where: au bout d’une ligne, sous un espar à la dérive
    found: La carte figure trois cercles de fer ; la ligne est cramponnée sous celui du milieu.
  - where: dans un fût scellé, au mouillage
    found: La carte donne une étoile marquée au feu, et prévient que le fût flotte à ${6 ft} sous la surface.
  - where: sur un piton englouti
    found: La carte dit de sonder jusqu’à ce que le plomb trouve ${30 ft} et remonte du sable rouge.
  - where: dans une barque sabordée
    found: La carte indique un aviron debout, dont la pelle ne découvre qu’aux plus basses eaux.
  - where: au milieu d’un câble immergé
    found: La carte donne deux relèvements, et dit de traîner un grappin de l’un à l’autre.
  - where: dans un casier à homards lesté
    found: La carte montre un flotteur de verre vert parmi des bruns, et ${60 ft} de ligne à haler.
  - where: dans un filet, sous un tapis d’algues
    found: La carte figure une feuille au bord cousu ; l’une des touffes est en toile goudronnée.
  - where: contre une ancre perdue
    found: La carte indique un filet d’huile qui monte, et une plongée de ${30 ft} à son aplomb.
  - where: dans un énorme coquillage fermé au fil de fer
    found: La carte montre une coquille cadenassée, à trois longueurs de barque en aval d’un pieu blanc.

cache-hiding-sky:
  - where: sous un ballon bleu ciel
    found: La carte dit de lever les yeux au couchant, quand un coin de ciel garde la mauvaise couleur.
  - where: dans un petit nuage têtu
    tone: wry
    found: La carte figure un nuage en forme de botte, qui reste en place quand les autres bougent.
  - where: sur une corniche invisible
    tone: wry
    found: La carte montre un oiseau posé sur rien, et conseille de jeter de la farine.
  - where: sous une pierre flottante
    found: La carte indique un rocher cerclé de blanc au sommet, et ${50 ft} de filin dessous.
  - where: sur un cerf-volant qui tourne très haut
    found: La carte figure une queue à cinq nœuds rouges, dont le bout s’attrape à la gaffe.
  - where: au cœur d’un grêlon en suspens
    found: La carte donne le relèvement d’un reflet à l’aube, et prévoit une heure de burin.
  - where: derrière un pan de ciel peint
    tone: wry
    found: La carte montre une étoile qui brille en plein jour ; c’est la tête du clou.
  - where: en haut d’un fil qui pend
    found: La carte indique une plume solitaire qui ne tombe jamais, et dit de la tirer deux fois.
  - where: au cœur calme d’un remous
    found: La carte dit de semer de la balle à midi, et de gouverner sur l’endroit où elle s’amasse.
  - where: dans un nid d’osier à la dérive
    found: La carte figure trois œufs de bois, et dit de soulever la garniture sous le moucheté.
