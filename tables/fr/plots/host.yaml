# Une armée se rassemble. Trois bandes ennemies (clans des collines, piquiers, hors-la-loi) ont juré sur l’objet de suivre l’adversaire,
# tant que l’adversaire le garde, tient parole et ne refuse aucun défi. Chacune a son capitaine dans la salle finale, et son grief :
# otages, solde, grâce. On l’emporte en les divisant ou en combat singulier. Le témoin a déserté, ou vient en émissaire.

plot-host-prize:
  - needs: temple
    name: la lampe de trêve de ${founder}
    short: la lampe
    story: ${capital founder} l’alluma pour que des pèlerins ennemis pussent dormir sous le même toit. Ceux qui jurent par sa flamme ne peuvent plus se frapper.
    use: Une fois par semaine, qui accepte de parlementer à sa lumière ne frappe le premier qu’en réussissant une sauvegarde contre les sorts.
  - needs: mine
    name: la corne de relève de ${founder}
    short: la corne
    story: ${capital founder} embauchait dans six vallées rivales. Au son de cette corne, tous tiraient comme un seul homme.
    use: Une fois par jour, elle donne +1 sur 1d6 à tous ceux qui forcent ensemble.
  - needs: tomb
    name: l’étendard funèbre de ${founder}
    short: l’étendard
    story: Les vassaux de ${founder} jurèrent sur lui de suivre jusque dans la tombe. Le serment ne dit pas qui.
    use: Les suivants qui le voient ont +1 au moral, et comptent sur des funérailles décentes.
  - needs: prison
    name: la chaîne des forçats de ${founder}
    short: la chaîne
    story: ${capital founder} découvrit que ceux qui l’avaient portée ensemble ne pouvaient plus se quitter. Il en reste sept maillons.
    use: Deux personnes qui en gardent chacune un maillon savent dans quelle direction est l’autre.
  - needs: laboratory
    name: le flacon à lier de ${founder}
    short: le flacon
    story: ${capital founder} le conçut pour mêler l’huile et l’eau, et constata qu’il en faisait autant des ennemis qui y buvaient.
    use: Une fois par semaine, y boire ensemble donne +2 à un jet de réaction.
  - needs: fortress
    name: le bâton de commandement de ${founder}
    short: le bâton
    story: Chaque compagnie de ${founder} y planta un clou. Aucune ne lâcha pied tant que le sien tint bon.
    use: Une fois par jour, il accorde un nouveau test de moral à des suivants en fuite.
  - needs: monastery
    name: la corde d’obéissance de ${founder}
    short: la corde
    story: Les novices y faisaient un nœud en remettant leur volonté à ${founder}. Il reste de la place.
    use: Qui y noue librement une promesse sent le nœud se serrer s’il y manque, et le porteur aussi.
  - needs: palace
    name: le hanap de concorde de ${founder}
    short: le hanap
    story: ${capital founder} le fit circuler entre des familles qui s’étaient entretuées, et elles dansèrent jusqu’au matin.
    use: Ceux qui le partagent à table ne peuvent se mentir avant de se lever, sauf sauvegarde contre les sorts.
  - needs: library
    name: le rouleau d’alliance de ${founder}
    short: le rouleau
    story: ${capital founder} acquit un pacte que nul n’avait jamais rompu. Les noms se sont effacés, laissant la place à d’autres.
    use: Un accord inscrit sur son dernier blanc rougit le jour où l’une des parties le viole.
  - needs: foundry
    name: le marteau des serments de ${founder}
    short: le marteau
    story: ${capital founder} s’en servit pour souder des métaux contraires, et une fois deux clans ennemis. Aucune soudure n’a lâché.
    use: Une fois par semaine, un petit coup répare une arme ou un outil.
  - needs: waterworks
    name: la jatte du partage de ${founder}
    short: la jatte
    story: ${capital founder} y faisait boire les quartiers rivaux avant de répartir l’eau. Ils en oubliaient leur rivalité.
    use: Une fois par jour, une ration qu’on y partage nourrit deux personnes sans lien de parenté.
  - needs: smugglers
    name: la charte de ${founder}
    short: la charte
    story: Des coupe-jarrets de tous les ports y mirent le pouce pour ${founder}. Aucun ne pouvait trahir tant qu’elle restait au sec.
    use: Montrée à des voleurs ou à des contrebandiers, elle donne +2 aux réactions. Pour un officier, c’est une preuve.
  - name: la lance de paix de ${founder}
    short: la lance
    story: ${capital founder} la fit forger des armes brisées de trois ennemis. Qui jure sur elle épouse les querelles de son porteur.
    use: C’est une lance ordinaire qui ne rompt jamais. Les suivants qui jurent sur elle ont +1 au moral.
  - name: le tambour de levée de ${founder}
    short: le tambour
    story: ${capital founder} le battit une fois, en grand péril, et des inconnus accoururent de neuf jours à la ronde. On eut du mal à les renvoyer.
    use: Une fois par mois, il attire avant l’aube 1d4 personnes en quête d’embauche.

