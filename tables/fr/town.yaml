inn:
  - at: les Trois Hérons
    text: Trois sœurs tiennent la maison, et chacune contredit les deux autres sur la note. Le lit est à 1 po la nuit, et la tournée qui délie les langues à 1d6×10 po.
    tone: wry
  - at: l’Évêque attardé
    text: On met chaque soir le couvert d’un hôte qui a réservé il y a quatre-vingt-dix ans. Son souper part à 5 pa après minuit, et toute autre chambre que la sienne à 1 po.
    tone: wry
  - at: l’Échelle et la Lampe
    text: La maison a une pièce de large et six de haut, la bière tout en bas. Le lit coûte 2 po au premier, et 3 pa de moins à chaque étage.
    tone: wry
  - at: le Bon Poids
    text: On pèse les hôtes à l’arrivée et au départ, à la grande joie de la salle. Le lit est à 1 po, et la pension à 5 pa par ${1 lb} de gagné.
    tone: wry
  - at: la Mère Garrigue
    text: On se débotte à la porte et nul ne quitte la table sans finir son assiette. La pension est de 8 po la semaine, raccommodage et conseils compris.
    tone: wry
  - at: le Fourreau vide
    text: Les armes se déposent contre un jeton de laiton, et celles qu’on n’a pas réclamées couvrent trois murs. La chambre est à 1 po, et l’épée d’un client défunt à 10 po.
  - at: l’Oie en armure
    text: Une oie acariâtre patrouille les paliers, et rien n’a été volé depuis onze ans. La chambre est à 2 po, avec un croûton pour passer.
    tone: wry
  - at: la Seconde Chance
    text: Chaque meuble a été cassé dans une rixe et réparé au moins une fois. Le plancher est à 4 pa, le lit à 1 po, et le tabouret à 2 po si on le brandit.
    tone: wry
  - at: les Assises
    text: Le comptoir est un ancien banc de juge, et l’on y poursuit à chaque heure un buveur pour délit d’ennui. La cellule à lit de plume est à 1 po ; la peine ordinaire est une tournée à 1d6×10 po, après quoi tout le monde parle.
    tone: wry
  - at: le Chaudron de cuivre
    text: On rallonge chaque jour le même ragoût depuis que la grand-mère du patron a allumé le feu. L’écuelle est à 2 pa, et la couchette contre la cheminée à 7 pa.
    tone: wry
  - at: le Cloporte discret
    text: Rideaux épais, trois portes de derrière et une patronne sans mémoire des visages. La chambre est à 3 po, ou 5 po si vous n’êtes jamais venu.
  - at: la Couronne et le Seau
    text: Un roi a dormi ici, et l’on n’a plus touché au toit depuis. Le lit sec est à 2 po, le lit avec seau à 5 pa.
    tone: wry
  - at: la Longue Table
    text: Tous mangent à la même table, et l’on y gagne des places en contant une histoire que la maison ignore. Souper et lit coûtent 1 po, ou rien pour qui atteint le haut bout.
  - at: les Invalides
    text: De vieux soldats tiennent toutes les places près du feu et refont leurs guerres avec les salières. Le lit de camp est à 5 pa, et 1d6×10 po de boisson ramènent la conversation au temps présent.
    tone: wry
  - at: l’Escargot doré
    text: Le linge est parfumé, les tapis profonds, et le dîner dure quatre heures. L’appartement est à 10 po la nuit ; les crottés prennent d’abord un bain à 2 po.
    tone: wry
  - at: le Chat à la chandelle
    text: Dix-neuf chats possèdent les murs, par un testament que nul n’a su casser. Le lit est à 1 po avec chat, 2 po sans.
    tone: wry
  - at: la Sentinelle assoupie
    text: On trouve ici presque tout le guet presque toute la nuit. Le lit est à 1 po, et 1d6×10 po dépensées à la table du sergent achètent les nouvelles de la semaine.
    tone: wry
  - at: la Demi-Lune
    text: Une cloison coupe la salle, et les patrons, divorcés, se font concurrence par-dessus. La chambre est à 2 po de chaque côté, ou 1 po si l’on parle de l’autre.
    tone: wry
  - at: le Prompt Retour
    text: Les partants écrivent leur nom à la craie sur une poutre et l’effacent en rentrant ; la poutre se remplit. La chambre est à 1 po, payable d’avance, et l’on garde une malle un an pour 5 po.
  - at: le Coup d’archet
    text: Le bal commence à la brune et fait tomber le plâtre dans la bière. Le hamac est à 8 pa, la cire à oreilles à 1 pa, et qui sait jouer dort gratis.
    tone: wry
  - at: le Trousseau du Geôlier
    text: Les portes sont de fer, et l’on a retourné les serrures vers le dedans. La cellule est à 2 po la nuit, et les aventuriers aux sacs pleins réservent des semaines d’avance.
  - at: la Dent du dragon
    text: La dent pend au-dessus du comptoir ; elle est visiblement en bois, mais mieux vaut ne pas le dire. Le lit est à 1 po, et la tournée des habitués, qui ont tous vu quelque chose, à 1d6×10 po.
    tone: wry
  - at: le Grenier du mitron
    text: On dort au-dessus des fours et l’on descend le matin tiède et légèrement fariné. Paillasse et pain chaud coûtent 5 pa.
    tone: wry
  - at: la Licorne à six sous
    text: Le patron parie sur tout, y compris sur ceux de ses clients qui reviendront. La chambre est à 2 po, ou quitte ou double sur un coup de dés.
    tone: wry
  - at: le Repos des Bouviers
    text: La cour est tout en enclos, et l’on n’y parle que de routes. Le lit coûte 1 po, et 1d6×10 po de boisson font dire aux bouviers ce qu’ils ont vu ce mois-ci.
    adds: by-gate
  - at: la Grange du Décimateur
    text: Des toiles partagent l’ancienne grange en stalles, chacune avec son coffre à clé. La stalle coûte 6 pa, et l’on garde le coffre un mois pour 2 po.
  - at: la Lanterne de la Porte
    text: Adossée au rempart, elle a la seule porte qui s’ouvre après le couvre-feu. La chambre coûte 2 po, et le portier réveille à toute heure.
    adds: by-wall
  - at: la Gerbe
    text: Un ancien chirurgien aux armées la tient, avec une table bien récurée dans l’arrière-salle. Le lit coûte 1 po, ou 3 po avec les soins.
  - at: l’Hôtel des Rouliers
    text: Les chariots quittent la cour à l’aube, et une ardoise dit pour où. La couchette coûte 5 pa, et le port d’une lettre 1 pa.
    adds: by-gate
  - at: la Maison aux Volets
    text: On met les barres au crépuscule, et l’on n’ouvre plus jusqu’au matin, quelle que soit la voix. Le lit coûte 1 po.
    tone: grim
  - at: la Dernière Lampe
    text: Le grenier est plein de malles, chacune marquée d’un nom et d’une date de retour. La chambre coûte 1 po, et une malle non réclamée 10 po, fermée.
    tone: grim

