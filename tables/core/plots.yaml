# The kinds of plot. Each has a file of its parts in every language's plots/.
plots:
  - {plot: rite}
  - {plot: captives}
  - {plot: sleeper}
  - {plot: theft}
  - {plot: plague}
  - {plot: host}
  - {plot: haunting}
  - {plot: race}
  - {plot: impostor}
  - {plot: flood}
  - {plot: debt}
  - {plot: hunt}

plot-rules:
  entries:
    # Chief treasures are sized by this calling's experience, which is the dearest of the human ones.
    paid-as: magic-user
    # A finale holds at least, and a patron offers, this fraction of what the party needs for its next level.
    finales-a-level: 6
    rewards-a-level: 20
    # Words with a capital that end a founder's title, and so are no part of the name.
    title-ends: [Master]
    # What comes between a name and its epithet, in any language.
    epithet-marks: [" the ", ", ", " le ", " la ", " l’", " l'"]
    # Factions of these natures are too proud or too decent to serve a villain of any other.
    never-serve: [dragon, lordly, folk]

# The figures of a plot's captains, soldiers and rival companies, by the depth of its finale.
plot-ranks:
  columns:
    1-2: [{captain-hd: 2, soldier-hd: 1, rival-ac: 5}]
    3-4: [{captain-hd: 3, soldier-hd: 2, rival-ac: 4}]
    5-6: [{captain-hd: 5, soldier-hd: 3, rival-ac: 3}]
    7-9: [{captain-hd: 7, soldier-hd: 4, rival-ac: 2}]
    10-100: [{captain-hd: 10, soldier-hd: 5, rival-ac: 2}]

# Where the villain comes from, in a dungeon that has no theme.
villain-themes:
  - undead
  - warbands
  - cult
  - outlaws
  - vermin
  - dragon
  - fey
  - constructs
  - {text: undead, needs: tomb or monastery or palace or prison or hospital or refuge, weight: 5}
  - {text: cult, needs: temple or monastery or library or tomb or observatory or theatre, weight: 4}
  - {text: warbands, needs: fortress or mine or foundry or prison or refuge or menagerie, weight: 4}
  - {text: outlaws, needs: smugglers or prison or waterworks or mint, weight: 4}
  - {text: constructs, needs: laboratory or foundry or library or observatory or mint, weight: 4}
  - {text: fey, needs: palace or waterworks or theatre, weight: 3}
  - {text: vermin, needs: menagerie or hospital or waterworks, weight: 3}
  - {text: dragon, needs: mint or menagerie or mine, weight: 3}

# Tables of records with everyday names. A referee's list of plain text with such a name is their own, and replaces nothing.
records-only: [plots, villains, themes, means, mechanisms, tones]
