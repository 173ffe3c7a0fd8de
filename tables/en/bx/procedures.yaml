# Printed after the contents, in this order.
dungeon-procedures:
  - at: Time
    text: A turn is ten minutes, and a round ten seconds. A search or a fight takes a turn. Rest one turn in six, or take −1 to hit and damage.
  - at: Wandering monsters
    text: "Roll 1d6 every second turn: on a 1, roll on the level’s table. They are 2d6 × ${10 ft} away. Any killed or caught are missing from the room they came from."
  - at: Doors
    text: A stuck door gives on 1–2 on 1d6, adjusted for strength; failing loses surprise. Lift a portcullis the same way. Residents pass both freely.
  - at: Secret doors and traps
    text: A search of a ${10 ft} square finds one on 1 on 1d6 (1–2 for elves at doors and dwarves at traps). Only thieves find traps on treasure, and those spring on 1–2. Give the tell or clue for nothing.

procedures:
  - at: Meeting
    text: "Each side is surprised on 1–2 on 1d6. For reaction roll 2d6: 2 attacks, 3–5 hostile, 6–8 unsure, 9–11 indifferent, 12 friendly."
  - at: Intelligent swords
    text: ${sword-notes}
  - at: Stat lines
    text: To hit, roll THAC0 minus the target’s AC on 1d20; figures in square brackets are for ascending AC. Move is for a turn, then a round. Saves are against death or poison, wands, paralysis or petrification, breath and spells. Monsters flee or yield if 2d6 exceeds their morale. XP is for each creature.

colophon-notes:
  - Monsters, treasure, stocking, travel and hiring follow the bx rules. Those have no tables for terrain, sites or weather, which are borrowed from the dd rules, as are the depths of pits.
  - Floor plans, terrain of the natural kind, histories, factions, the particulars of traps and specials, the numbers for hire and all prose are our own.
