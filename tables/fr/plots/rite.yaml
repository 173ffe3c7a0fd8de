# Un rite à interrompre. Nuit après nuit, l’adversaire fait chanter les noms des gens du pays sur l’objet convoité ; au dernier
# verset, tous devront obéir. Le témoin a fui le chœur. On peut gâcher le rite, en voler l’objet ou le retourner.

plot-rite-prize:
  - needs: temple
    name: la vasque des vœux de ${founder}
    short: la vasque
    story: ${capital founder} y faisait dire son nom à chaque novice, pour l’offrir au dieu. La bénédiction ne précise pas lequel.
    use: Une fois par semaine, une promesse faite sur elle lie son auteur pour un jour, sauf sauvegarde contre les sorts.
  - needs: mine
    name: le sifflet de relève de ${founder}
    short: le sifflet
    story: ${capital founder} le fit charmer pour qu’un mineur appelé par son nom l’entende à travers toute la roche, et vienne.
    use: Une fois par jour, un ami nommé l’entend jusqu’à ${2 miles} et sait par où venir.
  - needs: tomb
    name: la cloche de deuil de ${founder}
    short: la cloche
    story: ${capital founder} la fit fondre pour appeler sa maisonnée dans l’autre monde. Elle ne demande pas si ceux qu’elle appelle sont déjà morts.
    use: Une fois par semaine, sa note fige pour un round les morts-vivants à ${30 ft} ou moins.
  - needs: prison
    name: le registre de fer de ${founder}
    short: le registre
    story: ${capital founder} y faisait graver le nom des détenus. Aucun inscrit ne pouvait entendre l’appel du soir sans répondre.
    use: Une fois par semaine, une personne à portée de voix dont on y grave le nom répond « Présent », sauf sauvegarde contre les sorts.
  - needs: laboratory
    name: le diapason de ${founder}
    short: le diapason
    story: ${capital founder} découvrit que chaque nom a sa note, et le forgea pour la donner. Le cahier d’essais s’arrête sur un apprenti entrant dans un four.
    use: Une fois par jour, il vibre si le nom qu’on vient de donner est faux.
  - needs: fortress
    name: le tambour d’appel de ${founder}
    short: le tambour
    story: Les recrues prêtaient serment à ${founder}, la main sur sa peau. Aucune ne pouvait ensuite l’entendre et rester couchée.
    use: Une fois par jour, les suivants qui l’entendent relancent un test de moral raté.
  - needs: monastery
    name: la corde des vœux de ${founder}
    short: la corde
    story: ${capital founder} y faisait un nœud pour chaque moine jurant obéissance. On demandait leur avis aux moines, mais la corde s’en passe.
    use: Deux volontaires qui la nouent ensemble savent chacun, pendant un jour, quand l’autre est blessé.
  - needs: palace
    name: la canne d’huissier de ${founder}
    short: la canne
    story: Trois coups annonçaient chaque invité de ${founder}. Une fois annoncé, nul ne pouvait partir sans congé.
    use: Une fois par semaine, trois coups et un nom retiennent quelqu’un dans la pièce 1d4 rounds, sauf sauvegarde contre les sorts.
  - needs: library
    name: le lexique de ${founder}
    short: le lexique
    story: ${capital founder} le gardait à l’écart des autres livres. Il donne de chaque nom la forme qui ne sert qu’à commander.
    use: Une fois par semaine, un tour d’étude fournit un ordre d’un mot, qu’une créature nommée suit un round, sauf sauvegarde contre les sorts.
  - needs: foundry
    name: le maître poinçon de ${founder}
    short: le poinçon
    story: ${capital founder} en marquait tous les biens de la fonderie, et les outils regagnaient seuls leur râtelier. Il n’était pas fait pour marquer des noms.
    use: Il marque un objet à la fois. Son porteur sait toujours dans quelle direction le chercher.
  - needs: waterworks
    name: la conque d’appel de ${founder}
    short: la conque
    story: ${capital founder} s’en servait pour appeler chaque source par son nom et la mener aux canaux. Or les gens sont surtout faits d’eau.
    use: Une fois par jour, elle tire de la roche nue un seau d’eau claire.
  - needs: smugglers
    name: la coupe du serment de ${founder}
    short: la coupe
    story: Quiconque passait des ballots pour ${founder} y buvait en donnant son vrai nom. Nul ne pouvait ensuite ignorer une convocation.
    use: Une fois par semaine, son contenu tourne en saumure dans la bouche de qui compte trahir le porteur ce jour-là.
  - name: le psautier noir de ${founder}
    short: le psautier
    story: ${capital founder} le prit à un prêcheur que toutes ses ouailles avaient suivi dans un lac. Comme il ne brûlait pas, on le cacha.
    use: Une fois par semaine, un de ses versets calme une foule de gens ordinaires pendant un tour.
  - name: la flûte d’os de ${founder}
    short: la flûte
    story: ${capital founder} la tenait d’un berger qui n’eut jamais besoin de chien. Ce qu’on nomme entre deux de ses notes vient au pied.
    use: Une fois par jour, elle fait venir un animal domestique, jusqu’à ${2 miles}.

