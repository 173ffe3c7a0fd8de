# Said of every intelligent sword.
sword-notes:
  - >-
    Each power takes a turn to call on and works three times a day. Handling the sword deals 1d6 damage for each step
    between its alignment and the wielder’s. In a crisis it takes control if its intelligence and ego exceed the wielder’s
    wisdom, charisma and level (save against spells, unless by 6 or more).

sword-speech-notes:
  entries:
    empathic: Makes its wishes felt by tugging and trembling.
    verbal: Speaks aloud.
    read-magic: Speaks aloud and reads magic.
    telepathic: Speaks aloud or mind to mind, and reads magic.

# No caster level is given for a sword. These use the lowest that can cast the spell, as scrolls do.
sword-power-notes:
  entries:
    detect-gems: detects gems and jewellery
    detect-traps: detects traps
    detect-gold: detects gold
    detect-evil: detects evil or good within ${120 ft}
    detect-shifting-stonework: detects shifting stonework
    detect-silver: detects silver
    detect-secret-doors: detects secret doors
    detect-invisible: detects invisible things within ${30 ft}
    detect-magic: detects magic within ${60 ft}
    teleport: teleports its wielder any distance (risky if the place is not well known)
    telekinesis: moves ${180 lb} by thought within ${120 ft} for 6 turns
    regeneration: heals its wielder 1 hit point a turn (up to 6 a day)
    charm-person: charms a person within ${120 ft} (save against spells)
    knock: opens a locked or barred door within ${60 ft}
    sixth-sense: hears thoughts within ${60 ft} for 12 turns
    levitate: levitates its wielder for 9 turns
    phantasm: casts an illusion ${30 ft} across within ${240 ft} while its wielder concentrates
    x-ray-vision: sees through ${10 ft} of stone (but not lead or gold)
    fly: flies its wielder at move ${12 in} for 1d6+5 turns
    giants-strength: gives a giant’s strength (2d6 damage) for 1d6+6 turns
    life-stealing: slays a person within ${120 ft} once a day (save against wands)
    wishes: grants wishes

# A sword hunts only foes of an opposed alignment. Where a kind has none, it hunts those that serve that side.
sword-purpose-notes:
  entries:
    slay-golems:
      lawful: to slay golems that serve Chaos
      neutral: to slay golems that serve Law or Chaos
      chaotic: to slay golems that serve Law
    slay-elementals:
      lawful: to slay elementals that serve Chaos
      neutral: to slay elementals that serve Law or Chaos
      chaotic: to slay elementals that serve Law
    slay-giants:
      lawful: to slay chaotic giants
      neutral: to slay giants that serve Law or Chaos
      chaotic: to slay giants that serve Law
    slay-magic-users:
      lawful: to slay chaotic magic-users
      neutral: to slay lawful and chaotic magic-users
      chaotic: to slay lawful magic-users
    slay-fighters:
      lawful: to slay chaotic fighters
      neutral: to slay lawful and chaotic fighters
      chaotic: to slay lawful fighters
    defeat-house:
      lawful: to bring down the ignoble House of ${noble-house} and all its heirs
      neutral: to bring down the overweening House of ${noble-house} and all its heirs
      chaotic: to bring down the noble House of ${noble-house} and all its heirs
    slay-undead:
      lawful: to slay chaotic undead
      neutral: to slay undead that serve Law or Chaos
      chaotic: to slay undead that serve Law
    slay-lycanthropes:
      lawful: to slay chaotic lycanthropes
      neutral: to slay lawful and chaotic lycanthropes
      chaotic: to slay lawful lycanthropes
    slay-clerics:
      lawful: to slay anti-clerics
      neutral: to slay clerics and anti-clerics
      chaotic: to slay lawful clerics
    slay-dragons:
      lawful: to slay chaotic dragons
      neutral: to slay lawful and chaotic dragons
      chaotic: to slay lawful dragons
    slay-gothrogs:
      lawful: to slay gothrogs
      neutral: to slay gothrogs
      chaotic: to slay gothrogs bound to serve Law

