# Les parties d’un artefact qui tiennent à sa sphère.

artifact-winter-powers:
  - name: ${name} de la Longue Veille
    adds: lawful
    purpose: Garder intact ce qui est précieux, jusqu’au jour du besoin.
    text: Une fois par mois, tout ce qui se trouve à ${300 ft}, hormis ceux que nomme le maître, est pris dans une glace claire, sans dommage ni vieillissement, jusqu’à nouvel ordre. À partir de 10 DV, on a droit à une sauvegarde contre la paralysie.
  - name: ${name} de la Trêve blanche
    adds: lawful
    purpose: Finir les guerres en les rendant impossibles à mener.
    text: Une fois par saison, il neige en une nuit jusqu’à la poitrine sur chaque camp armé à ${30 miles}, et nulle part ailleurs. Pendant un mois, aucune troupe de plus de vingt soldats ne peut y marcher.
  - name: ${name} du Chemin de verre
    adds: neutral
    purpose: Mener un peuple par-delà la mer, vers la terre qu’on lui a promise.
    text: À volonté, toute eau ou nuée à ${1 mile} gèle assez pour porter des chariots, et fond un jour après. Les navires sont bloqués, et les nageurs restent dessous, sauf sauvegarde contre le souffle.
  - name: ${name} de l’Année sans printemps
    adds: chaotic
    purpose: Affamer les basses terres jusqu’à ce qu’elles plient.
    text: Le maître peut figer les saisons au cœur de l’hiver, ${60 miles} à la ronde. Rien ne pousse, on voyage à demi-vitesse, et une nuit sans feu inflige 1d6 dégâts. Chaque mois, un bourg envoie demander ses conditions.
  - name: ${name} du Cœur froid
    adds: chaotic
    purpose: Guérir le monde de l’amour.
    text: Une fois par jour, chacun à ${60 ft} cesse pour un an de tenir à quiconque, sauf sauvegarde contre les sorts. Les suivants s’en vont, les gardes s’écartent, et nul ne lève le doigt pour un allié.

artifact-winter-makers:
  - une reine qui régnait du haut d’un glacier
  - le dernier survivant d’une armée perdue dans la neige
  - trois sœurs qui n’avaient jamais vu l’été

artifact-winter-signs:
  - L’haleine fume à dix pas.
  - Quelques flocons y tombent sans cesse.
  - Le givre s’étend alentour en fougères.

artifact-winter-penalties:
  - Le profanateur devient statue de glace, sauf sauvegarde contre la paralysie ; il revit si on l’empêche de fondre un an et un jour.
  - Le sang gèle, pour 1d6 × 10 dégâts. Qui survit n’a plus jamais chaud, et ne guérit qu’auprès d’un feu.
  - Le bras fautif se brise comme un glaçon, sans sauvegarde, et emporte 1d3 niveaux.

artifact-winter-destructions:
  - Une braise du premier foyer y rougeoie encore. Nourrie trois nuits des portes de sept maisons, librement données, elle fait fondre ${prize}.
  - Un perce-neige y fleurit un seul matin par an, le premier du printemps. Il faut poser ${prize} là où la pousse va percer.

artifact-winter-legends:
  - Il y eut une année sans aucune moisson, et c’était à cause de ${the-prize}.
  - Quand il gèle hors saison, les vieux disent qu’on a touché à ${the-prize}.

artifact-tide-powers:
  - name: ${name} du Passage à sec
    adds: lawful
    purpose: Ramener les captifs chez eux.
    text: Une fois par semaine, mer ou fleuve s’ouvre pour un jour sur ${60 ft} de large et jusqu’à ${30 miles} de long. Le maître referme à son gré, et ceux qui sont dedans se noient, sauf sauvegarde contre le souffle.
  - name: ${name} des Neuf Sources
    adds: lawful
    purpose: Faire que nul ne paie jamais son eau.
    text: Une fois l’an, une source s’ouvre en n’importe quel sol, devient navigable en un mois et ne tarit plus. À volonté, un jet renverse tout sur une ligne de ${60 ft}, pour 4d6 dégâts.
  - name: ${name} de la Flotte engloutie
    adds: neutral
    purpose: Faire rendre à la mer ce qu’elle a pris.
    text: Une fois par mois, 2d6 épaves remontent de toute eau en vue, avec leur cargaison. Leurs noyés (trente chacune, 2 DV, CA 7) naviguent et combattent pour le maître jusqu’à la nouvelle lune.
  - name: ${name} du Grand Souffle
    adds: neutral
    purpose: Ne faire qu’un peuple de ceux de la terre et de ceux de l’eau.
    text: Une fois par jour, l’eau et l’air échangent leurs natures à ${1 mile}, pour six heures. On respire et marche dans l’une, on nage à pleine vitesse dans l’autre. Les navires flottent à hauteur des toits.
  - name: ${name} du Second Déluge
    adds: chaotic
    purpose: Emporter toutes les villes, pour que le monde recommence.
    text: Une fois l’an, l’eau sourd du sol ${12 miles} à la ronde et monte de ${10 ft} par jour, tant que le maître reste sans dormir. Elle baisse au même rythme.

artifact-tide-makers:
  - une pêcheuse de perles restée un an sous l’eau
  - les prêtres d’une cité aujourd’hui sous la mer
  - un amiral qui survécut à toute sa flotte

artifact-tide-signs:
  - De l’eau salée en dégoutte sans fin.
  - Dans les coupes voisines, le vin penche avec la marée.
  - On y entend le ressac, et parfois une cloche.

artifact-tide-penalties:
  - "Les poumons s’emplissent de saumure : on se noie sur place, sauf sauvegarde contre le poison, et qui survit ne respire que de l’eau pendant 1d6 mois."
  - Le profanateur est jeté sur un récif, dans la mer d’un autre monde, et ne s’échoue ici que 1d6 ans plus tard, à moins qu’on n’aille le chercher.
  - Toute l’eau du corps est aspirée, pour 1d6 × 10 dégâts. Ensuite, tout bateau où monte le profanateur coule dans l’heure.

artifact-tide-destructions:
  - Il s’y trouve un lit de sel blanc que nulle pluie n’a mouillé. Il faut y enfouir ${prize} d’une pleine lune à l’autre, sans qu’une goutte y tombe.
  - La bonde du monde s’y ouvre une heure à chaque équinoxe, en un tourbillon de dix pas. Il faut y conduire ${prize}, car lancer ne suffit pas.

artifact-tide-legends:
  - La mer était ailleurs, autrefois, avant qu’on se serve de ${the-prize}.
  - Les marins n’en disent pas le nom à bord, mais tous ont entendu parler de ${the-prize}.

artifact-fire-powers:
  - name: ${name} de la Seconde Aube
    adds: lawful
    purpose: Ne laisser aucun refuge aux choses de la nuit.
    text: Une fois par semaine, un vrai soleil se lève une heure sur le maître, même sous terre, et éclaire tout à ${1 mile} à travers les toits. Les morts-vivants y subissent 3d6 dégâts par round.
  - name: ${name} de l’Ordalie
    adds: lawful
    purpose: Brûler les coupables, et eux seuls.
    text: Une fois par jour, le maître nomme un crime, et un feu blanc s’étend à ${120 ft}. Quiconque l’a commis subit 12d6 dégâts, sans sauvegarde, maître compris. Rien d’autre ne tiédit.
  - name: ${name} des Cendres
    adds: neutral
    purpose: Faire que tout ce qui a vieilli brûle et renaisse.
    text: "Une fois par mois, une créature consentante, un cadavre ou un édifice est réduit en cendres. L’aube suivante le relève tel qu’en son plus beau jour : jeune, entier et vivant."
  - name: ${name} du Mont ardent
    adds: chaotic
    purpose: Délivrer le feu emprisonné sous le monde.
    text: Une fois l’an, un volcan surgit en un point en vue, après un jour de secousses. En une semaine, il ensevelit tout à ${3 miles}. La lave avance au pas et inflige 10d6 dégâts par round.
  - name: ${name} des Mille Foyers
    adds: chaotic
    purpose: Affranchir le feu de sa servitude.
    text: "Le maître voit et entend par toute flamme à ${6 miles}. Une fois par jour, celles qu’il choisit bondissent et chassent pendant un tour : 1 DV pour une chandelle, 4 pour un âtre, 8 pour une forge (CA 2, dégâts 1d8)."

