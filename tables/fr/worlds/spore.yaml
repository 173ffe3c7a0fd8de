# Le Monde lourd.

spore-world:
  entries:
    name: le Monde lourd
    arrival: "Les genoux du voyageur ploient. Une nuée violette pend à portée d’arc, et ne s’est jamais ouverte. Ni bois ni herbe : tout ce qui pousse est champignon, et on l’entend pousser."
    way-home: La porte, au milieu de la ville de départ, se recouvre à mesure qu’on la dégage. Un jour de coupe à vingt l’ouvre pour un tour, vers le lieu d’où chacun vient.
    beyond: Une planète géante et couverte, aux forêts de champignons, où tout pèse moitié plus. La porte d’en face est envahie, et vingt personnes mettent un jour à la dégager.

spore-region-mood:
  - Un seul être vivant couvre ${region}, et il a remarqué ${home}. Il s’est borné jusqu’ici à faire pousser des champignons de forme humaine, pour voir.
  - Rien dans ${region} n’a jamais vu une étoile, ni sauté. Les naufragés de ${home} raclent leurs murs chaque matin, et leurs enfants sont larges et courts.

spore-region-name: ["les Moisissures de ${spore-word}", "les Replis de ${spore-word}"]

spore-terrain-names:
  entries:
    open: Tapis de moisissure
    woods: Forêt de chapeaux
    hills: Monts de vesses
    mountains: Falaises à consoles
    desert: Dunes de spores
    swamp: Ferment
    water: Encre
    river: Coulée

spore-ground-notes:
  entries:
    open: Il garde les pas une heure, et luit où l’on a marché.
    woods: La moitié se mange. Sans guide, sauvegarde contre le poison, ou un jour de nausées.
    hills: Un coup manqué en crève une, qui aveugle un round à ${10 ft} à la ronde.
    mountains: Des polypores y font escalier, et chacun ne porte qu’un grimpeur.
    desert: Qui n’a pas de linge sur le visage tousse, et ne peut surprendre.
    swamp: Ses vapeurs enivrent, pour −1 à l’attaque jusqu’à une nuit de repos.
    water: C’est tout ce qui reste de la forêt de l’an passé. Nul ne peut y nager.

spore-feature-name-woods: ["les Chapeaux de ${spore-word}", "les Lamelles de ${spore-word}"]

spore-feature-name-hills: ["les Vesses de ${spore-word}", "les Enflures de ${spore-word}"]

spore-feature-name-mountains: ["les Étagères de ${spore-word}", "les Consoles de ${spore-word}"]

spore-feature-name-desert: ["les Dunes de ${spore-word}", "les Jaunes de ${spore-word}"]

spore-feature-name-swamp: ["le Ferment de ${spore-word}", "les Cuves de ${spore-word}"]

spore-feature-name-lake: ["l’Encrier de ${spore-word}", "la Tache de ${spore-word}"]

spore-feature-name-sea: ["l’Encrier de ${spore-word}", "la Tache de ${spore-word}"]

spore-feature-name-river: ["la Coulée de ${spore-word}", "la Bave de ${spore-word}"]

spore-laws:
  - kind: gravity
    name: Le poids
    text: Toute charge compte moitié plus. Les chutes infligent le double, et un simple faux pas 1d4. Les projectiles vont moitié moins loin, nul ne saute un fossé, et la magie de vol permet seulement de marcher sans fardeau.
  - kind: fire
    name: Air d’amadou
    text: "L’air est chargé de spores. À chaque tour où une flamme nue brûle dehors, il s’embrase avec 1 sur 1d6 : 2d6 dégâts à ${20 ft}, moitié avec une sauvegarde contre les souffles. Les sorts de feu sont deux fois plus larges."
  - kind: time
    name: Pourriture hâtive
    text: Ce qui vit ou a vécu va vite. Les plaies guérissent trois fois plus tôt, et les vivres se gâtent en un jour. Chaque semaine, tout objet de bois, de toile ou de cuir qui n’a pas été raclé chaque jour se défait avec 1–2 sur 1d6.
  - kind: heat
    name: Chaleur de sang
    text: L’air, le sol et l’eau ont la tiédeur d’un corps. L’infravision ne montre rien. Qui porte une armure de métal doit se reposer un tour après chaque combat, ou rester à −2 à l’attaque.

spore-weather:
  dice: 2d6
  rows: {2-3: Lueur basse, 4-5: Bruine tiède, 6-8: Brume violette, 9-10: Pluie de spores, 11-12: Pluie battante}

