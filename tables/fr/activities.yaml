activity-folk-alone:
  - qui recoud une bretelle de sac, et n’a plus de fil
  - qui appelle un compagnon, un peu moins fort à chaque fois
  - qui tourne et retourne un croquis de carte
  - qui bande une entorse avec un pan de cape
  - qui fait frire des champignons, avec un doute sur l’un d’eux
  - qui grave le nom d’un parent sur une stèle
  - qui répète des excuses à sa famille
  - qui dort derrière un fil à grelots
  - qui vide son sac à la recherche d’un briquet
  - qui fête son anniversaire en solitaire, et accueillerait n’importe qui

activity-folk-group:
  - qui se disputent une carte que personne ne tient dans le même sens
  - qui partagent le dernier pain à la ficelle
  - qui chantent un canon, trop fort pour entendre venir
  - en pleine veillée funèbre, où tout étranger doit porter une santé
  - qui arpentent une concession et la bornent de piquets
  - qui refont tous les sacs pour savoir qui a le briquet
  - qui votent sur le retour au pays, et sont encore à égalité
  - qui soignent un compagnon fiévreux, à court de remèdes
  - qui remontent un arbre généalogique pour trancher un point d’aînesse
  - qui reprisent leurs capes, les armes en faisceau juste hors de portée
  - qui tendent l’oreille en se faisant signe de se taire
  - qui tentent d’épisser une corde manifestement coupée
  - qui mijotent un ragoût auquel il ne manque que du sel
  - qui tirent à la courte paille qui partira en éclaireur
  - qui ne s’adressent plus la parole, et ont besoin d’un intermédiaire
  - qui laissent un message à des parents attendus depuis des jours
  - qui échangent des devinettes, avec un gage pour le perdant
  - qui rédigent une plainte en règle contre les voisins
  - qui veillent sur une lampe presque à sec
  - qui s’exercent à la retraite en se marchant sur les talons
  - qui se passent un vieux bout d’écrit et en contestent le sens
  - qui attendent un guide, et croiront volontiers que le voici

activity-warband-alone:
  - qui dort en faction, en appui sur sa lance
  - qui mange ce qu’il fallait partager
  - qui travaille un cri de guerre, lequel laisse encore à désirer
  - qui tire sur un casque volé qui ne veut plus s’ôter
  - qui récure une pile de marmites, en punition
  - qui marmonne sans fin un message pour ne pas l’oublier
  - qui fait son sac pour déserter, et sursaute au moindre bruit
  - qui se peint une blessure de guerre au jus de baies
  - qui tient sa mâchoire enflée en lorgnant une tenaille
  - qui attend la relève, due depuis deux jours

activity-warband-group:
  - qui se querellent pour savoir à qui c’est de monter la garde
  - qui jouent aux osselets un couteau de prise
  - qui luttent pour le rang, tous les yeux sur le combat
  - qui conviennent d’une histoire pour expliquer la perte d’un étendard
  - qui se peignent le visage avant un raid
  - qui imitent à tour de rôle un chef détesté
  - qui font rôtir quelque chose qui a trop de pattes
  - qui instruisent le procès d’une saucisse disparue
  - qui font mal l’exercice, sur un décompte sans cesse repris
  - qui cuvent un festin, sentinelles comprises
  - qui se penchent sur des ordres écrits que personne ne sait lire
  - qui comparent leurs cicatrices et mentent sur leur origine
  - qui se défient de boire à une cruche sans étiquette
  - en embuscade, face au mauvais côté
  - qui braillent une chanson sur le sort des derniers intrus
  - qui consultent des entrailles, et recommencent pour avoir une meilleure réponse
  - qui se chamaillent pour une poêle de prise
  - qui se pansent après une raclée, et cherchent un coupable
  - qui tentent d’arracher une dent à l’un des leurs, lequel a changé d’avis
  - qui répètent une reddition conclue à coups de couteau
  - qui attendent un émissaire que personne n’a jamais vu
  - qui se grattent en s’accusant de s’être passé des poux

activity-outlaws-alone:
  - qui teint une chevelure figurant sur trop d’avis de recherche
  - qui essaie des dés pipés, et perd quand même
  - qui peine sur l’orthographe d’une demande de rançon
  - qui lime un reste de fer à sa cheville
  - qui cuve son vin, ses bottes pour oreiller
  - qui recoud une entaille en jurant tout bas
  - qui essaie des menaces sur différents tons
  - qui attend un complice, et flaire de plus en plus la trahison
  - qui relit pour la dixième fois une lettre du pays
  - qui fait la cuisine pour une bande qui ne rentre pas

