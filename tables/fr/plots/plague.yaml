# La source d’une épidémie. L’eau froide où l’objet a trempé donne la fièvre bleue, que l’adversaire fait porter aux puits.
# L’eau où il a bouilli entier une heure la guérit : il faut donc vaincre sans le briser. Le témoin est un médecin malade.

plot-plague-prize:
  - needs: temple
    name: la coupe des pèlerins de ${founder}
    short: la coupe
    story: Les malades buvaient à cette coupe d’albâtre et y laissaient leurs fièvres. Nul ne demanda à ${founder} ce qu’elles devenaient.
    use: Une fois par semaine, y boire donne une seconde sauvegarde contre un poison.
  - needs: mine
    name: la géode bleue de ${founder}
    short: la géode
    story: L’équipe qui la dégagea tomba malade dans la semaine. ${capital founder} la fit ranger au sec, sans donner de raison.
    use: Elle sue bleu un tour avant qu’un air vicié ne devienne dangereux.
  - needs: tomb
    name: le vase funéraire de ${founder}
    short: le vase
    story: Les embaumeurs enfermèrent dans ce vase de pierre la dernière maladie de ${founder}. Il a toujours un peu suinté.
    use: La chair sur laquelle on le pose ne se corrompt pas, fût-ce celle d’un ami mort.
  - needs: prison
    name: l’écuelle commune de ${founder}
    short: l’écuelle
    story: ${capital founder} n’accordait qu’une écuelle de terre par quartier. Toutes les fièvres de la prison l’ont imprégnée.
    use: Une fois par jour, des vivres gâtés qu’on y sert font un repas sain.
  - needs: laboratory
    name: la fiole mère de ${founder}
    short: la fiole
    story: ${capital founder} y cultiva une fièvre pour en vendre le remède. Le mal a pris racine dans le verre.
    use: Une fois par semaine, une potion qu’on y verse révèle sa nature par sa couleur.
  - needs: fortress
    name: le boulet de siège de ${founder}
    short: le boulet
    story: ${capital founder} fit tailler cette boule de craie bleue pour la lancer dans les citernes ennemies. Aucun officier ne voulut en donner l’ordre.
    use: "Une fois par semaine, il gâte une mare pour un jour : aucune bête n’y boit ni n’y nage."
  - needs: monastery
    name: la cuvette d’infirmerie de ${founder}
    short: la cuvette
    story: ${capital founder} y lavait les mourants, en priant qu’elle prît leur mal. Elle a tout pris.
    use: Une personne par jour, lavée de son eau, regagne 1 point de vie de plus en se reposant.
  - needs: palace
    name: la pomme de senteur de ${founder}
    short: la pomme de senteur
    story: ${capital founder} prêtait ce bijou de porcelaine aux courtisans devenus lassants. Ils partaient se soigner et ne revenaient pas.
    use: Son porteur a +2 aux sauvegardes contre les gaz et les puanteurs, mais les chiens le fuient.
  - needs: library
    name: la tablette des fièvres de ${founder}
    short: la tablette
    story: ${capital founder} acquit cette description d’une fièvre, cuite dans l’argile. Elle est si exacte qu’elle est contagieuse.
    use: En une heure d’étude, on y trouve le nom de tout mal ou poison, et son remède s’il existe.
  - needs: foundry
    name: le creuset bleu de ${founder}
    short: le creuset
    story: Les fondeurs de ${founder} y purgeaient le mauvais minerai de son poison. Le poison est resté dans l’argile.
    use: Une pièce fausse y bleuit en une nuit.
  - needs: waterworks
    name: la pierre filtrante de ${founder}
    short: le filtre
    story: ${capital founder} plaça ce disque de ponce là où passait toute l’eau de la cité. Il garde encore tout ce qu’il a retenu.
    use: En un tour, on y rend potable une outre d’eau croupie ou salée.
  - needs: smugglers
    name: le cruchon de quarantaine de ${founder}
    short: le cruchon
    story: ${capital founder} tira ce cruchon de grès d’un navire dont aucun port ne voulait. Les rameurs moururent avant la paie.
    use: Une fois par semaine, une gorgée donne pour une heure des lèvres bleues et une suée sans danger. Les sentinelles s’écartent.
  - name: le masque suintant de ${founder}
    short: le masque
    story: ${capital founder} fit mouler ce visage d’argile sur la dernière victime d’une fièvre oubliée. Il n’a jamais tout à fait séché.
    use: Son porteur a +2 aux sauvegardes contre les maladies, et perd le goût.
  - name: le bouc émissaire de ${founder}
    short: la figurine
    story: Une année d’épidémie, ${founder} fit souffler chacun sur un petit bouc d’argile, et tous guérirent. Il ne devait plus jamais toucher l’eau.
    use: Une seule fois, il prend la maladie ou le poison de qui souffle dessus, puis s’effrite.

