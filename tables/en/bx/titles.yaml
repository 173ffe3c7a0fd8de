# A title for each level. The last is kept from then on.
level-titles:
  entries:
    cleric: [acolyte, adept, priest or priestess, vicar, curate, elder, bishop, lama, matriarch or patriarch]
    fighter: &fighter [veteran, warrior, swordmaster, hero, swashbuckler, myrmidon, champion, superhero, lord or lady]
    dwarf: *fighter
    halfling: [veteran, warrior, swordmaster, hero, swashbuckler, myrmidon, champion, sheriff]
    magic-user: [medium, seer, conjurer, magician, enchanter, warlock or witch, sorcerer, necromancer, wizard]
    elf: [medium-veteran, seer-warrior, conjurer-swordmaster, magician-hero, enchanter-swashbuckler, warlock-myrmidon,
      sorcerer-champion, necromancer-superhero, wizard-lord or wizard-lady]
    thief: [apprentice, footpad, robber, burglar, cutpurse, sharper, pilferer, thief, master thief]

title-lines:
  entries:
    heading: Title
    rising: ${name}; then ${list}.
