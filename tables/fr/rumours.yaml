rumour-danger:
  - text: Six sont entrés dans ${the room}, tous meilleurs que vous. Un seul est revenu, et il ne dit plus que « ${monsters} ».
    rules-out: friendly
  - "Si vous arrivez devant ${the room}, faites demi-tour. Peu m’importe ce que vous avez déjà tué : vous n’avez jamais tué de ${monsters}."
  - text: Mon frère a vu des traces de ${monsters} au ${level} niveau, et il a lâché un bon bouclier pour courir plus vite.
    thing:
      name: Bouclier lâché
      text: Juste à l’entrée, peint d’une oie. On peut le tirer à la perche sans entrer, et il est en bon état.
      by: la famille du fuyard
    rules-out: friendly
  - text: On a prié la garnison de régler cette histoire de ${monsters} dans ${the room}. La garnison a demandé sa mutation.
    tone: wry
    rules-out: friendly
  - Il n’y a pas de honte à passer devant ${the room} sur la pointe des pieds. Il y a des ${monsters} là-dedans, et vous n’êtes pas de taille.
  - text: C’est moi qui fais les cercueils, et je mesure tous ceux qui s’enquièrent de ${the room}. Après les ${monsters}, il ne reste guère de quoi se repérer.
    tone: wry
    rules-out: friendly
  - Les ${monsters} n’ont rien à faire au ${level} niveau. C’est du malheur monté de bien plus bas, alors n’y touchez pas.
  - text: Une chevalière assise à votre place a ri de cette histoire de ${monsters} dans ${the room}. Nous avons toujours son cheval.
    rules-out: friendly
  - text: "Contournez ${the room}, quel que soit le détour. Contre des ${monsters}, on ne se bat pas : on laisse un bon souvenir."
    tone: wry
    rules-out: friendly
  - text: On parle de ${monsters} au ${level} niveau. Revenez dans cinq ans avec deux fois plus d’amis.
    tone: wry
  - text: Dix contre un que vous ne revenez pas de ${the room}, et j’aurais l’impression de vous voler. On ne vous a rien dit, pour les ${monsters} ?
    tone: wry
    rules-out: friendly
  - text: Le vieux Marl n’avait peur de rien avant de jeter un œil dans ${the room}. Maintenant, dites « ${monsters} » et il en laisse sa bière.
    rules-out: friendly
    tone: wry
  - Quoi qu’il arrive au ${level} niveau, ne cherchez pas querelle dans ${the room}. Ce sont des ${monsters}, et vous perdriez.
  - "Une compagnie deux fois plus forte que vous a reculé devant des ${monsters}, dans ${the room}. Tous ont survécu : faites comme eux."
  - Gardez la retraite libre en approchant de ${the room}. Personne d’ici n’a jamais tenu tête à des ${monsters}.
  - text: On l’a entendu deux jours durant, depuis ${the room}. Des ${monsters}. Personne n’est entré, et vous n’entrerez pas non plus.
    tone: grim
    rules-out: friendly
  - text: On m’a rapporté de ${the room} les bottes de ma fille, encore lacées. N’approchez des ${monsters} à aucun prix.
    tone: grim
    rules-out: friendly

rumour-monster:
  - text: Dans ${the room}, attendez-vous à des ${monsters}. Mon cousin ne s’y attendait pas, et il ne compte plus que jusqu’à sept.
    tone: wry
    rules-out: friendly
  - text: La trappeuse a relevé des traces de ${monsters} au ${level} niveau, et elle ne s’est plus trompée depuis qu’elle a lâché le cidre.
    tone: wry
  - text: Les derniers à passer demandaient ce qui marche contre les ${monsters}. Ils sortaient tout juste de ${the room}.
    rules-out: friendly
  - text: Frappez avant d’entrer dans ${the room}. Ou pas, selon ce que vous pensez des ${monsters}.
    tone: wry
  - text: Une fois, j’ai porté une lampe jusque dans ${the room}. Quelqu’un a crié aux ${monsters}, et je l’ai rapportée.
    tone: wry
  - text: Le chirurgien reconnaît l’ouvrage des ${monsters} quand il le recoud, et ce patient-là venait du ${level} niveau.
    rules-out: friendly
  - text: Il paraît qu’on a loué ${the room} à des ${monsters}, et personne ne se presse d’aller toucher le terme.
    tone: wry
  - Riez si vous voulez, mais je sais reconnaître des ${monsters} quand j’en croise, et j’en ai croisé au ${level} niveau.
  - Un colporteur m’a vendu une carte avec un avertissement en travers de ${the room}. Ça dit juste « ${monsters} ».
  - text: Ma grand-mère disait toujours que les ${monsters} finiraient par entrer dans ${the room}, et voilà.
    tone: wry
  - text: Vous allez au ${level} niveau ? Renseignez-vous d’abord sur les ${monsters}, et réglez votre ardoise.
    tone: wry
  - Deux bouviers qui ne sont d’accord sur rien jurent tous deux qu’il y a des ${monsters} dans ${the room}.
  - Attendez-vous à des ${monsters} dans ${the room}. Écoutez avant d’entrer, vous aurez l’avantage.
  - text: Si on appelle à l’aide depuis ${the room}, n’y allez pas. Il n’y a plus là que des ${monsters} depuis le dégel.
    tone: grim
    rules-out: friendly

