# Les zones des grottes, camps, tombeaux et navires cartographiés. docs/sites.md donne les étiquettes et les valeurs.

area-mouth:
  - name: Entrée
    furniture: [{kind: boulder, at: scattered}]
    text: Un cône de pierraille s’étale sous une bouche noire, entre quelques blocs.
    looks: [{at: Pierraille, text: "Elle roule sous qui se presse. Passer sans bruit demande un tour."}]
  - name: Talus d’ordures
    furniture: [{kind: bones, at: scattered}]
    text: Os et fientes, poussés hors de la grotte, sont restés où ils ont glissé.
    looks: [{at: Os, text: "Les trier révèle, au tiers près, combien de bouches mangent ici, et que le dernier repas date de deux jours."}]
  - name: Surplomb
    furniture: [{kind: rubble, at: scattered}]
    text: Un auvent de roche fendue abrite l’entrée. Des éclats jonchent le sol.
    looks: [{at: Auvent, text: "Un tour d’effort au levier, par le haut, le fait tomber : 3d6 dégâts, et l’entrée est bouchée pour un jour."}]

area-gallery:
  - name: Les Crocs
    furniture: [{kind: stalagmite, at: scattered}]
    text: Des stalagmites se serrent de part et d’autre d’un unique sentier poli.
    looks: [{at: Sentier, text: "Hors de lui, nul ne peut charger, et les tirs sont à −2."}]
  - name: Éboulis
    furniture: [{kind: rubble, at: scattered}]
    text: Des dalles se sont détachées de la voûte, et un fil de jour passe par la plaie.
    looks: [{at: Fissure, text: "Quelqu’un de menu, sans armure, peut y grimper de ${30 ft} jusqu’à l’air libre, ou entrer par là."}]
  - name: Dôme des murmures
    text: La voûte s’arrondit, lisse comme l’intérieur d’un œuf. De petits bruits viennent de nulle part.
    looks: [{at: Bruits, text: "Ils viennent de ${seat}. Tout ce qui se dit ici à voix haute s’y entend aussi."}]
  - name: Entonnoir
    furniture: [{kind: pit, at: centre}]
    text: Le sol s’incline de toutes parts vers un trou, bordé de roche grasse.
    looks: [{at: Trou, text: "Qui est touché près du bord se sauvegarde contre la paralysie, ou chute de ${20 ft} sur de vieux os."}]
  - name: Champignonnière
    furniture: [{kind: fungus, at: scattered}]
    text: Des vesses grises, grosses comme des têtes, gonflent sur un lit de vieilles fientes.
    looks: [{at: Vesses, text: "Un coup en crève une, qui aveugle pour un round à ${10 ft} à la ronde. On peut les emporter et les lancer."}]
  - name: Paroi peinte
    text: Des chasseurs d’ocre courent sur une paroi, au-dessus d’une rangée de petites mains.
    looks: [{at: Peinture, text: "La forme qu’ils encerclent est un plan fidèle de ces grottes, avec un point rouge en ${seat}."}]
  - name: Corniches
    furniture: [{kind: boulder, at: scattered}]
    text: Des tablettes de roc font le tour des parois, bien au-dessus des blocs du sol.
    looks: [{at: Corniches, text: "Elles sont à ${12 ft}, hors de portée des torches. Qui les tient surprend sur 1–4."}]
  - name: Soufflard
    text: Un vent froid siffle par une fente de la paroi, et a balayé le sol.
    looks: [{at: Vent, text: "Il souffle une torche 3 fois sur 6 à chaque round, et porte toute odeur jusqu’en ${seat}."}]
  - name: Bauges d’ours
    furniture: [{kind: bones, at: scattered}]
    text: Des cuvettes rondes sont creusées dans l’argile. Des crânes bruns s’y pétrifient.
    looks: [{at: Cuvettes, text: "L’une cache trois personnes couchées, et nul n’y regarde jamais."}]
  - name: Gour
    needs: wet
    text: L’eau tombe de la voûte, goutte à goutte, dans un bassin ourlé de blanc.
    looks: [{at: Bassin, text: "Tous les occupants y boivent à l’aube et au soir. Ce qu’on y verse agit deux jours."}]
  - name: Fumoir
    needs: hands
    furniture: [{kind: brazier, at: centre}]
    text: Des lanières de viande pendent sur un feu bas, et l’air est bleu dès la ceinture.
    looks: [{at: Fumée, text: "Debout, on combat à −1. Boucher l’évent du dehors vide les grottes en une heure."}]
  - name: Barricade
    needs: hands
    furniture: [{kind: barrels, at: scattered}]
    text: Des tonneaux pleins de pierres barrent le passage, devant un tas de cailloux à lancer.
    looks: [{at: Tonneaux, text: "Ils donnent un abri, −2 pour toucher. Renversé, l’un d’eux roule vers ${gate} et inflige 1d6 dégâts."}]
  - name: Dortoir
    needs: hands
    furniture: [{kind: bed, at: walls}]
    text: Peaux et litière s’entassent contre les parois, chaque couche bornée de galets.
    looks: [{at: Couches, text: "On y trouve assez de hardes pour déguiser quatre personnes, dans la pénombre."}]

