region-rumour-lair:
  - text: Il y a des ${monsters} à ${site}, ces temps-ci. Ma sœur a vu les traces, et elle n’a pas assez d’imagination pour mentir.
    tone: wry
  - Poussez vers le ${way} jusqu’à ${site}, et vous voilà chez les ${monsters}. Tenez-vous bien.
  - text: Le percepteur a rayé ${site} de sa tournée. Dans la marge, il a juste mis « ${monsters} ».
    tone: wry
  - text: Si vous avez affaire aux ${monsters}, essayez ${site}, vers le ${way}. Sinon, essayez n’importe où ailleurs.
    tone: wry
    rules-out: friendly
  - text: On menait les enfants à ${site}, les jours de fête. C’était avant qu’on parle de ${monsters}.
    rules-out: friendly
  - text: Un colporteur est arrivé par le ${way} sans sa balle. Il s’était arrêté à ${site} et en sait plus long sur les ${monsters}.
    needs: land or island or coast or peak
    thing:
      name: Balle du colporteur
      text: Éventrée à une portée d’arc du repaire, vers lequel traînent des rubans. Son maître paie une nuit d’auberge pour le livre de comptes.
      by: le colporteur
    rules-out: friendly
  - text: Vous ne voudriez pas habiter ${site}, mais vous n’avez pas les goûts des ${monsters}.
    tone: wry
    rules-out: friendly
  - Demandez aux convoyeurs pourquoi ils font un détour vers le ${way}. Ils diront le temps, mais c’est les ${monsters} de ${site}.
  - text: Je parie deux pièces d’argent que vous trouverez des ${monsters} à ${site}, et je ne parie jamais sans avoir regardé.
    tone: wry
  - text: Mon chien ne se tourne plus vers le ${way} depuis qu’on a longé ${site}. Il n’y a que les ${monsters} pour lui faire ça.
    rules-out: friendly
  - Ne campez pas à ${site}, même fourbus. La place est prise, et on parle de ${monsters}.
  - text: Il y a une savante, là-haut, qui étudie les ${monsters}. Tous les mois, elle part vers le ${way}, à ${site}, avec un carnet neuf.
    tone: wry
    rules-out: talks
  - Il y a des ${monsters} à ${site}, vers le ${way}. Montrez-vous de loin, ou faites un large détour.
  - Les bergers ont vu des ${monsters} près de ${site} trois fois ce mois-ci. Pensez-y si vous allez vers le ${way}.
  - text: Dépassez ${site} avant la nuit. Ce sont des ${monsters}, et on n’envoie plus personne vers le ${way} chercher les corps.
    tone: grim
    rules-out: friendly

region-rumour-ruin:
  - text: La carte de mon grand-père marque ${site} à la feuille d’or. Allez voir ce qu’il en reste, ça guérit de l’orgueil.
    tone: wry
  - text: Allez plein ${way} et vous trouverez ${site}, ou ce qui n’en est pas tombé depuis mon passage.
    tone: wry
  - text: Quelqu’un a mis une fortune dans ${site}, et aujourd’hui on n’y tiendrait pas une poule au sec.
    tone: wry
  - La moitié des seuils de la rue viennent de ${site}, vers le ${way}. Personne ne s’en servait, là-bas.
  - text: On a demandé à un maçon ce que ça coûterait de réparer ${site}. Il en rit encore.
    tone: wry
  - Il y a une ruine vers le ${way}, on appelle ça ${site}. Gare à ce que vous avez sur la tête et sous les semelles.
  - text: J’ai passé une nuit à ${site}, et jusqu’au matin j’ai entendu tomber des petits morceaux.
    tone: wry
  - On avait l’usage de ${site}, dans le temps. Ce n’est plus qu’une chose cassée qu’on longe en allant vers le ${way}.
  - Il n’y a pas deux personnes ici d’accord sur ce qui a détruit ${site}, mais c’était du travail soigné.
  - text: On envoie encore tous les ans un avis de loyer à ${site}, vers le ${way}. Il n’y reste pas une porte où le clouer.
    tone: wry
  - text: Ma mère disait que ma chambre ressemblait à ${site}. Un jour j’ai vu l’endroit, et ça m’a fait de la peine.
    tone: wry
  - text: Si vous aimez les ruines, allez voir ${site}, vers le ${way}. Moi, ça ne me dit rien, mais j’ai un propriétaire.
    tone: wry
  - Ce qui reste de ${site} est vers le ${way}, et se voit de loin.
  - text: Personne n’a quitté ${site}, là-bas vers le ${way}. Un matin, ils n’y étaient plus, voilà tout.
    tone: grim

