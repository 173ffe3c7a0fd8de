ruins-land:
  - name: la Folie-Harlaud
    symbol: tower
    text: Une demi-tour ronde, fendue de haut en bas, montre cinq étages comme des rayonnages. La table est encore mise au quatrième.
    looks:
      - at: Escalier
        text: "En haut, on voit les hexagones voisins, mais il cède sous plus de ${250 lb} : chute de ${30 ft}."
    also:
      - text: Une tour fut bâtie si haute et si mince que son dernier tiers gît à côté. L’escalier monte jusqu’à la cassure, et finit dans un nid.
        looks:
          - at: Sommet tombé
            text: Il contient le cabinet du bâtisseur, couché. Ses notes disent quelles marches tiennent ; les autres lâchent, pour une chute de ${20 ft}.
  - name: le Moutier sans toit
    symbol: temple
    text: Deux rangs de piliers mènent à une grande rosace où restent quelques vitres. La voûte gît entre eux, en tas bien ordonnés.
    looks:
      - at: Rosace
        text: Au lever du soleil, elle jette une tache rouge sur le sol. Qui s’y agenouille gagne pour la journée +1 aux jets de sauvegarde contre les sorts.
    also:
      - text: Une façade se dresse seule, peuplée de saints décapités. Derrière, le sol plus pâle dessine une nef.
        looks:
          - at: Saints
            text: Leurs têtes sont empilées sous le porche. Chacune, remise sur les bonnes épaules en un tour, bénit une fiole d’eau ; trois au plus.
  - name: le Dernier Accueil
    symbol: ruin
    tone: wry
    text: Une auberge s’est effondrée autour de sa cheminée. L’enseigne se balance encore, et des bottes attendent en rang devant ce qui fut les chambres.
    looks:
      - at: Cheminée
        text: Y faire du feu réveille le brouhaha d’une salle comble. Une heure d’écoute livre une rumeur, vieille de cinquante ans.
  - name: Château-sans-Murs
    symbol: castle
    tone: wry
    text: Un châtelet se dresse, complet, avec tours, créneaux et herse. Derrière, le reste du château est tracé avec des piquets et de la ficelle pourrie.
    looks:
      - at: Herse
        text: Une seule cale la retient. La chasser fait tomber la herse (3d6 dégâts) ; on la remonte à deux.
  - name: le Donjon fondu
    symbol: castle
    text: Une forteresse carrée s’est affaissée comme une chandelle, ses pierres coulées en plis luisants. Il reste une porte, avachie à mi-hauteur.
    looks:
      - at: Murs
        text: Ils sont trop lisses pour l’escalade, et encore assez chauds pour camper sans feu.
      - at: Silhouette
        text: Un pan intact a la forme de quelqu’un qui lève un bouclier.
    also:
      - text: Des murailles ont coulé sur le sol et s’y sont figées. Des barreaux de fenêtre dépassent de la coulée.
        looks:
          - at: Barreaux
            text: Sous l’une des grilles, une bulle fut une chambre. La voix porte de là dans toutes les autres, par toute la ruine.
  - name: le Lazaret Saint-Brannoc
    symbol: ruin
    text: Quarante cellules donnent sur une cour, chacune avec un guichet et sans poignée au-dedans. Sur le portail, un décompte descend jusqu’à un.
    looks:
      - at: Officine
        text: Ses pots contiennent 1d4 doses d’une poudre amère qui accorde un nouveau jet de sauvegarde contre une maladie. Qui fouille doit réussir un jet de sauvegarde contre le poison ou prendre la fièvre.
  - name: la Rotonde de l’Astrologue
    symbol: tower
    text: Une tour trapue porte un dôme de cuivre fendu. Sous la brèche s’emmêlent des cercles de fer rouillé, plus hauts qu’un homme.
    looks:
      - at: Cercles
        text: Une heure passée à les redresser donne un cap sûr, et le groupe ne peut s’égarer pendant deux jours.
    also:
      - text: Une plate-forme ronde est cernée de mires numérotées. Un tube de laiton, plus long qu’une barque, a glissé de son berceau.
        looks:
          - at: Tube
            text: Une lentille est intacte. Elle allume un feu au soleil, ou montre un cavalier à une lieue, la tête en bas.
  - name: les Sept Cheminées
    symbol: ruin
    text: D’une grande demeure ne restent que les cheminées, leurs âtres ouverts sur le vide. Chaque manteau est sculpté d’une bête différente.
    looks:
      - at: Âtres
        text: Ce qu’on dit dans l’un sort par tous les autres. Le conduit du lièvre a des échelons et cache trois personnes.
    also:
      - text: Un rang de souches de brique sort d’un lit de cendres et de plomb fondu. Le perron ne mène plus à rien, entre deux chiens de pierre.
        looks:
          - at: Perron
            text: Le feu a pris dessous, dans une cache. Sa trappe s’ouvre encore, et son couloir rejoint les anciennes écuries.
  - name: les Arches rompues
    symbol: bridge
    text: Neuf hautes arches portent un canal de nulle part à nulle part. Des huttes ont été bâties contre les piles, et abandonnées à leur tour.
    looks:
      - at: Canal
        text: Il retient de l’eau potable, à ${40 ft} de haut. Lever la vanne du bout jette à terre quiconque, dessous, rate un jet de sauvegarde contre les souffles.
  - name: les Thermes de l’Empereur
    symbol: dome
    rules-out: swamp
    text: Des coupoles fendues couvrent une enfilade de bassins vides. Des nageurs de mosaïque en traversent le fond, et un dauphin de bronze bée sur le plus grand.
    looks:
      - at: Dauphin
        text: Lui tordre la queue libère un round de vapeur brûlante (1d6 dégâts), puis une eau chaude et propre.
      - at: Conduits
        text: Un boyau court sous chaque salle, avec des grilles où écouter.
    also:
      - text: Des centaines de pilettes de brique se dressent là où manque un sol chauffé. Les bancs de marbre courent sur les murs, hors d’atteinte.
        looks:
          - at: Pilettes
            text: On s’y bat à −2 si l’on est plus grand qu’un enfant. Le tunnel du foyer mène au-dehors.
  - name: le Théâtre muet
    symbol: ruin
    text: Des gradins courbes descendent vers une scène jonchée de colonnes. Tous les masques de pierre du mur du fond ont la bouche emplie d’argile.
    looks:
      - at: Scène
        text: Un murmure y porte dans toute la ruine. Au centre, une trappe fait choir l’imprudent de ${10 ft}.
    also:
      - text: Un théâtre de bois s’est ouvert comme une fleur, ses galeries penchées au-dehors. Une mer peinte pend encore au fond de la scène.
        looks:
          - at: Machinerie
            text: En coulisse, des cordes meuvent un tonneau à tonnerre, un siège volant et une tête de dragon. Chacun servira une fois.
  - name: Fort-Cafard
    symbol: castle
    tone: wry
    text: Un carré de remparts affaissés enclôt des casernes sans toit. Les doléances de la garnison sont gravées sur tous les murs, avec la date.
    looks:
      - at: Doléances
        text: Elles désignent le mauvais puits et le bon, et parlent d’une brèche, derrière le fournil, que les officiers n’ont jamais trouvée.
  - name: le Grenier enlisé
    symbol: tower
    text: Six silos de pierre penchent les uns vers les autres, enfoncés à mi-hauteur. Une balle noire coule des fentes et s’amasse en dunes.
    looks:
      - at: Silos
        text: Dedans, la croûte paraît solide. Qui y marche doit réussir un jet de sauvegarde contre la paralysie ou s’enfoncer, et une flamme nue embrase la poussière (2d6 dégâts).
  - name: la Tour Culbute
    symbol: tower
    tone: wry
    text: Une tour tient sur la pointe de son toit, les fondations en l’air. La porte d’entrée est à ${50 ft} de haut.
    looks:
      - at: Salles
        text: Dedans, les choses tombent toujours vers le plancher. Qui entre par une fenêtre doit réussir un jet de sauvegarde contre la paralysie ou choir de ${10 ft} vers le haut.
  - name: le Bourg des Potiers
    symbol: works
    tone: plain
    text: Des fours en forme de bouteille se dressent parmi des murets et des talus de tessons. La dernière fournée est encore murée dans le plus grand.
    looks:
      - at: Tessons
        text: Rien n’y marche sans bruit, et nul ne peut surprendre parmi les fours.
      - at: Four
        text: Il contient 2d6 jarres intactes et le portrait d’argile de qui l’ouvre.
  - name: le Tombeau impayé
    symbol: grave
    tone: wry
    text: Il manque à un mausolée de marbre son toit et un mur. L’épitaphe s’arrête au milieu d’un compliment, et la facture du maçon est gravée dessous.
    looks:
      - at: Grue
        text: Elle tient toujours un bloc en l’air. Couper la corde inflige 4d6 dégâts dessous, et condamne l’unique porte.
  - name: la Bibliothèque de cendre
    symbol: ruin
    text: Des rayons de pierre montent sur trois étages dans une carcasse noircie. Les livres y sont alignés, parfaits de forme et brûlés à cœur.
    looks:
      - at: Livres
        text: On lit une page de chacun avant qu’il ne s’effondre. Un jour de recherche répond à une question d’histoire avec 1–2 sur 1d6.
    also:
      - text: Des chaînes pendent en rangs à des pupitres roussis, chacune finissant sur une reliure vide. Des flocons noirs se lèvent à chaque pas.
        looks:
          - at: Catalogue
            text: Gravé dans le mur, il a survécu. On y lit que trois livres étaient prêtés, et à quelles maisons.
  - name: la Fonderie du Chaudron
    symbol: works
    text: Un fourneau froid domine des hangars aux ardoises tombées. Dans la fosse gît la moitié d’un cheval de bronze, la poche encore inclinée au-dessus.
    looks:
      - at: Cheval
        text: On s’y cache à quatre. Frappé, il résonne dans tout l’hexagone et impose un jet de monstres errants.
  - name: la Ménagerie du Roi
    symbol: ruin
    text: Des cages rouillées bordent un hémicycle de pavés fendus, chacune avec son cartel. Les barreaux de la plus grande sont tordus vers le dedans.
    looks:
      - at: Cages
        text: Trois ferment encore, et retiennent tout ce qui n’est pas plus fort qu’un ours. Les clés pendent dans la loge du gardien.
  - name: la Maison qui marchait
    symbol: ruin
    tone: wry
    text: Une halle de bois gît sur le flanc, quatre pattes de fer repliées sous elle. Les meubles s’entassent contre le mur du bas.
    looks:
      - at: Levier
        text: "Le tirer fait ruer les pattes un round. Dedans ou à moins de ${20 ft} : jet de sauvegarde contre la paralysie, ou 1d8 dégâts."
  - name: la Salle des Plaids
    symbol: ruin
    text: Un tribunal a perdu sa façade, livrant aux intempéries le siège, la sellette et la galerie. Un juge de pierre tend une balance vide.
    looks:
      - at: Sellette
        text: Qui y prend place doit réussir un jet de sauvegarde contre les sorts ou proclamer sa pire action. Qui avoue de son plein gré est délivré d’une malédiction mineure.
    also:
      - text: Deux chaires de pierre se font face sur un carrelage brisé. Entre elles s’ouvre une fosse à degrés, munie d’un anneau.
        looks:
          - at: Chaires
            text: Qui y parle est compris de toute créature de la ruine, chacune dans sa langue, et on l’écoute jusqu’au bout.
  - name: le Marché de Personne
    symbol: hamlet
    text: Des étals de pierre entourent une place, une croix à degrés au centre. Poids et mesures sont encore enchaînés aux comptoirs.
    looks:
      - at: Balance
        text: Son plateau descend sous tout ce qui est contrefait, déguisé ou maudit. Détachée, elle perd ce don.
  - name: le Vieux Siège
    symbol: tower
    text: Une tour à roues s’appuie à un pan de mur isolé, chacun soutenant l’autre. Des boulets de pierre affleurent tout autour.
    looks:
      - at: Tour
        text: "Elle domine les hexagones voisins. Chasser les cales abat la tour et le mur : 4d6 dégâts à moins de ${30 ft}."
  - name: le Guichet de la Recluse
    symbol: temple
    text: Un petit couvent s’est écroulé à hauteur de genou, sauf une cellule sans porte. Les mains ont poli une fente de son mur.
    looks:
      - at: Fente
        text: Une question qu’on y murmure au crépuscule reçoit un conseil juste et mordant, une seule fois. La cellule ne contient qu’un tabouret.
  - name: le Colombier de Velle
    symbol: tower
    text: Une tour ronde aux mille boulins se dresse parmi les fondations d’un relais de courriers. De petits étuis à message craquent sous les pas.
    looks:
      - at: Étuis
        text: Une heure de recherche livre une dépêche lisible, qui décrit un hexagone voisin.
      - at: Échelle
        text: Elle pivote autour d’un mât, pour atteindre n’importe quel boulin ou balayer un ennemi de la corniche.
  - name: la Ville salée
    symbol: hamlet
    tone: wry
    text: Des rues de fondations gisent sous une croûte blanche où rien ne pousse. La colonne du vainqueur énumère les torts des habitants, qui étaient minces.
    looks:
      - at: Croûte
        text: Versée en travers d’un seuil, elle arrête une nuit les morts-vivants mineurs. On en racle un sac en un tour.
  - name: l’Arène des Champions
    symbol: ruin
    text: Une arène ovale s’est effondrée d’un côté. Des grilles levées entourent la piste, que domine un siège à dais.
    looks:
      - at: Siège
        text: Des leviers dans ses accoudoirs font tomber n’importe quelle grille (2d6 dégâts dessous).
      - at: Piste
        text: Qui y combat seul entend rugir une foule, et gagne +1 pour toucher.
  - name: la Citerne à degrés
    symbol: well
    rules-out: swamp
    text: Des escaliers s’entrecroisent aux flancs d’une fosse carrée, le long de galeries aux colonnes brisées. Une eau verte luit à ${70 ft} de fond.
    looks:
      - at: Eau
        text: Elle est saine sous l’écume. La dernière volée est visqueuse, et qui se hâte doit réussir un jet de sauvegarde contre la paralysie ou glisser dedans.
    also:
      - text: Une forêt de colonnes trempe dans une salle dont la voûte est tombée par plaques. Des poissons aveugles fouillent à leur pied.
        looks:
          - at: Poissons
            text: Ils sont bons à manger, et s’égaillent un round avant que quoi que ce soit n’entre dans l’eau.
  - name: la Fin du Vitrier
    symbol: ruin
    rules-out: [climate-tropical, climate-arctic]
    text: Les côtes de fer d’une serre immense enjambent des parterres morts. Des carreaux descellés y pendent, tournent et miroitent.
    looks:
      - at: Carreaux
        text: "Tout grand bruit en fait tomber. Dessous, sans bouclier levé : jet de sauvegarde contre les souffles, ou 1d6 dégâts."
  - name: le Chantier du Colosse
    symbol: statue
    text: Des ateliers s’écroulent autour de deux sandales de pierre longues comme des granges, orteils compris. La tête attend à côté, sur des rouleaux pourris.
    looks:
      - at: Tête
        text: Elle est creuse, loge dix personnes et offre une vue par chaque œil. La voix y tonne assez pour imposer un test de moral aux animaux.
  - name: l’Horloge arrêtée
    symbol: tower
    text: Un beffroi sort des décombres d’un hôtel de ville. Des jaquemarts de fer sont figés sur le pas de leur porte, marteau levé.
    looks:
      - at: Poids
        text: Remontée, l’horloge sonne un tour plus tard. Qui l’entend doit réussir un jet de sauvegarde contre les sorts ou rester figé 1d6 rounds.
  - name: la Maison des Noces
    symbol: ruin
    text: Une longue salle s’ouvre au ciel, ses tables encore en place. Des guirlandes de pierre surmontent deux chaises, dont une renversée.
    looks:
      - at: Chaises
        text: Deux personnes qui s’y assoient ensemble savent chacune quand l’autre est blessée, à toute distance, pendant un an et un jour.
    also:
      - text: Les tables sont mises dans une salle effondrée, toutes les chaises repoussées d’un coup. Le gâteau a été mangé de l’intérieur.
        tone: grim
        looks:
          - at: Siège de la mariée
            text: Son voile y est cloué. Qui le soulève est pris pour l’époux, et sent chaque nuit un poids froid à son côté, tant qu’on ne l’a pas brûlé.
  - name: la Fausse Monnaie
    symbol: ruin
    text: "Un bloc sans fenêtres est éventré à un angle. Dedans : des creusets froids, des tas de rognures de plomb et un mouton de frappe haut comme un arbre."
    looks:
      - at: Mouton
        text: On le hisse à deux en un tour. Il brise toute serrure ou chaîne placée dessous, et inflige 4d6 dégâts à ce qui vit.
  - name: la Villa peinte
    symbol: ruin
    tone: wry
    text: Des salles basses entourent une cour à la fontaine tarie. Les fresques montrent les mêmes salles en bon état, et une famille qui lève les yeux sur les visiteurs.
    looks:
      - at: Fresques
        text: Saluée poliment, la famille montre où est le danger dans la ruine. Si l’on abîme l’enduit, elle montre le mauvais côté.
  - name: le Chœur des Os
    symbol: temple
    text: Une chapelle de crânes et de fémurs a perdu son toit et un pan de mur. Chaque front porte un nom et un métier.
    looks:
      - at: Crânes
        text: Remis à sa place, chacun répond à une question sur son métier. Qui en emporte un ne dort plus avant de l’avoir rendu.
  - name: les Deux Rancunes
    symbol: castle
    tone: wry
    text: Deux maisons fortes se dressent à quelques pas, chacune réduite par l’autre à l’état de carcasse. Leurs étages se sont effondrés ensemble.
    looks:
      - at: Sapes
        text: De chaque cave, une mine passe sous l’autre maison. Brûler les étais fait crouler le sol au-dessus (3d6 dégâts).
  - name: la Grange aux Dîmes
    symbol: ruin
    needs: mild
    text: Une grange longue comme une cathédrale s’affaisse dans les orties. Son chaume a glissé d’une pièce et gît à côté, comme une bête endormie.
    looks:
      - at: Chaume
        text: Douze personnes s’y terrent sans être vues. Une étincelle l’embrase, et la fumée se voit à deux hexagones.
    terrain: [open]
  - name: le Moulin manchot
    symbol: works
    needs: mild
    text: Un moulin de pierre se dresse parmi ses ailes éparses. Dedans, les meules tournent encore, très lentement.
    looks:
      - at: Meules
        text: Elles broient tout, même le fer. Qui combat à côté et fait 1 au dé s’y fait prendre (2d6 dégâts).
    terrain: [open, hills]
  - name: le Cercle des Chariots
    symbol: camp
    text: Trente chariots font cercle, gris de vieillesse, enfoncés jusqu’aux essieux. Toutes les flèches qui les hérissent ont été tirées du dedans.
    looks:
      - at: Chariots
        text: Ils abritent des projectiles. Avec des outils, on tire du lot une bonne charrette en un jour.
    terrain: [open, desert]
  - name: Froide-Herse
    symbol: hamlet
    needs: mild
    text: Des bosses herbues marquent les chaumières d’un village, autour d’une église sans clocher. Des cordes à linge courent encore entre les pommiers.
    looks:
      - at: Jardins
        text: Retournés à l’état sauvage, ils donnent 2d6 rations. Qui y court tombe de ${10 ft} dans une cave cachée avec 1 sur 1d6.
    terrain: [open, hills]
  - name: le Pavillon du Verdier
    symbol: ruin
    needs: mild
    text: Un pavillon de chasse a été soulevé par les arbres qui le traversent. Des trophées moussus regardent depuis les murs penchés.
    looks:
      - at: Fougères
        text: De vieux pièges à loup cernent la maison, chacun sous une branche entaillée. L’imprudent y marche avec 1–2 sur 1d6 (1d8 dégâts).
    terrain: [woods]
  - name: le Manoir aux Ronces
    symbol: ruin
    needs: mild
    text: Des rosiers ont englouti un manoir jusqu’aux cheminées. Un tunnel taillé vers la porte s’arrête à quelques pas, sur une épée rouillée.
    looks:
      - at: Épines
        text: "S’ouvrir un passage prend un tour. Sans gants : jet de sauvegarde contre le poison, ou 1d6 heures de sommeil."
    terrain: [woods]
  - name: les Tonnelles tombées
    symbol: tree
    text: Plates-formes et ponts de corde pourrissent haut parmi les troncs. Des pièces entières ont chu, et gisent comme des paniers crevés.
    looks:
      - at: Passerelles
        text: Elles portent une personne sans armure à la fois, jusqu’à une vue sur les hexagones voisins. Plus lourd, on tombe de ${40 ft}.
    terrain: [woods, jungle]
  - name: la Chapelle des Charbonniers
    symbol: temple
    rules-out: [climate-tropical, climate-arid]
    text: Une église de planches goudronnées penche dans un cercle d’anciennes meules à charbon. Des bêtes sculptées peuplent ses pignons, toutes criblées par les pics.
    looks:
      - at: Meules
        text: L’une couve encore sous son gazon. Qui la traverse doit réussir un jet de sauvegarde contre la paralysie ou passer au travers (2d6 dégâts).
    terrain: [woods]
  - name: le Puits Chagrin
    symbol: works
    text: Un bâtiment de treuil sans toit coiffe un puits noyé. Des terrils orange s’étalent en contrebas, les berlines restées où elles étaient.
    looks:
      - at: Berline
        text: L’une roule encore, et descend quatre personnes de ${300 ft} en deux rounds. Le frein répond avec 1–4 sur 1d6.
    terrain: [hills, mountains]
  - name: les Trois Levées
    symbol: mound
    needs: mild
    text: Trois remparts herbus ceignent une colline, autour des moignons d’une halle brûlée. L’entrée fait deux chicanes.
    looks:
      - at: Remparts
        text: Ils dominent tous les hexagones voisins. Des fosses, au sommet, gardent des centaines de pierres de fronde toutes prêtes.
    terrain: [hills]
  - name: le Prieuré glissé
    symbol: temple
    tone: wry
    text: Un monastère a descendu la pente par morceaux, tous restés debout. Le clocher est arrivé le premier.
    looks:
      - at: Cloître
        text: Il repose sur de la glaise. Tout combat le remet en route avec 1–2 sur 1d6, et chacun doit réussir un jet de sauvegarde contre la paralysie ou tomber.
    terrain: [hills, mountains]
  - name: les Cellules aux Hirondelles
    symbol: ruin
    text: Des galeries de bois s’accrochent à un précipice, reliant des portes taillées dans le roc. La moitié sont tombées, laissant des rangs de trous carrés.
    looks:
      - at: Trous
        text: Des hampes de lance y font un escalier jusqu’aux cellules hautes, qui dominent tous les hexagones voisins.
    terrain: [mountains]
  - name: l’Hospice des Neiges
    symbol: ruin
    rules-out: [climate-tropical, climate-arid]
    text: Un refuge de pierre a les reins brisés sous un rocher. En haut d’une perche, une cloche sonne encore dès que le vent se lève.
    looks:
      - at: Cloche
        text: Elle perce tout blizzard, et empêche de s’égarer dans cet hexagone.
      - at: Bûcher
        text: Il contient du bois pour 2d6 nuits, mais les bûches du bas soutiennent le toit.
    terrain: [mountains, arctic]
  - name: le Caravansérail ensablé
    symbol: ruin
    text: Le sable emplit une grande cour jusqu’au sommet des arcades. Des anneaux d’attache et le haut d’un mot de bienvenue dépassent encore.
    looks:
      - at: Puits
        text: Une demi-journée de fouille sous le dôme central atteint une bonne eau. Sans étais, les parois s’éboulent avec 1–2 sur 1d6.
    terrain: [desert]
  - name: les Tours à vent
    symbol: tower
    text: Des tours à fentes sortent d’une dune, seul signe de la ville enfouie. Il en monte un air frais et une odeur de cannelle.
    looks:
      - at: Fentes
        text: Une corde de ${40 ft} mène à des salles ombreuses, où l’on se repose avec moitié moins d’eau.
    terrain: [desert]
  - name: le Port à sec
    symbol: hamlet
    rules-out: shore
    text: Des quais et un moignon de phare font face à une plaine de sel craquelé. Les barques gisent au bout de leurs amarres, à ${20 ft} sous les bittes.
    looks:
      - at: Phare
        text: Il domine tous les hexagones voisins. Son réflecteur d’étain envoie des signaux, ou éblouit un ennemi qui rate un jet de sauvegarde contre les baguettes.
    terrain: [desert]
  - name: Port-la-Vase
    symbol: hamlet
    text: Un village sur pilotis s’est agenouillé dans la boue, maison après maison. Des planches relient encore les toits.
    looks:
      - at: Planches
        text: Celles qui ont une croix de goudron sont saines. Les autres cassent avec 1–3 sur 1d6, et l’on s’envase jusqu’à la poitrine.
    terrain: [swamp]
  - name: l’Orgueil de l’Assécheur
    symbol: works
    text: Une station de pompage en brique baigne jusqu’aux fenêtres dans le marais qu’elle devait assécher. Sa grande roue à godets est tendue d’herbes.
    looks:
      - at: Roue
        text: Quatre personnes qui la font tourner une heure vident les salles basses. L’eau revient trois tours après l’arrêt.
    terrain: [swamp]
  - name: Château-Héron
    symbol: castle
    text: Un donjon s’est tant enfoncé que ses créneaux sont au ras des roseaux. On y entre par la trappe du toit.
    looks:
      - at: Trappe
        text: Dessous, l’air est vicié et bleuit les flammes. À moins d’aérer une heure, qui entre doit réussir un jet de sauvegarde contre le poison ou s’évanouir.
    terrain: [swamp]
  - name: la Pyramide étranglée
    symbol: pyramid
    text: Des racines ruissellent sur un temple à degrés et en disjoignent les blocs. Un escalier raide comme une échelle monte à un sanctuaire, au-dessus des arbres.
    looks:
      - at: Sanctuaire
        text: Il domine tous les hexagones voisins. Un claquement de mains y revient en cri de grand oiseau, qui impose un test de moral aux animaux.
    terrain: [jungle]
  - name: la Véranda du Gouverneur
    symbol: ruin
    tone: wry
    text: Une maison de planteur se dresse, fourrée de vert, volets clos et éventails pendants. Les termites n’ont guère laissé que la peinture.
    looks:
      - at: Murs
        text: On les traverse en marchant. À chaque fois, le toit tombe avec 1 sur 1d6 (2d6 dégâts).
    terrain: [jungle, swamp]
  - name: la Cour des Visages
    symbol: temple
    text: Des tours sculptées de visages souriants penchent parmi les lianes. La pluie s’amasse derrière les yeux et coule le long des joues dans des vasques.
    looks:
      - at: Vasques
        text: L’eau est pure sous les visages aux yeux clos. Ailleurs, qui boit doit réussir un jet de sauvegarde contre le poison ou avoir des visions pendant 1d6 heures.
    terrain: [jungle]
  - name: l’Hivernage des Baleiniers
    symbol: camp
    text: Des huttes de côtes et de toile se serrent autour de trois chaudrons. Sur une rangée de planches tombales, les lettres vont du soigné à rien du tout.
    looks:
      - at: Chaudrons
        text: Ils contiennent 2d6 flasques d’huile gelée. La dégeler répand une odeur qui impose un jet de monstres errants.
    terrain: [arctic]
  - name: le Palais de Givre
    symbol: castle
    tone: plain
    text: Un palais de glace a tant fondu et regelé que ses tours ploient comme des tulipes. On devine des meubles dans les murs.
    looks:
      - at: Sols
        text: Qui court doit réussir un jet de sauvegarde contre la paralysie ou glisser sur ${20 ft}. Tout feu plus gros qu’une torche fait tomber des glaçons (1d6 dégâts).
    terrain: [arctic]
  - name: la Rue murée
    symbol: hamlet
    tone: grim
    text: Douze maisons se font face, portes et fenêtres murées du dehors. Dans un mur, une seule brique a été grattée jusqu’à la transparence.
    looks:
      - at: Brique
        text: "Elle cède sous le doigt. Derrière : un lit pour six, cinq squelettes bien rangés, et une cuillère usée jusqu’au manche."
  - name: la Maison des enfants trouvés
    symbol: ruin
    tone: grim
    text: Un long dortoir a perdu son toit. Quarante petits lits ont été traînés dans un angle, le plus loin possible de la cheminée.
    looks:
      - at: Cheminée
        text: Dedans, la suie est lissée par un frottement. Tant qu’un feu y brûle, la nuit est sûre ; s’il meurt, le plus petit dormeur s’éveille dans l’âtre.
  - name: le Fort à l’envers
    symbol: castle
    tone: grim
    text: Une enceinte a toutes ses archères et ses pointes tournées vers l’intérieur. Elles commandent une cour pavée, percée d’un égout.
    looks:
      - at: Égout
        text: On a changé sa grille si souvent que les anciennes font une pile. Une torche qu’on y lâche est rattrapée, puis emportée.
  - name: le Silence de sainte Ebbe
    symbol: temple
    tone: grim
    text: Les bancs d’une chapelle sont tournés vers la porte. L’autel est ficelé sous une bâche, et les cordes sont tendues.
    looks:
      - at: Bâche
        text: Dessous, une pierre nue, moite d’haleine. Qui regarde ne peut plus prier de trois jours, sauf jet de sauvegarde contre les sorts.
  - name: l’Auberge du Bon Accueil
    symbol: ruin
    tone: grim
    text: Une auberge s’appuie sur ses étais. Les chambres sont minuscules, et chaque lit repose sur un plancher à charnière.
    looks:
      - at: Lits
        text: Un levier, à la cuisine, les fait basculer de ${20 ft} dans une cave. En bas, les souliers sont rangés par pointure.
  - name: la Ferme du long jeûne
    symbol: ruin
    tone: grim
    text: Tous les meubles d’une ferme ont fini dans le poêle, puis les portes. Sept noms sont écrits à la craie, dont six suivis d’une date.
    looks:
      - at: Noms
        text: Neuf jours séparent les dates. Au septième nom, une voix demande sous le plancher si c’est le printemps ; un oui lui donne le repos.
  - name: la Maison aux miroirs
    symbol: ruin
    tone: grim
    text: Dans chaque pièce d’un manoir pendent des cadres vides. On a enterré les glaces dans la cour, et leurs coins ressortent.
    looks:
      - at: Glaces
        text: Chacune montre son ancienne pièce, et quelqu’un debout contre le cadre. Dans un éclat emporté, il approche chaque jour, tant qu’on ne l’enterre pas.
  - name: l’Aile du médecin
    symbol: ruin
    tone: grim
    text: Des salles carrelées donnent sur un couloir à rigole. Les fauteuils sont boulonnés au sol, et rembourrés là où cognerait une tête.
    looks:
      - at: Registre
        text: Il suit un même patient quatre-vingt-dix ans, de la même main. Un jour de lecture apprend à tirer quelqu’un de la paralysie, avec une épingle.
  - name: la Salle du grand hôte
    symbol: ruin
    tone: grim
    text: La porte d’une salle de festin a été rehaussée trois fois, de plus en plus grossièrement. La dernière entaille traverse le pignon.
    looks:
      - at: Siège d’honneur
        text: On l’a allongé à mesure. Qui s’y assied est servi par des mains invisibles et tremblantes ; il faut un jet de sauvegarde contre les sorts pour cesser de manger.
  - name: le Hameau du tirage
    symbol: hamlet
    tone: grim
    text: Des chaumières effondrées entourent une urne de pierre. Un sentier en part, creusé par des gens qui marchaient seuls.
    looks:
      - at: Urne
        text: Elle contient des cailloux blancs et un noir. Qui tire le noir, avec 1 sur 1d6, est la première cible de tout monstre de l’hexagone.
  - name: l’Atelier aux poupées
    symbol: ruin
    tone: grim
    text: Un atelier s’est affaissé autour de ses étagères. Les poupées ont de vrais cheveux, et toutes sont tournées vers le mur.
    looks:
      - at: Poupées
        text: L’une ressemble à un membre du groupe, qui sent tout ce qu’on lui fait. Lavée à l’eau courante, elle n’est plus que du bois.
  - name: le Dernier Guet
    symbol: tower
    tone: grim
    text: L’escalier d’une tour a été abattu d’en haut, volée après volée. La hache gît en bas.
    looks:
      - at: Chambre haute
        text: "On l’atteint à la corde. Le journal du guetteur décrit un hexagone voisin, puis finit ainsi : « Cela n’a pas besoin d’escalier. »"
  - name: la Manécanterie
    symbol: temple
    tone: grim
    text: De petits pupitres s’alignent sous une voûte crevée. Des murs sort une note tenue, qui n’a jamais repris son souffle.
    looks:
      - at: Murs
        text: Trente jarres y sont scellées. Chacune, brisée, lâche un soupir ; qui les brise toutes résistera au prochain charme.
  - name: l’Église déchaussée
    symbol: temple
    tone: grim
    text: Une église se dresse dans une fosse, sapée de tous côtés à mains nues. Les traces de doigts descendent sous les fondations.
    looks:
      - at: Porte
        text: Elle est intacte, barrée du dedans. Les fidèles sont encore à leurs bancs, et nul mort-vivant n’entre tant que la barre est remise.
  - name: la Tour de l’épousée
    symbol: tower
    tone: grim
    text: Une tour mince n’a qu’une fenêtre, et pas de porte. Un panier pend de l’appui, au bout de draps noués.
    looks:
      - at: Panier
        text: Les vivres qu’on y met sont hissés. Il redescend avec un billet, d’une main jeune et d’une langue vieille de trois siècles, qui signale l’antre le plus proche.
  - name: le Chenil
    symbol: ruin
    tone: grim
    text: Des courettes de pierre rayonnent autour d’un pavillon brûlé. Les auges sont à hauteur de table, et la paille est pleine de boutons.
    looks:
      - at: Cor
        text: Il pend à la grille. Qui l’entend tombe à quatre pattes 1d6 rounds, sauf jet de sauvegarde contre les sorts. Emporté, il se fend.
  - name: le Village éteint
    symbol: hamlet
    tone: grim
    text: Des maisons sans toit bordent une ruelle. Lampes, chandeliers et briquets ont tous été jetés dans le puits.
    looks:
      - at: Puits
        text: "On lit sur la margelle : « C’est par elles qu’il vous trouve. » De nuit, toute lumière double ici les jets de rencontre."
  - name: la Chambre en plus
    symbol: ruin
    tone: grim
    text: Du dehors, une ferme montre cinq fenêtres ; elle n’a que quatre pièces. Le rideau de la cinquième est propre.
    looks:
      - at: Cinquième fenêtre
        text: De près, elle est peinte. En perçant le mur, on trouve un lit tiède ; qui dort dans la maison se réveille bordé.
  - name: le Relais
    symbol: ruin
    text: Deux rangs de stalles encadrent une cour à montoir. On lit encore le nom des chevaux au-dessus des mangeoires.
    looks:
      - at: Forge
        text: L’enclume et le soufflet sont en état. En une demi-journée, on ferre un attelage ou l’on répare une armure.
  - name: la Cour des teinturiers
    symbol: works
    text: Des cuves rondes alvéolent une terrasse, chacune de sa couleur. Au-dessus, les séchoirs se sont couchés.
    looks:
      - at: Cuves
        text: La bleue cache ${8 ft} de boue sous une croûte. Qui y tombe reste teint un mois, et laisse tout un jour une piste évidente.
  - name: le Donjon démantelé
    symbol: castle
    text: L’angle d’une grosse tour, abattu d’un bloc, gît sur le flanc. Son escalier à vis court désormais à plat, comme un terrier.
    looks:
      - at: Escalier
        text: En rampant, on gagne un corps de garde invisible du dehors. Un seul défenseur y tient contre tous.
  - name: la Glacière
    symbol: dome
    text: Un dôme de brique dépasse des décombres d’un château. Trois portes en enfilade y bâillent.
    looks:
      - at: Fosse
        text: Profonde de ${25 ft}, elle a des parois en pente et un matelas de paille pourrie. Au fond, un drain offre une seconde issue.
  - name: le Dépôt des actes
    symbol: ruin
    text: Des tablettes d’argile débordent d’un magasin éventré, cuites par l’incendie. Chacune porte une empreinte de pouce et un petit plan.
    looks:
      - at: Tablettes
        text: Un jour de tri livre le plan de la ruine voisine, avec ses cachettes.
  - name: la Tour à plomb
    symbol: works
    text: Un fût de brique s’élève à ${120 ft} au-dessus de quelques appentis. Partout, des billes grises roulent sous le pied.
    looks:
      - at: Billes
        text: Il n’y a qu’à se baisser pour garnir une fronde. Qui court ici tombe, sauf jet de sauvegarde contre la paralysie.
  - name: la Salle des hospitaliers
    symbol: ruin
    text: Des lits de pierre bordent une nef, chacun avec sa niche à gobelet. Les simples du cloître ont tout envahi.
    looks:
      - at: Simples
        text: Un guérisseur en tire 1d6 cataplasmes, qui rendent chacun 1d3 points de vie. Le carré à fleurs bleues est du poison.
  - name: la Porte d’octroi
    symbol: arch
    text: Une arche enjambe une route disparue. Derrière se dressent les murs d’un entrepôt, divisé en cages numérotées.
    looks:
      - at: Cages
        text: "La neuvième garde des saisies sans preneur : un tonneau à double fond, une béquille creuse et un manteau à vingt poches."
  - name: la Salle d’armes
    symbol: ruin
    text: Un plancher souple, incrusté de cercles et de pas numérotés, reste ouvert à tous les temps. Des quintaines sans tête l’entourent.
    looks:
      - at: Pas
        text: Le guerrier qui les suit tout un jour aura l’initiative à son prochain combat singulier.
  - name: la Ville fendue
    symbol: hamlet
    text: Une rue de pierre a été tranchée et décalée de dix pas. Une moitié de boulangerie regarde une moitié d’oratoire.
    looks:
      - at: Faille
        text: Profonde de ${30 ft}, elle ouvre sur des caves des deux côtés. La poussière coule un round avant chaque secousse, qui vient avec 1 sur 1d6 par heure.
  - name: la Verrerie
    symbol: works
    text: Un cône de brique, haut comme une église, domine des talus de scories vertes. Sa cheminée gémit au moindre vent.
    looks:
      - at: Cheminée
        text: Aux portes, le tirage arrache toute flamme nue. Un feu allumé dedans s’emballe, et se voit à trois hexagones.
  - name: l’Ambassade
    symbol: ruin
    text: Une demeure de style étranger se tient derrière un mur de faïence. On a renversé les dieux de son jardin.
    looks:
      - at: Poêle
        text: Il est bourré de lettres à demi brûlées. Recollées en une soirée, elles livrent un mot de passe encore reçu à la forteresse la plus proche.
  - name: le Village rond
    symbol: hamlet
    text: Un seul anneau de murs, haut de quatre étages, logeait tout un clan. Dedans, les galeries de bois sont tombées en tas.
    looks:
      - at: Porte
        text: Bardée de fer, elle ferme encore. Au-dessus, une cuve noie tout feu qu’on allumerait devant.
  - name: le Siège de l’oracle
    symbol: temple
    text: Des marches descendent entre des colonnes tombées, vers un trépied posé sur une fissure. Au-dessus, l’air tremble.
    looks:
      - at: Fissure
        text: Y respirer un tour coûte 1d6 points de vie, et montre la prochaine créature que l’on combattra.
  - name: la Fosse à cloche
    symbol: works
    text: Des hangars ploient autour d’un trou où se dresse un énorme moule d’argile. On l’a rempli, jamais ouvert.
    looks:
      - at: Moule
        text: Un jour de burin dégage une cloche parfaite. Son premier coup dissipe toute illusion à portée d’oreille ; il faudrait vingt bœufs pour la mouvoir.
  - name: la Colonie des vétérans
    symbol: hamlet
    text: Des maisonnettes identiques s’alignent en damier, chacune avec son lopin. Seules les plus proches de la porte ont été habitées.
    looks:
      - at: Âtres
        text: Sous chacun de ceux qui ont servi dort une épée dans de la laine grasse. Il en reste 1d4 de bonnes.
  - name: le Palais d’été
    symbol: ruin
    text: Des pavillons aux murs ajourés entourent un lac à sec. Une barque de marbre y reste amarrée.
    looks:
      - at: Galeries
        text: Leurs lames sont faites pour gazouiller à chaque pas. On n’avance en silence qu’en suivant les têtes de clous.
  - name: la Tour du silence
    symbol: tower
    text: Une tour large et basse n’a ni toit ni fenêtre, rien qu’une petite porte en hauteur. De grands oiseaux attendent encore sur le bord.
    looks:
      - at: Plate-forme
        text: Trois cercles de couches de pierre penchent vers un puits. Rien de ce qu’on y dépose ne se relève, et les oiseaux harcèlent les morts-vivants.
  - name: le Moulin à papier
    symbol: works
    text: Des maillets pendent sur des auges de pierre, dans un hangar crevé. Aux étendoirs, des feuilles grises ont durci comme des ardoises.
    looks:
      - at: Maillets
        text: "Qu’on ôte le cliquet, et les six retombent : 2d6 dégâts près des auges. Un coffre garde 3d6 feuilles propres."
  - name: les Ruches des ermites
    symbol: hamlet
    text: Neuf cellules en encorbellement entourent un oratoire en forme de barque retournée. Pas une once de mortier, et tout est sec.
    looks:
      - at: Oratoire
        text: Le clerc qui y veille une nuit repousse les morts-vivants à +1 le lendemain. Près de l’autel, une dalle couvre un boyau vers la dernière cellule.
  - name: l’Hippodrome
    symbol: ruin
    text: Une arène longue et étroite a pour échine une file de monuments brisés. Au virage, sept poissons de bronze pendent à une tringle.
    looks:
      - at: Stalles
        text: Une seule corde ouvre les douze portes avec fracas. Elles communiquent par-derrière, à l’abri des regards.
  - name: la Commanderie brûlée
    symbol: temple
    text: Une église ronde et une caserne carrée partagent un mur noirci. L’emblème de l’ordre a été martelé sur chaque pierre.
    looks:
      - at: Fonts
        text: Ils pivotent sur leur base. Un escalier descend à un réduit de six couchettes, d’où un souterrain ressort à ${200 ft}.
  - name: le Pressoir à huile
    symbol: works
    text: Un levier taillé dans un arbre entier barre une grange sans toit. Des jarres où l’on tiendrait debout sont enterrées dans le sol.
    looks:
      - at: Jarres
        text: Leurs couvercles sont pourris, et un distrait y tombe avec 1 ou 2 sur 1d6. La lie remplit 1d6 flasques, bonnes à brûler.
  - name: le Clos des apprentis
    symbol: arch
    text: Arcs, escaliers et demi-coupoles parsèment un terrain, aucun plus haut qu’une chambre. Ce sont des pièces d’essai, toutes signées.
    looks:
      - at: Portes d’essai
        text: Six sortes de portes secrètes y sont montrées ouvertes. Une matinée d’étude donne +1 à la prochaine recherche.
  - name: la Cuisine des pèlerins
    symbol: ruin
    text: D’une abbaye, il ne reste qu’un bâtiment à huit pans et huit cheminées. On l’a bâti autour du chaudron, trop large pour la porte.
    looks:
      - at: Chaudron
        text: Ce qu’on y cuit nourrit deux fois plus de monde, pourvu qu’on ne refuse personne.
  - name: l’Enceinte vitrifiée
    symbol: castle
    text: La chaleur a fondu un rempart circulaire en masses noires et cloquées. Dedans, l’emplacement des maisons n’est pas même roussi.
    looks:
      - at: Rempart
        text: "Ses arêtes coupent comme des rasoirs : 1d4 dégâts à qui grimpe sans gants. Au nord, un recouvrement dissimule une brèche."
  - name: la Fauconnerie
    symbol: tower
    text: Une galerie de loges étroites couronne un moignon de tour. De minuscules chaperons et des grelots pendent aux chevilles.
    looks:
      - at: Leurre
        text: Agité du toit, il attire un faucon de l’ancienne lignée avec 1 à 3 sur 1d6. L’oiseau suit une semaine, et crie à tout ce qui vole.
  - name: la Cour des débiteurs
    symbol: ruin
    text: Des logis entourent une cour pavée, dans un mur hérissé de pointes tournantes. Un guichet grillé, pour mendier, donne sur le dehors.
    looks:
      - at: Pompe
        text: Son bras est un pied-de-biche. Le tunnel des détenus part de sous l’auge, et il ne lui manque qu’un pas.
  - name: la Rue des ancêtres
    symbol: grave
    text: Des tombeaux bâtis comme de petites maisons bordent une voie pavée. Chacun a sa table de pierre, et un tuyau qui plonge près de la porte.
    looks:
      - at: Tuyaux
        text: Du vin versé dans l’un d’eux vaut un murmure de gratitude, et une réponse vraie sur ce qui a passé dans la rue.
  - name: le Parc aux engins
    symbol: ruin
    text: Des catapultes s’alignent sous un toit effondré, toutes le bras levé. Des pyramides de boulets ferment les rangées.
    looks:
      - at: Catapultes
        text: "Avec de la corde neuve et un jour de travail, l’une peut tirer. Trancher les vieux écheveaux fait fouetter le bras : 2d6 dégâts."
  - name: le Cratère de l’alchimiste
    symbol: pit
    text: Une moitié de maison tient au bord d’un trou rond, tentures à l’air. En bas, la terre est veinée de vert et de violet.
    looks:
      - at: Étagère
        text: "Trois fioles sans étiquette ont survécu : un acide fort, une fumée qui emplit ${20 ft}, et du vinaigre."
  - name: la Clepsydre
    symbol: tower
    text: Des bassins de pierre s’étagent dans une tour à huit pans. Sur un flotteur, une statuette désigne les heures de sa baguette.
    looks:
      - at: Bassin du haut
        text: Rempli de dix seaux, il coule un jour entier, et frappe un gong à l’heure marquée d’une cheville.
  - name: la Halle du plaid
    symbol: ruin
    text: Deux rangs de poteaux sculptés n’ont plus rien à porter. Entre eux, un bâton est enchaîné à une pierre.
    looks:
      - at: Bâton
        text: Tant que quelqu’un le tient, nul autre ne peut parler entre les poteaux, ni prononcer un sort.
  - name: le Rang des tisserands
    symbol: hamlet
    text: De hautes maisons à longues fenêtres se sont couchées l’une sur l’autre. Des métiers, encore ourdis, pendent à travers les planchers.
    looks:
      - at: Dernière toile
        text: Elle montre le pays d’autrefois, avec un sentier qui épargne une demi-journée vers le bourg le plus proche.
  - name: le Sanctuaire aux serpents
    symbol: temple
    text: Un temple rond est percé de dizaines de trous au ras du sol. Des soucoupes sont posées devant, sous des membres d’argile suspendus.
    looks:
      - at: Couche
        text: Le malade qui y dort obtient un nouveau jet de sauvegarde contre son mal, et une morsure à 1 dégât.
  - name: le Refuge
    symbol: cave
    text: Des portes basses s’ouvrent au fond d’une carrière, derrière un éboulis. Une meule attend près de chacune.
    looks:
      - at: Meules
        text: Une personne suffit à les rouler, mais du dedans seulement. Des puits aèrent des salles pour deux cents.
  - name: le Pont habité
    symbol: bridge
    needs: river
    text: Des échoppes et une chapelle se pressent sur un pont qui s’arrête au milieu du courant. La dernière maison n’a plus de mur du fond.
    looks:
      - at: Dernière maison
        text: De sa cuisine, une corde de bac gagne l’autre rive, et porte une personne à la fois.
  - name: les Loges à bateaux
    symbol: ruin
    needs: shore
    text: Six cales de pierre descendent à l’eau sous une voûte rompue. Un œil peint regarde depuis un tas de bordages.
    looks:
      - at: Dernière loge
        text: Une barque pour huit pend à la charpente. Un jour de calfatage la remet à flot.
  - name: le Plan incliné
    symbol: works
    needs: hills or mountains
    text: Deux voies rouillées descendent tout droit d’une carrière. En haut attend un wagonnet chargé, enchaîné à un autre, vide, en bas.
    looks:
      - at: Frein
        text: Desserré, il hisse six personnes de ${400 ft} en une minute. Il ne sert qu’une fois.
  - name: le Camp des scieurs
    symbol: camp
    needs: woods or jungle
    text: Des baraques pourrissent près d’une pile de grumes haute comme une grange. Une scie plus grande qu’un homme est restée dans son trait.
    looks:
      - at: Pile
        text: "Une seule chaîne la retient. Lâchées, les grumes balaient la cour : 4d6 dégâts, sauf jet de sauvegarde contre les souffles."
  - name: la Ruine toute faite
    symbol: tower
    tone: wry
    text: Un lierre de fer peint grimpe sur une tour soigneusement ébréchée. Une partie s’est depuis effondrée pour de bon, et convainc moins.
    looks:
      - at: Grotte
        text: On y trouve une fausse barbe et un contrat d’ermite. Les gens du pays portent encore un repas par semaine à qui met la barbe.
  - name: le Collège des prophètes
    symbol: ruin
    tone: wry
    text: Un amphithéâtre gît écrasé sous un rocher. Sur la porte, un avis annule le cours de ce matin-là.
    looks:
      - at: Casiers
        text: L’un contient un billet adressé à un membre du groupe. Il dit « Baissez-vous », et vaut un jet de sauvegarde réussi.
  - name: Fort-Imprenable
    symbol: castle
    tone: wry
    text: Triple enceinte, neuf tours et un fossé sont en parfait état. La clé est sur la porte de derrière.
    looks:
      - at: Porte de derrière
        text: Elle ferme encore. On a distribué tant de doubles que toute créature du pays pourvue de poches en a un avec 1 à 3 sur 1d6.
  - name: la Magnanerie
    symbol: ruin
    text: Des claies superposées emplissent une longue grange aux volets clos. Une bourre grise en pend par rideaux.
    looks:
      - at: Bourre
        text: "Une heure de dévidage donne ${50 ft} de cordelette. Une étincelle embrase toute la grange : 1d6 dégâts."
  - name: le Jeu de balle
    symbol: wall
    text: Deux murs en talus bordent une allée dallée, un anneau de pierre au sommet de chacun. Des joueurs sculptés s’agenouillent à leur pied.
    looks:
      - at: Anneaux
        text: Un caillou lancé au travers ouvre un panneau sous la loge royale, où l’on se cache à six.
  - name: le Poids public
    symbol: ruin
    text: Un haut pignon porte un palan, au-dessus d’une porte par étage. Il n’y a plus d’étages.
    looks:
      - at: Palan
        text: Son contrepoids tient encore, et enlève une personne de ${40 ft} dès qu’on fait sauter le cliquet.
  - name: le Guichet des ladres
    symbol: temple
    text: D’une chapelle, il ne reste que le mur qui tenait dehors une partie des fidèles. Une fente oblique le traverse.
    looks:
      - at: Fente
        text: Par là, on voit la chapelle entière, et tout ce que cachent les décombres paraît à son ancienne place.
  - name: les Écuries aux éléphants
    symbol: ruin
    text: Onze stalles à coupole s’alignent, aux portes trois fois hautes comme un cheval. Des chaînes s’entassent dans chacune.
    looks:
      - at: Coupoles
        text: Un chemin de cornac les relie par le haut, avec une trappe sur chaque stalle.
  - name: la Salle des cartes
    symbol: ruin
    text: La tente d’un général fut rebâtie en pierre, et a perdu son toit. Des soldats de plomb occupent une table en relief.
    looks:
      - at: Table
        text: Elle montre gués et cols à trois hexagones. Un petit fanion signale un dépôt enterré de 4d6 flèches.
  - name: la Brasserie
    symbol: works
    text: Une cuve de cuivre, grosse comme une chaumière, a crevé deux planchers. Autour, des fûts éclatés s’ouvrent en corolle.
    looks:
      - at: Cave
        text: L’air y est vicié jusqu’à la taille, et souffle les torches. Qui tombe s’évanouit, sauf jet de sauvegarde contre le poison.
  - name: les Loges d’examen
    symbol: hamlet
    text: Des centaines de niches de brique, ouvertes d’un côté, bordent d’étroites allées. Une tour de guet les domine toutes.
    looks:
      - at: Briques descellées
        text: Presque toutes cachent des antisèches. Une heure de lecture résout une question de droit ou de blason.

