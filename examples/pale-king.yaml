# An evening made to order, for four characters of level 3. Make it with: gen examples/pale-king.yaml
seed: pale-king
kind: dungeon
rules: bx
title: The Tomb of the Pale King
party: 4x3
without: [spiders]
dungeon:
  levels: 1
  rooms: 12
  theme: undead
  villain: {name: Morvath the Pale}
hooks:
  - The sexton’s daughter took a lantern up to the barrow on a dare, and only the lantern has come back.
appendices: [reference, pregens]