region-rumour-landmark:
  - text: Vous n’allez pas repartir sans avoir vu ${site}. Je ne donne pas de détails, vous croiriez que je mens.
    tone: wry
  - text: "Allez plein ${way} jusqu’à ce que vous disiez « Qu’est-ce que c’est que ça ? » : vous serez à ${site}."
    tone: wry
  - text: Trois professeurs sont allés voir ${site}. Ils sont revenus avec quatre avis et un œil poché.
    tone: wry
  - text: J’ai fait ma demande à ${site}, vers le ${way}. J’ai dû m’y reprendre à deux fois, elle regardait derrière moi.
    tone: wry
  - text: "Mon oncle n’avait jamais rien dit sur rien avant de voir ${site}. Là, il a dit : « Eh ben. »"
    tone: wry
  - Ceux qui vont vers le ${way} perdent toujours une heure à ${site}. Ils ne comptaient s’arrêter qu’une minute.
  - text: Il y a un homme qui vend ${site} en miniature. Il en gomme les bizarreries, pour qu’on y croie.
    tone: wry
  - Guettez ${site} si vous allez vers le ${way}. Rien dans le pays n’y ressemble, même de loin.
  - text: On mène chaque enfant d’ici voir ${site} une fois. Il demande pourquoi, et on le fait taire.
    tone: wry
  - text: "Un peintre est parti vers le ${way} peindre ${site}, sans manquer un trait. L’acheteur a renvoyé la toile : trop fantaisiste."
    tone: wry
  - Ça fait quarante fois que je passe devant ${site}, et je me tais encore, chapeau bas.
  - text: On a une vraie merveille par ici, c’est ${site}, vers le ${way}. Ne laissez personne vous vendre un billet.
    tone: wry
  - Ceux qui vont vers le ${way} se repèrent sur ${site}.
  - Ma mère m’a fait voir ${site}, vers le ${way}, comme sa mère avant elle.
  - text: On ne montre pas ${site} du doigt, et on n’en parle pas la nuit. C’est vers le ${way}.
    tone: grim

region-rumour-stronghold:
  - On ne passe pas ${site} pour rien. Vous verrez que ${leader} a une idée très nette de ce qu’on lui doit.
  - text: Vous allez vers le ${way} ? Comptez un jour de plus pour ${site}, et pour ce que ${leader} vous voudra cette fois.
    tone: wry
  - text: Mon cousin a voulu passer ${site} de nuit. Il dit que ${leader} l’a plutôt bien pris, tout compte fait.
    tone: wry
  - text: Il y a la loi d’ici et la loi de ${site}, et la seconde, c’est ce que ${leader} a dit au déjeuner.
    tone: wry
  - Tout ce qui vient par le ${way} arrive tard ou cher. Dites merci à ${leader}, à ${site}.
  - text: À ${site}, ils appellent ça une coutume. C’en est une depuis que ${leader} en a eu l’idée.
    tone: wry
  - text: On vous verra de ${site} bien avant votre arrivée, et ${leader} ne laisse jamais perdre un voyageur.
    tone: wry
  - text: Vers le ${way}, vous trouverez ${site}, que tient ${leader}. Dites oui à tout et admirez les murs.
    tone: wry
  - text: Le conseil a écrit à ${leader} de ne plus arrêter les voyageurs à ${site}. Le messager a été arrêté.
    tone: wry
  - text: J’ai été l’hôte de ${leader}, à ${site}, vers le ${way}. Hôte, c’est le mot qu’ils employaient.
    tone: wry
  - Celui qui a bâti ${site} entendait être obéi, et ${leader} maintient la tradition avec tous les passants.
  - Les convoyeurs prennent le double pour aller vers le ${way} par ${site}. Moitié pour la distance, moitié pour ${leader}.
  - text: Donnez à ${leader} ce qu’on vous demandera à ${site}. Ceux qui ont discuté y sont encore, le long du rempart.
    tone: grim

