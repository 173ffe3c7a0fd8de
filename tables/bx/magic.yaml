# The book goes by the party's level. Here that is the dungeon's, or the owner's.
magic-tier:
  columns: {1-3: [basic], 4+: [expert]}

# The names that monsters and characters use. The tables behind them keep the names that they have in dd.
magic-any: [{table: magic-item}]
magic-misc: [{table: misc-magic}]
magic-potions: [{table: potions}]
magic-rings: [{table: rings}]
magic-wands: [{table: staves-and-wands}]
magic-scrolls: [{table: scrolls}]
magic-swords: [{table: swords}]

magic-item:
  columns:
    basic:
      1-10: {table: magic-armour}
      11-15: {table: magic-misc}
      16-40: {table: magic-potions}
      41-45: {table: magic-rings}
      46-50: {table: magic-wands}
      51-70: {table: magic-scrolls}
      71-90: {table: magic-swords}
      91-100: {table: magic-weapons}
    expert:
      1-10: {table: magic-armour}
      11-15: {table: magic-misc}
      16-35: {table: magic-potions}
      36-40: {table: magic-rings}
      41-45: {table: magic-wands}
      46-75: {table: magic-scrolls}
      76-95: {table: magic-swords}
      96-100: {table: magic-weapons}

magic-armour:
  columns:
    basic:
      1: {table: armour-1}
      2: {table: armour-1, with: shield-1}
      3: {table: useless-armour}
      4: shield-1
    expert:
      1-15: {table: armour-1}
      16-25: {table: armour-1, with: shield-1}
      26-27: {table: armour-1, with: shield-2}
      28: {table: armour-1, with: shield-3}
      29-33: {table: armour-2}
      34-36: {table: armour-2, with: shield-1}
      37-41: {table: armour-2, with: shield-2}
      42: {table: armour-2, with: shield-3}
      43-45: {table: armour-3}
      46: {table: armour-3, with: shield-1}
      47: {table: armour-3, with: shield-2}
      48: {table: armour-3, with: shield-3}
      49-51: {table: cursed-armour-1}
      52-53: {table: cursed-armour-2}
      54: {table: cursed-armour-2, with: shield-1}
      55-56: {table: useless-armour}
      57-62: cursed-shield-2
      63-65: useless-shield
      66-85: shield-1
      86-95: shield-2
      96-100: shield-3

# The kind of armour, on 1d8.
armour-1: {rows: {1-2: leather-armour-1, 3-6: chain-mail-1, 7-8: plate-armour-1}}
armour-2: {rows: {1-2: leather-armour-2, 3-6: chain-mail-2, 7-8: plate-armour-2}}
armour-3: {rows: {1-2: leather-armour-3, 3-6: chain-mail-3, 7-8: plate-armour-3}}
cursed-armour-1: {rows: {1-2: cursed-leather-armour-1, 3-6: cursed-chain-mail-1, 7-8: cursed-plate-armour-1}}
cursed-armour-2: {rows: {1-2: cursed-leather-armour-2, 3-6: cursed-chain-mail-2, 7-8: cursed-plate-armour-2}}
useless-armour: {rows: {1-2: useless-leather-armour, 3-6: useless-chain-mail, 7-8: useless-plate-armour}}

misc-magic:
  columns:
    basic:
      1: bag-of-devouring
      2: bag-of-holding
      3: flying-broomstick
      4: crystal-ball
      5: elven-cloak-and-boots
      6: gauntlets-of-ogre-power
      7: helm-of-alignment-change
      8: helm-of-telepathy
      9: medallion-of-thoughts
      10: rope-of-climbing
    expert:
      1-3: amulet-of-proof-against-detection
      4-5: bag-of-devouring
      6-11: bag-of-holding
      12-16: boots-of-levitation
      17-21: boots-of-speed
      22-26: boots-of-striding-and-springing
      27-31: flying-broomstick
      32-35: crystal-ball
      36-37: crystal-ball-of-hearing
      38: crystal-ball-of-thoughts
      39-40: cloak-of-displacement
      41: drums-of-panic
      42: efreeti-bottle
      43: censer-of-controlling-air-elementals
      44: stone-of-controlling-earth-elementals
      45: brazier-of-commanding-fire-elementals
      46: bowl-of-commanding-water-elementals
      47-56: elven-cloak-and-boots
      57: flying-carpet
      58-64: gauntlets-of-ogre-power
      65-66: girdle-of-giants-might
      67-77: helm-of-alignment-change
      78-82: helm-of-comprehend-languages-and-magic
      83: helm-of-telepathy
      84: helm-of-teleportation
      85: horn-of-blasting
      86-90: medallion-of-thoughts
      91-93: greater-medallion-of-thoughts
      94: mirror-of-life-trapping
      95-97: rope-of-climbing
      98-100: scarab-of-protection

