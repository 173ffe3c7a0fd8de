# Who lives in a dungeon that is made to order. The themes are ours; each monster's depth is worked out from the book's tables.
themes:
  entries:
    undead:
      monsters: [skeleton, zombie, ghoul, wight, shadow, wraith, mummy, spectre, vampire]
      kin: [zealot, giant-rat, giant-bat, gargoyle, flesh-golem, gothrog]
    warbands:
      monsters: [kobold, goblin, orc, hobgoblin, gnoll, lizardman, thull, ogre, troll, minotaur, hill-giant, stone-giant,
        fire-giant or frost-giant, cyclops, cloud-giant]
      kin: [wolf, giant-wolf, cave-bear]
    cult:
      monsters: [zealot, berserker, doppelganger, medusa, gargoyle, salamander, efreeti, vampire, gothrog]
      kin: [brigand, skeleton, zombie, shadow, mummy, giant-snake, fire-elemental, clay-golem]
    vermin:
      monsters: [large-centipede, large-spider, giant-rat, giant-ant, giant-centipede, giant-leech, giant-beetle, giant-spider,
        ochre-jelly, giant-scorpion, black-pudding, purple-worm]
      kin: [large-snake, giant-toad, giant-snake, basilisk, hydra]
    dragon:
      monsters: [black-dragon or blue-dragon or green-dragon or red-dragon or white-dragon, kobold, lizardman, wyvern, hydra,
        basilisk, chimera]
      kin: [large-snake, giant-lizard, crocodile, giant-snake, salamander, zealot]
    fey:
      monsters: [pixie, elf, gnome, dryad, centaur, unicorn, treant]
      kin: [goblin, wolf, giant-toad, doppelganger, wereboar, werebear, troll, griffon, djinni, stone-giant, cloud-giant, storm-giant]
    constructs:
      monsters: [android, cyborg, gargoyle, robot, flesh-golem, clay-golem, stone-living-statue, iron-living-statue, juggernaut]
      kin: [skeleton, zombie, gnome, gelatinous-cube, earth-elemental, gorgon]
    outlaws:
      monsters: [bandit, brigand, berserker, mercenary, adventurer]
      kin: [dog, doppelganger, ogre, werewolf, wereboar, weretiger, minotaur, hill-giant, stone-giant, cyclops]
