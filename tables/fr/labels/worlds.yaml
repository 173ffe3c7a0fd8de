# Les autres mondes, et les portes qui y mènent.
worlds-labels:
  entries:
    world-laws: Les lois de ce monde
    world-way-home: Le retour
    world-underground: Les humains d’ici sont des naufragés, ou leurs enfants. Un donjon en est un aussi. Il est tombé de l’ancien monde avec ses fermes et leurs gens, et ces lois n’y ont pas cours.
    law: ${name} (${list})
    law-gravity: pesanteur
    law-time: temps
    law-scale: échelle
    law-heat: chaleur
    law-fire: feu
    gate-beyond: Au-delà de cette porte
    gate-command: "Pour créer ce monde, lancez :"
    legend-road-other: Piste
