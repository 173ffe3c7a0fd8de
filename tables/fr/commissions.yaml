# The terms of those who make magic for hire. None gives the maker a gender.
commission-terms:
  - "A d’autres travaux en cours, et ne commence que dans ${1d6+1} semaines, sauf à majorer le prix de moitié."
  - "Accepte n’importe quel objet magique pour la moitié du prix."
  - "Garde un membre du groupe pour aide jusqu’à la fin de l’ouvrage."
  - "Ne prend que des gemmes, et les estime un dixième trop bas."
  - "Rabat un dixième contre le plan exact d’un niveau de donjon."
  - "Signe l’ouvrage, et le réclame à la mort de son propriétaire."
  - "Vend au plus offrant ce qu’on ne vient pas chercher sous huit jours."
  - "Ne fait jamais deux fois la même chose, et en tient registre."

commission-terms-lawful:
  - "Ne travaille que pour qui jure d’en user contre le Chaos, et s’en enquiert chaque année."
  - "Veut que les anciens d’un village répondent de l’acheteur."
  - "Travaille à prix coûtant pour qui a nettoyé un repaire du voisinage."
  - "Fait jeûner et veiller l’acheteur les trois dernières nuits de l’ouvrage."
  - "Ne fait rien qui cache ou qui trompe."
  - "Exige en outre un mois de service dans la garnison."

commission-terms-chaotic:
  - "Sait toujours ensuite où se trouve l’objet, et n’en dit rien."
  - "Avec 1–2 sur 1d6, double le solde à la livraison."
  - "Garde un otage jusqu’au dernier sou."
  - "L’ouvrage est bon, mais ne nuit jamais à qui l’a fait."
  - "Exige en outre une mèche de l’acheteur, et un service à préciser plus tard."
  - "Fait grâce de l’acompte contre la tête d’un seigneur loyal."

commission-visits:
  - "Loge à l’auberge la première semaine de chaque mois, et travaille ailleurs."
  - "Vit au loin. Une lettre laissée au temple a sa réponse en ${1d4+1} semaines."
  - "Vit ici sous un nom d’emprunt, et ne travaille que pour qui garde le secret."
  - "Vient à la foire de chaque saison, et livre à celle qui suit la fin de l’ouvrage."
  - "Vit ici en exil, sans outils : le premier client paie 1 000 po d’atelier."
  - "Ne fait que passer, et ne reste que si l’on paie sa pension et un garde."

commission-ingredient:
  - "une dépouille prise sur ${monster} à la pleine lune"
  - "un miroir qui a reflété ${monster}"
  - "une lame qui a eu raison de ${monster}"
  - "un cordon d’argent qu’on a noué sur ${monster}"
  - "une gemme qui a passé une nuit près de ${monster}"
  - "un bouclier qui a paré l’attaque de ${monster}"
  - "une pièce dérobée à ${monster} à son insu"
  - "une fiole d’air bouchée à deux pas de ${monster}"

commission-lines:
  entries:
    caster: ${class} de niveau ${level}
    scrolls-only: Ne sait faire que des parchemins.
    quarry: Pour plus qu’un parchemin, il lui faut ${ingredient} (voir ${hex}).
    no-quarry: Pour plus qu’un parchemin, doit faire venir ses ingrédients, ce qui ajoute un mois.
