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

    # What is amiss, by plot. The seed chooses between the two.
    teaser-captives-1: "People are going missing round ${town}, and no ransom has been asked. Who will go and look for them?"
    teaser-captives-2: "In ${town} they bar the doors at dusk, and still the empty chairs grow in number. Every trail ends here."
    teaser-debt-1: "Strange letters have come to ${town}, and nobody who opened one has slept since. Who will take back the answer?"
    teaser-debt-2: "Candles burn all night in ${town}, where honest folk are counting the days. They will not say until what."
    teaser-flood-1: "It has not rained for a fortnight, yet the wells of ${town} rise every day. How long will the doorsteps stay dry?"
    teaser-flood-2: "Put an ear to the ground in ${town}, and you will hear water. Here it is louder."
    teaser-haunting-1: "Something walks by night in ${town}, and leaves frost where it has stood. Who dares to follow it home?"
    teaser-haunting-2: "Nobody in ${town} answers a knock after dark. Each morning, a cold trail leads back to this place."
    teaser-host-1: "Armed bands keep passing ${town}, all going the same way. What can a few do, where so many are gathering?"
    teaser-host-2: "From ${town} they count the smokes each evening, and each evening there are more. Someone must go and see."
    teaser-hunt-1: "Horns are heard at night from ${town}, though there has been no game for years. How fast can you run?"
    teaser-hunt-2: "People have been found near ${town} with their soles worn through. What were they running from?"
    teaser-impostor-1: "Houses stand open round ${town}, with the tables laid. Their people have come here, singing. What have they been promised?"
    teaser-impostor-2: "Everyone in ${town} is talking of a wonder, and the faithful come laden with gifts. Will you go and see for yourselves?"
    teaser-plague-1: "A blue fever has come to ${town}, and the physicians have no answer. Can one be found in time?"
    teaser-plague-2: "Every day another door is chalked in ${town}. The sickness began near here, and here the search must begin."
    teaser-race-1: "Strangers have been buying rope in ${town}, and asking the way. Whatever lies below will go to the first who reach it."
    teaser-race-2: "Word has reached ${town} of something worth a fortune, and you were not the first to hear it. Is there still time?"
    teaser-rite-1: "Sleepers in ${town} are leaving their beds, and all walk the same way. What is calling them?"
    teaser-rite-2: "At midnight a sound reaches ${town} that is not the wind. Each night it lasts a little longer."
    teaser-sleeper-1: "Plates creep off the shelves in ${town}, and the birds have gone. Each tremor comes sooner than the last. Tread softly."
    teaser-sleeper-2: "Everything has begun to tremble in ${town}, and the old people speak in whispers. What do they remember?"
    teaser-theft-1: "A shrine stands empty, and nothing has gone right in ${town} since. Who will bring back what was taken?"
    teaser-theft-2: "Hail, blight and wolves have all found ${town} in one season. Its luck was stolen, they say, and the tracks end here."
    teaser-none-1: "In ${town} they tell of gold below, and of those who went to fetch it. Will you fare better?"
    teaser-none-2: "Few in ${town} will show you the way, and none will wait for you. Light your torches."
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
