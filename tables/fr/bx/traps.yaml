# The kinds and their harm are the book's, and the particulars ours. Pits are in trap-pit.
trap-falling-block:
  - name: Clé de voûte
    rules-out: flooded
    clue: Une pierre de la voûte dépasse d’un doigt, au-dessus d’une étoile de fissures dans le sol.
    trigger: Une dalle s’enfonce sous un marcheur avec 1–2 sur 1d6.
    effect: "La pierre tombe : 1d10 dégâts, sauf sauvegarde contre la pétrification. Elle ne sert qu’une fois."
  - name: Masse enchaînée
    rules-out: flooded
    clue: Une chaîne monte dans l’ombre le long d’un mur, et un carré de sol est réduit en gravier.
    trigger: Traverser le gravier accroche un fil avec 1–2 sur 1d6.
    effect: Un bloc tombe (1d10 dégâts, sauf sauvegarde contre la pétrification), puis remonte en un tour. Un piton dans la chaîne le bloque.
  - name: Linteau descellé
    needs: door
    built: true
    clue: Le linteau de ${way} n’a plus de mortier et repose sur le battant.
    trigger: Ouvrir plus qu’un peu le libère avec 1–2 sur 1d6.
    effect: Celui qui ouvre subit 1d10 dégâts, sauf sauvegarde contre la pétrification. Une perche en étai écarte le danger.
  - name: Meule suspendue
    clue: Une meule pend à une corde entamée par les rats.
    trigger: Un cordon à hauteur de poitrine rompt les derniers brins avec 1–2 sur 1d6.
    effect: Qui l’a frôlé subit 1d10 dégâts, à moins d’une sauvegarde contre la pétrification. Un couteau lancé la ferait tomber avant.
  - name: Assommoir
    clue: Une dalle tient de biais sur trois bâtons crantés ; une couenne est liée au plus long.
    trigger: Un passant heurte les bâtons avec 1–2 sur 1d6.
    effect: Elle s’abat, pour 1d10 dégâts, sur qui échoue contre la pétrification. À deux, on la retend en un tour.
  - name: Bouchon de cire
    clue: Une pierre ronde est scellée à la voûte dans une matière jaune, qui a coulé.
    trigger: Une torche passant dessous ramollit la cire avec 1–2 sur 1d6.
    effect: "Le bouchon tombe sur le suivant de la file : 1d10 dégâts, aucun avec une sauvegarde contre la pétrification. Une lanterne basse ne risque rien."
  - name: Poids jumeaux
    rules-out: flooded
    clue: Un bloc gît bien en vue. La voûte a deux logements, et l’autre n’est pas vide.
    trigger: Contourner le bloc presse le déclic avec 1–2 sur 1d6.
    effect: Son jumeau suit, pour 1d10 dégâts, sauf esquive par une sauvegarde contre la pétrification. Il faut passer par-dessus.
  - name: La presse
    tone: grim
    rules-out: flooded
    clue: Un carré de sol porte l’empreinte plate et sombre d’une personne, nette jusqu’aux boucles.
    trigger: Se pencher dessus déclenche le bloc avec 1–2 sur 1d6.
    effect: Un échec contre la pétrification vaut 1d10 dégâts. Il remonte lentement, et son dessous porte de plus vieilles empreintes.
  - name: Filet à gravats
    clue: Un filet goudronné pend, ventru, et perd du gravier par ses mailles.
    trigger: Son lacet barre le passage à hauteur de tibia, et se tire avec 1–2 sur 1d6.
    effect: "Les pierres pleuvent sur le premier rang : 1d10 dégâts pour qui rate sa sauvegarde contre la pétrification. Le filet est bon à prendre."
  - name: Tête penchée
    clue: Une énorme tête sculptée penche hors de la paroi, le cou fendu de part en part.
    trigger: Un pas lourd sous son menton la décroche avec 1–2 sur 1d6.
    effect: Elle écrase pour 1d10 dégâts, mais une sauvegarde contre la pétrification permet de s’écarter. Sans armure, on passe sans l’ébranler.
  - name: Bélier pendu
    clue: Un cylindre de pierre est relevé à la voûte sur deux chaînes, face à un cratère dans la paroi.
    trigger: Un fil le libère avec 1–2 sur 1d6.
    effect: Il balaie la file ; le premier à échouer contre la pétrification l’arrête, au prix de 1d10 dégâts.
  - name: Sablier
    clue: Un filet de sable se met à couler d’une fente, près d’une pierre équarrie de la voûte.
    trigger: Entrer ôte le bouchon avec 1–2 sur 1d6 ; le sable dure trois rounds.
    effect: Puis la pierre lâche, et inflige 1d10 dégâts au curieux qui échoue contre la pétrification. Un peu de cire arrête l’écoulement.

