palace-founder:
  - la reine Ysolde Marrance
  - le prince Amaury de Soule
  - la duchesse Orielle de Vantry
  - le margrave Lucain Pelle
  - l’impératrice Zénaïde
  - le comte Florian d’Esque
  - le satrape Behram Oule
  - la princesse Calanthe de Roë
  - le roi Audric Bélisaire
  - la douairière Sabeth de Lorne
  - l’archiduc Émeric de Tulle
  - la vice-reine Ottaline Creuse

palace-title:
  - La Folie de ${founder}
  - text: Une soirée chez ${founder}
    tone: wry
  - Le Bon Plaisir de ${founder}
  - Le ${palace-house} ${palace-epithet}
  - Les Masques du ${palace-house} ${palace-epithet}
  - Le Dernier ${palace-revel}
  - text: Un ${palace-revel} pour les morts
    tone: grim
  - text: Point d’aube pour le ${palace-revel}
    tone: grim
  - Le Palais au ciel peint
  - text: Les Carrosses de minuit
    tone: wry
  - La Maison des plaisirs fanés
  - Poussière sur le parquet

palace-epithet:
  - des paons
  - sans soleil
  - vermillon
  - parfumé
  - sans sommeil
  - de porcelaine

palace-house:
  - Château
  - Palais
  - Pavillon

palace-revel:
  - Bal
  - Menuet
  - Banquet
  - Festin
  - Carnaval

palace-founding:
  - text: ${capital founder} détestait voir l’aube disperser une fête, et commanda un palais où elle ne viendrait jamais. Trois provinces furent imposées vingt ans pour le creuser.
    tone: wry
  - text: Un astrologue prédit que ${founder} mourrait à ciel ouvert. Dans l’année, toute la cour descendit sous terre, avec ordre de s’amuser.
    tone: wry
  - text: ${capital founder} bâtit ce palais pour sa moitié, qui venait de loin et avait le mal du pays. Chaque rue et chaque jardin de là-bas furent copiés sous terre, d’après quelqu’un qui n’y était jamais allé.
    tone: wry
  - text: Pour empêcher les grandes familles de comploter, ${founder} les invita toutes dans une maison de plaisance enterrée. Les divertissements étaient splendides, et ce n’était jamais tout à fait le moment de partir.
    tone: wry
  - Après un troisième attentat, ${founder} installa la cour dans un palais sans fenêtre par où tirer. Six mille maçons en firent l’égal de l’ancien, pièce pour pièce.
  - L’unique enfant de ${founder} se couvrait de cloques au soleil. On lui creusa un palais, avec des jardins où marcher, et la cour suivit pour rester près de la succession.
  - Ayant perdu son trône, ${founder} emmena sous une colline la couronne et les dernières familles fidèles. On y maintint tout le cérémonial d’un royaume qui ne répondait plus aux lettres.
  - text: Une année de peste, ${founder} descendit avec trois cents amis, des musiciens et dix ans de vin. Les maçons connaissaient l’entrée ; on ne les laissa donc pas repartir.
    tone: grim

palace-fall:
  - story: Fouetté pour une fausse note au bal d’hiver, un violoneux demanda à jouer un dernier air. Nul, l’ayant entendu, ne put s’arrêter de danser. Cela dura neuf jours, à travers tout le palais, puis le violoneux sortit seul.
    traces:
      - name: ${room} au sol usé
        text: "Une piste en boucles est creusée dans le sol : toujours les cinq mêmes pas et une volte."
      - name: ${room} aux escarpins
        text: Des escarpins de bal gisent partout, la semelle percée de part en part.
      - name: ${room} ${room~macabre|macabre|macabres|macabres}
        built: true
        text: Des squelettes en habit de bal gisent par couples, la main encore sur la taille l’un de l’autre.
        furniture: [{kind: bones, at: scattered}]
      - name: ${room} aux murs griffés
        text: "Des traces d’ongles courent sur les murs à hauteur de ceinture : des gens entraînés de côté ont tenté de s’y retenir."
      - name: ${room} aux coussins crevés
        text: Des coussins éventrés jonchent le sol, parmi de petits bouchons de bourre et de cire moulés pour l’oreille.
      - name: ${room} à l’écharpe
        text: Une écharpe de soie est nouée à un piton du mur. À l’autre bout, la boucle a cédé ; dessous, des talons ont martelé un creux.
      - name: ${room} à l’inscription
        tone: wry
        text: "Une ligne de fard sautille le long du mur : « Quatrième jour. Que quelqu’un présente des excuses au violoneux. »"
      - name: ${room} à la ritournelle
        built: true
        text: Une gigue grêle s’attarde dans la pierre. Qui reste immobile une minute se surprend à battre du pied.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        text: Un avis de l’intendant inflige vingt coups de fouet au second violon, pour une fausse note. Une corde cassée fait une rosette autour du clou.
  - story: Onze ans durant, les domestiques restèrent sans gages tandis que les festins grossissaient. Un soir de grande mascarade, ils passèrent les costumes de rechange de leurs maîtres, se mêlèrent aux invités et, au signal, prirent le palais. Ils se payèrent en nature et laissèrent la cour sous clé.
    traces:
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        tone: wry
        text: "Une addition descend le long d’un mur : onze ans de gages d’un marmiton, avec les intérêts. Dessous : « Perçu en cuillères »."
      - name: ${room} aux livrées
        text: Habits de laquais et bonnets de servante gisent en un tas piétiné. On en a coupé les boutons armoriés.
      - name: ${room} aux masques
        text: Des masques de carnaval jonchent le sol. Tous ceux de renard portent un fil rouge et sentent le graillon.
      - name: ${room} sans sonnettes
        built: true
        text: Tous les cordons de sonnette sont coupés ras, et leurs glands alignés comme un tableau de chasse.
      - name: ${room} sans dorures
        tone: wry
        built: true
        text: L’or des murs a été gratté par des gens qui savaient où il était le plus épais. Ils ont balayé ensuite.
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        tone: wry
        text: ALLEZ LE CHERCHER VOUS-MÊME s’étale au cirage sur le mur, en lettres hautes comme un enfant.
      - name: ${room} aux affamés
        tone: wry
        built: true
        text: Des squelettes en habit de cour entourent un pot de confiture fermé, qu’on a attaqué à l’éventail et au soulier.
        furniture: [{kind: bones, at: scattered}]
      - name: ${room} à la vaisselle brisée
        built: true
        text: Une fresque de la cour à table a été bombardée d’assiettes. Les serviteurs peints sont indemnes, et on leur a mis des couronnes.
      - name: ${room} au gong fendu
        text: "Le gong du dîner gît fendu sur le sol. Au dos est gravé : « Au troisième coup, tous les renards ensemble. Prévenir la buanderie. »"
      - name: ${room} aux coffres vides
        text: Des coffres à vaisselle bâillent ; dans chaque couvercle, un nom de domestique et une somme.
      - name: ${room} au sofa brisé
        text: Un sofa a servi de bélier, et gît crevé parmi des épées de cour rompues.
      - name: ${room} aux repères noirs
        text: Des touches de noir de fourneau jalonnent la paroi, là où un porteur de plateau pouvait les faire sans être vu.
  - story: Pour un anniversaire, l’alchimiste de la cour promit un vrai lever de soleil sous terre. L’astre parut au plus fort du festin, blanc et grand comme une roue, et erra trois jours dans le palais avant de se coucher. Les survivants ne revinrent jamais chercher leurs affaires.
    tone: wry
    traces:
      - name: ${room} ${room~décoloré|décolorée|décolorés|décolorées}
        text: Toutes les surfaces tournées d’un même côté ont perdu leurs couleurs. Les autres sont comme neuves.
      - name: ${room} aux ombres
        text: Des silhouettes de courtisans sont imprimées sur le mur roussi. La plupart applaudissent.
      - name: ${room} au plafond de verre
        text: Une bande de voûte large comme une roue a fondu en verre. Elle serpente, frangée de gouttes.
      - name: ${room} aux appliques fondues
        built: true
        text: Les appliques ont fléchi comme des tulipes fanées, toutes vers un même point dans les airs.
      - name: ${room} en fête
        text: "Une banderole calcinée proclame : « Joyeux anniversaire, et bien le bonjour ! »"
      - name: ${room} aux ombrelles
        text: Des baleines d’ombrelles brûlées gisent en tas. Autour traînent des besicles fumées, nouées de rubans de fête.
      - name: ${room} aux mains de suie
        text: Des mains de suie tâtonnent le long du mur, l’une après l’autre, comme celles de gens qui n’y voyaient plus.
      - name: ${room} aux calculs
        text: "Les chiffres d’un alchimiste couvrent un mur roussi. Ils concluent : « Se couche après trois minutes ». Le dernier mot est rayé et remplacé par « jours ? »."
      - name: ${room} ${room~tiède|tiède|tièdes|tièdes}
        text: La pierre cloquée est encore chaude comme un mur un soir d’été. Quelques épis de blé ont jadis levé dans les fentes.
  - story: Un inconnu offrit à la cour des masques, chacun plus beau que son porteur, et à minuit nul ne voulut se démasquer. Un mois plus tard, nul ne le pouvait. Les masques continuèrent les bals et les compliments quelques années après que les gens, dessous, eurent cessé.
    tone: grim
    traces:
      - name: ${room} aux lames tordues
        text: Couteaux à huîtres et tire-boutons gisent devant un miroir, tous tordus du bout.
      - name: ${room} à l’inscription
        text: "Une ligne tracée au fard dit : « Quoi que je dise, je ne m’amuse pas »."
      - name: ${room} aux pailles
        text: Des tasses de bouillon séché traînent, chacune avec une paille écrasée très fin.
      - name: ${room} aux rubans
        text: Des rubans de masque s’entassent, coupés dès les premiers jours, et pour rien.
      - name: ${room} aux écrins
        text: Des écrins de satin sont ouverts, creusés chacun en forme de visage. Ces visages-là crient.
      - name: ${room} aux pas de danse
        text: "Des pas de danse traversent le sol : des escarpins, puis des pieds nus, puis quelque chose de plus étroit et de plus dur."
      - name: ${room} à la robe assise
        text: Une robe de bal se tient assise, les gants croisés. On l’a reprise tant de fois qu’elle a la largeur d’une échine.
      - name: ${room} au sourire
        text: Une bouche de porcelaine gît à terre, éclat de quelque chose de plus grand. Elle est tiède.

