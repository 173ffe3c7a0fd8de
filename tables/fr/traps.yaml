trap-geas:
  - name: Pierre du pèlerin
    leads: level
    clue: Dans une niche repose une pierre grosse comme une miche, polie par les mains et gravée des mots « Ramène-moi ».
    trigger: Toucher la pierre à main nue impose la quête.
    effect: La victime doit réussir une sauvegarde contre les sorts ou porter la pierre (${20 lb}) jusqu’à la salle ${to}, en subissant ${light} dégâts par jour de retard. Déposée là-bas, la pierre regagne sa niche dans l’heure.
  - name: Bouche de vérité
    tone: wry
    clue: Une bouche de pierre bée dans la paroi ; dessous, quelqu’un a gravé « Je n’aurais pas dû leur dire ».
    trigger: Elle demande « Qui va là ? » et lie celui qui répond.
    effect: Celui-ci doit réussir une sauvegarde contre les sorts ou, pendant 1d6 jours, répondre à toute question sans mentir ni rien taire, quel que soit le questionneur.
  - name: Devoir de deuil
    clue: De petits cairns, chacun d’une main différente, s’alignent sur une corniche sous les mots « Qui en prend en devra ».
    trigger: Prendre une pierre à l’un des cairns impose le devoir.
    effect: La victime doit réussir une sauvegarde contre les sorts ou s’arrêter un tour pour recouvrir les morts après chacun des 2d4 prochains combats. S’y dérober coûte ${light} dégâts.
  - name: Cor de la sentinelle
    rules-out: flooded
    clue: Un cor pend à un piton, et le sol est usé au-dessous par des allées et venues, dix pas dans chaque sens.
    trigger: Qui décroche le cor en devient la sentinelle.
    effect: Il doit réussir une sauvegarde contre les sorts ou monter la garde ici pendant 2d6 tours, en sonnant dès que quelqu’un s’en va. Un autre peut le libérer en disant « Je te relève », et doit alors faire la sauvegarde à son tour.
  - name: Vœu des pieds nus
    rules-out: flooded
    clue: Des bottes de toutes tailles sont rangées par paires sur une corniche, sous une empreinte de pied peinte, cernée d’une fine écriture.
    trigger: Lire le texte jusqu’au bout, même en silence, vaut vœu.
    effect: Le lecteur doit réussir une sauvegarde contre les sorts ou aller pieds nus pendant 1d6 jours, à demi-vitesse en terrain rude. Se chausser de force inflige ${light} dégâts.
  - name: Portrait flatteur
    tone: wry
    built: true
    clue: Un noble peint sourit sur l’enduit, au-dessus d’un tas de fleurs mortes et de mauvais poèmes.
    trigger: Croiser le regard peint à longueur de bras déclenche le charme.
    effect: La victime doit réussir une sauvegarde contre les sorts ou rester 2d6 tours à louer le portrait, en combattant quiconque s’en mêle. Lui dessiner une moustache rompt aussitôt le charme.
  - name: Serment du portier
    tone: wry
    needs: door
    clue: La poignée de ${way} est une main de laiton, tendue pour qu’on la serre, avec « À votre service » sur la manchette.
    trigger: Serrer la main scelle le marché, mais une boucle de corde la tourne sans danger.
    effect: La victime doit réussir une sauvegarde contre les sorts ou frapper fort et annoncer le groupe, nom par nom, à chacune des 2d6 prochaines portes.
  - name: Billet d’emprunt
    treasure: true
    clue: Près du trésor, une ardoise aligne des noms et des dates, tous rayés et marqués « Remboursé ».
    trigger: Le premier qui puise au trésor voit son nom paraître sur l’ardoise.
    effect: Il doit réussir une sauvegarde contre les sorts ou rapporter un dixième de sa valeur sous 2d6 jours, en subissant ${light} dégâts par jour de retard. Briser l’ardoise au préalable empêche l’engagement.
  - name: Commission du dernier
    tone: grim
    clue: Un corps desséché, assis sur une saillie, tend une main où repose une dent.
    trigger: Prendre la dent, c’est accepter la commission, sauf sauvegarde contre les sorts.
    effect: Pendant 2d6 nuits, la victime va en dormant la glisser dans la bouche d’un compagnon, qui en hérite. L’enterrer avec le corps y met fin.

trap-distortion:
  - name: Heures volées
    rules-out: [flooded, small]
    clue: Une phalène est suspendue au milieu de la salle ; ses ailes battent une fois toutes les dix respirations.
    trigger: À moins de ${10 ft} de la phalène, on entre dans l’air lent, qu’on peut contourner le long des parois.
    effect: Pour chaque round passé là, 1d6 tours s’écoulent dehors, avec les risques habituels de monstres errants. La victime se libère par une sauvegarde contre les sorts, tentée à chaque round, ou se fait haler avec une corde.
  - name: Mur fuyant
    rules-out: [flooded, small]
    clue: Des empreintes traversent le sol, de plus en plus petites et serrées, jusqu’à n’être que des points.
    trigger: Qui passe par le milieu les yeux ouverts risque d’être pris (5–6 sur 1d6).
    effect: La victime doit réussir une sauvegarde contre les sorts ou marcher 1d6 tours vers un mur qui ne se rapproche pas. À reculons ou les yeux bandés, quelques pas suffisent.
  - name: Cercle de rapetissement
    tone: wry
    rules-out: flooded
    clue: Un cercle noir est peint au sol ; on y voit une épée de poupée et une toute petite botte.
    trigger: Entrer dans le cercle le déclenche.
    effect: La victime doit réussir une sauvegarde contre les sorts ou rapetisser, avec son équipement, à la hauteur d’une chandelle pendant 2d6 tours. Elle va alors au quart de sa vitesse et inflige 1 dégât au plus.
  - name: Chute vers le haut
    rules-out: flooded
    clue: Des cailloux, un chapeau et une lanterne cabossée gisent en tas au plafond.
    trigger: Qui traverse la salle risque de passer sous le tas (5–6 sur 1d6).
    effect: La victime doit réussir une sauvegarde contre la paralysie ou tomber au plafond pour ${light} dégâts. La pesanteur se rétablit après 1d6 rounds, avec les mêmes dégâts, à moins que des amis ne soient prêts à la recevoir.
  - name: Gauche pour droite
    clue: Ici, tous les graffitis sont à l’envers, et l’air montre en son milieu une légère couture.
    trigger: Franchir la couture inverse une personne, mais il y a la place de la contourner.
    effect: "La victime doit réussir une sauvegarde contre les sorts ou confondre gauche et droite pendant 2d6 tours : elle attaque à −2 et cartographie tout à l’envers. Un second passage la remet d’aplomb."
  - name: Air pressé
    rules-out: [flooded, small]
    clue: Des bouts de chandelle et des boucles rouillées jonchent un coin du sol, où les gouttes tombent trop vite pour l’œil.
    trigger: Qui traverse la salle risque de s’y égarer (5–6 sur 1d6).
    effect: "La victime vit 1d6 jours en un clin d’œil : sa flamme s’éteint et ses vivres frais se gâtent. Elle doit réussir une sauvegarde contre les sorts ou subir ${light} dégâts dus à la soif."
  - name: Couloir sans fin
    needs: passage
    clue: La même fissure fourchue paraît trois fois sur la paroi de ${way}, à quelques pas d’intervalle.
    trigger: Qui dépasse la troisième fissure se retrouve à la première.
    effect: Chaque marcheur doit réussir une sauvegarde contre les sorts ou tourner en rond 1d6 tours, en portant sur sa carte une grande longueur qui n’existe pas. Garder une main sur la paroi rompt la boucle.
  - name: Hors de portée
    treasure: true
    clue: Le trésor paraît un peu trop petit, et son ombre tombe très loin de lui.
    trigger: Tendre la main droit vers lui étire l’espace.
    effect: La victime doit réussir une sauvegarde contre les sorts ou avoir le bras démis, pour ${light} dégâts, et inutilisable pendant 1d6 tours. En se guidant sur un miroir, on prend le trésor sans peine.
  - name: Reflet en retard
    tone: grim
    clue: Une roche mouillée reflète le groupe avec quelques battements de retard.
    trigger: Qui attend que l’image le rattrape tente une sauvegarde contre les sorts.
    effect: En cas d’échec, elle prend de l’avance, et le montre qui tombe. Il a −2 aux sauvegardes pendant 1d6 heures ou jusqu’à sa prochaine blessure, exactement celle qu’il a vue.
  - name: Air pesant
    clue: Les toiles d’araignée pendent comme des fils de fer, et une plume a ébréché la saillie où elle est tombée.
    trigger: Le poids triple dès qu’on s’écarte des parois.
    effect: Les plus chargés s’effondrent, pour ${light} dégâts, et ne s’en tirent qu’en laissant leur sac. Un crochet et une ligne le récupèrent.

