item-names:
  entries:
    shield-1:
      name: Shield +1
      text: Foes attack the bearer at −1. It adds nothing to magic armour.
    shield-2:
      name: Shield +2
      text: Foes attack the bearer at −2. With magic armour of a lower plus, use the shield’s on 2 turns in 6; the two never add up.
    shield-3:
      name: Shield +3
      text: Foes attack the bearer at −3. With magic armour of a lower plus, use the shield’s on 2 turns in 6; the two never add up.
    plate-armour-1:
      name: Plate Armour +1
      text: AC 3, and foes attack the wearer at −1. It fits its owner or, if it has none, a human.
    plate-armour-2:
      name: Plate Armour +2
      text: AC 3, and foes attack the wearer at −2. It fits its owner or, if it has none, a human.
    plate-armour-and-shield-1:
      name: Plate Armour & Shield +1
      text: AC 2 together. Each piece makes foes attack at −1, but the two do not add up.
    plate-armour-and-shield-2:
      name: Plate Armour & Shield +2
      text: AC 2 together. Each piece makes foes attack at −2, but the two do not add up.

    amulet-of-proof-against-detection:
      name: Amulet of Proof Against Detection
      text: No scrying, mind-reading or other magic can find the wearer. Ordinary senses still can.
    bag-of-holding:
      name: Bag of Holding
      text: Takes 10,000 coins, or anything up to ${3 ft} by ${3 ft} across, yet never looks full or weighs over ${50 lb}.
    boots-of-elvenkind:
      name: Boots of Elvenkind
      text: The wearer’s steps make next to no sound.
    boots-of-levitation:
      name: Boots of Levitation
      text: The wearer rises or sinks through the air at move ${6 in} for as long as desired, and goes sideways only by clambering, at move ${3 in}.
    boots-of-speed:
      name: Boots of Speed
      text: Give move ${24 in} for up to a day; the next day must be spent resting.
    boots-of-striding-and-springing:
      name: Boots of Striding and Springing
      text: The wearer never tires at full speed, and three times a day can jump ${60 ft} ahead or ${20 ft} up or back and land safely.
    cloak-of-displacement:
      name: Cloak of Displacement
      text: "The wearer is not quite where they seem: blows and missiles are at −2 to hit, and saves against wands and rays at +2."
    cloak-of-elvenkind:
      name: Cloak of Elvenkind
      text: The wearer is all but impossible to see.
    crystal-ball:
      name: Crystal Ball
      text: "Magic-users only: shows any place, person or thing, less surely if far off or unfamiliar, but carries no sound or spell. Each turn of gazing needs a turn of rest, and a fourth use in a day risks feeblemind."
    crystal-ball-of-thoughts:
      name: Crystal Ball of Thoughts
      text: "Magic-users only: shows any place, person or thing, less surely if far off or unfamiliar, and reveals the surface thoughts of those seen. Each turn of gazing needs a turn of rest, and a fourth use in a day risks feeblemind."
    drums-of-panic:
      name: Drums of Panic
      text: Living things ${20 ft} to ${120 ft} from the beating drums flee for a turn; those of 3 to 6 HD may save against spells, and 7 HD or more are immune. Moving the pair takes a cart or pack animal.
    efreeti-bottle:
      name: Efreeti Bottle
      text: Whoever opens it, and nobody else, has the grudging service of an efreeti (AC 4, HD 10, move ${9 in}/${24 in}) for a year and a day.
    flying-broomstick:
      name: Flying Broomstick
      text: Magic-users only. Flies at move ${24 in}, or ${18 in} with a passenger.
    flying-carpet:
      name: Flying Carpet
      text: Flies at move ${24 in} with up to two aboard, or ${12 in} with three.
    gauntlets-of-ogre-power:
      name: Gauntlets of Ogre Power
      text: The wearer is as strong as an ogre and adds 2 to damage.
    girdle-of-giants-might:
      name: Girdle of Giant’s Might
      text: The wearer is as strong as a hill giant, dealing 2d6 damage with a blow or with a rock thrown up to ${200 ft}.
    helm-of-alignment-change:
      name: Helm of Alignment Change
      text: Once donned, it turns a lawful wearer chaotic, a chaotic one lawful and a neutral one either way, with even odds. Only a wish undoes this, and the victim fights any cure.
    helm-of-comprehend-languages-and-magic:
      name: Helm of Comprehend Languages and Magic
      text: Any writing is plain to the wearer, magical script and treasure maps included. In battle 1 blow in 6 is aimed at it, and on a hit it must save or be smashed.
    helm-of-telepathy:
      name: Helm of Telepathy
      text: The wearer hears surface thoughts within ${90 ft}, one mind at a time, and can plant a reasonable suggestion, obeyed on a favourable reaction roll at +2. In battle 1 blow in 6 is aimed at it, and on a hit it must save or be smashed.
    helm-of-teleportation:
      name: Helm of Teleportation
      text: "A magic-user can teleport any distance three times a day, and never forgets a memorised teleport by casting it. A goal known slightly, seen once or never seen is missed on 1, 2 or 3 in 6: 1d6 × ${10 ft} too high or low, and solid ground kills."
    horn-of-blasting:
      name: Horn of Blasting
      text: Living things in a cone ${100 ft} long and ${30 ft} wide take 2d6 damage and are deaf for a turn. Walls and buildings are damaged too.
    medallion-of-thoughts:
      name: Medallion of Thoughts
      text: After a turn facing one way, the wearer senses the creatures within ${60 ft} and can hear the surface thoughts of one at a time. It misses any given mind 1 time in 6, and lead or over ${20 ft} of rock blocks it.
    mirror-of-life-trapping:
      name: Mirror of Life Trapping
      text: A person or undead within ${10 ft} who sees their reflection (90%, or 10% if wary) is held inside, helpless but unhurt; it has room for ${1d6+14}. A magic-user can look safely with its command word, and question or free a captive; breaking it frees them all.
    stone-of-controlling-earth-elementals:
      name: Stone of Controlling Earth Elementals
      text: "Magic-users only: a turn to prepare and a turn to invoke bring an earth elemental of 12 HD, once a day. It obeys while its summoner concentrates (half move), and attacks them if that fails."
    brazier-of-commanding-fire-elementals:
      name: Brazier of Commanding Fire Elementals
      text: "Magic-users only: a turn to prepare and a turn to invoke bring a fire elemental of 12 HD, once a day. It obeys while its summoner concentrates (half move), and attacks them if that fails."
    censer-of-controlling-air-elementals:
      name: Censer of Controlling Air Elementals
      text: "Magic-users only: a turn to prepare and a turn to invoke bring an air elemental of 12 HD, once a day. It obeys while its summoner concentrates (half move), and attacks them if that fails."
    bowl-of-commanding-water-elementals:
      name: Bowl of Commanding Water Elementals
      text: "Magic-users only: a turn to prepare and a turn to invoke bring a water elemental of 12 HD, once a day. It obeys while its summoner concentrates (half move), and attacks them if that fails."
    scarab-of-protection:
      name: Scarab of Protection
      text: Each charge cancels one curse, level drain, disintegration, finger of death or vorpal stroke aimed at the bearer. It falls to dust with the last.

    arrows-1:
      name: Arrows +1
      text: Fighters only. +1 to hit and damage, on top of a magic bow’s bonus.
    arrows-2:
      name: Arrows +2
      text: Fighters only. +2 to hit and damage, on top of a magic bow’s bonus.
    bolts-1:
      name: Bolts +1
      text: Fighters only. +1 to hit and damage, on top of a magic crossbow’s bonus.
    bolts-2:
      name: Bolts +2
      text: Fighters only. +2 to hit and damage, on top of a magic crossbow’s bonus.
    battle-axe-1:
      name: Battle Axe +1
      text: Fighters only. +1 to hit and damage.
    battle-axe-2:
      name: Battle Axe +2
      text: Fighters only. +2 to hit and damage.
    hand-axe-1:
      name: Hand Axe +1
      text: Fighters only. +1 to hit but not damage; can be thrown ${30 ft}.
    hand-axe-2:
      name: Hand Axe +2
      text: Fighters only. +2 to hit but not damage; can be thrown ${30 ft}.
    crossbow-1:
      name: Crossbow +1
      text: Fighters only. +1 to hit but not damage; shoots up to ${180 ft}.
    long-bow-1:
      name: Long Bow +1
      text: Fighters only. +1 to hit but not damage; shoots up to ${210 ft}.
    short-bow-1:
      name: Short Bow +1
      text: Fighters only. +1 to hit but not damage; shoots up to ${150 ft}.
    dagger-1-vs-goblins:
      name: Dagger +1, +2 vs Goblins & Hobgoblins
      text: Not for clerics. +1 to hit, or +2 against goblins and hobgoblins, with no bonus to damage; can be thrown ${30 ft}.
    dagger-1-vs-kobolds:
      name: Dagger +1, +2 vs Kobolds & Lizardmen
      text: Not for clerics. +1 to hit, or +2 against kobolds and lizardmen, with no bonus to damage; can be thrown ${30 ft}.
    dagger-1-vs-orcs:
      name: Dagger +1, +2 vs Orcs & Gnolls
      text: Not for clerics. +1 to hit, or +2 against orcs and gnolls, with no bonus to damage; can be thrown ${30 ft}.
    dagger-1-vs-men:
      name: Dagger +1, +3 vs Men
      text: Not for clerics. +1 to hit, or +3 against humans, with no bonus to damage; can be thrown ${30 ft}.
    flail-1:
      name: Flail +1
      text: Fighters and clerics only. +1 to damage but not to hit.
    mace-1:
      name: Mace +1
      text: Fighters and clerics only. +1 to damage but not to hit.
    mace-2:
      name: Mace +2
      text: Fighters and clerics only. +2 to damage but not to hit.
    morning-star-1:
      name: Morning Star +1
      text: Fighters only. +1 to damage but not to hit.
    short-sword-1:
      name: Short Sword +1
      text: Fighters and thieves only. +1 to hit but not damage.
    short-sword-1-vs-humanoids:
      name: Short Sword +1, +3 vs Humanoids
      text: Fighters and thieves only. +1 to hit, or +3 against humans, elves, orcs and others of like build, with no bonus to damage.
    spear-1:
      name: Spear +1
      text: Fighters only. +1 to hit but not damage; can be thrown ${30 ft}, or set against a charge for 2d6.
    spear-2:
      name: Spear +2
      text: Fighters only. +2 to hit but not damage; can be thrown ${30 ft}, or set against a charge for 2d6.
    spear-3:
      name: Spear +3
      text: Fighters only. +3 to hit but not damage; can be thrown ${30 ft}, or set against a charge for 2d6.
    war-hammer-1:
      name: War Hammer +1
      text: Fighters and clerics only. +1 to damage but not to hit; can be thrown ${30 ft}.
    war-hammer-2:
      name: War Hammer +2
      text: Fighters and clerics only. +2 to damage but not to hit; can be thrown ${30 ft}.
    war-hammer-3:
      name: War Hammer +3
      text: +3 to damage for a fighter or cleric, who can throw it ${30 ft}. A dwarf deals 2d6 with it (2d6+3 to giants) and can throw it ${60 ft}, whereupon it flies back.

    potion-of-abbreviation:
      name: Potion of Abbreviation
      text: Shrinks the drinker to a twelfth of their height for 1d6+6 turns; a part dose does less.
    potion-of-animal-mastery:
      name: Potion of Animal Mastery
      text: The drinker commands 3d6 small, 2d6 medium or 1d6 large natural animals for 1d6+6 turns.
    potion-of-curing:
      name: Potion of Curing
      text: Heals 1d6+1 hit points.
    potion-of-deception:
      name: Potion of Deception
      text: Does nothing, but whoever tastes it is sure that it is a potion of ${seeming-potion}, and that it works.
    potion-of-dragon-mastery:
      name: Potion of Dragon Mastery
      text: The drinker commands up to three ${dragon-colour} dragons for 1d6+6 turns; each may save against spells.
    potion-of-exaggeration:
      name: Potion of Exaggeration
      text: The drinker grows to four times their height for 1d6+6 turns; a part dose does less.
    potion-of-extra-curing:
      name: Potion of Extra Curing
      text: Heals 3d6+3 hit points if drunk whole, or 1d6 for each third.
    potion-of-flight:
      name: Potion of Flight
      text: The drinker flies at move ${12 in} for 1d6+6 turns.
    potion-of-gaseous-form:
      name: Potion of Gaseous Form
      text: For 1d6+6 turns the drinker is a drifting cloud that can pass any gap that air can. Clothes and gear are left behind.
    potion-of-giant-mastery:
      name: Potion of Giant Mastery
      text: The drinker commands up to four ${giant-kind} giants for 1d6+6 turns; each may save against spells.
    potion-of-giants-strength:
      name: Potion of Giant’s Strength
      text: For 1d6+6 turns the drinker deals 2d6 damage with a blow, or with a rock thrown up to ${200 ft}.
    potion-of-haste:
      name: Potion of Haste
      text: For 1d6+1 turns the drinker has double move and, against the unhasted, strikes first at +2 to hit. Afterwards, save against paralysis or age a year.
    potion-of-heroism:
      name: Potion of Heroism
      text: For 1d6+6 turns a commoner or a fighter of up to level 2 gains 4 fighter levels. A fighter of up to level 4 gains 3, up to level 7 gains 2, and up to level 10 gains 1.
    potion-of-inviolability:
      name: Potion of Inviolability
      text: For 1d6+6 turns the drinker saves at +2 and cannot be hurt by non-magical weapons in the hands of foes of under 3 HD.
    potion-of-invisibility:
      name: Potion of Invisibility
      text: The drinker is unseen for 1d6+6 turns, or until they attack.
    potion-of-mastery-over-men:
      name: Potion of Mastery Over Men
      text: Charms 2d6 humans of under 3 HD, 1d6 of 3 to 6 HD or one of 7 HD or more for 1d6+6 turns; each may save against spells.
    potion-of-plant-mastery:
      name: Potion of Plant Mastery
      text: For 1d6+6 turns the drinker commands the natural plants in an area ${60 ft} across, or 1d6 slimes, oozes or puddings.
    potion-of-poison:
      name: Potion of Poison
      text: Whoever so much as tastes it must save against poison or die.
    potion-of-polymorph:
      name: Potion of Polymorph
      text: For 1d6+6 turns the drinker takes any creature’s shape, with its AC, movement and physical attacks but none of its magic. Mind, hit points, saves and speech are unchanged.
    potion-of-resistance-to-fire:
      name: Potion of Resistance to Fire
      text: For 1d6+6 turns ordinary fire does no harm; against magical fire and fiery breath, saves are at +2 and each die of damage is 1 less.
    potion-of-sixth-sense:
      name: Potion of Sixth Sense
      text: After a turn facing one way, the drinker senses the creatures within ${60 ft} and can hear the surface thoughts of one at a time. It lasts 1d6+6 turns, and lead or over ${20 ft} of rock blocks it.
    potion-of-treasure-detection:
      name: Potion of Treasure Detection
      text: For 1d6+6 turns the drinker senses every treasure of 5,000 gp or more within ${360 ft}, through any barrier.
    potion-of-undead-mastery:
      name: Potion of Undead Mastery
      text: For 1d6+6 turns the drinker commands 2d6 undead of under 3 HD (no save) or 1d6 of 3 to 6 HD (save against spells).
    potion-of-water-breathing:
      name: Potion of Water Breathing
      text: Water is as good as air to the drinker for 1d6+6 turns.
    potion-of-weightlessness:
      name: Potion of Weightlessness
      text: For 1d6+6 turns the drinker rises or sinks through the air at move ${6 in}, and goes sideways only by clambering, at move ${3 in}.
    potion-of-x-ray-vision:
      name: Potion of X-Ray Vision
      text: For 1d6+6 turns the drinker sees up to ${60 ft} through ${10 ft} of stone or a hand’s length of iron, finding traps and hiding places in one ${10 ft} square of wall a turn. Lead and gold block it.
    potion-of-youthfulness:
      name: Potion of Youthfulness
      text: The drinker is ten years younger, for good.

    ring-of-animal-mastery:
      name: Ring of Animal Mastery
      text: The wearer commands 3d6 small, 2d6 medium or 1d6 large natural animals within ${60 ft}.
    ring-of-darkvision:
      name: Ring of Darkvision
      text: The wearer sees ${60 ft} in the dark.
    ring-of-deception:
      name: Ring of Deception
      text: Does nothing, but its wearer is sure that it is a ring of ${seeming-ring}, and that it works.
    ring-of-invisibility:
      name: Ring of Invisibility
      text: The wearer is unseen while it is on, but appears on attacking.
    ring-of-mastery-over-men:
      name: Ring of Mastery Over Men
      text: Charms 2d6 humans of under 3 HD, 1d6 of 3 to 6 HD or one of 7 HD or more within ${60 ft}; each may save against spells.
    ring-of-protection:
      name: Ring of Protection
      text: Attacks on the wearer are at −2, and the wearer saves at +2.
    ring-of-regeneration:
      name: Ring of Regeneration
      text: Heals 1 hit point a turn and restores lost limbs. Unless destroyed by fire or acid, a slain wearer revives on a successful shock survival roll.
    ring-of-resistance-to-fire:
      name: Ring of Resistance to Fire
      text: While it is worn, ordinary fire does no harm; against magical fire and fiery breath, saves are at +2 and each die of damage is 1 less.
    ring-of-spell-storing:
      name: Ring of Spell Storing
      text: Any wearer knows its spells and can cast each once; only a caster of the same class can refill it. A cleric’s ring harms anti-clerics, and the reverse.
    ring-of-spell-turning:
      name: Ring of Spell Turning
      text: A spell aimed at the wearer alone is 80% likely to rebound on its caster, less 10% for each caster level above 4.
    ring-of-telekinesis:
      name: Ring of Telekinesis
      text: By concentrating, the wearer moves up to ${200 lb} at move ${12 in} anywhere within ${120 ft}.
    ring-of-the-djinn:
      name: Ring of the Djinn
      text: Summons a djinni (AC 6, HD 7+1, move ${9 in}/${24 in}), bound for ever to serve the wearer. It can conjure goods and illusions, vanish, or become gas or a whirlwind.
    ring-of-water-walking:
      name: Ring of Water Walking
      text: Water bears the wearer like firm ground.
    ring-of-weariness:
      name: Ring of Weariness
      text: "Cursed: the wearer has half strength and half move, strikes last and is at −2 to hit. Only remove curse or a wish gets it off."
    ring-of-wishes:
      name: Ring of Wishes
      text: Each charge grants one wish, spoken in a single breath and taken literally. It can heal, raise the dead, lift a curse, restore a lost level or add 1 to an ability (up to 18); wealth wished for is taken from its nearest owner.
    ring-of-x-ray-vision:
      name: Ring of X-Ray Vision
      text: The wearer sees up to ${60 ft} through ${10 ft} of stone or a hand’s length of iron, finding traps and hiding places in one ${10 ft} square of wall a turn. Lead and gold block it.

    cursed-scroll:
      name: Cursed Scroll
      text: Its curse falls at once on whoever reads it, and on every person within ${15 ft}.
    scroll-of-one-spell:
      name: Scroll of One Spell
      text: A caster of the right class can cast the spell once, at the lowest level able to memorise it. A magic-user needs read magic first.
    scroll-of-two-spells:
      name: Scroll of Two Spells
      text: A caster of the right class can cast each spell once, at the lowest level able to memorise it. A magic-user needs read magic first.
    scroll-of-three-spells:
      name: Scroll of Three Spells
      text: A caster of the right class can cast each spell once, at the lowest level able to memorise it. A magic-user needs read magic first.

    lesser-spell-book:
      name: Spell Book
      text: A caster of the right class and level can memorise spells from it. A magic-user needs read magic first.
    spell-book:
      name: Spell Book
      text: A caster of the right class and level can memorise spells from it. A magic-user needs read magic first.
    greater-spell-book:
      name: Spell Book
      text: A caster of the right class and level can memorise spells from it. A magic-user needs read magic first.

    ward-against-elementals:
      name: Ward against Elementals
      text: Once read, for an hour it stops one elemental from touching anyone within ${10 ft} of the reader. Other attacks by that creature are at −2, and saved against at +2.
    ward-against-lycanthropes:
      name: Ward against Lycanthropes
      text: Once read, for an hour it stops 2d6 lycanthropes from touching anyone within ${10 ft} of the reader. Other attacks by those creatures are at −2, and saved against at +2.
    ward-against-golems:
      name: Ward against Golems
      text: Once read, for an hour it stops one golem, living statue or automaton from touching anyone within ${10 ft} of the reader. Other attacks by that creature are at −2, and saved against at +2.
    ward-against-undead:
      name: Ward against Undead
      text: Once read, for an hour it stops 4d6 undead of under 3 HD, 2d6 of 3 to 6 HD or 1d6 of 7 HD or more from touching anyone within ${10 ft} of the reader. Other attacks by those creatures are at −2, and saved against at +2.
    ward-against-magic:
      name: Ward against Magic
      text: Once read, for an hour no spell, charm or gaze can pass into or out of a ${10 ft} sphere around the reader. It cannot be dispelled.

    serpent-staff:
      name: Serpent Staff
      text: Clerics only; +1 to hit and damage. On a hit, a charge turns it into snakes that keep a human-sized foe from attacking for 1d4 turns, then crawl back.
    staff-of-healing:
      name: Staff of Healing
      text: Clerics only. A touch and a charge heal 1d6+1 hit points, once a day for each person.
    staff-of-mastery:
      name: Staff of Mastery
      text: For a cleric or magic-user, a charge commands for 1d6+6 turns the plants in an area ${60 ft} across, 1d6 oozes, or 3d6 small, 2d6 medium or 1d6 large natural animals. It can instead charm 2d6 humans of under 3 HD, 1d6 of 3 to 6 HD or one of 7 HD or more, who may save against spells.
    staff-of-power:
      name: Staff of Power
      text: Magic-users only; hits for 2d6, and can be snapped to deal 1 damage a charge to all within ${30 ft}. A charge casts fireball (${20 ft} radius), lightning bolt (${60 ft} line) or a ${60 ft} cone of cold, each for 8d6 (save for half), or continuous light, wall of fire or telekinesis (${250 lb}), at level 8.
    staff-of-smiting:
      name: Staff of Smiting
      text: Clerics and magic-users only. Hits for 2d6 damage.
    staff-of-sorcery:
      name: Staff of Sorcery
      text: Magic-users only; hits for 2d6, and can be snapped to deal 1 damage a charge to all within ${30 ft}. A charge casts fireball (${20 ft} radius), lightning bolt (${60 ft} line) or a ${60 ft} cone of cold, each for 8d6 (save for half), or continuous light, wall of fire, telekinesis (${250 lb}), invisibility, passwall, wall of ice, web, an 8 HD elemental, a whirlwind that sweeps away foes of under 3 HD or a ${90 ft} ray that paralyses a person for 2d6 turns (save against wands), at level 8.
    staff-of-wasting:
      name: Staff of Wasting
      text: Clerics and magic-users only. A hit deals 1d6 damage and, for a charge, ages the victim ten years, which an elf hardly notices.

    wand-of-cancellation:
      name: Wand of Cancellation
      text: Magic-users only. Ends one running spell within ${120 ft}, failing 10% of the time for each level of its caster above 6. Magic items are unaffected.
    wand-of-detecting-enemies:
      name: Wand of Detecting Enemies
      text: Magic-users only. Points out everyone within ${60 ft} who means the holder harm.
    wand-of-detecting-magic:
      name: Wand of Detecting Magic
      text: Magic-users only. Points out spells and enchanted things within ${20 ft}; a second charge tells roughly what one of them does.
    wand-of-detecting-metal:
      name: Wand of Detecting Metal
      text: Magic-users only. Points out and names any mass of metal of ${100 lb} (2,000 coins) or more within ${20 ft}.
    wand-of-detecting-secrets:
      name: Wand of Detecting Secrets
      text: Magic-users only. Points out hidden doors and passages within ${20 ft}.
    wand-of-detecting-traps:
      name: Wand of Detecting Traps
      text: Magic-users only. Points out every trap within ${20 ft}.
    wand-of-fear:
      name: Wand of Fear
      text: Magic-users only. Creatures in a ${60 ft} cone flee for 6 turns; those of 3 to 6 HD may save against spells, and 7 HD or more are immune.
    wand-of-fireball:
      name: Wand of Fireball
      text: Magic-users only. A blast of ${20 ft} radius, up to ${240 ft} away, deals 6d6 damage (save against breath for half).
    wand-of-ice:
      name: Wand of Ice
      text: Magic-users only. A freezing cone ${60 ft} long and ${20 ft} wide deals 6d6 damage (save against breath for half).
    wand-of-lightning-bolt:
      name: Wand of Lightning Bolt
      text: Magic-users only. A bolt ${60 ft} long, starting up to ${180 ft} away and rebounding from walls, deals 6d6 damage (save against wands for half).
    wand-of-paralysis:
      name: Wand of Paralysis
      text: Magic-users only. One person within ${90 ft} must save against wands or be paralysed for 2d6 turns.
    wand-of-phantasm:
      name: Wand of Phantasm
      text: Magic-users only. Makes a moving illusion ${30 ft} across within ${240 ft}, which deals real damage and lasts while the holder concentrates, even walking. A doubter who saves against spells can end it with a touch.
    wand-of-polymorph:
      name: Wand of Polymorph
      text: Magic-users only. Gives the holder any creature’s body, but not its magic, for 12 turns. Or it changes a creature within ${60 ft} until dispelled, killing it if it fails a shock survival roll.

    cursed-sword:
      name: Sword −2, Cursed
      text: −2 to hit. It leaps to its owner’s hand in every fight, and comes back if thrown away until the curse is removed.
    sword-1:
      name: Sword +1
      text: Fighters only. +1 to hit and damage.
    sword-1-vs-folk:
      name: Sword +1, +2 vs One Folk
      text: Fighters only. +1 to hit and damage, or +2 against ${hated-folk}.
    sword-1-vs-lycanthropes:
      name: Sword +1, +2 vs Lycanthropes
      text: Fighters only. +1 to hit and damage, or +2 against werebeasts and other shape-changers.
    sword-1-vs-enchanted:
      name: Sword +1, +2 vs Enchanted Foes
      text: Fighters only. +1 to hit and damage, or +2 against magic-users and monsters that cast spells.
    sword-1-vs-giants:
      name: Sword +1, +3 vs Giants
      text: Fighters only. +1 to hit and damage, or +3 against giants.
    sword-1-vs-golems:
      name: Sword +1, +3 vs Golems
      text: Fighters only. +1 to hit and damage, or +3 against golems, living statues and automatons.
    sword-1-vs-regenerating:
      name: Sword +1, +3 vs Regenerating Foes
      text: Fighters only. +1 to hit and damage, or +3 against trolls, clerics and anything else that regenerates, even by a ring or sword.
    sword-1-vs-dragons:
      name: Sword +1, +3 vs Dragons
      text: Fighters only. +1 to hit and damage, or +3 against ${chaotic-dragon-colour} dragons (golden ones instead, if the sword is chaotic).
    flametongue:
      name: Sword +1, Flametongue
      text: "Fighters only. The blade always burns: +1 to hit and damage, or +3 damage to things of cold or that fear fire, such as mummies, treants and white dragons."
    frostbrand:
      name: Sword +1, Frostbrand
      text: "Fighters only. The blade glows icy blue: +1 to hit and damage, or +3 damage to things of fire or that fear cold, such as efreet, fire elementals and red dragons."
    sword-2:
      name: Sword +2
      text: Fighters only. +2 to hit and damage.
    sword-3:
      name: Sword +3
      text: Fighters only. +3 to hit and damage.
    holy-sword:
      name: Sword +2, Holy
      text: Fighters only; +2 to hit and damage. For a lawful wielder it is +4 against chaotic foes, and a spell that one of them aims at the wielder is 80% likely to rebound on its caster, less 10% for each caster level above 4.
    unholy-sword:
      name: Sword +2, Unholy
      text: Fighters only; +2 to hit and damage. For a chaotic wielder it is +4 against lawful foes, and a spell that one of them aims at the wielder is 80% likely to rebound on its caster, less 10% for each caster level above 4.
    vorpal-sword:
      name: Sword +2, Vorpal
      text: Fighters only; +2 to hit and damage. When a neutral wielder rolls a 20 or hits by 4 or more, a foe of human build must save against wands or lose its head.

