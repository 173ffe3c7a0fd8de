# The Furnace.

ember-world:
  entries:
    name: the Furnace
    arrival: "There is no sun: the light comes from the ground, and shadows fall upwards. The sky is a roof of smoke with sparks for stars. Every fire that was ever lit opens on this place, like a window."
    way-home: The gate, in the middle of the home town, opens whenever someone in the old world burns a letter with the traveller’s name on it. The gatekeeper can get word out, for 150 gp and 1d6 days.
    beyond: The dimension of fire, with seas of lava and forests of flame, where heat wears down whoever is not shielded. To return, someone at home must burn a letter with the traveller’s name on it.

ember-region-mood:
  - Whatever is burnt in any world turns up in ${region}, whole. So do some of those who were burnt with it, and they have built ${home} on the coolest spot.
  - The lords of ${region} think of it as a cold and distant province. They suffer ${home} to stand because its people can handle water, and make good assassins.

ember-region-name: ["the Hearth of ${ember-word}", "the ${ember-word} Embers"]

ember-terrain-names:
  entries:
    open: Cinder crust
    woods: Flame forest
    hills: Obsidian
    mountains: Forges
    desert: White ash
    swamp: Brimstone
    water: Lava
    river: Molten river

ember-ground-notes:
  entries:
    open: It glows through the cracks. Nobody can lie down on it without a mat.
    woods: The flames are rooted, and bear fruit. Pushing through in haste does 1d6 damage.
    hills: It reflects each traveller as they would look on fire. A fall here does 1 more on each die.
    mountains: Each peak has a lord, who expects a present.
    desert: It is the only cool ground, and a day on it counts as shelter.
    swamp: Each day, save against poison or be unable to speak above a croak.
    water: The boats are of brass. To fall in is death.

ember-feature-name-woods: ["the ${ember-word} Blaze", "the ${ember-word} Tongues"]

ember-feature-name-hills: ["the ${ember-word} Knives", "the ${ember-word} Mirrors"]

ember-feature-name-mountains: ["the ${ember-word} Forges", "the ${ember-word} Anvils"]

ember-feature-name-desert: ["the ${ember-word} Ashes", "the ${ember-word} Pale"]

ember-feature-name-swamp: ["the ${ember-word} Brimstones", "the ${ember-word} Reek"]

ember-feature-name-lake: ["the ${ember-word} Melt", "the ${ember-word} Crucible"]

ember-feature-name-sea: ["the ${ember-word} Melt", "the ${ember-word} Crucible"]

ember-feature-name-river: ["the ${ember-word} Pour", "the ${ember-word} Tap"]

ember-laws:
  - kind: heat
    name: The scorching
    text: A day without shelter or an ash cloak does 1d6 damage, or 2d6 in metal armour. Travellers need treble water, and an open skin is dry in a turn. Paper that is uncovered chars in 1d6 rounds. Cold does double damage to natives.
  - kind: fire
    name: Fire is alive
    text: "Any flame that is lit is born, with 1 HD: roll its reaction. A friendly one follows its maker, lights the way and fights for 1d6, while it is fed daily. Putting one out is murder. A fire spell must be persuaded, and turns on its caster on a hostile roll."
  - kind: gravity
    name: Heat rises
    text: The hotter a thing is, the less it weighs. A traveller who has taken fire damage this turn can leap ${30 ft}, and takes none from falls. With a cloak spread, anyone can glide ${100 ft} from a height, and rise over lava.
  - kind: time
    name: Burning fast
    text: Life is quick here. Everyone heals as much in a night as in a week at home, and ages a month. Spells last half as long. Ten days here are one in the old world.

ember-weather:
  dice: 2d6
  rows: {2-3: Banked low, 4-5: Ashfall, 6-8: Glow, 9-10: Spark wind, 11-12: Firestorm}

ember-perils:
  - at: Weather
    text: A firestorm doubles the harm of the heat, and no cloak helps. In a spark wind, uncovered oil or rope catches. When the fires are banked low, the heat does no harm and the natives sleep.

ember-landmarks:
  - name: the Hearth Backs
    symbol: marvel
    text: Thousands of small bright windows hang in the air. Each looks out of a fireplace, at someone’s ankles.
    looks:
      - at: Windows
        text: A day’s search finds any hearth that the seeker has sat by. One can listen, and speak ten words.
  - name: the Drift of Letters
    symbol: mound
    text: Every letter that was ever burnt flutters down here, whole and fireproof.
    looks:
      - at: Letters
        text: A day’s sorting finds, on 1–2 on 1d6, one that a named person wished destroyed.
  - name: the Icicle
    symbol: crystal
    text: One spike of ice stands in a ring of guards’ footprints. It has never dripped.
    looks:
      - at: Ice
        text: A chip keeps one person from the heat for a week, or does 4d6 damage to a native. To own one is treason.
  - name: the Phoenix’s Pyre
    symbol: nest
    text: A nest of cinnamon logs is stacked on a pinnacle, ready for next time.
    looks:
      - at: Nest
        text: A body burnt in it rises at dawn as a child of seven, with all its memories. The owner will want the logs replaced, at 2,000 gp.
  - name: the First Flame
    symbol: beacon
    text: A small, very old flame sits on a stone. A piece is missing from one side.
    looks:
      - at: Flame
        text: It asks after the piece, which a thief once took to mankind. Good news earns a day’s immunity to fire.
  - name: the Gold Spring
    symbol: spring
    text: Molten gold wells from a crack and runs away down a gutter. The natives use it to mend roads.
    looks:
      - at: Gutter
        text: A helmetful is worth 300 gp. Dipping it does 2d6 damage, and a bailiff calls for the duty within a day.
  - name: the Great Bellows
    symbol: relic
    text: Bellows of dragon hide, as long as a valley, rise and fall with nobody at the handles.
    looks:
      - at: Nozzle
        text: A blade held in the blast for a round is +1 for a month. The holder saves against breath or is blown into the next hex.
  - name: the Burnt Forest
    symbol: tree
    text: A green wood stands here, with birds in it. It is burning down in some other world, and grows as it does.
    looks:
      - at: Wood
        text: It gives shelter and water for 2d6 more days, until the cinderlings have eaten it.
  - name: the Offering Table
    symbol: stone
    text: Roast oxen, cakes and incense appear on a slab, each with a god’s name on a label.
    looks:
      - at: Offerings
        text: They feed any number. Whoever eats saves against spells, or dreams nightly of the prayer until it is granted.
  - name: the Cold Spot
    symbol: pit
    text: A black circle, a bowshot wide, is where a fire lord died. Natives go miles to avoid it.
    looks:
      - at: Circle
        text: "It is as cool as a cellar, and dew forms: a day’s water for six."

