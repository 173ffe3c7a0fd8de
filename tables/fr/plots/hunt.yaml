# La chasse. Le trophée marque les proies d’un cercle rouge au poignet et dit à son détenteur où est leur sang. Le
# groupe est marqué en entrant, et les gardes viennent à lui : on joue d’embuscades et de fausses pistes. Un chiffon
# sanglant attire la chasse, et les chasseurs tués manquent au final. Qui prend le trophée peut lever les marques, ou
# marquer l’adversaire. Le témoin est la proie qui dure depuis le plus longtemps. La première étape de chaque échéance
# donne les règles de la poursuite.

plot-hunt-prize:
  - needs: temple
    name: la cloche du bouc émissaire de ${founder}
    short: la cloche
    story: Chaque année, elle désignait qui emporterait les péchés hors du temple, et sonnait jusqu’à ce qu’il soit
      loin. Elle ne perd jamais son élu.
    use: Une fois par semaine, elle marque une créature en vue et tinte dans sa direction pendant un jour.
  - needs: mine
    name: la lampe d’appel de ${founder}
    short: la lampe
    story: Elle marquait chaque mineur à la descente, pour qu’on retrouve les ensevelis. Sa flamme penche vers le sang
      vif à travers toute roche.
    use: Elle marque une personne consentante à la fois, et penche vers elle à moins de ${6 miles}.
  - needs: tomb
    name: le cor de chasse de ${founder}
    short: le cor
    story: On l’a enseveli pour que ${founder} puisse courre dans l’autre monde. Celui pour qui il sonne devient le
      gibier.
    use: Une fois par semaine, il marque une bête en vue, dont le sonneur ne peut perdre la piste d’un jour.
  - needs: prison
    name: le fer aux fuyards de ${founder}
    short: le fer
    story: Il marquait chaque détenu de loin, sans feu, et se tourne vers qui s’écarte. ${capital founder} n’en a jamais
      perdu un longtemps.
    use: Une fois par semaine, il marque une créature au contact et la désigne pendant trois jours.
  - needs: laboratory
    name: l’aiguille à spécimens de ${founder}
    short: l’aiguille
    story: À force d’égarer ses expériences, ${founder} a conçu une aiguille qui étiquette une créature à distance, puis
      la montre.
    use: Posée sur l’eau, elle indique pendant une semaine la dernière créature piquée.
  - needs: fortress
    name: le tambour aux déserteurs de ${founder}
    short: le tambour
    story: Battu à l’appel, il marquait les absents, et grondait à mesure que les prévôts s’en approchaient. Qui le bat
      décide qui est absent.
    use: Une fois par jour, il roule tout seul quand une personne désignée arrive à ${60 ft}.
  - needs: monastery
    name: la houlette de ${founder}
    short: la houlette
    story: ${capital founder} a prié pour ne perdre aucune de ses ouailles, et la houlette marque et retrouve les
      égarés. Elle ne demande pas ce qu’on leur veut.
    use: Une fois par semaine, elle penche une heure vers un compagnon perdu.
  - needs: palace
    name: la baguette des gages de ${founder}
    short: la baguette
    story: Aux jeux de la cour, elle désignait qui devait se cacher, et chauffait quand on brûlait. Les jeux ont durci
      avec les années.
    use: Une fois par jour, elle chauffe si quelqu’un se cache à moins de ${30 ft}.
  - needs: library
    name: le tampon de rappel de ${founder}
    short: le tampon
    story: Il marquait, où qu’ils soient, ceux qui gardaient un livre trop longtemps, et menait les portiers jusqu’à
      eux. Il se passe de livre.
    use: Il marque un objet à la fois, et tire vers lui à moins de ${6 miles}.
  - needs: foundry
    name: l’aimant du haro de ${founder}
    short: l’aimant
    story: ${capital founder} l’a fait forger pour suivre les voleurs au fer de leur sang. Il croit son maître sur
      parole.
    use: Frotté de sang frais, il désigne pendant un jour qui l’a perdu.
  - needs: waterworks
    name: le roseau à fuites de ${founder}
    short: le roseau
    story: Il teintait l’eau de rouge, puis chantait vers elle à travers la pierre. Il fait de même avec le sang.
    use: Une fois par semaine, il chante vers la créature blessée la plus proche, à moins de ${120 ft}.
  - needs: smugglers
    name: la boussole aux mouchards de ${founder}
    short: la boussole
    story: ${capital founder} s’en servait pour marquer les bavards, et les retrouver sous n’importe quel nom. Aucun
      n’est mort vieux.
    use: Une fois par mois, elle indique pendant un jour qui a trahi un serment fait au porteur.
  - name: la laisse rouge de ${founder}
    short: la laisse
    story: ${capital founder} l’a fait tresser pour un seul ennemi, et a oublié de la défaire. Elle marque qui l’on
      veut, et tire dans sa direction.
    use: Une fois par semaine, elle tire une heure vers le propriétaire de l’objet qu’on y attache.
  - name: la flèche fidèle de ${founder}
    short: la flèche
    story: Elle volait vers un homme quand ${founder} a pardonné, et on l’a saisie au vol. Elle marque toute cible qu’on
      lui offre, et frémit vers elle.
    use: Une fois par semaine, on la tire à +4. Il faut ensuite aller la chercher.

