# Les parties d’un artefact qui vont à toute sphère, et ce qu’on en dit.

artifact-form:
  - name: la Couronne
    short: la couronne
    text: Une couronne de fer noir, trop petite pour un adulte tant qu’il ne l’a pas coiffée. Elle s’éveille une fois portée.
  - name: le Trône
    short: le trône
    text: Un trône taillé dans une seule dent, qu’il faut être huit pour porter. Il s’éveille pour qui s’y assied.
    adds: large
  - name: la Porte
    short: la porte
    text: Un chambranle de bronze sans battant, démontable en quatre charges de mulet. Il s’éveille pour qui se tient sur le seuil.
    adds: large
  - name: l’Armure
    short: l’armure
    text: Une armure de laiton à rouages, haute comme deux hommes, où l’on monte pour la conduire (CA 0, poings 2d6). Il faut un tour pour la remonter.
    adds: large
  - name: la Barque
    short: la barque
    text: Une barque dorée à douze places, qui vogue sur terre au pas d’un marcheur. Elle s’éveille pour qui prend la barre.
    adds: large
  - name: l’Épée
    short: l’épée
    text: Une épée +3 en sept éclats, qui tiennent en l’air en forme de lame. Elle s’éveille quand on la tire en disant son nom.
  - name: le Cor
    short: le cor
    text: Un cor long comme une lance, pris à une bête disparue. Il s’éveille au troisième appel.
  - name: le Chaudron
    short: le chaudron
    text: Un chaudron d’argent, grand comme une baignoire, cerclé de visages qui surveillent le cuisinier. Il s’éveille en bouillant.
    adds: large
  - name: la Lanterne
    short: la lanterne
    text: Une lanterne aux vitres d’os mince, où quelque chose fait les cent pas. Elle s’éveille quand on lève le volet.
  - name: le Masque
    short: le masque
    text: Un masque de jade vert sans trous pour les yeux, au travers duquel on voit fort bien. Il s’éveille une fois noué.
  - name: la Main
    short: la main
    text: Une main articulée, d’argent et de tendons. Elle s’éveille ajustée à un moignon, ou portée au cou et serrée comme celle d’un ami.
  - name: l’Œil
    short: l’œil
    text: Un œil de cristal gros comme une pomme, à paupière d’or battu. Il s’éveille pour qui soutient son regard.
  - name: le Livre
    short: le livre
    text: Un livre de neuf feuillets de plomb, fermé d’une chaîne, dont l’écriture grouille. Il s’éveille quand on en lit une page à voix haute.
  - name: la Cloche
    short: la cloche
    text: Une cloche à main de verre trouble, avec une phalange pour battant. Elle s’éveille quand on la sonne.
  - name: la Harpe
    short: la harpe
    text: Une harpe faite d’un sternum et tendue de cheveux gris. Elle s’éveille quand on en joue, même mal.
  - name: la Lance
    short: la lance
    text: Une lance +3 à pointe de silex, plus vieille que tout métal. Elle s’éveille quand on frappe le sol de son talon.
  - name: la Bannière
    short: la bannière
    text: Une bannière en loques, où chacun voit un blason différent. Elle s’éveille quand on la déploie.
  - name: la Clé
    short: la clé
    text: Une clé longue comme l’avant-bras, dont les dents changent sans cesse. Elle s’éveille quand on la tourne dans le vide.
  - name: le Miroir
    short: le miroir
    text: Un disque d’obsidienne polie, qui reflète les lieux sans les gens. Il s’éveille quand on l’embue de son haleine.
  - name: la Coupe
    short: la coupe
    text: Une coupe de bois fendue, que bien des mains ont réparée à l’or. Elle s’éveille quand on la vide d’un trait.
  - name: le Métier
    short: le métier
    text: Un métier à tisser de bois flotté, qui remplit une charrette, et dont la toile figure le pays alentour. Il s’éveille quand on tisse un rang.
    adds: large
  - name: le Char
    short: le char
    text: Un char de cuivre rouge, que semblent tirer deux chevaux invisibles. Il s’éveille quand on lui fait décrire un cercle.
    adds: large
  - name: le Moulin
    short: le moulin
    text: Un moulin à bras de pierre bleue, lourd pour deux, à la poignée usée. Il s’éveille quand on le tourne à l’envers.
  - name: l’Œuf
    short: l’œuf
    text: Un œuf de porphyre moucheté, gros comme une tête, où quelque chose se retourne. Il s’éveille réchauffé contre la peau.
  - name: le Manteau
    short: le manteau
    text: Un manteau cousu d’une plume de chaque oiseau. Il s’éveille quand on l’ouvre à deux bras.
  - name: le Bâton
    short: le bâton
    text: Une houlette de bois pétrifié, marquée d’une encoche par maître. Elle s’éveille quand elle trace un cercle au sol.
  - name: le Crâne
    short: le crâne
    text: Un long crâne à trois orbites, plaqué d’étain, qui donne des conseils sans qu’on en veuille. Il s’éveille si on le lui demande gentiment.
  - name: le Tambour
    short: le tambour
    text: Un tambour dont la peau est tatouée d’une côte inconnue. Il s’éveille battu au rythme du cœur.
  - name: le Planétaire
    short: le planétaire
    text: Un modèle des cieux en laiton, qui compte une planète de trop. Il s’éveille quand on la déplace.
  - name: la Chaîne
    short: la chaîne
    text: Une chaîne de treize maillons, chacun d’un métal différent, dont un ouvert. Elle s’éveille quand on la fait tournoyer.
  - name: le Cœur
    short: le cœur
    text: Un cœur d’ambre rouge dans une cage de fil, qui bat une fois l’heure. Une goutte de sang l’éveille.
  - name: le Marteau
    short: le marteau
    text: Un marteau de guerre +3, dont la tête est un morceau d’étoile. Il s’éveille en frappant la roche nue.
  - name: le Bouclier
    short: le bouclier
    text: Un bouclier +3 fait d’une seule écaille, gravé d’une ville dont les habitants bougent. Il s’éveille quand on le frappe du poing.
  - name: le Fuseau
    short: le fuseau
    text: Un fuseau d’ivoire, garni d’un fil trop fin pour l’œil. Il s’éveille quand on le fait tourner.
  - name: le Rossignol
    short: le rossignol
    text: Un rossignol mécanique, dépouillé de presque toutes ses pierres, qui se perche sur l’épaule. Il s’éveille quand on lui donne une perle.
  - name: l’Idole
    short: l’idole
    text: Une idole trapue de basalte, lourde comme un bœuf, au visage effacé par les baisers. Elle s’éveille pour qui lui parle à l’oreille.
    adds: large
  - name: le Dé
    short: le dé
    text: Un dé jauni à sept faces, bien que ce soit clairement un cube. Il s’éveille lancé de la main gauche.
  - name: l’Anneau
    short: l’anneau
    text: Un anneau d’herbe tressée, encore verte, qu’aucune lame n’entame. Il s’éveille tourné trois fois autour du doigt.
  - name: la Jarre
    short: la jarre
    text: Une simple jarre d’argile, bouchée d’une cire où s’est imprimé un pouce énorme. Elle s’éveille quand on l’entrouvre.
  - name: la Roue
    short: la roue
    text: Une roue plus haute qu’un cavalier, un œil sur chaque rayon, qui roule derrière son maître. Elle s’éveille quand on la lance.
    adds: large
  - name: la Faucille
    short: la faucille
    text: Une faucille d’or blanc, qui croît et décroît avec la lune. Elle s’éveille en coupant une mèche de son porteur.
  - name: le Sceau
    short: le sceau
    text: Un sceau de cornaline, gravé d’une lettre qu’on a retirée de l’alphabet. Il s’éveille pressé dans la paume.
  - name: le Pavillon
    short: le pavillon
    text: Un pavillon de soie grise, qui charge deux chevaux, au plafond semé d’étoiles inconnues. Il s’éveille une fois dressé, ce qui prend un tour.
    adds: large
  - name: la Poupée
    short: la poupée
    text: Une poupée de chiffon, usée de caresses, qui finit par ressembler à qui la garde. Elle s’éveille quand on lui confie un secret.
  - name: l’Arc
    short: l’arc
    text: Un arc +3 de corne noire, sans corde visible. Il s’éveille quand on tire droit vers le ciel.
  - name: l’Échiquier
    short: l’échiquier
    text: Un échiquier à la partie entamée, dont les pièces ont le visage des présents. Il s’éveille quand on joue un coup.
  - name: la Ceinture
    short: la ceinture
    text: Une ceinture en forme d’anguille de bronze, qui se mord la queue. Elle s’éveille serrée d’un cran.
  - name: la Conque
    short: la conque
    text: Une conque dont la spirale s’enfonce plus loin que sa taille ne le permet. Elle s’éveille quand on y parle.
  - name: le Heaume
    short: le heaume
    text: Un heaume à deux visages, dont celui de derrière marmonne. Il s’éveille porté sens devant derrière.
  - name: le Cierge
    short: le cierge
    text: Un cierge gros comme la cuisse, qui ne se consume pas, et où l’on devine une silhouette. Il s’éveille une fois allumé.

