# Le Gouffre des chutes.

gulf-world:
  entries:
    name: le Gouffre des chutes
    arrival: Des pans de terre flottent dans un vide violet, avec des étoiles dessous comme dessus. Des ruisseaux tombent de leurs bords sans jamais atterrir. Ce sont les chutes qui restèrent quand on tailla les mondes.
    way-home: La porte, au milieu de la ville de départ, est un trou. Qui s’y jette en tenant un objet fait au pays y atterrit après un jour de chute. L’objet est perdu.
    beyond: Une dimension de terres brisées à la dérive parmi les étoiles, où le bas est là où l’on a les pieds. Le retour est une chute d’un jour, et coûte un objet fait au pays.

gulf-region-mood:
  - Rien dans ${region} ne fut jamais achevé, et certaines choses ne devaient pas être vues. Les naufragés de ${home} ont mis une rambarde autour de leur morceau, et évitent de regarder en bas.
  - Les couleurs, les bêtes et les saisons dont aucun monde n’a voulu ont dérivé jusqu’à ${region}. Les gens de ${home} sont tombés par des fissures, et préfèrent ne pas conclure.

gulf-region-name: ["les Éclats de ${gulf-word}", "les Retailles de ${gulf-word}"]

gulf-terrain-names:
  entries:
    open: Page blanche
    woods: Forêt d’essai
    hills: Couleur brute
    mountains: Pics de réserve
    desert: Heures en vrac
    swamp: Sol pas pris
    water: Le vide
    river: Ruisseau libre

gulf-ground-notes:
  entries:
    open: Elle est lisse et blanche, et porte encore les traits de construction.
    woods: Pas deux arbres n’ont le même plan. Leurs fruits nourrissent avec 1–4 sur 1d6, et sinon discutent.
    hills: Elle déteint sur les voyageurs, qui ne peuvent se cacher d’un jour.
    mountains: Ils sont rangés serré, et certains sont creux par-derrière.
    desert: C’est leur sable. Qui y dort s’éveille 1d6 jours plus tard, ou plus tôt.
    swamp: Il prend la forme de ce qu’on redoute, à hauteur de genou.
    water: Ses barques sont des cerfs-volants. D’un saut, on en franchit aussi un hexagone par jour, et l’on dévie d’un autre avec 1–2 sur 1d6.

gulf-feature-name-woods: ["les Esquisses de ${gulf-word}", "les Essais de ${gulf-word}"]

gulf-feature-name-hills: ["les Teintes de ${gulf-word}", "les Pigments de ${gulf-word}"]

gulf-feature-name-mountains: ["la Réserve de ${gulf-word}", "les Surplus de ${gulf-word}"]

gulf-feature-name-desert: ["les Heures de ${gulf-word}", "l’Entretemps de ${gulf-word}"]

gulf-feature-name-swamp: ["le Flou de ${gulf-word}", "le Peut-être de ${gulf-word}"]

gulf-feature-name-lake: ["la Béance de ${gulf-word}", "le Néant de ${gulf-word}"]

gulf-feature-name-sea: ["la Béance de ${gulf-word}", "le Néant de ${gulf-word}"]

gulf-feature-name-river: ["le Ruban de ${gulf-word}", "le Fil de ${gulf-word}"]

gulf-laws:
  - kind: gravity
    name: Le bas est sous les pieds
    text: "Toute surface où l’on pose le pied devient le bas : mur, plafond ou dessous du pays. Changer prend un round et, les trois premières fois, une sauvegarde contre la paralysie pour ne pas tomber. Ce qu’on lâche ou lance garde le bas de son propriétaire."
  - kind: scale
    name: Pas de perspective
    text: Les choses sont aussi petites qu’elles le paraissent. À plus de ${60 ft}, une créature inflige et subit demi-dégâts par projectiles et sorts. Une fois par jour, chacun peut cueillir au loin un objet sans gardien, pas plus gros qu’une charrette ; il reprend sa taille une fois posé.
  - kind: time
    name: Temps non fourni
    text: "Nul n’a faim ni soif, ne vieillit ni ne guérit par le repos, et l’on ne recouvre ses sorts qu’en dormant dans un lieu habité, où il y a une horloge. Au retour, lancez 1d6 : 1–3 aucun temps n’a passé, 4–5 un mois, 6 un an."
  - kind: fire
    name: Tout à l’envers
    text: La flamme est froide et répand l’obscurité, aussi loin qu’elle éclairerait. La glace est chaude et brille. Échangez feu et froid dans tous les sorts, souffles et immunités. Un objet brûlé mis au feu redevient entier.

