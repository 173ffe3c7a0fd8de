# La dette. Le trophée est la créance du fondateur, que les aïeux du pays ont scellée pour eux et leurs héritiers. Qui
# la détient peut saisir leur sommeil, puis leur nom, leurs années et leurs aînés, ou la déclarer payée. Elle lie aussi
# l’adversaire, qui la perd en frappant le premier un plaideur : on gagne par une faille, une déchéance ou un pari
# autant que par la force. Le témoin est le clerc qui l’a retrouvée.

plot-debt-prize:
  - needs: temple
    name: le rouleau des vœux de ${founder}
    short: le rouleau
    story: Une mauvaise année, les villages ont promis « tout ce qui sera demandé » contre les prières de ${founder}, et
      engagé leurs héritiers. On n’a jamais rien demandé.
    use: Une fois par mois, qui rompt un vœu librement inscrit là reste muet un jour.
  - needs: mine
    name: le compte des chandelles de ${founder}
    short: le compte
    story: Chaque famille de mineurs devait ses chandelles à ${founder}, et en répondait sur sa descendance. Les
      intérêts courent toujours.
    use: Une fois par mois, un marchand offre au porteur une semaine de crédit. Il faut payer au jour dit.
  - needs: tomb
    name: le contrat de deuil de ${founder}
    short: le contrat
    story: Contre un an d’impôt, le pays a juré sur tout son bien de pleurer ${founder} à jamais. Le deuil a cessé.
    use: Une fois par mois, le cadavre sur lequel on le pose nomme un de ses débiteurs.
  - needs: prison
    name: le livre des cautions de ${founder}
    short: le livre
    story: Les familles y répondaient des détenus, sang pour sang, jusqu’à mainlevée de ${founder}. Aucune n’a été
      signée.
    use: Un captif qui le signe librement ne peut fuir d’un jour. Il ne tient qu’un nom à la fois.
  - needs: laboratory
    name: l’acte de cession de ${founder}
    short: l’acte
    story: Pour un sou chacun, les villageois ont cédé à ${founder} « telles menues parts de nous et des nôtres qu’il
      faudra ». Ils pensaient à des cheveux.
    use: Une fois par semaine, un signataire consentant peut dormir une nuit à la place d’un autre.
  - needs: fortress
    name: la charte de protection de ${founder}
    short: la charte
    story: L’ennemi en vue, le pays a promis à ${founder} n’importe quel prix pour sa défense, à fixer plus tard. On ne
      l’a jamais fixé.
    use: Une fois par mois, un suivant qui la signe réussit son prochain test de moral, si ses gages sont à jour.
  - needs: monastery
    name: le registre des aumônes de ${founder}
    short: le registre
    story: ${capital founder} a nourri le pays pendant une famine, et noté chaque pain comme un prêt pour ménager sa
      fierté. On devait tout rayer ensuite.
    use: Une fois par mois, une personne nourrie par le porteur lui rend un petit service, sauf sauvegarde contre les
      sorts.
  - needs: palace
    name: le billet de jeu de ${founder}
    short: le billet
    story: En une nuit, les seigneurs du pays ont perdu contre ${founder} leurs tenanciers, nés et à naître, de jour
      comme de nuit. Le billet a fini dans un tiroir.
    use: Une fois par mois, nul ne peut tricher à un pari inscrit au dos.
  - needs: library
    name: le registre des prêts de ${founder}
    short: le registre
    story: Les lecteurs répondaient de chaque livre devant ${founder}, sur eux et leurs héritiers. Chaque village en a
      un à rendre.
    use: Une fois par mois, il indique la direction d’un objet prêté par le porteur.
  - needs: foundry
    name: la taille de fer de ${founder}
    short: la taille
    story: ${capital founder} a prêté au pays ses premiers socs, et entaillé les termes sur cette barre. Le prêt court
      tant que le même fer n’est pas rendu.
    use: Posée sur un tas de pièces, elle sonne s’il y a moins que la somme promise.
  - needs: waterworks
    name: le rôle des eaux de ${founder}
    short: le rôle
    story: Chaque foyer a engagé sa lignée envers ${founder}, à un sou l’an, tant qu’il boirait. Les receveurs ont cessé
      de passer, mais nul n’a cessé de boire.
    use: Une fois par mois, qui a bu à la gourde du porteur répond vrai à une question, sauf sauvegarde contre les
      sorts.
  - needs: smugglers
    name: l’ardoise noire de ${founder}
    short: l’ardoise
    story: Tout le pays achetait à crédit chez ${founder}, et jurait sur ses enfants de payer. Ce serment-là se passe de
      tribunal.
    use: Une fois par mois, un débiteur qu’on y inscrit ne dort plus avant d’avoir vu son créancier. La dette doit être
      réelle.
  - name: la grande obligation de ${founder}
    short: l’obligation
    story: ${capital founder} a prêté au pays ses semences, contre « tout ce que nous et les nôtres aurons ou serons ».
      Trois cents empreintes de pouce y sont encore humides.
    use: Une fois par mois, qui trahit une promesse librement scellée là perd une nuit de sommeil, et le porteur le
      sait.
  - name: la corde à nœuds de ${founder}
    short: la corde
    story: Faute de savoir écrire, chaque famille aidée par ${founder} y a fait un nœud. Il en vient un autre à chaque
      héritier.
    use: Une fois par mois, un nœud librement noué dit au porteur si son auteur vit encore.

