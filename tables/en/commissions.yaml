# The terms of those who make magic for hire. None gives the maker a gender.
commission-terms:
  - "Has other work in hand, and cannot begin for ${1d6+1} weeks unless the fee is raised by half."
  - "Will take any magic item in place of half the fee."
  - "Keeps one of the party as a helper until the work is done."
  - "Takes only gems, and values them a tenth low."
  - "Takes a tenth off for a true map of any dungeon level."
  - "Signs the work, and wants it back when its owner dies."
  - "Sells to a higher bidder whatever is not fetched within a week."
  - "Will not make the same thing twice, and keeps a list."

commission-terms-lawful:
  - "Works only for those who swear to use the thing against Chaos, and asks after it yearly."
  - "Wants a settlement’s elders to vouch for the buyer."
  - "Works at cost for anyone who has cleared a lair nearby."
  - "Has the buyer fast and keep watch for the last three nights of the work."
  - "Makes nothing that hides or deceives."
  - "Asks also for a month’s service in the garrison."

commission-terms-chaotic:
  - "Always knows afterwards where the thing is, and does not mention it."
  - "On 1–2 on 1d6, doubles the second half of the fee on delivery."
  - "Keeps a hostage until paid in full."
  - "The work is sound, but never harms its maker."
  - "Asks also for a lock of the buyer’s hair, and a favour to be named later."
  - "Waives the first half of the fee for the head of any lawful lord."

commission-visits:
  - "Lodges at the inn for the first week of each month, and works elsewhere."
  - "Lives far off. A letter left at the temple is answered in ${1d4+1} weeks."
  - "Is in retirement under another name, and works only for those who keep the secret."
  - "Comes for each quarter’s market, and delivers at the next after the work is done."
  - "Is here in exile, without tools: the first buyer pays 1,000 gp for a workshop."
  - "Is passing through, and will stay only while somebody pays for board and a guard."

commission-ingredient:
  - "something taken from ${monster} under a full moon"
  - "a mirror that has held the likeness of ${monster}"
  - "a blade that has made an end of ${monster}"
  - "a silver cord that has been tied round ${monster}"
  - "a gem that has lain a night beside ${monster}"
  - "a shield that has turned an attack by ${monster}"
  - "a coin stolen unnoticed from ${monster}"
  - "a flask of air, stoppered within arm’s length of ${monster}"

commission-lines:
  entries:
    caster: ${class} of level ${level}
    scrolls-only: Can make only scrolls.
    quarry: For more than a scroll, needs ${ingredient} (see ${hex}).
    no-quarry: For more than a scroll, must send abroad for materials, which adds a month.
