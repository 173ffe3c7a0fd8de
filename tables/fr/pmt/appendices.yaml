# The panels for which the chapters have rules of their own. The rest are those of bx.
panel-turn:
  entries:
    title: Le tour d’exploration
    rules:
      - {at: Dix minutes, text: "Un tour sur deux, lancez 1d6 : un 1 amène des monstres errants. Puis le groupe avance, fouille ou se repose."}
      - {at: Déplacement, text: "${120 ft} par tour sans charge, ou ${40 ft} par round sans cartographier. Cent pièces pèsent ${10 lb}."}
      - {at: Fatigué, text: "Après cinq tours d’activité ou une course : −1 à l’attaque et aux dégâts jusqu’à un tour de repos."}
      - {at: Fourbu, text: "Après 24 heures : −2 jusqu’à huit heures de repos, qui rendent aussi 1d3 pv."}
      - {at: Exténué, text: "Les deux à la fois : −4, ni course ni sorts."}
      - {at: Lumière, text: "Porte à ${30 ft}, et empêche de surprendre. Une torche dure 6 tours, une flasque d’huile 24. À l’aveugle, on se bat à −4."}

panel-flight:
  entries:
    title: La fuite
    rules:
      - {at: Fuir, text: "Seulement avant le combat. Le camp le plus rapide s’échappe. On court en un round le déplacement d’un tour, 30 rounds au plus, et l’on en sort fatigué."}
      - {at: Poursuite, text: "Cesse d’ordinaire hors de vue, ou avec 1–3 sur 1d6 si l’on jette des vivres ou un trésor convoités."}

panel-day:
  entries:
    title: La journée de voyage
    rules:
      - {at: Chaque jour, text: "Annoncez le temps, fixez le cap et l’allure, voyez en secret si le groupe s’égare. Un 1 sur 1d6 amène une rencontre, à 4d6 × ${10 yd}. Puis l’on campe."}
      - {at: Allure lente, text: "Demi-vitesse, et les vivres du jour avec 1–2 sur 1d6."}
      - {at: Marche forcée, text: "Moitié plus de chemin, pour un groupe dispos. Il finit exténué, et doit se reposer 16 heures."}
      - {at: Chasse, text: "Prend la journée, nourrit le groupe et laisse, avec 1–2 sur 1d6, un ou deux jours de réserve."}

panel-terrain:
  entries:
    title: Par voie de terre
    head: [Terrain, Étape, Égaré sur 1d6]
    rows: [[Grande route], [Plaine], ["Bois, collines"], [Désert], [Montagne], ["Jungle, marais"]]
    rules:
      - {at: L’étape, text: "Vaut pour un déplacement de ${120 ft} ; un cheval de selle la double. Nul ne s’égare sur une route ou un fleuve, avec une bonne carte ou en pays connu."}

panel-fliers:
  entries:
    title: Par les airs
    rules:
      - {at: Vitesse, text: "Le double d’une étape : ${48 miles} pour un déplacement de ${120 ft}. Hauts sommets, tempêtes et brouillard la réduisent."}
      - {at: Montures, text: "3 DV portent un halfelin, 6 DV un humain, 12 DV quatre humains ou un cheval, et 24 DV huit humains."}

panel-sailing:
  entries:
    title: Navigation
    head: [2d6, Vent, À la voile]
    rows: [["2", Calme plat, En panne], [3–11, Bon vent, Pleine vitesse], ["12", Tempête, Fuir ou tenir tête]]
    rules:
      - {at: Tempêtes, text: "Le navire qui fuit file sous le vent à triple vitesse, et se brise à 80 % s’il rencontre la terre. Celui qui tient tête coule à 50 %. Une côte proche offre un abri, une côte lointaine avec 1–2 sur 1d6."}
      - {at: Fuite, text: "80 % pour le plus rapide, 50 % à vitesse égale. Ôtez 10 par ${30 ft} de retard au round, jusqu’à 10 %."}
      - {at: Abordage, text: "Les grappins retiennent à 35 % un navire qui se dérobe. Les assaillants ont un malus de 2 à l’attaque et à la CA jusqu’à ce qu’ils soient à bord."}
      - {at: Avaries, text: "Chaque dixième de coque perdu ôte un dixième de la vitesse. À 0, le navire coule en 1d10 rounds."}
