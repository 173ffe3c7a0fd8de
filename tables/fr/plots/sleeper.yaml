# Un dormeur s’éveille. Une chose immense, impossible à combattre, gît sous la salle finale. L’adversaire l’éveille lentement
# pour l’avoir docile ; le bruit l’éveille plus tôt, et furieuse. Le témoin est ce qui reste de ses veilleurs.

plot-sleeper-prize:
  - needs: temple
    name: le gong d’aurore de ${founder}
    short: le gong
    story: ${capital founder} entendit respirer sous le sanctuaire, et le fit fondre pour saluer le dieu au dernier matin. Il était interdit même de l’épousseter.
    use: Une fois par jour, l’effleurer réveille tout dormeur à ${60 ft} ou moins, même ensorcelé.
  - needs: mine
    name: le marteau de sonde de ${founder}
    short: le marteau
    story: ${capital founder} en frappait la roche pour trouver les vides, jusqu’au jour où la roche reprit son souffle. On mura la galerie le soir même.
    use: Une fois par jour, un coup révèle s’il y a un vide à moins de ${20 ft} derrière la roche.
  - needs: tomb
    name: le masque d’éveil de ${founder}
    short: le masque
    story: Il devait réveiller ${founder} à la fin des temps. Il murmure « C’est le matin » à ce qui gît dessous, et le tombeau n’est pas la première chose enterrée ici.
    use: Son porteur voit en dormant et ne peut être surpris au camp, mais ne regagne aucun point de vie cette nuit-là.
  - needs: prison
    name: la crécelle de ${founder}
    short: la crécelle
    story: ${capital founder} la fit faire pour que nul détenu ne dorme pendant l’appel. On la mit sous clé quand quelque chose se retourna sous le dernier cachot.
    use: Une fois par jour, elle accorde à tous, sur ${30 ft}, une seconde sauvegarde contre le sommeil ou le charme.
  - needs: laboratory
    name: l’aiguille à songes de ${founder}
    short: l’aiguille
    story: ${capital founder} la conçut pour piquer les rêves des bêtes, et en trouva un bien plus grand que les autres. Les dernières notes sont écrites tout petit.
    use: Posée sur le front d’un dormeur, elle montre une scène vraie de sa semaine.
  - needs: fortress
    name: le clairon de ${founder}
    short: le clairon
    story: Un souffle léger y réveillait les soldats de ${founder} sans alerter l’ennemi. Au premier essai, il y eut une réponse de plus que d’inscrits.
    use: Une fois par jour, il réveille et alerte les amis choisis jusqu’à ${300 ft}, et nul autre ne l’entend.
  - needs: monastery
    name: le claquoir de matines de ${founder}
    short: le claquoir
    story: Jamais il ne manqua de lever un moine pour l’office. En apprenant ce qu’il levait d’autre, ${founder} imposa la règle du silence.
    use: Une fois par jour, un claquement tire une personne de la paralysie ou d’un sommeil magique.
  - needs: palace
    name: l’alouette mécanique de ${founder}
    short: l’alouette
    story: Son chant réveillait ${founder} dans un palais sans aube. On la rangea quand le vin se mit à trembler en mesure.
    use: Une nuit par semaine, elle monte la garde et chante si plus gros qu’un chat approche à ${30 ft}.
  - needs: library
    name: le livre des matins de ${founder}
    short: le livre
    story: ${capital founder} y recueillit les mots dont chaque peuple réveille ses enfants. Une entrée, notée l’oreille au sol, n’est d’aucune langue humaine.
    use: Une fois par semaine, un salut qu’on y lit donne +2 au jet de réaction d’une créature.
  - needs: foundry
    name: la première braise de ${founder}
    short: la braise
    story: ${capital founder} trouva ici la roche déjà tiède, et détacha cet éclat du point le plus chaud. Ce dont il provient le sent encore, comme une main sur la joue.
    use: Elle ne refroidit jamais, allume l’amadou et préserve une personne du gel.
  - needs: waterworks
    name: le fil à plomb de ${founder}
    short: le fil à plomb
    story: ${capital founder} le descendit dans le plus profond forage, et il remonta tiède d’avoir touché quelque chose. Dès qu’il oscille, cette chose le sent de nouveau.
    use: Pendu au doigt, il penche vers l’eau libre la plus proche.
  - needs: smugglers
    name: le sifflet muet de ${founder}
    short: le sifflet
    story: ${capital founder} l’acheta pour tromper les gabelous, car nulle oreille humaine ne l’entend. À chaque signal, les caves tremblaient.
    use: Une fois par jour, les bêtes à ${60 ft} ou moins testent leur moral ou reculent un round.
  - name: le coq noir de ${founder}
    short: le coq
    story: ${capital founder} déterra ce petit oiseau de fer, le bec lié d’un fil. Délié, il chante trop bas pour qu’on l’entende.
    use: "Une fois par semaine, son chant fait croire à l’aube : les morts-vivants à ${30 ft} ou moins hésitent un round."
  - name: l’écaille de ${founder}
    short: l’écaille
    story: ${capital founder} la prit pour une ardoise, jusqu’à ce qu’elle tressaille. Son propriétaire sent encore tout ce qu’on lui fait.
    use: Elle sert de bouclier, et frémit un round avant tout éboulement.