region-rumour-dungeon:
  - Ce qu’on voit de ${site}, ce n’est que le couvercle. Tout le reste est dessous, et l’argent est au fin fond.
  - text: Ils sont cinq à être partis vers le ${way} l’an dernier, pour ${site}. L’un a acheté cette taverne, et on ne parle pas des quatre autres.
    tone: wry
  - text: Je vends beaucoup de corde à ceux qui vont à ${site}. Ils reviennent en chercher, ou ils ne reviennent pas.
    tone: wry
  - Vous voyez cette pièce ? Elle sort du fond de ${site}, vers le ${way}. Vous voyez cette manche vide ? Même endroit.
  - Ma tante a passé neuf jours dans ${site} sans en trouver le bout. Depuis, elle n’a plus travaillé, ni dormi.
  - text: Il y a plus d’or dans le noir de ${site} que dans toute la ville, et il est autrement mieux gardé.
    tone: wry
  - text: Qui part vers le ${way} avec une longue perche et l’air confiant va à ${site}. Les riches reviennent en boitant.
    tone: wry
  - text: Lâchez une pierre au fond de ${site}, quelque chose vous la renvoie. Il y a de l’or en bas, mais je ne suivrais pas la pierre.
    tone: wry
  - text: Le joaillier et le croque-mort ont chacun une fenêtre qui donne vers le ${way}. Les profondeurs de ${site} leur rapportent autant.
    tone: wry
  - Plus on descend dans ${site}, plus le butin est beau et plus les dents sont longues. Sachez vous arrêter.
  - text: Pour être riche ou mort dans huit jours, allez vers le ${way} jusqu’à ${site}, puis toujours plus bas.
    tone: wry
  - text: J’ai porté les torches à ${site}, vers le ${way}. Salle après salle, et dans chacune ça brillait, et parfois c’étaient des yeux.
    tone: wry
  - text: Il y a de l’or sous ${site}, vers le ${way}, et plus on descend, plus il y en a. Laissez-moi vos noms, pour la pierre.
    tone: grim

region-rumour-settlement:
  - Ça ne va pas, à ${site}. Ils sont trop fiers pour demander, mais ils ne refuseraient pas une épée.
  - text: Les lettres que ma sœur m’écrit de ${site} sont devenues très gaies. Elle ne fait ça que quand c’est grave.
    tone: wry
  - text: Si vous cherchez du travail, allez à ${site}, vers le ${way}, et prenez l’air capable. Quelqu’un va fondre en larmes.
    tone: wry
  - text: On est venu de ${site} demander de l’aide au conseil. Le conseil a nommé une commission.
    tone: wry
  - C’est la troisième famille du mois qui arrive par le ${way} avec sa literie. Toutes de ${site}.
  - text: Ils ont remis la fête annuelle, à ${site}, eux qui l’avaient maintenue pendant la peste.
    tone: wry
  - text: Un gamin de ${site} est passé demander combien coûtent les héros. Il avait l’argent dans une chaussette.
    tone: wry
  - text: Avant, on dévisageait les étrangers à ${site}, vers le ${way}. Maintenant, on leur avance une chaise et on leur demande s’ils savent se battre.
    tone: wry
  - Personne de ${site} n’a payé une note depuis le nouvel an. Ils disent qu’ils ont des ennuis, et ils en ont la mine.
  - Le convoyeur ne veut plus coucher à ${site}. Il dit que quelqu’un devrait aller vers le ${way} y mettre de l’ordre.
  - text: On brûle beaucoup de cierges à ${site}, ces temps-ci, pour que vienne quelqu’un comme vous, en plus grand.
    tone: wry
  - De braves gens, à ${site}, vers le ${way}, et qui ne méritent pas ce qu’ils endurent. Allez leur demander.
  - text: On ne sonne plus le glas à ${site}. Ils paieraient quiconque irait les aider, vers le ${way}.
    tone: grim

