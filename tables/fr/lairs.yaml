lair-look-folk:
  - {text: "Une halle au toit de gazon se niche si bien dans un pli de terrain que seule l’odeur du pain la trahit.", rules-out: [desert, arctic]}
  - Un cercle de poteaux sculptés retrace neuf générations d’occupants ; le dixième est planté, encore vierge.
  - Un mur de pierres sèches, trop ajusté pour une lame de couteau, enclôt un puits et une cour balayée.
  - Des auvents peints rayonnent d’une pierre levée, et un bol d’eau claire attend les voyageurs.
  - {text: "Une large porte dans un talus a un heurtoir, un décrottoir et une archère qui couvre les deux.", tone: wry}
  - {text: "Une tour de guet humaine a été réparée bien mieux qu’elle ne fut bâtie, les anciennes erreurs marquées à la craie.", tone: wry}
  - {text: "De petits jardins en terrasses montent vers un portail, par un sentier dont chaque lacet est à découvert.", rules-out: [desert, arctic]}
  - Un festin est dressé sous des mâts à lanternes, la place d’honneur drapée de deuil.
  - Des bornes avisent en trois langues que les visiteurs doivent s’arrêter ici et s’annoncer.
  - {text: "Des ateliers donnent sur une cour creuse, où l’on discute depuis un siècle d’une statue à demi faite.", tone: wry}
  - {text: "Un camp volant est là depuis si longtemps qu’on a remplacé ses piquets par de la pierre sculptée.", tone: wry}
  - Un pavillon entoure une source chaude, avec un râtelier dehors pour les armes des visiteurs.
  - Un rempart montre des réparations fraîches, et l’on fleurit chaque jour, à côté, un rang de tombes neuves.
  - Des carillons pendent tout autour d’un vallon caché, accordés pour que chaque accès sonne sa propre note.
  - De la fumée sort d’une faille fermée d’une porte de pierre. Des objets à troquer sont posés devant, sur une tablette.
  - Les toits des maisons basses imitent le sol, et l’on balaie les empreintes dans les allées.
  - Un cercle de chariots a été muré de pierre ; on y a depuis ajouté un four et un oratoire.
  - {text: "Toutes les portes d’un hameau propret sont closes. On a traîné quelque chose hors de la clôture, et on l’a cloué au sol.", tone: grim}
  - Une palissade a deux guichets, à deux hauteurs. Derrière, on entend une forge, et quelqu’un qui enseigne une chanson.
  - Citernes, ruches et séchoirs sont nichés dans les rochers, de sorte qu’on n’en voit jamais deux à la fois.
  - Un vieil amphithéâtre a été couvert gradin par gradin ; la scène sert de cuisine commune.
  - Une cloche pend en haut d’une échelle, avec un maillet pour les amis et un tas de pierres pour les autres.
  - Des volets sculptés et une corde à linge égaient l’entrée d’une ancienne exploitation.

lair-look-warband:
  - {text: "Une palissade dépareillée comprend plusieurs portes, une charrette et un morceau de chaire.", tone: wry}
  - {text: "Des abris de peaux entourent un foyer ; leur distance au feu dit exactement qui compte.", tone: wry}
  - {text: "L’entrée d’une grotte est murée à hauteur de poitrine, des pierres de jet rangées derrière par taille.", tone: wry}
  - Des crânes sur des perches jalonnent l’approche ; sur la plus proche, il reste de la place.
  - {text: "Une ferme conquise a des meurtrières taillées à la hache et un feu de cuisine dans le meilleur lit.", tone: wry}
  - {text: "Tranchées et boyaux criblent une butte basse, qui fume par une douzaine de trous.", rules-out: [desert, arctic, swamp]}
  - Un roi de pierre renversé, barbouillé de peintures de guerre, sert de mur du fond à un camp.
  - {text: "Un tambour large comme une meule pend à un portique, au-dessus d’un amas de huttes de boue.", rules-out: [desert, arctic]}
  - Un fossé plein de pieux et d’ordures entoure le camp, franchi par un seul tronc glissant.
  - Les chariots d’une caravane perdue sont couchés en cercle, et l’habit du marchand sert de drapeau.
  - {text: "Une tour brisée est rapiécée de peaux et d’os ; le poste de guet a un fauteuil volé.", tone: wry}
  - Des mains rouges couvrent un surplomb, sous lequel une lance attend près de chaque couche.
  - {text: "Une fosse de combat occupe le milieu du camp, bien mieux bâtie qu’aucun logis.", tone: wry}
  - Une idole de boue et de ramures garde la porte, coiffée du casque du dernier officier envoyé ici.
  - Des claies de viande sèchent autour d’une grotte ; sur le rocher, une trompe pend à portée de main.
  - Un vieux retranchement a été couronné d’épines. Du bétail volé beugle dans le fossé.
  - Une fumée de charbon traîne sur un camp où l’on reforge des socs en fers de lance.
  - Des appentis encombrent la nef d’un temple brûlé, et un sentier mène à chaque brèche.
  - Seule une échelle mène à une vire d’où l’on jette les ordures depuis des années.
  - Trois camps, sous trois totems, se tiennent à portée d’arc autour d’une source gardée.
  - {text: "Un enclos occupe le cœur du camp, une rangée de souliers devant. On a changé la paille pour les suivants.", tone: grim}
  - {text: "La palissade est faite de portes de village. Tous leurs verrous sont encore tirés.", tone: grim}
  - Une chaussée d’ordures tassées mène à une porte faite du toit d’un bélier.
  - Les déblais de galeries neuves s’étalent sous un escarpement. Chaque bouche est barbouillée de la marque d’un clan.
  - Des cibles de paille, vêtues en bourgeois, sont plantées devant un rang de longues huttes basses.
  - Un fortin de péage a changé de mains. Son ancienne bannière sert à suspendre la marmite.
  - Des charrues prises à l’ennemi sont enchaînées en barrière, devant des feux de veille.
  - Des fosses à pieux, certaines ouvertes pour réparation, cernent une halle de boue et de peaux.
  - Des centaines de boucliers d’osier s’empilent devant une tranchée, où une forge rougeoie jour et nuit.
  - Le mur d’un cimetière a été rehaussé de ses propres stèles, et les caveaux sont habités.
  - Des glissières boueuses et des échelles de corde desservent un camp creusé au flanc d’une fosse.

