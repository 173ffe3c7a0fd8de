# Un fantôme à apaiser. Le témoin fut mis à mort jadis, accusé à tort d’avoir volé l’objet, et lui reste lié. L’adversaire tient l’objet
# et l’envoie contre les vivants. On ne peut le combattre ; le jour, il se tient dans une salle à part. On l’apaise en disant la vérité
# et son nom sur l’objet. Chaque point faible est une preuve de son innocence.

plot-haunting-prize:
  - needs: temple
    name: le plat d’offrandes de ${founder}
    short: le plat
    story: Il disparut de l’autel, et ${founder} fit emmurer la personne qui balayait. Quand il reparut, nul ne dit rien.
    use: Une pièce qu’on y laisse le soir a disparu au matin si un mort sans repos est à moins de ${120 ft}.
  - needs: mine
    name: la lampe de sûreté de ${founder}
    short: la lampe
    story: ${capital founder} fit abandonner dans le noir quelqu’un de la lampisterie, pour l’avoir volée. On la retrouva dans la semaine, et depuis elle brûle bleu.
    use: Elle brûle sans huile une heure par jour, et montre les morts invisibles.
  - needs: tomb
    name: le masque mortuaire de ${founder}
    short: le masque
    story: Il disparut de l’atelier, et ${founder} fit enterrer l’aide de l’embaumeur, qui respirait encore. Sa face interne a pris d’autres traits.
    use: Une fois par semaine, les morts sans esprit ignorent son porteur pendant un tour.
  - needs: prison
    name: la clé maîtresse de ${founder}
    short: la clé
    story: ${capital founder} fit pendre quelqu’un du guichet pour l’avoir volée. On la retrouva chez l’intendant, et elle reste glacée depuis.
    use: Une fois par semaine, elle ouvre une serrure ordinaire, avec un sanglot qui s’entend à ${60 ft}.
  - needs: laboratory
    name: la lentille de ${founder}
    short: la lentille
    story: ${capital founder} accusa son élève de l’avoir prise, et en fit un sujet d’expérience. Depuis, quelque chose regarde au travers.
    use: Une fois par semaine, elle montre comment un cadavre a péri.
  - needs: fortress
    name: le cor de guet de ${founder}
    short: le cor
    story: Il manqua une nuit d’alerte, et ${founder} fit exécuter une sentinelle pour l’avoir volé. Son dernier souffle est resté dedans.
    use: Pendu au camp, il gémit une fois par semaine à l’approche d’un ennemi, et évite la surprise.
  - needs: monastery
    name: le chapelet de ${founder}
    short: le chapelet
    story: ${capital founder} fit enfermer quelqu’un du noviciat jusqu’à ce qu’il fût rendu. Encore aurait-il fallu l’avoir.
    use: Égrené un tour sur un cadavre, il l’empêche à jamais de se relever.
  - needs: palace
    name: le miroir à main de ${founder}
    short: le miroir
    story: ${capital founder} ne le trouva plus après un bal, et fit noyer quelqu’un de ses gens. Il revint sur la coiffeuse, voilé d’une buée que rien n’essuie.
    use: Une fois par jour, il montre la vraie forme de ce qui se tient derrière son porteur.
  - needs: library
    name: le premier catalogue de ${founder}
    short: le catalogue
    story: ${capital founder} fit emmurer quelqu’un du scriptorium pour l’avoir volé. Une dernière entrée y est apparue depuis, de la même écriture que les autres.
    use: Une fois par semaine, il écrit le nom du mort dont on y pose un os.
  - needs: foundry
    name: le coin maître de ${founder}
    short: le coin
    story: ${capital founder} fit jeter au fourneau quelqu’un de l’atelier, pour l’avoir volé. Il reparut des années plus tard, et rien ne l’a réchauffé depuis.
    use: Une fois par jour, il éteint d’un contact un feu de la taille d’un âtre.
  - needs: waterworks
    name: la clé des vannes de ${founder}
    short: la clé
    story: Elle se perdit un été de sécheresse, et ${founder} fit noyer la personne de garde pour l’avoir volée. Elle goutte depuis ce jour.
    use: Elle donne une pinte d’eau douce par jour, et goutte plus vite près des noyés.
  - needs: smugglers
    name: le fanal de ${founder}
    short: le fanal
    story: ${capital founder} fit livrer une vigie à la marée, pour l’avoir volé. On le retrouva un an après, allumé.
    use: Une heure par nuit, sa lumière n’est visible que de ceux que nomme son porteur.
  - name: l’anneau à sceau de ${founder}
    short: l’anneau
    story: ${capital founder} fit mettre à mort quelqu’un de sa maison pour l’avoir volé. Quand on le retrouva, il fut plus simple de se taire.
    use: Il se glace quand son porteur accuse quelqu’un à tort.
  - name: la sonnette de ${founder}
    short: la sonnette
    story: ${capital founder} fit mettre à mort quelqu’un de ses gens pour l’avoir volée. Quand on l’agita de nouveau, ce quelqu’un vint.
    use: Une fois par mois, agitée sur un cadavre, elle obtient un oui ou un non à une question.

