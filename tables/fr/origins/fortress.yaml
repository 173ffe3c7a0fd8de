fortress-founder:
  - la maréchale Edda Varroc
  - le châtelain Bram d’Outrey
  - la margrave Isaude de Quélen
  - le général Torvald Moellon
  - le comte Godry de Hersan
  - la capitaine Senna Lépine
  - le gouverneur Ulf Carradin
  - la duchesse Mahaut Brandon
  - le commandeur Josse Averne
  - le baron Hasque Dorrois
  - la sénéchale Pétra Gault
  - le prince Aldemar

fortress-title:
  - Le Dernier Carré de ${founder}
  - La Forteresse de ${founder}
  - Par ordre de ${founder}
  - Le ${fortress-work} ${fortress-epithet}
  - Sous le ${fortress-work} ${fortress-epithet}
  - Sous l’étendard ${fortress-epithet}
  - Les renforts ne viendront pas
  - La Longue Garde
  - Tenir jusqu’à l’aube
  - Le Donjon à l’envers
  - Tambours sous la frontière
  - La Garnison de poussière

fortress-epithet:
  - gris
  - englouti
  - abandonné
  - brisé
  - sans sommeil
  - du dernier jour
  - rouge
  - des ombres

fortress-work:
  - Bastion
  - Réduit
  - Fort
  - Rempart
  - Donjon
  - Château

fortress-founding:
  - Les dragons ayant brûlé trois châteaux à cet endroit, ${founder} bâtit le quatrième dessous. Il logeait huit cents soldats et ne montrait au ciel que de l’herbe.
  - ${capital founder} reçut une frontière à tenir, et trop peu de troupes pour cela. Sa réponse fut une place forte enterrée, d’où une seule compagnie pouvait surgir en cinq endroits.
  - Chaque automne, des pillards sortaient ici de terre, jusqu’au jour où ${founder} les suivit chez eux. L’armée fortifia chaque grotte conquise et resta quatre-vingt-dix ans.
  - En exil avec un seul régiment fidèle, ${founder} se retrancha pour préparer la reconquête du trône. Les préparatifs furent si minutieux qu’on ne se mit jamais en marche.

