# Section 15 of the licence. These notices must stay exact.
licence-notices:
  - >-
    Open Game License v 1.0 Copyright 2000, Wizards of the Coast, Inc.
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
