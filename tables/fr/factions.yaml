faction-name-folk:
  - le Long Retour
  - la Troisième Lanterne
  - la Parenté sans foyer
  - le Conseil des ronces
  - le Fil à plomb
  - la Moisson tardive
  - text: la Guilde impayée
    tone: wry
  - text: la Confrérie du chaudron
    tone: wry
  - le Droit d’aînesse
  - text: les Sept Cousins
    tone: wry
  - la Bannière reprisée
  - la Loge du genévrier
  - le Marteau discret
  - le Toit d’emprunt
  - la Route d’hiver
  - le Dernier Verger
  - la Juste Mesure
  - text: la Grive et le Dé
    tone: wry
  - la Branche cadette
  - le Serment du sel

faction-wants-folk:
  - text: reprendre les os d’un aïeul, restés dans ${room}
    thing:
      name: Os de l’aïeul
      text: Sous un petit tas de pierres, contre le mur. Les réunir prend un tour ; le crâne est à l’écart, et la famille comptera.
  - faire arpenter ${room}, sans tricher sur les mesures
  - text: savoir ce que sont devenus les éclaireurs envoyés vers ${room}
    thing:
      name: Éclaireurs perdus
      text: Deux corps, coincés dans la fissure où ils se sont cachés jusqu’à mourir de faim. L’un tient une ardoise qui donne toutes les issues de la salle.
  - tenir un banquet de baptême dans ${room}, comme l’exige la coutume
  - voir dresser une borne dans ${room}
  - faire nettoyer ${room} pour s’y établir sans risque
  - faire porter une lettre à des parents de la surface
  - troquer contre de la farine, de l’huile de lampe et des nouvelles
  - entendre retirer une vieille insulte devant témoins
  - text: partir, sans que personne parle de retraite
    tone: wry
  - text: faire murer ${room}, sans avoir à dire qui s’y trouve encore
    tone: grim

faction-offers-folk:
  - un guide qui sait à quels sols se fier
  - un repas chaud et une nuit de sommeil sous bonne garde
  - la réparation des armures, des sangles et des bottes
  - un croquis soigné des salles les plus proches
  - text: des soins aux blessés, sermons compris
    tone: wry
  - un mot de recommandation pour des parents en ville
  - un portrait sans fard des voisins
  - text: de l’aide pour un combat, si la cause est couchée par écrit
    tone: wry
  - la garde des bagages
  - le droit d’asile, qu’aucune insulte ne pourra révoquer

faction-name-warband:
  - text: la Louche rouge
    tone: wry
  - l’Oreille fendue
  - le Bouclier rongé
  - les Couteaux mouillés
  - le Croc cassé
  - text: la Marmite noire
    tone: wry
  - text: les Neuf Orteils
    tone: wry
  - la Cloche volée
  - le Chiffon jaune
  - text: la Botte à l’envers
    tone: wry
  - text: le Gros Tambour
    tone: wry
  - le Clou tordu
  - text: la Deuxième Ration
    tone: wry
  - text: le Pouce brûlé
    tone: wry
  - la Mâchoire de chien
  - la Lune de travers
  - les Mangeurs de cendre
  - le Crochet rouillé
  - text: la Main sale
    tone: wry
  - text: le Sac vide
    tone: wry
  - le ${warband-emblem} ${warband-epithet}
  - le ${warband-emblem} ${warband-epithet}
  - le ${warband-emblem} ${warband-epithet}
  - le ${warband-emblem} ${warband-epithet}
  - le Chien Écorché
  - le Collier de Fer
  - text: les Dents de Lait
    tone: grim

warband-epithet:
  - fêlé
  - text: graisseux
    tone: wry
  - hurlant
  - roussi
  - mordu
  - dégoulinant
  - ricanant
  - text: moisi
    tone: wry
  - ébréché
  - renversé

warband-emblem:
  - text: Poêlon
    tone: wry
  - Andouiller
  - Casque
  - Tibia
  - text: Seau
    tone: wry
  - Couperet
  - Sabot
  - text: Gong
    tone: wry
  - Trident
  - Crâne

faction-wants-warband:
  - text: prendre ${room} sans avoir à se battre
    tone: wry
  - text: planter une bannière dans ${room}, et qu’elle y reste
    tone: wry
  - text: savoir ce qui fait ce bruit dans ${room}
    thing:
      name: Source du bruit
      text: Une corne fêlée, coincée là-haut dans un trou à courant d’air, gémit sans cesse. Retirée, elle se tait ; y souffler impose un jet de monstres errants.
  - text: récupérer un tambour de guerre lâché dans ${room}
    thing:
      name: Tambour de guerre
      text: Renversé dans un coin, gros comme un tonneau. À moins de l’emmailloter, il tonne au moindre choc, et ses porteurs ne surprennent personne.
  - text: faire entrer quelqu’un d’autre en premier dans ${room}
    tone: wry
  - faire vider ${room} à temps pour un festin
  - text: manger quelque chose qui n’ait pas poussé sur un mur
    tone: wry
  - text: se faire rapporter de ${room} une lettre prise à l’ennemi, et se la faire lire sans mentir
    thing:
      name: Lettre prise à l’ennemi
      text: Dans une bourse tombée près de l’entrée. Elle juge la bande trop faible pour valoir une attaque ; qui la lit sans tricher gagne sa confiance, une fois les cris calmés.
    tone: wry
  - text: remporter une victoire, même petite, qui puisse se chanter
    tone: wry
  - text: entendre la ville trembler à son nom, correctement prononcé
    tone: wry
  - tenir ${room} avant l’arrivée d’une bande plus forte
  - trouver assez de fer pour vingt pointes de lance
  - s’assurer une route vers la surface pour les blessés et les petits
  - text: trouver quelqu’un d’autre à laisser dans ${room} à la nouvelle lune
    tone: grim

faction-offers-warband:
  - text: un guide, qui détalera à la première alerte
    tone: wry
  - text: le libre passage, attesté par un barbouillage au front
    thing:
      name: Barbouillage de passage
      text: Ceux qui veillent ici regardent chaque front. Un trait d’argile rouge ouvre le passage ; il coule à l’eau, et une copie de la mauvaise couleur déclenche le combat.
  - text: des lances pour un combat, au dernier rang
    tone: wry
  - text: le mot de passe de la semaine
    thing:
      name: Mot de passe
      text: Ceux qui veillent ici l’exigent de tout venant. Cette semaine, c’est « ${encore du jus|pieds froids|pas de navets|grande louche} » ; on a droit à une erreur, puis c’est l’alerte.
    tone: wry
  - une diversion bruyante à l’heure convenue
  - text: un coin où dormir, et une promesse au sujet des gorges
    tone: wry
  - l’emplacement des pièges voisins, s’il y en a, appris à la dure
  - text: tout ce qui se sait des voisins, calomnies comprises
    tone: wry
  - text: l’adoption dans la bande, après une courte raclée
    tone: wry
  - un jour d’avance
  - six lances pour un combat, contre le premier choix des armes des vaincus
  - les heures où dort chacun des voisins
  - text: les noms de ceux qui ont été vendus, et à qui
    tone: grim

