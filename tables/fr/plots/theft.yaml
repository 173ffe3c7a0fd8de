# Un vol. Sorti jadis du donjon, l’objet convoité écartait du pays les loups, la nielle et les crues. L’adversaire l’a fait
# voler et redescendre, et il va prendre racine. On gagne en le sortant, malgré la poursuite. Le témoin l’a volé, puis a été trahi.

plot-theft-prize:
  - needs: temple
    name: la lampe du seuil de ${founder}
    short: la lampe
    story: ${capital founder} la bénit pour écarter le mal du temple. Un acolyte en fuite la posa dans un oratoire, et depuis elle prend tout le pays pour son temple.
    use: Qui la rapporte peut y allumer un cierge par mois. La nuit où il brûle, aucune bête n’entre au camp.
  - needs: mine
    name: le serin de laiton de ${founder}
    short: le serin
    story: ${capital founder} le fit faire pour chasser l’eau et le mauvais air. Les derniers mineurs le pendirent dans un oratoire, où il en fait autant pour les champs.
    use: Qui le rapporte trouve une plume tombée, qui noircit près d’un air vicié ou d’un poison.
  - needs: tomb
    name: le chien de garde de ${founder}
    short: le chien
    story: Ce petit chien de pierre devait préserver ${founder} des vers, de l’eau et des chacals. Un pillard repenti le laissa dans un oratoire, où il garde les vivants.
    use: "Qui le rapporte est connu de tous les chiens du pays : aucun n’aboie ni ne mord."
  - needs: prison
    name: la grande clé de ${founder}
    short: la clé
    story: ${capital founder} la fit forger pour enfermer le mal. Un gardien la pendit à l’envers dans un oratoire, et depuis elle le tient hors du pays.
    use: Qui la rapporte peut en prendre une empreinte. La copie ferme une seule porte, pour un jour, contre tous.
  - needs: laboratory
    name: le flacon de beau temps de ${founder}
    short: le flacon
    story: ${capital founder} y scella une journée parfaite, pour éviter les accidents. Un apprenti le porta dans un oratoire, et le pays n’a plus que des années douces.
    use: Qui le rapporte peut lui demander un jour de beau temps par saison.
  - needs: fortress
    name: l’étendard de ${founder}
    short: l’étendard
    story: Aucun terrain où ${founder} le planta ne fut jamais perdu. Un vétéran le dressa dans un oratoire, et loups, nielle et crues respectent la ligne.
    use: Qui le rapporte en reçoit un gland, qui ajoute 1 au moral de ses suivants.
  - needs: monastery
    name: la sandale de ${founder}
    short: la sandale
    story: ${capital founder} l’usa à faire le tour du pays en priant. Aucun mal ne franchit ce chemin tant qu’elle repose dans son oratoire.
    use: Qui la rapporte en reçoit une lanière, dont le porteur marche une heure de plus par jour sans fatigue.
  - needs: palace
    name: l’éventail d’été de ${founder}
    short: l’éventail
    story: ${capital founder} le fit peindre pour éloigner tout désagrément. Une servante le prit pour ses gages et le laissa dans un oratoire, où il juge désagréables les loups et la nielle.
    use: Qui le rapporte peut l’emprunter un jour par mois. D’un geste, il chasse fumée, gaz ou insectes sur ${20 ft}.
  - needs: library
    name: l’almanach véridique de ${founder}
    short: l’almanach
    story: ${capital founder} y biffa les crues, les nielles et les hivers à loups. Tant qu’il reste ouvert dans son oratoire, les années suivent le texte corrigé.
    use: Qui le rapporte peut y lire le temps de la semaine à venir.
  - needs: foundry
    name: le maître clou de ${founder}
    short: le clou
    story: ${capital founder} le forgea pour fixer la chance. En partant, les nains le plantèrent dans un oratoire pour solder une dette, et le pays n’a plus connu de mauvaise année.
    use: Qui le rapporte en reçoit une rognure. Sertie dans un bouclier, elle change un coup mortel en bosse, une fois.
  - needs: waterworks
    name: la mesure de ${founder}
    short: la mesure
    story: ${capital founder} la fit pour donner à chaque rue son dû, sans plus. Depuis son oratoire, elle rationne au pays la pluie, la pourriture et les loups.
    use: Qui la rapporte peut y remplir une gourde par mois. Cette eau guérit une fièvre.
  - needs: smugglers
    name: la lanterne sourde de ${founder}
    short: la lanterne
    story: Elle cachait à la loi les allées et venues de ${founder}. Laissée dans un oratoire, elle cache tout le pays au malheur.
    use: Qui la rapporte peut l’emprunter une nuit par mois, et ne laisse alors aucune piste.
  - name: la borne de ${founder}
    short: la borne
    story: ${capital founder} fit tailler cette pierre, grosse comme un pain, au plus profond d’ici, et l’offrit aux voisins. Ni loup, ni nielle, ni crue n’approche à un jour de marche de son oratoire.
    use: Qui la rapporte en reçoit un éclat, qui refroidit quand une bête en chasse est à ${60 ft} ou moins.
  - name: la couronne de fer de ${founder}
    short: la couronne
    story: ${capital founder} l’envoya aux villages pour se faire pardonner le chantier. Tant qu’elle pend dans leur oratoire, la moisson est sauve et les loups restent au loin.
    use: Qui la rapporte en reçoit une feuille, qui garde un sac de vivres toujours frais.

