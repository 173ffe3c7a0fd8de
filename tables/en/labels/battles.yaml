# The words of the unit cards.
battles-labels:
  entries:
    battles-title: Battles and sieges
    battles-units: Forces
    battles-units-note: At home is a unit’s Quality when it defends its own ground, and Behind walls the Size that it then counts as.
    battles-militia: Militia
    battles-militia-note: Those whom each settlement can arm in a day, with no mounts and few bows. Their Value is ${value}.
    unit-garrison: Garrison
    unit-band: War band
    unit-place: Place
    unit-size: Size
    unit-walled: Behind walls
    unit-value: Value
    unit-quality: Quality
    unit-defending: At home
    unit-officers: ${count} ${count:officer|officers}
    unit-years: ${count} ${count:year|years} under arms.
    unit-merits: Merits, +${count} each
    unit-edges: Also
    unit-modifier: ${text} ${value}
    unit-edge: ${value} ${text}
    unit-then: "; "
