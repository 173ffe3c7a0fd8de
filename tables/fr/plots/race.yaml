# Une course contre des rivaux. L’objet repose sous trois barrières magiques, que l’adversaire use une à une. Une compagnie rivale,
# les Pies, avance d’une salle à chaque étape de l’horloge ; on peut la battre, l’acheter ou s’y allier. Une barrière brûle qui la
# traverse. Le témoin servait d’éclaireur aux Pies, qui l’ont abandonné.

plot-race-prize:
  - needs: temple
    name: la pierre d’oracle de ${founder}
    short: la pierre
    story: Elle répondait à tout, y compris sur la façon de percer n’importe quel mur. ${capital founder} la mit sous barrières, et s’en tint à la prière.
    use: Une fois par mois, elle répond à une question par oui ou par non.
  - needs: mine
    name: la baguette de sourcier de ${founder}
    short: la baguette
    story: Elle trouva tous les filons de ${founder}, et trouverait aussi bien une chambre forte. On la protégea des associés.
    use: Une fois par semaine, elle indique la plus grosse masse de métal à ${60 ft}.
  - needs: tomb
    name: le sceptre de ${founder}
    short: le sceptre
    story: Aucune porte du royaume ne lui résistait. ${capital founder} ne vit pas de raison de laisser cela à un héritier.
    use: Une fois par semaine, un coup frappé lève une barre ou un verrou de l’autre côté.
  - needs: prison
    name: la dernière clé de ${founder}
    short: la clé
    story: ${capital founder} fit faire une clé qui ouvrît toutes les cellules, et n’en dormit plus avant de l’avoir mise sous barrières.
    use: Une fois par semaine, elle ouvre une serrure ou des fers ordinaires.
  - needs: laboratory
    name: la boussole inachevée de ${founder}
    short: la boussole
    story: ${capital founder} la conçut pour désigner ce que chacun tient le plus à cacher. Elle fut enfermée le jour où elle se tourna vers l’établi.
    use: Une fois par semaine, elle indique la porte secrète la plus proche à ${30 ft}.
  - needs: fortress
    name: le cor de brèche de ${founder}
    short: le cor
    story: ${capital founder} abattit un châtelet avec lui, puis songea à ce qu’il ferait en d’autres mains.
    use: Une fois par mois, il enfonce une porte ordinaire, et tout le niveau l’entend.
  - needs: monastery
    name: la cloche muette de ${founder}
    short: la cloche
    story: Elle répand un silence où nul ne peut donner l’alarme. ${capital founder} la fit pour la prière, et l’enferma après un meurtre.
    use: Une fois par semaine, elle fait tout taire à ${10 ft} pendant un tour.
  - needs: palace
    name: le masque d’invité de ${founder}
    short: le masque
    story: Qui le porte passe partout pour un invité. ${capital founder} le mit pour savoir ce que pensait la cour, et ne le remit jamais.
    use: Une fois par semaine, un portier laisse entrer son porteur, sauf sauvegarde contre les sorts.
  - needs: library
    name: l’index de ${founder}
    short: l’index
    story: Il dit où se trouve tout écrit, du billet doux au mot de passe d’un trésor. ${capital founder} ne laissait personne le consulter.
    use: Une fois par mois, il nomme le bâtiment où se trouve un document donné.
  - needs: foundry
    name: le moule maître de ${founder}
    short: le moule
    story: Il coule la copie de toute clé, de tout sceau qu’on lui décrit. ${capital founder} s’en servit une fois, et fit venir les poseurs de barrières.
    use: Une fois par mois, il coule en plomb une clé qu’on a eue en main. La copie sert une fois.
  - needs: waterworks
    name: la canne des eaux de ${founder}
    short: la canne
    story: Avec elle, ${founder} détournait une rivière ou vidait des douves. La cité exigea les barrières.
    use: Une fois par semaine, elle écarte pendant un tour une eau qui monte à la taille.
  - needs: smugglers
    name: la lanterne sourde de ${founder}
    short: la lanterne
    story: Aucune sentinelle ne remarque ce qu’elle éclaire. ${capital founder} la protégea du reste de la bande.
    use: Une fois par semaine, elle cache pendant un tour une personne immobile.
  - name: la craie à portes de ${founder}
    short: la craie
    story: Une porte tracée avec elle s’ouvre. ${capital founder} en usa la moitié, le regretta, et enferma le reste.
    use: Il y reste trois portes. Chacune traverse ${5 ft} de mur et dure un round.
  - name: le gant passe-muraille de ${founder}
    short: le gant
    story: Il traverse le fer comme de l’eau. ${capital founder} le prit à un voleur, et ne parvint pas à le brûler.
    use: Une fois par semaine, son porteur passe la main à travers un couvercle ou une porte pendant un round.