plot-rite-weakness:
  - name: la clochette fêlée
    short: la clochette
    found: "Elle est bourrée de laine et liée de fil de fer. Déballée sans soin, elle tinte : faites un test de monstres errants."
    effect: L’agiter occupe une main. Le chœur perd la note et se tait aussitôt ; tant qu’elle sonne, ${villain} ne peut ni lancer de sort ni donner d’ordre.
  - name: le verset arraché
    short: le verset
    found: Il est plié menu sous une pierre plate. Qui le lit tout haut ici obéit au prochain ordre venu, sauf sauvegarde contre les sorts.
    effect: C’est le verset de délivrance. Le lire prend deux rounds, et toute blessure oblige à reprendre. Le chœur s’éveille et s’enfuit, et la moitié des ${guards} avec lui.
  - name: la première plaque de plomb
    short: la plaque
    found: Elle est clouée hors de portée. Elle porte le nom de ${villain}, qui fit jadis un essai du rite et ne put le défaire.
    effect: "Il suffit d’en toucher ${prize} et de donner un ordre bref : ${villain} obéit trois rounds, sans sauvegarde."
  - name: le pot de sel funèbre
    short: le sel
    found: Entouré de phalènes mortes, il contient trois poignées. Une main nue en reste engourdie un tour.
    effect: Une poignée jetée sur ${prize}, jusqu’à ${10 ft}, renvoie une nuit de chant sur ${villain}, qui subit 2d6 dégâts et perd son prochain round. La troisième met fin au rite.

plot-rite-scheme:
  - summary: Nuit après nuit, ${named} fait chanter les noms des gens du pays sur ${the-prize}, pour lever une armée incapable de désobéir. Si le groupe ne gâche pas le rite, n’en vole pas l’objet ou ne le retourne pas, tous se mettront en marche.
    wants: mener une troupe qui ne puisse déserter, après avoir vu fondre la sienne à la veille d’une bataille
  - summary: ${named} a attiré un chœur sous terre pour chanter les noms de chaque foyer sur ${the-prize}. Si le groupe ne gâche pas le rite, n’en vole pas l’objet ou ne le retourne pas, le dernier verset fera d’eux tous des valets à vie.
    wants: se faire servir par ces mêmes familles qui vinrent un jour avec des chiens et des torches
  - summary: ${named} célèbre sur ${the-prize} un rite qui ôte la volonté à ceux dont on chante le nom, et y voit sincèrement un bienfait. Si le groupe ne le gâche pas, n’en vole pas l’objet ou ne le retourne pas, personne au pays ne choisira plus jamais rien.
    wants: abolir toute querelle, depuis qu’une dispute pour un fossé a tué son seul ami

plot-rite-witness:
  - text: choriste (CA 9, pv ${1d4+1}), qui a fui le rite en y entendant le nom de sa sœur. Veut l’en retirer. Sait que trois rounds de silence gâchent le rite, tout comme sortir ${prize} de la salle, et qu’on le retourne en tenant ${prize} et en chantant trois rounds le nom de ${villain}, qui obéit alors sauf sauvegarde contre les sorts. Apprend l’air au groupe, mais refuse d’y retourner.
  - text: "scribe de paroisse (CA 9, pv ${1d4+1}), qui a vendu le registre des naissances, chanté dans le rite, puis fui. Veut qu’on taise la vente. Connaît trois moyens d’en finir : faire taire le chœur trois rounds, sortir ${prize} de la salle, ou tenir ${prize} en chantant trois rounds le nom de ${villain}, qui obéit alors sauf sauvegarde contre les sorts. Guide le groupe, et détale au premier sang."
  - text: domestique de ferme (CA 9, pv ${1d4+1}), qui a rejoint le rite pour la soupe et l’a fui les oreilles pleines de cire. Veut rentrer. Sait que tout échoue si le chœur se tait trois rounds ou si ${prize} quitte la salle, et qu’en tenant ${prize} on peut y chanter le nom de ${villain}, qui obéit après trois rounds sauf sauvegarde contre les sorts. Vient chanter si on le demande gentiment, mais fredonne quand la peur monte.