area-den:
  - name: Haut siège
    needs: hands
    furniture: [{kind: throne, at: head}]
    text: Un siège de dalles empilées occupe un gradin naturel, sous une voûte noire de suie.
    looks: [{at: Siège, text: "Une corde, à côté, secoue un chapelet d’os en ${gate} ; on peut la tirer des deux bouts."}]
  - name: Grotte des trophées
    needs: hands
    furniture: [{kind: brazier, at: scattered}]
    text: Des vasques de feu éclairent une paroi couverte d’écus fendus, presque tous aux mêmes armes.
    looks: [{at: Écus, text: "Les familles des morts les reconnaîtraient, et seraient redevables à qui les rapporterait."}]
  - name: Antre
    needs: beast
    furniture: [{kind: bones, at: scattered}]
    text: La roche est polie très haut, autour d’une litière d’os éclatés.
    looks: [{at: Os, text: "Ils craquent sous le pied : nul n’approche sans être entendu, sauf en longeant la paroi."}]
  - name: Salle du pilier
    needs: beast
    furniture: [{kind: pillar, at: centre}]
    text: Une seule colonne, étranglée en son milieu, porte la voûte. Une ornière en fait le tour.
    looks: [{at: Colonne, text: "Après 20 points de dégâts, elle rompt : 4d6 à tous ici, moitié sur une sauvegarde contre les souffles."}]
  - name: Cul-de-sac
    text: La grotte finit en une salle basse et tiède, dont l’air a beaucoup servi.
    looks: [{at: Air, text: "Les flammes y brûlent bas et bleu. Après trois rounds de combat, les étrangers sont à −1."}]

area-nook:
  - name: Réserve cachée
    needs: hands
    text: Une poche sèche dans le roc a été balayée, puis planchéiée.
    looks: [{at: Planches, text: "Des encoches y comptent chaque part versée, et prouvent que quelqu’un triche."}]
  - name: Recoin
    needs: beast
    text: Ce qui ne se mangeait pas a été poussé dans un étroit diverticule.
    looks: [{at: Accès, text: "On n’y passe qu’un à un, et rien de plus gros qu’un poney ne peut suivre."}]
  - name: Dernier refuge
    needs: beast
    text: Quelqu’un s’est jadis traîné ici, et a gravé une rangée de jours sur la paroi.
    looks: [{at: Entailles, text: "Elles notent quand les lieux étaient vides : deux heures environ, après l’aube."}]

area-holes:
  - name: Déblais
    furniture: [{kind: rubble, at: scattered}]
    text: De la terre fraîche et des pierres coulent d’un trou du talus, couvertes d’empreintes.
    looks: [{at: Empreintes, text: "Un tour d’examen dit qui les a laissées, et qu’il en est entré plus qu’il n’en est sorti."}]
  - name: Aire pelée
    furniture: [{kind: bones, at: scattered}]
    text: Rien ne pousse devant le terrier. Le sol est battu, semé de restes.
    looks: [{at: Sol, text: "Les pas s’y font sentir jusqu’en ${seat}. Traîner une bûche fait sortir quelque chose 3 fois sur 6."}]

area-run:
  - name: Boyau bas
    text: Le plafond descend à hauteur de poitrine, poli par le passage des échines.
    looks: [{at: Plafond, text: "Plus grand qu’un nain, on y combat courbé, à −2, et sans arme longue."}]
  - name: Garde-manger
    furniture: [{kind: bones, at: scattered}]
    text: Des carcasses ont été enfoncées dans les parois, puis enduites de terre.
    looks: [{at: Carcasses, text: "L’une est un poney de bât, encore chargé de ${50 ft} de corde, d’une bêche et de deux flasques d’huile."}]
  - name: Voûte friable
    furniture: [{kind: rubble, at: scattered}]
    text: Du sable s’écoule du plafond, et forme de petits cônes.
    looks: [{at: Plafond, text: "Trois rounds à le sonder le font crouler : 1d6 dégâts, et six tours pour déblayer."}]
  - name: Mur enfoui
    furniture: [{kind: pillar, at: corner}]
    text: La galerie a buté sur de la pierre de taille et l’a contournée, dégageant le pied d’une colonne.
    looks: [{at: Colonne, text: "Une inscription nomme une ville absente des cartes, et donne la distance de son hôtel des monnaies."}]
  - name: Fosse à fientes
    furniture: [{kind: pit, at: centre}]
    text: Une fosse occupe le milieu du sol. La puanteur fait pleurer.
    looks: [{at: Fientes, text: "Qui s’en frotte passe ici pour un familier, à l’odeur, et n’est reçu nulle part ailleurs d’un jour."}]
  - name: Cheminée d’air
    text: Un trou large comme un casque laisse tomber une tache de jour.
    looks: [{at: Conduit, text: "Une heure de pioche, par le haut, en fait une entrée. La fumée qu’on y envoie gagne ${seat}."}]
  - name: Vieille litière
    furniture: [{kind: fungus, at: scattered}]
    text: On a traîné ici la litière usée, qui pourrit. Des chapeaux pâles y luisent.
    looks: [{at: Chapeaux, text: "Une poignée éclaire comme une chandelle pendant un jour, sans alarmer aucun occupant."}]

