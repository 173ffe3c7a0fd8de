# The words for a spell’s figures. ${amount} is the number or dice before the term, and ${length} the same as a distance.
spell-terms:
  entries:
    self: self
    touch: touch
    ft: ${length}
    yd: ${length}
    ft/level: ${length}/level
    ft + 10 ft/level: ${length} + ${10 ft}/level
    instant: instant
    permanent: permanent
    special: special
    concentration: concentration
    until broken: until broken
    until dispelled: until dispelled
    until done: until done
    until touched: until touched
    round: "${amount}\_round"
    rounds: "${amount}\_rounds"
    turn: "${amount}\_turn"
    turns: "${amount}\_turns"
    turn/level: "${amount}\_turn/level"
    turns + 1/level: "${amount}\_turns + 1/level"
    day: "${amount}\_day"
    days: "${amount}\_days"
    week: "${amount}\_week"
    weeks: "${amount}\_weeks"
    month: "${amount}\_month"
    months: "${amount}\_months"
    year: "${amount}\_year"
    ft across: ${length} across
    ft radius: ${length} radius
    ft long: ${length} long
    ft square: ${length} square
    ft cube: ${length} cube
    animal: "${amount}\_animal"
    animals: "${amount}\_animals"
    creature: "${amount}\_creature"
    creatures: "${amount}\_creatures"
    person: "${amount}\_person"
    people: "${amount}\_people"
    door: "${amount}\_door"
    spell: "${amount}\_spell"
    weapon: "${amount}\_weapon"
    arc: an arc
    district: the district
    breath: breath
    breath for half: breath, for half
    death: death
    paralysis: paralysis
    petrification: petrification
    poison: poison
    spells: spells
    spells at −4: spells, at −4
    spells for half: spells, for half
    wands: wands
    wands for half: wands, for half

spell-lines:
  entries:
    undescribed: Your own tables name this spell, but do not say what it does.
