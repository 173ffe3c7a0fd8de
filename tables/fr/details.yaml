room-detail:
  - text: Une file de ${1d4+2} pitons de fer escalade le mur.
    closer: {at: Pitons, text: Chacun se dégage en un round. Ils ne mènent à rien.}
  - text: Une botte de ${1d4+1} torches est coincée dans une haute fissure, bien au sec.
    closer: {at: Torches, text: Sèches et bonnes. On comptait revenir les prendre.}
  - text: Dans un même joint du mur sont fichées ${1d6+1} flèches empennées de ${detail-colour}, à peu près droites.
    closer: {at: Flèches, text: "Elles peuvent resservir, à −1."}
  - text: Quelque ${1d3x10 ft} de bonne corde pendent d’un piton, là-haut ; le bout est tranché net.
    closer: {at: Corde, text: Une secousse la décroche ; elle porte deux personnes.}
  - text: Sur un rebord, un pot scellé porte l’étiquette « ${detail-food} ».
    closer: {at: Pot, text: "Le cachet a tenu, et il y a là ${1d3+1} bons repas."}
  - text: Un bouchon enfoncé dans une fissure est hérissé de ${1d6+1} hameçons et d’une aiguille.
    closer: {at: Bouchon, text: "Avec du fil, de quoi recoudre un sac ou pêcher un souper."}
  - text: Un creux du mur contient ${1d4+1} bâtons de craie ${detail-colour}, usés en pointe.
    closer: {at: Craie, text: Elle marque la pierre mouillée comme la sèche.}
  - text: Un cordon de ${1d6+2} grelots est enroulé sur un piton, prêt à être tendu en guise d’alarme.
    closer: {at: Grelots, text: "Tendus devant une entrée, ils évitent aux dormeurs d’être surpris."}
  - text: Une fissure, à hauteur d’épaule, retient ${detail-tool}.
    closer: {at: Outil, text: Il vient sans peine. On l’avait laissé comme marchepied.}
  - text: Une lanterne cabossée pend à un piton.
    closer: {at: Lanterne, text: "Il y reste une heure d’huile, mais son volet cliquette."}
  - text: Une perche de ${10 ft} repose sur deux chevilles du mur, le bout roussi et mordu.
    closer: {at: Perche, text: "Solide malgré tout, et à qui la veut."}
  - text: Un grappin est resté pris là-haut, avec un empan de corde effilochée.
    closer: {at: Grappin, text: Une perche ou la courte échelle le décroche.}
  - text: Un briquet dort dans un recoin, enveloppé de toile cirée et ficelé d’un lacet.
    closer: {at: Briquet, text: Il prend du premier coup.}
  - text: Une outre pleine pend à une cheville, marquée « Eau bouillie » d’une écriture appliquée.
    closer: {at: Outre, text: "Fade, mais saine : un jour d’eau."}
  - text: Sur un rebord, un éclat de miroir est fixé à un bâton.
    closer: {at: Miroir, text: "Il montre ce qui attend à l’angle, sans qu’on croise son regard."}
  - text: Une poulie est boulonnée là-haut.
    closer: {at: Poulie, text: "Avec elle, un seul soulève la charge de deux. Elle se démonte en un tour."}
  - text: Une pelote de ficelle traîne dans un recoin ; il en reste ${100 ft}.
    closer: {at: Ficelle, text: "Elle porte ${10 lb}, et marquerait le chemin du retour."}
  - text: Sur un rebord, un pot de colle a fait une peau.
    closer: {at: Colle, text: "Elle prend en un tour, assez pour bloquer un loquet."}
  - text: Un pied-de-biche est coincé dans un joint du mur.
    closer: {at: Pied-de-biche, text: "Il vient si l’on tire à deux. La fente ne cache rien."}
  - text: "Un sifflet d’os pend à un clou, sous les mots « Un coup : à l’aide. Deux : fuyez. »"
    closer: {at: Sifflet, text: "Il porte à trois salles, et attire un monstre errant avec 1–2 sur 1d6."}
  - text: Sur un rebord, il manque à un pain de cire deux pincées de la taille d’un trou d’oreille.
    closer: {at: Cire, text: Il en reste pour boucher six oreilles contre un chant.}
  - text: Un sablier d’une minute est posé sur un rebord, sa monture réparée avec du fil.
    closer: {at: Sablier, text: Il est exact.}
  - text: Un seau de cuir pend sous un suintement, plein à ras bord d’eau claire.
    closer: {at: Seau, text: L’eau est potable. Il se remplit en un jour.}
  - text: Une paire de gros gants est coincée dans un recoin, le bout des doigts piqué d’aiguilles cassées.
    closer: {at: Gantelets, text: "Ils arrêtent l’aiguille d’une serrure, mais interdisent de la crocheter."}
  - text: Un cornet acoustique pend au mur, le pavillon garni d’un grillage.
    closer: {at: Cornet, text: Il donne +1 pour écouter aux portes ; le grillage arrête les bestioles.}
  - text: La spirale d’un coquillage fossile, large comme un bouclier, fait saillie sur le mur.
    closer: {at: Coquille, text: "Une heure de burin la dégage. Elle pèse ${30 lb}, et n’est que pierre."}
  - text: Une feuille de mica se détache du mur.
    closer: {at: Mica, text: Une feuille met une chandelle à l’abri des courants d’air.}
  - text: Des doigts ont creusé une veine d’argile blanche, dans le mur.
    closer: {at: Argile, text: Elle écrit comme la craie. Une motte suffit pour cinquante marques.}
  - text: Une fissure du mur pleure lentement de la poix.
    closer: {at: Poix, text: Il en vient une tasse par semaine. Elle brûle un tour.}
  - text: Dans le mur, une traînée de minerai rouillé retient un clou collé.
    closer: {at: Minerai, text: "De l’aimant. Au bout d’un fil, un éclat indique le nord."}
  - text: Sur un rebord, deux cailloux blancs ont chacun une face usée.
    closer: {at: Cailloux, text: "Frottés, ils jettent un éclair, le temps de lire un mot."}
  - text: Un mince jet de gaz brûle dans un recoin, d’une flamme bleue grosse comme un grain d’orge.
    closer: {at: Flamme, text: "Elle allume une torche. Soufflée, elle ne laisse qu’une odeur."}
  - text: Un grillon chante dans un recoin, et se tait dès que quelque chose bouge à moins de ${30 ft}.
    closer: {at: Grillon, text: On peut l’attraper ; il fait de même dans une boîte.}
  - text: Des champignons en forme d’oreille sortent d’une fissure.
    closer: {at: Champignons, text: "De quoi faire un repas, et un autre dans une semaine."}
  - text: Un pigeon voyageur égaré perche sur un rebord.
    closer: {at: Pigeon, text: "Il suit qui le nourrit. Lâché dehors, il porte un billet au bourg le plus proche."}
  - text: Une fissure exhale un air si frais qu’il sent la pluie et l’herbe coupée.
    closer: {at: Fente, text: "Elle rejoint la surface, sans laisser passer un doigt. La fumée qu’on y envoie se voit du dehors."}
  - text: Un clou du mur luit d’un rouge sombre.
    closer: {at: Clou, text: "Il enflamme l’amadou. Arraché, il refroidit pour toujours."}
  - text: Des prises taillées dans le mur mènent à une corniche juste assez grande pour s’y asseoir seul.
    closer: {at: Rebord, text: Qui s’y assoit échappe à quiconque ne fouille pas.}
  - text: "Une lettre glissée dans une fissure commence ainsi : « Rassure ${detail-kin}, le travail est facile et sans aucun danger. »"
    tone: wry
    closer: {at: Lettre, text: "Elle n’a jamais été finie. Le verso, vierge, recevrait une carte."}
  - text: "Une liste de courses traîne sur un rebord : « Corde, huile, ${detail-food}, encore de la corde, nouveau guide. »"
    tone: wry
    closer: {at: Liste, text: "Tout est coché, sauf le dernier article."}
  - text: "Un billet piqué sur un piton dit : « Pris votre corde, laissé mon fromage. » Il n’y a pas de fromage."
    tone: wry
    closer: {at: Billet, text: La corde n’y est pas non plus.}
  - text: "Le mur consigne un vote : trois pour continuer, trois pour rentrer, la mule s’abstient."
    tone: wry
    closer: {at: Vote, text: "Les traces de la mule repartent vers la sortie, seules."}
  - text: Une poêle pend à un piton, l’empreinte d’un visage dans le fond.
    tone: wry
    closer: {at: Poêle, text: "Elle frit encore, et inflige 1d4 dégâts."}
  - text: Deux sacs vides sont pliés sur un rebord, marqués au pochoir « Grosses choses » et « Petites choses ».
    tone: wry
    closer: {at: Sacs, text: "Tous deux sont solides, et de même taille."}
  - text: Dans un recoin, un pot de saindoux étiqueté « Pour les gonds » porte des traces de cuillère.
    tone: wry
    closer: {at: Saindoux, text: "De quoi faire taire trois portes, ou un triste souper."}
  - text: Une échelle de corde est roulée sur un haut rebord, où elle ne sert à rien sans échelle.
    tone: wry
    closer: {at: Échelle, text: "Une perche la fait tomber. Elle mesure ${20 ft}."}
  - text: Un flacon de vinaigre est posé sur un rebord, avec l’étiquette « PAS la potion ».
    tone: wry
    closer: {at: Flacon, text: C’est du vinaigre.}
  - text: "Trois cartes à jouer sont glissées dans une fissure à hauteur de manche : trois as."
    tone: wry
    closer: {at: Cartes, text: "Elles viennent du jeu de l’auberge voisine, qui les cherche."}
  - text: Une fausse tête de chiffons et de paille dépasse d’un rebord, piquée de deux fléchettes.
    tone: wry
    closer: {at: Leurre, text: "Tendu à un angle, il attire le premier tir."}
  - text: Un soulier d’enfant est posé sur un rebord, un bout de chandelle dedans.
    tone: grim
    closer: {at: Soulier, text: "Quelqu’un du bourg vient jusqu’ici chaque année, et n’ose aller plus loin."}
  - text: "« Comptez-vous » est gravé dans la paroi, et plus loin : « Recomptez »."
    tone: grim
    closer: {at: Inscription, text: "Dessous, les comptes de l’auteur : cinq, cinq, cinq, six."}
  - text: Une longue natte est prise dans une fente ; on l’a sciée au couteau.
    tone: grim
    closer: {at: Natte, text: "Elle n’était pas coincée : on la tirait. Elle vient toute seule, à présent."}
  - text: Une laisse est nouée à un piton. Le collier est encore bouclé.
    tone: grim
    closer: {at: Collier, text: "La plaque nomme une ferme, où l’on préférerait ne pas savoir."}
  - text: Un casque est coincé dans une fissure, là-haut, jugulaire bouclée.
    tone: grim
    closer: {at: Casque, text: "Il y est monté très vite. Il est vide, et peut se porter."}
  - text: Une ligne d’écriture descend la paroi, lettres chevauchées.
    tone: grim
    closer: {at: Écriture, text: "Tracée dans le noir : « On me tient l’autre main. J’espère que c’est Anna. »"}
  - text: Un masque d’écorce pend à une cheville, les trous des yeux bien trop écartés.
    tone: grim
    closer: {at: Masque, text: "L’intérieur est poli par l’usage, et humide. Il n’a aucun effet sur qui le porte."}
  - text: Cinq sacs sont alignés avec soin, sangles défaites.
    tone: grim
    closer: {at: Sacs, text: "Les vivres sont intacts (${1d4+1} jours). Les lampes ont été brisées exprès."}
  - text: Une clochette à cordon a été bourrée d’une manche arrachée.
    tone: grim
    closer: {at: Clochette, text: "Son porteur ne voulait plus qu’on le trouve. Dégagée, elle sonne bien."}
  - text: Un couteau est planté dans une fente ; une alliance de corne y pend.
    tone: grim
    closer: {at: Couteau, text: "Sur le manche : « Je retourne le chercher. Ne revenez pas pour moi. »"}
  - text: On a dessiné une porte au charbon, et effacé la poignée à force de l’essayer.
    tone: grim
    closer: {at: Dessin, text: La paroi est pleine. Le bout de charbon gît dessous.}
  - text: Sur un rebord, une couverture est soigneusement bordée autour de rien.
    tone: grim
    closer: {at: Couverture, text: Elle garde sa forme tant qu’on n’y touche pas ; c’est ensuite une bonne couverture.}

