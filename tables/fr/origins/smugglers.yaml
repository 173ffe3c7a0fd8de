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
  - Le ${smugglers-house} aux doubles fonds
  - Rien à déclarer
  - Parole de voleur
  - À la lanterne sourde
  - La Part du roi
  - Eau-de-vie et vieux os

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
  - Quand la Couronne taxa le sel, ${founder} creusa un trou pour y serrer quelques sacs. La Couronne taxa ensuite l’eau-de-vie, la dentelle et le thé, et le trou suivit.
  - Après une pendaison bâclée, ${founder} découvrit qu’une personne légalement morte ne peut être accusée de rien. Le repaire creusé sur la foi de ce principe abrita tous les voleurs de trois comtés.
  - ${capital founder} obtint du roi une concession d’étain là où il n’y en avait pas. Quarante ans durant, les galeries s’étendirent, les charrettes roulèrent de nuit, et nul ne demanda à voir d’étain.
  - Cinq bandes se ruinaient l’une l’autre quand ${founder} les persuada de partager un entrepôt. Il devint une ville enterrée, avec ses lois et la stricte défense de voler à l’intérieur.

smugglers-fall:
  - story: Le fidèle comptable de la bande était un gabelou, et ce depuis dix-neuf ans. La nuit du grand partage, tout le monde étant là et ivre, il donna un coup de sifflet. Deux cents cavaliers du roi prirent le repaire avant l’aube.
    traces:
      - name: ${room} sous séquestre
        text: La marque de la Couronne est peinte sur tout, y compris le plafond et un rat crevé.
      - name: ${room} aux fûts défoncés
        text: Des cercles et des douves brisées jonchent le sol. Une tache brune fait le tour des murs à hauteur de cheville, et sent encore un peu l’eau-de-vie.
      - name: ${room} au mur criblé
        text: Des carreaux d’arbalète aux couleurs d’un régiment hérissent un mur. La seule riposte fut une chope, qui gît cabossée dessous.
      - name: ${room} en fête
        text: Des guirlandes de dentelle volée pendent en loques autour des mots JOYEUX PARTAGE. Des bottes de cavalier ont piétiné des chapeaux de papier.
      - name: ${room} au numéro
        text: Un petit numéro est peint au mur, d’une belle main de comptable. Le plan perdu par un soldat porte le même, de la même main.
      - name: ${room} aux menottes
        text: Des menottes en surplus sont alignées, chacune étiquetée d’un nom. Les étiquettes donnent aussi le sobriquet, et le bon tour de poignet.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: Un avis de primes énumère toute la bande. Chaque ligne est cochée, sauf « Le Comptable », annotée « Des nôtres ».
      - name: ${room} aux sabres collés
        text: Des sabres pendent au mur, prêts à servir. Tous sont pris dans leur fourreau par de la colle de bureau.
      - name: ${room} à l’inscription
        text: "Près d’un anneau de fer, un prisonnier a gravé : « Dix-neuf ans, Gratte-Papier. Tu as tenu mon garçon sur les fonts. »"
  - story: "Le vieux chef mourut sans dire où était enterrée la caisse commune. Chacun, sûr qu’un autre savait, se mit à creuser le jour et à suriner la nuit. Il n’y avait jamais eu de magot : le chef avait tout dépensé à leur servir des pensions."
    traces:
      - name: ${room} au sol éventré
        built: true
        text: Le sol a été creusé en dix endroits, et les déblais laissés en tas. Certains trous ont été creusés deux fois.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} ${room~dépouillé|dépouillée|dépouillés|dépouillées}
        built: true
        text: Le plâtre est arraché jusqu’à la dernière miette, et une croix de craie marque chaque pierre sondée.
      - name: ${room} ${room~ensanglanté|ensanglantée|ensanglantés|ensanglantées}
        built: true
        text: Des squelettes gisent çà et là, chacun une bêche dans les mains et un couteau dans le dos.
        furniture: [{kind: bones, at: scattered}]
      - name: ${room} aux murs griffonnés
        text: Les derniers mots du chef, « Je me suis occupé de tout », sont écrits au mur et décortiqués en anagrammes.
      - name: ${room} en parcelles
        text: Des traits de craie divisent le sol en concessions, chacune marquée d’un sobriquet et d’une menace.
      - name: ${room} aux noms rayés
        text: Une liste intitulée QUI ÉTAIT À SON CHEVET est gravée au mur. Huit noms sur neuf sont rayés, avec la date.
      - name: ${room} aux tessons
        text: Une paillasse est calée debout contre le mur, derrière un demi-cercle de verre pilé et des chapelets de cuillères.
      - name: ${room} aux reçus
        text: Des reçus gisent piétinés, jetés de côté par les fouilleurs.
        looks:
          - at: Reçus
            text: Ils attestent quarante ans de versements aux veuves de la bande et aux porteurs estropiés. Le dernier donne un solde nul.
      - name: ${room} ${room~saccagé|saccagée|saccagés|saccagées}
        built: true
        text: Le couvercle d’un énorme coffre gît arraché de ses gonds. « Veillez les uns sur les autres » est peint dedans, et lardé de coups de couteau.
  - story: La bande alluma un faux fanal pour échouer un navire marchand, et rentra la cargaison sans une pensée pour l’équipage. À la nuit sans lune suivante, l’équipage vint la chercher, sortant de la mer à la file. Il reprit chaque ballot, et enrôla les contrebandiers pour les porter.
    traces:
      - name: ${room} sous le sel
        text: Une croûte de sel marin couvre les murs à hauteur d’homme, bien au-dessus de toute marée.
      - name: ${room} aux empreintes
        text: Des pieds nus ont traversé le sol à la file, chaque empreinte ourlée de bernacles. Il en sort plus qu’il n’en est entré.
      - name: ${room} au varech
        text: Des algues sèches pendent à chaque arête et à chaque crochet, à la hauteur d’une épaule qui passe.
      - name: ${room} aux eaux saumâtres
        text: L’eau de mer monte ici aux genoux. Elle gagne ou perd deux doigts au gré de la marée lointaine.
        flooded: true
      - name: ${room} à l’inventaire
        text: "Le manifeste d’un navire est gravé au mur avec un coquillage. Chaque article est noté « Recouvré », et la dernière ligne ajoute : « Matelots, 43, neufs »."
      - name: ${room} au fanal éteint
        text: Une lanterne de naufrageur, aplatie, est clouée au mur par un épissoir. Du sable s’en écoule.
      - name: ${room} au sol rayé
        text: Des talons ont rayé le sol, deux par deux. Au bout d’une trace gît une botte, un crabe mort dedans.
      - name: ${room} à la supplique
        text: "Des emballages vides marqués BONNE INTENTION sont bien pliés sous ces mots à la craie : « Prenez tout. Nous vous entendions appeler. Pardon. »"
      - name: ${room} aux talismans
        text: On a posé en hâte des fers à cheval, des signes sacrés et une rangée de planches. Les planches sont enfoncées et criblées de tarets.

