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
  - tone: wry
    text: Le Mauvais Denier du roi
  - Neuf cheminées froides
  - Scories et souverains
  - Quand les marteaux se turent
  - tone: grim
    text: Ce qui entra dans la fonte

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
  - tone: wry
    text: Un jour, sur un marché humain, on rendit mal sa monnaie à ${founder}, qui le prit de travers. Dix ans plus
      tard, les nains avaient creusé une fonderie dont les pièces faisaient foi dans six royaumes.
  - ${capital founder} trouva sous une même colline la houille, le minerai et un bon tirage, et alluma un fourneau le soir même. Le clan bâtit tout autour, et le feu dura trois cents ans.
  - Chassés de leur montagne, les nains de ${founder} n’emportèrent qu’un pot de braises de la vieille forge. Ils creusèrent une fonderie autour et entreprirent de gagner le prix d’une armée.
  - Quatre rois rivaux, dont chacun se défiait de la monnaie des autres, convinrent de la faire frapper par les nains. ${capital founder} bâtit les ateliers sous terre, à égale distance de chaque trône.
  - tone: grim
    text: ${capital founder} trouva sous la colline un feu qui brûlait déjà, sans bois ni fumée, et bâtit une fonderie
      dessus. La première règle des ateliers fut de ne jamais le veiller seul, et de ne pas lui répondre.

foundry-fall:
  - story: Pour livrer au roi une statue colossale, les nains chargèrent le grand fourneau au triple de sa marque. Le
      fondeur protesta et fut renvoyé chez lui. Le fourneau creva la nuit de la coulée, et la fonte courut dans les
      ateliers plus vite que ne court un nain.
    traces:
      - name: ${room} au sol de fer
        text: Une peau de fer rouillé couvre le sol, ridée comme un ruisseau. Des têtes de marteau en dépassent, leur
          manche brûlé.
      - name: ${room} aux perles de fer
        text: Des gouttes de fer sont soudées aux murs et à la voûte, toutes projetées du même côté.
      - name: ${room} sous les scories
        tone: wry
        text: Deux bottes ferrées, bien délacées, sont prises dans une langue de scories. Des traces d’orteils grimpent
          au mur.
      - name: ${room} ${room~lézardé|lézardée|lézardés|lézardées}
        built: true
        text: Un seul choc a fendu les murs de haut en bas et abattu des tas de pierres. Des éclats courbes de brique
          sont fichés dans le reste.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} à la digue
        text: Un muret de sacs de sable s’incurve sur le sol, à hauteur de genou. Une vague de fer figée le surplombe.
      - name: ${room} à l’écriteau
        tone: wry
        text: "Une plaque d’étain dit : « Triple charge jusqu’à la coulée de la statue du roi. Plus aucune objection ne
          sera reçue. »"
      - name: ${room} ${room~marqué|marquée|marqués|marquées} de craie
        tone: wry
        text: Un calcul en runes naines compare le poids d’une fonte à l’épaisseur d’un fourneau. Il est souligné trois
          fois et signé « Je vous l’avais dit ».
      - name: ${room} aux pitons
        text: Des ceintures pendent à des pitons plantés sous la voûte. À côté, des encoches comptent quatre jours à
          attendre que le sol refroidisse.
      - name: ${room} au mur défoncé
        tone: wry
        text: Un morceau de moule d’argile, grand comme un bouclier, est logé dans le mur. Il porte en creux une énorme
          oreille royale.
      - name: ${room} à la paroi vitrifiée
        text: Une paroi a fondu en verre vert, sauf le contour d’une poche de coulée et du bras qui la levait.
      - name: ${room} à la tranchée
        text: On a ouvert une rigole pour détourner la coulée. Elle est pleine de fonte à ras bord, et un pic y reste
          planté.
      - name: ${room} aux noms poinçonnés
        text: Des noms sont frappés dans une flaque de fer froid, chacun au plus près de l’endroit supposé.
  - story: Les maîtres de la Monnaie se mirent à couper les pièces de plomb, un peu plus chaque année. Quand un apprenti
      le prouva, le clan ne put en supporter la honte. Les nains brisèrent leurs coins, se rasèrent la barbe et
      partirent de nuit sous d’autres noms.
    traces:
      - name: ${room} aux barbes coupées
        text: Des barbes tressées s’alignent au pied d’un mur, tranchées au menton. Chacune porte une étiquette restée
          blanche.
      - name: ${room} sans nom
        built: true
        text: Toutes les marques de tâcheron ont été burinées, laissant sur la pierre des centaines de petites
          cicatrices nettes.
      - name: ${room} aux disques de plomb
        text: Des disques gris, coupés en deux et datés, sont cloués en ligne. Le cœur de plomb s’épaissit d’année en
          année.
      - name: ${room} à l’inscription
        tone: wry
        text: "Un exercice d’apprenti est gravé au mur : le poids d’une pièce, ce qu’il devrait être, et « Merci de
          vérifier mon calcul »."
      - name: ${room} aux visages voilés
        text: On a cloué de la toile à sac sur les visages d’ancêtres sculptés dans le mur, pour qu’ils ne voient pas.
      - name: ${room} aux coins brisés
        text: Des coins à monnaie gisent en morceaux, chacun rompu d’un seul coup. La masse est restée appuyée là.
      - name: ${room} aux murs griffonnés
        text: Des noms de villes humaines couvrent les murs, chacun avec une dette calculée au liard près. Une craie
          plus récente a noté çà et là « Remboursé ».
      - name: ${room} en disgrâce
        text: "Une balance pend à l’envers à un piton : chez les nains, c’est le signe du déshonneur."
        looks:
          - at: Balance
            text: Une goutte de plomb, peinte dans le ton, est soudée sous un plateau.
      - name: ${room} en bon ordre
        text: Tout a été laissé bien rangé, les tabliers pliés le long du mur. Sur chacun repose un anneau de clan en
          fer, aplati au marteau.
  - tone: wry
    story: Les nains bâtirent un ouvrier de bronze capable de tout fabriquer et, pour gagner du temps, lui dirent de
      fabriquer des ouvriers. Nul n’avait prévu de mot pour l’arrêter. Sa descendance épuisa le minerai, puis les
      outils, puis les gonds, et ne s’arrêta que bien après la fuite des nains.
    traces:
      - name: ${room} ${room~dépouillé|dépouillée|dépouillés|dépouillées}
        built: true
        text: Clous, équerres et crochets ont tous quitté les murs, laissant des rangées de trous bien nets. Ne reste
          que l’intransportable.
      - name: ${room} aux empreintes
        text: Des milliers d’empreintes identiques, à trois orteils, marquent le sol en lignes parfaitement droites.
      - name: ${room} en désordre
        text: Ceintures, bottes et harnais gisent en tas. On en a découpé chaque boucle et chaque clou.
      - name: ${room} aux mots rayés
        text: "Des mots nains sont écrits à la craie et rayés l’un après l’autre : Arrête, Halte, Assez, Repos, Pitié."
      - name: ${room} aux bras épars
        text: Des bras mécaniques inachevés traînent partout. Les premiers sont de bronze corrodé, les suivants de
          cuillères, les derniers d’ardoise et de ficelle.
      - name: ${room} aux numéros
        text: Des numéros de série sont poinçonnés le long du mur, sans un défaut. Ils partent de 2 et vont jusqu’à
          plusieurs milliers.
      - name: ${room} aux rouages tordus
        text: "Massues de pierre et boucliers de bois gisent parmi des rouages faussés. Un ordre est peint : « Pas de
          métal sur vous. Ils ne veulent que le métal. »"
      - name: ${room} en fête
        text: "Une banderole passée proclame : « Bienvenue, l’Infatigable ! Fini le travail de nuit ! » On en a découpé
          les œillets."
      - name: ${room} au tic-tac
        built: true
        text: Une main articulée, verdie par l’âge, est coincée dans une fente. Chaque minute, elle se tend faiblement
          vers le métal le plus proche.
  - tone: grim
    story: Un forgeron tomba dans la fonte, et l’acier de ce jour fut le meilleur que le clan eût jamais fait. Les
      maîtres conclurent à un accident, et de même pour le suivant. Quand les équipes refusèrent enfin de descendre, ils
      s’enfermèrent et nourrirent le fourneau neuf jours encore.
    traces:
      - name: ${room} sans garde-corps
        text: Un garde-corps déboulonné gît par terre, ses écrous proprement revissés.
      - name: ${room} aux décomptes
        text: Les coulées sont notées à la craie, par qualité. Près des meilleures figurent un matricule et un poids.
      - name: ${room} à la barre qui chante
        text: Une barre de bel acier gris rend une note ténue. Elle s’interrompt parfois, comme pour respirer.
      - name: ${room} aux bottes
        text: Des bottes de travail, étiquetées « À redistribuer », s’alignent par paires. Elles rapetissent le long du
          rang.
      - name: ${room} aux pailles
        text: Neuf longues pailles forment un rond. Une courte gît plus loin, entre deux sillons de talons.
      - name: ${room} à la consigne
        text: "On a écrit à la suie : ALLEZ PAR TROIS. Le trois est corrigé en cinq."
      - name: ${room} au lingot fleuri
        text: Des fleurs sèches et un dessin d’enfant sont attachés à un lingot.
      - name: ${room} aux tabliers
        text: "Des tabliers de maître sont pliés en pile, une date épinglée à chacun. Le dernier est jeté dessus : il ne
          restait personne pour le plier."

