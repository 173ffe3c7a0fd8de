# The book's salaries. A smith's apprentice has half a smith's. How many are to be had is ours.
specialists:
  chances:
    - {hireling: alchemist, chance: 33%, wage: 800 + 1d4x100}
    - {hireling: animal-trainer, chance: 50%, wage: 400 + 1d2x100}
    - {hireling: smith, number: 1d2, wage: 80 + 1d4x10}
    - {hireling: apprentice, number: 1d6, wage: 40 + 1d4x5}
    - {hireling: engineer, chance: 50%, wage: 700 + 2d4x10}
    - {hireling: navigator, port: true, number: 1d2, wage: 175}
    - {hireling: oarsman, port: true, number: 2d6x10, wage: 3}
    - {hireling: sage, chance: 33%, wage: 1800 + 1d4x100}
    - {hireling: sailor, port: true, number: 1d6x10, wage: 12}
    - {hireling: ship-captain, port: true, number: 1d3, wage: 275}
    - {hireling: spy, chance: 17%, wage: 400 + 1d2x100}
