# The strongholds of thieves and demihumans: for each hold of stronghold-residents, names, looks and a custom.
hold-customs:
  entries:
    thief: {at: Repaire, text: "On y rachète le bien volé sans poser de questions. Nul ne vient remplacer un apprenti tué ou pris."}
    dwarf: {at: Clan, text: "Seuls des nains y portent les armes contre solde. Si la place est attaquée, d’autres clans marcheront à son secours."}
    elf: {at: Bêtes, text: "À ${5 miles} à la ronde, tous les animaux servent de guetteurs et de messagers aux elfes, qui vengent le mal qu’on leur fait. On n’y enrôle que des elfes."}
    halfling: {at: Comté, text: "Qui gouverne ici porte le titre de shérif. Les archers sont des fermiers, et ne touchent pas de solde."}

hold-name-thief: ["le Perchoir ${place-grim}", "la Maison ${place-grim}", "le Relais ${place-grim}"]
hold-name-dwarf: ["Creuse-${place-badge}", "Roc-${place-grim}", "Porte-${place-badge}"]
hold-name-elf: ["Clair-${place-badge}", "Sylve-${place-badge}", "Ramée-${place-badge}"]
hold-name-halfling: ["Combe-${place-badge}", "Terrier-${place-badge}", "Clos-${place-badge}"]

hold-look-thief:
  - Une auberge close de murs a bien plus d’écuries que sa route n’en mérite. Pas deux de ses volets ne viennent de la même maison.
  - On entretient à cette tour un air de ruine, en guidant le lierre sur la pierre neuve. Le portail tourne sans un bruit.
  - Des hospices entourent un oratoire sans prêtre. Les pèlerins sont bien bottés, et regardent d’abord les fontes des arrivants.
  - Un manoir fortifié arbore la bannière d’une famille éteinte. Son fossé est plein de coffres éventrés.
  - Des fils à grelots barrent toute la cour. Les apprentis la traversent les yeux bandés, des œufs dans les mains.
hold-look-dwarf:
  - Deux vantaux de bronze ferment une falaise, avec une poterne à hauteur de poitrine. Très haut, la pente laisse filtrer de la fumée.
  - Un piton a été évidé par le dedans. On n’en voit que les archères, alignées comme des points de couture.
  - Un pont large d’une charrette mène à un visage sculpté, dont la bouche est la porte. Le parapet vibre sous les coups de marteau.
  - Des terrasses de déblais, parées de pierre de taille, montent vers un châtelet trapu. En contrebas, le ruisseau coule tiède.
  - Les noms de onze générations sont gravés sur la porte. Du haut d’une échelle, un tailleur entame la douzième.
hold-look-elf:
  - Des salles de bois pâle ceignent le tronc de sept grands arbres. On remonte les escaliers à la brune.
  - Une cascade masque la porte. Des lampes brûlent derrière elle, et verdissent tout le bassin.
  - Des troncs vivants sont tressés en muraille, avec des tours qui font des feuilles. Les oiseaux se taisent à l’approche d’un étranger.
  - De fines galeries suivent les deux flancs d’un vallon. Vues de la crête, elles passent pour des branches.
  - Un logis blanc occupe l’île d’un étang forestier. Des biches broutent sur la chaussée, et ne s’écartent pas.
hold-look-halfling:
  - Une colline verte est percée de portes rondes, étage sur étage. À son pied, la haie est plus épaisse qu’une courtine.
  - Des vergers cachent un rempart de gazon jusqu’au dernier tournant. Des tas de cailloux y attendent, triés par calibre.
  - Un moulin, une brasserie et une halle basse se partagent l’île d’un ruisseau. Un enfant suffit à faire pivoter les passerelles.
  - Des cheminées sortent tout droit d’un pâturage. L’unique porte est au fond d’un chemin creux, avec une cloche et un banc.
  - Des ruches bordent le haut d’un talus, chacune sur une planche à bascule. Des cordelettes les relient au corps de garde.