plot-race-weakness:
  - name: la chevalière du gardien
    short: la chevalière
    found: Elle est au doigt d’un squelette, que plusieurs personnes pressées ont enjambé.
    effect: Les barrières la reconnaissent. Son porteur les traverse et prend ${prize} en un round, ou frappe de l’intérieur, hors d’atteinte de ${villain} et des ${guards}.
  - name: la pierre de la quatrième barrière
    short: la pierre de garde
    found: Grosse comme le poing, elle bourdonne sous un tas de gravier. Elle inflige 1 dégât au premier qui la ramasse.
    effect: Jetée aux pieds de ${villain}, en touchant la CA 9, elle dresse pour un tour une barrière que rien ne franchit. Posée près de ${prize}, elle répare toutes les barrières et remet l’horloge à son début.
  - name: le diapason du poseur de barrières
    short: le diapason
    found: Coincé dans une fente, il chante dès qu’on parle. Le tirer sans l’étouffer impose un jet de monstres errants.
    effect: "Frappé à ${30 ft} de ${prize}, il fait qu’une barrière, debout ou rompue, cingle qui l’a attaquée : ${light} dégâts à ${villain}. Il sert une fois pour chacune des trois."
  - name: le plan du bâtisseur
    short: le plan
    found: Il est gravé sur une ardoise retournée, qui porte au dos une empreinte de botte fraîche.
    effect: "Il montre une faille dans les barrières, par où ramper en deux rounds jusqu’à ${prize}. Il montre aussi où frapper du pied pour qu’elles flambent : les ${guards} subissent ${light} dégâts et testent leur moral."

plot-race-scheme:
  - summary: ${capital named} a trouvé ${the-prize} et en rompt une à une les trois barrières magiques, tandis qu’une compagnie rivale, les Pies, descend en hâte pour s’en emparer. Si le groupe n’arrive pas le premier, ni mur ni serrure ne protégera plus personne du vainqueur.
    wants: entrer dans toutes les places fortes qui lui ont un jour fermé leur porte
  - summary: ${capital named} va bientôt tirer ${the-prize} de ses trois barrières magiques, et un seigneur étranger a engagé une compagnie, les Pies, pour lui souffler l’objet. Le gagnant dépouillera les bourgs, à moins que le groupe ne batte, n’achète ou ne rallie les Pies, et n’arrive le premier.
    wants: vider les coffres des bourgs, qui ont jadis saisi tous ses biens
  - summary: ${capital named} ne peut rompre sans une vie la dernière des trois barrières qui gardent ${the-prize}, et a appâté avec une carte une compagnie, les Pies. Elles mourront et ${villain} aura de quoi piller tout le pays, à moins que le groupe ne les devance.
    wants: achever, quoi qu’il en coûte aux autres, le seul vol qui lui ait jamais résisté