plot-rite-finale:
  - name: Chœur des Noms
    text: Des centaines de plaques de plomb pendent à des fils, et toutes tremblent au même chant grave. Au milieu se dresse un autel noir de suie. Dans un coin, un brasero répand une fumée lourde et sucrée.
    furniture: [{kind: altar, at: centre}, {kind: brazier, at: corner}]
    doing: en train de mener neuf chanteurs au regard vide autour de l’autel, où repose ${prize}
    looks:
      - at: Autel
        text: "Tous les fils y sont noués. Un coup de lame fait tomber les plaques : à plus de ${10 ft} de l’autel, chacun subit ${light} dégâts, sauf sauvegarde contre les souffles."
      - at: Brasero
        text: Sa fumée tient les chanteurs en transe. Éteint, il en libère trois par round. Renversé, il fait perdre un round à quiconque est à ${10 ft} ou moins, sauf sauvegarde contre le poison.
  - name: Salle des Répons
    text: Chaque son revient ici trois fois, et le chant n’a jamais le temps de mourir. Un large cercle de noms à la craie occupe le milieu du sol. Au fond s’élève une estrade à degrés.
    furniture: [{kind: circle, at: centre}, {kind: dais, at: head}]
    doing: sur l’estrade avec ${prize}, en train de dicter des noms à neuf chanteurs en transe
    looks:
      - at: Cercle
        text: À l’intérieur, il faut une sauvegarde contre les sorts pour refuser un ordre d’un mot, d’où qu’il vienne. Un round suffit à l’effacer du pied.
      - at: Estrade
        text: De là-haut, une voix couvre toutes les autres. On y a +1 pour toucher ceux d’en bas et, à chaque round, 3 chances sur 6 d’égarer le chœur ou de le faire taire.
  - name: Nef noyée
    text: Des billets couvrent un bassin rond et tournent lentement au rythme d’un chant. Leur encre a noirci l’eau. Au fond, une haute statue sans visage penche sur son socle fendu.
    furniture: [{kind: pool, at: centre}, {kind: statue, at: head}]
    doing: en train de plonger ${prize} dans le bassin à chaque nom qu’entonnent neuf chanteurs en transe
    looks:
      - at: Bassin
        text: On y a de l’eau jusqu’à la taille. Qui y tombe oublie son camp pendant 1d4 rounds, sauf sauvegarde contre les sorts.
      - at: Statue
        text: En un round, deux personnes la font basculer dans le bassin. Qui s’y trouve subit ${heavy} dégâts, sauf sauvegarde contre la paralysie, et la vague fait taire le chœur deux rounds.
  - name: Chapelle du Dernier Verset
    text: Des rangs de chandelles montent le long des murs, et seul le plus haut reste éteint. Au milieu, de la cire frémit dans un chaudron. Un chant roule depuis le fond, où une longue table est couverte de figurines de cire.
    furniture: [{kind: cauldron, at: centre}, {kind: table, at: head}]
    doing: à la table, en train de poser ${prize} sur chaque figurine tandis que chantent neuf villageois en transe
    looks:
      - at: Chaudron
        text: "Renversé, il inflige ${light} dégâts d’un côté, sur ${10 ft}. Le sol y glisse ensuite : sauvegarde contre la paralysie, ou c’est la chute."
      - at: Table
        text: "Les neuf premières figurines sont les chanteurs : chacun s’affaisse si l’on soulève la sienne, et s’éveille si on l’empoche. Il en reste de vierges : en écraser une au nom d’un ennemi lui donne −2 pour toucher pendant un tour."