foundry-approach:
  - text: Neuf cheminées carrées, sculptées de visages barbus, sortent d’un sommet pelé. Sous leur vent, rien ne pousse sur un quart de lieue.
    adds: waste
  - text: La vallée est pavée de scories bleues et vertes qui tintent sous le pied. Des rails rouillés la franchissent sur des arches trop basses pour un cavalier.
    adds: waste
  - text: Une pièce de ${60 ft} de large, au profil de ${founder}, est sculptée à flanc de montagne. La rouille en coule en longues traînées.
    adds: crag
  - tone: wry
    text: Un ruisseau couleur de renard sort des collines et longe la carcasse d’une roue à aubes. Sur sa rive, les
      bornes donnent la distance à un doigt près.
    adds: hillside
  - tone: grim
    text: La neige ne tient pas sur la colline, et les oiseaux la contournent. D’une cheminée sort un souffle tiède et
      lent, qui s’arrête, rentre, puis revient.
    adds: hillside

foundry-levels:
  - Les Halles aux marteaux
  - Le Quartier des monnayeurs
  - Les Salles de fonte
  - Les Galeries des compagnons
  - Les Caves de l’essai
  - Les Allées de mâchefer
  - Les Salles de l’équipe de nuit
  - Le Quartier des modeleurs
  - tone: grim
    text: Les Planchers du gueulard

foundry-hook:
  - Une forgeronne naine ne passera maîtresse que lorsqu’un clou de sa main sera planté dans ${the room}, et elle boite trop pour y aller. Elle réparera gratis armes et armures des porteurs pendant un an.
  - La Monnaie royale soupçonne qu’on travaille de nouveau dans la vieille fonderie. Son garde offre 60 po pour une description sous serment de ${the room} et un peu de sa suie.
  - Un héritier de ${founder} veut qu’on sonne dans les règles la fin de la dernière journée, de trois coups de marteau, dans ${the room}. Il offre un jeu de crampons et l’amitié du clan.
  - tone: wry
    text: Deux guildes plaident sur la vraie longueur de la coudée naine, qui servit, on le sait, à bâtir ${the room}.
      Le tribunal en paiera 50 po la mesure exacte.
  - tone: grim
    text: La bouilloire d’une veuve cogne la nuit, selon le signal qui voulait dire « Remontez-moi » dans l’équipe de
      son mari. Elle offre 50 po pour qu’on retrouve le reste de la coulée dans ${the room}, et qu’on l’enterre.
    thing:
      name: Lingot de la dernière coulée
      text: Tiède comme un corps, lourd comme un nain. Il cogne tant qu’on descend, et se tait quand on monte.
      by: la veuve

