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

    # How the place is spoken of, whatever its plot. The seed chooses.
    teaser-dungeon-1: "On parle à ${town} de l’or qui dort là-dessous, et de ceux qui sont allés le chercher. Ferez-vous mieux qu’eux\_?"
    teaser-dungeon-2: "Peu de gens de ${town} vous montreront le chemin, et nul ne vous attendra. Allumez vos torches."
    teaser-dungeon-3: "Nul à ${town} ne dira ce qui s’y passe, mais tous conviennent que quelqu’un devrait aller voir."
    teaser-dungeon-4: "La route est courte depuis ${town}, et peu l’ont faite deux fois. Qui passe devant\_?"
    teaser-dungeon-5: "On ne compte plus, à ${town}, ceux qui sont allés voir. Il reste de la place."
    teaser-dungeon-6: "Le marchand de chandelles de ${town} se fait payer d’avance. Avez-vous assez de corde\_?"
    teaser-dungeon-7: "On défend à tous les enfants de ${town} d’en approcher. Vous n’êtes plus des enfants."
    teaser-dungeon-8: "On croyait à ${town} que l’histoire était finie. Descendez en chercher la fin."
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
