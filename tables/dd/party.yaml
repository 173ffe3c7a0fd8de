# The numbers met outside a lair suit a party of so many. The book leaves it to the referee to scale them for others.
party-size:
  entries: {least: 4, most: 6}