plot-debt-weakness:
  - name: la quittance perdue
    short: la quittance
    found: Pliée menu, elle bouche une fissure. Tirée trop vite, elle se déchire, et la recoller prend un tour.
    effect: "Elle prouve qu’une famille a tout payé : ${villain} a donc trop perçu. Deux rounds de lecture à voix haute
      font passer ${prize} au lecteur ; blessé entre-temps, il doit recommencer."
  - name: le dernier denier
    short: le denier
    found: "Il est pris dans la cire, avec une étiquette : « Solde, à porter à ${founder}. » Les os du messager le
      recouvrent."
    effect: C’est tout ce qui restait dû. Si ${villain} l’accepte, même en cadeau ou parmi d’autres pièces, la dette
      s’éteint. Le lui remettre de force demande une attaque réussie.
  - name: le codicille de ${founder}
    short: le codicille
    found: Il est dans un étui de plomb, dont le sceau brûle pour 1d4 dégâts quiconque doit quelque chose à quelqu’un.
    effect: Qui détient ${prize} répond aussi des dettes de ${founder}. Signifié d’un simple contact, il coûte à
      ${villain} un quart de ses points de vie par round, jusqu’à renonciation.
  - name: le sablier du notaire
    short: le sablier
    found: Il est couché dans la poussière, le sable arrêté en pleine chute. Redressé, il se vide en un tour et ne sert
      plus de la journée.
    effect: Tant qu’il coule, soit un tour, la dette est suspendue. ${capital villain} ne tire plus rien de ${prize},
      les ${guards} ne bougent plus, et qui tient ${prize} au dernier grain en a la propriété.

plot-debt-scheme:
  - summary: "${capital named} détient ${the-prize}, et se paie en toute légalité sur les descendants des débiteurs :
      leur sommeil, puis leur nom, puis leurs années. Au jour du terme viendra le tour des aînés, à moins que le groupe
      n’annule le titre, ne le gagne ou ne le prenne."
    wants: vivre à jamais des années d’autrui, pour avoir vu ce qui attend ensuite
  - summary: ${capital named} a racheté ${the-prize}, créance oubliée qui lie la moitié du pays, et se fait payer en
      sommeil, en noms et en années. Si le groupe n’y trouve pas de faille ou ne s’en empare pas, tous les premiers-nés
      viendront ici régler le solde.
    wants: élever une maisonnée d’héritiers qui ne pourront pas partir, comme l’a fait le dernier
  - summary: "Selon ${the-prize}, les gens du pays doivent leur sommeil, leur nom, leurs années et enfin leurs aînés, et
      ${named} exige son dû. Aucun tribunal n’y peut rien : au groupe de l’emporter avant le terme, par le droit, la
      chance ou la force."
    wants: voir tenues à la lettre, à leur tour, les familles qui ont jadis ruiné ${villain} pour une petite dette