plot-hunt-weakness:
  - name: le collier du cerf
    short: le collier
    found: Il est bouclé au cou d’un squelette à ramure, pris dans un collet. Un second collet happe la cheville des
      imprudents, pour 1d4 dégâts.
    effect: Passé à ${villain}, ce qui demande une attaque réussie, il attire à lui toutes les marques. Les ${guards} se
      retournent contre ${villain}, qui met trois rounds à l’arracher.
  - name: le pot de graine de fougère
    short: la graine de fougère
    found: Une ancienne proie a coincé le pot tout en haut d’une fissure. Il y a de quoi poudrer six personnes, une
      fois.
    effect: Elle dérobe les marqués à ${prize} pendant trois tours. ${capital villain}, qui ne sait plus guetter, subit
      la surprise, puis les attaque à −4 pendant trois rounds.
  - name: le sifflet de rappel
    short: le sifflet
    found: Un crâne de piqueur le serre entre ses dents. L’essayer fait venir deux des ${guards} dans le tour.
    effect: Trois notes, en un round, sonnent la fin de la chasse. Les ${guards} se couchent, et ne se battent plus de
      la journée, sauf si on les frappe. ${capital villain} doit réussir un test de moral ou négocier.
  - name: la proie de paille
    short: la proie de paille
    found: Longue comme le bras, un fil rouge au poignet, elle pend à un nœud coulant. Elle crie quand on la décroche,
      sauf si on lui couvre la bouche.
    effect: Nourrie d’une goutte du sang de chacun, puis lancée, elle détale. Pendant quatre rounds, ${villain} et les
      ${guards} ne sentent plus qu’elle, et la poursuivent en tournant le dos au groupe.

plot-hunt-scheme:
  - summary: ${capital named} marque des gens avec ${the-prize} et les force à la course pour son plaisir ; quiconque
      entre ici est marqué aussi. Si le groupe ne se retourne pas contre ses chasseurs pour prendre l’objet, tout le
      pays sera déclaré gibier.
    wants: trouver enfin une proie capable de lui faire peur, après des années sans rien sentir
  - summary: Avec ${the-prize}, ${named} marque et traque un à un les descendants d’un jury, ainsi que quiconque met le
      pied ici. Si le groupe ne déjoue pas la chasse pour saisir l’objet, des villages entiers seront marqués pour les
      avoir cachés.
    wants: apprendre ce que c’est que fuir aux familles qui ont jadis crié haro sur ${villain}
  - summary: ${capital named} se sert de ${the-prize} pour marquer villageois et intrus, et dresser les ${guards} sur ce
      gibier vivant. Si le groupe ne lui prend pas l’objet, la meute sera lâchée sur le pays le jour du grand
      rendez-vous.
    wants: avoir une meute à qui nul n’échappe, pour que plus personne ne puisse jamais partir

