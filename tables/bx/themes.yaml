# Who lives in a dungeon that is made to order. The themes are ours; each monster's depth is worked out from the book's tables.
themes:
  entries:
    undead:
      monsters: [skeleton, zombie, ghoul, wight, wraith, mummy, spectre, vampire]
      kin: [acolyte, giant-rat, giant-vampire-bat, shadow, thoul, bone-golem, hellhound]
    warbands:
      monsters: [kobold, goblin, orc, hobgoblin, gnoll, lizard-man, troglodyte, bugbear, ogre, thoul, troll, minotaur, hill-giant,
        stone-giant, fire-giant or frost-giant]
      kin: [wolf, dire-wolf, cave-bear]
    cult:
      monsters: [acolyte, berserker, medium, doppelganger, medusa, gargoyle, hellhound, flame-salamander, devil-swine, efreeti, vampire]
      kin: [bandit, skeleton, spitting-cobra, zombie, pit-viper, shadow, mummy, wraith, minotaur]
    vermin:
      monsters: [giant-rat, giant-centipede, fire-beetle, killer-bee, crab-spider, stirge, oil-beetle, robber-fly, black-widow,
        tiger-beetle, driver-ant, carcass-crawler, tarantella, rhagodessa, caecilia, giant-scorpion, black-pudding, purple-worm]
      kin: [wererat, ochre-jelly, rust-monster]
    dragon:
      monsters: [black-dragon or blue-dragon or green-dragon or red-dragon or white-dragon, kobold, gecko, draco, lizard-man,
        troglodyte, horned-chameleon, tuatara, wyvern, hydra, basilisk, chimera]
      kin: [spitting-cobra, pit-viper, acolyte, flame-salamander]
    fey:
      monsters: [sprite, gnome, pixie, elf, dryad, centaur, unicorn, blink-dog, treant]
      kin: [goblin, wolf, harpy, doppelganger, wereboar, owl-bear, troll, warp-beast, werebear, stone-giant]
    constructs:
      monsters: [wood-golem, crystal-living-statue, iron-living-statue, gargoyle, rock-living-statue, bone-golem, amber-golem]
      kin: [skeleton, gnome, fire-beetle, zombie, rust-monster, gorgon, earth-elemental]
    outlaws:
      monsters: [bandit, brigand, berserker, veteran, medium, wererat, adventurer]
      kin: [trader, wolf, doppelganger, ogre, werewolf, wereboar, weretiger, devil-swine, hill-giant]