artifact-fire-makers:
  - un forgeron qui avait volé une braise au soleil
  - une martyre que le bûcher refusa
  - les gardiens d’un phare au bout du monde

artifact-fire-signs:
  - Toutes les flammes penchent de son côté.
  - Les ombres voisines sont à toute heure celles de midi.
  - Au-dessus, l’air tremble de chaleur.

artifact-fire-penalties:
  - Le profanateur brûle de l’intérieur, pour 1d6 × 10 dégâts, et tout ce qu’il porte tombe en cendres.
  - Il ne reste du profanateur qu’une ombre roussie sur le sol, sauf sauvegarde contre le souffle. Qui survit est aveugle à vie.
  - Le feu dévore 1d6 niveaux. Dès lors, tout toit sous lequel dort le profanateur s’embrase une nuit sur six.

artifact-fire-destructions:
  - Une mare noire s’y cache, qui n’a jamais reflété le soleil. Il faut y tremper ${prize} à minuit, après sept jours de voyage sans une flamme.
  - Le fourneau de sa naissance s’y dresse, éteint. Rallumé, et soufflé un jour et une nuit par quatre bons dos, il reprend ${prize}.

artifact-fire-legends:
  - Il y eut jadis deux soleils pendant une semaine, et le second venait de ${the-prize}.
  - Creusez n’importe où par ici, vous trouverez une couche de cendre. C’est l’œuvre de ${the-prize}.

artifact-grave-powers:
  - name: ${name} du Dernier Repos
    adds: lawful
    purpose: Veiller à ce que les morts restent morts.
    text: Une fois par semaine, tous les morts-vivants à ${1 mile} tombent en poussière ; à partir de 8 DV, ils ont droit à une sauvegarde contre les sorts. Rien de ce qui est mort là ne peut plus être ranimé.
  - name: ${name} des Aïeux
    adds: lawful
    purpose: Donner aux morts une voix au conseil des vivants.
    text: Une fois par nuit, le maître appelle n’importe quel défunt, par son nom ou ses actes. L’ombre reste jusqu’à l’aube, répond sans mentir et, si la cause lui paraît juste, combat avec ses pouvoirs d’autrefois.
  - name: ${name} du Juste Échange
    adds: neutral
    purpose: Tenir exact le compte des morts, quels qu’ils soient.
    text: Une fois par mois, un mort revit, si ancien soit-il, sans qu’il faille un corps. Un être de même espèce, que le maître voit et nomme, meurt à sa place, sauf sauvegarde contre le poison ; s’il la réussit, c’est le maître qui meurt.
  - name: ${name} du Grand Rappel
    adds: chaotic
    purpose: Fonder un royaume que ses sujets ne puissent quitter en mourant.
    text: Une fois par mois, toutes les tombes s’ouvrent à ${6 miles}. Le maître y gagne 1d6 × 100 morts (1 DV, CA 8), dix fois plus près d’une ville ou d’un champ de bataille, qui obéissent jusqu’à leur destruction.
  - name: ${name} de la Porte barrée
    adds: chaotic
    purpose: Interdire le monde à la Mort.
    text: Tant que le maître le veut, rien ne peut mourir à ${1 mile}. On combat encore à 0 point de vie et au-dessous, sans que la douleur cesse. Qui aurait dû mourir meurt quand l’effet s’arrête, ou en s’éloignant.

artifact-grave-makers:
  - un fossoyeur qui avait enterré un dieu
  - une impératrice en deuil de son seul enfant
  - les embaumeurs d’une dynastie de quarante rois

artifact-grave-signs:
  - Qui s’en approche a le visage de son lit de mort.
  - Il en vient une odeur de lis et de terre mouillée.
  - Tout près, les mouches mortes se relèvent et marchent.

artifact-grave-penalties:
  - Le profanateur meurt, sauf sauvegarde contre le poison, et n’est plus qu’une voix dans le noir. Qui survit vieillit de 3d10 ans.
  - On perd 1d6 niveaux. Chacun sort de terre sous la forme d’un double gris (4 DV, CA 5), et ne se regagne qu’en abattant ce double.
  - Le profanateur prend la place de l’occupant d’un tombeau, à 1d6 jours de route, et a de l’air pour autant de jours plus un.

artifact-grave-destructions:
  - La tombe de son auteur y bâille, vide. Il faut y enterrer ${prize} selon tous les rites, et qu’un assistant pleure pour de bon.
  - Un berceau de pierre s’y trouve. Qu’on y couche un enfant né sur place, et ${prize} tombe en poussière au premier cri, sans mal pour lui.

artifact-grave-legends:
  - Ici, on enterre les morts sur le ventre, et c’est à cause de ${the-prize}.
  - On dit que la Mort en personne est venue s’enquérir de ${the-prize}, chapeau bas.

artifact-time-powers:
  - name: ${name} de la Seconde Chance
    adds: lawful
    purpose: Défaire une grande erreur, qui n’a pas encore été commise.
    text: Une fois par mois, le monde revient à la dernière aube. Seuls s’en souviennent le maître et ceux qui le touchent. L’effet se déclenche de lui-même si le maître meurt.
  - name: ${name} du Témoin
    adds: lawful
    purpose: Faire que rien de secret ne le reste.
    text: Une fois par jour, une heure du passé, au choix, se rejoue à ${120 ft}, au vu et au su de tous. Une fois l’an, le maître peut y entrer et en rapporter un objet qui se porte.
  - name: ${name} de l’Heure immobile
    adds: neutral
    purpose: Laisser à son auteur le temps d’achever un ouvrage.
    text: Une fois par semaine, le monde s’arrête une heure, sauf pour le maître et six compagnons au plus. Ils peuvent déplacer et emporter des objets, mais ne blessent personne avant la fin.
  - name: ${name} des Cent Ans
    adds: neutral
    purpose: Mener toute chose à maturité.
    text: Une fois par semaine, un siècle passe en un round dans un cercle de ${60 ft}. Le gland devient chêne, le fer tombe en rouille, les murs croulent. Une sauvegarde contre les sorts permet d’en sortir à temps.
  - name: ${name} des Années volées
    adds: chaotic
    purpose: Faire durer une seule vie aux dépens de toutes les autres.
    text: Une fois par jour, ceux que le maître choisit à ${60 ft} vieillissent de 4d10 ans, moitié moins avec une sauvegarde contre les sorts. Dix ans volés le rajeunissent d’un an, ou paient une action de plus dans un round.

artifact-time-makers:
  - une horlogère qui ne naîtra que dans un siècle
  - les astronomes d’un roi qui craignait son anniversaire
  - un messager arrivé une heure trop tard

artifact-time-signs:
  - Tout près, l’écho précède le son.
  - La poussière remonte alentour.
  - Un côté en est neuf, l’autre usé par les siècles.

artifact-time-penalties:
  - Le profanateur vieillit de 1d6 × 10 ans en un souffle, et meurt s’il passe son terme.
  - "Les 1d6 derniers niveaux n’ont jamais été gagnés : le profanateur rajeunit d’autant, et ne connaît plus ceux qu’il a rencontrés depuis."
  - Le profanateur reste enfermé dans cet instant, statue que rien ne déplace, jusqu’à ce que ${prize} ait un nouveau maître.

artifact-time-destructions:
  - Au dernier crépuscule de l’année, une arche s’y ouvre sur l’heure de sa création. Il faut y porter ${prize} auprès de son double. L’arche reste ouverte dix rounds.
  - Un cadran solaire s’y dresse, dont l’ombre coupe comme un rasoir. Elle tranche ${prize} à midi, si nul ne s’en est servi depuis un an.

artifact-time-legends:
  - Il manque onze jours au calendrier, et c’est la faute de ${the-prize}.
  - Mon grand-père est parti chercher ${the-prize}, et il est rentré la semaine d’avant.

