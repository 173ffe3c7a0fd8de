temple-founder:
  - l’abbesse Orrine Vael
  - le prieur Tancrède Oule
  - mère Issalie Creuse
  - le hiérarque Bellamond
  - le chanoine Édric Tollet
  - la prélate Yseult Marrin
  - frère Robin Ancelet
  - l’oracle Senneth Drais
  - l’archidiacre Corvane
  - saint Ulmery
  - le préchantre Gaudric Fagne
  - sœur Avrile Coille

temple-title:
  - La Veille de ${founder}
  - Un requiem pour ${founder}
  - L’Hérésie de ${founder}
  - Le Sanctuaire du ${temple-emblem} ${temple-epithet}
  - Sous le ${temple-emblem} ${temple-epithet}
  - Le Cloître du saint ${temple-epithet}
  - Le Chœur ${temple-epithet}
  - Où s’agenouillaient les pèlerins
  - Nul ne sonne les vêpres
  - Le Dieu sous la colline
  - Un cierge pour les impies
  - Le Temple des prières sans réponse
  - {text: "La Prière exaucée", tone: grim}
  - {text: "De retour pour les vêpres", tone: wry}

temple-epithet:
  - voilé
  - creux
  - de cendre
  - sans sommeil
  - aux neuf voix
  - en pleurs
  - parjure
  - muet

temple-emblem:
  - Bourdon
  - Flambeau
  - Ciboire
  - Diadème
  - Calice
  - Soleil
  - Psautier

temple-founding:
  - En s’abritant ici d’un orage, ${founder} entendit dans le roc une voix prédire l’heure de l’éclaircie. Dix ans plus tard, trois cents fidèles avaient creusé un temple vers celui qui parlait.
  - Les villes ne voulant pas entendre que les dieux vivent en bas et non en haut, ${founder} mena ici quarante familles. Elles taillèrent leur sanctuaire à la main, comptant chaque panier de déblais pour une prière.
  - Une fièvre n’ayant épargné qu’un village dans toute la province, ${founder} fit vœu de bâtir un temple. Chaque pèlerin venu guérir payait d’une journée de pioche, et les salles s’étendirent pendant soixante ans.
  - ${capital founder} sauva une flamme d’une abbaye en feu et jura que nul vent ne l’atteindrait plus. Un ordre naquit pour l’entretenir sous terre, avec une règle pour chaque heure du jour.
  - {text: "Les enfants d’un village se mirent à prier dans leur sommeil, tous tournés vers le même coin de terre. ${capital founder} le fit creuser pour leur montrer qu’il n’y avait rien, puis fit bâtir le temple.", tone: grim}

temple-fall:
  - story: ${capital founder} mourut sans nommer de successeur, et deux prétendants produisirent chacun un signe du ciel. Le clergé se scinda en Rouges et en Blancs, qui se partagèrent le temple. À la fête qui devait les réconcilier, tous vinrent avec un gourdin sous la robe.
    traces:
      - name: ${room} ${room~divisé|divisée|divisés|divisées}
        text: Une bande peinte traverse le sol et monte aux murs, rouge d’un bord et blanche de l’autre.
        looks:
          - at: Bande
            text: La pierre est usée des deux côtés, mais nul n’a jamais marché sur la peinture.
      - name: ${room} aux murs rouges
        tone: wry
        text: "Les murs sont barbouillés d’ocre rouge. Des lettres blanches transparaissent : LA COLOMBE A CHOISI LE NÔTRE."
      - name: ${room} aux murs blancs
        tone: wry
        text: "Un badigeon hâtif couvre les murs. Des lettres rouges saignent au travers : LE CIERGE A CHOISI LE NÔTRE."
      - name: ${room} à la fresque mutilée
        built: true
        text: Une fresque montre ${founder} bénissant un héritier à genoux, dont le visage a été maintes fois gratté et repeint.
        looks:
          - at: Fresque
            text: Les couches font alterner un capuchon rouge et un blanc.
      - name: ${room} ${room~ensanglanté|ensanglantée|ensanglantés|ensanglantées}
        built: true
        text: Des squelettes gisent enchevêtrés deux par deux, l’un en haillons rouges, l’autre en haillons blancs.
        furniture: [{kind: bones, at: scattered}]
        looks:
          - at: Squelettes
            text: Chacun a dans la manche une boucle cousue, à la taille d’un gourdin.
      - name: ${room} aux guirlandes
        text: Des guirlandes flétries, tressées de rubans rouges et blancs, pendent à la voûte. Un bout en a été arraché.
        looks:
          - at: Guirlandes
            text: "Une étiquette dit : « Pour la fête de la Concorde. Venez sans armes. »"
      - name: ${room} aux anathèmes
        text: Des placards rivaux se recouvrent, chacun excommuniant les auteurs du précédent.
        looks:
          - at: Placards
            text: Celui du dessous annonce la mort de ${founder}, et qu’on n’a pas trouvé de testament.
      - name: ${room} en litige
        built: true
        text: Chaque meuble porte deux sceaux de cire, un rouge et un blanc, qui le réclament pour le vrai successeur.
      - name: ${room} à l’urne brisée
        tone: wry
        text: Des fèves de vote rouges et blanches gisent partout, parmi les tessons d’une urne.
        looks:
          - at: Tessons
            text: "Sur l’un, à la craie : « Dix-neuvième scrutin. Soixante partout, comme avant. »"
      - name: ${room} aux deux cordes
        text: Deux cordes, l’une rouge, l’autre blanche, tracent deux passages distincts. Chacune fut maintes fois coupée et renouée.
      - name: ${room} aux gourdins
        text: Des gourdins fendus gisent parmi des gâteaux de fête piétinés, glacés mi-rouge, mi-blanc.
      - name: ${room} aux deux capuchons
        text: Un capuchon rouge et un blanc pendent au même clou, sur les mots NOUS ÉTIONS FRÈRES.
  - story: Une année de disette, le temple refusa au roi son grain et le donna aux affamés. Des commissaires vinrent avec deux cents piques, inventorièrent tous les biens de l’ordre et emportèrent ce qu’ils purent. Les prêtres qui ne voulurent pas se dédire partirent enchaînés.
    traces:
      - name: ${room} sous séquestre
        tone: wry
        text: Tout porte ici un numéro de lot à la craie et une couronne au pochoir.
        looks:
          - at: Couronne
            text: "Sous l’une, un commis a ajouté : « Trop lourd. Garder pour le second chariot. »"
      - name: ${room} ${room~dépouillé|dépouillée|dépouillés|dépouillées}
        built: true
        text: Des rangées de trous de clous et des rectangles pâles marquent la place des tentures. Des ornières rayent le sol.
      - name: ${room} sous interdit
        text: Un édit royal est cloué à hauteur d’yeux, son ruban passé au brun.
        looks:
          - at: Édit
            text: Il dissout l’ordre « pour avoir retenu neuf cents sacs dus à la Couronne ».
      - name: ${room} ${room~saccagé|saccagée|saccagés|saccagées}
        built: true
        text: On a soulevé les dalles et sondé le plâtre à coups de hampe. Le pavé brisé gît en tas.
        furniture: [{kind: rubble, at: scattered}]
        looks:
          - at: Plâtre
            text: "Un soldat y a gravé : « Pas de grain ici non plus. Ils l’ont vraiment donné. »"
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        text: Des piquiers ont dormi ici. Le sanglier couronné de leur compagnie est tracé à la suie sur un saint peint.
      - name: ${room} aux fers épars
        text: Des fers de l’armée gisent emmêlés, près d’un amas de cordelières de prière tranchées.
        looks:
          - at: Fers
            text: Une paire ferme encore ; elle porte le poinçon de l’arsenal royal.
      - name: ${room} aux trente noms
        text: Trente noms sont gravés au bas du mur, sous les mots NOUS LES AVONS NOURRIS ET NOUS LE REFERIONS.
      - name: ${room} ${room~profané|profanée|profanés|profanées}
        text: Chaque signe sacré a été arasé au ciseau, et remplacé par l’initiale du roi.
      - name: ${room} en deuil
        text: Des poupées de paille ont été déposées au pied du mur, sur les traces de bottes des soldats.
        looks:
          - at: Poupées
            text: "L’une porte un billet, d’une main de paysan : « Pour le pain, cet hiver-là. »"
  - story: Longtemps après la mort de ${founder}, le chœur reconstitua un hymne interdit dès la fondation. Il l’entonna au solstice d’hiver et ne put s’arrêter. Au bout de neuf jours, la pierre elle-même reprit la note, et les rares qui s’étaient bouché les oreilles s’enfuirent.
    tone: grim
    traces:
      - name: ${room} ${room~bourdonnant|bourdonnante|bourdonnants|bourdonnantes}
        text: Les murs tiennent une note grave, qu’on sent dans les dents. Sur les corniches, la poussière s’est rangée en rides régulières.
      - name: ${room} ${room~fissuré|fissurée|fissurés|fissurées}
        built: true
        text: De fines fissures font sur les murs comme des ronds dans l’eau, et des plaques de plâtre se sont détachées.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} ${room~capitonné|capitonnée|capitonnés|capitonnées}
        text: Des couvertures et des coussins de prière sont cloués aux murs, sur trois épaisseurs.
        looks:
          - at: Couvertures
            text: Qu’on en soulève une, et un faible accord sort de la pierre.
      - name: ${room} aux portées
        text: Les huit mêmes mesures font le tour des murs, au charbon, la dernière ramenant à la première.
      - name: ${room} aux bouts de cierge
        text: Des bouts de cierge traînent partout. Sur chacun, on a prélevé deux boulettes.
        looks:
          - at: Bouts de cierge
            text: La cire s’amollit encore dans la main, et bouche bien les oreilles.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: "Deux mains dialoguent sur le mur : « Sixième jour. Ne dorment-ils donc pas ? » « Ils chantent en dormant. »"
      - name: ${room} aux chantres morts
        built: true
        text: Des squelettes en robe de chœur gisent où ils sont tombés, la mâchoire grande ouverte.
        furniture: [{kind: bones, at: scattered}]
        looks:
          - at: Squelettes
            text: "L’un serre une partition recollée, annotée de la main de ${founder} : « Ne jamais chanter. »"
      - name: ${room} aux éclats de verre
        text: Tout le verre a éclaté ici, et les débris forment de parfaits cercles concentriques.
      - name: ${room} aux échos
        text: Chaque mot prononcé ici revient chanté par une foule de voix enrouées. Une couronne de solstice pend à un clou.

