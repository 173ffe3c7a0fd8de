# Les créatures des autres mondes.
other-monster-names:
  entries:
    sand-reaver:
      article: un
      name: écumeur des sables
      plural: écumeurs des sables
      notes: Nomade à défenses et à quatre bras, haut comme deux hommes. Il attaque deux fois si ses deux paires de mains sont armées, et doit affronter l’ennemi sans meilleure arme que la sienne.
      signs:
        - Quatre empreintes de mains, d’un même corps, marquent une borne.
    canal-warden:
      article: un
      name: gardien des canaux
      plural: gardiens des canaux
      notes: Mince, cuivré et vieux de mille ans. Il entend les pensées à ${30 ft}, n’est donc jamais surpris, et ne tue que ceux qui gaspillent l’eau.
      signs:
        - Une goutte renversée a été cerclée de craie, et numérotée.
    ten-legged-courser:
      article: un
      name: coursier à dix pattes
      plural: coursiers à dix pattes
      notes: Monture gris ardoise qui ne boit jamais. Il porte deux cavaliers, et obéit à qui sait penser à une seule chose pendant un tour.
      signs:
        - Des empreintes rondes défilent par rangs de cinq.
    dust-shark:
      article: un
      name: requin des poussières
      plural: requins des poussières
      notes: "Il nage sous le sol meuble, et surprend avec 1–4 sur 1d6. Sa morsure boit : sauvegarde contre le poison, ou −2 jusqu’à recevoir un jour d’eau."
      signs:
        - Un sillon file tout droit vers une dépouille sèche et plate.
    cap-walker:
      article: un
      name: marche-chapeau
      plural: marche-chapeaux
      notes: Champignon trapu à trois pieds, qui parle par odeurs. Qui respire sa bouffée partage ses pensées un jour et ne peut nuire aux siens, sauf sauvegarde contre le poison.
      signs:
        - Trois creux ronds se répètent dans la moisissure, et sentent la question.
    flat-ox:
      article: un
      name: bœuf plat
      plural: bœufs plats
      notes: Haut comme le genou, large comme une aire, porté par deux cents pieds. Il transporte dix personnes qui se tiennent tranquilles. Rien ne le renverse.
      signs:
        - Une bande large comme une route a été broutée jusqu’au roc.
    drift-bell:
      article: une
      name: cloche dérivante
      plural: cloches dérivantes
      notes: Sac de gaz qui traîne des dards sur ${30 ft} ; sauvegarde contre la paralysie, ou un tour d’engourdissement. Le feu la fait éclater, pour 3d6 dégâts à ${20 ft}.
      signs:
        - De minces traits humides rayent le sol, sans aucune empreinte.
    false-castaway:
      article: un
      name: faux naufragé
      plural: faux naufragés
      notes: Champignon à l’image d’un mort d’ici, qui répète ses derniers mots. Il passe pour humain à plus de ${30 ft}. Les projectiles lui font 1 dégât, et il repousse en un jour si on ne le sale pas.
      signs:
        - Au loin, quelqu’un crie « Par ici ! » à intervalles parfaitement égaux.
    glassling:
      article: un
      name: vitrin
      plural: vitrins
      notes: Personne de glace claire à six pans, qui parle en tintant. Le contact nu d’un humain lui inflige 1d4 dégâts, et le feu le double. Immobile, il n’est vu qu’avec 1 sur 1d6.
      signs:
        - Des trous à six pans piquent la glace, par paires bien nettes.
    warmth-eater:
      article: un
      name: mange-chaleur
      plural: mange-chaleur
      notes: Ruban noir qui sent un corps à un hexagone. Dès qu’il touche, il s’accroche, pour 1d4 dégâts par round. Il quitte toute victime pour une torche allumée.
      signs:
        - Les cendres d’un feu de camp sont plus froides que la glace alentour.
    sail-skater:
      article: un
      name: patineur à voile
      plural: patineurs à voile
      notes: Chasseur monté sur trois lames d’os, une nageoire en guise de voile. Il frappe en passant, pour le double de dégâts, et met deux rounds à virer.
      signs:
        - Trois fines rainures s’incurvent jusqu’à l’horizon.
    under-knocker:
      article: un
      name: frappeur des fonds
      plural: frappeurs des fonds
      notes: "Baleine aveugle à corne en vrille. Il suit les pas par-dessous, et perce après trois coups : à ${10 ft}, chacun tombe à l’eau, sauf sauvegarde contre la paralysie."
      signs:
        - Un trou rond a regelé, une moitié de traîneau à côté.
    scaled-elder:
      article: un
      name: ancien écailleux
      plural: anciens écailleux
      notes: Serpent en robe, du premier des peuples, qui tient les humains pour une vermine astucieuse. Qui croise son regard reste figé 1d4 rounds, sauf sauvegarde contre les sorts.
      signs:
        - Une mue a été pliée avec soin, manches comprises.
    sickle-runner:
      article: un
      name: coureur à faucille
      plural: coureurs à faucille
      notes: Lézard à plumes, grand comme un homme. L’un se montre pendant que les autres viennent par les flancs, et surprennent avec 1–4 sur 1d6. Il sait ouvrir un loquet.
      signs:
        - Des traces à deux doigts s’écartent de part et d’autre de la piste.
    thunder-neck:
      article: un
      name: cou-tonnerre
      plural: cous-tonnerre
      notes: Brouteur long comme une rue. Il remarque une blessure avec trois rounds de retard, et n’écrase que ceux qui ratent une sauvegarde contre la paralysie.
      signs:
        - Une file de mares rondes traverse le pays, chacune avec des ongles.
    hawk-fly:
      article: une
      name: libellule-faucon
      plural: libellules-faucons
      notes: Ses ailes sont larges comme une porte. Elle frappe toujours la première et, sur un jet de 18 ou plus, emporte l’objet brillant que tient sa victime.
      signs:
        - Une aile pareille à un vitrail barre le chemin.
    last-heir:
      article: un
      name: dernier héritier
      plural: derniers héritiers
      notes: Être frêle et exquis, qui a tout vu. Il connaît un sort de niveau 1 à 3, ne frappe jamais quand un contrat suffit, et paie 100 po une vraie surprise.
      signs:
        - Un divan a été porté ici face au couchant, et abandonné.
    vat-stray:
      article: un
      name: rebut de cuve
      plural: rebuts de cuve
      notes: Un peu homme, un peu panthère, un peu d’une chose qui fut à la mode. Il demande poliment à manger le groupe, et ne peut franchir une ligne tracée devant lui.
      signs:
        - Un billet courtois prie les voyageurs d’ôter leur armure.
    stray-spell:
      article: un
      name: sort errant
      plural: sorts errants
      notes: Nœud d’air coloré dont l’auteur est mort il y a des âges. Son contact produit aussi un sort de niveau 1. Un magicien qui lui offre une place libre en mémoire le capture, sauf s’il réussit sa sauvegarde.
      signs:
        - À dix pas à la ronde, tous les cailloux ont été endormis, et ronflent.
    successor-beetle:
      article: un
      name: scarabée successeur
      plural: scarabées successeurs
      notes: Il marche debout, et attend son tour. Il collectionne avec respect les objets humains, se trompe sur leur usage, et refuse de tuer un humain, car ils sont rares.
      signs:
        - Un pot de chambre trône sur un socle, avec une étiquette.
    tidier:
      article: un
      name: rangeur
      plural: rangeurs
      notes: Crabe de laiton muni de brosses. Il enlève tout ce qui n’est pas à sa place, et ignore ce qui porte un numéro. Deux coups au but dans un round mettent la victime dans son bac.
      signs:
        - Une bande de sol est parfaitement propre, et s’arrête à un chapeau.
    overseer:
      article: un
      name: contremaître
      plural: contremaîtres
      notes: Lampe montée sur trois longues pattes. Qui est pris dans son faisceau travaille 1d6 heures, sauf sauvegarde contre les sorts. Un paradoxe, ou un formulaire en trois exemplaires, l’arrête un tour.
      signs:
        - Un tas de boulons a été compté, et le total gravé au feu dans le sol.
    ductling:
      article: un
      name: gainier
      plural: gainiers
      notes: Pâle descendant aux longs bras de ceux qui sont restés. Il voit dans le noir, est à −2 sous les lampes, et arrête toute machine un round d’une seule tape.
      signs:
        - Une grille a été dévissée de l’intérieur, et graissée.
    feral-cart:
      article: un
      name: chariot sauvage
      plural: chariots sauvages
      notes: Il chasse les autres machines pour leurs pièces, et par erreur les gens en harnois. Il ne peut monter une marche. Nourri d’huile trois jours, il porte quatre personnes.
      signs:
        - Des traces de roues noires tournent autour de petits ressorts épars.
    cinderling:
      article: un
      name: tison
      plural: tisons
      notes: Être de charbon ardent, qui mange du bois et y voit un grand luxe. Le feu le soigne. Une outre d’eau lui inflige 2d6 dégâts, et vaut la corde.
      signs:
        - De petites empreintes noires fument encore.
    brass-bailiff:
      article: un
      name: huissier d’airain
      plural: huissiers d’airain
      notes: Géant creux empli de flammes, qui recouvre pour les seigneurs du feu. Il sait tout ce que chacun a jamais brûlé, et sa chaîne retient qui rate une sauvegarde contre la paralysie. Le feu ne lui fait rien.
      signs:
        - Une assignation a été marquée au fer dans le roc.
    spark-moth:
      article: une
      name: phalène d’étincelles
      plural: phalènes d’étincelles
      notes: L’ombre et le froid l’attirent, et donc les voyageurs. Sur un jet de 18 ou plus, elle enflamme un objet qu’ils portent. Le feu ne lui fait rien.
      signs:
        - Un manteau perdu n’est plus qu’une dentelle de petits trous roussis.
    slag-wallower:
      article: un
      name: triton des scories
      plural: tritons des scories
      notes: Long comme une péniche, encroûté de pierre. Hors de la lave il refroidit, perd 1 à l’attaque par round, et se fige après dix. Le feu ne lui fait rien.
      signs:
        - Une ornière de verre frais descend vers le rivage.
    ant-legionary:
      article: une
      name: fourmi légionnaire
      plural: fourmis légionnaires
      notes: Elle parle par le toucher, ne teste jamais son moral, et prend pour une sœur quiconque a la bonne odeur. Chacune que l’on tue en attire 1d6 autres en un tour.
      signs:
        - Une route droite comme une règle sent fort le vinaigre.
    mantis:
      article: une
      name: mante
      plural: mantes
      notes: Elle passe pour une feuille, surprend avec 1–5 sur 1d6, et retient ce qu’elle touche, pour 2d8 dégâts par round. Elle ne voit pas ce qui reste immobile.
      signs:
        - Des ailes traînent par paires, proprement sectionnées.
    tower-snail:
      article: un
      name: escargot-tour
      plural: escargots-tours
      notes: Il ne craint que le sel, qui lui inflige 2d6 dégâts par poignée. Sa trace retient un tour quiconque rate une sauvegarde contre la paralysie.
      signs:
        - Une route d’argent séché monte tout droit un mur.
    wasp-reiver:
      article: une
      name: guêpe pillarde
      plural: guêpes pillardes
      notes: Brute rayée, d’ordinaire ivre de fruits tombés. Sa piqûre laisse inerte tout un jour, sauf sauvegarde contre la paralysie. Elle accepte les rançons en sucre.
      signs:
        - Un piquet a été raboté en longues bandes pâles, pour en faire du papier.
    first-draft:
      article: un
      name: brouillon
      plural: brouillons
      notes: Premier essai d’humanité, au visage laissé en blanc. Il a soif de détails. Qui lui donne un nom ou un trait est servi une semaine, et s’en passe tout ce temps.
      signs:
        - Des empreintes passent, sans orteils, puis avec trop.
    eraser:
      article: une
      name: gomme
      plural: gommes
      notes: Flou gris qu’on a oublié d’arrêter. Chaque coup efface aussi un objet que porte la victime, sauf sauvegarde contre les sorts. Elle se détourne pour suivre tout trait que l’on trace.
      signs:
        - Une bande du paysage manque, avec des pelures sur le bord.
    void-ray:
      article: une
      name: raie du vide
      plural: raies du vide
      notes: Chose plate et étoilée, large comme une voile, invisible sur le gouffre. Elle pousse les marcheurs du bord pour les voir dériver. Si on lui chante un air, elle en fait traverser trois.
      signs:
        - Un carré d’étoiles glisse à contresens.
    oddment:
      article: un
      name: assemblage
      plural: assemblages
      notes: "Bête faite avec les restes. Lancez 1d4 pour chacun : 1 il vole, 2 il attaque deux fois, 3 il a une CA de 2, 4 il parle, et veut seulement savoir à quoi il sert."
      signs:
        - Un sabot, une patte et une roue sont passés par ici ensemble.