artifact-oath-powers:
  - name: ${name} de la Parole donnée
    adds: lawful
    purpose: Bâtir un monde où l’on tient ses promesses.
    text: Un serment librement prêté en sa présence ne peut être rompu par mortel, monstre ni dieu, et lie sept générations d’héritiers. Le maître sait toujours où se trouve chaque jureur.
  - name: ${name} de la Loi unique
    adds: lawful
    purpose: Soumettre le fort à la même loi que le faible.
    text: Une fois l’an, le maître proclame une loi de dix mots au plus. À ${30 miles}, qui veut l’enfreindre reste figé un tour, sauf sauvegarde contre les sorts à −4. Le maître y est tenu sans sauvegarde.
  - name: ${name} de l’Assignation
    adds: neutral
    purpose: Faire entendre toute querelle.
    text: Une fois par mois, l’être que nomme le maître comparaît, de quelque monde qu’il soit, et doit parler une heure. Nul ne peut nuire à l’autre avant son départ.
  - name: ${name} de l’Usurpateur
    adds: chaotic
    purpose: Montrer que le premier sot venu peut être roi.
    text: Une fois par saison, le maître revendique un titre devant son détenteur. Tous les autres, à moins de 9 DV, se souviennent qu’il en fut toujours ainsi, et chartes et portraits le confirment.
  - name: ${name} de la Foi rompue
    adds: chaotic
    purpose: Défaire tous les liens.
    text: Une fois par semaine, serrures, nœuds, serments et liens magiques cèdent tous à ${1 mile}. Les prisons s’ouvrent, les esprits asservis s’échappent, et chaque soldat ou valet refait un jet de réaction envers son seigneur.

artifact-oath-makers:
  - une juge qui avait fait pendre son propre fils
  - douze rois qui se méfiaient les uns des autres
  - un héraut qu’on avait chargé d’une fausse paix

artifact-oath-signs:
  - À sa vue, on se découvre sans y penser.
  - Toute promesse faite à côté est répétée par une seconde voix.
  - Des centaines de sceaux y pendent, dont la cire est encore molle.

artifact-oath-penalties:
  - Chaque promesse trahie s’ouvre en plaie, pour 1d6 × 10 dégâts en tout. Aucune ne guérit avant que la promesse soit tenue.
  - Le profanateur est traîné devant un tribunal hors du monde. L’affaire sera jugée dans 1d100 ans, à moins que des amis n’aillent plaider.
  - Le profanateur perd 1d3 niveaux, et doit obéir à quiconque sait son nom, jusqu’à ce qu’une tête couronnée le gracie.

artifact-oath-destructions:
  - La pierre où jura son auteur s’y trouve. Qu’un souverain régnant y monte et abdique sans retour, et ${prize} se fend.
  - Douze sièges y forment un cercle. Il faut y juger ${prize}, avec une victime vivante pour accuser et une défense honnête, et que les douze jurés condamnent.

artifact-oath-legends:
  - Les anciens rois se passaient d’armée. Ils avaient ${the-prize}.
  - Les bouviers jurent encore par ${the-prize} en topant, et ils tiennent parole.

artifact-war-powers:
  - name: ${name} du Dernier Carré
    adds: lawful
    purpose: Permettre au petit nombre de tenir contre le grand.
    text: Une fois par mois, le maître trace une ligne de ${300 ft} au plus. Jusqu’à l’aube, cent défenseurs qui s’y tiennent ne subissent que 1 dégât par coup ou par sort, sans fatigue ni déroute.
  - name: ${name} des Socs de charrue
    adds: lawful
    purpose: Désarmer le monde.
    text: Une fois par semaine, toute arme à ${1 mile} devient pour de bon un outil des champs, celles du maître aussi. Les armes magiques s’en remettent en un jour ; d’ici là, griffes et crocs font 1 dégât.
  - name: ${name} du Champion
    adds: neutral
    purpose: Régler les guerres par deux morts au plus.
    text: Une fois par semaine, le maître défie le chef d’une troupe en vue, qui ne peut refuser. Tous deux ont les points de vie et l’attaque du meilleur, et nul ne peut intervenir. Les gens du vaincu servent le vainqueur un an.
  - name: ${name} de la Moisson de fer
    adds: chaotic
    purpose: Faire que la guerre ne manque jamais de soldats.
    text: Une fois par mois, 2d6 × 100 soldats en armure (2 DV, CA 4) sortent de terre. Ils ne mangent pas et obéissent au maître, mais, un jour sans bataille, ils attaquent le premier venu.
  - name: ${name} de la Discorde
    adds: chaotic
    purpose: Dresser le frère contre le frère.
    text: Une fois par semaine, chacun à ${300 ft}, sauf le maître, se jette sur son plus proche ami pendant 2d6 rounds, à moins d’une sauvegarde contre les sorts. Dans une armée ou une ville, la querelle gagne jusqu’à faire deux camps égaux.

artifact-war-makers:
  - un général qui n’avait jamais perdu et ne savait plus s’arrêter
  - les veuves des deux camps d’une même bataille
  - une armurière, en la dixième année d’un siège

artifact-war-signs:
  - À son approche, les lames tintent au fourreau.
  - Les vieilles cicatrices se réveillent en sa présence.
  - Il en sort un bruit de tambours, toujours un peu plus proche.

artifact-war-penalties:
  - "Toutes les blessures que le profanateur a infligées lui reviennent : 1d6 dégâts par niveau, le double pour un guerrier."
  - Le profanateur est enrôlé dans une bataille sans fin, en un autre monde. Des amis peuvent aller l’y racheter, au prix d’un étendard pris à l’ennemi.
  - Le profanateur devient fou, ne voit que des ennemis et se bat jusqu’à être tué ou lié. La crise revient à la vue du sang.

artifact-war-destructions:
  - Les morts de sa première bataille y gisent en un seul tas. Quand les héritiers des deux camps y auront partagé un repas, ${prize} tombera en rouille.
  - Une enclume fêlée s’y dresse. Un seul coup y brise ${prize}, s’il vient d’une arme portée vingt ans sans avoir versé le sang.

artifact-war-legends:
  - Ils ont tenu le col à quarante contre dix mille, sans rien d’autre que ${the-prize}.
  - On a fait trois guerres pour ${the-prize}, toutes gagnées par qui l’avait déjà.

artifact-harvest-powers:
  - name: ${name} des Sept Années grasses
    adds: lawful
    purpose: En finir avec la faim.
    text: Une fois par saison, tous les champs à ${12 miles} donnent en une nuit, semés ou non. Chaque jour, jusqu’à dix mille convives sont nourris, et le repas rend 1d6 points de vie.
  - name: ${name} de la Haie
    adds: lawful
    purpose: Garder une vallée à l’abri pour toujours.
    text: Une fois l’an, un mur d’épines de ${60 ft} pousse en une nuit autour des terres dont le maître a fait le tour en un jour. Il s’ouvre aux amis, happe ce qui vole, et inflige 6d6 dégâts par round à qui le force.
  - name: ${name} de la Forêt qui marche
    adds: neutral
    purpose: Rendre ses terres à la forêt.
    text: Une fois par mois, une forêt en vue suit le maître trois nuits, à ${6 miles} par nuit, puis s’enracine. Elle abat tout rempart en une heure, et 3d6 arbres (8 DV, CA 2) combattent.
  - name: ${name} de la Première Graine
    adds: neutral
    purpose: Faire que rien ne soit jamais le dernier de son espèce.
    text: Une fois par mois, ce que le maître enterre donne en une semaine un arbre, qui porte 2d6 copies fidèles et meurt. Ce peut être un joyau, une potion ou un cadavre, dont les copies sont vivantes et ne savent rien.
  - name: ${name} du Banquet sans fin
    adds: chaotic
    purpose: Changer tout travail en ripaille, jusqu’à ce qu’il ne reste rien.
    text: Une fois par semaine, la vigne jaillit des murs à ${300 ft} et les puits donnent du vin. Sauf sauvegarde contre le poison, chacun festoie 1d6 jours sans se soucier de rien, et donne tout ce qu’on lui demande.

artifact-harvest-makers:
  - une fermière, en la troisième année d’une famine
  - le jardinier d’un dieu parti sans retour
  - un peuple qui mariait ses rois à l’orge

