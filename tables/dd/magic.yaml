# Table 3.18.
magic-item:
  dice: 1d100
  rows:
    1-15: {table: magic-armour}
    16-25: {table: misc-magic}
    26-35: {table: magic-weapons}
    36-50: {table: potions}
    51-55: {table: rings}
    56-70: {table: scrolls}
    71-80: {table: staves-and-wands}
    81-100: {table: swords}

# Table 3.19.
magic-armour:
  dice: 1d100
  rows:
    1-30: shield-1
    31-45: shield-2
    46-50: shield-3
    51-75: plate-armour-1
    76-85: plate-armour-2
    86-95: plate-armour-and-shield-1
    96-100: plate-armour-and-shield-2

# Table 3.20.
misc-magic:
  dice: 1d100
  rows:
    1-4: amulet-of-proof-against-detection
    5-8: bag-of-holding
    9-14: boots-of-elvenkind
    15-18: boots-of-levitation
    19-22: boots-of-speed
    23-26: boots-of-striding-and-springing
    27-30: cloak-of-displacement
    31-36: cloak-of-elvenkind
    37-42: {table: crystal-balls}
    43-44: drums-of-panic
    45-48: efreeti-bottle
    49-52: flying-broomstick
    53-54: flying-carpet
    55-61: gauntlets-of-ogre-power
    62-65: girdle-of-giants-might
    66-72: helm-of-alignment-change
    73-76: helm-of-comprehend-languages-and-magic
    77-80: helm-of-telepathy
    81-82: helm-of-teleportation
    83-84: horn-of-blasting
    85-90: medallion-of-thoughts
    91-92: mirror-of-life-trapping
    93-96: {table: elemental-objects}
    97-100: scarab-of-protection

crystal-balls:
  dice: 1d6
  rows:
    1-5: crystal-ball
    6: crystal-ball-of-thoughts

# No die is given, so the odds are equal.
elemental-objects:
  - stone-of-controlling-earth-elementals
  - brazier-of-commanding-fire-elementals
  - censer-of-controlling-air-elementals
  - bowl-of-commanding-water-elementals

# Table 3.21.
magic-weapons:
  dice: 1d100
  rows:
    1-13: {table: arrows-or-bolts-1}
    14-20: {table: arrows-or-bolts-2}
    21-30: {table: magic-axes-1}
    31-35: {table: magic-axes-2}
    36-42: {table: magic-bows}
    43-47: dagger-1-vs-goblins
    48-52: dagger-1-vs-kobolds
    53-57: dagger-1-vs-orcs
    58-62: dagger-1-vs-men
    63-67: flail-1
    68-70: mace-1
    71-72: mace-2
    73-77: morning-star-1
    78-82: short-sword-1
    83-84: short-sword-1-vs-humanoids
    85-89: spear-1
    90-91: spear-2
    92: spear-3
    93-97: war-hammer-1
    98-99: war-hammer-2
    100: war-hammer-3

arrows-or-bolts-1:
  - arrows-1
  - bolts-1

arrows-or-bolts-2:
  - arrows-2
  - bolts-2

magic-axes-1:
  - battle-axe-1
  - hand-axe-1

magic-axes-2:
  - battle-axe-2
  - hand-axe-2

magic-bows:
  - crossbow-1
  - long-bow-1
  - short-bow-1

# Table 3.22.
potions:
  dice: 1d100
  rows:
    1-4: potion-of-abbreviation
    5-8: potion-of-animal-mastery
    9-12: potion-of-curing
    13-16: potion-of-deception
    17-19: potion-of-dragon-mastery
    20-23: potion-of-exaggeration
    24-27: potion-of-extra-curing
    28-31: potion-of-flight
    32-35: potion-of-gaseous-form
    36-38: potion-of-giant-mastery
    39-42: potion-of-giants-strength
    43-46: potion-of-haste
    47-49: potion-of-heroism
    50-53: potion-of-inviolability
    54-57: potion-of-invisibility
    58-60: potion-of-mastery-over-men
    61-63: potion-of-plant-mastery
    64-67: potion-of-poison
    68-71: potion-of-polymorph
    72-75: potion-of-resistance-to-fire
    76-79: potion-of-sixth-sense
    80-82: potion-of-treasure-detection
    83-85: potion-of-undead-mastery
    86-89: potion-of-water-breathing
    90-93: potion-of-weightlessness
    94-97: potion-of-x-ray-vision
    98-100: potion-of-youthfulness

