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

travel-notes:
  entries:
    open: Pleine vitesse. On s’égare sur 1 ; un test par jour.
    woods: Demi-vitesse. On s’égare sur 1–2 ; deux tests par jour.
    jungle: Demi-vitesse. On s’égare sur 1–2 ; deux tests par jour.
    hills: Demi-vitesse. On s’égare sur 1–2 ; deux tests par jour.
    mountains: Seulement à pied, à demi-vitesse, par la route ou par le sentier, absent de la carte, qui mène à un lieu décrit. On s’égare sur 1–2 ; deux tests par jour.
    desert: Demi-vitesse. On s’égare sur 1–3 ; un test par jour.
    arctic: Demi-vitesse. On s’égare sur 1–3 ; un test par jour.
    swamp: Demi-vitesse. On s’égare sur 1–3 ; deux tests par jour.
    water: Seulement en bateau. Deux tests par jour.
    ocean: Les voiliers vont trois fois plus vite que le long des côtes. Un test par jour.
    coast: Deux tests par jour ; la moitié des rencontres se font à terre, comme sur les îles.
    reef: Demi-vitesse, à la sonde. Deux tests par jour.
    island: 2 hexagones par jour à pied. On s’égare sur 1 ; un test par jour.
    storm: Le vent souffle toujours en tempête. Un test par jour.
    air: Pleine vitesse.
    cloud: Assez ferme pour qu’on y marche et qu’on s’y pose.
    peak: Demi-vitesse, en louvoyant entre eux. Les créatures volantes peuvent s’y poser.
    mist: Paraît ferme, et ne porte rien.
    tempest: Le vent souffle toujours en tempête.

travel-procedures-land:
  - at: Vitesse
    text: On parcourt par jour 2 hexagones à pied ou à dos de mule, 1 chargé ou en chariot, 3 sur un cheval de guerre et 4 sur un cheval de selle. Repos un jour sur sept.
  - at: Routes et rivières
    text: Sur une route, le groupe garde sa pleine vitesse, sauf en montagne, et ne s’égare jamais. Les rivières ne se franchissent qu’aux gués et aux ponts, et leurs hexagones demandent deux tests par jour.
  - at: Tests
    text: "Lancez 1d6 chaque jour pour savoir si l’on s’égare, et 1d6 par test : un 6 est une rencontre. Un seul test près d’une localité amie, et un de plus si l’on est égaré ou si l’on passe une rivière."
  - &scouts
    at: Places fortes
    text: Leurs éclaireurs repèrent un groupe avec 3–6 sur 1d6 dans le même hexagone, 5–6 dans le voisin et 6 à deux hexagones.
  - at: Temps
    text: La canicule et la pluie battante réduisent la vitesse de moitié. Toute pluie raccourcit la vue.
    rules-out: other

travel-procedures-sea:
  - at: Vitesse
    text: Les hexagones par jour de chaque navire sont donnés pour les eaux côtières, puis pour la haute mer. Ajoutez-en un avec le courant, ôtez-en un contre lui. L’équipage se repose un jour sur sept, et après une tempête.
  - at: Vent
    text: Les voiles ne servent à rien par calme plat, donnent demi-vitesse par vent modéré, pleine vitesse par vent frais, et un hexagone de plus par vent fort. Divisez par deux, sauf vent arrière. Les rames ne craignent que la tempête.
  - at: Gros temps
    text: Par vent fort, un navire s’égare avec 1–2 sur 1d6 et, en haute mer, une barque, un radeau ou une galère chavire sur 1–2. Dans une tempête, tout navire chavire sur 1–2 ; sinon, il dérive de 1d6+1 hexagones et s’égare.
  - at: Tests
    text: "Lancez 1d6 par test : un 6 est une rencontre. Aucun test à 3 hexagones ou moins d’un port ami, et un de plus si l’on est égaré."
  - *scouts

