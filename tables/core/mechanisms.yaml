# Each kind has its versions in mechanism-<kind>. docs/table-prose.md says how each of the joins lays out its rooms.
mechanism-kinds:
  - {kind: winch, joins: gate}
  - {kind: word, joins: gate}
  - {kind: token, joins: gate}
  - {kind: sump, joins: gate}
  - {kind: back-gate, joins: back-gate}
  - {kind: sluice, joins: apart}
  - {kind: offering, joins: apart}
  - {kind: spyhole, joins: apart}
  - {kind: lure, joins: apart}
  - {kind: refuge, joins: apart}
  - {kind: riddle, joins: apart}
  - {kind: weights, joins: apart}
  - {kind: ambush, joins: next-door}
  - {kind: pointer, joins: secret}

# A level of the least rooms has one mechanism, and a larger one has one for each so many rooms, up to the most.
mechanism-rules:
  entries:
    rooms: {least: 8, each: 11, most: 12}