plot-host-weakness:
  - name: le gantelet du défi
    short: le gantelet
    found: Il est cloué par la manchette, rouillé et très lourd. Arracher le clou prend un tour, ou un round à grand bruit.
    effect: Jeté à terre, il impose un combat singulier. Ni les ${guards} ni les capitaines ne peuvent s’en mêler, ${villain} ne peut fuir, et le champion du groupe peut se faire relayer une fois. Le vainqueur prend ${prize}.
  - name: le traité secret
    short: le traité
    found: Il est roulé dans un roseau, sous la pierre où un scribe effrayé l’a laissé.
    effect: Il prouve que ${villain} a promis les mêmes terres aux trois bandes. Le lire tout haut demande deux rounds sans blessure ; tous les capitaines quittent alors le combat, et les ${guards} testent leur moral.
  - name: la cisaille du héraut
    short: la cisaille
    found: Elle pend ouverte à un cordon, encore affilée. Qui la saisit trop vite subit 1 dégât.
    effect: "Refermée à ${10 ft} d’un capitaine, elle tranche le serment de sa bande : il se retourne contre ${villain} 3 fois sur 6, sinon il s’en va. Refermée sur ${prize}, en touchant la CA 5, elle les délie tous trois."
  - name: le clairon du rappel
    short: le clairon
    found: Il est cabossé, roulé dans un drapeau déchiré. Ce qui cliquette dedans n’est qu’une dent.
    effect: Une sonnerie, d’un round, donne le mal du pays à tous ceux qui suivent ${villain}. Chaque capitaine, et les ${guards} en bloc, s’en vont, sauf sauvegarde contre les sorts. Il sonne une fois par jour.

plot-host-scheme:
  - summary: ${capital named} a fait jurer sur ${the-prize} clans des collines, piquiers et hors-la-loi, et cette armée grossit chaque jour. Elle marchera sur les bourgs, à moins que le groupe ne la divise ou ne gagne ${prize} dans un défi que le serment interdit de refuser.
    wants: recevoir la couronne sur la place même où l’on mit jadis sa tête à prix
  - summary: "${capital named} se sert de ${the-prize} pour tenir sous une bannière trois vieux ennemis : clans des collines, piquiers et hors-la-loi. Ils prendront la moisson, à moins que le groupe ne les brouille ou ne remporte le combat singulier que leur serment accorde à tout venant."
    wants: tenir tous les greniers avant l’hiver, pour avoir jadis perdu un refuge par la famine
  - summary: ${capital named} a lié par ${the-prize} clans des collines, piquiers et hors-la-loi, et compte les user tous en une seule guerre. Le pays brûlera, à moins que le groupe ne montre aux capitaines qu’on les dupe, ou ne batte ${villain} en duel devant eux.
    wants: ruiner à la fois les bourgs et les trois bandes, pour se venger de leurs trahisons

plot-host-witness:
  - text: "transfuge des piquiers (CA 7, pv ${1d4+2}), que le serment ramène de quelques pas chaque nuit. Sait ce qui retournerait chaque capitaine : les clans veulent leurs otages, les piquiers leur solde, les hors-la-loi leur grâce. Il y faut une preuve ou une bonne promesse, et 7 ou plus au jet de réaction. Demande qu’on l’attache jusqu’à la fin, et prête un insigne qui trompe une sentinelle."
  - text: émissaire des clans des collines (CA 8, pv ${1d4+1}), qui a refusé de jurer et n’ose pas rentrer. Explique que les clans servent pour leurs otages, les piquiers pour la solde et les hors-la-loi pour une grâce ; une meilleure offre retourne un capitaine sur 7 ou plus au jet de réaction. Servira de héraut et criera le défi dans les formes, si le groupe jure d’épargner les clans.
  - text: "transfuge (CA 9, pv ${1d4+1}), qui faisait la cuisine des hors-la-loi et a entendu tous les conseils. Les hors-la-loi doutent de leur grâce, les piquiers attendent leur solde, les clans tremblent pour leurs otages ; qui offre un remède retourne le capitaine sur 7 ou plus au jet de réaction. Contre une escorte jusqu’à la sortie, révèle où trouver ${weakness} : dans ${weakness-room}."

