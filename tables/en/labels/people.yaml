people-labels:
  entries:
    # What follows the name of a group that is met.
    introduction: ${whose}${doing}.
    whose-faction: " of ${faction}"
    whose-room: " from ${room}"
    wares: For sale
    wares-armour: Armour
    wares-weapons: Weapons
    wares-gear: Gear
    ware: ${name} ${value}
