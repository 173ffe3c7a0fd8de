means-labels:
  entries:
    means-of: Contre les ${monsters}
