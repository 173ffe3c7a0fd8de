item-names:
  entries:
    leather-armour-1:
      name: Leather Armour +1
      text: AC 6 [13].
    leather-armour-2:
      name: Leather Armour +2
      text: AC 5 [14].
    leather-armour-3:
      name: Leather Armour +3
      text: AC 4 [15].
    cursed-leather-armour-1:
      name: Cursed Leather Armour −1
      text: AC 8 [11]. Seems +1 until the first real fight; then only magic can part it from its owner.
    cursed-leather-armour-2:
      name: Cursed Leather Armour −2
      text: AC 9 [10]. Seems +1 until the first real fight; then only magic can part it from its owner.
    useless-leather-armour:
      name: Cursed Leather Armour
      text: AC 9 [10], no better than a shirt. Seems +1 until the first real fight; then only magic can part it from its owner.
    chain-mail-1:
      name: Chain Mail +1
      text: AC 4 [15].
    chain-mail-2:
      name: Chain Mail +2
      text: AC 3 [16].
    chain-mail-3:
      name: Chain Mail +3
      text: AC 2 [17].
    cursed-chain-mail-1:
      name: Cursed Chain Mail −1
      text: AC 6 [13]. Seems +1 until the first real fight; then only magic can part it from its owner.
    cursed-chain-mail-2:
      name: Cursed Chain Mail −2
      text: AC 7 [12]. Seems +1 until the first real fight; then only magic can part it from its owner.
    useless-chain-mail:
      name: Cursed Chain Mail
      text: AC 9 [10], no better than a shirt. Seems +1 until the first real fight; then only magic can part it from its owner.
    plate-armour-1:
      name: Plate Mail +1
      text: AC 2 [17].
    plate-armour-2:
      name: Plate Mail +2
      text: AC 1 [18].
    plate-armour-3:
      name: Plate Mail +3
      text: AC 0 [19].
    cursed-plate-armour-1:
      name: Cursed Plate Mail −1
      text: AC 4 [15]. Seems +1 until the first real fight; then only magic can part it from its owner.
    cursed-plate-armour-2:
      name: Cursed Plate Mail −2
      text: AC 5 [14]. Seems +1 until the first real fight; then only magic can part it from its owner.
    useless-plate-armour:
      name: Cursed Plate Mail
      text: AC 9 [10], no better than a shirt. Seems +1 until the first real fight; then only magic can part it from its owner.
    shield-1:
      name: Shield +1
      text: Betters AC by 2 in all.
    shield-2:
      name: Shield +2
      text: Betters AC by 3 in all.
    shield-3:
      name: Shield +3
      text: Betters AC by 4 in all.
    cursed-shield-2:
      name: Cursed Shield −2
      text: AC is 2 worse than with a plain shield. Seems +1 until the first real fight; then only magic can part it from its owner.
    useless-shield:
      name: Cursed Shield
      text: The bearer has AC 9 [10], whatever is worn. Seems +1 until the first real fight; then only magic can part it from its owner.
    amulet-of-proof-against-detection:
      name: Amulet against Scrying
      text: No crystal ball can show the wearer, and nothing can read their thoughts.
    bag-of-devouring:
      name: Bag of Devouring
      text: A plain small sack. Whatever is put wholly inside is gone for good in 1d6+6 turns.
    bag-of-holding:
      name: Bag of Holding
      text: Takes ${1000 lb} of things up to ${10 ft} long, and weighs ${60 lb} when full.
    boots-of-levitation:
      name: Boots of Levitation
      text: The wearer rises or sinks ${20 ft} a round at will, with a normal load.
    boots-of-speed:
      name: Boots of Speed
      text: Move ${240 ft} (${80 ft}) for up to 12 hours, after which the wearer must rest for a day.
    boots-of-striding-and-springing:
      name: Boots of Travelling and Leaping
      text: The wearer needs no rest on a journey, and can jump ${10 ft} up or ${30 ft} along.
    flying-broomstick:
      name: Broom of Flying
      text: Flies at ${240 ft} (${80 ft}) with one rider, or ${180 ft} (${60 ft}) with two.
    crystal-ball:
      name: Crystal Ball
      text: Three times a day, for a turn, shows a magic-user or elf any place or thing, the more clearly the better it is known.
    crystal-ball-of-hearing:
      name: Crystal Ball with Clairaudience
      text: Three times a day, for a turn, shows a magic-user or elf any place or thing, the more clearly the better it is known. Sounds come through too.
    crystal-ball-of-thoughts:
      name: Crystal Ball with ESP
      text: Three times a day, for a turn, shows a magic-user or elf any place or thing, the more clearly the better it is known. The thoughts of one creature seen can be read.
    cloak-of-displacement:
      name: Displacer Cloak
      text: "The wearer seems a pace or two away: melee attacks on them are at −2, and they save at +2 against petrification, spells, rods, staves and wands."
    drums-of-panic:
      name: Drums of Panic
      text: All between ${10 ft} and ${240 ft} away save against spells, or test morale at −2, or flee for 30 rounds.
    efreeti-bottle:
      name: Efreeti Bottle
      text: The efreeti inside serves whoever unseals it once a day for 101 days, and then goes home.
    censer-of-controlling-air-elementals:
      name: Censer of Air Elementals
      text: After a turn’s preparation it calls a 12 HD air elemental, once a day. The elemental turns on a summoner who stops concentrating.
    stone-of-controlling-earth-elementals:
      name: Stone of Earth Elementals
      text: After a turn’s preparation it calls a 12 HD earth elemental, once a day. The elemental turns on a summoner who stops concentrating.
    brazier-of-commanding-fire-elementals:
      name: Brazier of Fire Elementals
      text: After a turn’s preparation it calls a 12 HD fire elemental, once a day. The elemental turns on a summoner who stops concentrating.
    bowl-of-commanding-water-elementals:
      name: Bowl of Water Elementals
      text: After a turn’s preparation it calls a 12 HD water elemental, once a day. The elemental turns on a summoner who stops concentrating.
    elven-cloak-and-boots:
      name: Elven Cloak and Boots
      text: The wearer makes no sound and is seen only on 1 in 6, except for a turn after attacking.
    flying-carpet:
      name: Flying Carpet
      text: Flies at ${300 ft} a turn with one rider, ${240 ft} with two and ${180 ft} with three.
    gauntlets-of-ogre-power:
      name: Gauntlets of Ogre Power
      text: "Strength 18: +3 to hit and damage in melee, and ${100 lb} more can be carried."
    girdle-of-giants-might:
      name: Girdle of Giant Strength
      text: The wearer attacks as an 8 HD monster, if that is better, for 2d8 damage (or twice the weapon’s own).
    helm-of-alignment-change:
      name: Helm of Alignment Changing
      text: Handsome and cursed. The wearer takes another alignment at random, and fights to keep it on until magic lifts the curse.
    helm-of-comprehend-languages-and-magic:
      name: Helm of Reading Languages and Magic
      text: The wearer can read any writing, even magical. It breaks on 1 in 10 whenever they are hit, or if they die.
    helm-of-telepathy:
      name: Helm of Telepathy
      text: Standing still, the wearer reads one mind within ${90 ft} and can send thoughts to it.
    helm-of-teleportation:
      name: Helm of Teleportation
      text: A magic-user or elf can teleport with it once. With that spell cast into it, it works freely until used on someone unwilling (save against spells).
    horn-of-blasting:
      name: Horn of Blasting
      text: Once a turn, 2d6 damage in a cone ${100 ft} long, and a save against spells or a turn’s deafness. One blast fells a cottage.
    medallion-of-thoughts:
      name: Medallion of ESP
      text: A round’s concentration reads one mind within ${30 ft}. On 1 in 6 it sends the wearer’s thoughts to all in range instead.
    greater-medallion-of-thoughts:
      name: Greater Medallion of ESP
      text: Reads thoughts within ${90 ft}, as the spell ESP.
    mirror-of-life-trapping:
      name: Mirror of Life Trapping
      text: Anyone of human size or less who looks in saves against spells or is held, ageless and able to talk. It holds 20; breaking it frees them.
    rope-of-climbing:
      name: Rope of Climbing
      text: ${50 ft} long, it climbs and makes itself fast when told, and bears ${1000 lb}.
    scarab-of-protection:
      name: Scarab of Protection
      text: Each charge cancels one curse or finger of death aimed at the bearer.
    potion-of-clairaudience:
      name: Potion of Clairaudience
      text: Hear through the ears of a creature within ${60 ft}, for 1d6+6 turns. Lead blocks it.
    potion-of-clairvoyance:
      name: Potion of Clairvoyance
      text: See through the eyes of a creature within ${60 ft}, for 1d6+6 turns. Lead blocks it.
    potion-of-animal-mastery:
      name: Potion of Animal Control
      text: Concentrate to command 3d6 HD of normal or giant animals in sight, for 1d6+6 turns. They then run off.
    potion-of-dragon-mastery:
      name: Potion of Dragon Control
      text: Concentrate to command 1d3 ${dragon-colour} dragons in sight, but not their spells, for 1d6+6 turns. They then turn hostile.
    potion-of-giant-mastery:
      name: Potion of Giant Control
      text: Concentrate to command 1d4 ${giant-breed} giants in sight, for 1d6+6 turns.
    potion-of-mastery-over-men:
      name: Potion of Human Control
      text: Charm one human a round within ${60 ft} (save against spells), up to 6 HD in all, for 1d6+6 turns.
    potion-of-plant-mastery:
      name: Potion of Plant Control
      text: Plants in a ${30 ft} square within ${60 ft} move and entangle as the drinker wills, for 1d6+6 turns.
    potion-of-undead-mastery:
      name: Potion of Undead Control
      text: Concentrate to command 3d6 HD of undead in sight, for 1d6+6 turns. They then turn hostile.
    potion-of-deception:
      name: Potion of Delusion
      text: Does nothing, but the drinker is sure that it is a potion of ${feigned-potion} until the moment when it matters.
    potion-of-abbreviation:
      name: Potion of Diminution
      text: "Shrink to a hand’s height for 1d6+6 turns: seen on 10% if still, and unable to hurt anything bigger than a cat."
    potion-of-sixth-sense:
      name: Potion of ESP
      text: Read thoughts within ${60 ft}, for 1d6+6 turns. Lead or thick rock blocks it.
    potion-of-resistance-to-fire:
      name: Potion of Fire Resistance
      text: Ordinary fire does no harm. Other fire is saved against at +2, and does 1 less on each die (at least 1). Lasts 1d6+6 turns.
    potion-of-flight:
      name: Potion of Flying
      text: Fly or hover at up to ${360 ft} (${120 ft}), for 1d6+6 turns.
    potion-of-gaseous-form:
      name: Potion of Gaseous Form
      text: Drop all gear and seep through cracks for 1d6+6 turns, with AC −2 [21], unhurt by plain weapons and unable to attack.
    potion-of-giants-strength:
      name: Potion of Giant Strength
      text: Weapons do double damage, and rocks can be hurled ${200 ft} for 3d6, for 1d6+6 turns.
    potion-of-exaggeration:
      name: Potion of Growth
      text: Double in size and in melee damage, for 1d6+6 turns.
    potion-of-curing:
      name: Potion of Healing
      text: Restores 1d6+1 hit points, or ends paralysis.
    potion-of-heroism:
      name: Potion of Heroism
      text: A fighter, dwarf or halfling gains three levels for 1d6+6 turns (two from 4th level, one from 8th, none from 11th). A normal human fights at 4th.
    potion-of-invisibility:
      name: Potion of Invisibility
      text: Unseen for 1d6+6 turns, or until attacking or casting. It can be taken as six brief sips.
    potion-of-inviolability:
      name: Potion of Invulnerability
      text: AC and saves are 2 better for 1d6+6 turns. A second within a week makes them 2 worse.
    potion-of-weightlessness:
      name: Potion of Levitation
      text: Rise or sink at will with a normal load, for 1d6+6 turns.
    potion-of-youthfulness:
      name: Potion of Longevity
      text: The drinker is ten years younger, for good.
    potion-of-poison:
      name: Potion of Poison
      text: Looks like any other. Even a sip means a save against poison or death.
    potion-of-polymorph:
      name: Potion of Polymorph
      text: Take another creature’s shape, as the spell polymorph self, for 1d6+6 turns.
    potion-of-haste:
      name: Potion of Speed
      text: Move and attack twice as fast, for 1d6+6 turns.
    potion-of-treasure-detection:
      name: Potion of Treasure Finding
      text: Concentrate to sense the way and distance to the largest treasure within ${360 ft}, for 1d6+6 turns. Lead blocks it.
    ring-of-animal-mastery:
      name: Ring of Animal Control
      text: Once a turn, commands 1d6 normal animals or one giant one in sight, with no save, until the wearer moves or attacks.
    ring-of-mastery-over-men:
      name: Ring of Human Control
      text: Charms one human a round within ${60 ft} (save against spells at −2), up to 6 HD in all, while it is worn.
    ring-of-plant-mastery:
      name: Ring of Plant Control
      text: Plants and plant monsters in a ${10 ft} square within ${60 ft} move as the wearer wills, while the wearer concentrates.
    ring-of-deception:
      name: Ring of Delusion
      text: Does nothing, but the wearer is sure that it is a ring of ${feigned-ring} until the moment when it matters.
    ring-of-the-djinn:
      name: Ring of Djinni Summoning
      text: Once a day calls a djinni, who obeys the summoner alone for up to a day.
    ring-of-resistance-to-fire:
      name: Ring of Fire Resistance
      text: Ordinary fire does no harm. Other fire is saved against at +2, and does 1 less on each die (at least 1).
    ring-of-invisibility:
      name: Ring of Invisibility
      text: Once a turn, hides the wearer until they attack or cast a spell.
    ring-of-shared-protection:
      name: Ring of Shared Protection +1
      text: AC and saves are 1 better for the wearer and friends within ${5 ft}.
    ring-of-protection:
      name: Ring of Protection +1
      text: The wearer’s AC and saves are 1 better.
    ring-of-regeneration:
      name: Ring of Regeneration
      text: Heals 1 hit point a round and regrows a limb in a week, but cannot mend fire, acid or death.
    ring-of-spell-storing:
      name: Ring of Spell Storing
      text: Any wearer can cast each of its spells once, until that same spell is cast into it again.
    ring-of-spell-turning:
      name: Ring of Spell Turning
      text: Each charge sends a spell aimed at the wearer back on its caster.
    ring-of-telekinesis:
      name: Ring of Telekinesis
      text: Moves up to ${200 lb} within ${120 ft} by thought, ${20 ft} a round. A creature saves against spells.
    ring-of-water-walking:
      name: Ring of Water Walking
      text: Water bears the wearer like firm ground.
    ring-of-weariness:
      name: Ring of Weakness
      text: Cursed. Strength falls to 3 within six rounds, and only magic gets it off.
    ring-of-wishes:
      name: Ring of Wishes
      text: Each charge grants a wish.
    ring-of-more-wishes:
      name: Ring of Wishes
      text: Each charge grants a wish.
    ring-of-many-wishes:
      name: Ring of Wishes
      text: Each charge grants a wish.
    ring-of-x-ray-vision:
      name: Ring of X-Ray Vision
      text: Once a turn, standing still, see through ${30 ft} of stone or ${60 ft} of wood, but no lead or gold. It shows the traps and secret doors in a ${10 ft} square.
    rod-of-cancellation:
      name: Rod of Cancellation
      text: Anyone can use it. A touch (an attack on AC 9 [10], or harder if the item is in use) drains a magic item for ever.
    staff-of-mastery:
      name: Staff of Commanding
      text: For spell casters. A charge commands 1d6 animals, or the plants in a ${10 ft} square, or charms up to 6 HD of humans (save against spells at −2).
    staff-of-healing:
      name: Staff of Healing
      text: For clerics. Heals 1d6+1 hit points, once a day for each patient, and never runs out.
    staff-of-power:
      name: Staff of Power
      text: For magic-users and elves. A charge gives a blow for 2d6; a fire ball, lightning bolt or ${60 ft} cone of cold for 8d6; continual light; or telekinesis of ${240 lb}.
    serpent-staff:
      name: Staff of Snakes
      text: For clerics. A staff +1. On a hit it can become a snake (AC 5 [14], HD 3, hp 20) that binds a foe of human size for 1d4 turns, unless they save against spells. It is lost if the snake dies.
    staff-of-smiting:
      name: Staff of Striking
      text: For spell casters. A charge makes a hit do 2d6 damage.
    staff-of-wasting:
      name: Staff of Withering
      text: For clerics. A hit ages a living thing ten years. Dwarves shrug off the first 50 and elves the first 200.
    staff-of-sorcery:
      name: Staff of Wizardry
      text: For magic-users and elves. A staff +1. A charge gives a blow for 2d6; a fire ball, lightning bolt or cone of cold for 8d6; a cone of paralysis; a whirlwind; an 8 HD elemental; or continual light, invisibility, pass-wall, telekinesis or web. Snapped, it does 8 damage a charge to all within ${30 ft}.
    wand-of-ice:
      name: Wand of Cold
      text: For magic-users and elves. 6d6 damage in a cone ${60 ft} long and ${30 ft} wide, halved by a save against wands.
    wand-of-detecting-enemies:
      name: Wand of Enemy Detection
      text: For magic-users and elves. Foes within ${60 ft} glow, even hidden or invisible ones.
    wand-of-fear:
      name: Wand of Fear
      text: For magic-users and elves. All in a cone ${60 ft} long and ${30 ft} wide save against wands or flee for 30 rounds.
    wand-of-fireball:
      name: Wand of Fire Balls
      text: For magic-users and elves. 6d6 damage in a ball ${40 ft} across, up to ${240 ft} away, halved by a save against wands.
    wand-of-phantasm:
      name: Wand of Illusion
      text: For magic-users and elves. Casts phantasmal force. The user can keep it up while moving at half speed.
    wand-of-lightning-bolt:
      name: Wand of Lightning Bolts
      text: For magic-users and elves. A bolt ${60 ft} long, starting up to ${180 ft} away, does 6d6 damage, halved by a save against wands. It rebounds from walls.
    wand-of-detecting-magic:
      name: Wand of Magic Detection
      text: For magic-users and elves. Magic items within ${20 ft} glow.
    wand-of-detecting-metal:
      name: Wand of Metal Detection
      text: For magic-users and elves. Points to ${100 lb} or more of metal within ${20 ft}, and tells which metal it is.
    wand-of-negation:
      name: Wand of Negation
      text: For magic-users and elves. Declared before initiative, it stops one wand or staff for the round.
    wand-of-paralysis:
      name: Wand of Paralysation
      text: For magic-users and elves. All in a cone ${60 ft} long and ${30 ft} wide save against wands or are paralysed for 6 turns.
    wand-of-polymorph:
      name: Wand of Polymorph
      text: For magic-users and elves. Changes the user, or a creature within ${60 ft}, as polymorph self or polymorph others. The unwilling save against wands.
    wand-of-detecting-secrets:
      name: Wand of Secret Door Detection
      text: For magic-users and elves. Shows any secret door within ${20 ft}.
    wand-of-detecting-traps:
      name: Wand of Trap Detection
      text: For magic-users and elves. Shows every trap within ${20 ft}.
    scroll-of-one-spell:
      name: Scroll of One Spell
      text: It fades as it is read aloud.
    scroll-of-two-spells:
      name: Scroll of Two Spells
      text: Each spell fades as it is read aloud.
    scroll-of-three-spells:
      name: Scroll of Three Spells
      text: Each spell fades as it is read aloud.
    scroll-of-five-spells:
      name: Scroll of Five Spells
      text: Each spell fades as it is read aloud.
    scroll-of-seven-spells:
      name: Scroll of Seven Spells
      text: Each spell fades as it is read aloud.
    cursed-scroll:
      name: Cursed Scroll
      text: One glance at the writing is enough, and only magic or a quest undoes it.
    ward-against-elementals:
      name: Scroll of Protection from Elementals
      text: Anyone may read it, once. A circle of ${10 ft} radius moves with the reader and keeps out elementals for 2 turns. Striking one in melee breaks it.
    ward-against-lycanthropes:
      name: Scroll of Protection from Lycanthropes
      text: Anyone may read it, once. A circle of ${10 ft} radius moves with the reader and for 6 turns keeps out 1d10 lycanthropes of up to 3 HD, 1d8 of 4–5 HD or 1d4 greater. Striking one in melee breaks it.
    ward-against-magic:
      name: Scroll of Protection from Magic
      text: Anyone may read it, once. A circle of ${10 ft} radius moves with the reader and lets no magic in or out for 1d4 turns.
    ward-against-undead:
      name: Scroll of Protection from Undead
      text: Anyone may read it, once. A circle of ${10 ft} radius moves with the reader and for 6 turns keeps out 2d12 undead of up to 3 HD, 2d6 of 4–5 HD or 1d6 greater. Striking one in melee breaks it.
    cursed-sword-1:
      name: Cursed Sword −1
      text: Takes 1 from hit and damage rolls. Whoever has fought with it will use nothing else until magic lifts the curse.
    cursed-sword-2:
      name: Cursed Sword −2
      text: Takes 2 from hit and damage rolls. Whoever has fought with it will use nothing else until magic lifts the curse.
    sword-1:
      name: Sword +1
      text: Adds 1 to hit and damage.
    sword-2:
      name: Sword +2
      text: Adds 2 to hit and damage.
    sword-3:
      name: Sword +3
      text: Adds 3 to hit and damage.
    sword-1-vs-lycanthropes:
      name: Sword +1, +2 vs Lycanthropes
      text: Adds 1 to hit and damage, or 2 against werebeasts.
    sword-1-vs-spell-users:
      name: Sword +1, +2 vs Spell Users
      text: Adds 1 to hit and damage, or 2 against anything that casts spells.
    sword-1-vs-dragons:
      name: Sword +1, +3 vs Dragons
      text: Adds 1 to hit and damage, or 3 against dragons.
    sword-1-vs-enchanted:
      name: Sword +1, +3 vs Enchanted Creatures
      text: Adds 1 to hit and damage, or 3 against things made or summoned by magic.
    sword-1-vs-regenerating:
      name: Sword +1, +3 vs Regenerating Creatures
      text: Adds 1 to hit and damage, or 3 against trolls and their like.
    sword-1-vs-undead:
      name: Sword +1, +3 vs Undead
      text: Adds 1 to hit and damage, or 3 against the undead.
    sword-of-draining:
      name: Sword +1 of Energy Drain
      text: On a hit, a charge takes a level or hit die from the victim for good.
    flametongue:
      name: Flaming Sword +1
      text: On command it burns like a torch, and is then +2 against trolls and birdlike creatures and +3 against plants and undead.
    sword-of-light:
      name: Sword +1 of Light
      text: On command it lights ${30 ft} all round.
    sword-of-finding:
      name: Sword +1 of Finding
      text: Once a day it casts locate object, to ${120 ft}.
    sword-of-wishes:
      name: Sword +1 of Wishes
      text: Each charge grants a wish that its wielder speaks aloud.
    sword-of-charming:
      name: Sword +2 of Charming
      text: Three times a week it casts charm person.
    arrows-1:
      name: Arrows +1
      text: Each adds 1 to hit and damage.
    ten-arrows-1:
      name: Arrows +1
      text: Each adds 1 to hit and damage.
    many-arrows-1:
      name: Arrows +1
      text: Each adds 1 to hit and damage.
    arrows-2:
      name: Arrows +2
      text: Each adds 2 to hit and damage.
    bolts-1:
      name: Crossbow Bolts +1
      text: Each adds 1 to hit and damage.
    many-bolts-1:
      name: Crossbow Bolts +1
      text: Each adds 1 to hit and damage.
    bolts-2:
      name: Crossbow Bolts +2
      text: Each adds 2 to hit and damage.
    axe-1:
      name: Axe +1
      text: Adds 1 to hit and damage.
    axe-2:
      name: Axe +2
      text: Adds 2 to hit and damage.
    bow-1:
      name: Bow +1
      text: Adds 1 to hit and damage.
    dagger-1:
      name: Dagger +1
      text: Adds 1 to hit and damage.
    mace-1:
      name: Mace +1
      text: Adds 1 to hit and damage.
    mace-2:
      name: Mace +2
      text: Adds 2 to hit and damage.
    mace-3:
      name: Mace +3
      text: Adds 3 to hit and damage.
    sling-1:
      name: Sling +1
      text: Adds 1 to hit and damage.
    spear-1:
      name: Spear +1
      text: Adds 1 to hit and damage.
    spear-2:
      name: Spear +2
      text: Adds 2 to hit and damage.
    spear-3:
      name: Spear +3
      text: Adds 3 to hit and damage.
    war-hammer-1:
      name: War Hammer +1
      text: Adds 1 to hit and damage.
    war-hammer-2:
      name: War Hammer +2
      text: Adds 2 to hit and damage.
    dagger-2-vs-goblins:
      name: Dagger +2, +3 vs Goblinkind
      text: Adds 2 to hit and damage, or 3 against orcs, goblins and kobolds.
    war-hammer-3:
      name: Dwarven War Hammer +3
      text: Adds 3 to hit and damage. A dwarf can throw it ${60 ft}, and it flies back to the hand.

curse-notes:
  entries:
    transformed: The reader becomes a frog.
    ambushed: A wandering monster of the reader’s level appears at their elbow and attacks with surprise.
    robbed: One of the reader’s magic items, taken at random, vanishes.
    drained: The reader loses a level, and dies if it was their last.
    prime-requisite: The reader’s prime requisite is rolled afresh.
    slow-healing: The reader takes twice as long to heal, and spells cure them by half.

dragon-colour:
  - black
  - blue
  - gold
  - green
  - red
  - white

giant-breed:
  - hill
  - stone
  - frost
  - fire
  - cloud
  - storm

feigned-potion:
  - flying
  - healing
  - speed
  - invisibility
  - invulnerability
  - fire resistance

feigned-ring:
  - protection
  - invisibility
  - fire resistance
  - spell turning
  - water walking
