# What a referee may leave out by one word, in any language. A family also takes in each monster whose id ends with its key.
monster-families:
  entries:
    undead:
      names: [mort-vivant, morts-vivants]
      monsters: [skeleton, zombie, ghoul, wight, wraith, mummy, spectre, vampire]
    dragon: {monsters: [dragon-turtle]}
    giant: {names: [géant]}
    golem: {}
    elemental: {names: [élémentaire, élémental, élémentaux]}
    living-statue: {names: [statue vivante, statues vivantes]}
    lycanthrope:
      names: [werecreature, garou]
      monsters: [werebear, wereboar, wererat, weretiger, werewolf, devil-swine]
    spider: {names: [araignée], monsters: [black-widow, tarantella, rhagodessa]}
    snake: {names: [serpent], monsters: [giant-rattler, pit-viper, rock-python, spitting-cobra, sea-serpent]}
    rat: {monsters: [wererat]}
    bear: {names: [ours]}
    centipede: {names: [mille-pattes]}
    beetle: {names: [scarabée]}
    ooze:
      names: [slime, vase, limon]
      monsters: [green-slime, black-pudding, ochre-jelly, gelatinous-cube]
    dinosaur:
      names: [dinosaure]
      monsters: [brontosaur, deinonychus, mosasaur, pteranodon, pterodactyl, stegosaur, stegosaurus, triceratops, tyrannosaur, tyrannosaurus]
    science-fiction: {names: [sci-fi], monsters: [android, cyborg, robot]}

# How a proper name is told from a kind's: it opens with a title, or has an article that does not follow a link.
proper-names:
  entries:
    titles: [sir, dame, lady, lord, baron, baroness, count, countess, duke, duchess, prince, princess, captain, father, mother, saint,
      sire, messire, seigneur, baronne, comte, comtesse, duc, duchesse, princesse, capitaine, père, mère, sainte]
    articles: [the, le, la, "l'"]
    links: [of, from, in, de, à, dans]