faction-name-outlaws:
  - les Orphelins du gibet
  - la Corde courte
  - text: les Gens du jeudi
    tone: wry
  - text: les Saute-Péage
    tone: wry
  - la Veste retournée
  - text: le Parlement des haies
    tone: wry
  - le Denier rogné
  - la Compagnie crottée
  - text: les Pensionnaires de la Veuve
    tone: wry
  - le Chemin de traverse
  - les Dépendus
  - la Part du corbeau
  - le Guet tardif
  - le Mandat brûlé
  - les Francs Routiers
  - la Bourse plate
  - le Souper froid
  - la Bande à la Pie
  - le Faux Fanal
  - text: les Quarante Pardons
    tone: wry

faction-wants-outlaws:
  - avoir ${room} pour planque
  - text: retrouver un déserteur qui filait vers ${room}
    thing:
      name: Déserteur
      text: Gautier est à plat ventre sur une corniche, à jeun depuis trois jours. Contre un repas et un peu d’avance, il dit combien sont les siens, et quand ils dorment.
  - savoir si l’on peut entreposer des marchandises dans ${room}
  - text: récupérer une liste de noms perdue dans ${room}
    thing:
      name: Liste de noms
      text: Roulée dans une toile cirée, au fond d’une fente. Elle nomme six receleurs de la ville ; chacun rendrait un grand service pour la voir brûler.
  - faire tracer une fausse piste vers ${room}
  - text: reprendre le corps d’un camarade, resté dans ${room}
    thing:
      name: Corps du camarade
      text: Face contre terre, le long du mur ; il faut deux porteurs. Un billet, dans sa botte, prouve qu’il allait vendre la bande au prévôt.
  - text: obtenir des lettres de grâce, ou un bon faux
    tone: wry
  - trouver un intermédiaire dont la ville ignore le visage
  - text: savoir qui laisse des billets pour le prévôt dans ${room}
    thing:
      name: Billet du mouchard
      text: Derrière une pierre descellée, marquée à la craie. Il donne l’effectif de la bande, d’une écriture où chacun reconnaîtrait celle de son propre chef.
  - text: faire annoncer sa mort, avec des détails convaincants
    tone: wry
  - text: s’assurer qu’on ne retrouvera jamais trace de l’otage mené dans ${room}
    tone: grim

faction-offers-outlaws:
  - des épées pour un combat, et pas de questions
  - le nom d’un acheteur qui ne demande jamais d’où viennent les choses
  - text: un coup de sifflet que les guetteurs respecteront
    thing:
      name: Sifflet des guetteurs
      text: Qui fait le guet ici siffle une note au moindre pas. Deux notes descendantes font baisser les armes ; le silence ameute la bande.
  - un endroit où se faire oublier
  - text: un guide, à rendre en bon état
    tone: wry
  - text: un alibi pour la nuit de son choix
    tone: wry
  - text: un mois sans se faire détrousser
    tone: wry
  - les allées et venues qu’ont vues les guetteurs
  - un otage, en gage de trêve
  - ce qui se dit sur ceux qu’on peut acheter en ville

faction-name-cult:
  - le Cierge éteint
  - la Neuvième Heure
  - l’Œil ouvert
  - le Ver patient
  - text: le Dernier Mardi
    tone: wry
  - le Soleil creux
  - le Chœur déchaussé
  - la Seconde Aurore
  - la Bouche scellée
  - le Voile de cendre
  - la Voie descendante
  - le Vrai Troupeau
  - la Pierre qui écoute
  - la Parole non écrite
  - la Cloche grêle
  - la Sainte Faim
  - la Flamme intérieure
  - text: la Prophétie corrigée
    tone: wry
  - la Maison du Dormeur
  - le Fil blanc

faction-wants-cult:
  - consacrer ${room} avant la nouvelle lune
  - faire brûler un cierge toute une nuit dans ${room}
  - savoir s’il faut voir dans ${room} le lieu de la prophétie
  - text: ramener un incrédule qui a fui vers ${room}
    thing:
      name: Incrédule
      text: Séverin se terre derrière un éboulis, trop effrayé pour avancer. Il refuse de rentrer, mais donne sa robe à qui le déclarera mort.
  - text: faire copier exactement chaque marque des murs de ${room}
    thing:
      name: Marques des murs
      text: Deux cents entailles environ, à copier en trois tours. C’est un vieux compte de sacs ; les fidèles y liront une date, et agiront en conséquence.
    tone: wry
  - aller en procession jusque dans ${room} sans encombre
  - text: faire un converti de bonne famille
    tone: wry
  - faire clouer un libelle à la porte du temple, en ville
  - text: recevoir un signe, et presque tout ferait l’affaire
    tone: wry
  - entendre les rêves d’un étranger, en entier
  - text: conduire dans ${room} un étranger éveillé et consentant
    tone: grim

faction-offers-cult:
  - text: des robes que les fidèles laisseront passer
    thing:
      name: Robes des fidèles
      text: Quiconque entre ici sans en porter est arrêté et questionné. Les autres passent sur un salut, sauf si une armure tinte dessous.
  - text: un abri, avec sermons obligatoires
    tone: wry
  - text: un guide qui ne craint pas la mort, ni rien de ce qu’il faudrait craindre
    tone: wry
  - des prières et des pansements propres
  - du zèle pour un combat contre les mécréants
  - une prophétie qui contient un fait exact sur le niveau
  - text: le signe auquel les croyants se reconnaissent
    thing:
      name: Signe des croyants
      text: On accueille ici tout venant une main sur un œil. Couvrir l’autre œil vaut bon accueil ; copier le geste trahit l’espion.
  - une sépulture décente, dès que besoin sera
  - une veille sur le sommeil du groupe
  - text: le libre passage à tous ceux qui vont pieds nus
    thing:
      name: Passage pieds nus
      text: Ici, les fidèles regardent les pieds avant les visages. Qui va pieds nus passe en paix ; qui est chaussé est prié une seule fois de reculer.
  - text: un breuvage qui ôte la peur pour un jour, et un souvenir d’enfance pour toujours
    tone: grim

faction-name-adventurers:
  - les Parts égales
  - text: la Longue Perche
    tone: wry
  - la Deuxième Expédition
  - text: les Heureux Survivants
    tone: wry
  - la Boussole de laiton
  - la Dernière Torche
  - text: la Compagnie de l’Oie
    tone: wry
  - text: les Lames prudentes
    tone: wry
  - la Porte calée
  - la Flèche de craie
  - text: les Retardataires
    tone: wry
  - text: la Mule dorée
    tone: wry
  - le Contrat signé
  - la Belle Entreprise
  - text: le Mauvais Tournant
    tone: wry
  - text: les Habitués du Sanglier bleu
    tone: wry
  - la Corde et la Lanterne
  - les Héritiers présomptifs
  - text: le Lendemain de fête
    tone: wry
  - text: la Société du mur de gauche
    tone: wry

faction-wants-adventurers:
  - entrer avant tout le monde dans ${room}, et que cela se sache
  - text: reprendre le corps d’un compagnon tombé dans ${room}
    thing:
      name: Compagnon tombé
      text: Sous un manteau, dans un coin ; il faut deux porteurs. La plaie est dans le dos, et répond à la dague qu’un de ses amis porte encore.
  - combler le blanc que laisse ${room} sur la carte
  - text: récupérer les sacs abandonnés dans ${room}
    thing:
      name: Sacs abandonnés
      text: "Trois, en tas près de l’entrée : vivres gâtés, six torches et une corde. L’un contient un journal que son auteur tient beaucoup à ravoir sans qu’on l’ait lu."
    tone: wry
  - text: regarder quelqu’un d’autre se risquer d’abord dans ${room}
    tone: wry
  - text: gagner un pari en passant une nuit dans ${room}
    tone: wry
  - text: remplacer un cartographe, au pied levé
    tone: wry
  - convenir de qui explore quel côté du niveau
  - text: trouver des torches et des vivres sans retourner affronter les créanciers
    tone: wry
  - avoir quelque chose à montrer à un commanditaire avant la fin de la semaine
  - remonter au jour un compagnon qui a la fièvre
  - text: savoir lequel des leurs n’est pas vraiment revenu de ${room}
    tone: grim