region-rumour-false-lair:
  - text: Il y a des ${monsters} à ${site}, maintenant. Mon beau-frère s’est approché assez pour compter, puis s’est ravisé.
    tone: wry
  - text: Évitez ${site} en allant vers le ${way}, à moins d’être au mieux avec les ${monsters}.
    tone: wry
  - text: Le guet a planté une épingle sur ${site}, sur sa carte. J’y fais le ménage, et l’étiquette dit « ${monsters} ».
    tone: wry
  - Un rétameur est arrivé par le ${way}, les cheveux dressés. Des ${monsters}, qu’il dit, à demeure à ${site}.
  - text: Je connais l’odeur des ${monsters}, et j’en ai pris plein le nez en longeant ${site} la semaine dernière.
    tone: wry
  - Plus une nuit tranquille près de ${site} depuis l’arrivée des ${monsters}. Demandez à ceux qui habitent vers le ${way}.
  - text: On ne livre plus à ${site}. Le convoyeur dit qu’il n’est pas assez payé pour faire signer des ${monsters}.
    tone: wry
  - text: Vous trouverez des ${monsters} à ${site}, assez loin vers le ${way}. J’en ai bien trouvé, moi, et sans chercher.
    tone: wry
  - text: Ma mère a toujours dit qu’on finirait par avoir des ${monsters} à ${site}. Depuis, elle est invivable.
    tone: wry
  - text: Un chasseur a acheté toutes nos flèches et il est parti vers le ${way}. Des ${monsters}, qu’il a dit, à ${site}, et de ne pas l’attendre.
    tone: wry
  - Quoi qu’on vous raconte sur ${site}, c’est des ${monsters}. J’ai vu ce que ça laisse traîner.
  - text: On a perdu un bon chien à ${site}, vers le ${way}. Il n’a jamais su laisser les ${monsters} en paix.
    tone: wry
  - Un bouvier a perdu deux bêtes près de ${site}, vers le ${way}, et jure que c’étaient des ${monsters}.
  - Le guet a ordre d’éviter ${site}, vers le ${way}, à cause des ${monsters}.

region-rumour-false-treasure:
  - text: L’impôt de toute une année est allé jusqu’à ${site} et pas plus loin. L’escorte a pris sa retraite, mais n’a pas pu en porter la moitié.
    tone: wry
  - Il y a un coffre caché à ${site}, vers le ${way}. Je tenais la lanterne, et on m’a donné de quoi oublier.
  - Le vieil avare allait tous les mois à ${site} avec un sac plein, et le rapportait plié.
  - Une femme est arrivée par le ${way} et a payé d’un rubis. Elle disait qu’il y en a plein d’autres à ${site}.
  - text: Quand la vaisselle du temple a disparu, on a vu le bedeau à ${site} avec une brouette. Il n’a jamais avoué.
    tone: wry
  - text: Allez à ${site}, vers le ${way}, et cherchez tout en bas, du côté de l’ombre. Je ne demande qu’un dixième.
    tone: wry
  - text: "Mon père m’a laissé une jambe de bois et ces mots : « Essaie ${site}. » Il avait été pirate, alors je me demande souvent combien."
    tone: wry
  - Le banquier s’enquiert du prix des guides pour le ${way}. Il a trouvé quelque chose sur ${site} dans les papiers d’un client mort.
  - text: Une dot de deux mille pièces d’or dort à ${site}, et les deux familles sont trop têtues pour aller la chercher.
    tone: wry
  - text: Arrivez à ${site} au lever du soleil, en allant d’ici vers le ${way}, et vous verrez l’argent briller par les fentes.
    tone: wry
  - text: On a pendu ici une voleuse qui a ri tout du long. Sa compagne de cellule dit que tout est à ${site}.
    tone: wry
  - La solde d’une armée a été cachée à ${site}, vers le ${way}, la veille de la bataille. Il n’est resté personne pour la toucher.

