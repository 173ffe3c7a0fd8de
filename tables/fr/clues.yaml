key-look:
  - {key: une clé de fer à tête de loup, lock: une serrure à tête de loup}
  - {key: une clé de laiton en forme de poisson, lock: une serrure dans la bouche d’un poisson de laiton}
  - {key: une clé d’acier à trois pans, lock: un trou de serrure triangulaire}
  - {key: une clé taillée dans un bois de cerf, lock: une serrure gravée d’un cerf}
  - {key: une clé de bronze vert en feuille de chêne, lock: une serrure couronnée de feuilles de chêne en bronze}
  - {key: une clé grosse comme un doigt, lock: un trou de serrure où passerait un doigt}
  - {key: une clé fine comme une aiguille, lock: une serrure en trou d’épingle}
  - {key: une clé noire frappée d’un croissant, lock: une serrure en croissant}
  - {key: une clé de cuivre à l’anneau en soleil, lock: une serrure cernée de rayons de cuivre}
  - {key: une clé en tire-bouchon, lock: un trou de serrure fileté}
  - {key: une clé à deux branches, lock: une serrure à deux trous}
  - {key: une clé trempée dans l’émail rouge, lock: une serrure émaillée de rouge}
  - {key: une clé de fer en forme de phalange, lock: une serrure tenue par une main de squelette en fer}
  - {key: une clé à l’anneau en chouette, lock: une serrure entre les yeux d’une chouette}
  - {key: une clé lovée comme un serpent, lock: une serrure à motif d’écailles}
  - {key: une clé d’étain marquée d’une abeille, lock: une serrure en rayon de miel}
  - {key: une clé à l’anneau garni d’une clochette, lock: une serrure en forme de cloche}
  - {key: une clé frappée d’un VII, lock: une serrure frappée d’un VII}
  - {key: une clé de verre bleu, lock: une serrure sertie de perles de verre bleu}
  - {key: une plaquette d’ardoise crantée, lock: une fente bordée d’ardoise en guise de serrure}
  - {key: une clé en forme de langue, lock: une serrure en visage bouche bée}
  - {key: une clé à l’anneau en ancre, lock: une serrure bordée d’un câble de fer}
  - {key: une clé forgée dans un fer à cheval, lock: un fer à cheval cloué autour de la serrure}
  - {key: une clé gravée d’une demi-rose, lock: une serrure gravée d’une demi-rose}
  - {key: une clé à la tige en damier, lock: une serrure en damier}
  - {key: une clé d’acier taillée en plume, lock: une serrure entre deux ailes d’acier}
  - {key: une clé à l’anneau orné d’un œil fixe, lock: une serrure sous une paupière de fer}
  - {key: une tige de laiton au bout étoilé, lock: un trou de serrure en étoile}
  - {key: une clé en forme de petite épée, lock: une serrure en forme de fourreau}
  - {key: une clé à l’anneau en corne de bélier, lock: une serrure à tête de bélier}
  - {key: une clé en épi de blé, lock: une serrure ornée d’une gerbe}
  - {key: une clé faite de trois fils tressés, lock: une serrure au bord tressé}
  - {key: une clé à l’anneau orné d’une araignée, lock: une serrure gravée d’une toile}
  - {key: une clé surmontée d’une tourelle, lock: une serrure en forme de châtelet}
  - {key: une clé au panneton en roue dentée, lock: une serrure aux rouages apparents}
  - {key: une clé à l’anneau en sablier, lock: un trou de serrure en sablier}
  - {key: une clé à poignée en souris, lock: une serrure en chat à l’affût}
  - {key: une clé blanche en terre vernissée, lock: une serrure carrelée de blanc, tone: wry}
  - {key: une clé à l’anneau en coquille, lock: une serrure sous une coquille à charnière}
  - {key: une clé roussie au panneton en flamme, lock: une serrure ouvragée de flammes de fer}
  - {key: une clé ornée d’un héron, lock: une serrure gravée de roseaux}
  - {key: une clé de bronze jaune à tige carrée, lock: "un trou de serrure carré, en bronze"}
  - {key: une clé gainée de cordon vert, lock: une serrure peinte en vert}
  - {key: une clé pliante, lock: un trou de serrure coudé}
  - {key: une clé percée de trois trous, lock: une serrure à trois clous}
  - {key: une clé à tête de gland, lock: une serrure en cupule}
  - {key: une clé sertie d’une dent, lock: "une serrure en gencive, où il manque une dent", tone: grim}
  - {key: une clé frappée du mot JAMAIS, lock: une serrure jadis bouchée à la cire, tone: grim}
  - {key: une clé tordue à coups de dents, lock: une serrure griffée tout autour, tone: grim}