plot-theft-weakness:
  - name: la réplique de plâtre
    short: la réplique
    found: Elle gît dans un sac, roulée dans une chemise. Dans la pénombre, c’est la copie parfaite de ${prize}.
    effect: "La substituer à ${prize} prend un round à l’abri des regards, sans alarme : ${villain} s’en aperçoit après 1d6 tours. Jetée pendant la fuite, elle arrête toute poursuite trois rounds."
  - name: la nappe de l’oratoire
    short: la nappe
    found: Elle a servi à emballer ${prize}, puis on l’a jetée. De l’herbe fraîche a poussé au travers.
    effect: Dans ses plis, ${prize} protège son porteur comme naguère le pays. Les ${guards} ne peuvent approcher à moins de ${10 ft}, et ${villain} doit pour cela réussir à chaque round une sauvegarde contre les sorts.
  - name: la poudre des voleurs
    short: la poudre
    found: Le sachet est coincé dans une fente, en hauteur, relié par un fil à un grelot. Si l’on ne coupe pas le fil, faites un test de monstres errants.
    effect: Il y en a deux poignées. Jetée en l’air, une poignée aveugle ${villain} et les ${guards} trois rounds. Semée derrière soi, elle égare toute poursuite pendant un tour.
  - name: le contrat rompu
    short: le contrat
    found: Il est plié dans une botte. ${villain} y jure sur ${prize} de payer le vol ou de renoncer au butin.
    effect: Le lire tout haut devant ${prize} prend un round, et le rend exécutoire. Le butin vole vers le lecteur, et ${villain} ne peut ni bouger ni commander pendant trois rounds.

plot-theft-scheme:
  - summary: ${named} a fait voler ${the-prize}, qui écartait du pays les loups, la nielle et les crues, et compte revendre cette sûreté au mois. Si le groupe ne reprend pas la relique en semant ses poursuivants, elle prendra racine en bas et ne protégera plus personne d’autre.
    wants: tirer une rente éternelle de gens qui n’ont jamais eu à payer leur chance
  - summary: ${named} a fait voler et redescendre ${the-prize}, pour que la relique garde un seul repaire au lieu de tout un pays. Si le groupe ne la rapporte pas, malgré la poursuite, avant qu’elle prenne racine, plus rien n’atteindra ${villain}, et les fermes iront aux loups.
    wants: être enfin à l’abri, après avoir dû fuir trois demeures de suite
  - summary: ${named} a privé le pays de ${the-prize}, qui le protégeait, et attend que loups, nielle et crues vident les fermes. Si le groupe ne sort pas la relique, malgré la poursuite, avant qu’elle prenne racine, la terre sera à qui la voudra.
    wants: reprendre une terre qu’on a défrichée sans demander qui y vivait