ruins-sea:
  - name: la Patiente Margot
    symbol: wreck
    tone: wry
    rules-out: island
    text: Un navire marchand démâté roule à la houle, des algues aux lisses. Sa barre est amarrée, et ses canots ont disparu.
    looks:
      - at: Journal de bord
        text: Les dernières pages décrivent deux hexagones voisins, puis s’interrompent en plein déjeuner.
      - at: Pompes
        text: Si nul ne les manœuvre, le poids des visiteurs le coule en 2d6 heures.
  - name: la Quille en l’air
    symbol: wreck
    rules-out: island
    text: Un grand navire flotte retourné, encroûté de bernacles. Un trou carré a été découpé dans sa carène, du dedans.
    looks:
      - at: Trou
        text: Il mène à des ponts renversés. Ouvrir un panneau fermé libère l’air captif, et le navire coule en 1d6 tours.
  - name: les Amarrées
    symbol: wreck
    rules-out: island
    text: Vingt coques encordées forment un village flottant, muet et à demi noyé. Des haricots morts pendent aux haubans.
    looks:
      - at: Tauds
        text: Ils conduisent encore la pluie dans 2d6 fûts de bonne eau.
      - at: Cordages
        text: En couper un envoie une coque à la dérive, avec tout ce qu’elle porte.
  - name: la Pénitence
    symbol: wreck
    tone: wry
    rules-out: island
    text: Un ponton-prison est mouillé en eau profonde, couvert comme une grange. Toutes les grilles ont été dévissées et bien empilées.
    looks:
      - at: Grande chaîne
        text: "Elle passe par tous les fers de l’entrepont. Lâcher le cabestan la fait fouetter : jet de sauvegarde contre les souffles, ou 2d6 dégâts."
  - name: le Bûcher de l’Amiral
    symbol: wreck
    rules-out: island
    text: Un vaisseau brûlé jusqu’à la flottaison surnage, noir et luisant. Sa hune de fer tient sur un tronçon de mât calciné.
    looks:
      - at: Catapulte
        text: Bandée et chargée, elle tirera une fois. Avec 1–2 sur 1d6, elle vole en éclats (1d8 dégâts aux servants).
  - name: le Fort aux Échasses
    symbol: castle
    rules-out: island
    text: Un fort de bois domine l’eau profonde sur quatre jambes de pierre, dont une brisée. Son échelle s’arrête bien au-dessus des vagues.
    looks:
      - at: Palan
        text: Un grappin fait descendre le filet, qui lève ${500 lb}. La plate-forme domine tous les hexagones voisins.
  - name: la Barge des Pèlerins
    symbol: temple
    rules-out: island
    text: Une chapelle flottante dérive, flèche de travers, de l’eau aux genoux dans la nef. Les bancs s’y cognent à chaque coup de roulis.
    looks:
      - at: Fonts
        text: Ils s’emplissent à chaque aube d’eau douce pour vingt.
      - at: Bancs
        text: Par gros temps, qui traverse la nef doit réussir un jet de sauvegarde contre la paralysie ou subir 1d6 dégâts.
  - name: les Éperons mêlés
    symbol: wreck
    rules-out: island
    text: Deux galères dérivent ensemble, chacune l’éperon planté dans l’autre. Des rames brisées pointent de tous côtés.
    looks:
      - at: Éperons
        text: Une heure de hache les sépare. L’une coule aussitôt ; l’autre va à la rame, mais fait eau.
  - name: la Caravelle de pierre
    symbol: wreck
    rules-out: island
    text: Un navire changé en pierre grise, voiles comprises, flotte encore, à une main près. La vigie tend toujours le doigt.
    looks:
      - at: Pont
        text: Chaque personne à bord l’enfonce d’un doigt. À plus de huit, ou au premier grand choc, il coule en 2d6 rounds.
  - name: la Seconde Arche
    symbol: wreck
    tone: wry
    rules-out: island
    text: Un vaste bâtiment camus se vautre sous un toit de bardeaux pourris. Ses ponts sont divisés en stalles de toutes tailles, deux par deux.
    looks:
      - at: Fenil
        text: Il contient du fourrage sec et 3d6 rations de galettes de graines. Une colombe lâchée de sa fenêtre vole vers la terre la plus proche.
  - name: la Tour-Carapace
    symbol: tower
    rules-out: island
    text: Une tour de guet se dresse sur la carapace vide d’une tortue géante, qui flotte haut et résonne à la houle. Des câbles pourris traînent aux anneaux du harnais.
    looks:
      - at: Carapace
        text: Une chaloupe peut entrer par le cou et s’y cacher. L’ouverture plonge un round sur trois.
  - name: le Bateau-Feu éteint
    symbol: wreck
    rules-out: island
    text: Un ponton rouge tire sur son ancre, sa grande lanterne brisée. La chaîne descend à pic et vibre sous l’effort.
    looks:
      - at: Lanterne
        text: Réparée et allumée, elle empêche de s’égarer à deux hexagones à la ronde. Elle double aussi les jets de monstres errants.
  - name: le Caprice de la Duchesse
    symbol: wreck
    tone: wry
    rules-out: island
    text: Une barge de plaisance dérive sous des loques de tendelet rayé. La salle de bal est inondée, et les chaises y tournent par couples.
    looks:
      - at: Orgue
        text: "La mer en actionne les soufflets. Tirer les jeux lance une danse : jet de sauvegarde contre les sorts, ou l’on y entre pour 1d6 rounds."
  - name: le Baleinier mordu
    symbol: wreck
    rules-out: island
    text: L’avant d’un baleinier flotte droit sur ses fûts vides. La cassure est une seule courbe, festonnée de marques de dents.
    looks:
      - at: Ligne de harpon
        text: Elle plonge, tendue, dans l’abîme. La haler met l’épave en route, d’un hexagone dans une direction au hasard.
      - at: Pont
        text: Il est gorgé d’huile, et toute flamme s’y répand en un round.
  - name: la Paroisse noyée
    symbol: hamlet
    text: Des pignons et un clocher sortent des hauts-fonds, sous une falaise qui s’éboule. À marée basse, les rues sont pavées de moules.
    looks:
      - at: Rues
        text: Elles découvrent deux heures par marée, et donnent 3d6 rations. Le flot revient plus vite qu’on ne court en armure.
    terrain: [coast]
  - name: Garde-Chaîne
    symbol: tower
    text: Deux tours brisées se font face à l’entrée d’une crique ensablée. Une chaîne rouillée pend entre elles.
    looks:
      - at: Treuil
        text: Six personnes lèvent la chaîne en un tour et ferment la crique. Elle arrête un navire, puis casse.
    terrain: [coast]
  - name: la Flotte mort-née
    symbol: wreck
    text: Cinq navires inachevés attendent sur leurs cales, des arbrisseaux entre les membrures. Derrière, les hangars sont à plat.
    looks:
      - at: Bois
        text: Il y a de quoi réparer n’importe quelle coque. Chasser un étai lance toute une charpente (4d6 dégâts sur son passage).
    terrain: [coast, island]
  - name: les Salines
    symbol: works
    text: Des bassins carrés descendent vers la mer, sous une saunerie sans toit. Brouettes, râteaux et échelle sont fourrés de cristaux.
    looks:
      - at: Vanne
        text: L’ouvrir à marée haute noie tout jusqu’à la taille en trois rounds. La saumure conserve une pêche un mois.
    terrain: [coast]
  - name: la Haut-Perchée
    symbol: wreck
    text: Une caraque est assise toute droite sur le corail, les reins brisés. Le ressac jaillit par la brèche, et la poupe bouge à chaque vague.
    looks:
      - at: Brèche
        text: "Pour passer entre deux vagues : jet de sauvegarde contre les souffles, ou 1d6 dégâts."
      - at: Tête de mât
        text: De là, on voit nettement les bons chenaux du récif.
    terrain: [reef]
  - name: la Basilique de corail
    symbol: temple
    text: Dômes et colonnades gisent à fleur d’eau, si envahis que pierre et récif ne font qu’un. Une seule coupole émerge.
    looks:
      - at: Dômes
        text: Chacun retient assez d’air rance pour que six plongeurs s’y reposent un tour. Une flamme le gâte aussitôt.
    terrain: [reef]
  - name: les Pontons des Plongeurs
    symbol: hamlet
    text: Des huttes sur pilotis s’égrènent le long du récif, sur des bancs de coquilles ouvertes. Une cloche à plongeur en bronze pend à une grue penchée.
    looks:
      - at: Cloche
        text: Deux personnes y respirent trois tours sous l’eau. La corde casse avec 1 sur 1d6 si on ne la change pas.
    terrain: [reef]
  - name: le Fortin des Mutins
    symbol: stockade
    tone: wry
    text: Un fort en bois de navire domine la plage. Un deuxième mur le coupe par le milieu, et un troisième coupe l’une des moitiés.
    looks:
      - at: Source
        text: Elle naît dans le plus petit enclos, et elle est bonne. Une fosse couverte garde chaque porte et prend l’imprudent avec 1–2 sur 1d6 (1d6 dégâts).
    terrain: [island]
  - name: le Pavillon jaune
    symbol: ruin
    text: Une station de quarantaine croule derrière une jetée à la grille close. Un hangar est plein de sacs de marins jamais ouverts, étiquetés et bruns de fumée.
    looks:
      - at: Fumoir
        text: Ses pots de soufre purgent un navire de la vermine et de la contagion en un jour. Qui reste à bord doit réussir un jet de sauvegarde contre le poison ou subir 2d6 dégâts.
    terrain: [island]
  - name: Port-Cendre
    symbol: hamlet
    text: Un petit port est enfoui dans la cendre noire jusqu’aux gouttières. Les cheminées s’alignent, et le quai finit en langue de lave figée.
    looks:
      - at: Cheminées
        text: Elles mènent à des pièces restées telles quelles. Entre elles, les toits cèdent sous le pas avec 1 sur 1d6.
    terrain: [island]
  - name: le Jamais-Rendu
    symbol: wreck
    text: Un navire aux voiles en loques tourne sans fin dans le même coin de mer. Sa barre est enchaînée, et chaque vague balaie le pont.
    looks:
      - at: Barre
        text: La libérer calme cet hexagone pour un jour. Qui la prend doit réussir un jet de sauvegarde contre les sorts ou refuser de la lâcher.
    terrain: [storm]
  - name: le Phare foudroyé
    symbol: tower
    text: Sur un roc battu des vagues, un phare est fendu jusqu’aux fondations. La foudre frappe à tout moment le tronçon de sa tige de cuivre.
    looks:
      - at: Tige
        text: "Elle descend le long de l’escalier. Monter en armure de métal : jet de sauvegarde contre les baguettes, ou 3d6 dégâts ; un tour passé à compter révèle l’intervalle sûr."
    terrain: [storm]
  - name: les Écoutilles clouées
    symbol: wreck
    tone: grim
    rules-out: island
    text: Un navire intact dérive, voiles ferlées. Ses écoutilles sont clouées, et l’on voit le marteau sous la claire-voie.
    looks:
      - at: Cale
        text: "L’équipage est assis en rond, face à une jarre scellée. Ouverte, elle vide les poumons : 2d6 dégâts, sauf jet de sauvegarde contre la mort."
  - name: l’Épave remontée
    symbol: wreck
    tone: grim
    rules-out: island
    text: Un navire se tient à la surface, drapé de pâles excroissances des abysses. L’eau coule de ses sabords sans jamais faiblir.
    looks:
      - at: Cambuse
        text: Le feu est allumé, et le couvert mis pour les visiteurs. Elle replonge un tour après que l’un d’eux s’est assis.
  - name: le Logis des gardiens
    symbol: tower
    tone: grim
    needs: island
    text: Trois cirés pendent dans un logis, sous un phare éteint. On a barricadé la porte, et aussi le placard.
    looks:
      - at: Journal
        text: Il compte trois gardiens, puis quatre, puis de nouveau trois. Qui campe ici trouve un dormeur de trop à chaque quart.
  - name: la Sucrerie
    symbol: works
    needs: island
    text: Une cheminée et un rang de chaudières émergent des cannes sauvages. La maison du commandeur a été brûlée avec grand soin.
    looks:
      - at: Cannes
        text: Elles fournissent 3d6 rations. Des layons y mènent à un débarcadère caché et à deux pirogues.
  - name: la Villa de l’exilé
    symbol: ruin
    needs: island
    text: Une petite maison élégante n’a aucune fenêtre sur la mer. Des guérites l’entourent, tournées vers elle.
    looks:
      - at: Mur du jardin
        text: Derrière l’espalier est gravée une carte de tous les courants à trois hexagones.
  - name: les Cours de pluie
    symbol: well
    needs: island
    text: Des arpents de pente enduite s’égouttent vers une citerne voûtée. De l’arsenal qu’elle servait, il reste un rang de moignons.
    looks:
      - at: Citerne
        text: Elle abreuve autant de navires qu’on veut. L’unique escalier est gluant, et une personne suffit à le bloquer d’en haut.

