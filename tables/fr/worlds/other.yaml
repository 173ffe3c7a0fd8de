# Ce que partagent tous les autres mondes : les naufragés, leurs propos et leurs traces. Les lignes propres à un monde sortent avant.

other-landmarks:
  - name: la Porte aveugle
    symbol: arch
    text: Une arche de même facture que celle qui amène les gens ici se dresse seule, comblée d’une pierre grise et lisse. On y frappe la nuit.
    looks:
      - at: Pierre
        text: Qui répond aux coups peut échanger une question avec un inconnu d’un autre monde, qui ne connaît que les portes.
  - name: le Chêne du mal du pays
    symbol: tree
    text: Un chêne pousse dans un bac de terre brune, sous un toit que les naufragés entretiennent. Il jaunit quand c’est l’automne au pays.
    looks:
      - at: Ombre
        text: Les lois changées n’ont pas cours sous ses branches. Une nuit passée là rend 1d3 points de vie de plus.
  - name: les Premiers Venus
    symbol: grave
    text: Neuf tombes s’alignent vers la porte. Chaque stèle dit de quoi son occupant est mort, et comment il aurait pu l’éviter.
    looks:
      - at: Stèles
        text: Une heure d’étude donne +2 à la prochaine sauvegarde du lecteur contre une loi de ce monde.
  - name: l’Endroit usé
    symbol: marvel
    text: L’air s’affaisse ici comme une étoffe élimée. Il en vient une odeur de foin mouillé et, parfois, un aboiement.
    looks:
      - at: Air
        text: On peut y glisser un objet pas plus lourd qu’une lettre. Il tombe dans un champ près de chez soi, où on le trouve en 2d6 jours.
  - name: le Portrait manqué
    symbol: statue
    text: Des natifs ont sculpté un humain par ouï-dire, genoux à l’envers et chapeau soudé au crâne. Des présents gisent à ses pieds.
    looks:
      - at: Présents
        text: En laisser un et imiter la pose donne +1 aux réactions des natifs pendant une semaine. En prendre un donne −2.
  - name: les Objets perdus
    symbol: mound
    text: Gants dépareillés, clés et cuillères tombent d’un point du ciel, un par heure. Le tas est haut comme une grange.
    looks:
      - at: Tas
        text: En un jour de fouille, chacun retrouve un menu objet qu’il a perdu avec 1 sur 1d6, et sinon 2d6 po.
  - name: le Pilier des langues
    symbol: stone
    text: "Une colonne à pans porte une même phrase en deux cents écritures. La plus basse est en commun : « Par où rentre-t-on ? »"
    looks:
      - at: Écritures
        text: Un jour passé à les comparer apprend assez de la langue des natifs pour marchander, mais pas pour mentir.
  - name: le Puits volé
    symbol: well
    text: Un puits de village moussu se tient là, avec son seau et un rond de pavés. Son conduit plonge encore dans l’ancien monde.
    looks:
      - at: Seau
        text: Il remonte de l’eau douce et, avec 1 sur 1d6, le billet d’un fermier perplexe, qui troque des œufs contre des curiosités. Rien de vivant ne passe.
  - name: l’Autre Voyageur
    symbol: bones
    text: Un squelette à cinq bras et sans tête est adossé à son sac. Il a gravé le compte de 4 000 jours.
    looks:
      - at: Sac
        text: Son aiguille indique toujours la porte la plus proche. Qui la tient ne s’égare jamais en s’y rendant.
  - name: le Cercle raté
    symbol: circle
    text: De la craie, des bouts de chandelle et un rond de bottes roussies montrent où l’on a voulu rentrer par sorcellerie.
    looks:
      - at: Craie
        text: Tout magicien voit qu’un signe est faux. Corrigé, le cercle envoie ses occupants à la porte de la ville de départ, une fois.
  - name: le Mât d’appel
    symbol: beacon
    text: Un mât de débris ligotés lance au ciel les éclats d’un miroir, par un jeu de rouages. Personne n’est encore venu.
    looks:
      - at: Rouages
        text: Remontés, ils attirent une rencontre dans l’heure. Avec 1–2 sur 1d6, ce sont 1d6 nouveaux naufragés, qui ignorent où ils sont.
  - name: la Cuillerée
    symbol: pit
    text: Une cuvette de ${100 ft} a été ôtée du sol, et son bord est poli. Ce qui se trouvait là est parti ailleurs.
    looks:
      - at: Centre
        text: Un objet laissé là une nuit est échangé contre un autre de même poids, venu d’un troisième monde, qu’un sage paie 1d6 × 10 po.

