# Les zones des bâtiments cartographiés, en ruine ou entretenus. docs/sites.md donne les étiquettes et les valeurs.

area-yard:
  - name: Cour
    needs: ruined
    furniture: [{kind: well, at: corner}]
    text: Des ardoises tombées crissent sous le pied, autour d’un puits au treuil rompu.
    looks: [{at: Puits, text: "L’eau est bonne, à ${20 ft}. Juste au-dessus, une saillie cacherait une personne."}]
  - name: Avant-cour
    needs: ruined
    furniture: [{kind: rubble, at: scattered}]
    text: Des pierres de taille gisent où elles ont roulé. Entre elles, un sentier sert encore.
    looks: [{at: Sentier, text: "Il mène à la porte, bien en vue de ${seat}. Les brèches des murs ne sont pas surveillées."}]
  - name: Devant de porte
    needs: kept
    furniture: [{kind: well, at: corner}]
    text: Le sol est ratissé de frais, du puits jusqu’au seuil.
    looks: [{at: Ratissage, text: "On le refait chaque soir, et l’on y lit chaque matin les empreintes."}]
  - name: Cour
    needs: kept
    furniture: [{kind: cart, at: corner}]
    text: Une charrette voisine avec un bûcher bien rangé. Des oies guettent dessous.
    looks: [{at: Oies, text: "Elles ameutent la maison devant tout étranger, sauf si on les nourrit."}]

area-hall:
  - name: Sol de la salle
    needs: razed
    furniture: [{kind: hearth, at: head}]
    text: Une ligne de pierres marque la place des murs. Entre eux, le carrelage garde son dessin.
    looks: [{at: Carreaux, text: "Une rangée sonne creux. Elle couvre un égout, par où ramper sans être vu jusqu’à l’entrée."}]
  - name: Salle sans toit
    needs: ruined
    rules-out: razed
    furniture: [{kind: hearth, at: head}, {kind: rubble, at: scattered}]
    text: Le toit gît sur le sol. Un âtre où l’on tiendrait debout est encore noir.
    looks: [{at: Cheminée, text: "Des échelons y montent jusqu’au faîte du mur, d’où l’on voit toutes les autres zones."}]
  - name: Grande pièce
    needs: ruined
    rules-out: razed
    furniture: [{kind: table, at: centre}]
    text: Une seule poutre relie encore les murs, au-dessus d’une table trop lourde pour les voleurs.
    looks: [{at: Poutre, text: "Une bonne traction sur une corde l’abat, avec un pan de mur : 3d6 dégâts à tous, dessous."}]
  - name: Salle des piliers
    needs: ruined
    furniture: [{kind: pillar, at: rows}]
    text: Deux rangs de piliers ne portent plus rien. Des plaques d’enduit peint tiennent derrière.
    looks: [{at: Enduit, text: "On y voit les lieux au temps de leur gloire, et un escalier qui descend là où gisent des gravats."}]
  - name: Salle
    needs: kept
    rules-out: stronghold
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: Une longue table fait face au feu, avec plus de couverts qu’il ne semble utile.
    looks: [{at: Table, text: "Qui y a mangé est en sûreté sous ce toit jusqu’à l’aube. La règle est suivie à la lettre."}]
  - name: Grande salle
    needs: stronghold
    furniture: [{kind: throne, at: head}, {kind: table, at: scattered}]
    text: Des bannières pendent sur des tables à tréteaux. Le haut siège est adossé à un mur plein.
    looks: [{at: Audience, text: "On entend les requêtes chaque matin. Les visiteurs rendent leurs armes, mais ne sont pas fouillés."}]
  - name: Salle du conseil
    needs: stronghold
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: Le pays alentour est peint sur une table, et piqué d’épingles.
    looks: [{at: Épingles, text: "Elles marquent chaque patrouille de la semaine, et un village qui n’a pas payé."}]

area-kitchen:
  - name: Cuisine
    needs: ruined
    furniture: [{kind: hearth, at: head}]
    text: Un four à pain bombe le mur, près d’une broche soudée par la rouille.
    looks: [{at: Four, text: "Sec et intact, il tient deux personnes. Sa porte de fer se cale de l’intérieur."}]
  - name: Souillarde
    needs: ruined
    furniture: [{kind: cauldron, at: corner}]
    text: Un évier de pierre déborde de pluie, sur un lit de pots cassés.
    looks: [{at: Égout, text: "Il passe sous le mur, assez large pour quelqu’un sans armure."}]
  - name: Cuisine
    needs: kept
    furniture: [{kind: hearth, at: head}, {kind: table, at: scattered}]
    text: Des jambons pendent dans la fumée, au-dessus de tables blanches de farine.
    looks: [{at: Livraisons, text: "Quiconque porte un sac entre sans question, et se voit dire où le poser."}]
  - name: Brasserie
    needs: kept
    furniture: [{kind: cauldron, at: corner}, {kind: barrels, at: scattered}]
    text: Un chaudron fume parmi les fûts, et le sol colle.
    looks: [{at: Bière, text: "Tout le monde en boit chaque jour. Le fût marqué d’une croix ne va qu’en ${seat}."}]

