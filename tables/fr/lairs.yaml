lair-look-folk:
  - {text: "Une halle au toit de gazon se niche si bien dans un pli de terrain que seule l’odeur du pain la trahit.", rules-out: [desert, arctic], symbol: house}
  - {text: "Un cercle de poteaux sculptés retrace neuf générations d’occupants ; le dixième est planté, encore vierge.", symbol: circle}
  - {text: "Un mur de pierres sèches, trop ajusté pour une lame de couteau, enclôt un puits et une cour balayée.", symbol: wall}
  - {text: "Des auvents peints rayonnent d’une pierre levée, et un bol d’eau claire attend les voyageurs.", symbol: camp}
  - {text: "Une large porte dans un talus a un heurtoir, un décrottoir et une archère qui couvre les deux.", tone: wry, symbol: cave}
  - {text: "Une tour de guet humaine a été réparée bien mieux qu’elle ne fut bâtie, les anciennes erreurs marquées à la craie.", tone: wry, symbol: tower}
  - {text: "De petits jardins en terrasses montent vers un portail, par un sentier dont chaque lacet est à découvert.", rules-out: [desert, arctic], symbol: house}
  - {text: "Un festin est dressé sous des mâts à lanternes, la place d’honneur drapée de deuil.", symbol: camp}
  - {text: "Des bornes avisent en trois langues que les visiteurs doivent s’arrêter ici et s’annoncer.", symbol: stone}
  - {text: "Des ateliers donnent sur une cour creuse, où l’on discute depuis un siècle d’une statue à demi faite.", tone: wry, symbol: house}
  - {text: "Un camp volant est là depuis si longtemps qu’on a remplacé ses piquets par de la pierre sculptée.", tone: wry, symbol: camp}
  - {text: "Un pavillon entoure une source chaude, avec un râtelier dehors pour les armes des visiteurs.", symbol: house}
  - {text: "Un rempart montre des réparations fraîches, et l’on fleurit chaque jour, à côté, un rang de tombes neuves.", symbol: stockade}
  - {text: "Des carillons pendent tout autour d’un vallon caché, accordés pour que chaque accès sonne sa propre note.", symbol: camp}
  - {text: "De la fumée sort d’une faille fermée d’une porte de pierre. Des objets à troquer sont posés devant, sur une tablette.", symbol: cave}
  - {text: "Les toits des maisons basses imitent le sol, et l’on balaie les empreintes dans les allées.", symbol: house}
  - {text: "Un cercle de chariots a été muré de pierre ; on y a depuis ajouté un four et un oratoire.", symbol: camp}
  - {text: "Toutes les portes d’un hameau propret sont closes. On a traîné quelque chose hors de la clôture, et on l’a cloué au sol.", tone: grim, symbol: house}
  - {text: "Une palissade a deux guichets, à deux hauteurs. Derrière, on entend une forge, et quelqu’un qui enseigne une chanson.", symbol: stockade}
  - {text: "Citernes, ruches et séchoirs sont nichés dans les rochers, de sorte qu’on n’en voit jamais deux à la fois.", symbol: house}
  - {text: "Un vieil amphithéâtre a été couvert gradin par gradin ; la scène sert de cuisine commune.", symbol: ruin}
  - {text: "Une cloche pend en haut d’une échelle, avec un maillet pour les amis et un tas de pierres pour les autres.", symbol: cave}
  - {text: "Des volets sculptés et une corde à linge égaient l’entrée d’une ancienne exploitation.", symbol: cave}

lair-look-warband:
  - {text: "Une palissade dépareillée comprend plusieurs portes, une charrette et un morceau de chaire.", tone: wry, symbol: stockade}
  - {text: "Des abris de peaux entourent un foyer ; leur distance au feu dit exactement qui compte.", tone: wry, symbol: camp}
  - {text: "L’entrée d’une grotte est murée à hauteur de poitrine, des pierres de jet rangées derrière par taille.", tone: wry, symbol: cave}
  - {text: "Des crânes sur des perches jalonnent l’approche ; sur la plus proche, il reste de la place.", symbol: camp}
  - {text: "Une ferme conquise a des meurtrières taillées à la hache et un feu de cuisine dans le meilleur lit.", tone: wry, symbol: house}
  - {text: "Tranchées et boyaux criblent une butte basse, qui fume par une douzaine de trous.", rules-out: [desert, arctic, swamp], symbol: mound}
  - {text: "Un roi de pierre renversé, barbouillé de peintures de guerre, sert de mur du fond à un camp.", symbol: camp}
  - {text: "Un tambour large comme une meule pend à un portique, au-dessus d’un amas de huttes de boue.", rules-out: [desert, arctic], symbol: camp}
  - {text: "Un fossé plein de pieux et d’ordures entoure le camp, franchi par un seul tronc glissant.", symbol: stockade}
  - {text: "Les chariots d’une caravane perdue sont couchés en cercle, et l’habit du marchand sert de drapeau.", symbol: camp}
  - {text: "Une tour brisée est rapiécée de peaux et d’os ; le poste de guet a un fauteuil volé.", tone: wry, symbol: tower}
  - {text: "Des mains rouges couvrent un surplomb, sous lequel une lance attend près de chaque couche.", symbol: cave}
  - {text: "Une fosse de combat occupe le milieu du camp, bien mieux bâtie qu’aucun logis.", tone: wry, symbol: camp}
  - {text: "Une idole de boue et de ramures garde la porte, coiffée du casque du dernier officier envoyé ici.", symbol: stockade}
  - {text: "Des claies de viande sèchent autour d’une grotte ; sur le rocher, une trompe pend à portée de main.", symbol: cave}
  - {text: "Un vieux retranchement a été couronné d’épines. Du bétail volé beugle dans le fossé.", symbol: stockade}
  - {text: "Une fumée de charbon traîne sur un camp où l’on reforge des socs en fers de lance.", symbol: camp}
  - {text: "Des appentis encombrent la nef d’un temple brûlé, et un sentier mène à chaque brèche.", symbol: temple}
  - {text: "Seule une échelle mène à une vire d’où l’on jette les ordures depuis des années.", symbol: rock}
  - {text: "Trois camps, sous trois totems, se tiennent à portée d’arc autour d’une source gardée.", symbol: camp}
  - {text: "Un enclos occupe le cœur du camp, une rangée de souliers devant. On a changé la paille pour les suivants.", tone: grim, symbol: camp}
  - {text: "La palissade est faite de portes de village. Tous leurs verrous sont encore tirés.", tone: grim, symbol: stockade}
  - {text: "Une chaussée d’ordures tassées mène à une porte faite du toit d’un bélier.", symbol: stockade}
  - {text: "Les déblais de galeries neuves s’étalent sous un escarpement. Chaque bouche est barbouillée de la marque d’un clan.", symbol: cave}
  - {text: "Des cibles de paille, vêtues en bourgeois, sont plantées devant un rang de longues huttes basses.", symbol: camp}
  - {text: "Un fortin de péage a changé de mains. Son ancienne bannière sert à suspendre la marmite.", symbol: castle}
  - {text: "Des charrues prises à l’ennemi sont enchaînées en barrière, devant des feux de veille.", symbol: camp}
  - {text: "Des fosses à pieux, certaines ouvertes pour réparation, cernent une halle de boue et de peaux.", symbol: house}
  - {text: "Des centaines de boucliers d’osier s’empilent devant une tranchée, où une forge rougeoie jour et nuit.", symbol: cave}
  - {text: "Le mur d’un cimetière a été rehaussé de ses propres stèles, et les caveaux sont habités.", symbol: grave}
  - {text: "Des glissières boueuses et des échelles de corde desservent un camp creusé au flanc d’une fosse.", symbol: pit}

