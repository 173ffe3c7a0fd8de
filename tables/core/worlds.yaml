# Other planets, times and dimensions, which are all our own. docs/worlds.md describes these records.

# A world has its first law and so many more. Each dungeon level from gate-depth down has a gate at these odds.
world-rules:
  entries:
    more-laws: 1d2
    gate-depth: 5
    gate: 1 in 10

# Castaways keep closer to their gate than other people do to their town.
other-region-rules:
  entries: {heartland: 2}

worlds:
  entries:
    rust:
      kind: planet
      climate: arid
      relief: craters
      dwellings: domes
      shares: {water: 1d3+1, mountains: 1d5+10, hills: 1d6+15, swamp: 1d4+4, desert: 2d6+30, woods: 2d6+18}
      grounds:
        open: {scenery: cracks, colour: "#f3d3b0"}
        woods: {scenery: tendrils, colour: "#e09a94"}
        hills: {scenery: mesas, colour: "#e6b088"}
        mountains: {scenery: peaks, colour: "#c9947c"}
        desert: {scenery: dunes, colour: "#f0bd96"}
        swamp: {scenery: reeds, colour: "#cfd0a8"}
        water: {scenery: waves, colour: "#a9d3c8"}
        river: {colour: "#3f9a8c"}
    spore:
      kind: planet
      climate: tropical
      relief: bands
      dwellings: stilts
      shares: {water: 1d6+8, mountains: 1d4+6, hills: 1d6+12, swamp: 1d6+12, desert: 1d6+8, woods: 2d6+50}
      grounds:
        open: {scenery: fronds, colour: "#e6dcec"}
        woods: {scenery: fungus, colour: "#bfa3d2"}
        hills: {scenery: boulders, colour: "#dfd0a4"}
        mountains: {scenery: mesas, colour: "#b7a6a0"}
        desert: {scenery: dunes, colour: "#f1e7ae"}
        swamp: {scenery: bubbles, colour: "#b5cbb0"}
        water: {scenery: waves, colour: "#a7aec4"}
        river: {colour: "#5c5a8c"}
    rime:
      kind: planet
      climate: arctic
      relief: shards
      dwellings: domes
      shares: {water: 1d6+14, mountains: 1d4+7, hills: 1d6+12, swamp: 1d4+4, desert: 2d6+22, woods: 2d6+24}
      grounds:
        open: {scenery: cracks, colour: "#eef4f8"}
        woods: {scenery: crystals, colour: "#b4dde0"}
        hills: {scenery: boulders, colour: "#d3d8ec"}
        mountains: {scenery: peaks, colour: "#aebbdc"}
        desert: {scenery: dunes, colour: "#f5e3e6"}
        swamp: {scenery: bubbles, colour: "#d9d8b4"}
        water: {scenery: stars, colour: "#a2b2ce"}
        river: {colour: "#56688e"}
    fern:
      kind: time
      climate: tropical
      relief: cones
      dwellings: stilts
      shares: {water: 1d10+16, mountains: 1d3+4, hills: 1d4+8, swamp: 1d6+16, desert: 1d6+6, woods: 2d6+48}
      grounds:
        open: {scenery: fronds, colour: "#dfe8b0"}
        woods: {scenery: ferns, colour: "#9fcb9c"}
        hills: {scenery: boulders, colour: "#cfc2b4"}
        mountains: {scenery: volcanoes, colour: "#c2a59c"}
        desert: {scenery: grit, colour: "#e6e1dc"}
        swamp: {scenery: reeds, colour: "#b4c4a0"}
        water: {scenery: waves, colour: "#9fd8cf"}
        river: {colour: "#7f9450"}
    dusk:
      kind: time
      climate: arid
      relief: rings
      dwellings: spires
      shares: {water: 1d6+5, mountains: 1d4+7, hills: 1d6+16, swamp: 1d4+5, desert: 2d6+28, woods: 2d6+26}
      grounds:
        open: {scenery: grit, colour: "#e3cfc8"}
        woods: {scenery: snags, colour: "#b7a3b0"}
        hills: {scenery: mesas, colour: "#d7b9a5"}
        mountains: {scenery: blocks, colour: "#b0a4ac"}
        desert: {scenery: cracks, colour: "#efe2d2"}
        swamp: {scenery: tendrils, colour: "#c3bfa4"}
        water: {scenery: waves, colour: "#d8a0a2"}
        river: {colour: "#9c4f58"}
    brass:
      kind: time
      climate: temperate
      relief: lattice
      dwellings: cones
      shares: {water: 1d5+7, mountains: 1d4+8, hills: 1d6+14, swamp: 1d4+6, desert: 1d8+14, woods: 2d6+28}
      grounds:
        open: {scenery: tiles, colour: "#dcdcd6"}
        woods: {scenery: chimneys, colour: "#c2b3a2"}
        hills: {scenery: gears, colour: "#e2c98c"}
        mountains: {scenery: blocks, colour: "#a9b2ba"}
        desert: {scenery: dunes, colour: "#e6b896"}
        swamp: {scenery: bubbles, colour: "#b2b79a"}
        water: {scenery: waves, colour: "#9ccfc4"}
        river: {colour: "#3f8f86"}
    ember:
      kind: dimension
      climate: arid
      relief: rings
      dwellings: spires
      shares: {water: 1d8+18, mountains: 1d4+8, hills: 1d6+14, swamp: 1d4+6, desert: 2d6+22, woods: 2d6+28}
      grounds:
        open: {scenery: cracks, colour: "#dcc8bc"}
        woods: {scenery: flames, colour: "#f2b27c"}
        hills: {scenery: crystals, colour: "#b9aab2"}
        mountains: {scenery: volcanoes, colour: "#b8958a"}
        desert: {scenery: dunes, colour: "#e9e4de"}
        swamp: {scenery: bubbles, colour: "#e9dc8c"}
        water: {scenery: waves, colour: "#f7a36a"}
        river: {colour: "#d9481f"}
    lawn:
      kind: dimension
      climate: temperate
      relief: bands
      dwellings: cones
      shares: {water: 1d6+5, mountains: 1d3+4, hills: 1d6+10, swamp: 1d4+5, desert: 1d6+12, woods: 2d6+46}
      grounds:
        open: {scenery: fronds, colour: "#dcecb4"}
        woods: {scenery: blades, colour: "#a5cf86"}
        hills: {scenery: flowers, colour: "#ecd2dc"}
        mountains: {scenery: boulders, colour: "#b9b7b4"}
        desert: {scenery: craters, colour: "#eadfc4"}
        swamp: {scenery: fungus, colour: "#cdb996"}
        water: {scenery: waves, colour: "#b7d8e6"}
        river: {colour: "#5b93b8"}
    gulf:
      kind: dimension
      climate: temperate
      relief: shards
      dwellings: spires
      shares: {water: 1d8+26, mountains: 1d4+6, hills: 1d6+12, swamp: 1d4+5, desert: 2d6+16, woods: 2d6+26}
      grounds:
        open: {scenery: tiles, colour: "#ecebe2"}
        woods: {scenery: tendrils, colour: "#a9d2c4"}
        hills: {scenery: crystals, colour: "#e3c8dc"}
        mountains: {scenery: peaks, colour: "#bcb8c8"}
        desert: {scenery: dunes, colour: "#f0e2b8"}
        swamp: {scenery: bubbles, colour: "#c4cdb4"}
        water: {scenery: stars, colour: "#b1a7d8"}
        river: {colour: "#7f8fd0"}

