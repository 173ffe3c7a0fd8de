# The nine kinds are those of the bx book, and every example ours. The fields are those of a trap.
special-alarm:
  - name: Coq de bronze
    tone: wry
    clue: Sur une console, un coq de bronze suit la lumière de la tête.
    trigger: Il prend pour l’aube toute flamme qui reste un tour entier.
    effect: "Il chante 1d6 rounds : faites aussitôt un jet de monstres errants, et nul n’est surpris dans les salles voisines. Encapuchonné, il dort ; emporté (${20 lb}), il fait une bonne sentinelle."
  - name: Sol chantant
    rules-out: [flooded, small]
    clue: Le sol est fait d’ardoises minces qui tintent sous le pied. Quelques-unes sont pâlies par l’usure.
    trigger: Traverser autrement que par les ardoises pâles, qui jouent une berceuse.
    effect: La fausse note enfle en carillon, et des monstres errants viennent avec 1–3 sur 1d6. Fredonner la berceuse aux habitants vaut +1 à leur réaction.
  - name: L’huissier
    tone: wry
    clue: Un héraut de pierre tient sa canne au ras du sol, la main en cornet à l’oreille.
    trigger: Passer devant lui sans se nommer.
    effect: Il frappe le sol et clame le vrai nom et le pire méfait de chacun, à se faire entendre à ${120 ft}. Si on lui donne un nom quelconque, il le murmure et s’incline.
  - name: Phalènes délatrices
    clue: Des centaines de phalènes pâles couvrent la voûte et battent des ailes en cadence.
    trigger: Tout bruit plus fort qu’un murmure.
    effect: "Elles tournent 1d6 tours autour du plus bruyant, lumineuses comme une lanterne : le groupe ne surprend plus personne. Du miel ou du vin les attire ailleurs."
  - name: Éclats suspendus
    clue: Des éclats de verre pendent à des cheveux, drus comme la pluie.
    trigger: Les traverser, ou laisser passer un courant d’air.
    effect: Ils tintent un tour, et les monstres les plus proches s’arment. Recueillis dans un manteau, ils peuvent garder un bivouac.
  - name: Mousse d’alerte
    clue: Une mousse grise rougit sur les parois partout où l’atteint une haleine.
    trigger: Rester plus d’un tour.
    effect: La rougeur gagne les couloirs devant le groupe, et les habitants savent la lire. En bocal, une poignée rougit dès qu’on respire à ${10 ft}.
  - name: Boulier
    clue: Des boules glissent seules sur un fil, une par arrivant.
    trigger: Une septième boule, ou toute boule poussée à la main.
    effect: "Un gong retentit : jet de monstres errants. Le rang du dessus compte les créatures passées depuis un jour, en grosses boules pour les grosses."
  - name: Dormeurs du mur
    tone: grim
    clue: Des visages aux yeux clos sont pris dans la roche. Ce ne sont pas des sculptures.
    trigger: Éclairer l’un d’eux un round entier.
    effect: "Il s’éveille, se souvient, et hurle : des monstres errants viennent avec 1–3 sur 1d6. Lui fermer les yeux le calme, et il murmure merci."
  - name: Tambour de cœur
    tone: grim
    clue: Un tambour de peau pâle pend à un crochet, et bat avec le cœur le plus proche.
    trigger: S’en approcher à ${10 ft}.
    effect: Il garde ce pouls, plus fort à mesure qu’on s’éloigne, et double le risque de monstres errants pendant six tours. Le crever fait 1d6 dégâts à la personne.
  - name: Carillon aimanté
    clue: Des tiges de fer pendent en rang, toutes inclinées vers le groupe.
    trigger: Passer en armure de métal.
    effect: Elles s’entrechoquent, et les voisins ne peuvent plus être surpris. Pendue au doigt, une tige penche vers toute grosse masse de fer à ${30 ft}.
  - name: Grillons de garde
    clue: Des grillons chantent dans des dizaines de cagettes.
    trigger: Ils se taisent dès qu’on va plus vite qu’à pas de loup.
    effect: Les habitants remarquent le silence, et envoient quelqu’un en 1d4 tours. Nourri de miettes, un grillon se tait un round avant l’arrivée de tout errant.

