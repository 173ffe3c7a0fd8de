# Une imposture. Qui détient le trophée a le visage et la voix du fondateur ; l’adversaire en tire tributs et serments
# de fidèles sincères, dont douze assistent au final. On gagne par des preuves : le témoin, le point faible et l’indice
# sur l’adversaire en valent une chacun. Le témoin sait la vérité et a été mis à l’écart. Tuer sans preuve, c’est faire
# un martyr.

plot-impostor-prize:
  - needs: temple
    name: le voile d’oracle de ${founder}
    short: le voile
    story: ${capital founder} a prêché si longtemps derrière ce voile qu’il en a pris les traits et la voix. Il les
      prête à qui le garde.
    use: Une fois par semaine, il prête pour un tour la voix d’une personne entendue le jour même.
  - needs: mine
    name: la lampe de paie de ${founder}
    short: la lampe
    story: Les mineurs ne voyaient ${founder} qu’à sa lueur, les jours de paie. Qui la tient allumée prend le visage de
      qui les nourrissait.
    use: Une fois par semaine, les inconnus qu’elle éclaire prennent le porteur pour un chef, jusqu’au premier ordre
      étrange.
  - needs: tomb
    name: le masque mortuaire de ${founder}
    short: le masque
    story: On l’a moulé un peu avant le dernier souffle. Qui le possède a l’air et la voix de ${founder}, en pleine
      santé.
    use: Une fois par semaine, le porteur passe une heure pour un cadavre, même parmi les morts-vivants.
  - needs: prison
    name: la cape de ronde de ${founder}
    short: la cape
    story: Les gardiens la portaient à tour de rôle, pour faire croire que ${founder} ne dormait jamais. Elle donne
      encore l’allure et la voix.
    use: Une fois par semaine, une sentinelle prend le porteur pour un supérieur. Elle se ravise un tour plus tard.
  - needs: laboratory
    name: la glace à ressemblance de ${founder}
    short: la glace
    story: ${capital founder} y a déposé son reflet, pour envoyer un apprenti aux réunions à sa place. Le reflet se pose
      sur tout propriétaire.
    use: Une fois par semaine, elle prête pour une heure le visage d’une personne consentante, gauche et droite
      inversées.
  - needs: fortress
    name: le heaume de parade de ${founder}
    short: le heaume
    story: Si ${founder} tombait, n’importe quel soldat pouvait le ramasser, et la troupe n’y voyait rien.
    use: Une fois par jour, les suivants du porteur peuvent refaire un test de moral manqué.
  - needs: monastery
    name: la coule de ${founder}
    short: la coule
    story: La communauté a prié pour que ${founder} ne la quitte jamais, et la prière est restée dans la laine. Qui la
      garde passe pour la réponse.
    use: Une fois par semaine, un couvent prend le porteur pour l’un des siens, le temps d’une nuit et d’un repas.
  - needs: palace
    name: le masque d’audience de ${founder}
    short: le masque
    story: Un valet le portait aux longues cérémonies, pendant que ${founder} dormait. Aucun ambassadeur ne s’en est
      aperçu.
    use: Une fois par semaine, le porteur passe pour un invité, tant qu’on ne lui demande pas son nom.
  - needs: library
    name: le journal de ${founder}
    short: le journal
    story: ${capital founder} y a noté cinquante ans de manies et de tournures. Qui l’a lu en entier et le garde près de
      soi passe pour l’auteur.
    use: Une fois par semaine, une page qu’on y écrit prend toute écriture que l’on a étudiée.
  - needs: foundry
    name: le poinçon à l’effigie de ${founder}
    short: le poinçon
    story: Il est gravé si juste que tout ce qu’il frappe passe pour authentique. Son propriétaire passe pour
      ${founder}.
    use: Une fois par semaine, il imprime dans la cire tout sceau déjà vu. La copie s’efface en un jour.
  - needs: waterworks
    name: la coupe inaugurale de ${founder}
    short: la coupe
    story: ${capital founder} a regardé dans la première eau puisée ici, et le reflet est resté. Qui y boit chaque jour
      porte ce visage.
    use: Une fois par semaine, l’eau qu’on y verse montre la dernière personne à avoir bu au même endroit.
  - needs: smugglers
    name: le manteau d’alibi de ${founder}
    short: le manteau
    story: Tous les passants juraient reconnaître ${founder} dans qui le portait, ce qui permettait d’être ailleurs.
    use: Une fois par semaine, ceux qui ont vu le porteur décrivent ensuite quelqu’un d’autre.
  - name: l’anneau sigillaire de ${founder}
    short: l’anneau
    story: Les envoyés le portaient pour parler avec le visage et la voix de ${founder}. Le dernier ne l’a jamais rendu.
    use: Une fois par semaine, un message véridique dit par le porteur est cru.
  - name: la miniature de ${founder}
    short: la miniature
    story: Le peintre a lié ses couleurs avec le sang du modèle. Qui la possède en prend les traits, et le portrait se
      vide.
    use: Une fois par semaine, elle prête pour une heure un visage que l’on oublie.