lair-look-outlaws:
  - {text: "Une auberge aux volets clos a gardé son enseigne, mais l’écurie compte bien plus de selles que de clients.", symbol: house}
  - {text: "Des tentes taillées dans des étoffes volées emplissent un creux ; l’une est toute de violet d’évêque.", tone: wry, symbol: camp}
  - {text: "Une faille entre des rochers est fermée par un chariot couché, un tabouret de sentinelle dessus.", symbol: cave}
  - {text: "Un ancien péage a rouvert sans permission, et son tarif dit simplement : « La moitié ».", tone: wry, symbol: house}
  - {text: "Une chapelle sans toit sert de caserne, le ragoût dans les fonts et les dés sur l’autel.", tone: wry, symbol: temple}
  - {text: "Un camp bien tenu est dressé à la militaire, sous une bannière dont on a découpé l’emblème.", symbol: camp}
  - {text: "Des abris couverts de mottes se cachent sous la crête, leur fumée détournée par une longue tranchée.", rules-out: [desert, arctic, swamp], symbol: camp}
  - {text: "Des avis de recherche sont cloués à une palissade, portraits embellis et primes revues à la hausse.", tone: wry, symbol: stockade}
  - {text: "Un gibet sert de poste de guet, au-dessus d’un camp jonché de malles forcées.", symbol: camp}
  - {text: "Un manoir incendié garde une aile couverte, et les portraits de famille servent dehors de cibles.", tone: wry, symbol: ruin}
  - {text: "Une carrière abandonnée abrite des cabanes, une forge et une échelle de corde pour partir par-derrière.", rules-out: swamp, symbol: camp}
  - {text: "Le règlement est peint sur une peau à l’entrée du camp, au-dessus d’une tombe marquée « Article quatre ».", tone: wry, symbol: camp}
  - {text: "Un faux village de trois chaumières montre une lumière accueillante ; derrière, le fossé est plein de bagages.", symbol: hamlet}
  - {text: "Une longue maison faite de débris de charrettes et de barques jouxte un tas de fûts vides presque aussi haut.", symbol: house}
  - {text: "Des cordes d’attache barrent un ravin sans issue, près d’un feu où chauffent des fers à maquiller les marques.", symbol: camp}
  - {text: "Un parc à bétail est couvert de bâches de chariot. Un miroir clignote sur la hauteur.", symbol: camp}
  - {text: "Ballots et futailles s’empilent sous un surplomb, derrière un parapet de pierres.", symbol: cave}
  - {text: "Des huttes basses entourent un feu qu’on n’allume que la nuit. Trois sentiers en partent, un baluchon caché près de chacun.", symbol: camp}
  - {text: "Des demandes de rançon sèchent sur un fil, toutes d’écritures différentes. Les bottes de leurs auteurs ont déjà changé de pieds.", tone: grim, symbol: camp}
  - {text: "Un bon feu brûle au bord du chemin, et il reste une place sur le tronc. Derrière, la terre a été retournée par bandes.", tone: grim, symbol: camp}
  - {text: "Le bureau d’une mine a des volets neufs, et une piste battue par des cavaliers de nuit.", symbol: house}
  - {text: "Des fagots masquent l’entrée d’une ravine. On les a tant de fois déplacés que le sol est tapissé de brindilles.", symbol: camp}
  - {text: "Des tentes entourent une couverture où le butin est réparti en tas égaux.", symbol: camp}
  - {text: "Une vieille tour à signaux n’arbore aucun pavillon. Le bas sert d’écurie, et une corde remplace l’escalier.", symbol: tower}
  - {text: "Des coffres vidés servent de sièges autour d’un foyer, sous un toit de portes volées.", symbol: camp}
  - {text: "Une trompe de passeur et une corde de cloche tranchée pendent au portail d’une cour cachée.", symbol: house}

lair-look-cult:
  - {text: "Des cellules nues font face à un pilier de ${30 ft}, avec en bas une échelle et un tableau de service.", tone: wry, symbol: stone}
  - {text: "Une piste ronde s’est creusée jusqu’au genou autour d’une pierre qu’on tient voilée.", symbol: stone}
  - {text: "Des tentes blanches dessinent un signe qui ne se lit que d’en haut.", symbol: camp}
  - {text: "Dans un vieux sanctuaire, chaque visage sculpté a été martelé et repeint des mêmes traits nouveaux.", symbol: temple}
  - {text: "Un tas de souliers et de plaques à nom gît devant une porte trop basse pour qu’on entre debout.", symbol: arch}
  - {text: "Un mur porte le compte des jours qui restent, deux fois effacé et prolongé.", tone: wry, symbol: wall}
  - {text: "Un feu brûle dans une vasque de fer, et il ne reste rien de combustible à une demi-lieue à la ronde.", symbol: beacon}
  - {text: "Un escalier de brique monte vers le ciel depuis un camp de masures, d’une marche par mois.", tone: wry, symbol: tower}
  - {text: "Des huttes s’enroulent en spirale, toutes les portes vers une niche voilée.", symbol: camp}
  - {text: "Une ferme travaille en silence, au son d’un gong. On a ajouté une abside à la grange.", symbol: house}
  - {text: "Des robes blanches sèchent en rangs, des grandes aux toutes petites. L’une est mise à part, avec une guirlande.", tone: grim, symbol: camp}
  - {text: "Un sentier de bols retournés mène à une grotte, où l’on se relaie pour psalmodier une seule syllabe.", symbol: cave}
  - {text: "Des perches frottées de cendre délimitent un carré, où nul n’entre avant midi.", symbol: camp}

lair-look-adventurers:
  - {text: "Un camp est adossé à un rocher, derrière un fil tendu garni de cuillères.", tone: wry, symbol: camp}
  - {text: "Une hutte de berger a sa porte calée de pitons et, au mur, un plan très raturé.", symbol: house}
  - {text: "Des bandages sèchent près d’un petit feu, non loin d’une tombe fraîche marquée d’une perche brisée.", symbol: camp}
  - {text: "Un beau pavillon, très rapiécé, couvre une tranchée d’essai qui a livré jusqu’ici une cruche.", tone: wry, symbol: camp}
  - {text: "Une corde descend d’un piton dans un trou, près de couchages et d’un pot de bouillie froide.", symbol: camp}
  - {text: "L’étage d’une tour en ruine est tendu de couvertures, et l’escalier luit d’huile de lampe.", symbol: tower}
  - {text: "Une grosse tête cornue marine fort mal dans un tonneau, au milieu d’un camp en désordre.", tone: wry, symbol: camp}
  - {text: "Des couchages rembourrés entourent un grand feu, que le vrai bivouac surveille à ${60 ft} de là.", symbol: camp}
  - {text: "Des sacs s’empilent dans un creux muré, où une corde est étalée pour être vérifiée.", symbol: camp}
  - {text: "Autour d’un feu, plusieurs couchages ont été cousus. Les autres sont très loin les uns des autres.", tone: grim, symbol: camp}
  - {text: "Un tombeau sec, balayé, sert de base ; dates et profondeurs sont notées à la craie sur le sarcophage.", symbol: grave}
  - {text: "Des armes ébréchées attendent près d’une pierre à aiguiser, sous une toile tendue entre deux lances.", symbol: camp}