key-place:
  - enfoncée dans une fissure à hauteur d’épaule
  - sous une pierre qui jure avec les autres
  - au fond d’une botte racornie
  - pendue à un piton, juste hors de portée
  - {text: dans le poing d’un squelette, rules-out: corpse}
  - collée à la cire sur une corniche
  - {text: "enfoncée dans le sol, d’où seul un bout dépasse", rules-out: flooded}
  - coincée entre les mâchoires d’un crâne
  - nouée dans une écharpe crasseuse
  - sous une poêle rouillée
  - {text: "pendue à un clou, derrière un chapeau moisi", tone: wry}
  - {text: au bout d’une ficelle qui file sous des gravats, rules-out: flooded}
  - enfermée dans une lanterne cassée
  - collée à la paroi par une boule de poix
  - dans un vieux gantelet raidi
  - sous un bol retourné
  - cousue dans l’ourlet d’une cape abandonnée
  - attachée à un livre de prières en ruine
  - au collier d’un chien mort depuis longtemps
  - au fond d’un pot de vinaigre
  - emmêlée dans un écheveau de ficelle
  - {text: sous une flèche à la craie qui pointe droit vers le bas, tone: wry, rules-out: flooded}
  - pendue au plafond par un fil noir
  - {text: dans un tas de clous tordus, rules-out: flooded}
  - glissée dans la coiffe d’un casque cabossé
  - en guise de poids au bout d’un fil à plomb
  - au cou d’une poupée de chiffon
  - enveloppée d’un bout de toile cirée
  - au fond d’un carquois vide
  - {text: "bien en vue, dans un cercle de cailloux", rules-out: flooded}
  - au cœur d’une motte d’argile cuite
  - en marque-page dans un almanach gonflé
  - dans une corne à boire fendue
  - au bout d’un fil de fer, sur l’anse d’un seau
  - sur un haut rebord, sous une phalène morte
  - dans un rouleau de bandage
  - {text: "au bout de cinq griffures du sol, juste hors de leur portée", tone: grim}
  - {text: "dans une moufle d’enfant, cousue", tone: grim}
  - {text: "sous un billet qui dit « Quoi que je dise, n’ouvre pas »", tone: grim}

key-carried:
  - au cou, sur un lacet
  - en boucle d’oreille
  - liée au poignet par un boyau
  - au fond d’une bourse graisseuse
  - à la ceinture, où elle tinte
  - enfilée sur un collier, parmi des dents
  - fixée à l’avant-bras sous un chiffon
  - à la main, sans cesse tripotée
  - nouée dans une écharpe
  - {text: en guise de gratte-dos, tone: wry}
  - {text: "au bout d’une chaîne, comme un insigne", tone: wry}
  - sanglée à la cheville
  - dans un revers de manche
  - dans un sachet d’amadou
  - sur un anneau, avec deux autres, cassées
  - {text: sur un cordon tressé avec les cheveux du précédent porteur, tone: grim}

