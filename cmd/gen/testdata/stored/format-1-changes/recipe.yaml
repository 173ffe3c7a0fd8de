release: 0.2.0
seed: stored
kind: module
rules: dd
lang: en
author: A Referee
dungeons: 1
dungeon:
  levels: 1
  rooms: 6
  depth: 1
  style: mixed
  cohesion: 67
region:
  size: 3x3
  realm: land
  terrain: natural
  climate: any
  keyed: 20
treasure: 100
hooks:
- text: The party owes the abbey 400 gp.
appendices: []
tables:
- sources/cows.05d44f8c.yaml
place:
  '0101':
    site: ruin
  A1-4:
    name: The Toll Bridge
    description: Two trolls and a ledger, edited by hand.
    monster: troll
    count: 2
changes:
- reroll: [A1-2]
  tables:
  - sources/traces.07ccba25.yaml
- restock: [A1-1]
  use:
    room-detail: sources/smells.26bf0c4a.md
  scripts:
  - sources/wounded.c32f0556.lua
- restock: [A1-2]
  event: flood
- without: [orc]
- edit:
    at: A1-3
    set:
      name: Buttery
    note: They left a rope.
    doors: {A1-2: stuck}
- mark: {seen: [A1-1]}
- mark: {cleared: [A1-2]}
- rename: {from: Rantrude Netherfield, to: Old Nan}
- mark: {dead: Radhild Thornham}
- extend: {site: '0101'}
- extend: {east: 1, west: 1, north: 1, south: 1}
- extend: {level: A}
- extend: {dungeon: {hex: '0404', levels: 1, rooms: 3, depth: 2, style: mixed, plot: none, id: C}}
output:
  paper: a4
  formats: [json]
  ppi: 40
  map_style: ink