plot-theft-witness:
  - text: monte-en-l’air (CA 7, pv ${1d4+1}), qui a volé ${prize} pour ${villain} et reçu pour salaire un coup de couteau. Veut son dû ou, à défaut, voir dépouiller ${villain}. Sait que soulever la relique donne l’alarme, à moins d’y substituer un poids égal. Ne peut courir, mais dessine l’aller et le retour, et attend avec une corde.
  - text: spécialiste des serrures (CA 9, pv ${1d4+1}), qui a volé ${prize} pour éteindre une dette, et a fui quand ${villain} a voulu clore le compte. A de la famille au pays, et veut sa grâce. Sait que ${villain} ne quitte la relique des yeux que pour recevoir. Suit le groupe, et désarme un piège ou une alarme en un round.
  - text: acrobate (CA 7, pv ${1d4+1}), qui a volé ${prize} avec un complice, que ${villain} a fait tuer à la livraison. Sait que les ${guards} ne lèvent jamais les yeux, et poursuivent toujours le premier qui court. Sert d’appât contre une part de la prime, mais file avec la relique à la première occasion, pour en tirer rançon.

plot-theft-finale:
  - name: Salle du Printemps volé
    text: Loin de tout soleil, une herbe verte couvre le sol, et l’air sent le foin. Elle est plus drue autour d’une estrade centrale, où se croisent des fils chargés de grelots. Des caisses ouvertes s’empilent dans un coin.
    furniture: [{kind: dais, at: centre}, {kind: crates, at: corner}]
    doing: en train de tourner autour de l’estrade, où ${prize} repose parmi les fils
    looks:
      - at: Estrade
        text: Se glisser entre les fils demande deux rounds et une sauvegarde contre la paralysie, sans quoi les grelots sonnent. Arrachés et lancés, ils empêtrent un ennemi 1d4 rounds.
      - at: Caisses
        text: Chacune peut cacher une personne, et les ${guards} les sortent chaque soir sans regarder. Renversées, elles bloquent la sortie deux rounds.
  - name: Chambre de la Cage
    text: Une petite cage pend très haut, au milieu, couverte de lierre en fleur. Sa chaîne court sous la voûte et descend vers une roue, au fond. Des pétales flottent dans le noir.
    furniture: [{kind: cage, at: centre}, {kind: wheel, at: head}]
    doing: en train de contempler la cage qui renferme ${prize}
    looks:
      - at: Cage
        text: Elle pend à ${15 ft} du sol ; sa serrure se crochète en un round ou se force en deux. En s’y balançant, on atteint la sortie en un round.
      - at: Roue
        text: "Elle descend la cage sans bruit en trois rounds. Faire sauter la goupille la lâche d’un coup : ${heavy} dégâts à qui est dessous, sauf sauvegarde contre la paralysie."
  - name: Grotte de l’Îlot
    text: Un bassin limpide occupe le milieu, avec des nénuphars en fleur et une pierre plate en son cœur. Une planche est tirée sur l’autre rive. À côté, un brasero brûle devant un miroir et jette un rayon sur l’eau.
    furniture: [{kind: pool, at: centre}, {kind: brazier, at: head}]
    doing: sur la rive, en train de braquer le rayon sur ${prize}, qui repose sur la pierre plate
    looks:
      - at: Bassin
        text: Il est profond de ${10 ft}, et les nénuphars cachent un nageur. Les ${guards} ne traversent que par la planche, qu’un coup de pied déloge.
      - at: Brasero
        text: Braqué sur un ennemi, son rayon lui donne −2 pour toucher. Renversé dans le bassin, il emplit la salle de vapeur, et nul n’y voit pendant trois rounds.
  - name: Crypte des Racines
    text: Des racines pâles partent d’un autel central et s’insinuent dans le sol. Des statues moussues se dressent çà et là, toutes tournées vers lui. Il fait doux comme un matin de mai.
    furniture: [{kind: altar, at: centre}, {kind: statue, at: scattered}]
    doing: à l’autel, en train d’arroser les racines qui commencent à sortir de ${prize}
    looks:
      - at: Autel
        text: Dégager ${prize} demande trois rounds de taille discrète, ou une secousse qui lui arrache un cri. Les racines coupées saisissent la créature la plus proche, hormis le porteur, pour 1d4 rounds, sauf sauvegarde contre la paralysie.
      - at: Statues
        text: Immobile parmi elles, on passe inaperçu 5 fois sur 6. Renversée sur un poursuivant, une statue inflige ${heavy} dégâts, sauf sauvegarde contre la paralysie.