plot-hunt-witness:
  - text: qui vivait de braconne (CA 8, pv ${1d4+1}) et tient depuis quarante jours, sans jamais dormir deux fois au
      même endroit. Veut une nuit sous bonne garde. Sait que la chasse suit le sang, qu’un chiffon fraîchement taché la
      détourne, et qu’avec ${prize} on peut marquer ${villain}. Posera des pièges (${light} dégâts).
  - text: qui portait le courrier (CA 9, pv ${1d4+1}), a vu tomber ses onze compagnons de fuite, et boite à présent.
      Veut qu’on ne l’abandonne pas. Sait que la chasse court à un chiffon sanglant comme à son propriétaire, et que
      prendre ${prize} lève les marques. Servira d’appât, une fois.
  - text: treize ans, qui gardait des chèvres (CA 9, pv ${1d4+1}) et a survécu à tous les adultes, au fond d’une fente
      où les ${guards} n’entrent pas. Veut rentrer sans rien à ses trousses. Égare la chasse avec des chiffons sanglants
      noués à des rats, en a encore trois, et a vu que ${villain} ne trouve rien sans ${prize}.

plot-hunt-finale:
  - name: Salle des Trophées
    text: Des dizaines de paires de souliers usés pendent à un râtelier, chacune étiquetée. Devant, le sol est jonché de
      roseaux frais, qui fléchissent un peu au milieu. Cela sent le cuir mouillé.
    doing: en train de dicter des étiquettes neuves, près de ${prize} qui désigne l’entrée
    furniture: [{kind: rack, at: head}, {kind: pit, at: centre}]
    looks:
      - at: Râtelier
        text: Il porte aussi des épieux et deux filets. Un filet fait perdre deux rounds, sauf sauvegarde contre la
          paralysie. Les étiquettes donnent le temps de chaque proie ; les dernières décrivent le groupe.
      - at: Fosse
        text: Les roseaux cachent une chute de ${10 ft} sur des pieux, pour ${heavy} dégâts. Les ${guards} le savent,
          mais l’oublient 3 fois sur 6 derrière quelqu’un qui saute.
  - name: Grand Chenil
    text: On enfonce dans la paille rongée, autour d’un chaudron fumant. Une haute cage se dresse à l’écart, une ligne
      de départ tracée devant sa grille. La puanteur prend à la gorge.
    doing: en train de donner aux ${guards} la piste du groupe, avec ${prize}
    furniture: [{kind: cage, at: corner}, {kind: cauldron, at: centre}]
    looks:
      - at: Cage
        text: "Les proies y attendent le départ. Elle a une trappe étroite au fond : un coureur peut y attirer ses
          poursuivants et ressortir, pendant qu’un ami abat la grille."
      - at: Chaudron
        text: Il contient du sang et du gruau. Qui en est éclaboussé compte pour marqué, et attire les ${guards} 1d4
          rounds. Renversé, il inflige ${light} dégâts.
  - name: Parc de l’Hallali
    text: Des rochers garnis de branches mortes imitent une forêt. Un sentier piétiné serpente jusqu’à un bassin peu
      profond. Tout se tait, et chaque branche est taillée pour dégager la vue sur l’eau.
    doing: à l’affût derrière le dernier rocher, avec ${prize}
    furniture: [{kind: boulder, at: scattered}, {kind: pool, at: centre}]
    looks:
      - at: Rochers
        text: Qui s’y dérobe aux regards un round attaque ensuite à +2. Les branches flambent en un round, et la fumée
          empêche tout tir.
      - at: Bassin
        text: "Il noie la piste : qui s’y trempe en entier échappe à ${prize}, jusqu’à sa prochaine blessure. On attaque
          à +2 ceux qui s’y tiennent."
  - name: Salle du Rendez-vous
    text: Un feu ronfle dans un âtre couronné de ramures. Sur une grande table, le pays est figuré en mousse et en
      cailloux, piqué d’épingles rouges. Quelques-unes, groupées, rampent vers le centre.
    doing: en train de suivre les épingles sur la table, avec ${prize} à portée
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    looks:
      - at: Table
        text: Chaque épingle est une personne marquée. L’ôter la cache pendant un tour ; en piquer quelqu’un lui passe
          la marque, et les ${guards} se jettent dessus.
      - at: Âtre
        text: Un tison tient un adversaire en respect, sauf test de moral réussi. Les ramures tombent d’une traction,
          pour ${light} dégâts à qui se trouve dessous.