curse-notes:
  entries:
    petrified: The victim turns to stone.
    feebleminded: The victim cannot speak sense, read, write or cast spells until the magic is dispelled.
    stalked: An invisible stalker is conjured, and hunts the reader until one of them is dead.
    prime-requisite: The victim’s prime requisite drops to 3.
    gold-to-lead: Gold that the victim carries or touches becomes lead.
    ill-luck: The victim makes every save at −2.
    hated: Every monster that the victim meets is hostile.
    blinded: The victim goes blind.
    diseased: The victim sickens, and dies within a day unless cured.
    polymorphed: The victim becomes ${curse-shape}.
    endless-sleep: The victim falls asleep and cannot be woken.

# These settle what the rules leave to the referee.
dragon-colour:
  - white
  - black
  - green
  - blue
  - red
  - golden

chaotic-dragon-colour:
  - white
  - black
  - green
  - blue
  - red

giant-kind:
  - hill
  - stone
  - frost
  - fire
  - cloud
  - storm

hated-folk:
  - humans
  - elves
  - dwarfs
  - halflings
  - gnomes
  - orcs
  - goblins
  - hobgoblins
  - kobolds
  - gnolls
  - lizardmen

seeming-potion:
  - curing
  - extra curing
  - flight
  - giant’s strength
  - haste
  - heroism
  - inviolability
  - invisibility
  - resistance to fire
  - treasure detection
  - water breathing
  - youthfulness

