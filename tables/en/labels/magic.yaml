magic-labels:
  entries:
    spells-title: Spells
    spells-legend: Each gives its classes and levels, range, duration, area and save, if it allows one. “A level” is a level of the caster’s.
    spells-classes: "Classes: ${list}."
    spell-level: level ${level}
    spell-variant: "(${class}: ${list})"
    spell-save: save against ${save}
    spell-note-level: Level
    spell-note-range: Range
    spell-note-duration: Duration
    spell-note-area: Area
    spell-note-save: Save against
    spell-note-reverse: Reverse
    magic-title: Making Magic
    magic-spells: Spells, scrolls and books
    magic-enchanting: Enchanting
    magic-commissions: Who takes commissions
    magic-level: Level
    magic-research: Research
    magic-scroll: Scroll
    magic-book: Lost book
    magic-item: Item
    magic-cost: Cost
    magic-time: Time
    magic-commissions-note: Each makes only what their own class can, one thing at a time, and wants half the fee first.
    magic-place: ${name} (${hex})
    magic-maker: "${caster}, at ${place}."
    magic-ruler: "${name}, ${caster}, at ${place}."
    magic-fee: Asks ${value}% of the cost.
