aftermath-battle:
  - at: Barricade
    text: Les ${monsters} ont résisté derrière. On l’a éventrée, et une lance brisée reste coincée dans la brèche.
  - at: Cairns
    text: Quelqu’un est revenu pour les ${monsters} et a couvert leurs corps de pierres, les pieds vers la porte.
  - at: Traînées
    text: Les corps des ${monsters} ont été emportés par une chose aux pieds larges et humides.
  - at: Dessin au charbon
    text: Un portrait assez fidèle du groupe couvre un mur. Le meilleur combattant est entouré deux fois.
  - at: Dépouilles
    text: Les cadavres des ${monsters} gisent sur place, pieds nus. On leur a coupé jusqu’aux boucles.
  - at: Flèches
    text: On a ramassé et trié les traits perdus. Les bons ont disparu, les fendus sont restés en tas.
  - at: Dernier repas
    text: Le souper des ${monsters} est encore servi, sous une fourrure de moisissure grise.
  - at: Empreintes de mains
    text: Des mains brunes se suivent au bas du mur, jusqu’à la sortie. Le massacre des ${monsters} n’était pas complet.
  - at: Décompte
    text: Les morts sont comptés en encoches près de l’entrée. Une seconde ligne, pour le groupe, est encore vierge.
  - at: Bouclier
    text: Un bouclier fendu est dressé contre le mur, derrière un bout de chandelle.
  - at: Rangée
    text: On a assis les cadavres des ${monsters} côte à côte, face à l’endroit par où le groupe était venu.
    tone: grim

aftermath-fight:
  - at: Restes
    text: Il reste peu de chose des ${monsters}. Les rats ont traîné les petits morceaux contre les murs.
  - at: Tache
    text: Une plaque sombre marque la fin du combat. Un champignon pâle en a pris la forme exacte.
  - at: Entailles
    text: Les coups manqués ont balafré le mur. Une pointe de lame est restée dans la plus profonde.
  - at: Mouches
    text: Elles s’élèvent en nuée de ce qui reste des ${monsters}, avec un bruit qu’on entend d’à côté.
  - at: Trace de brûlure
    text: Une torche tombée s’est consumée ici. De petites pistes contournent la cendre sans jamais la traverser.
  - at: Bandages
    text: Des chiffons raidis traînent là où le groupe s’est pansé. Quelque chose en a fait son nid.
  - at: Trophée
    text: Quelqu’un, passé ensuite, a prélevé un morceau des ${monsters} pour s’en vanter en ville.
    tone: wry
  - at: Pistes
    text: Des charognards sont venus de deux côtés, se sont rencontrés sur les restes et ont fui chacun du sien.

aftermath-trap:
  - at: Piège désarmé
    text: Il a joué, et une pierre bloque son mécanisme. Une croix de craie marque l’endroit.
  - at: Piège désarmé
    text: Il est devenu inoffensif. On en a arraché et emporté chaque pièce de métal.
  - at: Piège désarmé
    text: Quelqu’un a voulu le réarmer, puis a renoncé en laissant un levier cassé et un ongle.
  - at: Piège désarmé
    text: Des pas récents contournent encore l’endroit, où plus rien ne fonctionne pourtant.
  - at: Piège désarmé
    text: Il a fait une dernière victime, un rat long comme le bras, puis s’est brisé pour de bon.

aftermath-oddity:
  - at: ${oddity}
    text: Le prodige a cessé depuis le passage du groupe. Quelqu’un a laissé un bout de chandelle, au cas où il reviendrait.
  - at: ${oddity}
    text: Il ne se passe plus rien d’étrange ici. Des calculs à la craie montrent qu’un visiteur s’est donné du mal pour y remédier.
    tone: wry
  - at: ${oddity}
    text: Des amateurs de curiosités sont venus avec des burins et une charrette. Ce qu’ils ont laissé ne fait plus rien.
  - at: ${oddity}
    text: Plus rien ne répond à la voix ni au toucher, mais l’air picote encore là où était la merveille.
  - at: ${oddity}
    text: La merveille n’est plus. On a posé, trop tard, un écriteau qui demande un sou pour la voir.
    tone: wry

aftermath-looting:
  - at: Cachette
    text: Elle bâille, vide. D’autres chercheurs ont creusé autour une douzaine de trous pleins d’espoir.
    tone: wry
  - at: Cachette
    text: Le propriétaire est repassé. Ce qui contenait le trésor a été piétiné jusqu’aux miettes.
  - at: Cachette
    text: "Elle ne contient qu’un bout de cuir, avec ces mots : « Je sais qui. »"
  - at: Cachette
    text: On l’a soigneusement refermée, sans rien dedans.
  - at: Poussière
    text: Une forme nette montre où était le trésor, et une éraflure par où il est parti.