area-nest:
  - name: Nid
    furniture: [{kind: bones, at: scattered}]
    text: Une cuvette d’étoffe déchiquetée, de poils et d’osselets emplit toute la chambre.
    looks: [{at: Garniture, text: "On y enfonce au genou, à demi-vitesse ; elle brûle entièrement en trois rounds."}]
  - name: Chambre chaude
    text: Les parois, lissées comme un émail, suent une chaleur d’étable.
    looks: [{at: Parois, text: "Leurs alvéoles permettent aux occupants de frapper dans le dos, 2 fois sur 6 à chaque round."}]

area-ledge:
  - name: Banquette
    text: Une table de roc couverte d’algues précède la grotte, et chaque lame la balaie.
    looks: [{at: Houle, text: "Qui débarque sans filin se sauvegarde contre la paralysie ou est emporté. La basse mer dure deux heures."}]
  - name: Langue de galets
    furniture: [{kind: bones, at: scattered}]
    text: Arêtes et avirons brisés jonchent une langue de galets.
    looks: [{at: Galets, text: "On peut y tirer un canot, mais le raclement s’entend jusqu’en ${seat}."}]

area-sea-cave:
  - name: Grotte tonnante
    text: Chaque vague y comprime l’air, et toute la grotte résonne comme un tambour.
    looks: [{at: Vacarme, text: "Il couvre tout, même un combat. Un sort prononcé échoue 1 fois sur 6."}]
  - name: Piège à épaves
    furniture: [{kind: crates, at: scattered}]
    text: Espars, caisses et cordages s’entassent là où la marée les a coincés.
    looks: [{at: Débris, text: "Une heure de travail en tire un radeau pour quatre. Une caisse porte le nom d’un navire et de son port."}]
  - name: Rideaux d’algues
    text: Des rubans de varech pendent du plafond, ruisselants, et cachent tout au-delà d’un bras.
    looks: [{at: Varech, text: "Il pousse jusqu’à la voûte : cette grotte se remplit à marée haute."}]
  - name: Moulière
    furniture: [{kind: boulder, at: scattered}]
    text: Chaque rocher est couvert de coquilles bleues, tranchantes comme du verre.
    looks: [{at: Coquilles, text: "Y tomber inflige 1d4 dégâts, et le sang dans l’eau se goûte jusqu’en ${seat}."}]
  - name: Trou souffleur
    furniture: [{kind: pit, at: centre}]
    text: Un trou rond hoquette et soupire, sous une cheminée ouverte sur le ciel.
    looks: [{at: Trou, text: "Tous les six rounds il jaillit, et jette qui s’y trouve sur le rocher du dessus, pour 1d6 dégâts."}]
  - name: Lueur verte
    text: Le jour monte de sous la paroi, et ondule au plafond.
    looks: [{at: Lueur, text: "Elle signale une arche noyée, à ${40 ft} de nage de la pleine mer."}]

area-sea-den:
  - name: Grotte de la figure
    furniture: [{kind: statue, at: head}]
    text: Une figure de proue est calée debout, au fond, dans un tas de coquillages.
    looks: [{at: Figure, text: "Tout marin reconnaît le navire, et sait qu’une récompense attend qui en donnera des nouvelles."}]
  - name: Grève intérieure
    furniture: [{kind: bones, at: scattered}]
    text: Un croissant de sable noir, hors d’atteinte de la marée, est semé de côtes.
    looks: [{at: Sable, text: "Il est mouvant sur le bord : un étranger s’y enlise aux genoux pendant un round."}]

area-trail:
  - name: Trouée
    text: Plusieurs pistes se rejoignent, et n’en font plus qu’une pour passer une trouée.
    looks: [{at: Vent, text: "Jusqu’à midi, il porte l’odeur des visiteurs en ${seat}. Ensuite, il tourne."}]
  - name: Pierres marquées
    furniture: [{kind: boulder, at: scattered}]
    text: Quelques blocs flanquent l’entrée, frottés et tachés du côté du passage.
    looks: [{at: Marques, text: "Leur hauteur donne la taille de ce qui vit ici. La plus fraîche date d’un jour."}]