travel-procedures-sky:
  - at: Vitesse
    text: En vol, on parcourt par jour un hexagone par tranche de ${6 in} de déplacement, et le double en altitude. On se pose chaque nuit, et l’on se repose un jour sur sept.
  - at: Vent
    text: Un vent arrière ajoute un hexagone s’il est frais, deux s’il est fort. Sur tout autre cap, la vitesse tombe aux trois quarts par vent modéré, à la moitié par vent frais et au quart par vent fort.
  - at: Gros temps
    text: Par vent fort, on s’égare avec 1–2 sur 1d6, et les créatures volantes ordinaires, les tapis et les balais s’écrasent sur 1–2. Dans une tempête, tous s’écrasent sur 1–2, sauf les élémentaires d’air ; sinon, ils dérivent de 1d6+1 hexagones et s’égarent.
  - at: Tests
    text: "Lancez 1d6 une fois par jour : un 6 est une rencontre."
  - *scouts

journeys:
  entries:
    land: ${count:Un jour|${count} jours} de marche depuis la ville de départ.
    sea: ${count:Un jour|${count} jours} de voile depuis la ville de départ.
    sky: ${count:Un jour|${count} jours} de vol depuis la ville de départ.

weather-names:
  entries: {hot: Canicule, clear: Beau temps, clearing: Éclaircies, overcast: Couvert, light-rain: Bruine, rain: Pluie, hard-rain: Pluie battante}

weather-names-arctic:
  entries: {hot: Dégel, clear: Beau temps, clearing: Éclaircies, overcast: Couvert, light-rain: Grésil, rain: Neige, hard-rain: Blizzard}

wind-names:
  entries:
    calm: ${weather}, calme plat
    moderate: ${weather}, vent modéré de ${way}
    fresh: ${weather}, vent frais de ${way}
    strong: ${weather}, vent fort de ${way}
    storm: Tempête de ${way}

wind-direction: [N, NE, SE, S, SO, "NO"]

sighting-remarks:
  entries:
    air-ship: en nefs volantes
    may-be-ridden: avec cavalier sur 5–6
    ridden: avec cavalier

stronghold-demands:
  entries:
    fighter: Une joute contre le meilleur guerrier du groupe, un mois d’hospitalité contre sa monture. Qui refuse la lice paie ${1d4} 000 po.
    chaotic-fighter: Une joute, un mois d’hospitalité contre la monture, ou bien ${1d4} 000 po. Ne paie pas un pari perdu, et dépouille ou asservit un groupe qui paraît faible.
    magic-user: Un objet magique au choix du maître des lieux, ou bien ${1d6} 000 po. Qui ne peut payer est envoyé chercher un trésor sous l’effet d’une coercition.
    chaotic-magic-user: Un objet magique ou ${1d6} 000 po, sous peine de coercition. Dupe, emprisonne ou tue un groupe qui paraît faible, pour avoir le reste.
    cleric: Le dixième des richesses du groupe, pour le temple. Qui ne peut payer reçoit une quête au service de la Loi, et sera le bienvenu une fois celle-ci accomplie.
    anti-cleric: Le quart des richesses du groupe. Qui ne peut payer est tué, ou chargé d’une quête infâme.

loyalty-notes:
  entries:
    betrays: déserte ou trahit à la première occasion
    minus-two: moral −2
    minus-one: moral −1
    steady: moral ordinaire
    plus-one: moral +1
    plus-two: moral +2
    devoted: ne déserte jamais