plot-race-witness:
  - text: "qui éclairait la marche des Pies (CA 7, pv ${1d4+2}), et qu’elles ont planté là avec une cheville cassée et une chandelle. Les décrit : quatre guerriers du niveau du groupe, CA ${rival-ac}, 4 pv par niveau, qui se vendent pour un tiers du butin et fuient dès que l’un tombe. Sait que les barrières infligent ${heavy} dégâts à qui y passe le bras. Si on lui pose une attelle et qu’on l’emmène, peut les appeler à parlementer avec leur propre sifflet."
  - text: "qui éclairait la marche des Pies (CA 7, pv ${1d4+2}), et gît ici dans des liens pour avoir trouvé leur carte trop bon marché. Veut encore les sauver : quatre guerriers du niveau du groupe, CA ${rival-ac}, 4 pv par niveau, prêts à s’allier à parts égales. A vu une barrière infliger ${heavy} dégâts à un bras tendu. Contre la promesse de les épargner, révèle leur prochaine salle, et où trouver ${weakness} : dans ${weakness-room}."
  - text: "qui éclairait la marche des Pies (CA 7, pv ${1d4+2}), et a reçu d’elles un coup de couteau qui économise une part. Veut les voir perdre. Ce sont quatre guerriers du niveau du groupe, CA ${rival-ac}, 4 pv par niveau, qui prennent tous les pots-de-vin et tiennent un marché sur deux. Prévient que toucher une barrière inflige ${heavy} dégâts, et enseigne leurs signes à la craie : une fausse flèche les retarde d’un jour."

plot-race-finale:
  - name: Chambre des trois barrières
    text: Trois cercles gravés dans le sol entourent un socle bas, et l’air tremble au-dessus. Dans un coin s’entassent des outils brisés, au bout fondu.
    furniture: [{kind: circle, at: centre}, {kind: rubble, at: corner}]
    doing: en train de sonder les barrières autour de ${prize}, sur le socle
    looks:
      - at: Cercles
        text: Au lieu de blesser, une attaque réussie peut pousser quelqu’un contre une barrière, qui inflige ${heavy} dégâts. Appuyer trois rounds la paume sur la marque de ${founder}, au sol, en abaisse une.
      - at: Outils
        text: "Un levier fondu jeté sur une barrière éclate en étincelles : à ${10 ft}, chacun est aveuglé un round, sauf sauvegarde contre les souffles."
  - name: Salle de la cage suspendue
    text: Une cage de lumière pâle pend à une chaîne au-dessus d’une fosse. La chaîne rejoint une grande roue, tout au fond. L’air sent l’orage.
    furniture: [{kind: pit, at: centre}, {kind: wheel, at: head}]
    doing: en train de diriger l’assaut contre la cage de barrières qui enferme ${prize}
    looks:
      - at: Fosse
        text: Elle est profonde de ${10 ft}, et une perche suffit à faire balancer la cage. Qui se tient au bord subit alors ${heavy} dégâts, sauf sauvegarde contre la paralysie.
      - at: Roue
        text: Trois rounds de manœuvre mettent la cage à terre et éteignent une barrière ; de même pour les suivantes. Faire sauter le cliquet la précipite dans la fosse, hors d’atteinte pour un tour.
  - name: Sanctuaire des mains jointes
    text: Une haute statue tend ses mains en coupe, enveloppées de plusieurs couches de lumière. Devant elle, un bélier à la tête calcinée repose sur un chariot.
    furniture: [{kind: statue, at: head}, {kind: cart, at: centre}]
    doing: en train de pointer le bélier vers ${prize}, dans les mains de la statue
    looks:
      - at: Statue
        text: Qui passe un round à la prier au nom de ${founder}, l’arme au fourreau, abaisse une barrière ; elle n’exauce chacun qu’une fois. Elle inflige ${heavy} dégâts aux grimpeurs.
      - at: Bélier
        text: À deux, on le met en branle. Sur ${20 ft} en ligne, chacun subit ${heavy} dégâts, sauf sauvegarde contre la paralysie.
  - name: Galerie de l’eau dormante
    text: Un îlot de pierre émerge d’un bassin rond, sous un dôme de faible lumière. Çà et là penchent des piliers, étayés de bois neuf. Des phalènes mortes cernent l’eau.
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: scattered}]
    doing: en train de longer le bassin, sans perdre de vue ${prize} sur l’îlot
    looks:
      - at: Bassin
        text: On y a de l’eau jusqu’à la poitrine, et les barrières s’arrêtent à la surface. Sans armure, on plonge dessous en deux rounds. Qui est dans l’eau subit ${light} dégâts chaque fois qu’on frappe une barrière.
      - at: Piliers
        text: "On les a sapés pour les abattre sur les barrières. Un coup dans un étai en fait tomber un où l’on veut : ${heavy} dégâts, sauf sauvegarde contre la paralysie."

