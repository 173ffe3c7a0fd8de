# What is said of the things that a referee draws on a map of their own.
map-lines:
  entries:
    entrance: L’entrée, au bout du couloir
    secret: Porte secrète dans le couloir
    also-here: "Dans le même hexagone\_: ${site}."

map-pillar:
  - Un unique pilier porte tout le poids de la voûte.
  - Un gros pilier se dresse ici, cerclé de vieilles traces de corde.
  - La voûte s’affaisse de part et d’autre d’un pilier solitaire.

map-pillars:
  - Des piliers portent la voûte, chacun assez large pour cacher un homme.
  - Les piliers, fendus, sont cerclés de fer rouillé.
  - Des piliers cannelés jettent de longues ombres sur le sol.
  - Chaque pilier porte une torchère vide à hauteur de tête.
  - Les piliers sont dépareillés, pris à quelque édifice plus ancien.
  - Des marques de tâcheron sont gravées au pied de chaque pilier.

map-water:
  - Une partie du sol s’est affaissée, et l’eau y monte à la cheville.
  - Les infiltrations ont formé une mare noire sur le sol.
  - Une peau de poussière flotte sur l’eau qui couvre une partie du sol.
  - L’eau a gagné quelques dalles et laissé sur ses bords une croûte blanche.
  - Des gouttes tombées de la voûte nourrissent une flaque qui ne repose jamais.
  - Le sol plonge dans une eau froide, qui monte au plus à mi-mollet.
  - Des empreintes humides sortent d’une mare et sèchent au bout de quelques pas.
  - Une vase verte borde l’eau stagnante et rend le pas glissant.

map-flood:
  - L’eau monte aux genoux et cache tout le sol.
  - Tout est noyé d’un mur à l’autre, et chaque pas pousse des rides devant soi.
  - Une eau brune et immobile couvre le sol sur ${2 ft} de profondeur.
  - Tout baigne dans l’eau froide, sous une laisse plus haute d’une main.
  - Le sol est inondé, et des éclats de bois pourri tournent lentement à la surface.
