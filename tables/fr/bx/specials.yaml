# Les chiffres des curiosités, avec les deux classes d’armure.
figures-of-broom: ["CA 7 [12], DV 2, pv 9, TAC0 18 [+1]"]
figures-of-sword: ["CA 4 [15], TAC0 17 [+2]"]
figures-of-rope: ["CA 9 [10]"]
