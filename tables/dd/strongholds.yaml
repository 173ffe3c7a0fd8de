# Table 2.16 and the text after it. The book gives a stronghold no treasure; these have that of a lair of men.
stronghold-residents:
  dice: 1d6
  rows:
    1:
      alignment: chaotic
      demand: anti-cleric
      treasure: A1
      company:
        - {classes: [{class: cleric, level: 1d4+8}], leads: true}
        - {role: lieutenant, classes: [{class: fighter, level: 1d4+4}], chance: 50%}
        - {role: acolyte, classes: [{class: cleric, level: 1d4+2}], number: 1d6, chance: 50%}
        - one-of:
            - {role: anti-hero, classes: [{class: fighter, level: 1d4+2}], number: 3d6}
            - {monster: [werebear, wereboar, weretiger, werewolf], as-lair: true, number: 1d6}
            - {monster: medusa, as-lair: true, number: 1d6}
            - {monster: mummy, as-lair: true, number: 1d6}
            - {monster: spectre, as-lair: true, number: 1d6}
            - {monster: vampire, as-lair: true, number: 1d6}
        - one-of: [{role: soldier, monster: mercenary, number: 3d6x10}, {monster: orc, number: 3d6x10}]
        - {role: servant, harmless: true, number: 3d6x10}
    2:
      alignment: chaotic
      demand: chaotic-magic-user
      treasure: A1
      company:
        - {classes: [{class: magic-user, level: 1d4+8}], leads: true}
        - {role: lieutenant, classes: [{class: fighter, level: 1d4+4}], chance: 50%}
        - {role: apprentice, classes: [{class: magic-user, level: 1d4+2}], number: 1d6, chance: 50%}
        - one-of:
            - {monster: basilisk, as-lair: true, number: 1d6}
            - {monster: chimera, as-lair: true, number: 1d6}
            - {monster: [black-dragon, blue-dragon, green-dragon, red-dragon, white-dragon], as-lair: true, number: 1d6}
            - {monster: efreeti, as-lair: true, number: 1d6}
            - {monster: [air-elemental, earth-elemental, fire-elemental, water-elemental], as-lair: true, number: 1d6}
            - {monster: gargoyle, as-lair: true, number: 1d6}
        - one-of: [{role: soldier, monster: mercenary, number: 3d6x10}, {monster: orc, number: 3d6x10}]
        - {role: servant, harmless: true, number: 3d6x10}
    3:
      alignment: chaotic
      demand: chaotic-fighter
      treasure: A1
      company:
        - {classes: [{class: fighter, level: 1d4+8}], leads: true}
        - {role: lieutenant, classes: [{class: cleric, level: 1d4+4}], chance: 50%}
        - {role: lieutenant, classes: [{class: magic-user, level: 1d4+4}], chance: 50%}
        - one-of:
            - {role: anti-hero, classes: [{class: fighter, level: 1d4+2}], number: 3d6}
            - {monster: [black-dragon, blue-dragon, green-dragon, red-dragon, white-dragon], as-lair: true, number: 1d6}
            - {monster: [cloud-giant, fire-giant, frost-giant, hill-giant, stone-giant, storm-giant], as-lair: true, number: 1d6}
            - {monster: manticore, as-lair: true, number: 1d6}
            - {monster: ogre, as-lair: true, number: 1d6}
            - {monster: troll, as-lair: true, number: 1d6}
        - one-of: [{role: soldier, monster: mercenary, number: 3d6x10}, {monster: orc, number: 3d6x10}]
        - {role: servant, harmless: true, number: 3d6x10}
    4:
      alignment: neutral
      demand: fighter
      treasure: A1
      company:
        - {classes: [{class: fighter, level: 1d4+8}], leads: true}
        - {role: lieutenant, classes: [{class: cleric, level: 1d4+4}], chance: 50%}
        - {role: lieutenant, classes: [{class: magic-user, level: 1d4+4}], chance: 50%}
        - one-of:
            - {monster: djinni, as-lair: true, number: 1d6}
            - {monster: [cloud-giant, fire-giant, frost-giant, hill-giant, stone-giant, storm-giant], as-lair: true, number: 1d6}
            - {role: ridden-griffon, monster: griffon, as-lair: true}
            - {role: hero, classes: [{class: fighter, level: 1d4+2}], number: 3d6}
            - {monster: [werebear, wereboar, weretiger, werewolf], as-lair: true, number: 1d6}
            - {monster: wyvern, as-lair: true, number: 1d6}
        - {role: soldier, monster: mercenary, number: 3d6x10}
        - {role: servant, harmless: true, number: 3d6x10}
    5:
      alignment: neutral
      demand: magic-user
      treasure: A1
      company:
        - {classes: [{class: magic-user, level: 1d4+8}], leads: true}
        - {role: lieutenant, classes: [{class: fighter, level: 1d4+4}], chance: 50%}
        - {role: apprentice, classes: [{class: magic-user, level: 1d4+2}], number: 1d6, chance: 50%}
        - one-of:
            - {monster: centaur, as-lair: true, number: 1d6}
            - {monster: djinni, as-lair: true, number: 1d6}
            - {monster: [black-dragon, blue-dragon, gold-dragon, green-dragon, red-dragon, white-dragon], as-lair: true, number: 1d6}
            - {monster: [air-elemental, earth-elemental, fire-elemental, water-elemental], as-lair: true, number: 1d6}
            - {monster: gorgon, as-lair: true, number: 1d6}
            - {monster: minotaur, as-lair: true, number: 1d6}
        - {role: soldier, monster: mercenary, number: 3d6x10}
        - {role: servant, harmless: true, number: 3d6x10}
    6:
      alignment: lawful
      demand: cleric
      treasure: A1
      company:
        - {classes: [{class: cleric, level: 1d4+8}], leads: true}
        - {role: lieutenant, classes: [{class: fighter, level: 1d4+4}], chance: 50%}
        - {role: acolyte, classes: [{class: cleric, level: 1d4+2}], number: 1d6, chance: 50%}
        - one-of:
            - {monster: centaur, as-lair: true, number: 1d6}
            - {monster: [air-elemental, earth-elemental, fire-elemental, water-elemental], as-lair: true, number: 1d6}
            - {role: hero, classes: [{class: fighter, level: 1d4+2}], number: 3d6}
            - {role: ridden-hippogriff, monster: hippogriff, as-lair: true}
            - {monster: [young-roc, adult-roc, ancient-roc], as-lair: true, number: 1d6}
            - {monster: treant, as-lair: true, number: 1d6}
        - {role: soldier, monster: mercenary, number: 3d6x10}
        - {role: servant, harmless: true, number: 3d6x10}