activity-outlaws-group:
  - qui jouent aux cartes avec un jeu à six as
  - qui préparent un vol avec des cailloux et un navet
  - qui se disputent les parts d’un coup encore à faire
  - qui se passent un avis de recherche et contestent la ressemblance
  - qui essaient des robes de pèlerin pour se déguiser
  - qui maugréent sur leur solde en retard, et écouteraient une offre
  - qui lancent des couteaux sur un portrait du prévôt
  - qui fouillent tous les sacs pour démasquer un mouchard
  - qui boivent à un ami pendu
  - qui votent le prochain coup, avec des dagues pour bulletins
  - qui font bouillir une ceinture dans l’espoir d’une soupe
  - qui ajoutent des couplets à une ballade à leur gloire
  - qui jouent au bras de fer la seule couverture sèche
  - qui font prêter serment à une recrue prise de doutes
  - qui se coupent les cheveux à l’épée
  - qui noircissent leurs lames à la suie de chandelle
  - qui attendent un acheteur, sans bien savoir le mot de passe
  - qui remettent un bras cassé au jugé
  - qui se racontent des histoires de revenants, les nerfs à vif
  - qui débattent de qui pourrait sans risque demander sa grâce
  - qui somnolent tandis qu’on lit tout haut un journal intime volé
  - qui se rejettent la faute du mauvais tournant

activity-cult-alone:
  - qui psalmodie les yeux fermés, et reprend au début à chaque interruption
  - qui trace un signe sacré à la craie, avec un trait de travers
  - qui rompt le jeûne avec une hâte coupable
  - qui prêche dans le vide, pour s’exercer
  - face contre terre, à implorer un signe
  - qui a fait vœu de silence, et a quelque chose d’urgent à dire
  - qui abrite une flamme sacrée arrivée au bout de sa mèche
  - qui égrène une corde à prières et en perd le compte
  - qui coud une robe pour un converti encore à trouver
  - qui dresse la liste de ses doutes, et la cache aussitôt

activity-cult-group:
  - qui psalmodient en cercle, face au centre
  - qui disputent d’un mot des Écritures, à deux doigts d’en venir aux mains
  - qui confessent les fautes du voisin
  - qui tournoient jusqu’à tomber
  - qui attendent un étranger annoncé pour cette heure même
  - qui recalculent la fin du monde, prévue pour hier
  - qui traînent les pieds en procession, le capuchon sur les yeux
  - qui tirent au sort un honneur dont personne ne veut
  - qui se rasent le crâne avec un seul rasoir émoussé
  - qui jeûnent, et ne parlent que de pâtés
  - qui initient un novice aux yeux bandés
  - qui contemplent une tache ressemblant au prophète
  - qui brûlent un livre page à page, après lecture
  - qui répètent un miracle avec des ficelles et un miroir

activity-adventurers-alone:
  - qui tâte de sa perche tout ce qui est à portée
  - qui remonte une pelote de ficelle jusqu’à un bout coupé
  - qui rédige son testament, et cherche un témoin
  - qui ménage son dernier bout de torche
  - qui trie les sacs de ses compagnons disparus
  - qui feint de donner des ordres à des amis tout proches
  - qui corrige une carte avec une violence croissante
  - qui dort sur son séant, dans un cercle de chausse-trapes
  - qui racle sur sa botte quelque chose de corrosif
  - qui rassemble son courage pour retourner chercher un ami

activity-adventurers-group:
  - qui débattent de l’ordre de marche
  - qui s’en prennent au cartographe
  - qui cherchent les pièges, paume après paume
  - qui pansent leurs plaies et comptent les torches
  - qui renégocient les parts à tue-tête
  - qui mangent froid, dos à dos
  - qui dressent un plan auquel il ne manque qu’un appât
  - qui disent quelques mots sur un casque vide
  - en cordée, dans un beau sac de nœuds
  - qui interrogent l’un des leurs, dont la conduite est étrange
  - qui jettent du matériel pour alléger leurs sacs
  - qui dessinent une fausse carte à l’intention de leurs rivaux
  - qui se reposent sans leurs bottes, et n’ont aucune envie de bouger
  - qui conviennent d’un récit plus héroïque du dernier combat

