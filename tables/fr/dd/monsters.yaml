monster-names:
  entries:
    android:
      article: un
      name: androïde
      plural: androïdes
      notes: Passe pour humain tant qu’il ne saigne pas. Chacun lance des sorts, par la force de l’esprit, comme un magicien de niveau 1d6−2 (aucun en dessous de 1).
      signs:
        - Un pansement abandonné est taché d’un bleu vif et limpide.
        - Des traces de bottes traversent la poussière, à enjambées rigoureusement égales.

    giant-ant:
      article: une
      name: fourmi géante
      plural: fourmis géantes
      notes: Creuse. Les soldats attaquent tout ce qui gêne le travail de la colonie, et nulle ne fuit le nid tant que vit la reine.
      signs:
        - Une piste étroite, polie par d’innombrables petites pattes, sent fort le vinaigre.
        - Des boulettes de terre grosses comme le poing s’empilent en un cône parfait.

    ape:
      article: un
      name: gorille
      plural: gorilles
      notes: Grimpe. Ne se bat que si on le provoque, et préfère se hisser hors d’atteinte.
      signs:
        - Des marques de phalanges longent des empreintes de pieds nus au gros orteil écarté.
        - Des tiges mâchées et de gros poils noirs jonchent un lit de mousse écrasée.

    basilisk:
      article: un
      name: basilic
      plural: basilics
      notes: Son regard ou son contact change les vivants en pierre (sauvegarde contre la pétrification). Son propre reflet lui fait le même effet.
      signs:
        - Un rat de pierre est figé en pleine course, parfait jusqu’à la dernière moustache.
        - Huit pattes griffues ont foulé le gravier, un ventre traînant entre elles.

    bat:
      article: une
      name: chauve-souris
      plural: chauves-souris
      notes: Vole, et ne fait pas vraiment de mal. Une nuée effarouchée bouche la vue et peut éteindre les torches, gâcher les sorts et faire lâcher ce qu’on tient.
      signs:
        - Une croûte de fientes, pailletée d’ailes d’insectes, empeste l’ammoniaque.
        - Un pépiement grêle va et vient, à la limite de l’audible.

    giant-bat:
      article: une
      name: chauve-souris géante
      plural: chauves-souris géantes
      notes: "Vole sans bruit et surprend avec 3–6 sur 1d6. Hurle si on lui résiste : quiconque a moins de 3 DV perd un tour à se boucher les oreilles."
      signs:
        - Un lambeau de membrane noire, large comme une cape, pend d’une fissure.
        - Une carcasse de chèvre est coincée très haut, sans aucune trace au-dessous.

    bear:
      article: un
      name: ours
      plural: ours
      notes: Voit mal, mais flaire la nourriture à des lieues. S’il touche de 4 points ou plus, ou sur un 20, il lacère pour 2d6+2.
      signs:
        - Des poils bruns collent à la pierre, graissée par le frottement à hauteur d’épaule.
        - Un sac a été éventré, et son pot de miel léché jusqu’au fond.

    giant-beetle:
      article: un
      name: coléoptère géant
      plural: coléoptères géants
      notes: Creuse la terre meuble et mange tout ce qui a vécu. À demi aveugle et à demi sourd, il chasse à l’odeur et aux vibrations.
      signs:
        - Un élytre luisant gît à l’envers, grand comme un bouclier.
        - D’un sac et d’une paire de bottes, il ne reste que boucles et clous, parmi des traces à six pattes.
      forms:
        "2": {article: un, name: taupin géant, plural: taupins géants}
        "3": {article: un, name: carabe géant, plural: carabes géants}
        "4": {article: un, name: bousier géant, plural: bousiers géants}
        "5": {article: un, name: nécrophore géant, plural: nécrophores géants}
        "6": {article: un, name: lucane géant, plural: lucanes géants}
        "7": {article: un, name: scarabée-rhinocéros géant, plural: scarabées-rhinocéros géants}

    black-pudding:
      article: un
      name: pouding noir
      plural: poudings noirs
      notes: Se voit mal dans la pénombre ; grimpe et s’infiltre par les fissures. Dissout le bois ou une armure de métal en un tour, et inflige ses dégâts à chaque tour de contact avec la chair. Le feu le blesse, pas le froid ; la foudre et les lames ne font que le diviser.
      signs:
        - Une large bande de pierre parfaitement décapée monte le long d’une paroi et continue au-dessus des têtes.
        - Un demi-bouclier baigne dans une traînée poisseuse, bois et fer pareillement fondus.

    boar:
      article: un
      name: sanglier
      plural: sangliers
      notes: Porte une dernière attaque une fois tombé à 0 pv. Ne fuit jamais si l’on s’en prend à ses petits.
      signs:
        - La terre a été fouie en sillons et piétinée par de petits sabots fendus.
        - Des soies raides sont prises dans une plaque de boue sèche, à hauteur de genou.

    giant-boar:
      article: un
      name: sanglier géant
      plural: sangliers géants
      notes: Attaque tous les intrus et ne recule jamais. Porte une dernière attaque une fois tombé à 0 pv.
      signs:
        - Des empreintes fendues, larges comme des assiettes, entourent une bauge puante.
        - Un solide épieu gît brisé près d’une cuirasse ouverte de bas en haut.

    cave-bear:
      article: un
      name: ours des cavernes
      plural: ours des cavernes
      notes: Toujours affamé ; voit mal, mais flaire la nourriture à des lieues. S’il touche de 4 points ou plus, ou sur un 20, il lacère pour 3d6. Porte une dernière attaque une fois tombé à 0 pv.
      signs:
        - Cinq griffures profondes rayent la pierre à deux hauteurs d’homme.
        - Un fémur de bœuf, coupé en deux d’un coup de dents, gît dans un creux tapissé de longs poils.

    caveman:
      article: un
      name: homme des cavernes
      plural: hommes des cavernes
      notes: Se bat à la hache de pierre, au marteau ou à la massue. Moral −1.
      signs:
        - De larges mains ont été cernées d’ocre rouge sur la pierre.
        - Des éclats de silex tout frais s’étalent en éventail autour d’une pierre qui sert de siège.

    centaur:
      article: un
      name: centaure
      plural: centaures
      notes: Frappe une fois des sabots et une fois de la massue, de la lance ou de l’épée. Un sur deux porte aussi un arc court.
      signs:
        - Des traces de sabots non ferrés s’arrêtent devant un décompte à la craie, tracé haut sur la pierre.
        - Un peigne sculpté, emmêlé de longs crins, traîne près d’une outre vide.

    giant-centipede:
      article: un
      name: mille-pattes géant
      plural: mille-pattes géants
      notes: Court à pleine vitesse sur les murs et les plafonds. Sa morsure paralyse (sauvegarde pour annuler). Seule la tête a la meilleure CA.
      signs:
        - Une mue articulée, sèche comme du papier et plus longue qu’un homme, gît fendue sur le dos.
        - Deux rangs de fines éraflures montent le long d’une paroi et continuent au-dessus des têtes.

    large-centipede:
      article: un
      name: grand mille-pattes
      plural: grands mille-pattes
      notes: Court à pleine vitesse sur les murs et les plafonds. Sa morsure paralyse (sauvegarde à +4 pour annuler).
      signs:
        - Des mues hérissées de pattes, longues comme l’avant-bras, dépassent des fissures.
        - Un rat gît tout raide, deux piqûres au cou ; il respire encore.

    chimera:
      article: une
      name: chimère
      plural: chimères
      notes: Vole. Encorne et mord de ses trois têtes, ou bien souffle un cône de feu de ${60 ft} de long sur ${20 ft} de large pour 3d6 (sauvegarde contre les souffles pour moitié).
      signs:
        - Une même piste montre de grosses pattes devant et des sabots fendus derrière.
        - Un bêlement, un rugissement et un sifflement résonnent ensemble, et l’air sent le poil roussi.

    cockatrice:
      article: une
      name: cockatrice
      plural: cockatrices
      notes: Vole. Le frôlement des plumes de sa queue change en pierre tout être vivant, sauf ses pareilles (sauvegarde contre la pétrification).
      signs:
        - Une souris de pierre flaire le bout d’une longue plume écailleuse.
        - Un chant de coq fêlé résonne et s’achève en sifflement.

    giant-crab:
      article: un
      name: crabe géant
      plural: crabes géants
      notes: Aussi à l’aise dans l’eau qu’au sec. S’il touche de 4 points ou plus, ou sur un 20, il broie pour 2d6−1.
      signs:
        - Une hampe de lance gît, cisaillée en trois tronçons bien nets.
        - Des traces pointues filent de biais devant un bout de carapace qui pue la marée basse.

    crocodile:
      article: un
      name: crocodile
      plural: crocodiles
      notes: Nage, surprend souvent depuis l’eau et ne poursuit à terre que pendant un tour. S’il touche de 4 points ou plus, il entraîne sa victime au fond pour la rouler et la noyer.
      signs:
        - Un ventre a laissé une glissade boueuse entre des empreintes écartées et griffues.
        - Une dent conique est plantée dans une botte détrempée.

    giant-crocodile:
      article: un
      name: crocodile géant
      plural: crocodiles géants
      notes: Nage, guette presque invisible et retourne les barques ; ne poursuit à terre que pendant un tour. S’il touche de 4 points ou plus, il avale tout rond une victime de taille humaine.
      signs:
        - Une traînée de boue large comme une charrette est creusée en son milieu par une queue.
        - Un mugissement, qu’on sent plus qu’on ne l’entend, fait trembler le gravier.

    cyborg:
      article: un
      name: cyborg
      plural: cyborgs
      notes: Enlève des gens pour les refaire à son image. Ne teste jamais son moral et n’abandonne jamais une poursuite tant que la proie est en vue.
      signs:
        - Une piste fait alterner un pied nu et un pied de métal carré.
        - Des rognures de fil de cuivre traînent parmi des compresses sanglantes et des taches d’huile.

    cyclops:
      article: un
      name: cyclope
      plural: cyclopes
      notes: −2 pour toucher, faute d’un second œil. Lance des rochers à ${200 ft} pour 2d6. Excellent forgeron, il peut payer un cadeau utile d’une armure magique si le donateur lui plaît.
      signs:
        - Des tenailles de forge longues comme un homme reposent sur du mâchefer répandu.
        - Un rocher a été lancé assez fort pour se ficher dans la pierre.

    brontosaur:
      article: un
      name: brontosaure
      plural: brontosaures
      notes: Paisible si on ne le provoque pas, mais écrase tout sur son passage quand le feu ou les chasseurs l’affolent.
      signs:
        - Des empreintes rondes, grandes comme des cuviers, ont fendu la pierre du sol.
        - Des galets polis parsèment une bouse fibreuse qui monte à la ceinture.

    mosasaur:
      article: un
      name: mosasaure
      plural: mosasaures
      notes: Nage, mais doit remonter respirer. S’il touche de 4 points ou plus, ou sur un 20, il avale tout rond une victime de taille humaine.
      signs:
        - Une coquille en spirale, grande comme une roue, est percée de deux rangs de trous de dents.
        - Un énorme souffle mouillé résonne, suivi d’un claquement d’eau.

    pterodactyl:
      article: un
      name: ptérodactyle
      plural: ptérodactyles
      notes: Vole, et a toujours faim. Dort agrippé à la roche à pic.
      signs:
        - Des fientes blanches pleines d’arêtes zèbrent la pierre depuis les hauteurs.
        - Des croassements rauques couvrent un battement de voile mouillée.
      forms:
        "2": {article: un, name: petit ptérodactyle, plural: petits ptérodactyles}
        "3": {article: un, name: petit ptérodactyle, plural: petits ptérodactyles}
        "4": {article: un, name: ptérodactyle, plural: ptérodactyles}
        "5": {article: un, name: ptérodactyle, plural: ptérodactyles}
        "6": {article: un, name: grand ptérodactyle, plural: grands ptérodactyles}
        "7": {article: un, name: grand ptérodactyle, plural: grands ptérodactyles}

    stegosaur:
      article: un
      name: stégosaure
      plural: stégosaures
      notes: Sa moins bonne CA est celle de ses flancs. Sa queue à pointes inflige 2d6 à quiconque se tient à côté de lui ou derrière.
      signs:
        - Quatre trous alignés ont été percés dans la pierre, à hauteur de poitrine.
        - Une plaque osseuse, pareille à une dalle, gît dans la mousse broutée.

    triceratops:
      article: un
      name: tricératops
      plural: tricératops
      notes: N’a la meilleure CA que de face. Fonce sur tout ce qui menace le troupeau, et sa charge inflige 4d6.
      signs:
        - Trois entailles, deux en haut et une en bas, marquent l’endroit où quelque chose a embouti la pierre.
        - Un champignon dur comme du bois a été tranché par un bec énorme.

    tyrannosaur:
      article: un
      name: tyrannosaure
      plural: tyrannosaures
      notes: S’il touche de 4 points ou plus, ou sur un 20, il avale tout rond une victime de taille humaine.
      signs:
        - Des empreintes à trois doigts, où un enfant tiendrait couché, s’enfoncent dans le gravier.
        - Une dent crénelée, de la taille d’une dague, est fichée dans une moitié de cage thoracique.

    deinonychus:
      article: un
      name: déinonychus
      plural: déinonychus
      notes: La meute piste sa proie et attend le meilleur moment. N’abandonne jamais une poursuite tant que la proie est en vue.
      signs:
        - Plusieurs pistes à deux doigts s’écartent, puis se referment sur un même point.
        - Un pépiement résonne, et on lui répond de deux autres endroits.

    djinni:
      article: un
      name: djinn
      plural: djinns
      notes: Vole ; à volonté, devient invisible ou gazeux, crée des objets (l’or dure un jour, l’acier une heure) et lance fantasmagorie sans se concentrer. Se change en un tour en tourbillon de ${30 ft} de haut sur ${20 ft} de large, qui balaie quiconque a moins de 3 DV, et met un autre tour à reprendre forme.
      signs:
        - Une brise tiède venue de nulle part tourne en rond et sent la cannelle.
        - Des figues fraîches reposent sur un coussin, dans une poussière balayée en spirale parfaite.

    dog:
      article: un
      name: chien
      plural: chiens
      notes: Chasse en meute, au flair. Seuls les chiots se dressent, et ils grandissent avec +2 en loyauté.
      signs:
        - Un collier mâchonné traîne parmi des os bien rongés et des traces de pattes.
        - Des aboiements éclatent et finissent en glapissement.

    doppelganger:
      article: un
      name: doppelganger
      plural: doppelgangers
      notes: Prend la forme exacte de toute personne qu’il a observée, dans l’espoir de la tuer et de la remplacer. Insensible au sommeil et aux charmes.
      signs:
        - Une file d’empreintes nues et sans orteils se change, pas à pas, en traces de bottes.
        - Une voix répète sans fin le même salut, un peu plus humaine à chaque fois.

    dragon-turtle:
      article: une
      name: tortue-dragon
      plural: tortues-dragons
      notes: Nage, et fait chavirer un navire une fois sur deux en remontant dessous. Trois fois par jour, elle souffle un cône de vapeur de ${90 ft} de long sur ${30 ft} de large, pour des dégâts égaux à ses pv actuels (sauvegarde contre les souffles pour moitié).
      signs:
        - Une buée chaude perle sur la pierre et sent le poisson bouilli.
        - Une écaille de carapace verte, large comme une table, est incrustée de bernacles.

    black-dragon:
      article: un
      name: dragon noir
      plural: dragons noirs
      notes: Vole, nage et respire sous l’eau ; insensible à l’acide. Perçoit ce qui est caché ou invisible dans un rayon de ${60 ft}. Trois fois par jour, il souffle de l’acide pour des dégâts égaux à ses pv actuels (sauvegarde contre les souffles pour moitié).
      signs:
        - Un sillon droit et grêlé a rongé la pierre, et pique encore le nez.
        - Une écaille de jais luit dans une flaque devenue fétide.
      forms:
        hatchling:
          article: un
          name: dragonnet noir
          plural: dragonnets noirs
          notes: Son souffle est un trait long de ${30 ft}. Si petit soit-il, il compte comme une créature de 3 DV ou plus.
        young:
          article: un
          name: jeune dragon noir
          plural: jeunes dragons noirs
          notes: Son souffle est un trait long de ${60 ft}.
        adult:
          article: un
          name: dragon noir adulte
          plural: dragons noirs adultes
          notes: Son souffle est un trait long de ${120 ft}. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        mature:
          article: un
          name: dragon noir d’âge mûr
          plural: dragons noirs d’âge mûr
          notes: Son souffle est un trait long de ${180 ft}. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        old:
          article: un
          name: vieux dragon noir
          plural: vieux dragons noirs
          notes: Son souffle est un trait long de ${180 ft}. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.
        ancient:
          article: un
          name: dragon noir vénérable
          plural: dragons noirs vénérables
          notes: Son souffle est un trait long de ${180 ft}. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.

    blue-dragon:
      article: un
      name: dragon bleu
      plural: dragons bleus
      notes: Vole, et fond du ciel ou jaillit du sable ; insensible à la foudre. Perçoit ce qui est caché ou invisible dans un rayon de ${60 ft}. Trois fois par jour, il souffle la foudre pour des dégâts égaux à ses pv actuels (sauvegarde contre les souffles pour moitié).
      signs:
        - Une cicatrice de verre fondu se ramifie sur la pierre.
        - Les cheveux se dressent près d’une écaille d’azur qui sent l’orage.
      forms:
        hatchling:
          article: un
          name: dragonnet bleu
          plural: dragonnets bleus
          notes: Son souffle est un trait long de ${30 ft}. Si petit soit-il, il compte comme une créature de 3 DV ou plus.
        young:
          article: un
          name: jeune dragon bleu
          plural: jeunes dragons bleus
          notes: Son souffle est un trait long de ${60 ft}.
        adult:
          article: un
          name: dragon bleu adulte
          plural: dragons bleus adultes
          notes: Son souffle est un trait long de ${120 ft}. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        mature:
          article: un
          name: dragon bleu d’âge mûr
          plural: dragons bleus d’âge mûr
          notes: Son souffle est un trait long de ${180 ft}. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        old:
          article: un
          name: vieux dragon bleu
          plural: vieux dragons bleus
          notes: Son souffle est un trait long de ${180 ft}. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.
        ancient:
          article: un
          name: dragon bleu vénérable
          plural: dragons bleus vénérables
          notes: Son souffle est un trait long de ${180 ft}. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.

    gold-dragon:
      article: un
      name: dragon d’or
      plural: dragons d’or
      notes: Vole, peut prendre forme humaine et ne peut être soumis ; sauvegardes à +4 contre la magie. Perçoit ce qui est caché ou invisible dans un rayon de ${60 ft}. Trois fois par jour, il souffle une onde sonore, qui ébranle aussi les bâtiments, pour des dégâts égaux à ses pv actuels (sauvegarde contre les souffles pour moitié).
      signs:
        - Des traces griffues rapetissent jusqu’à devenir celles d’une paire de sandales.
        - Des fissures rayonnent dans la pierre, qui bourdonne doucement comme une cloche frappée.
      forms:
        hatchling:
          article: un
          name: dragonnet d’or
          plural: dragonnets d’or
          notes: Son souffle est un cône de ${15 ft} de long sur ${5 ft} de large. Si petit soit-il, il compte comme une créature de 3 DV ou plus.
        young:
          article: un
          name: jeune dragon d’or
          plural: jeunes dragons d’or
          notes: Son souffle est un cône de ${30 ft} de long sur ${10 ft} de large.
        adult:
          article: un
          name: dragon d’or adulte
          plural: dragons d’or adultes
          notes: Son souffle est un cône de ${60 ft} de long sur ${20 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        mature:
          article: un
          name: dragon d’or d’âge mûr
          plural: dragons d’or d’âge mûr
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        old:
          article: un
          name: vieux dragon d’or
          plural: vieux dragons d’or
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.
        ancient:
          article: un
          name: dragon d’or vénérable
          plural: dragons d’or vénérables
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.

    green-dragon:
      article: un
      name: dragon vert
      plural: dragons verts
      notes: Vole, attaque aussitôt les faibles et piste les forts ; insensible au poison. Perçoit ce qui est caché ou invisible dans un rayon de ${60 ft}. Trois fois par jour, il souffle du chlore pour des dégâts égaux à ses pv actuels (sauvegarde contre les souffles pour moitié).
      signs:
        - Une brume jaunâtre stagne dans les creux et fait pleurer les yeux.
        - De la mousse décolorée et des scarabées morts entourent une écaille couleur de feuille.
      forms:
        hatchling:
          article: un
          name: dragonnet vert
          plural: dragonnets verts
          notes: Son souffle est un cône de ${15 ft} de long sur ${5 ft} de large. Si petit soit-il, il compte comme une créature de 3 DV ou plus.
        young:
          article: un
          name: jeune dragon vert
          plural: jeunes dragons verts
          notes: Son souffle est un cône de ${30 ft} de long sur ${10 ft} de large.
        adult:
          article: un
          name: dragon vert adulte
          plural: dragons verts adultes
          notes: Son souffle est un cône de ${60 ft} de long sur ${20 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        mature:
          article: un
          name: dragon vert d’âge mûr
          plural: dragons verts d’âge mûr
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        old:
          article: un
          name: vieux dragon vert
          plural: vieux dragons verts
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.
        ancient:
          article: un
          name: dragon vert vénérable
          plural: dragons verts vénérables
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.

    red-dragon:
      article: un
      name: dragon rouge
      plural: dragons rouges
      notes: Vole, et attaque d’ordinaire à vue, bien qu’il déteste brûler un trésor ; insensible au feu. Perçoit ce qui est caché ou invisible dans un rayon de ${60 ft}. Trois fois par jour, il souffle le feu pour des dégâts égaux à ses pv actuels (sauvegarde contre les souffles pour moitié).
      signs:
        - Un éventail de suie couvre la pierre, sauf la silhouette d’un être accroupi.
        - Une écaille cramoisie, encore chaude, gît dans un air au goût de soufre.
      forms:
        hatchling:
          article: un
          name: dragonnet rouge
          plural: dragonnets rouges
          notes: Son souffle est un cône de ${15 ft} de long sur ${5 ft} de large. Si petit soit-il, il compte comme une créature de 3 DV ou plus.
        young:
          article: un
          name: jeune dragon rouge
          plural: jeunes dragons rouges
          notes: Son souffle est un cône de ${30 ft} de long sur ${10 ft} de large.
        adult:
          article: un
          name: dragon rouge adulte
          plural: dragons rouges adultes
          notes: Son souffle est un cône de ${60 ft} de long sur ${20 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        mature:
          article: un
          name: dragon rouge d’âge mûr
          plural: dragons rouges d’âge mûr
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        old:
          article: un
          name: vieux dragon rouge
          plural: vieux dragons rouges
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.
        ancient:
          article: un
          name: dragon rouge vénérable
          plural: dragons rouges vénérables
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.

    white-dragon:
      article: un
      name: dragon blanc
      plural: dragons blancs
      notes: Vole, nage, creuse la neige et ne glisse jamais sur la glace ; insensible au froid. Perçoit ce qui est caché ou invisible dans un rayon de ${60 ft}. Trois fois par jour, il souffle le givre pour des dégâts égaux à ses pv actuels (sauvegarde contre les souffles pour moitié).
      signs:
        - Des glaçons sortent de la pierre à l’horizontale, tous dans le même sens.
        - Une chèvre gît, gelée à cœur, une écaille pâle collée au pelage.
      forms:
        hatchling:
          article: un
          name: dragonnet blanc
          plural: dragonnets blancs
          notes: Son souffle est un cône de ${15 ft} de long sur ${5 ft} de large. Si petit soit-il, il compte comme une créature de 3 DV ou plus.
        young:
          article: un
          name: jeune dragon blanc
          plural: jeunes dragons blancs
          notes: Son souffle est un cône de ${30 ft} de long sur ${10 ft} de large.
        adult:
          article: un
          name: dragon blanc adulte
          plural: dragons blancs adultes
          notes: Son souffle est un cône de ${60 ft} de long sur ${20 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        mature:
          article: un
          name: dragon blanc d’âge mûr
          plural: dragons blancs d’âge mûr
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV.
        old:
          article: un
          name: vieux dragon blanc
          plural: vieux dragons blancs
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.
        ancient:
          article: un
          name: dragon blanc vénérable
          plural: dragons blancs vénérables
          notes: Son souffle est un cône de ${90 ft} de long sur ${30 ft} de large. Il a +4 pour toucher au tour qui suit une attaque contre son partenaire, et jusqu’à la fin du combat si celui-ci meurt. Ne teste jamais son moral et ignore les projectiles ordinaires de quiconque a moins de 3 DV. De tels adversaires doivent tester leur moral pour l’approcher à moins de ${150 ft} ou soutenir son attaque.

    dryad:
      article: une
      name: dryade
      plural: dryades
      notes: Ne se bat jamais et reste à moins de ${240 ft} de son arbre. Celui qu’elle charme (sauvegarde contre les sorts à −2) ne quitte plus son bois.
      signs:
        - Des racines vives ont percé la pierre, et quelqu’un les a tressées.
        - Des feuilles de chêne fraîches jonchent une file de petites empreintes de pieds nus.

    dwarf:
      article: un
      name: nain
      plural: nains
      notes: Voit dans le noir. Ne subit que la moitié des dégâts des ogres, des trolls et des géants.
      signs:
        - Une fissure de la pierre a été calée avec soin et marquée d’une rune à la craie.
        - Des marteaux tintent au loin, au rythme d’un chant de voix graves.

    efreeti:
      article: un
      name: éfrit
      plural: éfrits
      notes: Vole, devient invisible, s’embrase et dresse des murs de feu. À volonté, il crée des objets (l’or dure un jour, l’acier une heure) et lance fantasmagorie sans se concentrer. Asservi, il obéit de mauvaise grâce un an et un jour.
      signs:
        - D’énormes babouches pointues ont laissé leur empreinte brûlée dans la pierre.
        - Un courant d’air sec et brûlant apporte une odeur d’encens et de laiton chauffé.

    air-elemental:
      article: un
      name: élémentaire d’air
      plural: élémentaires d’air
      notes: Vole, même sur place, avec +2 pour toucher ce qui vole. Parmi les armes, seules les magiques le blessent. Se change en un tour en tourbillon qui balaie quiconque a moins de 3 DV, et met un autre tour à reprendre forme.
      signs:
        - Tout ce qui traînait a été projeté contre les parois, et le milieu reste nu.
        - Les flammes vacillent sous des rafales qui tournent à chaque instant.
      forms:
        "8":
          article: un
          name: élémentaire d’air mineur
          plural: élémentaires d’air mineurs
          notes: Le tourbillon mesure ${80 ft} de haut si la place le permet, ${30 ft} de large au pied et ${60 ft} au sommet.
        "12":
          article: un
          name: élémentaire d’air
          plural: élémentaires d’air
          notes: Le tourbillon mesure ${120 ft} de haut si la place le permet, ${30 ft} de large au pied et ${60 ft} au sommet.
        "16":
          article: un
          name: élémentaire d’air majeur
          plural: élémentaires d’air majeurs
          notes: Le tourbillon mesure ${160 ft} de haut si la place le permet, ${30 ft} de large au pied et ${60 ft} au sommet.

    earth-elemental:
      article: un
      name: élémentaire de terre
      plural: élémentaires de terre
      notes: Traverse la terre et abat les murs, mais ne franchit pas l’eau ; n’inflige que 2d6 à qui ne touche pas la terre ferme. Parmi les armes, seules les magiques le blessent. Le sort glissement de terrain le repousse de ${120 ft} et lui inflige 6d6.
      signs:
        - La pierre du sol est ridée comme une mare gelée juste après un plongeon.
        - Les cailloux sautillent au rythme d’un pas lent et grinçant.
      forms:
        "8": {article: un, name: élémentaire de terre mineur, plural: élémentaires de terre mineurs}
        "12": {article: un, name: élémentaire de terre, plural: élémentaires de terre}
        "16": {article: un, name: élémentaire de terre majeur, plural: élémentaires de terre majeurs}

    fire-elemental:
      article: un
      name: élémentaire de feu
      plural: élémentaires de feu
      notes: Enflamme ce qu’il touche, mais ne franchit pas l’eau et n’inflige que 1d6+1 aux créatures du feu. Parmi les armes, seules les magiques le blessent.
      signs:
        - Une piste sinueuse de pierre roussie crépite encore en refroidissant.
        - Les flammes penchent toutes du même côté, et des flocons de cendre tiède les suivent.
      forms:
        "8": {article: un, name: élémentaire de feu mineur, plural: élémentaires de feu mineurs}
        "12": {article: un, name: élémentaire de feu, plural: élémentaires de feu}
        "16": {article: un, name: élémentaire de feu majeur, plural: élémentaires de feu majeurs}

    water-elemental:
      article: un
      name: élémentaire d’eau
      plural: élémentaires d’eau
      notes: Nage, retourne les barques et inflige 2d6 dans l’eau ; doit rester à moins de ${60 ft} d’un cours d’eau ou d’un bassin. Parmi les armes, seules les magiques le blessent.
      signs:
        - Un filet d’eau remonte la pente.
        - Un rat noyé gît loin de toute flaque, sous une marque humide plus haute qu’un homme.
      forms:
        "8": {article: un, name: élémentaire d’eau mineur, plural: élémentaires d’eau mineurs}
        "12": {article: un, name: élémentaire d’eau, plural: élémentaires d’eau}
        "16": {article: un, name: élémentaire d’eau majeur, plural: élémentaires d’eau majeurs}

    elf:
      article: un
      name: elfe
      plural: elfes
      notes: Porte une épée et une lance ou un arc, et peut se déplacer et tirer sans malus. +1 aux dégâts avec les armes magiques. Silencieux et presque invisible en forêt.
      signs:
        - Un fil gris-vert, plus fin qu’un cheveu, s’est pris à la pierre au-dessus d’une poussière intacte.
        - Une mince flèche à pointe en feuille cloue une araignée morte dans une fissure.

    giant-fish:
      article: un
      name: poisson géant
      plural: poissons géants
      notes: Nage en banc affamé et attaque tout ce qui entre dans l’eau.
      signs:
        - Des écailles argentées, larges comme des soucoupes, gisent dans une flaque asséchée.
        - Une forte ligne de pêche se termine par un hameçon de fer tout redressé.
      forms:
        "4": {article: une, name: perche géante, plural: perches géantes}
        "5": {article: un, name: barracuda géant, plural: barracudas géants}
        "6": {article: une, name: orphie géante, plural: orphies géantes}
        "7": {article: un, name: brochet géant, plural: brochets géants}
        "8": {article: un, name: silure géant, plural: silures géants}
        "9": {article: un, name: esturgeon géant, plural: esturgeons géants}

    gargoyle:
      article: une
      name: gargouille
      plural: gargouilles
      notes: Vole. Passe pour une statue jusqu’à ce qu’elle frappe, et attaque sans provocation dans 75 % des cas. Les armes ordinaires ne la blessent que si leur porteur a 3 DV ou plus.
      signs:
        - Une haute corniche est vierge de poussière, et des griffes de pierre en ont rayé le bord.
        - Une serre de pierre sculptée gît à terre, du sang séché sur la pointe.

    gelatinous-cube:
      article: un
      name: cube gélatineux
      plural: cubes gélatineux
      notes: Transparent. Son contact paralyse (sauvegarde pour annuler), puis inflige ses dégâts à chaque tour. Insensible au froid, à la foudre, à la peur, à la paralysie et à la métamorphose.
      signs:
        - Une bande aux bords bien droits a été nettoyée à fond et colle un peu.
        - Une pellicule de gelée claire adhère à la pierre et engourdit le doigt qui la touche.

    ghoul:
      article: une
      name: goule
      plural: goules
      notes: Morte-vivante ; −2 pour toucher et au moral à la lumière du jour. Son contact paralyse pour un tour les personnes de moins de 3 DV, sauf les elfes. Ceux qu’elle tue se relèvent en goules la nuit suivante.
      signs:
        - Des os humains, fendus pour la moelle, portent des marques de dents humaines.
        - Une puanteur de charogne flotte sur un linceul déchiré et des empreintes aux ongles longs.

    cloud-giant:
      article: un
      name: géant des nuages
      plural: géants des nuages
      notes: Lance des rochers à ${200 ft} pour 2d6 dégâts. Ne teste jamais son moral face à des gens de taille humaine. Son odorat est si fin qu’on le surprend rarement.
      signs:
        - Un long reniflement résonne, et une voix énorme marmonne que cela sent la visite.
        - Des filets de brume fraîche s’attardent dans des empreintes longues comme une jambe d’homme.

    fire-giant:
      article: un
      name: géant du feu
      plural: géants du feu
      notes: Lance des rochers à ${200 ft} pour 2d6 dégâts. Ne teste jamais son moral face à des gens de taille humaine. Insensible au feu.
      signs:
        - D’énormes bottes cloutées ont enfoncé des escarbilles dans le sol.
        - Un poil de barbe roux et roussi, épais comme du fil de fer, gît près d’un rivet gros comme le poing.

    frost-giant:
      article: un
      name: géant du givre
      plural: géants du givre
      notes: Lance des rochers à ${200 ft} pour 2d6 dégâts. Ne teste jamais son moral face à des gens de taille humaine. Insensible au froid.
      signs:
        - Le givre ourle une file d’énormes traces de bottes.
        - Deux éraflures jumelles, comme d’un casque à cornes, courent très haut sur la pierre.

    hill-giant:
      article: un
      name: géant des collines
      plural: géants des collines
      notes: Lance des rochers à ${200 ft} pour 2d6 dégâts. Ne teste jamais son moral face à des gens de taille humaine.
      signs:
        - Un mouton entier a été rongé comme une pomme, et le trognon jeté de côté.
        - D’énormes empreintes de pieds nus longent le sillon d’un tronc qu’on a traîné.

    stone-giant:
      article: un
      name: géant de pierre
      plural: géants de pierre
      notes: Lance des rochers à ${200 ft} pour 3d6 dégâts. Ne teste jamais son moral face à des gens de taille humaine.
      signs:
        - Des rochers ont été taillés en boules et empilés comme les billes d’un enfant.
        - Une main grise, large comme un bouclier, a marqué la pierre bien au-dessus des têtes.

    storm-giant:
      article: un
      name: géant des tempêtes
      plural: géants des tempêtes
      notes: Lance des rochers à ${200 ft} pour 2d6 dégâts. Ne teste jamais son moral face à des gens de taille humaine. Insensible à la foudre ; sa colère lève une tempête, d’où il peut appeler un éclair de 8d6.
      signs:
        - Le tonnerre gronde à travers la pierre, et l’on y distingue des mots.
        - Des étincelles bleues rampent autour d’une immense trace de sandale pleine d’eau de pluie.

    gnoll:
      article: un
      name: gnoll
      plural: gnolls
      notes: Moral +2.
      signs:
        - Un rire hululant résonne, repris par plusieurs autres.
        - Des touffes de poil tacheté et des os broyés entourent un fer de lance brisé.

    gnome:
      article: un
      name: gnome
      plural: gnomes
      notes: Plus farouche qu’un nain, il aime mieux éviter un combat que le chercher.
      signs:
        - De minuscules traces de bottes ont été effacées, mais pas tout à fait toutes.
        - Un très long poil de barbe blanc est pris dans le manche d’un pic grand comme un jouet.

    goblin:
      article: un
      name: gobelin
      plural: gobelins
      notes: −1 pour toucher et au moral en plein jour.
      signs:
        - De petites mains griffues, au noir de fumée, courent sur la pierre à mi-corps.
        - Des voix aiguës résonnent, et se taisent toutes au même instant.

    clay-golem:
      article: un
      name: golem d’argile
      plural: golems d’argile
      notes: Accéléré (déplacement doublé, frappe le premier, +2 pour toucher) aux tours 2 à 4 d’un combat, avec 1 % de risque par tour de devenir fou furieux ; seul un clerc de niveau 9 ou plus guérit les blessures qu’il cause. Ne craint que les armes magiques, désintégration (2d6, et le ralentit) et glissement de terrain (6d6, et le repousse de ${120 ft}).
      signs:
        - De larges empreintes sans orteils sont bordées d’une boue humide et rougeâtre.
        - Un creux en forme de poing, dans la pierre, est enduit de barbotine.

    flesh-golem:
      article: un
      name: golem de chair
      plural: golems de chair
      notes: Seules les armes magiques le blessent ; les sorts de feu et de froid le ralentissent, la foudre le soigne. Enfonce les portes, et a 1 % de risque par tour de combat de devenir fou furieux. Ce n’est pas un mort-vivant.
      signs:
        - Deux pieds nus dépareillés ont laissé une lourde piste.
        - Un bout de gros fil à suture baigne dans une tache qui sent l’esprit-de-vin.

    gorgon:
      article: une
      name: gorgone
      plural: gorgones
      notes: Trois fois par jour, elle souffle un cône de ${60 ft} de long sur ${20 ft} de large qui change en pierre ceux qui s’y trouvent (sauvegarde contre la pétrification).
      signs:
        - Un guerrier de pierre, le manteau sur la bouche, a été coupé en deux d’un coup de corne.
        - Des écailles de fer rouillé parsèment de profondes traces de sabots fendus.

    gothrog:
      article: un
      name: gothrog
      plural: gothrogs
      notes: "Avec une seule arme au lieu de deux, il a +2 pour toucher : épée 3d6, ou fouet 1d6, qui attire la victime dans des flammes infligeant 2d6 à tous dans un rayon de ${10 ft}. Insensible au feu, il ignore 75 % des sorts. Les armes ordinaires ne le blessent que si leur porteur a 3 DV ou plus. Vole, voit dans le noir, embrase tout sur son passage, ne teste jamais son moral et ne peut être soumis."
      signs:
        - Un long coup de fouet s’est imprimé au feu dans la pierre.
        - Tout ce qui pouvait brûler est en cendres, le long d’une piste d’énormes empreintes fumantes.

    gray-ooze:
      article: une
      name: vase grise
      plural: vases grises
      notes: Ressemble à de la pierre mouillée ; grimpe et s’infiltre par les fissures. Dissout une armure de métal en un tour, ronge les armes et inflige ses dégâts à chaque tour de contact avec la chair. Insensible au froid et au feu, mais non à la foudre ni aux coups.
      signs:
        - Un manche de hache et les planches d’un bouclier gisent intacts, sans plus une miette de métal.
        - Une trace luisante traverse la pierre sèche et disparaît dans une fente fine comme un cheveu.

    green-slime:
      article: un
      name: limon vert
      plural: limons verts
      notes: Après un tour de contact, il commence à changer chair, bois et métal en limon ; on ne peut le racler, il faut donc jeter ce qu’il touche. Les coups et la foudre sont sans effet. Le feu et le froid le blessent, et guérison des maladies le tue.
      signs:
        - Un gantelet jeté en hâte s’affaisse en une flaque d’un vif émeraude.
        - On entend tomber des gouttes lentes et épaisses, et l’air sent l’eau croupie.

    griffon:
      article: un
      name: griffon
      plural: griffons
      notes: Vole. Attaque tout ce qui approche de son nid, et tout cheval ou pégase à moins de ${360 ft}. Monture fidèle, si l’on parvient à le dresser.
      signs:
        - Une plume fauve, longue comme le bras, repose sur un crâne de cheval.
        - Une même piste montre des serres devant et de larges pattes derrière.

    halfling:
      article: un
      name: halfelin
      plural: halfelins
      notes: +3 pour toucher avec les armes de jet. Se déplace sans bruit et se cache à merveille.
      signs:
        - Une odeur de pipe et de champignons frits flotte dans l’air.
        - De petites empreintes de pieds nus entourent des miettes et une serviette pliée.

    hippogriff:
      article: un
      name: hippogriffe
      plural: hippogriffes
      notes: Vole, et ne souffre pas les pégases. Ne teste jamais son moral quand il défend son nid.
      signs:
        - Une même piste montre des serres devant et des sabots ronds derrière.
        - Des plumes de mue gisent, emmêlées de longs crins.

    hobgoblin:
      article: un
      name: hobgobelin
      plural: hobgobelins
      notes: "Bien entraîné : moral +1. En plein jour, il perd ce bonus et a −1 pour toucher."
      signs:
        - Des bottes cloutées sont passées au pas, deux par deux.
        - Une voix rauque aboie la cadence, et des boucliers s’entrechoquent à chaque nombre.

    destrier:
      article: un
      name: destrier
      plural: destriers
      notes: Ne porte qu’une attaque par tour, quel que soit l’adversaire. CA 4 avec une barde ; porte ${400 lb}.
      signs:
        - De grands sabots ferrés ont fait sauter des éclats de pierre.
        - Une bande d’étoffe armoriée pend à une étrivière dorée et rompue.

    draft-horse:
      article: un
      name: cheval de trait
      plural: chevaux de trait
      notes: Ne se bat pas ; fuit le feu et peut s’emballer à une odeur inconnue. Porte ${450 lb}.
      signs:
        - Un collier de harnais crevé perd sa paille près de larges traces de sabots.
        - Une chaîne d’attelage tinte au loin, au rythme d’un pas lent.

    mule:
      article: une
      name: mule
      plural: mules
      notes: Ne se bat pas ; fuit le feu et peut s’emballer à une odeur inconnue. Porte ${300 lb}, et a le pied assez sûr pour les souterrains.
      signs:
        - Un braiment indigné résonne à travers la pierre.
        - Une longe mâchée traîne près d’un bât renversé.

    riding-horse:
      article: un
      name: cheval de selle
      plural: chevaux de selle
      notes: Ne se bat pas ; fuit le feu et peut s’emballer à une odeur inconnue. Porte ${300 lb}.
      signs:
        - Un fer perdu gît dans de l’avoine répandue.
        - Un hennissement inquiet résonne, avec un cliquetis de bride.

    war-horse:
      article: un
      name: cheval de guerre
      plural: chevaux de guerre
      notes: Ne porte qu’une attaque par tour, quel que soit l’adversaire. CA 4 avec une barde ; porte ${350 lb}.
      signs:
        - Un casque gît, défoncé d’un seul coup de sabot ferré.
        - Quelque chose s’ébroue et gratte la pierre avec impatience.

    hydra:
      article: une
      name: hydre
      plural: hydres
      notes: Chaque tête choisit sa cible. Chaque tranche de 6 dégâts détruit une tête et son attaque, et la bête ne meurt qu’avec la dernière.
      signs:
        - Une carcasse a été écartelée en tous sens à la fois, près d’une seule piste.
        - Tout un chœur de sifflements monte et descend au pas d’un seul corps pesant.
      forms:
        "5": {article: une, name: hydre à cinq têtes, plural: hydres à cinq têtes}
        "6": {article: une, name: hydre à six têtes, plural: hydres à six têtes}
        "7": {article: une, name: hydre à sept têtes, plural: hydres à sept têtes}
        "8": {article: une, name: hydre à huit têtes, plural: hydres à huit têtes}
        "9": {article: une, name: hydre à neuf têtes, plural: hydres à neuf têtes}
        "10": {article: une, name: hydre à dix têtes, plural: hydres à dix têtes}
        "11": {article: une, name: hydre à onze têtes, plural: hydres à onze têtes}
        "12": {article: une, name: hydre à douze têtes, plural: hydres à douze têtes}

    invisible-stalker:
      article: un
      name: traqueur invisible
      plural: traqueurs invisibles
      notes: Vole ; seuls les sorts de détection de l’invisible et de vision véritable le révèlent. Ne perd jamais une piste et ne se soucie que de sa mission.
      signs:
        - Un mince trait de poussière se lève et retombe, comme si quelque chose venait de passer.
        - Un homme étranglé gît au bout d’une file d’empreintes, qui sont toutes les siennes.

    juggernaut:
      article: un
      name: jaggernaut
      plural: jaggernauts
      notes: À chaque tour, son joyau peut tuer 4d6 créatures de moins de 7 DV dans un rayon de ${240 ft} (sans sauvegarde), ou immobiliser 2d6 personnes (sauvegarde contre la paralysie à −2, ou −6 pour une cible unique) qu’il écrase sous ses rouleaux. Ne craint que les armes +3 et résiste à presque toute magie ; ne teste jamais son moral et ne peut être soumis. Desserti, le joyau perd tout pouvoir.
      signs:
        - Une armure est aplatie comme une feuille, dans une large allée de pierre pulvérisée.
        - Le sol frémit d’un grondement de meules qui ne s’arrêtent jamais.

    kobold:
      article: un
      name: kobold
      plural: kobolds
      notes: Nage, et préfère l’embuscade en nombre. Moral −1, sauf s’il défend son antre à 3 contre 1 ou mieux.
      signs:
        - De petites empreintes mouillées et griffues se pressent derrière le moindre abri.
        - Un collet de joncs tordus traîne près de lambeaux de mue écailleuse.

    giant-leech:
      article: une
      name: sangsue géante
      plural: sangsues géantes
      notes: Nage. Si elle touche, elle se fixe et draine un niveau au tour suivant, puis tous les deux tours, jusqu’à sa mort ou celle de sa victime.
      signs:
        - Une chèvre ratatinée porte une plaie ronde à trois branches, large comme la paume.
        - Une traînée de bave en boucles est ponctuée de ronds de ventouse.

    lion:
      article: un
      name: lion
      plural: lions
      notes: Approche à couvert pour surprendre et bondit à ${30 ft}, mais n’aime ni grimper ni se mouiller. S’il touche de 4 points ou plus, ou sur un 20, il inflige 2d6.
      signs:
        - Un rugissement rauque roule à travers la pierre.
        - De longs poils fauves collent à une carcasse à demi dévorée, cernée de traces de pattes.

    spotted-lion:
      article: un
      name: lion tacheté
      plural: lions tachetés
      notes: Approche à couvert pour surprendre et bondit à ${30 ft}, mais n’aime ni grimper ni se mouiller. S’il touche de 4 points ou plus, ou sur un 20, il inflige 2d6+2.
      signs:
        - Des poils mouchetés collent à la pierre, au-dessus d’empreintes larges comme un casque.
        - Une forte odeur de fauve flotte sur un crâne d’élan râpé jusqu’à l’os.

    iron-living-statue:
      article: une
      name: statue vivante de fer
      plural: statues vivantes de fer
      notes: Passe pour une statue tant qu’elle ne bouge pas, et enfonce les portes. Au lieu de frapper, elle peut souffler un gaz toxique dans un rayon de ${10 ft} (sauvegarde contre le poison ou mort). Seules les armes +3 la blessent ; la foudre la ralentit et le feu la soigne.
      signs:
        - D’énormes empreintes bordées de rouille sont imprimées dans la pierre même.
        - Des phalènes mortes forment un cercle où l’air a un goût de métal et d’amande amère.

    stone-living-statue:
      article: une
      name: statue vivante de pierre
      plural: statues vivantes de pierre
      notes: Passe pour une statue tant qu’elle ne bouge pas, et enfonce les portes. Au lieu de frapper, elle peut ralentir un adversaire par tour (demi-déplacement, frappe en dernier, −2 pour toucher). Ne craint que les armes +2 ou mieux et la magie qui agit sur la pierre ; le feu et le froid la ralentissent, pierre en chair la soigne.
      signs:
        - Deux énormes marques de pieds, bien propres, montrent où quelque chose s’est tenu des siècles durant.
        - Un bout de doigt en marbre ciselé gît près d’un casque broyé.

    giant-lizard:
      article: un
      name: lézard géant
      plural: lézards géants
      notes: Bien camouflé, il sait rester parfaitement immobile. Sur un 20, ses mâchoires se bloquent et infligent leurs dégâts à chaque tour, jusqu’à sa mort ou celle de sa victime.
      signs:
        - Un pan de mue, grand comme une couverture, est marbré exactement comme la pierre.
        - Une longue queue a tracé des courbes entre des empreintes écartées, à cinq griffes.

    large-lizard:
      article: un
      name: grand lézard
      plural: grands lézards
      notes: Bien camouflé, il reste parfaitement immobile aussi longtemps qu’il le faut.
      signs:
        - Une queue détachée, longue comme le bras, frétille encore.
        - Des coquilles d’œufs parcheminées gisent parmi des traces aux doigts grêles.

    lizardman:
      article: un
      name: homme-lézard
      plural: hommes-lézards
      notes: Nage. Se bat avec une lance grossière ou une massue, et cherche à prendre les gens vivants pour le festin de la tribu.
      signs:
        - Des empreintes palmées vont sur deux pattes, le sillon d’une queue entre elles.
        - Une pointe de lance en os gît près d’une corde de joncs, nouée pour des poignets.

    werebear:
      article: un
      name: ours-garou
      plural: ours-garous
      notes: Les armes ordinaires ne le blessent que si elles sont d’argent ou si leur porteur a 3 DV ou plus. Quiconque en reçoit une blessure grave devient son semblable à la pleine lune suivante, à moins d’une guérison des maladies d’ici là. Les femelles ont +4 pour toucher dès qu’on attaque les petits, et les mâles dès qu’on attaque les femelles.
      signs:
        - D’énormes traces de pattes plates se réduisent, pas à pas, à des empreintes de pieds nus.
        - Une très grande chemise a craqué aux coutures, pleine de poils bruns.

    wereboar:
      article: un
      name: sanglier-garou
      plural: sangliers-garous
      notes: Les armes ordinaires ne le blessent que si elles sont d’argent ou si leur porteur a 3 DV ou plus. Quiconque en reçoit une blessure grave devient son semblable à la pleine lune suivante, à moins d’une guérison des maladies d’ici là. Les femelles ont +4 pour toucher dès qu’on attaque les petits, et les mâles dès qu’on attaque les femelles.
      signs:
        - Des traces de sabots fendus s’éloignent d’une paire de bottes éclatées.
        - Un pourpoint graisseux, fendu dans le dos, est plein de soies à l’intérieur.

    weretiger:
      article: un
      name: tigre-garou
      plural: tigres-garous
      notes: Les armes ordinaires ne le blessent que si elles sont d’argent ou si leur porteur a 3 DV ou plus. Quiconque en reçoit une blessure grave devient son semblable à la pleine lune suivante, à moins d’une guérison des maladies d’ici là. Les femelles ont +4 pour toucher dès qu’on attaque les petits, et les mâles dès qu’on attaque les femelles.
      signs:
        - Une écharpe de soie gît là où de fines empreintes cèdent la place à de larges coussinets.
        - Un rire grave résonne et s’éteint en ronronnement.

    werewolf:
      article: un
      name: loup-garou
      plural: loups-garous
      notes: Les armes ordinaires ne le blessent que si elles sont d’argent ou si leur porteur a 3 DV ou plus. Quiconque en reçoit une blessure grave devient son semblable à la pleine lune suivante, à moins d’une guérison des maladies d’ici là. Les femelles ont +4 pour toucher dès qu’on attaque les petits, et les mâles dès qu’on attaque les femelles.
      signs:
        - Des vêtements en lambeaux gisent en tas, du poil gris pris dans les coutures.
        - Un hurlement résonne et se brise en sanglots humains.

    manticore:
      article: une
      name: manticore
      plural: manticores
      notes: Vole, et préfère la chair humaine. Sa queue porte 24 piquants, qu’elle lance par six sur une même cible à ${180 ft} au plus.
      signs:
        - Six piquants de fer sont plantés, bien groupés, dans un bouclier tombé.
        - Une voix presque humaine fredonne faux, sur un craquement d’os.

    mastodon:
      article: un
      name: mastodonte
      plural: mastodontes
      notes: Paisible, mais les mâles attaquent quiconque approche d’un troupeau menacé ou en rut.
      signs:
        - Des empreintes rondes, larges comme des tonneaux, longent une bouse pleine de brindilles.
        - De longues défenses ont rainuré une plaque de pierre salée.

    medusa:
      article: une
      name: méduse
      plural: méduses
      notes: Qui croise son regard est changé en pierre (sauvegarde contre la pétrification), tout comme elle si elle voit son reflet. La morsure de ses serpents est mortelle (sauvegarde contre le poison).
      signs:
        - La statue d’un homme terrifié lève à demi la main vers ses yeux.
        - Une large trace ondulante passe près d’un miroir à main réduit en miettes.

    bandit:
      article: un
      name: bandit
      plural: bandits
      notes: Hargneux et aux abois, avec un bouclier et un gourdin, une dague ou une hache.
      signs:
        - Des bourses fendues, toutes vides, traînent près des cendres d’un maigre feu.
        - Une botte percée est restée là où son propriétaire en a pris de meilleures.

    berserker:
      article: un
      name: berserker
      plural: berserkers
      notes: Manie une arme à deux mains, avec +2 pour toucher les gens de taille humaine. Ne teste jamais son moral.
      signs:
        - Des dents humaines ont déchiqueté le bord d’un bouclier.
        - Un chant rauque résonne et s’accélère jusqu’au hurlement.

    brigand:
      article: un
      name: brigand
      plural: brigands
      notes: Discipliné, avec cuir, bouclier et épée, hache, masse, lance ou arc court. Moral +1.
      signs:
        - Le plan d’une route, avec des croix des deux côtés, est tracé dans la terre.
        - Un fouet de charretier et des traits coupés gisent près d’un bâillon.

    buccaneer:
      article: un
      name: boucanier
      plural: boucaniers
      notes: Vif et sans armure, épée ou gourdin dans une main, dague dans l’autre. Cherche les proies faciles.
      signs:
        - Un bout de cordage goudronné, bien épissé, traîne près d’un tas de coquilles de berniques.
        - Quelqu’un, au loin, siffle un chant de rameurs.

    dervish:
      article: un
      name: derviche
      plural: derviches
      notes: Porte un bouclier et une arme contondante, avec +2 pour toucher les gens de taille humaine. Ne teste jamais son moral.
      signs:
        - Des pieds nus ont tracé, en tournoyant, des cercles parfaits dans la poussière.
        - Un tambourin bat sous des voix nombreuses qui répètent un même nom sacré.

    mercenary:
      article: un
      name: mercenaire
      plural: mercenaires
      notes: Porte cuir, casque et bouclier, avec épée, lance, arme d’hast ou arbalète. On peut l’engager, non s’y fier. En plein air, 2 compagnies sur 6 ont un tiers de cavaliers.
      signs:
        - Les tours de garde sont inscrits à la craie sur la pierre, avec le compte de la solde due.
        - Les insignes de trois seigneurs différents ont été décousus et jetés.

    nomad:
      article: un
      name: nomade
      plural: nomades
      notes: Combat en selle, avec arc court, lance et bouclier.
      signs:
        - Un feu de bouse s’est éteint près d’une outre qui sent le lait de jument aigre.
        - Une courte flèche ligaturée de crin gît parmi des traces de poneys.

    pirate:
      article: un
      name: pirate
      plural: pirates
      notes: Vif et sans armure, sabre ou gourdin dans une main, dague dans l’autre. Moral +1.
      signs:
        - Un tonnelet de rhum vide a servi de cible à des couteaux.
        - Une chanson de bord sanguinaire résonne, un coup de talon à la fin de chaque vers.

    zealot:
      article: un
      name: zélote
      plural: zélotes
      notes: Porte un bouclier et une arme contondante, avec +2 pour toucher les gens de taille humaine. Ne teste jamais son moral.
      signs:
        - Un même symbole anguleux a été barbouillé des centaines de fois sur la pierre.
        - Un fouet à nœuds gît parmi des bouts de cierges noirs.

    merman:
      article: un
      name: triton
      plural: tritons
      notes: Nage et respire sous l’eau ; se bat à la lance et à la dague. En mer, il a +2 pour toucher les gens de taille humaine et ne teste jamais son moral face à eux. Hors de l’eau, −2 pour toucher et au moral.
      signs:
        - Des traces de mains mouillées encadrent la traînée d’une large nageoire.
        - Un filet de varech noué gît près d’une lance brisée à pointe de coquillage.

    minotaur:
      article: un
      name: minotaure
      plural: minotaures
      notes: Mange les gens et attaque toujours. Ne teste jamais son moral et n’abandonne jamais une poursuite tant que la proie est en vue.
      signs:
        - Un fil d’Ariane s’arrête, rompu, près d’une sandale ensanglantée.
        - Des cornes ont entaillé la pierre au-dessus des têtes, et l’air sent l’étable.

    mummy:
      article: une
      name: momie
      plural: momies
      notes: Morte-vivante, vulnérable à tout feu ; les armes magiques ne lui font que demi-dégâts, et les autres ne la blessent que si leur porteur a 3 DV ou plus. Ses victimes mettent dix fois plus de temps à guérir. Une guérison des maladies ramène ce délai à cinq fois, une deuxième à deux fois, une troisième y met fin.
      signs:
        - Une bandelette de lin brun et cassant sent la résine et la myrrhe.
        - Des pas traînants ont semé un filet de sel sec et d’aromates.

    nixie:
      article: une
      name: nixe
      plural: nixes
      notes: Nage ; se bat à la dague et au javelot. À dix, elles peuvent charmer quelqu’un (sauvegarde contre les sorts), qui les sert un an sous l’eau et peut y respirer. Dissipation de la magie libère la victime dans 75 % des cas.
      signs:
        - De minuscules empreintes palmées entourent une guirlande d’herbes d’eau toutes fraîches.
        - Une paire de bottes attend, bien rangée, et un rire perlé résonne.

    ochre-jelly:
      article: une
      name: gelée ocre
      plural: gelées ocre
      notes: Grimpe et s’infiltre par les fissures. Dissout le bois en un tour, et inflige ses dégâts à chaque tour de contact avec la chair. Le feu et le froid la blessent ; les armes et la foudre ne font que la couper en deux.
      signs:
        - Un fer de hache et un umbo de bouclier baignent dans une traînée jaunâtre, sans plus rien de leur bois.
        - Une pellicule moutarde borde une fissure et sent le lait tourné.

    giant-octopus:
      article: une
      name: pieuvre géante
      plural: pieuvres géantes
      notes: Nage, se glisse par d’infimes ouvertures et fait chavirer les barques. Rusée, elle cingle de ses tentacules urticants.
      signs:
        - Un double rang de ronds mouillés court sur la pierre.
        - Des carapaces de crabes vides ont été triées par taille, en petits tas.

    ogre:
      article: un
      name: ogre
      plural: ogres
      notes: Fort et lent d’esprit. Il se fie si peu à ses pareils qu’il garde son or sur lui.
      signs:
        - Une patte de vache, rôtie avec le poil, a été croquée os compris.
        - Un souffle lent et gras résonne, celui d’un être deux fois grand comme un homme.

    orc:
      article: un
      name: orque
      plural: orques
      notes: −1 pour toucher et au moral en plein jour. Ne teste jamais son moral s’il défend son antre à 3 contre 1 ou mieux. Attaque les orques des autres tribus, à moins d’être tenu d’une main ferme.
      signs:
        - L’emblème d’une tribu a été tailladé, et un autre peint par-dessus.
        - Un croc cassé et un couperet ébréché marquent le lieu d’une rixe.

    pegasus:
      article: un
      name: pégase
      plural: pégases
      notes: Vole. Farouche et difficile à apprivoiser, il ne souffre ni griffons ni hippogriffes et ne sert jamais les chaotiques.
      signs:
        - Une file de traces de sabots naît de rien, entre deux éventails de poussière balayée.
        - Une rémige blanche, longue comme une épée, sent un peu le foin.

    pixie:
      article: un
      name: lutin
      plural: lutins
      notes: Vole, invisible tant qu’il le veut, et surprend toujours, à la dague ou à l’arc, sauf détection magique ; les guerriers de niveau 8 ou plus le sentent à ${30 ft}. À dix, ils peuvent lancer sommeil une fois par jour.
      signs:
        - Une flèche pas plus longue qu’un doigt est plantée dans un champignon.
        - De minuscules empreintes cernent un rat que rien ne réveille.

    purple-worm:
      article: un
      name: ver pourpre
      plural: vers pourpres
      notes: Creuse, attaque toujours et ne teste jamais son moral ; le dard de sa queue tue (sauvegarde contre le poison). Si sa morsure touche de 4 points ou plus, ou sur un 20, il avale une victime de taille humaine, qui s’évanouit en 3 tours, meurt en 6 et disparaît en 12. Pour se tailler une sortie, il faut infliger 12 dégâts à la dague contre une CA 9.
      signs:
        - Un trou rond, haut comme un homme, est bouché de gravats et de bave violette.
        - Un long frisson passe sous les pieds, suivi d’une pluie de gravillons.

    giant-rat:
      article: un
      name: rat géant
      plural: rats géants
      notes: Nage, et se glisse par d’infimes ouvertures. Qui est mordu fait, une fois par combat, une sauvegarde contre le poison à +4, ou tombe malade. Moral −2 et fuit le feu, sauf aux ordres d’un vampire ou d’un lycanthrope.
      signs:
        - Des crottes grosses comme des olives jalonnent une coulée grasse au pied de la paroi.
        - Un sac a été rongé en charpie, et quelque chose couine dans les fissures.

    robot:
      article: un
      name: robot
      plural: robots
      notes: On peut le raisonner un peu, mais il ne s’écarte jamais de son programme. Ne teste jamais son moral et ne peut être soumis.
      signs:
        - Une voix monocorde répète les mêmes mots, suivis chaque fois d’un déclic.
        - Une vis d’une facture parfaite baigne dans une goutte d’huile claire.
      forms:
        flying:
          article: un
          name: robot volant
          plural: robots volants
          notes: Vole.
        ray:
          notes: Trois fois par jour, il peut tirer à ${60 ft} un rayon qui désintègre sa cible (sauvegarde contre les baguettes pour esquiver).

    young-roc:
      article: un
      name: jeune rokh
      plural: jeunes rokhs
      notes: Vole, et repère quiconque se cache sans être invisible. Hostile aux chaotiques, il aide parfois les loyaux ; s’il garde des œufs ou des petits, il attaque tout venant et ne teste jamais son moral.
      signs:
        - Une plume mouchetée, haute comme un homme, a encore du duvet à la base.
        - Une pelote de réjection contient la laine et les os d’un mouton entier.

    adult-roc:
      article: un
      name: rokh adulte
      plural: rokhs adultes
      notes: Vole, et repère quiconque se cache sans être invisible. Hostile aux chaotiques, il aide parfois les loyaux ; s’il garde des œufs ou des petits, il attaque tout venant et ne teste jamais son moral.
      signs:
        - Une plume longue comme une barque ploie contre la pierre.
        - Une pelote de réjection contient les os d’un cheval, et sa selle.

    ancient-roc:
      article: un
      name: rokh vénérable
      plural: rokhs vénérables
      notes: Vole, et repère quiconque se cache sans être invisible ; les personnes de moins de 3 DV testent leur moral quand il attaque. Hostile aux chaotiques, il aide parfois les loyaux ; s’il garde des œufs ou des petits, il attaque tout venant et ne teste jamais son moral.
      signs:
        - Un tuyau de plume chenu, gros comme un mât, gît fracassé.
        - Un crâne d’éléphant a été cassé comme une coquille d’escargot.

    sabre-toothed-tiger:
      article: un
      name: tigre à dents de sabre
      plural: tigres à dents de sabre
      notes: Approche à couvert pour surprendre ; grimpe, nage et bondit. S’il touche de 4 points ou plus, ou sur un 20, il inflige 2d6+2.
      signs:
        - Un crâne énorme est percé de deux fentes, à une main d’écart.
        - Un croc recourbé, long comme l’avant-bras, gît brisé parmi des traces de pattes.

    salamander:
      article: une
      name: salamandre
      plural: salamandres
      notes: Son contact enflamme les objets et, comme ses coups, brûle pour 1d6 de plus ; si elle touche de 4 points ou plus, elle étreint pour 2d6, plus la brûlure. Insensible au feu ; les armes ordinaires ne la blessent que si leur porteur a 3 DV ou plus. Son torse a la moins bonne CA.
      signs:
        - Une piste sinueuse est cuite dans la pierre, trop chaude pour qu’on la touche.
        - Un fer de lance gît où il est tombé, encore rouge sombre.

    giant-scorpion:
      article: un
      name: scorpion géant
      plural: scorpions géants
      notes: "Sent les pas et attaque tout ce qui approche. S’il touche de 4 points ou plus, ou sur un 20, c’est le dard : sauvegarde contre le poison ou mort."
      signs:
        - Une pince de mue, creuse et ambrée, ferait le tour d’une taille d’homme.
        - Un cadavre enflé porte une seule piqûre profonde, enfoncée d’en haut dans l’épaule.

    leviathan:
      article: un
      name: léviathan
      plural: léviathans
      notes: Nage. En un tour, il peut faire chavirer 1d3 navires, ou en avaler un entier, qu’il fracasse en infligeant ses dégâts à tous ceux du bord.
      signs:
        - Une lente plainte, trop grave pour aucune gorge, monte à travers la pierre.
        - Une bernacle grosse comme un tonneau gît parmi les membrures broyées d’un navire.

    kraken:
      article: un
      name: kraken
      plural: krakens
      notes: Nage. Au lieu de frapper de ses tentacules, il peut faire chavirer n’importe quel navire en 1d2 tours.
      signs:
        - Des marques de ventouses, larges comme des roues, sont creusées dans la pierre.
        - Un mât gît tordu comme un linge, dans des relents de saumure.

    sea-serpent:
      article: un
      name: serpent de mer
      plural: serpents de mer
      notes: Nage, et broie une chaloupe en 1d6 tours. S’il touche de 4 points ou plus, ou sur un 20, il avale une victime de taille humaine, qui s’évanouit en 3 tours, meurt en 6 et disparaît en 12. Pour se tailler une sortie, il faut infliger 12 dégâts à la dague contre une CA 9.
      signs:
        - Une bande de peau glauque, frangée de nageoires, déroule anneau sur anneau salé.
        - La quille d’une barque a été serrée jusqu’à éclater, et laissée drapée d’algues.

    shadow:
      article: une
      name: ombre
      plural: ombres
      notes: Sans corps ; chaque coup draine 1d4 points de Force, qui reviennent à raison d’un par heure. Ceux qui tombent à 0 meurent et se relèvent en ombres la nuit suivante. Les armes ordinaires ne la blessent que si elles sont d’argent ou si leur porteur a 3 DV ou plus ; les armes magiques font des dégâts doublés.
      signs:
        - La lumière semble porter moins loin ici, et le noir tarde à reculer devant elle.
        - Un cadavre décharné gît sans une marque, et aucune lampe ne lui fait d’ombre.

    skeleton:
      article: un
      name: squelette
      plural: squelettes
      notes: Mort-vivant sans esprit, qui ne teste jamais son moral. Les projectiles ordinaires ne le blessent que si le tireur a 3 DV ou plus. CA 7 avec un bouclier ou une armure, 6 avec les deux.
      signs:
        - De minces empreintes sans chair arpentent sans fin la même ligne.
        - Un cliquetis sec marque le pas comme une sentinelle, mais rien ne respire.

    giant-snake:
      article: un
      name: serpent géant
      plural: serpents géants
      notes: Nage, et attaque pour un rien.
      signs:
        - Une mue, assez large pour qu’on y rampe, s’étire d’un seul tenant.
        - Une trace lisse et sinueuse, large comme un tonneau, traverse la poussière.
      forms:
        viper:
          article: une
          name: vipère géante
          plural: vipères géantes
          notes: Se déplace sans bruit, et sa morsure tue (sauvegarde contre le poison).
        constrictor:
          article: un
          name: boa géant
          plural: boas géants
          notes: S’il surprend, ou s’il touche de 4 points ou plus, il s’enroule autour de sa victime et la broie pour 2d6 par tour.

    large-snake:
      article: un
      name: grand serpent
      plural: grands serpents
      notes: Nage. Ne frappe que s’il chasse ou si on le provoque.
      signs:
        - Des mues fines comme du papier, plus longues qu’un homme, sont prises dans une fissure.
        - De minces traces ondulées se croisent et se recroisent dans la poussière.
      forms:
        venomous:
          notes: Sa morsure tue (sauvegarde contre le poison).
        harmless:
          notes: Il n’a pas de venin.

    spectre:
      article: un
      name: spectre
      plural: spectres
      notes: Mort-vivant sans corps, qui vole à travers la pierre ; chaque coup draine deux niveaux. Ceux qu’il tue se relèvent la nuit suivante en spectres à ses ordres. Les armes ordinaires ne le blessent que si leur porteur a 3 DV ou plus.
      signs:
        - Une plaque de givre dessine sur la pierre quelqu’un qui y entre.
        - Un cadavre vêtu en jeune homme a les cheveux blancs et une main grise imprimée sur la gorge.

    giant-spider:
      article: une
      name: araignée géante
      plural: araignées géantes
      notes: Grimpe, se tient à l’affût et fuit plus fort qu’elle ; sa morsure tue (sauvegarde contre le poison). Ses toiles brûlent, mais il faut 4 tours pour s’en arracher (2 avec 18 en Force).
      signs:
        - Un fil gluant, gros comme une corde d’arc, vibre quand on le touche.
        - Un cocon de taille humaine pend au-dessus des têtes, léger et sec.

    large-spider:
      article: une
      name: grosse araignée
      plural: grosses araignées
      notes: Large comme la main ; court sur les murs et les plafonds. Sa morsure tue (sauvegarde contre le poison à +2).
      signs:
        - Des souris desséchées pendent dans chaque fissure, dans des touffes de soie grise.
        - Une mue à huit pattes velues couvrirait tout juste une main ouverte.

    giant-squid:
      article: un
      name: calmar géant
      plural: calmars géants
      notes: Nage, et fait chavirer les barques ; ses tentacules ont la moins bonne CA. Serré de près, il crache son encre et fuit à triple vitesse pendant trois tours.
      signs:
        - Une grande giclée d’encre noire a séché sur la pierre et sent la mer.
        - Un bout de tentacule tranché, garni de ventouses dentées, est long comme un aviron.

    thull:
      article: un
      name: thull
      plural: thulls
      notes: Ressemble à un hobgobelin sauvage, mais regagne 1 pv au début de chaque tour. Sa griffure paralyse pour un tour les personnes de moins de 3 DV, sauf les elfes.
      signs:
        - Un long ongle noir est fiché dans la gorge d’un homme qui n’a pas tiré l’épée.
        - Une traînée de sang noir s’amenuise et cesse en dix pas, mais les empreintes continuent.

    tiger:
      article: un
      name: tigre
      plural: tigres
      notes: Approche à couvert pour surprendre ; grimpe, nage et bondit à ${10 ft} en hauteur ou ${40 ft} en longueur. S’il touche de 4 points ou plus, ou sur un 20, il inflige 2d6.
      signs:
        - Des poils orange et noirs collent à la pierre sous de longues griffures.
        - Un cerf à demi dévoré a été traîné à l’écart et recouvert de gravier.

    titanothere:
      article: un
      name: titanothère
      plural: titanothères
      notes: Paisible tant qu’on ne le provoque pas ; alors il charge et piétine.
      signs:
        - Une corne mousse et fourchue a usé deux creux dans la pierre, plus haut qu’un homme.
        - D’énormes traces de sabots évasés traversent une jonchée de roseaux à demi mâchés.

    titan:
      article: un
      name: titan
      plural: titans
      notes: Sage et civilisé. Chaque jour, il peut lancer deux sorts de magicien et deux sorts de clerc, au choix.
      signs:
        - Un vers est gravé haut dans la pierre, en lettres gracieuses grandes comme un enfant.
        - Une lyre sonne au loin, chaque note grave comme un bourdon.

    giant-toad:
      article: un
      name: crapaud géant
      plural: crapauds géants
      notes: Nage, respire sous l’eau et peut sauter à ${180 ft} un tour sur deux. S’il touche de 4 points ou plus, il avale tout rond quiconque n’est pas plus grand qu’un halfelin.
      signs:
        - De larges flaques marquent le sol, très loin les unes des autres.
        - Un coassement de tambour détendu résonne à travers la pierre.

    treant:
      article: un
      name: sylvanien
      plural: sylvaniens
      notes: Trois fois par jour, il éveille un arbre à moins de ${60 ft}, qui combat comme un sylvanien sans pouvoir en éveiller d’autres. Les armes ordinaires ne le blessent que si leur porteur a 3 DV ou plus, et les armes magiques, hormis les haches, ne font que demi-dégâts. Vulnérable au feu.
      signs:
        - Des racines ont agrippé puis lâché le sol, en une file de longues enjambées.
        - On a fait un nœud à une hache, laissée parmi des feuilles fraîches et des bouts d’écorce.

    troll:
      article: un
      name: troll
      plural: trolls
      notes: Trois tours après avoir été blessé, il commence à regagner 3 pv par tour, et ses membres perdus se ressoudent ou repoussent. Il ne reste mort que brûlé ou plongé dans l’acide.
      signs:
        - Un doigt vert tranché rampe sur le sol.
        - Une piste aux longs pas lourds s’éloigne d’une mare de sang qui aurait dû être fatale.

    unicorn:
      article: une
      name: licorne
      plural: licornes
      notes: Charge de sa corne comme d’une lance (+4 pour toucher, 2d6), sent ses ennemis à ${240 ft} et, une fois par jour, franchit ${360 ft} par porte dimensionnelle. Seule une jeune fille au cœur pur peut la toucher.
      signs:
        - De petites fleurs blanches ont poussé dans une file de délicates traces de sabots fendus.
        - Une rainure en spirale marque la pierre, près d’un long crin brillant.

    vampire:
      article: un
      name: vampire
      plural: vampires
      notes: Mort-vivant ; son regard charme (sauvegarde contre les sorts à −2), puis sa morsure draine deux niveaux par tour, et les morts se relèvent en goules ou, à 3 DV ou plus, en vampires asservis. Regagne 3 pv par tour, se change à volonté en gaz ou en chauve-souris géante (en gaz à 0 pv) et appelle 1d8×10 chauves-souris, 2d6 rats géants ou 1d10 loups. Les armes ordinaires ne le blessent que si leur porteur a 3 DV ou plus. Dort le jour dans son cercueil, recule devant une croix, de l’ail ou un miroir, et ne meurt que par le soleil, l’eau vive ou un pieu dans le cœur.
      signs:
        - Un cadavre exsangue sourit, le col rabattu avec soin.
        - Un filet de terre étrangère montre où l’on a traîné une longue caisse.

    giant-weasel:
      article: une
      name: belette géante
      plural: belettes géantes
      notes: Chasse en bande, jusque dans les boyaux les plus étroits. Si elle touche de 4 points ou plus, elle s’accroche et draine 1d4 points de Force à chaque tour suivant, jusqu’à en avoir pris autant qu’elle a de pv. À 0, la victime meurt.
      signs:
        - Une âcre odeur de musc imprègne un trou étroit, poli par une fourrure.
        - Des carcasses saignées sont rangées en réserve, chacune mordue une fois à la nuque.

    wight-ape:
      article: un
      name: singe blême
      plural: singes blêmes
      notes: Grimpe. Mangeur d’hommes rusé, il se sert de pierres comme outils et comme armes ; malgré sa pâleur, il est bien vivant.
      signs:
        - De longs poils blancs collent à une pierre sanglante, près d’un crâne humain fendu.
        - Un roulement creux, comme de poings sur une vaste poitrine, résonne puis cesse.

    wight:
      article: un
      name: nécrophage
      plural: nécrophages
      notes: Mort-vivant ; chaque coup draine un niveau, et ceux qu’il tue se relèvent en nécrophages la nuit suivante. Les armes ordinaires ne le blessent que si elles sont d’argent ou si leur porteur a 3 DV ou plus ; les armes magiques font des dégâts doublés. −2 pour toucher et au moral à la lumière du jour.
      signs:
        - Des empreintes flétries, bordées de terreau de tombe, sont froides au toucher.
        - Un cadavre racorni serre encore une épée d’acier, tordue mais vierge de sang.

    wolf:
      article: un
      name: loup
      plural: loups
      notes: Chasse en meute, encercle sa proie et s’en prend aux traînards.
      signs:
        - Un hurlement résonne, et d’autres s’y joignent un à un.
        - Bien des pattes sont passées à la file devant les côtes éparses d’un cerf.

    giant-wolf:
      article: un
      name: loup géant
      plural: loups géants
      notes: Peut porter un gobelin, mais n’a plus alors qu’un déplacement de ${12 in} et une attaque par tour.
      signs:
        - Des empreintes larges comme une main ouverte tournent autour des os brisés d’un cheval.
        - Un hurlement résonne, si grave qu’il fait vibrer les dents.
      forms:
        dire: {article: un, name: loup sinistre, plural: loups sinistres}
        warg:
          article: un
          name: warg
          plural: wargs
          notes: Rusé et méchant, il parle la langue du Chaos.

    woolly-mammoth:
      article: un
      name: mammouth laineux
      plural: mammouths laineux
      notes: Prompt à charger, à embrocher et à piétiner. Insensible au froid.
      signs:
        - Des mèches de poil roux, longues comme le bras, pendent de la pierre au-dessus des têtes.
        - Un barrissement éclate, et le sol frémit.

    woolly-rhinoceros:
      article: un
      name: rhinocéros laineux
      plural: rhinocéros laineux
      notes: Voit mal, entend bien, et charge tout ce qui l’approche ou l’effraie. Insensible au froid.
      signs:
        - Un rocher a été embouti, et de la laine feutrée reste prise dans la fente.
        - Des empreintes à trois doigts, larges comme des seaux, entourent une bouse piétinée.

    wraith:
      article: une
      name: âme-en-peine
      plural: âmes-en-peine
      notes: Morte-vivante qui vole ; chaque coup draine un niveau, et ceux qu’elle tue se relèvent en âmes-en-peine la nuit suivante. Les armes ordinaires ne la blessent que si leur porteur a 3 DV ou plus, mais l’argent fait demi-dégâts en toute main. Quand elle attaque, les personnes de moins de 3 DV testent leur moral et ses alliés maléfiques gagnent +1 au moral ; −2 pour toucher et au moral à la lumière du jour.
      signs:
        - Les flammes rapetissent et bleuissent, et l’angoisse noue le ventre.
        - Des armes lâchées montrent où plusieurs personnes ont fui une chose qui n’a pas laissé de traces.

    wyvern:
      article: une
      name: vouivre
      plural: vouivres
      notes: "Vole. Si elle touche de 4 points ou plus, ou sur un 20, c’est le dard de sa queue, qui frappe en tous sens : sauvegarde contre le poison ou mort."
      signs:
        - Une piste à deux pattes griffues est encadrée d’éraflures de bouts d’ailes.
        - Un aiguillon en faucille gît dans une tache poisseuse cernée de mouches mortes.

    yellow-mold:
      article: une
      name: moisissure jaune
      plural: moisissures jaunes
      notes: "Seul le feu la blesse. Dissout le bois en un tour, et inflige ses dégâts à chaque tour de contact avec la chair. Dérangée, elle a 50 % de chances d’éclater : sauvegarde contre le poison ou mort pour tous dans un rayon de ${10 ft}."
      signs:
        - Une fine poussière couleur de soufre dort dans les creux et chatouille la gorge.
        - Un cadavre gît les deux mains au cou, un duvet safran sur les lèvres.

    zombie:
      article: un
      name: zombie
      plural: zombies
      notes: Mort-vivant sans esprit, qui ne teste jamais son moral. Les projectiles ordinaires ne le blessent que si le tireur a 3 DV ou plus. CA 8 avec un bouclier ou une armure, 7 avec les deux.
      signs:
        - Des traces traînantes sont semées d’asticots et de lambeaux d’habits funèbres.
        - Une odeur de pourriture flotte, et quelque chose cogne lentement contre la pierre, encore et encore.

    adventurer:
      article: un
      name: aventurier
      plural: aventuriers
      notes: Venu pour le trésor, comme les personnages, et aussi prêt à marchander qu’à se battre.
      signs:
        - Une flèche à la craie, toute fraîche, surmonte un bout de torche encore tiède.
        - Au loin, une perche sonde le sol, suivie d’un cliquetis de mailles.

role-names:
  entries:
    merman-champion: {article: un, name: champion triton, plural: champions tritons}
    lieutenant: {article: un, name: lieutenant, plural: lieutenants}
    hero: {article: un, name: héros, plural: héros}
    anti-hero: {article: un, name: antihéros, plural: antihéros}
    soldier: {article: un, name: soldat, plural: soldats}
    servant: {article: un, name: serviteur, plural: serviteurs}
    ridden-griffon: {article: un, name: griffon monté, plural: griffons montés}
    ridden-hippogriff: {article: un, name: hippogriffe monté, plural: hippogriffes montés}
    acolyte: {article: un, name: acolyte, plural: acolytes}
    apprentice: {article: un, name: apprenti, plural: apprentis}
    page: {article: un, name: page, plural: pages}
    prisoner: {article: un, name: prisonnier, plural: prisonniers}
    important-prisoner: {article: un, name: prisonnier de marque, plural: prisonniers de marque}
    charmed-prisoner:
      article: un
      name: prisonnier charmé
      plural: prisonniers charmés
      notes: Sert les nixes pendant un an, et respire sous l’eau jusque-là.
    catapult:
      article: une
      name: catapulte
      plural: catapultes
      notes: Quatre servants la font tirer tous les trois rounds, sur un but éloigné de ${100 ft} à ${600 ft}. À ${10 ft} de l’impact, il faut réussir une sauvegarde contre le souffle ou subir 2d6 dégâts.
    watchtower:
      article: une
      name: tour de guet
      plural: tours de guet
      notes: De jour, son guetteur voit quiconque avance à découvert, et le repaire ne peut être surpris.
    deadfall:
      article: un
      name: assommoir
      plural: assommoirs
      notes: Des rochers sont étayés au-dessus de l’entrée, et un garde tient la corde. À ${10 ft} à la ronde, il faut réussir une sauvegarde contre la paralysie ou subir 2d6 dégâts. Qui lève les yeux voit les étais.
    worker-ant:
      article: une
      name: fourmi ouvrière
      plural: fourmis ouvrières
      notes: Ne se bat que si on la provoque.
    queen-ant:
      article: une
      name: reine des fourmis
      plural: reines des fourmis
      notes: Ne peut se déplacer et n’attaque pas.
    young-boar: {article: un, name: marcassin, plural: marcassins}
    caveman-chieftain: {article: un, name: chef des cavernes, plural: chefs des cavernes}
    caveman-champion: {article: un, name: champion des cavernes, plural: champions des cavernes}
    caveman-hunt-leader: {article: un, name: maître de chasse des cavernes, plural: maîtres de chasse des cavernes}
    centaur-mare:
      article: une
      name: centauresse
      plural: centauresses
      notes: Ne se bat que contrainte, avec une attaque par tour.
    centaur-foal: {article: un, name: poulain centaure, plural: poulains centaures}
    dwarf-captain: {article: un, name: capitaine nain, plural: capitaines nains}
    elf-lord: {article: un, name: noble elfe, plural: nobles elfes}
    elf-captain: {article: un, name: capitaine elfe, plural: capitaines elfes}
    gnoll-chieftain: {article: un, name: chef gnoll, plural: chefs gnolls}
    gnoll-bodyguard: {article: un, name: garde du corps gnoll, plural: gardes du corps gnolls}
    gnome-captain: {article: un, name: capitaine gnome, plural: capitaines gnomes}
    goblin-king: {article: un, name: roi gobelin, plural: rois gobelins}
    goblin-bodyguard: {article: un, name: garde du corps gobelin, plural: gardes du corps gobelins}
    goblin-non-combatant: {article: un, name: gobelin non combattant, plural: gobelins non combattants}
    halfling-captain: {article: un, name: capitaine halfelin, plural: capitaines halfelins}
    hobgoblin-king: {article: un, name: roi hobgobelin, plural: rois hobgobelins}
    hobgoblin-bodyguard: {article: un, name: garde du corps hobgobelin, plural: gardes du corps hobgobelins}
    hobgoblin-sergeant: {article: un, name: sergent hobgobelin, plural: sergents hobgobelins}
    hobgoblin-non-combatant: {article: un, name: hobgobelin non combattant, plural: hobgobelins non combattants}
    kobold-king: {article: un, name: roi kobold, plural: rois kobolds}
    kobold-bodyguard: {article: un, name: garde du corps kobold, plural: gardes du corps kobolds}
    kobold-non-combatant: {article: un, name: kobold non combattant, plural: kobolds non combattants}
    lizardman-chieftain: {article: un, name: chef homme-lézard, plural: chefs hommes-lézards}
    lizardman-bodyguard: {article: un, name: garde du corps homme-lézard, plural: gardes du corps hommes-lézards}
    lizardman-non-combatant: {article: un, name: homme-lézard non combattant, plural: hommes-lézards non combattants}
    nomad-guard:
      article: un
      name: garde nomade
      plural: gardes nomades
      notes: Garde le camp à pied.
    orc-chieftain: {article: un, name: chef orque, plural: chefs orques}
    orc-bodyguard: {article: un, name: garde du corps orque, plural: gardes du corps orques}
    orc-non-combatant: {article: un, name: orque non combattant, plural: orques non combattants}
    roc-egg:
      article: un
      name: œuf de rokh
      plural: œufs de rokh
      notes: Le poussin peut être élevé comme monture.
    roc-fledgling:
      article: un
      name: oisillon de rokh
      plural: oisillons de rokh
      notes: Peut être dressé comme monture.
    young-werebear: {article: un, name: ourson-garou, plural: oursons-garous}
    young-wereboar: {article: un, name: marcassin-garou, plural: marcassins-garous}
    young-weretiger: {article: un, name: jeune tigre-garou, plural: jeunes tigres-garous}
    young-werewolf: {article: un, name: louveteau-garou, plural: louveteaux-garous}

quirk-notes:
  entries:
    asleep: Dort. Qui s’approche avec mille précautions gagne un tour d’attaques à +2 pour toucher avant son réveil.
    speaks-common: Parle la langue commune.
    venomous: Sa morsure tue (sauvegarde contre le poison).

lair-settings:
  entries:
    village: L’antre est un village ceint d’un fossé et d’une palissade.
    caves: L’antre est un dédale de galeries, avec des sentinelles à chaque entrée.
