# Tables 1.7, 1.8 and 1.10 to 1.13. thac0 is Table 2.8's roll to hit AC 2, plus 2.
# ac and move suppose the best armour that the class may wear.
classes:
  entries:
    fighter:
      ac: 2
      move: 6
      alignment: [lawful, neutral, chaotic]
      cannot-use: [arcane, divine, spells]
      levels-per-die: 2
      dice-from: 9
      magic:
        - {chance: (10 x level)%, finds: [{table: swords, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-shields, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-plate, number: 1}]}
      levels:
        - {hd: "1+2", thac0: 18, saves: [12, 13, 14, 15, 16]}
        - {hd: "2+1", thac0: 18, saves: [12, 13, 14, 15, 16]}
        - {hd: "3", thac0: 17, saves: [10, 11, 12, 15, 14]}
        - {hd: "4", thac0: 16, saves: [10, 11, 12, 12, 14]}
        - {hd: "5", thac0: 15, saves: [10, 11, 12, 12, 14]}
        - {hd: "6", thac0: 15, saves: [8, 9, 10, 12, 12]}
        - {hd: "7", thac0: 14, saves: [8, 9, 10, 12, 12]}
        - {hd: "8+1", thac0: 14, saves: [8, 9, 10, 9, 12]}
        - {hd: "9+2", thac0: 13, saves: [6, 7, 8, 9, 10]}
        - {hd: "10", thac0: 13, saves: [6, 7, 8, 9, 10]}
        - {hd: "10+2", thac0: 12, saves: [6, 7, 8, 9, 10]}
        - {hd: "11", thac0: 12, saves: [4, 5, 6, 6, 8]}

    cleric:
      ac: 2
      move: 6
      alignment: [lawful]
      cannot-use: [edged, short-sword, dagger, arcane]
      if-chaotic: anti-cleric
      spell-list: cleric
      levels-per-die: 3
      dice-from: 9
      # The 5% for shield and armour is read as per level, as it is for the other classes.
      magic:
        - {chance: (2 x level)%, finds: [{table: cleric-weapons, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-shields, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-plate, number: 1}]}
      levels:
        - {hd: "1", thac0: 19, saves: [11, 12, 14, 16, 15]}
        - {hd: "2", thac0: 18, saves: [10, 11, 13, 15, 14], spells: [1]}
        - {hd: "2+1", thac0: 18, saves: [10, 11, 13, 15, 14], spells: [2]}
        - {hd: "3", thac0: 17, saves: [9, 10, 12, 14, 13], spells: [2, 1]}
        - {hd: "4", thac0: 16, saves: [9, 10, 12, 14, 13], spells: [2, 2]}
        - {hd: "5", thac0: 16, saves: [8, 9, 11, 13, 12], spells: [2, 2, 1]}
        - {hd: "5+1", thac0: 15, saves: [8, 9, 11, 13, 12], spells: [2, 2, 1, 1]}
        - {hd: "6", thac0: 15, saves: [7, 8, 10, 12, 11], spells: [2, 2, 2, 1, 1]}
        - {hd: "7", thac0: 14, saves: [7, 8, 10, 12, 11], spells: [3, 3, 2, 2, 1]}
        - {hd: "7+1", thac0: 14, saves: [6, 7, 9, 11, 10], spells: [3, 3, 3, 2, 2]}
        - {hd: "7+2", thac0: 14, saves: [6, 7, 9, 11, 10], spells: [4, 4, 3, 3, 2]}
        - {hd: "8", thac0: 14, saves: [5, 6, 8, 10, 9], spells: [4, 4, 4, 3, 3]}

    anti-cleric:
      ac: 2
      move: 6
      alignment: [chaotic]
      cannot-use: [edged, short-sword, dagger, arcane]
      spell-list: anti-cleric
      levels-per-die: 3
      dice-from: 9
      magic:
        - {chance: (2 x level)%, finds: [{table: cleric-weapons, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-shields, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: magic-plate, number: 1}]}
      levels:
        - {hd: "1", thac0: 19, saves: [11, 12, 14, 16, 15]}
        - {hd: "2", thac0: 18, saves: [10, 11, 13, 15, 14], spells: [1]}
        - {hd: "2+1", thac0: 18, saves: [10, 11, 13, 15, 14], spells: [2]}
        - {hd: "3", thac0: 17, saves: [9, 10, 12, 14, 13], spells: [2, 1]}
        - {hd: "4", thac0: 16, saves: [9, 10, 12, 14, 13], spells: [2, 2]}
        - {hd: "5", thac0: 16, saves: [8, 9, 11, 13, 12], spells: [2, 2, 1]}
        - {hd: "5+1", thac0: 15, saves: [8, 9, 11, 13, 12], spells: [2, 2, 1, 1]}
        - {hd: "6", thac0: 15, saves: [7, 8, 10, 12, 11], spells: [2, 2, 2, 1, 1]}
        - {hd: "7", thac0: 14, saves: [7, 8, 10, 12, 11], spells: [3, 3, 2, 2, 1]}
        - {hd: "7+1", thac0: 14, saves: [6, 7, 9, 11, 10], spells: [3, 3, 3, 2, 2]}
        - {hd: "7+2", thac0: 14, saves: [6, 7, 9, 11, 10], spells: [4, 4, 3, 3, 2]}
        - {hd: "8", thac0: 14, saves: [5, 6, 8, 10, 9], spells: [4, 4, 4, 3, 3]}

    magic-user:
      ac: 9
      move: 12
      alignment: [lawful, neutral, chaotic]
      cannot-use: [armour, edged, short-sword, blunt, divine]
      spell-list: magic-user
      levels-per-die: 4
      dice-from: 10
      magic:
        - {chance: (5 x level)%, finds: [{table: wands, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: rings, number: 1}]}
        - {chance: (5 x level)%, finds: [{table: misc-magic, number: 1}]}
      levels:
        - {hd: "1", thac0: 19, saves: [13, 14, 13, 16, 15], spells: [1]}
        - {hd: "1+1", thac0: 19, saves: [12, 13, 12, 15, 15], spells: [2]}
        - {hd: "2", thac0: 18, saves: [12, 13, 12, 15, 15], spells: [3, 1]}
        - {hd: "3", thac0: 18, saves: [11, 12, 11, 14, 12], spells: [4, 2]}
        - {hd: "3+1", thac0: 17, saves: [11, 12, 11, 14, 12], spells: [4, 2, 1]}
        - {hd: "4", thac0: 16, saves: [10, 11, 10, 13, 12], spells: [4, 3, 2]}
        - {hd: "5", thac0: 16, saves: [10, 11, 10, 13, 12], spells: [4, 3, 2, 1]}
        - {hd: "5+1", thac0: 15, saves: [9, 10, 9, 12, 9], spells: [4, 3, 3, 2]}
        - {hd: "6", thac0: 15, saves: [9, 10, 9, 12, 9], spells: [4, 4, 3, 2, 1]}
        - {hd: "7", thac0: 15, saves: [8, 9, 8, 11, 9], spells: [4, 4, 3, 3, 2]}
        - {hd: "7+1", thac0: 14, saves: [8, 9, 8, 11, 9], spells: [4, 4, 4, 3, 2, 1]}
        - {hd: "7+2", thac0: 14, saves: [7, 8, 7, 10, 6], spells: [4, 4, 4, 3, 3, 2]}

    thief:
      ac: 7
      move: 12
      alignment: [neutral, chaotic]
      cannot-use: [armour, edged, blunt, arcane, divine, spells]
      levels-per-die: 4
      dice-from: 11
      levels:
        - {hd: "1", thac0: 19, saves: [13, 14, 13, 15, 16]}
        - {hd: "1+1", thac0: 19, saves: [12, 14, 12, 14, 15]}
        - {hd: "2", thac0: 18, saves: [12, 14, 12, 14, 15]}
        - {hd: "2+2", thac0: 18, saves: [11, 11, 11, 13, 14]}
        - {hd: "3+1", thac0: 17, saves: [11, 11, 11, 13, 14]}
        - {hd: "4", thac0: 16, saves: [10, 11, 10, 12, 13]}
        - {hd: "4+1", thac0: 16, saves: [10, 11, 10, 12, 13]}
        - {hd: "5", thac0: 15, saves: [9, 8, 9, 11, 12]}
        - {hd: "5+2", thac0: 15, saves: [9, 8, 9, 11, 12]}
        - {hd: "6+1", thac0: 15, saves: [8, 8, 8, 10, 11]}
        - {hd: "7", thac0: 14, saves: [8, 8, 8, 10, 11]}
        - {hd: "7+1", thac0: 14, saves: [7, 5, 7, 9, 10]}

