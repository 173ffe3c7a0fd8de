release: 0.1.0
seed: stored
kind: module
rules: bx
lang: fr
dungeons: 1
dungeon:
  levels: 1
  rooms: 25
  depth: 1
  style: mixed
  cohesion: 67
  map: sources/level.f8304740.txt
region:
  size: 3x3
  realm: land
  terrain: natural
  climate: any
  map: sources/hexes.cf13558c.txt
appendices: []
changes:
- reroll: [A1-3]
output:
  paper: a4
  formats: [json]
  ppi: 40
  map_style: ink