area-chamber:
  - name: Angle abrité
    needs: razed
    furniture: [{kind: rubble, at: scattered}]
    text: Ici, deux murs se rejoignent encore à hauteur d’épaule, et coupent le vent.
    looks: [{at: Angle, text: "Qui s’y couche voit ${gate} par une fissure, sans en être vu."}]
  - name: Belle chambre
    needs: ruined
    rules-out: razed
    furniture: [{kind: bed, at: head}]
    text: Cette pièce a gardé son plafond. Un bois de lit s’y dresse sous des lambeaux de courtine.
    looks: [{at: Colonne du lit, text: "L’une se dévisse. Des lettres y disent pourquoi l’on est parti, et par la faute de qui."}]
  - name: Pièce du fond
    needs: ruined
    rules-out: razed
    furniture: [{kind: rubble, at: scattered}]
    text: Les fenêtres ont été bouchées de pierres tombées, sauf une fente.
    looks: [{at: Fente, text: "Elle commande ${gate}. D’ici, on voit les visiteurs deux rounds avant qu’ils touchent la porte."}]
  - name: Chambre du maître
    needs: kept
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: Un lit à courtines fait face à un bureau, où une chandelle a fondu parmi les papiers.
    looks: [{at: Papiers, text: "Une lettre inachevée propose une alliance à un voisin. Une autre, achevée, propose de le trahir."}]
  - name: Chambre haute
    needs: kept
    furniture: [{kind: bed, at: head}, {kind: hearth, at: corner}]
    text: Des tentures couvrent les murs, et un fauteuil est tiré près d’un petit feu.
    looks: [{at: Tentures, text: "L’une cache un réduit à judas, où se tient un garde armé dès qu’il y a de la visite."}]

area-parlour:
  - name: Seuil
    needs: razed
    text: Une marche usée se dresse seule, avec son décrottoir, devant un carré d’herbes folles.
    looks: [{at: Marche, text: "La clé est encore dessous. Elle n’ouvre plus rien, mais tout ancien du pays saurait à qui elle était."}]
  - name: Cabinet
    needs: ruined
    rules-out: razed
    furniture: [{kind: shelf, at: head}]
    text: Des rayonnages se sont affaissés en un talus de pâte grise.
    looks: [{at: Pâte, text: "Un tour de fouille en tire une ardoise portant le plan des lieux, cave comprise."}]
  - name: Chambre peinte
    needs: ruined
    rules-out: razed
    text: Des oiseaux sont peints sur tous les murs. De vrais ont niché parmi eux.
    looks: [{at: Nids, text: "Les oiseaux s’envolent dès qu’on entre, et on les entend de ${seat}."}]
  - name: Chambre d’hôte
    needs: kept
    furniture: [{kind: bed, at: head}]
    text: Le lit est aéré et le broc plein. Le verrou est à l’extérieur.
    looks: [{at: Cloison, text: "Un trou de nœud, derrière le miroir, laisse tout voir et entendre de la pièce voisine."}]

area-barn:
  - name: Écurie
    needs: ruined
    rules-out: razed
    furniture: [{kind: cart, at: corner}]
    text: Des poteaux de stalles s’alignent sous les restes d’un fenil.
    looks: [{at: Fenil, text: "Il porte une personne. Une seconde l’effondre, dans un fracas qu’on entend partout."}]
  - name: Étable
    needs: ruined
    furniture: [{kind: bones, at: scattered}]
    text: Des chaînes pendent au mur, un squelette au bout de chacune.
    looks: [{at: Chaînes, text: "Nul ne les a détachées. Quatre sont saines, longues de ${10 ft}."}]
  - name: Écuries
    needs: kept
    furniture: [{kind: rack, at: head}]
    text: Des harnais pendent sur une paille épaisse. Les cloisons ont été rehaussées, puis rehaussées encore.
    looks: [{at: Porte, text: "Elle se barre du dehors. Ce qu’on loge ici n’obéit qu’à ceux qui le nourrissent."}]
  - name: Grange
    needs: kept
    furniture: [{kind: barrels, at: corner}]
    text: Le fourrage monte aux chevrons, autour d’un creux tassé en litière.
    looks: [{at: Fourrage, text: "Il cacherait six personnes. En feu, il attire tout le monde, sauf ceux de ${seat}."}]