gulf-weather:
  dice: 2d6
  rows: {2-3: Cinquième saison, 4-5: Pluie montante, 6-8: Clair d’étoiles, 9-10: Rochers errants, 11-12: Collision}

gulf-perils:
  - at: Temps
    text: Lors d’une collision, chacun est jeté à terre sauf sauvegarde contre la paralysie, et un hexagone de vide se passe à pied ce jour-là. Un rocher errant porte ses passagers sur un hexagone. À la cinquième saison, l’alignement de chacun se voit comme une couleur.

gulf-landmarks:
  - name: la Huitième Couleur
    symbol: marvel
    text: Il en reste une flaque dans un creux. Elle tient un peu du vert, et un peu du retard.
    looks:
      - at: Flaque
        text: Un objet qu’on y trempe échappe à quiconque n’est pas venu ici. Elle passe en 1d6 jours.
  - name: le Compas
    symbol: relic
    text: Un compas de laiton, haut d’une demi-lieue, a une pointe fichée dans le sol.
    looks:
      - at: Pointe
        text: Vingt personnes peuvent faire tourner l’autre branche. Rien ne franchit d’un jour le cercle qu’elle trace.
  - name: les Lunes refusées
    symbol: drift
    text: Onze lunes sont amarrées en grappe, chacune grosse comme une grange. L’une est carrée.
    looks:
      - at: Amarres
        text: Une lune détachée suit qui tient sa corde, et donne de la lumière et de petites marées. Elle ne passe pas par la porte.
  - name: l’Horizon
    symbol: arch
    text: Un horizon de rechange est lové par terre. Tout ce qui l’approche semble très loin.
    looks:
      - at: Rouleau
        text: Une brasse tendue entre deux personnes les met hors d’atteinte et de portée l’une de l’autre. Elle casse après usage.
  - name: le Modèle
    symbol: statue
    text: Une figure d’argile se tient sur une sellette. Voilà à quoi les gens devaient ressembler.
    looks:
      - at: Figure
        text: "Qui l’étudie une heure tente une sauvegarde contre les sorts : il gagne 1 dans sa pire caractéristique pour un mois, ou reste à −1 une semaine, de honte."
  - name: la Rivière ronde
    symbol: spring
    text: Une rivière coule en cerceau, sans rives, et des saumons la remontent sans fin.
    looks:
      - at: Eau
        text: Qui en boit se retrouve où il était à la dernière aube, avec tout ce qu’il porte.
  - name: les Mots inemployés
    symbol: mound
    text: De petites formes dures s’entassent, et bourdonnent sur la langue.
    looks:
      - at: Mots
        text: Chacun nomme un sentiment sans nom. Prononcé une fois, il fige tout auditeur pour un round. On n’en retient qu’un à la fois.
  - name: l’Envers du ciel
    symbol: wall
    text: Un mur de toile bleue tient par des perches. La lumière passe par des trous d’épingle.
    looks:
      - at: Trous
        text: Chacun donne sur l’ancien monde, de nuit. En boucher un éteint une étoile, et les astrologues paieraient 500 po pour être prévenus.
  - name: la Marque des ouvriers
    symbol: stone
    text: "Une dalle porte une empreinte de pouce large comme un champ, et une note : « Ça ira pour l’instant. »"
    looks:
      - at: Sillons
        text: Ils forment un labyrinthe, qui se parcourt en une heure. Au centre, un clerc recouvre tous ses sorts, une fois.
  - name: l’Autre Arbre
    symbol: tree
    text: Il a un fruit, une clôture, et un écriteau jamais rempli.
    looks:
      - at: Fruit
        text: Il donne l’ignorance du bien et du mal. Pendant une semaine, qui l’a mangé n’a pas d’alignement, et nulle épée ni protection ne le repousse.