other-ruins:
  - name: la Moitié de l’Homme vert
    symbol: ruin
    text: Une auberge est arrivée ici sans son côté gauche. La coupe traverse net les lits, les tonneaux et un portrait.
    looks:
      - at: Cave
        text: Les demi-tonneaux n’ont pas fui. Une main passée par la coupe se trouve dans l’ancien monde, où l’on peut lui tendre des objets.
  - name: le Bon Retour
    symbol: wreck
    text: Un navire marchand gît sur le flanc, le bordé encore blanc de sel. Son journal s’arrête sur un brouillard.
    looks:
      - at: Journal
        text: Il mentionne pour 600 po de poivre. Un tiers en est encore bon, sous le lest, et vaut ici le triple.
  - name: Nouvelle-Espérance
    symbol: hamlet
    text: Des colons ont bâti ici des chaumières comme au pays, et labouré bien droit. Rien n’a levé.
    looks:
      - at: Grange
        text: Douze sacs de semence sont encore scellés. Toute communauté en donnerait 20 po pièce, et son amitié.
  - name: l’Erreur du mage
    symbol: tower
    text: Une tour penche dans une éclaboussure de terre brune. Son dernier étage est couvert de calculs, dont le dernier est biffé.
    looks:
      - at: Calculs
        text: Un magicien qui leur consacre une semaine sait exempter quelqu’un d’une loi de ce monde pour un jour, une fois par semaine.
  - name: Fort Annexion
    symbol: castle
    text: Une armée a franchi une porte et annexé ce monde. Son camp carré est toujours tracé, la proclamation sur un poteau.
    looks:
      - at: Étendard
        text: Les héritiers de cette armée tiennent les places fortes. Chacun l’échangerait contre vingt soldats pendant un mois.
  - name: la Mission
    symbol: temple
    text: Une chapelle a des bancs de trois formes, dont une seule pour les gens. Le dernier sermon est resté sur le lutrin.
    looks:
      - at: Lutrin
        text: Ses marges donnent quarante mots natifs, et un geste à ne jamais faire. Qui les lit a +1 aux réactions des natifs.
  - name: le Chantier des portiers
    symbol: works
    text: Onze arches s’alignent, chacune mieux faite que la précédente. La douzième manque, et ses bâtisseurs aussi.
    looks:
      - at: Onzième arche
        text: Elle s’ouvre un round si l’on y brûle une gemme de 500 po, sur un lieu choisi par l’arbitre.
  - name: le Relevé
    symbol: camp
    text: Des tentes pourries entourent une table où une carte est épinglée. Les couchages sont déroulés, et il n’y a pas de corps.
    looks:
      - at: Carte
        text: Elle montre le terrain et les sites des six hexagones voisins, et une flèche notée « juste un coup d’œil ».

other-lair-look:
  - text: Une porte morte gît face contre terre, et le creux qu’elle couvre a été agrandi et tapissé.
    symbol: arch
  - text: Un camp de naufragés a changé de mains. Leurs bottes sont alignées, en trophées ou en avertissement.
    symbol: camp
  - text: Une grange de l’ancien monde se dresse là, toit enfoncé. Rien de ce qui l’habite ne sait à quoi servait le foin.
    symbol: ruin
  - text: Des pistes convergent vers un puits rond. Les colons l’ont entouré de poteaux d’alerte, à bonne distance.
    symbol: pit
  - text: Les côtes d’une chose sans nom dans aucune langue humaine couvrent un creux piétiné.
    symbol: bones
  - text: Boucles, clous et monnaies sont triés en tas devant une faille. Ce qui venait avec a été mangé.
    symbol: cave

