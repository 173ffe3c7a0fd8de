reference-panels:
  entries:
    tracker:
      title: Turn tracker
      head: [Hour, Turns]
      rows: [["1", □ □ □ □ □ □], ["2", □ □ □ □ □ □], ["3", □ □ □ □ □ □], ["4", □ □ □ □ □ □]]
