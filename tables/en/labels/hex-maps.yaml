# The words on hex maps.
hex-maps-labels:
  entries:
    legend-hex: Hex of ${length}
    legend-terrain-open: Open country
    legend-terrain-woods: Woods
    legend-terrain-jungle: Jungle
    legend-terrain-hills: Hills
    legend-terrain-mountains: Mountains
    legend-terrain-desert: Desert
    legend-terrain-arctic: Ice and tundra
    legend-terrain-swamp: Swamp
    legend-terrain-water: Water
    legend-terrain-ocean: Open ocean
    legend-terrain-coast: Coast
    legend-terrain-reef: Reefs
    legend-terrain-island: Island
    legend-terrain-storm: Stormy seas
    legend-terrain-air: Open sky
    legend-terrain-cloud: Solid cloud
    legend-terrain-peak: Peaks
    legend-terrain-mist: False cloud
    legend-terrain-tempest: Tempest
    legend-site-home: Home town
    legend-site-town: Town
    legend-site-village: Village
    legend-site-stronghold: Stronghold
    legend-site-lair: Lair
    legend-site-ruin: Ruin
    legend-site-landmark: Landmark
    legend-site-dungeon: Dungeon
    legend-flow-river: River
    legend-flow-current: Current
    legend-road-land: Road
    legend-road-sea: Sea lane
    legend-road-sky: Airway
    legend-crossing-bridge: Bridge
    legend-crossing-ford: Ford
    legend-crossing-confluence: Confluence
    compass-north: N
    # Treasure maps
    handout-level: on level ${count}
    handout-level-1: on the first level
    handout-level-2: on the second level
    handout-level-3: on the third level
    handout-level-4: on the fourth level
    handout-level-5: on the fifth level
    handout-level-6: on the sixth level
    handout-level-7: on the seventh level
    handout-level-8: on the eighth level
    handout-level-9: on the ninth level
    handout-level-10: on the tenth level