lair-look-outlaws:
  - Une auberge aux volets clos a gardé son enseigne, mais l’écurie compte bien plus de selles que de clients.
  - {text: "Des tentes taillées dans des étoffes volées emplissent un creux ; l’une est toute de violet d’évêque.", tone: wry}
  - Une faille entre des rochers est fermée par un chariot couché, un tabouret de sentinelle dessus.
  - {text: "Un ancien péage a rouvert sans permission, et son tarif dit simplement : « La moitié ».", tone: wry}
  - {text: "Une chapelle sans toit sert de caserne, le ragoût dans les fonts et les dés sur l’autel.", tone: wry}
  - Un camp bien tenu est dressé à la militaire, sous une bannière dont on a découpé l’emblème.
  - {text: "Des abris couverts de mottes se cachent sous la crête, leur fumée détournée par une longue tranchée.", rules-out: [desert, arctic, swamp]}
  - {text: "Des avis de recherche sont cloués à une palissade, portraits embellis et primes revues à la hausse.", tone: wry}
  - Un gibet sert de poste de guet, au-dessus d’un camp jonché de malles forcées.
  - {text: "Un manoir incendié garde une aile couverte, et les portraits de famille servent dehors de cibles.", tone: wry}
  - {text: "Une carrière abandonnée abrite des cabanes, une forge et une échelle de corde pour partir par-derrière.", rules-out: swamp}
  - {text: "Le règlement est peint sur une peau à l’entrée du camp, au-dessus d’une tombe marquée « Article quatre ».", tone: wry}
  - Un faux village de trois chaumières montre une lumière accueillante ; derrière, le fossé est plein de bagages.
  - Une longue maison faite de débris de charrettes et de barques jouxte un tas de fûts vides presque aussi haut.
  - Des cordes d’attache barrent un ravin sans issue, près d’un feu où chauffent des fers à maquiller les marques.
  - Un parc à bétail est couvert de bâches de chariot. Un miroir clignote sur la hauteur.
  - Ballots et futailles s’empilent sous un surplomb, derrière un parapet de pierres.
  - Des huttes basses entourent un feu qu’on n’allume que la nuit. Trois sentiers en partent, un baluchon caché près de chacun.
  - {text: "Des demandes de rançon sèchent sur un fil, toutes d’écritures différentes. Les bottes de leurs auteurs ont déjà changé de pieds.", tone: grim}
  - {text: "Un bon feu brûle au bord du chemin, et il reste une place sur le tronc. Derrière, la terre a été retournée par bandes.", tone: grim}
  - Le bureau d’une mine a des volets neufs, et une piste battue par des cavaliers de nuit.
  - Des fagots masquent l’entrée d’une ravine. On les a tant de fois déplacés que le sol est tapissé de brindilles.
  - Des tentes entourent une couverture où le butin est réparti en tas égaux.
  - Une vieille tour à signaux n’arbore aucun pavillon. Le bas sert d’écurie, et une corde remplace l’escalier.
  - Des coffres vidés servent de sièges autour d’un foyer, sous un toit de portes volées.
  - Une trompe de passeur et une corde de cloche tranchée pendent au portail d’une cour cachée.

lair-look-cult:
  - {text: "Des cellules nues font face à un pilier de ${30 ft}, avec en bas une échelle et un tableau de service.", tone: wry}
  - Une piste ronde s’est creusée jusqu’au genou autour d’une pierre qu’on tient voilée.
  - Des tentes blanches dessinent un signe qui ne se lit que d’en haut.
  - Dans un vieux sanctuaire, chaque visage sculpté a été martelé et repeint des mêmes traits nouveaux.
  - Un tas de souliers et de plaques à nom gît devant une porte trop basse pour qu’on entre debout.
  - {text: "Un mur porte le compte des jours qui restent, deux fois effacé et prolongé.", tone: wry}
  - Un feu brûle dans une vasque de fer, et il ne reste rien de combustible à une demi-lieue à la ronde.
  - {text: "Un escalier de brique monte vers le ciel depuis un camp de masures, d’une marche par mois.", tone: wry}
  - Des huttes s’enroulent en spirale, toutes les portes vers une niche voilée.
  - Une ferme travaille en silence, au son d’un gong. On a ajouté une abside à la grange.
  - {text: "Des robes blanches sèchent en rangs, des grandes aux toutes petites. L’une est mise à part, avec une guirlande.", tone: grim}
  - Un sentier de bols retournés mène à une grotte, où l’on se relaie pour psalmodier une seule syllabe.
  - Des perches frottées de cendre délimitent un carré, où nul n’entre avant midi.

lair-look-adventurers:
  - {text: "Un camp est adossé à un rocher, derrière un fil tendu garni de cuillères.", tone: wry}
  - Une hutte de berger a sa porte calée de pitons et, au mur, un plan très raturé.
  - Des bandages sèchent près d’un petit feu, non loin d’une tombe fraîche marquée d’une perche brisée.
  - {text: "Un beau pavillon, très rapiécé, couvre une tranchée d’essai qui a livré jusqu’ici une cruche.", tone: wry}
  - Une corde descend d’un piton dans un trou, près de couchages et d’un pot de bouillie froide.
  - L’étage d’une tour en ruine est tendu de couvertures, et l’escalier luit d’huile de lampe.
  - {text: "Une grosse tête cornue marine fort mal dans un tonneau, au milieu d’un camp en désordre.", tone: wry}
  - Des couchages rembourrés entourent un grand feu, que le vrai bivouac surveille à ${60 ft} de là.
  - Des sacs s’empilent dans un creux muré, où une corde est étalée pour être vérifiée.
  - {text: "Autour d’un feu, plusieurs couchages ont été cousus. Les autres sont très loin les uns des autres.", tone: grim}
  - Un tombeau sec, balayé, sert de base ; dates et profondeurs sont notées à la craie sur le sarcophage.
  - Des armes ébréchées attendent près d’une pierre à aiguiser, sous une toile tendue entre deux lances.

