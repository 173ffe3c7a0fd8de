# The Last Evening.

dusk-world:
  entries:
    name: the Last Evening
    arrival: The sun is huge, red and blotched, and can be looked at. Stars show at noon. Every handful of soil is ground-up brick, glass and bone, for everything has been built and has fallen many times.
    way-home: The gate, in the middle of the home town, opens for anyone who gives up a memory that they would rather keep, and leads back to their own day.
    beyond: This same land at the end of time, under a dying red sun, where spells outlast their casters. The gate at the far end takes a cherished memory as its toll.

dusk-region-mood:
  - Ten thousand empires lie under ${region}, and the sun may go out any day. The castaways of ${home} are the only people left who get up early.
  - Everything has already happened in ${region}, most of it twice. The last people come to ${home} to look at those who fell from the past, and to hear them be surprised.

dusk-region-name: ["the Remains of ${dusk-word}", "the ${dusk-word} Twilight"]

dusk-terrain-names:
  entries:
    open: Shard steppe
    woods: Black wood
    hills: City mounds
    mountains: Dead towers
    desert: Glass waste
    swamp: Spell sump
    water: Tideless sea
    river: Slow river

dusk-ground-notes:
  entries:
    open: An hour’s digging turns up 1d6 coins of kings not yet born.
    woods: Its leaves are black, to catch what light there is. They turn towards a lantern.
    hills: Each is a hundred towns deep. A walker breaks through a roof on 1 in 6 each day.
    mountains: The true mountains wore away long ago. These have stairs.
    desert: A forgotten war fused it. It shines at night, and sleepers on it do not heal.
    swamp: Old magic drains here. A spell cast in it takes a random target on 1 in 6.
    water: It is as thick as oil, and has not had a wave since the moon left.

dusk-feature-name-woods: ["the ${dusk-word} Sables", "the ${dusk-word} Mourning"]

dusk-feature-name-hills: ["the ${dusk-word} Tells", "the ${dusk-word} Layers"]

dusk-feature-name-mountains: ["the ${dusk-word} Towers", "the ${dusk-word} Storeys"]

dusk-feature-name-desert: ["the ${dusk-word} Glass", "the ${dusk-word} Glaze"]

dusk-feature-name-swamp: ["the ${dusk-word} Sump", "the ${dusk-word} Lees"]

dusk-feature-name-lake: ["the ${dusk-word} Stillness", "the ${dusk-word} Wine"]

dusk-feature-name-sea: ["the ${dusk-word} Stillness", "the ${dusk-word} Wine"]

dusk-feature-name-river: ["the ${dusk-word} Trickle", "the ${dusk-word} Lapse"]

dusk-laws:
  - kind: time
    name: Worn-out time
    text: Things forget to stop. Every spell, potion, poison and torch lasts twice as long. Once a session, the players may have the last round played again; the referee may then do so once too.
  - kind: heat
    name: The failing sun
    text: "Noon is as dim as dusk: missiles are at −1, and nothing that shuns daylight is troubled by it. When the sun gutters, everyone out of doors takes 1 damage from cold each hour, and checks morale."
  - kind: fire
    name: Tired fire
    text: Nearly everything has been burnt before. Only fuel from the past will light, and natives pay ten times its price. Magical fire does half damage, but whoever it touches is cured of fear and of cold for a day.
  - kind: gravity
    name: The loosened earth
    text: The world is losing its grip. Anything dropped takes a round to start falling, so a runner can cross ${30 ft} of empty air. Anything under ${10 lb} left loose overnight has drifted off by morning.

dusk-weather:
  dice: 2d6
  rows: {2-3: Sun gutters, 4-5: Noon stars, 6-8: Red calm, 9-10: Dust of ages, 11-12: Moon shards}

dusk-perils:
  - at: Weather
    text: When moon shards fall, each traveller in the open is hit on 1 in 6, for 1d6 damage and a stone worth 10 gp. Whoever breathes the dust of ages has someone else’s memories until morning.

