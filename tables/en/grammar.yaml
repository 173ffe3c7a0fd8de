grammar:
  entries:
    definite: the
    possessive-endings: ’s s’
    # What any room has, or is no thing to know it by.
    unremarkable: air ceiling corner corners door doors doorway dust end floor floors ground light rock roof side smell sound stone wall walls water way
    decimal-mark: .
    thousands-mark: ","

feminines:
  entries: {caveman: cavewoman, king: queen, merman: mermaid, ogre: ogress}

# How a spell is told from a plain word in running text. A name of one word, unless it is unmistakable, or an everyday one
# of more, counts only after or before one of these cues, or in a list with a name that counts.
spell-cues:
  entries:
    unmistakable: cloudkill, disintegrate, ESP, feeblemind, fireball, gazeback, geas, massmorph, passwall, phantasm, telekinesis, teleport
    everyday: >-
      animal growth, cause disease, cause fear, create food, create water, find traps, floating disc, fog wall, growth of plants,
      invisible stalker, lower water, magic jar, mirror image, part water, plant growth, sixth sense, wall of ice, wall of iron,
      wall of stone, water breathing
    before: "can cast, casts, the spell, spells:"
    after: spell, spells
    joints: a, and, or