# Ce que chacune fait quand on la trouve, seule ou non.
sand-reaver-doings:
  - en train de lutter, deux bras à la fois
  - en train de retourner des œufs au soleil
canal-warden-doings:
  - en train de mesurer une flaque avec des tiges d’argent
  - en train de juger une jarre qui fuit
ten-legged-courser-doings:
  - en train de lécher le givre à l’ombre d’un rocher
  - en train de somnoler sur quatre pattes, pour reposer les six autres
dust-shark-doings:
  - en train de tourner autour d’un rocher où quelqu’un s’est réfugié
  - en train de lézarder, un aileron seul à l’air
cap-walker-doings:
  - en train de prendre racine pour une sieste
  - en train de composer une longue odeur triste
flat-ox-doings:
  - en train de brouter une ligne parfaitement droite
  - en train de couler par-dessus un rocher
drift-bell-doings:
  - en train de hisser quelque chose qui rue encore
  - en train de palpiter en vert, au rythme du tonnerre
false-castaway-doings:
  - en train de dresser le camp avec des outils de champignon
  - en train de travailler un sourire
glassling-doings:
  - en train de faire pousser un membre neuf dans un moule
  - en train d’examiner une moufle perdue, avec des pinces
warmth-eater-doings:
  - en train d’enlacer les cendres d’un feu de camp
  - en train de se dresser pour goûter le vent
