# La crue. Le trophée attire l’eau tant qu’il y trempe, et l’adversaire le tient immergé dans la salle finale. Les
# salles se noient d’étape en étape, puis les puits et les champs. Le final est une course : l’eau monte, s’écarte
# devant le camp adverse, et l’on gagne en mettant le trophée au sec. Le témoin a creusé de force. Une salle noyée se
# passe toujours à gué ou à la nage.

plot-flood-prize:
  - needs: temple
    name: la coquille lustrale de ${founder}
    short: la coquille
    story: ${capital founder} a prié pour que la vasque ne tarisse jamais, sans fixer de limite. Laissée sous l’eau, la
      coquille en appelle d’autre.
    use: Une fois par jour, elle s’emplit d’eau pure pour six personnes.
  - needs: mine
    name: le plomb de puisard de ${founder}
    short: le plomb
    story: On le descendait une heure au puisard pour y attirer l’eau des galeries. Laissé au fond, il l’attire de bien
      plus loin.
    use: Au bout d’un fil, il penche vers l’eau libre la plus proche, à moins de ${120 ft}.
  - needs: tomb
    name: le vase à larmes de ${founder}
    short: le vase
    story: Un charme devait empêcher le deuil de ${founder} de jamais tarir. Sous l’eau, il pleure une rivière un peu
      salée.
    use: Une fois par semaine, qui y boit sanglote tout un round, sauf sauvegarde contre les sorts.
  - needs: prison
    name: la clé des noyades de ${founder}
    short: la clé
    story: Elle n’ouvre rien. En cas de révolte, ${founder} n’avait qu’à la jeter dans un puits pour remplir les cachots
      par le bas.
    use: Une fois par semaine, tournée en l’air, elle trempe tout à ${10 ft} et éteint les flammes, même celles du
      porteur.
  - needs: laboratory
    name: le levain d’eau de ${founder}
    short: le levain
    story: ${capital founder} a tiré d’une goutte de pluie cette gelée grosse comme le poing. Elle fait lever l’eau
      comme une pâte, et l’étiquette dit TENIR AU SEC.
    use: En une nuit, il change une tasse d’eau en un tonneau. Il faut ensuite le retirer.
  - needs: fortress
    name: l’aiguière de siège de ${founder}
    short: l’aiguière
    story: Trempée une minute, elle tirait d’une flaque un jour d’eau pour la garnison. Le règlement interdisait la
      deuxième minute.
    use: Une fois par semaine, elle remplit en un tour une fosse large de ${10 ft}.
  - needs: monastery
    name: la sébile de ${founder}
    short: la sébile
    story: ${capital founder} l’a tendue au roc nu, et a reçu une source. Elle continue de mendier tant qu’elle est
      mouillée.
    use: Tendue en pays sec, elle recueille un jour d’eau pour une personne, qui doit offrir la première gorgée.
  - needs: palace
    name: la perle des fontaines de ${founder}
    short: la perle
    story: Elle a fait naître un lac en une nuit, pour une promenade en barque. Un page avait pour seule charge de la
      repêcher.
    use: Gardée en bouche, elle permet de respirer un tour sous l’eau, une fois par jour.
  - needs: library
    name: l’ardoise des marées de ${founder}
    short: l’ardoise
    story: ${capital founder} l’a acquise parce qu’elle ne s’était jamais trompée. Dès qu’on l’immerge, l’eau gagne la
      hauteur qu’on y a écrite.
    use: Une fois par semaine, y écrire élève ou abaisse un bassin de ${3 ft} pendant une heure.
  - needs: foundry
    name: la pierre de trempe de ${founder}
    short: la pierre
    story: Elle gardait les auges pleines et froides, quoi qu’on y plonge. Sans fer rouge pour faire bouillir l’eau,
      elle remplit sans fin.
    use: Une fois par jour, son contact refroidit un métal rougi ou éteint un feu grand comme une charrette.
  - needs: waterworks
    name: la jauge maîtresse de ${founder}
    short: la jauge
    story: L’eau obéit à cette tige de laiton, et monte jusqu’où l’on règle sa bague. Il faut que le pied en soit
      mouillé.
    use: Une fois par semaine, plantée dans un cours d’eau, elle le tient un tour à hauteur de genou.
  - needs: smugglers
    name: l’hameçon à marée de ${founder}
    short: l’hameçon
    story: ${capital founder} y pêchait la marée, pour faire flotter une cargaison là où nul n’attendait de bateau.
      L’eau monte tant qu’on ne relève pas la ligne.
    use: Une fois par semaine, il amène assez d’eau pour renflouer une barque échouée.
  - name: la baguette de sourcier de ${founder}
    short: la baguette
    story: Elle a trouvé la première eau du lieu. Immergée, elle marche à l’envers, et c’est l’eau qui la trouve.
    use: Une fois par jour, elle indique l’eau potable la plus proche, à moins de ${6 miles}.
  - name: la jarre à pluie de ${founder}
    short: la jarre
    story: ${capital founder} y a enfermé un an de pluie pour tenir le chantier au sec. Le cachet mollit dans l’eau et
      durcit à l’air.
    use: Une fois par semaine, un doigt mouillé sur le cachet lâche un tour d’averse, sur ${30 ft}.

