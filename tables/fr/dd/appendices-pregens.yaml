pregen-notes:
  - {at: Attaques, text: "Pour toucher, il faut le TAC0 moins la CA de la cible sur 1d20. Les caractéristiques sont comptées. Ajoutez 2 à courte portée, et 1 à moyenne portée ou pour une arme de jet."}
  - {at: Création, text: "Les caractéristiques sont tirées à 3d6 dans l’ordre, jusqu’à convenir à la classe. Les points de vie sont le meilleur de trois jets. Le pécule est un jet d’or de départ par niveau, trois au plus. Les objets magiques sont comptés dans la CA, les sauvegardes et les attaques."}

calling-names:
  entries:
    fighter: guerrier
    dwarf-fighter: guerrier nain
    elf-fighter: guerrier elfe
    halfling-fighter: guerrier halfelin
    cleric: clerc
    magic-user: magicien
    elf-magic-user: magicien elfe
    thief: voleur
    halfling-thief: voleur halfelin

# Each <name> is one of the character's own figures.
class-features:
  entries:
    move: {at: Déplacement, text: "<inches> avec une charge de <load> ; moins au-delà de <limit>."}
    abilities: {at: Caractéristiques, text: "initiative <initiative>, réactions <reaction>, survit au choc à <shock> %, jusqu’à <retainers> suivants, loyauté <loyalty>. Force les portes sur <doors>."}
    many-blows: {at: Guerrier, text: "contre les ennemis de moins de 3 DV, une attaque par dé de vie, comme au niveau 1, pour 1d6 sans bonus."}
    hero: {at: Héros, text: "+1 au moral de ses troupes. La piétaille s’en prend d’abord à tout autre."}
    superhero: {at: Champion, text: "sent l’invisible à ${30 ft}. La piétaille teste son moral devant sa charge."}
    dwarf: {at: Nain, text: "voit dans le noir, entend les bruits sur 5–6, remarque les pentes, les travaux récents et les pierres mobiles. Ne subit que la moitié des dégâts des ogres et des géants."}
    elf: {at: Elfe, text: "trouve les portes secrètes sur 3–6, ou 5–6 en passant, et entend les bruits sur 5–6. Passe presque sans se faire voir ni entendre ; ne craint pas le toucher des goules ; tire à l’arc en marchant ; +1 aux dégâts des armes magiques."}
    halfling: {at: Halfelin, text: "se fond dans le décor, marche presque sans bruit et entend sur 5–6."}
    halfling-thief: {at: Halfelin, text: "se fond dans le décor et marche presque sans bruit."}
    turning: {at: Repousser sur 2d6, text: "<turning>. T en tient 2d6 à distance sans jet, et D en détruit autant."}
    cleric: {at: Clerc, text: "aucune arme de taille ni d’estoc. Mémorise ses sorts dans un livre, à partir du niveau 2."}
    magic-user: {at: Magicien, text: "aucune armure, et seulement la dague ou le bâton. Son grimoire contient tous les sorts des niveaux à sa portée."}
    thief: {at: Voleur, text: "avec 3–6 sur 1d6, crochète, désamorce les petits pièges, grimpe, écoute, subtilise, se faufile, se cache ou trouve une porte secrète. De dos et par surprise, +4 pour toucher pour <blow>."}
    ciphers: {at: Lecture, text: "déchiffre tout code, carte ou écrit qui n’est pas magique."}
    scrolls: {at: Parchemins, text: "y lance les sorts de magicien."}

undead-turned: [squelette, zombie, goule, nécrophage, âme-en-peine, momie, spectre, "7 DV :", vampire, "9 DV :"]