area-loft:
  - name: Étage
    needs: ruined
    text: La moitié du plancher manque, et le reste a verdi.
    looks: [{at: Plancher, text: "Il ne porte que le long des murs. Ailleurs, il cède 3 fois sur 6 : chute de ${10 ft}."}]
  - name: Grenier
    needs: kept
    furniture: [{kind: bed, at: walls}]
    text: Des paillasses s’alignent sous la pente du toit, entre des tresses d’oignons.
    looks: [{at: Plancher, text: "On entend au travers tout ce qui se dit dans la pièce du dessous."}]

area-cellar:
  - name: Cave
    furniture: [{kind: barrels, at: walls}]
    text: Des fûts bordent une voûte basse, fourrée de cristaux blancs.
    looks: [{at: Fûts, text: "L’un a un fond à charnière, et de la place pour une personne ou un secret."}]
  - name: Sous-sol
    needs: ruined
    furniture: [{kind: rubble, at: corner}]
    text: Des racines ont percé la voûte, et un angle les a suivies.
    looks: [{at: Angle effondré, text: "Six tours de pioche ouvrent une sortie à l’air libre, hors de vue de ${gate}."}]
  - name: Caveau
    furniture: [{kind: crates, at: corner}]
    text: Un anneau de fer est scellé au sol d’une voûte sèche et aveugle.
    looks: [{at: Anneau, text: "Il ne soulève rien. Autour, une chaîne a usé la pierre en un cercle parfait."}]

area-street:
  - name: Rue
    needs: ruined
    furniture: [{kind: well, at: centre}]
    text: Des seuils se font face de part et d’autre d’une ruelle, avec un puits à mi-chemin.
    looks: [{at: Puits, text: "Au soir, une voix d’enfant semble en monter. C’est le vent, dans un conduit qui mène en ${seat}."}]
  - name: Grand-rue
    furniture: [{kind: cart, at: scattered}]
    text: Des charrettes barrent la rue en chicane, d’un côté puis de l’autre.
    looks: [{at: Charrettes, text: "Nul ne peut les passer à la charge ni à cheval, et chaque porte a vue sur qui s’y risque."}]

area-cottages:
  - name: Masures
    needs: ruined
    text: Chacune n’a qu’une pièce, l’âtre au bout et le toit par terre.
    looks: [{at: Âtres, text: "Un soulier est muré dans chaque cheminée. Qui dort là où il en reste un passe une nuit tranquille."}]
  - name: Maisons marquées
    needs: ruined
    rules-out: razed
    text: Le même signe est barbouillé près de chaque porte, et barré partout sauf une fois.
    looks: [{at: Dernière maison, text: "La table y est mise, et le sol a été balayé cette semaine."}]
  - name: Chaumières
    needs: kept
    text: La fumée monte de toits bas. Chaque volet est percé d’une fente.
    looks: [{at: Volets, text: "Il y a toujours quelqu’un derrière. En un tour, on sait en ${seat} qu’un étranger est là."}]
  - name: Petit rang
    needs: kept
    text: Ces maisons sont plus petites, et leurs portes n’ont pas de loquet.
    looks: [{at: Sols, text: "Un boyau les relie toutes, et ressort derrière la dernière."}]

area-smithy:
  - name: Forge
    furniture: [{kind: anvil, at: centre}]
    text: Une enclume repose sur son billot, près d’une auge d’eau noire.
    looks: [{at: Enclume, text: "Frappée, elle s’entend de partout. Sous le billot : un marteau, des tenailles et douze pitons."}]
  - name: Moulin à bras
    furniture: [{kind: wheel, at: corner}]
    text: Une meule repose dans son auge, avec une perche pour la bête qui la tournait.
    looks: [{at: Meule, text: "On la roule à deux. Elle condamne une porte, ou inflige 3d6 dégâts dans un escalier."}]

area-chapel:
  - name: Chapelle
    needs: ruined
    furniture: [{kind: altar, at: head}]
    text: Un petit autel se dresse sous une niche dont on a ôté la statue.
    looks: [{at: Niche, text: "La statue gît dehors, face contre terre. Qui la remet en place a +1 à sa prochaine sauvegarde."}]
  - name: Chapelle du fondateur
    needs: ruined
    rules-out: razed
    furniture: [{kind: tomb, at: head}]
    text: Un gisant repose sur un tombeau, effacé par l’eau qui goutte du toit.
    looks: [{at: Tombeau, text: "Un flanc coulisse. L’intérieur est vide et sec, avec un judas."}]
  - name: Chapelle
    needs: kept
    furniture: [{kind: altar, at: head}]
    text: Des lampes brûlent devant un autel, où reposent une épée et un pain.
    looks: [{at: Autel, text: "Qui y pose la main ne peut être saisi. Il peut être affamé."}]
  - name: Oratoire
    needs: kept
    furniture: [{kind: statue, at: head}]
    text: Des noms sont peints en colonnes autour d’une statue. Les derniers sont encore frais.
    looks: [{at: Noms, text: "Ce sont les morts de la maison, avec le lieu de leur fin. C’est presque toujours le même."}]