secret-door:
  - {tell: Une éraflure courbe marque le sol., opens: Une forte poussée sur un bord fait pivoter le mur.}
  - {tell: Les flammes penchent vers un joint de la maçonnerie., opens: Une lame glissée dans le joint lève le loquet.}
  - {tell: Une torchère n’a pas de suie au-dessus d’elle., opens: Il faut l’abaisser.}
  - {tell: Des empreintes s’arrêtent au mur., opens: Il faut se placer sur les dernières et s’appuyer.}
  - {tell: Un bloc est poli par les mains., opens: Il faut le presser jusqu’au second déclic.}
  - {tell: "Ici, le mortier n’est que peint.", opens: Le panneau coulisse.}
  - {tell: Un bout d’étoffe est pris entre deux blocs., opens: Il faut tirer le bloc du dessus.}
  - {tell: Un visage sculpté a un œil propre., opens: Il faut y mettre le doigt.}
  - {tell: Le mur sonne creux., opens: "Il se lève comme un volet, et doit être étayé."}
  - {tell: "De l’huile a suinté d’un joint, à hauteur de genou.", opens: Un coup de pied dans la pierre sous la tache l’ouvre.}
  - {tell: Un anneau de fer pend là où l’on n’attacherait rien., opens: Il faut le tourner trois fois.}
  - {tell: Une porte peinte a un vrai trou de serrure., opens: N’importe quel bâtonnet y fait jouer le pêne.}
  - {tell: "Près du mur, une dalle dépasse un peu.", opens: La porte reste ouverte tant qu’on se tient dessus.}
  - {tell: "Dans une frise d’oiseaux, l’un vole à rebours.", opens: Il faut le tourner dans le sens des autres.}
  - {tell: La poussière est balayée en éventail., opens: Il faut glisser les doigts sous la première assise et tirer.}
  - tell: Une fissure de l’enduit fait deux angles droits.
    opens: Il faut pousser en haut, et se baisser quand le bas se relève.
  - {tell: Une lettre d’une devise est gravée plus profond., opens: Il faut appuyer dessus.}
  - {tell: Quelques maillons pendent d’un trou., opens: Une traction soutenue lève la dalle à grand fracas.}
  - {tell: L’humidité s’arrête en ligne droite., opens: Il faut pousser à deux.}
  - {tell: "Dans une petite niche, un chandelier refuse de se soulever.", opens: Il faut le tourner.}
  - {tell: Deux mains ont usé leur empreinte dans la pierre., opens: Il faut presser les deux à la fois.}
  - {tell: Des toiles d’araignée frémissent le long d’une bande de mur., opens: "Derrière elles, un fil de fer tire le verrou."}
  - {tell: Une brique est posée debout parmi les autres., opens: On l’ôte pour atteindre la poignée.}
  - {tell: "Dans une rangée de patères, l’une est polie par l’usage.", opens: Il faut y pendre quelque chose de lourd.}
  - {tell: Des gouttes de cire mènent à la pierre nue., opens: Il faut soulever le rebord au-dessus de la dernière.}
  - {tell: Une main de pierre sort du mur., opens: Il faut la serrer., tone: wry}
  - tell: De la rouille coule de deux taches grandes comme des gonds.
    opens: Le mur cède à un levier ou à un bon coup d’épaule.
  - tell: Une mosaïque a un carreau de la mauvaise couleur.
    opens: Il faut le tenir enfoncé en comptant lentement jusqu’à cinq.
  - {tell: Un trou de souris a des angles bien droits., opens: Le loquet est juste à l’intérieur., tone: wry}
  - {tell: "Ici, le mur est plus tiède et sent le pin.", opens: Ses planches plaquées de pierre se replient en paravent.}
  - {tell: Une rainure court au pied du mur., opens: Tout le pan roule de côté dès qu’on ôte une cale.}
  - {tell: Un écu sculpté penche un peu., opens: Il faut le redresser.}
  - {tell: Une marque à la craie est coupée net par un joint., opens: "Il faut pousser, puis faire glisser."}
  - {tell: Une arche murée n’a pas de poussière dans ses joints., opens: Il faut presser la clé de voûte avec une perche.}
  - {tell: Un léger sifflement sort d’un trou foré., opens: Un piton dans le trou sert de poignée.}
  - {tell: Un cadran solaire est gravé là où le soleil ne vient jamais., opens: Il faut mettre l’aiguille sur midi.}
  - {tell: Une assise de pierre n’a pas de mousse., opens: Elle s’abaisse si l’on pèse sur la plinthe.}
  - {tell: "Un égout passe sous le mur, bien trop haut.", opens: La grille pivote avec les pierres qui la surmontent.}
  - {tell: Une marque de tâcheron est gravée à l’envers., opens: Il faut donner un demi-tour à ce bloc.}
  - {tell: Deux têtes de clou brillent dans une rangée rouillée., opens: Il faut les pincer l’une vers l’autre.}
  - {tell: La fumée a marqué trois côtés d’un rectangle., opens: On soulève par le bas ; il y a un contrepoids.}
  - {tell: "Une tablette de pierre ne porte rien, pas même de poussière.", opens: "C’est la poignée : elle se tire."}
  - {tell: Des fourmis vont et viennent à l’angle d’un bloc., opens: Une pesée là dégage un battant de bois.}
  - {tell: Une frise peinte se décale d’une main., opens: On fait glisser le panneau jusqu’à raccorder le motif.}
  - {tell: Un crochet de lampe penche un peu., opens: "Il faut y pendre une lampe pleine, et attendre."}
  - {tell: "Du sable a fui d’un joint, en petit cône.", opens: "On débouche le joint, et la dalle descend à mesure."}
  - tell: Un pilastre est de plâtre, parmi d’autres en pierre.
    opens: Il tourne sur lui-même, avec place pour une personne.
  - {tell: "Un fil de sonnette entre dans le mur, et n’en ressort pas.", opens: Deux coups brefs tirent le verrou.}
  - tell: Quatre bouts de doigts, tout secs, sont pris dans un joint.
    opens: On pousse juste au-dessus. Cela se referme très vite.
    tone: grim
  - tell: Un petit trou, à hauteur d’œil, est gras sur le pourtour.
    opens: Un doigt y trouve le loquet, qui est tiède.
    tone: grim
  - tell: Une traînée s’arrête au mur, avec une pantoufle.
    opens: On appuie tout en bas, là où le ferait ce qui rampe.
    tone: grim
  - tell: Des prières couvrent un pan de mur, et lui seul.
    opens: Il s’ouvre au moindre contact. Il n’a jamais été fermé.
    tone: grim

