# Where an entry only lists weapons, each has an equal share.
battle-arms:
  - {traits: [missiles, long-range], monsters: [brigand, dervish, nomad], percent: 50}
  - {traits: [missiles, long-range], monsters: [buccaneer], percent: 40}
  - {traits: [missiles, long-range], monsters: [pirate], percent: 33}
  - {traits: [missiles, long-range], monsters: [gnome], roles: [caravan-guard, shire-archer]}
  - {traits: [mounted], monsters: [brigand], percent: 50}
  - {traits: [mounted], monsters: [dervish, merchant], except-roles: [caravan-guard]}
  - {traits: [infravision], monsters: [elf], characters: true}
  - {traits: [infravision], natures: [fey], monsters: [centaur, neanderthal]}