plot-haunting-weakness:
  - name: la confession de l’intendant
    short: la confession
    found: Elle est scellée dans un pot cerné de givre. Les doigts nus y restent collés, pour 1 dégât.
    effect: L’intendant y avoue avoir pris ${prize} et laissé mourir quelqu’un d’autre. La lire tout haut demande deux rounds sans blessure ; le fantôme, libre, immobilise alors ${villain} 1d4 rounds avant de s’effacer.
  - name: la grâce jamais remise
    short: la grâce
    found: Elle est dans la sacoche d’un squelette de messager, à la jambe brisée. Le sceau de ${founder} est intact.
    effect: Rompre le sceau et crier la grâce prend un round. Le fantôme n’obéit plus, et passe à travers les ${guards}, qui testent leur moral à −2 ou s’enfuient.
  - name: le gant du vrai voleur
    short: le gant
    found: Il est fourré dans une fente, raide de vieillesse. La main qui l’enfile désigne la dernière personne à qui elle a fait du tort.
    effect: "Il porte l’insigne de l’intendant et l’empreinte de ${prize}. Montré à ${10 ft}, il innocente le fantôme et agrippe qui détient l’objet : ${villain} lâche prise, et subit −2 à l’attaque jusqu’à la fin du combat."
  - name: la chandelle témoin
    short: la chandelle
    found: Ce bout de chandelle est planté dans sa vieille cire. Il brûlait la nuit du vol, et il lui reste trois rounds ; un essai en gaspille un.
    effect: Allumée près de ${prize}, elle projette l’ombre de l’intendant en train de voler. Si elle brûle deux rounds, le fantôme est innocenté, et inflige à ${villain} ${heavy} dégâts par round pendant trois rounds.

plot-haunting-scheme:
  - summary: ${capital named} détient ${the-prize}, et par là un fantôme, jadis exécuté à tort pour le vol de cet objet, qui doit sortir tuer chaque nuit. Les morts continueront tant que le groupe n’aura pas appris la vérité, pour la dire sur ${prize} avec le nom du fantôme.
    wants: supprimer un par un les témoins d’un vieux crime, puis leurs familles
  - summary: ${capital named} commande par ${the-prize} à un fantôme condamné à tort, et s’en sert pour chasser les gens de chez eux. Le pays sera déserté, à moins que le groupe ne découvre qui vola jadis ${prize} et ne proclame sur l’objet l’innocence du fantôme.
    wants: régner sur un pays muet, faute d’avoir jamais eu la paix dans un pays peuplé
  - summary: ${capital named} a persuadé le fantôme lié à ${the-prize} que les vivants sont les héritiers de ses bourreaux, et leur vend sa protection. Chaque nuit rend le fantôme plus cruel, et bientôt rien ne le sauvera, à moins que le groupe ne prouve son innocence et ne la proclame sur ${prize}.
    wants: voir chaque foyer payer et supplier, pour avoir dû jadis en faire autant

plot-haunting-witness:
  - text: "un fantôme que n’atteint ni arme, ni sort, ni symbole sacré, et qui passe ici ses jours à retourner ses poches vides. A péri pour le vol de ${prize}, et soupçonne l’intendant. Répond à trois questions par visite, sauf à qui l’accuse. Sent que la preuve est dans ${weakness-room}, et ne peut s’y rendre. Doit obéir à ${villain}, mais traînera pour des amis : le premier ordre contre le groupe échoue."
  - text: "un fantôme qu’on ne peut ni blesser ni repousser, qui revit ici son procès chaque jour et prend le groupe pour ses juges. On l’accuse du vol de ${prize}, alors qu’il a vu l’intendant l’emporter. Écouté jusqu’au bout, soit un tour, il donne le nom à laver et supplie qu’on fouille ${weakness-room}. Interrompu, il hurle : faites un jet de monstres errants."
  - text: un fantôme que traversent coups et sorts, et qui vient ici le jour pleurer l’ouvrage de la nuit. On lui a fait avouer le vol de ${prize}, et il a fini par y croire. Si on lui en demande le poids, il ne sait pas, et doute ; il raconte alors le sourire de l’intendant, et guide vers ${weakness-room}. Il prévient que briser l’objet rendrait la hantise éternelle.