artifact-making:
  - C’est l’œuvre de ${founder}, en une nuit qui dura neuf jours.
  - C’est l’œuvre de ${founder}, au prix de la vue.
  - Un dieu perdit ${prize} aux devinettes contre ${founder}.
  - C’est le millième essai de ${founder}. On retrouve encore les autres.
  - Une voix, au fond d’un puits, en dicta le plan à ${founder}.
  - C’est l’œuvre de ${founder}, avec les chutes qui restaient de la création du monde.
  - Ce fut le butin de ${founder} dans l’autre monde, où on l’a remarqué.
  - Ce n’était qu’un objet ordinaire, avant d’être baigné un an des larmes de ${founder}.
  - C’est l’œuvre de ${founder}, et onze provinces l’ont payée de leurs impôts.
  - Une étoile tombée livra ${prize} à ${founder}, et nul n’en sait le premier usage.
  - C’est l’œuvre de ${founder}. Il y en avait deux, et l’autre a servi une fois.
  - C’est l’œuvre de ${founder}, achevée par quelque chose qui vint la nuit.
  - La lune donna ${prize} en rançon à ${founder}.
  - C’est l’œuvre de ${founder}, contre l’avis de tous les oracles.
  - C’est l’œuvre de ${founder}, et cent volontaires y ont laissé leur âme.
  - L’ouvrage fut commencé par ${founder}, et achevé par sept générations de disciples.
  - Un étranger sans ombre, qui peut encore revenir, laissa ${prize} en gage à ${founder}.
  - C’est l’œuvre secrète de ${founder}, tirée des barreaux de la première cage de la lune.
  - C’est une épave d’un monde plus ancien, réparée tant bien que mal par ${founder}.
  - C’est l’œuvre de ${founder}, à la suite d’un pari qui court toujours.
  - C’est un rêve de ${founder}, qui était encore là au matin.

