# The words of the unit cards.
battles-labels:
  entries:
    battles-title: Batailles et sièges
    battles-units: Forces en présence
    battles-units-note: « Chez elle » est la Qualité d’une unité qui défend son terrain, et « Aux murs » la Taille qu’elle y vaut.
    battles-militia: Milices
    battles-militia-note: "Ceux que chaque localité peut armer en un jour, sans montures et presque sans arcs. Valeur : ${value}."
    unit-garrison: Garnison
    unit-band: Bande armée
    unit-place: Lieu
    unit-size: Taille
    unit-walled: Aux murs
    unit-value: Valeur
    unit-quality: Qualité
    unit-defending: Chez elle
    unit-officers: ${count} ${count:officier|officiers}
    unit-years: ${count} ${count:an|ans} sous les armes.
    unit-merits: Atouts, +${count} chacun
    unit-edges: En outre
    unit-modifier: ${text} ${value}
    unit-edge: ${value} ${text}
    unit-then: " ; "