smugglers-approach:
  - Une auberge incendiée se dresse seule sur la lande, avec des écuries pour soixante poneys et des lits pour deux. Des chemins creux y convergent de partout.
  - Un gibet penche sur l’horizon, muni d’une poulie et d’un crochet à lanterne dont nul bourreau n’eut jamais besoin. Les ajoncs couvrent la pente.
  - Le cimetière compte trois cents tombes, pour un hameau de cinq feux. Plusieurs stèles ont une cheminée.
  - Des écriteaux annoncent la peste, des vipères, des sables mouvants et un taureau, tous de la même main. Au-delà, un bon sentier s’enfonce dans une combe boisée.

smugglers-levels:
  - Les Caves à eau-de-vie
  - Le Quartier des receleurs
  - Les Coulées des porteurs
  - La Planque
  - Les Celliers du capitaine
  - Les Galeries aux dentelles
  - Les Garnis des coupe-bourses
  - La Longue Cale

smugglers-hook:
  - text: Un échevin respectable craint que son nom de famille ne soit gravé quelque part dans le vieux repaire, sans doute dans ${the room}. Il offre 60 po pour qu’on y récure les murs sans poser de questions.
    thing:
      name: Nom de l’échevin
      text: Gravé en haut du mur, en tête d’une liste de parts. Le récurer prend trois tours ; un frottis pris avant permettrait de le tenir à vie.
      by: l’échevin
  - La gabelle tient ouvert depuis des générations le dossier de ${founder}, et ne peut le clore avant qu’un mandat soit lu dans ${the room}. Un commis las offre 50 po et un laissez-passer pour tous les péages.
  - La grand-mère d’un aubergiste a demandé qu’on disperse ses cendres dans ${the room}, sans jamais dire pourquoi. La famille offre un poney et un tonnelet qui n’a payé aucun droit.
  - Les voleurs de la ville n’admettent que ceux qui ont tracé leur marque dans ${the room}, et le fils de leur reine a peur d’y aller. Elle devra un service à qui la tracera pour lui.

