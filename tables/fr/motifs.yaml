plot-captives-motif:
  - name: Nœuds des captifs
    answer: Les douze ont semé des lambeaux de leurs habits, noués du côté où on les menait. Un captif à qui l’on en montre un se fie aussitôt au porteur, et lui obéit.
    details:
      - text: Une bande de tablier, nouée d’un bout, a été piétinée.
        look: Le nœud regarde vers le lieu où l’on garde les captifs.
      - text: Une demi-manche à carreaux, serrée en nœud, pend à une aspérité.
        look: "Douze traits de suie la barrent : tous vivaient encore ici."
      - text: Un ruban à cheveux enserre un caillou.
        look: "On y lit, piqué à l’épingle : « Ils nous comptent au soir. » C’est exact."
      - text: Des pieds nus sont passés à la file, et l’un a laissé un chiffon noué.
        at: Pas
        look: La piste se suit sur deux salles, en direction des captifs.
      - text: Un lacet gît en boucle, marqué de trois nœuds rapprochés.
        look: L’appel à l’aide d’un berger. Il se battra si on l’arme.

plot-debt-motif:
  - name: Scellés noirs
    answer: Tout bien saisi au nom du contrat porte une cire noire. Qui brise un scellé ne dort pas la nuit suivante. Décollé entier à la lame chaude, il fait passer une fois son porteur pour un huissier.
    details:
      - text: De la cire noire scelle les cordons d’un oreiller d’enfant.
        look: Du sommeil saisi. Rendu intact, il rend ses nuits à une ferme.
      - text: Un écriteau de chaumière, sans nom, porte un cachet noir.
        look: Briser la cire fait revenir le nom, au bourg aussi.
      - text: Une mèche grise est collée à la pierre par de la cire noire.
        look: L’étiquette dit « Dix ans, en acompte ». Sa propriétaire en a dix-neuf.
      - {text: Un berceau vide a été étiqueté et cacheté de noir., look: La date inscrite est celle du dernier jour de l’horloge.}
      - {text: Des bouts de cire noire ont été balayés en petit tas., look: "De quoi contrefaire un scellé, si l’on a un modèle."}

plot-flood-motif:
  - name: Eau qui grimpe
    answer: Chaque goutte du lieu est attirée vers la salle de l’adversaire. L’eau qu’on renverse y rampe par le plus court, en montant s’il le faut, portes secrètes comprises.
    details:
      - text: Des perles d’eau cheminent de côté sur la pierre.
        at: Perles
        look: Elles sortent par le plus court chemin vers la source de la crue.
      - {text: "Dans un seau abandonné, l’eau monte plus haut d’un côté.", look: "Emporté, il sert de boussole."}
      - text: Un bâton cranté, planté dans une fente, est mouillé jusqu’au troisième cran.
        look: La jauge d’un terrassier. Elle gagne un cran à chaque étape de l’horloge.
      - text: Des lentilles d’eau toutes fraîches jalonnent un filet humide.
        at: Lentilles
        look: Elles viennent d’une mare de ferme, et le filet court au cœur de la crue.
      - text: Les gouttes tombent de biais, sans qu’il y ait de vent.
        at: Gouttes
        look: Elles penchent d’autant plus qu’on approche de ce qui les attire.

plot-haunting-motif:
  - name: Ronde du fantôme
    answer: Le fantôme passe là chaque minuit, et givre ce qu’il touche. Il épargne qui s’écarte en disant « Tu ne l’as pas volé », et montre alors où il repose le jour.
    details:
      - text: Une main de givre, doigts écartés, blanchit la pierre.
        at: Main
        look: Elle fond sous une paume vivante ; on sent un instant une corde à son cou.
      - {text: Les mots PAS MOI se détachent en givre., look: "Effacés, ils sont revenus après minuit."}
      - text: Des pas gelés traversent le sol, à toutes petites enjambées.
        look: Les chevilles étaient entravées. Ils viennent du lieu où repose le fantôme.
      - text: Deux ronds de glace voisinent au sol, comme sous des genoux.
        look: Qui s’y agenouille entend lire une sentence pour vol, sans aucune preuve.
      - text: Une bourse retournée est raide de givre.
        look: Le fantôme la vide chaque nuit, pour montrer qu’elle ne contient rien.