special-animation:
  - name: Balai zélé
    tone: wry
    rules-out: flooded
    clue: Un balai tient debout tout seul, et le sol est impeccable.
    trigger: Laisser tomber quelque chose, ou entrer les bottes crottées.
    effect: "Il chasse le coupable vers la sortie (${figures-of-broom}, 1d3 dégâts). Qui s’essuie les pieds peut l’emmener : il efface les traces du groupe pendant un jour."
  - name: Maître d’armes
    tone: wry
    rules-out: small
    clue: Une épée mouchetée flotte au-dessus d’un cercle de craie, et salue.
    trigger: Entrer dans le cercle, une arme à la main.
    effect: Elle tire (${figures-of-sword}, 1 dégât) en trois touches. Le vainqueur a +1 à l’attaque pour la journée, une seule fois ; le vaincu est chassé du plat de la lame.
  - name: Corde vivante
    tone: wry
    rules-out: flooded
    clue: Un rouleau de corde respire doucement dans un coin.
    trigger: Approcher une autre corde à ${10 ft} les éveille toutes deux.
    effect: Elles s’enlacent autour du porteur, ligoté sauf sauvegarde contre la paralysie, puis filent à ${30 ft} par round. Tranchées (${figures-of-rope}, pv 4), ce ne sont plus que des cordes.
  - name: Bottes de la sentinelle
    tone: wry
    rules-out: flooded
    clue: Une paire de bottes ferrées fait les cent pas, sans personne dedans.
    trigger: Leur barrer la route, ou les chausser.
    effect: Elles ruent pour 1d4 dégâts. Qui les chausse fait la ronde de toutes les salles voisines sans pouvoir s’arrêter, puis revient et peut les ôter.
  - name: Truelle du maçon
    clue: Une truelle et une auge flottent devant une fissure à demi rebouchée.
    trigger: Abîmer la pierre ici, ou lui montrer une brèche.
    effect: Elle mure la brèche en trois tours, qui que l’on y laisse. Elle suit qui porte son auge (${30 lb}), et fermera une seule porte avant de tomber pour de bon.
  - name: Falot errant
    clue: Une lanterne éteinte dérive à hauteur d’épaule, en heurtant les parois.
    trigger: La remplir et l’allumer.
    effect: Elle précède son bienfaiteur tant que dure l’huile, et rechigne devant toute salle piégée. Elle ne quitte pas ce niveau.
  - name: Mains d’armurier
    tone: wry
    clue: Deux gantelets d’acier pianotent sur une saillie.
    trigger: Leur tendre une pièce d’armure, ou en porter une abîmée.
    effect: Ils l’ôtent et la réparent, en deux tours qu’on ne peut abréger. Si l’on résiste, ils giflent pour 1d4 dégâts.
  - name: Aiguille et fil
    tone: grim
    clue: Une aiguille courbe flotte, traînant un fil noir, et se tourne vers toute plaie.
    trigger: L’approcher en étant blessé.
    effect: Elle recoud la plaie (1d4 points de vie), puis passe aux lèvres et aux paupières si l’on ne coupe le fil dans le round. Découdre prend un tour.
  - name: Manteau vide
    tone: grim
    clue: Un manteau d’enfant se tient seul, face au mur, les épaules secouées.
    trigger: Lui parler avec douceur.
    effect: Il prend la main de cette personne et ne la lâche plus. Il tire en arrière devant toute salle mortelle, et retombe vide à la lumière du jour.
  - name: Crochet de portefaix
    tone: wry
    clue: Un cadre de portage s’agenouille sur deux jambes articulées.
    trigger: Le charger.
    effect: Il suit en grinçant, avec ${100 lb} au plus. À la limite du niveau, il fait demi-tour et rapporte tout ici, au galop.
  - name: Plume d’arpenteur
    clue: Une plume gratte la paroi, à sec, en retraçant les mêmes lignes.
    trigger: Lui donner de l’encre et un support.
    effect: Elle dessine les trois salles les plus proches et leurs accès, sans leur contenu. Saisie, elle pique pour 1 dégât et n’écrit plus.
  - name: Bouclier fidèle
    clue: Un bouclier bosselé flotte, et s’interpose entre le groupe et de vieux ossements.
    trigger: Toucher aux os, ou les couvrir décemment.
    effect: Il frappe le pillard pour 1d4 dégâts par round. Il suit qui les honore, pare le prochain coup qui l’atteindrait, puis se fend en deux.

