item-names:
  entries:
    shield-1:
      name: Bouclier +1
      text: Les attaques contre le porteur sont à −1. N’ajoute rien à une armure magique.
    shield-2:
      name: Bouclier +2
      text: Les attaques contre le porteur sont à −2. Avec une armure magique de moindre bonus, celui du bouclier compte 2 tours sur 6 ; les deux ne se cumulent jamais.
    shield-3:
      name: Bouclier +3
      text: Les attaques contre le porteur sont à −3. Avec une armure magique de moindre bonus, celui du bouclier compte 2 tours sur 6 ; les deux ne se cumulent jamais.
    plate-armour-1:
      name: Armure de plates +1
      text: CA 3, et les attaques contre le porteur sont à −1. À la taille de son propriétaire ou, à défaut, d’un humain.
    plate-armour-2:
      name: Armure de plates +2
      text: CA 3, et les attaques contre le porteur sont à −2. À la taille de son propriétaire ou, à défaut, d’un humain.
    plate-armour-and-shield-1:
      name: Armure de plates et bouclier +1
      text: CA 2 ensemble. Chaque pièce met les attaques adverses à −1, sans cumul.
    plate-armour-and-shield-2:
      name: Armure de plates et bouclier +2
      text: CA 2 ensemble. Chaque pièce met les attaques adverses à −2, sans cumul.

    amulet-of-proof-against-detection:
      name: Amulette d’antidétection
      text: Ni scrutation, ni lecture des pensées, ni aucune autre magie ne peut trouver le porteur. Les sens ordinaires le peuvent toujours.
    bag-of-holding:
      name: Sac sans fond
      text: Contient 10 000 pièces, ou tout objet de ${3 ft} sur ${3 ft} au plus, sans jamais paraître plein ni peser plus de ${50 lb}.
    boots-of-elvenkind:
      name: Bottes elfiques
      text: Les pas du porteur ne font presque aucun bruit.
    boots-of-levitation:
      name: Bottes de lévitation
      text: Le porteur monte ou descend dans les airs (déplacement ${6 in}) aussi longtemps qu’il le veut, et ne va de côté qu’en s’agrippant (déplacement ${3 in}).
    boots-of-speed:
      name: Bottes de vitesse
      text: Donnent un déplacement de ${24 in} pendant un jour au plus ; le lendemain se passe à se reposer.
    boots-of-striding-and-springing:
      name: Bottes de marche et de saut
      text: Le porteur va à pleine vitesse sans jamais se fatiguer et, trois fois par jour, peut bondir à ${60 ft} en avant, ou à ${20 ft} en hauteur ou en arrière, et retomber sans mal.
    cloak-of-displacement:
      name: Cape de déplacement
      text: "Le porteur n’est pas tout à fait où il paraît : coups et projectiles ont −2 pour le toucher, et ses sauvegardes contre les baguettes et les rayons sont à +2."
    cloak-of-elvenkind:
      name: Cape elfique
      text: Le porteur est presque impossible à voir.
    crystal-ball:
      name: Boule de cristal
      text: "Magiciens seulement : montre tout lieu, être ou objet, moins sûrement s’il est lointain ou mal connu, mais ne transmet ni son ni sort. Chaque tour d’observation exige un tour de repos, et un quatrième usage dans la journée expose à la débilité mentale."
    crystal-ball-of-thoughts:
      name: Boule de cristal des pensées
      text: "Magiciens seulement : montre tout lieu, être ou objet, moins sûrement s’il est lointain ou mal connu, et révèle les pensées superficielles de ceux qu’on y voit. Chaque tour d’observation exige un tour de repos, et un quatrième usage dans la journée expose à la débilité mentale."
    drums-of-panic:
      name: Tambours de panique
      text: Quand ils battent, les êtres vivants situés entre ${20 ft} et ${120 ft} fuient pendant un tour ; de 3 à 6 DV, ils ont droit à une sauvegarde contre les sorts, et à partir de 7 DV ils sont insensibles. Il faut une charrette ou une bête de somme pour déplacer la paire.
    efreeti-bottle:
      name: Bouteille de l’éfrit
      text: Celui qui l’ouvre, et nul autre, est servi de mauvaise grâce par un éfrit (CA 4, DV 10, déplacement ${9 in}/${24 in}) pendant un an et un jour.
    flying-broomstick:
      name: Balai volant
      text: Magiciens seulement. Vole avec un déplacement de ${24 in}, ou de ${18 in} avec un passager.
    flying-carpet:
      name: Tapis volant
      text: Vole avec un déplacement de ${24 in} s’il porte une ou deux personnes, de ${12 in} s’il en porte trois.
    gauntlets-of-ogre-power:
      name: Gantelets de force d’ogre
      text: Le porteur est fort comme un ogre et ajoute 2 à ses dégâts.
    girdle-of-giants-might:
      name: Ceinture de force de géant
      text: "Le porteur est fort comme un géant des collines : il inflige 2d6 dégâts d’un coup, ou d’un rocher lancé jusqu’à ${200 ft}."
    helm-of-alignment-change:
      name: Heaume de changement d’alignement
      text: Sitôt coiffé, il rend chaotique un porteur loyal, loyal un chaotique, et l’un ou l’autre un neutre, à chances égales. Seul un souhait y remédie, et la victime s’oppose à toute guérison.
    helm-of-comprehend-languages-and-magic:
      name: Heaume de compréhension des langues et de la magie
      text: Tout écrit est clair pour le porteur, y compris les textes magiques et les cartes au trésor. Au combat, 1 coup sur 6 vise le heaume, qui, s’il est touché, doit réussir une sauvegarde ou se briser.
    helm-of-telepathy:
      name: Heaume de télépathie
      text: Le porteur entend les pensées superficielles à ${90 ft}, un esprit à la fois, et peut glisser une suggestion raisonnable, suivie sur un jet de réaction favorable à +2. Au combat, 1 coup sur 6 vise le heaume, qui, s’il est touché, doit réussir une sauvegarde ou se briser.
    helm-of-teleportation:
      name: Heaume de téléportation
      text: "Un magicien peut se téléporter à toute distance trois fois par jour, et n’oublie jamais, en le lançant, un sort de téléportation mémorisé. Un but mal connu, vu une seule fois ou jamais vu est manqué 1, 2 ou 3 fois sur 6 : on arrive 1d6 × ${10 ft} trop haut ou trop bas, et la terre pleine tue."
    horn-of-blasting:
      name: Cor de destruction
      text: Les êtres vivants pris dans un cône de ${100 ft} de long sur ${30 ft} de large subissent 2d6 dégâts et sont sourds pendant un tour. Murs et bâtiments en souffrent aussi.
    medallion-of-thoughts:
      name: Médaillon des pensées
      text: Après un tour passé face à une même direction, le porteur sent les créatures à ${60 ft} et peut entendre les pensées superficielles de l’une d’elles à la fois. Chaque esprit lui échappe 1 fois sur 6, et le plomb ou plus de ${20 ft} de roche font écran.
    mirror-of-life-trapping:
      name: Miroir d’emprisonnement
      text: Une personne ou un mort-vivant qui y voit son reflet à moins de ${10 ft} (90 %, ou 10 % s’il se méfie) y reste enfermé, impuissant mais indemne ; il y a ${1d6+14} places. Un magicien qui sait le mot de commande peut y regarder sans risque, et interroger ou relâcher un captif ; le briser les libère tous.
    stone-of-controlling-earth-elementals:
      name: Pierre de contrôle des élémentaires de terre
      text: "Magiciens seulement : un tour de préparation et un tour d’invocation font venir, une fois par jour, un élémentaire de terre de 12 DV. Il obéit tant que l’invocateur se concentre (demi-déplacement), et l’attaque sinon."
    brazier-of-commanding-fire-elementals:
      name: Brasero de contrôle des élémentaires de feu
      text: "Magiciens seulement : un tour de préparation et un tour d’invocation font venir, une fois par jour, un élémentaire de feu de 12 DV. Il obéit tant que l’invocateur se concentre (demi-déplacement), et l’attaque sinon."
    censer-of-controlling-air-elementals:
      name: Encensoir de contrôle des élémentaires d’air
      text: "Magiciens seulement : un tour de préparation et un tour d’invocation font venir, une fois par jour, un élémentaire d’air de 12 DV. Il obéit tant que l’invocateur se concentre (demi-déplacement), et l’attaque sinon."
    bowl-of-commanding-water-elementals:
      name: Vasque de contrôle des élémentaires d’eau
      text: "Magiciens seulement : un tour de préparation et un tour d’invocation font venir, une fois par jour, un élémentaire d’eau de 12 DV. Il obéit tant que l’invocateur se concentre (demi-déplacement), et l’attaque sinon."
    scarab-of-protection:
      name: Scarabée de protection
      text: Chaque charge annule une malédiction, une perte de niveau, une désintégration, un doigt de mort ou un coup vorpal visant le porteur. Il tombe en poussière avec la dernière.

    arrows-1:
      name: Flèches +1
      text: Guerriers seulement. +1 pour toucher et aux dégâts, en plus du bonus d’un arc magique.
    arrows-2:
      name: Flèches +2
      text: Guerriers seulement. +2 pour toucher et aux dégâts, en plus du bonus d’un arc magique.
    bolts-1:
      name: Carreaux +1
      text: Guerriers seulement. +1 pour toucher et aux dégâts, en plus du bonus d’une arbalète magique.
    bolts-2:
      name: Carreaux +2
      text: Guerriers seulement. +2 pour toucher et aux dégâts, en plus du bonus d’une arbalète magique.
    battle-axe-1:
      name: Hache de bataille +1
      text: Guerriers seulement. +1 pour toucher et aux dégâts.
    battle-axe-2:
      name: Hache de bataille +2
      text: Guerriers seulement. +2 pour toucher et aux dégâts.
    hand-axe-1:
      name: Hachette +1
      text: Guerriers seulement. +1 pour toucher, mais pas aux dégâts ; se lance à ${30 ft}.
    hand-axe-2:
      name: Hachette +2
      text: Guerriers seulement. +2 pour toucher, mais pas aux dégâts ; se lance à ${30 ft}.
    crossbow-1:
      name: Arbalète +1
      text: Guerriers seulement. +1 pour toucher, mais pas aux dégâts ; porte à ${180 ft}.
    long-bow-1:
      name: Arc long +1
      text: Guerriers seulement. +1 pour toucher, mais pas aux dégâts ; porte à ${210 ft}.
    short-bow-1:
      name: Arc court +1
      text: Guerriers seulement. +1 pour toucher, mais pas aux dégâts ; porte à ${150 ft}.
    dagger-1-vs-goblins:
      name: Dague +1, +2 contre les gobelins et les hobgobelins
      text: Interdite aux clercs. +1 pour toucher, ou +2 contre les gobelins et les hobgobelins, sans bonus aux dégâts ; se lance à ${30 ft}.
    dagger-1-vs-kobolds:
      name: Dague +1, +2 contre les kobolds et les hommes-lézards
      text: Interdite aux clercs. +1 pour toucher, ou +2 contre les kobolds et les hommes-lézards, sans bonus aux dégâts ; se lance à ${30 ft}.
    dagger-1-vs-orcs:
      name: Dague +1, +2 contre les orques et les gnolls
      text: Interdite aux clercs. +1 pour toucher, ou +2 contre les orques et les gnolls, sans bonus aux dégâts ; se lance à ${30 ft}.
    dagger-1-vs-men:
      name: Dague +1, +3 contre les humains
      text: Interdite aux clercs. +1 pour toucher, ou +3 contre les humains, sans bonus aux dégâts ; se lance à ${30 ft}.
    flail-1:
      name: Fléau +1
      text: Guerriers et clercs seulement. +1 aux dégâts, mais pas pour toucher.
    mace-1:
      name: Masse +1
      text: Guerriers et clercs seulement. +1 aux dégâts, mais pas pour toucher.
    mace-2:
      name: Masse +2
      text: Guerriers et clercs seulement. +2 aux dégâts, mais pas pour toucher.
    morning-star-1:
      name: Étoile du matin +1
      text: Guerriers seulement. +1 aux dégâts, mais pas pour toucher.
    short-sword-1:
      name: Épée courte +1
      text: Guerriers et voleurs seulement. +1 pour toucher, mais pas aux dégâts.
    short-sword-1-vs-humanoids:
      name: Épée courte +1, +3 contre les humanoïdes
      text: Guerriers et voleurs seulement. +1 pour toucher, ou +3 contre les humains, les elfes, les orques et autres êtres de même stature, sans bonus aux dégâts.
    spear-1:
      name: Lance +1
      text: Guerriers seulement. +1 pour toucher, mais pas aux dégâts ; se jette à ${30 ft}, ou reçoit une charge pour 2d6.
    spear-2:
      name: Lance +2
      text: Guerriers seulement. +2 pour toucher, mais pas aux dégâts ; se jette à ${30 ft}, ou reçoit une charge pour 2d6.
    spear-3:
      name: Lance +3
      text: Guerriers seulement. +3 pour toucher, mais pas aux dégâts ; se jette à ${30 ft}, ou reçoit une charge pour 2d6.
    war-hammer-1:
      name: Marteau de guerre +1
      text: Guerriers et clercs seulement. +1 aux dégâts, mais pas pour toucher ; se lance à ${30 ft}.
    war-hammer-2:
      name: Marteau de guerre +2
      text: Guerriers et clercs seulement. +2 aux dégâts, mais pas pour toucher ; se lance à ${30 ft}.
    war-hammer-3:
      name: Marteau de guerre +3
      text: +3 aux dégâts pour un guerrier ou un clerc, qui peut le lancer à ${30 ft}. Un nain inflige 2d6 avec lui (2d6+3 aux géants) et peut le lancer à ${60 ft} ; il lui revient alors en main.

    potion-of-abbreviation:
      name: Potion de rapetissement
      text: Réduit le buveur au douzième de sa taille pendant 1d6+6 tours ; une dose partielle fait moins d’effet.
    potion-of-animal-mastery:
      name: Potion de contrôle des animaux
      text: Pendant 1d6+6 tours, le buveur commande à 3d6 petits animaux naturels, 2d6 moyens ou 1d6 grands.
    potion-of-curing:
      name: Potion de soins
      text: Rend 1d6+1 points de vie.
    potion-of-deception:
      name: Potion de tromperie
      text: Ne fait rien, mais qui la goûte est certain que c’est une potion ${seeming-potion}, et qu’elle agit.
    potion-of-dragon-mastery:
      name: Potion de contrôle des dragons
      text: Pendant 1d6+6 tours, le buveur commande à trois dragons ${dragon-colour} au plus ; chacun a droit à une sauvegarde contre les sorts.
    potion-of-exaggeration:
      name: Potion de croissance
      text: Le buveur quadruple de taille pendant 1d6+6 tours ; une dose partielle fait moins d’effet.
    potion-of-extra-curing:
      name: Potion de grands soins
      text: Rend 3d6+3 points de vie si on la boit entière, ou 1d6 par tiers.
    potion-of-flight:
      name: Potion de vol
      text: Le buveur vole pendant 1d6+6 tours, avec un déplacement de ${12 in}.
    potion-of-gaseous-form:
      name: Potion de forme gazeuse
      text: Pendant 1d6+6 tours, le buveur est un nuage flottant qui passe partout où passe l’air. Vêtements et équipement restent sur place.
    potion-of-giant-mastery:
      name: Potion de contrôle des géants
      text: Pendant 1d6+6 tours, le buveur commande à quatre géants ${giant-kind} au plus ; chacun a droit à une sauvegarde contre les sorts.
    potion-of-giants-strength:
      name: Potion de force de géant
      text: Pendant 1d6+6 tours, le buveur inflige 2d6 dégâts d’un coup, ou d’un rocher lancé jusqu’à ${200 ft}.
    potion-of-haste:
      name: Potion de rapidité
      text: Pendant 1d6+1 tours, le buveur double son déplacement et, face à qui n’est pas accéléré, frappe le premier avec +2 pour toucher. Ensuite, sauvegarde contre la paralysie ou il vieillit d’un an.
    potion-of-heroism:
      name: Potion d’héroïsme
      text: Pendant 1d6+6 tours, un homme du commun ou un guerrier de niveau 2 au plus gagne 4 niveaux de guerrier. Un guerrier en gagne 3 jusqu’au niveau 4, 2 jusqu’au niveau 7 et 1 jusqu’au niveau 10.
    potion-of-inviolability:
      name: Potion d’invulnérabilité
      text: Pendant 1d6+6 tours, le buveur a +2 aux sauvegardes et ne craint pas les armes non magiques des adversaires de moins de 3 DV.
    potion-of-invisibility:
      name: Potion d’invisibilité
      text: Le buveur est invisible pendant 1d6+6 tours, ou jusqu’à ce qu’il attaque.
    potion-of-mastery-over-men:
      name: Potion de contrôle des humains
      text: Charme pendant 1d6+6 tours 2d6 humains de moins de 3 DV, 1d6 de 3 à 6 DV ou un seul de 7 DV ou plus ; chacun a droit à une sauvegarde contre les sorts.
    potion-of-plant-mastery:
      name: Potion de contrôle des plantes
      text: Pendant 1d6+6 tours, le buveur commande aux plantes naturelles d’une zone large de ${60 ft}, ou à 1d6 limons, vases ou poudings.
    potion-of-poison:
      name: Potion de poison
      text: Quiconque y trempe seulement les lèvres doit réussir une sauvegarde contre le poison ou mourir.
    potion-of-polymorph:
      name: Potion de métamorphose
      text: Pendant 1d6+6 tours, le buveur prend la forme de n’importe quelle créature, avec sa CA, son déplacement et ses attaques physiques, mais rien de sa magie. Esprit, points de vie, sauvegardes et parole ne changent pas.
    potion-of-resistance-to-fire:
      name: Potion de résistance au feu
      text: Pendant 1d6+6 tours, le feu ordinaire ne fait aucun mal ; contre le feu magique et les souffles ardents, les sauvegardes sont à +2 et chaque dé de dégâts est réduit de 1.
    potion-of-sixth-sense:
      name: Potion de sixième sens
      text: Après un tour passé face à une même direction, le buveur sent les créatures à ${60 ft} et peut entendre les pensées superficielles de l’une d’elles à la fois. L’effet dure 1d6+6 tours, et le plomb ou plus de ${20 ft} de roche font écran.
    potion-of-treasure-detection:
      name: Potion de détection des trésors
      text: Pendant 1d6+6 tours, le buveur sent tout trésor de 5 000 po ou plus dans un rayon de ${360 ft}, à travers n’importe quel obstacle.
    potion-of-undead-mastery:
      name: Potion de contrôle des morts-vivants
      text: Pendant 1d6+6 tours, le buveur commande à 2d6 morts-vivants de moins de 3 DV (sans sauvegarde) ou à 1d6 de 3 à 6 DV (sauvegarde contre les sorts).
    potion-of-water-breathing:
      name: Potion de respiration aquatique
      text: Pendant 1d6+6 tours, le buveur respire l’eau comme l’air.
    potion-of-weightlessness:
      name: Potion de lévitation
      text: Pendant 1d6+6 tours, le buveur monte ou descend dans les airs (déplacement ${6 in}), et ne va de côté qu’en s’agrippant (déplacement ${3 in}).
    potion-of-x-ray-vision:
      name: Potion de vision à rayons X
      text: Pendant 1d6+6 tours, le buveur voit jusqu’à ${60 ft} à travers ${10 ft} de pierre ou une paume d’épaisseur de fer, et trouve à chaque tour les pièges et les cachettes d’un pan de mur de ${10 ft} de côté. Le plomb et l’or font écran.
    potion-of-youthfulness:
      name: Potion de jouvence
      text: Le buveur rajeunit de dix ans, pour de bon.

    ring-of-animal-mastery:
      name: Anneau de contrôle des animaux
      text: Dans un rayon de ${60 ft}, le porteur commande à 3d6 petits animaux naturels, 2d6 moyens ou 1d6 grands.
    ring-of-darkvision:
      name: Anneau de vision nocturne
      text: Le porteur voit à ${60 ft} dans le noir.
    ring-of-deception:
      name: Anneau de tromperie
      text: Ne fait rien, mais son porteur est certain que c’est un anneau ${seeming-ring}, et qu’il agit.
    ring-of-invisibility:
      name: Anneau d’invisibilité
      text: Le porteur est invisible tant qu’il l’a au doigt, mais apparaît s’il attaque.
    ring-of-mastery-over-men:
      name: Anneau de contrôle des humains
      text: Charme, dans un rayon de ${60 ft}, 2d6 humains de moins de 3 DV, 1d6 de 3 à 6 DV ou un seul de 7 DV ou plus ; chacun a droit à une sauvegarde contre les sorts.
    ring-of-protection:
      name: Anneau de protection
      text: Les attaques contre le porteur sont à −2, et ses sauvegardes à +2.
    ring-of-regeneration:
      name: Anneau de régénération
      text: Rend 1 point de vie par tour et fait repousser les membres perdus. À moins d’être détruit par le feu ou l’acide, un porteur tué revient à la vie s’il réussit un jet de survie au choc.
    ring-of-resistance-to-fire:
      name: Anneau de résistance au feu
      text: Tant qu’on le porte, le feu ordinaire ne fait aucun mal ; contre le feu magique et les souffles ardents, les sauvegardes sont à +2 et chaque dé de dégâts est réduit de 1.
    ring-of-spell-storing:
      name: Anneau de stockage de sorts
      text: Tout porteur en connaît les sorts et peut lancer chacun une fois ; seul un lanceur de la même classe peut le recharger. L’anneau d’un clerc blesse les anticlercs, et inversement.
    ring-of-spell-turning:
      name: Anneau de renvoi des sorts
      text: Un sort qui vise le seul porteur a 80 % de chances de se retourner contre son lanceur, moins 10 % par niveau de celui-ci au-delà du quatrième.
    ring-of-telekinesis:
      name: Anneau de télékinésie
      text: En se concentrant, le porteur meut jusqu’à ${200 lb} (déplacement ${12 in}) dans un rayon de ${120 ft}.
    ring-of-the-djinn:
      name: Anneau du djinn
      text: Appelle un djinn (CA 6, DV 7+1, déplacement ${9 in}/${24 in}), tenu de servir le porteur à jamais. Il peut créer des biens et des illusions, disparaître, ou se changer en gaz ou en tourbillon.
    ring-of-water-walking:
      name: Anneau de marche sur l’eau
      text: L’eau soutient le porteur comme la terre ferme.
    ring-of-weariness:
      name: Anneau de faiblesse
      text: "Maudit : le porteur perd la moitié de sa Force et de son déplacement, frappe en dernier et a −2 pour toucher. Seul un souhait ou une délivrance des malédictions permet de l’ôter."
    ring-of-wishes:
      name: Anneau de souhaits
      text: Chaque charge exauce un souhait, dit d’un seul souffle et pris au mot. Il peut guérir, ressusciter, lever une malédiction, rendre un niveau perdu ou ajouter 1 à une caractéristique (jusqu’à 18) ; la richesse souhaitée est prise à son plus proche possesseur.
    ring-of-x-ray-vision:
      name: Anneau de vision à rayons X
      text: Le porteur voit jusqu’à ${60 ft} à travers ${10 ft} de pierre ou une paume d’épaisseur de fer, et trouve à chaque tour les pièges et les cachettes d’un pan de mur de ${10 ft} de côté. Le plomb et l’or font écran.

    cursed-scroll:
      name: Parchemin maudit
      text: Sa malédiction frappe aussitôt celui qui le lit, et toute personne à moins de ${15 ft}.
    scroll-of-one-spell:
      name: Parchemin d’un sort
      text: Un lanceur de sorts de la bonne classe peut lancer le sort une fois, au plus bas niveau qui permette de le mémoriser. Un magicien doit d’abord lancer lecture de la magie.
    scroll-of-two-spells:
      name: Parchemin de deux sorts
      text: Un lanceur de sorts de la bonne classe peut lancer chaque sort une fois, au plus bas niveau qui permette de le mémoriser. Un magicien doit d’abord lancer lecture de la magie.
    scroll-of-three-spells:
      name: Parchemin de trois sorts
      text: Un lanceur de sorts de la bonne classe peut lancer chaque sort une fois, au plus bas niveau qui permette de le mémoriser. Un magicien doit d’abord lancer lecture de la magie.

    lesser-spell-book:
      name: Grimoire
      text: Un lanceur de sorts de la bonne classe et du niveau requis peut y mémoriser des sorts. Un magicien doit d’abord lancer lecture de la magie.
    spell-book:
      name: Grimoire
      text: Un lanceur de sorts de la bonne classe et du niveau requis peut y mémoriser des sorts. Un magicien doit d’abord lancer lecture de la magie.
    greater-spell-book:
      name: Grimoire
      text: Un lanceur de sorts de la bonne classe et du niveau requis peut y mémoriser des sorts. Un magicien doit d’abord lancer lecture de la magie.

    ward-against-elementals:
      name: Parchemin de protection contre les élémentaires
      text: Une fois lu, il empêche pendant une heure un élémentaire de toucher quiconque se tient à moins de ${10 ft} du lecteur. Ses autres attaques sont à −2, et les sauvegardes contre elles à +2.
    ward-against-lycanthropes:
      name: Parchemin de protection contre les lycanthropes
      text: Une fois lu, il empêche pendant une heure 2d6 lycanthropes de toucher quiconque se tient à moins de ${10 ft} du lecteur. Leurs autres attaques sont à −2, et les sauvegardes contre elles à +2.
    ward-against-golems:
      name: Parchemin de protection contre les golems
      text: Une fois lu, il empêche pendant une heure un golem, une statue vivante ou un automate de toucher quiconque se tient à moins de ${10 ft} du lecteur. Ses autres attaques sont à −2, et les sauvegardes contre elles à +2.
    ward-against-undead:
      name: Parchemin de protection contre les morts-vivants
      text: Une fois lu, il empêche pendant une heure 4d6 morts-vivants de moins de 3 DV, 2d6 de 3 à 6 DV ou 1d6 de 7 DV ou plus de toucher quiconque se tient à moins de ${10 ft} du lecteur. Leurs autres attaques sont à −2, et les sauvegardes contre elles à +2.
    ward-against-magic:
      name: Parchemin de protection contre la magie
      text: Une fois lu, pendant une heure, aucun sort, charme ni regard ne franchit, dans un sens ou dans l’autre, une sphère de ${10 ft} autour du lecteur. On ne peut la dissiper.

    serpent-staff:
      name: Bâton-serpent
      text: Clercs seulement ; +1 pour toucher et aux dégâts. S’il touche, une charge le change en serpents qui empêchent un adversaire de taille humaine d’attaquer pendant 1d4 tours, puis reviennent en rampant.
    staff-of-healing:
      name: Bâton de guérison
      text: Clercs seulement. Un contact et une charge rendent 1d6+1 points de vie, une fois par jour et par personne.
    staff-of-mastery:
      name: Bâton de commandement
      text: Pour une charge, un clerc ou un magicien commande pendant 1d6+6 tours aux plantes d’une zone large de ${60 ft}, à 1d6 vases, ou à 3d6 petits animaux naturels, 2d6 moyens ou 1d6 grands. Il peut aussi charmer 2d6 humains de moins de 3 DV, 1d6 de 3 à 6 DV ou un seul de 7 DV ou plus ; chacun a droit à une sauvegarde contre les sorts.
    staff-of-power:
      name: Bâton de puissance
      text: Magiciens seulement ; frappe pour 2d6, et peut être brisé pour infliger 1 dégât par charge à tous dans un rayon de ${30 ft}. Une charge lance, au niveau 8, boule de feu (rayon de ${20 ft}), éclair (trait de ${60 ft}) ou un cône de froid de ${60 ft}, chacun pour 8d6 (sauvegarde pour moitié), ou bien lumière continuelle, mur de feu ou télékinésie (${250 lb}).
    staff-of-smiting:
      name: Bâton de frappe
      text: Clercs et magiciens seulement. Frappe pour 2d6 dégâts.
    staff-of-sorcery:
      name: Bâton de sorcellerie
      text: Magiciens seulement ; frappe pour 2d6, et peut être brisé pour infliger 1 dégât par charge à tous dans un rayon de ${30 ft}. Une charge lance, au niveau 8, boule de feu (rayon de ${20 ft}), éclair (trait de ${60 ft}) ou un cône de froid de ${60 ft}, chacun pour 8d6 (sauvegarde pour moitié), ou bien lumière continuelle, mur de feu, télékinésie (${250 lb}), invisibilité, passe-muraille, mur de glace, toile d’araignée, un élémentaire de 8 DV, un tourbillon qui balaie les adversaires de moins de 3 DV ou un rayon de ${90 ft} qui paralyse une personne pendant 2d6 tours (sauvegarde contre les baguettes).
    staff-of-wasting:
      name: Bâton de flétrissement
      text: Clercs et magiciens seulement. Un coup inflige 1d6 dégâts et, pour une charge, vieillit la victime de dix ans, ce qu’un elfe remarque à peine.

    wand-of-cancellation:
      name: Baguette d’annulation
      text: Magiciens seulement. Met fin à un sort actif à moins de ${120 ft}, avec 10 % d’échec par niveau de son lanceur au-delà du sixième. Sans effet sur les objets magiques.
    wand-of-detecting-enemies:
      name: Baguette de détection des ennemis
      text: Magiciens seulement. Désigne tous ceux qui, à moins de ${60 ft}, veulent du mal au porteur.
    wand-of-detecting-magic:
      name: Baguette de détection de la magie
      text: Magiciens seulement. Désigne les sorts et les objets enchantés à moins de ${20 ft} ; une seconde charge dit à peu près ce que fait l’un d’eux.
    wand-of-detecting-metal:
      name: Baguette de détection des métaux
      text: Magiciens seulement. Désigne et nomme toute masse de métal de ${100 lb} (2 000 pièces) ou plus à moins de ${20 ft}.
    wand-of-detecting-secrets:
      name: Baguette de détection des secrets
      text: Magiciens seulement. Désigne les portes et les passages cachés à moins de ${20 ft}.
    wand-of-detecting-traps:
      name: Baguette de détection des pièges
      text: Magiciens seulement. Désigne tous les pièges à moins de ${20 ft}.
    wand-of-fear:
      name: Baguette de terreur
      text: Magiciens seulement. Les créatures prises dans un cône de ${60 ft} fuient pendant 6 tours ; de 3 à 6 DV, elles ont droit à une sauvegarde contre les sorts, et à partir de 7 DV elles sont insensibles.
    wand-of-fireball:
      name: Baguette de boules de feu
      text: Magiciens seulement. Une explosion de ${20 ft} de rayon, jusqu’à ${240 ft} de distance, inflige 6d6 dégâts (sauvegarde contre les souffles pour moitié).
    wand-of-ice:
      name: Baguette de glace
      text: Magiciens seulement. Un cône glacial de ${60 ft} de long sur ${20 ft} de large inflige 6d6 dégâts (sauvegarde contre les souffles pour moitié).
    wand-of-lightning-bolt:
      name: Baguette de foudre
      text: Magiciens seulement. Un éclair long de ${60 ft}, qui part jusqu’à ${180 ft} de distance et rebondit sur les murs, inflige 6d6 dégâts (sauvegarde contre les baguettes pour moitié).
    wand-of-paralysis:
      name: Baguette de paralysie
      text: Magiciens seulement. Une personne à moins de ${90 ft} doit réussir une sauvegarde contre les baguettes ou être paralysée pendant 2d6 tours.
    wand-of-phantasm:
      name: Baguette de fantasmagorie
      text: Magiciens seulement. Crée à moins de ${240 ft} une illusion mouvante large de ${30 ft}, qui inflige de vrais dégâts et dure tant que le porteur se concentre, même en marchant. Qui en doute et réussit une sauvegarde contre les sorts peut la dissiper en la touchant.
    wand-of-polymorph:
      name: Baguette de métamorphose
      text: Magiciens seulement. Donne au porteur le corps de n’importe quelle créature, mais non sa magie, pendant 12 tours. Ou bien transforme, jusqu’à dissipation, une créature à moins de ${60 ft}, qui meurt si elle rate un jet de survie au choc.

    cursed-sword:
      name: Épée −2 maudite
      text: −2 pour toucher. Elle saute dans la main de son propriétaire à chaque combat, et revient si on la jette, tant que la malédiction n’est pas levée.
    sword-1:
      name: Épée +1
      text: Guerriers seulement. +1 pour toucher et aux dégâts.
    sword-1-vs-folk:
      name: Épée +1, +2 contre un peuple
      text: Guerriers seulement. +1 pour toucher et aux dégâts, ou +2 contre les ${hated-folk}.
    sword-1-vs-lycanthropes:
      name: Épée +1, +2 contre les lycanthropes
      text: Guerriers seulement. +1 pour toucher et aux dégâts, ou +2 contre les garous et autres métamorphes.
    sword-1-vs-enchanted:
      name: Épée +1, +2 contre les lanceurs de sorts
      text: Guerriers seulement. +1 pour toucher et aux dégâts, ou +2 contre les magiciens et les monstres qui lancent des sorts.
    sword-1-vs-giants:
      name: Épée +1, +3 contre les géants
      text: Guerriers seulement. +1 pour toucher et aux dégâts, ou +3 contre les géants.
    sword-1-vs-golems:
      name: Épée +1, +3 contre les golems
      text: Guerriers seulement. +1 pour toucher et aux dégâts, ou +3 contre les golems, les statues vivantes et les automates.
    sword-1-vs-regenerating:
      name: Épée +1, +3 contre ce qui se régénère
      text: Guerriers seulement. +1 pour toucher et aux dégâts, ou +3 contre les trolls, les clercs et tout ce qui se régénère, fût-ce par un anneau ou une épée.
    sword-1-vs-dragons:
      name: Épée +1, +3 contre les dragons
      text: Guerriers seulement. +1 pour toucher et aux dégâts, ou +3 contre les dragons ${chaotic-dragon-colour} (ou les dragons d’or, si l’épée est chaotique).
    flametongue:
      name: Épée +1 ardente
      text: "Guerriers seulement. La lame brûle sans cesse : +1 pour toucher et aux dégâts, ou +3 aux dégâts contre ce qui tient du froid ou craint le feu, comme les momies, les sylvaniens et les dragons blancs."
    frostbrand:
      name: Épée +1 de givre
      text: "Guerriers seulement. La lame luit d’un bleu de glace : +1 pour toucher et aux dégâts, ou +3 aux dégâts contre ce qui tient du feu ou craint le froid, comme les éfrits, les élémentaires de feu et les dragons rouges."
    sword-2:
      name: Épée +2
      text: Guerriers seulement. +2 pour toucher et aux dégâts.
    sword-3:
      name: Épée +3
      text: Guerriers seulement. +3 pour toucher et aux dégâts.
    holy-sword:
      name: Épée +2 sainte
      text: Guerriers seulement ; +2 pour toucher et aux dégâts. Dans une main loyale, elle passe à +4 contre les chaotiques, et un sort dont l’un d’eux vise le porteur a 80 % de chances de se retourner contre son lanceur, moins 10 % par niveau de celui-ci au-delà du quatrième.
    unholy-sword:
      name: Épée +2 impie
      text: Guerriers seulement ; +2 pour toucher et aux dégâts. Dans une main chaotique, elle passe à +4 contre les loyaux, et un sort dont l’un d’eux vise le porteur a 80 % de chances de se retourner contre son lanceur, moins 10 % par niveau de celui-ci au-delà du quatrième.
    vorpal-sword:
      name: Épée +2 vorpale
      text: Guerriers seulement ; +2 pour toucher et aux dégâts. Quand un porteur neutre obtient un 20 ou touche de 4 points ou plus, un adversaire de stature humaine doit réussir une sauvegarde contre les baguettes ou perdre la tête.