plot-impostor-weakness:
  - name: la plaque de cercueil de ${founder}
    short: la plaque
    found: Elle gît à l’envers sous de la toile humide. Tirée sans soin, elle sonne et provoque un test de monstres
      errants.
    effect: Lire tout haut la date du décès prend un round et vaut une preuve. Pendant trois rounds, ${villain} a
      l’aspect d’un cadavre de cet âge, et les fidèles n’approchent plus.
  - name: le miroir sans flatterie
    short: le miroir
    found: Il est noué de neuf nœuds dans une chemise goudronnée. Le premier à s’y voir reste muet un tour, sauf
      sauvegarde contre les sorts.
    effect: Brandi à moins de ${30 ft}, il montre ${villain} sous son vrai jour et vaut une preuve. À chaque round,
      ${villain} doit réussir une sauvegarde contre les sorts ou perdre son action à l’éviter.
  - name: le questionnaire de la nourrice
    short: le questionnaire
    found: "C’est un vélin roulé dans un étui d’os : trois secrets d’enfance de ${founder}, avec les réponses. Le
      bouchon tient bon, et forcer arrache le troisième."
    effect: Chaque question prend un round, que ${villain} doit passer à répondre sous peine de se dérober en public.
      Deux erreurs ou refus valent une preuve, et toutes les réponses sont fausses.
  - name: la fiole à la vraie voix
    short: la fiole
    found: Cachetée de cire, elle bourdonne dans un nid de paille. Elle se brise 1 fois sur 6 quand son porteur tombe.
    effect: Débouchée, elle fait entendre ${founder} dictant son testament, ce qui vaut une preuve. La voix d’emprunt se
      casse pour de bon, et les ${guards}, qui n’en connaissent pas d’autre, n’obéissent plus.

plot-impostor-scheme:
  - summary: Grâce à ${the-prize}, ${named} se fait passer pour la personne qui fonda ces lieux, et de braves gens lui
      apportent semences et économies. Si le groupe ne leur montre pas trois preuves de la fraude, tout le pays prêtera
      un serment dont on ne se délie pas.
    wants: avoir l’amour d’une foule, après n’avoir inspiré que la peur, et la lier avant qu’elle change d’avis
  - summary: ${capital named} se sert de ${the-prize} pour ressusciter sous les traits de qui fonda ces lieux, et promet
      de ramener ensuite les morts de chacun. Les endeuillés y laissent leur maison, et y laisseront leur liberté si le
      groupe ne dévoile pas l’imposture devant eux, avec trois preuves.
    wants: posséder chaque toit du pays qui a jadis chassé ${villain}, et s’en faire remercier
  - summary: Avec ${the-prize}, ${named} passe pour la personne qui fonda ces lieux, sortie du tombeau, et enrôle veuves
      et valets de ferme pour reprendre ce qui fut perdu. Si le groupe ne les détrompe pas par trois preuves, ils
      marcheront sur leurs voisins, la faux à la main.
    wants: venger une vieille défaite avec une armée qu’aucun soldat honnête n’aurait le cœur de sabrer

