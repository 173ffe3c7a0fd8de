region-name-land:
  - weight: 120
    rules-out: [climate-tropical, climate-arid, climate-arctic]
    text: ${la Baronnie|le Comté|les Marches|le Pays|le Margraviat|la Seigneurie|les Vigueries|les Confins|la Prévôté|le Bailliage|le Duché|les Alleux} de ${${place-proper}|${place-stem}${place-ending}}
  - les Marches de la Herse
  - le Douaire de la Veuve
  - l’Outre-Cadoux
  - {text: "les Comtés Impayés", tone: wry}
  - la Corremarche
  - les Terres Saisies
  - {text: "les Bailliages du Suif", rules-out: [climate-tropical, climate-arid]}
  - le Vieil Ambrois
  - le Pays des Fanaux
  - le Bas-Ossarais
  - {text: "les Neuf Vigueries", rules-out: [climate-tropical, climate-arid]}
  - le Ban d’Orrerie
  - la Thessemarche
  - {text: "les Restes du Roi", tone: wry}
  - la Baronnie d’Escarne
  - la Brandie Lointaine
  - {text: "les Paroisses Muettes", rules-out: [climate-tropical, climate-arid]}
  - la Marche du Denier-au-Loup
  - {text: "le Haut-Maudrois", rules-out: [climate-tropical, climate-arid]}
  - les Terres de la Rançon
  - le Franc-Alleu de Calame
  - le Dunmarois
  - le Dernier Arpent
  - la Châtellenie de Gault
  - {text: "${la Satrapie|l’Émirat|les Solitudes} de ${place-arid-stem}${place-arid-ending}", needs: climate-arid}
  - {text: "${le Royaume|la Province|les Marches Vertes} de ${place-tropical-stem}${place-tropical-ending}", needs: climate-tropical}
  - {text: "${le Comté|la Marche|les Solitudes} de ${place-arctic-stem}${place-arctic-ending}", needs: climate-arctic}

region-name-sea:
  - weight: 120
    text: ${le Golfe|la Mer|le Détroit|la Baie|le Pertuis|les Passes|les Eaux|la Rade|les Bancs|les Fosses|les Îles|l’Estuaire} de ${${place-proper}|${place-stem}${place-ending}}
  - la Mer des Lanternes
  - le Duché Noyé
  - le Golfe d’Orroux
  - la Mer des Veuvages
  - les Eaux de la Dîme
  - la Baie des Cloches
  - les Marches du Sel
  - la Mer des Quilles
  - le Pertuis de Maudre
  - {text: "le Désespoir du Pilote", tone: wry}
  - les Grands Fonds
  - le Large aux Cormorans
  - le Détroit d’Ombrée
  - {text: "la Mer d’Étain", tone: wry}
  - les Eaux du Varech
  - le Golfe des Espars
  - {text: "la Folie de l’Amiral", tone: wry}
  - la Mer aux Neuf Marées
  - la Baie de Corroux
  - la Mer Insondée
  - les Marches du Hareng
  - le Pré de la Baleine
  - la Mer des Dettes
  - le Grand Pertuis d’Esquerre

region-name-sky:
  - weight: 120
    text: ${les Hauteurs|les Cieux|les Airs|la Voûte|les Vents|les Aires|les Nuées|les Souffles|les Perchoirs|le Zénith|les Dérives|le Dais} de ${${place-proper}|${place-stem}${place-ending}}
  - les Hautes Marches
  - le Domaine de l’Alouette
  - les Paroisses d’En-Haut
  - les Routes du Cerf-Volant
  - les Comtés sans Amarres
  - le Golfe des Martinets
  - {text: "la Surmarche", tone: wry}
  - les Confins de la Girouette
  - les Bailliages Bleus
  - {text: "les Marches du Tonnerre", tone: wry}
  - la Longue Chute
  - la Voûte d’Ombrée
  - les Greniers à Pluie
  - les Hauts du Vent
  - la Haute-Alcyone
  - la Mer de Plumes
  - le Duché Envolé
  - le Seuil du Soleil
  - {text: "les Douze Brises", tone: wry}
  - la Part du Faucon
  - le Pays des Échelles
  - {text: "le Haut-Corroux", tone: wry}
  - les Combles
  - la Franchise des Vents