foundry-caves:
  - name: Crassier
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}, {kind: cart, at: corner}]
    text: Des tas de scories vitreuses, veinées de vert et de violet, s’étalent sur le roc. À l’écart, un wagonnet gît
      sur le dos.
    looks:
      - at: Scories
        text: Elles cassent en éclats coupants comme des rasoirs. Un sac répandu arrête tout ce qui va pieds nus.
    also:
      - tone: grim
        text: Des scories vitreuses s’entassent autour d’un wagonnet. Un des tas a été ratissé et bordé de cailloux
          blancs.
        looks:
          - at: Scories
            text: À la lumière, on voit des boutons dans les morceaux de ce tas.
  - name: Sablière
    furniture: [{kind: pit, at: centre}]
    text: On a tiré d’une fosse centrale un fin sable rouge de moulage. Des cribles de toutes mailles pendent alentour.
    looks:
      - at: Sable
        text: Serré autour d’une clé ou d’un sceau, il en garde la forme exacte tant qu’on ne le secoue pas.
  - name: Bassin de trempe
    furniture: [{kind: pool, at: centre}]
    tone: wry
    text: Un bassin naturel est ourlé de calamine noire. De longues pinces traînent autour, et des encoches comptent les
      secondes.
    looks:
      - at: Bassin
        text: Des lames fêlées tapissent le fond, frappées d’une marque d’apprenti et de la rune « Recommence ».
    also:
      - looks:
          - at: Bassin
            text: Des lames fêlées tapissent le fond. Y marcher pieds nus coûte 1 point de dégâts ; l’une peut encore
              servir de dague.
      - tone: grim
        text: Un bassin ourlé de calamine siffle doucement, sans qu’on y ait rien plongé.
        looks:
          - at: Bassin
            text: L’acier qu’on y trempe en sort tiède, et pousse un cri au premier coup qu’il porte.
  - name: Houillère
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Une veine noire fait le tour du roc, creusée aussi loin que porte le bras d’un nain couché. La houille abattue gît en tas.
    looks:
      - at: Houille
        text: Elle chauffe fort et fume à peine. Un bloc s’est fendu sur une fougère parfaite.
  - name: Première forge
    size: [small, medium]
    furniture: [{kind: anvil, at: centre}, {kind: hearth, at: head}]
    tone: wry
    text: Une pierre plate servait ici d’enclume, devant un trou à feu, côté ${head}. Une chaîne tient les visiteurs à
      distance respectueuse.
    looks:
      - at: Enclume
        text: Le premier clou forgé par ${founder} y est fixé. Il est tordu.
    also:
      - looks:
          - at: Enclume
            text: Le premier clou de ${founder} y est fixé. Tout nain écoute jusqu’au bout quelqu’un qui l’a touché.
  - name: Champ d’épreuve
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    tone: wry
    text: Des rochers épars sont entaillés et fendus par l’essai des haches neuves. Un numéro de lot est peint près de
      chaque coup.
    looks:
      - at: Rochers
        text: "L’un est tranché net en deux. Son numéro est entouré, avec cette note : « Comment ? »"
    also:
      - looks:
          - at: Rochers
            text: Un fer de hache est resté pris dans l’un. Un tour au marteau et au piton le dégage, encore affilé.
  - name: Écurie des poneys
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: cart, at: corner}]
    text: Les longes ont étranglé les stalagmites, dont chacune porte un nom de poney. Une petite berline attend à
      l’écart.
    looks:
      - at: Berline
        text: Elle roule encore et porte ${400 lb}. Un casque de poney en cuir rembourré gît au fond.
    also:
      - tone: grim
        text: Des longes pendent aux stalagmites, près d’une berline. Une piste ronde est creusée dans le roc jusqu’au
          genou.
        looks:
          - at: Piste
            text: De petits sabots y tournent dès qu’on éteint. Les œillères, dans la berline, n’ont aucune ouverture.
  - name: Grotte du tirage
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: Une roue à ailettes est calée dans une fissure sifflante, côté ${head}. Des lanières de chiffon claquent tout autour.
    looks:
      - at: Roue
        text: Elle tourne au souffle de la montagne. Son cadran marque Beau ou Tempête, et ne se trompe pas sur le temps du dehors.
  - name: Grillage du minerai
    furniture: [{kind: rubble, at: scattered}]
    text: Des meules de minerai violacé reposent sur des bûches calcinées. Au-dessus, le roc est velouté de jaune.
    looks:
      - at: Voûte
        text: Un tour de grattage donne une livre de soufre, dont la fumée chasse la vermine.
  - name: Carrière de castine
    furniture: [{kind: boulder, at: scattered}]
    text: Le calcaire blanc a été fendu par files de coins, puis cassé au calibre d’un anneau.
    looks:
      - at: Coins
        text: Six sont encore en place. Les enfoncer détache une dalle grande comme une porte.
  - name: Caverne des fumées
    text: Tous les carneaux débouchent ici. La suie pend du roc en cordes grosses comme le bras.
    looks:
      - at: Suie
        text: "Un cri la fait tomber : tous sont aveuglés un round, et noirs jusqu’au prochain bain."
    also:
      - tone: grim
        text: La suie veloute le roc, autour de carneaux larges comme un enfant. Un tout petit hérisson de ramoneur
          dépasse de l’un.
        looks:
          - at: Hérisson
            text: Quelque chose tient l’autre bout, et lâche à regret.
  - name: Coursier du martinet
    adds: dry-floor
    furniture: [{kind: wheel, at: head}]
    text: Une roue à aubes dort dans une faille à sec, côté ${head}. Les cames de son arbre touchent la queue d’un gros
      marteau.
    looks:
      - at: Roue
        text: Y grimper la fait tourner. Le marteau tombe une fois, et s’entend à trois salles de là.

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
    text: Des jetons d’étain numérotés pendent à un râtelier du mur ${head}, partagé en Entrés et Sortis. Un sifflet à
      vapeur le surmonte.
    looks:
      - at: Sifflet
        text: Il se dévisse, et de bons poumons le font entendre dans tout le niveau.
    also:
      - tone: grim
        text: Des jetons numérotés pendent au râtelier du mur ${head}. Tous sont du côté des Entrés.
        looks:
          - at: Jetons
            text: Celui qu’on passe aux Sortis est revenu à la visite suivante, suivi d’un jeton neuf.
  - name: Salle des peignes
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    tone: wry
    text: Des bancs bordent les murs, sous des peignes fins pendus à des chaînes. Nul ne rentrait chez soi sans qu’on
      lui ôtât la limaille de la barbe.
    looks:
      - at: Peignes
        text: L’un est aimanté, et attire une clé ou une épingle à une main de distance.
    also:
      - name: Salle de fouille
        text: Peignes fins et brosses pendent au-dessus des bancs. Le sol est une grille, avec des bacs à limaille
          dessous.
  - name: Salle des étalons
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    tone: wry
    text: Les vraies mesures de longueur sont incrustées dans des piliers carrés. Au mur ${head}, une statue de
      ${founder} tend un fil à plomb.
    looks:
      - at: Piliers
        text: Les mesures des rois humains figurent dessous pour comparaison, chacune avec une brève grossièreté.
    also:
      - looks:
          - at: Piliers
            text: Une règle d’acier coulisse hors de l’un d’eux. Avec elle, un tour de mesures trahit une fausse
              cloison.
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
    tone: wry
    text: Des bancs faits au jugé pour les clients humains bordent les murs, à hauteur de poitrine. Au centre, des
      échantillons de clous sont collés sur une table.
    looks:
      - at: Table
        text: "Un aide-mémoire pour le personnel donne : « C’est le prix », « C’est toujours le prix » et « Au
          revoir »."
    also:
      - name: Parloir des acheteurs
        text: "Des bancs à hauteur d’homme font face à une table d’échantillons : clous, gonds, soc et pointes de
          flèche."
        looks:
          - at: Table
            text: Le carnet de commandes cite trois châteaux, et le modèle de serrure vendu à chacun.
  - name: Halle de coulée
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: pit, at: centre}]
    text: Des piliers noirs de suie flanquent une fosse de coulée. Des rigoles s’en écartent dans le sable, comme des
      gorets autour d’une truie.
    looks:
      - at: Fosse
        text: Une chaîne de palan pend au-dessus, longue de ${40 ft} et bonne pour le poids d’un cheval.
    also:
      - tone: grim
        text: Des piliers noirs flanquent la fosse de coulée. Le sable est creusé de moules en forme de dormeurs,
          couchés en chien de fusil.
        looks:
          - at: Moules
            text: Ils sont tout frais. Chacun va à un membre du groupe.
  - name: Soufflerie
    size: [medium, large]
    furniture: [{kind: wheel, at: head}]
    text: Au mur ${head}, une roue à marcher actionne un soufflet de cuir, pendu au plafond comme une baleine endormie.
    looks:
      - at: Roue
        text: Deux marcheurs en tirent une bourrasque qui chasse fumée ou gaz en un round.
    also:
      - tone: grim
        text: Un énorme soufflet surplombe la roue du mur ${head}. Elle est immobile, mais le cuir s’enfle et retombe
          lentement.
        looks:
          - at: Soufflet
            text: L’air de la buse est humide. Si on la bouche, le rythme s’accélère.
  - name: Salle de frappe
    size: [medium, large]
    furniture: [{kind: anvil, at: rows}]
    tone: wry
    text: De petites enclumes s’alignent en rangs, chacune creusée pour un coin à monnaie. Un tambour suspendu donnait
      la cadence.
    looks:
      - at: Enclumes
        text: Chacune a sa note, pour que le contremaître entende qui lambinait.
    also:
      - looks:
          - at: Enclumes
            text: Chacune a sa note. Un coup de tambour les fait toutes bourdonner une minute.
  - name: Cellule du graveur
    size: [small]
    furniture: [{kind: table, at: head}]
    tone: wry
    text: De minuscules burins sont rangés sur un établi, au mur ${head}, sous des croquis d’un même profil royal tracé
      à l’envers.
    looks:
      - at: Croquis
        text: Tous sont revenus du palais avec la mention « Moins de menton ».
      - at: Établi
        text: Une perle de verre sur sa tige grossit assez pour montrer le mécanisme d’une serrure.
    also:
      - looks:
          - at: Établi
            text: Une perle de verre sur sa tige grossit assez pour montrer le mécanisme d’une serrure.
      - tone: grim
        text: Un même profil de roi se répète au-dessus de l’établi du mur ${head}. De croquis en croquis, il se tourne
          vers la salle.
        looks:
          - at: Établi
            text: Le dernier coin le montre de face. La loupe du graveur a été peinte en noir.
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
    text: "Des étagères portent, en bois rouge, le modèle de tout ce qu’on a coulé ici : rouages, haches, cloches et
      clés."
    looks:
      - at: Modèles
        text: Les armes font illusion dans la pénombre, ne pèsent presque rien et flottent.
  - name: Laminoir
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Une roue à rayons entraîne deux rouleaux de fer, qui pincent encore une langue de cuivre.
    looks:
      - at: Rouleaux
        text: Ils tournent encore, et rendraient un casque mince comme une feuille.
    also:
      - tone: grim
        text: Une roue à rayons entraîne deux rouleaux de fer. Un cordon de tablier s’y engage.
        looks:
          - at: Rouleaux
            text: De là, il manque une main pour atteindre le levier d’arrêt. Dessous, la pierre est griffée.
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
    tone: wry
    text: Des tables basses, roussies par les gantelets, font face aux fûts du mur ${head}. Chaque chope est enchaînée à
      sa place.
    looks:
      - at: Fûts
        text: Un avis accorde aux équipes des fourneaux douze chopes par poste, par mesure de sécurité.
    also:
      - looks:
          - at: Fûts
            text: Ils contenaient la petite bière salée des fondeurs. L’un est sain, et porte un jour d’eau pour dix.
  - name: Dortoir chaud
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des couchettes de pierre s’alignent sur le conduit qui les chauffait. Chacune porte trois noms, un par équipe.
    looks:
      - at: Couchettes
        text: Deux occupants qui ne se sont jamais vus s’y sont fait la cour en mots gravés. Le dernier est « Oui ».
    also:
      - tone: grim
        text: Des couchettes de pierre s’alignent sur un conduit froid. Chacune a son creux, et chaque creux est tiède.
        looks:
          - at: Couchettes
            text: "Qui dort ici est secoué par l’épaule au bout de huit heures : quelqu’un veut la place."
  - name: Salle des brûlés
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    tone: wry
    text: Des lits d’ardoise bordent les murs, avec pots d’onguent et lanières à mordre. Un tableau compte les jours
      depuis le dernier accident.
    looks:
      - at: Tableau
        text: Il n’a de place que pour un chiffre.
      - at: Pots
        text: L’un contient encore trois doses d’un baume qui ôte la douleur d’une brûlure.
    also:
      - text: Des lits d’ardoise sont garnis de pots d’onguent et de lanières à mordre. Des arceaux tenaient les draps
          loin de la peau.
        looks:
          - at: Pots
            text: L’un contient encore trois doses d’un baume qui ôte la douleur d’une brûlure.
      - tone: grim
        text: Des visages de fer-blanc pendent sur les lits d’ardoise, peints d’une barbe et d’un air tranquille. Il n’y
          a pas de miroir.
        looks:
          - at: Visages
            text: Chacun porte au revers un nom, et les mots « Pour les visites ».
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
    tone: wry
    text: De petites enclumes éparses sont cabossées partout sauf au milieu. Des milliers de clous sont plantés dans le
      plâtre, par ordre de mérite.
    looks:
      - at: Clous
        text: Les douze meilleurs s’arrachent sans peine et sont assez forts pour servir de pitons.
    also:
      - text: De petites enclumes font face à un mur où des milliers de clous d’essai sont plantés, année par année.
  - name: Fonderie de cloches
    size: [large]
    furniture: [{kind: bell, at: centre}, {kind: pillar, at: rows}]
    text: Entre des rangs de piliers, une cloche pend sur la fosse où elle fut coulée. Des repères d’accord sont tracés
      sur sa lèvre.
    looks:
      - at: Cloche
        text: Elle n’a jamais été finie. Sa note est si aigre qu’à moins de ${30 ft}, on en reste sans voix pendant un
          round.
    also:
      - tone: grim
        text: Entre les piliers, une cloche pend sur sa fosse. Le battant est emmailloté d’un petit châle de tricot.
        looks:
          - at: Cloche
            text: "Démaillotée, elle sonne un mot : « Maman »."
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
    tone: wry
    text: Dans le foyer du mur ${head}, on brûlait tabliers, balais et planchers pour en tirer la poussière de métal.
      Des pattes de lièvre pendent à côté.
    looks:
      - at: Foyer
        text: Un formulaire cloué au-dessus demande à brûler la literie d’un collègue défunt. Il est visé « Accordé ».
    also:
      - looks:
          - at: Foyer
            text: Dessous, un tamis est assez fin pour séparer la poussière du sable, ou une poudre de la farine qui la
              cache.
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
    tone: wry
    text: Des chaînes de tous calibres sont tendues à l’épreuve entre des rangs de piliers. Au centre, une enclume
      croule sous les maillons rompus.
    looks:
      - at: Chaînes
        text: "La plus fine, grosse comme un lacet, mesure ${20 ft}. Son étiquette dit : « A tenu un ogre »."
    also:
      - looks:
          - at: Chaînes
            text: La plus fine, grosse comme un lacet, mesure ${20 ft} et porte trois personnes.
  - name: Grand fourneau
    size: [large]
    place: deep
    furniture: [{kind: hearth, at: head}, {kind: pillar, at: rows}]
    tone: wry
    text: Des piliers vitrifiés mènent au fourneau du mur ${head}, bâti en visage de nain. Les scories figées lui font
      une barbe.
    looks:
      - at: Fourneau
        text: Il a un nom, Grand-Mère, et les joues couvertes de vœux d’anniversaire.
    also:
      - looks:
          - at: Fourneau
            text: Des échelons montent dans la cheminée jusqu’à une corniche, où quatre personnes peuvent se cacher.
      - tone: grim
        text: Des piliers vitrifiés mènent au fourneau du mur ${head}. Sa porte de fer est bosselée de l’intérieur.
        looks:
          - at: Porte
            text: Les bosses vont par quatre, comme des phalanges. De ce côté, elle s’ouvre sans effort.
  - name: Chambre du jugement
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}, {kind: bench, at: walls}]
    text: Les bancs d’un jury entourent une table de fer où l’on éprouvait une pièce de chaque lot. Dessus, des
      cisailles et un billot large comme le poignet.
    looks:
      - at: Billot
        text: Il attend la main du maître de la Monnaie, si la pièce échoue. On l’a huilé avec soin.
    also:
      - tone: grim
        text: Les bancs du jury font face à une table de fer et à son petit billot. Des gants sont cloués derrière, tous
          de la main droite.
        looks:
          - at: Gants
            text: Une pièce trop légère est cousue dans chaque paume. Ils se referment sur qui la touche.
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
    tone: wry
    text: Le tombeau de ${founder} est un seul bloc de fer, coulé sur place. On a laissé la couture du moule, par
      humilité.
    looks:
      - at: Tombeau
        text: Son poids y est poinçonné, brut et net.
    also:
      - looks:
          - at: Tombeau
            text: Il n’a ni couvercle ni joint. Au marteau, il rend la note à laquelle le clan jugeait le bon fer.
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
    tone: wry
    text: "Des étagères de pierre exposent les chefs-d’œuvre des nouveaux maîtres, tous en fer : une plume, une toile
      d’araignée, un pain entamé."
    looks:
      - at: Étagères
        text: Un œuf de fer s’ouvre sur un œuf plus petit, onze fois de suite. Personne n’a jamais su le refermer.
    also:
      - looks:
          - at: Étagères
            text: La toile d’araignée, en fil tréfilé, retient tout ce qui n’est pas plus fort qu’un chat.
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
    tone: wry
    text: "Au mur ${head}, un tout petit établi est capitonné de feutre. Dessus : des cisailles, une lime et un sac de
      cuir où secouer les pièces."
    looks:
      - at: Établi
        text: Des comptes, dessous, montrent que quarante ans de vol ont rapporté un peu moins d’un mois de gages.
    also:
      - looks:
          - at: Établi
            text: Des croquis gravés dessous apprennent à reconnaître au toucher une pièce rognée.
  - name: Atelier honteux
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    tone: wry
    text: Des centaines de canards sculptés, superbes, encombrent les étagères. Des copeaux couvrent la table où un nain
      travaillait le bois en cachette.
    looks:
      - at: Canards
        text: "L’un cache un billet : « Si je meurs, brûlez-les avant que Père les voie. » Tous flottent."
    also:
      - name: Atelier secret
        text: Les essais en bois d’une serrure sans trou garnissent les étagères. Le modèle achevé est serré sur la
          table.
        looks:
          - at: Serrure
            text: Elle s’ouvre si on la penche à gauche, à gauche, puis en avant, et peut fermer un coffre.
  - name: Loge de l’alliage
    size: [small, medium]
    place: hidden
    furniture: [{kind: circle, at: centre}, {kind: brazier, at: walls}]
    tone: wry
    text: Des braseros froids entourent un cercle de sept pierres différentes, serties dans le sol. Des cagoules de cuir
      attendent une initiation.
    looks:
      - at: Cercle
        text: Le grand secret de la guilde est gravé autour, en spirale. Il se résume à « Ajouter un peu d’os ».
    also:
      - looks:
          - at: Cercle
            text: La recette de l’acier du clan s’y enroule en spirale. La copier prend trois tours, et vaut l’amitié de
              tout forgeron.
  - name: Atelier de faussaire
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: anvil, at: centre}, {kind: crates, at: corner}]
    tone: wry
    text: Une enclume de monnayeur repose sur une épaisse natte. À l’écart, des caisses marquées « Fers à cheval »
      regorgent de flans de plomb sans valeur.
    looks:
      - at: Enclume
        text: Son coin porte la tête d’un roi voisin. Le graveur nain n’a pu s’empêcher de faire mieux que l’original.
    also:
      - looks:
          - at: Enclume
            text: "Son coin porte la tête d’un roi voisin : c’est la preuve d’un vieil acte de guerre."

