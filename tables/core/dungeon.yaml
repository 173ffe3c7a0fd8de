# Odds that no rule book gives. A style that is listed twice is twice as likely. A signature names entries of "signatures".
origins:
  - {origin: temple, top: [halls, halls, crypt], below: [halls, crypt], bottom: [crypt, caves], signature: [nave, labyrinth]}
  - {origin: mine, top: [halls], below: [halls, caves, caves], bottom: [caves], signature: [haulage-way, winding-shaft]}
  - {origin: tomb, top: [crypt, crypt, halls], below: [crypt, halls], bottom: [crypt, caves], signature: [avenue-of-tombs, last-crossing]}
  - {origin: prison, top: [halls], below: [crypt, halls], bottom: [caves, caves, halls], signature: [cell-block, oubliettes]}
  - {origin: laboratory, top: [halls], below: [halls, halls, crypt], bottom: [caves, halls], signature: [great-circle, vat-gallery]}
  - {origin: fortress, top: [halls], below: [halls, crypt], bottom: [caves, caves, crypt], signature: [gatehouse, outwork]}
  - {origin: monastery, top: [halls], below: [crypt, halls], bottom: [caves, crypt], signature: [cloister, hermitage]}
  - {origin: palace, top: [halls, crypt], below: [halls], bottom: [caves, crypt], signature: [throne-hall, parterre]}
  - {origin: library, top: [halls], below: [crypt, halls], bottom: [caves, crypt, halls], signature: [stacks, rotunda]}
  - {origin: refuge, top: [halls], below: [halls, halls, caves], bottom: [caves, halls], signature: [street, allotments]}
  - {origin: foundry, top: [halls], below: [halls, halls, caves], bottom: [caves, caves, crypt], signature: [casting-floor, slag-run]}
  - {origin: waterworks, top: [halls, crypt], below: [halls], bottom: [caves], signature: [canal, cistern]}
  - {origin: smugglers, top: [caves, halls], below: [halls], bottom: [caves, halls], signature: [dock, slipway]}
  - {origin: menagerie, top: [halls], below: [halls, halls, caves], bottom: [caves, caves, crypt], signature: [arena, beast-walk]}
  - {origin: observatory, top: [halls], below: [halls, halls, crypt], bottom: [caves, crypt, halls], signature: [orrery, star-floor]}
  - {origin: theatre, top: [halls], below: [halls, halls, crypt], bottom: [caves, halls], signature: [playhouse, amphitheatre]}
  - {origin: hospital, top: [halls], below: [halls, halls, crypt], bottom: [caves, caves, crypt], signature: [cross-ward, spring-ward]}
  - {origin: mint, top: [halls], below: [halls, crypt], bottom: [crypt, crypt, caves], signature: [strongroom, press-row]}

# Secret doors are placed, not rolled, so that they never cut a level in two.
door-kind:
  dice: 1d20
  columns:
    halls: {1-6: open, 7-12: door, 13-17: stuck, 18-19: locked, 20: portcullis}
    crypt: {1-8: open, 9-12: door, 13-16: stuck, 17-18: locked, 19-20: portcullis}
    caves: {1-20: open}

# By the two factions' alignments.
faction-relation:
  columns:
    alike: [feud, truce, pact, pact]
    mixed: [feud, truce, truce, pact]
    opposed: [feud, feud, feud, truce]

natures:
  entries:
    gaolers: [warband, outlaws, cult, brute, lordly]
    sailors: [outlaws, cult]
    handless: [dragon, fey]
    peaceable: [folk, adventurers]

# So many creatures fit in so many squares, and one needs a room of at least this many.
sizes:
  entries:
    tiny: {fit: 20, squares: 1}
    small: {fit: 6, squares: 1}
    man: {fit: 4, squares: 1}
    large: {fit: 1, squares: 1, room: 9}
    huge: {fit: 1, squares: 2, room: 20}
    colossal: {fit: 1, squares: 6, room: 30}

# What a referee's own monster or magic item has where its entry says nothing.
usual:
  entries:
    monster: {number: 1, ac: 9, move: 12, hd: 1, damage: 1d6, saves: [fighter], alignment: [neutral], nature: unknown}
    magic-item: {kind: misc}

# What becomes of a room that the party has cleared, by whether a surviving faction is within reach of it.
restock:
  dice: 1d6
  columns:
    alone: {1-4: empty, 5-6: newcomer}
    beside-faction: {1-3: empty, 4-5: faction, 6: newcomer}

restock-rules:
  entries:
    reach: 4 # links
    new-trap: 1 in 3

# A module's tone, unless the recipe gives one.
tones:
  - {text: plain, weight: 4}
  - {text: wry, weight: 3, rules-out: [tomb, prison, hospital]}
  - {text: grim, weight: 2}
  - {text: grim, weight: 3, needs: tomb or prison or hospital or laboratory or temple}
  - {text: grim, weight: 6, themes: [undead, cult, vermin]}
  - {text: wry, weight: 3, themes: [warbands, fey, outlaws]}