plot-hunt-tactics:
  - Grâce à ${prize}, les marqués ne surprennent jamais ${villain}, sauf si leur sang est aussi ailleurs. Les ${guards}
    isolent le plus lent et rabattent les autres ; ${villain} attend deux rounds, puis frappe le plus blessé à +2. À la
    moitié de ses points de vie, ${villain} détale, sans prendre soin de brouiller sa piste.
  - ${capital villain} compte jusqu’à dix pour laisser fuir le groupe, et perd le premier round s’il charge. Ensuite,
    ${villain} désigne une proie par round avec ${prize}, et les ${guards} n’attaquent qu’elle, au mépris de tout
    danger. À la moitié de ses points de vie, ${villain} rappelle les chasseurs encore dehors, qui arrivent en quatre
    rounds.
  - ${capital villain} fait d’abord éteindre les lumières, puisque les marqués n’échappent pas à ${prize} dans le noir.
    Les ${guards} frappent et reculent tour à tour, pour attirer quelqu’un à l’écart. À la moitié de ses points de vie,
    ${villain} les rassemble et fait front. Qui lui arrache ${prize} (attaque à −4) peut marquer ${villain}, et la meute
    se retourne.

plot-hunt-deal:
  - terms: ${capital villain} lèvera les marques des personnages et en fera ses piqueurs, avec le premier choix des
      dépouilles. Il leur suffit de livrer ${witness}, qui leur fait confiance.
    ending: Les marques s’effacent, et l’ouvrage est facile. Chaque proie est le voisin de quelqu’un, et ${villain}
      garde prêtes les étiquettes du groupe.
  - terms: "${capital villain} offre une course loyale : un seul personnage, une heure d’avance, et l’aube pour but.
      S’il survit, toutes les marques sont levées et il reçoit ${prize}. Sinon, c’est au tour des autres."
    ending: "Jouez la nuit en trois tests : la chasse trouve le coureur 3 fois sur 6, ou 1 sur 6 après une ruse
      nouvelle. ${capital villain} tient parole, et demande sa revanche chaque année."
  - terms: ${capital villain} laissera les honnêtes gens en paix, et ne chassera que ceux que le groupe en jugera
      dignes. Il faut un nom par mois.
    ending: Les premiers sont des assassins, et le pays remercie. Au deuxième hiver, il n’y a plus d’assassins, et un
      messager attend à la porte du groupe.

plot-hunt-victory:
  - Qui prend ${prize} lève toutes les marques d’un mot, et les ${guards} perdent la piste et se dispersent. Des gens
    sortent des greniers et des fossés. Une marque résiste, parce que quelqu’un d’autre l’a posée.
  - text: Dès que ${villain} a perdu ${prize}, les cercles rouges pâlissent. ${capital witness} rentre à la maison, et dort sous son lit. Parmi les étiquettes des morts se trouve la liste des invités qui ont payé pour suivre la chasse, et l’un d’eux est juge.
    tone: wry
    also:
      - Dès que ${villain} a perdu ${prize}, les cercles rouges pâlissent. ${capital witness} rentre à la maison, et s’éveille au moindre cor. Parmi les étiquettes des morts se trouve la liste des invités qui ont payé pour suivre la chasse, et l’un d’eux est juge.
  - La chasse finit quand on s’empare de ${prize} pour lever les marques, ou les retourner contre ${villain}. Les
    villages fêtent cela en dormant portes ouvertes. Une partie des ${guards} suivait alors une piste, et personne n’a
    sonné la retraite.