artifact-harvest-signs:
  - Tout près, hampes et manches d’outils bourgeonnent.
  - Il en vient une odeur de foin coupé et de pain chaud.
  - Des abeilles l’escortent en toute saison.

artifact-harvest-penalties:
  - Le profanateur prend racine, sauf sauvegarde contre la paralysie, et devient poirier dans l’heure. Les poires parlent.
  - Plus rien ne nourrit le profanateur, qui perd un niveau par semaine jusqu’à ce qu’un ennemi lui donne à manger de sa main.
  - Toutes les graines que le profanateur a mangées dans la semaine germent, pour 1d6 × 10 dégâts.

artifact-harvest-destructions:
  - Un carré de terre y fut maudit et ne porte rien. Il faut y enfouir ${prize} à la charrue, semer du sel, et garder neuf nuits le sillon contre tout ce qui lève.
  - Un ver aussi vieux que le monde y dort (15 DV, CA 4). Il faut le réveiller, lui faire avaler ${prize}, et le laisser en vie.

artifact-harvest-legends:
  - On moissonnait quatre fois l’an, ici, du temps de ${the-prize}.
  - On laisse la dernière gerbe sur pied pour ${the-prize}, en vue de son retour.

artifact-plague-powers:
  - name: ${name} des Mains pures
    adds: lawful
    purpose: Vider tous les lits de malades.
    text: Une fois par semaine, chacun à ${1 mile}, ami ou ennemi, est délivré des maladies, des poisons, de la cécité et des blessures. Les membres perdus repoussent en un mois.
  - name: ${name} du Fardeau partagé
    adds: lawful
    purpose: Faire que nul ne souffre seul.
    text: Jusqu’à cent personnes peuvent se jurer fraternité en sa présence. Dès lors, à toute distance, les dégâts subis par l’une se répartissent au gré du maître, et chacune use de la meilleure sauvegarde du groupe.
  - name: ${name} du Bouc émissaire
    adds: neutral
    purpose: Porter la souffrance là où elle nuira le moins.
    text: À volonté, une blessure, une maladie ou une malédiction est ôtée d’une créature et mise en réserve, jusqu’à sept. Une fois par jour, le maître peut tout verser dans une créature à ${60 ft}, qui fait une sauvegarde contre les sorts pour chaque mal.
  - name: ${name} de l’Hôte blême
    adds: chaotic
    purpose: Éclaircir les vivants jusqu’à ce qu’il y ait de la place.
    text: Une fois l’an, une peste frappe une espèce au choix, et gagne ${6 miles} par jour pendant un mois. Chaque victime meurt en 1d6 jours, sauf sauvegarde contre le poison. Le mal épargne les portes que le maître a marquées.
  - name: ${name} de la Rouille et des Mites
    adds: chaotic
    purpose: Ramener en poussière tout ce qui fut fabriqué.
    text: "Une fois par semaine, le maître nomme une matière : fer, corde, mortier… À ${1 mile}, elle pourrit toute en un tour, et le mal reste contagieux un jour. Un objet magique y résiste avec 1–3 sur 1d6."

artifact-plague-makers:
  - le seul médecin resté dans une ville pestiférée
  - une lépreuse qui avait été reine
  - un collège d’empoisonneurs, en pénitence

artifact-plague-signs:
  - On y sent toujours la chaleur d’un front fiévreux.
  - Un relent de vinaigre et d’herbes brûlées flotte alentour.
  - Un pouls lent y bat.

artifact-plague-penalties:
  - Le profanateur attrape tous les maux à la fois, et fait six jours de suite une sauvegarde contre le poison. Chaque échec coûte un niveau et 2 points de Constitution.
  - La chair se détache, pour 1d6 × 10 dégâts, et plus aucune magie ne soigne le profanateur.
  - Le profanateur se porte bien, mais qui passe un jour avec lui meurt dans la semaine, sauf sauvegarde contre le poison. C’est pour la vie.

artifact-plague-destructions:
  - Une fosse de chaux vive y bout depuis la première peste. Il faut qu’un mourant y descende ${prize}, après avoir refusé de guérir.
  - Une vasque y reçoit une goutte de rosée par jour. Il faut y laver ${prize} quarante matins de suite, sans que la compagnie voie personne d’autre.

artifact-plague-legends:
  - La grande peste s’est arrêtée net aux bornes de la paroisse, à cause de ${the-prize}.
  - Les médecins vous diront que ${the-prize} n’existe pas. Ils y perdraient leur gagne-pain.

artifact-sleep-powers:
  - name: ${name} de l’Ost endormi
    adds: lawful
    purpose: Garder une armée de héros pour le jour du plus grand péril.
    text: Une fois l’an, si le maître se bat à un contre dix, quatre-vingt-dix chevaliers (6 DV, CA 2) s’éveillent et sortent du mur ou du coteau le plus proche. Ils combattent jusqu’au soir, et emmènent le plus brave des morts.
  - name: ${name} de la Nuit paisible
    adds: lawful
    purpose: Offrir aux épuisés un lieu où rien ne les atteigne.
    text: Une fois par jour, le maître et jusqu’à cinquante compagnons s’endorment et disparaissent dans un même rêve, celui d’une auberge. Ils reviennent un round après, guéris comme par un mois de lit, leurs sorts préparés.
  - name: ${name} des Pavots
    adds: neutral
    purpose: Reposer le monde de l’histoire.
    text: Une fois par saison, tous s’endorment à ${1 mile}, sauf ceux qui touchent le maître, sans plus vieillir ni avoir faim. À partir de 9 DV, on a droit à une sauvegarde contre les sorts. Le maître fixe la condition du réveil.
  - name: ${name} du Rêveur
    adds: neutral
    purpose: Faire passer au grand jour le meilleur des songes.
    text: "Une fois par mois, le maître s’éveille près d’une chose rêvée, grande au plus comme un château : navire, pont, bête de 12 DV. Elle est réelle jusqu’à l’usage suivant, et fausse sur un détail."
  - name: ${name} des Cauchemars
    adds: chaotic
    purpose: Faire qu’aucun puissant ne dorme tranquille.
    text: Chaque nuit, le maître et six compagnons peuvent entrer dans le rêve de quiconque ils savent nommer, à toute distance. Le rêveur y est seul et sans armes. Blessures, vols et morts sont réels au matin.

artifact-sleep-makers:
  - une enfant qui dormit soixante ans
  - un tyran qui n’avait pas fermé l’œil depuis son sacre
  - la nourrice de la lune

artifact-sleep-signs:
  - Quiconque l’aperçoit en a déjà rêvé.
  - Tout près, les voix baissent et les paupières tombent.
  - Sa taille n’est jamais tout à fait celle de l’instant d’avant.

artifact-sleep-penalties:
  - Le profanateur s’endort, sans sauvegarde. Pour l’éveiller, il faut entrer dans son rêve et y vaincre une chose de 12 DV.
  - Le profanateur ne dort plus jamais, ne recouvre aucun sort, et perd un point de Sagesse par semaine jusqu’à la folie.
  - "Le profanateur se réveille : ses 1d6 derniers niveaux n’étaient qu’un rêve, et ses trésors aussi."

artifact-sleep-destructions:
  - Celui qui rêve ${prize} y dort sous la poussière. Tout finit à son réveil, que seul le contact de l’artefact provoque. Des cauchemars (2d6, de 5 DV) défendent le lit.
  - Un coq de bronze s’y dresse, qui chante pour qui a veillé sept nuits près de lui, et ${prize} s’efface à ce cri. Dès la troisième nuit, il faut une sauvegarde contre les sorts pour tenir.

artifact-sleep-legends:
  - "Toute la ville fait le même rêve à la mi-été : elle rêve de ${the-prize}."
  - Il y a une berceuse sur ${the-prize}. Personne n’a jamais entendu le dernier couplet.

