travel-notes:
  entries:
    open: Pleine vitesse. On s’égare sur 1.
    woods: Vitesse réduite d’un tiers. On s’égare sur 1–2.
    jungle: Demi-vitesse. On s’égare sur 1–3.
    hills: Vitesse réduite d’un tiers. On s’égare sur 1–2.
    mountains: Demi-vitesse. On s’égare sur 1–2.
    desert: Vitesse réduite d’un tiers. On s’égare sur 1–3.
    arctic: Vitesse réduite d’un tiers. On s’égare sur 1–2.
    swamp: Demi-vitesse. On s’égare sur 1–3.
    water: En bateau seulement. On s’égare sur 1–2.
    ocean: Navires de haute mer seulement. On s’égare sur 1–2.
    coast: Les rencontres ont lieu en mer ou à terre. On s’égare sur 1–2.
    reef: Demi-vitesse, à la sonde. On s’égare sur 1–2.
    island: Pleine vitesse à pied. On s’égare sur 1.
    storm: La tempête y est perpétuelle. On s’égare sur 1–2.
    air: Pleine vitesse.
    cloud: Assez ferme pour qu’on y marche et s’y pose.
    peak: On peut s’y poser.
    mist: Paraît ferme, et ne porte rien.
    tempest: La tempête y est perpétuelle.

travel-procedures-land:
  - at: Allures
    text: "À l’allure normale, on fait ${24 miles} (2 hexagones) par jour avec un déplacement de ${120 ft}, le double à cheval. L’allure lente en retire la moitié. La marche forcée ajoute moitié : il faut être dispos, et l’on reste exténué jusqu’au second repos long."
  - at: Routes et rivières
    text: Sur une route, on va moitié plus vite ; le long d’une route ou d’une rivière, ou avec un guide, on ne s’égare pas. Comptez un jour pour franchir une rivière sans gué ni pont.
  - at: Jets
    text: Chaque jour, lancez 1d6 pour l’égarement, sauf en pays connu ou avec une carte détaillée, et 1d6 pour une rencontre, qui survient sur 1.
  - at: Ravitaillement
    text: Glaner à l’allure normale nourrit 1d6 personnes une fois sur 6 ; à l’allure lente, tout le groupe sur 1–2. Un jour de chasse le nourrit, pour un ou deux jours de plus sur 1–2, et demande un jet de rencontre.
  - at: Embauche
    text: "Le prix d’un suivant vaut pour une aventure, outre l’équipement, une demi-part et la moitié des PX. Lancez 2d6 avec le Charisme : 2 refus et médisances (−1 aux offres suivantes dans la région), 3–5 refus, 6–8 relancez, 9–11 accord, 12 avec +1 au moral pour l’aventure. En cas de péril et après chaque aventure, il reste si 2d6 est inférieur à son moral, noté loyauté. La solde des mercenaires double en guerre."

travel-procedures-sea:
  - at: Vitesse
    text: Un navire qui fait ${72 miles} par jour franchit 6 hexagones. Un fort courant ajoute ou retire 1d8+6 km, soit ${7 miles} en moyenne. Par calme plat, les voiles ne servent à rien. Chaque dixième de coque perdu ôte un dixième de la vitesse.
  - at: Tempêtes
    text: On se laisse porter à vitesse triple, avec 80 % de risques de naufrage si l’on est jeté à la côte ; ou l’on fait face, avec 50 % de risques de couler. L’abri est assuré près des côtes ; plus au large, on en trouve un avec 1–2 sur 1d6.
  - at: Jets
    text: Chaque jour, lancez 1d6 pour l’égarement, et 1d6 pour une rencontre sur 1. Hors de vue des côtes, il faut un navigateur. La terre se voit à deux hexagones et un navire à ${1000 ft}, dix fois moins par gros temps. Un navire ne surprend jamais un monstre.
  - at: Fuite et combat
    text: Un navire s’échappe à 80 % s’il est plus rapide, sinon à 50 %, moins 10 % par ${30 ft} de retard (10 % au moins). Les grappins prennent à 35 %. Un point de coque vaut 5 pv ; cinq hommes en réparent un par tour, jusqu’à la moitié des pertes. À 0, il coule en 1d10 rounds.
  - at: Embauche
    text: "Le prix d’un suivant vaut pour une aventure, outre l’équipement, une demi-part et la moitié des PX. Lancez 2d6 avec le Charisme : 2 refus et médisances (−1 aux offres suivantes dans la région), 3–5 refus, 6–8 relancez, 9–11 accord, 12 avec +1 au moral pour l’aventure. En cas de péril et après chaque aventure, il reste si 2d6 est inférieur à son moral, noté loyauté. La solde des mercenaires double en guerre."

travel-procedures-sky:
  - at: Vitesse
    text: "Le vol double l’étape : ${48 miles} (4 hexagones) par jour avec un déplacement de ${120 ft}. Hauts sommets, tempêtes et brouillard peuvent la réduire."
  - at: Montures
    text: Une créature volante de 3 DV porte un halfelin, de 6 DV un humain, de 12 DV un cheval.
  - at: Vent
    text: Dans une tempête, on ne vole que pour fuir sous le vent, de 1d6 hexagones, et l’on s’égare.
  - at: Jets
    text: "Lancez 1d6 chaque jour : une rencontre survient sur 1."
  - at: Embauche
    text: "Le prix d’un suivant vaut pour une aventure, outre l’équipement, une demi-part et la moitié des PX. Lancez 2d6 avec le Charisme : 2 refus et médisances (−1 aux offres suivantes dans la région), 3–5 refus, 6–8 relancez, 9–11 accord, 12 avec +1 au moral pour l’aventure. En cas de péril et après chaque aventure, il reste si 2d6 est inférieur à son moral, noté loyauté. La solde des mercenaires double en guerre."

journeys:
  entries:
    land: ${count:Un jour|${count} jours} de marche depuis la ville de départ, à ${24 miles} par jour.
    sea: ${count:Un jour|${count} jours} de voile depuis la ville de départ.
    sky: ${count:Un jour|${count} jours} de vol depuis la ville de départ, à ${48 miles} par jour.
