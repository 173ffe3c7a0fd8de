heraldry-labels:
  entries:
    arms: "Armes\_: ${blazon}."
    badge: "Emblème\_: ${blazon}."