plot-flood-weakness:
  - name: l’éponge assoiffée
    short: l’éponge
    found: Dure comme un vieux pain, elle occupe le seul coin sec du sol. Les mains nues s’y crevassent, pour 1 dégât.
    effect: Jetée à l’eau, elle boit toute la salle en un round et la tient à sec pendant six. Les ${guards} pataugent
      dans la vase et perdent leur prochaine attaque.
  - name: le sac en peau de loutre
    short: le sac
    found: Graissé et cousu double, il pend à un piton. Une bestiole y niche, et mord pour 1 dégât si on ne le secoue
      pas.
    effect: Il reste sec au-dedans, même sous l’eau. Y enfermer ${prize} prend un round à portée de main et arrête net
      la crue ; le reflux renverse ${villain} pour deux rounds.
  - name: le clou du solstice
    short: le clou
    found: Il est planté dans une flaque qui a gelé autour. Le dégager prend un tour et provoque un test de monstres
      errants.
    effect: Trempé, il gèle en un round la surface de l’eau et arrête la montée pour un tour. Qui s’y trouve reste pris,
      sauf sauvegarde contre la paralysie ; ceux qu’on a prévenus y échappent d’office.
  - name: le sifflet du passeur
    short: le sifflet
    found: Plein de limon, il gît entre les côtes d’une barque. Souffler pour le déboucher provoque un test de monstres
      errants.
    effect: Un coup, qui prend un round, et l’eau s’écarte désormais devant les amis du siffleur. ${capital villain} et
      les ${guards} en subissent tous les malus, et l’on peut saisir ${prize} à pied sec.

plot-flood-scheme:
  - summary: ${capital named} a plongé ${the-prize} au plus profond des eaux du lieu, qui montent de salle en salle. Si
      le groupe ne l’en retire pas, la crue jaillira de tous les puits du pays et couvrira les champs pour toujours.
    wants: rétablir le lac qu’on a asséché pour le labourer, et au bord duquel ${villain} a connu son dernier bonheur
  - summary: ${capital named} fait monter les eaux avec ${the-prize}, après avoir acquis sans bruit toutes les hauteurs.
      Si le groupe ne met pas ${prize} au sec, les fermes seront noyées, et leurs gens paieront de leur liberté une
      place où se tenir.
    wants: posséder sans partage un pays d’îles, pour avoir trouvé porte close un soir d’inondation
  - summary: Avec ${the-prize}, ${named} remplit les lieux comme une citerne, derrière des digues élevées par des
      terrassiers enlevés. Si le groupe ne sort pas ${prize} de l’eau, toute la masse sera lâchée en une nuit par les
      puits du pays.
    wants: emporter les villages qui ont noyé pour sorcellerie un être cher à ${villain}, jusqu’à la dernière pierre

plot-flood-witness:
  - text: qui creuse des puits (CA 9, pv ${1d4+1}), et dont la journée d’embauche dure depuis une saison, au bout d’une
      chaîne que l’humidité gagne. Veut revoir le ciel. Sait que la crue cesse dès qu’on sort ${prize} de l’eau, et
      trouve en un tour un passage sec dans toute salle noyée.
  - text: "qui cure les fossés (CA 9, pv ${1d4+1}) et se cache sous des sacs mouillés, après avoir vu mourir ses huit
      camarades de corvée. Veut qu’on rapporte leurs noms au pays. A aidé à immerger ${prize}, et entamé la corde
      exprès : une bonne traction la rompra. Montrera l’endroit, sans entrer dans l’eau."
  - text: "qui creusait des drains sous le fouet (CA 9, pv ${1d4+1}), gît ici la jambe cassée, et sait qu’il faut tenir
      ${prize} hors de l’eau. Veut faire prévenir sa famille, qui vit en terre basse. A ménagé un défaut dans
      l’ouvrage : creuser ici un tour fait reculer l’échéance d’une étape, une seule fois."

