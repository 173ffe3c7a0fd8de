smugglers-founder:
  - le capitaine Jory Trévanion
  - la mère Sal Pacotille
  - le beau Nicou Pied-d’Alouette
  - la veuve Thomasine Craque
  - le curé Élie Mouche
  - la patronne Annick Gardon
  - le sieur Barnabé Pinson
  - tante Kézia Fauvette
  - le bosco Robin Tarot
  - dame Merrine Venelle
  - l’oncle Silas Lamèche
  - la cambusière Babette Garrigue

smugglers-title:
  - La Cache de ${founder}
  - Une corde pour ${founder}
  - Pas de questions pour ${founder}
  - Le ${smugglers-house} ${smugglers-epithet}
  - Les Gredins du ${smugglers-house} ${smugglers-epithet}
  - Dernier convoi pour le ${smugglers-house}
  - tone: wry
    text: Le ${smugglers-house} aux doubles fonds
  - tone: wry
    text: Rien à déclarer
  - tone: wry
    text: Parole de voleur
  - À la lanterne sourde
  - La Part du roi
  - Eau-de-vie et vieux os
  - tone: grim
    text: Ce que la marée a rendu

smugglers-epithet:
  - sans lune
  - tortueux
  - aux pas feutrés
  - du Pendu
  - goudronné
  - qui siffle

smugglers-house:
  - Repaire
  - Havre
  - Terrier
  - Perchoir
  - Cellier

smugglers-founding:
  - tone: wry
    text: Quand la Couronne taxa le sel, ${founder} creusa un trou pour y serrer quelques sacs. La Couronne taxa ensuite
      l’eau-de-vie, la dentelle et le thé, et le trou suivit.
  - tone: wry
    text: Après une pendaison bâclée, ${founder} découvrit qu’une personne légalement morte ne peut être accusée de
      rien. Le repaire creusé sur la foi de ce principe abrita tous les voleurs de trois comtés.
  - tone: wry
    text: ${capital founder} obtint du roi une concession d’étain là où il n’y en avait pas. Quarante ans durant, les
      galeries s’étendirent, les charrettes roulèrent de nuit, et nul ne demanda à voir d’étain.
  - tone: wry
    text: Cinq bandes se ruinaient l’une l’autre quand ${founder} les persuada de partager un entrepôt. Il devint une
      ville enterrée, avec ses lois et la stricte défense de voler à l’intérieur.
  - Quand la gabelle doubla, les villages ne purent plus saler leur viande d’hiver. ${capital founder} passa de nuit les
    quarante premiers sacs, et creusa pour eux une cache que chaque foyer aida à taire.
  - Une longue guerre ferma la frontière, et ${founder} trouva un chemin par-dessous. Le drap passait dans un sens, les
    remèdes dans l’autre, et l’entrepôt de mi-route devint une ville sans nom.
  - Débarqué sans solde, l’équipage de ${founder} garda la cargaison et la porta dans une carrière épuisée. On y vécut
    par quarts et selon la charte, comme à bord.
  - tone: grim
    text: ${capital founder} faisait passer la frontière aux fugitifs contre tout leur bien, et creusa un lieu où les
      faire attendre. Aucun n’écrivit jamais aux siens ; on loua leur prudence.

smugglers-fall:
  - tone: wry
    story: Le fidèle comptable de la bande était un gabelou, et ce depuis dix-neuf ans. La nuit du grand partage, tout
      le monde étant là et ivre, il donna un coup de sifflet. Deux cents cavaliers du roi prirent le repaire avant
      l’aube.
    traces:
      - name: ${room} sous séquestre
        text: La marque de la Couronne est peinte sur tout, y compris le plafond et un rat crevé.
      - name: ${room} aux fûts défoncés
        text: Des cercles et des douves brisées jonchent le sol. Une tache brune fait le tour des murs à hauteur de
          cheville, et sent encore un peu l’eau-de-vie.
      - name: ${room} au mur criblé
        text: Des carreaux d’arbalète aux couleurs d’un régiment hérissent un mur. La seule riposte fut une chope, qui
          gît cabossée dessous.
      - name: ${room} en fête
        text: Des guirlandes de dentelle volée pendent en loques autour des mots JOYEUX PARTAGE. Des bottes de cavalier
          ont piétiné des chapeaux de papier.
      - name: ${room} au numéro
        text: Un petit numéro est peint au mur, d’une belle main de comptable. Le plan perdu par un soldat porte le
          même, de la même main.
      - name: ${room} aux menottes
        text: Des menottes en surplus sont alignées, chacune étiquetée d’un nom. Les étiquettes donnent aussi le
          sobriquet, et le bon tour de poignet.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: Un avis de primes énumère toute la bande. Chaque ligne est cochée, sauf « Le Comptable », annotée « Des
          nôtres ».
      - name: ${room} aux sabres collés
        text: Des sabres pendent au mur, prêts à servir. Tous sont pris dans leur fourreau par de la colle de bureau.
      - name: ${room} à l’inscription
        text: "Près d’un anneau de fer, un prisonnier a gravé : « Dix-neuf ans, Gratte-Papier. Tu as tenu mon garçon sur
          les fonts. »"
  - story: "Le vieux chef mourut sans dire où dormait la caisse commune. Chacun crut qu’un autre le savait, et l’on se
      mit à creuser le jour, à jouer du couteau la nuit. Les derniers partirent les mains vides : tout était allé aux
      veuves de la bande."
    traces:
      - name: ${room} au sol éventré
        built: true
        tone: wry
        text: Le sol a été creusé en dix endroits, et les déblais laissés en tas. Certains trous ont été creusés deux
          fois.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} ${room~dépouillé|dépouillée|dépouillés|dépouillées}
        built: true
        text: Le plâtre est arraché jusqu’à la dernière miette, et une croix de craie marque chaque pierre sondée.
      - name: ${room} ${room~ensanglanté|ensanglantée|ensanglantés|ensanglantées}
        built: true
        tone: wry
        text: Des squelettes gisent çà et là, chacun une bêche dans les mains et un couteau dans le dos.
        furniture: [{kind: bones, at: scattered}]
      - name: ${room} aux murs griffonnés
        tone: wry
        text: Les derniers mots du chef, « Je me suis occupé de tout », sont écrits au mur et décortiqués en anagrammes.
      - name: ${room} en parcelles
        text: Des traits de craie divisent le sol en concessions, chacune marquée d’un sobriquet et d’une menace.
      - name: ${room} aux noms rayés
        text: Une liste intitulée QUI ÉTAIT À SON CHEVET est gravée au mur. Huit noms sur neuf sont rayés, avec la date.
      - name: ${room} aux tessons
        text: Une paillasse est calée debout contre le mur, derrière un demi-cercle de verre pilé et des chapelets de
          cuillères.
      - name: ${room} aux reçus
        text: Des reçus gisent piétinés, jetés de côté par les fouilleurs.
        looks:
          - at: Reçus
            text: Ils attestent quarante ans de versements aux veuves de la bande et aux porteurs estropiés. Le dernier
              donne un solde nul.
      - name: ${room} ${room~saccagé|saccagée|saccagés|saccagées}
        built: true
        tone: wry
        text: Le couvercle d’un énorme coffre gît arraché de ses gonds. « Veillez les uns sur les autres » est peint
          dedans, et lardé de coups de couteau.
      - name: ${room} aux sondes
        text: Des tiges de fer sont plantées de pas en pas, chacune nouée d’un chiffon pour dire qu’elle n’a rien
          touché.
      - name: ${room} aux ballots éventrés
        text: Paillasses et ballots sont fendus de bout en bout, leur bourre étalée au peigne.
      - name: ${room} aux douelles
        text: Des tonnelets ont été démontés douelle par douelle, et les douelles refendues.
  - tone: grim
    story: La bande alluma un faux fanal pour échouer un navire marchand, et rentra la cargaison sans une pensée pour
      l’équipage. À la nuit sans lune suivante, l’équipage vint la chercher, sortant de la mer à la file. Il reprit
      chaque ballot, et enrôla les contrebandiers pour les porter.
    traces:
      - name: ${room} sous le sel
        text: Une croûte de sel marin couvre les murs à hauteur d’homme, bien au-dessus de toute marée.
      - name: ${room} aux empreintes
        text: Des pieds nus ont traversé le sol à la file, chaque empreinte ourlée de bernacles. Il en sort plus qu’il
          n’en est entré.
      - name: ${room} au varech
        text: Des algues sèches pendent à chaque arête et à chaque crochet, à la hauteur d’une épaule qui passe.
      - name: ${room} aux eaux saumâtres
        text: L’eau de mer monte ici aux genoux. Elle gagne ou perd deux doigts au gré de la marée lointaine.
        flooded: true
      - name: ${room} à l’inventaire
        text: "Le manifeste d’un navire est gravé au mur avec un coquillage. Chaque article est noté « Recouvré », et la
          dernière ligne ajoute : « Matelots, 43, neufs »."
      - name: ${room} au fanal éteint
        text: Une lanterne de naufrageur, aplatie, est clouée au mur par un épissoir. Du sable s’en écoule.
      - name: ${room} au sol rayé
        text: Des talons ont rayé le sol, deux par deux. Au bout d’une trace gît une botte, un crabe mort dedans.
      - name: ${room} à la supplique
        text: "Des emballages vides marqués BONNE INTENTION sont bien pliés sous ces mots à la craie : « Prenez tout.
          Nous vous entendions appeler. Pardon. »"
      - name: ${room} aux talismans
        text: On a posé en hâte des fers à cheval, des signes sacrés et une rangée de planches. Les planches sont
          enfoncées et criblées de tarets.
  - story: Faute de trouver l’entrée, la couronne brûla les barques, pendit les porteurs et cantonna un régiment sur la
      lande tout un hiver. La bande mangea son stock, puis ses poneys. Au dégel, trente survivants sortirent sous un
      drapeau de dentelle.
    traces:
      - name: ${room} aux rations
        text: "La part du jour est notée pour soixante noms : raisins secs, sucre, une cuillère d’eau-de-vie. La liste
          raccourcit chaque semaine."
      - name: ${room} aux soieries
        text: Des pièces de belle soie ont servi de couvertures, et en sont restées grises.
      - name: ${room} au feu couvert
        text: Un tout petit feu a été nourri de cartes à jouer et de thé, sous une hotte qui retenait la fumée.
      - name: ${room} aux toisons
        text: "Des toisons couvrent le sol. On a écrit, là où on le lirait au réveil : « Ils sont juste au-dessus »."
      - name: ${room} aux harnais
        text: Des harnais de poney gisent en tas, coupés menu et bouillis.
      - name: ${room} aux cailloux
        text: Une offre de grâce, chefs exceptés, est épinglée à la paroi. Deux tas de cailloux comptent les voix.
      - name: ${room} à la sape
        text: Un boyau a été entamé au sabre. Il bute au bout de deux pas sur un banc de silex.
      - name: ${room} aux armes rendues
        text: Gourdins et couteaux sont posés en rang, chacun sur un papier qui dit à qui le remettre.

