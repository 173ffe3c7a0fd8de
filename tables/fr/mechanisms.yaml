# Things that are done in one room and matter in another. docs/table-prose.md describes the fields.
mechanism-lines:
  entries:
    short-cut: C’est un raccourci vers ${to}.
    only-way: Aucun autre chemin visible ne mène en ${to}.

# The same one marks each end of a mechanism.
mechanism-emblem:
  - un héron
  - un lièvre
  - une chouette
  - un crapaud
  - un bélier
  - un sanglier
  - un crabe
  - un cerf
  - un renard
  - un coq
  - un blaireau
  - une tortue
  - un lynx
  - un cygne
  - un taureau
  - une loutre

mechanism-watchword:
  - Chandelle
  - Sarrasin
  - Bobine
  - Givre
  - Genièvre
  - Suif
  - Ronce
  - Tison
  - Souci
  - Silex
  - Vêpres
  - Muscade

mechanism-winch:
  - needs: [built]
    bar: portcullis
    parts:
      - name: Treuil
        furniture: [{kind: wheel, at: corner}]
        seen: Un treuil frappé de ${emblem} envoie sa chaîne dans le plafond.
        text: "À deux, on lève en un tour la herse en ${second}, dans un fracas qui vaut un jet de monstres errants. Le cliquet manque\_: il faut un piton pour le bloquer."
      - name: Herse
        seen: Une herse ornée de ${emblem} ferme l’issue ${side}.
        text: Trop lourde pour être soulevée. Sa chaîne rejoint le treuil en ${first}, et une manivelle, de l’autre côté, la lève pour un round. ${gain}
  - needs: [built]
    bar: portcullis
    parts:
      - name: Cage
        furniture: [{kind: cage, at: corner}]
        seen: Une cage de fer vide pend à mi-hauteur, au bout d’une chaîne peinte en rouge.
        text: Elle sert de contrepoids à la herse en ${second}, qui reste levée tant que la cage porte le poids de deux personnes.
      - name: Herse
        seen: Une herse, pendue à une chaîne peinte en rouge, barre l’issue ${side}.
        text: Elle se soulève de deux doigts, pas plus, tant que la cage en ${first} est vide. Derrière, une pédale livre passage à qui vient de là. ${gain}
  - needs: [natural]
    bar: boulder
    parts:
      - name: Treuil
        furniture: [{kind: wheel, at: corner}]
        seen: Une corde de crin tressé s’enroule sur un treuil de rondins.
        text: À trois, on hisse le rocher en ${second} et on l’amarre. La corde casse après 1d6 heures, sauf si on la double.
      - name: Rocher
        seen: Un rocher, sanglé de crin tressé, bouche l’issue ${side}.
        text: La corde file par la voûte jusqu’au treuil en ${first}. De derrière, une poussée écarte la pierre un instant. ${gain}
  - needs: built
    bar: portcullis
    parts:
      - name: Treuil
        furniture: [{kind: wheel, at: corner}]
        seen: Un treuil à cliquet de laiton porte ${emblem} sur son tambour.
        text: Chaque cran lève d’une main la herse en ${second}. Dix laissent passer un halfelin, trente une mule ; un sur dix résonne dans tout le niveau.
      - name: Herse
        seen: Des barreaux ferrés de laiton ferment l’issue ${side}, sous ${emblem}.
        text: Aucun levier n’y a prise. Ils obéissent au treuil en ${first}, ou à une barre au pied, juste derrière. ${gain}
  - tone: grim
    needs: built
    bar: portcullis
    parts:
      - name: Treuil
        furniture: [{kind: wheel, at: corner}]
        seen: Des fers à poignets, usés jusqu’à la minceur, sont rivés aux manivelles d’un treuil.
        text: Ils se ferment sur qui le tourne, et ne s’ouvrent que trois tours plus tard, la herse en ${second} levée. Le bruit vaut un jet de monstres errants.
      - name: Herse
        seen: Des manches sont prises sous la herse de l’issue ${side}.
        text: Leurs maîtres ont couru depuis le treuil en ${first}, trop lentement. Levée à fond, elle tient ; un déclic l’ouvre par-derrière. ${gain}
  - bar: boulder
    parts:
      - name: Lest
        seen: Un filet de pierres blanches pend à un câble ; d’autres gisent dessous.
        text: Charger le reste prend un tour. Le filet descend alors, et tire de son logement le bloc en ${second} jusqu’à ce qu’on le vide.
      - name: Rocher
        seen: Un rocher blanc, au bout d’un câble tendu, obstrue l’issue ${side}.
        text: Le filet en ${first} l’équilibre presque, et il vibre si on le frappe. De derrière, une main suffit à le basculer. ${gain}

