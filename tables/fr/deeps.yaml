# What the founder left on a level that is dug later. A row must suit any origin, built or natural rock, and guards of any
# kind, and must owe nothing to the plot.

deep-stakes:
  - stake: "C’est ici que ${founder} cacha le vrai compte de ce que coûta l’ouvrage, et de ceux qui le payèrent. Trois grandes maisons donneraient 500 po chacune pour le voir brûler, et les héritiers des dupes suivraient quiconque le lirait en public."
    look: {at: Ardoises, text: "Il y en a quarante dans une fente, couvertes de noms et de sommes, aussi lourdes qu’une cotte de mailles. Une heure de lecture y révèle un nom que le groupe connaît."}
    rumour: "On tenait deux comptabilités, là-dessous. L’honnête a fini dans ${the room}, au ${level} niveau."
    hook: "La famille d’une veuve fut ruinée par ${founder}, et seuls les comptes cachés dans ${the room} peuvent le prouver. Elle offre le dixième de ce que les juges lui rendront."
  - stake: "On cessa de creuser ici, devant un bouchon de plomb que ${founder} fit couler en une nuit. Il se descelle et cédera dans un mois ; les monstres errants seront alors deux fois plus fréquents à tous les niveaux. Une journée de marteau le fixe pour une vie entière."
    look: {at: Bouchon de plomb, text: "Large d’un pas, il est pris dans le sol et dépasse d’un doigt. En y collant l’oreille, on entend gratter lentement."}
    rumour: "S’ils ont cessé de creuser, ce n’est pas qu’ils avaient fini. Demandez ce qu’on a bouché dans ${the room}, au ${level} niveau."
    hook: "Depuis le temps de ${founder}, une famille de plombiers touche une rente pour inspecter un scellement dans ${the room}, sans y être jamais allée. Le dernier du nom commence à en rêver, et offre un an de rente à qui ira."
  - stake: "Un héritier que ${founder} ne pouvait ni reconnaître ni tuer fut endormi ici, et a toujours neuf ans. L’enfant s’éveille si on le porte au jour, connaît toutes les portes secrètes d’en haut, et a les meilleurs droits sur le pays à une journée de cheval."
    look: {at: Petit dormeur, text: "Un enfant gît sous une croûte de pierre limpide, et respire une fois par tour. Un tour de travail soigneux l’en dégage ; un coup ne réveille personne, et fait couler le sang."}
    rumour: "Il y a eu un enfant, quoi qu’en disent les chroniques. On a vu la nourrice pour la dernière fois dans ${the room}, au ${level} niveau."
    hook: "Un héraut a relevé dans la maison de ${founder} une naissance sans décès, et la facture d’un berceau livré dans ${the room}. Il y a 200 po pour qui lui permettra de clore le registre."
  - stake: "Voici la source pour laquelle ${founder} choisit ce lieu, sans la partager avec personne. Une gorgée guérit n’importe quelle maladie, et elle en donne sept par an. Qui tient la salle sera courtisé, puis assiégé."
    look: {at: Suintement, text: "Une goutte se forme à une pointe de roc, au-dessus d’une coupe enchaînée à la paroi. La coupe contient trois gorgées, qui se gardent une semaine en fiole."}
    rumour: "De ceux qu’on laissait entrer dans ${the room}, au ${level} niveau, pas un n’est mort de la fièvre. On en laissait entrer fort peu."
    hook: "Un médecin a remarqué que ${founder} survécut à quatre pestes, et passa chacune dans ${the room}. Un malade qui ne peut attendre paiera 300 po ce qu’on y boit."
  - stake: "Tout le poids des niveaux supérieurs porte ici sur un seul coin, car ${founder} ne voulait rien laisser à un conquérant. Une heure après qu’on l’a retiré, le premier niveau s’effondre. Toute faction qui l’apprend marchandera, ou tuera, pour le tenir."
    look: {at: Coin de bronze, text: "Il est enfoncé dans une fissure de la paroi, et porte un anneau. En tirant à quatre, on l’arrache en un tour. La poussière coule de la voûte dès la première secousse."}
    rumour: "On peut faire crouler tout cet endroit en tirant sur une corde. L’anneau est dans ${the room}, au ${level} niveau."
    hook: "Un maçon a hérité d’une épure tracée pour ${founder}, où toutes les poussées aboutissent dans ${the room}. Sa guilde paiera 150 po pour savoir pourquoi, et autant pour le silence."
  - stake: "Un conseiller qui disait la vérité à ${founder} fut emmuré ici, et la dit toujours. La voix répond sans mentir à une question par jour sur ce donjon. Elle demande à sortir ; libérée, elle répond à trois questions sur n’importe quoi, puis se tait à jamais."
    look: {at: Trou parlant, text: "Large d’une main, il s’ouvre à hauteur de bouche dans du vieux mortier. Derrière, quelqu’un racle une gorge sèche. Deux heures de pioche découvrent des os et un collier de dignitaire."}
    rumour: "Il y a dans ${the room}, au ${level} niveau, un mur de meilleur conseil que tous les prêtres."
    hook: "Une vieille famille met encore le couvert d’un aïeul qui partit conseiller ${founder}, et qu’on fit entrer dans ${the room}. Elle offre 250 po pour ses ossements."
  - stake: "La dernière équipe qui creusa pour ${founder} fut enfermée ici avec sa paie, afin que le niveau reste secret. Qui dépense le trésor entend des pioches chaque nuit, et perd le repos une nuit sur trois, tant que le dixième n’en est pas revenu aux familles."
    look: {at: Décompte, text: "Vingt-deux noms sont gravés au bas de la paroi, chacun avec son village. Dix-neuf jours sont cochés dessous, le dernier d’une autre main."}
    rumour: "Ils sont descendus à vingt-deux pour achever ${the room}, au ${level} niveau, et ont touché tout leur dû. Pas un sou n’en a été dépensé en ville."
    hook: "Chaque année, un village sonne le glas pour ceux qui partirent creuser chez ${founder}. Le sacristain a suivi leur trace jusque dans ${the room}, et offre une maison et son jardin contre leurs noms."
  - stake: "C’est ici que ${founder} mit de côté de quoi recommencer ailleurs, avec une charte qui n’a jamais servi. Elle donne au porteur le droit de bâtir une forteresse et de lever péage à tout gué sans maître, et la loi la reconnaît encore."
    look: {at: Tube scellé, text: "Il est en plomb, long comme le bras, et coincé en hauteur. Sur la charte qu’il renferme, le nom est resté en blanc ; elle s’effrite en une semaine si on ne la tient pas au sec."}
    rumour: "Une seigneurie attend dans ${the room}, au ${level} niveau, le premier venu qui sache écrire son nom."
    hook: "Un cadet sans avenir a lu qu’une charte en blanc fut délivrée à ${founder}, puis mise à l’abri dans ${the room}. Il en offre 400 po, et espère que le groupe ne sait pas lire."
  - stake: "Un gage de paix que ${founder} reçut du peuple de sous les collines repose ici, et aurait dû être rendu depuis longtemps. Ce peuple viendra le chercher en force à la nouvelle lune, par tous les niveaux. Qui l’accueille le gage à la main a un sauf-conduit sous terre pour la vie."
    look: {at: Œuf de pierre, text: "Gros comme une tête et tiède, il est lié d’une corde où l’on fit quatre-vingt-dix-neuf nœuds. Tous se sont défaits, sauf un."}
    rumour: "On a emprunté quelque chose à ceux d’en bas pour faire cet endroit, et le terme approche. C’est dans ${the room}, au ${level} niveau."
    hook: "Les puisatiers trouvent partout le même message gravé par en dessous, qui nomme ${founder}, ${the room} et une date. Leur guilde offre 200 po pour que l’affaire soit réglée avant."
  - stake: "Voici la lampe sur laquelle ${founder} jura que ces lieux ne resteraient jamais vides. Tant qu’elle brûle, quelque chose revient toujours dans les salles d’en haut. Si on l’éteint, aucune salle nettoyée de ce niveau ne se repeuple ; si on l’emporte, les monstres viennent là où on la garde."
    look: {at: Lampe verte, text: "Elle pend à un piton et brûle sans huile. Toutes les traces du sol mènent vers elle. Seule l’eau bénite peut l’éteindre."}
    rumour: "Videz cet endroit tant que vous voudrez, il se remplira toujours. Ce qui les attire est dans ${the room}, au ${level} niveau."
    hook: "Un prévôt qui a déjà payé trois compagnies pour nettoyer les lieux a lu le serment de ${founder}, et croit que le mal est dans ${the room}. La quatrième prime, de 300 po, est pour qui en finira."

deep-guards:
  - au repos autour du trésor, comme leurs pareils depuis des générations
  - en pleine ronde, sur un trajet qui a creusé un sillon dans le sol
  - face à l’entrée, sans le moindre mouvement
  - en rang entre l’entrée et ce qui repose ici
  - en train de remuer pour la première fois depuis bien longtemps
  - en train de tourner dans la salle, sans jamais en sortir

deep-treasure:
  - sous le sceau du fondateur, qui est intact
  - au fond d’une fosse, sous une dalle qu’il faut lever à deux
  - à demi dans le sol, tant les ans ont pesé
  - sous un drap qui tombe en poussière dès qu’on le touche
  - derrière un mur de pierres sèches monté à la hâte
  - sur une corniche, avec un inventaire de la main du fondateur