temple:
  - at: la chapelle de la Fenêtre allumée
    text: Une lampe brûle au pignon pour chaque voyageur attendu, et les sœurs savent le nom de tous. Elles soignent les blessures légères pour 20 po et une flasque d’huile.
  - at: la maison du Bol recollé
    text: Tout ici a été cassé puis agrafé, l’autel compris. Les frères soignent les blessures légères pour 25 po, ou une journée au pot de colle.
    tone: wry
  - at: l’oratoire de saint Orrel le Dépourvu
    text: Le patron de ceux qui sont partis trop vite est figuré avec une seule botte. La bénédiction coûte 5 po et un objet que le pèlerin comptait emporter.
    tone: wry
  - at: l’hospice du Tablier gris
    text: Les salles sentent le vinaigre, et la supérieure n’a aucune patience pour les héros. Elle guérit les maladies pour 150 po, et garde le patient huit jours à frotter les sols.
    tone: wry
  - at: le temple de la Juste Balance
    text: Ses prêtres tiennent que toute grâce se paie, et affichent le tarif à la porte. Blessures légères 30 po, maladie 200 po, poison 300 po, avec reçu.
    tone: wry
  - at: l’oratoire des Fondeurs
    text: Quarante cloches pendent dans une salle faite pour six, et le clergé parle par signes. On y chasse une malédiction à toute volée pour 250 po, au prix d’un jour de surdité.
    tone: wry
  - at: la petite église du Dernier Mot
    text: Le prêtre collectionne les dernières paroles et les fait relier par année. L’eau bénite est à 25 po la fiole, et les blessures légères sont soignées gratis pour qui en apporte d’inédites.
    tone: wry
  - at: le prieuré de la Porte ouverte
    text: Le fondateur a dégondé la porte, qui sert de table au réfectoire. Les moines veillent les blessés pour rien, mais attendent le dixième de la prochaine expédition.
    tone: wry
  - at: la salle des Neuf Aïeules
    text: Neuf figures de bois siègent en rang, vêtues chaque année de châles neufs. Leur gardienne soigne les blessures légères pour 15 po et la promesse d’écrire à la maison.
    tone: wry
  - at: le sanctuaire de la Bouche close
    text: Nul n’y a parlé depuis deux siècles, et les demandes se font sur ardoise. On lève une malédiction pour 200 po et trois jours de silence.
  - at: la chapelle des Disparus
    text: Les murs sont couverts de petites plaques au nom de gens dont on n’a jamais trouvé le corps. Le chapelain bénit un groupe pour 10 po, et demande qu’on lui rapporte tous les ossements rencontrés.
  - at: le tabernacle de la Première Étincelle
    text: Le feu de l’autel ne s’est jamais éteint, quoi qu’en dise le bedeau quand il a bu. On cautérise et guérit les plaies pour 25 po, et la lanterne bénie coûte 15 po.
    tone: wry
  - at: l’aumônerie Saint-Pol
    text: Les pauvres passent d’abord, et un chevalier peut attendre tout le jour derrière un gamin et son écharde. Les blessures légères se soignent au prix de vingt dîners, soit 10 po.
    tone: wry
  - at: la collégiale du Psaume de fer
    text: Les chanoines chantent en cotte de mailles et prennent les morts qui marchent pour une injure personnelle. Ils vendent l’eau bénite 25 po et la croix d’argent 40 po, et soignent gratis toute plaie due à un mort-vivant.
    tone: wry
  - at: la cellule de la Recluse
    text: Une sœur emmurée vit derrière un guichet, mieux renseignée que le guet. Elle soigne les blessures légères de tout membre qui passe par l’ouverture, pour 10 po et le récit complet.
    tone: wry
  - at: le temple de la Coupe amère
    text: Les novices goûtent un peu de chaque venin, et le haut clergé tire sur le vert. On neutralise le poison pour 250 po, ou moitié prix si l’on apporte la bête.
    tone: wry
  - at: l’oratoire des Quatre Vents
    text: Il a quatre entrées et pas une porte, et les psautiers sont enchaînés. Le prêtre bénit un voyage pour 5 po, pourvu qu’on sorte par un autre côté.
    tone: wry
  - at: le couvent de l’Ardoise effacée
    text: Les nonnes confessent rondement, tout en faisant la lessive. Elles lèvent une malédiction pour 150 po, dès que la victime a soldé une vieille dette.
    tone: wry
  - at: la chapelle du Doigt de sainte Idoine
    text: La relique est portée aux malades sur un coussin, avec deux hommes d’escorte. Elle guérit les blessures légères pour 20 po, et les maladies pour 180 po et le serment que tout autre doigt est un faux.
    tone: wry
  - at: la maison des Simples Gens
    text: Ni autel ni prêtre, rien que des bancs et qui se sent appelé ce jour-là. On y soigne les blessures légères sans accepter d’argent, mais le patient renonce pour toujours à une parure.
  - at: l’église du Gué
    text: Ses prêtres soignent noyés et marcheurs, dans une nef où chaque crue a laissé sa ligne. On y guérit les blessures légères pour 20 po, et les maladies pour 150 po.
  - at: la chapelle des Voilés
    text: Des frères voilés officient derrière une barrière, et reçoivent l’argent dans un bol de vinaigre. Ils guérissent les maladies pour 100 po, et le poison pour 250 po.
  - at: la chapelle des Lourdes Dalles
    text: Chaque tombe de l’enclos porte une grille de fer, et certaines sont tordues. Le prêtre guérit les blessures légères pour 25 po, après avoir vu ce qui les a faites.
    tone: grim