mechanism-word:
  - needs: [built]
    bar: statue
    parts:
      - name: Tableau de garde
        seen: Un tableau de garde est gravé au mur, sous ${emblem}.
        text: "Tous les mots de passe sont rayés, sauf le dernier\_: «\_${watchword}\_». Il contente encore la sentinelle de pierre en ${second}."
      - name: Sentinelle
        seen: Une sentinelle de pierre occupe l’issue ${side}, ${emblem} sur son bouclier.
        text: "Elle demande le mot, et s’efface devant «\_${watchword}\_» (${first}). Qui force le passage est rejeté et subit ${light} dégâts. Elle ignore ceux qui viennent dans son dos. ${gain}"
  - needs: [built]
    bar: statue
    parts:
      - name: Collier
        seen: Un énorme collier de bronze pend à un crochet, au-dessus d’une gamelle.
        text: "La médaille porte «\_${watchword}\_»\_: c’est le nom du molosse de bronze en ${second}."
      - name: Molosse
        seen: "Un molosse de bronze garde l’issue ${side}\_; son cou luit là où fut un collier."
        text: "Il mord (${heavy} dégâts) et ne laisse passer personne, sauf si on l’appelle «\_${watchword}\_» (${first})\_: il se roule alors sur le dos. Il se borne à flairer qui vient de derrière. ${gain}"
  - tone: wry
    needs: [natural]
    bar: boulder
    parts:
      - name: Écho
        seen: Une oreille est peinte à l’ocre près d’une fente qui murmure.
        text: "La fente garde un même écho depuis des siècles\_: «\_${watchword}\_». Ce mot réveille le rocher en ${second}."
      - name: Rocher
        seen: Un rocher au visage endormi, les oreilles peintes à l’ocre, bloque l’issue ${side}.
        text: "Il grommelle «\_Pas celui-là\_» à tous les mots, sauf à «\_${watchword}\_» (${first})\_: il roule alors de côté pour un tour. Frapper dans son dos suffit aussi. ${gain}"
  - bar: statue
    parts:
      - name: Épitaphe
        seen: Sous ${emblem} est gravée l’épitaphe d’une enfant, avec un petit nom en lettres fines.
        text: Ce petit nom est « ${watchword} ». L’effigie de son père garde l’issue en ${second}, et ne l’a plus entendu depuis.
      - name: Sentinelle
        seen: Un homme de pierre, tête basse, occupe l’issue ${side} ; il tient un jouet à l’image de ${emblem}.
        text: Nulle force ne le bouge. À « ${watchword} » (${first}), il se tourne pour la chercher, et laisse passer un tour. Des pas dans son dos font de même. ${gain}
  - tone: grim
    bar: statue
    parts:
      - name: Griffures
        seen: Un même mot est gravé des centaines de fois sur la paroi, autour de ${emblem}.
        text: Quelqu’un craignait d’oublier « ${watchword} ». Ce mot retient l’idole en ${second}.
      - name: Idole
        seen: Une idole sans yeux, marquée de ${emblem}, s’accroupit bras ouverts dans l’issue ${side}.
        text: Ses bras se referment (${heavy} dégâts) sur qui ne murmure pas « ${watchword} » (${first}) tout du long. Elle ne remarque jamais ceux qui arrivent par son dos. ${gain}
  - bar: web
    parts:
      - name: Nœuds
        seen: Une frange de cordons gris pend à une cheville, chacun noué en forme de lettre.
        text: De gauche à droite, on lit « ${watchword} », le mot qui a lié la toile en ${second}.
      - name: Toile
        seen: Des cordons gris, noués comme une écriture, barrent l’issue ${side}.
        text: Chaque brin coupé en donne deux. Dire « ${watchword} » (${first}) les détend pour une heure, comme de tirer le bout libre, de l’autre côté. ${gain}

mechanism-token:
  - needs: [built]
    bar: door
    parts:
      - name: Portier
        furniture: [{kind: statue, at: corner}]
        seen: Un portier de pierre tend un disque de bronze orné de ${emblem}.
        text: Le disque ouvre la porte en ${second}. Les doigts broient le poignet de qui le prend (${light} dégâts), sauf si l’on garnit d’abord l’autre main.
      - name: Porte
        seen: La porte ${side} n’a pas de poignée, rien qu’un creux rond où figure ${emblem}.
        text: Impossible à forcer, elle reste ouverte tant que le disque trouvé en ${first} est dans le creux. De l’autre côté, un simple loquet suffit. ${gain}
  - bar: fungus
    parts:
      - name: Sel
        seen: "Une croûte de sel rose pousse sur la paroi\_; rien ne vit alentour."
        text: En un tour, on en détache 1d4+1 poignées. Chacune flétrit le champignon en ${second} pour une journée.
      - name: Champignon
        seen: Un champignon caoutchouteux obstrue l’issue ${side}, rongé là où du sel rose est tombé.
        text: "Il repousse aussi vite qu’on le taille ou le brûle, mais fuit le sel trouvé en ${first}. Ses replis pointent tous par ici\_: de derrière, on le traverse. ${gain}"
  - bar: web
    parts:
      - name: Vasque
        furniture: [{kind: brazier, at: corner}]
        seen: Une flamme verte brûle sans aliment dans une vasque de pierre.
        text: Une torche allumée ici brûle vert pendant trois tours, et fait fondre la toile en ${second}.
      - name: Toile
        seen: Une toile vitreuse scelle l’issue ${side}. Des étincelles vertes courent autour du seul trou fondu.
        text: Le fer et le feu ordinaire n’y font rien, mais la flamme verte en ${first} la détruit pour de bon. De derrière, on peut la décrocher. ${gain}
  - needs: built
    bar: door
    parts:
      - name: Aimant
        seen: Une pierre noire, taillée à l’image de ${emblem}, adhère à une plaque de fer.
        text: Elle s’ôte en glissant, et tire sur les mailles. Promenée sur la porte en ${second}, elle en déplace le verrou caché.
      - name: Porte
        seen: La porte de bronze, côté ${side}, est nue, sauf ${emblem} au bout d’une longue rayure.
        text: Son verrou, noyé dans l’épaisseur, suit l’aimant trouvé en ${first}. Un bouton le manœuvre de l’autre côté. ${gain}
  - bar: fungus
    parts:
      - name: Jarre de soude
        seen: Une jarre bouchée, marquée de ${emblem}, repose dans un rond décoloré.
        text: Elle contient trois giclées de soude, valant chacune ${light} dégâts ou un passage dans la masse en ${second}.
      - name: Champignon
        seen: Des polypores orange s’imbriquent dans l’issue ${side}, autour d’un creux décoloré.
        text: Les lames s’y collent, et il est trop humide pour brûler. La soude prise en ${first} y ouvre un trou jusqu’au lendemain. Il se couche devant qui vient en sens inverse. ${gain}
  - tone: grim
    bar: statue
    parts:
      - name: Masque
        seen: Un masque de cire, au visage endormi, pend à un clou ; il est tiède.
        text: Le portier en ${second} prend qui le porte pour un mort. Il faut tirer fort pour l’ôter, et il ressemble chaque fois davantage au porteur.
      - name: Portier
        seen: Un porteur de pierre occupe l’issue ${side}. Il a de la cire au bout des doigts.
        text: Il palpe chaque visage, et rejette les vivants (${light} dégâts). Le masque pris en ${first} peut être relancé au suivant. Il ne gêne pas ceux qui sortent. ${gain}

