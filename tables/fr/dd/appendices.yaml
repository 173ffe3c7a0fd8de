# The panels of the referee's reference. Where reference-sheets gives figures, rows holds only the first cells.
reference-names:
  entries:
    fighter: Guerrier
    cleric: Clerc
    magic-user: Magicien
    thief: Voleur
    short-fighter: Guer.
    short-cleric: Clerc
    short-magic-user: Mag.
    short-thief: Voleur
    monster: DV
    hd-0: ½–1
    hd-1: 1+
    hd-12: 12+

panel-turn:
  entries:
    title: Le tour d’exploration
    rules:
      - {at: Dix minutes, text: "Le groupe se déplace deux fois, fouille ou se repose. Lancez ensuite 1d6 : un 6 amène des monstres errants."}
      - {at: Déplacement, text: "En un tour prudent, un déplacement de ${12 in} couvre ${240 ft} ; ${9 in} couvrent ${180 ft} et ${6 in} couvrent ${120 ft}."}
      - {at: Repos, text: "Un tour après chaque heure et chaque combat, deux après une poursuite."}
      - {at: Lumière, text: "Porte à ${30 ft}. Une torche dure 6 tours, une lanterne 24. Qui s’éclaire ne surprend personne, sauf en passant une porte."}

panel-doors:
  entries:
    title: Portes et pièges
    head: [1d6, Tous, Sauf]
    rows:
      - [Forcer une porte, 5–6, "6 halfelins, chétifs"]
      - [Écouter, "6", "5–6 non-humains, 3–6 voleurs"]
      - [Porte secrète, 5–6, "3–6 elfes, voleurs"]
      - [Trouver un piège, 5–6, ""]
      - [Le déclencher, 5–6, ""]
    rules:
      - {at: Portes, text: "Un échec ôte la surprise. Elles se referment seules, et une cale cède sur 5–6. Les habitants passent librement."}

panel-tracker:
  entries:
    title: Décompte des tours
    head: [Heure, "1", "2", "3", "4", "5", "6"]
    rules:
      - {at: Chaque ligne, text: "Consume une torche et vaut un repos. Quatre lignes vident une lanterne."}

panel-meeting:
  entries:
    title: Surprise et réaction
    head: [2d6, Réaction]
    rows: [[2 ou moins, Hostile], [3–5, Inamicale], [6–8, Hésitante], [9–11, Amicale], [12 ou plus, Enthousiaste]]
    rules:
      - {at: Surprise, text: "5–6 sur 1d6, ou 3–6 pour un voleur. Elle donne un round libre à +2 pour toucher, et qui est frappé lâche ce qu’il tient sur 1–2."}
      - {at: Distance, text: "2d4 × ${10 ft} sous terre, ou 1d6 × ${10 ft} en cas de surprise."}

panel-flight:
  entries:
    title: La fuite
    rules:
      - {at: Fuir, text: "Librement si les monstres sont surpris ou à plus de ${30 ft}. Chaque camp va quatre fois plus vite, sans cartographier."}
      - {at: Poursuite, text: "Cesse à un déplacement entier de retard. Elle ne passe un angle, une porte ou un escalier qu’avec 5–6 sur 1d6."}
      - {at: Appâts, text: "Des vivres arrêtent les êtres sans esprit sur 2–6, les bêtes sur 4–6 et les êtres intelligents sur 6. Pour un trésor, c’est l’inverse."}

panel-combat:
  entries:
    title: Combat
    rules:
      - {at: Une minute, text: "Annoncez, puis lancez 1d6 par camp : le plus haut agit d’abord. Frappé avant d’agir, un lanceur perd son sort."}
      - {at: Coups, text: "1d6 dégâts, ou 2d6 pour une lance calée ou en charge. +2 pour toucher de dos. Parer coûte son attaque, et met −4 à celle d’en face."}
      - {at: Piétaille, text: "Contre les ennemis de moins de 3 DV, monstres et guerriers attaquent une fois par dé de vie, comme à 1 DV, pour 1d6 sans bonus."}
      - {at: Tirs, text: "+2 à courte portée, +1 à moyenne portée ou au jet, −2 en mouvement. Un archer immobile tire deux fois."}
      - {at: Soumettre, text: "Annoncez-le, et comptez ces dégâts à part. Après chaque round, un ennemi doué de raison se rend si 1d100 est sous le pourcentage de pv ainsi perdus."}
      - {at: Terrasser, text: "Jusqu’à six assaillants qui touchent opposent 1d6 par dé de vie aux dés de l’ennemi. Plus haut, ils le clouent au sol ; plus bas, il les écarte pour un round."}
      - {at: Blessures, text: "On meurt à 0 pv. Deux jours de repos rendent 1 pv."}