trap-stair:
  - name: Marches pliantes
    rules-out: flooded
    built: true
    clue: Une courte volée monte à une corniche nue, et chaque marche a un filet de graisse au fond.
    trigger: Un poids sur la dernière marche peut les rabattre toutes (5–6 sur 1d6).
    effect: Quiconque est sur la volée doit réussir une sauvegarde contre la paralysie ou glisser sur une rangée de courtes pointes, pour ${heavy} dégâts. Les marches se relèvent au bout d’un tour.
  - name: Marches infatigables
    rules-out: flooded
    clue: Sept marches mènent à une niche, et la quatrième est usée presque de part en part.
    trigger: Poser le pied sur la quatrième multiplie les marches sous les pas.
    effect: Le grimpeur doit réussir une sauvegarde contre les sorts ou peiner 1d6 tours sans s’élever, puis attaquer à −1 jusqu’à ce qu’il se repose. En sautant la marche, on atteint la niche, qui est vide.
  - name: Marche mordante
    rules-out: flooded
    clue: Des marches de bois montent à un poste de guet ; à côté gît une botte à la tige déchiquetée.
    trigger: La troisième marche, très mince, peut céder (5–6 sur 1d6).
    effect: La jambe plonge entre des barbes tournées vers le bas, et la victime doit réussir une sauvegarde contre la paralysie ou la retirer d’un coup, pour ${light} dégâts. La dégager en douceur prend un tour.
  - name: Volée branlante
    rules-out: flooded
    clue: Une raide pile de marches de pierre se dresse à un doigt de la paroi ; devant, le sol porte un impact en étoile.
    trigger: Un grimpeur qui dépasse la moitié fait basculer la pile.
    effect: Lui et quiconque se tient au pied doivent réussir une sauvegarde contre la paralysie ou subir ${heavy} dégâts. En haut, il n’y a que la roche nue.
  - name: Glissière soudaine
    rules-out: flooded
    needs: stairs
    clue: De longues griffures, par groupes de quatre, descendent les parois de ${way}.
    trigger: Chaque personne qui foule le milieu des marches peut libérer un cliquet (5–6 sur 1d6).
    effect: Les marches basculent en glissière, et tous ceux qui s’y trouvent doivent réussir une sauvegarde contre la paralysie ou rouler jusqu’en bas, pour ${light} dégâts. Elles se redressent en 1d6 tours, sauf si on les cale.
  - name: Marches carillonnantes
    rules-out: flooded
    needs: stairs
    clue: Des fils très fins courent sous le nez d’une marche sur deux de ${way}.
    trigger: Fouler une marche à fil fait sonner une cloche dans le mur.
    effect: Le carillon attire des monstres errants (4–6 sur 1d6), qui arrivent en 1d6 rounds. Deux à deux, les marches ne font aucun bruit.
  - name: Escalier du demi-tour
    needs: stairs
    clue: Chaque empreinte de ${way} a sa jumelle, qui pointe en sens inverse.
    trigger: Qui pose le pied sur l’unique marche noire fait demi-tour sans le sentir.
    effect: La victime doit réussir une sauvegarde contre les sorts ou marcher 1d6 tours et revenir ici, sûre de découvrir un lieu nouveau. Il suffit d’enjamber la marche noire.
  - name: Contremarche à faux
    rules-out: flooded
    needs: stairs
    clue: Une contremarche de ${way} est fendue sur toute sa largeur, et la marche du dessous est tachée de brun.
    trigger: Un poids sur la marche tachée peut libérer une lame (5–6 sur 1d6).
    effect: La victime doit réussir une sauvegarde contre les baguettes ou subir ${heavy} dégâts et boiter à demi-vitesse pendant un jour. Un piton enfoncé dans la fente la bloque.
  - name: Marches rentrantes
    clue: Des chevilles de pierre montent en escalier sur la paroi ; les plus hautes sont cernées d’éraflures.
    trigger: Peser sur la dernière les fait toutes rentrer.
    effect: Le grimpeur tombe de ${10 ft}, pour ${light} dégâts. Elles ressortent après un tour, et mènent à une ouverture peinte.
  - name: Marche à soufflet
    rules-out: flooded
    clue: Trois marches montent à une estrade. Celle du milieu a des flancs de cuir.
    trigger: Y poser le pied souffle de la chaux par la contremarche du haut.
    effect: Sans sauvegarde contre le souffle, on est aveugle 1d6 tours. L’eau la fait brûler, pour ${light} dégâts ; l’huile nettoie les yeux.
  - name: Échelle sciée
    clue: Une échelle monte vers un trou de la voûte ; ses deux montants sont frottés de boue à la même hauteur.
    trigger: La boue cache des traits de scie, qui cèdent sous un grimpeur.
    effect: La chute fait ${light} dégâts, et un cordon renverse un panier de pierres, pour autant. Le trou ne contenait que le panier.
  - name: Treizième marche
    tone: grim
    clue: Douze marches montent à un palier surmonté d’une poutre, où s’est creusée une gorge.
    trigger: Qui arrive en haut sent une marche de plus, et la gravit.
    effect: Un nœud de cheveux tombe tandis que le palier se dérobe. Sauf sauvegarde contre la paralysie, la victime subit ${light} dégâts par round, jusqu’à être soulevée ou détachée.

trap-slope:
  - name: Sol basculant
    rules-out: [flooded, small]
    clue: Tous les cailloux ont roulé contre une même paroi, sous une rangée de pointes rouillées.
    trigger: Deux personnes ou plus sur cette moitié du sol peuvent le faire basculer (5–6 sur 1d6).
    effect: Tous ceux qui s’y trouvent doivent réussir une sauvegarde contre la paralysie ou glisser sur les pointes, pour ${heavy} dégâts. Le sol reste d’aplomb tant qu’un poids égal charge l’autre moitié.
  - name: Cuvette de verre
    rules-out: flooded
    clue: Le sol se creuse en une cuvette polie et luisante, avec de petits os au centre.
    trigger: Qui ne rase pas les parois risque de perdre pied (5–6 sur 1d6).
    effect: La victime glisse au fond, pour ${light} dégâts, et n’en sort qu’avec une corde ou une sauvegarde contre la paralysie, tentée une fois par tour. Du sable ou de la cendre donnent prise.
  - name: Faux niveau
    rules-out: flooded
    clue: Des bandes peintes autour des parois semblent horizontales, mais un filet d’eau les remonte.
    trigger: Qui se hâte ou se bat ici risque de mal juger la forte pente (5–6 sur 1d6).
    effect: La victime doit réussir une sauvegarde contre la paralysie ou s’étaler, pour ${light} dégâts ; ce qu’elle tenait roule dans une fissure, d’où il faut 1d6 rounds pour le repêcher.
  - name: Rouleau calé
    rules-out: flooded
    clue: Le sol monte en pente douce d’un côté, où un tambour de pierre bute sur une cheville nouée d’une cordelette.
    trigger: La cordelette, tendue à ras de terre, peut accrocher un pied (5–6 sur 1d6).
    effect: Le tambour roule à travers la salle, et tous ceux qui sont sur son chemin doivent réussir une sauvegarde contre la paralysie ou subir ${heavy} dégâts. Il faut être quatre pour le remonter.
  - name: Pente graissée
    rules-out: flooded
    needs: slope
    clue: Une odeur de mouton rance flotte sur ${way}, dont la surface brille.
    trigger: Qui s’y engage sans corde risque de glisser (5–6 sur 1d6).
    effect: La victime doit réussir une sauvegarde contre la paralysie ou filer jusqu’en bas, pour ${light} dégâts, en fauchant ceux qui sont dessous. Une torche brûle la graisse en 1d6 tours.
  - name: Rouleaux cachés
    rules-out: flooded
    needs: slope
    clue: La surface de ${way} est côtelée d’un bord à l’autre, et les côtes tournent un peu sous le doigt.
    trigger: Un poids à mi-chemin peut libérer les rouleaux (5–6 sur 1d6).
    effect: Quiconque est dessus doit réussir une sauvegarde contre la paralysie ou être jeté en bas, pour ${light} dégâts, dans un grondement qui s’entend de loin. Un piton entre deux côtes les bloque toutes.
  - name: Coulée de gravier
    rules-out: flooded
    needs: slope
    clue: Une planche retient un grand talus de gravier en haut de ${way}, et une main courante de corde est nouée à son étai.
    trigger: Tirer sur la corde arrache l’étai.
    effect: Tous ceux qui sont sur la pente doivent réussir une sauvegarde contre les souffles ou subir ${heavy} dégâts et être enterrés jusqu’à la taille. Dégager chacun prend 1d6 rounds.
  - name: Couloir à bascule
    rules-out: flooded
    needs: passage
    clue: Le sol de ${way} ne touche pas tout à fait les parois, et fléchit un peu au premier pas.
    trigger: Il pivote quand il y a plus de monde au-delà du milieu qu’en deçà.
    effect: Tous ceux qui s’y trouvent doivent réussir une sauvegarde contre la paralysie ou être jetés en tas, pour ${light} dégâts, et leurs lumières s’éteignent. Un par un, on passe sans danger.
  - name: Coulée de billes
    rules-out: flooded
    clue: De petites billes d’argile se sont amassées au bas d’un sol incliné.
    trigger: Un pas dans le haut peut ouvrir une trémie (5–6 sur 1d6).
    effect: Des milliers d’autres dévalent. Pendant un tour, qui ne traîne pas les pieds tombe, pour ${light} dégâts, et le crépitement porte aux salles voisines.
  - name: Tapis barbelé
    rules-out: flooded
    clue: Le sol descend vers un renfoncement, hérissé de fils de fer tous couchés dans ce sens.
    trigger: La descente est aisée ; les barbes prennent qui fait demi-tour.
    effect: Remonter coûte ${light} dégâts et une paire de bottes. Un bouclier ou une planche posés dessus font un chemin sûr.
  - name: Wagonnet chargé
    rules-out: flooded
    clue: Deux ornières montent vers un chariot de pierres, dont le frein tient à un piquet planté dans le passage.
    trigger: Un pied peut arracher le piquet (5–6 sur 1d6).
    effect: Entre les ornières, qui rate sa sauvegarde contre la paralysie subit ${heavy} dégâts. Le chariot peut aussi bien être lâché sur des poursuivants.
  - name: Corniche gluante
    clue: Le seul appui commode est une corniche verdie, qui penche vers le vide.
    trigger: Elle peut rejeter qui ne se tient pas (5–6 sur 1d6).
    effect: Des tessons ont été plantés dessous, et font ${light} dégâts. Racler la corniche prend un tour.
  - name: Creux des dormeurs
    tone: grim
    rules-out: flooded
    clue: Le sol s’incurve en une cuvette où trois personnes semblent se reposer. Leur lampe est pleine, et éteinte.
    trigger: Un air vicié y stagne, et prend qui se penche sur eux.
    effect: Qui rate sa sauvegarde contre le poison s’allonge aussi, très à l’aise, et subit ${light} dégâts par tour. Un sauveteur qui reste debout ne risque rien.
  - name: Pierrier glissant
    rules-out: flooded
    clue: Un éventail d’ardoises s’appuie à une paroi ; un manche de pic dépasse vers le haut.
    trigger: Qui grimpe le chercher met tout le talus en branle.
    effect: Les ardoises l’emportent, pour ${heavy} dégâts, moitié avec une sauvegarde contre le souffle, et leur poussière cache tout pendant 1d6 rounds.

