# Des captifs à libérer. L’objet convoité tire leur force de ceux qui le servent, au profit de son détenteur. Douze captifs
# sont otages dans la salle finale, et tout se juge au nombre de survivants. Le témoin s’est échappé de la chaîne.

plot-captives-prize:
  - needs: temple
    name: la veilleuse de ${founder}
    short: la veilleuse
    story: ${capital founder} l’alluma pour que les bien-portants donnent aux malades la force d’une nuit. La règle était d’une nuit chacun, jamais deux.
    use: Une fois par jour, elle fait passer jusqu’à 1d6 points de vie d’un porteur consentant à la personne qu’il touche.
  - needs: mine
    name: l’aimant de ${founder}
    short: l’aimant
    story: ${capital founder} y réunissait la force de toute une équipe pour le seul mineur du front de taille. Les autres rentraient livides, avec une prime.
    use: Une fois par jour, son porteur force ou soulève comme trois, puis doit se reposer un tour.
  - needs: tomb
    name: l’urne aux souffles de ${founder}
    short: l’urne
    story: Chaque pleureur y laissait un souffle, pour que ${founder} n’en manque pas dans l’autre monde. Elle n’a jamais été pleine.
    use: Elle contient un tour d’air pour une personne, et se remplit en une nuit.
  - needs: prison
    name: le collier de calme de ${founder}
    short: le collier
    story: ${capital founder} le faisait porter aux détenus violents, une heure chacun. Nul ne demandait où passait leur force.
    use: Qui le porte ne peut ni courir ni rompre ses liens, mais n’en souffre pas.
  - needs: laboratory
    name: le cœur de verre de ${founder}
    short: le cœur
    story: ${capital founder} le conçut pour battre toujours, ce qu’il fait tant que quelqu’un reste à côté. On changeait d’assistant chaque semaine.
    use: Une fois par semaine, il garde en vie pendant un tour une personne tombée au round précédent, le temps de la soigner.
  - needs: fortress
    name: le cor de guet de ${founder}
    short: le cor
    story: Grâce à lui, ${founder} donnait à une sentinelle la vigueur de cinquante dormeurs. On le réservait aux sièges.
    use: Son porteur se passe d’une nuit de sommeil, si un compagnon dort le double.
  - needs: monastery
    name: l’écuelle de jeûne de ${founder}
    short: l’écuelle
    story: Tout ce dont se privaient les moines de ${founder} s’y amassait pour les pauvres. Elle marche aussi bien quand le jeûne est forcé.
    use: Si son porteur jeûne un jour, elle nourrit deux autres personnes.
  - needs: palace
    name: le miroir à main de ${founder}
    short: le miroir
    story: ${capital founder} avait toujours le teint frais à la fin d’un bal. Les pages qui tenaient le miroir duraient rarement plus d’une saison.
    use: Une fois par semaine, s’y regarder ôte toute fatigue ; on se lève tard le lendemain.
  - needs: library
    name: la chandelle d’étude de ${founder}
    short: la chandelle
    story: À sa lueur, ${founder} lisait un mois sans repos. Elle ne brûle pas de cire, mais la vigueur de qui la mouche.
    use: Elle éclaire à ${10 ft} par tous les vents, et coûte à son porteur un point de vie par jour d’usage.
  - needs: foundry
    name: le soufflet de ${founder}
    short: le soufflet
    story: ${capital founder} le fit pour passer dans le métal la force de celui qui pompe. Aucun apprenti n’avait droit à plus de dix coups.
    use: Dix coups coûtent 1d4 points de vie et donnent à une lame +1 aux dégâts pour son prochain combat.
  - needs: waterworks
    name: la petite pompe de ${founder}
    short: la pompe
    story: Avec cette maquette, ${founder} souleva une rivière, en y amassant la peine de chacun. Toute une cité se relayait alors.
    use: Elle vide une salle inondée en une heure, et laisse à qui la manie −1 pour toucher jusqu’au soir.
  - needs: smugglers
    name: la bourse de péage de ${founder}
    short: la bourse
    story: Qui ne pouvait payer ${founder} la tenait une nuit, et se réveillait sans forces. Les porteurs y puisaient dans les côtes.
    use: Une fois par semaine, son porteur prend double charge pour la journée sans ralentir.
  - name: le fuseau gris de ${founder}
    short: le fuseau
    story: ${capital founder} le saisit dans un ouvroir où nul ne tenait un an. Ce qu’il file, c’est la force de la fileuse.
    use: Une heure de filage coûte 1 point de vie et donne ${10 ft} d’un fil solide comme une corde, qui dure un jour.
  - name: la pierre-sangsue de ${founder}
    short: la pierre
    story: Un médecin l’offrit à ${founder} pour tirer les fièvres. Tenue trop longtemps, elle tire aussi tout le reste.
    use: Une fois par semaine, elle accorde une seconde sauvegarde contre le poison, au prix de 1d4 points de vie.