panel-morale:
  entries:
    title: Moral
    head: [2d6, La troupe]
    rows: [[2 ou moins, Se rend], [3–5, Fuit], [6–8, Tient ou s’écarte], [9–11, Pousse son avantage], [12 ou plus, Charge à corps perdu]]
    rules:
      - {at: Test, text: "En cas de surprise, de piège mortel, de perte du chef ou d’un tiers des siens. Ajoutez la loyauté. Les êtres sans esprit n’en font pas."}

panel-attackers:
  entries:
    title: TAC0 par niveau ou dés de vie
    head: [TAC0]

panel-matrix:
  entries:
    title: Toucher sur 1d20, selon la CA
    head: [TAC0]

panel-saves:
  entries:
    title: Jets de sauvegarde sur 1d20
    head: [Classe, Niv., Poi., Bag., Par., Sou., Sor.]
    rules:
      - {at: Contre, text: "Poison, baguettes et rayons, paralysie et pétrification, souffles, sorts. Nains et halfelins comptent quatre niveaux de plus."}

panel-turning:
  entries:
    title: Repousser les morts, selon leurs DV
    head: [Niv., ½, "1", "2", "3", "4", "5", "6", "7", "8", "9"]
    rules:
      - {at: Lancez 2d6, text: "T en tient 2d6 à distance sans jet, et D en détruit autant. Après un échec, il faut attendre l’aube."}

panel-day:
  entries:
    title: La journée de voyage
    rules:
      - {at: Chaque jour, text: "Tirez le temps, fixez le cap, voyez en secret si le groupe s’égare, puis avancez. Un jour de repos sur sept."}
      - {at: Rencontres, text: "6 sur 1d6, à 2d6 × ${10 yd}, ou 1d6 × ${10 yd} en cas de surprise. Un test de plus pour un groupe égaré."}

panel-terrain:
  entries:
    title: Par voie de terre
    head: [Terrain, Hex., Égaré, Tests]
    rows: [[Plaine], ["Bois, collines, jungle"], ["Montagne, par la route"], ["Désert, glaces"], [Marais]]
    rules:
      - {at: Hexagones par jour, text: "À pied ; moitié moins sous la charge ou en chariot, le double sur un cheval de selle. Hors des montagnes, une route vaut la plaine, et nul ne s’y égare."}

panel-evasion:
  entries:
    title: S’échapper en plein air
    head: [Les fuyards sont, Fuite sur 1d6]
    rows: [[Au plus le quart des poursuivants, 3–6], [Au plus la moitié, 4–6], [Davantage, 5–6]]
    rules:
      - {at: Chances, text: "Une de plus si l’on y voit mal ou si les poursuivants sont surpris, et une au camp deux fois plus rapide. Des fuyards surpris n’en ont pas d’autre."}
      - {at: La traque, text: "Un camp hostile poursuit sur 4–6, un autre sur 6, et s’obstine sur 4–6 après chaque fuite. Le groupe finit à 1d6 hexagones, égaré et fourbu pour la journée."}

panel-fliers:
  entries:
    title: Par les airs
    head: [Hexagones par jour, Dépl., Bas, Haut]
    rows: [["Tapis, djinn, dragon adulte"], [Griffon], ["Hippogriffe, élémentaire d’air"], ["Pégase, rokh adulte"], [Jeune rokh]]
    rules:
      - {at: Gros temps, text: "Par vent fort, lancez 1d6 pour la chute et 1d6 pour l’égarement : chacun survient sur 1–2. Une tempête abat sur 1–2, ou sinon déporte de 1d6+1 hexagones."}