artifact-fate:
  - Un empire en sortit en dix ans, et se perdit en un après-midi.
  - Son dernier maître s’en servit une fois, et passa quarante ans à lui chercher une cachette.
  - On a trois fois jeté ${prize} à la mer, sans en être débarrassé plus d’un an.
  - Deux temples se firent la guerre à son sujet, et un cuisinier l’emporta pendant la bataille.
  - Six maisons royales ont reçu ${prize} en dot, dont aucune n’a plus d’héritier.
  - Pendant deux siècles, ${prize} traîna dans une grange, et le canton passa pour ensorcelé.
  - Un ordre de chevalerie fut fondé pour sa destruction. À mi-chemin, il commença à trouver des raisons d’attendre.
  - Un enfant s’en servit pour jouer, et il en reste un blanc sur les cartes.
  - Neuf mages convinrent d’en avoir la garde tour à tour. Le neuvième attend encore.
  - Une cité lui dut son salut, puis lapida son maître par peur.
  - Un conquérant l’emporta dans sa tombe, avec les fossoyeurs. L’un d’eux avait parlé à sa femme.
  - Le grand temple de la capitale l’expose aux jours de fête. C’est une copie, et le grand prêtre le sait.
  - On l’envoya en tribut à un ennemi, dans l’espoir qu’il l’essaierait. Il l’essaya.
  - Tous ses maîtres sont morts de la main de leur meilleur ami, sauf un qui n’en avait pas.
  - Une sainte l’eut cinquante ans sans en user une fois, et c’est ce qui la fit sainte.
  - Les dieux tinrent conseil à son sujet, et certains ne se parlent plus depuis.
  - Une esclave s’en servit contre ses maîtres ; ses descendants, qui règnent, en réclament le retour.
  - Un prince qui en ignorait la nature en fit l’enjeu d’une partie de dés, contre un colporteur qui savait.
  - Tout un peuple s’exila pour s’en éloigner, et prie encore le dos tourné à ce pays.
  - Cinq compagnies sont parties à sa recherche de mémoire d’homme. Un seul est revenu, qui élève des abeilles.
  - Une république en tirait chaque année la garde au sort, jusqu’au jour où le sort tomba mal.
  - Un empereur fit brûler tous les livres qui en parlaient, ce qui fit sa célébrité.
  - Le précédent âge du monde lui doit sa fin. Ceux qui ont caché ${prize} voulaient que le nôtre dure davantage.
  - Son dernier maître vit encore, très vieux, et sent quiconque s’en approche.
  - Un voleur l’enleva d’un trésor royal, puis voulut tout rendre avec ses excuses. Le palais n’était plus là.
  - Des jumeaux en héritèrent, et la frontière de leurs royaumes montre encore où ils se disputèrent.
  - On allait enfin procéder à sa destruction quand l’escorte s’entretua pour en avoir la gloire.
  - Une guilde en loua l’usage à la journée pendant trente ans, et les procès durent encore.
  - Un mendiant, une reine et une chèvre en furent maîtres. C’est la chèvre qui fit le moins de mal.
  - Une secte attend sa découverte depuis six cents ans, avec une liste de choses à faire.

