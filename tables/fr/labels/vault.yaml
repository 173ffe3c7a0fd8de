vault-labels:
  entries:
    vault-index: Accueil
    vault-how: Écrivez dans n’importe quelle note, où bon vous semble. Vos ajouts sont conservés quand le module change.
    vault-own: Mes notes
    vault-gone: Ceci ne fait plus partie du module.
    vault-moved: Cette note s’appelle désormais
    vault-unnamed: Sans nom
    vault-open-map: Ouvrir la carte cliquable
    vault-tables: Tables
    vault-tables-how: Avec l’extension Dice Roller, un clic suffit pour tirer sur chaque table. Sans elle, chaque titre mène à ses tables.
    vault-result: Résultat
    vault-found-in: Où
    vault-belongs-to: Faction
    vault-has-monsters: Au bestiaire
    vault-all-faction: Toutes les factions
    vault-all-person: Tous les personnages
    vault-folder-chapter: Chapitres
    vault-folder-room: Salles
    vault-folder-site: Lieux
    vault-folder-building: Bâtiments
    vault-folder-faction: Factions
    vault-folder-person: Personnages
    vault-folder-monster: Monstres
    vault-folder-spell: Sorts
    vault-folder-map: Cartes
    vault-tag-chapter: chapitre
    vault-tag-room: salle
    vault-tag-site: lieu
    vault-tag-building: bâtiment
    vault-tag-faction: faction
    vault-tag-person: personnage
    vault-tag-monster: monstre
    vault-tag-spell: sort
    vault-tag-cleared: nettoyé