lair-look-fey:
  - {text: "Un rond de gazon entoure une mare et un grand arbre, le tout hors de saison.", rules-out: [desert, arctic]}
  - {text: "Tous les sentiers se détournent poliment d’un bosquet caché, où l’on n’entre qu’à reculons.", tone: wry}
  - {text: "Clous, couteaux et fers à cheval s’entassent à l’orée d’une clairière, comme laissés à la porte.", tone: wry}
  - {text: "Une source naît parmi des bouleaux, et les reflète au clair de lune quelle que soit l’heure.", needs: mild}
  - {text: "Un verger sauvage emplit un creux abrité, fleurs et fruits mûrs sur la même branche.", needs: mild}
  - {text: "Une hache est prise haut dans un arbre qui a poussé autour, sur une pelouse où les pas s’emplissent de fleurs.", rules-out: [desert, arctic]}
  - {text: "Rubans et soucoupes de lait marquent la lisière d’un fourré d’où l’écho revient légèrement amélioré.", tone: wry}
  - {text: "Des saules voilent un vallon moussu où une armure rouille à son aise, des roitelets dans le heaume.", tone: wry, needs: mild}
  - Des fleurs hors de saison tracent un sentier qui s’arrête au flanc d’un tertre.
  - De petites lumières flottent parmi les pierres d’une source, et reculent quand on approche.
  - {text: "Des berceaux venus de bien des villages sont posés dans un creux, chacun avec sa bûche au visage taillé.", tone: grim}

lair-look-brute:
  - Une grotte a pour porte un rocher, poli à une hauteur que nul homme n’atteindrait.
  - On a arraché le bout d’une grange, et son sol piétiné n’est plus qu’un énorme lit.
  - Des os à moelle fendus s’étalent en éventail devant un abri sous roche, aussi loin qu’on a pu les jeter.
  - {text: "Le dessous d’un pont, sur un ravin sec, a été muré et sent le vieux mouton.", tone: wry, rules-out: swamp}
  - {text: "Une cloche d’église chauffe à l’envers sur un feu, devant une hutte de troncs entiers.", tone: wry}
  - {text: "Des casques aplatis s’alignent sur une corniche, près de la pierre qui sert à les ouvrir.", tone: wry}
  - Un passage tortueux serpente entre des dalles empilées, des touffes de crin accrochées à ${8 ft} de haut.
  - {text: "Un enclos de cercles de roue tordus jouxte un trou puant, sa barrière fermée d’une rosette maladroite.", tone: wry}
  - {text: "Des troncs déracinés, adossés à un talus, forment un abri. Devant, les empreintes retiennent des flaques.", rules-out: [desert, arctic]}
  - La porte d’une tour a été élargie à coups de pied, et un tas de rochers attend à côté.
  - Des peaux entières, de vache et de cheval, ferment la bouche d’une grotte enfumée.
  - Une fosse est couverte d’une porte de grange et d’un flanc de chariot. La puanteur monte par les bords.
  - {text: "De longs sacs pendent à un éperon, hors d’atteinte des charognards. L’un d’eux vient de cesser de bouger.", tone: grim}
  - {text: "On a soulevé le toit d’une chaumière, puis on l’a reposé de travers. Dedans, la table est encore mise.", tone: grim}
  - Une piste de cailloux broyés mène à un creux, où un arbre entier se consume par un bout.
  - Des essieux de charrette, rongés aux bouts graisseux, s’empilent près d’une fente de la falaise.
  - Un portail en ruine est bouché d’une meule de paille, creusée en litière.
  - Des coups de massue marquent chaque rocher autour d’une tanière, bien plus haut qu’un cavalier.
  - Une moitié de moulin a été traînée jusqu’à un creux, et calée en guise de porche.
  - Un monceau de cornes et de cercles de tonneau masque presque un terrier plus haut qu’une porte.

lair-look-lordly:
  - {text: "Des marches à hauteur de ceinture montent à une porte de bronze, flanquée d’une petite cloche pour les petits visiteurs.", tone: wry}
  - Une halle de dalles d’un seul tenant a son propre climat, qui s’arrête aux bornes.
  - Une allée de statues à genoux, rien que des rois, mène à un trône à ciel ouvert.
  - Un dôme de verre noir sort du sol, avec une entrée haute de ${30 ft} et pas de porte.
  - Un château humain a été vidé pour faire une seule pièce, et son châtelet sert d’âtre.
  - Des piliers entourent une cour pavée en damier, où des pions gros comme des poneys attendent la fin de la partie.
  - Un pavillon de métal tissé couvre un arpent, haubané de chaînes d’ancre qui vibrent au vent.
  - {text: "Un portail porte les titres de son maître, qui font le tour du mur et finissent par les peines promises aux intrus.", tone: wry}
  - Une chaussée de blocs gros comme des chariots monte à une salle charpentée de quilles de navires.
  - "Le tribut s’entasse sur une estrade, devant une porte immense : tonneaux, toisons, un taureau à l’attache."
  - {text: "À côté d’une porte colossale s’en ouvre une toute petite, au seuil usé, verrouillée du dehors.", tone: grim}
  - Des rochers sont empilés comme des boulets sur une terrasse, devant une porte où passerait un navire.
  - Un âtre large comme une aire rougeoie sous un toit de troncs entiers et de lauzes.