faction-offers-adventurers:
  - text: un coup d’œil à une carte, exacte par endroits
    tone: wry
  - de l’aide pour un combat, contre une part égale
  - un camp commun et des veilles alternées
  - text: l’emplacement des pièges déjà rencontrés, cicatrices à l’appui
    tone: wry
  - la promesse de venir voir au bout de trois jours
  - une escorte jusqu’au grand jour
  - text: l’adresse d’un commanditaire qui paie à l’heure
    tone: wry
  - text: des notes sur ce qui a été tenté sans succès
    tone: wry
  - une arrière-garde pour une retraite
  - la primeur de toute salle encore fermée
  - la moitié de leur huile et de leurs cordes

faction-name-fey:
  - la Cour du chardon
  - le Silence vert
  - la Promesse d’aubépine
  - les Cueilleurs de rosée
  - le Pré jamais fauché
  - text: la Noce de la phalène
    tone: wry
  - le Chêne creux
  - la Dette du solstice
  - la Ronde des digitales
  - la Source enfouie
  - la Troisième Demande
  - la Racine pâle
  - l’Heure de la chouette
  - l’Exil du sorbier
  - la Petite Pluie
  - la Feuille qui rougit
  - les Oubliés du baptême
  - l’Hiver du prunellier
  - le Long Crépuscule
  - la Trêve du gui

faction-wants-fey:
  - faire planter un gland dans ${room}
  - voir sortir de ${room} jusqu’au dernier bout de fer
  - danser encore une fois dans ${room}, en paix
  - faire prononcer un certain nom à voix haute dans ${room}
  - text: savoir pourquoi rien ne pousse dans ${room}
    thing:
      name: Cause de la stérilité
      text: Un pieu de fer, planté dans le sol au milieu d’un cercle de sel. Il faut un tour pour l’arracher, et la mousse couvre l’endroit dès le lendemain.
  - faire ouvrir un bocal d’air du matin dans ${room}
  - entendre une chanson vraiment nouvelle
  - text: faire tenir une promesse que l’arrière-grand-mère de quelqu’un a cachée dans ${room}
    thing:
      name: Vieille promesse
      text: Sur une écorce de bouleau, dans un pot, en haut d’une fissure. Elle promet une danse à chaque noce de la famille ; qui la lit tout haut reprend la dette.
  - se faire décrire le lever du soleil, sans rien omettre
  - empêcher qu’on abatte le moindre arbre à un jour de marche
  - text: recevoir le nom d’un enfant, qui dès lors n’en aura plus
    tone: grim

faction-offers-fey:
  - text: trois réponses vraies, dont aucune n’est franche
    tone: wry
  - une nuit de sommeil que rien ne troublera
  - text: un guide qui reste hors de vue et fredonne
    tone: wry
  - text: le libre passage à qui porte un brin de verdure
    thing:
      name: Brin de verdure
      text: "Une voix demande à qui entre ici : « Qu’est-ce qui pousse ? » Qui montre un brin frais passe ; il se fane en un jour, et un brin mort est une insulte."
  - un avertissement, un seul, juste avant qu’il ne serve
  - une semaine de petits malheurs pour un ennemi
  - ce que les racines ont surpris
  - bon accueil dans tous les bois d’alentour
  - un message porté en ville avant le matin
  - une faveur, à formuler avec grand soin

faction-name-brute:
  - text: le Gros Bâton
    tone: wry
  - text: le Ventre plein
    tone: wry
  - le Cercle de la moelle
  - la Pierre plate
  - text: la Plus Grosse Marmite
    tone: wry
  - le Pont cassé
  - la Main lourde
  - le Portail rongé
  - text: le Long Somme
    tone: wry
  - text: le Mal de crâne
    tone: wry
  - text: le Bœuf entier
    tone: wry
  - le Tas d’os
  - text: la Famille qui crie
    tone: wry
  - la Herse tordue
  - text: les Plus-de-Trois
    tone: wry
  - le Chêne arraché
  - text: le Menton gras
    tone: wry
  - la Terre battue
  - text: la Vache lancée
    tone: wry
  - text: le Plafond bas
    tone: wry
  - la Meule Fendue
  - l’Âtre Froid

faction-wants-brute:
  - text: manger ce qui sent si bon dans ${room}
    thing:
      name: Bonne odeur
      text: Un jambon fumé, pendu hors d’atteinte dans une fissure par quelque fouilleur. Qui le porte se sent de loin, et ne surprend rien qui ait un nez.
    tone: wry
  - text: faire cesser le bruit qui vient de ${room}
    thing:
      name: Tintamarre
      text: Un couvercle au bout d’une chaîne, pendu là-haut en guise d’alarme, bat dans le courant d’air. On le décroche en un round, en se faisant la courte échelle.
  - text: récupérer son rocher préféré, lancé dans ${room}
    thing:
      name: Rocher préféré
      text: Au pied d’un creux du mur, barbouillé d’un visage. Il faut deux porteurs, et aucun autre rocher ne fera illusion.
    tone: wry
  - text: dormir dans ${room}, où il y aurait moins de courants d’air
    tone: wry
  - text: envoyer quelqu’un de petit voir dans ${room}
    tone: wry
  - text: se faire appeler roi de ${room}
    tone: wry
  - text: se faire apporter une vache entière
    tone: wry
  - faire soigner une dent gâtée
  - text: connaître la réponse à une devinette vue il y a des années dans ${room}
    thing:
      name: Devinette
      text: "Gravée au mur : « Plus on m’ôte, plus je grandis. » La réponse, un trou, est écrite trop bas pour qui est de grande taille."
    tone: wry
  - text: avoir un chapeau à sa taille
    tone: wry
  - faire de ${room} son garde-manger
  - chasser de ${room} tout ce qui vit
  - recevoir de la viande tous les trois jours
  - se faire ôter de l’épaule une vieille pointe de flèche
  - text: apprendre quelles fermes n’ont pas de chien
    tone: grim

faction-offers-brute:
  - text: la promesse de ne manger personne, aujourd’hui
    tone: wry
  - text: une chose mise en pièces, au choix du groupe
    tone: wry
  - le transport d’une lourde charge
  - text: une part de ragoût, sans dire de quoi
    tone: wry
  - text: un rugissement dans le dos du groupe, pendant n’importe quelle négociation
    tone: wry
  - le chemin, indiqué à l’odeur
  - text: de l’aide pour un combat, si l’on dit clairement sur qui taper
    tone: wry
  - un coin où dormir, où rien d’autre n’ose venir
  - text: la liste des voisins qui ont mauvais goût
    tone: wry
  - text: son amitié, qui est presque aussi dangereuse
    tone: wry
  - une porte ou une grille arrachée de ses gonds
  - le passage, contre une carcasse à chaque fois
  - un voisin tenu occupé toute une nuit
  - text: le droit de fouiller le tas où finissent les habits des visiteurs
    tone: grim

