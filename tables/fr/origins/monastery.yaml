monastery-founder:
  - le prieur Orrin Vael
  - l’abbesse Hildegarde Coille
  - l’abbé Tancrède Mulot
  - mère Isaude Ferrin
  - frère Anselme Troupel
  - la prieure Gwenna de Hersan
  - le père Cuthman Orle
  - sœur Maëlis Drais
  - le doyen Osbert Laplume
  - la chanoinesse Aldith Freux
  - le vénérable Brannoc Tey
  - sainte Ulfride

monastery-title:
  - La Règle de ${founder}
  - La Pénitence de ${founder}
  - Point de repos pour ${founder}
  - Le ${monastery-house} ${monastery-epithet}
  - Sous le ${monastery-house} ${monastery-epithet}
  - Dernier glas au ${monastery-house}
  - Le ${monastery-house} des capuchons vides
  - Vêpres sous la colline
  - Un vœu trop bien tenu
  - Où pourrissent les cordes des cloches
  - Cendres pour complies
  - L’Heure d’avant matines

monastery-epithet:
  - sans langue
  - des Pieds-Nus
  - profané
  - du Long Jeûne
  - sans sommeil
  - des Cagoules

monastery-house:
  - Prieuré
  - Cloître
  - Monastère
  - Moutier
  - Couvent

monastery-founding:
  - ${capital founder} mena douze disciples sous terre, pour prier là où nulle aurore ne les distrairait. Chaque novice creusait un an avant ses vœux, et la maison grandit d’autant.
  - Au soir d’une bataille sans autre survivant, ${founder} promit une prière à chacun des morts. On en compta quarante mille, et l’on creusa un monastère pour se partager l’ouvrage.
  - ${capital founder} entendit une cloche sonner sous une pâture et se mit à creuser vers elle. Les moines venus à son aide ne l’atteignirent jamais, mais firent du chantier leur maison.
  - Quand le roi saisit les terres de l’abbaye, ${founder} demanda à garder ce qui gisait sous la charrue. Le roi consentit en riant, et l’ordre y prospéra deux siècles.

