# Les mots des cartes à hexagones.
hex-maps-labels:
  entries:
    legend-hex: Hexagone de ${length}
    legend-terrain-open: Plaine
    legend-terrain-woods: Bois
    legend-terrain-jungle: Jungle
    legend-terrain-hills: Collines
    legend-terrain-mountains: Montagnes
    legend-terrain-desert: Désert
    legend-terrain-arctic: Glace, toundra
    legend-terrain-swamp: Marais
    legend-terrain-water: Lac ou mer
    legend-terrain-ocean: Haute mer
    legend-terrain-coast: Côte
    legend-terrain-reef: Récifs
    legend-terrain-island: Île
    legend-terrain-storm: Mers démontées
    legend-terrain-air: Plein ciel
    legend-terrain-cloud: Nuage ferme
    legend-terrain-peak: Pics
    legend-terrain-mist: Faux nuage
    legend-terrain-tempest: Tourmente
    legend-site-home: Ville de départ
    legend-site-town: Ville
    legend-site-village: Village
    legend-site-stronghold: Place forte
    legend-site-lair: Antre
    legend-site-ruin: Ruine
    legend-site-landmark: Lieu insolite
    legend-site-dungeon: Donjon
    legend-flow-river: Rivière
    legend-flow-current: Courant
    legend-road-land: Route
    legend-road-sea: Voie maritime
    legend-road-sky: Voie des airs
    legend-crossing-bridge: Pont
    legend-crossing-ford: Gué
    legend-crossing-confluence: Confluent
    compass-north: N
    # Cartes au trésor
    handout-level: au niveau ${count}
    handout-level-1: au premier niveau
    handout-level-2: au deuxième niveau
    handout-level-3: au troisième niveau
    handout-level-4: au quatrième niveau
    handout-level-5: au cinquième niveau
    handout-level-6: au sixième niveau
    handout-level-7: au septième niveau
    handout-level-8: au huitième niveau
    handout-level-9: au neuvième niveau
    handout-level-10: au dixième niveau