area-glade:
  - name: Roc du guet
    furniture: [{kind: boulder, at: centre}]
    text: Un rocher plat se dresse à découvert, usé sur le dessus.
    looks: [{at: Sommet, text: "On y voit ${gate} et ${seat}. Qui s’y tient debout est vu des deux."}]
  - name: Ossuaire
    furniture: [{kind: bones, at: scattered}]
    text: De vieux os blanchissent à l’air libre. De petits oiseaux y sautillent.
    looks: [{at: Oiseaux, text: "Ils s’envolent en criant devant un étranger, à moins qu’on ne leur jette d’abord à manger."}]
  - name: Chariot perdu
    furniture: [{kind: cart, at: corner}]
    text: Un chariot gît sur le flanc, bien loin de toute route.
    looks: [{at: Chariot, text: "On s’y abrite à deux de toute grosse bête. Son coffre contient un maillet, des pieux et un filet."}]
  - name: Idole penchée
    furniture: [{kind: statue, at: corner}]
    text: Une statue sans visage penche au bord de l’espace libre.
    looks: [{at: Idole, text: "Aucun occupant des lieux n’en approche à moins de ${10 ft}, mais tous savent attendre."}]
  - name: Sol crevé
    furniture: [{kind: pit, at: scattered}]
    text: Le sol s’est effondré par endroits, et sonne creux ailleurs.
    looks: [{at: Trous, text: "Qui traverse en courant trébuche 2 fois sur 6, ou 4 fois sur 6 s’il pèse autant qu’un cheval."}]
  - name: Creux ensoleillé
    text: Une cuvette abritée prend le soleil ; le sol y est tassé en plusieurs endroits.
    looks: [{at: Creux, text: "Vers midi, la moitié de ceux de ${seat} viennent s’y étendre, et sont surpris sur 1–4."}]
  - name: Affût
    furniture: [{kind: rubble, at: scattered}]
    text: Un muret rond a été démoli à coups furieux. Un arc brisé gît dedans.
    looks: [{at: Pierres, text: "Sous l’une, un relevé des allées et venues : c’est à l’aube que les lieux sont le plus vides."}]
  - name: Abreuvoir
    needs: wet
    text: Un suintement emplit une mare peu profonde, cernée de boue piétinée.
    looks: [{at: Boue, text: "Elle garde l’empreinte de tout ce qui vit ici, et l’on peut compter. Tous viennent au crépuscule."}]

area-heart:
  - name: Reposée
    needs: beast
    furniture: [{kind: bones, at: scattered}]
    text: Le creux le plus reculé est à l’abri de tout vent, tapissé de poils, d’écailles et d’os.
    looks: [{at: Rebord, text: "On l’atteint du dehors sans être vu, en rampant trois tours. Il faut ensuite sauter de ${15 ft}."}]
  - name: Cercle de pierres
    furniture: [{kind: boulder, at: walls}]
    text: Des pierres grises entourent une aire battue, dure comme la brique.
    looks: [{at: Pierres, text: "L’une branle au toucher. À deux, on la renverse sur ce qui se tient à côté, pour 3d6 dégâts."}]
  - name: Lieu d’assemblée
    needs: talks
    furniture: [{kind: altar, at: centre}]
    text: Une pierre plate, où mènent tous les sentiers, porte de menus présents.
    looks: [{at: Pierre, text: "Qui y dépose un don et attend à côté est écouté avant que tout coup soit porté."}]

area-backwater:
  - name: Haut-fond
    text: Une eau brune couvre une vase molle, où s’avance une ligne de pieux.
    looks: [{at: Pieux, text: "Ils jalonnent un gué, où l’eau monte au genou. À un pas de là, un homme grand perd pied."}]
  - name: Barque coulée
    text: L’avant d’un bachot sort de l’eau, encore amarré à la rive.
    looks: [{at: Bachot, text: "Écopé pendant un tour, il porte trois personnes. Il manque une bouchée à la perche."}]
  - name: Eau verte
    text: Les lentilles couvrent si bien la mare qu’on dirait une pelouse.
    looks: [{at: Lentilles, text: "Ce qui nage dessous y trace un sillon sombre, et ne peut surprendre un guetteur."}]
  - name: Glissoire
    text: La berge est usée en une rampe lisse, qui finit en eau profonde.
    looks: [{at: Berge, text: "Qui y est touché se sauvegarde contre la paralysie, ou tombe à l’eau."}]
  - name: Vieille vanne
    text: Une porte de planches pourries retient la mare, et fuit de partout.
    looks: [{at: Vanne, text: "La briser prend un tour. Une heure après, l’eau de ${seat} n’arrive plus qu’à la taille."}]
  - name: Mare bouillonnante
    text: De grosses bulles montent et crèvent, dans une odeur d’œuf pourri.
    looks: [{at: Gaz, text: "Une flamme nue l’embrase, une fois par jour : 2d6 dégâts à tout ce qui est hors de l’eau."}]

area-deep:
  - name: Le Gouffre
    text: L’eau est noire, immobile, et les berges tombent à pic.
    looks: [{at: Fond, text: "Il est à ${30 ft}. Une cavité sous la berge garde une heure d’air pour un plongeur."}]
  - name: Résurgence
    text: Une eau claire sourd d’un sable blanc, qu’elle fait danser.
    looks: [{at: Courant, text: "Il repousse les nageurs : il faut être lesté pour toucher le fond."}]

area-shoal:
  - name: Le Goulet
    text: La mer s’engouffre entre des roches noires, en une longue bosse lisse.
    looks: [{at: Courant, text: "Il entre six heures durant, puis ressort. Aucun canot ne le remonte à l’aviron."}]
  - name: Mouillage
    text: Un sable clair paraît sous l’eau calme, barré de plusieurs câbles tranchés.
    looks: [{at: Câbles, text: "Chacun mène à une ancre. Un navire mouillé ici reçoit une visite dès la première nuit."}]