smugglers-approach:
  - text: Une auberge incendiée se dresse seule sur la lande, avec des écuries pour soixante poneys et des lits pour deux. Des chemins creux y convergent de partout.
    adds: moor
  - text: Un gibet penche sur l’horizon, muni d’une poulie et d’un crochet à lanterne dont nul bourreau n’eut jamais besoin. Les ajoncs couvrent la pente.
    adds: moor
  - tone: wry
    text: Le cimetière compte trois cents tombes, pour un hameau de cinq feux. Plusieurs stèles ont une cheminée.
    adds: lowland
  - tone: wry
    text: Des écriteaux annoncent la peste, des vipères, des sables mouvants et un taureau, tous de la même main.
      Au-delà, un bon sentier s’enfonce dans une combe boisée.
    adds: lowland
  - text: Un chemin creux monte du marais, si profond qu’un poney chargé n’y dépasse pas des haies. Il finit à un four à chaux
      qui n’a jamais chauffé.
    adds: hillside
  - tone: grim
    text: Le long de la route, chaque chaumière a muré ses fenêtres du côté de la colline. Dans la dernière, les chaises
      sont encore tournées vers le mur.
    adds: hillside

smugglers-levels:
  - Les Caves à eau-de-vie
  - Le Quartier des receleurs
  - Les Coulées des porteurs
  - La Planque
  - Les Celliers du capitaine
  - Les Galeries aux dentelles
  - Les Garnis des coupe-bourses
  - La Longue Cale
  - tone: grim
    text: Les Cales sans retour

smugglers-hook:
  - text: Un échevin respectable craint que son nom de famille ne soit gravé quelque part dans le vieux repaire, sans doute dans ${the room}. Il offre 60 po pour qu’on y récure les murs sans poser de questions.
    thing:
      name: Nom de l’échevin
      text: Gravé en haut du mur, en tête d’une liste de parts. Le récurer prend trois tours ; un frottis pris avant permettrait de le tenir à vie.
      by: l’échevin
  - tone: wry
    text: La gabelle tient ouvert depuis des générations le dossier de ${founder}, et ne peut le clore avant qu’un
      mandat soit lu dans ${the room}. Un commis las offre 50 po et un laissez-passer pour tous les péages.
  - La grand-mère d’un aubergiste a demandé qu’on disperse ses cendres dans ${the room}, sans jamais dire pourquoi. La famille offre un poney et un tonnelet qui n’a payé aucun droit.
  - tone: wry
    text: Les voleurs de la ville n’admettent que ceux qui ont tracé leur marque dans ${the room}, et le fils de leur
      reine a peur d’y aller. Elle devra un service à qui la tracera pour lui.
  - tone: grim
    text: Une vieille femme paya jadis pour qu’on passe son frère dans un tonneau, et vient de recevoir la note du
      magasinage. Elle offre 60 po à qui cherchera le fût 114 dans ${the room}.
    thing:
      name: Fût 114
      text: Tout en bas d’une pile, qu’on déplace en deux tours. Ses trous d’air sont du côté sur lequel on l’a couché.
      by: la vieille femme
  - text: La famille d’un passeur a perdu son appontement, dont le titre fut laissé en gage à la bande. Il offre 50 po
      et le passage à vie à qui le retrouvera dans ${the room}.
    thing:
      name: Titre de l’appontement
      text: Un gage parmi quarante, roulés dans une bouteille goudronnée qu’on trouve en un tour. Les autres
        intéresseraient la moitié du pays.
      by: le passeur

