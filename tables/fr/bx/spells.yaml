spell-texts:
  entries:
    animate-dead: Lève 1 DV par niveau de squelettes (DV du vivant) ou de zombies (un de plus) dociles, jusqu’à destruction ou dissipation.
    anti-magic-shell: Aucun sort n’entre ni ne sort. Le lanceur peut y mettre fin.
    bless: Les alliés non encore en mêlée ont +1 à l’attaque, aux dégâts et au moral.
    blight: Les ennemis ont −1 à l’attaque, aux dégâts et au moral.
    cause-disease: La victime attaque à −2, guérit deux fois moins vite et jamais par magie, et meurt en 2d12 jours sans guérison des maladies.
    cause-fear: La victime s’enfuit.
    cause-light-wounds: Inflige 1d6+1 dégâts, sur un jet d’attaque en combat.
    cause-serious-wounds: Inflige 2d6+2 dégâts, sur un jet d’attaque en combat.
    charm-monster: 3d6 êtres vivants de 3 DV au plus, ou un seul plus fort, deviennent des amis dociles. Nouvelle sauvegarde chaque mois (Intelligence 3–8), semaine (9–12) ou jour.
    charm-person: Un être de 4+1 DV au plus devient un ami, et suit tout ordre qui ne le perd pas. Il rejoue sa sauvegarde chaque mois (Intelligence 3–8), semaine (9–12) ou jour.
    circle-of-invisibility: Une créature et ses voisins disparaissent, chacun jusqu’à ce qu’il s’écarte, attaque ou lance un sort.
    circle-of-protection-from-evil: "Pour les alliés, contre un autre alignement : −1 à ses attaques, +1 aux sauvegardes. Nul être enchanté ou invoqué ne vient au contact, sauf frappé le premier."
    clairvoyance: Après un tour d’attention, le lanceur voit par les yeux d’une créature. Le plomb ou ${2 ft} de roche l’arrêtent.
    cloudkill: Une brume lourde dérive de ${20 ft} et fait 1 dégât par round. Sous 5 DV, on sauvegarde à chaque round ou l’on meurt.
    commune: Les dieux répondent par oui ou non à trois questions, une fois par semaine ; à six, une fois l’an.
    confusion: "À chaque round, 2d6 : 2–5 attaque le camp du lanceur, 6–8 ne fait rien, 9–12 attaque le sien. Sauvegarde à chaque round, au-delà de 2 DV seulement."
    conjure-elemental: Un élémentaire de 16 DV (CA −2, 3d8) naît d’une masse de son élément, et attaque le lanceur s’il est distrait. Un de chaque sorte par jour.
    contact-higher-plane: "Une fois par semaine, 3 à 12 questions fermées. À 3 : réponse connue à 25 %, sincère à 50 %, folie (une semaine par question) à 5 % ; à 12 : 95 %, 95 % et 50 %."
    continual-darkness: Ni lampe ni infravision n’y perce. Sur des yeux, elles aveuglent (sauvegarde contre les sorts).
    continual-light: Celle d’un clerc vaut le jour ; celle d’un magicien suffit à lire. Sur des yeux, elle aveugle (sauvegarde contre les sorts).
    control-weather: En plein air, amène le calme, une tornade (12 DV, CA 0, 2d8), ou chaleur, brume, vent, pluie ou neige, qui réduisent l’allure de moitié.
    create-food: Un jour de vivres pour douze personnes et leurs montures, et autant par niveau au-delà du huitième.
    create-water: Une source abreuve un jour douze personnes et leurs montures, et autant par niveau au-delà du huitième.
    cure-disease: Guérit toute maladie, ou tue un limon vert.
    cure-light-wounds: Rend 1d6+1 pv, ou met fin à une paralysie.
    cure-serious-wounds: Rend 2d6+2 pv.
    curse: "Un mal au choix du lanceur : au pire −2 aux sauvegardes, −4 à l’attaque ou une caractéristique réduite de moitié."
    darkness: Seule l’infravision y perce. Sur des yeux, elles aveuglent (sauvegarde contre les sorts).
    death-spell: Tue 4d8 DV de créatures, hors morts-vivants et êtres de plus de 7 DV.
    detect-evil: Qui veut du mal, et ce qui est enchanté pour nuire, se met à luire.
    detect-invisible: Montre les êtres et les objets invisibles.
    detect-magic: Ce qui est enchanté se met à luire.
    dimension-door: Le sujet passe en tout point libre à ${360 ft} au plus. Seul un rétif sauvegarde.
    disintegrate: Une créature, ou un objet tel qu’un navire ou ${10 ft} de mur, disparaît à jamais. Ce qui est magique résiste.
    dispel-evil: "Tant que le lanceur se concentre, êtres enchantés et morts-vivants sont détruits, ou fuient s’ils sauvegardent. Ou d’un coup : un seul, à −2, ou un objet maudit lâche prise."
    dispel-magic: Met fin aux sorts, avec 5 % d’échec par niveau d’avance de leur lanceur. Sans effet sur les objets.
    esp: Après un tour d’attention, entend les pensées dans une direction, en toute langue. Le plomb ou ${2 ft} de roche l’arrêtent.
    feeblemind: Un magicien ou un elfe ne peut plus penser ni lancer de sort.
    find-traps: Ce qui est piégé luit en bleu, sans livrer son mécanisme.
    finger-of-death: Un rayon tue. Un loyal n’en use qu’en désespoir de cause.
    fire-ball: 1d6 dégâts par niveau.
    flesh-to-stone: La victime et ce qu’elle porte deviennent statue.
    floating-disc: Un plateau suit le lanceur à hauteur de taille, et porte ${500 lb}.
    fly: Vole à ${360 ft} (${120 ft}), ou fait du surplace.
    geas: La victime fait ou évite une chose, ou dépérit. Un ordre mortel ou impossible se retourne contre le lanceur.
    growth-of-animal: Sa taille, ses dégâts et sa charge doublent.
    growth-of-plants: Sur ${100 ft} par ${30 ft} au plus, la végétation devient un hallier que seuls forcent les colosses.
    hallucinatory-terrain: Feint ou cache une colline, un bois, un marais.
    haste: Jusqu’à 24 créatures vont et attaquent deux fois plus vite. Sorts et baguettes n’y gagnent rien.
    hold-monster: Paralyse, sauf les morts-vivants. Une cible unique sauvegarde à −2.
    hold-person: Paralyse jusqu’à 4+1 DV. Une cible unique sauvegarde à −2.
    hold-portal: Elle ne cède qu’à un sort d’ouverture, ou à qui a 3 DV de plus que le lanceur.
    infravision: Voit la chaleur à ${60 ft}.
    insect-plague: En surface, tant que le lanceur se concentre, une nuée avance de ${20 ft} par round, bouche la vue et chasse tout être de 2 DV au plus.
    invisibility: Un être ou un objet est invisible jusqu’à ce qu’il attaque ou lance un sort.
    invisible-stalker: Un serviteur invisible (8 DV, CA 3, 4d4) accomplit une tâche, et en détourne les termes si elle est longue.
    knock: Ouvre une porte ou un coffre connu, même coincé, barré, verrouillé ou ensorcelé.
    know-alignment: Révèle celui d’un être, d’un objet ou d’un lieu.
    levitate: Le lanceur monte ou descend de ${20 ft} par round, et ne va de côté qu’en prenant appui.
    light: Assez pour lire. Sur des yeux, elle aveugle (sauvegarde contre les sorts).
    lightning-bolt: 1d6 dégâts par niveau, sur ${5 ft} de large. Il rebondit sur les murs vers le lanceur.
    locate-object: Indique le plus proche objet d’une sorte, ou un objet bien connu.
    lower-water: En réduit la profondeur de moitié.
    magic-jar: L’âme du lanceur entre dans un objet à ${30 ft}, d’où elle peut saisir un corps à ${120 ft}. Elle y revient si l’hôte meurt, et périt si on l’y brise.
    magic-missile: Un trait infaillible fait 1d6+1. Il y en a trois dès le niveau 6, cinq dès le niveau 11.
    massmorph: Une troupe passe pour un bosquet, même de près, tant que chacun y reste.
    mirror-image: 1d4 doubles paraissent. Chaque attaque contre le lanceur en dissipe un à sa place.
    move-earth: Déplace la terre, non la pierre, de ${60 ft} par tour.
    neutralise-poison: Purge un objet ou un être, et ranime qui est mort empoisonné depuis dix rounds au plus.
    part-water: Ouvre un chemin sec large de ${10 ft}, que le lanceur referme à son gré.
    pass-wall: Ouvre dans la pierre un trou large de ${5 ft} et profond de ${10 ft}.
    phantasmal-force: Une scène, un monstre (CA 9) ou une attaque illusoire. Un contact dissipe les premiers ; la sauvegarde, la dernière. Ses maux passent en 1d4 tours.
    polymorph-others: Elle devient, corps et esprit, un être du double de ses DV au plus, et garde ses pv.
    polymorph-self: Le lanceur a le corps, sans la magie, d’un être dont les DV ne passent pas son niveau, et ne lance plus de sort. Il garde pv, sauvegardes et TAC0.
    projected-image: Les sorts semblent venir d’un double, que seul un contact ou un coup dissipe.
    protection-from-evil: "Contre un autre alignement : −1 à ses attaques, +1 aux sauvegardes. Nul être enchanté ou invoqué ne vient au contact, sauf frappé le premier."
    protection-from-normal-missiles: Arrête les petits projectiles non magiques.
    purify-food-and-water: Assainit une ration, six pichets ou un repas pour douze.
    quest: La victime accomplit une tâche qui n’est pas un suicide, ou est maudite.
    raise-dead: Un mort de quatre jours au plus par niveau au-delà du septième revit, à 1 pv jusqu’à deux semaines de lit. Ou un mort-vivant est détruit (sauvegarde contre les sorts).
    read-languages: Fait lire toute langue, tout chiffre, toute carte.
    read-magic: Déchiffre une fois pour toutes un parchemin, des runes ou le grimoire d’autrui.
    reincarnation: "Le mort a un corps neuf, de niveau 1d6 au plus. Sur 1d10 : 1 clerc, 2 nain, 3 elfe, 4 guerrier, 5 halfelin, 6 magicien, 7 voleur, 8 monstre, 9–10 comme avant."
    remove-curse: Lève un maléfice, ou permet de quitter un objet maudit.
    remove-fear: Calme. Une peur magique demande une sauvegarde contre les sorts, à +1 par niveau.
    remove-geas: Met fin à une coercition, avec 5 % d’échec par niveau d’avance de son lanceur.
    remove-quest: Met fin à un sort de quête, avec 5 % d’échec par niveau d’avance de son lanceur.
    resist-cold: "Tous à portée ignorent le gel. Contre magie ou souffle : +2 aux sauvegardes, −1 par dé de dégâts."
    resist-fire: "Ignore le feu ordinaire. Contre magie ou souffle : +2 aux sauvegardes, −1 par dé de dégâts."
    shield: CA 2 contre les projectiles, 4 contre le reste.
    silence: Nul n’y parle ni n’y lance de sort. Il suit une créature qui rate sa sauvegarde contre les sorts.
    sleep: 2d8 DV d’êtres vivants de 4 DV au plus, les plus faibles d’abord, ou un seul de 4+1, s’endorment. Une gifle réveille ; une lame tue.
    snake-charm: 1 DV de serpents par niveau se balancent sans mordre ; autant de rounds seulement, s’ils attaquaient.
    speak-with-animals: Une espèce de bête, même géante, parle. Bien disposée, elle rend service.
    speak-with-plants: Les plantes, même monstrueuses, parlent, et peuvent par exemple s’écarter.
    sticks-to-snakes: 2d8 bâtons deviennent des serpents dociles (1 DV, CA 6, 1d4), venimeux une fois sur deux.
    stone-to-flesh: Rend la vie à un être pétrifié, avec ce qu’il portait.
    striking: Elle fait 1d6 de plus, et compte comme magique.
    telekinesis: Tant que le lanceur se concentre, ${20 lb} par niveau vont à ${20 ft} par round. Seul un être sauvegarde.
    teleport: "Porte en terrain libre, à toute distance. Erreur à 5 % (lieu étudié), 20 % (familier) ou 50 % (entrevu) : 1d10 × ${10 ft} trop haut, ou trop bas, ce qui tue."
    transmute-mud-to-rock: La boue durcit sur ${10 ft} de fond, et ${100 ft} par ${30 ft} au plus.
    transmute-rock-to-mud: ${10 ft} de boue, sur ${100 ft} par ${30 ft} au plus, réduisent l’allure au dixième.
    ventriloquism: La voix du lanceur vient de tout point à portée.
    wall-of-fire: Opaque, haut de ${20 ft}, il arrête tout être de moins de 4 DV. Les autres y subissent 1d6, le double s’ils sont de froid ou morts-vivants.
    wall-of-ice: Haut de ${20 ft}, il arrête tout être de moins de 4 DV. Les autres le percent en subissant 1d6, le double s’ils sont de feu.
    wall-of-stone: Haut de ${10 ft} et épais de ${2 ft}, ou de toute forme de ce volume, sur un sol ferme.
    water-breathing: Respire sous l’eau, sans mieux nager.
    web: Un humain s’en arrache en 2d4 tours, un géant en 2 rounds. Le feu la détruit en 2 rounds, et fait 1d6 aux captifs.
    wizard-eye: Le lanceur voit, même dans le noir, par un œil invisible qui vole à ${120 ft} par tour et passe par un trou d’un doigt.
    wizard-lock: Scelle une porte ou une serrure, sauf pour le lanceur, un sort d’ouverture ou un mage de trois niveaux de plus.