trap-gas:
  - name: Évents suintants
    rules-out: flooded
    clue: Une rangée de trous court au pied du mur, chacun avec sa tache jaune et ses scarabées morts.
    trigger: On marche sur un soufflet enterré avec 1–2 sur 1d6.
    effect: Après un round de sifflement, le gaz emplit les lieux pour un tour. ${poison-inhaled} Des chiffons dans les trous l’arrêtent.
  - name: Œufs de verre
    clue: Des œufs de verre soufflé pendent à des fils, à hauteur de casque. Quelque chose de vert y tournoie.
    trigger: Qui traverse debout en brise un avec 1–2 sur 1d6.
    effect: Un nuage s’étend à ${10 ft} pendant 1d6 rounds. ${poison-inhaled} On passe en rampant, ou si l’on est halfelin.
  - name: Vapeur lourde
    rules-out: flooded
    clue: Des rats morts gisent, museau vers la sortie, autour d’une croûte de cire grise dans le sol.
    trigger: La cire cède sous un marcheur avec 1–2 sur 1d6.
    effect: La vapeur monte à la taille en un round, dépasse les têtes en trois et retombe après un tour. ${poison-inhaled}
  - name: Bougeoir
    clue: Un bout de chandelle verte attend dans une niche, au-dessus d’un tas de phalènes mortes.
    trigger: Toute flamme qui passe l’allume avec 1–2 sur 1d6.
    effect: Ses fumées emplissent le lieu au deuxième round, si on ne la mouche pas. ${poison-inhaled}
  - name: Outres gonflées
    clue: Des outres tendues à craquer pendent à la voûte, parmi des hameçons.
    trigger: Un hameçon accroche un passant et en déchire une avec 1–2 sur 1d6.
    effect: Une vapeur brune l’enveloppe trois rounds. ${poison-inhaled} Une outre décrochée intacte peut se lancer.
  - name: Deux jarres
    rules-out: flooded
    clue: Deux jarres s’appuient l’une à l’autre sur une planche branlante, dans une odeur de noyau de pêche.
    trigger: Un pas sur la planche verse l’une dans l’autre avec 1–2 sur 1d6.
    effect: Elles moussent un round, puis fument à ${10 ft}. ${poison-inhaled} Chacune est inoffensive seule.
  - name: Dernier souffle
    tone: grim
    clue: Un cadavre est enchaîné debout, les joues pleines et les lèvres cousues.
    trigger: Les points cèdent au passage de quelqu’un avec 1–2 sur 1d6.
    effect: Il expire, bien plus longtemps que des poumons ne le pourraient, sur tout ce qui est à ${5 ft}. ${poison-inhaled}
  - name: Haleine de vase
    needs: flooded
    clue: De grosses bulles s’accrochent sous l’eau, et des poissons morts flottent au-dessus.
    trigger: Patauger les détache avec 1–2 sur 1d6.
    effect: Elles crèvent autour du marcheur pendant 1d4 rounds. ${poison-inhaled} Se laisser flotter est sans danger.
  - name: Fumigateur
    clue: Un fût de cuivre au couvercle perforé est fixé à la paroi ; nulle toile ne l’approche.
    trigger: Un cordon traînant actionne son piston avec 1–2 sur 1d6.
    effect: Une fumée bleue, destinée à la vermine, stagne 2d4 rounds à hauteur de tête. ${poison-inhaled} À quatre pattes, on passe dessous.
  - name: Conduite fêlée
    clue: Un tuyau de terre passe en hauteur, pansé de chiffons jaunis.
    trigger: Un haut casque ou une perche à l’épaule le heurte avec 1–2 sur 1d6.
    effect: Il se fend, et fume tant qu’on ne l’enveloppe pas d’un manteau mouillé. ${poison-inhaled} Le sifflement laisse un round pour fuir.
  - name: Fleurs de papier
    clue: Des guirlandes de fleurs en papier gris barrent le passage, le cœur gonflé de poudre.
    trigger: Passer dessous en crève une avec 1–2 sur 1d6.
    effect: La poussière retombe sur les deux suivants. ${poison-inhaled} Aspergées d’eau, les fleurs se manient sans risque.
  - name: Croûte blanche
    rules-out: flooded
    clue: Une partie du sol est une croûte cloquée comme un pain, où gît une chauve-souris.
    trigger: Un talon la crève avec 1–2 sur 1d6.
    effect: Ce qui dormait dessous s’exhale autour de cette seule personne. ${poison-inhaled} Une planche répartit assez le poids.

