theatre-founder:
  - dame Oriel Vantry
  - le meneur de jeu Lucan Ferrow
  - la duchesse Imelda Sarn
  - le dramaturge Corvin Ashe
  - la doyenne Perpetua Lisle
  - le prince Aurel Dastry
  - le machiniste Benno Sabbat
  - le chanoine Matthias Orle
  - la tragédienne Isaude Marrec
  - la costumière Livia Tessaro
  - le maître de chœur Evander Roake
  - la comtesse Zélie Morvane

theatre-title:
  - Le Théâtre de ${founder}
  - Les Masques de ${founder}
  - La ${theatre-house} ${theatre-epithet}
  - Sous la ${theatre-house} ${theatre-epithet}
  - Dernier soir à la ${theatre-house} ${theatre-epithet}
  - Le Mystère de ${founder}
  - Le Cinquième Acte
  - Entre paradis et gueule d’enfer
  - tone: grim
    text: Nul ne sort avant la fin
  - tone: grim
    text: Ce qu’il y a sous le masque
  - tone: wry
    text: Il sort, poursuivi
  - tone: wry
    text: On ne rembourse pas

theatre-epithet:
  - engloutie
  - peinte
  - interdite
  - obscure
  - pourpre
  - ensevelie

theatre-house:
  - Scène
  - Comédie
  - Féerie
  - Mascarade
  - Rotonde

theatre-site:
  - le Théâtre englouti
  - la Butte aux Masques
  - les Degrés des Comédiens
  - la Combe du Mystère
  - les Vieux Tréteaux
  - le Tertre du Souffleur

theatre-founding:
  - Quand on interdit de jouer en tout lieu que le soleil éclaire, ${founder} mena sous terre la guilde des comédiens.
    Le public venait de nuit, par centaines, et chaque saison payait une salle de plus.
  - Au sortir d’une peste, ${founder} fit vœu de donner tous les sept ans l’histoire entière du monde. Le cycle durait
    quarante jours et voulait un ciel, un enfer et une mer, le tout mû par des cordes.
  - ${capital founder} découvrit sous la colline un creux où mille personnes entendaient un murmure. On y dressa une
    scène, et une guilde d’acteurs, de tailleurs et de machinistes creusa ses ateliers alentour.
  - tone: grim
    text: ${capital founder} bâtit ce théâtre pour un mécène qui ne venait qu’à la nuit, et jamais par l’entrée. Le
      contrat exigeait de jouer chaque soir, qu’on vît ou non quelqu’un sur les bancs.
  - tone: wry
    text: Après neuf étés de représentations sous l’averse, ${founder} fit creuser un théâtre à l’abri du temps. On y
      installa d’abord une machine à pluie.

theatre-fall:
  - story: Au dernier jour du grand cycle, le feu de l’enfer gagna les nuages peints. Les acteurs restèrent en place et
      chantèrent, pour que le public sorte sans courir. Presque tous les spectateurs survécurent ; la guilde ne se
      reforma jamais.
    traces:
      - name: ${room} sous la suie
        text: Tout est noir au-dessus de la ceinture. Plus bas, des empreintes de mains se suivent vers la sortie.
      - name: ${room} aux paillettes
        text: Des paillettes fondues dessinent par terre le contour d’un manteau tombé.
      - name: ${room} à l’aile brûlée
        text: Une aile d’ange arrachée n’a gardé que ses nervures de fil de fer et trois plumes rousses.
      - name: ${room} aux seaux
        text: Des seaux à incendie font la chaîne, de bras en bras. Les six derniers sont encore pleins de sable.
      - name: ${room} aux lauriers
        text: Du laurier sec repose sous une liste de trente acteurs. Chaque nom est suivi d’un rôle et du mot
          « Resté ».
      - name: ${room} aux cendres bleues
        text: Chaque pas soulève des flocons de toile brûlée, parfois bleu ciel sur une face.
      - name: ${room} à la main courante
        text: Des costumes noués bout à bout courent le long de la paroi, pour guider la main dans la fumée.
      - name: ${room} aux peintures cloquées
        text: La chaleur a boursouflé un cortège peint. On a écrit par-dessus, au charbon, les paroles d’un cantique.
  - story: La guilde monta une pièce qui montrait comment le roi régnant avait eu sa couronne. Le troisième soir, la
      troupe ferma les issues et releva le nom de chacun. Les acteurs partirent pour l’exil en costume, et l’on mit les
      scellés.
    traces:
      - name: ${room} à l’édit
        text: Un édit collé sur une affiche interdit la pièce, son titre et l’air de ses chansons.
      - name: ${room} sous la chaux
        text: Une scène peinte a été chaulée à la hâte. On y devine une main qui vide une fiole dans une coupe.
      - name: ${room} aux rôles déchirés
        text: Des rôles déchirés portent des marques de bottes. La même tirade manque à chaque copie.
      - name: ${room} aux scellés
        text: Perruques et épées de bois sont liées en bottes, avec plomb de justice et numéro de pièce.
      - name: ${room} aux vers
        text: "Quarante vers sont écrits menu, au noir à paupières, avec cette prière : « Apprends-les et
          transmets-les »."
      - name: ${room} à la toile percée
        text: Une toile de jardin pend en lanières, lardée de coups de pique à hauteur d’homme accroupi.
      - name: ${room} à la couronne
        text: Une couronne de plâtre est clouée à la paroi. Dessous, un masque a été poncé jusqu’à n’avoir plus de
          traits.
      - name: ${room} aux souliers
        text: Des souliers de ville attendent par paires, les bas de leur maître roulés dedans.
  - tone: grim
    story: Un inconnu vendit à la guilde une pièce qui comptait un rôle de trop. Aux répétitions, on laissait des
      silences pour ses répliques ; dès la deuxième semaine, quelque chose les remplit. Six cents personnes descendirent
      pour la première. Au printemps, leurs chevaux étaient encore à l’attache.
    traces:
      - name: ${room} aux croix de craie
        text: La place de chaque acteur est marquée au sol, avec son nom. Une croix sans nom est tracée à la voûte.
      - name: ${room} aux manteaux
        text: De beaux manteaux gisent en rang, encore agrafés au col.
      - name: ${room} aux décomptes
        text: Quelqu’un a compté et recompté la troupe sur la paroi. Chaque dix-neuf est corrigé en vingt.
      - name: ${room} aux bouchons de cire
        text: De petits bouchons de cire traînent deux à deux, moulés au creux d’une oreille.
      - name: ${room} à l’affiche
        text: La distribution est placardée. La dernière ligne est vide, et le papier y reste humide.
      - name: ${room} au long costume
        text: Un costume maintes fois rallongé pend à un piton. Ses manches touchent terre et s’y enroulent.
      - name: ${room} aux gants
        text: Des gants de soirée jonchent le sol, la paume usée à force d’applaudir.
      - name: ${room} à l’avertissement
        text: "On lit, au fard rouge : NE LUI DONNEZ PAS LA RÉPLIQUE. Une main plus nette avait ajouté la réplique,
          grattée depuis avec les ongles."
  - tone: wry
    story: Aucune des deux vedettes ne voulut quitter la scène la première. Les saluts durèrent onze jours ; leurs
      admirateurs apportèrent des vivres, puis des armes. Entre-temps, le public avait découvert les combats d’ours.
    traces:
      - name: ${room} aux affiches
        text: Les affiches s’empilent sur un pouce d’épaisseur, chacune grossissant un peu l’un des deux noms.
      - name: ${room} aux fruits secs
        text: Une croûte de vieux fruits entoure la silhouette intacte de quelqu’un qui salue.
      - name: ${room} à la ligne rouge
        text: Un trait de fard partage le sol. Chaque moitié est marquée « Devant de la scène ».
      - name: ${room} aux bouquets
        text: Des bouquets fanés gisent où ils sont tombés. Les plus récents sont noués autour d’une brique.
      - name: ${room} au tableau de quart
        text: Un tableau répartit les bravos par quarts. Les blessés sont autorisés à taper du pied.
      - name: ${room} aux deux portraits
        text: Deux portraits se font face. On a ajouté une moustache à chacun, même à celui qui en avait une.
      - name: ${room} à l’écriteau
        text: Un écriteau annonce « Irrévocablement le dernier salut ». Une glissière permet de changer la date.
      - name: ${room} au traité
        text: Un traité prévoit que les deux parties sortiront à trois. Il est paraphé jusqu’à deux.