rumour-treasure:
  - Il y a de l’argent à prendre dans ${the room}. Mon oncle avait la main dessus quand la torche s’est éteinte.
  - Un homme a payé son souper avec une chose ramassée dans ${the room}, et il disait avoir laissé le reste.
  - text: Ne quittez pas ${the room} sans avoir tout fouillé deux fois. Je n’en dirai pas plus, et ça vaut un verre.
    tone: wry
  - text: L’usurier demande, l’air de rien, comment on pourrait bien se rendre jusque dans ${the room}.
    tone: wry
  - Emportez un sac de plus au ${level} niveau, et gardez-le pour ${the room}.
  - "Les derniers mots de mon associé : « Essaie ${the room}, on sera riches. » Je n’en ai jamais eu le cœur."
  - text: Personne n’a jamais sorti les richesses de ${the room}. Je le saurais, on les aurait dépensées ici.
    tone: wry
  - text: Si j’avais encore mes genoux, j’irais droit vers ${the room} et je ne viderais plus jamais un poisson.
    tone: wry
  - text: Le prêtre a tonné la semaine dernière contre les richesses de ${the room}. Il indiquait fort bien le chemin.
    tone: wry
  - Trois associés se sont brouillés sur le partage de ce qui dort dans ${the room}, et pas un n’est retourné le chercher.
  - Il n’y a pas que des os au ${level} niveau. Regardez dans ${the room} et vous rentrerez dans vos frais.
  - text: Je tiens d’un voleur, qui en pleurait, qu’il reste du butin dans ${the room}.
    tone: wry
  - text: Il y a de quoi s’enrichir dans ${the room}. Trois personnes me l’ont dit, et j’ai fait la toilette des trois.
    tone: grim

rumour-magic:
  - text: Un sorcier est passé, qui cherchait ${the item}. On l’a envoyé du mauvais côté, mais vous, allez voir dans ${the room}.
    tone: wry
  - Mon ancienne patronne a suivi la trace de ${the item} jusqu’au ${level} niveau, et là, le cœur lui a manqué.
  - Vous avez entendu parler de ${the item}, bien sûr. Eh bien, son dernier maître n’a pas dépassé ${the room}.
  - text: Il y a une comptine sur ${the item} et ${the room}. Elle ne rime même pas, c’est donc qu’elle est vraie.
    tone: wry
  - text: Oubliez la monnaie. Allez dans ${the room}, trouvez ${the item}, et ne me dites pas ce que vous ferez ensuite.
    tone: wry
  - "La diseuse de bonne aventure ne voit plus qu’une chose : ${the item}, tout en bas, dans ${the room}."
  - text: Quelqu’un a laissé ${the item} au ${level} niveau, et je doute que ce soit exprès.
    tone: wry
  - Une érudite m’a montré un dessin de ${the item}. Elle avait écrit dessous « ${the room} », souligné deux fois.
  - Il y a un vrai enchantement dans ${the room}. On appelle ça ${the item}, mais moi, je n’y toucherais pas.
  - text: Deux héritiers ont plaidé pour ${the item}, alors qu’il suffisait de regarder dans ${the room}.
    tone: wry
  - text: Un jour, j’ai vendu une fausse carte menant à ${the item}. J’en ai eu du remords, moi qui savais qu’il faut chercher dans ${the room}.
    tone: wry
  - Cherchez ${the item} au ${level} niveau. Mon père y a passé des années, et il a fouillé partout sauf dans ${the room}.

rumour-trap:
  - text: Faites entrer d’abord dans ${the room} quelqu’un à qui vous ne tenez pas. C’est comme ça que j’ai perdu ma place dans la dernière compagnie.
    tone: wry
  - Il y a quelque chose de truqué dans ${the room}. Celui qui me l’a dit n’a pas précisé quoi, mais il a grimacé.
  - Emportez une longue perche au ${level} niveau, et servez-vous-en dès ${the room}.
  - Ne touchez à rien dans ${the room} avant d’avoir bien regardé, et même alors, réfléchissez.
  - Mon grand-père a fait des travaux dans ${the room}, et on l’a payé double pour les oublier. Marchez doucement.
  - text: Ne vous fiez pas à l’air honnête de ${the room}. Ni au mien, mais ça, je vous le dis pour rien.
    tone: wry
  - text: La meilleure voleuse que j’aie connue s’est fait avoir dans ${the room}. Elle élève des abeilles, à présent.
    tone: wry
  - text: Quelqu’un à l’humour méchant a bricolé dans ${the room}, alors allez-y lentement.
    tone: wry
  - Toutes les cartes que j’ai vues du ${level} niveau ont une petite croix sur ${the room}, et ce n’est pas pour un trésor.
  - Ce n’est pas ce qui vit au ${level} niveau qui m’inquiète. C’est ce qu’on a installé dans ${the room}.
  - text: Ils sont entrés dans ${the room} bras dessus, bras dessous, en chantant. Je conseille plutôt la file et l’œil ouvert.
    tone: wry
  - text: Il y a une astuce dans ${the room}. Je n’ai jamais su laquelle, j’ai seulement entendu les autres la découvrir.
    tone: wry
  - text: Allez lentement dans ${the room}, c’est piégé. Mon frère marchait devant et je lui tenais la main. Je l’ai tenue longtemps.
    tone: grim

