# The words for what only a referee's own map has.
own-maps-labels:
  entries:
    own-note: Note
    no-way: None.
    exit-double: double door to ${to}
    exit-locked-double: locked double door to ${to}
    exit-steel: steel door to ${to}
    exit-narrow: narrow opening to ${to}
    exit-steps: steps to ${to}
    exit-stairs-onward: stairs down, beyond this map
    exit-spiral-onward: spiral stairs down, beyond this map
    to-rock: bare rock
    to-dead-end: a dead end
    to-loop: a corridor that comes back here
    to-corridor: a corridor (for ${list})
    to-junction: a junction (on to ${list})
    to-outside: the way out
    to-stairs: stairs down
    to-others: others
    behind-door: ${list}, past a door
    behind-stuck: ${list}, past a stuck door
    behind-locked: ${list}, past a locked door
    behind-portcullis: ${list}, past a portcullis
    behind-secret: ${list}, by a secret door
    legend-double: Double door
    legend-steel: Steel door
    legend-narrow: Narrow opening
    legend-steps: Steps
