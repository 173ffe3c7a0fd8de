# What the party has found and cleared.
play-labels:
  entries:
    cleared: Cleared
    cleared-name: ${name} (cleared)
    map-seen: As far as explored
    legend-seen: Explored