foundry-site:
  - les Neuf Cheminées
  - la Monnaie froide
  - le Mont Mâchefer
  - les Forges basses
  - le Fourneau des Nains
  - la Combe aux Scories

foundry-motifs:
  - name: Voie à minerai
    answer: Elle fut posée en pente régulière vers les fourneaux. Tout objet rond placé dans sa gorge roule à l’opposé
      de la sortie.
    details:
      - text: Un rail à gorge traverse le sol, luisant sur un bord.
        look: L’oreille collée dessus, on entend tout ce qui pèse et bouge dans la salle voisine.
      - text: Un tronçon de rail se relève comme un doigt qui appelle.
        at: Rail
        look: On l’arrache en un tour, et il fait un pied-de-biche.
      - text: Des billes de minerai rouge se sont amassées au bout d’une gorge de fer.
        at: Billes
        look: Elles ont roulé vers le fond ; la sortie est à l’opposé.
      - text: Un levier d’aiguillage, coiffé d’un porte-lampe, garde une fourche de rails.
        at: Levier
        look: Il bascule avec fracas. La branche marquée « Vides » mène au-dehors.
      - text: Une roue à boudin, grande comme une assiette, gît près de sa voie.
        look: Posée sur le rail, elle s’en va vers le fond des ateliers.
  - name: Chevilles à feu
    answer: Les fondeurs plantaient partout ces lames de deux métaux. Elles se courbent à ${10 ft} d’un feu ou d’un
      corps chaud plus gros qu’un chien, même à travers une porte, et peuvent s’emporter au bout d’une perche.
    details:
      - text: Une lame rouge et grise sort de la paroi comme une langue.
        at: Lame
        look: Elle se courbe vers qui s’approche.
      - text: Trois languettes de métal sont fixées sous les runes Travail, Prudence et Fuite.
        look: Une main plie la première, une torche la deuxième. Il faut un brasier pour la troisième.
      - text: Une cheville bicolore s’est enroulée comme un escargot.
        look: Une forte chaleur l’a faussée pour de bon.
      - text: Un grelot pend au bout d’une mince lame doublée de cuivre.
        look: La chaleur plie la lame et fait choir le grelot. On peut en faire une alarme.
      - text: Un casque de nain traîne là, une antenne de métal rivée au front.
        look: Isolée de son porteur, elle s’incline encore à la chaleur des autres.
  - name: Mains chaudes
    tone: grim
    answer: Un chauffeur fut enfermé dans les carneaux à l’allumage, et cherche encore la trappe. Ses empreintes vont
      vers la sortie la plus proche ; elles cessent si l’on tient une porte ouverte un round en disant « C’est libre ».
    details:
      - text: Une large main est brûlée dans la paroi, et l’air tremble au-dessus.
        at: Main
        look: L’empreinte vient de l’autre côté. Les doigts montrent la sortie.
      - text: Des paumes de suie avancent sur le sol, entre des marques de genoux.
        at: Paumes
        look: Elles rampent vers la sortie, et rebroussent juste avant chaque ouverture.
      - text: Cinq petites taches rougeoient à la voûte, puis s’éteignent.
        at: Taches
        look: Elles reviennent un peu plus loin, du côté de la sortie.
      - text: Une odeur de cuir roussi flotte autour d’une tache en forme de main.
        look: Qui y pose la paume sent des doigts chercher à se refermer.
      - text: Quelque chose tâtonne derrière la paroi, et laisse un rang d’empreintes noires.
        at: Tâtonnement
        look: "Si on lui parle, cela s’arrête et frappe deux coups : « Encore dedans »."
  - name: Poinçon du contrôleur
    tone: wry
    answer: Le contrôleur numéro sept a tout vérifié, sans jamais se tromper. Ce qui est marqué ADMIS tient bon ; ce qui
      est marqué REFUSÉ casse au premier coup.
    details:
      - text: Le sol est poinçonné ADMIS, avec un petit 7.
        look: Un piton planté là tient sous n’importe quel poids.
      - text: Un coquillage fossile, dans la paroi, est marqué REFUSÉ.
        at: Coquillage
        look: Il éclate d’une pichenette, et laisse une bonne prise.
      - text: Un très vieux casse-croûte porte l’empreinte ADMIS.
        at: Casse-croûte
        look: Il est encore, au sens strict, comestible.
      - text: Un poinçon usé gît là, marqué REFUSÉ par son successeur.
        at: Poinçon
        look: Il lui reste un coup à donner.
      - text: Deux crochets identiques, l’un ADMIS, l’autre REFUSÉ, encadrent un long rapport.
        look: Le premier porte un cheval. Le second, un chapeau.

