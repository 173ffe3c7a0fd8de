pregen-notes:
  - {at: Attacks, text: "To hit, roll THAC0 minus the target’s AC on 1d20. Abilities are counted in. Add 1 at short range and take 1 off at long. If all weapons do the same damage at your table, make each die a d6."}
  - {at: Load, text: "Arms and armour are weighed, and all other gear counts as ${8 lb}. A hundred coins weigh ${10 lb}."}
  - {at: Making, text: "Abilities are 3d6 in order, rolled until they suited the class. Hit points are the best of three rolls. Funds are one roll of starting gold for each level, up to three. Magic items are counted into armour class, saves and attacks."}

calling-names:
  entries: {fighter: fighter, dwarf: dwarf, elf: elf, halfling: halfling, cleric: cleric, magic-user: magic-user, thief: thief}

# Each <name> is one of the character's own figures.
class-features:
  entries:
    move: {at: Move, text: "<move> (<third>) with a load of <load>; slower over <limit>."}
    abilities: {at: Abilities, text: "forces doors on <doors>, saves against magic <magic>, initiative <initiative>, reactions <reaction>, up to <retainers> retainers of loyalty <loyalty>."}
    ascending: {at: Ascending, text: "AC <ascending>, attack bonus <attack> before abilities."}
    dwarf: {at: Dwarf, text: "sees heat to ${60 ft}. On 1–2 on 1d6, hears noise, or finds room traps, slopes, sliding walls and new work."}
    elf: {at: Elf, text: "sees heat to ${60 ft}. On 1–2 on 1d6, hears noise or finds secret doors. Proof against a ghoul’s touch."}
    halfling: {at: Halfling, text: "AC is 2 better against foes larger than a human. Hides 90% of the time in undergrowth. On 1–2 on 1d6, hides underground or hears noise."}
    turning: {at: Turning on 2d6, text: "<turning>. Success turns 2d6 HD. T needs no roll, and D destroys."}
    cleric: {at: Cleric, text: "blunt weapons only. From level 2, prays each morning for any spells on the list."}
    magic-user: {at: Magic-user, text: "no armour, and no weapon but a dagger."}
    spell-book: {at: Spell book, text: "holds the spells above, and no others."}
    thief: {at: Thief, text: "climbs <climb>%, finds or removes small traps <traps>%, hides <hide>%, sneaks <sneak>%, opens locks <locks>%, picks pockets <pockets>%, hears noise on <hear>. Unseen from behind, +4 to hit and double damage."}
    ciphers: {at: Reading, text: "makes out any writing that is not magical, 80% of the time."}
    scrolls: {at: Scrolls, text: "casts a magic-user’s spells from them, with one in ten going wrong."}

undead-turned: [skeleton, zombie, ghoul, wight, wraith, mummy, spectre, vampire]

gear-names:
  entries:
    leather: leather armour
    mail: mail
    plate: plate armour
    shield: shield
    sword: sword
    short-sword: short sword
    war-hammer: war hammer
    mace: mace
    spear: spear
    hand-axe: hand axe
    dagger: dagger
    silver-dagger: silver dagger
    long-bow: long bow
    short-bow: short bow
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
    tinderbox: tinderbox
    rations: a week’s rations
    waterskin: waterskin
    wine: wine
    rope: ${50 ft} of rope
    grappling-hook: grappling hook
    pole: ${10 ft} pole
    crowbar: crowbar
    hammer: hammer
    spikes: 12 iron spikes
    mirror: steel mirror
    thieves-tools: thieves’ tools
    holy-symbol: holy symbol
    holy-water: holy water
    stakes: 3 stakes and a mallet
    wolfsbane: wolfsbane
    battle-axe: battle axe
    club: club
    javelin: javelin
    lance: lance
    polearm: polearm
    staff: staff
    two-handed-sword: two-handed sword
    silver-arrow: silver arrow
    garlic: garlic
    iron-rations: a week’s iron rations