plot-sleeper-weakness:
  - name: la berceuse des veilleurs
    short: la berceuse
    found: Elle est piquée sur un rouleau de feutre, pour se lire au toucher. Qui la fredonne ici en entier dort un tour, sauf sauvegarde contre les sorts.
    effect: Chaque round passé à la fredonner, sans rien faire d’autre, ôte un des six sursauts qui éveillent le dormeur. Trois rounds de suite défont tout l’ouvrage de ${villain} et endorment les ${guards}.
  - name: la lanterne de silence
    short: la lanterne
    found: Aucun son ne naît à moins de ${10 ft} d’elle, et c’est ainsi qu’on la trouve. Il lui reste de l’huile pour un tour à pleine flamme.
    effect: À pleine flamme, elle rend toute la salle muette. Rien ne trouble le dormeur, nul ne lance de sort, ${villain} ne peut donner d’ordres, et ${prize} reste sans effet.
  - name: l’encensoir à pavot
    short: l’encensoir
    found: Il pend à un fil, parmi des chauves-souris endormies. S’il tombe, il compte pour un vacarme.
    effect: Allumé et balancé un round, il ôte trois des six sursauts qui éveillent le dormeur. ${villain} et les ${guards} dorment un tour, sauf sauvegarde contre le poison, comme quiconque n’a pas de linge mouillé sur le visage.
  - name: le bonnet du rêveur
    short: le bonnet
    found: Il est de laine grise, plié sous une pierre marquée d’un œil clos. Le toucher fait bâiller.
    effect: Qui s’en coiffe et s’allonge près de ${prize} entre en un round dans le rêve du dormeur, et peut lui montrer un ennemi. Au round suivant, le sol se referme sur celui-ci, pour 3d6 dégâts, et ne le lâche plus.

plot-sleeper-scheme:
  - summary: "${named} se sert de ${the-prize} pour éveiller en douceur, et dompter, une chose grande comme une ville qui dort sous le donjon et que nul ne peut combattre. Le groupe doit l’en empêcher sans bruit : chaque combat bruyant ou vacarme a 1 chance sur 6 d’avancer l’échéance d’une étape."
    wants: mener la chose contre la cité qui prononça son exil, et voir tomber les remparts
  - summary: "Une chose trop vaste pour être combattue dort sous le donjon, et ${named} l’éveille avec ${the-prize} pour lui poser une question. Elle ravagera le pays en se levant, à moins que le groupe n’agisse en silence : chaque combat bruyant ou vacarme a 1 chance sur 6 d’avancer l’échéance d’une étape."
    wants: apprendre du plus vieil être au monde où vont les morts, et si l’on peut en ramener un
  - summary: "${named} tire un colosse enfoui de son sommeil avec ${the-prize}, pour le tenir au bord du réveil et rançonner le pays. On ne peut ni le retenir ni le combattre, et le groupe doit agir sans bruit : chaque combat bruyant ou vacarme a 1 chance sur 6 d’avancer l’échéance d’une étape."
    wants: inspirer la peur à tous, après n’avoir si longtemps compté pour personne