area-lagoon:
  - name: Forêt de varech
    text: Des frondes brunes montent des profondeurs, et s’étalent en nappes.
    looks: [{at: Varech, text: "Il bloque les avirons et ralentit un nageur de moitié. On n’y voit rien au-delà de ${10 ft}."}]
  - name: Cargaison perdue
    furniture: [{kind: crates, at: scattered}]
    text: Les membrures d’un navire se dressent sur le fond, sa cargaison éparse entre elles.
    looks: [{at: Cargaison, text: "Ce sont surtout des jarres d’huile scellées. Une douzaine, brisées, couvrent ce bassin et s’enflamment."}]
  - name: Dents noyées
    furniture: [{kind: boulder, at: scattered}]
    text: Des pointes de roc paraissent au creux de chaque vague, et disparaissent sous la suivante.
    looks: [{at: Roches, text: "Sans vigie, un canot s’y éventre 3 fois sur 6. Rien de plus gros ne passe."}]
  - name: Banc de sable
    text: L’eau, limpide, monte à la taille sur un sable ridé.
    looks: [{at: Sable, text: "On a pied pour combattre. Remué, il cache tout pendant trois rounds."}]
  - name: Remous
    text: Écume et bois flotté tournent en une ronde lente.
    looks: [{at: Remous, text: "Ce qu’on y jette ressort en ${seat} un tour plus tard, nageurs compris."}]
  - name: Statue noyée
    furniture: [{kind: statue, at: centre}]
    text: Un bras de pierre sort de l’eau, un anneau de fer au poing.
    looks: [{at: Anneau, text: "Il retient tout cordage, quelle que soit la traction. Les pêcheurs y nouent des prières."}]

area-blue-hole:
  - name: Trou bleu
    furniture: [{kind: bones, at: scattered}]
    text: Le fond se dérobe en un puits rond, aux corniches blanches d’ossements.
    looks: [{at: Corniches, text: "La plus basse qu’atteigne un plongeur est à ${40 ft}. Tout ce qui coule ici s’y dépose."}]
  - name: Bassin tiède
    text: De la vapeur traîne sur l’eau calme, et des filets de bulles montent d’une faille.
    looks: [{at: Vapeur, text: "Elle cache un canot au-delà de ${30 ft}. Sur la faille, l’eau ébouillante : 1d6 par round."}]

area-cloud-shelf:
  - name: Appontement
    text: Une lèvre de nuage gris a été tassée par d’innombrables atterrissages.
    looks: [{at: Bord, text: "Le dernier pas ne porte rien. Un piquet d’amarrage ne tient que mouillé."}]
  - name: Rebord venteux
    furniture: [{kind: bones, at: scattered}]
    text: Des reliefs de repas sont pris dans une corniche de nuage que le vent effiloche.
    looks: [{at: Vent, text: "Il couvre le bruit d’une arrivée, et emporte tout ce qu’on ne tient pas."}]

area-cloud-bay:
  - name: Plancher mince
    furniture: [{kind: pit, at: scattered}]
    text: Le nuage est usé comme une gaze, et la terre paraît par les trous.
    looks: [{at: Plancher, text: "En armure de métal, on passe au travers 2 fois sur 6, à moins de ramper ou d’être encordé."}]
  - name: Grenier à grêle
    furniture: [{kind: boulder, at: scattered}]
    text: Des grêlons s’entassent, gros comme des œufs ou comme des tonneaux.
    looks: [{at: Grêlons, text: "Ils roulent à la moindre poussée. Un gros inflige 2d6 dégâts à ce qui monte de ${gate}."}]
  - name: Creux crépitant
    text: Les parois sont bleu ardoise, et les cheveux se dressent.
    looks: [{at: Charge, text: "Le premier qui lève une arme de métal est foudroyé pour 2d6 dégâts. Elle se reforme en une heure."}]
  - name: Ascendance
    text: Une colonne d’air chaud traverse le sol en grondant, pleine de feuilles qui tournoient.
    looks: [{at: Courant, text: "Une cape déployée enlève son porteur par-dessus les parois, jusqu’à la zone de son choix."}]
  - name: Nacelle échouée
    furniture: [{kind: crates, at: corner}]
    text: La nacelle d’un ballon gît à demi enfoncée, sous des plis de soie déchirée.
    looks: [{at: Soie, text: "Après une heure de couture, il y en a assez pour déposer deux personnes vivantes au sol."}]
  - name: Mur des ombres
    text: Le soleil projette sur la brume l’ombre de chacun, immense et nimbée de couleurs.
    looks: [{at: Ombres, text: "On les voit par transparence en ${seat}, où on les prend d’abord pour des géants."}]

