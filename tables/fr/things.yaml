thing-lines:
  entries:
    found: Se trouve ici, en un tour de recherche.
    another: ${name} (nº ${count})