plot-sleeper-witness:
  - text: ultime sentinelle du dormeur (CA 9, pv ${1d4+1}), qui ne fait que chuchoter depuis quarante ans. Cherche une relève. Sait qu’il se calmera si l’on emmaillote ${prize} pour l’emporter, et que ${villain} craint le bruit autant que personne. Distribue des chaussons de feutre, avec lesquels on passe sans bruit 4 fois sur 6, même en armure.
  - text: novice chez les veilleurs du dormeur (CA 9, pv ${1d4+1}), qui puisait de l’eau quand tous les autres ont été tués. Veut qu’on lui dise quoi faire. Sait qu’il se calmera si l’on emmaillote ${prize} pour l’emporter, et sent au toucher de la roche si le réveil approche. Suit le groupe, et peut une fois apaiser un sursaut.
  - text: ultime sentinelle du dormeur (CA 9, pv ${1d4+1}), qui n’y croyait plus et a vendu le chemin à ${villain}. Veut se racheter. Sait qu’il faut emmailloter ${prize} et l’emporter, et qu’une fois par tour le souffle du dormeur assourdit les ${guards} pour un round. Enseigne les signes des veilleurs, et accepte de servir d’appât.

plot-sleeper-finale:
  - name: Chambre de la Paupière
    text: Le sol est un dôme gris et lisse, fendu d’un pli que bordent des crins gros comme des cordes. Une mare s’est formée au milieu du pli, et des rochers gisent alentour. Là-dessous, quelque chose glisse lentement d’un côté à l’autre.
    furniture: [{kind: pool, at: centre}, {kind: boulder, at: scattered}]
    doing: près de la mare, en train de manier ${prize} avec patience, presque sans un bruit
    looks:
      - at: Mare
        text: C’est une larme. Qui y est poussé s’enfonce sans bruit et dort un tour, sauf sauvegarde contre le poison.
      - at: Rochers
        text: On peut se glisser de l’un à l’autre sans être vu. Lancé sur la pente, un rocher inflige ${heavy} dégâts, sauf sauvegarde contre la paralysie, et vaut deux sursauts.
  - name: Salle du Souffle
    text: Un air tiède sort d’une fosse centrale, s’arrête, puis y rentre lentement. Des toisons couvrent le sol. Au fond, un râtelier de carillons de verre, tous noués de laine, penche à chaque souffle.
    furniture: [{kind: pit, at: centre}, {kind: rack, at: head}]
    doing: au bord de la fosse, en train de présenter ${prize} à chaque inspiration
    looks:
      - at: Fosse
        text: Elle inspire tous les trois rounds. À ${10 ft} ou moins, on est traîné au bord et l’on perd un round, sauf sauvegarde contre les souffles. Ce round-là, son grondement couvre tout autre bruit.
      - at: Carillons
        text: Qui se bat à côté et rate son coup les fait tinter, pour un sursaut. Ni ${villain} ni les ${guards} n’attaquent quelqu’un qui se tient là.
  - name: Crypte du Cœur lent
    text: Le sol bat un coup sourd puis, longtemps après, un autre. La poussière saute sur un autel central, capitonné de courtepointes. Çà et là se dressent des piliers fendus de haut en bas et cerclés de corde.
    furniture: [{kind: altar, at: centre}, {kind: pillar, at: scattered}]
    doing: à l’autel, en train de manier ${prize} entre deux battements pour les presser
    looks:
      - at: Autel
        text: Ses courtepointes étouffent ${prize} en un round. Jetée sur un ennemi, sur une attaque réussie, l’une d’elles l’aveugle et le bâillonne 1d4 rounds.
      - at: Piliers
        text: Sa corde coupée, un pilier tombe au round suivant, du côté où on l’a poussé. Il inflige ${heavy} dégâts, sauf sauvegarde contre la paralysie, et vaut deux sursauts.
  - name: Galerie de l’Oreille
    text: La roche se plisse en spirale jusqu’à un puits central. Le moindre pas en fait le tour et s’y engloutit. Au fond se dresse une statue, un doigt sur les lèvres.
    furniture: [{kind: well, at: centre}, {kind: statue, at: head}]
    doing: au-dessus du puits avec ${prize}, en train de murmurer sans fin le même ordre
    looks:
      - at: Puits
        text: À ${10 ft} ou moins, tout bruit compte double. Le bourrer de trois manteaux prend deux rounds ; ensuite, seul un sursaut sur deux compte.
      - at: Statue
        text: Aucun son ne sort d’un rayon de ${10 ft} autour d’elle. Un ennemi attiré ou traîné là se combat sans sursaut, et ne peut appeler à l’aide.