fortress-fall:
  - story: La forteresse tint quatorze mois contre une grande armée sans céder un pas. Puis le fourrier, qui vendait les vivres et redoutait un inventaire, drogua la garde de nuit et fit entrer l’ennemi. La garnison se battit de salle en salle, en chemise.
    traces:
      - name: ${room} ${room~barricadé|barricadée|barricadés|barricadées}
        built: true
        text: Une barrière de pavés arrachés gît en tas. Elle fut bâtie à la hâte, et prise à revers.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} ${room~ensanglanté|ensanglantée|ensanglantés|ensanglantées}
        built: true
        text: Des squelettes gisent où ils ont combattu, les uns en mailles étrangères, les autres pieds nus et en chemise.
        furniture: [{kind: bones, at: scattered}]
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: Quatre cent vingt jours de siège sont notés à la craie, chacun suivi de TENU. Le suivant n’a que son numéro.
      - name: ${room} en sommeil
        built: true
        text: Le squelette d’une sentinelle est assis à l’écart, sans blessure, une chope sur les genoux.
        furniture: [{kind: bones, at: corner}]
        looks:
          - at: Chope
            text: "Elle est encroûtée de sirop de pavot et étiquetée : « Avec les compliments du fourrier. »"
      - name: ${room} ${room~ensablé|ensablée|ensablés|ensablées}
        text: Des sacs de vivres gisent éventrés, tous marqués FARINE et signés du fourrier. Il n’en a coulé que du sable.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: "Un ordre est cloué là : « Inventaire de tous les vivres demain à l’aube. Présence du fourrier exigée. »"
      - name: ${room} aux flèches de craie
        text: De petites flèches courent sur le mur à hauteur de hanche, légendées dans la langue de l’ennemi.
        looks:
          - at: Flèches
            text: L’orthographe est mauvaise, et les sept ont la même boucle que sur les étiquettes des vivres de la garnison.
      - name: ${room} aux murs criblés
        text: "Les murs sont hérissés de flèches. Au milieu, quelqu’un a gravé : ILS AVAIENT LA CLÉ."
      - name: ${room} ${room~pillé|pillée|pillés|pillées}
        text: L’emblème d’une armée étrangère est barbouillé au-dessus d’une corde de pendu tranchée et d’une écharpe de fourrier.
        looks:
          - at: Écharpe
            text: "Un billet y est épinglé, dans la langue de l’ennemi : « Payé comme convenu, puis comme mérité. »"
  - story: Après cinq assauts d’hiver manqués, l’héritier de ${founder} en ordonna un sixième, et la garnison refusa de marcher. Les officiers tinrent un mois une partie de la place contre leurs propres troupes. Puis les soldats élurent général un cuisinier, qui renvoya chacun chez soi.
    traces:
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        text: CINQ, ÇA SUFFIT s’étale au goudron sur le mur, au-dessus de cinq longues colonnes de noms.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: L’ordre d’un sixième assaut, prévu au cœur de l’hiver, est placardé ici. Il a servi de cible à fléchettes.
      - name: ${room} aux galons
        text: Des insignes de grade jonchent le sol, leurs fils encore pendants.
      - name: ${room} ${room~barricadé|barricadée|barricadés|barricadées}
        built: true
        text: Deux parapets de gravats se sont affaissés à quelques pas l’un de l’autre. Sur chacun gisent les boucliers du même régiment.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: "Un scrutin est dépouillé sur le mur : sergent Dufresne 88, personne 140, le cuistot 412."
      - name: ${room} ${room~roussi|roussie|roussis|roussies}
        text: On a brûlé ici le registre des punitions et le poteau du fouet. Des traces de bottes montrent qu’on a dansé.
      - name: ${room} aux épées brisées
        text: Des épées d’officier ont été enfoncées dans une fente du mur et cassées net. Sous chacune, un reçu à la craie.
      - name: ${room} au blason
        text: Les armes de ${founder} sont peintes au mur. Une louche y remplace l’épée.
      - name: ${room} à l’abandon
        text: Raquettes et paquetages d’hiver sont alignés, distribués mais jamais portés. Un avis graisseux pend au-dessus.
        looks:
          - at: Avis
            text: "On y lit : « Ordre général nº 1. Rentrez chez vous. Prenez une tourte. »"
  - story: Faute d’enlever la place, l’ennemi passa un an à la saper, tandis que la garnison creusait à sa rencontre. Les assiégeants mirent enfin le feu à leurs étais, et firent crouler bien plus que prévu. La fumée envahit toutes les salles, et les deux armées s’enfuirent ensemble.
    traces:
      - name: ${room} ${room~effondré|effondrée|effondrés|effondrées}
        built: true
        text: Une partie de la voûte gît en tas, mêlée d’étais calcinés d’un bois étranger.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} sous la suie
        text: Une suie grasse, qui sent le lard, monte du bas des murs. Elle est venue par les fentes du sol.
      - name: ${room} aux aguets
        text: Des bols s’alignent au pied du mur, près d’une peau de tambour semée de pois.
        looks:
          - at: Bols
            text: Chacun a son relevé de rides à la craie, sous le titre « On creuse ». Les distances diminuent de jour en jour.
      - name: ${room} au sol affaissé
        text: Le sol ploie comme un hamac, et l’on passerait la main dans les lézardes des murs.
      - name: ${room} à la brèche
        built: true
        text: D’un côté débouche un trou de sape, comblé de terre. Alentour gisent des pelles courtes et des épées plus courtes encore.
        furniture: [{kind: rubble, at: corner}]
      - name: ${room} sous étais
        text: Des faisceaux de hampes de pique calent les murs bombés. Ils grincent dès qu’on hausse la voix.
      - name: ${room} au plan de sape
        text: "Deux réseaux de galeries sont dessinés au mur : NOUS en blanc, EUX en rouge. Le rouge finit ici, sur un point d’interrogation."
      - name: ${room} en désordre
        text: Les boucliers de deux armées gisent pêle-mêle, parmi des masques de chiffon. Toutes les traces vont dans le même sens.
      - name: ${room} à l’inscription
        text: "Un message est gravé au ras du sol, en deux langues : « Trêve. Restez sous la fumée. Tenez la ceinture de celui de devant. »"

fortress-approach:
  - Des remparts herbeux ceignent la colline d’une étoile. Des moutons dorment contre les boulets de pierre à demi enfouis.
  - Le roc qui domine le col semble naturel tant que le soleil est haut. Le soir, les ombres y révèlent des rangs et des rangs d’archères.
  - Une route militaire file tout droit vers un donjon rasé. De part et d’autre, des bornes blanches marquent les portées de tir.
  - La carcasse d’un beffroi de siège penche sur un fossé plein d’aulnes. Au-delà se dresse encore un mât sans drapeau.