plot-haunting-finale:
  - name: Salle du jugement
    text: Un fauteuil de juge fait face à une cage de fer où l’on tient tout juste debout. Du givre s’étend de la cage sur tout le sol. Chaque bruit revient en murmure.
    furniture: [{kind: throne, at: head}, {kind: cage, at: centre}]
    doing: en train de dicter à ${prize} les ordres de la nuit, depuis le fauteuil
    looks:
      - at: Fauteuil
        text: Qui s’y assied est le juge. Un acquittement prononcé de là, au nom de ${witness}, apaise le fantôme même sans ${prize}, si l’on sait désigner le coupable.
      - at: Cage
        text: Au lieu de blesser, une attaque réussie peut y pousser quelqu’un, et elle se verrouille 1d4 rounds. Le fantôme n’y passe pas la main.
  - name: Chapelle des sans-tombe
    text: De frêles ossements gisent sur un autel nu, un écriteau sur les côtes. Un cercueil de pierre attend, ouvert, dans un coin. L’haleine fume.
    furniture: [{kind: altar, at: centre}, {kind: tomb, at: corner}]
    doing: en train de tenir ${prize} au-dessus des ossements
    looks:
      - at: Autel
        text: L’écriteau dit POUR VOL. L’arracher prend un round, et le fantôme ignore les deux ordres suivants.
      - at: Cercueil
        text: Y porter les os prend deux rounds, et le fantôme ne touchera plus jamais le porteur. Basculé sur quelqu’un, le couvercle inflige ${heavy} dégâts, sauf sauvegarde contre la paralysie.
  - name: Chambre des cierges froids
    text: Des centaines de cierges brûlent bleu, en cercle sur le sol, sans donner de chaleur. Au-delà, une statue voilée tend un doigt.
    furniture: [{kind: circle, at: centre}, {kind: statue, at: head}]
    doing: en train d’appeler un nom sur ${prize}, dans le cercle de cierges
    looks:
      - at: Cierges
        text: Le fantôme ne touche personne dans le cercle. Y ouvrir une brèche prend un round ; à chaque ordre, ${villain} subit alors son contact, sauf sauvegarde contre les sorts.
      - at: Statue
        text: C’est ${founder}, qui accuse. On la fait pivoter en un round, et le fantôme s’en prend à qui elle désigne, quels que soient les ordres.
  - name: Galerie des murmures
    text: Un bassin noir dort parmi des bancs vides. Des bancs monte une rumeur de foule qui attend une sentence.
    furniture: [{kind: pool, at: centre}, {kind: bench, at: scattered}]
    doing: en train de présenter ${prize} au bassin, où se reflète une maison endormie
    looks:
      - at: Bassin
        text: C’est le chemin du fantôme vers les vivants. Tout ce qu’on y jette brouille l’image, et le tient deux rounds hors de la salle ; cela marche deux fois.
      - at: Bancs
        text: La foule invisible reprend ce qu’on crie depuis un banc. Un round passé à crier « Innocence » couvre la voix de ${villain}, qui ne peut ni ordonner ni lancer de sort au suivant.

