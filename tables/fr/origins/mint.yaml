mint-founder:
  - le trésorier Alwin Gros
  - la maîtresse des monnaies Pétra Solle
  - le banquier Cosme Vannier
  - la reine Aldith l’Économe
  - le contrôleur Jory Fenne
  - la veuve Marguerite Lombard
  - l’essayeur Tancrède Moisle
  - la duchesse Oriel Estanard
  - le chambellan Bertrand Aigue
  - l’orfèvre Rhéa Tallis
  - le receveur Osric Penhal
  - dame Sidonie Marle

mint-title:
  - Les Coffres de ${founder}
  - Les Comptes de ${founder}
  - Le ${mint-thing} ${mint-epithet}
  - L’Hôtel du ${mint-thing} ${mint-epithet}
  - Les Caves du ${mint-thing} ${mint-epithet}
  - Pesé et trouvé léger
  - Sous trois clés
  - La Dernière Frappe
  - text: L’Échéance
    tone: grim
  - text: Des pièces pour les yeux
    tone: grim
  - text: Face, tu perds
    tone: wry
  - text: Un petit retrait
    tone: wry

mint-epithet:
  - rogné
  - trompeur
  - ultime
  - de plomb
  - noir
  - brisé

mint-thing:
  - Denier
  - Florin
  - Sceau
  - Lingot
  - Ducat

mint-founding:
  - Onze barons frappaient chacun leur mauvaise monnaie. ${capital founder} saisit leurs coins, et fonda un seul atelier pour tout le royaume, sous un roc à l’épreuve des sièges.
  - Au sac de la capitale, ${founder} sauva le trésor dans quarante charrettes de foin. On le cacha ici pour un hiver, et commis et monnayeurs l’y suivirent.
  - Les marchands, craignant la route, laissaient leur argent à ${founder} et voyageaient avec un billet. Chaque grande maison eut son caveau, un peu plus profond que le précédent.
  - text: ${capital founder} prêtait à tous, sans autre garantie qu’une signature. Les caveaux furent creusés pour ce qu’on prenait à ceux qui ne payaient pas.
    tone: grim
  - text: ${capital founder} estimait que nul ne demande à voir l’or si la porte est assez épaisse. Tout le capital de la banque passa dans la porte.
    tone: wry

mint-fall:
  - story: Pour payer une guerre, la couronne fit mettre chaque année plus de cuivre dans l’argent. Un jour, l’armée toucha des pièces qui rougissaient dans la main. Elle marcha sur la Monnaie, prit ce qu’elle trouva de bon métal et brisa les coins.
    traces:
      - name: ${room} aux pièces vertes
        text: Des pièces jetées à poignées ont fini en écailles vertes.
      - name: ${room} aux ordonnances
        text: Sept ordonnances sont collées l’une sur l’autre, chacune baissant le titre d’un dixième.
      - name: ${room} au cri des soldats
        text: PAYEZ-NOUS AVEC VOTRE VAISSELLE est écrit au goudron, sur l’insigne d’un régiment.
      - name: ${room} aux trous de pic
        text: Des coups de pic, à chaque pas, trahissent la recherche d’une cache.
      - name: ${room} aux coins brisés
        text: Des coins d’acier gisent fendus, le visage du roi écrasé au marteau.
      - name: ${room} au prix du pain
        text: Le prix du pain est noté mois par mois. Il passe d’un denier à neuf cents.
      - name: ${room} aux pièces clouées
        text: De mauvaises pièces sont clouées en forme de potence.
      - name: ${room} au bain de blanchiment
        text: Un baquet a répandu un bain gris, et tout ce qu’il a touché paraît d’argent.
        looks:
          - at: Bain
            text: Il part sous le pouce.
  - story: Le bruit courut que les caveaux étaient vides, et tous les déposants vinrent le même jour. Les commis payèrent neuf jours et neuf nuits, jusqu’au dernier denier, et prouvèrent le contraire. Nul ne rapporta jamais son argent.
    traces:
      - name: ${room} à la file d’attente
        text: Des cordes sur piquets replient six fois une file d’attente. Un tronçon a été piétiné.
      - name: ${room} aux billets annulés
        text: On enfonce jusqu’à la cheville dans des billets entaillés, tous timbrés PAYÉ.
      - name: ${room} aux numéros d’ordre
        text: Des places sont numérotées à la craie sur le sol. Ici, on dépasse trois mille.
      - name: ${room} à l’avis
        text: Un avis promet que chacun sera payé à son tour. Arraché, il a été recollé en quatre morceaux.
      - name: ${room} aux sacs vides
        text: Des sacs à monnaie ont été retournés, puis pliés par dizaines.
      - name: ${room} aux ornières
        text: Des brouettes ont creusé deux ornières, toutes chargées dans le même sens.
      - name: ${room} aux veilles
        text: Des bouts de chandelle, des plumes usées et des pansements de doigt entourent la couverture d’un commis.
      - name: ${room} au solde nul
        text: Un dernier compte est écrit en grand, deux zéros soulignés d’un double trait. Quarante commis l’ont signé.
  - story: Une mauvaise année, ${founder} emprunta à un prêteur venu d’en bas, et donna en gage « le contenu des caveaux ». L’échéance tomba un jour ouvrable, à midi. Deux cents personnes se trouvaient dans les caveaux.
    tone: grim
    traces:
      - name: ${room} aux étiquettes
        text: De petits plombs sont alignés, chacun sur une boucle de fil de la taille d’un poignet.
      - name: ${room} à la pesée
        text: Des noms de commis sont inscrits d’une main inconnue, chacun suivi d’un poids, avec un total.
      - name: ${room} aux dix sillons
        text: Dix fins sillons traversent le sol jusqu’à une fente où passerait tout juste une pièce.
      - name: ${room} aux déjeuners
        text: Des déjeuners attendent sur des serviettes, tous entamés d’une seule bouchée.
      - name: ${room} aux portraits
        text: Des disques gris sont répandus, chacun avec un profil différent. Toutes les bouches sont ouvertes.
        looks:
          - at: Disques
            text: Ils sont tièdes, et aucun marchand n’y touchera.
      - name: ${room} à la quittance
        text: "Une quittance est clouée là, sur une matière trop souple pour du parchemin. Elle dit : REÇU POUR ACOMPTE."
      - name: ${room} au décompte
        text: Loin sous les pieds, on compte quelque chose, tintement après tintement.
        looks:
          - at: Décompte
            text: Il s’arrête à deux cents, puis ajoute un par membre du groupe.
      - name: ${room} à la protestation
        text: JE NE SUIS PAS DU CONTENU est écrit à l’encre de registre. La dernière lettre file jusqu’au sol.

