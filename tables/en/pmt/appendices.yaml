# The panels for which the chapters have rules of their own. The rest are those of bx.
panel-turn:
  entries:
    title: The dungeon turn
    rules:
      - {at: Ten minutes, text: "Every second turn, roll 1d6: a 1 brings wandering monsters. The party then moves, searches or rests."}
      - {at: Moving, text: "${120 ft} a turn unladen, or ${40 ft} a round without mapping. A hundred coins weigh ${10 lb}."}
      - {at: Tired, text: "After five turns’ work or a run: −1 to hit and damage until a turn’s rest."}
      - {at: Weary, text: "After 24 hours: −2 until eight hours’ rest, which also heals 1d3 hp."}
      - {at: Exhausted, text: "Both at once: −4, and no running or spells."}
      - {at: Light, text: "Reaches ${30 ft}, and rules out surprising anyone. A torch lasts 6 turns and a flask of oil 24. Fighting blind is at −4."}

panel-flight:
  entries:
    title: Running away
    rules:
      - {at: Flight, text: "Only before a fight starts. The faster side gets away. Runners cover a turn’s move each round for up to 30 rounds, and end tired."}
      - {at: Pursuit, text: "Usually ends out of sight, or on 1–3 on 1d6 for dropped food or treasure that the pursuers want."}

panel-day:
  entries:
    title: The day’s journey
    rules:
      - {at: Each day, text: "Give the weather, set a course and a pace, and see in secret whether the party is lost. A 1 on 1d6 brings an encounter, at 4d6 × ${10 yd}. Then camp."}
      - {at: Slow pace, text: "Half speed, finding the day’s food on 1–2 on 1d6."}
      - {at: Forced march, text: "Half as far again, for the fresh only. They end exhausted, and need 16 hours’ rest."}
      - {at: Hunting, text: "Takes the day and feeds the party, with a day or two over on 1–2 on 1d6."}

panel-terrain:
  entries:
    title: Overland
    head: [Terrain, A day, Lost on 1d6]
    rows: [[High road], [Open], ["Woods, hills"], [Desert], [Mountains], ["Jungle, swamp"]]
    rules:
      - {at: A day, text: "Is for a move of ${120 ft}; a riding horse doubles it. Nobody is lost on a road or river, with a good map, or in country that they know."}

panel-fliers:
  entries:
    title: On the wing
    rules:
      - {at: Speed, text: "Twice a day’s march: ${48 miles} for a move of ${120 ft}. High peaks, storms and fog slow it."}
      - {at: Mounts, text: "3 HD bear a halfling, 6 HD a human, 12 HD four humans or a horse, and 24 HD eight humans."}

panel-sailing:
  entries:
    title: Sailing
    head: [2d6, Wind, Under sail]
    rows: [["2", Calm, No way], [3–11, Fair, Full speed], ["12", Storm, Run or ride it out]]
    rules:
      - {at: Storms, text: "A ship that runs goes downwind at triple speed, and is wrecked 80% of the time if it meets land. One that rides it out sinks 50% of the time. A near coast gives shelter, and a farther one does on 1–2 on 1d6."}
      - {at: Escape, text: "80% if faster, and 50% if as fast. Take off 10 for each ${30 ft} a round slower, down to 10%."}
      - {at: Boarding, text: "Grapples hold an unwilling ship 35% of the time. Boarders are 2 worse to hit and in AC until across."}
      - {at: Damage, text: "Each tenth of the hull lost costs a tenth of the speed. At 0 a ship sinks in 1d10 rounds."}