smugglers-caves:
  - name: Bassin de mouillage
    furniture: [{kind: pool, at: centre}]
    text: Des cordes plongent dans un bassin profond, depuis des piquets plantés au bord. Chacune a un flotteur de
      liège, déguisé d’une plume de mouette.
    looks:
      - at: Cordes
        text: Elles remontent un chapelet de tonnelets crevés de longue date, et un bon grappin.
    also:
      - tone: grim
        text: Des cordes plongent dans un bassin profond. La plupart portent le nom d’une marchandise, et trois un nom
          de famille.
        looks:
          - at: Cordes
            text: Ces trois-là sont lourdes, et remontent un peu toutes seules.
  - name: Grotte des poneys
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: rack, at: corner}]
    text: Des licous pendent aux stalagmites. À l’écart, un râtelier porte des bâts et des jeux de petits chaussons de feutre.
    looks:
      - at: Chaussons
        text: Faits pour des sabots, ils passent sur un soulier et en font taire les clous.
  - name: Fabrique de fantômes
    size: [small, medium]
    furniture: [{kind: rack, at: head}]
    tone: wry
    text: Côté ${head}, un râtelier porte des draps, des chaînes et un manteau de cocher sans tête, aux yeux percés dans
      la poitrine. Un tour de rôle y est épinglé.
    looks:
      - at: Manteau
        text: Il est enduit d’une chose qui luit encore en vert, et viderait la rue d’un village.
    also:
      - text: Draps et chaînes pendent à un râtelier, côté ${head}, avec un manteau de cocher qui luit d’un vert pâle.
        looks:
          - at: Manteau
            text: Il tenait les villageois chez eux les nuits de débarquement, et viderait encore une rue.
      - tone: grim
        text: Quatre draps percés d’yeux pendent au râtelier, côté ${head}. Il y a trois chevilles.
        looks:
          - at: Draps
            text: Le quatrième ne couvre rien, et il est glacé. Il a disparu quand on le cherche de nouveau.
  - name: Grotte du bouilleur
    adds: dry-floor
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: corner}]
    text: Un alambic cabossé trône au centre, son tuyau fourré dans une fissure de la voûte. Des tonnelets s’empilent à
      l’écart.
    looks:
      - at: Tonnelets
        text: L’un contient deux pintes d’un alcool qui brûle comme de l’huile de lampe.
  - name: Trou du canot
    size: [large]
    furniture: [{kind: skiff, at: centre}, {kind: crates, at: scattered}]
    text: Un canot noir repose sur un ber à roues, parmi des caisses brisées, bien loin de toute eau utile. Ses avirons sont gainés de peau de mouton.
    looks:
      - at: Canot
        text: Il a un nom différent sur chaque bord, et un double fond où tient une personne.
  - name: Fausse cache
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: crates, at: scattered}]
    tone: wry
    text: Des caisses traînent sous quelques branchages, très mal cachées. Chacune est marquée CONTREBANDE au pochoir.
    looks:
      - at: Caisses
        text: Elles contenaient des navets, tombés en poussière. Une note rappelle d’en laisser trouver aux gabelous
          chaque printemps.
    also:
      - text: Des caisses dorment sous un peu de fagot, là où une fouille ne peut les manquer.
        looks:
          - at: Caisses
            text: Leur thé gâté était destiné aux gabelous. En soulever une tire un fil, et une cloche sonne plus loin.
  - name: Galerie des siffleurs
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    tone: wry
    text: Un siège de guetteur est taillé dans un haut rocher. Des oiseaux sont dessinés alentour, chacun sur une ligne
      de points et de traits.
    looks:
      - at: Oiseaux
        text: "Ils enseignent les appels de la bande. Courlis : « la voie est libre ». Chouette : « cachez-vous ».
          Poule : « j’ai oublié le signal »."
    also:
      - looks:
          - at: Oiseaux
            text: "Ils enseignent en un tour les appels de la bande : courlis pour « voie libre », chouette pour
              « cachez-vous ». Les braconniers s’en servent encore."
  - name: Carré des anonymes
    furniture: [{kind: rubble, at: scattered}]
    tone: wry
    text: De longs cairns sans nom s’étendent çà et là. Sur chacun, une pipe en terre et une chope retournée.
    looks:
      - at: Cairns
        text: "L’un ne recouvre qu’un billet : « Pas mort, parti à l’étranger. Continuez le deuil. »"
    also:
      - looks:
          - at: Cairns
            text: Sous chaque chope sont gravés un sobriquet et un village. Les familles n’ont jamais su l’endroit.
      - tone: grim
        text: De longs cairns s’alignent, une pipe de terre sur chacun. Le plus récent a été défait par en dessous.
        looks:
          - at: Cairn
            text: La pipe n’y est plus. Cela sent le tabac du côté de la sortie.
  - name: Cheminée du palan
    furniture: [{kind: wheel, at: centre}]
    text: Un treuil attend sous une cheminée naturelle, polie par le passage des tonnelets.
    looks:
      - at: Cheminée
        text: Elle est bouchée à ${30 ft}. L’élingue peut y tenir une personne, hors de vue.
  - name: Saloir clandestin
    furniture: [{kind: crates, at: scattered}]
    text: Le sel gris a crevé ses caisses et gagné le roc en croûte. Une mesure de bois y est prise.
    looks:
      - at: Sel
        text: Un tour de pioche emplit un sac, de quoi saler une bête ou tuer une limace géante.
  - name: Glissoire
    furniture: [{kind: barrels, at: corner}]
    text: Une coulée de calcite a été suiffée. En bas, des tonnelets reposent contre un talus de vieilles voiles.
    looks:
      - at: Pente
        text: On la descend en un instant ; on ne la remonte pas sans pitons.
  - name: Corniches du guet-apens
    furniture: [{kind: boulder, at: scattered}]
    text: Des rochers ont été dressés en parapets, tous face à l’entrée, un tas de pierres de jet derrière chacun.
    looks:
      - at: Rochers
        text: Ils abritent six personnes. Le plus gros ne tient que par une cale, et roule pour 2d6 dégâts.