area-precinct:
  - name: Parvis
    furniture: [{kind: statue, at: corner}]
    text: Une allée dallée mène à la porte, devant une statue aux mains brisées.
    looks: [{at: Statue, text: "Les mains gisent à son pied. Remises en place, elles désignent le sol, sous ${seat}."}]
  - name: Cimetière
    furniture: [{kind: rubble, at: scattered}]
    text: Des morceaux de pinacles sont fichés entre les tombes, pointe en bas.
    looks: [{at: Tombes, text: "La plus récente date de quarante ans après la chute du toit, et on la désherbe."}]

area-porch:
  - name: Seuil
    needs: razed
    text: Deux moignons de pierre encadrent un seuil, creusé en cuvette.
    looks: [{at: Seuil, text: "Ce qui chasse à l’odeur perd la trace de qui l’enjambe, mais non de qui le contourne."}]
  - name: Porche
    rules-out: razed
    furniture: [{kind: bench, at: head}]
    text: Un banc de pierre longe le mur, sous le bout effrangé d’une corde de cloche.
    looks: [{at: Corde, text: "Une traction fait sonner la cloche. Une seconde la décroche, pour 3d6 dégâts."}]
  - name: Vestibule
    rules-out: razed
    text: Une vasque est prise dans le mur, et le sol est creusé devant elle.
    looks: [{at: Vasque, text: "La pluie qui s’y amasse est de l’eau bénite, une fiole par mois. Elle est pleine."}]

area-nave:
  - name: Nef
    furniture: [{kind: pillar, at: rows}]
    text: Des piliers s’avancent vers le fond, le ciel entre eux.
    looks: [{at: Piliers, text: "L’un oscille au vent. À trois, on le renverse : 4d6 dégâts sur toute sa longueur."}]
  - name: Salle hypostyle
    furniture: [{kind: pillar, at: rows}, {kind: rubble, at: scattered}]
    text: Un labyrinthe bicolore court au sol, entre les piliers et des tas de voûte effondrée.
    looks: [{at: Labyrinthe, text: "Le parcourir prend un tour. Qui l’a fait entre en ${seat} sans être remarqué."}]

area-sanctuary:
  - name: Sanctuaire
    furniture: [{kind: altar, at: head}]
    text: L’autel est intact sur ses marches, seule chose ici sans mousse ni tache.
    looks: [{at: Autel, text: "Le sang versé sur ses marches se paie : chaque coup porté ici ôte 1 point de plus aux deux adversaires."}]
  - name: Saint des saints
    rules-out: razed
    furniture: [{kind: statue, at: head}]
    text: Une grande statue assise emplit le mur du fond. Son visage a glissé sur ses genoux.
    looks: [{at: Statue, text: "Elle est creuse, avec des marches. Une voix partie du cou emplit tout l’édifice."}]

area-vestry:
  - name: Sacristie
    needs: razed
    furniture: [{kind: rubble, at: corner}]
    text: Il ne reste que le sol, et une armoire de pierre tombée sur sa face.
    looks: [{at: Armoire, text: "À trois, on la retourne. Elle contient douze cierges, et la liste de ceux qu’on tenait dehors."}]
  - name: Sacristie
    rules-out: razed
    furniture: [{kind: shelf, at: head}]
    text: Des chasubles pendent dans une armoire, intactes d’aspect, fragiles comme toile d’araignée.
    looks: [{at: Armoire, text: "Un registre, au fond, tient naissances et sépultures. Une famille du pays n’est pas ce qu’elle prétend."}]
  - name: Cellule du prêtre
    rules-out: razed
    furniture: [{kind: bed, at: head}]
    text: Un lit de pierre s’étend sous une fente qui regarde l’autel.
    looks: [{at: Fente, text: "Elle permet de voir ${seat}, et d’y tirer sans risque de riposte."}]

area-crypt:
  - name: Crypte
    furniture: [{kind: tomb, at: walls}]
    text: Des cercueils bordent une voûte où la pluie n’est jamais entrée.
    looks: [{at: Cercueils, text: "Tous sont étiquetés, et l’un est bien trop léger. Sans fond, il couvre une fosse sèche."}]
  - name: Ossuaire
    furniture: [{kind: bones, at: scattered}]
    text: Des crânes s’empilent jusqu’à la voûte, et quelques-uns ont roulé.
    looks: [{at: Pile, text: "Retirer celui du bas fait crouler le reste, et bloque l’escalier pendant un tour."}]

