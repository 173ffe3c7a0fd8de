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
  - text: Toujours à leur poste
    tone: grim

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
  - text: Les dragons ayant brûlé trois châteaux à cet endroit, ${founder} bâtit le quatrième dessous. Il logeait huit cents soldats et ne montrait au ciel que de l’herbe.
    tone: wry
  - ${capital founder} reçut une frontière à tenir, et trop peu de troupes pour cela. Sa réponse fut une place forte enterrée, d’où une seule compagnie pouvait surgir en cinq endroits.
  - Chaque automne, des pillards sortaient ici de terre, jusqu’au jour où ${founder} les suivit chez eux. L’armée fortifia chaque grotte conquise et resta quatre-vingt-dix ans.
  - text: En exil avec un seul régiment fidèle, ${founder} se retrancha pour préparer la reconquête du trône. Les préparatifs furent si minutieux qu’on ne se mit jamais en marche.
    tone: wry
  - ${capital founder} vit deux fois le même envahisseur brûler les greniers de la plaine. Le col reçut une forteresse à l’épreuve du feu et de la faim, avec trois ans de blé sous le roc.
  - text: ${capital founder} ne dit jamais à la garnison contre quoi elle montait la garde. Les soldats remarquèrent d’eux-mêmes que toutes les archères regardaient vers le bas.
    tone: grim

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
    tone: wry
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
  - story: Une patrouille perdue depuis un mois dans les galeries basses revint, et donna le bon mot de passe. Les hommes étaient froids, et ne mangeaient pas. Chaque nuit, ils relevèrent quelques sentinelles de plus, jusqu’à ce qu’il n’y eût plus personne à relever.
    tone: grim
    traces:
      - name: ${room} aux mots de passe
        text: "Des mots de passe sont inscrits puis barrés, cinq ou six par nuit. Près du dernier : ILS LE SAVAIENT AVANT QUE JE LE DISE."
      - name: ${room} aux pas de givre
        text: Deux semelles de givre sont marquées côte à côte, au garde-à-vous.
        looks:
          - at: Semelles
            text: Fondues, elles se reforment en un tour, tournées vers le responsable.
      - name: ${room} aux gamelles pleines
        text: Douze gamelles sont alignées, leur ration séchée sans qu’on y ait touché.
      - name: ${room} à l’ordre du jour
        text: "Un ordre est affiché : « Toute sentinelle touchera la main de sa relève avant de quitter son poste. »"
      - name: ${room} aux armes posées
        text: Casques et lances ont été déposés dans un ordre parfait. Les traces s’en éloignent au pas.
      - name: ${room} au mot du guetteur
        text: ÇA A LA VOIX DE MON FRÈRE ET ÇA DIT QUE J’AI L’AIR FATIGUÉ est gravé à hauteur d’homme assis.
      - name: ${room} aux chandelles
        text: Des centaines de bouts de chandelle forment un cercle, où il y a place pour un seul.
      - name: ${room} aux miroirs
        text: Des miroirs à barbe pendent à hauteur de bouche, sous les mots SOUFFLEZ ET PASSEZ.

fortress-approach:
  - text: Des remparts herbeux ceignent la colline d’une étoile. Des moutons dorment contre les boulets de pierre à demi enfouis.
    adds: hillside
  - text: Le roc qui domine le col semble naturel tant que le soleil est haut. Le soir, les ombres y révèlent des rangs et des rangs d’archères.
    adds: crag
  - text: Une route militaire file tout droit vers un donjon rasé. De part et d’autre, des bornes blanches marquent les portées de tir.
    adds: lowland
  - text: La carcasse d’un beffroi de siège penche sur un fossé plein d’aulnes. Au-delà se dresse encore un mât sans drapeau.
    adds: hillside
  - text: Des casques plantés sur des pieux garnissent la crête, pour simuler une garnison. Tous ont été tournés vers l’entrée.
    tone: grim
    adds: hillside

fortress-levels:
  - Les Casemates
  - Les Quartiers de la garnison
  - La Haute Cour
  - Les Magasins de siège
  - Les Contre-mines
  - Le Logis des officiers
  - La Seconde Ligne
  - Les Salles de revue
  - text: Les Postes sacrifiés
    tone: grim

fortress-hook:
  - Le régiment levé par ${founder} existe toujours, mais ne peut porter ses couleurs tant qu’on n’a pas sonné aux morts dans ${the room}. Le colonel prête un clairon, et offre une tente et un cheval de selle.
  - Un ingénieur militaire veut savoir pourquoi les vieux murs ont si bien tenu. Il paiera 40 po un sac de mortier gratté dans ${the room}.
  - text: Depuis cinq générations, la chute de la forteresse vaut à une famille le nom de lâches. Elle offre le bouclier de l’aïeul et 25 po pour un rapport honnête sur ce qu’on voit entre l’entrée et ${the room}.
    thing:
      name: Dernier appel
      text: Des noms gravés au bas du mur, sous les mots « Nous sommes restés ». Celui de la famille est le dernier, et un frottis suffira à le laver.
      by: la famille déshonorée
  - text: Selon un vieux traité, la vallée revient au dernier seigneur à avoir posté une sentinelle dans ${the room}. Un baron exemptera de tout péage quiconque y veillera une nuit sous sa livrée.
    tone: wry
  - text: Chaque nuit, la descendante d’un petit tambour l’entend battre l’appel au secours. Elle offre 40 po pour qu’on batte la réponse dans ${the room}.
    tone: grim
    thing:
      name: Tambour
      text: Sa peau frémit toute seule. Trois coups lents signifient « Les renforts arrivent », et l’apaisent.
      by: la descendante du tambour