plot-haunting-tactics:
  - "${capital villain} reste derrière les ${guards} et, un round sur deux, ordonne au fantôme de toucher quelqu’un : ${light} dégâts et un round perdu, sauf sauvegarde contre les sorts. Qui appelle ${witness} par son nom a +4 à ce jet. À la moitié de ses points de vie, ${villain} propose son marché. Toucher la CA 4 permet d’arracher ${prize}, ce qui met fin aux ordres."
  - "${capital villain} fait d’abord souffler les lumières par le fantôme, une par round, tandis que les ${guards} approchent ; il touche ensuite une personne par round (${light} dégâts, sauf sauvegarde contre les sorts). Puis ${villain} attaque quiconque plaide pour le fantôme ; une blessure annule les paroles du round. À la moitié de ses points de vie, ${villain} fuit avec ${prize}, et le fantôme barre le passage trois rounds, sauf si on l’appelle par son nom : ${witness}."
  - ${capital villain} se sert de ${prize} pour loger le fantôme dans le personnage le plus fort, qui attaque un ami, sauf sauvegarde contre les sorts. Cela dure jusqu’à ce qu’on affirme l’innocence de ${witness}. Le contact du fantôme inflige ${light} dégâts, sauf sauvegarde contre les sorts. Pendant ce temps, ${villain} et les ${guards} assaillent les autres. À la moitié de ses points de vie, ${villain} se drape dans le fantôme, gagne 2 points de CA et ne peut plus donner d’ordres.

plot-haunting-deal:
  - terms: ${capital villain} enverra le fantôme, une nuit, contre qui le groupe voudra, et jamais contre lui ni les siens. Il faut livrer ${weakness}, ou jurer de ne pas y toucher.
    ending: L’ennemi désigné meurt de froid, et l’horloge continue. Chaque année, cette nuit-là, le fantôme se tient au pied du lit des personnages, sans un mot.
  - terms: ${capital villain} cédera ${prize} après une dernière nuit d’ouvrage, sur une seule victime, qui le mérite, paraît-il.
    ending: La dernière victime est un meunier, qui n’avait rien fait. Le groupe peut alors apaiser le fantôme, mais la fille du meunier apprend qui a consenti.
  - terms: ${capital villain} libérera le fantôme si un personnage jure sur ${prize} de servir de même après sa mort.
    ending: ${capital witness} trouve le repos, et les nuits sont calmes. Dès lors, ${villain} s’intéresse de près aux périls que court le personnage qui a juré.

plot-haunting-victory:
  - Quand on dit la vérité et son nom sur ${prize}, ${witness} remercie chacun et disparaît. Vaincre ${villain} ne fait que donner au fantôme un nouveau maître. Les héritiers de l’intendant, riches et respectés, paieront ou tueront pour étouffer l’histoire.
  - Son nom lavé, ${witness} s’efface, et le givre quitte les maisons hantées. Si ${villain} tombe avant, le fantôme suit le groupe en pleurant jusqu’à ce que ce soit fait. Son dernier vœu est qu’on prévienne sa famille, qui a changé de nom, de honte.
  - Dès que ${villain} perd ${prize}, les meurtres cessent, et ${witness} trouve le repos quand on dément l’accusation sur l’objet. Les gens frappés s’éveillent le lendemain. L’un d’eux se souvient de la cachette de l’intendant, et part avec une bêche.

plot-haunting-failure:
  - ${capital witness} oublie avoir été quelqu’un, et tue sans ordre. Nul ne dort plus hors d’un cercle de sel. La vérité agirait encore, mais il faut désormais la dire sur ${prize} à minuit, face au fantôme.
  - Les vivants s’en vont, et ${villain} a le pays. Les victimes du fantôme hantent leurs propres maisons, et toutes obéissent à ${prize}. Innocenter le premier mort libérerait les autres.
  - Les bourgs paient à ${villain} chaque nuit de calme, et tirent au sort quand l’argent manque. On commence à pendre ceux qu’on soupçonne d’appeler le fantôme, et un ami du groupe est accusé.

