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

temple-fall:
  - story: ${capital founder} mourut sans nommer de successeur, et deux prétendants produisirent chacun un signe du ciel. Le clergé se scinda en Rouges et en Blancs, qui se partagèrent le temple. À la fête qui devait les réconcilier, tous vinrent avec un gourdin sous la robe.
    traces:
      - name: ${room} ${room~divisé|divisée|divisés|divisées}
        text: Une bande peinte traverse le sol et monte aux murs, rouge d’un bord et blanche de l’autre.
        looks:
          - at: Bande
            text: La pierre est usée des deux côtés, mais nul n’a jamais marché sur la peinture.
      - name: ${room} aux murs rouges
        text: "Les murs sont barbouillés d’ocre rouge. Des lettres blanches transparaissent : LA COLOMBE A CHOISI LE NÔTRE."
      - name: ${room} aux murs blancs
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
        text: Des fèves de vote rouges et blanches gisent partout, parmi les tessons d’une urne.
        looks:
          - at: Tessons
            text: "Sur l’un, à la craie : « Dix-neuvième scrutin. Soixante partout, comme avant. »"
  - story: Une année de disette, le temple refusa au roi son grain et le donna aux affamés. Des commissaires vinrent avec deux cents piques, inventorièrent tous les biens de l’ordre et emportèrent ce qu’ils purent. Les prêtres qui ne voulurent pas se dédire partirent enchaînés.
    traces:
      - name: ${room} sous séquestre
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
  - Un chemin de pèlerins gravit la colline le long de douze oratoires, chacun un peu plus petit que le précédent. Les ronces ont pris le sommet.
  - Un clocher se dresse seul dans une pâture, sans église à son côté. L’herbe sonne creux sous le pied.
  - Un dieu assis est sculpté dans la falaise, haut de ${60 ft} de l’orteil à la couronne. Des choucas nichent dans ses mains en coupe.
  - Des ifs plantés en cercle se sont soudés en muraille. Des lambeaux de linges votifs sont pris au fond de leur écorce.

temple-levels:
  - Les Salles des pèlerins
  - Les Cloîtres
  - Les Salles de pénitence
  - Le Chœur de pierre
  - La Ronde des lampistes
  - L’Enclos des chanoines
  - Les Salles de veille
  - L’Enceinte voilée

temple-hook:
  - text: Un curé de village n’a que la moitié de la bénédiction des nouveau-nés écrite par ${founder}. Il demande qu’on la lise à voix haute dans ${the room}, ce qui, dit la tradition, la complétera. La paroisse offre le gîte pour une saison.
    thing:
      name: Fin de la bénédiction
      text: Si l’on en lit le début tout haut, un écho venu du fond dit le reste, une seule fois. Ce sont quatre vers, qui mettent en garde contre les flatteurs.
      by: le curé
  - Un cirier mourant fit vœu, dans sa jeunesse, de brûler un cierge dans ${the room}, et n’y alla jamais. Faites-le en son nom, et sa famille vous fournira l’huile de lampe pendant un an.
  - Le secrétaire de l’évêque plaide pour qu’on honore ${founder} d’un jour de fête, et il lui faut une description sous serment de ${the room}. Il offre 40 po et une lettre d’introduction.
  - Deux monastères se disent chacun bâti à la mesure sacrée de ${the room}. L’un ou l’autre abbé donnera une mule pour sa vraie longueur, prise à la corde à nœuds devant témoins.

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
  - name: Saint de calcite
    furniture: [{kind: stalagmite, at: head}]
    text: Côté ${head}, une stalagmite a reçu un visage sculpté et une cordelière. La pierre neuve voile lentement l’un et l’autre.
    looks:
      - at: Cordelière
        text: "Ses nœuds comptent les prières dues ici : trois, puis une, puis trois."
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
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Partout se dressent des cairns de galets, chacun descendu du jour à bras et barbouillé d’un seul mot.
    looks:
      - at: Galets
        text: Les mots sont des péchés. ENVIE est le plus courant ; le plus gros galet dit seulement GEOFFROY.