activity-fey-alone:
  - qui encourage une pousse chétive
  - qui fredonne un air, et n’en retrouve pas la fin
  - qui se languit d’une clairière lointaine, et en guette des nouvelles
  - qui se tient bien à l’écart d’un clou de fer
  - immobile, dans un jeu commencé il y a des années
  - qui rumine la promesse trahie d’un mortel
  - qui choisit l’emplacement d’un rond de sorcière, et ne trouve rien à son goût
  - qui écoute ce que nul mortel n’entend
  - qui attend qu’on lui pose une question dans les formes
  - qui pleure un bois abattu, arbre par arbre, nom par nom

activity-fey-group:
  - qui mènent une danse lente où il manque un danseur
  - qui tiennent cour de justice sur un point de politesse
  - qui troquent les noms des mortels de leur connaissance
  - qui font reverdir une brindille morte en chantant
  - qui ne s’accordent pas sur le siècle en cours
  - qui jouent à un jeu dont les règles changent dès qu’on perd
  - qui imitent gravement les bavardages des humains
  - qui festoient de glands et de rosée, une place laissée vide
  - qui examinent une botte perdue et en devinent l’histoire
  - qui dorment jusqu’à ce qu’un certain mot soit dit
  - qui imaginent le châtiment d’un bûcheron
  - qui font assaut de compliments, et cherchent un juge
  - qui complotent de faire tourner un voyageur en rond
  - qui se lamentent en chœur, et se fâchent si on les interrompt

activity-brute-alone:
  - qui casse des os pour en sucer la moelle
  - qui ronfle comme une scierie
  - qui s’acharne sur une écharde trop petite pour de tels doigts
  - qui compte ses orteils, sans jamais trouver le même total
  - qui tente de coiffer un casque d’homme
  - qui boude sur une massue cassée
  - qui gronde un crâne parce qu’il ne répond pas
  - qui se gratte avec un râteau volé, les yeux clos de bonheur
  - qui geint d’avoir mangé le sac de quelqu’un
  - qui empile des rochers, et rugit quand ils s’écroulent

activity-brute-group:
  - qui règlent un différend à coups de tête
  - qui se demandent si le nain est meilleur bouilli ou cru
  - qui jouent à la balle avec un rocher
  - qui dorment en tas, la tête sur le bras du voisin
  - qui tirent sur les deux bouts d’une carcasse
  - en plein concours de rots
  - qui s’ôtent mutuellement bardanes et pointes de flèche
  - qui sèchent sur une devinette posée par leur dernier dîner
  - en embuscade, et qui dépassent de partout
  - qui partagent un fromage, avec une méfiance croissante
  - qui rient d’une blague qu’il faut encore expliquer au plus lent
  - qui tentent d’allumer un feu en lui criant dessus
  - qui comparent leurs massues
  - qui attendent que quelqu’un d’autre aille chercher à manger

activity-lordly-alone:
  - qui dicte ses mémoires à un scribe enfui depuis longtemps
  - qui étudie un échiquier, faute d’adversaire
  - qui arpente les lieux et y voit une insulte
  - qui récite son lignage, et en a encore pour quarante générations
  - qui compose un défi à un rival, et manque d’un messager
  - qui somnole, le menton sur le poing
  - qui relit un vieux serment en quête d’une échappatoire
  - qui attend un tribut en retard d’un siècle
  - qui répète une grâce et un arrêt de mort, sans parvenir à choisir
  - qui tire son propre portrait d’un bloc de roche

activity-lordly-group:
  - qui se disputent la préséance avec une courtoisie glaciale
  - qui boivent à un royaume déchu
  - qui se partagent les royaumes des mortels sur une carte très périmée
  - qui parient sur le temps que tiendront les prochains mortels
  - qui se vantent à tour de rôle, selon des règles strictes
  - qui condamnent un cousin par contumace
  - qui négocient un mariage, clause par clause
  - qui mesurent leurs forces en feignant l’aisance
  - qui se plaignent qu’on ne trouve plus de domestiques
  - au neuvième chant d’une épopée, et qui rêvent d’une interruption
  - qui préparent une guerre pour le siècle prochain
  - qui échangent des cadeaux, tous calculés pour blesser
  - qui attendent mutuellement des excuses
  - qui célèbrent un anniversaire solennel que nul étranger ne doit voir