# Words for any row to roll, a referee's included. Release 0.1.0 promised every name here, so those that no row uses stay.
detail-name:
  - Aélis
  - Barnabé
  - Colin
  - Douce
  - Emmelot
  - Foulques
  - Gudule
  - Robin
  - Isabeau
  - Jeannot
  - Cristol
  - Liesse
  - Mahieu
  - Nicolette
  - Eudes
  - Pernelle
  - Quentin
  - Raoul
  - Sibylle
  - Thibaut
  - Ursule
  - Gautier
  - Iseut
  - Perrin
  - Mahaut
  - Godefroy
  - Havoise
  - Olivier
  - Thomasse
  - Guillemot

detail-company:
  - les Sept Veinards
  - les Sous Tordus
  - les Frères Gault
  - le Cercle de la Lanterne
  - la Compagnie du Bon Espoir
  - les Bottes Crottées
  - les Cadets
  - la Garde de la Veuve
  - les Longues Perches
  - les Cinq Honnêtes
  - les Fouisseurs du Mardi
  - le Dernier Recours

detail-advice:
  - Levez les yeux plus souvent.
  - Ne fermez jamais la marche.
  - Calez la porte derrière vous.
  - Lâchez les vivres, puis courez.
  - Prenez le double d’huile.
  - Si ça parle, répondez.
  - Ne vous séparez pas.
  - Sondez d’abord, marchez ensuite.
  - Partez tant qu’il vous en faut encore.
  - Ne dormez jamais où c’est propre.
  - Fiez-vous à la mule.
  - Écoutez avant de pousser.