mechanism-sump:
  - needs: [built]
    bar: water
    parts:
      - name: Pompe
        furniture: [{kind: wheel, at: corner}]
        seen: Une roue à marcher actionne un tuyau de plomb frappé de ${emblem}.
        text: Deux tours de marche vident le couloir noyé en ${second}. Il se remplit de nouveau en six heures.
      - name: Couloir noyé
        seen: L’issue ${side} plonge sous une eau vive, près d’un tuyau de plomb où figure ${emblem}.
        text: Nul ne remonte ce courant, qui porte en revanche ceux qui viennent de l’autre côté. La pompe en ${first} vide le passage. ${gain}
  - needs: [natural]
    bar: water
    parts:
      - name: Source
        furniture: [{kind: boulder, at: corner}]
        seen: Une source couleur de rouille se jette dans un trou, près d’un rocher rond.
        text: À deux, on roule le rocher sur le trou. Le siphon en ${second} se vide alors en un tour, et la source fuit par une fissure.
      - name: Siphon
        seen: Une eau couleur de rouille emplit l’issue ${side} jusqu’à la voûte.
        text: Elle vient de la source en ${first}. Le courant rejette les nageurs partis de ce côté, et porte ceux qui viennent de l’autre. ${gain}
  - bar: water
    parts:
      - name: Puits
        furniture: [{kind: well, at: corner}]
        seen: Une chaîne tendue plonge dans un puits qui fume et sent l’œuf.
        text: La tirer ôte une bonde, et vide l’eau chaude du passage en ${second}. À mains nues, on subit ${light} dégâts.
      - name: Eau bouillante
        seen: L’issue ${side} baigne dans une eau bouillante qui sent l’œuf.
        text: Nul n’y survivrait. La chaîne en ${first} la vide pour de bon, tout comme une seconde chaîne, de l’autre côté. ${gain}
  - bar: water
    parts:
      - name: Siphon
        seen: Un boyau de cuir cousu pend d’un trou, et goutte une eau verte.
        text: Aspirer fort, au prix d’une gorgée infecte, amorce un flot qui vide dans l’heure le passage en ${second}. Il coule tant qu’on ne relève pas le boyau.
      - name: Passage noyé
        seen: Une eau verte ferme l’issue ${side} ; un boyau de cuir y plonge.
        text: Des herbes drues arrêtent le nageur qui entre, mais s’écartent devant celui qui sort. Le boyau aboutit en ${first}. ${gain}
  - tone: grim
    bar: water
    parts:
      - name: Vanne
        furniture: [{kind: wheel, at: corner}]
        seen: De longs cheveux sont enroulés sur l’axe d’une roue de vanne.
        text: Les couper prend un tour. La roue vide alors l’eau en ${second}, avec un bruit de long soupir.
      - name: Passage noyé
        seen: De longs cheveux ondulent dans l’eau noire qui emplit l’issue ${side}.
        text: Des mains ramènent doucement tout nageur de ce côté-ci. Vidé depuis ${first}, le passage ne contient personne. ${gain}

mechanism-back-gate:
  - needs: [built]
    bar: portcullis
    parts:
      - name: Levier
        seen: Un levier noué d’un chiffon jaune se dresse près d’une herse.
        text: Il la lève pour de bon, et ouvre un raccourci vers la salle ${second}.
      - name: Herse
        seen: Derrière la herse de l’issue ${side}, un chiffon jaune flotte sur un levier.
        text: Elle ne se soulève pas, et le levier, en ${first}, est trop dur pour une corde ou une perche. Qui fait le tour y gagne un raccourci.
  - tone: wry
    needs: [built]
    bar: door
    parts:
      - name: Poutre
        seen: Une poutre de chêne barre, de ce côté, la porte où figure ${emblem}.
        text: L’ôter ouvre un raccourci vers la salle ${second}. Remise en place, elle arrête tout poursuivant.
      - name: Porte
        seen: La porte ${side}, en fer, montre ${emblem} et bien des bosses.
        text: "Barrée depuis ${first}, elle ne peut être forcée. On y lit à la craie\_: «\_Faites le tour. Au retour, vous serez contents.\_»"
  - needs: [natural]
    bar: boulder
    parts:
      - name: Cale
        seen: Un bois de cerf est fiché dans le sol, au fond du boyau que ferme un rocher.
        text: Le faire sauter libère le rocher, et ouvre un raccourci vers la salle ${second}.
      - name: Rocher
        seen: Un courant d’air siffle autour d’un rocher qui bouche l’issue ${side}. Un bois de cerf pointe dessous.
        text: Il oscille, mais cette cale ne se chasse que depuis ${first}. On y gagnerait un raccourci.
  - bar: boulder
    parts:
      - name: Coin
        seen: Un coin peint de ${emblem} est chassé sous le dos d’un rocher.
        text: Trois coups de marteau libèrent la pierre, qui roule et met la salle ${second} à quelques pas.
      - name: Rocher
        seen: Un rocher barbouillé de ${emblem} est serré dans l’issue ${side}.
        text: "Pousser ne fait que le caler davantage. Ce qui le tient est en ${first} : y parvenir par ailleurs épargnerait le retour."
  - needs: built
    bar: door
    parts:
      - name: Verrous
        seen: Cinq verrous longs comme l’avant-bras barrent une porte ornée de ${emblem}.
        text: Ils se tirent sans peine, mais le dernier grince. Au-delà, on rejoint vite la salle ${second}.
      - name: Porte
        seen: La porte cloutée, côté ${side}, montre ${emblem}, et cinq rangs de rivets.
        text: Les rivets tiennent des verrous, qui se tirent depuis ${first}. On a essayé la hache ; il en reste une, plantée.
  - tone: grim
    needs: built
    bar: door
    parts:
      - name: Clous
        seen: Une porte a été clouée de ce côté, et le marteau lâché devant.
        text: Arracher les clous prend un tour, et rouvre le chemin vers la salle ${second}. Qui les a plantés croyait enfermer quelque chose dehors.
      - name: Porte
        seen: Les pointes de nombreux clous traversent la porte ${side}.
        text: Elle a été condamnée depuis ${first}, et nulle épaule ne l’ébranle. Si l’on frappe, un coup répond, la première fois seulement.
  - bar: web
    parts:
      - name: Hauban
        seen: Un gros fil, chevillé près de ${emblem}, tient une toile tendue.
        text: Le dégager fait tomber toute la toile, et découvre un chemin direct vers la salle ${second}.
      - name: Toile
        seen: Des fils durs comme l’acier emplissent l’issue ${side}, avec ${emblem} dans leur trame.
        text: Ils ébrèchent les lames et ne brûlent pas. Tous mènent à une cheville en ${first}, qu’on entrevoit sans l’atteindre.