lair-look-schemer:
  - Une maison coquette se tient loin de tout voisin, une lampe à la fenêtre et le lit d’amis toujours prêt.
  - Un hospice de voyageurs a un livre d’or où tous les adieux sont de la même main.
  - Un pavillon de chasse reste clos le jour, et des taches pâles marquent aux murs la place des miroirs.
  - {text: "Un jardin clos entoure une agréable villa, dont toutes les portes se verrouillent du dehors.", rules-out: [desert, arctic]}
  - Une cellule d’ermite a une trappe sous le tapis de prière, et dessous des pièces bien meublées.
  - Un poteau qui promet un abri a été tourné vers une tour à l’unique fenêtre éclairée.
  - Devant une chaumière sèchent des habits de toute taille et de tout rang, chacun reprisé avec soin à un seul endroit.
  - {text: "Un caveau de famille a reçu une bonne serrure, un paillasson et un judas.", tone: wry}
  - {text: "Une maison de péage bien tenue offre de l’eau et un banc. Aucune route ne passe là depuis un siècle.", rules-out: road}
  - {text: "La porte d’une chaumière s’ouvre avant qu’on ait frappé. Il y a sur la table autant de couverts que de voyageurs.", tone: grim}
  - Un oratoire vient d’être balayé ; sur le tronc, un billet prie les donateurs d’entrer.
  - Un beau carrosse attend devant une maison isolée. Les herbes ont poussé à travers ses roues.

lair-look-dragon:
  - L’entrée d’une caverne est polie des deux côtés, et le sol, devant, labouré par les atterrissages.
  - Le dôme d’un temple en ruine a été ouvert comme un œuf, et des écailles bouchent les gouttières.
  - {text: "Le tertre d’un roi a été évidé par le haut, le roi proprement rangé de côté.", tone: wry}
  - {text: "Des lances brisées s’alignent sur une crête, plantées à intervalles égaux par quelque chose qui a des loisirs.", tone: wry}
  - Au fond d’un cratère s’ouvre un seul tunnel, où l’air entre et sort.
  - Un sillon large comme un chariot mène à un donjon dont tous les planchers ont été crevés.
  - {text: "Une grande arche de roc abrite un creux, où une pièce brillante est laissée bien en vue, pour voir.", tone: wry}
  - Une faille s’ouvre au-dessus d’une pente nue où rien ne niche, ne broute ni n’approche sans être vu.
  - Des ailes ont balayé une corniche à nu. Dessous s’étale un éboulis d’os de bœufs et d’armures tordues.
  - Une carrière a une galerie neuve, ronde et striée de griffes. Des écailles brillent dans les déblais.
  - La cave d’un palais écroulé bâille au bout d’une tranchée creusée par un ventre pesant.
  - {text: "Un poteau à carcan se dresse devant une caverne. Le chemin qui vient des villages est soigneusement entretenu.", tone: grim}
  - Une tour a été évidée par le haut comme un os à moelle, et ses créneaux sont rabattus au-dehors.
  - Aucune trace ne traverse les mille derniers pas avant une grande caverne. Une odeur de métal couvre toute la pente.
  - Les piles d’un pont écroulé sont polies par le grattage, et un tunnel s’ouvre entre elles.
  - Un gouffre est bordé de boucliers, lâchés par des gens qui repartaient.
  - Des empreintes profondes, chacune avec sa mare, montent vers une fente élargie de force.

lair-look-hungry-dead:
  - La dalle qui fermait un tertre gît dehors, rayée de griffures sur le dessus.
  - Un cimetière s’est affaissé dans ses propres galeries, et les stèles se penchent sur les trous.
  - Une maison de pestiférés a toujours sa porte condamnée, et un passage bien usé sous le seuil.
  - Un tombeau taillé dans le roc est dressé pour un repas funèbre, dont on a rongé les assiettes.
  - Le charnier d’une bataille a été ouvert et trié, tous les os longs fendus.
  - Un tombeau à degrés est cerclé de sel, sauf une brèche due à quelque botte distraite.
  - La grille d’un ossuaire est tordue vers le dehors, et des lambeaux de suaire flottent aux barreaux.
  - Des traces d’orteils sortent d’une crypte enfoncée et y reviennent, plus profondes au retour.
  - {text: "Les tombes ont été ouvertes par-dessous. Un petit tas de clous de cercueil reste là où on les a recrachés.", tone: grim}

lair-look-mindless-dead:
  - Un chemin de ronde s’est creusé jusqu’à la cheville autour d’un fort écroulé depuis longtemps.
  - {text: "L’unique champ d’une ferme morte a été tant labouré qu’il est à ${3 ft} sous le reste.", rules-out: [desert, arctic]}
  - {text: "Des tombes ouvertes s’alignent, la terre rabattue aussi proprement qu’une couverture.", tone: wry}
  - {text: "La hutte d’un nécromancien a croulé sous le bois qu’on empile toujours contre elle.", tone: wry}
  - Une caravane pourrie attend en ordre de marche, sur un sol piétiné où on la charge et décharge chaque jour.
  - Un treuil grince sur un puits sec, la manivelle amincie par l’usage et le seau disparu depuis longtemps.
  - Une chapelle sans toit a des taches grasses sur ses bancs, et une corde de cloche usée jusqu’au trognon.
  - {text: "Un mur se bâtit sans fin par un bout, avec les pierres prises à l’autre.", tone: wry}
  - Des casques rouillés dépassent en rangs de la vase d’une vieille tranchée, tous tournés du même côté.
  - {text: "Du linge noir de vieillesse est étendu derrière une maison écroulée. Il n’y était pas tout à l’heure.", tone: grim}

lair-look-spirit:
  - Une maison brûlée projette l’ombre qu’elle avait entière, avec quelqu’un à la fenêtre de l’étage.
  - Le givre couvre par tous les temps un cercle de moignons de gibets, et les voix y semblent lointaines.
  - L’unique porte d’une tour a été murée du dehors, et toute flamme s’en détourne.
  - Une table de noces attend sous un toit effondré ; la poussière est intacte, mais les chaises changent de place.
  - Un cairn occupe un creux où le soir tombe une heure plus tôt et s’attarde jusqu’à midi.
  - Un puits sec est entouré d’oiseaux morts, dont aucun ne porte de marque.
  - Un portail vide se dresse seul, et il fait toujours nuit sur le pays qu’on voit au travers.
  - Un chemin creux entre des tombes est si froid que l’haleine du dernier voyageur y flotte encore.
  - {text: "Une balançoire va et vient sous une branche morte. Elle s’arrête en haut de sa course, et y reste.", tone: grim}