other-village-look:
  - {text: "Les fondateurs sont passés avec une seule charrette. Elle trône sur un socle, et l’on explique aux enfants ce qu’était un cheval.", adds: wagon}
  - La moitié des gens sont nés sous ce ciel, et cela commence à se voir. Les vieux gardent leurs volets clos.
  - Chaque maison garde un sac prêt près du seuil, au cas où une porte s’ouvrirait. Certains en sont à la quatrième génération.
  - Un mur enclôt un arpent de terre brune du pays, mieux gardé que les maisons.
  - {text: "Des naufragés de trois siècles différents partagent une rue, sans s’accorder sur le nom du roi.", adds: one-street}
  - Les natifs vivent à un bout, les humains à l’autre. On commerce par-dessus une ligne, et chacun se lave ensuite.
  - Une toile peinte couvre la place, bleue à nuages blancs. On la rentre quand les étrangers rient.

other-town-look:
  - {text: "La ville a poussé en anneaux autour du point de chute de ses fondateurs. Plus une famille est venue tard, plus elle loge loin.", adds: rings}
  - {text: "Des portes humaines ont été percées dans les murs d’un édifice bien plus ancien, dont les bâtisseurs n’en avaient pas l’usage.", adds: walled}

other-stronghold-look:
  - Un château de frontière est arrivé entier, avec douves et garnison. On y garde toujours le côté qui regardait l’ancien ennemi.
  - Des murs en matériau du cru entourent une porte close qui ne mène nulle part. Son maître compte lever un péage le jour où elle s’ouvrira.
  - Le fort est cuirassé de peaux de bêtes du cru, et pavoisé des écus de toutes les compagnies qui sont passées.

other-trades:
  - le sauvetage des nouveaux naufragés, à leurs frais
  - un maigre champ d’orge en terre du pays, vendu à la cuillère
  - la traduction entre natifs et nouveaux venus, pas toujours fidèle
  - le travail, sans cesse repris, du fer venu par la porte
  - la dégustation de ce qui se mange peut-être, payée d’avance
  - les cartes menant à des portes, dont quelques vraies

other-village-ruler: &rulers
  - ${person~le dernier survivant|la dernière survivante} des premiers arrivés
  - ${person~un|une} capitaine de navire, pour qui tout ceci n’est qu’un contretemps
  - ${person~un enfant trouvé, élevé|une enfant trouvée, élevée} par les natifs, qui parle le commun avec application
  - ${person~un percepteur tombé|une perceptrice tombée} ici avec ses registres, et qui les tient à jour
  - ${person~un apprenti|une apprentie} dont la bévue a amené tout le monde ici, et à qui l’on refuse sa démission
  - ${person~un éclaireur rentré|une éclaireuse rentrée} une fois au pays, et qui a choisi de revenir
  - ${person~un prédicateur|une prédicatrice} pour qui ceci est l’au-delà, et bien mérité
  - ${person~un guérisseur|une guérisseuse} qui a appris ce qui soigne, parmi les choses du cru

other-town-ruler: *rulers

other-trader:
  - at: Le Comptoir des arrivants
    text: On y achète tout ce qui vient de l’ancien monde. Bois, laine, sel et graines valent le triple, et les nouvelles 5 po l’heure.
  - at: La Guilde des goûteurs
    text: Un commis maigre dit en une nuit si une chose est comestible, toxique ou vivante, pour 10 po. Il se trompe avec 1 sur 1d12.
  - at: Le Banc des guides
    text: Ceux qui sont nés ici s’y louent 3 po par jour. Avec l’un d’eux, on ne s’égare jamais à trois hexagones de la ville.

other-townsfolk:
  - who: ${person~un charretier|une charretière} qui a pris le mauvais chemin il y a dix-neuf ans
    wants: qu’on dépose une lettre à ${site}, au cas où ce serait un passage, et paie 30 po
  - who: ${person~un érudit|une érudite} qui consigne tout ce qui cloche dans ce monde
    wants: une journée de mesures soigneuses à ${site}, et paie 60 po
  - who: ${person~un tisserand né|une tisserande née} ici, pour qui l’ancien monde est une fable
    wants: voir une seule preuve du contraire, et guidera le groupe une semaine
  - who: ${person~un soldat|une soldate} d’un royaume tombé il y a des siècles
    wants: savoir si le reste de la patrouille a atteint ${site}, et offre une épée antique de 80 po
  - who: ${person~un cuisinier|une cuisinière} sans oignon depuis onze ans
    wants: tout ce qui vient d’un potager de l’ancien monde, et paie 20 po la bouchée
  - who: ${person~un colporteur|une colporteuse} qui traite avec les natifs et cligne des yeux comme eux
    wants: une escorte jusqu’à ${site} et retour, et paie 50 po
  - who: ${person~un serrurier|une serrurière} pour qui les portes des mondes ne sont que des serrures
    wants: un frottis de toute marque trouvée à ${site}, et paie 45 po

