# Magical Research and Lost Spell Books, by the level of the spell. A scroll is an item that copies a spell.
spell-costs:
  - {research: {gp: 1000, time: 2 weeks}, scroll: {gp: 500, time: 1 week}, book: {gp: 1000, time: 1 week}}
  - {research: {gp: 2000, time: 4 weeks}, scroll: {gp: 1000, time: 2 weeks}, book: {gp: 2000, time: 2 weeks}}
  - {research: {gp: 3000, time: 6 weeks}, scroll: {gp: 1500, time: 3 weeks}, book: {gp: 3000, time: 3 weeks}}
  - {research: {gp: 4000, time: 8 weeks}, scroll: {gp: 2000, time: 4 weeks}, book: {gp: 4000, time: 4 weeks}}
  - {research: {gp: 5000, time: 10 weeks}, scroll: {gp: 2500, time: 5 weeks}, book: {gp: 5000, time: 5 weeks}}
  - {research: {gp: 6000, time: 12 weeks}, scroll: {gp: 3000, time: 6 weeks}, book: {gp: 6000, time: 6 weeks}}

# The rule for copying a spell, and the book’s four examples.
enchanting-costs:
  entries:
    spell-effect: {gp: 500, time: 1 week}
    arrows-1: {gp: 10000, time: 1 month}
    plate-armour-1: {gp: 10000, time: 6 months}
    crystal-ball: {gp: 30000, time: 6 months}
    ring-of-x-ray-vision: {gp: 100000, time: 1 year}

enchanting-rules:
  entries: {scrolls-from: 9, items-from: 9}
