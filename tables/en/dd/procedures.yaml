# Printed after the contents, in this order.
dungeon-procedures:
  - at: Time
    text: >-
      A turn of exploring is ten minutes. A search takes one, and so does the rest owed after each fight and each hour. In a
      fight, a turn or round is one minute.
  - at: Wandering monsters
    text: >-
      Roll 1d6 at the end of each turn: on a 6, roll on the level’s table. Any killed or caught are missing from the room
      they came from.
  - at: Deadly monsters
    text: Those so marked come from far deeper. They are there to be heard of, noticed next door and gone round.
  - at: Doors
    text: >-
      A stuck door gives on 5–6 on 1d6, or only 6 for the weak; failing loses surprise. Lift a portcullis the same way.
      Residents pass both freely.
  - at: Secret doors and traps
    text: >-
      A searcher finds one on 5–6 on 1d6 (3–6 for elves and thieves at secret doors). Give the tell or clue for nothing.

procedures:
  - at: Meeting
    text: >-
      Each side is surprised on 5–6 on 1d6. For reaction roll 2d6: 2 hostile, 3–5 unfriendly, 6–8 unsure, 9–11 friendly,
      12 eager.
  - at: Intelligent swords
    text: ${sword-notes}
  - at: Stat lines
    text: >-
      To hit, roll THAC0 minus the target’s AC on 1d20. Against foes under 3 HD, a monster or fighter instead attacks once
      for each hit die, at THAC0 19, for 1d6. Saves are against poison, wands, paralysis, breath and spells. An inch
      of movement is ${10 ft}. XP is for each creature.

quirk-activities:
  entries:
    asleep: fast asleep on the hoard
