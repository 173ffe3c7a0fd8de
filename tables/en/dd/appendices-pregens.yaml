pregen-notes:
  - {at: Attacks, text: "To hit, roll THAC0 minus the target’s AC on 1d20. Abilities are counted in. Add 2 at short range, and 1 at medium range or for anything thrown."}
  - {at: Making, text: "Abilities are 3d6 in order, rolled until they suited the class. Hit points are the best of three rolls. Funds are one roll of starting gold for each level, up to three. Magic items are counted into armour class, saves and attacks."}

calling-names:
  entries:
    fighter: fighter
    dwarf-fighter: dwarf fighter
    elf-fighter: elf fighter
    halfling-fighter: halfling fighter
    cleric: cleric
    magic-user: magic-user
    elf-magic-user: elf magic-user
    thief: thief
    halfling-thief: halfling thief

# Each <name> is one of the character's own figures.
class-features:
  entries:
    move: {at: Move, text: "<inches> with a load of <load>; slower over <limit>."}
    abilities: {at: Abilities, text: "initiative <initiative>, reactions <reaction>, survives shock <shock>%, up to <retainers> retainers at loyalty <loyalty>. Forces doors on <doors>."}
    many-blows: {at: Fighter, text: "against foes under 3 HD, one attack for each hit die, as at level 1, for a plain 1d6."}
    hero: {at: Hero, text: "+1 to the morale of those led. Ordinary foes attack anyone else first."}
    superhero: {at: Champion, text: "senses the invisible within ${30 ft}. Ordinary foes check morale to face a charge."}
    dwarf: {at: Dwarf, text: "sees in the dark, hears noise on 5–6, and notices slopes, new work and shifting stone. Takes half damage from ogres and giants."}
    elf: {at: Elf, text: "finds secret doors on 3–6, or 5–6 in passing, and hears noise on 5–6. Nearly silent and unseen; proof against a ghoul’s touch; shoots a bow on the move; +1 damage with magic weapons."}
    halfling: {at: Halfling, text: "nearly silent and unseen, and hears noise on 5–6."}
    halfling-thief: {at: Halfling, text: "nearly silent and unseen."}
    turning: {at: Turning on 2d6, text: "<turning>. T turns 2d6 of them with no roll, and D destroys as many."}
    cleric: {at: Cleric, text: "no edged or pointed weapons. Memorises spells from a book, from level 2."}
    magic-user: {at: Magic-user, text: "no armour, and only dagger or staff. Has a book of every spell of each level that can be cast."}
    thief: {at: Thief, text: "on 3–6 on 1d6, opens locks, disarms small traps, climbs, listens, filches, sneaks, hides or finds secret doors. From behind with surprise, +4 to hit for <blow>."}
    ciphers: {at: Reading, text: "makes out any cipher, map or writing that is not magical."}
    scrolls: {at: Scrolls, text: "casts a magic-user’s spells from them."}

undead-turned: [skeleton, zombie, ghoul, wight, wraith, mummy, spectre, "7 HD:", vampire, "9 HD:"]

gear-names:
  entries:
    leather: leather armour
    mail: mail
    plate: plate armour
    shield: shield
    helmet: helmet
    sword: sword
    short-sword: short sword
    battle-axe: battle axe
    war-hammer: war hammer
    mace: mace
    flail: flail
    staff: staff
    spear: spear
    hand-axe: hand axe
    dagger: dagger
    long-bow: long bow
    arrows: quiver of 20 arrows
    crossbow: crossbow
    bolts: case of 30 bolts
    sling: sling
    backpack: backpack
    large-sack: large sack
    small-sack: small sack
    lantern: lantern
    oil: flask of oil
    torches: 6 torches
    candles: 12 candles
    tinderbox: tinderbox
    rations: a week’s iron rations
    waterskin: waterskin
    cloak: cloak
    rope: ${100 ft} of rope
    pole: ${10 ft} pole
    crowbar: crowbar
    hammer: hammer
    spikes: 6 iron spikes
    mirror: steel mirror
    wooden-cross: wooden cross
    holy-water: holy water
    stakes: 2 stakes
    wolfsbane: wolfsbane
    lance: lance
    morning-star: morning star
    polearm: polearm
    two-handed-sword: two-handed sword
    short-bow: short bow
    silver-arrow: silver arrow
    belladonna: belladonna
    garlic: garlic
    silver-cross: silver cross
    silver-mirror: silver mirror
    fresh-rations: a week’s fresh rations
    wine: wine
    spade: spade

pregen-languages:
  entries:
    common: Common
    lawful: the tongue of Law
    neutral: the tongue of Neutrality
    chaotic: the tongue of Chaos
    dwarvish: Dwarvish
    elvish: Elvish
    gnoll: Gnoll
    gnomish: Gnomish
    goblin: Goblin
    halfling: Halfling
    hobgoblin: Hobgoblin
    kobold: Kobold
    orcish: Orcish
    ogrish: Ogrish
    dragon: Dragon

pregen-name-human: [Aldith Crake, Bram Tolliver, Cass Wendover, Dunstan Reeve, Edda Marlow, Farid Ashgrove, Gisela Thorne, Hob Garrity,
  Imre Saltash, Joan Fairweather, Kesi Dray, Leofric Budd, Mabel Orrin, Niall Hardcastle, Oona Pike, Piers Lanyon, Quilla Rudd,
  Rafe Osgood, Sunniva Holt, Tam Ferriby, Una Blackthorn, Vasco Greaves, Wynn Aldous, Yusra Kemp]
pregen-name-dwarf: [Brokk Ashbeard, Dagna Flintlode, Gorm Underbarrow, Hild Deepdelver, Orsk Ninenails, Runa Coldanvil, Torvi Slate, Ulfar Bellows]
pregen-name-elf: [Aelwen Rainleaf, Caelith of the Fords, Eirlys Dusk, Faelar Thistledown, Ilyrien Ash, Lisael Farwalker, Saerin Mothwing, Taliel Reed]
pregen-name-halfling: [Bunty Applegarth, Col Puddifoot, Dilly Marrow, Fenn Tuckaway, Hetty Burdock, Jory Crumb, Nan Pipkin, Wilkin Haycock]

pregen-motive:
  - Owes 400 gp to a patient man with impatient nephews.
  - Is looking for a sister who went adventuring and sent one letter.
  - Means to buy back the family mill, and knows its price to the copper.
  - Ran from one fight, years ago, and has not run since.
  - Was told by a fortune-teller to fear only water, and believes it.
  - Keeps a journal for a publisher, and improves it as things happen.
  - Came out of the last expedition alone, and counts heads at every door.
  - Is to be married in spring, unless rich enough by then to refuse.
  - Has sworn to carry a dead friend’s ring to the bottom of something.
  - Was thrown out of a guild, and wants to come back in a carriage.
  - Cannot pass a shut door, a sealed jar or a lever.
  - Sends half of everything to an orphanage, and denies it.
  - Has been declared dead by mistake, and finds it restful.
  - Would sooner talk to a monster than to most relatives.