plot-rite-tactics:
  - "${villain} poursuit le rite deux rounds pendant que les ${guards} contiennent le groupe, puis attaque quiconque approche de ${prize}. Tout nom prononcé ici est aussitôt chanté : son porteur se fige un round, sauf sauvegarde contre les sorts. À la moitié de ses points de vie, ${villain} propose un marché. Trois rounds de silence gâchent le rite. Tenir ${prize} en chantant aussi longtemps le nom de ${villain} le retourne : ${villain} obéit, sauf sauvegarde contre les sorts."
  - "${villain} demande d’abord poliment son nom à chaque intrus. Qui dit vrai rejoint le chœur jusqu’à ce qu’on le secoue, sauf sauvegarde contre les sorts. Les ${guards} écartent ensuite les autres de ${prize}, et ${villain} vise les lanceurs de sorts. À la moitié de ses points de vie, ${villain} tente de fuir avec ${prize}, quitte à gâcher le rite. Trois rounds de silence gâchent le rite. Tenir ${prize} en chantant aussi longtemps le nom de ${villain} le retourne : ${villain} obéit, sauf sauvegarde contre les sorts."
  - "${villain} ordonne à trois chanteurs (CA 9, pv 2) de s’agripper aux premiers intrus, qui ont −2 pour toucher, et lance les ${guards} sur les autres. ${villain} reste près de ${prize} et ne combat que ceux qui approchent. À la moitié de ses points de vie, ${villain} précipite le dernier verset : trois rounds sans blessure suffisent à l’achever. Trois rounds de silence gâchent le rite. Tenir ${prize} en chantant aussi longtemps le nom de ${villain} le retourne : ${villain} obéit, sauf sauvegarde contre les sorts."

plot-rite-deal:
  - terms: ${villain} laissera hors du rite le groupe et vingt personnes de son choix. En échange, il faut ramener ${witness}, dont la voix manque au chœur.
    ending: Les vingt sont épargnés, parmi des voisins qui ne parlent plus que sur ordre. ${witness} chante au premier rang, et n’oublie aucun visage.
  - terms: ${villain} offre de faire chanter un nom au choix du groupe, n’importe lequel, et de lui livrer l’obéissance de cette personne. Il suffit de rentrer dire qu’on n’a rien trouvé.
    ending: Le rite s’achève et la promesse est tenue. Le nouveau serviteur du groupe obéit à merveille, et fait chaque nuit son rapport à ${villain}.
  - terms: ${villain} libérera le chœur et rendra tous les noms contre le vrai nom du souverain et une mèche de ses cheveux. Un membre du groupe doit rester en gage.
    ending: Les gens du pays s’éveillent et fêtent leurs sauveurs. Au printemps, les édits royaux commencent à favoriser ${villain}.

plot-rite-victory:
  - Le rite cesse si le chœur se tait trois rounds, si ${prize} quitte la salle, ou si ${villain} tombe ou doit obéir à son tour. Tout le pays dort enfin d’un vrai sommeil. Un enfant, chanté deux fois, fait encore tout ce qu’on lui dit.
  - Trois rounds de silence, la perte de ${prize} ou la défaite de ${villain} brisent le rite, et les chanteurs rentrent sans voix. Ils se rappellent chaque nom. L’un fut livré par un voisin qui convoitait une ferme, et ils prient le groupe de les accompagner chez lui.
  - Que le chœur s’arrête trois rounds, qu’on emporte ${prize} ou qu’on maîtrise ${villain}, et les noms reviennent à leurs porteurs. L’ouvrage accompli demeure dans ${prize}, et une seule nuit de chant l’achèverait. Un étranger courtois en demande bientôt le prix.

plot-rite-failure:
  - Tous ceux qu’on a nommés posent leurs outils et attendent les ordres. Seuls restent libres les étrangers, les nourrissons et ceux qu’on ne connaît que par un sobriquet ; on se regroupe dans les bois. Chanté à rebours sur ${prize}, le rite se déferait encore.
  - Le pays, ordonné et muet, appartient à ${villain}, dont les gens se font colporteurs pour récolter des noms plus loin. Ceux du groupe sont les plus recherchés. L’emprise ne dure que tant que ${villain} garde ${prize}.
  - Les gens obéissent à ${villain} du crépuscule à l’aube, et le jour ils se souviennent. Ils supplient qu’on les enferme la nuit. Un village qui l’a fait a été brûlé par le voisin, et ses survivants suivront quiconque ira chercher ${prize}.