special-rockfall:
  - name: Forêt d’étais
    rules-out: [flooded, small]
    clue: Cinq étais soutiennent une dalle qui ploie. Une poignée de dague, sans lame, est coincée bien en vue au sommet de l’un d’eux.
    trigger: Ôter un étai fait tomber la dalle avec 1–2 sur 1d6 ; un second, à coup sûr.
    effect: Tous ceux qui sont dessous subissent ${heavy} dégâts, sauf sauvegarde contre la pétrification. Avec une longue corde, on peut la lâcher sur des poursuivants.
  - name: Pierre lente
    clue: Un rocher flotte à hauteur de poitrine, entouré de poussière et de cailloux en suspens.
    trigger: Il tombe depuis un siècle. Le contact du fer, ou un sort, lui permet d’en finir.
    effect: Son plus proche voisin subit ${heavy} dégâts, sauf sauvegarde contre la pétrification. D’ici là, on le pousse comme une barque dans tout le niveau.
  - name: Bouchon
    needs: passage
    clue: Un bloc gros comme une charrette pend au-dessus de ${way}, tenu par une seule goupille à anneau.
    trigger: Tirer la goupille, ce qui prend un round.
    effect: Le bloc ferme ce passage, qu’on rouvre en 2d6 heures au pic. Qui est dessous subit ${heavy} dégâts, sauf sauvegarde contre la pétrification.
  - name: Pierre de vérité
    rules-out: flooded
    clue: Des genoux ont creusé le sol sous une énorme pierre suspendue, où l’on lit « Jure ici ».
    trigger: Mentir quand on est dessous.
    effect: Elle tombe (${heavy} dégâts, sauf sauvegarde contre la pétrification) et remonte en un tour. Les habitants la connaissent, et se fient à tout serment prêté ici.
  - name: Voûte qui vibre
    clue: De longues aiguilles de pierre vibrent dès qu’on parle.
    trigger: Un cri, un cor ou une note tenue.
    effect: "Elles tombent sur tous, hormis l’auteur du son : ${heavy} dégâts, à moins d’une sauvegarde contre la pétrification. Il y en a pour deux chutes."
  - name: Poste du porteur
    clue: Un géant de pierre soutient la voûte, un bras fendu de part en part.
    trigger: Il demande une pause. On peut le relayer, ou le frapper.
    effect: Qui réussit un jet pour ouvrir les portes gagne un récit exact des deux salles suivantes. Un échec, ou un coup, fait crouler la roche pour ${heavy} dégâts.
  - name: Clé de glace
    clue: Un bloc de la voûte est de glace claire, qui ne goutte pas.
    trigger: Un feu quelconque, tenu dessous pendant un tour.
    effect: "La voûte cède : ${heavy} dégâts à qui rate sa sauvegarde contre la pétrification. Un éclat de cette glace conserve un mois la viande, ou un corps."
  - name: Le même éboulement
    tone: grim
    rules-out: flooded
    clue: De la poussière tombe sur une file de casques aplatis, et quelqu’un tousse.
    trigger: Rester trois rounds.
    effect: La voûte s’effondre comme ce jour-là, avec toutes les voix. Elle fait ${light} dégâts, et reprend sa place l’instant d’après. Porter les casques dehors y met fin.
  - name: Roche branlante
    clue: Une grosse pierre oscille sur une pointe, et salue tour à tour chaque issue.
    trigger: Une poussée, donnée en mesure.
    effect: Elle roule de ce côté, fait ${heavy} dégâts au premier venu, et se cale en laissant de quoi passer par-dessus. À contretemps (1 sur 6), elle prend le pousseur.
  - name: Voûte de racines
    clue: Des racines vivantes retiennent des blocs en l’air, et se crispent à la lumière.
    trigger: Approcher une flamme à ${5 ft}, ou en couper une.
    effect: "Elles lâchent tout : ${heavy} dégâts à qui échoue contre la pétrification. Arrosées, elles laisseront choir une pierre sur le prochain poursuivant du groupe."