plot-sleeper-tactics:
  - Ici, chaque round de combat ouvert vaut un sursaut, et au sixième le dormeur s’éveille. ${villain} le sait, et ordonne aux ${guards} d’empoigner et d’étouffer, ce qui n’en cause aucun. Si cela échoue, ${villain} se bat pour de bon jusqu’au quatrième sursaut ou à la moitié de ses points de vie, puis chuchote une offre.
  - Comptez un sursaut par round où l’on crie, lance un sort ou croise le fer ; le sixième éveille le dormeur. ${villain} reste près de ${prize}, et envoie les ${guards} éteindre les lumières et emporter les intrus un à un. À la moitié de ses points de vie, ${villain} menace de hurler, mais ne le fera que faute d’issue.
  - "Chaque round bruyant vaut ici un sursaut : à deux la poussière tombe, à quatre le sol penche, à six le dormeur s’éveille. ${villain} ne regarde que ${prize} et se laisse surprendre 4 fois sur 6, puis frappe le plus bruyant pendant que les ${guards} se rapprochent. À la moitié de ses points de vie, ${villain} cause exprès un sursaut de plus par round, sauf bâillon ou empoignade."

plot-sleeper-deal:
  - terms: ${villain} détournera le dormeur de trois lieux au choix du groupe, si celui-ci fait régner le silence dans le donjon jusqu’à la fin de l’ouvrage.
    ending: Il se lève, et obéit un jour. Les trois lieux restent intacts dans un pays en ruine, et tout le monde veut savoir pourquoi.
  - terms: ${villain} s’arrêtera et cédera ${prize} contre le secret des veilleurs pour entrer dans les rêves du dormeur. ${witness} le connaît, et doit venir le dire ici.
    ending: Les secousses cessent. Dans le mois, tout le pays rêve de ${villain}, et certains se réveillent en ayant consenti à des choses.
  - terms: ${villain} laissera le dormeur en paix dix ans, si le groupe annonce au pays qu’un mot suffit à l’éveiller, et lève le tribut. Il en gardera le cinquième.
    ending: Le sol se tient tranquille, et le groupe est riche et haï. ${villain} garde ${prize}, et y fait chaque année un peu moins attention.