region-mood-land:
  - {text: "Trois rois ont revendiqué ${region}, et chacun a envoyé un percepteur. Les gens de ${home} gardent les trois chapeaux sur une étagère et se gouvernent seuls.", tone: wry}
  - Il y a un siècle, un enfant pouvait traverser ${region} une bourse à la main, d’une fenêtre éclairée à la suivante. Puis la fièvre est venue, et au-delà de ${home} les lieux déserts ont trouvé de nouveaux occupants.
  - L’empire a quitté ${region} en un seul automne, enterrant ce qu’il ne pouvait emporter. À ${home}, on repeint encore chaque printemps la porte du gouverneur, au cas où.
  - Deux magiciens se sont disputé ${region} pendant quarante ans, et tout ce qu’ils ont invoqué n’a pas été renvoyé. Les bêches sont chères à ${home}, et l’on y creuse en détournant la tête.
  - {text: "La couronne concède des terres dans ${region} à quiconque sait les tenir un an et un jour. Le greffier de ${home} a déjà délivré onze fois certains titres.", tone: wry}
  - Une armée fut licenciée sans solde dans ${region}, et ses petits-enfants y sont encore. Chaque cuisine de ${home} a un casque pour marmite et une épée bien affûtée.
  - {text: "Les anciens seigneurs de ${region} traitèrent avec leurs voisins inhumains et marquèrent la frontière de poteaux de fer. Les forgerons de ${home} en font des clous.", tone: wry}
  - {text: "Les pèlerins traversaient jadis ${region} par milliers, jusqu’au jour où l’oracle qu’ils venaient voir leur dit de cesser. Leurs offrandes gisent là où ils les ont lâchées, et l’on compte à ${home} plus de lits que de dormeurs.", tone: wry}
  - Quatre peuples ont habité ${region}, chacun bâtissant avec les pierres du précédent. Le quatrième barre les portes de ${home} au crépuscule et aimerait savoir ce qu’est devenu le troisième.
  - {text: "Le dernier duc de ${region} partit à cheval remettre de l’ordre sur ses terres, en demandant qu’on tienne le souper au chaud. C’était il y a soixante ans, et la loi s’arrête aujourd’hui à une portée d’arc de ${home}.", tone: wry}
  - Les mines qui enrichissaient ${region} se sont taries en une seule année. Ceux qui ne pouvaient partir se sont serrés à ${home}, laissant se perdre les routes lointaines.
  - La guerre pour ${region} a pris fin quand les deux prétendants sont morts la même semaine. Nul héritier n’est venu, et ${home} paie ses murs de sa poche.
  - Après trois générations, des colons regagnent ${region}. Ils s’outillent à ${home}, et demandent leur chemin avec les cartes de leurs aïeux.
  - {text: "Chaque recensement qui parcourt ${region} compte un village de moins, dont personne ne se souvient. À ${home}, le greffier s’est mis à compter tous les mois.", tone: grim}
  - {text: "L’année de la faim, quelque chose a offert de nourrir ${region}, et on lui a répondu. Les enfants de cette année-là sont grands, et ${home} commence à les enfermer la nuit.", tone: grim}
  - {text: "Dans tout ce pays qu’on nomme ${region}, nul ne répond à son nom après la nuit tombée. À ${home}, on l’apprend avant de savoir marcher.", tone: grim}

region-mood-sea:
  - Le blé poussait dans ${region}, jusqu’à la nuit où nul ne veilla sur les digues. Les barques de ${home} remontent encore des tuiles dans leurs filets.
  - Deux siècles durant, les flottes au trésor ont traversé ${region}, et un navire sur dix y est resté. Les enfants de ${home} savent leurs épaves par cœur avant leur alphabet.
  - {text: "La marine s’est retirée de ${region} par économie, et les pirates ont racheté ses navires. Le havre de ${home} admet tous les pavillons, pourvu qu’on en change avant d’accoster.", tone: wry}
  - Toutes les cartes de ${region} dérivent d’un seul relevé, dû à un capitaine qui avait des choses à cacher. Les pilotes de ${home} se transmettent les corrections de lit de mort en lit de mort.
  - Les anciennes reines épousaient la mer chaque printemps, et pas une quille ne se perdait dans ${region}. La dernière a refusé, et depuis l’on ne croise à ${home} que des veuves.
  - Une chaîne de quarante feux guidait jadis les navires à travers ${region}. Celui de ${home} est encore tenu honnêtement, et nul ne sait qui allume les autres.
  - Les baleiniers s’enrichissaient dans ${region}, jusqu’au jour où ils harponnèrent une chose qui parlait. Personne à ${home} ne répète ce qu’elle a dit, mais tous ont changé de métier.
  - {text: "Deux flottes se sont rencontrées dans ${region} pour régler une succession, et aucune n’est rentrée. Une moitié de ${home} est bâtie avec le bois de l’une, le reste avec celui de l’autre.", tone: wry}
  - {text: "Un vieux traité donne la surface de ${region} à la couronne, et tout ce qui passe ${30 ft} de fond à une autre puissance. À ${home}, on s’excuse avant de jeter l’ancre.", tone: wry}
  - On abandonnait jadis les bannis dans ${region} avec un pain et une rame. Les survivants ont fondé ${home}, où il reste malpoli de demander un nom de famille.
  - {text: "Ceux qui se noient en traversant ${region} ne reviennent jamais à la côte. Par nuit calme, ceux de ${home} les voient debout sur le fond, un peu plus près chaque année.", tone: grim}

region-mood-sky:
  - {text: "Les premiers colons ont gagné ${region} pour fuir un déluge, et ont tiré l’échelle derrière eux. À ${home}, on débat encore pour savoir si l’eau a baissé.", tone: wry}
  - {text: "Le temps qu’il fait se fabriquait jadis dans ${region} pour le monde entier, sur commande et sans retard. Les artisans sont partis, et l’on vit à ${home} parmi les machines qu’ils ont laissées en marche.", tone: wry}
  - {text: "Un sorcier a hissé ${region} dans les airs pour soustraire son bien aux huissiers. Le sort est renouvelé chaque année à ${home}, d’après une copie où manque une page.", tone: wry}
  - {text: "Des géants régnaient sur ${region}, jusqu’à la querelle où ils se jetèrent à la tête le plus clair de leur royaume. Les gens de ${home} vivent sur un coup manqué.", tone: wry}
  - Un empereur lança mille nefs volantes à travers ${region} pour assiéger le soleil. Des coques roussies dérivent encore au large de ${home}, parfois avec leur équipage aux avirons.
  - {text: "Les vents de ${region} étaient jadis enchaînés à des routes fixes, et les marchands tenaient des horaires. Quelqu’un de ${home} les a pris en pitié, et n’a pas de statue.", tone: wry}
  - {text: "Tout ce que le vent prend au monde finit dans ${region} : chapeaux, lettres, une chapelle de temps à autre. Les gens de ${home} y voient leur salaire.", tone: wry}
  - {text: "Des ermites ont gagné ${region} les premiers, pour être plus près des dieux, et sont revenus demander des toits plus épais. À ${home}, on prie tout bas, tant on risque d’être entendu.", tone: wry}
  - {text: "Les oiseaux tenaient ${region} avant tout ce qui a des mains, et n’ont jamais signé la paix. Chaque enfant de ${home} porte une longe et un bonnet à pointes.", tone: wry}
  - Une étoile est tombée dans ${region} il y a trois siècles et n’a pas achevé sa chute. Depuis, on ne peut plus se fier à la pierre, et les maçons de ${home} amarrent leur ouvrage.
  - Le commerce traversait jadis ${region} le long d’une chaîne de fanaux flottants. Ils ont dérivé, et l’on paie les pilotes de ${home} pour les retrouver.
  - {text: "De ceux qui tombent en traversant ${region}, aucun n’est retrouvé en bas. À ${home}, on les entend parfois passer.", tone: grim}

