reference-names:
  entries:
    fighter: Guerrier
    cleric: Clerc
    magic-user: Magicien
    thief: Voleur
    dwarf: Nain
    elf: Elfe
    short-fighter: Guer.
    short-cleric: Clerc
    short-magic-user: Mag.
    short-thief: Voleur
    monster: DV
    hd-0: ½–1
    hd-1: "2"
    hd-22: 22+

panel-turn:
  entries:
    title: Le tour d’exploration
    rules:
      - {at: Dix minutes, text: "Un tour sur deux, lancez 1d6 : un 1 amène des monstres errants. Puis le groupe avance, fouille ou se repose."}
      - {at: Déplacement, text: "${120 ft} par tour jusqu’à ${40 lb}, ${90 ft} avec ${60 lb}, ${60 ft} avec ${80 lb} et ${30 ft} avec ${160 lb}. Cent pièces pèsent ${10 lb}."}
      - {at: Repos, text: "Un tour par heure, ou −1 à l’attaque et aux dégâts."}
      - {at: Lumière, text: "Porte à ${30 ft}. Une torche dure 6 tours, une flasque d’huile 24. Qui s’éclaire surprend rarement."}

panel-doors:
  entries:
    title: Portes et pièges
    head: [1d6, Tous, Sauf]
    rows:
      - [Forcer une porte, 1–2, Selon la Force]
      - [Écouter, "1", 1–2 semi-humains]
      - [Porte secrète, "1", 1–2 elfes]
      - [Trouver un piège de salle, "1", 1–2 nains]
      - [Déclencher un piège, 1–2, ""]
    rules:
      - {at: Fouille, text: "Un tour par carré de ${10 ft}, et un seul essai chacun. Lancez en secret."}
      - {at: Portes, text: "Un échec ôte la surprise. Elles se referment si rien ne les cale. Les habitants passent librement."}

panel-tracker:
  entries:
    title: Décompte des tours
    head: [Heure, "1", 2 M, "3", 4 M, "5", 6 M]
    rules:
      - {at: Chaque ligne, text: "Consume une torche et finit par un repos ; quatre vident une lanterne. M est un jet de monstres errants."}

panel-meeting:
  entries:
    title: Surprise et réaction
    head: [2d6, Réaction]
    rows: [[2 ou moins, Attaque], [3–5, "Inamicale, attaque possible"], [6–8, Hésitante], [9–11, Indifférente], [12 ou plus, Amicale]]
    rules:
      - {at: Surprise, text: "Un camp pris au dépourvu perd un round avec 1–2 sur 1d6."}
      - {at: Distance, text: "2d6 × ${10 ft} sous terre."}

panel-flight:
  entries:
    title: La fuite
    rules:
      - {at: Fuir, text: "Seulement avant le combat. Le camp le plus rapide s’échappe. On court en un round le déplacement d’un tour, sans cartographier."}
      - {at: Poursuite, text: "Cesse d’ordinaire hors de vue, ou avec 1–3 sur 1d6 si l’on jette des vivres ou un trésor convoités."}
      - {at: Hors d’haleine, text: "Après 30 rounds, malus de 2 à l’attaque, aux dégâts et à la CA jusqu’à trois tours de repos."}

panel-combat:
  entries:
    title: Combat
    rules:
      - {at: Dix secondes, text: "Annoncez sorts et replis, puis lancez 1d6 par camp. Du plus haut au plus bas : moral, mouvement (le tiers de celui d’un tour), tirs, sorts, mêlée. Les armes à deux mains frappent en dernier."}
      - {at: Sorts, text: "Le lanceur reste sur place, et perd son sort s’il est d’abord touché ou rate une sauvegarde."}
      - {at: Tirs, text: "+1 à courte portée, −1 à longue portée, et de −1 à −4 selon le couvert."}
      - {at: Rompre, text: "On recule à demi-vitesse, ou l’on fuit sous des attaques à +2, sans bouclier."}
      - {at: Soumettre, text: "En option. Annoncez-le, frappez du plat, et comptez ces dégâts à part. Un ennemi doué de raison se rend à 0 pv."}
      - {at: Blessures, text: "On meurt à 0 pv. Un jour de repos en rend 1d3."}

panel-morale:
  entries:
    title: Moral
    rules:
      - {at: Test, text: "Au premier mort d’un camp, puis quand la moitié est à terre. Si 2d6 dépasse son moral, il fuit ou se rend. Après deux réussites, il lutte jusqu’au bout."}
      - {at: Ajustement, text: "Jusqu’à 2 en plus ou en moins, sauf pour un moral de 2 ou de 12."}

panel-attackers:
  entries:
    title: TAC0 par niveau ou dés de vie
    head: [TAC0]
    rules:
      - {at: Autres cas, text: "Un bonus aux DV d’un monstre compte pour un dé de plus. Les semi-humains attaquent en guerriers, les gens du commun à 20."}

panel-matrix:
  entries:
    title: Toucher sur 1d20, selon la CA
    head: [TAC0]
    rules:
      - {at: Toujours, text: "Un 20 touche et un 1 manque."}

