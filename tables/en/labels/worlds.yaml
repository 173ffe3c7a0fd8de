# Other worlds, and the gates to them.
worlds-labels:
  entries:
    world-laws: The laws of this world
    world-way-home: The way home
    world-underground: The humans here are castaways, or their children. A dungeon is a castaway too. It fell from the old world with its farms and their people, and these laws do not hold inside it.
    law: ${name} (${list})
    law-gravity: gravity
    law-time: time
    law-scale: scale
    law-heat: heat
    law-fire: fire
    gate-beyond: Beyond this gate
    gate-command: "To make that world, run:"
    legend-road-other: Trail
