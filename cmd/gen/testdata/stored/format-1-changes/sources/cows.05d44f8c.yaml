room-detail:
  add:
    - {weight: 200, text: A cowbell lies here.}
