# The book gives each ruler's level, patrol and reaction, but no roll for the class, so the three are equally likely.
# The garrison and servants are those of dd, and the treasury is ours.
stronghold-residents:
  - reactions: stronghold-reaction-cleric
    treasure: A
    company:
      - {classes: [{class: cleric, level: 1d8+6}], leads: true}
      - {role: medium-horseman, monster: veteran, forms: ["1"], number: 2d6, ac: 5, morale: 9, move: 120}
      - {role: soldier, monster: veteran, forms: ["1"], number: 3d6x10, ac: 6, move: 90, morale: 8}
      - {role: servant, harmless: true, number: 3d6x10}
  - reactions: stronghold-reaction-fighter
    treasure: A
    company:
      - {classes: [{class: fighter, level: 1d6+8}], leads: true}
      - {role: heavy-horseman, monster: veteran, forms: ["1"], number: 2d6, ac: 3, morale: 9, move: 120}
      - {role: soldier, monster: veteran, forms: ["1"], number: 3d6x10, ac: 6, move: 90, morale: 8}
      - {role: servant, harmless: true, number: 3d6x10}
  - reactions: stronghold-reaction-magic-user
    treasure: A
    company:
      - {classes: [{class: magic-user, level: 1d4+10}], leads: true}
      - {role: heavy-footman, monster: veteran, forms: ["1"], number: 2d6, ac: 4, morale: 8}
      - {role: soldier, monster: veteran, forms: ["1"], number: 3d6x10, ac: 6, move: 90, morale: 8}
      - {role: servant, harmless: true, number: 3d6x10}

stronghold-reaction-cleric:
  dice: 1d6
  rows: {1-2: chase, 3-4: ignore, 5-6: invite}

stronghold-reaction-fighter:
  dice: 1d6
  rows: {1-3: chase, 4-5: ignore, 6: invite}

stronghold-reaction-magic-user:
  dice: 1d6
  rows: {1: chase, 2-5: ignore, 6: invite}
