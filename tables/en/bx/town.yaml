loyalty-notes:
  entries:
    by-charisma: more or less by the employer’s charisma

hireling-names:
  entries:
    peasant: {article: a, name: peasant, plural: peasants, notes: "AC 9 [10], morale 6; unarmed."}
    light-footman: {article: a, name: light footman, plural: light footmen, notes: "AC 6 [13], morale 8; sword, leather and shield."}
    heavy-footman: {article: a, name: heavy footman, plural: heavy footmen, notes: "AC 4 [15], morale 8; sword, mail and shield."}
    archer: {article: an, name: archer, plural: archers, notes: "AC 6 [13], morale 8; short bow, leather and shield."}
    crossbowman: {article: a, name: crossbowman, plural: crossbowmen, notes: "AC 5 [14], morale 8; crossbow and mail."}
    longbowman: {article: a, name: longbowman, plural: longbowmen, notes: "AC 5 [14], morale 8; long bow, sword and mail."}
    light-horseman: {article: a, name: light horseman, plural: light horsemen, notes: "AC 7 [12], morale 9; lance, leather and riding horse."}
    medium-horseman: {article: a, name: medium horseman, plural: medium horsemen, notes: "AC 5 [14], morale 9; lance, mail and war horse."}
    heavy-horseman: {article: a, name: heavy horseman, plural: heavy horsemen, notes: "AC 3 [16], morale 9; lance, sword, plate and war horse."}
    horse-archer: {article: a, name: mounted archer, plural: mounted archers, notes: "AC 9 [10], morale 9; short bow and riding horse."}
    dwarf-heavy-footman: {article: a, name: dwarf heavy footman, plural: dwarf heavy footmen, notes: "AC 4 [15], morale 8; sword, mail and shield."}
    dwarf-crossbowman: {article: a, name: dwarf crossbowman, plural: dwarf crossbowmen, notes: "AC 5 [14], morale 8; crossbow and mail."}
    dwarf-mounted-crossbowman: {article: a, name: dwarf mounted crossbowman, plural: dwarf mounted crossbowmen, notes: "AC 9 [10], morale 9; crossbow and mule."}
    elf-light-footman: {article: an, name: elf light footman, plural: elf light footmen, notes: "AC 6 [13], morale 8; sword, leather and shield."}
    elf-heavy-footman: {article: an, name: elf heavy footman, plural: elf heavy footmen, notes: "AC 4 [15], morale 8; sword, mail and shield."}
    elf-archer: {article: an, name: elf archer, plural: elf archers, notes: "AC 6 [13], morale 8; short bow, leather and shield."}
    elf-longbowman: {article: an, name: elf longbowman, plural: elf longbowmen, notes: "AC 5 [14], morale 8; long bow, sword and mail."}
    elf-light-horseman: {article: an, name: elf light horseman, plural: elf light horsemen, notes: "AC 7 [12], morale 9; lance, leather and riding horse."}
    elf-horse-archer: {article: an, name: elf mounted archer, plural: elf mounted archers, notes: "AC 9 [10], morale 9; short bow and riding horse."}
    orc-light-footman: {article: an, name: orc light footman, plural: orc light footmen, notes: "AC 6 [13], morale 8; sword, leather and shield."}
    orc-heavy-footman: {article: an, name: orc heavy footman, plural: orc heavy footmen, notes: "AC 4 [15], morale 8; sword, mail and shield."}
    orc-archer: {article: an, name: orc archer, plural: orc archers, notes: "AC 6 [13], morale 8; short bow, leather and shield."}
    orc-crossbowman: {article: an, name: orc crossbowman, plural: orc crossbowmen, notes: "AC 5 [14], morale 8; crossbow and mail."}
    goblin-light-footman: {article: a, name: goblin light footman, plural: goblin light footmen, notes: "AC 6 [13], morale 8; sword, leather and shield."}
    goblin-archer: {article: a, name: goblin archer, plural: goblin archers, notes: "AC 6 [13], morale 8; short bow, leather and shield."}
    goblin-wolf-rider: {article: a, name: goblin wolf rider, plural: goblin wolf riders, notes: "AC 7 [12], morale 9; spear, leather and wolf."}
    alchemist: {article: an, name: alchemist, plural: alchemists, notes: "One can copy a potion in half the time, at half the cost."}
    animal-trainer: {article: an, name: animal trainer, plural: animal trainers, notes: "One can train up to six of one kind of beast."}
    armourer: {article: an, name: armourer, plural: armourers, notes: "One can keep 50 troops equipped, or make five weapons a month."}
    apprentice: {article: an, name: assistant armourer, plural: assistant armourers, notes: "Two, with a blacksmith, double an armourer’s work."}
    smith: {article: a, name: blacksmith, plural: blacksmiths, notes: "For work under an armourer."}
    engineer: {article: an, name: engineer, plural: engineers, notes: "One is needed for each 100,000 gp of building."}
    navigator: {article: a, name: navigator, plural: navigators, notes: "Without one, a ship out of sight of land is lost."}
    oarsman: {article: an, name: oarsman, plural: oarsmen, notes: "No use in a fight."}
    sage: {article: a, name: sage, plural: sages, notes: "For advice on obscure matters, which is sometimes wrong."}
    sailor: {article: a, name: sailor, plural: sailors, notes: "Armed with sword, leather and shield."}
    ship-captain: {article: a, name: ship’s captain, plural: ships’ captains, notes: "Any large ship needs one."}
    spy: {article: a, name: spy, plural: spies, notes: "For finding things out, which may then be sold to both sides."}