plot-plague-weakness:
  - name: la sangsue d’argent
    short: la sangsue
    found: Elle est lovée dans un flacon de vinaigre. Touchée à main nue, elle prend 1 point de vie et s’éveille.
    effect: Posée un round sur un fiévreux, elle le guérit et enfle. Si on la lance alors et qu’elle touche, ${villain}, de chair ou non, subit −2 à l’attaque, perd la moitié de sa vitesse et accorde presque tout contre le remède.
  - name: l’encensoir à genièvre
    short: l’encensoir
    found: Il pend à un piton, à ${10 ft} du sol, encore plein de baies. Il tinte si on ne le décroche pas à deux mains.
    effect: Allumé en un round, il fume un tour. À ${20 ft} à la ronde, nul ne prend la fièvre ni n’en souffre, et les ${guards}, qui en ont l’odeur, testent leur moral pour approcher.
  - name: le filet d’oiseleur
    short: le filet
    found: Ce filet plombé, de soie blanche, est roulé sous une pierre. Il faut d’abord en déloger une nichée de souris.
    effect: "Lancé de ${20 ft}, s’il touche la CA 7, il ramène ${prize} au lanceur. Rien ne peut briser ce qu’il tient : ${villain} n’a plus ni fièvre à répandre ni menace à faire."
  - name: la corne de chaux vive
    short: la chaux
    found: Une corne bouchée à la cire gît là où aucune moisissure ne pousse. L’ouvrir avec des mains mouillées inflige 1d4 dégâts.
    effect: Il y a de quoi faire deux jets à ${10 ft}. Chacun, s’il touche, inflige ${heavy} dégâts à ${villain}, qui ruisselle d’eau de fièvre, et l’aveugle deux rounds. Jetée sur ${prize}, la chaux arrête toute contagion dans la salle sans nuire au remède.

plot-plague-scheme:
  - summary: ${capital named} fait tremper ${the-prize} dans l’eau froide, et envoie aux puits la fièvre bleue qui en sort. Le pays se videra si le groupe ne rapporte pas ${prize} sans rien en briser, car le seul remède est l’eau où l’objet entier a bouilli une heure.
    wants: vider les fermes et les bourgs dont les gens ont jadis brûlé son refuge
  - summary: ${capital named} tire la fièvre bleue de ${the-prize}, et compte vendre le remède contre des serments. Chaque foyer devra plier ou mourir, à moins que le groupe n’emporte l’objet intact et ne le fasse bouillir une heure, ce qui change l’eau en remède.
    wants: entendre supplier ceux qui lui ont jadis refusé leur aide
  - summary: ${capital named} essaie sur les puits une fièvre bleue toujours plus forte, tirée de ${the-prize}. La dernière passera par l’haleine, à moins que le groupe ne saisisse l’objet intact et ne le fasse bouillir une heure pour obtenir le remède.
    wants: parfaire un mal qu’aucune armée n’osera traverser, et ne plus jamais avoir à fuir

plot-plague-witness:
  - text: "médecin de ville (CA 9, pv ${1d4+1}), qui a suivi la fièvre bleue jusqu’ici et ne tient plus debout. Explique que toute éclaboussure impose une sauvegarde contre le poison, que la fièvre donne −2 à l’attaque et rend le repos sans effet, et que briser ${prize} ruine tout espoir de remède. Demande la première dose, et révèle en échange où trouver ${weakness} : dans ${weakness-room}."
  - text: médecin (CA 9, pv ${1d4+1}), qui mesurait les doses pour ${villain} avant de tomber malade et de se faire chasser. Avoue tout contre la promesse d’un juste procès. L’eau infecte (-2 à l’attaque, repos sans effet) sauf sauvegarde contre le poison, et l’on ne guérit qu’en faisant bouillir ${prize} d’un seul tenant. Sait dessiner le chemin vers ${finale}, et offre deux linges vinaigrés, qui donnent +2 à cette sauvegarde.
  - text: "médecin des armées (CA 9, pv ${1d4+1}), qui a bu de cette eau pour l’étudier et note les symptômes : -2 à l’attaque et repos sans effet, pour quiconque en reçoit et rate une sauvegarde contre le poison. Venait briser ${prize}, et sait à présent que le remède exige l’objet entier. Donne trois pilules, qui lèvent chacune la fièvre une heure, à qui jure de rapporter ses notes."

