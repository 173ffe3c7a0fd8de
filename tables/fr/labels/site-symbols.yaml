# Les symboles des sites, sur les cartes à hexagones.
site-symbols-labels:
  entries:
    legend-site-ringed: Antre, si cerclé
    legend-symbol-stone: Pierre levée
    legend-symbol-circle: Cercle de pierres
    legend-symbol-rock: Rocher
    legend-symbol-statue: Statue
    legend-symbol-mound: Tertre
    legend-symbol-grave: Tombes
    legend-symbol-tree: Arbre
    legend-symbol-plant: Plantes étranges
    legend-symbol-spring: Source, bassin
    legend-symbol-well: Puits
    legend-symbol-pit: Fosse
    legend-symbol-cave: Grotte
    legend-symbol-den: Tanière
    legend-symbol-nest: Aire
    legend-symbol-bones: Ossements
    legend-symbol-camp: Campement
    legend-symbol-stockade: Palissade
    legend-symbol-house: Maison isolée
    legend-symbol-ruin: Bâtiment en ruine
    legend-symbol-tower: Vieille tour
    legend-symbol-castle: Vieux fort
    legend-symbol-temple: Sanctuaire
    legend-symbol-hamlet: Village désert
    legend-symbol-works: Vieil atelier
    legend-symbol-pyramid: Pyramide
    legend-symbol-dome: Dôme
    legend-symbol-bridge: Vieux pont
    legend-symbol-arch: Arche, porte
    legend-symbol-wall: Mur
    legend-symbol-wreck: Épave
    legend-symbol-airship: Aéronef en perdition
    legend-symbol-beacon: Feu, fanal
    legend-symbol-buoy: Bouée, radeau
    legend-symbol-whirl: Remous
    legend-symbol-cloud: Nuage étrange
    legend-symbol-drift: Rocher flottant
    legend-symbol-relic: Relique
    legend-symbol-crystal: Cristal, glace
    legend-symbol-machine: Machine
    legend-symbol-marvel: Prodige
    # Un site sans symbole prend celui du premier de ces mots dans son nom, ou à défaut dans sa description.
    symbol-words-stone: menhir obélisque pilier colonne monolithe borne stèle pierre poteau
    symbol-words-circle: pierres cercle cromlech labyrinthe
    symbol-words-rock: rocher roc roche falaise écueil piton dalle bloc iceberg
    symbol-words-statue: statue idole colosse effigie tête
    symbol-words-mound: tertre tumulus cairn butte monticule
    symbol-words-grave: tombe tombeau cimetière crypte mausolée charnier sépulcre
    symbol-words-tree: arbre chêne orme saule bosquet verger clairière fourré
    symbol-words-plant: fleur jardin champignon algue herbe
    symbol-words-spring: source bassin mare étang fontaine oasis lac
    symbol-words-well: puits citerne pompe
    symbol-words-pit: fosse cratère gouffre trou carrière doline
    symbol-words-cave: grotte caverne faille dédale galerie mine surplomb tunnel
    symbol-words-den: tanière terrier bauge
    symbol-words-nest: nid aire perchoir
    symbol-words-bones: ossements crâne squelette carcasse
    symbol-words-camp: camp campement tente chariot pavillon caravane
    symbol-words-stockade: palissade
    symbol-words-house: hutte chaumière cabane ermitage
    symbol-words-ruin: ruine maison halle auberge manoir demeure villa ferme grange palais bibliothèque
    symbol-words-tower: tour phare clocher beffroi
    symbol-words-castle: château fort forteresse citadelle châtelet
    symbol-words-temple: temple sanctuaire chapelle église abbaye prieuré monastère couvent autel
    symbol-words-hamlet: village hameau ville cité rue
    symbol-words-works: moulin fonderie forge four fourneau atelier
    symbol-words-pyramid: pyramide ziggourat
    symbol-words-dome: dôme coupole observatoire
    symbol-words-bridge: pont aqueduc viaduc
    symbol-words-arch: arche portail portique
    symbol-words-wall: mur muraille digue rempart
    symbol-words-wreck: épave navire vaisseau galère galion barque barge coque nef
    symbol-words-airship: aéronef ballon
    symbol-words-beacon: fanal lanterne lampe feu flamme bûcher
    symbol-words-buoy: bouée radeau
    symbol-words-whirl: tourbillon maelström trombe remous
    symbol-words-cloud: nuage brouillard nuée
    symbol-words-relic: épée ancre cloche chaîne cor enclume
    symbol-words-crystal: cristal cristaux verre glacier
    symbol-words-machine: machine engin mécanique