smugglers-rooms:
  - name: Vestibule du mot de passe
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    tone: wry
    text: Au mur ${head}, un tabouret de sentinelle attend sous une ardoise de mots de passe. Un gourdin pend à côté,
      étiqueté « Deuxième essai ».
    looks:
      - at: Ardoise
        text: "Les mots changent chaque semaine. Dessous, on lit : « Arrêtez de les écrire sur l’ardoise »."
    also:
      - text: Un tabouret de sentinelle attend au mur ${head}, un gourdin en travers, un cordon de sonnette à portée.
        looks:
          - at: Cordon
            text: "Un coup sonne dans la salle voisine, et annonçait un ami. Deux coups : fuyez."
  - name: Fausse chapelle
    adds: dry-floor
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: altar, at: head}]
    tone: wry
    text: Des bancs font face à un autel nu, au mur ${head}. Les missels sont des blocs de bois, et chaque agenouilloir
      a une bonde.
    looks:
      - at: Autel
        text: Le dessus se retourne en comptoir de taverne. Les numéros des cantiques sont les prix.
    also:
      - text: Des bancs font face à l’autel nu du mur ${head}. L’allée est creusée d’ornières de brouette.
        looks:
          - at: Autel
            text: Il pivote sur un trou sec, où tiennent douze tonnelets ou trois personnes.
  - name: Halle de déchargement
    size: [large]
    place: entrance
    furniture: [{kind: post, at: rows}, {kind: cart, at: centre}]
    text: Un char à foin stationne entre des rangs d’étais matelassés de sacs. Ses roues sont bandées de chiffons.
    looks:
      - at: Char
        text: Le foin n’est qu’une coque de chaume à charnières, sous laquelle on tient à quatre.
  - name: Consigne des couteaux
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: head}]
    tone: wry
    text: Au mur ${head}, un râtelier numéroté recevait les armes des visiteurs. Un écriteau dit « Toutes », et un plus
      petit « Celle-là aussi ».
    looks:
      - at: Râtelier
        text: Nul n’a réclamé une cuillère affûtée, un gant plombé et une épingle à chapeau longue comme l’avant-bras.
    also:
      - text: Les visiteurs laissaient leurs armes au râtelier du mur ${head}. Une demi-taille de bois pend à chaque
          numéro.
        looks:
          - at: Râtelier
            text: Une dague et un gant plombé n’ont jamais été réclamés.
  - name: Boutique du croque-mort
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: tomb, at: walls}]
    tone: wry
    text: Des cercueils s’appuient aux murs, sous un tarif de bon goût. Tous ont des poignées de corde lissées par
      l’usage, et sentent le tabac.
    looks:
      - at: Cercueils
        text: Dans l’un, un registre montre que la même tante a été enterrée trente et une fois.
    also:
      - looks:
          - at: Cercueils
            text: Tous ont un double fond. Un permis d’inhumer, dans l’un, ferait encore passer une charrette aux portes
              d’une ville.
      - tone: grim
        text: Des cercueils s’appuient aux murs, percés de trous d’air pour un passager payant. Certains trous sont
          mastiqués.
        looks:
          - at: Cercueils
            text: "Ce sont ceux où l’on a noté à la craie : « Payé d’avance »."
  - name: Salle des porteurs
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: barrels, at: centre}]
    text: Des tonnelets liés par paires s’empilent au centre. Des bancs bordent les murs, sous des pots de suie pour se noircir le visage.
    looks:
      - at: Tonnelets
        text: Vide et bouchée, une paire fait flotter un adulte chargé. Les bretelles laissent les mains libres.
  - name: Marché des voleurs
    size: [large]
    furniture: [{kind: table, at: rows}, {kind: post, at: walls}]
    tone: wry
    text: "Des étals s’alignent entre des poteaux à enseignes : Cuillères démarquées, Chevaux reteints, Alibis minute."
    looks:
      - at: Étals
        text: Le marchand d’alibis a laissé son stock. Chaque carte place le porteur à un baptême, à des lieues de là.
    also:
      - text: Des échoppes à volets s’alignent entre des poteaux. On y traitait à travers un rideau, sans se voir.
        looks:
          - at: Échoppes
            text: "Un tarif du recel reste un bon guide : le tiers de la valeur."
  - name: École des tire-laine
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: dummy, at: centre}]
    tone: wry
    text: Au centre, un mannequin porte un habit de gentilhomme cousu de grelots. Des pas d’enfant sont peints autour.
    looks:
      - at: Mannequin
        text: Sa poche la plus profonde, très difficile à atteindre en silence, contient un berlingot et un diplôme.
    also:
      - looks:
          - at: Mannequin
            text: Sa poche la plus secrète contient une bague à lame, pour les cordons de bourse. Un faux geste fait
              sonner les grelots.
      - tone: grim
        text: Un mannequin porte un habit cousu de grelots, une badine au bras. De petits pas sont peints tout autour.
        looks:
          - at: Mannequin
            text: Si un grelot tinte, le bras s’abat, à la hauteur d’une main d’enfant.
  - name: Cabinet des serrures
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    tone: wry
    text: Des serrures de toutes sortes sont vissées aux râteliers des murs, chacune avec un temps record et un
      sobriquet à la craie.
    looks:
      - at: Serrures
        text: La dernière est marquée « Jamais ». C’est un bloc plein percé d’un trou de clé, où deux bons crochets sont
          restés.
    also:
      - looks:
          - at: Serrures
            text: L’une est ouverte en coupe. Une heure d’exercice donne à un voleur un second essai sur la prochaine
              qui lui résiste.
  - name: Tonnellerie truquée
    size: [medium]
    furniture: [{kind: barrels, at: scattered}, {kind: table, at: head}]
    text: Des fûts inachevés montrent çà et là leurs entrailles. Des gabarits courbes pendent sur l’établi du mur ${head}.
    looks:
      - at: Fûts
        text: Le seul achevé verse du vinaigre par sa cannelle, mais c’est surtout un compartiment où tiendrait un halfelin.
  - name: Salle de coupage
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: shelf, at: walls}]
    tone: wry
    text: Une cuve se dresse parmi des étagères de caramel et de belles étiquettes. On y persuadait un tonnelet
      d’eau-de-vie d’en devenir trois.
    looks:
      - at: Étagères
        text: "Une boîte de perles de verre numérotées éprouve toute boisson : elles coulent ou flottent selon l’eau
          qu’on y a mise."
    also:
      - text: Une cuve à mélange trône parmi des étagères de caramel et d’étiquettes. Les vapeurs d’alcool piquent
          encore les yeux.
  - name: Garde-robe
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    tone: wry
    text: Des râteliers portent une robe d’évêque, des voiles de veuve, une peau d’ours et des uniformes de gabelou. De
      fausses moustaches encadrent un miroir fêlé.
    looks:
      - at: Râteliers
        text: Trois tenues ont échappé aux mites. Celle de veuve cache un harnais pour huit bouteilles.
    also:
      - text: Aux râteliers pendent blouses de roulier, voiles de veuve et uniformes de gabelou, chacun avec le nom et
          l’histoire à réciter.
      - tone: grim
        text: Des uniformes de gabelou, bien brossés, pendent aux tringles. Tous sont reprisés au même endroit, entre
          les épaules.
        looks:
          - at: Uniformes
            text: Trois sont portables. Dans une poche, une lettre promet d’être de retour pour la foire.
  - name: Officine du faussaire
    adds: dry-floor
    size: [small]
    furniture: [{kind: desk, at: head}]
    tone: wry
    text: Au mur ${head}, un pupitre est jonché de sceaux taillés dans des navets, à présent ratatinés. Des permis en
      blanc pendent à une ficelle.
    looks:
      - at: Permis
        text: L’un peut servir. Il autorise le porteur à convoyer « les marchandises » jusqu’à « destination », par
          ordre.
    also:
      - text: Six encres d’âges différents garnissent le pupitre du mur ${head}. Des acquits de douane jaunissent
          au-dessus d’une lampe.
        looks:
          - at: Acquits
            text: L’un, scellé en blanc, ferait passer un chariot à un péage.
  - name: Salon du receleur
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: throne, at: head}]
    text: Au mur ${head}, un profond fauteuil toise, par-dessus une table, le tabouret aux pieds sciés du vendeur. Une balance pend entre les deux.
    looks:
      - at: Balance
        text: Un fil relie un plateau au fauteuil, d’où un petit doigt ôtait un tiers du poids.
  - name: Taverne borgne
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: table, at: scattered}, {kind: barrels, at: head}]
    text: Les tables sont placées pour que chacun ait le dos couvert. Des fûts en perce longent le mur ${head}, sous une
      enseigne toute noire.
    looks:
      - at: Tables
        text: Une gaine de couteau est clouée sous chaque place. L’une a encore sa lame.
    also:
      - tone: grim
        text: Chaque siège est adossé à un mur, sauf un. Devant lui attend une chope pleine, tirée aux fûts du mur
          ${head}.
        looks:
          - at: Siège
            text: Dessous, le sol est plus neuf qu’ailleurs, et penche vers une bonde.
  - name: Soupente des hamacs
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: post, at: rows}]
    text: Des hamacs pendent sur trois étages entre des rangs de poteaux. Chacun a sa botte attachée et un nœud coulant
      à portée de main.
    looks:
      - at: Hamacs
        text: Une secousse sur la corde maîtresse les fait tous tomber. Quatre peuvent servir de lits ou de filets.
    also:
      - tone: grim
        text: Des hamacs sont tendus entre les poteaux. Ceux du haut sont cousus, et se balancent un peu.
        looks:
          - at: Hamacs
            text: Chacun contient le poids d’un marin en sable mouillé, et sa boucle d’oreille.
  - name: Salle des dentelles
    adds: dry-floor
    size: [small]
    furniture: [{kind: statue, at: centre}]
    tone: wry
    text: Un mannequin de bois écarte les bras. Des repères montrent combien de dentelle on peut y enrouler sans
      éveiller les soupçons.
    looks:
      - at: Mannequin
        text: Il tourne à la pédale, et ficellerait un prisonnier en quelques secondes.
    also:
      - text: Un mannequin de bois écarte les bras, à demi enroulé de dentelle jaunie. Une ample robe de passeuse attend
          de le couvrir.
        looks:
          - at: Robe
            text: Elle dissimule ${10 lb} de marchandise, à moins d’une fouille.
  - name: Fabrique de thé
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: hearth, at: head}]
    tone: wry
    text: Des tables de séchage s’alignent devant un poêle, au mur ${head}. Des feuilles de haie y sont étalées, plus ou
      moins devenues du thé.
    looks:
      - at: Feuilles
        text: La recette demande du frêne, de la teinture verte et des crottes de mouton. Une tasse fait vomir
          sur-le-champ.
    also:
      - text: Des feuilles de prunellier couvrent les tables, devant le poêle du mur ${head}. Des caisses à thé
          étrangères attendent.
        looks:
          - at: Feuilles
            text: Elles sont teintes au vert-de-gris. Une tasse fait vomir sur-le-champ.
  - name: Salle des signaux
    size: [small]
    furniture: [{kind: shelf, at: head}]
    text: Des lanternes à long bec d’étain garnissent une étagère du mur ${head}, près d’un calendrier des nuits sans
      lune.
    looks:
      - at: Lanternes
        text: L’une fonctionne. Elle jette à ${60 ft} un point de lumière grand comme une pièce, invisible de côté.
    also:
      - tone: grim
        text: Des lanternes s’alignent au mur ${head}, sous la carte d’un récif. Chaque écueil porte un nom de navire et
          une somme.
        looks:
          - at: Carte
            text: Une seconde colonne s’intitule « Nageurs ». Tous ses chiffres sont barrés.
  - name: École des chiens
    size: [medium]
    furniture: [{kind: cage, at: walls}]
    tone: wry
    text: Des niches d’osier bordent les murs, où pendent de fausses fourrures à la taille d’un chien. Un chapeau de
      gabelou mâchonné danse au bout d’un ressort.
    looks:
      - at: Fourrures
        text: Leur doublure reçoit ${10 lb} de marchandise, et le chien paraît seulement gras.
    also:
      - text: De petits bâts et des colliers à pointes pendent aux niches d’osier.
        looks:
          - at: Bâts
            text: Chacun fait porter ${10 lb} à un chien. Un sifflet, noué à l’un d’eux, est trop aigu pour l’oreille
              humaine.
  - name: Gymnase des monte-en-l’air
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: centre}]
    text: Des piliers garnis de gouttières et de lierre flanquent une estrade de planches grinçantes. Des châssis de fenêtre pendent à des hauteurs incommodes.
    looks:
      - at: Estrade
        text: Un seul trajet y est silencieux. Le trouver prend un tour, et apprend à poser le pied près des clous.
  - name: Friperie des gueux
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    tone: wry
    text: Des râteliers proposent béquilles, bandeaux et jambes de bois, loués à la journée. Une planche montre comment
      faire des ulcères au savon.
    looks:
      - at: Béquilles
        text: L’une est creuse et contient une chopine. Une autre se déplie en échelle de ${8 ft}.
    also:
      - text: Béquilles et guenilles pendent aux râteliers, étiquetées du coin de rue que leur porteur devait
          surveiller.
  - name: Échoppe du carabin
    size: [small]
    furniture: [{kind: table, at: centre}]
    tone: wry
    text: Une table récurée, bordée de sangles, porte un bocal de pointes de carreau extraites. Un carton donne les
      prix, avec et sans questions.
    looks:
      - at: Bocal
        text: "Derrière : des pinces, du boyau et un flacon d’acide pour effacer flétrissures et tatouages."
    also:
      - text: Une table récurée est bordée de sangles. Un bocal y garde les fers de carreau retirés aux porteurs.
      - tone: grim
        text: Une table à sangles attend sous un rang d’avis de recherche. Chaque visage est marqué de pointillés.
        looks:
          - at: Avis
            text: Un second portrait, fait après, est épinglé derrière chacun. C’est toujours le même visage.
  - name: Tripot
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: table, at: scattered}]
    tone: wry
    text: Des tables à dés sont éparses devant une roue de fortune peinte, au mur ${head}. Un avis garantit que seule la
      maison triche.
    looks:
      - at: Roue
        text: À côté, un carreau descellé l’arrête sur le numéro voulu.
      - at: Tables
        text: Un tiroir contient deux dés qui font toujours sept.
    also:
      - text: Des tables de dés font face à la roue de fortune du mur ${head}. Les dettes sont notées à côté, en
          tonnelets et en nuits de portage.
  - name: Bureau des pots-de-vin
    size: [small]
    furniture: [{kind: shelf, at: head}]
    tone: wry
    text: Au mur ${head}, des casiers sont marqués pour le curé, le hobereau, le juge et la mère du juge, avec les
      préférences de chacun.
    looks:
      - at: Casiers
        text: L’un, marqué « Agent Dunois, honnête », contient des vœux d’anniversaire signés de toute la bande.
    also:
      - text: Les casiers du mur ${head} sont au nom du curé, du seigneur et du juge, chacun avec une somme et un terme.
        looks:
          - at: Casiers
            text: Celui du juge contient des reçus signés, que ses héritiers voudraient fort voir brûler.
  - name: Fausse corderie
    size: [large]
    furniture: [{kind: post, at: rows}, {kind: wheel, at: head}]
    text: Des torons courent entre des rangs de poteaux, depuis un rouet du mur ${head}. Ils sont bruns et sentent fort le tabac.
    looks:
      - at: Torons
        text: C’est du tabac, commis pour passer pour un câble de navire. Il semble très solide et rompt sous ${30 lb}.
  - name: Colombier
    size: [small, medium]
    furniture: [{kind: cage, at: walls}, {kind: table, at: corner}]
    tone: wry
    text: Des cages vides bordent les murs, chacune au nom d’un port. À l’écart, un pupitre porte de minuscules rouleaux
      et des bagues.
    looks:
      - at: Rouleaux
        text: Tous parlent de la santé d’une tante. D’après le code resté sur le pupitre, « patraque » veut dire
          quarante tonnelets.
    also:
      - looks:
          - at: Rouleaux
            text: Une grille, sur le pupitre, change leurs nouvelles de famille en dates et en lieux. Une des grèves
              n’est toujours pas gardée.
  - name: Salle du partage
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    tone: wry
    text: Des mâts de navire servent de piliers autour d’une grande table, creusée d’écuelles de diverses tailles, une
      par grade.
    looks:
      - at: Table
        text: Le creux « Veuves » est le plus grand. Le creux « Comptable » a un petit trou au fond.
    also:
      - looks:
          - at: Table
            text: Le creux des veuves est le plus grand. Celui du chef se soulève sur le logement d’un couteau nu.
  - name: Tribunal des gredins
    size: [medium, large]
    place: deep
    furniture: [{kind: throne, at: head}, {kind: cage, at: centre}, {kind: bench, at: walls}]
    tone: wry
    text: Les bancs du jury font face à un box fait d’un casier à homards géant. Au mur ${head}, le fauteuil du juge a
      une serpillière pour perruque.
    looks:
      - at: Box
        text: "Les délits y sont affichés. Les plus graves : moucharder, siffler et payer les droits."
    also:
      - text: Les bancs du jury font face à une cage d’espars goudronnés. Un sac de fèves noires et blanches pend au
          siège du mur ${head}.
        looks:
          - at: Cage
            text: Elle se verrouille du dehors, et retient tout ce qui est moins fort qu’un ogre.
      - tone: grim
        text: Des bancs entourent une cage à chaîne, devant le siège du mur ${head}. Elle est couverte de bernacles
          jusqu’à une main du sommet.
        looks:
          - at: Cage
            text: Les peines sont gravées sur le siège, en marées. La plus lourde est de trois.
  - name: Cabine du capitaine
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: centre}]
    tone: wry
    text: La chambre de poupe d’un navire a été remontée ici, avec des vagues peintes aux fenêtres. Une couchette se
      balance au mur ${head}, derrière une table à cartes.
    looks:
      - at: Table
        text: Un journal intime y révèle que ${founder} avait le mal de mer, et n’embarqua qu’une fois.
    also:
      - looks:
          - at: Table
            text: La carte indique chaque débarcadère secret de ${founder}, avec l’heure de la marée.
  - name: Chapelle des pendus
    size: [medium, large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    tone: wry
    text: Des bancs font face à un autel en bois de potence, au mur ${head}. Des nœuds coulants tranchés pendent
      au-dessus, chacun avec un nom.
    looks:
      - at: Nœuds coulants
        text: Ce sont ceux qui ont échoué. Un nom revient trois fois, avec une note sur l’art de porter un collier
          caché.
    also:
      - looks:
          - at: Nœuds coulants
            text: Tous ont été rachetés au bourreau. Les étiquettes donnent les derniers mots, dont deux indiquent un
              tonnelet enterré.
      - tone: grim
        text: Des nœuds coulants pendent sur l’autel du mur ${head}, fait de bois de potence. Ils sont vides, et tendus
          comme s’ils ne l’étaient pas.
        looks:
          - at: Cordes
            text: Celle qu’on tranche tombe avec un bruit lourd, et quelque chose se traîne sous les bancs.
  - name: Salle des plans
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    tone: wry
    text: Sur la table, une maquette en liège figure un hôtel des douanes au toit amovible. Des pièces d’échecs et une
      vache de bois sont postées autour.
    looks:
      - at: Vache
        text: Le plan épinglé dessous compte dix-neuf étapes et, dès la quatrième, repose entièrement sur la vache.
    also:
      - text: Un hôtel des douanes en liège occupe la table. Des fils y tracent les rondes.
        looks:
          - at: Maquette
            text: Le bâtiment existe toujours au port le plus proche, tout comme l’égout marqué en rouge.
  - name: Salle des trophées
    size: [large]
    place: deep
    furniture: [{kind: statue, at: rows}]
    tone: wry
    text: Des figures de proue s’alignent en rangs, coiffées de chapeaux de gabelous bernés. Une étiquette donne chaque
      fois la date et la ruse.
    looks:
      - at: Chapeaux
        text: L’un, en bon état, est celui d’un commissaire, et vaudrait le salut à n’importe quel péage.
    also:
      - text: Des figures de proue s’alignent, chacune avec le compte de ses passages et la nuit de sa perte.
        looks:
          - at: Figures
            text: L’une, creuse, cache le pavillon et le livre de signaux d’une patache de la douane.
  - name: Salle de la charte
    size: [small, medium]
    place: deep
    furniture: [{kind: chest, at: centre}]
    tone: wry
    text: Un coffre de marin dressé sert à prêter serment. La charte de la bande y est clouée, signée en rond pour que
      nul ne soit le premier.
    looks:
      - at: Charte
        text: Elle fixe le prix d’un œil perdu, interdit de parler politique et met le coucher à midi.
    also:
      - looks:
          - at: Charte
            text: Elle accorde un jour et une nuit de sûreté à l’étranger qui les réclame, la main sur le coffre. Les
              hors-la-loi s’y tiennent encore.
  - name: Planque
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}]
    tone: wry
    text: Une couchette est serrée contre le mur ${head}, sous un calendrier aux mois barrés. Des bateaux en bouteille,
      de plus en plus réussis, occupent chaque recoin.
    looks:
      - at: Couchette
        text: "Un mot est glissé dessous : « Pardon, on t’avait oublié. Ta grâce est arrivée au printemps. »"
    also:
      - looks:
          - at: Couchette
            text: Près de l’oreiller, un tube amène l’air, et tout ce qui se dit dehors.
      - tone: grim
        text: Une couchette est coincée contre le mur ${head}. Des assiettes léchées s’empilent à l’entrée ; les jours
          sont cochés bien après la dernière.
        looks:
          - at: Couchette
            text: "Un billet dit : « Pas un bruit avant mon retour. Moi seul te sais ici. »"
  - name: Cache du siphonneur
    size: [small, medium]
    place: hidden
    furniture: [{kind: barrels, at: walls}]
    text: Des tonnelets bordent les murs, chacun avec un cercle relevé sur un petit trou bouché. Une vrille et une botte de pailles sont posées dessus.
    looks:
      - at: Vrille
        text: Elle perce une planche en une minute, sans un bruit, et fait un bon judas.
  - name: Réduit du mouchard
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    tone: wry
    text: Au mur ${head}, une tablette sert de pupitre, avec un verre pour écouter et un bloc de notes de frais de la
      gabelle.
    looks:
      - at: Notes de frais
        text: Elles sont de trois écritures différentes. Chaque mouchard dénonçait les deux autres.
    also:
      - text: Une tablette sert de pupitre au mur ${head}, avec un verre pour écouter et un bout de crayon à sa ficelle.
        looks:
          - at: Verre
            text: Appliqué au mur, il rend distinct ce qui se dit à côté.
  - name: Salon de la retraite
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: throne, at: centre}, {kind: shelf, at: head}]
    tone: wry
    text: Un fauteuil à bascule, sur un tapis de chiffons, fait face à une étagère de listes de graines et de traités
      d’apiculture, au mur ${head}.
    looks:
      - at: Traités
        text: Sur les pages de garde, ${founder} a essayé cent fois la signature d’un nouveau nom, bien honnête.
    also:
      - looks:
          - at: Traités
            text: L’un renferme le bail d’une chaumière, sous un faux nom, de la main de ${founder}. Nul n’y a jamais
              emménagé.