faction-name-lordly:
  - le Trône ancien
  - la Maison insoumise
  - le Haut Siège
  - la Couronne en exil
  - la Première Dynastie
  - la Cour d’airain
  - text: le Bail de mille ans
    tone: wry
  - la Lignée rompue
  - le Vieux Domaine
  - le Diadème de fer
  - les Héritiers de la montagne
  - la Septième Satrapie
  - la Longue Régence
  - le Conseil du tonnerre
  - la Maison bannie
  - le Tribut impayé
  - la Juste Prétention
  - le Sceptre fumant
  - text: l’Empire vacant
    tone: wry
  - text: la Haute Pairie
    tone: wry

faction-wants-lordly:
  - faire vider ${room} pour y donner dignement audience
  - faire lire un décret à voix haute dans ${room}
  - recevoir la soumission de quiconque revendique ${room}
  - voir le nom d’un ancêtre gravé au mur de ${room}
  - savoir si un vieux serment peut se délier dans ${room}
  - text: annexer ${room} sans paraître y tenir
    tone: wry
  - recevoir l’hommage de la ville, en personne
  - text: engager un héraut capable de retenir tous les titres
    tone: wry
  - text: perdre, pour une fois, à un jeu d’adresse
    tone: wry
  - faire crier en ville un défi à tout venant
  - text: recevoir un habitant de la ville sur dix, comme autrefois
    tone: grim

faction-offers-lordly:
  - text: un sauf-conduit, que les petits voisins n’oseront ignorer
    thing:
      name: Sauf-conduit
      text: Une ardoise scellée, qu’on réclame ici avant toute parole. Ses porteurs passent, et les petites gens du niveau parlementent à sa vue.
  - un coup frappé pour le compte du groupe
  - l’hospitalité pour trois nuits, et pas une heure de plus
  - l’histoire des lieux, de la bouche d’un témoin
  - text: un titre, sans terres et avec plusieurs devoirs
    tone: wry
  - un jugement dans n’importe quel litige, et son exécution
  - l’enlèvement d’un obstacle, si lourd soit-il
  - text: un nom à invoquer dos au mur
    thing:
      name: Nom à invoquer
      text: On demande ici aux étrangers au nom de qui ils viennent. Celui du chef, avec ses trois titres, vaut audience ; ailleurs dans le niveau, il arrête pour un round un ennemi doué de parole.
  - une réponse claire à une question sur les profondeurs
  - text: la gracieuse permission de se retirer
    tone: wry

faction-name-schemer:
  - le Gant de velours
  - les Bons Voisins
  - le Second Visage
  - la Table de minuit
  - l’Entente tacite
  - le Nom d’emprunt
  - le Rideau tiré
  - la Vieille Connaissance
  - la Longue Partie
  - la Maisonnée souriante
  - la Lettre anonyme
  - le Premier Cercle
  - l’Intérêt voilé
  - les Hôtes prévenants
  - l’Associé discret
  - le Souper tardif
  - text: le Double des clés
    tone: wry
  - les Cousins éloignés
  - le Miroir couvert
  - text: la Société de bienfaisance
    tone: wry

faction-wants-schemer:
  - faire déposer dans ${room} une lettre cachetée, sans qu’on la lise
  - savoir qui va et vient dans ${room}
  - text: faire disparaître certaines preuves de ${room}
    thing:
      name: Preuves
      text: "Un paquet, derrière une pierre descellée : le manteau d’un courrier mort, et la lettre signée qui l’attira ici. Qui garde la lettre tient son auteur."
  - voir attirer n’importe quel voisin dans ${room}
  - s’emparer de ${room} et en faire accuser d’autres
  - text: faire perdre la mémoire à un témoin, aperçu en dernier lieu dans ${room}
    thing:
      name: Témoin
      text: Odon, un petit porte-lampe, se cache dans une fente trop étroite pour un adulte. Il a vu tuer un voyageur, et l’oubliera ou en jurera au gré de qui le ramène chez lui.
  - se faire inviter dans une maison respectable de la ville
  - connaître les habitudes du prévôt
  - dresser les voisins les uns contre les autres
  - obtenir la caution de gens de bonne réputation
  - text: rencontrer en ville quelqu’un dont l’absence passerait un mois inaperçue
    tone: grim

faction-offers-schemer:
  - un secret sur quelqu’un de la ville
  - le point faible d’un rival, fidèlement décrit
  - une nuit confortable, et la parole solennelle qu’elle sera sûre
  - une fausse lettre de recommandation
  - une rumeur semée là où elle servira le mieux
  - text: le libre passage, tant que cela l’arrange
    tone: wry
  - text: un guide charmant, qui fait son rapport
    tone: wry
  - le vrai chemin, et la raison d’être du faux
  - le silence sur les agissements du groupe
  - text: l’annonce, non de la prochaine trahison, mais de la suivante
    tone: wry

faction-name-dragon:
  - la Vieille Faim
  - le Trône lové
  - la Première Couvée
  - la Grande Ombre
  - le Trésor compté
  - l’Œil sans sommeil
  - la Lieue stérile
  - la Nichée aînée
  - la Rançon impayée
  - la Lance brisée
  - la Dîme ailée
  - la Vieille Mue
  - le Dernier Œuf
  - le Comté ravagé
  - le Perchoir profond
  - les Cent Hivers
  - la Succession d’écailles
  - la Bergerie vide
  - le Nid rompu
  - text: le Regret du chevalier
    tone: wry

faction-wants-dragon:
  - text: faire fouiller ${room} pour trouver le voleur d’une seule coupe
    thing:
      name: Voleur de la coupe
      text: "Mort dans une crevasse, la main serrée sur une coupe d’étain bosselée. La coupe ne suffira pas : il faut aussi rapporter un morceau du voleur."
  - text: savoir ce qui se chuchote dans ${room}
    thing:
      name: Chuchotis
      text: Une fente, à hauteur d’oreille, apporte des voix lointaines. Un tour d’écoute donne une rumeur, et ce qui se dit ici s’entend aussi loin.
  - text: faire mesurer ${room}, en vue d’un déménagement
    tone: wry
  - text: faire corriger une inscription vantarde dans ${room}
    thing:
      name: Inscription vantarde
      text: « Ici, messire Aymeri tua le dragon », gravé profond. Changer « tua » en « nourrit » demande trois tours de burin, à grand bruit.
    tone: wry
  - text: se faire rapporter de ${room} un morceau de coquille d’œuf
    thing:
      name: Coquille d’œuf
      text: Un éclat grand comme un bouclier, à demi enfoui près du mur. Il casse si son porteur tombe ou prend un coup, et l’œuf a visiblement été ouvert du dehors.
  - faire vider ${room} de tout ce qui pourrait troubler un long sommeil
  - text: inspirer une meilleure ballade
    tone: wry
  - text: apprendre la mort, ou du moins la ruine, de n’importe quel autre dragon
    tone: wry
  - text: retrouver les héritiers d’un chevalier qui a laissé une cicatrice, avant de mourir dans ${room}
    thing:
      name: Écu du chevalier
      text: Roussi, sur des os, dans un coin. Ses trois hérons ornent aussi la porte d’un boulanger de la ville, dont la famille ignore tout de la querelle.
  - text: se faire livrer des moutons, régulièrement
    tone: wry
  - voir la ville payer de nouveau l’ancien tribut, arriérés compris
  - text: voir un village désert avant le solstice d’hiver
    tone: grim