lair-look-fey:
  - {text: "Un rond de gazon entoure une mare et un grand arbre, le tout hors de saison.", rules-out: [desert, arctic], symbol: tree}
  - {text: "Tous les sentiers se détournent poliment d’un bosquet caché, où l’on n’entre qu’à reculons.", tone: wry, symbol: tree}
  - {text: "Clous, couteaux et fers à cheval s’entassent à l’orée d’une clairière, comme laissés à la porte.", tone: wry, symbol: tree}
  - {text: "Une source naît parmi des bouleaux, et les reflète au clair de lune quelle que soit l’heure.", needs: mild, symbol: spring}
  - {text: "Un verger sauvage emplit un creux abrité, fleurs et fruits mûrs sur la même branche.", needs: mild, symbol: tree}
  - {text: "Une hache est prise haut dans un arbre qui a poussé autour, sur une pelouse où les pas s’emplissent de fleurs.", rules-out: [desert, arctic], symbol: tree}
  - {text: "Rubans et soucoupes de lait marquent la lisière d’un fourré d’où l’écho revient légèrement amélioré.", tone: wry, symbol: tree}
  - {text: "Des saules voilent un vallon moussu où une armure rouille à son aise, des roitelets dans le heaume.", tone: wry, needs: mild, symbol: tree}
  - {text: "Des fleurs hors de saison tracent un sentier qui s’arrête au flanc d’un tertre.", symbol: mound}
  - {text: "De petites lumières flottent parmi les pierres d’une source, et reculent quand on approche.", symbol: spring}
  - {text: "Des berceaux venus de bien des villages sont posés dans un creux, chacun avec sa bûche au visage taillé.", tone: grim, symbol: tree}

lair-look-brute:
  - {text: "Une grotte a pour porte un rocher, poli à une hauteur que nul homme n’atteindrait.", symbol: cave}
  - {text: "On a arraché le bout d’une grange, et son sol piétiné n’est plus qu’un énorme lit.", symbol: ruin}
  - {text: "Des os à moelle fendus s’étalent en éventail devant un abri sous roche, aussi loin qu’on a pu les jeter.", symbol: cave}
  - {text: "Le dessous d’un pont, sur un ravin sec, a été muré et sent le vieux mouton.", tone: wry, rules-out: swamp, symbol: bridge}
  - {text: "Une cloche d’église chauffe à l’envers sur un feu, devant une hutte de troncs entiers.", tone: wry, symbol: house}
  - {text: "Des casques aplatis s’alignent sur une corniche, près de la pierre qui sert à les ouvrir.", tone: wry, symbol: cave}
  - {text: "Un passage tortueux serpente entre des dalles empilées, des touffes de crin accrochées à ${8 ft} de haut.", symbol: cave}
  - {text: "Un enclos de cercles de roue tordus jouxte un trou puant, sa barrière fermée d’une rosette maladroite.", tone: wry, symbol: cave}
  - {text: "Des troncs déracinés, adossés à un talus, forment un abri. Devant, les empreintes retiennent des flaques.", rules-out: [desert, arctic], symbol: den}
  - {text: "La porte d’une tour a été élargie à coups de pied, et un tas de rochers attend à côté.", symbol: tower}
  - {text: "Des peaux entières, de vache et de cheval, ferment la bouche d’une grotte enfumée.", symbol: cave}
  - {text: "Une fosse est couverte d’une porte de grange et d’un flanc de chariot. La puanteur monte par les bords.", symbol: pit}
  - {text: "De longs sacs pendent à un éperon, hors d’atteinte des charognards. L’un d’eux vient de cesser de bouger.", tone: grim, symbol: rock}
  - {text: "On a soulevé le toit d’une chaumière, puis on l’a reposé de travers. Dedans, la table est encore mise.", tone: grim, symbol: house}
  - {text: "Une piste de cailloux broyés mène à un creux, où un arbre entier se consume par un bout.", symbol: den}
  - {text: "Des essieux de charrette, rongés aux bouts graisseux, s’empilent près d’une fente de la falaise.", symbol: cave}
  - {text: "Un portail en ruine est bouché d’une meule de paille, creusée en litière.", symbol: arch}
  - {text: "Des coups de massue marquent chaque rocher autour d’une tanière, bien plus haut qu’un cavalier.", symbol: den}
  - {text: "Une moitié de moulin a été traînée jusqu’à un creux, et calée en guise de porche.", symbol: den}
  - {text: "Un monceau de cornes et de cercles de tonneau masque presque un terrier plus haut qu’une porte.", symbol: den}

lair-look-lordly:
  - {text: "Des marches à hauteur de ceinture montent à une porte de bronze, flanquée d’une petite cloche pour les petits visiteurs.", tone: wry, symbol: castle}
  - {text: "Une halle de dalles d’un seul tenant a son propre climat, qui s’arrête aux bornes.", symbol: house}
  - {text: "Une allée de statues à genoux, rien que des rois, mène à un trône à ciel ouvert.", symbol: statue}
  - {text: "Un dôme de verre noir sort du sol, avec une entrée haute de ${30 ft} et pas de porte.", symbol: dome}
  - {text: "Un château humain a été vidé pour faire une seule pièce, et son châtelet sert d’âtre.", symbol: castle}
  - {text: "Des piliers entourent une cour pavée en damier, où des pions gros comme des poneys attendent la fin de la partie.", symbol: temple}
  - {text: "Un pavillon de métal tissé couvre un arpent, haubané de chaînes d’ancre qui vibrent au vent.", symbol: camp}
  - {text: "Un portail porte les titres de son maître, qui font le tour du mur et finissent par les peines promises aux intrus.", tone: wry, symbol: arch}
  - {text: "Une chaussée de blocs gros comme des chariots monte à une salle charpentée de quilles de navires.", symbol: house}
  - {text: "Le tribut s’entasse sur une estrade, devant une porte immense : tonneaux, toisons, un taureau à l’attache.", symbol: arch}
  - {text: "À côté d’une porte colossale s’en ouvre une toute petite, au seuil usé, verrouillée du dehors.", tone: grim, symbol: arch}
  - {text: "Des rochers sont empilés comme des boulets sur une terrasse, devant une porte où passerait un navire.", symbol: arch}
  - {text: "Un âtre large comme une aire rougeoie sous un toit de troncs entiers et de lauzes.", symbol: house}