trader:
  - at: Piquet et Fille, armuriers
    text: Piquet parle et sa fille travaille. Chaque pièce d’armure reçoit un coup de marteau devant le client, et s’ajuste sans frais.
    tone: wry
  - at: Aubertin, équipementier
    text: La marchandise est rangée dans l’ordre où un débutant regrettera de ne pas l’avoir achetée. Ce qui n’a pas servi est repris à moitié prix.
    tone: wry
  - at: la ciergerie de Toinon Mèche
    text: Le sol est si ciré que les habitués entrent en glissant. On y vend tout ce qui éclaire, et l’on y mouche les lanternes pour rien.
    tone: wry
  - at: la corderie Toron
    text: La boutique est un long couloir, et le patron traite toutes ses affaires à reculons. La corde est livrée avec une leçon de nœuds, qu’on la veuille ou non.
    tone: wry
  - at: Bonnet et Bonnet, vivandiers
    text: Un jumeau sale, l’autre fume, et aucun ne mange l’ouvrage de son frère. Un compliment à l’un ou à l’autre vaut un jour de vivres.
    tone: wry
  - at: la quincaillerie Goujon
    text: Tout est dans l’un des neuf cents tiroirs sans étiquette, et Goujon ne se trompe jamais. Il rassortit dans l’heure n’importe quel outil.
    tone: wry
  - at: le Bazar des Trépassés
    text: Ce fripier a vendu certains articles quatre fois et les retrouve avec tendresse. Le matériel est à un quart de moins, et l’on gratte gratis le nom du précédent.
    tone: wry
  - at: l’épicerie de la veuve Alouette
    text: Elle demande où vous allez et complète la pile sans un mot. Elle a toujours raison sur un article que le groupe oubliait.
    tone: wry
  - at: Calame, fournisseur d’expéditions
    text: Un commis ganté prend la commande, qui arrive le lendemain dans une caisse marquée au pochoir. Pour 5 po de plus, on la dépose à moins d’un jour de marche.
    tone: wry
  - at: la Mutuelle des Fouisseurs
    text: Les sociétaires s’équipent à un guichet, et leurs plaintes vont au procès-verbal. Une cotisation de 1 po par mois couvre un enterrement modeste.
    tone: wry
  - at: Hoyau, fournitures de mine
    text: Le patron a sept doigts, et une histoire édifiante pour chacun des autres. On y trouve de quoi creuser, et pour 1 po un pinson en cage contre le mauvais air.
    tone: wry
  - at: la brouette de la vieille Nanon
    text: L’unique colporteuse de la ville est mieux fournie que bien des boutiques, mais il faut d’abord la trouver. Elle a tout le petit matériel, à toute heure.
    tone: wry
  - at: les Surplus de la garnison
    text: Un fourrier vend par la porte de derrière et préfère ne pas traîner. Lances et boucliers sont à un cinquième de moins, insigne limé.
    adds: by-wall
    tone: wry
  - at: Alêne et Trépointe, bourreliers
    text: L’odeur atteint la rue voisine, et les associés nient qu’il y en ait une. Sangles et sacs sont recousus dans la nuit pour 5 pa.
    tone: wry
  - at: Isabeau Lagrue, fourbisseuse
    text: Elle baptise chaque lame et en demande des nouvelles aux clients qui repassent. Elle affûte ses lames gratis, à vie.
    tone: wry
  - at: Lacoche, facteur d’arcs
    text: Les clients essaient la marchandise dans le couloir d’entrée ; il est sage de frapper. On recorde les arcs pendant que le client attend, bien à l’écart.
    tone: wry
  - at: Rochet et Cliquet, arbalétriers
    text: Les deux associés louchent, et le plafond est plein de carreaux. Les carreaux sont à moitié prix pour qui monte les chercher.
    tone: wry
  - at: les Masses de frère Mouchet
    text: Un ancien moine vend des objets contondants et cite un verset pour chacun. Un clerc a un dixième de remise s’il sait finir le verset.
    tone: wry
  - at: l’Écu peint
    text: L’artisan a un joli coup de pinceau, bien que toutes ses bêtes tiennent un peu de l’épagneul. Les armoiries coûtent 3 po en sus du bouclier.
    tone: wry
  - at: Omer Girouet, changeur
    text: Il mord chaque pièce, et ses dents en témoignent. Il change toute monnaie pour un vingtième, et paie un peu plus les rois qu’il n’a jamais vus.
    tone: wry
  - at: Madame Soule, lapidaire
    text: Elle travaille à une seule chandelle et fredonne quand la pierre est bonne, ce que personne ne lui a dit. L’estimation coûte 5 po, et elle en paie sur-le-champ les neuf dixièmes.
    tone: wry
  - at: Perrin Loquet, cartographe
    text: Il n’a jamais quitté la ville et prend mal les corrections de ceux qui en sont sortis. Le parchemin vierge est à 1 po la feuille, et il paie 20 po tout bon plan de souterrain.
    tone: wry
  - at: l’enclos de Harlaud
    text: Harlaud vante de loin le caractère de chaque bête. Mule 20 po, chien de garde 25 po, selle et harnais 15 po.
    adds: by-gate
    tone: wry
  - at: la mère Fagne, herboriste
    text: On se baisse sous les bouquets qui sèchent et l’on ressort un peu engourdi. Elle vend l’aconit et la belladone, et demande pour qui c’est.
    tone: wry
  - at: Argent et Fils, orfèvres
    text: Ils font leurs meilleures affaires la semaine d’avant la pleine lune, sans jamais le relever. Ils argentent une pointe de flèche pour 5 po.
    tone: wry
  - at: le Clou de ma tante
    text: La vitrine de la prêteuse est une histoire complète de l’aventure locale. On y prête pour un mois la moitié de la valeur de tout, et les épées non dégagées partent à un quart de moins.
    tone: wry
  - at: le docteur Ambrois, sage
    text: Il vit parmi des monceaux de livres, dont lui seul connaît les sentiers. Il déchiffre une inscription pour 10 po, et répond en huit jours à une question plus ardue pour 100 po.
    tone: wry
  - at: Gâche, serrurier
    text: La porte est toujours fermée à clé, et qui parvient à entrer a un dixième de remise. Cadenas 5 po ; ouverture de coffre 10 po, le propriétaire se tenant devant.
    tone: wry
  - at: maître Grippe, notaire
    text: Il a un formulaire tout prêt pour le partage du trésor entre survivants. Acte d’association 5 po, testament 2 po ; rayer des noms ne coûte rien.
    tone: wry
  - at: dame Fouasse, barbière-chirurgienne
    text: Elle parle de ses neveux d’un bout à l’autre, et les patients disent que c’est pire que l’aiguille. Suture 2 po, extraction de flèche 3 po, barbe 2 pa.
    tone: wry
  - at: Quille et Tolet, charpentiers de marine
    text: Chaque embarcation est essayée avec l’apprenti à bord, et c’est toujours le même depuis le début. Radeau 60 po, barque 150 po, sous quinzaine.
    adds: by-water
    tone: wry
  - at: Jante, charron
    text: Jante juge les aventuriers à ce qu’ils rapportent et conseille en conséquence. Charrette 15 po, chariot 90 po ; la plupart sont invités à commencer par une brouette à 3 po.
    tone: wry
  - at: la Tante de fer
    text: Cette banque doit son nom à son coffre, posé le premier et autour duquel on a bâti. Les valeurs sont gardées pour 5 po par mois, et vont à l’héritier désigné après un an et un jour.
    tone: wry
  - at: le Cabinet de Corvin
    text: Un empailleur y travaille parmi des monstres assemblés surtout au jugé. Il paie 5 po par dé de vie une tête rare en bon état, et en monte une pour 20 po.
    tone: wry
  - at: Lisière et Ourlet, tailleurs
    text: Ils assortissent toute étoffe et ne posent plus de questions sur les trous. Cape de voyage 3 po, poche secrète 1 po, habit d’audience 25 po.
    tone: wry
  - at: les caves Biberon
    text: Le marchand classe ses crus en vin pour le courage, vin pour les plaies et vin pour les gardes. Flacon 2 po ; tonnelet digne d’ouvrir des pourparlers 30 po.
    tone: wry
  - at: la forge du Pont
    text: Deux feux y brûlent jour et nuit pour les rouliers. Une armure est réparée pour le lendemain, au dixième de son prix.
    adds: by-water
  - at: le Bureau d’essai
    text: Un commis juré y essaie métaux et pierres derrière une grille. Gemmes et vaisselle sont reprises aux neuf dixièmes, et l’on note le nom du vendeur.
    adds: by-market
  - at: le Grenier à sel
    text: Viandes et poissons pendent en rangs sous un toit goudronné. Les vivres achetés ici tiennent deux fois plus longtemps à l’humidité.
  - at: les mules d’Orrin
    text: Ses bêtes sont dressées pour la mine, et descendent les escaliers. On en loue une pour 1 po par jour, contre une caution de son prix.
    adds: by-gate
  - at: l’échoppe des Copistes
    text: Trois scribes se partagent une fenêtre derrière le tribunal. Copie d’une carte 2 po, lecture d’une écriture ancienne 10 po.
    adds: by-market
  - at: le Moulin à huile
    text: Un bœuf aux yeux bandés tourne la meule, et la cour est glissante. Qui rapporte dix flasques vides en a une pleine.
  - at: la chambre forte de la Guilde
    text: Taillée dans le roc sous le marché, elle s’ouvre à deux clés. On y garde les valeurs pour 5 po par mois.
    adds: by-market
  - at: le chenil Laîche
    text: Les chiens y sont élevés à la cave, et ne craignent pas le noir. Une bête qui gronde à toute approche coûte 25 po.
  - at: le grenier des Empenneurs
    text: Des ailes d’oie sèchent sur des cordes au-dessus des établis. On y remplume les flèches à la moitié du prix du neuf.
  - at: la cour des Peaussiers
    text: Elle est hors les murs, sous le vent. Une peau rare en bon état s’y vend 5 po par dé de vie.
    adds: outside
  - at: Marle, puisatier
    text: Treuils et échelles encombrent un appentis près de la citerne. Un palan à lever une mule chargée se loue 2 po par jour.
  - at: la table du Change
    text: Un changeur siège sous l’arche du marché, entre deux gardes. Toute monnaie s’y change pour un vingtième.
    adds: by-market
  - at: la cour aux Cercueils
    text: Le menuisier a pris deux aides cette année, et pose désormais un verrou sur chaque couvercle. Il paie 10 po tout habitant qu’on lui ramène.
    tone: grim
  - at: le marché des Veuves
    text: Des femmes y vendent sur des couvertures l’équipement de leur mari, lavé mais non recousu. Les armures sont à un tiers de moins, et chacune demande qu’on la prévienne si on le voit.
    adds: by-market
    tone: grim