activity-schemer-alone:
  - qui travaille un sourire inoffensif
  - qui feint la captivité, dans des liens noués par-devant
  - qui brûle des lettres une à une
  - qui copie et recopie une signature
  - qui sert à souper pour un invité, sa propre assiette vide
  - qui feint de dormir, l’oreille tendue
  - qui frotte une tache sur une cape d’emprunt
  - qui apprend sur une liste tous les noms d’un village
  - qui déplace des cailloux sur un plan de la ville voisine
  - qui appelle à l’aide d’une voix bien travaillée

activity-schemer-group:
  - qui jouent les pèlerins égarés, avec un peu trop bonne mine
  - qui se font réciter leur faux passé
  - qui se taisent au beau milieu d’un conciliabule
  - qui se répartissent les foyers de la ville voisine
  - qui échangent des compliments sans jamais se tourner le dos
  - qui miment une querelle pour attirer un conciliateur
  - qui trient par taille les habits des précédents visiteurs
  - qui rédigent une invitation impossible à refuser
  - qui cherchent le traître dans leurs rangs
  - qui jouent aux cartes, et trichent sans exception
  - qui décachettent à la vapeur les lettres d’autrui
  - qui répètent un sauvetage, et se disputent le rôle de la victime
  - qui repassent un complot manqué, pas à pas, amèrement
  - qui s’exercent à bien se tenir à table

activity-dragon-alone:
  - au repos, un œil pas tout à fait fermé
  - qui extirpe une pointe de lance d’entre deux écailles
  - qui se frotte pour ôter sa mue, d’une humeur exécrable
  - qui ouvre une armure comme une moule
  - qui rumine le nom de tous ses voleurs
  - qui joue avec un casque vide, et s’ennuie assez pour s’intéresser à tout
  - qui affûte ses griffes sur un bouclier
  - qui admire son ombre sous plusieurs angles
  - qui flaire un gant oublié par un voleur
  - qui étire l’une après l’autre ses ailes engourdies

activity-dragon-group:
  - qui mêlent leurs anneaux et respirent en cadence
  - qui rivalisent d’airs terribles, et apprécient le public
  - qui se disputent à coups de dents la meilleure couche
  - qui se lissent les écailles hors d’atteinte
  - qui mordillent la girouette d’une ville qui n’existe plus
  - qui feignent de dormir en attendant que l’autre s’endorme
  - qui se lancent un casque cabossé de gueule en gueule
  - qui épluchent les restes d’un chevalier
  - qui se défient du regard depuis hier
  - qui s’épient, à l’affût d’un signe de déclin
  - qui rugissent à tour de rôle, toujours plus fort
  - qui courent après leur queue
  - qui se chamaillent pour l’arrière-train d’un bœuf
  - qui boudent aux deux bouts des lieux

activity-hungry-dead-alone:
  - qui ronge un os nu depuis des années
  - qui flaire une traînée de vieux sang
  - qui gît les mains croisées, comme tout cadavre convenable
  - qui se cure les ongles, noirs de la terre de sa tombe
  - qui remue les lèvres sur un ancien bénédicité
  - à quatre pattes sur la place encore tiède d’un dormeur
  - qui tente de remettre une dent tombée
  - qui lisse sans fin ses habits funèbres
  - qui lèche l’intérieur d’un casque
  - qui recule devant un chapelet tombé

activity-hungry-dead-group:
  - en cercle, sur les talons, comme pour attendre le service
  - qui se battent pour une botte où il reste quelque chose
  - immobiles, à guetter des battements de cœur
  - qui trient des os et les goûtent encore un à un
  - qui gisent en rang, les yeux ouverts
  - qui griffent une couverture qui sent le vivant
  - qui effilochent une cape ensanglantée
  - qui singent un enterrement, cadavre compris
  - qui lèvent ensemble la tête pour humer l’air
  - qui se serrent autour d’un feu mort, les mains tendues
  - qui grattent sur leur peau la moisissure du tombeau
  - qui traînent de long en large un linceul vide
  - qui contournent une flaque d’eau bénite sèche depuis longtemps
  - qui se balancent sur leurs talons en gémissant de faim

activity-mindless-dead-alone:
  - qui balaie toujours le même endroit avec un balai chauve
  - qui frappe à une porte disparue
  - qui monte la garde, la tête à l’envers
  - qui brandit une torche éteinte depuis longtemps
  - qui cherche son bras à tâtons
  - qui tourne la manivelle d’un treuil disparu
  - qui présente au vide un plateau nu
  - qui tourne en rond, un pied pris dans une longe
  - qui salue une fois tout ce qui bouge, avant d’attaquer
  - en tas comme une dépouille ordinaire, à part un doigt qui pianote

