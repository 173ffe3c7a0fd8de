landmarks-land:
  - name: la Pierre qui pleure
    symbol: rock
    text: Un rocher noir, gros comme une grange, ruisselle par deux creux proches du sommet. Des gobelets pendent à des chevilles tout autour.
    looks:
      - at: Eau
        text: Elle est douce et remplit autant d’outres qu’on veut. Qui en boit pleure une heure, sans pouvoir mentir.
    also:
      - text: Des traînées humides descendent d’un roc sombre, comme des larmes, vers une cuvette moussue. Des crêpes de deuil sont noués à une rampe.
        looks:
          - at: Cuvette
            text: Qui s’y lave en nommant un mort ignore la peur jusqu’à la nuit suivante.
  - name: le Tertre du Gibet
    symbol: mound
    text: Un gibet de fer se dresse sur une butte basse. Sa cage, ouverte et vide, penche obstinément contre le vent.
    looks:
      - at: Cage
        text: Qui y passe la nuit enfermé rêve de l’antre le plus proche, et en sait au réveil la direction, mais non les occupants.
      - at: Butte
        text: Rien de ce qui chasse n’y pose la patte. Aucun animal ne trouble un camp dressé au sommet.
    also:
      - text: Sur une butte, trois mortaises de pierre rappellent le grand gibet. Il reste une poutre, amincie par les amateurs d’échardes.
        looks:
          - at: Poutre
            text: Une écharde portée au col fait rompre, une fois, toute corde passée à son porteur.
  - name: le Roi à genoux
    symbol: statue
    text: Un monarque de granit haut de ${60 ft} est agenouillé, l’oreille contre terre. Sa couronne a roulé un peu plus loin.
    looks:
      - at: Oreille
        text: Qui se glisse dessous entend toute troupe nombreuse en marche à un hexagone ou moins, et en sait la direction.
      - at: Couronne
        text: Posée à plat, elle fait un camp clos pour vingt, avec une seule brèche à garder.
    also:
      - text: Un colosse couronné, un genou en terre, tend son épée par la garde à personne. Des oiseaux nichent au creux de son bras.
        looks:
          - at: Garde
            text: Qui y pose la main et accepte la reddition sera obéi une fois d’une statue ou d’un automate.
  - name: l’Escalier sans but
    symbol: marvel
    tone: wry
    text: Deux cents marches montent en vrille, sans mur ni pilier pour les porter. Elles finissent à un palier muni d’un décrottoir.
    looks:
      - at: Palier
        text: On y voit tous les hexagones voisins. Qui néglige le décrottoir met une journée entière à redescendre.
  - name: les Neuf Commères
    symbol: circle
    tone: wry
    text: Neuf pierres voûtées font cercle, penchées l’une vers l’autre. Un murmure y circule, et cesse dès qu’on arrive à une longueur de lance.
    looks:
      - at: Pierres
        text: Elles paient un vrai secret d’une rumeur locale. Elles répètent le secret au suivant.
    also:
      - text: Neuf pierres voûtées se penchent sur quelque chose à terre. Quand on approche, l’une d’elles penche moins.
        tone: grim
        looks:
          - at: Sol
            text: "Il y a là un soulier, encore tiède. Qui se glisse pour voir est coincé, sauf jet de sauvegarde contre la paralysie : 1d6 dégâts par round."
  - name: le Foyer du Gueux
    symbol: beacon
    text: Un feu brûle sans bois dans un cercle de pierres noircies. Des générations de voyageurs ont creusé des sièges dans les dalles voisines.
    looks:
      - at: Feu
        text: Un brandon allumé ici brûle trois jours par tous les temps, mais meurt si son porteur refuse à manger à quiconque.
    also:
      - text: Un manteau de cheminée se dresse en plein air, la marmite à la crémaillère. Les briques sont couvertes de signes de vagabonds.
        looks:
          - at: Signes
            text: Un voleur y lit quel village voisin est généreux, lequel a des chiens, et lequel pend les rôdeurs.
  - name: le Rocher à l’amarre
    symbol: drift
    tone: plain
    text: Un roc gros comme une chaumière flotte à ${40 ft} du sol, tirant sur une chaîne clavetée en terre. Des oiseaux nichent dessous.
    looks:
      - at: Chaîne
        text: Les maillons font échelle, et le sommet domine tous les hexagones voisins.
      - at: Clavette
        text: Trois personnes l’arrachent en un tour. Le roc monte alors de ${10 ft} par round, et ne s’arrête plus.
  - name: le Gantelet du Géant
    symbol: relic
    text: Un gant de fer gît paume contre terre, chaque doigt long comme une barque. La fumée a noirci l’ouverture du poignet.
    looks:
      - at: Poignet
        text: "On y dort à douze au sec. Tout choc d’armes lui fait serrer le poing : jet de sauvegarde contre la paralysie, ou 2d6 dégâts."
    also:
      - text: Quatre doigts de fer et un pouce sortent du sol, plus hauts qu’une porte. La rouille a percé les jointures.
        looks:
          - at: Jointures
            text: Dedans, il y a un os, et la place de descendre le long. La paume creuse, ${15 ft} plus bas, fait un camp secret et bien abrité.
  - name: la Porte seule
    symbol: arch
    tone: plain
    text: Une porte verte est fermée dans son cadre de pierre, sans bâtiment derrière. Le sol n’est battu que d’un côté.
    looks:
      - at: Porte
        text: Qui frappe et la franchit arrive là où il s’est réveillé ce matin. Elle n’agit qu’une fois par personne.
  - name: l’Arpent de Midi
    symbol: marvel
    text: Un carré de plein jour aux bords nets s’étale sur le sol à toute heure. La nuit, il se voit à des lieues, grouillant de phalènes.
    looks:
      - at: Lumière
        text: Les morts-vivants n’y entrent pas. Sans bandeau, les dormeurs n’y trouvent pas le repos et ne recouvrent aucun sort.
  - name: le Cairn des Passants
    symbol: mound
    text: Un tas de galets s’élève plus haut qu’une maison, chacun marqué d’une empreinte de doigt. Un pot d’ocre rouge attend dans une niche.
    looks:
      - at: Galets
        text: Un galet marqué et laissé ici tire sur le doigt de son maître pendant une semaine ; ce repère empêche de s’égarer.
    also:
      - text: Avant une bataille, chaque soldat posa ici une pierre, à reprendre au retour. Celles qui restent font une colline.
        looks:
          - at: Pierres
            text: En porter une à un cimetière de village libère son soldat, qui détournera un coup destiné au porteur.
  - name: l’Enclume du Tonnerre
    symbol: rock
    text: Un bloc de fer au sommet plat occupe le centre d’une cicatrice vitrifiée. À cinquante pas, les cheveux se dressent et les boucles bourdonnent.
    looks:
      - at: Bloc
        text: "Une lame laissée ici pendant un orage compte comme magique un jour durant. Pour la reprendre : jet de sauvegarde contre les baguettes, ou 2d6 dégâts."
  - name: les Côtes
    symbol: bones
    text: Vingt paires d’os se rejoignent à ${30 ft} de haut, en une allée courbe. Quelqu’un a lacé des peaux sur la plus petite.
    looks:
      - at: Peaux
        text: Elles abritent huit personnes par tous les temps. Un mot au charbon prie les hôtes de refaire une couture avant de partir.
      - at: Échine
        text: Un harpon long comme un mât y est fiché. Il est entré par-dessous.
    also:
      - text: Le squelette d’une sorte de baleine gît là, mâchoires ouvertes. On a taillé des marches dans son crâne.
        looks:
          - at: Crâne
            text: Il retient de l’eau de pluie, où flottent des bougies. En allumer une calme le temps pour six heures.
  - name: la Pompe de la Veuve
    symbol: well
    tone: wry
    text: Une pompe de fer se dresse toute seule, fraîchement peinte en bleu. Une cruche pleine attend sous le bec, une ardoise appuyée contre elle.
    looks:
      - at: Ardoise
        text: "On y lit : « Amorcez, puis remplissez la cruche. » Qui obéit a de l’eau à volonté ; qui la laisse vide trouve ses outres à sec."
  - name: le Mur aux Ombres
    symbol: wall
    tone: wry
    text: Un mur chaulé porte les ombres de onze personnes, sans que nul se tienne devant. Elles se serrent pour faire place aux arrivants.
    looks:
      - at: Ombres
        text: Elles répondent par gestes à trois questions sur cet hexagone. Le questionneur doit réussir un jet de sauvegarde contre les sorts ou laisser son ombre pour un mois.
    also:
      - text: Les ombres de onze personnes sont brûlées dans un mur blanc, les bras sur le visage. Une douzième s’est tournée vers le groupe.
        tone: grim
        looks:
          - at: Douzième
            text: Elle suit le premier dont l’ombre touche le mur, et gêne tous ses gestes (−1 pour toucher) jusqu’au plein soleil de midi.
  - name: la Cloche muette
    symbol: relic
    text: Une cloche de bronze plus haute qu’un cavalier pend à trois piliers penchés. Elle n’a pas de battant, et son bord est tout bosselé.
    looks:
      - at: Cloche
        text: Un grand coup met fin à tout charme ou sommeil magique chez qui l’entend, et impose aussitôt un jet de monstres errants.
    also:
      - text: Une grosse cloche repose sur sa bouche, là où elle tomba du chariot. Une bête a creusé sous le bord, puis est ressortie.
        looks:
          - at: Terrier
            text: On y passe un par un. Aucun sort de recherche ne trouve qui se tient dessous.
  - name: les Pierres en marche
    symbol: circle
    tone: wry
    text: Trente dalles debout vont en double file, chacune au bout d’un long sillon. Une plus petite traîne loin derrière.
    looks:
      - at: Sillons
        text: Ils sont parfaitement droits, et un groupe qui s’y aligne ne peut s’égarer de la journée.
      - at: Traînarde
        text: Toutes avancent d’un pas à minuit. Qui aide à pousser celle-ci gagne +1 à son prochain jet de sauvegarde.
  - name: le Chêne de verre
    symbol: tree
    text: Un grand chêne de verre limpide s’enracine dans le roc nu. Ses feuilles tintent, et celles qui sont tombées font scintiller le sol.
    looks:
      - at: Feuilles
        text: On en remplit un sac en un tour. Répandues, elles couvrent ${10 ft} et infligent 1d4 dégâts à qui n’est pas chaussé.
  - name: le Coude du Pèlerin
    symbol: statue
    tone: wry
    text: Un bras de pierre sort du sol, coude plié, l’index tendu. Des sandales usées pendent à sa manche.
    looks:
      - at: Index
        text: Contre une chaussure, il pivote en grinçant vers le lieu habité le plus proche, puis revient lentement.
  - name: le Trône vide
    symbol: stone
    rules-out: [jungle, woods]
    text: Un siège taillé dans un bloc de pierre rouge fait face à l’horizon. La poussière ne s’y pose pas, et les bêtes qui passent baissent la tête.
    looks:
      - at: Siège
        text: Qui s’y assoit voit tous les hexagones voisins comme un faucon, mais doit réussir un jet de sauvegarde contre les sorts ou refuser de se lever pendant 1d6 heures.
    also:
      - text: Un siège de basalte trône sur sept marches, le dossier percé d’un coup d’épée. Du sel est offert sur la première.
        looks:
          - at: Entaille
            text: Une lame qu’on y passe blesse jusqu’à l’aube les morts-vivants que seule la magie atteint.
  - name: la Pluie à l’envers
    symbol: marvel
    tone: plain
    text: Sur dix pas de large, des gouttes perlent aux pierres et tombent vers le ciel. Un petit nuage attend au-dessus.
    looks:
      - at: Gouttes
        text: Un pot renversé s’emplit en un tour. Qui en boit une chope ne subit que la moitié des dégâts de chute jusqu’à l’aube.
  - name: la Table de la Trêve
    symbol: stone
    text: Une table de pierre a des bancs pour quarante et une auge à chaque bout. Les deux auges débordent d’armes rouillées.
    looks:
      - at: Bancs
        text: Assis, nul ne peut frapper ni être frappé. Les créatures qui parlent connaissent l’usage, et les pourparlers ont ici +2 aux réactions.
    also:
      - text: Une dalle ronde porte deux coupes de pierre, reliées par une rigole. De part et d’autre, des bannières ont pourri sur leur hampe.
        looks:
          - at: Coupes
            text: Ce qu’on verse dans l’une monte dans les deux, et tout poison y noircit. Les chefs du pays viennent si on les appelle d’un feu.
  - name: le Trou de l’Étoile
    symbol: pit
    rules-out: swamp
    text: Au centre d’un cratère large de ${200 ft} gît une masse noire et grêlée. Clous, boucles et fers à cheval s’y accrochent comme des teignes.
    looks:
      - at: Masse
        text: À moins de ${20 ft}, quiconque porte une armure de métal doit réussir un jet de sauvegarde contre la paralysie ou rester collé. Une aiguille frottée ici la désigne à jamais.
    also:
      - text: Des pierres gisent projetées autour d’une cuvette de verre vert. Au fond, on a déterré quelque chose et on l’a traîné au loin.
        looks:
          - at: Verre
            text: Ses éclats coupent tout ce qui est moins dur que l’acier. Tenu devant l’œil, l’un d’eux montre les corps chauds dans le brouillard, une heure durant.
  - name: la Colonne de l’Ermite
    symbol: stone
    tone: wry
    text: Une colonne de ${50 ft} porte une minuscule plate-forme à balustrade. Un panier monte et descend au bout d’une corde, bien qu’il n’y ait personne là-haut.
    looks:
      - at: Panier
        text: Un jour de vivres hissé redescend sous forme d’un billet, qui prédit sans erreur le temps du lendemain et commente les péchés de l’envoyeur.
  - name: l’Armée endormie
    symbol: statue
    text: Des centaines de soldats d’argile sont couchés en rangs, la tête sur leur bouclier. Une sentinelle les veille, le visage effacé par les pluies.
    looks:
      - at: Rangs
        text: Il y reste des places à taille humaine. Les monstres errants ignorent qui s’y couche, tant qu’il ne se lève pas.
    also:
      - text: Des tertres bas sont rangés par compagnies, un fer de lance pointant de chacun. Devant, un cor pend à un poteau.
        looks:
          - at: Cor
            text: Un appel tire du sol une clameur qui force tout ennemi à tester son moral. Au second, on demande « Est-ce l’heure ? », et tous les vivants fuient une heure.
  - name: le Chas de l’Aiguille
    symbol: rock
    text: Une lame de roc isolée est percée, à hauteur de poitrine, d’une fente polie. Béquilles et bandages jonchent l’autre côté.
    looks:
      - at: Fente
        text: S’y faufiler sans armure accorde un nouveau jet de sauvegarde contre une maladie. Avec 1 sur 1d6, le patient reste coincé 1d6 heures.
    also:
      - text: Une aiguille de roche est percée, près du sommet, d’un trou grand comme un bouclier. Les flèches perdues jonchent les deux côtés.
        looks:
          - at: Trou
            text: L’atteindre revient à toucher une classe d’armure de 0. La flèche qui l’a traversé ne casse jamais, et se retrouve toujours.
  - name: le Grand Cadran
    symbol: stone
    rules-out: [jungle, woods]
    text: Une pointe de bronze oblique jette son ombre sur un cercle de dalles numérotées. Il y en a treize, et la dernière est d’ardoise.
    looks:
      - at: Ardoise
        text: Qui s’y tient au couchant disparaît, et revient à l’aube bien reposé, certain qu’un instant seulement a passé.
    also:
      - text: Une rampe de maçonnerie, haute de ${40 ft}, vise l’étoile polaire. De chaque côté, des arcs de marbre sont gradués en minutes.
        looks:
          - at: Arcs
            text: Une heure de calcul donne la date et le lieu exacts, et la nuit de la prochaine pleine lune ou éclipse.
  - name: le Vieux Grognon
    symbol: spring
    tone: plain
    rules-out: swamp
    text: Un cône encroûté marmonne, tremble et lance une colonne d’eau bouillante à ${80 ft}. Des vasques tièdes s’étagent alentour.
    looks:
      - at: Cône
        text: "Il jaillit toutes les heures, après trois coups. À moins de ${20 ft} : jet de sauvegarde contre les souffles, ou 2d6 dégâts."
      - at: Vasques
        text: Un après-midi de bain rend 1 pv. L’eau est potable une fois refroidie.
  - name: la Harpe du Vent
    symbol: relic
    text: Des fils gros comme des cordes d’arc sont tendus entre deux cornes de pierre. Leur lent accord se sent dans les dents à une demi-lieue.
    looks:
      - at: Fils
        text: L’accord tourne à l’aigre la veille du mauvais temps. Qui dort dessous doit réussir un jet de sauvegarde contre les sorts ou dormir jusqu’à midi.
    also:
      - text: Des cordes de boyau, tendues dans la fourche d’un grand arbre mort, bourdonnent sans trêve. Quelqu’un les remplace, car les nœuds sont neufs.
        looks:
          - at: Cordes
            text: Leur chant couvre tout bruit à ${100 ft}. Le gardien, qui est sourd, vient à l’aube et échange des nouvelles par signes.
  - name: la Chasse pétrifiée
    symbol: statue
    text: Six cavaliers et vingt chiens ont été changés en pierre en plein galop. Tous fixent le même petit trou.
    looks:
      - at: Trou
        text: Il contient de vieilles coquilles d’œuf et une vapeur rance. Qui y plonge la main doit réussir un jet de sauvegarde contre la paralysie ou l’avoir en pierre 1d4 jours.
    also:
      - text: Un cerf de pierre fait tête à des chiens de pierre. Un veneur est tombé et s’est brisé ; il est creux.
        looks:
          - at: Cerf
            text: On entend son cœur, très lent. Si tous les chiens sont brisés, il s’éveille et porte un cavalier pendant un jour.
  - name: la Dalle du Cartographe
    symbol: rock
    tone: wry
    text: Une table de roc, à hauteur de ceinture, porte le pays alentour sculpté en miniature. Quelques grains de sable rampent vers son centre.
    looks:
      - at: Relief
        text: Il montre le terrain de tous les hexagones voisins. Les grains sont le groupe ; une chiquenaude à l’un d’eux jette son modèle à terre (1d4 dégâts).
  - name: la Motte au Falot
    symbol: beacon
    text: Sur un monticule, un poteau de fer porte une lampe à vitres de corne. Elle s’allume seule à la brune, et sa flamme penche vers qui approche.
    looks:
      - at: Lampe
        text: Qui lui donne une flasque d’huile la voit pendant trois jours à travers tout obstacle, et ne peut s’égarer.
  - name: le Dieu inachevé
    symbol: statue
    text: Une figure immense gît à demi dégagée du roc ; il ne lui manque que le visage. Maillets et ciseaux attendent sur sa poitrine.
    looks:
      - at: Ciseaux
        text: Un jour de travail lui donne les traits de n’importe qui. Le modèle gagne +1 aux jets de sauvegarde pendant une semaine, le temps que la pierre se referme.
    also:
      - text: Un échafaudage s’accroche à un rocher d’où l’on a dégagé une épaule et une main ouverte. Les écuelles des tailleurs sont restées sur les planches.
        looks:
          - at: Main
            text: "Elle exauce la moitié de ce qu’on y demande : une blessure sur deux, ou une demi-malédiction, une fois par personne."
  - name: la Lieue muette
    symbol: circle
    tone: wry
    rules-out: swamp
    text: Des poteaux blancs enclosent une étendue où il n’y a pas le moindre son. Les oiseaux la traversent en ouvrant et fermant le bec.
    looks:
      - at: Poteaux
        text: Entre eux, nul sort ne se prononce, et tout groupe est surpris avec 1–4 sur 1d6.
      - at: Cailloux
        text: Emporté, l’un d’eux étouffe un jour les pas de son porteur, puis les relâche tous d’un coup.
  - name: l’Anneau du Serment
    symbol: arch
    text: Un cerceau de pierre grise se tient sur la tranche, juste assez large pour deux bras. Des mains de toutes tailles, parfois griffues, ont marqué son pourtour.
    looks:
      - at: Cerceau
        text: "Une promesse faite en s’y serrant la main lie les deux parties. La main du parjure se dessèche : −2 pour toucher jusqu’à réparation."
    also:
      - text: Un anneau de fer, gros comme le poignet, est scellé dans un rocher. Dessous gisent des épées brisées, chacune étiquetée de plomb.
        looks:
          - at: Étiquettes
            text: Ce sont celles des parjures. L’une nomme le maître de la forteresse voisine, qui ferait beaucoup pour la reprendre.
  - name: l’Ancre échouée
    symbol: relic
    tone: wry
    text: Une ancre de ${25 ft} a labouré le sol et s’est prise sous un rocher. Son câble monte, tendu, à perte de vue.
    looks:
      - at: Câble
        text: Une heure d’escalade découvre tous les hexagones voisins. Trois secousses font dégringoler 1d6 biscuits de mer et de lointains jurons.
  - name: la Mariée de sel
    symbol: statue
    text: Une figure voilée, de sel blanc, se dresse sous un auvent d’ardoise. Les bêtes ont creusé ses jupes à coups de langue, et leurs pistes convergent de partout.
    looks:
      - at: Pistes
        text: L’affût du soir y rapporte 2d6 rations de gibier, mais vaut un second jet de monstres errants.
      - at: Voile
        text: Une pincée qu’on y gratte assainit un jour de vivres gâtés.
  - name: l’Écho tardif
    symbol: rock
    text: Une paroi courbe s’élève derrière un emplacement usé par les pas. Il en sort des bribes de conversation, coupées de longs silences.
    looks:
      - at: Paroi
        text: Elle répète ce qui s’est dit ici il y a un an jour pour jour. Une heure d’écoute livre une rumeur locale avec 1–3 sur 1d6.
    also:
      - text: Une falaise en fer à cheval ne renvoie d’abord aucun son. Un écriteau prie d’attendre.
        looks:
          - at: Écho
            text: Il répond au bout d’un tour, aussi fort que le cri, et de l’autre côté. Des poursuivants le suivent avec 1 à 4 sur 1d6.
  - name: les Lutteurs
    symbol: rock
    tone: wry
    text: Deux rochers pareils à des hommes courbés s’arc-boutent épaule contre épaule. Du gravier coule entre eux, et le sol est labouré à leur base.
    looks:
      - at: Intervalle
        text: "On y dort à six au sec. Encourager l’un des deux relance le combat : dessous, jet de sauvegarde contre la paralysie, ou 3d6 dégâts."
  - name: la Halte du Rétameur
    symbol: house
    tone: wry
    text: Une hutte ronde en pierres sèches a une meule près de l’entrée. Pots, couteaux et harnais, tous bien réparés, pendent au bord du toit.
    looks:
      - at: Meule
        text: Le matériel cassé qu’on y laisse avec un repas est réparé à l’aube. Qui épie retrouve ses lacets rivetés ensemble.
  - name: le Miroir noir
    symbol: rock
    rules-out: [jungle, woods]
    text: Une plaque de verre volcanique se dresse, haute comme deux hommes. Elle reflète fidèlement le pays, mais toujours de nuit, sous les étoiles.
    looks:
      - at: Étoiles
        text: Un tour d’étude donne un cap sûr, et le groupe ne peut s’égarer de la journée.
      - at: Reflets
        text: L’invisible s’y voit nettement, et les métamorphes y paraissent sous leurs vrais traits.
    also:
      - text: Une plaque de jais poli affleure le sol, bien balayée. Son ciel n’a pas les mêmes nuages.
        looks:
          - at: Ciel
            text: C’est celui de demain. On y voit le temps qu’il fera, et tout ce qui survolera l’hexagone.
  - name: le Trou qui respire
    symbol: pit
    tone: wry
    rules-out: swamp
    text: Un puits pas plus large qu’un seau aspire tout le matin et souffle tout l’après-midi. Des rubans flottent à des piquets sur son bord.
    looks:
      - at: Souffle
        text: L’air expiré est assez doux pour garder un camp du chaud comme du froid. Ce qu’on y jette ressort à midi, à la vitesse d’une balle de fronde.
  - name: les Sept Lances
    symbol: relic
    tone: wry
    text: Sept lances de bronze, hautes comme des pins, sont fichées en biais. Les trous alentour montrent que le lanceur faisait des progrès.
    looks:
      - at: Hampes
        text: "Des rivets permettent d’en gravir une pour voir les hexagones voisins. Par temps d’orage : jet de sauvegarde contre les baguettes, ou 3d6 dégâts."
  - name: le Four de mère Ansa
    symbol: house
    tone: wry
    text: Un four d’argile se dresse en plein vent, tiède au toucher, et sent le pain. Une pelle de bois est appuyée près de sa bouche.
    looks:
      - at: Bouche
        text: Les pierres enfournées ressortent en miches, 2d6 rations par jour. Hors de cet hexagone, elles redeviennent pierres, même mangées depuis peu.
  - name: le Dédale du Pénitent
    symbol: circle
    rules-out: swamp
    text: Un sentier de pavés blancs s’enroule dans un cercle de quarante pas. Les bordures n’arrivent qu’à la cheville, mais aucun animal ne les enjambe.
    looks:
      - at: Sentier
        text: Le suivre comme il faut prend trois heures et sème tout poursuivant. Les tricheurs s’égarent d’office à leur prochain voyage.
  - name: le Cor d’Ulme
    symbol: relic
    text: Un cor de pierre recourbé, plus long qu’un chariot, repose sur deux tréteaux de roc. Son embouchure luit à force d’usage.
    looks:
      - at: Embouchure
        text: Le son porte dans tous les hexagones voisins. Chaque antre y répond de sa propre voix, et l’un d’eux envoie quelqu’un voir.
  - name: le Visage enfoui
    symbol: statue
    text: Un front, un nez et des lèvres de pierre affleurent, sur ${90 ft} des cheveux au menton. Une eau claire dort dans les deux yeux.
    looks:
      - at: Yeux
        text: Le gauche est bon à boire. Qui boit au droit doit réussir un jet de sauvegarde contre le poison ou ne voir que dans le noir pendant un jour.
    also:
      - text: Le haut d’une tête de pierre sort du sol, jusqu’aux sourcils. On a commencé une tranchée devant, puis renoncé.
        looks:
          - at: Tranchée
            text: Un jour de pelle dégage la bouche, qui reprend haleine et dit où le donjon le plus proche a une seconde entrée.
  - name: le Mât aux Loques
    symbol: stone
    text: Un mât hérissé de traverses porte des milliers de chiffons noués. Tous flottent vers l’extérieur, d’où que vienne le vent.
    looks:
      - at: Chiffons
        text: Y nouer un bandage usagé rend 1d4 pv, une fois par personne. En dénouer un inflige la blessure d’un inconnu (1d6 dégâts).
    also:
      - text: Des lanières d’étoffe couvrent une épine morte, si serrées qu’on la croirait en fleur. Les plus basses viennent de langes.
        looks:
          - at: Lanières
            text: Chacune retient une fièvre. En nouer une y laisse sa maladie ; les frôler impose un jet de sauvegarde contre le poison.
  - name: le Grand Échiquier
    symbol: statue
    tone: wry
    text: Soixante-quatre dalles noires et blanches portent des pièces de pierre hautes comme des enfants. La partie est avancée, et les blancs vont mal.
    looks:
      - at: Pièces
        text: Si l’on en joue une blanche, les noirs répondent dans la nuit. Avec 1–2 sur 1d6, ils abandonnent, et leur roi répond sans mentir, par oui ou par non, à une question.
  - name: le Saut du Couard
    symbol: pit
    tone: wry
    rules-out: swamp
    text: Une crevasse de ${12 ft} fend une table de roc, au-dessus du noir. Des noms sont gravés sur les deux bords, bien plus de ce côté-ci.
    looks:
      - at: Crevasse
        text: "Pour sauter : jet de sauvegarde contre la paralysie, ou chute (3d6 dégâts). Les suivants qui voient leur maître réussir gagnent +1 au moral pour un mois."
  - name: le Cercle d’Été
    symbol: circle
    tone: plain
    text: Une bordure de pierres jaunes enclôt une pelouse, des pâquerettes et un poirier. C’est toujours un doux après-midi à l’intérieur.
    looks:
      - at: Poirier
        text: Il porte 2d6 poires, dont chacune vaut un jour de vivres et d’eau.
      - at: Pelouse
        text: Pour chaque heure de repos ici, un jour entier passe au-dehors.
  - name: l’Obélisque abattu
    symbol: stone
    text: Un fût de granit rose gît en trois morceaux. Chaque face porte la même proclamation vantarde, dans une écriture différente.
    looks:
      - at: Écritures
        text: Qui les compare un jour entier déchiffrera, avec 1–2 sur 1d6, la prochaine langue morte qu’il rencontrera.
    also:
      - text: Une aiguille de pierre, couchée en travers d’une ravine, a reçu une main courante. Les pas ont effacé les victoires d’un roi.
        looks:
          - at: Dessous
            text: Il ne devait pas être vu, et porte le récit des carriers, avec un croquis du tombeau royal et de sa fausse porte.
  - name: la Barque du Passeur
    symbol: statue
    rules-out: swamp
    text: Une barque de pierre repose à sec sur le roc, une figure encapuchonnée à la poupe. Une main tient la perche, l’autre est tendue.
    looks:
      - at: Main
        text: Qui paie une pièce et dort à bord se réveille dans l’hexagone voisin de son choix. La barque a huit places.
  - name: l’Oreille d’airain
    symbol: relic
    tone: wry
    text: Un entonnoir de métal verdi, assez large pour qu’on y tienne debout, tourne lentement sur un pivot de pierre. Le petit bout s’arrête près d’un tabouret.
    looks:
      - at: Tabouret
        text: De là, on braque l’entonnoir sur un hexagone voisin pour en entendre les habitants les plus bruyants, qui entendent tout aussi bien.
  - name: la Butte aux Follets
    symbol: beacon
    rules-out: swamp
    text: De petites flammes bleues errent sur une bosse de pierre fendillée. L’air sent l’œuf pourri, et des scarabées morts cernent le point le plus bas.
    looks:
      - at: Flammes
        text: Elles cuisent un repas sans bois. Qui se couche auprès doit réussir un jet de sauvegarde contre le poison ou se réveiller avec la moitié de ses pv.
  - name: l’Épée pendue
    symbol: relic
    text: Une épée rouillée de ${20 ft} flotte, pointe en bas, au-dessus d’une pierre plate. Rien ne la retient.
    looks:
      - at: Pierre
        text: Qui ment en s’y tenant voit la lame descendre d’une main. Il y a place pour 1d4 autres mensonges, puis c’est 4d6 dégâts.
    also:
      - text: Une lame nue tourne au bout d’une chaîne, sous une arche, brillante comme au premier jour. Personne ne l’a volée.
        looks:
          - at: Lame
            text: Elle pointe vers celui des présents qui a tué le dernier. Décrochée, elle continue, et ne vaut rien au combat.
  - name: l’Œuf éclos
    symbol: bones
    tone: plain
    text: Deux moitiés de coquille mouchetée gisent à l’écart l’une de l’autre, vastes comme des fenils. Des empreintes à trois doigts, pétrifiées, s’en éloignent.
    looks:
      - at: Coquille
        text: Chaque moitié abrite un groupe et ses montures. Un morceau taillé en bouclier donne +2 contre un souffle de feu, puis s’effrite.
  - name: les Piloris
    symbol: circle
    tone: wry
    text: Douze poteaux de pierre s’alignent, chacun avec son carcan ouvert au bout d’une chaîne. Un treizième carcan est fermé, et tient en l’air.
    looks:
      - at: Carcan
        text: Une voix sèche demande une pièce pour solder sa dette. Libérée, elle avertit le payeur de la prochaine embuscade.
  - name: le Juge branlant
    symbol: rock
    tone: wry
    text: Un rocher au lourd profil à bajoues tient sur une pointe pas plus large qu’une assiette. Un enfant le ferait opiner.
    looks:
      - at: Rocher
        text: Une fois par jour, il répond oui ou non de la tête. Il a raison avec 1–4 sur 1d6, et n’hésite jamais.
  - name: l’Abri peint
    symbol: cave
    rules-out: swamp
    text: Une dalle inclinée protège des centaines de bêtes tracées à la suie et à l’ocre. Les plus basses sont si fraîches qu’elles bavent.
    looks:
      - at: Bêtes
        text: On y voit chaque espèce qui a son antre à deux hexagones ou moins, avec un trait par personne qu’elle a tuée.
    also:
      - text: Sous un auvent de roche, une file de danseurs rouges s’avance vers une fissure. Du dernier, on ne voit que les talons.
        looks:
          - at: Fissure
            text: Qui s’est peint en rouge s’y glisse, et suit une galerie sèche qui ressort à mille pas de là.
  - name: le Pas de sainte Orla
    symbol: spring
    tone: plain
    rules-out: swamp
    text: Une empreinte longue de ${15 ft}, orteils compris, est creusée dans le roc et pleine d’eau claire. Des sièges de pierre en bordent la cambrure.
    looks:
      - at: Eau
        text: Qui s’y trempe jusqu’aux chevilles peut faire demain une marche forcée sans fatigue. Cela vaut aussi pour les montures.
  - name: la Volée de cuivre
    symbol: relic
    tone: plain
    text: Quarante oiseaux de métal perchent sur une forêt de tiges. Ils pivotent ensemble, en grinçant, vers quiconque approche.
    looks:
      - at: Oiseaux
        text: Ils font face à la plus proche créature en mouvement qui dépasse un renard. La sentinelle qui les observe ne peut être surprise.
  - name: la Dernière Borne
    symbol: stone
    rules-out: road
    text: Une borne effilée se dresse loin de tout passage. Le nombre qui y est gravé change avec chaque lecteur.
    looks:
      - at: Nombre
        text: C’est la distance de son lieu de naissance. S’il prononce le nom de quelqu’un, elle donne la distance de celui-ci, une seule fois.
    also:
      - text: Une borne porte un très grand nombre, et le nom d’une capitale disparue. Au-delà, le pavé s’arrête net.
        looks:
          - at: Pavé
            text: Sous la dernière dalle, les cantonniers ont laissé 1d6 pics, un levier et une chaîne d’arpenteur.
  - name: la Forge froide
    symbol: beacon
    text: Dans un âtre de pierre, des flammes pâles dégagent un froid mordant. Les tenailles sont givrées, et des glaçons pendent au soufflet.
    looks:
      - at: Flammes
        text: Une arme qu’on y plonge inflige pendant un jour +2 dégâts aux créatures de feu, mais se brise sur un jet d’attaque de 1.
  - name: le Coffre des Passants
    symbol: relic
    tone: plain
    text: "Un coffre de pierre repose sous un petit toit à quatre poteaux. Le couvercle dit : « Prends au besoin, rends à loisir. »"
    looks:
      - at: Coffre
        text: Il contient 1d6 rations, une corde et de l’amadou sec. Qui prend plus que son besoin sent sa charge doubler pendant un jour.
  - name: la Jument de craie
    symbol: marvel
    tone: plain
    needs: mild
    text: Un cheval au galop, long de ${300 ft}, est découpé dans le gazon. De fraîches traces de sabots blanches en partent et y reviennent.
    looks:
      - at: Œil
        text: Une monture qui y paît la nuit va demain moitié plus vite. Avec 1 sur 1d6, elle est partie à l’aube avec la jument.
    terrain: [open, hills]
  - name: le Sénat des Épouvantails
    symbol: statue
    tone: wry
    needs: mild
    text: Deux cents épouvantails siègent face à face sur des gradins de gazon, dans une plaine où rien n’est semé. L’un est debout, le bras levé.
    looks:
      - at: Habits
        text: Oiseaux et chasseurs ailés ignorent qui en porte un, mais il faut à chaque aube réussir un jet de sauvegarde contre les sorts ou rester raide une heure.
    terrain: [open]
  - name: le Champ des Pavots
    symbol: plant
    needs: mild
    text: Des fleurs écarlates couvrent un ancien champ de bataille, exactement selon les rangs et les carrés des armées. Leur parfum est lourd à midi.
    looks:
      - at: Fleurs
        text: "Pour traverser : jet de sauvegarde contre le poison, ou 1d6 heures de sommeil. Une brassée bouillie donne une dose de somnifère."
    terrain: [open]
  - name: la Charrue du Géant
    symbol: relic
    tone: plain
    needs: mild
    text: Un soc haut comme une église se dresse au bout d’un unique sillon. L’orge sauvage pousse dru sur la terre retournée.
    looks:
      - at: Sillon
        text: Il cache des cavaliers sur ${3 miles}. Un après-midi de glane rapporte 2d6 rations.
    terrain: [open]
  - name: le Pré des Danses
    symbol: plant
    tone: wry
    needs: mild
    text: Un rond de champignons rouges enclôt un gazon lisse comme un parquet. De minuscules souliers, usés par la danse, s’entassent au-dehors.
    looks:
      - at: Rond
        text: Qui y entre au clair de lune doit réussir un jet de sauvegarde contre les sorts ou danser jusqu’à l’aube. Un musicien qui préfère jouer ne peut s’égarer d’une semaine.
    terrain: [open, woods]
  - name: l’Orme solitaire
    symbol: tree
    tone: wry
    needs: mild
    text: Un arbre énorme se dresse dans des lieues d’herbe. Son tronc est piqué de clous, et des billets flottent aux plus bas.
    looks:
      - at: Billets
        text: Les bouviers y laissent leurs mises en garde. Un tour de lecture apprend ce qui gîte le plus près, mais en double le nombre.
    terrain: [open]
  - name: les Vasques à rosée
    symbol: spring
    text: Cinq cuvettes d’argile polie s’alignent, larges de dix pas. À l’aube, elles débordent d’eau et de petits oiseaux.
    looks:
      - at: Cuvettes
        text: Elles abreuvent vingt personnes chaque matin, et sont sèches à midi. Un sabot ferré en fêle une pour toujours.
    terrain: [open, hills, desert]
  - name: les Herbes siffleuses
    symbol: plant
    tone: plain
    text: Des tiges creuses dépassent la tête d’un cavalier, et chacune donne sa note quand on la frôle. Les bêtes cachées y passent en mélodies errantes.
    looks:
      - at: Tiges
        text: Nul ne peut surprendre ici. Une botte plantée autour d’un camp le protège de même pendant trois nuits.
    terrain: [open]
  - name: l’Arbre aux Ramures
    symbol: tree
    needs: mild
    text: Tant de bois de cerf sont tressés dans un chêne mort qu’il semble en feuilles. Des cerfs se tiennent dessous, sans crainte.
    looks:
      - at: Cerfs
        text: Ils mènent à l’eau pure quiconque pose son arc. Qui en blesse un ne trouve plus de gibier d’un mois.
    terrain: [woods]
  - name: le Chevalier avalé
    symbol: tree
    tone: wry
    text: Une armure est prise dans un tronc vivant ; seuls dépassent la visière et un gantelet. Les doigts pianotent lentement.
    looks:
      - at: Visière
        text: Une voix échange la direction de l’antre le plus proche contre des nouvelles d’une guerre oubliée. Elle refuse qu’on la dégage.
    terrain: [woods, jungle]
  - name: la Nef des Lueurs
    symbol: plant
    text: Des troncs pourris gisent sur deux longs rangs, étagés de champignons. La nuit, ils luisent d’un vert assez vif pour lire.
    looks:
      - at: Champignons
        text: Tenue humide, une tranche éclaire à ${10 ft} pendant 1d4 jours. Qui en mange doit réussir un jet de sauvegarde contre le poison ou luire aussi longtemps.
    terrain: [woods, swamp]
  - name: l’If Grand-Mère
    symbol: tree
    needs: mild
    text: Un if creux couvre un demi-arpent, appuyé sur ses propres coudes. Dedans, le tronc a poussé en forme de berceaux.
    looks:
      - at: Berceaux
        text: On y guérit deux fois plus vite, mais il faut réussir un jet de sauvegarde contre les sorts ou se réveiller vieilli d’un an, de l’écorce sous les ongles.
    terrain: [woods, hills]
  - name: la Leçon du Bûcheron
    symbol: tree
    needs: mild
    text: Un cercle de baliveaux entoure un grand hêtre intact. Chacun a une hache à sa base et porte les lambeaux d’une chemise.
    looks:
      - at: Hêtre
        text: Qui l’entaille doit réussir un jet de sauvegarde contre les sorts ou prendre racine en 1d6 jours. Arroser tous les baliveaux lève la malédiction.
    terrain: [woods]
  - name: les Assises des Freux
    symbol: tree
    tone: wry
    needs: mild
    text: Des nids noirs encombrent un cercle de frênes. Les oiseaux se taisent à l’entrée des voyageurs, et un doyen déplumé marche à leur rencontre.
    looks:
      - at: Doyen
        text: Nourri, il prête pour un jour un éclaireur qui crie au danger. Insulté, il fait suivre le groupe à grand bruit, ce qui l’empêche de surprendre.
    terrain: [woods, open]
  - name: la Cascade d’ambre
    symbol: tree
    tone: wry
    rules-out: climate-tropical
    text: Une résine molle coule d’un pin fendu en un lent rideau trouble. Des phalènes, des souris et un chapeau sont en train de descendre.
    looks:
      - at: Résine
        text: Un pot colle n’importe quoi en un tour, ou fait six torches. Les mains nues y restent prises, sauf jet de sauvegarde contre la paralysie réussi.
    terrain: [woods]
  - name: la Halle tressée
    symbol: tree
    needs: mild
    text: Des tilleuls vivants ont été tressés en murs, chevrons et ogives. Le sol est un lit de feuilles sèches, et la pluie ne passe pas.
    looks:
      - at: Murs
        text: Ils abritent trente personnes et se referment la nuit contre les intrus. Si l’on fait du feu, ils restent clos 1d4 jours.
    terrain: [woods]
  - name: la Clairière d’Hiver
    symbol: tree
    text: Il neige sans trêve sur une clairière, alors que les arbres alentour sont en feuilles. Un fuseau blanc tourne en l’air au centre.
    looks:
      - at: Fuseau
        text: L’arrêter inflige 1d6 dégâts de froid et livre une brassée de fil, qui gèle à cœur un bassin de ${10 ft}, une seule fois.
    terrain: [woods, jungle]
  - name: le Tertre du Fifre
    symbol: mound
    tone: wry
    needs: mild
    text: Un long tumulus vert a un porche de pierre trop petit pour qu’on entre. Il en sort une faible musique de marche, toujours les huit mêmes mesures.
    looks:
      - at: Musique
        text: Qui lui trouve une fin entend un soupir. Joué au combat, l’air achevé donne +1 au moral des alliés, une fois.
    terrain: [hills]
  - name: le Puy du Fanal
    symbol: beacon
    text: Une corbeille de fer, garnie de bois goudronné, se dresse sur un sommet chauve. À côté, un pot couvert tient au sec silex et amadou.
    looks:
      - at: Corbeille
        text: L’allumer fait venir dans la journée, du lieu habité le plus proche, 2d6 personnes armées et inquiètes.
      - at: Sommet
        text: Par temps clair, on y voit tous les hexagones voisins.
    terrain: [hills, mountains]
  - name: la Fontaine pétrifiante
    symbol: spring
    text: L’eau goutte d’un bourrelet de roc sur une rangée de gants, de poupées et de bonnets suspendus. Tous sont changés en pierre.
    looks:
      - at: Gouttes
        text: Étoffe ou corde pendue ici une nuit durcit dans la forme voulue. Qui boit doit réussir un jet de sauvegarde contre le poison ou aller à mi-vitesse pendant un jour.
    terrain: [hills, mountains]
  - name: le Compte du Berger
    symbol: circle
    tone: wry
    needs: mild
    text: Des rochers gris paissent comme des moutons autour d’une haute pierre à houlette. À sa base, une ardoise est couverte de totaux barrés.
    looks:
      - at: Rochers
        text: Une heure de comptage donne le bon nombre avec 1 sur 1d6. Le compteur se réveille dès lors chaque fois qu’on vole quelque chose au camp.
    terrain: [hills, open]
  - name: la Pierre qui roule
    symbol: rock
    tone: wry
    text: Une boule de granit de ${12 ft}, sans mousse, dévale une pente et remonte l’autre. Elle s’est creusé une ornière profonde et polie.
    looks:
      - at: Ornière
        text: "Traverser sans précaution : jet de sauvegarde contre les souffles, ou 3d6 dégâts. Tout ce qu’on y pose est broyé, y compris la plupart des serrures et des fers."
    terrain: [hills]
  - name: la Louche du Géant
    symbol: spring
    tone: plain
    text: Un bol de pierre au bout d’un long manche s’emplit à une source, bascule avec fracas et se relève. En dessous, la pente est décapée.
    looks:
      - at: Bol
        text: "L’eau est bonne. Il bascule à chaque tour et balaie sur ${60 ft} quiconque est dessous : jet de sauvegarde contre les souffles, ou 2d6 dégâts."
    terrain: [hills, mountains]
  - name: le Roc creux
    symbol: rock
    rules-out: climate-tropical
    text: Des dalles usées s’empilent comme des miches sur une colline. Le vent y hulule, et une prise luisante se voit près d’une fissure.
    looks:
      - at: Fissure
        text: Elle mène à une chambre cachée pour huit, dont les fentes dominent tous les hexagones voisins. Tout feu y fume par chaque fente.
    terrain: [hills]
  - name: la Foudre figée
    symbol: marvel
    text: Un zigzag de lumière blanche, haut de ${100 ft}, se tient immobile sur un rocher. À sa base, la pierre est en train d’éclater.
    looks:
      - at: Éclair
        text: "Il illumine les pentes toute la nuit. Le contact du métal le laisse finir : 6d6 dégâts à moins de ${30 ft}, moitié avec un jet de sauvegarde contre les baguettes."
    terrain: [mountains, arctic]
  - name: le Pas du Murmure
    symbol: rock
    rules-out: [climate-tropical, climate-arid]
    text: Une énorme corniche de neige surplombe un passage étroit. À chaque bout attendent une caisse de chaussons de feutre et une statue, le doigt levé.
    looks:
      - at: Neige
        text: Tout cri ou combat la fait tomber. Dessous, il faut réussir un jet de sauvegarde contre les souffles ou être enseveli (1d6 dégâts par tour).
    terrain: [mountains, arctic]
  - name: l’Échelle de l’Aigle
    symbol: nest
    text: Des échelons de fer gravissent un piton jusqu’à un nid large comme une aire à battre. De longues plumes brunes volettent en bas.
    looks:
      - at: Nid
        text: Il ne contient que de vieux os, et domine tout à deux hexagones à la ronde.
      - at: Plumes
        text: Une dans chaque main réduit de moitié les dégâts d’une chute ; après quoi elles ne valent plus rien.
    terrain: [mountains]
  - name: la Vire du Spectre
    symbol: rock
    text: Une corniche fait face à un gouffre plein de brume. L’ombre de chaque voyageur s’y découpe, gigantesque et nimbée d’arc-en-ciel.
    looks:
      - at: Ombres
        text: À l’aube, elles bougent les premières et miment le pire danger du jour. Les spectateurs ne peuvent être surpris à leur prochaine rencontre.
    terrain: [mountains]
  - name: les Grandes Orgues
    symbol: rock
    text: Des colonnes noires à six pans s’étagent sur une falaise. Le vent tire des notes de celles qui sont brisées, et les cailloux dansent en réponse.
    looks:
      - at: Colonnes
        text: Boucher trois trous avec des capes produit un accord qui chasse brume et nuages de l’hexagone pendant 1d6 heures.
    terrain: [mountains, hills]
  - name: le Passage du Panier
    symbol: bridge
    text: Un seul câble franchit une gorge, une nacelle d’osier pendue en son milieu. Le cordage de halage est noué de ce côté-ci.
    looks:
      - at: Nacelle
        text: Elle porte ${400 lb} et épargne une demi-journée de route. Au-delà, le fond cède avec 1–2 sur 1d6.
    terrain: [mountains, jungle]
  - name: le Pouls de la Montagne
    symbol: rock
    rules-out: [climate-tropical, climate-arid]
    text: Une veine de pierre rouge, tiède comme la peau, barre une falaise. Elle bat une fois par minute, et la neige ne tient pas auprès.
    looks:
      - at: Veine
        text: "Qui dort contre elle ne craint pas le froid. Un coup de pic en tire un jet de roche fondue : jet de sauvegarde contre les souffles, ou 3d6 dégâts."
    terrain: [mountains]
  - name: le Moulin à prières
    symbol: relic
    tone: wry
    text: Un tambour peint, gros comme une hutte, tourne sur une corniche ventée. Ses pales sont rapiécées de chemises, et son axe hurle.
    looks:
      - at: Axe
        text: "Le graisser d’une flasque d’huile vaut une part des prières : le donateur peut relancer un jet de sauvegarde raté dans la semaine."
    terrain: [mountains, hills]
  - name: la Dune qui chante
    symbol: mound
    text: Un croissant de sable jaune, haut de ${300 ft}, bourdonne comme une ruche. La note baisse quand on y marche.
    looks:
      - at: Crête
        text: Elle domine tous les hexagones voisins. En glisser soulève un rugissement qui disperse les bêtes et impose un jet de monstres errants.
    terrain: [desert]
  - name: le Mirage honnête
    symbol: marvel
    tone: wry
    text: Des palmiers et un bassin bleu pendent à l’envers, juste au-dessus du sable. Contrairement à ses pareilles, la vision grandit quand on approche.
    looks:
      - at: Bassin
        text: Un seau lancé au bout d’une corde redescend plein. Qui saute assez haut tombe dedans, et doit être repêché.
    terrain: [desert]
  - name: la Grande Vitre
    symbol: crystal
    text: Le sable a fondu en une vitre verte d’une demi-lieue. Tout au fond se voient des auvents, des échelles et des gens qui lèvent les yeux.
    looks:
      - at: Surface
        text: À midi, elle inflige aux marcheurs 1d4 dégâts par tour. De nuit, un traîneau à voile traverse l’hexagone en moitié moins de temps.
    terrain: [desert]
  - name: les Filets à brume
    symbol: relic
    text: De hauts cadres tendus de crin bordent une crête. Des rigoles d’argile en descendent vers des jarres enterrées jusqu’au col.
    looks:
      - at: Jarres
        text: Elles contiennent 3d6 jours d’eau pour une personne. Une heure à repriser les filets double la part du prochain visiteur.
    terrain: [desert]
  - name: le Tombeau de la Chamelle
    symbol: grave
    tone: wry
    text: Un dôme chaulé couvre la tombe d’une bête de somme, dont les vertus sont énumérées sur le mur. Des licous pendent en foule au linteau.
    looks:
      - at: Licous
        text: La bête qui en porte un se passe d’eau trois jours. Le licou casse si on la frappe.
    terrain: [desert]
  - name: le Tourbillon à l’attache
    symbol: whirl
    tone: wry
    text: Une colonne de poussière tourne autour d’un pieu de fer, au bout d’un cordon rouge. Elle s’élance vers les voyageurs comme un chien de ferme.
    looks:
      - at: Cordon
        text: Détaché, le vent suit son sauveur un jour et efface toutes les traces. Il éteint aussi tous les feux.
    terrain: [desert, open]
  - name: le Verger de pierre
    symbol: tree
    text: Des troncs de roche rubanée s’alignent parmi les dunes. Des pierres rondes gisent dessous, et certaines clapotent quand on les secoue.
    looks:
      - at: Pierres
        text: En une heure, on en trouve 2d6 qui contiennent un jour d’eau. Chacune pèse ${10 lb} et s’ouvre au marteau.
    terrain: [desert]
  - name: le Jardin de nuit
    symbol: plant
    text: Des moignons gris et épineux emplissent un creux de rochers. Au lever de la lune, ils ouvrent des fleurs blanches larges comme des boucliers, et les chauves-souris viennent par milliers.
    looks:
      - at: Fleurs
        text: Chacune contient une coupe de nectar. Qui en boit voit dans le noir jusqu’à l’aube, mais combat à −1 au soleil du lendemain.
    terrain: [desert]
  - name: le Parasol de Midi
    symbol: rock
    text: Le vent a taillé un rocher en large chapeau sur une tige grêle. De vieux foyers l’entourent, suivant la course de l’ombre.
    looks:
      - at: Ombre
        text: Un jour de repos ici réduit de moitié le besoin d’eau, pour les montures comme pour les cavaliers.
      - at: Tige
        text: Dix points de dégâts la brisent, et le chapeau inflige 6d6 à tout ce qui est dessous.
    terrain: [desert]
  - name: l’Homme tanné
    symbol: grave
    tone: wry
    rules-out: climate-tropical
    text: Un corps brun comme du cuir est assis dans la tourbe, une corde au cou. Il a les yeux clos et l’air courtois.
    looks:
      - at: Corde
        text: Si on la desserre, il souffle les passages fermes, et l’on traverse cet hexagone à pleine vitesse. Il demande ensuite qu’on la resserre.
    terrain: [swamp]
  - name: l’Îlot vagabond
    symbol: tree
    needs: mild
    text: Un arpent de saules dérive parmi les roseaux sur un tapis de racines. Plusieurs amarres rompues traînent derrière.
    looks:
      - at: Saules
        text: Ils offrent un sol sec et du bois. Avec 1–2 sur 1d6, on se réveille dans un hexagone de marais voisin, au hasard, s’il y en a un.
    terrain: [swamp]
  - name: la Mare aux Sangsues
    symbol: spring
    text: Des marches descendent dans une eau noire qui se ride à chaque pas. Un médecin de pierre attend à côté, manches retroussées.
    looks:
      - at: Eau
        text: Un tour de bain coûte 1d4 pv et accorde un nouveau jet de sauvegarde contre tout poison ou toute maladie du sang.
    terrain: [swamp, jungle]
  - name: le Râtelier aux Échasses
    symbol: tree
    tone: wry
    needs: mild
    text: Des dizaines de perches à étriers s’appuient à un aulne mort. Au sommet, un héron sculpté tient un écriteau qui prie de les rapporter.
    looks:
      - at: Échasses
        text: Après une heure d’exercice, on va à pleine vitesse dans les marais. Qui est touché doit réussir un jet de sauvegarde contre la paralysie ou basculer.
    terrain: [swamp]
  - name: l’Étang qui rote
    symbol: spring
    tone: wry
    text: Des bulles grosses comme des meules de foin enflent et crèvent sur une eau brune. Tous les arbres de la rive sont roussis d’un côté.
    looks:
      - at: Bulles
        text: Une flamme nue inflige 3d6 dégâts à moins de ${30 ft}, moitié avec un jet de sauvegarde contre les souffles. Une vessie pleine vaut de l’huile enflammée.
    terrain: [swamp]
  - name: le Clocher noyé
    symbol: tower
    rules-out: climate-tropical
    text: Un coq et les derniers ${15 ft} d’une flèche sortent de la fange. Le soir, des rides s’en écartent au rythme d’une cloche.
    looks:
      - at: Coq
        text: Il désigne la terre ferme la plus proche, quel que soit le vent. Qui s’y repère ne peut s’égarer de la journée.
    terrain: [swamp]
  - name: la Maîtrise des Grenouilles
    symbol: plant
    tone: wry
    text: Des milliers de grenouilles, étagées sur une souche à demi noyée, chantent à plusieurs voix. Chaque pupitre se tait quand quelque chose passe de son côté.
    looks:
      - at: Chœur
        text: Un camp attentif ne peut être surpris, mais les lanceurs de sorts doivent se boucher les oreilles pour dormir assez et recouvrer leurs sorts.
    terrain: [swamp, jungle]
  - name: les Fausses Lanternes
    symbol: beacon
    tone: wry
    text: Une file de lumières sur des perches tordues invite à traverser une belle mousse verte. Un chapeau y repose près de la cinquième.
    looks:
      - at: Mousse
        text: Il faut réussir un jet de sauvegarde contre la paralysie ou s’enliser en 1d4+1 rounds. Une bonne chaussée passe à trois pas exactement à gauche des lumières.
    terrain: [swamp]
  - name: la Pierre aux Anguilles
    symbol: stone
    tone: wry
    text: Un pilier sculpté de nœuds se dresse dans une mare grouillante d’anguilles. Jour et nuit, toutes en font le tour dans le même sens.
    looks:
      - at: Anguilles
        text: Un panier prend 3d6 rations en une heure. Si l’on ne rejette pas la première, les autres rentrent chez elles dans la nuit, même cuites.
    terrain: [swamp]
  - name: l’Échelle de l’Étrangleur
    symbol: tree
    text: Un figuier a étouffé un arbre géant et lui a survécu, treillis creux de ${150 ft}. Le jour tombe par le milieu.
    looks:
      - at: Treillis
        text: Chacun peut y grimper pour voir les hexagones voisins. Qui dort contre lui se réveille ligoté, et met 1d6 tours à se dégager.
    terrain: [jungle]
  - name: la Fleur-Charogne
    symbol: plant
    text: Une fleur marbrée, large comme un étang de moulin, s’ouvre à même le sol. On la sent un quart de lieue avant de la voir.
    looks:
      - at: Pollen
        text: Qui s’en barbouille passe un jour pour un cadavre auprès des morts-vivants sans esprit, et subit −2 aux réactions de tous les autres.
    terrain: [jungle]
  - name: la Cour des Perroquets
    symbol: rock
    tone: wry
    text: Des perroquets rouges couvrent une falaise d’argile et crient dans une langue que nul vivant ne parle. Chacun a son tour de parole, et certains interrompent.
    looks:
      - at: Perroquets
        text: Un magicien qui les écoute tout un jour y saisit un sort de premier niveau, au hasard, qu’il peut lancer une fois.
    terrain: [jungle]
  - name: le Pont de racines
    symbol: bridge
    text: Des racines vivantes ont été guidées par-dessus un ravin et pavées de pierres plates. De jeunes pousses liées d’herbe deviennent une rampe.
    looks:
      - at: Racines
        text: "Elles portent n’importe quel poids, mais renversent qui tient une hache nue : jet de sauvegarde contre la paralysie, ou chute de ${30 ft}."
    terrain: [jungle]
  - name: le Bosquet des Urnes
    symbol: plant
    text: Des urnes vertes à couvercle, assez grandes pour un homme, pendent à des lianes à hauteur de tête. Les unes sont ouvertes, les autres closes.
    looks:
      - at: Urnes
        text: Les closes contiennent de l’eau pure ; les ouvertes, un acide qui inflige 1d6 dégâts et se garde une semaine dans du verre.
    terrain: [jungle, swamp]
  - name: l’Œil vert
    symbol: pit
    text: Un gouffre rond s’ouvre parmi les arbres, sur une eau calme à ${60 ft} de fond. Des lianes y descendent, et des martinets tournent entre elles.
    looks:
      - at: Lianes
        text: Elles portent un grimpeur à la fois. L’eau est pure, et derrière elles une corniche sèche cache dix dormeurs.
    terrain: [jungle]
  - name: l’Idole aux Papillons
    symbol: statue
    tone: wry
    text: Une figure assise, trois fois plus grande que nature, est toute faite de papillons bleus. Quand ils s’égaillent, il n’y a rien dessous ; ils reprennent vite leur place.
    looks:
      - at: Giron
        text: Qui y reste immobile une heure guérit de la fièvre. Qui gigote doit réussir un jet de sauvegarde contre les sorts ou oublier la journée écoulée.
    terrain: [jungle]
  - name: la Vitrine du Glacier
    symbol: crystal
    tone: wry
    rules-out: [climate-tropical, climate-arid]
    text: Un mur de glace bleue retient en plein pas une bête velue à défenses. Quelqu’un a creusé un tunnel jusqu’à son arrière-train.
    looks:
      - at: Tunnel
        text: Il abrite six personnes de tout blizzard. Une heure de hache fournit 2d6 rations, mangeables mais très relevées.
    terrain: [arctic, mountains]
  - name: la Traîne de l’Aurore
    symbol: marvel
    text: Un rideau de lumière verte descend ici jusqu’à la neige et la balaie en sifflant. Les congères en luisent des heures.
    looks:
      - at: Rideau
        text: "Une étoffe qu’on y trempe éclaire comme une lanterne pendant 1d6 nuits. Le toucher en armure de métal : jet de sauvegarde contre les baguettes, ou 2d6 dégâts."
    terrain: [arctic]
  - name: les Paroles gelées
    symbol: crystal
    tone: wry
    text: Des perles de glace colorée jonchent un creux où une armée campa par un froid mortel. Réchauffée dans la main, chacune libère une voix.
    looks:
      - at: Perles
        text: Une heure de tri en livre 1d6 rouges. Jetée au feu, chacune rend un round de cris de guerre et de trompettes.
    terrain: [arctic]
  - name: la Lampe de la Femme-Phoque
    symbol: beacon
    text: Une coupelle de stéatite brûle sous une arche en mâchoires de baleine. La neige l’évite, laissant un cercle de galets noirs.
    looks:
      - at: Coupelle
        text: Elle tient dix personnes au chaud par n’importe quelle nuit. Faute d’une ration de graisse, elle prend 1 pv à chacune.
    terrain: [arctic]
  - name: les Montreurs
    symbol: statue
    text: Cinq bonshommes de pierres empilées tendent le bras sur une crête. Quatre montrent la même direction, le cinquième le sol.
    looks:
      - at: Bras
        text: Les quatre donnent un cap qui empêche de s’égarer de la journée. Sous le cinquième reposent 2d6 rations de poisson séché.
    terrain: [arctic]
  - name: l’Oasis fumante
    symbol: spring
    text: De la mousse et des saules nains entourent un bassin laiteux en pleine neige. Son panache de vapeur se voit à un jour de marche.
    looks:
      - at: Bassin
        text: Le bain guérit les gelures. Qui repart sans sécher une heure subit 1d6 dégâts quand ses habits gèlent.
    terrain: [arctic]
  - name: les Pénitents de glace
    symbol: crystal
    rules-out: [climate-tropical, climate-arid]
    text: De minces pointes de glace, plus hautes que des hommes, couvrent une pente comme une procession en cagoule. Toutes s’inclinent un peu vers le soleil de midi.
    looks:
      - at: Pointes
        text: "Leur inclinaison donne un cap sûr dans toute tourmente. Courir parmi elles : jet de sauvegarde contre la paralysie, ou 1d6 dégâts."
    terrain: [arctic, mountains]
  - name: les Trois Soleils
    symbol: crystal
    text: Une lentille de glace se dresse dans un cadre de bois flotté. À travers elle, le soleil bas a un compagnon de chaque côté.
    looks:
      - at: Lentille
        text: De jour, elle enflamme ce qu’on pose sur la pierre roussie, derrière. Y fixer les yeux aveugle 1d6 heures, sauf jet de sauvegarde contre les baguettes réussi.
    terrain: [arctic]
  - name: les Pierres comptées
    symbol: circle
    tone: grim
    text: Des pierres basses se serrent ici, autant qu’il y a de voyageurs. Devant chacune, une fosse attend.
    looks:
      - at: Fosses
        text: Chacune est à la taille exacte d’un membre du groupe. Qui comble la sienne réussit son prochain jet de sauvegarde contre la mort.
  - name: le Puits qui appelle
    symbol: well
    tone: grim
    text: Un puits a été condamné bien des fois, planches neuves sur planches vieilles. Dessous, un enfant demande s’il y a quelqu’un.
    looks:
      - at: Planches
        text: Il apprend la voix de qui répond, et s’en sert autour du camp pendant 1d6 nuits. Le puits est sec et vide.
  - name: les Dos tournés
    symbol: statue
    tone: grim
    text: Quarante statues de villageois entourent un rond de terre nue, face au-dehors. Les adultes bouchent les oreilles des enfants.
    looks:
      - at: Rond
        text: "Qui s’y tient entend ce qui fut fait : jet de sauvegarde contre les sorts, ou il reste muet jusqu’à l’aube. Il ignore ensuite la peur une semaine."
  - name: la Pierre tiède
    symbol: rock
    tone: grim
    text: Une dalle grise se soulève et retombe d’un doigt, lentement. Un fin duvet pousse dans ses fissures.
    looks:
      - at: Dalle
        text: Qui dort dessus ne sent pas le froid. Au matin, il s’y est un peu enfoncé, et s’en arracher coûte 1d4 points de vie.
  - name: le Dernier Camp
    symbol: camp
    tone: grim
    text: Des tentes entourent un feu mort, pareilles à celles du groupe et en même nombre. Elles pourrissent là depuis des années.
    looks:
      - at: Tentes
        text: L’équipement est le leur, tout décomposé. Une couverture est fendue et tachée ; son maître, averti, ne peut être surpris cette nuit.
  - name: l’Arpent cloué
    symbol: marvel
    tone: grim
    text: Des centaines de pieux de fer dessinent au sol une forme aux longs bras. À l’un des poignets, ils ont pris du jeu.
    looks:
      - at: Pieux
        text: "Les renfoncer prend une heure, et vaut une nuit sans rencontre. Qu’on en arrache un, et la terre se cabre : 2d6 dégâts."
  - name: la Suivante
    symbol: stone
    tone: grim
    text: Une haute pierre encapuchonnée se tient à distance. Chaque fois qu’on la regarde, elle est plus près, sans qu’un caillou ait bougé.
    looks:
      - at: Capuchon
        text: Elle suit le groupe jusqu’au bord de l’hexagone et se penche sur le dernier endormi, qui ne se repose pas. Un linge noué sur le capuchon l’arrête.
  - name: les Dents de lait
    symbol: wall
    tone: grim
    text: Un muret clôt un champ minuscule. On y a semé, en rangs bien droits, des dents d’enfants.
    looks:
      - at: Rangs
        text: Qui en ajoute une des siennes est épargné par les prochains morts-vivants rencontrés. Qui en prend une se réveille brèche-dent.
  - name: la Vasque lente
    symbol: spring
    tone: grim
    text: Une vasque de roc noir retient une eau sans rides. Les reflets y arrivent en retard, et s’attardent quand on s’écarte.
    looks:
      - at: Reflets
        text: Leurs lèvres forment le nom de l’antre le plus proche. Avec 1 sur 1d6, l’un d’eux sort la nuit, et précède le groupe au prochain village.
  - name: les Berceaux
    symbol: circle
    tone: grim
    text: Neuf berceaux de pierre sont alignés à ciel ouvert. Huit sont immobiles ; le neuvième se balance.
    looks:
      - at: Neuvième
        text: Il est vide et tiède. Si on l’arrête, des pleurs suivent le groupe jusqu’à l’aube et doublent les jets de rencontre ; une berceuse les apaise.
  - name: les Sonnettes
    symbol: grave
    tone: grim
    text: Des clochettes pendent à des bâtons sur une rangée de tombes affaissées, un cordon plongeant sous chacune. L’une tinte, avec lassitude.
    looks:
      - at: Cordon
        text: Deux heures de pelle dégagent un cercueil sans fond. Le cordon descend plus bas, et entraîne qui le tient, sauf jet de sauvegarde contre la paralysie.
  - name: la Table mise
    symbol: stone
    tone: grim
    text: Douze couverts sont dressés sur une longue dalle, loin de tout toit. Les plats fument, et les couteaux sont attachés.
    looks:
      - at: Plats
        text: Ils sont sains. Au matin, il manque un souvenir à chaque convive ; à qui n’en portait pas, il manque une phalange.
  - name: la Roche aux noms
    symbol: rock
    tone: grim
    text: Un rocher est couvert de noms gravés, presque tous barrés. Le plus bas est si frais que la poussière reste dans les lettres.
    looks:
      - at: Dernier nom
        text: C’est celui d’un membre du groupe, qui a −1 aux jets de sauvegarde tant qu’on ne l’a pas effacé. Il faut en graver un autre, et le ciseau refuse les faux.
  - name: les Manteaux vides
    symbol: marvel
    tone: grim
    text: Des habits de voyage se tiennent debout à la file, boutonnés, ceinturés, sans personne dedans. Le premier lève une manche pour frapper.
    looks:
      - at: Premier
        text: "Frapper dans l’air à cet endroit ouvre quelque chose : jet de sauvegarde contre les sorts, ou l’on disparaît un jour, sans ses habits. On n’en parle jamais."
  - name: les Pierres de famine
    symbol: mound
    tone: grim
    text: Des galets ronds s’entassent près de foyers éteints. Tous portent des marques de dents.
    looks:
      - at: Galets
        text: En sucer un coupe la faim pour un jour. Au troisième, jet de sauvegarde contre le poison, ou l’on ne garde plus aucun aliment tant que dure la malédiction.
  - name: la Porte basse
    symbol: pit
    tone: grim
    text: Une porte de fer est couchée dans le sol, fermée de sept verrous. Des bosses la soulèvent comme des cloques.
    looks:
      - at: Verrous
        text: Qu’on en tire un, et l’on frappe doucement. Dessous, rien que de la terre tassée, marquée de mains ; si l’on ne referme pas, la rencontre de la nuit est certaine.
  - name: la Clôture de cheveux
    symbol: wall
    tone: grim
    text: Une clôture de cordon noir court à perte de vue. De près, ce sont des cheveux tressés, dont certains poussent encore.
    looks:
      - at: Cordon
        text: Aucun mort-vivant ne la franchit. Un bout coupé garde ce pouvoir une nuit, puis se resserre autour de ce qu’on a rangé avec lui.
  - name: l’Homme qui salue
    symbol: statue
    rules-out: [jungle, woods]
    tone: grim
    text: À l’horizon, une silhouette agite le bras, sans hâte, comme pour un ami. Elle est bien plus grande qu’il ne semblait.
    looks:
      - at: Silhouette
        text: C’est une peau tendue sur des perches, qu’aucun vent ne remue. Qui lui répond la revoit partout une semaine, et a une chance de plus sur six de s’égarer.
  - name: le Banc des pleureurs
    symbol: grave
    tone: grim
    text: Un banc de pierre fait face à une stèle vierge. Il est mouillé en cinq endroits, comme si l’on venait de se lever.
    looks:
      - at: Banc
        text: Qui s’assied sent qu’on se serre contre lui, et voit sur la stèle le visage d’un être cher. Celui-ci est en danger, et il apprend où.
  - name: la Chute des oiseaux
    symbol: bones
    tone: grim
    text: Des oiseaux morts forment un anneau de cent pas, où l’on enfonce jusqu’à la cheville. Au-dedans, pas une plume.
    looks:
      - at: Anneau
        text: Tout ce qui le survole tombe assommé, sauf jet de sauvegarde contre la mort. À pied, on sent seulement une main se poser sur sa tête.
  - name: l’Idole cousue
    symbol: statue
    tone: grim
    text: On a cousu du cuir sur les yeux et la bouche d’un dieu de bois trapu. La pièce de la bouche se creuse et se gonfle.
    looks:
      - at: Cuir
        text: Décousue, elle répond sans mentir à une question. Puis elle crie comment mourra un compagnon, jusqu’à ce qu’on la recouse.
  - name: le Pas de trop
    symbol: mound
    tone: grim
    text: Une rampe de cendre tassée franchit un talus de scories. Chacun y laisse ses empreintes, et une piste de plus avance à côté.
    looks:
      - at: Empreintes
        text: Elles suivent 1d4 jours, et s’arrêtent au bord de la lueur du feu. Si on leur laisse à manger, elles partent vers la ruine la plus proche.
  - name: le Piquet
    symbol: stone
    tone: grim
    text: Un piquet se dresse dans un cercle creusé par de petits pieds nus. La corde a été rongée, du côté du piquet.
    looks:
      - at: Corde
        text: Toute bête qui la flaire teste son moral ou détale. Qui l’emporte entend courir juste derrière lui, chaque fois qu’il court.
  - name: les Trous qui écoutent
    symbol: pit
    tone: grim
    text: Des centaines de trous, grands comme une oreille, criblent un talus d’argile lisse. Ils se resserrent un peu dès qu’on parle.
    looks:
      - at: Trous
        text: Tout ce qui se dit ici est su le soir même dans l’antre le plus proche. Un mensonge y parvient aussi bien.
  - name: la Pierre des pestiférés
    symbol: stone
    tone: grim
    text: Un bloc évidé retient une flaque de vinaigre. De l’autre côté s’empilent des paniers de vivres, déposés d’année en année, jamais ouverts.
    looks:
      - at: Paniers
        text: Les plus récents contiennent 2d6 rations saines. Qui en mange rêve d’une file de gens maigres, et perd 1 point de vie par repas.
  - name: les Arbres penchés
    symbol: tree
    tone: grim
    needs: woods or jungle
    text: À une portée d’arc, tous les troncs s’inclinent vers une petite souche. De ce côté-là, leur sève a coulé.
    looks:
      - at: Souche
        text: Une encoche marque la place d’un cou. Une goutte de sang y ouvre un chemin droit hors de l’hexagone ; sinon, au matin, les troncs se sont rapprochés.
  - name: les Visages levés
    symbol: spring
    tone: grim
    needs: swamp
    text: Des ovales pâles affleurent sous l’eau par dizaines, comme des nénuphars. Leurs yeux restent clos tant qu’aucune ombre ne passe.
    looks:
      - at: Visages
        text: Ils offrent le seul gué solide. Qui traverse est retenu par la cheville 1d4 rounds, sauf jet de sauvegarde contre la paralysie.
  - name: l’Écho d’avance
    symbol: cave
    tone: grim
    needs: hills or mountains
    text: Un étroit défilé renvoie chaque pas juste avant qu’on le fasse. À mi-chemin, l’écho de l’un des marcheurs s’arrête.
    looks:
      - at: Défilé
        text: "Un bloc tombe à cet endroit : 3d6 dégâts. Qui s’arrête en même temps que son écho ne risque rien."
  - name: le Cercle assis
    symbol: bones
    tone: grim
    needs: desert or arctic
    text: Huit voyageurs desséchés sont assis en rond, chacun serrant le poignet du suivant. Il reste une place, et deux mains tendues.
    looks:
      - at: Place
        text: "Qui s’assied et prend les mains se passe d’eau et de feu cette nuit. Pour se relever : jet de sauvegarde contre la paralysie, ou le couteau d’un ami."
  - name: le Clou des arpenteurs
    symbol: rock
    text: Un clou de bronze est scellé au plomb dans un affleurement. Des traits en rayonnent, terminés chacun par une petite image.
    looks:
      - at: Traits
        text: Ils visent les trois lieux notables les plus proches, et des points donnent la distance en hexagones.
  - name: l’Écu fendu
    symbol: stone
    text: Les deux moitiés d’un écu de pierre, plus hautes qu’un portail, s’écartent l’une de l’autre. Des insignes de soldats sont coincés dans la fente.
    looks:
      - at: Fente
        text: Qui y laisse un insigne ou un gage ignore le premier coup de sa prochaine bataille. Qui en retire un le subit double.
  - name: la Pierre aux cupules
    symbol: rock
    text: Une dalle inclinée est piquetée d’anneaux et de godets que relient des rigoles sinueuses. Une vieille graisse noircit le plus haut.
    looks:
      - at: Rigoles
        text: L’huile versée au sommet gagne un seul godet, du côté de l’eau potable la plus proche.
  - name: le Repos d’Ysolde
    symbol: stone
    text: Une fine aiguille sculptée marque l’endroit où le cercueil d’une reine passa la nuit. Des bouts de cierges encombrent ses degrés.
    looks:
      - at: Degrés
        text: Un corps déposé ici se conserve un mois, et ne peut jamais devenir mort-vivant.
  - name: la Louvière
    symbol: wall
    text: Deux longs murs de pierre brute se resserrent en entonnoir. À leur jonction, le sol est couvert de claies grises et cassantes.
    looks:
      - at: Claies
        text: Elles cachent une fosse de ${15 ft}. Les bêtes rabattues entre les murs y tombent avec 1 à 4 sur 1d6.
  - name: les Racines de foudre
    symbol: crystal
    text: Des tubes ramifiés de gravier fondu se dressent là où la terre s’est usée. Les plus hauts arrivent à l’épaule, et bourdonnent avant la pluie.
    looks:
      - at: Tubes
        text: En briser un jette un éclair qui aveugle un round à ${10 ft}. Seuls 1d4 supportent le transport.
  - name: le Marché muet
    symbol: stone
    text: Deux pierres plates se font face à dix pas, séparées par un trait. Sur la plus éloignée repose un ballot bien noué.
    looks:
      - at: Ballot
        text: Il contient 1d6 doses d’onguent, qui rendent chacune 1 point de vie. Contre du fer ou du sel, il y en aura un autre dans huit jours.
  - name: la Chaîne d’asile
    symbol: circle
    text: Une chaîne pend entre huit bornes sculptées, autour d’un espace grand comme une chambre. Les mains ont poli ses maillons.
    looks:
      - at: Chaîne
        text: Les gens du pays, hors-la-loi compris, ne touchent à personne dans l’enceinte. Ils savent attendre.
  - name: la Brûlure du dragon
    symbol: rock
    text: Un éventail de roche noire et boursouflée s’étale sur ${200 ft}. À sa pointe s’ouvrent quatre profondes marques de griffes.
    looks:
      - at: Griffes
        text: Une croûte rouge les tapisse. Frottée sur un manteau, elle réduit de moitié les dégâts d’un feu ; il y en a pour deux.
  - name: la Fente du solstice
    symbol: arch
    text: Trois dalles forment un porche étroit qui n’ouvre sur rien. Au fond, un fil de soleil tombe sur une spirale gravée.
    looks:
      - at: Spirale
        text: Le lanceur de sorts qui regarde la lumière la traverser, jusqu’à midi, retrouve un sort de premier niveau.
  - name: l’Affiloir
    symbol: stone
    text: À force d’y passer des lames, on a usé en sablier un pilier de fine pierre bleue. La limaille brille à son pied.
    looks:
      - at: Taille
        text: Une heure d’affûtage ajoute 1 aux dégâts des trois prochains coups d’une arme. Le bruit porte, et vaut un jet de rencontre.
  - name: le Tas des bannis
    symbol: mound
    text: Des clés de maison, soudées par la rouille, font un monceau haut comme une selle. Une dalle donne le nom d’une ville et le jour où on la vida.
    looks:
      - at: Clés
        text: Une heure de tri en fournit une qui ouvrira la prochaine serrure ordinaire avec 1 ou 2 sur 1d6. Elle suinte la rouille tant qu’on ne l’a pas rapportée.
  - name: l’Haleine froide
    symbol: cave
    text: En toute saison, le givre blanchit les lèvres d’une crevasse. Des crocs à viande sont fixés à l’entrée.
    looks:
      - at: Crevasse
        text: Les vivres pendus là se gardent un an. Au fond, un chasseur a laissé 2d6 rations, et une taille à cocher pour qui emprunte.
  - name: les Roches sonnantes
    symbol: rock
    text: Des blocs couleur de rouille s’entassent sur plusieurs arpents. Des taches claires montrent où frapper, et les percuteurs sont à côté.
    looks:
      - at: Taches
        text: Chacune rend une note qui porte à l’hexagone voisin. Trois graves appellent à l’aide ; on vient dans la journée avec 1 à 3 sur 1d6.
  - name: la Tombe de la messagère
    symbol: grave
    text: Une dalle au ras du sol montre une femme qui court. Les passants ont usé ses talons à force de les toucher.
    looks:
      - at: Talons
        text: Qui les touche en portant le message d’autrui parcourt aujourd’hui un hexagone de plus.
  - name: l’Œil de poix
    symbol: spring
    text: Une mare noire luit comme de l’eau sous une peau de poussière. Des défenses et des côtes en sortent en tous sens.
    looks:
      - at: Poix
        text: Qui y entre reste pris, et coule en trois tours si on ne le tire pas. Du bord, on enduit douze torches ou l’on calfate une barque.
  - name: les Cinq Langues
    symbol: stone
    text: Un pilier à cinq pans porte un traité, en cinq écritures. Sur l’un d’eux, des griffes grattent régulièrement le lichen.
    looks:
      - at: Traité
        text: Il donne la formule de libre passage. Dite à toute créature intelligente gîtant à deux hexagones ou moins, elle ajoute 1 à sa réaction.
  - name: les Ocrières
    symbol: pit
    text: Des fosses peu profondes découvrent des veines de terre rouge, jaune et violette. Chaque roche alentour porte le contour d’une main.
    looks:
      - at: Terre
        text: Étalée sur la peau et l’équipement, elle cache aux bêtes l’odeur du groupe jusqu’à la prochaine pluie.
  - name: le Héraut tombé
    symbol: statue
    text: Une figure de bronze ailée gît sur le ventre, au bout d’une longue balafre. Sa trompette est pliée en deux sous elle.
    looks:
      - at: Trompette
        text: Redressée par un forgeron, elle sonne une dernière fois, et repousse tous les morts-vivants à ${60 ft}. Elle pèse ${40 lb}.
  - name: les Pierres de force
    symbol: circle
    text: Cinq boules de pierre, rangées par taille, attendent devant un socle. Seule la plus grosse est moussue.
    looks:
      - at: La plus grosse
        text: Il faut 16 en force pour la lever. Dessous est gravé un mot qui vaut une nuit de gîte dans tout village des environs.
  - name: la Source qui respire
    symbol: spring
    text: L’eau jaillit d’une bouche sculptée, emplit une auge, puis reflue dans un soupir. Le tout dure environ une heure.
    looks:
      - at: Bouche
        text: L’eau est bonne. Les menus objets jetés au reflux ressortent le lendemain dans le puits du bourg le plus proche.
  - name: la Veille du chien
    symbol: statue
    text: Un chien de pierre est couché en travers d’un tertre étroit, le menton sur les pattes. Quelqu’un lui a laissé une écuelle.
    looks:
      - at: Écuelle
        text: Qui la remplit est réveillé par un aboiement avant toute attaque, pendant trois nuits.
  - name: l’Ancienne Frontière
    symbol: wall
    rules-out: [jungle, woods]
    text: Un fossé et sa levée filent tout droit d’un horizon à l’autre. Un moignon de maçonnerie les marque tous les mille pas.
    looks:
      - at: Fossé
        text: On y chemine à couvert. L’un des moignons est creux, et abrite un banc de sentinelle et un âtre sec.
  - name: le Pavé aux étoiles
    symbol: circle
    text: Un dallage rond en ardoise est incrusté d’éclats de quartz. Ils reproduisent le ciel nocturne, avec un astre de trop.
    looks:
      - at: Astre de trop
        text: Il se détache sous le doigt, et luit comme une chandelle dès qu’un sort est lancé à ${60 ft}. Il s’éteint au bout d’un mois.
  - name: le Joug rompu
    symbol: relic
    text: Un joug de granit, large de ${30 ft}, gît brisé sur une estrade. Des fers limés pendent à des chevilles en dessous.
    looks:
      - at: Estrade
        text: Toute entrave, tout collier qu’on y monte s’ouvre de lui-même. Les fugitifs le savent, et ceux qui les traquent aussi.
  - name: l’Aire aux silex
    symbol: rock
    text: Des éclats taillés couvrent le sol comme des écailles, et tintent sous le pied. Des sièges de pierre montrent où l’on travaillait, par familles.
    looks:
      - at: Éclats
        text: Une matinée de recherche donne 2d6 pointes de flèche, qui blessent fées et esprits comme le ferait l’argent.
  - name: le Banc de coquilles
    symbol: rock
    text: Un escarpement est tout entier fait de coquillages de pierre, certains larges comme des roues. Le vent y fait un bruit de ressac.
    looks:
      - at: Spires
        text: Qui dort l’oreille contre l’une d’elles pourra retenir son souffle un tour entier, une fois dans la semaine.
  - name: le Pré aux duels
    symbol: stone
    text: Deux dalles blanches sont posées à douze pas, avec un banc pour les témoins. L’une est couverte de petites croix.
    looks:
      - at: Dalles
        text: La dalle marquée fait face au levant, et branle un peu. Qui engage le combat depuis l’autre frappe le premier.
  - name: la Veine qui fume
    symbol: beacon
    text: Des filets de fumée montent d’une demi-lieue de sol tiède et craquelé. Des cristaux jaunes hérissent les évents.
    looks:
      - at: Évents
        text: Le soufre qu’on y gratte chasse la vermine d’une salle. Un cheval crève la croûte avec 1 sur 1d6, et reste boiteux.
  - name: les Trois Mères
    symbol: statue
    text: Dans une niche sont sculptées trois femmes assises, tenant un pain, une cruche et des ciseaux. Les baisers ont poli leurs genoux.
    looks:
      - at: Dons
        text: Toucher le pain ôte la faim pour un jour, la cruche la soif. Les ciseaux tranchent un charme, et une amitié.
  - name: les Bras du signal
    symbol: beacon
    rules-out: [jungle, woods]
    text: Sur un cairn, un mât porte deux poutres articulées que manœuvrent des chaînes. On en devine un autre, très loin.
    looks:
      - at: Chaînes
        text: Une plaque donne six signaux. Quelqu’un répond encore à midi, et indique ce qui bouge dans un hexagone voisin.
  - name: la Colonne en route
    symbol: stone
    text: Un fût de marbre cannelé, plus long qu’une barge, repose sur les débris de son chariot. Il n’a jamais atteint son temple.
    looks:
      - at: Chariot
        text: "Deux cales le retiennent sur la pente. Sans elles, il roule sur ${100 ft} : 6d6 dégâts, sauf jet de sauvegarde contre les souffles."
  - name: l’Archer aveugle
    symbol: statue
    text: Une statue aux yeux bandés tend un arc de pierre. Des flèches de toute facture sont plantées devant elle, pointe en l’air.
    looks:
      - at: Flèches
        text: On peut en prendre une contre une autre. À son prochain vol, elle ignore l’obscurité et le brouillard.
  - name: la Pierre du sacre
    symbol: rock
    text: Deux empreintes de pieds creusent une roche basse et sombre. Des gradins de terre l’entourent, assez vastes pour un peuple.
    looks:
      - at: Empreintes
        text: Le chef qui s’y tient, acclamé par tous ses suivants, gagne +1 en loyauté. Qu’un seul se taise, et tous perdent 1.
  - name: la Fontaine de fer
    symbol: spring
    text: Une source s’est bâti un tertre de gradins orange. Son eau pique la langue et a goût de clou.
    looks:
      - at: Eau
        text: Bue sur place, elle double la guérison naturelle d’une journée. Mailles et lames qu’on y rince sont rouillées le soir même.
  - name: la Lanterne des morts
    symbol: beacon
    text: Un pilier creux, haut de ${25 ft}, est percé de quatre lucarnes sous son chapeau. Au pied, un guichet laisse voir une chaîne et un crochet.
    looks:
      - at: Crochet
        text: Une lampe hissée là attire les morts-vivants errants de l’hexagone, qui la contemplent jusqu’à ce qu’elle s’éteigne.
  - name: la Roche tranchée
    symbol: rock
    text: Un rocher a été coupé si net que ses deux faces brillent. Le passage entre elles a juste la longueur d’une épée.
    looks:
      - at: Faces
        text: Une arme magique qu’on y porte chante, d’autant plus haut qu’elle est puissante. Maudite, elle se tait et refroidit.
  - name: la Balance des sauniers
    symbol: relic
    text: Un fléau long comme un faîtage pend à une potence de pierre, un plateau à chaque bout. Des poids en forme d’animaux sont rangés dessous.
    looks:
      - at: Plateaux
        text: Ils pèsent au plus juste jusqu’à une mule chargée. Le lion est creux, et les gardes de caravane y laissent des nouvelles du chemin.
  - name: les Grandes Lignes
    symbol: marvel
    needs: open or hills or desert
    text: Des sentiers épierrés courent sur des lieues, avec des coudes que rien n’explique. Aucun n’en croise un autre.
    looks:
      - at: Sentiers
        text: Vus du ciel ou d’une hauteur, ils dessinent une araignée. Son fil mène droit à la ruine la plus proche.
  - name: les Tertres aux chevaux
    symbol: mound
    needs: open
    text: Sept tumulus s’alignent, cernés de crânes de chevaux sur des pieux. Le vent siffle une note différente à chaque cercle.
    looks:
      - at: Crânes
        text: Une monture qui en fait le tour ne craint plus jamais les morts-vivants, mais refuse tout autre maître.
  - name: le Lit perdu
    symbol: bridge
    needs: open
    text: Un pont de trois arches enjambe un sol plat et sec. Une bande d’herbe plus verte serpente dessous.
    looks:
      - at: Arche centrale
        text: L’eau est à ${4 ft}. Après une grosse pluie, la rivière revient pour un jour, et ne prévient qu’un tour d’avance.
  - name: le Passage des hardes
    symbol: marvel
    needs: open or hills
    text: Une piste large de mille pas coupe le pays. Des affûts de pierres sèches la bordent des deux côtés.
    looks:
      - at: Affûts
        text: Avec 1 ou 2 sur 1d6, les hardes passent aujourd’hui et barrent la route des heures. Un chasseur en tire alors 4d6 rations.
  - name: les Arbres à miel
    symbol: tree
    needs: woods
    rules-out: climate-arctic
    text: Des billots creux sont liés très haut dans une douzaine d’arbres, chacun à la marque d’une famille. Un lourd madrier se balance dessous.
    looks:
      - at: Billots
        text: Chacun contient 1d6 rations de miel. Le madrier, destiné aux ours, fait tomber le grimpeur qui rate un jet de sauvegarde contre les souffles.
  - name: le Grand Chablis
    symbol: tree
    needs: woods or jungle
    text: Sur une demi-lieue, tous les arbres sont couchés, racines vers le même point. Là, un seul reste debout, ébranché.
    looks:
      - at: Tronc debout
        text: Un bâton qu’on y taille ne peut être arraché de la main. Traverser les arbres abattus coûte une demi-journée.
  - name: la Piste coudée
    symbol: tree
    needs: woods
    text: Un arbre, ployé dans sa jeunesse, a poussé en faisant un coude. De là, on en aperçoit un autre, plié dans le même sens.
    looks:
      - at: Coudes
        text: Ils mènent à pied sec jusqu’à une source, puis au bout de l’hexagone, aussi vite qu’en terrain découvert.
  - name: la Marque du roi
    symbol: tree
    needs: woods or jungle
    text: Un arbre immense et droit porte une couronne marquée au fer. Des chevilles montent en spirale vers un plancher, dans la ramure.
    looks:
      - at: Plancher
        text: On y voit la fumée de tout camp ou village à deux hexagones. Une cheville sur dix est pourrie.
  - name: la Retenue des mineurs
    symbol: spring
    needs: hills or mountains
    text: Une digue d’argile et de blocs retient un étang au-dessus d’une ravine à vif. On le lâchait jadis pour décaper la pente.
    looks:
      - at: Vanne
        text: On la lève à deux. Le flot balaie la ravine pour 3d6 dégâts, et met une semaine à se refaire.
  - name: la Fenêtre
    symbol: arch
    needs: hills or mountains
    text: Le ciel paraît par un trou rond dans la crête. Un sentier de chèvres y monte en lacets, et le vent s’y engouffre.
    looks:
      - at: Trou
        text: "Il épargne une demi-journée de marche. Debout avec un bouclier ou un manteau : jet de sauvegarde contre les souffles, ou l’on dévale pour 1d6 dégâts."
  - name: les Cercueils suspendus
    symbol: grave
    needs: hills or mountains
    text: De longs coffres reposent sur des pieux à mi-falaise, les plus vieux argentés par le temps. Ni vire ni sentier n’en approche.
    looks:
      - at: Cercueils
        text: L’un est factice, et garde ${200 ft} de corde et une poulie pour les prochaines funérailles. Les familles notent qui les remet en place.
  - name: le Pilier des crues
    symbol: stone
    needs: river
    text: Sur la berge, un pilier est entaillé de dates, bien plus haut que la tête. Un anneau de fer voisine la dernière.
    looks:
      - at: Entailles
        text: Elles reviennent tous les onze ans, et c’est la onzième année. Une corde passée dans l’anneau permet de traverser sans risque.
  - name: la Pêcherie
    symbol: wall
    needs: river
    text: Des rangs de pieux dessinent dans la rivière une grande pointe de flèche. Une nasse s’agite à son extrémité.
    looks:
      - at: Nasse
        text: Elle contient 3d6 rations. L’usage accorde un poisson au voyageur ; les maîtres passent au crépuscule, et savent compter.
  - name: Celle qui attend
    symbol: statue
    needs: shore
    text: Une silhouette de pierres empilées regarde l’eau, un vrai châle sur les épaules. Le sentier qui y mène est très creusé.
    looks:
      - at: Châle
        text: On y a brodé les noms des barques perdues. Des nouvelles de l’une d’elles valent un passage gratuit au village le plus proche.
  - name: le Reposoir des portefaix
    symbol: stone
    needs: road
    text: Une tablette de pierre longe la route à hauteur d’épaule, pour poser sa charge sans se baisser. Le dessous est couvert de signes à la craie.
    looks:
      - at: Signes
        text: Les porteurs y notent leurs rencontres. On y lit la nature et la direction de l’antre le plus proche.
  - name: le Juste Milieu
    symbol: marvel
    tone: wry
    text: Une plaque de laiton annonce le centre du monde. Quatre autres, à un jet de pierre, le contestent.
    looks:
      - at: Plaques
        text: Qui se tient sur la plus petite sait pendant une semaine où est sa maison, et ne peut s’empêcher de le dire.
  - name: la Colonne de la victoire
    symbol: stone
    tone: wry
    text: Une colonne célèbre une bataille qui sera livrée ici au printemps prochain. La date a été regravée neuf fois.
    looks:
      - at: Socle
        text: Il renferme les vivres du banquet, dont 2d6 rations encore bonnes. Qui les prend est tenu pour l’ennemi.
  - name: l’Épée dans l’autre rocher
    symbol: relic
    tone: wry
    text: Une garde d’épée dépasse d’un rocher, au-dessus d’une inscription usée. On a posé une barrière pour la file d’attente.
    looks:
      - at: Garde
        text: Elle vient sans effort. L’inscription charge son porteur de l’entretien du pont le plus proche.
  - name: l’Oracle modeste
    symbol: statue
    tone: wry
    text: Une petite face de pierre toussote au fond d’une niche. Ses offrandes sont surtout des boutons.
    looks:
      - at: Face
        text: Elle répond juste à une question par jour, mais avec tant de réserves qu’il faut un jet de sauvegarde contre les sorts pour la croire.
  - name: l’Auge des bouviers
    symbol: spring
    text: Une auge d’une seule pierre, longue de quarante pas, s’emplit goutte à goutte. Les marques de bien des troupeaux ornent son bord.
    looks:
      - at: Marques
        text: Chaque bête perdue a son encoche, tournée vers le danger. La plupart désignent l’antre le plus proche.
  - name: la Pierre d’éclipse
    symbol: stone
    text: Un disque noir, debout, cache presque un disque blanc. Une rainure permet de le faire glisser.
    looks:
      - at: Disque
        text: Poussé à deux, il plonge l’hexagone dans la pénombre pour un tour. Les bêtes de nuit s’éveillent, celles de jour se couchent.
  - name: le Tas de la rançon
    symbol: mound
    text: Des lingots de cuivre, verdis et soudés par l’âge, font un monceau gros comme une hutte. Une balance est gravée sur le plus haut.
    looks:
      - at: Lingots
        text: Ce n’est qu’un placage sur des gravats, et l’otage en est morte. Son nom, écrit dessous, apaise tout fantôme à deux hexagones.
  - name: la Main du forgeron
    symbol: rock
    text: Un rocher dur comme fer garde l’empreinte d’une main, enfoncée jusqu’au poignet. Il en sort encore de la chaleur.
    looks:
      - at: Empreinte
        text: Le métal posé dans la paume se laisse forger au bout d’un tour. La chair subit 1d4 dégâts.
  - name: les Deux Conques
    symbol: stone
    text: Deux dalles concaves se font face à ${300 ft} l’une de l’autre. Un siège de pierre est scellé devant chacune.
    looks:
      - at: Sièges
        text: Un murmure dans l’une s’entend nettement dans l’autre, et nulle part entre elles. Les ennemis y parlementent hors de portée.
  - name: le Fil à plomb
    symbol: relic
    text: Un poids de bronze pend à un trépied haut de trois étages. Il oscille lentement, et raie un lit de sable fin.
    looks:
      - at: Sable
        text: Les traits s’infléchissent vers le grand vide souterrain le plus proche, et donnent ainsi la direction d’un donjon.
  - name: le Mur des veuves
    symbol: wall
    text: Un mur court et épais est fait de meules à bras, de pierres d’âtre et de marmites. Il regarde du côté d’où vint une armée.
    looks:
      - at: Mur
        text: Qui combat derrière lui ne teste jamais son moral. Une marmite descellée ne déborde ni n’attache jamais.
  - name: la Truie d’aimant
    symbol: rock
    text: Une roche sombre et bossue gît parmi une portée de plus petites. La limaille les hérisse toutes comme des soies.
    looks:
      - at: Portée
        text: On peut en emporter une. Au bout d’un fil, elle désigne ce lieu ; à ${1 ft}, elle attire une clé sur le sol.
  - name: les Bornes du coureur
    symbol: stone
    text: Deux bornes de bronze se dressent aux bouts d’une piste de cendrée. Une couronne fanée pend à la seconde.
    looks:
      - at: Piste
        text: Qui la court entend des pas derrière lui. S’il gagne, en faisant moins que sa dextérité sur 3d8, il échappera à sa prochaine poursuite.
  - name: les Fonts taris
    symbol: well
    text: Une vasque ornée de poissons s’abrite sous un dais de pierre. La poussière du fond garde des traces de doigts.
    looks:
      - at: Poussière
        text: Une pincée purifie un tonneau d’eau croupie. Il en reste 2d4.
  - name: les Palets des géants
    symbol: circle
    tone: plain
    text: Des anneaux de pierre, larges comme des aires à battre, sont semés autour d’un pilier. L’un s’y est enfilé.
    looks:
      - at: Anneaux
        text: Chacun peut parquer des chevaux. Les géants vouent ce lieu au franc jeu, et y acceptent un concours au lieu d’un combat.
  - name: la Roue du martyr
    symbol: stone
    text: Au sommet d’un mât, une roue de charrette disparaît sous les fils noués. Elle tourne un peu dès qu’on parle.
    looks:
      - at: Fils
        text: Noué au pouce, l’un d’eux permet de garder un secret malgré tout sortilège, une fois.
  - name: la Couronne enfouie
    symbol: circle
    text: Des pierres pointues, penchées au-dehors, cernent une fosse ronde et profonde. Des marches y descendent en spirale.
    looks:
      - at: Fosse
        text: Du fond, on voit les étoiles à midi, et la fumée d’un feu ne se trahit pas. Une heure de pluie la noie.
  - name: le Rocher de la loi
    symbol: rock
    text: Une chaire naturelle domine un creux de terrain. Quarante lois sont gravées dessous, dont une martelée.
    looks:
      - at: Loi effacée
        text: "Un frottis la restitue : nul péage n’est dû par qui porte ses morts. La forteresse voisine n’oserait passer outre."
  - name: la Pierre au scarabée
    symbol: statue
    text: Un rocher est taillé en scarabée, les élytres entrouverts. De vrais coléoptères y entrent et en sortent à flots.
    looks:
      - at: Élytres
        text: Une carcasse glissée dedans n’est plus qu’os au matin. Le cuir de qui campe à moins de ${20 ft} y passe aussi.
  - name: les Trois Cairns
    symbol: mound
    text: Des tas de pierres blanches, rouges et noires marquent la fourche de trois vieilles pistes. Les voyageurs les ont inégalement grossis.
    looks:
      - at: Tas
        text: Qui revient sauf y ajoute sa pierre. Le plus petit indique la piste du pire antre à trois hexagones.
  - name: le Défi de l’armurier
    symbol: stone
    text: Un plastron d’acier, boulonné à un poteau, est bosselé par un siècle d’essais. Aucun ne l’a percé.
    looks:
      - at: Plastron
        text: Il y faut 12 dégâts d’un seul coup. Dedans est gravé le nom d’une famille de la ville, qui offrira une cotte de mailles au vainqueur.
  - name: le Porche des dormeurs
    symbol: arch
    text: Une dalle repose sur trois montants, au-dessus d’un sol creusé par les corps. Des têtes de pavot ornent son revers.
    looks:
      - at: Creux
        text: Deux personnes qui dorment là font le même rêve, et peuvent pendant une semaine s’éveiller l’une l’autre, à toute distance.
  - name: le Veau de bronze
    symbol: statue
    text: Un veau grandeur nature se tient sur un socle, le mufle doré par les caresses. Des bœufs sauvages ont battu un cercle autour.
    looks:
      - at: Mufle
        text: Qu’on y souffle, et il meugle. Toute bête égarée du groupe arrive dans la journée, si elle vit.
  - name: la Source d’encre
    symbol: spring
    text: Une eau noire sourd entre des pierres rouillées. Des plumes sont fichées dans la berge par centaines.
    looks:
      - at: Eau
        text: Elle écrit bien, et ne se lit qu’à la chaleur. En boire noircit les dents pour un an.
  - name: les Pierres des otages
    symbol: stone
    text: Deux piliers se dressent à une lance l’un de l’autre, un pied d’enfant gravé à leur base. Un sillon usé les relie.
    looks:
      - at: Empreintes
        text: Deux personnes qui y échangent leur place comprennent chacune la langue de l’autre pendant un mois.
  - name: la Cage aux orages
    symbol: dome
    text: Des barreaux de cuivre font un dôme sur un banc de pierre. Alentour, le sol est grêlé de cicatrices vitreuses.
    looks:
      - at: Banc
        text: Aucune foudre, naturelle ou non, ne l’atteint. Un barreau descellé, porté droit, prend un éclair à la place de son porteur, et fond.
  - name: le Premier Sillon
    symbol: marvel
    text: Une courte bande de terre noire est close de barreaux dorés. Il y pousse un seul épi d’un grain inconnu.
    looks:
      - at: Épi
        text: Il porte 1d6 grains. Chacun, semé et arrosé, donne le lendemain du pain pour dix, mais aucune semence.
  - name: l’Arbre des déserteurs
    symbol: tree
    text: Un arbre de pierre a été dressé là où le vrai est mort. Ceinturons et insignes pendent à toutes ses branches.
    looks:
      - at: Insignes
        text: En une heure, on y réunit la livrée complète de la forteresse voisine, assez bonne pour tromper au crépuscule.
  - name: le Bassin de lune
    symbol: spring
    text: Un bassin rond est tapissé de nacre. Son eau monte et baisse avec la lune, qu’il pleuve ou non.
    looks:
      - at: Eau
        text: Un garou qui s’y mire prend son autre forme. L’argent qu’on y lave luit une nuit comme une chandelle.
  - name: le Niveau du maçon
    symbol: stone
    text: Une dalle est si plane que la pluie y tient en une seule nappe. De petits godets de laiton sont enchaînés à un bout.
    looks:
      - at: Godets
        text: L’un est détaché. Rempli et posé, il révèle la moindre pente, même déguisée par magie.
  - name: la Porte aux larrons
    symbol: arch
    text: Une arche de pierre rouge se dresse seule, festonnée de cordons de bourse. Un sentier passe dessous, un plus large la contourne.
    looks:
      - at: Arche
        text: Tout objet volé tombe de qui la franchit, y compris ce qui vient des tombeaux.
  - name: le Cercle de cendre
    symbol: circle
    text: Un anneau de cendre fine, large de dix pas, résiste à tous les vents. Un lutrin roussi se tient juste au-dehors.
    looks:
      - at: Anneau
        text: Rien d’invoqué ni d’enchanté ne le franchit, dans aucun sens. Un sac de cette cendre en trace un plus petit, qui tient une heure.
  - name: les Bras ouverts
    symbol: statue
    tone: grim
    text: La statue d’une femme souriante tend les bras. À leur portée, le sol est jonché de boucles de ceinture.
    looks:
      - at: Bras
        text: Tout blessé s’y jette, sauf jet de sauvegarde contre les sorts. Ils se ferment en une heure, guérissant tout, puis continuent de se fermer.
  - name: l’Ombre sans maître
    symbol: pit
    tone: grim
    text: Un creux reste toujours à l’ombre, sans que rien le surplombe. Des couchages y gisent à plat, encore bordés.
    looks:
      - at: Ombre
        text: Elle avance d’un pas par heure vers tout dormeur. Le membre qu’elle couvre reste gris et gourd une semaine.
  - name: les Bouches closes
    symbol: mound
    tone: grim
    text: Des têtes d’argile, sur des pieux, entourent un tertre. Une épingle de fer ferme les lèvres de chacune.
    looks:
      - at: Épingles
        text: Qu’on en ôte une, et la tête hurle dès qu’on approche du camp. Vers l’aube, elle se met à dire ce qu’il y a sous le tertre.
  - name: le Retour
    symbol: arch
    tone: grim
    text: Une porte de chaumière et son seuil se dressent seuls, un rai de lampe dessous. Derrière parle une voix que l’un des voyageurs n’a plus entendue depuis l’enterrement.
    looks:
      - at: Porte
        text: Elle ouvre sur le sol nu. Qui l’ouvre perd tout souvenir de cette personne, et guérit de toutes ses blessures.
  - name: la Pierre aux doléances
    symbol: stone
    tone: wry
    text: Une fente, dans un rocher, reçoit les réclamations adressées aux dieux. On a dû agrandir le rocher deux fois.
    looks:
      - at: Fente
        text: Toute plainte écrite reçoit sous 1d6 jours, sur une ardoise tombée du ciel, un fait exact et aucune excuse.
  - name: le Beau Point de vue
    symbol: rock
    tone: wry
    text: Un belvédère à balustrade fait face à un rocher nu. Une plaque décrit le panorama d’avant l’éboulement.
    looks:
      - at: Plaque
        text: Elle est exacte sur deux hexagones voisins, et désobligeante sur un troisième.