trap-shifting-wall:
  - name: Dalle-bélier
    rules-out: flooded
    clue: Deux éraflures droites traversent le sol depuis une dalle lisse de la paroi, et la roche d’en face est ébréchée.
    trigger: Marcher entre les éraflures peut la déclencher (5–6 sur 1d6).
    effect: La dalle jaillit, et quiconque est sur sa course doit réussir une sauvegarde contre la paralysie ou subir ${heavy} dégâts. Elle met ensuite 1d6 tours à reculer en grinçant, sans danger.
  - name: Mur de séparation
    rules-out: [flooded, small]
    clue: Une bande de pierre plus pâle traverse tout le sol, et une rainure lui répond au plafond.
    trigger: Chaque personne qui marche sur la bande peut la libérer (5–6 sur 1d6).
    effect: Un mur jaillit et coupe le groupe en deux pendant 1d6 tours ; qui l’a déclenché doit réussir une sauvegarde contre la paralysie ou subir ${light} dégâts. Les voix passent, faiblement.
  - name: Niche tournante
    rules-out: flooded
    built: true
    clue: Un crochet à lampe sort du fond d’une haute niche, devant laquelle un demi-cercle raye le sol.
    trigger: Tirer sur le crochet, ou y pendre quoi que ce soit, fait pivoter la niche.
    effect: La victime doit réussir une sauvegarde contre la paralysie ou être enfermée dans une poche de roche, où l’air vicié lui inflige ${light} dégâts par tour. Deux personnes poussant sur un bord peuvent la ramener (5–6 sur 1d6).
  - name: Murs rampants
    rules-out: [flooded, small]
    built: true
    clue: Un bouclier gît ici, proprement plié en deux, et deux parois opposées n’ont pas de poussière à leur pied.
    trigger: Une pierre en saillie, au milieu, les met en marche si un pied la rencontre (5–6 sur 1d6).
    effect: Les parois se rejoignent en 1d4+1 rounds, et qui reste entre elles subit ${heavy} dégâts, ou la moitié avec une sauvegarde contre la paralysie. Une forte perche en travers les arrête, et elles s’écartent au bout d’un tour.
  - name: Paroi penchée
    clue: Une dalle de la paroi penche en avant, et l’on voit une chaîne tendue derrière son sommet.
    trigger: Sonder ou fouiller la dalle peut décrocher la chaîne (5–6 sur 1d6).
    effect: Elle s’abat comme un pont-levis, et ceux qui sont à moins de ${10 ft} doivent réussir une sauvegarde contre la paralysie ou subir ${heavy} dégâts. Derrière, la roche est pleine.
  - name: Écran coulissant
    rules-out: flooded
    needs: passage
    clue: Une rainure graissée barre l’entrée de ${way}, et quelque chose cliquette dans la paroi.
    trigger: Chaque personne qui franchit la rainure peut lancer le mécanisme (5–6 sur 1d6).
    effect: Une plaque de pierre brute glisse derrière elle et passe pour une paroi pleine pendant 2d6 tours. Deux pitons dans la rainure la tiennent ouverte.
  - name: Porte escamotée
    rules-out: flooded
    needs: door
    built: true
    clue: Des éraflures courbes balaient le sol près de ${way}, et le mur n’a pas de mortier à cet endroit.
    trigger: Laisser la porte se fermer fait descendre un contrepoids.
    effect: Un pan de mur se rabat sur la porte pour 1d6 heures, et qui se tient à côté doit réussir une sauvegarde contre la paralysie ou subir ${light} dégâts. Au pic, on le perce en 2d6 tours bruyants.
  - name: Cellule tombante
    rules-out: flooded
    treasure: true
    clue: Des fentes au plafond dessinent un carré autour du trésor.
    trigger: En soulever la moindre part fait tomber quatre dalles des fentes.
    effect: Le preneur doit réussir une sauvegarde contre la paralysie ou être emmuré, et qui se tient sous une fente subit ${heavy} dégâts. Les dalles remontent 1d6 tours après qu’on a remis le même poids.
  - name: Pierre qui bouscule
    clue: Un renflement de la paroi est poli à hauteur de hanche, et la roche d’en face est enfoncée.
    trigger: Le frôler peut libérer un contrepoids (5–6 sur 1d6).
    effect: Le bloc jaillit d’un pas et écrase pour ${heavy} dégâts ; avec une sauvegarde contre la paralysie, seul le sac est pris. Un pied-de-biche le repousse.
  - name: Peigne de pierre
    clue: Des fentes verticales rayent une paroi, laissant voir chacune un tranchant d’ardoise.
    trigger: Un cri, ou le fracas d’un combat, ébranle les ardoises.
    effect: Elles coulissent sur la moitié de la salle, blessent les plus proches (${light} dégâts) et isolent les autres dans des stalles. Briser chacune prend un round.
  - name: Mur balayeur
    rules-out: [flooded, small]
    clue: Os et détritus sont tassés en un bourrelet dur et droit, sur un côté.
    trigger: Une lumière portée au centre met en marche la paroi opposée.
    effect: "Elle avance au pas et s’arrête à une main de l’autre : ${heavy} dégâts à qui n’est pas sorti. Tout éteindre la fait reculer."
  - name: Prises traîtresses
    clue: Une ligne de prises profondes monte vers une tablette obscure.
    trigger: Les lits de pierre glissent l’un sur l’autre dès que la quatrième porte un poids.
    effect: Sauf sauvegarde contre la paralysie, les deux mains sont prises, pour ${light} dégâts. Presser la prise du bas les libère. La tablette est nue.
  - name: Meule d’arrêt
    rules-out: flooded
    clue: Un disque de pierre plus haut qu’un homme repose dans une fente, en haut d’une rigole.
    trigger: Marcher dans la rigole peut chasser sa cale (5–6 sur 1d6).
    effect: Il roule en travers de l’entrée, et fait ${heavy} dégâts au traînard qui rate sa sauvegarde contre la paralysie. Le remonter occupe trois personnes deux tours.
  - name: Niche sur mesure
    tone: grim
    clue: Des creux en forme de gens debout bordent une paroi. Plusieurs sont clos, quelques cheveux pris dans le joint.
    trigger: Entrer dans l’un d’eux fait glisser son autre moitié.
    effect: Sans sauvegarde contre la paralysie, on est enfermé avec trois tours d’air, et la pierre se resserre à chaque expiration. Au pic, il faut 1d4 tours.
  - name: Mur patient
    tone: grim
    rules-out: flooded
    clue: Des traits de craie barrent le sol, tous datés, chacun plus près du centre.
    trigger: La paroi ne bouge que si tous dorment ou regardent ailleurs.
    effect: Chaque tour sans témoin l’avance de ${5 ft}. Qui campe là s’éveille les pieds contre elle, et se dégage au prix de ${heavy} dégâts. Une sentinelle tournée vers elle suffit.