activity-mindless-dead-group:
  - en rang, avec des vides pour ceux qui sont tombés
  - qui se passent la même pierre de main en main
  - qui font une ronde sans jamais varier d’un pas
  - qui creusent un trou que l’un d’eux rebouche à mesure
  - qui gisent où ils sont tombés, jusqu’à ce qu’on les enjambe
  - debout, le dos tourné, selon le dernier ordre reçu
  - qui portent avec grand soin une litière vide
  - qui halent une corde attachée à rien
  - qui relèvent la garde en grande cérémonie
  - à genoux devant un maître absent
  - qui rament en cadence, sans avirons
  - qui font la queue avec des écuelles vides
  - qui manient des manches de pioche sans fer
  - qui marquent les pas d’une bourrée
  - qui suivent de la tête la moindre lumière
  - qui s’empêtrent dans un vieux filet
  - qui se réparent avec les mauvaises pièces
  - qui font l’exercice, avec toujours la même faute
  - en cercle, à lancer des dés absents
  - qui défilent devant un endroit où le même trébuche toujours
  - qui portent à l’épaule une poutre depuis longtemps pourrie
  - qui applaudissent lentement un spectacle fini depuis des lustres

activity-spirit-alone:
  - qui tente encore et encore de ramasser un gant
  - qui glisse le long d’un sentier disparu
  - qui flotte au-dessus de ses propres os
  - qui rejoue ses derniers instants
  - qui se ramasse dans le coin le plus noir, loin de toute flamme
  - qui trace un nom dans le givre, sans jamais l’achever
  - qui cherche dans chaque visage un visage connu
  - qui se penche pour bercer un berceau absent
  - qui copie les gestes du premier venu
  - qui fait les cent pas, et tourne toujours au même endroit

activity-spirit-group:
  - qui tournent autour du lieu de leur mort
  - qui défilent en un cortège funèbre sans un bruit
  - qui se montrent du doigt en une accusation sans fin
  - qui se pressent autour de la tiédeur d’un bout de torche
  - qui s’étalent à plat, comme des taches
  - qui fuient un péril qui a eu le dessus il y a longtemps
  - à la table d’un festin dont il ne reste rien
  - qui rejouent un vieux duel, avec la même fin
  - qui tendent les mains vers une chaleur impossible à sentir
  - qui pâlissent et s’épaississent au gré de l’air
  - qui attendent en file l’appel d’un nom
  - qui s’inclinent devant une place vide
  - qui fouillent ensemble le sol, pas à pas
  - qui se tiennent juste au-delà de la lumière

activity-hunter-alone:
  - qui mordille une botte
  - qui dort le museau sous la patte, les oreilles aux aguets
  - qui lèche une patte où s’est fichée une épine
  - qui enterre les restes d’un repas
  - qui surveille un trou de souris, et rien d’autre
  - qui traîne un collet à une patte de derrière
  - qui va et vient, les côtes saillantes, et se laisse acheter avec de la viande
  - qui se roule dans une charogne
  - qui fouille un sac abandonné, la tête dedans
  - qui porte un collier râpé, et dresse l’oreille à une voix ferme

activity-hunter-group:
  - qui grondent autour d’une carcasse
  - qui dorment en un tas bien chaud
  - qui cherchent une piste perdue
  - qui se disputent une cape
  - qui se lèchent les oreilles
  - qui tournent en rond, car une bête défie la dominante
  - qui déterrent quelque chose qui couine
  - qui broient les derniers os d’une vieille proie
  - qui jouent bruyamment à se battre
  - le ventre plein, et sans envie de se lever
  - qui veillent sur une bête boiteuse
  - qui marquent les limites de leur territoire
  - qui fixent un même point, les oreilles couchées
  - qui déchiquettent une couverture pour leur nid
  - qui se grattent furieusement les puces
  - qui font rouler un casque à coups de patte
  - qui lèchent la graisse d’une poêle tombée
  - qui avancent en rampant sur le ventre
  - qui éternuent sur un sac de poivre crevé
  - qui attendent leur tour pendant que mange la plus grosse bête
  - qui tournent de faim et se montrent les dents
  - qui reculent devant un bout de torche fumant

