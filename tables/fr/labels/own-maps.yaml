# The words for what only a referee's own map has.
own-maps-labels:
  entries:
    own-note: Note
    no-way: Aucune.
    exit-double: porte à deux battants vers ${to}
    exit-locked-double: porte à deux battants verrouillée vers ${to}
    exit-steel: porte d’acier vers ${to}
    exit-narrow: ouverture étroite vers ${to}
    exit-steps: marches vers ${to}
    exit-stairs-onward: escalier descendant, hors de ce plan
    exit-spiral-onward: colimaçon descendant, hors de ce plan
    to-rock: la roche nue
    to-dead-end: un cul-de-sac
    to-loop: un couloir qui ramène ici
    to-corridor: un couloir (qui dessert ${list})
    to-junction: un carrefour (qui dessert ${list})
    to-outside: la sortie
    to-stairs: un escalier descendant
    to-others: d’autres salles
    behind-door: ${list}, après une porte
    behind-stuck: ${list}, après une porte coincée
    behind-locked: ${list}, après une porte verrouillée
    behind-portcullis: ${list}, après une herse
    behind-secret: ${list}, par une porte secrète
    legend-double: Porte à deux battants
    legend-steel: Porte d’acier
    legend-narrow: Ouverture étroite
    legend-steps: Marches
