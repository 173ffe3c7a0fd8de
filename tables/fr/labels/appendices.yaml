# The words of the reference sheets, the ready characters and the domains.
appendices-labels:
  entries:
    reference-title: Aide de jeu de l’arbitre
    pregens-title: Personnages prétirés
    pregens-notes: Pour l’arbitre
    pregen-rank: ${class} de niveau ${level} (${alignment}).
    pregen-strength: FOR
    pregen-intelligence: INT
    pregen-wisdom: SAG
    pregen-dexterity: DEX
    pregen-constitution: CON
    pregen-charisma: CHA
    pregen-ac: CA
    pregen-hp: pv
    pregen-saves: Sauvegardes
    pregen-save-poison: poison
    pregen-save-wands: baguettes
    pregen-save-paralysis: paralysie
    pregen-save-breath: souffles
    pregen-save-spells: sorts
    pregen-weapon: Arme
    pregen-thac0: TAC0
    pregen-damage: Dégâts
    pregen-range: Portée
    pregen-melee: mêlée
    pregen-gear: Équipement
    pregen-ware: ${name} (${value}, ${weight})
    pregen-won-ware: ${name} (${weight})
    pregen-light-ware: ${name} (${value})
    pregen-money: Sur ${funds}, il reste ${value} en bourse.
    pregen-savings: Sur ${funds}, il reste ${value} en bourse et ${savings} au logis.
    pregen-languages: Langues
    pregen-experience: Expérience
    pregen-xp: "${count}\_PX. Dés de vie : ${hd}."
    pregen-xp-bonus: "${count}\_PX, gains majorés de ${value} %. Dés de vie : ${hd}."
    domains-title: Domaines
    domain-seat: Hexagone ${hex}.
    domain-held: Hexagone ${hex}, aux mains de ${name}.
    domain-building: Ouvrages
    domain-count: Nb
    domain-each: L’unité
    domain-cost: Coût
    domain-village: Villages
    domain-farms: Fermes
    domain-hex: Hex.
    domain-people: Habitants
    domain-year: Impôt annuel
    domain-unit: Garnison
    domain-month: Par mois
    domain-balance: Bilan de l’année
    domain-surplus: ${revenue} d’impôts, moins ${wages} de soldes, laissent ${value}.
    domain-deficit: ${revenue} d’impôts pour ${wages} de soldes. Il reste ${value} à tirer des péages ou du pillage.