artifact-price:
  - Chaque usage vieillit le maître de 1d4 ans.
  - Chaque usage prend au maître un souvenir cher, que le joueur doit raconter.
  - À chaque usage, tous les seigneurs à ${100 miles} voient en rêve le visage du maître.
  - Chaque usage coûte au maître un point de vie, pour toujours.
  - Après chaque usage, le maître dort 1d6 heures sans qu’on puisse l’éveiller.
  - Après chaque usage, il faut au maître une sauvegarde contre les sorts pour s’en éloigner, ou en laisser approcher quiconque.
  - Chaque usage vide de sa magie un autre objet du maître ou, à défaut, lui prend un niveau.
  - "Le maître ne peut rien posséder d’autre qui vaille plus de 10 po : tout se perd en un jour."
  - À chaque usage, le maître ressemble davantage à son auteur ; au vingtième, il le devient.
  - Chaque usage attire 2d6 pèlerins, qui suivent le maître partout et comptent être nourris.
  - À chaque usage, avec 1 sur 1d6, un prétendant de 12 DV arrive d’un autre monde 1d6 jours plus tard.
  - Après chaque usage, le maître est aveugle jusqu’à l’aube.
  - Le maître ne peut plus rien refuser à qui demande trois fois.
  - Chaque usage éteint une étoile. Les astrologues l’ont remarqué, et savent en déduire le lieu.
  - Après chaque usage, l’artefact fixe au maître une tâche conforme à son dessein, et dort jusqu’à ce qu’elle soit faite.
  - Chaque usage fait d’un ami ou d’un suivant du maître un étranger.
  - Aucune magie ne soigne le maître, qui ne guérit que par le repos.
  - Chaque usage consume 500 po de joyaux, pris au plus proche qui en possède.
  - Le maître ne peut passer deux nuits de suite sous le même toit.
  - Après chaque usage, le maître reste muet un jour.
  - Chaque usage change en verre un peu du maître. Après dix, les armes contondantes lui font double dégât.
  - Le maître ne gagne aucune expérience le mois où il s’en sert.
  - "Les anciens maîtres escortent le nouveau, invisibles aux autres, et bavardent : ses sorts échouent avec 1 sur 1d6."
  - Chaque usage ôte au maître, pour un an, un point d’une caractéristique au hasard.

