spell-texts:
  entries:
    animate-dead: Raises 1 HD a level of obedient skeletons (HD as in life) or zombies (one more), until destroyed or dispelled.
    anti-magic-shell: No spell passes in or out. The caster may end it early.
    bless: Allies not yet in melee have +1 to hit, damage and morale.
    blight: Foes have −1 to hit, damage and morale.
    cause-disease: The victim is at −2 to hit, heals at half pace and never by magic, and dies in 2d12 days unless given cure disease.
    cause-fear: The victim flees.
    cause-light-wounds: Does 1d6+1 damage. In a fight, roll to hit.
    cause-serious-wounds: Does 2d6+2 damage. In a fight, roll to hit.
    charm-monster: 3d6 living creatures of up to 3 HD, or one greater, are willing friends. Each saves again monthly (Intelligence 3–8), weekly (9–12) or daily.
    charm-person: One of up to 4+1 HD is a friend, and takes any order that is not ruinous. It saves again monthly (Intelligence 3–8), weekly (9–12) or daily.
    circle-of-invisibility: A creature and all round it vanish, each until it strays, attacks or casts.
    circle-of-protection-from-evil: For allies within, foes of another alignment hit at −1 and are saved against at +1. Enchanted or summoned ones cannot close unless struck first.
    clairvoyance: After a turn’s attention, the caster sees through a creature’s eyes. Lead or ${2 ft} of rock blocks it.
    cloudkill: A heavy fog drifts ${20 ft} a round and does 1 damage a round. Those under 5 HD save each round or die.
    commune: The gods answer three questions, yes or no, once a week; once a year, six.
    confusion: "Each round, on 2d6: 2–5 attacks the caster’s side, 6–8 idles, 9–12 attacks its own. Those over 2 HD save each round; others never."
    conjure-elemental: A 16 HD elemental (AC −2, 3d8) rises from a mass of its element. It turns on a caster who is distracted. One of each kind a day.
    contact-higher-plane: Once a week, ask 3 to 12 questions, yes or no. At 3, 25% are known, 50% answered truly, and 5% of casters go mad, a week a question; at 12, 95%, 95% and 50%.
    continual-darkness: No lamp or heat-sight pierces it. Cast on eyes, it blinds (save against spells).
    continual-light: A cleric’s is daylight; a magic-user’s will do to read by. Cast on eyes, it blinds (save against spells).
    control-weather: Out of doors, brings calm, a tornado (12 HD, AC 0, 2d8), or heat, fog, gale, rain or snow that halves movement.
    create-food: A day’s food for twelve people and their mounts, and as much again for each level over 8.
    create-water: A spring gives a day’s water for twelve people and their mounts, and as much again for each level over 8.
    cure-disease: Ends any disease, or kills green slime.
    cure-light-wounds: Heals 1d6+1, or ends paralysis.
    cure-serious-wounds: Heals 2d6+2.
    curse: An ill of the caster’s choosing, no worse than −2 to save, −4 to hit or an ability halved.
    darkness: Only heat-sight pierces it. Cast on eyes, it blinds (save against spells).
    death-spell: Kills 4d8 HD of creatures, but none that is undead or over 7 HD.
    detect-evil: Those who mean ill, and things enchanted for ill, glow.
    detect-invisible: Shows invisible creatures and things.
    detect-magic: Whatever is enchanted glows.
    dimension-door: The subject steps to any free spot within ${360 ft}. Only the unwilling save.
    disintegrate: One creature, or a thing as large as a ship or ${10 ft} of wall, is gone for ever. Magical things resist.
    dispel-evil: "While the caster stands intent, enchanted and undead things are destroyed, or flee if they save. Or at once: one saves at −2, or a cursed item lets go."
    dispel-magic: Ends spells, but fails 5% of the time for each level by which their caster is higher. Items are unaffected.
    esp: After a turn’s attention, hears the thoughts one way, in any tongue. Lead or ${2 ft} of rock blocks it.
    feeblemind: A magic-user or elf can no longer think or cast.
    find-traps: Trapped things glow blue. It does not say how they work.
    finger-of-death: A ray kills. The lawful use it only in despair.
    fire-ball: 1d6 damage a level.
    flesh-to-stone: The victim and its gear become a statue.
    floating-disc: A waist-high dish follows the caster with up to ${500 lb}.
    fly: Flies or hovers, at ${360 ft} (${120 ft}).
    geas: The victim does or shuns one thing, or wastes away. A deadly or impossible order rebounds.
    growth-of-animal: It doubles in size, damage and load.
    growth-of-plants: Greenery, over as much as ${100 ft} by ${30 ft}, becomes a thicket that only the huge can force.
    hallucinatory-terrain: Feigns or hides a hill, wood or marsh.
    haste: Up to 24 creatures move and attack twice as fast. Spells and wands are no quicker.
    hold-monster: Paralyses any but the undead. A lone target saves at −2.
    hold-person: Paralyses those of up to 4+1 HD. A lone target saves at −2.
    hold-portal: It stays shut, except to a knock spell or one with 3 HD more than the caster.
    infravision: Sees heat to ${60 ft}.
    insect-plague: Above ground, while the caster stands intent, a swarm moves ${20 ft} a round, blocks sight and routs all of up to 2 HD.
    invisibility: One creature or thing is unseen until it attacks or casts.
    invisible-stalker: An unseen servant (8 HD, AC 3, 4d4) does one task, and twists the words of a long one.
    knock: Opens a known door or chest, though stuck, barred, locked or held by magic.
    know-alignment: Tells that of one creature, thing or place.
    levitate: The caster rises or sinks ${20 ft} a round, and goes sideways only by pushing.
    light: Enough to read by. Cast on eyes, it blinds (save against spells).
    lightning-bolt: 1d6 damage a level, in a line ${5 ft} wide. It rebounds from walls towards the caster.
    locate-object: Points to the nearest thing of a kind, or to one that the caster knows well.
    lower-water: Halves its depth.
    magic-jar: The caster’s soul enters a thing within ${30 ft}, and may seize a body within ${120 ft}. It returns if the host dies, and perishes if caught in the jar as it breaks.
    magic-missile: A dart never misses, for 1d6+1. There are three from level 6, and five from 11.
    massmorph: A company looks like trees, even from among them, while each stays put.
    mirror-image: 1d4 doubles appear. Each attack on the caster ends one instead.
    move-earth: Shifts soil, but no stone, ${60 ft} a turn.
    neutralise-poison: Cleans a thing or a person, and revives one who died of venom within ten rounds.
    part-water: Opens a dry path ${10 ft} wide, which the caster may close at will.
    pass-wall: Opens a hole in stone, ${5 ft} wide and ${10 ft} deep.
    phantasmal-force: A false scene, monster (AC 9) or attack. A touch ends the first two; a save, the last. Its harm wears off in 1d4 turns.
    polymorph-others: It becomes, in body and mind, a creature of up to twice its HD. Its hit points stay.
    polymorph-self: The caster has the body, but no magic, of a creature with HD up to their level, and cannot cast. Hit points, saves and THAC0 stay.
    projected-image: Spells seem to come from a double, which only a touch or a blow ends.
    protection-from-evil: Foes of another alignment hit at −1, and are saved against at +1. Enchanted or summoned ones cannot close unless struck first.
    protection-from-normal-missiles: Stops small missiles that are not magical.
    purify-food-and-water: Makes one ration, six jugs or a meal for twelve wholesome.
    quest: The victim does a task that is not plain suicide, or is cursed.
    raise-dead: One dead up to four days for each level over 7 lives, with 1 hit point until two weeks in bed. Or one undead saves against spells or is destroyed.
    read-languages: Reads any tongue, cipher or map.
    read-magic: Deciphers a scroll, runes or another’s spell book, for good.
    reincarnation: "The dead has a new body, of level 1d6 at most. On 1d10: 1 cleric, 2 dwarf, 3 elf, 4 fighter, 5 halfling, 6 magic-user, 7 thief, 8 monster, 9–10 as before."
    remove-curse: Lifts one curse, or lets a cursed item be put down.
    remove-fear: Calms. Magical dread needs a save against spells, at +1 a level.
    remove-geas: Ends a geas, but fails 5% of the time for each level by which its caster is higher.
    remove-quest: Ends a quest spell, but fails 5% of the time for each level by which its caster is higher.
    resist-cold: All in range ignore frost. Against magic or breath they save at +2 and take 1 less a die.
    resist-fire: Ignores plain fire. Against magic or breath it saves at +2 and takes 1 less a die.
    shield: AC 2 against missiles, and 4 against all else.
    silence: Nobody within can speak or cast. It follows a creature that fails a save against spells.
    sleep: 2d8 HD of living creatures of up to 4 HD, weakest first, or one of 4+1, fall asleep. A slap wakes one; a blade kills it.
    snake-charm: 1 HD of snakes a level sway harmlessly; for only as many rounds, if they were attacking.
    speak-with-animals: One kind of beast, even giant, talks. A friendly one may do a favour.
    speak-with-plants: Plants, even monstrous ones, talk, and may do a small favour such as making way.
    sticks-to-snakes: 2d8 sticks become obedient snakes (1 HD, AC 6, 1d4), venomous half the time.
    stone-to-flesh: Restores one who was petrified, gear and all.
    striking: It does 1d6 more, and counts as magical.
    telekinesis: While the caster is intent, ${20 lb} a level moves ${20 ft} a round. Only a creature saves.
    teleport: "Goes to open ground at any distance. It errs 5% of the time (place studied), 20% (familiar) or 50% (glimpsed): 1d10 × ${10 ft} high, or fatally low."
    transmute-mud-to-rock: Mud sets hard, ${10 ft} deep, over as much as ${100 ft} by ${30 ft}.
    transmute-rock-to-mud: Mud ${10 ft} deep, over as much as ${100 ft} by ${30 ft}, cuts movement to a tenth.
    ventriloquism: The caster’s voice comes from any spot in range.
    wall-of-fire: Opaque, ${20 ft} high, and bars all under 4 HD. Others take 1d6 to cross, doubled if cold or undead.
    wall-of-ice: It is ${20 ft} high, and bars all under 4 HD. Others take 1d6 to break through, doubled if fiery.
    wall-of-stone: It is ${10 ft} high and ${2 ft} thick, or any shape of that bulk, on firm ground.
    water-breathing: Breathes under water, but swims no better.
    web: People tear free in 2d4 turns, and giants in 2 rounds. Fire clears it in 2 rounds, doing 1d6 to those caught.
    wizard-eye: The caster sees, even in the dark, through an unseen eye that flies ${120 ft} a turn and passes a finger-wide hole.
    wizard-lock: Seals a door or lock to all but the caster, a knock spell, or a caster three levels higher.