mint-approach:
  - text: Une route pavée, creusée par de très lourds chariots, finit à une colline sans village. Des guérites s’y succèdent à portée de voix.
    adds: waste
  - text: Le ruisseau a été tant de fois tamisé que ses rives ne sont que déblais. Les enfants y viennent encore après la pluie.
    adds: hillside
  - text: Une balance de pierre couronne un portail sans mur. À une portée d’arc alentour, arbres et buissons furent arrachés jadis.
    adds: waste
  - text: Des gants sont cloués à des poteaux, le long de la route, chacun sous un nom de faux-monnayeur. Aucun n’est tout à fait plat.
    tone: grim
    adds: lowland
  - text: Dans la falaise, une fente porte le mot DÉPÔTS. On cherche en vain une autre fente.
    tone: wry
    adds: crag

mint-levels:
  - Les Comptoirs
  - Les Ateliers de frappe
  - Les Fonderies
  - Les Caveaux des marchands
  - Les Salles des essais
  - La Réserve royale
  - Les Galeries des gages
  - text: Les Comptes des morts
    tone: grim
  - text: La Petite Caisse
    tone: wry

mint-hook:
  - text: Deux bourgs vont en venir aux mains sur la vraie livre. Ils offrent 40 po pour l’étalon que ${founder} gardait dans ${the room}.
    thing:
      name: Livre étalon
      text: Un poids de bronze vert, en forme de cloche. Il est plus léger que ne le prétendent les deux bourgs.
      by: les peseurs rivaux
  - text: Une fermière rembourse encore un prêt soldé par son aïeul. Elle offre 25 po et une génisse pour l’autre moitié de sa taille de bois, restée dans ${the room}.
    thing:
      name: Taille de bois
      text: Une baguette de coudrier fendue, barrée en signe d’acquit. Son fil répond à celui de l’autre moitié.
      by: la fermière
  - text: De fausses pièces à l’ancien type circulent dans les foires. Le bailli paie 40 po pour savoir si le coin est toujours dans ${the room}.
    thing:
      name: Billot du coin
      text: Son logement est vide, hormis une miette de cire fraîche et un dé de potier d’étain.
      by: le bailli
  - text: Chaque matin, un meunier trouve un vieux denier sur la paupière de son fils. Il offre 50 po pour qu’on ferme le compte de la famille, dans ${the room}.
    tone: grim
    thing:
      name: Compte ouvert
      text: Une page de registre, où le prix du garçon se règle par versements. Il en reste un. Brûler la page y met fin.
      by: le meunier
  - text: Un héritier calcule qu’un denier confié à ${founder} vaut aujourd’hui plus que le royaume. Il offre 30 po, empruntées, pour le livret resté dans ${the room}.
    tone: wry
    thing:
      name: Livret
      text: On y voit le denier, et trois siècles de frais. Il doit un château à la banque.
      by: l’héritier

mint-site:
  - la Vieille Monnaie
  - la Butte au Denier
  - les Coffres du Roi
  - Trois-Clés
  - le Creux des Lombards
  - le Roc des Monnayeurs

mint-caves:
  - name: Lavoir des balayures
    furniture: [{kind: pool, at: centre}]
    text: Des toisons barrent le déversoir d’un bassin, près d’un tas de poussière d’atelier.
    looks:
      - at: Toisons
        text: Elles retenaient l’or des balayures, et ont été peignées à fond. L’une fait encore une cape chaude.
  - name: Carrière des pierres de touche
    furniture: [{kind: rubble, at: scattered}]
    text: Des lames de pierre noire ont été tirées d’un filon, tout rayé de traits d’essai.
    looks:
      - at: Lames
        text: Un métal frotté dessus laisse une trace qui distingue l’or du laiton.
  - name: Puisard des lingots
    furniture: [{kind: pool, at: centre}]
    text: Des chaînes numérotées pendent d’une poutre dans une eau claire et profonde.
    looks:
      - at: Chaînes
        text: On immergeait ici les lingots en temps de guerre. Longue de ${20 ft}, chacune finit par un filet vide.
    also:
      - tone: grim
        looks:
          - at: Chaînes
            text: L’une finit par une ceinture bouclée. L’étiquette dit de remonter le plongeur quand il aura trouvé le lingot manquant.
  - name: Percée des voleurs
    furniture: [{kind: rubble, at: head}]
    text: Côté ${head}, un boyau a été bouché d’une coulée de fer. Des pics emmaillotés gisent devant.
    looks:
      - at: Pics
        text: Leur feutre permet de creuser sans bruit, deux fois moins vite.
    also:
      - tone: grim
        looks:
          - at: Bouchon
            text: On y a laissé des trous d’air, par ordre. Des doigts les ont polis de l’autre côté.
  - name: Première cachette
    furniture: [{kind: pit, at: centre}]
    text: Quarante cercles dans l’argile marquent la place de tonneaux, autour d’une fosse. Du foin est pris dans la calcite.
    looks:
      - at: Fosse
        text: "Une ardoise y porte le premier compte de la maison : « Tout y est. Compté deux fois. »"
  - name: Grotte des fumées
    text: La fumée des fours passait par cette grotte, et l’a fourrée de noir. Des coups de racloir montent jusqu’à la voûte.
    looks:
      - at: Suie
        text: On en tirait chaque année de l’argent. Une claque en fait tomber un nuage qui masque ${10 ft} pendant un round.
  - name: Repaire des rogneurs
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: boulder, at: centre}]
    text: Un rocher plat est rayé de coups de cisaille. Un sac de cuir pend au-dessus, à une perche souple.
    looks:
      - at: Sac
        text: On y secouait les pièces pour leur poussière. Il a été fendu et raclé.
    also:
      - tone: wry
        looks:
          - at: Sac
            text: Une pièce modèle y est épinglée, si rognée qu’il ne reste que le nez du roi.
  - name: Grotte des monnaies de pierre
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Des roues de pierre percées, plus hautes qu’un homme, s’appuient au roc. Chacune a sa liste de maîtres, tous rayés sauf un.
    looks:
      - at: Roues
        text: Dépôt d’un roi des îles, elles changeaient de mains sans bouger. L’une peut être mise à rouler.
  - name: Écurie des convois
    furniture: [{kind: rack, at: walls}]
    text: Des mangeoires sont taillées dans le roc, sous des bâts munis de petits coffres ferrés.
    looks:
      - at: Coffres
        text: Ils se verrouillent au bât. Une paire a encore sa clé.
  - name: Vasque de la première pièce
    furniture: [{kind: pool, at: centre}]
    text: La calcite a vitrifié une vasque, où transparaissent des contours de disques.
    looks:
      - at: Disques
        text: On jetait ici l’épreuve de chaque nouveau coin. Elles sont en plomb, et montrent neuf règnes à la file.
  - name: Grotte du charbon
    adds: dry-floor
    furniture: [{kind: crates, at: corner}]
    text: Du charbon d’aulne monte jusqu’à la voûte derrière des claies, et tinte comme du verre quand il glisse.
    looks:
      - at: Charbon
        text: Un sac brûle toute une nuit sans fumée.
  - name: Niches des avares
    text: Chaque trou naturel du roc a reçu un portillon de fer. Devant l’un d’eux, un tabouret luit d’usure.
    looks:
      - at: Portillons
        text: Tous sont ouverts. Les locataires payaient un supplément pour veiller leur argent.
    also:
      - tone: grim
        looks:
          - at: Portillons
            text: L’un est fermé du dedans. Le trou a la taille d’un carton à chapeau, et les souliers du locataire sont sous le tabouret.

