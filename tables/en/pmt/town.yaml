specialist-names:
  entries:
    smith: {article: a, name: smith, plural: smiths, notes: "One can keep 50 troops equipped, or in a month make five weapons, three shields or a suit of armour."}
    apprentice: {article: a, name: smith’s apprentice, plural: smith’s apprentices, notes: "Three double a smith’s work, and six double it again."}
