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
  - Les Errata de ${founder}
  - Le Legs de ${founder}
  - La ${library-house} ${library-epithet}
  - Les Gardiens de la ${library-house} ${library-epithet}
  - La ${library-house} des derniers mots
  - Silence dans la ${library-house}
  - À rendre depuis cent ans
  - Trois lieues de rayonnages
  - Ce que disaient les marges
  - Le Verbe enchaîné
  - Ici s’arrête le manuscrit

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
  - ${capital founder} tenait le péage d’une route passante et ne se faisait payer qu’en écrits. Livres, lettres et notes de blanchisseuse, tout était copié, et le voyageur repartait avec la copie.
  - Pour avoir perdu une dispute faute d’une référence, ${founder} entreprit de posséder tous les livres du monde. La collection emplit une maison, puis ses caves, puis la colline en dessous.
  - Un roi inquiet ordonna de mettre sous terre tous les livres dangereux, et en chargea ${founder}. L’ordre fut suivi à la lettre, avec rayonnages et catalogue.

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
        built: true
        text: Un tableau gravé dans le plâtre donne à chaque bibliothécaire quarante livres à retenir. Le cuisinier a reçu la géométrie.
      - name: ${room} aux appâts
        text: "Des soucoupes longent les murs : une croûte d’encre au milieu, un anneau de glu autour, couvert de larves mortes."
      - name: ${room} au couvercle cloué
        text: Un couvercle de caisse est exposé comme pièce à conviction. Marqué « Don d’un confrère collectionneur », il est criblé de l’intérieur.
      - name: ${room} ${room~moucheté|mouchetée|mouchetés|mouchetées}
        text: Des crottes noires, fines comme du poivre, couvrent tout. Mouillées, elles font une très bonne encre.
      - name: ${room} aux cordelettes
        text: "Des centaines de ficelles nouées pendent du plafond : on avait commencé à copier une encyclopédie sans encre."
  - story: Pour vérifier une orthographe, un jeune catalogueur lut à voix haute un livre qu’on rangeait cloué. Le vent qui y était nommé accourut, et souffla dans la bibliothèque un an et un jour. Le personnel sortit à quatre pattes.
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
        text: Un avis royal promet la grâce à qui désignera « le volume concernant Notre aïeul ». Quelqu’un a ajouté une cote, celle d’un traité sur les porcs.
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: Le compte des livres examinés par un censeur couvre un mur. Il court proprement sur six ans et finit par un coup de couteau.
      - name: ${room} aux reliures vides
        text: Des reliures sans pages s’empilent près d’aiguilles, de fil et d’une robe où l’on cousait des poches au format d’un feuillet.
      - name: ${room} sous la suie
        text: Un bûcher a noirci la voûte. Dessous, des fermoirs gisent en cercle, près d’un râteau aux armes royales.
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        text: LE ROI ÉTAIT LE FILS DU PALEFRENIER, lit-on au mur, à travers trois couches de chaux.
      - name: ${room} à la menotte
        text: "Une chaîne à livre a reçu une menotte. À côté est gravé : « Encore demandé quel livre. Les ai renvoyés au catalogue. »"

library-approach:
  - Des chouettes de pierre bordent le chemin de la colline, chacune avec une lettre de l’alphabet sur la poitrine. Le chemin se perd à Q.
  - Sous la crête, le ruisseau coule un peu noir et tache les pattes des moutons. Plus haut s’alignent des chênes, plantés pour leurs galles.
  - Une falaise est sculptée en dos de livres hauts comme des maisons. Un volume est tombé, et un berger range ses claies dessous.
  - Des tours d’aération parsèment la lande et exhalent une odeur de vieux cuir. À une demi-lieue à la ronde, tous les nids sont tapissés de bouts de manuscrit.

library-levels:
  - Les Magasins fermés
  - Le Quartier des copistes
  - Les Salles d’histoire
  - Les Caves hors catalogue
  - Les Galeries des lecteurs
  - L’Aile de philosophie naturelle
  - Les Appendices
  - Les Salles des langues mortes

