# As in dd. cast-by names those who have a reversed spell at the level of the one that it reverses.
magic-spells:
  entries:
    animate-dead: {range: 60 ft, duration: permanent}
    anti-magic-shell: {range: self, duration: 12 turns}
    bless: {range: 60 ft, duration: 6 turns, area: 20 ft square}
    blight: {range: 60 ft, duration: 6 turns, area: 20 ft square, save: spells, reverses: bless, cast-by: [cleric]}
    cause-disease: {range: 30 ft, duration: instant, area: 1 creature, save: spells, reverses: cure-disease, cast-by: [cleric]}
    cause-fear: {range: 120 ft, duration: 2 turns, area: 1 creature, save: spells, reverses: remove-fear, cast-by: [cleric]}
    cause-light-wounds: {range: touch, duration: instant, area: 1 creature, reverses: cure-light-wounds, cast-by: [cleric]}
    cause-serious-wounds: {range: touch, duration: instant, area: 1 creature, reverses: cure-serious-wounds, cast-by: [cleric]}
    charm-monster: {range: 120 ft, duration: until broken, save: spells}
    charm-person: {range: 120 ft, duration: until broken, area: 1 person, save: spells}
    circle-of-invisibility: {range: 120 ft, duration: until broken, area: 10 ft radius}
    circle-of-protection-from-evil: {range: self, duration: 12 turns, area: 10 ft radius}
    clairvoyance: {range: 60 ft, duration: 12 turns}
    cloudkill: {range: 30 ft, duration: 6 turns, area: 30 ft across, save: death}
    commune: {range: self, duration: 3 turns}
    confusion: {range: 120 ft, duration: 12 rounds, area: 3d6 creatures, save: spells}
    conjure-elemental: {range: 240 ft, duration: concentration}
    contact-higher-plane: {range: self, duration: special}
    continual-darkness: {range: 120 ft, duration: permanent, area: 30 ft radius, reverses: continual-light, cast-by: [magic-user, cleric]}
    continual-light: {range: 120 ft, duration: permanent, area: 30 ft radius}
    control-weather: {range: 240 yd, duration: concentration}
    create-food: {range: self, duration: permanent}
    create-water: {range: touch, duration: permanent}
    cure-disease: {range: 30 ft, duration: instant, area: 1 creature}
    cure-light-wounds: {range: touch, duration: instant, area: 1 creature}
    cure-serious-wounds: {range: touch, duration: instant, area: 1 creature}
    curse: {range: touch, duration: permanent, area: 1 creature, save: spells, reverses: remove-curse, cast-by: [magic-user, cleric]}
    darkness: {range: 120 ft, duration: 6 turns + 1/level, area: 15 ft radius, reverses: light, cast-by: [magic-user, cleric], for: {cleric: {duration: 12 turns}}}
    death-spell: {range: 240 ft, duration: instant, area: 60 ft cube, save: death}
    detect-evil: {range: 60 ft, duration: 2 turns, for: {cleric: {range: 120 ft, duration: 6 turns}}}
    detect-invisible: {range: 10 ft/level, duration: 6 turns}
    detect-magic: {range: 60 ft, duration: 2 turns}
    dimension-door: {range: 10 ft, duration: 1 round, area: 1 creature, save: spells}
    disintegrate: {range: 60 ft, duration: instant, save: death}
    dispel-evil: {range: 30 ft, duration: 1 turn, save: spells}
    dispel-magic: {range: 120 ft, duration: instant, area: 20 ft cube}
    esp: {range: 60 ft, duration: 12 turns}
    feeblemind: {range: 240 ft, duration: permanent, area: 1 creature, save: spells at −4}
    find-traps: {range: 30 ft, duration: 2 turns}
    finger-of-death: {range: 120 ft, duration: instant, area: 1 creature, save: death, reverses: raise-dead, cast-by: [cleric]}
    fire-ball: {range: 240 ft, duration: instant, area: 20 ft radius, save: spells for half}
    flesh-to-stone: {range: 120 ft, duration: permanent, area: 1 creature, save: paralysis, reverses: stone-to-flesh, cast-by: [magic-user]}
    floating-disc: {range: 6 ft, duration: 6 turns}
    fly: {range: touch, duration: 1d6 turns + 1/level, area: 1 creature}
    geas: {range: 30 ft, duration: permanent, area: 1 creature, save: spells}
    growth-of-animal: {range: 120 ft, duration: 12 turns, area: 1 animal}
    growth-of-plants: {range: 120 ft, duration: permanent}
    hallucinatory-terrain: {range: 240 ft, duration: until touched}
    haste: {range: 240 ft, duration: 3 turns, area: 60 ft across}
    hold-monster: {range: 120 ft, duration: 6 turns + 1/level, area: 1d4 creatures, save: spells}
    hold-person: {range: 120 ft, duration: 1 turn/level, area: 1d4 people, save: spells, for: {cleric: {range: 180 ft, duration: 9 turns}}}
    hold-portal: {range: 10 ft, duration: 2d6 turns, area: 1 door}
    infravision: {range: touch, duration: 1 day, area: 1 creature}
    insect-plague: {range: 480 ft, duration: 1 day, area: 60 ft across}
    invisibility: {range: 240 ft, duration: until broken}
    invisible-stalker: {range: self, duration: until done}
    knock: {range: 60 ft, duration: 1 round}
    know-alignment: {range: 10 ft, duration: 1 round}
    levitate: {range: self, duration: 6 turns + 1/level}
    light: {range: 120 ft, duration: 6 turns + 1/level, area: 15 ft radius, for: {cleric: {duration: 12 turns}}}
    lightning-bolt: {range: 180 ft, duration: instant, area: 60 ft long, save: spells for half}
    locate-object: {range: 60 ft + 10 ft/level, duration: 2 turns, for: {cleric: {range: 120 ft, duration: 6 turns}}}
    lower-water: {range: 240 ft, duration: 10 turns, area: 100 ft square}
    magic-jar: {range: self, duration: special, save: spells}
    magic-missile: {range: 150 ft, duration: 1 turn}
    massmorph: {range: 240 ft, duration: permanent, area: 240 ft across}
    mirror-image: {range: self, duration: 6 turns}
    move-earth: {range: 240 ft, duration: 6 turns}
    neutralise-poison: {range: touch, duration: instant}
    part-water: {range: 120 ft, duration: 6 turns, area: 120 ft long}
    pass-wall: {range: 30 ft, duration: 3 turns}
    phantasmal-force: {range: 240 ft, duration: concentration, area: 20 ft cube, save: spells}
    polymorph-others: {range: 60 ft, duration: permanent, area: 1 creature, save: spells}
    polymorph-self: {range: self, duration: 6 turns + 1/level}
    projected-image: {range: 240 ft, duration: 6 turns}
    protection-from-evil: {range: self, duration: 6 turns, for: {cleric: {duration: 12 turns}}}
    protection-from-normal-missiles: {range: 30 ft, duration: 12 turns, area: 1 creature}
    purify-food-and-water: {range: 10 ft, duration: permanent}
    quest: {range: 30 ft, duration: until done, area: 1 creature, save: spells}
    raise-dead: {range: 120 ft, duration: instant, area: 1 person}
    read-languages: {range: self, duration: 2 turns}
    read-magic: {range: self, duration: 1 turn}
    reincarnation: {range: self, duration: permanent, area: 1 person}
    remove-curse: {range: touch, duration: instant, area: 1 creature}
    remove-fear: {range: touch, duration: 2 turns, area: 1 creature}
    remove-geas: {range: 30 ft, duration: instant, area: 1 creature, reverses: geas, cast-by: [magic-user]}
    remove-quest: {range: 30 ft, duration: instant, area: 1 creature, reverses: quest, cast-by: [cleric]}
    resist-cold: {range: 30 ft, duration: 6 turns}
    resist-fire: {range: 30 ft, duration: 2 turns, area: 1 creature}
    shield: {range: self, duration: 2 turns}
    silence: {range: 180 ft, duration: 12 turns, area: 15 ft radius}
    sleep: {range: 240 ft, duration: 4d4 turns}
    snake-charm: {range: 60 ft, duration: 1d4+1 turns}
    speak-with-animals: {range: 30 ft, duration: 6 turns}
    speak-with-plants: {range: 30 ft, duration: 3 turns}
    sticks-to-snakes: {range: 120 ft, duration: 6 turns}
    stone-to-flesh: {range: 120 ft, duration: permanent}
    striking: {range: 30 ft, duration: 1 turn, area: 1 weapon}
    telekinesis: {range: 120 ft, duration: 6 rounds, save: spells}
    teleport: {range: 10 ft, duration: instant, area: 1 creature, save: spells}
    transmute-mud-to-rock: {range: 120 ft, duration: permanent, reverses: transmute-rock-to-mud, cast-by: [magic-user]}
    transmute-rock-to-mud: {range: 120 ft, duration: 3d6 days}
    ventriloquism: {range: 60 ft, duration: 2 turns}
    wall-of-fire: {range: 60 ft, duration: concentration, area: 60 ft long}
    wall-of-ice: {range: 120 ft, duration: 12 turns, area: 60 ft long}
    wall-of-stone: {range: 60 ft, duration: permanent, area: 50 ft long}
    water-breathing: {range: 30 ft, duration: 1 day, area: 1 creature}
    web: {range: 10 ft, duration: 48 turns, area: 10 ft cube}
    wizard-eye: {range: 240 ft, duration: 6 turns}
    wizard-lock: {range: 10 ft, duration: permanent}
