# Printed after the contents, in this order.
dungeon-procedures:
  - at: Time
    text: A turn is ten minutes, and a round ten seconds. A search takes a turn. A torch lasts 6 turns and a flask of oil 24.
  - at: Wandering monsters
    text: "Roll 1d6 every second turn: on a 1, roll on the level’s table. They are 2d6 × ${10 ft} away. They come on 1 in a short rest and 1–3 in a long one. Any killed or caught are missing from the room they came from."
  - at: Doors
    text: A stuck door gives on 1d6 up to 2 plus the strength modifier, and always on 1. The noise may bring monsters. Lift a portcullis the same way.
  - at: Secret doors and traps
    text: A search of a ${10 ft} square finds one on 1 on 1d6 (1–2 for elves at doors, and dwarves at traps and moving walls). Traps spring on 1–2. Give the tell or clue for nothing.

procedures:
  - at: Rest and fatigue
    text: "After five active turns or a run, characters are tired (−1 to hit and damage) until a short rest of a turn. After 24 hours they are spent (−2) until a long rest of 8 hours, which heals 1d3. Both together are exhaustion: −4, no running and no spells."
  - at: Meeting
    text: "Each side is surprised on 1–2 on 1d6. For reaction roll 2d6: 2 attacks, 3–5 hostile, 6–8 unsure, 9–11 indifferent, 12 friendly."
  - at: Intelligent swords
    text: ${sword-notes}
  - at: Stat lines
    text: To hit, roll THAC0 minus the target’s AC on 1d20; figures in square brackets are for ascending AC. Move is for a turn, then a round. Saves are against death or poison, wands, paralysis or petrification, breath and spells. Monsters flee or yield if 2d6 exceeds their morale. XP is for each creature.

colophon-notes:
  - Hex size, paces, rest and fatigue, foraging, wandering checks, hiring, salaries, coin weight and the rules of the sea follow the pmt rules.
  - Their tables were not available. Monsters, characters, treasure, stocking, reactions, mercenaries, ships, the odds of getting lost and most terrain speeds are those of the bx rules; terrain, sites, weather and the depths of pits are those of the dd rules.
  - The poisons follow the pmt scheme, on a table of our own, and are marked as house poisons.
  - Floor plans, terrain of the natural kind, histories, factions, the particulars of traps and specials, the numbers for hire and all prose are our own.