area-cloud-heart:
  - name: Œil du nuage
    furniture: [{kind: bones, at: scattered}]
    text: Des murs blancs tournent lentement autour d’un tapis d’épaves, sous un disque d’azur.
    looks: [{at: Tapis, text: "Il est tressé d’espars et de gréements. Trancher trois étais en précipite la moitié dans le vide."}]
  - name: Vasque de givre
    text: Le nuage a gelé en une vasque étincelante, toute rayée de griffes.
    looks: [{at: Glace, text: "Qui va à pied glisse au centre dès qu’il est touché. Le feu la rend au brouillard."}]

area-camp-gate:
  - name: Porte
    needs: kept
    text: Devant la porte, le terrain a été dégagé sur une portée d’arc, et piétiné.
    looks: [{at: Qui-vive, text: "Quiconque s’avance à découvert avec un présent est conduit en ${seat}, sans ses armes."}]
  - name: Poste de garde
    needs: kept
    furniture: [{kind: cart, at: corner}]
    text: Une charrette attend d’être poussée en travers de l’entrée. Un cor pend à son brancard.
    looks: [{at: Cor, text: "C’est la seule alarme. La garde change au crépuscule, et pendant un tour nul n’en est proche."}]
  - name: Porte enfoncée
    needs: ruined
    furniture: [{kind: bones, at: scattered}]
    text: La barrière a été couchée depuis l’extérieur. Des os gisent à la place du guet.
    looks: [{at: Os, text: "Un sifflet y pend à un lacet. Y souffler attire ce qui se trouve en ${seat}."}]

area-fire:
  - name: Feu commun
    needs: kept
    furniture: [{kind: cauldron, at: centre}]
    text: Une grande marmite pend sur le feu, dans un cercle de troncs polis par l’usage.
    looks: [{at: Marmite, text: "Tous y mangent au coucher du soleil, sauf ceux de ${seat}. Nul ne la surveille l’après-midi."}]
  - name: Aire de lutte
    needs: kept
    furniture: [{kind: brazier, at: centre}]
    text: Un cercle de cendre est tracé près du feu. Il y a des dents dans la poussière.
    looks: [{at: Cercle, text: "Chacun peut y entrer et défier un champion. Le vainqueur est un hôte jusqu’au matin."}]
  - name: Enseigne
    needs: kept
    furniture: [{kind: statue, at: centre}]
    text: Un haut poteau, sculpté au sommet, porte les souvenirs d’anciens combats.
    looks: [{at: Poteau, text: "Tant qu’il est debout, nul ici ne teste son moral. S’il tombe, tous le font aussitôt."}]
  - name: Foyer éteint
    needs: ruined
    furniture: [{kind: cauldron, at: centre}]
    text: Une marmite a rouillé sur son crochet. Des écuelles gisent autour, retournées.
    looks: [{at: Écuelles, text: "Il y en a deux de plus que de couchages dans les abris."}]

area-chief:
  - name: Grande tente
    needs: [kept, tents]
    furniture: [{kind: throne, at: head}]
    text: Trois épaisseurs de tapis mènent à un siège pliant, couvert d’une fourrure.
    looks: [{at: Paroi du fond, text: "Ce n’est que de la toile, et la garde n’en fait pas le tour. Un couteau y ouvre une porte en un round."}]
  - name: Logis du chef
    needs: kept
    furniture: [{kind: table, at: centre}]
    text: Une peau est tendue sur une table, avec des cailloux posés par groupes.
    looks: [{at: Peau, text: "C’est une carte des environs. Les cailloux montrent où ils comptent aller à la nouvelle lune."}]
  - name: Grande case
    needs: kept
    rules-out: tents
    furniture: [{kind: throne, at: head}]
    text: La fumée stagne sous les chevrons, au-dessus d’un haut siège taillé dans un hayon de chariot.
    looks: [{at: Chevrons, text: "On les gagne par le trou de fumée ; ils portent une personne juste au-dessus du siège."}]
  - name: Abri du chef
    needs: ruined
    furniture: [{kind: table, at: centre}]
    text: Une table de camp tient encore debout, sous un registre gonflé d’eau.
    looks: [{at: Registre, text: "La dernière page note qu’on a recueilli deux étrangers, et qu’ils ne semblent jamais dormir."}]

area-camp-store:
  - name: Réserves
    needs: kept
    furniture: [{kind: barrels, at: corner}]
    text: Fûts et sacs montent jusqu’au toit, chacun marqué du nom d’un autre.
    looks: [{at: Vivres, text: "C’est tout ce qu’ils ont. Sans eux, la moitié doit partir fourrager sous trois jours."}]
  - name: Bagages
    furniture: [{kind: crates, at: corner}]
    text: Des caisses sont posées sur des pierres, au sec, sous une peau graissée.
    looks: [{at: Caisses, text: "Elles contiennent des bêches, de la corde, soixante torches et un baril de poix."}]

area-pen:
  - name: Enclos
    needs: kept
    text: Des claies liées à des pieux entourent un carré de fange.
    looks: [{at: Liens, text: "En trancher un fait tomber tout un côté. Ce qui est dedans fonce vers ${gate}, à travers tout."}]
  - name: Piquets
    furniture: [{kind: bones, at: corner}]
    text: Des pieux s’alignent, chacun dans un rond de terre nue. L’un a été arraché.
    looks: [{at: Pieux, text: "L’endroit est sous le vent, et peu fréquenté. On peut rester caché tout un jour derrière l’auge."}]