plot-hunt-failure:
  - Tout le pays porte le cercle rouge, et ${villain} prend un village par mois. On vit dans les barques et les arbres.
    Tous saigneraient sur des chiffons la même nuit, si quelqu’un profitait du désordre pour aller prendre ${prize}.
  - Les villages achètent une trêve en tirant les proies au sort, et s’avisent bientôt que des étrangers font l’affaire.
    Le groupe, toujours marqué, vaut un an de paix. ${capital witness} rassemble des fugitifs pour riposter.
  - Le pays se vide, et ${villain} suit les réfugiés avec ${prize}. Les marques du groupe ne s’effacent pas, et des
    chasseurs le trouvent environ une fois par mois. Mais en route, ${villain} doit camper à découvert.

plot-hunt-clock:
  - steps:
      - day: 1
        text: La chasse s’assemble dans ${room}. Dès son premier pas en ces lieux, chaque personnage a un cercle rouge
          au poignet. Chaque heure, 2 fois sur 6, deux des ${guards} viennent à lui, ou à un chiffon fraîchement
          sanglant ; la meute part de ${finale}, et ses pertes ne sont pas remplacées.
        abroad: Un berger de ${town} se réveille avec un cercle rouge au poignet, et disparaît avant la nuit.
      - day: 3
        text: On tend des collets dans ${room}. Le premier qui passe pend par un pied, sauf sauvegarde contre la
          paralysie, et la chasse arrive en 1d6 rounds. Repérés, ils peuvent servir contre elle.
        abroad: Cinq autres habitants de ${town} sont marqués, et leurs voisins les laissent dehors.
      - day: 5
        text: Six rabatteurs à gages (CA 9, pv 3) campent dans ${room}, et la chasse vient désormais 3 fois sur 6.
          Payés, ils rabattent du mauvais côté.
        abroad: La chasse traverse le marché de ${town} en plein midi.
      - day: 7
        text: Le grand rendez-vous se tient dans ${room}. Désormais, ${villain} mène chaque poursuite, avec les
          ${guards} au complet.
        abroad: Tous les habitants de ${town} sont marqués, et ont jusqu’au soir.
  - steps:
      - day: 1
        text: Un cor sonne dans ${room}. Dès son premier pas en ces lieux, chaque personnage a un cercle rouge au
          poignet. À chaque repos, deux des ${guards} arrivent 3 fois sur 6, sauf si un chiffon sanglant les détourne ;
          la meute part de ${finale}, et ses pertes ne sont pas remplacées.
        abroad: On entend des cors la nuit autour de ${town}, et l’on trouve sur la route la balle d’un colporteur.
      - day: 4
        text: Un fermier marqué déboule dans ${room}, avec trois rounds d’avance sur deux des ${guards}. Sauvé, il
          indique le chemin vers ${witness-room}.
        abroad: Le sergent de ${town} est marqué, puis arraché à une cellule fermée à clé.
      - day: 6
        text: Des claies d’épines barrent ${room}, pour rabattre le gibier vers ${finale}. Les couper prend un tour ;
          les forcer inflige ${light} dégâts.
        abroad: Les routes de ${town} sont guettées, et qui s’y risque revient marqué.
      - day: 8
        text: La saison s’ouvre dans ${room}. Aucune fausse piste ne trompe plus ${prize}, et la chasse vient toutes les
          heures.
        abroad: Les gens de ${town} sont poussés hors de chez eux en ligne, comme des lièvres.
  - steps:
      - day: 1
        text: On poste un guet dans ${room}. Dès leur premier pas en ces lieux, les personnages ont un cercle rouge au
          poignet. Toutes les trois salles, deux des ${guards} les rattrapent 3 fois sur 6, sauf si un chiffon sanglant
          les égare ; la meute part de ${finale}, et ses pertes ne sont pas remplacées.
        abroad: Les chiens de ${town} se mettent à gronder contre une seule personne.
      - day: 3
        text: On laisse des vivres et de l’eau claire dans ${room}, comme appât. Deux des ${guards} guettent, et
          surprennent 4 fois sur 6 si nul ne se méfie.
        abroad: Une battue partie de ${town} rentre avec un homme de moins, et tous sont marqués.
      - day: 5
        text: On pend la dernière prise dans ${room}. Les suivants qui la voient testent leur moral ; son sang peut
          tracer trois fausses pistes.
        abroad: Le conseil de ${town} vote l’expulsion des marqués.
      - day: 8
        text: La curée a lieu dans ${room}. Les ${guards} ne testent plus leur moral, et suivent les marqués hors de ces
          lieux.
        abroad: Le cercle paraît sur les enfants de ${town}, et les cors commencent.