palace-approach:
  - text: Une allée de tilleuls file tout droit sur une demi-lieue et n’arrive à rien. Des paons redevenus sauvages crient dans les branches.
    tone: wry
    adds: lowland
  - text: Des ifs jadis taillés en danseurs ont enflé en géants. Parmi eux, des dizaines de cheminées torses sortent tout droit de la pelouse.
    adds: lowland
  - text: Une barque de plaisance en marbre repose au fond d’un lac asséché. Derrière, la berge n’est faite que de coquilles d’huîtres et de jarres brisées.
    adds: lowland
  - text: Des carrosses pourris font la queue dans une allée creuse, traversés par les bouleaux. Devant eux, la colline a été taillée en dôme parfait.
    adds: hillside
  - text: Une grille armoriée se dresse en plein pré, sans mur. Derrière, des degrés de marbre descendent entre des cascades taries.
    adds: lowland
  - text: Des statues de courtisans bordent une allée en friche, toutes retournées vers la colline. Quelqu’un leur repeint les lèvres.
    tone: grim
    adds: hillside

palace-levels:
  - Les Grands Appartements
  - La Cour d’hiver
  - Les Salons des masques
  - L’Aile des favoris
  - Les Jardins peints
  - La Promenade de minuit
  - Les Appartements des paons
  - Les Galeries du consort
  - text: Les Appartements des disgraciés
    tone: grim

palace-hook:
  - text: Une comtesse râpée ne garde son titre que si l’on boit à sa famille dans ${the room} une fois par siècle, et le terme approche. Elle offre le cheval de feu son mari, et fournit la bouteille.
    tone: wry
  - Un directeur de théâtre monte une tragédie sur ${founder} et veut, pour le dernier acte, un croquis coté de ${the room}. Il offre 50 po et une loge pour la saison.
  - Une vieille blanchisseuse dit que son aïeule, entrée en service au palais, n’a jamais eu de funérailles. Elle logera et blanchira à vie qui lira l’office des morts dans ${the room}.
  - text: "Deux jeunes seigneurs ont parié : se trouvera-t-il un vivant pour danser toute une pavane dans ${the room} ? Celui qui dit oui offre 75 po à qui le fera et en jurera devant notaire."
    tone: wry
  - text: Deux cousins se disputent un duché, et seul le contrat de mariage de ${founder} peut trancher. Les hérauts en offrent 80 po ; on l’a vu pour la dernière fois dans ${the room}.
    thing:
      name: Contrat de mariage
      text: Dans un étui de fer-blanc, derrière une tenture. Il favorise le cousin pauvre ; le riche paierait 40 po pour le voir brûler.
      by: les hérauts
  - text: Une jeune fille a reçu une invitation de ${founder}, comme sa sœur l’an passé. Le père offre 70 po pour qu’on l’ôte de la liste des invités, dans ${the room}.
    tone: grim
    thing:
      name: Liste des invités
      text: "Sur un lutrin, avec une plume humide. Un nom rayé le reste, si l’on dit : « Elle vous prie de l’excuser ». La sœur est notée « arrivée »."
      by: le père

