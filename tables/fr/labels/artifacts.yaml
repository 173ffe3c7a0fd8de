# The words that rendering adds to an artifact.
artifact-labels:
  entries:
    artifact-lead: "${name} (artefact) :"
    artifact-lawful: Artefact de la Loi.
    artifact-neutral: Artefact de la Neutralité.
    artifact-chaotic: Artefact du Chaos.
    artifact-lies: On le trouve à ${site}.
    artifact-taken: On l’a pris à ${site}.
    artifact-room: la salle ${room}
    artifact-history: Histoire
    artifact-purpose: Dessein
    artifact-power: Pouvoir
    artifact-price: Prix
    artifact-penalty: En de mauvaises mains
    artifact-destruction: Destruction
    artifact-only-at: "Un seul lieu s’y prête : ${site}."
    artifact-doom: C’est le seul lieu où l’on puisse le détruire.
    artifact-sage: Érudit
    artifact-sage-at: ${name}, à ${site}.
    artifact-sage-dead: N’est plus. Ses papiers, restés à ${site}, livrent en une semaine l’histoire de l’artefact, son dessein, sa cachette et le moyen de le détruire.
    artifact-rules: Qui l’éveille en étant de son alignement en devient le maître et en connaît le pouvoir, jusqu’à mourir ou trahir son dessein. Tout autre frémit à son contact, et subit le châtiment s’il tente de l’éveiller ou de le détruire autrement qu’il ne faut. Aucun sort n’agit sur l’artefact ni sur son châtiment.
    artifacts: Artefacts
