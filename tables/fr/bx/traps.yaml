# The kinds and their harm are the book's, and the particulars ours. Pits are in trap-pit.
trap-falling-block:
  - name: Clé de voûte
    clue: Une pierre de la voûte dépasse d’un doigt, au-dessus d’une étoile de fissures dans le sol.
    trigger: Une dalle s’enfonce sous un marcheur avec 1–2 sur 1d6.
    effect: "La pierre tombe : 1d10 dégâts, sauf sauvegarde contre la pétrification. Elle ne sert qu’une fois."
  - name: Masse enchaînée
    clue: Une chaîne monte dans l’ombre le long d’un mur, et un carré de sol est réduit en gravier.
    trigger: Traverser le gravier accroche un fil avec 1–2 sur 1d6.
    effect: Un bloc tombe (1d10 dégâts, sauf sauvegarde contre la pétrification), puis remonte en un tour. Un piton dans la chaîne le bloque.
  - name: Linteau descellé
    needs: door
    built: true
    clue: Le linteau de ${way} n’a plus de mortier et repose sur le battant.
    trigger: Ouvrir plus qu’un peu le libère avec 1–2 sur 1d6.
    effect: Celui qui ouvre subit 1d10 dégâts, sauf sauvegarde contre la pétrification. Une perche en étai écarte le danger.

trap-gas:
  - name: Évents suintants
    clue: Une rangée de trous court au pied du mur, chacun avec sa tache jaune et ses scarabées morts.
    trigger: On marche sur un soufflet enterré avec 1–2 sur 1d6.
    effect: Après un round de sifflement, le gaz emplit les lieux pour un tour. ${poison-inhaled} Des chiffons dans les trous l’arrêtent.
  - name: Œufs de verre
    clue: Des œufs de verre soufflé pendent à des fils, à hauteur de casque. Quelque chose de vert y tournoie.
    trigger: Qui traverse debout en brise un avec 1–2 sur 1d6.
    effect: Un nuage s’étend à ${10 ft} pendant 1d6 rounds. ${poison-inhaled} On passe en rampant, ou si l’on est halfelin.
  - name: Vapeur lourde
    clue: Des rats morts gisent, museau vers la sortie, autour d’une croûte de cire grise dans le sol.
    trigger: La cire cède sous un marcheur avec 1–2 sur 1d6.
    effect: La vapeur monte à la taille en un round, dépasse les têtes en trois et retombe après un tour. ${poison-inhaled}

trap-mist:
  - name: Haleine verte
    clue: Un visage sculpté fait la moue sur le mur, au-dessus d’une tête de mort tracée à la craie.
    trigger: Passer devant le fait souffler avec 1–2 sur 1d6.
    effect: Une brume verte à l’odeur d’amande flotte 1d4 tours. Elle est inoffensive, mais demandez des sauvegardes et notez les échecs.
  - name: Brouillard rouge
    clue: Les murs perlent d’un sang qui a goût de rouille.
    trigger: Une dalle cliquette sous un marcheur avec 1–2 sur 1d6.
    effect: Un brouillard tiède et rouge jaillit du sol et réduit la vue à ${5 ft} pendant 1d6 rounds. Il ne fait que teindre le linge en rose.
  - name: Froid de tombe
    clue: Du givre ourle une fente du sol, et les empreintes voisines sont celles de gens qui courent.
    trigger: Une flamme qui passe l’attire avec 1–2 sur 1d6.
    effect: Une brume blanche s’accroche au groupe comme des mains qui tâtonnent, et le suit 1d6 tours. Ce n’est que de la brume.

trap-blade:
  - name: Balancier
    clue: Une fente traverse la voûte ; dessous gît une moitié de bouclier.
    trigger: Un fil prend le pied de qui traverse avec 1–2 sur 1d6.
    effect: Une lame s’abat et attaque (TAC0 19 [+0]) pour 1d8 dégâts. Elle va et vient 1d6 rounds, attaquant tous ceux qui passent.
  - name: Faucheuse
    clue: La poussière est balayée en un demi-cercle net, à partir d’une fente du mur.
    trigger: Un pas dans le demi-cercle libère le ressort avec 1–2 sur 1d6.
    effect: Une faux balaie à hauteur de genou et attaque (TAC0 19 [+0]) tous ceux qui s’y trouvent pour 1d8 dégâts. Elle se remonte en un tour, en cliquetant.
  - name: Hache du portier
    needs: passage
    clue: De vieilles taches s’étalent en éventail à l’entrée de ${way}, à hauteur de cou.
    trigger: Le premier qui passe la déclenche avec 1–2 sur 1d6.
    effect: Une hache bascule de la voûte et attaque (TAC0 19 [+0]) pour 1d8 dégâts. Elle passe au-dessus des nains, des halfelins et de qui se baisse.

