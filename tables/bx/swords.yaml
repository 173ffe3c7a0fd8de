# A sword has a purpose at purpose-chance, and then a mind with both scores at purpose-score. Any other has a mind at
# mind-chance.
sword-rules:
  entries:
    purpose-chance: 1 in 20
    mind-chance: 30%
    ego: 1d12
    purpose-score: 12

sword-intelligence:
  dice: 1d6+6
  rows:
    7: {speech: empathic, powers: 1}
    8: {speech: empathic, powers: 2}
    9: {speech: empathic, powers: 3}
    10: {speech: verbal, powers: 3, languages: true}
    11: {speech: read-magic, powers: 3, languages: true}
    12: {speech: read-magic, powers: 3, exceptional: 1, languages: true}

sword-languages:
  dice: 1d100
  rows:
    1-50: {number: 1}
    51-70: {number: 2}
    71-85: {number: 3}
    86-95: {number: 4}
    96-99: {number: 5}
    100: {again: 2}

sword-alignment:
  dice: 1d20
  rows:
    1-13: lawful
    14-18: neutral
    19-20: chaotic

sword-powers:
  dice: 1d100
  rows:
    1-10: detect-evil
    11-15: detect-gems
    16-25: detect-magic
    26-35: detect-metals
    36-50: detect-shifting-stonework
    51-65: detect-slopes
    66-75: detect-traps
    76-85: detect-secret-doors
    86-95: detect-invisible
    96-99: {table: sword-exceptional-powers}
    100: {again: 2}

sword-exceptional-powers:
  dice: 1d100
  rows:
    1-10: clairaudience
    11-20: clairvoyance
    21-30: esp
    31-35: {power: extra-damage, repeat: more-damage}
    36-40: flying
    41-45: {power: healing, repeat: more-healing}
    46-54: illusion
    55-59: levitation
    60-69: telekinesis
    70-79: telepathy
    80-88: teleportation
    89-97: x-ray-vision
    98-99: {again: 2}
    100: {again: 3}

sword-purpose:
  dice: 1d6
  rows:
    1: slay-magic-users
    2: slay-clerics
    3: slay-fighters
    4: slay-monsters
    5: slay-lawful
    6: slay-chaotic
