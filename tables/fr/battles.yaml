# The words of mass combat. The figures of its tables are in core/battles.yaml.
panel-battle-course:
  entries:
    title: Livrer bataille
    rules:
      - {at: Unités, text: "Comptez-en de deux à dix, fortes de dizaines ou de milliers de têtes. La Taille est leur effectif, la Valeur leur métier et leur trempe ; la Qualité y ajoute montures, traits et magie."}
      - {at: Face à face, text: "De la meilleure Qualité à la moindre, chaque unité désigne son adversaire. Le camp qui en a le moins scinde les siennes pour faire le compte, ce qui ne change que leur Taille."}
      - {at: Ordres, text: "Chaque chef arrête une seule tactique pour tout son camp. Ne défend que celui qui tenait déjà les lieux et y attendait l’ennemi."}
      - {at: Choc, text: "Dans chaque paire, chacun lance 1d100 et y ajoute Qualité, tactique, nombre et circonstances. Le plus haut l’emporte ; reportez l’écart dans les résultats."}
      - {at: Suite, text: "Tant que les deux camps ont une unité sur le terrain, reformez les paires. Sinon, la journée est finie."}

panel-battle-values:
  entries:
    title: Valeur et Qualité (table maison)
    head: [Valeur, Dés de vie, Qualité, Bonus]
    rules:
      - {at: Valeur, text: "Une levée de paysans part de Novice, des soldats de métier de Médiocre, des monstres de leurs dés de vie. Chaque année sous les armes donne un rang, sans dépasser Solide tant que la moitié n’a jamais combattu. Licencier l’unité les efface."}
      - {at: Troupes mêlées, text: "Prenez la meilleure Valeur, moins un rang par tranche entière de 20 % de troupes moins bonnes, sans tomber sous la pire."}

panel-battle-merits:
  entries:
    title: Atouts
    head: [Chacun donne le bonus, Part]

panel-battle-tactics:
  entries:
    title: Tactiques (table maison)
    head: [La vôtre, Att., Env., Per., Piég., Repli, Tenir]
    rows: [[Attaquer], [Envelopper], [Percer], [Piéger], [Se replier], [Tenir]]
    rules:
      - {at: Lecture, text: "Chaque camp lit sa propre ligne, sous la tactique adverse, et ajoute ce nombre à son jet. † alourdit de 10 son pourcentage de pertes, ° l’allège de 10. Au tiret, on ne se bat pas."}
      - {at: Les six, text: "Attaquer, c’est marcher droit ; envelopper, déborder les ailes ; percer, charger jusqu’à l’arrière. Piéger attire l’ennemi. Se replier, c’est partir en bon ordre ; tenir, attendre de pied ferme."}

panel-battle-odds:
  entries:
    title: Avantage du nombre
    head: [Contre 1, Bonus, Contre 1, Bonus]
    rules:
      - {at: Nombre, text: "L’unité la plus nombreuse prend la meilleure ligne qu’elle atteint."}

panel-battle-modifiers:
  entries:
    title: Circonstances
    head: [Comptez toutes celles qui jouent, Jet]

panel-battle-results:
  entries:
    title: Résultats (table maison)
    head: [Écart, Vainqueur, "", Vaincu, ""]
    rules:
      - {at: Pertes, text: "Elles se prennent sur la Taille. * laisse l’unité épuisée jusqu’à un plein jour de repos, comme le font sept jours de route ou une marche forcée. À égalité, chacun lit la première ligne."}
      - {at: Terrain, text: "Avance et recul se comptent par ${1000 yd}, et qui se replie peut en faire deux de plus. Un vainqueur qui renonce à avancer ne laisse au vaincu que les pertes de sa tactique."}
      - {at: Déroute, text: "L’unité n’existe plus. Les rescapés rentrent chez eux en 1d10 semaines."}