area-approach:
  - name: Abords
    furniture: [{kind: rubble, at: scattered}]
    text: Un pavage perce sous la terre, creusé d’ornières et semé de pierres tombées.
    looks: [{at: Ornières, text: "On y a traîné quelque chose, depuis peu, vers l’intérieur."}]
  - name: Devant le portail
    furniture: [{kind: statue, at: corner}]
    text: Une bête de pierre garde le portail. De sa pareille, il ne reste que les pattes.
    looks: [{at: Bête, text: "Les voyageurs laissent des avis dans sa gueule. Le dernier est exact, et dit ce qu’il y a en ${seat}."}]

area-lodge-gate:
  - name: Passage d’entrée
    text: Un passage voûté a d’un côté un guichet de portier, et un tableau des tarifs.
    looks: [{at: Voûte, text: "Un pas y résonne comme douze. À l’intérieur, on prend une petite troupe pour une grande."}]
  - name: Entrée
    text: Une grille de fer pend au-dessus du passage, rouillée dans sa rainure.
    looks: [{at: Grille, text: "Un coup violent la libère. Elle tombe pour 2d6 dégâts, et il faut être quatre pour la lever."}]

area-courtyard:
  - name: Cour intérieure
    furniture: [{kind: fountain, at: centre}]
    text: Des portes s’ouvrent sur tous les côtés d’une cour pavée, autour d’une fontaine tarie.
    looks: [{at: Fontaine, text: "Un robinet, sous la margelle, marche encore. Elle coule un tour, assez fort pour couvrir tout bruit."}]
  - name: Cloître
    furniture: [{kind: pillar, at: walls}]
    text: Les piliers d’une galerie entourent un carré de terrain nu.
    looks: [{at: Préau, text: "C’est le couvercle d’une citerne, qui cède sous plus de trois personnes : chute de ${15 ft}."}]

area-cells:
  - name: Cellules
    text: D’étroites pièces s’alignent, toutes pareilles, chacune avec un numéro sur la porte.
    looks: [{at: Murs, text: "Une brique descellée relie chacune à la suivante. Des billets sont restés derrière certaines."}]
  - name: Loges
    text: Chaque loge de la rangée a son auge de pierre, et un anneau au mur.
    looks: [{at: Dernière loge, text: "Sa porte est saine et se verrouille du dedans. Un groupe y dormirait en sûreté."}]

area-work-yard:
  - name: Cour de chargement
    furniture: [{kind: cart, at: corner}, {kind: rubble, at: scattered}]
    text: Une charrette attend, à demi chargée, entre des tas de rebuts où rien ne pousse.
    looks: [{at: Charrette, text: "Elle roule encore, et le sol descend vers les portes. Elle les enfoncerait, ou y porterait le feu."}]
  - name: Aire de stockage
    furniture: [{kind: crates, at: scattered}]
    text: La marchandise a été empilée ici pour un acheteur qui n’est jamais venu.
    looks: [{at: Piles, text: "Elles offrent un couvert jusqu’à la porte. Chacune s’écroule d’une poussée, pour 1d6 dégâts."}]

area-shed:
  - name: Grand atelier
    furniture: [{kind: table, at: rows}]
    text: Deux rangs d’établis portent encore l’ouvrage, sous un rail où pend une chaîne.
    looks: [{at: Chaîne, text: "Elle court sur toute la longueur. Qui s’y suspend traverse en un round, et frappe comme à la charge."}]
  - name: Halle
    furniture: [{kind: wheel, at: head}, {kind: pit, at: scattered}]
    text: Une grande roue dentée domine un sol creusé de fosses et de rigoles.
    looks: [{at: Roue, text: "Une simple cale la retient. Libérée, elle tourne trois rounds, et fait pleuvoir des ardoises : 1d4 à chacun."}]

area-stack:
  - name: Rotonde
    furniture: [{kind: pit, at: centre}]
    text: Les murs se resserrent vers un rond de ciel, très haut au-dessus d’une fosse de scories.
    looks: [{at: Tirage, text: "Tout feu allumé dans la fosse ronfle aussitôt, et plaque la porte jusqu’à ce qu’il s’éteigne."}]
  - name: Salle des machines
    furniture: [{kind: wheel, at: centre}]
    text: Un arbre vertical, gros comme un tronc, monte dans l’ombre à travers les engrenages.
    looks: [{at: Engrenages, text: "On y grimpe jusqu’à une ouverture, à ${30 ft}. Ils bougent dès que le vent se lève."}]

area-office:
  - name: Comptoir
    furniture: [{kind: table, at: corner}]
    text: Un haut pupitre fait face à un guichet, sous un tableau de jetons numérotés.
    looks: [{at: Jetons, text: "Chaque ouvrier prenait le sien en partant. Trois sont encore à leur clou."}]
  - name: Salle des modèles
    furniture: [{kind: shelf, at: head}]
    text: Des modèles de bois garnissent les rayons, chacun au nom d’un client.
    looks: [{at: Modèles, text: "L’un est celui d’une grosse clé. Il porte le nom de l’aïeul du seigneur le plus proche."}]