panel-saves:
  entries:
    title: Jets de sauvegarde sur 1d20
    head: [Classe, Niv., Mort, Bag., Par., Sou., Sor.]
    rules:
      - {at: Contre, text: "Mort et poison, baguettes, paralysie et pétrification, souffles, sorts et bâtons. Les halfelins suivent les nains."}

panel-turning:
  entries:
    title: Repousser les morts, selon leurs DV
    head: [Niv., "1", "2", 2*, "3", "4", "5", "6", 7–9]
    rules:
      - {at: Lancez 2d6, text: "Un succès repousse 2d6 DV, et au moins une créature. T réussit toujours, et D détruit. 2* : avec un pouvoir spécial."}

panel-day:
  entries:
    title: La journée de voyage
    rules:
      - {at: Chaque jour, text: "Fixez le cap, puis lancez 1d6 pour l’égarement et 1d6 pour une rencontre, à 4d6 × ${10 yd}, ou 1d4 × ${10 yd} en cas de surprise."}
      - {at: Repos, text: "Un jour sur sept, ou −1 à l’attaque et aux dégâts. Une marche forcée allonge l’étape de moitié, et coûte un jour de repos."}
      - {at: Vivres, text: "Glaner en chemin nourrit 1d6 personnes avec 1 sur 1d6. Une journée de chasse lève du gibier sur un 1."}

panel-terrain:
  entries:
    title: Par voie de terre
    head: [Terrain, Étape, Égaré, Rencontre]
    rows: [[Bonne route en plaine], [Plaine], ["Bois, collines"], [Désert], [Montagne], ["Jungle, marais"]]
    rules:
      - {at: L’étape, text: "Vaut pour un déplacement de ${120 ft}, les autres en proportion. Toute bonne route l’allonge de moitié."}

panel-evasion:
  entries:
    title: S’échapper en plein air
    head: [Fuyards, Contre, "%", Contre, "%", Contre, "%"]
    rules:
      - {at: Chances, text: "25 en faveur d’un camp deux fois plus rapide, 25 de plus en forêt dense, et jamais moins de 5. Qui surprend s’échappe toujours ; qui est surpris, rarement."}
      - {at: La traque, text: "Chaque jour, le groupe fuit dans une direction au hasard. Des poursuivants plus rapides le rattrapent une fois sur deux ; sinon, retentez la fuite."}

panel-fliers:
  entries:
    title: Par les airs
    rules:
      - {at: Vitesse, text: "Le double d’une étape, sur tout terrain : ${48 miles} pour un déplacement de ${120 ft}. Rencontre avec 1–2 sur 1d6."}
      - {at: Montures, text: "3 DV portent un halfelin, 6 DV un humain, 12 DV un cheval et 24 DV un éléphant. En selle, on tire à −4 et l’on ne lance aucun sort."}

panel-ships:
  entries:
    title: Navires
    head: [Par jour, Rames, Voile, CA, Coque]
    rows: [[Barge], [Barque à voile], [Petite galère], [Grande galère], [Galère de guerre], [Drakkar], [Petit voilier], [Grand voilier]]
    rules:
      - {at: Bataille, text: "Une catapulte inflige 3d6 à la coque, l’éperon d’une petite galère (1d4+4) × 10, celui d’une plus grande (1d6+5) × 10. Cinq matelots réparent un point par tour, jusqu’à la moitié des dégâts."}

panel-sailing:
  entries:
    title: Navigation
    head: [2d6, Vent, À la voile]
    rows: [["2", Calme plat, En panne], [3–11, Bon vent, Pleine vitesse], ["12", Tempête, "Le triple, au hasard"]]
    rules:
      - {at: Tempêtes, text: "Un navire poussé à la côte s’y brise à 75 %. Une barque ou une galère coule à 80 % à moins de s’échouer, ce qui demande 1–2 sur 1d6 sur un mauvais rivage."}
      - {at: Chaque jour, text: "On s’égare avec 1–2 sur 1d6, et toujours au large sans navigateur. Rencontre sur 1–2."}
      - {at: Fuite, text: "80 % pour le plus rapide. Sinon 50, 40, 35 ou 25 %, un cran par ${30 ft} de retard au round, puis 10 %."}

panel-aloft:
  entries:
    title: Combat aérien
    rules:
      - {at: Cavaliers, text: "Ils tirent à −4 et ne lancent pas de sorts, mais usent de leurs objets magiques."}
      - {at: Bombardement, text: "De ${300 ft} au plus, il touche sur 16 ou mieux. Une charge du poids d’un homme inflige 2d6 sur un carré de ${10 ft}."}
      - {at: Chutes, text: "1d6 par tranche de ${10 ft}."}

panel-dragons:
  entries:
    title: Prendre un dragon vivant
    rules:
      - {at: Soumis, text: "Il sert tant que son maître a le dessus, puis fuit ou le tue. Il se vend de 500 à 1 000 po le point de vie, si l’on trouve preneur."}

panel-item-saves:
  entries:
    title: Sauvegardes des objets magiques
    rules:
      - {at: Jet, text: "Le souffle ou le sort qui anéantit un personnage détruit aussi son équipement. Chaque objet magique peut sauvegarder comme son porteur, en ajoutant son bonus."}