library-hook:
  - Une magistrate a hérité d’un livre qu’il fallait rendre il y a deux siècles, et n’en dort plus. Elle offre 50 po pour qu’on le dépose dans ${the room} et qu’on note la date devant témoins.
  - L’œuvre d’un érudit s’écroule si la longueur de ${the room} n’est pas exactement celle qu’en donnait ${founder}. Il traduira gratis n’importe quoi pour qui ira la mesurer à la corde à nœuds.
  - Le collège ne reçoit que les thèses lues à voix haute dans ${the room}, et n’a donc plus de docteurs depuis des générations. Une vieille étudiante offre 70 po pour y faire lire la sienne par procuration.
  - Un libraire veut fonder une compagnie pour exploiter la bibliothèque, et il lui faut un rapport sous serment sur l’état de ${the room}. Il offre une mule, une tente et une de ses cartes, au choix.

library-caves:
  - name: Dépôt provisoire
    size: [medium, large]
    furniture: [{kind: crates, at: scattered}]
    text: Des caisses de livres marquées « Provisoire » occupent le moindre replat. La calcite a recouvert et scellé les plus anciennes.
    looks:
      - at: Caisses
        text: Toutes contiennent le même ouvrage, les poésies complètes de ${founder}, aux pages non coupées.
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
    size: [small, medium]
    furniture: [{kind: boulder, at: centre}]
    text: "Au centre, un rocher est enveloppé d’un matelas crevé. Un panneau dit : « Réservé au personnel. Cinq minutes chacun. »"
    looks:
      - at: Panneau
        text: Suit une liste de lecteurs, avec le nombre de fois où chaque nom a été hurlé ici.
  - name: Source primaire
    size: [medium, large]
    furniture: [{kind: bench, at: head}]
    text: Côté ${head}, des chasseurs d’ocre poursuivent des élans, face au banc d’un érudit. Une cote est proprement peinte sur chaque bête.
    looks:
      - at: Chasseurs
        text: "L’un, alarmé, montre quelque chose derrière lui. Une étiquette dit : « Suite à la grotte suivante »."
  - name: Décharge de tablettes
    furniture: [{kind: rubble, at: scattered}]
    text: Des tablettes d’argile gisent en tas, trop lourdes pour les rayons, trop vieilles pour être jetées. Toutes sont couvertes de signes en forme de clous.
    looks:
      - at: Tablettes
        text: Une traduction est attachée à l’une d’elles. C’est une réclamation pour un retard de livraison d’argile.
  - name: Cimetière des livres
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: Des livres usés reposent dans une fosse naturelle, chacun dans son linceul. De petites stèles d’ardoise en font le tour.
    looks:
      - at: Stèles
        text: "Elles donnent un titre et la cause du décès : « Bain », « Chien » ou « Prêté à un ami »."
  - name: Carrière à poudre
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: cart, at: corner}]
    text: Des blocs de pierre blanche et tendre ont été évidés à la râpe, pour sécher l’encre. À l’écart, une charrette est pleine de leur poudre.
    looks:
      - at: Charrette
        text: La poudre boit aussitôt l’huile ou la graisse, et prend parfaitement les empreintes.