plot-impostor-witness:
  - text: la première personne à avoir cru (CA 9, pv ${1d4+1}), qui a apporté le déjeuner trop tôt et vu ${villain} sans
      ${prize}. On la dit folle et on l’a enchaînée ici. Elle veut réparer les quarante conversions qu’elle a faites,
      témoignera, ce qui vaut une preuve, et connaît chaque fidèle par son nom.
  - text: artiste de foire (CA 9, pv ${1d4+1}), qui a enseigné à ${villain} les manières de ${founder} et reçu pour
      salaire un collier de fer et un piquet. Veut rentrer sous escorte. Témoignera, ce qui vaut une preuve, en récitant
      le sermon avec une phrase d’avance ; détale à la première blessure.
  - text: dont la famille entretient la tombe de ${founder} (CA 9, pv ${1d4+1}), et qui a dit tout haut que les os y
      sont toujours. Gît ici dans les cordes, sans voix, et sait que la ressemblance tient à ${prize}. Témoignera, ce
      qui vaut une preuve, si le groupe jure d’épargner les fidèles.

plot-impostor-finale:
  - name: Salle du Retour
    text: Des centaines de coussins de paille s’alignent devant un trône drapé de linge de noces. Un seul brasero, très
      à l’écart, donne toute la lumière. L’air est lourd d’encens bon marché.
    doing: sur le trône avec ${prize}, en train de faire répéter leur serment à douze fidèles
    furniture: [{kind: throne, at: head}, {kind: brazier, at: corner}]
    looks:
      - at: Trône
        text: "Sous le linge, ce sont des charrettes liées ensemble. Une corde tranchée l’abat : l’occupant subit
          ${light} dégâts et lâche ${prize}, sauf sauvegarde contre la paralysie."
      - at: Brasero
        text: On l’éloigne parce que l’ombre dément la ressemblance. À deux, on l’approche en un round, ce qui vaut une
          preuve ; renversé, il inflige ${light} dégâts.
  - name: Halle du Tribut
    text: Partout, des caisses débordent de couvertures, de semences et de souliers d’enfants. Chacune porte un nom de
      famille. Un chemin poli par les genoux mène à une haute estrade.
    doing: sur l’estrade avec ${prize}, en train de bénir les dons de douze fidèles
    furniture: [{kind: dais, at: head}, {kind: crates, at: scattered}]
    looks:
      - at: Estrade
        text: La voix y porte dans toute la salle. Qui la tient a +1 à l’attaque et se fait toujours entendre ; d’en
          bas, une preuve se perd dans le bruit 2 fois sur 6.
      - at: Caisses
        text: "Elles abritent des tirs (−2 à l’attaque). En dessous, les dons pourrissent : le montrer prend un round et
          vaut une preuve."
  - name: Galerie de l’Effigie
    text: Une statue fleurie domine un bassin immobile, où flottent des bouts de chandelle. Son visage est bien plus
      blanc que le reste. Des pas mouillés sortent de l’eau, deux par deux.
    doing: au bord du bassin avec ${prize}, en train d’y faire plonger douze fidèles
    furniture: [{kind: statue, at: head}, {kind: pool, at: centre}]
    looks:
      - at: Statue
        text: "Du plâtre frais cache une cicatrice qui manque à l’imitation. Un coup la découvre, ce qui vaut une
          preuve. À deux, on renverse la statue : ${heavy} dégâts, sauf sauvegarde contre la paralysie."
      - at: Bassin
        text: L’eau monte à la taille et reflète le vrai, d’où les chandelles. Qui y tombe perd un round ; si c’est
          ${villain}, la ressemblance coule comme un fard, le temps de sécher.
  - name: Salle des Retrouvailles
    text: Une longue table est dressée, avec la vaisselle dépareillée de cent cuisines. Un dais surmonte l’une des
      places. À l’écart fume un chaudron, qui sent le miel et l’amertume.
    doing: sous le dais avec ${prize}, en train de recevoir les vœux de douze fidèles
    furniture: [{kind: table, at: centre}, {kind: cauldron, at: corner}]
    looks:
      - at: Table
        text: Renversée à deux, elle retient les fidèles trois rounds sans les blesser, et abrite des tirs.
      - at: Chaudron
        text: "Le cordial est au pavot, dont les têtes gisent au fond : les repêcher vaut une preuve. Une louche au
          visage donne −2 à l’attaque pour un tour, sauf sauvegarde contre le poison."