townsfolk:
  - who: ${person~un boulanger|une boulangère} qui chuchote tout, même bonjour
    wants: qu’on porte un gâteau bien à plat jusqu’à ${site} et qu’on l’y laisse, et offre un mois de pain
    tone: wry
  - who: ${person~un commis|une commise} aux impôts qui s’excuse auprès des meubles
    wants: le compte de tout ce qui vit à ${site}, et paie 40 po
    tone: wry
  - who: ${person~un ancien courrier|une ancienne messagère} qui ne quitte pas sa bassine d’eau chaude
    wants: qu’une dernière lettre soit portée à ${site} et lue tout haut, quel que soit l’auditoire, et donne d’excellentes bottes
    tone: wry
  - who: ${person~un|une} peintre qui cadre sans cesse les gens entre ses doigts
    wants: une escorte jusqu’en vue de ${site} et trois heures de calme, et paie 30 po et un portrait de groupe
    tone: wry
  - who: ${person~un accoucheur|une sage-femme} qui devine le poids de naissance des inconnus
    wants: des nouvelles d’une apprentie vue en route pour ${site}, et offre des sutures gratuites à vie
    needs: land or island or coast or peak
    thing:
      name: Apprentie disparue
      text: Abritée tout près, elle soigne un inconnu qui ne peut marcher. Elle rentre si l’on porte le malade.
    tone: wry
    also:
      - who: ${person~un accoucheur|une sage-femme} au teint gris, faute de sommeil
  - who: ${person~un joueur|une joueuse} qui tire à pile ou face avant chaque réponse
    wants: un témoin qui jure que quelqu’un a passé une nuit à ${site}, et cédera 60 po de ses gains
    tone: wry
  - who: ${person~un maître|une maîtresse} d’école qui corrige la grammaire des menaces
    wants: une description exacte de ${site} pour remplacer celle du manuel, et paie 20 po
    tone: wry
  - who: ${person~un|une} croque-mort au rire déplacé
    wants: faire disperser les cendres d’un client à ${site}, et reverse 35 po de ses honoraires
    tone: wry
    also:
      - who: ${person~un|une} croque-mort aux mains brûlées de chaux
  - who: ${person~un|une} enfant de neuf ans qui marchande comme une poissonnière
    wants: un caillou ou un éclat qui vienne vraiment de ${site}, et l’échange contre le moyen d’entrer dans n’importe quelle maison de la ville
    tone: wry
  - who: ${person~un usurier|une usurière} qui finit l’assiette des autres
    wants: savoir si un débiteur se cache à ${site}, et offre le dixième des 700 po dues
    needs: land or island or coast or peak
    thing:
      name: Débiteur caché
      text: Dans un abri tout proche, sous une fausse barbe. Il ne possède qu’une rumeur vraie, qu’il donne à qui ne l’aura pas vu.
    tone: wry
    also:
      - who: ${person~un usurier|une usurière} qui ne sort jamais sans garde
  - who: ${person~un|une} astronome qui bâille tout le jour
    wants: qu’on montre une lanterne à ${site} à minuit, pour une mesure, et paie 45 po
    tone: wry
    also:
      - who: ${person~un|une} astronome dont la vue baisse
  - who: ${person~un savetier|une savetière} qui ne regarde que les souliers
    wants: faire porter un nouveau modèle de bottes jusqu’à ${site} et retour, et en donne une paire à chaque essayeur
    tone: wry
  - who: ${person~un|une} colombophile qui a des plumes dans chaque pli
    wants: qu’on lâche trois oiseaux à ${site}, et prête le premier rentré
  - who: ${person~un poète|une poétesse} qui s’arrête au milieu de ses phrases pour les noter
    wants: un récit de première main des bruits et des odeurs de ${site}, et offre 10 po et un couplet flatteur
    tone: wry
  - who: ${person~un sergent|une sergente} du guet qui dort debout
    wants: qu’un autre fasse l’inspection annuelle de ${site}, et égarera un procès-verbal sur demande
    tone: wry
  - who: ${person~un|une} apothicaire qui renifle chaque visiteur et prend des notes
    wants: un bocal de ce qui pousse à l’ombre à ${site}, et paie 25 po
    tone: wry
    also:
      - who: ${person~un|une} apothicaire aux rayons à moitié vides
  - who: ${person~un avocat|une avocate} qui ne dit jamais oui sans condition
    wants: faire clouer une assignation à ${site} devant deux témoins, et offre 30 po ou une plaidoirie
    tone: wry
  - who: un pilier du lavoir, dont la voix porte à quatre rues
    wants: savoir pourquoi un voisin file chaque mois vers ${site}, et offre un an de chemises propres
    needs: land or island or coast or peak
    thing:
      name: Secret du voisin
      text: Une petite tombe bien tenue, un peu à l’écart. Le voisin y vient à chaque nouvelle lune, et supplie qu’on invente plutôt un scandale.
    tone: wry
  - who: ${person~un somnambule attaché|une somnambule attachée} par la cheville à un chien patient
    wants: aller pour une fois à ${site} les yeux ouverts, et paie 50 po
    tone: wry
  - who: ${person~un sonneur|une sonneuse} qui répond à la question d’avant
    wants: une clochette laissée à ${site} par bravade de jeunesse, et sonnera une fois le tocsin, à toute heure, sans demander pourquoi
    thing:
      name: Clochette
      text: Toujours attachée au point le plus haut, toute verdie. L’escalade prend un tour, et elle sonne toute la descente si on ne la bourre pas.
    tone: wry
  - who: ${person~un arpenteur|une arpenteuse} qui mesure au pas chaque pièce où il entre
    wants: la vraie distance jusqu’à ${site}, prise à la corde à nœuds, et paie 40 po
    tone: wry
    also:
      - who: ${person~un arpenteur|une arpenteuse} qui boite depuis une chute
  - who: un cœur délaissé, encore en souliers de noce
    wants: qu’on jette une bague à ${site}, le plus fort possible, et donne les 50 po épargnées pour le banquet
    tone: wry
  - who: ${person~un devin|une devineresse} que tout surprend visiblement
    wants: faire cacher une couronne de fer-blanc à ${site} avant qu’un client n’aille l’y chercher, et paie 30 po
    tone: wry
  - who: ${person~un vieux|une vieille} domestique qui prépare encore les habits de son maître mort
    wants: savoir comment a fini le voyage de ce maître à ${site}, et donne la belle épée de la cheminée
    needs: land or island or coast or peak
    thing:
      name: Dernier camp du maître
      text: "Juste avant d’arriver : des os, et un journal. Ce fut une fièvre ; la dernière page lègue la maison à qui l’a servi, et les héritiers voudront la voir disparaître."
  - who: ${person~un marchand|une marchande} qui dit le prix de tout ce qu’il voit
    wants: savoir si quelqu’un, à ${site}, achèterait quarante grosses de cuillères, et offre 20 po et les échantillons
    tone: wry
  - who: ${person~un|une} novice qui rompt son vœu de silence une fois par minute
    wants: de la compagnie pour aller en pénitence à ${site} et en revenir, et promet deux fioles d’eau bénite
    tone: wry
  - who: ${person~un rétameur|une rétameuse} qui répare sans qu’on le lui demande
    wants: une trousse à outils lâchée un peu vite près de ${site}, et entretiendra un an les armures du groupe
    thing:
      name: Trousse à outils
      text: Accrochée aux abords ; une heure suffit à la trouver. Sous les outils dort un moule à fausse monnaie, ce qui explique la hâte.
    tone: wry
    also:
      - who: ${person~un rétameur|une rétameuse} au baluchon toujours prêt
  - who: ${person~un héritier|une héritière} qui s’exerce à signer sur la nappe
    wants: la preuve qu’un grand-oncle parti pour ${site} est mort, et paie 100 po à l’ouverture du testament
    needs: land or island or coast or peak
    thing:
      name: Grand-oncle
      text: Vivant, dans une cabane voisine, et ravi du calme. Il prête sa bague et une dent comme preuves de sa mort, contre la moitié de la prime.
    tone: wry
  - who: ${person~un brasseur|une brasseuse} qui retient chaque critique, avec la date
    wants: une raclure de levure sauvage de ${site}, et offre le premier fût
    tone: wry
  - who: ${person~un maître|une maîtresse} d’armes incapable de passer une porte ${person~en second|la seconde}
    wants: faire porter un cartel à un rival qu’on dit près de ${site}, et donne un mois de leçons
    needs: land or island or coast or peak
    thing:
      name: Bretteur rival
      text: Il campe tout près, et cache un poignet perdu. Il accepte aussitôt, puis supplie en secret un membre du groupe d’être son champion.
    tone: wry
  - who: ${person~un héraut toujours enrhumé|une héraldiste toujours enrhumée}
    wants: un dessin de chaque blason, marque ou gribouillis visible à ${site}, et paie 5 po pièce, jusqu’à dix
    tone: wry
    also:
      - who: ${person~un|une} héraldiste qui dresse l’armorial du pays
  - who: ${person~un cambrioleur repenti|une cambrioleuse repentie} qui s’assoit sur ses mains
    wants: qu’on remette un chandelier à ${site} sans être vu, et donne un jeu de crochets
    needs: land or island or coast or peak
    thing:
      name: Place du chandelier
      text: Un petit oratoire tout proche, où il n’en reste qu’un. Le vieillard qui l’entretient somnole à midi, et a toujours su qui a pris l’autre.
    tone: wry
    also:
      - who: ${person~un ancien cambrioleur|une ancienne cambrioleuse} au pouce marqué au fer
  - who: ${person~le grand-père|la grand-mère} de trente petits-enfants, qui se trompe sur tous les noms
    wants: savoir si deux initiales sont toujours gravées à ${site}, et offre gîte et souper à volonté
    needs: land or island or coast or peak
    thing:
      name: Deux initiales
      text: Toujours là, du côté de la ville, à hauteur d’épaule. Quelqu’un les regrave chaque année, et vient d’ajouter une adresse dessous.
    tone: wry
  - who: ${person~un souffleur|une souffleuse} de verre que tout geste brusque fait tressaillir
    wants: une fiole de l’air de ${site}, bouchée à l’aube, et paie 15 po et un verre ardent
    tone: wry
  - who: ${person~un explorateur|une exploratrice} célèbre qui change de sujet dès qu’on insiste
    wants: quelques détails convaincants sur ${site} avant la parution de ses mémoires, et paie 75 po, surtout pour le silence
    tone: wry
  - who: ${person~un allumeur|une allumeuse} de lanternes qui se méfie de la lune
    wants: l’explication d’une lueur aperçue du côté de ${site}, et donne dix flasques d’huile
    needs: land or island or coast or peak
    thing:
      name: Lueur inexpliquée
      text: Une lampe sur une perche, qu’une veuve allume chaque soir pour un fils en retard de dix ans. Elle nourrit tout voyageur qui promet de s’enquérir de lui.
    tone: wry
    also:
      - who: ${person~un allumeur|une allumeuse} de lanternes qui voit tout l’horizon de son échelle
  - who: ${person~un magistrat|une magistrate} qui récapitule chaque conversation
    wants: faire vérifier sous quinzaine, à ${site}, l’alibi d’un condamné, et paie 80 po
    needs: land or island or coast or peak
    thing:
      name: Alibi du condamné
      text: Son nom et la date, gravés du côté de la ville, près du nom de l’enfant du juge. Un frottis le sauve, et fait scandale.
    tone: wry
    also:
      - who: ${person~un magistrat|une magistrate} qui se prend à douter d’un verdict
  - who: ${person~un jumeau|une jumelle} sans sa moitié, qui dit encore « nous »
    wants: qu’on montre une demi-pièce à quiconque se trouve à ${site}, et donne une mule pour la moindre nouvelle
    needs: land or island or coast or peak
    thing:
      name: Autre moitié de la pièce
      text: Au cou d’une âme errante qui campe tout près, sans souvenir depuis un coup sur la tête. Joindre les deux moitiés lui rend la mémoire.
  - who: ${person~un chasseur|une chasseuse} de rats au remarquable manteau de fourrure
    wants: savoir pourquoi les rats de la ville fuient toute caisse passée près de ${site}, et offre un furet dressé
    needs: land or island or coast or peak
    thing:
      name: Terreur des rats
      text: Une herbe jaune et amère, qui ne pousse qu’ici et se frotte aux chargements. Un sac tient à distance les rats de toute taille pendant huit jours.
    tone: wry
    also:
      - who: ${person~un chasseur|une chasseuse} de rats aux poignets couturés
  - who: ${person~un serrurier|une serrurière} qui vérifie trois fois chaque porte
    wants: faire essayer une clé de famille dans toutes les serrures de ${site}, et offre la moitié de ce qu’elle ouvrira
    needs: land or island or coast or peak
    thing:
      name: Coffret de la clé de famille
      text: "Un coffret de fer, scellé dans un creux, tout en bas ; une heure suffit à le trouver. Il contient une autre clé, et un mot d’un aïeul : « Bien. Continue. »"
    tone: wry
  - who: un cordon-bleu qui force les gens à goûter et les regarde mâcher
    wants: un morceau d’un monstre que nul n’a encore fait rôtir, et paie 25 po et la première part
    tone: wry
  - who: ${person~un portefaix|une porteuse} qui charge tout sur une épaule, même les enfants
    wants: apprendre à lire, discrètement, et portera les bagages pendant un mois
    tone: wry
  - who: ${person~un|une} jeune noble dont l’épée est encore emballée
    wants: gagner en public un combat contre quelqu’un qui ait l’air dangereux, et paie 40 po
    tone: wry
  - who: ${person~un joaillier|une joaillière} qui s’adresse aux boucles d’oreilles des gens
    wants: la pareille d’une boucle d’oreille grise, perdue lors d’un voyage à ${site}, et la paie 40 po
    needs: land or island or coast or peak
    thing:
      name: Boucle d’oreille grise
      text: Prise dans un nid, au point le plus haut ; elle brille à midi. C’est du verre, et mieux vaudrait que la cliente ne l’apprenne jamais.
    tone: wry
  - who: ${person~un crieur public réduit|une crieuse publique réduite} à coasser
    wants: une grosse voix pour faire sa tournée trois jours, et offre 6 po et la primeur de tous les avis
    tone: wry
  - who: ${person~un barbier|une barbière} qui est de l’avis de tout le monde
    wants: faire voler l’enseigne d’un rival, et répète en retour tout ce que les autorités disent sous le rasoir
    thing:
      name: Enseigne du rival
      text: Un plat à barbe tenu par deux boulons, dans une rue où le guet passe toutes les heures. Son maître dort juste derrière, et paie mieux pour savoir qui envoie les voleurs.
    tone: wry
  - who: ${person~un geôlier|une geôlière} à qui les prisonniers manquent quand ils partent
    wants: un quatrième aux cartes, dans les cellules, les jours de repos, et oubliera un jour un verrou
    tone: wry
  - who: ${person~un tisserand|une tisserande} qui compte sans cesse à mi-voix
    wants: un plein sac de toile d’araignée géante, propre et inoccupée, et paie 60 po
    tone: wry
    also:
      - who: ${person~un cordier|une cordière} qui file pour les archers et les chirurgiens
  - who: ${person~un mendiant|une mendiante} aux manières exquises
    wants: dîner une fois, en compagnie, à la meilleure table de la ville, et surveillera n’importe quelle porte pendant huit jours
  - who: ${person~un|une} alchimiste aux sourcils peints
    wants: un volontaire pour boire quelque chose de bleu, et paie 30 po d’avance
    tone: wry
  - who: ${person~un marieur|une marieuse} qui inspecte les dents
    wants: un aventurier célibataire pour endurer un souper de famille, et paie 10 po et tous les potins
    tone: wry
  - who: ${person~un vétéran|une ancienne soldate} qui ne s’assoit jamais dos à une porte
    wants: des funérailles de héros pour un vieux chien, avec garde armée, et donne une cotte de mailles bien entretenue
    tone: wry
  - who: ${person~un relieur|une relieuse} qui sent la colle et poisse un peu
    wants: toutes les pages volantes trouvées sous terre, et paie 3 po le feuillet
    tone: wry
    also:
      - who: ${person~un relieur|une relieuse} qui reconstitue une chronique brûlée
  - who: ${person~un comédien|une comédienne} qui refait son entrée quand la première est ratée
    wants: suivre un vrai guerrier pendant huit jours, et ouvre en échange sa malle à costumes
    tone: wry
  - who: ${person~un|une} propriétaire qui a peur de ses locataires
    wants: faire payer quatre mois de loyer à un lutteur, et offre le grenier pour un an
    thing:
      name: Locataire lutteur
      text: Chez lui tous les matins, à soulever les meubles. Il paie tout à qui le renverse une fois, ou répare le toit dont il se plaint depuis un an.
    tone: wry
  - who: ${person~un contrebandier|une contrebandière} qui cligne tant de l’œil que cela ne veut plus rien dire
    wants: faire garder une nuit une caisse qui fait tic-tac, et paie 25 po
    tone: wry
  - who: ${person~un tailleur|une tailleuse} de pierre qui parle par épitaphes
    wants: savoir qui corrige sans cesse les dates des tombes, et offre 20 po et une stèle gratuite
    thing:
      name: Correctrice des tombes
      text: Une vieille sage-femme, qui vient la nuit avec un burin. Ses dates sont justes, et l’une prouve qu’un riche héritier est né un an trop tard.
    tone: wry
  - who: ${person~un fabricant|une fabricante} de jouets dont la marionnette dit les grossièretés
    wants: la description exacte d’un vrai piège, et donne une souris mécanique qui parcourt ${30 ft}
    tone: wry
  - who: ${person~un|une} scribe qui a de l’encre aux deux oreilles
    wants: de l’aide pour avouer que ses lettres d’amour de commande étaient sincères, et copiera tout document, sceau compris
    tone: wry
  - who: ${person~un portier|une portière} de nuit qui n’a pas vu midi depuis vingt ans
    wants: quelqu’un pour tenir la porte une seule nuit, et l’ouvrira ensuite à toute heure
  - who: ${person~un saunier|une saunière} à qui il reste une mule
    wants: une escorte jusqu’à ${site}, aller et retour, et paie 30 po
  - who: ${person~un maçon|une maçonne} qui rebâtit la porte de la ville
    wants: savoir s’il y a de la bonne pierre près de ${site}, et paie 20 po l’échantillon
  - who: ${person~un|une} médecin qui vient de s’installer
    wants: le récit de chaque morsure et de chaque piqûre dont le groupe réchappe, et les panse gratis
  - who: ${person~un fossoyeur|une fossoyeuse} qui recompte les tombes chaque matin
    wants: qu’on veille une nuit au cimetière, et paie 20 po ; c’est le sacristain qui les vide, pour un acheteur
    tone: grim
  - who: ${person~un précepteur|une nourrice} dont le petit ne cille plus depuis son retour de ${site}
    wants: de la terre de là-bas à mettre sous le lit, ce qui le guérira, et donne 30 po
    tone: grim
  - who: ${person~un cirier|une cirière} qui laisse brûler toute la nuit une chandelle par pièce
    wants: qu’on dépose à ${site} la bague d’un associé mort, pour que les coups cessent, et paie 40 po
    tone: grim

