# Two levels of caves for a seasoned party, with every monster rolled afresh as the book has it.
seed: under the mountain
title: The Roots of Harrow Fell
kind: dungeon
dungeon:
  levels: 2
  rooms: 18
  depth: 5
  style: caves
  cohesion: 0
output:
  formats: [pdf]