plot-impostor-tactics:
  - "${capital villain} pardonne tout haut au groupe, tandis que les ${guards} le contournent et que les fidèles (CA 9,
    pv 3) font rempart : toute attaque qui manque ${villain} en touche un. Montrer une preuve prend un round. À la
    première, ils s’écartent ; à la deuxième, ils gênent les ${guards} (−2 à l’attaque) ; à la troisième, l’illusion
    tombe et ${villain} se rend. À la moitié de ses points de vie, ${villain} feint une sainte mort et attend qu’on
    l’emporte."
  - ${capital villain} accuse un personnage du meurtre de ${founder}. Les fidèles (CA 9, pv 3) l’empoignent (sauvegarde
    contre la paralysie à chaque round), et les ${guards} attaquent les autres. Montrer une preuve prend un round. À la
    première, ils lâchent prise ; à la deuxième, ils gênent les ${guards} (−2 à l’attaque) ; à la troisième, l’illusion
    tombe et ${villain} se rend. À la moitié de ses points de vie, ${villain} prend un fidèle en otage, ce qui vaut une
    preuve.
  - ${capital villain} prêche deux rounds derrière les fidèles (CA 9, pv 3), et les suivants qui ratent un test de moral
    s’agenouillent. Puis ${villain} et les ${guards} fondent sur qui parle. Montrer une preuve prend un round. À la
    première, les fidèles s’écartent ; à la deuxième, ils gênent les ${guards} (−2 à l’attaque) ; à la troisième,
    l’illusion tombe et ${villain} se rend. À la moitié de ses points de vie, ${villain} jette la ressemblance sur un
    personnage et fuit pendant que la foule l’assaille.

plot-impostor-deal:
  - terms: ${capital villain} proclamera que les personnages sont les compagnons de ${founder}, revenus eux aussi, avec
      un dixième du tribut. Il leur suffit de déclarer aux fidèles que ${witness} a perdu la raison.
    ending: Le groupe mange gratis dans chaque village, et on lui amène des enfants à guérir. Quand le premier meurt, il
      faut un coupable à ${villain}.
  - terms: ${capital villain} propose de monter au ciel ce soir, de délier les fidèles et de laisser ${prize}. Le tribut
      part aussi, et nul n’en saura jamais rien.
    ending: Les fidèles rentrent heureux et ruinés. Un an plus tard, un saint ressuscite dans la province voisine, et
      ${witness} dit partout qui l’a permis.
  - terms: "Les fidèles obéiront à tout, et ${villain} donnera trois ordres au choix du groupe : finir une vendetta,
      affranchir les serfs, n’importe quoi. En échange, le groupe livre ses preuves."
    ending: Les trois ordres sont donnés, et font un bien réel. Le quatrième vient de ${villain}, et plus personne ne
      peut montrer pourquoi désobéir.

