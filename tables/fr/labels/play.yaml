# What the party has found and cleared.
play-labels:
  entries:
    cleared: Lieu nettoyé
    cleared-name: ${name} (lieu nettoyé)
    map-seen: Ce qui a été exploré
    legend-seen: Exploré
