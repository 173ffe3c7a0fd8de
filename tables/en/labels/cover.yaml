# The cover lies face up on the table, so its words tell only what is common talk.
cover-labels:
  entries:
    credits: Credits
    cover-author: by ${name}
    teaser-town: the nearest village

    # What the place was, by origin.
    teaser-place-fortress: "Here is the way into a fortress whose garrison never marched out."
    teaser-place-foundry: "Here is the way into a foundry whose hammers fell silent long ago."
    teaser-place-hospital: "Here is the way into a hospital where nobody now goes to be cured."
    teaser-place-laboratory: "Here is the way into a wizard’s workrooms, and all that was left in them."
    teaser-place-library: "Here is the way into a library that has long had no readers."
    teaser-place-menagerie: "Here is the way into a menagerie whose keepers are long gone."
    teaser-place-mine: "Here is the way into a mine that no miner will enter."
    teaser-place-mint: "Here is the way into a mint that once struck a kingdom’s coin."
    teaser-place-monastery: "Here is the way into a monastery whose last prayer was said long ago."
    teaser-place-observatory: "Here is the way into an observatory that watched the stars from under the ground."
    teaser-place-palace: "Here is the way into a palace whose court never saw the sun."
    teaser-place-prison: "Here is the way into a prison that has outlasted its gaolers."
    teaser-place-refuge: "Here is the way into the refuge where a whole town once went to ground."
    teaser-place-smugglers: "Here is the way into a smugglers’ haven that was on no map."
    teaser-place-temple: "Here is the way into a temple that its faithful have forsaken."
    teaser-place-theatre: "Here is the way into a buried playhouse, dark for many a season."
    teaser-place-tomb: "Here is the way into a tomb that was meant to stay shut."
    teaser-place-waterworks: "Here is the way into the cisterns of a vanished city."

    # How the place is spoken of, whatever its plot. The seed chooses.
    teaser-dungeon-1: "In ${town} they tell of gold below, and of those who went to fetch it. Will you fare better?"
    teaser-dungeon-2: "Few in ${town} will show you the way, and none will wait for you. Light your torches."
    teaser-dungeon-3: "Nobody in ${town} will say what is wrong there, but all agree that somebody should go and see."
    teaser-dungeon-4: "The road from ${town} is short, and few have walked it twice. Who goes first?"
    teaser-dungeon-5: "They have stopped counting, in ${town}, those who went to look. There is room for a few more."
    teaser-dungeon-6: "The chandler in ${town} asks to be paid in advance. Have you rope enough?"
    teaser-dungeon-7: "Every child in ${town} has been told to keep away. You are children no longer."
    teaser-dungeon-8: "In ${town} they thought that its story was over. Go down, and find out how it ends."
    teaser-region-1: "Beyond the last roofs of ${town}, the map is yours to fill."
    teaser-region-2: "Everyone in ${town} has a tale of what lies out there. Which of them are true?"

    # The words, in a dungeon’s approach or an entrance’s text, that put each thing in the picture.
    cue-seated-god: seated god, idol, colossus
    cue-cowled-figure: cowled figure
    cue-carved-front: palace front, facade
    cue-carved-books: spines of books
    cue-carved-coin: a coin
    cue-arrow-slits: arrow slits, slot
    cue-belfry: bell tower, belfry, steeple, church
    cue-air-towers: air towers
    cue-castle: castle
    cue-keep: razed keep, ruined keep, fort, citadel
    cue-tower: a tower, the tower, ruined tower, watchtower, watchtowers, guard posts
    cue-headframe: winding wheel
    cue-lone-chimney: lone chimney
    cue-chimneys: chimneys
    cue-rods: iron rods
    cue-gibbet: gibbet, gallows
    cue-sky-stair: pole star
    cue-flag: mast, flagstaff
    cue-beacons: beacons, beacon, lighthouse
    cue-stone-ring: whitewashed stones, standing stones, stone circle
    cue-dome: observatory, cupola
    cue-aqueduct: aqueduct, tramway, viaduct
    cue-siege-tower: siege tower
    cue-giant: marble giant, stone giant
    cue-fountain: fountain
    cue-scales-gate: pair of scales
    cue-gates: gates, gateway, gate and all
    cue-masks: masks
    cue-inn: inn
    cue-barge: barge
    cue-wagons: carriages, handcarts, pageant wagons
    cue-waterwheel: waterwheel, mill
    cue-fallen-obelisk: fallen obelisk
    cue-obelisk: obelisk
    cue-spiked-wall: spikes all point, spikes turned
    cue-kiln: kiln
    cue-cottages: cottage, cottages, huts
    cue-spoil: spoil, slag heap
    cue-colonnade: columns, colonnade, pillars
    cue-owl: owls
    cue-beast: stone beasts, rams, sphinxes, stone lions
    cue-statue: statues
    cue-shrine: shrines
    cue-helmet-stake: helmets
    cue-signboard: signboards, warning boards, notices, a board, a notice
    cue-lamp-post: lantern posts
    cue-waystone: milestone, milestones, range stones
    cue-fence: fences, palisade
    cue-crutch: crutches
    cue-stake: stakes, nailed to posts, poles
    cue-grave: graves, grave markers, headstones
    cue-jar: jars, flasks, funeral cups
    cue-sledge: sledge
    cue-thistle: thistles, thorn bush
    cue-cairn: cairns
    cue-wellhead: wellheads, wells, trial pits
    cue-low-mound: low mounds
    cue-grating: gratings, drain covers
    cue-sheep: sheep, goats
    cue-shot: stone shot
    cue-chains: under chains, broken chains
    cue-cliff: cliff, crag, mountainside, quarry, ravine, of rock
    cue-mound: mound, knoll
    cue-plain: flat country, plain, grassland, pasture, meadow, heath, moor
    cue-marsh: marsh, reeds, swamp
    cue-wood: wood, wooded, forest, trees, oaks, yews, limes, orchard
    cue-cypress: cypresses
    cue-stream: stream, river
    cue-lintel: lintel, porch, stone dogs
    cue-arch: arch
    cue-roots: roots
    cue-hut: hut, roofed
    cue-slab: slab
    cue-hole: square hole, handrail, pond, stairhead
    cue-leaning: leaning stones
    cue-timber: timbered, rails
    cue-waterfall: waterfall
    cue-paved: paved
    cue-well: a well, dry well
    cue-hoist: tripod, crane
    cue-chimney: chimney
    cue-dogs: stone dogs
    cue-fallen-gate: gate lies
    cue-hurdle: hurdle
    cue-bones: bones
    cue-handrail: iron handrail
    cue-barrow: their barrow, wheelbarrow
    cue-thicket: brambles, bracken, thorn bush, gorse, ferns, hedges
    cue-ivy: ivy, toadflax
    cue-bats: bats
    cue-birds: swallows, jackdaws