fortress-caves:
  - name: Grotte du guet
    tone: wry
    size: [small, medium]
    furniture: [{kind: rubble, at: head}]
    text: Un parapet de pierres sèches se dresse côté ${head}. Derrière, deux coudes ont creusé le roc.
    looks:
      - at: Parapet
        text: Un gobelet d’étain retient une liste de mots de passe. Tous se mangent.
    also:
      - looks:
          - at: Parapet
            text: Il couvre deux archers à genoux. Une cordelette en part, pour réveiller la sentinelle suivante.
      - tone: grim
        looks:
          - at: Parapet
            text: "Le cahier du guetteur dit « Rien à signaler » neuf nuits de suite, puis : « Ça a appris à tousser comme Harel. »"
  - name: Grotte des chevaux
    size: [medium, large]
    furniture: [{kind: rack, at: walls}]
    text: Des râteliers à foin sont cloués tout autour, reliés par une longe où pendent des chaussons rembourrés.
    looks:
      - at: Chaussons
        text: Noués sur des bottes ou des sabots, ils étouffent tous les pas. Huit sont en bon état.
  - name: Carrière de boulets
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Des boulets de pierre gisent partout, plus ou moins dégrossis. Un cercle de fer pour les calibrer pend à un piton.
    looks:
      - at: Boulets
        text: Achevés, ils pèsent ${80 lb}, roulent droit et portent des messages grossiers.
    also:
      - looks:
          - at: Boulets
            text: Ceux qui sont finis pèsent ${80 lb} et roulent droit.
  - name: Source des assiégés
    tone: wry
    furniture: [{kind: pool, at: centre}]
    text: Au centre, une jauge est plantée dans une vasque naturelle. Une louche y est enchaînée.
    looks:
      - at: Jauge
        text: Ses marques descendent de LESSIVE PERMISE à CHEVAUX SEULEMENT, puis à PARLEMENTER.
    also:
      - looks:
          - at: Jauge
            text: Elle donne les jours d’eau restant pour huit cents hommes. La source est toujours bonne.
  - name: Refuge des villageois
    size: [medium, large]
    furniture: [{kind: bed, at: scattered}, {kind: hearth, at: corner}]
    text: Des lits de fougère sont groupés par familles, avec un foyer à l’écart. Au-dessus, des noms de maisons sont tracés à la craie.
    looks:
      - at: Noms
        text: Ils suivent l’ordre de la grand-rue, pour que chacun garde ses voisins.
    also:
      - tone: grim
        looks:
          - at: Noms
            text: Un fourrier a noté sous chacun le nombre de bouches, puis le total, puis INUTILES.
  - name: Dépôt des sapeurs
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: baskets, at: corner}]
    text: Des paniers d’osier s’empilent à l’écart, avec des pics courts et des genouillères. Des trous d’exercice grêlent le bas du roc.
    looks:
      - at: Paniers
        text: L’un contient une tarière de ${4 ft}, pour percer des judas dans la terre ou le bois.
  - name: Oratoire des soldats
    tone: wry
    size: [small, medium]
    furniture: [{kind: stalagmite, at: head}]
    text: Côté ${head}, une stalagmite porte un casque que la calcite a scellé. Des dés s’entassent à son pied.
    looks:
      - at: Dés
        text: Chacun vient d’un soldat qui a juré de ne plus jouer. Un bon tiers sont pipés.
    also:
      - text: Côté ${head}, une stalagmite porte un casque soudé par la calcite. Des pointes de flèche s’entassent à son pied.
        looks:
          - at: Pointes
            text: Chacune fut tirée d’un soldat qui survécut. Dix peuvent être remontées.
  - name: Cave d’affinage
    tone: wry
    furniture: [{kind: shelf, at: walls}]
    text: Des banquettes taillées tout autour portent les fromages de réserve de la garnison, datés et noirs de vieillesse.
    looks:
      - at: Fromages
        text: Chacun pèse ${20 lb} et s’ouvre à la hache. Le cœur est mangeable, et même bon.
    also:
      - looks:
          - at: Fromages
            text: Sous un pouce de croûte, l’un est encore bon, et vaut six jours de vivres.
  - name: Champ de pieux
    adds: dry-floor
    furniture: [{kind: stalagmite, at: scattered}]
    text: Les stalagmites ont été taillées en pointe, et du fil rouillé court entre elles à hauteur de tibia.
    looks:
      - at: Fil
        text: Un point blanc marque chaque pas sûr. Qui court ici tombe, sauf sauvegarde.
  - name: Grotte de l’avalanche
    furniture: [{kind: rubble, at: corner}]
    text: Un berceau de poutres pend à la voûte, basculé sur le tas de rocs qu’il retenait. Un bouclier étranger en dépasse.
    looks:
      - at: Berceau
        text: Le recharger prend une heure. Sa corde inflige alors 1d6 dégâts à qui se trouve dessous.
  - name: Grotte des sorties
    furniture: [{kind: bench, at: scattered}]
    text: Des pots de suie et de graisse garnissent les corniches, sous des traces de doigts. Des brassards blancs attendent.
    looks:
      - at: Pots
        text: Il y a de quoi noircir six visages, et autant de lames.
  - name: Cairn des compagnies
    furniture: [{kind: rubble, at: centre}]
    text: Un cairn de galets s’élève sous la voûte qui goutte, chacun gravé d’une marque.
    looks:
      - at: Galets
        text: Chaque soldat en posait un avant la bataille, et le reprenait après. Voici les autres.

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
    adds: dry-floor
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}]
    text: Deux rangs de piliers taillés en coin n’abritent que d’un côté. Les portées de tir sont peintes au sol.
    looks:
      - at: Piliers
        text: Chacun a un marchepied et un carquois du côté abrité. Il reste onze carreaux d’arbalète.
    also:
      - tone: grim
        looks:
          - at: Piliers
            text: Ce sont les faces abritées qui portent des coups de griffe. L’attaque vint de derrière les défenseurs.
  - name: Poste du qui-vive
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: desk, at: head}]
    text: Le pupitre d’une sentinelle s’adosse au mur ${head}, derrière un pavois de fer scellé. Un gong pend à portée de main.
    looks:
      - at: Gong
        text: "Les signaux y sont peints : un coup pour un ami, deux pour un ennemi, trois pour une inspection."
    also:
      - looks:
          - at: Gong
            text: Un coup annonçait un ami, deux un ennemi. Le frapper impose un jet de monstres errants.
  - name: Salle de revue
    adds: dry-floor
    tone: wry
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Les emblèmes des compagnies ornent deux rangs de piliers. Au mur ${head}, une tribune domine un pavé usé en files.
    looks:
      - at: Tribune
        text: Une caisse cachée derrière la rampe grandissait le commandant d’une tête.
    also:
      - looks:
          - at: Tribune
            text: "Le dernier état d’effectif est fixé à la rampe : 611 valides, 90 malades, 12 en patrouille."
      - tone: grim
        looks:
          - at: Pavé
            text: Dans les rangs, une place sur dix a été récurée bien plus que les autres.
  - name: Salle de la baliste
    size: [medium, large]
    place: entrance
    furniture: [{kind: ballista, at: centre}, {kind: rack, at: walls}]
    text: Une baliste sur roues occupe le centre, cordes pourries. Les râteliers des murs portaient ses traits.
    looks:
      - at: Baliste
        text: Avec ${50 ft} de corde et une heure de travail, elle tirera encore un coup.
  - name: Salle des pourparlers
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}]
    text: Au centre, une table est juste trop large pour un coup d’épée. Un drapeau blanc roulé est fiché à un bout.
    looks:
      - at: Table
        text: Le tabouret des visiteurs y est fixé, et on l’a fait un peu trop bas.
    also:
      - looks:
          - at: Table
            text: Des conditions de reddition y sont posées, percées d’un coup de dague à l’endroit de la signature.
  - name: Salle d’état-major
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: La frontière est modelée en plâtre sur une grande table, avec des régiments de plomb et des râteaux pour les pousser.
    looks:
      - at: Table
        text: Collines et gués sont toujours exacts. L’une des routes a été oubliée depuis.
    also:
      - tone: grim
        looks:
          - at: Table
            text: "L’armée de secours y figure, à un jour de marche. Elle est collée, sur un ordre qui dit : « Ne pas avancer. »"
  - name: Logis du commandant
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: Au mur ${head}, un lit d’apparat n’a jamais servi. À l’écart, une paillasse est glissée sous la table de campagne.
    looks:
      - at: Table
        text: Elle porte des lettres aux familles des morts. Il n’y en a pas deux pareilles.
    also:
      - tone: grim
        looks:
          - at: Table
            text: Des lettres de condoléances attendent pour toute la garnison, datées du même jour, et écrites bien avant.
  - name: Salle des drapeaux
    size: [medium, large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: altar, at: head}]
    text: Des bannières usées jusqu’à la trame pendent à deux rangs de piliers. Un autel de tambours s’élève contre le mur ${head}.
    looks:
      - at: Bannières
        text: Sans un souffle d’air, elles frémissent dès qu’on dégaine dans la salle.
  - name: Dernier réduit
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: dais, at: centre}, {kind: barrels, at: walls}]
    text: Au centre, une plate-forme de combat hérissée de pointes monte à hauteur de poitrine. Des tonneaux d’eau bordent les murs.
    looks:
      - at: Plate-forme
        text: Un caisson y contient un sac de chausse-trapes, un drapeau blanc et l’ordre de ne pas s’en servir.
    also:
      - looks:
          - at: Plate-forme
            text: Un coffre y garde un sac de chausse-trapes, et de l’huile pour brûler les drapeaux.
      - tone: grim
        looks:
          - at: Plate-forme
            text: Un coffre contient un sac de jetons, dont un noir, et un seul couteau bien affilé.
  - name: Bureau de la solde
    tone: wry
    size: [small]
    place: deep
    furniture: [{kind: table, at: head}]
    text: Une table de compte en damier s’appuie au mur ${head}. Le rôle des effectifs pend au-dessus, sur son rouleau.
    looks:
      - at: Rôle
        text: Une compagnie a touché des années la solde des chevaux du capitaine, inscrits comme soldats.
    also:
      - looks:
          - at: Rôle
            text: Il accuse onze mois de solde en retard. Les héritiers pourraient encore la réclamer.
  - name: Crypte des héros
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: rows}]
    text: De sobres tombeaux forment deux rangs, alignés comme à la parade. Un casque est scellé sur chacun.
    looks:
      - at: Tombeaux
        text: Le plus beau est celui d’une mule, « qui porta l’eau neuf jours sous les traits ».
    also:
      - looks:
          - at: Tombeaux
            text: Chacun donne un nom, une compagnie et le poste où tomba le soldat. L’un est celui d’un ennemi, honoré comme les autres.
      - tone: grim
        looks:
          - at: Tombeaux
            text: Chacun porte EN PERMISSION JUSQU’AU RAPPEL. Les couvercles ont des poignées à l’intérieur.
  - name: Grand réfectoire
    size: [large]
    place: deep
    furniture: [{kind: table, at: rows}, {kind: hearth, at: head}]
    text: Deux rangs de longues tables font face à l’âtre du mur ${head}. Des boucliers pris à l’ennemi pendent à la voûte, tous datés.
    looks:
      - at: Tables
        text: Chaque soldat y a gravé son nom et son village. Certaines de ces familles y vivent encore.
  - name: Cabinet de l’espion
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: rack, at: head}]
    text: Des uniformes ennemis, une balle de colporteur et un habit de nonne pendent à un râtelier du mur ${head}, près d’un miroir.
    looks:
      - at: Balle
        text: Elle contient de la teinture, un faux nez et un disque à chiffrer à deux alphabets.
    also:
      - looks:
          - at: Balle
            text: Elle contient de la teinture, un livret de solde ennemi et un disque à chiffrer.
  - name: Trou des déserteurs
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: bed, at: scattered}]
    text: Des couvertures volées forment çà et là des nids. Au mur, un calendrier note chaque bataille que leurs occupants ont manquée.
    looks:
      - at: Couvertures
        text: L’une enveloppe une blouse de paysan et un congé dont le nom est en blanc.
    also:
      - text: Des nids de couvertures volées se cachent ici, parmi des insignes décousus et des croûtes de fromage.
  - name: Réserve secrète
    tone: wry
    place: hidden
    furniture: [{kind: barrels, at: walls}]
    text: Des fûts scellés à la poix bordent les murs, marqués NE PAS OUVRIR TANT QU’IL RESTE UN ESPOIR, par ordre de ${founder}.
    looks:
      - at: Fûts
        text: Presque tout est gâté. L’un contient du miel encore bon, un autre quarante paires de chaussettes.
    also:
      - looks:
          - at: Fûts
            text: Presque tout est gâté. L’un contient du miel encore bon, pour dix jours de vivres.
  - name: Chambre du serment
    size: [small, medium]
    place: hidden
    furniture: [{kind: altar, at: centre}]
    text: Au centre, un bloc de pierre est percé de douze fentes à épée. Douze cagoules pendent au mur.
    looks:
      - at: Bloc
        text: Le serment gravé engage les officiers à déposer tout commandant devenu fou. Suivent trois dates.
  - name: Chambrée
    tone: wry
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des couchettes forment deux rangs. Au pied de chacune est peint le plan du paquetage.
    looks:
      - at: Couchettes
        text: Un paquetage parfait est collé en place ; il ne servait qu’aux inspections.
    also:
      - looks:
          - at: Couchettes
            text: Une pierre à aiguiser et une lettre inachevée sont glissées entre les lattes.
      - tone: grim
        looks:
          - at: Couchettes
            text: Chacune a une sangle, posée par son dormeur. Un avis défend de répondre à tout appel fait après minuit.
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
    adds: dry-floor
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dummy, at: centre}]
    text: Deux rangs de piliers sont gainés de corde tailladée. Au centre, un bretteur de bois à pivot tient un sac de sable.
    looks:
      - at: Bretteur
        text: Qui frappe son bouclier reçoit le sac. Le conseil du sergent, BAISSE-TOI, est peint dans son dos.
    also:
      - looks:
          - at: Bretteur
            text: Si l’on frappe son écu, le sac pivote à hauteur de tête, et renverse qui rate sa sauvegarde.
  - name: Forge de l’armurier
    tone: wry
    size: [medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}, {kind: barrels, at: corner}]
    text: Des casques bosselés font la queue près d’une enclume, devant la forge du mur ${head}. À l’écart, un tonneau est monté sur un axe.
    looks:
      - at: Tonneau
        text: Il est à demi plein de sable. En tournant la manivelle pendant un tour, on y dérouille une cotte de mailles.
    also:
      - text: Des casques bosselés s’alignent près d’une enclume, devant la forge du mur ${head}. Un tonneau est monté sur un axe.
  - name: Poste du chirurgien
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Au centre, une table récurée porte un plateau de tire-flèches. Au mur, un homme peint exhibe toutes les blessures possibles.
    looks:
      - at: Homme peint
        text: Chaque plaie est accompagnée de son traitement, et les conseils sont bons pour la plupart.
    also:
      - tone: grim
        looks:
          - at: Homme peint
            text: "On a ajouté au charbon de petites plaies rondes, disposées en cercles. Légende : « Ceux-là, ne pas les ramener. »"
  - name: Atelier des engins
    size: [large]
    furniture: [{kind: wheel, at: centre}, {kind: rack, at: walls}]
    text: Le treuil d’une catapulte inachevée occupe le centre. Des poutres numérotées garnissent les râteliers des murs.
    looks:
      - at: Treuil
        text: Son palan fonctionne encore et permet de lever seul ${400 lb}.
  - name: Salle des signaux
    tone: wry
    size: [small, medium]
    furniture: [{kind: rack, at: head}]
    text: Des cors de cinq tailles pendent à un râtelier du mur ${head}, sous un tableau de sonneries notées en traits longs et brefs.
    looks:
      - at: Cors
        text: Le plus petit sonne encore. Le tableau donne la charge, la retraite, le feu et la soupe.
    also:
      - looks:
          - at: Cors
            text: Le plus petit sonne encore. Le tableau donne la charge, la retraite, le feu et le ralliement.
  - name: Salle de la poix
    adds: dry-floor
    tone: wry
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}]
    text: Un chaudron à bascule, noir jusqu’au bord, occupe le centre. De longues louches y sont prises.
    looks:
      - at: Chaudron
        text: Réchauffée, la poix suffit pour vingt torches, ou pour un sol très collant.
    also:
      - looks:
          - at: Chaudron
            text: Réchauffée, la poix suffit pour vingt torches.
  - name: Moulin de siège
    size: [medium, large]
    furniture: [{kind: millstone, at: centre}, {kind: crates, at: walls}]
    text: Une meule à huit barres occupe le centre. Le long des murs, les huches sont graduées en jours.
    looks:
      - at: Huches
        text: "Des recettes sont collées dedans, de plus en plus bas : pain, pain de glands, son, harnais."
    also:
      - tone: grim
        looks:
          - at: Huches
            text: Le grain manqua au jour 200. Le compte du meunier va jusqu’au jour 310, et la dernière farine est très blanche.
  - name: Salle de police
    tone: wry
    size: [small]
    furniture: [{kind: cage, at: corner}]
    text: À l’écart, une cage est meublée d’un seau et d’un cheval de bois à l’échine tranchante.
    looks:
      - at: Cage
        text: Un même homme l’a signée trente et une fois, de simple soldat à sergent et retour.
    also:
      - looks:
          - at: Cage
            text: Le registre cite une sentinelle endormie après trois nuits de garde. Toute son escouade demanda à partager la peine.
  - name: Comptoir du fourrier
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: shelf, at: walls}]
    text: Au mur ${head}, un comptoir défend des étagères de bottes. Un écriteau indique quel formulaire remplir pour demander un formulaire.
    looks:
      - at: Bottes
        text: Ce sont toutes des gauches, pour décourager le vol. Les droites étaient rangées ailleurs.
    also:
      - text: Au mur ${head}, un comptoir défend des étagères de bottes. Des tailles de bois fendues pendent derrière.
        looks:
          - at: Bottes
            text: Graissées et bourrées de paille, trois paires sont encore bonnes pour la marche.
  - name: Salle de tir
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: dummy, at: head}, {kind: bench, at: walls}]
    text: Un ogre de paille hérissé de traits s’adosse au mur ${head}. Le long des murs, des bancs attendent les archers.
    looks:
      - at: Ogre de paille
        text: On peut sauver neuf flèches. Des points sont peints dessus ; c’est le genou qui vaut le plus.
    also:
      - looks:
          - at: Ogre de paille
            text: Neuf flèches sont récupérables. Les défauts de son armure sont cerclés de rouge.
  - name: Sellerie
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Des selles au cuir fendu garnissent les râteliers des murs. Une tête de cheval en bois porte un chanfrein de fer.
    looks:
      - at: Selles
        text: L’une a une poche à dépêches, avec un cure-pied et ${20 ft} de longe.
  - name: Pigeonnier
    tone: wry
    size: [small]
    furniture: [{kind: cage, at: walls}]
    text: Des cages d’osier vides s’empilent le long des murs, chacune au nom d’un château lointain.
    looks:
      - at: Cages
        text: "Dans l’une traîne un étui à message. Le billet dit : « À vous. Cavalier prend fou. »"
    also:
      - looks:
          - at: Cages
            text: "Un étui à message gît dans l’une. Le billet dit : « Tenez dix jours encore. »"
      - tone: grim
        looks:
          - at: Cages
            text: "Un étui contient l’appel au secours de la place, retourné avec ces mots : « Cette garnison n’existe pas. »"
  - name: Salle des officiers
    tone: wry
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: Une longue table porte des entailles d’éperons. Un portrait de ${founder} surmonte l’âtre du mur ${head}.
    looks:
      - at: Table
        text: "Un registre de paris y repose. L’un reste ouvert : que la forteresse survivra au royaume."
    also:
      - looks:
          - at: Table
            text: Un verre est retourné à la place de chaque officier tué. Deux sont encore à l’endroit.
  - name: Salle des trophées
    tone: wry
    size: [medium, large]
    furniture: [{kind: statue, at: centre}, {kind: pillar, at: rows}]
    text: Des étendards ennemis brisés sont cloués à deux rangs de piliers. Au centre, une idole de pierre captive porte un calot.
    looks:
      - at: Idole
        text: Son nez brille, tant on l’a frotté pour la chance. Elle figure à l’effectif avec le grade de caporal.
    also:
      - text: Des enseignes ennemies brisées sont clouées à deux rangs de piliers. Une idole de pierre captive se dresse entre eux, enchaînée.
        looks:
          - at: Idole
            text: Son peuple vit toujours outre-frontière, et aimerait avoir de ses nouvelles.
  - name: Cantine
    tone: wry
    size: [medium, large]
    furniture: [{kind: barrels, at: head}, {kind: bench, at: scattered}]
    text: Des bancs traînent devant les fûts de bière du mur ${head}. Les chopes sont en cuir, pour faire moins mal.
    looks:
      - at: Fûts
        text: Un tuyau relie l’arrière de chacun à la conduite d’eau.
    also:
      - text: Des bancs sont épars devant les fûts de bière du mur ${head}. Des chopes de cuir pendent en l’air, chacune à son nom.
        looks:
          - at: Chopes
            text: Celles des morts sont bouchées à la poix. Les autres tiennent une pinte, et ne tintent pas.
  - name: Galerie d’écoute
    size: [small, medium]
    furniture: [{kind: well, at: centre}]
    text: Au centre, une peau de tambour bordée de grelots est tendue sur un puits étroit.
    looks:
      - at: Peau
        text: Les grelots frémissent dès qu’une chose plus lourde qu’un poney bouge à moins de ${60 ft}.
    also:
      - tone: grim
        looks:
          - at: Peau
            text: Si on la frappe, le même rythme revient de très bas. La seconde fois, il vient de moins loin.
  - name: Dépôt des pontonniers
    size: [medium, large]
    furniture: [{kind: skiff, at: centre}, {kind: rack, at: walls}]
    text: Au centre, une barque plate repose sur un chariot. Échelles d’assaut et caillebotis garnissent les râteliers des murs.
    looks:
      - at: Échelles
        text: L’une est saine, et se démonte en trois éléments de ${6 ft}.
  - name: Bains de la garnison
    tone: wry
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: Un bassin carrelé occupe le centre, des bancs bordent les murs. Un avis l’attribue à chaque compagnie un jour par mois.
    looks:
      - at: Bassin
        text: Sa mosaïque montre ${founder} terrassant un serpent de mer, fort loin de toute mer.
    also:
      - looks:
          - at: Bassin
            text: La bonde est cadenassée, car l’eau servait aussi de réserve contre le feu.

