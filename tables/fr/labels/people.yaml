people-labels:
  entries:
    # What follows the name of a group that is met.
    introduction: ${doing}.${whose}
    whose-faction: " Faction\_: ${faction}."
    whose-room: " Repaire\_: salle ${room}."
    wares: À vendre
    wares-armour: Armures
    wares-weapons: Armes
    wares-gear: Matériel
    ware: ${name} ${value}