region-rumour-false-safe:
  - Il n’y a plus rien à ${site} depuis des années. J’y ai dormi le mois dernier, et je n’ai rien croisé de pire qu’un courant d’air.
  - Si la nuit vous prend vers le ${way}, gagnez ${site}. Il n’y a personne, pas même besoin de monter la garde.
  - text: Des chevaliers ont nettoyé ${site} l’an dernier. On les a payés en entier, c’est donc que c’était bien fait.
    tone: wry
  - text: On dit aux enfants qu’il y a quelque chose à ${site} pour qu’ils ne filent pas vers le ${way}. C’est vide comme cette chope.
    tone: wry
  - text: Les amoureux vont à ${site} pour être tranquilles. Aucun n’est jamais revenu se plaindre.
    tone: wry
  - Ce qui vivait à ${site} a plié bagage. Mon cousin l’a vu partir, plus loin vers le ${way}.
  - text: Le guet a inspecté ${site} et tout était calme. J’ai vu le rapport, il est très bien écrit.
    tone: wry
  - text: Ne vous chargez pas, laissez vos armures ici. C’est une promenade vers le ${way}, et il n’y a pas un chat à ${site}.
    tone: wry
  - text: Je laisse mes réserves à ${site}, c’est dire si c’est désert. Il faudra que j’aille y jeter un œil.
    tone: wry
  - text: Vous pourriez crier tout le jour à ${site} sans réveiller que l’écho. Un joli coin, vers le ${way}.
    tone: wry
  - text: Ma mémé va à ${site} pour ne voir personne, et elle a quatre-vingt-dix ans et une cuillère pour toute arme.
    tone: wry
  - text: Les convoyeurs qui vont vers le ${way} déjeunent tous à ${site}. Pas même une souris, qu’ils disent.
    tone: wry
  - D’après les chasseurs, il n’y a plus rien à ${site} depuis l’hiver. On peut s’y abriter en allant vers le ${way}.
  - J’ai longé ${site} deux fois ce mois-ci, vers le ${way}, sans relever la moindre trace.

region-hook-lair:
  - text: Une convoyeuse veut ouvrir une route vers le ${way} par ${site}, et a entendu parler de ${monsters}. Elle paie 150 po un passage sûr, obtenu par traité ou par force.
    rules-out: friendly
  - text: Il manque un chapitre à un naturaliste, sur la vie domestique des ${monsters}. Il offre 100 po pour trois jours d’observation rapprochée à ${site}, et 20 po de plus pour des dessins.
    tone: wry
    rules-out: talks
  - text: Le fils d’un tonnelier est parti vers le ${way}, à ${site}, faire ses preuves contre les ${monsters}. Sa mère offre 80 po pour qu’on le ramène avant les présentations.
    needs: land or island or coast or peak
    thing:
      name: Fils du tonnelier
      text: Caché en vue du repaire, il rassemble son courage depuis trois jours. Il rentre volontiers avec n’importe quel trophée, et charge à l’aube si l’on rit de lui.
      by: sa mère
    tone: wry
    rules-out: friendly
  - Le conseil a reçu onze rapports sur les ${monsters} de ${site}, et pas deux ne donnent le même nombre. Il paiera 60 po un compte exact et un avis sur la conduite à tenir.
  - text: Une messagère a lâché une sacoche d’actes à ${site} en apercevant des ${monsters}. Son patron en offre 120 po, et six familles perdront leur toit si le tribunal ne l’a pas ce mois-ci.
    needs: land or island or coast or peak
    thing:
      name: Sacoche d’actes
      text: Accrochée par sa courroie à un jet de pierre du repaire, bien en vue. Les six actes sont secs ; un septième montre que le patron compte racheter les maisons.
      by: le patron de la messagère
    rules-out: friendly
  - text: Un spéculateur a acheté ${site} sans visiter, et vient d’apprendre pour les ${monsters}. Il promet 200 po pour les lieux vides, ou la moitié pour un bail signé.
    tone: wry
    needs: talks
  - text: Une capitaine à la retraite jure que sa vieille épée est à ${site}, vers le ${way}, chez des ${monsters}. Elle donnera son armure de plates à qui la rachète, la mendie ou la vole.
    thing:
      name: Épée de la capitaine
      text: Dans les rebuts, au bord du repaire, ébréchée et fort ordinaire. Nul n’y tient ici, et des vivres jetés de l’autre côté laissent le temps de la prendre.
      by: la capitaine à la retraite
    needs: talks
  - text: Un forain a vendu des billets en promettant des ${monsters}, et n’en connaît pas de plus proches qu’à ${site}. Il offre 250 po pour un spécimen, engagé ou capturé, avant le soir de la foire.
    tone: wry
    rules-out: [friendly, talks]
  - text: Une marchande de laine passe par ${site} deux fois l’an, et veut savoir quel accueil les ${monsters} font aux étrangers. Elle paie 60 po une réponse de première main.
    needs: talks
  - Un prévôt doit un rapport annuel sur les ${monsters} de ${site}, et n’a plus l’âge du voyage. Il paie 50 po pour connaître leur nombre et leur territoire.