plot-theft-tactics:
  - "${villain} reste à un round de ${prize} et laisse combattre les ${guards}. Si on prend la relique, la chasse commence : lancez 1d6 à chaque salle du retour ; sur 1 ou 2 (1 seulement derrière un obstacle), le groupe est rejoint pour un round. À la moitié de ses points de vie, ${villain} propose un marché. La poursuite cesse au grand jour."
  - ${villain} n’attaque que le porteur de ${prize}, et perd son attaque si l’on se passe la relique. Si le groupe fuit, les ${guards} suivent à trois rounds et en gagnent un à chaque halte, tandis que ${villain} gagne l’entrée par un autre chemin. À la moitié de ses points de vie, ${villain} leur abandonne la poursuite.
  - À ${10 ft} ou moins de ${prize}, ${villain} subit 1 dégât de moins par coup, et ne s’éloigne que pour un incendie ou une visite. La relique partie, la moitié des ${guards} s’élance, et ${villain} amène le reste un tour plus tard, jusqu’à la première borne du pays. À la moitié de ses points de vie, ${villain} tente de la saisir et de fuir.

plot-theft-deal:
  - terms: ${villain} prêtera ${prize} chaque année pour le mois des moissons, contre le dixième de la récolte et contre ${witness}, qui en sait trop.
    ending: Les moissons sont sauves, et les hivers pleins de loups. On ne revoit pas ${witness}, et plus un voleur du royaume ne travaille avec le groupe.
  - terms: ${villain} échangera ${prize} contre la relique qui protège la province voisine. Le groupe n’a qu’à la voler, et les plans sont fournis.
    ending: Le pays est sauf et reconnaissant. À l’automne arrivent des mendiants de la province voisine, et l’un d’eux demande qui on a vu rôder près de leur oratoire.
  - terms: ${villain} offre au groupe un logis sous la protection de ${prize}, où rien n’atteindra jamais ses membres ni leurs biens. Il suffit d’annoncer que la relique est détruite.
    ending: Le refuge est réel, et toujours ouvert au groupe. À chaque visite, il y a plus de fermes vides sur le chemin.

plot-theft-victory:
  - C’est gagné quand ${prize} retrouve son oratoire, que ${villain} tombe ou non. Le soir même, les loups font demi-tour. Le pays veut désormais une vraie garde, et un procès pour ${witness}, qui prie le groupe de plaider sa cause.
  - Au grand jour, les racines de ${prize} se flétrissent, et les eaux baissent à son approche. Une ferme, naguère tout juste protégée, ne l’est plus. Un éclat a été détaché en bas, et quelqu’un le détient.
  - Au retour de ${prize}, la nielle s’arrête au milieu d’un champ. Mais tout ce qui est entré en son absence est maintenant enfermé dans le pays, et l’une de ces choses est grosse, et a faim.

plot-theft-failure:
  - ${capital prize} prend racine. Un jardin fleurit autour de ${villain}, tandis que le pays essuie d’un coup un siècle de mauvaises années. Une bouture, prise à la racine et portée à l’oratoire, pourrait encore pousser.
  - Les fermes sont abandonnées, et une meute gîte dans l’oratoire. Ceux qui peuvent payer vivent sous terre, en locataires de ${villain}. Ils disent qu’on déterrerait ${prize} en une nuit, si quelqu’un occupait les ${guards}.
  - Plus rien n’atteint ${villain} en vue de ${prize}, et plus rien ne protège les autres. Les survivants se sont retranchés sur une colline. Ils ont un plan pour attirer ${villain} dehors, et cherchent des visages connus en bas.

