genders-rooms:
  entries: {jonction: f}