temple-approach:
  - text: Un chemin de pèlerins gravit la colline le long de douze oratoires, chacun un peu plus petit que le précédent. Les ronces ont pris le sommet.
    adds: hillside
  - text: Un clocher se dresse seul dans une pâture, sans église à son côté. L’herbe sonne creux sous le pied.
    adds: lowland
  - text: Un dieu assis est sculpté dans la falaise, haut de ${60 ft} de l’orteil à la couronne. Des choucas nichent dans ses mains en coupe.
    adds: crag
  - text: Des ifs plantés en cercle se sont soudés en muraille. Des lambeaux de linges votifs sont pris au fond de leur écorce.
    adds: lowland
  - {text: "Deux sillons creusés par des genoux gravissent la colline. L’herbe les a repris, sauf au sommet, où ils sont frais.", tone: grim, adds: hillside}

temple-levels:
  - Les Salles des pèlerins
  - Les Cloîtres
  - Les Salles de pénitence
  - Le Chœur de pierre
  - La Ronde des lampistes
  - L’Enclos des chanoines
  - Les Salles de veille
  - L’Enceinte voilée
  - {text: "Les Salles sans pardon", tone: grim}

temple-hook:
  - text: Un curé de village n’a que la moitié de la bénédiction des nouveau-nés écrite par ${founder}. Il demande qu’on la lise à voix haute dans ${the room}, ce qui, dit la tradition, la complétera. La paroisse offre le gîte pour une saison.
    thing:
      name: Fin de la bénédiction
      text: Si l’on en lit le début tout haut, un écho venu du fond dit le reste, une seule fois. Ce sont quatre vers, qui mettent en garde contre les flatteurs.
      by: le curé
  - Un cirier mourant fit vœu, dans sa jeunesse, de brûler un cierge dans ${the room}, et n’y alla jamais. Faites-le en son nom, et sa famille vous fournira l’huile de lampe pendant un an.
  - Le secrétaire de l’évêque plaide pour qu’on honore ${founder} d’un jour de fête, et il lui faut une description sous serment de ${the room}. Il offre 40 po et une lettre d’introduction.
  - {text: "Deux monastères se disent chacun bâti à la mesure sacrée de ${the room}. L’un ou l’autre abbé donnera une mule pour sa vraie longueur, prise à la corde à nœuds devant témoins.", tone: wry}
  - text: Un pèlerin est mort à un jour du temple de ${founder}. Sa veuve donnera son épée à qui portera son bourdon jusqu’au bout, dans ${the room}.
    thing:
      name: Anneau des pèlerins
      text: Un anneau de fer tient les bâtons d’autres morts en chemin. Il en reçoit un de plus, et le porteur n’a plus mal aux pieds.
      by: la veuve
  - text: La fille d’un sacristain fut promise au temple trois siècles avant sa naissance, et déjà on l’oublie. Son père offre 80 po pour qu’on raye son nom de la liste, dans ${the room}.
    tone: grim
    thing:
      name: Liste des promis
      text: Quarante noms sur ardoise, tous effacés sauf le dernier. Un couteau l’ôte en un tour. Une initiale paraît alors à la ligne suivante.
      by: le sacristain