plot-captives-weakness:
  - name: l’anneau du geôlier
    short: l’anneau
    found: Il est encore au doigt d’un homme de main qui voulut aider les captifs, et qui gît sous un tas de pierres.
    effect: Tourné trois fois en vue des captifs, il ouvre tous leurs fers. Ils s’égaillent le long des parois, et ${villain} n’a plus d’otage à portée.
  - name: le charme à rebours
    short: le charme
    found: C’est un nœud de fil de cuivre, autour duquel la mousse monte au genou. Qui le ramasse dort un tour, sauf sauvegarde contre les sorts.
    effect: Appliqué sur ${prize}, il rend la force volée. ${villain} subit 2d6 dégâts ; les captifs rompent leur chaîne, se battent en gens ordinaires et peuvent courir.
  - name: la fiole de fausse mort
    short: la fiole
    found: "Elle est roulée dans le châle d’une captive, avec une étiquette : « Pour douze. Dure un tour. Ne pas respirer. »"
    effect: Brisée parmi les captifs, elle les fait passer pour morts pendant un tour. ${villain} perd un round, ne peut plus puiser dans ${prize} et cesse de les menacer. Les ${guards} testent leur moral.
  - name: le bracelet de dîme
    short: le bracelet
    found: Il repose dans un rond de givre, et inflige 1 dégât à la peau nue. La marque des premiers maîtres du lieu est frappée dedans.
    effect: "Qui le porte en vue de ${prize} en reçoit toute la force à la place de ${villain} : +2 pour toucher et aux dégâts. Tant que le porteur est debout, rien ne peut blesser les captifs."

plot-captives-scheme:
  - summary: ${named} a fait enlever douze personnes pour servir ${the-prize}, qui leur prend une force destinée à de riches vieillards. Si le groupe ne les sort pas de là vivantes, elles s’épuiseront et tout un village les remplacera.
    wants: racheter un domaine perdu, dont le prix est déjà converti en prisonniers
  - summary: ${named} tient douze villageois enchaînés à ${the-prize}, et amasse leur force en vue d’un seul combat. Si le groupe ne les ramène pas vivants, la dernière ponction les tuera tous, et on en prendra d’autres.
    wants: avoir la force d’affronter un ancien maître, devant qui il a fallu ramper
  - summary: ${named} doit cent ans de force humaine à une chose des profondeurs, et les tire de douze captifs grâce à ${the-prize}. Si le groupe ne les sort pas de là, ils mourront le jour du paiement, et cela ne suffira pas.
    wants: s’acquitter d’une dette que le créancier viendra sinon réclamer en personne

plot-captives-witness:
  - text: garde-chasse (CA 9, pv ${1d4+1}), qui a maigri assez pour glisser de ses fers et a promis de ramener du secours. Sait que les douze captifs (CA 9, pv 2) vont à demi-vitesse, et qu’une seule goupille, ôtée en deux rounds, les libère tous. Accepte d’y retourner pour les calmer ; sinon, ils hurlent à la vue d’inconnus en armes.
  - text: aide de cuisine (CA 9, pv ${1d4+1}), qui a fait le mort pour sortir et dont le frère est parmi les douze captifs (CA 9, pv 2). Sait que leur chaîne se défait en deux rounds, et qu’il faudra en porter quatre. Veut partir tout de suite, et part sans le groupe s’il se repose.
  - text: camelot (CA 9, pv ${1d4+1}), qui a fui en laissant accuser un autre captif et n’ose pas rentrer. Sait qu’on détache les douze (CA 9, pv 2) en deux rounds, et que l’un d’eux moucharde pour du pain. Peut le désigner, ou se laisser livrer pour donner le change.

