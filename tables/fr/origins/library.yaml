library-founder:
  - l’archiviste Nérys Pellan
  - le magister Odon Liard
  - le docteur Ilvane Sarn
  - la prévôte Hespérie Lemaigre
  - le chancelier Tobie Passereau
  - le lecteur Ambroise Quélen
  - dame Philippa Lastrolabe
  - le recteur Casimir Tollet
  - la conservatrice Jasmine Vosse
  - maître Eudes Braque
  - la curatrice Linotte Frênaie
  - le régent Soren Madec

library-title:
  - L’Index de ${founder}
  - text: Les Errata de ${founder}
    tone: wry
  - Le Legs de ${founder}
  - La ${library-house} ${library-epithet}
  - Les Gardiens de la ${library-house} ${library-epithet}
  - text: La ${library-house} des derniers mots
    tone: grim
  - Silence dans la ${library-house}
  - text: À rendre depuis cent ans
    tone: wry
  - Trois lieues de rayonnages
  - Ce que disaient les marges
  - Le Verbe enchaîné
  - text: Ici s’arrête le manuscrit
    tone: grim

library-epithet:
  - sans lecteurs
  - enchaînée
  - aux murmures
  - infinie
  - vermoulue
  - tachée d’encre

library-house:
  - Réserve
  - Bibliothèque
  - Galerie
  - Collection

library-founding:
  - ${capital founder} vit brûler trois grandes bibliothèques en une seule guerre, et résolut de mettre la quatrième hors de portée des torches. Trente ans durant, des convois de mules apportèrent des livres au chantier.
  - text: ${capital founder} tenait le péage d’une route passante et ne se faisait payer qu’en écrits. Livres, lettres et notes de blanchisseuse, tout était copié, et le voyageur repartait avec la copie.
    tone: wry
  - text: Pour avoir perdu une dispute faute d’une référence, ${founder} entreprit de posséder tous les livres du monde. La collection emplit une maison, puis ses caves, puis la colline en dessous.
    tone: wry
  - text: Un roi inquiet ordonna de mettre sous terre tous les livres dangereux, et en chargea ${founder}. L’ordre fut suivi à la lettre, avec rayonnages et catalogue.
    tone: wry
  - À la mort du dernier locuteur d’une grande langue, ${founder} jura qu’aucune autre ne s’éteindrait sans trace. Des scribes partirent pour tous les pays, et l’on creusa une colline sèche pour leur moisson.
  - Cinq royaumes en paix convinrent de garder traités et chroniques là où aucun n’en pourrait changer une ligne. ${capital founder} en reçut les clés, et les savants vinrent s’établir autour des rayons.
  - text: ${capital founder} possédait un livre qu’on ne pouvait ni brûler ni laisser seul. Un million d’autres furent rangés autour, pour que nul ne tombât jamais dessus par hasard.
    tone: grim

library-fall:
  - story: Un legs apporta dans ses reliures une larve pâle qui mangeait l’encre et laissait la page. Les bibliothécaires essayèrent la fumée, le poison, puis d’apprendre le fonds par cœur. Quand le dernier bon livre fut blanc, ils partirent en récitant, et les larves moururent de faim.
    traces:
      - name: ${room} aux pages blanches
        text: Des feuillets gisent en monceaux, réglés et creusés par la plume, sans une trace d’encre.
      - name: ${room} aux lettres rongées
        text: Une inscription peinte a été mangée sur le mur. Une fine piste sinueuse mène d’une lettre à l’autre.
      - name: ${room} ${room~soufré|soufrée|soufrés|soufrées}
        text: Des poêlons de soufre brûlé traînent sous une voûte jaunie, chacun entouré de petites dépouilles pâles.
      - name: ${room} au poème
        text: Un fragment de poème a été taillé dans le mur en toute hâte, sous le titre « Ça, elles ne le mangeront pas ».
      - name: ${room} à la liste
        tone: wry
        built: true
        text: Un tableau gravé dans le plâtre donne à chaque bibliothécaire quarante livres à retenir. Le cuisinier a reçu la géométrie.
      - name: ${room} aux appâts
        text: "Des soucoupes longent les murs : une croûte d’encre au milieu, un anneau de glu autour, couvert de larves mortes."
      - name: ${room} au couvercle cloué
        tone: wry
        text: Un couvercle de caisse est exposé comme pièce à conviction. Marqué « Don d’un confrère collectionneur », il est criblé de l’intérieur.
      - name: ${room} ${room~moucheté|mouchetée|mouchetés|mouchetées}
        text: Des crottes noires, fines comme du poivre, couvrent tout. Mouillées, elles font une très bonne encre.
      - name: ${room} aux cordelettes
        text: "Des centaines de ficelles nouées pendent du plafond : on avait commencé à copier une encyclopédie sans encre."
      - name: ${room} aux récitants
        text: "Des tabourets vont par deux, face à face : l’un récitait, l’autre vérifiait. Un livre blanc gît près de chaque paire."
  - story: Pour vérifier une orthographe, un jeune catalogueur lut à voix haute un livre qu’on rangeait cloué. Le vent qui y était nommé accourut, et souffla dans la bibliothèque un an et un jour. Le personnel sortit à quatre pattes.
    tone: wry
    traces:
      - name: ${room} au mur de papier
        built: true
        text: Des pages sont plaquées sur un mur, par cent épaisseurs, dures comme une planche. Le mur d’en face est nu.
      - name: ${room} ${room~érodé|érodée|érodés|érodées}
        text: Toutes les arêtes tournées d’un même côté sont arrondies, comme par un siècle de désert.
      - name: ${room} à la main courante
        text: Une corde longe le mur à hauteur de genou, chevillée de pas en pas. Des lambeaux de toges s’y sont entortillés.
      - name: ${room} aux plumes
        built: true
        text: Des plumes sont fichées dans le plâtre comme des flèches, toutes sous le même angle, certaines jusqu’aux barbes.
      - name: ${room} aux traînées d’encre
        text: L’encre a coulé sur les murs en longues lignes parfaitement horizontales.
      - name: ${room} en désordre
        text: Des bottes lestées de fers à repasser traînent là, avec un bonnet de docteur muni d’une jugulaire.
      - name: ${room} au courant d’air
        text: Un dernier brin de vent tourne ici en rond, et retourne toujours le même papier.
        looks:
          - at: Papier
            text: "C’est une fiche de catalogueur : « Livre cloué, première ligne. Comment cela se prononce-t-il ? À essayer. »"
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: "Un dialogue est écrit au ras du sol : « JE N’ENTENDS RIEN. » « JE DIS : QUI L’A LU ? » « LE NOUVEAU. »"
      - name: ${room} au plafond crevé
        text: Une demi-reliure hérissée de clous tordus est fichée dans la voûte. Elle est frappée des mots NE PAS LIRE À VOIX HAUTE.
  - story: Une jeune reine apprit qu’un livre de la bibliothèque prouvait l’usurpation de son grand-père, sans savoir lequel. Ses censeurs vinrent le chercher ; après six ans de lecture, ils perdirent patience et se mirent à brûler. Les bibliothécaires sauvèrent ce qu’ils purent sous leurs robes.
    traces:
      - name: ${room} ${room~censuré|censurée|censurés|censurées}
        text: Sur chaque inscription, noms et dates sont couverts de barres noires bien nettes.
      - name: ${room} sous la cendre
        text: Des flocons de papier brûlé s’amassent contre les murs. Sur quelques-uns luit encore, gris sur noir, un arbre généalogique.
      - name: ${room} sous scellés
        text: Un ruban rouge barre tout ce qui pourrait s’ouvrir, fixé par le sceau d’une reine et le mot LU.
      - name: ${room} ${room~placardé|placardée|placardés|placardées}
        tone: wry
        text: Un avis royal promet la grâce à qui désignera « le volume concernant Notre aïeul ». Quelqu’un a ajouté une cote, celle d’un traité sur les porcs.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: Le compte des livres examinés par un censeur couvre un mur. Il court proprement sur six ans et finit par un coup de couteau.
      - name: ${room} aux reliures vides
        text: Des reliures sans pages s’empilent près d’aiguilles, de fil et d’une robe où l’on cousait des poches au format d’un feuillet.
      - name: ${room} sous la suie
        text: Un bûcher a noirci la voûte. Dessous, des fermoirs gisent en cercle, près d’un râteau aux armes royales.
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        tone: wry
        text: LE ROI ÉTAIT LE FILS DU PALEFRENIER, lit-on au mur, à travers trois couches de chaux.
      - name: ${room} à la menotte
        tone: wry
        text: "Une chaîne à livre a reçu une menotte. À côté est gravé : « Encore demandé quel livre. Les ai renvoyés au catalogue. »"
      - name: ${room} aux pages de titre
        text: Des pages de titre sont embrochées par milliers, chacune paraphée par un censeur.
      - name: ${room} aux jarres d’huile
        text: Des jarres d’huile aux armes de la reine gisent vides, le long d’une traînée de brûlé.
  - story: Un catalogueur trouva un livre qui décrivait la bibliothèque et tous ses gens, et y corrigea une petite erreur sur un collègue. Le collègue changea en conséquence. D’autres s’emparèrent de la plume ; puis quelqu’un se mit à raturer.
    tone: grim
    traces:
      - name: ${room} à la rature
        text: Un gros trait noir barre la paroi à hauteur de poitrine. Dessous, une paire de souliers.
      - name: ${room} à la robe amendée
        text: Une robe de docteur gît là, avec une troisième manche, usée au coude comme les autres.
      - name: ${room} à l’inscription
        text: "On lit à la craie : « J’avais une sœur ce matin », et dessous, de la même main : « Qui a écrit ça ? »"
      - name: ${room} au pâté d’encre
        text: Un pâté de la taille d’un homme s’étale sur la paroi ; une main en dépasse.
      - name: ${room} au grattage
        text: Un pan des lieux est pâle et pelucheux, comme un parchemin trop gratté. Il s’y tient une demi-chaise.
      - name: ${room} aux plumes brisées
        text: Des centaines de plumes ont été rompues et piétinées. Tous les encriers sont bouchés à la cire.
      - name: ${room} au nom répété
        text: Un nom couvre tout ce qui est à portée, suivi de « existe ». Il est chaque fois proprement biffé.
      - name: ${room} au portrait
        text: Un portrait du personnel montre trente chaises et deux personnes. Chacune surveille les mains de l’autre.

