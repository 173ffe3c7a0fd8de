foundry-founder:
  - le thane Borrik Uld
  - la monnayeuse Hedda Korrun
  - le garde-forge Skarn Odlin
  - la reine Ragna Dunmarl
  - l’essayeur Tormund Grell
  - la mère de guilde Brynja Tison
  - le roi Orvald Hask
  - le maître de forges Dagrun Voll
  - le trésorier Ketil Brandt
  - l’aïeule Sunniva Mâchefer
  - le prévôt Hrolf Tessen
  - la graveuse Yrsa Maund

foundry-title:
  - Les Fourneaux de ${founder}
  - Les Comptes de ${founder}
  - Le Poinçon de ${founder}
  - La ${foundry-house} ${foundry-epithet}
  - Les Marteaux de la ${foundry-house} ${foundry-epithet}
  - Dernière coulée à la ${foundry-house}
  - Sous la ${foundry-house} ${foundry-epithet}
  - Pesé et trouvé trop léger
  - Le Mauvais Denier du roi
  - Neuf cheminées froides
  - Scories et souverains
  - Quand les marteaux se turent

foundry-epithet:
  - froide
  - éteinte
  - noircie
  - creuse
  - d’airain
  - muette

foundry-house:
  - Monnaie
  - Fonderie
  - Fournaise
  - Forge
  - Manufacture

foundry-founding:
  - Un jour, sur un marché humain, on rendit mal sa monnaie à ${founder}, qui le prit de travers. Dix ans plus tard, les nains avaient creusé une fonderie dont les pièces faisaient foi dans six royaumes.
  - ${capital founder} trouva sous une même colline la houille, le minerai et un bon tirage, et alluma un fourneau le soir même. Le clan bâtit tout autour, et le feu dura trois cents ans.
  - Chassés de leur montagne, les nains de ${founder} n’emportèrent qu’un pot de braises de la vieille forge. Ils creusèrent une fonderie autour et entreprirent de gagner le prix d’une armée.
  - Quatre rois rivaux, dont chacun se défiait de la monnaie des autres, convinrent de la faire frapper par les nains. ${capital founder} bâtit les ateliers sous terre, à égale distance de chaque trône.