mint-rooms:
  - name: Salle des guichets
    size: [medium, large]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Un comptoir de marbre barre le mur ${head}, sous des barreaux de laiton. À chaque guichet, les pièces ont creusé la pierre.
    looks:
      - at: Comptoir
        text: Une pédale, derrière, abat à grand bruit les volets de tous les guichets.
    also:
      - tone: wry
        looks:
          - at: Comptoir
            text: Sur onze des douze guichets, FERMÉ est gravé dans le marbre.
  - name: Pont-bascule
    adds: dry-floor
    place: entrance
    furniture: [{kind: dais, at: centre}]
    text: Une plaque de fer est encastrée dans le sol, reliée à une aiguille longue comme une lance.
    looks:
      - at: Plaque
        text: On pesait chacun à l’entrée et à la sortie. Une cloche sonne si l’on y repasse plus lourd.
    also:
      - tone: grim
        looks:
          - at: Plaque
            text: Elle donne le poids de chacun, plus quelques livres. Le surplus bouge, comme une chose juchée sur les épaules.
  - name: Vestiaire des monnayeurs
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: Des blouses sans poches ni ourlets pendent d’un côté d’une barre, les habits de ville de l’autre.
    looks:
      - at: Barre
        text: Les ouvriers l’enjambaient nus, bouche ouverte. Un peigne fin y pend encore.
  - name: Quai des lingots
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: centre}]
    text: Un fourgon bardé de fer stationne contre un quai. Ses quatre cadenas sont de quatre serruriers.
    looks:
      - at: Fourgon
        text: L’essieu est rompu. Quatre personnes peuvent s’y abriter, et s’y barricader.
  - name: Salle du balancier
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: screw-press, at: centre}]
    text: Une presse à vis porte une longue barre, lestée de deux boules de plomb. Le siège du poseur est creusé dessous.
    looks:
      - at: Presse
        text: Une poussée lance la barre à hauteur de tête, et frappe tout métal à l’effigie de ${founder}.
    also:
      - tone: grim
        looks:
          - at: Presse
            text: Dix gants sont cloués près du siège. Chacun a plus de doigts cousus que le précédent.
  - name: Fonderie
    size: [medium, large]
    furniture: [{kind: hearth, at: head}]
    text: Des gueules de four béent au mur ${head}. Le sol est un caillebotis de fer, qu’on levait pour balayer dessous.
    looks:
      - at: Caillebotis
        text: Il y a dessous juste la place de s’allonger.
  - name: Bureau des essais
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Une balance fine comme un cheveu trône sous verre, parmi des rangs de coupelles d’os.
    looks:
      - at: Balance
        text: Elle dit si une pièce a son poids, mais ne survit pas au transport.
  - name: Atelier du graveur
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Un globe d’eau pend sur l’établi du mur ${head}. Des profils de souverains, en plâtre, regardent tous à gauche.
    looks:
      - at: Globe
        text: Il concentre une chandelle en un point assez vif pour lire la plus fine écriture.
    also:
      - tone: wry
        looks:
          - at: Profils
            text: Un même roi figure en six états, tous renvoyés avec la mention « Moins de menton ».
  - name: Caveau des coins
    size: [small, medium]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Des tronçons d’acier garnissent des alvéoles de feutre, tous barrés d’une croix à la lime.
    looks:
      - at: Coins
        text: On les biffait à la mort de chaque souverain. Un seul fut oublié, celui d’une reine de neuf jours.
    also:
      - tone: grim
        looks:
          - at: Coins
            text: La série continue après le souverain actuel. Il y en a deux autres, puis un dernier, dont le profil n’est pas humain.
  - name: Grande chambre forte
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: rows}]
    text: Deux rangs de tablettes de pierre ont cédé sous un poids disparu. Des marques oblongues les couvrent comme un mur de briques.
    looks:
      - at: Marques
        text: Elles comptent quatre mille lingots. Le total gravé au bout en annonce cinq mille.
    also:
      - tone: wry
        looks:
          - at: Tablettes
            text: Il reste un lingot, en bois peint. On le portait d’une tablette à l’autre, devant les vérificateurs.
      - tone: grim
        looks:
          - at: Tablettes
            text: "Derrière la dernière, un commis s’est fait un lit de sacs. Son billet dit : « La serrure s’ouvre au terme. J’ai une pomme. »"
  - name: Salle des casiers
    furniture: [{kind: shelf, at: walls}]
    text: Des centaines de petites portes de fer couvrent les murs, à deux serrures chacune. La plupart bâillent.
    looks:
      - at: Casiers
        text: "Un tour de fouille livre ce que nul n’a volé : une dent de lait, un billet doux, le plan d’une ferme."
    also:
      - tone: grim
        looks:
          - at: Casiers
            text: L’un est fermé, et toque. Il est loué pour mille ans, avec la mention « Ne pas nourrir ». Forcé, il ne montre qu’un creux humide dans la paille.
  - name: Salle de l’échiquier
    furniture: [{kind: table, at: centre}]
    text: Une table à rebord est tendue d’un drap à carreaux. Des jetons de corne en garnissent les colonnes.
    looks:
      - at: Jetons
        text: Ils figurent l’impôt de la dernière année, comté par comté. L’un payait en anguilles.
  - name: Salle des registres
    size: [medium, large]
    furniture: [{kind: table, at: rows}]
    text: De hauts pupitres forment deux rangs, un registre enchaîné sur chacun. Un rail portait les bordereaux de l’un à l’autre.
    looks:
      - at: Registres
        text: On y lit les dettes de toutes les vieilles familles du pays. Il faut une heure pour en trouver une.
    also:
      - tone: grim
        looks:
          - at: Registres
            text: La dernière page porte les noms du groupe, chacun suivi d’un nombre de jours. Les nombres ne sont pas grands.
  - name: Chambre des boîtes
    size: [small, medium]
    place: deep
    furniture: [{kind: chest, at: centre}]
    text: Un coffre à fente est boulonné sur un bloc, entouré de douze tabourets de jurés.
    looks:
      - at: Coffre
        text: On y glissait une pièce par journée, jugée en fin d’année. Il ne reste que les verdicts, tous bons sauf le dernier.
  - name: Salle des régents
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: Neuf fauteuils entourent une table. Au mur, un cadran est relié par des tringles à une girouette lointaine.
    looks:
      - at: Cadran
        text: Il indique encore le vent du dehors. Le vent d’est annonçait des navires, donc des retraits.
  - name: Logis du maître
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: Contre le mur ${head}, un lit repose sur un coffre-fort. Un cordon de sonnette est noué à l’oreiller.
    looks:
      - at: Coffre-fort
        text: Il est ouvert. Un contrat y engage la main droite de ${founder} sur le titre des monnaies.
    also:
      - tone: wry
        looks:
          - at: Lit
            text: Le matelas est fendu et vide. C’est là que ${founder} gardait ses propres économies.
  - name: Laminoir
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Un manège entraîne deux cylindres d’acier, d’où pend un ruban de plomb.
    looks:
      - at: Cylindres
        text: Mus par deux personnes, ils aplatissent tout, jusqu’à une garde d’épée.
  - name: Salle du blanchiment
    furniture: [{kind: cauldron, at: walls}]
    text: Des bassines de cuivre bordent les murs, ourlées de cristaux bleus. L’air a un goût de vin aigre.
    looks:
      - at: Cristaux
        text: Bouillie dans l’eau, une poignée rend son éclat à tout métal terni.
  - name: Atelier des frappeurs
    size: [medium, large]
    furniture: [{kind: anvil, at: rows}]
    text: Des billots forment deux rangs, chacun avec son logement et son tabouret.
    looks:
      - at: Billots
        text: Chacun porte la marque de son monnayeur, étoile ou gland, qu’on retrouve encore sur les vieilles pièces.
  - name: Salle de la serrure
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: Le mécanisme d’une seule serrure couvre le mur ${head}. Ses trois entrées sont trop écartées pour un seul homme.
    looks:
      - at: Serrure
        text: Les pênes sont tirés et rouillés. Un tour d’étude donne à un voleur un second essai sur la prochaine serrure des lieux.
  - name: Chemin de ronde
    furniture: [{kind: pillar, at: walls}]
    text: Des miroirs inclinés sont fixés aux piliers, de sorte qu’on voit toute la salle d’un seul point usé.
    looks:
      - at: Miroirs
        text: Qui se tient là ne peut être surpris. L’un se dévisse.
    also:
      - tone: grim
        looks:
          - at: Miroirs
            text: Dans le dernier de la série, le veilleur se tient toujours à son poste, juste derrière celui qui regarde.
  - name: Parloir des emprunts
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Un profond fauteuil fait face à un tabouret, de part et d’autre d’un bureau. La plume est attachée côté tabouret.
    looks:
      - at: Bureau
        text: Les contrats ont un rabat qui cache le taux pendant la signature.
    also:
      - tone: grim
        looks:
          - at: Bureau
            text: "Il y a une plume, mais pas d’encrier : une épingle et une soucoupe. Les contrats demandent l’âge des enfants."
  - name: Salle des étalons
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: statue, at: head}]
    text: Des clous de laiton marquent au sol le pied, l’aune et la perche. Au mur ${head}, une statue de ${founder} tient une balance.
    looks:
      - at: Balance
        text: Elle fonctionne, et rend une note quand deux charges sont exactement égales.
  - name: Imprimerie des billets
    adds: dry-floor
    furniture: [{kind: screw-press, at: centre}]
    text: Des feuilles sèchent sur une presse en taille-douce, imprimées d’un lacis de traits fins.
    looks:
      - at: Feuilles
        text: Non signées, elles ne valent rien. À contre-jour, chacune montre un cygne.
    also:
      - tone: wry
        looks:
          - at: Feuilles
            text: Chacune promet de remettre au porteur, sur demande, une autre feuille pareille.
  - name: Réfectoire des monnayeurs
    size: [medium, large]
    furniture: [{kind: table, at: rows}]
    text: Deux rangs de tables portent des écuelles de bois et des cuillères de corne. Les tables sont chevillées, sans un seul clou.
    looks:
      - at: Tables
        text: L’équipe restait enfermée six semaines par frappe, et gravait les jours sur le bord.
  - name: Cellule du vérificateur
    size: [small]
    furniture: [{kind: desk, at: head}]
    text: Au mur ${head}, un pupitre croule sous des registres hérissés de fils rouges. La lampe a noirci le mur au-dessus.
    looks:
      - at: Fils
        text: Ils suivent un denier manquant sur neuf ans, jusqu’à un vol énorme.
    also:
      - tone: wry
        looks:
          - at: Fils
            text: Ils suivent un denier manquant sur neuf ans. Il cale le pied du pupitre.
  - name: Fausse chambre forte
    furniture: [{kind: chest, at: scattered}]
    text: Des coffres ouverts débordent d’une chose jaune, qui s’écaille aux bords.
    looks:
      - at: Coffres
        text: Les pièces sont d’argile peinte, d’un seul bloc. Le soulever tire une cloche, qui impose un jet de monstres errants.
  - name: Cabinet des vrais comptes
    size: [small, medium]
    place: hidden
    furniture: [{kind: shelf, at: head}]
    text: Au mur ${head}, des registres sont reliés comme ceux du dehors, mais bien plus usés.
    looks:
      - at: Registres
        text: Ce sont les vrais. On y voit que la couronne avait tout emprunté.
  - name: Atelier clandestin
    place: hidden
    furniture: [{kind: anvil, at: centre}]
    text: Une enclume repose sur un lit de feutre, près d’un marteau gainé de cuir.
    looks:
      - at: Enclume
        text: Son coin est celui d’un royaume voisin. L’ordre de le contrefaire porte le sceau du roi.
  - name: Chapelle des monnayeurs
    furniture: [{kind: altar, at: head}]
    text: L’autel du mur ${head} a la forme d’une enclume. Au-dessus, un ange peint pèse une âme contre un denier.
    looks:
      - at: Autel
        text: Le serment du métier y est gravé. Les mains ont creusé la pierre près des mots « bon poids ».

