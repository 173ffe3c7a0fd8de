# Try a table with:   gen roll my-tables/details.yaml#omens
# Check them all with: gen tables check my-tables
# "gen tables list" names the built-in tables. One of yours with the same name replaces it.

# "add" keeps the built-in rows, and puts yours among them.
room-detail:
  add:
    - ${1d4+1} candle ends stand in a row, still warm.
    - Someone has chalked ${chalk-marks} by the way in.

# A list gives each row the same odds. Another table rolls on it by its name, as above.
chalk-marks:
  - an arrow
  - a tally of days
  - the word NO

# With dice, each row has its rolls.
omens:
  dice: 2d6
  rows:
    2-5: The torches burn low for a moment.
    6-9: Something far below is knocking, slowly.
    10-12: The air is suddenly sweet with apples.