hireling-names:
  entries:
    footman: {article: un, name: fantassin, plural: fantassins, notes: "CA 6, DV 1+1, déplacement ${12 in}."}
    armoured-footman: {article: un, name: fantassin lourd, plural: fantassins lourds, notes: "CA 4, DV 1+1, déplacement ${9 in}."}
    archer: {article: un, name: archer, plural: archers, notes: "CA 7, DV 1+1, déplacement ${12 in}."}
    horseman: {article: un, name: cavalier, plural: cavaliers, notes: "CA 6, DV 1+1, déplacement ${21 in}."}
    armoured-horseman: {article: un, name: cavalier lourd, plural: cavaliers lourds, notes: "CA 4, DV 1+1, déplacement ${18 in}."}
    horse-archer: {article: un, name: archer monté, plural: archers montés, notes: "CA 7, DV 1+1, déplacement ${24 in}."}
    dwarf-footman: {article: un, name: fantassin nain, plural: fantassins nains, notes: "CA 6, DV 1, déplacement ${12 in}."}
    armoured-dwarf: {article: un, name: fantassin lourd nain, plural: fantassins lourds nains, notes: "CA 4, DV 1, déplacement ${9 in}."}
    dwarf-crossbowman: {article: un, name: arbalétrier nain, plural: arbalétriers nains, notes: "CA 7, DV 1, déplacement ${12 in}."}
    elf-footman: {article: un, name: fantassin elfe, plural: fantassins elfes, notes: "CA 6, DV 1, déplacement ${12 in}."}
    elf-archer: {article: un, name: archer elfe, plural: archers elfes, notes: "CA 7, DV 1, déplacement ${12 in}."}
    orc-footman: {article: un, name: fantassin orque, plural: fantassins orques, notes: "CA 6, DV 1, déplacement ${12 in}. Au seul service du Chaos."}
    armoured-orc: {article: un, name: fantassin lourd orque, plural: fantassins lourds orques, notes: "CA 4, DV 1, déplacement ${9 in}. Au seul service du Chaos."}
    orc-archer: {article: un, name: archer orque, plural: archers orques, notes: "CA 7, DV 1, déplacement ${12 in}. Au seul service du Chaos."}
    alchemist: {article: un, name: alchimiste, plural: alchimistes, notes: Potions copiées à moitié prix.}
    animal-trainer: {article: un, name: dresseur, plural: dresseurs, notes: Il en faut un pour six bêtes d’une même espèce.}
    armourer: {article: un, name: armurier, plural: armuriers, notes: Il en faut un pour entretenir l’équipement de 50 combattants.}
    assassin: {article: un, name: assassin, plural: assassins, notes: En engager un est un acte mauvais.}
    engineer: {article: un, name: ingénieur, plural: ingénieurs, notes: "Indispensable pour bâtir, assiéger ou saper."}
    marine: {article: un, name: soldat de marine, plural: soldats de marine, notes: "Au combat, mêmes valeurs que les fantassins."}
    sage: {article: un, name: sage, plural: sages, notes: Pour les questions obscures.}
    sailor: {article: un, name: marin, plural: marins, notes: "Au combat, mêmes valeurs que les boucaniers."}
    ship-captain: {article: un, name: capitaine de navire, plural: capitaines de navire, notes: Il en faut un par navire.}
    smith: {article: un, name: maréchal-ferrant, plural: maréchaux-ferrants, notes: Il en faut un pour 50 chevaux.}
    spy: {article: un, name: espion, plural: espions, notes: "Pour écouter, filer les gens et déposer ce qu’il faut où il faut."}

ship-classes:
  entries:
    boat: Barque (150 po, 1 ou 3 hexagones par jour)
    raft: Radeau (60 po, 1 hexagone par jour)
    small-galley: Petite galère (25 000 po, 2 hexagones par jour)
    large-galley: Grande galère (35 000 po, 3 hexagones par jour)
    longship: Drakkar (15 000 po, 4 hexagones par jour)
    small-merchant: Petit navire marchand (20 000 po, 3 ou 9 hexagones par jour)
    large-merchant: Grand navire marchand (30 000 po, 2 ou 6 hexagones par jour)
    warship: Navire de guerre (40 000 po, 1 ou 3 hexagones par jour)

crews:
  entries:
    sailors: ${count} ${count:marin|marins}
    rowers: ${count} ${count:rameur|rameurs}
    marines: ${count} ${count:soldat|soldats} de marine
    raiders: ${count} ${count:rameur armé|rameurs armés}
    artillery: ${count} ${count:batterie|batteries} d’artillerie (2d6 points de coque par coup au but)
