magic-notes:
  - {at: Research, text: "A caster may invent a spell of any level that they can cast. The referee allows it and sets its level. At least 15% of all research and enchanting fails, and the time and gold are lost."}
  - {at: Scrolls, text: "They are magic items, and need a maker of level 9."}
  - {at: Books, text: "A magic-user’s or elf’s holds as many spells as its owner can memorise. A new one takes a week with a mentor, or research. The cost of a lost book is for each spell in it, and allows no other work. Another’s book needs read magic."}
  - {at: Reversed spells, text: "A magic-user or elf chooses the form on memorising it, and a cleric on casting it. Lawful clerics reverse spells only in dire need."}

enchanting-notes:
  - {at: Makers, text: "They must be of level 9. Clerics make only what they can use; magic-users and elves, all but what is for clerics alone. Rare ingredients may be needed."}
  - {at: Charges, text: "Multiply a spell’s cost and time by its number of uses."}
  - {at: Other works, text: "An item that copies no spell takes 10,000 to 100,000 gp, and from a month to a year. The referee prices wards, portals, constructs and hallowings, which may need renewing."}

enchanting-names:
  entries:
    spell-effect: one use of a spell, a spell level
    arrows-1: 20 arrows +1
    plate-armour-1: plate armour +1
    crystal-ball: crystal ball
    ring-of-x-ray-vision: ring of X-ray vision
