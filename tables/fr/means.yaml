# Ce que dit une entrée quand les armes ordinaires ne suffisent pas.
means-lines:
  entries:
    fire-bought: Le feu. Torches (1 po) et huile (2 po) se vendent dans tous les villages.
    silver-bought: L’argent ou la magie. Une dague en argent coûte 30 po en ville.
    silver-found: L’argent ou la magie. Une dague en argent coûte 30 po en ville, et une arme magique se trouve en ${room} (${item}).
    magic-found: La magie. On peut d’abord prendre l’arme qu’il faut en ${room} (${item}).
    magic-2-found: Une arme +2 ou meilleure. On peut d’abord en prendre une en ${room} (${item}).
    magic-3-found: Une arme +3. On peut d’abord en prendre une en ${room} (${item}).
    silver-or-hero-bought: À moins de 3 DV, l’argent ou la magie. Une flèche en argent coûte 5 po en ville.
    silver-or-hero-found: À moins de 3 DV, l’argent ou la magie. Une flèche en argent coûte 5 po en ville, et une arme magique se trouve en ${room} (${item}).
    magic-or-hero-found: À moins de 3 DV, la magie. On peut d’abord prendre l’arme qu’il faut en ${room} (${item}).
    hero: Toute arme aux mains d’un guerrier de niveau ${level} ou plus.
    at-hand: L’arme qu’il faut se trouve ici même (${item}), et l’on peut s’en saisir en entrant.

# Où repose l’arme que les dés n’ont pas fournie.
means-place:
  - encore au poing d’un explorateur mort en courant vers la sortie
  - dans une toile cirée, contre un mur où l’on a écrit à la craie VOUS EN AUREZ BESOIN
  - sur un cairn de pierres sèches, sous un casque bosselé
  - dans une fissure à hauteur de genou, sans une tache de rouille
  - sur un sac abandonné, dont le propriétaire a laissé des traces à l’aller seulement
  - sur les genoux d’un squelette assis, en manteau de pèlerin
