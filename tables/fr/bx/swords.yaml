# Said of every intelligent sword.
sword-notes:
  - Les pouvoirs majeurs servent trois fois par jour. Un porteur d’un autre alignement subit 1d6 dégâts par round, 2d6 s’il est opposé. Au premier contact, ou contrariée, l’épée prend le contrôle si intelligence, ego et nombre de pouvoirs majeurs (+1d10 si les alignements diffèrent) dépassent la Force et la Sagesse du porteur (−1d4 s’il est blessé, −2d4 sous la moitié de ses pv).

sword-speech-notes:
  entries:
    empathic: Fait sentir sans un mot ses pouvoirs et ses désirs.
    verbal: Parle à voix haute.
    read-magic: Parle à voix haute, lit ses langues et la magie.

sword-power-notes:
  entries:
    detect-evil: sent les intentions bonnes ou mauvaises à ${20 ft}
    detect-gems: indique et compte les gemmes à ${60 ft}
    detect-magic: détecte la magie à ${20 ft} trois fois par jour
    detect-metals: indique un métal nommé à ${60 ft}
    detect-shifting-stonework: repère murs et salles mobiles à ${10 ft}
    detect-slopes: sent les pentes à ${10 ft}
    detect-traps: trouve les pièges à ${10 ft} trois fois par jour
    detect-secret-doors: trouve les portes secrètes à ${10 ft} trois fois par jour
    detect-invisible: montre les objets invisibles à ${20 ft}
    clairaudience: entend par les oreilles d’une créature à ${60 ft} (majeur)
    clairvoyance: voit par les yeux d’une créature à ${60 ft} (majeur)
    esp: lit les pensées à ${60 ft} (majeur)
    extra-damage: multiplie les dégâts par 4 pendant 1d10 rounds (majeur)
    more-damage: ajoute 1 à son multiplicateur de dégâts (majeur)
    flying: fait voler son porteur à ${360 ft} (${120 ft}) pendant 3 tours (majeur)
    healing: rend 1 pv par round pendant 6 rounds (majeur, mais une fois par jour)
    more-healing: soigne 6 rounds de plus (majeur)
    illusion: lance une force fantasmagorique (majeur)
    levitation: fait léviter son porteur pendant 3 tours (majeur)
    telekinesis: déplace ${200 lb} à ${120 ft} pendant 6 rounds (majeur)
    telepathy: lit et transmet les pensées à ${60 ft} (majeur)
    teleportation: lance téléportation sur son porteur (majeur)
    x-ray-vision: voit à travers ${30 ft} de pierre, mais ni le plomb ni l’or (majeur)

# No sword hunts its own side.
sword-purpose-notes:
  entries:
    slay-magic-users:
      lawful: pour tuer les magiciens et les elfes
      neutral: pour tuer les magiciens et les elfes
      chaotic: pour tuer les magiciens et les elfes
    slay-clerics:
      lawful: pour tuer les clercs
      neutral: pour tuer les clercs
      chaotic: pour tuer les clercs
    slay-fighters:
      lawful: pour tuer les guerriers
      neutral: pour tuer les guerriers
      chaotic: pour tuer les guerriers
    slay-monsters:
      lawful: pour tuer les ${sword-quarry}
      neutral: pour tuer les ${sword-quarry}
      chaotic: pour tuer les ${sword-quarry}
    slay-lawful:
      lawful: pour tuer les serviteurs du Chaos
      neutral: pour tuer les serviteurs de la Loi
      chaotic: pour tuer les serviteurs de la Loi
    slay-chaotic:
      lawful: pour tuer les serviteurs du Chaos
      neutral: pour tuer les serviteurs du Chaos
      chaotic: pour tuer les serviteurs de la Loi

sword-purpose-effects:
  entries:
    lawful: Un tel ennemi, s’il est chaotique, est paralysé par ses coups, sauf sauvegarde contre les sorts.
    neutral: Face à un tel ennemi, son porteur a +1 aux sauvegardes.
    chaotic: Un tel ennemi, s’il est loyal, est pétrifié par ses coups, sauf sauvegarde contre les sorts.

sword-quarry:
  - dragons
  - géants
  - lycanthropes
  - élémentaires
  - fées
  - trolls
  - morts-vivants
  - méduses