trap-oblique:
  - name: Cap faussé
    tone: wry
    clue: Trois flèches à la craie, marquées chacune « Par ici, j’en suis sûr », se contredisent sur la paroi.
    trigger: Les parois sont un peu de biais, ce qui trompe qui les relève à l’œil.
    effect: "Les directions du cartographe sont faussées de 45 degrés pour les 1d6 salles suivantes : donnez-les ainsi. Un tour passé à mesurer au cordeau révèle l’erreur."
  - name: Lent plateau tournant
    rules-out: [flooded, small]
    built: true
    clue: Une fissure fine comme un cheveu trace un large cercle au sol, et le gravier tremble tout du long.
    trigger: Rester un tour dans le cercle le met en rotation, trop doucement pour qu’on le sente.
    effect: Le groupe pivote de 1d3 quarts de tour, et il faut réussir une sauvegarde contre les sorts pour s’en apercevoir. Si nul n’y parvient, faussez toutes les directions jusqu’à un lieu connu.
  - name: Lignes penchées
    clue: Des rainures obliques couvrent les parois, et un fil à plomb laissé à un clou les dément toutes.
    trigger: Traverser avec une lumière fait ramper les rainures.
    effect: Quiconque regarde doit réussir une sauvegarde contre la paralysie ou être pris de vertige et attaquer à −2 pendant 1d6 tours. Il suffit de regarder ses pieds.
  - name: Renfoncement en coin
    clue: Un haut renfoncement, avec quelque chose de pâle au fond, semble d’équerre, mais ses flancs sont éraflés et hérissés de fils.
    trigger: Ses parois convergent, et qui s’y enfonce risque de se coincer (5–6 sur 1d6).
    effect: La victime doit réussir une sauvegarde contre la paralysie ou rester prise 1d6 tours, à moins qu’on ne l’huile ou qu’on ne l’arrache, pour ${light} dégâts. La chose pâle est une tache de peinture.
  - name: Veine d’aimant
    clue: Une veine noire court en biais au plafond, hérissée de clous et de rouille.
    trigger: Qui passe dessous en armure de métal est tiré de côté.
    effect: La victime doit réussir une sauvegarde contre la paralysie ou être plaquée contre la paroi, pour ${light} dégâts. Les boussoles apportées ici se trompent pendant 1d6 jours.
  - name: Dallage de travers
    rules-out: flooded
    built: true
    clue: Les dalles sont taillées en losange, si bien que les joints rencontrent les murs en biais.
    trigger: Qui arpente la salle suit les joints sans le vouloir.
    effect: Allongez chaque mesure de 1d3 cases, pour que la carte du groupe se chevauche. En arpentant une main sur le mur, on trouve le vrai chiffre.
  - name: Couloir dérivant
    needs: passage
    clue: Une lumière portée le long de ${way} disparaît plus tôt qu’elle ne le devrait.
    trigger: Ses parois sont taillées pour tromper qui cartographie sans cordeau.
    effect: Le cartographe doit réussir une sauvegarde contre les sorts ou décaler de 1d3 cases tout ce qui se trouve au-delà. Un fil tendu d’un bout à l’autre dévoile la ruse.
  - name: Trompe-l’œil
    tone: wry
    built: true
    clue: Une colonnade peinte s’enfonce dans un mur, et l’enduit est bosselé à hauteur de nez.
    trigger: Qui traverse la salle en courant ou en fuyant risque de la croire vraie (5–6 sur 1d6).
    effect: La victime doit réussir une sauvegarde contre les baguettes ou heurter le mur en biais, pour ${light} dégâts, et rester étourdie 1d4 rounds.
  - name: Écho vagabond
    clue: Chaque son revient par la gauche, de quelque côté qu’on se tourne.
    trigger: La voûte courbe trompe quiconque écoute ici ce qui l’attend.
    effect: Pendant 1d6 tours, attribuez chaque bruit à la mauvaise issue. En se baissant très bas, ou en se bouchant une oreille, on entend juste.
  - name: Flèches tournantes
    clue: De grosses flèches sont gravées sur des bossettes rondes, cerclées de métal brillant.
    trigger: Les bossettes pivotent dès que le lieu reste un tour sans lumière.
    effect: Elles finissent dos à la sortie, et les suivre fait perdre 1d6 tours. Les repères qu’on y trace tournent avec elles ; sur la roche nue, ils restent justes.
  - name: Angle copié
    clue: Un repère à la craie, pareil à ceux du groupe, poudroie encore sur la paroi.
    trigger: Une pellicule de cire reproduit ici toute marque tracée à ce niveau.
    effect: Sauf sauvegarde contre les sorts, le cartographe conclut qu’on a tourné en rond, et perd 1d6 tours à tout redessiner. Gratter la cire met fin au mimétisme.
  - name: Pente masquée
    rules-out: flooded
    clue: Une torche lâchée roule vivement sur un sol qui paraît plat.
    trigger: Les strates des parois penchent avec le sol, et trompent l’œil.
    effect: "En sortant, le groupe se croit un niveau plus bas : décrivez une descente de 1d6 tours. Un nain, ou un bol d’eau, sait à quoi s’en tenir."
  - name: Faux courant d’air
    clue: Un air frais, qui sent le foin, souffle d’une fissure oblique.
    trigger: Il invite à s’y glisser quiconque cherche la surface.
    effect: La fissure vrille pendant 1d6 tours, coûte ${light} dégâts d’écorchures, et ressort à ${6 ft} de son départ. Le foin est tassé dans un évent.
  - name: Rainure à rebours
    tone: grim
    clue: Une rainure fait le tour des parois à hauteur de main, noire de la graisse des doigts.
    trigger: Qui y laisse traîner la main tente une sauvegarde contre les sorts.
    effect: En cas d’échec, il la suit en rond, sûr d’avancer, et repousse toute aide pendant 1d6 tours. Certains doigts s’y sont usés jusqu’à l’os.
  - name: Un de trop
    tone: grim
    clue: Les parois se joignent de biais, et le groupe projette une ombre de trop.
    trigger: Qui compte les angles n’obtient jamais le même nombre.
    effect: Sauf sauvegarde contre les sorts, il voit pendant 1d6 tours une issue de plus à chaque salle, avec quelqu’un dedans. S’y engager fait ${light} dégâts.

