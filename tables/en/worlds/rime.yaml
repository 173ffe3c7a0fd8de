# The Ringed One’s Moon.

rime-world:
  entries:
    name: the Ringed One’s Moon
    arrival: A striped planet with rings fills a third of the black sky, and never moves. The sun is a bright star. The ground is ice as hard as granite, and it groans, for there is a sea beneath.
    way-home: The gate, in the middle of the home town, is frozen shut. Burning 200 gp of fuel thaws it for a turn, and it leads back to wherever each traveller came from.
    beyond: An ice moon under a huge ringed planet, so cold that steel breaks and an unclad traveller dies in hours. The gate at the far end must be thawed with 200 gp of fuel.

rime-region-mood:
  - The plates of ${region} drift on a black sea, under a planet that watches like an eye. In ${home} the castaways use warmth for money, and a debtor is simply put outside.
  - To the natives of ${region}, humans are monsters with molten rock for blood, who melt what they touch. The people of ${home} try to be tactful.

rime-region-name: ["the ${rime-word} Floes", "the Shelf of ${rime-word}"]

rime-terrain-names:
  entries:
    open: Plate ice
    woods: Frost forest
    hills: Jumble
    mountains: Pressure ridge
    desert: Air snow
    swamp: Geyser slush
    water: Black lead
    river: Crevasse

rime-ground-notes:
  entries:
    open: Anyone who runs without spikes falls on 1–2 on 1d6.
    woods: A shout brings down needles, for 1d6 damage within ${20 ft}.
    hills: Its blocks shift, so that no way through serves twice.
    mountains: It grows a yard a day, with a noise like war.
    desert: These pink drifts are frozen air. A bagful, warmed, is an hour’s breath.
    swamp: It is warm enough to sleep in, and erupts on 1 in 6 each night.
    water: Open sea boils and freezes at once. At night a skin forms, which bears one walker.

rime-feature-name-woods: ["the ${rime-word} Needles", "the ${rime-word} Chimes"]

rime-feature-name-hills: ["the ${rime-word} Jumble", "the ${rime-word} Shatters"]

rime-feature-name-mountains: ["the ${rime-word} Ridge", "the ${rime-word} Teeth"]

rime-feature-name-desert: ["the ${rime-word} Drifts", "the ${rime-word} Breath"]

rime-feature-name-swamp: ["the ${rime-word} Vents", "the ${rime-word} Slush"]

rime-feature-name-lake: ["the ${rime-word} Lead", "the ${rime-word} Gap"]

rime-feature-name-sea: ["the ${rime-word} Lead", "the ${rime-word} Gap"]

rime-feature-name-river: ["the ${rime-word} Crack", "the ${rime-word} Rift"]

rime-laws:
  - kind: heat
    name: The great cold
    text: Out of doors a traveller takes 1d6 damage each hour without furs, and 1d6 each night without both shelter and heat. A steel weapon shatters on a natural 1, unless it is magical. Potions take a turn to thaw.
  - kind: gravity
    name: Tides of weight
    text: "Roll 1d6 for each fight or climb. On 1–2 the planet pulls: leaps are trebled, falls are harmless, and a blow of 4 damage or more throws its victim ${10 ft}. On 6 it lets go: everyone moves at half speed, and falls do double."
  - kind: fire
    name: Flame freezes
    text: A fire left unfed for a turn out of doors sets solid, and can be carried. It still gives light. Thrown hard it breaks and burns again, as a flask of oil does. Fire spells hang as a wall for a turn, and only then do their damage.
  - kind: time
    name: Cold keeps
    text: "Nobody quite dies in the open. A body left there within a round of death keeps for ever. Thawed by a fire over a day, it saves against poison: it wakes with 1 hit point, or is lost."

rime-weather:
  dice: 2d6
  rows: {2-3: Eclipse, 4-5: Ringlight, 6-8: Black and clear, 9-10: Geyser snow, 11-12: Icequake}

