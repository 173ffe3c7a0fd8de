# The local page of gen serve.
page-labels:
  entries:
    # Every page
    skip: Skip to the content
    needs-script: This page needs JavaScript. Allow it for this address, and load the page again.
    working: Working…
    cancel: Cancel
    cancelled: Cancelled. The page shows things as they stand.
    close: Close
    gone: Delvepress is not answering. If its window has been closed, start it again. Every change that it showed you has been kept.
    quit: Stop Delvepress
    stopped: Delvepress has stopped, and your modules are saved. You can close this tab.
    problem: That could not be shown
    go-back: Start again
    missing: There is nothing at this address now.
    refused-site: Delvepress answers only its own page, on this computer. Type or paste its address into the browser.
    refused-token: "This address is not the one in use. Each start of Delvepress has a new one: copy it from the window that runs it."
    stale: This module was changed in another tab or a terminal, so nothing was done. It is now shown as it stands. Look it over, and try again.
    rewritten: Meanwhile this has been changed to “${text}”. Save again to replace that with yours.
    not-a-number: Write a whole number here, not “${text}”.
    out-of-range: Write a number from ${low} to ${high}.
    unknown: “${text}” is not known. Check its spelling, or pick from the list.
    unknown-meant: “${text}” is not known. Did you mean “${name}”?
    lang-en: English
    lang-fr: Français

    # The shelf
    shelf: Your modules
    unreadable: This one cannot be read
    changes: ${count} ${count:change|changes}
    newer: Newer
    older: Older

    # An order
    order: Order an adventure
    order-first: Your shelf is empty.
    order-lead: Say as much or as little as you like. The dice decide the rest.
    input-length: How long a game?
    length-evening: One evening
    length-dungeon: A dungeon
    length-campaign: A campaign
    length-is-evening: Twelve rooms and a villain. It fits on one sheet.
    length-is-dungeon: Three levels, with factions and a plot, for several games.
    length-is-campaign: A home town, a region of hexes, and the dungeon in it.
    input-party: Characters
    hint-party: "6"
    input-party-level: Their level
    hint-party-level: "1"
    input-rules: Rules
    rules-dd: Original (dd)
    rules-bx: Basic, expert (bx)
    rules-pmt: French (pmt)
    input-lang: Language
    input-dungeon-origin: Built as
    hint-dungeon-origin: Surprise me
    input-dungeon-theme: Overrun by
    hint-dungeon-theme: A bit of everything
    input-tone: Tone
    hint-tone: To suit the place
    input-dungeon-villain-name: The villain’s name
    hint-dungeon-villain-name: Surprise me
    input-dungeon-villain-monster: What the villain is
    hint-dungeon-villain-monster: Any monster, such as wight
    more-choices: More choices
    input-dungeon-plot: The party must
    hint-dungeon-plot: Surprise me
    input-dungeon-levels: Levels
    hint-dungeon-levels: "1 to 30"
    input-dungeon-rooms: Rooms a level
    hint-dungeon-rooms: "1 to 500"
    input-dungeon-style: Floor plans
    hint-dungeon-style: Mixed
    style-halls: Halls
    style-caves: Caves
    style-crypt: Crypts
    input-without: Monsters to leave out
    hint-without: Such as orc, goblin
    input-treasure: Treasure, in per cent
    hint-treasure: "100"
    input-title: A title of your own
    input-seed: Seed
    hint-seed: Any text, to have it again
    input-region-size: Hexes, across and down
    hint-region-size: "20x15"
    input-region-realm: The region is
    hint-region-realm: Land
    realm-sea: A sea
    realm-sky: The sky
    realm-other: Another world
    input-region-climate: Climate
    hint-region-climate: Surprise me
    climate-temperate: Temperate
    climate-arid: Arid
    climate-tropical: Tropical
    climate-arctic: Arctic
    input-dungeons: Dungeons
    hint-dungeons: "1"
    input-region-keyed: Hexes with a site, in per cent
    hint-region-keyed: "20"
    input-appendices: Appendices
    tone-grim: Grim
    tone-plain: Plain
    tone-wry: Wry
    origin-temple: A temple
    origin-mine: A mine
    origin-tomb: A tomb
    origin-prison: A prison
    origin-laboratory: A laboratory
    origin-fortress: A fortress
    origin-monastery: A monastery
    origin-palace: A palace
    origin-library: A library
    origin-refuge: A refuge
    origin-foundry: A foundry
    origin-waterworks: Waterworks
    origin-smugglers: A smugglers’ den
    origin-menagerie: A menagerie
    origin-observatory: An observatory
    origin-theatre: A theatre
    origin-hospital: A hospital
    origin-mint: A mint
    theme-undead: The undead
    theme-warbands: War bands
    theme-cult: A cult
    theme-vermin: Vermin
    theme-dragon: Dragons and their kin
    theme-fey: The fey
    theme-constructs: Constructs
    theme-outlaws: Outlaws
    plot-rite: Stop a rite
    plot-captives: Bring captives out alive
    plot-sleeper: Not wake a sleeper
    plot-theft: Steal something back
    plot-plague: Find a plague’s cure
    plot-host: Split an army
    plot-haunting: Lay a ghost
    plot-race: Outrun rivals
    plot-impostor: Expose an impostor
    plot-flood: Beat a rising flood
    plot-debt: Break an old bond
    plot-hunt: Turn on their hunters
    plot-none: Just explore
    offer: Show me six

    # The referee's own files
    own-files: Your own tables, monsters or map
    drop-tables: Tables and monsters
    drop-tables-how: Drop notes, spreadsheets, stat blocks or scripts here.
    drop-map: A map
    drop-map-how: Drop a typed grid here, or a file from Watabou, donjon or Text Mapper.
    input-encoding: If accents are refused, read as
    hint-encoding: Unicode
    encoding-windows-1252: Older Windows text
    encoding-macintosh: Older Mac text
    not-unicode: ${name} is not Unicode text. Save it as UTF-8, or choose below how its accents are to be read.
    remove: Leave out
    bad-name: A file cannot be called “${name}”. Rename it, and drop it again.
    too-long: ${name} is past the limit of ${count} MB for a file.
    read-script: A script, which will be run as the adventure is made.
    read-tables: Read as ${count} ${count:table|tables}.
    read-rows: ${count} ${count:row|rows}
    read-level: Read as a level of ${count} ${count:room|rooms}. It will replace the dungeon’s map, and be stocked for you.
    read-hexes: Read as a map of ${size} hexes. It will replace the region, and be stocked for you.
    on-line: "Line ${count}:"
    input-use: Roll on it for
    hint-use: Whatever has its name
    table-room-detail: Details of rooms
    table-dungeon-monsters-1: Monsters of level 1
    table-dungeon-monsters-2: Monsters of level 2
    table-dungeon-monsters-3: Monsters of level 3
    table-dungeon-monsters-4: Monsters of level 4
    table-dungeon-monsters-5: Monsters of level 5
    table-dungeon-monsters-6: Monsters of level 6
    table-encounters-arctic: Encounters on the ice
    table-encounters-cloud-tops: Encounters on clouds
    table-encounters-coast: Encounters on the coast
    table-encounters-desert: Encounters in the desert
    table-encounters-jungle: Encounters in the jungle
    table-encounters-mountain: Encounters in the mountains
    table-encounters-mountain-peaks: Encounters on peaks
    table-encounters-necropolis: Encounters in a necropolis
    table-encounters-open-ocean: Encounters at sea
    table-encounters-open-sky: Encounters in the sky
    table-encounters-plain: Encounters in open country
    table-encounters-swamp: Encounters in swamps
    table-encounters-town: Encounters in town
    table-encounters-waterway: Encounters on rivers
    table-encounters-wood: Encounters in woods
    replaces: What your files will replace
    replaces-nothing: No built-in table yet. Choose what a table is to be rolled for, or name one of your monsters as the villain.
    hexes-need-campaign: ${name} is a map of hexes, and only a campaign has a region. Choose a campaign, or leave the map out.
    one-map-each: An adventure takes one map of a level, and one of hexes. Leave out the others.

    # Candidates
    candidates: Choose one
    candidates-lead: Only the one that you keep is saved. You can change anything in it afterwards.
    change-order: Change the order
    six-more: Six more
    region-map: Map of the region
    level-map: Map of the first level
    seed: seed ${seed}
    keep: Keep this one

    # A module
    tabs: The module’s screens
    tab-read: The book
    tab-table: At the table
    tab-print: Print
    search: Search
    search-hint: Search, or A1-7, or 0412
    found: Search for “${text}”
    hits: Found in ${count} ${count:place|places}.
    hits-shown: Here are the first ${count}.
    no-hits: No entry has all of those words.
    undo: Undo
    redo: Redo
    contents: Contents
    map: Map
    maps: Maps
    map-label: ${name}. Arrow keys move the map, and + and − zoom it.
    zoom-in: Zoom in
    zoom-out: Zoom out
    zoom-fit: Whole map
    mark-monster: Monsters
    mark-trap: Trap
    mark-treasure: Treasure
    mark-clue: Clue
    roll-die: Roll ${die}

    # Changes
    tools: Change ${name}
    do-reroll: Reroll
    do-edit: Edit…
    do-rename: Rename…
    do-note: Note…
    do-seen: Mark seen
    do-cleared: Mark cleared
    do-restock: Restock
    do-site: Map this site
    do-dungeon: Add a dungeon…
    do-level: Add a level
    do-land: Grow the land…
    do-rename-any: Rename anything…
    do-dead: Mark a death…
    do-without: Replace a monster…
    do-history: Changes so far
    no-changes: This module is as it was made.
    is-seen: Seen
    is-cleared: Cleared
    ask-edit: Edit
    ask-lead-edit: Whatever you leave alone stays as it is.
    ask-do-edit: Save
    input-name: Name
    input-description: Description, to read aloud
    input-players: What the players are told beforehand
    input-monster: Monster
    hint-monster: Such as troll, or none
    input-count: How many
    input-called: One of them is called
    input-hoard: Treasure
    hint-hoard: D, 500 gp, sword +1
    input-trap: Trap
    hint-trap: Your own words, yes or none
    input-terrain: Terrain
    input-site: Kind of site
    hint-site: As it is
    site-lair: Lair
    site-ruin: Ruin
    site-landmark: Landmark
    site-village: Village
    site-town: Town
    site-stronghold: Stronghold
    site-none: None
    input-empty: Take away all that it holds
    input-door: Door
    hint-door: As it is
    door-to: Door to ${name}
    door-open: No door
    door-door: Plain
    door-stuck: Stuck
    door-locked: Locked
    door-portcullis: Portcullis
    door-secret: Secret
    count-from-one: Write a number from 1 up. For no monster, write none as the monster.
    cannot-be-blank: This can be reworded, but not left blank.
    nothing-asked: Nothing has been filled in or altered yet.
    ask-rename: Rename
    ask-lead-rename: The new name is used wherever the book had the old one.
    ask-do-rename: Rename
    input-old: Person, faction, place or title
    new-name: New name
    ask-note: Note
    ask-lead-note: It is printed in your book alone, and stays through rerolls. Empty it to take it away.
    ask-do-note: Save
    input-note: Your note
    ask-restock: Restock
    ask-lead-restock: Time passes. Its monsters, trap and treasure go, and neighbours or newcomers may move in.
    ask-do-restock: Restock
    input-event: An upheaval as well
    hint-event: None
    event-cave-in: A cave-in
    event-flood: A flood
    event-slime: A plague of slime
    event-winter: An unnatural winter
    ask-dead: Mark a death
    ask-lead-dead: A leader is succeeded, and the plot answers for its villain.
    ask-do-dead: Mark dead
    input-person: Who has died
    ask-without: Replace a monster
    ask-lead-without: Another takes its place wherever it stands, and it stays away.
    ask-do-without: Replace
    ask-land: Grow the land
    ask-lead-land: How many rows or columns of hexes on each side? What is there already stays as it is.
    ask-do-land: Add land
    input-north: North
    input-east: East
    input-south: South
    input-west: West
    ask-dungeon: Add a dungeon
    ask-lead-dungeon: With no party given, it starts as deep as the last dungeon ends.
    ask-do-dungeon: Add it
    did-reroll: Rerolled
    did-restock: Restocked
    did-without: Replaced
    did-seen: Marked as seen
    did-cleared: Marked as cleared
    did-dead: The death is recorded
    did-rename: Renamed
    did-note: The note is saved
    did-edit: Saved
    did-level: A level has been added
    did-site: The site has its map
    did-land: The land has grown
    did-dungeon: A dungeon has been added
    did-undo: "Undone: the last choices for printing, or an edit made outside this page"
    did-redo: Redone
    did-nothing: Nothing was changed
    undone: "Undone: ${change}"
    redone: "Redone: ${change}"
    left-alone: "${name} is left alone: ${why}."
    was: was
    now: now
    altered: "It also altered:"
    and-more: and ${count} more

    # At the table
    players-view: The players’ view
    players-how: Drag it to a second screen. It shows only the rooms and hexes that you have marked as seen, and follows as you mark more.
    players-open: Open the players’ view
    nothing-seen: Nothing has been explored yet.
    dice: Dice
    input-dice: Any dice
    hint-dice: Such as 3d6 or 2d8+1
    roll: Roll
    hoard: A hoard
    input-type: Treasure type
    hint-type: A dungeon room’s
    input-depth: Dungeon level
    lair: A lair
    input-lair: Whose lair
    hint-lair: Such as orcs
    printed-tables: The book’s tables

    # Printing
    input-paper: Paper
    paper-a4: A4
    paper-letter: US Letter
    paper-a5: A5
    input-map-style: Dungeon maps
    map-style-ink: Black on white
    map-style-blue: White on blue
    input-author: Your name, for the cover
    also-make: Also keep in the folder
    input-booklet: A booklet, to fold
    input-one-page: Each level on one page
    input-only: Chapters
    no-chapter: Tick at least one chapter.
    chapter-adventure: The adventure
    chapter-town: Home town
    chapter-overview: The lie of the land
    chapter-dungeon: Dungeon
    chapter-region: Region
    chapter-bestiary: Bestiary
    chapter-items: Magic items
    chapter-artifact: Artifact
    chapter-spells: Spells
    chapter-sections: Your scripts’ sections
    chapter-reference: Rules reference
    chapter-pregens: Ready characters
    chapter-domains: Domains
    chapter-magic: Making magic
    chapter-battles: Battles
    own-cover: A cover picture of your own
    drop-cover: Drop a PNG or a JPEG here.
    input-drawn-cover: Go back to the drawn picture
    download: Download
    get-book: The book
    get-is-book: All that you need to run it, as a PDF.
    get-players: The players’ book
    get-is-players: What their characters know, and nothing secret.
    get-changes: The changed pages
    get-is-changes: Only those that differ from the last printing.
    get-booklet: The booklet
    get-is-booklet: Print on both sides, flipped on the short edge, and fold.
    get-one-page: One-page dungeon
    get-is-one-page: Each level’s map and key on a single sheet.
    get-maps: The maps
    get-is-maps: Every map as a picture, with the players’ copies, in a zip file.
    get-tabletop: Tabletop files
    get-is-tabletop: Levels with walls and doors, for a virtual tabletop, in a zip file.
    printed: It is in your downloads, and in the module’s folder
    lacks-book: The book could not be made
    lacks-players: The players’ book could not be made
    lacks-changes: No page has changed since the last printing, or there has been none
    lacks-booklet: The booklet could not be made
    lacks-one-page: No level fits on one sheet
    lacks-maps: This module has no map
    lacks-tabletop: This module has no level for a tabletop
    reprint: Since the last printing, ${name} has changed on ${count:page|pages}
    command: The same, from a terminal