smugglers-site:
  - le Havre sans Lune
  - le Trou au Brandevin
  - les Caves du Gibet
  - le Terrier des Porteurs
  - la Combe à la Lanterne
  - le Gîte des Faux-Sauniers

smugglers-motifs:
  - name: Coquilles d’huître
    answer: Les porteurs allaient sans lumière, guidés par des coquilles qu’une lueur ou une main suffit à trouver. La
      charnière montre la sortie ; nacre en dessous, elle annonce un trou ou une marche.
    details:
      - text: Une coquille d’huître, collée à la poix, accroche la lumière.
        at: Coquille
        look: Sa charnière indique la sortie.
      - text: Une traînée de coquilles pilées traverse le sol, blanche comme une route.
        at: Traînée
        look: "Elle craque sous le pied : dans le noir, un porteur savait ainsi qu’il tenait le chemin."
      - text: Trois coquilles pendent à un fil poissé, à hauteur de front.
        at: Coquilles
        look: Elles cliquettent si on les frôle. La plus basse montre la sortie.
      - text: Une coquille est fixée à l’envers, au ras du sol.
        look: Juste après, une ornière ferait tomber un coureur.
      - text: Un filet de coquilles brossées pend près d’un pot de poix.
        at: Coquilles
        look: Il y en a trente, de quoi baliser son propre chemin.
  - name: Cercles goudronnés
    answer: Un cercle de tonnelet signale une cache de porteur, toujours à trois pas sur sa gauche, au ras du sol. On y
      trouve de menues fournitures, et l’usage veut qu’on laisse quelque chose en échange.
    details:
      - text: Un cercle de tonnelet noirci pend à un piton.
        look: La cache contient deux chandelles et un briquet.
      - text: Un rond de goudron, large comme un tonnelet, marque la paroi.
        look: Une pierre mobile cache ${20 ft} de cordeau.
      - text: Deux cercles d’osier entrelacés sont coincés dans une fente.
        look: "Cache double : des bas secs et une lampée d’eau-de-vie."
      - text: Un cercle rompu est rattaché avec un lacet.
        look: "La cache ne contient qu’un mot : « Pris le couteau. Je te le dois. J. »"
      - text: Un petit cercle est enfoncé dans le sol, un caillou au milieu.
        look: La cache renferme une bande et une aiguille.
  - name: Lanterne bleue
    tone: grim
    answer: On abandonna ici un mouchard, avec une lanterne sans huile ; il fait encore le signal « Venez, tout va
      bien ». La lueur vient toujours du danger le plus proche, et avertit donc qui apprend à s’en défier.
    details:
      - text: Une lueur bleue cligne deux fois, tout au fond, à hauteur d’homme agenouillé.
        at: Lueur
        look: Il n’y a personne. Elle venait du danger le plus proche.
      - text: Un volet de lanterne s’ouvre et se ferme, tout près.
        at: Volet
        look: Il bat plus vite quand on marche vers un péril.
      - text: Une lanterne à verre bleu est posée par terre. On en a mâché la mèche.
        look: Emportée, elle a quitté le sac dès la salle suivante.
      - text: Toutes les flammes bleuissent un instant, et penchent du même côté.
        at: Flammes
        look: Elles penchent vers le piège ou le repaire le plus proche.
      - text: Dans une tache de clarté bleue, « Tout va bien » est gravé cent fois, les lignes se chevauchant.
        at: Inscription
        look: "On l’a écrit sans lumière. La dernière ligne dit : « Venez, je vous en prie »."
  - name: Étiquettes honnêtes
    tone: wry
    answer: Le peintre de la bande ne supportait pas de mentir, et ne savait que nier. Tout ce que ses écriteaux
      démentent se trouve bien là.
    details:
      - text: Une cruche est étiquetée « Pas du tout de l’eau-de-vie ».
        at: Cruche
        look: Il en reste une gorgée.
      - text: "Un écriteau soigné annonce : « Rien derrière cet écriteau »."
        look: Une niche, avec une chandelle et une lime.
      - text: "Une flèche peinte a pour légende : « Ce n’est pas la sortie »."
        at: Flèche
        look: C’est elle.
      - text: "Une pierre porte, souligné : « Pierre ordinaire »."
        at: Pierre
        look: Elle est en liège, et contient une carotte de tabac.
      - text: Une plaque rappelle qu’aucune fraude n’eut lieu ici pendant quarante ans.
        look: Le tonnage est au dos.

