appendices-labels:
  entries:
    reference-title: Referee’s reference