fortress-levels:
  - Les Casemates
  - Les Quartiers de la garnison
  - La Haute Cour
  - Les Magasins de siège
  - Les Contre-mines
  - Le Logis des officiers
  - La Seconde Ligne
  - Les Salles de revue

fortress-hook:
  - Le régiment levé par ${founder} existe toujours, mais ne peut porter ses couleurs tant qu’on n’a pas sonné aux morts dans ${the room}. Le colonel prête un clairon, et offre une tente et un cheval de selle.
  - Un ingénieur militaire veut savoir pourquoi les vieux murs ont si bien tenu. Il paiera 40 po un sac de mortier gratté dans ${the room}.
  - text: Depuis cinq générations, la chute de la forteresse vaut à une famille le nom de lâches. Elle offre le bouclier de l’aïeul et 25 po pour un rapport honnête sur ce qu’on voit entre l’entrée et ${the room}.
    thing:
      name: Dernier appel
      text: Des noms gravés au bas du mur, sous les mots « Nous sommes restés ». Celui de la famille est le dernier, et un frottis suffira à le laver.
      by: la famille déshonorée
  - Selon un vieux traité, la vallée revient au dernier seigneur à avoir posté une sentinelle dans ${the room}. Un baron exemptera de tout péage quiconque y veillera une nuit sous sa livrée.

fortress-caves:
  - name: Grotte du guet
    size: [small, medium]
    furniture: [{kind: rubble, at: head}]
    text: Un parapet de pierres sèches se dresse côté ${head}. Derrière, deux coudes ont creusé le roc.
    looks:
      - at: Parapet
        text: Un gobelet d’étain retient une liste de mots de passe. Tous se mangent.
  - name: Grotte des chevaux
    size: [medium, large]
    furniture: [{kind: rack, at: walls}]
    text: Des râteliers à foin sont cloués tout autour, reliés par une longe où pendent des chaussons rembourrés.
    looks:
      - at: Chaussons
        text: Noués sur des bottes ou des sabots, ils étouffent tous les pas. Huit sont en bon état.
  - name: Carrière de boulets
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Des boulets de pierre gisent partout, plus ou moins dégrossis. Un cercle de fer pour les calibrer pend à un piton.
    looks:
      - at: Boulets
        text: Achevés, ils pèsent ${80 lb}, roulent droit et portent des messages grossiers.
  - name: Source des assiégés
    furniture: [{kind: pool, at: centre}]
    text: Au centre, une jauge est plantée dans une vasque naturelle. Une louche y est enchaînée.
    looks:
      - at: Jauge
        text: Ses marques descendent de LESSIVE PERMISE à CHEVAUX SEULEMENT, puis à PARLEMENTER.
  - name: Refuge des villageois
    size: [medium, large]
    furniture: [{kind: bed, at: scattered}, {kind: hearth, at: corner}]
    text: Des lits de fougère sont groupés par familles, avec un foyer à l’écart. Au-dessus, des noms de maisons sont tracés à la craie.
    looks:
      - at: Noms
        text: Ils suivent l’ordre de la grand-rue, pour que chacun garde ses voisins.
  - name: Dépôt des sapeurs
    size: [small, medium]
    furniture: [{kind: crates, at: corner}]
    text: Des paniers d’osier s’empilent à l’écart, avec des pics courts et des genouillères. Des trous d’exercice grêlent le bas du roc.
    looks:
      - at: Paniers
        text: L’un contient une tarière de ${4 ft}, pour percer des judas dans la terre ou le bois.
  - name: Oratoire des soldats
    size: [small, medium]
    furniture: [{kind: stalagmite, at: head}]
    text: Côté ${head}, une stalagmite porte un casque que la calcite a scellé. Des dés s’entassent à son pied.
    looks:
      - at: Dés
        text: Chacun vient d’un soldat qui a juré de ne plus jouer. Un bon tiers sont pipés.
  - name: Cave d’affinage
    furniture: [{kind: shelf, at: walls}]
    text: Des banquettes taillées tout autour portent les fromages de réserve de la garnison, datés et noirs de vieillesse.
    looks:
      - at: Fromages
        text: Chacun pèse ${20 lb} et s’ouvre à la hache. Le cœur est mangeable, et même bon.

