# The cover lies face up on the table, so its words tell only what is common talk.
cover-labels:
  entries:
    credits: Crédits
    cover-author: par ${name}
    teaser-town: le bourg voisin

    # What the place was, by origin.
    teaser-place-fortress: "Ici s’ouvre une forteresse dont la garnison n’est jamais ressortie."
    teaser-place-foundry: "Ici s’ouvre une fonderie dont les marteaux se sont tus depuis longtemps."
    teaser-place-hospital: "Ici s’ouvre un hospice où nul ne vient plus guérir."
    teaser-place-laboratory: "Ici s’ouvre l’officine d’un sorcier, avec tout ce qu’on y a laissé."
    teaser-place-library: "Ici s’ouvre une bibliothèque depuis longtemps sans lecteurs."
    teaser-place-menagerie: "Ici s’ouvre une ménagerie qui n’a plus de gardiens."
    teaser-place-mine: "Ici s’ouvre une mine où nul mineur ne veut descendre."
    teaser-place-mint: "Ici s’ouvre l’atelier qui frappait jadis la monnaie d’un royaume."
    teaser-place-monastery: "Ici s’ouvre un monastère où l’on a dit, voilà longtemps, la dernière prière."
    teaser-place-observatory: "Ici s’ouvre un observatoire d’où l’on guettait les astres, du fond de la terre."
    teaser-place-palace: "Ici s’ouvre un palais dont la cour se passait du soleil."
    teaser-place-prison: "Ici s’ouvre une prison qui a survécu à ses geôliers."
    teaser-place-refuge: "Ici s’ouvre le refuge où se terra jadis une ville entière."
    teaser-place-smugglers: "Ici s’ouvre un repaire de contrebandiers qu’aucune carte n’indiquait."
    teaser-place-temple: "Ici s’ouvre un temple déserté par ses fidèles."
    teaser-place-theatre: "Ici s’ouvre un théâtre enseveli, qui fait relâche depuis bien des saisons."
    teaser-place-tomb: "Ici s’ouvre un tombeau qui devait rester clos."
    teaser-place-waterworks: "Ici s’ouvrent les citernes d’une cité disparue."

    # What is amiss, by plot. The seed chooses between the two.
    teaser-captives-1: "Des gens disparaissent autour de ${town}, et nul ne réclame de rançon. Qui partira à leur recherche\_?"
    teaser-captives-2: "On barre les portes dès le soir à ${town}, et pourtant les chaises vides se multiplient. Toutes les pistes finissent ici."
    teaser-debt-1: "D’étranges lettres sont arrivées à ${town}, et qui en ouvre une ne dort plus. Qui ira porter la réponse\_?"
    teaser-debt-2: "Les chandelles brûlent toute la nuit à ${town}, où d’honnêtes gens comptent les jours. Ils ne veulent pas dire pourquoi."
    teaser-flood-1: "Il n’a pas plu depuis quinze jours, et les puits de ${town} montent chaque matin. Combien de temps les seuils resteront-ils secs\_?"
    teaser-flood-2: "Collez l’oreille au sol à ${town}\_: on entend de l’eau. Ici, on l’entend mieux."
    teaser-haunting-1: "Quelque chose rôde la nuit à ${town}, et laisse du givre sur son passage. Qui osera le suivre jusque chez lui\_?"
    teaser-haunting-2: "Nul n’ouvre plus sa porte la nuit à ${town}. Chaque matin, une trace glacée ramène à ce seuil."
    teaser-host-1: "Des bandes armées passent près de ${town}, toutes dans le même sens. Que peut une poignée de braves, là où tant d’autres s’assemblent\_?"
    teaser-host-2: "Chaque soir, on compte les fumées depuis ${town}, et chaque soir il y en a davantage. Il faut que quelqu’un aille voir."
    teaser-hunt-1: "La nuit, on entend des cors depuis ${town}, où le gibier manque pourtant depuis des années. Courez-vous vite\_?"
    teaser-hunt-2: "On a retrouvé des gens près de ${town}, les semelles usées jusqu’à la peau. Que fuyaient-ils\_?"
    teaser-impostor-1: "Autour de ${town}, des maisons restent ouvertes, la table mise. Leurs habitants sont venus ici en chantant. Que leur a-t-on promis\_?"
    teaser-impostor-2: "Il n’est bruit à ${town} que d’un prodige, et les fidèles affluent, chargés de présents. Irez-vous voir de vos yeux\_?"
    teaser-plague-1: "Une fièvre bleue a gagné ${town}, et les médecins restent sans réponse. En trouvera-t-on une à temps\_?"
    teaser-plague-2: "Chaque jour, on marque une porte de plus à ${town}. Le mal est parti d’ici, et c’est ici qu’il faut chercher."
    teaser-race-1: "Des inconnus achètent de la corde à ${town}, et demandent leur chemin. Ce qui dort là-dessous sera au premier arrivé."
    teaser-race-2: "On parle à ${town} d’une chose qui vaudrait une fortune, et d’autres l’ont su avant vous. Est-il encore temps\_?"
    teaser-rite-1: "Les dormeurs de ${town} quittent leur lit, et marchent tous du même côté. Qu’est-ce qui les appelle\_?"
    teaser-rite-2: "À minuit parvient à ${town} un son qui n’est pas le vent. Chaque nuit, il dure un peu plus."
    teaser-sleeper-1: "Les assiettes tombent des étagères à ${town}, et les oiseaux sont partis. Les secousses se rapprochent. Marchez doucement."
    teaser-sleeper-2: "Tout s’est mis à trembler à ${town}, et les anciens parlent bas. De quoi se souviennent-ils\_?"
    teaser-theft-1: "Un sanctuaire est vide, et depuis tout va de travers à ${town}. Qui rapportera ce qu’on y a pris\_?"
    teaser-theft-2: "La grêle, la nielle et les loups ont trouvé ${town} la même saison. On lui a volé sa chance, dit-on, et les traces finissent ici."
    teaser-none-1: "On parle à ${town} de l’or qui dort là-dessous, et de ceux qui sont allés le chercher. Ferez-vous mieux qu’eux\_?"
    teaser-none-2: "Peu de gens de ${town} vous montreront le chemin, et nul ne vous attendra. Allumez vos torches."
    teaser-region-1: "Passé les derniers toits de ${town}, c’est à vous de remplir la carte."
    teaser-region-2: "Chacun, à ${town}, a son histoire sur ce qui vous attend au loin. Lesquelles sont vraies\_?"

    # The words, in a dungeon’s approach or an entrance’s text, that put each thing in the picture.
    cue-seated-god: dieu assis, idole, colosse
    cue-cowled-figure: figure encapuchonnée
    cue-carved-front: façade
    cue-carved-books: dos de livres
    cue-carved-coin: une pièce de
    cue-arrow-slits: archères, meurtrières, fente
    cue-belfry: clocher, église
    cue-air-towers: tours d’aération
    cue-castle: château
    cue-keep: donjon rasé, fort en ruine, citadelle
    cue-tower: moignon de tour, une tour, la tour, tour en ruine, tours de guet, guérites
    cue-headframe: chevalement
    cue-lone-chimney: cheminée solitaire
    cue-chimneys: cheminées, d’une cheminée, ont une cheminée
    cue-rods: tiges de fer
    cue-gibbet: gibet, potence
    cue-sky-stair: étoile polaire
    cue-flag: mât
    cue-beacons: balises, balise, phare
    cue-stone-ring: cercle de pierres, pierres levées, menhirs
    cue-dome: inauguration, observatoire, coupole
    cue-aqueduct: aqueduc, rails rouillés, viaduc
    cue-siege-tower: beffroi de siège
    cue-giant: géant de marbre, géant de pierre
    cue-fountain: fontaine
    cue-scales-gate: balance
    cue-gates: grille armoriée, portail, portillon
    cue-masks: masques
    cue-inn: auberge
    cue-barge: barque de plaisance
    cue-wagons: carrosses, charrettes, chars
    cue-waterwheel: roue à aubes, moulin
    cue-fallen-obelisk: obélisque abattu
    cue-obelisk: obélisque
    cue-spiked-wall: pointes sont, pointes en dedans
    cue-kiln: four à chaux
    cue-cottages: masures, cabanes, hameau, chaumière, chaumières
    cue-spoil: terrils, crassier, déblais
    cue-colonnade: colonnes, colonnade, piliers
    cue-owl: chouettes
    cue-beast: bêtes de pierre, béliers, sphinx, lions de pierre
    cue-statue: statues
    cue-shrine: oratoires
    cue-helmet-stake: casques
    cue-signboard: écriteaux, panneau
    cue-lamp-post: poteaux à lanterne
    cue-waystone: borne, bornes
    cue-fence: palissades, palissade
    cue-crutch: béquilles
    cue-stake: piquets, pieux, cloués à des poteaux, perches
    cue-grave: tombes, stèles
    cue-jar: jarres, fioles, tessons
    cue-sledge: traîneau
    cue-thistle: chardons, les épines
    cue-cairn: cairns
    cue-wellhead: margelles, vieux puits
    cue-low-mound: tertres bas
    cue-grating: soupiraux, plaques d’égout
    cue-sheep: moutons, chèvres, dans une pâture
    cue-shot: boulets
    cue-chains: sous des chaînes, chaînes brisées, chaînes rompues
    cue-cliff: falaise, roc, roche, montagne, carrière, ravin, escarpement, paroi
    cue-mound: tertre, butte
    cue-plain: plaine, prairie, pâture, pâturage, pré, lande
    cue-marsh: marais, roseaux, marécage
    cue-wood: un bois, combe boisée, forêt, des arbres, poiriers, chênes, ifs, tilleuls, verger
    cue-cypress: cyprès
    cue-stream: ruisseau, rivière
    cue-lintel: linteau, porche, chiens de pierre
    cue-arch: arche
    cue-roots: racines
    cue-hut: cabane, couvert d’écorce
    cue-slab: dalle
    cue-hole: trou carré, rampe de fer, étang, barré l’escalier
    cue-leaning: pierres appuyées
    cue-timber: descenderie, rails
    cue-waterfall: cascade
    cue-paved: pavée
    cue-well: puits à sec
    cue-hoist: chèvre
    cue-chimney: cheminée
    cue-dogs: chiens de pierre
    cue-fallen-gate: grille rouillée
    cue-hurdle: claie
    cue-bones: os, ossements
    cue-handrail: rampe de fer
    cue-barrow: brouette
    cue-thicket: ronces, fougères, buisson, ajoncs, haies
    cue-ivy: lierre, linaire
    cue-bats: chauves-souris
    cue-birds: hirondelles, choucas
