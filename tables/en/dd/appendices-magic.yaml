magic-notes:
  - {at: Research, text: "A cleric or magic-user may invent a spell of any level that they can memorise. The referee allows it and sets its level; time and gold do the rest."}
  - {at: Scrolls, text: "A caster may write out any spell that they can memorise. It is cast once, at the lowest level able to memorise it. Fire and water ruin it."}
  - {at: Books, text: "Each holds one level of spells, and nothing is memorised without it. Casters begin with the first, and find, buy or research the rest. A spare costs as much as a lost one."}
  - {at: Reversed spells, text: "A lawful cleric has only the proper form, and an anti-cleric only the reverse. For a magic-user they are two spells."}

enchanting-notes:
  - {at: Makers, text: "Anything but a scroll needs a cleric or magic-user of level 9. An item that copies a spell needs one of that spell’s class."}
  - {at: Other items, text: "Price them by the nearest on the table."}

enchanting-names:
  entries:
    spell-scroll: spell scroll, a spell level
    potion: potion, a spell level
    arrows-1: 20 arrows +1
    sword-1: sword +1
    plate-armour-1: plate armour +1
    shield-1: shield +1
    gauntlets-of-ogre-power: gauntlets of ogre power
    bag-of-holding: bag of holding
    boots-of-speed: boots of speed
    wand-of-fireball: wand of fireball
    staff-of-sorcery: staff of sorcery
    ring-of-protection: ring of protection
    ring-of-spell-storing: ring of spell storing
