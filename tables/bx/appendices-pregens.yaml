# Loads are by the detailed option, at ten coins to the pound; sundries is its flat weight for all adventuring gear.
# What is ours is as in dd.
pregen-rules:
  entries:
    highest-level: 14
    ability: 3d6
    lowest-ability: 6
    hp-best-of: 3
    funds: 3d6x10
    least-funds: 100
    most-funds-rolls: 3
    purse: 20
    coins-per-lb: 10
    sundries: 8
    moves: [120, 90, 60, 30]
    unarmoured: 9
    languages: [dwarvish, elvish, gnoll, gnomish, goblin, halfling, hobgoblin, kobold, orcish, ogrish, dragon]
    features: [{feature: move}, {feature: abilities}, {feature: ascending}]

# A smaller party takes the first rows, and a larger one goes round again.
pregen-party:
  - [fighter]
  - [cleric]
  - [magic-user]
  - [thief]
  - [dwarf, dwarf, dwarf, fighter]
  - [elf, elf, elf, halfling, halfling, cleric]

# The book's least abilities are Constitution 9 for dwarves, Intelligence 9 for elves, and Constitution and Dexterity 9
# for halflings. Anything higher here is ours, and so are the kits.
callings:
  entries:
    fighter:
      class: fighter
      xp: [0, 2000, 4000, 8000, 16000, 32000, 64000, 120000, 240000, 360000, 480000, 600000, 720000, 840000]
      least: {strength: 13, constitution: 9, dexterity: 9}
      bonus: &strong [{percent: 10, least: {strength: 16}}, {percent: 5, least: {strength: 13}}]
      alignment: [lawful, neutral]
      slowest: 60
      kit: [[sword], [leather], [backpack], [torches], [waterskin], [rations], [shield], [mail], [plate], [tinderbox], [large-sack],
            [long-bow], [spear, dagger], [rope, pole]]
    dwarf:
      class: dwarf
      people: dwarf
      xp: [0, 2200, 4400, 8800, 17000, 35000, 70000, 140000, 270000, 400000, 530000, 660000]
      least: {strength: 13, constitution: 9}
      bonus: *strong
      alignment: [lawful, neutral]
      slowest: 60
      languages: [dwarvish, gnomish, goblin, kobold]
      kit: [[war-hammer, sword], [leather], [backpack], [waterskin], [rations], [shield], [mail], [plate], [spikes], [hammer],
            [large-sack], [crossbow], [hand-axe], [crowbar]]
      features: [{feature: dwarf}]
    elf:
      class: elf
      people: elf
      xp: [0, 4000, 8000, 16000, 32000, 64000, 120000, 250000, 400000, 600000]
      least: {intelligence: 13, strength: 9}
      bonus: [{percent: 10, least: {intelligence: 16, strength: 13}}, {percent: 5, least: {intelligence: 13, strength: 13}}]
      alignment: [lawful, neutral]
      slowest: 90
      languages: [elvish, gnoll, hobgoblin, orcish]
      favours: [charm-person, magic-missile, mirror-image, invisibility, haste, lightning-bolt, polymorph-self, teleport]
      kit: [[sword], [leather], [short-bow], [backpack], [waterskin], [rations], [mail], [shield], [small-sack], [dagger], [mirror], [wine]]
      features: [{feature: elf}, {feature: spell-book}]
    halfling:
      class: halfling
      people: halfling
      xp: [0, 2000, 4000, 8000, 16000, 32000, 64000, 120000]
      least: {dexterity: 13, strength: 9, constitution: 9}
      bonus: [{percent: 10, least: {dexterity: 16, strength: 16}}, {percent: 5, least: {dexterity: 13}}, {percent: 5, least: {strength: 13}}]
      alignment: [lawful, neutral]
      missile: 1
      slowest: 90
      languages: [halfling]
      kit: [[short-sword], [leather], [sling], [backpack], [torches], [waterskin], [rations], [mail], [shield], [small-sack],
            [tinderbox], [dagger], [wine]]
      features: [{feature: halfling}]
    cleric:
      class: cleric
      xp: [0, 1500, 3000, 6000, 12000, 25000, 50000, 100000, 200000, 300000, 400000, 500000, 600000, 700000]
      least: {wisdom: 13, strength: 9}
      bonus: [{percent: 10, least: {wisdom: 16}}, {percent: 5, least: {wisdom: 13}}]
      alignment: [lawful]
      slowest: 60
      favours: [cure-light-wounds, hold-person, striking, cure-disease, cure-serious-wounds, raise-dead]
      kit: [[mace, war-hammer], [holy-symbol], [leather], [backpack], [torches], [waterskin], [rations], [shield], [mail], [plate],
            [sling], [small-sack], [holy-water], [stakes, wolfsbane]]
      features: [{feature: turning}, {feature: cleric}]
    magic-user:
      class: magic-user
      xp: [0, 2500, 5000, 10000, 20000, 40000, 80000, 150000, 300000, 450000, 600000, 750000, 900000, 1050000]
      least: {intelligence: 13, constitution: 9}
      bonus: [{percent: 10, least: {intelligence: 16}}, {percent: 5, least: {intelligence: 13}}]
      alignment: [lawful, neutral]
      slowest: 120
      favours: [sleep, web, fire-ball, confusion, charm-monster, hold-monster, disintegrate]
      kit: [[dagger], [backpack], [lantern], [tinderbox], [waterskin], [rations], [small-sack], [pole], [mirror], [silver-dagger],
            [holy-water, wolfsbane]]
      features: [{feature: magic-user}, {feature: spell-book}]
    thief:
      class: thief
      xp: [0, 1200, 2400, 4800, 9600, 20000, 40000, 80000, 160000, 280000, 400000, 520000, 640000, 760000]
      least: {dexterity: 13}
      bonus: [{percent: 10, least: {dexterity: 16}}, {percent: 5, least: {dexterity: 13}}]
      alignment: [neutral]
      slowest: 120
      kit: [[sword, short-sword], [thieves-tools], [leather], [backpack], [waterskin], [rations], [rope], [large-sack], [short-bow],
            [dagger], [tinderbox], [torches], [spikes], [grappling-hook], [mirror]]
      features: [{feature: thief, table: thief-skills}, {feature: ciphers, from: 4}, {feature: scrolls, from: 10}]