rumour-oddity:
  - text: Il y a dans ${the room} quelque chose que je ne m’explique pas, et j’ai essayé, à jeun comme après boire.
    tone: wry
  - text: Allez voir ${the room}, si vous passez au ${level} niveau. Je ne vous dis rien, vous me traiteriez de menteur.
    tone: wry
  - text: On est quatre à avoir vu ce qu’il y a dans ${the room}, et on a quatre avis sur ce à quoi ça sert.
    tone: wry
  - text: Une érudite a passé huit jours dans ${the room} à prendre des notes. Depuis, elle cultive des navets.
    tone: wry
  - Il se passe de drôles de choses dans ${the room}. Observez avant d’y toucher, et vous y gagnerez peut-être.
  - text: Ma tante ne jurait que par le prodige qu’on voit dans ${the room}. Mon oncle, lui, jurait tout court.
    tone: wry
  - text: Ce qu’il y a de plus bizarre au ${level} niveau se trouve dans ${the room}, et je compte les gens qui y vont.
    tone: wry
  - Bénédiction pour les uns, malédiction pour les autres, ce qu’il y a dans ${the room}. Tout dépend de ce qu’on en fait.
  - text: Un forain offrait quarante écus pour la merveille qui est dans ${the room}, livrée. Personne n’a su comment l’emballer.
    tone: wry
  - text: Dans ${the room}, les choses ne se conduisent pas comme chez nous. Emmenez quelqu’un qui aime les énigmes.
    tone: wry
  - text: Le prêtre est allé voir ${the room}, et il est revenu en disant que ce n’était pas de son ressort.
    tone: wry
  - text: J’étais une femme sensée en entrant dans ${the room}, et depuis, je fais des concessions.
    tone: wry
  - Ce qu’il y a dans ${the room} n’est pas un piège, malgré les apparences. Essayez prudemment, un seul à la fois.
  - "Un vieil enchantement vit encore dans ${the room}. Il répond à ce qu’on y fait : ne touchez à rien par mégarde."
  - text: Ma femme a touché à ce qu’il y a dans ${the room}. Ce n’est pas un piège. Décidez seulement d’avance qui s’y risquera.
    tone: grim

rumour-secret:
  - Il y a dans ${the room} une issue de plus que vous n’en compterez d’abord.
  - text: Un gars poursuivi jusque dans ${the room} n’en est jamais sorti, et huit jours après, il buvait ici. Essayez les murs.
    tone: wry
  - "J’ai une amie cartographe : pour elle, les mesures de ${the room} ne tombent juste que s’il y a un passage."
  - Promenez une chandelle le long des murs de ${the room}, et soyez patients. Il y a un passage.
  - text: Serrés de près, les contrebandiers filaient toujours vers ${the room}, et ce n’était pas pour la vue.
    tone: wry
  - Vous n’aurez pas tout vu du ${level} niveau tant que vous n’aurez pas trouvé le passage caché de ${the room}.
  - text: Mon chien ne voulait pas lâcher un mur de ${the room}, et il ne fait ça qu’avec les portes.
    tone: wry
  - Accordez dix minutes de plus à ${the room}. Quelque chose s’y ouvre qui n’en a pas l’air.
  - Un vieux soldat m’a dit qu’on sort de ${the room} par-derrière, puis il a fait mine de n’avoir rien dit.
  - On a entendu des pas quitter ${the room} d’un côté où il n’y avait pas d’issue. Pas d’issue visible.
  - text: Faites le tour de ${the room} en toquant aux murs. Vous aurez l’air bête, mais pas longtemps.
    tone: wry
  - text: Au ${level} niveau, le chemin que personne ne connaît part de ${the room}. Enfin, presque personne.
    tone: wry
  - text: Il y a une issue cachée dans ${the room}. On le sait à cause des coups frappés de l’autre côté.
    tone: grim

rumour-key:
  - text: Avant de vous démettre l’épaule sur une serrure, là-dessous, faites un tour dans ${the room}.
    tone: wry
  - Il y a une clé dans ${the room}. Ce qu’elle ouvre, je l’ignore, mais on ne forge pas une clé pour rien.
  - text: Le serrurier ne veut pas descendre. À quoi bon, dit-il, puisque la clé est dans ${the room} ?
    tone: wry
  - Ma tante est retournée deux fois chercher une clé aperçue dans ${the room}, et deux fois le cœur lui a manqué.
  - Laissez ce que vous voudrez au ${level} niveau, mais pas la clé qui est dans ${the room}.
  - text: Un client n’arrêtait pas de tâter ses poches en maudissant ${the room}. Il avait perdu une clé, à ce qu’il disait.
    tone: wry
  - text: D’abord ${the room}, ensuite la serrure. Dans l’autre sens, vous ferez deux fois le chemin.
    tone: wry
  - La dernière compagnie a passé deux jours sur une serrure, et pendant tout ce temps la clé était dans ${the room}.
  - text: Ce n’est qu’une clé, alors tout le monde passe à côté. Elle est dans ${the room}, si vous êtes plus malins que tout le monde.
    tone: wry
  - Quelqu’un a jugé qu’une clé serait en sûreté dans ${the room}, et jusqu’ici il a eu raison.
  - text: "J’ai gagné un secret aux cartes, et ce n’était que ça : il y a une clé dans ${the room}."
    tone: wry
  - Ouvrez l’œil, il y a une clé au ${level} niveau. Moi, je commencerais par ${the room}.