plot-haunting-clock:
  - steps:
      - day: 1
        text: Le givre tapisse ${room}, et l’on y lit CE N’EST PAS MOI. Les torches y éclairent moitié moins.
        abroad: On frappe à minuit à toutes les portes de ${town}, et l’un de ceux qui ouvrent est retrouvé glacé.
      - day: 3
        text: Une somnambule se tient pieds nus dans ${room}. Réveillée doucement, elle se rappelle un procès, et un intendant qui baissait les yeux.
        abroad: Trois dormeurs de ${town} ne se réveillent plus, et le sel décuple de prix.
      - day: 5
        text: L’ancienne exécution se rejoue chaque heure dans ${room}. Qui regarde en silence s’enfuit, sauf sauvegarde contre les sorts ; qui proteste échappe au prochain contact du fantôme.
        abroad: Le prêtre de ${town} tente un exorcisme, et n’y survit pas.
      - day: 7
        text: Dans ${room}, ${villain} vient à bout de la pitié du fantôme. ${capital witness} ne parle plus, et les sauvegardes contre le fantôme sont à −2.
        abroad: Toute une rue de ${town} meurt dans son lit, sous des couvertures givrées.
  - steps:
      - day: 2
        text: Des pleurs emplissent ${room}, et nul ne peut s’y reposer. En les suivant, on arrive dans ${witness-room}.
        abroad: Les chiens de ${town} hurlent toute la nuit, puis s’en vont.
      - day: 4
        text: "Tout ce qui traîne vole à travers ${room} : 1 dégât par round à chacun, jusqu’à ce qu’on appelle ${witness} par son nom."
        abroad: Le mot VOLEUR paraît sur des portes de ${town}, et les voisins se fouillent les uns les autres.
      - day: 6
        text: L’ombre de la dernière victime se tient dans ${room}. Elle ne sait que montrer le chemin vers ${finale}.
        abroad: À ${town}, on chasse une vieille accusée d’attirer le fantôme, qui revient le soir même.
      - day: 8
        text: Dans ${room}, ${villain} lie aussi les victimes à ${prize}. Le fantôme agit désormais deux fois par ordre.
        abroad: Les morts de ${town} rentrent chez eux au crépuscule, et les vivants fuient aux champs.
  - steps:
      - day: 1
        text: Toute flamme s’éteint dans ${room}. Dans le noir, une voix demande si on a enfin retrouvé l’objet.
        abroad: Un enfant de ${town} a un nouvel ami, qui a très froid et demande pardon.
      - day: 2
        text: De petites empreintes givrées traversent ${room}. Elles relient ${witness-room} et ${finale}, en traînant tout du long.
        abroad: Le guet de ${town} a blanchi en une nuit, et nul ne veut le relever.
      - day: 4
        text: La glace couvre ${room}. Qui y court ou s’y bat tombe, sauf sauvegarde contre la paralysie.
        abroad: Aucun feu ne tient à ${town} après la nuit tombée, et les vieillards commencent à mourir.
      - day: 6
        text: Dans ${room}, ${villain} ouvre le jour au fantôme. Aucune heure n’est sûre, et le repos ne guérit plus dans le donjon.
        abroad: Le fantôme traverse à midi le marché de ${town}, et une personne sur cinq s’effondre.

plot-haunting-clue-villain:
  - at: Givre
    text: "Des lettres se forment à vue d’œil : « ${capital villain} a ${prize} et me force à leur faire du mal. Je n’ai rien volé. Je m’appelle ${witness}. Le jour, je suis dans ${witness-room}. »"
  - at: Sentence
    text: "Un vieil avis condamne ${witness} pour le vol de ${prize}, sur la seule parole de l’intendant. Un exorciste a ajouté : « Voilà notre fantôme, et ${villain} tient la laisse. Visible le jour dans ${witness-room}. Essayer de parler. »"
  - at: Exorciste
    text: "Un corps gelé serre un carnet : « Cloche, livre, acier : inutiles. C’est ${villain} qui l’envoie, par ${prize}. Répond au nom de ${witness}, et se tient dans ${witness-room}. J’aurais dû écouter. »"

plot-haunting-clue-weakness:
  - at: Entailles
    text: "Un mourant a gravé : « J’étais l’intendant, et j’ai laissé payer quelqu’un d’autre. Pour preuve, ${the-weakness}, dans ${weakness-room}. » Des rayures fraîches montrent que ${villain} a voulu le faire effacer."
  - at: Murmure
    text: "Dans un coin glacé, un écho répète un ordre avec la voix de ${villain} : « Jamais tu n’entreras dans ${weakness-room}. Jamais tu ne regarderas ${the-weakness}. »"
  - at: Ardoise
    text: "Une ardoise de médium porte deux lignes. « Que craint ${villain} ? » est écrit avec soin. La réponse est creusée dans la pierre : « ${the-weakness}, dans ${weakness-room} »."

plot-haunting-clue-finale:
  - at: Frimas
    text: Une bande de givre marque la route que suit le fantôme depuis ${finale}, coupée par les traces des ${guards} qui la tiennent. La couche épaissit chaque nuit.
  - at: Fil
    text: "Le fil rouge d’un exorciste court vers ${finale}. L’étiquette dit : « Les ${guards} sont au bout. Hier le fantôme me reconnaissait, aujourd’hui à peine. Faites vite. »"
  - at: Dessin
    text: Un somnambule a tracé à la suie le chemin vers ${finale}, avec les ${guards} à leur poste. À côté s’alignent de petites maisons, presque toutes barrées.

