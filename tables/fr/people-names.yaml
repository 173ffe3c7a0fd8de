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
  - {text: "Capitaine ${given-he}", adds: male}
  - {text: "Capitaine ${given-she}", adds: female}

leader-name-cult:
  - {text: "Frère ${given-he}", adds: male}
  - {text: "Sœur ${given-she}", adds: female}
  - {text: "Père ${given-he}", adds: male}
  - {text: "Mère ${given-she}", adds: female}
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
  - {text: "Sire ${given-he}", adds: male, rules-out: [dryad, nixie, medusa]}
  - {text: "Dame ${given-she}", adds: female}

leader-name-brute:
  - {text: "${given-he}", adds: male}
  - {text: "${given-she}", adds: female}
  - {text: "${given-he} ${leader-his-epithet}", adds: male}
  - {text: "${given-she} ${leader-her-epithet}", adds: female}

leader-name-lordly:
  - {text: "${given-he} ${lord-his-epithet}", adds: male}
  - {text: "${given-she} ${lord-her-epithet}", adds: female}
  - {text: "Prince ${given-he}", adds: male}
  - {text: "Princesse ${given-she}", adds: female}

leader-name-schemer:
  - {text: "${given-he} ${family-name}", adds: male, rules-out: [dryad, nixie, medusa]}
  - {text: "${given-she} ${family-name}", adds: female}
  - {text: "Maître ${given-he}", adds: male, rules-out: [dryad, nixie, medusa]}
  - {text: "Dame ${given-she}", adds: female}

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
family-name-lowland: ["${Beau|Belle|Clair|Haute|Mal|Mont|Roche|Val|Font|Noir|Grand|Pierre|Aube|Cour|Bois|Ville}${fort|mont|val|rive|champ|lieu|gard|clos|pré|bois|roy|vaux}"]
family-name-northern: ["${Alf|Bjarn|Eld|Grim|Hauk|Is|Jarn|Kald|Lang|Myr|Nord|Rav|Skog|Storm|Ulv|Vint}${dal|fell|gard|heim|holt|lund|mark|nes|stad|strand|vik|voll}"]
family-name-southern: ["${Bell|Carr|Cort|Falc|Ferr|Gir|Land|Malv|Mont|Morr|Pall|Riv|Salv|Torr|Vasc|Venn}${ani|aro|ati|asco|etti|ieri|ini|olo|one|ucci|ardi|esi}"]
family-name-eastern: ["${Bel|Brez|Chern|Dub|Gor|Jav|Kam|Kov|Lis|Med|Orl|Rud|Sok|Top|Vol|Zel}${ak|ec|enko|ich|ik|in|yk|ar|an|osh|uk|itz}"]
family-name-western: ["${Tre|Pen|Pol|Ker|Lan|Ros|Car|Bos|Nan|Kil|Dun|Glen|Aber|Men|Bod|Tal}${gar|hallow|vean|warne|dower|mellin|venna|lowe|madoc|goed|varrec|dennis}"]
family-name-desert: ["${Ash|Bar|Dah|Har|Kash|Mar|Naj|Qar|Rus|Sab|Shir|Tab|Yam|Zan|Sam|Kir}${ani|awi|azi|iri|ouri|ali|afi|adi|esti|andi|uli|imi}"]
family-name-dwarvish: ["${Brise|Fend|Taille|Garde|Porte|Ronge|Perce|Fond|Mord|Tient}${-Fer|-Roc|-Schiste|-Cuivre|-Granit|-Plomb|-Bronze|-Silex}"]
family-name-elvish: ["${Feuille|Rameau|Ombre|Chant|Souffle|Source|Lueur|Voix|Fleur|Sente}${-de-Lune|-de-Pluie|-de-Frêne|-de-Hêtre|-d’Aube|-d’Hiver|-de-Brume|-de-Saule}"]
family-name-halfling: ["${Beau|Bon|Doux|Gai|Petit|Vert|Vieux|Clair|Haut|Joli}${pré|clos|sillon|verger|talus|puits|moulin|chaume}"]
family-name-centaur: ["${des Gués|des Hauts|des Herbes|des Pins|des Salines|des Sources}"]
family-name-goblin: ["${Croc|Poing|Cuir|Crâne|Dos|Nez}${-Noir|-Fendu|-Gris|-Tordu|-Rouge}"]
family-name-giant: ["${Brise|Broie|Fend|Écrase|Ronge|Abat}${-Roc|-Chêne|-Porte|-Bœuf|-Mur}"]
family-name-ancient: ["de ${name-stem-ancient}${os|um|eth|ai}"]
family-name-draconic: ["${Brise|Brûle|Ravage|Fauche}${-Lance|-Tour|-Champ}"]

leader-his-epithet: [l’Ancien, le Jeune, le Grand, le Boiteux, le Roux, le Pâle, le Maigre, le Méfiant,
  le Brûlé, le Muet, le Gaucher, le Balafré, le Borgne, le Vif, le Banni, le Dur]
leader-her-epithet: [l’Ancienne, la Jeune, la Grande, la Boiteuse, la Rousse, la Pâle, la Maigre, la Méfiante,
  la Brûlée, la Muette, la Gauchère, la Balafrée, la Borgne, la Vive, la Bannie, la Dure]
lord-his-epithet: [le Fier, le Dernier, l’Implacable, le Puissant, le Juste, l’Insoumis,
  l’Antique, le Magnifique, le Déchu, le Terrible, le Vigilant, l’Invaincu]
lord-her-epithet: [la Fière, la Dernière, l’Implacable, la Puissante, la Juste, l’Insoumise,
  l’Antique, la Magnifique, la Déchue, la Terrible, la Vigilante, l’Invaincue]
