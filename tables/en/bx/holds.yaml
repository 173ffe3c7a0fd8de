# The strongholds of thieves and demihumans: for each hold of stronghold-residents, names, looks and a custom.
hold-customs:
  entries:
    thief: {at: Den, text: "Stolen goods are bought here, and no questions asked. Nobody comes to replace an apprentice who is killed or caught."}
    dwarf: {at: Clan, text: "Only dwarves may bear arms for pay here. If the hold is attacked, other clans will march to its aid."}
    elf: {at: Beasts, text: "Every animal within ${5 miles} spies and runs errands for the elves, who avenge any harm to them. Only elves are hired to fight."}
    halfling: {at: Shire, text: "The ruler is called the Sheriff. The archers are farmers, and draw no pay."}

hold-name-thief: ["${place-badge} Roost", "${place-grim} House", "${place-badge} Lodge"]
hold-name-dwarf: ["${place-badge} Delving", "${place-grim} Deep", "${place-badge} Gate"]
hold-name-elf: ["${place-badge} Glade", "${place-badge} Bower", "${place-badge} Boughs"]
hold-name-halfling: ["${place-badge} Bottom", "${place-badge} Burrows", "${place-badge} Hundred"]

hold-look-thief:
  - A walled inn has far more stabling than its road deserves. No two of its shutters came from the same house.
  - A tower is kept looking ruined, with ivy trained over new stonework. The gate swings without a sound.
  - Pilgrims’ hostels ring a shrine with no priest. Every pilgrim has good boots, and looks first at the party’s saddlebags.
  - A fortified manor flies the banner of a family that died out. Its ditch is full of broken strongboxes.
  - Bells are strung on wires across the whole yard. Apprentices cross it blindfold, carrying eggs.
hold-look-dwarf:
  - Two bronze doors stand in a cliff, with a postern no higher than a man’s chest. Smoke leaks from the slope far above.
  - A crag has been hollowed from within. Only the arrow slits show, in rows as straight as stitching.
  - A bridge one cart wide ends at a carved face, whose mouth is the gate. Hammers can be felt through the parapet.
  - Terraces of mine spoil, each faced with dressed stone, climb to a squat gatehouse. The stream below runs warm.
  - The names of eleven generations are cut over the gate. A mason on a ladder is starting the twelfth.
hold-look-elf:
  - Halls of pale wood ring the trunks of seven great trees. The stairs are drawn up at dusk.
  - A waterfall hides the gate. Lamps burn behind it, and turn the whole pool green.
  - Living trunks have been plaited into a wall, with towers that come into leaf. Birds fall silent as strangers near it.
  - Slender galleries follow both sides of a quiet dell. From the rim they look like nothing but branches.
  - A white hall stands on an island in a forest pool. Deer graze on the causeway, and do not move aside.
hold-look-halfling:
  - A green hill is set with round doors, tier on tier. The hedge about its foot is thicker than a castle wall.
  - Orchards hide a turf rampart until the road is under it. Heaps of throwing stones stand ready, sorted by size.
  - A mill, a brewhouse and a low stone hall share an island in a brook. The footbridges can be swung away by one child.
  - Chimneys rise straight out of a pasture. The only gate is in a sunken lane, with a bell and a bench beside it.
  - Beehives line the top of an earthen bank, each on a hinged shelf. Cords run from them to the gatehouse.
