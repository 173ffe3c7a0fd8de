grammar:
  entries:
    definite: the
    possessive-endings: ’s s’
    # What any room has, or is no thing to know it by.
    unremarkable: air ceiling corner corners door doors doorway dust end floor floors ground light rock roof side smell sound stone wall walls water way
    decimal-mark: .
    thousands-mark: ","

feminines:
  entries: {caveman: cavewoman, king: queen, merman: mermaid, ogre: ogress}