plot-race-tactics:
  - ${capital villain} s’acharne deux rounds sur les barrières pendant que les ${guards} contiennent le groupe, puis tente d’y pousser quelqu’un. Si leur cas n’est pas réglé, les Pies (quatre guerriers du niveau du groupe, CA ${rival-ac}, 4 pv par niveau) arrivent au cinquième round et courent à ${prize}, ne frappant que qui les gêne. À la moitié de ses points de vie, ${villain} leur offre le partage ; elles acceptent 2 fois sur 6.
  - "${capital villain} se bat dos aux barrières : sur un 1 à l’attaque, on les touche, pour ${light} dégâts. Les ${guards} surveillent l’entrée. Si leur cas n’est pas réglé, les Pies (quatre guerriers du niveau du groupe, CA ${rival-ac}, 4 pv par niveau) surviennent quand ${villain} est à la moitié de ses points de vie, et exigent ${prize} du camp qui l’emporte ; ${villain} propose alors au groupe une trêve contre elles."
  - ${capital villain} recule avec les ${guards}, laisse le groupe essayer les barrières, et attaque dès que quelqu’un se brûle ou tient ${prize}. À la moitié de ses points de vie, ${villain} se jette sur les barrières, subit ${heavy} dégâts et passe 2 fois sur 6. Si leur cas n’est pas réglé, les Pies (quatre guerriers du niveau du groupe, CA ${rival-ac}, 4 pv par niveau) attendent dehors pour détrousser les survivants, et renoncent dès que l’une tombe.

plot-race-deal:
  - terms: ${capital villain} ne veut que ${prize}. Si le groupe écarte les Pies, par n’importe quel moyen, il aura tout le reste de la salle et la sortie libre.
    ending: ${capital villain} tient parole, et l’horloge continue. Toute Pie survivante raconte dans les tavernes à qui l’on doit les pillages.
  - terms: ${capital villain} propose que le groupe ouvre les barrières, puis qu’on garde ${prize} un mois chacun, à tour de rôle. ${capital villain} commence.
    ending: ${capital villain} remet ${prize} au bout du mois. Les soupçons d’un mois de vols viennent avec.
  - terms: ${capital villain} renonce et s’en va, contre la carte des Pies et leur chef, vivant.
    ending: Le groupe a les barrières pour lui seul. Une saison plus tard, le chef des Pies, qu’il a livré, guide ${villain} vers un autre ouvrage de ${founder}, et n’a rien pardonné.

plot-race-victory:
  - text: La course s’achève quand quelqu’un porte ${prize} au grand jour, où l’essentiel de son pouvoir s’éteint dans la semaine. Sans ${villain}, les ${guards} se dispersent. Les Pies survivantes réclament une part, et leur commanditaire envoie une lettre polie, puis une autre qui l’est moins.
    tone: wry
    also:
      - La course s’achève quand quelqu’un porte ${prize} au grand jour, où l’essentiel de son pouvoir s’éteint dans la semaine. Sans ${villain}, les ${guards} se dispersent. Les Pies survivantes réclament une part, et leur commanditaire envoie des tueurs chercher le reste.
  - Après la défaite de ${villain}, on défait à loisir les dernières barrières, ce qui ne laisse à ${prize} qu’un reste de pouvoir. Les bourgs ne sauront jamais à quoi ils ont échappé. Les Pies proposent une association, et ont une seconde carte.
  - Si quelqu’un d’autre que ${villain} tire ${prize} des barrières, l’objet ne garde qu’un peu de sa vertu, et le danger est passé. ${capital witness} demande à rejoindre le groupe. Les Pies arrivent en ville les premières, et s’attribuent l’exploit.

