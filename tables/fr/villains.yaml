# What every plot shares. Nothing here gives a villain a body.

villain-his-epithet:
  - le Patient
  - le Creux
  - le Réprouvé
  - le Gris
  - le Renié
  - le Veilleur
  - le Froid
  - le Découronné
  - le Chuchoteur
  - l’Exilé
  - l’Affamé
  - le Cendreux
  - le Souriant
  - le Parjure
  - le Tard-Venu
  - l’Intrus
  - l’Amer
  - le Voilé
  - le Glaneur
  - le Taciturne

villain-her-epithet:
  - la Patiente
  - la Creuse
  - la Réprouvée
  - la Grise
  - la Reniée
  - la Veilleuse
  - la Froide
  - la Découronnée
  - la Chuchoteuse
  - l’Exilée
  - l’Affamée
  - la Cendreuse
  - la Souriante
  - la Parjure
  - la Tard-Venue
  - l’Intruse
  - l’Amère
  - la Voilée
  - la Glaneuse
  - la Taciturne

villain-manner:
  - Parle si bas qu’il faut s’approcher pour entendre, et compte là-dessus.
  - Demande son nom à chaque intrus, et l’emploie ensuite avec douceur.
  - Ne ment jamais, et tire fierté de tout ce qu’on obtient sans cela.
  - text: Parle de son œuvre comme d’une chose faite, et du groupe au passé.
    also:
      - text: A déjà son discours de victoire, et perd un round à le défendre si on le critique.
        tone: wry
  - Ne supporte pas qu’on lui coupe la parole, et arrête tout pour reprendre sa phrase.
  - Ne s’adresse qu’au plus faible du groupe, comme au plus apte à entendre raison.
  - text: Montre une grande lassitude, et présente chaque cruauté comme la moindre possible.
    also:
      - text: Se plaint du mal qu’on a à se faire servir, et s’attendrit sur qui compatit.
        tone: wry
  - text: Tient le compte exact des offenses, et le récite avec les dates.
    also:
      - text: Tient le classement de ses ennemis, et apprend au groupe à quel point il y est mal placé.
        tone: wry
  - Rêve d’une oreille qui comprenne, et en dit trop à qui fait mine de comprendre.
  - Répond à toute question par un prix.
  - Se fige avant chaque attaque, ce qu’un adversaire attentif apprend à lire.
  - Traite le groupe en hôtes, et prend toute arme tirée pour un chagrin personnel.
  - text: Cite ${founder} à tout propos, et entre en fureur si on corrige la citation.
    also:
      - text: Cite ${founder} de travers, et a fait corriger les sources.
        tone: wry
  - Admire le courage à voix haute, et offre une place au plus brave avant de tuer quiconque.
  - Répète les derniers mots de son interlocuteur, comme pour les goûter.
  - "Craint l’oubli plus que la mort : toute question sur son passé fait gagner du temps."
  - text: Connaît le nom des proches de chacun, et demande de leurs nouvelles.
    tone: grim
  - text: Prend par moments la voix d’un disparu, et se tait si on l’appelle par son nom.
    tone: grim

plot-lines:
  entries:
    day: Jour ${count}
    reward: ${count} po
    speaks: À la différence de ses semblables, pense et parle.
    schooled: Les ${guards} obéissent par dressage aux mots de passe et aux jetons, et des valets terrifiés (CA 9, pv 2) font le travail qui les dépasse.
    handiwork: Deux valets terrifiés (CA 9, pv 2) font ce qui demande des mains ou la parole, et fuient tout combat.
    last-stake: Tout se joue ici. ${villain} tient ${finale} avec les ${guards}, et y garde ${prize}.
    broken-stake: Le groupe a détruit l’avant-poste que ${villain} tenait ici, et rien ne l’a remplacé.
    ended: Le groupe a eu raison de ${named}, et personne n’a repris son œuvre. Le compte à rebours s’est arrêté, et les vainqueurs ont emporté ${prize}.
    succeeded: Le groupe a eu raison de ${fallen}, mais ${named}, de ${faction}, reprend son œuvre. Si le groupe a emporté ${prize}, des voleurs commencent par là. Le compte à rebours repart de zéro.
    heirs: L’un des leurs tient désormais ${finale}, et ils attendent leur récompense. Ils déserteront si elle tarde.
    heir-doing: en train d’apprendre l’usage de ${prize} dans les notes laissées là
    witness-after: qui a vu la fin de ${villain}, revient jeter un dernier regard, et racontera dans tout le pays ce qu’a fait le groupe.
    patron-after: qui verse la récompense promise sur preuve que le mal a cessé, et garde son amitié au groupe.

treasure-plotted:
  - bien en vue des gardes
  - parmi les réserves amassées pour l’entreprise
  - sous une toile lestée, avec le compte de ce qui a été versé
  - avec des cordes prêtes pour un départ
  - au fond, derrière une ligne que les gardes ne franchissent pas
  - avec un grelot qui tinte au moindre déplacement