rust-word: ["${Oz|Keth|Dar|Mak|Ulz|Yan|Som|Per|Vash|Iss|Run|Jed|Nar|Kal|Bel|Qor|Bahr|Tal|Kor|Zed|Hol|Thav|Ptul|Dus|Gash|Jav|Mor|Tor|Xan|Var|Ul|Sar}${ath|ian|enga|oon|ak|is|ol|eth|ara|ur|okh|ane}"]
rust-encounters-flats: [sand-reaver, sand-reaver, ten-legged-courser, ten-legged-courser, dust-shark, canal-warden, giant-scorpion, adventurer]
rust-encounters-wilds: [sand-reaver, sand-reaver, dust-shark, ten-legged-courser, canal-warden, basilisk, giant-scorpion, purple-worm]
rust-encounters-shores: [canal-warden, canal-warden, canal-warden, sand-reaver, ten-legged-courser, giant-crab, giant-leech, adventurer]

spore-word: ["${Bul|Drum|Fom|Gurm|Hob|Loam|Mog|Numb|Ool|Plod|Rumb|Slum|Thol|Vog|Wum|Zomb|Oom|Glub|Mul|Vurm|Plom|Sool|Umb|Yum|Nul|Borb|Hul|Omph|Lum|Murr|Gol|Woab}${oth|ula|umb|oon|ulu|og|oma|ub|olo|ung|oor|uth}"]
spore-encounters-flats: [flat-ox, flat-ox, cap-walker, cap-walker, drift-bell, false-castaway, giant-centipede, adventurer]
spore-encounters-wilds: [cap-walker, cap-walker, false-castaway, false-castaway, drift-bell, flat-ox, giant-centipede, black-pudding]
spore-encounters-shores: [drift-bell, drift-bell, cap-walker, false-castaway, giant-leech, giant-toad, ochre-jelly, adventurer]