theatre-approach:
  - text: Des gradins de gazon épousent un creux de la colline. À la place de la scène, deux masques de pierre hauts comme un
      cavalier s’appuient l’un à l’autre dans les orties.
    adds: hillside
  - text: Douze chars de procession sont enlisés jusqu’au moyeu le long d’un chemin vert. Un bouleau traverse celui qui
      figurait une arche.
    adds: lowland
  - text: Des poteaux à lanterne gravissent la pente deux à deux, avec un montoir à chaque lacet. La pluie déterre du sentier
      des jetons d’entrée en argile.
    adds: hillside
  - tone: grim
    text: Des carrosses pourrissent sur la lande, rangés en bon ordre. Au crépuscule monte du sol un bruit de pluie
      régulière, ou de mains très nombreuses.
    adds: moor
  - tone: wry
    text: Un château magnifique couronne la crête. De profil, il a quatre doigts d’épaisseur.
    adds: crag

theatre-levels:
  - Les Galeries du public
  - Le Quartier des loges
  - Les Dessous
  - Les Galeries des machinistes
  - Les Ciels peints
  - Les Logis de la guilde
  - Les Salles du Mystère
  - Le Grand Vestiaire
  - tone: grim
    text: Le Long Silence
  - tone: wry
    text: Les Mauvaises Places

theatre-hook:
  - text: Une troupe ambulante possède quatre actes d’une pièce de ${founder}, et croit le cinquième resté dans ${the
      room}. Sa directrice en paiera la copie 60 po.
    thing:
      name: Cinquième acte
      text: Neuf feuillets cousus dans un coussin de souffleur, qu’on trouve en un tour. Le frère gracié s’y révèle être
        l’assassin.
      by: la directrice
  - text: Une vieille danseuse voudrait ravoir le masque de sa grand-mère, resté dans ${the room}. Elle offre 40 po et
      le gîte pour un hiver.
    thing:
      name: Masque de héron
      text: Tilleul et plumes grises, pendu hors d’atteinte à une cheville. Le bec casse si on l’emballe avec un objet
        lourd.
      by: la danseuse
  - text: "Un maçon doit hisser une cloche qu’aucune grue ne lève. On lui a parlé d’un palan, dans ${the room}, qui
      enlevait douze anges à la fois : il en donne 75 po."
    thing:
      name: Palan des anges
      text: Une moufle à neuf poulies de buis, lourde comme un enfant. La dégréer prend deux tours ; couper la corde
        fait choir un sac de lest à grand bruit.
      by: le maçon
  - tone: grim
    text: Le fils du meunier récite en dormant, et laisse des silences pour les réponses. Un prêtre offre 70 po pour
      qu’on raye son nom d’une distribution affichée dans ${the room}.
    thing:
      name: Distribution
      text: Un panneau gris de vieillesse, où seul le nom du garçon est peint de frais. On le gratte en un tour ;
        dessous paraît l’initiale de celui qui gratte.
      by: le prêtre
  - tone: wry
    text: Un acteur se vante depuis des années d’avoir joué dans le vieux théâtre, et l’on va vérifier. Il offre 50 po
      pour qu’on ajoute son nom au tableau, dans ${the room}.
    thing:
      name: Tableau de la troupe
      text: Un panneau peint où il reste une place, tout en bas, sous la chèvre savante. Imiter les lettres prend deux
        tours.
      by: l’acteur