mechanism-sluice:
  - needs: [built]
    parts:
      - name: Vanne
        furniture: [{kind: wheel, at: corner}]
        seen: L’eau gronde derrière une roue de fer, dont le moyeu porte ${emblem}.
        text: Fermer la vanne prend un tour, et vide le caveau en ${second}. Le silence soudain vaut un jet de monstres errants.
      - name: Caveau noyé
        water: true
        seen: "Sur un côté, des marches plongent dans un caveau noyé\_; son dégorgeoir figure ${emblem}."
        text: "L’eau en bloque la trappe tant que la vanne en ${first} reste ouverte. Dedans, sous la cire\_: une lanterne, quatre flasques d’huile et une dague en argent."
  - parts:
      - name: Barrage
        furniture: [{kind: rubble, at: corner}]
        seen: Une eau laiteuse suinte d’un tas de pierres qui obstrue un déversoir.
        text: "Le dégager prend deux tours, et vide le bassin en ${second}. La dernière pierre part avec le flot\_: sauvegarde contre la paralysie, ou ${light} dégâts."
      - name: Bassin laiteux
        water: true
        seen: Tout au fond d’un bassin laiteux, on devine une botte.
        text: Trop froid pour y plonger, il se vide si l’on dégage les pierres en ${first}. Le mort a une bonne cotte de mailles, un grappin et six flèches en argent.
  - parts:
      - name: Planche
        seen: Une eau noire court dans une rigole, le long d’une planche goudronnée.
        text: Glissée dans sa rainure, la planche détourne l’eau vers la fosse en ${second}, qui s’emplit en trois tours.
      - name: Tonnelet
        water: true
        seen: Un tonnelet goudronné flotte dans l’eau noire, au fond d’une fosse que surplombe une rigole sèche.
        text: Les parois glissent, et il échappe aux nœuds coulants. La planche en ${first} le fait monter au bord. Il contient deux fioles d’eau bénite et une semaine de vivres.
  - parts:
      - name: Bonde
        seen: Une bonde grosse comme la cuisse, sculptée de ${emblem}, suinte dans la paroi.
        text: Qui l’arrache est trempé, et sa lumière s’éteint. Le bassin en ${second} se vide alors en deux tours.
      - name: Grille
        water: true
        seen: Au fond d’un bassin repose une grille ornée de ${emblem}.
        text: Ses goupilles sont trop fines pour une seule apnée. La bonde ôtée en ${first}, elle livre un pied-de-biche, une corde de soie et un pot de baume (1d4 points de vie, une fois).
  - tone: grim
    parts:
      - name: Chaîne
        seen: Une chaîne mouillée sort de la paroi, un ruban d’enfant noué au dernier maillon.
        text: La haler pendant un tour remonte ce qui est immergé en ${second}. Sur la fin, elle vient trop bien, comme si on aidait.
      - name: Cage immergée
        water: true
        seen: Une chaîne nouée de rubans descend dans une eau immobile.
        text: Halée depuis ${first}, elle remonte une cage à la porte tordue vers l’extérieur. Un couteau d’argent et un symbole sacré sont liés aux barreaux.

mechanism-offering:
  - parts:
      - name: Chapeaux bleus
        furniture: [{kind: fungus, at: corner}]
        seen: De petits champignons bleus poussent dans un rond de galets blancs.
        text: Il y en a 1d4+1, qui se fanent une heure après la cueillette. L’idole en ${second} les agrée en offrande.
      - name: Idole
        furniture: [{kind: statue, at: corner}]
        seen: Une idole trapue porte un collier de galets blancs. Sa bouche ouverte est tachée de bleu.
        text: Nourrie d’un champignon frais cueilli en ${first}, elle souffle sur le donateur et lui rend 1d6 points de vie, une fois par personne. Elle recrache tout le reste.
  - needs: [built]
    parts:
      - name: Fontaine
        furniture: [{kind: fountain, at: corner}]
        seen: Un filet d’eau tombe dans une vasque où figure ${emblem}.
        text: "On lit sur le bord\_: «\_Portes-en à celui qui ne peut quitter son poste.\_» Il s’agit du soldat de pierre en ${second}."
      - name: Soldat
        furniture: [{kind: statue, at: corner}]
        seen: Un soldat de pierre aux lèvres gercées tend une coupe où figure ${emblem}.
        text: "Si on lui sert l’eau puisée en ${first}, il boit, puis touche l’arme du donateur\_: elle est magique et donne +1 pour toucher jusqu’à l’aube. Il le fait une fois par jour."
  - parts:
      - name: Ourson
        seen: Un ourson de pierre gît sur le dos, les pattes cassées net.
        text: Il pèse ${40 lb}, et gémit quand on l’éloigne de sa mère, qui est en ${second}.
      - name: Ourse
        furniture: [{kind: statue, at: corner}]
        seen: Une ourse de pierre se penche sur quatre petites pattes brisées.
        text: Si l’on y repose l’ourson trouvé en ${first}, elle lèche le porteur. Celui-ci réussira la prochaine sauvegarde qu’il aurait dû manquer.
  - parts:
      - name: Braises
        furniture: [{kind: brazier, at: corner}]
        seen: Des braises rougeoient sans se consumer dans un poêlon frappé de ${emblem}.
        text: On peut en porter une pendant une heure, dans un casque ou un pot. La vieille en ${second} l’attend.
      - name: Idole
        furniture: [{kind: statue, at: corner}]
        seen: Une vieille de pierre tend les mains sur une coupe froide ornée de ${emblem}.
        text: Réchauffée d’une braise prise en ${first}, elle soupire, et dit où est le piège le plus proche et ce qui le déclenche. Puis elle se tait jusqu’à la nouvelle lune.
  - parts:
      - name: Battant
        seen: Un battant de cloche, fondu à l’image de ${emblem}, a été enfoncé dans une fente.
        text: Il vient en le branlant un peu, et frémit quand on le pointe vers la salle ${second}.
      - name: Cloche muette
        seen: Une petite cloche sans battant pend à la voûte, ${emblem} sur sa lèvre.
        text: Munie du battant resté en ${first}, elle sonne seule, une fois. Qui l’entend est délivré de la peur et du sommeil, et gagne +1 aux sauvegardes pendant six tours.
  - tone: grim
    parts:
      - name: Yeux
        seen: Deux yeux de pierre blanche, dans une soucoupe, ont roulé face à l’entrée.
        text: Ils sont à l’idole en ${second}. Qui les empoche voit le fond de sa poche à chaque clignement.
      - name: Idole
        furniture: [{kind: statue, at: corner}]
        seen: Une idole à genoux tâtonne devant elle. Ses orbites ébréchées sont vides.
        text: Ses yeux rapportés de la salle ${first}, elle fixe un point derrière l’épaule du donateur, et se cache la face. Pendant un jour, il ne peut être surpris, ni dormir.

