# The words for ways that a mechanism bars, and for who comes at the noise of a fight.
mechanisms-labels:
  entries:
    exit-barred: " (barred: see ${room})"
    exit-barred-behind: " (barred, but not from this side: see ${room})"
    noise: A fight brings help from ${list}.
    noise-helper: ${room} in ${count} rounds
    noise-nobody: No help comes.