theatre-prizes:
  - needs: captives
    name: le masque tragique de ${founder}
    short: le masque
    story: Qui le portait jouait neuf heures sans fatigue. Les habilleuses qui en avaient soin vieillissaient en une
      saison.
    use: Une fois par semaine, son porteur passe une nuit blanche sans en pâtir.
  - needs: debt
    name: le livre d’abonnement de ${founder}
    short: le livre
    story: Les villages y retinrent leurs places à perpétuité, héritiers compris, pour un prix à fixer après la dernière
      représentation.
    use: Une fois par mois, qui l’a signé librement doit venir au rendez-vous fixé, sauf sauvegarde contre les sorts.
  - needs: flood
    name: l’aiguière du Déluge de ${founder}
    short: l’aiguière
    story: Plongée dans un baquet, elle noyait la scène pour le jeu du Déluge. Un machiniste la retirait au dernier
      vers.
    use: Une fois par jour, elle fait pleuvoir une minute sur un cercle de ${10 ft}.
  - needs: haunting
    name: la couronne de scène de ${founder}
    short: la couronne
    story: C’était le seul vrai bijou du vestiaire. À sa disparition, ${founder} fit pendre quelqu’un du service des
      loges, puis la retrouva parmi celles de carton.
    use: Elle glace le front quand des morts sans repos sont à moins de ${60 ft}.
  - needs: host
    name: la bannière de ${founder}
    short: la bannière
    story: Des métiers rivaux juraient sur elle de ne faire qu’une troupe jusqu’à la fin du cycle. Jamais on ne tira le
      couteau entre eux.
    use: Une fois par semaine, les suivants qui la voient peuvent relancer un test de moral manqué.
  - needs: hunt
    name: la lanterne de poursuite de ${founder}
    short: la lanterne
    story: Son rayon ne lâchait pas l’acteur désigné, où qu’il allât. Elle en retrouva plusieurs qui avaient rompu leur
      contrat.
    use: Une fois par semaine, elle marque une créature en vue et se tourne vers elle pendant un jour.
  - needs: impostor
    name: le manteau de doublure de ${founder}
    short: le manteau
    story: Qui le portait passait pour ${founder}, qu’on vit encore en scène six ans après ses obsèques.
    use: Une fois par semaine, son porteur passe un tour durant pour une personne observée le jour même.
  - needs: plague
    name: le pot à fard de ${founder}
    short: le pot
    story: L’eau de ce pot de verre bleu donnait leur pâleur aux mourants de théâtre. Ils mettaient chaque fois plus
      longtemps à se relever.
    use: Une fois par semaine, un visage lavé de son eau passe une heure pour celui d’un mort.
  - needs: race
    name: la clé des trappes de ${founder}
    short: la clé
    story: Elle ouvrait une trappe dans n’importe quel sol. ${capital founder} la mit sous barrières après qu’on l’eut
      essayée sur un trésor public.
    use: Une fois par mois, elle ouvre pour un round une trappe dans un sol épais de ${1 ft}.
  - needs: rite
    name: le livre du souffleur de ${founder}
    short: le livre
    story: L’acteur dont on chantait le nom sur ses pages ne pouvait ni manquer une entrée, ni rien faire qui n’y fût
      écrit.
    use: Une fois par semaine, un ordre d’un mot qu’on y lit est obéi pendant un round, sauf sauvegarde contre les
      sorts.
  - needs: sleeper
    name: la trompette du Jugement de ${founder}
    short: la trompette
    story: Elle réveillait les morts au dernier jeu du cycle. Une année, quelque chose se retourna sous la scène ; on se
      contenta ensuite de mimer.
    use: Une fois par jour, une note légère éveille tout dormeur à moins de ${60 ft}.
  - needs: theft
    name: le soleil doré de ${founder}
    short: le soleil
    story: Nul malheur n’entrait dans une scène qu’il éclairait. Un comédien errant le laissa dans un oratoire, d’où il
      veille depuis sur tout le pays.
    use: Qui le rapporte peut en emprunter un rayon, qui donne un tour de plein jour par semaine.

theatre-motifs:
  - name: Cordon rouge
    answer: C’est la ligne d’appel, par où le souffleur mandait les acteurs. La queue de ses nœuds pointe vers la
      sortie, et se lit au toucher dans le noir.
    details:
      - text: Un cordon rouge file en hauteur dans des anneaux de faïence.
        look: Le tirer fait tinter une clochette dans la salle voisine.
      - text: Un gland cramoisi, noirci par les mains, pend à hauteur d’épaule.
        look: Le nœud qui le surmonte indique la sortie.
      - text: Une jarretière raccorde deux bouts de cordon rouge.
        look: La dénouer libère ${20 ft} d’une ligne qui porte un enfant.
      - text: Une clochette grosse comme un dé frémit sur un fil rouge.
        look: Décrochée, elle peut garder un campement.
      - text: Des plaquettes portant acte et scène sont enfilées sur une ficelle écarlate.
        at: Plaquettes
        look: Elles donnent le temps de marche jusqu’à la scène ; les nœuds, entre elles, montrent la sortie.
  - name: Étoiles d’étain
    answer: Tombées du ciel de scène, elles servaient de porte-bonheur. Chacune boit une heure de lampe et rend un tour
      de lueur, assez pour lire ou jalonner un chemin.
    details:
      - text: Une étoile d’étain luit faiblement dans une fente.
        at: Étoile
        look: Elle vient au couteau, froide sous les doigts.
      - text: Sept petites étoiles pendent de la voûte par des crins.
        at: Étoiles
        look: Elles figurent le Chariot et donnent le vrai nord.
      - text: Un bout de métal à cinq branches est cloué sur une trace de baiser.
        at: Métal
        look: "On lit au dos : « Première, et pas un mot d’oublié »."
      - text: Une comète à queue de clinquant s’est prise à un piton.
        at: Comète
        look: Elle luit comme trois étoiles et se lance à ${40 ft}.
      - text: Un chausson de danse répand une pâle clarté verte.
        look: Une étoile est cousue dans le talon.
  - name: Masque blanc
    tone: grim
    answer: "C’est celui d’un rôle jamais distribué, et il n’y en a qu’un : il précède le groupe partout. Qui le met est
      ignoré des morts-vivants pendant un tour, une seule fois, puis reste un jour sans expression."
    details:
      - text: Un masque blanc, sans bouche, est pendu face à l’entrée.
        look: L’intérieur est tiède.
      - text: Un visage blanc et lisse oscille encore par terre.
        at: Visage
        look: Ses rubans sont restés noués.
      - text: Très haut, loin de toute échelle, un masque pâle se penche.
        look: Rien ne le retient. Il tombe dans la main qu’on lui tend.
      - text: Un lambeau de rideau moule quelque chose comme un visage.
        look: Le masque blanc. L’étoffe est humide à l’endroit de la bouche.
      - text: Un masque de craie attend à hauteur de tête, un cheveu pris dans son ruban.
        look: Le cheveu est de celui qui ferme la marche.
  - name: Notes violettes
    tone: wry
    answer: Un abonné faisait la critique de tout, sur place. Comme il partait toujours avant la fin, son paraphe
      indique la sortie la plus proche.
    details:
      - text: « Des longueurs », lit-on sur la paroi, à l’encre violette.
        look: Le paraphe pointe vers la sortie.
      - text: "Près d’une fissure, une note violette dit : « Peu crédible »."
        look: La fissure est vraie. Le trait de plume file vers la sortie.
      - text: Un carton glissé à hauteur d’œil accorde à l’endroit deux sur vingt.
        at: Carton
        look: Au dos, un croquis donne le plus court chemin vers les voitures.
      - text: Une plume violette observe que l’écho était meilleur la saison passée.
        look: L’écho ne répond rien. Le soulignement montre la sortie.
      - text: Une plume brisée gît sous les mots « J’en ai assez vu ».
        look: Des gouttes violettes s’éloignent du côté du jour.