plot-flood-finale:
  - name: Salle de la Source
    text: L’eau se bombe au-dessus d’un puits et glisse sans bruit sur le sol. Une corde tendue monte des profondeurs
      jusqu’à une roue ruisselante. Le froid fait mal aux dents.
    doing: en train de laisser filer la corde qui tient ${prize} dans le puits
    furniture: [{kind: well, at: centre}, {kind: wheel, at: head}]
    looks:
      - at: Puits
        text: Sa margelle domine la crue, et l’on y tient à deux (+1 à l’attaque). Qui y tombe est recraché un round
          plus tard, avec ${light} dégâts.
      - at: Roue
        text: Trois rounds de manivelle remontent ${prize}. Lâchée, elle repart en arrière et inflige ${light} dégâts à
          qui se tient à côté.
  - name: Étang qui monte
    text: Un bassin noir a quitté son lit et vient lécher l’entrée. Des rochers en sortent comme les pierres d’un gué,
      cerclés de traits de craie. Au milieu, quelque chose tourne sous l’eau, au bout d’une corde.
    doing: en train de regarder la craie disparaître, là où trempe ${prize}
    furniture: [{kind: pool, at: centre}, {kind: boulder, at: scattered}]
    looks:
      - at: Bassin
        text: Il a ${10 ft} de fond au milieu. Un plongeur sans armure remonte ${prize} en deux rounds ; en armure, il
          faut une corde pour revenir.
      - at: Rochers
        text: On y échappe aux malus de l’eau, mais tout coup reçu fait tomber, sauf sauvegarde contre la paralysie.
          L’un branle, et verse la deuxième personne qui y monte.
  - name: Chambre rugissante
    text: Une fontaine martèle la voûte et retombe en pluie serrée. Des tonneaux tournoient et se cognent dans les
      remous. Il faut crier pour s’entendre.
    doing: au sec sous les embruns, près de la vasque où trempe ${prize}
    furniture: [{kind: fountain, at: centre}, {kind: barrels, at: scattered}]
    looks:
      - at: Fontaine
        text: En détacher ${prize} prend deux rounds. Un bouclier dévie le jet sur un ennemi à moins de ${30 ft}, qui
          tombe, sauf sauvegarde contre les souffles.
      - at: Tonneaux
        text: Chacun porte une personne en armure. Lancé dans le courant, un tonneau inflige ${light} dégâts et gâche un
          sort, sauf sauvegarde contre la paralysie.
  - name: Grand Puisard
    text: Une eau brune bouillonne dans une fosse fraîche, où une corde pend d’une poutre. À l’écart, un talus de
      gravats et de pieux gémit et crache. Des bêches passent en flottant.
    doing: en train d’éprouver la corde qui tient ${prize} au fond de la fosse
    furniture: [{kind: pit, at: centre}, {kind: rubble, at: corner}]
    looks:
      - at: Fosse
        text: "Elle a ${15 ft} de fond et son bord est invisible : qui court y tombe 2 fois sur 6. Depuis la poutre, on
          hisse ${prize} en deux rounds."
      - at: Gravats
        text: Ils bouchent l’ancien drain. Deux rounds sur les pieux le rouvrent, et l’eau tombe aux chevilles ; à moins
          de ${10 ft}, on subit ${heavy} dégâts, sauf sauvegarde contre les souffles.