feature-name-woods:
  - le Bois de ${place-owner}
  - {text: "le Breuil aux ${place-tree}", needs: broadleaf}
  - la Forêt ${place-dark}
  - {text: "le Bosquet de ${place-beast}", rules-out: climate-tropical}
  - le Bois de ${place-wild}
  - {text: "la Futaie des ${place-tree}", needs: broadleaf}
  - la Forêt de ${place-wild}
  - les Bois ${place-dark}
  - {text: "le Taillis de ${place-owner}", rules-out: [climate-tropical, climate-arid]}
  - le Bois de ${place-thing}
  - {text: "le Hallier de ${place-beast}", rules-out: climate-tropical}
  - {text: "la Sylve de ${place-wild}", rules-out: [climate-tropical, climate-arid]}
  - {text: "le Bois des ${place-pine}", needs: pines}
  - {text: "la Forêt des ${place-pine}", needs: pines}
  - {text: "les Bosquets aux ${place-hot}", needs: climate-tropical}

feature-name-hills:
  - les Collines de ${place-thing}
  - {text: "les Coteaux de ${place-wild}", rules-out: [climate-tropical, climate-arid]}
  - {text: "les Causses ${place-colour}s", rules-out: [climate-tropical, climate-arid]}
  - {text: "les Puys de ${place-beast}", rules-out: climate-tropical}
  - les ${place-number} Dormeurs
  - les Poings de ${place-owner}
  - les Collines ${place-dark}
  - la Côte de ${place-wild}
  - {text: "la Crête de ${place-beast}", rules-out: climate-tropical}
  - les Buttes ${place-colour}s
  - {text: "les Coteaux de ${place-owner}", rules-out: [climate-tropical, climate-arid]}
  - les Collines de ${place-wild}

feature-name-mountains:
  - les Monts de ${place-thing}
  - les Dents ${place-colour}s
  - les Degrés de ${place-owner}
  - les ${place-number} Rois
  - {text: "les Monts de ${place-wild}", rules-out: [climate-tropical, climate-arid]}
  - les Pics ${place-dark}
  - {text: "les Rocs de ${place-beast}", rules-out: climate-tropical}
  - la Chaîne de ${place-wild}
  - les Cornes ${place-colour}s
  - la Muraille de ${place-owner}
  - les Pics de ${place-thing}
  - {text: "les Aiguilles de ${place-cold}", rules-out: climate-tropical}

feature-name-desert:
  - le Désert de ${place-dry}
  - l’Enclume de ${place-owner}
  - les Sables ${place-colour}s
  - les Cuvettes de ${place-dry}
  - le Désert de ${place-thing}
  - les Dunes de ${place-thing}
  - la Soif de ${place-owner}
  - la Plaine de ${place-dry}
  - les Sables ${place-dark}
  - les ${place-number} Soifs
  - les Solitudes de ${place-dry}
  - le Four de ${place-owner}

feature-name-swamp:
  - {text: "la Fagne aux ${place-wet}", rules-out: [climate-tropical, climate-arid]}
  - le Bourbier de ${place-owner}
  - le Marais ${place-dark}
  - {text: "la Tourbière de ${place-wild}", rules-out: [climate-tropical, climate-arid]}
  - la Fondrière ${place-colour}
  - {text: "la Noue aux ${place-wet}", rules-out: [climate-tropical, climate-arid]}
  - {text: "les Palus aux ${place-wet}", rules-out: [climate-tropical, climate-arid]}
  - le Marais de ${place-thing}
  - {text: "le Bain de ${place-owner}", tone: wry}
  - la Sagne aux ${place-wet}
  - {text: "les Fagnes ${place-dark}", rules-out: [climate-tropical, climate-arid]}
  - {text: "le Marais de ${place-wild}", rules-out: [climate-tropical, climate-arid]}

feature-name-jungle:
  - la Jungle des ${place-hot}
  - le Lacis aux ${place-hot}
  - le Jardin de ${place-owner}
  - la Selve ${place-dark}
  - la Brousse aux ${place-hot}
  - le Fourré aux ${place-hot}
  - la Canopée ${place-dark}
  - la Jungle de ${place-thing}
  - les Lianes ${place-colour}s
  - le Piège de ${place-owner}
  - la Touffeur des ${place-hot}
  - le Lacis ${place-dark}

feature-name-arctic:
  - le Désert de ${place-cold}
  - le Linceul de ${place-owner}
  - les Glaces ${place-dark}
  - le Glacier de ${place-beast}
  - les Neiges de ${place-thing}
  - les Landes de ${place-cold}
  - le Drap de ${place-owner}
  - les ${place-number} Hivers
  - le Névé de ${place-wild}
  - les Neiges ${place-dark}
  - les Champs de ${place-cold}
  - le Glacier de ${place-wild}

feature-name-lake:
  - le Lac de ${place-proper}
  - l’Étang de ${place-wild}
  - le Miroir de ${place-owner}
  - {text: "l’Étang aux ${place-wet}", rules-out: climate-tropical}
  - le Lac ${place-colour}
  - le Lac de ${place-thing}
  - {text: "le Lac de ${place-wild}", rules-out: [climate-tropical, climate-arid]}
  - la Coupe de ${place-owner}
  - le Lac ${place-dark}
  - les Eaux de ${place-proper}
  - {text: "le Gour de ${place-beast}", rules-out: [climate-tropical, climate-arid]}
  - le Bassin de ${place-thing}