panel-ships:
  entries:
    title: Navires
    head: [Navire, Dépl., Côte, Large, Coque, Art.]
    rows: [[Radeau], [Petite galère], [Grande galère], [Drakkar], [Barque], [Petit navire marchand], [Grand navire marchand], [Navire de guerre]]
    rules:
      - {at: Vitesse, text: "En hexagones par jour, un de plus avec le courant et un de moins contre lui. Les quatre premiers vont à la rame."}
      - {at: Prix, text: "Radeau 60 po, barque 150. En milliers : drakkar 15, marchands 20 et 30, galères 25 et 35, navire de guerre 40."}
      - {at: Bataille, text: "La coque est en dés. L’artillerie tire un round sur deux, pour 2d6. Éperonner inflige la moitié de ses dés de coque, et en coûte un. Un coup de 10 ou plus coule un navire en 3d6 rounds, sauf réparation."}

panel-sailing:
  entries:
    title: Navigation
    head: [2d6, Vent, À la voile]
    rows:
      - [2–3, Calme plat, En panne]
      - [4–7, Modéré, Demi-vitesse]
      - [8–9, Frais, Pleine vitesse]
      - [10–11, Fort, Un hexagone de plus]
      - ["12", Tempête, Dérive de 1d6+1 hex.]
    rules:
      - {at: Allure, text: "Un voilier va deux fois moins vite s’il n’est pas vent arrière."}
      - {at: Périls, text: "Tout navire chavire avec 1–2 sur 1d6 dans la tempête, de même qu’une barque, un radeau ou une galère par vent fort au large. Le vent fort égare sur 1–2, la tempête toujours."}
      - {at: À la mer, text: "Un nageur se noie avec 1 sur 1d6 : ajoutez un pour le cuir ou par objet lourd, quatre pour les mailles. En plates, il coule."}

panel-joust:
  entries:
    title: La joute
    head: [Dés, "1", "2", "3", "4", "5", "6"]
    rows:
      - ["1", G, G, G, G, G, B+D]
      - ["2", G, G, G, B, B, D]
      - ["3", G, G, B, B, B, D]
      - ["4", G, B, B, B, B, D]
      - ["5", G, B, B, B, B, D]
      - ["6", B+D, D, D, D, D, B+H]
    rules:
      - {at: Trois passes, text: "Les deux attaquent ensemble, à +8 sur un destrier, +6 sur un cheval de guerre, +2 sur un autre. Qui touche lance deux dés ici, et inflige le plus faible, ou les deux à la guerre."}
      - {at: Points, text: "G, le coup glisse : aucun. B, lance brisée : 1, ou 3 sur le heaume (H). D, désarçonné : 10. Le vaincu cède sa monture."}

panel-upkeep:
  entries:
    title: Vivre en ville
    rules:
      - {at: Train de vie, text: "1 po par mois pour 100 PX, pour le personnage comme pour chacun de ses gens ; davantage dans le luxe, rien en pleine nature."}
      - {at: Héritiers, text: "Ils héritent au décès, ou après 30 jours sans nouvelles, moins un droit de 10 %. Le disparu qui revient le paie de nouveau."}

panel-aloft:
  entries:
    title: Combat aérien
    rules:
      - {at: Passes, text: "On se frappe en se croisant à ${10 yd}, puis on se sépare. Qui perd l’initiative ne riposte pas, à moins de voler de conserve."}
      - {at: Tirs, text: "Toujours à longue portée depuis les airs, et à −4 contre un volant. Ils touchent le cavalier avec 5–6 sur 1d6, sinon la monture ; un 6 désarçonne alors l’un ou abat l’autre. L’artillerie tire un round sur deux, et les rocs lâchés en tiennent lieu."}
      - {at: Chutes, text: "1d6 dés de dégâts à basse altitude. De très haut, 10d6 au bout de 1d4 rounds."}

panel-dragons:
  entries:
    title: Prendre un dragon vivant
    rules:
      - {at: Soumis, text: "Sauf s’il est d’or, il sert tant que son maître a le dessus, puis fuit ou le tue. Il se vend de 500 à 1 000 po le point de vie, si l’on trouve preneur."}

panel-item-saves:
  entries:
    title: Sauvegardes des objets magiques
    head: [Objet, 1d20]
    rows: [["Anneau, arme", "10"], ["Armure, bouclier, bâton", "12"], [Baguette, "14"], ["Potion, parchemin", "16"]]
    rules:
      - {at: Jet, text: "Seulement si le porteur est tué ou gravement exposé, à un souffle ou à la pétrification par exemple. Ajoutez le bonus de l’objet, et 2 contre une magie pareille à la sienne."}