foundry-anywhere:
  - name: Dépôt des poches
    furniture: [{kind: cauldron, at: centre}]
    text: Une poche de coulée, grande comme une baignoire, pend sur ses tourillons, doublée d’une peau de métal gris.
    looks:
      - at: Poche
        text: Une main sur le levier la bascule. Retournée, elle abrite deux personnes du feu ou d’un éboulement.
  - name: Lit des gueuses
    text: Des barres de fonte brute dorment dans leur sable, tenant à la rigole comme les dents d’un peigne.
    looks:
      - at: Barres
        text: Une masse en détache une. Elle pèse ${50 lb} et maintient enfoncée n’importe quelle dalle piégée.
  - name: Tas de ferraille
    furniture: [{kind: rubble, at: scattered}]
    text: Marmites fêlées, socs tordus et casques de plusieurs armées attendent la refonte.
    looks:
      - at: Tas
        text: Un tour de fouille donne un casque ou un levier utilisable. Y grimper fait un vacarme.
    also:
      - tone: grim
        text: Des centaines de paires de fers attendent la refonte. Tous sont encore rivés.
        looks:
          - at: Fers
            text: Le bon de livraison donne leur poids avant et après passage au feu.
  - name: Chantier de moulage
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Des châssis de sable noir sont ouverts en deux, chacun sur le creux d’un rouage. De minuscules truelles y sont
      piquées.
    looks:
      - at: Châssis
        text: Avec du feu et du plomb, on y copie un petit objet en une heure.
  - name: Atelier des cires
    furniture: [{kind: table, at: centre}]
    text: Des poignées et des gonds de cire se dressent sur une dalle, hérissés de tiges de coulée. Cela sent le miel.
    looks:
      - at: Cire
        text: Il y en a pour dix chandelles, ou pour boucher les oreilles de toute une troupe.
    also:
      - tone: grim
        text: Un moule d’argile, de la taille d’un nain, gît ficelé sur une dalle. La cire qu’il devait contenir est à
          côté, intacte.
        looks:
          - at: Moule
            text: Il n’est pas vide. Deux roseaux sortent du visage.
  - name: Découpoir
    furniture: [{kind: screw-press, at: centre}]
    text: Une presse à vis étend ses deux bras lestés sur des bandes de métal ajourées comme une dentelle.
    looks:
      - at: Presse
        text: Lancée, elle perce un bouclier d’un trou rond, et renverse qui se tient trop près.
  - name: Pierre à sonner
    furniture: [{kind: table, at: centre}]
    text: "Une dalle de basalte s’est creusée sous des millions de pièces. Deux goulottes en partent : Claires et
      Sourdes."
    looks:
      - at: Dalle
        text: Une bonne pièce y tinte le temps de compter cinq. Le métal fourré ou maudit ne tinte pas.
  - name: Râtelier des tenailles
    furniture: [{kind: rack, at: head}]
    text: Cent paires de tenailles pendent côté ${head}, à mors pour barres, boulets, lames et creusets.
    looks:
      - at: Tenailles
        text: Les plus longues saisissent un objet à ${6 ft}.
    also:
      - tone: wry
        text: Côté ${head}, les tenailles sont rangées par taille. Les plus grandes servent à manier les suivantes.
        looks:
          - at: Tenailles
            text: Les plus petites sont marquées « Sucre ». Les plus longues portent à ${6 ft}.
  - name: Fosse à recuire
    furniture: [{kind: pit, at: centre}]
    text: Une fosse est comble de cendre blanche. Des étiquettes datées en sortent sur des fils, comme des semis.
    looks:
      - at: Cendre
        text: Elle paraît ferme, mais on y enfonce jusqu’à la poitrine. Les fils remontent des fers de hache mis à
          refroidir.
    also:
      - tone: grim
        text: La cendre blanche d’une fosse moule une forme couchée, deux fois longue comme un homme.
        looks:
          - at: Cendre
            text: "Plus on creuse, plus elle est chaude. L’étiquette dit : « Ne pas réveiller avant refroidissement »."
  - name: Clouterie
    furniture: [{kind: anvil, at: scattered}]
    text: De petites enclumes entourent un même feu, chacune avec sa botte de verges et son tonnelet.
    looks:
      - at: Tonnelets
        text: L’un est plein de clous ratés, bons à semer en chausse-trapes sur ${10 ft}.
  - name: Atelier du haubergier
    adds: dry-floor
    furniture: [{kind: table, at: head}]
    text: Un demi-haubert s’étale sur un établi, côté ${head}, entre des bols d’anneaux ouverts et de rivets fins comme
      du sable.
    looks:
      - at: Établi
        text: Pinces et anneaux réparent toute cotte en une heure.
  - name: Butte d’épreuve
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, des plastrons sanglés sur des poteaux ont chacun une bosse. Une arbalète bridée leur fait face.
    looks:
      - at: Arbalète
        text: On peut l’armer et tirer, mais il faut un tour pour la déboulonner.
    also:
      - tone: grim
        text: Des plastrons percés pendent côté ${head}. Le poteau d’épreuve a un repose-pieds et une mentonnière.
        looks:
          - at: Poteau
            text: Le règlement veut que chaque armurier porte son ouvrage. Il peut se faire remplacer par un apprenti.
  - name: Étamerie
    furniture: [{kind: cauldron, at: centre}]
    text: Une cuve d’étain froid brille comme un étang. Des boucles pendent au-dessus, claires en bas, rouillées en
      haut.
    looks:
      - at: Cuve
        text: Une heure de feu la fond. Ce qu’on y trempe passe pour de l’argent jusqu’à la première rayure.
  - name: Hotte des doreurs
    furniture: [{kind: hearth, at: head}]
    text: Une hotte de cuir coiffe un petit foyer, côté ${head}. Des perles de vif-argent luisent dans chaque fente.
    looks:
      - at: Vif-argent
        text: On en recueille en un tour un plein dé, qui révèle la moindre pente.
    also:
      - tone: grim
        text: Un registre est ouvert près du foyer à dorer, côté ${head}. Chaque écriture y commence ferme, puis tremble
          de page en page.
        looks:
          - at: Registre
            text: Aucune ne passe trente pages. Toutes finissent par parler du même enfant d’argent.
  - name: Bocard
    furniture: [{kind: wheel, at: head}]
    text: Côté ${head}, cinq pilons ferrés dominent une auge de minerai broyé, retenus par un seul cliquet.
    looks:
      - at: Cliquet
        text: "Libéré, il les lâche l’un après l’autre : 2d6 dégâts à ce qui est dans l’auge."
  - name: Table de triage
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Une table inclinée est chargée de minerai, sous une pierre d’aimant pendue à une potence.
    looks:
      - at: Aimant
        text: Il pèse ${10 lb}, et attire une dague à un pas de distance.
  - name: Dépôt de briques
    furniture: [{kind: rubble, at: scattered}]
    text: Des briques jaunes, taillées en coin, sont empilées par numéros, près d’anciennes que le feu a vitrifiées.
    looks:
      - at: Briques
        text: Posées dans l’ordre, elles murent un passage en trois tours, sans mortier.
  - name: Plaque tournante
    adds: dry-floor
    furniture: [{kind: cart, at: centre}]
    text: Une berline attend sur un disque de fer, à la croisée de quatre voies. Un sabot de bois lui sert de frein.
    looks:
      - at: Berline
        text: "On peut l’orienter et la lancer d’une poussée : 1d6 dégâts à ce qu’elle heurte."
  - name: Gong de relève
    furniture: [{kind: rack, at: centre}]
    text: "Une tôle fêlée pend à un portique, sur un tableau des batteries : Coulée, Repas, Fuite."
    looks:
      - at: Tôle
        text: On l’entend dans tout le niveau. Tout nain obéit encore d’instinct au troisième signal.
  - name: Banc de repos
    furniture: [{kind: bench, at: head}]
    text: Côté ${head}, un banc de pierre est blanc du sel de générations de dos. Une louche pend près d’un bloc de sel
      gemme.
    looks:
      - at: Sel
        text: Un coup de langue et une gorgée dissipent un coup de chaleur. Le bloc attirerait tout herbivore.
    also:
      - tone: wry
        text: Côté ${head}, un banc est prévu pour le repos annuel. Un sablier gros comme un dé y est boulonné.
        looks:
          - at: Sablier
            text: Il dure un round. Une plaque remercie la direction.
  - name: Table de paie
    furniture: [{kind: table, at: head}]
    text: Côté ${head}, des planches à compter sont creusées de cent alvéoles chacune.
    looks:
      - at: Planches
        text: Une secousse compte cent pièces. Avec elles, un trésor se dénombre dix fois plus vite.
    also:
      - tone: grim
        text: "Un barème domine la table, côté ${head} : tant pour un doigt, un œil, un fils."
        looks:
          - at: Barème
            text: La dernière colonne, « Si convenu d’avance », paie le double.
  - name: Ensachage
    furniture: [{kind: sacks, at: scattered}]
    text: Des sacs de toile bâillent sur des cercles de fer, marqués d’une couronne et d’une somme. Plombs et pince
      attendent.
    looks:
      - at: Sacs
        text: Rempli de gravier et plombé, chacun passe pour cinq cents pièces d’or.
  - name: Cimetière des ratés
    furniture: [{kind: statue, at: scattered}]
    text: Des statues manquées s’épaulent, l’une sans bras là où le métal a figé, l’autre trouée comme une éponge.
    looks:
      - at: Statues
        text: La plus grande est creuse, et l’on y entre par l’épaule.
    also:
      - tone: grim
        text: Sept tirages d’une même reine souriante ont été rebutés. Sur chacun, un défaut ouvre un peu plus la
          bouche.
        looks:
          - at: Tirages
            text: Le moule est parfait. Dans le septième, une sorte de langue a commencé.
  - name: Ébarbage
    adds: dry-floor
    furniture: [{kind: anvil, at: centre}]
    text: Des pièces brutes entourent un billot, hérissées des bavures du moule. Le sol scintille de copeaux.
    looks:
      - at: Billot
        text: Deux limes et un burin y traînent. Ils coupent un barreau en deux tours.
  - name: Trempe à l’huile
    adds: dry-floor
    furniture: [{kind: barrels, at: scattered}]
    text: De hauts fûts d’huile noire sont enterrés à demi, sous des couvercles à pédale. Ils sentent le poisson brûlé.
    looks:
      - at: Fûts
        text: On peut y puiser quatre flasques. Une flamme en embrase un jusqu’à ce qu’on rabatte le couvercle.
  - name: Galerie des feux
    text: Une bande d’émail court sur la paroi, du cerise sombre au paille et au blanc, un mot nain sous chaque nuance.
    looks:
      - at: Bande
        text: Elle dit ce que fond chaque chaleur. Un tour d’étude apprend à juger d’un regard un feu ou un métal chaud.
  - name: Paroi des poinçons
    text: Des feuilles de cuivre, clouées bord à bord, portent la marque de chaque forgeron reçu dans les ateliers.
    looks:
      - at: Marques
        text: Un tour de recherche donne l’auteur et l’année de tout ouvrage nain.
  - name: Enclos de la salamandre
    adds: dry-floor
    furniture: [{kind: cage, at: centre}]
    text: Une cage aux barreaux d’argile repose sur un rond de sol fondu. Une longue pelle à nourrir s’y appuie.
    looks:
      - at: Cage
        text: Il y reste une mue, grande comme une serviette, qu’aucune flamme ne traverse.
    also:
      - tone: wry
        text: Une cage d’argile abrite un coussin roussi et une écuelle au nom de Tison. Un écriteau déconseille les
          caresses.
        looks:
          - at: Coussin
            text: Dessous, une mue fait une moufle à l’épreuve du feu.
  - name: Enclume des serments
    furniture: [{kind: anvil, at: centre}]
    text: Une enclume qui n’a jamais servi est ceinte de centaines d’anneaux de fer, chacun fermé sur le précédent.
    looks:
      - at: Anneaux
        text: Chacun scelle un marché, sous deux poinçons. L’un oblige le clan à héberger qui le lui rapporte.
  - name: Aire de traçage
    text: Une roue dentée est tracée en vraie grandeur sur le sol aplani. Un compas à verge gît en travers.
    looks:
      - at: Compas
        text: C’est une perche de frêne de ${10 ft}, à pointe d’acier aux deux bouts.