lair-look-schemer:
  - {text: "Une maison coquette se tient loin de tout voisin, une lampe à la fenêtre et le lit d’amis toujours prêt.", symbol: house}
  - {text: "Un hospice de voyageurs a un livre d’or où tous les adieux sont de la même main.", symbol: house}
  - {text: "Un pavillon de chasse reste clos le jour, et des taches pâles marquent aux murs la place des miroirs.", symbol: house}
  - {text: "Un jardin clos entoure une agréable villa, dont toutes les portes se verrouillent du dehors.", rules-out: [desert, arctic], symbol: house}
  - {text: "Une cellule d’ermite a une trappe sous le tapis de prière, et dessous des pièces bien meublées.", symbol: house}
  - {text: "Un poteau qui promet un abri a été tourné vers une tour à l’unique fenêtre éclairée.", symbol: tower}
  - {text: "Devant une chaumière sèchent des habits de toute taille et de tout rang, chacun reprisé avec soin à un seul endroit.", symbol: house}
  - {text: "Un caveau de famille a reçu une bonne serrure, un paillasson et un judas.", tone: wry, symbol: grave}
  - {text: "Une maison de péage bien tenue offre de l’eau et un banc. Aucune route ne passe là depuis un siècle.", rules-out: road, symbol: house}
  - {text: "La porte d’une chaumière s’ouvre avant qu’on ait frappé. Il y a sur la table autant de couverts que de voyageurs.", tone: grim, symbol: house}
  - {text: "Un oratoire vient d’être balayé ; sur le tronc, un billet prie les donateurs d’entrer.", symbol: temple}
  - {text: "Un beau carrosse attend devant une maison isolée. Les herbes ont poussé à travers ses roues.", symbol: house}

lair-look-dragon:
  - {text: "L’entrée d’une caverne est polie des deux côtés, et le sol, devant, labouré par les atterrissages.", symbol: cave}
  - {text: "Le dôme d’un temple en ruine a été ouvert comme un œuf, et des écailles bouchent les gouttières.", symbol: temple}
  - {text: "Le tertre d’un roi a été évidé par le haut, le roi proprement rangé de côté.", tone: wry, symbol: mound}
  - {text: "Des lances brisées s’alignent sur une crête, plantées à intervalles égaux par quelque chose qui a des loisirs.", tone: wry, symbol: rock}
  - {text: "Au fond d’un cratère s’ouvre un seul tunnel, où l’air entre et sort.", symbol: pit}
  - {text: "Un sillon large comme un chariot mène à un donjon dont tous les planchers ont été crevés.", symbol: castle}
  - {text: "Une grande arche de roc abrite un creux, où une pièce brillante est laissée bien en vue, pour voir.", tone: wry, symbol: arch}
  - {text: "Une faille s’ouvre au-dessus d’une pente nue où rien ne niche, ne broute ni n’approche sans être vu.", symbol: cave}
  - {text: "Des ailes ont balayé une corniche à nu. Dessous s’étale un éboulis d’os de bœufs et d’armures tordues.", symbol: cave}
  - {text: "Une carrière a une galerie neuve, ronde et striée de griffes. Des écailles brillent dans les déblais.", symbol: cave}
  - {text: "La cave d’un palais écroulé bâille au bout d’une tranchée creusée par un ventre pesant.", symbol: ruin}
  - {text: "Un poteau à carcan se dresse devant une caverne. Le chemin qui vient des villages est soigneusement entretenu.", tone: grim, symbol: cave}
  - {text: "Une tour a été évidée par le haut comme un os à moelle, et ses créneaux sont rabattus au-dehors.", symbol: tower}
  - {text: "Aucune trace ne traverse les mille derniers pas avant une grande caverne. Une odeur de métal couvre toute la pente.", symbol: cave}
  - {text: "Les piles d’un pont écroulé sont polies par le grattage, et un tunnel s’ouvre entre elles.", symbol: bridge}
  - {text: "Un gouffre est bordé de boucliers, lâchés par des gens qui repartaient.", symbol: pit}
  - {text: "Des empreintes profondes, chacune avec sa mare, montent vers une fente élargie de force.", symbol: cave}

lair-look-hungry-dead:
  - {text: "La dalle qui fermait un tertre gît dehors, rayée de griffures sur le dessus.", symbol: mound}
  - {text: "Un cimetière s’est affaissé dans ses propres galeries, et les stèles se penchent sur les trous.", symbol: grave}
  - {text: "Une maison de pestiférés a toujours sa porte condamnée, et un passage bien usé sous le seuil.", symbol: house}
  - {text: "Un tombeau taillé dans le roc est dressé pour un repas funèbre, dont on a rongé les assiettes.", symbol: grave}
  - {text: "Le charnier d’une bataille a été ouvert et trié, tous les os longs fendus.", symbol: mound}
  - {text: "Un tombeau à degrés est cerclé de sel, sauf une brèche due à quelque botte distraite.", symbol: pyramid}
  - {text: "La grille d’un ossuaire est tordue vers le dehors, et des lambeaux de suaire flottent aux barreaux.", symbol: grave}
  - {text: "Des traces d’orteils sortent d’une crypte enfoncée et y reviennent, plus profondes au retour.", symbol: grave}
  - {text: "Les tombes ont été ouvertes par-dessous. Un petit tas de clous de cercueil reste là où on les a recrachés.", tone: grim, symbol: grave}

lair-look-mindless-dead:
  - {text: "Un chemin de ronde s’est creusé jusqu’à la cheville autour d’un fort écroulé depuis longtemps.", symbol: castle}
  - {text: "L’unique champ d’une ferme morte a été tant labouré qu’il est à ${3 ft} sous le reste.", rules-out: [desert, arctic], symbol: ruin}
  - {text: "Des tombes ouvertes s’alignent, la terre rabattue aussi proprement qu’une couverture.", tone: wry, symbol: grave}
  - {text: "La hutte d’un nécromancien a croulé sous le bois qu’on empile toujours contre elle.", tone: wry, symbol: ruin}
  - {text: "Une caravane pourrie attend en ordre de marche, sur un sol piétiné où on la charge et décharge chaque jour.", symbol: camp}
  - {text: "Un treuil grince sur un puits sec, la manivelle amincie par l’usage et le seau disparu depuis longtemps.", symbol: well}
  - {text: "Une chapelle sans toit a des taches grasses sur ses bancs, et une corde de cloche usée jusqu’au trognon.", symbol: temple}
  - {text: "Un mur se bâtit sans fin par un bout, avec les pierres prises à l’autre.", tone: wry, symbol: wall}
  - {text: "Des casques rouillés dépassent en rangs de la vase d’une vieille tranchée, tous tournés du même côté.", symbol: grave}
  - {text: "Du linge noir de vieillesse est étendu derrière une maison écroulée. Il n’y était pas tout à l’heure.", tone: grim, symbol: ruin}

lair-look-spirit:
  - {text: "Une maison brûlée projette l’ombre qu’elle avait entière, avec quelqu’un à la fenêtre de l’étage.", symbol: ruin}
  - {text: "Le givre couvre par tous les temps un cercle de moignons de gibets, et les voix y semblent lointaines.", symbol: circle}
  - {text: "L’unique porte d’une tour a été murée du dehors, et toute flamme s’en détourne.", symbol: tower}
  - {text: "Une table de noces attend sous un toit effondré ; la poussière est intacte, mais les chaises changent de place.", symbol: ruin}
  - {text: "Un cairn occupe un creux où le soir tombe une heure plus tôt et s’attarde jusqu’à midi.", symbol: mound}
  - {text: "Un puits sec est entouré d’oiseaux morts, dont aucun ne porte de marque.", symbol: well}
  - {text: "Un portail vide se dresse seul, et il fait toujours nuit sur le pays qu’on voit au travers.", symbol: arch}
  - {text: "Un chemin creux entre des tombes est si froid que l’haleine du dernier voyageur y flotte encore.", symbol: grave}
  - {text: "Une balançoire va et vient sous une branche morte. Elle s’arrête en haut de sa course, et y reste.", tone: grim, symbol: tree}