plot-debt-witness:
  - text: copiste (CA 9, pv ${1d4+1}), qui a retrouvé ${prize}, en a tiré le prix d’un manteau et tient maintenant les
      comptes au bout d’une chaîne. Veut réparer. Sait que ${villain} perd son titre en frappant d’abord qui a dit « Je
      viens plaider », et que tout détenteur peut déclarer la dette payée.
  - text: clerc de notaire (CA 9, pv ${1d4+1}), qui a retrouvé ${prize}, a payé avant tout le monde et ne dort plus. A
      dix-neuf ans, en paraît soixante. Sait que ${villain} perd son titre en frappant d’abord un plaideur, et que tout
      détenteur peut annuler la dette. Plaidera pour le groupe, pourvu qu’on l’y porte.
  - text: archiviste (CA 9, pv ${1d4+1}), qui se vantait d’avoir retrouvé ${prize} avant de lire le nom de sa petite
      sœur en annexe. Se cache ici avec ses notes. Sait que ${villain} doit entendre tout plaideur, perd son titre en
      frappant d’abord et ne résiste pas à un pari. Attestera la décharge, que tout détenteur peut donner.

plot-debt-finale:
  - name: Chambre des Comptes
    text: Des rayonnages de bocaux montent dans le noir, et les bocaux chuchotent. Devant, des jetons glissent tout
      seuls sur une longue table quadrillée. Cela sent l’encre et la chambre à coucher.
    doing: à la table, en train de pointer la recette du jour sur ${prize}
    furniture: [{kind: table, at: centre}, {kind: shelf, at: head}]
    looks:
      - at: Table
        text: Déplacer un jeton ôte 1d6 points de vie à une personne présente et les donne à une autre. Cela prend un
          round, et vieillit d’un an.
      - at: Rayonnages
        text: Les bocaux contiennent du sommeil. En lancer un endort la cible 1d4 rounds, sauf sauvegarde contre les
          sorts, et quelque part un débiteur se repose enfin. Tout renverser touche tout le monde.
  - name: Cour des Arrérages
    text: Un cercle de cire rouge est tracé au pied d’une haute estrade. Des milliers de billets pendent à des fils,
      chacun avec un nom. Ils remuent comme sous une haleine.
    doing: en train de présider sur l’estrade, avec ${prize} pour pièce à conviction
    furniture: [{kind: dais, at: head}, {kind: circle, at: centre}]
    looks:
      - at: Estrade
        text: "Qui s’y tient pose une question par round, et l’on doit répondre vrai. De là, on peut couper les fils :
          la pluie de billets empêche tout tir pendant deux rounds."
      - at: Cercle
        text: Qui y plaide ne peut ni frapper ni être frappé, et ${villain} doit passer le round à répondre. Il faut un
          argument neuf par round. Érafler la cire rompt le charme.
  - name: Salle des Gages
    text: Une balance pend à un pilier isolé, avec des plateaux larges comme des roues. L’un est chargé de cheveux gris.
      À l’écart, une cage abrite de petits lits, faits de frais.
    doing: en train de peser des années, sous l’aiguille où pend ${prize}
    furniture: [{kind: scales, at: centre}, {kind: cage, at: corner}]
    looks:
      - at: Pilier
        text: Sauter dans le plateau haut projette l’autre et décroche ${prize}. Un plateau lancé inflige ${light}
          dégâts, sauf sauvegarde contre la paralysie.
      - at: Cage
        text: Encore vide, elle se verrouille en se fermant. Qui s’y trouve devient un gage, et ne peut ni nuire ni être
          blessé avant qu’on lui ouvre. Y pousser quelqu’un demande une attaque réussie.
  - name: Cabinet des Sceaux
    text: De la cire rouge se soulève dans un chaudron, et l’air est chaud et sucré. Des caisses scellées portent
      chacune le nom d’un village. Dans l’une, toute une foule ronfle.
    doing: en train de dicter des sommations d’après ${prize}, et de les faire sceller
    furniture: [{kind: cauldron, at: centre}, {kind: crates, at: scattered}]
    looks:
      - at: Chaudron
        text: Renversé à deux, il inflige ${heavy} dégâts à ${10 ft} (moitié sur sauvegarde contre les souffles). La
          cire prend en un round, et retient 1d4 rounds qui s’y attarde.
      - at: Caisses
        text: "Elles contiennent les saisies, et un coup en ouvre une. Lancez 1d6 pour la créature la plus proche : 1–2,
          elle dort un round ; 3–4, elle oublie son camp un round ; 5–6, elle regagne ${light} points de vie."

