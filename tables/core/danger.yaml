# What keeps a dungeon fair, unless it is the plain book.
fair-danger:
  entries:
    # The most hit dice met at once, as a percentage of the party's number times the depth.
    band: 125
    lair: 200
    # The most gold pieces that the dice leave in one room, for each level of depth.
    windfall: 4000
    # A dungeon of this many rooms is sure of its fights, trap and oddity, until its levels are large enough for the dice.
    small-from: 8
    large-level: 25
    fights: 2

# The kinds of oddity are those that the bx book suggests, at equal odds.
special-kind: [alarm, animation, rockfall, mirage, shifting, waters, portal, trapdoor, voice]

# What a monster's harmed-by may be. Their words are in means-lines.
means:
  entries:
    fire: {bought: true}
    silver: {bought: true, plus: 1}
    magic: {plus: 1, weapons: [sword-1, mace-1, spear-1, war-hammer-1]}
    magic-2: {plus: 2, weapons: [sword-2, mace-2, spear-2, war-hammer-2]}
    magic-3: {plus: 3, weapons: [sword-3, spear-3]}
    silver-or-hero: {bought: true, plus: 1, hero: 3}
    magic-or-hero: {plus: 1, weapons: [sword-1, mace-1, spear-1, war-hammer-1], hero: 3}
