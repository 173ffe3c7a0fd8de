# Where monsters will live, and what is then true of the place. A row takes in natures and single monsters of any rule set.
habits:
  # Beasts that must go out to feed, and cannot work a catch or slip through a crack.
  - natures: [hunter, grazer, ape, reptile, winged]
    monsters: [unicorn, giant-scorpion, giant-crab]
    except: [rat, giant-rat, giant-shrew, bat, stirge, large-snake, pit-viper, spitting-cobra, harpy, blink-dog]
    rules-out: sealed

  # Those of the open sky and the plains.
  - monsters: [griffon, hippogriff, pegasus, young-roc, adult-roc, ancient-roc, small-roc, large-roc, giant-roc, hawk, giant-hawk,
      pterodactyl, pteranodon, mastodon, woolly-mammoth, woolly-rhinoceros, elephant, rhinoceros, titanothere, brontosaur, dryad, treant]
    rules-out: lower-level

  # Those who sleep, cook or nest on the ground.
  - natures: [folk, warband, outlaws, cult, adventurers, fey, brute, lordly, schemer, hunter, ape, grazer, winged, vermin, growth,
      reptile, dragon]
    except: [lizardman, lizard-man, troglodyte, merman, nixie, troll, storm-giant, giant-crab, bat, giant-bat, stirge, green-slime,
      crocodile, large-crocodile, giant-crocodile, giant-toad, giant-snake, large-snake, rock-python, hydra, dragon-turtle, black-dragon,
      sea-dragon]
    monsters: [earth-elemental, mummy, clay-golem, robot]
    rules-out: flooded

  - monsters: [fire-elemental, salamander, flame-salamander, efreeti, gothrog, hellhound]
    rules-out: [wet, frozen]
    adds: fiery

  - natures: [swimmer]
    monsters: [merman, nixie, sea-dragon, dragon-turtle]
    adds: flooded

  - natures: [crawler, growth, vermin, reptile, swimmer]
    except: [giant-ant, driver-ant, killer-bee]
    adds: heedless

  - natures: [folk, warband, outlaws, cult, adventurers]
    adds: campers

  - monsters: [juggernaut, unicorn, treant]
    adds: handless

  - monsters: [gelatinous-cube, purple-worm, caecilia, carcass-crawler, giant-leech, shrieker]
    adds: solid

  - monsters: [giant-toad, rust-monster, insect-swarm, giant-crab]
    adds: odd-bodied

  - monsters: [giant-ant, driver-ant, killer-bee]
    adds: colony

  # Vermin that take only live prey.
  - monsters: [giant-scorpion, giant-spider, large-spider, black-widow, crab-spider, tarantella, rhagodessa, robber-fly, giant-centipede,
      large-centipede]
    adds: stalker

  # Those too big for any wreck or building.
  - monsters: [leviathan, kraken, sea-serpent, mosasaur, dragon-turtle, sperm-whale, killer-whale, narwhal, adult-roc, ancient-roc,
      large-roc, giant-roc]
    adds: vast

marks-rules:
  entries:
    outside-lair: 1 in 3