plot-debt-tactics:
  - ${capital villain} doit céder ${prize} à tout plaideur frappé sans avoir attaqué, et lit donc tout haut les dettes
    des personnages pour les provoquer ; une pique en retour impose un test de moral, et l’échec fait partir le coup. Au
    combat, les ${guards} saisissent les armes, et ${villain} prend le sommeil d’un personnage par round (sauvegarde
    contre les sorts, ou il dort jusqu’à ce qu’on le secoue). À la moitié de ses points de vie, ${villain} propose un
    pari.
  - "${capital villain} écoute les plaideurs, car celui qu’on frappe sans qu’il ait attaqué gagne ${prize}, mais répond
    aussi des ${guards}, qu’on peut pousser à bout (2 sur 6 par round). Au combat, ${villain} saisit un nom par round :
    sauf sauvegarde contre les sorts, la victime ne peut recevoir aucune aide pendant un tour. À la moitié de ses points
    de vie, ${villain} puise une fois dans les années volées, et en regagne ${heavy}."
  - "${capital villain} ne frappe jamais d’abord un plaideur, sous peine de lui céder ${prize}, mais facture un an de
    vie par tour d’audience. Au combat, les ${guards} tiennent la sortie, et chaque coup de ${villain} prend aussi un
    an. À la moitié de ses points de vie, ${villain} tente de céder la créance à un serviteur : pendant deux rounds,
    n’importe qui peut attraper ${prize}."

plot-debt-deal:
  - terms: ${capital villain} joue ${prize} en deux manches gagnantes, à 2d6, contre dix ans de chaque personnage. Les
      dés sont honnêtes, et l’égalité profite à la maison. Le perdant peut rejouer pour le double.
    ending: Si le groupe gagne, à lui d’annuler ou de garder la créance, et ${villain} se retire avec courtoisie. Sinon,
      il ressort vieilli, et les saisies continuent.
  - terms: ${capital villain} renonce aux aînés, et à toute une famille en prime, si les personnages lui servent
      d’huissiers un an et un jour. Ils garderont le dixième des années perçues.
    ending: Les enfants restent chez eux. Le groupe va de porte en porte prendre leur sommeil à des gens qui le
      connaissent, et ne vieillit plus.
  - terms: ${capital villain} libère tout le pays si un personnage reprend la dette à son nom. Rien ne sera perçu avant
      sept ans, et on peut la céder à qui en voudra.
    ending: Les cloches sonnent dans tous les villages. Chaque année arrive un rappel poli, et le signataire commence à
      remarquer combien de désespérés signeraient n’importe quoi.