special-mirage:
  - name: Salle d’hier
    clue: Ici les flammes bleuissent, et les ombres suivent avec un temps de retard.
    trigger: Rester immobile un round.
    effect: "Des silhouettes muettes rejouent le dernier passage : tirez sur la table des monstres errants, et montrez ce qu’ils portaient et par où ils sont partis."
  - name: Escalier du soleil
    tone: wry
    rules-out: flooded
    clue: Un escalier perce la voûte vers un ciel bleu plein d’oiseaux. Aucun souffle n’en descend.
    trigger: Il porte quiconque y croit, jusqu’à la vraie voûte.
    effect: "Le grimpeur s’y cogne et tombe : 1d6 dégâts. Les suivants qui l’ont vu testent leur loyauté, ou tiennent à essayer."
  - name: Peaux d’emprunt
    tone: wry
    rules-out: flooded
    clue: À une rangée de patères pendent, par le col, ce qui semble être des gobelins vides.
    trigger: En décrocher un.
    effect: Il fond sur le preneur, qui a l’aspect et l’odeur d’un gobelin pendant 2d6 tours ou jusqu’au premier coup reçu. La voix ne change pas. Il y en a 1d4+1, qui regagnent leur patère à minuit.
  - name: Fenêtre lointaine
    leads: level
    clue: Un œil-de-bœuf, en pleine roche, donne sur une autre salle.
    trigger: Essuyer la vitre l’éclaircit pour un tour.
    effect: On y voit, sans le son, ce qui se passe en salle ${to}. Avec 1–2 sur 1d6, les occupants aperçoivent un énorme visage et se méfient. Un coup dissipe l’illusion pour toujours.
  - name: Premier jour
    clue: Les parois hésitent entre la ruine et des traces d’outil toutes fraîches.
    trigger: Y poser la paume nue.
    effect: Pendant un tour, on voit ce niveau tel qu’il était neuf, et l’on remarque toute porte secrète longée. Les créatures restent alors invisibles.
  - name: Doubles en marche
    clue: Des copies du groupe attendent dans un renfoncement, immobiles, un peu trop propres.
    trigger: Désigner une issue.
    effect: Elles y partent pour 1d6 rounds, avec lumières et cliquetis, et essuient la première attaque. Elles ne reviennent que le lendemain.
  - name: Ciel du soir
    clue: La voûte s’ouvre sur les étoiles, malgré toute la roche qui pèse dessus.
    trigger: Lever les yeux pendant un round.
    effect: On y lit l’heure et le temps qu’il fait dehors, et l’on voit d’en bas quiconque attend à l’entrée. Une pierre lancée claque sur le roc.
  - name: Les dépouilles
    tone: grim
    clue: Les corps du groupe sont entassés dans un recoin, morts depuis des semaines. Il en manque un.
    trigger: Les examiner.
    effect: Leurs plaies sont celles que ferait le pire monstre du niveau, et montrent comment il se bat. Ils s’effacent au toucher. Tirez l’absent au sort, sans rien expliquer.
  - name: Voile de roc
    clue: Un rideau pend à une tringle, si pareil à la pierre que seuls ses anneaux le trahissent.
    trigger: Le décrocher.
    effect: Tendu sur une ouverture de ${10 ft} au plus, il passe pour un mur tant qu’on n’y touche pas. Il redevient toile à sac après trois usages.
  - name: Roche de verre
    clue: Une paroi semble faite d’eau claire, où le couloir voisin flotte comme une bulle.
    trigger: Y appuyer le front.
    effect: On voit un round à travers ${30 ft} de pierre, puis la migraine donne −1 pour toucher pendant un tour.
  - name: Lampe du géant
    clue: Dans une niche, une lampe trapue a une ombre trois fois trop grande.
    trigger: L’allumer, ici ou ailleurs.
    effect: Son porteur paraît grand comme un ogre, et le menu fretin teste son moral. Elle a trois tours d’huile, et n’en brûle pas d’autre.