artifact-beast-powers:
  - name: ${name} de la Paix des bêtes
    adds: lawful
    purpose: Vider la vieille querelle des hommes et des bêtes.
    text: À ${6 miles} du maître, tous les animaux parlent, et nulle bête, même monstrueuse, n’attaque la première. Une fois par jour, l’une d’elles lui rend n’importe quel service, hormis mourir.
  - name: ${name} de la Grande Chasse
    adds: neutral
    purpose: Faire que rien ne soit trop puissant pour être chassé.
    text: Une fois par mois, le maître nomme une proie. Douze chiens blancs (6 DV, CA 4) et six montures paraissent, et courent droit sur elle, par l’eau et par l’air, à ${120 miles} par nuit. Elle ne peut ni se cacher ni quitter ce monde.
  - name: ${name} des Cent Peaux
    adds: neutral
    purpose: Faire vivre à son maître toutes les vies possibles.
    text: À volonté, le maître et six compagnons prennent la forme de toute bête déjà vue, du moucheron au monstre de 15 DV, avec ses pouvoirs. Après un jour sous une même forme, on la garde, sauf sauvegarde contre les sorts.
  - name: ${name} de la Soue
    adds: chaotic
    purpose: Montrer aux gens ce qu’ils sont.
    text: Une fois par jour, ceux que le maître choisit à ${120 ft} deviennent pour de bon l’animal auquel ils ressemblent le plus, sauf sauvegarde contre les sorts. Ils gardent leur esprit, et ne peuvent lui désobéir.
  - name: ${name} de la Première Bête
    adds: chaotic
    purpose: Réveiller ce qui régnait avant les hommes.
    text: Une fois l’an, une bête grosse comme une colline (40 DV, CA 0, 6d6 dégâts à tout ce qu’elle atteint) sort de terre et marche sur le lieu que nomme le maître. Elle le rase, puis fait ce qui lui plaît pendant 1d6 jours.

artifact-beast-makers:
  - un enfant trouvé, élevé dans une tanière
  - une chasseresse qui avait tué le dernier d’une espèce
  - les animaux, lors du seul parlement qu’ils aient tenu

artifact-beast-signs:
  - Chevaux et chiens s’agenouillent à sa vue.
  - Il y pousse un poil d’hiver, qui tombe au printemps.
  - Chaque matin, des empreintes fraîches en font le tour, jamais les mêmes.

artifact-beast-penalties:
  - Le profanateur devient lièvre, sans sauvegarde, et tous les chiens le savent à un jour de course. S’il survit un an, il reprend sa forme.
  - Des mâchoires invisibles déchirent le profanateur, pour 1d6 × 10 dégâts. S’il survit, tout animal l’attaque à vue, sa vie durant.
  - Le profanateur perd la parole, l’écriture et 1d6 niveaux, et court à quatre pattes. Chaque mois de patient dressage lui rend un niveau.

artifact-beast-destructions:
  - La plus vieille souris du monde y vit, et peut ronger ${prize} en une nuit. Il faut l’en prier poliment, et d’abord éloigner tous les chats à un jour de marche.
  - Les os de la bête dont on tira ${prize} y gisent. Remis en ordre, avec l’artefact pour cœur, ils se relèvent (16 DV, CA 3), et il faut tuer les deux ensemble.

artifact-beast-legends:
  - Les bêtes parlaient, jadis, et parleraient encore à qui aurait ${the-prize}.
  - Chaque automne, les oies font un détour pour tourner au-dessus de ${the-prize}.

artifact-storm-powers:
  - name: ${name} de la Haute Justice
    adds: lawful
    purpose: Foudroyer les tyrans qu’aucun tribunal n’atteint.
    text: Une fois par semaine, le maître nomme quelqu’un et son crime. Si c’est vrai, la foudre frappe le coupable pour 20d6 dégâts dès qu’il paraît sous le ciel, à toute distance. Si c’est faux, elle frappe le maître.
  - name: ${name} de la Bonace
    adds: lawful
    purpose: Ramener à bon port tous les voyageurs.
    text: Chaque aube, le maître choisit le temps, ${60 miles} à la ronde. Ses amis y voyagent deux fois plus vite sans s’égarer, et nulle flèche, pierre ou haleine lancée dans l’air ne les touche.
  - name: ${name} des Quatre Vents
    adds: neutral
    purpose: Empêcher que les vents aient longtemps le même maître.
    text: "Chacun des quatre vents (16 DV, CA 2) rend au maître un service par mois : porter cent personnes à ${300 miles} en une nuit, disperser une flotte, ou répéter tout ce qui s’est dit en plein air."
  - name: ${name} des Amarres rompues
    adds: neutral
    purpose: Soustraire une cité aux malheurs du monde.
    text: Une fois l’an, un pan de sol large de ${1 mile} s’arrache avec tout ce qu’il porte. L’île vole au gré du maître, à ${24 miles} par jour, et se pose quand il en lève une autre.
  - name: ${name} du Tourbillon
    adds: chaotic
    purpose: Ne laisser de toit à aucune maison.
    text: Une fois par semaine, une trombe de ${300 ft} va une heure où le maître la dirige, et rase tout sauf les châteaux. On y subit 8d6 dégâts, moitié moins avec une sauvegarde contre le souffle, et on retombe à ${1 mile}.

artifact-storm-makers:
  - un berger neuf fois foudroyé
  - une sorcière qui vendait du vent aux deux flottes
  - les bâtisseurs d’une tour qui touchait les nues

artifact-storm-signs:
  - Tout près, les cheveux se dressent et les boucles crépitent.
  - Un petit nuage se tient au-dessus, même sous un toit.
  - Tous les courants d’air en partent.

artifact-storm-penalties:
  - La foudre frappe le profanateur pour 1d6 × 10 dégâts, et recommence à chaque orage, sa vie durant.
  - Le profanateur tombe vers le haut, et il en ira toujours ainsi partout où manque un toit.
  - Le profanateur perd le souffle et meurt, sauf sauvegarde contre le souffle. S’il survit, il ne peut plus que chuchoter, et ne lance plus de sorts.

artifact-storm-destructions:
  - Il s’y trouve un creux où l’air n’a jamais bougé. Il faut y enfermer ${prize} un jour entier, avec quelqu’un qui n’aura d’air que pour la moitié.
  - Un mât de fer s’y dresse. Il faut enchaîner ${prize} au sommet pendant l’orage, jusqu’au troisième coup de foudre. La chaîne casse à chaque coup, et quelqu’un doit remonter.

artifact-storm-legends:
  - "Tout notre mauvais temps se brasse au même endroit : là où se trouve ${the-prize}."
  - Le temple a perdu sa flèche la dernière fois qu’on a usé de ${the-prize}, et c’était à huit jours d’ici.

artifact-stone-powers:
  - name: ${name} du Bâtisseur
    adds: lawful
    purpose: Donner à chaque peuple un rempart.
    text: Une fois par saison, un château, un pont ou ${6 miles} de muraille sort du roc en une nuit, sur les plans du maître. Aucun engin n’y fait brèche tant qu’il vit.
  - name: ${name} de la Garde muette
    adds: lawful
    purpose: Faire que les grands morts défendent encore leur cité.
    text: Une fois par mois, toutes les statues à ${1 mile} descendent servir le maître un jour. À taille humaine, elles ont 6 DV et CA 2 ; un colosse a 20 DV. Une ville en compte 4d6, chacune du caractère de son modèle.
  - name: ${name} des Voies profondes
    adds: neutral
    purpose: Ouvrir les racines des montagnes.
    text: Le maître voit à travers ${300 ft} de roc, et peut y marcher avec six compagnons. Une fois par jour, il déplace, tourne ou scelle une salle ou un couloir à cette distance.
  - name: ${name} des Tours abattues
    adds: chaotic
    purpose: Abattre tout ce qui fut élevé.
    text: Une fois par mois, la terre se soulève ${3 miles} à la ronde. Chaque édifice croule avec 1–4 sur 1d6, pour 6d6 dégâts aux occupants, et un gouffre de ${60 ft} s’ouvre où le maître le désigne.
  - name: ${name} du Jardin gris
    adds: chaotic
    purpose: Garder toute beauté exactement telle qu’elle est.
    text: Une fois par jour, tout être vivant que le maître voit à ${120 ft} devient pierre, sauf sauvegarde contre la paralysie. Il peut en ranimer un pour une heure, en serviteur docile de CA 2.