rime-perils:
  - at: Weather
    text: An eclipse is a day of utter dark, in which cold does double damage. In an icequake each traveller saves against paralysis or drops ${20 ft} into a crack.

rime-landmarks:
  - name: the Plume
    symbol: spring
    text: A geyser rises for miles, and does not come down. It is feeding the rings.
    looks:
      - at: Vent
        text: A thing thrown in is gone for good, curse and all. Its ledge is warm enough to sleep on.
  - name: the Deep Window
    symbol: crystal
    text: A mile of ice is as clear as air. Far down, lights move in rows, and one of them stops.
    looks:
      - at: Light
        text: It copies any lantern signal. Shown a thing three times, it sends up something like it in a day, made of pearl and worth 100 gp.
  - name: the Only Stone
    symbol: rock
    text: A black boulder fell here from the sky. The glasslings have built seats round it.
    looks:
      - at: Stone
        text: It is plain iron ore, and the only rock that they know. They give a gem of 50 gp for any other pebble, once for each kind.
  - name: the Queue
    symbol: statue
    text: Forty castaways stand frozen in a line, facing the gate. Each has a label with a name and a date to be woken.
    looks:
      - at: Labels
        text: Three dates have passed. Those three, if thawed, are a cook, a liar and a fighter of level 4.
  - name: the Burning Lens
    symbol: beacon
    text: A disc of ice as wide as a field stands on edge, and gathers the little sun to a point.
    looks:
      - at: Point
        text: It is as warm as a hearth, and crosses the ground at a slow walk. A party that follows it is safe from cold for the day.
  - name: the Ring’s Foot
    symbol: marvel
    text: Here the planet’s ring seems to touch the ground, and glittering gravel hisses past at head height.
    looks:
      - at: Gravel
        text: A shield held up for a round is ruined, and has 1d4 gems of 20 gp stuck in it. A head takes 3d6 damage.
  - name: the Slow Choir
    symbol: circle
    text: Tall prisms stand in a ring, and each gives one note a day. They are glasslings, grown old.
    looks:
      - at: Prisms
        text: A question asked here is answered truly, at one word a day.
  - name: the Breacher
    symbol: bones
    text: A beast of the under-sea leapt through the ice, and froze before it could fall back. It makes an arch ${200 ft} high.
    looks:
      - at: Blubber
        text: A day’s hacking yields 100 gp of fuel. The smell brings an encounter.
  - name: the Red Stain
    symbol: plant
    text: Rust-coloured weed wells up through a crack, and spreads its fronds towards the planet.
    looks:
      - at: Weed
        text: It is food for any number. After a week of it, the eater’s blood runs cold, and warmth-eaters pass by.
  - name: the Long Slide
    symbol: pit
    text: A polished chute leaves a height and runs off over the horizon.
    looks:
      - at: Chute
        text: On a shield it takes a rider three hexes in an hour, in a direction rolled once on 1d6. Stopping does 1d6 damage.