plot-rite-clock:
  - steps:
      - day: 1
        text: Le chant porte désormais jusque dans ${room}. Qui s’y repose marche en dormant vers ${finale}, sauf sauvegarde contre les sorts.
        abroad: À ${town}, un habitant sur deux se réveille en fredonnant le même air.
      - day: 3
        text: Deux des ${guards} prennent poste dans ${room}, près d’un sac d’enseignes volées.
        abroad: On vole le registre des naissances de ${town}.
      - day: 5
        text: Six somnambules (CA 9, pv 2) se tiennent dans ${room}, et crient ensemble si on les touche.
        abroad: Six personnes quittent ${town} en chemise de nuit.
      - day: 7
        text: Le dernier verset s’élève dans ${room}. Tous ceux qu’on a nommés obéissent désormais à ${villain}.
        abroad: À ${town}, tout le monde attend dans la rue, tourné du même côté.
  - steps:
      - day: 2
        text: Des noms de suie apparaissent partout dans ${room}. Le dernier est celui d’une connaissance du groupe.
        abroad: À ${town}, les gens tardent à répondre à leur nom.
      - day: 4
        text: Un chanteur sans voix est abandonné dans ${room}. Faute d’eau, il mourra d’ici l’étape suivante.
        abroad: La plus belle voix de ${town} disparaît d’une maison fermée à clé.
      - day: 6
        text: Un murmure appelle chaque membre du groupe dans ${room}. Qui répond a désormais −2 aux sauvegardes contre ${villain}.
        abroad: Le guet de ${town} ouvre les portes à minuit, sans savoir pourquoi.
      - day: 8
        text: Dans ${room}, le chœur se tait, sa tâche faite. ${villain} donne son premier ordre.
        abroad: Les gens de ${town} chargent leurs biens sur des charrettes et les portent à ${villain}.
  - steps:
      - day: 1
        text: "On allume des cierges dans ${room} pour une procession nocturne : impossible de s’y cacher."
        abroad: Les chiens de ${town} grondent contre leurs maîtres.
      - day: 3
        text: À minuit, trois des ${guards} mènent des chanteurs en capuche à travers ${room}. Avec une capuche, on peut les suivre.
        abroad: Les enfants de ${town} ont un nouveau jeu, où l’un commande et où personne ne rit.
      - day: 6
        text: ${villain} éprouve le rite dans ${room}, où un charretier sommé de tenir sur un pied y tient encore. Tout ordre ferme le délivre.
        abroad: À ${town}, tout le monde se fige une heure à midi, et une maison brûle sans que nul ne bouge.
      - day: 8
        text: Le rite se clôt dans ${room}, et lie à ${villain} tous les noms chantés.
        abroad: Les anciens de ${town} partent s’agenouiller devant ${villain}.

plot-rite-clue-villain:
  - at: Partition
    text: "Elle énumère des familles du pays, avec ce refrain : « Par ${prize}, ceux-ci sont à ${villain}. » Au dos : « Je ne chanterai pas cela. Trouvez-moi. ${witness} », et un croquis du chemin vers ${witness-room}."
  - at: Capuche
    text: "Un avis y est épinglé : « Chaque nom chanté sur ${prize} fait un serviteur de plus pour ${villain}. ${witness} a fui et en sait trop. Chercher dans ${witness-room}. »"
  - at: Murmure
    text: "Une fissure répète le chant de la veille : des noms et des noms, livrés par ${prize} à ${villain}. Un cri l’interrompt : ${witness} s’enfuit vers ${witness-room}."

plot-rite-clue-weakness:
  - at: Ardoise
    text: "Elle porte les règles du chœur. Voici la dernière : « Défense de mentionner ${the-weakness} devant ${villain}, et d’aller voir cette chose dans ${weakness-room}. »"
  - at: Billet
    text: « Déposé ${the-weakness} dans ${weakness-room}, selon les ordres. ${villain} n’ose pas détruire ça, et n’en veut pas à portée du chant. »
  - at: Lignes gravées
    text: "Un chanteur a écrit : « ${villain} a tout arrêté en voyant ${the-weakness}. On a porté ça dans ${weakness-room}. J’ai eu ma tête à moi pendant une heure. »"

plot-rite-clue-finale:
  - at: Cire
    text: Une traînée de gouttes mène vers ${finale}, piétinée par les ${guards} qui y montent la garde. Des bâtons comptent les nuits du rite, et il en reste peu à barrer.
  - at: Ordre de l’office
    text: Il décrit le chemin de la procession jusque dans ${finale}, où il faut passer lentement devant les ${guards}. Seuls les derniers versets ne sont pas cochés.
  - at: Fil de laine
    text: "Tiré d’un châle, il file vers ${finale}. Un billet y est noué : « J’ai suivi ma femme. Trop de ${guards}. Ils en sont presque au dernier verset. »"