rumour-faction:
  - Demandez ${leader} au ${level} niveau, et soyez polis. C’est le nom qui compte pour ${faction}.
  - Désormais, entrer dans ${the room}, c’est entrer chez ${faction}. Portez un cadeau, et ne dévisagez pas ${leader}.
  - text: On peut traiter avec ${faction}, si l’on supporte les ${monsters}. Entrez dans ${the room} les mains bien en vue.
    tone: wry
    rules-out: friendly
  - text: Un rétameur de ma connaissance a fait affaire avec ${leader} dans ${the room}, et il est rentré avec tous ses doigts.
    tone: wry
    rules-out: [friendly, dragon]
  - Rien n’arrive près de ${the room} sans que ${leader} l’apprenne, alors autant vous présenter.
  - text: On parle de ${monsters}, au ${level} niveau, qui se font appeler ${faction}. Un nom, s’il vous plaît !
    tone: wry
  - Il y a une chose que ${leader} désire fort, et qui irait demander laquelle dans ${the room} pourrait y gagner.
  - text: Ne plaisantez pas sur ${faction} au ${level} niveau. Ça revient aux oreilles de ${leader}.
    tone: wry
  - On a arrêté ma sœur près de ${the room}, au nom de ${faction}. Elle s’en est tirée en causant, c’est donc possible.
  - text: J’aime mieux marchander avec ${leader} qu’avec notre meunier. Vous trouverez ${faction} dans ${the room}.
    tone: wry
  - text: Qui commande au ${level} niveau ? Demandez à ${leader}, et vous entendrez longuement parler de ${faction}.
    tone: wry
  - text: Il y a des ${monsters} qui ne mordent pas d’emblée. Essayez de causer, dans ${the room}, et dites qu’on vous a fait grand éloge de ${faction}.
    tone: wry
    rules-out: friendly
  - text: On peut traiter avec ${leader}, dans ${the room}. Fixez le prix d’abord, et assurez-vous que ce n’est pas l’un de vous.
    tone: grim

rumour-person:
  - text: On a célébré les funérailles de ${person}, et j’apprends que la dépouille se porte à merveille dans ${the room}.
    tone: wry
  - Si vous vous perdez au ${level} niveau, trouvez ${person}. Nul vivant ne connaît mieux l’endroit.
  - text: Il y a quelqu’un de vivant dans ${the room}, du nom de ${person}. Allez lui parler, si vous tenez à le rester aussi.
    tone: wry
  - text: Dites à ${person} qu’il reste une ardoise à régler ici. Essayez ${the room}, et profitez-en pour vous renseigner sur les lieux.
    tone: wry
  - Une carte, c’est bien joli, mais j’aimerais mieux dix minutes avec ${person}, en bas, dans ${the room}.
  - text: Le dernier groupe a entendu tousser dans ${the room}, et c’était ${person}, figurez-vous, avec des conseils plein la bouche.
    tone: wry
  - text: N’allez pas embrocher tout ce qui bouge au ${level} niveau. Vous pourriez toucher ${person}, qui a deux ou trois choses à vous apprendre.
    tone: wry
  - Un billet est remonté de ${the room}, signé ${person}. L’encre était fraîche.
  - Comment ${person} a pu tenir au ${level} niveau, je me le demande, mais on ne tient pas sans apprendre quelque chose.
  - Portez du bon pain dans ${the room}. Vous y trouverez ${person}, et vous entendrez quelque chose d’utile.
  - text: La famille raconte que ${person} voyage à l’étranger. Drôle d’étranger, ${the room}.
    tone: wry
  - J’aurais laissé ma peau au ${level} niveau si je n’avais pas écouté ${person}, qui y est encore.

rumour-descent:
  - text: Si c’est plus bas que vous voulez aller, et je me demande bien pourquoi, le chemin part de ${the room}.
    tone: wry
  - On ne touche pas le fond au ${level} niveau. Allez voir dans ${the room}, si vous ne me croyez pas.
  - text: J’ai lâché un fromage dans ${the room}, et je l’ai entendu descendre un bon moment.
    tone: wry
  - Les gens sérieux vont droit vers ${the room}, et descendent de là.
  - text: On a poussé jusque dans ${the room}, on a vu la descente, et chacun s’est rappelé un rendez-vous.
    tone: wry
  - Ne campez pas dans ${the room}. Il y a là de quoi descendre, donc de quoi monter pour autre chose.
  - Un nain m’a dit que l’air de ${the room} vient de plus bas, et qu’on peut le suivre.
  - Épargnez-vous un jour d’errance au ${level} niveau. La descente est dans ${the room}.
  - text: Ma carte s’arrête à ${the room}, avec une flèche vers le bas et un pâté.
    tone: wry
  - text: Remplissez vos lampes avant ${the room}. Après, ça ne fait que descendre, et personne ne vend d’huile.
    tone: wry
  - Ils ont suivi un voleur jusque dans ${the room}, et il est descendu là où ils n’avaient pas envie d’aller.
  - Il y en a plus au-dessous du ${level} niveau qu’on ne vous l’a dit, et c’est par ${the room} qu’on y arrive.
  - text: On descend par ${the room}. Vous reconnaîtrez l’endroit aux griffures, qui vont toutes dans le même sens.
    tone: grim

