order-labels:
  entries:
    cover-party-level: An adventure for ${count} ${count:character|characters} of level ${low}
    cover-party-levels: An adventure for ${count} ${count:character|characters} of levels ${low} to ${high}