panel-battle-sieges:
  entries:
    title: Sièges
    rules:
      - {at: Murailles, text: "Qui Tient une forteresse compte pour 4 fois sa Taille dans le rapport des forces, ne subit que la moitié des pertes des résultats, et ignore recul et déroute. Une tour de mage ou un ouvrage modeste peut valoir moins."}
      - {at: Blocus, text: "L’assiégeant ajoute 5 par semaine d’attente. Les vivres épuisés, la garnison fond de 10 % par semaine ; mais un grand clerc nourrit bien des bouches."}
      - {at: Sorties, text: "La garnison peut sortir à tout moment, avec toute autre tactique que Tenir, et ajoute 20 pour la surprise."}

battle-value-names:
  entries: {untrained: Novice, poor: Médiocre, fair: Passable, solid: Solide, hardened: Aguerrie, elite: Élite, fearsome: Redoutable}

# Each is a line of its table, and then a few words for a card.
battle-merit-names:
  entries:
    mounted: {text: Cavaliers, short: cavaliers}
    flying: {text: Volants, short: volants}
    missiles: {text: Gens de trait, short: armes de trait}
    long-range: {text: "Gens de trait qui portent à ${100 ft}", short: longue portée}
    magic: {text: "Doués de souffle, de venin, de régénération ou d’autres pouvoirs", short: pouvoirs}
    spells: {text: Lanceurs de sorts, short: lanceurs de sorts}
    fast: {text: "Course moyenne de près de ${120 ft} par round, celle d’un homme sans charge", short: vitesse}

battle-modifier-names:
  entries:
    domain: {text: "Sur les terres de son seigneur", short: sur ses terres}
    victors: {text: "A déjà battu cet adversaire", short: déjà victorieuse}
    better: {text: "Valeur supérieure de deux rangs ou plus", short: meilleures troupes}
    rout: {text: "Une unité alliée est en déroute", short: alliés en déroute}
    exhausted: {text: "Épuisée", short: épuisée}
    snow: {text: "Neige ou sable, sauf si la moitié vole", short: sol meuble}
    swamp: {text: "Marais, sauf si la moitié vole", short: marais}
    riders: {text: "Surtout des cavaliers, en marais, en montagne ou contre une forteresse", short: "en marais, en montagne ou contre une forteresse"}
    ambush: {text: "Embusquée, contre un ennemi en marche", short: embuscade}
    height: {text: "Tient la hauteur", short: hauteur}
    defends: {text: "Défend, hors des quatre cas suivants", short: défense}
    water: {text: "Défend une eau profonde qu’il faut franchir", short: eau profonde}
    pass: {text: "Défend un pont, une gorge ou un défilé", short: défilé}
    cover: {text: "Défend une ville, des collines ou des monts", short: position forte}
    citadel: {text: "Défend une citadelle", short: citadelle}
    engines: {text: "A de meilleurs engins de siège", short: si ses engins sont les meilleurs}
    siege: {text: "Par semaine passée à assiéger", short: siège}
    sally: {text: "Assiégée, fait une sortie", short: sortie}
    night: {text: "Tous ont l’infravision, de nuit", short: de nuit}
    halflings: {text: "Surtout des halfelins, aux champs ou en bois clair", short: aux champs ou en bois clair}
    elves: {text: "Surtout des elfes, en forêt", short: en forêt}
    dwarves: {text: "Surtout des nains ou des gnomes, en collines ou en montagne", short: en collines ou en montagne}
    some-immune: {text: "1 % sont à l’épreuve des coups adverses", short: contre les armes ordinaires}
    all-immune: {text: "Tous sont à l’épreuve de 80 % des coups adverses", short: de plus si 80 % des ennemis n’ont pas mieux}

battle-lines:
  entries:
    under: moins de ${count}
    half: ${count},5
    percent: ${count} %
    twice: ${name} (deux fois)
    stays: reste
    advances: avance ${count}
    retreats: recule ${count}
    routs: déroute