landmarks-sea:
  - name: le Bouillon d’eau douce
    symbol: whirl
    rules-out: island
    text: Un dôme d’eau lisse monte des profondeurs, plus pâle que la mer. Les oiseaux s’y posent pour boire et se baigner.
    looks:
      - at: Eau
        text: Elle est douce et remplit tous les fûts en une demi-journée. Les nageurs y coulent sans s’y attendre, et doivent quitter leur armure ou s’encorder.
  - name: la Bouée du Glas
    symbol: buoy
    rules-out: island
    text: Une cloche noire se balance dans une cage de fer, sur une chaîne qu’aucune sonde ne suit jusqu’au fond. Elle tinte même par calme plat.
    looks:
      - at: Cloche
        text: Elle sonne un coup par personne à bord. Un de trop trahit un passager clandestin, un de moins un imposteur.
  - name: la Vague immobile
    symbol: whirl
    rules-out: island
    text: Une vague verte de ${40 ft} se tient recourbée sans jamais déferler. Les poissons la remontent et tombent de la crête.
    looks:
      - at: Crête
        text: Une barque qui en gravit le dos découvre les hexagones voisins.
      - at: Creux
        text: Un filet tendu sous la volute prend 4d6 rations en une heure.
  - name: le Géant à gué
    symbol: statue
    rules-out: island
    text: Une tête de pierre et une main levée sortent de l’eau profonde. La main tient un enfant sculpté au-dessus des vagues.
    looks:
      - at: Main
        text: Un navire amarré à l’un des doigts étale toute tempête. Qui monte couvrir l’enfant ne peut se noyer d’une semaine.
  - name: le Puits de mer
    symbol: whirl
    rules-out: island
    text: Un trou rond, large de ${30 ft}, s’enfonce dans l’eau entre des parois lisses comme du verre. Du sable sec se voit tout au fond.
    looks:
      - at: Puits
        text: Au bout d’une longue corde, on cueille dans les parois 3d6 rations de poisson. Si du fer les touche, il se referme en 1d6 rounds.
  - name: la Mer de lait
    symbol: marvel
    rules-out: island
    text: Sur une demi-lieue, l’eau brille blanc du soir au matin. Tout ce qui nage dessous s’y découpe en noir.
    looks:
      - at: Eau
        text: Un bocal éclaire à ${10 ft} pendant 1d6 nuits. La coque qui la traverse luit aussi longtemps, et ne peut surprendre de nuit.
  - name: le Tonneau de poste
    symbol: buoy
    tone: plain
    rules-out: island
    text: Un fût goudronné danse à son mouillage sous un pavillon jaune. Le couvercle est à charnière, et maints navires ont brûlé leur nom sur les douves.
    looks:
      - at: Fût
        text: Il contient 2d6 lettres qui attendent un navire allant du bon côté. En remettre une vaut +1 aux réactions dans ce port.
  - name: la Grande Chaîne
    symbol: relic
    rules-out: island
    text: Des maillons longs comme des chaloupes sortent de la mer, font une arche et y replongent. Toutes les quelques heures, ils se tendent en gémissant.
    looks:
      - at: Maillons
        text: "Le sommet domine tous les hexagones voisins. Avec 1 sur 1d6, la chaîne tressaute : jet de sauvegarde contre la paralysie, ou l’on tombe à l’eau."
  - name: le Champ de ponce
    symbol: rock
    rules-out: island
    text: Des pierres grises flottent en un radeau d’une demi-lieue, qui chuinte à la houle. Crabes et jeunes pousses occupent les plus grosses.
    looks:
      - at: Pierres
        text: "S’y frayer un passage prend une demi-journée et récure la coque : le navire gagne un dixième de vitesse pour un mois."
  - name: les Étoiles noyées
    symbol: marvel
    rules-out: island
    text: Une nappe d’eau calme reflète à toute heure le ciel nocturne, même sous les nuages. Les rides de l’étrave y meurent à un pas.
    looks:
      - at: Reflet
        text: Un navigateur y fait un point exact, et ne peut s’égarer les deux jours suivants.
  - name: l’Arbre debout
    symbol: tree
    tone: wry
    rules-out: island
    text: Un tronc immense flotte à la verticale, ${50 ft} de bois blanchi hors de l’eau. Il salue gravement, et nul ne l’a jamais vu dériver.
    looks:
      - at: Tronc
        text: "En un jour, on y taille un mât ou du bois de réparation. Le reste remonte d’un coup : jet de sauvegarde contre les souffles, ou les bûcherons passent par-dessus bord."
  - name: le Lent Remous
    symbol: whirl
    tone: wry
    rules-out: island
    text: La mer tourne en une cuvette d’un quart de lieue. Fûts, espars et panneaux y font la ronde, triés par taille.
    looks:
      - at: Bord
        text: Un bon timonier y gagne un hexagone de plus aujourd’hui. Avec 1 sur 1d6, le navire tourne au contraire jusqu’à demain.
      - at: Débris
        text: Un canot au bout d’un filin récupère 1d6 bons fûts et la toile d’une voile.
  - name: la Chapelle des Baleines
    symbol: marvel
    rules-out: island
    text: Sept baleines flottent en cercle, tête en bas, juste sous la surface. Leur chant monte par la quille et fait tinter les gobelets.
    looks:
      - at: Chant
        text: Qui dort à sa portée regagne 1d3 pv de plus. Le navire qui lance un harpon a vent contraire pendant une semaine.
  - name: l’Eau qui brûle
    symbol: beacon
    rules-out: island
    text: Un cercle de flammes orange danse en pleine mer, nourri par un flot de bulles. Des poissons cuits flottent sur le pourtour.
    looks:
      - at: Poissons
        text: Un canot ramasse 2d6 rations par tour. À chaque tour, avec 1 sur 1d6, les flammes se déplacent et l’embrasent.
  - name: les Bornes du Roi
    symbol: stone
    rules-out: island
    text: Une file de bornes de pierre flotte debout dans la houle, chacune gravée d’une couronne. L’eau n’a pas la même couleur des deux côtés.
    looks:
      - at: Bornes
        text: Une coupe de vin versée au passage donne +1 aux réactions des peuples marins pendant une semaine. Leur alignement fournit un cap sûr.
  - name: le Pré des Veuves
    symbol: plant
    rules-out: island
    text: Des couronnes de fleurs couvrent des arpents de mer, fraîches comme au premier jour. Chacune porte un nom sur une plaquette.
    looks:
      - at: Plaquettes
        text: Une heure de recherche apprend si tel marin a été pleuré. S’il vit encore, sa couronne est fanée.
  - name: la Trombe apprivoisée
    symbol: whirl
    rules-out: island
    text: Une trombe reste sur place, svelte et presque muette. Algues et fretin y montent en spirale, et une pluie fine tombe alentour.
    looks:
      - at: Pluie
        text: Elle est douce, et une voile tendue remplit un fût par heure.
      - at: Colonne
        text: Qui la touche doit réussir un jet de sauvegarde contre les souffles ou être projeté à ${100 ft} (2d6 dégâts).
  - name: les Flotteurs de verre
    symbol: buoy
    rules-out: island
    text: Des centaines de globes verts, gros comme des barriques, soutiennent le bord d’un filet. Les cordages sont plus épais qu’un mât.
    looks:
      - at: Globes
        text: Détaché, chacun porte ${400 lb}. Quand on en a pris 1d4, quelque chose, tout au fond, se met à haler ; les navires ont un tour pour s’écarter.
  - name: le Nid de l’Alcyon
    symbol: nest
    rules-out: island
    text: Un nid d’arêtes flotte au centre d’une demi-lieue de calme parfait. Un petit oiseau bleu y couve, l’œil ouvert.
    looks:
      - at: Calme
        text: Aucune tempête n’y entre, et l’on y répare aussi vite qu’au port. Il faut en sortir à la rame.
      - at: Nid
        text: Le piller met fin au calme et lève un coup de vent dans l’heure.
  - name: l’Avenue engloutie
    symbol: beacon
    tone: wry
    rules-out: island
    text: Deux rangs de lampes brûlent au fond d’une eau claire et filent droit vers le lointain. Des bancs de poissons passent entre elles, en tenant leur droite.
    looks:
      - at: Lampes
        text: Les suivre empêche de s’égarer de la journée. Une lanterne descendue jusqu’à elles remonte allumée, et brûle sous l’eau 1d6 heures.
  - name: le Pilier de fer
    symbol: stone
    rules-out: island
    text: Une colonne sans rouille s’élève à ${70 ft} au-dessus des grands fonds, graduée comme une règle. La plus haute marque de marée touche presque le sommet.
    looks:
      - at: Échelons
        text: En haut, on voit les hexagones voisins. À portée d’arc, les aimants ne désignent que le pilier, et restent faux un jour.
  - name: le Radeau de sargasses
    symbol: plant
    rules-out: island
    text: Des algues dorées forment un tapis si dense que les mouettes s’y promènent. D’étroits chenaux y serpentent, s’ouvrant et se fermant avec la houle.
    looks:
      - at: Chenaux
        text: Le navire qui s’y engage reste pris 1d4 jours avec 1–2 sur 1d6.
      - at: Vésicules
        text: Chacune contient une bouffée d’air. Une heure de cueillette en donne 3d6, qui se gardent une semaine.
  - name: le Sillage fantôme
    symbol: whirl
    rules-out: island
    text: Un sillage dessine sur l’eau un huit sans fin, sans navire à sa tête. Le vent apporte faiblement des ordres et des grincements.
    looks:
      - at: Sillage
        text: Si on lui crie la bonne date, une voix annonce le temps de demain. Lui couper la route inflige les dégâts d’un éperonnage.
  - name: le Fauteuil du Pilote
    symbol: buoy
    tone: wry
    rules-out: island
    text: Un fauteuil est saisi sur un radeau à l’ancre, un ciré plié sur le siège. Des dauphins attendent en cercle.
    looks:
      - at: Ciré
        text: Les dauphins prennent qui le porte pour leur maître, et guident un jour le navire entre tous les dangers. Ensuite, ils le réclament.
  - name: les Marches marines
    symbol: rock
    text: De larges degrés descendent une falaise et continuent sous les vagues. Les plus usés sont sous la laisse de mer.
    looks:
      - at: Degrés
        text: Qui les descend à reculons respire sous l’eau pendant une heure. Le don cesse au premier mot.
    terrain: [coast, island]
  - name: la Grotte qui mugit
    symbol: cave
    text: En haut de la falaise, un trou rugit à chaque lame et lance ses embruns plus haut qu’un mât. Du bois flotté l’entoure.
    looks:
      - at: Rugissement
        text: Il perce la brume à des lieues, et empêche de s’égarer dans cet hexagone. Près de l’entrée, les barques sont aspirées avec 1–2 sur 1d6.
    terrain: [coast, island]
  - name: la Grève aux Figures
    symbol: statue
    text: Quarante figures de proue sont plantées le long d’une plage, face au large. Quelqu’un leur repeint les yeux.
    looks:
      - at: Figures
        text: Fixée à une étrave, l’une d’elles crie avant que le navire ne touche un rocher, puis se fend. Si l’on en prend deux, elles donnent de fausses alertes.
    terrain: [coast, island]
  - name: le Feu des Naufrageurs
    symbol: beacon
    text: Sur un cap, une lanterne de fer pend à une poutre oscillante et imite un navire à l’ancre. Des roches noires attendent en bas.
    looks:
      - at: Lanterne
        text: Elle s’allume seule le soir. Les timoniers doivent réussir un jet de sauvegarde contre les sorts ou gouverner sur elle ; la couvrir vaut +1 aux réactions des marins du pays.
    terrain: [coast]
  - name: l’Arche du Passe-Fil
    symbol: arch
    text: Une arche de roc se dresse au large, à peine plus haute qu’un mât. Ses parois sont rayées de la peinture de maintes coques.
    looks:
      - at: Arche
        text: Y passer donne à l’équipage +1 au moral pour une semaine. Avec 1–2 sur 1d6, le navire racle et perd un dixième de ses points de coque.
    terrain: [coast, island]
  - name: l’Aiguade suspendue
    symbol: spring
    text: De l’eau douce tombe d’un surplomb droit dans la mer profonde. Des anneaux d’amarrage et une longue manche de toile sont fixés à côté.
    looks:
      - at: Manche
        text: Un navire remplit tous ses fûts en une heure sans accoster. Dans ce vacarme, ce qui approche surprend avec 1–3 sur 1d6.
    terrain: [coast, island]
  - name: les Galets chanteurs
    symbol: rock
    text: Un talus de galets bleus tinte comme des grelots à chaque reflux. L’air change selon le temps qui vient.
    looks:
      - at: Galets
        text: Gardé dans un bol d’eau de mer, l’un d’eux sonne une heure avant toute tempête, pendant un mois.
    terrain: [coast]
  - name: la Couronne de corail
    symbol: rock
    rules-out: climate-arctic
    text: Sept pointes de corail rouge entourent un lagon plat comme une assiette. Un aviron marque l’unique passe.
    looks:
      - at: Passe
        text: Elle est praticable une heure à chaque pleine mer. Dedans, un navire ne craint ni le temps ni rien de plus gros que lui.
    terrain: [reef]
  - name: le Parc aux Bénitiers
    symbol: rock
    rules-out: climate-arctic
    text: Des coquillages grands comme des baignoires bâillent sur les hauts-fonds, lèvres violettes et vertes. L’un s’est refermé sur une gaffe.
    looks:
      - at: Bénitiers
        text: Chacun donne 2d6 rations. Le plongeur doit réussir un jet de sauvegarde contre la paralysie ou rester pris sous l’eau jusqu’à ce qu’on tranche la charnière.
    terrain: [reef]
  - name: l’Échoppe du Barbier
    symbol: rock
    tone: wry
    rules-out: climate-arctic
    text: Requins et tortues font la queue au-dessus d’un pâté de corail, où de petits poissons rayés les nettoient. Ici, personne ne mord personne.
    looks:
      - at: File
        text: Le nageur qui attend son tour a ses plaies nettoyées et regagne 1d4 pv. Resquiller rompt la trêve.
    terrain: [reef]
  - name: l’Équipage de corail
    symbol: statue
    rules-out: climate-arctic
    text: Des formes humaines de corail vivant s’alignent sur le récif, dans l’eau jusqu’à la taille. Chacune tend un bras, le gauche ou le droit.
    looks:
      - at: Bras
        text: Ils balisent un chenal sûr, mais l’un a été cassé et mal remis. Un examen attentif le révèle ; sinon, le navire s’échoue.
    terrain: [reef]
  - name: la Table du Jusant
    symbol: stone
    text: Une dalle ronde, mise d’assiettes et de coupes de pierre, découvre à marée basse. Chaque marée laisse un poisson par assiette.
    looks:
      - at: Assiettes
        text: Elles nourrissent douze convives. Qui mange dans la plus grande doit réussir un jet de sauvegarde contre les sorts ou rester assis quand le flot revient.
    terrain: [reef, coast]
  - name: le Jardin de feu
    symbol: plant
    rules-out: climate-arctic
    text: Des frondes jaune moutarde s’étalent à fleur d’eau, en parterres dignes d’un palais. Aucun poisson n’en approche à moins d’un pas.
    looks:
      - at: Frondes
        text: Elles infligent 1d4 dégâts à la peau nue. Pendues au flanc d’un navire, elles découragent 1d6 jours les abordages à la nage.
    terrain: [reef]
  - name: le Rocher aux Chèvres
    symbol: rock
    tone: wry
    text: Un îlot vert et raide grouille de chèvres, issues d’un couple laissé pour les naufragés. Une planche gravée l’explique ; elle est à moitié mangée.
    looks:
      - at: Chèvres
        text: Un jour de poursuite rapporte 4d6 rations. Les suivre le soir mène à une source derrière les épines.
    terrain: [island]
  - name: l’Almanach du Naufragé
    symbol: tree
    text: Des encoches, groupées par sept, couvrent chaque arbre et chaque rocher d’une petite île. Elles mènent à une hutte bien tenue.
    looks:
      - at: Hutte
        text: Des cartes gravées sur des carapaces montrent le terrain de tous les hexagones voisins.
      - at: Encoches
        text: Elles totalisent trois cents ans. Ici, nul ne vieillit, et les plaies ne guérissent pas.
    terrain: [island]
  - name: l’Île nouveau-née
    symbol: rock
    tone: wry
    text: Un cône de scories noires fume en mer, trop jeune pour aucune carte. Trois drapeaux différents y sont déjà plantés.
    looks:
      - at: Scories
        text: Elles fondent la poix et distillent l’eau de mer. Chaque jour à terre, des braises pleuvent avec 1 sur 1d6 (2d6 dégâts).
    terrain: [island]
  - name: les Têtes qui veillent
    symbol: statue
    text: Onze têtes de pierre bordent une pente herbue, les yeux au large. Une douzième gît face contre terre, encore encordée.
    looks:
      - at: Douzième tête
        text: Vingt personnes la relèvent en un jour. Les douze se tournent alors vers le navire ou l’antre le plus proche.
    terrain: [island, coast]
  - name: l’Œil du Grain
    symbol: whirl
    text: Un rond de ciel bleu et d’eau étale reste fixe dans la course des nuages. Des oiseaux de terre épuisés couvrent tout ce qui flotte.
    looks:
      - at: Oiseaux
        text: Emportés puis lâchés, ils volent droit vers la terre la plus proche.
      - at: Calme
        text: Un navire peut s’y reposer et réparer, mais doit affronter de nouveau la tempête pour partir.
    terrain: [storm]
  - name: la Flèche Saint-Elme
    symbol: beacon
    text: Une aiguille de roc porte une couronne de feu violet. Au passage des navires, des flammes sautent se poser sur les vergues, sans dommage.
    looks:
      - at: Flammes
        text: Elles restent 1d6 jours et détournent la foudre du navire. Mise en bouteille, l’une d’elles dure jusqu’à ce qu’on débouche.
    terrain: [storm]
  - name: l’Aussière à nœuds
    symbol: rock
    text: Un énorme cordage, noué des dizaines de fois, est tendu entre deux aiguilles. Le vent hurle par les nœuds desserrés.
    looks:
      - at: Nœuds
        text: Découpé entier, chacun libère un jour de bon vent quand on le défait. Avec 1 sur 1d6, c’est une tempête.
    terrain: [storm]
  - name: les Trois Sœurs
    symbol: whirl
    text: Trois grandes vagues se poursuivent sans fin, crête blanche au vent. Des planches éclatées roulent entre elles.
    looks:
      - at: Vagues
        text: Un tour passé à compter révèle le passage. Un navire pressé perd le quart de ses points de coque, à moins de vider un fût d’huile.
    terrain: [storm]
  - name: l’Ombre de conserve
    symbol: whirl
    tone: grim
    rules-out: island
    text: Une tache d’eau sombre, un peu plus longue que le navire, se tient sous la quille. Elle vire quand il vire.
    looks:
      - at: Sonde
        text: Elle touche à trois brasses, et remonte tiède. La forme s’en va si l’on jette un jour de viande de l’équipage.
  - name: les Hamacs
    symbol: grave
    tone: grim
    rules-out: island
    text: Des ballots de toile cousue flottent debout, en foule, la tête seule hors de l’eau. Ils dérivent contre le vent, vers le navire.
    looks:
      - at: Ballots
        text: Ils cognent la coque toute la nuit, et l’équipage teste son moral. L’office des morts les fait couler.
  - name: les Fenêtres allumées
    symbol: marvel
    tone: grim
    rules-out: island
    text: Tout au fond de l’eau noire, une rue a ses lampes allumées. Chaque marin y reconnaît une porte.
    looks:
      - at: Rue
        text: Qui regarde veut rentrer chez lui, sauf jet de sauvegarde contre les sorts. Repêché, il sait ce que contient chaque hexagone voisin.
  - name: la Grève sans retour
    symbol: hamlet
    tone: grim
    needs: island
    text: Des centaines d’empreintes vont des cases à la mer. Le pas est régulier, et les petites longent les grandes.
    looks:
      - at: Cases
        text: Sur chaque oreiller repose une conque. Qui l’écoute marchera cette nuit dans son sommeil, à moins qu’on ne l’attache.
  - name: le Bûcher d’appel
    symbol: beacon
    tone: grim
    needs: island
    text: Un bûcher attend au point le plus haut, blanchi par bien des étés. Son bâtisseur est assis dos à la mer, le briquet à la main.
    looks:
      - at: Briquet
        text: "À côté, il a gravé : « Eux aussi le voient. » Un feu allumé ici rend certaine la rencontre de la nuit."
  - name: les Falaises aux œufs
    symbol: nest
    needs: island
    text: Au vent, les oiseaux de mer couvrent chaque corniche. Les cordes ont creusé les pieux plantés sur le bord.
    looks:
      - at: Pieux
        text: Un grimpeur ramasse 3d6 rations par heure. Les oiseaux s’élèvent en une colonne visible à deux hexagones.
  - name: le Carénage
    symbol: rock
    needs: island
    text: Une plage abritée descend en pente douce entre deux énormes anneaux de fer. De vieilles bernacles s’entassent au sec.
    looks:
      - at: Anneaux
        text: Un navire abattu ici se répare aussi vite qu’au port, mais il lui faut une marée entière pour flotter.
  - name: les Pierres de route
    symbol: circle
    needs: island
    text: Un cercle de blocs de corail entoure une pirogue de pierre. Chacun porte une étoile et un poisson gravés.
    looks:
      - at: Pirogue
        text: Le navigateur qui y veille du soir à l’aube apprend le cap de toutes les îles à quatre hexagones.
  - name: la Marée intérieure
    symbol: spring
    needs: island
    text: Au cœur de l’île, un étang monte et descend avec la mer. Une tortue y fait surface.
    looks:
      - at: Étang
        text: Un boyau noyé de ${90 ft} débouche sous la falaise. Le jusant y fait passer un nageur en trois rounds.

