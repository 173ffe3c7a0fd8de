# The figures of oddities, with both kinds of armour class.
figures-of-broom: ["AC 7 [12], HD 2, hp 9, THAC0 18 [+1]"]
figures-of-sword: ["AC 4 [15], THAC0 17 [+2]"]
figures-of-rope: ["AC 9 [10]"]