library-approach:
  - text: Des chouettes de pierre bordent le chemin de la colline, chacune avec une lettre de l’alphabet sur la poitrine. Le chemin se perd à Q.
    tone: wry
    adds: hillside
  - text: Sous la crête, le ruisseau coule un peu noir et tache les pattes des moutons. Plus haut s’alignent des chênes, plantés pour leurs galles.
    adds: hillside
  - text: Une falaise est sculptée en dos de livres hauts comme des maisons. Un volume est tombé, et un berger range ses claies dessous.
    adds: crag
  - text: Des tours d’aération parsèment la lande et exhalent une odeur de vieux cuir. À une demi-lieue à la ronde, tous les nids sont tapissés de bouts de manuscrit.
    adds: moor
  - text: "Des bouts de papier sont pris dans toutes les épines de la colline, tous de la même écriture. Les plus proches du sommet disent seulement : « cesse de lire »."
    tone: grim
    adds: hillside

library-levels:
  - Les Magasins fermés
  - Le Quartier des copistes
  - Les Salles d’histoire
  - Les Caves hors catalogue
  - Les Galeries des lecteurs
  - L’Aile de philosophie naturelle
  - text: Les Appendices
    tone: wry
  - Les Salles des langues mortes
  - text: Les Rayons sans lampes
    tone: grim

library-hook:
  - text: Une magistrate a hérité d’un livre qu’il fallait rendre il y a deux siècles, et n’en dort plus. Elle offre 50 po pour qu’on le dépose dans ${the room} et qu’on note la date devant témoins.
    tone: wry
  - text: L’œuvre d’un érudit s’écroule si la longueur de ${the room} n’est pas exactement celle qu’en donnait ${founder}. Il traduira gratis n’importe quoi pour qui ira la mesurer à la corde à nœuds.
    tone: wry
  - text: Le collège ne reçoit que les thèses lues à voix haute dans ${the room}, et n’a donc plus de docteurs depuis des générations. Une vieille étudiante offre 70 po pour y faire lire la sienne par procuration.
    tone: wry
  - Un libraire veut fonder une compagnie pour exploiter la bibliothèque, et il lui faut un rapport sous serment sur l’état de ${the room}. Il offre une mule, une tente et une de ses cartes, au choix.
  - text: Une guérisseuse tient la moitié d’un remède contre la fièvre des marais, copié d’un livre de ${the room}. Elle offre 70 po de l’autre moitié.
    thing:
      name: Herbier
      text: Enchaîné, et trop pourri pour être déplacé. Copier la page prend deux tours ; ce qui manquait, c’est la dose.
      by: la guérisseuse
  - text: Un vieillard, dernier à parler sa langue, commence à l’oublier. Il léguera sa chaumière à qui rapportera le lexique conservé dans ${the room}.
    thing:
      name: Lexique
      text: Quarante écorces de bouleau sur un lacet, pendues au sec. Celle qui dicta ces mots était sa grand-mère.
      by: le vieillard
  - text: Des lignes serrées paraissent sur la peau d’une relieuse, une page par nuit. Elle offre 80 po pour qu’on ferme certain livre, dans ${the room}, avant qu’il n’arrive à la fin.
    tone: grim
    thing:
      name: Livre ouvert
      text: "Ses pages blanchissent une à une ; il en reste douze. Il se ferme comme une mâchoire : 1d4 dégâts, à moins d’user d’un outil."
      by: la relieuse

