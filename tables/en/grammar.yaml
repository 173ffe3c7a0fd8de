grammar:
  entries:
    definite: the
    possessive-endings: ’s s’
    # What any room has, or is no thing to know it by.
    # Nobody knows a room by these: they are everywhere, or small and passing, or mean nothing away from their sentence.
    unremarkable: >-
      account air answers articles bands bloom boy call cast catch ceiling child code corner corners cough counting crickets
      crimes cuts dates dents design door doors doorway dots drafts drips dust end estate fines flakes flats floor floors
      forms fourth game gap gaps grit ground halves joint largest last legs level light line lines load lump lumps marks
      missing murmur names newts numbers objects odd order parts paste patch patches people pieces plots polish range rock
      roof scores scrape scraps shapes shudder side slip slips smell snails solution sound specks stock stone strokes tapping
      third ticks titles trial wall walls wash water way wind words workers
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