palace-caves:
  - name: Grotte de rocaille
    tone: wry
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    text: Les coquilles d’huîtres des tables du palais couvrent tout le roc, en volutes qui se rejoignent au-dessus d’un petit bassin.
    looks:
      - at: Coquilles
        text: Les invités y écrivaient à la mine de plomb, surtout des plaintes datées contre d’autres invités.
    also:
      - looks:
          - at: Coquilles
            text: Elles dessinent le chiffre de ${founder}. Leur bord coupe comme un rasoir.
  - name: Ermitage d’agrément
    tone: wry
    size: [small, medium]
    furniture: [{kind: bed, at: corner}, {kind: table, at: head}]
    text: Côté ${head}, une table rustique porte un crâne de plâtre et une fausse barbe. Un lit de branchages se trouve à l’écart.
    looks:
      - at: Crâne
        text: "Il contient le contrat de l’ermite : sept ans, sans se laver, et une parole sage par visiteur."
    also:
      - text: Côté ${head}, une table rustique porte un crâne et un sablier. Le lit de ramilles a un oreiller de soie.
        looks:
          - at: Table
            text: ${capital founder} s’y retirait un jour par an. Une liste de regrets est gravée sur le bord.
  - name: Grotte des sorbets
    furniture: [{kind: pit, at: centre}]
    text: Une fosse tapissée de paille noire occupe le centre. Des moules d’étain, cygnes et châteaux, pendent à des pitons.
    looks:
      - at: Fosse
        text: De la glace subsiste sous la paille, à ${10 ft} de fond, un bouquet de violettes pris dedans.
  - name: Caverne champêtre
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: crates, at: corner}]
    text: Des rochers peints en vert ou vêtus de toisons figurent une pâture. Des paniers d’osier s’empilent à l’écart.
    looks:
      - at: Paniers
        text: Ils contiennent des houlettes enrubannées, longues de ${6 ft} et plus solides qu’il n’y paraît.
    also:
      - text: Des tapis verts ont pourri sur les rochers, où la cour dînait comme sur un coteau. Des paniers d’osier s’empilent auprès.
        looks:
          - at: Paniers
            text: On y trouve des gobelets de corne, un tire-bouchon et une nappe de ${20 ft}.
  - name: Fourré du dragon
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: statue, at: head}, {kind: stalagmite, at: scattered}]
    text: Côté ${head}, un dragon de toile se cabre derrière un fourré de stalagmites. Des flèches mouchetées et armoriées gisent tout autour.
    looks:
      - at: Dragon
        text: Qu’on lui tire la queue, il rugit par un soufflet, puis tombe à la renverse. De loin, il fait illusion.
    also:
      - looks:
          - at: Dragon
            text: C’était le gibier des chasses pour rire. Un soufflet, dans la queue, rugit à deux salles de là.
  - name: Orgue de pierre
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}]
    text: Les stalagmites ont été limées à diverses hauteurs et marquées de notes. Des maillets de feutre y pendent à des rubans fanés.
    looks:
      - at: Stalagmites
        text: Elles sont toujours justes. Frappées de la plus courte à la plus haute, elles jouent une berceuse.
  - name: Étang du cygne
    tone: wry
    size: [large]
    furniture: [{kind: pool, at: centre}, {kind: cart, at: corner}]
    text: Une eau calme, cernée de piquets d’amarrage, occupe le centre. À l’écart, une petite barque en forme de cygne attend sur son chariot.
    looks:
      - at: Barque
        text: Elle porte deux personnes, pèse ${90 lb} et trompette à chaque coup de pagaie.
    also:
      - looks:
          - at: Barque
            text: Elle porte deux personnes, pèse ${90 lb} et ne prend pas l’eau.
  - name: Grotte des rebuts
    tone: wry
    furniture: [{kind: rubble, at: scattered}]
    text: Des tas de marbre brisé gisent où les maçons les ont versés. Partout pointent des nez, toujours le même.
    looks:
      - at: Marbre
        text: "Ce sont les portraits refusés de ${founder}. Au dos de chacun, à la craie : « trop ressemblant »."
    also:
      - text: Des tas de marbre brisé, rose, vert et blanc, sont restés où les maçons les versèrent.
        looks:
          - at: Marbre
            text: Les marques de charroi nomment cinq pays. Un bloc énumère les hommes tués en le déplaçant.
  - name: Grotte des girandoles
    furniture: [{kind: stalagmite, at: scattered}]
    text: Chaque stalagmite est forée pour une bougie, et des éclats de miroir constellent la voûte.
    looks:
      - at: Miroirs
        text: Une seule flamme, sur la plus haute, éclaire toute la grotte.
  - name: Source royale
    furniture: [{kind: pool, at: centre}]
    text: Une grille cadenassée couvre une source, sous une coupe couronnée. Un suintement boueux, à côté, est marqué « Communs ».
    looks:
      - at: Grille
        text: La rouille l’a percée. L’eau est froide et pure.
  - name: Camp des maçons
    furniture: [{kind: boulder, at: scattered}]
    text: Des couches sont grattées par centaines entre les rochers. Le plus plat porte un plan du palais.
    looks:
      - at: Plan
        text: Il est exact pour les salles voisines ; le reste a été modifié.
    also:
      - tone: grim
        text: Les outils des maçons sont rangés sur les rochers, comme un jour de paie. Un festin a été servi, et tous les gobelets sont renversés.
        looks:
          - at: Gobelets
            text: "Chacun a un dépôt blanc. Le livre de paie est arrêté : « Rien n’est dû »."
  - name: Truffière
    furniture: [{kind: fungus, at: scattered}]
    text: Des champignons pâles ont envahi un terreau de forêt, descendu dans des bacs armoriés. Un harnais de cochon, en velours, pend au roc.
    looks:
      - at: Terreau
        text: Un tour de fouille donne de quoi faire un excellent repas.

