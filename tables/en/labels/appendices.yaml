# The words of the reference sheets, the ready characters and the domains.
appendices-labels:
  entries:
    reference-title: Referee’s reference
    pregens-title: Ready characters
    pregens-notes: For the referee
    pregen-rank: ${class} of level ${level}, ${alignment}.
    pregen-strength: STR
    pregen-intelligence: INT
    pregen-wisdom: WIS
    pregen-dexterity: DEX
    pregen-constitution: CON
    pregen-charisma: CHA
    pregen-ac: AC
    pregen-hp: hp
    pregen-saves: Saves
    pregen-save-poison: poison
    pregen-save-wands: wands
    pregen-save-paralysis: paralysis
    pregen-save-breath: breath
    pregen-save-spells: spells
    pregen-weapon: Weapon
    pregen-thac0: THAC0
    pregen-damage: Damage
    pregen-range: Range
    pregen-melee: melee
    pregen-gear: Gear
    pregen-ware: ${name} (${value}, ${weight})
    pregen-won-ware: ${name} (${weight})
    pregen-light-ware: ${name} (${value})
    pregen-money: Of ${funds}, ${value} is left in the purse.
    pregen-savings: Of ${funds}, ${value} is left in the purse and ${savings} at home.
    pregen-languages: Languages
    pregen-experience: Experience
    pregen-xp: "${count}\_XP. Hit dice ${hd}."
    pregen-xp-bonus: "${count}\_XP, earning ${value}% extra. Hit dice ${hd}."
    domains-title: Domains
    domain-seat: Hex ${hex}.
    domain-held: Hex ${hex}, held by ${name}.
    domain-building: Buildings
    domain-count: "No."
    domain-each: Each
    domain-cost: Cost
    domain-village: Villages
    domain-farms: Farms
    domain-hex: Hex
    domain-people: People
    domain-year: Tax a year
    domain-unit: Garrison
    domain-month: A month
    domain-balance: The year
    domain-surplus: ${revenue} in taxes, less ${wages} in wages, leaves ${value}.
    domain-deficit: ${revenue} in taxes against ${wages} in wages. The other ${value} must come from tolls or plunder.