dusk-landmarks:
  - name: the Hero
    symbol: statue
    text: "A worn colossus is, by the nose, one of the party. The inscription has one word left: “despite”."
    looks:
      - at: Plinth
        text: Natives who see the likeness have +2 to reactions, and ask whether it was worth it.
  - name: the Sun Clock
    symbol: machine
    text: A dial as wide as a lake has one hand, and it stands a hair short of the top.
    looks:
      - at: Hand
        text: Twenty people can push it back by that much again. The sun burns gold for a day, and every native knows who did it.
  - name: the Cliff of Ages
    symbol: wall
    text: A river has cut through all of history. The party’s own time is a brown line near the bottom, a finger thick.
    looks:
      - at: Line
        text: A day’s picking finds one small thing that a character owns now, much decayed, and a clue to how it will be lost.
  - name: the Gods’ Yard
    symbol: grave
    text: Nine hundred gods are buried here in rows. One grave is open, and someone sits on its edge.
    looks:
      - at: Sitter
        text: It is the last, and hears every cleric’s prayers by default. It raises one dead person in return for an evening’s company.
  - name: the Green Tree
    symbol: tree
    text: One tree with green leaves lives under a lamp. Pilgrims come to be disturbed by the colour.
    looks:
      - at: Lamp
        text: It gives true daylight for ${60 ft}. Carried off, it lasts a month, and the tree does not.
  - name: the Worn Afternoon
    symbol: marvel
    text: In this hollow the same hour of a picnic goes round and round. The guests have noticed.
    looks:
      - at: Guests
        text: They have had ages to think, and answer any one question. A visitor who stays the hour saves against spells or joins them.
  - name: the Sky Stair’s Stump
    symbol: stone
    text: A cable as thick as a tower rises a mile and ends in a fray. Everyone who could afford to has left by it.
    looks:
      - at: Waiting room
        text: Unclaimed luggage yields, for each turn’s search, a curio worth 1d6 × 10 gp. On a 1 it is alive.
  - name: the Forlorn Cysts
    symbol: pit
    text: Small holes, very deep, dot a plain. A wizard used to put his critics down them, and they keep.
    looks:
      - at: Holes
        text: "Calling a name down one brings up its tenant: a sage of some lost age, out of date and furious."
  - name: the Violet Lenses
    symbol: crystal
    text: Cusps of violet glass lie heaped by a midden. People sit in the filth, smiling.
    looks:
      - at: Lenses
        text: Through a pair, all is a palace and any scrap a feast that truly nourishes. The wearer is always surprised.
  - name: the Moon’s Corner
    symbol: rock
    text: A grey mountain lies on the plain, with part of a face on it.
    looks:
      - at: Dust
        text: A pinch forces any shape-changer into its beast’s form. It sells for 25 gp a pouch.

dusk-ruins:
  - name: the Last Redoubt but One
    symbol: pyramid
    text: A metal pyramid goes up for miles. Its millions moved out when a better was built.
    looks:
      - at: Circle
        text: A glowing line surrounds it, which no undead thing can cross. A yard of it, cut out, works for a week.
  - name: the Museum of Man
    symbol: ruin
    text: Galleries of green porcelain run on out of sight. The party’s whole age has half a shelf.
    looks:
      - at: Shelf
        text: It holds a ladle, labelled as a crown, and a famous magic sword, labelled as a ladle. The case is locked, and screams.
  - name: the Manse of the Laughing Mage
    symbol: tower
    text: A house of glass turrets goes on welcoming guests. Its master stepped out an age ago.
    looks:
      - at: Door
        text: It grants a bed and a meal to any who flatter it. A thief is sent 1d6 hexes away, by air.
  - name: the Vats
    symbol: works
    text: Tanks of cloudy jelly stand under a fallen roof. Handsome, unfinished people float in some.
    looks:
      - at: Tank
        text: Given a lock of hair and a month, it grows a body. On 1–2 on 1d6 something is left out.
  - name: the Festival
    symbol: hamlet
    text: A white city gave a party for the end of the world, too soon. The lanterns are still up.
    looks:
      - at: Tables
        text: The wine has had time to become extraordinary. There are 2d6 bottles, at 75 gp each.
  - name: the Moving Road
    symbol: bridge
    text: A black ribbon on piers still slides towards a city that has gone.
    looks:
      - at: Road
        text: It carries riders two hexes in an hour, and then off its broken end, ${30 ft} up.
  - name: the Court of All Debts
    symbol: temple
    text: A hall was built to settle every account before the end. The clerks have got as far as the party’s century.
    looks:
      - at: Register
        text: It says who did any one deed of their time. The fee is a confession, which is also filed.