lair-look-hunter:
  - Une tanière s’enfonce sous une table de roc, le seuil lissé par les pattes et jonché de harnais mâchés.
  - Une chaumière déserte a un trou rongé dans sa porte et, dedans, une épaisse couche de poils.
  - {text: "D’étroites coulées convergent vers un talus tout en racines et en creux, dont le musc fait renâcler les chevaux.", rules-out: [desert, arctic]}
  - {text: "Un chariot brisé couvre un gîte creusé dans le sol, où l’on a beaucoup joué avec une botte.", tone: wry}
  - {text: "Un camp de trappeur a changé de maître, et les peaux, décrochées, servent de litière.", tone: wry}
  - {text: "Sous une route perdue, un ponceau sec est bourré d’os, les plus frais devant.", rules-out: swamp}
  - Un chaos de rochers domine un point d’eau ; celui qui a la meilleure vue porte des griffures.
  - Une idole tombée abrite un creux fétide, entouré de quartiers de viande à demi enterrés.
  - Entre deux rochers, une fente est grasse à force de passages. Des charognards patientent à distance.
  - Des traînées convergent vers une cave effondrée, semées de flocons de laine.
  - Une corniche au soleil commande les coulées du gibier ; dessous, la roche est rayée de griffes.
  - De la terre fraîche a été rejetée de sous une dalle. De petites pattes recouvrent les grosses.
  - {text: "Des collets rompus jonchent l’accès d’un fourré, percé d’un tunnel.", rules-out: [desert, arctic]}
  - {text: "Une cabane de berger a été sapée de trois côtés. La porte est toujours barrée.", tone: grim}
  - Des marques d’odeur tachent un cercle de pierres, toutes à même hauteur. Au milieu, un terrier plonge sous un mur.
  - Bois et sabots, tout ce qui ne se mange pas, jonchent le devant d’une grotte basse.
  - Un torrent à sec a sapé sa berge. Dessous, la banquette est usée en plusieurs couches lisses.

lair-look-ape:
  - Des lits de débris ployés et tressés garnissent les corniches d’un roc, chacun avec ses pierres de jet.
  - {text: "Un sanctuaire en ruine est maculé de longues mains, et quelqu’un y imite les offrandes.", tone: wry}
  - {text: "Devant une grotte, une pierre plate sert à casser des noix, des os et, depuis peu, une lanterne.", tone: wry}
  - {text: "Le camp d’un explorateur a été démonté avec une vive curiosité, et le chapeau mis hors d’atteinte.", tone: wry}
  - {text: "Un tronc creux, poli à force de tambourinage, gît devant un surplomb qui sent le tapis mouillé.", tone: wry}
  - Une tête de pierre colossale a de la litière dans les oreilles, et des traces de poings mènent à sa bouche.
  - Une tour qui n’a plus d’escalier a son mur lustré par les escalades.
  - {text: "Dans une clairière piétinée s’élève un tas de pierres, où quelque chose dépose sans cesse des feuilles fraîches.", rules-out: [desert, arctic]}
  - Des baguettes écorcées et des coques brisées jonchent le pied d’un rocher. Des cailloux dégringolent d’en haut.
  - Une colonnade est drapée de litière en lambeaux, ses chapiteaux noircis par les mains.
  - {text: "Des habits de voyageurs, bourrés de débris, sont assis en rond. L’un a été épouillé jusqu’à la trame.", tone: grim}

lair-look-grazer:
  - Une souille a été creusée près d’une borne, qui luit à force de frottements et penche fort.
  - Des pistes profondes se rejoignent à une pierre à sel, où un affût de chasseur a été aplati.
  - Un creux abrité est tondu jusqu’aux racines et semé de bouses, dont certaines fument.
  - {text: "Une ferme abandonnée a perdu toutes ses clôtures, et l’on est entré dans la grange sans passer par la porte.", tone: wry}
  - {text: "Un point d’eau est cerné de boue piétinée, où un squelette de prédateur est pressé comme une fleur d’herbier.", tone: wry}
  - {text: "La cour d’un palais en ruine donne le meilleur fourrage à des lieues, et n’a qu’une issue.", rules-out: [desert, arctic]}
  - Des couches aplaties s’abritent derrière une crête, placées pour prendre toutes les odeurs du vent.
  - De vieux os de la même espèce parsèment un pâturage, poussés en tas depuis peu.
  - Une aire piétinée s’étend autour de quelques souches, toutes écorcées par le frottement.
  - Des sentes creuses comme des rigoles descendent à un suintement ; les guetteurs ont leur couche sur la butte.
  - Bouses et fourrage piétiné s’amassent au pied d’un mur, à l’abri du vent.
  - {text: "Des flancs ont élargi la brèche d’un vieux mur, et l’herbe derrière est tondue ras.", rules-out: [desert, arctic]}