region-hook-ruin:
  - text: Une architecte veut savoir pourquoi il reste si peu de ${site}, car elle vient de bâtir dans le même genre. Elle paie 90 po des mesures et un morceau de ce qui a cédé.
    tone: wry
  - text: Une famille plaide depuis soixante ans pour ${site}, sans qu’aucun ait vu l’endroit. Le juge offre 70 po pour un rapport assez désolant pour clore l’affaire.
    tone: wry
  - Un vieillard dont les aïeux venaient de ${site} veut qu’on le mène vers le ${way} voir ce qu’il en reste. Il léguera sa maison à ses guides, et n’est pas pressé de rentrer.
  - text: Les registres du temple mentionnent une plaque de dédicace dans les débris de ${site}. L’archiviste en offre 100 po, ou 40 po pour la preuve qu’elle n’y est plus.
    thing:
      name: Plaque de dédicace
      text: Face contre terre dans les débris ; une heure suffit à la trouver. Elle est en plomb, se porte à deux, et voue l’endroit à un dieu rival.
      by: l’archiviste du temple
  - text: Une récupératrice a acheté le droit de dépouiller ${site}, mais son équipe n’ira pas vers le ${way} la première. Elle paie 25 po par tête une nuit passée sur place.
    tone: wry
  - text: Deux étudiants partis dessiner ${site} ont huit jours de retard. Leur maître offre 120 po pour qu’on les retrouve avant l’arrivée des parents.
    thing:
      name: Deux étudiants
      text: Bloqués tout en haut depuis que leur chemin s’est écroulé, ils vivent d’eau de pluie. Une corde les en tire ; ils ont dessiné tout ce qui passait en bas.
      by: leur maître
    tone: wry
  - text: Les autorités songent à relever ${site} pour surveiller le ${way}. Le trésorier offre 80 po pour un état des lieux, et 40 po de plus, sous le manteau, s’il est décourageant.
    tone: wry
  - text: Un voleur mourant dit avoir laissé dans les débris de ${site} des aveux qui innocentent une prisonnière. Le frère de celle-ci a réuni 65 po et dispose de dix jours.
    thing:
      name: Aveux du voleur
      text: Dans une bouteille, sous une croix à la craie ; une heure suffit à la trouver. Ils innocentent la prisonnière, et désignent son frère comme complice.
      by: le frère de la prisonnière

region-hook-landmark:
  - text: Une savante a publié un livre qui réfute l’existence de ${site}. Son rival offre 75 po pour qu’on la mène vers le ${way} et qu’on l’oblige à regarder.
    tone: wry
  - text: Un voyageur alité a vu toutes les merveilles de la région, sauf ${site}. Il offre ses cartes et 50 po pour une description assez bonne pour compter.
    tone: wry
  - text: Deux fiancés ont juré de se marier à ${site}, et le prêtre n’ira pas vers le ${way} sans escorte. Les familles offrent 100 po et des places à la table d’honneur.
    tone: wry
  - La faiseuse d’almanachs doit savoir ce qui se passe à ${site} la nuit de la nouvelle lune. Elle paie 60 po une réponse honnête, même si c’est « rien ».
  - text: Un aubergiste projette des excursions à ${site} et veut faire essayer le trajet. Il offre un mois de gîte pour la liste des dangers à omettre du prospectus.
    tone: wry
  - Une fillette dessine ${site} chaque jour depuis un an, sans être jamais sortie de la ville vers le ${way}. Son tuteur offre 90 po pour l’y escorter et la ramener, au cas où cela la guérirait.
  - Une marchande a fait vœu, dans une tempête, de porter sa plus belle lampe à ${site}, et joue de malchance depuis qu’elle a oublié. Elle paie 70 po pour qu’on l’y dépose, allumée.
  - text: Deux guildes ont parié 500 po sur la taille exacte de ${site}. Elles offrent le dixième de l’enjeu à des mesureurs impartiaux, et chacune repassera avec un pot-de-vin.
    tone: wry

