# Les mots des repaires, ruines et places fortes cartographiés, hors leurs zones et leur défense.
site-lines:
  entries:
    floor-1: Premier étage
    floor-2: Deuxième étage
    floor-3: Troisième étage
    cellar: Sous-sol
    lower-deck: Pont inférieur
    alarm: Alerte
    stand: Défense
    retreat: Si cela tourne mal
    refuge: Sans défenseurs

# Ce à quoi ressemble un site, d’après le premier de ces mots dans son nom ou sa description, si son symbole ne le dit pas.
site-words:
  entries:
    arena: théâtre amphithéâtre arène lice hippodrome paume gradins
    bridge: aqueduc viaduc
    burrow: terrier tanière trou
    camp: camp campement tente chariot caravane
    castle: château fort forteresse donjon citadelle
    cave: grotte caverne faille mine surplomb tunnel carrière gouffre
    cloud: nuage nuée tourbillon
    court: lazaret thermes ménagerie villa caravansérail chenil écuries écurie cour cellules ambassade palais hospice oubliettes
    hollow: clairière bosquet fourré verger bauge vallon nid
    house: maison auberge manoir demeure ferme chaumière hutte cabane pavillon salle
    ship: navire épave ponton galère galion barge aéronef
    stockade: palissade
    temple: temple sanctuaire chapelle église abbaye prieuré monastère couvent
    tomb: tombeau tombe crypte tumulus cimetière mausolée charnier
    tower: tour phare
    village: village hameau ville rue
    works: moulin fonderie forge four fourneau atelier monnaie grange hangars serre entrepôt

# La forme d’une tour, d’après le premier de ces mots.
site-shapes:
  entries:
    round: rond ronde tambour ruche dôme coupole phare silo
    square: carré carrée horloge beffroi donjon

# Les ruines qui ne sont pas ce qu’en feraient leur symbole ou leurs mots. D’une ruine arasée, il reste peu de chose hors de terre.
site-exceptions:
  - {name: Château-sans-Murs, like: tower}
  - {name: le Fort aux Échasses, like: tower}
  - {name: Château-Héron, like: tower}
  - {name: le Donjon démantelé, like: tower}
  - {name: le Poids public, like: tower}
  - {name: le Jeu de balle, like: arena}
  - {name: l’Arène des Champions, like: arena}
  - {name: le Collège des prophètes, like: arena}
  - {name: la Citerne à degrés, like: arena}
  - {name: l’Enceinte vitrifiée, like: stockade}
  - {name: les Trois Levées, like: stockade}
  - {name: la Salle des hospitaliers, like: temple}
  - {name: le Tombeau impayé, like: temple}
  - {name: le Guichet de la Recluse, like: temple, razed: true}
  - {name: le Guichet des ladres, like: temple, razed: true}
  - {name: les Loges à bateaux, like: works}
  - {name: la Cuisine des pèlerins, like: works}
  - {name: le Parc aux engins, like: works}
  - {name: le Dépôt des actes, like: works}
  - {name: le Chantier du Colosse, like: works}
  - {name: la Magnanerie, like: works}
  - {name: le Grenier enlisé, like: works}
  - {name: le Manoir aux Ronces, like: house}
  - {name: la Douane des Cimes, like: house}
  - {name: les Deux Rancunes, like: house}
  - {name: le Cratère de l’alchimiste, like: house}
  - {name: la Halle du plaid, like: house, razed: true}
  - {name: la Glacière, like: house, razed: true}
  - {name: les Sept Cheminées, like: house, razed: true}
  - {name: le Clos des apprentis, like: village}
  - {name: Froide-Herse, like: village, razed: true}
  - {name: la Ville salée, like: village, razed: true}
  - {name: les Cours de pluie, like: court}
  - {name: le Village rond, like: court}
  - {name: les Loges d’examen, like: court}
  - {name: le Palais de Givre, like: court}
  - {name: la Porte d’octroi, like: court}
  - {name: la Barge des Pèlerins, like: ship}
  - {name: l’Albatros de laiton, like: ship}
  - {name: les Cellules aux Hirondelles, like: cave}
  - {name: les Tonnelles tombées, like: hollow}