special-shifting:
  - name: Sol tournant
    rules-out: [flooded, small]
    clue: Le centre du sol est un grand disque, avec un logement pour une perche sur son bord.
    trigger: Trois personnes sur le disque le mettent en branle.
    effect: Les lumières s’éteignent et il tourne 1d4 rounds. Décrivez les issues comme si le nord était l’est, jusqu’à vérification. Une perche dans le logement le bloque.
  - name: Murs qui respirent
    rules-out: flooded
    clue: Les murs sont éraflés à hauteur d’épaule, et le sol rayé là où ils ont glissé.
    trigger: Ils se resserrent tous les trois tours, après un round de grincements.
    effect: Ils s’arrêtent à une coudée l’un de l’autre et s’écartent après un tour. Qui porte une armure de métal, ou dépasse la taille humaine, subit ${heavy} dégâts. Deux pitons les retiennent.
  - name: Levier du gardien
    rules-out: flooded
    clue: Un levier de fer se dresse entre deux mots usés, « Jour » et « Nuit ».
    trigger: Le basculer sur « Nuit », comme on force une porte.
    effect: "Des dalles ferment toutes les issues et l’air reste sain : on peut dormir en paix. Elles se rouvrent après huit heures, pas avant ; avec 1–2 sur 1d6, quelque chose attend derrière."
  - name: Alcôve voyageuse
    rules-out: flooded
    leads: level
    clue: Une alcôve, avec banc et cordon de sonnette, est séparée de la roche par un doigt de vide.
    trigger: Sonner, avec quatre personnes au plus à l’intérieur.
    effect: Elle s’enfonce dans la roche et les dépose en salle ${to} un tour plus tard. Elle attend 1d6 rounds, puis repart sans laisser de trace.
  - name: Salle des marées
    clue: Algues et bernacles rayent les parois, et la voûte descend lentement.
    trigger: Elle baisse et remonte avec la mer lointaine, deux fois par jour.
    effect: Une heure sur six, on n’y passe qu’en rampant, et rien de plus gros qu’un homme ne peut suivre. Une échelle graduée indique le temps qui reste.
  - name: Salle en réduction
    rules-out: flooded
    clue: Un plateau de pierre reproduit cette salle en petit, avec un cube mobile.
    trigger: Déplacer le cube.
    effect: Un vrai bloc de ${10 ft} de côté glisse en un round à la place correspondante. Il peut boucher une issue, ou écraser pour ${heavy} dégâts. Le plateau ne se soulève pas.
  - name: Anneaux de pivot
    clue: Un anneau de fer pend au milieu de chaque paroi, et les angles sont arrondis par l’usure.
    trigger: Tirer deux anneaux à la fois.
    effect: Les parois tournent d’un quart, et la roche masque toutes les issues jusqu’à ce qu’on tire encore. Dehors, on l’entend, et 2 fois sur 6 on vient attendre.
  - name: Gosier
    tone: grim
    clue: Les parois sont côtelées, moites et un peu tièdes.
    trigger: Y verser du sang.
    effect: La salle déglutit. Pendant 1d4 rounds, chacun réussit une sauvegarde contre la paralysie ou subit ${light} dégâts. Le sel ou la fumée lui font recracher tout le monde.
  - name: Mur à degrés
    clue: Des blocs carrés entrent et sortent d’une paroi, selon un rythme lent.
    trigger: Y grimper, après un tour d’étude, ou avec 3 risques sur 6 de choir pour 1d6 dégâts.
    effect: Ils mènent à une galerie sèche, pour cinq, hors d’atteinte de ce qui n’a ni mains ni ailes.
  - name: Angle mou
    clue: Un angle de la salle est creusé d’empreintes de mains, comme une pâte.
    trigger: Pousser sans relâche pendant un tour.
    effect: La roche cède une poche pour trois, et se referme en fente derrière eux. Elle durcit en six tours, et il faut alors le pic.
  - name: Linteaux mobiles
    clue: Une dalle surmonte chaque issue, et une coupe de pierre pend à la chaîne qui les relie.
    trigger: Charger la coupe, ou la vider.
    effect: Les dalles baissent d’une main par ${10 lb}, et remontent de même. On peut les régler pour arrêter tout ce qui est plus gros que le groupe.

