# The nine kinds are those of the bx book, and every example ours. The fields are those of a trap.
special-alarm:
  - name: Coq de bronze
    clue: Sur une console, un coq de bronze suit la lumière de la tête.
    trigger: Il prend pour l’aube toute flamme qui reste un tour entier.
    effect: "Il chante 1d6 rounds : faites aussitôt un jet de monstres errants, et nul n’est surpris dans les salles voisines. Encapuchonné, il dort ; emporté (${20 lb}), il fait une bonne sentinelle."
  - name: Sol chantant
    clue: Le sol est fait d’ardoises minces qui tintent sous le pied. Quelques-unes sont pâlies par l’usure.
    trigger: Traverser autrement que par les ardoises pâles, qui jouent une berceuse.
    effect: La fausse note enfle en carillon, et des monstres errants viennent avec 1–3 sur 1d6. Fredonner la berceuse aux habitants vaut +1 à leur réaction.
  - name: L’huissier
    clue: Un héraut de pierre tient sa canne au ras du sol, la main en cornet à l’oreille.
    trigger: Passer devant lui sans se nommer.
    effect: Il frappe le sol et clame le vrai nom et le pire méfait de chacun, à se faire entendre à ${120 ft}. Si on lui donne un nom quelconque, il le murmure et s’incline.
  - name: Phalènes délatrices
    clue: Des centaines de phalènes pâles couvrent la voûte et battent des ailes en cadence.
    trigger: Tout bruit plus fort qu’un murmure.
    effect: "Elles tournent 1d6 tours autour du plus bruyant, lumineuses comme une lanterne : le groupe ne surprend plus personne. Du miel ou du vin les attire ailleurs."

special-animation:
  - name: Balai zélé
    clue: Un balai tient debout tout seul, et le sol est impeccable.
    trigger: Laisser tomber quelque chose, ou entrer les bottes crottées.
    effect: "Il chasse le coupable vers la sortie (${figures-of-broom}, 1d3 dégâts). Qui s’essuie les pieds peut l’emmener : il efface les traces du groupe pendant un jour."
  - name: Maître d’armes
    clue: Une épée mouchetée flotte au-dessus d’un cercle de craie, et salue.
    trigger: Entrer dans le cercle, une arme à la main.
    effect: Elle tire (${figures-of-sword}, 1 dégât) en trois touches. Le vainqueur a +1 à l’attaque pour la journée, une seule fois ; le vaincu est chassé du plat de la lame.
  - name: Corde vivante
    clue: Un rouleau de corde respire doucement dans un coin.
    trigger: Approcher une autre corde à ${10 ft} les éveille toutes deux.
    effect: Elles s’enlacent autour du porteur, ligoté sauf sauvegarde contre la paralysie, puis filent à ${30 ft} par round. Tranchées (${figures-of-rope}, pv 4), ce ne sont plus que des cordes.
  - name: Bottes de la sentinelle
    clue: Une paire de bottes ferrées fait les cent pas, sans personne dedans.
    trigger: Leur barrer la route, ou les chausser.
    effect: Elles ruent pour 1d4 dégâts. Qui les chausse fait la ronde de toutes les salles voisines sans pouvoir s’arrêter, puis revient et peut les ôter.

special-rockfall:
  - name: Forêt d’étais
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
    clue: Des genoux ont creusé le sol sous une énorme pierre suspendue, où l’on lit « Jure ici ».
    trigger: Mentir quand on est dessous.
    effect: Elle tombe (${heavy} dégâts, sauf sauvegarde contre la pétrification) et remonte en un tour. Les habitants la connaissent, et se fient à tout serment prêté ici.

