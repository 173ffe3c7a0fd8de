domain-notes:
  - {at: Buildings, text: "What it would cost to raise the like. Walls and ditches are in lengths of ${100 ft}."}
  - {at: Taxes, text: "1 gp a month from each inhabitant within ${18 miles}. Farms are too scattered to be on the map."}
  - {at: Garrisons, text: "The soldiers of the hex key, in units with the figures below, with an armourer for every 50. Wages do not include keep. Lieutenants and monsters draw none."}

domain-lines:
  entries:
    cleric: The faithful built it for half the cost below, and they double their taxes with tithes.

structure-names:
  entries:
    keep: Keep
    barbican: Barbican
    gatehouse: Gatehouse
    round-tower: Round tower
    small-tower: Small tower
    square-tower: Square tower
    barbette: Wall turret
    bastion: Bastion
    wall: Curtain wall
    ditch: Ditch
    stone-building: Stone hall
    wooden-building: Wooden barracks
    catapult: Light catapult
    arrow-slit: Arrow slit
    window: Glazed window
    iron-door: Iron door
