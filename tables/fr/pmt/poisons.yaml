# Our own table, on the book's scheme: delivery, save modifier, onset in rounds, and damage on a failed and a made save.
# The chance of noticing is the book's, 20% for each +1.
poison-inhaled:
  - "Toux du meunier (poison maison, inhalation ; détection 80 %), qui agit en 1d4 rounds : sauvegarde contre le poison à +4, 1d6 dégâts en cas d’échec, rien en cas de réussite."
  - "Mofette jaune (poison maison, inhalation ; détection 60 %), qui agit en 1d6 rounds : sauvegarde contre le poison à +3, 2d6 dégâts en cas d’échec, rien en cas de réussite."
  - "Soupir de veuve (poison maison, inhalation ; détection 40 %), qui agit en 1d4 rounds : sauvegarde contre le poison à +2, 3d6 dégâts en cas d’échec, 1d4 dégâts en cas de réussite."
  - "Air dormant (poison maison, inhalation ; détection 20 %), qui agit en 2d4 rounds : sauvegarde contre le poison à +1, la mort en cas d’échec, 1d6 dégâts en cas de réussite."

poison-wound:
  - "Fiel de guêpe (poison maison, blessure ; détection 80 %), qui agit en 1 round : sauvegarde contre le poison à +4, 1d6 dégâts en cas d’échec, rien en cas de réussite."
  - "Lait de vipère (poison maison, blessure ; détection 60 %), qui agit en 1d4 rounds : sauvegarde contre le poison à +3, 2d6 dégâts en cas d’échec, rien en cas de réussite."
  - "Épine noire (poison maison, blessure ; détection 40 %), qui agit en 1d3 rounds : sauvegarde contre le poison à +2, 4d6 dégâts en cas d’échec, 1d4 dégâts en cas de réussite."
  - "Brève confesse (poison maison, blessure ; détection 0 %), qui agit en 1d4 rounds : sauvegarde contre le poison à +0, la mort en cas d’échec, 1d6 dégâts en cas de réussite."

poison-contact:
  - "Huile d’ortie (poison maison, contact ; détection 80 %), qui agit en 1 round : sauvegarde contre le poison à +4, 1d6 dégâts en cas d’échec, rien en cas de réussite."
  - "Vernis de crapaud (poison maison, contact ; détection 60 %), qui agit en 1d6 rounds : sauvegarde contre le poison à +3, 2d6 dégâts en cas d’échec, rien en cas de réussite."
  - "Mort du teinturier (poison maison, contact ; détection 40 %), qui agit en 1d8 rounds : sauvegarde contre le poison à +2, 3d6 dégâts en cas d’échec, 1d4 dégâts en cas de réussite."
  - "Main froide (poison maison, contact ; détection 20 %), qui agit en 2d6 rounds : sauvegarde contre le poison à +1, la mort en cas d’échec, 1d6 dégâts en cas de réussite."

poison-swallowed:
  - "Colique verte (poison maison, ingestion ; détection 80 %), qui agit en 2d4 rounds : sauvegarde contre le poison à +4, 1d8 dégâts en cas d’échec, rien en cas de réussite."
  - "Petite ciguë (poison maison, ingestion ; détection 60 %), qui agit en 2d6 rounds : sauvegarde contre le poison à +3, 2d8 dégâts en cas d’échec, 1d4 dégâts en cas de réussite."
  - "Cordial de l’héritier (poison maison, ingestion ; détection 20 %), qui agit en 3d6 rounds : sauvegarde contre le poison à +1, 4d8 dégâts en cas d’échec, 1d6 dégâts en cas de réussite."
  - "Dernière coupe (poison maison, ingestion ; détection 0 %), qui agit en 2d6 rounds : sauvegarde contre le poison à +0, la mort en cas d’échec, 2d6 dégâts en cas de réussite."