theatre-rooms:
  - name: Guichet
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Derrière la grille du mur ${head} s’empilent des jetons d’argile frappés d’un soleil, d’un nuage ou d’une
      flamme.
    looks:
      - at: Jetons
        text: Ils valent pour la galerie, les bancs et le parterre. Dessous, un plan de salle montre l’escalier le plus
          proche.
    also:
      - tone: grim
        text: Sous la grille du mur ${head}, des jetons ont été avancés, bien alignés.
        looks:
          - at: Jetons
            text: Il y en a un par membre du groupe. Ceux qu’on laisse se retrouvent dans une poche.
      - tone: wry
        text: Au mur ${head}, le tarif propose des places avec vue, des places derrière un pilier et, plus chères, des
          places près de la sortie.
        looks:
          - at: Comptoir
            text: Le guichet des remboursements est peint en trompe-l’œil.
  - name: Grand foyer
    size: [medium, large]
    place: entrance
    furniture: [{kind: statue, at: centre}]
    text: Sous un plafond de muses, une statue de ${founder} soulève un masque de plâtre.
    looks:
      - at: Statue
        text: Le masque est à charnière. L’abaisser sonne le gong de l’entracte, qu’on entend à deux salles de là.
  - name: Vestiaire du public
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: Au mur ${head}, des patères numérotées dominent une auge où les spectateurs laissaient épées et flambeaux.
    looks:
      - at: Auge
        text: Trois flambeaux brûlent encore bien.
    also:
      - tone: grim
        text: Au mur ${head}, chaque patère porte un manteau. Le rang du bas est celui des enfants.
        looks:
          - at: Manteaux
            text: Une petite poche garde la moitié d’un gâteau, pour après.
  - name: Grande scène
    size: [large]
    furniture: [{kind: dais, at: head}, {kind: bench, at: rows}]
    text: Les bancs descendent vers la scène du mur ${head}, plantée en porte de ville. Le rideau s’est bloqué à
      mi-course.
    looks:
      - at: Scène
        text: Un carré de craie marque une trappe. Qui y frappe du pied tombe sur de la paille, sous les planches.
    also:
      - tone: grim
        text: Tous les bancs regardent un rideau fermé, au mur ${head}. Une rangée de souliers en soulève l’ourlet.
        looks:
          - at: Rideau
            text: Derrière, il n’y a que les souliers. Si on le referme, ils ont avancé d’un pas.
  - name: Gueule d’enfer
    adds: dry-floor
    size: [medium, large]
    place: deep
    furniture: [{kind: statue, at: head}]
    text: Une tête de bête en toile et en chêne bâille au mur ${head}, large pour six damnés de front.
    looks:
      - at: Mâchoires
        text: Un levier, derrière le croc gauche, les referme. Trois personnes tiennent sur la langue et voient par les
          naseaux.
    also:
      - tone: grim
        text: Les mâchoires d’un enfer de toile emplissent le mur ${head}. Devant, le plancher est usé par ceux qui
          entraient.
        looks:
          - at: Mâchoires
            text: Le gosier bute sur la pierre pleine, sans issue vers les coulisses.
  - name: Cintres du paradis
    adds: dry-floor
    place: deep
    furniture: [{kind: throne, at: centre}]
    text: Un trône cerné de nuages de bois flotte à une main du sol, au bout de quatre cordes.
    looks:
      - at: Trône
        text: La corde à gland hisse un occupant au plafond. L’autre le redescend.
    also:
      - tone: wry
        text: Un trône à nuages pend de guingois. Un avis prie le Très-Haut de ne pas se balancer.
        looks:
          - at: Trône
            text: La corde à gland hisse un occupant au plafond. On a vissé un porte-flasque à l’accoudoir.
  - name: Salle des trappes
    furniture: [{kind: wheel, at: centre}]
    text: Sous une trappe en étoile, un treuil commande un plateau juste assez grand pour deux pieds.
    looks:
      - at: Treuil
        text: "Chasser la goupille lance le plateau. La trappe est condamnée : le passager subit 1d4 dégâts."
  - name: Loge de la vedette
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Des bouts de chandelle encadrent le miroir du mur ${head}. Les pots de fard ont laissé leurs ronds sur la
      table.
    looks:
      - at: Miroir
        text: Un croquis glissé dans le cadre enseigne à vieillir de trente ans en dix traits. Il reste du fard pour un
          visage.
    also:
      - tone: grim
        text: Devant le miroir du mur ${head} s’entassent des linges, chacun imprimé d’un visage démaquillé.
        looks:
          - at: Linges
            text: Les visages pâlissent vers le haut du tas. Le dernier a deux yeux, et pas trace de fard.
      - tone: wry
        text: Cinq miroirs entourent la table du mur ${head}, pour que sa maîtresse fût toujours en bonne compagnie.
        looks:
          - at: Table
            text: Elle contient des lettres d’admirateurs, et leurs brouillons.
  - name: Foyer des artistes
    furniture: [{kind: bench, at: corner}]
    text: Un divan affaissé fait face au tableau des entrées, réglées au vers près. Un tuyau acoustique perce le plâtre
      vert.
    looks:
      - at: Tuyau
        text: Il apporte les bruits de la salle la plus proche, et y porte les murmures.
  - name: Magasin des costumes
    size: [medium, large]
    furniture: [{kind: rack, at: walls}]
    text: Les robes pendent par rang, de l’empereur au gueux, dans une odeur de camphre. Seul le devant est brodé.
    looks:
      - at: Robes
        text: Un tour de fouille habille n’importe qui en prêtre, en héraut ou en juge, crédible à ${10 ft}.
    also:
      - tone: grim
        text: Les costumes se pressent aux tringles, la poitrine bombée et le coude plié, sur de simples fils de fer.
        looks:
          - at: Costumes
            text: Ils s’affaissent au toucher, avec un petit soupir.
  - name: Loge royale
    size: [small, medium]
    place: deep
    furniture: [{kind: throne, at: head}]
    text: Au mur ${head}, un fauteuil de velours s’abrite derrière un treillis, d’où le souverain voyait sans être vu.
    looks:
      - at: Fauteuil
        text: Le dossier est doublé d’une plaque de fer, qui se dévisse et fait un bouclier.
    also:
      - tone: wry
        text: Contre le mur ${head}, le fauteuil d’apparat est muni d’un appuie-tête et d’une main de bois à ressort.
        looks:
          - at: Main
            text: Une pédale la fait saluer pendant un tour, sans réveiller l’occupant.
  - name: Tribune des musiciens
    adds: dry-floor
    furniture: [{kind: bench, at: head}]
    text: Des pupitres serrent le banc du mur ${head}. Une timbale et un serpent dorment sous des housses.
    looks:
      - at: Pupitres
        text: "On y lit une fanfare que tout héraut comprend encore : « Le roi approche ». Le serpent peut la sonner."
  - name: Atelier des décors
    size: [medium, large]
    furniture: [{kind: rack, at: head}]
    text: Un port à demi peint couvre le châssis du mur ${head}. Des brosses longues comme des balais s’appuient sur la
      mer.
    looks:
      - at: Port
        text: Peint sur le motif, il montre une poterne que le port le plus proche a oubliée depuis.
    also:
      - tone: grim
        text: La toile du mur ${head} montre une longue rue, le soir. Quelqu’un de tout petit y court, vers ici.
        looks:
          - at: Toile
            text: La peinture du personnage est fraîche. Il grandit à chaque visite.
  - name: Galerie du tonnerre
    furniture: [{kind: rack, at: head}]
    text: Une gouttière de bois descend en zigzag le mur ${head}. En haut, des boulets attendent derrière une vannette.
    looks:
      - at: Vannette
        text: La lever donne une minute de tonnerre dans tout le niveau. Tirez les monstres errants.
  - name: Salle de la guilde
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: "Chaque place de la longue table porte un emploi gravé : Tyran, Amoureux, Nourrice, Fou. La charte de la
      guilde pend au-dessus."
    looks:
      - at: Charte
        text: Elle décrit un signe de la main qui vaut encore, chez tout comédien, le gîte pour une nuit.
    also:
      - tone: wry
        text: La table de la guilde a un haut bout par convive, ce qui lui donne l’air d’une étoile de mer.
        looks:
          - at: Table
            text: Le procès-verbal d’une séance y traîne. Il ne contient que des entrées.
  - name: Cabinet des rôles
    furniture: [{kind: shelf, at: head}]
    text: Des rôles roulés garnissent les casiers du mur ${head}. Chacun ne donne que les vers d’un acteur et ses
      répliques d’appel.
    looks:
      - at: Rôles
        text: Une heure d’assemblage rend une vie de ${founder}, exacte pour l’essentiel.
    also:
      - tone: grim
        text: Un seul manuscrit est ouvert sur les rayons du mur ${head}. Les autres sont cloués.
        looks:
          - at: Manuscrit
            text: "On y lit les trois dernières phrases du groupe. La page suivante porte : « Ils se retournent. »"
  - name: Salle de danse
    size: [medium, large]
    text: Une barre fait le tour d’un parquet souple, où des pas numérotés s’enroulent en spirale.
    looks:
      - at: Pas
        text: Ils enseignent en un tour une danse de cour. Hors du tracé, les lames grincent fort.
  - name: Machine à vagues
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: wheel, at: head}]
    text: Des rouleaux torsadés, peints en bleu, rejoignent une manivelle au mur ${head}. Un navire grand comme un
      berceau vogue entre eux.
    looks:
      - at: Manivelle
        text: Tant qu’on la tourne, qui traverse tombe, sauf sauvegarde contre la paralysie.
  - name: Atelier des perruques
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: shelf, at: head}]
    text: Au mur ${head}, des têtes de bois portent des boucles de crin et une barbe de prophète.
    looks:
      - at: Têtes
        text: Chacune est à la mesure d’un acteur. Au bout d’une perche, à la torche, elle attire les flèches.
    also:
      - tone: grim
        text: Les perruques du mur ${head} ont poussé par-dessus leurs étagères, jusqu’au sol.
        looks:
          - at: Perruques
            text: Elles ont les racines grises.
  - name: Salle du lustre
    furniture: [{kind: wheel, at: centre}]
    text: Un lustre large comme une roue de char est descendu pour le mouchage, parmi des réflecteurs et des bocaux
      d’eau rouge.
    looks:
      - at: Bocaux
        text: Devant une lanterne, chacun jette une lueur d’incendie.
  - name: Bureau du directeur
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: La recette de chaque soir est notée à la craie, derrière un bureau semé de tessons de tirelires.
    looks:
      - at: Bureau
        text: Dans le tiroir, une liste de clés nomme la plus proche salle verrouillée.
    also:
      - tone: wry
        text: Le bureau a deux corbeilles, « Créanciers » et « Poètes », qui se vident dans le même seau.
        looks:
          - at: Bureau
            text: Une fausse barbe, dans le tiroir, est étiquetée « Jour de paie ».
  - name: Dortoir du chœur
    size: [medium, large]
    furniture: [{kind: bed, at: scattered}]
    text: Les lits, bordés de vieux rideaux, sont groupés par voix. Au-dessus de chacun, un texte à apprendre est collé
      au plafond.
    looks:
      - at: Lits
        text: L’un cache un diapason, dont la note fait bourdonner les cloisons minces.
    also:
      - tone: grim
        text: Les lits sont courts. Sur chacun, un carton donne un nom de garçon et sa note la plus haute.
        looks:
          - at: Cartons
            text: Tous s’achèvent au jour de la mue. Le registre des enterrements, épinglé dessous, porte les mêmes
              dates.
  - name: Chapelle des comédiens
    furniture: [{kind: altar, at: head}]
    text: Des chaussons usés couvrent l’autel du mur ${head}, devant un saint qui cache un masque dans son dos.
    looks:
      - at: Autel
        text: Son registre tient les noces et les obsèques que les prêtres d’en haut refusaient aux acteurs.
  - name: Tombeau à rideau
    place: deep
    furniture: [{kind: tomb, at: centre}]
    text: Des rideaux de pierre s’entrouvrent sur le tombeau de ${founder}, dont l’effigie salue.
    looks:
      - at: Tombeau
        text: Applaudir fait basculer une palette, et les rideaux découvrent la liste de tous ses rôles.
    also:
      - tone: wry
        text: Le tombeau de ${founder} porte quatre dates d’adieux, dont trois rayées.
        looks:
          - at: Tombeau
            text: Il a une poignée à l’intérieur, en cas de rappel.
  - name: Cabinet du spectre
    place: hidden
    furniture: [{kind: dais, at: head}]
    text: Une haute vitre coupe de biais une estrade peinte en noir, au mur ${head}.
    looks:
      - at: Vitre
        text: Qui se tient éclairé sur l’estrade apparaît, transparent, sur le seuil.
    also:
      - tone: grim
        text: Au mur ${head}, une vitre oblique reflète une estrade où une forme grise est assise. L’estrade elle-même
          est nue.
        looks:
          - at: Vitre
            text: La forme se pousse pour faire place à qui monte.
  - name: Réduit du censeur
    size: [small, medium]
    place: hidden
    furniture: [{kind: desk, at: head}]
    text: L’encre rouge a imbibé le pupitre du mur ${head}, sous un pique-notes chargé de tirades coupées.
    looks:
      - at: Tirades
        text: L’une accuse, date à l’appui, une famille qui a encore des terres dans le pays.
    also:
      - tone: wry
        text: Sur le pupitre du mur ${head}, un album très feuilleté réunit tous les vers lestes jamais coupés.
        looks:
          - at: Album
            text: Il comporte un index, et des suggestions.
  - name: Scène des initiés
    place: hidden
    furniture: [{kind: circle, at: centre}]
    text: Neuf tabourets entourent un cercle noir, où reposent un voile et un épi.
    looks:
      - at: Cercle
        text: La pièce secrète de la guilde y est gravée en gestes. La mimer prend un tour et apaise tout spectateur
          effrayé.
  - name: Buvette
    furniture: [{kind: barrels, at: head}]
    text: Les gobelets attendent par douzaines devant les fûts du mur ${head}, près d’un sablier marqué « Entracte ».
    looks:
      - at: Sablier
        text: Il dure un tour tout juste, et tient dans une sacoche.
    also:
      - tone: wry
        text: Les trois fûts du mur ${head} sont marqués Comédie, Tragédie et Tragédie en vers, par ordre de force.
        looks:
          - at: Fûts
            text: Un gobelet du troisième engourdit encore les jambes pour une heure.
  - name: Scène tournante
    size: [medium, large]
    furniture: [{kind: dais, at: centre}]
    text: "Un plateau rond est cloisonné en trois décors : chambre, cachot et forêt. Des barres dépassent de son bord."
    looks:
      - at: Plateau
        text: Deux personnes le font tourner en un round, et dérobent à la vue ceux qu’il porte.
  - name: Rue en trompe-l’œil
    size: [medium, large]
    text: Des façades de plâtre semblent fuir sur une lieue, le sol montant à mesure qu’elles rapetissent.
    looks:
      - at: Façades
        text: La dernière arrive au genou. Vu de l’entrée, qui se tient auprès paraît un géant.