artifact-stone-makers:
  - une maçonne qu’on emmura dans son chef-d’œuvre
  - les mineurs qui creusèrent jusqu’au fond du monde
  - un ermite qui avait appris la langue des montagnes

artifact-stone-signs:
  - Les cailloux rampent de son côté, d’un doigt par jour.
  - Les fils à plomb pointent dans sa direction.
  - Ce qui lui sert de support se change lentement en marbre.

artifact-stone-penalties:
  - Le profanateur se pétrifie des pieds à la tête en 1d6 jours, sans sauvegarde. Seul le maître de l’artefact peut l’en tirer.
  - Le sol avale le profanateur, qui gît vivant et éveillé ${300 ft} plus bas, jusqu’à ce qu’on le déterre.
  - Le poids d’une montagne pèse un instant sur le profanateur, pour 1d6 × 10 dégâts. S’il survit, il a une tête de moins et va deux fois moins vite.

artifact-stone-destructions:
  - Deux grands rocs s’y heurtent une fois l’an, au premier tonnerre. Il faut tenir ${prize} entre eux jusqu’au bout, et réussir une sauvegarde contre le souffle pour lâcher à temps.
  - Une goutte y tombe, qui a déjà percé une montagne. Elle perce ${prize} en un mois, pendant lequel la terre envoie chaque semaine un champion de 12 DV.

artifact-stone-legends:
  - Ces hauteurs n’étaient pas là du temps de mon aïeule. Quelqu’un avait mis la main sur ${the-prize}.
  - Les maçons ont un toast secret, qu’ils portent à ${the-prize}.

artifact-gold-powers:
  - name: ${name} de la Restitution
    adds: lawful
    purpose: Rendre chaque chose à son vrai propriétaire.
    text: Une fois par mois, tout bien volé, pillé ou extorqué à ${1 mile} revole vers son propriétaire ou ses héritiers, à travers les murs. Un dixième tombe aux pieds du maître, avec tout ce qui est sans héritier.
  - name: ${name} de la Rançon
    adds: lawful
    purpose: Faire qu’aucune vie ne se perde faute d’argent.
    text: "Le maître peut racheter toute mort, blessure ou malédiction survenue sous ses yeux depuis un tour. L’argent disparaît : 100 po le point de vie, ou 5 000 po par niveau pour une vie. Il a un mois de crédit."
  - name: ${name} du Grand Marché
    adds: neutral
    purpose: Permettre que tout s’achète et se vende.
    text: "En sa présence, on peut échanger de plein gré ce qui ne s’échange pas : années, niveaux, caractéristiques, sorts, souvenirs, voix, malédictions. Le troc est immédiat et définitif, et le maître peut en garder le dixième."
  - name: ${name} du Toucher d’or
    adds: chaotic
    purpose: Rendre l’or si commun que tous les trônes tombent.
    text: Une fois par jour, ce que touche le maître, grand au plus comme une porte, devient or et vaut 1d6 × 1 000 po. Une créature a droit à une sauvegarde contre la paralysie. Les prix du pays doublent à chaque 20 000 po dépensées, et cet or ne rapporte pas d’expérience.
  - name: ${name} du Prix de chacun
    adds: chaotic
    purpose: Prouver que nul n’est honnête.
    text: Le maître sait le prix de quiconque est en vue. Une fois par jour, celui à qui on l’offre doit accepter et commettre un acte, si vil soit-il, sans sauvegarde. Ce prix dépasse rarement 500 po par dé de vie, et n’est pas toujours en argent.

artifact-gold-makers:
  - une banquière à qui trois dieux devaient de l’argent
  - un alchimiste, la veille de sa pendaison
  - les mendiants de la plus riche cité qui fut jamais

artifact-gold-signs:
  - Tout près, les pièces se dressent sur la tranche.
  - À côté, tout paraît miteux.
  - On y entend quelqu’un compter tout bas.

artifact-gold-penalties:
  - Sauf sauvegarde contre la paralysie, le profanateur devient une statue d’or de 20 000 po, et entend la discussion qui s’ensuit.
  - Tous les trésors que le profanateur a gagnés deviennent feuilles mortes, où qu’ils soient, et 1d6 niveaux s’en vont avec.
  - Le profanateur est saisi en gage, et gardé dans un coffre hors du monde jusqu’à ce qu’on paie 10 000 po par niveau.

artifact-gold-destructions:
  - Un mendiant y est assis depuis mille ans. Qu’on lui donne ${prize}, après avoir donné tout le reste et sans rien demander, et ce n’est plus que de l’argile.
  - Une grande balance y pend. Si l’autre plateau l’emporte, ${prize} disparaît avec son contrepoids. Il y faut 100 000 po, ou une seule chose que son propriétaire ne vendrait pas à ce prix.

artifact-gold-legends:
  - Il y avait une ville pavée d’or, qui est morte de faim à cause de ${the-prize}.
  - Les prêteurs ont une offre permanente pour ${the-prize}, et n’en disent pas le montant.

artifact-truth-powers:
  - name: ${name} du Franc-Parler
    adds: lawful
    purpose: Chasser le mensonge du monde.
    text: À ${1 mile}, nul ne peut mentir, pas même le maître. Les déguisements tombent, les illusions cessent, l’invisible se voit et les métamorphes reprennent leur forme. Une fois par jour, une créature doit répondre à trois questions.
  - name: ${name} du Remords
    adds: lawful
    purpose: Faire voir aux méchants ce qu’ils ont fait.
    text: Une fois par semaine, une créature en vue ressent tout le mal qu’elle a causé. Elle reste sans défense un round par dé de vie puis, sauf sauvegarde contre les sorts à −4, se range à la Loi et entreprend de réparer.
  - name: ${name} de la Dernière Réponse
    adds: neutral
    purpose: Faire poser toutes les questions.
    text: Une fois par semaine, une question sur le passé ou le présent reçoit une réponse vraie et complète. Celui qui tient le plus au secret l’entend aussi, et apprend qui l’a posée.
  - name: ${name} des Vrais Noms
    adds: neutral
    purpose: Achever la liste de tout ce qui existe.
    text: Le maître sait le vrai nom, les points de vie et la faiblesse de toute créature en vue. Une fois par jour, celle qu’il appelle par ce nom obéit à un ordre de trois mots, sans sauvegarde, fût-elle un dieu.
  - name: ${name} du Grand Mensonge
    adds: chaotic
    purpose: User la frontière du vrai et du faux.
    text: Une fois par mois, le maître dit un mensonge d’une phrase. Si trois inconnus y croient, il devient vrai ${6 miles} à la ronde, jusqu’à ce qu’on en prouve en public l’impossibilité.

artifact-truth-makers:
  - une pythie que personne n’avait jamais crue
  - un maître espion, sur ses vieux jours
  - les scribes d’une bibliothèque, pendant l’incendie

artifact-truth-signs:
  - Tout près, teintures, fards et dorures deviennent transparents.
  - Un léger tintement en sort à chaque mensonge.
  - Qui y pose les yeux se sent regardé.

artifact-truth-penalties:
  - Le profanateur voit toute chose telle qu’elle est, et devient fou à vie, sauf sauvegarde contre les sorts. S’il la réussit, oublier lui coûte 1d3 niveaux.
  - Les secrets du profanateur s’inscrivent sur sa peau, en entailles qui font 1d6 × 10 dégâts. Chaque nouveau secret ajoute une ligne.
  - Le profanateur change de place avec son reflet, qui est d’alignement contraire et fuira les miroirs.

artifact-truth-destructions:
  - Une oreille de pierre y est sculptée. Que le maître y murmure le secret qui le perdrait, et ${prize} vole en éclats. Au matin, tout le monde est au courant.
  - Deux miroirs s’y font face. Entre eux, ${prize} s’amenuise et disparaît en une heure, pendant que les reflets des présents sortent pour l’empêcher.

artifact-truth-legends:
  - Toute une cour en était aux couteaux avant le souper, le jour où l’on apporta ${the-prize}.
  - On dit aux enfants que ${the-prize} entend leurs mensonges. Le prêtre défend d’en plaisanter.