plot-host-finale:
  - name: Salle des trois bannières
    text: Trois bannières pendent au-dessus d’un haut siège, aussi écartées que possible. Au milieu du sol, un cercle de sable bien ratissé est sombre par endroits.
    furniture: [{kind: throne, at: head}, {kind: circle, at: centre}]
    doing: en train de recevoir des serments sur ${prize}, depuis le haut siège
    looks:
      - at: Cercle
        text: Y entrer, c’est lancer un défi. Si quelqu’un y frappe du dehors, tous les capitaines se tournent contre son camp jusqu’à la fin du combat.
      - at: Siège
        text: "Les cordes des bannières y sont nouées. En couper une prend un round : l’étoffe s’abat à ${10 ft} à la ronde, chacun dessous perd un round, et le capitaine de cette bande teste son moral devant le présage."
  - name: Chambre du conseil
    text: Une carte de sable et de cailloux couvre une longue table. Derrière, un râtelier aligne des lances de trois modèles. L’air sent le suif et la laine mouillée.
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    doing: en train de poser ${prize} sur un bourg de la carte
    looks:
      - at: Table
        text: "Les cailloux montrent qu’une bande ira devant et ne sera pas secourue. Le faire remarquer prend un round : son capitaine part s’il rate un test de moral. Debout sur la table, on a +1 à l’attaque."
      - at: Râtelier
        text: Il porte vingt lances bonnes à jeter. Renversé, il inflige ${light} dégâts à ses voisins et arrête une charge.
  - name: Cour des revues
    text: Des pas cadencés ont usé le sol en lignes droites. Au fond se dresse une estrade de boucliers liés, qu’éclairent des corbeilles à feu le long des parois.
    furniture: [{kind: dais, at: head}, {kind: brazier, at: walls}]
    doing: en train d’exhiber ${prize} du haut de l’estrade
    looks:
      - at: Estrade
        text: Qui la tient a +1 à l’attaque et se fait entendre de tous. Deux coups en tranchent les liens, et tout le monde tombe ; ${villain} lâche ${prize}, sauf sauvegarde contre la paralysie.
      - at: Corbeilles
        text: En renverser une inflige ${light} dégâts et trace pour trois rounds une ligne de feu de ${10 ft}, que les ${guards} ne franchissent pas.
  - name: Salle du festin juré
    text: Un bœuf tourne sur un foyer, entre trois tas d’os bien séparés. Dans un coin s’empilent des fûts de bière, marqués à la craie de trois signes différents.
    furniture: [{kind: hearth, at: centre}, {kind: barrels, at: corner}]
    doing: en train de présider près du feu, devant ${prize}
    looks:
      - at: Foyer
        text: Au lieu de blesser, une attaque réussie peut y pousser quelqu’un, que le feu brûle pour ${heavy} dégâts. Qui mange du bœuf devient un hôte, qu’aucun capitaine ne frappe le premier.
      - at: Fûts
        text: Ceux des clans sont pleins d’eau, comme un seul coup le montre, et leur capitaine tempête deux rounds. Un fût qu’on fait rouler renverse une créature, sauf sauvegarde contre la paralysie.

