# The chapters give one roll for encounters in any country. Speeds off the road and the odds of being lost are those of bx.
terrain-figures:
  - ["${36 miles}", –]
  - ["${24 miles}", 1]
  - ["${16 miles}", 1–2]
  - ["${16 miles}", 1–3]
  - ["${12 miles}", 1–2]
  - ["${12 miles}", 1–3]

garrison-armourers:
  entries: {hireling: smith, per: 50}