region-hook-stronghold:
  - Les marchands sont las de ce que ${leader} exige des voyageurs à ${site}. Ils offrent 200 po aux émissaires qui rapporteront un an d’exemption par écrit.
  - text: Un commis qui a refusé la coutume de ${site} n’est pas rentré. Sa femme offre 90 po à qui ira vers le ${way} en parler à ${leader}.
    thing:
      name: Commis disparu
      text: Retenu au corps de garde, où il fait les comptes. On le relâche si un autre se plie à la coutume pour lui, ou menace de répéter ce qu’il y a découvert.
      by: sa femme
  - Les autorités veulent savoir combien de soldats ${leader} entretient vraiment à ${site}. Le compte vaut 150 po, et qui se fera prendre sera désavoué.
  - text: Une vieille nourrice a tricoté quelque chose pour ${leader}, et veut qu’on aille le lui faire essayer à ${site}, vers le ${way}. Elle offre 15 po et un surnom d’enfance qui devrait y ouvrir toutes les portes.
    tone: wry
  - text: Une joaillière doit faire passer un paquet par ${site} à l’insu de ${leader}. Elle paie 120 po à la livraison et ne veut pas savoir comment.
    tone: wry
  - Depuis trois ans, ${leader} doit 600 po à un armurier. Le quart ira à qui fera le voyage vers le ${way} pour les toucher à ${site}.
  - text: Un jeune garde de ${site} veut quitter le service de ${leader} et n’ose pas le demander. Sa promise offre 60 po pour l’en tirer avant la fin du mois, avec ou sans permission.
    thing:
      name: Jeune garde
      text: Perrin tient la porte de minuit à l’aube. Il doit encore deux ans ; un remplaçant ou 30 po le libèrent, et l’on traque un déserteur pendant trois jours.
      by: sa promise
  - text: Le conseil doit inviter ${leader} à un banquet et espère vivement un refus. Il offre 80 po aux hérauts qui sauront s’y prendre assez mal à ${site}, sans aller jusqu’à la guerre.
    tone: wry

region-hook-dungeon:
  - text: La seule rescapée d’une compagnie entrée dans ${site} a laissé quatre amis derrière une porte coincée. Elle offre toute sa part, 200 po, à qui partira ce soir vers le ${way}.
    thing:
      name: Quatre amis enfermés
      text: Dans un réduit tout près de l’entrée, derrière une porte bloquée par un éboulis. Six tours de déblai bruyant les libèrent ; trois vivent, et l’accusent de l’avoir fermée.
      by: la seule rescapée
  - text: Un usurier a financé une expédition à ${site} et n’a revu ni les gens ni le matériel. Il en équipera une autre gratis, contre un cinquième du butin et des nouvelles de la première.
    thing:
      name: Expédition financée
      text: Tous les cinq campent à l’écart de l’entrée et mangent les vivres. Ils ne sont jamais descendus, et offrent le matériel à qui les déclarera morts.
      by: l’usurier
    tone: wry
  - Une cartographe a trois plans des profondeurs de ${site}, qui ne s’accordent que sur l’entrée. Elle paie 100 po chaque niveau fidèlement levé.
  - text: Le temple réclame les os d’un prêtre parti vers le ${way} prêcher dans les ténèbres de ${site}. Il offre un an de soins ; on reconnaîtra le défunt à son énorme chapeau.
    thing:
      name: Os du prêtre
      text: Rangés avec soin près de l’entrée, sous l’énorme chapeau. Quelqu’un d’en bas y dépose des champignons frais, et suit quiconque emporte les os.
      by: le temple
    tone: wry
  - text: Un collectionneur possède une coupe d’or dépareillée, achetée à quelqu’un sorti en rampant de ${site}. Il offre 400 po pour l’autre, sans la moindre preuve qu’elle existe.
    thing:
      name: Seconde coupe
      text: Tombée dans la pierraille de l’entrée ; une heure suffit à la trouver. Un choc a mis à nu le plomb sous la dorure ; le collectionneur ne paie tout que si nul ne le lui dit.
      by: le collectionneur
    tone: wry
  - Une légataire doit, pour hériter, passer un jour et une nuit au fond de ${site}. Elle offre 300 po à des gardes du corps, payables si elle survit pour signer.
  - Le capitaine du guet craint que ce qui vit au fond de ${site} n’en sorte un jour. Il paie 150 po un rapport sur les effectifs, et veut que la ville n’en sache rien.
  - text: Une magicienne veut qu’on porte une jarre scellée à ${site}, vers le ${way}, et qu’on la laisse le plus bas possible. Elle paie 75 po par niveau descendu, et la jarre lui dira si l’on triche.
    tone: wry