special-waters:
  - name: Trois goulottes
    rules-out: flooded
    clue: "Trois poissons de pierre bavent dans une même rigole : l’un rit, l’autre pleure, le dernier dort."
    trigger: Boire. Chacun n’agit qu’une fois par personne, et jamais en flacon.
    effect: Le pleureur rend 1d6 pv, le dormeur endort 1d6 tours. Le rieur crache du venin. ${poison-swallowed}
  - name: Goutte montante
    tone: wry
    rules-out: flooded
    clue: De l’eau goutte du sol vers une flaque au plafond.
    trigger: En attraper une gorgée.
    effect: Le buveur tombe doucement au plafond et y marche 1d6 tours. Un hoquet annonce la fin, un round à l’avance. L’eau se garde une heure dans un flacon tenu à l’envers.
  - name: Source pétrifiante
    rules-out: flooded
    clue: Un gant, un pain et un rat de pierre gisent sous un filet laiteux.
    trigger: Y laisser un objet pendant un tour, ou boire.
    effect: "Les objets s’encroûtent de pierre. Le buveur tente une sauvegarde contre la pétrification : réussie, sa CA s’améliore de 2 pour un jour ; ratée, sa vitesse baisse de moitié aussi longtemps."
  - name: Vasque des langues
    clue: Un creux du mur retient une eau noire, qui marmonne.
    trigger: Boire.
    effect: Pendant un jour, le buveur parle la langue des plus proches monstres qui en aient une, et aucune autre. Une seconde gorgée le rend muet 1d6 tours, puis le guérit.
  - name: Eau de trempe
    clue: Une auge fume dans la paroi ; son eau a le bleu de l’acier trempé.
    trigger: Y plonger une lame, ou boire.
    effect: La lame compte pour magique pendant trois coups au but, puis casse 1 fois sur 6. Qui boit subit 1d4 dégâts et crache de la rouille.
  - name: Source du hibou
    clue: Un filet d’eau tombe dans une coupe de pierre, et fuit la lumière.
    trigger: S’en baigner les yeux, ou boire.
    effect: Pendant six tours, on voit à ${60 ft} dans le noir complet, et l’on est aveugle près d’une flamme. En flasque, elle perd sa vertu.
  - name: Coupe commune
    clue: Une coupe à deux anses est enchaînée près d’un suintement rouge.
    trigger: Y boire à deux. Seul, on ne sent qu’un goût de fer.
    effect: Jusqu’à l’aube, tout dégât subi par l’un est partagé avec l’autre, et chacun sait de quel côté est son compagnon.
  - name: Eau clémente
    tone: grim
    clue: Une eau claire sourd dans une niche. Des noms sont gravés autour, suivis d’un point d’interrogation.
    trigger: Boire.
    effect: Elle guérit toutes les plaies, une fois, et ôte le souvenir d’un être aimé. Le joueur dit lequel, et peut d’abord graver son nom.
  - name: Part du noyé
    tone: grim
    clue: Une vasque déborde, et le souffle de quelqu’un y monte en bulles.
    trigger: Boire.
    effect: Le buveur se passe d’air 1d6 tours, car un autre en est privé. Des coups sourds montent de sous la vasque tout ce temps, puis cessent.
  - name: Cascade lustrale
    clue: Un mince rideau d’eau tombe d’une fente, devant une pierre toute blanche.
    trigger: Le traverser, ou boire.
    effect: Il ôte odeur, teinture, bave et encre, cartes et parchemins compris. Nulle bête ne piste le baigneur d’un jour. Une gorgée guérit d’un poison avalé.
  - name: Lait de mineur
    tone: wry
    clue: Une eau blanche perle sur un filon, et s’amasse dans un quart d’étain.
    trigger: Boire le quart, qui met un jour à s’emplir.
    effect: Pendant six tours, on flaire l’or à ${20 ft}, comme une odeur d’œuf pourri, et l’on ne supporte pas d’en porter.
  - name: Eau coite
    clue: Des gouttes tombent dans une vasque sans le moindre bruit.
    trigger: Boire, ou y mouiller ses bottes.
    effect: Les bottes se taisent trois tours. Le buveur se tait tout entier aussi longtemps, sans pouvoir avertir ni lancer de sort.

special-portal:
  - name: Arche à péage
    tone: wry
    leads: level
    clue: Une arche est peinte au mur, près d’une vraie fente et des mots « Une par tête ».
    trigger: Glisser une pièce, puis marcher droit sur la peinture.
    effect: Le payeur ressort en salle ${to}, où il n’y a pas d’arche. Qui le suit sans payer arrive aussi, mais sans sa bourse.
  - name: Craie de rappel
    leads: level
    clue: Un bout de craie pend à une chaîne, devant un mur couvert de noms, presque tous barrés.
    trigger: Y écrire son propre nom.
    effect: La prochaine fois que le signataire tombe sous la moitié de ses pv dans ce niveau, il est transporté en salle ${to}, et son nom se barre. Une seule fois par personne.
  - name: Chassé-croisé
    rules-out: flooded
    leads: level
    clue: Deux empreintes de pieds nus, toujours tièdes, sont creusées dans le sol.
    trigger: S’y tenir pieds nus.
    effect: On échange sa place avec la plus petite créature présente en salle ${to}, ou à défaut avec un caillou. Ce qu’on pose dans les empreintes avant un tour refait l’échange.
  - name: Cercle de cierges
    rules-out: flooded
    leads: below
    clue: Sept cierges noirs forment un cercle, pris dans leur cire. Six ont déjà servi.
    trigger: Les allumer tous les sept.
    effect: Tout ce qui est dans le cercle apparaît en salle ${to}, dans le noir. Un cierge emporté d’ici et rallumé là-bas ramène son porteur, mais le cercle ne sert plus.
  - name: Manche à deux bouts
    leads: level
    clue: Un trou large comme le bras, bordé de peinture d’argent, souffle un air venu d’ailleurs.
    trigger: Y mettre quelque chose.
    effect: Cela ressort d’une paroi en salle ${to}. Un bras peut y tâtonner, ou y lâcher une flasque allumée, et être saisi par l’occupant.
  - name: Porte d’ombre
    leads: level
    clue: Un cadre de fer, détaché de la paroi, y projette l’ombre d’une porte ouverte.
    trigger: Entrer dans l’ombre pendant qu’un autre tient la lumière.
    effect: On ressort en salle ${to}. Le dernier n’a personne pour l’éclairer, à moins d’abandonner sa lampe.
  - name: Lit étroit
    leads: level
    tone: grim
    clue: Un cercueil de pierre, debout et ouvert, est poli au-dedans par l’usage.
    trigger: Y entrer et fermer le couvercle.
    effect: Un round plus tard, le voyageur tombe de la roche en salle ${to}, les ongles longs, certain que cela a duré un an.
  - name: Cloche de rappel
    leads: level
    clue: Une clochette repose dans une niche, au-dessus d’un dessin de gens qui accourent.
    trigger: La sonner n’importe où à ce niveau.
    effect: Le sonneur et tous ceux qui le touchent sont emportés en salle ${to}. La clochette regagne sa niche, muette pour un jour.
  - name: Salle peinte
    leads: level
    clue: Une fresque montre une autre salle ; un sentier d’usure en traverse la peinture.
    trigger: Y entrer à reculons.
    effect: On recule jusqu’en salle ${to}, et l’on figure sur la fresque tant qu’on y reste. Les amis y suivent l’affaire, à raison d’une image par round.
  - name: Bout du fil
    leads: level
    clue: Un fil rouge, tendu, sort de la roche pleine.
    trigger: L’enrouler à son doigt et tirer deux fois.
    effect: On est halé à travers la pierre jusqu’en salle ${to}. Tout ce qui est en fer reste en tas de ce côté.