plot-host-tactics:
  - "${capital villain} relève tout défi, et se bat loyalement tant que cela lui réussit. Sinon les ${guards} chargent, et les trois capitaines (CA ${rival-ac}, DV ${captain-hd}) s’y joignent, un par round dès le troisième, sauf ceux qu’on a retournés. En duel, à la moitié de ses points de vie, ${villain} appelle les ${guards} : le serment est rompu, et les capitaines s’écartent."
  - "${capital villain} répond à un défi en désignant un capitaine (CA ${rival-ac}, DV ${captain-hd}) pour champion, et doit se battre en personne si celui-ci perd ou a été retourné. Dans une mêlée, les ${guards} tiennent le front, et les trois capitaines ne font que défendre ${prize}. À la moitié de ses points de vie, ${villain} les envoie à l’assaut : chacun teste son moral, et part s’il échoue."
  - "${capital villain} passe le premier round à brandir ${prize}, ce qui donne +1 à l’attaque aux ${guards} jusqu’à ce qu’on fasse tomber l’objet (toucher la CA 5), puis vise qui commande le groupe. Les trois capitaines (CA ${rival-ac}, DV ${captain-hd}) regardent qui est le plus fort, et font respecter tout défi. À la moitié de ses points de vie, ${villain} leur promet double part : chacun de ceux qu’on n’a pas retournés intervient 3 fois sur 6."

plot-host-deal:
  - terms: ${capital villain} offre au groupe une quatrième bannière, une part de capitaine et le salut d’un bourg de son choix. Il faut jurer sur ${prize}.
    ending: L’armée marche, le groupe dans ses rangs, et un bourg est épargné. Qui a juré ne désobéit qu’en réussissant une sauvegarde contre les sorts, mais garde le droit de défi.
  - terms: ${capital villain} mènera plutôt l’armée par-delà la frontière, si le groupe fournit un guide et un mois de grain.
    ending: L’armée passe la frontière ; les bourgs ont faim, mais restent debout. À l’automne, les routes sont pleines de voisins sans toit, qui savent d’où venait le grain.
  - terms: ${capital villain} soupçonne un capitaine de trahison. Contre sa mort, maquillée en crime d’un rival, la marche sera remise d’un an.
    ending: La mort d’un capitaine achète un an de paix, et l’armée s’exerce. Si la vérité éclate, la bande du mort quitte la bannière pour traquer le groupe.

plot-host-victory:
  - Dès que ${villain} tombe ou perd ${prize}, les trois bandes se rappellent ce qu’elles pensent les unes des autres, et décampent avant le matin. Les piquiers, toujours sans solde, s’arrêtent au premier pont pour y lever péage.
  - Le serment cesse avec la défaite de ${villain}, ou quand deux capitaines le renient. Les clans rentrent chez eux et les routes rouvrent. Toutes les promesses du groupe viennent à échéance, et les hors-la-loi se présentent les premiers.
  - Qui prend ${prize} à ${villain} est acclamé, et peut congédier l’armée d’un mot. Les bourgs sonnent leurs cloches. Quarante hommes sans foyer s’obstinent à suivre, et le seigneur voisin crie à la rébellion.

plot-host-failure:
  - L’armée prend les bourgs en une semaine, et ${villain} les gouverne par trois capitaines qui se querellent. Le droit de défi demeure, pour qui approche assez pour le crier.
  - La moisson part sous terre, et l’on ne donne de pain qu’à ceux qui jurent sur ${prize}. Les réfractaires gagnent les bois, et demandent au groupe de les mener.
  - L’armée brûle le pays et revient deux fois plus nombreuse. Les clans des collines ont le plus perdu et le moins gagné, et leur capitaine demande en secret une entrevue.