plot-hunt-clue-villain:
  - at: Livre de chasse
    text: "Un piqueur y a noté des gens, et le temps que chacun a couru. Le titre dit « Marqués par ${villain} avec
      ${prize} », et la fin énumère des villages entiers. Une ligne reste ouverte : « ${witness}. Essayer
      ${witness-room}. »"
  - at: Griffures
    text: "Quelqu’un a gravé au ras du sol : « Le cercle à votre poignet vient de ${prize}. ${capital villain} sent où
      vous êtes, et fera de même à tous. Je vis encore. Venez sans bruit dans ${witness-room}. ${witness}. »"
  - at: Invitation
    text: Un carton convie à voir ${villain} essayer ${prize} sur gibier vivant, avant l’ouverture du pays entier. Au
      dos, un rabatteur a noté la cote de ${witness}, « qui se terre dans ${witness-room} ».

plot-hunt-clue-weakness:
  - at: Consignes
    text: "Elles s’adressent aux rabatteurs : « Détourner à tout prix le gibier de ${weakness-room}. S’il met la main
      sur ${the-weakness}, ${villain} vous fera courir à sa place. »"
  - at: Coureur mort
    text: "Un corps au poignet cerclé tend le doigt. Sur sa manche, au charbon : « ${capital the-weakness}, dans
      ${weakness-room}. ${capital villain} ne craint rien d’autre. Si près. »"
  - at: Messages
    text: Des proies successives se sont répondu. « ${capital villain} a rompu la chasse, une fois. » « Où ? » « Près de
      ${weakness-room}. » « C’est ${the-weakness}. Je vais essayer. »

plot-hunt-clue-finale:
  - at: Traînées
    text: Des marques de talons filent vers ${finale}, parmi les traces des ${guards} qui y rentrent. Nul gibier n’y va
      de son gré, et le chemin n’est pas guetté. Selon le billet d’un rabatteur, le grand rendez-vous est pour bientôt.
  - at: Plan
    text: Toutes les battues y partent de ${finale}, où logent les ${guards}. La prochaine occupe une feuille bien plus
      grande, avec des villages, et l’encre est fraîche.
  - at: Balises
    text: Des marques rouges guident les invités vers ${finale}. Un avis prie de ne pas y nourrir les ${guards}, qu’on
      fait jeûner pour un grand jour très proche.

plot-hunt-clue-terms:
  - at: Règlement
    text: Les règles de la chasse sont affichées ici. Le gibier qui fait front et crie « Aux abois » a droit à un
      entretien avec ${villain}, et à y être conduit sans mal.
  - at: Chiffon
    text: "Un chiffon brun et raide a été mis en pièces, et des pas s’en éloignent tranquillement. On a griffonné :
      « Ils vont au sang le plus frais. Laissez-en, et attendez en hauteur. » Une telle embuscade surprend 5 fois sur
      6."
  - at: Lettre
    text: Un rabatteur se plaint que ${villain} rappelle toute la chasse après chaque prise, pour une heure de festin.
      Le signal est un coup de cor long, puis deux brefs, et nul ne vérifie qui a sonné.