faction-offers-dragon:
  - la permission de passer, une fois, sans toucher à rien
  - text: une écaille tombée, à montrer aux voisins
    thing:
      name: Écaille tombée
      text: On prie ici les visiteurs de la montrer, et on écoute ceux qui le peuvent. Les voisins doués de parole s’écartent une fois devant elle, puis demandent d’où elle vient.
  - une réponse vraie, tirée d’une très longue mémoire
  - la grâce d’un village, au choix du groupe
  - text: une peur bleue faite à un ennemi
    tone: wry
  - le point faible d’un autre dragon
  - une nuit de repos là où nul rôdeur n’oserait regarder
  - text: l’estimation honnête de n’importe quoi
    tone: wry
  - ce que l’odorat révèle du niveau inférieur
  - le temps de compter jusqu’à cent avant la poursuite

leader-manner:
  - Répond à chaque question par un prix.
  - Ne fait que murmurer, et ne répète jamais.
  - text: Rit de tout avec un temps de retard.
    tone: wry
  - Exige les noms, et les retient tous.
  - Prend le silence pour un accord.
  - text: Bâille au plus fort de son intérêt.
    tone: wry
  - Ne résiste pas à un pari.
  - text: Corrige la grammaire des menaces.
    tone: wry
  - text: Ne s’adresse qu’à la plus petite personne présente.
    tone: wry
  - Commence en rage et se lasse vite.
  - text: Cite sa défunte mère à tout propos.
    tone: wry
  - Tient ses promesses à la lettre, et rien de plus.
  - text: Gobe toutes les flatteries, même les plus grosses.
    tone: wry
  - Se méfie de qui acquiesce trop vite.
  - text: Mange tout du long, sans rien offrir.
    tone: wry
  - Pose la même question de trois façons et compare les réponses.
  - text: S’excuse sincèrement avant de commettre une horreur.
    tone: wry
  - text: Feint de ne pas entendre d’une oreille.
    tone: wry
  - text: Ramène tout à une vieille blessure.
    tone: wry
  - Ne respecte que ceux qui lui coupent la parole.
  - Tranche les cas difficiles aux osselets.
  - text: Prétend avoir prévu tout ce qui vient d’arriver.
    tone: wry
  - text: Raffole des ragots, et le cache mal.
    tone: wry
  - text: Rebaptise ses visiteurs et entend qu’ils répondent.
    tone: wry
  - Compte lentement à voix haute quand on lui déplaît.
  - Déteste les remerciements.
  - text: Marchande âprement, puis oublie les termes.
    tone: wry
  - text: Voit des présages dans les éternuements.
    tone: wry
  - Ment sur les petites choses, jamais sur les grandes.
  - Tourne autour de ses visiteurs en parlant.
  - Ferait presque tout pour ne pas sembler avoir peur.
  - text: Finit les phrases des autres, de travers.
    tone: wry
  - Exige un cadeau, peu importe lequel.
  - Redouble de politesse à l’approche de la violence.
  - Raconte de longues histoires qui finissent par une menace.
  - Refuse par principe toute première offre.
  - S’attendrit à la musique.
  - Fixe les gens jusqu’à ce qu’ils baissent les yeux.
  - text: Donne raison au dernier qui a parlé.
    tone: wry
  - Parle avec mélancolie de tout quitter.
  - Commence par une petite épreuve d’honnêteté.
  - text: Prend toutes les images au pied de la lettre.
    tone: wry
  - Fredonne en réfléchissant, et se tait une fois son parti pris.
  - text: Ne supporte pas de paraître ignorer quelque chose.
    tone: wry
  - text: Traite tout venant en candidat à l’embauche.
    tone: wry
  - Accorde à chaque visiteur une question, pas une de plus.
  - text: Renifle les étrangers et annonce ses conclusions.
    tone: wry
  - Rend aussitôt un bienfait, pour ne rien devoir.
  - text: S’assoupit en pleins pourparlers, sans rien en perdre.
    tone: wry
  - text: Goûte une bonne insulte et en attend une en retour.
    tone: wry
  - Demande ce que le groupe a déjà perdu, et se fie à qui répond.
  - Cède sur tout, sauf sur une question de préséance.
  - Ne négocie pas avant que les deux camps aient mangé.
  - Regarde les mains, jamais les visages, et rompt l’entretien si l’une se cache.
  - Fait répéter chaque promesse devant témoin.
  - Parle sans détour dès que les siens n’entendent plus.
  - text: S’interrompt pour écouter le sol, puis accepte tout ce qui peut se faire vite.
    tone: grim
  - text: Demande qui viendrait chercher le groupe, et dans combien de temps.
    tone: grim
  - text: Parle des morts comme s’ils étaient à côté, et s’en remet à leur avis.
    tone: grim
  - text: Ne dort plus depuis des jours, et donnerait beaucoup pour une nuit sous bonne garde.
    tone: grim
  - text: Compte les arrivants, et en trouve toujours un de trop.
    tone: grim

faction-feud:
  - ours: « Ils réclament le prix du sang, et ils ne l’auront pas. »
    theirs: « Ils nous doivent le prix du sang, et ils le paieront. »
  - ours: « Ils ont déplacé la borne pendant la nuit. »
    theirs: « Nous n’avons fait que remettre la borne en place, et ils enragent. »
    rules-out: dragon
  - ours: « Ils ont fui un combat que nous devions mener ensemble. »
    theirs: « Ils ont engagé un combat perdu d’avance et voulaient de la compagnie. »
    rules-out: dragon
  - ours: « Ils nous ont servi de la viande gâtée au banquet de paix. »
    theirs: « Ils ont dévoré tout notre banquet de paix, puis crié au poison. »
    tone: wry
    rules-out: dragon
  - ours: « Arrivés les derniers, ils partiront les premiers. »
    theirs: « Ils étaient là avant, et ne cessent de le répéter. »
    tone: wry
  - ours: « Ils ont pris l’un des nôtres en otage et n’ont rendu que le chapeau. »
    theirs: « Leur otage s’est enfui, et ils parlent de meurtre. »
    tone: wry
    rules-out: dragon
  - ours: « Ils ont fait sur nous une chanson impardonnable. »
    theirs: « Ils ont répondu à une innocente chanson par une embuscade. »
    tone: wry
  - ours: « Ils ont volé nos réserves d’hiver, et auront faim à leur tour. »
    theirs: "« Ils accaparaient les vivres en plein hiver : bien fait pour eux. »"
    rules-out: dragon
  - ours: « Ils ont montré à des intrus le chemin de chez nous. »
    theirs: « Des intrus les ont battus, et ils s’en prennent à nous. »
    rules-out: dragon
  - ours: « Ils ont profané une de nos tombes, et ils ont ri. »
    theirs: « Ils ont creusé une tombe en plein passage, puis se sont vexés. »
  - ours: « Ils abritent un traître. »
    theirs: « Ils ont traqué notre hôte jusque sur le seuil. »
  - ours: « Ils ne se taisent jamais, et nous allons les faire taire. »
    theirs: « Ils ont versé le sang pour un peu de bruit. »
  - ours: « Ils ne paient plus le tribut, et serviront d’exemple. »
    theirs: « Ils ont pris notre tribut des années sans protéger personne. »
    rules-out: dragon
  - ours: « Nous les haïssons, mais nul ne sait plus pourquoi. »
    theirs: « Nous les haïssons, et nous savons pourquoi dans le moindre détail. »
    tone: wry
  - ours: « Ils ont souillé la seule eau potable de ce côté. »
    theirs: « Ils gardaient pour eux la seule eau potable. »
  - ours: « Ils ont tué notre émissaire. »
    theirs: « Leur émissaire est venu en armes, et de nuit. »
  - ours: « Ils ont barré le passage quand les nôtres étaient encore dehors. »
    theirs: « Nous avons entendu ce qui les suivait. Nous le referions. »
    tone: grim