# Table 3.24, which prints 07 in both of its first rows. Giving it to the first makes both seven wide.
rings:
  dice: 1d100
  rows:
    1-7: ring-of-animal-mastery
    8-14: ring-of-darkvision
    15-23: ring-of-deception
    24-30: ring-of-invisibility
    31-37: ring-of-mastery-over-men
    38-46: ring-of-protection
    47-53: ring-of-regeneration
    54-60: ring-of-resistance-to-fire
    61-63: ring-of-spell-storing
    64-66: ring-of-spell-turning
    67-69: ring-of-telekinesis
    70-72: ring-of-the-djinn
    73-81: ring-of-water-walking
    82-88: ring-of-weariness
    89-97: ring-of-wishes
    98-100: ring-of-x-ray-vision

# Table 3.25.
scrolls:
  dice: 1d100
  rows:
    1-8: cursed-scroll
    9-19: scroll-of-one-spell
    20-29: scroll-of-two-spells
    30-38: scroll-of-three-spells
    39-46: lesser-spell-book
    47-53: spell-book
    54-60: greater-spell-book
    61-68: ward-against-elementals
    69-76: ward-against-lycanthropes
    77-84: ward-against-golems
    85-92: ward-against-undead
    93-100: ward-against-magic

scroll-spell-list:
  dice: 1d6
  rows:
    1-4: magic-user
    5: cleric
    6: anti-cleric

# Table 3.26.
curses:
  dice: 2d6
  rows:
    2: petrified
    3: feebleminded
    4: stalked
    5: prime-requisite
    6: gold-to-lead
    7: ill-luck
    8: hated
    9: blinded
    10: diseased
    11: polymorphed
    12: endless-sleep

# Table 3.27.
staves-and-wands:
  dice: 1d100
  rows:
    1-5: serpent-staff
    6-10: staff-of-healing
    11-15: staff-of-mastery
    16-20: staff-of-power
    21-25: staff-of-smiting
    26-30: staff-of-sorcery
    31-35: staff-of-wasting
    36-40: wand-of-cancellation
    41-45: wand-of-detecting-enemies
    46-50: wand-of-detecting-magic
    51-55: wand-of-detecting-metal
    56-60: wand-of-detecting-secrets
    61-65: wand-of-detecting-traps
    66-70: wand-of-fear
    71-75: wand-of-fireball
    76-80: wand-of-ice
    81-85: wand-of-lightning-bolt
    86-90: wand-of-paralysis
    91-95: wand-of-phantasm
    96-100: wand-of-polymorph

# Table 3.28.
swords:
  dice: 1d100
  rows:
    1-7: cursed-sword
    8-30: sword-1
    31-35: sword-1-vs-folk
    36-40: sword-1-vs-lycanthropes
    41-45: sword-1-vs-enchanted
    46-50: sword-1-vs-giants
    51-55: sword-1-vs-golems
    56-60: sword-1-vs-regenerating
    61-65: sword-1-vs-dragons
    66-70: flametongue
    71-75: frostbrand
    76-80: sword-2
    81-85: sword-3
    86-90: holy-sword
    91-95: unholy-sword
    96-100: vorpal-sword

# Non-player characters' gear keeps the relative odds of the tables above.
# Shield and armour are checked separately, so the matched sets are left out.
magic-shields:
  dice: 1d10
  rows:
    1-6: shield-1
    7-9: shield-2
    10: shield-3

magic-plate:
  dice: 1d7
  rows:
    1-5: plate-armour-1
    6-7: plate-armour-2

# Tables 3.21 and 3.27 are equally likely, so each row keeps its width.
cleric-weapons:
  dice: 1d43
  rows:
    1-5: flail-1
    6-8: mace-1
    9-10: mace-2
    11-15: war-hammer-1
    16-17: war-hammer-2
    18: war-hammer-3
    19-23: serpent-staff
    24-28: staff-of-healing
    29-33: staff-of-mastery
    34-38: staff-of-smiting
    39-43: staff-of-wasting

wands:
  - wand-of-cancellation
  - wand-of-detecting-enemies
  - wand-of-detecting-magic
  - wand-of-detecting-metal
  - wand-of-detecting-secrets
  - wand-of-detecting-traps
  - wand-of-fear
  - wand-of-fireball
  - wand-of-ice
  - wand-of-lightning-bolt
  - wand-of-paralysis
  - wand-of-phantasm
  - wand-of-polymorph