thief-skills:
  columns:
    1: [{climb: 87, traps: 10, hear: 1–2, hide: 10, sneak: 20, locks: 15, pockets: 20}]
    2: [{climb: 88, traps: 15, hear: 1–2, hide: 15, sneak: 25, locks: 20, pockets: 25}]
    3: [{climb: 89, traps: 20, hear: 1–3, hide: 20, sneak: 30, locks: 25, pockets: 30}]
    4: [{climb: 90, traps: 25, hear: 1–3, hide: 25, sneak: 35, locks: 30, pockets: 35}]
    5: [{climb: 91, traps: 30, hear: 1–3, hide: 30, sneak: 40, locks: 35, pockets: 40}]
    6: [{climb: 92, traps: 40, hear: 1–3, hide: 36, sneak: 45, locks: 45, pockets: 45}]
    7: [{climb: 93, traps: 50, hear: 1–4, hide: 45, sneak: 55, locks: 55, pockets: 55}]
    8: [{climb: 94, traps: 60, hear: 1–4, hide: 55, sneak: 65, locks: 65, pockets: 65}]
    9: [{climb: 95, traps: 70, hear: 1–4, hide: 65, sneak: 75, locks: 75, pockets: 75}]
    10: [{climb: 96, traps: 80, hear: 1–4, hide: 75, sneak: 85, locks: 85, pockets: 85}]
    11: [{climb: 97, traps: 90, hear: 1–5, hide: 85, sneak: 95, locks: 95, pockets: 95}]
    12: [{climb: 98, traps: 95, hear: 1–5, hide: 90, sneak: 96, locks: 96, pockets: 105}]
    13: [{climb: 99, traps: 97, hear: 1–5, hide: 95, sneak: 98, locks: 97, pockets: 115}]
    14+: [{climb: 99, traps: 99, hear: 1–5, hide: 99, sneak: 99, locks: 99, pockets: 125}]