fortress-site:
  - le Donjon Enfoui
  - la Butte de l’Étoile
  - la Vieille Redoute
  - Dernier-Guet
  - le Fossé du Maréchal
  - le Roc aux Archères

fortress-anywhere:
  - name: Dépôt des pavois
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, des boucliers hauts comme un homme se chevauchent en écailles. Chacun a sa béquille et sa fente.
    looks:
      - at: Pavois
        text: L’un est solide. Il pèse ${30 lb}, et tient debout seul pour couvrir un archer.
  - name: Magasin du biscuit
    adds: dry-floor
    furniture: [{kind: barrels, at: scattered}]
    text: Des barils sont marqués d’une année et de TROIS CENTS RATIONS. Un maillet pend à chacun.
    looks:
      - at: Barils
        text: L’un est resté sec. Trempé une heure, son biscuit fournit dix jours de vivres.
    also:
      - tone: wry
        looks:
          - at: Barils
            text: Une partie du biscuit a été distribuée comme armure, contre reçu.
  - name: Garnison de paille
    adds: dry-floor
    furniture: [{kind: dummy, at: scattered}]
    text: Des soldats de paille, coiffés de vrais casques, attendent sur leur perche qu’on les porte au rempart.
    looks:
      - at: Soldats
        text: Chacun pèse ${10 lb}, et passe pour une sentinelle dans la pénombre.
    also:
      - tone: grim
        text: Des soldats tiennent debout sur des perches, le casque ficelé. De la paille sort des manches de certains.
        looks:
          - at: Soldats
            text: La garnison manqua de paille avant de manquer de postes à garnir.
      - tone: wry
        looks:
          - at: Soldats
            text: L’un a été promu deux fois, pour son sang-froid sous le tir.
  - name: Ligne de repli
    furniture: [{kind: baskets, at: scattered}]
    text: Des gabions pleins de terre sont posés en quinconce, chacun avec son numéro.
    looks:
      - at: Gabions
        text: Chacun couvre un soldat. Ceux de derrière peuvent tirer entre ceux de devant.
  - name: Poste du rémouleur
    furniture: [{kind: millstone, at: centre}]
    text: Une meule est usée jusqu’à la taille d’un fromage. Une gerbe de rouille s’étale derrière elle.
    looks:
      - at: Meule
        text: Un tour de travail refait le fil d’une lame, dans un crissement qui porte loin.
  - name: École des tambours
    furniture: [{kind: bench, at: scattered}]
    text: Des bûches garnies de cuir servent de tambours d’exercice. Les sièges sont très bas.
    looks:
      - at: Cuirs
        text: Les batteries y sont notées. Tout vieux soldat connaît encore « Cessez le combat ».
    also:
      - tone: grim
        looks:
          - at: Sièges
            text: Chacun porte un nom de garçon, barré, puis un autre. L’un en compte onze.
  - name: Réserve des fanaux
    furniture: [{kind: crates, at: corner}]
    text: Des fagots goudronnés s’empilent près d’une corbeille de fer, étiquetés ROUGE, BLANC et FUMÉE.
    looks:
      - at: Fagots
        text: Il en reste un bon de chaque sorte, qui brûle un tour comme annoncé.
  - name: Enclos des prisonniers
    furniture: [{kind: cage, at: centre}]
    text: Un enclos est fait de piques prises à l’ennemi. Des noms étrangers y sont gravés, chacun avec sa rançon.
    looks:
      - at: Noms
        text: Tous sont marqués PAYÉ, sauf un. Son compte dure neuf ans, et finit par « Engagé ».
    also:
      - tone: wry
        looks:
          - at: Noms
            text: La rançon d’un général a été baissée cinq fois. Son camp a fini par payer pour qu’on le garde.
  - name: Dépôt des paquetages
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Des paquetages sont étalés pour la vente, ouverts sur un rasoir, une cuillère et une chemise.
    looks:
      - at: Paquetages
        text: Les enchères sont énormes, car l’argent allait aux veuves. Un briquet fonctionne.
    also:
      - tone: grim
        looks:
          - at: Paquetages
            text: Une chemise porte cinq noms cousus l’un sur l’autre, et cinq reprises au même endroit.
  - name: Corderie des arcs
    furniture: [{kind: rack, at: head}]
    text: Des fils cirés partent de crochets, côté ${head}, et vibrent au moindre souffle.
    looks:
      - at: Fils
        text: Six cordes d’arc sont finies. Nouées bout à bout, elles font ${30 ft}.
  - name: Piquet d’incendie
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Des seaux de cuir pendent près de bacs de sable, avec de longs crocs et une pile de peaux crues.
    looks:
      - at: Peaux
        text: Mouillée, l’une étouffe l’huile en feu, ou en protège quelqu’un pendant un round.
  - name: Cantonnement des éclaireurs
    furniture: [{kind: bed, at: scattered}]
    text: Des capes cousues de feuilles mortes pendent sur les couchages. Une paire de bottes a les semelles à l’envers.
    looks:
      - at: Bottes
        text: Elles laissent des traces inversées, et vont à un grand pied.
  - name: Conseil de guerre
    furniture: [{kind: bench, at: head}]
    text: Côté ${head}, un banc fait face à un tambour, où une épée est posée, la pointe en avant.
    looks:
      - at: Épée
        text: Émoussée, elle ne servait qu’à cela. La pointe vers l’accusé signifiait coupable.
    also:
      - tone: grim
        looks:
          - at: Épée
            text: Elle pivote lentement vers le dernier à avoir fui un combat.
  - name: Camp des familles
    furniture: [{kind: cauldron, at: corner}]
    text: Des couvertures tendues séparent des ménages, près d’une lessiveuse. Une pique d’enfant s’y appuie.
    looks:
      - at: Lessiveuse
        text: Sur le couvercle, une liste dit quelle épouse portait l’eau à quel poste pendant l’assaut.
  - name: Fonderie de balles
    furniture: [{kind: brazier, at: centre}]
    text: Des moules en amande entourent une louche, près d’un tas d’assiettes d’étain à fondre.
    looks:
      - at: Moules
        text: On peut en démouler vingt balles de fronde.
    also:
      - tone: wry
        looks:
          - at: Moules
            text: Ils livrent vingt balles de fronde, toutes marquées ATTRAPE.
  - name: Remise du bélier
    furniture: [{kind: cart, at: centre}]
    text: Un tronc court pend par des chaînes à un bâti roulant. Sa tête de fer est aplatie par l’usage.
    looks:
      - at: Bélier
        text: Décroché, il se porte à quatre, et enfonce du premier coup une porte coincée.
    also:
      - tone: wry
        looks:
          - at: Bélier
            text: CARTE DE VISITE est gravé sur son flanc. Porté à quatre, il enfonce toute porte coincée.
  - name: Chenil de guerre
    furniture: [{kind: cage, at: scattered}]
    text: Des cottes matelassées, taillées pour quatre pattes, pendent aux niches, avec un collier à pointes et un nom.
    looks:
      - at: Cottes
        text: L’une va à un grand chien, et améliore sa classe d’armure de 1.
    also:
      - tone: grim
        text: Toutes les chaînes des niches sont tendues à bout, à l’opposé de la même issue.
        looks:
          - at: Chaînes
            text: Les colliers sont encore bouclés. Ce que fuyaient les chiens n’a pas eu à les ouvrir.
  - name: Terrain des recrues
    text: Des semelles sont peintes en rangs, du foin à chaque pied gauche, de la paille à chaque pied droit.
    looks:
      - at: Semelles
        text: Elles enseignent l’exercice de la pique. En un tour, trois personnes y apprennent à changer de rang sans se gêner.
    also:
      - tone: wry
        looks:
          - at: Semelles
            text: Une piste quitte les rangs, tourne deux fois à gauche et porte le nom de BENOÎT.
  - name: Relais des estafettes
    furniture: [{kind: bench, at: corner}]
    text: Des chaussons et des étuis pendent sur un banc, sous une liste de postes et de distances en pas.
    looks:
      - at: Liste
        text: Elle donne la distance et la direction exactes de l’escalier ou de l’entrée la plus proche.
  - name: Poste de l’horloge
    furniture: [{kind: barrels, at: centre}]
    text: Un tonnelet sur trépied gouttait jadis dans un seau gradué. Une cloche et un maillet le surmontent.
    looks:
      - at: Tonnelet
        text: Rempli, il coule quatre heures, puis fait tomber le maillet sur la cloche.
    also:
      - tone: wry
        looks:
          - at: Tonnelet
            text: Chaque sentinelle a un peu élargi le trou. Un quart de quatre heures dure à présent cinquante minutes.
  - name: Dépôt de récupération
    furniture: [{kind: rubble, at: scattered}]
    text: Flèches, carreaux et boulets ennemis sont triés en tas, pour être renvoyés.
    looks:
      - at: Tas
        text: Un tour de fouille livre 2d6 flèches droites. Certaines portent plusieurs fois la marque des deux armées.
  - name: Magasin des tentes
    furniture: [{kind: sacks, at: scattered}]
    text: Des rouleaux de toile sont rangés par compagnie, avec mâts et sacs de piquets. Ils sentent la vieille herbe.
    looks:
      - at: Rouleaux
        text: Une tente est intacte. Elle abrite quatre personnes et pèse ${20 lb}.
  - name: Coin du maréchal
    furniture: [{kind: anvil, at: centre}]
    text: Des fers à cheval pendent sur une enclume. Les derniers ont été coupés et tordus en pointes.
    looks:
      - at: Pointes
        text: Ce sont des chausse-trapes, forgées une fois les chevaux mangés. Il y en a un plein sac.
  - name: Quartier des enfants perdus
    furniture: [{kind: bed, at: scattered}]
    text: Douze lits ont de meilleures couvertures que l’ordinaire. Un testament est épinglé à chaque oreiller.
    looks:
      - at: Testaments
        text: Ces hommes montaient les premiers à la brèche, contre leur grâce. Chacun lègue tout aux onze autres.
    also:
      - tone: grim
        looks:
          - at: Lits
            text: Les douze sont tièdes, et se creusent un peu quand le groupe est là depuis un tour.
  - name: Poste de l’aumônier
    furniture: [{kind: altar, at: head}]
    text: Côté ${head} se dresse un autel pliant à bretelles. Son rebord est entaillé par les lames qu’on y fit bénir.
    looks:
      - at: Autel
        text: Il contient des médailles d’étain marquées de noms, et une prière assez courte pour se dire en courant.
  - name: Poste d’enfumage
    furniture: [{kind: barrels, at: centre}]
    text: Un tonneau au couvercle percé est raccordé à un soufflet de forge. Des plumes roussies sortent des joints.
    looks:
      - at: Tonneau
        text: Allumé et attisé, il emplit ${30 ft} de couloir d’une fumée aveuglante pendant un tour.
  - name: Atelier du tailleur
    furniture: [{kind: table, at: corner}]
    text: Des surcots aux couleurs de ${founder} attendent d’être reprisés. Presque tous les trous sont devant.
    looks:
      - at: Surcots
        text: Quatre sont mettables. Les familles d’anciens soldats en connaissent encore l’insigne.
    also:
      - tone: wry
        looks:
          - at: Surcots
            text: Ceux des officiers sont réversibles, aux couleurs de l’ennemi.
  - name: Dernier carré
    furniture: [{kind: bones, at: centre}]
    text: Des boucliers gisent en cercle serré, bord sur bord, des os au-dedans, des armes brisées au-dehors.
    looks:
      - at: Cercle
        text: Au cœur se dresse une hampe nue. Le drapeau est enroulé autour d’un squelette, sous la cotte.
    also:
      - tone: grim
        text: Des boucliers cernent un tas d’ossements. Tous sont tournés vers l’intérieur.
        looks:
          - at: Boucliers
            text: Ils sont enfoncés de face. Ce que les soldats encerclaient n’est pas parmi les os.
  - name: Atelier des sacs à terre
    furniture: [{kind: rubble, at: corner}]
    text: Des sacs vides bâillent sur un cadre, près d’un tas de gravier. Les pleins sont empilés comme des pains.
    looks:
      - at: Sacs
        text: En un tour, deux personnes en barrent un passage jusqu’à la poitrine.
  - name: Coin des invalides
    furniture: [{kind: bench, at: scattered}]
    text: Des sièges entourent une bataille figurée en bouchons et en boutons. Des béquilles s’y appuient.
    looks:
      - at: Bataille
        text: Elle montre comment le col fut tourné par un sentier de chèvres, qui existe toujours.
    also:
      - tone: wry
        looks:
          - at: Bataille
            text: L’ennemi a grossi à chaque récit, et déborde à présent dans le couloir.