detail-medium:
  - à la craie
  - au charbon
  - à l’ocre rouge
  - au noir de fumée
  - au goudron
  - au suif
  - à la peinture bleue
  - à l’argile blanche

detail-colour:
  - rouge
  - mauve
  - ocre
  - jaune
  - beige
  - écarlate
  - indigo
  - marron
  - pourpre
  - rose

detail-glow:
  - verte
  - bleue
  - violette
  - rose
  - ambrée
  - cramoisie

detail-beast:
  - lièvre
  - jars
  - blaireau
  - héron
  - renard
  - bélier
  - coq
  - hérisson
  - cochon
  - chat
  - cerf
  - canard
  - écureuil
  - âne

detail-beasts:
  - lièvres
  - oies
  - blaireaux
  - hérons
  - renards
  - moutons
  - poules
  - taupes
  - cochons
  - chats
  - canards
  - loutres

detail-trade:
  - tonnelier
  - tanneur
  - meunier
  - couvreur
  - rétameur
  - tisserand
  - boulanger
  - ratier
  - laboureur
  - poissonnier
  - gantier
  - sonneur

detail-kin:
  - ma mère
  - mon père
  - ma sœur
  - mon frère
  - ma tante
  - mon oncle
  - ma femme
  - mon mari
  - mon cousin
  - ma grand-mère

