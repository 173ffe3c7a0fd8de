# Notes follow a stat line, and signs warn of the monster from a neighbouring room. See docs/table-records.md.
monster-names:
  entries:
    acolyte:
      article: un
      name: acolyte
      plural: acolytes
      notes: Clerc de premier niveau en mission pour son temple, encore sans sorts.
      signs:
        - Des gouttes de cire tombées à pas réguliers trahissent une procession.
        - De jeunes voix butent sur un cantique et le reprennent du début.

    air-elemental:
      article: un
      name: élémentaire d’air
      plural: élémentaires d’air
      notes: >-
        Ne craint que les attaques magiques. Inflige 1d8 dégâts de plus à ce qui vole, et balaie les créatures de moins
        de 2 DV (JS contre la mort).
      signs:
        - Tout ce qui traînait a été projeté contre les parois, et le milieu reste nu.
        - Les flammes vacillent sous des rafales qui tournent à chaque instant.
      forms:
        lesser: {article: un, name: élémentaire d’air mineur, plural: élémentaires d’air mineurs}
        intermediate: {article: un, name: élémentaire d’air moyen, plural: élémentaires d’air moyens}
        greater: {article: un, name: élémentaire d’air majeur, plural: élémentaires d’air majeurs}

    amber-golem:
      article: un
      name: golem d’ambre
      plural: golems d’ambre
      notes: >-
        Grand félin qui ne perd jamais une piste et voit l’invisible à ${60 ft}. Ne craint que les attaques magiques, et
        ignore gaz, charme, immobilisation et sommeil.
      signs:
        - Un éclat couleur de miel, une mouche prise dedans, gît dans une empreinte de lion.
        - La poussière se hérisse le long d’une piste de grosses pattes, dans une odeur de résine.

    bandit:
      article: un
      name: bandit
      plural: bandits
      notes: >-
        Voleur de métier, qui s’approche sous un déguisement ou avec une histoire à faire pleurer avant de dégainer.
      signs:
        - Des bourses fendues, toutes vides, traînent près des cendres d’un maigre feu.
        - Une botte percée est restée là où son propriétaire en a pris de meilleures.

    basilisk:
      article: un
      name: basilic
      plural: basilics
      notes: >-
        Son contact et son regard pétrifient (JS contre la pétrification) ; qui est surpris croise ce regard, comme à
        chaque round de mêlée. Détourner les yeux vaut −4 à l’attaque et lui donne +2 ; un miroir vaut −1, et avec 1–2 sur 1d6 il s’y voit et doit faire le même jet.
      signs:
        - Un rat de pierre est figé en pleine course, parfait jusqu’à la dernière moustache.
        - Huit pattes griffues ont foulé le gravier, un ventre traînant entre elles.

    bat:
      article: une
      name: chauve-souris
      plural: chauves-souris
      notes: >-
        Par dizaine, elles harcèlent une personne, qui subit −2 à l’attaque et aux JS et ne peut lancer de sorts. Teste
        son moral à chaque round. Se passe de lumière, mais un silence magique l’aveugle.
      signs:
        - Une croûte de fientes, pailletée d’ailes d’insectes, empeste l’ammoniaque.
        - Un pépiement grêle va et vient, à la limite de l’audible.

    berserker:
      article: un
      name: berserker
      plural: berserkers
      notes: >-
        +2 à l’attaque contre les humains, les orques et leurs semblables. Ne fait pas de prisonniers et, dans sa
        fureur, frappe parfois les siens.
      signs:
        - Des dents humaines ont déchiqueté le bord d’un bouclier.
        - Un chant rauque résonne et s’accélère jusqu’au hurlement.

    black-bear:
      article: un
      name: ours noir
      plural: ours noirs
      notes: >-
        Si ses deux pattes touchent un même adversaire, il l’étreint pour 2d8 de plus. Pille les vivres des campements,
        mais ne se bat qu’acculé ou pour ses petits.
      signs:
        - Des poils bruns collent à la pierre, graissée par le frottement à hauteur d’épaule.
        - Un sac a été éventré, et son pot de miel léché jusqu’au fond.

    black-dragon:
      article: un
      name: dragon noir
      plural: dragons noirs
      notes: >-
        Crache un jet d’acide de ${60 ft} de long. Ce souffle inflige autant de dégâts qu’il lui reste de pv (JS contre
        les souffles pour moitié), trois fois par jour, et reste sans effet sur son espèce. Il commence ainsi, puis
        souffle ou frappe à chances égales. Prête l’oreille aux flatteurs, et se rend s’il est maîtrisé.
      signs:
        - Un sillon droit et grêlé a rongé la pierre, et pique encore le nez.
        - Une écaille de jais luit dans une flaque devenue fétide.

    black-pudding:
      article: un
      name: pouding noir
      plural: poudings noirs
      notes: >-
        Seul le feu le blesse ; tout autre coup en détache un pouding de 2 DV qui inflige 1d8. Ronge bois ou métal en un
        tour, rampe au plafond et passe par les fissures.
      signs:
        - Une large bande de pierre parfaitement décapée monte le long d’une paroi et continue au-dessus des têtes.
        - Un demi-bouclier baigne dans une traînée poisseuse, bois et fer pareillement fondus.

    black-widow:
      article: une
      name: veuve noire
      plural: veuves noires
      notes: >-
        Sa morsure tue en un tour (JS contre le poison). Ses toiles retiennent une personne 2d4 tours, ou brûlent en 2
        rounds en infligeant 1d6 dégâts aux captifs.
      signs:
        - Un fil gluant, gros comme une corde d’arc, vibre quand on le touche.
        - Un cocon de taille humaine pend au-dessus des têtes, léger et sec.

    blink-dog:
      article: un
      name: chien esquiveur
      plural: chiens esquiveurs
      notes: >-
        Surgit, mord et reparaît à 1d4 × ${10 ft}, sans riposte possible s’il a l’initiative. Une meute en danger
        s’évanouit. Intelligent, et ennemi juré des bêtes éclipsantes.
      signs:
        - Une piste de chien s’arrête net et reprend dix pas plus loin.
        - Un aboiement éclate à gauche et s’achève à droite.

    blue-dragon:
      article: un
      name: dragon bleu
      plural: dragons bleus
      notes: >-
        Crache un éclair de ${100 ft} de long. Ce souffle inflige autant de dégâts qu’il lui reste de pv (JS contre les
        souffles pour moitié), trois fois par jour, et reste sans effet sur son espèce. Il commence ainsi, puis souffle
        ou frappe à chances égales. Prête l’oreille aux flatteurs, et se rend s’il est maîtrisé.
      signs:
        - Une cicatrice de verre fondu se ramifie sur la pierre.
        - Les cheveux se dressent près d’une écaille d’azur qui sent l’orage.

    boar:
      article: un
      name: sanglier
      plural: sangliers
      notes: Irascible, il fonce sur tout ce qui le dérange quand il fouit.
      signs:
        - La terre a été fouie en sillons et piétinée par de petits sabots fendus.
        - Des soies raides sont prises dans une plaque de boue sèche, à hauteur de genou.

    bone-golem:
      article: un
      name: golem d’os
      plural: golems d’os
      notes: >-
        Ses quatre bras affrontent jusqu’à deux adversaires, avec quatre armes ou deux armes lourdes. Ne craint que les
        attaques magiques, et ignore gaz, charme, immobilisation et sommeil. Insensible au feu, au froid et à la foudre.
      signs:
        - Des os triés gisent près d’un rouleau de fil de fer ; il manque tous ceux des bras.
        - Quatre lames ont rayé la pierre d’un même élan, à quatre hauteurs.

    brigand:
      article: un
      name: brigand
      plural: brigands
      notes: "La moitié va à pied, avec épée et arc court. Les autres sont à cheval, en mailles : CA 4 [15]."
      signs:
        - Le plan d’une route, avec des croix des deux côtés, est tracé dans la terre.
        - Un fouet de charretier et des traits coupés gisent près d’un bâillon.

    bronze-golem:
      article: un
      name: golem de bronze
      plural: golems de bronze
      notes: >-
        Qui l’entaille reçoit un jet de sang en fusion : 2d6 dégâts (JS contre la mort). Ne craint que les attaques
        magiques, et ignore gaz, charme, immobilisation et sommeil. Insensible au feu.
      signs:
        - Des perles de bronze ont figé dans les empreintes roussies d’un géant.
        - Du métal chaud cliquette quelque part, comme un four après la coulée.

    buccaneer:
      article: un
      name: boucanier
      plural: boucaniers
      notes: >-
        Écume fleuves et côtes, sur 1d4 drakkars. Quatre sur dix ont une arbalète, et un sur dix des mailles : CA 5
        [14].
      signs:
        - Un bout de cordage goudronné, bien épissé, traîne près d’un tas de coquilles de berniques.
        - Quelqu’un, au loin, siffle un chant de rameurs.

    bugbear:
      article: un
      name: gobelours
      plural: gobelours
      notes: "Très silencieux pour sa carrure : surprend sur 1–3."
      signs:
        - Des poils bruns et rêches sont pris en hauteur, dans un recoin idéal pour une embuscade.
        - De grands pieds évasés ont marché ici sur la pointe.

    bull-shark:
      article: un
      name: requin-bouledogue
      plural: requins-bouledogues
      notes: >-
        Son coup de museau étourdit 3 rounds (JS contre la paralysie), puis il mord. Sent le sang à ${300 ft}, et ne
        teste alors plus son moral.
      signs:
        - Une moitié de phoque s’est échouée, le flanc noir de coups.
        - Un aileron brun et trapu vire une fois, puis s’enfonce.

    caecilia:
      article: une
      name: cécilie
      plural: cécilies
      notes: >-
        Sorte de ver gris de ${30 ft}. Sur un jet de 19 ou 20, elle avale sa proie, qui subit 1d8 par round et ne peut frapper
        qu’à la dague, à −4.
      signs:
        - Un sillon annelé, large comme une porte, luit de bave grise.
        - Un tas de terre rejetée contient un casque et une rangée de boutons.

    camel:
      article: un
      name: chameau
      plural: chameaux
      notes: >-
        Tient deux semaines sans boire, et garde son allure sur le sable ou la rocaille. Porte ${300 lb}, ou le double à
        demi-vitesse. Mord aussi son maître.
      signs:
        - De larges empreintes à deux doigts longent un épineux tondu à ras.
        - Un blatèrement gargouille dans le lointain.

    carcass-crawler:
      article: un
      name: rampeur charognard
      plural: rampeurs charognards
      notes: >-
        Chaque tentacule qui touche paralyse 2d4 tours (JS contre la paralysie), et il dévore ses victimes si on le
        laisse faire. Marche aux murs et au plafond.
      signs:
        - Un cadavre à demi mangé lève encore son épée, sans trace de lutte.
        - Des dizaines de petites empreintes gluantes gravissent le mur et continuent au plafond.

    cave-bear:
      article: un
      name: ours des cavernes
      plural: ours des cavernes
      notes: >-
        Si ses deux pattes touchent un même adversaire, il l’étreint pour 2d8 de plus. Voit mal, mais suit une piste de
        sang.
      signs:
        - Cinq griffures profondes rayent la pierre à deux hauteurs d’homme.
        - Un fémur de bœuf, coupé en deux d’un coup de dents, gît dans un creux tapissé de longs poils.

    cave-locust:
      article: un
      name: criquet des cavernes
      plural: criquets des cavernes
      notes: >-
        Se confond avec la pierre. Effrayé, il stridule (20 % par round d’attirer des monstres errants) et bondit à
        ${60 ft}, une fois sur deux sur quelqu’un. Son crachat, à ${10 ft} et contre une CA de 9 [10], laisse la cible
        nauséeuse un tour (JS contre le poison), comme ceux qui l’approchent. Résiste à la plupart des poisons.
      signs:
        - Tous les champignons sont broutés jusqu’au pied, parmi des taches brunes et puantes.
        - Une stridulation sèche s’interrompt d’un coup.

    centaur:
      article: un
      name: centaure
      plural: centaures
      notes: Armé d’une massue, d’une lance ou d’un arc. Garde les sentiers tortueux qui mènent chez lui.
      signs:
        - Des traces de sabots non ferrés s’arrêtent devant un décompte à la craie, tracé haut sur la pierre.
        - Un peigne sculpté, emmêlé de longs crins, traîne près d’une outre vide.

    chimera:
      article: une
      name: chimère
      plural: chimères
      notes: >-
        À chaque round, avec 1–3 sur 1d6, la tête de dragon souffle un cône de feu de ${50 ft} (3d6 dégâts) au lieu de
        mordre, jusqu’à trois fois par jour.
      signs:
        - Une même piste montre de grosses pattes devant et des sabots fendus derrière.
        - Un bêlement, un rugissement et un sifflement résonnent ensemble, et l’air sent le poil roussi.

    cloud-giant:
      article: un
      name: géant des nuages
      plural: géants des nuages
      notes: Lance des rochers à ${200 ft}. Sa vue et son flair sont tels qu’il n’est surpris que sur un 1.
      signs:
        - Un long reniflement résonne, et une voix énorme marmonne que cela sent la visite.
        - Des filets de brume fraîche s’attardent dans des empreintes longues comme une jambe d’homme.

    cockatrice:
      article: une
      name: cockatrice
      plural: cockatrices
      notes: Quiconque est touché se change en pierre (JS contre la pétrification).
      signs:
        - Une souris de pierre flaire le bout d’une longue plume écailleuse.
        - Un chant de coq fêlé résonne et s’achève en sifflement.

    crab-spider:
      article: une
      name: araignée-crabe
      plural: araignées-crabes
      notes: >-
        Prend la couleur du plafond et s’en laisse tomber : surprend sur 1–4. Sa morsure tue en 1d4 tours (JS contre le
        poison à +2).
      signs:
        - Une mue à huit pattes reproduit exactement le grain de la pierre.
        - Un cadavre vidé porte deux trous sur le dessus de l’épaule.

    crocodile:
      article: un
      name: crocodile
      plural: crocodiles
      notes: Guette à fleur d’eau, attiré par le sang et les remous.
      signs:
        - Un ventre a laissé une glissade boueuse entre des empreintes écartées et griffues.
        - Une dent conique est plantée dans une botte détrempée.

    crystal-living-statue:
      article: une
      name: statue vivante de cristal
      plural: statues vivantes de cristal
      notes: Reste aussi immobile qu’une statue tant que rien ne l’oblige à bouger. Insensible au sommeil.
      signs:
        - Des éclats limpides comme la glace gisent près d’un socle vide, sans fondre.
        - Un léger tintement rythme des pas lents.

    cyclops:
      article: un
      name: cyclope
      plural: cyclopes
      notes: >-
        −2 à l’attaque, faute d’un second œil. Lance des rochers à ${200 ft} et se laisse aisément berner. Un sur vingt
        peut maudire une fois par semaine (JS contre les sorts).
      signs:
        - Des tenailles de forge longues comme un homme reposent sur du mâchefer répandu.
        - Un rocher a été lancé assez fort pour se ficher dans la pierre.

    dervish:
      article: un
      name: derviche
      plural: derviches
      notes: >-
        Monte un destrier, avec lance ou arc ; un sur quatre porte des mailles : CA 4 [15]. Ne souffre aucune autre foi,
        et peut appeler les loyaux à la guerre sainte.
      signs:
        - Des pieds nus ont tracé, en tournoyant, des cercles parfaits dans la poussière.
        - Un tambourin bat sous des voix nombreuses qui répètent un même nom sacré.

    devil-swine:
      article: un
      name: porc démoniaque
      plural: porcs démoniaques
      notes: >-
        Ne change de forme que la nuit. Charme trois fois par jour (JS contre les sorts à −2). En bête, ne craint que
        l’argent et la magie ; en humain, CA 9 [10]. Appelle 1d2 animaux de son espèce en 1d4 rounds, et fuit si on le
        frappe d’aconit (JS contre le poison). Qui perd sous ses coups plus de la moitié de ses pv se transforme en 2d12
        jours, ou meurt s’il n’est pas humain.
      signs:
        - Des empreintes fourchues partent d’un tas d’habits très fins et très amples.
        - On a dressé un couvert pour une personne ; les os de l’assiette sont humains.

    dire-wolf:
      article: un
      name: loup sinistre
      plural: loups sinistres
      notes: À demi intelligent et tout à fait féroce. Seuls les gobelins parviennent à en dresser les petits.
      signs:
        - Des empreintes larges comme une main ouverte tournent autour des os brisés d’un cheval.
        - Un hurlement résonne, si grave qu’il fait vibrer les dents.

    djinni:
      article: un
      name: djinn
      plural: djinns
      notes: >-
        Ne craint que les attaques magiques. Trois fois par jour chacun : devient invisible ou gazeux ; crée une
        illusion durable, un repas pour douze ou ${100 lb} d’objets ; ou se change en 5 rounds en un tourbillon qui
        inflige 2d6 sur son passage et balaie les êtres de moins de 2 DV (JS contre la mort).
      signs:
        - Une brise tiède venue de nulle part tourne en rond et sent la cannelle.
        - Des figues fraîches reposent sur un coussin, dans une poussière balayée en spirale parfaite.

    doppelganger:
      article: un
      name: doppelganger
      plural: doppelgangers
      notes: >-
        Copie toute personne qu’il voit, jusqu’à ${7 ft} de haut, pour la tuer et prendre sa place. Reprend sa forme en
        mourant. Insensible au charme et au sommeil.
      signs:
        - Une file d’empreintes nues et sans orteils se change, pas à pas, en traces de bottes.
        - Une voix répète sans fin le même salut, un peu plus humaine à chaque fois.

    draco:
      article: un
      name: lézard draco
      plural: lézards dracos
      notes: Carnassier de ${6 ft}, qui fond sur sa proie en planant sur ses replis de peau.
      signs:
        - Une piste de lézard commence au beau milieu du sol, par une longue glissade.
        - Une mue porte de larges membranes entre les pattes.

    draft-horse:
      article: un
      name: cheval de trait
      plural: chevaux de trait
      notes: S’enfuit plutôt que de se battre. Porte ${450 lb}, ou le double à demi-vitesse.
      signs:
        - Un collier de harnais crevé perd sa paille près de larges traces de sabots.
        - Une chaîne d’attelage tinte au loin, au rythme d’un pas lent.

    dragon-turtle:
      article: une
      name: tortue-dragon
      plural: tortues-dragons
      notes: >-
        Trois fois par jour, souffle sur ${90 ft} par ${30 ft} une vapeur qui inflige autant de dégâts qu’il lui reste
        de pv (JS contre les souffles pour moitié). Passe pour un îlot et fait surface sous les navires.
      signs:
        - Une buée chaude perle sur la pierre et sent le poisson bouilli.
        - Une écaille de carapace verte, large comme une table, est incrustée de bernacles.

    driver-ant:
      article: une
      name: fourmi légionnaire
      plural: fourmis légionnaires
      notes: >-
        Dévore tout sur son chemin. Une fois en mêlée, son moral est de 12, et elle poursuit même à travers les flammes.
      signs:
        - Une piste étroite, polie par d’innombrables petites pattes, sent fort le vinaigre.
        - Des boulettes de terre grosses comme le poing s’empilent en un cône parfait.

    dryad:
      article: une
      name: dryade
      plural: dryades
      notes: >-
        Charme qui s’approche (JS contre les sorts à −2) et l’attire dans son arbre, où il est perdu s’il n’est secouru
        sur-le-champ. Peut s’y fondre, et meurt avec lui ou si on l’en éloigne de ${240 ft}.
      signs:
        - Des racines vives ont percé la pierre, et quelqu’un les a tressées.
        - Des feuilles de chêne fraîches jonchent une file de petites empreintes de pieds nus.

    dwarf:
      article: un
      name: nain
      plural: nains
      notes: Moral de 10 avec un chef. Sans pitié pour les gobelins.
      signs:
        - Une fissure de la pierre a été calée avec soin et marquée d’une rune à la craie.
        - Des marteaux tintent au loin, au rythme d’un chant de voix graves.

    earth-elemental:
      article: un
      name: élémentaire de terre
      plural: élémentaires de terre
      notes: >-
        Ne craint que les attaques magiques. Inflige 1d8 dégâts de plus à ce qui touche le sol. Ne franchit pas une eau
        plus large que sa taille : ${1 ft} par DV.
      signs:
        - La pierre du sol est ridée comme une mare gelée juste après un plongeon.
        - Les cailloux sautillent au rythme d’un pas lent et grinçant.
      forms:
        lesser: {article: un, name: élémentaire de terre mineur, plural: élémentaires de terre mineurs}
        intermediate: {article: un, name: élémentaire de terre moyen, plural: élémentaires de terre moyens}
        greater: {article: un, name: élémentaire de terre majeur, plural: élémentaires de terre majeurs}

    efreeti:
      article: un
      name: éfrit
      plural: éfrits
      notes: >-
        Ne craint que les attaques magiques. Trois fois par jour chacun : devient invisible ; crée un mur de feu, une
        illusion durable, un repas pour douze ou ${100 lb} d’objets ; ou se change 3 rounds en colonne de flammes, pour
        1d8 dégâts de plus. Détourne tous les ordres et hait les djinns.
      signs:
        - D’énormes babouches pointues ont laissé leur empreinte brûlée dans la pierre.
        - Un courant d’air sec et brûlant apporte une odeur d’encens et de laiton chauffé.

    elephant:
      article: un
      name: éléphant
      plural: éléphants
      notes: >-
        Une charge de ${60 ft} double ses dégâts. Piétine trois rounds sur quatre, à +4 contre les êtres de taille
        humaine ou moindre. Chaque défense vaut 1d6 × 100 po.
      signs:
        - Des empreintes rondes, larges comme un bouclier, longent un arbre renversé.
        - À un barrissement aigu répond un grondement qui vibre dans la poitrine.

    elf:
      article: un
      name: elfe
      plural: elfes
      notes: Moral de 10 avec un chef.
      signs:
        - Un fil gris-vert, plus fin qu’un cheveu, s’est pris à la pierre au-dessus d’une poussière intacte.
        - Une mince flèche à pointe en feuille cloue une araignée morte dans une fissure.

    fire-beetle:
      article: un
      name: scarabée de feu
      plural: scarabées de feu
      notes: Ses trois glandes éclairent à ${10 ft}, et luisent encore 1d6 jours une fois prélevées.
      signs:
        - Une lueur rouge sombre glisse au pied du mur, puis s’éteint.
        - Une glande écrasée rougeoie encore comme une braise, sans chaleur.

    fire-elemental:
      article: un
      name: élémentaire de feu
      plural: élémentaires de feu
      notes: >-
        Ne craint que les attaques magiques. Inflige 1d8 dégâts de plus aux créatures du froid. Ne franchit pas une eau
        plus large que lui : ${1 ft} par DV.
      signs:
        - Une piste sinueuse de pierre roussie crépite encore en refroidissant.
        - Les flammes penchent toutes du même côté, et des flocons de cendre tiède les suivent.
      forms:
        lesser: {article: un, name: élémentaire de feu mineur, plural: élémentaires de feu mineurs}
        intermediate: {article: un, name: élémentaire de feu moyen, plural: élémentaires de feu moyens}
        greater: {article: un, name: élémentaire de feu majeur, plural: élémentaires de feu majeurs}

    fire-giant:
      article: un
      name: géant du feu
      plural: géants du feu
      notes: Lance des rochers à ${200 ft}. Insensible au feu.
      signs:
        - D’énormes bottes cloutées ont enfoncé des escarbilles dans le sol.
        - Un poil de barbe roux et roussi, épais comme du fil de fer, gît près d’un rivet gros comme le poing.

    flame-salamander:
      article: une
      name: salamandre de feu
      plural: salamandres de feu
      notes: >-
        Sa chaleur inflige 1d8 par round à tous, à ${20 ft}. Ne craint que les attaques magiques. Insensible au feu.
      signs:
        - Une piste sinueuse est cuite dans la pierre, trop chaude pour qu’on la touche.
        - Un fer de lance gît où il est tombé, encore rouge sombre.

    freshwater-termite:
      article: un
      name: termite d’eau douce
      plural: termites d’eau douce
      notes: >-
        Chacun ronge 1d3 points de coque, puis se détache ; la voie d’eau se remarque avec 1–3 sur 1d6 par round. Acculé,
        une fois par tour, il asperge un adversaire, étourdi un tour (JS contre le poison), ou se cache sous l’eau dans
        son encre.
      signs:
        - Une barque gît entre deux eaux, le fond rongé en dentelle.
        - Une tache noire s’étale lentement parmi les roseaux.

    frost-giant:
      article: un
      name: géant du givre
      plural: géants du givre
      notes: Lance des rochers à ${200 ft}. Insensible au froid.
      signs:
        - Le givre ourle une file d’énormes traces de bottes.
        - Deux éraflures jumelles, comme d’un casque à cornes, courent très haut sur la pierre.

    frost-salamander:
      article: une
      name: salamandre de givre
      plural: salamandres de givre
      notes: >-
        Son froid inflige 1d8 par round à tous, à ${20 ft}. Ne craint que les attaques magiques. Insensible au froid.
      signs:
        - Une piste à six pattes est ourlée de givre.
        - Un rat est gelé en pleine course, et casse si on le touche.

    gargoyle:
      article: une
      name: gargouille
      plural: gargouilles
      notes: >-
        Passe pour une statue jusqu’à ce qu’on l’approche. Ne craint que les attaques magiques. Insensible au charme et
        au sommeil.
      signs:
        - Une haute corniche est vierge de poussière, et des griffes de pierre en ont rayé le bord.
        - Une serre de pierre sculptée gît à terre, du sang séché sur la pointe.

    gecko:
      article: un
      name: gecko géant
      plural: geckos géants
      notes: Chasse la nuit, grimpant aux murs ou aux arbres pour tomber sur sa proie.
      signs:
        - Un lambeau de peau bleu pâle, tacheté d’orange, pend d’en haut.
        - Des empreintes à doigts ronds, grandes comme la main, montent droit au mur.

    gelatinous-cube:
      article: un
      name: cube gélatineux
      plural: cubes gélatineux
      notes: >-
        Presque invisible : surprend sur 1–4. Son contact paralyse 2d4 tours (JS contre la paralysie). Ne craint ni le
        froid ni la foudre.
      signs:
        - Une bande aux bords bien droits a été nettoyée à fond et colle un peu.
        - Une pellicule de gelée claire adhère à la pierre et engourdit le doigt qui la touche.

    ghoul:
      article: une
      name: goule
      plural: goules
      notes: >-
        Ses coups paralysent 2d4 tours (JS contre la paralysie), sauf les elfes et les êtres plus grands qu’un ogre, et
        il passe alors à l’adversaire suivant. Mort-vivant : aucun bruit avant l’attaque ; ignore le poison
        et les sorts de l’esprit.
      signs:
        - Des os humains, fendus pour la moelle, portent des marques de dents humaines.
        - Une puanteur de charogne flotte sur un linceul déchiré et des empreintes aux ongles longs.

    giant-bass:
      article: une
      name: perche géante
      plural: perches géantes
      notes: Craintive, mais happe tout ce qui ne dépasse pas un halfelin.
      signs:
        - Des écailles argentées, larges comme des soucoupes, gisent dans une flaque asséchée.
        - Une forte ligne de pêche se termine par un hameçon de fer tout redressé.

    giant-bat:
      article: une
      name: chauve-souris géante
      plural: chauves-souris géantes
      notes: N’attaque les gens que poussée par la faim. Se passe de lumière, mais un silence magique l’aveugle.
      signs:
        - Un lambeau de membrane noire, large comme une cape, pend d’une fissure.
        - Une carcasse de chèvre est coincée très haut, sans aucune trace au-dessous.

    giant-catfish:
      article: un
      name: silure géant
      plural: silures géants
      notes: Tapi dans la vase du fond, il monte sur tout ce qui patauge ou nage au-dessus.
      signs:
        - Une bauge longue comme une barque est creusée dans la vase.
        - Un barbillon pâle, gros comme un cordage, crève la surface et se retire.

    giant-centipede:
      article: un
      name: mille-pattes géant
      plural: mille-pattes géants
      notes: "Sa morsure rend malade dix jours (JS contre le poison) : la victime ne peut que marcher, à demi-vitesse."
      signs:
        - Des mues hérissées de pattes, longues comme l’avant-bras, dépassent des fissures.
        - Un rat gît tout raide, deux piqûres au cou ; il respire encore.

    giant-crab:
      article: un
      name: crabe géant
      plural: crabes géants
      notes: Se jette sur tout ce qui bouge. Ne sait pas nager.
      signs:
        - Une hampe de lance gît, cisaillée en trois tronçons bien nets.
        - Des traces pointues filent de biais devant un bout de carapace qui pue la marée basse.

    giant-crocodile:
      article: un
      name: crocodile géant
      plural: crocodiles géants
      notes: Guette à fleur d’eau, attiré par le sang et les remous. Assez grand pour attaquer un petit navire.
      signs:
        - Une traînée de boue large comme une charrette est creusée en son milieu par une queue.
        - Un mugissement, qu’on sent plus qu’on ne l’entend, fait trembler le gravier.

    giant-ferret:
      article: un
      name: furet géant
      plural: furets géants
      notes: Chasse les rats géants dans leurs trous. Se dresse, mais peut se retourner contre son maître.
      signs:
        - Un rat géant gît intact, tué d’une seule morsure à la nuque.
        - Une odeur de musc flotte autour d’un terrier lustré par une fourrure.

    giant-hawk:
      article: un
      name: faucon géant
      plural: faucons géants
      notes: >-
        Son piqué double les dégâts s’il surprend, et sur un jet de 18 ou plus il emporte sa proie. Peut soulever un
        halfelin.
      signs:
        - Une plume barrée, longue comme le bras, gît dans un rond de laine arrachée.
        - Un cri perçant tombe de très haut.

    giant-leech:
      article: une
      name: sangsue géante
      plural: sangsues géantes
      notes: Une fois fixée, elle suce 1d6 pv par round, et ne lâche qu’à sa mort ou à celle de sa victime.
      signs:
        - Une chèvre ratatinée porte une plaie ronde à trois branches, large comme la paume.
        - Une traînée de bave en boucles est ponctuée de ronds de ventouse.

    giant-octopus:
      article: une
      name: pieuvre géante
      plural: pieuvres géantes
      notes: >-
        Chaque bras qui touche reste enroulé : 1d3 par round et −1 à l’attaque ; une entaille de 6 dégâts le tranche.
        Fuit à triple vitesse derrière ${80 ft} d’encre.
      signs:
        - Un double rang de ronds mouillés court sur la pierre.
        - Des carapaces de crabes vides ont été triées par taille, en petits tas.

    giant-piranha:
      article: un
      name: piranha géant
      plural: piranhas géants
      notes: Jusqu’à huit peuvent attaquer un même nageur. Ne teste plus son moral dès qu’il y a du sang dans l’eau.
      signs:
        - Un bœuf gît au bord de l’eau, entier sur la berge, squelette en dessous.
        - L’eau bouillonne un instant, puis rosit.

    giant-rat:
      article: un
      name: rat géant
      plural: rats géants
      notes: >-
        Une morsure sur vingt infecte (JS contre le poison) : un mois de lit ou, une fois sur quatre, la mort en 1d6
        jours. Fuit le feu, et se bat aussi bien dans l’eau.
      signs:
        - Des crottes grosses comme des olives jalonnent une coulée grasse au pied de la paroi.
        - Un sac a été rongé en charpie, et quelque chose couine dans les fissures.

    giant-rattler:
      article: un
      name: crotale géant
      plural: crotales géants
      notes: >-
        Prévient d’abord de sa sonnette. Sa seconde morsure vient en fin de round, et chacune tue en 1d6 tours (JS
        contre le poison).
      signs:
        - Un grésillement sec s’élève, comme des graines dans une calebasse.
        - Une mue longue comme deux hommes est marquée de losanges.

    giant-roc:
      article: un
      name: rokh géant
      plural: rokhs géants
      notes: >-
        Son piqué double les dégâts s’il surprend, et sur un jet de 18 ou plus il emporte sa proie. Réagit à −1 envers
        les neutres et à −2 envers les chaotiques. Moral de 12 au nid.
      signs:
        - Un tuyau de plume chenu, gros comme un mât, gît fracassé.
        - Un crâne d’éléphant a été cassé comme une coquille d’escargot.

    giant-rockfish:
      article: un
      name: poisson-pierre géant
      plural: poissons-pierres géants
      notes: >-
        Pris pour un rocher dans 70 % des cas ; qui l’empoigne reçoit les quatre épines. Chacune est mortelle (JS contre
        le poison).
      signs:
        - Un pêcheur gît dans les hauts-fonds, un pied noir et enflé.
        - L’un des rochers couverts d’algues a changé de place.

    giant-scorpion:
      article: un
      name: scorpion géant
      plural: scorpions géants
      notes: Attaque à vue. Son dard frappe à +2 si une pince a touché, et tue (JS contre le poison).
      signs:
        - Une pince de mue, creuse et ambrée, ferait le tour d’une taille d’homme.
        - Un cadavre enflé porte une seule piqûre profonde, enfoncée d’en haut dans l’épaule.

    giant-shrew:
      article: une
      name: musaraigne géante
      plural: musaraignes géantes
      notes: >-
        Gagne la première initiative et a +1 à la deuxième. Saute au visage : les êtres de 3 DV ou moins fuient (JS
        contre la mort). Se guide à l’écho sur ${60 ft} ; dans le silence, CA 8 [11] et −4 à l’attaque.
      signs:
        - Des élytres s’entassent près d’un trou fraîchement creusé.
        - Des couinements à peine audibles filent d’un côté à l’autre.

    giant-squid:
      article: un
      name: calmar géant
      plural: calmars géants
      notes: >-
        Cueille l’équipage sur le pont ou, une fois sur quatre, broie le bateau : 1d10 à la coque par grand tentacule,
        puis 2 par round pour le bec. Un tentacule qui touche inflige 1d4 par round jusqu’à ce qu’une entaille de 6
        dégâts le tranche (10 pour un grand). Fuit à triple vitesse derrière son encre.
      signs:
        - Une grande giclée d’encre noire a séché sur la pierre et sent la mer.
        - Un bout de tentacule tranché, garni de ventouses dentées, est long comme un aviron.

    giant-sturgeon:
      article: un
      name: esturgeon géant
      plural: esturgeons géants
      notes: >-
        Sur un jet de 18 ou plus, avale sa proie, qui subit 2d6 par round et reste paralysée (JS contre la mort), ou
        peut sinon frapper du dedans à −4 contre une CA de 7 [12].
      signs:
        - Une plaque osseuse grande comme une rondache est prise dans un filet crevé.
        - Un dos crénelé, plus long qu’une barge, roule au milieu de l’eau.

    giant-toad:
      article: un
      name: crapaud géant
      plural: crapauds géants
      notes: >-
        Sous bois ou dans la pénombre, il surprend sur 1–3. Sa langue happe à ${15 ft} toute proie jusqu’à la taille
        d’un nain. Sur un 20, il avale une petite victime, qui subit 1d6 par round et peut frapper du dedans à −4.
      signs:
        - De larges flaques marquent le sol, très loin les unes des autres.
        - Un coassement de tambour détendu résonne à travers la pierre.

    giant-vampire-bat:
      article: une
      name: chauve-souris vampire
      plural: chauves-souris vampires
      notes: >-
        Sa morsure endort 1d10 rounds (JS contre la paralysie), pendant lesquels elle boit 1d4 pv par round. Qui en
        meurt se relève mort-vivant en un jour (JS contre les sorts). Se passe de lumière, mais un silence magique
        l’aveugle.
      signs:
        - Des fientes poisseuses sentent le vieux sang.
        - Une mule semble dormir, exsangue, une fine entaille au cou.

    giant-weasel:
      article: une
      name: belette géante
      plural: belettes géantes
      notes: >-
        Une fois qu’elle a mordu, boit 2d4 pv par round jusqu’à sa mort ou celle de sa victime. Piste les blessés à
        l’odeur ; infravision à ${30 ft}.
      signs:
        - Une âcre odeur de musc imprègne un trou étroit, poli par une fourrure.
        - Des carcasses saignées sont rangées en réserve, chacune mordue une fois à la nuque.

    gnoll:
      article: un
      name: gnoll
      plural: gnolls
      notes: Brute paresseuse, qui vole plus volontiers par la menace que par les armes.
      signs:
        - Un rire hululant résonne, repris par plusieurs autres.
        - Des touffes de poil tacheté et des os broyés entourent un fer de lance brisé.

    gnome:
      article: un
      name: gnome
      plural: gnomes
      notes: >-
        Marteau et arbalète ; infravision à ${90 ft}. Moral de 10 en vue d’un chef. Attaque les kobolds, et perd la tête
        pour des gemmes ou des machines.
      signs:
        - De minuscules traces de bottes ont été effacées, mais pas tout à fait toutes.
        - Un très long poil de barbe blanc est pris dans le manche d’un pic grand comme un jouet.

    goblin:
      article: un
      name: gobelin
      plural: gobelins
      notes: Infravision à ${90 ft} ; −1 à l’attaque en plein jour. Moral de 9 avec son roi. Attaque les nains à vue.
      signs:
        - De petites mains griffues, au noir de fumée, courent sur la pierre à mi-corps.
        - Des voix aiguës résonnent, et se taisent toutes au même instant.

    gold-dragon:
      article: un
      name: dragon d’or
      plural: dragons d’or
      notes: >-
        Peut prendre l’aspect d’une personne ou d’un animal. Souffle un cône de feu de ${90 ft} ou un nuage de chlore de
        ${50 ft} sur ${40 ft}. Ce souffle inflige autant de dégâts qu’il lui reste de pv (JS contre les souffles pour
        moitié), trois fois par jour, et reste sans effet sur son espèce. Il commence ainsi, puis souffle ou frappe à
        chances égales. Prête l’oreille aux flatteurs, et se rend s’il est maîtrisé.
      signs:
        - Des traces griffues rapetissent jusqu’à devenir celles d’une paire de sandales.
        - Des fissures rayonnent dans la pierre, qui bourdonne doucement comme une cloche frappée.

    gorgon:
      article: une
      name: gorgone
      plural: gorgones
      notes: >-
        Taureau aux écailles de fer dont le souffle, de ${60 ft} sur ${10 ft}, pétrifie (JS contre la pétrification).
        Une charge de ${60 ft} double ses dégâts.
      signs:
        - Un guerrier de pierre, le manteau sur la bouche, a été coupé en deux d’un coup de corne.
        - Des écailles de fer rouillé parsèment de profondes traces de sabots fendus.

    great-white-shark:
      article: un
      name: grand requin blanc
      plural: grands requins blancs
      notes: Sent le sang à ${300 ft}, et ne teste alors plus son moral. Peut s’en prendre à une barque.
      signs:
        - Une dent crénelée, grande comme la main, est fichée dans un aviron brisé.
        - Un aileron gris, haut comme un enfant, suit de loin.

    green-dragon:
      article: un
      name: dragon vert
      plural: dragons verts
      notes: >-
        Souffle un nuage de chlore de ${50 ft} sur ${40 ft}. Ce souffle inflige autant de dégâts qu’il lui reste de pv
        (JS contre les souffles pour moitié), trois fois par jour, et reste sans effet sur son espèce. Il commence
        ainsi, puis souffle ou frappe à chances égales. Prête l’oreille aux flatteurs, et se rend s’il est maîtrisé.
      signs:
        - Une brume jaunâtre stagne dans les creux et fait pleurer les yeux.
        - De la mousse décolorée et des scarabées morts entourent une écaille couleur de feuille.

    green-slime:
      article: un
      name: limon vert
      plural: limons verts
      notes: >-
        Tombe sur qui est surpris et ronge bois ou métal en 6 rounds ; après 6 rounds sur la chair, la victime devient
        limon en 1d4 de plus. Seuls le feu et le froid l’affectent, et le brûler inflige la moitié des dégâts à la
        victime.
      signs:
        - Un gantelet jeté en hâte s’affaisse en une flaque d’un vif émeraude.
        - On entend tomber des gouttes lentes et épaisses, et l’air sent l’eau croupie.

    grey-ooze:
      article: une
      name: vase grise
      plural: vases grises
      notes: >-
        Ressemble à de la pierre mouillée. Si elle touche, elle adhère pour 2d8 par round et détruit l’armure aussitôt,
        ou en un tour si elle est magique. Ne craint ni le feu ni le froid.
      signs:
        - Un manche de hache et les planches d’un bouclier gisent intacts, sans plus une miette de métal.
        - Une trace luisante traverse la pierre sèche et disparaît dans une fente fine comme un cheveu.

    griffon:
      article: un
      name: griffon
      plural: griffons
      notes: >-
        Attaque tout cheval à ${120 ft} s’il rate un test de moral, et quiconque approche de son aire. Les petits se
        dressent comme montures.
      signs:
        - Une plume fauve, longue comme le bras, repose sur un crâne de cheval.
        - Une même piste montre des serres devant et de larges pattes derrière.

    grizzly-bear:
      article: un
      name: grizzli
      plural: grizzlis
      notes: >-
        Si ses deux pattes touchent un même adversaire, il l’étreint pour 2d8 de plus. Prompt à l’attaque, et friand de
        viande.
      signs:
        - Des poils bruns collent à la pierre, graissée par le frottement à hauteur d’épaule.
        - Un sac a été éventré, et son pot de miel léché jusqu’au fond.

    halfling:
      article: un
      name: halfelin
      plural: halfelins
      notes: Paisible, et rarement loin d’un village ou d’un repas.
      signs:
        - Une odeur de pipe et de champignons frits flotte dans l’air.
        - De petites empreintes de pieds nus entourent des miettes et une serviette pliée.

    harpy:
      article: une
      name: harpie
      plural: harpies
      notes: >-
        Qui entend son chant est charmé (un seul JS contre les sorts) : il va vers elle, lui obéit, la défend et ne peut user de magie tant qu’elle vit. Elle a +2 aux JS.
      signs:
        - Une bribe de chant exquis arrive avec une puanteur de charogne.
        - Des plumes grasses entourent un cadavre qui sourit encore.

    hawk:
      article: un
      name: faucon
      plural: faucons
      notes: >-
        N’attaque que les êtres sans défense, en piqué, pour des dégâts doublés s’il surprend. Se dresse pour la chasse.
      signs:
        - Des plumes de pigeon font un rond sur une pierre plate.
        - Un jet rompu pend d’une fissure, avec son grelot.

    hellhound:
      article: un
      name: molosse infernal
      plural: molosses infernaux
      notes: >-
        À chaque round, avec 1–2 sur 1d6, crache du feu sur un adversaire (JS contre les souffles pour moitié). Repère
        l’invisible à ${60 ft} dans 75 % des cas. Ne craint pas le feu ordinaire.
      signs:
        - Des empreintes de chien, brûlées dans le sol, sentent le soufre.
        - Un os est carbonisé du côté où on l’a rongé.
      forms:
        "3": {article: un, name: molosse infernal à 3 DV, plural: molosses infernaux à 3 DV}
        "4": {article: un, name: molosse infernal à 4 DV, plural: molosses infernaux à 4 DV}
        "5": {article: un, name: molosse infernal à 5 DV, plural: molosses infernaux à 5 DV}
        "6": {article: un, name: molosse infernal à 6 DV, plural: molosses infernaux à 6 DV}
        "7": {article: un, name: molosse infernal à 7 DV, plural: molosses infernaux à 7 DV}

    herd-animal:
      article: une
      name: bête de harde
      plural: bêtes de harde
      notes: >-
        Seuls les mâles, un sur quatre, font front, avec 1d4 pv de plus. À vingt ou plus, c’est la débandade : trois
        rounds sur quatre, 1d20 dégâts, à +4 contre les êtres de taille humaine ou moindre.
      signs:
        - Une large piste est labourée de sabots fendus et semée de crottes.
        - Toute la verdure est broutée à la même hauteur.
      forms:
        small: {article: une, name: chèvre sauvage, plural: chèvres sauvages}
        light: {article: un, name: cerf, plural: cerfs}
        medium: {article: un, name: bœuf sauvage, plural: bœufs sauvages}
        large: {article: un, name: élan, plural: élans}

    hill-giant:
      article: un
      name: géant des collines
      plural: géants des collines
      notes: Obtus et toujours affamé. Pille les fermes à la massue ou à l’épieu.
      signs:
        - Un mouton entier a été rongé comme une pomme, et le trognon jeté de côté.
        - D’énormes empreintes de pieds nus longent le sillon d’un tronc qu’on a traîné.

    hippogriff:
      article: un
      name: hippogriffe
      plural: hippogriffes
      notes: Attaque les pégases. Apprivoisé, il porte un cavalier.
      signs:
        - Une même piste montre des serres devant et des sabots ronds derrière.
        - Des plumes de mue gisent, emmêlées de longs crins.

    hobgoblin:
      article: un
      name: hobgobelin
      plural: hobgobelins
      notes: La lumière du jour ne le gêne pas. Moral de 10 avec son roi.
      signs:
        - Des bottes cloutées sont passées au pas, deux par deux.
        - Une voix rauque aboie la cadence, et des boucliers s’entrechoquent à chaque nombre.

    horned-chameleon:
      article: un
      name: caméléon cornu
      plural: caméléons cornus
      notes: >-
        Se fond dans tout décor : surprend sur 1–5. Sa langue ramène une proie de ${5 ft} jusqu’à sa gueule, et qui est
        fauché par sa queue perd son attaque du round.
      signs:
        - Un pan de mue, grand comme une couverture, est marbré exactement comme la pierre.
        - Une longue queue a tracé des courbes entre des empreintes écartées, à cinq griffes.

    hydra:
      article: une
      name: hydre
      plural: hydres
      notes: Chaque tranche de 8 dégâts met une tête hors de combat.
      signs:
        - Une carcasse a été écartelée en tous sens à la fois, près d’une seule piste.
        - Tout un chœur de sifflements monte et descend au pas d’un seul corps pesant.
      forms:
        "5": {article: une, name: hydre à cinq têtes, plural: hydres à cinq têtes}
        "6": {article: une, name: hydre à six têtes, plural: hydres à six têtes}
        "7": {article: une, name: hydre à sept têtes, plural: hydres à sept têtes}
        "8": {article: une, name: hydre à huit têtes, plural: hydres à huit têtes}
        "9": {article: une, name: hydre à neuf têtes, plural: hydres à neuf têtes}
        "10": {article: une, name: hydre à dix têtes, plural: hydres à dix têtes}
        "11": {article: une, name: hydre à onze têtes, plural: hydres à onze têtes}
        "12": {article: une, name: hydre à douze têtes, plural: hydres à douze têtes}

    insect-swarm:
      article: une
      name: nuée d’insectes
      plural: nuées d’insectes
      notes: >-
        Couvre ${10 ft} sur ${30 ft}. On y subit 2 dégâts par round, 4 sans armure ; moitié moins en se débattant, et
        pendant 3 rounds après en être sorti, sauf à plonger. Seuls le feu, le grand froid, la fumée et le sommeil
        magique l’affectent.
      signs:
        - Un bourdonnement continu semble venir de partout.
        - Un chien mort est tout boursouflé de minuscules piqûres.
      forms:
        "2": {article: une, name: nuée d’insectes à 2 DV, plural: nuées d’insectes à 2 DV}
        "3": {article: une, name: nuée d’insectes à 3 DV, plural: nuées d’insectes à 3 DV}
        "4": {article: une, name: nuée d’insectes à 4 DV, plural: nuées d’insectes à 4 DV}

    invisible-stalker:
      article: un
      name: traqueur invisible
      plural: traqueurs invisibles
      notes: Ne perd jamais une piste, et surprend sur 1–5 ceux qui ne voient pas l’invisible.
      signs:
        - Un mince trait de poussière se lève et retombe, comme si quelque chose venait de passer.
        - Un homme étranglé gît au bout d’une file d’empreintes, qui sont toutes les siennes.

    iron-living-statue:
      article: une
      name: statue vivante de fer
      plural: statues vivantes de fer
      notes: >-
        Une arme de métal ordinaire qui la touche y reste prise jusqu’à sa destruction (JS contre les sorts). Insensible
        au sommeil.
      signs:
        - Des empreintes bordées de rouille s’éloignent d’un socle vide.
        - Une poignée d’épée traîne à terre, la lame étirée comme du caramel.

    killer-bee:
      article: une
      name: abeille tueuse
      plural: abeilles tueuses
      notes: >-
        Attaque quiconque passe à ${30 ft} de la ruche. Son dard tue (JS contre le poison) et inflige 1 dégât par round
        tant qu’on ne passe pas un round à l’ôter. L’abeille meurt en piquant.
      signs:
        - Un vrombissement grave arrive avec une tiède odeur de cire.
        - Une abeille longue comme l’avant-bras gît près d’un cadavre enflé.

    killer-whale:
      article: un
      name: épaulard
      plural: épaulards
      notes: >-
        Sur un 20, avale une proie de la taille d’un halfelin, qui subit 1d6 par round et peut frapper du dedans à −4, et se noie
        en 10 rounds.
      signs:
        - Des phoques s’entassent sur les rochers et refusent de retourner à l’eau.
        - De hauts ailerons noirs montent et plongent, de front.

    kobold:
      article: un
      name: kobold
      plural: kobolds
      notes: Se bat en embuscade ; infravision à ${90 ft}. Moral de 8 avec son chef. Attaque les gnomes à vue.
      signs:
        - De petites empreintes mouillées et griffues se pressent derrière le moindre abri.
        - Un collet de joncs tordus traîne près de lambeaux de mue écailleuse.

    large-crocodile:
      article: un
      name: grand crocodile
      plural: grands crocodiles
      notes: Guette à fleur d’eau, attiré par le sang et les remous. Peut attaquer un radeau ou une pirogue.
      signs:
        - Un ventre a laissé une glissade boueuse entre des empreintes écartées et griffues.
        - Une dent conique est plantée dans une botte détrempée.

    large-roc:
      article: un
      name: grand rokh
      plural: grands rokhs
      notes: >-
        Son piqué double les dégâts s’il surprend, et sur un jet de 18 ou plus il emporte sa proie. Réagit à −1 envers
        les neutres et à −2 envers les chaotiques. Moral de 12 au nid.
      signs:
        - Une plume longue comme une barque ploie contre la pierre.
        - Une pelote de réjection contient les os d’un cheval, et sa selle.

    lion:
      article: un
      name: lion
      plural: lions
      notes: Suit parfois les gens par curiosité, et poursuit toujours ceux qui courent.
      signs:
        - Un rugissement rauque roule à travers la pierre.
        - De longs poils fauves collent à une carcasse à demi dévorée, cernée de traces de pattes.

    lizard-man:
      article: un
      name: homme-lézard
      plural: hommes-lézards
      notes: Se bat à l’épieu ou à la massue, et enlève les gens pour les manger.
      signs:
        - Des empreintes palmées vont sur deux pattes, le sillon d’une queue entre elles.
        - Une pointe de lance en os gît près d’une corde de joncs, nouée pour des poignets.

    mako-shark:
      article: un
      name: requin mako
      plural: requins makos
      notes: >-
        Sent le sang à ${300 ft}, et ne teste alors plus son moral. Peut passer son chemin, puis virer sans prévenir.
      signs:
        - Une forme bleue et effilée bondit hors de l’eau, de deux fois sa longueur.
        - D’un thon ferré, il ne remonte que la tête.

    manticore:
      article: une
      name: manticore
      plural: manticores
      notes: >-
        Possède 24 piquants, qui portent à ${180 ft} et repoussent à raison de deux par jour. Suit les voyageurs et tire
        quand ils font halte.
      signs:
        - Six piquants de fer sont plantés, bien groupés, dans un bouclier tombé.
        - Une voix presque humaine fredonne faux, sur un craquement d’os.

    mastodon:
      article: un
      name: mastodonte
      plural: mastodontes
      notes: >-
        Une charge de ${60 ft} double ses dégâts. Piétine trois rounds sur quatre, à +4 contre les êtres de taille
        humaine ou moindre. Chaque défense vaut 2d4 × 100 po.
      signs:
        - Des empreintes rondes, larges comme des tonneaux, longent une bouse pleine de brindilles.
        - De longues défenses ont rainuré une plaque de pierre salée.

    medium:
      article: un
      name: médium
      plural: médiums
      notes: Magicien de premier niveau.
      signs:
        - Un cercle de craie a été tracé, effacé, puis retracé en mieux.
        - Une page d’exercices déchirée est corrigée à l’encre rouge.

    medusa:
      article: une
      name: méduse
      plural: méduses
      notes: >-
        Reste encapuchonnée jusqu’à ce que sa proie soit proche. Sa vue pétrifie (JS contre la pétrification), et son
        reflet lui fait de même ; détourner les yeux vaut −4 à l’attaque et lui donne +2. Ses serpents tuent en un tour
        (JS contre le poison). +2 aux JS contre les sorts.
      signs:
        - La statue d’un homme terrifié lève à demi la main vers ses yeux.
        - Une large trace ondulante passe près d’un miroir à main réduit en miettes.

    merchant:
      article: un
      name: marchand
      plural: marchands
      notes: Voyage avec deux chariots et quatre gardes, et préfère toujours marchander. Son moral dépend de l’enjeu.
      signs:
        - De profondes ornières sont flanquées des traces d’une escorte à cheval.
        - Un plomb de douane gît parmi des grains de poivre.

    merman:
      article: un
      name: triton
      plural: tritons
      notes: >-
        Armé d’un trident, d’un épieu ou d’une dague. Cultive les algues et dresse des bêtes marines à monter la garde.
      signs:
        - Des traces de mains mouillées encadrent la traînée d’une large nageoire.
        - Un filet de varech noué gît près d’une lance brisée à pointe de coquillage.

    minotaur:
      article: un
      name: minotaure
      plural: minotaures
      notes: Mangeur d’hommes, il attaque tout ce qui n’est pas plus grand que lui et le poursuit tant qu’il le voit.
      signs:
        - Un fil d’Ariane s’arrête, rompu, près d’une sandale ensanglantée.
        - Des cornes ont entaillé la pierre au-dessus des têtes, et l’air sent l’étable.

    mountain-lion:
      article: un
      name: puma
      plural: pumas
      notes: Suit parfois les gens par curiosité, et poursuit toujours ceux qui courent.
      signs:
        - Un cri de femme, dirait-on, tombe des hauteurs.
        - Une chèvre a été hissée sur une corniche et à demi couverte de gravier.

    mule:
      article: une
      name: mule
      plural: mules
      notes: >-
        Accepte de descendre sous terre, et ne rue que pour se défendre. Porte ${200 lb}, ou le double à demi-vitesse.
      signs:
        - Un braiment indigné résonne à travers la pierre.
        - Une longe mâchée traîne près d’un bât renversé.

    mummy:
      article: une
      name: momie
      plural: momies
      notes: >-
        Qui la voit reste figé (JS contre la paralysie) jusqu’à ce qu’elle attaque ou disparaisse. Son contact
        putréfie : aucun soin magique, et un repos dix fois plus lent, jusqu’à guérison par magie. Seuls le feu et la
        magie la blessent, pour moitié. Mort-vivant : aucun bruit avant l’attaque ; ignore le poison et les sorts de
        l’esprit.
      signs:
        - Une bandelette de lin brun et cassant sent la résine et la myrrhe.
        - Des pas traînants ont semé un filet de sel sec et d’aromates.

    narwhal:
      article: un
      name: narval
      plural: narvals
      notes: Intelligent et secret. Sa corne vaut 1d6 × 1 000 po, et frémit, dit-on, à l’approche du mal.
      signs:
        - Une rainure en spirale court le long d’un bois flotté.
        - Des claquements et des sifflements montent de l’eau, comme une conversation.

    neanderthal:
      article: un
      name: néandertalien
      plural: néandertaliens
      notes: >-
        Hache de pierre ou épieu. Fuit les humains, s’entend avec les nains et les gnomes, et attaque les ogres à vue.
      signs:
        - De larges mains ont été cernées d’ocre rouge sur la pierre.
        - Des éclats de silex tout frais s’étalent en éventail autour d’une pierre qui sert de siège.

    nixie:
      article: une
      name: nixe
      plural: nixes
      notes: >-
        À dix, elles peuvent charmer quelqu’un (JS contre les sorts), qui les sert un an sous l’eau en respirant par
        leur magie. Chacune peut appeler une perche géante : CA 7 [12], DV 2, morsure 1d6.
      signs:
        - De minuscules empreintes palmées entourent une guirlande d’herbes d’eau toutes fraîches.
        - Une paire de bottes attend, bien rangée, et un rire perlé résonne.

    noble:
      article: un
      name: noble
      plural: nobles
      notes: Guerrier titré de troisième niveau, qui entend être traité selon son rang.
      signs:
        - Un gant déchiré porte un blason brodé au fil d’or.
        - Une voix bien née donne un ordre, et des armures cliquettent en réponse.

    nomad:
      article: un
      name: nomade
      plural: nomades
      notes: >-
        Monte un cheval ou un chameau, avec lance ou arc ; trois sur dix portent des mailles : CA 5 [14], ou 4 [15] avec
        bouclier. Colporte les nouvelles des pays lointains.
      signs:
        - Un feu de bouse s’est éteint près d’une outre qui sent le lait de jument aigre.
        - Une courte flèche ligaturée de crin gît parmi des traces de poneys.

    normal-human:
      article: un
      name: roturier
      plural: roturiers
      notes: Personne ordinaire, sans classe et sans envie de se battre.
      signs:
        - Un sabot gît près d’un fagot abandonné.
        - Quelqu’un appelle un nom, encore et encore, sans réponse.

    ochre-jelly:
      article: une
      name: gelée ocre
      plural: gelées ocres
      notes: >-
        Seuls le feu et le froid la blessent ; les armes et la foudre la divisent en 1d4+1 gelées de 2 DV aux dégâts
        réduits de moitié. Adhère pour 2d6 par round, ronge tissu, cuir et bois en un round, et passe par les fissures.
      signs:
        - Un fer de hache et un umbo de bouclier baignent dans une traînée jaunâtre, sans plus rien de leur bois.
        - Une pellicule moutarde borde une fissure et sent le lait tourné.

    ogre:
      article: un
      name: ogre
      plural: ogres
      notes: Promène son or dans un sac. Attaque les néandertaliens à vue.
      signs:
        - Une patte de vache, rôtie avec le poil, a été croquée os compris.
        - Un souffle lent et gras résonne, celui d’un être deux fois grand comme un homme.

    oil-beetle:
      article: un
      name: scarabée à huile
      plural: scarabées à huile
      notes: >-
        Attaqué, il asperge un adversaire à ${5 ft} : les cloques valent −2 à l’attaque pour un jour, à moins d’y
        consacrer des soins des blessures légères.
      signs:
        - Une giclée huileuse a fait cloquer un gant de cuir abandonné.
        - Une odeur âcre flotte autour d’un terrier large comme un seau.

    orc:
      article: un
      name: orque
      plural: orques
      notes: >-
        −1 à l’attaque en plein jour. Moral de 8 avec un chef ; sans lui, recule devant tout ce qui paraît plus fort.
      signs:
        - L’emblème d’une tribu a été tailladé, et un autre peint par-dessus.
        - Un croc cassé et un couperet ébréché marquent le lieu d’une rixe.

    owl-bear:
      article: un
      name: hibours
      plural: hibours
      notes: >-
        Si ses deux pattes touchent un même adversaire, il l’étreint pour 2d8 de plus. Toujours affamé, et toujours
        furieux.
      signs:
        - Une pelote grosse comme une miche est bourrée de poils, d’os et d’une boucle de ceinture.
        - Un hululement commence en douceur et finit en rugissement.

    panther:
      article: une
      name: panthère
      plural: panthères
      notes: Suit parfois les gens par curiosité, et poursuit toujours ceux qui courent.
      signs:
        - Une carcasse pend tout en haut, là où quelque chose l’a hissée.
        - Un feulement râpeux résonne, comme une scie dans du bois.

    pegasus:
      article: un
      name: pégase
      plural: pégases
      notes: Farouche et têtu, en guerre avec les hippogriffes. Pris jeune, il accepte un cavalier loyal.
      signs:
        - Une file de traces de sabots naît de rien, entre deux éventails de poussière balayée.
        - Une rémige blanche, longue comme une épée, sent un peu le foin.

    pirate:
      article: un
      name: pirate
      plural: pirates
      notes: >-
        Court le large sur 1d4 drakkars, fait des esclaves et ne tient aucun marché. Un sur trois a une arbalète, et un
        sur sept des mailles : CA 5 [14].
      signs:
        - Un tonnelet de rhum vide a servi de cible à des couteaux.
        - Une chanson de bord sanguinaire résonne, un coup de talon à la fin de chaque vers.

    pit-viper:
      article: une
      name: vipère à fossettes
      plural: vipères à fossettes
      notes: Perçoit la chaleur à ${60 ft} et a toujours l’initiative. Sa morsure tue (JS contre le poison).
      signs:
        - Des mues fines comme du papier, plus longues qu’un homme, sont prises dans une fissure.
        - De minces traces ondulées se croisent et se recroisent dans la poussière.

    pixie:
      article: un
      name: lutin
      plural: lutins
      notes: >-
        Reste invisible même en combattant : surprend toujours, ne peut être attaqué au premier round, puis l’est à −2.
        Doit se reposer après 3 tours de vol.
      signs:
        - Une flèche pas plus longue qu’un doigt est plantée dans un champignon.
        - De minuscules empreintes cernent un rat que rien ne réveille.

    polar-bear:
      article: un
      name: ours blanc
      plural: ours blancs
      notes: >-
        Si ses deux pattes touchent un même adversaire, il l’étreint pour 2d8 de plus. Nage bien, et court sur la neige
        sans s’y enfoncer.
      signs:
        - Des poils blanc-jaune sont gelés sur les restes d’un phoque.
        - Des empreintes velues, larges comme des assiettes, sortent de l’eau.

    pteranodon:
      article: un
      name: ptéranodon
      plural: ptéranodons
      notes: Atteint ${50 ft} d’envergure, et cueille les gens aussi volontiers que les poissons.
      signs:
        - Une ombre large comme une voile glisse sans un battement d’aile.
        - Un crâne à crête, plus long qu’un homme, gît parmi des arêtes.

    pterodactyl:
      article: un
      name: ptérodactyle
      plural: ptérodactyles
      notes: Chasse le petit gibier, et les gens seulement s’il est affamé.
      signs:
        - Des fientes blanches pleines d’arêtes zèbrent la pierre depuis les hauteurs.
        - Des croassements rauques couvrent un battement de voile mouillée.

    purple-worm:
      article: un
      name: ver pourpre
      plural: vers pourpres
      notes: >-
        Sur un 20, ou si sa morsure touche de 4 points ou plus, il avale une personne, qui subit 3d6 par round et peut frapper du dedans à −4.
        Son dard tue (JS contre le poison), s’il a la place de s’en servir.
      signs:
        - Un trou rond, haut comme un homme, est bouché de gravats et de bave violette.
        - Un long frisson passe sous les pieds, suivi d’une pluie de gravillons.

    rat:
      article: un
      name: rat
      plural: rats
      notes: >-
        Par groupes de 5 à 10, ils font une seule attaque, et leur victime tombe sous le nombre (JS contre la mort). Une
        morsure sur vingt infecte (JS contre le poison) : un mois de lit ou, une fois sur quatre, la mort en 1d6 jours.
        Fuit le feu, et se bat aussi bien dans l’eau.
      signs:
        - De petites crottes couvrent le sol comme du grain renversé.
        - Un froissement n’en finit pas, comme une pluie dans les murs.

    red-dragon:
      article: un
      name: dragon rouge
      plural: dragons rouges
      notes: >-
        Souffle un cône de feu de ${90 ft}. Ce souffle inflige autant de dégâts qu’il lui reste de pv (JS contre les
        souffles pour moitié), trois fois par jour, et reste sans effet sur son espèce. Il commence ainsi, puis souffle
        ou frappe à chances égales. Prête l’oreille aux flatteurs, et se rend s’il est maîtrisé.
      signs:
        - Un éventail de suie couvre la pierre, sauf la silhouette d’un être accroupi.
        - Une écaille cramoisie, encore chaude, gît dans un air au goût de soufre.

    rhagodessa:
      article: une
      name: rhagodesse
      plural: rhagodesses
      notes: Qui est pris par ses ventouses est mordu au round suivant, sans jet. Grimpe aux murs.
      signs:
        - Une file de marques de ventouses gravit le mur.
        - Un plastron cisaillé en deux est hérissé de soies jaunes.

    rhinoceros:
      article: un
      name: rhinocéros
      plural: rhinocéros
      notes: >-
        Effrayé, il charge au hasard et encorne tout sur son passage, pour des dégâts doublés. Piétine trois rounds sur
        quatre, à +4 contre les êtres de taille humaine ou moindre.
      signs:
        - Un tas de bouses a été éparpillé par des pieds à trois doigts.
        - Un rocher est poli d’un côté, là où l’on vient frotter une corne.

    riding-horse:
      article: un
      name: cheval de selle
      plural: chevaux de selle
      notes: Se contente d’herbe. Porte ${300 lb}, ou le double à demi-vitesse.
      signs:
        - Un fer perdu gît dans de l’avoine répandue.
        - Un hennissement inquiet résonne, avec un cliquetis de bride.

    robber-fly:
      article: une
      name: mouche prédatrice
      plural: mouches prédatrices
      notes: >-
        Guette dans l’ombre pour bondir à ${30 ft}, et surprend sur 1–4. Rayée comme les abeilles tueuses dont elle se
        nourrit, sans craindre leur venin.
      signs:
        - D’énormes abeilles gisent çà et là, vidées par un seul trou.
        - Un bourdonnement s’élève, puis s’arrête comme à dessein.

    rock-baboon:
      article: un
      name: babouin des rochers
      plural: babouins des rochers
      notes: Brandit un os ou une branche, et hurle pour rameuter la troupe. Préfère la viande.
      signs:
        - Un fémur est poli à un bout par une petite main.
        - Des aboiements et des cris éclatent, et un caillou vole.

    rock-living-statue:
      article: une
      name: statue vivante de pierre
      plural: statues vivantes de pierre
      notes: Projette de la lave du bout des doigts. Insensible au sommeil.
      signs:
        - Des giclées de roche ont coulé sur le mur et figé comme de la cire.
        - Un socle vide est encore tiède.

    rock-python:
      article: un
      name: python des rochers
      plural: pythons des rochers
      notes: "Dès qu’il a mordu, il s’enroule : 2d4 dégâts aussitôt, puis à chaque round."
      signs:
        - Une mue, assez large pour qu’on y rampe, s’étire d’un seul tenant.
        - Une trace lisse et sinueuse, large comme un tonneau, traverse la poussière.

    rust-monster:
      article: un
      name: oxydeur
      plural: oxydeurs
      notes: >-
        Flaire le métal, qui tombe en rouille à son contact ou à celui de ses antennes. Un objet magique perd plutôt un
        bonus, avec 10 % de chances d’y résister par bonus.
      signs:
        - Un tas de poussière rouge a la forme d’un haubert, courroies comprises.
        - Des planches gisent côte à côte, une tache à la place de chaque clou.

    sabre-toothed-tiger:
      article: un
      name: tigre à dents de sabre
      plural: tigres à dents de sabre
      notes: Suit parfois les gens par curiosité, et poursuit toujours ceux qui courent.
      signs:
        - Un crâne énorme est percé de deux fentes, à une main d’écart.
        - Un croc recourbé, long comme l’avant-bras, gît brisé parmi des traces de pattes.

    saltwater-termite:
      article: un
      name: termite de mer
      plural: termites de mer
      notes: >-
        Chacun ronge 1d3 points de coque, puis se détache ; la voie d’eau se remarque avec 1–3 sur 1d6 par round. Acculé,
        une fois par tour, il asperge un adversaire, étourdi un tour (JS contre le poison), ou se cache sous l’eau dans
        son encre.
      signs:
        - Un bordage dérive, criblé de trous gros comme le poing.
        - Quelque chose râpe du bois, sous la ligne de flottaison.

    sea-dragon:
      article: un
      name: dragon des mers
      plural: dragons des mers
      notes: >-
        Trois fois par jour, crache à ${100 ft} un venin qui couvre ${20 ft} : JS contre les souffles, ou c’est la mort.
        Commence ainsi, puis crache ou mord à chances égales. Plane 6 rounds, et prête l’oreille aux flatteurs.
      signs:
        - Des poissons morts flottent en un cercle parfait.
        - Une écaille verte, grande comme un plat, est fichée dans un mât rompu.

    sea-serpent:
      article: un
      name: serpent de mer
      plural: serpents de mer
      notes: Jaillit à ${20 ft} hors de l’eau pour mordre, ou broie dans ses anneaux un bateau de ${30 ft} au plus.
      signs:
        - Une bande de peau glauque, frangée de nageoires, déroule anneau sur anneau salé.
        - La quille d’une barque a été serrée jusqu’à éclater, et laissée drapée d’algues.

    sea-snake:
      article: un
      name: serpent marin
      plural: serpents marins
      notes: >-
        Une morsure sur deux passe inaperçue. Le venin se fait sentir en 1d4+2 tours et tue un tour après (JS contre le
        poison) ; la neutralisation du poison échoue alors une fois sur quatre.
      signs:
        - Une mue annelée, à queue aplatie, est nouée dans les algues.
        - Un plongeur noyé ne porte que deux piqûres au talon.

    shadow:
      article: une
      name: ombre
      plural: ombres
      notes: >-
        N’est pas un mort-vivant. Elle surprend sur 1–5, et chaque coup ôte 1 point de Force pour 8 tours ; à 0, la
        victime devient une ombre. Ne craint que les attaques magiques. Insensible au charme et au sommeil.
      signs:
        - La lumière semble porter moins loin ici, et le noir tarde à reculer devant elle.
        - Un cadavre décharné gît sans une marque, et aucune lampe ne lui fait d’ombre.

    shrieker:
      article: un
      name: criard
      plural: criards
      notes: >-
        Une lumière à ${60 ft} ou un mouvement à ${30 ft} le fait hurler 1d3 rounds. Chacun a 50 % de chances d’attirer
        un monstre errant, qui arrive en 2d6 rounds.
      signs:
        - On a dessiné à la craie une chandelle éteinte et un doigt sur des lèvres.
        - Une traînée de spores montre où un énorme champignon a rampé.

    skeleton:
      article: un
      name: squelette
      plural: squelettes
      notes: >-
        Monte la garde qu’on lui a confiée. Mort-vivant : aucun bruit avant l’attaque ; ignore le poison et les sorts de
        l’esprit.
      signs:
        - De minces empreintes sans chair arpentent sans fin la même ligne.
        - Un cliquetis sec marque le pas comme une sentinelle, mais rien ne respire.

    small-roc:
      article: un
      name: petit rokh
      plural: petits rokhs
      notes: >-
        Son piqué double les dégâts s’il surprend, et sur un jet de 18 ou plus il emporte sa proie. Réagit à −1 envers
        les neutres et à −2 envers les chaotiques. Moral de 12 au nid.
      signs:
        - Une plume mouchetée, haute comme un homme, a encore du duvet à la base.
        - Une pelote de réjection contient la laine et les os d’un mouton entier.

    spectre:
      article: un
      name: spectre
      plural: spectres
      notes: >-
        Chaque coup draine deux niveaux ; qui les perd tous se relève la nuit suivante, spectre à son service. Ne craint
        que les attaques magiques. Mort-vivant : aucun bruit avant l’attaque ; ignore le poison et les sorts de
        l’esprit.
      signs:
        - Une plaque de givre dessine sur la pierre quelqu’un qui y entre.
        - Un cadavre vêtu en jeune homme a les cheveux blancs et une main grise imprimée sur la gorge.

    sperm-whale:
      article: un
      name: cachalot
      plural: cachalots
      notes: >-
        Éperonne un navire sur dix. Si sa morsure touche de 4 points ou plus, il avale une personne, qui subit 3d6 par round et peut frapper du dedans à −4.
      signs:
        - Un souffle oblique monte au loin, et le vent apporte un relent de calmar.
        - Un harpon plié en deux dérive sur l’écheveau de sa propre ligne.

    spitting-cobra:
      article: un
      name: cobra cracheur
      plural: cobras cracheurs
      notes: >-
        Son crachat, à ${6 ft}, aveugle à jamais (JS contre le poison). Sa morsure tue en 1d10 tours (JS contre le
        poison).
      signs:
        - Des éclaboussures sèches marquent la pierre, toutes à hauteur d’yeux.
        - Un rat aux yeux laiteux tourne en rond près d’une mue grise.

    sprite:
      article: un
      name: esprit follet
      plural: esprits follets
      notes: >-
        À cinq, ils jettent un sort burlesque (JS contre les sorts) : nez qui s’allonge, pieds qui s’emmêlent. Même
        attaqué, il ne fait que des farces.
      signs:
        - Un guerrier gît où il a trébuché, les chevilles liées d’un fil mince comme l’herbe.
        - De minuscules fous rires éclatent, vite étouffés.

    stegosaurus:
      article: un
      name: stégosaure
      plural: stégosaures
      notes: >-
        Oppose sa queue hérissée à toute menace. Piétine trois rounds sur quatre, à +4 contre les êtres de taille
        humaine ou moindre.
      signs:
        - Quatre trous alignés ont été percés dans la pierre, à hauteur de poitrine.
        - Une plaque osseuse, pareille à une dalle, gît dans la mousse broutée.

    stirge:
      article: une
      name: stryge
      plural: stryges
      notes: >-
        Son premier piqué est à +2. Dès qu’elle touche, elle boit 1d3 pv par round jusqu’à sa mort ou celle de sa
        victime.
      signs:
        - Des plumes rousses entourent une chèvre desséchée, piquée de partout.
        - Un froufrou de petites ailes se pose quelque part en hauteur.

    stone-giant:
      article: un
      name: géant de pierre
      plural: géants de pierre
      notes: Lance des rochers à ${300 ft}, et manie une stalactite en guise de massue.
      signs:
        - Des rochers ont été taillés en boules et empilés comme les billes d’un enfant.
        - Une main grise, large comme un bouclier, a marqué la pierre bien au-dessus des têtes.

    storm-giant:
      article: un
      name: géant des tempêtes
      plural: géants des tempêtes
      notes: >-
        Lève une tempête en un tour. Il y lance, tous les 5 rounds, un éclair de ${60 ft} qui inflige autant de dégâts
        qu’il lui reste de pv (JS contre les sorts pour moitié). Ne craint pas la foudre.
      signs:
        - Le tonnerre gronde à travers la pierre, et l’on y distingue des mots.
        - Des étincelles bleues rampent autour d’une immense trace de sandale pleine d’eau de pluie.

    swamp-termite:
      article: un
      name: termite des marais
      plural: termites des marais
      notes: >-
        Chacun ronge 1d3 points de coque, puis se détache ; la voie d’eau se remarque avec 1–3 sur 1d6 par round. Acculé,
        une fois par tour, il asperge un adversaire, étourdi un tour (JS contre le poison), ou se cache sous l’eau dans
        son encre.
      signs:
        - Les pilotis d’une chaussée sont rongés à fleur d’eau.
        - De la sciure flotte sur une mare noire comme l’encre.

    tarantella:
      article: une
      name: tarentelle
      plural: tarentelles
      notes: >-
        Qui est mordu danse 2d6 tours (JS contre le poison), et qui le regarde aussi (JS contre les sorts). Les danseurs
        ont −4 à l’attaque et à la CA, et s’effondrent au bout de 5 tours.
      signs:
        - Des traces de bottes tournent en rond et finissent en traînée.
        - Un cadavre a usé ses semelles jusqu’à la peau.

    thoul:
      article: un
      name: thoul
      plural: thouls
      notes: >-
        Passe pour un hobgobelin, et regagne 1 pv par round tant qu’il vit. Ses coups paralysent 2d4 tours (JS contre la
        paralysie), sauf les elfes et les êtres plus grands qu’un ogre, et il passe alors à l’adversaire suivant.
      signs:
        - Un long ongle noir est fiché dans la gorge d’un homme qui n’a pas tiré l’épée.
        - Une traînée de sang noir s’amenuise et cesse en dix pas, mais les empreintes continuent.

    tiger:
      article: un
      name: tigre
      plural: tigres
      notes: >-
        Sous bois, il surprend sur 1–4. Suit parfois les gens par curiosité, et poursuit toujours ceux qui courent.
      signs:
        - Des poils orange et noirs collent à la pierre sous de longues griffures.
        - Un cerf à demi dévoré a été traîné à l’écart et recouvert de gravier.

    tiger-beetle:
      article: un
      name: scarabée-tigre
      plural: scarabées-tigres
      notes: Force à la course les mouches prédatrices, ou les gens, et les broie entre ses mandibules.
      signs:
        - Un élytre luisant gît à l’envers, grand comme un bouclier.
        - D’un sac et d’une paire de bottes, il ne reste que boucles et clous, parmi des traces à six pattes.

    titanothere:
      article: un
      name: titanothère
      plural: titanothères
      notes: >-
        Paisible si on le laisse tranquille. Piétine trois rounds sur quatre, à +4 contre les êtres de taille humaine ou
        moindre.
      signs:
        - Une corne mousse et fourchue a usé deux creux dans la pierre, plus haut qu’un homme.
        - D’énormes traces de sabots évasés traversent une jonchée de roseaux à demi mâchés.

    trader:
      article: un
      name: colporteur
      plural: colporteurs
      notes: >-
        Guerrier en fourrures, avec épée, hache et bouclier, qui commerce aux frontières. En plein air, la troupe mène
        1d4 mules chargées.
      signs:
        - Une baguette à encoches traîne près d’une touffe de martre.
        - Deux voix marchandent, et semblent y prendre plaisir.

    treant:
      article: un
      name: sylvanien
      plural: sylvaniens
      notes: >-
        Parmi les arbres, il surprend sur 1–3. Éveille deux arbres à ${60 ft}, qui se battent comme lui et se déplacent
        de ${30 ft}. Se méfie de qui porte du feu.
      signs:
        - Des racines ont agrippé puis lâché le sol, en une file de longues enjambées.
        - On a fait un nœud à une hache, laissée parmi des feuilles fraîches et des bouts d’écorce.

    triceratops:
      article: un
      name: tricératops
      plural: tricératops
      notes: >-
        Attaque à vue. Une charge de ${60 ft} double ses dégâts. Piétine trois rounds sur quatre, à +4 contre les êtres
        de taille humaine ou moindre.
      signs:
        - Trois entailles, deux en haut et une en bas, marquent l’endroit où quelque chose a embouti la pierre.
        - Un champignon dur comme du bois a été tranché par un bec énorme.

    troglodyte:
      article: un
      name: troglodyte
      plural: troglodytes
      notes: >-
        Prend la couleur du roc, et surprend sur 1–4. Sa puanteur inflige −2 à l’attaque à qui l’affronte en mêlée (JS
        contre le poison). Cherche à tuer tout ce qu’il croise.
      signs:
        - Un relent d’œuf pourri et d’huile de poisson soulève le cœur.
        - Une tache grasse dessine sur le mur une silhouette à crête.

    troll:
      article: un
      name: troll
      plural: trolls
      notes: >-
        Dès 3 rounds après une blessure, regagne 3 pv par round ; tué, il se relève en 2d6 rounds. Le feu et l’acide
        laissent des plaies définitives, et abaissent son moral à 8.
      signs:
        - Un doigt vert tranché rampe sur le sol.
        - Une piste aux longs pas lourds s’éloigne d’une mare de sang qui aurait dû être fatale.

    tuatara:
      article: un
      name: sphénodon géant
      plural: sphénodons géants
      notes: Carnassier épineux de ${8 ft}, doté d’infravision à ${90 ft}.
      signs:
        - Une épine blanche, longue comme une dague, gît sur un lambeau de peau olive.
        - Une lourde queue a creusé un sillon entre des empreintes griffues.

    tyrannosaurus:
      article: un
      name: tyrannosaure
      plural: tyrannosaures
      notes: S’en prend d’abord à la plus grosse proie.
      signs:
        - Des empreintes à trois doigts, où un enfant tiendrait couché, s’enfoncent dans le gravier.
        - Une dent crénelée, de la taille d’une dague, est fichée dans une moitié de cage thoracique.

    unicorn:
      article: une
      name: licorne
      plural: licornes
      notes: >-
        Une fois par jour, se téléporte à ${360 ft} avec qui la monte. Seule une jeune fille au cœur pur peut lui parler
        ou la chevaucher.
      signs:
        - De petites fleurs blanches ont poussé dans une file de délicates traces de sabots fendus.
        - Une rainure en spirale marque la pierre, près d’un long crin brillant.

    vampire:
      article: un
      name: vampire
      plural: vampires
      notes: >-
        Son contact draine deux niveaux, et son regard charme (JS contre les sorts à −2). Ne craint que les attaques
        magiques. Regagne 3 pv par round et, à 0, fuit en brume vers son cercueil. Se change en un round en loup,
        chauve-souris ou brume, et appelle 1d10 × 10 rats ou chauves-souris, ou 3d6 loups. L’ail, les miroirs et les
        symboles sacrés le repoussent ; le soleil, l’eau vive ou un pieu le détruisent. Mort-vivant : aucun bruit avant
        l’attaque ; ignore le poison et les sorts de l’esprit.
      signs:
        - Un cadavre exsangue sourit, le col rabattu avec soin.
        - Un filet de terre étrangère montre où l’on a traîné une longue caisse.
      forms:
        "7": {article: un, name: vampire à 7 DV, plural: vampires à 7 DV}
        "8": {article: un, name: vampire à 8 DV, plural: vampires à 8 DV}
        "9": {article: un, name: vampire à 9 DV, plural: vampires à 9 DV}

    veteran:
      article: un
      name: vétéran
      plural: vétérans
      notes: Guerrier de métier.
      signs:
        - Les tours de garde sont inscrits à la craie sur la pierre, avec le compte de la solde due.
        - Les insignes de trois seigneurs différents ont été décousus et jetés.
      forms:
        "1": {article: un, name: vétéran de niveau 1, plural: vétérans de niveau 1}
        "2": {article: un, name: vétéran de niveau 2, plural: vétérans de niveau 2}
        "3": {article: un, name: vétéran de niveau 3, plural: vétérans de niveau 3}

    war-horse:
      article: un
      name: cheval de guerre
      plural: chevaux de guerre
      notes: >-
        Se bat avec son cavalier, ou charge sur ${60 ft} pour doubler les dégâts d’une lance. Porte ${400 lb}, ou le
        double à demi-vitesse.
      signs:
        - Un casque gît, défoncé d’un seul coup de sabot ferré.
        - Quelque chose s’ébroue et gratte la pierre avec impatience.

    warp-beast:
      article: une
      name: bête éclipsante
      plural: bêtes éclipsantes
      notes: >-
        Paraît à ${3 ft} de sa vraie place : on l’attaque à −2, et elle a +2 à ses JS. Se jette sur les chiens
        esquiveurs et ceux qui les accompagnent.
      signs:
        - Des empreintes de félin se suivent six par six.
        - Des flèches sont plantées en bouquet, à un pas d’une touffe de poils noirs.

    water-elemental:
      article: un
      name: élémentaire d’eau
      plural: élémentaires d’eau
      notes: >-
        Ne craint que les attaques magiques. Inflige 1d8 dégâts de plus à ce qui est dans l’eau, et ne peut s’en
        éloigner de plus de ${60 ft}.
      signs:
        - Un filet d’eau remonte la pente.
        - Un rat noyé gît loin de toute flaque, sous une marque humide plus haute qu’un homme.
      forms:
        lesser: {article: un, name: élémentaire d’eau mineur, plural: élémentaires d’eau mineurs}
        intermediate: {article: un, name: élémentaire d’eau moyen, plural: élémentaires d’eau moyens}
        greater: {article: un, name: élémentaire d’eau majeur, plural: élémentaires d’eau majeurs}

    werebear:
      article: un
      name: ours-garou
      plural: ours-garous
      notes: >-
        Parfois amical envers les gens paisibles. Si ses deux pattes touchent un même adversaire, il l’étreint pour 2d8
        de plus. En bête, ne craint que l’argent et la magie ; en humain, CA 8 [11]. Appelle 1d2 animaux de son espèce
        en 1d4 rounds, et fuit si on le frappe d’aconit (JS contre le poison). Qui perd sous ses coups plus de la moitié
        de ses pv se transforme en 2d12 jours, ou meurt s’il n’est pas humain.
      signs:
        - D’énormes traces de pattes plates se réduisent, pas à pas, à des empreintes de pieds nus.
        - Une très grande chemise a craqué aux coutures, pleine de poils bruns.

    wereboar:
      article: un
      name: sanglier-garou
      plural: sangliers-garous
      notes: >-
        Sous forme humaine, peut entrer en furie : +2 à l’attaque, et jusqu’à la mort. En bête, ne craint que l’argent
        et la magie ; en humain, CA 9 [10]. Appelle 1d2 animaux de son espèce en 1d4 rounds, et fuit si on le frappe
        d’aconit (JS contre le poison). Qui perd sous ses coups plus de la moitié de ses pv se transforme en 2d12 jours,
        ou meurt s’il n’est pas humain.
      signs:
        - Des traces de sabots fendus s’éloignent d’une paire de bottes éclatées.
        - Un pourpoint graisseux, fendu dans le dos, est plein de soies à l’intérieur.

    wererat:
      article: un
      name: rat-garou
      plural: rats-garous
      notes: >-
        Tend des embuscades, et surprend sur 1–4. Parle et manie les armes sous ses deux formes. En bête, ne craint que
        l’argent et la magie ; en humain, CA 9 [10]. Appelle 1d2 animaux de son espèce en 1d4 rounds, et fuit si on le
        frappe d’aconit (JS contre le poison). Qui perd sous ses coups plus de la moitié de ses pv se transforme en 2d12
        jours, ou meurt s’il n’est pas humain.
      signs:
        - En quelques pas, des traces de bottes deviennent celles d’un énorme rat.
        - Un sac a été fendu au couteau d’un côté, et rongé de l’autre.

    weretiger:
      article: un
      name: tigre-garou
      plural: tigres-garous
      notes: >-
        Bon nageur et bon pisteur, il surprend sur 1–4. En bête, ne craint que l’argent et la magie ; en humain, CA 9
        [10]. Appelle 1d2 animaux de son espèce en 1d4 rounds, et fuit si on le frappe d’aconit (JS contre le poison).
        Qui perd sous ses coups plus de la moitié de ses pv se transforme en 2d12 jours, ou meurt s’il n’est pas humain.
      signs:
        - Une écharpe de soie gît là où de fines empreintes cèdent la place à de larges coussinets.
        - Un rire grave résonne et s’éteint en ronronnement.

    werewolf:
      article: un
      name: loup-garou
      plural: loups-garous
      notes: >-
        En bête, ne craint que l’argent et la magie ; en humain, CA 9 [10]. Appelle 1d2 animaux de son espèce en 1d4
        rounds, et fuit si on le frappe d’aconit (JS contre le poison). Qui perd sous ses coups plus de la moitié de ses
        pv se transforme en 2d12 jours, ou meurt s’il n’est pas humain.
      signs:
        - Des vêtements en lambeaux gisent en tas, du poil gris pris dans les coutures.
        - Un hurlement résonne et se brise en sanglots humains.

    white-ape:
      article: un
      name: singe blanc
      plural: singes blancs
      notes: Se nourrit la nuit. Tente d’intimider les intrus avant de leur jeter des pierres.
      signs:
        - Des poils blancs s’accrochent à un tas de pierres, toutes bonnes à lancer.
        - Un roulement creux, comme de poings sur un poitrail, résonne et cesse.

    white-dragon:
      article: un
      name: dragon blanc
      plural: dragons blancs
      notes: >-
        Souffle un cône de froid de ${80 ft}. Ce souffle inflige autant de dégâts qu’il lui reste de pv (JS contre les
        souffles pour moitié), trois fois par jour, et reste sans effet sur son espèce. Il commence ainsi, puis souffle
        ou frappe à chances égales. Prête l’oreille aux flatteurs, et se rend s’il est maîtrisé.
      signs:
        - Des glaçons sortent de la pierre à l’horizontale, tous dans le même sens.
        - Une chèvre gît, gelée à cœur, une écaille pâle collée au pelage.

    wight:
      article: un
      name: nécrophage
      plural: nécrophages
      notes: >-
        Chaque coup draine un niveau ; qui les perd tous se relève en 1d4 jours, nécrophage à son service. Ne craint que
        l’argent et la magie. Mort-vivant : aucun bruit avant l’attaque ; ignore le poison et les sorts de l’esprit.
      signs:
        - Des empreintes flétries, bordées de terreau de tombe, sont froides au toucher.
        - Un cadavre racorni serre encore une épée d’acier, tordue mais vierge de sang.

    wild-horse:
      article: un
      name: cheval sauvage
      plural: chevaux sauvages
      notes: >-
        Peut être dressé à la selle. À vingt ou plus, c’est la débandade : trois rounds sur quatre, 1d20 dégâts, à +4
        contre les êtres de taille humaine ou moindre.
      signs:
        - Des sabots sans fers ont battu un sentier jusqu’à l’eau.
        - Au cri d’un étalon succède un long roulement.

    wolf:
      article: un
      name: loup
      plural: loups
      notes: Une meute de quatre ou plus a un moral de 8 tant qu’elle n’a pas perdu la moitié des siens.
      signs:
        - Un hurlement résonne, et d’autres s’y joignent un à un.
        - Bien des pattes sont passées à la file devant les côtes éparses d’un cerf.

    wood-golem:
      article: un
      name: golem de bois
      plural: golems de bois
      notes: >-
        −1 à l’initiative. Contre le feu, −2 aux JS et 1 dégât de plus par dé. Ne craint que les attaques magiques, et
        ignore gaz, charme, immobilisation et sommeil.
      signs:
        - De petites empreintes carrées sont poudrées de vermoulure.
        - Un claquement raide va et vient, comme des sabots.

    woolly-rhinoceros:
      article: un
      name: rhinocéros laineux
      plural: rhinocéros laineux
      notes: >-
        Effrayé, il charge au hasard et encorne tout sur son passage, pour des dégâts doublés. Piétine trois rounds sur
        quatre, à +4 contre les êtres de taille humaine ou moindre.
      signs:
        - Un rocher a été embouti, et de la laine feutrée reste prise dans la fente.
        - Des empreintes à trois doigts, larges comme des seaux, entourent une bouse piétinée.

    wraith:
      article: une
      name: âme-en-peine
      plural: âmes-en-peine
      notes: >-
        Chaque coup draine un niveau ; qui les perd tous se relève en un jour, âme-en-peine à son service. Ne craint que
        la magie, ou l’argent pour moitié. Mort-vivant : aucun bruit avant l’attaque ; ignore le poison et les sorts de
        l’esprit.
      signs:
        - Les flammes rapetissent et bleuissent, et l’angoisse noue le ventre.
        - Des armes lâchées montrent où plusieurs personnes ont fui une chose qui n’a pas laissé de traces.

    wyvern:
      article: une
      name: vouivre
      plural: vouivres
      notes: Le dard de sa queue est mortel (JS contre le poison).
      signs:
        - Une piste à deux pattes griffues est encadrée d’éraflures de bouts d’ailes.
        - Un aiguillon en faucille gît dans une tache poisseuse cernée de mouches mortes.

    yellow-mould:
      article: une
      name: plaque de moisissure jaune
      plural: plaques de moisissure jaune
      notes: >-
        Touchée, elle emplit une fois sur deux un cube de ${10 ft} de spores qui étouffent en 6 rounds (JS contre la
        mort). Seul le feu l’affecte : une torche inflige 1d4. Ronge le bois et le cuir.
      signs:
        - Une fine poussière couleur de soufre dort dans les creux et chatouille la gorge.
        - Un cadavre gît les deux mains au cou, un duvet safran sur les lèvres.

    zombie:
      article: un
      name: zombie
      plural: zombies
      notes: >-
        Attaque à vue, et perd toujours l’initiative. Mort-vivant : aucun bruit avant l’attaque ; ignore le poison et
        les sorts de l’esprit.
      signs:
        - Des traces traînantes sont semées d’asticots et de lambeaux d’habits funèbres.
        - Une odeur de pourriture flotte, et quelque chose cogne lentement contre la pierre, encore et encore.

    adventurer:
      article: un
      name: aventurier
      plural: aventuriers
      notes: >-
        Cherche fortune, comme les personnages, et négocie aussi volontiers qu’il se bat. En plein air, trois groupes
        aguerris sur quatre sont à cheval.
      signs:
        - Une flèche à la craie, toute fraîche, surmonte un bout de torche encore tiède.
        - Au loin, une perche sonde le sol, suivie d’un cliquetis de mailles.

