# Mass combat, after pmt's chapter for referees. Its words are in each language's battles.yaml.
battle-sheets: [battle-course, battle-values, battle-merits, battle-tactics, battle-odds, battle-modifiers, battle-results, battle-sieges]

# The book gives fortress, the share of weaker troops that costs a level, the best Value of the unblooded, and 35 m a
# round, here in feet. The rest is ours: who has a card, who has served and how long, and the move of riders.
battle-rules:
  entries:
    fortress: 4
    dilution: 20
    unblooded: solid
    fast: 117
    riding: 180
    least-band: 10
    militia-one-in: 10
    garrison-years: 1d3-1
    band-years: 1d2-1
    natures: [warband, outlaws, cult, folk, adventurers, fey, brute, lordly, schemer, construct, mindless-dead, hungry-dead, spirit]
    drilled: [warband, outlaws, cult, folk, adventurers]
    never: [dryad, unicorn, sprite, normal-human]

# A house table. dice is the fewest hit dice of a level. A level is worth about as much as the odds that its dice are.
battle-values:
  - {value: untrained, dice: 0, quality: 15, bonus: 2}
  - {value: poor, dice: 1, quality: 40, bonus: 4}
  - {value: fair, dice: 2, quality: 65, bonus: 6}
  - {value: solid, dice: 3, quality: 85, bonus: 8}
  - {value: hardened, dice: 5, quality: 105, bonus: 10}
  - {value: elite, dice: 7, quality: 125, bonus: 12}
  - {value: fearsome, dice: 11, quality: 150, bonus: 15}

# The percentage of a unit that must have a trait, to earn its bonus. Speed is a merit too.
battle-merits:
  - {trait: mounted, percent: 20}
  - {trait: mounted, percent: 50}
  - {trait: flying, percent: 1}
  - {trait: flying, percent: 20}
  - {trait: missiles, percent: 20}
  - {trait: long-range, percent: 20}
  - {trait: magic, percent: 1}
  - {trait: spells, percent: 5}
  - {trait: spells, percent: 30}

# A house table. Rows and columns are attack, envelop, break through, trap, withdraw and hold.
# † is heavy losses, ° light ones, and – no fight.
battle-tactics:
  - ["0†", "0†", "+10", "0†", "+20", "+10"]
  - ["+10†", "0", "0†", "0", "0", "+25"]
  - ["0†", "+20†", "0†", "0†", "+25†", "+15†"]
  - ["+20", "+5", "+30°", "0", "0", "0†"]
  - ["0†", "0°", "0†", "+25°", "–", "–"]
  - ["0°", "0†", "0†", "+25°", "–", "0°"]

# The odds, in halves, from which each bonus holds.
battle-odds:
  - {halves: 3, bonus: 15}
  - {halves: 4, bonus: 30}
  - {halves: 6, bonus: 45}
  - {halves: 8, bonus: 60}
  - {halves: 10, bonus: 70}
  - {halves: 12, bonus: 80}
  - {halves: 14, bonus: 90}
  - {halves: 16, bonus: 100}
  - {halves: 22, bonus: 110}
  - {halves: 32, bonus: 120}
  - {halves: 42, bonus: 130}
  - {halves: 62, bonus: 140}
  - {halves: 82, bonus: 150}
  - {halves: 102, bonus: 160}

battle-modifiers:
  entries:
    domain: 10
    victors: 10
    better: 10
    rout: -10
    exhausted: -20
    snow: -10
    swamp: -20
    riders: -20
    ambush: 30
    height: 20
    defends: 10
    water: 40
    pass: 50
    cover: 20
    citadel: 50
    engines: 30
    siege: 5
    sally: 20
    night: 20
    halflings: 20
    elves: 10
    dwarves: 10
    some-immune: 50
    all-immune: 50

