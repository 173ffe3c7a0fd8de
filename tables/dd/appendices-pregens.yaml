# Ours are the floors under abilities, funds and hit points, a roll of funds for each level up to three, and the purse.
pregen-rules:
  entries:
    highest-level: 12
    ability: 3d6
    lowest-ability: 6
    hp-best-of: 3
    funds: 3d6x10
    least-funds: 100
    most-funds-rolls: 3
    purse: 20
    coins-per-lb: 20
    sundries: 0
    moves: [120, 90, 60, 30]
    unarmoured: 9
    languages: [dwarvish, elvish, gnoll, gnomish, goblin, halfling, hobgoblin, kobold, orcish, ogrish, dragon]
    features: [{feature: move}, {feature: abilities}]

# Each place is one of its callings that may reach the party's level.
# A smaller party takes the first rows, and a larger one goes round again.
pregen-party:
  - [fighter]
  - [cleric]
  - [magic-user]
  - [thief, thief, halfling-thief]
  - [dwarf-fighter, dwarf-fighter, dwarf-fighter, fighter]
  - [elf-fighter, elf-magic-user, halfling-fighter, cleric]

# Tables 1.1, 1.8, 1.10, 1.11 and 1.13. The book asks for no least abilities; those here, and the kits, are ours.
callings:
  entries:
    fighter:
      class: fighter
      xp: [0, 2000, 4000, 8000, 16000, 32000, 65000, 130000, 240000, 360000, 480000, 600000]
      least: {strength: 13, constitution: 9}
      bonus: &strong [{percent: 10, least: {strength: 16}}, {percent: 5, least: {strength: 13}}]
      alignment: [lawful, neutral]
      slowest: 60
      kit: [[sword], [leather], [backpack], [torches], [waterskin], [rations], [mail], [shield], [plate], [helmet], [tinderbox],
            [spear, dagger], [large-sack], [long-bow, crossbow], [rope, pole]]
      features: [{feature: many-blows}, {feature: hero, from: 4}, {feature: superhero, from: 8}]
    dwarf-fighter:
      class: fighter
      people: dwarf
      xp: [0, 2000, 4000, 8000, 16000, 32000]
      least: {strength: 13, constitution: 11}
      bonus: *strong
      alignment: [lawful, neutral]
      save-levels: 4
      pace: 75
      slowest: 90
      languages: [dwarvish, gnomish, goblin, kobold]
      kit: [[war-hammer, battle-axe], [leather], [backpack], [waterskin], [rations], [mail], [shield], [hand-axe], [helmet], [spikes],
            [hammer], [large-sack], [crossbow], [crowbar]]
      features: [{feature: dwarf}, {feature: many-blows}, {feature: hero, from: 4}]
    elf-fighter:
      class: fighter
      people: elf
      xp: [0, 2000, 4000, 8000]
      least: {strength: 11, dexterity: 13}
      bonus: *strong
      alignment: [lawful, neutral]
      slowest: 90
      languages: &elvish [elvish, gnoll, hobgoblin, orcish]
      kit: [[sword], [leather], [long-bow], [backpack], [waterskin], [rations], [mail], [cloak], [small-sack], [dagger], [helmet], [mirror]]
      features: [{feature: elf}, {feature: many-blows}, {feature: hero, from: 4}]
    halfling-fighter:
      class: fighter
      people: halfling
      xp: [0, 2000, 4000, 8000]
      least: {strength: 9, dexterity: 13}
      bonus: *strong
      alignment: [lawful, neutral]
      save-levels: 4
      thrown: 3
      pace: 75
      slowest: 120
      languages: [halfling]
      says: {doors: 6}
      kit: [[short-sword], [leather], [hand-axe], [backpack], [torches], [waterskin], [rations], [shield], [sling], [small-sack], [tinderbox]]
      features: [{feature: halfling}, {feature: many-blows}, {feature: hero, from: 4}]
    cleric:
      class: cleric
      xp: [0, 1500, 3000, 6000, 12000, 25000, 50000, 90000, 160000, 240000, 320000, 400000]
      least: {wisdom: 13, strength: 9}
      bonus: [{percent: 10, least: {wisdom: 16}}, {percent: 5, least: {wisdom: 13}}]
      alignment: [lawful]
      no-strength-damage: true
      slowest: 60
      favours: [cure-light-wounds, hold-person, cure-serious-wounds, neutralise-poison, raise-dead]
      kit: [[mace, flail, war-hammer], [wooden-cross], [leather], [backpack], [torches], [waterskin], [rations], [mail], [shield],
            [plate], [helmet], [small-sack], [holy-water], [stakes, wolfsbane]]
      features: [{feature: turning}, {feature: cleric}]
    magic-user:
      class: magic-user
      xp: [0, 2500, 5000, 10000, 20000, 35000, 60000, 100000, 200000, 300000, 400000, 500000]
      least: {intelligence: 13}
      bonus: &clever [{percent: 10, least: {intelligence: 16}}, {percent: 5, least: {intelligence: 13}}]
      alignment: [lawful, neutral]
      no-strength-damage: true
      slowest: 120
      favours: &battle [sleep, web, invisibility, fireball, lightning-bolt, confusion, charm-monster, hold-monster, disintegrate]
      kit: &robes [[dagger], [staff], [backpack], [lantern], [tinderbox], [waterskin], [rations], [cloak], [small-sack], [mirror],
                   [holy-water, wolfsbane], [candles]]
      features: [{feature: magic-user}]
    elf-magic-user:
      class: magic-user
      people: elf
      xp: [0, 2500, 5000, 10000, 20000, 35000, 60000, 100000]
      least: {intelligence: 13}
      bonus: *clever
      alignment: [lawful, neutral]
      no-strength-damage: true
      slowest: 120
      languages: *elvish
      favours: *battle
      kit: *robes
      features: [{feature: elf}, {feature: magic-user}]
    thief: &thief
      class: thief
      xp: [0, 1250, 2500, 5000, 10000, 20000, 40000, 70000, 120000, 180000, 240000, 300000]
      least: {dexterity: 13}
      bonus: [{percent: 10, least: {dexterity: 16}}, {percent: 5, least: {dexterity: 13}}]
      alignment: [neutral]
      no-strength-damage: true
      slowest: 120
      kit: [[short-sword], [leather], [sling], [backpack], [waterskin], [rations], [dagger], [large-sack], [tinderbox], [rope], [spikes],
            [mirror], [torches], [crowbar]]
      features: [{feature: thief, table: thief-skills}, {feature: ciphers, from: 3}, {feature: scrolls, from: 9}]
    halfling-thief:
      <<: *thief
      people: halfling
      save-levels: 4
      thrown: 3
      pace: 75
      languages: [halfling]
      says: {doors: 6}
      features: [{feature: halfling-thief}, {feature: thief, table: thief-skills}, {feature: ciphers, from: 3}, {feature: scrolls, from: 9}]