secret-door-cave:
  - {tell: Un rocher repose dans un cercle de gravier broyé., opens: "Il pivote si on le pousse en bas, d’un côté."}
  - {tell: Un air froid sort de sous une coulée de calcite., opens: On passe derrière à plat ventre.}
  - {tell: Un pan de roche porte une couture., opens: "C’est une peau enduite d’argile, qui se décroche par le haut."}
  - {tell: Un éboulis n’a pas de poussière., opens: Les pierres sont liées à une claie qu’on tire de côté.}
  - {tell: Un rideau de racines mortes ondule sans qu’on y touche., opens: On l’écarte pour se faufiler.}
  - {tell: Un pli de la roche jette une ombre trop profonde., opens: "On y entre de profil, en vidant ses poumons."}
  - {tell: Une stalagmite a la pointe polie., opens: "Qu’on l’incline, et la dalle s’abaisse derrière."}
  - tell: Des traces de mains boueuses montent sur la paroi, puis cessent.
    opens: Au-dessus de la dernière, une fente passe de l’autre côté.
  - {tell: "Une pierre ronde se tient sur la tranche, dans une ornière.", opens: On chasse la cale et on la roule.}
  - {tell: Un pan de paroi est craquelé comme de la boue sèche., opens: "C’est un bouchon d’argile sur osier, qui s’enlève."}
  - {tell: Un champignon en console porte une trace de botte., opens: Toute la masse tourne sur un poteau caché.}
  - {tell: "À un endroit, l’écho revient deux fois.", opens: Une mince feuille d’ardoise s’y laisse écarter.}
  - {tell: Une traînée file sous une dalle penchée., opens: "À deux, on la redresse."}
  - {tell: Un talus de gravier coule tout seul., opens: "Un tour à le déblayer ouvre une chatière, vite comblée."}
  - {tell: Les veines de la roche ne se raccordent pas., opens: Le morceau qui jure s’enfonce sur des rondins graissés.}
  - {tell: Des touffes de poils sont prises à un rebord bas., opens: On se tortille dessous pour remonter de l’autre côté.}
  - {tell: Un bout de corde à nœuds sort d’une fissure., opens: Le haler fait basculer un bloc en équilibre.}
  - {tell: Une draperie de pierre tinte sous le doigt., opens: "Un de ses plis a été scié, et s’enlève."}
  - tell: Des traces de fumée se perdent dans une croûte de cristaux.
    opens: La croûte est collée sur une trappe, qu’il suffit de pousser.
  - {tell: "Le lichen pousse partout, sauf sur une bosse de la roche.", opens: La tourner libère un rocher monté sur gonds.}
  - {tell: Un filet d’eau entre dans le roc sans faire de flaque., opens: La dalle au-dessus se lève par une lanière.}
  - {tell: Un bloc est d’une roche étrangère au lieu., opens: "Évidé par-derrière, il se roule d’une main."}
  - {tell: Une traînée de suie s’arrête contre une paroi nue., opens: "Il faut grimper : la paroi ne touche pas la voûte."}
  - {tell: Trois prises sont taillées sans mener nulle part., opens: Le poids sur la troisième fait basculer une écaille.}
  - tell: Des traces d’escargot disparaissent le long d’une ligne droite.
    opens: Une pesée là fait reculer une porte d’ardoise.
  - {tell: Une stalactite a été recollée à la poix., opens: On la tire pour lever le cliquet.}
  - {tell: Des galets sont trop bien rangés dans un creux., opens: Un tour de déblayage découvre une chatière.}
  - {tell: La flamme file vers un tas de vieilles peaux., opens: Elles sont clouées sur un portillon.}
  - tell: Des cheveux collent aux bords d’une fente basse.
    opens: Elle est plus large qu’il n’y paraît, si l’on expire et qu’on ne s’arrête pas.
    tone: grim
  - {tell: "Un trou a été bourré de pierres, et quelques-unes repoussées.", opens: Dégager le reste prend un tour., tone: grim}
  - {tell: "Un pan de roc est embué, comme par une haleine.", opens: "Ce n’est qu’une coque mince, qui pivote.", tone: grim}

