item-names:
  entries:
    leather-armour-1:
      name: Armure de cuir +1
      text: CA 6 [13].
    leather-armour-2:
      name: Armure de cuir +2
      text: CA 5 [14].
    leather-armour-3:
      name: Armure de cuir +3
      text: CA 4 [15].
    cursed-leather-armour-1:
      name: Armure de cuir maudite −1
      text: CA 8 [11]. Passe pour +1 jusqu’au premier vrai combat ; ensuite, seule la magie en délivre.
    cursed-leather-armour-2:
      name: Armure de cuir maudite −2
      text: CA 9 [10]. Passe pour +1 jusqu’au premier vrai combat ; ensuite, seule la magie en délivre.
    useless-leather-armour:
      name: Armure de cuir maudite
      text: CA 9 [10], pas mieux qu’une chemise. Passe pour +1 jusqu’au premier vrai combat ; ensuite, seule la magie en délivre.
    chain-mail-1:
      name: Cotte de mailles +1
      text: CA 4 [15].
    chain-mail-2:
      name: Cotte de mailles +2
      text: CA 3 [16].
    chain-mail-3:
      name: Cotte de mailles +3
      text: CA 2 [17].
    cursed-chain-mail-1:
      name: Cotte de mailles maudite −1
      text: CA 6 [13]. Passe pour +1 jusqu’au premier vrai combat ; ensuite, seule la magie en délivre.
    cursed-chain-mail-2:
      name: Cotte de mailles maudite −2
      text: CA 7 [12]. Passe pour +1 jusqu’au premier vrai combat ; ensuite, seule la magie en délivre.
    useless-chain-mail:
      name: Cotte de mailles maudite
      text: CA 9 [10], pas mieux qu’une chemise. Passe pour +1 jusqu’au premier vrai combat ; ensuite, seule la magie en délivre.
    plate-armour-1:
      name: Armure de plates +1
      text: CA 2 [17].
    plate-armour-2:
      name: Armure de plates +2
      text: CA 1 [18].
    plate-armour-3:
      name: Armure de plates +3
      text: CA 0 [19].
    cursed-plate-armour-1:
      name: Armure de plates maudite −1
      text: CA 4 [15]. Passe pour +1 jusqu’au premier vrai combat ; ensuite, seule la magie en délivre.
    cursed-plate-armour-2:
      name: Armure de plates maudite −2
      text: CA 5 [14]. Passe pour +1 jusqu’au premier vrai combat ; ensuite, seule la magie en délivre.
    useless-plate-armour:
      name: Armure de plates maudite
      text: CA 9 [10], pas mieux qu’une chemise. Passe pour +1 jusqu’au premier vrai combat ; ensuite, seule la magie en délivre.
    shield-1:
      name: Bouclier +1
      text: Améliore la CA de 2 en tout.
    shield-2:
      name: Bouclier +2
      text: Améliore la CA de 3 en tout.
    shield-3:
      name: Bouclier +3
      text: Améliore la CA de 4 en tout.
    cursed-shield-2:
      name: Bouclier maudit −2
      text: La CA est moins bonne de 2 qu’avec un bouclier ordinaire. Passe pour +1 jusqu’au premier vrai combat ; ensuite, seule la magie en délivre.
    useless-shield:
      name: Bouclier maudit
      text: Le porteur a une CA de 9 [10], quelle que soit son armure. Passe pour +1 jusqu’au premier vrai combat ; ensuite, seule la magie en délivre.
    amulet-of-proof-against-detection:
      name: Amulette d’antidétection
      text: Aucune boule de cristal ne montre le porteur, et rien ne lit ses pensées.
    bag-of-devouring:
      name: Sac dévoreur
      text: Un petit sac banal. Ce qu’on y met en entier disparaît pour de bon en 1d6+6 tours.
    bag-of-holding:
      name: Sac sans fond
      text: Contient ${1000 lb} d’objets longs de ${10 ft} au plus, et pèse ${60 lb} une fois plein.
    boots-of-levitation:
      name: Bottes de lévitation
      text: Le porteur monte ou descend à volonté de ${20 ft} par round, avec une charge normale.
    boots-of-speed:
      name: Bottes de vitesse
      text: Déplacement de ${240 ft} (${80 ft}) pendant 12 heures au plus, suivies d’un jour de repos forcé.
    boots-of-striding-and-springing:
      name: Bottes de marche et de saut
      text: Le porteur voyage sans repos et saute ${10 ft} en hauteur ou ${30 ft} en longueur.
    flying-broomstick:
      name: Balai volant
      text: Vole à ${240 ft} (${80 ft}) avec un cavalier, à ${180 ft} (${60 ft}) avec deux.
    crystal-ball:
      name: Boule de cristal
      text: Trois fois par jour, pendant un tour, montre à un magicien ou à un elfe le lieu ou l’objet voulu, d’autant plus net qu’il le connaît bien.
    crystal-ball-of-hearing:
      name: Boule de cristal de clairaudience
      text: Trois fois par jour, pendant un tour, montre à un magicien ou à un elfe le lieu ou l’objet voulu, d’autant plus net qu’il le connaît bien. Elle transmet aussi les sons.
    crystal-ball-of-thoughts:
      name: Boule de cristal des pensées
      text: Trois fois par jour, pendant un tour, montre à un magicien ou à un elfe le lieu ou l’objet voulu, d’autant plus net qu’il le connaît bien. On y lit les pensées d’une créature observée.
    cloak-of-displacement:
      name: Cape de déplacement
      text: "Le porteur paraît à deux pas de sa vraie place : −2 pour le toucher en mêlée, et +2 à ses sauvegardes contre la pétrification, les sorts, les bâtons et les baguettes."
    drums-of-panic:
      name: Tambours de panique
      text: Entre ${10 ft} et ${240 ft}, chacun fuit pendant 30 rounds, sauf sauvegarde contre les sorts ou test de moral à −2.
    efreeti-bottle:
      name: Bouteille de l’éfrit
      text: L’éfrit sert celui qui brise le sceau, une fois par jour pendant 101 jours, puis rentre chez lui.
    censer-of-controlling-air-elementals:
      name: Encensoir de contrôle des élémentaires d’air
      text: Après un tour de préparatifs, appelle un élémentaire d’air de 12 DV, une fois par jour. Il se retourne contre l’invocateur qui cesse de se concentrer.
    stone-of-controlling-earth-elementals:
      name: Pierre de contrôle des élémentaires de terre
      text: Après un tour de préparatifs, appelle un élémentaire de terre de 12 DV, une fois par jour. Il se retourne contre l’invocateur qui cesse de se concentrer.
    brazier-of-commanding-fire-elementals:
      name: Brasero de contrôle des élémentaires de feu
      text: Après un tour de préparatifs, appelle un élémentaire de feu de 12 DV, une fois par jour. Il se retourne contre l’invocateur qui cesse de se concentrer.
    bowl-of-commanding-water-elementals:
      name: Vasque de contrôle des élémentaires d’eau
      text: Après un tour de préparatifs, appelle un élémentaire d’eau de 12 DV, une fois par jour. Il se retourne contre l’invocateur qui cesse de se concentrer.
    elven-cloak-and-boots:
      name: Cape et bottes elfiques
      text: Le porteur ne fait aucun bruit et n’a qu’une chance sur 6 d’être vu, sauf pendant le tour qui suit une attaque.
    flying-carpet:
      name: Tapis volant
      text: Vole à ${300 ft} par tour avec un passager, ${240 ft} avec deux et ${180 ft} avec trois.
    gauntlets-of-ogre-power:
      name: Gantelets de force d’ogre
      text: "Force de 18 : +3 à l’attaque et aux dégâts en mêlée, et ${100 lb} de charge en plus."
    girdle-of-giants-might:
      name: Ceinture de force de géant
      text: Le porteur attaque comme un monstre de 8 DV, s’il y gagne, pour 2d8 dégâts (ou le double de ceux de l’arme).
    helm-of-alignment-change:
      name: Heaume de changement d’alignement
      text: Superbe et maudit. Le porteur change d’alignement au hasard et se bat pour garder le heaume, tant que la magie n’a pas levé la malédiction.
    helm-of-comprehend-languages-and-magic:
      name: Heaume de compréhension des langues et de la magie
      text: Le porteur lit toute écriture, même magique. Le heaume a une chance sur 10 de se briser à chaque coup reçu, et ne survit pas au porteur.
    helm-of-telepathy:
      name: Heaume de télépathie
      text: Immobile, le porteur lit un esprit à ${90 ft} et peut lui envoyer ses pensées.
    helm-of-teleportation:
      name: Heaume de téléportation
      text: Téléporte une fois, au gré d’un magicien ou d’un elfe. Rechargé par ce sort, il sert à volonté jusqu’à viser une cible rétive (sauvegarde contre les sorts).
    horn-of-blasting:
      name: Cor de destruction
      text: Une fois par tour, 2d6 dégâts dans un cône de ${100 ft}, et surdité d’un tour sauf sauvegarde contre les sorts. Une sonnerie abat une chaumière.
    medallion-of-thoughts:
      name: Médaillon des pensées
      text: Un round de concentration permet de lire un esprit à ${30 ft}. Une fois sur 6, ce sont les pensées du porteur que tous entendent.
    greater-medallion-of-thoughts:
      name: Médaillon majeur des pensées
      text: Lit les pensées à ${90 ft}, comme le sort de perception des pensées.
    mirror-of-life-trapping:
      name: Miroir d’emprisonnement
      text: Tout être de taille humaine au plus qui s’y regarde y reste pris, sans vieillir et capable de parler, sauf sauvegarde contre les sorts. Il en retient 20 ; le briser les libère.
    rope-of-climbing:
      name: Corde d’escalade
      text: Longue de ${50 ft}, elle grimpe et s’attache sur ordre, et porte ${1000 lb}.
    scarab-of-protection:
      name: Scarabée de protection
      text: Chaque charge annule une malédiction ou un doigt de mort visant le porteur.
    potion-of-clairaudience:
      name: Potion de clairaudience
      text: On entend par les oreilles d’une créature à ${60 ft}, pendant 1d6+6 tours. Le plomb fait écran.
    potion-of-clairvoyance:
      name: Potion de clairvoyance
      text: On voit par les yeux d’une créature à ${60 ft}, pendant 1d6+6 tours. Le plomb fait écran.
    potion-of-animal-mastery:
      name: Potion de contrôle des animaux
      text: En se concentrant, on commande 3d6 DV d’animaux ordinaires ou géants en vue, pendant 1d6+6 tours. Ils s’enfuient ensuite.
    potion-of-dragon-mastery:
      name: Potion de contrôle des dragons
      text: En se concentrant, on commande 1d3 dragons ${dragon-colour} en vue, mais non leurs sorts, pendant 1d6+6 tours. Ils deviennent ensuite hostiles.
    potion-of-giant-mastery:
      name: Potion de contrôle des géants
      text: En se concentrant, on commande 1d4 géants ${giant-breed} en vue, pendant 1d6+6 tours.
    potion-of-mastery-over-men:
      name: Potion de contrôle des humains
      text: Charme un humain par round à ${60 ft} (sauvegarde contre les sorts), jusqu’à 6 DV en tout, pendant 1d6+6 tours.
    potion-of-plant-mastery:
      name: Potion de contrôle des plantes
      text: Les plantes d’un carré de ${30 ft}, à ${60 ft}, bougent et enlacent au gré du buveur, pendant 1d6+6 tours.
    potion-of-undead-mastery:
      name: Potion de contrôle des morts-vivants
      text: En se concentrant, on commande 3d6 DV de morts-vivants en vue, pendant 1d6+6 tours. Ils deviennent ensuite hostiles.
    potion-of-deception:
      name: Potion de tromperie
      text: Sans effet, mais le buveur la prend pour une potion de ${feigned-potion} jusqu’au moment décisif.
    potion-of-abbreviation:
      name: Potion de rapetissement
      text: "On devient haut comme la main pendant 1d6+6 tours : 10 % de risques d’être vu si l’on se fige, et aucun moyen de blesser plus gros qu’un chat."
    potion-of-sixth-sense:
      name: Potion de lecture des pensées
      text: On lit les pensées à ${60 ft}, pendant 1d6+6 tours. Le plomb et la roche épaisse font écran.
    potion-of-resistance-to-fire:
      name: Potion de résistance au feu
      text: Le feu ordinaire est sans effet. Contre les autres, +2 aux sauvegardes et 1 dégât de moins par dé (1 au moins). Dure 1d6+6 tours.
    potion-of-flight:
      name: Potion de vol
      text: On vole jusqu’à ${360 ft} (${120 ft}), ou sur place, pendant 1d6+6 tours.
    potion-of-gaseous-form:
      name: Potion de forme gazeuse
      text: L’équipement tombe et l’on passe par les fissures pendant 1d6+6 tours, avec une CA de −2 [21], insensible aux armes ordinaires et incapable d’attaquer.
    potion-of-giants-strength:
      name: Potion de force de géant
      text: Les dégâts des armes sont doublés, et l’on lance des rochers à ${200 ft} pour 3d6, pendant 1d6+6 tours.
    potion-of-exaggeration:
      name: Potion de croissance
      text: La taille et les dégâts en mêlée doublent pendant 1d6+6 tours.
    potion-of-curing:
      name: Potion de soins
      text: Rend 1d6+1 points de vie, ou met fin à une paralysie.
    potion-of-heroism:
      name: Potion d’héroïsme
      text: Un guerrier, un nain ou un halfelin gagne trois niveaux pendant 1d6+6 tours (deux dès le niveau 4, un dès le 8, aucun dès le 11). Un humain ordinaire combat au niveau 4.
    potion-of-invisibility:
      name: Potion d’invisibilité
      text: Invisible pendant 1d6+6 tours, ou jusqu’à une attaque ou un sort. Peut se boire en six brèves gorgées.
    potion-of-inviolability:
      name: Potion d’invulnérabilité
      text: CA et sauvegardes s’améliorent de 2 pendant 1d6+6 tours. Une seconde dans la semaine a l’effet inverse.
    potion-of-weightlessness:
      name: Potion de lévitation
      text: On monte ou descend à volonté avec une charge normale, pendant 1d6+6 tours.
    potion-of-youthfulness:
      name: Potion de jouvence
      text: Le buveur rajeunit de dix ans, pour de bon.
    potion-of-poison:
      name: Potion de poison
      text: Rien ne la distingue. Une seule gorgée tue, sauf sauvegarde contre le poison.
    potion-of-polymorph:
      name: Potion de métamorphose
      text: On prend la forme d’une autre créature, comme par le sort, pendant 1d6+6 tours.
    potion-of-haste:
      name: Potion de rapidité
      text: Déplacement et attaques sont doublés pendant 1d6+6 tours.
    potion-of-treasure-detection:
      name: Potion de détection des trésors
      text: En se concentrant, on situe le plus gros trésor à ${360 ft}, pendant 1d6+6 tours. Le plomb fait écran.
    ring-of-animal-mastery:
      name: Anneau de contrôle des animaux
      text: Une fois par tour, commande sans sauvegarde 1d6 animaux ordinaires ou un animal géant en vue, tant que le porteur ne bouge ni n’attaque.
    ring-of-mastery-over-men:
      name: Anneau de contrôle des humains
      text: Charme un humain par round à ${60 ft} (sauvegarde contre les sorts à −2), jusqu’à 6 DV en tout, tant qu’il est porté.
    ring-of-plant-mastery:
      name: Anneau de contrôle des plantes
      text: Plantes et monstres végétaux d’un carré de ${10 ft}, à ${60 ft}, bougent au gré du porteur tant qu’il se concentre.
    ring-of-deception:
      name: Anneau de tromperie
      text: Sans effet, mais le porteur le prend pour un anneau de ${feigned-ring} jusqu’au moment décisif.
    ring-of-the-djinn:
      name: Anneau du djinn
      text: Une fois par jour, appelle un djinn qui n’obéit qu’à l’invocateur, un jour au plus.
    ring-of-resistance-to-fire:
      name: Anneau de résistance au feu
      text: Le feu ordinaire est sans effet. Contre les autres, +2 aux sauvegardes et 1 dégât de moins par dé (1 au moins).
    ring-of-invisibility:
      name: Anneau d’invisibilité
      text: Une fois par tour, rend le porteur invisible jusqu’à ce qu’il attaque ou lance un sort.
    ring-of-shared-protection:
      name: Anneau de protection partagée +1
      text: CA et sauvegardes s’améliorent de 1 pour le porteur et ses alliés à ${5 ft}.
    ring-of-protection:
      name: Anneau de protection +1
      text: La CA et les sauvegardes du porteur s’améliorent de 1.
    ring-of-regeneration:
      name: Anneau de régénération
      text: Rend 1 point de vie par round et refait un membre en une semaine, mais ne peut rien contre le feu, l’acide ni la mort.
    ring-of-spell-storing:
      name: Anneau de stockage de sorts
      text: Tout porteur peut lancer une fois chacun de ses sorts, qui se recharge si on le lance dans l’anneau.
    ring-of-spell-turning:
      name: Anneau de renvoi des sorts
      text: Chaque charge retourne à son lanceur un sort visant le porteur.
    ring-of-telekinesis:
      name: Anneau de télékinésie
      text: Déplace par la pensée jusqu’à ${200 lb} à ${120 ft}, de ${20 ft} par round. Une créature a droit à une sauvegarde contre les sorts.
    ring-of-water-walking:
      name: Anneau de marche sur l’eau
      text: L’eau soutient le porteur comme la terre ferme.
    ring-of-weariness:
      name: Anneau de faiblesse
      text: Maudit. La Force tombe à 3 en six rounds, et seule la magie permet de l’ôter.
    ring-of-wishes:
      name: Anneau de souhaits
      text: Chaque charge exauce un souhait.
    ring-of-more-wishes:
      name: Anneau de souhaits
      text: Chaque charge exauce un souhait.
    ring-of-many-wishes:
      name: Anneau de souhaits
      text: Chaque charge exauce un souhait.
    ring-of-x-ray-vision:
      name: Anneau de vision à rayons X
      text: Une fois par tour, immobile, on voit à travers ${30 ft} de pierre ou ${60 ft} de bois, mais ni le plomb ni l’or. Révèle pièges et portes secrètes d’un carré de ${10 ft}.
    rod-of-cancellation:
      name: Sceptre d’annulation
      text: Pour tous. Son contact (attaque contre une CA de 9 [10], ou plus dure si l’objet sert) vide à jamais un objet de sa magie.
    staff-of-mastery:
      name: Bâton de commandement
      text: Pour lanceurs de sorts. Une charge commande 1d6 animaux ou les plantes d’un carré de ${10 ft}, ou charme jusqu’à 6 DV d’humains (sauvegarde contre les sorts à −2).
    staff-of-healing:
      name: Bâton de guérison
      text: Pour clercs. Rend 1d6+1 points de vie, une fois par jour et par patient, sans jamais s’épuiser.
    staff-of-power:
      name: Bâton de puissance
      text: Pour magiciens et elfes. Une charge donne un coup à 2d6 ; une boule de feu, un éclair ou un cône de froid de ${60 ft} à 8d6 ; une lumière continuelle ; ou une télékinésie de ${240 lb}.
    serpent-staff:
      name: Bâton-serpent
      text: Pour clercs. Bâton +1. S’il touche, il peut devenir un serpent (CA 5 [14], DV 3, pv 20) qui ligote un adversaire de taille humaine 1d4 tours, sauf sauvegarde contre les sorts. Il est perdu si le serpent meurt.
    staff-of-smiting:
      name: Bâton de frappe
      text: Pour lanceurs de sorts. Une charge porte à 2d6 les dégâts d’un coup.
    staff-of-wasting:
      name: Bâton de flétrissement
      text: Pour clercs. Un coup vieillit un être vivant de dix ans. Les nains ignorent les 50 premières années, les elfes les 200 premières.
    staff-of-sorcery:
      name: Bâton de sorcellerie
      text: Pour magiciens et elfes. Bâton +1. Une charge donne un coup à 2d6 ; une boule de feu, un éclair ou un cône de froid à 8d6 ; un cône de paralysie ; un tourbillon ; un élémentaire de 8 DV ; ou lumière continuelle, invisibilité, passe-muraille, télékinésie ou toile d’araignée. Brisé, il inflige 8 dégâts par charge à ${30 ft} à la ronde.
    wand-of-ice:
      name: Baguette de froid
      text: Pour magiciens et elfes. 6d6 dégâts dans un cône de ${60 ft} sur ${30 ft}, ou la moitié avec une sauvegarde contre les baguettes.
    wand-of-detecting-enemies:
      name: Baguette de détection des ennemis
      text: Pour magiciens et elfes. Les ennemis à ${60 ft} luisent, même cachés ou invisibles.
    wand-of-fear:
      name: Baguette de terreur
      text: Pour magiciens et elfes. Dans un cône de ${60 ft} sur ${30 ft}, chacun fuit 30 rounds, sauf sauvegarde contre les baguettes.
    wand-of-fireball:
      name: Baguette de boules de feu
      text: Pour magiciens et elfes. 6d6 dégâts dans une sphère large de ${40 ft}, jusqu’à ${240 ft}, ou la moitié avec une sauvegarde contre les baguettes.
    wand-of-phantasm:
      name: Baguette d’illusion
      text: Pour magiciens et elfes. Lance une force fantasmagorique, que l’on peut maintenir en avançant à demi-vitesse.
    wand-of-lightning-bolt:
      name: Baguette de foudre
      text: Pour magiciens et elfes. Un éclair de ${60 ft}, parti de ${180 ft} au plus, inflige 6d6 dégâts, ou la moitié avec une sauvegarde contre les baguettes. Il rebondit sur les murs.
    wand-of-detecting-magic:
      name: Baguette de détection de la magie
      text: Pour magiciens et elfes. Les objets magiques à ${20 ft} luisent.
    wand-of-detecting-metal:
      name: Baguette de détection des métaux
      text: Pour magiciens et elfes. Pointe vers toute masse d’au moins ${100 lb} de métal à ${20 ft}, et en dit la nature.
    wand-of-negation:
      name: Baguette de négation
      text: Pour magiciens et elfes. Annoncée avant l’initiative, elle neutralise une baguette ou un bâton pour le round.
    wand-of-paralysis:
      name: Baguette de paralysie
      text: Pour magiciens et elfes. Dans un cône de ${60 ft} sur ${30 ft}, chacun est paralysé 6 tours, sauf sauvegarde contre les baguettes.
    wand-of-polymorph:
      name: Baguette de métamorphose
      text: Pour magiciens et elfes. Métamorphose le porteur ou une créature à ${60 ft}, comme métamorphose ou métamorphose d’autrui. Une cible rétive a droit à une sauvegarde contre les baguettes.
    wand-of-detecting-secrets:
      name: Baguette de détection des portes secrètes
      text: Pour magiciens et elfes. Révèle toute porte secrète à ${20 ft}.
    wand-of-detecting-traps:
      name: Baguette de détection des pièges
      text: Pour magiciens et elfes. Révèle tous les pièges à ${20 ft}.
    scroll-of-one-spell:
      name: Parchemin d’un sort
      text: Il s’efface une fois lu à voix haute.
    scroll-of-two-spells:
      name: Parchemin de deux sorts
      text: Chaque sort s’efface une fois lu à voix haute.
    scroll-of-three-spells:
      name: Parchemin de trois sorts
      text: Chaque sort s’efface une fois lu à voix haute.
    scroll-of-five-spells:
      name: Parchemin de cinq sorts
      text: Chaque sort s’efface une fois lu à voix haute.
    scroll-of-seven-spells:
      name: Parchemin de sept sorts
      text: Chaque sort s’efface une fois lu à voix haute.
    cursed-scroll:
      name: Parchemin maudit
      text: Un regard sur le texte suffit, et seule la magie ou une quête en délivre.
    ward-against-elementals:
      name: Parchemin de protection contre les élémentaires
      text: Lisible par tous, une fois. Un cercle de ${10 ft} de rayon suit le lecteur et arrête les élémentaires pendant 2 tours. En frapper un en mêlée le rompt.
    ward-against-lycanthropes:
      name: Parchemin de protection contre les lycanthropes
      text: Lisible par tous, une fois. Un cercle de ${10 ft} de rayon suit le lecteur et arrête pendant 6 tours 1d10 lycanthropes de 3 DV au plus, 1d8 de 4–5 DV ou 1d4 plus puissants. En frapper un en mêlée le rompt.
    ward-against-magic:
      name: Parchemin de protection contre la magie
      text: Lisible par tous, une fois. Un cercle de ${10 ft} de rayon suit le lecteur et ne laisse aucune magie entrer ni sortir pendant 1d4 tours.
    ward-against-undead:
      name: Parchemin de protection contre les morts-vivants
      text: Lisible par tous, une fois. Un cercle de ${10 ft} de rayon suit le lecteur et arrête pendant 6 tours 2d12 morts-vivants de 3 DV au plus, 2d6 de 4–5 DV ou 1d6 plus puissants. En frapper un en mêlée le rompt.
    cursed-sword-1:
      name: Épée maudite −1
      text: Retire 1 à l’attaque et aux dégâts. Qui s’est battu avec n’en veut plus d’autre, tant que la magie n’a pas levé la malédiction.
    cursed-sword-2:
      name: Épée maudite −2
      text: Retire 2 à l’attaque et aux dégâts. Qui s’est battu avec n’en veut plus d’autre, tant que la magie n’a pas levé la malédiction.
    sword-1:
      name: Épée +1
      text: Ajoute 1 à l’attaque et aux dégâts.
    sword-2:
      name: Épée +2
      text: Ajoute 2 à l’attaque et aux dégâts.
    sword-3:
      name: Épée +3
      text: Ajoute 3 à l’attaque et aux dégâts.
    sword-1-vs-lycanthropes:
      name: Épée +1, +2 contre les lycanthropes
      text: Ajoute 1 à l’attaque et aux dégâts, ou 2 contre les garous.
    sword-1-vs-spell-users:
      name: Épée +1, +2 contre les lanceurs de sorts
      text: Ajoute 1 à l’attaque et aux dégâts, ou 2 contre tout ce qui lance des sorts.
    sword-1-vs-dragons:
      name: Épée +1, +3 contre les dragons
      text: Ajoute 1 à l’attaque et aux dégâts, ou 3 contre les dragons.
    sword-1-vs-enchanted:
      name: Épée +1, +3 contre les créatures enchantées
      text: Ajoute 1 à l’attaque et aux dégâts, ou 3 contre les êtres créés ou invoqués par magie.
    sword-1-vs-regenerating:
      name: Épée +1, +3 contre les créatures qui se régénèrent
      text: Ajoute 1 à l’attaque et aux dégâts, ou 3 contre les trolls et leurs semblables.
    sword-1-vs-undead:
      name: Épée +1, +3 contre les morts-vivants
      text: Ajoute 1 à l’attaque et aux dégâts, ou 3 contre les morts-vivants.
    sword-of-draining:
      name: Épée +1 buveuse de vie
      text: Sur un coup réussi, une charge ôte pour toujours un niveau ou un dé de vie à la victime.
    flametongue:
      name: Épée +1 ardente
      text: Sur ordre, elle brûle comme une torche et passe à +2 contre les trolls et les êtres à plumes, +3 contre les végétaux et les morts-vivants.
    sword-of-light:
      name: Épée +1 de lumière
      text: Sur ordre, elle éclaire à ${30 ft}.
    sword-of-finding:
      name: Épée +1 de localisation
      text: Une fois par jour, elle localise un objet à ${120 ft}, comme le sort.
    sword-of-wishes:
      name: Épée +1 de souhaits
      text: Chaque charge exauce un souhait que le porteur dit à voix haute.
    sword-of-charming:
      name: Épée +2 de charme
      text: Trois fois par semaine, elle lance charme-personne.
    arrows-1:
      name: Flèches +1
      text: Chaque trait ajoute 1 à l’attaque et aux dégâts.
    ten-arrows-1:
      name: Flèches +1
      text: Chaque trait ajoute 1 à l’attaque et aux dégâts.
    many-arrows-1:
      name: Flèches +1
      text: Chaque trait ajoute 1 à l’attaque et aux dégâts.
    arrows-2:
      name: Flèches +2
      text: Chaque trait ajoute 2 à l’attaque et aux dégâts.
    bolts-1:
      name: Carreaux +1
      text: Chaque trait ajoute 1 à l’attaque et aux dégâts.
    many-bolts-1:
      name: Carreaux +1
      text: Chaque trait ajoute 1 à l’attaque et aux dégâts.
    bolts-2:
      name: Carreaux +2
      text: Chaque trait ajoute 2 à l’attaque et aux dégâts.
    axe-1:
      name: Hache +1
      text: Ajoute 1 à l’attaque et aux dégâts.
    axe-2:
      name: Hache +2
      text: Ajoute 2 à l’attaque et aux dégâts.
    bow-1:
      name: Arc +1
      text: Ajoute 1 à l’attaque et aux dégâts.
    dagger-1:
      name: Dague +1
      text: Ajoute 1 à l’attaque et aux dégâts.
    mace-1:
      name: Masse +1
      text: Ajoute 1 à l’attaque et aux dégâts.
    mace-2:
      name: Masse +2
      text: Ajoute 2 à l’attaque et aux dégâts.
    mace-3:
      name: Masse +3
      text: Ajoute 3 à l’attaque et aux dégâts.
    sling-1:
      name: Fronde +1
      text: Ajoute 1 à l’attaque et aux dégâts.
    spear-1:
      name: Lance +1
      text: Ajoute 1 à l’attaque et aux dégâts.
    spear-2:
      name: Lance +2
      text: Ajoute 2 à l’attaque et aux dégâts.
    spear-3:
      name: Lance +3
      text: Ajoute 3 à l’attaque et aux dégâts.
    war-hammer-1:
      name: Marteau de guerre +1
      text: Ajoute 1 à l’attaque et aux dégâts.
    war-hammer-2:
      name: Marteau de guerre +2
      text: Ajoute 2 à l’attaque et aux dégâts.
    dagger-2-vs-goblins:
      name: Dague +2, +3 contre les gobelinoïdes
      text: Ajoute 2 à l’attaque et aux dégâts, ou 3 contre les orques, les gobelins et les kobolds.
    war-hammer-3:
      name: Marteau de guerre nain +3
      text: Ajoute 3 à l’attaque et aux dégâts. Un nain peut le lancer à ${60 ft}, et il lui revient en main.

curse-notes:
  entries:
    transformed: Le lecteur devient grenouille.
    ambushed: Un monstre errant du niveau du lecteur surgit à son côté et l’attaque par surprise.
    robbed: Un objet magique du lecteur, tiré au hasard, disparaît.
    drained: Le lecteur perd un niveau, et meurt si c’était le dernier.
    prime-requisite: La caractéristique principale du lecteur est tirée de nouveau.
    slow-healing: Le lecteur guérit deux fois moins vite, et les sorts ne le soignent qu’à moitié.

dragon-colour:
  - noirs
  - bleus
  - d’or
  - verts
  - rouges
  - blancs

giant-breed:
  - des collines
  - de pierre
  - du givre
  - du feu
  - des nuages
  - des tempêtes

feigned-potion:
  - vol
  - soins
  - rapidité
  - invisibilité
  - invulnérabilité
  - résistance au feu

feigned-ring:
  - protection
  - invisibilité
  - résistance au feu
  - renvoi des sorts
  - marche sur l’eau
