# Said of every intelligent sword.
sword-notes:
  - Greater powers work three times a day. A holder of another alignment takes 1d6 damage a round, or 2d6 if opposed. At first touch, or when crossed, it takes control if its intelligence, ego and greater powers (+1d10 if alignments differ) total more than the wielder’s strength and wisdom (−1d4 if hurt, −2d4 below half hit points).

sword-speech-notes:
  entries:
    empathic: Makes its powers and wishes felt without words.
    verbal: Speaks aloud.
    read-magic: Speaks aloud, and reads its languages and magic.

sword-power-notes:
  entries:
    detect-evil: senses good or evil intent within ${20 ft}
    detect-gems: points to and counts gems within ${60 ft}
    detect-magic: detects magic within ${20 ft} three times a day
    detect-metals: points to a named metal within ${60 ft}
    detect-shifting-stonework: finds moving walls and rooms within ${10 ft}
    detect-slopes: senses slopes within ${10 ft}
    detect-traps: finds traps within ${10 ft} three times a day
    detect-secret-doors: finds secret doors within ${10 ft} three times a day
    detect-invisible: shows invisible things within ${20 ft}
    clairaudience: hears through a creature’s ears within ${60 ft} (greater)
    clairvoyance: sees through a creature’s eyes within ${60 ft} (greater)
    esp: reads thoughts within ${60 ft} (greater)
    extra-damage: multiplies damage by 4 for 1d10 rounds (greater)
    more-damage: adds 1 to its damage multiplier (greater)
    flying: flies its wielder at ${360 ft} (${120 ft}) for 3 turns (greater)
    healing: heals 1 hit point a round for 6 rounds (greater, but once a day)
    more-healing: heals for 6 rounds longer (greater)
    illusion: casts phantasmal force (greater)
    levitation: levitates its wielder for 3 turns (greater)
    telekinesis: moves ${200 lb} within ${120 ft} for 6 rounds (greater)
    telepathy: reads and sends thoughts within ${60 ft} (greater)
    teleportation: casts teleport on its wielder (greater)
    x-ray-vision: sees through ${30 ft} of stone, but no lead or gold (greater)

# No sword hunts its own side.
sword-purpose-notes:
  entries:
    slay-magic-users:
      lawful: to slay magic-users and elves
      neutral: to slay magic-users and elves
      chaotic: to slay magic-users and elves
    slay-clerics:
      lawful: to slay clerics
      neutral: to slay clerics
      chaotic: to slay clerics
    slay-fighters:
      lawful: to slay warriors
      neutral: to slay warriors
      chaotic: to slay warriors
    slay-monsters:
      lawful: to slay ${sword-quarry}
      neutral: to slay ${sword-quarry}
      chaotic: to slay ${sword-quarry}
    slay-lawful:
      lawful: to slay the servants of Chaos
      neutral: to slay the servants of Law
      chaotic: to slay the servants of Law
    slay-chaotic:
      lawful: to slay the servants of Chaos
      neutral: to slay the servants of Chaos
      chaotic: to slay the servants of Law

sword-purpose-effects:
  entries:
    lawful: Such a foe, if chaotic, must save against spells when hit or be paralysed.
    neutral: Against such a foe its wielder saves at +1.
    chaotic: Such a foe, if lawful, must save against spells when hit or turn to stone.

sword-quarry:
  - dragons
  - giants
  - lycanthropes
  - elementals
  - sprites and pixies
  - trolls
  - the undead
  - medusae
