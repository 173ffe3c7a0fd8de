class-names:
  entries:
    fighter: {article: un, name: guerrier, plural: guerriers}
    cleric: {article: un, name: clerc, plural: clercs}
    anti-cleric: {article: un, name: anticlerc, plural: anticlercs}
    magic-user: {article: un, name: magicien, plural: magiciens}
    thief: {article: un, name: voleur, plural: voleurs}
    dwarf: {article: un, name: nain, plural: nains}
    elf: {article: un, name: elfe, plural: elfes}
    halfling: {article: un, name: halfelin, plural: halfelins}

spell-names:
  entries:
    animate-dead: animation des morts
    anti-magic-shell: bulle antimagie
    bless: bénédiction
    blight: imprécation
    cause-disease: contagion
    cause-fear: épouvante
    cause-light-wounds: blessures légères
    cause-serious-wounds: blessures graves
    charm-monster: charme-monstre
    charm-person: charme-personne
    circle-of-invisibility: cercle d’invisibilité
    circle-of-protection-from-evil: cercle de protection contre le mal
    clairvoyance: clairvoyance
    cloudkill: nuage mortel
    commune: communion
    confusion: confusion
    conjure-elemental: invocation d’élémentaire
    contact-higher-plane: contact avec les plans supérieurs
    continual-darkness: ténèbres continuelles
    continual-light: lumière continuelle
    control-weather: contrôle du climat
    create-food: création de nourriture
    create-water: création d’eau
    cure-disease: guérison des maladies
    cure-light-wounds: soins des blessures légères
    cure-serious-wounds: soins des blessures graves
    curse: malédiction
    darkness: ténèbres
    death-spell: sort de mort
    detect-evil: détection du mal
    detect-invisible: détection de l’invisible
    detect-magic: détection de la magie
    dimension-door: porte dimensionnelle
    disintegrate: désintégration
    dispel-evil: dissipation du mal
    dispel-magic: dissipation de la magie
    esp: perception des pensées
    feeblemind: débilité mentale
    find-traps: détection des pièges
    finger-of-death: doigt de mort
    fire-ball: boule de feu
    flesh-to-stone: chair en pierre
    floating-disc: disque flottant
    fly: vol
    geas: coercition
    growth-of-animal: croissance animale
    growth-of-plants: croissance végétale
    hallucinatory-terrain: terrain hallucinatoire
    haste: rapidité
    hold-monster: immobilisation des monstres
    hold-person: immobilisation des personnes
    hold-portal: fermeture
    infravision: infravision
    insect-plague: fléau d’insectes
    invisibility: invisibilité
    invisible-stalker: traqueur invisible
    knock: ouverture
    know-alignment: connaissance de l’alignement
    levitate: lévitation
    light: lumière
    lightning-bolt: éclair
    locate-object: localisation d’objet
    lower-water: abaissement des eaux
    magic-jar: réceptacle magique
    magic-missile: projectile magique
    massmorph: camouflage de masse
    mirror-image: image miroir
    move-earth: glissement de terrain
    neutralise-poison: neutralisation du poison
    part-water: séparation des eaux
    pass-wall: passe-muraille
    phantasmal-force: force fantasmagorique
    polymorph-others: métamorphose d’autrui
    polymorph-self: métamorphose
    projected-image: projection d’image
    protection-from-evil: protection contre le mal
    protection-from-normal-missiles: protection contre les projectiles normaux
    purify-food-and-water: purification de l’eau et des aliments
    quest: quête
    raise-dead: rappel à la vie
    read-languages: lecture des langues
    read-magic: lecture de la magie
    reincarnation: réincarnation
    remove-curse: délivrance des malédictions
    remove-fear: apaisement
    remove-geas: levée de coercition
    remove-quest: levée de quête
    resist-cold: résistance au froid
    resist-fire: résistance au feu
    shield: bouclier
    silence: silence
    sleep: sommeil
    snake-charm: charme-serpents
    speak-with-animals: langage des animaux
    speak-with-plants: langage des plantes
    sticks-to-snakes: bâtons en serpents
    stone-to-flesh: pierre en chair
    striking: frappe
    telekinesis: télékinésie
    teleport: téléportation
    transmute-mud-to-rock: transmutation de la boue en pierre
    transmute-rock-to-mud: transmutation de la pierre en boue
    ventriloquism: ventriloquie
    wall-of-fire: mur de feu
    wall-of-ice: mur de glace
    wall-of-stone: mur de pierre
    water-breathing: respiration aquatique
    web: toile d’araignée
    wizard-eye: œil magique
    wizard-lock: verrou magique
