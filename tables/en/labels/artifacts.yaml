# The words that rendering adds to an artifact.
artifact-labels:
  entries:
    artifact-lead: "${name} (artifact):"
    artifact-lawful: An artifact of Law.
    artifact-neutral: An artifact of Neutrality.
    artifact-chaotic: An artifact of Chaos.
    artifact-lies: It lies at ${site}.
    artifact-taken: It has been taken from ${site}.
    artifact-room: room ${room}
    artifact-history: History
    artifact-purpose: Purpose
    artifact-power: Power
    artifact-price: Price
    artifact-penalty: In the wrong hands
    artifact-destruction: Destruction
    artifact-only-at: "There is one place for it: ${site}."
    artifact-doom: This is the one place where it can be destroyed.
    artifact-sage: Sage
    artifact-sage-at: ${name}, in ${site}.
    artifact-sage-dead: Dead. A week among the papers left in ${site} tells its history, its purpose, where it lay and how to destroy it.
    artifact-rules: One of its alignment who wakes it is its master, and knows its power, until they die or betray its purpose. Others feel dread on touching it, and suffer the penalty if they try to wake it, or to harm it in any way but the one. No spell affects it or undoes its penalty.
    artifacts: Artifacts