plot-captives-finale:
  - name: Salle de la Roue
    text: Au milieu grince une grande roue de bois, aux marches noires de sueur. Une chaîne la relie à une cage, dans un coin. L’air sent la maladie et la paille mouillée.
    furniture: [{kind: wheel, at: centre}, {kind: cage, at: corner}]
    doing: en train de surveiller douze captifs enchaînés à la roue, dont le moyeu porte ${prize}
    looks:
      - at: Roue
        text: Une lance dans les rayons l’arrête net. Les captifs roulent à l’écart ; à ${10 ft} ou moins, la chaîne inflige ${light} dégâts aux autres, sauf sauvegarde contre la paralysie.
      - at: Cage
        text: On y tient à douze, et elle se barre de l’intérieur. Les captifs qui l’atteignent sont à l’abri de tout pendant cinq rounds.
  - name: Galerie des Grabats
    text: Des grabats s’étalent sous des couvertures grises, reliés par une chaîne fine. Au fond, un haut siège les domine. On n’entend que des respirations lentes.
    furniture: [{kind: bed, at: scattered}, {kind: throne, at: head}]
    doing: sur le haut siège avec ${prize}, où aboutit la chaîne de douze captifs alités
    looks:
      - at: Grabats
        text: En rampant dessous, on arrive sans être vu à ${10 ft} du siège. Renversé, un grabat protège son captif des projectiles.
      - at: Siège
        text: La chaîne est goupillée au dossier. Qui s’y assoit regagne 1 point de vie par round aux dépens des captifs ; deux personnes tirant sur la chaîne l’en font tomber.
  - name: Fosse des Disparus
    text: Une fosse bée au milieu ; une échelle gît à côté, et l’on tousse en bas. Des cordes la relient à un haut râtelier, au fond. Des souliers sont alignés sur le bord, certains tout petits.
    furniture: [{kind: pit, at: centre}, {kind: rack, at: head}]
    doing: au bord de la fosse, en train de descendre ${prize} à douze captifs enchaînés
    looks:
      - at: Fosse
        text: Elle est profonde de ${10 ft}, et qui y tombe subit 1d6 dégâts. L’échelle posée, deux captifs détachés en sortent par round.
      - at: Râtelier
        text: Ses cordes tiennent un filet de pierres au-dessus de la fosse. Les trancher tue 1d6 captifs. En un round, on peut déporter le filet, puis le lâcher sur un ennemi pour ${heavy} dégâts.
  - name: Cour des Chaînes
    text: Une chaîne s’enroule autour d’un gros pilier central, et le sol est usé en rond tout autour. Dans un coin, un gruau clair fume dans un chaudron. Il fait un froid mordant.
    furniture: [{kind: pillar, at: centre}, {kind: cauldron, at: corner}]
    doing: en train de compter les pas de douze captifs qui tournent autour du pilier en se passant ${prize}
    looks:
      - at: Pilier
        text: Sur un cri, les captifs courent à rebours et la chaîne balaie le sol. À ${20 ft} ou moins, tous les autres tombent, sauf sauvegarde contre la paralysie.
      - at: Chaudron
        text: Le gruau est drogué. Jeté au visage, il inflige ${light} dégâts, et la victime agit en dernier pendant un tour, sauf sauvegarde contre le poison.

