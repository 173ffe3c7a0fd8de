# The local page of gen serve.
page-labels:
  entries:
    # Every page
    skip: Aller au contenu
    needs-script: Cette page a besoin de JavaScript. Autorisez-le pour cette adresse, puis rechargez la page.
    working: En cours…
    cancel: Annuler
    cancelled: Annulé. La page montre les choses telles qu’elles sont.
    close: Fermer
    gone: Delvepress ne répond pas. Si sa fenêtre a été fermée, relancez-le. Toutes les modifications déjà affichées sont conservées.
    quit: Arrêter Delvepress
    stopped: Delvepress est arrêté, et vos modules sont enregistrés. Vous pouvez fermer cet onglet.
    problem: Impossible d’afficher cette page
    go-back: Recommencer
    missing: Il n’y a plus rien à cette adresse.
    refused-site: Delvepress ne répond qu’à sa propre page, sur cet ordinateur. Tapez ou collez son adresse dans le navigateur.
    refused-token: "Cette adresse n’est pas la bonne. Delvepress en change à chaque lancement\_: copiez-la depuis sa fenêtre."
    stale: "Ce module a été modifié dans un autre onglet ou un terminal, et rien n’a donc été fait. Le voici à jour\_: relisez-le, puis réessayez."
    rewritten: "Entre-temps, ce texte est devenu «\_${text}\_». Enregistrez à nouveau pour le remplacer par le vôtre."
    not-a-number: "Écrivez ici un nombre entier, et non «\_${text}\_»."
    out-of-range: Écrivez un nombre de ${low} à ${high}.
    unknown: "«\_${text}\_» est inconnu. Vérifiez l’orthographe, ou choisissez dans la liste."
    unknown-meant: "«\_${text}\_» est inconnu. Vouliez-vous dire «\_${name}\_»\_?"
    lang-en: English
    lang-fr: Français

    # The shelf
    shelf: Vos modules
    unreadable: Ce module est illisible
    changes: ${count} ${count:modification|modifications}
    newer: Plus récents
    older: Plus anciens

    # An order
    order: Commander une aventure
    order-first: Votre étagère est vide.
    order-lead: Dites-en autant ou aussi peu que vous voulez. Les dés décident du reste.
    input-length: "Pour quelle durée\_?"
    length-evening: Une soirée
    length-dungeon: Un donjon
    length-campaign: Une campagne
    length-is-evening: Douze salles et un adversaire. Tout tient sur une feuille.
    length-is-dungeon: Trois niveaux, des factions et une intrigue, pour plusieurs séances.
    length-is-campaign: Une ville de départ, une région en hexagones et son donjon.
    input-party: Personnages
    hint-party: "6"
    input-party-level: Leur niveau
    hint-party-level: "1"
    input-rules: Règles
    rules-dd: Originelles (dd)
    rules-bx: Base, expert (bx)
    rules-pmt: Françaises (pmt)
    input-lang: Langue
    input-dungeon-origin: Bâti comme
    hint-dungeon-origin: Au hasard
    input-dungeon-theme: Envahi par
    hint-dungeon-theme: Un peu de tout
    input-tone: Ton
    hint-tone: Selon le lieu
    input-dungeon-villain-name: Nom de l’adversaire
    hint-dungeon-villain-name: Au hasard
    input-dungeon-villain-monster: Nature de l’adversaire
    hint-dungeon-villain-monster: Un monstre, comme ogre
    more-choices: Plus de choix
    input-dungeon-plot: Le groupe doit
    hint-dungeon-plot: Au hasard
    input-dungeon-levels: Niveaux
    hint-dungeon-levels: De 1 à 30
    input-dungeon-rooms: Salles par niveau
    hint-dungeon-rooms: De 1 à 500
    input-dungeon-style: Plans
    hint-dungeon-style: Variés
    style-halls: Salles
    style-caves: Cavernes
    style-crypt: Cryptes
    input-without: Monstres à écarter
    hint-without: Comme orque, gobelin
    input-treasure: Trésors, en pour cent
    hint-treasure: "100"
    input-title: Votre propre titre
    input-seed: Graine
    hint-seed: Un texte, pour la retrouver
    input-region-size: Hexagones, en large et en long
    hint-region-size: "20x15"
    input-region-realm: La région est
    hint-region-realm: Une terre
    realm-sea: Une mer
    realm-sky: Le ciel
    realm-other: Un autre monde
    input-region-climate: Climat
    hint-region-climate: Au hasard
    climate-temperate: Tempéré
    climate-arid: Aride
    climate-tropical: Tropical
    climate-arctic: Arctique
    input-dungeons: Donjons
    hint-dungeons: "1"
    input-region-keyed: Hexagones décrits, en pour cent
    hint-region-keyed: "20"
    input-appendices: Annexes
    tone-grim: Sombre
    tone-plain: Sobre
    tone-wry: Narquois
    origin-temple: Un temple
    origin-mine: Une mine
    origin-tomb: Un tombeau
    origin-prison: Une prison
    origin-laboratory: Un laboratoire
    origin-fortress: Une forteresse
    origin-monastery: Un monastère
    origin-palace: Un palais
    origin-library: Une bibliothèque
    origin-refuge: Un refuge
    origin-foundry: Une fonderie
    origin-waterworks: Un ouvrage hydraulique
    origin-smugglers: Un repaire de contrebandiers
    origin-menagerie: Une ménagerie
    origin-observatory: Un observatoire
    origin-theatre: Un théâtre
    origin-hospital: Un hospice
    origin-mint: Un hôtel des monnaies
    theme-undead: Des morts-vivants
    theme-warbands: Des bandes guerrières
    theme-cult: Un culte
    theme-vermin: La vermine
    theme-dragon: Des dragons et leur engeance
    theme-fey: Le peuple des fées
    theme-constructs: Des automates
    theme-outlaws: Des hors-la-loi
    plot-rite: Empêcher un rite
    plot-captives: Ramener des captifs vivants
    plot-sleeper: Ne pas éveiller un dormeur
    plot-theft: Reprendre un bien volé
    plot-plague: Guérir une peste
    plot-host: Diviser une armée
    plot-haunting: Apaiser un fantôme
    plot-race: Devancer des rivaux
    plot-impostor: Démasquer un imposteur
    plot-flood: Arrêter une crue
    plot-debt: Rompre un vieux pacte
    plot-hunt: Traquer ses chasseurs
    plot-none: Simplement explorer
    offer: Proposez-m’en six

    # The referee's own files
    own-files: Vos tables, vos monstres ou votre carte
    drop-tables: Tables et monstres
    drop-tables-how: Déposez ici des notes, des tableurs, des fiches de monstres ou des scripts.
    drop-map: Une carte
    drop-map-how: Déposez ici une grille tapée, ou un fichier de Watabou, donjon ou Text Mapper.
    input-encoding: Si les accents sont refusés, lire en
    hint-encoding: Unicode
    encoding-windows-1252: Ancien texte Windows
    encoding-macintosh: Ancien texte Mac
    not-unicode: ${name} n’est pas en Unicode. Enregistrez-le en UTF-8, ou choisissez ci-dessous comment lire ses accents.
    remove: Retirer
    bad-name: "Un fichier ne peut pas s’appeler «\_${name}\_». Renommez-le, puis déposez-le à nouveau."
    too-long: ${name} dépasse la limite de ${count} Mo par fichier.
    read-script: Un script, qui sera exécuté pendant la création de l’aventure.
    read-tables: Lu comme ${count} ${count:table|tables}.
    read-rows: ${count} ${count:ligne|lignes}
    read-level: Lu comme un niveau de ${count} ${count:salle|salles}. Il remplacera le plan du donjon, et sera peuplé pour vous.
    read-hexes: Lu comme une carte de ${size} hexagones. Elle remplacera la région, et sera peuplée pour vous.
    on-line: "Ligne ${count}\_:"
    input-use: À tirer pour
    hint-use: Ce qui porte son nom
    table-room-detail: Les détails des salles
    table-dungeon-monsters-1: Les monstres de niveau 1
    table-dungeon-monsters-2: Les monstres de niveau 2
    table-dungeon-monsters-3: Les monstres de niveau 3
    table-dungeon-monsters-4: Les monstres de niveau 4
    table-dungeon-monsters-5: Les monstres de niveau 5
    table-dungeon-monsters-6: Les monstres de niveau 6
    table-encounters-arctic: Les rencontres sur les glaces
    table-encounters-cloud-tops: Les rencontres sur les nuages
    table-encounters-coast: Les rencontres sur la côte
    table-encounters-desert: Les rencontres au désert
    table-encounters-jungle: Les rencontres dans la jungle
    table-encounters-mountain: Les rencontres en montagne
    table-encounters-mountain-peaks: Les rencontres sur les cimes
    table-encounters-necropolis: Les rencontres dans une nécropole
    table-encounters-open-ocean: Les rencontres en mer
    table-encounters-open-sky: Les rencontres dans le ciel
    table-encounters-plain: Les rencontres en plaine
    table-encounters-swamp: Les rencontres dans les marais
    table-encounters-town: Les rencontres en ville
    table-encounters-waterway: Les rencontres sur les rivières
    table-encounters-wood: Les rencontres en forêt
    replaces: Ce que vos fichiers remplaceront
    replaces-nothing: Aucune table fournie pour l’instant. Choisissez à quoi sert une table, ou prenez un de vos monstres pour adversaire.
    hexes-need-campaign: ${name} est une carte en hexagones, et seule une campagne a une région. Choisissez une campagne, ou retirez cette carte.
    one-map-each: Une aventure accepte un seul plan de niveau et une seule carte en hexagones. Retirez les autres.

    # Candidates
    candidates: Faites votre choix
    candidates-lead: Seule l’aventure que vous gardez est enregistrée. Vous pourrez tout y modifier ensuite.
    change-order: Modifier la commande
    six-more: Six autres
    region-map: Carte de la région
    level-map: Plan du premier niveau
    seed: graine ${seed}
    keep: Garder celle-ci

    # A module
    tabs: Écrans du module
    tab-read: Le livre
    tab-table: À la table
    tab-print: Imprimer
    search: Rechercher
    search-hint: Chercher, ou A1-7, ou 0412
    found: "Recherche de «\_${text}\_»"
    hits: Trouvé à ${count} ${count:endroit|endroits}.
    hits-shown: Voici les ${count} premiers.
    no-hits: Aucune entrée ne contient tous ces mots.
    undo: Défaire
    redo: Refaire
    contents: Sommaire
    map: Carte
    maps: Cartes
    map-label: "${name}. Les flèches déplacent la carte\_; + et − règlent le zoom."
    zoom-in: Agrandir
    zoom-out: Réduire
    zoom-fit: Carte entière
    mark-monster: Monstres
    mark-trap: Piège
    mark-treasure: Trésor
    mark-clue: Indice
    roll-die: Lancer ${die}

    # Changes
    tools: Modifier ${name}
    do-reroll: Relancer
    do-edit: Modifier…
    do-rename: Renommer…
    do-note: Note…
    do-seen: Marquer vu
    do-cleared: Marquer nettoyé
    do-restock: Repeupler
    do-site: Cartographier ce lieu
    do-dungeon: Ajouter un donjon…
    do-level: Ajouter un niveau
    do-land: Étendre la région…
    do-rename-any: Changer un nom…
    do-dead: Noter une mort…
    do-without: Remplacer un monstre…
    do-history: Modifications faites
    no-changes: Ce module est tel qu’il a été créé.
    is-seen: Vu
    is-cleared: Nettoyé
    ask-edit: Modifier
    ask-lead-edit: Ce que vous ne touchez pas reste tel quel.
    ask-do-edit: Enregistrer
    input-name: Nom
    input-description: Description, à lire à voix haute
    input-players: Ce que les joueurs savent d’avance
    input-monster: Monstre
    hint-monster: Comme troll, ou aucun
    input-count: Combien
    input-called: L’un d’eux s’appelle
    input-hoard: Trésor
    hint-hoard: D, 500 po, épée +1
    input-trap: Piège
    hint-trap: Vos mots, oui ou aucun
    input-terrain: Terrain
    input-site: Type de lieu
    hint-site: Inchangé
    site-lair: Repaire
    site-ruin: Ruine
    site-landmark: Curiosité
    site-village: Village
    site-town: Ville
    site-stronghold: Place forte
    site-none: Aucun
    input-empty: Retirer tout ce qui s’y trouve
    input-door: Porte
    hint-door: Inchangée
    door-to: Porte vers ${name}
    door-open: Aucune porte
    door-door: Ordinaire
    door-stuck: Coincée
    door-locked: Verrouillée
    door-portcullis: Herse
    door-secret: Secrète
    count-from-one: Écrivez un nombre à partir de 1. Pour n’avoir aucun monstre, écrivez aucun comme monstre.
    cannot-be-blank: Ce texte peut être réécrit, mais pas laissé vide.
    nothing-asked: Rien n’a encore été rempli ni modifié.
    ask-rename: Renommer
    ask-lead-rename: Le nouveau nom remplace l’ancien dans tout le livre.
    ask-do-rename: Renommer
    input-old: Personne, faction, lieu ou titre
    new-name: Nouveau nom
    ask-note: Note
    ask-lead-note: Elle ne figure que dans votre livre, et survit aux relances. Videz-la pour la retirer.
    ask-do-note: Enregistrer
    input-note: Votre note
    ask-restock: Repeupler
    ask-lead-restock: Le temps passe. Monstres, piège et trésor disparaissent, et des voisins ou des nouveaux venus peuvent s’installer.
    ask-do-restock: Repeupler
    input-event: Et un bouleversement
    hint-event: Aucun
    event-cave-in: Un éboulement
    event-flood: Une inondation
    event-slime: Une invasion de vase
    event-winter: Un hiver surnaturel
    ask-dead: Noter une mort
    ask-lead-dead: Un chef a un successeur, et l’intrigue tient compte de la mort de l’adversaire.
    ask-do-dead: Noter sa mort
    input-person: Qui est mort
    ask-without: Remplacer un monstre
    ask-lead-without: Un autre prend sa place partout, et il ne reviendra pas.
    ask-do-without: Remplacer
    ask-land: Étendre la région
    ask-lead-land: "Combien de rangées ou de colonnes d’hexagones de chaque côté\_? Ce qui existe déjà ne change pas."
    ask-do-land: Étendre
    input-north: Nord
    input-east: Est
    input-south: Sud
    input-west: Ouest
    ask-dungeon: Ajouter un donjon
    ask-lead-dungeon: Si le groupe n’est pas précisé, il commence à la profondeur où finit le précédent.
    ask-do-dungeon: L’ajouter
    did-reroll: Relancé
    did-restock: Repeuplé
    did-without: Remplacé
    did-seen: Marqué comme vu
    did-cleared: Marqué comme nettoyé
    did-dead: La mort est notée
    did-rename: Renommé
    did-note: La note est enregistrée
    did-edit: Enregistré
    did-level: Un niveau a été ajouté
    did-site: Le lieu a son plan
    did-land: La région s’est étendue
    did-dungeon: Un donjon a été ajouté
    did-undo: "Défait\_: les derniers choix d’impression, ou une retouche faite hors de cette page"
    did-redo: Refait
    did-nothing: Rien n’a changé
    undone: "Défait\_: ${change}"
    redone: "Refait\_: ${change}"
    left-alone: "${name} reste tel quel\_: ${why}."
    was: avant
    now: après
    altered: "Cela a aussi modifié\_:"
    and-more: et ${count} de plus

    # At the table
    players-view: L’écran des joueurs
    players-how: Faites-le glisser sur un second écran. Il ne montre que les salles et les hexagones marqués comme vus, et suit à mesure que vous en marquez.
    players-open: Ouvrir l’écran des joueurs
    nothing-seen: Rien n’a encore été exploré.
    dice: Dés
    input-dice: Les dés de votre choix
    hint-dice: Comme 3d6 ou 2d8+1
    roll: Lancer
    hoard: Un trésor
    input-type: Type de trésor
    hint-type: Celui d’une salle
    input-depth: Niveau du donjon
    lair: Un repaire
    input-lair: Le repaire de qui
    hint-lair: Comme orques
    printed-tables: Les tables du livre

    # Printing
    input-paper: Papier
    paper-a4: A4
    paper-letter: Lettre US
    paper-a5: A5
    input-map-style: Plans du donjon
    map-style-ink: Noir sur blanc
    map-style-blue: Blanc sur bleu
    input-author: Votre nom, pour la couverture
    also-make: Garder aussi dans le dossier
    input-booklet: Un livret, à plier
    input-one-page: Chaque niveau sur une page
    input-only: Chapitres
    no-chapter: Cochez au moins un chapitre.
    chapter-adventure: L’aventure
    chapter-town: Ville de départ
    chapter-overview: Vue d’ensemble
    chapter-dungeon: Donjon
    chapter-region: Région
    chapter-bestiary: Bestiaire
    chapter-items: Objets magiques
    chapter-artifact: Artefact
    chapter-spells: Sorts
    chapter-sections: Sections de vos scripts
    chapter-reference: Aide de jeu
    chapter-pregens: Personnages prêts à jouer
    chapter-domains: Domaines
    chapter-magic: Création magique
    chapter-battles: Batailles
    own-cover: Votre propre image de couverture
    drop-cover: Déposez ici un PNG ou un JPEG.
    input-drawn-cover: Revenir à l’image dessinée
    download: Télécharger
    get-book: Le livre
    get-is-book: Tout ce qu’il faut pour mener la partie, en PDF.
    get-players: Le livre des joueurs
    get-is-players: Ce que savent leurs personnages, sans aucun secret.
    get-changes: Les pages modifiées
    get-is-changes: Seulement celles qui diffèrent de la dernière impression.
    get-booklet: Le livret
    get-is-booklet: À imprimer recto verso, retourné sur le bord court, puis à plier.
    get-one-page: Donjon sur une page
    get-is-one-page: Le plan et les salles de chaque niveau sur une seule feuille.
    get-maps: Les cartes
    get-is-maps: Chaque carte en image, avec celles des joueurs, dans un fichier zip.
    get-tabletop: Table virtuelle
    get-is-tabletop: Les niveaux avec murs et portes, dans un fichier zip.
    printed: Le fichier est dans vos téléchargements, et dans le dossier du module
    lacks-book: Le livre n’a pas pu être composé
    lacks-players: Le livre des joueurs n’a pas pu être composé
    lacks-changes: Aucune page n’a changé depuis la dernière impression, ou il n’y en a pas eu
    lacks-booklet: Le livret n’a pas pu être composé
    lacks-one-page: Aucun niveau ne tient sur une feuille
    lacks-maps: Ce module n’a aucune carte
    lacks-tabletop: Ce module n’a aucun niveau pour une table virtuelle
    reprint: Depuis la dernière impression, ${name} a changé ${count:à la page|aux pages}
    command: La même chose, depuis un terminal