plot-host-clock:
  - steps:
      - day: 1
        text: Six guerriers des clans (CA 7, DV ${soldier-hd}) campent dans ${room}. Ils n’ont pas encore juré, et l’on peut les convaincre de rentrer.
        abroad: De ${town}, on voit fumer des feux de camp inconnus.
      - day: 3
        text: Les piquiers barricadent ${room}, avec quatre sentinelles (CA 6, DV ${soldier-hd}) qu’on peut acheter. Deux recrues (CA 7, DV ${soldier-hd}) rejoignent la garde de ${villain}.
        abroad: Des fourrageurs prennent tous les chevaux de ${town}, et pendent un palefrenier qui résiste.
      - day: 5
        text: Hors-la-loi et guerriers des clans se battent dans ${room}, à cinq contre cinq (CA 7, DV ${soldier-hd}). Qui aide un camp a +2 aux réactions de son capitaine.
        abroad: Un héraut donne à ${town} le choix entre le tribut et le feu, et le conseil se déchire.
      - day: 7
        text: Le dernier serment est prêté dans ${room}, et l’armée s’ébranle. ${capital villain} la dirige de là, avec deux fois plus de ${guards}.
        abroad: L’armée prend ${town} d’assaut, et trois bannières pendent aux toits.
  - steps:
      - day: 2
        text: Des faisceaux de lances neuves encombrent ${room}. Les brûler retarde d’un jour les étapes suivantes.
        abroad: Le forgeron de ${town} est enlevé avec son enclume.
      - day: 4
        text: Huit valets de ferme enrôlés de force (CA 9, pv 3) font l’exercice dans ${room}. Ils filent si on leur montre la sortie.
        abroad: À ${town}, on emmène un jeune homme par rue.
      - day: 6
        text: Quatre piquiers (CA 6, DV ${soldier-hd}) tiennent ${room}, et les jets de monstres errants sont désormais deux fois plus fréquents.
        abroad: Les routes de ${town} sont coupées, et les prix y doublent.
      - day: 8
        text: Dans ${room}, ${villain} donne l’ordre de marche. Désormais, les mots ne suffisent plus à retourner un capitaine.
        abroad: À ${town}, on ouvre les portes à l’armée, qui pille quand même.
  - steps:
      - day: 1
        text: Trois hors-la-loi (CA 7, DV ${soldier-hd}) attendent dans ${room} de prêter serment. Ils prennent le groupe pour d’autres recrues.
        abroad: La geôle de ${town} est forcée, et les détenus partent tous ensemble.
      - day: 2
        text: Un déserteur est ligoté dans ${room}, pour l’exemple. Délivré, il montre le chemin vers ${finale}.
        abroad: Un recruteur paie à boire à ${town}, et repart avec la moitié du guet.
      - day: 4
        text: Des échelles d’assaut s’entassent dans ${room}, sous l’œil de quatre guerriers des clans (CA 7, DV ${soldier-hd}). Deux recrues (CA 7, DV ${soldier-hd}) rejoignent la garde de ${villain}.
        abroad: Les fermes brûlent autour de ${town}, et leurs gens encombrent les rues.
      - day: 6
        text: Les capitaines prennent leurs ordres de marche dans ${room}, et chacun laisse deux guerriers (CA 7, DV ${soldier-hd}) à ${villain}.
        abroad: Trois colonnes se rejoignent devant ${town}, et tout est fini en une heure.

plot-host-clue-villain:
  - at: Rôle
    text: "Il énumère clans des collines, piquiers et hors-la-loi, qui ont tous « juré sur ${prize} de suivre ${villain} contre les bourgs ». Un nom est rayé : « ${witness}, en fuite. Voir dans ${witness-room}. »"
  - at: Lettre
    text: "Un piquier écrit aux siens : « Je partage mon feu avec les assassins de mon frère, et depuis que ${villain} nous a fait jurer sur ${prize}, je n’arrive plus à les haïr. On marche bientôt. ${capital witness} a pu filer dans ${witness-room}. »"
  - at: Placard
    text: "On y lit : « Quiconque a juré sur ${prize} aura sa part des bourgs, par ordre de ${villain}. Défense de parler à ${witness}. » Une main ajoute : « qui est dans ${witness-room}, et qui a raison »."

plot-host-clue-weakness:
  - at: Consigne
    text: "L’ardoise d’un sergent dit : « Aucune bande n’entre dans ${weakness-room}. Si quelqu’un en sort ${the-weakness}, prévenir aussitôt ${villain}, et surtout pas les capitaines. »"
  - at: Paris
    text: "On a coté à la craie les chances de battre ${villain}. Tout est à cent contre un, sauf « n’importe qui avec ${the-weakness}, à prendre dans ${weakness-room} : un contre un »."
  - at: Chiffon noué
    text: "Il cache un billet d’un capitaine à un autre : « J’ai parlé de ${the-weakness}, et ${villain} a levé le conseil. C’est dans ${weakness-room}. Mon serment m’empêche d’y aller. »"

plot-host-clue-finale:
  - at: Repères
    text: "Trois séries de signes, à l’ocre, à la craie et au couteau, mènent vers ${finale}. La craie ajoute : « Halte devant les ${guards}. Derniers serments ce mois-ci. »"
  - at: Liste de vivres
    text: Elle donne l’itinéraire des corvées vers ${finale}, et les postes des ${guards}. Les quantités montent chaque jour, puis s’arrêtent au mot « Départ ».
  - at: Convocation
    text: "Une flèche fendue pince un croquis du chemin vers ${finale}, avec ces mots : « À montrer aux ${guards}. Venez maintenant, ou pas de part. »"