plot-plague-finale:
  - name: Salle des macérations
    text: Un bassin d’eau limpide, cerné d’une croûte bleue, occupe le milieu du sol. Des tonneaux attendent dans un coin. L’air est froid et sent la chambre de malade.
    furniture: [{kind: pool, at: centre}, {kind: barrels, at: corner}]
    doing: en train de tirer ${prize} du bassin au bout d’une corde
    looks:
      - at: Bassin
        text: On y a de l’eau jusqu’à la taille. Au lieu de blesser, une attaque réussie peut y pousser quelqu’un, qui perd un round ; un personnage y prend la fièvre, sauf sauvegarde contre le poison. Ce qui y tombe ne se brise pas.
      - at: Tonneaux
        text: Ils sont encore vides. En faire rouler un renverse tout le monde sur ${20 ft}, sauf sauvegarde contre la paralysie.
  - name: Cuisine des fièvres
    text: Un chaudron haut comme un enfant repose sur un feu préparé, jamais allumé. Au fond montent des étagères de pots bouchés, chacun plus bleu que le précédent.
    furniture: [{kind: cauldron, at: centre}, {kind: shelf, at: head}]
    doing: en train d’arroser ${prize} d’eau froide au-dessus du chaudron
    looks:
      - at: Chaudron
        text: Une torche allume le feu, et de l’huile fait monter la vapeur en trois rounds. Si l’on y a mis ${prize}, elle lève la fièvre dans toute la salle.
      - at: Étagères
        text: À deux, on les abat en un round. À ${10 ft} à la ronde, chacun subit ${light} dégâts, et les personnages prennent la fièvre, sauf sauvegarde contre le poison.
  - name: Infirmerie muette
    text: Des lits de camp bien faits parsèment le sol, tous tachés de bleu à l’oreiller. Au fond, une fontaine goutte dans une rangée de cruches.
    furniture: [{kind: bed, at: scattered}, {kind: fountain, at: head}]
    doing: en train de tenir ${prize} sous le filet de la fontaine
    looks:
      - at: Lits
        text: Couché sur le flanc, un lit abrite de tout ce qu’on lance. Une paillasse jetée à temps sauve un objet qui tombe, 5 fois sur 6.
      - at: Fontaine
        text: "L’eau est saine en amont de la vasque. Casser le bec inonde tout à ${10 ft} : les flammes s’éteignent, et l’eau de fièvre est rincée avant d’agir."
  - name: Chambre de la source bleue
    text: Une brume déborde d’un puits et couvre le sol jusqu’aux genoux. Des phalènes mortes y flottent. Dans un coin, un brasero rougeoie.
    furniture: [{kind: well, at: centre}, {kind: brazier, at: corner}]
    doing: en train de remonter ${prize} du puits dans un seau
    looks:
      - at: Puits
        text: "Qui tombe à moins de ${10 ft} respire la brume : un personnage prend la fièvre, sauf sauvegarde contre le poison. Si on lâche la corde, le seau descend sans dommage, et il faut trois rounds pour le remonter."
      - at: Brasero
        text: Renversé, il inflige ${light} dégâts à une créature et dissipe la brume pour un tour.

