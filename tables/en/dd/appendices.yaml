# The panels of the referee's reference. Where reference-sheets gives figures, rows holds only the first cells.
reference-names:
  entries:
    fighter: Fighter
    cleric: Cleric
    magic-user: Magic-user
    thief: Thief
    short-fighter: Fighter
    short-cleric: Cleric
    short-magic-user: M-U
    short-thief: Thief
    monster: HD
    hd-0: to 1
    hd-1: 1+
    hd-12: 12+

panel-turn:
  entries:
    title: The dungeon turn
    rules:
      - {at: Ten minutes, text: "The party moves twice, searches or rests. Then roll 1d6: a 6 brings wandering monsters."}
      - {at: Moving, text: "A move of ${12 in} covers ${240 ft} in a careful turn, ${9 in} covers ${180 ft} and ${6 in} covers ${120 ft}."}
      - {at: Rest, text: "One turn after each hour and each fight, and two after a chase."}
      - {at: Light, text: "Reaches ${30 ft}. A torch lasts 6 turns and a lantern 24. Those who carry one surprise nobody, except through a door."}

panel-doors:
  entries:
    title: Doors and traps
    head: [1d6, Most, Others]
    rows:
      - [Force a door, 5–6, "6 halflings, the weak"]
      - [Listen, "6", "5–6 non-humans, 3–6 thieves"]
      - [Find secret door, 5–6, "3–6 elves, thieves"]
      - [Find a trap, 5–6, ""]
      - [Spring a trap, 5–6, ""]
    rules:
      - {at: Doors, text: "A failed try loses surprise. They close by themselves, and a wedge slips on 5–6. Residents pass freely."}

panel-tracker:
  entries:
    title: Turn tracker
    head: [Hour, "1", "2", "3", "4", "5", "6"]
    rules:
      - {at: Each row, text: "Burns a torch and earns a rest. Four rows empty a lantern."}

panel-meeting:
  entries:
    title: Surprise and reaction
    head: [2d6, Reaction]
    rows: [[2 or less, Hostile], [3–5, Unfriendly], [6–8, Unsure], [9–11, Friendly], [12 or more, Eager]]
    rules:
      - {at: Surprise, text: "On 5–6 on 1d6, or 3–6 by a thief. It gives one free round at +2 to hit, and anyone struck drops what they hold on 1–2."}
      - {at: Distance, text: "2d4 × ${10 ft} indoors, or 1d6 × ${10 ft} with surprise."}

panel-flight:
  entries:
    title: Running away
    rules:
      - {at: Flight, text: "Free if the monsters are surprised or over ${30 ft} off. Both sides go at four times their pace, and nobody maps."}
      - {at: Pursuit, text: "Ends when it falls a full move behind. It goes on past a corner, door or stair only on 5–6 on 1d6."}
      - {at: Bait, text: "Food stops the mindless on 2–6, animals on 4–6 and the intelligent on 6. Treasure works the other way round."}

panel-combat:
  entries:
    title: Combat
    rules:
      - {at: One minute, text: "Declare, then roll 1d6 a side: the higher acts first. A caster who is struck first loses the spell."}
      - {at: Blows, text: "Do 1d6, or 2d6 for a set spear or a charging lance. +2 to hit from behind. A parry gives up the attack, for −4 to the foe’s."}
      - {at: Many foes, text: "Against those under 3 HD, monsters and fighters attack once for each hit die, as a monster of 1 HD, for a plain 1d6."}
      - {at: Missiles, text: "+2 at short range, +1 at medium or thrown, −2 on the move. An archer who stands still shoots twice."}
      - {at: Subduing, text: "Declare it, and count that damage apart. After each round of it, a thinking foe yields if 1d100 is under the percentage of its hp so lost."}
      - {at: Overbearing, text: "Up to six who hit roll 1d6 a hit die, against the foe’s dice. More pins it; less throws them off for a round."}
      - {at: Wounds, text: "Death comes at 0 hp. Two days of rest heal 1 hp."}

panel-morale:
  entries:
    title: Morale
    head: [2d6, They]
    rows: [[2 or less, Surrender], [3–5, Flee], [6–8, Hold or stand off], [9–11, Press on], [12 or more, Attack recklessly]]
    rules:
      - {at: Check, text: "When surprised, on losing a third or a leader, and when a deadly trap is sprung. Add loyalty. The mindless never check."}

panel-attackers:
  entries:
    title: THAC0 by level or hit dice
    head: [THAC0]

panel-matrix:
  entries:
    title: Roll to hit on 1d20, by AC
    head: [THAC0]

panel-saves:
  entries:
    title: Saving throws on 1d20
    head: [Class, Level, Po, Wa, Pa, Br, Sp]
    rules:
      - {at: Against, text: "Poison, wands and rays, paralysis and stone, breath, spells. Dwarfs and halflings save four levels higher."}

panel-turning:
  entries:
    title: Turning undead, by their hit dice
    head: [Level, ½, "1", "2", "3", "4", "5", "6", "7", "8", "9"]
    rules:
      - {at: Roll 2d6, text: "T turns 2d6 of them with no roll, and D destroys as many. After a failure, wait for dawn."}

panel-day:
  entries:
    title: The day’s journey
    rules:
      - {at: Each day, text: "Roll the weather, set a course, see in secret whether the party is lost, then move. Rest one day in seven."}
      - {at: Encounters, text: "On a 6 on 1d6, at 2d6 × ${10 yd}, or 1d6 × ${10 yd} with surprise. Being lost adds a check."}