plot-impostor-victory:
  - text: Dès que les fidèles ont vu ${villain} sans ${prize}, les serments sont nuls et les charrettes repartent. Une mort sans preuve leur donne un martyr, jusqu’à ce qu’on les détrompe. Un village n’était pas là, et vient supplier un personnage de reprendre le rôle.
    tone: wry
    also:
      - Dès que les fidèles ont vu ${villain} sans ${prize}, les serments sont nuls et les charrettes repartent. Une mort sans preuve leur donne un martyr, jusqu’à ce qu’on les détrompe. Un village n’était pas là, et garde une lampe allumée pour le retour.
  - La fraude cesse quand on enlève ${prize} sous les yeux des fidèles ; tuer sans preuve leur fait seulement attendre
    un second retour. Ils remportent ce qui reste, trop honteux pour remercier. La liste des serments a disparu, et le
    chantage commence bientôt.
  - text: Une fois l’imposture prouvée, les fidèles se dédisent un à un et demandent pardon à ${witness}. Sans preuve, ils crieraient au meurtre. Un mois plus tard arrive une lettre de remerciement, de l’authentique écriture de ${founder}.
    tone: wry
    also:
      - Une fois l’imposture prouvée, les fidèles se dédisent un à un et demandent pardon à ${witness}. Sans preuve, ils crieraient au meurtre. Un mois plus tard on trouve la vraie tombe ouverte, et vide.

plot-impostor-failure:
  - Le serment est prêté, et l’on gouverne au nom de ${founder}. Aucune preuve ne délie plus personne tant que
    ${villain} détient ${prize}. On va promener la relique de village en village, et les sceptiques cherchent qui
    saurait détrousser une procession.
  - Les magistrats remettent leurs sceaux à ${villain}, et le doute devient un crime. On va juger ${witness} en public.
    La loi permet à la défense de produire témoins et pièces, devant la plus grande foule jamais réunie.
  - Les assermentés quittent leurs champs pour servir ${villain}, et la moisson pourrit. Un seigneur voisin lève une
    armée contre la secte, et n’épargnera personne. Le groupe a jusqu’à son arrivée pour trouver un moyen plus doux.

plot-impostor-clock:
  - steps:
      - day: 1
        text: Six pèlerins campent dans ${room}. Ils partagent leur pain, et dénoncent tout sceptique à ${villain} dans
          l’heure.
        abroad: Un mendiant de ${town} jette sa béquille en criant que ${founder} est de retour.
      - day: 3
        text: Le tribut s’empile jusqu’en haut dans ${room}. Traverser prend un tour, ou un round et un fracas qui
          provoque un test de monstres errants.
        abroad: Les semences de ${town} partent de nuit, sur les charrettes de leurs propriétaires.
      - day: 5
        text: Un fidèle qui a posé une question est laissé ligoté dans ${room}. Délivré dans la journée, il parlera, ce
          qui vaut une preuve.
        abroad: Le prêtre de ${town} prêche contre le prodige, et sa maison brûle.
      - day: 7
        text: Le grand serment est prêté dans ${room}. Aucune preuve ne touche plus les fidèles tant que ${villain}
          détient ${prize}.
        abroad: Les anciens de ${town} livrent les clés, et les étrangers doivent jurer ou partir.
  - steps:
      - day: 2
        text: Des fidèles blanchissent ${room} et y pendent des lampes. On ne peut plus s’y cacher, ni y être surpris.
        abroad: Des portraits de ${founder} paraissent aux fenêtres de ${town}.
      - day: 4
        text: Quatre fidèles à gourdins (CA 9, pv 3) surveillent ${room}. Ils laissent passer qui porte un don, et
          courent signaler les autres à ${villain}.
        abroad: On marque au goudron les maisons sans portrait de ${town}, et nul ne leur vend plus rien.
      - day: 6
        text: On brûle de vieux registres dans ${room}. Pendant un jour, on n’y voit qu’à ${10 ft}, et qui y reste un
          tour tousse bruyamment, sauf sauvegarde contre le poison.
        abroad: Le registre des sépultures de ${town} est volé, et son gardien battu.
      - day: 8
        text: Dans ${room}, on couronne ${villain} sous le nom de ${founder}. Les fidèles sont deux fois plus nombreux,
          et sourds aux preuves tant qu’on n’a pas pris ${prize}.
        abroad: La milice de ${town} part servir, et laisse la place sans défense.
  - steps:
      - day: 1
        text: Une mère attend une bénédiction dans ${room}, avec un enfant fiévreux. Contre un vrai remède, elle fait
          franchir un poste de garde.
        abroad: Les malades de ${town} renvoient le guérisseur et partent en civière.
      - day: 3
        text: Huit fidèles entament un jeûne dans ${room}. Leurs chants couvrent tout bruit, là et dans les salles
          voisines.
        abroad: Un tiers de ${town} cesse le travail pour attendre le grand jour.
      - day: 6
        text: On couche les jeûneurs dans ${room}, trop faibles pour se lever. Nourris et portés devant les autres, ils
          valent une preuve.
        abroad: Des familles de ${town} vendent leur maison pour payer leur place au serment.
      - day: 8
        text: Les fidèles abjurent leur volonté dans ${room}. Ils se battent à mort pour qui détient ${prize}.
        abroad: La moitié de ${town} se réveille incapable de désobéir, et rafle l’autre moitié.