plot-flood-tactics:
  - L’eau arrive aux genoux (déplacement réduit de moitié), à la taille au troisième round (−2 à l’attaque), au-dessus
    de la tête au huitième (nager, ou subir ${light} dégâts par round). Elle baisse dès qu’on en sort ${prize}, et
    s’écarte devant ${villain} et les ${guards}, qui barrent le passage et attendent. À la moitié de ses points de vie,
    ${villain} emporte ${prize} vers une autre eau.
  - "Tant qu’on n’a pas sorti ${prize}, l’eau arrive aux genoux (déplacement réduit de moitié), puis à la taille au
    quatrième round (−2 à l’attaque). Elle s’écarte devant ${villain} et les ${guards}, qui visent les lumières, puis
    tiennent sous l’eau ceux qui tombent (${light} dégâts par round). À la moitié de ses points de vie, ${villain}
    menace de couper la corde : il faudrait un tour de plongée pour retrouver ${prize}."
  - "Tant qu’on n’a pas sorti ${prize}, l’eau arrive à la taille (déplacement réduit de moitié, −2 à l’attaque), sauf
    pour ${villain} et les ${guards}. Tous les trois rounds, elle se retire et ${villain} lance une vague : sauvegarde
    contre les souffles, ou l’on roule sur ${20 ft} en lâchant un objet. Les ${guards} fondent sur le plus éloigné. À la
    moitié de ses points de vie, ${villain} négocie, très lentement."

plot-flood-deal:
  - terms: ${capital villain} épargnera une localité au choix des personnages, et les fera seigneurs de cette île. Il
      leur suffit de partir, après avoir ramené ${witness} au chantier.
    ending: Le lieu choisi reste au sec, et des barques de voisins y arrivent chaque jour. Au groupe de décider qui
      débarque.
  - terms: ${capital villain} arrêtera l’eau où elle est, si le groupe persuade le village le plus bas de quitter ses
      terres à jamais. Ce qui restera dans les maisons sera pour lui.
    ending: Le marché est tenu, et un village dort sous un lac tranquille. Ses habitants campent sur les routes, et
      savent quel conseil ils ont suivi.
  - terms: "Il faut bien que l’eau aille quelque part : ${villain} l’enverra au pays voisin, si le groupe y descend
      ${prize} dans un puits. Il pourra garder l’objet ensuite."
    ending: Les champs sèchent. À l’automne, des étrangers passent la frontière avec leurs paillasses, et demandent qui
      l’on a vu près du puits.

plot-flood-victory:
  - Une fois ${prize} au sec, la crue rend une salle par heure et les puits s’éclaircissent. Le limon donne la plus
    belle moisson qu’on ait vue. Le reflux découvre aussi, dans un pré, un escalier qui n’y était pas.
  - L’eau baisse dès qu’on a séché ${prize}, et les terrassiers survivants rentrent chez eux. Elle continue de baisser.
    L’été venu, les puits sont au plus bas, et les fermiers voudraient qu’une personne sûre remette l’objet à l’eau, une
    heure seulement.
  - Dès qu’on a retiré ${prize}, les salles se vident en une nuit, laissant des poissons sur le sol. On confie à
    ${witness} les puits du pays. Dans l’un d’eux, une chose montée avec la crue est restée.

plot-flood-failure:
  - Le bas pays est un lac planté de cheminées, où ${villain} rançonne chaque barque. Les survivants s’entassent sur les
    hauteurs. Tout s’écoulerait encore si l’on repêchait ${prize}, et un charpentier a les plans d’un tonneau de
    plongée.
  - Les puits débordent un mois durant, et les champs tournent aux roseaux et aux fièvres. Sans routes, tout trajet
    prend le double. ${capital villain} mène ${prize} en chaland vers la vallée suivante, avec la moitié des ${guards}
    seulement.
  - La crue emporte la moisson et les ponts, et les villages secs s’arment contre les autres. Le flot rejette ${witness}
    en vie, qui connaît une cheminée d’aération menant encore à ${prize}.