aftermath-visit:
  - at: Empreintes
    text: Celles du groupe traversent la pièce. D’autres les suivent, posées exactement dedans.
  - at: Flèche à la craie
    text: On en a tracé une près de la sortie, puis on l’a effacée et refaite vers les profondeurs.
  - at: Bout de torche
    text: On l’a ramassé, mâchonné, puis reposé.
    tone: wry
  - at: Miettes
    text: Les fourmis ont trouvé où le groupe s’est reposé, et y ont tracé une route.
  - at: Fil
    text: Un fil mince barre l’entrée à hauteur de tibia, pour révéler tout passage.
  - at: Marques de sondage
    text: Les murs sont piquetés là où on les a sondés. Depuis, quelqu’un a essayé chaque point au pic.
  - at: Toile d’araignée
    text: Une toile neuve barre l’entrée. Rien n’est passé depuis des semaines.
  - at: Piton
    text: Un piton oublié a été proprement tordu en anneau.

fortification:
  - at: Parapet
    text: Les ${monsters} ont entassé des gravats à hauteur de poitrine. Les tirs contre qui s’y abrite sont à −2.
  - at: Alarme
    text: De la ferraille pend à des cordes devant chaque entrée. Sauf si on la repère et l’étouffe, impossible de surprendre les ${monsters}.
  - at: Estafette
    text: Les ${monsters} gardent une estafette prête à courir chercher de l’aide, qui arrive en 1d4+1 rounds.
  - at: Pieux
    text: Des pieux aiguisés font face à chaque entrée. On ne peut charger, ni passer à plus d’un à la fois.
  - at: Avertissement
    text: Les ${monsters} ont fiché sur une perche un casque percé d’un clou. On parlementera une fois, à couvert.
  - at: Gravier
    text: Les abords sont semés de gravier et de tessons. Nul ne les franchit en silence.
  - at: Bûcher
    rules-out: flooded
    text: Un tas de chiffons huilés attend à l’entrée. Une fois allumé, il barre le passage dix minutes.
  - at: Mannequins
    text: Des pantins rembourrés se mêlent aux ${monsters} et, à la torche, doublent leur nombre. Un premier tir sur deux touche la paille.

arrival:
  - at: Nouveaux venus
    text: Des traces fraîches entrent, aucune ne sort. Les occupants n’ont pas eu le temps d’amasser un trésor.
  - at: Nouveaux venus
    text: Le désordre a été poussé de côté pour faire de la place. Les occupants connaissent encore mal les issues.
  - at: Nouveaux venus
    text: Une boue d’une couleur inconnue à ce niveau macule le sol.
  - at: Nouveaux venus
    text: Les occupants ont été chassés de plus bas, et se retournent sans cesse vers l’endroit d’où ils viennent.
  - at: Nouveaux venus
    text: Une odeur neuve couvre les anciennes, surtout aux issues, marquées comme une frontière.
  - at: Nouveaux venus
    text: Les occupants sont venus en suivant la piste du groupe, et connaissent son odeur.

aftermath-site:
  - at: Depuis le raid
    text: Les oiseaux ont tout nettoyé, et guettent désormais avec espoir toute troupe en armes.
    tone: wry
  - at: Depuis le raid
    text: Des glaneurs sont passés, et ont pris chaque clou, chaque corde et chaque gond.
  - at: Depuis le raid
    text: Un écriteau attribue l’exploit à une tout autre compagnie.
    tone: wry
  - at: Depuis le raid
    text: Les lieux ont été refouillés sans ménagement par des gens certains qu’on avait oublié quelque chose.
  - at: Depuis le raid
    text: Une lampe honore ceux qui vivaient ici. Sa mèche a été mouchée dans la semaine.
  - at: Depuis le raid
    text: Le feu est passé par là, et tout est noirci d’un côté.

restock-trap:
  - name: Assommoir
    clue: Une corde neuve monte le long du mur, claire sur la crasse.
    trigger: Un cordon à hauteur de cheville arrache un étai.
    effect: Un filet de pierres tombe et inflige ${light} dégâts, évités par un jet de sauvegarde contre la paralysie. Le fracas s’entend à trois salles.
  - name: Planche à clous
    clue: Une bande de sol est couverte de détritus étrangement bien répartis.
    trigger: Marcher sur les détritus.
    effect: Les clous infligent ${light} dégâts et divisent le déplacement par deux pour un jour ; un jet de sauvegarde contre la paralysie évite tout.
  - name: Arbalète tendue
    clue: Un tas de sacs présente un petit trou noir, à hauteur de ceinture.
    trigger: Un fil en travers du sol libère la détente.
    effect: Un carreau inflige ${light} dégâts, sauf jet de sauvegarde réussi contre les baguettes. Il faut recharger à la main.
  - name: Collet
    clue: Une boucle de corde graissée gît sous la poussière, et un sac de pierres pend dans un coin.
    trigger: Poser le pied dans la boucle.
    effect: La victime doit réussir un jet de sauvegarde contre la paralysie ou pendre par un pied jusqu’à ce qu’on la détache, lâchant ce qu’elle tient.
  - name: Pot de chaux
    clue: Une poudre blanche dessine un cercle sous une jarre suspendue.
    trigger: Frôler la ficelle qui en pend.
    effect: À ${10 ft} à la ronde, chacun doit réussir un jet de sauvegarde contre les souffles ou combattre à demi aveugle, à −2, pendant dix minutes.

coin-signs:
  entries: {cp: pc, sp: pa, ep: pe, gp: po, pp: pp}