trap-slide:
  - name: Sol basculant
    leads: below
    clue: De longues griffures, par quatre, rayent le sol jusqu’au pied d’un mur.
    trigger: Le sol bascule sous le groupe avec 1–2 sur 1d6.
    effect: Tous, à ${10 ft}, dévalent un toboggan poli jusqu’à la salle ${to}, indemnes et torches éteintes. On ne le remonte qu’avec une corde tenue d’en haut.
  - name: Gosier graissé
    leads: below
    clue: Un pan de sol luit de vieux suif, et un air tiède monte sur son pourtour.
    trigger: Il s’abaisse sous chaque passant avec 1–2 sur 1d6.
    effect: La victime descend en spirale jusqu’à la salle ${to}, et le volet se referme. Ses cris remontent le conduit, pour qui veut les entendre.
  - name: Vide-ordures
    leads: below
    clue: Des os et des épluchures font cercle autour d’un pan de sol parfaitement propre.
    trigger: Il s’ouvre sous tout poids avec 1–2 sur 1d6.
    effect: La victime glisse jusqu’à la salle ${to} sous une pluie de déchets, et sent trop fort pour surprendre quiconque avant de s’être lavée.

trap-darts:
  - name: Mur en poivrière
    clue: Le mur derrière le trésor est criblé de trous, et celui d’en face tout ébréché.
    trigger: Soulever le trésor laisse remonter un levier.
    effect: "1d6 fléchettes frappent le preneur, pour 1d4 dégâts chacune. Elles manquent qui est à plat ventre."
  - name: Hérisson de fer
    clue: Un hérisson de fer trône sur le trésor, un trou de serrure au flanc.
    trigger: Le déplacer sans l’avoir coiffé d’un bouclier ou d’un seau.
    effect: Ses piquants partent, et 1d6 touchent le plus proche, pour 1d4 dégâts chacun.
  - name: Flûte de roseaux
    clue: Un faisceau de roseaux pointe de la voûte, relié au trésor par un crin.
    trigger: Tirer le trésor rompt le crin.
    effect: "1d6 fléchettes touchent qui se tient dessous, pour 1d4 dégâts chacune. On peut d’abord attacher le crin."

trap-flash:
  - name: Sceau solaire
    clue: Un sceau de cire frappé d’un soleil ferme le trésor. Le mur est blanchi, sauf la silhouette de quelqu’un à genoux.
    trigger: Briser le sceau.
    effect: Tous ceux qui regardent sont aveuglés 1d8 tours, sauf sauvegarde contre les sorts.
  - name: Œil de verre
    clue: Un œil de verre surplombe le trésor, et sa pupille se resserre quand une lumière approche.
    trigger: Toucher au trésor tant que l’œil est éclairé.
    effect: "Il rend toute la lumière d’un coup : qui lui fait face est aveuglé 1d8 tours, sauf sauvegarde contre les sorts. Dans le noir, il ne fait rien."
  - name: Midi en bouteille
    clue: Un filet de jour fuit d’une jarre dont le bouchon est lié au trésor par un fil de fer.
    trigger: Déplacer le trésor ôte le bouchon.
    effect: À ${20 ft}, quiconque a les yeux ouverts est aveuglé 1d8 tours, sauf sauvegarde contre les sorts.