plot-theft-clock:
  - steps:
      - day: 1
        text: ${villain} fait tendre un fil à grelots dans ${room}. Qui y passe en courant tombe, sauf sauvegarde contre la paralysie.
        abroad: Des loups prennent des moutons à ${town}, pour la première fois de mémoire d’homme.
      - day: 3
        text: Deux des ${guards} prennent poste dans ${room}, pour couper toute retraite.
        abroad: Des taches noires gagnent les cultures de ${town}.
      - day: 5
        text: Des racines pâles percent dans ${room}. En les suivant, on atteint ${finale}.
        abroad: L’eau monte à ${town}, et emporte le pont.
      - day: 7
        text: ${capital prize} prend racine dans ${room}, et ne peut plus bouger.
        abroad: La crue et les loups arrivent à ${town} la même nuit, et les habitants s’en vont.
  - steps:
      - day: 2
        text: De l’herbe pousse dans ${room}, et garde la trace de tous ceux qui passent.
        abroad: À ${town}, le lait tourne et les rats entrent au grenier.
      - day: 4
        text: Deux voleurs rivaux (CA 7, DV ${soldier-hd}) campent dans ${room}. Ils se joignent au groupe, ou tentent leur chance avant lui et alertent ${villain}.
        abroad: À ${town}, on pend un rétameur pour le vol, à moins que quelqu’un n’apporte du nouveau.
      - day: 6
        text: Les ${guards} encombrent ${room} de gravats. Passer prend trois rounds, si l’on n’a pas déblayé d’avance.
        abroad: La fièvre se déclare à ${town}.
      - day: 8
        text: Les racines de ${prize} se referment sur la roche, dans ${room}. Sa protection appartient désormais à ${villain}.
        abroad: La grêle couche tous les champs de ${town}, et l’oratoire vide s’écroule.
  - steps:
      - day: 1
        text: Les ${guards} se mettent à traquer ${witness}, et traversent ${room} toutes les heures.
        abroad: La nuit, quelque chose fait le tour de ${town} en essayant les portes.
      - day: 3
        text: Un filet est tendu dans ${room}, pour tomber sur qui emporte ${prize}. Le groupe peut le découvrir et le retourner contre ses poursuivants.
        abroad: Les puits de ${town} deviennent saumâtres.
      - day: 6
        text: Des abeilles, attirées par ${prize}, essaiment dans ${room}. Qui y passe en courant subit ${light} dégâts.
        abroad: Les vergers de ${town} perdent leurs feuilles en un jour.
      - day: 8
        text: Dans ${room}, ${prize} oublie le pays et prend racine.
        abroad: Les gens de ${town} mangent leurs semences, puis prennent la route.

plot-theft-clue-villain:
  - at: Reçu déchiré
    text: "« De ${witness}, pour ${villain} : ${prize}, en provenance de l’oratoire, à planter en bas. Payable à la livraison. » Il est taché de sang, et les gouttes mènent vers ${witness-room}."
  - at: Signes de voleur
    text: "Quelques mots en clair les suivent : « ${villain} m’a fait voler ${prize}, veut en garder la chance, et paie en coups de lame. Si vous venez cambrioler, voyez ${witness}, dans ${witness-room}. »"
  - at: Mise à prix
    text: "Elle promet une prime aux tueurs pour ${witness}, à chercher près de ${witness-room} : « Personne d’autre ne sait que ${villain} détient ${prize} et compte lui faire prendre racine ici. »"

plot-theft-clue-weakness:
  - at: Liste d’outils
    text: "Tout y est coché, sauf une ligne : « Mon assurance : ${the-weakness}. J’ai dû laisser ça dans ${weakness-room}. ${villain} en ferait une maladie. »"
  - at: Ordre de fouille
    text: « ${villain} veut qu’on retrouve ${the-weakness} avant que ça ne serve à sortir le butin. » Sur la liste des salles, tout est barré, sauf ${weakness-room}.
  - at: Derniers mots
    text: "Un tueur à gages les a gravés avant de mourir là : « ${villain} nous roule tous. Ne craint que ${the-weakness}. J’ai vu ça dans ${weakness-room}. »"

plot-theft-clue-finale:
  - at: Pâquerettes
    text: Elles sortent de la roche nue partout où l’on a posé ${prize}, en route vers ${finale}. Les ${guards} qui gardent cette salle les ont piétinées. Les plus lointaines ont déjà de longues racines.
  - at: Flèches de craie
    text: "Elles marquent le chemin vers ${finale}, avec le compte des ${guards} qui s’y trouvent. Dessous : « Ça germait déjà quand je l’ai posé. Bientôt, on ne pourra plus le soulever. »"
  - at: Note de jardinier
    text: Elle facture de la terre « portée dans ${finale}, malgré les ${guards} ». Une ligne ajoute que la chose prend bien, et qu’on ne pourra bientôt plus la déplacer.

