specialist-names:
  entries:
    smith: {article: un, name: forgeron, plural: forgerons, notes: "Il en faut un pour entretenir l’équipement de 50 soldats, ou forger en un mois cinq armes, trois boucliers ou une armure."}
    apprentice: {article: un, name: apprenti forgeron, plural: apprentis forgerons, notes: "Trois doublent l’ouvrage d’un forgeron, six le quadruplent."}
