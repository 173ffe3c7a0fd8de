# The chapter and the map of a mapped lair, ruin or stronghold.
sites-labels:
  entries:
    site-title: "${id}: ${name}"
    site-untitled: Ground plan
    teaser-lair-1: "In ${town} they know the place, and go the long way round. Somebody will have to go in."
    teaser-lair-2: "The tracks lead here from ${town}, and those that leave are deeper. What lives within?"
    cover-lair-party: A lair to set down in any wilderness
    cover-lair: A lair of ${count} areas
    exit-open-out: the way out
    site-defence: If attacked
    site-muster: Who is here
    site-held: "Held by ${list}."
    site-held-more: "Held by ${list} and others."
    site-see: "Mapped as site ${id}, from area ${room}."
    site-where: "In hex ${room}."
    site-up: up to ${room}
    site-down: down to ${room}
    legend-work-wall: Stone wall
    legend-work-curtain: Curtain wall
    legend-work-timber: Timber wall
    legend-work-tent: Tent wall
    legend-work-rail: Ship’s rail
    legend-work-palisade: Palisade
    legend-work-fence: Fence
    legend-work-breach: Fallen wall
    legend-work-splinters: Broken timbers
    legend-work-gasbag: Gasbag overhead
    legend-work-footings: Low wall
    legend-work-roof: Other building
    legend-work-bivouac: Tent
    legend-work-bastion: Turret
    legend-work-mast: Mast
    legend-work-catapult: Catapult
    legend-work-headstone: Grave
    legend-work-cliff: Cliff
    legend-work-mound: Mound
    legend-work-ditch: Ditch
    legend-work-bridge: Planking
    legend-work-tree: Tree
    legend-work-thicket: Thicket
    legend-work-rocks: Rocks
    legend-work-cloud: Dense cloud