mechanism-spyhole:
  - needs: [built]
    parts:
      - name: Oculaire
        seen: Un oculaire de laiton sort du mur, sous ${emblem}.
        text: Essuyé, il montre toute la salle ${second} vue de haut, dans un jour gris, par un jeu de miroirs. Qui observe un tour ne peut y être surpris.
      - name: Lentille
        seen: Au plafond, un médaillon de laiton figure ${emblem}, avec un œil de verre.
        text: C’est l’autre bout de l’oculaire en ${first}. Un peu de boue l’aveugle.
  - parts:
      - name: Trou aux murmures
        seen: À hauteur de tête, des mains blanches sont peintes autour d’un trou que les oreilles ont poli.
        text: On y entend tout ce qui se passe en ${second}. Un tour d’écoute apprend combien ils sont, et ce qu’ils font. Une voix envoyée là-bas semble sortir du vide.
      - name: Mains peintes
        seen: Des mains blanches entourent un entonnoir creusé dans la voûte.
        text: Il porte chaque mot en ${first}, et inversement. Un manteau suffit à le boucher.
  - parts:
      - name: Cuve
        furniture: [{kind: cauldron, at: corner}]
        seen: La moitié d’un cristal violet repose dans une cuve d’eau dormante.
        text: Toutes lumières éteintes, l’eau montre ce qui entoure l’autre moitié, pour l’heure en ${second}. Chaque vision dure un round, trois fois par jour.
      - name: Cristal
        seen: Un demi-cristal violet, toujours humide, est coincé dans une fissure.
        text: La cuve en ${first} voit à travers lui. On peut le déloger, puis le poser ou le lancer n’importe où à ce niveau.
  - parts:
      - name: Fil
        seen: Un fil ténu aboutit à un gobelet de corne, sous un graffiti de ${emblem}.
        text: "À l’oreille, le gobelet rend chaque pas fait en ${second} : combien, de quel poids, chaussés ou non. Pincer le fil y fait un bruit sec."
      - name: Cheville
        seen: Un fil part d’une cheville taillée à l’image de ${emblem}, et file par un trou d’épingle.
        text: Il transmet chaque vibration au gobelet en ${first}. Une boulette de cire l’étouffe.
  - tone: grim
    parts:
      - name: Cagoule
        seen: Une cagoule de cuir sans trous pend à un crochet, délacée.
        text: Qui la met voit par le crâne en ${second}, et sent comme il a froid. Après trois rounds, les lacets se nouent seuls, et il faut les couper.
      - name: Crâne
        seen: Un crâne est coincé en hauteur, des bouts de lacet autour de la mâchoire.
        text: Il prête sa vue à la cagoule en ${first}, et peut être emporté. Ses dents claquent tant qu’il sert.
  - parts:
      - name: Bac à sable
        seen: Un bac de sable fin, ${emblem} sur son rebord, repose sur une saillie.
        text: De minuscules empreintes s’y creusent partout où l’on marche en ${second}. Le lisser de la main efface aussi les vraies traces.
      - name: Clous
        seen: Quatre clous frappés de ${emblem} sont plantés loin l’un de l’autre, au pied des parois.
        text: Ils bornent ce que montre le bac en ${first}. En arracher un laisse le sable muet.

mechanism-lure:
  - needs: [built]
    parts:
      - name: Cordon
        seen: Un cordon vert pend près d’une plaque où figure ${emblem}.
        text: Il sonne la cloche en ${second}. Les occupants des salles voisines de celle-ci vont voir avec 1–4 sur 1d6, et y restent un tour. Nul ne s’y laisse prendre trois fois.
      - name: Cloche
        seen: Une cloche où figure ${emblem} pend très haut, à un cordon vert.
        text: "On la sonne depuis ${first}\_; elle attire ici les voisins, qui laissent leur salle sans garde."
  - parts:
      - name: Embouchure
        seen: Une embouchure de corne jaune est scellée dans la paroi.
        text: Qui y souffle fait rugir la trompe en ${second}. Les occupants fuient pour un tour avec 1–3 sur 1d6, sauf les créatures sans intelligence. On ne les y prend pas deux fois.
      - name: Trompe
        seen: Une énorme trompe de corne jaune bâille dans la paroi, cernée de crocs peints.
        text: On y souffle depuis ${first}, assez fort pour vider les lieux. En attendant, elle soupire.
  - parts:
      - name: Foyer
        furniture: [{kind: hearth, at: corner}]
        seen: Un foyer encroûté de suie orange tire de biais, par une fissure.
        text: "Sa fumée ressort en ${second}. Une viande rôtie ici attire là-bas le prochain monstre errant\_; un feu humide en chasse pour trois tours tout ce qui respire."
      - name: Fissure
        seen: Une suie orange s’étale autour d’une fissure qui court au ras du sol.
        text: C’est le conduit du foyer en ${first}. De là-bas, on peut appâter cette salle, ou l’enfumer.
  - parts:
      - name: Trémie
        seen: Un entonnoir marqué de ${emblem} s’ouvre dans la paroi, encroûté de vieille farine.
        text: La nourriture qu’on y verse ressort en ${second}. Les bêtes à deux salles de là se rappellent ce bruit, et y passent 1d4 tours.
      - name: Goulotte
        seen: Une goulotte à l’image de ${emblem} luit à force d’avoir été léchée.
        text: On l’alimente depuis ${first}, et les bêtes du lieu y passent encore. Taper dessus les attire aussi, mais furieuses.
  - tone: grim
    parts:
      - name: Soufflet
        seen: Un petit soufflet est fixé à un tuyau, sous le dessin d’un berceau.
        text: L’actionner fait pleurer un nourrisson en ${second}. Le prochain monstre errant s’y rend en courant. Les pleurs durent un peu plus que le souffle.
      - name: Poupée
        seen: Une poupée d’argile, bouche ouverte, est scellée dans la paroi. Des griffes ont labouré la roche alentour.
        text: Une anche, dans sa gorge, reçoit l’air envoyé depuis ${first}. La briser la fait taire.
  - parts:
      - name: Niche à lampe
        seen: Une niche doublée d’étain poli porte ${emblem} en relief.
        text: Une lumière posée là brille en ${second}, et semble s’y promener. Les sentinelles voisines quittent leur poste pour voir, 3 fois sur 6.
      - name: Réflecteur
        seen: Un disque d’étain, découpé à l’image de ${emblem}, tourne au bout d’un fil sous une fente.
        text: Il disperse toute lumière placée dans la niche en ${first}. Décroché, il fait un piètre miroir.