artifact-shadow-powers:
  - name: ${name} de l’Asile
    adds: lawful
    purpose: Cacher ceux que l’on traque.
    text: Une fois l’an, le maître cache un lieu large de ${6 miles} au plus. Les routes le contournent, les cartes l’oublient, nulle magie ne le trouve. On n’y entre que guidé par lui, ou en fuyant pour sa vie.
  - name: ${name} de l’Envers
    adds: neutral
    purpose: Tenir ouvert le chemin de l’ombre du monde.
    text: Une fois par jour, le maître et douze compagnons passent dans une copie grise du monde, déserte, où toute porte est ouverte. Ils devinent le vrai, et y rentrent par n’importe quelle ombre. Chaque heure, quelque chose les suit avec 1 sur 1d6.
  - name: ${name} de Personne
    adds: neutral
    purpose: Délivrer son maître d’être quelqu’un.
    text: À volonté, le maître et six compagnons échappent à tout sens et à toute magie, même en combattant. On ne les touche que par hasard, sur un 20. Les témoins s’accusent entre eux.
  - name: ${name} de l’Éclipse
    adds: chaotic
    purpose: Éteindre le soleil.
    text: Une fois par mois, le soleil s’éteint ${30 miles} à la ronde pour 1d6 jours, et un de plus à chaque usage. Les flammes n’éclairent qu’à bout de bras. Les gens du maître voient comme en plein jour, et le monde souterrain remonte.
  - name: ${name} du Voleur d’ombres
    adds: chaotic
    purpose: Soulever les ombres contre ceux qui les portent.
    text: Une fois par jour, chacun à ${60 ft} cède son ombre au maître, sauf sauvegarde contre les sorts. Elle sert d’espion ou de soldat, avec la moitié des dés de vie de son propriétaire, qui subit tout le mal qu’on lui fait.

artifact-shadow-makers:
  - une voleuse qui avait dérobé son nom au livre des morts
  - un prince tenu toute sa vie dans une cave
  - ceux qui vivaient ici avant le premier matin

artifact-shadow-signs:
  - Son ombre est celle d’autre chose.
  - Tout près, les lampes baissent et bleuissent.
  - On ne l’aperçoit bien que du coin de l’œil.

artifact-shadow-penalties:
  - Le profanateur et son ombre échangent leurs rôles. Elle s’en va avec le corps, et le traîne par terre derrière elle.
  - Le profanateur pâlit d’un niveau à chaque aube, pendant 1d6 jours. À court de niveaux, il ne laisse qu’une tache.
  - "Désormais la lumière brûle le profanateur : 1d6 dégâts par tour pour une torche, 1d6 par round pour le soleil."

artifact-shadow-destructions:
  - À midi, au solstice d’été, rien ne fait d’ombre sur une dalle blanche de ce lieu. Il faut y poser ${prize} par ciel clair, sous les feux de cent miroirs.
  - Une étoile tombée y brille encore sous une chape de plomb. Il faut y presser ${prize} trois rounds, avec à chacun une sauvegarde contre les baguettes pour ne pas rester aveugle.

artifact-shadow-legends:
  - Il y a par ici un village que nul ne retrouve depuis qu’il a eu ${the-prize}.
  - "Regardez votre ombre, le soir : elle dévie un peu, du côté de ${the-prize}."

artifact-road-powers:
  - name: ${name} du Grand Chemin
    adds: lawful
    purpose: Lier les provinces lointaines au cœur du royaume.
    text: Une fois par saison, le maître relie pour toujours deux portes qu’il a franchies, à toute distance. Chacun peut y passer, avec ses chariots s’ils tiennent, à moins d’en être exclu nommément.
  - name: ${name} du Bannissement
    adds: lawful
    purpose: Renvoyer chaque être d’où il vient.
    text: Une fois par semaine, ceux que le maître choisit à ${300 ft} sont renvoyés au lieu de leur naissance, en quelque monde que ce soit, pour un an. À partir de 12 DV, on a droit à une sauvegarde contre les sorts.
  - name: ${name} de l’Autre Rive
    adds: neutral
    purpose: Voir chaque monde une fois.
    text: Une fois par semaine, le maître et tous les volontaires à ${30 ft} sont portés en un lieu qu’on lui a décrit, dans ce monde ou un autre. Jamais deux fois au même endroit.
  - name: ${name} du Labyrinthe
    adds: chaotic
    purpose: Faire que nul n’arrive jamais.
    text: Une fois par mois, le maître emmêle pour une semaine routes, rues et couloirs à ${6 miles}. Tout trajet y finit au hasard, sauf avec 6 sur 1d6. Les siens durent un tour, et finissent où il veut.
  - name: ${name} du Grand Chassé-croisé
    adds: chaotic
    purpose: Battre la carte jusqu’à ce qu’aucune frontière n’ait de sens.
    text: Une fois l’an, deux contrées où le maître a dormi, larges de ${6 miles} au plus, échangent leurs places, avec villes, donjons et habitants. Une fois par jour, deux créatures en vue font de même, sans sauvegarde.

artifact-road-makers:
  - une exilée à qui tous les chemins du retour étaient interdits
  - un cartographe à court de monde
  - le portier des dieux, après son renvoi

artifact-road-signs:
  - Les portes voisines refusent de rester fermées.
  - La poussière qui s’y dépose vient d’un autre pays.
  - On croit toujours en être à quelques pas de plus.

artifact-road-penalties:
  - Le profanateur est jeté à 1d6 × ${100 miles} dans une direction au hasard, et son équipement aussi loin dans une autre.
  - La prochaine porte que franchit le profanateur donne sur un couloir sans fin. Une issue s’y ouvre sur le monde une fois l’an, pendant un round.
  - Le profanateur ne peut plus dormir deux fois au même endroit, et perd un niveau chaque nuit où il essaie.

artifact-road-destructions:
  - La dernière borne de la première route s’y dresse. À son contact, ${prize} se disloque, pourvu que tout le trajet depuis sa cachette se soit fait sans magie, sans monture et sans demi-tour.
  - Une porte s’y dresse, sans rien derrière, pas même du noir. Il faut y pousser ${prize}, puis la refermer, ce qui demande la force de trois personnes.

artifact-road-legends:
  - La capitale était à une heure de marche, du temps de ${the-prize}.
  - Un étranger est passé, vêtu comme personne, qui cherchait ${the-prize} et le chemin de chez lui.

artifact-memory-powers:
  - name: ${name} des Vieux Maîtres
    adds: lawful
    purpose: Faire qu’aucun savoir ne se perde.
    text: L’esprit de tous ses maîtres y demeure. Chaque aube, le maître en emprunte un, et ajoute jusqu’au soir à ses capacités celles d’un personnage de niveau 12, de la classe de son choix, manies comprises.
  - name: ${name} de l’Amnistie
    adds: lawful
    purpose: Éteindre les haines que nul ne peut pardonner.
    text: Une fois par saison, le maître nomme un tort. Le monde entier l’oublie et toute trace s’en efface ; les ennemis d’hier refont un jet de réaction à +2. Seul le maître s’en souvient, comme s’il en était la victime.
  - name: ${name} de la Cité perdue
    adds: neutral
    purpose: Sauver de l’oubli une cité morte.
    text: Une fois par mois, toute ruine à ${1 mile} retrouve sa splendeur du soir à l’aube, avec ses habitants, pour qui c’est une nuit comme une autre. Ce qu’on en sort avant l’aube reste réel.
  - name: ${name} de l’Oubli
    adds: chaotic
    purpose: Effacer l’ardoise du monde.
    text: Une fois par semaine, chacun à ${300 ft}, hormis le maître, oublie qui il est, sauf sauvegarde contre les sorts. Il perd ses sorts et ses allégeances, combat comme au niveau 1, et croit la première chose qu’on lui dit.
  - name: ${name} du Coucou
    adds: chaotic
    purpose: Installer son maître au cœur de toutes les familles.
    text: Une fois par jour, jusqu’à cent témoins se souviennent du maître comme d’un enfant chéri, d’un vieux camarade ou d’un sauveur, à son gré. À partir de 6 DV, on a droit à une sauvegarde contre les sorts. Un être réel est oublié pour faire place.