plot-host-motif:
  - name: Trois insignes
    answer: Les clans portent la bruyère, les piquiers la croix blanche, les proscrits la plume de corbeau. Chaque bande laisse passer son insigne, et croit tout le mal qu’on dit des deux autres.
    details:
      - text: Un brin de bruyère a été écrasé sous une semelle cloutée.
        look: Celle d’un piquier. Tout homme des clans voudrait le savoir.
      - text: Une croix de toile blanche gît, arrachée à un pourpoint.
        at: Croix
        look: "On peut la porter. Au dos, à l’encre : « Neuf semaines sans solde »."
      - text: Des plumes de corbeau, fichées dans une fente, entourent un parchemin.
        look: Un projet de grâce, jamais signé. Les proscrits ne l’ont pas vu.
      - text: "La craie partage le sol en trois : un brin, une croix, une plume."
        look: Les bandes ont campé là, chacune surveillant les deux autres.
      - text: Un bonnet d’enfant, garni de bruyère, pend hors d’atteinte.
        look: Celui d’un otage. Le capitaine des clans écoutera qui le rapporte.

plot-hunt-motif:
  - name: Anneaux rouges
    answer: "Les chasseurs peignent un anneau là où une proie a été forcée. Ils ne fouillent jamais deux fois le même lieu : qui s’y repose, plaies pansées, leur échappe."
    details:
      - {text: "Un anneau rouge est peint sur la pierre, autour des mots « deux jours ».", look: C’est le temps qu’a tenu la proie.}
      - text: Un soulier usé est cloué au centre d’un cercle rouge.
        look: "Dans la pointe, un billet : « Ils suivent le sang, pas les pas. »"
      - text: Des flèches brisées cernent un rond de peinture rouge, à hauteur d’homme accroupi.
        at: Flèches
        look: Il en reste ${1d4+1} en état de servir.
      - text: Un anneau écarlate a été commencé, puis barré.
        at: Marqueurs
        look: Ils n’ont trouvé ici qu’un linge sanglant. La ruse marche toujours.
      - text: Trois anneaux rouges se chevauchent, le dernier bien plus petit.
        look: Une famille de charbonniers. Leurs proches, au bourg, abriteraient un vengeur.

plot-impostor-motif:
  - name: Portraits retouchés
    answer: L’imposteur a fait gâter les vieux portraits de ${founder}, de peur qu’on l’interroge. Chacun garde un détail vrai. Questionné là-dessus devant ses fidèles, il se trompe.
    details:
      - {text: Une vieille figure peinte a eu la main grattée de frais., at: Main, look: Le contour montre qu’elle écrivait de la gauche.}
      - {text: Une guirlande masque le bas d’un portrait sculpté., look: "Dessous se lit la devise : « Tard, mais sûr »."}
      - text: Du plâtre neuf couvre quelque chose aux pieds d’une effigie pâlie.
        at: Plâtre
        look: En grattant, on découvre un chien à trois pattes, nommé Taillis.
      - text: Des bouts de cierge s’alignent sous un portrait au bord coupé.
        look: La bande manquante, roulée derrière, montre un jumeau.
      - {text: On a buriné la date sous un profil de pierre., look: "Un frottis la révèle : une naissance au solstice d’hiver."}

plot-plague-motif:
  - name: Taches bleues
    answer: "Les porteurs renversent l’eau de fièvre en allant aux puits : les taches remontent à sa source. Sèches, elles sont sans danger. Qui en goûte une fraîche doit réussir une sauvegarde contre le poison ou tomber malade."
    details:
      - text: Deux ronds bleus montrent où l’on a posé des seaux.
        look: Secs. Les gouttes voisines viennent du lieu où l’on prépare l’eau.
      - text: Une palanche rompue gît dans une éclaboussure bleue.
        look: Encore fraîche. Le nom du prochain village est écrit sur le bois.
      - text: Des phalènes mortes bordent une tache bleuâtre.
        look: Une torche en a roussi un bord, où les phalènes vivent encore. La chaleur guérit.
      - text: Des gants cirés, bleus jusqu’au poignet, ont été mis à sécher.
        at: Gants
        look: Ils permettent de manier l’eau de fièvre sans risque.
      - text: Des traces de doigts bleues glissent sur la pierre, puis cessent.
        look: Un porteur est tombé ici. Les autres travaillent depuis un linge sur la bouche.