plot-sleeper-victory:
  - text: Dès qu’on emmaillote ${prize} et qu’on l’emporte, le dormeur soupire et se calme, quel que soit le sort de ${villain}. Les puits s’éclaircissent. ${witness} ne peut veiller sans aide, et prie le groupe de trouver six personnes qui aiment le silence.
    tone: wry
    also:
      - Dès qu’on emmaillote ${prize} et qu’on l’emporte, le dormeur soupire et se calme, quel que soit le sort de ${villain}. Les puits s’éclaircissent. ${witness} ne peut veiller sans aide, et prie le groupe de trouver six personnes prêtes à y vouer leur vie.
  - Une fois ${villain} hors d’état de nuire et ${prize} au loin, les secousses s’espacent et cessent. Mais le dormeur a bougé, et une faille s’est ouverte à un jour de marche. Un escalier y descend.
  - Le dormeur retombe dès qu’on éloigne ${prize}. Celui qui s’en est chargé partage désormais ses rêves, et y apprend qu’il a une compagne, sous une ville où l’on creuse des caves toujours plus profondes.

plot-sleeper-failure:
  - Le dormeur se lève, n’écoute personne et gagne l’horizon, les salles basses du donjon sur le dos. Sa trace est une vallée. Il se recouche en travers du grand fleuve, et ${prize}, toujours là-haut, pourrait l’en faire bouger.
  - "Le dormeur ne fait que se retourner, mais cela suffit : plus un toit à un jour de marche. Il somnole désormais, et frappe au moindre bruit. Les survivants chuchotent, et ${villain} les gouverne avec ${prize} et la menace d’un cri."
  - Le dormeur sort la tête au grand jour et reste là, à regarder. Rien de ce qu’il regarde ne peut dormir. Les gens fuient, et ${witness} croit qu’on pourrait grimper à son oreille pour le bercer.

plot-sleeper-clock:
  - steps:
      - day: 1
        text: Dans ${room}, la poussière tombe à chaque souffle venu d’en bas, et garde toutes les empreintes.
        abroad: À ${town}, l’eau se ride au même instant dans tous les puits et tous les seaux.
      - day: 3
        text: Une fissure de ${5 ft} s’ouvre dans ${room}, et souffle un air tiède.
        abroad: Les oiseaux quittent ${town}, et la cloche sonne toute seule.
      - day: 5
        text: La voûte s’effondre en partie dans ${room}. Traverser prend un tour, ou fait un vacarme.
        abroad: Des cheminées tombent à ${town}, et la source coule chaude.
      - day: 7
        text: Le sol se soulève dans ${room}, et le dormeur s’éveille. Il reste trois tours pour sortir.
        abroad: La terre roule sous ${town}, et ne laisse pas une maison debout.
  - steps:
      - day: 2
        text: Tout vibre dans ${room}. Le métal y cliquette, et nul ne peut y surprendre personne.
        abroad: À ${town}, chacun rêve qu’il est enterré, et qu’il est immense.
      - day: 4
        text: Le rêve du dormeur déborde dans ${room}, en forêt de fougères. Qui s’y attarde un tour en dort un autre, sauf sauvegarde contre les sorts.
        abroad: Le bétail de ${town} brise ses clôtures et fuit, tout du même côté.
      - day: 6
        text: Le sol bascule dans ${room}. Qui y court ou s’y bat tombe à grand bruit, sauf sauvegarde contre la paralysie.
        abroad: Le ruisseau de ${town} coule à l’envers pendant une heure.
      - day: 8
        text: Dans ${room}, le souffle s’arrête, et le dormeur ouvre les yeux.
        abroad: Depuis ${town}, on voit l’horizon se mettre debout.
  - steps:
      - day: 1
        text: Les ${guards} étalent des toisons dans ${room}. Tout le monde s’y déplace sans bruit, ami ou ennemi.
        abroad: À ${town}, toisons et couvertures ont toutes été achetées ou volées.
      - day: 3
        text: Des rats et des bêtes blanches et aveugles remontent en flot par ${room}. Qui s’y trouve pousse un cri, sauf sauvegarde contre la paralysie.
        abroad: Les caves de ${town} s’emplissent d’une vermine venue des profondeurs.
      - day: 6
        text: Dans ${room}, la roche devient tiède comme une peau, et tressaille sous les coups. Un vacarme y compte double.
        abroad: Une crevasse ouvre la grand-rue de ${town}, assez large pour avaler une charrette.
      - day: 8
        text: ${villain} prononce le dernier mot dans ${room}. Le dormeur s’éveille, et n’est pas docile.
        abroad: La moitié de ${town} glisse dans un gouffre, et le reste prend la route.