fortress-rooms:
  - name: Salle des gardes
    size: [small, medium]
    place: entrance
    furniture: [{kind: brazier, at: centre}, {kind: rack, at: walls}]
    text: Autour d’un brasero, des capes de guet à l’ourlet roussi pendent aux râteliers. Une ardoise donne les tours de garde.
    looks:
      - at: Ardoise
        text: À « Qui garde la colline ? », il faut répondre « La colline nous garde. »
  - name: Souricière
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}]
    text: Deux rangs de piliers taillés en coin n’abritent que d’un côté. Les portées de tir sont peintes au sol.
    looks:
      - at: Piliers
        text: Chacun a un marchepied et un carquois du côté abrité. Il reste onze carreaux d’arbalète.
  - name: Poste du qui-vive
    size: [small]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Le pupitre d’une sentinelle s’adosse au mur ${head}, derrière un pavois de fer scellé. Un gong pend à portée de main.
    looks:
      - at: Gong
        text: "Les signaux y sont peints : un coup pour un ami, deux pour un ennemi, trois pour une inspection."
  - name: Salle de revue
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Les emblèmes des compagnies ornent deux rangs de piliers. Au mur ${head}, une tribune domine un pavé usé en files.
    looks:
      - at: Tribune
        text: Une caisse cachée derrière la rampe grandissait le commandant d’une tête.
  - name: Salle de la baliste
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: centre}, {kind: rack, at: walls}]
    text: Une baliste sur roues occupe le centre, cordes pourries. Les râteliers des murs portaient ses traits.
    looks:
      - at: Baliste
        text: Avec ${50 ft} de corde et une heure de travail, elle tirera encore un coup.
  - name: Salle des pourparlers
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}]
    text: Au centre, une table est juste trop large pour un coup d’épée. Un drapeau blanc roulé est fiché à un bout.
    looks:
      - at: Table
        text: Le tabouret des visiteurs y est fixé, et on l’a fait un peu trop bas.
  - name: Salle d’état-major
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: La frontière est modelée en plâtre sur une grande table, avec des régiments de plomb et des râteaux pour les pousser.
    looks:
      - at: Table
        text: Collines et gués sont toujours exacts. L’une des routes a été oubliée depuis.
  - name: Logis du commandant
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: Au mur ${head}, un lit d’apparat n’a jamais servi. À l’écart, une paillasse est glissée sous la table de campagne.
    looks:
      - at: Table
        text: Elle porte des lettres aux familles des morts. Il n’y en a pas deux pareilles.
  - name: Salle des drapeaux
    size: [medium, large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: altar, at: head}]
    text: Des bannières usées jusqu’à la trame pendent à deux rangs de piliers. Un autel de tambours s’élève contre le mur ${head}.
    looks:
      - at: Bannières
        text: Sans un souffle d’air, elles frémissent dès qu’on dégaine dans la salle.
  - name: Dernier réduit
    size: [medium, large]
    place: deep
    furniture: [{kind: dais, at: centre}, {kind: barrels, at: walls}]
    text: Au centre, une plate-forme de combat hérissée de pointes monte à hauteur de poitrine. Des tonneaux d’eau bordent les murs.
    looks:
      - at: Plate-forme
        text: Un caisson y contient un sac de chausse-trapes, un drapeau blanc et l’ordre de ne pas s’en servir.
  - name: Bureau de la solde
    size: [small]
    place: deep
    furniture: [{kind: table, at: head}]
    text: Une table de compte en damier s’appuie au mur ${head}. Le rôle des effectifs pend au-dessus, sur son rouleau.
    looks:
      - at: Rôle
        text: Une compagnie a touché des années la solde des chevaux du capitaine, inscrits comme soldats.
  - name: Crypte des héros
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: rows}]
    text: De sobres tombeaux forment deux rangs, alignés comme à la parade. Un casque est scellé sur chacun.
    looks:
      - at: Tombeaux
        text: Le plus beau est celui d’une mule, « qui porta l’eau neuf jours sous les traits ».
  - name: Grand réfectoire
    size: [large]
    place: deep
    furniture: [{kind: table, at: rows}, {kind: hearth, at: head}]
    text: Deux rangs de longues tables font face à l’âtre du mur ${head}. Des boucliers pris à l’ennemi pendent à la voûte, tous datés.
    looks:
      - at: Tables
        text: Chaque soldat y a gravé son nom et son village. Certaines de ces familles y vivent encore.
  - name: Cabinet de l’espion
    size: [small]
    place: hidden
    furniture: [{kind: rack, at: head}]
    text: Des uniformes ennemis, une balle de colporteur et un habit de nonne pendent à un râtelier du mur ${head}, près d’un miroir.
    looks:
      - at: Balle
        text: Elle contient de la teinture, un faux nez et un disque à chiffrer à deux alphabets.
  - name: Trou des déserteurs
    size: [small, medium]
    place: hidden
    furniture: [{kind: bed, at: scattered}]
    text: Des couvertures volées forment çà et là des nids. Au mur, un calendrier note chaque bataille que leurs occupants ont manquée.
    looks:
      - at: Couvertures
        text: L’une enveloppe une blouse de paysan et un congé dont le nom est en blanc.
  - name: Réserve secrète
    place: hidden
    furniture: [{kind: barrels, at: walls}]
    text: Des fûts scellés à la poix bordent les murs, marqués NE PAS OUVRIR TANT QU’IL RESTE UN ESPOIR, par ordre de ${founder}.
    looks:
      - at: Fûts
        text: Presque tout est gâté. L’un contient du miel encore bon, un autre quarante paires de chaussettes.
  - name: Chambre du serment
    size: [small, medium]
    place: hidden
    furniture: [{kind: altar, at: centre}]
    text: Au centre, un bloc de pierre est percé de douze fentes à épée. Douze cagoules pendent au mur.
    looks:
      - at: Bloc
        text: Le serment gravé engage les officiers à déposer tout commandant devenu fou. Suivent trois dates.
  - name: Chambrée
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des couchettes forment deux rangs. Au pied de chacune est peint le plan du paquetage.
    looks:
      - at: Couchettes
        text: Un paquetage parfait est collé en place ; il ne servait qu’aux inspections.
  - name: Magasin des piques
    size: [medium, large]
    furniture: [{kind: rack, at: rows}]
    text: Deux rangs de râteliers numérotés portent des piques que la rouille a liées en gerbes. Une chaîne les traverse toutes.
    looks:
      - at: Piques
        text: Les fers sont perdus, mais quelques hampes font de bonnes perches de ${12 ft}.
  - name: Atelier du fléchier
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: barrels, at: walls}]
    text: Pots de colle et plumes fendues couvrent une table centrale. Des baquets de fûts nus longent les murs.
    looks:
      - at: Table
        text: On y fait une douzaine de flèches en une heure. La seule achevée a un sifflet pour pointe.
  - name: Salle d’armes
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: centre}]
    text: Deux rangs de piliers sont gainés de corde tailladée. Au centre, un bretteur de bois à pivot tient un sac de sable.
    looks:
      - at: Bretteur
        text: Qui frappe son bouclier reçoit le sac. Le conseil du sergent, BAISSE-TOI, est peint dans son dos.
  - name: Forge de l’armurier
    size: [medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}, {kind: barrels, at: corner}]
    text: Des casques bosselés font la queue près d’une enclume, devant la forge du mur ${head}. À l’écart, un tonneau est monté sur un axe.
    looks:
      - at: Tonneau
        text: Il est à demi plein de sable. En tournant la manivelle pendant un tour, on y dérouille une cotte de mailles.
  - name: Poste du chirurgien
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Au centre, une table récurée porte un plateau de tire-flèches. Au mur, un homme peint exhibe toutes les blessures possibles.
    looks:
      - at: Homme peint
        text: Chaque plaie est accompagnée de son traitement, et les conseils sont bons pour la plupart.
  - name: Atelier des engins
    size: [large]
    furniture: [{kind: wheel, at: centre}, {kind: rack, at: walls}]
    text: Le treuil d’une catapulte inachevée occupe le centre. Des poutres numérotées garnissent les râteliers des murs.
    looks:
      - at: Treuil
        text: Son palan fonctionne encore et permet de lever seul ${400 lb}.
  - name: Salle des signaux
    size: [small, medium]
    furniture: [{kind: rack, at: head}]
    text: Des cors de cinq tailles pendent à un râtelier du mur ${head}, sous un tableau de sonneries notées en traits longs et brefs.
    looks:
      - at: Cors
        text: Le plus petit sonne encore. Le tableau donne la charge, la retraite, le feu et la soupe.
  - name: Salle de la poix
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}]
    text: Un chaudron à bascule, noir jusqu’au bord, occupe le centre. De longues louches y sont prises.
    looks:
      - at: Chaudron
        text: Réchauffée, la poix suffit pour vingt torches, ou pour un sol très collant.
  - name: Moulin de siège
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}, {kind: crates, at: walls}]
    text: Une meule à huit barres occupe le centre. Le long des murs, les huches sont graduées en jours.
    looks:
      - at: Huches
        text: "Des recettes sont collées dedans, de plus en plus bas : pain, pain de glands, son, harnais."
  - name: Salle de police
    size: [small]
    furniture: [{kind: cage, at: corner}]
    text: À l’écart, une cage est meublée d’un seau et d’un cheval de bois à l’échine tranchante.
    looks:
      - at: Cage
        text: Un même homme l’a signée trente et une fois, de simple soldat à sergent et retour.
  - name: Comptoir du fourrier
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: shelf, at: walls}]
    text: Au mur ${head}, un comptoir défend des étagères de bottes. Un écriteau indique quel formulaire remplir pour demander un formulaire.
    looks:
      - at: Bottes
        text: Ce sont toutes des gauches, pour décourager le vol. Les droites étaient rangées ailleurs.
  - name: Salle de tir
    size: [medium, large]
    furniture: [{kind: statue, at: head}, {kind: bench, at: walls}]
    text: Un ogre de paille hérissé de traits s’adosse au mur ${head}. Le long des murs, des bancs attendent les archers.
    looks:
      - at: Ogre de paille
        text: On peut sauver neuf flèches. Des points sont peints dessus ; c’est le genou qui vaut le plus.
  - name: Sellerie
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Des selles au cuir fendu garnissent les râteliers des murs. Une tête de cheval en bois porte un chanfrein de fer.
    looks:
      - at: Selles
        text: L’une a une poche à dépêches, avec un cure-pied et ${20 ft} de longe.
  - name: Pigeonnier
    size: [small]
    furniture: [{kind: cage, at: walls}]
    text: Des cages d’osier vides s’empilent le long des murs, chacune au nom d’un château lointain.
    looks:
      - at: Cages
        text: "Dans l’une traîne un étui à message. Le billet dit : « À vous. Cavalier prend fou. »"
  - name: Salle des officiers
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: Une longue table porte des entailles d’éperons. Un portrait de ${founder} surmonte l’âtre du mur ${head}.
    looks:
      - at: Table
        text: "Un registre de paris y repose. L’un reste ouvert : que la forteresse survivra au royaume."
  - name: Salle des trophées
    size: [medium, large]
    furniture: [{kind: statue, at: centre}, {kind: pillar, at: rows}]
    text: Des étendards ennemis brisés sont cloués à deux rangs de piliers. Au centre, une idole de pierre captive porte un calot.
    looks:
      - at: Idole
        text: Son nez brille, tant on l’a frotté pour la chance. Elle figure à l’effectif avec le grade de caporal.
  - name: Cantine
    size: [medium, large]
    furniture: [{kind: barrels, at: head}, {kind: bench, at: scattered}]
    text: Des bancs traînent devant les fûts de bière du mur ${head}. Les chopes sont en cuir, pour faire moins mal.
    looks:
      - at: Fûts
        text: Un tuyau relie l’arrière de chacun à la conduite d’eau.
  - name: Galerie d’écoute
    size: [small, medium]
    furniture: [{kind: well, at: centre}]
    text: Au centre, une peau de tambour bordée de grelots est tendue sur un puits étroit.
    looks:
      - at: Peau
        text: Les grelots frémissent dès qu’une chose plus lourde qu’un poney bouge à moins de ${60 ft}.
  - name: Dépôt des pontonniers
    size: [medium, large]
    furniture: [{kind: cart, at: centre}, {kind: rack, at: walls}]
    text: Au centre, une barque plate repose sur un chariot. Échelles d’assaut et caillebotis garnissent les râteliers des murs.
    looks:
      - at: Échelles
        text: L’une est saine, et se démonte en trois éléments de ${6 ft}.
  - name: Bains de la garnison
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: Un bassin carrelé occupe le centre, des bancs bordent les murs. Un avis l’attribue à chaque compagnie un jour par mois.
    looks:
      - at: Bassin
        text: Sa mosaïque montre ${founder} terrassant un serpent de mer, fort loin de toute mer.
