# The page that gen batch writes.
batch-labels:
  entries:
    batch-title: A Catalogue of Adventures
    batch-count: ${count} ${count:module|modules} to choose from
    batch-seed: Seed ${seed}
    batch-region: Map of the region
    batch-level: Map of the first level
    batch-more: and ${count} more
    batch-items: and ${count} magic ${count:item|items}
    batch-pdf: Read the PDF
    batch-players: For players
    batch-booklet: Booklet
    batch-md: Markdown
    batch-map: Map
    batch-json: JSON
    batch-folder: All files
    batch-made-by: Made by Delvepress ${release}