plot-plague-tactics:
  - "${capital villain} lance les ${guards} en avant et, deux rounds durant, asperge le meilleur combattant à ${20 ft} : fièvre immédiate (-2 à l’attaque, repos sans effet), sauf sauvegarde contre le poison. Puis ${villain} s’en prend aux malades. À la moitié de ses points de vie, ${villain} menace de briser ${prize} et propose son marché ; en cas de refus, c’est fait au round suivant, à moins qu’on ne gagne l’initiative et ne saisisse l’objet en touchant la CA 5."
  - "${capital villain} oppose ${prize} à tous les coups : un 1 à l’attaque fêle l’objet, un second le brise ; prévenez les joueurs. Les ${guards} ruissellent d’eau de fièvre, et leur première blessure rend malade (-2 à l’attaque, repos sans effet), sauf sauvegarde contre le poison. À la moitié de ses points de vie, ${villain} fait rouler l’objet au loin et s’enfuit. Il se brise si nul ne renonce à la poursuite pour le rattraper."
  - "Au premier round, ${villain} secoue ${prize} : à ${10 ft}, chacun prend la fièvre (-2 à l’attaque, repos sans effet), sauf sauvegarde contre le poison. Les ${guards} barrent ensuite la sortie, tandis que ${villain} combat et promet le remède à tout suivant qui changera de camp (test de moral). À la moitié de ses points de vie, ${villain} asperge encore, pose l’objet à portée de coup et demande à traiter."

plot-plague-deal:
  - terms: ${capital villain} guérira le groupe, ${witness} et vingt personnes au choix. Il suffit de partir, et de dire qu’on n’a rien trouvé.
    ending: Les vingt personnes désignées guérissent, et l’horloge continue. Bientôt, les voisins demandent comment on les a choisis.
  - terms: ${capital villain} prête ${prize} pour trois nuits, de quoi guérir tous les malades. Un membre du groupe reste en otage jusqu’au retour de l’objet.
    ending: Le prêt de ${prize} sauve les malades. Si l’objet est rendu, l’otage du groupe est libre et la fièvre paraît dans la province voisine ; sinon, l’otage goûte les prochaines cuvées.
  - terms: ${capital villain} cède ${prize} sans une fêlure, contre un sauf-conduit et un tonneau scellé dont nul ne demandera la destination.
    ending: Le pays guérit et fête le groupe, tandis que ${villain} part avec son tonneau. Au printemps, on parle de lèvres bleues dans un port lointain, d’où arrive un appel à l’aide.

plot-plague-victory:
  - "Après la défaite de ${villain}, on fait bouillir ${prize} : une tasse guérit en une nuit, et les puits s’assainissent en une semaine. Si l’objet est brisé, ses morceaux guérissent 2d6 personnes, que le groupe doit choisir. Un porteur court encore les routes avec un pot plein, et ne sait rien."
  - Dès que ${villain} perd ${prize}, plus un puits n’est souillé. Bouilli entier, l’objet guérit tout venant ; s’il est brisé, la fièvre dure jusqu’à l’hiver et tue un malade sur dix. Trois bourgs en réclament la garde, et l’un d’eux envoie des soldats.
  - La chute de ${villain} met fin aux cuvées, et ${witness} peut remettre les malades sur pied en quelques jours. Si l’on a brisé ${prize}, il y faut une saison, et bien des vieillards n’en voient pas la fin. Quelqu’un, en ville, était payé pour laisser les puits ouverts, et nul ne loue le groupe plus fort.

plot-plague-failure:
  - La fièvre bleue tue un habitant sur trois, et la troupe ferme les routes. Les vivants achètent leurs doses à ${villain}, semaine après semaine. Le remède dépend toujours de ${prize}, et les soldats laissent entrer qui jure d’aller le chercher.
  - Les villages sont abandonnés, la moisson sur pied. Les ${guards} y rôdent en plein jour, et toute eau impose une sauvegarde contre le poison. Les survivants campent près d’une dernière source saine, que ${villain} fait chercher.
  - La fièvre gagne la province voisine, qui accuse les voyageurs. Toutes les portes se ferment au groupe tant qu’il n’apporte pas de remède. ${capital villain} détient toujours ${prize}, avec deux fois plus de ${guards} alentour.