retainer-gear-fighter:
  - text: armure de plates, bouclier, épée, dague et un cheval dessiné par un enfant
    tone: wry
  - text: armure de plates, bouclier, lance, hachette et une poêle qui a un nom
    tone: wry
  - text: armure de plates faite pour plus grand, bouclier, épée et un coussin
    tone: wry
  - text: armure de plates, bouclier, masse, arbalète, 30 carreaux et un sac de berlingots
    tone: wry
  - armure de plates, bouclier aux armes grattées, épée et une lettre non décachetée
  - text: armure de plates, bouclier, étoile du matin, dague et une médaille du camp vaincu
    tone: wry
  - text: armure de plates tirée de trois harnois, bouclier, épée, fronde et une boîte de pâte à polir
    tone: wry
  - text: armure de plates, bouclier, épée, arc court, 20 flèches et une chaussette à demi tricotée
    tone: wry
  - armure de plates, bouclier, marteau de guerre, six pitons et une dent au bout d’une ficelle
  - text: armure de plates noircie, bouclier, lance, épée courte et un bonnet de nuit
    tone: wry
  - text: armure de plates, bouclier, deux hachettes, corde et une liste de gens à qui demander pardon
    tone: wry
  - text: armure de plates de sa grand-mère, bouclier, fléau, dague et une guimbarde
    tone: wry
  - armure de plates, bouclier, épée, dague et une pierre à aiguiser tout usée
  - armure de plates, bouclier, lance, hachette et son congé de la milice
  - armure de plates, bouclier, masse, corde et un rouleau de linge propre
  - armure de plates, bouclier, épée, six torches et le ceinturon d’un frère

