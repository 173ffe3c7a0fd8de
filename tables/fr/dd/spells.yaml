spell-texts:
  entries:
    alter-self: Le lanceur prend l’aspect de toute créature de taille et de forme voisines.
    animal-growth: Des bêtes communes deviennent géantes, ou doublent de taille et de DV, sans être plus amicales.
    animate-dead: Lève 1d6 squelettes ou zombies dociles par tranche de trois niveaux, jusqu’à destruction ou dissipation.
    anti-magic-shield: Ni sort, ni charme, ni regard n’entre ou ne sort, et rien ne le dissipe.
    baleful-polymorph: La victime survit au choc ou meurt, puis a le corps et les pouvoirs d’une bête au choix, mais garde esprit, pv et sauvegardes.
    bane: Les ennemis non encore engagés ont −1 pour toucher et au moral.
    bestow-curse: Inflige le maléfice que nomme le lanceur.
    bless: Les alliés non encore engagés ont +1 pour toucher et au moral.
    cause-critical-wounds: Inflige 3d6+3 dégâts, sur un jet d’attaque.
    cause-disease: Transmet, sur un jet d’attaque, toute maladie connue du lanceur.
    cause-light-wounds: Inflige 1d6+1 dégâts, sur un jet d’attaque.
    cause-serious-wounds: Inflige 2d6+2 dégâts, sur un jet d’attaque.
    charm-monster: 3d6 créatures de moins de 3 DV, ou une seule plus forte, obéissent. Maltraitées, elles rejouent leur sauvegarde.
    charm-person: La victime obéit au lanceur. Maltraitée, elle rejoue sa sauvegarde.
    circle-of-invisibility: Tous y disparaissent, même les uns pour les autres, jusqu’à ce qu’ils attaquent.
    circle-of-protection-from-evil: "Nul être enchanté ou invoqué n’y touche personne. Contre les autres chaotiques : −2 à leurs attaques, +2 aux sauvegardes."
    circle-of-protection-from-good: "Nul être enchanté ou invoqué n’y touche personne. Contre les autres loyaux : −2 à leurs attaques, +2 aux sauvegardes."
    clairvoyance: Le lanceur voit tout point à portée, sauf derrière du plomb ou ${20 ft} de roche.
    cloudkill: Une brume lourde s’éloigne (déplacement ${3 in}). Elle tue d’office sous 3 DV, et sur un échec sous 7 DV.
    colour-spray: Les 1d6+1 plus proches qui voient s’évanouissent. Pas de sauvegarde sous 3 DV ; sans effet dès 7 DV.
    commune: Les dieux répondent vrai, par oui ou non, à 1d6 questions, une fois par aventure. Au jour le plus saint, gardez le meilleur de trois dés.
    comprehend-languages: Fait lire deux textes courts ou un long, en toute langue ou chiffre non magique.
    confusion: "À chaque tour, 1d6 : 1 rêvasse, 2 s’éloigne, 3 s’assoit et mange, 4 déclame, 5 détale, 6 attaque son voisin. Pas de sauvegarde sous 3 DV."
    contact-other-plane: 1d6 questions (jet secret) ont une réponse vraie, oui ou non. À chacune de plus, sauvegarde contre les sorts ou 1d6 semaines d’hébétude.
    continuous-darkness: Un noir qui aveugle même ceux qui voient la nuit.
    continuous-light: Celle d’un magicien vaut une torche ; celle d’un clerc, le jour, et éblouit qui fuit le soleil.
    control-water: Une rivière ou un lac baisse de moitié, ou monte d’autant en crue.
    control-weather: Tout temps naturel, même extrême, s’installe en 1d6 tours.
    create-food-and-drink: Nourrit trois personnes, ou un cheval, par niveau.
    cure-critical-wounds: Un tour de soins rend 3d6+3 pv.
    cure-light-wounds: Un tour de soins rend 1d6+1 pv.
    cure-serious-wounds: Un tour de soins rend 2d6+2 pv.
    darkness: Un noir qui aveugle même ceux qui voient la nuit.
    darkvision: Fait voir à ${60 ft} dans le noir.
    destroy-food-and-drink: Réduit en cendres les vivres de trois personnes par niveau.
    detect-evil: Décèle les maléfices et les êtres enchantés, invoqués ou morts-vivants.
    detect-invisibility: Montre ce qui est invisible, caché ou spectral.
    detect-magic: Décèle tout enchantement en vue.
    dimension-door: Le sujet passe en tout point à ${360 ft} au plus, donné par cap et distance.
    disintegrate: Une créature, ou un cube de ${10 ft} de matière, disparaît à jamais. Ce qui est magique résiste.
    dispel-evil: Bannit les êtres enchantés ou invoqués, abat les morts animés, et agit sur les maléfices comme dissipation de la magie.
    dispel-good: Bannit les êtres enchantés ou invoqués, et agit sur les enchantements bénins comme dissipation de la magie.
    dispel-magic: Y met fin, avec 10 % d’échec par niveau d’avance de son lanceur. Sans effet sur les objets.
    enervate-dead: Paralyse 2d6 squelettes ou zombies par tranche de trois niveaux.
    fear: Tous ceux qui font face au lanceur fuient. Pas de sauvegarde sous 3 DV.
    feeblemind: La victime ne sait plus lire, compter, parler ni lancer de sort, jusqu’à dissipation.
    find-traps: Décèle tout piège en vue, sans dire comment le désarmer.
    finger-of-death: Un rayon tue.
    fireball: 1d6 dégâts par niveau, 10d6 au plus. À l’étroit, elle emplit douze cubes de ${10 ft}.
    flesh-to-stone: La victime et ce qu’elle porte deviennent statue.
    fly: Le lanceur vole (déplacement ${12 in}). La durée est tirée en secret.
    fog-wall: Un banc haut et épais de ${20 ft}, droit ou courbe, bouche la vue.
    gazeback: Ni regard ni éblouissement n’atteint le lanceur ; un regard à ${30 ft} est renvoyé.
    geas: La victime accomplit une tâche, ou perd 1d6 de Force par jour et meurt. Seule dissipation du mal l’en délivre.
    hallucinatory-terrain: Un faux paysage cache le vrai, sauf à qui l’examine de l’intérieur.
    haste: 4d6 créatures vont deux fois plus vite, agissent d’abord et touchent à +2. Ensuite, sauvegarde contre la pétrification ou un an de plus.
    hold-monster: Elles sont figées. Une cible unique sauvegarde à −2.
    hold-person: Elles sont figées. Une cible unique sauvegarde à −2.
    hold-portal: Elle est comme verrouillée. La magie, un voleur ou un lanceur de 7 DV l’ouvrent.
    insect-plague: Une nuée (déplacement ${6 in}) aveugle, dévore les récoltes, fait 1 dégât par round et chasse tout être de moins de 3 DV.
    invisibility: Une créature ou un objet est invisible jusqu’à ce qu’il attaque.
    invoke-elemental: Un élémentaire de 16 DV obéit, et attaque le lanceur s’il est distrait. Un de chaque sorte par jour.
    invoke-stalker: Un traqueur invisible accomplit une tâche. Chaque jour, avec 12 sur 2d6, il se met à détourner ses ordres.
    knock: Ouvre toutes les portes connues non fermées à clé, ou une seule coincée, barrée, verrouillée ou ensorcelée.
    levitate: Le lanceur monte ou descend (déplacement ${6 in}), et va de côté en s’agrippant (${3 in}).
    light: Un objet ou un lieu éclaire comme une torche.
    lightning-bolt: 1d6 dégâts par niveau, 10d6 au plus. Il rebondit sur les murs jusqu’à sa pleine longueur.
    locate-object: Indique le plus proche objet d’une sorte, ou un objet déjà vu.
    magic-jar: L’âme du lanceur entre dans une gemme, d’où elle peut saisir tout corps à ${120 ft}. Elle y revient si l’hôte meurt, et périt si on l’y brise.
    move-earth: Déplace une colline ou une grotte (déplacement ${6 in}), ou repousse de ${120 ft} un élémentaire de terre ou un golem d’argile (6d6 dégâts).
    neutralise-poison: Une boisson, une lame ou une bête perd son venin. Sans effet sur qui est déjà empoisonné.
    passwall: Ouvre un tunnel large de ${5 ft} et profond de ${10 ft}, sauf dans le fer.
    phantasm: Une illusion animée blesse pour de bon. Qui doute sauvegarde à chaque tour, et peut alors la dissiper d’un contact.
    plant-growth: La végétation devient infranchissable, tant qu’on ne la taille ni ne la brûle.
    poison: Un mets, une boisson, un objet ou une bête devient mortel.
    polymorph: Le lanceur a le corps, l’armure et les attaques d’une créature, sans sa magie. Il garde esprit, pv, sauvegardes et sorts.
    project-image: Un double, que rien ne blesse, voit, agit et lance les sorts pour le lanceur.
    protection-from-evil: "Nul être enchanté ou invoqué ne touche le lanceur. Contre les autres chaotiques : −2 à leurs attaques, +2 aux sauvegardes."
    protection-from-good: "Nul être enchanté ou invoqué ne touche le lanceur. Contre les autres loyaux : −2 à leurs attaques, +2 aux sauvegardes."
    protection-from-missiles: Arrête les projectiles ordinaires, sauf ceux d’un héros, d’un géant ou d’un engin.
    purify-food-and-drink: Assainit un repas pour douze, ou deux semaines de rations.
    putrefy-food-and-drink: Gâte l’eau bénite, un repas pour douze ou deux semaines de rations.
    quest: La victime accomplit une tâche, ou subit le maléfice choisi par le lanceur. Seule dissipation du mal l’en délivre.
    raise-dead: Un mort d’un jour par niveau au plus revit s’il survit au choc, et doit se reposer deux semaines.
    read-magic: "Déchiffre deux courts écrits magiques ou un long : parchemin, grimoire d’autrui."
    reincarnation: Un mort d’un jour par niveau au plus, s’il survit au choc, s’éveille dans un corps de même alignement tiré au hasard (niveau 1d6 au plus), sans ses sorts.
    remove-curse: Lève un maléfice. Un objet maudit devient ordinaire.
    remove-disease: Guérit toute maladie naturelle, ou un mal tel que la lycanthropie.
    sixth-sense: Un tour d’attention trouve les esprits dans une direction, puis les écoute un à un. Le plomb ou ${20 ft} de roche l’arrêtent.
    slaying-spell: Les 4d6 créatures de moins de 7 DV les plus proches du centre meurent, amies ou non.
    sleep: "2d6+2 créatures de moins de 3 DV, ou une de 4+1 DV au plus, s’endorment : les plus proches d’abord, amies ou non."
    slow: 4d6 créatures vont deux fois moins vite, agissent en dernier et touchent à −2.
    speak-with-animals: Les bêtes, même géantes, parlent au lanceur et l’épargnent. Bien disposées, elles rendent service.
    speak-with-dead: Un mort d’une semaine par niveau au plus répond à 1d6 questions, selon sa réaction.
    speak-with-plants: Les plantes, même monstrueuses, parlent au lanceur et l’épargnent. Bien disposées, elles rendent service.
    stone-to-flesh: Un être pétrifié revit, s’il survit au choc.
    telekinesis: Déplace à portée ${20 lb} par niveau, êtres vivants compris.
    teleport: "Porte à toute distance. Erreur sur 1d6 avec 1 (lieu mal connu), 1–2 (vu une fois) ou 1–3 (jamais) : 1d6 × ${10 ft} trop haut, ou trop bas, ce qui tue."
    transmute-mud-to-rock: La boue durcit aussitôt, même née d’un sort.
    transmute-rock-to-mud: ${10 ft} de boue sapent les murs, noient les lourds et ralentissent les autres (déplacement ${3 in}).
    true-seeing: Le lanceur perce le noir, les illusions et les formes d’emprunt, et voit pièges, portes secrètes et invisibles.
    wall-of-fire: Opaque, haut de ${20 ft}, il arrête tout être de moins de 3 DV. Les autres y subissent 1d6, ou 2d6 s’ils sont de froid ou morts-vivants.
    wall-of-ice: Opaque, haut de ${20 ft}, il arrête tout être de moins de 3 DV. Les autres l’enfoncent comme une porte et subissent 1d6, ou 2d6 s’ils sont de feu.
    wall-of-iron: Haut de ${20 ft} et épais de ${1 ft}, il ne cède qu’à dissipation de la magie.
    wall-of-stone: Haut de ${20 ft} et épais de ${5 ft}, il tient jusqu’à être sapé, abattu ou dissipé.
    water-breathing: Respire sous l’eau, sans mieux nager.
    web: Seuls ceux du bord sauvegardent. Un géant s’en arrache en 1 tour, un ogre en 2, un humain en 4. Elle brûle.
    witch-eye: Le lanceur voit par un œil invisible, qui vole jusqu’à ${240 ft} (déplacement ${12 in}).
    witch-lock: Scelle porte, coffre ou livre, sauf pour le lanceur, un sort d’ouverture ou un magicien de trois niveaux de plus.
