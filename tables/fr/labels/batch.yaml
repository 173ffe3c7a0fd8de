# The page that gen batch writes.
batch-labels:
  entries:
    batch-title: Catalogue d’aventures
    batch-count: ${count} ${count:module|modules} au choix
    batch-seed: Graine ${seed}
    batch-region: Carte de la région
    batch-level: Plan du premier niveau
    batch-more: et ${count} de plus
    batch-items: et ${count} ${count:objet magique|objets magiques}
    batch-pdf: Lire le PDF
    batch-players: Pour les joueurs
    batch-booklet: Livret
    batch-md: Markdown
    batch-map: Carte
    batch-json: JSON
    batch-folder: Dossier
    batch-made-by: Composé par Delvepress ${release}