plot-debt-victory:
  - Quand la dette s’éteint, ou qu’un nouveau détenteur de ${prize} dit « Pour acquit », tout ce qui fut pris retourne
    chez soi, et le pays dort deux jours. Il reste un nom. Personne ne le réclame, et il s’est mis à suivre le groupe.
  - "Qui obtient ${prize}, par jeu, par droit ou par force, peut tout annuler d’un mot : sommeil, noms et années
    reviennent au matin. ${capital witness} rédige la décharge, et découvre que ${founder} avait aussi emprunté, à
    quelqu’un qui attend toujours."
  - La dette cesse dès que ${villain} perd ${prize} et que le vainqueur en fait remise. Les têtes grises rajeunissent,
    sauf quelques-unes dont les années étaient déjà vendues. Leurs familles ont l’adresse de l’acheteur.

plot-debt-failure:
  - Les aînés rejoignent ${villain} en chemise de nuit, et sont mis aux écritures. On ne leur fait aucun mal, et ils
    oublient un peu plus chaque mois. La loi laisse un an et un jour pour retirer un gage, et l’on peut encore gagner
    ${prize}.
  - Le pays est saisi. Ses gens errent, gris et sans nom, et ${villain} leur loue leur propre sommeil à la nuit. Ceux
    qui sont nés ailleurs ne doivent rien, et on les supplie d’agir.
  - Avec les aînés pour capital, ${villain} rachète les dettes d’autres pays. Celle d’un roi est la prochaine.
    ${capital witness} fait savoir qu’il faudra produire ${prize} à la vente, dans une pièce aux serrures ordinaires.

plot-debt-clock:
  - steps:
      - day: 1
        text: On empile des bocaux de sommeil dans ${room}. Tout combat en brise un, et chacun dort 1d4 rounds, sauf
          sauvegarde contre les sorts.
        abroad: Aucun natif de ${town} ne dort plus. Chacun trouve un reçu sous son oreiller.
      - day: 3
        text: "Trois débiteurs errent dans ${room} : venus plaider, ils ont payé de leur nom. Ils suivent à grand bruit
          qui leur en donne un autre."
        abroad: Les noms s’effacent des tombes de ${town}, puis des vivants.
      - day: 5
        text: Des années saisies fuient dans ${room}. Les vivres y pourrissent, les cordes cèdent, et une torche dure un
          round.
        abroad: Les jeunes gens de ${town} se réveillent tout gris.
      - day: 7
        text: Le terme est proclamé dans ${room}. Les aînés entrent en file, et ${villain} n’a plus à entendre personne.
        abroad: Tous les aînés de ${town} se lèvent dans la nuit et s’en vont.
  - steps:
      - day: 2
        text: "Un péage est affiché dans ${room} : une nuit de sommeil par tête. Qui passe sans se dire plaideur ne tire
          rien de son prochain repos."
        abroad: Une sommation est clouée à chaque porte de ${town}, exacte au denier près.
      - day: 4
        text: Un huissier à gages (CA 7, pv 6) relève les noms dans ${room}. Qui donne le vrai a −2 aux sauvegardes
          contre ${villain}.
        abroad: Les mères de ${town} ne savent plus comment s’appellent leurs enfants.
      - day: 6
        text: Deux des ${guards} apportent de petits lits dans ${room}. Brûler les lits retarde l’étape suivante d’un
          jour.
        abroad: On prend dix ans à chaque habitant de ${town}, et les plus vieux en meurent.
      - day: 8
        text: "Le compte est clos dans ${room}. Ni faille ni déchéance ne valent plus : il faut gagner ${prize} ou s’en
          saisir."
        abroad: Les berceaux de ${town} sont vides, avec un reçu dans chacun.
  - steps:
      - day: 1
        text: Six débiteurs sans sommeil font la queue dans ${room}. Ils savent qu’on ne peut frapper un plaideur, et
          malmènent qui les double.
        abroad: Les gens de ${town} veillent toute la nuit, et les accidents commencent.
      - day: 3
        text: Des noms volés marmonnent dans ${room}. Écouter n’y sert à rien, et un sort échoue 2 fois sur 6.
        abroad: Le juge de ${town} déclare la créance valable, et ne peut signer, faute de nom.
      - day: 6
        text: Un débiteur de vingt ans meurt de vieillesse dans ${room} ; il lui reste un jour. Porté devant ${villain},
          c’est un plaideur que les ${guards} n’osent pas dépasser.
        abroad: Des familles de ${town} tentent de renier leur aîné, ou de l’échanger.
      - day: 8
        text: On lit la dernière clause dans ${room}. Riche des années du pays, ${villain} regagne 1 point de vie par
          round.
        abroad: Les aînés de ${town} partent à la file, et ni porte ni corde ne les retient.

