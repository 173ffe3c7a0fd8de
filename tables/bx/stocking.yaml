# The book's two rolls in one: 1d6 for the contents (two empty, two monster, a special, a trap), and then treasure on
# 1, 3, 0 and 2 in 6.
room-contents:
  dice: 1d36
  rows:
    1-10: empty
    11-12: treasure
    13-18: monster
    19-24: monster-treasure
    25-30: special
    31-34: trap
    35-36: trap-treasure

# The book lists these as examples. Giving them equal odds is our reading.
trap-kind: [falling-block, gas, mist, pit, blade, slide]
treasure-trap-kind: [darts, flash, lurker, phantom, spray, needle]