feature-name-sea:
  - la Mer ${place-colour}
  - la Mer de ${place-thing}
  - la Baie de ${place-proper}
  - la Mer ${place-dark}
  - le Pertuis aux ${place-fish}
  - l’Anse de ${place-sailor}
  - la Fosse aux ${place-fish}
  - la Rade de ${place-proper}
  - le Golfe de ${place-proper}
  - la Passe de ${place-sailor}
  - le Golfe ${place-dark}
  - la Baie de ${place-thing}

feature-name-river:
  - la ${place-stream}
  - la ${place-stream}
  - la Vieille ${place-stream}
  - la Haute ${place-stream}
  - la Rivière aux ${place-wet}
  - la Petite ${place-stream}
  - la Rivière ${place-dark}
  - la Grande ${place-stream}
  - le Gave de ${place-owner}
  - la Rivière de ${place-thing}
  - le Ru de ${place-wild}
  - la Rivière ${place-colour}

feature-name-current:
  - la Route des ${place-fish}
  - le Raz de ${place-sailor}
  - le Flot ${place-colour}
  - le Courant de ${place-proper}
  - la Dérive ${place-dark}
  - la Laisse de ${place-sailor}
  - le Couloir des ${place-fish}
  - le Courant de ${place-thing}
  - la Marée ${place-dark}
  - le Raz de ${place-proper}
  - la Course de ${place-owner}
  - le Courant ${place-colour}

feature-name-reef:
  - les Dents de ${place-sailor}
  - le Récif aux ${place-fish}
  - les Brisants ${place-colour}s
  - les ${place-number} Couteaux
  - le Banc de ${place-thing}
  - le Peigne de ${place-sailor}
  - les Roches ${place-dark}
  - la Chaussée de ${place-proper}
  - les Basses aux ${place-fish}
  - {text: "la Bévue de ${place-sailor}", tone: wry}
  - le Récif de ${place-thing}
  - les Écueils de ${place-proper}

feature-name-island:
  - l’Île aux ${place-fish}
  - le Repos de ${place-sailor}
  - l’Île de ${place-proper}
  - l’Île ${place-colour}
  - la Grande ${place-proper}
  - l’Île de ${place-thing}
  - l’Îlot aux ${place-bird}
  - la Terre de ${place-sailor}
  - l’Île ${place-dark}
  - l’Île aux ${place-bird}
  - l’Île ${place-saint}
  - la Caye aux ${place-fish}

feature-name-storm:
  - le Chagrin de ${place-sailor}
  - les Eaux ${place-loud}s
  - les Grains ${place-colour}s
  - le Chaudron de ${place-owner}
  - les ${place-number} Furies
  - les Rafales ${place-loud}s
  - la Baratte de ${place-sailor}
  - les Vents de ${place-proper}
  - la Passe ${place-loud}
  - {text: "la Lessive de ${place-owner}", tone: wry}
  - les Grains de ${place-thing}
  - la Mer ${place-loud}

feature-name-cloud:
  - les Bancs de ${place-soft}
  - {text: "l’Oreiller de ${place-owner}", tone: wry}
  - les Champs de ${place-soft}
  - les Coteaux aux ${place-bird}
  - la Toison ${place-colour}
  - {text: "les ${place-number} Brebis", tone: wry}
  - le Banc des ${place-bird}
  - les Congères de ${place-soft}
  - {text: "le Traversin de ${place-owner}", tone: wry}
  - les Volutes ${place-colour}s
  - la Nuée de ${place-proper}
  - les Tours de ${place-soft}

feature-name-peak:
  - le Mont ${place-proper}
  - la Flèche aux ${place-bird}
  - l’Aiguille de ${place-owner}
  - la Corne ${place-colour}
  - le Piton de ${place-cold}
  - les ${place-number} Clochers
  - le Perchoir des ${place-bird}
  - la Cime ${place-dark}
  - {text: "le Tabouret de ${place-owner}", tone: wry}
  - le Pic de ${place-thing}
  - la Pointe de ${place-wild}
  - le Croc de ${place-cold}

feature-name-mist:
  - le Voile de ${place-owner}
  - les Brumes ${place-dark}
  - la Brume de ${place-soft}
  - le Souffle de ${place-owner}
  - le Suaire ${place-colour}
  - les ${place-number} Voiles
  - la Grisaille de ${place-proper}
  - les Brumes de ${place-thing}
  - le Brouillard ${place-dark}
  - le Bandeau de ${place-sailor}
  - le Crachin de ${place-cold}
  - les Vapeurs ${place-colour}s

feature-name-tempest:
  - {text: "l’Enclume ${place-loud}", tone: wry}
  - la Colère de ${place-owner}
  - le Tonnerre ${place-colour}
  - la Roue ${place-loud}
  - les ${place-number} Marteaux
  - la Mère ${place-proper}
  - la Forge de ${place-owner}
  - la Vis ${place-loud}
  - la Trombe de ${place-proper}
  - la Tempête de ${place-thing}
  - la Nuit ${place-loud}
  - le Fléau des ${place-bird}

village-name:
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-stem}${place-ending}", needs: climate-temperate}
  - {text: "${place-root}${place-tail}", needs: climate-temperate}
  - {text: "${place-root}${place-tail}", needs: climate-temperate}
  - {text: "${place-root}${place-tail}-${place-suffix}", needs: climate-temperate}
  - {text: "${place-prefix}-${place-root}${place-tail}", needs: climate-temperate}
  - {text: "${place-arid-stem}${place-arid-ending}", needs: climate-arid}
  - {text: "${place-tropical-stem}${place-tropical-ending}", needs: climate-tropical}
  - {text: "${place-arctic-stem}${place-arctic-ending}", needs: climate-arctic}