plot-debt-clue-villain:
  - at: Sommation
    text: "Un exemplaire raté dit : « ${capital villain}, qui détient ${prize}, requiert votre sommeil, votre nom, vos
      années et votre aîné, dans cet ordre. » En marge : « Pardon. Il y a des issues. Je suis dans ${witness-room}.
      ${witness}. »"
  - at: Acte de vente
    text: Il cède ${prize} à ${villain}, avec droit de saisie sur tous les héritiers, jusqu’aux premiers-nés. La prime
      de découverte va à ${witness}, « à tenir à disposition dans ${witness-room} ».
  - at: Généalogies
    text: "Une longue feuille rattache chaque famille du pays à un débiteur de ${founder}, et les aînés sont entourés.
      En tête : « Dû à ${villain} selon ${prize}. S’adresser à ${witness}, dans ${witness-room}. »"

plot-debt-clue-weakness:
  - at: Consultation
    text: Un avocat assure à ${villain} que la créance est parfaite, « tant que nul ne produit ${the-weakness}. Vous
      n’avez pas le droit d’y toucher. Que cela reste dans ${weakness-room}. »
  - at: Buvard
    text: "Dans un miroir ou sur une lame, on y lit : « ${villain} demande encore si l’on a touché à ${the-weakness},
      dans ${weakness-room}, et si un débiteur est au courant. »"
  - at: Requête
    text: "Un débiteur n’a pas fini d’écrire : « Il me suffit d’aller chercher ${the-weakness} dans ${weakness-room}.
      J’en ai parlé, et ${villain} a levé la séance. » L’écriture vieillit de ligne en ligne."

plot-debt-clue-finale:
  - at: Citation
    text: Elle somme le débiteur de comparaître dans ${finale}, donne le chemin et défend d’y gêner les ${guards}. Le
      jour du terme est inscrit, et il est proche.
  - at: Rubans
    text: "Des bouts de ruban rouge, tombés de liasses, mènent vers ${finale} parmi les traces des ${guards}. L’un tient
      encore une fiche : « Avant-dernier avis. »"
  - at: Flèches
    text: "Des débiteurs ont fléché à la craie le chemin vers ${finale}. L’un ajoute : « Les ${guards} laissent entrer,
      pas sortir. Allez-y quand même. On prépare les petits lits. »"

plot-debt-clue-terms:
  - at: Règlement
    text: Sur la liste des devoirs du créancier, une ligne est presque noyée d’encre. Qui dit « Je viens plaider » doit
      être entendu, et ${villain} perd la créance en le frappant d’abord.
  - at: Feuille de marque
    text: Elle relève des parties entre ${villain} et divers débiteurs, à un an ou un nom la manche. Aucun défi n’a été
      refusé, le demandeur choisit le jeu, et toute perte a été payée.
  - at: Plainte
    text: Un huissier se plaint que ${villain} ait tout arrêté un jour entier pour une erreur d’un denier. Qui annonce
      une faute de calcul aura toute son attention pendant un tour.

plot-debt-stake:
  - Ici, les ${guards} chargent des sacs de sommations, et rien ne peut être saisi avant qu’elles soient remises. Les
    brûler fait reculer l’échéance d’une étape. Sinon, elles partent ce soir.
  - Ici, les ${guards} veillent sur le sommeil d’un village, en quarante bocaux. Débouché, il rentre chez lui, et le
    village envoie trois solides gaillards (CA 8, pv 4). S’il arrive dans ${finale}, on ne pourra plus surprendre
    ${villain}.
  - "Ici, les ${guards} retiennent un enfant saisi avant terme. Sa fiche le prouve : montrée à ${villain}, elle impose
    un sursis, et l’échéance recule d’une étape. À la prochaine, la saisie devient légale, et l’enfant est conduit dans
    ${finale}."
  - Ici, les ${guards} roulent un tonneau d’années vers ${finale}. Mis en perce, il rend leur jeunesse à douze
    personnes. S’il arrive, ${villain} pourra y boire une fois, et regagner ${heavy} points de vie.