mechanism-refuge:
  - parts:
      - name: Lampe
        seen: Une lampe d’argile, qui figure ${emblem}, attend dans une niche noircie.
        text: Il y reste de l’huile pour deux nuits. Allumée dans le cercle en ${second}, elle écarte les monstres errants.
      - name: Cercle
        furniture: [{kind: circle, at: corner}]
        seen: Un cercle est gravé au sol, autour d’un creux noirci qui dessine ${emblem}.
        text: Tant que la lampe trouvée en ${first} y brûle, aucun monstre errant n’entre dans la salle, et l’on peut y dormir.
  - needs: [built]
    parts:
      - name: Manivelle
        furniture: [{kind: rack, at: corner}]
        seen: "Au râtelier pend une seule manivelle à bout triangulaire\_; son étiquette montre ${emblem}."
        text: Elle entre dans la douille en ${second}. Au combat, elle vaut un gourdin.
      - name: Volets
        seen: Un volet de fer affleure au-dessus de chaque issue. Au mur, une douille triangulaire porte ${emblem}.
        text: "La manivelle trouvée en ${first} les baisse ou les lève en deux rounds\_; ils remontent si on la retire. Rien, à ce niveau, ne peut les briser."
  - needs: [natural]
    parts:
      - name: Mousse
        seen: Une mousse argentée qui sent le camphre pend de la voûte, taillée en carrés nets.
        text: Il en reste pour deux nuits de feu dans le foyer en ${second}. Ailleurs, sa fumée se disperse.
      - name: Foyer
        furniture: [{kind: hearth, at: corner}]
        seen: Des dormeurs sont peints autour d’un foyer, dont la cendre argentée sent le camphre.
        text: La mousse cueillie en ${first}, brûlée ici, tend un rideau de fumée devant chaque issue. Aucun monstre errant ne le franchit de huit heures.
  - parts:
      - name: Craie
        seen: Un bâton de craie bleue repose dans un creux à l’image de ${emblem}.
        text: Il y a de quoi réparer trois fois le trait en ${second}. Sur toute autre pierre, ce n’est que de la craie.
      - name: Trait bleu
        furniture: [{kind: circle, at: corner}]
        seen: Un trait bleu entoure ${emblem} ; il est effacé en un point.
        text: Refermé avec la craie prise en ${first}, il dérobe ses occupants à la vue et au flair, jusqu’à ce que l’un d’eux sorte ou crie.
  - tone: grim
    parts:
      - name: Linceuls
        seen: Des linceuls propres, brodés de ${emblem}, sont pliés sur une saillie.
        text: Il y en a huit, et chacun va à qui le prend. Ils sont faits pour les couchettes en ${second}.
      - name: Couchettes
        seen: Des couchettes de la longueur d’un corps sont taillées dans la paroi, sous ${emblem}.
        text: Nul monstre n’y dérange un dormeur vêtu d’un linceul pris en ${first}. Au matin, chacun découvre qu’on lui a croisé les mains.
  - parts:
      - name: Échelle
        seen: Une échelle pliante, marquée de ${emblem}, est rangée derrière une pierre.
        text: Elle pèse ${20 lb}, et ses crochets vont aux douilles en ${second}.
      - name: Soupente
        seen: Deux douilles et ${emblem} se voient sous une ouverture sombre, en haut d’un surplomb.
        text: L’échelle prise en ${first} mène à une soupente sèche, pour six. Une fois l’échelle tirée, seul ce qui vole peut troubler le repos.

