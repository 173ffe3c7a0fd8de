# The book gives three rulers' levels, patrols and reactions, and the followers of each class, but no roll for the class.
# The odds are ours, as are the treasury and all of the last four but the thief's apprentices. Soldiers and servants are dd's.
stronghold-residents:
  - weight: 2
    reactions: stronghold-reaction-cleric
    treasure: A
    company:
      - {classes: [{class: cleric, level: 1d8+6}], leads: true}
      - {role: medium-horseman, monster: veteran, forms: ["1"], number: 2d6, ac: 5, morale: 9, move: 120}
      - {role: devotee, monster: veteran, forms: ["1"], number: 4d6x10, ac: 6, move: 90, morale: 12}
      - {role: temple-guard, monster: veteran, forms: ["2"], number: 1d6x10, ac: 4, morale: 12}
      - {role: servant, harmless: true, number: 3d6x10}
  - weight: 2
    reactions: stronghold-reaction-fighter
    treasure: A
    company:
      - {classes: [{class: fighter, level: 1d6+8}], leads: true}
      - {role: heavy-horseman, monster: veteran, forms: ["1"], number: 2d6, ac: 3, morale: 9, move: 120}
      - {role: soldier, monster: veteran, forms: ["1"], number: 3d6x10, ac: 6, move: 90, morale: 8}
      - {role: servant, harmless: true, number: 3d6x10}
  - weight: 2
    reactions: stronghold-reaction-magic-user
    treasure: A
    company:
      - {classes: [{class: magic-user, level: 1d4+10}], leads: true}
      - {role: heavy-footman, monster: veteran, forms: ["1"], number: 2d6, ac: 4, morale: 8}
      - {role: apprentice, classes: [{class: magic-user, level: 1d3}], number: 1d6, magic: []}
      - {role: soldier, monster: veteran, forms: ["1"], number: 3d6x10, ac: 6, move: 90, morale: 8}
      - {role: servant, harmless: true, number: 3d6x10}
  - needs: land
    hold: thief
    alignment: neutral
    reactions: stronghold-reaction-fighter
    treasure: A
    company:
      - {classes: [{class: thief, level: 1d6+8}], leads: true}
      - {role: heavy-footman, monster: veteran, forms: ["1"], number: 2d6, ac: 4, morale: 8}
      - {role: apprentice, classes: [{class: thief, level: 1}], number: 2d6, magic: []}
      - {role: soldier, monster: veteran, forms: ["1"], number: 3d6x10, ac: 6, move: 90, morale: 8}
      - {role: servant, harmless: true, number: 3d6x10}
  - weight: 2
    needs: [land, hills or mountains]
    hold: dwarf
    alignment: lawful
    reactions: stronghold-reaction-fighter
    treasure: G
    company:
      - {monster: dwarf, classes: [{class: dwarf, level: 1d4+8}], leads: true}
      - {role: dwarf-patrol, monster: dwarf, number: 2d6}
      - {role: dwarf-guard, monster: dwarf, number: 3d6x10}
      - {role: kinsfolk, harmless: true, number: 3d6x10}
  - weight: 2
    needs: [land, woods or jungle]
    hold: elf
    alignment: neutral
    reactions: stronghold-reaction-magic-user
    treasure: E
    company:
      - {monster: elf, classes: [{class: elf, level: 1d2+8}], leads: true}
      - {role: elf-patrol, monster: elf, number: 2d6}
      - {role: elf-guard, monster: elf, number: 3d6x10}
      - {role: kinsfolk, harmless: true, number: 3d6x10}
  - needs: [land, mild, open or hills]
    hold: halfling
    alignment: lawful
    reactions: stronghold-reaction-cleric
    treasure: B
    company:
      - {monster: halfling, classes: [{class: halfling, level: 8}], leads: true}
      - {role: halfling-patrol, monster: halfling, number: 2d6}
      - {role: shire-archer, monster: halfling, number: 3d6x10}
      - {role: kinsfolk, harmless: true, number: 3d6x10}

stronghold-reaction-cleric:
  dice: 1d6
  rows: {1-2: chase, 3-4: ignore, 5-6: invite}

stronghold-reaction-fighter:
  dice: 1d6
  rows: {1-3: chase, 4-5: ignore, 6: invite}

stronghold-reaction-magic-user:
  dice: 1d6
  rows: {1: chase, 2-5: ignore, 6: invite}
