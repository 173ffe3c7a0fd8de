magic-notes:
  - {at: Recherche, text: "On peut inventer un sort de tout niveau que l’on sait lancer. L’arbitre l’accepte et en fixe le niveau. Recherches et enchantements échouent dans 15 % des cas au moins, et le temps et l’or sont perdus."}
  - {at: Parchemins, text: "Ce sont des objets magiques, qui exigent le niveau 9."}
  - {at: Grimoires, text: "Celui d’un magicien ou d’un elfe contient autant de sorts qu’il peut en mémoriser. Un sort de plus demande une semaine auprès d’un maître, ou une recherche. Le coût d’un grimoire perdu vaut pour chaque sort, et exclut tout autre travail. Celui d’autrui exige lecture de la magie."}
  - {at: Sorts inversés, text: "Un magicien ou un elfe choisit la forme en mémorisant, un clerc en lançant. Un clerc loyal n’inverse un sort qu’en dernier recours."}

enchanting-notes:
  - {at: Artisans, text: "Il faut le niveau 9. Un clerc ne crée que ce dont il peut user ; un magicien ou un elfe, tout sauf ce qui est réservé aux clercs. Des ingrédients rares peuvent être requis."}
  - {at: Charges, text: "Multipliez le coût et le délai d’un sort par son nombre d’usages."}
  - {at: Autres ouvrages, text: "Un objet qui n’imite aucun sort prend de 10 000 à 100 000 po, et d’un mois à un an. L’arbitre estime gardes, portails, automates et consécrations, qu’il faut parfois renouveler."}

enchanting-names:
  entries:
    spell-effect: un usage d’un sort, par niveau de sort
    arrows-1: 20 flèches +1
    plate-armour-1: armure de plates +1
    crystal-ball: boule de cristal
    ring-of-x-ray-vision: anneau de vision à rayons X