thief-skills:
  columns: {1-4: [{blow: 2d6}], 5-10: [{blow: 4d6}], 11+: [{blow: 6d6}]}

# Tables 1.2 to 1.6.
strength-effects:
  columns:
    3-6: [{loads: [50, 75, 100, 150], says: {doors: 6}}]
    7-14: [{loads: [75, 100, 150, 225], says: {doors: 5–6}}]
    15+: [{damage: 1, loads: [100, 150, 200, 300], says: {doors: 5–6}}]

intelligence-effects:
  columns:
    3-10: [{languages: 0}]
    11: [{languages: 1}]
    12: [{languages: 2}]
    13: [{languages: 3}]
    14: [{languages: 4}]
    15: [{languages: 5}]
    16: [{languages: 6}]
    17: [{languages: 7}]
    18+: [{languages: 8}]

wisdom-effects:
  columns: {3-11: [{prime: 0}], 12-13: [{prime: 1}], 14-15: [{prime: 2}], 16-17: [{prime: 3}], 18+: [{prime: 4}]}

dexterity-effects:
  columns:
    3-6: [{missile: -1, says: {initiative: −1}}]
    7-8: [{missile: -1, says: {initiative: "+0"}}]
    9-12: [{says: {initiative: "+0"}}]
    13-14: [{missile: 1, says: {initiative: "+0"}}]
    15+: [{missile: 1, says: {initiative: "+1"}}]