plot-race-motif:
  - name: Pies à la craie
    answer: "L’éclaireur des rivaux a dessiné un oiseau partout où ils doivent passer, le bec vers la route à prendre. Ils s’y fient aveuglément : chaque dessin refait leur coûte un jour."
    details:
      - {text: Un oiseau à longue queue est croqué à la craie et au charbon., look: Le bec pointe vers la suite du chemin.}
      - text: Deux pies de craie se font face à hauteur de genou.
        look: « Halte ici. » Un jour de biscuit est coincé dans la fente dessous.
      - text: Quelqu’un a dessiné une pie sur le dos.
        look: « Danger. » Elle est tournée vers le monstre ou le piège le plus proche.
      - text: Une plume noire et blanche surmonte un oiseau inachevé.
        look: L’éclaireur, dérangé, a laissé tomber sa craie juste dessous.
      - {text: Trois traits soulignent un oiseau à la queue roussie., look: "« Trois barrières, et elles brûlent. »"}

plot-rite-motif:
  - name: Noms chantés
    answer: Chaque nom que le chœur a chanté ressort sur la pierre, comme l’humidité. En gratter un prend un tour et soustrait la personne au rite. On entend le chant à travers chacun.
    details:
      - text: Une colonne de noms a suinté de la pierre.
        look: Toute la maisonnée d’une ferme. L’oreille collée, on entend de quel côté est le chœur.
      - text: Des lettres sombres forment le nom d’un meunier, et bourdonnent.
        look: Libéré, il s’éveille en sachant à qui il le doit.
      - text: Une moitié de nom luit à hauteur d’yeux, et s’étend encore.
        at: Nom
        look: C’est celui de la dernière personne qui a nourri le groupe.
      - text: Parmi douze noms humides, un seul a été gratté à l’ongle.
        look: Celui du chanteur en fuite. C’est ainsi qu’il s’est échappé.
      - text: Le même nom figure trois fois, écorché puis correct.
        look: Seul le dernier lie. Un faux nom donné au chœur reste sans effet.

plot-sleeper-motif:
  - name: Témoins des veilleurs
    answer: Les anciens veilleurs les ont posés pour juger du sommeil de la chose. Chacun frémit à son souffle une fois par minute, et plus vite pendant un tour après un bruit qui a failli l’éveiller.
    details:
      - text: Un plomb au bout d’un long fil s’écarte, attend, puis revient.
        at: Plomb
        look: Sa course dépasse depuis peu les repères gravés dessous.
      - {text: Des pois secs frissonnent sur la peau d’un tambourin., at: Tambourin, look: "On peut l’emporter : il avertit partout sous terre."}
      - text: Des cercles naissent et meurent dans une soucoupe de vif-argent.
        at: Cercles
        look: Ils partent du côté le plus proche du dormeur.
      - text: Des chaussons de feutre pendent sous une plume qui monte et retombe.
        at: Chaussons
        look: Il y en a ${1d3+1} paires, qui rendent le pas silencieux.
      - text: Des lames de verre sont scellées sur une fissure ; toutes ont cassé, sauf une.
        look: La dernière cédera à la prochaine étape de l’horloge.

plot-theft-motif:
  - name: Piste verte
    answer: "Tout a poussé là où les voleurs ont posé leur fardeau : la verdure jalonne leur route. Un brin garde un peu de la vertu du sanctuaire : pendant un jour, nulle bête ordinaire n’attaque la première qui le porte."
    details:
      - {text: Un carré d’orge en herbe sort de la pierre nue., look: Les brins penchent du côté où sont partis les voleurs.}
      - text: Du trèfle fleurit dans le noir, sur la largeur d’un plateau.
        look: Deux personnes se sont reposées là, à bonne distance l’une de l’autre.
      - {text: Une perche de portage abandonnée s’est couverte de feuilles., at: Perche, look: Elle vaut trois brins.}
      - text: Des rubans votifs fanés s’emmêlent à des pâquerettes toutes fraîches.
        look: Au bourg, chacun les reconnaîtrait et les tiendrait pour preuve.
      - text: Des radicelles blanches, arrachées du sol, sont encore humides.
        at: Radicelles
        look: L’objet a commencé de s’enraciner en une seule nuit de halte.