monastery-fall:
  - story: Les moines recueillirent un pèlerin malade ; en une semaine, la toux grise était dans chaque cellule. Ils s’enfermèrent pour en préserver les villages, et se soignèrent les uns les autres jusqu’au dernier. Le mal mourut avec eux.
    traces:
      - name: ${room} sous la chaux
        text: De la chaux vive couvre tout jusqu’aux épaules. La brosse est restée collée au mur, là où le travail a cessé.
      - name: ${room} aux fumigations
        text: Des soucoupes de genièvre brûlé longent les murs, chacune sous son panache de suie.
      - name: ${room} aux noms rayés
        text: Soixante noms sont inscrits à la craie sous le titre « Toussent ». Tous sont rayés, sauf le dernier.
      - name: ${room} en quarantaine
        text: Une corde garnie de chiffons jaunes coupe les lieux en deux. Une pelle de boulanger est posée en travers, un bol de soupe au bout.
      - name: ${room} aux linceuls
        built: true
        text: Des squelettes gisent cousus dans leur froc, les premiers à petits points, les derniers de quelques tours de ficelle.
        furniture: [{kind: bones, at: scattered}]
      - name: ${room} aux masques
        text: Des masques de lin bourrés d’herbes amères pendent à une rangée de clous, tous tachés de gris au-dedans.
      - name: ${room} à l’écriteau
        text: "Un panneau peint dit : « Nous restons en bas de notre plein gré. Laissez le pain et n’attendez pas de merci. »"
      - name: ${room} aux remèdes
        text: Des dizaines de gobelets à potion s’alignent sur une corniche, chacun sur un bout de parchemin.
        looks:
          - at: Gobelets
            text: Les billets nomment des remèdes, du marrube à la poudre de relique. Tous sont annotés « sans effet ».
      - name: ${room} à l’inscription
        text: "Un chapeau et un bourdon de pèlerin sont cloués au-dessus des mots « C’est entré avec lui ». Une autre main ajoute : « Nous lui ouvririons encore »."
  - story: "La maison se déchira sur un mot de la Règle : fallait-il lire « toujours » ou « jamais » ? Les Toujours prirent la cordelière blanche, les Jamais la noire, et un hiver de sermons finit par une nuit de gourdins. Les rares survivants partirent dans des directions opposées."
    traces:
      - name: ${room} ${room~divisé|divisée|divisés|divisées}
        text: Une ligne peinte traverse le sol, les murs et la voûte. On lit TOUJOURS d’un côté, JAMAIS de l’autre.
      - name: ${room} à la devise
        text: "Une devise est gravée : « À l’étranger … tu ouvriras ». Le mot du milieu a été si souvent retaillé qu’il n’en reste qu’un trou."
      - name: ${room} ${room~barricadé|barricadée|barricadés|barricadées}
        built: true
        text: Des tas de pavés brisés sont les restes d’un parapet. Sur l’un pend une taie d’oreiller marquée JAMAIS.
        furniture: [{kind: rubble, at: scattered}]
      - name: ${room} ${room~ensanglanté|ensanglantée|ensanglantés|ensanglantées}
        built: true
        text: Des squelettes en frocs identiques gisent là où ils se sont empoignés. Les uns ont la cordelière blanche, les autres la noire.
        furniture: [{kind: bones, at: scattered}]
      - name: ${room} aux libelles
        text: Des libelles se recouvrent sur les murs. Le plus ancien s’intitule « Un humble doute », le plus récent « Contre les vipères ».
      - name: ${room} à la fresque mutilée
        built: true
        text: Une fresque montre encore les moines assemblés, mais tous ceux à cordelière noire ont eu le visage martelé.
      - name: ${room} aux anathèmes
        text: Des cierges rompus gisent sous deux décrets cloués côte à côte, par lesquels deux abbés se chassent l’un l’autre de l’ordre.
      - name: ${room} à l’urne brisée
        text: Une urne de vote fracassée a répandu sur le sol des fèves noires et blanches.
        looks:
          - at: Fèves
            text: Il y en a trente et une de chaque, plus une coupée en deux d’un coup de dent.
      - name: ${room} au feuillet
        text: "Une page de la Règle est épinglée là, un mot perdu sous une tache. À côté, au charbon : « Ce n’était qu’une mouche écrasée »."
  - story: Un duc, débiteur de la maison, déclara les moines hérétiques et envoya des soldats saisir leurs biens. Le cellérier, à qui l’on avait promis la crosse, leur ouvrit pendant l’office de nuit. Les moines partirent enchaînés, et le cellérier avec eux.
    traces:
      - name: ${room} sous séquestre
        text: Chaque meuble porte un numéro de lot à la craie et le sanglier d’un duc, en cire rouge.
      - name: ${room} ${room~dépouillé|dépouillée|dépouillés|dépouillées}
        built: true
        text: Des formes pâles marquent la place des tentures. Même les crochets sont arrachés ; les tenailles d’un soldat gisent brisées dessous.
      - name: ${room} à l’édit
        text: Un édit ducal est cloué au mur.
        looks:
          - at: Édit
            text: Il condamne les moines pour hérésie et, en bien plus petit, annule toutes leurs créances.
      - name: ${room} aux murs sondés
        text: Des coups de pic trouent les murs de pas en pas, là où l’on a cherché des cachettes.
      - name: ${room} ${room~barbouillé|barbouillée|barbouillés|barbouillées}
        text: Des soldats ont gravé ici leurs noms, une partie de dés et un sanglier coiffé d’une mitre d’abbé.
      - name: ${room} aux fers épars
        text: Une longue chaîne est restée où elle est tombée, une sandale prise dans un anneau. Les fers sont frappés d’un sanglier.
      - name: ${room} aux flèches de craie
        text: De petites flèches longent le mur à hauteur de genou, signées d’une louche de cellérier. Des semelles cloutées ont rayé le sol à côté.
      - name: ${room} aux psautiers
        text: Des psautiers piétinés gisent parmi des bonnets de nuit, tous ouverts au même verset de l’office de minuit.
      - name: ${room} à l’aveu
        text: "Un message est gravé tout en bas, près d’un anneau de fer : « Le duc avait juré que je serais abbé. Pardon, mes frères. »"

monastery-approach:
  - Un clocher sans toit se dresse seul dans une pâture. Autour, les terrasses d’un jardin de simples sont retournées à la friche, et tout le coteau sent la sauge.
  - Quatorze oratoires gravissent la crête, chacun précédé de deux creux usés par les genoux. Après le dernier, il n’y a que l’herbe et une file de cheminées trapues.
  - Des poiriers en espalier gardent la forme d’un mur disparu. Derrière s’étendent des viviers envasés et des rangs de tombes sans nom.
  - Une figure encapuchonnée, haute de ${40 ft}, est taillée dans la falaise, un doigt sur les lèvres. Des choucas nichent dans le capuchon.