plot-flood-clock:
  - steps:
      - day: 1
        text: L’eau monte aux genoux dans ${room}. Le déplacement est réduit de moitié, et nul ne traverse en silence.
        abroad: Les puits de ${town} sont pleins à ras bord, sans qu’il ait plu.
      - day: 3
        text: On a de l’eau jusqu’à la poitrine dans ${room}. On s’y bat à −2, les petits doivent nager, et les
          occupants sont passés à côté.
        abroad: Les caves de ${town} se remplissent, et la farine de l’hiver est perdue.
      - day: 5
        text: "L’eau touche la voûte dans ${room}. Il faut plonger dans le noir : sans corde, on subit ${light} dégâts,
          sauf sauvegarde contre les souffles."
        abroad: La route de ${town} disparaît, et l’on n’y va plus qu’en barque.
      - day: 7
        text: Les eaux profondes percent dans ${room}. Tout le niveau se passe à la nage, sauf là où ${villain} le veut
          sec.
        abroad: Tous les puits de ${town} jaillissent, et à l’aube on ne voit plus que les toits.
  - steps:
      - day: 2
        text: Des sources s’ouvrent partout dans ${room}. Les torches s’y éteignent 2 fois sur 6, et qui court tombe,
          sauf sauvegarde contre la paralysie.
        abroad: Des grenouilles emplissent les rues de ${town}, et toutes montent la pente.
      - day: 4
        text: Un torrent traverse ${room}. Sans corde, on est emporté dans la salle voisine avec ${light} dégâts, sauf
          sauvegarde contre la paralysie.
        abroad: Le moulin de ${town} est arraché à ses fondations.
      - day: 6
        text: Il ne reste qu’une main d’air dans ${room}. On traverse en un tour, sur le dos, sans lumière ni bouclier.
        abroad: Les champs de ${town} sont sous l’eau, et l’on pousse le bétail chez les voisins.
      - day: 8
        text: On ouvre la dernière digue dans ${room}. Hormis ${villain} et les ${guards}, tout le niveau subit ${heavy}
          dégâts, sauf sauvegarde contre les souffles.
        abroad: Un mur d’eau brune entre de nuit dans ${town}, et y reste.
  - steps:
      - day: 1
        text: Rats et cafards fuient ${room} devant un doigt d’eau. Toute nourriture posée là disparaît en un tour.
        abroad: L’eau de ${town} se trouble et prend un goût de pierre.
      - day: 3
        text: La boue monte aux cuisses dans ${room}. Traverser prend un tour, et il faut tirer de là quiconque porte
          une armure de métal.
        abroad: Les tombes de ${town} s’emplissent à mesure qu’on les creuse, et six terrassiers de plus disparaissent.
      - day: 5
        text: Un terrassier s’accroche à une saillie dans ${room}, au-dessus de ${8 ft} d’eau, et tiendra un jour.
          Sauvé, il indique le chemin vers ${finale}.
        abroad: La rue basse de ${town} glisse dans un étang tout neuf.
      - day: 8
        text: Le sol se fend dans ${room}, et une rivière en sort. Il y a désormais ${30 ft} d’eau sur ${prize}.
        abroad: Les gens de ${town} montent sur des radeaux, au-dessus de leur moisson.

plot-flood-clue-villain:
  - at: Perche
    text: "Des encoches y marquent la hauteur des puits, des champs et des toits. Un contremaître a écrit : « Ordre de
      ${villain}, laisser tremper ${prize} jusqu’à la dernière. Pour le délai, voir ${witness}, dans ${witness-room}. »"
  - at: Bouteille
    text: "Elle contient le billet d’un terrassier : « Cette crue n’est pas naturelle. ${capital villain} l’appelle avec
      ${prize}, pour couvrir les fermes. ${capital witness} connaît l’ouvrage, et se trouve dans ${witness-room}. »"
  - at: Maquette
    text: "On a modelé le pays en glaise, puis versé de l’eau dessus. Une étiquette dit : « Ce que veut ${villain},
      grâce à ${prize}. » Une autre : « Niveaux relevés par ${witness}, à chercher dans ${witness-room}. »"

plot-flood-clue-weakness:
  - at: Bêche
    text: "Un terrassier a marqué le manche au feu : « On a trouvé ${the-weakness}, et ${villain} a fait noyer celui qui
      l’a dit. C’est toujours dans ${weakness-room}. »"
  - at: Consigne
    text: Un ordre détrempé défend de laisser l’eau atteindre ${the-weakness}, dans ${weakness-room}.
      « ${capital villain} dit que cela pourrait tout défaire, et interdit qu’on l’apporte. »
  - at: Craie
    text: "Tout en haut, quelqu’un a écrit en attendant la décrue : « ${capital villain} ne craint qu’une chose,
      ${the-weakness}. Essayez ${weakness-room}. Je ne nage pas si loin. »"

plot-flood-clue-finale:
  - at: Courant
    text: Un filet d’eau froide traverse le sol, et on peut le remonter jusqu’à ${finale}. Les traces des ${guards} vont
      dans le même sens. Un repère gravé hier est déjà noyé.
  - at: Corde
    text: "Une corde de terrassiers part d’ici, étiquetée : « Vers ${finale}. Gare aux ${guards}. » Des nœuds y comptent
      les jours qui restent, et il y en a peu."
  - at: Planche
    text: "Elle porte un plan des rigoles, qui partent toutes de ${finale}, avec des croix pour les ${guards}. Sur la
      tranche : « Sortir avant la nouvelle lune », puis « Plus tôt »."