fortress-motifs:
  - name: Corde de repli
    answer: "Une corde permettait aux soldats de se replier dans la fumée ou le noir. Ses nœuds glissent vers les profondeurs et accrochent vers l’entrée : qui la tient s’oriente sans lumière."
    details:
      - text: Une corde goudronnée court dans des pitons, à hauteur de hanche, nouée à chaque pas.
        look: Les nœuds glissent quand on va vers le fond.
      - text: Une main courante tranchée a été raboutée avec un ceinturon.
        at: Main courante
        look: Elle relie encore l’entrée à la suite du chemin.
      - text: Des plaquettes pendent à une corde noire, taillées pour se lire au toucher.
        at: Plaquettes
        look: Leurs encoches comptent les issues de l’endroit.
      - text: Un gantelet serre encore un bout de corde à nœuds.
        at: Gantelet
        look: Son porteur allait vers le fond. On récupère ${20 ft} de bonne corde.
      - text: Une file d’anneaux vides passe ici, une touffe de chanvre goudronné dans chacun.
        look: Les touffes sont tirées vers l’issue la plus profonde.
  - name: Écus rouges
    answer: La garnison cachait de petites réserves en cas d’encerclement, signalées par un écu rouge. La cache est toujours derrière une pierre libre, un pas à gauche.
    details:
      - text: Un écu rouge, haut d’une main, est peint au pochoir près du sol.
        look: À sa gauche, une pierre cache six flèches.
      - text: La suie couvre presque un petit écu rouge.
        look: Deux torches sont cachées un pas à gauche.
      - text: Une pierre est tirée de son trou, près d’un écu peint en rouge.
        look: "La cache ne contient qu’un mot : « Tout pris. Pardon. Nous restons trois. »"
      - text: Un écu peint en rouge est barré de blanc.
        look: La barre signalait des pansements. Bandes et vinaigre sont à gauche.
      - text: On a voulu gratter un emblème rouge, dont il reste la pointe.
        look: La cache de gauche contient quatre pitons et un maillet.
  - name: Dernière sentinelle
    tone: grim
    answer: Une sentinelle jamais relevée fait encore sa ronde, invisible. Qui répond « Ami » sent une tape sur l’épaule avant la prochaine embuscade. Qui dit « Je vous relève » la libère, et ne dort plus avant d’avoir quitté la place.
    details:
      - text: Un murmure rauque demande qui vive, à une coudée de distance.
        at: Murmure
        look: Il attend « Ami », et suit quiconque se tait.
      - text: Une lance se tient droite sans appui, et oscille un peu.
        at: Lance
        look: Elle s’abaisse en travers du chemin jusqu’à ce qu’on dise « Ami ».
      - text: Une haleine fume en un point, à hauteur de bouche.
        look: "À toute question, elle répond : « C’est le matin ? Vous êtes la relève ? »"
      - text: Dix pas de ronde sont creusés dans la pierre. Les empreintes commencent en bottes et finissent en os.
        look: "Qui s’y tient se sent traversé, et entend : « Qui vive ? »"
      - text: RIEN À SIGNALER est gravé des milliers de fois, toujours plus faiblement.
        look: Le dernier date de cette nuit, et finit par un point d’interrogation.
  - name: Soldat Flemmard
    tone: wry
    answer: Le soldat Flemmard servit vingt-deux ans sans qu’un sergent le trouvât jamais. Partout où il a laissé sa marque, un recoin cache une personne, qu’on ne découvre qu’avec 6 sur 1d6.
    details:
      - text: FLEMMARD N’EST PAS PASSÉ ICI est écrit d’une craie nonchalante.
        look: Juste dessous, un creux cache une personne.
      - text: Un avis prie quiconque a vu le soldat Flemmard de le décrire.
        at: Avis
        look: Il pend devant sa cachette, à une place.
      - text: Un coin d’oreiller dépasse de ce qui semble être de la pierre.
        at: Pierre
        look: C’est une toile peinte, avec une place derrière.
      - text: Un balai et un seau portent FLEMMARD, REVIENT DE SUITE.
        look: L’écriteau est coulé en bronze. Son recoin est à portée de main.
      - text: Un ruban d’ancienneté est cloué là, marqué À RETIRER.
        look: Flemmard le contemplait d’une corniche, où l’on tient caché.