constitution-effects:
  columns:
    3-6: [{hp: -1, says: {shock: 20}}]
    7-8: [{says: {shock: 40}}]
    9: [{says: {shock: 60}}]
    10: [{says: {shock: 70}}]
    11: [{says: {shock: 80}}]
    12: [{says: {shock: 90}}]
    13-14: [{says: {shock: 100}}]
    15+: [{hp: 1, says: {shock: 100}}]

charisma-effects:
  columns:
    3: [{says: {retainers: 1, loyalty: −2, reaction: −1}}]
    4-5: [{says: {retainers: 2, loyalty: −1, reaction: −1}}]
    6: [{says: {retainers: 3, loyalty: "+0", reaction: −1}}]
    7-8: [{says: {retainers: 3, loyalty: "+0", reaction: "+0"}}]
    9-12: [{says: {retainers: 4, loyalty: "+0", reaction: "+0"}}]
    13-14: [{says: {retainers: 6, loyalty: "+1", reaction: "+0"}}]
    15: [{says: {retainers: 6, loyalty: "+1", reaction: "+1"}}]
    16-17: [{says: {retainers: 8, loyalty: "+2", reaction: "+1"}}]
    18+: [{says: {retainers: 10, loyalty: "+4", reaction: "+1"}}]

# What the kits need of Tables 1.14 and 1.16 to 1.18. The weight given there for a container is what it holds.
price-list:
  entries:
    leather: {price: 10, weight: 25, ac: 7}
    mail: {price: 35, weight: 50, ac: 5}
    plate: {price: 100, weight: 75, ac: 3}
    shield: {price: 15, weight: 15, shield: 1}
    helmet: {price: 10, weight: 5, shelf: armour}
    sword: {price: 15, weight: 5, damage: 1d6, melee: true}
    short-sword: {price: 12, weight: 3, damage: 1d6, melee: true}
    battle-axe: {price: 13, weight: 10, damage: 1d6, melee: true}
    war-hammer: {price: 11, weight: 10, damage: 1d6, melee: true}
    mace: {price: 6, weight: 5, damage: 1d6, melee: true}
    flail: {price: 8, weight: 10, damage: 1d6, melee: true}
    staff: {price: 2, weight: 5, damage: 1d6, melee: true}
    spear: {price: 5, weight: 5, damage: 1d6, melee: true, range: [60]}
    hand-axe: {price: 4, weight: 5, damage: 1d6, melee: true, range: [30]}
    dagger: {price: 3, weight: 2, damage: 1d6, melee: true, range: [30]}
    long-bow: {price: 40, weight: 5, damage: 1d6, range: [70, 140, 210], with: arrows}
    arrows: {price: 10, weight: 5, shelf: weapons}
    crossbow: {price: 20, weight: 10, damage: 1d6, range: [60, 120, 180], with: bolts}
    bolts: {price: 10, weight: 5, shelf: weapons}
    sling: {price: 1, weight: 1, damage: 1d6, range: [50, 100, 150]}
    lance: {price: 10, shelf: weapons}
    morning-star: {price: 7, shelf: weapons}
    polearm: {price: 9, shelf: weapons}
    two-handed-sword: {price: 30, shelf: weapons}
    short-bow: {price: 25, shelf: weapons}
    silver-arrow: {price: 5, shelf: weapons}
    backpack: {price: 4}
    large-sack: {price: 2}
    small-sack: {price: 1}
    lantern: {price: 10, weight: 5, with: oil}
    oil: {price: 2, weight: 5}
    torches: {price: 1, weight: 5}
    candles: {price: 2, weight: 5}
    tinderbox: {price: 2}
    rations: {price: 15, weight: 7}
    waterskin: {price: 1, weight: 5}
    cloak: {price: 3, weight: 5}
    rope: {price: 2, weight: 15}
    pole: {price: 1, weight: 10}
    crowbar: {price: 5, weight: 5}
    hammer: {price: 3, weight: 5}
    spikes: {price: 1, weight: 5}
    mirror: {price: 5, weight: 1}
    wooden-cross: {price: 5, weight: 1}
    holy-water: {price: 25, weight: 2}
    stakes: {price: 1, weight: 1}
    wolfsbane: {price: 10}
    belladonna: {price: 10}
    garlic: {price: 5}
    silver-cross: {price: 40}
    silver-mirror: {price: 20}
    fresh-rations: {price: 7}
    wine: {price: 2}
    spade: {price: 5}