trap-mist:
  - name: Haleine verte
    tone: wry
    clue: Un visage sculpté fait la moue sur le mur, au-dessus d’une tête de mort tracée à la craie.
    trigger: Passer devant le fait souffler avec 1–2 sur 1d6.
    effect: Une brume verte à l’odeur d’amande flotte 1d4 tours. Elle est inoffensive, mais demandez des sauvegardes et notez les échecs.
  - name: Brouillard rouge
    tone: wry
    rules-out: flooded
    clue: Les murs perlent d’un sang qui a goût de rouille.
    trigger: Une dalle cliquette sous un marcheur avec 1–2 sur 1d6.
    effect: Un brouillard tiède et rouge jaillit du sol et réduit la vue à ${5 ft} pendant 1d6 rounds. Il ne fait que teindre le linge en rose.
  - name: Froid de tombe
    rules-out: flooded
    clue: Du givre ourle une fente du sol, et les empreintes voisines sont celles de gens qui courent.
    trigger: Une flamme qui passe l’attire avec 1–2 sur 1d6.
    effect: Une brume blanche s’accroche au groupe comme des mains qui tâtonnent, et le suit 1d6 tours. Ce n’est que de la brume.
  - name: Poudre d’or
    clue: Des buses de laiton couronnent la voûte, barbues de cristaux jaunes.
    trigger: Un fil tendu les ouvre avec 1–2 sur 1d6.
    effect: Une brume scintillante se dépose sur tous, et picote. Le poison d’origine est éventé depuis longtemps.
  - name: Volute noire
    clue: De la suie borde une rangée de fentes, sous un avertissement en écriture inconnue.
    trigger: La chaleur des corps l’attire avec 1–2 sur 1d6.
    effect: Une nuée avale toute lumière pendant 1d4 rounds. Elle est sans danger, mais demandez ce que fait chacun.
  - name: Sifflet brûlant
    clue: Un bout de tuyau sort de la paroi en cliquetant, emmailloté de chiffon roussi.
    trigger: Un passant heurte sa valve avec 1–2 sur 1d6.
    effect: Une vapeur blanche jaillit en hurlant, à peine tiède. Les suivants testent leur moral, ou détalent vers la salle précédente.
  - name: Lueur de charnier
    tone: grim
    clue: Une vapeur verdâtre stagne dans un recoin, et la main qu’on en approche paraît maigre.
    trigger: Elle se répand sur le groupe avec 1–2 sur 1d6.
    effect: Pendant 1d6 tours, chacun voit les autres morts depuis un mois. C’est sans danger, et l’un d’eux n’a pas changé.
  - name: Rosée amère
    clue: Des gouttelettes au goût de métal flottent sans tomber.
    trigger: Les traverser les change en brouillard avec 1–2 sur 1d6.
    effect: Les lèvres s’engourdissent et le fer noircit. Il n’y paraît plus au bout d’une heure.
  - name: Couronne violette
    clue: Une urne est boulonnée en hauteur ; un fil part de son couvercle.
    trigger: Le fil casse avec 1–2 sur 1d6.
    effect: Une fumée violette s’enroule une heure autour de chaque gorge. C’était l’encens d’une fête, sans aucun effet.
  - name: Givre rampant
    clue: Du givre s’étale en fougère autour d’une petite grille.
    trigger: Un levier caché dessous est heurté avec 1–2 sur 1d6.
    effect: "Un brouillard glacé blanchit cheveux et sourcils : tous semblent vieillis de quarante ans. Il fond en 1d4 tours."
  - name: Air pétillant
    clue: De menues étincelles clignotent dans un creux, avec une odeur de silex battu.
    trigger: Du métal qui passe les attire avec 1–2 sur 1d6.
    effect: Elles grouillent en crépitant sur lames et boucles, et les cheveux se dressent. Rien ne s’enflamme, pas même l’huile.
  - name: Voile jaune
    clue: Une croix de peste est peinte près d’une rangée de bondes.
    trigger: Elles sautent au passage avec 1–2 sur 1d6.
    effect: Une vapeur aigre tache la peau de jaune pour 1d6 jours. Ce n’est qu’une teinture, mais aucun aubergiste ne le croira.