lair-look-hunter:
  - {text: "Une tanière s’enfonce sous une table de roc, le seuil lissé par les pattes et jonché de harnais mâchés.", symbol: den}
  - {text: "Une chaumière déserte a un trou rongé dans sa porte et, dedans, une épaisse couche de poils.", symbol: ruin}
  - {text: "D’étroites coulées convergent vers un talus tout en racines et en creux, dont le musc fait renâcler les chevaux.", rules-out: [desert, arctic], symbol: den}
  - {text: "Un chariot brisé couvre un gîte creusé dans le sol, où l’on a beaucoup joué avec une botte.", tone: wry, symbol: den}
  - {text: "Un camp de trappeur a changé de maître, et les peaux, décrochées, servent de litière.", tone: wry, symbol: camp}
  - {text: "Sous une route perdue, un ponceau sec est bourré d’os, les plus frais devant.", rules-out: swamp, symbol: den}
  - {text: "Un chaos de rochers domine un point d’eau ; celui qui a la meilleure vue porte des griffures.", symbol: rock}
  - {text: "Une idole tombée abrite un creux fétide, entouré de quartiers de viande à demi enterrés.", symbol: statue}
  - {text: "Entre deux rochers, une fente est grasse à force de passages. Des charognards patientent à distance.", symbol: den}
  - {text: "Des traînées convergent vers une cave effondrée, semées de flocons de laine.", symbol: ruin}
  - {text: "Une corniche au soleil commande les coulées du gibier ; dessous, la roche est rayée de griffes.", symbol: rock}
  - {text: "De la terre fraîche a été rejetée de sous une dalle. De petites pattes recouvrent les grosses.", symbol: grave}
  - {text: "Des collets rompus jonchent l’accès d’un fourré, percé d’un tunnel.", rules-out: [desert, arctic], symbol: den}
  - {text: "Une cabane de berger a été sapée de trois côtés. La porte est toujours barrée.", tone: grim, symbol: ruin}
  - {text: "Des marques d’odeur tachent un cercle de pierres, toutes à même hauteur. Au milieu, un terrier plonge sous un mur.", symbol: circle}
  - {text: "Bois et sabots, tout ce qui ne se mange pas, jonchent le devant d’une grotte basse.", symbol: den}
  - {text: "Un torrent à sec a sapé sa berge. Dessous, la banquette est usée en plusieurs couches lisses.", symbol: den}

lair-look-ape:
  - {text: "Des lits de débris ployés et tressés garnissent les corniches d’un roc, chacun avec ses pierres de jet.", symbol: rock}
  - {text: "Un sanctuaire en ruine est maculé de longues mains, et quelqu’un y imite les offrandes.", tone: wry, symbol: temple}
  - {text: "Devant une grotte, une pierre plate sert à casser des noix, des os et, depuis peu, une lanterne.", tone: wry, symbol: cave}
  - {text: "Le camp d’un explorateur a été démonté avec une vive curiosité, et le chapeau mis hors d’atteinte.", tone: wry, symbol: camp}
  - {text: "Un tronc creux, poli à force de tambourinage, gît devant un surplomb qui sent le tapis mouillé.", tone: wry, symbol: cave}
  - {text: "Une tête de pierre colossale a de la litière dans les oreilles, et des traces de poings mènent à sa bouche.", symbol: statue}
  - {text: "Une tour qui n’a plus d’escalier a son mur lustré par les escalades.", symbol: tower}
  - {text: "Dans une clairière piétinée s’élève un tas de pierres, où quelque chose dépose sans cesse des feuilles fraîches.", rules-out: [desert, arctic], symbol: den}
  - {text: "Des baguettes écorcées et des coques brisées jonchent le pied d’un rocher. Des cailloux dégringolent d’en haut.", symbol: rock}
  - {text: "Une colonnade est drapée de litière en lambeaux, ses chapiteaux noircis par les mains.", symbol: temple}
  - {text: "Des habits de voyageurs, bourrés de débris, sont assis en rond. L’un a été épouillé jusqu’à la trame.", tone: grim, symbol: den}

lair-look-grazer:
  - {text: "Une souille a été creusée près d’une borne, qui luit à force de frottements et penche fort.", symbol: den}
  - {text: "Des pistes profondes se rejoignent à une pierre à sel, où un affût de chasseur a été aplati.", symbol: den}
  - {text: "Un creux abrité est tondu jusqu’aux racines et semé de bouses, dont certaines fument.", symbol: den}
  - {text: "Une ferme abandonnée a perdu toutes ses clôtures, et l’on est entré dans la grange sans passer par la porte.", tone: wry, symbol: ruin}
  - {text: "Un point d’eau est cerné de boue piétinée, où un squelette de prédateur est pressé comme une fleur d’herbier.", tone: wry, symbol: spring}
  - {text: "La cour d’un palais en ruine donne le meilleur fourrage à des lieues, et n’a qu’une issue.", rules-out: [desert, arctic], symbol: ruin}
  - {text: "Des couches aplaties s’abritent derrière une crête, placées pour prendre toutes les odeurs du vent.", symbol: den}
  - {text: "De vieux os de la même espèce parsèment un pâturage, poussés en tas depuis peu.", symbol: bones}
  - {text: "Une aire piétinée s’étend autour de quelques souches, toutes écorcées par le frottement.", symbol: den}
  - {text: "Des sentes creuses comme des rigoles descendent à un suintement ; les guetteurs ont leur couche sur la butte.", symbol: den}
  - {text: "Bouses et fourrage piétiné s’amassent au pied d’un mur, à l’abri du vent.", symbol: wall}
  - {text: "Des flancs ont élargi la brèche d’un vieux mur, et l’herbe derrière est tondue ras.", rules-out: [desert, arctic], symbol: wall}