plot-flood-clue-terms:
  - at: Roulement
    text: D’après ce tableau, on manque toujours de bras. Quiconque arrive crotté, une bêche à la main, et dit « La
      relève » parvient jusqu’à ${villain}, et nul n’ouvre un sac à outils.
  - at: Ardoise
    text: "Un contremaître prévient : « À chaque heure, ${villain} arrête tout pour entendre crier la hauteur. Ne pas
      interrompre. » Qui arrive à ce moment surprend 4 fois sur 6."
  - at: Carte
    text: "Un village y est entouré, avec ces mots : « Peut être épargné, question de prix. » Une note ajoute que
      ${villain} écoutera quiconque s’avance en levant un linge sec."

plot-flood-stake:
  - Ici, les ${guards} bourrent de glaise une fissure par où l’eau s’écoule encore. Une heure de pioche la rouvre, et
    l’échéance recule d’une étape. Sinon, tout est bouché en un jour, et l’eau monte ici jusqu’à la taille.
  - Ici, les ${guards} tiennent au travail quatre terrassiers encordés dans une tranchée, l’eau au menton. Délivrés, ils
    montrent un passage sec dans une salle noyée. À la prochaine étape, ils se noient.
  - Ici, les ${guards} descendent un radeau pour ${villain}. Il se démonte, et tient quatre personnes hors de l’eau.
    S’il arrive en bas, ${villain} aura de quoi fuir avec ${prize}.
  - Ici, les ${guards} actionnent une pompe qui pousse la crue vers les puits du village voisin. Inversée, elle vide une
    salle noyée en une heure. Si elle continue, le village tombe malade dans la semaine.

plot-flood-serves:
  - Ils étayent les rigoles pour ${villain}, qui leur a promis que leurs quartiers resteraient secs. Une heure avec un
    fil à plomb leur prouverait le contraire.
  - Ils enlèvent des terrassiers pour ${villain}, contre le pillage des villages noyés. Ils ne savent pas nager, et
    déserteraient si leurs barques disparaissaient.
  - text: Ils relèvent les niveaux pour ${villain}, qui loge leurs petits au plus bas pour les rendre attentifs. Qu’on les en
      sorte, et ils annonceront la hauteur que le groupe voudra.
    rules-out: adventurers

plot-flood-fears:
  - Ils ont déplacé trois fois leur camp devant l’eau, et perdu leurs vivres à la deuxième. Ils offrent cordes,
    flotteurs et guide contre la promesse d’un endroit sec.
  - Ils ont entendu les leurs frapper deux jours durant derrière un passage noyé. Ils feront tout contre ${villain},
    sauf se mouiller, et savent quelles salles seront les prochaines.
  - Ils écopent jour et nuit, trop las pour monter la garde. Si le groupe prend un quart, ils prêtent leurs deux
    meilleurs nageurs.

plot-flood-unseats:
  - Ils trouvent dommage de noyer un pays qui paierait chaque année pour rester au sec. Ils iront chercher ${prize} sous
    l’eau pendant que le groupe affronte ${villain}, et ressortiront de l’autre côté.
  - Ils ont creusé les premières rigoles, et ${villain} n’a pas payé. Sur un signal, ils peuvent baisser l’eau de moitié
    dans ${finale}, mais en l’envoyant sur le village voisin.
  - Ils veulent garder l’eau où elle est, en guise de douves, et prendre la place de ${villain}. Ils offrent une barque
    et un pilote, qui a ordre de revenir avec ${prize} et sans passagers.

plot-flood-hook:
  - "${capital witness} a accepté une journée de terrassement, et on l’attend encore. Le puits de la famille vient de
    déborder, et de rendre un bonnet marqué à la craie : « ${the room} ». Elle offre une mule et toutes ses cordes à qui
    partira avant que l’eau monte."
  - text: Le bief d’un meunier coule à l’envers, et un sac de teinture a montré que l’eau nouvelle passe par ${the room}. Le
      moulin ne tiendra plus longtemps. Qui arrête cela en aura une part.
    also:
      - text: Le bief d’un meunier coule à l’envers, et les clients réclament leur grain entier. De la teinture montre que l’eau passe par ${the room}. Qui l’arrêtera aura une part du moulin.
        tone: wry
  - Le groupe se réveille les pieds dans l’eau, sous un ciel clair. La grand-mère du logeur dit qu’on a déjà vu cela
    avec ${the-prize}, et qu’il faut commencer par ${the room}. La rue nourrira ses sauveurs à vie.
  - Un terrassier noyé est remonté dans un puits, un fer au pied, avec un jeton de corvée pour ${the room}. Huit autres
    manquent. Le bailli promet un pré à qui les ramène, s’il reste un pré.

