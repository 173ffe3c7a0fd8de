# The size that the book advises for a party. To scale the numbers met for others is ours.
party-size:
  entries: {least: 6, most: 8}