palace-rooms:
  - name: Vestibule du héraut
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: dais, at: head}]
    text: Au mur ${head}, l’estrade du héraut est bosselée de coups de bâton. Un tableau des préséances pend à côté.
    looks:
      - at: Estrade
        text: Tout nom qu’on y prononce retentit, suivi d’une fanfare poussive sortie de tuyaux cachés.
    also:
      - looks:
          - at: Estrade
            text: Tout nom qu’on y prononce tonne dans des tuyaux cachés, jusqu’aux salles voisines.
  - name: Cour des chaises
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: walls}]
    text: Des chaises à porteurs au vernis écaillé sont rangées le long des murs, un billet numéroté glissé dans chaque rideau.
    looks:
      - at: Chaises à porteurs
        text: "L’une est en bon état. Ses brancards se retirent : ${10 ft} de bon frêne chacun."
  - name: Cabinet des masques
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: "Des visages de carton vous fixent depuis les râteliers des murs : lunes, hérons, lions et fous. Un avis interdit de venir en soi-même."
    looks:
      - at: Râteliers
        text: Chaque masque est numéroté, et un registre enchaîné dit qui portait lequel.
    also:
      - text: "Des visages de carton fixent l’arrivant depuis leurs râteliers : lunes, hérons, lions et loups."
  - name: Grand vestibule
    tone: wry
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Des piliers roses mènent à une statue de ${founder}, au mur ${head}. Ils rapetissent à mesure, pour la faire paraître gigantesque.
    looks:
      - at: Statue
        text: Elle est à peine grandeur nature. L’inscription, à ses pieds, est si fine qu’il faut s’incliner pour la lire.
    also:
      - text: Des piliers roses mènent à une statue de ${founder}, la main tendue, au mur ${head}.
        looks:
          - at: Statue
            text: Les arrivants baisaient cette main. Un judas dans la manche permettait à un garde, caché dans le socle, de les dévisager.
  - name: Consigne des heures
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: shelf, at: head}]
    text: Au mur ${head}, des casiers gardent les sabliers et cadrans de poche confisqués aux arrivants. Aucun n’a été réclamé.
    looks:
      - at: Casiers
        text: "Un sablier de bois est intact, et dure une heure. Son étiquette dit : « Ne reste qu’une nuit »."
    also:
      - looks:
          - at: Casiers
            text: Les invités devaient ignorer l’heure. Un sablier de bois est intact, et dure six tours.
  - name: Galerie des placets
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: fountain, at: centre}]
    text: Des bancs durs entourent une fontaine d’angelots rieurs. Au-dessus de chaque place, les têtes qui attendaient ont taché le mur.
    looks:
      - at: Bancs
        text: Une supplique au sujet d’un pont est coincée dessous, sa date corrigée dix-neuf fois.
    also:
      - looks:
          - at: Bancs
            text: Sous l’un est coincée la supplique d’un village qui demande des semences, signée de quarante pouces.
  - name: Salle de bal
    adds: dry-floor
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Des piliers à miroirs mènent à l’estrade des musiciens, au mur ${head}. Les pas d’une danse sont incrustés dans le sol.
    looks:
      - at: Pas
        text: Suivis fidèlement, ils conduisent le septième danseur derrière l’hôte, sans qu’aucun miroir le montre.
  - name: Salle des festins
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    text: Entre des rangs de piliers s’étend une table creusée d’un canal, où les plats voguaient vers les convives sur de petits bateaux.
    looks:
      - at: Table
        text: À la place de l’hôte, un levier fait passer les bateaux au large de l’invité de son choix.
    also:
      - looks:
          - at: Table
            text: Le canal tient l’eau, et les bateaux flottent. Une vanne, à la place de l’hôte, les met en route.
  - name: Cabinet à poudrer
    adds: dry-floor
    tone: wry
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Les étagères des murs portent des perruques montées en tours, en ruches, en vaisseau sous voiles. Un soufflet pend parmi elles.
    looks:
      - at: Soufflet
        text: Il contient trois bouffées de poudre blanche, dont chacune couvre tout à ${10 ft} à la ronde.
    also:
      - text: De hautes perruques grises garnissent les étagères, chacune au nom d’une charge. Un soufflet pend parmi elles.
  - name: Salon de jeu
    size: [medium]
    furniture: [{kind: table, at: scattered}]
    text: Sur des tables de drap vert éparses, la dernière donne attend encore. Le plafond est semé de petits miroirs curieusement inclinés.
    looks:
      - at: Miroirs
        text: D’un certain siège, marqué d’une couronne, ils montrent toutes les cartes en jeu.
  - name: Orangerie de soie
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: tree, at: rows}, {kind: bench, at: walls}]
    text: Les piliers sont déguisés en orangers, feuilles de chiffon et fruits de cire. Des bancs de jardin bordent les murs.
    looks:
      - at: Fruits
        text: Chacun a une mèche pour queue, et brûle une heure en sentant l’orange.
  - name: Théâtre de marionnettes
    tone: wry
    size: [medium]
    furniture: [{kind: dais, at: head}, {kind: bench, at: rows}]
    text: Des rangs de bancs font face à une petite scène, au mur ${head}, où toute la cour pend à ses fils.
    looks:
      - at: Marionnettes
        text: Les fils du chancelier remontent aux mains d’une autre marionnette, une lingère.
    also:
      - looks:
          - at: Marionnettes
            text: Chacune est un portrait, nommé sur sa croix. Leurs fils de fer font ${30 ft} en tout.
  - name: Parfumerie
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Au mur ${head}, une table à gradins porte des centaines de fioles fêlées, rangées en clavier de « Pluie » à « Regret ».
    looks:
      - at: Fioles
        text: Seule « Cour d’écurie » est encore bouchée. Elle couvre toute autre odeur pendant un jour.
    also:
      - text: Au mur ${head}, une table à gradins porte des centaines de fioles fêlées. L’air est lourd de rose éventée.
        looks:
          - at: Fioles
            text: Seul le musc est encore bouché. Il couvre toute autre odeur pendant un jour.
  - name: Ménagerie
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: cage, at: walls}]
    text: Des cages ouvragées bordent les murs, sur fond de déserts et de jungles peints. Des plaques d’émail nomment les anciens pensionnaires.
    looks:
      - at: Cages
        text: Celle de la « Licorne » contient un collier de chèvre et une corne à jugulaire.
      - at: Plaques
        text: La dernière dit « Poète », et cette cage a un encrier.
    also:
      - looks:
          - at: Cages
            text: Une piste est usée au fond de chacune. Celle du léopard ferme encore, et a sa clé.
  - name: Confiserie
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: Un château de sucre, brun et dur comme l’ambre, couvre la table centrale. Des poêlons à caramel pendent sur le fourneau du mur ${head}.
    looks:
      - at: Château
        text: C’est la forteresse d’un rival, exacte en tout point, avec un fanion sur le point faible.
  - name: Cabinet du goûteur
    tone: wry
    size: [small]
    furniture: [{kind: table, at: centre}]
    text: Une petite table est mise pour un, avec une toute petite cuillère. Une cuvette et une rangée de vomitifs sont à portée de main.
    looks:
      - at: Table
        text: Onze noms y sont gravés. Le douzième goûteur a ajouté « Jamais les anguilles », et a duré trente ans.
    also:
      - looks:
          - at: Table
            text: "Onze noms y sont gravés, à des dates rapprochées. Un vomitif agit encore : seconde sauvegarde contre un poison avalé."
      - tone: grim
        text: Une petite table est mise pour un. La chaise, rehaussée de cales, a une sangle et un bavoir.
        looks:
          - at: Chaise
            text: Une note du médecin explique que le poison se déclare plus vite chez les jeunes sujets.
  - name: Boudoir
    tone: wry
    size: [small]
    furniture: [{kind: bed, at: head}]
    text: Un divan longe le mur ${head}, sous un panneau capitonné à marteler des poings. Une pile d’assiettes bon marché attend d’être lancée.
    looks:
      - at: Assiettes
        text: Il en reste vingt, faites pour se briser à grand fracas et sans arêtes coupantes.
    also:
      - text: Un divan longe le mur ${head}. Tout est capitonné, pour que nul son ne sorte.
        looks:
          - at: Capiton
            text: "Il remplit toujours son office : rien de ce qu’on fait ici ne s’entend dehors."
  - name: Salon d’escrime
    tone: wry
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: dummy, at: centre}]
    text: Des râteliers de fleurets mouchetés entourent un mannequin rembourré, qui a un cœur rouge cousu sur la poitrine et un bras articulé.
    looks:
      - at: Mannequin
        text: Touché au cœur, il pivote et soufflette l’assaillant d’un gant.
    also:
      - looks:
          - at: Râteliers
            text: La mouche d’un fleuret n’est qu’une boule de cire, sur une pointe aiguisée.
  - name: Chambre des bichons
    tone: wry
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    text: De minuscules lits à baldaquin bordent les murs, chacun avec sa couronne, son écuelle et le portrait de son occupant aux yeux globuleux.
    looks:
      - at: Lits
        text: L’un cache un brevet qui nomme son occupant amiral. Le libellé conviendrait à n’importe quel porteur.
    also:
      - text: De minuscules lits à dais bordent les murs, chacun avec son écuelle et sa laisse de velours.
        looks:
          - at: Lits
            text: Derrière le dernier, la couverture d’un valet de chiens enveloppe un sifflet que seuls les chiens entendent.
  - name: Salon de musique
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Un clavecin ouvert occupe le centre. Des luths sans cordes pendent autour comme des jambons.
    looks:
      - at: Clavecin
        text: Un cylindre à manivelle le fait jouer pendant un tour, ce qui permettait de faire semblant.
    also:
      - text: Un clavecin ouvre son couvercle, peint d’un ciel de plein jour. Des luths sans cordes pendent autour.
        looks:
          - at: Clavecin
            text: Une manivelle le fait jouer seul pendant un tour, assez fort pour attirer du monde.
  - name: Galerie des portraits
    tone: wry
    size: [medium, large]
    furniture: [{kind: bench, at: rows}]
    text: Des rangs de banquettes s’alignent entre les portraits moisis des favoris. Plus de la moitié sont tournés contre le mur.
    looks:
      - at: Portraits
        text: Les cadres sont sur pivot. L’un a été si souvent retourné que son axe a cédé.
    also:
      - looks:
          - at: Portraits
            text: Au dos de ceux qu’on a retournés, une date et un lieu d’exil.
  - name: Quillier
    tone: wry
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: rack, at: head}]
    text: Des bancs flanquent une piste qui aboutit, au mur ${head}, à un râtelier de quilles sculptées en rois étrangers.
    looks:
      - at: Râtelier
        text: Une pédale abat toutes les quilles, quoi que fasse le joueur. Trois boules de bois sont rangées dessous.
    also:
      - looks:
          - at: Râtelier
            text: Il y a dessous trois boules de bois, assez lourdes pour déclencher un piège en roulant.
  - name: Bain de lait
    tone: wry
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    text: Une baignoire en forme de lis se creuse dans le sol, cernée d’une croûte jaune. Ses becs sont des têtes d’ânesse.
    looks:
      - at: Becs
        text: L’un est un tuyau acoustique, qui répète faiblement ce qu’on y a crié en dernier.
    also:
      - looks:
          - at: Becs
            text: Ils viennent d’une étable. Une ardoise compte soixante ânesses par bain.
  - name: Logis du bouffon
    tone: wry
    size: [small]
    furniture: [{kind: bed, at: corner}, {kind: shelf, at: head}]
    text: Un simple lit gris se trouve à l’écart. L’étagère du mur ${head} porte un bonnet à grelots et maints volumes de droit fiscal.
    looks:
      - at: Volumes
        text: Les marges montrent que le bouffon dirigeait le Trésor, et faisait passer ses conseils pour des plaisanteries.
    also:
      - text: Un lit gris fait face à l’étagère du mur ${head}, qui porte un bonnet à grelots et un pot d’onguent.
        looks:
          - at: Bonnet
            text: Dans la doublure, une liste des sujets à éviter, et de ce que chacun coûta de coups.
  - name: Salon des intempéries
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: bench, at: scattered}]
    text: Des divans sont épars sous un plafond de nuages peints. Au mur ${head}, une roue est marquée Brise, Ondée et Tempête.
    looks:
      - at: Roue
        text: Elle actionne des éventails et une tôle à tonnerre. Tempête souffle ici toute flamme nue.
  - name: Échiquier vivant
    adds: dry-floor
    size: [large]
    furniture: [{kind: statue, at: scattered}, {kind: throne, at: head}]
    text: Des pièces d’échecs en osier, assez grandes pour qu’on les revête, parsèment un pavé en damier. Le haut siège d’un joueur les domine, au mur ${head}.
    looks:
      - at: Pièces
        text: On peut s’y cacher et avancer à petits pas, en regardant par une fente.
  - name: Poste des pages
    tone: wry
    size: [small, medium]
    furniture: [{kind: bench, at: head}]
    text: Quarante sonnettes étiquetées pendent à leurs ressorts, sur un banc du mur ${head}. Le banc n’est usé que sur le bord.
    looks:
      - at: Sonnettes
        text: "Les pages ont ajouté leurs propres étiquettes : « Donne la pièce », « Lance des objets », « Rien ne presse »."
    also:
      - looks:
          - at: Sonnettes
            text: Les fils sont intacts. L’une frémit dès qu’une porte s’ouvre dans une salle voisine.
  - name: Salle du trône
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: throne, at: head}]
    text: Des piliers bleus mènent à un trône, au mur ${head}, adossé à une queue de paon repliée, en fer-blanc peint.
    looks:
      - at: Trône
        text: Quand on s’assied, la queue fait la roue à grand bruit et le siège monte de ${6 ft}. Un levier, sous le talon, le fait redescendre.
    also:
      - looks:
          - at: Trône
            text: Sous la peinture, le dossier est de fer, et le siège cache un fourreau. Son occupant s’attendait aux couteaux.
  - name: Chambre de parade
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: bench, at: walls}]
    text: Un lit pour six s’adosse au mur ${head}. Des bancs l’entourent, pour ceux qui avaient leur billet pour le lever.
    looks:
      - at: Lit
        text: Nul n’a jamais dormi sur le matelas. Une simple paillasse est roulée dessous.
    also:
      - text: Au mur ${head}, un lit pour six trône derrière un balustre. Des bancs l’entourent, pour les seigneurs admis au lever.
        looks:
          - at: Lit
            text: Ses rideaux sont doublés de mailles fines, soudées par la rouille.
  - name: Fausse aurore
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: head}, {kind: pillar, at: rows}]
    text: Au-delà des rangs de piliers, un soleil de fer-blanc est fixé à une grande roue, au mur ${head}. Il est enchaîné juste sous un horizon peint.
    looks:
      - at: Roue
        text: Libérée et tournée, elle fait lever le soleil, et un coq mécanique chante trois fois à pleine gorge.
    also:
      - looks:
          - at: Roue
            text: Libérée et tournée, elle lève le soleil. Une torche placée derrière dore toute la salle.
  - name: Galerie des flatteries
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: statue, at: centre}]
    text: De hauts miroirs scellés aux murs entourent une statue de ${founder}. Tous sont très légèrement courbes.
    looks:
      - at: Miroirs
        text: Tous grandissent et amincissent, sauf un, qui est plat et a reçu un coup de pied.
    also:
      - looks:
          - at: Miroirs
            text: Ils sont orientés pour que, près de la statue, on voie tous les accès à la fois.
  - name: Jardin de lune
    size: [large]
    place: deep
    furniture: [{kind: pool, at: centre}, {kind: statue, at: walls}]
    text: Des nymphes de marbre bordent les murs, autour d’un bassin noir. Une lune de plâtre pend au-dessus, à un rail du plafond.
    looks:
      - at: Lune
        text: Un cordon la tire le long du rail. Elle ferait traverser une personne, d’un train majestueux.
  - name: Chambre du dauphin
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: centre}]
    text: Un berceau en forme de galère occupe le centre. Des soldats de bois l’assiègent, en bon ordre de bataille.
    looks:
      - at: Berceau
        text: Des tailles sont cochées sur le mât, du premier âge à trente-quatre ans.
    also:
      - looks:
          - at: Berceau
            text: Des tailles sont cochées sur le mât, et s’arrêtent à six ans.
  - name: Salon de deuil
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    text: Un coquet tombeau capitonné est ouvert au centre. ${capital founder} aimait y répéter ses funérailles.
    looks:
      - at: Tombeau
        text: Il contient les rôles des pleureurs, notés sur dix. Le couvercle a des trous d’air.
    also:
      - text: Un petit tombeau capitonné reste ouvert, préparé du vivant de ${founder}.
        looks:
          - at: Tombeau
            text: Il n’a jamais servi. Le couvercle a une poignée au-dedans.
  - name: Cabinet d’écoute
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    text: Des cornets d’étain sortent du mur ${head}, au-dessus d’un pupitre de commis. Chacun porte le nom d’une famille noble.
    looks:
      - at: Pupitre
        text: "Le dernier rapport dit : « Personne ne s’amuse. Tous ont peur de le dire. »"
    also:
      - looks:
          - at: Cornets
            text: Trois portent encore les bruits des salles les plus proches. Le pupitre contient des mandats en blanc.
  - name: Logis du sosie
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: bed, at: corner}, {kind: rack, at: head}]
    text: Au mur ${head}, un râtelier porte talonnettes, rembourrages et nez de cire, conformes à un croquis de ${founder}. Un lit se trouve à l’écart.
    looks:
      - at: Râtelier
        text: Il reste assez de fard et de mastic pour un bon déguisement.
      - at: Lit
        text: "Dessous, un journal s’achève ainsi : « On n’a pas vu l’original depuis le printemps. Je continue. »"
    also:
      - text: Au mur ${head}, perruques et fards garnissent un râtelier, sous un croquis de ${founder} couvert de mesures. Une cotte de mailles rouille sur le lit.
        looks:
          - at: Râtelier
            text: Il reste de quoi réussir un déguisement. Trois sosies ont signé le croquis, chacun à la mort du précédent.
  - name: Cabinet des poisons
    size: [small]
    place: hidden
    furniture: [{kind: shelf, at: head}, {kind: table, at: centre}]
    text: Gants, éventails et bonbonnières gisent à demi emballés sur une table. L’étagère du mur ${head} porte du ruban et des pots bien récurés.
    looks:
      - at: Bonbonnières
        text: L’une a une cloison mobile, pour que celui qui l’offre s’y serve le premier sans risque.
  - name: Fausse chaumière
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Les murs sont peints en torchis. Côté ${head}, un humble foyer fait face à une table de sapin et à son unique écuelle.
    looks:
      - at: Table
        text: Un carnet relate les tentatives de ${founder} pour cuire un œuf, et sa vraie joie à la neuvième.
    also:
      - looks:
          - at: Table
            text: ${capital founder} venait ici n’être personne, le temps d’un soir. La blouse de paysan du tiroir est usée jusqu’à la trame.