smugglers-caves:
  - name: Bassin de mouillage
    furniture: [{kind: pool, at: centre}]
    text: Des cordes plongent dans un bassin profond, depuis des piquets plantés au bord. Chacune a un flotteur de liège, déguisé d’une plume de mouette.
    looks:
      - at: Cordes
        text: Elles remontent un chapelet de tonnelets crevés de longue date, et un bon grappin.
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
    text: Côté ${head}, un râtelier porte des draps, des chaînes et un manteau de cocher sans tête, aux yeux percés dans la poitrine. Un tour de rôle y est épinglé.
    looks:
      - at: Manteau
        text: Il est enduit d’une chose qui luit encore en vert, et viderait la rue d’un village.
  - name: Grotte du bouilleur
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: corner}]
    text: Un alambic cabossé trône au centre, son tuyau fourré dans une fissure de la voûte. Des tonnelets s’empilent à l’écart.
    looks:
      - at: Tonnelets
        text: L’un contient deux chopines d’une gnôle qui brûle comme l’huile de lampe, et en a à peu près le goût.
  - name: Trou du canot
    size: [large]
    furniture: [{kind: cart, at: centre}, {kind: crates, at: scattered}]
    text: Un canot noir repose sur un ber à roues, parmi des caisses brisées, bien loin de toute eau utile. Ses avirons sont gainés de peau de mouton.
    looks:
      - at: Canot
        text: Il a un nom différent sur chaque bord, et un double fond où tient une personne.
  - name: Fausse cache
    size: [medium, large]
    furniture: [{kind: crates, at: scattered}]
    text: Des caisses traînent sous quelques branchages, très mal cachées. Chacune est marquée CONTREBANDE au pochoir.
    looks:
      - at: Caisses
        text: Elles contenaient des navets, tombés en poussière. Une note rappelle d’en laisser trouver aux gabelous chaque printemps.
  - name: Galerie des siffleurs
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: Un siège de guetteur est taillé dans un haut rocher. Des oiseaux sont dessinés alentour, chacun sur une ligne de points et de traits.
    looks:
      - at: Oiseaux
        text: "Ils enseignent les appels de la bande. Courlis : « la voie est libre ». Chouette : « cachez-vous ». Poule : « j’ai oublié le signal »."
  - name: Carré des anonymes
    furniture: [{kind: rubble, at: scattered}]
    text: De longs cairns sans nom s’étendent çà et là. Sur chacun, une pipe en terre et une chope retournée.
    looks:
      - at: Cairns
        text: "L’un ne recouvre qu’un billet : « Pas mort, parti à l’étranger. Continuez le deuil. »"