special-trapdoor:
  - name: Trappe de service
    tone: wry
    rules-out: flooded
    leads: below
    clue: Sous la crasse, une petite trappe avec corde et poulie porte la plaque « Un seul à la fois ».
    trigger: Descendre à la corde, qui casse sous deux personnes ou une armure de plates.
    effect: Elle mène en salle ${to} ; une chute inflige 2d6 dégâts. La trappe se referme, invisible et impossible à ouvrir d’en bas.
  - name: Cache
    rules-out: flooded
    clue: Un anneau est scellé dans le sol, à côté d’un coin de couverture pincé.
    trigger: Tirer l’anneau, comme on force une porte.
    effect: Dessous, un réduit sec pour quatre, avec verrou intérieur et judas, que les monstres errants ignorent. Le dernier occupant y est encore, et a gravé une rumeur vraie sur la paroi.
  - name: Place du plaignant
    tone: wry
    rules-out: flooded
    clue: Un disque de laiton porte les mots « Attendez ici ». Un cordon pend dans le coin opposé.
    trigger: Tirer le cordon.
    effect: Qui est sur le disque tombe de ${pit} et subit ${fall} dégâts. La trappe se referme en un round et sert à volonté, sur les monstres aussi.
  - name: Trappe qui frappe
    tone: wry
    rules-out: flooded
    clue: Une trappe est verrouillée de ce côté-ci, et quelque chose y frappe poliment.
    trigger: Tirer les verrous.
    effect: Ce n’est qu’un trou vide, peu profond. Les coups suivent désormais le curieux sous le sol, gâchant surprise et sommeil, jusqu’à ce qu’il leur tienne une porte en disant « Après vous ».
  - name: Trappe haute
    clue: Une trappe de la voûte porte un anneau, et un cordon coupé court.
    trigger: L’ouvrir avec un crochet ou la courte échelle.
    effect: Il en tombe une échelle de corde, et un siècle de poussière. Là-haut, un réduit de guet pour deux, avec une meurtrière sur la salle et un verrou en état.
  - name: Glacière
    rules-out: flooded
    clue: Du givre dessine un couvercle dans le sol.
    trigger: Le soulever au levier.
    effect: Le puits, profond de ${pit}, gèle en un tour ce qu’on y descend. Un empoisonné s’y conserve, sans empirer, jusqu’à ce qu’on le réchauffe.
  - name: Couvercle lesté
    tone: grim
    rules-out: flooded
    clue: On a empilé des pierres sur une trappe, et d’autres mains en ont rajouté.
    trigger: Les ôter et la soulever.
    effect: Le trou est vide, ses flancs polis. Dès lors, on entend un pas de trop dans le groupe, et les suivants ont −1 au moral tant que les pierres ne sont pas remises.
  - name: Trappe volante
    rules-out: flooded
    clue: Une trappe gît de travers avec son cadre, comme un plateau tombé.
    trigger: La poser à plat n’importe où, et l’ouvrir.
    effect: Il y a toujours dessous un trou de ${10 ft}. Ce qu’on y enferme a disparu dès qu’on la déplace. Elle pèse ${60 lb}, et servira encore trois fois.
  - name: Monte-plats
    tone: wry
    clue: Un volet cache une caisse pendue à une corde, semée de miettes.
    trigger: La faire descendre garnie.
    effect: "Elle revient en un tour avec un objet de même usage : chandelle pour torche, pain rassis pour rations. Un passager remonte endormi."
  - name: Chute du garde
    rules-out: flooded
    clue: Une grille au sol jouxte un levier ; tout au fond, on voit un matelas.
    trigger: Basculer le levier.
    effect: La grille se replie, et l’on atterrit indemne dans un cachot, ${pit} plus bas. Des échelons sortent du mur quand on relève le levier.