lair-look-reptile:
  - Une source chaude coule sur des roches plates, polies par de longues siestes.
  - {text: "Une mue pend en lambeaux dans une faille ; son propriétaire a sans doute grandi.", tone: wry}
  - Une glissade bien lisse descend un talus jusqu’à un trou noir, avec de l’eau au fond.
  - {text: "Un monceau de litière pourrie fume doucement, entouré de vieux débris de coquilles.", rules-out: [desert, arctic]}
  - La chaufferie de thermes en ruine reste tiède par-dessous, et des traces de ventre y entrent.
  - Une dalle noire garde la chaleur du jour au-dessus d’un terrier dont les bords scintillent de peau frottée.
  - Un escalier descend à une cave à demi noyée, bordée d’une laisse de boucles et de cheveux recrachés.
  - Une fissure souffle un air tiède et aigre sur un terrain où rien de petit ne vit plus.
  - Un dôme renversé fait un abri bas et sombre, et un large sillon passe sous son bord.
  - Une doline retient le soleil, et son unique rampe est striée de fientes crayeuses.
  - Un vieux four à chaux, que chauffe encore un feu souterrain, a eu sa gueule élargie de force.
  - Un point d’eau semble accueillant, mais il y descend plus de traces qu’il n’en remonte.
  - La marche aux offrandes d’un sanctuaire est creusée en auge, et les sandales des prêtres sont encore à côté.
  - Sous une falaise, des cuvettes dans le gravier chaud gardent chacune l’empreinte d’un corps pesant.
  - Des traces de queue sillonnent un talus de gravier tiède, et s’incurvent toutes vers la même dalle.
  - {text: "Une forme allongée, lisse comme un pain, a été régurgitée sur les rochers. Elle porte une ceinture.", tone: grim}
  - Des lambeaux de mue, pareils à du verre sale, s’amassent contre les marches d’une cour enfoncée.
  - La bouche d’un conduit est polie par le frottement, et la boue garde des empreintes d’écailles.

lair-look-winged:
  - Un pilier de roc est strié de blanc sous un creux proche du sommet, et de petits os craquent tout autour.
  - Un clocher se dresse sans son église, et quelque chose en a défoncé les abat-sons.
  - Une grotte s’ouvre à ${60 ft} dans une falaise, au-dessus d’une corde de grimpeur qui s’arrête à mi-chemin.
  - {text: "Un aven exhale une puanteur de fiente et, le soir, un souffle de tapis battu.", tone: wry}
  - {text: "Le giron d’un colosse assis déborde de litière, à l’abri de sa barbe.", tone: wry}
  - {text: "Un arbre mort, d’un tour énorme, est creux à la cime et griffé de partout.", rules-out: [desert, arctic]}
  - Une arche naturelle cache un juchoir sous sa voûte, où ne mène aucune trace.
  - {text: "Un moulin a perdu ses ailes et la moitié de son toit, et sa goulotte livre à présent des os.", tone: wry}
  - La dernière travée d’un aqueduc est souillée sur toute sa longueur, et l’on entend gratter dans le canal.
  - Une tour à feu reste éteinte depuis que quelque chose y loge, et l’échelle du gardien gît où elle est tombée.
  - {text: "Des corniches bordent une gorge étroite, où un bruissement répond d’en haut à l’écho de chaque pas.", rules-out: swamp}
  - Une halle en ruine s’ouvre au ciel, ses dernières poutres ployées et polies par des serres.
  - Un roc fendu abrite une haute vire, où mène une cheminée juste assez large pour qui n’a pas d’armure.
  - Sur une crête, un crâne de géant a de la litière à la place de la cervelle et une sortie par œil.
  - Des branches entières barrent une brèche de la crête, et le vent en emporte des débris.
  - Des os ont éclaté sur une dalle, lâchés de haut. Au-dessus, le rocher a une lèvre sombre et souillée.
  - {text: "Une piste traverse le terrain nu sous un piton, s’allonge en course, et s’arrête.", tone: grim}
  - Un fût de colonne porte une couronne hirsute de branches, de laine et de corde volée.
  - Des pelotes grosses comme des pains gisent sous un surplomb, dont la voûte est blanchie de griffures.

lair-look-vermin:
  - Un talus est percé de trous ronds et lisses, chacun au-dessus d’un éventail de terre fraîchement tamisée.
  - {text: "Des dépouilles vides, fendues dans le dos, gisent devant une crevasse par ordre de taille croissante.", tone: wry}
  - Un grenier paraît sain du dehors, mais ses murs cliquettent et s’enfoncent sous le doigt.
  - Une dalle énorme est calée juste au-dessus du sol, et des files de traces en piqûres d’épingle passent dessous.
  - La carcasse d’une grande bête a été évidée, et son cuir fait un toit étanche.
  - L’entrée d’une mine est rétrécie par une pâte grise où sont pris un pic et une botte.
  - {text: "Une citerne sèche a ses fentes jointoyées d’œufs pâles.", rules-out: swamp}
  - Le squelette d’une mule de bât, parfaitement nettoyé et encore chargé, s’appuie à un rocher près d’une fente noire.
  - Le sol sonne creux à ${100 ft} autour d’une fosse, et chaque pas se sent en dessous.
  - {text: "Une chaumière écroulée gît sous son chaume, qui se soulève un peu quand passe une ombre.", rules-out: [desert, arctic]}
  - Une palissade pourrie est forée de part en part, et sent fort le vinaigre.
  - Un ravin est couvert de débris collés par-dessous, sauf une ouverture nette et tentante.
  - La porte d’un tombeau est toujours scellée, mais quelque chose à pattes nombreuses a tracé un sentier jusqu’au soupirail.
  - {text: "Le dépotoir d’une armée est miné de galeries, et des pattes articulées traînent comme du petit bois.", tone: wry}
  - Des cheminées de terre cimentée, hautes comme un cavalier, soufflent un air tiède par bouffées.
  - {text: "Toute verdure a été cisaillée à une portée d’arc autour d’une crevasse.", rules-out: [desert, arctic]}
  - {text: "Un voyageur est assis près d’un terrier, le chapeau sur le visage. Son manteau ondule, et il n’y a pas de vent.", tone: grim}
  - Un bruissement sec monte d’un puits dont la corde a été mangée jusqu’au treuil.
  - Un mur a été miné d’un bout à l’autre, et ses miettes rangées en cordons réguliers.