other-trouble-lair:
  - Les ${monsters} de ${site} ont appris ce que sont les humains, et qu’ils font des réserves. Deux ont été éventrées.
  - Le seul chemin vers l’eau potable longe ${site}, et les ${monsters} ont pris l’habitude d’y attendre.
  - Les nouveaux venus arrivent désormais près de ${site}, et non à la porte. Les ${monsters} les trouvent les premiers.
  - La trêve avec les ${monsters} de ${site} tenait à un présent annuel. La seule personne qui savait lequel est morte.

other-trouble-ruin:
  - Un prédicateur assure que le chemin du retour passe sous ${site}. Un tiers des gens ont fait leurs paquets.
  - On a maçonné dans les murs des débris pris à ${site}, et ils y retournent lentement.
  - Les enfants nés ici dessinent tous ${site}, sans l’avoir jamais vu. Deux sont partis cette nuit.

other-trouble-landmark:
  - Quelqu’un a détaché un souvenir de ${site}. Depuis, des natifs se tiennent en silence autour des murs, plus nombreux chaque jour.
  - Ceux qui visitent ${site} en reviennent sans plus vouloir rentrer. Les anciens veulent savoir si c’est un remède ou un mal.
  - Le calendrier de l’ancien monde se réglait depuis ${site}, et son gardien tarde à rentrer. Nul ne sait plus quand tombent les fêtes.

other-trouble-stronghold:
  - À ${site}, ${leader} revendique tout nouveau venu comme épave, et vient de saisir une famille entière.
  - Tout le fer doit être livré à ${site}, où ${leader} bâtit une porte. Marmites comprises.
  - Les razzias de ${leader} sont vengées ici, car les natifs ne distinguent pas un humain d’un autre. Il faut aller à ${site}.

other-trouble-dungeon:
  - Depuis l’arrivée de ${site}, des choses de l’ancien monde s’en échappent. Les natifs accusent les humains les plus proches.
  - Les jeunes sont partis à ${site} respirer l’air du pays, et ne sont pas remontés.
  - La terre des jardins se tire de ${site}, et les derniers terrassiers ont fui en laissant leurs brouettes.

other-trouble-settlement:
  - Les gens de ${site} ont le seul coq, et ceux d’ici les seules poules. Les pourparlers sont rompus.
  - À ${site}, on a pris les mœurs des natifs, et l’on ne commerce plus avec ceux qui s’y refusent.
  - Le bruit court qu’on a trouvé à ${site} un chemin du retour, et qu’on le cache.

other-region-rumour-lair:
  - "Vous êtes nouveaux, alors écoutez : des ${monsters} à ${site}. C’était chez eux avant nous, et ça le restera."
  - Vers le ${way}, vous tomberez sur ${site}. Ce sont des ${monsters}, et rien de ce qu’on apprend au pays n’y sert.
  - Même les natifs contournent ${site}. Leur signe pour l’endroit veut dire ${monsters}, ou bien « dîner ».
  - Nous étions sept à passer la porte. Puis nous avons campé à ${site}, et rencontré les ${monsters}.

other-region-rumour-ruin:
  - Si quelqu’un a jamais su le chemin du retour, c’est celui qui a laissé ${site}.
  - Il y a de la récupération à faire vers le ${way}, à ${site}. La moitié de cette rue vient d’endroits pareils.
  - J’ai demandé à un natif qui avait bâti ${site}. Il s’est couvert les yeux, tous.

other-region-rumour-landmark:
  - Je ne me croyais pas si loin de chez moi avant de voir ${site}. Là, j’ai dû m’asseoir.
  - Tôt ou tard, on envoie chaque nouveau venu vers le ${way}, à ${site}. Cela évite les explications.
  - Les natifs se guident sur ${site}, et refusent de dire à quoi d’autre cela leur sert.