role-names:
  entries:
    leader: {article: un, name: meneur, plural: meneurs}
    lieutenant: {article: un, name: lieutenant, plural: lieutenants}
    commander: {article: un, name: commandant, plural: commandants}
    captain: {article: un, name: capitaine, plural: capitaines}
    chief: {article: un, name: chef, plural: chefs}
    master: {article: un, name: maître, plural: maîtres}
    apprentice: {article: un, name: apprenti, plural: apprentis}
    follower: {article: un, name: disciple, plural: disciples}
    retainer: {article: un, name: suivant, plural: suivants}
    bodyguard: {article: un, name: garde du corps, plural: gardes du corps}
    squire: {article: un, name: écuyer, plural: écuyers}
    soldier: {article: un, name: soldat, plural: soldats}
    devotee: {article: un, name: fidèle en armes, plural: fidèles en armes, notes: Ne teste jamais son moral.}
    temple-guard: {article: un, name: garde du temple, plural: gardes du temple, notes: Ne teste jamais son moral.}
    dwarf-patrol: {article: un, name: nain en patrouille, plural: nains en patrouille}
    dwarf-guard: {article: un, name: nain de la garde, plural: nains de la garde}
    elf-patrol: {article: un, name: elfe en patrouille, plural: elfes en patrouille}
    elf-guard: {article: un, name: elfe de la garde, plural: elfes de la garde}
    halfling-patrol: {article: un, name: halfelin en patrouille, plural: halfelins en patrouille}
    shire-archer: {article: un, name: archer halfelin, plural: archers halfelins}
    kinsfolk: {article: un, name: membre du clan, plural: membres du clan}
    servant: {article: un, name: serviteur, plural: serviteurs}
    prisoner: {article: un, name: otage, plural: otages}
    charmed-victim: {article: une, name: victime charmée, plural: victimes charmées}
    heavy-horseman:
      article: un
      name: cavalier lourd en patrouille
      plural: cavaliers lourds en patrouille
      notes: Plates, lance et épée ; à cheval si le terrain s’y prête.
    medium-horseman:
      article: un
      name: cavalier en patrouille
      plural: cavaliers en patrouille
      notes: Mailles et lance ; à cheval si le terrain s’y prête.
    heavy-footman:
      article: un
      name: fantassin lourd en patrouille
      plural: fantassins lourds en patrouille
      notes: Mailles, bouclier et épée.
    caravan-guard:
      article: un
      name: garde de caravane
      plural: gardes de caravane
      notes: Porte aussi une arbalète.
    wagon: {article: un, name: chariot, plural: chariots}
    pack-animal: {article: une, name: bête de somme, plural: bêtes de somme}
    gnoll-leader: {article: un, name: chef gnoll, plural: chefs gnolls}
    gnome-leader: {article: un, name: meneur gnome, plural: meneurs gnomes}
    gnome-chieftain: {article: un, name: chef de clan gnome, plural: chefs de clan gnome}
    gnome-bodyguard: {article: un, name: garde gnome, plural: gardes gnomes}
    goblin-king:
      article: un
      name: roi gobelin
      plural: rois gobelins
      notes: La lumière du jour ne le gêne pas.
    goblin-bodyguard:
      article: un
      name: garde gobelin
      plural: gardes gobelins
      notes: La lumière du jour ne le gêne pas.
    ridden-wolf: {article: un, name: loup sinistre monté, plural: loups sinistres montés}
    halfling-guard: {article: un, name: milicien halfelin, plural: miliciens halfelins}
    hobgoblin-king: {article: un, name: roi hobgobelin, plural: rois hobgobelins}
    hobgoblin-bodyguard: {article: un, name: garde hobgobelin, plural: gardes hobgobelins}
    kobold-chieftain: {article: un, name: chef kobold, plural: chefs kobolds}
    kobold-bodyguard: {article: un, name: garde kobold, plural: gardes kobolds}
    merman-leader: {article: un, name: meneur triton, plural: meneurs tritons}
    merman-chief: {article: un, name: chef triton, plural: chefs tritons}
    neanderthal-leader:
      article: un
      name: chef néandertalien
      plural: chefs néandertaliens
      notes: Mesure ${10 ft}.
    orc-leader: {article: un, name: meneur orque, plural: meneurs orques}
    orc-chieftain: {article: un, name: chef orque, plural: chefs orques}
    queen-bee:
      article: une
      name: reine des abeilles
      plural: reines des abeilles
      notes: Ne meurt pas en piquant. Sa ruche contient une dose de miel, qui rend 1d4 pv.
    guard-bee: {article: une, name: abeille gardienne, plural: abeilles gardiennes}
    roc-egg: {article: un, name: œuf ou poussin de rokh, plural: œufs ou poussins de rokh}
    werewolf-leader: {article: un, name: loup-garou dominant, plural: loups-garous dominants}

