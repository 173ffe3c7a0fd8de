# What an artifact may have power over. Each sphere has six tables in every language's artifact-spheres.yaml.
artifact-spheres: [winter, tide, fire, grave, time, oath, war, harvest, plague, sleep, beast, storm, stone, gold, truth, shadow, road, memory, fate, song]

artifact-rules:
  entries:
    # Its guardians have at least this many hit dice in all, counting one for each special ability.
    guardians-dice: 40
    # A plot's prize may be one, if the finale is this deep. The other plots need a prize that can be broken or burnt.
    prize-depth: 9
    prize-chance: 2 in 3
    prize-plots: [rite, captives, sleeper, theft, host, race, impostor, flood, hunt]