other-region-rumour-stronghold:
  - Au pays, ${leader} n’était personne. Ici il y a ${site}, et pas de roi à qui se plaindre.
  - On interroge tout nouveau venu qui passe par ${site}. Il paraît que ${leader} attend quelqu’un.
  - Ne parlez pas de rentrer, à ${site}. Pour ${leader}, c’est de la désertion.

other-region-rumour-dungeon:
  - Personne n’a creusé ${site} ici. C’est arrivé d’un bloc, avec tout ce qu’il y avait dedans.
  - Descendez dans ${site}, et les choses s’y comportent comme au pays. Il y en a qui en pleurent.
  - Tout le vrai or de ce monde se trouve vers le ${way}, dans ${site}.

other-region-rumour-settlement:
  - À ${site}, ils sont ici depuis plus longtemps que nous, et quelque chose leur fait peur.
  - Pas de signal de ${site} la semaine dernière. Nous sommes trop peu pour laisser passer cela.
  - On réclame des nouveaux venus à ${site}. C’est donc un travail que personne ne prendrait en connaissant ce monde.
  - Un coureur est arrivé de ${site} avec un seul soulier. On y veut de l’aide, sans dire pour quoi.
  - J’ai passé la porte avec ceux de ${site}. Nous avions juré de nous épauler, et ils en ont besoin.
  - On ne parle plus du pays, à ${site}. C’est à cela que je sais que c’est grave.
  - Allez vers le ${way}, à ${site}, si vous voulez servir. On y donnerait sa dernière vraie chandelle pour six épées.
  - Même les natifs plaignent ${site}. Ils déposent des choses au pied du mur.

other-region-rumour-false-lair:
  - Il y a des ${monsters} à ${site}. Un natif me l’a dit, si j’ai bien compris ses gestes.
  - Le premier relevé signale des ${monsters} à ${site}, et je ne l’ai jamais pris en défaut.
  - N’allez pas vers le ${way}. C’est plein de ${monsters} autour de ${site}, depuis la dernière ouverture.

other-region-rumour-false-treasure:
  - La solde d’un roi est tombée à ${site}, mules comprises. Les natifs ne savent pas ce qu’est l’or.
  - Les premiers venus ont enterré tous leurs biens à ${site}, pour les reprendre en repartant.
  - Ce que nous appelons des gemmes n’est que du gravier, à ${site}. Prenez des sacs.

other-region-rumour-false-safe:
  - Rien à ${site} ne peut nous digérer. Nous ne sommes pas la bonne viande.
  - Ce qui vit à ${site} dort des années d’affilée, et s’est assoupi le mois dernier.
  - Il y a un refuge de naufragés vers le ${way}, à ${site}, garni et vide. Entrez sans frapper.
  - Il n’y a plus que la mue, à ${site}. Ces choses changent de peau, et s’en vont.
  - Les natifs disent que rien ne peut verser le sang à ${site}.
  - Montrez les dents à ${site}, et l’on vous traitera en parents. C’est leur bonjour.

other-region-hook-lair:
  - Un collectionneur de l’ancien monde paiera 300 po un spécimen vivant des ${monsters} de ${site}, ou 50 po un bon dessin.
  - Le gardien de la porte a été vu partant vers le ${way}, du côté de ${site} et de ses ${monsters}. Nul autre ne sait les calculs, et la ville offre 250 po.

other-region-hook-ruin:
  - Un naufragé mourant jure qu’il existe un second chemin du retour à ${site}, et lègue 120 po à qui ira voir.
  - Le conseil paie 150 po pour savoir ce qui a mal tourné à ${site}, avant d’en tenter autant ici.

other-region-hook-landmark:
  - Un sage pense que les lois de ce monde sont clouées à ${site}, et paie 100 po pour qu’on l’emmène vers le ${way} avec un levier.
  - Les natifs ne traiteront qu’à ${site}. La ville cherche des émissaires dont elle puisse se passer, à 40 po chacun.