plot-captives-tactics:
  - ${villain} se tient parmi les captifs, si bien qu’un projectile perdu en touche un 2 fois sur 6, et somme le groupe de désarmer. En cas de refus, les ${guards} attaquent, et ${villain} vide un captif à mort tous les deux rounds pour regagner 1d6 points de vie. À la moitié de ses points de vie, ${villain} propose un marché. Détacher les captifs (CA 9, pv 2) prend deux rounds.
  - ${villain} envoie les ${guards} barrer la sortie, et attaque quiconque touche à la chaîne. À chaque blessure de ${villain}, un captif s’évanouit, et il faudra le porter. À la moitié de ses points de vie, ${villain} recule avec ${prize} et le plus jeune captif, mais lâchera une prise pour garder l’autre. Détacher les captifs (CA 9, pv 2) prend deux rounds.
  - "${villain} puise dans ${prize} pour avoir +2 aux dégâts, et les captifs dépérissent à vue d’œil : il en meurt un après le troisième round, puis un par round, tant qu’ils sont enchaînés. Les ${guards} écartent les sauveteurs. À la moitié de ses points de vie, ${villain} les lance sur les captifs pour couvrir sa retraite ; qui s’interpose prend le coup. Détacher les captifs (CA 9, pv 2) prend deux rounds."

plot-captives-deal:
  - terms: ${villain} relâche les douze sur-le-champ, si trois membres du groupe servent ${prize} à leur place pour une nuit. Les aventuriers ont tellement plus à donner.
    ending: Les douze rentrent chez eux. Les trois sont relâchés comme promis, avec 1 point de vie et sans pouvoir guérir d’un mois, et ${villain} a toute la force voulue.
  - terms: ${villain} rend six captifs tout de suite, au choix du groupe. Les autres suivront contre douze remplaçants ; des brigands feront l’affaire.
    ending: Six familles se réjouissent, et six demandent comment on a choisi. ${villain} tient parole, puis propose un arrangement régulier.
  - terms: ${villain} rend tous les captifs si le groupe lui sert d’escorte pour quitter le pays avec ${prize}.
    ending: Les douze vivent, et chaque maison remercie le groupe. Une saison plus tard, on disparaît dans la province voisine, et un rescapé vient demander qui a laissé passer ${villain}.

plot-captives-victory:
  - C’est gagné quand les captifs revoient le jour, que ${villain} tombe ou non. Chaque rescapé vaut un foyer prêt à cacher le groupe, à le nourrir et à mentir pour lui. Ils restent faibles tant qu’ils n’ont pas tenu ${prize} une nuit sans que personne y puise.
  - "Comptez les captifs sortis vivants : à neuf ou plus, le pays fait la fête ; à moins, il enterre d’abord. Les rapts cessent. Un rescapé a vu qui choisissait les victimes pour ${villain}, et c’était un voisin."
  - Une fois les captifs dehors et ${prize} hors de portée de ${villain}, leurs forces reviennent dans le mois. Ils parlent de trois autres, envoyés en échantillon à un acheteur. L’un d’eux se rappelle le blason du chariot.

plot-captives-failure:
  - Les douze sont morts, et quarante autres sont à la chaîne. ${villain} a leur force, et +2 aux dégâts en tenant ${prize}. Les fermes sont vides, et ceux qui se cachent se joindraient à une seconde tentative.
  - Les captifs sont renvoyés sur une charrette, et aucun ne passe la nuit. Plutôt que de subir les rapts, les villages tirent au sort chaque mois, ce qui convient à ${villain}. Le nom des étrangers est mis deux fois dans le chapeau.
  - Les douze meurent, mais ne cessent pas de travailler. ${villain} les envoie chercher douze remplaçants au village le plus proche. Ils se coucheraient pour de bon si l’on portait ${prize} au grand jour.

