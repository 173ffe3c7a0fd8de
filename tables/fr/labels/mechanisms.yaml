# The words for ways that a mechanism bars, and for who comes at the noise of a fight.
mechanisms-labels:
  entries:
    exit-barred: " (passage barré\_: voir ${room})"
    exit-barred-behind: " (passage barré, sauf de ce côté\_: voir ${room})"
    noise: Un combat attire ${list}.
    noise-helper: ceux de ${room} en ${count} rounds
    noise-nobody: Aucun renfort.