plot-race-failure:
  - ${capital villain} détient ${prize}, et les chambres fortes se vident l’une après l’autre. Plus une garnison n’est payée, et les routes deviennent mauvaises. Une Pie en a réchappé, et sait où va le butin.
  - "Les Pies raflent ${prize} à la chute de la dernière barrière, et fuient vers la frontière, ${villain} à leurs trousses. Tous pillent et brûlent en chemin. Le groupe peut encore leur couper la route : la course continue à l’air libre."
  - La dernière barrière emporte trois Pies, et ${villain} prend ${prize}. Aucune porte n’est sûre, et les bourgs paient pour avoir la paix. La quatrième Pie veut se venger, et vient trouver le groupe.

plot-race-clock:
  - inward: true
    steps:
      - day: 1
        text: Les Pies (quatre guerriers du niveau du groupe, CA ${rival-ac}, 4 pv par niveau) campent dans ${room}. De belle humeur, elles proposent un échange de cartes ; la leur a une fausse porte.
        abroad: L’agent des Pies achète toute la corde et toute l’huile de ${town}.
      - day: 3
        text: La première barrière cède. Les Pies atteignent ${room}, y prennent ce qui a de la valeur et tendent un fil piégé (${light} dégâts).
        abroad: Toutes les serrures de ${town} s’ouvrent à midi.
      - day: 5
        text: La deuxième barrière cède. Les Pies sont dans ${room} avec un blessé grave, et se joignent au groupe contre des soins.
        abroad: À ${town}, un étranger loue des chevaux rapides, à tenir sellés jour et nuit.
      - day: 7
        text: Les Pies font irruption dans ${room}. ${capital villain} en jette une dans la dernière barrière, qui tombe, et prend ${prize}.
        abroad: On trouve la chambre forte de ${town} fermée et vide.
  - inward: true
    steps:
      - day: 2
        text: Les Pies (quatre guerriers du niveau du groupe, CA ${rival-ac}, 4 pv par niveau) fouillent ${room}. Pour un dixième du butin du groupe, elles attendent un jour.
        abroad: À ${town}, un serrurier est questionné de nuit sur les barrières, et on lui brise les doigts.
      - day: 4
        text: La première barrière cède. Les Pies barricadent ${room} derrière elles ; déblayer prend deux tours, à grand bruit.
        abroad: Une secousse lézarde les murs de ${town}, et la marque de ${founder} luit sur de vieilles pierres.
      - day: 6
        text: La deuxième barrière cède. Des ${guards} acculent les Pies dans ${room}. Secourues, elles se contentent d’un quart du butin.
        abroad: Les marchands de ${town} mettent leur argent à l’abri, et plus rien ne s’y vend comptant.
      - day: 8
        text: Dans ${room}, le chef des Pies passe le bras dans la dernière barrière et en meurt. Elle meurt avec lui, et ${villain} prend ${prize}.
        abroad: À l’aube, les portes de ${town} sont ouvertes, le guet endormi et le trésor vide.
  - inward: true
    steps:
      - day: 1
        text: Les Pies (quatre guerriers du niveau du groupe, CA ${rival-ac}, 4 pv par niveau) traversent ${room}, et y tracent une flèche dans le mauvais sens.
        abroad: À ${town}, les amis des Pies font passer les personnages pour des pilleurs de tombes.
      - day: 2
        text: La première barrière cède. Les Pies dorment dans ${room} avec une seule sentinelle ; sans leurs bottes ou leur carte, elles perdent un jour.
        abroad: Les cloches de ${town} sonnent un coup toutes seules.
      - day: 4
        text: La deuxième barrière cède. Les Pies se querellent dans ${room}, et deux changeraient de camp pour une offre honnête.
        abroad: Une autre compagnie recrute à ${town}, et les suivants demandent le double.
      - day: 6
        text: Les dernières Pies se rendent dans ${room}, et sont poussées dans la troisième barrière pour la rompre. ${capital villain} en retire ${prize}.
        abroad: Le conseil de ${town} reçoit la liste de ses propres secrets, chacun avec son prix.