plot-debt-serves:
  - Ils portent les sommations de ${villain}, et sont payés en années d’autrui. Ils n’ont pas lu leur propre contrat, et
    se retourneraient si on leur en lisait la dernière clause.
  - Ils sont débiteurs eux aussi, et ${villain} leur accorde un délai par semaine de service. Toute faille crédible dans
    le titre les ferait changer de camp.
  - Ils maintiennent l’ordre pour ${villain} parce que la créance est légale, et qu’ils respectent cela. Qu’on leur
    montre une seule saisie indue, et ils exécuteront eux-mêmes la déchéance.

plot-debt-fears:
  - Ils ont emprunté une bagatelle à ${villain}, et ne dorment plus. Ils ont −1 à l’attaque, et donneraient tout pour
    une nuit de repos.
  - Leur ancien chef a discuté avec ${villain}, et n’est plus qu’un inconnu sans nom près de leur feu. Ils suivront qui
    le lui rendra.
  - text: Ils ont reconnu la marque de leurs aïeux sur une copie de ${prize}, et caché leurs petits. Ils offrent guides et
      témoignages à qui plaidera pour eux.
    rules-out: adventurers

plot-debt-unseats:
  - text: Ils ont un droit plus ancien sur ${prize} et en jureront, ce qui occupe ${villain} trois rounds. S’ils l’emportent,
      ils ne saisiront que la moitié, et se trouvent généreux.
    tone: wry
    also:
      - Cette faction a un droit plus ancien sur ${prize} et en jurera, ce qui occupe ${villain} trois rounds. Si elle l’emporte, les saisies continuent, réduites de moitié.
  - Ils prêtent au groupe une mise et des dés pipés (+1 par jet) pour jouer ${prize} contre ${villain}. Le prêt est
    écrit, et leur attribue tous les gains.
  - text: Ils veulent qu’on pousse ${villain} à la faute, et viendront comme témoins. Ils ont remarqué que le plaideur frappé
      hérite de ${prize}, et comptent se mettre devant.
    tone: wry
    also:
      - Cette faction veut qu’on pousse ${villain} à la faute, et viendra témoigner. Elle sait que le plaideur frappé hérite de ${prize}, et a désigné l’un des siens pour recevoir le coup.

plot-debt-hook:
  - Une sage-femme ne dort plus depuis neuf nuits, comme tous les natifs de son village. Chacun a reçu une sommation,
    payable dans ${the room}, dont le dernier article est l’aîné. Seuls des étrangers sont en état d’y aller, et le
    village leur devra tout, sauf cela.
  - "Un personnage se lève épuisé, un reçu sous l’oreiller : la marque d’un aïeul figure sur ${the-prize}. Trois autres
    versements sont annoncés. Les réclamations sont reçues dans ${the room}, avant le terme."
  - text: ${capital witness}, clerc de notaire, a fait une trouvaille dans un vieux coffre et a disparu. Le notaire, qui ne
      sait plus signer, a suivi sa trace jusqu’à ${the room}, et offre ses services à vie.
    also:
      - text: Un notaire a trouvé un contrat mieux tourné que les siens, et le prend mal. Son clerc, ${witness}, n’a pas reparu depuis sa visite à ${the room}. Il offre ses conseils à vie.
        tone: wry
  - Un vieillard voûté se révèle être un ami du groupe, âgé de vingt-quatre ans. Il est allé contester une facture dans
    ${the room}, et offre sa maison à qui gagnera la cause avant que vienne le tour de sa fille.