trap-blade:
  - name: Balancier
    rules-out: flooded
    clue: Une fente traverse la voûte ; dessous gît une moitié de bouclier.
    trigger: Un fil prend le pied de qui traverse avec 1–2 sur 1d6.
    effect: Une lame s’abat et attaque (TAC0 19 [+0]) pour 1d8 dégâts. Elle va et vient 1d6 rounds, attaquant tous ceux qui passent.
  - name: Faucheuse
    rules-out: [flooded, small]
    clue: La poussière est balayée en un demi-cercle net, à partir d’une fente du mur.
    trigger: Un pas dans le demi-cercle libère le ressort avec 1–2 sur 1d6.
    effect: Une faux balaie à hauteur de genou et attaque (TAC0 19 [+0]) tous ceux qui s’y trouvent pour 1d8 dégâts. Elle se remonte en un tour, en cliquetant.
  - name: Hache du portier
    needs: passage
    clue: De vieilles taches s’étalent en éventail à l’entrée de ${way}, à hauteur de cou.
    trigger: Le premier qui passe la déclenche avec 1–2 sur 1d6.
    effect: Une hache bascule de la voûte et attaque (TAC0 19 [+0]) pour 1d8 dégâts. Elle passe au-dessus des nains, des halfelins et de qui se baisse.
  - name: Roue dentée
    clue: Le bord d’une roue dentée, où s’accrochent des fils, affleure dans une fente à mi-corps.
    trigger: Frôler la paroi la libère avec 1–2 sur 1d6.
    effect: Elle parcourt la fente, et attaque (TAC0 19 [+0]) le plus proche pour 1d8 dégâts. Un piton lui brise les dents.
  - name: Corde tordue
    clue: Une épée traverse un écheveau de corde, tordu à bloc entre sol et voûte.
    trigger: Son arrêt, un bâton en travers du chemin, saute avec 1–2 sur 1d6.
    effect: L’épée tournoie, et porte deux attaques (TAC0 19 [+0]) à 1d8 dégâts. On peut ensuite la retirer et s’en servir.
  - name: Couperet montant
    rules-out: flooded
    clue: Une fente droite, dans le sol, a une moitié de rat de chaque côté.
    trigger: Un pied sur la fente le déclenche avec 1–2 sur 1d6.
    effect: L’acier bondit, frappe (TAC0 19 [+0]) pour 1d8 dégâts, puis redescend. Une grande enjambée l’évite.
  - name: Bras au sabre
    clue: Un bras de fer sort de la paroi, sabre levé, au-dessus d’un signe usé figurant une tête inclinée.
    trigger: Passer sans saluer l’abat avec 1–2 sur 1d6.
    effect: Il taille une fois (TAC0 19 [+0], 1d8 dégâts) et se relève. Une corde suffit à l’immobiliser.
  - name: Fente du barbier
    tone: grim
    clue: Des mèches de cheveux, et ce qui y tient, pendent d’une fente à hauteur de crâne.
    trigger: Le plus grand du groupe la déclenche avec 1–2 sur 1d6.
    effect: Un rasoir long comme une rame en sort (TAC0 19 [+0], 1d8 dégâts). Quelqu’un continue de l’affiler.
  - name: Cisailles
    clue: Deux rayures courbes, sur des parois opposées, se rejoignent à hauteur de ceinture.
    trigger: Une barre cachée entre elles est poussée avec 1–2 sur 1d6.
    effect: Deux lames se referment (TAC0 19 [+0], 1d8 dégâts). Un bouclier glissé d’abord les bloque pour de bon.
  - name: Vouge sur rail
    clue: Un rail graissé descend de la voûte ; quelque chose luit à son sommet.
    trigger: S’y appuyer le déclenche avec 1–2 sur 1d6.
    effect: Une vouge dévale vers la main, avec un TAC0 de 19 [+0], pour 1d8 dégâts. Il faut la remonter pour qu’elle resserve.
  - name: Scie bandée
    clue: Une longue scie, ployée dans une niche, chante tout bas quand on parle.
    trigger: Sa cheville saute avec 1–2 sur 1d6.
    effect: Elle se détend, tente de toucher (TAC0 19 [+0]) pour 1d8 dégâts, puis vibre un round.
  - name: Lame du serre-file
    clue: Une fente s’ouvre vers l’avant, et toutes les taches sont au-delà.
    trigger: Un cliquet compte les passants, et lâche sur le dernier avec 1–2 sur 1d6.
    effect: Une lame le prend de dos (TAC0 19 [+0], sans bouclier) pour 1d8 dégâts. Un sac traîné en queue le trompe.

