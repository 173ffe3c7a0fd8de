# The level progression tables. saves are against death, wands, paralysis, breath and spells.
# ac, move, routines and morale are ours: what a non-player character of the class usually has.
# magic is the book's 5% a level on each table of items that suits the class.
classes:
  entries:
    fighter:
      hit-die: 1d8
      ac: 2
      move: 60
      routines: [[{with: sword, damage: 1d8}]]
      morale: 9
      alignment: [lawful, neutral, chaotic]
      cannot-use: [arcane, divine, spells]
      magic:
        - {chance: (5 x level)%, finds: [{table: magic-armour, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-swords, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-weapons, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-potions, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-rings, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-misc, number: 1}]}
      levels:
        - {hd: "1", thac0: 19, saves: [12, 13, 14, 15, 16]}
        - {hd: "2", thac0: 19, saves: [12, 13, 14, 15, 16]}
        - {hd: "3", thac0: 19, saves: [12, 13, 14, 15, 16]}
        - {hd: "4", thac0: 17, saves: [10, 11, 12, 13, 14]}
        - {hd: "5", thac0: 17, saves: [10, 11, 12, 13, 14]}
        - {hd: "6", thac0: 17, saves: [10, 11, 12, 13, 14]}
        - {hd: "7", thac0: 14, saves: [8, 9, 10, 10, 12]}
        - {hd: "8", thac0: 14, saves: [8, 9, 10, 10, 12]}
        - {hd: "9", thac0: 14, saves: [8, 9, 10, 10, 12]}
        - {hd: "9+2", thac0: 12, saves: [6, 7, 8, 8, 10]}
        - {hd: "9+4", thac0: 12, saves: [6, 7, 8, 8, 10]}
        - {hd: "9+6", thac0: 12, saves: [6, 7, 8, 8, 10]}
        - {hd: "9+8", thac0: 10, saves: [4, 5, 6, 5, 8]}
        - {hd: "9+10", thac0: 10, saves: [4, 5, 6, 5, 8]}

    cleric:
      hit-die: 1d6
      ac: 2
      move: 60
      routines: [[{with: mace, damage: 1d6}]]
      morale: 8
      alignment: [lawful, neutral, chaotic]
      cannot-use: [edged, dagger, arcane, heroism]
      spell-list: cleric
      magic:
        - {chance: (5 x level)%, finds: [{table: magic-armour, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-potions, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-scrolls, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-rings, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-wands, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-misc, number: 1}]}
      levels:
        - {hd: "1", thac0: 19, saves: [11, 12, 14, 16, 15]}
        - {hd: "2", thac0: 19, saves: [11, 12, 14, 16, 15], spells: [1]}
        - {hd: "3", thac0: 19, saves: [11, 12, 14, 16, 15], spells: [2]}
        - {hd: "4", thac0: 19, saves: [11, 12, 14, 16, 15], spells: [2, 1]}
        - {hd: "5", thac0: 17, saves: [9, 10, 12, 14, 12], spells: [2, 2]}
        - {hd: "6", thac0: 17, saves: [9, 10, 12, 14, 12], spells: [2, 2, 1, 1]}
        - {hd: "7", thac0: 17, saves: [9, 10, 12, 14, 12], spells: [2, 2, 2, 1, 1]}
        - {hd: "8", thac0: 17, saves: [9, 10, 12, 14, 12], spells: [3, 3, 2, 2, 1]}
        - {hd: "9", thac0: 14, saves: [6, 7, 9, 11, 9], spells: [3, 3, 3, 2, 2]}
        - {hd: "9+1", thac0: 14, saves: [6, 7, 9, 11, 9], spells: [4, 4, 3, 3, 2]}
        - {hd: "9+2", thac0: 14, saves: [6, 7, 9, 11, 9], spells: [4, 4, 4, 3, 3]}
        - {hd: "9+3", thac0: 14, saves: [6, 7, 9, 11, 9], spells: [5, 5, 4, 4, 3]}
        - {hd: "9+4", thac0: 12, saves: [3, 5, 7, 8, 7], spells: [5, 5, 5, 4, 4]}
        - {hd: "9+5", thac0: 12, saves: [3, 5, 7, 8, 7], spells: [6, 5, 5, 5, 4]}

    magic-user:
      hit-die: 1d4
      ac: 9
      move: 120
      routines: [[{with: dagger, damage: 1d4}]]
      morale: 7
      alignment: [lawful, neutral, chaotic]
      cannot-use: [leather, armour, edged, blunt, divine, heroism]
      spell-list: magic-user
      magic:
        - {chance: (5 x level)%, finds: [{table: magic-potions, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-scrolls, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-rings, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-wands, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-misc, number: 1}]}
      levels:
        - {hd: "1", thac0: 19, saves: [13, 14, 13, 16, 15], spells: [1]}
        - {hd: "2", thac0: 19, saves: [13, 14, 13, 16, 15], spells: [2]}
        - {hd: "3", thac0: 19, saves: [13, 14, 13, 16, 15], spells: [2, 1]}
        - {hd: "4", thac0: 19, saves: [13, 14, 13, 16, 15], spells: [2, 2]}
        - {hd: "5", thac0: 19, saves: [13, 14, 13, 16, 15], spells: [2, 2, 1]}
        - {hd: "6", thac0: 17, saves: [11, 12, 11, 14, 12], spells: [2, 2, 2]}
        - {hd: "7", thac0: 17, saves: [11, 12, 11, 14, 12], spells: [3, 2, 2, 1]}
        - {hd: "8", thac0: 17, saves: [11, 12, 11, 14, 12], spells: [3, 3, 2, 2]}
        - {hd: "9", thac0: 17, saves: [11, 12, 11, 14, 12], spells: [3, 3, 3, 2, 1]}
        - {hd: "9+1", thac0: 17, saves: [11, 12, 11, 14, 12], spells: [3, 3, 3, 3, 2]}
        - {hd: "9+2", thac0: 14, saves: [8, 9, 8, 11, 8], spells: [4, 3, 3, 3, 2, 1]}
        - {hd: "9+3", thac0: 14, saves: [8, 9, 8, 11, 8], spells: [4, 4, 3, 3, 3, 2]}
        - {hd: "9+4", thac0: 14, saves: [8, 9, 8, 11, 8], spells: [4, 4, 4, 3, 3, 3]}
        - {hd: "9+5", thac0: 14, saves: [8, 9, 8, 11, 8], spells: [4, 4, 4, 4, 3, 3]}

    thief:
      hit-die: 1d4
      ac: 7
      move: 90
      routines: [[{with: sword, damage: 1d8}]]
      morale: 7
      alignment: [lawful, neutral, chaotic]
      cannot-use: [armour, arcane, divine, spells, heroism]
      magic:
        - {chance: (5 x level)%, finds: [{table: magic-swords, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-weapons, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-potions, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-rings, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-misc, number: 1}]}
      levels:
        - {hd: "1", thac0: 19, saves: [13, 14, 13, 16, 15]}
        - {hd: "2", thac0: 19, saves: [13, 14, 13, 16, 15]}
        - {hd: "3", thac0: 19, saves: [13, 14, 13, 16, 15]}
        - {hd: "4", thac0: 19, saves: [13, 14, 13, 16, 15]}
        - {hd: "5", thac0: 17, saves: [12, 13, 11, 14, 13]}
        - {hd: "6", thac0: 17, saves: [12, 13, 11, 14, 13]}
        - {hd: "7", thac0: 17, saves: [12, 13, 11, 14, 13]}
        - {hd: "8", thac0: 17, saves: [12, 13, 11, 14, 13]}
        - {hd: "9", thac0: 14, saves: [10, 11, 9, 12, 10]}
        - {hd: "9+2", thac0: 14, saves: [10, 11, 9, 12, 10]}
        - {hd: "9+4", thac0: 14, saves: [10, 11, 9, 12, 10]}
        - {hd: "9+6", thac0: 14, saves: [10, 11, 9, 12, 10]}
        - {hd: "9+8", thac0: 12, saves: [8, 9, 7, 10, 8]}
        - {hd: "9+10", thac0: 12, saves: [8, 9, 7, 10, 8]}

    dwarf:
      hit-die: 1d8
      ac: 2
      move: 60
      routines: [[{with: axe, damage: 1d8}]]
      morale: 9
      alignment: [lawful, neutral, chaotic]
      cannot-use: [arcane, divine, spells]
      magic:
        - {chance: (5 x level)%, finds: [{table: magic-armour, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-swords, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-weapons, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-potions, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-rings, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-misc, number: 1}]}
      levels:
        - {hd: "1", thac0: 19, saves: [8, 9, 10, 13, 12]}
        - {hd: "2", thac0: 19, saves: [8, 9, 10, 13, 12]}
        - {hd: "3", thac0: 19, saves: [8, 9, 10, 13, 12]}
        - {hd: "4", thac0: 17, saves: [6, 7, 8, 10, 10]}
        - {hd: "5", thac0: 17, saves: [6, 7, 8, 10, 10]}
        - {hd: "6", thac0: 17, saves: [6, 7, 8, 10, 10]}
        - {hd: "7", thac0: 14, saves: [4, 5, 6, 7, 8]}
        - {hd: "8", thac0: 14, saves: [4, 5, 6, 7, 8]}
        - {hd: "9", thac0: 14, saves: [4, 5, 6, 7, 8]}
        - {hd: "9+3", thac0: 12, saves: [2, 3, 4, 4, 6]}
        - {hd: "9+6", thac0: 12, saves: [2, 3, 4, 4, 6]}
        - {hd: "9+9", thac0: 12, saves: [2, 3, 4, 4, 6]}

    elf:
      hit-die: 1d6
      ac: 4
      move: 60
      routines: [[{with: sword, damage: 1d8}]]
      morale: 8
      alignment: [lawful, neutral, chaotic]
      cannot-use: [divine, heroism]
      spell-list: magic-user
      magic:
        - {chance: (5 x level)%, finds: [{table: magic-armour, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-swords, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-weapons, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-potions, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-scrolls, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-rings, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-wands, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-misc, number: 1}]}
      levels:
        - {hd: "1", thac0: 19, saves: [12, 13, 13, 15, 15], spells: [1]}
        - {hd: "2", thac0: 19, saves: [12, 13, 13, 15, 15], spells: [2]}
        - {hd: "3", thac0: 19, saves: [12, 13, 13, 15, 15], spells: [2, 1]}
        - {hd: "4", thac0: 17, saves: [10, 11, 11, 13, 12], spells: [2, 2]}
        - {hd: "5", thac0: 17, saves: [10, 11, 11, 13, 12], spells: [2, 2, 1]}
        - {hd: "6", thac0: 17, saves: [10, 11, 11, 13, 12], spells: [2, 2, 2]}
        - {hd: "7", thac0: 14, saves: [8, 9, 9, 10, 10], spells: [3, 2, 2, 1]}
        - {hd: "8", thac0: 14, saves: [8, 9, 9, 10, 10], spells: [3, 3, 2, 2]}
        - {hd: "9", thac0: 14, saves: [8, 9, 9, 10, 10], spells: [3, 3, 3, 2, 1]}
        - {hd: "9+2", thac0: 12, saves: [6, 7, 8, 8, 8], spells: [3, 3, 3, 3, 2]}

    halfling:
      hit-die: 1d6
      ac: 4
      move: 60
      routines: [[{with: short-sword, damage: 1d6}]]
      morale: 7
      alignment: [lawful, neutral, chaotic]
      cannot-use: [arcane, divine, spells]
      magic:
        - {chance: (5 x level)%, finds: [{table: magic-armour, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-swords, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-weapons, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-potions, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-rings, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-misc, number: 1}]}
      levels:
        - {hd: "1", thac0: 19, saves: [8, 9, 10, 13, 12]}
        - {hd: "2", thac0: 19, saves: [8, 9, 10, 13, 12]}
        - {hd: "3", thac0: 19, saves: [8, 9, 10, 13, 12]}
        - {hd: "4", thac0: 17, saves: [6, 7, 8, 10, 10]}
        - {hd: "5", thac0: 17, saves: [6, 7, 8, 10, 10]}
        - {hd: "6", thac0: 17, saves: [6, 7, 8, 10, 10]}
        - {hd: "7", thac0: 14, saves: [4, 5, 6, 7, 8]}
        - {hd: "8", thac0: 14, saves: [4, 5, 6, 7, 8]}