sword-purpose-effects:
  entries:
    lawful: Such a foe, when hit, must save against paralysis or be paralysed.
    neutral: Such a foe, when hit, must save against spells or be feebleminded, acting at random if already fighting.
    chaotic: Such a foe, when hit, must save against poison or die.

noble-house:
  - Aldermoy
  - Brannoch
  - Carrowen
  - Dunmarrow
  - Esterlay
  - Falkenrath
  - Gaudrey
  - Harrowmede
  - Isembray
  - Kestermont
  - Lorrimund
  - Maulverer
  - Norhallow
  - Orsingale
  - Pellamore
  - Quarrendon
  - Rathmoyle
  - Sarnavel
  - Tressilane
  - Vauquelm

sword-name-owner:
  - Abbot
  - Widow
  - Heron
  - Ferryman
  - Exile
  - Sexton
  - Vixen
  - Beggar
  - Queen
  - Hangman
  - Pilgrim
  - Raven
  - Orphan
  - Miller
  - Hermit
  - Wolf
  - Herald
  - Bride
  - Shepherd
  - Giant
  - Sentry
  - Drowned Man
  - Regent
  - Wren

sword-name-due:
  - Answer
  - Wage
  - Farewell
  - Patience
  - Oath
  - Ransom
  - Needle
  - Dowry
  - Vigil
  - Verdict
  - Tithe
  - Thorn
  - Pardon
  - Grudge
  - Legacy
  - Lament
  - Toll
  - Promise
  - Tooth
  - Harvest
  - Comfort
  - Riddle
  - Candle
  - Due

sword-names:
  - text: ${sword-name-owner}’s ${sword-name-due}
    weight: 400
  - Adder’s Courtesy
  - Aldrecht
  - Amends
  - Ashwake
  - Bailiff
  - Barrowlight
  - Bitter Almond
  - Blackthorn Bride
  - Brannuvar
  - Candlemourn
  - Cinderwick
  - Cold Counsel
  - Corvessa
  - Crowfeast
  - Curfew
  - Dawn’s Errand
  - Debtor’s Due
  - Dolmarch
  - Dunwhistle
  - Eelbright
  - Eldest Daughter
  - Emberlorn
  - Evenhand
  - Fair Warning
  - Fenwhisper
  - Ferryman’s Fee
  - Gallowglint
  - Gannet
  - Gleaner
  - Grey Sermon
  - Hailmother
  - Halvaric
  - Harrowsong
  - Hearthwarden
  - Heron’s Patience
  - Hush
  - Ildrevane
  - Iron Psalm
  - Jackdaw
  - Kessandry
  - Kinsorrow
  - Lantern’s Ruin
  - Last Orders
  - Late Mercy
  - Long Remembrance
  - Maelgrith
  - Marrowseeker
  - Midwinter Guest
  - Mothwing
  - Nettlekiss
  - Ninth Bell
  - Oakrender
  - Old Grievance
  - Orrowend
  - Pale Usher
  - Pilgrim’s Answer
  - Plain Speaking
  - Quarrelsome
  - Quillon the Elder
  - Reedcutter
  - Rimewife
  - Rook’s Portion
  - Saltmourn
  - Second Thought
  - Sexton
  - Shrike’s Larder
  - Skarnhild
  - Sloe
  - Small Comfort
  - Tallykeeper
  - Thaw
  - Thistlecrown
  - Tithe
  - Ulmerrow
  - Unbidden
  - Vesperine
  - Wasp of Varn
  - Weirkeeper
  - Winnower
  - Yesterday’s Oath

languages:
  - Common
  - Elvish
  - Dwarvish
  - Gnomish
  - Halfling
  - Orcish
  - Goblin
  - Hobgoblin
  - Kobold
  - Gnoll
  - Ogrish
  - Trollish
  - Giant
  - Draconic
  - Lizardman
  - Centaur
  - Minotaur
  - Pixie
  - Merman
  - Gargoyle