trap-door:
  - name: Porte à ressort
    rules-out: flooded
    clue: Une forte porte se dresse contre la roche, sur des gonds gros comme le poignet, et aucun air ne passe dessous.
    trigger: Lever le loquet libère un grand ressort.
    effect: La porte s’ouvre à la volée sur la pierre nue, et qui l’a ouverte doit réussir une sauvegarde contre la paralysie ou subir ${heavy} dégâts. Du côté du loquet, avec une perche, on ne risque rien.
  - name: Porte tombante
    clue: Une porte de fer est encastrée dans la paroi, avec un bel anneau et pas le moindre gond.
    trigger: Tirer fort sur l’anneau la fait tomber.
    effect: Qui tire doit réussir une sauvegarde contre la paralysie ou subir ${heavy} dégâts et rester cloué au sol jusqu’à ce que deux personnes la soulèvent. Il n’y a que du roc derrière.
  - name: Poignée gluante
    tone: wry
    clue: Un gant pend tout seul à la poignée d’une étroite porte, dans la paroi.
    trigger: Saisir la poignée y colle la main.
    effect: La porte est fausse, et la victime reste prise 2d6 tours, à moins de s’arracher, pour ${light} dégâts. Le vin ou le vinaigre dissout la colle en un round.
  - name: Placard à lances
    rules-out: flooded
    clue: Face à une porte basse, la paroi opposée porte une rangée de trous éclatés.
    trigger: L’ouvrir fait partir trois lances du réduit qu’elle ferme.
    effect: Quiconque est dans l’axe doit réussir une sauvegarde contre les baguettes ou subir ${heavy} dégâts. Les lances peuvent resservir.
  - name: Porte criarde
    tone: wry
    clue: Une porte peinte sur la roche a un vrai heurtoir, en forme de visage aux joues gonflées.
    trigger: Frapper, ou gratter la peinture, réveille le visage.
    effect: Il beugle « De la visite ! » pendant 1d6 rounds et attire des monstres errants (4–6 sur 1d6). Un chiffon dans la bouche le fait taire.
  - name: Trappe de citerne
    rules-out: flooded
    clue: Une trappe ronde, dans la paroi, est calfatée de poix et perlée d’eau froide.
    trigger: Tirer son verrou lâche le réservoir qu’elle retient.
    effect: Quiconque est à moins de ${10 ft} doit réussir une sauvegarde contre les souffles ou être renversé, pour ${light} dégâts. Toutes les flammes nues s’éteignent, et l’amadou ne prend plus pendant 1d6 tours.
  - name: Porte à énigme
    tone: wry
    rules-out: flooded
    clue: "Une porte de bronze, roussie autour de la poignée, annonce dans la roche : « Nourris-moi, je vis ; abreuve-moi, je meurs »."
    trigger: La toucher sans avoir dit « le feu » la déclenche.
    effect: Un jet de flamme inflige ${heavy} dégâts, ou la moitié avec une sauvegarde contre les souffles. La bonne réponse l’ouvre sur une paroi nue où est gravé « Bravo ».
  - name: Porte à judas
    clue: Une porte de planches est chevillée à plat sur la paroi, avec un judas cerné de poussière jaune.
    trigger: Faire glisser le volet du judas actionne un petit soufflet.
    effect: Qui regarde doit réussir une sauvegarde contre le poison ou être aveugle 2d6 tours, ou un seul si on lui rince les yeux. La porte ne s’ouvre pas.
  - name: Loquet à sens unique
    needs: door
    clue: De ce côté, la poignée de ${way} brille d’usure, et un fort ressort est fixé au-dessus.
    trigger: Dès que quelqu’un est passé, elle claque et se verrouille derrière lui.
    effect: Elle reste verrouillée 2d6 tours, et qui se tient dans l’embrasure doit réussir une sauvegarde contre la paralysie ou subir ${light} dégâts. Décrocher le ressort la désarme.
  - name: Linteau à couperet
    rules-out: flooded
    needs: door
    clue: Une entaille droite et profonde barre le seuil de ${way}.
    trigger: La forcer, au lieu de la soulever un peu par la poignée, peut décrocher une lame (5–6 sur 1d6).
    effect: Le premier à passer doit réussir une sauvegarde contre les baguettes ou subir ${heavy} dégâts. La lame remonte d’elle-même en un tour.
  - name: Porte courtoise
    tone: wry
    needs: door
    clue: Les mots « La politesse ne coûte rien » sont gravés au-dessus de ${way}, couverte de traces de bottes.
    trigger: Tout coup de pied ou d’épaule est rendu.
    effect: Le malappris doit réussir une sauvegarde contre les sorts ou être projeté à ${10 ft}, pour ${light} dégâts. Elle s’ouvre à qui dit « s’il vous plaît ».
  - name: Porte trompeuse
    needs: door
    leads: level
    clue: L’air qui passe par la serrure de ${way} change sans cesse d’odeur.
    trigger: Chaque fois qu’on l’ouvre, elle peut donner au mauvais endroit (5–6 sur 1d6).
    effect: Pendant 1d6 rounds, qui la franchit arrive dans la salle ${to}, sans porte derrière soi. La refermer et frapper deux coups rétablit le vrai passage.
  - name: Porte à sable
    clue: Du sable fin fuit par la serrure d’une porte qui bombe dans la paroi.
    trigger: Tourner la poignée la fait éclater.
    effect: Une charretée ensevelit l’imprudent (${light} dégâts) et étouffe toute lampe à ${10 ft}. Derrière, il n’y a que la trémie. Percer le panneau la vide en trois tours.
  - name: Loquet à poignet
    clue: Une porte de planches a un trou rond en guise de poignée, et une tache dessous.
    trigger: Y passer la main fait tomber un collier lesté.
    effect: Il fait ${light} dégâts et retient le bras jusqu’à ce qu’on chasse les gonds, à grand bruit. Un bâton coudé lève le loquet, sur un placard poussiéreux.
  - name: Porte aux frelons
    clue: Une croûte de papier gris scelle les bords d’une petite porte qui bourdonne.
    trigger: L’ouvrir déchire le nid en deux.
    effect: Tous sont piqués à ${10 ft} à la ronde, pour ${light} dégâts, puis de nouveau s’ils ne fuient ni n’enfument. Il n’y a rien d’autre dedans.
  - name: Porte de l’écouteur
    tone: grim
    clue: Une porte est plaquée contre la roche. Derrière, tout bas, une voix demande de l’aide.
    trigger: Coller l’oreille au bois enfonce une plaque.
    effect: Sauf sauvegarde contre les baguettes, une alêne jaillit, fait ${heavy} dégâts et rend cette oreille sourde. La voix est de l’air dans une anche, et continue de supplier.
  - name: Porte du logis
    tone: grim
    clue: Une porte de chaumière s’ouvre dans la paroi, une lueur de feu au seuil. Un membre du groupe la connaît bien.
    trigger: S’il touche le loquet, il tente une sauvegarde contre les sorts.
    effect: En cas d’échec, il entre dans la roche jusqu’à l’épaule. L’en arracher fait ${heavy} dégâts, et il supplie qu’on le lâche.