detail-food:
  - figues sèches
  - galettes d’avoine
  - anguille fumée
  - fromage sec
  - oignons au vinaigre
  - petit salé
  - raisins secs
  - pain d’épices
  - boudin
  - noix

detail-vegetable:
  - poireaux
  - navets
  - haricots
  - panais
  - choux
  - oignons

detail-ailment:
  - le mal de dents
  - les verrues
  - les engelures
  - le hoquet
  - la calvitie
  - les ronflements
  - la goutte
  - la couardise

detail-tune:
  - une berceuse
  - une chanson à boire
  - une chanson de moisson
  - une chanson de marins
  - une marche militaire
  - une comptine
  - une gigue de noces
  - une romance

detail-tool:
  - un burin
  - une hachette
  - une truelle
  - une tarière
  - une petite scie
  - une lime d’acier
  - un fil à plomb
  - un marteau à dent
  - un couteau à gaine
  - une règle pliante
  - une louche de fer
  - un pic court
  - un entonnoir de fer-blanc

detail-garment:
  - gant
  - chausson
  - gilet
  - cache-nez
  - capuchon
  - béret
  - bas
  - bonnet

detail-smell:
  - pain chaud
  - girofle
  - chien mouillé
  - marée basse
  - pommes
  - feu de bois
  - violette
  - oignons frits
  - cuir neuf
  - résine
  - anis
  - foin

detail-smell-foul:
  - œuf pourri
  - vieux chou
  - poil roussi
  - lait tourné
  - poisson avarié
  - cendre mouillée
  - graisse rance
  - bouc

detail-sound:
  - un rouet
  - une scie dans du bois vert
  - un berceau qui grince
  - la pluie sur une toile
  - un marché animé
  - une bouilloire qui chante
  - des sonnailles
  - une roue de moulin
  - des aiguilles à tricoter
  - des cartes que l’on bat

detail-shape:
  - un voilier
  - un lièvre qui court
  - une vieille botte
  - une tête couronnée
  - une main ouverte
  - un moulin à vent
  - un chêne
  - un chat endormi
  - un poisson qui saute
  - un gros évêque

detail-number:
  - trois
  - quatre
  - cinq
  - six
  - sept
  - huit
  - neuf
  - dix
  - douze