# Tables 1.20 and 1.21. Haste and slow both stay, because each has its own row.
spell-lists:
  entries:
    magic-user:
      - [alter-self, charm-person, colour-spray, comprehend-languages, detect-magic, fog-wall, gazeback, hold-portal,
         light, protection-from-evil, read-magic, sleep]
      - [continuous-light, darkvision, detect-invisibility, invisibility, knock, levitate, locate-object, phantasm,
         protection-from-missiles, sixth-sense, web, witch-lock]
      - [circle-of-invisibility, circle-of-protection-from-evil, clairvoyance, dispel-magic, fireball, fly, haste,
         hold-person, lightning-bolt, plant-growth, slow, water-breathing]
      - [animal-growth, animate-dead, charm-monster, confusion, dimension-door, fear, hallucinatory-terrain,
         polymorph, remove-curse, wall-of-fire, wall-of-ice, witch-eye]
      - [baleful-polymorph, cloudkill, contact-other-plane, feeblemind, hold-monster, invoke-elemental, magic-jar,
         passwall, telekinesis, teleport, transmute-rock-to-mud, wall-of-stone]
      - [anti-magic-shield, control-water, control-weather, disintegrate, geas, invoke-stalker, move-earth,
         project-image, reincarnation, slaying-spell, stone-to-flesh, wall-of-iron]
    cleric:
      - [cure-light-wounds, detect-evil, detect-magic, light, protection-from-evil, purify-food-and-drink]
      - [bless, continuous-light, find-traps, hold-person, remove-disease, speak-with-animals]
      - [circle-of-protection-from-evil, cure-serious-wounds, enervate-dead, locate-object, remove-curse,
         speak-with-dead]
      - [control-water, create-food-and-drink, cure-critical-wounds, hold-monster, neutralise-poison,
         speak-with-plants]
      - [commune, dispel-evil, insect-plague, quest, raise-dead, true-seeing]
    anti-cleric:
      - [cause-light-wounds, detect-evil, detect-magic, darkness, protection-from-good, putrefy-food-and-drink]
      - [bane, continuous-darkness, find-traps, hold-person, cause-disease, speak-with-animals]
      - [circle-of-protection-from-good, cause-serious-wounds, animate-dead, locate-object, bestow-curse,
         speak-with-dead]
      - [control-water, destroy-food-and-drink, cause-critical-wounds, hold-monster, poison, speak-with-plants]
      - [commune, dispel-good, insect-plague, quest, finger-of-death, true-seeing]

# Table 2.8, by hit dice: "0" is up to 1 HD, "1" is 1 HD with a plus, "12" is 12 or more.
monster-thac0:
  entries:
    "0": 19
    "1": 18
    "2": 17
    "3": 16
    "4": 15
    "5": 15
    "6": 14
    "7": 14
    "8": 13
    "9": 12
    "10": 11
    "11": 10
    "12": 9
