# Printed after the contents, in this order.
dungeon-procedures:
  - at: Temps
    text: Un tour dure dix minutes, un round dix secondes. Une fouille prend un tour. Une torche dure 6 tours, une flasque d’huile 24.
  - at: Monstres errants
    text: "Lancez 1d6 tous les deux tours : sur 1, tirez sur la table du niveau. Ils sont à 2d6 × ${10 ft}. Ils surviennent sur 1 pendant un repos court, sur 1–3 pendant un repos long. Tués ou pris, ils sont à décompter de la salle d’où ils viennent."
  - at: Portes
    text: Une porte coincée cède si 1d6 ne dépasse pas 2 plus le modificateur de Force, et toujours sur 1. Le bruit peut attirer des monstres. Une herse se lève de même.
  - at: Portes secrètes et pièges
    text: Fouiller un carré de ${10 ft} en révèle un avec 1 sur 1d6 (1–2 pour un elfe aux portes, un nain aux pièges et aux murs mobiles). Un piège joue sur 1–2. Donnez l’indice sans jet.

procedures:
  - at: Repos et fatigue
    text: "Après cinq tours actifs ou une course, on est fatigué (−1 à l’attaque et aux dégâts) jusqu’à un repos court d’un tour. Après 24 heures, on est fourbu (−2) jusqu’à un repos long de 8 heures, qui rend 1d3 pv. Les deux à la fois, on est exténué : −4, ni course ni sorts."
  - at: Rencontre
    text: "Chaque camp est surpris avec 1–2 sur 1d6. Pour la réaction, lancez 2d6 : 2 attaque, 3–5 inamicale, 6–8 hésitante, 9–11 indifférente, 12 amicale."
  - at: Épées intelligentes
    text: ${sword-notes}
  - at: Caractéristiques
    text: Pour toucher, il faut obtenir sur 1d20 le TAC0 moins la CA de la cible ; les valeurs entre crochets servent à la CA ascendante. Le déplacement est donné par tour, puis par round. Les JS valent contre la mort ou le poison, les baguettes, la paralysie ou la pétrification, les souffles et les sorts. Un monstre fuit ou se rend si 2d6 dépasse son moral. Les PX s’entendent par créature.

colophon-notes:
  - La taille des hexagones, les allures, le repos et la fatigue, le ravitaillement, les jets de monstres errants, l’embauche, les salaires, le poids des pièces et les règles de mer suivent les règles pmt.
  - Leurs tables n’étaient pas disponibles. Monstres, personnages, trésors, contenu des salles, réactions, mercenaires, navires, risques d’égarement et la plupart des vitesses par terrain sont ceux des règles bx ; terrain, sites, météo et profondeur des fosses, ceux des règles dd.
  - Les poisons suivent le schéma des règles pmt, sur une table de notre invention, et sont signalés comme poisons maison.
  - Les plans, le terrain dit naturel, l’histoire des lieux, les factions, le détail des pièges et des curiosités, les troupes à engager et tous les textes sont de notre main.