library-caves:
  - name: Dépôt provisoire
    tone: wry
    size: [medium, large]
    furniture: [{kind: crates, at: scattered}]
    text: Des caisses de livres occupent tous les replats. La calcite a recouvert et scellé les plus anciennes.
    looks:
      - at: Caisses
        text: Toutes contiennent le même ouvrage, les poésies complètes de ${founder}, aux pages non coupées.
    also:
      - looks:
          - at: Caisses
            text: Ce sont les registres paroissiaux d’une province engloutie. Ceux du dessus sont lisibles.
  - name: Grotte à papier
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: rack, at: walls}]
    text: Une vasque naturelle est engorgée de pâte de chiffon grise. Autour, des râteliers de formes à papier s’appuient au roc.
    looks:
      - at: Formes
        text: Chacune porte en filigrane la chouette de la bibliothèque, et ferait un fin tamis.
  - name: Couches à encre
    furniture: [{kind: fungus, at: scattered}]
    text: Des champignons chevelus poussent sur des tas de rognures pourries et fondent par le bord, au-dessus d’entonnoirs et de flacons.
    looks:
      - at: Champignons
        text: Une poignée écrasée donne assez d’encre noire pour une carte. Elle empeste le poisson une semaine.
  - name: Grotte des cris
    tone: wry
    size: [small, medium]
    furniture: [{kind: boulder, at: centre}]
    text: "Au centre, un rocher est enveloppé d’un matelas crevé. Un panneau dit : « Réservé au personnel. Cinq minutes chacun. »"
    looks:
      - at: Panneau
        text: Suit une liste de lecteurs, avec le nombre de fois où chaque nom a été hurlé ici.
    also:
      - text: Un rocher isolé est capitonné en siège. Un panneau autorise ici la lecture à voix haute.
        looks:
          - at: Rocher
            text: Les orateurs s’y exerçaient. De là, la voix porte dans toute la grotte, et pas au-delà.
  - name: Source primaire
    tone: wry
    size: [medium, large]
    furniture: [{kind: bench, at: head}]
    text: Côté ${head}, des chasseurs d’ocre poursuivent des élans, face au banc d’un érudit. Une cote est proprement peinte sur chaque bête.
    looks:
      - at: Chasseurs
        text: "L’un, alarmé, montre quelque chose derrière lui. Une étiquette dit : « Suite à la grotte suivante »."
    also:
      - text: Côté ${head}, des chasseurs d’ocre poursuivent des élans, face au banc d’un érudit. Une copie inachevée est fixée sur une planche.
        looks:
          - at: Copie
            text: Elle montre trois figures écaillées depuis, qui descendent avec des torches.
  - name: Décharge de tablettes
    tone: wry
    furniture: [{kind: rubble, at: scattered}]
    text: Des tablettes d’argile gisent en tas, trop lourdes pour les rayons, trop vieilles pour être jetées. Toutes sont couvertes de signes en forme de clous.
    looks:
      - at: Tablettes
        text: Une traduction est attachée à l’une d’elles. C’est une réclamation pour un retard de livraison d’argile.
    also:
      - looks:
          - at: Tablettes
            text: "Une traduction est liée à l’une d’elles : c’est une berceuse, d’une ville dont le nom s’est perdu."
  - name: Cimetière des livres
    tone: wry
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: Des livres usés reposent dans une fosse naturelle, chacun dans son linceul. De petites stèles d’ardoise en font le tour.
    looks:
      - at: Stèles
        text: "Elles donnent un titre et la cause du décès : « Bain », « Chien » ou « Prêté à un ami »."
    also:
      - looks:
          - at: Stèles
            text: Chacune donne un titre, et la cote de la copie faite avant l’enterrement.
  - name: Carrière à poudre
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: cart, at: corner}]
    text: Des blocs de pierre blanche et tendre ont été évidés à la râpe, pour sécher l’encre. À l’écart, une charrette est pleine de leur poudre.
    looks:
      - at: Charrette
        text: La poudre boit aussitôt l’huile ou la graisse, et prend parfaitement les empreintes.
  - name: Séchoir à feuilles
    text: Un courant d’air égal traverse la grotte, où des milliers de feuilles pendent sur des cordes de crin.
    looks:
      - at: Feuilles
        text: Vingt sont utilisables. Tout ce qui est mouillé sèche ici en un tour.
  - name: Ardoisière
    furniture: [{kind: rubble, at: scattered}]
    text: Le roc se délite ici en minces feuillets gris, où des écoliers ont fait leurs exercices sur place.
    looks:
      - at: Ardoises
        text: Une douzaine, avec leurs crayons de même pierre, permettraient de cartographier sous l’eau qui goutte.
  - name: Failles des jarres
    furniture: [{kind: jars, at: scattered}]
    text: De hautes jarres poissées sont calées dans chaque faille, un titre imprimé sur l’épaule.
    looks:
      - at: Jarres
        text: Elles gardaient des doubles, en cas d’incendie. Les rouleaux s’effritent, mais les jarres sont étanches.
  - name: Pierres à chronique
    furniture: [{kind: stalagmite, at: scattered}]
    text: Des lignes d’écriture montent en spirale sur les stalagmites. La calcite a glacé les plus anciennes, qu’on lit comme sous le gel.
    looks:
      - at: Écriture
        text: C’est une liste de rois, faite pour survivre au papier. Un ciseau gît sous le dernier nom.
    also:
      - tone: grim
        text: Un livre a été enchaîné sous une goutte, et une stalagmite l’a recouvert. La pierre est fendue de l’intérieur.
        looks:
          - at: Livre
            text: On le voit ouvert sous la calcite. L’étiquette de la chaîne dit qu’on l’a déposé fermé.