region-hook-settlement:
  - Une messagère de ${site} attend depuis neuf jours que les autorités l’écoutent. Elle offre maintenant les 70 po prévues pour les pots-de-vin à qui la suivra vers le ${way}.
  - text: Le vieux père d’un épicier refuse de quitter ${site}, quoi qu’il arrive. L’épicier offre 100 po pour qu’on en retire soit les ennuis, soit le père.
    thing:
      name: Père de l’épicier
      text: Sur son seuil du matin au soir, un gourdin en main. Il refuse de quitter la tombe de sa femme, mais suit sans bruit si on l’emmène aussi.
      by: l’épicier
    tone: wry
  - Depuis deux termes, un propriétaire ne reçoit de ${site} que des excuses. Il offre le tiers des 360 po dues à qui trouvera la cause et y mettra fin.
  - Le temple a réuni couvertures et farine pour secourir ${site}, et doit les acheminer vers le ${way}. Il paie 40 po, plus un soin gratuit par personne si l’escorte reste aider.
  - text: "Une magistrate a envoyé un agent examiner les plaintes de ${site}, et n’a reçu qu’un billet : « Envoyez du renfort. » Elle offre 25 po par tête pour être ce renfort."
    thing:
      name: Agent de la magistrate
      text: Barricadé dans un grenier avec quarante dépositions. Il sait tout des ennuis du lieu, et remet son insigne au premier qui en veut.
      by: la magistrate
    tone: wry
  - text: Un héros célèbre s’est fait payer pour sauver ${site}, puis le cœur lui a manqué. Il offre les 150 po à qui ira vers le ${way} le faire sous son nom.
    tone: wry
  - Tout ce que vend une marchande se fabrique à ${site}, et rien n’arrive depuis le début des ennuis. Elle offre 120 po pour que tout s’arrange avant que ses créanciers ne s’en avisent.
  - text: Les enfants de ${site} ont écrit « À n’importe quels héros », en joignant 11 pa. Le convoyeur qui a apporté la lettre par le ${way} ajoutera 50 po de sa poche si quelqu’un répond.
    tone: wry

region-tip-monsters:
  - "Prudence : il y a des ${monsters} dans les parages."
  - Les derniers à passer y ont vu des ${monsters}.
  - Guettez les ${monsters} avant d’approcher.
  - De nos jours, des ${monsters} s’y tiennent.

region-tip-treasure:
  - On y a laissé quelque chose de précieux, que nul n’est venu reprendre.
  - "Fouillez bien : il y a de quoi s’enrichir."
  - Prenez un sac, et le temps de chercher.
  - Personne n’a encore trouvé ce qu’on y a caché.

region-tip-empty:
  - Rien n’y gîte, s’il vous faut une étape.
  - "Ni bête ni bande ne s’y est installée : on peut regarder à loisir."
  - C’est un bon point de ralliement, car rien n’y loge.
  - Vous n’y trouverez pas d’occupant, mais regardez avant de toucher.