activity-ape-alone:
  - qui porte fièrement une marmite sur la tête
  - qui fouille d’un bâton une bûche pourrie, en quête de larves
  - qui se frappe la poitrine face à son ombre
  - qui berce une poupée de chiffon
  - qui tente d’ouvrir un pot par tous les moyens sauf le couvercle
  - qui dort sur le dos, un pied dans la main
  - qui mange une carte, bande par bande
  - qui fait des grimaces dans un éclat de miroir
  - qui ménage une main brûlée, et se méfie des flammes
  - qui tend une pierre, comme pour un troc

activity-ape-group:
  - qui s’épouillent par ordre de rang
  - qui vident un sac volé et goûtent à tout
  - qui hurlent pendant que le plus gros lance des objets
  - qui défilent en singeant des soldats
  - qui cassent des os entre deux pierres
  - qui poursuivent celui qui a un chapeau
  - qui bâtissent des nids de chiffons
  - en silence autour d’une lanterne éteinte
  - qui s’empêtrent dans un rouleau de corde
  - ivres d’une outre crevée
  - qui se barbouillent de peinture volée
  - qui soufflent à tour de rôle dans un cor
  - qui somnolent sous la garde d’un guetteur
  - qui lancent des pierres sur une cible, et la touchent

activity-grazer-alone:
  - qui mâche sans hâte, une sangle pendant à la bouche
  - qui dort debout
  - qui traîne une longe rompue
  - qui se tord pour atteindre un flanc qui démange
  - qui lèche le sel d’une vieille selle
  - qui gratte le sol face à son ombre
  - qui appelle un troupeau qui ne répond pas
  - qui boite, une pierre logée dans le pied
  - qui entame un sac d’avoine moisie
  - de tout son long en travers du passage

activity-grazer-group:
  - qui fouillent, tête basse, un chargement de navets renversé
  - qui se bousculent pour prendre la tête
  - en troupe serrée, et que le moindre bruit mettrait en fuite
  - qui se roulent à terre pour ôter leurs tiques
  - qui somnolent tête-bêche
  - qui piétinent les restes d’un camp
  - qui se pressent autour d’un sac de sel crevé
  - qui montent la garde autour d’une bête à terre
  - qui tournent sur place, car une odeur les inquiète
  - qui suivent à l’odeur les rations du premier venu
  - qui suivent la plus grosse bête à la file
  - qui piaffent et renâclent devant une trace de sang
  - qui titubent après un repas de mauvais champignons
  - qui mangent la paille d’un vieux matelas

activity-reptile-alone:
  - en pleine torpeur au seul endroit tiède
  - qui s’extirpe de sa vieille peau
  - qui digère quelque chose d’anguleux
  - immobile comme une sculpture
  - qui goûte l’air, et se tourne vers le corps le plus chaud
  - qui se cale dans un creux usé à sa forme
  - qui tente d’avaler un bouclier
  - la gueule béante, un os coincé en travers
  - à ras de terre, ne montrant guère que les yeux
  - qui se gonfle face à un chiffon qui bat

activity-reptile-group:
  - en tas pour se tenir chaud, et au réveil difficile
  - qui se disputent une carcasse trop grosse à avaler
  - qui sifflent et se balancent, à qui paraîtra le plus gros
  - qui gisent çà et là comme des bûches
  - en pleine mue, l’œil laiteux, à demi aveugles
  - qui se bousculent pour la place la plus chaude
  - qui regardent osciller un bout de corde
  - qui gardent un nid encore vide
  - qui suivent une piste en une lente boucle
  - qui digèrent en dormant, le ventre rond
  - qui happent une phalène au passage
  - qui se grimpent dessus pour atteindre une trace de graisse
  - en pleine et pesante parade nuptiale
  - qui se tournent tour à tour vers tout ce qui bouge

activity-winged-alone:
  - qui dort dans ses ailes
  - qui lisse une aile déployée
  - qui traîne une aile percée d’une flèche
  - qui déchire une sacoche de selle
  - qui bat des ailes pour passer une crampe
  - qui couvre son repas de ses ailes
  - qui se débat dans un filet d’oiseleur
  - qui suit de la tête tout ce qui brille
  - qui appelle, et guette une réponse
  - qui s’ébroue de la tête à la queue

activity-winged-group:
  - qui perchent épaule contre épaule
  - qui se disputent le plus haut perchoir
  - qui s’arrachent un lambeau
  - qui déploient leurs ailes pour s’intimider
  - qui crient à couvrir tout autre bruit
  - à leur toilette, dans un tas de leur propre mue
  - qui se dandinent, les ailes traînantes
  - qui s’éveillent, une aile après l’autre
  - qui houspillent une cape vide
  - qui garnissent leur aire de lambeaux de tente
  - qui font face du même côté, flairant une odeur lointaine
  - qui épluchent les os d’un vieux repas
  - le ventre trop plein pour voler
  - qui sursautent à chaque bruit, puis se reposent