library-rooms:
  - name: Vestibule du serment
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: altar, at: head}]
    text: Au mur ${head}, un livre de pierre est ouvert sur un socle. L’usure a creusé dans une page la forme d’une main.
    looks:
      - at: Livre
        text: Les lecteurs y juraient de n’introduire ni flamme, ni fromage, ni opinion personnelle.
    also:
      - looks:
          - at: Livre
            text: Les lecteurs juraient dessus de n’apporter aucune flamme nue, et de laisser chaque page intacte.
  - name: Bureau des retours
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: desk, at: head}, {kind: cart, at: corner}]
    text: Au mur ${head}, un haut comptoir se dresse sous un barème d’amendes. Une brouette à livres attend à l’écart.
    looks:
      - at: Amendes
        text: Elles vont d’un denier pour un jour à « l’emprunteur, relié plein veau » pour dix ans.
    also:
      - looks:
          - at: Comptoir
            text: Le registre compte onze titres encore sortis, avec le village des emprunteurs. La brouette est solide.
  - name: Salle du catalogue
    tone: wry
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: shelf, at: walls}]
    text: Des piliers marqués de lettres s’alignent en rangs, et de minuscules tiroirs couvrent les murs. Chacun contient des fiches de corne enfilées sur une tringle.
    looks:
      - at: Tiroirs
        text: Les livres sont classés d’après leur dernier mot. « Fin » occupe un mur entier.
    also:
      - looks:
          - at: Tiroirs
            text: Un tour de recherche dit si la maison possédait un livre sur tel sujet. Les tringles sont de bon fer.
  - name: Lave-mains
    size: [small]
    place: entrance
    furniture: [{kind: fountain, at: head}]
    text: Au mur ${head}, une vasque est sculptée en chouette sévère. Des gants de coton pendent par paires de chaque côté.
    looks:
      - at: Gants
        text: Dix paires sont intactes. On les inspectait à la sortie, et les pouces sont numérotés.
  - name: Salle des donateurs
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: statue, at: walls}]
    text: Des statues de bienfaiteurs bordent les murs, à la taille de leurs dons. La plus grande se courbe sous le plafond ; la plus petite tiendrait dans une botte.
    looks:
      - at: Statues
        text: Les têtes sont amovibles, pour remplacer à peu de frais un donateur défaillant.
    also:
      - text: Des statues de bienfaiteurs bordent les murs, chacune tendant, en pierre, le livre qu’elle donna.
        looks:
          - at: Statues
            text: L’une est une gardeuse d’oies. Son livre est le seul recueil des chants de son peuple.
  - name: Salle des acquisitions
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: crates, at: scattered}, {kind: table, at: centre}]
    text: Des caisses, encore ficelées pour la plupart, entourent une table de tri. Un timbre de fer pend au-dessus, à un ressort.
    looks:
      - at: Timbre
        text: Il frappe PROPRIÉTÉ DE LA BIBLIOTHÈQUE dans le papier, le cuir ou le bois tendre.
      - at: Caisses
        text: Leurs liens donnent ${50 ft} de bonne corde. Elles contiennent des sermons.
    also:
      - looks:
          - at: Caisses
            text: Leurs cordes font ${50 ft} de bon chanvre. L’humidité a changé le contenu en blocs.
  - name: Salle de lecture
    tone: wry
    size: [large]
    furniture: [{kind: table, at: rows}, {kind: throne, at: head}]
    text: Des rangs de pupitres s’étendent sous la haute chaire d’un surveillant, au mur ${head}. SILENCE est incrusté au plafond en neuf langues.
    looks:
      - at: Chaire
        text: Une pédale fait jaillir un « chut » sonore d’un tuyau, près du pupitre choisi sur un cadran.
    also:
      - looks:
          - at: Chaire
            text: Des miroirs, sur ses bras, montrent chaque pupitre, et quiconque se cache entre eux.
      - tone: grim
        text: Des rangs de pupitres regardent une chaire, au mur ${head}. Chacun a sa chaîne de cheville, et un livre troué par un doigt qui suivait toujours la même ligne.
        looks:
          - at: Livres
            text: La ligne diffère de l’un à l’autre. Qui en lit une la relit pendant un tour, sauf sauvegarde contre les sorts.
  - name: Rayons enchaînés
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}]
    text: Des rayonnages s’alignent en rangs, leurs volumes à l’attache. La plupart ont pourri, et seuls les plats pendent encore.
    looks:
      - at: Chaînes
        text: Longues de ${3 ft}, elles s’accrochent bout à bout. Un tour de travail en donne ${30 ft}.
    also:
      - tone: grim
        text: "Des volumes enchaînés garnissent les travées. Toutes les chaînes sont tendues : les livres se sont éloignés autant qu’ils ont pu d’un vide, sur un rayon bas."
        looks:
          - at: Vide
            text: Sa chaîne pend, le dernier maillon rongé.
  - name: Atelier de reliure
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    text: Une presse à vis est rivée à l’établi central. Poinçons et plioirs d’os garnissent un râtelier du mur ${head}.
    looks:
      - at: Presse
        text: Elle tourne encore, et briserait un cadenas ou tiendrait un membre très fermement.
      - at: Râtelier
        text: Un pain de colle de peau ne demande qu’à être chauffé.
  - name: Cuisine des encres
    tone: wry
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: shelf, at: walls}]
    text: Un chaudron verni de noir se dresse parmi des étagères de galles, de gomme et de clous rouillés. Des essais de plume couvrent le plâtre.
    looks:
      - at: Étagères
        text: Un flacon étiqueté « Pour les promesses » contient une encre qui s’efface en un jour.
    also:
      - looks:
          - at: Étagères
            text: Un flacon contient de la bonne encre noire ; un autre, une encre qui s’efface en un jour.
  - name: Salle des cartes
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: "Des râteliers d’étuis fendus entourent une table où est modelé le monde connu : montagnes de plâtre, mers de cire bleue."
    looks:
      - at: Table
        text: Une île a été ajoutée dans un autre plâtre, puis ôtée, puis remise avec un point d’interrogation.
    also:
      - looks:
          - at: Table
            text: Des épingles marquent l’origine de chaque livre. L’une est plantée en pleine cire, loin de toute terre.
  - name: Cellule d’étude
    tone: wry
    size: [small]
    furniture: [{kind: desk, at: head}]
    text: Au mur ${head}, un pupitre est muré de notes. Un cordon pend au-dessus, pour attacher les cheveux du lecteur qui pique du nez.
    looks:
      - at: Notes
        text: Quarante ans de brouillons d’une même première phrase. Le dernier est identique au premier.
    also:
      - looks:
          - at: Notes
            text: Elles calculent, sans erreur, la date d’une éclipse. C’est pour l’an prochain.
  - name: Roue à livres
    tone: wry
    size: [small, medium]
    furniture: [{kind: wheel, at: centre}]
    text: Une roue verticale plus haute qu’un homme porte douze plateaux inclinés, que des engrenages gardent d’aplomb.
    looks:
      - at: Roue
        text: Elle tourne d’un doigt, sans rien renverser. Les livres restés dessus se contredisent tous.
    also:
      - looks:
          - at: Roue
            text: Elle tourne d’un doigt, sans rien renverser. Douze versions d’une même histoire y sont ouvertes.
  - name: Salle de copie
    tone: wry
    size: [medium, large]
    furniture: [{kind: desk, at: rows}, {kind: dais, at: head}]
    text: Des pupitres font face à l’estrade du mur ${head}, d’où une seule voix dictait à tous les copistes. Leurs dernières feuilles sont en place.
    looks:
      - at: Feuilles
        text: Le texte se gâte avec la distance. Au dernier rang, « les lois du roi » sont devenues « les oies du roi ».
    also:
      - looks:
          - at: Feuilles
            text: Toutes s’arrêtent au même mot. Il y a du papier blanc sous chacune.
  - name: Salle des disputes
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: circle, at: centre}, {kind: bench, at: walls}]
    text: Derrière les piliers, des bancs dominent un cercle incrusté au sol, mi-blanc, mi-rouge. La pierre ébréchée trahit des jets d’encrier.
    looks:
      - at: Cercle
        text: Qui se tient dans le blanc éprouve une légère envie de contredire qui se tient dans le rouge.
    also:
      - text: Derrière les piliers, des bancs dominent un cercle incrusté, mi-blanc, mi-rouge.
        looks:
          - at: Cercle
            text: Au coup de cloche, les orateurs changeaient de moitié, et de thèse. La voix y porte deux fois plus.
  - name: Grenier des rouleaux
    size: [medium, large]
    furniture: [{kind: shelf, at: walls}]
    text: Des casiers en losange couvrent les murs, chacun avec son étiquette de bois. Les rouleaux y sont tombés en flocons bruns.
    looks:
      - at: Casiers
        text: Quelques-uns contiennent des étuis de cuir vides, bien bouchés et toujours étanches.
  - name: Salle des palimpsestes
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Pierres ponces et bols de lait aigre couvrent la table où l’on grattait les vieux livres pour en réemployer les pages. Une peau est à moitié faite.
    looks:
      - at: Peau
        text: Le dernier exemplaire d’une grande tragédie cédait la place à une liste d’équerres d’étagère.
    also:
      - looks:
          - at: Peau
            text: "En lumière rasante, l’ancien texte reparaît : le dernier acte d’une pièce qu’on croyait perdue."
  - name: Salle des traducteurs
    tone: wry
    size: [medium]
    furniture: [{kind: table, at: scattered}]
    text: Des pupitres se tournent le dos en tous sens, reliés par des ficelles où l’on faisait circuler des fiches.
    looks:
      - at: Fiches
        text: Elles forment un lexique de gobelin, bon pour « rendez-vous », « combien » et « ce n’est pas à moi ».
    also:
      - looks:
          - at: Fiches
            text: Elles forment un lexique gobelin, de quoi saluer, marchander et demander son chemin.
  - name: Loge des chats
    tone: wry
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Des étagères capitonnées montent le long des murs, garnies de soucoupes et de plaques. En bas, le plâtre est lacéré jusqu’au genou.
    looks:
      - at: Plaques
        text: Les chats avaient des grades. L’un devint sous-bibliothécaire, et une note de service s’en plaint.
    also:
      - looks:
          - at: Étagères
            text: Les chats gardaient les livres des souris. Leurs passages traversent les murs, et portent les bruits de la salle voisine.
  - name: Salle des lanternes
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Des râteliers portent les lanternes des lecteurs, grillagées et cadenassées pour que la flamme n’atteigne jamais une page.
    looks:
      - at: Lanternes
        text: L’une fonctionne encore. Elle ne met le feu à rien, même tombée dans la paille.
  - name: Hôpital des livres
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Des volumes blessés gisent sur une table matelassée, éclissés et bandés de lin. Une fiche pend à chacun.
    looks:
      - at: Table
        text: Son tiroir contient des pinces, du fil de soie et des aiguilles courbes, qui recousent aussi bien les gens.
    also:
      - text: Des volumes abîmés reposent sous des poids, sur une table matelassée, leurs feuillets déchirés pris entre deux soies.
  - name: Salle du planétaire
    size: [large]
    furniture: [{kind: wheel, at: centre}, {kind: pillar, at: rows}]
    text: Des planètes de bois rayonnent d’une grande roue dentée, au bout de bras de fer qui frôlent les rangs de piliers.
    looks:
      - at: Roue
        text: Sa manivelle fait tourner les planètes à hauteur de tête. Il y en a une de plus que n’en connaissent les astronomes.
  - name: Salle des alphabets
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: Des rangs de piliers sont gravés de haut en bas, chacun dans une écriture différente. Tous commencent par le même dessin de chien.
    looks:
      - at: Piliers
        text: Tous content la même histoire. Avec des frottis et de la patience, on déchiffrerait de courtes inscriptions dans la plupart des langues anciennes.
  - name: Cabinet des raretés
    tone: wry
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: "Des étagères portent les livres sans papier : bâtons à encoches, cordes nouées, omoplates gravées et une carapace de tortue couverte de lettres."
    looks:
      - at: Carapace
        text: C’est une lettre d’amour. D’après l’étiquette, elle a mis onze ans à arriver.
    also:
      - looks:
          - at: Carapace
            text: "C’est la réponse d’un oracle, lue dans les fêlures. L’étiquette traduit : « Pluie, mais tardive »."
  - name: Rayons mobiles
    tone: wry
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}, {kind: wheel, at: head}]
    text: De hauts rayonnages s’alignent sur des rails de fer, reliés par des chaînes à un volant du mur ${head}.
    looks:
      - at: Volant
        text: "Il resserre lentement les rayonnages les uns contre les autres. Un écriteau dit : « Prévenir d’abord »."
    also:
      - looks:
          - at: Volant
            text: "Il resserre les travées en deux rounds : 1d6 dégâts pour qui s’y trouve encore."
  - name: Taillerie de plumes
    adds: dry-floor
    tone: wry
    size: [small]
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    text: À l’écart, des tonneaux débordent de plumes d’oie. Au mur ${head}, un établi porte un bac de sable pour les durcir.
    looks:
      - at: Établi
        text: Un tout petit canif très affilé y est planté, près d’une boîte marquée « Pour gauchers, aile droite ».
    also:
      - looks:
          - at: Établi
            text: Un canif très affilé y est planté, près de douze plumes taillées.
  - name: Théâtre de mémoire
    tone: wry
    size: [medium, large]
    furniture: [{kind: statue, at: walls}, {kind: dais, at: centre}]
    text: "Autour d’une estrade basse, d’absurdes statues bordent les murs : un évêque sur un homard, un fromage en pleurs, un roi à tête de bouilloire."
    looks:
      - at: Estrade
        text: Une liste récitée ici, à raison d’un article par statue, se retient parfaitement pendant un mois.
    also:
      - text: "Des statues entourent une estrade basse, chacune avec un attribut frappant : clé rouge, rame brisée, tour en feu."
  - name: Index général
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    text: Des milliers de fils de couleur courent de pilier en pilier et se rejoignent dans un livre énorme, sur un pupitre central.
    looks:
      - at: Livre
        text: "C’est l’index des index. À sa propre entrée, on lit : « Manquant »."
      - at: Fils
        text: Chacun relie deux sujets. Qui pince « Mort » fait vibrer « Impôts ».
    also:
      - looks:
          - at: Fils
            text: Chacun relie deux sujets, dont le livre donne la cote. Pelotonnés, ils font ${500 ft} de ficelle fragile.
  - name: Cabinet du bibliothécaire
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: table, at: head}, {kind: throne, at: centre}]
    text: Un profond fauteuil tourne le dos au bureau du mur ${head}, où le courrier sans réponse s’embroche sur une pique longue comme une lance.
    looks:
      - at: Fauteuil
        text: Sous le coussin se cache un roman de pirates à deux sous, usé à force d’être lu.
      - at: Pique
        text: Elle se dévisse, et servirait de lance au besoin.
    also:
      - looks:
          - at: Lettres
            text: Des écoles et des prisons y demandent des copies. Sur chacune est notée la date de l’envoi.
  - name: Enfer
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: cage, at: walls}]
    text: Des cages de fer bordent les murs, faites chacune pour un seul livre. Toutes sont vides, et certaines ont les barreaux tordus vers l’extérieur.
    looks:
      - at: Cages
        text: Leurs étiquettes donnent des consignes, telles que « Prendre avec des pincettes » ou « Ne pas lui donner raison ».
    also:
      - looks:
          - at: Cages
            text: Chacune a trois serrures, pour trois gardiens. L’une est intacte, les clés dessus.
  - name: Rayon funéraire
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: head}, {kind: shelf, at: walls}]
    text: Le tombeau de ${founder}, sculpté en livre, est rangé debout au mur ${head}. De part et d’autre s’étagent les urnes de moindres bibliothécaires.
    looks:
      - at: Tombeau
        text: Une fiche de prêt y est collée. Elle porte un tampon de sortie, et un de retour.
    also:
      - looks:
          - at: Tombeau
            text: "Son dos résume la vie de ${founder} en table des matières. Dernier chapitre : « D’autres continuent »."
  - name: Salle des prophéties
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: shelf, at: rows}, {kind: brazier, at: centre}]
    text: Des rangs de rayonnages sont marqués Accomplies, En attente et Fausses. Au milieu, un brasero froid attend celles qui tombaient trop juste.
    looks:
      - at: Rayonnages
        text: Un billet, classé En attente, donne le nombre des personnages et annonce qu’ils le liront.
    also:
      - text: Des rayonnages de prophéties sont classés par année d’échéance. Un brasero froid se dresse parmi eux.
        looks:
          - at: Rayonnages
            text: Celui de cette année n’a qu’un billet, qui annonce une moisson mouillée et un deuil dans une grande maison.
  - name: Fonds des livres promis
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: walls}, {kind: statue, at: centre}]
    text: Des étagères vides et immaculées entourent la statue d’une muse aux bras croisés. Elles attendent les livres que leurs auteurs n’ont jamais rendus.
    looks:
      - at: Étagères
        text: Une place large d’une main y est réservée au nom d’un des personnages.
    also:
      - text: Des étagères nues entourent une muse voilée. Leurs étiquettes nomment des livres connus seulement par ouï-dire.
        looks:
          - at: Étiquettes
            text: Chacune dit où l’on en parla pour la dernière fois. L’une cite un bourg voisin.
  - name: Salle de la chronique
    adds: dry-floor
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: Sur un pupitre, un unique rouleau passe d’un axe à l’autre et relate chaque journée de la bibliothèque. On y lit surtout « Calme ».
    looks:
      - at: Rouleau
        text: Rembobiné, il signale des coups sous le plancher, chaque année à la même date.
    also:
      - text: Sur un pupitre, un rouleau de papier court entre deux axes, à raison d’une ligne par jour de la bibliothèque.
  - name: Recoin du faussaire
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: desk, at: head}, {kind: hearth, at: corner}]
    text: Au mur ${head}, un pupitre est couvert d’essais de signatures de sages défunts. À l’écart, un petit poêle servait à brunir les pages neuves.
    looks:
      - at: Pupitre
        text: "Une liste indique quels trésors de la bibliothèque ont été faits ici : presque tous."
    also:
      - looks:
          - at: Pupitre
            text: Il contient de quoi vieillir un document d’un siècle.
  - name: Fonds volé
    size: [small, medium]
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Des étagères de livres moisis portent les cachets, à demi grattés, d’autres bibliothèques. Un manteau aux énormes poches intérieures pend au milieu.
    looks:
      - at: Manteau
        text: Il va à presque tout le monde, et cache ${20 lb} d’objets plats sans une bosse.
  - name: Imprimerie clandestine
    size: [small, medium]
    place: hidden
    furniture: [{kind: screw-press, at: centre}, {kind: rack, at: walls}]
    text: Une presse repose sur un lit de feutre, parmi des casses de caractères en bois. Son dernier placard s’intitule « Que chacun puisse lire ».
    looks:
      - at: Presse
        text: Elle fonctionne. Avec de l’encre, elle tire en une heure cent exemplaires d’un court avis.
  - name: Nid du clandestin
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: À l’écart, un lit de dictionnaires est garni d’une couverture de signets cousus. Des trognons de pomme s’alignent au bord.
    looks:
      - at: Lit
        text: On y trouve une carte de lecteur valable un après-midi, et un journal qui couvre dix-neuf ans.
    also:
      - text: Un lit de dictionnaires est couvert d’un manteau de portier. Un abécédaire repose sur l’oreiller.
        looks:
          - at: Abécédaire
            text: Un balayeur se cachait ici la nuit pour apprendre à lire. Le dernier exercice est une lettre aux siens.