monastery-levels:
  - Les Salles des novices
  - Le Petit Cloître
  - Les Salles du silence
  - Le Promenoir des pénitents
  - L’Aile des convers
  - Les Voûtes des vigiles
  - Les Caves du prieur
  - Les Galeries du carême

monastery-hook:
  - La dernière nonne d’une maison fille veut qu’on lise l’office du soir dans ${the room}, afin de fermer le monastère dans les formes. Elle offre le gîte pour un hiver, et ses soins chaque fois qu’il le faudra.
  - Le secrétaire d’un évêque enquête sur la vie de ${founder}, et il lui faut une description sous serment de ${the room}. Il paie 50 po, qu’elle serve la cause ou qu’elle la ruine.
  - Un meunier mourant fit jadis vœu de passer une nuit à genoux dans ${the room}, et n’y alla jamais. Il léguera ses deux mules à qui veillera pour lui.
  - Deux paroisses se disputent les anciens prés des moines, dont la limite partait d’un point situé juste au-dessus de ${the room}. Le bailli offre 60 po pour un itinéraire écrit, compté en pas.

monastery-caves:
  - name: Creux de l’ermite
    size: [small, medium]
    furniture: [{kind: bed, at: head}]
    text: Une couchette est taillée côté ${head}, trop courte d’une main pour qu’on s’y allonge. Un cilice pend à un clou.
    looks:
      - at: Cilice
        text: On l’a doublé en secret d’une très douce fourrure de lapin.
  - name: Cave d’affinage
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Des planches calées dans le roc portent des fromages racornis, durs comme des pavés. Chaque croûte a le nom d’un saint.
    looks:
      - at: Fromages
        text: Fendu à la hache et bouilli une heure, un fromage fait encore un repas.
  - name: Chapitre de pierre
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: altar, at: head}]
    text: Des stalagmites éparses, où l’on a ciselé capuchons et mains jointes, font toutes face à un autel grossier, côté ${head}.
    looks:
      - at: Stalagmites
        text: Chacune porte le nom d’un moine mort au loin, et le lieu.
  - name: Jardin de carême
    size: [medium, large]
    furniture: [{kind: fungus, at: scattered}, {kind: cart, at: corner}]
    text: De pâles champignons ont débordé des carrés tracés pour eux avec des galets. À l’écart, un tombereau repose sur ses brancards.
    looks:
      - at: Galets
        text: Les blancs entourent les espèces saines ; les noirs, un purgatif qui agit en moins d’un tour.
  - name: Première chapelle
    furniture: [{kind: altar, at: head}]
    text: Côté ${head}, une dalle sert d’autel. Des mains de suie l’entourent, à commencer par celle de ${founder}.
    looks:
      - at: Mains
        text: Chaque novice ajoutait la sienne. La même main à six doigts revient trois fois, à un siècle d’écart.
  - name: Grotte du répons
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: Au centre, un rocher isolé est poli à force de servir de siège. Des notes de plain-chant sont peintes à la voûte.
    looks:
      - at: Rocher
        text: Si l’on chante d’ici, l’écho revient à la quinte, juste à temps pour l’harmonie.
  - name: Champ des fardeaux
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Des rochers ronds gisent épars, chacun muni d’un harnais de corde et gravé du nom d’un péché.
    looks:
      - at: Rochers
        text: L’Orgueil pèse ${200 lb}. La Gourmandise, la plus usée, a été évidée par-dessous.
  - name: Bassin des baptêmes
    furniture: [{kind: pool, at: centre}]
    text: Une eau dormante emplit une vasque de calcite blanche. Des centaines de plaquettes de bois sont pétrifiées sur le bord.
    looks:
      - at: Plaquettes
        text: Elles portent les noms que les novices quittaient ici. L’un est celui d’un prince qu’on croyait noyé.