plot-plague-clock:
  - steps:
      - day: 1
        text: Des pots d’eau de fièvre s’empilent dans ${room}. Qui s’y bat en casse un sur un 1 à l’attaque, et prend la fièvre, sauf sauvegarde contre le poison.
        abroad: À ${town}, des enfants s’éveillent les lèvres bleues, et l’on condamne le puits.
      - day: 3
        text: Un porteur malade gît dans ${room}. Contre de l’eau saine, il indique le chemin vers ${finale}.
        abroad: Le marché de ${town} ferme. Les vivres coûtent le double, et nul ne se laisse engager.
      - day: 5
        text: Une brume bleue emplit ${room}. Qui y passe un tour prend la fièvre, sauf sauvegarde contre le poison.
        abroad: À ${town}, on creuse une fosse commune, et nul n’entre ni ne sort.
      - day: 7
        text: La dernière cuvée est tirée dans ${room}. La fièvre passe désormais par l’haleine, et les sauvegardes contre elle sont à −2.
        abroad: Le glas de ${town} se tait, faute de sonneur.
  - steps:
      - day: 2
        text: Des rats morts au museau bleu jonchent ${room}. Leur piste mène vers ${finale}.
        abroad: Le bétail de ${town} refuse de boire, et les bouviers qui ont bu sont alités.
      - day: 4
        text: Un tonneau percé a trempé le sol dans ${room}. Qui y court ou y tombe prend la fièvre, sauf sauvegarde contre le poison.
        abroad: À ${town}, on lapide un colporteur pris pour un empoisonneur. Les étrangers ont −2 aux réactions.
      - day: 6
        text: Tout ce qui vit dans ${room} a la fièvre (-2 à l’attaque), comme la prochaine bande errante. Ceux qui parlent offrent leur aide contre un remède.
        abroad: Les guérisseurs de ${town} tombent malades, et l’on n’y trouve plus de soins à aucun prix.
      - day: 8
        text: Dans ${room}, ${villain} lâche toute la cuvée dans les sources. Chaque ruisseau porte la fièvre à un jour de marche.
        abroad: Les gens de ${town} prennent la route, et emportent la fièvre avec eux.
  - steps:
      - day: 1
        text: Les ${guards} laissent une piste humide dans ${room}. Pendant un jour, on peut la suivre vers ${finale}.
        abroad: L’eau de ${town} a un goût sucré, et le soir douze personnes grelottent.
      - day: 3
        text: Deux villageois sont ligotés dans ${room}, pour l’essai de la prochaine cuvée. Délivrés aujourd’hui, ils sont indemnes.
        abroad: Deux habitants de ${town} disparaissent en allant à l’eau.
      - day: 5
        text: Quarante tonneaux pleins attendent dans ${room}. Les défoncer demande un tour et une sauvegarde contre le poison, et retarde d’un jour la dernière étape.
        abroad: La moitié des portes de ${town} sont marquées d’une croix, et l’auberge sert d’hospice.
      - day: 6
        text: Les derniers tonneaux quittent ${room}, et ${villain} infecte tous les puits à la fois. Sans remède, ${witness} meurt cette nuit.
        abroad: À ${town}, on brûle le quartier pauvre pour arrêter la fièvre, en vain.

plot-plague-clue-villain:
  - at: Carnet
    text: "Une page perdue dit : « Tout vient de ${prize}. ${capital villain} en fait une macération pour nos puits. Ne RIEN briser. » Elle porte la signature de ${witness}, et le lieu de sa halte : ${witness-room}."
  - at: Palanche
    text: "Des ordres sont noués à une palanche : « Un pot par puits, de nuit. ${capital villain} en refera avec ${prize}. » Plus bas : « ${capital witness}, médecin, en sait trop. À laisser dans ${witness-room}. »"
  - at: Cadavre
    text: Un porteur aux lèvres bleues serre une lettre. Elle dit que ${villain} tire la fièvre de ${prize} et n’a jamais donné le remède promis, et que personne ne l’a secouru, sauf ${witness}, dans ${witness-room}.

plot-plague-clue-weakness:
  - at: Étiquette
    text: "Un pot cassé porte ce rappel : « Ne jamais approcher ${the-weakness} de ${villain}. Le dernier qui l’a fait a dû boire. Sa place est dans ${weakness-room}. »"
  - at: Ordonnance
    text: "Une main tremblante a écrit : « Contre la cause de cette fièvre, prendre ${the-weakness}, dans ${weakness-room}. Administrer à ${villain}, qui en a grand-peur. »"
  - at: Craie
    text: "Un porteur a écrit : « Pourquoi contourner ${weakness-room} ? » Un autre répond : « On y trouve ${the-weakness}, et ${villain} a peur qu’on s’en serve. »"