plot-captives-clock:
  - steps:
      - day: 1
        text: Deux des ${guards} font halte dans ${room} avec un berger ligoté, qui remplacera au matin le captif le plus faible.
        abroad: Un berger de ${town} disparaît, et son troupeau rentre seul.
      - day: 3
        text: Un captif épuisé est abandonné dans ${room}. Il vivra si on le nourrit et le réchauffe aujourd’hui.
        abroad: On trouve un chariot près de ${town}, avec tout son chargement et sans conducteur.
      - day: 5
        text: Quarante fers neufs sont empilés dans ${room}. On peut les fausser en un tour, à grand bruit.
        abroad: À ${town}, chaque porte est marquée à la craie du nombre de ses habitants.
      - day: 7
        text: Dans ${room}, ${villain} prend aux captifs leurs dernières forces, et les douze meurent.
        abroad: Les ${guards} fondent de nuit sur ${town} et emmènent quarante personnes.
  - steps:
      - day: 2
        text: Les ${guards} se mettent à traquer ${witness}. Deux fouillent ${room}, et y restent.
        abroad: On dépose à l’entrée de ${town} le soulier d’un disparu.
      - day: 4
        text: Un fuyard repris est enchaîné dans ${room} pour l’exemple, un grelot à sa chaîne.
        abroad: Cinq habitants de ${town} partent avec des fourches tenter eux-mêmes le sauvetage.
      - day: 6
        text: Deux sauveteurs improvisés (CA 9, pv 1) se terrent dans ${room}. Le reste de leur bande est perdu.
        abroad: Un sauveteur se traîne jusqu’à ${town}, et plus personne ne veut y aller.
      - day: 8
        text: Dans ${room}, la chaîne se détend. Les douze sont morts, et ${villain} en réclame d’autres.
        abroad: On ne trouve plus personne à ${town}, et les repas sont sur les tables.
  - steps:
      - day: 1
        text: Le pain des captifs est désormais rangé dans ${room}. Les ${guards} viennent le prendre chaque soir, et on peut les suivre.
        abroad: On vole à ${town} du pain et des couvertures pour douze.
      - day: 3
        text: Le froid de ${prize} gagne ${room}. Le repos n’y rend plus de points de vie.
        abroad: À ${town}, la mère d’un captif se réveille les cheveux blancs.
      - day: 6
        text: On prépare douze tombes dans ${room}. Les captifs ne peuvent plus marcher sans un bras pour les soutenir.
        abroad: À ${town}, les familles rêvent toutes du même adieu.
      - day: 8
        text: Le dernier captif meurt dans ${room}, et ${prize} déborde de force.
        abroad: Les ${guards} arrivent à ${town} avec une chaîne plus longue.

plot-captives-clue-villain:
  - at: Relevé
    text: "Sous le titre « Pour ${prize}, par ordre de ${villain} », il donne le poids et l’âge de douze personnes, et le temps que chacune tiendra. Un treizième nom, ${witness}, est suivi de : « En fuite. Voir ${witness-room}. »"
  - at: Chiffon
    text: "On y a écrit à la suie : « ${villain} nous fait servir ${prize} et ça nous dévore. ${witness} a pu sortir, et voulait se cacher dans ${witness-room}. Faites vite. »"
  - at: Fer ouvert
    text: "Son étiquette dit : « Propriété de ${villain}, pour nourrir ${prize} », puis : « ${witness} ». Des empreintes sanglantes s’éloignent vers ${witness-room}."

plot-captives-clue-weakness:
  - at: Griffures
    text: "Un captif a gravé : « ${villain} a fait tuer un homme pour avoir parlé de ${the-weakness}. C’est dans ${weakness-room}. Ça pourrait tous nous sortir de là. »"
  - at: Billet
    text: « On m’a engagé pour mener des bêtes, pas des gens. ${villain} ne craint que ${the-weakness}, dans ${weakness-room}. Je n’ai pas le cran. Vous, peut-être. »
  - at: Consigne
    text: "Elle s’adresse aux convoyeurs : « Aucun prisonnier ne doit traverser ${weakness-room}, ni entendre parler de ${the-weakness}, qui s’y trouve. ${villain} ne le répétera pas. »"

plot-captives-clue-finale:
  - at: Boutons
    text: "Quelqu’un en a semé un à chaque tournant, jusque dans ${finale}. Le premier est roulé dans un billet : « Les ${guards} ne nous quittent pas. Nous ne tiendrons plus longtemps. »"
  - at: Traînées
    text: Des talons ont creusé une piste vers ${finale}, entre les traces des ${guards} qui y montent la garde. Ceux qu’on a traînés en sens inverse pesaient bien moins, et c’est tout récent.
  - at: Commande
    text: « Douze pains par jour pour ${finale}. Les laisser près des ${guards}, sans regarder. » La commande est annulée à partir d’une date toute proche.