library-site:
  - les Archives profondes
  - la Butte aux Chouettes
  - la Librairie enchaînée
  - Encre-Fontaine
  - les Neuf Travées
  - le Puits des Copistes

library-motifs:
  - name: Chouettes
    answer: Des chouettes de pierre guidaient les lecteurs égarés. Chacune ferme un œil ; l’œil ouvert est du côté de la sortie la plus proche.
    details:
      - text: Une chouette de pierre grosse comme le poing regarde d’en haut, un œil fermé.
        look: L’œil ouvert est du côté de la sortie la plus proche.
      - text: Les mains des passants ont rendu chauve une chouette sculptée.
        at: Chouette
        look: Son œil ouvert, une perle de verre, se trouve à tâtons et indique la sortie.
      - text: Deux serres de pierre tiennent une console ; le reste de l’oiseau gît dessous.
        look: Remis sur ses pattes, il montre la sortie de son œil ouvert.
      - text: "Une chouette en bas-relief tient une banderole : « Perdu ? Cherche mon œil. »"
        look: "Qu’on parte du côté de l’œil ouvert : c’est le chemin du dehors."
      - text: Une écharpe de lecteur est nouée au cou d’une petite chouette de granit.
        look: "Un mot y est glissé : « Deux jours perdu. Fiez-vous à l’œil ouvert. »"
  - name: Fiches rouges
    answer: Toute question posée sur fiche rouge recevait réponse du personnel, et l’usage tient. Laissée à terre un tour, sans témoin, une fiche gagne trois mots véridiques sur le passé des lieux. Chacune ne sert qu’une fois.
    details:
      - text: Une fiche rouge attend dans un porte-carte, près d’un bout de crayon.
        at: Fiche
        look: Elle est vierge, sous l’en-tête « Votre question ».
      - text: Des cartons rouges sont enfilés sur une pique, chacun de deux écritures.
        look: Toutes les réponses ont trois mots. Celui du dessous n’a pas servi.
      - text: Un coin de carton rouge dépasse d’un livre soudé par l’humidité.
        at: Carton
        look: Avec une minute de patience, il sort entier, et vierge.
      - text: "À terre, un billet écarlate demande : « Y a-t-il encore quelqu’un ? »"
        look: "Au dos : « À votre service ». Un second est collé dessous, intact."
      - text: Un carton rouge plié cale un pied de lampe.
        look: Défroissé, il vaut encore une question.
  - name: Le lecteur
    tone: grim
    answer: Un lecteur n’est jamais reparti, et lit par-dessus l’épaule tout ce qu’on apporte. Qui lui fait un tour de lecture l’entend retenir son souffle, une fois ce jour-là, juste avant une surprise, et y échappe.
    details:
      - text: Une page tourne, tout près, dans le dos ; puis, le temps d’une page, une autre.
        at: Lecteur
        look: Cela suit celui qui porte le plus d’écrits.
      - text: Une trace de doigt mouillé brille au coin d’un feuillet tombé.
        at: Trace
        look: Il y en a une aussi sur la carte du groupe.
      - text: Un menton a creusé le dossier d’une chaise de lecture, par-derrière.
        look: Qui s’assied sent un souffle lent sur l’oreille. Cela veut qu’on lise.
      - text: Des besicles gisent ouvertes. Les verres s’embuent, s’éclaircissent, s’embuent.
        look: Déplacées, elles se retrouvent tournées vers l’écrit le plus proche.
      - text: "JE LES AI TOUS FINIS, a-t-on gravé, et plus bas : APPORTEZ-EN."
        look: Un livre laissé là est retrouvé un tour après, ouvert à la dernière page.
  - name: La querelle
    tone: wry
    answer: Les docteurs Pelle et Ombrun se contredirent quarante ans, sur toute surface. Pelle, en vert, a toujours tort ; Ombrun, en brun, a raison, et il est odieux. Chaque échange établit un fait sur la salle, que l’arbitre tire de sa description.
    details:
      - text: "Une remarque à l’encre verte a sa réponse en brun : « Mon savant ami a bu »."
        at: Les auteurs
        look: Ils débattent de la présence d’un piège ici. Le brun a raison.
      - text: Des notes vertes et brunes se poursuivent le long de la paroi, puis sur le sol.
        at: Notes
        look: Il s’agit de savoir si une porte se cache ici. Croire les brunes.
      - text: Un long raisonnement vert est suivi d’un seul mot brun, avec renvoi.
        look: "Ce mot répond, et bien, à la question : « Y a-t-il ici quelque chose à prendre ? »"
      - text: Deux encriers, un vert et un brun, se sont écrasés sur des parois opposées.
        look: Les notes, dessous, divergent sur l’issue la plus courte. Le brun voit juste.
      - text: L’épitaphe du docteur Pelle est tracée en brun, dates rectifiées.
        at: Épitaphe
        look: Elle finit par « Je n’ai plus personne à qui parler », et donne le vrai nombre d’issues de la salle.