temple-caves:
  - name: Grotte de l’ermite
    size: [small, medium]
    furniture: [{kind: bed, at: corner}]
    text: Une couchette est taillée à l’écart. Des années de va-et-vient ont poli un huit dans le roc.
    looks:
      - at: Couchette
        text: "Gravé sous les yeux du dormeur : « Trente ans. Une seule réponse. Cela a suffi. »"
  - name: Grotte des mains
    furniture: [{kind: boulder, at: centre}]
    text: Des mains d’ocre couvrent le roc, en rayonnant d’un rocher central.
    looks:
      - at: Mains
        text: Chaque novice laissait la sienne, avec son nom. La plus basse et la plus ancienne a sept doigts.
    also:
      - tone: grim
        text: Des mains d’ocre rayonnent depuis un rocher. Celles de la voûte sont les plus fraîches.
        looks:
          - at: Mains
            text: Elles vont par deux, comme on rampe, et s’arrêtent au-dessus de l’entrée.
  - name: Saint de calcite
    furniture: [{kind: stalagmite, at: head}]
    text: Côté ${head}, une stalagmite a reçu un visage sculpté et une cordelière. La pierre neuve voile lentement l’un et l’autre.
    looks:
      - at: Cordelière
        text: "Ses nœuds comptent les prières dues ici : trois, puis une, puis trois."
    also:
      - tone: grim
        text: Côté ${head}, une stalagmite a la forme d’une nonne à genoux. Une bride de sandale perce la pierre.
        looks:
          - at: Stalagmite
            text: Une petite gouttière de plomb conduit le goutte-à-goutte jusqu’à elle.
  - name: Faille de l’oracle
    size: [small, medium]
    furniture: [{kind: pit, at: centre}, {kind: throne, at: head}]
    text: Côté ${head}, un trépied fait face à une fissure encroûtée de jaune, au centre du sol.
    looks:
      - at: Fissure
        text: Qui respire au-dessus parle en vers pendant un tour, et ne prédit rien.
  - name: Grotte baptismale
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: Une corde à nœuds trempe dans un bassin naturel, au centre. Des chemises de lin pourries pendent à des chevilles.
    looks:
      - at: Bassin
        text: Le fond est pavé de galets, chacun gravé d’un nom que quelqu’un a quitté.
  - name: Orgue de pierre
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}]
    text: De tous côtés se dressent des stalagmites, accordées à la lime. Des maillets de cuir pendent à la plus haute.
    looks:
      - at: Stalagmites
        text: Elles sont numérotées. Frappées dans l’ordre, elles jouent un cantique qu’on chante encore aux moissons.
  - name: Première chapelle
    furniture: [{kind: altar, at: head}]
    text: Côté ${head}, une dalle sur deux pierres forme un autel. Devant, la place des genoux est creusée dans l’argile.
    looks:
      - at: Autel
        text: "Sur la tranche est gravé : « ${capital founder} et six autres ont commencé ici. »"
  - name: Cairns des pénitents
    tone: wry
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Partout se dressent des cairns de galets, chacun descendu du jour à bras et barbouillé d’un seul mot.
    looks:
      - at: Galets
        text: Les mots sont des péchés. ENVIE est le plus courant ; le plus gros galet dit seulement GEOFFROY.
    also:
      - looks:
          - at: Galets
            text: Ce sont des péchés. Chaque galet fut porté un an avant de pouvoir être posé.
  - name: Roche des larmes
    text: Deux suintements coulent d’une bosse du roc, comme d’un visage. De petites fioles les recueillent.
    looks:
      - at: Fioles
        text: Trois sont pleines. Leur eau apaise aussitôt les yeux irrités.
  - name: Chatière des pécheurs
    furniture: [{kind: boulder, at: centre}]
    text: "Hanches et épaules ont poli un trou qui traverse un rocher. On y lit : SEULS LES PURS PASSENT."
    looks:
      - at: Trou
        text: Sans armure, on passe. Avec, on reste coincé un tour.
    also:
      - tone: wry
        looks:
          - at: Trou
            text: On l’a discrètement élargi la veille d’une visite de l’évêque. En armure, on y reste coincé un tour.
  - name: Corniches du jeûne
    text: Des corniches tout juste bonnes à s’asseoir étagent le roc, chacune avec un bol retourné.
    looks:
      - at: Bols
        text: Des jours sont gravés dessous. Le plus long compte va à quarante et un.
  - name: Antre de la voix
    place: deep
    text: Des oreilles peintes entourent une étroite fissure, devant un éventail de nattes de prière.
    looks:
      - at: Fissure
        text: Elle rend les trois derniers mots prononcés, un tour plus tard.

