release: 0.1.0
seed: stored
kind: module
rules: dd
lang: en
dungeons: 1
dungeon:
  levels: 2
  rooms: 8
  depth: 1
  style: mixed
  cohesion: 67
region:
  size: 4x3
  realm: land
  terrain: natural
  climate: any
appendices: [reference, pregens, domains]
use:
  room-detail: sources/details.4d0fa843.md
scripts:
- sources/wounded.c32f0556.lua
place:
  '0403':
    name: Harrowgate
    site: stronghold
  A1-4:
    name: The Toll Bridge
    description: Two trolls and a ledger.
    monster: troll
    count: 2
    treasure: D
changes:
- restock: [A2-1, A2-2, A2-3]
- reroll: [A1-3]
output:
  paper: a4
  formats: [json]
  ppi: 40
  map_style: ink
