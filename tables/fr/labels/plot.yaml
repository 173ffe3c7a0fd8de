# The words that rendering adds to a plot.
plot-labels:
  entries:
    adventure: L’aventure
    adventure-of: "Aventure ${id}\_: ${name}"
    going-on: Ce qui se trame
    in-play: Depuis
    behind-it: Qui tire les ficelles
    villain-is: se tient en ${room}.
    villain-with: (${name}) se tient en ${room}, avec ${monsters}.
    terms: Marché
    tactics: Tactique
    why-go: Pourquoi y aller
    trail: Comment tout découvrir
    clues: Indices
    tells-villain: l’adversaire
    tells-weakness: son point faible
    tells-finale: son repaire
    tells-terms: une ouverture
    witness: Témoin
    weakness: Point faible
    outposts: ${count:Avant-poste|Avant-postes}
    in-league: De mèche
    clock: Si personne n’agit
    clock-runs: Voici le compte à rebours, et son échéance. Comptez les jours à partir de la première descente du groupe.
    endings: Dénouements
    ending-victory: Victoire
    ending-failure: Échec
    ending-bargain: Marché conclu
    clue: ${name} (indice)
    weakness-in: Son effet se joue en ${room}.
    changes-on: "${when}\_: cette salle change (voir «\_Si personne n’agit\_»)."
    at-stake: Enjeu
    prize: À conquérir, ${name}
    side-serves: Sert ${name}
    side-fears: Redoute ${name}
    side-unseats: Veut supplanter ${name}