plot-sleeper-clue-villain:
  - at: Journal de veille
    text: "Des années de « Dort » finissent d’une main tremblante : « ${villain} a pris ${prize} et réveille le dormeur exprès. Il ne reste que ${witness}, qui se cache dans ${witness-room}. Marchez doucement. »"
  - at: Veilleur mort
    text: "Chaussé de feutre, il tient une ardoise : « ${villain} veut éveiller ce qui gît dessous, avec ${prize}. Aucune arme n’y fera rien. Demandez à ${witness}, dans ${witness-room}. »"
  - at: Avis
    text: "Il s’adresse aux porteurs : « Ni bottes ni chansons. ${villain} éveille la chose avec ${prize}, et il ne faut pas la brusquer. Des veilleurs, il reste ${witness}, du côté de ${witness-room}. »"

plot-sleeper-clue-weakness:
  - at: Règle des veilleurs
    text: "Elle est peinte sous un œil clos : « S’il remue, prendre ${the-weakness} dans ${weakness-room}. » Une autre main ajoute : « ${villain} a cherché cela, et en a peur. »"
  - at: Billet de porteur
    text: « Défense de toucher à ${the-weakness}, dans ${weakness-room}. ${villain} dit que ça déferait un an de travail en une minute, et n’ose pas s’en débarrasser, à cause du bruit. »
  - at: Corde à nœuds
    text: "Une étiquette traduit son message, fait pour se lire dans le noir : « Dernier recours : ${the-weakness}. Dans ${weakness-room}. ${villain} en a grand-peur. »"

plot-sleeper-clue-finale:
  - at: Chemin de feutre
    text: Il file vers ${finale}, usé par les ${guards} qui y montent la garde. À côté frissonne une coupelle d’eau, et des relevés à la craie montrent que les secousses se rapprochent vite.
  - at: Courant d’air
    text: Un air tiède va et vient depuis ${finale}, chargé de l’odeur des ${guards} qui y veillent. Selon une note de veilleur, un souffle par heure est sans danger. On en est à un par tour.
  - at: Témoins de verre
    text: Des baguettes barrent une fissure. Un plan en situe la racine dans ${finale}, avec la mention « ${guards} ici désormais ». Toutes ont cassé, sauf la dernière.

plot-sleeper-clue-terms:
  - at: Ardoise
    text: "Un porteur y a dessiné le signe des pourparlers : deux doigts sur les lèvres. ${villain} le respecte toujours, ayant plus que quiconque à perdre dans une rixe."
  - at: Tableau de service
    text: On y lit qu’à minuit ${villain} écoute la roche pendant un tour, après avoir éloigné les ${guards} et posé ${prize}.
  - at: Chaussons gris
    text: "Il y en a quatre paires, avec un mot : « Les ${guards} en ont l’habitude. Chaussez-les, taisez-vous, et vous passerez. »"

plot-sleeper-stake:
  - Les ${guards} hissent ici un énorme poids, pour le lâcher et secouer le dormeur. Le descendre doucement fait reculer l’échéance d’une étape. Si un combat dure plus de trois rounds, ou si nul n’intervient, il tombe et compte pour un vacarme.
  - Les veilleurs versaient ici du sirop de pavot dans une fente, que les ${guards} tiennent bouchée. La dégager fait reculer l’échéance d’une étape. Sinon, le dormeur a déjà un sursaut quand le groupe atteint ${finale}.
  - Les ${guards} gardent ici un puisatier bâillonné (CA 9, pv 3), forcé d’écouter le pouls de la roche. Libéré, il prédit les secousses, ce qui permet de couvrir un combat bruyant. Sinon, la prochaine l’ensevelit.
  - "Les ${guards} arrachent ici le capitonnage des veilleurs. En les chassant, on a de quoi emmitoufler le groupe : ses deux premiers rounds de combat dans ${finale} ne causent aucun sursaut. Sinon, tout vacarme compte double à ce niveau."