activity-vermin-alone:
  - qui se nettoie les pattes, l’une après l’autre
  - sur le dos, à ramer dans le vide
  - qui tire une botte à reculons par le lacet
  - qui sort de sa vieille carapace, la chair molle et pâle
  - à l’affût sous des détritus, d’où seules dépassent les pattes de devant
  - qui tapote le sol, et suit la moindre vibration
  - qui sonde la fente d’un heaume vide
  - qui tourne en rond, les pattes d’un côté blessées
  - qui s’abreuve à une flaque d’huile de lampe
  - qui fait le mort, les pattes repliées

activity-vermin-group:
  - qui décharnent une carcasse avec méthode
  - qui se suivent en une ronde sans fin
  - qui grouillent sur un pot de miel cassé
  - qui dévorent un congénère
  - en grappe, parfaitement immobiles
  - qui tirent à hue et à dia le harnais d’une mule morte
  - qui luttent, les pattes de devant nouées
  - qui muent parmi des dépouilles à leur image
  - qui forent une bûche pourrie
  - qui fuient la lumière et reviennent derrière elle
  - qui se nettoient mutuellement
  - qui portent du gravier d’un tas à un autre
  - qui tambourinent sur le sol à tour de rôle
  - en une seule pelote hérissée de pattes
  - qui déchiquettent une tente de cuir
  - que le froid engourdit, jusqu’à ce qu’une flamme les réchauffe
  - en pleine parade nuptiale, d’un pas raide
  - qui se déploient le long d’une traînée de miettes
  - qui vont et viennent en cliquetant sur une cuirasse rouillée
  - qui titubent autour d’une flaque d’eau-de-vie
  - qui se figent à chaque pas, puis se rapprochent
  - qui bâtissent un nid d’ordures mâchées

activity-crawler-alone:
  - qui s’extrait d’un trou bien trop petit en apparence
  - qui engloutit lentement un jambon tombé
  - qui luit à plat, comme une plaque de sol mouillé
  - qui repasse sur un squelette déjà propre
  - qui recule devant du sel répandu
  - qui s’étire et se rétracte peu à peu
  - qui suit en rond sa propre trace
  - qu’un repas récent gonfle et ralentit
  - qui tâtonne vers la chaleur la plus proche
  - qui régurgite l’indigeste

activity-crawler-group:
  - en une seule masse luisante
  - qui convergent, très lentement, vers un bout de viande
  - qui entrecroisent leurs traces visqueuses
  - qui se chevauchent pour gagner un coin humide
  - qui palpitent en cadence
  - immobiles, et comme sans vie
  - qui se repaissent d’une carcasse
  - qui se ratatinent, jusqu’à ce qu’un souffle les alerte
  - qui sortent d’un trou à la file
  - qui contournent une plaque de cendres
  - qui se dressent à chaque pas
  - qui avancent en ligne inégale, sans rien laisser de comestible
  - qui tentent de s’entre-dévorer
  - qui refluent devant la lumière en une vague lente

activity-growth-alone:
  - qui recouvre la forme d’un corps assis
  - qui pend en lourd feston à une vieille corde
  - qui enrobe un sac tombé, à une sangle près
  - qui pousse en travers du chemin le plus facile
  - à demi sous une cape tombée
  - qui repousse au bord d’une vieille brûlure
  - qui enduit la seule bonne prise
  - qui frémit au moindre souffle d’air
  - qui ne laisse voir que le premier mot d’un avertissement à la craie
  - qui prospère sur les restes d’une perche

activity-growth-group:
  - en plaques, entre lesquelles serpente un passage
  - çà et là, comme de vieilles taches d’humidité
  - qui poussent dans une file d’empreintes de plus en plus grandes
  - qui couvrent des bosses de la taille de dormeurs
  - qui cernent le seul endroit nu où se tenir
  - qui prospèrent là où l’on poserait la main
  - qui enflent, et éclateront au premier cri
  - qui s’étendent à partir d’un sac de vivres crevé
  - qui bordent un passage jadis ouvert par le feu
  - sous une mince croûte de gravier
  - qui étouffent les restes d’un camp
  - qui se rejoignent presque en travers du chemin
  - si ternes et si maigres qu’on les croit sans vie
  - qui s’étirent en traînées partout où il fait humide