palace-site:
  - la Cour sans soleil
  - la Butte aux Paons
  - le Palais d’Hiver
  - Sans-Matin
  - les Salons vermeils
  - la Folie enfouie

palace-motifs:
  - name: Marques d’office
    answer: Les domestiques devaient traverser le palais sans être vus, et se laissaient de petites marques en forme de cloche. Droite, elle dit que la salle n’a que des issues visibles ; renversée, qu’elle a une porte secrète. Se reporter au plan.
    details:
      - text: Un emblème grand comme le pouce est tamponné au cirage, au ras du sol.
        at: Emblème
        look: C’est une cloche, renversée s’il y a ici une porte secrète.
      - text: Un petit signe a été tracé là-haut, à la fumée de chandelle.
        look: Une cloche de moucheur, à l’envers seulement si une porte se cache.
      - text: Les plateaux ont creusé un sillon à hauteur de coude ; au bout, quelque chose est gravé.
        look: C’est une cloche, bouche en l’air si la salle a une porte secrète.
      - text: Un chiffon pend à un clou, brodé d’une seule figure rouge.
        look: "Une cloche, pendue de façon à dire si une porte se cache : renversée pour oui."
      - text: L’aide-mémoire d’un nouveau valet est glissé dans une fente, plié menu.
        at: Aide-mémoire
        look: "Il explique les cloches : « Cul par-dessus tête, cherche notre porte. »"
  - name: Plumes de paon
    answer: Une plume donnée par ${founder} valait droit d’audience, et l’usage a survécu à la cour. Portée en évidence, elle donne +1 au prochain jet de réaction dans le palais, puis perd ses barbes.
    details:
      - text: Une plume de paon à l’œil encore vif est épinglée sur un placet.
        look: "Le placet ne fut jamais présenté : la plume vaut toujours."
      - text: Des tuyaux de plume nus gisent dans un duvet bleu-vert.
        look: Celles-là ont servi. Un tour de tri en donne une entière.
      - text: Un chapeau piétiné garde un long panache chatoyant.
        at: Panache
        look: On peut le fixer à tout autre chapeau, ou à un casque.
      - text: Deux gants gisent côte à côte, serrant chacun la moitié d’une plume bleue.
        look: Ligaturée, elle peut servir.
      - text: Une pointe vert et or dépasse d’une fissure.
        look: "Un courtisan cacha là sa plume, avec ce mot : « Pour le jour où l’on m’accusera »."
  - name: La favorite
    tone: grim
    answer: Une favorite fut déclarée inexistante, et la cour obéit si bien qu’elle mourut de faim en son milieu. Elle est toujours là. Qui la salue tout haut sent une main prendre son bras ; une fois, elle l’écarte d’un piège ou d’un coup.
    details:
      - text: Une femme a été découpée d’un portrait de groupe ; sa main reste sur une manche.
        look: La main change de manche à chaque regard. Elle attend un salut.
      - text: REGARDEZ-MOI, DE GRÂCE, lit-on au rouge, très proprement, à plusieurs hauteurs.
        look: La ligne la plus basse est la plus fraîche. Un « Bonsoir » suffit.
      - text: Le chemin usé par les pas contourne un vide, large comme une jupe.
        at: Vide
        look: Il y fait froid, et cela sent la violette.
      - text: De la soie bruit tout près, comme pour une révérence qui se prolonge.
        at: Dame
        look: Elle ne se relève que si on lui parle.
      - text: Un éventail gît ouvert. Son ivoire est rongé.
        look: Si on le ramasse pour le tendre dans le vide, il est pris.
  - name: Le nez
    tone: wry
    answer: "${capital founder} avait un nez remarquable, que des sculpteurs zélés mirent partout. Chacun devait pointer vers l’auguste présence : tous indiquent la plus grande salle du niveau."
    details:
      - text: Un angelot de plâtre arbore un grand nez d’adulte, étrangement impérieux.
        at: Nez
        look: Il est tordu vers la plus grande salle du niveau.
      - text: Une rangée de patères se révèle faite de nez, tous penchés du même côté.
        at: Nez
        look: Ils penchent vers la plus vaste salle de ce niveau.
      - text: Un lion peint regarde noblement de côté, avec un nez humain.
        at: Lion
        look: Son profil indique la salle la plus ample des environs.
      - text: Un faux nez de courtisan gît là, avec son ruban et sa garantie.
        look: Suspendu, il pointe vers la plus grande salle du niveau, partout dans le palais.
      - text: Une bosse naturelle de la pierre a été encadrée, sous le titre « Présage ».
        look: La ressemblance est honnête, et même ce nez-là pointe juste.