plot-plague-clue-finale:
  - at: Gouttes
    text: "Une ligne de gouttes bleues, piétinée par les ${guards} qui tiennent le passage, mène vers ${finale}. Les plus fraîches sont les plus sombres : la cuvée approche de sa pleine force."
  - at: Ardoise
    text: "Les puits des environs y sont inscrits, presque tous cochés. Au bas, un croquis du chemin vers ${finale} : « Remplir ici. Passer lentement devant les ${guards}. »"
  - at: Bandage
    text: "Un itinéraire vers ${finale} est tracé sur une bande de toile, avec des croix là où veillent les ${guards}. Il finit ainsi : « Pas pu approcher. Compté les tonneaux. Affaire de jours. »"

plot-plague-clue-terms:
  - at: Tablier
    text: "Sur un tablier ciré de porteur, on lit : « Mets-le, montre un pot vide, et les ${guards} te laissent passer. » Cela vaut pour deux personnes, tant qu’aucune ne dégaine."
  - at: Supplique
    text: "La requête d’un fermier lui est revenue annotée : « ${capital villain} écoute quiconque vient à genoux, les lèvres bleues. » Du jus de mûres ferait l’affaire, et permet de parlementer à portée de bras."
  - at: Consignes
    text: Le tableau de service d’un porteur montre qu’à l’aube la moitié des ${guards} quittent ${finale} pour une heure de corvée d’eau.

plot-plague-stake:
  - Les ${guards} chargent ici sur un traîneau les prochains pots pour les puits. Le détruire recule l’horloge d’une étape, mais qui casse les pots à la main prend la fièvre, sauf sauvegarde contre le poison. Sinon, il part au crépuscule.
  - Les ${guards} parquent ici trois villageois, sur qui l’on essaie chaque cuvée. Deux peuvent marcher, et iront détourner les gens des puits, ce qui recule l’horloge d’une étape. Sinon, il en meurt un à chaque étape.
  - Les ${guards} veillent ici sur un filet d’eau, où un tonneau suspendu goutte bleu. Le boucher prend un round et sauve la ferme en aval, qui offre le gîte et une mule. Sinon, toute la maisonnée est morte à la troisième étape de l’horloge.
  - Les ${guards} gardent ici du vinaigre et de la toile, volés aux malades. On peut en masquer tout le groupe (+2 aux sauvegardes contre la fièvre) ou les renvoyer en ville, ce qui recule l’horloge d’une étape. À la prochaine étape, tout est brûlé.

plot-plague-serves:
  - Cette faction porte les pots de ${villain}, contre une gorgée par semaine qui contient sa propre fièvre. Si on lui prouve qu’un remède durable existe, elle change de camp.
  - Cette faction repère les puits pour ${villain}, qui a juré d’épargner son eau. C’est faux, et un seul des siens trouvé les lèvres bleues le prouverait.
  - Cette faction livre à ${villain} des voyageurs pour ses essais, à tant par tête. On lui doit un mois, et elle laisse passer qui règle l’arriéré.

plot-plague-fears:
  - Un tiers de cette faction a la fièvre bleue, et les autres se tiennent à l’écart. Elle offre des guides et un abri sûr contre la promesse d’un remède.
  - Cette faction ne boit plus que des suintements depuis que son eau est sucrée. Pour trois outres pleines, elle dit tout ce qu’elle sait du chemin vers ${finale}.
  - Cette faction veut briser ${prize}, croyant en finir avec la fièvre. Si nul ne la convainc que le remède exige l’objet entier, elle suit le groupe et tente sa chance.

plot-plague-unseats:
  - Cette faction juge que ${villain} gâche une fortune, et préférerait vendre le remède. Elle attirera au loin la moitié des ${guards}, puis exigera ${prize}.
  - Cette faction a survécu à la fièvre et ne la craint plus. Elle offre d’entrer la première, mais compte garder un tonneau pour ses propres ennemis.
  - text: Cette faction a perdu ses petits lors d’un premier essai, et veut la place de ${villain} en paiement. Elle se bat aux côtés du groupe, mais frappe à l’aveugle, sans égard pour ${prize}.
    rules-out: adventurers