plot-rite-clue-terms:
  - at: Robes
    text: "Il y en a quatre, avec une consigne aux nouveaux : « Mettez la capuche, fredonnez, ne dites jamais votre nom. » Les ${guards} laissent passer qui fait les trois."
  - at: Lettre
    text: "Un chanteur écrit que ${villain} retire un nom du rite contre un service, et écoute toujours celui qui annonce : « J’apporte un nom. »"
  - at: Corvée d’eau
    text: La liste montre que le chœur boit à l’aube, tandis que ${villain} assure le chant pendant un tour sans pouvoir s’interrompre. Ce qu’on verse dans l’eau atteint tous les chanteurs.

plot-rite-stake:
  - Les ${guards} gardent un scribe enrôlé de force (CA 9, pv 3), qui copie des noms dans des registres volés. Brûler les copies fait reculer l’échéance d’une étape. Sinon le scribe, qui a surpris les noms du groupe, les ajoute ce soir.
  - Les ${guards} parquent ici trois nouveaux chanteurs, le temps que la faim les décide. Libérés, ils enseignent les répons, qui permettent d’entrer dans ${finale} sans alarme. Sinon, ils rejoignent le chœur.
  - Les ${guards} entassent ici le suif des cierges du rite, qui ont pour mèches des cheveux de villageois. Si on le gâte, deux des ${guards} quittent ${finale} pour en chercher. Sinon, la fumée y donne aux intrus −1 aux sauvegardes.
  - Les ${guards} gardent un cercle de lampes autour d’un enfant endormi, dont les rêves portent le chant aux villages. Tout éteindre le réveille sans mal et fait reculer l’échéance d’une étape. Après le dernier verset, il ne s’éveillera plus.

plot-rite-serves:
  - Ils volent registres et stèles pour ${villain}, qui a promis de ne pas faire chanter leurs noms. Ces noms figurent à la dernière page, ${witness} peut en jurer, et cela les retournerait.
  - Ils nourrissent le chœur de ${villain}, contre la promesse d’un village de serviteurs dociles. Ils changeraient de camp pour un gain plus sûr, ou en voyant le rite vaciller une seule fois.
  - C’est sur eux que ${villain} a essayé le rite, et ils doivent suivre tout ordre donné en son nom. Ils enragent. De la cire dans les oreilles les libère pour un jour.

plot-rite-fears:
  - Le chant leur a pris trois des leurs, partis en dormant, qui ne les reconnaissent plus. Ils guideront quiconque jure de les reprendre à ${villain}.
  - Ils ont renoncé aux noms, de peur que ${villain} n’écoute, et attaquent qui leur en demande un. Ils offrent abri et bouchons d’oreilles à ceux qui veulent faire taire le chant.
  - Ils ont vu ${villain} ordonner à un captif de ne plus respirer, et le captif essayer. Ils plient bagage, et donneront ce qu’ils ne peuvent porter à qui les escorte au-delà des ${guards}.

plot-rite-unseats:
  - Ils savent que le rite profite à celui qui entonne le dernier verset, et comptent y remplacer ${villain}. Ils éloigneront les ${guards}, mais exigent qu’on laisse chanter le chœur.
  - Ils avaient trouvé ${prize} avant que ${villain} ne s’en empare. Ils offrent des robes et une place dans la procession. Une fois entrés, ils raflent ${prize} et s’enfuient.
  - Ils trouvent que ${villain} gaspille un tel rite sur des paysans. Ils prêtent deux combattants et ne demandent en gage que les vrais noms du groupe, qu’ils gardent pour leur propre rite.

plot-rite-hook:
  - Chaque soir, une meunière attache son fils au lit, sans quoi il part vers le donjon en chantant. Dans son sommeil, il parle de ${the room}. Elle offre une part du moulin à qui y mettra fin avant que la corde ne cède.
  - Un membre du groupe se réveille loin du camp, pieds nus, avec un air en tête et l’image nette de ${the room}. La nuit suivante, cela recommence, et plus loin.
  - "Les meilleures voix d’un maître de chapelle, louées pour un office privé, ne sont pas rentrées. ${witness} a fait passer un mot : « Cherchez dans ${the room}. Ne dites pas vos noms. » La paroisse logera les sauveteurs à vie."
  - text: "Une érudite a reconnu l’air que fredonnent les somnambules : c’est un rite qui exige ${the-prize}, et il est plus qu’à moitié accompli. Elle ouvrira ses livres à qui l’arrête, et conseille de commencer par ${the room}."
    also:
      - text: Une maîtresse de chant passe aux somnambules leurs promenades, mais pas leurs fausses notes. Le rite exige ${the-prize} ; elle ouvrira ses livres à qui l’arrêtera, en commençant par ${the room}.
        tone: wry