mint-anywhere:
  - name: Bureau des sonneurs
    furniture: [{kind: table, at: centre}]
    text: Une dalle de verre noir est étoilée d’éclats. Deux goulottes en partent, marquées SONNANTE et SOURDE.
    looks:
      - at: Dalle
        text: Une bonne pièce y tinte le temps de compter cinq, une fausse claque.
    also:
      - tone: grim
        looks:
          - at: Dalle
            text: Une pièce qu’on y laisse tomber crie, avec la voix du dernier qui mourut en la possédant.
  - name: Dépôt des tailles
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Des baguettes fendues, encochées en livres et deniers, sont liées par milliers. Elles sont sèches comme l’amadou.
    looks:
      - at: Baguettes
        text: Chacune est la moitié d’une dette. Une botte brûle comme une torche, et une étincelle emporterait tout.
  - name: Magasin des gages
    furniture: [{kind: shelf, at: head}]
    text: Côté ${head} s’alignent des bêches, des berceaux et des manteaux, chacun avec son billet.
    looks:
      - at: Billets
        text: Presque tout fut engagé au printemps, pour des semences. Une bêche et un manteau sont encore bons.
    also:
      - tone: grim
        text: Côté ${head} s’alignent des bocaux qui semblent vides, étiquetés UNE VOIX, DIX ANS, SON NOM.
        looks:
          - at: Bocaux
            text: Ouvert, chacun lâche un souffle, qui part chercher son maître.
      - tone: wry
        looks:
          - at: Billets
            text: La même cornemuse fut engagée quarante fois, toujours par un voisin.
  - name: Atelier des sacs
    furniture: [{kind: table, at: corner}]
    text: Des sacs de toile pendent par tailles, coutures en dedans. Des plombs emplissent une coupe, près d’une pince.
    looks:
      - at: Sacs
        text: Six sont bons. La pince en scelle un de sorte que toute ouverture se voie.
  - name: Dépôt des chutes
    furniture: [{kind: rubble, at: scattered}]
    text: Des bandes de métal vil, percées de trous ronds, s’emmêlent en buissons élastiques.
    looks:
      - at: Bandes
        text: Elles coupent et cliquettent. Étalées dans un passage, elles signalent toute approche.
  - name: Allée des changeurs
    furniture: [{kind: bench, at: scattered}]
    text: Des bancs à tapis vert attendent sous des tableaux de monnaies étrangères. L’un a été rompu en deux.
    looks:
      - at: Banc rompu
        text: C’était le sort du changeur failli. Les tableaux identifient toute pièce ancienne.
    also:
      - tone: wry
        looks:
          - at: Tableaux
            text: À ces cours, un écu changé à chaque banc revient sous forme de bouton.
  - name: Atelier de comptage
    furniture: [{kind: table, at: scattered}]
    text: Des plateaux creusés d’alvéoles rondes, cent par plateau, reposent sur des tréteaux.
    looks:
      - at: Plateaux
        text: Une secousse les remplit. On y compte mille pièces en une minute.
    also:
      - tone: grim
        looks:
          - at: Plateaux
            text: L’un est garni de dents, cent tout juste. Ceux de dessous sont retournés.
  - name: Dépôt des redevances
    furniture: [{kind: barrels, at: scattered}]
    text: Fûts et ballots portent des noms de villages. Il flotte une odeur de cire, de laine et de poisson salé.
    looks:
      - at: Fûts
        text: L’un contient ${10 lb} de cire. Un autre, dû par la plus pauvre paroisse, une rose.
    also:
      - tone: wry
        looks:
          - at: Fûts
            text: Un village, taxé au dixième de sa production, a envoyé quarante tonneaux de boue.
  - name: Parc des oies
    furniture: [{kind: cage, at: centre}]
    text: Un parc bas est jonché de plumes blanches. Un tableau de rations range ses hôtes sous GARDE DE NUIT.
    looks:
      - at: Parc
        text: On gardait des oies parce qu’elles sont incorruptibles. Un appeau pendu là imite leur alarme.
  - name: Brûlerie des tabliers
    furniture: [{kind: brazier, at: centre}]
    text: Tabliers, gants et balais usés s’entassent près d’un brasero, posé sur un tamis.
    looks:
      - at: Tamis
        text: Tout ce qui avait touché l’or était brûlé, puis criblé. Une paire de gants est intacte.
    also:
      - tone: grim
        looks:
          - at: Tamis
            text: Une liste donne le rendement des tabliers, des balais, et de « Roger, quarante ans fondeur ».
  - name: Aire de coulée
    text: Des creux oblongs sont moulés en rangs dans un banc de sable noir, reliés par des rigoles.
    looks:
      - at: Sable
        text: Il prend l’empreinte parfaite d’une clé ou d’un sceau.
    also:
      - tone: grim
        text: Parmi des moules à lingots, dans le sable noir, l’un a forme humaine, avec sa rigole.
        looks:
          - at: Moule
            text: Il a servi. Le détail montre que le modèle bougeait.
  - name: Cimetière des coffres
    furniture: [{kind: chest, at: scattered}]
    text: Des coffres de fer gisent forcés, percés ou brûlés. Chacun porte un nom de serrurier et une durée.
    looks:
      - at: Coffres
        text: La banque payait des voleurs pour les éprouver. Le meilleur tint deux jours, et il ne lui manque qu’une goupille.
    also:
      - tone: wry
        looks:
          - at: Coffres
            text: Celui qui porte INVIOLABLE est intact. Sa clé est dedans, avec le déjeuner du serrurier.
  - name: Galerie des faux
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, de fausses pièces sont clouées par la tête sur une planche, avec un nom et une peine.
    looks:
      - at: Pièces
        text: Un tour d’étude apprend à reconnaître une pièce moulée à sa tranche.
    also:
      - tone: wry
        looks:
          - at: Pièces
            text: Un faussaire fut pris parce que les siennes étaient meilleures. On le retrouve plus bas, graveur en chef.
  - name: Halte des portefaix
    furniture: [{kind: bench, at: corner}]
    text: Des jougs rembourrés pendent sur une tablette à hauteur d’épaule, où l’on posait les charges.
    looks:
      - at: Jougs
        text: Avec l’un, deux personnes portent un coffre en gardant chacune une main libre.
  - name: Casse de l’argenterie
    furniture: [{kind: anvil, at: centre}]
    text: Manches de bois, doublures de verre et âmes de statues s’entassent près d’une enclume, dépouillés de leur argent.
    looks:
      - at: Tas
        text: Tout fut donné pour une guerre. Une phalange a roulé d’un saint, et une église voisine la reprendrait volontiers.
  - name: Relais des courriers
    adds: dry-floor
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, des sacoches à chaîne de poignet pendent sous des noms de villes lointaines.
    looks:
      - at: Sacoches
        text: L’une a sa clé, et une doublure huilée qui garde les papiers au sec sous l’eau.
    also:
      - tone: grim
        looks:
          - at: Sacoches
            text: L’une fut rapportée par un inconnu. Elle est toujours fermée, et la menotte aussi.
  - name: École de calcul
    furniture: [{kind: bench, at: scattered}]
    text: Des bouliers reposent sur des bancs bas, près de tas de fausse monnaie de cuir.
    looks:
      - at: Bouliers
        text: L’un pose un problème de trois marchands et d’un navire qui fait eau. Il tient dans un sac.
    also:
      - tone: wry
        looks:
          - at: Monnaie
            text: Un élève a fini par la posséder toute, avec une hypothèque sur les bancs.
  - name: Dépôt des signatures
    furniture: [{kind: shelf, at: corner}]
    text: Des centaines d’empreintes de cire pendent à des rubans, chacune avec une marque de pouce.
    looks:
      - at: Empreintes
        text: Elles servaient à vérifier les sceaux, et diront si la lettre d’une vieille famille est authentique.
  - name: Atelier de polissage
    adds: dry-floor
    furniture: [{kind: barrels, at: centre}]
    text: Un tonneau est monté sur une manivelle, dans un anneau de sciure.
    looks:
      - at: Tonneau
        text: On y séchait les pièces neuves. Garni de cailloux, il imite un éboulement.
  - name: Atelier des ajusteuses
    adds: dry-floor
    furniture: [{kind: table, at: scattered}]
    text: Chaque place a son trébuchet, sa lime et un bavoir de cuir cloué à la table.
    looks:
      - at: Bavoirs
        text: Ils recueillaient la limaille des flans trop lourds. Deux des limes mordent le fer.
    also:
      - tone: grim
        looks:
          - at: Bavoirs
            text: Ils se lacent dans le dos, et ferment à clé. Les sièges sont usés par des gens qui ne se levaient pas le soir.
  - name: Coin des débiteurs
    furniture: [{kind: bench, at: head}]
    text: Côté ${head}, un banc est divisé par termes. Dessous traînent des bords de chapeau réduits en charpie.
    looks:
      - at: Banc
        text: Ceux qui attendaient y ont gravé quel commis accordait un mois. C’était toujours le même.
    also:
      - tone: grim
        looks:
          - at: Banc
            text: Il est tiède. Qui s’assied sent qu’on se pousse pour lui faire place, et une voix appelle un numéro.
  - name: Bureau des rançons
    furniture: [{kind: scales, at: centre}]
    text: Une grande balance occupe une estrade. L’un des plateaux est un fauteuil.
    looks:
      - at: Balance
        text: On y pesait les seigneurs captifs contre de l’argent. Sauter sur le plateau projette l’occupant à ${10 ft}.
    also:
      - tone: wry
        looks:
          - at: Balance
            text: La famille d’un duc captif y a fait épingler des lettres, qui l’exhortent à prendre de l’exercice.
  - name: Dépôt des objets en souffrance
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Des malles s’empilent sous des housses, avec des étiquettes vieilles de deux siècles.
    looks:
      - at: Malles
        text: "On les a ouvertes depuis longtemps. L’une garde une robe de noce, et ce mot : « Jusqu’à son retour. »"
    also:
      - tone: grim
        looks:
          - at: Malles
            text: La plus longue a des trous d’air, et fut laissée « jusqu’à réclamation ». Nul ne l’a réclamée.
  - name: Atelier des coupelles
    adds: dry-floor
    furniture: [{kind: bones, at: corner}]
    text: Des os calcinés s’entassent près d’un tamis. De petites coupes blanches, moulées dans leur cendre, sèchent en rangs.
    looks:
      - at: Coupelles
        text: Elles boivent le plomb fondu et laissent l’argent. Elles boivent aussi bien une potion renversée.
    also:
      - tone: grim
        looks:
          - at: Os
            text: Une note dit que le mouton convient, mais que le débiteur donne une cendre plus fine.
  - name: Coin du serrurier
    furniture: [{kind: table, at: corner}]
    text: Des ébauches de clés pendent sur un étau. Un seau déborde de clés finies, toutes cassées en deux.
    looks:
      - at: Clés
        text: On changeait les serrures chaque mois. Les ébauches et la lime peuvent copier une clé en une heure.
  - name: Dépôt de la refonte
    furniture: [{kind: barrels, at: scattered}]
    text: Des bacs portent des noms de rois défunts. Quelques disques, lisses comme des lentilles, restent pris dans les joints.
    looks:
      - at: Disques
        text: Ils sont d’étain. Le bac d’un usurpateur a eu son étiquette brûlée.
  - name: Bureau de la paie
    furniture: [{kind: table, at: head}]
    text: Côté ${head}, une table est percée d’un trou, sur une manche de toile. Des croix remplissent un livre d’émargement.
    looks:
      - at: Livre
        text: Les gardes touchaient double solde, et changeaient chaque mois pour que nul ne connût tout le plan.
  - name: Réserve des sacs piégés
    furniture: [{kind: crates, at: corner}]
    text: Des bourses rebondies garnissent une caisse, parmi des éclaboussures violettes.
    looks:
      - at: Bourses
        text: Destinées aux voleurs, elles sont pleines de rondelles. Deux éclatent encore, et teignent un visage pour un mois.
    also:
      - tone: wry
        looks:
          - at: Bourses
            text: Deux éclatent encore, et teignent un visage pour un mois. Sur un portrait du personnel, presque tous sont violets.
  - name: Bureau des navires
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, des navires de bois pendent sous EN MER, EN RETARD et PERDU. Une cloche flanque la dernière colonne.
    looks:
      - at: Navires
        text: La quille de chacun donne sa cargaison et sa dernière escale. L’une des épaves gît par petit fond.
    also:
      - tone: grim
        looks:
          - at: Navires
            text: Ceux de la colonne PERDU ruissellent. D’après les dates, chacun y fut accroché une semaine avant d’appareiller.
  - name: Bureau des veuves
    furniture: [{kind: crates, at: centre}]
    text: Un simple tronc, au couvercle pâli, est fixé sur un poteau. De petites bourses tricotées pendent autour.
    looks:
      - at: Tronc
        text: Il est vide, et n’a jamais eu de serrure. D’après son livre, il n’y manqua jamais rien.