sail-skater-doings:
  - en train d’affûter des lames d’os sur une crête
  - en train de louvoyer mollement, en attendant le vent
under-knocker-doings:
  - en train de forer un trou neuf par-dessous
  - en train de chanter, à faire vibrer la glace sous le pied
scaled-elder-doings:
  - en train de calculer une orbite dans la boue
  - en train d’apprendre à un humain en cage à rapporter
sickle-runner-doings:
  - en train d’essayer chaque nœud d’un sac volé
  - en train d’imiter un appel au secours
thunder-neck-doings:
  - en train d’avaler des rochers, pour la digestion
  - en train de renverser un arbre pour en atteindre la cime
hawk-fly-doings:
  - en train de sortir d’une vieille peau
  - en train de planer sur une boucle tombée
last-heir-doings:
  - en train de rédiger un adieu au soleil, pour la neuvième fois
  - en train de bâiller devant un miracle
vat-stray-doings:
  - en train de mettre le couvert pour un invité ligoté tout près
  - en train de longer une fissure, faute de pouvoir la franchir
stray-spell-doings:
  - en train d’ouvrir et fermer une porte sans maison
  - en train de tenter de charmer une statue
successor-beetle-doings:
  - en train de dégager une cuillère au petit pinceau
  - en train de répéter des obsèques humaines, avec bien des erreurs