rumour-empty:
  - S’il faut dormir là-dessous, que ce soit dans ${the room}. Rien n’y a élu domicile.
  - text: On a passé une nuit dans ${the room}, et le pire, c’étaient les ronflements.
    tone: wry
  - Rien ne gîte dans ${the room}. Je posterais quand même un guetteur, mais j’ôterais mes bottes.
  - text: Quand ça tournera mal au ${level} niveau, et ça tournera mal, repliez-vous sur ${the room}.
    tone: wry
  - text: Il n’y a pas plus morne là-dessous que ${the room}. Vous finirez par adorer.
    tone: wry
  - text: Mon cousin est resté trois jours dans ${the room} avec une cheville cassée, et il n’a souffert que d’ennui.
    tone: wry
  - text: Les anciens mangent dans ${the room}, vu que rien ne les y mange.
    tone: wry
  - text: "Je n’ai jamais repris mon souffle qu’à un seul endroit du ${level} niveau : dans ${the room}."
    tone: wry
  - text: On a chargé dans ${the room} en hurlant, l’épée au clair. Personne. On s’est bien reposés.
    tone: wry
  - Si vous êtes dispersés, donnez-vous rendez-vous dans ${the room}. Aucun locataire ne s’en plaindra.
  - text: Le guide prend un supplément pour montrer ${the room}, parce qu’on peut s’y asseoir.
    tone: wry
  - text: Ni nid, ni tanière, ni crottes. J’ai dormi dans des auberges pires que ${the room}, à commencer par celle-ci.
    tone: wry
  - "Nous avons pansé nos blessés dans ${the room} : rien n’y loge."
  - text: Rien ne gîte dans ${the room}. Dormez-y s’il le faut, et comptez-vous au réveil.
    tone: grim

rumour-false-treasure:
  - Il y a dans ${the room} une solde qui n’est jamais arrivée à l’armée. C’est mon oncle qui menait la charrette.
  - Une femme est passée, des pièces plein les bottes, et elle disait qu’il en restait des tas dans ${the room}.
  - text: Creusez dans ${the room}, et ne vous arrêtez pas à la première fatigue. C’est l’erreur qu’ont faite les derniers.
    tone: wry
  - text: Le joaillier se tait dès qu’on parle de ${the room}. Essayez, et regardez ses mains.
    tone: wry
  - Oubliez le reste du ${level} niveau. Tout ce qui vaut quelque chose a été porté dans ${the room}.
  - text: Il a dessiné ${the room} sur cette table même, avec de la sauce, et il a dit « rubis ». Puis il est mort.
    tone: wry
  - L’ancien bailli a caché sa recette dans ${the room}, et on l’a pendu avant qu’il aille la reprendre.
  - text: J’irais bien moi-même dans ${the room}, mais je n’ai pas de quoi porter tout ça.
    tone: wry
  - Ma sœur a vu de l’or dans ${the room} comme je vous vois, mais les autres n’ont pas voulu s’arrêter.
  - text: Deux frères ont acheté une mule le mois dernier, rien que pour ce qu’il y a dans ${the room}. La mule est revenue.
    tone: wry
  - Il y a au ${level} niveau une dot que personne n’a réclamée. Dans ${the room}, c’est la mariée qui me l’a dit.
  - "Un greffier m’a montré l’inventaire : une pleine page pour ${the room}, et rien de rayé."

rumour-false-safe:
  - Vous pouvez dormir tranquilles dans ${the room}. Ce qui s’y trouvait est parti depuis longtemps.
  - text: On a dîné dans ${the room}, fait la sieste ensuite, et pas vu l’ombre d’une mite.
    tone: wry
  - La dernière compagnie a nettoyé ${the room} à fond. Je leur ai même payé une tournée pour ça.
  - En cas de blessure au ${level} niveau, gagnez ${the room}. Rien n’y entre jamais.
  - Ne gâchez pas de torches à fureter dans ${the room}. Traversez tout droit, c’est sans danger.
  - Un prêtre a béni ${the room} du temps de ma mère, et tout y est calme depuis.
  - text: Mon neveu va dans ${the room} pour couper au travail, et il a peur des oies.
    tone: wry
  - "Il n’y a qu’un endroit du ${level} niveau où l’on puisse ôter son armure : dans ${the room}."
  - text: Les guides laissent leurs sacs dans ${the room}, c’est tout dire.
    tone: wry
  - text: Tout ce qu’on raconte sur ${the room} a été inventé par quelqu’un qui voulait y dormir en paix.
    tone: wry
  - text: J’ai traversé ${the room} une douzaine de fois, et au pire je m’y suis cogné un orteil.
    tone: wry
  - text: Campez dans ${the room}. Je le tiens d’une arpenteuse, et elle était très consciencieuse.
    tone: wry
  - text: Mon fils est revenu de ${the room}, et il dit qu’on n’y risque rien. Il le dit à tout le monde. Il ne dit plus que ça.
    tone: grim

