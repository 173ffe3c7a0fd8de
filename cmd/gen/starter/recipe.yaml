# Make this adventure with: gen recipe.yaml
# Every line is optional, and whatever follows a # is a comment.

seed: my-first-module   # Any text. The same seed and recipe always give the same adventure.
kind: module            # module (a region, town and dungeon), dungeon or hexmap
# title: The Sunken Abbey

dungeon:
  levels: 3
  rooms: 25             # on each level
  style: mixed          # halls, crypt, caves or mixed

region:
  size: 20x15           # columns by rows of 6-mile hexes
  realm: land           # land, sea or sky

# Your own files. Paths start from the folder that this recipe is in.
tables: [my-tables/]
scripts: [hooks.lua]    # scripts/ has more to choose from

# To roll on a table of yours in place of a built-in one, remove the # from these two lines.
# use:
#   dungeon-monsters-1: "my-tables/monsters.md#Level 1"

output:
  paper: a4             # a4, letter or a5
  formats: [pdf, png]
