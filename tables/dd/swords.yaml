# Table 3.29.
sword-intelligence:
  dice: 2d6
  rows:
    2-6: {powers: 0}
    7: {speech: empathic, powers: 1}
    8: {speech: empathic, powers: 2}
    9-10: {speech: verbal, powers: 3, languages: true}
    11: {speech: read-magic, powers: 3, languages: true}
    12: {speech: telepathic, powers: 3, exceptional: 1, languages: true}

# Table 3.30: languages besides its alignment tongue.
sword-languages:
  dice: 2d6
  rows:
    2-8: {number: 1}
    9: {number: 2}
    10: {number: 3}
    11: {number: 4}
    12: {again: 2}

# Table 3.31.
sword-alignment:
  dice: 1d6
  rows:
    1: chaotic
    2-3: neutral
    4-6: lawful

# Table 3.32.
sword-powers:
  dice: 2d6
  rows:
    2: {again: 2}
    3: detect-gems
    4: detect-traps
    5: detect-gold
    6: detect-evil
    7: detect-shifting-stonework
    8: detect-silver
    9: detect-secret-doors
    10: detect-invisible
    11: detect-magic
    12: {table: sword-exceptional-powers}

# Table 3.33.
sword-exceptional-powers:
  dice: 3d6
  rows:
    3: {again: 3}
    4: {again: 2}
    5: teleport
    6: telekinesis
    7: regeneration
    8: charm-person
    9: knock
    10: sixth-sense
    11: levitate
    12: phantasm
    13: x-ray-vision
    14: fly
    15: giants-strength
    16: {power: life-stealing, alignment: chaotic}
    17-18: {power: wishes, charges: [3, 1d6]}

# Table 3.34.
sword-purpose:
  dice: 2d6
  rows:
    2: slay-golems
    3: slay-elementals
    4: slay-giants
    5: slay-magic-users
    6: slay-fighters
    7: defeat-house
    8: slay-undead
    9: slay-lycanthropes
    10: slay-clerics
    11: slay-dragons
    12: slay-gothrogs

# A sword whose intelligence and ego both reach purpose-from has a purpose, and both become purpose-score.
sword-rules:
  entries:
    ego: 2d6
    purpose-from: 9
    purpose-score: 12
