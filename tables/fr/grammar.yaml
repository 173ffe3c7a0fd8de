# How words meet and agree. docs/tables.md says how a row asks for these.
grammar:
  entries:
    definite: le|la|les|les
    decimal-mark: ","
    thousands-mark: "\_"
    plural-endings: s x
    # Any other h is aspirate.
    vowel-sounds: >-
      a à â e é è ê i î o ô œ u yeux yeuse ys yv hab haleine harm hebdo héb héca hél hém herb héréd hérit hérét herm hespér heur hex
      hib hil hipp hir hist hiv homm homon honn honor hôp horiz horl horr hort hosp host hôt huil huiss huît hum hy

contractions:
  entries: {de le: du, de les: des, à le: au, à les: aux}

elisions:
  entries: {de: d’, le: l’, la: l’, que: qu’, jusque: jusqu’, lorsque: lorsqu’, puisque: puisqu’}