smugglers-anywhere:
  - name: Cave du brandevin
    adds: dry-floor
    furniture: [{kind: barrels, at: scattered}]
    text: Des tonnelets à flanc plat, faits pour la poitrine et le dos, s’empilent avec leurs bretelles.
    looks:
      - at: Tonnelets
        text: Tous sont vides, sauf un. Sa pinte peut flamber ou ranimer.
    also:
      - tone: grim
        text: "Des tonnelets s’empilent dans leurs bretelles. L’un, bien plus long, porte une étiquette de la marine :
          « À rapatrier pour inhumation »."
        looks:
          - at: Tonnelet
            text: On l’a mis en perce, et il est presque à sec.
  - name: Presse à tabac
    furniture: [{kind: screw-press, at: centre}]
    text: Une presse à vis voisine avec des moules qui donnaient au tabac la forme de pains, de semelles et de missels.
    looks:
      - at: Moules
        text: Il reste un pain. Émietté sur une piste, il arrête tout limier.
  - name: Atelier des toiles cirées
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Des carrés de toile huilée attendent l’emballage, près d’un pot de cire et d’un baquet d’essai.
    looks:
      - at: Toile
        text: Il y en a assez pour garder quatre sacs au sec sous l’eau.
  - name: Coin des fausses marques
    furniture: [{kind: brazier, at: corner}]
    text: Des fers aux marques de cinq douanes trempent dans un brasero froid. Une planche est brûlée d’essais.
    looks:
      - at: Fers
        text: Une fois chaud, chacun donne à un fût ou à une caisse l’air d’avoir payé les droits.
    also:
      - tone: grim
        text: Des fers de douane trempent dans un brasero. L’un, à manche court, porte à l’envers les mots A PARLÉ.
        looks:
          - at: Fer
            text: Il est cintré, à peu près à la forme d’un front.
  - name: Fonte de l’argenterie
    furniture: [{kind: hearth, at: head}]
    text: Un creuset dort dans une petite forge, côté ${head}, près d’un seau d’armoiries découpées dans de la vaisselle
      volée.
    looks:
      - at: Armoiries
        text: Ce n’est que de l’étain, mais elles disent quelles maisons furent visitées.
  - name: Dépôt des avirons
    furniture: [{kind: rack, at: head}]
    text: Des avirons noirs, garnis de peau de mouton, se dressent côté ${head} sous une voile brun sombre.
    looks:
      - at: Voile
        text: De nuit, ceux qu’elle couvre sont invisibles à ${20 ft}.
  - name: Réserve des grappins
    furniture: [{kind: rack, at: head}]
    text: Grappins et dragues pendent côté ${head}, avec un seau à fond de verre pour repérer les tonnelets coulés.
    looks:
      - at: Seau
        text: Il montre le fond de toute eau que la lumière atteint. Un grappin a ${30 ft} de bon filin.
  - name: Table des marées
    furniture: [{kind: table, at: head}]
    text: Une roue de lunes en carton domine une table, côté ${head}. Les nuits noires y sont goudronnées.
    looks:
      - at: Roue
        text: Réglée sur aujourd’hui, elle donne la lune et la marée de toute nuit à venir.
  - name: Aire des bâtonniers
    adds: dry-floor
    furniture: [{kind: dummy, at: centre}]
    text: Un cavalier de paille, en habit de dragon, chevauche un tréteau. Des perches de frêne éclatées gisent autour.
    looks:
      - at: Perches
        text: Deux sont entières, et assez longues pour désarçonner un homme.
  - name: Attente des passagers
    furniture: [{kind: bench, at: head}]
    text: Des ballots trop gros pour le voyage s’entassent près d’un banc, côté ${head}. Des adieux en quatre alphabets
      couvrent la paroi.
    looks:
      - at: Ballots
        text: On y trouve de la literie, un berceau et un lexique du pays d’en face.
    also:
      - tone: grim
        text: "Des effets de voyageurs sont triés près d’un banc, côté ${head} : manteaux, bottes, besicles."
        looks:
          - at: Effets
            text: Il s’y joint une pile de lettres, « Bien arrivé », signées et pas encore datées.
  - name: Cache à laine
    furniture: [{kind: sacks, at: scattered}]
    text: Des toisons ont été pressées en balles dures comme du bois, étiquetées houblon. L’air est gras de suint.
    looks:
      - at: Balles
        text: Si l’on coupe ses liens, chacune quintuple de volume, assez pour boucher un couloir.
  - name: Cache d’épices
    furniture: [{kind: crates, at: corner}]
    text: Des cannes creuses et des fromages de bois gisent ouverts près d’une pile de boîtes. L’odeur de girofle
      suffoque.
    looks:
      - at: Boîtes
        text: Il reste trois poignées de poivre éventé. Chacune aveugle une créature un round, sauf sauvegarde contre le
          poison.
  - name: Dépôt des livres interdits
    furniture: [{kind: crates, at: scattered}]
    text: Des feuilles non reliées emplissent des caques, sous un lit de vrais harengs devenus cuir.
    looks:
      - at: Feuilles
        text: C’est une histoire interdite de la maison régnante. Mieux vaut ne pas être pris avec.
  - name: Cale des bêtes
    furniture: [{kind: cage, at: scattered}]
    text: Des cages de voyage imitent des malles et des cartons à chapeau. Des plumes vives et une mue de serpent
      tiennent au grillage.
    looks:
      - at: Cages
        text: Une fiole, attachée à l’une, contient deux doses qui endorment une bête de la taille d’un chien.
    also:
      - tone: grim
        text: Parmi les cages de voyage, l’une est capitonnée, avec une petite chaise et une très grosse serrure.
        looks:
          - at: Cage
            text: "Le connaissement dit : « A l’air d’un enfant. Ne pas se laisser convaincre. » On l’a ouverte avec sa
              clé."
  - name: Atelier du maquignon
    furniture: [{kind: cauldron, at: corner}]
    text: Un baquet de brou de noix attend sous un rang de fausses queues. Des pochoirs à étoiles et à listes pendent à
      un clou.
    looks:
      - at: Baquet
        text: Il teint en brun, pour un mois, un cheval ou une chevelure.
  - name: Forge à rebours
    furniture: [{kind: anvil, at: centre}]
    text: Des fers à poney s’entassent près d’une enclume, les uns à poser à l’envers, les autres à empreinte de vache.
    looks:
      - at: Fers
        text: Un jeu à courroies va sur des bottes, et trompe un pisteur qui n’y regarde pas de près.
  - name: Atelier des doubles fonds
    furniture: [{kind: cart, at: centre}]
    text: Un tombereau à fumier, démonté, montre un second fond doublé d’étain et un essieu creux.
    looks:
      - at: Tombereau
        text: Remonté en un tour, il cache une personne ou ${150 lb}.
  - name: Banc des noircis
    furniture: [{kind: bench, at: head}]
    text: Des pots de suie et de saindoux bordent un banc, côté ${head}, sous un éclat de miroir et des cagoules de
      tricot.
    looks:
      - at: Pots
        text: Il y a de quoi ternir le visage et l’acier de six personnes.
  - name: Poteau des tailles
    furniture: [{kind: post, at: centre}]
    text: Un tronçon de mât est couvert de bâtons cochés, un par porteur, un brin de laine en guise de nom.
    looks:
      - at: Bâtons
        text: Chacun est la moitié d’une paire. Les familles gardent l’autre, et se fient à qui apporte le pendant.
  - name: Poste des sonnettes
    furniture: [{kind: rack, at: head}]
    text: Des lignes de pêche convergent vers un cadre, côté ${head}, où chacune finit par une bouteille et une
      cuillère.
    looks:
      - at: Lignes
        text: L’une est intacte, et tinte quand on traverse la salle voisine.
    also:
      - tone: grim
        text: Des fils d’alarme aboutissent à un rang de bouteilles, côté ${head}. Elles tintent tour à tour, de la plus
          lointaine à la plus proche.
        looks:
          - at: Fils
            text: Tous sont coupés depuis longtemps, à une brasse du cadre.
  - name: Fosse de délestage
    furniture: [{kind: pit, at: centre}]
    text: Un plateau à bascule surplombe une fosse, où un coup de pied envoyait toute une cargaison. Du verre brille au
      fond.
    looks:
      - at: Plateau
        text: Une cheville le tient droit. Sans elle, il verse sa charge de ${10 ft}, pour 1d6 dégâts.
  - name: Cambuse
    furniture: [{kind: hearth, at: head}]
    text: Côté ${head}, le tuyau d’un fourneau de bord se divise en douze, pour disperser la fumée.
    looks:
      - at: Fourneau
        text: Un repas cuit dessus n’attire aucun monstre errant.
  - name: Magasin des épaves
    furniture: [{kind: chest, at: scattered}]
    text: Coffres de bord, panneaux et une cloche de navire s’entassent, blancs de sel, leurs noms burinés.
    looks:
      - at: Cloche
        text: Un frottis rend le nom du bâtiment. Ses armateurs n’ont jamais su où il avait péri.
    also:
      - tone: grim
        text: Des coffres de naufrage entourent un panneau de cabine, encore verrouillé. De l’eau coule sans cesse
          par-dessous.
        looks:
          - at: Panneau
            text: Il ne tient à rien. Tirer le verrou libère un long soupir, et l’eau s’arrête.
  - name: Coin de l’otage
    furniture: [{kind: bed, at: corner}]
    text: Un bon lit de plume tient dans le rayon d’une longue chaîne. Un damier est posé à la limite.
    looks:
      - at: Chaîne
        text: Un maillon, limé presque à fond, est rebouché de mie. Elle mesure ${15 ft}.
    also:
      - tone: grim
        text: Un lit et une chaîne voisinent avec une écritoire. Les demandes de rançon y sont copiées, toujours plus
          courtes et plus mal tracées.
        looks:
          - at: Lettres
            text: À la quatrième, l’auteur passe à la main gauche. L’unique réponse de la famille discute le prix.
  - name: Relais du courrier
    furniture: [{kind: shelf, at: head}]
    text: De vieilles bottes sont clouées côté ${head}, marquées d’un poisson, d’une clé, d’un corbeau. Du papier
      dépasse de quelques-unes.
    looks:
      - at: Bottes
        text: Les billets semblent vierges. Chauffé, l’un donne une façon de frapper à laquelle une auberge voisine
          répond encore.
  - name: Coin du tatoueur
    furniture: [{kind: bench, at: corner}]
    text: Aiguilles et noir de fumée traînent sur un tabouret, sous une planche d’hirondelles et d’ancres. Chaque motif
      répond à un grade.
    looks:
      - at: Planche
        text: Trois points au pouce désignent un porteur juré. Tracés à l’encre, ils donnent +1 à la réaction des
          hors-la-loi.
  - name: Fabrique de cartes
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Des planches de cartes à jouer sèchent sur une table. Il n’y manque que l’as, qui devrait porter le timbre.
    looks:
      - at: Table
        text: Le tiroir contient un jeu fini, dont on apprend à lire les dos en un tour.
  - name: Réserve de gazon
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Des plateaux de gazon et de bruyère secs sont munis de poignées. Des balais à effacer les traces s’y appuient.
    looks:
      - at: Plateaux
        text: Chacun couvre une fosse ou une trappe, que seule une fouille révèle.
  - name: Table de dégustation
    furniture: [{kind: table, at: centre}]
    text: Des verres grands comme des dés et une pipette de cuivre garnissent un panneau d’écoutille. Un paravent sépare
      l’acheteur du vendeur.
    looks:
      - at: Pipette
        text: Elle prélève un échantillon par toute bonde ou tout trou de serrure.
  - name: Sacs de fuite
    adds: dry-floor
    furniture: [{kind: rack, at: head}]
    text: Des havresacs pendent côté ${head}, chacun au-dessus de bottes déjà délacées.
    looks:
      - at: Havresacs
        text: Les vivres sont en poussière. Deux gardent une cape, un briquet et un passeport sous un faux nom.