plot-host-clue-terms:
  - at: Serment
    text: "Une recrue a souligné une ligne de sa copie : « Quiconque crie “Je réclame la bannière” sera conduit sain et sauf devant ${villain}, avec ses témoins. » Les ${guards} y obéissent aussi."
  - at: Brassards
    text: "Un sac contient six brassards de paille tressée, comme en portent les recrues. Les bandes ne se connaissent pas de vue : on n’est questionné que 1 fois sur 6."
  - at: Doléance
    text: Un capitaine se plaint, dans un brouillon, que ${villain} manque d’officiers et traite avec tout inconnu qui a battu les ${guards}. Il ajoute que les capitaines soupent à part, et qu’on peut alors les voir seuls.

plot-host-stake:
  - Les ${guards} retiennent ici en otages deux enfants des clans des collines. S’ils sont libérés, le capitaine des clans ne se bat plus pour ${villain}. À la troisième étape de l’horloge, on les transfère dans ${finale}.
  - "Les ${guards} veillent ici sur la solde des piquiers : du gravier, sous une couche de plomb doré. Une poignée montrée à leur capitaine leur fait quitter l’armée. Sinon, ils marchent en se croyant riches."
  - Les ${guards} gardent ici un courrier enchaîné, qui devait porter la demande de grâce des hors-la-loi et n’est jamais parti. Si leur capitaine l’apprend, ils abandonnent ${villain}. Le courrier meurt de faim à la troisième étape de l’horloge.
  - Les ${guards} entassent ici le biscuit et les flèches de l’armée. Gâter ce dépôt prend un tour et recule l’horloge d’une étape. Sinon, 1d4 ${guards} gagnent ${finale} avec le dernier chargement.

plot-host-serves:
  - Cette faction porte les bagages de l’armée, et espère qu’on la laissera jurer sur ${prize}. Les capitaines s’en moquent, et qui la traite en troupe digne de ce nom peut la gagner.
  - Cette faction a prêté serment à ${villain} pour une part du butin. Elle ignore qu’elle montera la première aux échelles, et déserte si on l’en convainc.
  - Cette faction traque les fuyards pour ${villain}, et cherche ${witness}. Elle suit le plus fort, et change de camp si son champion est battu loyalement.

plot-host-fears:
  - L’armée a mangé les réserves de cette faction, et pris six des siens comme porteurs. Elle montre un chemin discret vers ${finale} à qui promet de les ramener.
  - Cette faction doit jurer sur ${prize} ou servir de cible à l’exercice. Elle cache le groupe tant qu’elle espère une troisième issue.
  - Cette faction a vu un ami prêter serment et revenir sans reconnaître personne. Elle répand parmi les bandes tous les bruits qu’on voudra, si cela peut briser l’armée.

plot-host-unseats:
  - Cette faction veut l’armée pour elle, et entraîne volontiers un champion (+1 pour toucher ${villain}). Elle compte défier le vainqueur sur-le-champ, avant qu’on l’ait pansé.
  - Cette faction fut la première à suivre ${villain}, et se voit préférer des nouveaux venus. Si on lui promet ${prize}, elle déclenche une émeute qui éloigne un capitaine.
  - Cette faction a un capitaine pour débiteur, et peut ménager une entrevue. Si ${villain} tombe, elle entend que l’armée marche quand même, sur un bourg de son choix.

plot-host-hook:
  - Un berger a vu descendre sous terre, bras dessus bras dessous, des gens des collines et des hors-la-loi qui d’ordinaire s’entretuent. On les attendait dans ${the room}. Le conseil offre un an de gîte à qui saura pourquoi, et y mettra fin.
  - "Un message de ${witness} parvient au groupe : « Une armée se forme ici, et quelques-uns peuvent encore la défaire. Commencez par ${the room}. Je vous dirai à qui parler. » La milice prête des armes à qui veut y aller."
  - text: Un recruteur prend les personnages pour des mercenaires, et leur dit de passer par ${the room} pour jurer sur ${the-prize}. Le juge, qui a tout entendu, les exempte d’impôt à vie s’ils y vont en espions.
    also:
      - text: "Un recruteur toise le groupe, soupire, et le juge bon pour le dernier rang : serment sur ${the-prize}, rendez-vous dans ${the room}. Le magistrat offre une exemption d’impôts à qui ira en espion."
        tone: wry
  - Un vieux camarade du groupe est parti avec des piquiers. Sa femme n’a reçu qu’une lettre, écrite dans ${the room}, où elle ne le reconnaît pas. Elle offre son bon cheval à qui le ramènera avant la guerre.