temple-rooms:
  - name: Salle des sandales
    size: [small, medium]
    place: entrance
    furniture: [{kind: shelf, at: walls}]
    text: Des casiers courent le long des murs. Un tiers contiennent encore des sandales de pèlerin, la pointe en dehors.
    looks:
      - at: Sandales
        text: Chaque paire a son jeton d’argile numéroté. Les chaussons de feutre remis en échange ne font aucun bruit.
  - name: Salle lustrale
    size: [medium, large]
    place: entrance
    furniture: [{kind: fountain, at: centre}, {kind: pillar, at: rows}]
    text: Deux rangs de piliers flanquent une fontaine sculptée de deux mains, dont l’une lave l’autre.
    looks:
      - at: Fontaine
        text: À son pied, une pédale fait encore couler sur les doigts un gobelet d’eau pure.
  - name: Aumônerie
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Au mur ${head}, l’usure a creusé des écuelles dans un comptoir. Une louche pend au-dessus, à une chaîne.
    looks:
      - at: Comptoir
        text: "La règle est gravée sur le bord : « Une louche chacun. Ne pas demander de nom. »"
      - at: Louche
        text: Une bonne âme l’a martelée pour qu’elle tienne moitié plus.
  - name: Narthex
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Deux rangs de piliers mènent à une statue encapuchonnée, au mur ${head}, un doigt sur les lèvres.
    looks:
      - at: Statue
        text: À portée de son bras, nulle voix ne peut dépasser le murmure.
  - name: Étal des médailles
    size: [small]
    place: entrance
    furniture: [{kind: table, at: corner}]
    text: À l’écart, un tréteau se dresse sous une liste peinte de pèlerinages. Des moules d’ardoise à médailles s’y empilent.
    looks:
      - at: Moules
        text: Celui de la médaille de septième visite est le plus usé de tous.
  - name: Halte des pèlerins
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: brazier, at: centre}]
    text: Des bancs bordent les murs autour d’un brasero trapu. Des centaines de bâtons de marche pendent en fagots à la voûte.
    looks:
      - at: Bâtons
        text: Chacun porte une encoche par jour de marche. Une douzaine sont encore sains, longs de ${6 ft}.
  - name: Grand sanctuaire
    size: [large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: pillar, at: rows}]
    text: Deux rangs de piliers sculptés en fidèles s’inclinent, chacun plus bas que le précédent, vers un autel au mur ${head}.
    looks:
      - at: Autel
        text: Un creux y épouse le front. Qui l’y pose entend son propre nom, une fois.
      - at: Piliers
        text: Un fidèle regarde en douce. Il porte un tablier de maçon.
  - name: Salle de l’idole
    size: [medium, large]
    place: deep
    furniture: [{kind: statue, at: centre}, {kind: brazier, at: walls}]
    text: Une idole à quatre visages siège au centre, les genoux polis par les mains. Des braseros en forme de bouches bordent les murs.
    looks:
      - at: Idole
        text: Elle pivote pour montrer le visage de chaque saison. Celui de l’hiver a été effacé à la lime.
  - name: Chambre des reliques
    size: [small, medium]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Des niches s’étagent le long des murs, chacune avec son coussin fané et son étiquette. La plupart contiennent un bout d’os.
    looks:
      - at: Niches
        text: À en croire les étiquettes, l’ordre possédait quatorze doigts du même martyr.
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
    size: [medium, large]
    place: deep
    furniture: [{kind: dais, at: head}, {kind: pillar, at: rows}]
    text: Sur une estrade, au mur ${head}, pend une balance aux plateaux assez grands pour s’y asseoir. Deux rangs de piliers sont peints d’yeux fixes.
    looks:
      - at: Balance
        text: Le plateau de la plume de pierre descend toujours. Le dessous est lesté de plomb.
  - name: Cellule du reclus
    size: [small]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: Au mur ${head}, un lit de pierre a un oreiller de même. À côté, une truelle gît dans un creux peu profond.
    looks:
      - at: Creux
        text: C’est une tombe, creusée d’une cuillerée par jour et jamais finie.
  - name: Atelier des miracles
    size: [small, medium]
    place: hidden
    furniture: [{kind: wheel, at: head}]
    text: Au mur ${head}, une roue à marcher actionne des cordes et des soufflets qui se perdent dans la maçonnerie. Des leviers sont marqués LARMES, SOUPIR et TONNERRE.
    looks:
      - at: Leviers
        text: TONNERRE fonctionne encore, et s’entend dans tout le niveau.
  - name: Bibliothèque interdite
    size: [small, medium]
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Des livres sont enchaînés aux rayons, le dos au mur. Tous ont été cousus.
    looks:
      - at: Livres
        text: Les pages s’effritent, mais les fiches du censeur subsistent. La plupart disent « Faux ». Trois disent « Vrai ».
  - name: Sanctuaire primitif
    place: hidden
    furniture: [{kind: altar, at: centre}]
    text: Au centre se dresse un autel noir et brut, bien plus vieux que les murs. Le signe sacré du temple y pend à l’envers, comme un manteau.
    looks:
      - at: Autel
        text: Il est cerné de coulures de cire. Tous les dignitaires, sans exception, en ont signé la base à leur entrée en charge.
  - name: Retraite du prieur
    size: [small]
    place: hidden
    furniture: [{kind: throne, at: corner}, {kind: barrels, at: walls}]
    text: Un fauteuil rembourré se trouve à l’écart, avec un repose-pied et un damier. Des tonnelets bordent les murs.
    looks:
      - at: Tonnelets
        text: Ils sont marqués HUILE DE LAMPE, mais le fond sent la prune.
  - name: Scriptorium
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: shelf, at: head}]
    text: Deux rangs de pupitres inclinés font face à une bibliothèque, au mur ${head}. Des encriers de corne y pendent à des ficelles.
    looks:
      - at: Pupitres
        text: "Une marge a survécu : « Mains froides, mauvaise encre, et frère Odon fredonne. »"
  - name: Salle capitulaire
    size: [medium, large]
    furniture: [{kind: throne, at: head}, {kind: bench, at: walls}]
    text: Des bancs de pierre longent les murs, chaque place gravée du nom d’une charge. Une cathèdre les domine, au mur ${head}.
    looks:
      - at: Cathèdre
        text: Un creux, derrière l’appui-tête, recueille le moindre murmure des bancs.
  - name: Chœur
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    text: Deux rangs de stalles sculptées se font face. Au mur ${head}, un lutrin porte un tableau des cantiques haut comme un enfant.
    looks:
      - at: Stalles
        text: Relevés, les sièges montrent un renard prêchant aux oies. Ils claquent fort en retombant.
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
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: De courts lits de planches forment deux rangs. Un même cordon les parcourt, avec une boucle pour l’orteil de chaque dormeur.
    looks:
      - at: Lits
        text: L’un cache un lance-pierre, fait d’une cordelière et d’un chandelier fourchu.
  - name: Confessionnal
    size: [small]
    furniture: [{kind: cage, at: head}]
    text: Une loge à treillis s’adosse au mur ${head}, avec un agenouilloir d’un côté et un siège à coussin de l’autre.
    looks:
      - at: Loge
        text: Un tarif des pénitences est épinglé dedans. Le doute coûte moins cher que le retard.
  - name: Baptistère
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: rows}]
    text: Une cuve carrelée de poissons bleus se creuse entre deux rangs de piliers, chacun muni d’un anneau à serviette.
    looks:
      - at: Cuve
        text: Tous les poissons nagent dans le même sens, sauf un, qui se soulève et découvre la bonde.
  - name: Salle de l’encens
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: Des mortiers encombrent une table centrale. Les étagères alentour ont tant bu de cèdre que les yeux en pleurent.
    looks:
      - at: Mortiers
        text: En les raclant, on obtient une poignée dont la fumée couvre toute autre odeur pendant une heure.
  - name: Moulin à prières
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Au centre, un grand tambour couvert de prières tourne sur un pivot. Les pas ont creusé un sillon tout autour.
    looks:
      - at: Tambour
        text: Un compteur à rouages marque 999 998 révolutions. Au million, une clochette tinte et il revient à zéro.
  - name: Salle du labyrinthe
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Un labyrinthe rond de carreaux noirs et blancs s’étend entre deux rangs de piliers. Les genoux en ont creusé le chemin.
    looks:
      - at: Labyrinthe
        text: "Le suivre prend un tour. Les lettres semées en route forment : « Tu aurais pu enjamber. »"
  - name: Galerie des ex-voto
    furniture: [{kind: shelf, at: walls}]
    text: Des mains, des pieds, des yeux et des oreilles d’argile encombrent les étagères des murs, chacun offert pour une guérison.
    looks:
      - at: Étagères
        text: Parmi les offrandes, une bonne paire de béquilles et une queue modelée dans l’argile.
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
    size: [large]
    furniture: [{kind: statue, at: rows}]
    text: Des saints forment deux rangs, chacun tenant l’outil d’un métier. Le dernier n’est qu’ébauché.
    looks:
      - at: Saints
        text: Le patron des maçons tient un vrai maillet et un vrai ciseau, qu’on peut lui prendre.
  - name: Salle des augures
    size: [small, medium]
    furniture: [{kind: circle, at: centre}, {kind: cage, at: walls}]
    text: Des cages d’osier vides pendent aux murs. Au centre, un cercle divisé en quartiers marqués de lettres est criblé de coups de bec.
    looks:
      - at: Cercle
        text: Le quartier OUI a été enduit de miel, et du vieux grain y colle encore.
  - name: Salle des heures
    size: [small, medium]
    furniture: [{kind: fountain, at: head}]
    text: Une clepsydre de cinq vasques étagées s’adosse au mur ${head}. Un flotteur y désigne les heures de prière.
    looks:
      - at: Clepsydre
        text: Remplie d’une outre, elle coule une heure, puis lâche une bille sur un gong.
  - name: Grange des dîmes
    size: [medium, large]
    furniture: [{kind: table, at: head}, {kind: barrels, at: walls}, {kind: pillar, at: rows}]
    text: Des boisseaux bordent les murs, derrière deux rangs de piliers qui portent chacun le nom d’un village. Un pupitre de commis s’adosse au mur ${head}.
    looks:
      - at: Pupitre
        text: Il est plein de bâtons de taille. Un village payait en anguilles, et avait onze ans de retard.