potions:
  columns:
    basic:
      1: potion-of-abbreviation
      2: potion-of-sixth-sense
      3: potion-of-gaseous-form
      4: potion-of-exaggeration
      5: potion-of-curing
      6: potion-of-invisibility
      7: potion-of-weightlessness
      8: potion-of-poison
    expert:
      1-3: potion-of-clairaudience
      4-7: potion-of-clairvoyance
      8-10: potion-of-animal-mastery
      11-13: potion-of-dragon-mastery
      14-16: potion-of-giant-mastery
      17-19: potion-of-mastery-over-men
      20-22: potion-of-plant-mastery
      23-25: potion-of-undead-mastery
      26-32: potion-of-deception
      33-35: potion-of-abbreviation
      36-39: potion-of-sixth-sense
      40-43: potion-of-resistance-to-fire
      44-47: potion-of-flight
      48-51: potion-of-gaseous-form
      52-55: potion-of-giants-strength
      56-59: potion-of-exaggeration
      60-63: potion-of-curing
      64-68: potion-of-heroism
      69-72: potion-of-invisibility
      73-76: potion-of-inviolability
      77-80: potion-of-weightlessness
      81-84: potion-of-youthfulness
      85-86: potion-of-poison
      87-89: potion-of-polymorph
      90-97: potion-of-haste
      98-100: potion-of-treasure-detection

rings:
  columns:
    basic:
      1: ring-of-animal-mastery
      2: ring-of-resistance-to-fire
      3: ring-of-invisibility
      4: ring-of-protection
      5: ring-of-water-walking
      6: ring-of-weariness
    expert:
      1-5: ring-of-animal-mastery
      6-10: ring-of-mastery-over-men
      11-16: ring-of-plant-mastery
      17-26: ring-of-deception
      27-29: ring-of-the-djinn
      30-39: ring-of-resistance-to-fire
      40-50: ring-of-invisibility
      51-55: ring-of-shared-protection
      56-70: ring-of-protection
      71-72: ring-of-regeneration
      73-74: ring-of-spell-storing
      75-80: ring-of-spell-turning
      81-82: ring-of-telekinesis
      83-88: ring-of-water-walking
      89-94: ring-of-weariness
      95-96: ring-of-wishes
      97: ring-of-more-wishes
      98: ring-of-many-wishes
      99-100: ring-of-x-ray-vision

staves-and-wands:
  columns:
    basic:
      1: rod-of-cancellation
      2: staff-of-healing
      3: serpent-staff
      4: wand-of-detecting-enemies
      5: wand-of-detecting-magic
      6: wand-of-paralysis
    expert:
      1-8: rod-of-cancellation
      9-11: staff-of-mastery
      12-21: staff-of-healing
      22-23: staff-of-power
      24-28: serpent-staff
      29-31: staff-of-smiting
      32-34: staff-of-wasting
      35: staff-of-sorcery
      36-40: wand-of-ice
      41-45: wand-of-detecting-enemies
      46-50: wand-of-fear
      51-55: wand-of-fireball
      56-60: wand-of-phantasm
      61-65: wand-of-lightning-bolt
      66-70: wand-of-detecting-magic
      71-75: wand-of-detecting-metal
      76-80: wand-of-negation
      81-85: wand-of-paralysis
      86-90: wand-of-polymorph
      91-95: wand-of-detecting-secrets
      96-100: wand-of-detecting-traps