plot-rite-rumour:
  - text: Mon cousin a collé l’oreille à la roche dans ${the room}, et ça chantait. Rien que des noms, dont le sien.
    also:
      - text: On chante le nom de tout le monde, dans ${the room}. Notre maire est vexé de passer après le porcher.
        tone: wry
  - Quelqu’un paie un sou par nom la liste de qui habite où. On dépose ça dans ${the room}.
  - Les somnambules vont tous du même côté. On en a suivi un jusque dans ${the room}, et puis le cœur nous a manqué.
  - Si on vous demande votre nom là-dessous, mentez. Le rétameur a dit vrai, et depuis il fait tout ce qu’on lui dit.
  - Quelqu’un s’est sauvé de ce chœur qu’on a loué, et se cache encore en bas. Cherchez sa trace dans ${the room}.
  - Prenez de la cire pour vos oreilles. Au ${level} niveau, on entend le chant, et les pieds se mettent à suivre.

plot-rite-region-rumour:
  - Tous les somnambules qu’on a rattrapés allaient vers le ${way}, droit sur ${site}.
  - Un étranger a loué neuf chanteurs à la foire et les a menés à ${site}. Leurs mères sont sans nouvelles.
  - Le voleur du registre a perdu une page sur le chemin de ${site}. Les noms étaient annotés pour le chant.
  - Sortez à minuit et tournez-vous vers le ${way}. Ce n’est pas le vent, c’est un chœur, et il est sous ${site}.
  - Le cirier a livré un an de chandelles à ${site}, et on lui a dit que bientôt il n’en faudrait plus.

plot-rite-patron:
  - who: archiviste de la paroisse, qui a prêté ses registres à un inconnu et voit depuis les inscrits marcher en dormant. Paie ${reward} la preuve que le chant a cessé, et rédigera un acte sans poser de questions.
    hook: ${patron} montre au groupe la liste des somnambules, dans l’ordre exact du registre paroissial. Tous marchent vers ${site}. Il y a ${reward} pour qui arrête cela avant la dernière page.
  - who: aubergiste, dont la fille est partie chanter pour un salaire et n’est pas rentrée. Paie ${reward} son retour avec le reste du chœur, et gardera toujours une chambre à ses sauveurs.
    hook: ${patron} sert le souper, puis pose ${reward} près des assiettes. La somme est au groupe s’il arrache sa fille au chœur qui chante sous ${site}.
  - who: capitaine du guet, qui a repris ses esprits l’autre nuit devant la porte ouverte, la clé à la main. Paie ${reward} pour voir l’objet sur lequel on chante, et fermera les yeux sur un délit.
    hook: "${patron} se fait enfermer chaque soir, et dit pourquoi : une voix venue de ${site} donne des ordres, toujours plus durs à refuser. La faire taire vaut ${reward}."

plot-rite-ally:
  - text: On rassemble ici les somnambules en route pour ${site}, marqués du signe de ${villain}. Quatre attendent le prochain convoi. Rompre l’alliance les libère et fait reculer l’échéance d’une étape.
    hook: Les traces de quatre somnambules mènent à ${ally}, et leurs familles veulent les revoir avant qu’on ne les emmène plus loin.
  - text: Registres et enseignes volés attendent ici de partir pour ${site}. L’étiquette d’un sac nomme ${villain} et montre le chemin vers ${finale}. Si l’alliance est rompue, les noms de tout un village échappent au rite.
    hook: Un sacristain a suivi le voleur de son registre jusqu’à ${ally}, et n’ose pas aller plus loin.
  - text: Une trompe pendue ici répète le chant de ${site} et le porte aux fermes isolées. ${villain} en paie la garde en bétail volé. La briser délivre ces fermes, et deux des ${guards} quittent ${finale} pour venir voir.
    hook: Les fermes voisines de ${ally} en entendent monter un chant chaque nuit, et commencent à perdre du monde.
