loyalty-notes:
  entries:
    by-charisma: à ajuster selon le Charisme de l’employeur

hireling-names:
  entries:
    peasant: {article: un, name: paysan, plural: paysans, notes: "CA 9 [10], moral 6 ; sans armes."}
    light-footman: {article: un, name: fantassin léger, plural: fantassins légers, notes: "CA 6 [13], moral 8 ; épée, cuir et bouclier."}
    heavy-footman: {article: un, name: fantassin lourd, plural: fantassins lourds, notes: "CA 4 [15], moral 8 ; épée, mailles et bouclier."}
    archer: {article: un, name: archer, plural: archers, notes: "CA 6 [13], moral 8 ; arc court, cuir et bouclier."}
    crossbowman: {article: un, name: arbalétrier, plural: arbalétriers, notes: "CA 5 [14], moral 8 ; arbalète et mailles."}
    longbowman: {article: un, name: franc-archer, plural: francs-archers, notes: "CA 5 [14], moral 8 ; arc long, épée et mailles."}
    light-horseman: {article: un, name: cavalier léger, plural: cavaliers légers, notes: "CA 7 [12], moral 9 ; lance, cuir et cheval de selle."}
    medium-horseman: {article: un, name: cavalier de ligne, plural: cavaliers de ligne, notes: "CA 5 [14], moral 9 ; lance, mailles et destrier."}
    heavy-horseman: {article: un, name: cavalier lourd, plural: cavaliers lourds, notes: "CA 3 [16], moral 9 ; lance, épée, plates et destrier."}
    horse-archer: {article: un, name: archer monté, plural: archers montés, notes: "CA 9 [10], moral 9 ; arc court et cheval de selle."}
    dwarf-heavy-footman: {article: un, name: fantassin lourd nain, plural: fantassins lourds nains, notes: "CA 4 [15], moral 8 ; épée, mailles et bouclier."}
    dwarf-crossbowman: {article: un, name: arbalétrier nain, plural: arbalétriers nains, notes: "CA 5 [14], moral 8 ; arbalète et mailles."}
    dwarf-mounted-crossbowman: {article: un, name: arbalétrier monté nain, plural: arbalétriers montés nains, notes: "CA 9 [10], moral 9 ; arbalète et mule."}
    elf-light-footman: {article: un, name: fantassin léger elfe, plural: fantassins légers elfes, notes: "CA 6 [13], moral 8 ; épée, cuir et bouclier."}
    elf-heavy-footman: {article: un, name: fantassin lourd elfe, plural: fantassins lourds elfes, notes: "CA 4 [15], moral 8 ; épée, mailles et bouclier."}
    elf-archer: {article: un, name: archer elfe, plural: archers elfes, notes: "CA 6 [13], moral 8 ; arc court, cuir et bouclier."}
    elf-longbowman: {article: un, name: franc-archer elfe, plural: francs-archers elfes, notes: "CA 5 [14], moral 8 ; arc long, épée et mailles."}
    elf-light-horseman: {article: un, name: cavalier léger elfe, plural: cavaliers légers elfes, notes: "CA 7 [12], moral 9 ; lance, cuir et cheval de selle."}
    elf-horse-archer: {article: un, name: archer monté elfe, plural: archers montés elfes, notes: "CA 9 [10], moral 9 ; arc court et cheval de selle."}
    orc-light-footman: {article: un, name: fantassin léger orque, plural: fantassins légers orques, notes: "CA 6 [13], moral 8 ; épée, cuir et bouclier."}
    orc-heavy-footman: {article: un, name: fantassin lourd orque, plural: fantassins lourds orques, notes: "CA 4 [15], moral 8 ; épée, mailles et bouclier."}
    orc-archer: {article: un, name: archer orque, plural: archers orques, notes: "CA 6 [13], moral 8 ; arc court, cuir et bouclier."}
    orc-crossbowman: {article: un, name: arbalétrier orque, plural: arbalétriers orques, notes: "CA 5 [14], moral 8 ; arbalète et mailles."}
    goblin-light-footman: {article: un, name: fantassin léger gobelin, plural: fantassins légers gobelins, notes: "CA 6 [13], moral 8 ; épée, cuir et bouclier."}
    goblin-archer: {article: un, name: archer gobelin, plural: archers gobelins, notes: "CA 6 [13], moral 8 ; arc court, cuir et bouclier."}
    goblin-wolf-rider: {article: un, name: gobelin monté sur loup, plural: gobelins montés sur loups, notes: "CA 7 [12], moral 9 ; lance, cuir et loup."}
    alchemist: {article: un, name: alchimiste, plural: alchimistes, notes: "Potions copiées deux fois plus vite, à moitié prix."}
    animal-trainer: {article: un, name: dresseur, plural: dresseurs, notes: "Il en faut un pour six bêtes d’une même espèce."}
    armourer: {article: un, name: armurier, plural: armuriers, notes: "Il en faut un pour entretenir l’équipement de 50 soldats, ou forger cinq armes par mois."}
    apprentice: {article: un, name: aide-armurier, plural: aides-armuriers, notes: "Deux aides et un forgeron doublent l’ouvrage d’un armurier."}
    smith: {article: un, name: forgeron, plural: forgerons, notes: "Sous les ordres d’un armurier."}
    engineer: {article: un, name: ingénieur, plural: ingénieurs, notes: "Il en faut un par tranche de 100 000 po de travaux."}
    navigator: {article: un, name: navigateur, plural: navigateurs, notes: "Il en faut un pour ne pas se perdre hors de vue des côtes."}
    oarsman: {article: un, name: rameur, plural: rameurs, notes: "Sans valeur au combat."}
    sage: {article: un, name: sage, plural: sages, notes: "Pour les questions obscures ; la réponse est parfois fausse."}
    sailor: {article: un, name: matelot, plural: matelots, notes: "Épée, cuir et bouclier, pour défendre le bord."}
    ship-captain: {article: un, name: capitaine, plural: capitaines, notes: "Il en faut un à tout grand navire."}
    spy: {article: un, name: espion, plural: espions, notes: "Pour se renseigner, au risque d’un double jeu."}