trap-slide:
  - name: Sol basculant
    rules-out: flooded
    leads: below
    clue: De longues griffures, par quatre, rayent le sol jusqu’au pied d’un mur.
    trigger: Le sol bascule sous le groupe avec 1–2 sur 1d6.
    effect: Tous, à ${10 ft}, dévalent un toboggan poli jusqu’à la salle ${to}, indemnes et torches éteintes. On ne le remonte qu’avec une corde tenue d’en haut.
  - name: Gosier graissé
    rules-out: flooded
    leads: below
    clue: Un pan de sol luit de vieux suif, et un air tiède monte sur son pourtour.
    trigger: Il s’abaisse sous chaque passant avec 1–2 sur 1d6.
    effect: La victime descend en spirale jusqu’à la salle ${to}, et le volet se referme. Ses cris remontent le conduit, pour qui veut les entendre.
  - name: Vide-ordures
    tone: wry
    rules-out: flooded
    leads: below
    clue: Des os et des épluchures font cercle autour d’un pan de sol parfaitement propre.
    trigger: Il s’ouvre sous tout poids avec 1–2 sur 1d6.
    effect: La victime glisse jusqu’à la salle ${to} sous une pluie de déchets, et sent trop fort pour surprendre quiconque avant de s’être lavée.
  - name: Goulotte à grain
    leads: below
    rules-out: flooded
    clue: De la vieille balle s’est glissée dans un joint, qui dessine un carré de sol.
    trigger: Son verrou casse sous un marcheur avec 1–2 sur 1d6.
    effect: Une auge de bois dépose la victime en salle ${to}, indemne. Des pitons plantés dans ses flancs permettent une lente remontée.
  - name: Panneau battant
    leads: below
    clue: Un pan de paroi, tout lisse, cède un peu sous la main.
    trigger: Qui s’y appuie ou le fouille bascule avec 1–2 sur 1d6.
    effect: Un gosier de pierre l’envoie tête la première en salle ${to}. Le panneau ne reste ouvert que calé.
  - name: Trappe à pâtée
    leads: below
    tone: grim
    rules-out: flooded
    clue: Une rigole noire de vieille graisse mène à un volet dans le sol.
    trigger: Le volet lâche sous un marcheur avec 1–2 sur 1d6.
    effect: La victime glisse jusqu’en salle ${to}, où une cloche sonne le repas. Faites-y un jet de monstres errants.
  - name: Ponceau à sec
    leads: below
    rules-out: flooded
    clue: Une natte de roseaux, enduite de boue, ploie entre deux bordures.
    trigger: Elle se déchire sous un marcheur avec 1–2 sur 1d6.
    effect: Un ancien conduit, lisse comme verre, aboutit en salle ${to}. Ce que tenait la victime arrive un round après.
  - name: Diaphragme
    leads: below
    rules-out: flooded
    clue: Des joints courbes convergent en un point du sol, comme les pétales d’un bouton.
    trigger: Ils s’ouvrent en vrille sous un marcheur avec 1–2 sur 1d6.
    effect: Un tube de laiton descend en spirale jusqu’en salle ${to}. Les pétales se rouvrent si l’on tape deux fois du pied.

