reference-names:
  entries:
    fighter: Fighter
    cleric: Cleric
    magic-user: Magic-user
    thief: Thief
    dwarf: Dwarf
    elf: Elf
    short-fighter: Fighter
    short-cleric: Cleric
    short-magic-user: M-U
    short-thief: Thief
    monster: HD
    hd-0: to 1
    hd-1: "2"
    hd-22: 22+

panel-turn:
  entries:
    title: The dungeon turn
    rules:
      - {at: Ten minutes, text: "Every second turn, roll 1d6: a 1 brings wandering monsters. The party then moves, searches or rests."}
      - {at: Moving, text: "${120 ft} a turn with up to ${40 lb}, ${90 ft} with ${60 lb}, ${60 ft} with ${80 lb} and ${30 ft} with ${160 lb}. A hundred coins weigh ${10 lb}."}
      - {at: Rest, text: "One turn in each hour, or −1 to hit and damage."}
      - {at: Light, text: "Reaches ${30 ft}. A torch lasts 6 turns and a flask of oil 24. Those who carry one seldom surprise."}

panel-doors:
  entries:
    title: Doors and traps
    head: [1d6, Most, Others]
    rows:
      - [Force a door, 1–2, By Strength]
      - [Listen, "1", 1–2 demihumans]
      - [Find a secret door, "1", 1–2 elves]
      - [Find a room trap, "1", 1–2 dwarves]
      - [Spring a trap, 1–2, ""]
    rules:
      - {at: Searching, text: "A turn for each ${10 ft} square, and one try each. Roll in secret."}
      - {at: Doors, text: "A failed try loses surprise. They swing shut unless spiked. Residents pass freely."}

panel-tracker:
  entries:
    title: Turn tracker
    head: [Hour, "1", 2 W, "3", 4 W, "5", 6 W]
    rules:
      - {at: Each row, text: "Burns a torch and ends in a rest; four empty a lantern. W is a check for wandering monsters."}

panel-meeting:
  entries:
    title: Surprise and reaction
    head: [2d6, Reaction]
    rows: [[2 or less, Attacks], [3–5, "Unfriendly, and may attack"], [6–8, Unsure], [9–11, Indifferent], [12 or more, Friendly]]
    rules:
      - {at: Surprise, text: "A side caught unawares loses a round on 1–2 on 1d6."}
      - {at: Distance, text: "2d6 × ${10 ft} indoors."}

panel-flight:
  entries:
    title: Running away
    rules:
      - {at: Flight, text: "Only before a fight starts. The faster side gets away. Runners cover a turn’s move each round, and do not map."}
      - {at: Pursuit, text: "Usually ends out of sight, or on 1–3 on 1d6 for dropped food or treasure that the pursuers want."}
      - {at: Winded, text: "After 30 rounds, −2 to hit, damage and AC until three turns’ rest."}

panel-combat:
  entries:
    title: Combat
    rules:
      - {at: Ten seconds, text: "Declare spells and retreats, then roll 1d6 a side. From the highest, each takes morale, movement (a third of a turn’s), missiles, spells and melee. Two-handed blows come last."}
      - {at: Spells, text: "A caster may not move, and loses the spell if first hit or made to fail a save."}
      - {at: Missiles, text: "+1 at short range, −1 at long, and −1 to −4 for cover."}
      - {at: Leaving melee, text: "Back away at half speed, or run and be attacked at +2 with no shield."}
      - {at: Subduing, text: "Optional. Declare it, strike blunt, and count that damage apart. A thinking foe yields at 0 hp."}
      - {at: Wounds, text: "Death comes at 0 hp. A day of rest heals 1d3."}

panel-morale:
  entries:
    title: Morale
    rules:
      - {at: Check, text: "At a side’s first death, and when half are down. If 2d6 beats their score, they flee or yield. Two passes and they fight to the end."}
      - {at: Adjust, text: "By up to 2 either way, unless the score is 2 or 12."}

panel-attackers:
  entries:
    title: THAC0 by level or hit dice
    head: [THAC0]
    rules:
      - {at: Others, text: "A plus on a monster’s HD counts as one die more. Demihumans attack as fighters, and ordinary people at 20."}

panel-matrix:
  entries:
    title: Roll to hit on 1d20, by AC
    head: [THAC0]
    rules:
      - {at: Always, text: "A 20 hits and a 1 misses."}