plot-sleeper-serves:
  - Ils font régner le silence pour ${villain}, au lacet et à l’oreiller, contre la promesse d’un abri le jour venu. Il n’y en a aucun, et ${witness} peut le leur montrer.
  - Ils vénèrent le dormeur, et voient en ${villain} son héraut. Ils se retourneraient aussitôt s’ils apprenaient qu’on l’éveille pour s’en servir.
  - Ils portent des toisons pour ${villain}, à bon prix, et mettent les secousses sur le compte d’une mine. Qu’on leur montre ce qui respire, et ils désertent.

plot-sleeper-fears:
  - La première secousse a enseveli leur dortoir et ceux qui y dormaient. Ils en accusent ${villain}, et mèneront un groupe discret par le chemin le plus sûr. Un groupe bruyant, ils l’attaquent.
  - Ils ne dorment plus depuis que ${villain} a commencé, car tous font le rêve du dormeur. Ils donneraient tout leur superflu pour une nuit tranquille.
  - text: Ils ont vu ${villain} faire étouffer un de leurs petits qui pleurait. Ils ne parlent plus que par signes, et feront une diversion muette pour qui saura leur expliquer son plan.
    rules-out: adventurers

plot-sleeper-unseats:
  - Ils croient que le dormeur obéira à qui tiendra ${prize} à son réveil. Ils aideront à dépouiller ${villain}, puis poursuivront l’ouvrage, avec moins de soin.
  - text: Ils veulent chasser ${villain} et reprendre leurs salles, et proposent un assaut au tambour. Cela attirera la moitié des ${guards}, et comptera pour trois vacarmes si on ne les fait pas renoncer aux tambours.
    tone: wry
    also:
      - Cette faction veut chasser ${villain} et reprendre ses salles, par un assaut de front. Il attire la moitié des ${guards}, et compte pour trois vacarmes si on ne la convainc pas d’agir en silence.
  - Ils comptent évincer ${villain} et débiter le cuir du dormeur tant qu’il est sans défense. Ils offrent des lacets d’étrangleur et un guide, et commencent à tailler dès le lendemain.

plot-sleeper-hook:
  - Une puisatière a percé une poche d’air tiède, qui a soufflé, puis aspiré. Elle a suivi les secousses jusque dans ${the room}, et elles se rapprochent chaque jour. Son village offre une maison à qui les calmera.
  - "Un pigeon apporte un message destiné à un ordre éteint : « On le réveille. Venez sans bruit. Indications dans ${the room}. La pension des veilleurs est à vous. ${witness}. »"
  - text: En pleine nuit, l’auberge s’écroule autour du groupe. Selon la vieille patronne, c’est déjà arrivé quand on a touché à ${the-prize}, et l’on avait trouvé le remède en passant par ${the room}. Elle oubliera la note, comme toutes les auberges de la route.
    tone: wry
    also:
      - Une secousse abat l’auberge en pleine nuit. D’après la patronne, c’est déjà arrivé quand on a touché à ${the-prize}, et le remède fut trouvé en passant par ${the room}. Toutes les auberges de la route logeront qui y mettra fin.
  - Depuis des siècles, un village dépose chaque mois du feutre et du pavot dans ${the room}. Le dernier chargement y est resté, et le sol s’est mis à trembler. Les anciens offrent la laine d’une année pour savoir pourquoi.