library-rooms:
  - name: Vestibule du serment
    size: [small, medium]
    place: entrance
    furniture: [{kind: altar, at: head}]
    text: Au mur ${head}, un livre de pierre est ouvert sur un socle. L’usure a creusé dans une page la forme d’une main.
    looks:
      - at: Livre
        text: Les lecteurs y juraient de n’introduire ni flamme, ni fromage, ni opinion personnelle.
  - name: Bureau des retours
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}, {kind: cart, at: corner}]
    text: Au mur ${head}, un haut comptoir se dresse sous un barème d’amendes. Une brouette à livres attend à l’écart.
    looks:
      - at: Amendes
        text: Elles vont d’un denier pour un jour à « l’emprunteur, relié plein veau » pour dix ans.
  - name: Salle du catalogue
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: shelf, at: walls}]
    text: Des piliers marqués de lettres s’alignent en rangs, et de minuscules tiroirs couvrent les murs. Chacun contient des fiches de corne enfilées sur une tringle.
    looks:
      - at: Tiroirs
        text: Les livres sont classés d’après leur dernier mot. « Fin » occupe un mur entier.
  - name: Lave-mains
    size: [small]
    place: entrance
    furniture: [{kind: fountain, at: head}]
    text: Au mur ${head}, une vasque est sculptée en chouette sévère. Des gants de coton pendent par paires de chaque côté.
    looks:
      - at: Gants
        text: Dix paires sont intactes. On les inspectait à la sortie, et les pouces sont numérotés.
  - name: Salle des donateurs
    size: [medium, large]
    place: entrance
    furniture: [{kind: statue, at: walls}]
    text: Des statues de bienfaiteurs bordent les murs, à la taille de leurs dons. La plus grande se courbe sous le plafond ; la plus petite tiendrait dans une botte.
    looks:
      - at: Statues
        text: Les têtes sont amovibles, pour remplacer à peu de frais un donateur défaillant.
  - name: Salle des acquisitions
    size: [medium, large]
    place: entrance
    furniture: [{kind: crates, at: scattered}, {kind: table, at: centre}]
    text: Des caisses, encore ficelées pour la plupart, entourent une table de tri. Un timbre de fer pend au-dessus, à un ressort.
    looks:
      - at: Timbre
        text: Il frappe PROPRIÉTÉ DE LA BIBLIOTHÈQUE dans le papier, le cuir ou le bois tendre.
      - at: Caisses
        text: Leurs liens donnent ${50 ft} de bonne corde. Elles contiennent des sermons.
  - name: Salle de lecture
    size: [large]
    furniture: [{kind: table, at: rows}, {kind: throne, at: head}]
    text: Des rangs de pupitres s’étendent sous la haute chaire d’un surveillant, au mur ${head}. SILENCE est incrusté au plafond en neuf langues.
    looks:
      - at: Chaire
        text: Une pédale fait jaillir un « chut » sonore d’un tuyau, près du pupitre choisi sur un cadran.
  - name: Rayons enchaînés
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}]
    text: Des rayonnages s’alignent en rangs, leurs volumes à l’attache. La plupart ont pourri, et seuls les plats pendent encore.
    looks:
      - at: Chaînes
        text: Longues de ${3 ft}, elles s’accrochent bout à bout. Un tour de travail en donne ${30 ft}.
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
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: shelf, at: walls}]
    text: Un chaudron verni de noir se dresse parmi des étagères de galles, de gomme et de clous rouillés. Des essais de plume couvrent le plâtre.
    looks:
      - at: Étagères
        text: Un flacon étiqueté « Pour les promesses » contient une encre qui s’efface en un jour.
  - name: Salle des cartes
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: "Des râteliers d’étuis fendus entourent une table où est modelé le monde connu : montagnes de plâtre, mers de cire bleue."
    looks:
      - at: Table
        text: Une île a été ajoutée dans un autre plâtre, puis ôtée, puis remise avec un point d’interrogation.
  - name: Cellule d’étude
    size: [small]
    furniture: [{kind: table, at: head}]
    text: Au mur ${head}, un pupitre est muré de notes. Un cordon pend au-dessus, pour attacher les cheveux du lecteur qui pique du nez.
    looks:
      - at: Notes
        text: Quarante ans de brouillons d’une même première phrase. Le dernier est identique au premier.
  - name: Roue à livres
    size: [small, medium]
    furniture: [{kind: wheel, at: centre}]
    text: Une roue verticale plus haute qu’un homme porte douze plateaux inclinés, que des engrenages gardent d’aplomb.
    looks:
      - at: Roue
        text: Elle tourne d’un doigt, sans rien renverser. Les livres restés dessus se contredisent tous.
  - name: Salle de copie
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: dais, at: head}]
    text: Des pupitres font face à l’estrade du mur ${head}, d’où une seule voix dictait à tous les copistes. Leurs dernières feuilles sont en place.
    looks:
      - at: Feuilles
        text: Le texte se gâte avec la distance. Au dernier rang, « les lois du roi » sont devenues « les oies du roi ».
  - name: Salle des disputes
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: circle, at: centre}, {kind: bench, at: walls}]
    text: Derrière les piliers, des bancs dominent un cercle incrusté au sol, mi-blanc, mi-rouge. La pierre ébréchée trahit des jets d’encrier.
    looks:
      - at: Cercle
        text: Qui se tient dans le blanc éprouve une légère envie de contredire qui se tient dans le rouge.
  - name: Grenier des rouleaux
    size: [medium, large]
    furniture: [{kind: shelf, at: walls}]
    text: Des casiers en losange couvrent les murs, chacun avec son étiquette de bois. Les rouleaux y sont tombés en flocons bruns.
    looks:
      - at: Casiers
        text: Quelques-uns contiennent des étuis de cuir vides, bien bouchés et toujours étanches.
  - name: Salle des palimpsestes
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Pierres ponces et bols de lait aigre couvrent la table où l’on grattait les vieux livres pour en réemployer les pages. Une peau est à moitié faite.
    looks:
      - at: Peau
        text: Le dernier exemplaire d’une grande tragédie cédait la place à une liste d’équerres d’étagère.
  - name: Salle des traducteurs
    size: [medium]
    furniture: [{kind: table, at: scattered}]
    text: Des pupitres se tournent le dos en tous sens, reliés par des ficelles où l’on faisait circuler des fiches.
    looks:
      - at: Fiches
        text: Elles forment un lexique de gobelin, bon pour « rendez-vous », « combien » et « ce n’est pas à moi ».
  - name: Loge des chats
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Des étagères capitonnées montent le long des murs, garnies de soucoupes et de plaques. En bas, le plâtre est lacéré jusqu’au genou.
    looks:
      - at: Plaques
        text: Les chats avaient des grades. L’un devint sous-bibliothécaire, et une note de service s’en plaint.
  - name: Salle des lanternes
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Des râteliers portent les lanternes des lecteurs, grillagées et cadenassées pour que la flamme n’atteigne jamais une page.
    looks:
      - at: Lanternes
        text: L’une fonctionne encore. Elle ne met le feu à rien, même tombée dans la paille.
  - name: Hôpital des livres
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Des volumes blessés gisent sur une table matelassée, éclissés et bandés de lin. Une fiche pend à chacun.
    looks:
      - at: Table
        text: Son tiroir contient des pinces, du fil de soie et des aiguilles courbes, qui recousent aussi bien les gens.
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
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: "Des étagères portent les livres sans papier : bâtons à encoches, cordes nouées, omoplates gravées et une carapace de tortue couverte de lettres."
    looks:
      - at: Carapace
        text: C’est une lettre d’amour. D’après l’étiquette, elle a mis onze ans à arriver.
  - name: Rayons mobiles
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}, {kind: wheel, at: head}]
    text: De hauts rayonnages s’alignent sur des rails de fer, reliés par des chaînes à un volant du mur ${head}.
    looks:
      - at: Volant
        text: "Il resserre lentement les rayonnages les uns contre les autres. Un écriteau dit : « Prévenir d’abord »."
  - name: Taillerie de plumes
    size: [small]
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    text: À l’écart, des tonneaux débordent de plumes d’oie. Au mur ${head}, un établi porte un bac de sable pour les durcir.
    looks:
      - at: Établi
        text: Un tout petit canif très affilé y est planté, près d’une boîte marquée « Pour gauchers, aile droite ».
  - name: Théâtre de mémoire
    size: [medium, large]
    furniture: [{kind: statue, at: walls}, {kind: dais, at: centre}]
    text: "Autour d’une estrade basse, d’absurdes statues bordent les murs : un évêque sur un homard, un fromage en pleurs, un roi à tête de bouilloire."
    looks:
      - at: Estrade
        text: Une liste récitée ici, à raison d’un article par statue, se retient parfaitement pendant un mois.
  - name: Index général
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    text: Des milliers de fils de couleur courent de pilier en pilier et se rejoignent dans un livre énorme, sur un pupitre central.
    looks:
      - at: Livre
        text: "C’est l’index des index. À sa propre entrée, on lit : « Manquant »."
      - at: Fils
        text: Chacun relie deux sujets. Qui pince « Mort » fait vibrer « Impôts ».
  - name: Cabinet du bibliothécaire
    size: [small, medium]
    place: deep
    furniture: [{kind: table, at: head}, {kind: throne, at: centre}]
    text: Un profond fauteuil tourne le dos au bureau du mur ${head}, où le courrier sans réponse s’embroche sur une pique longue comme une lance.
    looks:
      - at: Fauteuil
        text: Sous le coussin se cache un roman de pirates à deux sous, usé à force d’être lu.
      - at: Pique
        text: Elle se dévisse, et servirait de lance au besoin.
  - name: Enfer
    size: [medium, large]
    place: deep
    furniture: [{kind: cage, at: walls}]
    text: Des cages de fer bordent les murs, faites chacune pour un seul livre. Toutes sont vides, et certaines ont les barreaux tordus vers l’extérieur.
    looks:
      - at: Cages
        text: Leurs étiquettes donnent des consignes, telles que « Prendre avec des pincettes » ou « Ne pas lui donner raison ».
  - name: Rayon funéraire
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: head}, {kind: shelf, at: walls}]
    text: Le tombeau de ${founder}, sculpté en livre, est rangé debout au mur ${head}. De part et d’autre s’étagent les urnes de moindres bibliothécaires.
    looks:
      - at: Tombeau
        text: Une fiche de prêt y est collée. Elle porte un tampon de sortie, et un de retour.
  - name: Salle des prophéties
    size: [large]
    place: deep
    furniture: [{kind: shelf, at: rows}, {kind: brazier, at: centre}]
    text: Des rangs de rayonnages sont marqués Accomplies, En attente et Fausses. Au milieu, un brasero froid attend celles qui tombaient trop juste.
    looks:
      - at: Rayonnages
        text: Un billet, classé En attente, donne le nombre des personnages et annonce qu’ils le liront.
  - name: Fonds des livres promis
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: walls}, {kind: statue, at: centre}]
    text: Des étagères vides et immaculées entourent la statue d’une muse aux bras croisés. Elles attendent les livres que leurs auteurs n’ont jamais rendus.
    looks:
      - at: Étagères
        text: Une place large d’une main y est réservée au nom d’un des personnages.
  - name: Salle de la chronique
    size: [small, medium]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: Sur un pupitre, un unique rouleau passe d’un axe à l’autre et relate chaque journée de la bibliothèque. On y lit surtout « Calme ».
    looks:
      - at: Rouleau
        text: Rembobiné, il signale des coups sous le plancher, chaque année à la même date.
  - name: Recoin du faussaire
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}, {kind: hearth, at: corner}]
    text: Au mur ${head}, un pupitre est couvert d’essais de signatures de sages défunts. À l’écart, un petit poêle servait à brunir les pages neuves.
    looks:
      - at: Pupitre
        text: "Une liste indique quels trésors de la bibliothèque ont été faits ici : presque tous."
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
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: Une presse repose sur un lit de feutre, parmi des casses de caractères en bois. Son dernier placard s’intitule « Que chacun puisse lire ».
    looks:
      - at: Presse
        text: Elle fonctionne. Avec de l’encre, elle tire en une heure cent exemplaires d’un court avis.
  - name: Nid du clandestin
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: À l’écart, un lit de dictionnaires est garni d’une couverture de signets cousus. Des trognons de pomme s’alignent au bord.
    looks:
      - at: Lit
        text: On y trouve une carte de lecteur valable un après-midi, et un journal qui couvre dix-neuf ans.
