domain-notes:
  - {at: Ouvrages, text: "Ce qu’il en coûterait de bâtir l’équivalent, à un jour de chantier pour 500 po. Murs et douves se comptent par tronçons de ${100 ft}, les souterrains de ${10 ft}."}
  - {at: Impôts, text: "10 po par an et par colon, à ${18 miles} à la ronde, ou jusqu’à l’hexagone voisin dans les marais, la montagne ou la jungle. Les fermes sont trop éparses pour figurer sur la carte."}
  - {at: Garnisons, text: "Les soldats décrits avec l’hexagone, par unité, avec un artisan pour réparer les armes de 50 hommes. Les soldes couvrent l’entretien, et doublent en temps de guerre."}

domain-lines:
  entries:
    cleric: Avec l’aide de son dieu, la place a été bâtie pour la moitié du coût indiqué.
    elf: Quel qu’en soit le matériau, un ouvrage si fin coûte le prix de la pierre.

structure-names:
  entries:
    keep: Donjon
    barbican: Barbacane
    gatehouse: Châtelet
    large-tower: Grande tour
    small-tower: Petite tour
    bastion: Bastion
    wall: Muraille
    moat: Douves
    stone-building: Logis de pierre
    wooden-building: Caserne de bois
    passage: Souterrain
    fittings: Aménagements, ${count} %
