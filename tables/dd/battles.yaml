# Where an entry only lists weapons, each has an equal share.
battle-arms:
  - {traits: [missiles, long-range], monsters: [hill-giant, storm-giant, nomad, pixie], except-roles: [nomad-guard]}
  - {traits: [missiles, long-range], monsters: [brigand], percent: 20}
  - {traits: [missiles, long-range], monsters: [mercenary], percent: 25}
  - {traits: [missiles], monsters: [halfling, nixie]}
