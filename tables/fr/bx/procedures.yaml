# Printed after the contents, in this order.
dungeon-procedures:
  - at: Temps
    text: Un tour dure dix minutes, un round dix secondes. Une fouille ou un combat prend un tour. Sans un tour de repos sur six, −1 à l’attaque et aux dégâts.
  - at: Monstres errants
    text: "Lancez 1d6 tous les deux tours : sur 1, tirez sur la table du niveau. Ils sont à 2d6 × ${10 ft}. Tués ou pris, ils sont à décompter de la salle d’où ils viennent."
  - at: Portes
    text: Une porte coincée cède avec 1–2 sur 1d6, ajusté selon la Force ; un échec ôte toute surprise. Une herse se lève de même. Les habitants passent librement.
  - at: Portes secrètes et pièges
    text: Fouiller un carré de ${10 ft} en révèle un avec 1 sur 1d6 (1–2 pour un elfe aux portes, un nain aux pièges). Seul un voleur trouve les pièges d’un trésor, qui jouent sur 1–2. Donnez l’indice sans jet.

procedures:
  - at: Rencontre
    text: "Chaque camp est surpris avec 1–2 sur 1d6. Pour la réaction, lancez 2d6 : 2 attaque, 3–5 inamicale, 6–8 hésitante, 9–11 indifférente, 12 amicale."
  - at: Épées intelligentes
    text: ${sword-notes}
  - at: Caractéristiques
    text: Pour toucher, il faut obtenir sur 1d20 le TAC0 moins la CA de la cible ; les valeurs entre crochets servent à la CA ascendante. Le déplacement est donné par tour, puis par round. Les JS valent contre la mort ou le poison, les baguettes, la paralysie ou la pétrification, les souffles et les sorts. Un monstre fuit ou se rend si 2d6 dépasse son moral. Les PX s’entendent par créature.

colophon-notes:
  - "Monstres, trésors, contenu des salles, voyage et embauche suivent les règles bx. Elles n’ont pas de tables de terrain, de sites ni de météo : celles-ci viennent des règles dd, comme la profondeur des fosses."
  - Les plans, le terrain dit naturel, l’histoire des lieux, les factions, le détail des pièges et des curiosités, les troupes à engager et tous les textes sont de notre main.