trap-pit:
  - name: Dalle à charnière
    rules-out: flooded
    clue: Un carré de sol, curieusement net de gravier, sonne creux sous la perche.
    trigger: Il peut s’ouvrir sous chaque personne qui passe (5–6 sur 1d6).
    effect: La victime tombe dans une fosse profonde de ${pit}, pour ${fall} dégâts. Le couvercle reste ensuite pendant.
  - name: Couvercle claquant
    rules-out: flooded
    clue: Un bout de corde dépasse d’une fente du sol, fine comme un cheveu.
    trigger: Le couvercle peut s’ouvrir sous quiconque passe (5–6 sur 1d6).
    effect: La victime tombe dans une fosse profonde de ${pit}, pour ${fall} dégâts, et le couvercle se verrouille sur elle. Le soulever demande une barre de fer et 1d6 tours.
  - name: Fosse à pieux
    rules-out: flooded
    clue: Une partie du sol s’affaisse un peu, et un coin de toile à sac perce sous la terre.
    trigger: La couverture peut céder sous un marcheur (5–6 sur 1d6).
    effect: La fosse est profonde de ${pit}, et la chute inflige ${fall} dégâts. La victime doit en outre réussir une sauvegarde contre la paralysie ou tomber sur des pieux, pour ${light} de plus.
  - name: Puits de noyade
    rules-out: flooded
    clue: L’humidité cerne un pan du sol, et un coup de talon fait clapoter de l’eau au-dessous.
    trigger: Le pan peut basculer sous quiconque passe (5–6 sur 1d6).
    effect: L’eau est à ${pit} de profondeur, et réduit de moitié les ${fall} dégâts. Une victime en armure de métal doit réussir à chaque round une sauvegarde contre la paralysie ou couler, et se noie en 1d4+1 rounds.
  - name: Seconde fosse
    rules-out: [flooded, small]
    clue: Une étroite tranchée s’ouvre bien en vue, et le sol engageant qui la suit ne porte aucune trace.
    trigger: Qui saute la tranchée, profonde jusqu’au genou, retombe sur un couvercle caché.
    effect: La vraie fosse est profonde de ${pit}, et le sauteur subit ${fall} dégâts sans sauvegarde. Descendre dans la tranchée et ressortir de côté est sans danger.
  - name: Croûte pourrie
    rules-out: flooded
    clue: De fines fissures étoilent le milieu du sol, et du sable s’y écoule.
    trigger: La croûte peut céder sous chaque personne (5–6 sur 1d6, ou 3–6 avec une lourde charge).
    effect: La victime tombe dans une cavité profonde de ${pit}, pour ${fall} dégâts. Ses voisins doivent réussir une sauvegarde contre la paralysie ou la suivre.
  - name: Fosse d’air vicié
    rules-out: flooded
    clue: Des scarabées morts bordent un joint du sol, et une flamme baisse quand on l’en approche.
    trigger: Un couvercle peut basculer sous quiconque passe (5–6 sur 1d6).
    effect: La fosse, profonde de ${pit} (${fall} dégâts), est pleine d’air vicié. Au fond, il faut réussir une sauvegarde contre le poison ou s’évanouir, pour ne revenir à soi que 1d6 rounds après en avoir été tiré.
  - name: Fosse à goudron
    rules-out: flooded
    clue: Des traces de mains noires entourent un pan du sol, qui sent le chantier naval.
    trigger: Son mince couvercle peut se fendre sous un marcheur (5–6 sur 1d6).
    effect: La victime subit ${fall} dégâts dans une fosse profonde de ${pit}, et reste engluée 1d6 tours. Une flamme lâchée embrase le goudron pour ${heavy} dégâts, ou la moitié avec une sauvegarde contre les souffles.
  - name: Oubliette
    rules-out: flooded
    built: true
    clue: Une dalle ronde se trouve parmi les carrées, avec un pivot de chaque côté.
    trigger: Elle peut tourner sous quiconque y marche (5–6 sur 1d6).
    effect: La victime subit ${fall} dégâts dans un cachot en forme de bouteille, profond de ${pit}, aux parois impossibles à gravir. Un piton près d’un pivot bloque la dalle.
  - name: Seuil à trappe
    rules-out: flooded
    needs: door
    built: true
    clue: Devant ${way}, la dalle est deux fois plus grande que les autres, et une tringle y descend du loquet.
    trigger: Manœuvrer le loquet en se tenant sur la dalle peut la faire tomber (5–6 sur 1d6).
    effect: Qui ouvre doit réussir une sauvegarde contre la paralysie pour se pendre à la poignée, ou tomber dans une fosse profonde de ${pit}, pour ${fall} dégâts.
  - name: Fosse à grelots
    rules-out: flooded
    needs: passage
    clue: Un léger tintement monte du sol à l’entrée de ${way}.
    trigger: Une claie d’osier peut s’effondrer sous un marcheur (5–6 sur 1d6).
    effect: La victime tombe à travers des chapelets de grelots dans une fosse profonde de ${pit}, et subit ${fall} dégâts. Le vacarme attire des monstres errants (4–6 sur 1d6).
  - name: Douve cachée
    rules-out: flooded
    treasure: true
    clue: Autour du trésor, le sol est une toile peinte, qui frémit aux courants d’air.
    trigger: Qui marche jusqu’au trésor risque de passer au travers (3–6 sur 1d6).
    effect: La fosse en anneau est profonde de ${pit}, et la chute inflige ${fall} dégâts. Une fois découverte, elle se franchit sur une planche de ${6 ft}.
  - name: Puits noyé
    needs: flooded
    clue: Un pan d’eau est plus sombre que le reste, et rien n’y flotte.
    trigger: Qui patauge sans sonder à la perche peut en manquer le bord (5–6 sur 1d6).
    effect: Le trou descend à ${pit}. En armure de métal, on coule à pic, pour ${light} dégâts par round, jusqu’à être hissé ou défait de son fer.
  - name: Grille aspirante
    needs: flooded
    clue: L’écume tourne lentement sur l’eau, autour d’une fossette.
    trigger: Dessous, une grille pourrie peut rompre sous le pied (5–6 sur 1d6).
    effect: La bonde happe la victime jusqu’à la poitrine, pour ${light} dégâts par round. Deux amis l’en arrachent ; un manteau tassé dans le trou coupe l’aspiration.
  - name: Pieux immergés
    needs: flooded
    clue: Une ligne de petites rides reste fixe sur l’eau, comme sur des épines.
    trigger: Une tranchée de perches aiguisées peut prendre qui passe à gué (5–6 sur 1d6).
    effect: Elles font ${heavy} dégâts, moitié avec une sauvegarde contre la paralysie, et la plaie s’envenime si on ne la lave au vin. Un nageur passe au-dessus.
  - name: Puits à clapet
    tone: grim
    needs: flooded
    clue: Quelques bulles montent en cercle, autour d’un chapeau qui flotte.
    trigger: Un couvercle immergé peut basculer sous le pied (5–6 sur 1d6), puis se refermer.
    effect: La victime est dessous, avec le maître du chapeau, et subit ${light} dégâts par round. Il ne s’ouvre que si l’on pèse sur le bord opposé.
  - name: Fosse à cendre
    rules-out: flooded
    clue: Un pan du sol est une fine poudre grise, où un caillou disparaît sans bruit.
    trigger: Elle peut engloutir un marcheur (5–6 sur 1d6).
    effect: La cendre, sur ${pit}, amortit la chute mais étouffe, pour ${light} dégâts par round. Se débattre enfonce ; rester immobile laisse aux amis le temps de tendre une perche.
  - name: Fosse en coin
    rules-out: flooded
    clue: Deux longues dalles se joignent sur un lambeau de manteau pincé.
    trigger: Elles peuvent se replier sous qui chevauche le joint (5–6 sur 1d6).
    effect: Le puits se resserre en entonnoir. Après ${pit} de chute et ${fall} dégâts, la victime est coincée, et ne sort que graissée ou sans armure.
  - name: Fosse muette
    tone: grim
    rules-out: flooded
    clue: Des touffes de laine dépassent autour d’un carré de sol.
    trigger: Il peut s’ouvrir sans bruit sous le dernier de la file (5–6 sur 1d6), puis se refermer.
    effect: La chute, de ${pit}, fait ${fall} dégâts. Le puits est doublé de toisons, et nul cri n’en sort. Ne le dites aux autres que s’ils se retournent.