# A way in needs the ground that its dungeon’s approach adds. Those that need none suit any realm or world.
entrance-stairs:
  - Deux anneaux de bronze encadrent une volée de marches, pour une chaîne qui n’est plus là.
  - Le linteau de l’escalier s’est fendu, et ne tient que par un bouclier coincé dessous.
  - Des bouts de chandelle couvrent les trois premières marches, où d’autres ont attendu que le courage leur vienne.
  - text: Des marches s’enfoncent entre les racines d’un frêne fendu, et les moutons refusent de paître en vue d’elles.
    needs: hillside or lowland
  - text: La dalle qui fermait un escalier gît dans les orties, le levier encore dessous.
    needs: hillside or lowland
  - text: Une arche se dresse seule dans les fougères, sans rien derrière qu’un escalier qui descend.
    needs: hillside or moor
  - text: L’escalier s’ouvre dans le sol d’une cabane sans toit, là où se perd le sentier venu de la route.
    needs: hillside or lowland
  - text: Le givre tient jusqu’à midi sur un carré d’herbe, près d’une volée de marches creusées par l’usure.
    needs: hillside or lowland
  - D’anciens visiteurs ont gravé leur nom près de la première marche, et quelques-uns sont revenus ajouter une date.
  - text: Un escalier s’enfonce dans le moignon d’une tour, bien visible de la route.
    needs: hillside or lowland or moor
  - text: Des ronces cachent les marches, mais on y a taillé un tunnel à hauteur de ceinture.
    needs: hillside or lowland
  - text: Deux chiens de pierre sans tête flanquent un escalier comblé de feuilles de l’an passé.
    needs: hillside or lowland
  - {text: "Un fermier a barré l’escalier d’une claie, avec un écriteau qui dit seulement NON.", tone: wry, needs: hillside or lowland}
  - text: Des marches moussues gravissent la colline jusqu’à un palier nu, puis tournent et s’y enfoncent.
    needs: hillside
  - text: Derrière un rideau de lierre, un étroit escalier descend sous un linteau noirci par les torches.
    needs: hillside or lowland or crag
  - Une grille rouillée gît devant les marches, renversée de l’intérieur.
  - text: Une file de cairns mène par la lande à un escalier, où quelqu’un a laissé son bâton.
    needs: moor
  - text: La pluie a dégagé trois marches taillées ; une quatrième se devine sous les racines.
    needs: hillside or lowland or moor
  - text: Un mur de pierres sèches fait un écart autour d’un trou carré, où commence un escalier.
    needs: hillside or moor
  - text: Des hirondelles vont et viennent sous un porche à flanc de colline, au-dessus de marches verdies.
    needs: hillside
  - text: Des charbonniers ont couvert d’écorce le haut de l’escalier, pour tenir leurs sacs au sec.
    needs: hillside
  - text: Une rampe de fer sort de la bruyère, et mène vers le bas.
    needs: moor
  - text: Au fond d’un étang vidé s’ouvrent des marches, encore gluantes d’herbes.
    needs: lowland
  - {text: Des écuelles sont posées sur la première marche. Toutes sont léchées du côté de l’ombre., tone: grim}
  - {text: Nul oiseau ne chante en vue de l’escalier. Les marches ne sont usées que dans le sens de la descente., tone: grim, needs: hillside or lowland or moor or crag or waste}
  - {text: "Des noms sont gravés près des marches, d’une main appliquée, avec de la place pour d’autres.", tone: grim}

