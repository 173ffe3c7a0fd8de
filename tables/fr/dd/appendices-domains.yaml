domain-notes:
  - {at: Ouvrages, text: "Ce qu’il en coûterait de bâtir l’équivalent. Murs et fossés se comptent par tronçons de ${100 ft}."}
  - {at: Impôts, text: "1 po par mois et par habitant, à ${18 miles} à la ronde. Les fermes sont trop éparses pour figurer sur la carte."}
  - {at: Garnisons, text: "Les soldats décrits avec l’hexagone, en unités aux valeurs ci-dessous, avec un armurier pour 50. L’entretien s’ajoute aux soldes. Lieutenants et monstres n’en touchent pas."}

domain-lines:
  entries:
    cleric: Les fidèles ont bâti la place pour la moitié du coût indiqué, et la dîme double leurs impôts.

structure-names:
  entries:
    keep: Donjon
    barbican: Barbacane
    gatehouse: Châtelet
    round-tower: Tour ronde
    small-tower: Petite tour
    square-tower: Tour carrée
    barbette: Tourelle
    bastion: Bastion
    wall: Courtine
    ditch: Fossé
    stone-building: Logis de pierre
    wooden-building: Caserne de bois
    catapult: Catapulte légère
    arrow-slit: Meurtrière
    window: Fenêtre vitrée
    iron-door: Porte de fer
