# The words for a spell’s figures. ${amount} is the number or dice before the term, and ${length} the same as a distance.
spell-terms:
  entries:
    self: soi
    touch: contact
    ft: ${length}
    yd: ${length}
    ft/level: ${length}/niveau
    ft + 10 ft/level: ${length} + ${10 ft}/niveau
    instant: instantané
    permanent: permanent
    special: spécial
    concentration: concentration
    until broken: jusqu’à rupture
    until dispelled: jusqu’à dissipation
    until done: jusqu’à exécution
    until touched: jusqu’au contact
    round: "${amount}\_round"
    rounds: "${amount}\_rounds"
    turn: "${amount}\_tour"
    turns: "${amount}\_tours"
    turn/level: "${amount}\_tour/niveau"
    turns + 1/level: "${amount}\_tours + 1/niveau"
    day: "${amount}\_jour"
    days: "${amount}\_jours"
    week: "${amount}\_semaine"
    weeks: "${amount}\_semaines"
    month: "${amount}\_mois"
    months: "${amount}\_mois"
    year: "${amount}\_an"
    ft across: ${length} de diamètre
    ft radius: ${length} de rayon
    ft long: ${length} de long
    ft square: carré de ${length}
    ft cube: cube de ${length}
    animal: "${amount}\_animal"
    animals: "${amount}\_animaux"
    creature: "${amount}\_créature"
    creatures: "${amount}\_créatures"
    person: "${amount}\_personne"
    people: "${amount}\_personnes"
    door: "${amount}\_porte"
    spell: "${amount}\_sort"
    weapon: "${amount}\_arme"
    arc: un arc
    district: la contrée
    breath: souffle
    breath for half: souffle, pour moitié
    death: mort
    paralysis: paralysie
    petrification: pétrification
    poison: poison
    spells: sorts
    spells at −4: sorts, à −4
    spells for half: sorts, pour moitié
    wands: baguettes
    wands for half: baguettes, pour moitié

spell-lines:
  entries:
    undescribed: Vos tables nomment ce sort, sans dire ce qu’il fait.