plot-theft-clue-terms:
  - at: Invitation
    text: "Elle prie les marchands de reliques de se présenter à ${villain} en disant : « Je viens pour la moisson. » Les ${guards} les laissent entrer, et ${villain} ne résiste pas au plaisir de montrer ${prize}."
  - at: Horaires
    text: Ils montrent que les ${guards} se relaient au crépuscule, et que pendant trois rounds il n’y a que ${villain} pour surveiller ${prize}.
  - at: Consigne
    text: Au cri de « Au feu », les ${guards} doivent quitter ${finale} pour chercher de l’eau. ${villain} a fait deux exercices, et cela leur prend un tour.

plot-theft-stake:
  - Les ${guards} montent ici un assommoir, pour fermer la voie à tout voleur. Si le groupe s’en rend maître, il arrêtera une poursuite pendant un tour. Sinon, il tombe sur les fuyards, pour ${light} dégâts, et leur coûte trois rounds.
  - Les ${guards} retiennent ici le vieux gardien de l’oratoire (CA 9, pv 2), forcé d’expliquer comment on soigne ${prize}. Le sauver fait reculer l’échéance d’une étape, car ${villain} s’y prend alors de travers. Sinon, on le tue dès que la relique a pris racine.
  - Les ${guards} ensachent ici de la terre volée à l’oratoire, pour acclimater ${prize}. La gâter de sel ou d’huile fait reculer l’échéance d’une étape. Si elle est livrée, il faut un round de plus pour dégager la relique.
  - Les ${guards} gardent ici un gong, dont le cordon descend vers ${finale}. Si on le coupe, nul renfort ne vient quand on soulève ${prize}. Sinon le gong sonne, et toutes les créatures du niveau attendent sur le chemin du retour.

plot-theft-serves:
  - Ils surveillent les issues pour ${villain}, contre une place sous la protection de ${prize}, et fouillent quiconque sort. Apprendre de ${witness} comment paie ${villain} les retournerait.
  - Ils ont descendu ${prize} pour ${villain}, et attendent encore leur salaire. Cet espoir les garde fidèles, et la moitié de la somme leur ferait détourner les yeux.
  - Ils rattrapent les fuyards pour ${villain}, et gardent le reste de ce qu’ils portent. Seul le butin les intéresse, et ils s’arrêtent pour tout ce qu’on laisse tomber.

plot-theft-fears:
  - On les accuse du vol, et ils s’attendent à voir venir une foule. Ils cacheront le groupe à ${villain} pendant la poursuite, s’il promet de les disculper.
  - Ils reçoivent toutes les eaux et toutes les fièvres que ${prize} détourne de ${villain}. Ils ouvriront une issue à qui emporte la chose, et la boucheront derrière lui.
  - Ils ont vu comment ${villain} a payé le vol, et savent que le tour des témoins viendra. Ils livrent l’horaire des rondes contre un sauf-conduit jusqu’à la surface.

plot-theft-unseats:
  - text: Ils trouvent que ${prize} ferait meilleur effet chez eux. Ils simuleront un raid pour éloigner ${villain}, puis attendront le groupe sur le chemin du retour.
    tone: wry
    also:
      - Cette faction convoite ${prize}. Elle lancera un coup de main pour éloigner ${villain}, puis guettera le groupe à la sortie.
  - Ils préparaient le même vol, et ${villain} les a devancés. Ils offrent des outils et un guetteur, et comptent partager la rançon que les villages paieront pour ${prize}.
  - Ils ne peuvent battre ${villain} tant que ${prize} est en bas, et couvriront volontiers la fuite du groupe. Ensuite, ils tiennent le donjon, et savent combien l’oratoire est mal gardé.

plot-theft-hook:
  - L’oratoire du pays est vide, et l’on accuse les seuls étrangers, le groupe, d’avoir pris ${the-prize}. Le juge veut bien les laisser aller chercher la relique. La vraie piste mène dans ${the room}.
  - "Un personnage trouve un billet dans sa poche : « J’ai volé ${the-prize}, et on m’a joué un sale tour. Aidez-moi à reprendre ça, et la prime est à vous. Commencez par ${the room}. ${witness}. »"
  - Des loups attaquent le groupe sur une route sûre depuis des générations. Un berger explique qu’on a volé ${the-prize}, et qu’on a vu passer la relique dans ${the room}. Chaque ferme donnera un agneau par an à qui la rapporte.
  - La fillette qui balaie l’oratoire a suivi une ligne de fleurs hors de saison, de sa porte brisée jusque dans ${the room}. Sa famille sera chassée si ${the-prize} ne revient pas. La paroisse offre une terre en récompense.