seeming-ring:
  - animal mastery
  - invisibility
  - protection
  - regeneration
  - resistance to fire
  - spell turning
  - water walking

curse-shape:
  - a beetle
  - a cricket
  - an earwig
  - a frog
  - a moth
  - a mouse
  - a newt
  - a shrew

spell-names:
  entries:
    alter-self: alter self
    animal-growth: animal growth
    animate-dead: animate dead
    anti-magic-shield: anti-magic shield
    baleful-polymorph: baleful polymorph
    bane: bane
    bestow-curse: bestow curse
    bless: bless
    cause-critical-wounds: cause critical wounds
    cause-disease: cause disease
    cause-light-wounds: cause light wounds
    cause-serious-wounds: cause serious wounds
    charm-monster: charm monster
    charm-person: charm person
    circle-of-invisibility: circle of invisibility
    circle-of-protection-from-evil: circle of protection from evil
    circle-of-protection-from-good: circle of protection from good
    clairvoyance: clairvoyance
    cloudkill: cloudkill
    colour-spray: colour spray
    commune: commune
    comprehend-languages: comprehend languages
    confusion: confusion
    contact-other-plane: contact other plane
    continuous-darkness: continuous darkness
    continuous-light: continuous light
    control-water: control water
    control-weather: control weather
    create-food-and-drink: create food and drink
    cure-critical-wounds: cure critical wounds
    cure-light-wounds: cure light wounds
    cure-serious-wounds: cure serious wounds
    darkness: darkness
    darkvision: darkvision
    destroy-food-and-drink: destroy food and drink
    detect-evil: detect evil
    detect-invisibility: detect invisibility
    detect-magic: detect magic
    dimension-door: dimension door
    disintegrate: disintegrate
    dispel-evil: dispel evil
    dispel-good: dispel good
    dispel-magic: dispel magic
    enervate-dead: enervate dead
    fear: fear
    feeblemind: feeblemind
    find-traps: find traps
    finger-of-death: finger of death
    fireball: fireball
    flesh-to-stone: flesh to stone
    fly: fly
    fog-wall: fog wall
    gazeback: gazeback
    geas: geas
    hallucinatory-terrain: hallucinatory terrain
    haste: haste
    hold-monster: hold monster
    hold-person: hold person
    hold-portal: hold portal
    insect-plague: insect plague
    invisibility: invisibility
    invoke-elemental: invoke elemental
    invoke-stalker: invoke stalker
    knock: knock
    levitate: levitate
    light: light
    lightning-bolt: lightning bolt
    locate-object: locate object
    magic-jar: magic jar
    move-earth: move earth
    neutralise-poison: neutralise poison
    passwall: passwall
    phantasm: phantasm
    plant-growth: plant growth
    poison: poison
    polymorph: polymorph
    project-image: project image
    protection-from-evil: protection from evil
    protection-from-good: protection from good
    protection-from-missiles: protection from missiles
    purify-food-and-drink: purify food and drink
    putrefy-food-and-drink: putrefy food and drink
    quest: quest
    raise-dead: raise dead
    read-magic: read magic
    reincarnation: reincarnation
    remove-curse: remove curse
    remove-disease: remove disease
    sixth-sense: sixth sense
    slaying-spell: slaying spell
    sleep: sleep
    slow: slow
    speak-with-animals: speak with animals
    speak-with-dead: speak with dead
    speak-with-plants: speak with plants
    stone-to-flesh: stone to flesh
    telekinesis: telekinesis
    teleport: teleport
    transmute-mud-to-rock: transmute mud to rock
    transmute-rock-to-mud: transmute rock to mud
    true-seeing: true seeing
    wall-of-fire: wall of fire
    wall-of-ice: wall of ice
    wall-of-iron: wall of iron
    wall-of-stone: wall of stone
    water-breathing: water breathing
    web: web
    witch-eye: witch eye
    witch-lock: witch lock

class-names:
  entries:
    fighter: {article: a, name: fighter, plural: fighters}
    cleric: {article: a, name: cleric, plural: clerics}
    anti-cleric: {article: an, name: anti-cleric, plural: anti-clerics}
    magic-user: {article: a, name: magic-user, plural: magic-users}
    thief: {article: a, name: thief, plural: thieves}