rumour-false-monster:
  - Gare à ${the room}, il y a des ${monsters} là-dedans. Le charretier en a entendu, et ce n’est pas un rêveur.
  - text: Une fille est revenue du ${level} niveau blanche comme du saindoux, en répétant « ${monsters} ».
    tone: wry
  - text: Le forgeron a eu trois commandes ce mois-ci, de gens qui s’attendent à des ${monsters} dans ${the room}.
    tone: wry
  - On sent les ${monsters} avant même d’atteindre ${the room}, quand on connaît l’odeur.
  - text: J’ai laissé un bon chapeau à des ${monsters} dans ${the room}, et j’ai trouvé que c’était donné.
    tone: wry
  - text: Le veneur dit qu’il y a des ${monsters} au ${level} niveau, et il a installé sa famille de l’autre côté de la rivière.
    tone: wry
  - text: Personne ne vous a parlé des ${monsters} de ${the room} ? Et on vous a quand même vendu de la corde ?
    tone: wry
  - On aurait vidé ${the room} depuis longtemps, sans les ${monsters}.
  - text: Devant ${the room}, quelqu’un a écrit à la craie de prendre garde aux ${monsters}. Ça s’arrête assez brusquement.
    tone: wry
  - text: Mon locataire est parti étudier les ${monsters} du ${level} niveau. Sa chambre est libre, si ça vous dit.
    tone: wry
  - Vous voyez cette cicatrice ? Souvenir de ${the room}. Voilà ce qu’on gagne à sous-estimer les ${monsters}.
  - text: Le bailli dit qu’il n’y a pas de ${monsters} dans ${the room}. C’est comme ça que je sais qu’il y en a.
    tone: wry
  - Un guide en qui j’ai confiance refuse de passer par ${the room}, à cause des ${monsters}.

rumour-false-trap:
  - text: Traversez ${the room} à quatre pattes. J’ai connu un grand gaillard qui ne l’a pas fait.
    tone: wry
  - text: Il y a un traquenard quelque part dans ${the room}. Quatre personnes me l’ont dit, dont une qui boitait.
    tone: wry
  - Tâtez chaque pas dans ${the room}, dussiez-vous y passer la journée. Ce sont les gens pressés que j’enterre.
  - La veuve d’un maçon m’a dit qu’il n’avait rien fait de mieux que ${the room}, et de ne jamais y entrer.
  - text: Retenez votre souffle en traversant ${the room}. Pas de questions, exercez-vous en chemin.
    tone: wry
  - Le pire piège du ${level} niveau est dans ${the room}, et le plus beau, c’est qu’il n’y a rien à voir.
  - text: Par prudence, ils ont jeté un jambon dans ${the room}, et ce qui lui est arrivé les a dégoûtés du jambon.
    tone: wry
  - text: Encordez-vous avant ${the room}. Le groupe de mon cousin ne l’a pas fait, et c’est un plus petit groupe, à présent.
    tone: wry
  - Ça a fait clic quand j’ai mis le pied dans ${the room}. Je n’ai pas attendu la suite.
  - text: Les voleurs d’ici ne veulent pas entendre parler de ${the room}, eux qui voleraient son odeur à un bouc.
    tone: wry
  - text: Dans ${the room}, tenez-vous loin des murs. Et je ne me fierais pas au milieu.
    tone: wry
  - Quelqu’un a piégé ${the room} depuis l’an dernier, alors oubliez les vieilles cartes du ${level} niveau.

rumour-false-secret:
  - Il y a une issue cachée dans ${the room}. Mon oncle y a mis quatre heures, alors ne renoncez pas trop tôt.
  - text: Un gamin s’est adossé au mur de ${the room} et il est passé au travers. Il n’a jamais retrouvé l’endroit.
    tone: wry
  - La moitié du ${level} niveau ne figure sur aucune carte, et l’on y entre par ${the room}.
  - text: J’ai senti dans ${the room} un courant d’air qui n’avait rien à y faire, et j’ai été ramoneur.
    tone: wry
  - text: Le vieil intendant entrait dans ${the room} et reparaissait tout à fait ailleurs, en s’époussetant les genoux.
    tone: wry
  - text: Dans ${the room}, sondez le bas des murs. Tout le monde sonde à hauteur de tête, voilà pourquoi personne n’a trouvé.
    tone: wry
  - Un prisonnier a racheté sa vie en révélant un passage qui part de ${the room}. C’est moi qui tenais les clés.
  - J’ai vu un plan où un pointillé sortait de ${the room}, et quelqu’un avait essayé de le gratter.
  - On évite le pire du ${level} niveau si l’on trouve la sortie dérobée de ${the room}.
  - On a poursuivi une lumière jusque dans ${the room}, et elle en est sortie sans nous croiser. À vous de conclure.
  - text: Un elfe s’est arrêté net dans ${the room}, a fixé le mur et a souri. Sans dire pourquoi, bien sûr.
    tone: wry
  - text: Emportez un levier dans ${the room}. Il y a un côté qui n’est pas plus épais que cette table.
    tone: wry

