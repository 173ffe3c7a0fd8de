# Section 15 of the licence: the notices of the reference document, those that the player's book adds, and those of dd,
# whose tables are borrowed. These must stay exact.
licence-notices:
  - >-
    Open Game License v 1.0 © 2000, Wizards of the Coast, Inc.
  - >-
    System Reference Document © 2000, Wizards of the Coast, Inc.; Authors Jonathan Tweet, Monte Cook, Skip Williams,
    based on original material by E. Gary Gygax and Dave Arneson.
  - >-
    System Reference Document © 2000-2003, Wizards of the Coast, Inc.; Authors Jonathan Tweet, Monte Cook, Skip
    Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell, John D. Rateliff, Thomas Reid,
    James Wyatt, based on original material by E. Gary Gygax and Dave Arneson.
  - >-
    Modern System Reference Document © 2002-2004, Wizards of the Coast, Inc.; Authors Bill Slavicsek, Jeff Grubb, Rich
    Redman, Charles Ryan, Eric Cagle, David Noonan, Stan!, Christopher Perkins, Rodney Thompson, and JD Wiker, based on
    material by Jonathan Tweet, Monte Cook, Skip Williams, Richard Baker, Peter Adkison, Bruce R. Cordell, John Tynes,
    Andy Collins, and JD Wiker.
  - >-
    Castles & Crusades: Players Handbook, © 2004, Troll Lord Games; Authors Davis Chenault and Mac Golden.
  - >-
    Cave Cricket from the Tome of Horrors, © 2002, Necromancer Games, Inc.; Authors Scott Greene and Clark Peterson,
    based on original material by Gary Gygax.
  - >-
    Crab, Monstrous from the Tome of Horrors, © 2002, Necromancer Games, Inc.; Author Scott Greene, based on original
    material by Gary Gygax.
  - >-
    Fly, Giant from the Tome of Horrors, © 2002, Necromancer Games, Inc.; Author Scott Greene, based on original
    material by Gary Gygax.
  - >-
    Golem, Wood from the Tome of Horrors, © 2002, Necromancer Games, Inc.; Authors Scott Greene and Patrick Lawinger.
  - >-
    Kamadan from the Tome of Horrors, © 2002, Necromancer Games, Inc.; Author Scott Greene, based on original material
    by Nick Louth.
  - >-
    Rot Grub from the Tome of Horrors, © 2002, Necromancer Games, Inc.; Authors Scott Greene and Clark Peterson, based
    on original material by Gary Gygax.
  - >-
    Labyrinth Lord™ © 2007-2009, Daniel Proctor. Author Daniel Proctor.
  - >-
    B/X Essentials: Core Rules © 2017 Gavin Norman. Author Gavin Norman.
  - >-
    B/X Essentials: Classes and Equipment © 2017 Gavin Norman. Author Gavin Norman.
  - >-
    B/X Essentials: Cleric and Magic-User Spells © 2017 Gavin Norman. Author Gavin Norman.
  - >-
    B/X Essentials: Monsters © 2017 Gavin Norman. Author Gavin Norman.
  - >-
    B/X Essentials: Adventures and Treasures © 2018 Gavin Norman. Author Gavin Norman.
  - >-
    Old-School Essentials Core Rules © 2018 Gavin Norman.
  - >-
    Old-School Essentials Classic Fantasy: Genre Rules © 2018 Gavin Norman.
  - >-
    Old-School Essentials Classic Fantasy: Cleric and Magic-User Spells © 2018 Gavin Norman.
  - >-
    Old-School Essentials Classic Fantasy: Monsters © 2018 Gavin Norman.
  - >-
    Old-School Essentials Classic Fantasy: Treasures © 2018 Gavin Norman.
  - >-
    Old-School Essentials Classic Fantasy: Rules Tome © 2019 Gavin Norman.
  - >-
    Old-School Essentials System Reference Document © 2019 Gavin Norman. Author Gavin Norman.
  - >-
    osrlib System Reference Document data compilation © 2026 Marsh Macy.
  - >-
    Castles & Crusades: Monsters Product Support, © 2005, Troll Lord Games. Basic Fantasy Role-Playing Game © 2006–2008
    Chris Gonnerman. New Spells: A Basic Fantasy Supplement © 2007 Chris Gonnerman, Ola Berg, Angelo Bertolli, Jeff
    Querner, Everett Bradshaw, Emiliano Marchetti, Ethan Moore, Jim Bobb, and Scott Abraham. OSRIC™ © 2006, Stuart
    Marshall, adapting material prepared by Matthew J. Finch, based upon the System Reference Document, and inspired by
    the works of E. Gary Gygax, Dave Arneson, and many others. Swords & Wizardry Core Rules, © 2008, Matthew J. Finch.
    Eldritch Weirdness, Book One, © 2008, Matthew J. Finch. Darwin’s World © 2002, RPGObjects; Authors Dominic Covey and
    Chris Davis. Mutant Future™ © 2008, Daniel Proctor and Ryan Denison. Authors Daniel Proctor and Ryan Denison.
    Advanced Edition Companion, © 2009–2010, Daniel Proctor. Author Daniel Proctor. Lamentations of the Flame Princess:
    Weird Fantasy Role-Playing Deluxe Edition, © 2010, LotFP. Author James Edward Raggi IV. First Level Magic-User
    Spells Grindhouse Edition Spell Contest: Howl of the Moon, © 2011 Joel Rojas). Lamentations of the Flame Princess:
    Weird Fantasy Role-Playing Player Core Book: Rules & Magic © 2013 LotFP, author James Edward Raggi IV.
  - >-
    Old-School Essentials Classic Fantasy: Player's Rules Tome © 2020 Gavin Norman. Author Gavin Norman.
  - >-
    System Reference Document Copyright 2000, Wizards of the Coast, Inc.; Authors Jonathan Tweet, Monte Cook, Skip
    Williams, based on material by E. Gary Gygax and Dave Arneson.
  - >-
    Delving Deeper Reference Rules v2 Volume 1: The Adventurer's Handbook Copyright 2012, Cameron Dubeers and Simon J.
    Bull. Delving Deeper Reference Rules v2 Volume 2: The Referee's Guide Copyright 2012, Cameron Dubeers and Simon J.
    Bull. Delving Deeper Reference Rules v2 Volume 3: The Monster & Treasure Reference Copyright 2012, Cameron Dubeers
    and Simon J. Bull.
  - >-
    Delving Deeper Reference Rules v3 Volume 1: Heroes & Magic Copyright 2014, Simon J. Bull. Delving Deeper Reference
    Rules v3 Volume 2: Delving & Exploration Copyright 2014, Simon J. Bull. Delving Deeper Reference Rules v3 Volume 3:
    Monsters & Treasures Copyright 2014, Simon J. Bull.
  - >-
    Delving Deeper Reference Rules Hypertext Copyright 2014, Simon J. Bull.
  - >-
    Delvepress Copyright 2026, the Delvepress authors.