artifact-memory-makers:
  - la dernière à parler une grande langue
  - un chroniqueur sommé par son roi de rayer une année
  - un vieillard que sa femme ne reconnaissait plus

artifact-memory-signs:
  - Chacun y retrouve l’odeur de sa maison natale.
  - Nul ne sait plus en faire la description, le dos tourné.
  - De minuscules noms s’y pressent, et il y en a toujours un de plus.

artifact-memory-penalties:
  - Le profanateur oublie 1d6 niveaux, que le prochain maître de l’artefact pourra prendre.
  - Tout le monde oublie le profanateur, ses compagnons aussi, et l’oublie de nouveau chaque nuit.
  - Mille vies déferlent. Le profanateur devient fou pour de bon, sauf sauvegarde contre les sorts ; s’il la réussit, il se réveille un autre un jour sur six.

artifact-memory-destructions:
  - Une source grise y sourd. Elle dissout ${prize} quand tous les présents y ont bu, oubliant du même coup l’artefact et toute leur quête.
  - Une stèle vierge s’y dresse. Qu’on y grave le nom de ses neuf maîtres, et ${prize} s’effrite. Les sages en savent six ; les autres sont sur des tombeaux.

artifact-memory-legends:
  - Nous chômons chaque année une fête dont nul ne sait la raison. C’est un tour de ${the-prize}.
  - On dit qu’on a retrouvé ${the-prize} douze fois, et que chaque fois le découvreur a tout oublié.

artifact-fate-powers:
  - name: ${name} de l’Heure dite
    adds: lawful
    purpose: Faire vivre les héros jusqu’à l’œuvre qui les attend.
    text: "Une fois l’an, le maître nomme une personne et un exploit. Tant qu’elle y travaille, elle ne peut mourir : à 0 point de vie, le hasard lui en laisse 1 et la met à l’abri. L’exploit accompli, elle meurt, sauf sauvegarde contre le poison."
  - name: ${name} du Présage
    adds: lawful
    purpose: Faire qu’aucun désastre ne vienne sans prévenir.
    text: Le maître n’est jamais surpris. Une fois par jour, après un malheur, il peut déclarer que le dernier tour n’était qu’une vision, et le jeu reprend à son début.
  - name: ${name} de la Balance
    adds: neutral
    purpose: Donner à chacun la même part de chance.
    text: Trois fois par jour, le maître choisit le résultat d’un dé lancé pour quiconque est en vue. L’arbitre en tient le compte, et choisit autant de fois celui d’un dé lancé contre un être qui lui est cher.
  - name: ${name} du Fil tranché
    adds: chaotic
    purpose: Ôter aux dieux le soin de finir les vies.
    text: Une fois par mois, le maître prédit la mort de quelqu’un qu’il a rencontré. Une suite d’accidents l’accomplit en 2d6 jours, à moins que la victime ne la rende impossible ou ne réussisse une sauvegarde contre les sorts à −4.
  - name: ${name} du Monde à l’envers
    adds: chaotic
    purpose: Mettre les derniers devant et les premiers derrière.
    text: Une fois par semaine, pendant une heure, tout dé lancé à ${1 mile} se lit à l’envers, et dans chaque combat le plus fort et le plus faible échangent leurs dés de vie. Les valets voient leurs seigneurs leur obéir.

artifact-fate-makers:
  - un joueur qui avait battu les Parques toute une nuit
  - une sage-femme qui voyait la fin de chaque nouveau-né
  - le septième fils d’une maison condamnée

artifact-fate-signs:
  - Les dés lancés à côté montrent tous la même face.
  - Des fils ténus en partent vers chacun des présents, visibles au clair de lune.
  - Qui s’en approche y trouve déjà ses propres traces.

artifact-fate-penalties:
  - "Le profanateur apprend le jour de sa mort : dans 3d6 jours. Seule la destruction de l’artefact peut l’ajourner."
  - "La chance quitte le profanateur à vie : il lance deux fois chaque sauvegarde et garde la pire. La première est contre le poison, tout de suite, sous peine de mort."
  - Le profanateur a eu une autre vie, sans jamais quitter son village, et perd 1d6 niveaux. Un conjoint et des enfants se demandent où il est passé.

artifact-fate-destructions:
  - Une joueuse voilée y attend à une table. Il faut miser ${prize} et perdre, dans une partie honnête que le maître cherche à gagner. Chaque partie gagnée coûte un niveau à un compagnon.
  - "Une prophétie y est gravée, qui cite trois choses qu’on ne verra jamais là : neige en été, roi pieds nus, poisson dans un arbre. Qu’on réunisse les trois, et c’en est fait de ${prize}."

artifact-fate-legends:
  - Une gardeuse d’oies est devenue impératrice en un an, sans autre bien que ${the-prize}.
  - Aucune diseuse de bonne aventure ne s’arrête ici. Elles disent que ${the-prize} fausse les cartes.

artifact-song-powers:
  - name: ${name} de la Concorde
    adds: lawful
    purpose: Défaire la confusion des langues.
    text: À ${1 mile}, tous se comprennent, quels qu’ils soient. Une fois par semaine, le maître parle à tout être pensant à ${60 miles}, et ceux qui se battent s’arrêtent un tour pour écouter.
  - name: ${name} du Grand Silence
    adds: lawful
    purpose: Mettre fin à la sorcellerie.
    text: Une fois par semaine, tout son et toute autre magie cessent pour un jour à ${1 mile}. Aucun sort ne se lance, les enchantements s’interrompent, les objets sont ordinaires, et ce qui fut invoqué ou animé s’effondre.
  - name: ${name} de la Première Note
    adds: neutral
    purpose: Achever le chant qui fit le monde.
    text: Une fois par jour, le maître chante pour une chose inerte en vue, fût-ce un fleuve ou une tour. Elle s’éveille, dit ce qu’elle sait et rend un service, en se déplaçant s’il le faut. Elle reste éveillée, et a ses opinions.
  - name: ${name} de la Longue Danse
    adds: chaotic
    purpose: Entraîner chacun loin de chez lui.
    text: Une fois par semaine, tous ceux d’une sorte que nomme le maître à ${1 mile}, soldats, enfants ou morts, le suivent en dansant jusqu’à trois jours. À partir de 5 DV, on a droit à une sauvegarde contre les sorts à chaque aube.
  - name: ${name} du Dernier Mot
    adds: chaotic
    purpose: Donner la note qui fêlera le ciel.
    text: Une fois par semaine, un cri brise verre, pierre et acier dans un cône de ${600 ft}. On y subit 10d6 dégâts, moitié moins avec une sauvegarde contre le souffle, et on reste sourd un mois. Chaque cri laisse au ciel une nouvelle fêlure.

artifact-song-makers:
  - un fondeur de cloches sourd
  - une chanteuse revenue seule de chez les morts
  - un chœur qui tenait la même note depuis trois siècles

artifact-song-signs:
  - Un bourdon en sort, que reprennent tous les objets creux.
  - Tout près, on marche en cadence et on parle en vers.
  - Les oiseaux se taisent pour l’écouter.

artifact-song-penalties:
  - Une note traverse les os du profanateur, pour 1d6 × 10 dégâts, et brise ses potions et ses gemmes.
  - Le profanateur devient un écho sans corps, qui suit le groupe et ne sait que répéter. Un maître de l’artefact peut le rappeler en chantant.
  - Le profanateur danse sans trêve et perd un point de Constitution par heure, jusqu’à la mort ou jusqu’à ce qu’un volontaire prenne sa place.

artifact-song-destructions:
  - Un écho y vit, qui rend chaque son à l’envers. Il faut y user de ${prize}, que la réponse défait. Tous les présents subissent d’abord son pouvoir.
  - Une cloche sans battant y pend. Qu’on y suspende ${prize}, et les deux se brisent au douzième coup. Chaque coup attire un monstre errant.

artifact-song-legends:
  - Tous les airs que vous savez sont des bribes de celui qui sortit de ${the-prize}.
  - Par nuit calme, on entend d’ici ${the-prize}. Ne fredonnez pas avec.
