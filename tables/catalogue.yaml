# What is built in. A rule set's tables are laid over those of the one that it extends.
rules:
  - {id: dd}
  - {id: bx, extends: dd}
  - {id: pmt, extends: bx, lang: fr, units: metres}

# The first is spoken unless the recipe or its rule set says otherwise.
languages:
  - {id: en, units: feet}
  - {id: fr, units: metres}
