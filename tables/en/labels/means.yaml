means-labels:
  entries:
    means-of: Against ${monsters}