retainer-gear-cleric:
  - text: armure de plates, bouclier, masse, croix de bois et le neuvième brouillon d’un sermon
    tone: wry
  - text: armure de plates, bouclier, marteau de guerre, croix de bois et une sébile
    tone: wry
  - text: armure de plates, bouclier, fléau, croix d’argent et un bocal d’oignons au vinaigre
    tone: wry
  - text: armure de plates, bouclier couvert de proverbes, masse, croix de bois et un diapason
    tone: wry
  - text: armure de plates, bouclier, masse, croix de bois, eau bénite et le prétendu lacet d’un saint
    tone: wry
  - text: armure de plates sur un cilice, bouclier, marteau de guerre, croix de bois et un oreiller de plume
    tone: wry
  - text: armure de plates, bouclier, fléau, croix de bois, deux pieux et un jeu de cartes confisqué
    tone: wry
  - text: armure de plates d’emprunt, bouclier, masse, croix de bois et un autel pliant qui pince
    tone: wry
  - armure de plates, bouclier, masse, croix de bois et un recueil de prières des morts
  - armure de plates, bouclier, fléau, croix de bois et une enseigne de pèlerin
  - armure de plates, bouclier, marteau de guerre, croix de bois et des attelles

retainer-gear-magic-user:
  - text: dague, grimoire, lanterne et un crapaud dans une moufle
    tone: wry
  - text: bâton, grimoire, craie et un diplôme au nom retouché
    tone: wry
  - text: dague, grimoire sous toile cirée, six chandelles et des bésicles en verre à vitre
    tone: wry
  - text: bâton, grimoire qu’une bibliothèque attend depuis longtemps et un sachet d’anis
    tone: wry
  - text: deux dagues, grimoire, encre et un chapeau qui a déjà pris feu
    tone: wry
  - text: bâton, grimoire, miroir d’acier et un œuf censé éclore
    tone: wry
  - text: dague, grimoire déguisé en livre de cuisine et un sablier d’une minute
    tone: wry
  - text: bâton, grimoire, briquet et le dentier d’un ancien maître
    tone: wry
  - dague, grimoire, lanterne et un étui à plumes
  - bâton, grimoire, craie et une pierre d’aimant
  - dague, grimoire, six chandelles et l’anneau d’un maître défunt

