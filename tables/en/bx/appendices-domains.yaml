domain-notes:
  - {at: Buildings, text: "What it would cost to raise the like, at a day’s work for each 500 gp. Walls and moats are in lengths of ${100 ft}, and passages of ${10 ft}."}
  - {at: Taxes, text: "10 gp a year from each settler within ${18 miles}, or the next hex in swamp, mountains or jungle. Farms are too scattered to be on the map."}
  - {at: Garrisons, text: "The soldiers of the hex key, by unit, with one hand to mend the arms of every 50. Wages include keep, and double in war."}

domain-lines:
  entries:
    cleric: With its god’s help, it was built for half the cost below.
    elf: Whatever it is made of, work so fine costs as much as stone.

structure-names:
  entries:
    keep: Keep
    barbican: Barbican
    gatehouse: Gatehouse
    large-tower: Large tower
    small-tower: Small tower
    bastion: Bastion
    wall: Castle wall
    moat: Moat
    stone-building: Stone hall
    wooden-building: Wooden barracks
    passage: Buried passage
    fittings: Fittings, ${count}%