trap-illusion:
  - name: Sol fantôme
    rules-out: flooded
    clue: Les gouttes du plafond traversent une partie du sol sans éclabousser.
    trigger: Qui traverse la salle risque d’y poser le pied (5–6 sur 1d6).
    effect: La victime tombe dans une fosse profonde de ${pit}, pour ${fall} dégâts, et disparaît à la vue. Une perche en trouve aisément les bords.
  - name: Banquet du gueux
    rules-out: flooded
    clue: Une oie rôtie et des pains chauds fument sur une nappe, sans aucune odeur.
    trigger: Qui en prend une bouchée mange en réalité de la moisissure.
    effect: Le mangeur doit réussir une sauvegarde contre le poison ou subir ${light} dégâts et vomir pendant 1d6 tours. Une pincée de sel montre le repas tel qu’il est.
  - name: Prisonnier enchaîné
    rules-out: flooded
    clue: Un homme en haillons, enchaîné, réclame de l’eau avec toujours les mêmes mots, et n’a pas d’ombre.
    trigger: Toucher à ses chaînes, c’est mettre la main dans un vrai piège à ressort.
    effect: Le sauveteur doit réussir une sauvegarde contre les baguettes ou subir ${heavy} dégâts. L’image s’efface pendant 1d6 tours, puis recommence.
  - name: Feu froid
    rules-out: [flooded, small]
    clue: Un rideau de flammes ronfle en travers de la salle, mais la pierre au-dessus n’a pas de suie.
    trigger: Les flammes blessent qui les touche en y croyant.
    effect: La victime doit réussir une sauvegarde contre les sorts ou subir ${heavy} dégâts, qui disparaissent au bout d’un tour et ne peuvent causer qu’un évanouissement. Les yeux fermés, on passe sans mal.
  - name: Faux éboulement
    clue: De grandes lézardes béent au plafond et ruissellent d’une poussière qui ne se dépose pas.
    trigger: Tout mot plus haut qu’un murmure fait crouler la voûte, en apparence.
    effect: Chacun doit réussir une sauvegarde contre les sorts ou rester cloué 1d6 tours sous des rochers imaginaires. Une gifle de quelqu’un qui a réussi donne droit à un nouvel essai.
  - name: Visages d’emprunt
    clue: Un pan de paroi poli reflète chacun avec la tête d’un autre.
    trigger: S’y regarder un round entier fixe le sortilège.
    effect: Qui s’y mire doit réussir une sauvegarde contre les sorts ou prendre ses amis pour des inconnus en armes pendant 1d6 rounds, et agir en conséquence. Couvrir le pan y met fin.
  - name: Verger ensoleillé
    clue: Une brèche de la paroi montre un verger à midi, dont aucune lumière ne tombe sur le sol.
    trigger: Entrer dans la brèche, c’est marcher sur un râtelier de pointes cachées.
    effect: La victime subit ${light} dégâts, ou ${heavy} si elle court, réduits de moitié par une sauvegarde contre les sorts. Un caillou lancé rebondit sur le ciel.
  - name: Source accueillante
    rules-out: flooded
    clue: Une eau claire bouillonne sans bruit dans un creux de la paroi, et la roche est rongée au-dessous.
    trigger: Qui boit ou y trempe la main rencontre la soude qui s’y trouve en réalité.
    effect: La victime subit ${light} dégâts et, si elle a bu, doit réussir une sauvegarde contre le poison ou perdre la parole pendant 1d6 heures. Le vinaigre ou le vin réduit les deux de moitié.
  - name: Gouffre béant
    rules-out: [flooded, small]
    clue: Un gouffre fend le sol d’une paroi à l’autre, mais un scarabée marche sur le vide.
    trigger: Qui le saute heurte une vraie barre de fer, cachée à hauteur de tête.
    effect: Le sauteur doit réussir une sauvegarde contre les baguettes ou subir ${light} dégâts et rester étourdi 1d4 rounds. En rampant, on traverse sans aucun danger.
  - name: Lit de plume
    tone: wry
    rules-out: flooded
    clue: Des édredons blancs et propres s’entassent dans un renfoncement, et ne se creusent pas quand on y jette un objet.
    trigger: S’y asseoir ou s’y coucher crève les vesses-de-loup qu’ils déguisent.
    effect: Tous ceux qui sont à moins de ${10 ft} doivent réussir une sauvegarde contre le poison ou dormir 2d6 tours en ronflant très fort. L’eau froide les réveille.
  - name: Passage muré
    built: true
    needs: passage
    clue: Des briques neuves ferment ${way}, et pourtant un courant d’air les traverse.
    trigger: Qui fonce dessus ou y abat un outil ne rencontre rien.
    effect: La victime doit réussir une sauvegarde contre la paralysie ou basculer sur des chausse-trapes, pour ${light} dégâts. En passant lentement, les pieds traînants, on ne se blesse pas.
  - name: Trésor leurre
    rules-out: flooded
    treasure: true
    clue: Le trésor brille assez pour se voir sans lampe, et un terne tas de pierres gît à côté.
    trigger: Empoigner ce qui brille, c’est refermer la main sur des braises.
    effect: La victime subit ${light} dégâts et doit réussir une sauvegarde contre les sorts, ou refuser de lâcher et en subir autant au round suivant. Les pierres sont le vrai trésor, et le montrent dès qu’on les déplace.
  - name: Lanterne amie
    clue: Dans un renfoncement, une silhouette à capuchon lève une lanterne et fait signe. Sa lumière ne jette pas d’ombre.
    trigger: Qui s’avance rencontre un fil tendu à hauteur de gorge.
    effect: Il fait ${light} dégâts, ou ${heavy} en courant. La silhouette continue ses signes ; on l’éteint en couvrant un cristal de la voûte.
  - name: Sous la peau
    tone: grim
    clue: Des larves pâles tombent de la voûte, sans bruit ni trace.
    trigger: Qui passe dessous et rate sa sauvegarde contre les sorts en voit une s’enfoncer dans son bras.
    effect: Elle semble ramper vers le cœur pendant 1d6 rounds. Elle n’existe pas, mais l’extraire au couteau fait ${heavy} dégâts.
  - name: Fausse crue
    clue: De l’eau jaillit d’une haute fissure, sans mouiller ce qu’elle frappe.
    trigger: Dès qu’on en parle, elle semble emplir le lieu en trois rounds.
    effect: Qui rate sa sauvegarde contre les sorts lâche son équipement pour nager, et s’évanouit 1d4 tours une fois submergé. Une flamme continue d’y brûler.

trap-sinking-room:
  - name: Chambre de chasse
    rules-out: flooded
    leads: level
    clue: Une ligne de crue fait le tour des parois au-dessus des têtes, et un joint partage le sol en deux.
    trigger: Un poids sur le joint peut ouvrir des vannes cachées (5–6 sur 1d6).
    effect: L’eau jaillit et le sol s’ouvre, emportant dans la salle ${to}, avec ${light} dégâts, tous ceux qui ratent une sauvegarde contre les souffles. Puis le joint se referme, et les réservoirs mettent un jour à se remplir.
  - name: Monte-charge oblique
    rules-out: [flooded, small]
    built: true
    leads: level
    clue: Le sol tangue comme une barque à l’amarre, et des chaînes tintent quelque part dessous.
    trigger: Trois personnes ou plus au milieu desserrent le frein.
    effect: Le milieu s’enfonce, roule 1d6 tours dans le noir et hisse ses passagers dans la salle ${to}, qu’ils prendront sans doute pour un niveau plus profond. Il les y verse et revient à vide.
  - name: Sable avide
    rules-out: flooded
    leads: level
    clue: Un disque de sable lisse emplit un creux du sol, d’où dépasse le haut d’un casque.
    trigger: Qui marche sur le sable risque de le faire s’écouler (5–6 sur 1d6).
    effect: Tous ceux qui sont dessus doivent réussir une sauvegarde contre la paralysie ou être aspirés, puis recrachés dans la salle ${to} après 1d6 rounds, avec ${light} dégâts. Une corde lancée au premier round les sauve.
  - name: Pierre molle
    rules-out: flooded
    leads: level
    clue: Des empreintes s’enfoncent ici dans la roche pleine, et chaque piste finit par une fossette.
    trigger: Rester immobile un round entier ramollit le sol.
    effect: La victime doit réussir une sauvegarde contre les sorts ou s’y enfoncer, pour émerger du sol de la salle ${to} 1d6 tours plus tard. Qui remue les pieds ne risque rien.
  - name: Sol descendant
    rules-out: flooded
    built: true
    leads: below
    clue: Des éraflures verticales rayent toutes les parois, et un jour d’un doigt fait le tour du sol.
    trigger: Le poids de quatre personnes peut le faire descendre (5–6 sur 1d6).
    effect: Qui rate une sauvegarde contre la paralysie pour sauter à l’écart est descendu en 1d6 rounds dans la salle ${to}, et versé là. Le sol remonte aussitôt, sans qu’on puisse le rappeler.
  - name: Entonnoir
    rules-out: flooded
    leads: below
    clue: Le sol est usé en spirale autour d’une bonde de pierre munie d’un anneau.
    trigger: Tirer l’anneau fait tomber un torrent du plafond.
    effect: Qui n’est ni encordé ni agrippé doit réussir une sauvegarde contre les souffles ou être entraîné par le tourbillon dans la salle ${to}, en subissant ${light} dégâts. La bonde se remet en place derrière lui.
  - name: Descente en cage
    rules-out: flooded
    leads: below
    built: true
    clue: Des dents de fer pointent d’une fente qui fait le tour du plafond, et toute la salle vibre sous les pieds.
    trigger: Une plaque de laiton peut s’enfoncer sous un marcheur (5–6 sur 1d6).
    effect: Des barreaux tombent de tous côtés, et la cage descend pendant 1d6 tours avant de verser tout le monde dans la salle ${to}. Soulever la plaque au premier round inverse le mouvement.
  - name: Trésor contrepoids
    rules-out: flooded
    leads: level
    treasure: true
    clue: Le trésor est arrimé à une chaîne tendue qui se perd dans le plafond, et le sol frémit tout autour.
    trigger: Détacher le trésor fait tomber cette partie du sol.
    effect: Tous ceux qui sont à moins de ${10 ft} doivent réussir une sauvegarde contre la paralysie ou être emportés dans la salle ${to}, où ils arrivent avec ${light} dégâts. Le trésor reste sur place, sauf si quelqu’un le tenait.