temple-rooms:
  - name: Salle des sandales
    size: [small, medium]
    place: entrance
    furniture: [{kind: shelf, at: walls}]
    text: Des casiers courent le long des murs. Un tiers contiennent encore des sandales de pèlerin, la pointe en dehors.
    looks:
      - at: Sandales
        text: Chaque paire a son jeton d’argile numéroté. Les chaussons de feutre remis en échange ne font aucun bruit.
    also:
      - tone: grim
        text: Des sandales de pèlerins emplissent tous les casiers. La corbeille des jetons rendus à la sortie est vide.
        looks:
          - at: Sandales
            text: Elles sont classées par année. Les plus petites sont nouées par les lacets, pour ne pas se perdre.
  - name: Salle lustrale
    size: [medium, large]
    place: entrance
    furniture: [{kind: fountain, at: centre}, {kind: pillar, at: rows}]
    text: Deux rangs de piliers flanquent une fontaine sculptée de deux mains, dont l’une lave l’autre.
    looks:
      - at: Fontaine
        text: À son pied, une pédale fait encore couler sur les doigts un gobelet d’eau pure.
  - name: Aumônerie
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Au mur ${head}, l’usure a creusé des écuelles dans un comptoir. Une louche pend au-dessus, à une chaîne.
    looks:
      - at: Comptoir
        text: "La règle est gravée sur le bord : « Une louche chacun. Ne pas demander de nom. »"
      - at: Louche
        text: Une bonne âme l’a martelée pour qu’elle tienne moitié plus.
    also:
      - looks:
          - at: Comptoir
            text: "La règle est gravée sur le bord : « Une louche chacun. Ne demandez pas de nom. »"
  - name: Narthex
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Deux rangs de piliers mènent à une statue encapuchonnée, au mur ${head}, un doigt sur les lèvres.
    looks:
      - at: Statue
        text: À portée de son bras, nulle voix ne peut dépasser le murmure.
  - name: Étal des médailles
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: table, at: corner}]
    text: À l’écart, un tréteau se dresse sous une liste peinte de pèlerinages. Des moules d’ardoise à médailles s’y empilent.
    looks:
      - at: Moules
        text: Celui de la médaille de septième visite est le plus usé de tous.
    also:
      - looks:
          - at: Moules
            text: On y coulait une coquille, une clé ou une flamme, pour la première, la troisième et la septième visite.
  - name: Halte des pèlerins
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: brazier, at: centre}]
    text: Des bancs bordent les murs autour d’un brasero trapu. Des centaines de bâtons de marche pendent en fagots à la voûte.
    looks:
      - at: Bâtons
        text: Chacun porte une encoche par jour de marche. Une douzaine sont encore sains, longs de ${6 ft}.
  - name: Grand sanctuaire
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: pillar, at: rows}]
    text: Deux rangs de piliers sculptés en fidèles s’inclinent, chacun plus bas que le précédent, vers un autel au mur ${head}.
    looks:
      - at: Autel
        text: Un creux y épouse le front. Qui l’y pose entend son propre nom, une fois.
      - at: Piliers
        text: Un fidèle regarde en douce. Il porte un tablier de maçon.
    also:
      - looks:
          - at: Autel
            text: Un creux y épouse le front. Qui s’y appuie entend son propre nom, une fois.
  - name: Salle de l’idole
    size: [medium, large]
    place: deep
    furniture: [{kind: statue, at: centre}, {kind: brazier, at: walls}]
    text: Une idole à quatre visages siège au centre, les genoux polis par les mains. Des braseros en forme de bouches bordent les murs.
    looks:
      - at: Idole
        text: Elle pivote pour montrer le visage de chaque saison. Celui de l’hiver a été effacé à la lime.
    also:
      - tone: grim
        text: Des braseros entourent une idole à quatre faces. Trois sont sculptées ; la quatrième a des pores.
        looks:
          - at: Idole
            text: Elle pivote. Dès que nul ne regarde, la quatrième face revient vers l’entrée.
  - name: Chambre des reliques
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Des niches s’étagent le long des murs, chacune avec son coussin fané et son étiquette. La plupart contiennent un bout d’os.
    looks:
      - at: Niches
        text: À en croire les étiquettes, l’ordre possédait quatorze doigts du même martyr.
    also:
      - looks:
          - at: Niches
            text: Chaque étiquette nomme un martyr et sa fête. Un coussin vide garde le creux d’un crâne.
  - name: Chapelle du souvenir
    size: [small, medium]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    text: Au centre, un cénotaphe porte le gisant de ${founder}, un psautier ouvert sur sa poitrine de pierre.
    looks:
      - at: Psautier
        text: La page sculptée offre une prière pour les voyageurs, et en demande une en retour.
  - name: Sanctuaire de la flamme
    size: [medium, large]
    place: deep
    furniture: [{kind: brazier, at: centre}, {kind: pillar, at: rows}]
    text: Une vaste vasque à feu en fer se dresse entre deux rangs de piliers noircis. Mouchettes et éteignoirs pendent à son bord.
    looks:
      - at: Vasque
        text: Une flamme qu’on y allume ne peut être soufflée de tout un jour, où qu’on la porte.
  - name: Salle du jugement
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: dais, at: head}, {kind: pillar, at: rows}]
    text: Sur une estrade, au mur ${head}, pend une balance aux plateaux assez grands pour s’y asseoir. Deux rangs de piliers sont peints d’yeux fixes.
    looks:
      - at: Balance
        text: Le plateau de la plume de pierre descend toujours. Le dessous est lesté de plomb.
    also:
      - looks:
          - at: Balance
            text: Le pénitent s’asseyait face à une plume de pierre. Elle est juste, et pèse jusqu’à ${300 lb}.
  - name: Cellule du reclus
    size: [small]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: Au mur ${head}, un lit de pierre a un oreiller de même. À côté, une truelle gît dans un creux peu profond.
    looks:
      - at: Creux
        text: C’est une tombe, creusée d’une cuillerée par jour et jamais finie.
    also:
      - tone: grim
        text: Une couche de pierre longe le mur ${head}, sous les mots J’AI CHANGÉ D’AVIS, maintes fois répétés.
        looks:
          - at: Mots
            text: Ils commencent à l’encre, continuent à la suie, puis à l’ongle.
  - name: Atelier des miracles
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: wheel, at: head}]
    text: Au mur ${head}, une roue à marcher actionne des cordes et des soufflets qui se perdent dans la maçonnerie. Des leviers sont marqués LARMES, SOUPIR et TONNERRE.
    looks:
      - at: Leviers
        text: TONNERRE fonctionne encore, et s’entend dans tout le niveau.
    also:
      - text: Une roue à marcher, contre le mur ${head}, mène des cordes et un grand soufflet qui se perdent dans la maçonnerie.
        looks:
          - at: Roue
            text: Qui y marche fait gémir les murs, dans tout le niveau.
  - name: Bibliothèque interdite
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Des livres sont enchaînés aux rayons, le dos au mur. Tous ont été cousus.
    looks:
      - at: Livres
        text: Les pages s’effritent, mais les fiches du censeur subsistent. La plupart disent « Faux ». Trois disent « Vrai ».
    also:
      - looks:
          - at: Livres
            text: Couper les fils prend un tour. Ce sont d’anciens credo, dont chacun nomme un dieu de plus que le suivant.
  - name: Sanctuaire primitif
    tone: wry
    place: hidden
    furniture: [{kind: altar, at: centre}]
    text: Au centre se dresse un autel noir et brut, bien plus vieux que les murs. Le signe sacré du temple y pend à l’envers, comme un manteau.
    looks:
      - at: Autel
        text: Il est cerné de coulures de cire. Tous les dignitaires, sans exception, en ont signé la base à leur entrée en charge.
    also:
      - text: Un autel noir et fruste, bien plus vieux que les murs, est cerné de coulures de cire.
        looks:
          - at: Autel
            text: Tous les dignitaires du temple en ont signé le pied, à leur entrée en charge.
  - name: Retraite du prieur
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: throne, at: corner}, {kind: barrels, at: walls}]
    text: Un fauteuil rembourré se trouve à l’écart, avec un repose-pied et un damier. Des tonnelets bordent les murs.
    looks:
      - at: Tonnelets
        text: Ils sont marqués HUILE DE LAMPE, mais le fond sent la prune.
    also:
      - looks:
          - at: Tonnelets
            text: Ils contenaient le vin de l’office. Il en reste un fond, tourné en vinaigre.
  - name: Scriptorium
    tone: wry
    size: [medium, large]
    furniture: [{kind: desk, at: rows}, {kind: shelf, at: head}]
    text: Deux rangs de pupitres inclinés font face à une bibliothèque, au mur ${head}. Des encriers de corne y pendent à des ficelles.
    looks:
      - at: Pupitres
        text: "Une marge a survécu : « Mains froides, mauvaise encre, et frère Odon fredonne. »"
    also:
      - looks:
          - at: Pupitres
            text: Une page s’arrête au milieu d’une lettrine. Son pain d’encre sert encore, avec une goutte d’eau.
  - name: Salle capitulaire
    size: [medium, large]
    furniture: [{kind: throne, at: head}, {kind: bench, at: walls}]
    text: Des bancs de pierre longent les murs, chaque place gravée du nom d’une charge. Une cathèdre les domine, au mur ${head}.
    looks:
      - at: Cathèdre
        text: Un creux, derrière l’appui-tête, recueille le moindre murmure des bancs.
  - name: Chœur
    tone: wry
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    text: Deux rangs de stalles sculptées se font face. Au mur ${head}, un lutrin porte un tableau des cantiques haut comme un enfant.
    looks:
      - at: Stalles
        text: Relevés, les sièges montrent un renard prêchant aux oies. Ils claquent fort en retombant.
    also:
      - looks:
          - at: Stalles
            text: Les sièges relevés montrent les travaux des mois. Ils claquent fort en retombant.
  - name: Sacristie
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Des robes pendent aux râteliers des murs, rangées par saison du vert au noir. De hauts bonnets de feutre les surmontent.
    looks:
      - at: Robes
        text: Quatre sont encore portables, et leur profond capuchon cache le visage.
  - name: Chambre de la cloche
    size: [medium, large]
    furniture: [{kind: rack, at: centre}]
    text: Au centre, une charpente porte une cloche de fer haute comme un homme, au battant emmailloté de peau de mouton.
    looks:
      - at: Cloche
        text: "On lit sur le bord : « J’éveille les vivants, j’apaise les morts. » Démaillotée, elle porte à tous les niveaux."
    also:
      - tone: grim
        text: Une grosse cloche pend à son beffroi, la bouche fermée de planches humides.
        looks:
          - at: Cloche
            text: Un poids y remue quand on touche la charpente. Les planches ôtées, il n’y a rien, pas même un battant.
  - name: Ciergerie
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: walls}]
    text: Des cierges pendent par la mèche aux râteliers des murs. Au centre, une cuve est pleine de suif figé.
    looks:
      - at: Cierges
        text: Vingt sont utilisables. Ils sont cerclés de rouge, et brûlent d’un cercle par tour.
  - name: Réfectoire du silence
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: dais, at: head}]
    text: Deux rangs de longues tables s’étendent sous la chaire du lecteur, au mur ${head}. Une frise montre des mains faisant des signes.
    looks:
      - at: Frise
        text: "Elle enseigne le langage muet de l’ordre : pain, sel, danger, pardon, et on nous écoute."
  - name: Dortoir des novices
    tone: wry
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: De courts lits de planches forment deux rangs. Un même cordon les parcourt, avec une boucle pour l’orteil de chaque dormeur.
    looks:
      - at: Lits
        text: L’un cache un lance-pierre, fait d’une cordelière et d’un chandelier fourchu.
    also:
      - looks:
          - at: Lits
            text: La corde aboutit à la place du maître, qui levait d’un geste vingt novices pour matines.
  - name: Confessionnal
    tone: wry
    size: [small]
    furniture: [{kind: cage, at: head}]
    text: Une loge à treillis s’adosse au mur ${head}, avec un agenouilloir d’un côté et un siège à coussin de l’autre.
    looks:
      - at: Loge
        text: Un tarif des pénitences est épinglé dedans. Le doute coûte moins cher que le retard.
    also:
      - looks:
          - at: Loge
            text: Un tarif des pénitences y est épinglé. Un murmure à l’agenouilloir s’entend du siège, et de là seulement.
  - name: Baptistère
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: rows}]
    text: Une cuve carrelée de poissons bleus se creuse entre deux rangs de piliers, chacun muni d’un anneau à serviette.
    looks:
      - at: Cuve
        text: Tous les poissons nagent dans le même sens, sauf un, qui se soulève et découvre la bonde.
    also:
      - tone: grim
        text: Une cuve s’enfonce entre deux rangs de piliers. Quatre courroies sont rivées au fond.
        looks:
          - at: Cuve
            text: Le sablier posé sur la margelle dure six minutes.
  - name: Salle de l’encens
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: Des mortiers encombrent une table centrale. Les étagères alentour ont tant bu de cèdre que les yeux en pleurent.
    looks:
      - at: Mortiers
        text: En les raclant, on obtient une poignée dont la fumée couvre toute autre odeur pendant une heure.
  - name: Moulin à prières
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Au centre, un grand tambour couvert de prières tourne sur un pivot. Les pas ont creusé un sillon tout autour.
    looks:
      - at: Tambour
        text: Un compteur à rouages marque 999 998 révolutions. Au million, une clochette tinte et il revient à zéro.
    also:
      - looks:
          - at: Tambour
            text: Chaque tour valait mille prières. Son grondement couvre une conversation.
  - name: Salle du labyrinthe
    tone: wry
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Un labyrinthe rond de carreaux noirs et blancs s’étend entre deux rangs de piliers. Les genoux en ont creusé le chemin.
    looks:
      - at: Labyrinthe
        text: "Le suivre prend un tour. Les lettres semées en route forment : « Tu aurais pu enjamber. »"
    also:
      - looks:
          - at: Labyrinthe
            text: Le suivre prend un tour. Des lettres y épellent les étapes du pèlerinage.
  - name: Galerie des ex-voto
    tone: wry
    furniture: [{kind: shelf, at: walls}]
    text: Des mains, des pieds, des yeux et des oreilles d’argile encombrent les étagères des murs, chacun offert pour une guérison.
    looks:
      - at: Étagères
        text: Parmi les offrandes, une bonne paire de béquilles et une queue modelée dans l’argile.
    also:
      - looks:
          - at: Étagères
            text: Parmi les offrandes, deux béquilles solides et un bandeau de borgne.
  - name: Infirmerie
    size: [medium, large]
    furniture: [{kind: bed, at: walls}, {kind: altar, at: head}]
    text: Le long des murs, les lits sont tous tournés pour que le malade voie le petit autel du mur ${head}.
    looks:
      - at: Autel
        text: Sa nappe cache des attelles, une scie à os et six rouleaux de bandage propre.
  - name: Fournil des oublies
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Des fers à oublies à long manche pendent sur l’âtre du mur ${head}. Devant, la table est quadrillée de petits carrés.
    looks:
      - at: Fers
        text: Ils impriment le signe sacré du temple, et feraient des pinces de ${4 ft}.
  - name: Remise des processions
    size: [medium, large]
    furniture: [{kind: cart, at: centre}, {kind: rack, at: walls}]
    text: Un char de fête en forme de cygne s’écaille au centre. Des bannières roulées garnissent les râteliers des murs.
    looks:
      - at: Char
        text: Un enfant se cacherait dans le cou, d’où des cordons meuvent le bec et les ailes.
      - at: Bannières
        text: Leurs hampes de frêne, longues de ${10 ft}, sont parfaitement saines.
  - name: Galerie des saints
    adds: dry-floor
    size: [large]
    furniture: [{kind: statue, at: rows}]
    text: Des saints forment deux rangs, chacun tenant l’outil d’un métier. Le dernier n’est qu’ébauché.
    looks:
      - at: Saints
        text: Le patron des maçons tient un vrai maillet et un vrai ciseau, qu’on peut lui prendre.
    also:
      - tone: grim
        text: Deux rangs de saints se cachent les yeux. Les mains sont d’une pierre plus récente.
        looks:
          - at: Saints
            text: Sous une main descellée, l’œil sculpté fixe le sol, écarquillé d’effroi.
  - name: Salle des augures
    tone: wry
    size: [small, medium]
    furniture: [{kind: circle, at: centre}, {kind: cage, at: walls}]
    text: Des cages d’osier vides pendent aux murs. Au centre, un cercle divisé en quartiers marqués de lettres est criblé de coups de bec.
    looks:
      - at: Cercle
        text: Le quartier OUI a été enduit de miel, et du vieux grain y colle encore.
    also:
      - looks:
          - at: Cercle
            text: "On posait un grain par lettre, puis on lâchait une poule. La dernière réponse est notée au bord : PARTEZ."
  - name: Salle des heures
    size: [small, medium]
    furniture: [{kind: fountain, at: head}]
    text: Une clepsydre de cinq vasques étagées s’adosse au mur ${head}. Un flotteur y désigne les heures de prière.
    looks:
      - at: Clepsydre
        text: Remplie d’une outre, elle coule une heure, puis lâche une bille sur un gong.
  - name: Grange des dîmes
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: head}, {kind: barrels, at: walls}, {kind: pillar, at: rows}]
    text: Des boisseaux bordent les murs, derrière deux rangs de piliers qui portent chacun le nom d’un village. Un pupitre de commis s’adosse au mur ${head}.
    looks:
      - at: Pupitre
        text: Il est plein de bâtons de taille. Un village payait en anguilles, et avait onze ans de retard.
    also:
      - looks:
          - at: Pupitre
            text: "Il est plein de tailles fendues : le grain, la laine et les anguilles de onze villages."