other-region-hook-stronghold:
  - Deux nouveaux venus sont retenus à ${site}, et ${leader} refuse de dire pourquoi. Leurs compagnons offrent 200 po à l’effigie d’un roi inconnu.
  - Une grâce est arrivée par la porte pour ${leader}, avec trente ans de retard. Il y a 90 po pour la porter vers le ${way}, à ${site}.

other-region-hook-dungeon:
  - Ce qui a entraîné ${site} dans ce monde s’y trouve peut-être encore, et pourrait agir à rebours. La ville en offre 400 po.
  - Les natifs veulent qu’on remporte ${site}. Ils se contenteraient qu’on en tue les occupants, et offrent 300 po en curiosités.

other-region-hook-settlement:
  - Un remède de l’ancien monde doit parvenir à ${site} avant de se changer en autre chose. Les porteurs toucheront 80 po.
  - Un homonyme d’un membre du groupe est passé il y a des années, et vit vers le ${way}, à ${site}. Un message appelle à l’aide.

other-dungeon-setting:
  - Un pan de l’ancien monde gît là où il est tombé, trois fermes et un moulin encore sur le dos. Son herbe se meurt sur les bords. L’entrée est à son flanc.
  - Un cercle parfait de campagne de l’ancien monde, avec moutons et hameau, est serti dans le sol comme un carreau. Il y pleut comme il l’a toujours fait. L’entrée est au centre.
  - Des haies, un ruisseau et la moitié d’un village s’arrêtent sur une tranche lisse comme du verre. Ils sont venus de l’ancien monde avec ce qu’ils recouvrent, et les natifs ont ceint l’entrée d’avertissements.

other-cache-hiding:
  - where: sous un cairn coiffé d’une botte
    found: La carte montre la botte, et dit que sa pointe désigne l’endroit.
  - where: sous une unique motte de gazon du pays
    found: Un brin en est collé sur la carte. On l’a semée dans un chapeau de terre du pays.
  - where: dans la mue d’une bête du cru
    found: La carte la dessine avec un couvercle. Le joint est bouché à la cire.
  - where: sous des pierres disposées comme les étoiles du pays
    found: La carte dit « la polaire », ce qu’aucun natif ne comprendrait.
  - where: dans une fausse tombe
    found: La carte donne le nom de la stèle, qui est celui d’un navire.
  - where: derrière un avertissement en signes natifs
    found: La carte dit que c’est un faux, et l’un des signes est à l’envers.

other-treasure-hiding-ruin:
  - where: dans un creux qui n’est pas fait pour des mains
    found: Seul un bras d’enfant ou un fil recourbé atteint le loquet.
  - where: sous un naufragé mort
    found: Les os gisent face contre terre, bras étendus sur une dalle descellée.
  - where: derrière une reprise de mortier ordinaire
    found: C’est la seule réparation du lieu, et elle porte l’empreinte d’un pouce.
  - where: parmi les balayures
    found: Les natifs l’ont jeté avec les autres déchets ; un tour passé à ratisser le trouve.
  - where: au bout d’une corde à nœuds
    found: Elle plonge dans une fissure, et casse avec 1–2 sur 1d6 si l’on tire trop vite.
  - where: sous une flèche à la craie
    found: La flèche pointe vers le haut. On a effacé son autre bout.

world-gates:
  - at: Arche noire
    text: Elle se dresse à l’écart du mur, et jette son ombre vers la lumière. Une goutte de sang sur la clé de voûte l’ouvre pour un tour.
  - at: Anneau de bronze
    text: Serti dans le sol, il fait ${10 ft}, et la poussière glisse vers lui. En faire trois fois le tour à reculons l’ouvre pour un tour.
  - at: Porte peinte
    text: Ce n’est que de la peinture, mais un courant d’air passe dessous. Elle s’ouvre pour un tour à qui y dessine une poignée.
  - at: Haut miroir
    text: Il reflète la salle sans personne dedans. Quand toute lumière est éteinte, il luit, et l’on peut le traverser pendant un tour.
  - at: Deux piliers bourdonnants
    text: Entre eux, l’air est tendu comme un tambour. Une note chantée à l’unisson le fend pour un tour.
  - at: Escalier dans le mur
    text: Sept marches butent sur la pierre nue, usées seulement à la montée. Le mur laisse passer qui monte les yeux fermés.