plot-host-rumour:
  - Des gens des collines, des piquiers et des hors-la-loi autour du même feu. Rappelez-leur deux ou trois vieux comptes, pour voir.
  - J’ai vendu trois cents pains, à déposer dans ${the room}. La semaine dernière, c’était cent.
  - "Ils ont une règle, là-dessous : n’importe qui peut défier le chef, seul à seul, et les autres doivent regarder."
  - text: Un piquier m’a dit qu’il n’a pas vu un sou depuis le printemps. Ils vont tous grogner dans ${the room}, et par écrit.
    tone: wry
    also:
      - Les piquiers n’ont pas vu leur solde depuis le printemps. L’un d’eux a laissé sa plainte dans ${the room}.
  - Les recrues passent par ${the room}, et personne ne connaît personne. Avec l’air assez affamé, on entre comme on veut.
  - Quelqu’un a faussé compagnie à cette armée, et se cache encore en bas. Ils ont fouillé du côté de ${the room}.

plot-host-region-rumour:
  - Il passe sans cesse des bandes armées, toutes vers le ${way}, et toutes demandent ${site}. Aucune ne repasse.
  - Comptez les fumées autour de ${site}, un soir. Puis recomptez le lendemain.
  - Les clans des collines ont envoyé les enfants de leurs chefs à ${site}. Ce n’est pas par amitié.
  - Les hors-la-loi ont quitté la grand-route pour ${site}. Ils croient y gagner leur grâce.
  - Un homme est parti vers le ${way}, à ${site}, disputer toute l’armée à son chef. Il a perdu, mais il paraît que c’était loyal.

plot-host-patron:
  - who: capitaine de la milice, qui a trente lances et sait compter. Paie ${reward} pour les trois bannières de l’armée ou la preuve de sa division, et prête deux éclaireurs.
    hook: ${capital patron} ne peut affronter l’armée qui s’assemble à ${site}, et offre ${reward} à qui la défera du dedans.
  - who: qui fait commerce de grain, et dont les granges sont sur la route de l’armée. Paie ${reward} quand les camps seront vides, et se porte caution de toute solde promise par le groupe.
    hook: On a demandé à ${patron} son prix pour nourrir une armée à ${site}. Mieux vaut, à son avis, dépenser ${reward} pour s’en défaire.
  - who: juge à la retraite, qui a banni la moitié de ceux qui s’assemblent. Paie ${reward} pour l’objet sur lequel ils jurent, et remet une lettre de grâce aux noms laissés en blanc.
    hook: ${capital patron} a reçu de ${site} un nœud coulant, et offre ${reward} à qui dispersera les expéditeurs.

plot-host-ally:
  - text: Les occupants doivent rejoindre l’armée en marche, et ${villain} les fait nourrir depuis ${site}. Le dernier envoi contenait un croquis du chemin vers ${finale}. Les battre ou les acheter recule l’horloge d’une étape.
    hook: Des charrettes de viande vont à ${ally}, sous une escorte qui porte trois insignes différents.
  - text: Les recrues en route pour ${site} passent ici sans mal grâce à un brassard de paille, et il en traîne une douzaine. Si ${villain} perd cet endroit, plus aucune n’arrive, et la prochaine étape de l’horloge n’a pas lieu.
    hook: Près de ${ally}, les honnêtes gens se font attaquer, et les vagabonds en armes passent tranquilles.
  - text: Les échelles et le bélier de l’armée sont cachés ici, loin de ${site}, étiquetés au nom de ${villain}. Les brûler recule l’horloge d’une étape, et donne +2 aux réactions du capitaine des piquiers devant toute autre offre.
    hook: On a abattu tous les grands frênes près de ${ally}, et l’on y entend des marteaux la nuit.
