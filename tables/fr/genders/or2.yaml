genders-or2:
  entries:
    bourbier: m
    buvette: f
    coin: m
    estrade: f
    hameau: m
    ligne: f
    promenoir: m
    pupitre: m
    relais: m
    ronde: f
    réclamations: fp
    séchoir: m
    tasses: fp
    tentes: fp
    vinaigrerie: f
    étable: f
