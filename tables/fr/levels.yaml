level-light:
  - Aucune, hors celle qu’on apporte.
  - {text: "Noir. À chaque angle, une applique de fer peut tenir une torche.", needs: built}
  - {text: "Rien d’allumé, mais quelques lampes murales gardent un tour d’huile.", needs: built}
  - {text: Noir ; la chaux renvoie la lueur d’une lanterne au-delà du prochain coude., needs: built}
  - {text: "Aucune. La vieille suie boit la clarté, et les visages se brouillent à dix pas.", needs: built}
  - {text: "Noir, avec une touche de peinture luisante sur chaque issue.", needs: built}
  - {text: Les niches à chandelle sont toutes vides., needs: built}
  - {text: "Essuyés, des réflecteurs d’étain portent une flamme au bout d’un couloir.", needs: built}
  - Nuit noire, et un air si calme que les flammes restent droites.
  - Noir. Un courant d’air constant rend vaine toute chandelle nue.
  - Aucune ; l’air humide fait à chaque lampe un halo visible de loin.
  - Pas d’éclairage. Les habitants voient une torche avant d’entendre son porteur.
  - {text: "Après un tour sans flamme, des points de moisissure verte dessinent les parois.", needs: natural}
  - {text: "Noir, mais la roche mouillée renvoie de loin l’éclat d’une lanterne.", needs: natural}
  - {text: "Quelques vers luisants, trop faibles pour guider la marche.", needs: natural}
  - {text: "Elle n’est jamais venue ici, et les bestioles sont aveugles.", needs: natural}
  - {text: Noir. Des cristaux luisent le temps d’un souffle après le passage d’une lampe., needs: natural}
  - {text: "Aucune. Les flammes baissent, et penchent vers le chemin du retour.", tone: grim}
  - {text: "Chaque lampe a été décrochée et brisée, avec soin.", tone: grim, needs: built}
  - {text: "Noir. Plus on avance, plus les torches consumées se rapprochent.", tone: grim}
  - {text: "Aucune, le dernier sorti ayant obéi à l’écriteau.", tone: wry, needs: built}

level-ceilings:
  - {text: "En berceau, ${12 ft} à la clé.", needs: built}
  - {text: "Dalles plates à ${10 ft}, aux fentes bonnes pour un piton.", needs: built}
  - {text: "Arcs de brique à ${15 ft}, velus de salpêtre.", needs: built}
  - {text: "Poutres de chêne à ${10 ft}, assez saines pour s’y pendre par les mains.", needs: built}
  - {text: "À nervures, jusqu’à ${20 ft} ; les voix résonnent.", needs: built}
  - {text: "Taillés à la diable à ${12 ft}, chaque coup de pic apparent.", needs: built}
  - {text: "Plâtre sur lattis à ${12 ft}. Il tombe par plaques si on le pique.", needs: built}
  - {text: "En encorbellement, assise après assise, jusqu’à ${15 ft}.", needs: built}
  - {text: "Coupoles basses de ${15 ft}, chacune avec son crochet de lampe.", needs: built}
  - {text: "Caissons de pierre à ${12 ft}, jadis peints en bleu.", needs: built}
  - {text: "Ogives de ${18 ft}, tenues par des tirants de fer.", needs: built}
  - {text: "De ${10 ft} sur les bords à ${25 ft}, hérissés de fistuleuses.", needs: natural}
  - {text: "Une seule strate inclinée, à quelque ${12 ft}.", needs: natural}
  - {text: "Ils se resserrent en failles, perdues de vue après ${30 ft}.", needs: natural}
  - {text: "Creusés en cloches par l’eau, ${15 ft} au plus.", needs: natural}
  - {text: "Blocs coincés à ${20 ft}, d’où un cri fait pleuvoir du gravier.", needs: natural}
  - {text: "Lisses et suants, vers ${12 ft}.", needs: natural}
  - {text: "Craie piquée de silex, à ${15 ft}.", needs: natural}
  - {text: "Environ ${12 ft}. Là-haut, la poussière porte des traces de mains.", tone: grim}
  - {text: "Quelque ${15 ft} ; ils craquent et se tassent juste derrière le groupe.", tone: grim}

level-doors:
  - {text: "De chêne bardé de fer, gonflées dans leur cadre.", needs: built}
  - {text: "Planches d’orme, avec un jour dessous qui trahit toute lumière.", needs: built}
  - {text: "Bronze verdi sur âme de bois ; forcées, elles tonnent.", needs: built}
  - {text: "Vantaux de pierre sur pivot, lents et presque muets.", needs: built}
  - {text: "Pin goudronné, que le feu perce en deux tours.", needs: built}
  - {text: "Cloutées, chacune avec son judas à volet.", needs: built}
  - {text: "Montées pour se refermer seules, à moins d’une cale.", needs: built}
  - {text: "Tôle rivetée, sur des gonds qui hurlent faute d’huile.", needs: built}
  - {text: "Tendues de cuir : on n’entend guère au travers.", needs: built}
  - {text: "Basses et larges, avec de quoi les barrer des deux côtés.", needs: built}
  - {text: "Frêne à panneaux, numérotées d’un rouge qui s’écaille.", needs: built}
  - {text: Guère ou point. Les salles s’ouvrent par des arches basses., needs: natural}
  - {text: "De simples fentes, qu’une cape et deux pitons fermeraient.", needs: natural}
  - {text: "Des ouvertures nues : les odeurs passent plusieurs salles.", needs: natural}
  - {text: "Des bouches polies par l’eau, chacune avec un seuil où buter.", needs: natural}
  - {text: Des brèches ; trois tours suffisent à en murer une de pierraille., needs: natural}
  - {text: "Des trous arrondis, où des chevilles tenaient jadis des peaux.", needs: natural}
  - {text: "De chêne épais. Tous les verrous ont été posés après coup, à la hâte.", tone: grim, needs: built}
  - {text: "De planches, rongées par le bas des deux côtés.", tone: grim, needs: built}
  - {text: "De chêne, marquées POUSSEZ du côté où l’on tire.", tone: wry, needs: built}