theatre-caves:
  - name: Amphithéâtre de roche
    size: [medium, large]
    furniture: [{kind: dais, at: centre}]
    text: Des corniches naturelles, numérotées à l’ocre, s’arrondissent autour d’une dalle.
    looks:
      - at: Dalle
        text: Un mot chuchoté dessus s’entend de chaque corniche, et nulle part ailleurs.
    also:
      - tone: grim
        text: Des corniches s’étagent autour d’une dalle. À chaque place numérotée, les gouttes ont bâti une masse
          voûtée.
        looks:
          - at: Masses
            text: L’une a poussé autour d’une paire de besicles.
  - name: Bassin du Déluge
    furniture: [{kind: pool, at: centre}]
    text: Une petite arche est amarrée dans un bassin. Des têtes de bois regardent deux à deux par-dessus bord.
    looks:
      - at: Arche
        text: Elle porte deux personnes, et se défait en planches si l’on ôte quatre chevilles.
  - name: Grotte des ombres
    furniture: [{kind: brazier, at: centre}]
    text: Un pan de roc est poli et chaulé. Des silhouettes de cuir, sur leurs baguettes, entourent une vasque à feu.
    looks:
      - at: Silhouettes
        text: Devant une flamme, le dragon jette une ombre de ${20 ft}, à mâchoire mobile.
    also:
      - tone: grim
        text: Derrière une vasque à feu, les ombres d’un roi, d’un loup et d’un enfant se dressent sur le roc chaulé.
          Les marionnettes gisent à terre.
        looks:
          - at: Ombres
            text: Ce n’est pas de la suie. Celle de l’enfant recule si on lève la main.
  - name: Grotte des voix
    text: Des distances sont peintes sur le roc, chacune avec un vers à faire entendre de là. Un bol de cailloux marque
      le départ.
    looks:
      - at: Repères
        text: Depuis le dernier, la voix semble venir de l’autre bout de la grotte.
  - name: Grotte du paradis
    adds: dry-floor
    furniture: [{kind: stalagmite, at: scattered}]
    text: Les stalagmites, peintes en arbres, portent des fruits de cire. Un serpent articulé s’enroule à la plus haute.
    looks:
      - at: Fruits
        text: Chacun a sa mèche et brûle une heure. Il en reste onze.
  - name: Champ du Jugement
    size: [medium, large]
    furniture: [{kind: pit, at: scattered}]
    text: Des fosses peu profondes s’ouvrent dans le sol, sous des couvercles de liège peints en roche.
    looks:
      - at: Fosses
        text: Elles sont capitonnées et percées d’un œilleton. Il faut fouiller pour y trouver quelqu’un.
    also:
      - tone: grim
        text: Des tombes de théâtre bâillent dans le roc, couvercle de liège rabattu. Un seul est chargé de pierres.
        looks:
          - at: Couvercle
            text: "Dessous, un suaire de scène et un carton : « Attendre la trompette ». Le liège est mordu."
  - name: Carrière à fards
    furniture: [{kind: pit, at: centre}]
    text: Des veines d’argile blanche et rouge ont été creusées à la cuillère. Des visages d’essai barbouillent le tour
      de la fosse.
    looks:
      - at: Argile
        text: La blanche donne l’air d’un mort de huit jours, tant qu’on ne la lave pas.
  - name: Faille de l’oracle
    furniture: [{kind: boulder, at: head}]
    text: Côté ${head}, un rocher est taillé en face de dieu, un porte-voix de cuir dans la bouche.
    looks:
      - at: Face
        text: Une personne tient derrière. Le porte-voix change un murmure en mugissement.
  - name: Remise du dragon
    size: [medium, large]
    furniture: [{kind: cart, at: centre}]
    text: Un dragon d’osier repose sur un chariot, sous le roc qui goutte, le cou replié sur l’échine.
    looks:
      - at: Dragon
        text: Il se manœuvre à trois. Quand ses ailes s’ouvrent, les animaux testent leur moral.
    also:
      - tone: wry
        text: Un dragon d’osier s’avachit sur son chariot, cent fois rapiécé à l’endroit que le saint devait viser.
        looks:
          - at: Dragon
            text: "Dans l’arrière-train est gravé : « Onze ans de conservatoire »."
  - name: Carillon de pierre
    furniture: [{kind: stalagmite, at: scattered}]
    text: Des stalagmites sciées à diverses hauteurs portent des noms de notes. Des mailloches de feutre pendent entre
      elles.
    looks:
      - at: Stalagmites
        text: Frappées dans l’ordre, elles imitent les cloches d’une ville, loin au-dessus.
  - name: Rive du passeur
    furniture: [{kind: pool, at: centre}]
    text: Une barque noire est attachée au bord d’une eau dormante, parmi des roseaux de soie et de fil de fer.
    looks:
      - at: Barque
        text: Montée sur une corde noyée, elle traverse seule dès qu’on s’y assied.
  - name: Premier tréteau
    furniture: [{kind: dais, at: head}]
    text: Côté ${head}, quatre planches sur des tonneaux ont pour rideau une couverture de cheval. Le roc alentour est
      couvert de signatures.
    looks:
      - at: Planches
        text: Chaque débutant venait les toucher. Le plus vieux nom est celui de ${founder}.

