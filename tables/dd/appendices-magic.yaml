# Researching New Spells, Creating Spell Scrolls and Spell Books, by the level of the spell.
spell-costs:
  - {research: {gp: 2000, time: 1 week}, scroll: {gp: 100, time: 1 week}, book: {gp: 2000}}
  - {research: {gp: 4000, time: 2 weeks}, scroll: {gp: 200, time: 1 week}, book: {gp: 4000}}
  - {research: {gp: 8000, time: 3 weeks}, scroll: {gp: 300, time: 1 week}, book: {gp: 8000}}
  - {research: {gp: 16000, time: 4 weeks}, scroll: {gp: 400, time: 1 week}, book: {gp: 16000}}
  - {research: {gp: 32000, time: 5 weeks}, scroll: {gp: 500, time: 1 week}, book: {gp: 32000}}
  - {research: {gp: 64000, time: 6 weeks}, scroll: {gp: 600, time: 1 week}, book: {gp: 64000}}

# Table 2.28.
enchanting-costs:
  entries:
    spell-scroll: {gp: 100, time: 1 week}
    potion: {gp: 250, time: 1 week}
    arrows-1: {gp: 1000, time: 2 weeks}
    sword-1: {gp: 3000, time: 1 month}
    plate-armour-1: {gp: 10000, time: 3 months}
    shield-1: {gp: 1500, time: 2 weeks}
    gauntlets-of-ogre-power: {gp: 15000, time: 6 weeks}
    bag-of-holding: {gp: 20000, time: 2 months}
    boots-of-speed: {gp: 25000, time: 3 months}
    wand-of-fireball: {gp: 40000, time: 4 months}
    staff-of-sorcery: {gp: 100000, time: 1 year}
    ring-of-protection: {gp: 60000, time: 6 months}
    ring-of-spell-storing: {gp: 80000, time: 9 months}

# The levels that a maker needs.
enchanting-rules:
  entries: {scrolls-from: 1, items-from: 9}

# All ours. The fee is a percentage of the cost. An ingredient comes from a monster worth quarry-xp or more. A visitor of
# each class comes to the home town, unless one who is not chaotic is among the most that are listed.
commission-rules:
  entries: {fee: 1d7x25+125, quarry-xp: 100, most: 6, visitors: [magic-user, cleric]}