trap-darts:
  - name: Mur en poivrière
    tone: wry
    clue: Le mur derrière le trésor est criblé de trous, et celui d’en face tout ébréché.
    trigger: Soulever le trésor laisse remonter un levier.
    effect: "1d6 fléchettes frappent le preneur, pour 1d4 dégâts chacune. Elles manquent qui est à plat ventre."
  - name: Hérisson de fer
    tone: wry
    clue: Un hérisson de fer trône sur le trésor, un trou de serrure au flanc.
    trigger: Le déplacer sans l’avoir coiffé d’un bouclier ou d’un seau.
    effect: Ses piquants partent, et 1d6 touchent le plus proche, pour 1d4 dégâts chacun.
  - name: Flûte de roseaux
    clue: Un faisceau de roseaux pointe de la voûte, relié au trésor par un crin.
    trigger: Tirer le trésor rompt le crin.
    effect: "1d6 fléchettes touchent qui se tient dessous, pour 1d4 dégâts chacune. On peut d’abord attacher le crin."
  - name: Lattes bandées
    clue: Des lattes sont courbées derrière le trésor, chacune armée d’un clou empenné.
    trigger: Une seule ficelle les tient, et passe sous la charge.
    effect: La soulever lance 1d6 clous, à 1d4 dégâts pièce. On peut les ôter d’avance.
  - name: Têtes cracheuses
    tone: grim
    clue: Des têtes séchées pendent autour du trésor, lèvres en avant.
    trigger: Elles soufflent quand on le déplace.
    effect: Le voleur reçoit 1d6 esquilles d’os, à 1d4 dégâts chacune. Tournées vers le mur, elles ne font que gémir.
  - name: Tambour à ressort
    clue: Un tambour percé de trous domine le trésor, sa clé remontée à fond.
    trigger: Soulager une goupille le fait tourner.
    effect: Il sème 1d6 carreaux à 1d4 dégâts parmi les plus proches. Tenir la clé l’immobilise.
  - name: Râtelier de sarbacanes
    clue: Des roseaux pointent autour du trésor, tous reliés à une vessie gonflée.
    trigger: Soulever la charge en ouvre le col.
    effect: Des épines volent, et 1d6 portent, à 1d4 dégâts l’une. Crever d’abord la vessie les désarme.
  - name: Fils à plomb
    clue: Des poids pointus pendent sur le trésor, à des fils réunis dessous.
    trigger: Ils tombent dès qu’il glisse.
    effect: Le dos du voleur en reçoit 1d6, à 1d4 dégâts chaque. Le crocher de loin est sans danger.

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
  - name: Limaille blanche
    clue: De la limaille grise entoure le trésor, auquel un silex est attaché.
    trigger: Le traîner fait jaillir une étincelle.
    effect: La limaille flambe, et aveugle 1d8 tours qui échoue contre les sorts. Mouillée, elle ne fait que grésiller.
  - name: Dernière vision
    tone: grim
    clue: Un visage peint, aux yeux grattés, domine le trésor.
    trigger: Toucher le trésor lui ouvre des yeux neufs.
    effect: Qui les croise réussit une sauvegarde contre les sorts ou reste aveugle 1d8 tours, sans rien voir que ce visage, qui approche.
  - name: Pierre d’orage
    clue: Un bloc de quartz, où couve une lueur, est serré dans un étau près du trésor.
    trigger: Déplacer la charge serre l’étau.
    effect: Le quartz éclate, et son éclair ôte la vue 1d8 tours, sauf sauvegarde contre les sorts. Le couvrir d’un manteau suffit.
  - name: Petits caractères
    clue: Une étiquette du trésor est écrite très fin, à l’encre d’argent.
    trigger: Approcher une lumière pour la lire.
    effect: Les lettres s’embrasent. Sauf sauvegarde contre les sorts, le lecteur ne voit plus que le mot VOLEUR pendant 1d8 tours.