plot-haunting-clue-terms:
  - at: Sel
    text: "Un sac de colporteur en contient trois poignées, et un mot : « Un trait de ceci arrête le fantôme un round, pas plus. Ça m’a suffi. »"
  - at: Horaires
    text: Le relevé d’un exorciste montre que le fantôme est dehors de minuit au chant du coq. À ces heures, il faut trois rounds à ${villain} pour le rappeler.
  - at: Jeton
    text: "Un disque de plomb est plié dans un billet : « À montrer aux ${guards} si vous venez acheter la paix. ${capital villain} traite toujours, par peur de ce que ferait le fantôme une fois libre. »"

plot-haunting-stake:
  - Les ${guards} gardent ici un tas d’oreillers et de bonnets volés, qui mettent le fantôme sur la piste de ses victimes. Le brûler recule l’horloge d’une étape. Sinon, un effet du groupe s’y ajoute, et le fantôme visite son prochain camp.
  - Les ${guards} surveillent ici trois somnambules, que le fantôme a tirés du lit. Portés au jour, ils s’éveillent, et l’un se rappelle le chemin vers ${finale}. Sinon, il en meurt un de froid à chaque étape de l’horloge.
  - "Les ${guards} déterrent ici les pauvres biens du fantôme, pour affermir l’emprise de ${villain} : une cuillère de bois, un soulier. Les rendre à ${witness} vaut +2 aux sauvegardes contre le fantôme ; laissés là, ils avancent d’un jour la dernière étape de l’horloge."
  - Les ${guards} tiennent ici ligotée une vieille exorciste, qui doit enseigner à ${villain} des ordres plus durs. Délivrée, elle explique qu’un fantôme s’apaise par la vérité, et ses prières reculent l’horloge d’une étape. Elle cède à la troisième étape.

plot-haunting-serves:
  - Cette faction chaparde dans les chambres pour ${villain}, afin que le fantôme trouve les dormeurs. Elle cesse si on lui montre qu’une de ses propres couvertures a été mise de côté.
  - Cette faction sert ${villain} pour dormir en paix. Elle prend le fantôme pour un assassin, et la vraie histoire lui ferait assez honte pour qu’elle s’écarte.
  - Cette faction pille les maisons vidées par le fantôme, et remet la moitié à ${villain}. Elle vend le chemin vers ${finale} à qui semble devoir ruiner ce commerce de toute façon.

plot-haunting-fears:
  - Le fantôme traverse cette faction chaque nuit, et elle ne dort plus depuis des semaines. Elle accorde toute l’aide qu’on veut à qui veille une nuit sur elle.
  - Cette faction a attaqué le fantôme, et perdu quatre des siens sans porter un coup. Elle sait qu’il se tient tranquille le jour dans ${witness-room}, et peut y conduire.
  - Cette faction laisse à manger au fantôme, qui l’épargne jusqu’ici. Elle a entendu pleurer dans le noir le nom de ${witness}, et l’échange contre du sel.

plot-haunting-unseats:
  - Cette faction veut ${prize}, et a sa propre liste de gens à faire visiter. Elle combat les ${guards}, mais se retourne contre quiconque entreprend d’innocenter le fantôme.
  - Cette faction prétend venger le fantôme, et offre de guider le groupe vers ${finale}. Elle compte le priver de repos pour en faire son oracle.
  - Cette faction sait que ${villain} n’est rien sans ${prize}, et fera diversion pour en couvrir le vol. Elle compte aussi détruire ${weakness}, pour que le fantôme reste utile.

plot-haunting-hook:
  - "Un fantôme paraît au pied du lit d’un personnage : « On m’envoie te chercher dans trois nuits. Je ne veux pas. Viens dans ${the room}, et découvre ce que je n’ai pas fait. »"
  - Une veuve a trouvé son mari mort de froid en plein été ; sur la vitre, le givre disait « Pardon » et « ${the room} ». Elle offre sa barque et ses outils à qui y mettra fin, car son fils entend frapper.
  - "Un exorciste est revenu les cheveux blancs : on ne combat pas ce fantôme, dit-il, on le lave d’une vieille accusation. Il a perdu son compagnon près de ${the room}, et donne son eau bénite à qui prendra la suite."
  - Un greffier a retrouvé un procès pour le vol de ${the-prize}, et croit que le fantôme qui tue la nuit est ${witness}, qu’on exécuta alors. Le tribunal devra une faveur à qui établira la vérité ; il faut commencer par ${the room}.