mechanism-riddle:
  - needs: [built]
    parts:
      - name: Demi-plaque
        seen: La moitié gauche d’une plaque est rivée au mur, sous ${emblem}.
        text: "On y lit\_: «\_D’abord la lune, puis…\_» La suite est en ${second}, et le tout ouvre le coffre en ${third}."
      - name: Demi-plaque
        seen: "La moitié droite d’une plaque traîne au sol\_; on y voit ${emblem}."
        text: "On y lit\_: «\_…le poisson, et jamais le soleil.\_» Elle complète celle qui est en ${first}, et sert en ${third}."
      - name: Coffre mural
        seen: "Un coffre mural porte ${emblem} et quatre boutons\_: soleil, lune, poisson et couronne."
        text: "Lune puis poisson (${first}, ${second}) l’ouvrent\_; toute autre paire pique (${light} dégâts). Il contient des outils de voleur et un plan exact du niveau, sans les portes secrètes."
  - needs: [natural]
    parts:
      - name: Peinture
        seen: Un chasseur peint, une main rouge, frappe deux fois une haute pierre.
        text: C’est le début de l’air à jouer en ${third}. Sa piste de points rouges mène en ${second}.
      - name: Peinture
        seen: Un chasseur peint, une main rouge, frappe une fois une pierre basse, et une lance lui tombe du ciel.
        text: C’est la fin de l’air commencé en ${first}, et qui se joue en ${third}.
      - name: Pierres sonores
        furniture: [{kind: stalagmite, at: scattered}]
        seen: Des stalagmites, hautes et basses, portent chacune une main rouge.
        text: Deux coups sur la plus haute, un sur la plus basse (${first}, ${second}), et une lance à pointe d’argent tombe de la voûte. Tout autre air fait pleuvoir des pierres (${light} dégâts).
  - tone: wry
    parts:
      - name: Squelette
        furniture: [{kind: bones, at: corner}]
        seen: Un squelette en écharpe rayée serre un bout de cuir.
        text: "On y lit\_: «\_Nos affaires sont sous le cairn où figure ${emblem}. Pim sait de quel côté creuser.\_» Pim est en ${second}, le cairn en ${third}."
      - name: Squelette
        furniture: [{kind: bones, at: corner}]
        seen: Un petit squelette en écharpe rayée gît, un bras tendu.
        text: "C’est Pim, dont l’ami repose en ${first}. Sur son brassard est gravé «\_Côté mousse\_», pour le cairn en ${third}."
      - name: Cairn
        furniture: [{kind: rubble, at: corner}]
        seen: Un cairn, moussu sur une face, porte ${emblem} sur sa pierre de faîte.
        text: Ouvert par une autre face (${first}, ${second}), il décharge une arbalète (${heavy} dégâts). Il cache celle-ci, 20 carreaux, une échelle de corde et trois flasques d’huile.
  - parts:
      - name: Encoches
        seen: Près de ${emblem}, quatre traits sont gravés dans la roche, puis un blanc.
        text: Quatre est le premier chiffre du cadran en ${third}. L’autre est en ${second}.
      - name: Encoches
        seen: Un blanc, puis sept traits, suivent une gravure de ${emblem}.
        text: Sept vient après le chiffre donné en ${first}, sur le cadran en ${third}.
      - name: Cadran
        seen: Un cadran de pierre à neuf crans a pour aiguille ${emblem}.
        text: Quatre, puis sept (${first}, ${second}) le font coulisser, avec une lanterne sourde, un grappin et dix billes de fronde en argent. Une erreur le bloque une heure.
  - tone: grim
    parts:
      - name: Aveu
        seen: « J’ai tenu la lampe » est gravé tout en bas, près de ${emblem}.
        text: C’est l’un de deux aveux, avec celui en ${second}. La bouche en ${third} veut les entendre.
      - name: Aveu
        seen: Sous ${emblem}, une autre main a gravé « J’ai posé la dernière pierre ».
        text: Avec les mots lus en ${first}, il répond à la question posée en ${third}.
      - name: Niche murée
        seen: Une niche est murée de pierres marquées de ${emblem}. Il reste un jour grand comme une bouche.
        text: Un souffle demande « Qui a fait cela ? » Aux deux aveux (${first}, ${second}), il pousse dehors une dague d’argent et deux fioles d’eau bénite, puis pleure. Mentir coûte ${light} dégâts de froid.

mechanism-weights:
  - needs: [built]
    parts:
      - name: Marche
        furniture: [{kind: dais, at: corner}]
        seen: Une marche basse, où figure ${emblem}, dépasse un peu du sol.
        text: Elle s’enfonce sous une personne, et un déclic sonne au loin. Tant que sa jumelle en ${second} est baissée aussi, la grille en ${third} reste ouverte.
      - name: Marche
        furniture: [{kind: dais, at: corner}]
        seen: Une marche basse porte ${emblem} et deux empreintes de pieds.
        text: Elle cède sous le poids d’une personne. Avec la marche en ${first}, elle ouvre la grille en ${third}.
      - name: Grille
        seen: Un bouclier et une épée luisent dans une niche, derrière une grille à deux verrous. Chacun porte ${emblem}.
        text: Un verrou recule tant que la marche en ${first} est chargée, l’autre pour celle en ${second}. Le fil de l’épée est argenté.
  - parts:
      - name: Corde
        seen: Une corde à nœuds, teinte en bleu, pend par un trou de la voûte.
        text: Tant que quelqu’un s’y suspend, la dalle en ${second} reste levée. Graissée, elle échappe en un tour à toute amarre.
      - name: Dalle
        furniture: [{kind: boulder, at: corner}]
        seen: Une corde bleue descend de la voûte jusqu’à l’anneau fixé dans une dalle.
        text: "Seul un poids à l’autre bout, en ${first}, la soulève. Dessous\_: douze torches, un pic et deux doses de baume, qui rendent 1d4 points de vie. Si elle retombe\_: ${heavy} dégâts."
  - parts:
      - name: Seau de sable
        seen: Un seau percé pend à un fil de cuivre, sur un tas de sable noir.
        text: "Rempli, il descend et ouvre la trappe en ${second}. Il se vide en quatre rounds\_: il faut rester le remplir, ou courir."
      - name: Trappe
        seen: Un fil de cuivre rejoint une petite trappe de pierre, du sable noir dans ses gonds.
        text: "Ouverte tant que le seau en ${first} est plein, elle claque ensuite (${light} dégâts). Dedans\_: un miroir d’acier, un symbole sacré en argent et de l’aconit."
  - parts:
      - name: Étrier
        seen: Un étrier de fer, gravé de ${emblem}, pend à hauteur de genou.
        text: "Y monter retire une tige du couvercle en ${second}. Elle revient dès qu’on descend : il faut y laisser un sac plein, ou un ami."
      - name: Couvercle
        seen: Un couvercle de pierre orné de ${emblem} est bloqué par une tige de fer.
        text: "L’étrier en ${first} retire la tige. Dessous, dans la graisse : un casque d’acier, douze pitons et un maillet."
  - parts:
      - name: Jarre
        seen: Une jarre peinte de ${emblem} pend à un levier, juste à côté d’un goutte-à-goutte.
        text: Placée dessous, elle s’emplit en six tours ; une outre y suffit d’un coup. Son poids lève alors le volet en ${second}.
      - name: Volet
        seen: Un volet d’ardoise, peint de ${emblem}, n’a pas de poignée.
        text: "Il se lève tant que la jarre en ${first} est pleine. Derrière : six bougies, un briquet et une fiole qui accorde une seconde sauvegarde contre un poison."