tidier-doings:
  - en train de trier un squelette par ordre de taille
  - en train d’astiquer un même point, déjà percé
overseer-doings:
  - en train de faire l’appel dans une cour vide
  - en train de chronométrer une fuite
ductling-doings:
  - en train de prier un manomètre
  - en train de dévisser quelque chose qui a l’air important
feral-cart-doings:
  - en train d’arracher une roue à une proie fraîche
  - en train de laper une fuite d’huile
cinderling-doings:
  - en train de déguster un pied de chaise, en fines tranches
  - en train de souffler doucement sur un aïeul malade
brass-bailiff-doings:
  - en train de peser la fumée d’un débiteur
  - en train de mettre un volcan sous scellés, pour arriérés
spark-moth-doings:
  - en train de se cogner contre une tache d’ombre
  - en train de filer un cocon de métal
slag-wallower-doings:
  - en train de casser une vieille croûte contre un rocher
  - en train de souffler des bulles de verre
ant-legionary-doings:
  - en train d’emporter comme provision un colporteur qui proteste
  - en train de paver une route de balles de graines
mantis-doings:
  - en train de se balancer comme une feuille, sans le moindre vent
  - en train de finir un mari
tower-snail-doings:
  - en train de râper une feuille, dans un bruit de scierie
  - en train de charger, comme on s’en apercevra dans une heure
wasp-reiver-doings:
  - en train de cuver une prune
  - en train de rançonner un gardien de pucerons
first-draft-doings:
  - en train d’essayer un nez
  - en train de copier de mémoire la démarche d’un voyageur
eraser-doings:
  - en train d’user le coin d’une colline
  - en train de suivre sans fin le trait de craie d’un enfant
void-ray-doings:
  - en train de pousser un rocher par-dessus bord
  - en train de brouter de petites étoiles
oddment-doings:
  - en train de troquer une patte contre une autre
  - en train de chercher par quel bout on mange