foundry-fall:
  - story: Pour livrer au roi une statue colossale, les nains chargèrent le grand fourneau au triple de sa marque. Le fondeur protesta et fut renvoyé chez lui. Le fourneau creva la nuit de la coulée, et la fonte courut dans les ateliers plus vite que ne court un nain.
    traces:
      - name: ${room} au sol de fer
        text: Une peau de fer rouillé couvre le sol, ridée comme un ruisseau. Des têtes de marteau en dépassent, leur manche brûlé.
      - name: ${room} aux perles de fer
        text: Des gouttes de fer sont soudées aux murs et à la voûte, toutes projetées du même côté.
      - name: ${room} sous les scories
        text: Deux bottes ferrées, bien délacées, sont prises dans une langue de scories. Des traces d’orteils grimpent au mur.
      - name: ${room} ${room~lézardé|lézardée|lézardés|lézardées}
        built: true
        text: Un seul choc a fendu les murs de haut en bas et abattu des tas de pierres. Des éclats courbes de brique sont fichés dans le reste.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} à la digue
        text: Un muret de sacs de sable s’incurve sur le sol, à hauteur de genou. Une vague de fer figée le surplombe.
      - name: ${room} à l’écriteau
        text: "Une plaque d’étain dit : « Triple charge jusqu’à la coulée de la statue du roi. Plus aucune objection ne sera reçue. »"
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        text: Un calcul en runes naines compare le poids d’une fonte à l’épaisseur d’un fourneau. Il est souligné trois fois et signé « Je vous l’avais dit ».
      - name: ${room} aux pitons
        text: Des ceintures pendent à des pitons plantés sous la voûte. À côté, des encoches comptent quatre jours à attendre que le sol refroidisse.
      - name: ${room} au mur défoncé
        text: Un morceau de moule d’argile, grand comme un bouclier, est logé dans le mur. Il porte en creux une énorme oreille royale.
  - story: Les maîtres de la Monnaie se mirent à couper les pièces de plomb, un peu plus chaque année. Quand un apprenti le prouva, le clan ne put en supporter la honte. Les nains brisèrent leurs coins, se rasèrent la barbe et partirent de nuit sous d’autres noms.
    traces:
      - name: ${room} aux barbes coupées
        text: Des barbes tressées s’alignent au pied d’un mur, tranchées au menton. Chacune porte une étiquette restée blanche.
      - name: ${room} sans nom
        built: true
        text: Toutes les marques de tâcheron ont été burinées, laissant sur la pierre des centaines de petites cicatrices nettes.
      - name: ${room} aux disques de plomb
        text: Des disques gris, coupés en deux et datés, sont cloués en ligne. Le cœur de plomb s’épaissit d’année en année.
      - name: ${room} à l’inscription
        text: "Un exercice d’apprenti est gravé au mur : le poids d’une pièce, ce qu’il devrait être, et « Merci de vérifier mon calcul »."
      - name: ${room} aux visages voilés
        text: On a cloué de la toile à sac sur les visages d’ancêtres sculptés dans le mur, pour qu’ils ne voient pas.
      - name: ${room} aux coins brisés
        text: Des coins à monnaie gisent en morceaux, chacun rompu d’un seul coup. La masse est restée appuyée là.
      - name: ${room} aux murs griffonnés
        text: Des noms de villes humaines couvrent les murs, chacun avec une dette calculée au liard près. Une craie plus récente a noté çà et là « Remboursé ».
      - name: ${room} en disgrâce
        text: "Une balance pend à l’envers à un piton : chez les nains, c’est le signe du déshonneur."
        looks:
          - at: Balance
            text: Une goutte de plomb, peinte dans le ton, est soudée sous un plateau.
      - name: ${room} en bon ordre
        text: Tout a été laissé bien rangé, les tabliers pliés le long du mur. Sur chacun repose un anneau de clan en fer, aplati au marteau.
  - story: Les nains bâtirent un ouvrier de bronze capable de tout fabriquer et, pour gagner du temps, lui dirent de fabriquer des ouvriers. Nul n’avait prévu de mot pour l’arrêter. Sa descendance épuisa le minerai, puis les outils, puis les gonds, et ne s’arrêta que bien après la fuite des nains.
    traces:
      - name: ${room} ${room~dépouillé|dépouillée|dépouillés|dépouillées}
        built: true
        text: Clous, équerres et crochets ont tous quitté les murs, laissant des rangées de trous bien nets. Ne reste que l’intransportable.
      - name: ${room} aux empreintes
        text: Des milliers d’empreintes identiques, à trois orteils, marquent le sol en lignes parfaitement droites.
      - name: ${room} en désordre
        text: Ceintures, bottes et harnais gisent en tas. On en a découpé chaque boucle et chaque clou.
      - name: ${room} aux mots rayés
        text: "Des mots nains sont écrits à la craie et rayés l’un après l’autre : Arrête, Halte, Assez, Repos, Pitié."
      - name: ${room} aux bras épars
        text: Des bras mécaniques inachevés traînent partout. Les premiers sont de bronze corrodé, les suivants de cuillères, les derniers d’ardoise et de ficelle.
      - name: ${room} aux numéros
        text: Des numéros de série sont poinçonnés le long du mur, sans un défaut. Ils partent de 2 et vont jusqu’à plusieurs milliers.
      - name: ${room} aux rouages tordus
        text: "Massues de pierre et boucliers de bois gisent parmi des rouages faussés. Un ordre est peint : « Pas de métal sur vous. Ils ne veulent que le métal. »"
      - name: ${room} en fête
        text: "Une banderole passée proclame : « Bienvenue, l’Infatigable ! Fini le travail de nuit ! » On en a découpé les œillets."
      - name: ${room} au tic-tac
        built: true
        text: Une main articulée, verdie par l’âge, est coincée dans une fente. Chaque minute, elle se tend faiblement vers le métal le plus proche.

foundry-approach:
  - Neuf cheminées carrées, sculptées de visages barbus, sortent d’un sommet pelé. Sous leur vent, rien ne pousse sur un quart de lieue.
  - La vallée est pavée de scories bleues et vertes qui tintent sous le pied. Des rails rouillés la franchissent sur des arches trop basses pour un cavalier.
  - Une pièce de ${60 ft} de large, au profil de ${founder}, est sculptée à flanc de montagne. La rouille en coule en longues traînées.
  - Un ruisseau couleur de renard sort des collines et longe la carcasse d’une roue à aubes. Sur sa rive, les bornes donnent la distance à un doigt près.

foundry-levels:
  - Les Halles aux marteaux
  - Le Quartier des monnayeurs
  - Les Salles de fonte
  - Les Galeries des compagnons
  - Les Caves de l’essai
  - Les Allées de mâchefer
  - Les Salles de l’équipe de nuit
  - Le Quartier des modeleurs