faction-truce:
  - ours: « Nous les laissons tranquilles, le temps que nos plaies se ferment. »
    theirs: « Nous leur avons fait très mal la dernière fois, et eux de même. »
  - ours: « Nous les payons en vivres pour qu’ils restent chez eux. »
    theirs: « Nous les supportons tant que les vivres arrivent. »
    rules-out: dragon
  - ours: « Ils peuvent passer de jour, sous surveillance. »
    theirs: « Ils sont polis le jour ; la nuit, nous ne vérifions pas. »
  - ours: « Ils ne risquent rien tant qu’ils restent derrière le trait de craie. »
    theirs: « Ils n’ont pas encore vu que nous déplaçons le trait de craie. »
    tone: wry
    rules-out: dragon
  - ours: « Nous avons juré la paix jusqu’au solstice, et nous comptons les jours. »
    theirs: « Ils ont juré la paix jusqu’au solstice, et s’arment au grand jour. »
  - ours: « Ils sont bien plus forts, alors nous ne les provoquons pas. »
    theirs: « Ils nous croient forts, et l’illusion ne durera pas. »
    rules-out: dragon
  - ours: « Nous les épargnons en souvenir d’un vieux bienfait. »
    theirs: « Ils honorent une vieille dette, de plus mauvaise grâce chaque année. »
  - ours: « Ils sont entre nous et bien pire. »
    theirs: « Ils se prélassent à l’abri pendant que nous prenons les coups. »
  - ours: « Ils savent quelque chose sur nous, alors nous sommes polis. »
    theirs: « Ils seront polis tant que nous garderons leur secret. »
  - ours: « Nous sommes convenus de ne pas leur parler. »
    theirs: « Nous les ignorons, à une insulte près de temps en temps. »
    tone: wry
  - ours: « Nous les avons battus une fois, et comptons qu’ils s’en souviennent. »
    theirs: « Ils ont gagné une fois, par chance. Il y aura une revanche. »
  - ours: « Nous leur portons nos doléances à chaque nouvelle lune. »
    theirs: « Nous les écoutons à chaque nouvelle lune, et ne changeons rien. »
    tone: wry
  - ours: « Ils ont une maladie, alors nous gardons nos distances. »
    theirs: « Une petite toux bien placée les tient à distance. »
    tone: wry
    rules-out: dragon
  - ours: « Ils ne valent pas un combat tant qu’il vient des intrus. »
    theirs: « Nous nous occuperons d’eux quand il ne viendra plus d’intrus. »
  - ours: « Nous partageons le point d’eau, chacun à ses heures. »
    theirs: « Ils respectent leurs heures au point d’eau, jusqu’ici. »
  - ours: « Nous leur laissons nos morts, sans poser de questions. »
    theirs: « Ils nous apportent leurs morts. Trop peu, ces temps-ci. »
    tone: grim

faction-pact:
  - ours: « Ils ont juré d’accourir à notre appel. »
    theirs: « Nous avons promis d’accourir, et ils appellent trop souvent. »
    tone: wry
  - ours: « Nous les nourrissons, et ils font le guet. »
    theirs: « Ils nous nourrissent bien, tant que nos alertes sont bonnes. »
    rules-out: dragon
  - ours: « Nous les avons sauvés de la ruine, et ils nous sont fidèles depuis. »
    theirs: « Nous leur devons la vie, comme ils le rappellent souvent. »
    tone: wry
  - ours: « La moitié de notre butin leur revient, et ils l’ont presque. »
    theirs: « Ils nous doivent la moitié de leur butin, et arrondissent à leur façon. »
    tone: wry
    rules-out: dragon
  - ours: « Ce sont nos cadets, et ils passeront devant. »
    theirs: « Ils croient nous commander, et nous laissons dire, pour l’instant. »
    tone: wry
    rules-out: dragon
  - ours: « Nous avons prêté serment avec eux sur la tombe d’un ami. »
    theirs: « Ils pleurent le même ami, et cela vaut notre confiance. »
  - ours: « Ils se battent, et nous leur épargnons les détails. »
    theirs: « Ils font les plans, et nous suivons sans trop écouter. »
    tone: wry
  - ours: « Nous leur avons promis toute la place, une fois conquise. »
    theirs: « Ils nous aident à conquérir la place, et demandent étrangement peu. »
  - ours: "« Nous les avons recueillis une mauvaise année : ils sont de la famille. »"
    theirs: « Ils nous ont recueillis une mauvaise année. Qui les touche nous trouve. »
    rules-out: dragon
  - ours: « Nous leur signalons tout étranger dans l’heure. »
    theirs: « Ils nous préviennent des étrangers, et nous leur rendons la pareille. »
  - ours: « Nous les avons combattus sans vainqueur, et les admirons depuis. »
    theirs: « C’étaient nos meilleurs ennemis, ce sont nos meilleurs amis. »
  - ours: « Ils sont tenus de nous servir un an encore. »
    theirs: « Nous les servons un an encore, et pas un jour de plus. »
    rules-out: dragon
  - ours: « Un songe les a désignés comme la clé de notre victoire. »
    theirs: « Ils nous sont dévoués à cause d’un songe. Nous ne discutons pas. »
    tone: wry
  - ours: « Nous ne les aimons pas, mais nous craignons la même chose, en bas. »
    theirs: « Ils sont de piètre compagnie, mais tiendront bon quand la chose d’en bas montera. »
  - ours: « Nous gardons leurs arrières, et eux les nôtres. »
    theirs: « Jamais encore ils n’ont laissé un passage sans guetteur. »
  - ours: « Ils connaissent les passages du bas, et nous ceux du haut. »
    theirs: « Sans eux, nous ne saurions rien de ce qui vient d’en haut. »
  - ours: « Nous l’avons fait ensemble, et nul ne peut parler. »
    theirs: « Ils étaient là, cette nuit-là. Cela nous lie. »
    tone: grim