plot-onward:
  - at: Lettre
    text: "Elle est signée ${next-villain}, et vient de ${site} : « Faites votre part et occupez-les. J’ai trouvé ${next-prize}, il ne me faut plus que du temps. »"
  - at: Comptes
    text: "Un tiers de tout ce qu’a pris ${villain} est parti vers ${site}, pour ${next-villain}. La dernière ligne porte : « pour ${next-prize} »."
  - at: Carte
    text: "Deux lieux y sont cerclés : celui-ci, et ${site}. Près du second, on lit : « ${next-villain} détient ${next-prize}. S’y réfugier si tout échoue. »"
  - at: Mise en garde
    text: "Un billet jamais envoyé supplie qui voudra l’entendre de fouiller ${site} : « Ce que je fais n’est rien auprès de ce que ${next-villain} prépare avec ${next-prize}. »"
  - at: Gage
    text: La moitié d’un sceau brisé est roulée dans un itinéraire menant à ${site}. Elle vaut à ses porteurs une audience de ${next-villain}, qui y garde ${next-prize}.

plot-stake:
  - Les ${guards} gardent ici les vivres de tous les serviteurs de ${villain}. Les brûler ou les gâter retarde le compte à rebours de deux jours ; sinon, la garde de ${finale} est toujours au complet.
  - Une corde descend d’ici par une fissure jusqu’à ${finale}, et les ${guards} la tirent à la moindre alerte. Coupée en secret, elle laisse 3 chances sur 6 de surprendre ${villain} ; sinon, aucune.
  - Les ${guards} surveillent cinq manœuvres enrôlés de force, qui élargissent la descente. Libérés, ils dessinent la voie principale du niveau suivant ; abandonnés, ils meurent à la tâche en une semaine.
  - Les ${guards} attendent ici qu’on les appelle en bas. Si rien n’est fait, la troupe arrive dans ${finale} au sixième round de tout combat qui s’y livre.
  - Les ${guards} gardent la solde des mercenaires de ${villain}. Si elle disparaît, chaque faction à son service teste son moral, et plie bagage en cas d’échec.
  - Les ${guards} veillent sur un signe que ${villain} a fait graver au sol. Tant qu’il est intact, ${villain} a +2 aux jets de sauvegarde ; un tour de grattage y met fin, et se sent jusqu’en bas.

plot-serves:
  - Ils portent vivres et messages pour ${villain}, contre une solde en retard d’un mois. Qui règle l’arriéré peut leur demander d’égarer un message.
  - text: Deux de leurs petits sont retenus en gage dans ${finale}. Ils signalent tout étranger, et cesseront le jour où le gage leur sera rendu.
    rules-out: adventurers
  - On leur a promis ce niveau une fois l’œuvre achevée. Une autre faction a reçu la même promesse, et la preuve les retourne.
  - Ils croient ${villain} invincible. Voir ${weakness} en d’autres mains les jette dans une heure de disputes.
  - Ils surveillent les accès pour ${villain}, et sont payés à la tête. Ils accepteraient aussi bien d’être payés pour mal compter.

plot-fears:
  - Ils ont envoyé trois des leurs parlementer avec ${villain}, et un seul est revenu. Ils cacheront le groupe une nuit, mais n’approcheront pas de ${finale}.
  - Leurs paquets sont faits, il ne leur manque qu’une sortie sûre. Contre une escorte, ils disent tout ce qu’ils ont vu des ${guards}.
  - Ils déposent un tribut chaque semaine et n’ont pas de quoi payer le prochain. Ils laisseraient le groupe le descendre à leur place.
  - Ils refusent de prononcer le nom de ${villain}. Avec de la douceur, ils indiquent ${weakness-room}, dont on tient les ${guards} à l’écart.
  - Ils ont vu ce dont ${prize} est capable, et n’en veulent plus ici. Ils feront du vacarme ailleurs à l’heure convenue.

plot-unseats:
  - Ils veulent ${prize} pour eux. Ils se joindront à l’assaut de ${finale}, et se retourneront contre le groupe sitôt la victoire acquise.
  - Ces lieux étaient à eux avant l’arrivée de ${villain}. Ils prêtent un guide et deux combattants, contre le serment de partir sans retour.
  - Leur chef a essuyé un affront public de ${villain}. Ils attireront au loin la moitié des ${guards}, mais exigent le coup de grâce.
  - Ils jugent l’entreprise bonne, mais mal conduite. Ils vendent pour peu ce qu’ils savent, et comptent bien l’achever ensuite.
  - Ils comptent laisser le groupe et ${villain} s’user l’un l’autre. Ils indiquent le vrai chemin de ${finale}, et suivent à un tour de distance.

plot-rumour:
  - Quelqu’un donne des ordres là-dessous, à présent. Ce que ces gens laissent traîner se trouve dans ${the room}.
  - Un colporteur qui s’était abrité dans ${the room} y a trouvé une chose qui ne regardait pas les étrangers, et a quitté le pays la nuit même.
  - Il y a des traces fraîches au ${level} niveau, toutes dans le même sens. Commencez par ${the room} si vous voulez savoir de qui.
  - La dernière compagnie descendue disait avoir tout compris grâce à ce qu’elle avait trouvé dans ${the room}. Elle n’est pas restée pour en profiter.
  - Ce qui a commencé là-dessous n’est pas encore achevé. Fouillez ${the room} avant de descendre plus bas.
  - Un portefaix est revenu riche et terrifié. Il parle de ${the room} dans son sommeil.
  - On achète de l’huile par tonneaux pour la descendre sous terre. Le charretier touche sa paie dans ${the room}.
  - Ne vous ruez pas au fond de cet endroit. Ceux qui ont survécu avaient d’abord fouillé ${the room} avec soin.