hook-treasure:
  - Une usurière a racheté les droits d’un mort sur tout ce qui dort dans ${the room}, au ${level} niveau. Contre un tiers, elle déchirera les dettes du groupe, présentes et à venir.
  - Le village doit un an de fermage à son seigneur pour le prochain terme, et le bailli a ouï parler de richesses dans ${the room}. Qui les rapporte garde tout ce que le fermage n’engloutit pas.
  - text: Un vétéran unijambiste a laissé dans ${the room} sa part de butin, avec sa jambe. Il demande un dixième pour indiquer le chemin, et aimerait ravoir la botte.
    thing:
      name: Botte du vétéran
      text: Prise dans une fente du sol, avec le tibia. Son talon creux cache une lettre d’amour, et c’est elle qu’il veut ravoir.
      by: le vétéran unijambiste
    tone: wry
  - text: Deux sœurs réclament chacune les richesses de ${the room}, et le juge veut qu’on les apporte à l’audience. Les porteurs en toucheront la moitié, ce qu’on n’a dit à aucune des deux.
    tone: wry
  - Le toit du temple ne passera pas l’hiver, et le sacristain a lu qu’il y a des richesses au ${level} niveau, dans ${the room}. Un cinquième vaudra au groupe le lit et les soins à vie.
  - text: Une compagnie rivale part dans trois jours piller ${the room}. Son cuisinier, qu’on ne paie pas, offre dès ce soir le même itinéraire au groupe, pour le plaisir.
    tone: wry
  - text: Une marchande de curiosités veut la primeur de tout ce qu’on trouvera dans ${the room}. Elle prête une mule et paie honnêtement, pourvu que son concurrent n’en sache rien.
    tone: wry
  - Un voleur mourant veut savoir que le magot de ${the room} existait bien. Qu’on lui en montre une pièce dans la semaine, et il fera du groupe son héritier.
  - text: La péagère a parié sa maison que nul ne rapportera les richesses de ${the room}. Le brasseur a tenu le pari, et promet l’étage au groupe s’il gagne.
    tone: wry
  - text: Un greffier a trouvé ${the room} sur un vieux rôle d’impôt, en face d’une grosse somme. Pour un huitième, il fournit la page et oublie de taxer le reste.
    tone: wry

hook-danger:
  - La prévôte veut savoir s’il y a vraiment des ${monsters} dans ${the room}. Elle paiera ${1d4x50} po un témoignage sous serment, et déconseille fermement d’en faire plus.
  - text: Le fils d’un veuf est parti combattre des ${monsters} au ${level} niveau, dans ${the room}. Le père offre son meilleur cheval contre des nouvelles, et supplie le groupe de ne pas l’imiter.
    thing:
      name: Fils du veuf
      text: Vivant, dans une fissure tout près de l’entrée, la cheville cassée. On l’en tire en deux rounds, si quelque chose détourne l’attention.
      by: son père
    rules-out: friendly
  - text: Une jeune chevalière a fait vœu d’affronter les ${monsters} qui tiendraient ${the room}. Sa mère paiera ${1d4x100} po à qui la devancera et rapportera une raison de renoncer.
    tone: wry
    rules-out: friendly
  - text: Un naturaliste a besoin d’un dessin de ${monsters} d’après nature, et le plus simple est d’aller dans ${the room}. Il paie ${1d4x50} po, et l’on peut dessiner de loin.
    tone: wry
    rules-out: talks
  - text: Le conseil veut abandonner les fermes isolées, par peur des ${monsters} du ${level} niveau. Les fermiers offrent un hiver de pension à qui saura jusqu’où la menace rôde autour de ${the room}.
    rules-out: friendly
  - text: Un capitaine a ordre de prendre ${the room} d’assaut avec vingt recrues, et il a entendu parler des ${monsters}. Une preuve du rapport de forces ferait annuler l’ordre, et le groupe aurait un officier pour obligé.
    rules-out: friendly
  - text: Une alchimiste cherche les balayures d’un endroit où ont couché des ${monsters}, et désigne ${the room}. Elle paie ${1d4x50} po le bocal, et suggère d’attendre qu’il n’y ait personne.
    tone: wry
    rules-out: talks
  - text: Des ${monsters} ont coûté trois membres à la guilde des guides, près de ${the room}. Elle offre des cartes à vie à qui balisera à la craie un détour sûr.
    rules-out: friendly
  - text: Une prime de ${1d4x100} po attend quiconque débarrassera ${the room} des ${monsters}. Le greffier qui la détient fait observer que le texte ne parle pas de combat.
    tone: wry
    rules-out: friendly
  - text: L’unique survivant d’une compagnie en a laissé la bannière près de ${the room}, en fuyant des ${monsters}. Il cédera la charte et le logis de la compagnie à qui saura la subtiliser.
    thing:
      name: Bannière de la compagnie
      text: À quelques pas de l’entrée, sous son porteur mort. On peut ramper seul jusque-là ; les grelots de la hampe sonnent si on ne les tient pas.
      by: l’unique survivant
    rules-out: friendly

