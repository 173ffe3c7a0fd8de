# A sea campaign: a small archipelago with two one-level dungeons.
seed: saltmarsh
dungeons: 2
dungeon:
  levels: 1
  rooms: 15
region:
  size: 14x10
  realm: sea