# Ours: what a character of each class has won by some level. A later exchange of the same gear replaces an earlier.
pregen-magic:
  entries:
    fighter:
      - {from: 2, one-of: [potion-of-curing]}
      - {from: 3, in-place-of: {sword: sword-1, short-sword: short-sword-1, battle-axe: battle-axe-1, war-hammer: war-hammer-1}}
      - {from: 5, in-place-of: {shield: shield-1, plate: plate-armour-1}}
      - {from: 6, one-of: [potion-of-giants-strength, potion-of-heroism, potion-of-haste, ward-against-lycanthropes]}
      - {from: 8, in-place-of: {sword: sword-2}}
      - {from: 10, one-of: [ring-of-resistance-to-fire, ring-of-water-walking, boots-of-levitation]}
      - {from: 12, in-place-of: {shield: shield-2, plate: plate-armour-2}}
    cleric:
      - {from: 2, one-of: [potion-of-curing]}
      - {from: 3, in-place-of: {mace: mace-1, flail: flail-1, war-hammer: war-hammer-1}}
      - {from: 5, in-place-of: {shield: shield-1}}
      - {from: 6, one-of: [ward-against-undead, potion-of-extra-curing, potion-of-resistance-to-fire]}
      - {from: 8, one-of: [staff-of-healing]}
      - {from: 10, in-place-of: {mace: mace-2, war-hammer: war-hammer-2}}
      - {from: 12, one-of: [scarab-of-protection, ring-of-resistance-to-fire]}
    magic-user:
      - {from: 2, one-of: [potion-of-curing, potion-of-invisibility, potion-of-gaseous-form]}
      - {from: 3, one-of: [wand-of-detecting-magic, wand-of-detecting-enemies, wand-of-detecting-secrets]}
      - {from: 5, one-of: [potion-of-flight, ward-against-elementals, ward-against-undead]}
      - {from: 6, one-of: [ring-of-protection]}
      - {from: 8, one-of: [wand-of-paralysis, wand-of-fear, wand-of-phantasm]}
      - {from: 10, one-of: [bag-of-holding, medallion-of-thoughts, boots-of-levitation]}
      - {from: 12, one-of: [wand-of-lightning-bolt, wand-of-ice, wand-of-fireball]}
    thief:
      - {from: 2, one-of: [potion-of-curing, potion-of-invisibility]}
      - {from: 3, in-place-of: {short-sword: short-sword-1, dagger: dagger-1-vs-men}}
      - {from: 5, one-of: [boots-of-elvenkind]}
      - {from: 6, one-of: [potion-of-gaseous-form, potion-of-treasure-detection, potion-of-flight]}
      - {from: 8, one-of: [ring-of-protection]}
      - {from: 10, one-of: [bag-of-holding, ring-of-darkvision]}
      - {from: 12, one-of: [ring-of-invisibility]}