panel-terrain:
  entries:
    title: Overland
    head: [Terrain, Hexes, Lost on, Checks]
    rows: [[Open], ["Woods, hills, jungle"], ["Mountains, by road"], ["Desert, ice"], [Swamp]]
    rules:
      - {at: Hexes a day, text: "As given on foot; half laden or by wagon, and double on a riding horse. A road outside the mountains counts as open, and nobody is lost on one."}

panel-evasion:
  entries:
    title: Evasion out of doors
    head: [Those who flee number, Escape on 1d6]
    rows: [[Up to a quarter of the pursuers, 3–6], [Up to half, 4–6], [More, 5–6]]
    rules:
      - {at: Odds, text: "One better for poor visibility or surprised pursuers, and one to a side twice as fast. The surprised have no other chance."}
      - {at: The chase, text: "The hostile give chase on 4–6, others on 6, and keep it up on 4–6 after each escape. It ends 1d6 hexes away, with the party spent for the day, and lost."}

panel-fliers:
  entries:
    title: On the wing
    head: [Hexes a day, Move, Low, High]
    rows: [["Carpet, djinni, adult dragon"], [Griffon], ["Hippogriff, air elemental"], ["Pegasus, adult roc"], [Young roc]]
    rules:
      - {at: Foul weather, text: "In a strong wind, roll 1d6 for a crash and again for being lost: each comes on 1–2. A storm brings a crash on 1–2, or else blows fliers 1d6+1 hexes astray."}

panel-ships:
  entries:
    title: Ships
    head: [Ship, Move, Coast, Ocean, Hull, Art.]
    rows: [[Raft], [Small galley], [Large galley], [Longship], [Boat], [Small merchant], [Large merchant], [Warship]]
    rules:
      - {at: Speed, text: "In hexes a day, one more with a current and one less against it. The first four are rowed."}
      - {at: Prices, text: "Raft 60 gp, boat 150. In thousands: longship 15, merchants 20 and 30, galleys 25 and 35, warship 40."}
      - {at: Battle, text: "Hull is in dice. Artillery shoots every other round, for 2d6. A ram deals half its ship’s hull dice, and takes one. A blow of 10 or more sinks a ship in 3d6 rounds unless mended."}

panel-sailing:
  entries:
    title: Sailing
    head: [2d6, Wind, Under sail]
    rows:
      - [2–3, Calm, No way]
      - [4–7, Moderate, Half speed]
      - [8–9, Fresh, Full speed]
      - [10–11, Strong, One hex more]
      - ["12", Storm, Blown 1d6+1 hexes]
    rules:
      - {at: Course, text: "Halve a sail’s speed unless the wind is behind it."}
      - {at: Danger, text: "A ship capsizes on 1–2 on 1d6 in a storm, and so does a boat, raft or galley in a strong wind on the ocean. A strong wind loses the way on 1–2, and a storm always."}
      - {at: Overboard, text: "A swimmer drowns on 1 on 1d6: add one for leather or each heavy thing, and four for mail. Plate always drowns."}

panel-joust:
  entries:
    title: Jousting
    head: [Dice, "1", "2", "3", "4", "5", "6"]
    rows:
      - ["1", G, G, G, G, G, B+U]
      - ["2", G, G, G, B, B, U]
      - ["3", G, G, B, B, B, U]
      - ["4", G, B, B, B, B, U]
      - ["5", G, B, B, B, B, U]
      - ["6", B+U, U, U, U, U, B+H]
    rules:
      - {at: Three tilts, text: "Both attack at once, at +8 on a destrier, +6 on a war horse or +2 on another. A hit rolls two dice here, and does the lower in damage, or both in war."}
      - {at: Points, text: "G glances off, for none. B breaks the lance, for 1, or 3 on the helm (H). U unhorses, for 10. The loser forfeits the mount."}

panel-upkeep:
  entries:
    title: Living in town
    rules:
      - {at: Upkeep, text: "1 gp a month for each 100 XP, for a character and each follower; more for luxury, and nothing in the wilds."}
      - {at: Heirs, text: "Inherit at a death, or after 30 days with no word, less a tax of 10%. One who comes back pays it again."}

panel-aloft:
  entries:
    title: Fighting in the air
    rules:
      - {at: Passes, text: "Blows are traded at ${10 yd}, and then the fliers part. Whoever loses the initiative cannot answer, unless keeping pace."}
      - {at: Missiles, text: "Are at long range from the air, and −4 against a flier. They strike a rider on 5–6 on 1d6, or else the mount; then a 6 unseats the one or downs the other. Artillery shoots every other round, and dropped rocks count as that."}
      - {at: Falls, text: "1d6 dice of damage from low down. From high up, 10d6 after 1d4 rounds."}

panel-dragons:
  entries:
    title: Taking a dragon alive
    rules:
      - {at: Subdued, text: "Any but a gold one serves while its master has the upper hand, and then flees or kills. It sells for 500 to 1,000 gp a hit point, if a buyer can be found."}

panel-item-saves:
  entries:
    title: Magic items’ saving throws
    head: [Item, 1d20]
    rows: [["Ring, weapon", "10"], ["Armour, shield, staff", "12"], [Wand, "14"], ["Potion, scroll", "16"]]
    rules:
      - {at: Roll, text: "Only if the owner is slain or sorely exposed, as to breath or petrifying. Add an item’s plus, and 2 against its own kind of magic."}