spore-perils:
  - at: Temps
    text: La pluie battante tombe si fort qu’elle inflige 1 dégât par heure, sauf sous un bouclier ou un toit. Après une pluie de spores, une plaie non lavée bourgeonne et ne guérit pas.

spore-landmarks:
  - name: le Pilier du ciel
    symbol: plant
    text: Un pied épais comme une ville monte dans la nuée. Nul n’a jamais vu son chapeau.
    looks:
      - at: Pied
        text: L’ascension prend trois jours. Du sommet, on voit les étoiles, et toute la carte.
  - name: le Rond qui grandit
    symbol: circle
    text: Un rond de champignons blancs, large d’une demi-lieue, s’élargit d’un pas par heure. Rien ne pousse dedans.
    looks:
      - at: Intérieur
        text: Rien n’y pourrit, et la flamme y est sans danger. Les marche-chapeaux refusent d’y entrer.
  - name: la Grande Oreille
    symbol: marvel
    text: Un champignon rose, plissé comme une oreille, couvre une pente et se tourne vers les voix.
    looks:
      - at: Replis
        text: Ce qu’on y dit est répété le lendemain par tous les champignons d’un hexagone que l’on désigne.
  - name: la Pierre tombée
    symbol: pit
    text: Un puits aux parois vitreuses plonge à pic. Un caillou tombé des nuages l’a creusé.
    looks:
      - at: Fond
        text: Le caillou gît ${80 ft} plus bas. C’est un diamant de 800 po, lourd comme un homme.
  - name: le Bosquet aux lanternes
    symbol: beacon
    text: Des chapeaux verts luisent si fort qu’ils jettent des ombres sur la nuée.
    looks:
      - at: Chapeaux
        text: Chacun éclaire comme une lanterne pendant une semaine, sans flamme. Les cloches dérivantes le suivent.
  - name: le Second Groupe
    symbol: statue
    text: Des excroissances pâles reproduisent les voyageurs tels qu’ils étaient le jour de leur arrivée.
    looks:
      - at: Excroissances
        text: Leur équipement est copié aussi. Un objet copié sert une fois, et un parchemin copié a un mot faux.
  - name: le Bassin de brassage
    symbol: spring
    text: Un bassin tiède porte un faux col haut comme une maison. Des bœufs plats ronflent autour.
    looks:
      - at: Mousse
        text: Une gorgée rend 1d6 points de vie, une fois par jour. Sauvegarde contre le poison, ou 1d6 heures de sommeil.
  - name: l’Arpent captif
    symbol: drift
    text: Un tapis de vessies de gaz a soulevé un lopin jusqu’au bout de ses racines.
    looks:
      - at: Vessies
        text: Trois, nouées à un sac, en annulent le poids pour 1d6 jours. Une étincelle fait éclater chacune, pour 1d6 dégâts.
  - name: le Nœud qui pense
    symbol: mound
    text: Des fils blancs venus de partout se nouent en un tertre ridé, tiède et palpitant.
    looks:
      - at: Tertre
        text: Qui y dort apprend ce que contient un hexagone. Le monde apprend un de ses secrets, et les natifs y feront allusion.
  - name: la Cicatrice de sel
    symbol: crystal
    text: Un filon blanc de cristal nu fend la végétation, qui s’en écarte.
    looks:
      - at: Sel
        text: Une heure de pioche remplit un sac qui vaut 30 po en ville. Une poignée inflige 1d6 dégâts à tout champignon.

spore-ruins:
  - name: l’Étage de trop
    symbol: tower
    text: Des colons ont bâti une tour comme au pays. C’est à présent un disque de gravats, parfaitement rond.
    looks:
      - at: Gravats
        text: La cloche gît au centre, mince comme une assiette, et fait un bouclier que rien ici ne peut pourrir.
  - name: Toutdoux
    symbol: hamlet
    text: Chaque maison, chaise et miche de ce village a été remplacée par du champignon, au détail près. Les cheminées fument des spores.
    looks:
      - at: Registre
        text: Il se lit encore. La dernière ligne dit que tout le monde se sent beaucoup mieux.
  - name: la Maison propre
    symbol: dome
    text: Un dôme de verre fondu a trois portes en enfilade. Quelqu’un a laissé la dernière ouverte.
    looks:
      - at: Placards
        text: Deux habits cirés à visière de verre sont intacts. Qui en porte un ne craint pas les spores, et n’entend rien.
  - name: la Nef des étoiles
    symbol: machine
    text: Une coque d’argent gît dans le creux qu’elle a fait. Elle devait repartir, mais d’un monde plus léger.
    looks:
      - at: Cabine
        text: Dedans, les choses pèsent comme au pays. La plaque de laiton qui en est cause agit une semaine si on l’arrache.
  - name: le Palais bas
    symbol: ruin
    text: Des salles hautes de deux coudées couvrent des arpents, taillées pour un peuple qui vivait à plat.
    looks:
      - at: Salles
        text: On y rampe, à −4 à l’attaque. Les plafonds racontent une histoire, à qui avance sur le dos.
  - name: la Forge brûlée
    symbol: works
    text: Une forge occupe le centre d’un cercle noir d’un quart de lieue. On l’a allumée une fois.
    looks:
      - at: Enclume
        text: "Le dernier ouvrage du forgeron est dessous : une lampe gainée de fine toile de fer, qui n’embrase jamais l’air."
  - name: la Morille creuse
    symbol: temple
    text: Un cône mort et alvéolé servait de temple aux marche-chapeaux. Chaque alvéole garde une odeur.
    looks:
      - at: Alvéoles
        text: Humées dans l’ordre, elles font un hymne. On sent ensuite la sainteté, pour +2 aux réactions des natifs, jusqu’au prochain bain.