ember-ruins:
  - name: the Burnt Library
    symbol: ruin
    text: A famous library stands here as it was on the night of the fire, but for the roof.
    looks:
      - at: Shelves
        text: A day’s reading answers one question of lost lore. A book taken home arrives as ash.
  - name: the Funeral Fleet
    symbol: wreck
    text: Longships lie beached in a row, each with a dead king and his dog. More arrive now and then.
    looks:
      - at: Kings
        text: They lend their arms to anyone who will recite their deeds in the old world, and haunt those who forget.
  - name: the Quenched Citadel
    symbol: castle
    text: A fortress of brass stands black and cracked. Someone opened a gate to the sea in its great hall.
    looks:
      - at: Hall
        text: The gate still drips, a skinful an hour. A crowbar would open it again, and drown the hex.
  - name: the Lamp Factory
    symbol: works
    text: Benches are littered with lamps, rings and bottles, all unstoppered. This is where fire lords were put into them.
    looks:
      - at: Bottle
        text: One is unused. It holds any native who is tricked into saying “in”, and who fails a save against spells.
  - name: the Sacked Town
    symbol: hamlet
    text: Streets from some old war have arrived, house by house, with the tables laid.
    looks:
      - at: Bell
        text: Rung, it brings the shades of the townsfolk, who will do one night’s work to hear that the enemy lost.
  - name: the Candle
    symbol: tower
    text: A tower of wax has burnt down to its third floor. The wizard’s rooms run down the outside.
    looks:
      - at: Wax
        text: "Things can be seen in it. Each turn’s digging frees one: on 1 in 6 a potion, and otherwise furniture."
  - name: the Shrine of Rain
    symbol: temple
    text: Heretic cinderlings built this in secret, with glass drops hung from its roof. It has been smashed by the law.
    looks:
      - at: Drops
        text: Shown one, a cinderling is a friend for life on 1–2 on 1d6, and otherwise calls a bailiff.

ember-lair-look:
  - text: A blowhole roars every few minutes. Its tenants come and go between blasts.
    symbol: cave
  - text: A bubble of black glass has a hole melted in its side, and shapes move against the glow.
    symbol: dome
  - text: A kiln as big as a church has been left with its door ajar.
    symbol: works
  - text: A raft of cooled stone turns slowly in a molten pool, moored by a chain.
    symbol: rock
  - text: A house that burnt down somewhere has arrived here, and is being eaten from the roof.
    symbol: ruin

ember-town-look:
  - White spires stand on a bed of ash, and draw the heat up and away. The cistern has more guards than the ruler.

ember-village-look:
  - Everyone here was burnt for witchcraft, and hardly any could do it. They have since learnt.
  - The houses hang on chains, to get them off the ground. Each has a tame flame on the step.
  - The people are plastered with white ash, and have no eyebrows. Weeping is thought wasteful.
  - Copper hoods over every roof catch the sleepers’ breath, and lead it back to a jug.

ember-stronghold-look:
  - Its walls are of brass, and too hot to climb. Its moat holds an inch of real water, which no native dares cross.

ember-trades:
  - combing the ash for what has been burnt in other worlds
  - cloaks woven from the wool of spark moths
  - rearing well-mannered flames for export

ember-inn:
  - at: the Frying Pan
    text: It is thought better than the alternative. A slab in the ash cellar is 2 gp, and a cup of water 1 gp.

ember-temple:
  - at: the Well House
    text: There is no well, but the priests describe one beautifully. Burns are cured for 15 gp, and a day’s water made for 3 gp.

ember-trader:
  - at: The Ash Tailor
    text: A cloak that keeps off the heat is 30 gp, on credit to newcomers. A case for a book or scrolls is 20 gp.
  - at: The Woodmonger
    text: A cinderling gourmet buys timber by the ounce. A pole fetches 40 gp, and a well-aged bow 200 gp.

ember-townsfolk:
  - who: a heretic who was right, and is still angry
    wants: to have a pamphlet thrown into the fire at ${site}, and pays 40 gp
  - who: a baker whose pet flame has run away
    wants: to have it coaxed back from ${site}, and offers 60 gp and its next spark

ember-town-name: ["${ember-word}", "${ember-word} Gate", "Great ${ember-word}"]

ember-village-name: ["${ember-word}", "${ember-word}", "${ember-word}", "${ember-word}", "${ember-word}", "${ember-word}", "${ember-word} Landing", "New ${ember-word}"]

ember-stronghold-name: ["Fort ${ember-word}", "the ${ember-word} Bastion"]

ember-lair-name: ["the ${ember-word} Haunt", "the ${ember-word} Warning", "the ${ember-word} Loss"]

ember-person-name:
  - {text: "${given-he} ${ember-word}", adds: male}
  - {text: "${given-she} ${ember-word}", adds: female}