theatre-anywhere:
  - name: Réserve des masques
    furniture: [{kind: rack, at: head}]
    text: "Côté ${head}, les masques pendent par familles : vieillards, ingénues, diables et bêtes."
    looks:
      - at: Masques
        text: Chacun cache derrière les lèvres un cornet de laiton, qui double la portée de la voix.
    also:
      - tone: grim
        text: Côté ${head}, tous les masques sont pendus face au râtelier, et ligotés.
        looks:
          - at: Masques
            text: L’intérieur est moulé jusqu’aux cils. Tous les yeux sont clos, sauf deux.
  - name: Magasin d’accessoires
    furniture: [{kind: baskets, at: scattered}]
    text: Des panières débordent de pains de plâtre, de sceptres d’étain et d’un fagot de foudres.
    looks:
      - at: Panières
        text: En un tour, on y trouve 3 fois sur 6 la copie passable de tout objet qui tient en main.
    also:
      - tone: wry
        text: Les panières sont étiquetées « Têtes, coupées », « Lettres, fatales » et « Enfants, trouvés ».
        looks:
          - at: Panières
            text: Tous les poupons ont la même tache de naissance, et couinent.
  - name: Aire de répétition
    text: Un palais est tracé au sol en ruban, avec des étiquettes pour le trône, la fenêtre et le corps.
    looks:
      - at: Ruban
        text: Il vient d’un seul tenant, long de ${100 ft} et gradué en pas.
    also:
      - tone: grim
        text: Des tracés de craie règlent une scène. Huit d’entre eux se referment sur le neuvième.
        looks:
          - at: Tracés
            text: Le rôle du neuvième est resté là. C’est celui d’une autre scène, plus gaie.
  - name: Castelet
    furniture: [{kind: table, at: head}]
    text: Un castelet rayé se dresse côté ${head}. Un chevalier et un crocodile pendent sur sa tablette.
    looks:
      - at: Marionnettes
        text: Les mâchoires du crocodile jouent au bout d’une tige de ${6 ft}, et peuvent saisir une clé.
    also:
      - tone: grim
        text: Des pantins pendent dans un castelet, côté ${head}. Auprès, une croix d’attelle longue comme une rame
          porte cinq sangles.
        looks:
          - at: Sangles
            text: Elles se bouclent aux poignets, aux chevilles et au cou. Les trous sont distendus.
  - name: Dépôt des châssis
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, les châssis s’appuient sur dix rangs. Une tranche de forêt dépasse d’une tranche de temple.
    looks:
      - at: Châssis
        text: L’un, peint en roc nu, masque un passage à qui ne fait que passer.
  - name: Arsenal de scène
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, des cottes tricotées et peintes en gris couvrent des hallebardes de bois.
    looks:
      - at: Armes
        text: La lame d’un poignard rentre dans le manche et presse une éponge rouge.
    also:
      - tone: grim
        text: Douze poignards à ressort, tous pareils, sont rangés côté ${head}. L’un a été nettoyé.
        looks:
          - at: Poignards
            text: Onze lames rentrent dans le manche. La douzième a été goupillée de l’intérieur, avec soin.
  - name: Machine à vent
    furniture: [{kind: wheel, at: centre}]
    text: Un tambour à lattes tourne sous une toile à voile. Sa manivelle est graduée de Brise à Tempête.
    looks:
      - at: Manivelle
        text: Son hurlement couvre voix et coups de marteau à ${60 ft}.
  - name: Poste du souffleur
    adds: dry-floor
    furniture: [{kind: bench, at: corner}]
    text: Un siège à capote, en forme de coquille, abrite un lutrin et une lampe voilée.
    looks:
      - at: Capote
        text: Elle porte un murmure à ${30 ft}, pour une seule oreille.
    also:
      - tone: grim
        text: Un chuchotis sec sort de la capote d’un siège de souffleur.
        looks:
          - at: Capote
            text: Elle dit ce qu’on va dire, un instant plus tôt. Pour l’un des membres du groupe, elle ne dit rien.
  - name: Perchoir des anges
    furniture: [{kind: rack, at: head}]
    text: Côté ${head}, des ailes en plumes d’oie pendent par leur harnais, du chérubin à l’archange.
    looks:
      - at: Harnais
        text: Deux sont sains, et tiennent un grimpeur à la corde, mains libres.
    also:
      - tone: grim
        text: Très haut, au-dessus du râtelier côté ${head}, deux petites ailes tournent au bout d’un fil. Le harnais
          est encore bouclé.
        looks:
          - at: Fil
            text: "Son treuil a rouillé en position haute. Une ardoise dit : « Penser à descendre Tam »."
  - name: Cuisine des diables
    furniture: [{kind: cauldron, at: centre}]
    text: Des fourches à dents creuses entourent une marmite encroûtée de jaune. Cela empeste le soufre.
    looks:
      - at: Marmite
        text: Il y reste trois fusées. Chacune crache étincelles et fumée rouge pendant un round.
  - name: Officine du sang
    furniture: [{kind: table, at: centre}]
    text: Vessies et entonnoirs couvrent un tréteau rougi, avec les recettes du frais, du séché et du royal.
    looks:
      - at: Vessies
        text: Deux sont pleines de garance et de sirop. Crevée sous la chemise, chacune simule une plaie mortelle.
    also:
      - tone: grim
        text: Des bocaux de sang de théâtre s’alignent sur un tréteau, chacun au nom d’une pièce. Les derniers portent
          un nom d’acteur.
        looks:
          - at: Bocaux
            text: Les premiers sentent la betterave.
  - name: Piste des acrobates
    furniture: [{kind: circle, at: centre}]
    text: Une corde lâche passe au-dessus d’un rond de paillasses, vers lequel pointe un tremplin.
    looks:
      - at: Tremplin
        text: Avec de l’élan, il lance à ${10 ft} de haut une personne sans armure.
  - name: Coin des bouffons
    furniture: [{kind: crates, at: corner}]
    text: Des habits bariolés sortent d’une malle, leurs grelots bourrés de laine pour l’attente en coulisse.
    looks:
      - at: Malle
        text: Une batte fendue y claque comme un grand coup, sans faire de mal.
    also:
      - tone: wry
        text: Une malle classe les bons mots sous Épouses, Oies et Étrangers, avec la date de leur dernier succès.
        looks:
          - at: Malle
            text: Celui de l’échelle de l’évêque est de nouveau mûr, et donne +1 à un jet de réaction.
  - name: Recoin à transformations
    furniture: [{kind: rack, at: corner}]
    text: Derrière un paravent, une robe de reine attend debout, ouverte dans le dos. Des haillons sont épinglés dedans.
    looks:
      - at: Robe
        text: Un fil tiré change l’une en l’autre en un round.
  - name: Teinturerie
    furniture: [{kind: cauldron, at: scattered}]
    text: Des cuves sont cernées d’écarlate, de safran et de bleu. Des chausses des trois couleurs ont raidi au-dessus.
    looks:
      - at: Cuves
        text: Le bleu tient encore, et marque la peau pour un mois.
  - name: Imprimerie
    adds: dry-floor
    furniture: [{kind: screw-press, at: centre}]
    text: Une presse à bras tient l’affiche du Souper de l’usurpateur. Des lettres de bois sèchent sur une ficelle.
    looks:
      - at: Presse
        text: Il reste de l’encre pour tirer en un tour vingt exemplaires de n’importe quel avis.
    also:
      - tone: wry
        text: Près d’une presse à bras, la plus grande casse contient des TRIOMPHE et des À LA DEMANDE GÉNÉRALE tout
          composés.
        looks:
          - at: Presse
            text: Elle peut tirer vingt avis. Le bloc RELÂCHE est usé jusqu’au bois.
  - name: Antre du poète
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Des scènes pendent à un fil au-dessus d’un pupitre. Un brin de couleur suit chaque personnage.
    looks:
      - at: Scènes
        text: L’intrigue est un vrai meurtre du pays. Le brin rouge mène à quelqu’un que nul n’a soupçonné.
    also:
      - tone: grim
        text: Une chaîne de cheville est rivée sous un pupitre. Tous les feuillets s’intitulent « Dernier acte ».
        looks:
          - at: Feuillets
            text: "Dans chacun, on libère un prisonnier. Chacun est annoté : « Invraisemblable. À refaire. »"
      - tone: wry
        text: Le papier froissé monte au genou autour d’un pupitre. L’unique feuillet porte « Acte premier », fort bien
          calligraphié.
        looks:
          - at: Papier
            text: Ce ne sont que reçus d’avances, excellents pour allumer le feu.
  - name: Remise du char
    furniture: [{kind: cart, at: centre}]
    text: Un char à étage porte une étable en bas et un ciel étoilé en haut. Sa jupe est aux armes des boulangers.
    looks:
      - at: Char
        text: La jupe cache une loge pour quatre et une échelle de ${10 ft}.
  - name: Bestiaire
    adds: dry-floor
    furniture: [{kind: rack, at: head}]
    text: Un lion, un âne et un chameau à deux places pendent par le cou, côté ${head}, une gaze dans le gosier.
    looks:
      - at: Peaux
        text: Celle du lion est vraie. Chiens et chevaux n’approchent pas qui la porte.
    also:
      - tone: grim
        text: Un costume d’ours est affalé sous le râtelier, côté ${head}. On lui a cousu le dos de l’extérieur.
        looks:
          - at: Ours
            text: Quelque chose de sec glisse dedans. La couture est du meilleur ouvrage.
  - name: Puits des contrepoids
    furniture: [{kind: wheel, at: head}]
    text: Des sacs de lest pendent d’un tambour, côté ${head}. Leurs cordes sont tournées sur des chevilles marquées
      Lune, Nuée et Char.
    looks:
      - at: Chevilles
        text: En ôter une lâche un sac sur la marque de craie du même nom, pour 1d6 dégâts.
  - name: Réserve de neige
    furniture: [{kind: barrels, at: corner}]
    text: Des flocons de papier ont débordé de leurs baquets. Une berce de toile fendue en sème encore quelques-uns.
    looks:
      - at: Neige
        text: On l’a taillée dans de vieux rôles. Un sac répandu révèle toute trace et tout courant d’air.
  - name: Banc de la claque
    furniture: [{kind: bench, at: head}]
    text: Des battoirs sont enchaînés à un banc, côté ${head}, sous le tableau des signaux pour rire et pour pleurer.
    looks:
      - at: Battoirs
        text: "Une barre les actionne ensemble : on croirait trente personnes."
    also:
      - tone: wry
        text: Au-dessus du banc, côté ${head}, un tarif détaille gloussements, hoquets et évanouissements.
        looks:
          - at: Tarif
            text: Rester éveillé est en supplément. Un oignon coupé est attaché à chaque place.
  - name: Attente des doublures
    furniture: [{kind: bench, at: corner}]
    text: L’attente a poli un banc. Au-dessus de chaque place, un nom de rôle et le compte des soirs sans appel.
    looks:
      - at: Banc
        text: Une harangue de héraut y est gravée, avec les formules dues à chaque rang.
    also:
      - tone: grim
        text: Des poupées de cire, en costume de premier rôle, s’alignent sous un banc. Chacune a une jambe cassée.
        looks:
          - at: Poupées
            text: La plus neuve porte un bout d’étoffe coupé au manteau d’un membre du groupe.
  - name: Pas d’armes
    adds: dry-floor
    furniture: [{kind: dummy, at: centre}]
    text: Un mannequin rembourré tend une épée mouchetée. Les coups d’un duel sont numérotés sur son corps, de un à
      quarante.
    looks:
      - at: Mannequin
        text: Un tour d’exercice apprend à deux personnes à feindre un combat à mort.
    also:
      - tone: wry
        text: Un mannequin rembourré veille sur un tableau des agonies, de la Brève à la Demi-heure avec couplet.
        looks:
          - at: Tableau
            text: Toutes finissent face au public, et en avant du rideau.
  - name: Atelier de moulage
    furniture: [{kind: table, at: centre}]
    text: Des visages d’acteurs moulés couvrent un tréteau, deux pailles dans les narines.
    looks:
      - at: Moulages
        text: Un pot scellé garde assez de plâtre pour copier un visage, un sceau ou six clés.
    also:
      - tone: grim
        text: Des visages moulés s’alignent sur un tréteau, paisibles, des pailles aux narines. Le dernier n’a pas de
          pailles, et n’est pas paisible.
        looks:
          - at: Moulage
            text: Il servit de modèle au masque de l’Effroi, qu’on admira beaucoup.
  - name: Repos des géants
    adds: dry-floor
    furniture: [{kind: statue, at: head}]
    text: Un géant de carnaval est agenouillé côté ${head}, une lucarne de gaze à la ceinture, ses échasses près de lui.
    looks:
      - at: Échasses
        text: Elles grandissent de ${4 ft}. La première course finit toujours par terre.
  - name: Étal d’oranges
    adds: dry-floor
    furniture: [{kind: crates, at: corner}]
    text: Des éventaires à bretelle s’empilent sur des cageots. Des pelures sèches parfument encore l’air.
    looks:
      - at: Éventaires
        text: L’un a un double fond, pour les billets d’une loge à l’autre. Trois n’ont jamais été remis.
    also:
      - tone: wry
        text: Des cageots sont marqués « À manger » et, deux fois plus cher, « À lancer ».
        looks:
          - at: Cageots
            text: Les seconds fruits ont durci comme des balles de fronde, et en tiennent lieu.
  - name: Dépôt des rideaux
    furniture: [{kind: rack, at: head}]
    text: Des rouleaux de velours cramoisi, suspendus côté ${head}, étouffent les pas.
    looks:
      - at: Velours
        text: Un pan grand comme une couverture éteint un feu, ou fait taire une cotte de mailles.
  - name: Bivouac des forains
    furniture: [{kind: cart, at: corner}]
    text: La charrette d’une troupe de passage sert de tente, sous une toile peinte de montagnes.
    looks:
      - at: Charrette
        text: Son hayon énumère les bourgs du pays, avec un signe pour les bons lits et les juges sévères.
  - name: Veilleuse de scène
    furniture: [{kind: brazier, at: centre}]
    text: Une lampe grillagée coiffe un pied de fer. Un tabouret attend devant, pour l’acteur défunt qui voudrait venir.
    looks:
      - at: Lampe
        text: Elle fait durer trois nuits une flasque d’huile, et aucun courant d’air ne l’éteint.
    also:
      - tone: grim
        text: Une lampe grillagée, sur un pied de fer, porte les mots NE JAMAIS LAISSER ÉTEINDRE. Un fil de fumée monte
          de la mèche.
        looks:
          - at: Lampe
            text: Si on la rallume, plusieurs choses reculent d’un pas, au bord de la lumière. Elles ne laissent pas de
              traces.