plot-plague-hook:
  - ${capital witness}, médecin, cherchait là-dessous la source de la fièvre bleue et n’a pas reparu. Son apprenti détient un dernier billet, qui mentionne ${the room}, et promet des soins gratuits à vie.
  - L’enfant de l’aubergiste s’éveille les lèvres bleues. Une piste humide va du puits au donjon, et sur un tesson on lit à la craie « ${the room} ». L’aubergiste offre sa maison contre un remède.
  - Un homme surpris à vider un pot dans un puits avoue qu’il se fournit dans ${the room}, et que le remède vient de ${the-prize}. Le juge graciera un crime, au choix, à qui rapportera l’objet.
  - La troupe a fermé la route par peur de la fièvre bleue, et le groupe est du mauvais côté. Le capitaine offre laissez-passer et chevaux à qui arrêtera le mal ; il a pisté les porteurs jusque dans ${the room}.

plot-plague-rumour:
  - C’est dans l’eau. Chez le brasseur, on ne boit que de la bière, et pas un n’a bleui. Emportez la vôtre.
  - text: Un charretier a livré quarante pots vides dans ${the room}. Il est mort dans la semaine, son reçu en poche. Quelqu’un écrit tout, là-dessous.
    tone: wry
    also:
      - Un charretier a descendu quarante jarres vides jusqu’à ${the room}, et il est mort dans la semaine. Il disait qu’on y tient des comptes.
  - Notre médecin a demandé le chemin de ${the room}, et a dit que si on trouvait la cause, il ne fallait surtout pas la casser.
  - "Mon cousin s’est fait éclabousser dans ${the room} : le soir, il ne soulevait plus sa cuillère. Son compère avait un linge vinaigré sur le nez, et il est rentré à pied."
  - Cherchez des taches bleues au ${level} niveau. Plus elles sont sombres, plus on approche de la source.
  - Un de ces porteurs de nuit voulait avouer. Il a dit qu’on pouvait tout lire dans ${the room}, et il a détalé.

plot-plague-region-rumour:
  - La fièvre a commencé dans les fermes, vers le ${way}, et d’abord dans les plus proches de ${site}.
  - Quelqu’un vient de ${site}, la nuit, avec une palanche et deux pots. Ils pèsent moins au retour.
  - Ne remplissez pas vos outres près de ${site}. Toutes les grenouilles flottent.
  - Notre médecin a pris vers le ${way}, pour ${site}, avec un sac de fioles. La mule est rentrée seule.
  - Un mendiant est sorti guéri de ${site}. Il dit que la même chose donne le mal et l’ôte, selon que c’est froid ou chaud.

plot-plague-patron:
  - who: responsable des puits, qui en a condamné cinq et n’en a plus que deux. Paie ${reward} pour un flacon qui guérisse un malade, et prête en outre une maison.
    hook: ${capital patron} a suivi des pas humides depuis un puits souillé jusqu’à ${site}, et offre ${reward} pour le remède.
  - who: qui tient la chandellerie, et dont les jumeaux ont la fièvre bleue. Paie ${reward} le jour où ils se lèvent, et fournit huile et chandelles pendant un an.
    hook: ${capital patron} arrête le groupe dans la rue, avec ${reward} dans un sac à farine. La fièvre vient de ${site}, et ses jumeaux n’ont plus beaucoup de temps.
  - who: qui dirige l’hospice, et a envoyé ${witness} chercher la source du mal. Paie ${reward} pour le remède et des nouvelles, et soignera le groupe pour rien.
    hook: ${capital patron} a soixante malades pour trente lits, et offre ${reward} à qui suivra son médecin jusqu’à ${site} et rapportera un remède.

plot-plague-ally:
  - text: Des pots venus de ${site} attendent ici de partir vers des puits lointains, chacun étiqueté au nom d’un village. ${capital villain} fait droguer les occupants contre la fièvre. Détruire ce dépôt recule l’horloge d’une étape.
    hook: La fièvre a frappé partout autour de ${ally}, et n’a épargné que cet endroit.
  - text: Les occupants tuent quiconque fuit la fièvre, et ${villain} leur fait porter de la viande depuis ${site}. Parmi les morts, un courrier a un croquis du chemin vers ${finale}. Eux partis, les secours passent et l’horloge recule d’une étape.
    hook: Trois messagers sont allés chercher du secours en passant par ${ally}, et aucun n’est arrivé.
  - text: On garde ici un tonnelet du vrai remède, venu de ${site} pour tenir debout ces alliés de ${villain}. Il contient six doses, et porte la marque « bouilli une heure, entier ». Sans lui, ils tombent malades et rompent l’alliance.
    hook: Un vagabond mourant a bu à un tonnelet, à ${ally}, et il est arrivé en ville guéri.