strength-effects:
  columns:
    3: [{melee: -3, damage: -3, loads: &loads [40, 60, 80, 160], says: {doors: 1}}]
    4-5: [{melee: -2, damage: -2, loads: *loads, says: {doors: 1}}]
    6-8: [{melee: -1, damage: -1, loads: *loads, says: {doors: 1}}]
    9-12: [{melee: 0, damage: 0, loads: *loads, says: {doors: 1–2}}]
    13-15: [{melee: 1, damage: 1, loads: *loads, says: {doors: 1–3}}]
    16-17: [{melee: 2, damage: 2, loads: *loads, says: {doors: 1–4}}]
    18+: [{melee: 3, damage: 3, loads: *loads, says: {doors: 1–5}}]

intelligence-effects:
  columns: {3-12: [{languages: 0}], 13-15: [{languages: 1}], 16-17: [{languages: 2}], 18+: [{languages: 3}]}

wisdom-effects:
  columns:
    3: [{says: {magic: −3}}]
    4-5: [{says: {magic: −2}}]
    6-8: [{says: {magic: −1}}]
    9-12: [{says: {magic: "+0"}}]
    13-15: [{says: {magic: "+1"}}]
    16-17: [{says: {magic: "+2"}}]
    18+: [{says: {magic: "+3"}}]

dexterity-effects:
  columns:
    3: [{ac: -3, missile: -3, says: {initiative: −2}}]
    4-5: [{ac: -2, missile: -2, says: {initiative: −1}}]
    6-8: [{ac: -1, missile: -1, says: {initiative: −1}}]
    9-12: [{ac: 0, missile: 0, says: {initiative: "+0"}}]
    13-15: [{ac: 1, missile: 1, says: {initiative: "+1"}}]
    16-17: [{ac: 2, missile: 2, says: {initiative: "+1"}}]
    18+: [{ac: 3, missile: 3, says: {initiative: "+2"}}]

constitution-effects:
  columns:
    3: [{hp: -3}]
    4-5: [{hp: -2}]
    6-8: [{hp: -1}]
    9-12: [{hp: 0}]
    13-15: [{hp: 1}]
    16-17: [{hp: 2}]
    18+: [{hp: 3}]

charisma-effects:
  columns:
    3: [{says: {retainers: 1, loyalty: 4, reaction: −2}}]
    4-5: [{says: {retainers: 2, loyalty: 5, reaction: −1}}]
    6-8: [{says: {retainers: 3, loyalty: 6, reaction: −1}}]
    9-12: [{says: {retainers: 4, loyalty: 7, reaction: "+0"}}]
    13-15: [{says: {retainers: 5, loyalty: 8, reaction: "+1"}}]
    16-17: [{says: {retainers: 6, loyalty: 9, reaction: "+1"}}]
    18+: [{says: {retainers: 7, loyalty: 10, reaction: "+2"}}]