hook-faction:
  - Le bailli veut faire porter ses conditions à ${leader}, qui parle pour ${faction} dans ${the room}. Une réponse vaut ${1d4x50} po, et la paix le double.
  - text: Les chariots d’une marchande disparaissent l’un après l’autre, et elle accuse ${faction}, au ${level} niveau. Elle offre une part de la prochaine caravane contre une preuve, dans un sens ou dans l’autre.
    thing:
      name: Preuve sur les chariots
      text: Un hayon à la marque de la marchande sert ici de table. Il a été acheté, et ${leader} peut montrer le reçu, signé du propre contremaître de la dame.
      by: la marchande
    rules-out: dragon
  - text: Une lettre de ${leader} prie la ville d’envoyer quelqu’un de sensé dans ${the room}. Le conseil remettra un an d’impôts à qui veut bien passer pour tel.
    tone: wry
  - Le commandant de la garnison veut connaître les forces de ${faction}, dont on a signalé la présence dans ${the room}. Il paie ${1d4x50} po un compte exact, et rien pour une guerre.
  - text: Un aubergiste ravitaille en secret ${faction}, et la note est en souffrance. Qui la présente à ${leader}, dans ${the room}, garde la moitié de ce qui sera payé.
    tone: wry
    rules-out: dragon
  - text: "Il manque un chapitre à une chroniqueuse : la vie de ${leader}, de sa propre bouche. Elle offre ${1d4x50} po et une mention flatteuse à qui portera ses questions dans ${the room}."
    tone: wry
  - text: L’ancien seigneur avait un arrangement avec ${faction}, et il est mort sans dire lequel. Son héritier donnera une chaumière à qui l’apprendra de ${leader}, au ${level} niveau, avant quelque échéance.
    thing:
      name: Marché de l’ancien seigneur
      text: "Un bâton à encoches, que ${leader} montre à tout émissaire poli : douze moutons par an pour épargner les fermes. Le terme tombe dans neuf jours."
      by: son héritier
  - Un prêtre, jadis épargné par ${leader}, a appris que des soldats arrivent. Il offre la faveur du temple à qui ira donner l’alerte dans ${the room}.
  - La propriétaire d’une mine veut creuser près du ${level} niveau sans ennuis avec ${faction}. La marque de ${leader} sur son contrat vaut un vingtième du minerai de la première année.
  - text: La fille d’un fermier est partie se mettre au service de ${faction}, et n’est peut-être pas arrivée. Ses parents offrent leurs économies, ${1d4x20} po, à qui ira interroger ${leader} dans ${the room}.
    thing:
      name: Fille du fermier
      text: Mahaut est bien arrivée, tient ici les réserves et s’y plaît. Elle veut bien écrire, mais ne partira que si ${leader} la renvoie.
      by: ses parents
    tone: wry
    rules-out: dragon

hook-person:
  - Un notaire ne peut régler une succession sans la signature de ${person}, dont on a perdu la trace dans ${the room}. Il offre ${1d4x50} po, et fournit la plume.
  - Une vieille femme met chaque soir le couvert de ${person}, qui se trouve quelque part au ${level} niveau. Elle n’a qu’une chambre à offrir, mais le groupe l’aura pour toujours.
  - Un homme sera pendu à la nouvelle lune, à moins que ${person} ne jure de l’endroit où il était certaine nuit. Sa femme a suivi la trace du témoin jusque dans ${the room}, et offre la barque familiale.
  - Un cartographe paiera ${1d4x50} po une heure d’entretien avec ${person}, qui connaît de première main les détours du ${level} niveau. Des notes prises dans ${the room} feront l’affaire, à moitié prix.
  - text: L’aubergiste garde un colis pour ${person} depuis si longtemps qu’il en fait une question d’honneur. Qui le livre dans ${the room} boit gratis pendant un mois.
    tone: wry
  - text: Une créancière refuse de croire à la mort de ${person}, et a entendu parler de ${the room}. Elle offre un quart de la dette contre une preuve de vie.
    tone: wry
  - Un aventurier retiré a jadis abandonné ${person} au ${level} niveau, et il dort mal. Il donnera son armure à qui portera ses excuses dans ${the room}.
  - text: Un enfant a économisé onze pièces de cuivre pour faire retrouver ${person}. Il est tout à fait sûr qu’il faut chercher dans ${the room}, et toute la taverne regarde.
    tone: wry
  - text: Le médecin croit que ${person} connaît le remède à la fièvre qui gagne la ville basse. Le conseil offre ${1d4x100} po pour qu’on aille poser la question dans ${the room} avant huit jours.
    thing:
      name: Remède à la fièvre
      text: Une moisissure grise qui pousse ici, bouillie au vinaigre. Il faut ${person} pour la distinguer de sa jumelle vénéneuse, contre une promesse d’aide.
      by: le médecin
  - text: Deux fiancés ne peuvent se marier sans le consentement de ${person}, qui a le mauvais goût de se trouver dans ${the room}. Les deux familles seront redevables au groupe, et l’une possède le bac.
    tone: wry
