# How names are put together. A row adds the gender of its name. core/people-names.yaml has the given names.

person-name:
  - {text: "${given-he} ${family-name}", adds: male}
  - {text: "${given-she} ${family-name}", adds: female}
  - {text: "${given-he} ${family-name}", adds: male}
  - {text: "${given-she} ${family-name}", adds: female}
  - {text: "${given-he} ${family-name}", adds: male}
  - {text: "${given-she} ${family-name}", adds: female}

villain-name:
  - {text: "${given-he} ${villain-his-epithet}", adds: male, rules-out: [dryad, nixie, medusa]}
  - {text: "${given-she} ${villain-her-epithet}", adds: female}

leader-name-folk:
  - {text: "${given-he} ${family-name}", adds: male}
  - {text: "${given-she} ${family-name}", adds: female}
  - {text: "${given-he} ${family-name}", adds: male}
  - {text: "${given-she} ${family-name}", adds: female}
  - {text: "${given-he} ${leader-his-epithet}", adds: male}
  - {text: "${given-she} ${leader-her-epithet}", adds: female}

leader-name-warband:
  - {text: "${given-he} ${leader-his-epithet}", adds: male}
  - {text: "${given-she} ${leader-her-epithet}", adds: female}
  - {text: "${given-he}", adds: male}
  - {text: "${given-she}", adds: female}

leader-name-outlaws:
  - {text: "${given-he} ${family-name}", adds: male}
  - {text: "${given-she} ${family-name}", adds: female}
  - {text: "${given-he} ${leader-his-epithet}", adds: male}
  - {text: "${given-she} ${leader-her-epithet}", adds: female}
  - {text: "Captain ${given-he}", adds: male}
  - {text: "Captain ${given-she}", adds: female}

leader-name-cult:
  - {text: "Brother ${given-he}", adds: male}
  - {text: "Sister ${given-she}", adds: female}
  - {text: "Father ${given-he}", adds: male}
  - {text: "Mother ${given-she}", adds: female}
  - {text: "${given-he} ${leader-his-epithet}", adds: male}
  - {text: "${given-she} ${leader-her-epithet}", adds: female}

leader-name-adventurers:
  - {text: "${given-he} ${family-name}", adds: male}
  - {text: "${given-she} ${family-name}", adds: female}
  - {text: "${given-he} ${family-name}", adds: male}
  - {text: "${given-she} ${family-name}", adds: female}
  - {text: "${given-he} ${leader-his-epithet}", adds: male}
  - {text: "${given-she} ${leader-her-epithet}", adds: female}

leader-name-fey:
  - {text: "${given-he}", adds: male, rules-out: [dryad, nixie, medusa]}
  - {text: "${given-she}", adds: female}
  - {text: "${given-he} ${family-name}", adds: male, rules-out: [dryad, nixie, medusa]}
  - {text: "${given-she} ${family-name}", adds: female}
  - {text: "Lord ${given-he}", adds: male, rules-out: [dryad, nixie, medusa]}
  - {text: "Lady ${given-she}", adds: female}

leader-name-brute:
  - {text: "${given-he}", adds: male}
  - {text: "${given-she}", adds: female}
  - {text: "${given-he} ${leader-his-epithet}", adds: male}
  - {text: "${given-she} ${leader-her-epithet}", adds: female}

leader-name-lordly:
  - {text: "${given-he} ${lord-his-epithet}", adds: male}
  - {text: "${given-she} ${lord-her-epithet}", adds: female}
  - {text: "Prince ${given-he}", adds: male}
  - {text: "Princess ${given-she}", adds: female}

leader-name-schemer:
  - {text: "${given-he} ${family-name}", adds: male, rules-out: [dryad, nixie, medusa]}
  - {text: "${given-she} ${family-name}", adds: female}
  - {text: "Master ${given-he}", adds: male, rules-out: [dryad, nixie, medusa]}
  - {text: "Mistress ${given-she}", adds: female}

leader-name-dragon:
  - {text: "${given-he}", adds: male}
  - {text: "${given-she}", adds: female}
  - {text: "${given-he} ${lord-his-epithet}", adds: male}
  - {text: "${given-she} ${lord-her-epithet}", adds: female}

# A monster's own names come before its nature's.
leader-name-elf:
  - {text: "${given-he} ${family-name}", adds: male}
  - {text: "${given-she} ${family-name}", adds: female}
  - {text: "${given-he}", adds: male}
  - {text: "${given-she}", adds: female}