ship-classes:
  entries:
    canoe: Canoë (50 po, CA 9 [10], ${18 miles} par jour à la rame, impropre à la haute mer)
    raft: Radeau (600 po, CA 9 [10], ${12 miles} par jour à la rame, impropre à la haute mer)
    river-boat: Barge (4 000 po, CA 8 [11], ${36 miles} par jour à la rame, impropre à la haute mer)
    boat: Barque à voile (2 000 po, CA 8 [11], ${72 miles} par jour à la voile, impropre à la haute mer)
    lifeboat: Chaloupe (1 000 po, CA 9 [10], ${18 miles} par jour à la voile)
    small-galley: Petite galère (10 000 po, CA 8 [11], ${90 miles} par jour à la voile ou ${18 miles} à la rame, impropre à la haute mer)
    large-galley: Grande galère (30 000 po, CA 7 [12], ${72 miles} par jour à la voile ou ${18 miles} à la rame, impropre à la haute mer)
    war-galley: Galère de guerre à éperon (60 000 po, CA 7 [12], ${72 miles} par jour à la voile ou ${12 miles} à la rame, impropre à la haute mer)
    longship: Drakkar (15 000 po, CA 8 [11], ${90 miles} par jour à la voile ou ${18 miles} à la rame)
    small-merchant: Petit voilier (5 000 po, CA 8 [11], ${90 miles} par jour à la voile)
    large-merchant: Grand voilier (20 000 po, CA 7 [12], ${72 miles} par jour à la voile)
    small-transport: Petit transport de troupes (6 600 po, CA 8 [11], ${90 miles} par jour à la voile)
    large-transport: Grand transport de troupes (26 600 po, CA 7 [12], ${72 miles} par jour à la voile)
    small-warship: Petit navire de guerre (6 600 po, CA 8 [11], ${90 miles} par jour à la voile)
    large-warship: Grand navire de guerre (26 600 po, CA 7 [12], ${72 miles} par jour à la voile)

crews:
  entries:
    sailors: ${count} ${count:matelot|matelots}
    rowers: ${count} ${count:rameur|rameurs}
    marines: ${count} mercenaires
    raiders: ${count} hommes qui rament, manœuvrent et combattent
    artillery: ${count} ${count:catapulte|catapultes}

# Each has the armour and weapon of its class's figures.
retainer-gear-fighter:
  - text: armure de plates, bouclier, épée, dague et un dessin d’enfant représentant un cheval
    tone: wry
  - text: armure de plates, bouclier, épée, lance et une poêle qui porte un nom
    tone: wry
  - text: armure de plates, bouclier, épée, arbalète, 30 carreaux et un sachet de berlingots
    tone: wry
  - text: armure de plates, bouclier, épée, fronde et une médaille du camp des vaincus
    tone: wry
  - text: armure de plates, bouclier, épée, arc court, 20 flèches et une chaussette à demi tricotée
    tone: wry
  - armure de plates, bouclier, épée, six pitons et une dent au bout d’une ficelle
  - text: armure de plates, bouclier, épée, corde et une liste de gens à qui présenter des excuses
    tone: wry
  - armure de plates, bouclier, épée, hachette et une lettre jamais ouverte
  - armure de plates, bouclier, épée, dague et une pierre à aiguiser tout usée
  - armure de plates, bouclier, épée, lance et son congé de la milice
  - armure de plates, bouclier, épée, six torches et le ceinturon d’un frère

