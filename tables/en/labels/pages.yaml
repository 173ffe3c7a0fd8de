# The words of a level’s roster, and of the pages themselves.
pages-labels:
  entries:
    roster: Room by room
    roster-party: ${count} adventurers
    roster-and-more: ${list} and others
    roster-magic: magic
    roster-map: a map
    roster-clue: clue
    in-all: In all
    totals-line: "${gold}\_gp, ${count}\_magic ${count:item|items}, and monsters worth ${monsters}\_XP, which makes ${total}\_XP."
    marks: Marks
    mark-monster: monsters,
    mark-trap: a trap,
    mark-treasure: treasure,
    mark-clue: a clue or an oddity. A crowd has its average hit points.
    exit-told-there: ${exit} (see there)
    lie-of-the-land: The lie of the land
    notes-page: Notes from play
    weighing: (${weight})
    # A level on a sheet of its own.
    sheet-hook: The hook
    sheet-wants: Wants ${wants}.
    sheet-key: for the door between ${room} and ${from}.
    sheet-worth: ${value} in all
    sheet-map: a map to ${room}
    sheet-cursed: cursed
    sheet-monsters: Monsters
    # On a mapped site.
    site-in-areas: In ${list}.