curse-notes:
  entries:
    petrified: La victime se change en pierre.
    feebleminded: La victime ne peut plus parler sensément, lire, écrire ni lancer de sorts tant que la magie n’est pas dissipée.
    stalked: Un traqueur invisible apparaît et pourchasse le lecteur jusqu’à la mort de l’un des deux.
    prime-requisite: La caractéristique principale de la victime tombe à 3.
    gold-to-lead: L’or que la victime porte ou touche devient du plomb.
    ill-luck: La victime fait toutes ses sauvegardes à −2.
    hated: Tous les monstres que rencontre la victime lui sont hostiles.
    blinded: La victime devient aveugle.
    diseased: La victime tombe malade et meurt dans la journée, faute de guérison.
    polymorphed: La victime devient ${curse-shape}.
    endless-sleep: La victime s’endort, et rien ne peut la réveiller.

dragon-colour:
  - blancs
  - noirs
  - verts
  - bleus
  - rouges
  - d’or

chaotic-dragon-colour:
  - blancs
  - noirs
  - verts
  - bleus
  - rouges

giant-kind:
  - des collines
  - de pierre
  - du givre
  - du feu
  - des nuages
  - des tempêtes

hated-folk:
  - humains
  - elfes
  - nains
  - halfelins
  - gnomes
  - orques
  - gobelins
  - hobgobelins
  - kobolds
  - gnolls
  - hommes-lézards