town-name-land:
  - {text: "${place-town}${place-town-ending}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "${place-stem}${place-town-ending}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "${place-town}${place-town-ending}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "${place-root}${place-tail}-sur-${place-stream}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "${place-root}${place-tail}-les-Halles", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "Croix-${place-proper}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - ${place-proper}-la-Foire
  - {text: "${place-root}${place-tail}-${place-title}", rules-out: [climate-tropical, climate-arid, climate-arctic]}
  - {text: "${place-arid-stem}${place-arid-ending}-${les-Puits|la-Porte|le-Bazar}", needs: climate-arid}
  - {text: "${place-tropical-stem}${place-tropical-ending}-${le-Marché|la-Porte|les-Degrés}", needs: climate-tropical}
  - {text: "${place-arctic-stem}${place-arctic-ending}-${le-Marché|la-Porte|le-Plaid}", needs: climate-arctic}

town-name-sea:
  - Port-${place-proper}
  - Quai-aux-${place-fish}
  - ${place-tackle}${place-harbour}
  - le Havre de ${place-sailor}
  - ${place-proper}-sur-Mer
  - ${place-tackle}rade
  - Feu-${place-saint}
  - Cale-aux-${place-fish}

town-name-sky:
  - ${place-air}${place-perch}
  - Haute-${place-proper}
  - Port-aux-${place-bird}
  - ${place-proper}-en-l’Air
  - ${place-air}mât
  - Nid-aux-${place-bird}
  - l’Échelle-${place-saint}
  - ${place-proper}-sur-Nues

stronghold-name:
  - Château-${place-grim}
  - ${place-badge}${place-hold}
  - la Tour ${place-grim}
  - la Ferté-${place-proper}
  - Fort-${place-grim}
  - le Guet de ${place-owner}
  - Castel-${place-proper}
  - le Bastion ${place-colour}

lair-name-land:
  - ${place-end} de ${place-victim}
  - ${place-hole} ${place-dark}
  - ${place-hole} ${place-bad}
  - ${place-hole} de ${place-victim}
  - le Champ ${place-bad}

lair-name-sea:
  - ${place-end} de ${place-sailor}
  - ${place-sea-hole} ${place-dark}
  - ${place-sea-hole} ${place-bad}
  - ${place-sea-hole} de ${place-sailor}

lair-name-sky:
  - ${place-end} de ${place-flier}
  - ${place-sky-hole} ${place-dark}
  - ${place-sky-hole} ${place-bad}
  - ${place-sky-hole} de ${place-flier}

ship-name:
  - la Veuve patiente
  - {text: "le Second Avis", tone: wry}
  - la Brave Margot
  - le Fou de Bassan
  - le Donnant-Donnant
  - la Fille de l’Évêque
  - {text: "la Tardive Excuse", tone: wry}
  - {text: "la Salière", tone: wry}
  - {text: "les Trois Tantes", tone: wry}
  - {text: "le Joyeux Huissier", tone: wry}
  - {text: "le Jupon rouge", tone: wry}
  - la Bonne Intention
  - le Prodigue
  - le Héron dansant
  - {text: "la Dernière Traite", tone: wry}
  - la Course du matin
  - {text: "le Dé de cuivre", tone: wry}
  - {text: "la Têtue", tone: wry}
  - le Roitelet
  - {text: "le Raisonnable Espoir", tone: wry}
  - le Hareng doré
  - le Cadet
  - {text: "la Vie tranquille", tone: wry}
  - le Porte-Falot
  - la Prune noire
  - la Dot
  - {text: "la Nonne effrontée", tone: wry}
  - le Cent contre un
  - la Mouette
  - {text: "le Sursis", tone: wry}
  - la Cotte verte
  - le Franc-Parler
  - la Grâce de la Reine
  - le Sans-Sommeil
  - {text: "la Perdrix grasse", tone: wry}
  - la Fiancée du Nord
  - le Moindre Mal
  - {text: "le Chat à la boussole", tone: wry}
  - le Sans-Remords
  - la Louche d’argent
  - le Chien fidèle
  - la Couronne de rechange
  - {text: "le Conseil maternel", tone: wry}
  - l’Alcyon
  - le Pèlerin attardé
  - le Dauphin bleu
  - la Quille droite
  - les Deux Pies
  - {text: "le Garçon d’honneur", tone: wry}
  - la Duchesse de fer
  - {text: "le Bouton de chance", tone: wry}
  - l’Étoile du soir
  - {text: "le Cousin éloigné", tone: wry}
  - le Moineau hardi
  - le Dernier Mot
  - le Lièvre blanc
  - {text: "la Vieille Querelle", tone: wry}
  - la Rose d’Ombrée
  - le Bienvenu
  - {text: "le Retour aux moissons", tone: wry}

name-variant:
  - ${name} d’en haut
  - ${name} d’en bas
  - ${name} d’amont
  - ${name} d’aval
  - ${name} du milieu
  - ${name} du bout
  - ${name} d’à côté
  - ${name} d’en face
  - ${name} du Levant
  - ${name} du Ponant
  - ${name} du Nord
  - ${name} du Midi
  - ${name} de la Croix
  - ${name} des Confins
  - ${name} du Comte
  - ${name} du Prieur
  - ${name} du Roi
  - ${name} d’en deçà
  - ${name} du dehors
  - ${name} d’au-delà

place-owner:
  [l’Abbé, la Veuve, le Rétameur, le Bourreau, le Roi, la Reine, le Gueux, l’Ermite, l’Avare, l’Évêque, le Sonneur, {text: le Fou, tone: wry},
   le Proscrit, le Colporteur, la Vieille, le Bedeau, la Demoiselle, le Traître, le Pèlerin, {text: la Mère-Grand, tone: wry}, le Moine, le Diable]

place-tree:
  [Aulnes, Coudriers, Ifs, Sorbiers, Charmes, Houx, Tilleuls, Sureaux, Trembles, Mélèzes, Pommiers, Genévriers, Bouleaux, Néfliers]

place-dark:
  [de la Faim, du Silence, aux Murmures, des Pleurs, de Guingois, sans Nom, sans Sommeil, de l’Oubli, aux Écoutes, du Dépit, sans Merci,
   aux Rumeurs, sans Fin, des Jaloux, sans Retour, des Soupirs, du Guignon, de l’Attente]

place-beast:
  [le Blaireau, le Cerf, la Martre, la Renarde, le Corbeau, le Putois, le Lièvre, la Hulotte, la Buse, le Bélier, la Vipère, l’Hermine, le Lynx, la Corneille]

place-wild:
  [Malherse, Gibecourt, Brouillarde, Fougerolle, Cendrée, Toussaint, Tremblevif, Bourdonne, Hérissart, Malemort, Grisard, Freuxière, Escaudre, Ravelle,
   Follet, Oseraie, Mornelle, Flétrange, Carrouge, Millefeuille]

place-thing:
  [la Lanterne, la Marmite, la Chandelle, la Faucille, la Cloche, la Couronne, le Fuseau, le Cercueil, l’Échelle, la Mitre, le Gantelet, le Dé, la Harpe, la Dague,
   le Denier, le Berceau, la Bannière, le Calice]

place-colour:
  [Sombre, Rouge, Pâle, Blême, Mauve, Fauve, Pourpre, Glauque, Jaune, Livide, Écarlate, Rose]

place-number:
  [Trois, Quatre, Cinq, Six, Sept, Neuf, Douze]

place-cold:
  [Givre, Grésil, Hiver, Grêle, Silex, Gel, Verre, Cristal, Frimas, Bise, Famine, Verglas]

place-dry:
  [Sel, Os, Cendre, Verre, Airain, Braise, Feu, Alun, Ocre, Poussière, Mirages, Soufre]

place-wet:
  [Anguilles, Laîches, Hérons, Butors, Sangsues, Joncs, Loutres, Moucherons, Sarcelles, Osiers, Tritons, Roseaux, Bécasses, Foulques]

place-hot:
  [Fièvres, Orchidées, Perroquets, Vapeurs, Émeraudes, Étrangleurs, Averses, Singes, Poivriers, Lucioles, Ébéniers, Venins, Tambours,
   Indigotiers]

place-proper:
  [Orrance, Cadouine, Ombrée, Maudre, Sarne, Ithelle, Corvane, Tessale, Ulvère, Gaulde, Perrouse, Avrile, Brannoque, Essarie,
   Aulme, Jasmine, Kestrine, Lorne, Mérique, Ondrie, Pellerine, Querelle, Sabeth, Tarquile, Varrouge, Guistane, Isolde, Douloire]

place-fish:
  [Harengs, Congres, Phoques, Maquereaux, Huîtres, Marsouins, Berniques, Sardines, Seiches, Turbots, Bulots, Roussettes, Homards,
   Épaulards, Coques, Anchois]

place-sailor:
  [le Pilote, le Bosco, l’Amiral, le Naufrageur, le Cambusier, le Patron, le Baleinier, la Veuve, le Fraudeur, le Plongeur, le Second,
   le Coq, le Naufragé, {text: le Mousse, tone: wry}]

place-stream:
  [Arle, Brèze, Couline, Douelle, Emmère, Falune, Glaive, Esselle, Irance, Lathe, Mardelle, Nidre, Orle, Perrine, Quillette,
   Ravelle, Saulce, Criarde, Taronne, Ombrine, Vandre, Gelde, {text: Flâneuse, tone: wry}, Berceuse]

place-bird:
  [Alouettes, Martinets, Crécerelles, Pluviers, Courlis, Faucons, Hirondelles, Pétrels, Grues, Étourneaux, Linottes, Milans, Oies, Choucas]

place-saint:
  [Sainte-Orla, Saint-Bède, Sainte-Osithe, Sainte-Gwenn, Saint-Cado, Sainte-Ebbe, Saint-Tudy, Saint-Yves, Saint-Péran, Saint-Éloi, Saint-Brieg, Sainte-Nonne]

place-loud:
  [Rugissante, Hurlante, Mugissante, Sifflante, Démente, Battante, Grinçante, Hargneuse, Aboyeuse, Bouillante, Grondeuse,
   Tonnante]

place-soft:
  [Laine, Caillé, Perle, Duvet, Lin, Crème, Ouate, Plume, Ivoire, Suif, Hermine, Filasse]

place-stem:
  [Aulne, Pomme, Frêne, Bec, Boule, Ronce, Brande, Épine, Grand, Tesson, Chevre, Chaude, Chau, Craie, Argi, Froide, Grue,
   Corne, Colombe, Sure, Orme, Belle, Farne, Fouge, Lini, Caille, Goupil, Gai, Oison, Genêt, Cer, Auber, Fon, Coudre, Bru,
   Houde, Mi, Quelle, Chante, Agne, Longue, Aloue, Tille, Male, Herbe, Gros, Brasse, Mente, Orge, Nor, Chêne, Avene,
   Lon, Bouve, Plan, Prune, Meule, Rade, Corbe, Rouge, Freux, Jon, Seigle, Saulx, Lai, Berge, Valle, Pierre, Sou, Cygne,
   Tade, Tanne, Chardon, Aube, Grive, Mouton, Lande, Vigne, Osier, Laine, Merle, Gerbe, Ive, Fève, Tré, Guigne, Charre,
   Pinson, Hache, Osse, Sau, Vesce]

place-ending:
  [ville, court, combe, mesnil, clos, val, vaux, champ, puy, gué, bourg, fosse, dun, lieu, villiers, bois, lay, pré,
   mare, rive, maison, chapelle, moutier, tot, fleur, ménil, noue, fontaine, vic, sart, mont, grange, croix, breuil, font,
   roche, vannes, rupt]

place-root:
  [Aubign, {text: Adill, tone: wry}, Ambr, Bévr, Bidaill, Brind, Caill, Coulan, Dimbr, Donn, Embr, {text: Fidill, tone: wry}, Frém, {text: Gamach, tone: wry}, Jarz,
   Authi, Émill, Iss, Oisill, Quimbr, Lavard, Garanc, {text: Marmott, tone: wry}, Nadaill, {text: Audr, tone: wry}, Pithiv, {text: Picqu, tone: wry}, Quarr, Ridell,
   Seill, Escram, Sibill, Tatign, Thiers, Tolv, Uss, Vandr, {text: Guimbr, tone: wry}, Pivert, Yvr]

place-tail:
  [ac, y, ay, é, "on", ières, euil, ange, elles, oux]

place-suffix:
  [le-Vert, le-Bout, l’Abbé, le-Prieur, les-Prés, le-Petit, la-Haie, la-Mare, les-Moines, les-Cloches]

place-prefix:
  [Mesnil, Val, Grand, Moutier, Chapelle, Clos, Pont, Mont, Roche, Temple]

place-title:
  [le-Roi, la-Reine, l’Évêque, le-Comte, le-Duc, l’Abbesse]

place-town:
  [Herse, Suif, Cierge, Orge, Cuivre, Prévôt, Coquille, Foulon, Mitre, Tanne, Fanal, Charte, Sceptre, Claie,
   Gerbe, Dîme, Charroi, Étain, Halle, Bailli]

place-town-ending:
  [porte, bourg, moustier, marché, châtel, ville, mur, foire, pont]

place-tackle:
  [Ancre, Câble, Quille, Brai, Sel, Varech, Saumure, Mauve, Vergue, Flot, Étoupe, Algue, Falot, Treuil, Misaine, Lest,
   Perle, Nasse, Jusant, Sonde, Amarre, Galet, Calfat, Ambre]

place-harbour:
  [havre, port, vic, bouche, grève, quai, fleur, goulet, passe, bec, houle, cale]

place-air:
  [Aloue, Bise, Nue, Aube, Milan, Vire, Pluie, Comète, Aronde, Zéphyr, Penne, Foudre, Soleil, Vente, Lune, Plume, Grêle,
   Midi, Aile, Claire, Rafale, Brise, Aigrette, Azur]

place-perch:
  [havre, perche, nid, porte, hune, longe, rampe, cime, ciel, port, faîte, moustier]

place-grim:
  [Revêche, Péril, Vigile, Rancune, Diamant, Défi, Perdition, Famine, Rigueur, Rancœur, Ténacité, Complainte, Sentence,
   Reproche, Sûreté, Opiniâtre, Ténèbre, Revanche, Forfait, Dédain, Pénitence, Constance, Semonce, Prouesse, Hasard,
   Vérité, Guerdon, Mépris]

place-badge:
  [Corbe, Louve, Ferre, Épine, Silex, Hure, Cerf, Faucon, Frêne, Morne, Jure, Pique, Lion, Guivre, Corneille, Pennon, Brande,
   Masse, Freux, Héron, Ourse, Lance, Braise, Maigre, Aigle, Serre, Croc, Bélier, Éperon, Aigre, Taure, Heaume]

place-hold:
  [tour, fort, garde, mur, porte, guet, crête, bourg, mont, roche]

place-victim:
  [le Rétameur, le Bouvier, le Colporteur, le Berger, le Bailli, le Pèlerin, le Trappeur, l’Arpenteur, le Sot, la Veuve, le Charretier,
   le Sergent, le Moine, le Braconnier, le Héraut, le Marié]

place-flier:
  [le Pilote, le Gabier, l’Oiseleur, le Courrier, la Vigie, le Sot, la Veuve, le Patron, le Fauconnier, l’Astrologue,
   le Pèlerin, l’Apprenti]

place-end:
  [la Fin, le Remords, {text: la Bévue, tone: wry}, la Folie, le Chagrin, la Perte, le Regret, l’Adieu, {text: le Raccourci, tone: wry}, la Ruine, le Pari, la Frayeur]

place-bad:
  [Tourne-Bride, du Gibet, aux Charognes, de Misère, aux Osselets, de Malchance, du Va-Tout, {text: Passe-au-Large, tone: wry}, des Peines, du Chut, du Frisson,
   sans Espoir, aux Cercueils, de l’Effroi, Crève-Cœur, de Perdition]

place-hole:
  [le Creux, la Fosse, les Roches, les Pierres, la Tanière, le Clos, la Butte, le Trou, le Coin, {text: le Gîte, tone: wry}, le Saloir, le Talus]

place-sea-hole:
  [la Fosse, le Banc, le Remous, la Chaussée, le Pertuis, le Gouffre, la Souille, les Eaux, le Tourbillon, le Coffre, le Mouillage, la Carcasse]

place-sky-hole:
  [le Juchoir, le Saut, la Dérive, le Remous, la Trouée, le Grenier, le Perchoir, la Trombe, la Passe, la Corniche, le Nid, le Plongeon]

# Names where the climate is not temperate.

place-arid-stem:
  [Ak, Bar, Dar, Esh, Far, Gaz, Har, Isk, Jer, Kas, Mar, Naz, Qar, Ras, Sab, Tam, Ur, Zar, Tel, Sir, Mez, Kef, Haz, Bel]

place-arid-ending:
  [aba, adir, akesh, amun, ara, azar, eth, ida, imar, ira, un, esha, oum, iyeh]

place-tropical-stem:
  [Ama, Bala, Cara, Ita, Jala, Kota, Luma, Mara, Nala, Oro, Pala, Sama, Tala, Uru, Vana, Yara, Mana, Kiri, Tama, Bora, Suri, Anda]

place-tropical-ending:
  [bu, kai, lam, mbe, nao, pur, ri, tan, wa, ya, ngo, ka, loa, ti]

place-arctic-stem:
  [Alv, Bjar, Eid, Frey, Grim, Hav, Is, Kald, Lang, Myr, Nord, Orm, Ravn, Skar, Stein, Tor, Ulv, Var, Hval, Sol, Kvit, Brenn]

place-arctic-ending:
  [by, dal, heim, stad, mark, rud, voll, set, tun, gard, berg, lund]

place-pine:
  [Pins, Sapins, Épicéas, Mélèzes, Résiniers, Aiguilles]

# What is seen of a dungeon where its origin's approach would not do.
dungeon-setting-land:
  - {text: "Le vent a dégagé du sable un tronçon de vieux pavé. Il finit devant une ouverture où l’air fraîchit d’un coup.", needs: desert}
  - {text: "Des jarres brisées jalonnent une piste qui remonte un ravin sec. L’entrée est tout au fond, sous un front de roche rouge.", needs: desert}
  - {text: "Une dune, en se déplaçant, a découvert une brèche sombre. Le sable coule encore sur le seuil, en filet.", needs: desert}
  - {text: "Des bêtes de somme desséchées sont agenouillées en file devant l’entrée, encore encordées. Sur le seuil, les sandales des guides sont rangées par paires.", tone: grim, needs: desert}
  - {text: "Des racines de figuier grosses comme un torse ont forcé l’entrée. Une buée tiède y stagne, que longent deux files de fourmis.", needs: jungle}
  - {text: "De la chaussée, on ne devine qu’une ligne d’arbres plus bas. Elle mène à un rideau de lianes qu’un courant d’air soulève par-derrière.", needs: jungle}
  - {text: "En tombant, un arbre géant a troué la voûte des feuilles. Sous ses racines dressées, la pluie s’écoule dans le noir.", needs: jungle}
  - {text: "Les insectes se taisent à cent pas de là. Autour de l’ouverture, toutes les lianes ont fait demi-tour.", tone: grim, needs: jungle}
  - {text: "Un panache de vapeur monte du champ de neige. Dessous, des glaçons longs comme des lances barrent à demi une ouverture noire.", needs: arctic}
  - {text: "La glace a reculé devant une paroi rabotée. Des perches nouées de chiffons gelés guident vers l’entrée, à travers la moraine.", needs: arctic}
  - {text: "Les congères contournent un creux où la neige ne tient pas. Un traîneau planté debout y signale l’ouverture.", needs: arctic}
  - {text: "De vieilles empreintes font saillie sur la neige, que le vent a creusée tout autour. Elles entrent, et ce sont des pieds nus.", tone: grim, needs: arctic}
  - {text: "Une bosse de terre ferme émerge des roseaux. Des claies pourries, mises bout à bout, mènent sur la vase à une ouverture dans son flanc.", needs: swamp}
  - {text: "Une vieille digue défend encore du marais un coin de terre affaissée. L’entrée est tout en bas, derrière un voile de moucherons.", needs: swamp}
  - {text: "Autour d’un îlot bas, l’eau est limpide et rien n’y vit. Des barques gisent au débarcadère, crevées de l’intérieur.", tone: grim, needs: swamp}

byname-variant:
  - ${name} de ${place-proper}

dungeon-setting-sea:
  - Un lambeau de pays englouti émerge encore. Son unique route sort des brisants et s’arrête à l’entrée.
  - Une seule plage de galets permet d’aborder. De là, des marches gluantes d’algues montent vers une ouverture, au-dessus des plus hautes laisses.
  - D’un rocher nu s’avance un quai trop vaste pour tout commerce d’aujourd’hui. La rouille a réduit ses anneaux à des bracelets.
  - Les oiseaux de mer blanchissent toutes les corniches de la falaise, sauf une. Derrière celle-là, une ouverture gronde au rythme de la houle.
  - Deux balises penchées, tenues dans l’alignement, mènent un canot entre les écueils jusqu’à une faille munie d’un débarcadère.
  - {text: "Onze canots sont tirés sur le sable noir, sous l’entrée, tous d’âges différents. Chacun a été amarré avec soin.", tone: grim}
  - {text: "Autour de ce rocher, la mer reste plate par tous les vents. Des traces mouillées montent de l’eau vers l’ouverture, et ne sèchent jamais.", tone: grim}
  - {text: "Sur la jetée, un panneau détaille les droits d’accostage. Les patelles n’en laissent lire que le mot « chacun ».", tone: wry}

dungeon-setting-sky:
  - Une colline flotte ici, arrachée d’un bloc, les racines pendantes. Devant l’entrée, une corniche peut recevoir un navire.
  - Le nuage a poussé autour d’un bloc de roche, et le sertit comme une bague sa pierre. La vapeur s’engouffre lentement dans l’ouverture.
  - Des chaînes rompues pendent d’un rocher flottant, jadis amarré à la terre. L’entrée s’ouvre près du plus gros crampon.
  - Un escalier commence dans le vide et monte vers une cime à la dérive. La glace couvre chaque marche du côté du vent.
  - {text: "Les oiseaux s’écartent d’un roc noir qui tourne lentement. Des longes flottent aux pitons de l’entrée, leurs harnais encore bouclés.", tone: grim}
  - {text: "Un rocher flottant a gardé son allée et son portillon. Un écriteau y prie les visiteurs de prendre garde à la marche.", tone: wry}