monastery-rooms:
  - name: Porterie
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    text: Le banc du portier s’adosse au mur ${head}, sous une crécelle et une liste peinte de réponses aux visiteurs.
    looks:
      - at: Liste
        text: Aux mendiants, du pain ; aux pèlerins, un lit ; aux évêques, que l’abbé est souffrant.
  - name: Aumônerie
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    text: Au mur ${head}, un comptoir est creusé d’une rangée d’écuelles. À l’écart, une mesure est enchaînée à des tonneaux de farine.
    looks:
      - at: Mesure
        text: Son fond remonte d’un tiers quand on presse un bouton du manche.
  - name: Salle des pèlerins
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Des rangs de piliers, hérissés de béquilles et de souliers usés, mènent à une statue de ${founder}, au mur ${head}.
    looks:
      - at: Béquilles
        text: Plusieurs peuvent servir. Un nombre suspect d’entre elles sortent de chez le même menuisier.
      - at: Statue
        text: Les baisers ont réduit son pied gauche à un moignon.
  - name: Pédiluve
    size: [medium, large]
    place: entrance
    furniture: [{kind: pool, at: centre}, {kind: bench, at: walls}]
    text: Des bancs bas font face à un bassin peu profond. Devant chaque place, un coussin où s’agenouiller et une pierre ponce à sa ficelle.
    looks:
      - at: Bancs
        text: Les places des hôtes les plus pauvres sont marquées, et c’est devant elles qu’est le coussin de l’abbé.
  - name: Parloir des postulants
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Des bancs étroits bordent les murs, inclinés pour qu’on en glisse lentement. REVENEZ DEMAIN est gravé au-dessus.
    looks:
      - at: Bancs
        text: "Les postulants y cochaient leurs jours d’attente. La plupart s’arrêtent à quatre : on entrait donc le cinquième."
  - name: Salle du renoncement
    size: [medium, large]
    place: entrance
    furniture: [{kind: rack, at: walls}, {kind: anvil, at: centre}]
    text: Des râteliers d’épées tordues bordent les murs, autour d’une petite enclume où les chevaliers qui prenaient l’habit faussaient leur lame.
    looks:
      - at: Râteliers
        text: "Une lame a été redressée. Son étiquette dit : « Empruntée, une nuit, loups »."
      - at: Enclume
        text: Le marteau qui y est enchaîné peut encore servir.
  - name: Scriptorium
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: shelf, at: head}]
    text: Des rangs de pupitres inclinés font face à une étagère d’encriers secs, au mur ${head}. Une feuille réglée attend à chaque place.
    looks:
      - at: Pupitres
        text: "On lit dans une marge : « Mains froides, mauvaise encre, et frère Odon fredonne. »"
  - name: Salle capitulaire
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: throne, at: head}]
    text: Des bancs de pierre longent les murs jusqu’à la chaire de l’abbé, côté ${head}. Devant elle s’étend une unique dalle noire.
    looks:
      - at: Dalle
        text: On y battait sa coulpe. Un murmure lâché au-dessus s’entend de toutes les places.
  - name: Réfectoire du silence
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: dais, at: head}]
    text: De longues tables mènent à l’estrade du lecteur, au mur ${head}. Une frise de mains peintes les domine, chacune faisant un signe.
    looks:
      - at: Frise
        text: Un tour d’étude enseigne vingt signes, dont « pain », « danger », « suis-moi » et « voilà le prieur ».
  - name: Dortoir des moines
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Des lits de planches s’alignent en rangs, une bûche pour oreiller. Un cordon court à leur pied jusqu’à une clochette.
    looks:
      - at: Cordon
        text: Il a une boucle pour l’orteil de chaque dormeur. Long de ${60 ft}, il est encore solide.
  - name: Chauffoir
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: bench, at: walls}]
    text: Des bancs se pressent vers l’âtre du mur ${head}, le seul permis pour le confort. Un sablier pend au manteau.
    looks:
      - at: Sablier
        text: Il dure dix minutes, ou quinze si on l’incline dans une encoche que quelqu’un a limée.
  - name: Cloître enfoui
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    text: De fines colonnes flanquent une fontaine. La voûte est peinte en ciel d’été, le pavé sculpté d’herbe et de pâquerettes.
    looks:
      - at: Ciel
        text: On l’a peint de mémoire, longtemps après la descente. Les hirondelles ont quatre ailes.
      - at: Fontaine
        text: En faire le tour à pas mesurés prend juste un psaume, dont les versets sont gravés sur la margelle.
  - name: Salle des saignées
    size: [small, medium]
    furniture: [{kind: bench, at: head}]
    text: Un banc à l’accoudoir rainuré s’adosse au mur ${head}. Au-dessus pendent des bols d’argile, gradués au-dedans.
    looks:
      - at: Bols
        text: Un avis accorde trois jours de repos et de viande après la saignée. La liste d’attente est longue.
  - name: Salle de la tonsure
    size: [small]
    furniture: [{kind: throne, at: centre}]
    text: Un fauteuil de barbier occupe le centre. Au-dessus, un cercle de fer pend à une poulie, prêt à descendre sur le crâne.
    looks:
      - at: Fauteuil
        text: Une fente de l’accoudoir contient un cuir, et un rasoir qu’il suffit d’y passer une minute.
  - name: Ciergerie
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: rack, at: walls}]
    text: Des cadres à tremper pendent autour d’un chaudron de suif froid. Les mèches y sont encore, à tous les degrés d’embonpoint.
    looks:
      - at: Cadres
        text: Il reste douze chandelles finies, cerclées de rouge pour compter les tours à mesure qu’elles brûlent.
  - name: Apothicairerie
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: Des étagères de pots étiquetés entourent une table où est encastré un mortier. Des bottes de tiges nues pendent au plafond.
    looks:
      - at: Pots
        text: Les poisons ont un grelot au couvercle. Le pot « Aconit » est vide, et son grelot étouffé.
  - name: Brasserie de l’abbaye
    size: [medium, large]
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: walls}]
    text: Une énorme cuve se dresse parmi des piles de fûts, marqués d’une, deux ou trois auréoles.
    looks:
      - at: Fûts
        text: Trois auréoles pour l’abbé, une pour les hôtes. Tous ne contiennent plus qu’un puissant vinaigre.
  - name: Vestiaire
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Des râteliers de frocs mités bordent les murs, de la laine écrue du novice au noir du prieur.
    looks:
      - at: Frocs
        text: Six sont portables. Le capuchon cache tout le visage, et la manche cacherait une masse.
  - name: Chœur de nuit
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: bench, at: walls}, {kind: altar, at: head}]
    text: Des stalles bordent les murs, derrière des rangs de piliers. Au mur ${head}, un autel nu se dresse sous le tableau des psaumes.
    looks:
      - at: Stalles
        text: Les sièges basculent à grand bruit si l’occupant s’assoupit et s’adosse.
  - name: Chambre des sonneurs
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: Au centre, une grande roue de cloche en chêne repose sur son bâti. Sa corde est tressée des cheveux gris de générations de tonsurés.
    looks:
      - at: Roue
        text: Une révolution fait sonner une cloche enfouie dans le roc, qu’on entend dans tout le niveau.
  - name: École des novices
    size: [medium]
    furniture: [{kind: bench, at: rows}, {kind: throne, at: head}]
    text: Des bancs bas font face à la chaire du maître, au mur ${head}. Des tablettes de cire y traînent, portant toutes la même phrase.
    looks:
      - at: Tablettes
        text: « Je ne demanderai pas pourquoi l’on creuse », en vingt écritures différentes.
  - name: Cellule de pénitence
    size: [small]
    furniture: [{kind: cage, at: centre}]
    text: Une cage d’osier, trop basse pour s’y tenir debout, occupe le centre. Le fond est tapissé de pois secs collés.
    looks:
      - at: Cage
        text: Le loquet est à l’intérieur. On laissait au pénitent le soin de savoir quand il avait fini.
  - name: Fournil des oublies
    size: [small, medium]
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: Des fers à oublies à long manche pendent sur le four du mur ${head}. Une prière est gravée au bord de la table à pétrir.
    looks:
      - at: Fers
        text: Chacun imprime un signe sacré, et ferait dans la cire un sceau d’abbaye convaincant.
  - name: Infirmerie
    size: [medium, large]
    furniture: [{kind: bed, at: rows}, {kind: altar, at: head}]
    text: Des lits s’alignent en rangs, tous tournés pour qu’on voie le petit autel du mur ${head}.
    looks:
      - at: Lits
        text: Ôtés de leurs pieds, ils font des brancards ; deux portent encore un corps en armure.
  - name: Salle du labyrinthe
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Entre des rangs de piliers s’étend un labyrinthe rond de carreaux noirs et blancs. Les genoux ont creusé son unique chemin.
    looks:
      - at: Labyrinthe
        text: "Le suivre prend un tour. Le carreau central dit : « Maintenant, va laver les marmites. »"
  - name: Clepsydre
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: Au mur ${head}, une roue à godets engrène sur un cadran des huit heures de prière.
    looks:
      - at: Roue
        text: Avec une outre d’eau, elle tourne une heure, puis frappe bruyamment une planche de son maillet.
  - name: Parcheminerie
    size: [medium]
    furniture: [{kind: rack, at: walls}, {kind: cauldron, at: corner}]
    text: Le long des murs, des peaux sont lacées sur des cadres, tendues comme des tambours. À l’écart, un racloir courbe barre une cuve de chaux.
    looks:
      - at: Peaux
        text: Trois sont bonnes pour écrire. Toutes résonnent si on les frappe.
  - name: Tombeau miraculeux
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: centre}, {kind: brazier, at: walls}]
    text: Des braseros froids entourent le tombeau de ${founder}. Ses flancs sont percés de trous où les malades passaient la tête.
    looks:
      - at: Trous
        text: "Des mots sont gravés dedans, où seul un pèlerin les verrait : « Avez-vous aussi essayé un médecin ? »"
  - name: Nef abbatiale
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: altar, at: head}]
    text: Des piliers sculptés en bottes de roseaux mènent au maître-autel du mur ${head}. Un encensoir gros comme un veau pend à la voûte.
    looks:
      - at: Encensoir
        text: Il est en fer, pèse ${150 lb} et, poussé, se balance d’un mur à l’autre à hauteur de tête.
  - name: Chapitre des crânes
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: walls}, {kind: throne, at: head}]
    text: Sur des étagères, des crânes de moines, leur nom à l’encre sur le front, font face à une chaire vide au mur ${head}. Chacun a sa fève pour voter.
    looks:
      - at: Crânes
        text: Les morts gardaient leur voix, que l’abbé exprimait pour eux. Toutes les fèves sont blanches.
  - name: Logis de l’abbé
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: Au mur ${head}, un lit de planches nues s’étend sous une sentence sur la pauvreté. À l’écart, une table à écrire est marquée de ronds de coupe.
    looks:
      - at: Lit
        text: La planche pivote. L’autre face est moelleusement rembourrée.
  - name: Chapelle des reliques
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: head}]
    text: Des dizaines de petites niches entourent un autel, au mur ${head}. Les châsses ont disparu ; restent les étiquettes et quelques débris bruns.
    looks:
      - at: Étiquettes
        text: À elles toutes, elles comptent quatorze doigts du même saint.
  - name: Chapelle des vigiles
    size: [medium, large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    text: Des rangs de prie-Dieu font face à un autel, au mur ${head}. Un tableau à chevilles répartit entre les moines, heure par heure, une prière sans fin.
    looks:
      - at: Tableau
        text: La prière est écrite au-dessus. Elle demande, très poliment, que quelque chose en bas continue de dormir.
  - name: Galerie des abbés
    size: [large]
    place: deep
    furniture: [{kind: statue, at: rows}, {kind: dais, at: head}]
    text: Des statues d’abbés s’alignent en rangs, chacune un peu plus replète que la précédente. Au mur ${head}, une estrade attend la suivante.
    looks:
      - at: Statues
        text: "Les socles donnent dates et dernières paroles. L’un dit seulement : « Qui a déplacé l’échelle ? »"
  - name: Cellule du reclus
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}, {kind: pit, at: corner}]
    text: Un lit de pierre longe le mur ${head}. À l’écart s’ouvre une fosse en forme de tombe, une cuillère de corne usée sur le bord.
    looks:
      - at: Fosse
        text: Elle fut creusée à raison d’une cuillerée par jour. Le reclus l’acheva, et attaqua une alcôve.
  - name: Trou des ripailles
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}, {kind: barrels, at: corner}]
    text: Une table est mise pour six, avec coussins, dés et os de jambon. À l’écart, des tonnelets sont étiquetés « Huile de lampe ».
    looks:
      - at: Table
        text: Une liste gravée dessous établit que l’oie, le castor et le cochon sont des espèces de poisson.
  - name: Atelier des miracles
    size: [small, medium]
    place: hidden
    furniture: [{kind: statue, at: head}, {kind: table, at: centre}]
    text: Une statue de saint de rechange s’appuie au mur ${head}, le dos ouvert. Vessies, roseaux et teinture rouge couvrent un établi.
    looks:
      - at: Statue
        text: Pressez-lui le coude, elle pleure. Parlez dans le roseau, elle gémit vos paroles.
  - name: Caveau des apocryphes
    size: [small, medium]
    place: hidden
    furniture: [{kind: cage, at: centre}]
    text: Au centre, une cage de fer renferme un seul livre gonflé, sanglé et pendu à un croc comme un jambon.
    looks:
      - at: Livre
        text: C’est le premier jet de la Règle, où ${founder} permet le mariage, les chapeaux et la grasse matinée.