foundry-hook:
  - Une forgeronne naine ne passera maîtresse que lorsqu’un clou de sa main sera planté dans ${the room}, et elle boite trop pour y aller. Elle réparera gratis armes et armures des porteurs pendant un an.
  - La Monnaie royale soupçonne qu’on travaille de nouveau dans la vieille fonderie. Son garde offre 60 po pour une description sous serment de ${the room} et un peu de sa suie.
  - Un héritier de ${founder} veut qu’on sonne dans les règles la fin de la dernière journée, de trois coups de marteau, dans ${the room}. Il offre un jeu de crampons et l’amitié du clan.
  - Deux guildes plaident sur la vraie longueur de la coudée naine, qui servit, on le sait, à bâtir ${the room}. Le tribunal en paiera 50 po la mesure exacte.

foundry-caves:
  - name: Crassier
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}, {kind: cart, at: corner}]
    text: Des tas de scories vitreuses, veinées de vert et de violet, s’étalent sur le roc. À l’écart, un wagonnet gît sur le dos.
    looks:
      - at: Scories
        text: Elles cassent en éclats coupants comme des rasoirs. Un sac répandu arrête tout ce qui va pieds nus.
  - name: Sablière
    furniture: [{kind: pit, at: centre}]
    text: On a tiré d’une fosse centrale un fin sable rouge de moulage. Des cribles de toutes mailles pendent alentour.
    looks:
      - at: Sable
        text: Serré autour d’une clé ou d’un sceau, il en garde la forme exacte tant qu’on ne le secoue pas.
  - name: Bassin de trempe
    furniture: [{kind: pool, at: centre}]
    text: Un bassin naturel est ourlé de calamine noire. De longues pinces traînent autour, et des encoches comptent les secondes.
    looks:
      - at: Bassin
        text: Des lames fêlées tapissent le fond, frappées d’une marque d’apprenti et de la rune « Recommence ».
  - name: Houillère
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Une veine noire fait le tour du roc, creusée aussi loin que porte le bras d’un nain couché. La houille abattue gît en tas.
    looks:
      - at: Houille
        text: Elle chauffe fort et fume à peine. Un bloc s’est fendu sur une fougère parfaite.
  - name: Première forge
    size: [small, medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}]
    text: Une pierre plate servait ici d’enclume, devant un trou à feu, côté ${head}. Une chaîne tient les visiteurs à distance respectueuse.
    looks:
      - at: Enclume
        text: Le premier clou forgé par ${founder} y est fixé. Il est tordu.
  - name: Champ d’épreuve
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Des rochers épars sont entaillés et fendus par l’essai des haches neuves. Un numéro de lot est peint près de chaque coup.
    looks:
      - at: Rochers
        text: "L’un est tranché net en deux. Son numéro est entouré, avec cette note : « Comment ? »"
  - name: Écurie des poneys
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: cart, at: corner}]
    text: Les longes ont étranglé les stalagmites, dont chacune porte un nom de poney. Une petite berline attend à l’écart.
    looks:
      - at: Berline
        text: Elle roule encore et porte ${400 lb}. Un casque de poney en cuir rembourré gît au fond.
  - name: Grotte du tirage
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: Une roue à ailettes est calée dans une fissure sifflante, côté ${head}. Des lanières de chiffon claquent tout autour.
    looks:
      - at: Roue
        text: Elle tourne au souffle de la montagne. Son cadran marque Beau ou Tempête, et ne se trompe pas sur le temps du dehors.