plot-impostor-clue-villain:
  - at: Leçon
    text: "Une ardoise énumère les manies de ${founder}, avec cette note : « ${villain} doit garder ${prize} tout près,
      ou le visage glisse. » Montrée aux fidèles, elle vaut une preuve. Une autre main ajoute que ${witness} sait tout,
      et croupit dans ${witness-room}."
  - at: Lettre
    text: "Un charretier n’a pas envoyé sa lettre : « Ce n’est pas ${founder}. C’est ${villain}, avec ${prize}, et nous
      lui avons tout donné. Demandez à ${witness}, dans ${witness-room}. » Les fidèles connaissent l’écriture : c’est
      une preuve."
  - at: Consignes
    text: "Un homme de main a laissé ses consignes dans un gant : « Ne jamais dire ${villain} devant le troupeau. Ne pas
      toucher ${prize}, d’où vient la ressemblance. Aucune visite pour ${witness}, dans ${witness-room}. » Elles valent
      une preuve."

plot-impostor-clue-weakness:
  - at: Avis
    text: "Défense aux pèlerins d’entrer dans ${weakness-room}, sous peine de damnation. Un homme de main a ajouté : « À
      cause de ${the-weakness}. ${capital villain} ne tiendrait pas une minute devant ça. »"
  - at: Griffures
    text: "Un sceptique a gravé : « J’ai parlé de ${the-weakness}, et on m’a hurlé dessus d’une tout autre voix.
      Cherchez dans ${weakness-room}. » Dessous, un nom et un point d’interrogation : ${villain}."
  - at: Liste
    text: "Sur une liste de ce qui pourrait trahir ${villain}, tout est rayé, sauf ${the-weakness}. En marge : « Dans
      ${weakness-room}. Personne n’ira sans prime. »"

plot-impostor-clue-finale:
  - at: Rubans
    text: "Des rubans de pèlerins jalonnent le chemin vers ${finale}. L’un porte ces mots : « Ne craignez pas les
      ${guards} là-bas, la grâce les tient. Hâtez-vous, le grand serment approche. »"
  - at: Placard
    text: Une gravure de ${founder} convoque les fidèles dans ${finale}, indique le chemin et prie de passer humblement
      entre les ${guards}. La date du serment a été avancée deux fois.
  - at: Ornières
    text: Des ornières et du grain répandu mènent vers ${finale}, parmi les traces des ${guards}. D’après le décompte
      perdu par un charretier, il ne reste que quelques voyages avant le serment.

plot-impostor-clue-terms:
  - at: Écharpes
    text: Des instructions sont épinglées à un ballot d’écharpes blanches. Qui en porte une, apporte un don et dit « Je
      l’ai toujours su » est admis à l’audience sans fouille.
  - at: Supplique
    text: Une supplique est revenue avec la mention « Redemandez en public ». Devant les fidèles, ${villain} doit agir
      comme ${founder}, et ne peut ni refuser d’écouter ni frapper d’abord.
  - at: Brouillon
    text: Une lettre dictée, adressée « À qui a tout compris », offre cher pour le silence. Il faut demander une
      bénédiction privée, et ${villain} éloignera les fidèles.