trap-teleport:
  - name: Main rouge
    rules-out: flooded
    leads: level
    clue: Une empreinte de main rouge luit, humide, sur la paroi, et les pas qui y mènent n’en reviennent pas.
    trigger: Poser la main sur l’empreinte l’active.
    effect: La victime doit réussir une sauvegarde contre les sorts ou disparaître vers la salle ${to}, où elle arrive étourdie, à −2 pour toucher pendant 1d6 rounds. Qui la tient part avec elle.
  - name: Cercle balayé
    rules-out: flooded
    leads: level
    clue: Un cercle parfait est vierge de toute saleté ; à son bord gît une moitié de bâton, tranchée net.
    trigger: Qui traverse la salle risque d’y entrer (5–6 sur 1d6).
    effect: Le cercle le dépose dans la salle ${to}, à moins qu’il ne réussisse une sauvegarde contre les sorts. Il reste ensuite inerte 1d6 tours, si bien que nul ne peut suivre aussitôt.
  - name: Miroir noir
    leads: level
    clue: Une plaque de verre noir, scellée dans la paroi, reflète une autre salle.
    trigger: Qui touche le verre y est aspiré.
    effect: La victime doit réussir une sauvegarde contre les sorts ou culbuter dans la salle ${to}, en subissant ${light} dégâts de froid. Ses amis la voient dans le verre pendant 1d6 rounds, mais n’entendent rien.
  - name: Mot d’adieu
    tone: wry
    leads: level
    clue: Un long mot est taillé dans la roche ; dessous, on a écrit à la craie « Ne pas lire à voix hau ».
    trigger: Prononcer le mot emporte celui qui parle et tous ceux qui sont à moins de ${5 ft}.
    effect: Chacun doit réussir une sauvegarde contre les sorts ou paraître dans la salle ${to}, avec un fracas qui l’assourdit 1d6 tours et attire des monstres errants (5–6 sur 1d6). Là-bas, le mot ne fait rien.
  - name: Crâne ricanant
    leads: below
    clue: Sur une corniche, un crâne porte au front une flèche vers le bas, et de l’équipement gît tout autour.
    trigger: Qui ramasse le crâne est expédié au loin.
    effect: La victime doit réussir une sauvegarde contre les sorts ou paraître dans la salle ${to}, en laissant le crâne et tout ce qu’elle avait en main. Il agit de nouveau après 1d6 rounds.
  - name: Brume plongeante
    rules-out: flooded
    leads: below
    clue: Une colonne de brume bleue coule du plafond au sol sans s’étaler, et les phalènes qui y entrent n’en sortent pas.
    trigger: La colonne se promène, et peut frôler quiconque traverse (5–6 sur 1d6).
    effect: La victime doit réussir une sauvegarde contre les sorts ou tomber des airs dans la salle ${to}, pour ${light} dégâts. Agiter une cape tient la brume à distance.
  - name: Voleur de bagages
    tone: wry
    rules-out: flooded
    leads: level
    clue: Des empreintes de pieds nus entourent un clou de cuivre planté dans le sol, avec les mots « Voyagez léger ».
    trigger: Qui traverse risque de marcher sur le clou (5–6 sur 1d6).
    effect: La victime doit réussir une sauvegarde contre les sorts ou voir ses bottes, son sac et 1d4 autres effets filer dans la salle ${to}, où ils l’attendent bien empilés.
  - name: Congé du voleur
    leads: level
    treasure: true
    clue: Un mince trait de lumière violette cerne le trésor, et hérisse les poils de tout bras qui s’en approche.
    trigger: Toute chair vivante qui franchit le trait le déclenche.
    effect: La victime doit réussir une sauvegarde contre les sorts ou être jetée dans la salle ${to}, les mains vides et sans voix pour 1d6 tours. Un crochet ou une perche passe sans danger.

trap-deadly:
  - name: Aiguilles empoisonnées
    clue: De minuscules pointes brillent sous le bord du trésor, enduites d’une gomme brune.
    trigger: Le soulever à mains nues ou en gants minces en enfonce une.
    effect: La victime doit réussir une sauvegarde contre le poison ou mourir en 1d6 tours, et subit ${light} dégâts même en cas de réussite. Des pinces ou des gantelets déjouent les aiguilles.
  - name: Gaz suffocant
    rules-out: flooded
    clue: Des mouches mortes cernent le trésor, et le col d’une fiole dépasse de dessous.
    trigger: Déplacer le trésor casse la fiole.
    effect: Un gaz vert se répand à ${10 ft} à la ronde pendant 1d6 rounds, et tous ceux qui s’y trouvent doivent réussir une sauvegarde contre le poison ou subir ${heavy} dégâts. Une main sûre peut d’abord retirer la fiole.
  - name: Lame de faux
    clue: Une longue fente court sur la paroi près du trésor, à la hauteur d’une nuque penchée.
    trigger: Un fil noué au trésor libère la lame quand on le tire.
    effect: Qui se tient au-dessus doit réussir une sauvegarde contre les baguettes ou subir ${heavy} dégâts. La lame passe au-dessus de quelqu’un à plat ventre.
  - name: Bloc suspendu
    rules-out: flooded
    clue: Un carré se dessine au plafond au-dessus du trésor, et le sol est tout craquelé alentour.
    trigger: Alléger l’endroit où repose le trésor tire une goupille.
    effect: Tous ceux qui sont à moins de ${5 ft} doivent réussir une sauvegarde contre la paralysie ou subir ${heavy} dégâts, et dégager le trésor prend 1d6 tours. Y substituer un poids égal retient la goupille.
  - name: Volée de fléchettes
    rules-out: flooded
    clue: Derrière le trésor, la paroi est percée de dizaines de trous bouchés à la cire.
    trigger: Une plaque, devant le trésor, peut s’enfoncer sous le pied (5–6 sur 1d6).
    effect: Quiconque est dans l’axe doit réussir une sauvegarde contre les baguettes ou subir ${light} dégâts, puis une autre contre le poison ou en subir autant. Un bouclier calé devant les trous arrête tout.
  - name: Jet de feu
    rules-out: flooded
    clue: Un éventail de suie part d’une buse près du trésor, et cela empeste l’huile de lampe.
    trigger: Déplacer le trésor ouvre une valve et bat un silex.
    effect: Tous ceux qui sont à moins de ${10 ft} subissent ${heavy} dégâts, ou la moitié avec une sauvegarde contre les souffles. Il suffit de boucher la buse ou de mouiller le silex.
  - name: Arbalète cachée
    clue: Un crin va du trésor à une fissure sombre, où une pointe d’acier accroche la lumière.
    trigger: Tirer ou couper le crin fait partir le carreau.
    effect: La personne la plus proche doit réussir une sauvegarde contre les baguettes ou subir ${heavy} dégâts. En passant le bras de côté, on peut d’abord retirer le carreau.
  - name: Vernis venimeux
    rules-out: flooded
    clue: Le trésor a un reflet huileux, et une souris morte gît le museau contre lui.
    trigger: Le toucher à main nue fait pénétrer le poison.
    effect: La victime doit réussir une sauvegarde contre le poison ou subir ${heavy} dégâts et perdre l’usage de cette main pendant 1d6 heures. Du vin, ou un tour à frotter au sable, ôte le vernis.
  - name: Mâchoires d’acier
    rules-out: flooded
    clue: Un anneau de gravier meuble entoure le trésor, et une dent rouillée en dépasse.
    trigger: Qui s’avance vers le trésor risque de marcher sur la palette (5–6 sur 1d6).
    effect: La victime doit réussir une sauvegarde contre la paralysie ou subir ${heavy} dégâts et rester prise jusqu’à ce que deux personnes écartent les mâchoires. Une perche les déclenche, et finit coupée en deux.
  - name: Fil à foudre
    rules-out: flooded
    clue: Un fil de cuivre s’enroule autour du trésor et plonge dans une jarre qui bourdonne.
    trigger: Toucher le trésor de la peau ou d’un métal fait jaillir l’étincelle.
    effect: La victime subit ${heavy} dégâts, ou la moitié avec une sauvegarde contre les baguettes si elle n’est pas en armure de métal. Une chaîne ou un piton lancé décharge la jarre pour 1d6 tours.
  - name: Vessie d’acide
    rules-out: flooded
    clue: Quelque chose de gonflé pend dans l’ombre au-dessus du trésor, et la pierre est grêlée de petits trous au-dessous.
    trigger: Une cordelette, sous le trésor, déchire la vessie dès qu’on soulève quoi que ce soit.
    effect: Qui est dessous doit réussir une sauvegarde contre les souffles ou subir ${heavy} dégâts et voir son armure se dégrader d’un point. Un bouclier tenu sur la tête prend tout à sa place, et il est perdu.
  - name: Lances jaillissantes
    rules-out: flooded
    clue: Des trous larges d’un doigt percent le sol tout autour du trésor, et l’un d’eux retient un bout de semelle.
    trigger: Les lances jaillissent un round après qu’on a touché au trésor, annoncées par un fort déclic.
    effect: Qui est encore à moins de ${5 ft} doit réussir une sauvegarde contre la paralysie ou subir ${heavy} dégâts. Elles restent dressées 1d6 tours, et mettent en cage ce qui reste.
  - name: Branche bandée
    clue: Une poutre d’if est tenue courbée près du trésor par une seule boucle de boyau.
    trigger: La boucle, liée au trésor, glisse quand on le soulève.
    effect: Hérissée de clous, la poutre fouette pour ${heavy} dégâts, sauf sauvegarde contre les baguettes. On peut d’abord l’encorder.
  - name: Cisaille à doigts
    tone: grim
    clue: De petits os, tous pareils, forment un tas bien net sous le trésor.
    trigger: Les doigts glissés dessous passent entre deux lames.
    effect: Elles se ferment pour ${heavy} dégâts, et prennent 1d3 doigts à qui rate sa sauvegarde contre les baguettes. Soulever à la corde est sans danger.