palace-anywhere:
  - name: Station des laquais
    text: Des paires de talons ont creusé le sol à intervalles exacts, chacune sous une tache de poudre à perruque.
    looks:
      - at: Marques
        text: Qui s’y tient immobile échappe un round à l’attention des arrivants.
    also:
      - tone: grim
        text: Des livrées se tiennent au garde-à-vous sur des tiges de fer, le gant tendu pour une bougie. Les gants sont brûlés, et il y a des phalanges dedans.
        looks:
          - at: Tiges
            text: Chacune a son collier et son cadenas. Un avis exige que les lumières ne tremblent pas.
  - name: Pré des duels
    text: Deux repères sont incrustés à douze pas l’un de l’autre, sur une bande de drap vert. Une trousse de chirurgien attend à mi-chemin.
    looks:
      - at: Trousse
        text: Elle contient de la charpie, une sonde et une liasse de dernières lettres, jamais envoyées.
    also:
      - tone: grim
        text: Deux marques de duel se font face sur un drap vert. Toutes les taches sont du même côté, où il y a un anneau pour la cheville.
        looks:
          - at: Anneau
            text: Un carnet attribue à ${founder} quatre-vingt-dix victoires.
  - name: Magasin des décors
    furniture: [{kind: crates, at: scattered}]
    text: Des vagues de toile et un char de carton s’appuient à des caisses. Un nuage muni d’un siège pend à une poulie.
    looks:
      - at: Nuage
        text: Il hisse une personne jusqu’à la voûte et l’y cache, si un ami tire.
  - name: Réserve des présents
    furniture: [{kind: crates, at: scattered}]
    text: "Des cadeaux d’ambassade restent à demi déballés : un crocodile empaillé, un traîneau, un arbre mort en caisse."
    looks:
      - at: Étiquettes
        text: Chacune nomme l’expéditeur, et ce qu’il demandait en retour. Le traîneau est solide.
    also:
      - tone: grim
        text: Des caisses de tribut s’empilent, encore enrubannées. Plusieurs ont des trous d’aération.
        looks:
          - at: Caisses
            text: "Une étiquette dit : « Jumeaux, chantent ». Un commis a ajouté : « Remercié. À ouvrir à l’occasion. »"
  - name: Leçon de danse
    text: Des pas numérotés, rouges et blancs, s’enroulent sur le sol. Une planche à dos et une longue canne pendent à une cheville.
    looks:
      - at: Pas
        text: Un tour d’exercice enseigne une révérence que tout noble reconnaîtra.
    also:
      - tone: grim
        text: Des pas de danse sont peints au sol, pour deux. D’un côté des escarpins ; de l’autre des pieds nus, tournés à l’envers.
        looks:
          - at: Pas
            text: Qui suit les escarpins sent une main sur sa taille, jusqu’à la fin de la figure.
  - name: Atelier des lustres
    furniture: [{kind: wheel, at: corner}]
    text: Un lustre large comme une meule pend à hauteur de genou au bout d’un treuil, à demi décrotté de sa cire.
    looks:
      - at: Treuil
        text: Remonté puis lâché, le lustre inflige 2d6 dégâts à qui se trouve dessous.
  - name: Volière
    furniture: [{kind: cage, at: centre}]
    text: Une pagode de fil de fer enferme un arbre de tôle peinte. Une serinette servait à apprendre leurs airs aux oiseaux.
    looks:
      - at: Serinette
        text: Elle imite à s’y tromper un bois à l’aube, et pèse ${10 lb}.
    also:
      - tone: grim
        text: Une haute cage n’a qu’un perchoir, gros comme le poignet, garni d’un coussin. Un costume de plumes gît dessous.
        looks:
          - at: Costume
            text: Il n’a pas d’agrafes. On l’a cousu sur quelqu’un, et élargi trois fois.
  - name: Garde-robe
    furniture: [{kind: rack, at: head}]
    text: Côté ${head} pendent des robes à paniers, larges comme des charrettes. Un tableau attribue chaque manche et chaque jarretière à un seigneur différent.
    looks:
      - at: Robes
        text: Deux personnes peuvent se tapir sous chacune.
    also:
      - tone: grim
        text: Côté ${head} pendent des robes de cour, chacune avec un nom d’épouse et deux dates. C’est toujours le même modèle, retouché.
        looks:
          - at: Robes
            text: Le col monte à chaque fois. La dernière étiquette a un nom, et une seule date.
  - name: Tente des soupers
    furniture: [{kind: table, at: centre}]
    text: Une soie rayée abrite une table pour deux. Par une trappe du plateau, les mets montaient sans qu’on vît de valet.
    looks:
      - at: Trappe
        text: Il y a place dessous pour une personne accroupie, qui entend tout.
    also:
      - tone: grim
        text: Une tente de soie couvre une table pour deux. Une seule assiette a servi ; l’autre chaise a une armature pour tenir le convive droit.
        looks:
          - at: Armature
            text: De longs cheveux y sont pris. Les menus continuent onze ans après la date d’un faire-part de deuil.
  - name: Atelier du portraitiste
    furniture: [{kind: throne, at: head}]
    text: Un chevalet regarde un fauteuil de pose, côté ${head}. Douze toiles montrent les mêmes atours et les mêmes mains, le visage en blanc.
    looks:
      - at: Toiles
        text: Elles attendent n’importe quel modèle. La boîte contient une flasque d’huile.
    also:
      - tone: grim
        text: Des portraits de ${founder} entourent un fauteuil, côté ${head}, un par année. Une silhouette, lointaine dans le premier, se rapproche de toile en toile.
        looks:
          - at: Dernier portrait
            text: On n’y voit que le fauteuil.
  - name: Labyrinthe de soie
    text: Des paravents de feuilles de soie serpentent à hauteur de poitrine. Des gants perdus pendent aux angles.
    looks:
      - at: Paravents
        text: Ils cachent qui s’accroupit, et se traversent dans un grand bruit de déchirure.
    also:
      - tone: grim
        text: Un labyrinthe bas de haies de soie emplit les lieux. Un bandeau gît au cœur ; tout autour, la soie est percée à hauteur d’estocade.
        looks:
          - at: Bandeau
            text: Un carton donne la règle du jeu. Seul le joueur aux yeux bandés n’avait pas d’épée.
  - name: Laverie de la vaisselle
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Des baquets de sable et de vinaigre s’alignent sous la silhouette de chaque plat du service royal. Un marchepied attend un très petit laveur.
    looks:
      - at: Silhouettes
        text: Il y en a neuf cents. La casse est retenue sur les gages, des années à l’avance.
  - name: Dais de l’astrologue
    furniture: [{kind: circle, at: centre}]
    text: Un dais noir piqué d’étoiles surplombe un zodiaque peint. L’un des astres tient à un fil.
    looks:
      - at: Astre
        text: C’est celui de ${founder} ; on le déplaçait sur demande vers une maison plus favorable.
    also:
      - tone: grim
        text: Les horoscopes de toute la cour entourent un zodiaque peint. Ils commencent à des dates diverses, et finissent le même jour.
        looks:
          - at: Horoscopes
            text: Celui de l’astrologue finit la veille. Un tabouret est renversé.
  - name: Réserve des artifices
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Des carcasses de couronnes et de dauphins s’appuient à des barils, traînant leurs mèches brûlées.
    looks:
      - at: Barils
        text: Il reste une fusée sèche. Elle crache un round d’étincelles vertes, et les bêtes testent leur moral.
  - name: Cercle des dames
    furniture: [{kind: bench, at: scattered}]
    text: Les sièges décroissent selon le rang, du fauteuil au tabouret et au simple carreau, autour d’un métier à broder.
    looks:
      - at: Broderie
        text: "La bordure est chiffrée : chaque fleur est un courtisan, et les abeilles disent qui visitait qui."
    also:
      - tone: grim
        text: Des tabourets entourent une longue broderie de la vie de cour. À chaque scène, une dame a la bouche cousue de rouge ; à la suivante, il manque un tabouret.
        looks:
          - at: Broderie
            text: La dernière scène montre ces lieux, et des gens qui entrent. L’aiguille est enfilée.
  - name: Pupitre du menin
    furniture: [{kind: table, at: corner}]
    text: Deux pupitres se touchent, l’un sculpté et rembourré, l’autre nu. Les verges pendent près du second.
    looks:
      - at: Pupitres
        text: L’autre enfant payait les fautes de l’héritier. Des dragées ont passé de l’un à l’autre, et les papiers sont gardés.
    also:
      - tone: grim
        text: Le cahier d’un prince est ouvert sur un pupitre sculpté, près d’un petit chevalet à fouetter. Le même mot facile est fautif à chaque ligne.
        looks:
          - at: Cahier
            text: À la première page, il est bien écrit. La main se fait plus gaie à mesure.
  - name: Lice des chevaux de bois
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: Des destriers de bois à roulettes s’affrontent le long d’une barrière peinte. Des bagues pendent à des rubans.
    looks:
      - at: Destriers
        text: L’un roule encore, et abrite celui qui le pousse.
  - name: Fontaine à vin
    furniture: [{kind: fountain, at: centre}]
    text: Une vasque à étages est teinte de pourpre du haut en bas. Des coupes y pendent à de longs rubans.
    looks:
      - at: Vasque
        text: Une pédale en tire une dernière pinte de vinaigre, avec un râle qu’on entend à côté.
    also:
      - tone: grim
        text: Des coupes entourent une fontaine tachée, chacune sur un billet plié. Une seule est encore pleine.
        looks:
          - at: Billets
            text: Ce sont des adieux, dictés dans les mêmes termes. La coupe pleine est celle de ${founder} ; y boire impose une sauvegarde contre le poison.
  - name: Bureau du sceau
    adds: dry-floor
    furniture: [{kind: desk, at: head}]
    text: "Côté ${head}, la cire rouge a coulé d’un bureau jusqu’à terre. Les rubans sont triés par couleur : grâces, titres, arrestations."
    looks:
      - at: Bureau
        text: Une feuille blanche est déjà scellée. Elle tromperait qui ignore que la cour n’est plus.
    also:
      - tone: grim
        text: Côté ${head}, des lettres de grâce s’empilent sur un bureau, dans une corbeille marquée « À expédier le lendemain ».
        looks:
          - at: Grâces
            text: Chacune est épinglée à un arrêt de mort. Les deux sont signés de la même plumée d’encre.
  - name: Parterre de papier
    text: Des tulipes de papier sur fil de fer dessinent un blason. D’autres fleurs attendent dans des boîtes, mois par mois.
    looks:
      - at: Fleurs
        text: Les jardiniers les changeaient la nuit. Elles bruissent au moindre pas, et flambent en un round.
  - name: Escarpolette
    text: Une escarpolette pend à des cordes fleuries de roses d’étoffe. Un soulier de satin est resté perché très haut.
    looks:
      - at: Soulier
        text: Un bon élan permet de l’atteindre. Un billet, dedans, donne une heure, « près des cygnes ».
    also:
      - tone: grim
        text: Une escarpolette fleurie oscille à peine. Ses cordes sont tendues comme sous un poids.
        looks:
          - at: Escarpolette
            text: À la pousser, elle pèse autant qu’une jeune femme. Elle s’arrête si on le demande.
  - name: Poste des hallebardiers
    furniture: [{kind: rack, at: head}]
    text: Des hallebardes à glands sont rangées côté ${head}, près de la toise que les recrues devaient atteindre.
    looks:
      - at: Hallebardes
        text: "Toutes sont de fer-blanc, sauf celle du sergent : de l’acier, sous la même dorure."
  - name: Cabinet des cires
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: Des aïeux de cire posent dans leurs habits de sacre, leur nom sur un carton. La chaleur les a tous un peu courbés.
    looks:
      - at: Figures
        text: Qui se tient parmi elles passe pour l’une d’elles, tant qu’il ne bouge pas.
    also:
      - tone: grim
        text: Des courtisans de cire font mine de converser. Chacun a deux petits trous sous le nez.
        looks:
          - at: Figures
            text: Les cartons donnent la date de leur disgrâce. Elles pèsent plus lourd que la cire.
  - name: Paillasses des chambrières
    furniture: [{kind: bed, at: scattered}]
    text: De minces paillasses se cachent derrière un paravent, chacune avec un fil de sonnette terminé en bracelet.
    looks:
      - at: Paillasses
        text: L’une recèle des bouts de bougie, de quoi tenir six tours, et le compte des jours jusqu’aux gages.
    also:
      - tone: grim
        text: Des fils de sonnette descendent vers les paillasses des servantes, terminés en bracelets. L’un d’eux tire, doucement, sans arrêt.
        looks:
          - at: Fil
            text: Il porte le nom de ${founder}. Si l’on tire en retour, il s’arrête ; puis tous s’y mettent.
  - name: Fauconnerie
    furniture: [{kind: rack, at: head}]
    text: Des chaperons à plumet s’alignent sur une perche rembourrée, côté ${head}. Des ailes ont éraflé la voûte.
    looks:
      - at: Perche
        text: Un gros gant y pend, à l’épreuve d’une morsure ou d’une aiguille empoisonnée.
  - name: Théâtre d’ombres
    furniture: [{kind: bench, at: scattered}]
    text: Un drap est tendu devant des sièges à coussins. Derrière pendent des rois, des navires et des loups découpés.
    looks:
      - at: Silhouettes
        text: Avec une lanterne, elles projettent à ${30 ft} une ombre grandeur nature, fort crédible.
    also:
      - tone: grim
        text: Des sièges font face à un drap tendu. Les ombres d’un public en perruque s’y découpent, sans rien qui les projette.
        looks:
          - at: Ombres
            text: Au bout d’un round, l’une tourne la tête, et se pousse pour faire de la place.
  - name: Arbre généalogique
    text: Un chêne peint couvre parois et voûte, un écu en guise de fruit. Plusieurs branches ont été grattées.
    looks:
      - at: Branches
        text: En lumière rasante, les noms effacés se lisent. L’un est celui de fermiers des environs.
    also:
      - tone: wry
        looks:
          - at: Racines
            text: On y trouve un dieu, deux géants et un héros, d’une peinture nettement plus fraîche que le grand-père, tanneur.
  - name: Lit du premier médecin
    furniture: [{kind: bed, at: corner}]
    text: Un rideau voile un lit de repos, percé d’un seul trou pour le poignet royal. Des bocaux à sangsues s’alignent par taille.
    looks:
      - at: Bocaux
        text: Ils sont secs. Un journal note trente ans de repas, de rêves et d’éternuements augustes.
  - name: Attente des ambassadeurs
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: Coussins étrangers et pliants sont placés à distance mesurée d’un tapis rouge. Trois clous de laiton y marquent les révérences.
    looks:
      - at: Pliants
        text: Sur l’un, un lexique donne les salutations en six langues.
    also:
      - tone: wry
        looks:
          - at: Pliants
            text: Deux sont exactement à la même hauteur, et cloués au sol en vertu d’un traité.
  - name: Laiterie d’agrément
    furniture: [{kind: table, at: corner}]
    text: Des seaux de porcelaine et une baratte à rubans garnissent une table de marbre, où les grandes dames jouaient aux laitières.
    looks:
      - at: Seaux
        text: Ils n’ont jamais été mouillés. Un vrai, en bois, est caché derrière, et tient l’eau.