activity-construct-alone:
  - qui tient une pose, mais plus la même qu’à l’instant
  - qui fait dix pas dans chaque sens, comme depuis des siècles
  - qui tente de se remettre un morceau
  - qui tend la main pour un jeton que plus personne ne porte
  - qui astique un bouclier usé jusqu’au trou
  - en arrêt au milieu d’un pas, jusqu’à la première secousse
  - qui ajoute un trait à un décompte de jours
  - qui tourne la tête d’un côté puis de l’autre, tous les dix temps
  - qui range en pile les os des intrus
  - qui porte un chapeau que quelqu’un a tout juste eu le temps de lui mettre

activity-construct-group:
  - dans la même pose, à une légère exception près
  - qui patrouillent au pas, avec un intervalle qu’on peut mesurer
  - qui s’inspectent en quête de fissures
  - qui montent un cairn et le démontent
  - en cercle autour d’une chose depuis longtemps enlevée
  - qui se barrent le passage, sans que personne cède
  - qui arpentent sans fin la même distance
  - qui changent de place dès qu’on ne regarde pas
  - qui attendent en rang une inspection
  - qui gardent les bottes vides de leur maître
  - qui s’animent tour à tour, à de longs intervalles
  - qui trient par taille les os des intrus
  - en guise d’ornements, dos à dos
  - qui suivent de la tête la lumière la plus vive

activity-elemental-alone:
  - qui tire sur les limites d’une vieille invocation
  - qui tourne autour d’un signe à la craie à demi effacé
  - qui n’est presque plus rien, et se ranime au moindre bruit
  - qui se déchaîne sur place, comme à l’attache
  - qui s’essaie à la forme humaine, sans grand succès
  - qui exécute un ordre à la lettre, et avec malice
  - qui fait sauter un casque
  - qui cherche le chemin du retour
  - qui enfle et décroît comme une lente respiration
  - qui détruit page à page les notes de son invocateur

activity-elemental-group:
  - qui tournoient ensemble en une danse lente
  - qui se fondent et se séparent
  - qui martèlent le lieu de leur invocation
  - qui défont l’ouvrage du voisin, sur des ordres contraires
  - en sommeil, avec un bourdonnement qui agace les dents
  - qui se renvoient un bouclier
  - qui tracent sans fin le même signe
  - qui se disputent le centre des lieux
  - qui longent une frontière que nul autre ne perçoit
  - qui défont fil à fil un camp abandonné
  - qui se dressent à tout mot qui ressemble à un ordre
  - qui imitent la démarche de leurs derniers visiteurs
  - qui s’acharnent sur un lambeau de robe de sorcier
  - qui attendent un congé jamais prononcé

activity-swimmer-alone:
  - qui repose au fond, presque immobile
  - qui traîne un hameçon et un bout de ligne
  - qui tourne en rond, un peu plus près chaque fois
  - qui pousse du nez une botte vide
  - qui monte au moindre clapotis
  - qui se frotte le flanc à une pierre immergée
  - qui se débat dans un lambeau de filet
  - qui flotte juste sous la surface, à regarder la lumière
  - qu’un gros repas alourdit
  - qui remue la vase en quête de nourriture

activity-swimmer-group:
  - qui tournent ensemble en une ronde lente
  - qui déchirent quelque chose qui flotte
  - qui reposent côte à côte au fond
  - qui suivent toute lumière le long de la surface
  - qui pourchassent le plus petit
  - qui flairent un sac coulé
  - qui font bouillonner l’eau, en pleine saison des amours
  - qui se pressent au bord, comme si on les nourrissait d’habitude
  - qui s’égaillent devant une ombre, puis reviennent
  - qui tirent sur une corde à la traîne
  - qui gobent l’air à la surface
  - qui fouissent dans un nuage de vase
  - qui bondissent et retombent en claquant
  - immobiles, la tête du même côté

activity-unknown-alone:
  - au repos, mais sans dormir
  - en marche, et sur le point de partir
  - qui fixe quelque chose dans l’ombre
  - qui attend, parfaitement immobile
  - qui vient d’arriver, et se méfie
  - qui ménage une blessure récente
activity-unknown-group:
  - au repos, avec une sentinelle
  - en marche, et sur le point de partir
  - en cercle autour de quelque chose, à terre
  - qui fouillent les lieux en ordre dispersé
  - qui viennent d’arriver, et se méfient
  - qui sortent d’un combat