plot-captives-clue-terms:
  - at: Tarif
    text: On y voit que ${villain} estime un combattant aguerri à quatre villageois, et s’arrête toujours pour écouter une offre d’échange.
  - at: Corde et sacs
    text: "Un mot de convoyeur les accompagne : « Les ${guards} laissent passer quiconque mène un prisonnier attaché. Personne ne vérifie les nœuds. »"
  - at: Code
    text: Un captif en a gravé la clé. Trois coups puis deux, frappés sur la roche près de ${finale}, disent aux captifs de se coucher au prochain cri. Aucun projectile ne peut alors les toucher.

plot-captives-stake:
  - Les ${guards} gardent ici deux enfants, en attendant une place à la chaîne. Libérés, il faut les reconduire ou les cacher. Sinon, ils remplacent deux captifs morts à la prochaine étape de l’échéance.
  - Un forgeron enlevé (CA 9, pv 4) fabrique ici des fers sous la garde des ${guards}. Sauvé, il révèle un défaut qui ouvre la chaîne des captifs en un round. Sinon, il finit l’ouvrage et on le tue.
  - Les ${guards} entassent ici des pierres pour couper toute fuite. Si on les en empêche, la voie reste libre. Sinon, les captifs mettront un tour à passer, les poursuivants sur les talons.
  - Les ${guards} gardent ici les vivres et les remèdes des captifs, et les laissent pourrir. Portés aux captifs, ils leur rendent toute leur vitesse. Sinon, le plus faible meurt à la prochaine étape de l’échéance.

plot-captives-serves:
  - Ils capturent des voyageurs pour ${villain}, à tant par tête. Ils ignorent qu’ils iront à la chaîne quand les routes seront vides, et ${witness} l’a entendu dire.
  - Ils font les corvées de ${villain}, qui tient l’enfant de leur chef parmi les douze. Qu’on leur promette de façon crédible de le sortir aussi, et ils laisseront la voie sans surveillance.
  - Ils traquent les fuyards pour ${villain}, qui les paie en gorgées de force tirées de ${prize}. Ils ne peuvent plus s’en passer, et suivront le prochain détenteur probable.

plot-captives-fears:
  - La chaîne de ${villain} leur a pris quatre des leurs et en a rendu un, qui ne tient plus debout. Ils porteront les civières de quiconque entre le premier.
  - Ils entendent les captifs chaque nuit, et savent que leur tour viendra. Ils cachent un jour ceux qui fuient ${villain}, mais les livrent sous la menace.
  - Ils achètent la paix à ${villain} d’un prisonnier par mois, et le terme approche. Ils aimeraient mieux donner un guide au groupe que d’en enlever un membre, mais feront l’un ou l’autre.

plot-captives-unseats:
  - Ils trouvent que ${villain} gâche des prisonniers dont on tirerait rançon. Ils se joindront à l’assaut, puis réclameront la moitié des captifs.
  - Ils veulent ${prize}, et jurent de n’y mettre que du bétail. Ils retiendront les ${guards} pendant l’évasion. Cela ne marche pas sur le bétail.
  - Ils régnaient ici avant que ${villain} ne tire sa force des captifs. Ils offrent de faire entrer le groupe en secret. Leur propre plan est de tarir cette force en tuant les douze.

plot-captives-hook:
  - Un garçon de neuf ans marche vers le donjon avec un couteau de cuisine, pour chercher ses parents. Il a déjà suivi leurs ravisseurs jusque dans ${the room}. Il offre la vache de la famille, et continuera seul si on refuse.
  - "Un chien entre au camp en boitant, un chiffon noué au collier : « Douze en vie, plus pour longtemps. Commencez par ${the room}. Nos familles paieront. ${witness}. »"
  - Le guide engagé par le groupe a été enlevé dans la nuit, avec son avance et le seul relevé d’une route indispensable. Un ravisseur mourant dit que les prisonniers passent par ${the room}.
  - "Douze foyers ont mis leur grain en commun pour payer des sauveteurs, et devront un service par personne ramenée. On a retrouvé un autre disparu dans ${the room} : il avait trente ans et en paraissait soixante-dix."