plot-impostor-stake:
  - Ici, les ${guards} gardent cinq nouveaux pèlerins, privés de pain et de sommeil jusqu’à ce qu’ils croient. Nourris
    et renvoyés, ils alertent les routes, et l’échéance recule d’une étape. Sinon, ils rejoignent les fidèles dans
    ${finale}.
  - Ici, les ${guards} trient le tribut et piétinent ce qui n’est que vivres ou souvenirs. Un objet de famille saccagé,
    montré aux fidèles, vaut une preuve. Si le groupe passe son chemin, le tas brûle dans la journée.
  - Ici, les ${guards} retiennent un mendiant payé pour guérir par miracle, et qui a réclamé davantage. Sauvé, il
    avouera, ce qui vaut une preuve. À la prochaine étape, il sera trop tard.
  - Ici, les ${guards} traînent les lampes, les fils et la tôle à tonnerre du prochain miracle. Tout briser fait reculer
    l’échéance d’une étape. Sinon, le miracle a lieu, et il faut une preuve de plus pour ébranler les fidèles.

plot-impostor-serves:
  - Ils escortent les pèlerins pour ${villain}, et croient vraiment que ${founder} est de retour et leur pardonne. Une
    seule preuve les retourne, et leur colère est dure à diriger.
  - Ils savent fort bien que c’est ${villain}, et charrient le tribut pour un sac sur dix. Ils changeraient de camp pour
    deux, ou en apprenant qu’on compte les accuser du vol.
  - Ils fournissent à ${villain} des ragots, qui ressortent en prophéties. On leur a promis une province, et ils
    trahiraient en la voyant promise à d’autres.

plot-impostor-fears:
  - Ils ont ri du retour de ${founder}, et des fidèles sans armes ont mis deux des leurs en pièces. Ils offrent un abri
    et un guide à qui en finira sans massacre.
  - On les a désignés comme les démons que ${founder} doit chasser le jour du serment. Ils offrent la moitié de leurs
    biens, et ont vu ${villain} répéter son rôle.
  - text: Leurs jeunes ont rejoint les fidèles et ne répondent plus à leur nom. Ils feront diversion sur demande, si le groupe
      jure de les ramener indemnes.
    rules-out: adventurers

plot-impostor-unseats:
  - Ils ont compris qu’avec ${prize} n’importe qui serait ${founder}, et pensent mieux tenir le rôle. Ils feront entrer
    le groupe parmi les pèlerins, mais veulent écarter ${villain} sans bruit, et détruiront toute preuve à leur portée.
  - Ils se disent les vrais héritiers de ${founder}, et dénonceront ${villain} en public, ce qui vaut une preuve. Ils
    comptent ensuite recevoir le tribut et les serments.
  - L’idée de la fraude était la leur, et ${villain} la leur a volée. Ils éloigneront la moitié des ${guards} contre
    ${prize}, pour recommencer dans la vallée voisine.

plot-impostor-hook:
  - Les parents d’un fermier ont porté leurs titres et leur bœuf à ${founder}, qu’on a pourtant mis en terre il y a des
    générations. Leur seule lettre parle de ${the room}. Qui les ramène avant qu’ils jurent gardera le bœuf.
  - "${capital witness} a voulu voir ${founder} de retour, puis a fait passer un mot : « Quelque chose cloche. Cherchez
    dans ${the room}. » Les pèlerins disent maintenant ne pas connaître ce nom. Un cousin offre un cheval et le gîte à
    vie pour un sauvetage."
  - Un magistrat est sommé de remettre son sceau à ${founder}, et la moitié de ses sergents approuvent. Qui rapporte une
    preuve, dans un sens ou dans l’autre, verra un délit oublié. Il conseille de commencer par ${the room}.
  - Un vieil ami d’un personnage donne tout et part servir ${founder}, avec les économies du groupe. Un mot affectueux
    propose de venir prier dessus dans ${the room}, d’ici le grand serment.