special-mirage:
  - name: Salle d’hier
    clue: Ici les flammes bleuissent, et les ombres suivent avec un temps de retard.
    trigger: Rester immobile un round.
    effect: "Des silhouettes muettes rejouent le dernier passage : tirez sur la table des monstres errants, et montrez ce qu’ils portaient et par où ils sont partis."
  - name: Escalier du soleil
    clue: Un escalier perce la voûte vers un ciel bleu plein d’oiseaux. Aucun souffle n’en descend.
    trigger: Il porte quiconque y croit, jusqu’à la vraie voûte.
    effect: "Le grimpeur s’y cogne et tombe : 1d6 dégâts. Les suivants qui l’ont vu testent leur loyauté, ou tiennent à essayer."
  - name: Peaux d’emprunt
    clue: À une rangée de patères pendent, par le col, ce qui semble être des gobelins vides.
    trigger: En décrocher un.
    effect: Il fond sur le preneur, qui a l’aspect et l’odeur d’un gobelin pendant 2d6 tours ou jusqu’au premier coup reçu. La voix ne change pas. Il y en a 1d4+1, qui regagnent leur patère à minuit.
  - name: Fenêtre lointaine
    leads: level
    clue: Un œil-de-bœuf, en pleine roche, donne sur une autre salle.
    trigger: Essuyer la vitre l’éclaircit pour un tour.
    effect: On y voit, sans le son, ce qui se passe en salle ${to}. Avec 1–2 sur 1d6, les occupants aperçoivent un énorme visage et se méfient. Un coup dissipe l’illusion pour toujours.

special-shifting:
  - name: Sol tournant
    clue: Le centre du sol est un grand disque, avec un logement pour une perche sur son bord.
    trigger: Trois personnes sur le disque le mettent en branle.
    effect: Les lumières s’éteignent et il tourne 1d4 rounds. Décrivez les issues comme si le nord était l’est, jusqu’à vérification. Une perche dans le logement le bloque.
  - name: Murs qui respirent
    clue: Les murs sont éraflés à hauteur d’épaule, et le sol rayé là où ils ont glissé.
    trigger: Ils se resserrent tous les trois tours, après un round de grincements.
    effect: Ils s’arrêtent à une coudée l’un de l’autre et s’écartent après un tour. Qui porte une armure de métal, ou dépasse la taille humaine, subit ${heavy} dégâts. Deux pitons les retiennent.
  - name: Levier du gardien
    clue: Un levier de fer se dresse entre deux mots usés, « Jour » et « Nuit ».
    trigger: Le basculer sur « Nuit », comme on force une porte.
    effect: "Des dalles ferment toutes les issues et l’air reste sain : on peut dormir en paix. Elles se rouvrent après huit heures, pas avant ; avec 1–2 sur 1d6, quelque chose attend derrière."
  - name: Alcôve voyageuse
    leads: level
    clue: Une alcôve, avec banc et cordon de sonnette, est séparée de la roche par un doigt de vide.
    trigger: Sonner, avec quatre personnes au plus à l’intérieur.
    effect: Elle s’enfonce dans la roche et les dépose en salle ${to} un tour plus tard. Elle attend 1d6 rounds, puis repart sans laisser de trace.

special-waters:
  - name: Trois goulottes
    clue: "Trois poissons de pierre bavent dans une même rigole : l’un rit, l’autre pleure, le dernier dort."
    trigger: Boire. Chacun n’agit qu’une fois par personne, et jamais en flacon.
    effect: Le pleureur rend 1d6 pv, le dormeur endort 1d6 tours. Le rieur crache du venin. ${poison-swallowed}
  - name: Goutte montante
    clue: De l’eau goutte du sol vers une flaque au plafond.
    trigger: En attraper une gorgée.
    effect: Le buveur tombe doucement au plafond et y marche 1d6 tours. Un hoquet annonce la fin, un round à l’avance. L’eau se garde une heure dans un flacon tenu à l’envers.
  - name: Source pétrifiante
    clue: Un gant, un pain et un rat de pierre gisent sous un filet laiteux.
    trigger: Y laisser un objet pendant un tour, ou boire.
    effect: "Les objets s’encroûtent de pierre. Le buveur tente une sauvegarde contre la pétrification : réussie, sa CA s’améliore de 2 pour un jour ; ratée, sa vitesse baisse de moitié aussi longtemps."
  - name: Vasque des langues
    clue: Un creux du mur retient une eau noire, qui marmonne.
    trigger: Boire.
    effect: Pendant un jour, le buveur parle la langue des plus proches monstres qui en aient une, et aucune autre. Une seconde gorgée le rend muet 1d6 tours, puis le guérit.