level-corridors:
  - {text: "Dallés, avec un caniveau sec sur un bord.", needs: built}
  - {text: "En briques à chevrons, où sonnent les bottes ferrées.", needs: built}
  - {text: "En terre battue, qui garde les traces une semaine.", needs: built}
  - {text: "Creusés d’ornières de brouette, traîtres à qui court.", needs: built}
  - {text: "En pierre de taille, avec une main courante creusée à suivre dans le noir.", needs: built}
  - {text: "Pavés, et bombés pour chasser l’eau.", needs: built}
  - {text: "Contrefortés tous les dix pas, avec de quoi se cacher derrière.", needs: built}
  - {text: Garnis de nattes pourries qui étouffent les pas., needs: built}
  - {text: "En tomettes fêlées, dont certaines tintent.", needs: built}
  - {text: "Sablés, et enduits jusqu’à l’épaule.", needs: built}
  - {text: "D’ardoise, glissants dès qu’ils sont humides.", needs: built}
  - {text: "Des boyaux sinueux, dont l’argile prend les empreintes.", needs: natural}
  - {text: "D’anciens lits de torrent, pleins de galets sonores.", needs: natural}
  - {text: "De hautes diaclases, aux vires praticables pour un grimpeur.", needs: natural}
  - {text: "De la calcite ridée, glissante à la course.", needs: natural}
  - {text: "Ensablés, et très silencieux.", needs: natural}
  - {text: "Un chaos de dalles, où il faut mener les mules à la main.", needs: natural}
  - {text: En trou de serrure ; un murmure y porte loin., needs: natural}
  - {text: "Poussiéreux sur les bords. Au milieu, on a traîné quelque chose, souvent.", tone: grim}
  - {text: "Ils rendent chaque pas avec retard, et une fois de trop.", tone: grim}
  - {text: "Fléchés à la craie par les prédécesseurs, dans les deux sens.", tone: wry}

chutes:
  - look: Une dalle, plus propre que les autres, n’a pas de mortier.
    trigger: Elle bascule sous la deuxième personne qui passe.
    fall: La pierre graissée dépose la victime un niveau plus bas, pour 1d6 dégâts ; une corde tenue d’en haut l’arrête.
    needs: built
  - look: Une trappe au seuil usé donne sur une pente polie.
    trigger: On peut s’y pencher, mais le seuil tourne sous le pied.
    fall: La descente, longue et noire, finit par une chute à 1d4 dégâts.
    needs: built
  - look: Du poussier s’étale autour de deux volets de fer.
    trigger: Ils cèdent sous plus lourd qu’un enfant.
    fall: La chute inflige 1d6 dégâts, et noircit de la tête aux pieds.
    needs: built
  - look: Trois marches à charnière descendent dans un trou.
    trigger: La troisième les rabat toutes.
    fall: Qui s’y trouve dévale pour 1d4 dégâts, et lâche ce qu’il tenait.
    needs: built
  - look: Des planches grises ploient sur un carré de ténèbres.
    trigger: Elles portent une personne, pas deux.
    fall: Une spirale de brique livre les deux en bas, pour 1d6 dégâts chacune.
    needs: built
  - look: Un entonnoir de plomb recueille les égouttures.
    trigger: "Son bord est gluant : qui court ou se bat à côté glisse avec 1–2 sur 1d6."
    fall: Le conduit inflige 1d4 dégâts, et éteint toute flamme.
    needs: built
  - look: Le sol se creuse vers un trou vitreux.
    trigger: Un pas sur la partie brillante, et plus rien n’accroche.
    fall: La glissade tourne deux fois et inflige 1d6 dégâts ; un piton planté d’avance tient une corde.
    needs: natural
  - look: Du gravier s’écoule dans une fossette du sol.
    trigger: Y rester un round fait tout partir.
    fall: La victime descend avec, pour 1d4 dégâts et dans un grand fracas.
    needs: natural
  - look: Une croûte de calcite sonne creux, et l’air siffle à son bord.
    trigger: Toute armure de métal passe au travers.
    fall: Un goulet mouillé l’emporte, pour 1d6 dégâts.
    needs: natural
  - look: Une langue d’argile, labourée de doigts, plonge dans une fente.
    trigger: Elle se dérobe sous qui se baisse pour voir.
    fall: L’arrivée est molle et sans mal, mais rien ne remonte.
    needs: natural
  - look: Une toile tendue est saupoudrée de terre ; un coin palpite.
    trigger: Elle crève au premier pas.
    fall: Le puits qu’elle cache se courbe en toboggan, pour 1d6 dégâts.
  - look: Une corde à nœuds pend dans un terrier raide et lisse.
    trigger: Elle est pourrie après le troisième nœud.
    fall: Le reste du trajet va vite, et coûte 1d4 dégâts.
  - look: Un trou lisse exhale un air tiède. Des ongles sont restés dans son bord.
    trigger: Le bord s’effrite sous qui s’y agenouille.
    fall: La chute inflige 1d6 dégâts ; d’en haut, on l’entend finir, sans un cri.
    tone: grim
  - look: Un petit écriteau dit ATTENTION À LA, et la suite ne se lit que de près.
    trigger: La trappe est juste devant.
    fall: Le lecteur arrive un niveau plus bas, avec 1d4 dégâts.
    tone: wry