entrance-slope:
  - Une rampe descend sous une arche basse, creusée en son milieu par les charges qu’on y a traînées.
  - Une large fissure a été équarrie au ciseau, et son sol s’enfonce loin du jour.
  - Un battant d’une grande porte pend encore en haut d’une rampe. L’autre y est couché, et fait glissoire.
  - Un air froid sort d’un couloir en pente, où une flèche à la craie conseille de faire demi-tour.
  - On a déblayé un tunnel qui descend, et rangé les gravats avec soin de part et d’autre.
  - text: Sous un escarpement, une bouche basse souffle de la brume par les matins froids, et son sol plonge dans le noir.
    needs: crag
  - text: De vieilles ornières quittent la route, traversent un champ et entrent tout droit dans la colline.
    needs: hillside or lowland
  - text: Le lit d’un ruisseau à sec passe sous un banc de roche et continue de descendre.
    needs: hillside or crag or waste
  - text: Un glissement de terrain a ouvert dans la colline une plaie vive, où descend une rampe d’éboulis.
    needs: hillside
  - text: Au crépuscule, des chauves-souris jaillissent de derrière un buisson d’épines, trahissant un boyau en forte pente.
    needs: hillside or lowland or moor or crag
  - text: En tombant, un hêtre a arraché la voûte d’un tunnel en pente, et ses racines font une main courante.
    needs: hillside or lowland
  - text: Ce qui semble un terrier de blaireau s’élargit après ${10 ft} en une rampe où l’on tient debout.
    needs: hillside or lowland
  - text: Au fond d’une carrière abandonnée, une descenderie boisée s’enfonce derrière les déblais.
    needs: hillside or crag or waste
  - text: Des traces de toutes sortes se rejoignent à une faille du talus, et y descendent sur la boue tassée.
    needs: hillside or lowland
  - text: Un chemin creux s’enfonce de plus en plus, jusqu’à ce que les haies se rejoignent et que le ciel disparaisse.
    needs: hillside or lowland
  - text: Le fond d’un abri de berger est bouché d’ajoncs, pour cacher un passage qui descend.
    needs: hillside or moor
  - text: Des fougères se pressent au fond d’un creux, et s’inclinent au souffle d’une longue fissure oblique.
    needs: hillside or crag
  - text: Deux pierres appuyées l’une à l’autre coiffent une rampe de gravier, et se voient de loin sur le ciel.
    needs: hillside or moor or waste
  - text: Un éventail de vieux os et de cendres dévale la colline depuis un trou dont le sol plonge brusquement.
    needs: hillside or crag
  - text: Une rampe pavée plonge sous un pré, entre deux murs fleuris de linaire.
    needs: lowland
  - text: Les vaches fuient les mouches dans une large bouche fraîche, dont le sol s’incline derrière elles.
    needs: hillside or lowland
  - text: Derrière une mince cascade, une galerie s’enfonce en pente.
    needs: crag
  - text: Des rails de bois sortent des fougères, et s’enfoncent de biais dans la terre.
    needs: hillside or moor
  - text: Des carriers ont crevé un couloir descendant, et laissé leur brouette en travers.
    needs: hillside or lowland
  - {text: Un sentier foulé par des pieds nus entre dans la colline. L’herbe des bords penche vers l’intérieur., tone: grim, needs: hillside or lowland or moor}
  - {text: Un piquet se dresse devant un trou en pente. La longe y descend ; on l’a souvent remplacée., tone: grim}