rime-ruins:
  - name: the Melted City
    symbol: hamlet
    text: A town of glass spires has slumped into smooth lumps round one small camp site. The visitors only made tea.
    looks:
      - at: Kettle
        text: It is still there. To the glasslings it is the most dreadful weapon ever made, and they flee from it.
  - name: the Swift Runner
    symbol: wreck
    text: A three-master on iron skates lies on her side, with her sails frozen full.
    looks:
      - at: Gig
        text: Her boat is sound, and carries six at treble speed over plate ice.
  - name: the Bore
    symbol: works
    text: A derrick stands over a shaft that was meant to reach the sea. Something has come up it and bent the derrick outwards.
    looks:
      - at: Cable
        text: It is still paying out, in tugs. Hauling for a day brings up a diving bell, with a guest.
  - name: the Sinking Stove
    symbol: tower
    text: A tower with a furnace in its cellar has melted its way down, until only the battlements show.
    looks:
      - at: Cellar
        text: The furnace still burns, nine floors down, on an ember that never dies. In an iron pot it heats one tent.
  - name: the Eye’s House
    symbol: temple
    text: A roofless nave frames the great storm on the planet’s face. The kneelers are made for six knees.
    looks:
      - at: Altar
        text: Whoever meets that gaze for a turn saves against spells. Success shows tomorrow’s encounter; failure brings it now.
  - name: the Parted Keep
    symbol: castle
    text: A crack has opened through a fort, and its halves have drifted a mile apart.
    looks:
      - at: Strongroom
        text: The chest went with one half, and the key hangs in the other.
  - name: the Hothouse
    symbol: dome
    text: A dome of ice panes shelters an orchard of apple trees, each perfect, and as brittle as sugar.
    looks:
      - at: Apples
        text: Thawed slowly they are fresh. There are 4d10, and each fetches 10 gp from a castaway.

rime-lair-look:
  - text: A blue tunnel slants down into the ice. Shapes show through its walls long before they arrive.
    symbol: cave
  - text: A bubble as big as a church froze as it burst, and has been moved into.
    symbol: dome
  - text: Needles of frost have been snapped off and set in a ring, points outwards.
    symbol: crystal
  - text: A hole is kept open to the black sea, and its rim is stacked with frozen prey.
    symbol: pit
  - text: Two slabs have reared up and lean together. Breath, or something like it, has furred the gap.
    symbol: rock

rime-town-look:
  - {text: "Domes of ice glow orange round a steaming vent. The rich live nearest, and go about in their shirts.", adds: [unwalled, rings]}

rime-village-look:
  - Everyone sleeps in one heap, in one dome, and moves inwards by rota. Guests start at the edge.
  - The huts are on runners, and harnessed, ready for the next crack.
  - Half the people are kept frozen to save food, and change places with the rest each month.
  - Lines run from every door to a fishing hole. The catch has no eyes, and glows in the pot.

rime-stronghold-look:
  - Its walls were poured, and are as clear as glass. The garrison can be counted from outside, and so can the prisoners within the walls.

rime-trades:
  - lamp oil, from things hooked a mile down
  - blades of old ice, which never dull and must not be brought indoors
  - bagging frozen air for those who dive

rime-inn:
  - at: the Ember
    text: Places are let by distance from the stove, from 5 gp down to 5 sp. The cheapest are checked in the morning.

rime-temple:
  - at: the Hearth of the Small Sun
    text: Its flame came through the gate, and has never gone out. Frostbite is cured for 20 gp, and the frozen are stored for 1 gp a month.

rime-trader:
  - at: The Furrier
    text: Newcomers are dressed on credit, at 40 gp, before they are asked their names. Boot spikes are 3 gp, and a night’s fuel 2 gp.
  - at: The Bonecarver
    text: Any weapon is copied in knocker’s horn, which the cold cannot break, at twice its price.

rime-townsfolk:
  - who: a stoker with three fingers in all
    wants: to have a frozen sister fetched from ${site}, unchipped, and pays 90 gp
  - who: a bell-ringer who can talk to glasslings, and is in love with one
    wants: a gift that is not warm, and pays 40 gp for a good idea

rime-town-name: ["${rime-word}", "${rime-word} Gate", "Great ${rime-word}"]

rime-village-name: ["${rime-word}", "${rime-word}", "${rime-word}", "${rime-word}", "${rime-word}", "${rime-word}", "${rime-word} Landing", "New ${rime-word}"]

rime-stronghold-name: ["Fort ${rime-word}", "the ${rime-word} Bastion"]

rime-lair-name: ["the ${rime-word} Haunt", "the ${rime-word} Warning", "the ${rime-word} Loss"]

rime-person-name:
  - {text: "${given-he} ${rime-word}", adds: male}
  - {text: "${given-she} ${rime-word}", adds: female}