plot-race-clue-villain:
  - at: Contrat
    text: "Une copie perdue engage les Pies à rapporter ${prize} « avant que ${villain} ne rompe les barrières et ne pille le pays ». Un des cinq noms est rayé : « ${witness}, reste dans ${witness-room} »."
  - at: Craie
    text: "Un rapport dit : « ${capital villain} est déjà devant ${prize}, mais trois barrières tiennent. Compte ouvrir toutes les chambres fortes. » Une autre main ajoute : « Pas de part pour ${witness}. Ne pas retourner dans ${witness-room}. »"
  - at: Manœuvre brûlé
    text: "Un corps au bras calciné porte un billet : « ${capital villain} nous fait tendre la main vers ${prize}, et dit qu’après aucune porte ne tiendra. Vu quelqu’un d’une autre compagnie, ${witness}, dans ${witness-room}. J’y vais. »"

plot-race-clue-weakness:
  - at: Bout de carte
    text: "Un coin de la carte des Pies entoure ${weakness-room}, avec ces mots : « Ici, ${the-weakness}. ${capital villain} en a peur. Pas le temps. »"
  - at: Inscription
    text: "Le poseur de barrières a gravé : « Si vient un voleur, que le gardien prenne ${the-weakness} dans ${weakness-room}. » Le texte est à demi martelé, et un manœuvre a noté à la craie : « Finir demain. ${capital villain} y tient. »"
  - at: Avis
    text: "Il promet la liberté au manœuvre qui trouvera ${the-weakness} avant que des étrangers ne s’en servent contre ${villain}. Une Pie a écrit en travers : « Dans ${weakness-room}, imbéciles. »"

plot-race-clue-finale:
  - at: Flèches
    text: "Les flèches à la craie des Pies mènent vers ${finale} ; les vraies ont un point dessous. Près de la première, on lit : « Passage tenu par des ${guards}. Les barrières lâchent. Courez. »"
  - at: Traînées
    text: Les ${guards} ont halé une lourde charge vers ${finale}, et leurs traces de ronde vont et viennent. Un coup sourd arrive de là à chaque tour, et sonne chaque fois plus fêlé.
  - at: Croquis
    text: "Un dessin d’éclaireur montre le chemin vers ${finale} et les postes des ${guards}. Au bout, trois cercles, et ces mots : « quelques jours au plus »."

plot-race-clue-terms:
  - at: Comptes
    text: Une page montre que les Pies doivent plus que l’affaire ne rapportera. Elles préfèrent toute somme sûre à un combat, et leur mot pour parlementer est « Tout ce qui brille ».
  - at: Placard
    text: "On y lit : « ${capital villain} récompensera quiconque s’y connaît en barrières. Frapper trois fois le sol et montrer ses mains vides aux ${guards}. » L’offre est sincère, jusqu’à la mise à l’épreuve."
  - at: Relevé
    text: Quelqu’un a noté que ${villain} attaque les barrières à chaque heure. Pendant le tour qui suit, tout le monde est ébloui et sourd dans ${finale}, et se laisse surprendre 4 fois sur 6.

