things-labels:
  entries:
    thing-sought: Intéresse ${name}.
    thing-hook: Intéresse ${name} ; voir les accroches.
    thing-rumour: Fait parler ${name} ; voir les rumeurs.
    thing-token: À obtenir auprès de ${name}.
    thing-locals: les habitants
    thing-patron: un commanditaire
    thing-gossip: les bavards
    thing-in-room: ${name} (${room})
    thing-in-site: ${name}, à ${site} (${room})
    thing-in-town: ${name}, en ville
    thing-raided: Comme suit, sauf si le groupe s’en est chargé à son dernier passage.