plot-hunt-stake:
  - Ici, les ${guards} attendent en relais, pour reprendre la chasse quand d’autres se lassent. Leur défaite vaut un
    jour sans poursuite à ce niveau. Sinon, ce relais se joint à la prochaine, par-devant.
  - Ici, les ${guards} gardent trois villageois marqués, qu’on repose pour la course. Libérés, ils détournent les deux
    prochaines poursuites ; escortés dehors, ils font reculer l’échéance d’une étape. Sinon, ils courent à la prochaine,
    et meurent.
  - Ici, les ${guards} veillent sur un tas de chemises volées, où ${villain} choisit les prochains marqués. Le brûler
    fait reculer l’échéance d’une étape. Sinon, il part pour ${finale}, avec un effet du groupe sur le dessus.
  - Ici, les ${guards} tendent des filets sur la meilleure voie de fuite. Décrochés, ils permettent une embuscade qui
    retient deux chasseurs 1d4 rounds. En place, ils prennent quiconque fuit par cette salle.

plot-hunt-serves:
  - Ils rabattent pour ${villain}, parce qu’on ne marque pas les rabatteurs. L’un d’eux vient de se trouver un cercle au
    poignet, et le cache ; si les autres l’apprenaient, ils se retourneraient.
  - Ils vont chercher du gibier dans les villages pour ${villain}, et gardent bottes et bourses. Ils parient gros sur
    chaque course, et aideraient le groupe s’ils avaient misé sur lui.
  - Ils pistent pour ${villain} et sont fiers de leur art, mais trouvent qu’user de ${prize}, c’est tricher. Ils
    laisseront passer tout gibier qui les aura loyalement bernés.

plot-hunt-fears:
  - On les a chassés avant les villageois, et ils sont moitié moins qu’autrefois. Ils montrent leurs cachettes, mais n’y
    souffrent pas un marqué plus d’un tour.
  - Leur chef cache le cercle rouge sous un bandage, et ne dort plus depuis une semaine. Ils seront de toutes les
    embuscades du groupe, dès qu’ils en auront vu une réussir.
  - Ils livrent chaque mois l’un des leurs à ${villain}, et le tirage est pour demain. Les plus exposés offrent tout
    leur bien, et leur sang pour les fausses pistes.

plot-hunt-unseats:
  - Ils veulent ${prize} pour leurs propres ennemis, et tendront une embuscade à la chasse si le groupe sert d’appât.
    Ils comptent arriver tard, quand les deux camps seront las.
  - "Ils menaient jadis la meute, et les ${guards} connaissent encore leur appel : ils peuvent les arrêter deux rounds,
    une fois. Ils veulent ${prize} en échange, et restent vagues sur la levée des marques."
  - Ils veulent voir courir ${villain}, et guideront le groupe sur les arrières de la chasse. Ils exigent une capture et
    une vraie poursuite, à travers le village voisin s’il le faut.

plot-hunt-hook:
  - Un charretier montre le cercle rouge qui lui est venu au poignet cette nuit. Trois autres l’ont eu, et ont été
    pourchassés vers ${the room}. Son attelage ira à qui en finira avant le retour des cors.
  - "On pleurait ${witness} depuis des semaines, quand un chiffon est arrivé, noué à un rat : « En vie. Je cours
    toujours. Commencez par ${the room}. » La famille offre son meilleur champ, et dit que nul ne court éternellement."
  - Un personnage se réveille avec un cercle rouge au poignet, et un carton sur sa couverture. On lui accorde un jour
    d’avance, et on lui recommande ${the room}. Selon un vieux garde-chasse, il faut ${the-prize} pour ôter pareille
    marque.
  - Un forestier trouve des gens morts d’avoir couru, tous le dos tourné à ${the room}. Le dernier était son apprenti.
    Qui chassera le chasseur aura droit de gibier à vie.

