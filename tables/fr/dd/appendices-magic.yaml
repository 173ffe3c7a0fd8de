magic-notes:
  - {at: Recherche, text: "Un clerc ou un magicien peut inventer un sort de tout niveau qu’il sait mémoriser. L’arbitre l’accepte et en fixe le niveau ; le temps et l’or font le reste."}
  - {at: Parchemins, text: "On peut copier tout sort que l’on sait mémoriser. Il sert une fois, au plus bas niveau capable de le mémoriser. Le feu et l’eau le détruisent."}
  - {at: Grimoires, text: "Chacun contient un niveau de sorts, et rien ne se mémorise sans lui. On débute avec le premier ; les autres se trouvent, s’achètent ou se recherchent. Un double coûte le prix d’un grimoire perdu."}
  - {at: Sorts inversés, text: "Un clerc loyal n’a que la forme droite, un anticlerc que l’inverse. Pour un magicien, ce sont deux sorts."}

enchanting-notes:
  - {at: Artisans, text: "Hors parchemins, il faut un clerc ou un magicien de niveau 9. Un objet qui imite un sort exige la classe de ce sort."}
  - {at: Autres objets, text: "Estimez-les d’après le plus proche de la table."}

enchanting-names:
  entries:
    spell-scroll: parchemin, par niveau de sort
    potion: potion, par niveau de sort
    arrows-1: 20 flèches +1
    sword-1: épée +1
    plate-armour-1: armure de plates +1
    shield-1: bouclier +1
    gauntlets-of-ogre-power: gantelets de force d’ogre
    bag-of-holding: sac sans fond
    boots-of-speed: bottes de vitesse
    wand-of-fireball: baguette de boules de feu
    staff-of-sorcery: bâton de sorcellerie
    ring-of-protection: anneau de protection
    ring-of-spell-storing: anneau de stockage de sorts