mechanism-ambush:
  - needs: [built]
    parts:
      - name: Taquet
        seen: Une corde goudronnée sort du mur, amarrée à un taquet près d’un judas.
        text: Le judas montre le lustre de fer en ${second}. Couper la corde le fait tomber, une seule fois.
      - name: Lustre
        seen: Un grand lustre de fer pend à une corde goudronnée, qui traverse le mur.
        text: "Lâché depuis ${first}, il tombe sur 1d4 occupants\_: sauvegarde contre la paralysie, ou ${heavy} dégâts."
  - parts:
      - name: Cheville
        seen: Une cheville en os retient un cordon de boyau, qui file le long de la voûte.
        text: La tirer fait choir le filet en ${second}. Il faut un tour, à deux, pour le remonter.
      - name: Filet
        seen: Un filet de boyau, lesté de pierres, est tendu sous la voûte.
        text: La cheville en ${first} le libère. Dessous, chacun réussit une sauvegarde contre la paralysie ou reste pris 1d4 rounds.
  - parts:
      - name: Pierre plate
        furniture: [{kind: boulder, at: corner}]
        seen: Une pierre plate, croûtée de jaune, repose près d’un évent qui siffle.
        text: Poussée dessus, elle renvoie la vapeur en ${second}, un round plus tard. La pression met une heure à revenir.
      - name: Trous
        seen: De petits trous tièdes, croûtés de jaune, percent le sol.
        text: Si l’on bouche l’évent en ${first}, ils ébouillantent tout le monde (${light} dégâts) et embrument les lieux pour un tour.
  - parts:
      - name: Étai
        seen: Un madrier marqué de ${emblem} traverse la paroi, un maillet pendu au bout.
        text: Un coup le chasse, et vide l’étagère en ${second}. On ne peut pas le réarmer.
      - name: Sacs de chaux
        seen: Des sacs perdent une poudre blanche sur une haute planche, que tient un seul madrier.
        text: Renversée depuis ${first}, la chaux vive aveugle tout le monde ici pendant 1d4 rounds, sauf sauvegarde contre le souffle.
  - parts:
      - name: Rigole
        seen: Une rainure grasse s’enfonce dans la paroi, sous ${emblem}.
        text: Deux flasques versées là s’étalent en ${second} en un tour, et une étincelle les rejoint en un round.
      - name: Rainures
        seen: Des rainures noircies rayonnent d’un trou à l’image de ${emblem}.
        text: Emplies et allumées depuis ${first}, elles brûlent deux rounds, pour ${light} dégâts par round à qui reste.
  - tone: grim
    parts:
      - name: Manivelle
        seen: Une manivelle gainée de cuir souple jouxte un judas, avec un coussin pour s’agenouiller.
        text: La tourner aspire l’air en ${second}. Quelqu’un aimait regarder.
      - name: Évents
        seen: Des griffures se pressent autour de petits évents, et d’une perle de verre.
        text: Après trois rounds de manivelle en ${first}, les flammes meurent ici, et tout ce qui respire doit sortir ou subir ${light} dégâts par round.

mechanism-pointer:
  - needs: [built]
    parts:
      - name: Maquette
        furniture: [{kind: table, at: corner}]
        seen: Une table de pierre porte la maquette d’une salle, avec ${emblem} sur son petit dallage.
        text: Qui a vu la salle ${second} la reconnaît. Un volet de son mur ${side} pivote, et montre comment s’ouvre la porte secrète.
      - name: Incrustation
        seen: Une incrustation du sol figure ${emblem}.
        text: C’est la salle que reproduit la maquette en ${first}. Qui a étudié celle-ci trouve sans jet la porte secrète du mur ${side}.
  - parts:
      - name: Phalènes
        furniture: [{kind: cage, at: corner}]
        seen: Des phalènes pâles se pressent toutes du même côté de leur cage d’osier.
        text: Libérées, elles volent au pas jusqu’en ${second}, et s’y posent autour de la porte secrète. Elles rentrent au bout d’une heure.
      - name: Ailes
        seen: Des ailes de phalènes pâles jonchent le sol.
        text: Libérées, les phalènes captives en ${first} viennent ici dessiner la porte secrète du côté ${side}.
  - parts:
      - name: Verre fumé
        seen: Un disque de verre fumé pend à un lacet, sous un dessin qui figure ${emblem}.
        text: À travers, on voit des pas lumineux mener en ${second}, et y entrer dans la paroi.
      - name: Dessin
        seen: Un dessin, sur la paroi, montre ${emblem} qui regarde à travers un disque.
        text: Vue par le verre trouvé en ${first}, la porte secrète du côté ${side} luit, tout comme l’endroit où agir.
  - parts:
      - name: Aiguille
        seen: Une aiguille flotte sur un bouchon, dans une coupe ornée de ${emblem}.
        text: Où qu’on la porte à ce niveau, elle n’indique pas le nord, mais la porte secrète en ${second}.
      - name: Barbouillage
        seen: Une tache de rouille, sur la paroi, a la forme de ${emblem}.
        text: L’aiguille prise en ${first} s’affole ici, puis se fixe sur le déclic de la porte secrète du mur ${side}.
  - tone: grim
    parts:
      - name: Pas mouillés
        seen: De petits pas mouillés partent d’un dessin de ${emblem}, et ne sèchent jamais.
        text: D’autres se forment devant qui les suit. Ils mènent en ${second}, et attendent quand le groupe traîne.
      - name: Barbouillage
        seen: Un enfant a dessiné ${emblem} sur la paroi, très bas.
        text: Les pas venus de la salle ${first} finissent ici sur la pointe, et une main mouillée marque où presser la porte secrète du mur ${side}.