lair-look-reptile:
  - {text: "Une source chaude coule sur des roches plates, polies par de longues siestes.", symbol: spring}
  - {text: "Une mue pend en lambeaux dans une faille ; son propriétaire a sans doute grandi.", tone: wry, symbol: cave}
  - {text: "Une glissade bien lisse descend un talus jusqu’à un trou noir, avec de l’eau au fond.", symbol: den}
  - {text: "Un monceau de litière pourrie fume doucement, entouré de vieux débris de coquilles.", rules-out: [desert, arctic], symbol: mound}
  - {text: "La chaufferie de thermes en ruine reste tiède par-dessous, et des traces de ventre y entrent.", symbol: ruin}
  - {text: "Une dalle noire garde la chaleur du jour au-dessus d’un terrier dont les bords scintillent de peau frottée.", symbol: den}
  - {text: "Un escalier descend à une cave à demi noyée, bordée d’une laisse de boucles et de cheveux recrachés.", symbol: ruin}
  - {text: "Une fissure souffle un air tiède et aigre sur un terrain où rien de petit ne vit plus.", symbol: cave}
  - {text: "Un dôme renversé fait un abri bas et sombre, et un large sillon passe sous son bord.", symbol: dome}
  - {text: "Une doline retient le soleil, et son unique rampe est striée de fientes crayeuses.", symbol: pit}
  - {text: "Un vieux four à chaux, que chauffe encore un feu souterrain, a eu sa gueule élargie de force.", symbol: works}
  - {text: "Un point d’eau semble accueillant, mais il y descend plus de traces qu’il n’en remonte.", symbol: spring}
  - {text: "La marche aux offrandes d’un sanctuaire est creusée en auge, et les sandales des prêtres sont encore à côté.", symbol: temple}
  - {text: "Sous une falaise, des cuvettes dans le gravier chaud gardent chacune l’empreinte d’un corps pesant.", symbol: den}
  - {text: "Des traces de queue sillonnent un talus de gravier tiède, et s’incurvent toutes vers la même dalle.", symbol: den}
  - {text: "Une forme allongée, lisse comme un pain, a été régurgitée sur les rochers. Elle porte une ceinture.", tone: grim, symbol: den}
  - {text: "Des lambeaux de mue, pareils à du verre sale, s’amassent contre les marches d’une cour enfoncée.", symbol: ruin}
  - {text: "La bouche d’un conduit est polie par le frottement, et la boue garde des empreintes d’écailles.", symbol: den}

lair-look-winged:
  - {text: "Un pilier de roc est strié de blanc sous un creux proche du sommet, et de petits os craquent tout autour.", symbol: nest}
  - {text: "Un clocher se dresse sans son église, et quelque chose en a défoncé les abat-sons.", symbol: tower}
  - {text: "Une grotte s’ouvre à ${60 ft} dans une falaise, au-dessus d’une corde de grimpeur qui s’arrête à mi-chemin.", symbol: cave}
  - {text: "Un aven exhale une puanteur de fiente et, le soir, un souffle de tapis battu.", tone: wry, symbol: pit}
  - {text: "Le giron d’un colosse assis déborde de litière, à l’abri de sa barbe.", tone: wry, symbol: statue}
  - {text: "Un arbre mort, d’un tour énorme, est creux à la cime et griffé de partout.", rules-out: [desert, arctic], symbol: tree}
  - {text: "Une arche naturelle cache un juchoir sous sa voûte, où ne mène aucune trace.", symbol: arch}
  - {text: "Un moulin a perdu ses ailes et la moitié de son toit, et sa goulotte livre à présent des os.", tone: wry, symbol: works}
  - {text: "La dernière travée d’un aqueduc est souillée sur toute sa longueur, et l’on entend gratter dans le canal.", symbol: bridge}
  - {text: "Une tour à feu reste éteinte depuis que quelque chose y loge, et l’échelle du gardien gît où elle est tombée.", symbol: tower}
  - {text: "Des corniches bordent une gorge étroite, où un bruissement répond d’en haut à l’écho de chaque pas.", rules-out: swamp, symbol: nest}
  - {text: "Une halle en ruine s’ouvre au ciel, ses dernières poutres ployées et polies par des serres.", symbol: ruin}
  - {text: "Un roc fendu abrite une haute vire, où mène une cheminée juste assez large pour qui n’a pas d’armure.", symbol: nest}
  - {text: "Sur une crête, un crâne de géant a de la litière à la place de la cervelle et une sortie par œil.", symbol: bones}
  - {text: "Des branches entières barrent une brèche de la crête, et le vent en emporte des débris.", symbol: nest}
  - {text: "Des os ont éclaté sur une dalle, lâchés de haut. Au-dessus, le rocher a une lèvre sombre et souillée.", symbol: nest}
  - {text: "Une piste traverse le terrain nu sous un piton, s’allonge en course, et s’arrête.", tone: grim, symbol: nest}
  - {text: "Un fût de colonne porte une couronne hirsute de branches, de laine et de corde volée.", symbol: nest}
  - {text: "Des pelotes grosses comme des pains gisent sous un surplomb, dont la voûte est blanchie de griffures.", symbol: nest}

lair-look-vermin:
  - {text: "Un talus est percé de trous ronds et lisses, chacun au-dessus d’un éventail de terre fraîchement tamisée.", symbol: den}
  - {text: "Des dépouilles vides, fendues dans le dos, gisent devant une crevasse par ordre de taille croissante.", tone: wry, symbol: cave}
  - {text: "Un grenier paraît sain du dehors, mais ses murs cliquettent et s’enfoncent sous le doigt.", symbol: house}
  - {text: "Une dalle énorme est calée juste au-dessus du sol, et des files de traces en piqûres d’épingle passent dessous.", symbol: rock}
  - {text: "La carcasse d’une grande bête a été évidée, et son cuir fait un toit étanche.", symbol: bones}
  - {text: "L’entrée d’une mine est rétrécie par une pâte grise où sont pris un pic et une botte.", symbol: cave}
  - {text: "Une citerne sèche a ses fentes jointoyées d’œufs pâles.", rules-out: swamp, symbol: well}
  - {text: "Le squelette d’une mule de bât, parfaitement nettoyé et encore chargé, s’appuie à un rocher près d’une fente noire.", symbol: bones}
  - {text: "Le sol sonne creux à ${100 ft} autour d’une fosse, et chaque pas se sent en dessous.", symbol: pit}
  - {text: "Une chaumière écroulée gît sous son chaume, qui se soulève un peu quand passe une ombre.", rules-out: [desert, arctic], symbol: ruin}
  - {text: "Une palissade pourrie est forée de part en part, et sent fort le vinaigre.", symbol: stockade}
  - {text: "Un ravin est couvert de débris collés par-dessous, sauf une ouverture nette et tentante.", symbol: den}
  - {text: "La porte d’un tombeau est toujours scellée, mais quelque chose à pattes nombreuses a tracé un sentier jusqu’au soupirail.", symbol: grave}
  - {text: "Le dépotoir d’une armée est miné de galeries, et des pattes articulées traînent comme du petit bois.", tone: wry, symbol: mound}
  - {text: "Des cheminées de terre cimentée, hautes comme un cavalier, soufflent un air tiède par bouffées.", symbol: mound}
  - {text: "Toute verdure a été cisaillée à une portée d’arc autour d’une crevasse.", rules-out: [desert, arctic], symbol: pit}
  - {text: "Un voyageur est assis près d’un terrier, le chapeau sur le visage. Son manteau ondule, et il n’y a pas de vent.", tone: grim, symbol: den}
  - {text: "Un bruissement sec monte d’un puits dont la corde a été mangée jusqu’au treuil.", symbol: well}
  - {text: "Un mur a été miné d’un bout à l’autre, et ses miettes rangées en cordons réguliers.", symbol: wall}