plot-race-stake:
  - Les ${guards} traînent ici une poutre ferrée, destinée aux barrières. La détruire prend un tour, et recule l’horloge d’une étape. Sinon elle arrive à bon port, et 1d4 ${guards} de plus restent dans ${finale}.
  - Les ${guards} détiennent ici le porteur des Pies, qu’on doit pousser dans une barrière. Si on le leur rend, les Pies ont +2 aux réactions et tiennent tout marché. On l’emmène à la prochaine étape de l’horloge.
  - Les ${guards} déchaussent ici une pierre luisante, l’une des racines des barrières. Les chasser et la recouvrir recule l’horloge d’une étape. Sinon, la prochaine barrière cède un jour plus tôt.
  - "Les ${guards} ont saisi ici le bagage des Pies : corde, huile, une semaine de vivres et une copie de l’itinéraire vers ${finale}. Pour le ravoir, les Pies attendent un jour ou disent ce qu’elles savent. Sinon, elles pillent le camp du groupe."

plot-race-serves:
  - text: Cette faction est payée par ${villain} pour retarder tout le monde, et par les Pies pour retarder les autres. Un troisième paiement lui ôterait tout zèle.
    tone: wry
    also:
      - Cette faction est payée par ${villain} pour retarder tout arrivant, et a aussi pris l’argent des Pies. Une meilleure offre, ou la menace de le révéler, ouvre le passage.
  - Cette faction fournit à ${villain} des captifs pour éprouver les barrières. Elle ne s’est pas demandé ce qui arrivera quand ils manqueront, et déserte si on lui pose la question.
  - Cette faction surveille les accès pour ${villain}, qui lui a promis le premier usage de ${prize}. Elle prend le groupe pour les Pies, et écoute les offres de qui prouve le contraire.

plot-race-fears:
  - Chaque coup porté aux barrières fait pleuvoir des pierres sur cette faction. Elle montre un raccourci vers ${finale} à qui jure d’y mettre fin.
  - Les Pies ont volé cette faction au passage, et ${villain} a pris deux des siens pour essayer les barrières. Elle n’aide plus qu’une compagnie qui commence par rendre quelque chose.
  - Cette faction croit que les barrières soutiennent la voûte, et veut qu’on laisse ${prize} en place. Elle gêne les Pies pour qui le promet, et veille à ce qu’on tienne parole.

plot-race-unseats:
  - Cette faction compte laisser ${villain} rompre les barrières, puis frapper. Elle se joint à un assaut, mais seulement quand il n’en reste qu’une, et entend garder ${prize}.
  - Cette faction avait trouvé ${prize} la première, avant que ${villain} ne la chasse. Elle sait que les barrières brûlent, et guidera le groupe ; elle a fait la même offre aux Pies.
  - Cette faction veut le repaire de ${villain}, et se moque de ${prize}. Elle attire au loin la moitié des ${guards}, puis lève un péage sur tout ce qui sort.

plot-race-hook:
  - Une compagnie, les Pies, est partie à l’aube chercher ${the-prize}, avec une carte volée à un érudit. Il se rappelle qu’elle commençait par ${the room}, et laisse l’objet au groupe pourvu que l’acheteur des Pies ne l’ait pas.
  - "Un pigeon apporte un billet de ${witness} : « Ma compagnie me laisse mourir ici. Passez par ${the room}, et je vous aiderai à lui souffler le coup de sa vie. »"
  - text: "Les Pies ont bu sur l’ardoise du groupe et laissé un mot : « Parties chercher ${the-prize}. Rendez-vous dans ${the room}, si vous suivez. » Pour les voir battues, l’aubergiste efface la note et fournit les vivres."
    tone: wry
    also:
      - Les Pies ont volé le logeur du groupe pour aller chercher ${the-prize}, et on les a entendues parler de ${the room}. Il fournira les vivres pour les voir battues.
  - La dernière d’une lignée de gardiens a senti qu’on frappait les barrières de ${the-prize}. Trop vieille pour y aller, elle connaît le chemin de ${the room}, et offre sa maison à qui devancera les voleurs.

