lines:
  entries:
    junction: Carrefour
    plural: ${name}s
    article: un
    article-before-vowel: un
    vowels: aeiou
    room: ${the room} (${to})
    lair: Antre des ${monsters}
    occupants: ${count:${the monsters}|les ${monsters}}
    key-carried: en possession de ${captors}, ${where}
    stowed: ${container}, ${where}
    faction-branch: ${faction} (branche ${count})
    leader-alone: porte-parole de ${faction} (${monster}). ${manner}
    leader-among: à la tête de ${faction} (${monster}, pv ${hp}), qu’on reconnaît à ${mark}. ${manner}
    loner: ${who} (${figures}). Veut ${wants}, et ${knows} ${fact}.
    ordinary-person: CA 9, pv ${1d4+1}
    level-alone: niveau ${level}
    class-and-level: ${class} ${level}
    spell-list: À l’usage d’un ${class}.
    spell-book: Ce grimoire réunit les sorts de ${class} du ${level} niveau.
    power-uses: ${power} (encore ${count})
    site: ${site} (${to})
    region-title: Voyages à travers ${region}
    ruler: "qui gouverne ici : ${who}. ${manner}"
    resident: ${person~maître|maîtresse} des lieux (${class}). ${manner}
    townsperson: ${who}. Veut ${wants}.
    ship-land: ${ship} ; ${hp} ${hp:point|points} de coque ; ${crew}.
    ship-sea: ${ship} ; ${hp} ${hp:point|points} de coque ; ${crew}.
    ship-sky: ${ship}, à gréement aérien ; ${hp} ${hp:point|points} de coque ; ${crew}.

headings:
  entries:
    trade: Ressources
    demand: Exigences
    sign: En chemin
    journey: Trajet

dungeon-bynames:
  entries:
    temple: le temple enfoui
    mine: la vieille mine
    tomb: le grand tombeau
    prison: la vieille prison
    laboratory: l’officine du sorcier
    fortress: la forteresse engloutie
    monastery: le monastère perdu
    palace: le palais enfoui
    library: la bibliothèque murée
    refuge: la ville souterraine
    foundry: la fonderie éteinte
    waterworks: les vieilles citernes
    smugglers: le repaire des contrebandiers
    menagerie: la vieille ménagerie
    observatory: l’observatoire enfoui
    theatre: le théâtre enseveli
    hospital: le vieux lazaret
    mint: la vieille Monnaie

facts:
  entries:
    hidden: la salle ${to} se cache derrière une porte secrète
    treasure: un trésor est caché dans la salle ${to}
    trap: la salle ${to} est piégée
    oddity: la salle ${to} recèle une curiosité
    monster: la salle ${to} est un repaire de ${monsters}
    empty: l’on peut dormir sans crainte dans la salle ${to}

ways:
  entries:
    door: la porte côté ${side}
    passage: le couloir côté ${side}
    stairs: l’escalier
    slope: la rampe

directions:
  entries:
    north: nord
    north-east: nord-est
    east: est
    south-east: sud-est
    south: sud
    south-west: sud-ouest
    west: ouest
    north-west: nord-ouest

ordinals:
  columns:
    1: [premier]
    2: [deuxième]
    3: [troisième]
    4: [quatrième]
    5: [cinquième]
    6: [sixième]
    7: [septième]
    8: [huitième]
    9: [neuvième]
    10: [dixième]
    11: [onzième]
    12: [douzième]
    13: [treizième]
    14: [quatorzième]
    15: [quinzième]
    16: [seizième]
    17: [dix-septième]
    18: [dix-huitième]
    19: [dix-neuvième]
    20: [vingtième]
    21: [vingt et unième]
    22: [vingt-deuxième]
    23: [vingt-troisième]
    24: [vingt-quatrième]
    25: [vingt-cinquième]
    26: [vingt-sixième]
    27: [vingt-septième]
    28: [vingt-huitième]
    29: [vingt-neuvième]
    30: [trentième]

bare-rooms:
  - {name: Vestibule, text: Des générations de pas ont creusé une légère ornière dans les dalles.}
  - {name: Salle d’attente, text: "Une bande grasse, à hauteur d’épaule, montre où l’on s’adossait des heures durant."}
  - {name: Palier, text: Des flèches gravées pointent en tous sens. Les mots qui les accompagnaient ont été martelés.}
  - {name: Dégagement, text: "Les angles sont ébréchés, là où de longs fardeaux ont mal pris le tournant."}

bare-caves:
  - {name: Poche, text: La roche est toute festonnée par une eau partie depuis longtemps.}
  - {name: Marmite, text: Un ancien tourbillon a poli les parois comme un bol.}
  - {name: Coude, text: "Les strates se replient ici sur elles-mêmes, en bandes crème et rouille."}

placeholders:
  entries:
    field: azur
    one: un lion
    many: lions
    tincture: or
    length: un pas
    ingredient: une griffe
    plain-field: azur
    plain-second: azur
    plain-tincture: or
    hex: "0412"
    list: lions
    gate: "1"
    seat: "7"
    villain: l’adversaire
    named: l’adversaire
    guards: gobelins
    witness: le témoin
    prize: le trophée
    the-prize: le trophée
    weakness: le point faible
    the-weakness: le point faible
    finale: la grande salle
    weakness-room: une autre salle
    witness-room: une autre salle
    town: le village
    patron: le commanditaire
    reward: 500 po
    captain-hd: "2"
    soldier-hd: "1"
    rival-ac: "5"
    ally: le repaire
    next-villain: le prochain adversaire
    next-prize: un autre trophée
    fallen: l’ancien adversaire
    founder: le fondateur
    head: nord
    first: "4"
    second: "9"
    third: "12"
    emblem: un héron
    watchword: Chandelle
    gain: C’est un raccourci.
    room: Salle d’honneur
    level: deuxième
    monsters: gobelins
    monster: gobelin
    faction: la faction
    leader: le chef
    person: l’ermite
    item: Épée +1
    oddity: Dallage chantant
    captors: les gobelins
    way: la porte
    side: nord
    to: "12"
    light: 1d4
    heavy: 2d6
    fall: 2d6
    pit: ${20 ft}
    count: "2"
    site: la vieille tour
    region: les Marches
    home: la ville de départ
    name: Herseporte
    ship: Barque
    crew: 3 marins
    weather: Beau temps
    where: à la ceinture
    container: dans un coffre
    hp: "6"
    amount: "10"
    mark: sa cicatrice
    chamber: salle
    sight: le puits
    manner: Parle peu.
    who: un ermite
    wants: de la compagnie
    knows: sait que
    fact: un piège est proche
    figures: CA 9
    power: un pouvoir
    class: magicien
    harm: 1d6
    damage: 1d6
    bonus: "+1"