lair-look-crawler:
  - {text: "Une trace luisante mène à un trou humide, sur un sol décapé de tout ce qui y vivait.", symbol: pit}
  - {text: "Un vieil égout s’ouvre dans un talus, les parois plus propres qu’au premier jour.", symbol: cave}
  - {text: "Un suintement s’amasse dans une fosse, dont la surface frémit à l’approche des pas.", symbol: pit}
  - {text: "Un puits rond s’enfonce en biais, enduit de quelque chose qui fait des fils.", symbol: pit}
  - {text: "Dans une tannerie abandonnée, une cuve n’a jamais séché ni gelé.", symbol: works}
  - {text: "Le sol d’une grotte est gluant d’une paroi à l’autre, et toutes les chauves-souris ont déménagé.", tone: wry, symbol: cave}
  - {text: "Un puits a une traînée humide sur la margelle et jusqu’au sol, et plus de seau.", rules-out: [desert, arctic], symbol: well}
  - {text: "Un camp est désert dans un creux humide, une trace de bave au milieu de chaque couchage.", symbol: camp}
  - {text: "Boucles, boutons et clous de bottes reposent sur la roche nette, chacun à sa place, les bras écartés.", tone: grim, symbol: rock}

lair-look-growth:
  - {text: "Un surplomb ruisselant offre le seul abri à des lieues, sol et voûte tachés de couleurs vives.", symbol: cave}
  - {text: "Un chariot de vivres est resté si longtemps dans un creux que son chargement n’est plus qu’une masse molle et criarde.", symbol: plant}
  - {text: "Une cave s’ouvre au ciel ; sur les marches, une tache de couleur a la forme d’un homme étendu.", symbol: ruin}
  - {text: "Sur la porte d’une hutte, on a écrit à la craie « À brûler » ; un briquet qui n’a pas servi gît sur le seuil.", tone: wry, symbol: house}
  - {text: "Une grotte humide abrite la statue d’un saint, dont la robe splendide n’est pas de la peinture.", symbol: cave}
  - {text: "Un évent tiède tient une faille humide toute l’année, et les pistes des bêtes font un large détour.", symbol: cave}
  - {text: "Une citerne a un couvercle mou par-dessous et une odeur de pain gâté.", symbol: well}
  - {text: "Une vieille trace de feu cerne un rocher taché, mais celui qui l’a allumé en a oublié un bout.", tone: wry, symbol: rock}
  - {text: "Des bosses molles entourent un vieux foyer, longues comme des dormeurs. Celle qui montait la garde est encore assise.", tone: grim, symbol: camp}

lair-look-construct:
  - {text: "Une place pavée, plane et balayée, garde en pleine friche l’endroit où fut un bâtiment.", symbol: ruin}
  - {text: "Un atelier s’est effondré autour d’un établi aux sangles rompues et d’une liste de défauts inachevée.", tone: wry, symbol: ruin}
  - {text: "Des socles bordent une allée, et l’usure montre que tous ne sont pas toujours vides.", symbol: statue}
  - {text: "Une piste d’empreintes identiques s’enfonce dans le roc massif et finit à une porte scellée.", symbol: arch}
  - {text: "Un caveau de métal sort du sol en biais, son panneau repoussé du dedans.", symbol: dome}
  - {text: "Un châtelet se dresse en parfait état dans une ruine totale, et une plaque demande le mot de passe.", tone: wry, symbol: castle}
  - {text: "Une énorme caisse gît éclatée près d’un chariot brisé, l’adresse de livraison encore lisible.", tone: wry, symbol: camp}
  - {text: "Des bras et des têtes de rechange sont rangés sous un appentis, près de la chaise où siègent les os de leur créateur.", symbol: ruin}
  - {text: "Une chambre d’enfant reste impeccable dans une maison en ruine. Des pas lourds vont au berceau et en reviennent, dix mille fois.", tone: grim, symbol: ruin}

lair-look-elemental:
  - {text: "Un cercle d’invocation est gravé dans le roc, avec une petite lacune là où le ciseau a ripé.", tone: wry, symbol: circle}
  - {text: "Quatre piliers entourent une fosse : l’un roussi, l’autre ruisselant, le troisième fendu, le dernier bourdonnant.", symbol: pit}
  - {text: "Une jarre de laiton gît débouchée au centre de ${100 ft} de sol raclé en spirales.", symbol: whirl}
  - {text: "Une tour de magicien a été étalée bien également sur un arpent, sauf le seuil.", tone: wry, symbol: tower}
  - {text: "Une fêlure de l’air flotte au-dessus d’un cratère, et les cailloux rampent vers elle.", symbol: pit}
  - {text: "Un moulin sans eau ni ailes continue de moudre, son arbre enchaîné à quelque chose dans la cave.", symbol: works}
  - {text: "Fumée, poussière et pluie vont ici de côté, autour d’une pierre gravée d’un ordre inachevé.", symbol: stone}
  - {text: "Un autel s’est fendu en deux, et le sol vibre alentour comme un tambour.", symbol: stone}
  - {text: "Les bottes d’un invocateur sont debout dans un cercle rompu. Une teinte fine et égale couvre toutes les pierres.", tone: grim, symbol: circle}

lair-look-swimmer:
  - {text: "Une mare noire est bien plus profonde que large, et suit quelque lointaine marée.", symbol: spring}
  - {text: "Une carrière noyée a une moitié de barque sur une rive, et l’autre moitié en face.", tone: wry, symbol: spring}
  - {text: "Un débarcadère finit en échardes au-dessus d’une eau où nul oiseau ne se pose.", symbol: spring}
  - {text: "Un village englouti montre ses cheminées sur un étang, et une longue ride descend la grand-rue.", symbol: hamlet}
  - {text: "Une source jaillit d’une grotte immergée, brassant un banc d’os bien nettoyés.", symbol: spring}
  - {text: "Le bassin d’un temple a des marches sur ses quatre côtés, et un gong des repas qu’il vaut mieux ne pas frapper.", tone: wry, symbol: spring}
  - {text: "Un bras mort profond est bordé de filets déchirés et d’un hameçon redressé, long comme le bras.", rules-out: [desert, arctic], symbol: spring}
  - {text: "Un gouffre est plein à ras bord d’eau claire, et ce qui semble en être le fond bouge parfois.", tone: wry, symbol: spring}
  - {text: "Les roseaux sont couchés en une large glissière jusqu’à l’eau profonde, semée d’écailles sèches.", symbol: spring}
  - {text: "Au lavoir, les paniers sont posés et le linge à demi tordu. L’eau est très lisse.", tone: grim, symbol: spring}