plot-race-rumour:
  - Les Pies sont descendues à cinq, et on les a vues à quatre dans ${the room}. Quelqu’un est resté en route, et doit avoir envie de parler.
  - text: Ces Pies vendraient leurs bottes. Ne les combattez pas si vous avez de quoi payer.
    tone: wry
    also:
      - Les Pies ne travaillent que pour l’argent, et peuvent s’acheter. Faites une offre avant de dégainer.
  - Elles tracent des flèches en chemin, et la moitié mentent. Regardez bien dans ${the room} avant de vous y fier.
  - Un terrassier est remonté le bras brûlé jusqu’au coude. Il y a en bas une chose que personne ne peut toucher, qu’il dit, et il a lâché son barda dans ${the room}.
  - Collez l’oreille au sol dans ${the room}. Quelqu’un cogne sur quelque chose, et ça commence à céder.
  - Les Pies avaient étalé leur carte sur cette table. La première croix était sur ${the room}, et elles se disputaient pour une chose qu’elles n’avaient pas le temps d’aller prendre.

plot-race-region-rumour:
  - Ils sont cinq à être partis vers le ${way}, corde neuve et manteaux noir et blanc. Ils ont demandé ${site}, et qui d’autre l’avait demandé.
  - Il y a un éclair au-dessus de ${site} à chaque heure, et il part du sol.
  - Ceux qui ont bâti ${site} y ont enfermé quelque chose à triple tour. Ce n’est pas encore sorti, ça se saurait.
  - Un monsieur étranger fait attendre des chevaux sur la route de ${site}. Il paie à la journée, et pas au-delà de la semaine prochaine.
  - Quelqu’un, à ${site}, achète des leviers à la douzaine, et les renvoie fondus.

plot-race-patron:
  - who: qui tient la serrurerie, et dont la famille veille sur certaines barrières depuis ${founder}. Paie ${reward} pour voir en sûreté ce qu’elles gardent, et ouvrira un coffre sans poser de question.
    hook: ${capital patron} entretient trois vieilles lampes, une par barrière de ${site}, et elles vacillent. Il y a ${reward} pour qui devancera les voleurs.
  - who: qui prête sur gages, a équipé les Pies et vient d’apprendre qu’elles vendront ailleurs. Paie ${reward} pour ce qu’elles sont allées chercher, et cède leurs dettes comme monnaie d’échange.
    hook: Une compagnie en route pour ${site} a floué ${patron}, qui offre ${reward} à une autre plus rapide.
  - who: qui tient le trésor de la ville, et a lu ce que l’objet d’en bas peut faire d’une chambre forte. Paie ${reward} pour le voir en mains honnêtes, et prête des mules rapides.
    hook: ${capital patron} sait que deux bandes de voleurs sont à l’œuvre à ${site}, et offre ${reward} pour qu’aucune ne gagne.

plot-race-ally:
  - text: Des outils à rompre les barrières sont entreposés ici, et partent de nuit pour ${site}, au nom de ${villain}. Détruire le prochain chargement recule l’horloge d’une étape.
    hook: Des charrettes de barres de fer vont à ${ally}, où l’on ne bâtit rien.
  - text: Les occupants attaquent quiconque se rend à ${site}, et ${villain} les nourrit pour cela. Ils ont pris la mule des Pies, dont le bât contient l’itinéraire vers ${finale}. Eux partis, la route est plus courte d’un jour.
    hook: On a vu traîner vers ${ally} une mule au harnais noir et blanc, un étui à cartes sur la selle.
  - text: "L’héritière d’un poseur de barrières est retenue ici, et ses réponses sont portées à ${villain}, à ${site}. La délivrer recule l’horloge d’une étape, et elle sait où trouver ${weakness} : dans ${weakness-room}."
    hook: Une vieille qui vendait des charmes contre les voleurs a été emmenée à ${ally}.
