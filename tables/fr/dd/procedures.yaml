dungeon-procedures:
  - at: Temps
    text: Un tour d’exploration dure dix minutes. Une fouille en prend un, de même que le repos dû après chaque combat et chaque heure. Au combat, un tour ou un round dure une minute.
  - at: Monstres errants
    text: "Lancez 1d6 à la fin de chaque tour : sur un 6, tirez sur la table du niveau. Ceux qui sont tués ou pris sont à décompter de la salle d’où ils venaient."
  - at: Danger mortel
    text: Les monstres ainsi signalés viennent de bien plus bas. Ils sont là pour qu’on en entende parler, qu’on les devine de la salle voisine et qu’on les contourne.
  - at: Portes
    text: Une porte coincée cède avec 5–6 sur 1d6, ou 6 seulement pour les faibles ; un échec ôte toute chance de surprendre. Une herse se lève de même. Les habitants passent librement l’une et l’autre.
  - at: Portes secrètes et pièges
    text: Qui cherche en trouve avec 5–6 sur 1d6 (3–6 pour les elfes et les voleurs, s’il s’agit de portes secrètes). Donnez l’indice sans jet.

procedures:
  - at: Rencontre
    text: "Chaque camp est surpris avec 5–6 sur 1d6. Pour la réaction, lancez 2d6 : 2 hostile, 3–5 inamicale, 6–8 hésitante, 9–11 amicale, 12 enthousiaste."
  - at: Épées intelligentes
    text: ${sword-notes}
  - at: Caractéristiques
    text: Pour toucher, il faut obtenir sur 1d20 le TAC0 moins la CA de la cible. Contre des adversaires de moins de 3 DV, un monstre ou un guerrier attaque plutôt une fois par dé de vie, avec un TAC0 de 19, pour 1d6. Les JS valent contre le poison, les baguettes, la paralysie, les souffles et les sorts. Le déplacement est à l’échelle du donjon. Les PX s’entendent par créature.

quirk-activities:
  entries:
    asleep: en plein sommeil sur le trésor