lair-look-sea:
  - {text: "Un galion gît sur un haut-fond, les reins brisés, et la marée entre et sort par ses écoutilles.", rules-out: vast, symbol: wreck}
  - {text: "Une aiguille de roc est creuse à fleur d’eau, et résonne comme un tambour à chaque lame.", rules-out: vast, symbol: cave}
  - {text: "Un tapis d’algues d’une demi-lieue retient plusieurs coques, et un seul chenal mène au milieu.", symbol: plant}
  - {text: "Un phare mort se dresse sur un roc battu des marées, sa porte arrachée et ses marches frottées de toute algue.", rules-out: vast, symbol: tower}
  - {text: "Le dôme d’un temple englouti perce la surface, avec une entrée sur l’eau et une autre dessous.", rules-out: vast, symbol: temple}
  - {text: "Un anneau de roches noires enclôt un bassin calme, où tournent lentement des débris.", symbol: rock}
  - {text: "Un squelette de baleine barre un banc de sable, ses côtes calfeutrées de varech.", rules-out: vast, symbol: bones}
  - {text: "Un navire marchand flotte quille en l’air, plein d’air captif, un trou dans le bordé.", rules-out: vast, symbol: wreck}
  - {text: "Un cratère englouti fume sur un bord, et l’eau y est chaude comme un bain.", symbol: whirl}
  - {text: "Un iceberg s’est échoué sur un banc, et des tunnels bleus s’y enfoncent au ras de la mer.", rules-out: [climate-tropical, vast], symbol: rock}
  - {text: "Une bouée à cloche signale un écueil, mais on lui a arraché son battant.", symbol: buoy}
  - {text: "Une tête de pierre grosse comme une maison sort des vagues, et la mer lui entre par la bouche.", rules-out: vast, symbol: statue}
  - {text: "Les mâts d’une flotte sabordée sortent des hauts-fonds, emmêlés de vieux gréements.", symbol: wreck}
  - {text: "Une grotte ne s’ouvre qu’à marée basse, éclairée de vert par le fond et bordée de corniches.", rules-out: vast, symbol: cave}
  - {text: "Une pêcherie déserte ploie sur ses pilotis, les restes d’un repas entassés sur la cale.", rules-out: vast, symbol: ruin}
  - {text: "Un lent tourbillon garde la faille d’un écueil, et mollit un quart d’heure par jour.", rules-out: vast, symbol: whirl}
  - {text: "Un môle s’incurve hors de la mer, avec bittes et escaliers, mais sans ville derrière.", symbol: wall}
  - {text: "Bois flotté et cargaisons perdues font dans un remous un radeau assez épais pour marcher dessus ou se cacher dessous.", rules-out: vast, symbol: buoy}
  - {text: "Un trou bleu perce les hauts-fonds, bordé de câbles d’ancre coupés et mordus.", symbol: whirl}
  - {text: "Des colonnes de basalte forment une salle noyée, et les mouettes attendent les restes à la porte.", symbol: cave}
  - {text: "Un ponton de pestiférés est toujours à l’ancre sous sa loque jaune, si bas que les vagues passent par les sabords.", rules-out: vast, symbol: wreck}
  - {text: "Une arche de corail mène à un bassin caché, ses flancs rayés de la peinture de plusieurs barques.", rules-out: vast, symbol: arch}
  - {text: "Un fort a glissé de son rocher et gît de travers, la moitié de ses salles à sec et l’autre noyée.", rules-out: vast, symbol: castle}
  - {text: "Un banc de coquilles vides dépasse à peine la marée, toutes ouvertes de la même façon.", symbol: rock}
  - {text: "Un canot tourne lentement sur une tache sombre, avirons rentrés. Sa bosse plonge tout droit.", tone: grim, symbol: whirl}

lair-look-sky:
  - {text: "Un rocher flottant a une grotte par-dessous, et de vieux reliefs de repas dérivent dans son sillage.", rules-out: vast, symbol: drift}
  - {text: "Une nef volante abandonnée tourne en rond, barre amarrée, et quelque chose s’est ouvert un chemin jusqu’à la cale.", rules-out: vast, symbol: airship}
  - {text: "Un nuage tient sa place contre le vent, percé d’une ouverture sombre au seuil gris de passages.", symbol: cloud}
  - {text: "Les trois derniers étages d’une tour flottent dans les airs, un bout d’escalier à la traîne.", rules-out: vast, symbol: tower}
  - {text: "Une douzaine de ballons perdus se sont emmêlés, leurs nacelles écrasées en un seul gîte oscillant.", rules-out: vast, symbol: airship}
  - {text: "Un arbre déraciné dérive couché, avec un tronc creux et une branche où l’on se pose souvent.", rules-out: vast, symbol: tree}
  - {text: "Une aiguille de roc perce la brume, son unique corniche usée par les arrivées et les départs.", symbol: rock}
  - {text: "Un chapeau de géant vogue à l’envers, de l’eau de pluie au fond et un poste de guet sur le bord.", tone: wry, rules-out: vast, symbol: relic}
  - {text: "Un lent tourbillon retient une boule de chaume, de clôtures et de lessive, évidée en son centre calme.", symbol: whirl}
  - {text: "Un grêlon gros comme un château n’est jamais tombé, et il est criblé de galeries fondues.", symbol: drift}
  - {text: "Le squelette d’une immense bête volante plane toujours, avec un abri entre les omoplates.", symbol: bones}
  - {text: "Un arpent de ferme égaré passe en flottant, la porte de la grange pendante et pas trace des vaches.", tone: wry, symbol: drift}
  - {text: "Une chaîne de fer descend de plus haut qu’on ne peut voler, et son dernier maillon est habité.", tone: wry, rules-out: vast, symbol: relic}
  - {text: "Un cercle de pierres levées tourne dans les airs, autour d’une dalle jonchée de litière.", symbol: circle}
  - {text: "Un nuage d’orage a le cœur creux, éclairé par saccades ; on y entre par une brèche qui s’ouvre entre deux coups de tonnerre.", symbol: cloud}
  - {text: "Un tronçon de route céleste repose sur rien, sa guérite de péage bourrée de ce qu’apporte le vent.", tone: wry, symbol: bridge}
  - {text: "Un banc de ponces avance en crissant, et cache un gros bloc percé d’un tunnel.", rules-out: vast, symbol: drift}
  - {text: "Une main de pierre dérive paume en l’air, les doigts assez repliés pour abriter des intempéries.", symbol: statue}
  - {text: "Un observatoire s’est détaché de sa montagne, et la fente de son dôme sert de porte.", rules-out: vast, symbol: dome}
  - {text: "Un cerf-volant échappé, grand comme un champ, remorque un fort d’osier au flanc défoncé.", tone: wry, rules-out: vast, symbol: airship}
  - {text: "Une cloche de chapelle pend à un petit nuage dur, et tinte dès que quelque chose s’y pose.", tone: wry, symbol: cloud}
  - {text: "Une cascade tombe d’un roc flottant et se défait en brume, masquant une grotte.", symbol: drift}
  - {text: "Un mât d’amarrage flotte debout, garni des longes coupées de tout ce qui s’y est arrêté.", symbol: relic}
  - {text: "Une énorme demi-coquille d’œuf se berce à la brise, rapiécée de toile et bourrée de nuage.", tone: wry, symbol: nest}
  - {text: "Des dizaines de harnais vides flottent à un rocher volant, tous tranchés à la même sangle.", tone: grim, symbol: drift}

lair-look-unknown:
  - {text: "Un sentier battu mène à une faille du rocher, cachée par des épines.", symbol: cave}
  - {text: "Les caves d’une ferme brûlée sont de nouveau habitées, et le puits a été souillé.", symbol: ruin}
  - {text: "Un creux s’ouvre sous les racines d’un arbre tombé, et nul oiseau ne chante auprès.", rules-out: [desert, arctic], symbol: den}
  - {text: "Une vieille carrière garde une galerie ouverte, avec des traces fraîches dans la poussière.", symbol: cave}