attack-names:
  entries:
    axe: {name: hache, plural: haches}
    barbel: {name: barbillon, plural: barbillons}
    beak: {name: bec, plural: becs}
    bite: {name: morsure, plural: morsures}
    blow: {name: coup, plural: coups}
    boulder: {name: rocher}
    breath: {name: souffle}
    butt: {name: coup de tête}
    claw: {name: griffe, plural: griffes}
    club: {name: massue, plural: massues}
    cold-aura: {name: aura de froid}
    dagger: {name: dague, plural: dagues}
    dragon-bite: {name: gueule de dragon}
    feeler: {name: antenne}
    fist: {name: poing, plural: poings}
    fists: {name: poings}
    gaze: {name: regard}
    goat-gore: {name: cornes de chèvre}
    gore: {name: cornes}
    great-tentacle: {name: grand tentacule, plural: grands tentacules}
    group-spell: {name: sort collectif}
    heat-aura: {name: aura de chaleur}
    hoof: {name: sabot, plural: sabots}
    horn: {name: corne, plural: cornes}
    hull-ram: {name: choc contre une coque}
    hull-squeeze: {name: étreinte d’une coque}
    jump: {name: bond}
    kick: {name: ruade}
    lightning-bolt: {name: éclair}
    lion-bite: {name: gueule de lion}
    mace: {name: masse}
    magic: {name: magie}
    magma-jet: {name: jet de lave, plural: jets de lave}
    oil-spray: {name: jet d’huile}
    pack-bite: {name: morsure par groupe}
    pincer: {name: pince, plural: pinces}
    ram: {name: coup de museau}
    rock: {name: pierre}
    short-sword: {name: épée courte}
    snakebites: {name: serpents}
    song: {name: chant}
    spear: {name: lance}
    spell: {name: sort}
    spine: {name: épine, plural: épines}
    spit: {name: crachat}
    spores: {name: spores}
    spray: {name: jet}
    staff: {name: bâton}
    sting: {name: dard, plural: dards}
    sucker: {name: ventouse}
    swarm: {name: nuée}
    sword: {name: épée, plural: épées}
    tail: {name: queue, plural: queues}
    tail-spike: {name: piquant, plural: piquants}
    talons: {name: serres}
    tentacle: {name: tentacule, plural: tentacules}
    tongue: {name: langue}
    touch: {name: contact}
    trample: {name: piétinement}
    tusk: {name: défense, plural: défenses}
    war-hammer: {name: marteau de guerre}
    weapon: {name: arme, plural: armes}