foundry-rooms:
  - name: Pont-bascule
    size: [medium, large]
    place: entrance
    furniture: [{kind: dais, at: centre}, {kind: cart, at: walls}]
    text: Au centre, un plateau de fer est relié à un cadran haut comme un nain. Des berlines attendent le long des murs.
    looks:
      - at: Plateau
        text: Il pèse toujours juste. On y passait les ouvriers à l’entrée comme à la sortie.
  - name: Vestibule des jetons
    size: [small]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: Des jetons d’étain numérotés pendent à un râtelier du mur ${head}, partagé en Entrés et Sortis. Un sifflet à vapeur le surmonte.
    looks:
      - at: Sifflet
        text: Il se dévisse, et de bons poumons le font entendre dans tout le niveau.
  - name: Salle des peignes
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Des bancs bordent les murs, sous des peignes fins pendus à des chaînes. Nul ne rentrait chez soi sans qu’on lui ôtât la limaille de la barbe.
    looks:
      - at: Peignes
        text: L’un est aimanté, et attire une clé ou une épingle à une main de distance.
  - name: Salle des étalons
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Les vraies mesures de longueur sont incrustées dans des piliers carrés. Au mur ${head}, une statue de ${founder} tend un fil à plomb.
    looks:
      - at: Piliers
        text: Les mesures des rois humains figurent dessous pour comparaison, chacune avec une brève grossièreté.
  - name: Comptoir de change
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Au mur ${head}, un comptoir est quadrillé pour le calcul. Une plaque d’ardoise noire est sertie à un bout.
    looks:
      - at: Ardoise
        text: Les pièces qu’on y frotte laissent une trace. Un tableau distingue, à la couleur, le bon métal du faux.
  - name: Parloir des grands
    size: [medium]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: table, at: centre}]
    text: Des bancs faits au jugé pour les clients humains bordent les murs, à hauteur de poitrine. Au centre, des échantillons de clous sont collés sur une table.
    looks:
      - at: Table
        text: "Un aide-mémoire pour le personnel donne : « C’est le prix », « C’est toujours le prix » et « Au revoir »."
  - name: Halle de coulée
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: pit, at: centre}]
    text: Des piliers noirs de suie flanquent une fosse de coulée. Des rigoles s’en écartent dans le sable, comme des gorets autour d’une truie.
    looks:
      - at: Fosse
        text: Une chaîne de palan pend au-dessus, longue de ${40 ft} et bonne pour le poids d’un cheval.
  - name: Soufflerie
    size: [medium, large]
    furniture: [{kind: wheel, at: head}]
    text: Au mur ${head}, une roue à marcher actionne un soufflet de cuir, pendu au plafond comme une baleine endormie.
    looks:
      - at: Roue
        text: Deux marcheurs en tirent une bourrasque qui chasse fumée ou gaz en un round.
  - name: Salle de frappe
    size: [medium, large]
    furniture: [{kind: anvil, at: rows}]
    text: De petites enclumes s’alignent en rangs, chacune creusée pour un coin à monnaie. Un tambour suspendu donnait la cadence.
    looks:
      - at: Enclumes
        text: Chacune a sa note, pour que le contremaître entende qui lambinait.
  - name: Cellule du graveur
    size: [small]
    furniture: [{kind: table, at: head}]
    text: De minuscules burins sont rangés sur un établi, au mur ${head}, sous des croquis d’un même profil royal tracé à l’envers.
    looks:
      - at: Croquis
        text: Tous sont revenus du palais avec la mention « Moins de menton ».
      - at: Établi
        text: Une perle de verre sur sa tige grossit assez pour montrer le mécanisme d’une serrure.
  - name: Bureau des essais
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: Un trébuchet très fin est rivé à une table de pierre. Des coupelles de cendre d’os entourent un petit four, au mur ${head}.
    looks:
      - at: Trébuchet
        text: Il penche pour un cil, et tremble dès qu’un être lourd marche à moins de ${60 ft}.
  - name: Magasin des modèles
    size: [medium, large]
    furniture: [{kind: shelf, at: walls}]
    text: "Des étagères portent, en bois rouge, le modèle de tout ce qu’on a coulé ici : rouages, haches, cloches, clés, et un dentier."
    looks:
      - at: Modèles
        text: Les armes font illusion dans la pénombre, ne pèsent presque rien et flottent.
  - name: Laminoir
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Au centre, une roue à rayons entraîne deux rouleaux de fer. Un gant aplati est cloué à côté, pour l’exemple.
    looks:
      - at: Rouleaux
        text: Ils tournent encore, et rendraient un casque mince comme une feuille.
  - name: Tréfilerie
    size: [medium]
    furniture: [{kind: bench, at: centre}, {kind: rack, at: walls}]
    text: Un long banc d’étirage aboutit à une plaque percée de trous toujours plus petits. Des bobines rouillées pendent aux râteliers des murs.
    looks:
      - at: Bobines
        text: L’une, graissée, fournit ${100 ft} d’un fil presque invisible à hauteur de cheville.
  - name: Atelier des creusets
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}, {kind: wheel, at: centre}]
    text: Un tour de potier se dresse parmi des étagères de creusets gris, de la taille d’un œuf à celle d’un seau.
    looks:
      - at: Creusets
        text: Un creuset sain transporte sans danger des braises, de l’acide ou de la vase.
  - name: Salle de décapage
    size: [small, medium]
    furniture: [{kind: cauldron, at: walls}]
    text: Le long des murs, des cuves doublées de plomb, où trempaient les flans, se hérissent de cristaux bleus. L’air a un goût de vinaigre.
    looks:
      - at: Cuves
        text: L’une garde une chopine de lie acide, qui dégrippe en un tour toute serrure ou tout gond rouillé.
  - name: Marteau-pilon
    size: [medium, large]
    furniture: [{kind: anvil, at: centre}, {kind: wheel, at: head}]
    text: Un bloc de fer pend entre ses guides au-dessus d’une énorme enclume. Sa chaîne rejoint un treuil, au mur ${head}. Le sol est semé de coques de noix.
    looks:
      - at: Treuil
        text: Il lâche le bloc assez fort pour crever un coffre, ou assez doucement pour casser une noix.
  - name: Taverne des équipes
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: barrels, at: head}]
    text: Des tables basses, roussies par les gantelets, font face aux fûts du mur ${head}. Chaque chope est enchaînée à sa place.
    looks:
      - at: Fûts
        text: Un avis accorde aux équipes des fourneaux douze chopes par poste, par mesure de sécurité.
  - name: Dortoir chaud
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des couchettes de pierre s’alignent sur le conduit qui les chauffait. Chacune porte trois noms, un par équipe.
    looks:
      - at: Couchettes
        text: Deux occupants qui ne se sont jamais vus s’y sont fait la cour en mots gravés. Le dernier est « Oui ».
  - name: Salle des brûlés
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    text: Des lits d’ardoise bordent les murs, avec pots d’onguent et lanières à mordre. Un tableau compte les jours depuis le dernier accident.
    looks:
      - at: Tableau
        text: Il n’a de place que pour un chiffre.
      - at: Pots
        text: L’un contient encore trois doses d’un baume qui ôte la douleur d’une brûlure.
  - name: Vestiaire
    size: [small]
    furniture: [{kind: rack, at: walls}]
    text: Des tabliers de cuir roussi pendent aux râteliers, avec de grands gants et de longs étuis de mailles qui gardaient les barbes du feu.
    looks:
      - at: Gants
        text: Une paire est intacte et permet de tenir un fer rouge pendant un round.
  - name: Atelier des apprentis
    size: [medium]
    furniture: [{kind: anvil, at: scattered}]
    text: De petites enclumes éparses sont cabossées partout sauf au milieu. Des milliers de clous sont plantés dans le plâtre, par ordre de mérite.
    looks:
      - at: Clous
        text: Les douze meilleurs s’arrachent sans peine et sont assez forts pour servir de pitons.
  - name: Fonderie de cloches
    size: [large]
    furniture: [{kind: pit, at: centre}, {kind: pillar, at: rows}]
    text: Entre des rangs de piliers, une cloche pend sur la fosse où elle fut coulée. Des repères d’accord sont tracés sur sa lèvre.
    looks:
      - at: Cloche
        text: Elle n’a jamais été finie. Sa note est si aigre qu’à moins de ${30 ft}, on en reste sans voix pendant un round.
  - name: Atelier d’affûtage
    size: [small, medium]
    furniture: [{kind: wheel, at: walls}]
    text: Des meules à pédale bordent les murs, de la plus rude à une autre lisse comme du savon. Derrière chacune, les étincelles ont gravé un éventail.
    looks:
      - at: Meules
        text: Dix minutes sur la plus fine rendent son fil à toute lame ébréchée ou rouillée.
  - name: Salle des balayures
    size: [small]
    furniture: [{kind: hearth, at: head}]
    text: Dans le foyer du mur ${head}, on brûlait tabliers, balais et planchers pour en tirer la poussière de métal. Des pattes de lièvre pendent à côté.
    looks:
      - at: Foyer
        text: Un formulaire cloué au-dessus demande à brûler la literie d’un collègue défunt. Il est visé « Accordé ».
  - name: Bureau des comptes
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: Un boulier aux billes grosses comme des pommes est encastré dans le pupitre. Des bottes de bâtons de taille emplissent les étagères.
    looks:
      - at: Bâtons
        text: L’un atteste un prêt à une maison qui règne encore. Il n’a pas été remboursé.
  - name: Allée des chaînes
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: anvil, at: centre}]
    text: Des chaînes de tous calibres sont tendues à l’épreuve entre des rangs de piliers. Au centre, une enclume croule sous les maillons rompus.
    looks:
      - at: Chaînes
        text: "La plus fine, grosse comme un lacet, mesure ${20 ft}. Son étiquette dit : « A tenu un ogre »."
  - name: Grand fourneau
    size: [large]
    place: deep
    furniture: [{kind: hearth, at: head}, {kind: pillar, at: rows}]
    text: Des piliers vitrifiés mènent au fourneau du mur ${head}, bâti en visage de nain. Les scories figées lui font une barbe.
    looks:
      - at: Fourneau
        text: Il a un nom, Grand-Mère, et les joues couvertes de vœux d’anniversaire.
  - name: Chambre du jugement
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}, {kind: bench, at: walls}]
    text: Les bancs d’un jury entourent une table de fer où l’on éprouvait une pièce de chaque lot. Dessus, des cisailles et un billot large comme le poignet.
    looks:
      - at: Billot
        text: Il attend la main du maître de la Monnaie, si la pièce échoue. On l’a huilé avec soin.
  - name: Enclumes des ancêtres
    size: [large]
    place: deep
    furniture: [{kind: anvil, at: rows}, {kind: statue, at: head}]
    text: Des rangs d’enclumes servent de tombes, un marteau couché sur chacune. La statue du premier forgeron veille au mur ${head}.
    looks:
      - at: Enclumes
        text: Qu’on en frappe une, et celles de sa parenté bourdonnent. L’une reste sans réponse.
  - name: Tombeau de fonte
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    text: Le tombeau de ${founder} est un seul bloc de fer, coulé sur place. On a laissé la couture du moule, par humilité.
    looks:
      - at: Tombeau
        text: Son poids y est poinçonné, brut et net.
  - name: Sanctuaire des braises
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: head}]
    text: Un pot à feu en argile repose sur un autel, au mur ${head}. Tous les fourneaux y ont pris leur première flamme.
    looks:
      - at: Pot à feu
        text: La cendre est encore tiède. Une fois par jour, l’amadou qu’on y enfouit prend en une minute.
  - name: Galerie des maîtres
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: "Des étagères de pierre exposent les chefs-d’œuvre des nouveaux maîtres, tous en fer : une plume, une toile d’araignée, un pain entamé."
    looks:
      - at: Étagères
        text: Un œuf de fer s’ouvre sur un œuf plus petit, onze fois de suite. Personne n’a jamais su le refermer.
  - name: Caveau des coins
    size: [small, medium]
    place: deep
    furniture: [{kind: cage, at: centre}]
    text: Au centre, une cage de fer renferme les coins des rois morts, annulés d’une croix profonde. Elle a trois serrures, très espacées.
    looks:
      - at: Coins
        text: L’un n’est pas annulé, et montre un enfant couronné qu’aucune chronique ne connaît.
  - name: Recoin du rogneur
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    text: "Au mur ${head}, un tout petit établi est capitonné de feutre. Dessus : des cisailles, une lime et un sac de cuir où secouer les pièces."
    looks:
      - at: Établi
        text: Des comptes, dessous, montrent que quarante ans de vol ont rapporté un peu moins d’un mois de gages.
  - name: Atelier honteux
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: Des centaines de canards sculptés, superbes, encombrent les étagères. Des copeaux couvrent la table où un nain travaillait le bois en cachette.
    looks:
      - at: Canards
        text: "L’un cache un billet : « Si je meurs, brûlez-les avant que Père les voie. » Tous flottent."
  - name: Loge de l’alliage
    size: [small, medium]
    place: hidden
    furniture: [{kind: circle, at: centre}, {kind: brazier, at: walls}]
    text: Des braseros froids entourent un cercle de sept pierres différentes, serties dans le sol. Des cagoules de cuir attendent une initiation.
    looks:
      - at: Cercle
        text: Le grand secret de la guilde est gravé autour, en spirale. Il se résume à « Ajouter un peu d’os ».
  - name: Atelier de faussaire
    size: [small, medium]
    place: hidden
    furniture: [{kind: anvil, at: centre}, {kind: crates, at: corner}]
    text: Une enclume de monnayeur repose sur une épaisse natte. À l’écart, des caisses marquées « Fers à cheval » regorgent de flans de plomb sans valeur.
    looks:
      - at: Enclume
        text: Son coin porte la tête d’un roi voisin. Le graveur nain n’a pu s’empêcher de faire mieux que l’original.