loner:
  - who: ${person~un rétameur entré|une rétameuse entrée} s’abriter de la pluie il y a neuf ans, et qui répare les marmites de tous les camps
    wants: savoir s’il pleut encore
    knows: annoncera, contre un repas chaud, que
    tone: wry
  - who: ${person~un porte-torche abandonné|une porte-torche abandonnée} par trois groupes, et ${person~passé maître|passée maîtresse} dans l’art de se cacher
    wants: ses gages en retard, de n’importe lequel
    knows: prévient, par habitude, que
    tone: wry
  - who: ${person~un|une} ermite qui sent trop mauvais pour être ${person~mangé|mangée}
    wants: un peu de fromage, puis qu’on lui fiche la paix
    knows: crie aux visiteurs qui s’éloignent que
    tone: wry
  - who: ${person~un|une} cartographe qui ne bouge que lorsque tout le reste dort
    wants: de l’encre, de n’importe quelle couleur
    knows: peut démontrer, mesures à l’appui, que
  - who: ${person~un arracheur|une arracheuse} de dents dont tout ce qui vit ici a besoin tôt ou tard
    wants: une tenaille neuve
    knows: tient d’un patient que
    tone: wry
  - who: ${person~un déserteur|une déserteuse} qui survit en faisant ${person~le mort|la morte}, et ne manque pas de pratique
    wants: apprendre que la guerre est finie
    knows: chuchote, sans se relever, que
    tone: wry
  - who: ${person~un ramasseur|une ramasseuse} de champignons qui connaît quarante trous trop étroits pour qu’on l’y suive
    wants: un second avis sur un champignon violet
    knows: signale, entre deux bouchées, que
    tone: wry
  - who: ${person~un collecteur|une collectrice} d’impôts que les habitants évitent avec soin
    wants: le nom du maître de maison
    knows: a consigné dans son registre que
    tone: wry
  - who: ${person~un débiteur|une débitrice} qui se sent plus en sûreté ici qu’en ville, et dort ${person~calé|calée} dans une fissure
    wants: faire constater son décès
    knows: révélera, contre une promesse de silence, que
    tone: wry
  - who: ${person~un violoneux épargné|une violoneuse épargnée} chaque soir à condition de jouer un air nouveau
    wants: un air, n’importe lequel, qui n’ait pas servi
    knows: a glissé dans une gigue la nouvelle que
    tone: wry
  - who: ${person~un|une} spécialiste des lichens, trop ${person~lent|lente} et trop immobile pour qu’on ${person~le remarque|la remarque}
    wants: quelqu’un pour porter un manuscrit en ville
    knows: ajoute, en note, que
    tone: wry
  - who: ${person~un prophète raté|une prophétesse ratée} qu’il porte malheur, croit-on ici, de maltraiter
    wants: avoir raison sur un point
    knows: proclame, à juste titre pour une fois, que
    tone: wry
  - who: ${person~un colporteur|une colporteuse} qui n’a plus rien à vendre, et qu’on laisse passer pour ses ragots
    wants: un scandale tout frais de la ville
    knows: raconte en échange que
    tone: wry
  - who: ${person~un écuyer prié|une écuyère priée} d’attendre ici, et qui vit sur les rations du chevalier
    tone: wry
    wants: que son chevalier, parti vers ${room}, lève la consigne
    knows: rapporte, au garde-à-vous, que
    thing:
      name: Chevalier attendu
      text: Mort depuis longtemps, adossé au mur dans ses mailles rouillées. Son gantelet convaincra qui l’attend, et lui fera suivre ceux qui l’apportent.
  - who: ${person~un chasseur|une chasseuse} de rats qui mange ses prises et laisse les queues en péage
    wants: un oignon
    knows: a remarqué, en faisant sa tournée, que
    tone: wry
  - who: ${person~un cambrioleur|une cambrioleuse} à la retraite qui n’a pas fait un bruit depuis des années
    wants: un élève qui en vaille la peine
    knows: écrit sur une ardoise que
    tone: wry
  - who: ${person~un comédien|une comédienne} qui s’en tire grâce à un répertoire de rugissements
    wants: quelque chose pour la gorge
    knows: confie, dans un aparté qui porte loin, que
    tone: wry
  - who: ${person~un fossoyeur toléré parce qu’il|une fossoyeuse tolérée parce qu’elle} range après les combats
    wants: les noms du groupe, pour n’avoir pas à les demander plus tard
    knows: observe, tout en estimant les tailles, que
    tone: wry
  - who: ${person~un pèlerin muni|une pèlerine munie} de la mauvaise carte, que tous ont ${person~jugé|jugée} jusqu’ici trop pauvre pour ${person~le voler|la voler}
    wants: s’entendre dire que c’est ici le sanctuaire
    knows: paie toute bonté de la nouvelle que
    tone: wry
  - who: ${person~un apprenti congédié|une apprentie congédiée} qui connaît un seul sort, lequel fait du bruit ailleurs
    wants: une lettre de recommandation
    knows: brûle de dire à quelqu’un que
    tone: wry
  - who: ${person~un mineur|une terrassière} qui a débouché ici par erreur, et se mure chaque soir une nouvelle chambre
    wants: un pic qui ait encore une pointe
    knows: a déduit, en sondant les murs, que
    tone: wry
  - who: un cordon-bleu dont les quenelles ont acheté la paix avec tous les voisins
    wants: du sel, d’urgence
    knows: laisse échapper, en touillant, que
    tone: wry
  - who: ${person~un héritier|une héritière} qui fuit un mariage, derrière bon nombre de fils tendus
    wants: apprendre que l’autre parti a convolé
    knows: révélera, à qui n’est pas envoyé par la famille, que
    tone: wry
  - who: ${person~un pâtre|une bergère} qui cherche toujours une brebis, redoutable à la fronde
    wants: des nouvelles d’une brebis à l’oreille noire, entendue du côté de ${room}
    knows: remarque, après un long silence, que
    thing:
      name: Brebis à l’oreille noire
      text: Vivante, sur une haute corniche, à lécher le salpêtre. Elle descend pour du sel ou du pain, et bêle aux pires moments tout le long du retour.
    tone: wry
  - who: ${person~un courrier|une messagère} dont l’insigne a, jusqu’ici, été respecté
    wants: de l’aide pour une adresse effacée
    knows: a appris, de porte en porte, que
    tone: wry
  - who: ${person~un ramoneur|une ramoneuse} qui voyage par les fissures de la voûte
    wants: un rouleau de bonne corde
    knows: a vu d’en haut que
  - who: ${person~un charlatan|une charlatane} qui se peint des bubons de peste, et à qui l’on fait beaucoup de place
    wants: encore de la peinture rouge
    knows: ajoute, sans supplément, que
    tone: wry
  - who: ${person~le dernier membre|la dernière survivante} d’une expédition, qui rembourre six couvertures pour paraître ${person~accompagné|accompagnée}
    wants: que quelqu’un d’autre prenne un tour de garde
    knows: lit dans le journal de route que
  - who: ${person~un|une} interprète qu’aucun camp ne peut se permettre de tuer
    wants: une conversation sans menaces, une seule
    knows: ne devait surtout pas répéter que
    tone: wry
  - who: ${person~un joueur|une joueuse} qui doit trop à chaque créature d’ici pour qu’on ${person~le mange|la mange}
    wants: une dernière partie
    knows: misera, sur un seul coup de dés, la nouvelle que
    tone: wry
  - who: ${person~un mineur|une mineuse} à la jambe éclissée, qui vit de ce qui goutte de la voûte
    wants: une épaule où s’appuyer jusqu’au jour
    knows: en a assez entendu d’ici pour dire que
  - who: ${person~un salpêtrier|une salpêtrière} qui descend chaque mois par une fissure trop étroite pour une armure
    wants: deux bons dos pour porter les sacs
    knows: a appris avec les années que
  - who: ${person~un serf|une serve} en fuite, qu’un sac protège du froid
    wants: qu’on lui lime son collier de fer
    knows: dira en retour que
  - who: ${person~un|une} herboriste qui cueille une mousse pâle, lanterne voilée
    wants: une flasque d’huile pour le retour
    knows: prévient que
  - who: ${person~un|une} guide dont les clients ont continué seuls il y a quatre jours
    wants: savoir s’il sert encore à quelque chose d’attendre
    knows: leur avait bien dit que
  - who: ${person~un pénitent|une pénitente} qui a fait vœu d’un an sans soleil
    wants: connaître la date
    knows: a découvert, à force de marcher dans le noir, que
  - who: ${person~un piégeur|une piégeuse} qui pose des collets à rats, pieds nus pour le silence
    wants: du sel pour les peaux
    knows: lit dans les traces que
  - who: ${person~un père descendu|une mère descendue} au printemps chercher son enfant, et qui tient toujours le petit manteau
    wants: qu’on fouille encore un couloir
    knows: a découvert en cherchant que
    tone: grim
  - who: ${person~un|une} porte-lanterne qui a soufflé sa flamme, et supplie le groupe d’en faire autant
    wants: sortir d’ici les yeux bandés
    knows: chuchote que
    tone: grim
  - who: ${person~le seul|la seule} de cinq à avoir tiré la longue paille, et qui n’a guère maigri
    wants: qu’on ne lui parle jamais des quatre autres
    knows: s’empresse de révéler que
    tone: grim

