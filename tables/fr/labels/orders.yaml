order-labels:
  entries:
    cover-party-level: Une aventure pour ${count} ${count:personnage|personnages} de niveau ${low}
    cover-party-levels: Une aventure pour ${count} ${count:personnage|personnages} de niveaux ${low} à ${high}