area-bins:
  - name: Appentis
    furniture: [{kind: barrels, at: walls}]
    text: Coffres et fûts bordent un appentis, et ont fui les uns dans les autres.
    looks: [{at: Poussière, text: "Remuée, elle reste en suspens. Une flamme inflige alors 2d6 dégâts à tous, ici."}]
  - name: Dortoir
    furniture: [{kind: bed, at: walls}]
    text: Des couchettes montent le long des murs, si courtes qu’elles devaient servir à des enfants.
    looks: [{at: Couchettes, text: "Une sortie a été grattée derrière la plus basse, et masquée d’une planche."}]

area-tower-foot:
  - name: Pied de la tour
    furniture: [{kind: rubble, at: scattered}]
    text: Tout ce qui est tombé des étages a fini ici. Un escalier monte en vis le long du mur.
    looks: [{at: Escalier, text: "Il tourne de sorte qu’on monte le bras d’épée contre le mur : −2 contre qui est au-dessus."}]
  - name: Rez-de-chaussée
    furniture: [{kind: barrels, at: corner}]
    text: La pièce est aveugle. Une corde descend par un trou percé dans chaque plancher.
    looks: [{at: Corde, text: "Elle porte un grimpeur jusqu’en ${seat}, où grince une poulie."}]

area-tower-room:
  - name: Salle de guet
    furniture: [{kind: hearth, at: head}]
    text: Un petit âtre fait face à un coussiège, dont l’appui est gravé d’un damier.
    looks: [{at: Fenêtre, text: "Elle est juste au-dessus de la porte, et un tas de pierres attend à côté."}]
  - name: Plancher crevé
    furniture: [{kind: pit, at: centre}]
    text: Le milieu du plancher est tombé, ne laissant qu’une corniche.
    looks: [{at: Corniche, text: "Elle est large d’un pas. Qui y est touché se sauvegarde contre la paralysie ou chute de ${15 ft}."}]
  - name: Chambre du gardien
    furniture: [{kind: bed, at: head}]
    text: Un lit clos est pris dans le mur, couvert de lignes d’une écriture menue.
    looks: [{at: Écriture, text: "Onze ans de temps qu’il fait, et de passants. La dernière note dit seulement « Encore »."}]

area-tower-top:
  - name: Sommet
    furniture: [{kind: brazier, at: centre}]
    text: Le vent entre de tous côtés, autour d’une corbeille à feu.
    looks: [{at: Vue, text: "Elle embrasse tous les hexagones voisins. Un feu se voit d’aussi loin, et quelqu’un vient dans la journée."}]
  - name: Chambre haute
    furniture: [{kind: rubble, at: scattered}]
    text: Il reste la moitié du toit, et tout a été traîné sous cette moitié.
    looks: [{at: Parapet, text: "Il est descellé. Une poussée en précipite un pan sur ${gate}, pour 3d6 dégâts."}]

area-ring:
  - name: Piste
    text: Un rond de sable et de dalles brisées s’étend au bas de tous les gradins.
    looks: [{at: Centre, text: "Un murmure sur la dalle du milieu s’entend de chaque place, et réciproquement."}]
  - name: Rond central
    furniture: [{kind: pillar, at: scattered}]
    text: Des fûts de colonnes, munis d’anneaux, se dressent sur une aire découverte.
    looks: [{at: Dallage, text: "Une dalle est une trappe. Frapper du pied sur son coin précipite qui s’y tient dans le sous-sol."}]

area-tiers:
  - name: Gradins
    text: Des degrés de pierre montent en cercles, fendus et déjetés, des noms gravés aux meilleures places.
    looks: [{at: Degrés, text: "Qui est plus haut frappe à +1. Y courir fait tomber 2 fois sur 6."}]

area-box:
  - name: Loge d’honneur
    furniture: [{kind: throne, at: head}]
    text: Un siège de pierre domine tout, sous les moignons d’un dais.
    looks: [{at: Siège, text: "Un levier, dans l’accoudoir, abaisse encore une grille devant la sortie, pour un tour."}]

area-understage:
  - name: Dessous
    furniture: [{kind: cage, at: corner}, {kind: wheel, at: head}]
    text: Cordes et contrepoids pendent autour d’un treuil, près d’une cage sur rails.
    looks: [{at: Treuil, text: "Il propulse la cage à travers le sol de ${seat}, avec quatre personnes au plus."}]