resident-motifs:
  - name: Perches de bornage
    needs: warband or brute
    answer: Ils marquent ainsi leur territoire. Qui s’arrête devant l’une et appelle obtient des pourparlers ; qui l’abat n’en aura pas.
    details:
      - {text: Un crâne de chien est ligoté à une perche dressée., look: Le museau désigne leurs quartiers.}
      - {text: Des casques bosselés sont enfilés sur un pieu penché., at: Casques, look: "Frôlés, ils s’entrechoquent et s’entendent à côté."}
      - text: Des encoches montent le long d’un bâton enduit de suif et de suie.
        look: Une par combattant de la bande. Le compte est juste.
      - {text: Un panier pend à une perche coiffée d’une mâchoire., look: Pour le péage. Un jour de vivres vaut +1 aux réactions.}
      - {text: Deux hampes sont liées en croix par une tresse de cheveux., look: "Portée bien en vue, c’est leur signe de trêve."}
  - name: Fils d’alarme
    needs: warband or outlaws or adventurers
    answer: Ils en tendent sur les accès à leurs quartiers. Il suffit de regarder pour les enjamber. Un fil heurté ou coupé, et on ne peut plus les surprendre d’une heure.
    details:
      - text: Des cuillères pendent par deux à une ficelle, à hauteur de tibia.
        look: En pinçant chaque paire, on la décroche sans bruit.
      - {text: "Une clarine pend à une cheville, d’où part un cordon.", look: Deux coups veulent dire « ami ».}
      - {text: Des coquilles d’œuf brisées sont répandues en large bande., look: Une cape étendue dessus étouffe le craquement.}
      - text: Un pot de cailloux tient en équilibre sur un rebord, une ficelle au col.
        look: Tiré de loin, il fait venir l’un d’eux.
      - text: Un fil noir, maintes fois rompu et renoué, relie deux clous.
        look: L’un d’eux le vérifie toutes les quatre heures.
  - name: Dépôts de route
    needs: folk or adventurers or outlaws
    answer: Ils laissent des réserves sur leur ligne de retraite, sous trois pierres empilées. Qui prend et donne en retour est reçu en ami ; qui ne fait que prendre est vite connu.
    details:
      - {text: Trois pierres plates sont empilées sur une toile cirée., at: Toile, look: Elle enveloppe deux torches et un silex.}
      - {text: Le goulot d’une bouteille dépasse d’un cairn minuscule., look: "De l’eau pure, changée cette semaine."}
      - {text: Une ardoise est calée par trois galets superposés., at: Ardoise, look: "Elle dit leur dernier passage : hier."}
      - {text: "Une petite pile de pierres a été renversée, et un sac éventré.", at: Rivaux, look: Ils accuseront les premiers inconnus venus.}
      - text: Des bandes roulées se devinent entre les pierres d’un petit tas soigné.
        look: De quoi panser trois plaies, avec une aiguille.
  - name: Yeux de cendre
    needs: cult or schemer or lordly
    answer: Ils tracent un œil partout où ils exigent le respect. Leurs serviteurs se couvrent les yeux en passant, et l’étranger qui les imite passe pour l’un d’eux tant qu’on ne lui parle pas.
    details:
      - {text: Un œil large comme un écu est tracé à la cendre mouillée., at: Œil, look: Il regarde vers ses auteurs.}
      - {text: Le sol est lustré sous un petit œil gris., look: "Ce sont des marques de genoux, et d’une seule main."}
      - text: Des bandeaux pendent en grappe près d’un œil de cendre.
        look: "Les solliciteurs les portent : on les écoute avant de sévir."
      - text: On a voulu effacer un œil dessiné ; il a été refait plus grand.
        look: Un ongle du coupable est fiché dans la pupille.
      - text: Des yeux gris s’alignent sur la pierre, tous clos sauf le dernier.
        look: On en ferme un par jour. Leurs auteurs viennent s’en charger.
  - name: Débris de tombe
    needs: hungry-dead or mindless-dead
    answer: Les morts les sèment en refaisant chaque nuit la même ronde. Qui en porte et marche lentement est ignoré d’eux jusqu’à portée de bras.
    details:
      - {text: Un pan de linceul jauni s’est pris à une arête., look: De quoi draper une personne.}
      - {text: Des miettes de terre noire dessinent une traînée., at: Traînée, look: Elle remonte à l’endroit où ils attendent.}
      - {text: "Une mentonnière de lin gît là, encore nouée.", at: Mentonnière, look: Elle a été repoussée de l’intérieur.}
      - text: Des fleurs de deuil flétries, piétinées, forment un sentier.
        look: Hors du sentier, ils passent sans vous voir dans le noir.
      - text: Une poignée de cercueil traîne un éclat d’orme.
        look: Le nom gravé est connu au bourg, où l’on croit la tombe occupée.
  - name: Flammes inquiètes
    needs: spirit or elemental
    answer: "Le feu fuit les lieux où ils sont passés. Une chandelle tenue bas se détourne du plus proche, et vacille un round avant sa venue : il ne peut alors surprendre."
    details:
      - {text: Une chandelle n’a brûlé que d’un côté., look: Le côté intact leur fait face.}
      - {text: La suie d’une vieille lampe file à l’horizontale., at: Suie, look: Elle s’écarte de leur séjour.}
      - {text: "Toute flamme se couche en entrant, puis se relève.", look: L’un d’eux est passé dans l’heure.}
      - text: Douze cierges en cercle se sont éteints à la même hauteur.
        look: Quelqu’un a attendu au milieu. On peut les rallumer.
      - {text: « Regarde la mèche » est écrit au suif., look: "Bon conseil, de quelqu’un qui s’en est sorti."}
  - name: Frottoirs
    needs: hunter or ape or grazer
    answer: "Ils marquent leurs coulées de leur odeur. Qui s’enduit de ce suint sent comme eux pendant un jour : +2 à leurs réactions, −2 à celles de tous les autres."
    details:
      - {text: Une arête saillante est noire de suint et hérissée de poils., at: Arête, look: Sa hauteur donne la taille du plus gros.}
      - {text: Une odeur chaude et forte monte d’une tache., at: Odeur, look: Elle est du jour. Ils passent vers le soir.}
      - {text: Des poils tombés ont roulé en boules feutrées., look: "Brûlés, ils les tiennent à distance pendant un tour."}
      - {text: Le sol est gratté autour d’une bosse de pierre polie., look: Les traces repartent vers leur gîte.}
      - {text: "Un sac de cuir, à force d’être foulé, est plat et puant.", look: "Lancé, il les occupe un round."}
  - name: Pistes de fourrage
    needs: vermin
    answer: Ils suivent une ligne luisante et aigre, jusqu’à la nourriture et retour. Du vinaigre, du vin ou de l’huile en travers les détourne un jour ; un peu de cet enduit trace une fausse piste.
    details:
      - {text: Une traînée vernie traverse le sol en droite ligne., at: Traînée, look: Elle s’épaissit vers le nid.}
      - text: Une patte de mue, longue comme un tisonnier, gît sur une piste collante.
        at: Patte
        look: Gorgée d’odeur, elle trace comme une craie.
      - {text: Des centaines de fines griffures contournent une vieille tache de vin., look: Aucune ne la franchit.}
      - text: Un sac de vivres a été ouvert comme aux cisailles.
        at: Pillards
        look: Ils ont pris la viande, et suivront celle qu’on traînera.
      - text: Un enduit aigre glace la pierre à hauteur de cheville.
        look: La botte qui le touche sera suivie par le prochain à passer.
  - name: Mues
    needs: reptile or dragon
    answer: "Ils se frottent pour muer en allant se nourrir. Un lambeau montre où le cuir est mince : qui l’étudie un tour gagne +1 pour les toucher."
    details:
      - text: Une peau parcheminée, gaufrée d’écailles, remue au courant d’air.
        at: Peau
        look: Elle vient de la gorge, où elle est le plus fine.
      - {text: Des écailles ternes sont coincées le long d’une arête., at: Écailles, look: Elles pointent vers l’endroit d’où venait la bête.}
      - {text: L’écaille transparente d’un œil gît comme une lentille perdue., look: "L’un d’eux mue, et voit mal de ce côté."}
      - {text: Une large trace lisse serpente parmi des squames., at: Trace, look: "Faite à l’aller, puis refaite, plus profonde, au retour."}
      - {text: Un lambeau de mue garde la marque d’un vieux coup de lance., look: "La cicatrice est derrière la tête, à gauche."}
  - name: Plaques décapées
    needs: crawler or growth
    answer: Ils y ont dévoré tout ce qui était tendre, et ne reviennent pas où ils ont fait place nette. Un camp dressé là ne les craint pas de la nuit.
    details:
      - {text: Une large plaque de pierre est nette comme une assiette., at: Plaque, look: "Son bord colle encore, de leur côté."}
      - {text: "Des boutons d’os sont alignés au sol, sans habit.", look: Tout le reste a été digéré.}
      - {text: "La crasse, en hauteur, s’arrête à une ligne ondulée.", at: Ses auteurs, look: Ils montent aussi là-haut.}
      - {text: Une bande nue et rongée contourne de loin une vieille brûlure., at: Ses auteurs, look: Ils n’ont pas même touché aux cendres froides.}
      - text: Une bouteille se dresse, immaculée, sans bouchon ni étiquette.
        look: Le verre leur résiste, et en contiendrait un échantillon.
  - name: Restes tombés
    needs: winged
    answer: "Ils laissent choir leurs restes du haut de leurs perchoirs. Il n’y en a que là où ils peuvent voler : qui rase les parois ne craint pas leurs piqués."
    details:
      - {text: Des fientes pâles zèbrent la pierre sous une corniche., look: "Un perchoir de guet, occupé à l’aube."}
      - text: La poussière est chassée en éventails, comme par un grand souffle.
        look: L’un d’eux s’est envolé d’ici vers son gîte.
      - {text: "Un rat desséché est coincé dans une fente, hors d’atteinte.", look: Un garde-manger. Ils y reviennent.}
      - {text: Des griffes ont rayé des deux côtés une haute saillie., look: Un collet posé là en prendrait un.}
      - {text: "Un chapeau gît à l’envers, percé de deux trous.", at: Chapeau, look: Son propriétaire traversait à découvert.}
  - name: Rondes usées
    needs: construct
    answer: "Ils suivent les mêmes trajets depuis leur création. Ils ne remarquent que ce qui s’y trouve ou les attaque : hors de la pierre usée, on a un round d’avance."
    details:
      - text: Des empreintes identiques s’enfoncent d’un doigt dans la pierre.
        look: Une cale dans l’une ferait trébucher son auteur.
      - {text: Un disque poli montre où pivote quelque chose de lourd., at: Ce qui pivote, look: Il tourne le dos à la salle le temps de compter dix.}
      - {text: Une rainure court sur la pierre à hauteur d’épaule., at: Rainure, look: Elle se creuse à l’approche de leur poste.}
      - {text: Une lanterne est aplatie comme une pièce., at: Lanterne, look: "Elle était sur le trajet. Une autre, juste à côté, est intacte."}
      - {text: Une fine poudre forme deux lignes tirées au cordeau., at: Ses auteurs, look: "Ils s’usent, à commencer par les genoux."}
  - name: Tresses
    needs: fey
    answer: Ils en laissent où ils aiment passer. Demandée à voix haute, une tresse peut être prise, et fait de son porteur leur hôte. Prise sans un mot, elle coûte au voleur un menu objet par heure.
    details:
      - {text: Un anneau de joncs verts pend à un simple fil d’araignée., at: Anneau, look: Il va à quiconque le demande.}
      - {text: Crin et aubépine sont tressés en échelle minuscule., at: Échelle, look: Son sommet penche vers leur demeure.}
      - text: Une cupule de gland pleine de lait repose sur une natte d’herbe.
        look: La boire est une insulte, la remplir une politesse.
      - text: Un clou de fer est emmailloté de paille tressée.
        at: Ceux qui l’ont emmailloté
        look: Ils ne le supportent pas nu, et remercieraient qui l’emporte.
      - {text: Des lacets de botte ont été noués en fleur., look: Ceux du dernier voleur.}