plot-flood-rumour:
  - Mon puits monte depuis quinze jours, et pas une goutte de pluie. Le sourcier a suivi ça jusqu’à ${the room}, et il
    est rentré faire ses malles.
  - On embauche des terrassiers, et aucun ne revient dépenser sa paie. Ils devaient se présenter dans ${the room}.
  - text: Si vous avez affaire dans ${the room}, allez-y cette semaine. Prenez de la corde, et cirez votre briquet.
    also:
      - text: Si vous avez affaire dans ${the room}, allez-y cette semaine. Après, envoyez un canard.
        tone: wry
  - Un gars échappé du chantier dit qu’il a laissé un mot dans ${the room}, pour qui aura l’idée de chercher.
  - Ne descendez pas en cotte de mailles. Mon frère l’a fait, par un endroit qui était sec à l’aller.
  - Là-dessous, l’eau est froide et remonte les pentes. Marchez contre le courant, vous trouverez ce qui fait ça.

plot-flood-region-rumour:
  - Les taupes ont toutes quitté les champs, vers le ${way}. Elles s’éloignent de ${site}, et j’en ferais autant.
  - Un ruisseau tout neuf sort de ${site}, plus large chaque fois que je passe.
  - Plus moyen de trouver un puisatier. Ils ont tous pris de l’ouvrage à ${site}.
  - Quelqu’un, à ${site}, achète de la poix et des planches pour une flotte. Demandez au charretier où il décharge.
  - Collez l’oreille au sol vers le ${way}, vous entendrez de l’eau. C’est à ${site} que ça gronde le plus.

plot-flood-patron:
  - who: qui a la charge des digues, et dont personne ne croit les mesures. Paie ${reward} quand le puits communal aura
      baissé trois jours de suite, et prête une barque.
    hook: ${capital patron} montre au groupe un bâton à encoches, et le jour où le marché sera sous l’eau. La crue vient
      de ${site}, et l’arrêter vaut ${reward}.
  - who: qui tient une brasserie aux caves noyées, a recommandé ${witness} pour un chantier et n’en dort plus. Paie
      ${reward} pour son retour et la fin de la crue, et donne des tonneaux vides à volonté.
    hook: ${capital patron} écope une cave qui se remplit par le fond, et offre ${reward} à qui ira à ${site} arrêter
      l’eau et chercher ${witness}.
  - who: qui cultive la terre la plus basse de la paroisse, et y a enterré trois enfants. Paie ${reward}, le prix de son
      troupeau, pour voir ce qui appelle l’eau, et cachera le groupe à n’importe qui.
    hook: ${capital patron} refuse de quitter sa ferme qui s’enfonce, et a vendu son troupeau pour offrir ${reward} à
      qui fera cesser ce qui se passe à ${site}.

plot-flood-ally:
  - text: L’ancien déversoir de ${site} débouche ici, et les occupants le tiennent bouché pour ${villain}, en échange de
      tout ce qui se noie. Une journée de travail le dégage, et l’échéance recule d’une étape.
    hook: Le ruisseau qui sort de ${ally} s’est tari, quand tous les autres débordent. Le meunier veut savoir ce qui le
      retient.
  - text: On parque ici les terrassiers enlevés, en route pour ${site}. Trois attendent, et ont entendu dire que
      ${villain} doit garder ${prize} sous l’eau. Faute de bras, l’échéance recule d’une étape.
    hook: On a trouvé une bêche et une botte sur le chemin de ${ally}. C’est la troisième fois ce mois-ci.
  - text: C’est ici que ${villain} compte attendre la fin de la crue, et barques et vivres y arrivent de ${site}. Un
      trait de peinture montre jusqu’où l’eau montera. Si on enlève les barques, ${villain} suspend tout trois jours
      pour en trouver d’autres.
    hook: On a vu des barques gagner ${ally} par la route, alors que rien n’y peut flotter. Leurs propriétaires les
      réclament.
