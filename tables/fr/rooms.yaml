common-rooms:
  - name: Poste de garde
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    tone: wry
    text: Une table, tailladée par ennui, fait face à un râtelier de lances fixé au mur ${head}.
    looks:
      - {at: Table, text: "Des mots de passe sont gravés sur le bord, tous rayés sauf « Navet »."}
      - {at: Râtelier, text: "Il reste une lance, un miroir à barbe noué sous le fer."}
    also:
      - text: Des ronds de gobelet se chevauchent sur une table tournée vers l’entrée. Derrière, un râtelier occupe le mur ${head}.
        looks:
          - {at: Râtelier, text: "Il reste une lance, munie d’un miroir pour voir aux angles."}
      - tone: grim
        text: La table des gardes est couchée en rempart, dos au jour. Au mur ${head}, le râtelier est nu.
        adds: unique
        looks:
          - {at: Table, text: "Des fers de lance y sont brisés, du côté où se tenaient les gardes."}
  - name: Loge du portier
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    tone: wry
    text: Un banc à haut dossier s’adosse au mur ${head}. Une clochette et un gros registre sont enchaînés à l’accoudoir.
    looks:
      - {at: Registre, text: "Il a deux colonnes, « Entrés » et « Sortis » ; la première est de loin la plus longue."}
      - {at: Clochette, text: Une chaussette enveloppe le battant et glisse si l’on n’y prend garde.}
    also:
      - looks:
          - {at: Registre et clochette, text: Le dernier groupe inscrit comptait cinq personnes et une mule. Sonner attire un monstre errant sur 1 sur 6.}
      - tone: grim
        text: Un registre est ouvert sur le banc du portier, au mur ${head}. L’encre brille.
        adds: unique
        looks:
          - {at: Registre, text: La dernière ligne donne l’effectif du groupe et la date du jour. Rien sous « Sortie ».}
  - name: Décrottoir
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    rules-out: wet
    text: Des bancs bas longent les murs, séparés par des racloirs de fer. Des bottes dépareillées traînent dessous.
    looks:
      - {at: Bottes, text: "Un tour de fouille fournit une bonne paire, cloutée et fort bruyante."}
    also:
      - tone: grim
        text: Des bottes sont rangées par paires sous les bancs, lacées jusqu’en haut.
        adds: unique
        looks:
          - {at: Bottes, text: Nul n’aurait pu en sortir le pied sans les délacer. Une paire est d’enfant.}
  - name: Halle de chargement
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: centre}, {kind: crates, at: walls}]
    tone: wry
    text: Un chariot oblige à un détour, hayon baissé. Le long des murs attendent des caisses marquées à la craie.
    looks:
      - {at: Chariot, text: "Seul le frein le retient ; poussé à deux, il roule bien."}
      - {at: Caisses, text: "Des ardoises dans la paille, livrées par erreur et marquées « Retour »."}
    also:
      - looks:
          - {at: Chariot, text: "Seul le frein le retient. À deux, chargé des ardoises des caisses, il fait bélier ou barricade."}
  - name: Salle d’attente
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    rules-out: wet
    tone: wry
    text: Deux rangs de bancs durs font face, côté ${head}, au pupitre d’un commis, où pendent des jetons de bois numérotés.
    looks:
      - {at: Jetons, text: "Le prochain est le 412 ; à côté, une ardoise annonce : « On appelle le 9 »."}
      - {at: Bancs, text: Quelqu’un a taillé au canif un jeu d’échecs presque complet et l’a aligné dessous.}
    also:
      - looks:
          - {at: Jetons, text: "Il y en a soixante, bons à jalonner un trajet."}
      - tone: grim
        text: Manteaux et baluchons gardent les places sur deux rangs de bancs. Côté ${head}, le volet du commis est baissé.
        adds: unique
        looks:
          - {at: Baluchons, text: Chacun contient un jour de vivres. On leur avait dit que ce ne serait pas long.}
  - name: Cachette
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}, {kind: barrels, at: corner}]
    tone: wry
    text: Un lit de camp est fait contre le mur ${head}. Des tonnelets d’eau s’empilent.
    looks:
      - {at: Lit de camp, text: Un manteau de colporteur et une fausse barbe attendent sous la couverture.}
      - {at: Tonnelets, text: "Ils sont gradués en jours, et l’on a bu jusqu’au dix-neuvième."}
    also:
      - looks:
          - {at: Tonnelets, text: "Gradués en jours, ils ont été bus jusqu’au dix-neuvième. Il reste trois jours d’eau."}
      - tone: grim
        text: On a dormi sous le lit de camp, côté ${head}, et non dedans. Des tonnelets le masquent.
        adds: unique
        looks:
          - {at: Lit, text: "Sur les lattes, au crayon : « Il connaît ma voix, maintenant. Il s’en sert. »"}
  - name: Poste d’écoute
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    tone: wry
    text: Des tuyaux de plomb terminés par des cornets de cuir sortent du mur ${head}, au-dessus d’un pupitre.
    looks:
      - {at: Tuyaux, text: "La plupart sont bouchés, mais l’un apporte de très loin des bruits de pas et de gouttes."}
      - {at: Pupitre, text: "Un carnet consigne des années de récriminations, surtout contre la cuisine."}
    also:
      - looks:
          - {at: Tuyaux, text: "Un seul est libre. Un tour d’écoute révèle si la salle voisine est occupée, et par combien."}
      - tone: grim
        text: Des tuyaux de plomb sortent du mur ${head}, sur un pupitre. Tous ont été écrasés au marteau, sauf un.
        adds: unique
        looks:
          - {at: Tuyau, text: "On y entend un souffle lent, qui s’arrête quand on retient le sien. Il finit dans le roc plein."}
  - name: Alambic clandestin
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: corner}]
    tone: wry
    text: Une chaudière à couvercle trône au centre, prolongée d’un serpentin. À l’écart s’empilent des tonnelets étiquetés « Vinaigre ».
    looks:
      - {at: Tonnelets, text: "L’un contient ${1d4+1} chopines d’alcool de navet, qui brûle aussi bien que l’huile de lampe."}
    also:
      - text: Un serpentin de cuivre relie une chaudière à des tonnelets ; les vapeurs piquent les yeux.
        looks:
          - {at: Tonnelets, text: "L’un contient ${1d4+1} pintes d’eau-de-vie, qui brûle comme de l’huile. Une tasse donne −1 pour toucher pendant une heure."}
  - name: Repaire des conjurés
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}]
    rules-out: wet
    tone: wry
    text: Des cagoules noires sont disposées autour d’une table, avec une poignée de pailles au milieu.
    looks:
      - {at: Pailles, text: "Toutes sont courtes : le premier à tirer était sûr de perdre."}
      - {at: Cagoules, text: Une lingère consciencieuse a cousu dans chacune le nom de son propriétaire.}
    also:
      - looks:
          - {at: Pailles, text: "Toutes sont courtes : le premier à tirer devait perdre."}
  - name: Latrines
    size: [small]
    furniture: [{kind: bench, at: head}]
    tone: wry
    text: Un banc percé de trous ronds court le long du mur ${head}. Au-dessus pend une éponge au bout d’un bâton.
    looks:
      - {at: Banc, text: "La planche se soulève ; longue de ${8 ft}, elle est aussi forte que son odeur."}
    also:
      - looks:
          - {at: Banc, text: "La planche se soulève, et franchirait ${8 ft}. Le conduit est trop étroit pour qu’on y entre."}
      - tone: grim
        text: Côté ${head}, chaque trou du banc a été condamné par des planches, et lesté de pierres.
        adds: unique
        looks:
          - {at: Planches, text: "Les clous ont été à demi repoussés par en dessous. Le conduit est vide, à présent."}
  - name: Garde-manger
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    rules-out: wet
    text: Des étagères d’ardoise portent des pots coiffés de toile. Un os de jambon tourne au bout d’une ficelle.
    looks:
      - {at: Pots, text: "La plupart n’abritent qu’un duvet gris, mais l’un est plein d’un miel encore bon."}
    also:
      - tone: grim
        text: Les étagères ont été léchées. Le papier qui les garnissait a disparu, la colle aussi.
        adds: unique
        looks:
          - {at: Étagères, text: "Une liste de rations finit par les bottes, puis les chandelles, puis quatre initiales."}
  - name: Salle du puits
    size: [small, medium]
    furniture: [{kind: well, at: centre}]
    text: Au centre s’ouvre un puits à haute margelle, au treuil garni de corde goudronnée.
    looks:
      - {at: Puits, text: "L’eau est bonne, à ${1d4x10 ft} de fond, mais le seau en perd la moitié en remontant."}
      - {at: Corde, text: "Les premiers tours sont pourris ; dessous, une longueur de ${30 ft} peut porter un grimpeur."}
    also:
      - tone: grim
        text: La corde du puits est tendue, et tourne un peu, dans un sens puis dans l’autre.
        adds: unique
        looks:
          - {at: Corde, text: "Il faut être deux pour la remonter. Le seau est plein d’habits mouillés, pliés avec soin."}
  - name: Lampisterie
    adds: dry-floor
    size: [small]
    furniture: [{kind: shelf, at: walls}, {kind: barrels, at: corner}]
    rules-out: wet
    text: Des étagères de lampes d’argile couvrent les murs, tous les becs tournés du même côté. Des barils d’huile s’empilent.
    looks:
      - {at: Barils, text: "En les égouttant avec patience, on remplit ${1d3+1} flasques d’huile."}
      - {at: Lampes, text: "Chacune a son numéro, et une ardoise indique celles qu’on n’a jamais rendues."}
    also:
      - tone: grim
        text: Toutes les lampes des étagères ont été allumées ensemble, et ont brûlé jusqu’au bout. Les barils sont défoncés.
        adds: [unique, dry-floor]
        looks:
          - {at: Lampes, text: On les avait placées pour ne laisser aucune ombre. Un coin a été oublié.}
  - name: Placard à balais
    size: [small]
    furniture: [{kind: rack, at: head}]
    rules-out: wet
    text: Balais, serpillières et une longue tête-de-loup pendent à un râtelier du mur ${head}, au-dessus de seaux emboîtés.
    looks:
      - {at: Tête-de-loup, text: "Son manche de frêne mesure ${10 ft} et s’ôte d’un tour de main."}
  - name: Lingerie
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    rules-out: wet
    adds: dry
    text: Des draps pliés garnissent les claies le long des murs, entre des bouquets de lavande friable.
    looks:
      - {at: Draps, text: "Ceux du milieu des piles sont sains ; noués, ils donnent ${20 ft} de corde par tour."}
    also:
      - tone: grim
        text: Sur les claies, les draps ont été cousus en longs sacs, et triés par taille.
        adds: [dry, unique]
        looks:
          - {at: Sacs, text: "Tous sont neufs, et marqués d’un nom. On s’y était pris bien à l’avance."}
  - name: Réserve de charbon
    size: [small]
    furniture: [{kind: crates, at: walls}]
    rules-out: wet
    adds: dry
    text: Des bacs de charbon de bois bordent les murs. Tout ce qui est à leur portée est couvert de traces de doigts.
    looks:
      - {at: Bacs, text: "L’un cache une pelle, et de quoi se chauffer ${1d4+1} nuits sans fumée."}
  - name: Geôle
    size: [small]
    furniture: [{kind: cage, at: head}]
    text: Une cage en lames de fer est boulonnée au mur ${head}. Un gobelet d’étain y est attaché, à l’extérieur.
    looks:
      - {at: Cage, text: "Une lame a été limée, et la coupure masquée à la mie de pain."}
    also:
      - tone: grim
        text: Une cage est boulonnée au mur ${head}. Le cadenas est à l’intérieur.
        adds: unique
        looks:
          - {at: Cage, text: "Toujours fermée. Deux lames ont été écartées du dehors, de la largeur d’une main."}
  - name: Bureau de l’intendant
    size: [small]
    furniture: [{kind: desk, at: centre}, {kind: shelf, at: head}]
    rules-out: wet
    tone: wry
    text: Un bureau hérissé de reçus embrochés fait face à un casier fixé au mur ${head}.
    looks:
      - {at: Reçus, text: "Lus dans l’ordre, ils révèlent qu’on a volé un fromage par semaine pendant onze ans."}
      - {at: Casier, text: "Une case contient de la cire à cacheter, de la ficelle et ${1d6+1} parchemins vierges."}
    also:
      - looks:
          - {at: Casier, text: "On y trouve de la cire, de la ficelle et ${1d6+1} feuilles vierges. Les reçus font état de cent bouches la dernière année."}
  - name: Oratoire des cierges
    size: [small]
    furniture: [{kind: altar, at: head}]
    tone: wry
    text: Côté ${head}, un petit autel disparaît sous les coulures de cire. Au-dessus pendent des rubans noués sur des billets.
    looks:
      - {at: Rubans, text: "Les billets demandent un heureux retour, les pieds au chaud et, pour l’un, un autre mari."}
    also:
      - looks:
          - {at: Rubans, text: "Les billets demandent un bon retour. On peut dégager ${1d4+1} cierges de la cire."}
      - tone: grim
        text: Des centaines de billets sont épinglés sur un petit autel, côté ${head}. L’image est tournée vers le mur.
        adds: unique
        looks:
          - {at: Billets, text: "Les premiers prient pour que les disparus reviennent. Les derniers, pour qu’ils cessent."}
  - name: Chambre de malade
    size: [small, medium]
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: Un lit muni d’une poulie et d’une sangle s’appuie au mur ${head}. Une table porte une cuvette et des attelles.
    looks:
      - {at: Table, text: "Son tiroir contient ${1d4+1} bandages propres et une lanière marquée de dents."}
    also:
      - tone: grim
        text: On a ajouté des sangles au lit, côté ${head}, puis d’autres encore. Sur la table, une cuillère aplatie à coups de dents.
        adds: unique
        looks:
          - {at: Sangles, text: Toutes sont bouclées. Les notes se poursuivent neuf jours après le mot « Décès ».}
  - name: Saloir
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: barrels, at: corner}]
    text: Une table de pierre à rigoles est blanche de saumure. Des baquets s’empilent.
    looks:
      - {at: Baquets, text: "L’un contient ${10 lb} de gros sel, pris en bloc autour d’une pelle de bois."}
    also:
      - tone: grim
        text: La table à saler a été rallongée de planches. Dans la pile, un baquet a son couvercle ficelé.
        adds: unique
        looks:
          - {at: Baquet, text: "Rien que du sel, creusé par la forme d’un corps replié."}
  - name: Fumoir
    size: [small]
    furniture: [{kind: hearth, at: centre}]
    tone: wry
    text: Des crochets s’étagent au-dessus d’un foyer bas. Un goudron brun qui sent le hareng vernit les murs.
    looks:
      - {at: Crochets, text: "Le plus haut porte encore une anguille, raide comme un gourdin et à peu près mangeable."}
    also:
      - text: Le goudron a verni les murs de brun ; des crochets s’étagent sur un foyer bas.
        looks:
          - {at: Crochets, text: "On en décroche ${2d4}, dont chacun porterait un homme."}
  - name: Chandellerie
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: head}]
    rules-out: wet
    text: Une cuve de suif figé attire d’abord l’œil. Des chandelles inachevées pendent par paires à un râtelier du mur ${head}.
    looks:
      - {at: Chandelles, text: "Il y en a ${2d6+2}, minces comme des plumes ; chacune brûle deux tours."}
  - name: Échoppe du barbier
    size: [small]
    furniture: [{kind: throne, at: centre}]
    tone: wry
    text: Un haut fauteuil à appui-tête est rivé au centre. Un cuir à rasoir pend à un bras, un bocal à l’autre.
    looks:
      - {at: Bocal, text: "Il est plein de dents arrachées, dont plusieurs bien trop longues pour un humain."}
      - {at: Fauteuil, text: Un levier le renverse si brusquement qu’il faut se cramponner.}
    also:
      - looks:
          - {at: Fauteuil, text: Un levier le met à plat. Le rasoir du bocal coupe encore.}
      - tone: grim
        text: Autour d’un fauteuil rivé, on enfonce dans des cheveux blancs.
        adds: unique
        looks:
          - {at: Cheveux, text: "Blancs à la racine, bruns, noirs ou roux à la pointe. Tous ont tourné la même semaine."}
  - name: Cordonnerie
    size: [small]
    furniture: [{kind: bench, at: head}]
    rules-out: wet
    text: Côté ${head}, des pieds de bois étiquetés pendent par paires au-dessus d’un établi, parmi les rognures de cuir.
    looks:
      - {at: Établi, text: "Des alênes, du fil poissé et assez de feutre pour assourdir ${1d3+1} paires de bottes."}
    also:
      - tone: grim
        text: Côté ${head}, douze paires de formes pendent sur l’établi, toutes au même nom.
        adds: unique
        looks:
          - {at: Formes, text: "Datées de mois en mois. Chaque paire est plus longue que la précédente, et ressemble moins à des pieds."}
  - name: Salle de l’horloge
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    tone: wry
    text: Contre le mur ${head} se dresse une roue dentée plus haute qu’un homme, mue par une chaîne de godets.
    looks:
      - {at: Roue, text: "Libérée de la cuillère qui la coince, elle repart et frappe un gong toutes les heures."}
    also:
      - looks:
          - {at: Roue, text: "Cliquet levé, elle repart et frappe un gong au bout d’une heure : le temps d’être ailleurs."}
  - name: Fromagerie
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    tone: wry
    text: Des fromages gros comme des meules garnissent les étagères des murs. L’odeur est à couper au couteau.
    looks:
      - {at: Fromages, text: "La plupart ne sont que croûte, mais l’un (${20 lb}) est à point."}
    also:
      - text: Des meules de fromage sont rangées sur les étagères, le millésime gravé dans la croûte.
        looks:
          - {at: Fromages, text: "La plupart sont creux, mais l’un (${20 lb}) nourrirait le groupe deux jours."}
  - name: Salle de jeu
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    tone: wry
    text: Devant la cheminée de faïence du mur ${head}, quatre mains sont distribuées sur une table, faces cachées.
    looks:
      - {at: Table, text: Chacune des quatre mains contient la même reine de coupe.}
    also:
      - looks:
          - {at: Cartes, text: Leur dos est piqué à l’épingle. Qui apprend les marques gagne deux parties sur trois.}
      - tone: grim
        text: Quatre chaises sont tombées à la renverse autour d’une table, près de la cheminée du mur ${head}. Cinq mains sont distribuées.
        adds: unique
        looks:
          - {at: Cartes, text: La cinquième a été ramassée et triée. Elle est humide.}
  - name: Glacière
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    adds: cold
    rules-out: hot
    text: De la paille mouillée couvre une fosse ronde. Des pinces de fer pendent au-dessus, à une chaîne.
    looks:
      - {at: Fosse, text: "Une glace grise subsiste à ${5 ft} de fond, un brochet entier pris dedans."}
    also:
      - tone: grim
        text: La paille a été repoussée d’une fosse ronde, pleine de glace grise.
        adds: [cold, unique]
        looks:
          - {at: Glace, text: "Elle garde le moule d’un corps couché, et le boyau par où il est sorti."}
  - name: Remise à outils
    size: [small]
    furniture: [{kind: rack, at: walls}]
    tone: wry
    text: Sur les râteliers des murs est peinte la silhouette de chaque outil qui devrait y pendre. Bien peu y sont.
    looks:
      - {at: Râteliers, text: Restent un pied-de-biche et un maillet. Une silhouette ne correspond à aucun outil connu.}
    also:
      - looks:
          - {at: Râteliers, text: Il reste un pied-de-biche et un maillet. Les absents servaient tous à creuser.}
  - name: Citerne
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: pillar, at: walls}]
    tone: wry
    text: Un bassin d’eau claire occupe le centre. Des piliers entartrés bordent les murs.
    looks:
      - {at: Bassin, text: "Il a ${8 ft} de fond et son eau est potable : une carpe blanche est là pour le prouver."}
      - {at: Piliers, text: "Les niveaux de l’eau sont gravés sur l’un d’eux, avec l’année et un mot sur la pluie."}
    also:
      - looks:
          - {at: Bassin, text: "Profond de ${8 ft}, et potable. Des échelons descendent dans un angle."}
      - tone: grim
        text: Des mains mouillées ont gravi les piliers, autour d’un bassin très clair. Aucune trace ne redescend.
        adds: unique
        looks:
          - {at: Bassin, text: "Profond de ${8 ft}, et potable. Les traces sèchent en un tour, et sont fraîches à la visite suivante."}
  - name: Entrepôt
    size: [medium, large]
    furniture: [{kind: crates, at: walls}, {kind: barrels, at: corner}]
    rules-out: wet
    tone: wry
    text: Des caisses marquées au pochoir s’entassent le long des murs. Un tableau de comptes surmonte une pyramide de tonneaux.
    looks:
      - {at: Caisses, text: "Un tour passé à les forcer livre de la toile, des chevilles et ${2d4} pointes de fer."}
      - {at: Tableau, text: "Il compte un tonneau de plus qu’il n’y en a, avec un point d’interrogation rageur."}
    also:
      - looks:
          - {at: Caisses, text: "Un tour d’efforts livre de la toile, des chevilles et ${2d4} pitons. Les tonneaux contenaient de la farine."}
      - tone: grim
        text: Caisses et tonneaux ont été montés en maisonnette, sans porte.
        adds: unique
        looks:
          - {at: Caisses, text: "On les a empilées de l’intérieur. Il y a là une couverture, et un judas poli par l’usage."}
  - name: Cuisines
    size: [medium, large]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    tone: wry
    text: Une broche barre l’âtre du mur ${head}. Devant, la table à découper est creusée par l’usage.
    looks:
      - {at: Âtre, text: "Un pot de graisse d’oie dort dans les cendres : de quoi faire taire un gond ou glisser une marche."}
      - {at: Table, text: "Une recette gravée sur le bord commence ainsi : « S’assurer d’abord que c’est mort »."}
    also:
      - looks:
          - {at: Âtre, text: "Un pot de graisse d’oie, dans la cendre, suffit à huiler un gond ou à savonner une marche."}
      - tone: grim
        text: Il ne reste pas un couteau au billot de la table. L’âtre du mur ${head} a été muré, et mal.
        adds: unique
        looks:
          - {at: Âtre, text: Les briques viennent seules. La suie du conduit a été raclée par quelque chose qui descendait.}
  - name: Réfectoire
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: cauldron, at: head}]
    rules-out: wet
    tone: wry
    text: Deux rangs de tables à tréteaux mènent à un chaudron de gruau, côté ${head}. Une écuelle est retournée à chaque place.
    looks:
      - {at: Écuelles, text: Chacune porte un sobriquet marqué au fer. Celle de « La Veine » est fendue en deux.}
      - {at: Chaudron, text: La louche tient debout dans une chose qui a pris comme du mortier.}
    also:
      - looks:
          - {at: Écuelles, text: Chacune porte un nom au fer. Les six dernières ont été grattées pour de nouveaux venus.}
      - tone: grim
        text: Un repas a séché dans les écuelles, sur deux rangs de tables. Chaque cuillère pointe vers le chaudron, côté ${head}.
        adds: unique
        looks:
          - {at: Chaudron, text: "Son couvercle est ligaturé. Il ne contient que des alliances de plomb, une par convive."}
  - name: Dortoir
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    tone: wry
    text: Des lits étroits s’alignent sur deux rangs, chacun avec sa patère, son pique-cierge et sa couverture grise.
    looks:
      - {at: Lits, text: "Dans l’un, un traversin et un navet font semblant de dormir."}
    also:
      - looks:
          - {at: Lits, text: "${1d4+2} couvertures sont saines. Une paillasse cache une lettre jamais envoyée."}
      - tone: grim
        text: Une corde court de lit en lit sur les deux rangs, avec une boucle pour chaque poignet.
        adds: unique
        looks:
          - {at: Corde, text: "Elle devait les empêcher de marcher la nuit. Les boucles ont été dénouées, non rompues."}
  - name: Salle des piliers
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    rules-out: wet
    tone: wry
    text: Deux rangs de piliers trapus, polis par les épaules, mènent à une tribune côté ${head}.
    looks:
      - {at: Tribune, text: Un murmure lâché en son centre s’entend nettement dans toute la salle.}
      - {at: Piliers, text: "Des lambeaux d’affiches y interdisent les sifflets, les paris et les chèvres."}
    also:
      - looks:
          - {at: Tribune, text: "Un murmure y porte dans toute la salle, et inversement."}
      - tone: grim
        text: Sur les deux rangs, chaque pilier est griffé à la même hauteur, du côté opposé à la tribune, qui est côté ${head}.
        adds: unique
        looks:
          - {at: Griffures, text: "Des gens se sont cachés là, un par pilier, et se sont cramponnés."}
  - name: Buanderie
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: walls}]
    rules-out: wet
    text: Une lessiveuse barre le passage, un battoir en travers. Des chemises raidies pendent aux séchoirs des murs.
    looks:
      - {at: Lessiveuse, text: "Un pain de savon jaune et ${2d6} boutons d’os gisent au fond."}
      - {at: Chemises, text: "Toutes de même coupe, elles passeraient de loin pour une livrée."}
    also:
      - tone: grim
        text: Sur les séchoirs, les chemises ont été lavées jusqu’à la trame. La lessiveuse en est restée rose.
        adds: [unique, dry-floor]
        looks:
          - {at: Chemises, text: "Toutes sont reprisées au même endroit, entre les épaules."}
  - name: Fournil
    size: [medium, large]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    tone: wry
    text: Un four bombé saille du mur ${head}, face à une table à pétrir où des miches noires refroidissent encore.
    looks:
      - {at: Miches, text: "Elles sont dures comme des pavés, et l’une renferme une petite lime."}
      - {at: Four, text: Deux personnes couchées s’y cacheraient. La longue pelle est restée dedans.}
    also:
      - looks:
          - {at: Four, text: "Deux personnes s’y cacheraient couchées ; la pelle vaut une perche de ${10 ft}."}
  - name: Forge
    size: [medium, large]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}]
    text: Sur son billot d’orme, une enclume fait face au foyer du mur ${head}, où pend un grand soufflet flasque.
    looks:
      - {at: Enclume, text: "Une penture inachevée y repose, près du marteau et des tenailles."}
      - {at: Foyer, text: "Le soufflet rapiécé, il chauffe assez pour réparer une armure en une heure."}
    also:
      - tone: grim
        text: Des bouts de chaîne couvrent l’enclume, de plus en plus gros. La forge du mur ${head} a rongé ses propres briques.
        adds: unique
        looks:
          - {at: Chaînes, text: Toutes ont été rompues par traction. La plus lourde est inachevée.}
  - name: Brasserie
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: walls}]
    rules-out: wet
    tone: wry
    text: Une cuve assez grande pour s’y baigner oblige à un détour. Des fûts portent une, deux ou trois croix à la craie.
    looks:
      - {at: Fûts, text: "Les petites bières ont tourné au vinaigre, mais la trois-croix n’a fait que gagner."}
    also:
      - looks:
          - {at: Fûts, text: "Presque tout a tourné. La bière à trois croix est bonne : un broc vaut +1 à un jet de réaction."}
  - name: Menuiserie
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    rules-out: wet
    text: Un établi serre un pied de chaise dans son étau. Des planches sèchent sur un râtelier du mur ${head}.
    looks:
      - {at: Planches, text: "Il y en a ${1d4+2} de saines, longues de ${10 ft}, et un sac de clous."}
    also:
      - tone: grim
        text: "L’établi est réglé pour une seule pièce, qui emplit le râtelier du mur ${head} : de courts couvercles à six côtés."
        adds: unique
        looks:
          - {at: Couvercles, text: Il y en a quarante. Les derniers sont percés pour des boulons.}
  - name: Grenier
    size: [medium, large]
    furniture: [{kind: crates, at: rows}]
    rules-out: wet
    adds: [dry, dry-floor]
    tone: wry
    text: Des coffres à grain, juchés sur des pieds en champignon, forment deux rangs. De la balle colle aux couvercles.
    looks:
      - {at: Coffres, text: "L’un est truqué pour tromper l’inspecteur : un doigt d’orge, et rien dessous."}
    also:
      - looks:
          - {at: Coffres, text: "L’un garde assez d’orge saine pour ${2d4} jours de bouillie. Chacun des autres cacherait quelqu’un."}
  - name: Salle d’exercice
    size: [medium, large]
    furniture: [{kind: dummy, at: rows}, {kind: rack, at: head}]
    rules-out: wet
    tone: wry
    text: Des bretteurs de bois à pivot, fort entaillés, forment deux rangs. Des armes d’exercice garnissent un râtelier au mur ${head}.
    looks:
      - {at: Bretteurs, text: "Frappés au bouclier, ils pivotent et ripostent d’un coup de sac de sable."}
      - {at: Râtelier, text: "Les épées, de bois lesté de plomb, peuvent servir de gourdins."}
    also:
      - tone: grim
        text: Deux rangs de mannequins ont été refaits, les bras plus longs, sans tête. Le râtelier du mur ${head} ne porte que des haches.
        adds: unique
        looks:
          - {at: Mannequins, text: Un point est peint au bas de chaque dos. Presque aucun coup ne l’a atteint.}
      - looks:
          - {at: Râtelier, text: Les épées de bois plombé valent des gourdins. Un mannequin en cape attirerait une flèche ou deux.}
  - name: Étuves
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    tone: wry
    text: Un bassin carrelé se creuse. Des bancs à lattes et une rangée de sabots longent les murs.
    looks:
      - {at: Bassin, text: "Qui tire la chaîne obtient un râle, une toux, puis un flot d’eau tiède et rouillée."}
    also:
      - looks:
          - {at: Bassin, text: "Une chaîne y amène une eau rouillée, qui l’emplit en un tour et s’entend à côté."}
      - tone: grim
        text: Serviettes et habits attendent sur les bancs, gris de poussière. L’eau du bassin est noire, à ras bord.
        adds: unique
        looks:
          - {at: Bassin, text: "On y a pied, et il ne contient rien. Neuf tenues n’ont jamais été remises."}
  - name: Salle de la pompe
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: well, at: centre}]
    text: Côté ${head}, une roue à marcher entraîne une chaîne de seaux qui plonge dans un puisard rond.
    looks:
      - {at: Roue, text: "Un marcheur monte un tonneau d’eau par tour, dans un grincement à faire mal aux dents."}
  - name: Moulin
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}, {kind: crates, at: corner}]
    rules-out: wet
    adds: dry
    text: Une meule repose, sa barre polie par les mains. Une huche se dresse à l’écart.
    looks:
      - {at: Huche, text: "Elle contient ${5 lb} de farine moisie, assez fine pour révéler des pas ou un courant d’air."}
    also:
      - tone: grim
        text: La piste autour de la meule est creusée jusqu’au genou. La huche est close.
        adds: [dry, unique]
        looks:
          - {at: Barre, text: "Elle porte des fers. On n’a rien moulu depuis des années : les meules se sont polies l’une l’autre."}
  - name: Cave à vin
    size: [medium, large]
    furniture: [{kind: rack, at: rows}]
    rules-out: wet
    tone: wry
    text: Des casiers à bouteilles forment deux rangs, un taste-vin pendu au bout de chacun.
    looks:
      - {at: Casiers, text: "Les ${2d6} bouteilles restantes ont été bues, remplies d’eau et rebouchées avec soin."}
    also:
      - looks:
          - {at: Casiers, text: "Il reste ${2d6} bouteilles, toutes aigres. Une bonne poussée renverse un casier."}
  - name: Écurie des mules
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: cart, at: corner}]
    rules-out: wet
    tone: wry
    text: Des râteliers à foin bordent les murs, chacun sous un nom. Un tombereau est basculé.
    looks:
      - {at: Râteliers, text: "On lit Duchesse, Patience et ainsi de suite, puis un « Gare-à-toi »."}
      - {at: Tombereau, text: Dessous gisent un bât et des chaussons de cuir pour assourdir les sabots.}
    also:
      - looks:
          - {at: Tombereau, text: Il cache un bât et un jeu de chaussons de cuir pour sabots.}
      - tone: grim
        text: Des licous distendus pendent aux râteliers. Des sabots ont fracassé un bout du tombereau.
        adds: unique
        looks:
          - {at: Licous, text: Les bêtes ont toutes tiré du même côté. Aucun animal ne veut rester ici.}
  - name: Armurerie
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: wheel, at: corner}]
    text: Des râteliers d’armes numérotés en rouge couvrent les murs. Une meule à pédale se dresse à l’écart.
    looks:
      - {at: Râteliers, text: "Il ne reste qu’une hallebarde tordue et ${2d6} flèches à réempenner."}
      - {at: Meule, text: "Elle affûte une lame en un tour, dans une gerbe d’étincelles."}
  - name: Archives
    size: [medium, large]
    furniture: [{kind: shelf, at: walls}, {kind: table, at: centre}]
    rules-out: wet
    adds: dry
    tone: wry
    text: "Des liasses aux rubans fanés bourrent les étagères des murs. Une table de tri porte deux corbeilles : « Urgent » et « Sans suite »."
    looks:
      - {at: Corbeilles, text: "La seconde contient neuf lettres, de plus en plus brèves, au sujet de bruits dans la roche."}
    also:
      - text: Des liasses aux rubans fanés bourrent les étagères, et débordent sur une table de tri.
        looks:
          - {at: Liasses, text: Une heure de lecture livre une facture qui mentionne la porte secrète la plus proche.}
      - tone: grim
        text: Un même nom a été découpé dans chaque papier des étagères. Les languettes s’entassent sur la table.
        adds: [dry, unique]
        looks:
          - {at: Languettes, text: Toutes sont blanches. L’archiviste a continué jusqu’à la dernière page.}
  - name: Corderie
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: rack, at: walls}]
    rules-out: wet
    adds: dry
    text: Côté ${head}, un rouet à crochets tient des torons à demi commis. Des écheveaux de chanvre pendent aux râteliers des murs.
    looks:
      - {at: Rouet, text: "À deux, on achève l’ouvrage en un tour : ${50 ft} de bonne corde."}
  - name: Poterie
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}, {kind: hearth, at: head}]
    tone: wry
    text: Un tour de potier fait face au four du mur ${head}, luté à l’argile.
    looks:
      - {at: Four, text: "Il renferme ${2d6} cruches bien cuites, toutes avec la même trogne revêche sous le bec."}
    also:
      - looks:
          - {at: Four, text: "Il renferme ${2d6} cruches bien cuites, avec leurs bouchons."}
  - name: Débarras
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: crates, at: scattered}, {kind: statue, at: corner}]
    rules-out: wet
    tone: wry
    text: Des malles sont restées là où on les a lâchées. Une statue de plâtre porte une cage à oiseau et plusieurs capes.
    looks:
      - {at: Malles, text: "Des rideaux, une harpe sans cordes et l’arrière-train d’un cheval de carnaval."}
    also:
      - text: Des malles sont restées où on les a lâchées, autour d’une statue de plâtre sous sa housse.
        looks:
          - {at: Malles, text: "Des rideaux, ${30 ft} de cordon et une harpe sans cordes."}
      - tone: grim
        text: Parmi les malles, une forme se dresse sous un drap. Le tissu est humide à l’endroit de la bouche.
        adds: [unique, dry-floor]
        looks:
          - {at: Forme, text: "Du plâtre, bien sec. Remis en place, le drap est de nouveau humide au bout d’un tour."}
  - name: Champignonnière
    size: [medium, large]
    furniture: [{kind: fungus, at: rows}]
    tone: wry
    text: Deux rangs de couches à champignons débordent depuis longtemps de leurs planches. Une étiquette de bois penche dans chacune.
    looks:
      - {at: Champignons, text: "Ceux marqués « Table » donnent ${1d6+1} repas ; ceux marqués « Belle-famille », un jour de coliques."}
    also:
      - looks:
          - {at: Champignons, text: "Les bruns font ${1d6+1} repas. Les blancs, marqués d’une croix, donnent un jour de crampes."}
      - tone: grim
        text: Les champignons poussent dru sur deux rangs de couches, chacune de la longueur d’un homme.
        adds: unique
        looks:
          - {at: Étiquettes, text: Elles portent des noms et des dates. La récolte est saine.}
  - name: Cour de la fontaine
    size: [medium, large]
    furniture: [{kind: fountain, at: centre}, {kind: bench, at: walls}]
    tone: wry
    text: Des bancs de pierre regardent une fontaine où un garçon sculpté lutte avec une oie. L’oie l’emporte.
    looks:
      - {at: Fontaine, text: Elle coule claire dès qu’on ôte du bec un bouchon d’algues.}
    also:
      - text: Des bancs de pierre regardent une fontaine en forme de héron, verdie du bec aux pattes.
        looks:
          - {at: Fontaine, text: "Une fois le bec débouché, l’eau coule claire et potable."}
  - name: Caveau
    size: [medium, large]
    furniture: [{kind: tomb, at: rows}]
    rules-out: wet
    tone: wry
    text: De simples cercueils de pierre forment deux rangs. Sur chaque couvercle est sculpté un outil du défunt.
    looks:
      - {at: Cercueils, text: "Celui qui porte un crochet de serrurier est vide, et fut ouvert de l’intérieur."}
    also:
      - looks:
          - {at: Cercueils, text: "Un maçon, un cuisinier, une sage-femme… Chacun garde des os, et l’outil, rouillé."}
      - tone: grim
        text: Sur deux rangs, un fil relie chaque cercueil à une clochette. Tous les battants sont emmaillotés.
        adds: unique
        looks:
          - {at: Clochettes, text: "Les chiffons sont usés jusqu’à la corde. Libérées, elles se taisent jusqu’au départ du groupe."}
  - name: Chenil
    size: [medium, large]
    furniture: [{kind: cage, at: walls}]
    rules-out: wet
    text: Des box à barreaux bordent les murs, chacun avec sa gamelle mâchée. Les laisses pendent toutes au même clou.
    looks:
      - {at: Laisses, text: "Un sifflet d’os s’y mêle, trop aigu pour l’oreille humaine."}
    also:
      - tone: grim
        text: Les box sont trop hauts pour des chiens, et il y a des cuillères dans les gamelles.
        adds: unique
        looks:
          - {at: Box, text: "Au fond de l’un, on a compté les jours, puis recopié un nom, de moins en moins bien."}
  - name: Salle de classe
    size: [medium]
    furniture: [{kind: bench, at: rows}, {kind: table, at: head}]
    rules-out: wet
    tone: wry
    text: Deux rangs de petits bancs font face, côté ${head}, au pupitre du maître, où une férule brisée gît sur une ardoise.
    looks:
      - {at: Pupitre, text: "Il contient les objets confisqués : un lance-pierre, de la craie et ${3d6} billes de terre."}
    also:
      - tone: grim
        text: Des ardoises reposent sur deux rangs de petits bancs, face au pupitre, côté ${head}. Chaque enfant a dessiné la même haute silhouette.
        adds: unique
        looks:
          - {at: Ardoises, text: "Le sujet, sur celle du maître : « Qui vient la nuit »."}
      - looks:
          - {at: Pupitre, text: "Il contient de la craie, ${3d6} billes d’argile et un abécédaire de l’écriture des bâtisseurs."}
  - name: Salle de pesée
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: crates, at: walls}]
    rules-out: wet
    text: Une balance à fléau coiffe un comptoir de pierre. Des caisses de poids de fer longent les murs.
    looks:
      - {at: Poids, text: "Il y en a deux jeux, pareils à l’œil : un lourd pour acheter, un léger pour vendre."}
  - name: Jeu de quilles
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: barrels, at: corner}]
    rules-out: wet
    tone: wry
    text: Neuf quilles attendent devant les bancs vides qui bordent les murs. Une pile de tonnelets sert à marquer les points.
    looks:
      - {at: Quilles, text: "Celle du milieu est clouée, et la boule (${10 lb}) tire fort à gauche."}
    also:
      - looks:
          - {at: Boule, text: "Elle pèse ${10 lb} ; lancée devant soi, elle déclenche un fil tendu."}