plot-theft-rumour:
  - Depuis qu’on a pillé l’oratoire, il pousse des pâquerettes dans ${the room}. Des pâquerettes, dans le noir.
  - Celui qui nous a volés n’a jamais touché son dû. Il y a eu des cris dans ${the room}, et puis du sang, et pas de corps.
  - Pas besoin de tuer quoi que ce soit. Reprenez notre bien, et sachez repasser par ${the room} en courant.
  - On tend des fils et des grelots tout autour de ${the room}. Ça, c’est quelqu’un qui a quelque chose à perdre.
  - text: Il fait doux comme en mai au ${level} niveau, pendant que nos fèves pourrissent. C’est notre beau temps qu’ils ont.
    also:
      - text: Il fait doux comme en mai au ${level} niveau. C’est notre beau temps qu’ils ont pris, et j’espère qu’ils auront nos guêpes avec.
        tone: wry
  - Quelqu’un achetait de la corde et de la craie, la veille du vol. On retrouve la même craie partout dans ${the room}.

plot-theft-region-rumour:
  - La nuit du vol à l’oratoire, quelqu’un a couru vers le ${way} avec un sac. Les traces s’arrêtent à ${site}.
  - Il a grêlé sur tous les champs à un jour de marche, et pas un grêlon sur ${site}.
  - Les abeilles sont toutes parties vers le ${way}. Elles tournent autour de ${site} comme si c’était du trèfle.
  - Jamais vu un loup ici de ma vie, et les voilà à la porte. Mais ils n’approchent pas de ${site}.
  - On a pris jusqu’à la terre sous l’oratoire, pour la charrier à ${site}. On ne fait ça que pour planter quelque chose.

plot-theft-patron:
  - who: responsable de l’oratoire pillé, qui dormait cette nuit-là et expose depuis une copie. Paie ${reward} quand la vraie relique sera en place, et confirmera n’importe quel alibi.
    hook: ${patron} avoue au groupe que la relique de l’oratoire est en bois peint, et qu’on commence à s’en douter. La vraie est partie pour ${site}, et son retour vaut ${reward}.
  - who: grossiste en grains, qui a acheté toute la récolte sur pied et la regarde noircir. Paie ${reward} pour ${the-prize} en bon état, et prête des chevaux rapides pour la fuite.
    hook: ${patron} pose sur la table un épi niellé. Cela date de la nuit du vol à l’oratoire, et la piste mène à ${site}. Il y a ${reward} pour qui volera les voleurs.
  - who: antiquaire au passé trouble, qui a recommandé quelqu’un pour un vol sans demander lequel. Paie ${reward} pour revoir ${the-prize} dans son oratoire, et prête un jeu de crochets.
    hook: "${patron} cherche des gens capables d’entrer à ${site} et d’en ressortir vite : un seul objet, bien gardé, nul besoin de tuer. Cela paie ${reward} et, pour une fois, c’est parfaitement légal."

plot-theft-ally:
  - text: D’ici, on surveille pour ${villain} la route qui revient de ${site}. Un sac oublié la nuit du vol contient un croquis du chemin vers ${finale}. Si l’alliance tient, le porteur de ${prize} tombe dans une embuscade.
    hook: La nuit du vol à l’oratoire, quelqu’un a campé à ${ally}, et a décampé sans faire son sac.
  - text: Depuis le vol, des raids partent d’ici contre les fermes sans défense, et une part est laissée à ${site} pour ${villain}. La porte de l’oratoire gît dans le butin. Rompre l’alliance épargne aux villages la prochaine étape de l’échéance.
    hook: Depuis le vol à l’oratoire, des raids partent chaque nuit de ${ally}, comme si quelqu’un avait donné le mot.
  - text: ${villain} a ici un refuge tout prêt, au cas où il faudrait quitter ${site}, avec un lit de terre pour ${prize}. Un billet de porteur y mentionne ${the-weakness}. Si l’alliance est rompue, ${villain} n’a plus où fuir.
    hook: On a vu des tombereaux de terre aller de l’oratoire pillé à ${ally}.