temple-site:
  - le Mont des Agenouillés
  - le Moutier Bas
  - le Temple aux Cierges
  - le Bout du Pèlerin
  - le Sanctuaire Creux
  - la Chapelle Dessous

temple-anywhere:
  - name: Champ des cierges
    text: Des centaines de cierges ont fondu en une seule nappe, où sont pris des noms sur papier.
    looks:
      - at: Cire
        text: En un tour, on dégage douze bouts, qui éclairent un tour chacun.
    also:
      - tone: grim
        text: Des centaines de cierges éteints portent chacun un nom. Au premier rang, quelques-uns sont neufs, et fument.
        looks:
          - at: Cierges
            text: Il y en a un neuf par membre du groupe. Les étiquettes sont encore vierges.
  - name: Mur des suppliques
    text: Des prières roulées bourrent chaque fente, si serrées que la paroi semble velue.
    looks:
      - at: Prières
        text: La plupart demandent la pluie ou d’heureuses couches. Sèches, elles font un bon amadou.
    also:
      - tone: grim
        text: Des prières roulées emplissent les fentes. Autant gisent au pied, repoussées du dedans.
        looks:
          - at: Prières
            text: Au dos de chacune est écrit NON, de la main même du suppliant.
  - name: Lavoir des pèlerins
    furniture: [{kind: bench, at: corner}]
    text: Des cuvettes de bois s’empilent près d’un banc, à côté des épines tirées des talons des pèlerins.
    looks:
      - at: Cuvettes
        text: L’une contient un pot de graisse d’oie, bonne pour les ampoules et les gonds.
  - name: Veilloir
    text: Un tabouret à un seul pied gît devant un œil peint. Un bréviaire y est enchaîné.
    looks:
      - at: Tabouret
        text: "Il bascule si l’on s’assoupit : qui veille dessus ne s’endort jamais."
    also:
      - tone: grim
        text: "Un tabouret de veilleur fait face à un œil peint, fermé. Autour, on lit : SONNEZ S’IL CHANGE."
        looks:
          - at: Œil
            text: Un trait de blanc paraît sous la paupière. La cloche a été sonnée jusqu’à se rompre.
  - name: Oratoire des cendres
    furniture: [{kind: brazier, at: centre}]
    text: Des pouces gris ont marqué un brasero plein de cendre de rameaux, et tout ce qui l’entoure.
    looks:
      - at: Cendre
        text: Un front qu’on en signe le reste une semaine, quoi qu’on fasse.
  - name: Arbre à loques
    furniture: [{kind: tree, at: centre}]
    text: Une aubépine morte a été descendue et dressée ici. Chaque rameau porte un lambeau de drap de malade.
    looks:
      - at: Loques
        text: Chacune nomme un mal. Qui en dénoue une en souffre un peu, un jour durant.
  - name: Pierre des sacrifices
    furniture: [{kind: altar, at: centre}]
    text: Une dalle à rigoles porte un anneau à chaque angle. Des flocons de laine y sont pris.
    looks:
      - at: Dalle
        text: La fumée des mets qu’on y brûle penche vers l’air libre le plus proche.
    also:
      - tone: grim
        text: Une dalle à rigoles porte un anneau à chaque angle. Quelqu’un a ajouté un oreiller.
        looks:
          - at: Dalle
            text: Trois marches y montent, usées en leur milieu par des pieds nus.
  - name: Colombier
    adds: dry-floor
    furniture: [{kind: cage, at: corner}]
    text: Des plumes blanches entourent une volière d’osier, où l’on vendait des colombes à lâcher.
    looks:
      - at: Volière
        text: Une épuisette de ${8 ft}, intacte, est rangée derrière.
    also:
      - tone: wry
        looks:
          - at: Volière
            text: C’étaient des pigeons voyageurs. D’après sa bague, l’un fut libéré 1 900 fois.
  - name: Atelier des chapelets
    furniture: [{kind: table, at: corner}]
    text: Sur une table basse, des jattes de noyaux de cerise attendent près d’un foret et de chapelets inachevés.
    looks:
      - at: Jattes
        text: Renversées, elles couvrent ${10 ft} de côté, et font choir qui court.
  - name: Chemin des pénitents
    text: Une bande de silex tranchants fait le tour du sol. Des cilices pendent à son départ.
    looks:
      - at: Silex
        text: Un tour pieds nus coûte 1 point de vie. Tous font de bonnes pierres à feu.
    also:
      - tone: wry
        looks:
          - at: Cilices
            text: Celui du prieur est doublé de lapin.
  - name: Salle de la tonsure
    adds: dry-floor
    furniture: [{kind: bench, at: corner}]
    text: Des nattes de toutes couleurs pendent sur un escabeau, liées au nom que le novice quittait.
    looks:
      - at: Nattes
        text: Nouées en un tour, elles font ${20 ft} de bonne corde.
    also:
      - tone: grim
        text: Les nattes coupées des novices pendent sur un escabeau. Elles touchent terre, à présent.
        looks:
          - at: Nattes
            text: L’étiquette de chacune est noyée dans les cheveux. La repousse est blanche.
  - name: Reposoir des masques
    text: "Les masques de fête des dieux pendent en cercle : soleil, lièvre, reine noyée, gerbe."
    looks:
      - at: Masques
        text: Une anche, dans la bouche, fait tonner la voix.
    also:
      - tone: grim
        text: Les masques des dieux pendent en cercle, face à la paroi. On n’en voit que l’intérieur, qui sourit.
        looks:
          - at: Masques
            text: Le dehors est grave et calme. Qui en essaie un ne peut cesser de sourire pendant une heure.
  - name: Couche des songeurs
    furniture: [{kind: bed, at: scattered}]
    text: Des peaux de bélier attendent les malades, la tête vers un serpent peint.
    looks:
      - at: Peaux
        text: Qui y dort rêve d’un médecin, et regagne 1 point de vie de plus, une seule fois.
    also:
      - tone: grim
        text: Des peaux de bélier gardent le creux d’un corps et, plus profond, celui d’un poids sur sa poitrine.
        looks:
          - at: Peaux
            text: Qui y dort regagne 1 point de vie de plus, une fois, et s’éveille hors d’haleine.
  - name: Pierre des serments
    furniture: [{kind: boulder, at: centre}]
    text: Le trou d’une pierre levée est poli par les mains qui s’y sont jointes.
    looks:
      - at: Pierre
        text: Deux personnes qui s’y serrent la main sentent chacune battre le pouls de l’autre.
  - name: Pressoir du chrême
    furniture: [{kind: screw-press, at: corner}]
    text: Un petit pressoir sent le baume. Trois cornes sont marquées pour les nouveau-nés, les rois et les mourants.
    looks:
      - at: Cornes
        text: La dernière a de quoi remplir une lanterne.
  - name: Dépôt des idoles
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: Des idoles usées sont debout sous des sacs, car nul n’avait le droit de les briser.
    looks:
      - at: Idoles
        text: Une étiquette donne le nom de chacune et le jour de sa dernière prière.
    also:
      - tone: wry
        looks:
          - at: Idoles
            text: "L’une est étiquetée : « Dieu de quelque chose. Ne pas contrarier. »"
      - tone: grim
        text: De vieilles idoles sont ensachées, la corde au cou. La toile est aspirée à l’endroit de chaque bouche.
        looks:
          - at: Idoles
            text: Dévoilées, elles sont de simple bois, la bouche sculptée close.
  - name: Prêchoir
    furniture: [{kind: dais, at: head}]
    text: Côté ${head}, une chaire porte un sablier, et un creux là où tombait le poing.
    looks:
      - at: Chaire
        text: La voix y porte jusqu’aux pièces voisines.
  - name: École du catéchisme
    text: De petites ardoises pendent sous une échelle peinte, une vertu par barreau.
    looks:
      - at: Ardoises
        text: On y lit le salut du temple, « Qui garde la flamme ? », et sa réponse, « Ceux qu’elle garde. »
  - name: Parc du bouc
    furniture: [{kind: cage, at: corner}]
    text: Des rubans rouges couvrent un parc de claies. Deux petits bâts pendent au portillon.
    looks:
      - at: Bâts
        text: Ils contiennent, sur des tessons, les péchés d’une année, jamais emportés.
    also:
      - tone: grim
        text: Des rubans rouges ornent un parc à bouc. La coiffe cornue pendue au portillon a une mentonnière.
        looks:
          - at: Coiffe
            text: La mentonnière est serrée au tout dernier trou.
  - name: Autel des prémices
    furniture: [{kind: altar, at: head}]
    text: Côté ${head}, gerbes et courges sèches chargent un autel, sous une charrue enrubannée.
    looks:
      - at: Courges
        text: Deux sont creuses et saines, et tiennent chacune un jour d’eau.
  - name: Atelier des icônes
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Des panneaux entourent une table semée de coquilles d’œuf. Aux saints ne manquent que les yeux.
    looks:
      - at: Panneaux
        text: On les peignait en dernier, à jeun. Ceux qu’on ajoute suivent le peintre du regard.
  - name: Asile
    furniture: [{kind: circle, at: centre}]
    text: Un cercle blanc enferme une natte et une sébile. NULLE MAIN NE SAISIT, dit son pourtour.
    looks:
      - at: Cercle
        text: Les fugitifs y ont noté leur nom et leur séjour. Le plus long dura dix-neuf ans.
    also:
      - tone: wry
        looks:
          - at: Cercle
            text: Une excroissance, d’une autre peinture, s’étire vers l’endroit où l’on servait la soupe.
  - name: Poste de l’exorciste
    furniture: [{kind: throne, at: centre}]
    text: Un lourd fauteuil est arrimé dans un trait de sel, près d’une clochette et d’un cierge mouché.
    looks:
      - at: Sel
        text: On peut en ramasser une bourse. La clochette, fêlée, ne fait qu’un déclic.
    also:
      - tone: grim
        text: Un fauteuil à sangles trône dans un cercle de sel, rompu du dehors par un doigt soigneux.
        looks:
          - at: Fauteuil
            text: "Les notes disent : « La petite va bien. Le père Anselme est très gai. »"
  - name: Pas du saint
    text: Une petite balustrade garde l’empreinte d’un pied nu, enfoncée d’un doigt dans la pierre.
    looks:
      - at: Empreinte
        text: Elle va à quiconque l’essaie, et elle est tiède.
    also:
      - tone: grim
        text: Une balustrade garde un pied nu imprimé dans la pierre. Un second, aux bords tout neufs, est juste au-dehors.
        looks:
          - at: Empreintes
            text: Un siècle sépare les dates gravées à côté. Elles vont vers la sortie.
  - name: Allée des clochettes
    text: Des clochettes d’argile pendent à hauteur de visage, une prière pour battant.
    looks:
      - at: Clochettes
        text: On les évite en rampant. Sinon, elles s’entendent de la pièce voisine.
  - name: Tapis de sable
    furniture: [{kind: circle, at: centre}]
    text: Une roue des cieux est tracée en sables colorés sur un plateau. Un quartier reste nu.
    looks:
      - at: Sable
        text: Cinq cornets sont encore pleins. Répandu, il trahit un souffle ou un pas.
  - name: Berceau des enfants trouvés
    furniture: [{kind: bed, at: corner}]
    text: Un berceau attend sous un cordon de cloche, entouré de moitiés de boutons et de cartes à jouer.
    looks:
      - at: Moitiés
        text: Chaque mère gardait l’autre. Sur deux cents, trois ont été réunies.
  - name: Dais des noces
    furniture: [{kind: dais, at: centre}]
    text: Quatre hampes portent un dais fané. Des cordelettes en lacs d’amour pendent à sa frange.
    looks:
      - at: Hampes
        text: Elles se déboîtent, et mesurent ${8 ft}.
  - name: Oratoire des sorts
    text: Un pot de baguettes numérotées précède soixante sachets, chacun avec une réponse du dieu.
    looks:
      - at: Sachets
        text: "Lancez 1d6 : 1–2 « Avance », 3–4 « Attends », 5–6 « Recule ». Le sort n’en sait rien."
    also:
      - tone: grim
        text: Un pot de baguettes numérotées précède soixante sachets de réponses, tous déchirés.
        looks:
          - at: Réponses
            text: "Chaque billet dit la même chose : « Ce n’est pas moi que vous priez. »"
  - name: Cour des thuriféraires
    text: Des encensoirs d’exercice, lestés de sable, pendent à de longues chaînes. La paroi est criblée de chocs.
    looks:
      - at: Encensoirs
        text: L’un se décroche, avec ${6 ft} de chaîne, et se manie comme un fléau.
  - name: Autel de la pluie
    furniture: [{kind: altar, at: corner}]
    text: Des grenouilles d’argile, bouche ouverte, se pressent sur un autel autour d’un bâton creux.
    looks:
      - at: Bâton
        text: Retourné, il fait un bruit d’averse pendant une minute.

