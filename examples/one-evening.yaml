# A crypt that a new party can finish in one evening. Make it with: gen examples/one-evening.yaml
seed: candlemas
kind: dungeon
dungeon:
  levels: 1
  rooms: 12
  style: crypt
output:
  paper: letter