captive:
  - who: ${person~un charretier enlevé|une charretière enlevée} sur la route par ${captors}, et qui s’inquiète toujours pour son cheval
    wants: rentrer avant qu’on ne réclame le chargement, avec le bordereau tombé dans ${room}
    knows: a vu, pendant qu’on ${person~le traînait|la traînait} ici, que
    thing:
      name: Bordereau
      text: Piétiné dans un coin, mais lisible. Il compte le double de ce que tenait la charrette ; l’expéditeur rendrait un service pour qu’on n’en dise rien.
    tone: wry
  - who: ${person~un maître queux retenu|une cuisinière retenue} par ${captors}, et à court de recettes
    wants: filer avant le souper
    knows: a entendu dire, en servant, que
    tone: wry
  - who: ${person~un commis de marchand détenu|une commise de marchand détenue} par ${captors} contre une rançon que nul ne compte payer
    wants: une escorte jusqu’en ville, pour y dire deux mots au marchand
    knows: a soigneusement noté que
  - who: ${person~un éclaireur pris|une éclaireuse prise} par ${captors}, et ${person~mort|morte} de honte
    wants: qu’on n’en parle jamais en ville
    knows: a découvert, juste avant sa capture, que
    tone: wry
  - who: ${person~un ménestrel forcé|une ménestrelle forcée} de chanter les louanges de ${captors}
    wants: ne plus jamais jouer cette chanson
    knows: laisse entendre, dans le refrain, que
    tone: wry
  - who: ${person~un émissaire venu|une émissaire venue} proposer un accord à ${captors}
    wants: porter la réponse, qui était grossière
    knows: révèle, sous le sceau du secret, que
    tone: wry
  - who: ${person~un chevrier mis|une chevrière mise} à l’engrais par ${captors}, et qui jeûne en cachette
    wants: sortir avant la prochaine pesée
    knows: lâche tout à trac que
    tone: wry
  - who: ${person~un voleur|une voleuse} qui a voulu dépouiller ${captors} et a éternué
    wants: une épingle à cheveux et une minute sans témoin
    knows: dira, une fois ses liens ôtés et pas avant, que
    tone: wry
  - who: ${person~un rebouteux enlevé|une rebouteuse enlevée} pour soigner ${captors}, et qui fait durer la cure
    wants: partir avant qu’on ne voie l’échec du traitement
    knows: a compris, au chevet du malade, que
    tone: wry
  - who: ${person~un prédicateur venu|une prédicatrice venue} convertir ${captors}, et qui signale quelques progrès
    wants: une semaine de plus ou, à défaut, qu’on ${person~le délivre|la délivre}
    knows: se fait un devoir d’avertir que
    tone: wry
  - who: ${person~un porcher pris|une porchère prise} par ${captors} pour une altesse
    wants: tenir le rôle jusqu’à la sortie
    knows: daigne faire savoir que
    tone: wry
  - who: ${person~un serrurier mis|une serrurière mise} au travail par ${captors}, et ${person~enchaîné|enchaînée} avec un très bon cadenas
    wants: qu’on ôte le cadenas sans l’abîmer, pour l’étudier
    knows: peut jurer, foi d’artisan, que
    tone: wry
  - who: ${person~un porteur cédé|une porteuse cédée} à ${captors} contre le libre passage
    wants: rattraper son ancien employeur, parti vers ${room}
    knows: révèle avec une joie amère que
    thing:
      name: Ancien employeur
      text: Il n’est pas allé plus loin, et gît derrière un éboulis. Le contrat d’embauche est dans sa veste ; qui le rend gagne un suivant pour un mois.
  - who: ${person~un maître d’école gardé|une maîtresse d’école gardée} par ${captors} pour trancher les points de fait
    wants: la lumière du jour et une conversation intelligente
    knows: explique, deux fois, que
    tone: wry
  - who: ${person~un chasseur de primes venu|une chasseuse de primes venue} prendre ${captors} avec un filet trop petit
    wants: un second essai
    knows: a payé cher pour apprendre que
    tone: wry
  - who: ${person~un meunier gagné|une meunière gagnée} aux dés par ${captors}
    wants: qu’on ${person~le regagne|la regagne}, faute de plus rapide
    knows: tient d’un précédent propriétaire que
    tone: wry
  - who: ${person~un bouvier pris|une bouvière prise} avec son troupeau par ${captors}, pieds et poings liés
    wants: de l’eau, puis un couteau
    knows: a remarqué en arrivant que
  - who: ${person~un forgeron mis|une forgeronne mise} à la chaîne par ${captors}
    wants: qu’on brise ses fers, et réparera ensuite n’importe quoi
    knows: a fini par comprendre que
  - who: ${person~un sergent de milice battu|une sergente de milice battue} par ${captors} jusqu’à livrer l’effectif du guet
    wants: avertir la ville de cet aveu
    knows: a entendu dire que
  - who: ${person~un pèlerin retenu|une pèlerine retenue} par ${captors} jusqu’au passage du marchand d’esclaves
    wants: partir avant trois jours
    knows: tient d’un ancien détenu que
  - who: ${person~un charbonnier réduit|une charbonnière réduite} à porter l’eau pour ${captors}
    wants: faire prévenir une famille qui n’espère plus
    knows: a vu, en allant à l’eau, que
  - who: ${person~le dernier|la dernière} de six prisonniers faits par ${captors}, au bout d’une corde à cinq boucles vides
    wants: partir avant la prochaine nuit
    knows: a entendu l’un des autres crier que
    tone: grim
  - who: ${person~un tisserand détenu|une tisserande détenue} par ${captors} depuis si longtemps que ses mains libres lui font peur
    wants: la permission de partir, de n’importe qui
    knows: dit, les yeux baissés, que
    tone: grim

leader-mark:
  - son oreille entaillée
  - la cicatrice blanche qui lui barre le front
  - son collier de vieilles monnaies
  - la cordelette rouge nouée à son cou
  - son œil gauche voilé
  - le vide que les autres font alentour
  - sa forte claudication
  - la raie d’ocre qui lui partage la face
  - sa voix de râpe
  - sa façon de bouger après tous les autres
  - une vieille brûlure à la mâchoire
  - ceci que les autres guettent son avis avant de répondre
  - sa chaîne, où pend un sceau brisé
  - son sifflet d’os, toujours à portée
  - text: son collier d’alliances dépareillées
    tone: grim
  - text: une marque au fer qui n’a jamais guéri
    tone: grim
  - text: son chapeau, bien trop beau pour la compagnie
    tone: wry
  - text: l’écriteau qui le précise, pour éviter toute méprise
    tone: wry