seeming-potion:
  - de soins
  - de grands soins
  - de vol
  - de force de géant
  - de rapidité
  - d’héroïsme
  - d’invulnérabilité
  - d’invisibilité
  - de résistance au feu
  - de détection des trésors
  - de respiration aquatique
  - de jouvence

seeming-ring:
  - de contrôle des animaux
  - d’invisibilité
  - de protection
  - de régénération
  - de résistance au feu
  - de renvoi des sorts
  - de marche sur l’eau

curse-shape:
  - un scarabée
  - un grillon
  - un perce-oreille
  - une grenouille
  - une phalène
  - une souris
  - un têtard
  - une musaraigne

spell-names:
  entries:
    alter-self: modification d’apparence
    animal-growth: croissance animale
    animate-dead: animation des morts
    anti-magic-shield: bouclier antimagie
    baleful-polymorph: métamorphose funeste
    bane: imprécation
    bestow-curse: malédiction
    bless: bénédiction
    cause-critical-wounds: blessures critiques
    cause-disease: contagion
    cause-light-wounds: blessures légères
    cause-serious-wounds: blessures graves
    charm-monster: charme-monstre
    charm-person: charme-personne
    circle-of-invisibility: cercle d’invisibilité
    circle-of-protection-from-evil: cercle de protection contre le mal
    circle-of-protection-from-good: cercle de protection contre le bien
    clairvoyance: clairvoyance
    cloudkill: nuage mortel
    colour-spray: couleurs dansantes
    commune: communion
    comprehend-languages: compréhension des langues
    confusion: confusion
    contact-other-plane: contact avec un autre plan
    continuous-darkness: ténèbres continuelles
    continuous-light: lumière continuelle
    control-water: contrôle de l’eau
    control-weather: contrôle du climat
    create-food-and-drink: création de nourriture et d’eau
    cure-critical-wounds: soins des blessures critiques
    cure-light-wounds: soins des blessures légères
    cure-serious-wounds: soins des blessures graves
    darkness: ténèbres
    darkvision: vision nocturne
    destroy-food-and-drink: destruction de nourriture et d’eau
    detect-evil: détection du mal
    detect-invisibility: détection de l’invisible
    detect-magic: détection de la magie
    dimension-door: porte dimensionnelle
    disintegrate: désintégration
    dispel-evil: dissipation du mal
    dispel-good: dissipation du bien
    dispel-magic: dissipation de la magie
    enervate-dead: affaiblissement des morts
    fear: terreur
    feeblemind: débilité mentale
    find-traps: détection des pièges
    finger-of-death: doigt de mort
    fireball: boule de feu
    flesh-to-stone: chair en pierre
    fly: vol
    fog-wall: mur de brouillard
    gazeback: renvoi des regards
    geas: coercition
    hallucinatory-terrain: terrain hallucinatoire
    haste: rapidité
    hold-monster: immobilisation des monstres
    hold-person: immobilisation des personnes
    hold-portal: fermeture
    insect-plague: fléau d’insectes
    invisibility: invisibilité
    invoke-elemental: invocation d’élémentaire
    invoke-stalker: invocation de traqueur
    knock: ouverture
    levitate: lévitation
    light: lumière
    lightning-bolt: éclair
    locate-object: localisation d’objet
    magic-jar: réceptacle magique
    move-earth: glissement de terrain
    neutralise-poison: neutralisation du poison
    passwall: passe-muraille
    phantasm: fantasmagorie
    plant-growth: croissance végétale
    poison: poison
    polymorph: métamorphose
    project-image: projection d’image
    protection-from-evil: protection contre le mal
    protection-from-good: protection contre le bien
    protection-from-missiles: protection contre les projectiles
    purify-food-and-drink: purification de nourriture et d’eau
    putrefy-food-and-drink: putréfaction de nourriture et d’eau
    quest: quête
    raise-dead: rappel à la vie
    read-magic: lecture de la magie
    reincarnation: réincarnation
    remove-curse: délivrance des malédictions
    remove-disease: guérison des maladies
    sixth-sense: sixième sens
    slaying-spell: sort de mort
    sleep: sommeil
    slow: lenteur
    speak-with-animals: langage des animaux
    speak-with-dead: langage des morts
    speak-with-plants: langage des plantes
    stone-to-flesh: pierre en chair
    telekinesis: télékinésie
    teleport: téléportation
    transmute-mud-to-rock: transmutation de la boue en pierre
    transmute-rock-to-mud: transmutation de la pierre en boue
    true-seeing: vision véritable
    wall-of-fire: mur de feu
    wall-of-ice: mur de glace
    wall-of-iron: mur de fer
    wall-of-stone: mur de pierre
    water-breathing: respiration aquatique
    web: toile d’araignée
    witch-eye: œil de sorcier
    witch-lock: verrou de sorcier

class-names:
  entries:
    fighter: {article: un, name: guerrier, plural: guerriers}
    cleric: {article: un, name: clerc, plural: clercs}
    anti-cleric: {article: un, name: anticlerc, plural: anticlercs}
    magic-user: {article: un, name: magicien, plural: magiciens}
    thief: {article: un, name: voleur, plural: voleurs}