area-outer-ward:
  - name: Basse-cour
    needs: kept
    furniture: [{kind: cart, at: corner}]
    text: Des charrettes attendent leur tour devant la porte, entre les étals et le linge.
    looks: [{at: Charrettes, text: "On les sonde à la lance, sauf celle du fumier, qui sort au soir et rentre avant l’aube."}]
  - name: Esplanade
    needs: kept
    furniture: [{kind: cage, at: corner}]
    text: Une cage de fer et un tableau d’édits bordent le chemin de la porte.
    looks: [{at: Édits, text: "L’un offre un mois de solde aux recrues, qu’on arme et fait entrer le jour même."}]
  - name: Glacis
    needs: ruined
    furniture: [{kind: rubble, at: scattered}]
    text: Des boulets de pierre gisent à demi enterrés devant la porte, parmi les côtes d’un bélier.
    looks: [{at: Bélier, text: "Sa tête de fer est saine. Emmanchée de neuf, elle ouvre ici toute porte en un round."}]

area-barbican:
  - name: Barbacane
    needs: kept
    text: Deux tours trapues resserrent la route en un couloir, où un clerc siège à un guichet.
    looks: [{at: Clerc, text: "Il note chaque nom et chaque motif. Son registre monte en ${seat} tous les soirs."}]
  - name: Avant-porte
    text: Le chemin passe entre des murs nus, percés de fentes à hauteur de genou.
    looks: [{at: Fentes, text: "On ne peut toucher ceux qui sont derrière, mais ils ne visent pas plus haut que la ceinture."}]

area-gatehouse:
  - name: Châtelet
    needs: kept
    furniture: [{kind: wheel, at: corner}]
    text: La voûte du passage est criblée de trous. Un treuil occupe un renfoncement.
    looks: [{at: Treuil, text: "À deux, on lève la herse en trois rounds ; un coup de pied l’abat. Elle est baissée du soir à l’aube."}]
  - name: Châtelet
    needs: kept
    furniture: [{kind: cauldron, at: corner}]
    text: Du sable chauffe dans un chaudron, près d’une goulotte braquée sur la porte.
    looks: [{at: Sable, text: "Versé, il inflige 2d6 dégâts à tous sous la herse, le double en armure de métal."}]
  - name: Châtelet
    needs: ruined
    furniture: [{kind: rubble, at: corner}]
    text: La herse gît à plat dans le passage, pliée en son milieu.
    looks: [{at: Herse, text: "Elle sonne sous le moindre pas, et s’entend de ${seat}. On peut la contourner de biais."}]

area-bailey:
  - name: Cour
    needs: kept
    furniture: [{kind: well, at: centre}]
    text: Un puits occupe une cour de terre battue, entre des cibles de paille et un tas de fumier.
    looks: [{at: Puits, text: "C’est la seule eau de la place. Les murs, hauts de ${20 ft}, portent un chemin de ronde."}]
  - name: Haute cour
    needs: kept
    furniture: [{kind: well, at: centre}, {kind: cart, at: scattered}]
    text: On décharge des chariots autour du puits, et des poules filent entre les roues.
    looks: [{at: Affairement, text: "De jour, nul n’interroge qui a l’air occupé. De nuit, il faut un mot de passe, changé chaque semaine."}]
  - name: Cour
    needs: ruined
    furniture: [{kind: well, at: centre}, {kind: rubble, at: scattered}]
    text: Des créneaux tombés entourent un puits, dans une cour rendue à la friche.
    looks: [{at: Chemin de ronde, text: "On le gagne par n’importe quelle brèche, et il domine toutes les portes."}]

area-wall-tower:
  - name: Tours d’enceinte
    needs: kept
    text: Chacune a son échelle, son brasero et son tonneau de flèches, sous une plate-forme.
    looks: [{at: Sentinelles, text: "Elles se hèlent à chaque tour. Un appel manqué fait venir un officier en trois rounds."}]
  - name: Tours
    needs: kept
    text: Des archères à volets surveillent le pied du mur. Une latrine fait saillie à chaque étage.
    looks: [{at: Latrines, text: "Leurs conduits débouchent dehors à ${10 ft} du sol, et ne sont pas grillés."}]
  - name: Tours creuses
    needs: ruined
    text: Les planchers ont disparu, laissant des couronnes de trous et un disque de ciel.
    looks: [{at: Trous de poutres, text: "On y grimpe comme à une échelle, jusqu’à un perchoir invisible d’en bas, à ${30 ft}."}]

area-barracks:
  - name: Casernes
    needs: kept
    text: Les châlits montent sur trois rangs jusqu’au plafond, et l’on y dort à tour de rôle.
    looks: [{at: Dormeurs, text: "Un tiers est couché à toute heure, et met cinq rounds à s’armer. Les portes se calent du dehors."}]
  - name: Chambrées
    needs: kept
    text: Le fourniment pend à des rangées de chevilles. Une colonne de chiffres est tracée derrière chaque porte.
    looks: [{at: Chiffres, text: "Ce sont les arriérés de solde. Pour autant comptant, un sergent oublierait de barrer une porte."}]
  - name: Casernes brûlées
    needs: ruined
    text: Des poteaux calcinés dessinent les baraques. Des rangées de boucles gisent à la place des châlits.
    looks: [{at: Cendres, text: "Les tamiser un tour donne 2d6 pointes de flèche, et une plaque portant un nom."}]