rime-word: ["${Bis|Fyr|Gliss|Hir|Jin|Kest|Mir|Niss|Pir|Ryn|Shil|Tyl|Vik|Wyl|Zin|Ess|Ith|Kyl|Sil|Tsir|Isk|Kriv|Nyv|Eir|Vyn|Skir|Lisk|Thir|Zir|Hyl|Qin|Yll}${il|ith|ix|een|isk|el|iq|ira|ys|inn|eth|ik}"]
rime-encounters-flats: [sail-skater, sail-skater, glassling, glassling, warmth-eater, under-knocker, white-dragon, adventurer]
rime-encounters-wilds: [glassling, glassling, glassling, warmth-eater, warmth-eater, sail-skater, frost-giant, invisible-stalker]
rime-encounters-shores: [under-knocker, under-knocker, warmth-eater, warmth-eater, glassling, giant-crab, sail-skater, adventurer]

fern-word: ["${Bask|Dimr|Gnath|Ighr|Jur|Lep|Mosk|Nyss|Orn|Perm|Rex|Steg|Trak|Ursh|Vrass|Yig|Sask|Kroth|Thur|Akk|Hiss|Gorr|Tchak|Rhass|Ouk|Zaur|Klath|Skor|Ptur|Ikh|Drak|Hath}${ask|ath|uul|akh|oss|aka|ith|orr|uk|aur|ekh|anth}"]
fern-encounters-flats: [thunder-neck, thunder-neck, sickle-runner, sickle-runner, triceratops, pterodactyl, scaled-elder, adventurer]
fern-encounters-wilds: [sickle-runner, sickle-runner, scaled-elder, scaled-elder, hawk-fly, giant-centipede, giant-scorpion, pterodactyl]
fern-encounters-shores: [hawk-fly, hawk-fly, thunder-neck, scaled-elder, giant-crocodile, giant-toad, giant-leech, adventurer]

dusk-word: ["${Bel|Dorm|Eshk|Faur|Gild|Hesp|Lum|Myr|Orl|Phand|Rhial|Sorn|Thal|Vesp|Yon|Zar|Ask|Alv|Zeth|Cil|Ul|Xyr|Kaid|Mer|Sfal|Tas|Ymr|Ombr|Vael|Ish|Quell|Ner}${olay|ery|iche|aur|ume|anthe|iane|ith|orne|esse|avar|ion}"]
dusk-encounters-flats: [successor-beetle, successor-beetle, vat-stray, last-heir, stray-spell, ghoul, giant-scorpion, adventurer]
dusk-encounters-wilds: [vat-stray, vat-stray, last-heir, last-heir, successor-beetle, stray-spell, shadow, gargoyle]
dusk-encounters-shores: [stray-spell, stray-spell, giant-crab, giant-crab, successor-beetle, vat-stray, last-heir, adventurer]

