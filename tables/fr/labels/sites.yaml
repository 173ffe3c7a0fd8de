# Le chapitre et le plan d’un repaire, d’une ruine ou d’une place forte.
sites-labels:
  entries:
    site-title: "${id} : ${name}"
    site-untitled: Plan des lieux
    teaser-lair-1: "On connaît l’endroit à ${town}, et l’on fait un détour. Il faudra bien que quelqu’un y entre."
    teaser-lair-2: "Les traces mènent ici depuis ${town}, et celles qui repartent sont plus profondes. Qu’est-ce qui vit là ?"
    cover-lair-party: Un repaire à placer dans toute contrée sauvage
    cover-lair: Un repaire de ${count} zones
    exit-open-out: sortie
    site-defence: En cas d’attaque
    site-muster: Occupants
    site-held: "Occupants : ${list}."
    site-held-more: "Occupants : ${list}, entre autres."
    site-see: "Plan : site ${id}, à partir de la zone ${room}."
    site-where: "Dans l’hexagone ${room}."
    site-up: monte en ${room}
    site-down: descend en ${room}
    legend-work-wall: Mur de pierre
    legend-work-curtain: Courtine
    legend-work-timber: Paroi de bois
    legend-work-tent: Toile de tente
    legend-work-rail: Bastingage
    legend-work-palisade: Palissade
    legend-work-fence: Clôture
    legend-work-breach: Mur écroulé
    legend-work-splinters: Bois rompu
    legend-work-gasbag: Ballon, au-dessus
    legend-work-footings: Mur arasé
    legend-work-roof: Autre bâtiment
    legend-work-bivouac: Tente
    legend-work-bastion: Tourelle
    legend-work-mast: Mât
    legend-work-catapult: Catapulte
    legend-work-headstone: Tombe
    legend-work-cliff: Falaise
    legend-work-mound: Tertre
    legend-work-ditch: Fossé
    legend-work-bridge: Passerelle
    legend-work-tree: Arbre
    legend-work-thicket: Fourré
    legend-work-rocks: Rochers
    legend-work-cloud: Nuage dense