ship-classes:
  entries:
    canoe: Canoe (50 gp, AC 9 [10], in a day ${18 miles} rowed, not for the open sea)
    raft: Raft (600 gp, AC 9 [10], in a day ${12 miles} rowed, not for the open sea)
    river-boat: River boat (4,000 gp, AC 8 [11], in a day ${36 miles} rowed, not for the open sea)
    boat: Sailing boat (2,000 gp, AC 8 [11], in a day ${72 miles} under sail, not for the open sea)
    lifeboat: Lifeboat (1,000 gp, AC 9 [10], in a day ${18 miles} under sail)
    small-galley: Small galley (10,000 gp, AC 8 [11], in a day ${90 miles} under sail or ${18 miles} rowed, not for the open sea)
    large-galley: Large galley (30,000 gp, AC 7 [12], in a day ${72 miles} under sail or ${18 miles} rowed, not for the open sea)
    war-galley: War galley with a ram (60,000 gp, AC 7 [12], in a day ${72 miles} under sail or ${12 miles} rowed, not for the open sea)
    longship: Longship (15,000 gp, AC 8 [11], in a day ${90 miles} under sail or ${18 miles} rowed)
    small-merchant: Small sailing ship (5,000 gp, AC 8 [11], in a day ${90 miles} under sail)
    large-merchant: Large sailing ship (20,000 gp, AC 7 [12], in a day ${72 miles} under sail)
    small-transport: Small troop transport (6,600 gp, AC 8 [11], in a day ${90 miles} under sail)
    large-transport: Large troop transport (26,600 gp, AC 7 [12], in a day ${72 miles} under sail)
    small-warship: Small warship (6,600 gp, AC 8 [11], in a day ${90 miles} under sail)
    large-warship: Large warship (26,600 gp, AC 7 [12], in a day ${72 miles} under sail)

crews:
  entries:
    sailors: ${count} ${count:sailor|sailors}
    rowers: ${count} ${count:rower|rowers}
    marines: ${count} mercenaries
    raiders: ${count} who row, sail and fight
    artillery: ${count} ${count:catapult|catapults}

# Each has the armour and weapon of its class's figures.
retainer-gear-fighter:
  - text: plate mail, shield, sword, dagger and a child’s drawing of a horse
    tone: wry
  - text: plate mail, shield, sword, spear and a frying pan with a name
    tone: wry
  - text: plate mail, shield, sword, crossbow, 30 bolts and a bag of humbugs
    tone: wry
  - text: plate mail, shield, sword, sling and a medal from the losing side
    tone: wry
  - text: plate mail, shield, sword, short bow, 20 arrows and a half-knitted sock
    tone: wry
  - plate mail, shield, sword, six iron spikes and a tooth on a string
  - text: plate mail, shield, sword, rope and a list of people to apologise to
    tone: wry
  - plate mail, shield, sword, hand axe and an unopened letter
  - plate mail, shield, sword, dagger and a whetstone worn thin
  - plate mail, shield, sword, spear and a discharge from the levy
  - plate mail, shield, sword, six torches and a brother’s belt