special-voice:
  - name: Oracle désœuvré
    tone: wry
    clue: Un visage de pierre bâille dans le mur et demande s’il s’est passé quelque chose, ces temps-ci.
    trigger: Lui apprendre une nouvelle.
    effect: Il répond à une question par jour sur ce niveau, sans mentir, en cinq mots au plus. Il répète tout ce qu’on lui dit aux visiteurs suivants.
  - name: Écho en avance
    tone: wry
    rules-out: flooded
    clue: Ici, les pas résonnent juste avant de se poser.
    trigger: Demander à voix haute ce qu’il y a derrière l’une des issues.
    effect: L’écho donne les premiers mots qu’on dira en y arrivant, comme « Attention, le sol ! » Après trois questions, il ne fait plus que tousser.
  - name: Tuyau acoustique
    tone: wry
    leads: level
    clue: Un pavillon de laiton sort du mur, bouché par un chiffon.
    trigger: Ôter le chiffon.
    effect: Le son passe dans les deux sens entre ici et la salle ${to}, où l’autre bout est caché. Avec 1–2 sur 1d6, ce qui y parle prend une voix ferme pour celle de son dieu ou de son chef.
  - name: Crâne nostalgique
    tone: wry
    clue: Sur une corniche, un crâne compte à mi-voix ; il en est à un très grand nombre.
    trigger: L’interrompre.
    effect: "Il perd le fil et exige, en réparation, d’être porté au grand jour. En chemin, il signale un piège. Si on refuse ou qu’on le lâche, il hurle 1d6 rounds : faites un jet de monstres errants."
  - name: Rapport de garde
    tone: wry
    clue: Un casque sur un piton dit « Rien à signaler » à la fin de chaque tour.
    trigger: Lui demander son rapport, en officier.
    effect: "Il dit ce qui est passé depuis hier, et par où. Abordé autrement, il appelle la garde : jet de monstres errants."
  - name: Pots à paroles
    clue: De petits pots cachetés de cire bourdonnent sur une saillie.
    trigger: En ouvrir un, ou parler dans un pot vide et le boucher.
    effect: Chacun lâche une phrase à pleine voix quand on l’ouvre ou le brise. Trois contiennent de vieux ordres de retraite, en gobelin ; 1d4 sont vides.
  - name: Priseur
    clue: Une bouche de laiton tire une langue plate, en plateau de balance.
    trigger: Poser un objet sur la langue.
    effect: Elle dit qui l’a fait, et s’il est maudit. Une offrande sur trois est avalée, et ne reparaît pas.
  - name: Appel des morts
    tone: grim
    clue: Une voix égale lit des noms, par une fente trop mince pour un couteau.
    trigger: Écouter pendant un tour.
    effect: Ce sont les morts de ce niveau, chacun avec sa cause, ce qui en révèle le pire danger. Après un silence, elle entame la première syllabe du nom d’un auditeur.
  - name: Emprunteur
    tone: grim
    clue: Quelque chose, dans la voûte, répète les paroles du groupe, en imitant chaque fois mieux.
    trigger: Dire ici plus de quelques phrases.
    effect: Le plus bavard réussit une sauvegarde contre les sorts ou reste muet un jour. On entend alors sa voix dans d’autres salles, qui appelle les autres par leur nom.
  - name: Truchement
    clue: Deux oreilles de pierre encadrent une bouche, qui remue un peu quand on parle.
    trigger: Parler dans l’une des oreilles.
    effect: La bouche le répète dans la langue de qui se tient à l’autre. Elle rend tout fidèlement, apartés compris, et les habitants viennent parlementer ici.
  - name: Vieux contremaître
    tone: wry
    clue: Une toux sort d’une calotte de cuir pendue à une cheville.
    trigger: La coiffer.
    effect: Une voix critique l’ouvrage, et signale ainsi le prochain piège de maçonnerie ou la prochaine pente. Contredite, elle se tait un jour.

figures-of-broom: ["CA 7, DV 2, pv 9, TAC0 18"]
figures-of-sword: ["CA 4, TAC0 17"]
figures-of-rope: ["CA 9"]

poison-swallowed:
  - Qui en boit meurt, sauf sauvegarde contre le poison.