leader-name-halfling:
  - {text: "${given-he} ${family-name}", adds: male}
  - {text: "${given-she} ${family-name}", adds: female}

leader-name-centaur:
  - {text: "${given-he}", adds: male}
  - {text: "${given-she}", adds: female}
  - {text: "${given-he} ${leader-his-epithet}", adds: male}
  - {text: "${given-she} ${leader-her-epithet}", adds: female}

family-name: ["${family-name-${same name-culture}}"]
family-name-lowland: ["${Ash|Black|Brad|Cold|Elder|Fair|Hazel|Holm|Marl|Nether|Oak|Red|Sedge|Stan|Thorn|Whit}${by|combe|croft|den|field|ford|ham|ley|mere|well|wick|worth}"]
family-name-northern: ["${Alf|Bjarn|Eld|Grim|Hauk|Is|Jarn|Kald|Lang|Myr|Nord|Rav|Skog|Storm|Ulv|Vint}${dal|fell|gard|heim|holt|lund|mark|nes|stad|strand|vik|voll}"]
family-name-southern: ["${Bell|Carr|Cort|Falc|Ferr|Gir|Land|Malv|Mont|Morr|Pall|Riv|Salv|Torr|Vasc|Venn}${ani|aro|ati|asco|etti|ieri|ini|olo|one|ucci|ardi|esi}"]
family-name-eastern: ["${Bel|Brez|Chern|Dub|Gor|Jav|Kam|Kov|Lis|Med|Orl|Rud|Sok|Top|Vol|Zel}${ak|ec|enko|ich|ik|in|yk|ar|an|osh|uk|itz}"]
family-name-western: ["${Tre|Pen|Pol|Ker|Lan|Ros|Car|Bos|Nan|Kil|Dun|Glen|Aber|Men|Bod|Tal}${gar|hallow|vean|warne|dower|mellin|venna|lowe|madoc|goed|varrec|dennis}"]
family-name-desert: ["${Ash|Bar|Dah|Har|Kash|Mar|Naj|Qar|Rus|Sab|Shir|Tab|Yam|Zan|Sam|Kir}${ani|awi|azi|iri|ouri|ali|afi|adi|esti|andi|uli|imi}"]
family-name-dwarvish: ["${Ash|Cold|Deep|Flint|Grey|Iron|Slate|Black|Copper|Stout}${anvil|axe|delve|hammer|lode|mantle|shield|forge}"]
family-name-elvish: ["${Alder|Ash|Beech|Dusk|Fern|Moon|Rain|Reed|Star|Winter}${bough|brook|glade|leaf|shade|song|wand|wind}"]
family-name-halfling: ["${Apple|Barley|Bramble|Clover|Hay|Honey|Mill|Moss|Nut|Thistle}${bank|burrow|cote|down|furrow|garth|hedge|hollow}"]
family-name-centaur: ["of the ${Fords|Heights|Long Grass|Pines|Salt Shore|Springs}"]
family-name-goblin: ["${Half|Split|Black|Long|Iron|Rot}${ear|fang|claw|hide|jaw}"]
family-name-giant: ["${Stone|Oak|Hill|Ox|Gate|Bone}${breaker|bane|fist|tread|back}"]
family-name-ancient: ["of ${name-stem-ancient}${os|um|eth|ai}"]
family-name-draconic: ["${Flock|Lance|Tower|Field}${bane|breaker|scourge}"]

leader-his-epithet: [the Elder, the Younger, the Tall, the Lame, the Red, the Pale, the Lean, the Wary,
  the Burnt, the Silent, the Left-Handed, the Scarred, the One-Eyed, the Swift, the Outcast, the Hard]
leader-her-epithet: [the Elder, the Younger, the Tall, the Lame, the Red, the Pale, the Lean, the Wary,
  the Burnt, the Silent, the Left-Handed, the Scarred, the One-Eyed, the Swift, the Outcast, the Hard]
lord-his-epithet: [the Proud, the Last, the Unforgiving, the Mighty, the Just, the Unbowed,
  the Ancient, the Magnificent, the Dispossessed, the Terrible, the Watchful, the Undefeated]
lord-her-epithet: [the Proud, the Last, the Unforgiving, the Mighty, the Just, the Unbowed,
  the Ancient, the Magnificent, the Dispossessed, the Terrible, the Watchful, the Undefeated]