panel-saves:
  entries:
    title: Saving throws on 1d20
    head: [Class, Level, De, Wa, Pa, Br, Sp]
    rules:
      - {at: Against, text: "Death and poison, wands, paralysis and stone, breath, spells and staves. Halflings save as dwarves."}

panel-turning:
  entries:
    title: Turning undead, by their hit dice
    head: [Level, "1", "2", 2*, "3", "4", "5", "6", 7–9]
    rules:
      - {at: Roll 2d6, text: "Success turns 2d6 HD, and at least one creature. T needs no roll, and D destroys. 2* has a special power."}

panel-day:
  entries:
    title: The day’s journey
    rules:
      - {at: Each day, text: "Set a course, then roll 1d6 for being lost and 1d6 for an encounter, at 4d6 × ${10 yd}, or 1d4 × ${10 yd} with surprise."}
      - {at: Rest, text: "One day in seven, or −1 to hit and damage. A forced march goes half as far again, and costs a day’s rest."}
      - {at: Food, text: "Foraging on the way feeds 1d6 people on a 1 on 1d6. A whole day’s hunt finds game on a 1."}

panel-terrain:
  entries:
    title: Overland
    head: [Terrain, A day, Lost on, Met on]
    rows: [[Good road in the open], [Open], ["Woods, hills"], [Desert], [Mountains], ["Jungle, swamp"]]
    rules:
      - {at: A day, text: "Is for a move of ${120 ft}, and others in proportion. Any good road adds half."}

panel-evasion:
  entries:
    title: Evasion out of doors
    head: [Fleeing, Foes, "%", Foes, "%", Foes, "%"]
    rules:
      - {at: Odds, text: "25 either way to a side twice as fast, 25 more in thick woods, and never under 5. Those who surprise always escape, and the surprised seldom."}
      - {at: The chase, text: "Each day it goes a random way. Faster pursuers catch up half the time; if they do not, roll to escape again."}

panel-fliers:
  entries:
    title: On the wing
    rules:
      - {at: Speed, text: "Twice a day’s march, over any ground: ${48 miles} for a move of ${120 ft}. Encounters come on 1–2 on 1d6."}
      - {at: Mounts, text: "3 HD bear a halfling, 6 HD a human, 12 HD a horse and 24 HD an elephant. Riders shoot at −4, and cannot cast."}

panel-ships:
  entries:
    title: Ships
    head: [A day’s run, Oars, Sail, AC, Hull]
    rows: [[River boat], [Sailing boat], [Small galley], [Large galley], [War galley], [Longship], [Small ship], [Large ship]]
    rules:
      - {at: Battle, text: "A catapult does 3d6 to a hull. A small galley’s ram does (1d4+4) × 10, and a larger one’s (1d6+5) × 10. Five hands mend a point a turn, up to half the damage."}

panel-sailing:
  entries:
    title: Sailing
    head: [2d6, Wind, Under sail]
    rows: [["2", Calm, No way], [3–11, Fair, Full speed], ["12", Gale, "Triple, a random way"]]
    rules:
      - {at: Gales, text: "A ship blown to land is wrecked 75% of the time. A boat or galley sinks 80% of the time unless beached, which takes 1–2 on 1d6 on a bad shore."}
      - {at: Each day, text: "Lost on 1–2 on 1d6, and always out of sight of land with no navigator. Encounters come on 1–2."}
      - {at: Escape, text: "80% if faster. Otherwise 50, 40, 35 or 25%, a step for each ${30 ft} a round slower, and then 10%."}

panel-aloft:
  entries:
    title: Fighting in the air
    rules:
      - {at: Riders, text: "Shoot at −4 and cannot cast spells, but may use magic items."}
      - {at: Bombing, text: "From up to ${300 ft}, hits on 16 or more. A load as heavy as a human does 2d6 over a ${10 ft} square."}
      - {at: Falls, text: "1d6 for each ${10 ft}."}

panel-dragons:
  entries:
    title: Taking a dragon alive
    rules:
      - {at: Subdued, text: "It serves while its master has the upper hand, and then flees or kills. It sells for 500 to 1,000 gp a hit point, if a buyer can be found."}

panel-item-saves:
  entries:
    title: Magic items’ saving throws
    rules:
      - {at: Roll, text: "Breath or a spell that destroys a character destroys their gear too. Each magic item may save as its owner would, adding its plus."}