ruins-sky:
  - name: la Dégonflée
    symbol: airship
    text: Une nef volante pend, nez en bas, à son dernier ballon. Tout ce qui n’était pas arrimé s’est amassé à la proue.
    looks:
      - at: Lest
        text: Le larguer redresse les ponts, et la nef monte de ${500 ft} en un tour. Le ballon explose au contact d’une flamme.
  - name: le Donjon déraciné
    symbol: tower
    text: Une tour flotte, une motte de terre encore collée à sa base. Son pont-levis est baissé sur le vide.
    looks:
      - at: Puits
        text: Il donne sur le ciel, et pourtant le seau remonte plein.
      - at: Créneaux
        text: Ils dominent tous les hexagones voisins, mais s’effritent sous un grappin avec 1–2 sur 1d6.
  - name: l’Abbaye éparse
    symbol: temple
    text: Les pierres d’une église flottent, chacune à une enjambée de ses voisines. De loin, l’édifice semble entier.
    looks:
      - at: Cloche
        text: "La sonner rassemble les pierres pour un tour. Entre elles : jet de sauvegarde contre les souffles, ou 3d6 dégâts."
  - name: la Travée du milieu
    symbol: bridge
    tone: plain
    text: Trois arches d’un pont colossal se dressent en plein ciel, un péage au centre. Les deux bouts sont rompus.
    looks:
      - at: Tronc du péage
        text: Qui y met une pièce peut marcher dans l’air sur ${100 ft} au-delà de l’un des bouts, une fois.
  - name: la Galère déplumée
    symbol: airship
    tone: wry
    text: Une longue nef dérive sur ses rames emplumées, presque toutes chauves. Le duvet s’amasse entre les bancs vides.
    looks:
      - at: Rames
        text: Il en reste 1d6 de garnies, et chacune dépose une personne en douceur de n’importe quelle hauteur. Prendre la dernière fait tomber la nef.
  - name: le Moulin en dérive
    symbol: works
    tone: wry
    text: Un moulin culbute lentement, mû par sa dernière aile. La farine le suit en longue spirale blanche.
    looks:
      - at: Intérieur
        text: Le plancher devient plafond à chaque tour, et qui ne se tient pas subit 1d4 dégâts. Bloquer l’aile l’arrête dans la position où il est.
  - name: le Perchoir des Courriers
    symbol: ruin
    text: Un anneau d’écuries flotte autour d’un mât, avec des perchoirs gros comme des troncs. Des lambeaux de harnais volent aux portes ouvertes.
    looks:
      - at: Tableau des routes
        text: Sous les fientes, il montre le terrain de tous les hexagones voisins.
      - at: Stalles
        text: Leur plancher bascule pour le nettoyage, et les leviers sont dans le couloir.
  - name: le Planétaire brisé
    symbol: machine
    text: Des planètes de fer grosses comme des chaumières tournent en grinçant sur des bras faussés. Chacune a sa porte, et la lampe du centre est éteinte.
    looks:
      - at: Bras
        text: Une fois par tour, ils passent assez près pour qu’on saute. Rallumer la lampe double leur vitesse, et il faut alors réussir un jet de sauvegarde contre la paralysie ou tomber.
  - name: les Terrasses suspendues
    symbol: ruin
    text: Des gradins de marbre fendu dérivent sous une crinière de lianes mortes. La terre fuit par les rigoles, et une fontaine bave encore par-dessus bord.
    looks:
      - at: Fontaine
        text: Elle remplit un fût en une heure, pour qui veut bien se pendre dessous.
      - at: Lianes
        text: Les grises cassent au moindre poids. Les brunes tiennent, et desservent tous les étages.
  - name: les Oubliettes
    symbol: ruin
    text: Des cellules de fer pendent par des chaînes à un anneau de maçonnerie flottant. Le logis des geôliers a brûlé, et plusieurs chaînes ne tiennent plus rien.
    looks:
      - at: Treuils
        text: Chacun remonte une cellule en un tour. Faire sauter le cliquet la lâche de ${60 ft} (3d6 dégâts à l’occupant).
  - name: l’Albatros de laiton
    symbol: machine
    text: Un oiseau mécanique de ${200 ft} d’envergure plane en rond, tête pendante. Des rangs de hublots bordent son poitrail.
    looks:
      - at: Clé
        text: On le remonte à quatre en une heure. Il vole alors d’un hexagone, du côté où l’on tient sa tête.
  - name: la Foire envolée
    symbol: camp
    tone: wry
    text: Des tentes rapiécées et un manège dérivent sous une grappe de ballons fanés. Des ponts de corde pendent entre les baraques, et des guirlandes traînent dessous.
    looks:
      - at: Ballons
        text: Chacun soulève ${50 lb}. Pour chaque ballon pris ou crevé, une baraque tombe avec 1 sur 1d6.
  - name: le Haut de la Tour
    symbol: tower
    tone: wry
    text: Les neuf derniers étages d’une tour de brique flottent, encore dans leurs échafaudages. Des avis de chantier y sont affichés en des dizaines de langues.
    looks:
      - at: Avis
        text: Qui en lit un tout haut doit réussir un jet de sauvegarde contre les sorts ou ne plus parler que cette langue pendant 1d6 jours.
  - name: les Deux Abordées
    symbol: airship
    text: Deux frégates du ciel tournent lentement l’une autour de l’autre, liées par leurs grappins. L’une, brûlée, ne porte plus ; l’autre soutient les deux.
    looks:
      - at: Filins
        text: Dix points de dégâts les rompent. La brûlée tombe aussitôt, et l’autre bondit, jetant tout le monde à plat.
  - name: la Souillarde du Géant
    symbol: ruin
    tone: wry
    text: Un coin d’énorme cuisine repose sur un nuage effiloché. La table a ${30 ft} de haut, et la vaisselle cassée gît comme des barques échouées.
    looks:
      - at: Tasse
        text: Elle contient une semaine d’eau de pluie pour tout un équipage, légèrement parfumée.
      - at: Sol
        text: Les plaques grises sont usées jusqu’à la trame ; qui y marche doit réussir un jet de sauvegarde contre la paralysie ou tomber.
    terrain: [cloud]
  - name: le Palais du Dégel
    symbol: castle
    text: Des salles taillées dans le nuage perdent leurs arêtes, et les statues ont enflé en boules. Seuls les gonds restent nets.
    looks:
      - at: Murs
        text: On les traverse en un round. On peut les modeler à la main, et la forme tient un jour.
    terrain: [cloud]
  - name: la Fabrique de pluie
    symbol: works
    tone: wry
    text: Entonnoirs de cuivre et tuyaux crevés s’étalent sur un nuage avachi. Au centre se dresse un volant gradué en degrés d’humidité.
    looks:
      - at: Volant
        text: Il donne une heure de bruine, d’averse ou de brouillard sur l’hexagone. Le dernier cran, sans étiquette, donne des grenouilles.
    terrain: [cloud]
  - name: la Caraque échouée
    symbol: wreck
    text: Un navire de haute mer gît sur le flanc dans un banc de nuages, des algues sèches à la quille. Ses voiles sont tordues comme du linge essoré.
    looks:
      - at: Cale
        text: Elle contient encore de l’eau de mer et 3d6 rations de poissons vivants. Ouvrir le panneau du bas emporte de ${20 ft} vers le bord quiconque est devant.
    terrain: [cloud]
  - name: la Douane des Cimes
    symbol: ruin
    tone: wry
    text: Un poste de douane s’accroche à un sommet, ses appontements brisés tendus sur les nuages. Des formulaires vierges volent dans la cour.
    looks:
      - at: Appontements
        text: Un sur trois est sain ; les autres s’arrachent au premier grand vent.
      - at: Registres
        text: Une heure de lecture apprend la direction du port le plus proche, et ce qu’il interdit.
    terrain: [peak]
  - name: la Malle embrochée
    symbol: airship
    text: Une nef volante est empalée sur une aiguille de roc, et y pivote comme une girouette. Son enveloppe pend en lanières sur la falaise.
    looks:
      - at: Enveloppe
        text: "Il y a assez de toile pour réparer n’importe quel gréement. Chaque rafale fait virer la coque : jet de sauvegarde contre la paralysie, ou les grimpeurs lâchent prise."
    terrain: [peak]
  - name: le Cloître sans souffle
    symbol: temple
    text: Un monastère de pierre nue couronne le plus haut pic, ses toits arrachés par le vent. Des soufflets de cuir pendent en rang près des stalles.
    looks:
      - at: Soufflets
        text: Chacun contient un tour de bon air, et 1d6 sont en état. Sans soufflet, qui combat ici doit se reposer un round sur quatre.
    terrain: [peak]
  - name: la Maison mal souvenue
    symbol: ruin
    text: "Des morceaux de manoir flottent dans la brume : un escalier, un oriel, un pan de mur tapissé. Ils bougent quand nul ne regarde."
    looks:
      - at: Vides
        text: Une pièce décrite tout haut et en détail devient solide tant que l’on continue de parler.
    terrain: [mist]
  - name: la Maison des Trompes
    symbol: ruin
    text: Un poste de signaux flotte dans la grisaille, quatre énormes trompes pendant de son toit. Des étraves ont labouré ses flancs.
    looks:
      - at: Trompes
        text: Rapiécer le soufflet prend une heure. Leur appel empêche de s’égarer à un hexagone à la ronde, et assourdit un jour ceux qui sont dedans.
    terrain: [mist]
  - name: le Convoi moisi
    symbol: airship
    text: Cinq chalands dérivent à la file, gris de moisissure pendante. La remorque de tête se perd dans la brume, et elle est molle.
    looks:
      - at: Moisissure
        text: Qui la dérange doit réussir un jet de sauvegarde contre le poison, ou la toux l’empêche de surprendre et de lancer des sorts pendant 1d6 tours. Un linge mouillé sur le visage protège.
    terrain: [mist]
  - name: la Forge aux Éclairs
    symbol: works
    text: Un atelier de fer roule dans l’orage, hérissé de tiges tordues. Des rangées de bocaux fêlés clignotent derrière ses volets.
    looks:
      - at: Bocaux
        text: Un seul est intact, et se lance pour 3d6 dégâts. Si son porteur tombe ou est frappé, il casse avec 1–2 sur 1d6.
    terrain: [tempest]
  - name: le Village-Toupie
    symbol: hamlet
    tone: wry
    text: Chaumières, clôtures et porche de cimetière tournent sans fin dans un entonnoir de vent. Les portes claquent, et une charrette les double chaque minute.
    looks:
      - at: Chaumières
        text: Dedans, l’air est calme. Sauter de l’une à l’autre demande un jet de sauvegarde contre les souffles ; l’échec coûte 1d6 dégâts et un tour de manège.
    terrain: [tempest]
  - name: le Navire d’en haut
    symbol: airship
    tone: grim
    text: Un vaisseau est redescendu de très haut, blanc de givre. L’équipage est à son poste, tête levée, les mains sur les yeux.
    looks:
      - at: Barre
        text: Elle est amarrée pour plonger. Libérée, le navire remonte de ${100 ft} par round.
  - name: la Barge délestée
    symbol: airship
    tone: grim
    text: Une barge pend sous un ballon ridé, vidée de tout ce qu’on pouvait jeter. De courtes pailles sont alignées sur le pont.
    looks:
      - at: Lisse
        text: La nuit, des mains froides s’y agrippent par-dessous. Si on les aide à monter, elles s’en vont, et la barge se laisse gouverner.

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