dusk-lair-look:
  - text: The head of a colossus lies on its cheek, and the ear has been fitted out as a way in.
    symbol: statue
  - text: The top floor of a buried tower is level with the ground. Its balcony is the doorstep.
    symbol: tower
  - text: Tombs have been built out of older tombs, and those out of older. The newest is lived in.
    symbol: grave
  - text: A pleasure dome still plays faint music, to cover the sounds from within.
    symbol: dome
  - text: An engine of unknown purpose is a little warm on one side, where the ground is worn bare.
    symbol: machine

dusk-town-look:
  - Forty families camp in each of a dozen palaces, and keep goats in the rest. Every morning a crier announces that the sun is up.

dusk-village-look:
  - The huts are built of masterpieces, since those are what lies nearest.
  - The people take turns to hold up a fire on a pole, to encourage the sun. They dare not try stopping.
  - Nobody here plants anything that takes over a month, or lends for over a day.
  - Slender spires are shared with beetles, who have the reversion and are already measuring.

dusk-stronghold-look:
  - Nothing can scratch its walls, and nobody knows what they are. The door was lost long ago, and is now a curtain.

dusk-trades:
  - mining the ninth city down, which had good plumbing
  - netting stray spells, and selling them in jars
  - telling old jokes to the last heirs, who have forgotten them

dusk-inn:
  - at: the Last Orders
    text: All bills are payable in advance. An emperor’s bed is 1 gp, and there are plenty.

dusk-temple:
  - at: the Vigil
    text: Its priests watch the sun in shifts, and take its pulse. They cure wounds for 20 gp, but ask whether it is worth while.

dusk-trader:
  - at: The Booth of Unknown Things
    text: "Each costs 50 gp. On 1d6 it is: 1–3 an ornament, 4 a light, 5 a potion, 6 a weapon that does 4d6 once."
  - at: The Memory Broker
    text: She buys a true memory of blue sky for 100 gp, and the seller loses it. Others’ are for sale, and the gate can tell.

dusk-townsfolk:
  - who: a historian who has looked up how everything ends
    wants: a page left at ${site} to be burnt unread, and pays 80 gp
  - who: a gardener who has paid the gate’s toll eleven times, and forgotten why
    wants: to hear the old world described, and pays 5 gp an evening

dusk-town-name: ["${dusk-word}", "${dusk-word} Gate", "Great ${dusk-word}"]

dusk-village-name: ["${dusk-word}", "${dusk-word}", "${dusk-word}", "${dusk-word}", "${dusk-word}", "${dusk-word}", "${dusk-word} Landing", "New ${dusk-word}"]

dusk-stronghold-name: ["Fort ${dusk-word}", "the ${dusk-word} Bastion"]

dusk-lair-name: ["the ${dusk-word} Haunt", "the ${dusk-word} Warning", "the ${dusk-word} Loss"]

dusk-person-name:
  - {text: "${given-he} ${dusk-word}", adds: male}
  - {text: "${given-she} ${dusk-word}", adds: female}
