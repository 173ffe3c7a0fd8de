spell-texts:
  entries:
    alter-self: The caster looks like any creature of much the same size and shape.
    animal-growth: Common beasts become their giant kind, or double in size and HD. They are no friendlier.
    animate-dead: Raises 1d6 obedient skeletons or zombies for every three levels. They serve until destroyed or dispelled.
    anti-magic-shield: No spell, charm or gaze passes in or out, and nothing dispels it.
    baleful-polymorph: The victim survives a shock roll or dies, then has the body and powers of any beast, but its own mind, hit points and saves.
    bane: Foes not yet fighting have −1 to hit and to morale.
    bestow-curse: Lays whatever curse the caster names.
    bless: Allies not yet fighting have +1 to hit and to morale.
    cause-critical-wounds: Does 3d6+3 damage. The unwilling must be hit.
    cause-disease: Gives any disease that the caster knows. The unwilling must be hit.
    cause-light-wounds: Does 1d6+1 damage. The unwilling must be hit.
    cause-serious-wounds: Does 2d6+2 damage. The unwilling must be hit.
    charm-monster: 3d6 creatures under 3 HD, or one greater, obey the caster. Ill use earns another save.
    charm-person: The victim obeys the caster. Ill use earns another save.
    circle-of-invisibility: All within vanish, even from each other, until they attack.
    circle-of-protection-from-evil: Enchanted and conjured things cannot touch those within. Other chaotic foes hit at −2, and are saved against at +2.
    circle-of-protection-from-good: Enchanted and conjured things cannot touch those within. Other lawful foes hit at −2, and are saved against at +2.
    clairvoyance: The caster sees any spot in range, but not past lead or ${20 ft} of rock.
    cloudkill: A heavy fog rolls off at move ${3 in}. It kills all under 3 HD outright, and those under 7 HD who fail.
    colour-spray: The nearest 1d6+1 who can see fall senseless. Those under 3 HD have no save; 7 HD are immune.
    commune: The gods answer 1d6 questions truly, yes or no, once an adventure. On the holiest day, take the best of three dice.
    comprehend-languages: Reads two short texts or one long, in any tongue or cipher that is not magical.
    confusion: "Each turn, on 1d6: 1 stares, 2 strolls off, 3 sits and eats, 4 rants, 5 bolts, 6 attacks the nearest. No save under 3 HD."
    contact-other-plane: A secret 1d6 questions are answered truly, yes or no. For each further one, save against spells or be witless for 1d6 weeks.
    continuous-darkness: A blackness that blinds even those who see in the dark.
    continuous-light: A magic-user’s is torchlight. A cleric’s is daylight, and dazzles what shuns the sun.
    control-water: A river or lake falls by half, or rises by half in a flood.
    control-weather: Any natural weather, however harsh, sets in within 1d6 turns.
    create-food-and-drink: Feeds three people, or one horse, for each level.
    cure-critical-wounds: A turn’s care heals 3d6+3.
    cure-light-wounds: A turn’s care heals 1d6+1.
    cure-serious-wounds: A turn’s care heals 2d6+2.
    darkness: A blackness that blinds even those who see in the dark.
    darkvision: Sees ${60 ft} in the dark.
    destroy-food-and-drink: Turns three people’s food to ash for each level.
    detect-evil: Senses curses, and enchanted, conjured or undead things.
    detect-invisibility: Shows whatever is invisible, hidden or ghostly.
    detect-magic: Senses any enchantment in sight.
    dimension-door: The subject steps to any spot within ${360 ft}, given by bearing and distance.
    disintegrate: One creature, or a ${10 ft} cube of matter, is gone for ever. Magical things resist.
    dispel-evil: Banishes enchanted and conjured things, fells the animated dead, and works on curses as dispel magic.
    dispel-good: Banishes enchanted and conjured things, and works on kindly enchantments as dispel magic.
    dispel-magic: Ends it, but fails 10% of the time for each level by which its caster is higher. Items are unaffected.
    enervate-dead: Paralyses 2d6 skeletons or zombies for every three levels.
    fear: All in front of the caster flee. No save under 3 HD.
    feeblemind: The victim cannot read, reckon, talk sense or cast until it is dispelled.
    find-traps: Senses any trap in sight, but not how to disarm it.
    finger-of-death: A ray kills.
    fireball: 1d6 damage a level, up to 10d6. Confined, it fills twelve ${10 ft} cubes.
    flesh-to-stone: The victim and its gear become a statue.
    fly: Flight at move ${12 in}. The referee rolls the time in secret.
    fog-wall: A bank ${20 ft} high and thick, straight or curved, blocks all sight.
    gazeback: No gaze or dazzle harms the caster, and a gaze within ${30 ft} is turned back.
    geas: The victim does a set task, or loses 1d6 Strength a day and dies. Only dispel evil lifts it.
    hallucinatory-terrain: A false landscape hides the true, until studied from within.
    haste: 4d6 creatures move double, act first and hit at +2. Each then saves against petrification or ages a year.
    hold-monster: They cannot move. A lone target saves at −2.
    hold-person: They cannot move. A lone target saves at −2.
    hold-portal: It is as if locked. Magic, a thief or a caster of 7 HD can open it.
    insect-plague: A swarm (move ${6 in}) blinds, strips crops, does 1 damage a round and routs all under 3 HD.
    invisibility: One creature or thing is unseen until it attacks.
    invoke-elemental: A 16 HD elemental obeys, and turns on a caster who is distracted. One of each kind a day.
    invoke-stalker: An invisible stalker does one task. Each day, on 12 on 2d6, it begins to twist its orders.
    knock: Opens all known unlocked doors, or one that is stuck, barred, locked or held by magic.
    levitate: The caster rises or sinks at move ${6 in}, and clambers sideways at ${3 in}.
    light: A thing or a place shines like a torch.
    lightning-bolt: 1d6 damage a level, up to 10d6. It rebounds from walls to run its length.
    locate-object: Points to the nearest thing of a kind, or to one that the caster has seen.
    magic-jar: The caster’s soul enters a gem, and may seize any body within ${120 ft}. It returns if the host dies, and perishes if caught in the gem as it breaks.
    move-earth: Shifts a hill or a cave at move ${6 in}, or drives an earth elemental or clay golem back ${120 ft} for 6d6 damage.
    neutralise-poison: One drink, blade or beast loses its venom. It is no help to those already poisoned.
    passwall: Opens a tunnel ${5 ft} wide and ${10 ft} deep in anything but iron.
    phantasm: A moving illusion does real harm. A doubter saves each turn, and may then end it by touch.
    plant-growth: Greenery grows too thick to pass, until cut or burnt.
    poison: One dish, drink, thing or beast becomes deadly.
    polymorph: The caster has any creature’s body, armour and attacks, but not its magic. Mind, hit points, saves and spells stay.
    project-image: A double, which nothing harms, sees, acts and casts for the caster.
    protection-from-evil: Enchanted and conjured things cannot touch the caster. Other chaotic foes hit at −2, and are saved against at +2.
    protection-from-good: Enchanted and conjured things cannot touch the caster. Other lawful foes hit at −2, and are saved against at +2.
    protection-from-missiles: Stops plain missiles, but not a hero’s, a giant’s or an engine’s.
    purify-food-and-drink: Makes a meal for twelve, or two weeks’ rations, wholesome.
    putrefy-food-and-drink: Spoils holy water, a meal for twelve, or two weeks’ rations.
    quest: The victim does a set task, or bears a curse of the caster’s choosing. Only dispel evil lifts it.
    raise-dead: One dead no more than a day a level lives, on surviving a shock roll, and needs two weeks’ rest.
    read-magic: Deciphers two short magical texts or one long, such as a scroll or another’s book.
    reincarnation: One dead no more than a day a level, on surviving a shock roll, wakes in a random body of like alignment (level 1d6 at most), without spells.
    remove-curse: Lifts one curse. A cursed item becomes a plain one.
    remove-disease: Cures all natural diseases, or one such as mummy rot or lycanthropy.
    sixth-sense: A turn’s attention finds the minds one way, then hears one at a time. Lead or ${20 ft} of rock blocks it.
    slaying-spell: The 4d6 creatures under 7 HD nearest the centre die, friend or foe.
    sleep: "2d6+2 creatures under 3 HD, or one of up to 4+1 HD, fall asleep: the nearest first, friend or foe."
    slow: 4d6 creatures move at half pace, act last and hit at −2.
    speak-with-animals: Beasts, even giant ones, talk and spare the caster. A good reaction wins a favour.
    speak-with-dead: One dead no more than a week a level answers 1d6 questions, as its reaction allows.
    speak-with-plants: Plants, even monstrous ones, talk and spare the caster. A good reaction wins a favour.
    stone-to-flesh: The petrified lives again, on surviving a shock roll.
    telekinesis: Moves ${20 lb} a level, alive or not, anywhere in range.
    teleport: "Goes any distance. On 1d6 it errs on 1 (place little known), 1–2 (seen once) or 1–3 (never): 1d6 × ${10 ft} high, or fatally low."
    transmute-mud-to-rock: Mud sets hard at once, even if magic made it.
    transmute-rock-to-mud: Mud ${10 ft} deep topples walls, drowns the heavy and slows others to move ${3 in}.
    true-seeing: The caster sees through dark, illusion and changed shapes, and sees traps, secret doors and the invisible.
    wall-of-fire: Opaque, ${20 ft} high, and bars all under 3 HD. Others take 1d6 to cross, or 2d6 if cold or undead.
    wall-of-ice: Opaque, ${20 ft} high, and bars all under 3 HD. Others force it as a door, taking 1d6, or 2d6 if fiery.
    wall-of-iron: It is ${20 ft} high and ${1 ft} thick, and yields only to dispel magic.
    wall-of-stone: It is ${20 ft} high and ${5 ft} thick, and stands until mined, battered or dispelled.
    water-breathing: Breathes under water, but swims no better.
    web: Only those at the edge save. Giants tear free in 1 turn, ogres in 2, people in 4. It burns.
    witch-eye: The caster sees through an unseen eye, which flies up to ${240 ft} away at move ${12 in}.
    witch-lock: Seals a door, chest or book to all but the caster, a knock spell, or a magic-user three levels higher.
