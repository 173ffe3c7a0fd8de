# yaml-language-server: $schema=recipe.schema.json
# Make this adventure with: gen recipe.yaml
# Every line is optional, and whatever follows a # is a comment. Remove the # from a line to use it.

seed: my-first-module   # Any text. The same seed and recipe always give the same adventure.
kind: module            # module (a region, town and dungeon), dungeon or hexmap
rules: dd               # dd, bx, pmt, or the path of a rule set of your own
# lang: fr              # en or fr. pmt is in French unless you say.
# units: metres         # feet or metres. French and pmt use metres unless you say.
# title: The Sunken Abbey
# party: 4x1            # four characters of level 1; sets the depth, the numbers met, the pregens and the cover
# without: [spiders]    # monsters that appear nowhere, or families such as undead and dragons
# treasure: 50          # the percentage of the usual value

dungeons: 1             # in a whole module, up to 26; or a list, each item with the keys below and a hex
dungeon:
  levels: 3
  rooms: 25             # on each level
  # depth: 1            # the dungeon level that the top is stocked as; the party's level unless you say
  style: mixed          # halls, crypt, caves or mixed
  # origin: tomb        # what it was built as; "gen tables show origins" lists them
  # theme: undead       # who lives there; "gen tables show themes" lists them
  # plot: rite          # what is going on, or none; "gen tables show plots" lists them
  # villain: {name: Morvath the Pale, monster: wight}
  # map: level.txt      # a level of your own to stock, in place of levels, rooms and style; remove those lines

region:
  size: 20x15           # columns by rows of 6-mile hexes
  realm: land           # land, sea, sky or other
  climate: any          # temperate, arid, tropical, arctic, or any to roll it
  keyed: 20             # the percentage of natural land that has a site
  # map: hexes.txt      # a Text Mapper map of your own to stock

appendices: [reference] # any of reference, pregens, domains, magic and battles, or none

# Your own files. Paths start from the folder that this recipe is in.
tables: [my-tables/]
scripts: [hooks.lua]    # scripts/ has more to choose from

# A table of yours in place of a built-in one.
# use:
#   dungeon-monsters-1: "my-tables/monsters.md#Level 1"

# Your own reasons to go, which are printed first.
# hooks:
#   - The party owes the abbey 400 gp.
#   - {text: Ysolde went down a week ago., about: A1-7}

# Set pieces, by room (dungeon A, level 1, room 7) or hex (column 04, row 12). Dice fill in what you leave out.
# place:
#   A1-7: {name: The Toll Bridge, monster: troll, count: 2, called: Old Gurt, treasure: D}
#   A1-8: {empty: true}
#   0412: {site: town, name: Harrowgate}

# Rooms and hexes to roll again, or to restock after a raid, in order. gen reroll and gen restock list theirs in the
# recipe.yaml of the folder that they change.
# changes:
#   - reroll: A1-3
#   - restock: A1-1..5

# To share or sell the book:
# author: Ann Brook
# cover: tower.jpg
# credits: [Played first by the Thursday group.]
# copyright: The Drowned Bell Copyright 2026, Ann Brook.

output:
  formats: [pdf, png]   # any of pdf, png, md, obsidian and vtt, or json for none of them
  paper: a4             # a4, letter or a5
  ppi: 40               # pixels to a map square in the PNGs
  map_style: ink        # ink, or blue for dungeon maps in white on blue
  booklet: false        # true adds booklet.pdf, to print on both sides and fold
  one_page: false       # true adds one-page.pdf, with a sheet for each small level