plot-hunt-rumour:
  - D’abord un cercle rouge au poignet, ensuite les cors. La femme du tonnelier a tenu jusqu’à ${the room}, et elle y a
    laissé un message.
  - Ne campez pas là-dessous. Ils viennent à vous, alors choisissez le terrain et laissez-les venir.
  - Parmi ceux qu’on a pris, quelqu’un vit encore. On trouve toujours des signes frais dans ${the room}.
  - Mon cousin s’est coupé dans ${the room}, et il a perdu son pansement. Ils ont couru au pansement, et c’est pour ça
    que j’ai encore un cousin.
  - text: On embauche des rabatteurs, et pas pour le cerf. L’un a tout lâché dans ${the room}, et il dit qu’il n’y a qu’à
      aller voir.
    also:
      - text: On embauche des rabatteurs, avec prime pour qui n’est pas pris pour le gibier. L’un d’eux a rendu son bâton dans ${the room}, et dit que tout s’y voit.
        tone: wry
  - Tout le monde fuit, et tout le monde est pris. Moi, j’irais dans ${the room} et je remonterais les traces.

plot-hunt-region-rumour:
  - On entend des cors la nuit vers le ${way}, autour de ${site}, et il n’y a plus de gibier là-bas depuis des années.
  - On a trouvé le tanneur à un jour de ${site}, les semelles percées, sans une blessure.
  - Si quelqu’un arrive par le ${way} avec le poignet bandé, ne dormez pas sous le même toit. On vient le chercher de
    ${site}.
  - Qui entre à ${site} en sort avec un cercle rouge, s’il en sort. Prenez des collets, et de quoi saigner.
  - Du beau monde se rend à ${site}, armoiries voilées, et revient crotté jusqu’aux cuisses, sans venaison.

plot-hunt-patron:
  - who: garde-chasse à la retraite, qui connaît les sonneries et comprend ce qu’on chasse. Paie ${reward} pour ce qui
      fait les marques, et prête deux pièges à loup et un bon chien.
    hook: ${capital patron} a écouté les cors de ${site}, et dit qu’on y sonne un gibier à deux pattes. Il y a ${reward}
      pour qui mettra fin à la chasse.
  - who: qui vend des gants, en porte un très long depuis huit jours et sursaute au moindre bruit. Paie ${reward} le
      jour où le cercle s’efface, et donne son sang pour toutes les fausses pistes qu’on voudra.
    hook: ${capital patron} pousse le verrou, ôte un gant et montre un cercle rouge. Les chasseurs viennent de ${site},
      et il y a ${reward} pour qui les devancera.
  - who: qui tient les clés de la ville, a fermé la porte à ${witness} devant la chasse, et a entendu les coups cesser.
      Paie ${reward} pour la fin de la chasse et des nouvelles, et ouvrira au groupe quoi qu’il ait aux trousses.
    hook: ${capital patron} offre ${reward} pour qu’on arrête la chasse de ${site}, et demande, sans lever les yeux, des
      nouvelles de ${witness}.

plot-hunt-ally:
  - text: Les occupants coupent la route au gibier échappé de ${site}, et ${villain} leur laisse les restes. Sur la
      chemise d’un fuyard, on lit que la chasse suit un chiffon sanglant. L’alliance rompue, les marqués peuvent fuir
      par ici.
    hook: Trois personnes qui avaient distancé les cors ont disparu près de ${ally}. Une quatrième veut essayer ce soir,
      et cherche une escorte.
  - text: On tient ici des ${guards} en réserve pour ${villain}, qui les fait venir à ${site} à mesure que la chasse les
      use. Leur piste mène droit à l’entrée. Sans ce renfort, l’échéance recule d’une étape.
    hook: On livre à ${ally} bien plus de viande que ses occupants n’en mangent, et le boucher y a entendu répéter des
      sonneries de cor.
  - text: Une rumeur d’asile attire ici les marqués, qu’on retient jusqu’à ce que ${villain} les réclame à ${site}. Deux
      attendent, et savent que ${witness} vit encore. Éventer le piège fait reculer l’échéance d’une étape.
    hook: On raconte que le cercle rouge ne se laisse pas suivre jusqu’à ${ally}. Aucun de ceux qui y sont allés n’a
      écrit pour le confirmer.