trap-lurker:
  - name: Vipère endormie
    rules-out: flooded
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
  - name: Pensionnaire
    clue: L’emballage du trésor remue un peu, et perd du sable fin.
    trigger: La main qu’on y plonge trouve un scorpion.
    effect: Il pique aussitôt (CA 7 [12], pv 1, TAC0 19 [+0]). ${poison-wound} Tout renverser le met en fuite.
  - name: Lien vivant
    clue: Le trésor est ficelé d’un cordon luisant, qui n’a pas de bouts.
    trigger: Toucher au nœud l’éveille.
    effect: Il saute au cou (CA 6 [13], DV 1, pv 4, TAC0 19 [+0]) et serre pour 1d4 dégâts par round. Une flamme lui fait lâcher prise.
  - name: Crabe à ressort
    clue: Sous le trésor, quelque chose tictaque, et a gratté un cercle autour de soi.
    trigger: Ôter le poids le libère.
    effect: Un crabe de laiton (CA 3 [16], DV 1, pv 4, TAC0 19 [+0]) pince les chevilles pour 1d4 dégâts, et s’arrête après six rounds.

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
    rules-out: flooded
    clue: Un brûle-parfum froid est posé sur le trésor, sous un filet de fumée immobile.
    trigger: Déranger le brûle-parfum.
    effect: La fumée devient un grand serpent (CA 9 [10], TAC0 19 [+0], 1d10 dégâts) jusqu’au premier coup reçu. Rien n’est réel, mais ceux qu’il « avale » gisent 1d4 tours sans connaissance.
  - name: Huissier
    tone: wry
    clue: Un exploit est cloué au-dessus du trésor, et son sceau est encore frais.
    trigger: Rien ne s’ôte sans qu’apparaisse un sergent gris, masse en main.
    effect: Il se bat (CA 9 [10], TAC0 19 [+0], 1d6 dégâts) jusqu’au premier coup reçu, ou jusqu’à ce qu’on déchire l’acte. Ses victimes ne sont qu’évanouies, 1d4 tours.
  - name: L’abandonné
    tone: grim
    clue: Du trésor, une voix dit le nom de quelqu’un que le groupe a perdu.
    trigger: Répondre, ou y toucher, le fait venir.
    effect: Il vient tel qu’on l’a vu en dernier (CA 9 [10], TAC0 19 [+0], 1d8 dégâts), et demande pourquoi. Un coup dissipe l’illusion, et ses morts s’éveillent en 1d4 tours.
  - name: Nuée de guêpes
    clue: Une guêpe est peinte sur le trésor, très exactement, et ses ailes tremblent.
    trigger: Toucher la peinture, ou ce qu’elle garde.
    effect: Un essaim jaillit (CA 9 [10], TAC0 19 [+0], 1d6 dégâts), et disparaît à la première bonne tape. Les piqûres, même mortelles, s’effacent en 1d4 tours.