plot-haunting-rumour:
  - text: Le forgeron a passé un tisonnier au travers de ce fantôme, qui a seulement demandé pardon. Ménagez votre bras.
    tone: wry
    also:
      - "Le forgeron a passé un tisonnier à travers ce fantôme, qui a continué d’avancer. Le fer n’y peut rien : il faut lui parler."
  - Il répète qu’il n’a rien pris. Quelqu’un devrait lui demander quoi. Il paraît qu’on en apprend plus dans ${the room}.
  - text: L’exorciste est allé jusque dans ${the room}, et a fait dire qu’il lui fallait un avocat plutôt qu’une cloche.
    tone: wry
    also:
      - L’exorciste est allé jusqu’à ${the room}, et a fait dire que c’est un vieux jugement qu’il faut casser.
  - Il ne vient pas de son plein gré. Ma tante l’a vu tiré en arrière comme un chien en laisse, et il parlait de ${the room} en pleurant.
  - Le jour, il reste assis là-dessous, doux comme tout, et il cause. Cherchez dans ${the room} pour savoir où.
  - Ma grand-mère disait qu’on a exécuté quelqu’un pour rien, là-dessous, et que la preuve n’est jamais sortie. Commencez par ${the room}.

plot-haunting-region-rumour:
  - Le fantôme arrive toujours par le ${way}. On peut suivre l’herbe morte jusqu’à ${site}.
  - Il gèle tous les matins à ${site}, en toute saison.
  - On a tué quelqu’un pour un vol, autrefois, à ${site}. L’année d’après, l’intendant s’achetait une ferme.
  - Près de ${site}, un berger a demandé gentiment son nom au fantôme, et il a eu la vie sauve.
  - Certains soirs, à ${site}, quelqu’un appelle comme on appelle un chien. Ces nuits-là, il y a un mort.

plot-haunting-patron:
  - who: qui tient le cimetière, et a creusé ce mois-ci neuf tombes pour des gens gelés dans leur lit. Paie ${reward} après trois nuits calmes, et enterrera dignement les os du fantôme.
    hook: ${capital patron} a suivi une traînée de givre du cimetière jusqu’à ${site}, et offre ${reward} sur la caisse des obsèques pour qu’on apaise le fantôme.
  - who: propriétaire, dont la fortune remonte à un intendant de ${founder}, et qui se demande depuis peu comment. Paie ${reward} pour la vérité, si laide soit-elle, et ajoute un champ.
    hook: ${capital patron} entend frapper depuis deux nuits, et offre ${reward} à qui ira apprendre à ${site} ce que doit sa famille.
  - who: juge, qui fit pendre un jour un innocent et ne l’a pas oublié. Paie ${reward} pour une preuve de l’innocence du fantôme, et plaidera pour le groupe devant toute cour.
    hook: Un fantôme a demandé à ${patron} la révision de son procès. Il y a ${reward} pour qui rapportera des preuves de ${site}.

plot-haunting-ally:
  - text: Le fantôme fait halte ici en venant de ${site}, à un pieu tendu de linceul, dont ${villain} épargne les gardiens. L’arracher réduit sa portée, et recule l’horloge d’une étape.
    hook: On voit chaque nuit une forme pâle à ${ally}, une heure avant que quelqu’un ne meure.
  - text: Le prix des nuits calmes est déposé ici, puis porté à ${site}. Une liste y nomme ${villain}, et les trois prochaines victimes. Si on les met à l’abri, la prochaine étape de l’horloge n’a pas lieu.
    hook: Des gens effrayés déposent leurs économies à ${ally}, sans dire qui le leur a demandé.
  - text: Les pièces du vieux procès ont été apportées ici de ${site}, et ${villain} nourrit leurs gardiens. Elles nomment ${witness}, et montrent qu’on ne fouilla jamais l’intendant. Les lire au fantôme vaut +2 aux sauvegardes contre lui.
    hook: Un charretier a porté à ${ally} une caisse de vieux papiers, et jure qu’elle a pleuré tout le long du chemin.