area-huts:
  - name: Couchages
    needs: kept
    text: Les paillasses rayonnent autour d’une pierre de foyer, les armes posées entre elles.
    looks: [{at: Dormeurs, text: "La nuit, il leur faut deux rounds pour s’armer, et ils ne sortent de chaque abri qu’un à un."}]
  - name: Quartier pauvre
    needs: kept
    text: Ces abris sont rapiécés de toile à sac, et voisins des feuillées.
    looks: [{at: Rancune, text: "Ceux d’ici n’ont rien eu au dernier partage. Contre une juste part, ils seraient longs à s’éveiller."}]
  - name: Rang des artisans
    needs: kept
    text: Hampes, peaux et paniers inachevés pendent à chaque entrée.
    looks: [{at: Copeaux, text: "On y enfonce à la cheville. Un feu gagne ici un abri par round, et mobilise tous les bras."}]
  - name: Abris affaissés
    needs: ruined
    text: Les toits se sont effondrés sur les couchages, et retiennent la pluie.
    looks: [{at: Couchages, text: "Chacun a été fendu par en dessous. Les bottes sont encore à côté."}]
  - name: Carcasses d’abris
    needs: ruined
    text: Il ne reste que des armatures et des lambeaux, qui claquent au vent.
    looks: [{at: Armatures, text: "Elles donnent une semaine de bois sec, ou vingt bonnes perches."}]

area-lodge:
  - name: Sanctuaire
    needs: kept
    furniture: [{kind: altar, at: corner}]
    text: Crânes peints et bottes d’herbes pendent autour d’une pierre basse.
    looks: [{at: Herbes, text: "Trois bottes, en cataplasme, rendent chacune 1 point de vie. Brûlées, elles endorment une chambrée en un tour."}]
  - name: Logis du second
    furniture: [{kind: rack, at: head}]
    text: Les armes du râtelier sont les mieux tenues du camp.
    looks: [{at: Râtelier, text: "Derrière, une liste de ceux qui suivraient un nouveau chef. C’est près de la moitié."}]

area-tomb-court:
  - name: Parvis
    furniture: [{kind: boulder, at: scattered}]
    text: Des pierres levées s’écartent d’une porte basse, comme des bras.
    looks: [{at: Seuil, text: "Une rainure y retenait jadis du sel. Remplie de nouveau, elle arrête les morts pour une nuit."}]
  - name: Tranchée des pillards
    furniture: [{kind: rubble, at: scattered}]
    text: Une tranchée mène à la porte ; les outils y ont été lâchés.
    looks: [{at: Outils, text: "Deux pics et une pince sont en bon état. Les empreintes, à côté, ne font qu’entrer."}]

area-passage:
  - name: Long couloir
    text: Des dalles se rejoignent en bâtière, piquetées de spirales.
    looks: [{at: Spirales, text: "Au lever du soleil, pendant un tour, la lumière y court jusqu’en ${seat}."}]
  - name: Allée des pleurants
    text: Des pleurants sculptés cheminent sur les deux murs. Le dernier se retourne.
    looks: [{at: Dernier pleurant, text: "Il regarde une cale du plafond. Chassée, elle libère une dalle qui ferme le couloir."}]

area-grave:
  - name: Caveau des serviteurs
    furniture: [{kind: bones, at: scattered}]
    text: Des squelettes sont alignés, chacun avec l’outil de son métier.
    looks: [{at: Maçon, text: "Sa main désigne ${seat}, et tient une pierre où sont gravées deux salles."}]
  - name: Caveau du char
    furniture: [{kind: cart, at: centre}]
    text: Un char s’est affaissé sur son essieu, derrière les os de deux poneys.
    looks: [{at: Char, text: "Son timon est sain : il peut étayer une dalle ou barrer une porte."}]
  - name: Caveau du festin
    furniture: [{kind: jars, at: corner}]
    text: Des jarres scellées entourent une table de pierre, dressée pour un seul.
    looks: [{at: Jarres, text: "Le miel de l’une est encore bon. Qui en mange est le premier attaqué en ${seat}."}]
  - name: Caveau de l’enfant
    furniture: [{kind: tomb, at: head}]
    text: Un tout petit cercueil repose sous un ciel peint, un cheval d’argile sur le couvercle.
    looks: [{at: Cheval, text: "Rien de ce qui est enterré ici ne frappe son porteur, tant qu’il reste sous le tertre."}]
  - name: Caveau des urnes
    furniture: [{kind: shelf, at: head}]
    text: Des urnes garnissent une tablette, chacune avec un visage pincé dans l’argile.
    looks: [{at: Urnes, text: "Lancée, l’une d’elles fait un nuage de cendre de ${10 ft}, où paraît l’invisible."}]