landmarks-sky:
  - name: le Lac suspendu
    symbol: spring
    tone: plain
    text: Une boule d’eau claire de ${300 ft} tremblote en plein ciel. Des truites sautent par-dessous et retombent vers le haut.
    looks:
      - at: Eau
        text: Elle est douce, et une heure de filet donne 3d6 rations. Les nageurs doivent réussir un jet de sauvegarde contre la paralysie ou ne plus savoir où est la sortie.
  - name: la Clé de voûte
    symbol: drift
    text: Un claveau gros comme une maison flotte dans le ciel. Du mortier colle encore à ses flancs, et l’azur est fêlé au-dessus.
    looks:
      - at: Bloc
        text: Rien ne le déplace, et il tient un navire par tous les vents. Chaque coup de marteau fait pleuvoir des éclats bleus (1d6 dégâts).
  - name: la Corde sans fin
    symbol: marvel
    tone: wry
    text: "Une corde à nœuds descend d’aussi haut qu’on voie et se perd vers le bas. Un petit carton y est attaché : « Prière de ne pas tirer. »"
    looks:
      - at: Corde
        text: Elle porte n’importe quel poids. Tirer fort fait la nuit sur cet hexagone pour 1d6 heures ; tirer encore ramène le jour.
  - name: la Grande Ascendance
    symbol: whirl
    tone: wry
    text: Feuilles, paille et lessive montent dans une colonne tiède d’un quart de lieue. Les oiseaux s’y élèvent sans un coup d’aile.
    looks:
      - at: Colonne
        text: Qui s’y laisse porter voit tout à deux hexagones à la ronde. Qui tombe ici par-dessus bord repasse devant le pont un round plus tard.
  - name: le Banc de cerfs-volants
    symbol: marvel
    tone: wry
    text: Des centaines de cerfs-volants vont de conserve, ficelle rompue à la traîne. Ils virent d’un bloc et viennent flairer les navires.
    looks:
      - at: Ficelles
        text: Si l’on en attrape un et qu’on lui dit un nom, il porte un billet à cette personne en 1d6 jours.
  - name: le Dos de l’Arc-en-ciel
    symbol: marvel
    tone: wry
    text: Le sommet d’un arc-en-ciel se tient ici par tous les temps, large comme une place de marché. Ses couleurs sont éraflées au milieu.
    looks:
      - at: Bandes
        text: Toutes portent, sauf la violette. Un éclat pris à une autre éclaire une semaine comme une chandelle de couleur.
  - name: l’Homme qui tombe
    symbol: statue
    text: Une statue passe en culbutant, robe au vent, disparaît tout en bas et reparaît là-haut. Elle fait le trajet une fois par minute.
    looks:
      - at: Statue
        text: Un sifflement marque sa route ; ce qui la croise est heurté avec 1 sur 1d6 (4d6 dégâts). Qui la chevauche entrevoit tous les hexagones voisins.
  - name: la Rose des Vents
    symbol: relic
    text: Un anneau de laiton de ${100 ft} repose à plat sur rien. Des visages joufflus en garnissent le bord, et il y en a toujours un qui souffle.
    looks:
      - at: Visages
        text: Celui à qui l’on donne un flacon de vin souffle tout un jour un vent régulier, droit devant lui.
  - name: le Lit des Martinets
    symbol: nest
    tone: plain
    text: Dix mille martinets tournent, endormis, sur une couche d’air lent et moelleux. Leurs plumes y reposent comme la neige sur un étang.
    looks:
      - at: Couche
        text: Elle porte quiconque reste allongé, et les montures volantes peuvent s’y reposer. Qui se lève passe au travers.
  - name: le Calme plat
    symbol: cloud
    text: Poussière, plumes et flèches perdues flottent immobiles dans un globe luisant d’une demi-lieue. Les voiles retombent à son bord.
    looks:
      - at: Globe
        text: Il faut y remorquer les navires, ce qui coûte un jour. Les projectiles s’arrêtent après ${10 ft}, et l’on cueille en l’air 3d6 bonnes flèches.
  - name: l’Étoile basse
    symbol: beacon
    tone: wry
    text: Une lampe de cristal à pointes, haute comme une tour, pend bien plus bas que ses sœurs. Elle cliquette chaque matin en refroidissant.
    looks:
      - at: Lumière
        text: "S’y repérer empêche de s’égarer pendant deux nuits. Au crépuscule, à moins de ${60 ft} : jet de sauvegarde contre les baguettes, ou cécité jusqu’à l’aube."
  - name: le Verger sans terre
    symbol: tree
    tone: wry
    text: Des pommiers dérivent en rangs lâches, peignant l’air de leurs racines. Les fruits tombés tournent autour des troncs comme de petites lunes.
    looks:
      - at: Pommes
        text: Une heure de cueillette donne 3d6 rations. Qui en mange plus de trois ne pèse plus rien pendant 1d6 heures, et fera bien de s’attacher.
  - name: la Fenêtre ouverte
    symbol: arch
    text: Une croisée flotte dans les airs, rideaux au vent. D’un seul côté, elle donne sur une chambre paisible où le feu est préparé.
    looks:
      - at: Chambre
        text: On y dort à quatre en sûreté. Fermée du dedans, la fenêtre se rouvre dans un hexagone voisin, au hasard.
  - name: le Vol des Chardons
    symbol: plant
    tone: plain
    text: Des graines aux aigrettes larges comme des tentes passent en lente procession. Elles s’amassent mollement contre tout ce qui s’arrête.
    looks:
      - at: Graines
        text: Chacune dépose une personne sans mal de n’importe quelle hauteur, et se garde un mois. La moindre étincelle embrase tout le vol (2d6 dégâts).
  - name: l’Ornière du Soleil
    symbol: marvel
    tone: wry
    text: Un sillon de chaleur tremblante barre le ciel, bordé de plumes roussies. Un fer à cheval perdu, grand comme un portail, y rougeoie.
    looks:
      - at: Sillon
        text: Le suivre empêche de s’égarer et ajoute un hexagone à l’étape. À midi, tout ce qui s’y trouve subit 3d6 dégâts de feu.
  - name: l’Hameçon du Ciel
    symbol: relic
    tone: wry
    text: Un hameçon de fer de ${30 ft} pend à un fil trop fin pour être vu. Un bœuf rôti y est embroché tout entier.
    looks:
      - at: Bœuf
        text: "Découpé avec soin, il donne 6d6 rations. Toute traction de plus de ${100 lb} fait ferrer : il faut un jet de sauvegarde contre les souffles pour lâcher à temps."
  - name: le Retournoir
    symbol: arch
    tone: wry
    text: Un cerceau de pierre blanche se dresse dans les airs, assez large pour un galion. Les oiseaux y entrent et en sortent sur le dos.
    looks:
      - at: Cerceau
        text: Ce qui le traverse tombe vers le haut pendant un tour, ou jusqu’à ce qu’il y repasse. Les équipages s’en servent, bien encordés, pour réparer leur quille.
  - name: les Lampions perdus
    symbol: beacon
    tone: wry
    text: Les lanternes de papier de cent fêtes se sont rassemblées ici, encore allumées. Chacune porte un vœu écrit à l’encre.
    looks:
      - at: Vœux
        text: Une heure de lecture livre une rumeur locale, et bien des secrets de cœur.
      - at: Lampions
        text: Chacun soulève ${5 lb} et brûle jusqu’à ce qu’il soit mouillé ou que son vœu s’exauce.
  - name: les Fils de la Vierge
    symbol: cloud
    text: Des nappes de soie fine flottent dans le ciel, visibles seulement où le soleil les prend. Leurs minuscules fileuses voyagent sur les bords.
    looks:
      - at: Soie
        text: Elle empêtre ailes et gréements pendant 1d6 heures, sauf si on la brûle. Un jour de dévidage donne ${100 ft} d’une corde presque sans poids.
  - name: l’Anneau de cailloux
    symbol: drift
    tone: wry
    text: Une ceinture de pierres tourne autour d’un rocher pas plus gros qu’une charrette. Il a ses petites collines, sa petite mer et son propre climat.
    looks:
      - at: Rocher
        text: "Sa mer remplit une outre par heure. Pour l’atteindre à travers les pierres : jet de sauvegarde contre les souffles, ou 2d6 dégâts."
  - name: le Mât aux Porte-voix
    symbol: stone
    text: Un poteau rayé flotte debout, garni de porte-voix braqués en tous sens. Il s’en échappe des bribes de propos lointains.
    looks:
      - at: Porte-voix
        text: Chacun communique avec un hexagone voisin. Ceux qui s’y trouvent entendent une voix dans l’air, et peuvent répondre.
  - name: la Mue du Serpent
    symbol: bones
    text: Une peau de serpent d’un quart de lieue, translucide comme la corne, ondule au vent. La gueule bée assez pour un navire.
    looks:
      - at: Gueule
        text: Un vaisseau y est à l’abri du temps, et les prédateurs volants s’en écartent. En un jour, on y taille de quoi rapiécer toutes les voiles.
  - name: les Ailes de cire
    symbol: relic
    tone: wry
    text: Une paire d’ailes emplumées bat lentement en rond, un harnais vide entre elles. Des gouttes ont figé sur leur bord.
    looks:
      - at: Harnais
        text: Il porte une personne sans armure 1d6 heures, tirées en secret, ou moitié moins au soleil. Puis il s’en débarrasse et revient.
  - name: le Lambeau de nuit
    symbol: cloud
    tone: wry
    text: Un haillon de ténèbres de plusieurs arpents claque en plein jour. Il contient quelques étoiles, et des chouettes.
    looks:
      - at: Ténèbres
        text: Un navire y échappe à toute poursuite. Une cape taillée dans l’ourlet cache son porteur dans l’ombre jusqu’au lever du soleil.
  - name: la Carrière de nuage
    symbol: cloud
    tone: wry
    text: Des fosses carrées entament un banc de nuage blanc et ferme. Les blocs achevés flottent en piles, retenus par des ficelles.
    looks:
      - at: Blocs
        text: Chacun porte ${200 lb} et se remorque. Ils diminuent de moitié chaque jour, et fondent à la pluie.
    terrain: [cloud]
  - name: la Citerne à pluie
    symbol: cloud
    tone: wry
    text: Un creux gris du nuage déborde d’eau, une grande bonde au fond. Une chaîne remonte jusqu’au bord.
    looks:
      - at: Chaîne
        text: À six, on tire la bonde, et le pays d’en bas est trempé pour un jour. Les nageurs doivent réussir un jet de sauvegarde contre la paralysie ou partir avec l’eau.
    terrain: [cloud]
  - name: le Parc du Berger
    symbol: cloud
    tone: wry
    text: De petits nuages laineux se bousculent dans un enclos de glaçons. À la vue d’un navire, ils se pressent à la barrière en bruinant d’émotion.
    looks:
      - at: Barrière
        text: Celui qu’on lâche suit le groupe 1d6 jours, donnant ombre et eau potable. Il tonne si on le laisse seul.
    terrain: [cloud]
  - name: le Portrait
    symbol: cloud
    tone: wry
    text: Un nuage immense prend lentement les traits de qui le regarde le plus longtemps. Le portrait a une demi-lieue de haut, et ne flatte pas.
    looks:
      - at: Portrait
        text: Il dure un jour et se voit à trois hexagones. Il montre la vraie forme du modèle, et tout ce qui l’accompagne d’invisible.
    terrain: [cloud]
  - name: le Grenier à neige
    symbol: cloud
    tone: wry
    text: La neige de l’hiver prochain s’entasse dans de longues galeries, triée par taille de flocon. Des pelles de bois attendent en rang.
    looks:
      - at: Tas
        text: Un sac se garde tant qu’il est fermé, puis emplit ${30 ft} de blizzard pendant un tour. Il faut des gants pour le porter.
    terrain: [cloud]
  - name: les Cuves du Couchant
    symbol: cloud
    tone: wry
    text: Des bassins de cramoisi, d’orange et de rose creusent le dessus d’un nuage plat. Ils débordent chaque soir, et sont de nouveau pleins à midi.
    looks:
      - at: Bassins
        text: Ce qu’on y trempe reste une semaine invisible sur un ciel d’aube ou de soir, et extrêmement voyant le reste du temps.
    terrain: [cloud]
  - name: l’Oreiller du Géant
    symbol: cloud
    tone: wry
    text: Un long nuage garde le creux d’une tête énorme. Il est encore tiède, et un cheveu roux le barre comme un câble.
    looks:
      - at: Creux
        text: Une heure de sommeil y vaut une nuit, mais il faut réussir un jet de sauvegarde contre les sorts ou dormir tout un jour.
      - at: Cheveu
        text: On le love à quatre, et il fait ${200 ft} de corde à l’épreuve du feu.
    terrain: [cloud]
  - name: la Corne d’amarrage
    symbol: rock
    text: Une pointe de roc nu perce les nuages, ceinte de bittes de fer. Des cordages effilochés de toute provenance y flottent.
    looks:
      - at: Bittes
        text: Elles tiennent trois navires par tous les vents. Les équipages ont gravé à côté des notes sur chaque hexagone voisin.
    terrain: [peak]
  - name: la Montagne pendue
    symbol: drift
    text: Une montagne flotte pointe en bas, de la neige tout au bout. Sa face plate montre des racines et l’extrémité de vieux puits de mine.
    looks:
      - at: Puits
        text: Ils abritent autant de monde qu’on veut et suintent d’eau pure. Un sur six débouche en plein ciel, sans autre avertissement qu’un courant d’air.
    terrain: [peak]
  - name: le Premier Drapeau
    symbol: rock
    text: Une bannière raide et passée marque un sommet conquis à un prix terrible. Échelles et cordes gelées se perdent dans les nuages.
    looks:
      - at: Bannière
        text: Un billet supplie de faire connaître l’exploit. Qui le promet tout haut ne craint plus le froid naturel jusqu’à la prochaine ville.
    terrain: [peak]
  - name: l’Éraflure de la Lune
    symbol: rock
    tone: wry
    text: Le sommet de cette montagne est rasé net et strié de rainures parallèles. Une poussière pâle s’y loge, qui brille la nuit.
    looks:
      - at: Poussière
        text: Une poignée allège une personne de moitié pendant une heure ; on en ramasse 1d6. À la pleine lune, mieux vaut camper très à plat.
    terrain: [peak]
  - name: la Vire de l’Envol
    symbol: rock
    text: Une langue de roc s’avance sur le vide, griffée par des générations de serres. Un vent régulier monte tout droit devant la pointe.
    looks:
      - at: Pointe
        text: Qui saute, cape déployée, est ramené sain et sauf. Un jour d’exercice donne pour un mois +2 aux jets de sauvegarde contre les chutes.
    terrain: [peak]
  - name: la Bouilloire des Cimes
    symbol: spring
    text: Un cratère abrite un bassin vert et fumant au-dessus des nuages. Des cordons de mousse vive pendent là où l’eau déborde.
    looks:
      - at: Vapeur
        text: Un navire qui s’y tient perd toute sa glace en un tour. Les baigneurs regagnent 1d3 pv, mais doivent réussir un jet de sauvegarde contre le poison ou s’évanouir.
    terrain: [peak]
  - name: les Doubles gris
    symbol: airship
    text: Un second navire fait route dans la brume, pareil jusqu’au moindre cordage. Son équipage copie chaque geste, avec un peu d’avance.
    looks:
      - at: Équipage
        text: L’observer prévient un round à l’avance de toute attaque dans cet hexagone. Qui saute à son bord retombe sur son propre pont, gaucher.
    terrain: [mist]
  - name: la Corde aux Sonnailles
    symbol: relic
    text: Un cordeau garni de sonnailles s’enfonce dans la blancheur, sans attache visible. Des gouttes y glissent dans les deux sens.
    looks:
      - at: Cordeau
        text: Le suivre empêche de s’égarer dans cet hexagone. Si cela sonne devant, c’est qu’autre chose le suit aussi.
    terrain: [mist]
  - name: le Banc de l’Oubli
    symbol: cloud
    tone: wry
    text: Un mur de brume nacrée sent le linge propre. Juste devant flotte une planche où l’on a peint la moitié d’un avertissement.
    looks:
      - at: Brume
        text: Qui y entre doit réussir un jet de sauvegarde contre les sorts ou oublier la journée écoulée. Un bocal bien bouché en fait autant à une personne.
    terrain: [mist]
  - name: le Métier à rosée
    symbol: relic
    text: Des milliers de fils pendent d’une poutre flottante, emperlés de gouttes. Ils se rejoignent dans une cruche de pierre qui ne déborde jamais.
    looks:
      - at: Cruche
        text: Elle remplit un fût par heure. La première coupe de l’aube fait voir à travers la brume jusqu’au soir.
    terrain: [mist]
  - name: le Phare des Brumes
    symbol: beacon
    text: Une lanterne de phare flotte sans tour, et son faisceau taille un tunnel clair dans la grisaille. La brume se referme lentement derrière.
    looks:
      - at: Faisceau
        text: Une rotation complète révèle tous les hexagones voisins. On peut le caler pour ouvrir un jour un couloir, dont tout le monde peut user.
    terrain: [mist]
  - name: l’Arbre à foudre
    symbol: marvel
    text: Un éclair ramifié s’enracine dans un nuage noir, vacillant sans jamais s’éteindre. Des boules de feu bleu mûrissent aux pointes et tombent.
    looks:
      - at: Fruits
        text: Reçu dans de la laine sèche, l’un d’eux se lance dans la journée pour 3d6 dégâts. Qui l’attrape doit réussir un jet de sauvegarde contre les baguettes ou les subir.
    terrain: [tempest]
  - name: le Tambour du Tonnerre
    symbol: relic
    text: Un tambour large comme une place de village pend dans l’orage. Les grêlons y rebondissent, et chaque coup secoue le gréement.
    looks:
      - at: Peau
        text: Y étendre une voile apaise l’orage 1d6 heures. Ceux qui s’en chargent doivent réussir un jet de sauvegarde contre la paralysie ou rester sourds un jour.
    terrain: [tempest]
  - name: le Moulin à grêle
    symbol: whirl
    text: Des blocs de glace montent et descendent dans un puits de vent rugissant, grossissant à chaque passage. Les plus gros ont la taille d’un mouton.
    looks:
      - at: Glace
        text: Prise au filet sur le bord, elle sert de boulets ou d’eau potable. Traverser le puits inflige 2d6 dégâts à tous ceux qui sont sur le pont.
    terrain: [tempest]
  - name: la Longue Chute
    symbol: marvel
    tone: grim
    text: Un cri lointain enfle, passe tout près et décroît vers le bas. On ne voit qu’un sillon dans la brume.
    looks:
      - at: Cri
        text: Il revient toutes les heures. Un filet tendu sur son passage ploie, et une voix souffle la route du port le plus proche.
  - name: les Lignes pendantes
    symbol: marvel
    tone: grim
    text: Des centaines de fins cordons descendent du ciel vide, jusqu’à hauteur du pont. Certains finissent par une boucle.
    looks:
      - at: Boucles
        text: Qui n’est pas à plat ventre est pris, sauf jet de sauvegarde contre les souffles. On a un round pour trancher.
  - name: la Seconde Lune
    symbol: marvel
    tone: grim
    text: Un disque pâle flotte en plein jour, pas tout à fait rond. Par moments, il se rétrécit du haut et du bas, puis se rouvre.
    looks:
      - at: Disque
        text: Qui soutient son regard voit son navire de très haut, et tout à deux hexagones. D’une semaine, il ne dormira plus à ciel ouvert.