artifact-found:
  - ${capital prize} repose bien en vue au cœur des lieux, dans un cercle d’ossements. Qui les enjambe sans les saluer est empoigné, pour 3d6 dégâts.
  - ${capital prize} pend à sept chaînes dans une chambre cachée. Chacune se coupe en un tour, et hurle.
  - ${capital prize} se trouve parmi onze copies, dans une pièce murée. Rien d’étrange ne se produit près d’une copie, qui éclate si on la bouge, pour 4d6 dégâts.
  - Un bloc de résine claire renferme ${prize}, avec le dernier voleur. Un feu les dégage en une heure, et le voleur (niveau 9) est vivant.
  - ${capital prize} repose sur le plateau d’une grande balance. Faute d’un poids égal à sa place, la chambre se referme en trois rounds, pour un an.
  - ${capital prize} est dans une salle qui n’existe que du coucher du soleil à la nuit close. Qui s’y attarde disparaît jusqu’au soir suivant.
  - text: Son dernier maître tient encore ${prize}, mort et debout, et ne cède qu’à qui dit sans mentir ce qu’il veut en faire. Un menteur prend sa place, sauf sauvegarde contre la paralysie.
    rules-out: large
  - ${capital prize} est derrière trois portes, de plomb, d’argent et de verre. La première s’ouvre à un don, la deuxième au sang (1d6 points de vie), la troisième si l’on frappe. En forcer une inflige 6d6 dégâts.
  - ${capital prize} gît au fond d’une citerne de vif-argent de ${20 ft}, où nul ne peut s’enfoncer. Chaque tour dans les vapeurs inflige 2d6 dégâts, sauf sauvegarde contre le poison.
  - ${capital prize} fait corps avec l’édifice, et tout repose dessus. Quatre rounds après son retrait, tout s’effondre, pour 8d6 dégâts.
  - On ne voit ${prize} que dans un haut miroir, au milieu d’une salle vide. Il faut y aller à reculons, sans quitter la glace des yeux.
  - text: ${capital prize} dort sous un tas d’offrandes sans valeur. Qui l’emporte sans rien laisser sera suivi par les gardiens jusqu’au bout du monde.
    rules-out: large
  - ${capital prize} tourne lentement en l’air, à ${30 ft}, dans un rai de lumière pâle où rien de métallique ne pénètre.
  - text: ${capital prize} attend dans une caisse cordée, étiquetée pour le lieu de sa destruction. Les cordes se resserrent sur les mains d’un étranger, pour 2d6 dégâts par round.
    rules-out: large
  - ${capital prize} occupe le centre d’un labyrinthe simplement peint au sol. Franchir un trait inflige 2d6 dégâts ; suivre le tracé prend six tours, à découvert.
  - text: ${capital prize} préside une table de festin, où une place est libre. Rien ne l’en fera bouger avant que quelqu’un ait pris tout le repas, et réussi une sauvegarde contre le poison.
    rules-out: large

artifact-watch:
  - en faction depuis des siècles, sans une relève
  - immobiles au point de se fondre dans le décor (surprise avec 1–4 sur 1d6)
  - en pleine ronde, jamais tous en vue à la fois
  - en train de ranger en bon ordre l’équipement des derniers venus
  - le dos à l’entrée, comme si le danger venait du dedans
  - en attente sur le seuil, au fait de la venue du groupe depuis des jours
  - au repos à tour de rôle, sans jamais cesser de veiller
  - en train d’ajouter un jour à un décompte qui couvre tout alentour