retainer-gear-cleric:
  - text: armure de plates, bouclier, masse, symbole sacré, fronde et un sermon à son neuvième brouillon
    tone: wry
  - text: armure de plates, bouclier, masse, symbole sacré, lanterne et un tronc pour la quête
    tone: wry
  - text: armure de plates, bouclier, masse, symbole sacré, eau bénite et le lacet présumé d’un saint
    tone: wry
  - text: armure de plates, bouclier, masse, symbole sacré, deux pieux et un jeu de cartes confisqué
    tone: wry
  - armure de plates, bouclier, masse, symbole sacré et un recueil de prières des morts
  - armure de plates, bouclier, masse, symbole sacré, fronde et une enseigne de pèlerin
  - armure de plates, bouclier, masse, symbole sacré et des attelles

retainer-gear-magic-user:
  - text: dague, grimoire, lanterne et un crapaud dans une moufle
    tone: wry
  - text: dague, grimoire, craie et un diplôme au nom gratté
    tone: wry
  - text: dague, grimoire, miroir d’acier et un œuf censé éclore
    tone: wry
  - text: dague, grimoire, briquet et le dentier d’un ancien maître
    tone: wry
  - dague, grimoire, lanterne et un étui à plumes
  - dague, grimoire, craie et une pierre d’aimant
  - dague, grimoire, briquet et l’anneau d’un maître défunt

retainer-gear-thief:
  - text: armure de cuir, épée, outils de voleur, fronde et les clés d’une maison démolie
    tone: wry
  - text: armure de cuir, épée, outils de voleur, corde et une fausse moustache
    tone: wry
  - text: armure de cuir, épée, outils de voleur, pied-de-biche et une saucisse pour les chiens
    tone: wry
  - text: armure de cuir, épée, outils de voleur, dague et une lettre de grâce non datée
    tone: wry
  - text: armure de cuir, épée, outils de voleur, un grand sac et un dé à deux six
    tone: wry
  - armure de cuir, épée, outils de voleur et une lanterne sourde
  - armure de cuir, épée, outils de voleur, dague et une corde à nœuds
  - armure de cuir, épée, outils de voleur, fronde et un pot de graisse

retainer-gear-dwarf:
  - text: armure de plates, bouclier, hache, fil à plomb et une piètre opinion du rempart
    tone: wry
  - armure de plates, bouclier, hache, douze pitons et un caillou du pays
  - text: armure de plates, bouclier, hache, arbalète, 30 carreaux et un filet à barbe
    tone: wry
  - text: armure de plates, bouclier, hache, lanterne et une facture impayée de son aïeul
    tone: wry
  - armure de plates, bouclier, hache, lanterne et une équerre de maçon
  - armure de plates, bouclier, hache, corde et un marteau à sonder

retainer-gear-elf:
  - text: cotte de mailles, bouclier, épée, grimoire, arc long, 20 flèches et une carte vieille de deux siècles
    tone: wry
  - text: cotte de mailles, bouclier, épée, grimoire, dague et un jeune plant dans une botte
    tone: wry
  - text: cotte de mailles, bouclier, épée, grimoire, aconit et le premier vers d’un poème
    tone: wry
  - text: cotte de mailles, bouclier, épée, grimoire, corde et l’invitation d’un roi mort depuis longtemps
    tone: wry
  - cotte de mailles, bouclier, épée, grimoire, arc long, 20 flèches et une corde de rechange
  - cotte de mailles, bouclier, épée, grimoire, dague et un pipeau
  - cotte de mailles, bouclier, épée, grimoire, corde et un sachet de feuilles sèches

retainer-gear-halfling:
  - text: cotte de mailles, bouclier, épée courte, fronde et quinze jours de vivres pour une semaine
    tone: wry
  - text: cotte de mailles, bouclier, épée courte, arc court, 20 flèches et un pliant
    tone: wry
  - text: cotte de mailles, bouclier, épée courte, briquet et les mises en garde d’une tante, par écrit
    tone: wry
  - text: cotte de mailles, bouclier, épée courte, corde et une graine de courge primée
    tone: wry
  - cotte de mailles, bouclier, épée courte, fronde et un sac de galets
  - cotte de mailles, bouclier, épée courte, briquet et du fil à collets
  - cotte de mailles, bouclier, épée courte, corde et une pèlerine huilée