special-portal:
  - name: Arche à péage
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
    leads: level
    clue: Deux empreintes de pieds nus, toujours tièdes, sont creusées dans le sol.
    trigger: S’y tenir pieds nus.
    effect: On échange sa place avec la plus petite créature présente en salle ${to}, ou à défaut avec un caillou. Ce qu’on pose dans les empreintes avant un tour refait l’échange.
  - name: Cercle de cierges
    leads: below
    clue: Sept cierges noirs forment un cercle, pris dans leur cire. Six ont déjà servi.
    trigger: Les allumer tous les sept.
    effect: Tout ce qui est dans le cercle apparaît en salle ${to}, dans le noir. Un cierge emporté d’ici et rallumé là-bas ramène son porteur, mais le cercle ne sert plus.

special-trapdoor:
  - name: Trappe de service
    leads: below
    clue: Sous la crasse, une petite trappe avec corde et poulie porte la plaque « Un seul à la fois ».
    trigger: Descendre à la corde, qui casse sous deux personnes ou une armure de plates.
    effect: Elle mène en salle ${to} ; une chute inflige 2d6 dégâts. La trappe se referme, invisible et impossible à ouvrir d’en bas.
  - name: Cache
    clue: Un anneau est scellé dans le sol, à côté d’un coin de couverture pincé.
    trigger: Tirer l’anneau, comme on force une porte.
    effect: Dessous, un réduit sec pour quatre, avec verrou intérieur et judas, que les monstres errants ignorent. Le dernier occupant y est encore, et a gravé une rumeur vraie sur la paroi.
  - name: Place du plaignant
    clue: Un disque de laiton porte les mots « Attendez ici ». Un cordon pend dans le coin opposé.
    trigger: Tirer le cordon.
    effect: Qui est sur le disque tombe de ${pit} et subit ${fall} dégâts. La trappe se referme en un round et sert à volonté, sur les monstres aussi.
  - name: Trappe qui frappe
    clue: Une trappe est verrouillée de ce côté-ci, et quelque chose y frappe poliment.
    trigger: Tirer les verrous.
    effect: Ce n’est qu’un trou vide, peu profond. Les coups suivent désormais le curieux sous le sol, gâchant surprise et sommeil, jusqu’à ce qu’il leur tienne une porte en disant « Après vous ».

special-voice:
  - name: Oracle désœuvré
    clue: Un visage de pierre bâille dans le mur et demande s’il s’est passé quelque chose, ces temps-ci.
    trigger: Lui apprendre une nouvelle.
    effect: Il répond à une question par jour sur ce niveau, sans mentir, en cinq mots au plus. Il répète tout ce qu’on lui dit aux visiteurs suivants.
  - name: Écho en avance
    clue: Ici, les pas résonnent juste avant de se poser.
    trigger: Demander à voix haute ce qu’il y a derrière l’une des issues.
    effect: L’écho donne les premiers mots qu’on dira en y arrivant, comme « Attention, le sol ! » Après trois questions, il ne fait plus que tousser.
  - name: Tuyau acoustique
    leads: level
    clue: Un pavillon de laiton sort du mur, bouché par un chiffon.
    trigger: Ôter le chiffon.
    effect: Le son passe dans les deux sens entre ici et la salle ${to}, où l’autre bout est caché. Avec 1–2 sur 1d6, ce qui y parle prend une voix ferme pour celle de son dieu ou de son chef.
  - name: Crâne nostalgique
    clue: Sur une corniche, un crâne compte à mi-voix ; il en est à un très grand nombre.
    trigger: L’interrompre.
    effect: "Il perd le fil et exige, en réparation, d’être porté au grand jour. En chemin, il signale un piège. Si on refuse ou qu’on le lâche, il hurle 1d6 rounds : faites un jet de monstres errants."

figures-of-broom: ["CA 7, DV 2, pv 9, TAC0 18"]
figures-of-sword: ["CA 4, TAC0 17"]
figures-of-rope: ["CA 9"]

poison-swallowed:
  - Qui en boit meurt, sauf sauvegarde contre le poison.
