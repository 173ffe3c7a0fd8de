# The words of a level’s roster, and of the pages themselves.
pages-labels:
  entries:
    roster: Salle par salle
    roster-party: ${count} aventuriers
    roster-and-more: ${list} et d’autres
    roster-magic: magie
    roster-map: une carte
    roster-clue: indice
    in-all: En tout
    totals-line: "${gold}\_po, ${count}\_${count:objet magique|objets magiques} et ${monsters}\_PX de monstres, soit ${total}\_PX."
    marks: Repères
    mark-monster: monstres,
    mark-trap: piège,
    mark-treasure: trésor,
    mark-clue: indice ou curiosité. Pour une foule, les points de vie sont une moyenne.
    exit-told-there: ${exit} (voir cette salle)
    lie-of-the-land: Le pays et ses bruits
    notes-page: Notes de jeu
    weighing: (${weight})
    # A level on a sheet of its own.
    sheet-hook: L’accroche
    sheet-wants: Veut ${wants}.
    sheet-key: ouvre la porte entre ${room} et ${from}.
    sheet-worth: ${value} en tout
    sheet-map: une carte menant en ${room}
    sheet-cursed: malédiction
    sheet-monsters: Monstres
    # On a mapped site.
    site-in-areas: En ${list}.