lair-look-crawler:
  - Une trace luisante mène à un trou humide, sur un sol décapé de tout ce qui y vivait.
  - Un vieil égout s’ouvre dans un talus, les parois plus propres qu’au premier jour.
  - Un suintement s’amasse dans une fosse, dont la surface frémit à l’approche des pas.
  - Un puits rond s’enfonce en biais, enduit de quelque chose qui fait des fils.
  - Dans une tannerie abandonnée, une cuve n’a jamais séché ni gelé.
  - {text: "Le sol d’une grotte est gluant d’une paroi à l’autre, et toutes les chauves-souris ont déménagé.", tone: wry}
  - {text: "Un puits a une traînée humide sur la margelle et jusqu’au sol, et plus de seau.", rules-out: [desert, arctic]}
  - Un camp est désert dans un creux humide, une trace de bave au milieu de chaque couchage.
  - {text: "Boucles, boutons et clous de bottes reposent sur la roche nette, chacun à sa place, les bras écartés.", tone: grim}

lair-look-growth:
  - Un surplomb ruisselant offre le seul abri à des lieues, sol et voûte tachés de couleurs vives.
  - Un chariot de vivres est resté si longtemps dans un creux que son chargement n’est plus qu’une masse molle et criarde.
  - Une cave s’ouvre au ciel ; sur les marches, une tache de couleur a la forme d’un homme étendu.
  - {text: "Sur la porte d’une hutte, on a écrit à la craie « À brûler » ; un briquet qui n’a pas servi gît sur le seuil.", tone: wry}
  - Une grotte humide abrite la statue d’un saint, dont la robe splendide n’est pas de la peinture.
  - Un évent tiède tient une faille humide toute l’année, et les pistes des bêtes font un large détour.
  - Une citerne a un couvercle mou par-dessous et une odeur de pain gâté.
  - {text: "Une vieille trace de feu cerne un rocher taché, mais celui qui l’a allumé en a oublié un bout.", tone: wry}
  - {text: "Des bosses molles entourent un vieux foyer, longues comme des dormeurs. Celle qui montait la garde est encore assise.", tone: grim}

lair-look-construct:
  - Une place pavée, plane et balayée, garde en pleine friche l’endroit où fut un bâtiment.
  - {text: "Un atelier s’est effondré autour d’un établi aux sangles rompues et d’une liste de défauts inachevée.", tone: wry}
  - Des socles bordent une allée, et l’usure montre que tous ne sont pas toujours vides.
  - Une piste d’empreintes identiques s’enfonce dans le roc massif et finit à une porte scellée.
  - Un caveau de métal sort du sol en biais, son panneau repoussé du dedans.
  - {text: "Un châtelet se dresse en parfait état dans une ruine totale, et une plaque demande le mot de passe.", tone: wry}
  - {text: "Une énorme caisse gît éclatée près d’un chariot brisé, l’adresse de livraison encore lisible.", tone: wry}
  - Des bras et des têtes de rechange sont rangés sous un appentis, près de la chaise où siègent les os de leur créateur.
  - {text: "Une chambre d’enfant reste impeccable dans une maison en ruine. Des pas lourds vont au berceau et en reviennent, dix mille fois.", tone: grim}

lair-look-elemental:
  - {text: "Un cercle d’invocation est gravé dans le roc, avec une petite lacune là où le ciseau a ripé.", tone: wry}
  - "Quatre piliers entourent une fosse : l’un roussi, l’autre ruisselant, le troisième fendu, le dernier bourdonnant."
  - Une jarre de laiton gît débouchée au centre de ${100 ft} de sol raclé en spirales.
  - {text: "Une tour de magicien a été étalée bien également sur un arpent, sauf le seuil.", tone: wry}
  - Une fêlure de l’air flotte au-dessus d’un cratère, et les cailloux rampent vers elle.
  - Un moulin sans eau ni ailes continue de moudre, son arbre enchaîné à quelque chose dans la cave.
  - Fumée, poussière et pluie vont ici de côté, autour d’une pierre gravée d’un ordre inachevé.
  - Un autel s’est fendu en deux, et le sol vibre alentour comme un tambour.
  - {text: "Les bottes d’un invocateur sont debout dans un cercle rompu. Une teinte fine et égale couvre toutes les pierres.", tone: grim}

lair-look-swimmer:
  - Une mare noire est bien plus profonde que large, et suit quelque lointaine marée.
  - {text: "Une carrière noyée a une moitié de barque sur une rive, et l’autre moitié en face.", tone: wry}
  - Un débarcadère finit en échardes au-dessus d’une eau où nul oiseau ne se pose.
  - Un village englouti montre ses cheminées sur un étang, et une longue ride descend la grand-rue.
  - Une source jaillit d’une grotte immergée, brassant un banc d’os bien nettoyés.
  - {text: "Le bassin d’un temple a des marches sur ses quatre côtés, et un gong des repas qu’il vaut mieux ne pas frapper.", tone: wry}
  - {text: "Un bras mort profond est bordé de filets déchirés et d’un hameçon redressé, long comme le bras.", rules-out: [desert, arctic]}
  - {text: "Un gouffre est plein à ras bord d’eau claire, et ce qui semble en être le fond bouge parfois.", tone: wry}
  - Les roseaux sont couchés en une large glissière jusqu’à l’eau profonde, semée d’écailles sèches.
  - {text: "Au lavoir, les paniers sont posés et le linge à demi tordu. L’eau est très lisse.", tone: grim}