artifact-terms:
  - L’artefact les lie à ce lieu, et leur consigne laisse passer qui vient seul et sans armes.
  - L’artefact les lie à ce lieu, à leur grand dégoût ; qui jure de le détruire, et sait dire comment, peut passer.
  - L’artefact les lie à ce lieu, et le passage revient à qui bat l’un des gardiens en combat singulier.
  - L’artefact les lie à ce lieu jusqu’à la relève, que peuvent prendre six volontaires jurant de rester.
  - "L’artefact les lie à ce lieu : un seul avertissement, jamais de poursuite, et une heure de sommeil à la nouvelle lune."
  - L’artefact les lie à ce lieu, et leur consigne laisse passer qui en récite l’histoire sans faute.
  - L’artefact les lie à ce lieu, avec ordre d’empêcher qu’on le prenne ; rien n’a été dit d’un emprunt.
  - L’artefact les lie à ce lieu, où chacun peut entrer. L’attaque ne vient que si l’on sort avec lui.
  - L’artefact les lie à ce lieu, et leur interdit de toucher à qui porte un enfant ou un agneau.
  - L’artefact les lie à ce lieu, et les relève chaque soir tant qu’il y reste. Un don de 5 000 po leur ferme les yeux un tour.

artifact-sage:
  - ${person~un savant|une savante} qui a dû quitter l’université sous les rires, et qui a gardé la liste des rieurs
  - ${person~un savant|une savante} aveugle, qui sait ses livres par cœur et a un perroquet pour index
  - ${person~un savant|une savante} qui loge dans une citerne à sec, pour le calme
  - ${person~un savant|une savante}, ${person~seul revenu|seule revenue} d’une expédition d’il y a trente ans
  - ${person~un savant|une savante} de quatorze ans, qui a hérité de la bibliothèque et l’a lue
  - ${person~un savant|une savante} qui vend des anguilles le jour, emballées dans ses chapitres ratés
  - ${person~un savant|une savante} qu’une note en bas de page a fait chasser du clergé
  - ${person~un savant|une savante} qui ne répond que par écrit, même à table
  - ${person~un savant|une savante} à la main desséchée, qui refuse de dire ce qu’elle a frôlé
  - ${person~un savant|une savante} qui déménage tous les mois, et s’assied face à la porte
  - ${person~un savant|une savante}, neuvième d’une lignée qui écrit toujours le même livre
  - ${person~un savant|une savante} en prison pour dettes, qui s’y trouve bien pour travailler
  - ${person~un savant|une savante} qui recueille les comptines, et y trouve plus que dans les chroniques
  - ${person~un savant|une savante} qui a fabriqué de fausses reliques, et sait donc reconnaître les vraies
  - ${person~un savant|une savante} qui n’a plus que quelques mois à vivre, et aucune patience
  - ${person~un savant|une savante} qui avait mission de réfuter la légende, et n’ose pas rendre son rapport

artifact-sage-asks:
  - 500 po, et la primeur de la découverte
  - le serment qu’on détruira l’artefact
  - une place dans le groupe, et un mulet pour les livres
  - le vol du carnet d’un rival, dans la forteresse la plus proche
  - un usage de son pouvoir, sans poser de questions
  - 1 000 po, pour solder une dette avant huit jours
  - des nouvelles d’un élève parti à sa recherche au printemps
  - une nuit de protection contre d’autres curieux
  - l’estampage d’une inscription prise dans une ruine, pour preuve de sérieux
  - un objet magique à démonter
  - le récit sincère de ce que chacun a fait de pire
  - une attestation signée, après coup, que sa thèse était la bonne

artifact-sage-error:
  - Se trompe sur son alignement.
  - Ignore que son pouvoir a un prix.
  - Croit ses gardiens morts depuis longtemps.
  - Croit que des gants protègent de son châtiment.
  - Se trompe sur sa forme, par la faute d’un copiste.
  - Vend la même histoire à un groupe rival huit jours après.
  - Minimise son pouvoir, de peur de tenter quelqu’un.
  - A raison en tout point, sans que personne y ait jamais cru.
  - Tait le pire de ce qu’exige sa destruction.
  - Signale chaque visiteur à un seigneur qui convoite l’artefact.

