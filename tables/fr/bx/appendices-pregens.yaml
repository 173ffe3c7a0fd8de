pregen-notes:
  - {at: Attaques, text: "Pour toucher, il faut le TAC0 moins la CA de la cible sur 1d20. Les caractéristiques sont comptées. Ajoutez 1 à courte portée et ôtez 1 à longue portée. Si toutes les armes font les mêmes dégâts à votre table, chaque dé devient un d6."}
  - {at: Charge, text: "Armes et armures sont pesées, et tout le reste compte pour ${8 lb}. Cent pièces pèsent ${10 lb}."}
  - {at: Création, text: "Les caractéristiques sont tirées à 3d6 dans l’ordre, jusqu’à convenir à la classe. Les points de vie sont le meilleur de trois jets. Le pécule est un jet d’or de départ par niveau, trois au plus. Les objets magiques sont comptés dans la CA, les sauvegardes et les attaques."}

calling-names:
  entries: {fighter: guerrier, dwarf: nain, elf: elfe, halfling: halfelin, cleric: clerc, magic-user: magicien, thief: voleur}

# Each <name> is one of the character's own figures.
class-features:
  entries:
    move: {at: Déplacement, text: "<move> (<third>) avec une charge de <load> ; moins au-delà de <limit>."}
    abilities: {at: Caractéristiques, text: "force les portes sur <doors>, sauvegardes contre la magie <magic>, initiative <initiative>, réactions <reaction>, jusqu’à <retainers> suivants de loyauté <loyalty>."}
    ascending: {at: CA ascendante, text: "<ascending> ; bonus d’attaque <attack> avant caractéristiques."}
    dwarf: {at: Nain, text: "infravision à ${60 ft}. Avec 1–2 sur 1d6, entend les bruits ou trouve pièges de salle, pentes, murs coulissants et travaux récents."}
    elf: {at: Elfe, text: "infravision à ${60 ft}. Avec 1–2 sur 1d6, entend les bruits ou trouve les portes secrètes. Ne craint pas le toucher des goules."}
    halfling: {at: Halfelin, text: "CA améliorée de 2 contre les adversaires plus grands qu’un humain. Se cache à 90 % dans les fourrés. Avec 1–2 sur 1d6, se cache sous terre ou entend les bruits."}
    turning: {at: Repousser sur 2d6, text: "<turning>. Un succès repousse 2d6 DV. T réussit toujours, et D détruit."}
    cleric: {at: Clerc, text: "armes contondantes seulement. Dès le niveau 2, prie chaque matin pour les sorts de son choix."}
    magic-user: {at: Magicien, text: "aucune armure, et nulle autre arme que la dague."}
    spell-book: {at: Grimoire, text: "contient les sorts ci-dessus, et aucun autre."}
    thief: {at: Voleur, text: "escalade <climb> %, petits pièges <traps> %, dissimulation <hide> %, silence <sneak> %, crochetage <locks> %, vol à la tire <pockets> %, écoute sur <hear>. De dos et par surprise, +4 à l’attaque et dégâts doublés."}
    ciphers: {at: Lecture, text: "déchiffre à 80 % tout écrit qui n’est pas magique."}
    scrolls: {at: Parchemins, text: "y lance les sorts de magicien, dont un sur dix tourne mal."}

undead-turned: [squelette, zombie, goule, nécrophage, âme-en-peine, momie, spectre, vampire]

gear-names:
  entries:
    leather: armure de cuir
    mail: cotte de mailles
    plate: armure de plates
    shield: bouclier
    sword: épée
    short-sword: épée courte
    war-hammer: marteau de guerre
    mace: masse
    spear: lance
    hand-axe: hachette
    dagger: dague
    silver-dagger: dague d’argent
    long-bow: arc long
    short-bow: arc court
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
    tinderbox: briquet
    rations: une semaine de vivres
    waterskin: outre
    wine: vin
    rope: ${50 ft} de corde
    grappling-hook: grappin
    pole: perche de ${10 ft}
    crowbar: pied-de-biche
    hammer: marteau
    spikes: 12 pitons
    mirror: miroir d’acier
    thieves-tools: outils de voleur
    holy-symbol: symbole sacré
    holy-water: eau bénite
    stakes: 3 pieux et un maillet
    wolfsbane: aconit
    battle-axe: hache de bataille
    club: gourdin
    javelin: javeline
    lance: lance de cavalier
    polearm: arme d’hast
    staff: bâton
    two-handed-sword: épée à deux mains
    silver-arrow: flèche d’argent
    garlic: ail
    iron-rations: une semaine de vivres secs