gear-names:
  entries:
    leather: armure de cuir
    mail: cotte de mailles
    plate: armure de plates
    shield: bouclier
    helmet: casque
    sword: épée
    short-sword: épée courte
    battle-axe: hache de bataille
    war-hammer: marteau de guerre
    mace: masse
    flail: fléau
    staff: bâton
    spear: lance
    hand-axe: hachette
    dagger: dague
    long-bow: arc long
    arrows: carquois de 20 flèches
    crossbow: arbalète
    bolts: étui de 30 carreaux
    sling: fronde
    backpack: sac à dos
    large-sack: grand sac
    small-sack: petit sac
    lantern: lanterne
    oil: flasque d’huile
    torches: 6 torches
    candles: 12 chandelles
    tinderbox: briquet
    rations: une semaine de vivres secs
    waterskin: outre
    cloak: cape
    rope: ${100 ft} de corde
    pole: perche de ${10 ft}
    crowbar: pied-de-biche
    hammer: marteau
    spikes: 6 pitons
    mirror: miroir d’acier
    wooden-cross: croix de bois
    holy-water: eau bénite
    stakes: 2 pieux
    wolfsbane: aconit
    lance: lance de cavalier
    morning-star: étoile du matin
    polearm: arme d’hast
    two-handed-sword: épée à deux mains
    short-bow: arc court
    silver-arrow: flèche d’argent
    belladonna: belladone
    garlic: ail
    silver-cross: croix d’argent
    silver-mirror: miroir d’argent
    fresh-rations: une semaine de vivres frais
    wine: vin
    spade: bêche

pregen-languages:
  entries:
    common: commun
    lawful: langue de la Loi
    neutral: langue de la Neutralité
    chaotic: langue du Chaos
    dwarvish: nain
    elvish: elfique
    gnoll: gnoll
    gnomish: gnome
    goblin: gobelin
    halfling: halfelin
    hobgoblin: hobgobelin
    kobold: kobold
    orcish: orque
    ogrish: ogre
    dragon: draconique

# These suit either sex, since a calling has one form.
pregen-name-human: [Alix Corbeau, Camille Tortevoie, Claude Malherbe, Dominique Sauval, Sacha Brisefer, Maxence Aubépin, Andréa Roncier,
  Lou Garrigue, Noa Salins, Ange Beautemps, Candide Charroi, Hyacinthe Bourdon, Léonce Orvain, Gwenn Castelfort, Sidoine Piquet,
  Théotime Lanvaux, Irénée Rouvre, Marie-Ange Osmont, Yaël Dubreuil, Élie Passebac, Amaël Noirépine, Loïs Grèves, Placide Audoin, Nour Campan]
pregen-name-dwarf: [Brokk Cendrefer, Dagni Filon-de-Silex, Gorm Sous-le-Tertre, Hild Creuse-Profond, Orsk Neuf-Clous, Runi Froide-Enclume, Torvi Ardoise, Ulfar Soufflet]
pregen-name-elf: [Aelwen Feuille-de-Pluie, Caelith des Gués, Eirlys Brune-Heure, Faelar Duvet-de-Chardon, Ilyrien du Frêne, Lisael Marche-Loin, Saerin Aile-de-Phalène, Taliel Roseau]
pregen-name-halfling: [Mimi Pommeraie, Colas Patauge, Lili Potiron, Fanfan Cache-Miette, Zéphyr Bardane, Jojo Croûton, Nini Poêlon, Lulu Meule-de-Foin]

pregen-motive:
  - Doit 400 po à un homme patient, dont les neveux ne le sont pas.
  - Cherche une sœur partie à l’aventure, qui n’a écrit qu’une fois.
  - Veut racheter le moulin familial, et en sait le prix au sou près.
  - A fui un combat, voilà des années, et plus jamais depuis.
  - Tient d’une voyante qu’il ne faut craindre que l’eau, et y croit.
  - Rédige un journal pour un libraire, et l’embellit à mesure.
  - N’a ramené personne de sa dernière expédition, et compte les têtes à chaque porte.
  - Se marie au printemps, à moins d’être d’ici là assez riche pour refuser.
  - A juré de porter l’anneau d’un ami mort tout au fond de quelque chose.
  - A quitté sa guilde par la fenêtre, et compte y revenir en carrosse.
  - Ne résiste ni à une porte close, ni à une jarre scellée, ni à un levier.
  - Envoie la moitié de tout à un orphelinat, et s’en défend.
  - Figure par erreur au registre des morts, et trouve cela reposant.
  - Cause plus volontiers avec un monstre qu’avec sa famille.