area-burial:
  - name: Chambre funéraire
    furniture: [{kind: tomb, at: centre}]
    text: Un sarcophage repose sous une voûte en encorbellement. Son couvercle est de travers.
    looks: [{at: Couvercle, text: "Il faut être trois pour le bouger. Son revers porte le nom du défunt, et des traces d’ongles."}]
  - name: Sépulture assise
    furniture: [{kind: throne, at: centre}]
    text: Un siège de pierre fait face au couloir, sous les lambeaux d’une bannière.
    looks: [{at: Siège, text: "Qui s’y assied voit tous ceux qui se tiennent en ${gate}, et ne peut se lever d’un round."}]

area-hidden:
  - name: Caveau muré
    text: L’enduit est ici aussi blanc qu’au jour où l’on a muré.
    looks: [{at: Enduit, text: "Un ouvrier y a écrit la date, et qu’on ne l’a pas payé."}]
  - name: Vraie tombe
    text: Un simple linceul repose sur une banquette, dans un air que rien n’a remué.
    looks: [{at: Linceul, text: "Voici le vrai maître des lieux. Le corps de ${seat} était un serviteur, paré pour tromper."}]

area-waist:
  - name: Pont
    rules-out: sky
    furniture: [{kind: barrels, at: scattered}]
    text: Des barriques roulent entre les mâts, dans un fouillis de gréement tombé.
    looks: [{at: Muraille, text: "Il faut grimper de ${10 ft} depuis un canot. À chaque round de combat, une barrique fauche quelqu’un 1 fois sur 6."}]
  - name: Embelle
    text: Les bordages se sont ouverts, et une voile déchirée pend dessus comme une tente.
    looks: [{at: Bordages, text: "Chaque pas s’entend d’en bas. Trancher un seul cordage abat la voile sur tous ceux qui sont là."}]
  - name: Pont découvert
    needs: sky
    furniture: [{kind: crates, at: scattered}]
    text: Des caisses de lest bordent les lisses, et des amarres coupées flottent au vent.
    looks: [{at: Lest, text: "Chaque caisse basculée la fait monter de ${100 ft}, et incline le pont pendant un round."}]

area-forecastle:
  - name: Gaillard d’avant
    furniture: [{kind: wheel, at: centre}]
    text: Un cabestan se dresse à l’avant, barres en place et câble raidi.
    looks: [{at: Cabestan, text: "Chasser le linguet le fait tournoyer : 2d6 dégâts à tous ceux qui sont là."}]
  - name: Proue
    text: La cloche du bord verdit dans son portique, un bas noué autour du battant.
    looks: [{at: Cloche, text: "Elle porte le nom du navire et de son port. La sonner fait monter sur le pont tout ce qui est à bord."}]

area-cabin:
  - name: Grande chambre
    furniture: [{kind: table, at: centre}]
    text: Une carte est fixée à la table par une fourchette, sous une rangée de fenêtres ternies.
    looks: [{at: Carte, text: "La route y est pointée jusqu’ici, puis continue, d’une autre main."}]
  - name: Cabine du capitaine
    furniture: [{kind: bed, at: head}]
    text: Un cadre se balance aux barrots. La porte a été barrée, et la barre rompue.
    looks: [{at: Fenêtres de poupe, text: "Elles ne sont pas fermées, et on les atteint du dehors par les chaînes du gouvernail."}]

area-hold:
  - name: Cale
    furniture: [{kind: crates, at: scattered}]
    text: La cargaison a ripé sur un bord, et y reste suspendue dans ses filets.
    looks: [{at: Filets, text: "Un coup de lame la fait crouler, pour 2d6 dégâts, et couche le navire pour de bon."}]
  - name: Cale des futailles
    furniture: [{kind: barrels, at: walls}]
    text: Des fûts sont calés sur les deux bords, et l’air pique le vinaigre.
    looks: [{at: Fûts, text: "Presque tous sont vides, et c’est ce qui la soutient. Six défoncés, elle sombre en une heure."}]

area-berths:
  - name: Poste d’équipage
    text: Les hamacs pendent en rangs si serrés qu’il faut les écarter pour passer.
    looks: [{at: Hamacs, text: "Ils cachent tout au-delà de ${5 ft}. L’un est cousu, avec une lettre épinglée dessus."}]
  - name: Coquerie
    furniture: [{kind: hearth, at: head}]
    text: Un foyer de briques repose sur un lit de sable, parmi des poêles qui se balancent.
    looks: [{at: Poêles, text: "Elles s’entrechoquent dès qu’on monte à bord, un round avant qu’on entende les pas."}]

area-lazarette:
  - name: Cambuse
    furniture: [{kind: crates, at: corner}]
    text: Sous la chambre, un réduit bas est doublé de fer-blanc contre les rats.
    looks: [{at: Provisions, text: "Il reste dix jours de biscuit sec, une lanterne et une rose de compas de rechange."}]
  - name: Fers
    furniture: [{kind: cage, at: corner}]
    text: Une cage de fer est boulonnée aux membrures. Elle est fermée, et vide.
    looks: [{at: Cage, text: "Un nom y est gravé, avec promesse de payer qui préviendra certaine veuve."}]