mint-motifs:
  - name: Tailles fendues
    answer: Les gardiens notaient le contenu de chaque salle sur une baguette, qu’un vieux charme tient à jour. Elle porte une encoche par centaine de pièces d’or de trésor présent, et change de salle en salle si on l’emporte.
    details:
      - text: Une baguette de coudrier fendue pend près de l’entrée, à un fil rouge.
        at: Baguette
        look: Elle porte une encoche par 100 po de trésor présent.
      - text: De menus copeaux frais gisent sous une baguette coincée dans une fente.
        at: Baguette
        look: Elle se retaille quand un trésor entre ou sort, celui du groupe compris.
      - text: Une taille de bois brisée a été ligaturée de fil.
        at: Taille
        look: Elle compte encore le trésor présent, mais pour moitié.
      - text: Une plaque montre une baguette à encoches, sur les mots VÉRIFIER EN ENTRANT.
        look: La baguette est tombée juste dessous, et dit vrai.
      - text: Une baguette de coudrier a poussé une feuille pâle, entre de vieilles cicatrices.
        look: Ce sont des encoches refermées. Celles qui restent ouvertes comptent le trésor présent.
  - name: Voie des chariots
    answer: Une bande de laiton guidait les chariots de lingots. Les couronnes dont elle est frappée pointent vers le caveau le plus profond ; à rebours, elle mène à une entrée.
    details:
      - text: Une bande de laiton traverse le sol, frappée de petites couronnes.
        at: Couronnes
        look: Leurs pointes montrent le chemin du fond.
      - text: Une rainure à trous de vis montre où l’on arracha une bande de métal.
        look: Les voleurs venaient de l’entrée, et ont renoncé à l’issue la plus profonde.
      - text: Un petit chariot de fer gît sur le flanc, à côté d’un rail jaune.
        look: Remis d’aplomb, il roule seul jusqu’à l’issue la plus profonde.
      - text: Un trait de laiton brille sous la crasse, près des mots PASSAGE LIBRE.
        look: L’oreille collée dessus, on entend tout pas lourd dans la salle suivante.
      - text: Deux voies de laiton se rejoignent à une plaque marquée PLEIN et VIDE.
        look: VIDE mène vers la surface.
  - name: Denier noir
    tone: grim
    answer: C’est toujours la même pièce, payée à un commis pour enfermer ses collègues. Qui la ramasse la trouve dans sa bouche au réveil, et entend frapper derrière chaque porte close, jusqu’à ce qu’un autre l’accepte en connaissance de cause.
    details:
      - text: Un denier noir se tient sur la tranche, en plein passage.
        at: Denier
        look: Il porte une marque de dent. Laissé là, il reparaît plus loin.
      - text: Une pièce achève de tournoyer, quelque part au ras du sol.
        at: Pièce
        look: Noire et mordue, elle retombe sur face. L’effigie a les yeux fermés.
      - text: Un clou tordu dépasse, sous les mots RESTE LÀ. Une pièce sombre gît dessous.
        look: Le trou du clou s’y referme, comme une plaie.
      - text: Un bloc de plomb coulé s’est fendu, et une fine trace en part dans la poussière.
        at: Trace
        look: Elle aboutit à un denier noir, contre le pied de quelqu’un.
      - text: PRENEZ-LE, PAR PITIÉ est gravé autour d’un petit disque noir, de bien des mains.
        look: Chacun le tenait du précédent. Le ramasser vaut acceptation.
  - name: Frais de dossier
    tone: wry
    answer: La banque faisait tout payer, et ses fentes fonctionnent encore. Une pièce de cuivre y donne un ticket, qui dit une chose vraie sur la salle et rappelle que les tarifs peuvent augmenter.
    details:
      - text: Une fente de laiton annonce STATIONNEMENT, 1 DENIER.
        look: Le ticket dit s’il y a un piège ici.
      - text: Un tronc sur un poteau réclame un denier POUR LECTURE DU PRÉSENT AVIS.
        look: Le ticket donne le nombre d’issues, secrètes comprises.
      - text: Une petite main de fer se tend, paume en l’air, sur le mot AIR.
        look: Payée, elle montre la sortie. Sinon, elle pianote.
      - text: Une fente RÉCLAMATIONS, 1 DENIER jouxte une fente REMBOURSEMENTS, 2 DENIERS.
        look: L’un ou l’autre ticket dit si un trésor est caché ici.
      - text: Un ruban de tickets pend d’une fente, tous titrés IMPAYÉ.
        look: Un denier solde le compte, et le reçu nomme le dernier passant.

