sword-notes:
  - Chaque pouvoir demande un tour et sert trois fois par jour. Manier l’épée inflige 1d6 dégâts par degré d’écart entre son alignement et celui du porteur. En cas de crise, elle prend le contrôle si son intelligence et son ego dépassent la Sagesse, le Charisme et le niveau du porteur (sauvegarde contre les sorts, sauf si l’écart est de 6 ou plus).

sword-speech-notes:
  entries:
    empathic: Fait sentir ses volontés en tirant et en frémissant.
    verbal: Parle à voix haute.
    read-magic: Parle à voix haute et lit la magie.
    telepathic: Parle à voix haute ou d’esprit à esprit, et lit la magie.

sword-power-notes:
  entries:
    detect-gems: détecte les gemmes et les bijoux
    detect-traps: détecte les pièges
    detect-gold: détecte l’or
    detect-evil: détecte le mal ou le bien à ${120 ft}
    detect-shifting-stonework: détecte les parois mobiles
    detect-silver: détecte l’argent
    detect-secret-doors: détecte les portes secrètes
    detect-invisible: détecte l’invisible à ${30 ft}
    detect-magic: détecte la magie à ${60 ft}
    teleport: téléporte son porteur à toute distance (risqué si le lieu est mal connu)
    telekinesis: meut ${180 lb} par la pensée à ${120 ft} pendant 6 tours
    regeneration: rend à son porteur 1 point de vie par tour (6 par jour au plus)
    charm-person: charme une personne à ${120 ft} (sauvegarde contre les sorts)
    knock: ouvre une porte verrouillée ou barrée à ${60 ft}
    sixth-sense: entend les pensées à ${60 ft} pendant 12 tours
    levitate: fait léviter son porteur pendant 9 tours
    phantasm: projette à ${240 ft} une illusion large de ${30 ft} tant que son porteur se concentre
    x-ray-vision: voit à travers ${10 ft} de pierre (mais ni le plomb ni l’or)
    fly: fait voler son porteur (déplacement ${12 in}) pendant 1d6+5 tours
    giants-strength: donne une force de géant (2d6 dégâts) pendant 1d6+6 tours
    life-stealing: tue une personne à ${120 ft} une fois par jour (sauvegarde contre les baguettes)
    wishes: exauce des souhaits

sword-purpose-notes:
  entries:
    slay-golems:
      lawful: pour détruire les golems qui servent le Chaos
      neutral: pour détruire les golems qui servent la Loi ou le Chaos
      chaotic: pour détruire les golems qui servent la Loi
    slay-elementals:
      lawful: pour détruire les élémentaires qui servent le Chaos
      neutral: pour détruire les élémentaires qui servent la Loi ou le Chaos
      chaotic: pour détruire les élémentaires qui servent la Loi
    slay-giants:
      lawful: pour tuer les géants chaotiques
      neutral: pour tuer les géants qui servent la Loi ou le Chaos
      chaotic: pour tuer les géants qui servent la Loi
    slay-magic-users:
      lawful: pour tuer les magiciens chaotiques
      neutral: pour tuer les magiciens loyaux ou chaotiques
      chaotic: pour tuer les magiciens loyaux
    slay-fighters:
      lawful: pour tuer les guerriers chaotiques
      neutral: pour tuer les guerriers loyaux ou chaotiques
      chaotic: pour tuer les guerriers loyaux
    defeat-house:
      lawful: pour abattre l’ignoble maison de ${noble-house} et tous ses héritiers
      neutral: pour abattre l’arrogante maison de ${noble-house} et tous ses héritiers
      chaotic: pour abattre la noble maison de ${noble-house} et tous ses héritiers
    slay-undead:
      lawful: pour détruire les morts-vivants chaotiques
      neutral: pour détruire les morts-vivants qui servent la Loi ou le Chaos
      chaotic: pour détruire les morts-vivants qui servent la Loi
    slay-lycanthropes:
      lawful: pour tuer les lycanthropes chaotiques
      neutral: pour tuer les lycanthropes loyaux ou chaotiques
      chaotic: pour tuer les lycanthropes loyaux
    slay-clerics:
      lawful: pour tuer les anticlercs
      neutral: pour tuer les clercs et les anticlercs
      chaotic: pour tuer les clercs loyaux
    slay-dragons:
      lawful: pour tuer les dragons chaotiques
      neutral: pour tuer les dragons loyaux ou chaotiques
      chaotic: pour tuer les dragons loyaux
    slay-gothrogs:
      lawful: pour tuer les gothrogs
      neutral: pour tuer les gothrogs
      chaotic: pour tuer les gothrogs asservis à la Loi

