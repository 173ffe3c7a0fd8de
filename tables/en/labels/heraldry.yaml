heraldry-labels:
  entries:
    arms: "Arms: ${blazon}."
    badge: "Badge: ${blazon}."