artifact-rumour:
  - Ma grand-mère disait toujours de chercher à ${site}, loin vers le ${way}.
  - Les derniers partis à sa recherche allaient à ${site}, vers le ${way}.
  - text: S’il faut chercher quelque part, c’est à ${site}, et la place est gardée.
    needs: guarded
  - Les enfants en ont fait une comptine, qui finit à ${site}.
  - Quelqu’un de très savant, en ville, pâlit dès qu’on parle de ${site}.
  - Le convoi est parti de nuit vers le ${way}, et on a payé les porteurs à ${site}.
  - Pourquoi croyez-vous que personne ne s’installe près de ${site} ?
  - Une vieille carte du temple en porte le dessin, juste sur ${site}.
  - text: Un pèlerin mourant a juré avoir vu cette merveille à ${site}, avec ses gardiens.
    needs: guarded
  - Poussez vers le ${way} jusqu’à ${site}, si vous voulez en avoir le cœur net. Moi, non.

artifact-lie:
  - N’importe qui peut se servir de ${the-prize}, pourvu qu’il ait jeûné un jour.
  - Un évêque a brisé ${the-prize} à coups de marteau, il y a beau temps. J’en ai un morceau, pour cinq pièces d’or.
  - text: Ce qui gardait ${the-prize} n’est plus que poussière. Il n’y a qu’à se baisser.
    needs: guarded
  - Il suffit de toucher ${the-prize} pour vivre éternellement.
  - Un peu d’eau bénite, et ${the-prize} ne fait pas plus de mal qu’une cuillère.
  - C’est notre seigneur qui a ${the-prize} dans sa cave, et voilà où passe l’impôt.
  - ${capital the-prize} n’a jamais existé. C’est une invention d’aubergiste, pour attirer le client.
  - Un bon feu viendrait à bout de ${the-prize}, si quelqu’un en avait le cran.
  - Appelez trois fois ${the-prize} par son nom, et vous en serez le maître.
  - Le roi a promis un duché contre ${the-prize}, sans poser de questions.

artifact-news:
  - Quelqu’un a sorti ${the-prize} de sa cachette, et trois bandes d’étrangers ont déjà demandé qui.
  - Toutes les cloches ont sonné seules, l’autre nuit. On dit que c’est signe qu’on a trouvé ${the-prize}.
  - On offre une prime, à la capitale, pour qui détient ${the-prize}. L’affiche ne dit pas « vivant ».

artifact-far:
  - les Monts de Verre, à quarante jours vers l’est
  - la dernière île de la mer occidentale, à deux mois de voile
  - la cité morte d’Our-Kesh, par-delà le désert du sud
  - le fond de la Grande Faille, à un mois de marche au nord
  - le cœur de la Forêt sans chemins, à trente jours de toute route
  - la rive de la mer sans soleil, douze niveaux sous terre
  - la cime du Clou du Monde, là où l’air vient à manquer
  - la cour intérieure de la capitale ennemie, à six semaines de cheval
  - les glaces, passé le dernier port baleinier, au pays de la longue nuit
  - la source du Serpent Jaune, à quatre-vingt-dix jours en amont
  - la Côte des Fièvres, où nul navire n’attend plus d’un jour
  - le cratère de la Mère Fumée, à trois royaumes d’ici

artifact-legends:
  - Tout le monde ici a entendu parler de ${the-prize}, et chacun le conte à sa façon.

artifact-lines:
  entries:
    name: ${name} des Légendes
    sage: ${who}. A voué sa vie à l’étude de ${the-prize}.
    lore: En conte volontiers l’histoire et le dessein. Pour dire où chercher et comment détruire l’artefact, demande ${wants}.
    prize-form: C’est ce qu’on appelle ici ${the-prize}. L’artefact s’éveille pour qui l’appelle par son vrai nom.
    prize-history: L’artefact échut enfin à ${founder}, qui s’en attribua le mérite.
    prize-found: Nul, dans le donjon, n’en connaît la nature. Ses effets dans l’aventure sont le moindre de ses pouvoirs, et n’attirent aucun châtiment.