sword-purpose-effects:
  entries:
    lawful: Touché, un tel ennemi doit réussir une sauvegarde contre la paralysie ou être paralysé.
    neutral: Touché, un tel ennemi doit réussir une sauvegarde contre les sorts ou perdre l’esprit, et agit au hasard s’il se bat déjà.
    chaotic: Touché, un tel ennemi doit réussir une sauvegarde contre le poison ou mourir.

noble-house:
  - Aulnemoy
  - Brannec
  - Carrouan
  - Dunmarais
  - Esterlay
  - Fauconroc
  - Gaudrey
  - Hersemont
  - Isembray
  - Castermont
  - Lorrimond
  - Maulévrier
  - Norvallon
  - Orsingal
  - Pellamour
  - Quarrendon
  - Rochemoyle
  - Sarnavel
  - Tressilane
  - Vauquelme

sword-name-owner:
  - de l’abbé
  - de la veuve
  - du héron
  - du passeur
  - du banni
  - du fossoyeur
  - de la renarde
  - du mendiant
  - de la reine
  - du bourreau
  - du pèlerin
  - du corbeau
  - de l’orphelin
  - du meunier
  - de l’ermite
  - du loup
  - du héraut
  - de la mariée
  - du berger
  - du géant
  - du guetteur
  - du noyé
  - du régent
  - du roitelet

sword-name-due:
  - Réponse
  - Salaire
  - Adieu
  - Patience
  - Serment
  - Rançon
  - Aiguille
  - Dot
  - Veille
  - Sentence
  - Dîme
  - Épine
  - Pardon
  - Rancune
  - Legs
  - Complainte
  - Péage
  - Promesse
  - Dent
  - Moisson
  - Réconfort
  - Énigme
  - Chandelle
  - Dû

sword-names:
  - text: ${sword-name-due} ${sword-name-owner}
    weight: 400
  - Courtoisie d’aspic
  - Aldrechte
  - Réparation
  - Veille-Cendre
  - Recors
  - Lueur des tertres
  - Amande amère
  - Fiancée d’épine
  - Brannuvar
  - Pleure-Cierge
  - Mèche-Braise
  - Froid Conseil
  - Corvesse
  - Festin des freux
  - Couvre-Feu
  - Messagère de l’aube
  - Dernier Dû
  - Dolmarche
  - Siffle-Brune
  - Vive-Anguille
  - Fille aînée
  - Morne-Tison
  - Équitable
  - Sommation
  - Murmure des fagnes
  - Obole du passeur
  - Éclat de gibet
  - Cormoran
  - Glaneuse
  - Gris Sermon
  - Mère-Grêle
  - Halvaric
  - Chante-Herse
  - Garde-Foyer
  - Patience du héron
  - Chut
  - Ildrevane
  - Psaume de fer
  - Choucas
  - Kessandrie
  - Deuil des siens
  - Mouche-Lanterne
  - Dernière Tournée
  - Tardive Merci
  - Longue Mémoire
  - Maelgrith
  - Cherche-Moelle
  - Hôte d’hiver
  - Aile de phalène
  - Baiser d’ortie
  - Neuvième Cloche
  - Fend-Chêne
  - Vieille Rancune
  - Orrovande
  - Pâle Huissière
  - Réponse du pèlerin
  - Franc-Parler
  - Querelleuse
  - Quillon l’Ancien
  - Taille-Roseaux
  - Dame de givre
  - Part du corbeau
  - Pleure-Sel
  - Repentir
  - Fossoyeuse
  - Pie-Grièche
  - Skarnhilde
  - Prunelle
  - Maigre Réconfort
  - Tient-les-Comptes
  - Dégel
  - Couronne de chardons
  - Dîme
  - Ulmerande
  - Importune
  - Vespérine
  - Guêpe de Varne
  - Éclusière
  - Vanneuse
  - Serment d’hier

languages:
  - commun
  - elfique
  - nain
  - gnome
  - halfelin
  - orque
  - gobelin
  - hobgobelin
  - kobold
  - gnoll
  - ogre
  - troll
  - géant
  - draconique
  - homme-lézard
  - centaure
  - minotaure
  - lutin
  - triton
  - gargouille