trap-spray:
  - name: Vessie de musc
    tone: wry
    rules-out: flooded
    clue: Le trésor sent un peu le bouc, et le sol alentour est poli à coups de langue.
    trigger: Le soulever écrase une vessie cachée dessous.
    effect: Le preneur est trempé de musc. Les monstres errants sont deux fois plus probables pendant 1d6 heures.
  - name: Bénédiction du boucher
    tone: wry
    clue: Une pomme d’arrosoir en cuivre pend au-dessus du trésor, noire de mouches.
    trigger: Une ficelle nouée au trésor l’ouvre.
    effect: Un bouillon rance arrose tout à ${5 ft}. Les monstres errants sont deux fois plus probables pendant 1d6 heures, et arrivent affamés.
  - name: Parfum de voleur
    tone: wry
    clue: Un minuscule bec dépasse du trésor, au-dessus d’une tache violette.
    trigger: L’ouvrir ou le déballer de face.
    effect: Un jet de parfum teint en violet le visage du curieux. Les monstres errants sont deux fois plus probables pendant 1d6 heures, et ceux qui parlent reconnaissent un voleur.
  - name: Fiole d’anis
    clue: Une fiole mince est glissée sous le trésor, et les rats s’y sont frayé un sentier.
    trigger: Elle casse dès que la charge penche.
    effect: L’huile d’anis imprègne tout. Pendant 1d6 heures, le risque de monstres errants double, sauf si on lave le butin.
  - name: Odeur de peur
    tone: grim
    clue: Une éponge pend au-dessus du trésor. Elle sent la chambre de malade.
    trigger: Un fil la presse sur le voleur.
    effect: Il sent le blessé pendant 1d6 heures. Doublez les jets de monstres errants, qui s’en prennent d’abord à lui.
  - name: Gelée de reine
    clue: Une capsule de cire est collée sous le trésor, et des scarabées tournent autour.
    trigger: Les doigts l’écrasent en soulevant.
    effect: Son parfum traverse la pierre. Les errants viennent deux fois plus souvent pendant 1d6 heures, la vermine en tête.

trap-needle:
  - name: Poussoir
    clue: Le trésor est fermé par un poussoir engageant, percé d’un trou d’épingle.
    trigger: Appuyer dessus du doigt.
    effect: Une aiguille jaillit. ${poison-wound} Un bâtonnet l’actionne sans risque.
  - name: Fermoir poisseux
    rules-out: flooded
    clue: Une goutte de gomme brune pend au fermoir du trésor, au-dessus d’une souris morte.
    trigger: Défaire le fermoir détend une soie qui projette la gomme sur la peau nue.
    effect: ${poison-contact} Des gantelets en protègent.
  - name: Poignée neuve
    clue: On a muni le trésor d’une solide poignée neuve. Un squelette gît à trois pas, le poing serré.
    trigger: Le soulever par la poignée.
    effect: Des aiguilles percent la paume. ${poison-wound} On le porte sans risque par-dessous.
  - name: Nœud à épine
    clue: Une épine noire est prise dans le nœud qui ferme le trésor.
    trigger: Le défaire à la main l’enfonce sous un ongle.
    effect: "${poison-wound} Couper la corde évite tout risque."
  - name: Laine de verre
    clue: Le trésor est calé dans une sorte de duvet, qui scintille.
    trigger: Y fouiller crible la peau d’échardes envenimées.
    effect: "${poison-contact} On peut le chasser en soufflant avec soin."
  - name: Fausse serrure
    clue: Le cadenas du trésor a deux trous, dont un sans rayures.
    trigger: Sonder le trou intact.
    effect: Une pointe d’acier remonte le long du crochet. ${poison-wound} L’autre s’ouvre sans peine.

poison-inhaled:
  - Qui en respire meurt, sauf sauvegarde contre le poison.

poison-wound:
  - Qui est blessé meurt, sauf sauvegarde contre le poison.

poison-contact:
  - Qui en reçoit meurt, sauf sauvegarde contre le poison.