trap-lurker:
  - name: Vipère endormie
    clue: Une mue traîne près du trésor, dont l’emballage est percé de trous d’aération.
    trigger: Y plonger la main réveille le serpent.
    effect: Il mord le premier (CA 6 [13], DV 1, pv 4, TAC0 19 [+0], moral 7). ${poison-wound} La fumée le chasse.
  - name: Main morte
    clue: Une main desséchée repose sur le trésor, les ongles usés jusqu’à la chair.
    trigger: Prendre quoi que ce soit sous elle.
    effect: Elle saute à la gorge (CA 7 [12], DV 1, pv 5, TAC0 19 [+0], moral 12) et, une fois en place, inflige 1d4 dégâts par round. On la repousse comme un squelette.
  - name: Scarabées-monnaie
    clue: Quelques pièces sont plus épaisses que les autres et, vues de près, ont des pattes.
    trigger: Empocher le trésor sans le trier.
    effect: Un tour plus tard, 1d4 scarabées (CA 4 [15], pv 1) se mettent à creuser, pour 1 dégât par round chacun, jusqu’à ce que la victime se déshabille et les arrache.

trap-phantom:
  - name: Dernier propriétaire
    clue: Un homme en armure est peint au-dessus du trésor, et ne laisse aucun doute sur son propriétaire.
    trigger: Toucher au trésor le fait sortir du mur.
    effect: Le fantôme (CA 9 [10], TAC0 19 [+0], 1d8 dégâts) s’évanouit au premier coup. Ses blessures sont fictives, et ses « morts » s’éveillent en 1d4 tours.
  - name: Chien noir
    clue: Un collier vide est enchaîné près du trésor, et il grogne.
    trigger: Approcher à portée de chaîne.
    effect: Un molosse grand comme un poney emplit le collier (CA 9 [10], TAC0 17 [+2], 2d6 dégâts). Un seul coup dissipe l’illusion, et ceux qu’elle « tue » s’évanouissent 1d4 tours.
  - name: Serpent de fumée
    clue: Un brûle-parfum froid est posé sur le trésor, sous un filet de fumée immobile.
    trigger: Déranger le brûle-parfum.
    effect: La fumée devient un grand serpent (CA 9 [10], TAC0 19 [+0], 1d10 dégâts) jusqu’au premier coup reçu. Rien n’est réel, mais ceux qu’il « avale » gisent 1d4 tours sans connaissance.

trap-spray:
  - name: Vessie de musc
    clue: Le trésor sent un peu le bouc, et le sol alentour est poli à coups de langue.
    trigger: Le soulever écrase une vessie cachée dessous.
    effect: Le preneur est trempé de musc. Les monstres errants sont deux fois plus probables pendant 1d6 heures.
  - name: Bénédiction du boucher
    clue: Une pomme d’arrosoir en cuivre pend au-dessus du trésor, noire de mouches.
    trigger: Une ficelle nouée au trésor l’ouvre.
    effect: Un bouillon rance arrose tout à ${5 ft}. Les monstres errants sont deux fois plus probables pendant 1d6 heures, et arrivent affamés.
  - name: Parfum de voleur
    clue: Un minuscule bec dépasse du trésor, au-dessus d’une tache violette.
    trigger: L’ouvrir ou le déballer de face.
    effect: Un jet de parfum teint en violet le visage du curieux. Les monstres errants sont deux fois plus probables pendant 1d6 heures, et ceux qui parlent reconnaissent un voleur.

trap-needle:
  - name: Poussoir
    clue: Le trésor est fermé par un poussoir engageant, percé d’un trou d’épingle.
    trigger: Appuyer dessus du doigt.
    effect: Une aiguille jaillit. ${poison-wound} Un bâtonnet l’actionne sans risque.
  - name: Fermoir poisseux
    clue: Une goutte de gomme brune pend au fermoir du trésor, au-dessus d’une souris morte.
    trigger: Défaire le fermoir détend une soie qui projette la gomme sur la peau nue.
    effect: ${poison-contact} Des gantelets en protègent.
  - name: Poignée neuve
    clue: On a muni le trésor d’une solide poignée neuve. Un squelette gît à trois pas, le poing serré.
    trigger: Le soulever par la poignée.
    effect: Des aiguilles percent la paume. ${poison-wound} On le porte sans risque par-dessous.

poison-inhaled:
  - Qui en respire meurt, sauf sauvegarde contre le poison.

poison-wound:
  - Qui est blessé meurt, sauf sauvegarde contre le poison.

poison-contact:
  - Qui en reçoit meurt, sauf sauvegarde contre le poison.