mint-prizes:
  - needs: captives
    name: la table à compter de ${founder}
    short: la table
    story: Les commis qui y travaillaient rentraient livides, et ${founder} ne se fatiguait jamais. Elle prélève la dîme sur qui la sert.
    use: Une fois par jour, elle transmet à son porteur jusqu’à 1d6 points de vie d’un aide consentant.
  - needs: debt
    name: la grande obligation de ${founder}
    short: l’obligation
    story: Lors d’une famine, tout le pays y emprunta des semences, pour soi et ses héritiers. ${capital founder} laissa l’échéance en blanc.
    use: Une fois par mois, un prêt librement inscrit là ne peut être oublié ni nié.
  - needs: flood
    name: le plomb de sonde de ${founder}
    short: le plomb
    story: En cas d’alerte, ${founder} n’avait qu’à le pendre dans le puits pour noyer les caveaux jusqu’à la voûte.
    use: Une fois par semaine, pendu dans un récipient, il l’emplit d’eau douce, jusqu’à un tonneau.
  - needs: haunting
    name: la plaque étalon de ${founder}
    short: la plaque
    story: On pendit quelqu’un du service pour l’avoir volée. ${capital founder} la retrouva derrière un tiroir, et l’inscrivit comme neuve.
    use: Elle se ternit une heure quand on porte sur elle une fausse accusation.
  - needs: host
    name: l’écu d’enrôlement de ${founder}
    short: l’écu
    story: ${capital founder} le frappa pour engager des mercenaires. Les compagnies qui jurent sur lui suivent son porteur, tant qu’il tient parole.
    use: Un suivant qui jure sur lui a +1 au moral, tant qu’il est payé à temps.
  - needs: hunt
    name: le poinçon d’huissier de ${founder}
    short: le poinçon
    story: Il marquait de loin les débiteurs d’un anneau rouge, et ${founder} savait toujours où les faire prendre.
    use: Une fois par semaine, il marque un objet touché, et le désigne pendant trois jours.
  - needs: impostor
    name: le coin à l’effigie de ${founder}
    short: le coin
    story: Il frappa les traits de ${founder} sur un million de pièces, et les imprime à présent sur qui le tient.
    use: Une fois par semaine, le porteur passe un tour pour l’effigie d’une pièce de son choix.
  - needs: plague
    name: la jatte de ${founder}
    short: la jatte
    story: Sur ordre de ${founder}, on rinçait dans cette terre cuite la monnaie des villes pestiférées. Elle a tout gardé.
    use: Une fois par jour, elle lave un petit objet de tout poison ou contagion.
  - needs: race
    name: le denier fécond de ${founder}
    short: le denier
    story: Laissé dans le noir avec d’autres pièces, il en fait naître. ${capital founder} calcula ce qu’il en coûterait au royaume, et le mit sous sceaux.
    use: Une fois par semaine, il ajoute 1d6 pièces à la bourse qui le contient.
  - needs: rite
    name: le rôle d’impôt de ${founder}
    short: le rôle
    story: Nul ne pouvait rien refuser au collecteur, une fois son nom psalmodié dessus. ${capital founder} s’en servit une fois, puis le fit lier.
    use: Une fois par semaine, qui est nommé dessus remet une pièce, sauf sauvegarde contre les sorts.
  - needs: sleeper
    name: le premier marteau de ${founder}
    short: le marteau
    story: Son tintement descendit dans le roc, et quelque chose qui aime l’or remua. ${capital founder} fit dès lors feutrer les enclumes.
    use: Une fois par jour, un coup réveille tout dormeur à ${60 ft}.
  - needs: theft
    name: le sceau de garantie de ${founder}
    short: le sceau
    story: Ce que ${founder} en scellait ne pouvait se perdre. Un commis en timbra la carte du pays, et laissa le tout dans un oratoire.
    use: Qui le rapporte peut sceller chaque mois un sac contre l’humidité, la vermine et les tire-laine.