# Magic armour and a magic shield do not add up. Arrows and bolts are weighed as an average bundle.
magic-items:
  entries:
    shield-1: {kind: armour, weight: 15, needs: armour, in-use: {shield: true, ac: 1}}
    shield-2: {kind: armour, weight: 15, needs: armour, in-use: {shield: true, ac: 2}}
    shield-3: {kind: armour, weight: 15, needs: armour, in-use: {shield: true, ac: 3}}
    plate-armour-1: {kind: armour, weight: 75, needs: armour, in-use: {armour: 3, ac: 1}}
    plate-armour-2: {kind: armour, weight: 75, needs: armour, in-use: {armour: 3, ac: 2}}
    plate-armour-and-shield-1: {kind: armour, weight: 90, needs: armour, in-use: {armour: 3, shield: true, ac: 1}}
    plate-armour-and-shield-2: {kind: armour, weight: 90, needs: armour, in-use: {armour: 3, shield: true, ac: 2}}

    amulet-of-proof-against-detection: {kind: misc, weight: 0}
    bag-of-holding: {kind: misc, weight: 1}
    boots-of-elvenkind: {kind: misc, weight: 2}
    boots-of-levitation: {kind: misc, weight: 2}
    boots-of-speed: {kind: misc, weight: 2, in-use: {move: 24}}
    boots-of-striding-and-springing: {kind: misc, weight: 2}
    cloak-of-displacement: {kind: misc, weight: 5, in-use: {ac: 2, saves: [0, 2, 0, 0, 0]}}
    cloak-of-elvenkind: {kind: misc, weight: 5}
    crystal-ball: {kind: misc, weight: 5, needs: arcane}
    crystal-ball-of-thoughts: {kind: misc, weight: 5, needs: arcane}
    drums-of-panic: {kind: misc, weight: 200}
    efreeti-bottle: {kind: misc, weight: 3}
    flying-broomstick: {kind: misc, weight: 3, needs: arcane}
    flying-carpet: {kind: misc, weight: 25}
    gauntlets-of-ogre-power: {kind: misc, weight: 2, in-use: {damage: 2}}
    girdle-of-giants-might: {kind: misc, weight: 2, in-use: {die: 2d6}}
    helm-of-alignment-change: {kind: misc, weight: 5}
    helm-of-comprehend-languages-and-magic: {kind: misc, weight: 5}
    helm-of-telepathy: {kind: misc, weight: 5}
    helm-of-teleportation: {kind: misc, weight: 5, needs: arcane}
    horn-of-blasting: {kind: misc, weight: 5}
    medallion-of-thoughts: {kind: misc, weight: 0}
    mirror-of-life-trapping: {kind: misc, weight: 15}
    stone-of-controlling-earth-elementals: {kind: misc, weight: 5, needs: arcane}
    brazier-of-commanding-fire-elementals: {kind: misc, weight: 15, needs: arcane}
    censer-of-controlling-air-elementals: {kind: misc, weight: 3, needs: arcane}
    bowl-of-commanding-water-elementals: {kind: misc, weight: 5, needs: arcane}
    scarab-of-protection: {kind: misc, charges: [2d6], weight: 0}

    arrows-1: {kind: weapon, number: 5d6, weight: 4, needs: edged}
    arrows-2: {kind: weapon, number: 4d6, weight: 4, needs: edged}
    bolts-1: {kind: weapon, number: 5d6, weight: 3, needs: edged}
    bolts-2: {kind: weapon, number: 4d6, weight: 2, needs: edged}
    battle-axe-1: {kind: weapon, weight: 10, needs: edged, in-use: {weapon: axe, hit: 1, damage: 1}}
    battle-axe-2: {kind: weapon, weight: 10, needs: edged, in-use: {weapon: axe, hit: 2, damage: 2}}
    hand-axe-1: {kind: weapon, weight: 5, needs: edged, in-use: {weapon: axe, hit: 1}}
    hand-axe-2: {kind: weapon, weight: 5, needs: edged, in-use: {weapon: axe, hit: 2}}
    crossbow-1: {kind: weapon, weight: 10, needs: edged}
    long-bow-1: {kind: weapon, weight: 5, needs: edged}
    short-bow-1: {kind: weapon, weight: 5, needs: edged}
    dagger-1-vs-goblins: {kind: weapon, weight: 2, needs: dagger, in-use: {weapon: dagger, hit: 1}}
    dagger-1-vs-kobolds: {kind: weapon, weight: 2, needs: dagger, in-use: {weapon: dagger, hit: 1}}
    dagger-1-vs-orcs: {kind: weapon, weight: 2, needs: dagger, in-use: {weapon: dagger, hit: 1}}
    dagger-1-vs-men: {kind: weapon, weight: 2, needs: dagger, in-use: {weapon: dagger, hit: 1}}
    flail-1: {kind: weapon, weight: 10, needs: blunt, in-use: {weapon: flail, damage: 1}}
    mace-1: {kind: weapon, weight: 5, needs: blunt, in-use: {weapon: mace, damage: 1}}
    mace-2: {kind: weapon, weight: 5, needs: blunt, in-use: {weapon: mace, damage: 2}}
    morning-star-1: {kind: weapon, weight: 10, needs: edged, in-use: {weapon: morning-star, damage: 1}}
    short-sword-1: {kind: weapon, weight: 3, needs: short-sword, in-use: {weapon: short-sword, hit: 1}}
    short-sword-1-vs-humanoids: {kind: weapon, weight: 3, needs: short-sword, in-use: {weapon: short-sword, hit: 1}}
    spear-1: {kind: weapon, weight: 5, needs: edged, in-use: {weapon: spear, hit: 1}}
    spear-2: {kind: weapon, weight: 5, needs: edged, in-use: {weapon: spear, hit: 2}}
    spear-3: {kind: weapon, weight: 5, needs: edged, in-use: {weapon: spear, hit: 3}}
    war-hammer-1: {kind: weapon, weight: 10, needs: blunt, in-use: {weapon: war-hammer, damage: 1}}
    war-hammer-2: {kind: weapon, weight: 10, needs: blunt, in-use: {weapon: war-hammer, damage: 2}}
    war-hammer-3: {kind: weapon, weight: 10, needs: blunt, in-use: {weapon: war-hammer, damage: 3, for: {dwarf: {weapon: war-hammer, die: 2d6}}}}

    potion-of-abbreviation: {kind: potion, weight: 1}
    potion-of-animal-mastery: {kind: potion, weight: 1}
    potion-of-curing: {kind: potion, weight: 1}
    potion-of-deception: {kind: potion, weight: 1}
    potion-of-dragon-mastery: {kind: potion, weight: 1}
    potion-of-exaggeration: {kind: potion, weight: 1}
    potion-of-extra-curing: {kind: potion, weight: 1}
    potion-of-flight: {kind: potion, weight: 1}
    potion-of-gaseous-form: {kind: potion, weight: 1}
    potion-of-giant-mastery: {kind: potion, weight: 1}
    potion-of-giants-strength: {kind: potion, weight: 1}
    potion-of-haste: {kind: potion, weight: 1}
    potion-of-heroism: {kind: potion, weight: 1}
    potion-of-inviolability: {kind: potion, weight: 1}
    potion-of-invisibility: {kind: potion, weight: 1}
    potion-of-mastery-over-men: {kind: potion, weight: 1}
    potion-of-plant-mastery: {kind: potion, weight: 1}
    potion-of-poison: {kind: potion, weight: 1}
    potion-of-polymorph: {kind: potion, weight: 1}
    potion-of-resistance-to-fire: {kind: potion, weight: 1}
    potion-of-sixth-sense: {kind: potion, weight: 1}
    potion-of-treasure-detection: {kind: potion, weight: 1}
    potion-of-undead-mastery: {kind: potion, weight: 1}
    potion-of-water-breathing: {kind: potion, weight: 1}
    potion-of-weightlessness: {kind: potion, weight: 1}
    potion-of-x-ray-vision: {kind: potion, weight: 1}
    potion-of-youthfulness: {kind: potion, weight: 1}

    ring-of-animal-mastery: {kind: ring, weight: 0}
    ring-of-darkvision: {kind: ring, weight: 0}
    ring-of-deception: {kind: ring, weight: 0}
    ring-of-invisibility: {kind: ring, weight: 0}
    ring-of-mastery-over-men: {kind: ring, weight: 0}
    ring-of-protection: {kind: ring, weight: 0, in-use: {ac: 2, saves: [2, 2, 2, 2, 2]}}
    ring-of-regeneration: {kind: ring, weight: 0}
    ring-of-resistance-to-fire: {kind: ring, weight: 0}
    ring-of-spell-storing: {kind: ring, spells: 1d6, weight: 0}
    ring-of-spell-turning: {kind: ring, weight: 0}
    ring-of-telekinesis: {kind: ring, weight: 0}
    ring-of-the-djinn: {kind: ring, weight: 0}
    ring-of-water-walking: {kind: ring, weight: 0}
    ring-of-weariness: {kind: ring, weight: 0, in-use: {hit: -2, half-move: true}}
    ring-of-wishes: {kind: ring, charges: [3, 1d6], weight: 0}
    ring-of-x-ray-vision: {kind: ring, weight: 0}

    cursed-scroll: {kind: scroll, curse: curses, weight: 0}
    scroll-of-one-spell: {kind: scroll, spells: 1, weight: 0}
    scroll-of-two-spells: {kind: scroll, spells: 2, weight: 0}
    scroll-of-three-spells: {kind: scroll, spells: 3, weight: 0}

    lesser-spell-book: {kind: book, book-level: 1d2, weight: 10}
    spell-book: {kind: book, book-level: 1d4, weight: 10}
    greater-spell-book: {kind: book, book-level: 1d6, weight: 10}

    ward-against-elementals: {kind: scroll, weight: 0}
    ward-against-lycanthropes: {kind: scroll, weight: 0}
    ward-against-golems: {kind: scroll, weight: 0}
    ward-against-undead: {kind: scroll, weight: 0}
    ward-against-magic: {kind: scroll, weight: 0}

    serpent-staff: {kind: staff, charges: [1d20x10], weight: 5, needs: divine, in-use: {weapon: staff, hit: 1, damage: 1}}
    staff-of-healing: {kind: staff, charges: [1d20x10], weight: 5, needs: divine}
    staff-of-mastery: {kind: staff, charges: [1d20x10], weight: 5, needs: spells}
    staff-of-power: {kind: staff, charges: [1d20x10], weight: 5, needs: arcane, in-use: {weapon: staff, die: 2d6}}
    staff-of-smiting: {kind: staff, weight: 5, needs: spells, in-use: {weapon: staff, die: 2d6}}
    staff-of-sorcery: {kind: staff, charges: [1d20x10], weight: 5, needs: arcane, in-use: {weapon: staff, die: 2d6}}
    staff-of-wasting: {kind: staff, charges: [1d20x10], weight: 5, needs: spells}

    wand-of-cancellation: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-detecting-enemies: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-detecting-magic: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-detecting-metal: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-detecting-secrets: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-detecting-traps: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-fear: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-fireball: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-ice: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-lightning-bolt: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-paralysis: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-phantasm: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}
    wand-of-polymorph: {kind: wand, charges: [1d10x10], weight: 1, needs: arcane}

    cursed-sword: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: -2, cursed: true}}
    sword-1: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 1, damage: 1}}
    sword-1-vs-folk: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 1, damage: 1}}
    sword-1-vs-lycanthropes: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 1, damage: 1}}
    sword-1-vs-enchanted: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 1, damage: 1}}
    sword-1-vs-giants: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 1, damage: 1}}
    sword-1-vs-golems: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 1, damage: 1}}
    sword-1-vs-regenerating: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 1, damage: 1}}
    sword-1-vs-dragons: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 1, damage: 1}}
    flametongue: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 1, damage: 1}}
    frostbrand: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 1, damage: 1}}
    sword-2: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 2, damage: 2}}
    sword-3: {kind: sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 3, damage: 3}}
    holy-sword: {kind: sword, alignment: lawful, if-life-stealing: unholy-sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 2, damage: 2}}
    unholy-sword: {kind: sword, alignment: chaotic, weight: 5, needs: edged, in-use: {weapon: sword, hit: 2, damage: 2}}
    vorpal-sword: {kind: sword, alignment: neutral, if-life-stealing: unholy-sword, weight: 5, needs: edged, in-use: {weapon: sword, hit: 2, damage: 2}}

# A dwarf leader's axe or hammer, at their odds in Table 3.21.
dwarf-weapons:
  dice: 1d23
  rows:
    1-10: {table: magic-axes-1}
    11-15: {table: magic-axes-2}
    16-20: war-hammer-1
    21-22: war-hammer-2
    23: war-hammer-3
