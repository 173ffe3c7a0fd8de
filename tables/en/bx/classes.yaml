class-names:
  entries:
    fighter: {article: a, name: fighter, plural: fighters}
    cleric: {article: a, name: cleric, plural: clerics}
    anti-cleric: {article: an, name: anti-cleric, plural: anti-clerics}
    magic-user: {article: a, name: magic-user, plural: magic-users}
    thief: {article: a, name: thief, plural: thieves}
    dwarf: {article: a, name: dwarf, plural: dwarves}
    elf: {article: an, name: elf, plural: elves}
    halfling: {article: a, name: halfling, plural: halflings}

spell-names:
  entries:
    animate-dead: animate dead
    anti-magic-shell: anti-magic shell
    bless: bless
    blight: blight
    cause-disease: cause disease
    cause-fear: cause fear
    cause-light-wounds: cause light wounds
    cause-serious-wounds: cause serious wounds
    charm-monster: charm monster
    charm-person: charm person
    circle-of-invisibility: circle of invisibility
    circle-of-protection-from-evil: circle of protection from evil
    clairvoyance: clairvoyance
    cloudkill: cloudkill
    commune: commune
    confusion: confusion
    conjure-elemental: conjure elemental
    contact-higher-plane: contact higher plane
    continual-darkness: continual darkness
    continual-light: continual light
    control-weather: control weather
    create-food: create food
    create-water: create water
    cure-disease: cure disease
    cure-light-wounds: cure light wounds
    cure-serious-wounds: cure serious wounds
    curse: curse
    darkness: darkness
    death-spell: death spell
    detect-evil: detect evil
    detect-invisible: detect invisible
    detect-magic: detect magic
    dimension-door: dimension door
    disintegrate: disintegrate
    dispel-evil: dispel evil
    dispel-magic: dispel magic
    esp: ESP
    feeblemind: feeblemind
    find-traps: find traps
    finger-of-death: finger of death
    fire-ball: fire ball
    flesh-to-stone: flesh to stone
    floating-disc: floating disc
    fly: fly
    geas: geas
    growth-of-animal: growth of animal
    growth-of-plants: growth of plants
    hallucinatory-terrain: hallucinatory terrain
    haste: haste
    hold-monster: hold monster
    hold-person: hold person
    hold-portal: hold portal
    infravision: infravision
    insect-plague: insect plague
    invisibility: invisibility
    invisible-stalker: invisible stalker
    knock: knock
    know-alignment: know alignment
    levitate: levitate
    light: light
    lightning-bolt: lightning bolt
    locate-object: locate object
    lower-water: lower water
    magic-jar: magic jar
    magic-missile: magic missile
    massmorph: massmorph
    mirror-image: mirror image
    move-earth: move earth
    neutralise-poison: neutralise poison
    part-water: part water
    pass-wall: pass-wall
    phantasmal-force: phantasmal force
    polymorph-others: polymorph others
    polymorph-self: polymorph self
    projected-image: projected image
    protection-from-evil: protection from evil
    protection-from-normal-missiles: protection from normal missiles
    purify-food-and-water: purify food and water
    quest: quest
    raise-dead: raise dead
    read-languages: read languages
    read-magic: read magic
    reincarnation: reincarnation
    remove-curse: remove curse
    remove-fear: remove fear
    remove-geas: remove geas
    remove-quest: remove quest
    resist-cold: resist cold
    resist-fire: resist fire
    shield: shield
    silence: silence
    sleep: sleep
    snake-charm: snake charm
    speak-with-animals: speak with animals
    speak-with-plants: speak with plants
    sticks-to-snakes: sticks to snakes
    stone-to-flesh: stone to flesh
    striking: striking
    telekinesis: telekinesis
    teleport: teleport
    transmute-mud-to-rock: transmute mud to rock
    transmute-rock-to-mud: transmute rock to mud
    ventriloquism: ventriloquism
    wall-of-fire: wall of fire
    wall-of-ice: wall of ice
    wall-of-stone: wall of stone
    water-breathing: water breathing
    web: web
    wizard-eye: wizard eye
    wizard-lock: wizard lock
