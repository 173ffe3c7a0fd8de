# The folders, tags and words of an Obsidian vault.
vault-labels:
  entries:
    vault-index: Index
    vault-how: Write in any note, wherever you like. What you write is kept when the module changes.
    vault-own: My notes
    vault-gone: This is no longer in the module.
    vault-moved: This note is now called
    vault-unnamed: Unnamed
    vault-open-map: Open the clickable map
    vault-tables: Tables
    vault-tables-how: With the Dice Roller plug-in, a click rolls any of these. Without it, follow a heading to its tables.
    vault-result: Result
    vault-found-in: Found in
    vault-belongs-to: Faction
    vault-has-monsters: In the bestiary
    vault-all-faction: All factions
    vault-all-person: All people
    vault-folder-chapter: Chapters
    vault-folder-room: Rooms
    vault-folder-site: Sites
    vault-folder-building: Buildings
    vault-folder-faction: Factions
    vault-folder-person: People
    vault-folder-monster: Monsters
    vault-folder-spell: Spells
    vault-folder-map: Maps
    vault-tag-chapter: chapter
    vault-tag-room: room
    vault-tag-site: site
    vault-tag-building: building
    vault-tag-faction: faction
    vault-tag-person: person
    vault-tag-monster: monster
    vault-tag-spell: spell
    vault-tag-cleared: cleared