gulf-ruins:
  - name: la Ville qui faillit être
    symbol: hamlet
    text: C’est celle du groupe, telle qu’elle serait si l’un d’eux n’était pas né. Elle est un peu plus agréable.
    looks:
      - at: Maison
        text: Celle de ce personnage contient un journal, avec un vrai secret sur sa famille.
  - name: l’Escalier sans fin
    symbol: tower
    text: Le sommet d’une tour rejoint son propre pied. Les ossements des marches regardent tous du même côté.
    looks:
      - at: Marches
        text: Qui les compte ne peut plus sortir. Un tour de marche à reculons mène à la salle du milieu.
  - name: l’Échafaudage
    symbol: works
    text: Perches et échelles entourent un vide rond, où un monde fut bâti puis emporté.
    looks:
      - at: Seau
        text: Un reste de mortier est encore frais. Il unit deux choses à jamais, et il y en a pour trois fois.
  - name: le Paradis vacant
    symbol: temple
    text: Des portes de nacre s’ouvrent sur des pelouses et des harpes, toutes sous housse. Sa religion n’a jamais pris.
    looks:
      - at: Trône
        text: Qui s’y assied entend une prière, de son unique fidèle, et peut l’exaucer en cédant 1d6 points de vie pour un mois.
  - name: la Cherche-Bord
    symbol: wreck
    text: Une caravelle gît en travers d’un roc, l’étrave enfoncée. Elle a prouvé que son monde était plat.
    looks:
      - at: Cartes
        text: Elles montrent tous les courants du vide. Avec elles, nul ne dévie.
  - name: le Château retourné
    symbol: castle
    text: Ses tentures et ses lits sont exposés aux éléments, et ses créneaux entourent un petit réduit sombre.
    looks:
      - at: Réduit
        text: C’est le dehors. Qui s’y glisse ressort dans tout hexagone de la carte qu’il a déjà vu.
  - name: le Pont au crayon
    symbol: bridge
    text: Une moitié est de pierre, et le reste n’est que traits à la règle.
    looks:
      - at: Traits
        text: Ils portent quiconque ne les regarde pas. Passés à l’encre, pour 50 po, ils deviennent pierre.

gulf-lair-look:
  - text: Un rocher tourne lentement en l’air, sillonné de traces qui en font le tour.
    symbol: drift
  - text: Une grotte est posée par terre sans colline autour, bien plus profonde que longue.
    symbol: cave
  - text: Un trou perce le pays de part en part. Ses occupants logent sur l’envers, et arrivent par le rebord.
    symbol: pit
  - text: Une façade tient sur des étais, et quelque chose habite l’absence du reste.
    symbol: house
  - text: Des bouts de routes et de rivières ont été traînés là pour faire un nid.
    symbol: nest

gulf-town-look:
  - La ville couvre les six faces d’un même bloc. Son horloge, venue par la porte, est la seule source de jours.

gulf-village-look:
  - Des flèches hérissent un roc en tous sens. Les voisins se passent les choses à travers le ciel.
  - Chacun porte une corde, et les cordes disent les parentés. Les noces demandent un long démêlage.
  - Les maisons ne sont que des contours, que les gens colorient selon leurs moyens.
  - De longues lignes pendent du bord, appâtées de questions. On vide les prises sur la place.

gulf-stronghold-look:
  - Il a des créneaux dessus, dessous et sur chaque flanc, car l’ennemi peut monter de partout.

gulf-trades:
  - l’extraction de couleur brute pour les peintres d’autres mondes
  - les cerfs-volants assez grands pour porter une vache
  - le dessin de visages pour les brouillons, à tant le trait

gulf-inn:
  - at: le Rebord
    text: Les six parois de chaque chambre se louent, 1 po chacune. Les hôtes sont priés de ne rien laisser tomber au plafond.

gulf-temple:
  - at: le Bureau des omissions
    text: Ses prêtres recensent ce que les ouvriers ont oublié, et attendent leur retour. On y soigne pour 20 po, et l’on redessine les objets effacés à moitié prix.

gulf-trader:
  - at: Le Cerf-voliste
    text: Un cerf-volant pour six se loue 5 po par jour, et franchit dans ce temps deux hexagones de vide. La corde se vend à la lieue.
  - at: Coupons et Échantillons
    text: "Les chutes d’autres mondes valent 25 po pièce : une aune de nuit, un pot d’écho, un nord de rechange. Chacune sert une fois."

gulf-townsfolk:
  - who: ${person~un cordier|une cordière} qui a prêté son nez à un brouillon
    wants: qu’on le lui rapporte de ${site}, et paie 55 po
  - who: ${person~le gardien|la gardienne} de l’horloge, qui l’a un jour laissée s’arrêter, sans savoir combien de temps
    wants: n’importe quel garde-temps du pays, et paie 200 po

gulf-town-name: ["${gulf-word}", "Porte-${gulf-word}", "Grand-${gulf-word}"]

gulf-village-name: ["${gulf-word}", "${gulf-word}", "${gulf-word}", "${gulf-word}", "${gulf-word}", "${gulf-word}", "Halte-${gulf-word}", "${gulf-word}-le-Neuf"]

gulf-stronghold-name: ["Fort ${gulf-word}", "le Bastion de ${gulf-word}"]

gulf-lair-name: ["le Repaire de ${gulf-word}", "le Péril de ${gulf-word}", "la Perte de ${gulf-word}"]

gulf-person-name:
  - {text: "${given-he} ${gulf-word}", adds: male}
  - {text: "${given-she} ${gulf-word}", adds: female}