entrance-shaft:
  - Un couvercle de pierre ne ferme plus qu’à demi un puits de ${30 ft}. Son anneau peut recevoir une corde.
  - Un puits carré plonge de ${40 ft}, sous une poutre que bien des cordes ont amincie.
  - D’une échelle de fer, il ne reste que le premier barreau. Une corde nouée là doit descendre de ${30 ft}.
  - text: Dans une cour abandonnée, un puits à sec descend de ${40 ft} ; le treuil est sain, mais il faut apporter sa corde.
    needs: hillside or lowland
  - text: Un cercle de piquets penchés signale un aven profond de ${30 ft}, avec un chêne assez proche pour y nouer une corde.
    needs: hillside or lowland
  - text: La neige ne tient jamais autour de ce trou dans la bruyère, dont l’à-pic de ${50 ft} exige une corde.
    needs: moor
  - text: Des planches pourries couvrent un puits de mine et résonnent sous les pas ; il y a ${40 ft} à descendre à la corde.
    needs: hillside or moor or crag or waste
  - text: Une cheminée sort de l’herbe rase, sans maison dessous, assez large pour une descente de ${30 ft} à la corde.
    needs: hillside or lowland or moor
  - Un bout de corde coupée pend à un piton, au bord d’un puits de ${30 ft} ; le piton en supportera une autre.
  - text: Des choucas nichent dans une fissure du sommet, qui s’ouvre sur un puits de ${50 ft} où l’on ne descend qu’à la corde.
    needs: hillside or crag
  - text: Un cheval de labour a trouvé ce trou au printemps ; la chèvre qui a servi à le hisser enjambe encore l’à-pic de ${20 ft}, et il n’y manque que la corde.
    tone: wry
    needs: lowland
  - text: Dans les orties, une grille de fer se soulève sur un puits d’aérage, profond de ${40 ft} et trop lisse pour se passer de corde.
    needs: hillside or lowland
  - text: Un puits s’ouvre dans un if creux, et une corde nouée à une branche doit descendre de ${30 ft}.
    needs: hillside or lowland
  - Des traces de rouille montrent où une échelle descendait ce puits carré ; ses ${40 ft} se font désormais à la corde.
  - text: Les villageois jettent leurs ordures dans un trou derrière le four à chaux, si bien que la descente de ${30 ft} à la corde finit en douceur.
    tone: wry
    needs: hillside or lowland
  - Une meule fendue couvre à demi un puits, et une corde passée dans son œil suffit pour l’à-pic de ${20 ft}.
  - text: Le vent tire une seule note grave d’un trou dans les rochers, qui plonge de ${50 ft} et demande une corde.
    needs: crag
  - text: Un air tiède couche l’herbe autour d’un trou maçonné de ${30 ft} ; un poteau tiendra la corde.
    needs: hillside or lowland
  - text: Le sol d’un colombier s’est effondré ; une corde nouée aux chevrons devra faire ${40 ft}.
    needs: lowland
  - text: Des tourbiers ont posé une claie sur un puits de ${20 ft}, qui demande une corde.
    needs: moor
  - Une chèvre de bois gris penche sur un puits de ${50 ft} ; elle a sa poulie, mais pas de corde.
  - text: "Douze cordes sont nouées au même arbre, près d’un puits de ${40 ft}. Toutes ont été coupées d’en bas : il en faut une autre."
    tone: grim
    needs: hillside or lowland
  - {text: "Le couvercle de ce puits de ${30 ft} est griffé par en dessous. Quelqu’un a emporté la corde.", tone: grim}