plot-impostor-rumour:
  - text: Ma tante a vu ${founder}, en chair et en os. Les pèlerins passent par ${the room}, et on ne vous arrête pas si vous
      avez l’air humble.
    also:
      - text: Ma tante a vu ${founder}, et trouve que la mort lui a réussi. Passez par ${the room} d’un air humble, personne ne vous arrêtera.
        tone: wry
  - Un charretier a trouvé dans ${the room} de quoi ôter son insigne de pèlerin. Il ne dit pas quoi, sa femme est si
    dévote.
  - Ils ont enfermé quelqu’un pour folie, là-dessous. La tête la plus solide que je connaisse. Moi, je commencerais par
    ${the room}.
  - C’est un grand prodige, mais ça appelle le village de mon grand-père par son nouveau nom. Emportez une question
    difficile.
  - Les fidèles ont ordre de baisser les yeux dans ${the room}. Moi, je les lèverais.
  - Ne tirez pas l’épée contre les pèlerins. Ce sont les nôtres, et ils écouteront si vous avez de quoi leur montrer.
    Essayez ${the room}.

plot-impostor-region-rumour:
  - Les charrettes partent pleines vers le ${way}, pour ${site}, et reviennent vides. Les charretiers chantent.
  - Il y aurait à ${site} quelqu’un qu’on a enterré avant la naissance de ma grand-mère. J’ai vu la tombe, on n’y a pas
    touché.
  - Vers le ${way}, trois fermes sont ouvertes, la table mise. Les familles sont allées jurer je ne sais quoi à ${site}.
  - Le boiteux guéri à ${site} a déjà guéri dans deux foires l’an dernier. Demandez qui l’a payé.
  - En blanc, avec un cadeau, on entre à ${site} comme chez soi. Ce sont les curieux qui n’en sortent pas.

plot-impostor-patron:
  - who: qui dessert un temple déserté, et a enterré assez de gens pour savoir qu’ils ne reviennent pas. Paie ${reward}
      la preuve que le retour de ${founder} est une fraude, et soignera le groupe pendant un an.
    hook: ${capital patron} prêche devant des bancs vides, puis offre ${reward} à qui ira à ${site} montrer aux
      paroissiens devant quoi ils s’agenouillent.
  - who: qui fait commerce de grain, et dont le fils unique a porté les clés de l’entrepôt à ${founder}. Paie ${reward}
      pour le revoir détrompé, et prête un chariot attelé.
    hook: ${capital patron} offre ${reward} pour qu’on ramène son héritier de ${site}. On a essayé la force, et il y est
      retourné ; cette fois, il faut des preuves.
  - who: qui descend de ${founder}, a reçu l’ordre de venir s’agenouiller, et en a presque envie. Paie ${reward} la
      vérité, jurée par un témoin, et recommande le groupe à trois grandes maisons.
    hook: ${capital patron} a reçu de ${site} une lettre signée d’un nom du caveau de famille, et paiera ${reward} pour
      savoir qui l’a écrite avant de devoir répondre.

plot-impostor-ally:
  - text: Le meilleur du tribut arrive ici de ${site}, en prévision du jour où ${villain} devra fuir. Les étiquettes des
      donateurs y sont encore, et valent une preuve. La perte de ce refuge fait reculer l’échéance d’une étape.
    hook: On a vu des charrettes d’offrandes gagner de nuit ${ally}, où personne n’est saint. Les familles des donateurs
      voudraient savoir pourquoi.
  - text: "Les attaques parties d’ici ne frappent que les villages rebelles à ${founder}, car un homme venu de ${site}
      en trace la piste. Sa liste, dictée par ${villain}, vaut une preuve. Sans attaques, plus de conversions :
      l’échéance recule d’une étape."
    hook: Tout village qui doute du prodige subit dans la semaine une attaque venue de ${ally}. Le dernier à avoir douté
      appelle à l’aide.
  - text: Les pèlerins qui perdent la foi à ${site} sont envoyés ici, sans retour. Deux survivent dans une fosse, et ont
      entendu le nom de ${villain}. Amenés devant les fidèles, ils valent une preuve.
    hook: On a trouvé une écharpe de pèlerin près de ${ally}, loin de leur route, avec À L’AIDE brodé dans l’ourlet.