retainer-gear-cleric:
  - text: plate mail, shield, mace, holy symbol, sling and a sermon in its ninth draft
    tone: wry
  - text: plate mail, shield, mace, holy symbol, lantern and a collecting tin
    tone: wry
  - text: plate mail, shield, mace, holy symbol, holy water and a saint’s alleged bootlace
    tone: wry
  - text: plate mail, shield, mace, holy symbol, two stakes and a confiscated pack of cards
    tone: wry
  - plate mail, shield, mace, holy symbol and a book of burial prayers
  - plate mail, shield, mace, holy symbol, sling and a pilgrim’s badge
  - plate mail, shield, mace, holy symbol and a set of splints

retainer-gear-magic-user:
  - text: dagger, spell book, lantern and a toad in a mitten
    tone: wry
  - text: dagger, spell book, chalk and a diploma with the name altered
    tone: wry
  - text: dagger, spell book, steel mirror and an egg that is expected to hatch
    tone: wry
  - text: dagger, spell book, tinderbox and a former master’s false teeth
    tone: wry
  - dagger, spell book, lantern and a case of pens
  - dagger, spell book, chalk and a lodestone
  - dagger, spell book, tinderbox and a dead master’s ring

retainer-gear-thief:
  - text: leather armour, sword, thieves’ tools, sling and a ring of keys to a demolished house
    tone: wry
  - text: leather armour, sword, thieves’ tools, rope and a false moustache
    tone: wry
  - text: leather armour, sword, thieves’ tools, crowbar and a sausage for dogs
    tone: wry
  - text: leather armour, sword, thieves’ tools, dagger and a pardon with the date left blank
    tone: wry
  - text: leather armour, sword, thieves’ tools, a large sack and a die with two sixes
    tone: wry
  - leather armour, sword, thieves’ tools and a shuttered lamp
  - leather armour, sword, thieves’ tools, dagger and a knotted line
  - leather armour, sword, thieves’ tools, sling and a pot of grease

retainer-gear-dwarf:
  - text: plate mail, shield, axe, plumb line and a low opinion of the town wall
    tone: wry
  - plate mail, shield, axe, twelve iron spikes and a stone from home
  - text: plate mail, shield, axe, crossbow, 30 bolts and a net for the beard
    tone: wry
  - text: plate mail, shield, axe, lantern and a grandfather’s unpaid invoice
    tone: wry
  - plate mail, shield, axe, lantern and a mason’s square
  - plate mail, shield, axe, rope and a sounding hammer

retainer-gear-elf:
  - text: chain mail, shield, sword, spell book, long bow, 20 arrows and a map two centuries out of date
    tone: wry
  - text: chain mail, shield, sword, spell book, dagger and a seedling in a boot
    tone: wry
  - text: chain mail, shield, sword, spell book, wolfsbane and the first line of a poem
    tone: wry
  - text: chain mail, shield, sword, spell book, rope and an invitation from a king long dead
    tone: wry
  - chain mail, shield, sword, spell book, long bow, 20 arrows and a spare string
  - chain mail, shield, sword, spell book, dagger and a reed pipe
  - chain mail, shield, sword, spell book, rope and a pouch of dried leaves

retainer-gear-halfling:
  - text: chain mail, shield, short sword, sling and two weeks’ food for a one-week trip
    tone: wry
  - text: chain mail, shield, short sword, short bow, 20 arrows and a folding stool
    tone: wry
  - text: chain mail, shield, short sword, tinderbox and an aunt’s list of warnings
    tone: wry
  - text: chain mail, shield, short sword, rope and a prize marrow seed
    tone: wry
  - chain mail, shield, short sword, sling and a bag of river stones
  - chain mail, shield, short sword, tinderbox and snare wire
  - chain mail, shield, short sword, rope and an oiled cape