room-condition:
  - name: ${room} ${room~inondé|inondée|inondés|inondées}
    flooded: true
    text: Une eau noire monte aux genoux, d’un mur à l’autre.
    looks:
      - {at: Eau, text: "On n’y avance pas sans bruit, et à mi-vitesse."}
  - name: ${room} ${room~noyé|noyée|noyés|noyées}
    flooded: true
    needs: stony
    text: Une eau froide et claire arrive à la poitrine.
    looks:
      - {at: Eau, text: Ce qu’on ne porte pas sur la tête est trempé ; les petits nagent ou se font porter.}
  - name: ${room} ${room~détrempé|détrempée|détrempés|détrempées}
    flooded: true
    text: Sur l’eau, qui monte aux chevilles, une peau de poussière garde chaque ride.
    looks:
      - {at: Poussière, text: "Un sillage dit si l’on a traversé aujourd’hui, et dans quel sens."}
  - name: ${room} ${room~bourbeux|bourbeuse|bourbeux|bourbeuses}
    flooded: true
    text: Une eau brune, à mi-mollet, lâche des bulles qui sentent l’œuf.
    looks:
      - {at: Bulles, text: "Près d’une flamme, elles crèvent en un éclair bleu sans danger."}
  - name: ${room} ${room~croupissant|croupissante|croupissants|croupissantes}
    flooded: true
    text: Une écume verte couvre une main d’eau dormante.
    looks:
      - {at: Eau, text: "Une gorgée : sauvegarde contre le poison, ou un jour de crampes."}
  - name: ${room} ${room~suintant|suintante|suintants|suintantes}
    flooded: true
    text: De l’eau gicle d’un joint, et s’étale jusqu’aux chevilles.
    looks:
      - {at: Joint, text: Une cale et un chiffon l’aveuglent ; le sol sèche en un jour.}
  - name: ${room} ${room~inondé|inondée|inondés|inondées}
    flooded: true
    tone: grim
    text: Une eau sombre bat les mollets. De longs cheveux y flottent, en quantité.
    looks:
      - {at: Cheveux, text: "Ils prennent racine entre les dalles, et s’enroulent mollement aux chevilles."}
  - name: ${room} ${room~trempé|trempée|trempés|trempées}
    flooded: true
    tone: wry
    text: On a de l’eau aux chevilles, et un balai-serpillière y flotte.
    looks:
      - {at: Balai, text: "Quelqu’un avait commencé. Le manche mesure ${5 ft}."}
  - name: ${room} ${room~croulant|croulante|croulants|croulantes}
    furniture: [{kind: rubble, at: scattered}]
    text: Des pans de plafond gisent en tas, et le gravier crépite encore.
    looks:
      - {at: Plafond, text: "Une explosion en fait tomber davantage : 1d4 dégâts à chacun."}
  - name: ${room} ${room~éventré|éventrée|éventrés|éventrées}
    furniture: [{kind: rubble, at: corner}]
    text: Un pan de mur a cédé, laissant un talus de pierres.
    looks:
      - {at: Pierres, text: "De bonne taille pour lancer, caler ou monter une barricade basse."}
  - name: ${room} ${room~écorché|écorchée|écorchés|écorchées}
    furniture: [{kind: rubble, at: walls}]
    text: Les plus belles pierres de parement ont été emportées, les gravats laissés sur place.
    looks:
      - {at: Brèches, text: Elles font une échelle jusqu’au plafond.}
  - name: ${room} ${room~bosselé|bosselée|bosselés|bosselées}
    furniture: [{kind: rubble, at: scattered}]
    text: Le sol s’est soulevé en crêtes, parmi des dalles brisées.
    looks:
      - {at: Crêtes, text: Impossible d’y charger.}
  - name: ${room} ${room~moisi|moisie|moisis|moisies}
    furniture: [{kind: fungus, at: walls}]
    rules-out: cold
    text: Des polypores coriaces escaladent les murs.
    looks:
      - {at: Polypores, text: "Leur chair, effilochée et séchée, fait un excellent amadou."}
  - name: ${room} ${room~envahi|envahie|envahis|envahies}
    furniture: [{kind: fungus, at: scattered}]
    rules-out: [cold, dry]
    text: Des champignons hauts comme le genou ont forcé les dalles.
    looks:
      - {at: Champignons, text: "Amers, mais inoffensifs. Froissés, ils bleuissent et trahissent un passage."}
  - name: ${room} ${room~luisant|luisante|luisants|luisantes}
    furniture: [{kind: fungus, at: corner}]
    text: Un amas de champignons donne assez de lumière verte pour voir les visages.
    looks:
      - {at: Champignons, text: "Un morceau détaché luit encore ${1d4+1} heures."}
  - name: ${room} ${room~empoussiéré|empoussiérée|empoussiérés|empoussiérées}
    furniture: [{kind: web, at: walls}]
    rules-out: fire
    text: Des toiles grises pendent en nappes, lourdes de poussière.
    looks:
      - {at: Toiles, text: "Une flamme les balaie en un round, dans un éclair et une pluie de dépouilles."}
  - name: ${room} ${room~voilé|voilée|voilés|voilées}
    furniture: [{kind: web, at: scattered}]
    rules-out: fire
    text: De vieilles toiles pendent en cordes jusqu’à hauteur de visage.
    looks:
      - {at: Toiles, text: Elles collent à l’invisible comme au visible.}
  - name: ${room} aux ossements
    furniture: [{kind: bones, at: scattered}]
    text: Des os gisent par tas, tous fendus pour la moelle.
    looks:
      - {at: Os, text: "Des chèvres et des poneys. Ils craquent sous le pied, et ôtent toute surprise."}
  - name: ${room} ${room~assiégé|assiégée|assiégés|assiégées}
    furniture: [{kind: bones, at: corner}]
    adds: corpse
    rules-out: corpse
    text: Des tronçons de flèches cernent un squelette, assis derrière un reste de bouclier.
    looks:
      - {at: Bouclier, text: "Au dos, un compte de jours s’arrête à ${2d6+3}."}
  - name: ${room} ${room~noirci|noircie|noircis|noircies}
    adds: burnt
    rules-out: [cold, alive]
    text: La fumée a noirci le haut des murs.
    looks:
      - {at: Suie, text: "Sur les visages et l’acier, elle donne +1 à la surprise dans le noir, pour une heure."}
  - name: ${room} ${room~givré|givrée|givrés|givrées}
    adds: cold
    rules-out: [hot, wet, water, fire]
    text: Le givre ouate les murs, et l’haleine fume.
    looks:
      - {at: Givre, text: Il vient d’une fente qui souffle le froid. Le métal laissé ici colle à la peau.}
  - name: ${room} ${room~ruisselant|ruisselante|ruisselants|ruisselantes}
    rules-out: [dry, fire]
    text: Une pluie lente tombe du plafond, et fait crachoter les torches.
    looks:
      - {at: Gouttes, text: "Potables. En un tour, un casque s’emplit et une corde d’arc se détend."}
  - name: ${room} ${room~martelé|martelée|martelés|martelées}
    text: Des coups de marteau font le tour des murs, à une main d’écart.
    looks:
      - {at: Coups, text: "On a sondé les murs, puis renoncé avant la fin."}
  - name: ${room} ${room~chaulé|chaulée|chaulés|chaulées}
    text: Un mur a reçu une épaisse couche de chaux.
    looks:
      - {at: Chaux, text: "Dessous, les maçons ont noté leurs noms et les gages qu’on leur doit."}
  - name: ${room} aux racines
    needs: entrance
    text: Des racines pâles ont percé le plafond, et pendent jusqu’aux épaules.
    looks:
      - {at: Racines, text: "Tressées, elles font ${20 ft} de corde, bonne pour un jour."}
  - name: ${room} ${room~envasé|envasée|envasés|envasées}
    rules-out: dry
    text: Une crue ancienne a laissé une boue craquelée, et un trait brun à hauteur de genou.
    looks:
      - {at: Boue, text: "Elle casse sous le moindre pas : nul ne traverse sans laisser de piste."}
  - name: ${room} ${room~étouffant|étouffante|étouffants|étouffantes}
    adds: hot
    rules-out: cold
    text: Un mur rayonne de chaleur ; sous l’armure, on ruisselle vite.
    looks:
      - {at: Mur, text: Une source chaude passe derrière. Un équipement trempé sèche ici en un tour.}
  - name: ${room} ${room~brumeux|brumeuse|brumeux|brumeuses}
    rules-out: [dry, wind]
    text: Une vapeur blanche baigne les chevilles, et s’enroule derrière qui bouge.
    looks:
      - {at: Vapeur, text: "Inoffensive, mais il faut un tour pour retrouver ce qu’on lâche."}
  - name: ${room} ${room~affaissé|affaissée|affaissés|affaissées}
    rules-out: [water, wet]
    text: Toute la pièce s’est tassée de biais.
    looks:
      - {at: Pente, text: L’huile ou les billes qu’on y répand filent au mur opposé à l’entrée.}
  - name: ${room} ${room~entartré|entartrée|entartrés|entartrées}
    rules-out: dry
    text: Le calcaire a nappé un mur d’une croûte blanche et bosselée.
    looks:
      - {at: Croûte, text: "Elle saute sous un pommeau. Dessous, la peinture est comme neuve."}
  - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
    tone: wry
    text: Des dessins grossiers couvrent de rouge tout ce qu’un petit bras peut atteindre.
    looks:
      - {at: Dessins, text: "Ils montrent l’habitant le plus considérable du niveau, et sont ressemblants."}
  - name: ${room} ${room~étayé|étayée|étayés|étayées}
    text: Des barres de fer, toutes un peu tordues, soutiennent une longue fissure.
    looks:
      - {at: Barres, text: "On peut en prendre une pour levier. À la deuxième, des pierres tombent : 1d6 dégâts."}
  - name: ${room} ${room~balayé|balayée|balayés|balayées}
    tone: wry
    text: La moitié du sol, exactement, a été balayée, jusqu’à un trait tiré à la règle.
    looks:
      - {at: Trait, text: "Un billet y précise : « Ton côté »."}
  - name: ${room} ${room~lézardé|lézardée|lézardés|lézardées}
    text: Une lézarde large d’une main monte un mur et traverse le plafond.
    looks:
      - {at: Lézarde, text: "Elle tient bien les pitons, et cacherait une épée ou un parchemin."}
  - name: ${room} ${room~venté|ventée|ventés|ventées}
    adds: wind
    rules-out: wind
    text: L’air gémit par un soupirail crevé, et couche les flammes.
    looks:
      - {at: Soupirail, text: "Trop étroit pour passer. Une cape le bouche ; d’ici là, les chandelles s’éteignent."}
  - name: ${room} ${room~rouillé|rouillée|rouillés|rouillées}
    text: Des crampons de fer ont fait éclater la pierre, et la rayent d’orange.
    looks:
      - {at: Crampons, text: "On en dégage ${1d4+1}, qui valent des pitons."}
  - name: ${room} ${room~ensablé|ensablée|ensablés|ensablées}
    rules-out: [wet, water]
    adds: dry
    text: Du sable fin a coulé d’une fente de la voûte, et s’étale en langues.
    looks:
      - {at: Sable, text: Il étouffe les pas. Une poignée dans les yeux gâche une attaque.}
  - name: ${room} ${room~décrépi|décrépie|décrépis|décrépies}
    text: L’enduit pèle en copeaux, sur une couche rouge plus ancienne.
    looks:
      - {at: Enduit, text: "Sur le rouge, les maçons ont tracé le plan de cette salle et de la suivante."}
  - name: ${room} ${room~sapé|sapée|sapés|sapées}
    furniture: [{kind: rubble, at: corner}]
    text: On a commencé un boyau au pied d’un mur, et entassé les déblais à côté.
    looks:
      - {at: Boyau, text: "Il s’arrête à ${10 ft}, sur un pic brisé. Une personne s’y cacherait."}
  - name: ${room} ${room~barricadé|barricadée|barricadés|barricadées}
    furniture: [{kind: crates, at: corner}]
    text: Les restes d’une barricade de caisses ont été repoussés contre le mur.
    looks:
      - {at: Caisses, text: "Pleines de pierres, elles rebloqueraient une issue en un tour."}
  - name: ${room} ${room~salpêtré|salpêtrée|salpêtrés|salpêtrées}
    rules-out: wet
    text: Le salpêtre sort du mortier comme un pelage blanc.
    looks:
      - {at: Salpêtre, text: Une pincée fait flamber et crépiter une torche pendant un round.}
  - name: ${room} ${room~balafré|balafrée|balafrés|balafrées}
    text: Des coups d’épée ont ébréché la pierre tout autour de l’entrée.
    looks:
      - {at: Entailles, text: "Un seul défenseur a tenu là longtemps. La place reste bonne : +1 pour toucher."}
  - name: ${room} aux échos
    needs: medium or large
    text: Un défaut de la voûte répète trois fois chaque son.
    looks:
      - {at: Écho, text: "Un ordre ne se comprend plus au-delà de ${10 ft}, et quelques-uns passent pour une troupe."}
  - name: ${room} ${room~poissé|poissée|poissés|poissées}
    rules-out: fire
    text: De la poix a suinté des joints, et pend en fils noirs.
    looks:
      - {at: Poix, text: "De quoi faire ${1d4+1} torches, ou calfater une barque."}
  - name: ${room} ${room~inachevé|inachevée|inachevés|inachevées}
    furniture: [{kind: rubble, at: corner}]
    text: Un mur est resté de roc brut ; les blocs taillés attendent devant.
    looks:
      - {at: Blocs, text: "Un niveau de maçon et ${20 ft} de cordeau sont posés dessus."}
  - name: ${room} aux chandelles
    rules-out: wet
    text: Des chandelles, collées sur chaque rebord, ont coulé en rideaux.
    looks:
      - {at: Cire, text: "${2d4} bouts s’allument encore, pour un tour chacun."}
  - name: ${room} ${room~griffé|griffée|griffés|griffées}
    tone: grim
    text: Près de la sortie, le mur est labouré à hauteur d’homme à genoux.
    looks:
      - {at: Griffures, text: "Elles sont un peu à gauche de l’ouverture. Il faisait noir, et on ne l’a jamais trouvée."}
  - name: ${room} ${room~muré|murée|murés|murées}
    tone: grim
    adds: unique
    text: Dans un pan de briques plus neuves, haut comme un homme, il manque une brique.
    looks:
      - {at: Trou, text: "Une main desséchée repose juste derrière, serrant une cuillère usée jusqu’au manche."}
  - name: ${room} ${room~récuré|récurée|récurés|récurées}
    tone: grim
    rules-out: wet
    text: Un endroit du sol a été frotté jusqu’à creuser la pierre.
    looks:
      - {at: Creux, text: La tache y est toujours. Elle a un bras de trop.}
  - name: ${room} ${room~clouté|cloutée|cloutés|cloutées}
    tone: grim
    text: Des centaines de clous sont plantés dans les murs, chacun à travers une mèche.
    looks:
      - {at: Clous, text: Un charme pour tenir quelque chose endormi. Ceux du bas ont été arrachés.}
  - name: ${room} aux ombres
    tone: grim
    text: Cinq silhouettes claires se tiennent par la main, dans la suie d’un mur.
    looks:
      - {at: Silhouettes, text: "Une sixième, un peu à l’écart, marchait vers elles."}
  - name: ${room} ${room~murmurant|murmurante|murmurants|murmurantes}
    tone: grim
    adds: unique
    text: Un bruit sec vient de l’intérieur des murs, comme un dormeur qui se retourne dans la paille.
    looks:
      - {at: Murs, text: "Il cesse si l’on frappe, puis reprend plus près. Il n’y a derrière que du blocage."}
  - name: ${room} ${room~abandonné|abandonnée|abandonnés|abandonnées}
    furniture: [{kind: bones, at: corner}]
    tone: grim
    adds: corpse
    rules-out: corpse
    text: Un squelette se tient face à un angle, soutenu par son manteau raidi.
    looks:
      - {at: Squelette, text: "Il a les doigts enfoncés dans les oreilles, jusqu’à la deuxième phalange."}
  - name: ${room} ${room~aveuglé|aveuglée|aveuglés|aveuglées}
    tone: grim
    text: Des visages étaient peints en haut des murs. On leur a creusé les yeux.
    looks:
      - {at: Yeux, text: "Les trous sont plus profonds qu’un doigt, et tièdes."}
  - name: ${room} ${room~coché|cochée|cochés|cochées}
    tone: grim
    text: Une toise d’enfant est cochée sur un mur. Les marques continuent au plafond.
    looks:
      - {at: Marques, text: Toutes portent le même nom. Les dates couvrent onze semaines.}
  - name: ${room} ${room~bourdonnant|bourdonnante|bourdonnants|bourdonnantes}
    tone: grim
    rules-out: cold
    text: Les mouches couvrent un mur si densément qu’il semble respirer.
    looks:
      - {at: Mur, text: "Chassées, elles reprennent la même forme : quelqu’un debout, la tête penchée."}
  - name: ${room} ${room~condamné|condamnée|condamnés|condamnées}
    tone: wry
    text: Un avis déclare le plafond dangereux. On l’a cloué au plafond.
    looks:
      - {at: Avis, text: Il en retient un petit morceau.}
  - name: ${room} ${room~repeint|repeinte|repeints|repeintes}
    tone: wry
    text: Trois verts différents ont été essayés sur un mur.
    looks:
      - {at: Essais, text: "Dessous, à la craie : « Non », « Non » et « Lui demander »."}