plot-captives-rumour:
  - text: Ils ont pris le tonnelier et laissé sa bourse par terre. On a retrouvé son chapeau dans ${the room}.
    also:
      - text: Ils ont pris le tonnelier et laissé sa bourse, ce que sa femme trouve vexant. Son chapeau était dans ${the room}.
        tone: wry
  - Les disparus sont vivants. Quelqu’un achète douze pains par jour, et ça passe par ${the room}.
  - Quelqu’un s’est détaché, à ce qu’on dit, et ne trouve pas la sortie. Il y avait un message dans ${the room}.
  - N’entrez pas en cognant. Un gars qui est allé jusque dans ${the room} dit qu’ils se font un bouclier des prisonniers.
  - Prenez des civières. Celui qu’on a trouvé près de ${the room} ne pesait pas plus qu’un enfant.
  - Au ${level} niveau, on entend une chaîne jour et nuit. Elle va moins vite qu’avant.

plot-captives-region-rumour:
  - Ça fait douze disparus depuis la foire, et toutes les pistes vont vers le ${way}, à ${site}.
  - Le forgeron a vendu une grande longueur de chaîne à un inconnu, et l’a livrée à ${site}. Il n’en dort plus.
  - N’allez pas vers le ${way} seul ou à deux. Ce qui loge à ${site} prend les gens et laisse les bagages.
  - Un homme est sorti de ${site} si flétri que sa femme ne l’a pas reconnu. Il a dit que les autres vivaient, et il est mort.
  - On n’a demandé de rançon pour aucun. Ils servent à quelque chose, à ${site}, et ça les use.

plot-captives-patron:
  - who: maire, qui avait déclaré les routes sûres. Paie ${reward} pour les douze disparus, moins un douzième par mort, et prête une charrette et un guérisseur.
    hook: Chaque matin, ${patron} lit douze noms sur le marché. Tous ont été emmenés à ${site}, et il y a ${reward} pour qui les ramène.
  - who: propriétaire de troupeaux, dont l’héritier a été enlevé avec son cocher. Paie ${reward} pour le revoir vivant, et ne songe aux autres que si on lui fait honte. Se portera caution pour le groupe.
    hook: ${patron} tient une rançon prête depuis une semaine, et nul ne l’a réclamée. La somme, ${reward}, ira donc à qui sortira les prisonniers de ${site}.
  - who: herboriste, qui a veillé un captif trouvé sur la route, sans pouvoir le sauver. Paie ${reward}, fruit d’une quête des familles, au retour des autres, et soigne le groupe pour rien.
    hook: ${patron} montre au groupe le corps d’un jeune homme mort de vieillesse, trouvé près de ${site}. Douze autres y sont encore, et leurs familles ont réuni ${reward}.

plot-captives-ally:
  - text: On retient ici les gens pris sur les routes, jusqu’à ce que ${villain} en réclame depuis ${site}. Ils sont trois, et ont surpris le chemin vers ${finale}. Rompre l’alliance les libère et fait reculer l’échéance d’une étape.
    hook: Hier, trois voyageurs ont été traînés vers ${ally}, et ils y sont peut-être encore.
  - text: Par accord avec ${villain}, on jette ici les captifs trop usés pour servir à ${site}. L’un vit encore, et a entendu parler de ${the-weakness}. L’alliance rompue, l’endroit offre une halte sûre aux rescapés.
    hook: Un chasseur a vu l’un des disparus à ${ally}, vivant, sans pouvoir l’approcher.
  - text: C’est d’ici qu’on traque les évadés de ${site}, que ${villain} paie en viande. Leurs baluchons traînent, l’un avec un croquis du chemin vers ${finale}. Si l’alliance tient, les rescapés tombent dans une embuscade au retour.
    hook: Deux personnes ont échappé à leurs ravisseurs, et leurs deux pistes s’arrêtent à ${ally}.