# The modifiers that a card shows, for a unit with that percentage of a trait.
battle-edges:
  - {modifier: night, trait: infravision, percent: 100}
  - {modifier: halflings, trait: halfling, percent: 51}
  - {modifier: elves, trait: elf, percent: 51}
  - {modifier: dwarves, trait: dwarf, percent: 51}
  - {modifier: riders, trait: mounted, percent: 51}
  - {modifier: some-immune, trait: immune, percent: 1}
  - {modifier: all-immune, trait: immune, percent: 100}

# What the ground does to those who hold it. A bog does nothing to a unit that half flies.
battle-grounds:
  entries:
    hills: {modifier: cover}
    mountains: {modifier: cover}
    swamp: {modifier: swamp, bog: true}
    desert: {modifier: snow, bog: true}
    arctic: {modifier: snow, bog: true}

# A house table. Losses are percentages, and moves kilometres.
battle-results:
  - {margin: 0, winner: {losses: 10}, loser: {losses: 10}}
  - {margin: 11, winner: {losses: 10}, loser: {losses: 20, exhausted: true}}
  - {margin: 21, winner: {losses: 10, moves: 1, exhausted: true}, loser: {losses: 20, moves: 1, exhausted: true}}
  - {margin: 41, winner: {losses: 10, moves: 1}, loser: {losses: 30, moves: 2, exhausted: true}}
  - {margin: 61, winner: {losses: 5, moves: 2}, loser: {losses: 40, moves: 3, exhausted: true}}
  - {margin: 81, winner: {losses: 5, moves: 3}, loser: {losses: 50, moves: 5, exhausted: true}}
  - {margin: 101, winner: {losses: 5, moves: 3}, loser: {losses: 60, routs: true}}
  - {margin: 131, winner: {losses: 0, moves: 5}, loser: {losses: 80, routs: true}}

# What troops have, by their entries under any rule set; battle-arms adds each set's own. A row gives its traits to that
# percentage, or else all, of some natures, monsters, roles or hirelings, and to their characters only if it says so.
# Those with spells, and those whom ordinary weapons cannot hurt, need no row.
battle-troops:
  - {traits: [dwarf, infravision], monsters: [dwarf, gnome], characters: true}
  - {traits: [elf], monsters: [elf], characters: true}
  - {traits: [halfling], monsters: [halfling], characters: true}
  - traits: [infravision]
    natures: [warband, brute, lordly, schemer, construct, mindless-dead, hungry-dead, spirit, dragon, elemental]
    except: [caveman, neanderthal, android]
  - traits: [flying]
    natures: [winged, dragon]
    monsters: [pixie, sprite, gargoyle, djinni, efreeti, air-elemental, pegasus, spectre, wraith, gothrog, vampire]
  - traits: [magic]
    natures: [dragon, elemental, spirit, hungry-dead, fey]
    monsters: [basilisk, cockatrice, chimera, gorgon, medusa, troll, thull, thoul, djinni, efreeti, gothrog, salamander, flame-salamander,
      storm-giant, titan, vampire, doppelganger, hellhound, wyvern, harpy, troglodyte, giant-scorpion, giant-spider, devil-swine,
      werebear, wereboar, wererat, weretiger, werewolf, rock-living-statue]
  - {traits: [missiles, long-range], monsters: [cloud-giant, fire-giant, frost-giant, stone-giant, cyclops, manticore]}
  - {traits: [missiles, long-range], monsters: [centaur, elf], percent: 50}
  - {traits: [missiles, long-range], hirelings: [archer, orc-archer, dwarf-crossbowman, elf-archer]}
  - {traits: [mounted], monsters: [nomad], except-roles: [nomad-guard]}
  - {traits: [mounted], monsters: [centaur], characters: true}
  - {traits: [mounted], roles: [ridden-griffon, ridden-hippogriff, ridden-wolf, medium-horseman, heavy-horseman]}
  - {traits: [mounted], hirelings: [horseman, armoured-horseman]}
  - {traits: [engines], roles: [catapult]}