retainer-gear-thief:
  - text: armure de cuir, épée courte, crochets et les clés d’une maison démolie
    tone: wry
  - text: armure de cuir, deux dagues, crochets, corde et une fausse moustache
    tone: wry
  - text: armure de cuir, fronde, dague, crochets et une cuillère de chaque auberge visitée
    tone: wry
  - text: armure de cuir, épée courte, crochets, grand sac et un avis de recherche peu flatteur
    tone: wry
  - text: armure de cuir, dague, pied-de-biche, crochets et une saucisse pour les chiens
    tone: wry
  - text: armure de cuir pleine de suie, épée courte, crochets et des chaussons de feutre
    tone: wry
  - text: armure de cuir, dague, crochets, miroir d’acier et une lettre de grâce à la date en blanc
    tone: wry
  - text: armure de cuir, épée courte, fronde, crochets et un dé à deux six
    tone: wry
  - armure de cuir, épée courte, crochets et une lanterne sourde
  - armure de cuir, deux dagues, crochets et une corde à nœuds
  - armure de cuir, fronde, dague, crochets et un pot de graisse

retainer-manner:
  - Compte les torches deux fois par tour.
  - text: Fait répéter tous les ordres, puis les exécute à la perfection.
    tone: wry
  - text: Fredonne sous l’effet de la peur, et le nie.
    tone: wry
  - text: Tient un journal et lit tout haut la page du jour.
    tone: wry
  - text: Compare tout à son ancien patron, qui est mort.
    tone: wry
  - text: Frappe à chaque porte avant de l’enfoncer.
    tone: wry
  - text: Envoie tous ses gages à la maison et emprunte pour souper.
    tone: wry
  - text: Se porte volontaire avant de savoir pour quoi.
    tone: wry
  - text: Peut dormir partout, et ne s’en prive pas.
    tone: wry
  - text: Donne à chaque monstre le nom d’un parent.
    tone: wry
  - Garde la moitié de chaque repas pour les mauvais jours.
  - text: Connaît une meilleure façon d’enrouler cette corde.
    tone: wry
  - text: Rit des plaisanteries avec une heure de retard.
    tone: wry
  - text: Affronte tout, sauf les papillons de nuit.
    tone: wry
  - text: Recalcule tout haut les parts après chaque décès.
    tone: wry
  - text: Fait le salut militaire, et rien ne l’en empêche.
    tone: wry
  - text: Raconte une vie différente à chaque bivouac.
    tone: wry
  - text: Prédit gaiement le désastre et prend mal les succès.
    tone: wry
  - text: Essuie ses semelles avant d’entrer dans un donjon.
    tone: wry
  - text: Ne jure jamais, mais dit « flûte » avec un vrai venin.
    tone: wry
  - text: A un cousin dans chaque métier et les cite tous.
    tone: wry
  - text: Marche à reculons en queue de file.
    tone: wry
  - Demande pardon aux morts des deux camps.
  - text: Taille de petits canards et les laisse aux carrefours.
    tone: wry
  - text: Exige une vraie halte pour déjeuner.
    tone: wry
  - text: Prend le moins capable du groupe pour son chef.
    tone: wry
  - text: Lit des présages, toujours bons, dans la soupe renversée.
    tone: wry
  - text: Chuchote à la taverne et oublie de le faire sous terre.
    tone: wry
  - Porte une copie du contrat et le sait par cœur.
  - text: Prend des paris sur ce qu’il y a derrière chaque porte.
    tone: wry
  - text: Boude si on ne lui donne pas le pire tour de garde.
    tone: wry
  - text: Tente d’apprivoiser tout ce qui a des poils.
    tone: wry
  - text: Se tait des jours entiers, puis dit quelque chose d’utile.
    tone: wry
  - text: Prend sa retraite après ce coup-ci, comme depuis neuf ans.
    tone: wry
  - text: Reprise les habits des autres pendant leur sommeil.
    tone: wry
  - text: Sonde chaque mur et hoche la tête d’un air entendu.
    tone: wry
  - Redouble de politesse à mesure que le danger croît.
  - text: Relève les malfaçons des pièges.
    tone: wry
  - Retient chaque tournant et aucun nom.
  - text: Serre la main de chacun avant tout combat.
    tone: wry
  - Vérifie sangles et boucles avant qu’on ouvre une porte.
  - Refuse d’abandonner un corps, ami ou inconnu.
  - Marque chaque tournant à la craie, sans qu’on le demande.
  - Demande un jour de gages d’avance, et l’envoie à sa sœur.
  - text: Dort avec une ficelle nouée à son voisin, et tire dessus toute la nuit.
    tone: grim
  - text: N’a ramené personne de sa dernière expédition, et refuse de fermer la marche.
    tone: grim
  - Écoute à chaque porte, et ne se laisse pas presser.
  - Prend la première garde, et réveille la suivante à l’heure juste.

