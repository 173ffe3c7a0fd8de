# The book weighs potions, rods, staves, wands, arms and armour. The other weights are ours.
magic-items:
  entries:
    leather-armour-1: {kind: armour, weight: 20, needs: leather, in-use: {armour: 7, ac: 1}}
    leather-armour-2: {kind: armour, weight: 20, needs: leather, in-use: {armour: 7, ac: 2}}
    leather-armour-3: {kind: armour, weight: 20, needs: leather, in-use: {armour: 7, ac: 3}}
    cursed-leather-armour-1: {kind: armour, weight: 20, needs: leather, in-use: {armour: 7, ac: -1, cursed: true}}
    cursed-leather-armour-2: {kind: armour, weight: 20, needs: leather, in-use: {armour: 7, ac: -2, cursed: true}}
    useless-leather-armour: {kind: armour, weight: 20, needs: leather, in-use: {armour: 9, cursed: true}}
    chain-mail-1: {kind: armour, weight: 40, needs: armour, in-use: {armour: 5, ac: 1}}
    chain-mail-2: {kind: armour, weight: 40, needs: armour, in-use: {armour: 5, ac: 2}}
    chain-mail-3: {kind: armour, weight: 40, needs: armour, in-use: {armour: 5, ac: 3}}
    cursed-chain-mail-1: {kind: armour, weight: 40, needs: armour, in-use: {armour: 5, ac: -1, cursed: true}}
    cursed-chain-mail-2: {kind: armour, weight: 40, needs: armour, in-use: {armour: 5, ac: -2, cursed: true}}
    useless-chain-mail: {kind: armour, weight: 40, needs: armour, in-use: {armour: 9, cursed: true}}
    plate-armour-1: {kind: armour, weight: 50, needs: armour, in-use: {armour: 3, ac: 1}}
    plate-armour-2: {kind: armour, weight: 50, needs: armour, in-use: {armour: 3, ac: 2}}
    plate-armour-3: {kind: armour, weight: 50, needs: armour, in-use: {armour: 3, ac: 3}}
    cursed-plate-armour-1: {kind: armour, weight: 50, needs: armour, in-use: {armour: 3, ac: -1, cursed: true}}
    cursed-plate-armour-2: {kind: armour, weight: 50, needs: armour, in-use: {armour: 3, ac: -2, cursed: true}}
    useless-plate-armour: {kind: armour, weight: 50, needs: armour, in-use: {armour: 9, cursed: true}}
    shield-1: {kind: armour, weight: 10, needs: armour, in-use: {shield: true, ac: 1}}
    shield-2: {kind: armour, weight: 10, needs: armour, in-use: {shield: true, ac: 2}}
    shield-3: {kind: armour, weight: 10, needs: armour, in-use: {shield: true, ac: 3}}
    cursed-shield-2: {kind: armour, weight: 10, needs: armour, in-use: {shield: true, ac: -2, cursed: true}}
    useless-shield: {kind: armour, weight: 10, needs: armour, in-use: {shield: true, only-ac: 9, cursed: true}}
    amulet-of-proof-against-detection: {kind: misc}
    bag-of-devouring: {kind: misc, weight: 1}
    bag-of-holding: {kind: misc, weight: 1}
    boots-of-levitation: {kind: misc, weight: 2}
    boots-of-speed: {kind: misc, weight: 2, in-use: {move: 240}}
    boots-of-striding-and-springing: {kind: misc, weight: 2}
    flying-broomstick: {kind: misc, weight: 3}
    crystal-ball: {kind: misc, weight: 5, needs: arcane}
    crystal-ball-of-hearing: {kind: misc, weight: 5, needs: arcane}
    crystal-ball-of-thoughts: {kind: misc, weight: 5, needs: arcane}
    cloak-of-displacement: {kind: misc, weight: 2, in-use: {ac: 2, saves: [0, 2, 2, 0, 2]}}
    drums-of-panic: {kind: misc, weight: 40}
    efreeti-bottle: {kind: misc, weight: 30}
    censer-of-controlling-air-elementals: {kind: misc, weight: 3}
    stone-of-controlling-earth-elementals: {kind: misc, weight: 10}
    brazier-of-commanding-fire-elementals: {kind: misc, weight: 20}
    bowl-of-commanding-water-elementals: {kind: misc, weight: 20}
    elven-cloak-and-boots: {kind: misc, weight: 3}
    flying-carpet: {kind: misc, weight: 30}
    gauntlets-of-ogre-power: {kind: misc, weight: 2, in-use: {hit: 3, damage: 3}}
    girdle-of-giants-might: {kind: misc, weight: 1, in-use: {thac0: 12, die: 2d8}}
    helm-of-alignment-change: {kind: misc, weight: 3}
    helm-of-comprehend-languages-and-magic: {kind: misc, weight: 3}
    helm-of-telepathy: {kind: misc, weight: 3}
    helm-of-teleportation: {kind: misc, weight: 3, needs: arcane}
    horn-of-blasting: {kind: misc, weight: 2}
    medallion-of-thoughts: {kind: misc}
    greater-medallion-of-thoughts: {kind: misc}
    mirror-of-life-trapping: {kind: misc, weight: 30}
    rope-of-climbing: {kind: misc, weight: 3}
    scarab-of-protection: {kind: misc, charges: [2d6]}
    potion-of-clairaudience: {kind: potion, weight: 1}
    potion-of-clairvoyance: {kind: potion, weight: 1}
    potion-of-animal-mastery: {kind: potion, weight: 1}
    potion-of-dragon-mastery: {kind: potion, weight: 1}
    potion-of-giant-mastery: {kind: potion, weight: 1}
    potion-of-mastery-over-men: {kind: potion, weight: 1}
    potion-of-plant-mastery: {kind: potion, weight: 1}
    potion-of-undead-mastery: {kind: potion, weight: 1}
    potion-of-deception: {kind: potion, weight: 1}
    potion-of-abbreviation: {kind: potion, weight: 1}
    potion-of-sixth-sense: {kind: potion, weight: 1}
    potion-of-resistance-to-fire: {kind: potion, weight: 1}
    potion-of-flight: {kind: potion, weight: 1}
    potion-of-gaseous-form: {kind: potion, weight: 1}
    potion-of-giants-strength: {kind: potion, weight: 1}
    potion-of-exaggeration: {kind: potion, weight: 1}
    potion-of-curing: {kind: potion, weight: 1}
    potion-of-heroism: {kind: potion, weight: 1, needs: heroism}
    potion-of-invisibility: {kind: potion, weight: 1}
    potion-of-inviolability: {kind: potion, weight: 1}
    potion-of-weightlessness: {kind: potion, weight: 1}
    potion-of-youthfulness: {kind: potion, weight: 1}
    potion-of-poison: {kind: potion, weight: 1}
    potion-of-polymorph: {kind: potion, weight: 1}
    potion-of-haste: {kind: potion, weight: 1}
    potion-of-treasure-detection: {kind: potion, weight: 1}
    ring-of-animal-mastery: {kind: ring}
    ring-of-mastery-over-men: {kind: ring}
    ring-of-plant-mastery: {kind: ring}
    ring-of-deception: {kind: ring}
    ring-of-the-djinn: {kind: ring}
    ring-of-resistance-to-fire: {kind: ring}
    ring-of-invisibility: {kind: ring}
    ring-of-shared-protection: {kind: ring, in-use: {ac: 1, saves: [1, 1, 1, 1, 1]}}
    ring-of-protection: {kind: ring, in-use: {ac: 1, saves: [1, 1, 1, 1, 1]}}
    ring-of-regeneration: {kind: ring}
    ring-of-spell-storing: {kind: ring, spells: 1d6, spell-list: ring-spell-list}
    ring-of-spell-turning: {kind: ring, charges: [2d6]}
    ring-of-telekinesis: {kind: ring}
    ring-of-water-walking: {kind: ring}
    ring-of-weariness: {kind: ring, in-use: {hit: -3, damage: -3}}
    ring-of-wishes: {kind: ring, charges: [1d2]}
    ring-of-more-wishes: {kind: ring, charges: [1d3]}
    ring-of-many-wishes: {kind: ring, charges: [1d3+1]}
    ring-of-x-ray-vision: {kind: ring}
    rod-of-cancellation: {kind: staff, charges: [1], weight: 2}
    staff-of-mastery: {kind: staff, charges: [3d10], weight: 4, needs: spells}
    staff-of-healing: {kind: staff, weight: 4, needs: divine}
    staff-of-power: {kind: staff, charges: [3d10], weight: 4, needs: arcane}
    serpent-staff: {kind: staff, weight: 4, needs: divine, in-use: {weapon: staff, die: 1d4, hit: 1, damage: 1}}
    staff-of-smiting: {kind: staff, charges: [3d10], weight: 4, needs: spells}
    staff-of-wasting: {kind: staff, charges: [3d10], weight: 4, needs: divine}
    staff-of-sorcery: {kind: staff, charges: [3d10], weight: 4, needs: arcane, in-use: {weapon: staff, die: 1d4, hit: 1, damage: 1}}
    wand-of-ice: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-detecting-enemies: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-fear: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-fireball: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-phantasm: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-lightning-bolt: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-detecting-magic: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-detecting-metal: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-negation: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-paralysis: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-polymorph: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-detecting-secrets: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    wand-of-detecting-traps: {kind: wand, charges: [2d10], weight: 1, needs: arcane}
    scroll-of-one-spell: {kind: scroll, spells: 1}
    scroll-of-two-spells: {kind: scroll, spells: 2}
    scroll-of-three-spells: {kind: scroll, spells: 3}
    scroll-of-five-spells: {kind: scroll, spells: 5}
    scroll-of-seven-spells: {kind: scroll, spells: 7}
    cursed-scroll: {kind: scroll, curse: curses}
    ward-against-elementals: {kind: scroll}
    ward-against-lycanthropes: {kind: scroll}
    ward-against-magic: {kind: scroll}
    ward-against-undead: {kind: scroll}
    cursed-sword-1: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: -1, damage: -1, cursed: true}}
    cursed-sword-2: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: -2, damage: -2, cursed: true}}
    sword-1: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    sword-2: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 2, damage: 2}}
    sword-3: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 3, damage: 3}}
    sword-1-vs-lycanthropes: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    sword-1-vs-spell-users: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    sword-1-vs-dragons: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    sword-1-vs-enchanted: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    sword-1-vs-regenerating: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    sword-1-vs-undead: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    sword-of-draining: {kind: sword, charges: [1d4+4], weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    flametongue: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    sword-of-light: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    sword-of-finding: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    sword-of-wishes: {kind: sword, charges: [1d4], weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 1, damage: 1}}
    sword-of-charming: {kind: sword, weight: 6, needs: edged, in-use: {weapon: sword, die: 1d8, hit: 2, damage: 2}}
    arrows-1: {kind: weapon, number: 2d6, weight: 1, needs: edged}
    ten-arrows-1: {kind: weapon, number: 10, weight: 1, needs: edged}
    many-arrows-1: {kind: weapon, number: 3d10, weight: 1, needs: edged}
    arrows-2: {kind: weapon, number: 1d6, weight: 1, needs: edged}
    bolts-1: {kind: weapon, number: 2d6, weight: 1, needs: edged}
    many-bolts-1: {kind: weapon, number: 3d10, weight: 1, needs: edged}
    bolts-2: {kind: weapon, number: 1d6, weight: 1, needs: edged}
    axe-1: {kind: weapon, weight: 5, needs: edged, in-use: {weapon: axe, die: 1d8, hit: 1, damage: 1}}
    axe-2: {kind: weapon, weight: 5, needs: edged, in-use: {weapon: axe, die: 1d8, hit: 2, damage: 2}}
    bow-1: {kind: weapon, weight: 3, needs: edged}
    dagger-1: {kind: weapon, weight: 1, needs: dagger, in-use: {weapon: dagger, die: 1d4, hit: 1, damage: 1}}
    mace-1: {kind: weapon, weight: 3, needs: blunt, in-use: {weapon: mace, die: 1d6, hit: 1, damage: 1}}
    mace-2: {kind: weapon, weight: 3, needs: blunt, in-use: {weapon: mace, die: 1d6, hit: 2, damage: 2}}
    mace-3: {kind: weapon, weight: 3, needs: blunt, in-use: {weapon: mace, die: 1d6, hit: 3, damage: 3}}
    sling-1: {kind: weapon, weight: 2, needs: blunt}
    spear-1: {kind: weapon, weight: 3, needs: edged, in-use: {weapon: spear, die: 1d6, hit: 1, damage: 1}}
    spear-2: {kind: weapon, weight: 3, needs: edged, in-use: {weapon: spear, die: 1d6, hit: 2, damage: 2}}
    spear-3: {kind: weapon, weight: 3, needs: edged, in-use: {weapon: spear, die: 1d6, hit: 3, damage: 3}}
    war-hammer-1: {kind: weapon, weight: 3, needs: blunt, in-use: {weapon: war-hammer, die: 1d6, hit: 1, damage: 1}}
    war-hammer-2: {kind: weapon, weight: 3, needs: blunt, in-use: {weapon: war-hammer, die: 1d6, hit: 2, damage: 2}}
    dagger-2-vs-goblins: {kind: weapon, weight: 1, needs: dagger, in-use: {weapon: dagger, die: 1d4, hit: 2, damage: 2}}
    war-hammer-3: {kind: weapon, weight: 3, needs: blunt, in-use: {weapon: war-hammer, die: 1d6, hit: 3, damage: 3}}