brass-word: ["${Bolt|Cran|Dext|Ferr|Gask|Hydr|Jak|Lath|Mandr|Nox|Pist|Rach|Spind|Turb|Valv|Wink|Axl|Kam|Torq|Vek|Dyn|Gimb|Rotr|Piv|Tek|Zink|Kob|Nikk|Ohm|Sten|Magn|Tung}${on|ex|ium|ar|ik|al|ode|ax|or|et|um|is}"]
brass-encounters-flats: [tidier, tidier, tidier, feral-cart, feral-cart, overseer, ductling, adventurer]
brass-encounters-wilds: [ductling, ductling, ductling, tidier, overseer, feral-cart, iron-living-statue, giant-rat]
brass-encounters-shores: [ductling, ductling, tidier, overseer, black-pudding, gelatinous-cube, giant-rat, adventurer]

ember-word: ["${Bakh|Dukh|Embr|Fahm|Ghaz|Harr|Jamr|Kibr|Lahb|Mard|Qabs|Ramd|Sakr|Umr|Wahj|Yaq|Az|Ifr|Zar|Qash|Shaz|Ign|Khar|Ash|Pyr|Sul|Nar|Jahn|Braz|Ukh|Tar|Ziz}${ar|iq|ael|ath|uz|om|esh|ara|ur|akh|iya|oth}"]
ember-encounters-flats: [cinderling, cinderling, cinderling, spark-moth, spark-moth, brass-bailiff, fire-elemental, adventurer]
ember-encounters-wilds: [cinderling, cinderling, spark-moth, brass-bailiff, brass-bailiff, fire-giant, efreeti, red-dragon]
ember-encounters-shores: [slag-wallower, slag-wallower, slag-wallower, spark-moth, cinderling, brass-bailiff, fire-elemental, adventurer]

lawn-word: ["${Butter|Cress|Daisy|Elder|Foxle|Gorse|Honey|Ivy|Jonquil|Mallow|Nettle|Orris|Parsley|Rue|Sage|Thyme|Tansi|Pimper|Wibbe|Dilli|Fenni|Nippe|Teasel|Mimsi|Burdo|Sorre|Vetchi|Lilli|Pippi|Chivi|Yarro|Tibbe}${wick|kin|cup|top|low|bell|nock|ling|pip|dew|tuft|bud}"]
lawn-encounters-flats: [ant-legionary, ant-legionary, ant-legionary, tower-snail, wasp-reiver, mantis, pixie, adventurer]
lawn-encounters-wilds: [ant-legionary, ant-legionary, mantis, wasp-reiver, wasp-reiver, tower-snail, giant-centipede, pixie]
lawn-encounters-shores: [tower-snail, tower-snail, ant-legionary, wasp-reiver, giant-centipede, giant-leech, purple-worm, adventurer]

gulf-word: ["${Alb|Ceph|Del|Eph|Hal|Lir|Mer|Nev|Orph|Pher|Quil|Ser|Thes|Uth|Vel|Zeph|Ael|Iol|Eur|Nym|Oen|Aev|Ysm|Oul|Ian|Eos|Ulm|Yl|Aur|Ith|Oar|Eil}${une|aris|ethe|imion|aval|essa|onor|iphe|alis|edra|ion|athe}"]
gulf-encounters-flats: [first-draft, first-draft, first-draft, oddment, oddment, eraser, doppelganger, adventurer]
gulf-encounters-wilds: [oddment, oddment, oddment, first-draft, first-draft, eraser, chimera, shadow]
gulf-encounters-shores: [void-ray, void-ray, void-ray, eraser, first-draft, air-elemental, djinni, adventurer]