plot-debt-rumour:
  - Mon voisin a reçu une facture du temps de son arrière-grand-mère. Il est allé discuter dans ${the room}, et plus
    personne ne sait comment il s’appelle.
  - Il n’y a que les vieilles familles qui ne dorment plus. On trouve pourquoi dans ${the room}, si on sait lire le
    droit.
  - Là-dessous, dites que vous venez plaider, et bien fort. Ma cousine l’a fait, et elle est passée devant des choses
    qui auraient dû la manger.
  - L’avocat dit qu’il n’y a pas de contrat sans trou. Il a conseillé de chercher dans ${the room}, et il a quitté le
    pays.
  - Un rétameur a regagné aux dés le nom de sa femme, quelque part après ${the room}. On paie ses pertes, là-dessous.
  - Quelqu’un a commandé soixante lits d’enfant, à livrer dans ${the room}. J’ai envoyé les miens chez leur tante.

plot-debt-region-rumour:
  - Allez de nuit vers le ${way}, il y a une chandelle à chaque fenêtre. Personne ne dort depuis les lettres de ${site}.
  - Une jeune fille est allée à ${site} pour une facture, et une vieille est revenue dans sa robe.
  - Quelqu’un de ${site} recopie les registres des paroisses. Rien que les aînés.
  - text: Le juge a vu les papiers de ${site}, et ils sont en règle. Il a dit d’essayer les petites lignes, et il pleurait.
    tone: wry
    also:
      - "Le juge a vu les papiers venus de ${site} : ils sont en règle. S’il y a un vice, il est dans l’original, là-dessous."
  - Ne donnez pas votre vrai nom sur la route, vers le ${way}. On le note, et ça part à ${site}.

plot-debt-patron:
  - who: juge, qui a dû déclarer les sommations légales et a un aîné. Paie ${reward} pour le titre annulé, sans demander
      comment, et classera une poursuite.
    hook: ${capital patron} explique que la loi ne peut rien contre les sommations de ${site}, puis ferme la porte et
      offre ${reward}.
  - who: qui prête sur gages, n’a jamais pris que de l’argent et s’indigne. Paie ${reward} pour une décharge en bonne
      forme, et efface ce que le groupe doit en ville.
    hook: ${capital patron} a étudié une sommation venue de ${site}, jure qu’un tel titre a forcément une faille, et
      offre ${reward} à qui saura s’en servir.
  - who: aubergiste, qui ne dort plus et attend d’un jour à l’autre son premier petit-enfant. Paie ${reward}, la
      collecte de toute la rue, le matin où chacun aura dormi, et gardera toujours une chambre au groupe.
    hook: ${capital patron} lâche un plateau, s’assoit parmi les débris, et offre ${reward} à qui réglera l’affaire de
      ${site} avant la naissance.

plot-debt-ally:
  - text: Les saisies de ${villain} attendent ici de partir pour ${site}, dans des bocaux que les occupants ont appris à
      ne pas toucher. Les briser rend le sommeil à un village, et l’échéance recule d’une étape.
    hook: Les voyageurs qui longent ${ally} s’endorment en selle, et font les rêves de gens qui veillent depuis des
      semaines.
  - text: D’ici, on traque les débiteurs en fuite pour les traîner à ${site}. Dans leurs ballots, une copie du titre
      montre que ${villain} le perd en frappant d’abord un plaideur. L’alliance rompue, les familles peuvent éloigner
      leurs enfants.
    hook: Une famille qui fuyait ses dettes n’a pas dépassé ${ally}. Son chien est rentré, un billet au collier.
  - text: "Les occupants protègent les huissiers de ${site} contre des années volées, et les plus vieux ont l’air
      étrangement jeunes. Une fiche de paie nomme ${villain} et ${prize}. Sans escorte, plus de sommations : l’échéance
      recule d’une étape."
    hook: Un chasseur jure que la brute balafrée qui a tué son père est de retour à ${ally}, et qu’elle a rajeuni.