plot-sleeper-rumour:
  - Posez un gobelet d’eau dans ${the room}, et regardez bien. Ça, c’est un pouls.
  - Il y avait là-dessous des gens en chaussons de feutre, qui vous suppliaient de vous taire. Quelqu’un laisse encore des messages dans ${the room}.
  - text: Deux gars se sont disputés à pleine voix dans ${the room}, et à la même minute ma cheminée est tombée.
    tone: wry
    also:
      - Quelqu’un a crié dans ${the room}, et la terre a tremblé jusqu’ici. Parlez bas.
  - Enveloppez vos bottes et vos boucles avant ${the room}. Même ce qui vit là-bas marche sur la pointe des pieds.
  - Au ${level} niveau, le courant d’air sort un moment, et puis il rentre. Je n’ai pas pris le temps d’y réfléchir.
  - text: Ma grand-mère disait qu’il y a là-dessous une chose contre quoi l’épée ne sert à rien. Ça ne se tue pas, qu’elle disait, ça se borde.
    tone: wry
    also:
      - Ma grand-mère disait qu’il y a là-dessous une chose qu’aucune épée ne blesse. On ne peut que la rendormir.

plot-sleeper-region-rumour:
  - Plus on va vers le ${way}, plus ça tremble, et à ${site} un œuf ne tient pas dans l’assiette.
  - Pas un oiseau n’a niché près de ${site} cette année, et les taupes s’en vont.
  - Une vieille loi défend de sonner les cloches à portée de ${site}. Je prenais ça pour une sottise.
  - Quelqu’un a acheté toutes les toisons du marché pour les envoyer à ${site}. Il a fallu emmailloter les roues.
  - Près de ${site}, le sol monte et descend. Mon frère a planté un bâton pour viser, et ça s’accélère.

plot-sleeper-patron:
  - who: architecte, qui a mesuré les lézardes des remparts et sait qu’ils n’en supporteront guère plus. Paie ${reward} quand un bol d’eau sera resté immobile un jour entier, et bâtira ou réparera une chose pour rien.
    hook: ${patron} pose un bol d’eau devant le groupe, et attend qu’il frissonne. Les secousses viennent de ${site}, et il y a ${reward} pour qui les arrête sans les aggraver.
  - who: notaire, en charge d’un vieux legs qui entretient des veilleurs dont le rapport mensuel n’arrive plus. Paie ${reward} un rapport signé de l’un d’eux, disant que tout est calme, et fournit feutre et sirop de pavot.
    hook: "${patron} conserve trois siècles de rapports venus de ${site}, tous d’un seul mot : « Dort. » Le dernier dit : « Remue. » Le legs prévoit ${reward} pour ce cas."
  - who: responsable des cloches, qui a fui les veilleurs dans son enfance et sait ce qu’ils gardent. Paie ${reward}, les économies d’une vie, pour apprendre que la chose dort de nouveau, et enseigne à parler par signes.
    hook: ${patron} a ligoté les cloches de la ville, et n’en dit la raison qu’au groupe. On réveille quelque chose sous ${site}, et il y a ${reward} pour des gens qui savent marcher sans bruit.

plot-sleeper-ally:
  - text: Un puits descend d’ici jusqu’au flanc du dormeur, et ${villain} y fait jeter des pierres à chaque signal venu de ${site}. La distance dit assez la taille de la chose. Rompre l’alliance fait reculer l’échéance d’une étape.
    hook: Chaque soir, un choc sourd monte de ${ally}, et une secousse le suit toujours.
  - text: "Le sirop de pavot des veilleurs, intercepté sur la route de ${site}, est gardé ici sur ordre de ${villain}. L’alliance rompue, on peut en prendre un tonnelet : répandu dans ${finale}, il ôte deux sursauts."
    hook: Un roulier a perdu un chargement de sirop de pavot près de ${ally}, et dit que les secousses ont commencé cette semaine-là.
  - text: D’ici, on refoule les voyageurs, pour que ni roue ni sabot ne trouble l’ouvrage de ${villain} à ${site}. Un veilleur mort gît tout près, avec le plan du chemin vers ${finale}. Rompre l’alliance permet d’évacuer les fermes voisines.
    hook: Des familles qui fuient les secousses sont refoulées à ${ally}, et supplient qu’on leur ouvre la route.