lair-look-sea:
  - {text: "Un galion gît sur un haut-fond, les reins brisés, et la marée entre et sort par ses écoutilles.", rules-out: vast}
  - {text: "Une aiguille de roc est creuse à fleur d’eau, et résonne comme un tambour à chaque lame.", rules-out: vast}
  - Un tapis d’algues d’une demi-lieue retient plusieurs coques, et un seul chenal mène au milieu.
  - {text: "Un phare mort se dresse sur un roc battu des marées, sa porte arrachée et ses marches frottées de toute algue.", rules-out: vast}
  - {text: "Le dôme d’un temple englouti perce la surface, avec une entrée sur l’eau et une autre dessous.", rules-out: vast}
  - Un anneau de roches noires enclôt un bassin calme, où tournent lentement des débris.
  - {text: "Un squelette de baleine barre un banc de sable, ses côtes calfeutrées de varech.", rules-out: vast}
  - {text: "Un navire marchand flotte quille en l’air, plein d’air captif, un trou dans le bordé.", rules-out: vast}
  - Un cratère englouti fume sur un bord, et l’eau y est chaude comme un bain.
  - {text: "Un iceberg s’est échoué sur un banc, et des tunnels bleus s’y enfoncent au ras de la mer.", rules-out: [climate-tropical, vast]}
  - Une bouée à cloche signale un écueil, mais on lui a arraché son battant.
  - {text: "Une tête de pierre grosse comme une maison sort des vagues, et la mer lui entre par la bouche.", rules-out: vast}
  - Les mâts d’une flotte sabordée sortent des hauts-fonds, emmêlés de vieux gréements.
  - {text: "Une grotte ne s’ouvre qu’à marée basse, éclairée de vert par le fond et bordée de corniches.", rules-out: vast}
  - {text: "Une pêcherie déserte ploie sur ses pilotis, les restes d’un repas entassés sur la cale.", rules-out: vast}
  - {text: "Un lent tourbillon garde la faille d’un écueil, et mollit un quart d’heure par jour.", rules-out: vast}
  - Un môle s’incurve hors de la mer, avec bittes et escaliers, mais sans ville derrière.
  - {text: "Bois flotté et cargaisons perdues font dans un remous un radeau assez épais pour marcher dessus ou se cacher dessous.", rules-out: vast}
  - Un trou bleu perce les hauts-fonds, bordé de câbles d’ancre coupés et mordus.
  - Des colonnes de basalte forment une salle noyée, et les mouettes attendent les restes à la porte.
  - {text: "Un ponton de pestiférés est toujours à l’ancre sous sa loque jaune, si bas que les vagues passent par les sabords.", rules-out: vast}
  - {text: "Une arche de corail mène à un bassin caché, ses flancs rayés de la peinture de plusieurs barques.", rules-out: vast}
  - {text: "Un fort a glissé de son rocher et gît de travers, la moitié de ses salles à sec et l’autre noyée.", rules-out: vast}
  - Un banc de coquilles vides dépasse à peine la marée, toutes ouvertes de la même façon.
  - {text: "Un canot tourne lentement sur une tache sombre, avirons rentrés. Sa bosse plonge tout droit.", tone: grim}

lair-look-sky:
  - {text: "Un rocher flottant a une grotte par-dessous, et de vieux reliefs de repas dérivent dans son sillage.", rules-out: vast}
  - {text: "Une nef volante abandonnée tourne en rond, barre amarrée, et quelque chose s’est ouvert un chemin jusqu’à la cale.", rules-out: vast}
  - Un nuage tient sa place contre le vent, percé d’une ouverture sombre au seuil gris de passages.
  - {text: "Les trois derniers étages d’une tour flottent dans les airs, un bout d’escalier à la traîne.", rules-out: vast}
  - {text: "Une douzaine de ballons perdus se sont emmêlés, leurs nacelles écrasées en un seul gîte oscillant.", rules-out: vast}
  - {text: "Un arbre déraciné dérive couché, avec un tronc creux et une branche où l’on se pose souvent.", rules-out: vast}
  - Une aiguille de roc perce la brume, son unique corniche usée par les arrivées et les départs.
  - {text: "Un chapeau de géant vogue à l’envers, de l’eau de pluie au fond et un poste de guet sur le bord.", tone: wry, rules-out: vast}
  - Un lent tourbillon retient une boule de chaume, de clôtures et de lessive, évidée en son centre calme.
  - Un grêlon gros comme un château n’est jamais tombé, et il est criblé de galeries fondues.
  - Le squelette d’une immense bête volante plane toujours, avec un abri entre les omoplates.
  - {text: "Un arpent de ferme égaré passe en flottant, la porte de la grange pendante et pas trace des vaches.", tone: wry}
  - {text: "Une chaîne de fer descend de plus haut qu’on ne peut voler, et son dernier maillon est habité.", tone: wry, rules-out: vast}
  - Un cercle de pierres levées tourne dans les airs, autour d’une dalle jonchée de litière.
  - Un nuage d’orage a le cœur creux, éclairé par saccades ; on y entre par une brèche qui s’ouvre entre deux coups de tonnerre.
  - {text: "Un tronçon de route céleste repose sur rien, sa guérite de péage bourrée de ce qu’apporte le vent.", tone: wry}
  - {text: "Un banc de ponces avance en crissant, et cache un gros bloc percé d’un tunnel.", rules-out: vast}
  - Une main de pierre dérive paume en l’air, les doigts assez repliés pour abriter des intempéries.
  - {text: "Un observatoire s’est détaché de sa montagne, et la fente de son dôme sert de porte.", rules-out: vast}
  - {text: "Un cerf-volant échappé, grand comme un champ, remorque un fort d’osier au flanc défoncé.", tone: wry, rules-out: vast}
  - {text: "Une cloche de chapelle pend à un petit nuage dur, et tinte dès que quelque chose s’y pose.", tone: wry}
  - Une cascade tombe d’un roc flottant et se défait en brume, masquant une grotte.
  - Un mât d’amarrage flotte debout, garni des longes coupées de tout ce qui s’y est arrêté.
  - {text: "Une énorme demi-coquille d’œuf se berce à la brise, rapiécée de toile et bourrée de nuage.", tone: wry}
  - {text: "Des dizaines de harnais vides flottent à un rocher volant, tous tranchés à la même sangle.", tone: grim}

lair-look-unknown:
  - Un sentier battu mène à une faille du rocher, cachée par des épines.
  - Les caves d’une ferme brûlée sont de nouveau habitées, et le puits a été souillé.
  - {text: "Un creux s’ouvre sous les racines d’un arbre tombé, et nul oiseau ne chante auprès.", rules-out: [desert, arctic]}
  - Une vieille carrière garde une galerie ouverte, avec des traces fraîches dans la poussière.