ship-errand:
  - text: Charge du sel pour le prochain port, et prend à 5 po par tête les passagers qui acceptent d’en garder le goût.
    tone: wry
  - Attend une cargaison en retard de trois semaines, et se loue d’ici là 10 po par jour, plus les vivres de l’équipage.
  - Porte le courrier et part à l’aube, tant pis pour les absents ; le passage coûte 8 po.
  - text: Poursuit un ancien second parti avec la solde, et embarque gratis qui aidera à la lui redemander.
    tone: wry
  - Reste à quai pour droits impayés, et ira une fois n’importe où pour qui réglera les 120 po.
  - text: Mène une fiancée à ses noces par le plus long chemin ; le passage coûte 4 po, et les détours sont bienvenus.
    tone: wry
  - Lève la carte de la région pour un lointain bureau, et embarque quiconque descendra le premier à chaque escale.
  - Vient d’arriver avec un demi-équipage et sans explication, et paie 1 po par jour les matelots qui n’en demandent pas.
  - text: Transporte des pèlerins, qui chantent ; la place coûte 3 po, ou 6 po à l’autre bout.
    tone: wry
  - text: Essaie un gréement inventé par le capitaine, et prend 2 po par tête, remboursées en cas d’accident.
    tone: wry
  - Livre une boîte scellée qui a son propre garde ; le passage coûte 12 po, et l’on fouille les bagages.
  - text: Fait la course avec un rival jusqu’au prochain port, et prend les passagers à 1 po par ${20 lb}, bagages compris.
    tone: wry
  - text: Ramène au pays un capitaine mort, dans un tonneau, et prend les vivants à 5 po pièce.
    tone: wry
  - text: Lève les taxes pour les autorités, et embarque pour 2 po quiconque a l’air menaçant.
    tone: wry
  - text: Transporte des oies, dont l’équipage a désormais peur ; le passage coûte 3 po, ou rien pour qui les nourrit.
    tone: wry
  - text: Appartient depuis une partie de cartes à quelqu’un qui ne sait pas barrer, et se loue 50 po la semaine à qui sait.
    tone: wry
  - Cherche son jumeau, en retard d’un mois, et prend les passagers à bonne vue pour le prix de leurs repas.
  - text: Transporte officiellement des oignons, et débarque les gens n’importe où, de nuit, pour 25 po par tête.
    tone: wry
  - text: Mène un juge en tournée ; le passage coûte 10 po, et les querelles de bord sont jugées sur place.
    tone: wry
  - text: Répare une rangée de marques de dents, et prendra des passagers dans trois jours à 6 po, ou 3 po s’ils ont des arcs.
    tone: wry
  - text: Transporte un exilé qu’aucun port n’a encore accepté ; le passage coûte 4 po et la conversation est excellente.
    tone: wry
  - text: Fait un dernier voyage avant la démolition, et se loue 40 po la semaine, sans caution.
    tone: wry
  - text: Arme pour suivre une carte au trésor achetée à la taverne, et vend la couchette 30 po, avec un vingtième du butin.
    tone: wry
  - Porte des remèdes à un port fiévreux, et ne prend rien à l’aller, mais 20 po au retour.
