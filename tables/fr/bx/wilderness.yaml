travel-notes:
  entries:
    open: Pleine vitesse. On s’égare sur 1 ; rencontre sur 1.
    woods: Vitesse réduite d’un tiers. On s’égare sur 1–2 ; rencontre sur 1–2.
    jungle: Demi-vitesse. On s’égare sur 1–3 ; rencontre sur 1–3.
    hills: Vitesse réduite d’un tiers. On s’égare sur 1–2 ; rencontre sur 1–2.
    mountains: Demi-vitesse. On s’égare sur 1–2 ; rencontre sur 1–3.
    desert: Vitesse réduite d’un tiers. On s’égare sur 1–3 ; rencontre sur 1–2.
    arctic: Vitesse réduite d’un tiers. On s’égare sur 1–2 ; rencontre sur 1–2.
    swamp: Demi-vitesse. On s’égare sur 1–3 ; rencontre sur 1–3.
    water: En bateau seulement. On s’égare sur 1–2 ; rencontre sur 1–2.
    ocean: Navires de haute mer seulement. On s’égare sur 1–2 ; rencontre sur 1–2.
    coast: Les rencontres ont lieu en mer ou à terre. On s’égare sur 1–2 ; rencontre sur 1–2.
    reef: Demi-vitesse, à la sonde. On s’égare sur 1–2 ; rencontre sur 1–2.
    island: Pleine vitesse à pied. On s’égare sur 1 ; rencontre sur 1.
    storm: La tempête y est perpétuelle. On s’égare sur 1–2 ; rencontre sur 1–2.
    air: Pleine vitesse. Rencontre sur 1–2.
    cloud: Assez ferme pour qu’on y marche et s’y pose. Rencontre sur 1–2.
    peak: On peut s’y poser. Rencontre sur 1–2.
    mist: Paraît ferme, et ne porte rien. Rencontre sur 1–2.
    tempest: La tempête y est perpétuelle. Rencontre sur 1–2.

travel-procedures-land:
  - at: Vitesse
    text: On fait 4 hexagones par jour avec un déplacement de ${120 ft}, 3 avec ${90 ft}, 2 avec ${60 ft}. Une marche forcée ajoute moitié et coûte un jour de repos. Sans un jour de repos sur sept, −1 à l’attaque et aux dégâts.
  - at: Routes et rivières
    text: Sur une route, on va moitié plus vite ; le long d’une route ou d’une rivière, ou avec un guide, on ne s’égare pas. Comptez un jour pour franchir une rivière sans gué ni pont.
  - at: Jets
    text: Chaque jour, lancez 1d6 pour l’égarement et 1d6 pour les rencontres (sur 1 seulement en pays habité). Les monstres sont à 4d6 × ${10 yd}, ou à 1d4 × ${10 yd} en cas de surprise.
  - at: Vivres
    text: Glaner en chemin nourrit 1d6 personnes une fois sur 6. Une journée entière de chasse lève du gibier une fois sur 6.
  - at: Embauche
    text: "Le prix d’un suivant vaut pour une aventure, outre l’entretien et une demi-part. Lancez 2d6 avec le Charisme : 2 rancune, 3–5 refus, 6–8 relancez, 9–11 accord, 12 avec +1 en loyauté. En cas de péril et après chaque aventure, il part si 2d6 dépasse sa loyauté. La solde des mercenaires double en guerre."

travel-procedures-sea:
  - at: Vitesse
    text: Un navire qui fait ${72 miles} par jour franchit 12 hexagones. Un courant en ajoute ou en retire un ou deux. Par calme plat, les voiles ne servent à rien.
  - at: Tempêtes
    text: Un navire de haute mer fuit à vitesse triple dans une direction au hasard, et s’échoue à 75 % s’il rencontre la terre. Tout autre coule à 80 %, à moins de gagner le rivage (1–2 sur 1d6 si la côte est mauvaise).
  - at: Jets
    text: Chaque jour, lancez 1d6 pour l’égarement et 1d6 pour les rencontres. Sans navigateur, un navire hors de vue des côtes s’égare toujours. Par temps clair, la terre se voit à 4 hexagones.
  - at: Embauche
    text: "Le prix d’un suivant vaut pour une aventure, outre l’entretien et une demi-part. Lancez 2d6 avec le Charisme : 2 rancune, 3–5 refus, 6–8 relancez, 9–11 accord, 12 avec +1 en loyauté. En cas de péril et après chaque aventure, il part si 2d6 dépasse sa loyauté. La solde des mercenaires double en guerre."

travel-procedures-sky:
  - at: Vitesse
    text: En vol, on franchit un hexagone par jour et par tranche de ${15 ft} de déplacement, quel que soit le terrain. Il faut un jour de repos sur sept.
  - at: Montures
    text: Une créature volante de 3 DV porte un halfelin, de 6 DV un humain, de 12 DV un cheval.
  - at: Vent
    text: Dans une tempête, on ne vole que pour fuir sous le vent, de 1d6 hexagones, et l’on s’égare.
  - at: Jets
    text: Lancez 1d6 chaque jour pour les rencontres.
  - at: Embauche
    text: "Le prix d’un suivant vaut pour une aventure, outre l’entretien et une demi-part. Lancez 2d6 avec le Charisme : 2 rancune, 3–5 refus, 6–8 relancez, 9–11 accord, 12 avec +1 en loyauté. En cas de péril et après chaque aventure, il part si 2d6 dépasse sa loyauté. La solde des mercenaires double en guerre."

journeys:
  entries:
    land: ${count:Un jour|${count} jours} de marche depuis la ville de départ, à ${18 miles} par jour.
    sea: ${count:Un jour|${count} jours} de voile depuis la ville de départ.
    sky: ${count:Un jour|${count} jours} de vol depuis la ville de départ, à ${72 miles} par jour.

wind-names:
  entries:
    calm: ${weather}, calme plat
    fair: ${weather}, vent de ${way}
    storm: Tempête de ${way}

terrain-names:
  entries:
    open: Plaine
    woods: Bois
    jungle: Jungle
    hills: Collines
    mountains: Montagnes
    desert: Désert
    arctic: Glace et toundra
    swamp: Marais
    water: Lac et mer
    ocean: Haute mer
    coast: Côte
    reef: Récifs
    island: Îles
    storm: Mers démontées
    air: Plein ciel
    cloud: Nuage ferme
    peak: Pics
    mist: Faux nuage
    tempest: Tourmentes
    waterway: Rivières
    town: Villes
    settled: Pays habité