temple-motifs:
  - name: Coquilles
    answer: "Les pèlerins jalonnaient leur procession de coquilles. La charnière de chacune regarde vers l’entrée : qui les suit ne reste pas perdu."
    details:
      - text: Une coquille est collée à la paroi par une goutte de cire.
        at: Coquille
        look: Sa charnière montre le chemin du retour.
      - text: Une coquille sculptée est presque effacée par les baisers.
        at: Coquille
        look: Sa pointe regarde d’où venaient les pèlerins.
      - text: Quelques coquillages sont incrustés en ligne dans le sol.
        look: Toutes les charnières sont tournées vers l’entrée.
      - text: Un chapeau de pèlerin pend à une pointe, sa coquille au rebord.
        look: Dessous, une coquille à la craie indique la sortie.
      - text: Sur un rebord, une mèche repose dans une coquille noircie.
        look: La lampe est scellée, charnière vers le jour.
  - name: Lampes bleues
    answer: L’ordre entretenait une chaîne de lampes bleues, nées d’une seule flamme. Une cuillère d’huile en fait brûler une tout un jour, et toutes vacillent ensemble quand on passe devant l’une d’elles.
    details:
      - text: Une lampe de verre bleu pend à trois chaînettes.
        at: Lampe
        look: Décrochée et emportée, elle vacille toujours avec les autres.
      - text: Un panache de vieille suie surmonte une lampe bleue.
        look: La mèche est saine ; il n’y manque que l’huile.
      - text: Des éclats bleus luisent sous un crochet vide.
        look: Ce maillon est brisé, et n’avertit plus de rien.
      - text: CE QUE VOIT L’UNE, TOUTES LE VOIENT, lit-on autour d’une veilleuse bleue.
        look: Allumée, elle vacille quand on passe devant une de ses sœurs.
      - text: Une perche d’allumeur s’appuie sous un globe bleu.
        at: Perche
        look: Son bec contient l’huile d’une lampe.
  - name: L’orant
    tone: grim
    answer: Un fidèle reçut l’ordre de prier jusqu’à son congé, et fut oublié. Invisible, il précède le groupe de peu. Dire « Va en paix » sur une trace fraîche le délivre ; qui l’a dit rejouera sa prochaine sauvegarde ratée.
    details:
      - text: Deux taches humides marquent le sol, de la taille de deux genoux.
        at: Taches
        look: Elles sont tièdes, et tournées vers le groupe.
      - text: Un coussin de prière creusé se regonfle lentement.
        look: On vient de s’en relever.
      - text: Un cliquetis de chapelet cesse à l’arrivée de la lumière.
        look: Un grain reste à terre, usé comme un pépin.
      - text: PUIS-JE PARTIR est gravé à hauteur d’un visage agenouillé.
        look: La poussière de la dernière lettre tombe encore.
      - text: Un front a creusé dans la paroi une cuvette luisante.
        look: Tout près, un souffle rauque attend son congé.
  - name: Frère Odon
    tone: wry
    answer: "Frère Odon fit pénitence partout, surtout pour gourmandise, et cachait des vivres où on l’envoyait. Près de chacun de ses mots dort un pot de miel encore bon : un jour de vivres, ou un appât."
    details:
      - text: JE NE BÉNIRAI PLUS MA DEUXIÈME ASSIETTE est copié quarante fois.
        look: Le pot d’Odon est dans un trou, sous la dernière ligne.
      - text: Un coussin poisseux est brodé PLACE D’ODON.
        look: La bosse est un pot de miel.
      - text: "Un avis déclare : FRÈRE ODON JEÛNE, QUOI QU’IL VOUS DISE."
        at: Avis
        look: Il masque une niche, et un pot.
      - text: Une cuillère pend à un chapelet, étiquetée « Relique. Odon. »
        look: Le reliquaire, dessous, est plein de miel.
      - text: Un moine replet, croqué sur la paroi, a la vision d’une tourte.
        at: Moine
        look: Son doigt montre une pierre branlante, et le pot.
