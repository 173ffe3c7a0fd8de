magic-labels:
  entries:
    spells-title: Sorts
    spells-legend: Chacun donne ses classes et niveaux, sa portée, sa durée, sa zone et sa sauvegarde, s’il en permet une. « Par niveau » s’entend de celui du lanceur.
    spells-classes: "Classes : ${list}."
    spell-level: niveau ${level}
    spell-variant: "(${class} : ${list})"
    spell-save: "sauvegarde : ${save}"
    spell-note-level: Niveau
    spell-note-range: Portée
    spell-note-duration: Durée
    spell-note-area: Zone
    spell-note-save: Sauvegarde
    spell-note-reverse: Inverse
    magic-title: Créer la magie
    magic-spells: Sorts, parchemins et grimoires
    magic-enchanting: Enchantements
    magic-commissions: À qui passer commande
    magic-level: Niv.
    magic-research: Recherche
    magic-scroll: Parchemin
    magic-book: Grimoire perdu
    magic-item: Objet
    magic-cost: Coût
    magic-time: Délai
    magic-commissions-note: Chacun ne fait que ce que sa classe permet, un ouvrage à la fois, et veut la moitié du prix d’avance.
    magic-place: ${name} (${hex})
    magic-maker: "${place} : ${caster}."
    magic-ruler: "${place} : ${name}, ${caster}."
    magic-fee: Demande ${value} % du coût.