spore-lair-look:
  - text: Un chapeau tombé fait un toit d’un arpent, et ses lamelles des couloirs.
    symbol: plant
  - text: Une vesse crevée se dresse comme un dôme brisé, et fume jaune quand quelque chose y remue.
    symbol: dome
  - text: Un tunnel a été rongé dans un pied vivant, et suinte sur les bords.
    symbol: cave
  - text: Des coupes larges comme des mares portent des masses grises et lisses, tels des œufs au nid. Toutes n’appartiennent pas au champignon.
    symbol: nest
  - text: Des fils blancs drapent un creux, et épousent la forme de ce qu’on a remisé dessous.
    symbol: pit

spore-town-look:
  - {text: "La ville repose sur de gros pilotis courts, dans une douve de saumure. Aucune maison n’a d’étage, et les rues ont un banc tous les dix pas.", adds: [unwalled, ditch]}

spore-village-look:
  - Les maisons se cultivent, et il faut les tailler. L’une vient de bourgeonner une chambre d’amis.
  - {text: "À l’entrée, chacun est rasé, salé et inspecté. Tout se mange froid.", adds: palisade}
  - Le village est bâti sur six bœufs plats, qui broutent en un cercle lent.
  - Les gens ont de petits chapeaux derrière les oreilles, et finissent les phrases les uns des autres.

spore-stronghold-look:
  - Son mur ne fait que ${8 ft}, ce qui suffit ici. Le fossé est rempli de sel.

spore-trades:
  - le cuir pelé sur les champignons, qui dure un mois
  - les lampes froides de champignon vivant
  - une encre noire qui continue d’écrire toute seule

spore-inn:
  - at: la Longue Sieste
    text: Les hôtes flottent dans des cuves de saumure, pour se délester. La nuit coûte 2 po, raclage de l’équipement compris.

spore-temple:
  - at: la Maison du sel
    text: Ses prêtres prêchent couchés. Ils soignent les plaies pour 20 po, et ôtent les excroissances pour 60 po.

spore-trader:
  - at: La Cirerie
    text: Un objet trempé ici pour 2 po ne pourrit pas d’un mois. Un masque contre les spores vaut 5 po.
  - at: Le Marchand de vessies
    text: Il vend 8 po des vessies de gaz apprivoisées. Chacune soulève ${20 lb} pendant une semaine, loin des étincelles.

spore-townsfolk:
  - who: ${person~un racleur|une racleuse} qui commence à entendre penser la forêt
    wants: qu’on l’emmène à ${site}, où elle lui dit d’aller, et offre 70 po
  - who: ${person~un|une} acrobate, qui passe ses journées sur un banc
    wants: douze vessies de gaz, pour un dernier saut périlleux, et paie 100 po

spore-town-name: ["${spore-word}", "Porte-${spore-word}", "Grand-${spore-word}"]

spore-village-name: ["${spore-word}", "${spore-word}", "${spore-word}", "${spore-word}", "${spore-word}", "${spore-word}", "Halte-${spore-word}", "${spore-word}-le-Neuf"]

spore-stronghold-name: ["Fort ${spore-word}", "le Bastion de ${spore-word}"]

spore-lair-name: ["le Repaire de ${spore-word}", "le Péril de ${spore-word}", "la Perte de ${spore-word}"]

spore-person-name:
  - {text: "${given-he} ${spore-word}", adds: male}
  - {text: "${given-she} ${spore-word}", adds: female}