# What the kits need of the price lists. Damage is by the option of variable damage.
price-list:
  entries:
    leather: {price: 20, weight: 20, ac: 7}
    mail: {price: 40, weight: 40, ac: 5}
    plate: {price: 60, weight: 50, ac: 3}
    shield: {price: 10, weight: 10, shield: 1}
    sword: {price: 10, weight: 6, damage: 1d8, melee: true}
    short-sword: {price: 7, weight: 3, damage: 1d6, melee: true}
    war-hammer: {price: 5, weight: 3, damage: 1d6, melee: true}
    mace: {price: 5, weight: 3, damage: 1d6, melee: true}
    spear: {price: 4, weight: 3, damage: 1d6, melee: true, range: [20, 40, 60]}
    hand-axe: {price: 4, weight: 3, damage: 1d6, melee: true, range: [10, 20, 30]}
    dagger: {price: 3, weight: 1, damage: 1d4, melee: true, range: [10, 20, 30]}
    silver-dagger: {price: 30, weight: 1, damage: 1d4, melee: true}
    long-bow: {price: 40, weight: 3, damage: 1d6, range: [70, 140, 210], with: arrows}
    short-bow: {price: 25, weight: 3, damage: 1d6, range: [50, 100, 150], with: arrows}
    arrows: {price: 5, shelf: weapons}
    crossbow: {price: 30, weight: 5, damage: 1d6, range: [80, 160, 240], with: bolts}
    bolts: {price: 10, shelf: weapons}
    sling: {price: 2, weight: 2, damage: 1d4, range: [40, 80, 160]}
    battle-axe: {price: 7, shelf: weapons}
    club: {price: 3, shelf: weapons}
    javelin: {price: 1, shelf: weapons}
    lance: {price: 5, shelf: weapons}
    polearm: {price: 7, shelf: weapons}
    staff: {price: 2, shelf: weapons}
    two-handed-sword: {price: 15, shelf: weapons}
    silver-arrow: {price: 5, shelf: weapons}
    backpack: {price: 5}
    large-sack: {price: 2}
    small-sack: {price: 1}
    lantern: {price: 10, with: oil}
    oil: {price: 2}
    torches: {price: 1}
    tinderbox: {price: 3}
    rations: {price: 5}
    waterskin: {price: 1}
    wine: {price: 1}
    rope: {price: 1}
    grappling-hook: {price: 25}
    pole: {price: 1}
    crowbar: {price: 10}
    hammer: {price: 2}
    spikes: {price: 1}
    mirror: {price: 5}
    thieves-tools: {price: 25}
    holy-symbol: {price: 25}
    holy-water: {price: 25}
    stakes: {price: 3}
    wolfsbane: {price: 10}
    garlic: {price: 5}
    iron-rations: {price: 15}

pregen-magic:
  entries:
    fighter: &armed
      - {from: 2, one-of: [potion-of-curing]}
      - {from: 3, in-place-of: {sword: sword-1, war-hammer: war-hammer-1, dagger: dagger-1}}
      - {from: 5, in-place-of: &suits {plate: plate-armour-1, mail: chain-mail-1, leather: leather-armour-1}}
      - {from: 6, one-of: [potion-of-giants-strength, potion-of-haste, ward-against-lycanthropes]}
      - {from: 8, in-place-of: {sword: sword-2, war-hammer: war-hammer-2, dagger: dagger-2-vs-goblins}}
      - {from: 10, in-place-of: {shield: shield-1}}
      - {from: 12, one-of: [ring-of-resistance-to-fire, ring-of-water-walking, boots-of-levitation]}
    dwarf: *armed
    elf: *armed
    halfling: *armed
    cleric:
      - {from: 2, one-of: [potion-of-curing]}
      - {from: 3, in-place-of: {mace: mace-1, war-hammer: war-hammer-1}}
      - {from: 5, in-place-of: *suits}
      - {from: 6, one-of: [ward-against-undead, potion-of-resistance-to-fire]}
      - {from: 8, one-of: [staff-of-healing]}
      - {from: 10, in-place-of: {mace: mace-2, war-hammer: war-hammer-2}}
      - {from: 12, one-of: [scarab-of-protection, ring-of-resistance-to-fire]}
    magic-user:
      - {from: 2, one-of: [potion-of-curing, potion-of-invisibility, potion-of-gaseous-form]}
      - {from: 3, one-of: [wand-of-detecting-magic, wand-of-detecting-enemies, wand-of-detecting-secrets]}
      - {from: 5, one-of: [ring-of-protection]}
      - {from: 6, in-place-of: {dagger: dagger-1}}
      - {from: 8, one-of: [wand-of-paralysis, wand-of-fear, wand-of-negation]}
      - {from: 10, one-of: [bag-of-holding, medallion-of-thoughts, boots-of-levitation]}
      - {from: 12, one-of: [wand-of-lightning-bolt, wand-of-ice, wand-of-fireball]}
    thief:
      - {from: 2, one-of: [potion-of-curing, potion-of-invisibility]}
      - {from: 3, in-place-of: {sword: sword-1, dagger: dagger-1}}
      - {from: 5, in-place-of: *suits}
      - {from: 6, one-of: [potion-of-gaseous-form, potion-of-treasure-detection, potion-of-flight]}
      - {from: 8, one-of: [elven-cloak-and-boots, rope-of-climbing]}
      - {from: 10, one-of: [ring-of-protection]}
      - {from: 12, one-of: [ring-of-invisibility, bag-of-holding]}