# anti-cleric is the cleric's list with each harmful reversal in place of its spell.
spell-lists:
  entries:
    magic-user:
      - [charm-person, detect-magic, floating-disc, hold-portal, light, magic-missile, protection-from-evil,
         read-languages, read-magic, shield, sleep, ventriloquism]
      - [continual-light, detect-evil, detect-invisible, esp, invisibility, knock, levitate, locate-object,
         mirror-image, phantasmal-force, web, wizard-lock]
      - [clairvoyance, dispel-magic, fire-ball, fly, haste, hold-person, infravision, circle-of-invisibility,
         lightning-bolt, circle-of-protection-from-evil, protection-from-normal-missiles, water-breathing]
      - [charm-monster, confusion, dimension-door, growth-of-plants, hallucinatory-terrain, massmorph, polymorph-others,
         polymorph-self, remove-curse, wall-of-fire, wall-of-ice, wizard-eye]
      - [animate-dead, cloudkill, conjure-elemental, contact-higher-plane, feeblemind, hold-monster, magic-jar,
         pass-wall, telekinesis, teleport, transmute-rock-to-mud, wall-of-stone]
      - [anti-magic-shell, control-weather, death-spell, disintegrate, geas, invisible-stalker, lower-water, move-earth,
         part-water, projected-image, reincarnation, stone-to-flesh]
    cleric:
      - [cure-light-wounds, detect-evil, detect-magic, light, protection-from-evil, purify-food-and-water, remove-fear,
         resist-cold]
      - [bless, find-traps, hold-person, know-alignment, resist-fire, silence, snake-charm, speak-with-animals]
      - [continual-light, cure-disease, growth-of-animal, locate-object, remove-curse, striking]
      - [create-water, cure-serious-wounds, neutralise-poison, circle-of-protection-from-evil, speak-with-plants,
         sticks-to-snakes]
      - [commune, create-food, dispel-evil, insect-plague, quest, raise-dead]
    anti-cleric:
      - [cause-light-wounds, detect-evil, detect-magic, darkness, protection-from-evil, purify-food-and-water,
         cause-fear, resist-cold]
      - [blight, find-traps, hold-person, know-alignment, resist-fire, silence, snake-charm, speak-with-animals]
      - [continual-darkness, cause-disease, growth-of-animal, locate-object, curse, striking]
      - [create-water, cause-serious-wounds, neutralise-poison, circle-of-protection-from-evil, speak-with-plants,
         sticks-to-snakes]
      - [commune, create-food, dispel-evil, insect-plague, quest, finger-of-death]

# By hit dice, where a plus counts as one die more: "0" is up to 1 HD, and "22" is anything over 21.
monster-thac0:
  entries:
    "0": 19
    "1": 18
    "2": 18
    "3": 17
    "4": 16
    "5": 15
    "6": 14
    "7": 13
    "8": 12
    "9": 12
    "10": 11
    "11": 11
    "12": 10
    "13": 10
    "14": 9
    "15": 9
    "16": 8
    "17": 8
    "18": 7
    "19": 7
    "20": 6
    "21": 6
    "22": 5