attack-effects:
  entries:
    blindness: cécité
    blistering: cloques
    blood-drain: saignée
    charm: charme
    choking: étouffement
    confusion: confusion
    constriction: constriction
    consume-flesh: ronge la chair
    curse: malédiction
    disease: maladie
    energy-drain: drain d’énergie
    grab: prise
    heat: 1d10 de chaleur
    knock-down: renverse
    paralysis: paralysie
    petrification: pétrification
    poison: poison
    rusting: rouille
    stench: puanteur
    strength-drain: drain de Force
    stun: étourdit
    unconsciousness: sommeil

attack-lines:
  entries:
    several: "${count}\_${name}"
    harm: "${name} (${harm})"
    by-weapon: "${damage} ou selon l’arme ${bonus}"
    plus: " + "
    and: ", "
    or: " ou "

quirk-notes:
  entries:
    asleep: Dort, à moins de faire semblant, et s’expose à un round d’attaques à +2.
    speaks-common: Parle le commun, et lance des sorts.
    one-spell: Un sort par individu, à prendre dans l’ordre.

quirk-activities:
  entries:
    asleep: en plein sommeil

lair-settings:
  entries:
    caravan: Les chariots sont rangés en cercle, les bêtes au milieu.

sighting-remarks:
  entries:
    air-ship: en nefs volantes
    sea-going: à nageoires
    mounted: à cheval avec 1–3 sur 1d4

party-names:
  entries:
    expert: Aventuriers chevronnés
    high-cleric: Cortège d’un haut clerc
    high-fighter: Bande d’un grand capitaine
    high-magic-user: Suite d’un mage

stronghold-reactions:
  entries:
    chase:
      at: Voyageurs
      text: >-
        La patrouille les refoule, à moins d’un péage de ${1d6}0 po par tête. Qui refuse est chassé du domaine, ou jeté
        au cachot.
    ignore: {at: Voyageurs, text: "La patrouille les surveille, et les laisse vaquer à leurs affaires."}
    invite: {at: Voyageurs, text: "La patrouille les invite à faire halte. On attend d’eux des nouvelles, et peut-être un service."}