scrolls:
  columns:
    basic:
      1: scroll-of-one-spell
      2: scroll-of-two-spells
      3: scroll-of-three-spells
      4: cursed-scroll
      5: ward-against-lycanthropes
      6: ward-against-undead
      7: {map: i}
      8: {map: viii}
    expert:
      1-15: scroll-of-one-spell
      16-25: scroll-of-two-spells
      26-31: scroll-of-three-spells
      32-34: scroll-of-five-spells
      35: scroll-of-seven-spells
      36-40: cursed-scroll
      41-50: ward-against-elementals
      51-60: ward-against-lycanthropes
      61-65: ward-against-magic
      66-75: ward-against-undead
      76-78: {map: i}
      79-80: {map: ii}
      81-82: {map: iii}
      83: {map: iv}
      84: {map: v}
      85: {map: vi}
      86: {map: vii}
      87-90: {map: viii}
      91-95: {map: ix}
      96: {map: x}
      97-98: {map: xi}
      99-100: {map: xii}

swords:
  columns:
    basic:
      1: cursed-sword-1
      2: sword-1
      3: sword-1-vs-lycanthropes
      4: sword-1-vs-spell-users
      5: sword-1-vs-dragons
      6: sword-1-vs-undead
      7: sword-of-light
      8: sword-2
    expert:
      1-2: cursed-sword-1
      3-4: cursed-sword-2
      5-44: sword-1
      45-50: sword-1-vs-lycanthropes
      51-56: sword-1-vs-spell-users
      57-61: sword-1-vs-dragons
      62-66: sword-1-vs-enchanted
      67-71: sword-1-vs-regenerating
      72-76: sword-1-vs-undead
      77: sword-of-draining
      78-81: flametongue
      82-89: sword-of-light
      90-92: sword-of-finding
      93: sword-of-wishes
      94-96: sword-2
      97-98: sword-of-charming
      99-100: sword-3

magic-weapons:
  columns:
    basic:
      1: ten-arrows-1
      2: axe-1
      3: dagger-1
      4: mace-1
    expert:
      1-2: many-arrows-1
      3-12: arrows-1
      13-18: arrows-2
      19-27: axe-1
      28-30: axe-2
      31-33: bow-1
      34-43: bolts-1
      44-45: many-bolts-1
      46-52: bolts-2
      53-55: dagger-1
      56: dagger-2-vs-goblins
      57-64: mace-1
      65-67: mace-2
      68: mace-3
      69-74: sling-1
      75-82: spear-1
      83-86: spear-2
      87: spear-3
      88-94: war-hammer-1
      95-99: war-hammer-2
      100: war-hammer-3

scroll-spell-list: {rows: {1-3: magic-user, 4: cleric}}
ring-spell-list: {rows: {1-4: magic-user, 5: cleric}}

# A cleric's scroll has a spell of the fifth level in place of the sixth.
scroll-spell-level:
  columns:
    basic:
      1-3: 1
      4-5: 2
      6: 3
    expert:
      1-25: 1
      26-50: 2
      51-70: 3
      71-85: 4
      86-95: 5
      96-100: 6

# The book's six examples, with equal odds.
curses: [transformed, ambushed, robbed, drained, prime-requisite, slow-healing]

# Narrower finds that dd names, at their odds in the tables above.
wands:
  columns:
    basic:
      - {text: wand-of-detecting-enemies, weight: 1}
      - {text: wand-of-detecting-magic, weight: 1}
      - {text: wand-of-paralysis, weight: 1}
    expert:
      - {text: wand-of-ice, weight: 5}
      - {text: wand-of-detecting-enemies, weight: 5}
      - {text: wand-of-fear, weight: 5}
      - {text: wand-of-fireball, weight: 5}
      - {text: wand-of-phantasm, weight: 5}
      - {text: wand-of-lightning-bolt, weight: 5}
      - {text: wand-of-detecting-magic, weight: 5}
      - {text: wand-of-detecting-metal, weight: 5}
      - {text: wand-of-negation, weight: 5}
      - {text: wand-of-paralysis, weight: 5}
      - {text: wand-of-polymorph, weight: 5}
      - {text: wand-of-detecting-secrets, weight: 5}
      - {text: wand-of-detecting-traps, weight: 5}

cleric-weapons:
  columns:
    basic:
      - {text: mace-1, weight: 1}
    expert:
      - {text: mace-1, weight: 8}
      - {text: mace-2, weight: 3}
      - {text: mace-3, weight: 1}
      - {text: sling-1, weight: 6}
      - {text: war-hammer-1, weight: 7}
      - {text: war-hammer-2, weight: 5}
      - {text: war-hammer-3, weight: 1}

magic-axes-1: [axe-1]
magic-axes-2: [axe-2]
magic-bows: [bow-1]
any-treasure: [{table: magic-any}]