smugglers-rooms:
  - name: Vestibule du mot de passe
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    text: Au mur ${head}, un tabouret de sentinelle attend sous une ardoise de mots de passe. Un gourdin pend à côté, étiqueté « Deuxième essai ».
    looks:
      - at: Ardoise
        text: "Les mots changent chaque semaine. Dessous, on lit : « Arrêtez de les écrire sur l’ardoise »."
  - name: Fausse chapelle
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: altar, at: head}]
    text: Des bancs font face à un autel nu, au mur ${head}. Les missels sont des blocs de bois, et chaque agenouilloir a une bonde.
    looks:
      - at: Autel
        text: Le dessus se retourne en comptoir de taverne. Les numéros des cantiques sont les prix.
  - name: Halle de déchargement
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: cart, at: centre}]
    text: Un char à foin stationne entre des rangs d’étais matelassés de sacs. Ses roues sont bandées de chiffons.
    looks:
      - at: Char
        text: Le foin n’est qu’une coque de chaume à charnières, sous laquelle on tient à quatre.
  - name: Consigne des couteaux
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: Au mur ${head}, un râtelier numéroté recevait les armes des visiteurs. Un écriteau dit « Toutes », et un plus petit « Celle-là aussi ».
    looks:
      - at: Râtelier
        text: Nul n’a réclamé une cuillère affûtée, un gant plombé et une épingle à chapeau longue comme l’avant-bras.
  - name: Boutique du croque-mort
    size: [small, medium]
    place: entrance
    furniture: [{kind: tomb, at: walls}]
    text: Des cercueils s’appuient aux murs, sous un tarif de bon goût. Tous ont des poignées de corde lissées par l’usage, et sentent le tabac.
    looks:
      - at: Cercueils
        text: Dans l’un, un registre montre que la même tante a été enterrée trente et une fois.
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
    furniture: [{kind: table, at: rows}, {kind: pillar, at: walls}]
    text: "Des étals s’alignent entre des poteaux à enseignes : Cuillères démarquées, Chevaux reteints, Alibis minute."
    looks:
      - at: Étals
        text: Le marchand d’alibis a laissé son stock. Chaque carte place le porteur à un baptême, à des lieues de là.
  - name: École des tire-laine
    size: [small, medium]
    furniture: [{kind: statue, at: centre}]
    text: Au centre, un mannequin porte un habit de gentilhomme cousu de grelots. Des pas d’enfant sont peints autour.
    looks:
      - at: Mannequin
        text: Sa poche la plus profonde, très difficile à atteindre en silence, contient un berlingot et un diplôme.
  - name: Cabinet des serrures
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Des serrures de toutes sortes sont vissées aux râteliers des murs, chacune avec un temps record et un sobriquet à la craie.
    looks:
      - at: Serrures
        text: La dernière est marquée « Jamais ». C’est un bloc plein percé d’un trou de clé, où deux bons crochets sont restés.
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
    text: Une cuve se dresse parmi des étagères de caramel et de belles étiquettes. On y persuadait un tonnelet d’eau-de-vie d’en devenir trois.
    looks:
      - at: Étagères
        text: "Une boîte de perles de verre numérotées éprouve toute boisson : elles coulent ou flottent selon l’eau qu’on y a mise."
  - name: Garde-robe
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Des râteliers portent une robe d’évêque, des voiles de veuve, une peau d’ours et des uniformes de gabelou. De fausses moustaches encadrent un miroir fêlé.
    looks:
      - at: Râteliers
        text: Trois tenues ont échappé aux mites. Celle de veuve cache un harnais pour huit bouteilles.
  - name: Officine du faussaire
    size: [small]
    furniture: [{kind: table, at: head}]
    text: Au mur ${head}, un pupitre est jonché de sceaux taillés dans des navets, à présent ratatinés. Des permis en blanc pendent à une ficelle.
    looks:
      - at: Permis
        text: L’un peut servir. Il autorise le porteur à convoyer « les marchandises » jusqu’à « destination », par ordre.
  - name: Salon du receleur
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: throne, at: head}]
    text: Au mur ${head}, un profond fauteuil toise, par-dessus une table, le tabouret aux pieds sciés du vendeur. Une balance pend entre les deux.
    looks:
      - at: Balance
        text: Un fil relie un plateau au fauteuil, d’où un petit doigt ôtait un tiers du poids.
  - name: Taverne borgne
    size: [medium, large]
    furniture: [{kind: table, at: scattered}, {kind: barrels, at: head}]
    text: Les tables sont placées pour que chacun ait le dos couvert. Des fûts en perce longent le mur ${head}, sous une enseigne toute noire.
    looks:
      - at: Tables
        text: Une gaine de couteau est clouée sous chaque place. L’une a encore sa lame.
  - name: Soupente des hamacs
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: Des hamacs pendent sur trois étages entre des rangs de poteaux. Chacun a sa botte attachée et un nœud coulant à portée de main.
    looks:
      - at: Hamacs
        text: Une secousse sur la corde maîtresse les fait tous tomber. Quatre peuvent servir de lits ou de filets.
  - name: Salle des dentelles
    size: [small]
    furniture: [{kind: statue, at: centre}]
    text: Un mannequin de bois écarte les bras. Des repères montrent combien de dentelle on peut y enrouler sans éveiller les soupçons.
    looks:
      - at: Mannequin
        text: Il tourne à la pédale, et ficellerait un prisonnier en quelques secondes.
  - name: Fabrique de thé
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: hearth, at: head}]
    text: Des tables de séchage s’alignent devant un poêle, au mur ${head}. Des feuilles de haie y sont étalées, plus ou moins devenues du thé.
    looks:
      - at: Feuilles
        text: La recette demande du frêne, de la teinture verte et des crottes de mouton. Une tasse fait vomir sur-le-champ.
  - name: Salle des signaux
    size: [small]
    furniture: [{kind: shelf, at: head}]
    text: Des lanternes à long bec d’étain garnissent une étagère du mur ${head}, près d’un calendrier des nuits sans lune.
    looks:
      - at: Lanternes
        text: L’une fonctionne. Elle jette à ${60 ft} un point de lumière grand comme une pièce, invisible de côté.
  - name: École des chiens
    size: [medium]
    furniture: [{kind: cage, at: walls}]
    text: Des niches d’osier bordent les murs, où pendent de fausses fourrures à la taille d’un chien. Un chapeau de gabelou mâchonné danse au bout d’un ressort.
    looks:
      - at: Fourrures
        text: Leur doublure reçoit ${10 lb} de marchandise, et le chien paraît seulement gras.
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
    text: Des râteliers proposent béquilles, bandeaux et jambes de bois, loués à la journée. Une planche montre comment faire des ulcères au savon.
    looks:
      - at: Béquilles
        text: L’une est creuse et contient une chopine. Une autre se déplie en échelle de ${8 ft}.
  - name: Échoppe du carabin
    size: [small]
    furniture: [{kind: table, at: centre}]
    text: Une table récurée, bordée de sangles, porte un bocal de pointes de carreau extraites. Un carton donne les prix, avec et sans questions.
    looks:
      - at: Bocal
        text: "Derrière : des pinces, du boyau et un flacon d’acide pour effacer flétrissures et tatouages."
  - name: Tripot
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: table, at: scattered}]
    text: Des tables à dés sont éparses devant une roue de fortune peinte, au mur ${head}. Un avis garantit que seule la maison triche.
    looks:
      - at: Roue
        text: À côté, un carreau descellé l’arrête sur le numéro voulu.
      - at: Tables
        text: Un tiroir contient deux dés qui font toujours sept.
  - name: Bureau des pots-de-vin
    size: [small]
    furniture: [{kind: shelf, at: head}]
    text: Au mur ${head}, des casiers sont marqués pour le curé, le hobereau, le juge et la mère du juge, avec les préférences de chacun.
    looks:
      - at: Casiers
        text: L’un, marqué « Agent Dunois, honnête », contient des vœux d’anniversaire signés de toute la bande.
  - name: Fausse corderie
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: wheel, at: head}]
    text: Des torons courent entre des rangs de poteaux, depuis un rouet du mur ${head}. Ils sont bruns et sentent fort le tabac.
    looks:
      - at: Torons
        text: C’est du tabac, commis pour passer pour un câble de navire. Il semble très solide et rompt sous ${30 lb}.
  - name: Colombier
    size: [small, medium]
    furniture: [{kind: cage, at: walls}, {kind: table, at: corner}]
    text: Des cages vides bordent les murs, chacune au nom d’un port. À l’écart, un pupitre porte de minuscules rouleaux et des bagues.
    looks:
      - at: Rouleaux
        text: Tous parlent de la santé d’une tante. D’après le code resté sur le pupitre, « patraque » veut dire quarante tonnelets.
  - name: Salle du partage
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    text: Des mâts de navire servent de piliers autour d’une grande table, creusée d’écuelles de diverses tailles, une par grade.
    looks:
      - at: Table
        text: Le creux « Veuves » est le plus grand. Le creux « Comptable » a un petit trou au fond.
  - name: Tribunal des gredins
    size: [medium, large]
    place: deep
    furniture: [{kind: throne, at: head}, {kind: cage, at: centre}, {kind: bench, at: walls}]
    text: Les bancs du jury font face à un box fait d’un casier à homards géant. Au mur ${head}, le fauteuil du juge a une serpillière pour perruque.
    looks:
      - at: Box
        text: "Les délits y sont affichés. Les plus graves : moucharder, siffler et payer les droits."
  - name: Cabine du capitaine
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: centre}]
    text: La chambre de poupe d’un navire a été remontée ici, avec des vagues peintes aux fenêtres. Une couchette se balance au mur ${head}, derrière une table à cartes.
    looks:
      - at: Table
        text: Un journal intime y révèle que ${founder} avait le mal de mer, et n’embarqua qu’une fois.
  - name: Chapelle des pendus
    size: [medium, large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    text: Des bancs font face à un autel en bois de potence, au mur ${head}. Des nœuds coulants tranchés pendent au-dessus, chacun avec un nom.
    looks:
      - at: Nœuds coulants
        text: Ce sont ceux qui ont échoué. Un nom revient trois fois, avec une note sur l’art de porter un collier caché.
  - name: Salle des plans
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: Sur la table, une maquette en liège figure un hôtel des douanes au toit amovible. Des pièces d’échecs et une vache de bois sont postées autour.
    looks:
      - at: Vache
        text: Le plan épinglé dessous compte dix-neuf étapes et, dès la quatrième, repose entièrement sur la vache.
  - name: Salle des trophées
    size: [large]
    place: deep
    furniture: [{kind: statue, at: rows}]
    text: Des figures de proue s’alignent en rangs, coiffées de chapeaux de gabelous bernés. Une étiquette donne chaque fois la date et la ruse.
    looks:
      - at: Chapeaux
        text: L’un, en bon état, est celui d’un commissaire, et vaudrait le salut à n’importe quel péage.
  - name: Salle de la charte
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: centre}]
    text: Un coffre de marin dressé sert à prêter serment. La charte de la bande y est clouée, signée en rond pour que nul ne soit le premier.
    looks:
      - at: Charte
        text: Elle fixe le prix d’un œil perdu, interdit de parler politique et met le coucher à midi.
  - name: Planque
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}]
    text: Une couchette est serrée contre le mur ${head}, sous un calendrier aux mois barrés. Des bateaux en bouteille, de plus en plus réussis, occupent chaque recoin.
    looks:
      - at: Couchette
        text: "Un mot est glissé dessous : « Pardon, on t’avait oublié. Ta grâce est arrivée au printemps. »"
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
    text: Au mur ${head}, une tablette sert de pupitre, avec un verre pour écouter et un bloc de notes de frais de la gabelle.
    looks:
      - at: Notes de frais
        text: Elles sont de trois écritures différentes. Chaque mouchard dénonçait les deux autres.
  - name: Salon de la retraite
    size: [small, medium]
    place: hidden
    furniture: [{kind: throne, at: centre}, {kind: shelf, at: head}]
    text: Un fauteuil à bascule, sur un tapis de chiffons, fait face à une étagère de listes de graines et de traités d’apiculture, au mur ${head}.
    looks:
      - at: Traités
        text: Sur les pages de garde, ${founder} a essayé cent fois la signature d’un nouveau nom, bien honnête.