area-guardroom:
  - name: Salle des gardes
    needs: kept
    furniture: [{kind: rack, at: walls}]
    text: Lances et arbalètes garnissent des râteliers, au pied d’un escalier à vis.
    looks: [{at: Porte, text: "Sa barre coulisse dans le mur, et tient trois tours contre un bélier."}]
  - name: Cellier du donjon
    needs: kept
    furniture: [{kind: barrels, at: walls}, {kind: pit, at: corner}]
    text: Des fûts de siège montent jusqu’à la voûte. Une grille s’ouvre dans le sol.
    looks: [{at: Grille, text: "Un collecteur d’impôts est dessous depuis un mois. Il connaît les rondes, et le mot de passe."}]
  - name: Bas du donjon
    needs: ruined
    furniture: [{kind: rack, at: head}, {kind: rubble, at: scattered}]
    text: Des râteliers vides penchent aux murs d’une voûte sombre et suintante.
    looks: [{at: Escalier, text: "Il y manque la neuvième marche. Qui se presse sans lumière chute de ${10 ft}."}]

area-treasury:
  - name: Trésor
    needs: kept
    furniture: [{kind: crates, at: corner}]
    text: Des coffres bardés de fer reposent sur une tablette, près d’une balance et d’un registre.
    looks: [{at: Registre, text: "Il énumère les villages qui paient, et une rente annuelle à quelqu’un qu’il ne nomme pas."}]
  - name: Chartrier
    needs: kept
    furniture: [{kind: shelf, at: head}]
    text: Des actes roulés emplissent un mur de casiers, chacun laissant pendre son sceau.
    looks: [{at: Actes, text: "Celui de cette place même a été gratté, et un autre nom écrit par-dessus."}]
  - name: Ancien trésor
    needs: ruined
    furniture: [{kind: crates, at: corner}]
    text: Des coffres éventrés gisent dans un réduit dont les murs ont été sondés au pic.
    looks: [{at: Coups de pic, text: "Ils s’arrêtent à ${6 ft} de haut. Nul n’a songé à chercher au-dessus."}]

area-span:
  - name: Tablier
    furniture: [{kind: rubble, at: scattered}]
    text: Une chaussée pavée court en plein ciel entre des parapets bas, tous deux ébréchés.
    looks: [{at: Parapets, text: "Ils arrivent au genou. Qui subit 6 dégâts d’un coup se sauvegarde contre la paralysie, ou bascule."}]
  - name: Arche crevée
    furniture: [{kind: pit, at: centre}]
    text: La clé d’une arche est tombée, ne laissant qu’une bordure de chaque côté.
    looks: [{at: Bordures, text: "On n’y passe qu’un à un. Une planche attend en ${seat}, pour ceux qui sont attendus."}]

area-toll-booth:
  - name: Guérite de péage
    text: Une logette de pierre fait saillie sur le vide, une fente dans son comptoir.
    looks: [{at: Fente, text: "Une pièce qu’on y glisse sonne une cloche en ${seat}, puis tombe très longtemps."}]

area-bridge-house:
  - name: Maison du pontonnier
    furniture: [{kind: hearth, at: head}]
    text: La chaussée finit dans une maison bâtie en travers. Derrière le mur du fond, le vide.
    looks: [{at: Porte du fond, text: "Peinte comme si le chemin continuait, elle s’ouvre d’un rien sur une chute de ${30 ft}."}]

area-pier:
  - name: Pile creuse
    furniture: [{kind: barrels, at: corner}]
    text: Une chambre a été ménagée dans la pile, hérissée d’étais goudronnés.
    looks: [{at: Étais, text: "On les a posés pour abattre le pont. Une heure de feu y suffirait encore."}]

area-under-street:
  - name: Grand-rue
    furniture: [{kind: pillar, at: walls}]
    text: Une rue voûtée s’enfonce droit dans le roc, éclairée de lampes que tiennent des piliers sculptés.
    looks: [{at: Lampes, text: "Une seule chaîne, en ${seat}, les masque toutes. Ceux qui vivent ici s’en passent."}]
  - name: Voie du minerai
    furniture: [{kind: cart, at: corner}]
    text: Des rails courent au milieu d’un large couloir carré, en pente douce vers la porte.
    looks: [{at: Wagonnet, text: "On le garde chargé. Lâché, il inflige 3d6 dégâts à qui, sur les rails, rate sa sauvegarde contre les souffles."}]
