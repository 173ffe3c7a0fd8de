# The figures of each spell; its levels are in spell-lists, and its words in spell-names and spell-texts. Each figure is
# one of spell-terms, after its amount. An inch is taken as 10 ft. Where the classes differ, these are the magic-user's.
magic-spells:
  entries:
    alter-self: {range: self, duration: 6 turns + 1/level}
    animal-growth: {range: 120 ft, duration: 12 turns, area: 1d6 animals}
    animate-dead: {range: 30 ft, duration: permanent, reverses: enervate-dead, for: {anti-cleric: {range: 120 ft}}}
    anti-magic-shield: {range: self, duration: 12 turns}
    baleful-polymorph: {range: 60 ft, duration: permanent, area: 1 creature}
    bane: {range: 60 ft, duration: 6 turns, area: 60 ft across, reverses: bless}
    bestow-curse: {range: touch, duration: permanent, area: 1 creature, reverses: remove-curse}
    bless: {range: 60 ft, duration: 6 turns, area: 60 ft across}
    cause-critical-wounds: {range: touch, duration: instant, area: 1 creature, reverses: cure-critical-wounds}
    cause-disease: {range: touch, duration: permanent, area: 1 creature, reverses: remove-disease}
    cause-light-wounds: {range: touch, duration: instant, area: 1 creature, reverses: cure-light-wounds}
    cause-serious-wounds: {range: touch, duration: instant, area: 1 creature, reverses: cure-serious-wounds}
    charm-monster: {range: 120 ft, duration: until dispelled, save: spells}
    charm-person: {range: 120 ft, duration: until dispelled, area: 1 person, save: spells}
    circle-of-invisibility: {range: 240 ft, duration: until broken, area: 10 ft radius}
    circle-of-protection-from-evil: {range: self, duration: 12 turns, area: 10 ft radius}
    circle-of-protection-from-good: {range: self, duration: 12 turns, area: 10 ft radius, reverses: circle-of-protection-from-evil}
    clairvoyance: {range: 60 ft, duration: 12 turns}
    cloudkill: {range: 10 ft, duration: 6 turns, area: 30 ft across, save: poison}
    colour-spray: {range: 120 ft, duration: 2d6 turns, area: 1 arc, save: spells}
    commune: {range: self, duration: special}
    comprehend-languages: {range: self, duration: special}
    confusion: {range: 120 ft, duration: 12 turns, area: 3d6 creatures, save: spells}
    contact-other-plane: {range: self, duration: special}
    continuous-darkness: {range: 120 ft, duration: permanent, area: 240 ft across, reverses: continuous-light}
    continuous-light: {range: 120 ft, duration: permanent, area: 240 ft across}
    control-water: {range: 240 ft, duration: 12 turns}
    control-weather: {range: self, duration: permanent, area: 1 district}
    create-food-and-drink: {range: 10 ft, duration: permanent}
    cure-critical-wounds: {range: touch, duration: instant, area: 1 creature}
    cure-light-wounds: {range: touch, duration: instant, area: 1 creature}
    cure-serious-wounds: {range: touch, duration: instant, area: 1 creature}
    darkness: {range: 120 ft, duration: 6 turns + 1/level, area: 30 ft across, reverses: light}
    darkvision: {range: touch, duration: 6 turns + 1/level, area: 1 creature}
    destroy-food-and-drink: {range: 10 ft, duration: permanent, reverses: create-food-and-drink}
    detect-evil: {range: 120 ft, duration: 6 turns}
    detect-invisibility: {range: 10 ft/level, duration: 6 turns}
    detect-magic: {range: 60 ft, duration: 2 turns}
    dimension-door: {range: 10 ft, duration: instant, area: 1 creature}
    disintegrate: {range: 60 ft, duration: instant, save: wands}
    dispel-evil: {range: 30 ft, duration: permanent}
    dispel-good: {range: 30 ft, duration: permanent, reverses: dispel-evil}
    dispel-magic: {range: 120 ft, duration: permanent, area: 1 spell}
    enervate-dead: {range: 120 ft, duration: 1d6+6 turns}
    fear: {range: 60 ft, duration: 6 turns, area: 1 arc, save: spells}
    feeblemind: {range: 240 ft, duration: permanent, area: 1 creature, save: spells at −4}
    find-traps: {range: 30 ft, duration: 2 turns}
    finger-of-death: {range: 120 ft, duration: instant, area: 1 person, save: wands, reverses: raise-dead}
    fireball: {range: 240 ft, duration: instant, area: 20 ft radius, save: breath for half}
    flesh-to-stone: {range: 120 ft, duration: permanent, area: 1 creature, save: petrification, reverses: stone-to-flesh, cast-by: [magic-user]}
    fly: {range: self, duration: 1d6 turns + 1/level}
    fog-wall: {range: 120 ft, duration: concentration, area: 60 ft long}
    gazeback: {range: self, duration: 6 turns}
    geas: {range: 30 ft, duration: until done, area: 1 creature}
    hallucinatory-terrain: {range: 240 ft, duration: special, area: 1600 ft across}
    haste: {range: 240 ft, duration: 3 turns, area: 40 ft across}
    hold-monster: {range: 120 ft, duration: 6 turns + 1/level, area: 1d4 creatures, save: paralysis}
    hold-person: {range: 120 ft, duration: 1d6 turns + 1/level, area: 1d4 people, save: paralysis, for: {cleric: {range: 180 ft, duration: 9 turns}}}
    hold-portal: {range: 10 ft, duration: 2d6 turns, area: 1 door}
    insect-plague: {range: 480 ft, duration: 1 day, area: 400 ft across}
    invisibility: {range: 240 ft, duration: until broken}
    invoke-elemental: {range: 240 ft, duration: concentration}
    invoke-stalker: {range: 10 ft, duration: until done}
    knock: {range: 60 ft, duration: instant}
    levitate: {range: self, duration: 6 turns + 1/level}
    light: {range: 120 ft, duration: 6 turns + 1/level, area: 30 ft across}
    lightning-bolt: {range: 180 ft, duration: instant, area: 60 ft long, save: wands for half}
    locate-object: {range: 60 ft + 10 ft/level, duration: 2 turns, for: {cleric: {range: 90 ft + 10 ft/level}}}
    magic-jar: {range: 30 ft, duration: special, save: spells}
    move-earth: {range: 240 ft, duration: 6 turns}
    neutralise-poison: {range: 10 ft, duration: permanent}
    passwall: {range: 30 ft, duration: 3 turns}
    phantasm: {range: 240 ft, duration: concentration, area: 30 ft across, save: spells}
    plant-growth: {range: 120 ft, duration: permanent, area: 330 ft across}
    poison: {range: 10 ft, duration: permanent, reverses: neutralise-poison}
    polymorph: {range: self, duration: 6 turns + 1/level}
    project-image: {range: 240 ft, duration: 6 turns}
    protection-from-evil: {range: self, duration: 6 turns, for: {cleric: {duration: 12 turns}}}
    protection-from-good: {range: self, duration: 12 turns, reverses: protection-from-evil}
    protection-from-missiles: {range: 30 ft, duration: 12 turns, area: 1 creature}
    purify-food-and-drink: {range: 10 ft, duration: permanent}
    putrefy-food-and-drink: {range: 10 ft, duration: permanent, reverses: purify-food-and-drink}
    quest: {range: 30 ft, duration: until done, area: 1 creature}
    raise-dead: {range: touch, duration: permanent, area: 1 person}
    read-magic: {range: self, duration: special}
    reincarnation: {range: touch, duration: permanent, area: 1 creature}
    remove-curse: {range: touch, duration: permanent}
    remove-disease: {range: touch, duration: permanent, area: 1 creature}
    sixth-sense: {range: 60 ft, duration: 12 turns}
    slaying-spell: {range: 240 ft, duration: instant, area: 70 ft across}
    sleep: {range: 240 ft, duration: 3d6 turns}
    slow: {range: 240 ft, duration: 3 turns, area: 40 ft across, reverses: haste}
    speak-with-animals: {range: 30 ft, duration: 6 turns}
    speak-with-dead: {range: 30 ft, duration: special}
    speak-with-plants: {range: 30 ft, duration: 6 turns}
    stone-to-flesh: {range: 120 ft, duration: permanent, area: 1 creature}
    telekinesis: {range: 120 ft, duration: 6 turns}
    teleport: {range: touch, duration: instant, area: 1 creature}
    transmute-mud-to-rock: {range: 120 ft, duration: permanent, area: 330 ft across, reverses: transmute-rock-to-mud, cast-by: [magic-user]}
    transmute-rock-to-mud: {range: 120 ft, duration: 3d6 days, area: 330 ft across}
    true-seeing: {range: self, duration: 1d6+10 turns}
    wall-of-fire: {range: 60 ft, duration: concentration, area: 60 ft long}
    wall-of-ice: {range: 120 ft, duration: permanent, area: 60 ft long}
    wall-of-iron: {range: 60 ft, duration: permanent, area: 60 ft long}
    wall-of-stone: {range: 60 ft, duration: permanent, area: 60 ft long}
    water-breathing: {range: 30 ft, duration: 12 turns, area: 1 creature}
    web: {range: 30 ft, duration: permanent, area: 20 ft across, save: breath}
    witch-eye: {range: 10 ft, duration: 6 turns}
    witch-lock: {range: 10 ft, duration: permanent}