library-anywhere:
  - name: Remise des échelles
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, des échelles de bibliothèque sont rangées par taille, un crochet en haut, une sacoche à mi-hauteur.
    looks:
      - at: Échelles
        text: Une de ${12 ft} est solide, et chaussée de feutre.
  - name: Table des atlas
    furniture: [{kind: table, at: centre}]
    text: Un atlas grand comme un matelas est ouvert sur des tréteaux, avec une palette pour tourner les pages.
    looks:
      - at: Atlas
        text: Il montre le pays d’avant les routes. Un lac figure là où se trouve aujourd’hui une ville.
    also:
      - tone: grim
        text: Un immense atlas est ouvert sur des tréteaux. Ville après ville, on a gratté la page en ligne droite, et les raclures sont fraîches.
        looks:
          - at: Atlas
            text: Personne n’a jamais entendu parler de ces villes. De la suivante, si.
  - name: Fumoir à livres
    furniture: [{kind: brazier, at: centre}]
    text: Des livres nouveaux venus sont ouverts en éventail sur une grille, au-dessus d’un réchaud. Tout sent l’absinthe.
    looks:
      - at: Réchaud
        text: Allumées, ses herbes chassent les insectes pour une heure.
    also:
      - tone: grim
        text: Les livres d’une maison pestiférée sont étalés sur un réchaud, près de pincettes. Un tableau dit qui a lu chacun, et combien de jours il vécut.
        looks:
          - at: Livres
            text: Ils sont inoffensifs à présent. Les chiffres baissent avec le nombre de pages, même pour ceux qui ne firent qu’écouter.
  - name: Fichier du dictionnaire
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Des boîtes de fiches couvrent le sol par ordre alphabétique, avec des passages pour le pied. Elles vont jusqu’à M.
    looks:
      - at: Fiches
        text: Chacune donne un mot, et qui l’a prononcé. Un tour de recherche explique tout vieux mot de la première moitié de l’alphabet.
    also:
      - tone: grim
        text: Des boîtes de fiches couvrent le sol. L’une est clouée et cordée, et l’on a écarté ses voisines.
        looks:
          - at: Boîte
            text: Elle contient un seul mot. Qui le lit ne peut plus dire son propre nom jusqu’au matin.
  - name: Banc des aveugles
    furniture: [{kind: bench, at: centre}]
    text: Des planches à hauteur d’oreille divisent un banc, un lutrin devant chaque place. Des tablettes en relief y pendent.
    looks:
      - at: Tablettes
        text: Elles se lisent du doigt, et donnent le nombre de pas jusqu’à chaque issue.
    also:
      - tone: grim
        text: Des bandeaux pendent sur un banc, un par degré d’étude, toujours plus épais. À la dernière cheville, il n’y a qu’une cuillère.
        looks:
          - at: Banc
            text: Le programme réserve le dernier texte à ceux qu’on ne pourra plus forcer à le regarder.
  - name: Établi du lunetier
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Des besicles reposent dans des casiers numérotés, face à un tableau de lettres décroissantes.
    looks:
      - at: Casiers
        text: Une grosse lentille grossit bien, et allume l’amadou au soleil.
    also:
      - tone: grim
        text: Des casiers de besicles couvrent un établi. La paire la plus forte a été peinte en noir, et mordue au pont.
        looks:
          - at: Besicles
            text: Grattées, elles montrent une écriture minuscule sur toute chose, peau comprise. C’est une liste de dates.
  - name: Monte-livres
    adds: dry-floor
    furniture: [{kind: wheel, at: corner}]
    text: Un panier d’osier pend à un câble tendu jusqu’à une manivelle. Des bulletins de demande sont encore pincés au bord.
    looks:
      - at: Manivelle
        text: Elle expédie ${20 lb} d’un bout à l’autre des lieux en un round, en grinçant.
    also:
      - tone: grim
        text: Un panier à livres pend à un treuil, sur une étroite fissure. Un bulletin y est pincé, dont l’encre est fraîche.
        looks:
          - at: Bulletin
            text: "Il demande un traité d’anatomie. Tout livre descendu est pris, et un autre bulletin remonte : « Un spécimen, maintenant »."
  - name: Galerie des estampages
    text: De longs estampages noirs pendent à des tringles et bougent dans l’air, chacun au nom d’un lieu lointain.
    looks:
      - at: Estampages
        text: La plupart des pierres ont disparu. Une boule de cire noire et un rouleau de papier attendent.
    also:
      - tone: grim
        text: Des estampages de dalles funéraires pendent en rangs. Sur tous, les lettres sont griffées plutôt que gravées.
        looks:
          - at: Estampages
            text: D’après les étiquettes, on les a pris sur la face du dessous. La plupart des inscriptions sont courtes.
  - name: Fonds de droit
    furniture: [{kind: shelf, at: head}]
    text: Côté ${head}, des coutumiers en veau identique garnissent un rayon, hérissés de signets. Des plans de bornage sont roulés dessus.
    looks:
      - at: Coutumiers
        text: Un tour de lecture révèle un droit de passage gratuit, jamais abrogé, sur tous les ponts du canton.
  - name: Herbier
    furniture: [{kind: table, at: centre}]
    text: Des fleurs aplaties, cousues sur des feuilles, s’empilent sous des pierres. Il flotte un reste d’odeur de foin.
    looks:
      - at: Feuilles
        text: Un tour d’étude apprend à distinguer les champignons de caverne comestibles.
    also:
      - tone: grim
        text: Des presses à fleurs s’étagent par taille sur une table. La plus grande, longue comme un lit, est serrée à fond.
        looks:
          - at: Grande presse
            text: L’étiquette donne un prénom, un village, et « cueillie en fleur ». Une natte dépasse du bord.
  - name: Bureau du chiffre
    furniture: [{kind: desk, at: head}]
    text: Côté ${head}, disques à lettres et grilles percées couvrent un bureau, sous un relevé de la fréquence de chaque lettre.
    looks:
      - at: Disques
        text: Une paire assortie permet à deux personnes de s’écrire sans être lues.
    also:
      - tone: grim
        text: Côté ${head}, des années de travail sur un seul chiffre sont épinglées au-dessus d’un bureau. La solution est entourée, et la chaise renversée.
        looks:
          - at: Solution
            text: "Elle dit : « Merci. Je ne pouvais sortir tant que personne ne m’avait compris. »"
  - name: Siège des conteurs
    furniture: [{kind: throne, at: centre}]
    text: Un bon fauteuil fait face au tabouret d’un scribe. Un panneau promet un repas à qui sait une histoire absente des collections.
    looks:
      - at: Panneau
        text: Quatre mille sont cochées, avec le métier du conteur. Ce sont surtout des lavandières.
    also:
      - tone: grim
        text: Un fauteuil à serre-tête fait face au tabouret d’un scribe. De gros livres s’empilent à côté, un nom de personne pour titre.
        looks:
          - at: Livres
            text: "Chacun contient tous les souvenirs de quelqu’un. Dernière page : « Reconduit. Ne savait plus où il habitait. »"
  - name: Bacs à marbrer
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Près de quelques fûts, des bacs ont séché en volutes rouges et bleues. Des peignes de toute finesse pendent au-dessus.
    looks:
      - at: Fûts
        text: L’un contient une gelée d’algues glissante, de quoi enduire ${10 ft} de sol.
  - name: Poste d’incendie
    adds: dry-floor
    furniture: [{kind: barrels, at: scattered}]
    text: Des baquets de sable attendent sous la liste de ce qu’il faut sauver d’abord. Cagoules de cuir et gaffes pendent auprès.
    looks:
      - at: Liste
        text: Le catalogue vient en tête, le personnel en cinquième. Un baquet étouffe tout feu plus petit qu’une charrette.
    also:
      - tone: grim
        text: "Une consigne domine des baquets de sable : « À la cloche, l’air sera retiré. Les lecteurs ont soixante battements de cœur. » Des griffures s’en éloignent."
        looks:
          - at: Consigne
            text: La machine est morte. Un registre compte neuf alertes, toutes fausses, et aucun livre perdu.
  - name: Tables des fragments
    furniture: [{kind: table, at: scattered}]
    text: Des lambeaux de pages brûlées sont étalés sur des tréteaux, quelques-uns raccordés. Des pinces marquent où l’on s’arrêta.
    looks:
      - at: Lambeaux
        text: Un tour de patience en réunit deux, et complète un vers perdu. Le moindre souffle défait un an d’ouvrage.
    also:
      - tone: grim
        text: Des lambeaux de cent livres différents sont étalés sur des tréteaux. Leurs déchirures s’ajustent, et forment une seule page.
        looks:
          - at: Page
            text: Elle s’adresse à qui la lit, et ne se trompe pas sur son âge. Il manque le dernier morceau.
  - name: Nichée des grouillots
    furniture: [{kind: bed, at: scattered}]
    text: De petits lits entourent un tableau de cotes. À chacun pendent des chaussons de feutre et une pelote.
    looks:
      - at: Pelotes
        text: Les enfants qui allaient chercher les livres les dévidaient derrière eux. Chacune fait ${200 ft}.
    also:
      - tone: grim
        text: Une ficelle est nouée à chaque petit lit, pour revenir des rayons. La plupart sont pelotonnées ; trois entrent dans une fissure.
        looks:
          - at: Ficelles
            text: "Deux reviennent coupées. La troisième donne deux secousses : « Trouvé, j’arrive », d’après le tableau."
  - name: Fonds de musique
    furniture: [{kind: shelf, at: head}]
    text: Côté ${head} s’inclinent des antiphonaires hauts comme un enfant. Un clavier sans cordes permettait de les essayer en silence.
    looks:
      - at: Clavier
        text: Un diapason à bouche est glissé dessous, et sonne juste.
  - name: Pupitres d’examen
    furniture: [{kind: desk, at: scattered}]
    text: De petits pupitres très espacés portent chacun une boîte close. Les candidats devaient en classer le contenu dans le noir.
    looks:
      - at: Boîtes
        text: Chacune contient dix livres de bois, qu’on distingue à leurs encoches.
    also:
      - tone: grim
        text: Des copies d’examen reposent sur des pupitres espacés. Tous les candidats se sont arrêtés à la quatrième question, et la plume a crevé la page.
        looks:
          - at: Quatrième question
            text: « Qui se tient derrière vous ? Ne vous retournez pas. »
  - name: Bagages des chercheurs
    adds: dry-floor
    furniture: [{kind: baskets, at: corner}]
    text: Des bâts doublés de toile cirée s’empilent sous une liste de titres recherchés. Chacun porte un nom de voyageur, et la date du départ.
    looks:
      - at: Bâts
        text: Une paire est intacte, et garde ${40 lb} au sec, même sous l’eau.
  - name: Banc de couvrure
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Des peaux rouges et vertes pendent sur une pierre à parer, près de fers à lettres rangés dans un poêlon.
    looks:
      - at: Fers
        text: Chauffés, ils marquent un texte bref sur cuir ou sur bois. Une peau ferait un bon sac.
    also:
      - tone: grim
        text: Des couvertures pâles sèchent sur un établi, chacune pour un volume de mémoires. L’une porte une ancre, d’un bleu passé.
        looks:
          - at: Couvertures
            text: Le consentement des auteurs est classé dessous. Les derniers ne sont pas signés.
  - name: Coin des almanachs
    furniture: [{kind: shelf, at: head}]
    text: Côté ${head}, trois siècles d’almanachs pendent par un coin à une étagère, épaissis de notes de fermiers.
    looks:
      - at: Almanachs
        text: Un tour de comparaisons prédit le temps de demain, avec raison 4 fois sur 6.
    also:
      - tone: grim
        text: Côté ${head}, des almanachs garnissent une étagère, bien au-delà de l’année en cours. Ils maigrissent vers la fin.
        looks:
          - at: Dernier almanach
            text: Il vaut pour dans dix-neuf ans, et ne donne plus l’heure du lever du soleil après le printemps.
  - name: Tableau des anathèmes
    text: Des malédictions contre les voleurs de livres sont peintes en vingt écritures, pour servir de modèles. Un carcan à mains attend dessous.
    looks:
      - at: Malédictions
        text: Qui emporte un livre d’ici a les paumes qui démangent jusqu’à ce qu’il le pose.
    also:
      - tone: wry
        looks:
          - at: Malédictions
            text: La pire, où il est question d’anguilles, vise ceux qui cornent les pages.
  - name: Coin des abécédaires
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: Des bancs bas entourent un bac de sable, où tremble une rangée de lettres. Des abécédaires pendent par le manche.
    looks:
      - at: Abécédaires
        text: On instruisait tout enfant qui se présentait. Avec l’un d’eux, un élève appliqué sait ses lettres en un mois.
    also:
      - tone: grim
        text: Un alphabet illustré court au-dessus de bancs bas. Il continue trois lettres après Z.
        looks:
          - at: Lettres
            text: De petits ongles en ont gratté les images. Qui les prononce saigne du nez.
  - name: Fonds des lettres mortes
    furniture: [{kind: crates, at: scattered}]
    text: Des sacs de courrier s’affaissent sur des caisses, classés selon la guerre ou le naufrage qui les arrêta. Chaque pli est coté, et reste cacheté.
    looks:
      - at: Plis
        text: L’un est adressé à une ferme qui existe toujours, à un jour de marche.
  - name: Guet de l’humidité
    text: Des tortillons de boyau et des rubans d’algue tirent sur des aiguilles, au-dessus de bacs de chaux. Un tableau en donne deux relevés par jour.
    looks:
      - at: Aiguilles
        text: L’une peut s’emporter. Elle fléchit à moins de ${30 ft} d’une eau libre.
  - name: Lutrin du bestiaire
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Un grand livre des bêtes repose sur un pupitre, une griffe, une écaille ou une touffe cousue à chaque page.
    looks:
      - at: Livre
        text: Un tour de recherche donne une habitude véridique de toute bête naturelle. Il pèse ${60 lb}.
    also:
      - tone: grim
        text: Un bestiaire est ouvert sur un cadre vide. De petites pattes d’encre traversent la marge, et grandissent sur le sol.
        looks:
          - at: Page
            text: Le texte dit seulement que la bête est patiente, et préfère le dernier de la file.
  - name: Trouvailles des pages
    furniture: [{kind: shelf, at: head}]
    text: "Côté ${head}, on a épinglé ce qu’on trouva dans les livres rendus : rubans, fougères, un chausson de bébé. Chaque objet a son titre et sa page."
    looks:
      - at: Étagère
        text: Une fine lame d’acier, dans le lot, peut servir de crochet.
    also:
      - tone: wry
        looks:
          - at: Étagère
            text: Une tranche de lard a son propre cadre, et le nom de l’emprunteur en capitales.
  - name: Pupitres des collationneurs
    furniture: [{kind: desk, at: centre}]
    text: Deux copies d’un même livre reposent côte à côte sous une règle coulissante. Un fil rouge signale chaque écart.
    looks:
      - at: Copies
        text: Selon l’une, un roi mourut dans son lit ; selon l’autre, de la main de son fils. La seconde est la plus ancienne.
  - name: Bivouac des lecteurs
    furniture: [{kind: bed, at: corner}]
    text: "Un couchage et un réchaud s’abritent derrière un muret de livres : ce lecteur était trop loin de l’entrée pour rentrer le soir."
    looks:
      - at: Livres
        text: Tous traitent d’une même cité perdue. Les notes finissent sur le croquis d’un col, et « Je pars demain ».
  - name: Tas du pilon
    furniture: [{kind: cart, at: corner}]
    text: Une brouette a versé un talus de livres sans couverture, tous frappés du mot RETIRÉ.
    looks:
      - at: Livres
        text: "Ils brûlent bien : une brassée donne une heure de feu."
