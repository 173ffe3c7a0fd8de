# Comment un site cartographié répond à une attaque.

site-alarm:
  - {text: "Un cor, sur les murs, fait fermer la porte en deux rounds et garnir les créneaux en cinq. De jour, on voit venir des cavaliers une heure à l’avance.", needs: stronghold}
  - {text: "Une cloche du donjon répond à tout cri venu de ${gate}. Ceux du dehors ont trois rounds pour rentrer avant que la herse tombe.", needs: stronghold}
  - {text: "Un cri parti de ${gate} se propage d’une zone par round. Chaque groupe met encore deux rounds à s’armer.", needs: band}
  - {text: "Au premier coup, un messager court en ${seat} pendant que les autres font du bruit. Si on l’arrête, nul ne bouge d’un tour.", needs: band}
  - {text: "Un guetteur caché surveille toujours ${gate}, et laisse passer les intrus avant d’imiter un oiseau. Tous sont prêts en trois rounds.", needs: band}
  - {text: "La créature connaît chaque bruit des lieux, et remarque les intrus en ${gate} 3 fois sur 6. Elle n’en laisse rien paraître.", needs: lone}
  - {text: "La créature est absente 2 fois sur 6, et rentre par ${gate} en 1d6 tours. Chez elle, tout combat ou toute vive lumière l’alerte.", needs: lone}
  - {text: "La première bête qui flaire ou entend un étranger donne l’alerte. Les autres accourent, d’une zone plus loin à chaque round.", needs: pack}
  - {text: "De jour, un tiers des bêtes chasse au-dehors, et rentre au soir. Les autres se regroupent en ${seat} au moindre bruit suspect.", needs: pack}
  - {text: "Rien ne bouge tant qu’aucun vivant n’a passé ${gate}. Alors tout ce qui hante les lieux le sait à l’instant.", needs: dead}
  - {text: "Il n’y en a pas. Ce qui occupe une zone ne remarque que ce qui y entre, ou ce qui ébranle le sol à côté.", needs: mindless}
  - {text: "Il y a toujours un veilleur, qui remarque les étrangers en ${gate} 4 fois sur 6. Il éveille les autres sans un bruit.", needs: kin}
  - {text: "Les gardiens ne dorment jamais, et savent dès qu’on passe ${gate}. Ils ne quittent pas ${seat} pour autant.", needs: guardians}

site-stand:
  - {text: "La moitié des soldats tire des murs, où on les touche à −4. Le reste attend derrière la porte avec les officiers, et sort dès que l’assaut s’enlise.", needs: stronghold}
  - {text: "On laisse entrer quelques assaillants, puis on referme derrière eux. Les monstres, s’il y en a, sont lâchés dans la cour, et la garnison tire d’en haut.", needs: stronghold}
  - {text: "Les meilleurs combattants tiennent le passage le plus étroit, pendant qu’un tiers fait le tour pour revenir par ${gate} dans le dos des assaillants.", needs: band}
  - {text: "Les défenseurs reculent en lançant ce qu’ils trouvent, et attirent l’ennemi vers ${seat}. Là, tous font volte-face.", needs: band}
  - {text: "Les défenseurs éteignent tout et demandent à parlementer, pour gagner un tour. Ils l’emploient à cerner celui qui parle.", needs: band}
  - {text: "La créature parle d’abord, sans se montrer, pour savoir qui vient et de la part de qui. Puis elle fond sur celui qui commande.", needs: [lone, talks]}
  - {text: "La créature laisse les intrus s’enfoncer, puis saisit le dernier, en se tenant entre les autres et ${gate}.", needs: lone}
  - {text: "Les bêtes menacent à distance, et n’attaquent que si l’on avance encore. Toutes se jettent alors sur le plus petit.", needs: pack}
  - {text: "Une ou deux bêtes retiennent l’attention, pendant que les autres contournent par où elles peuvent. En ${seat}, elles combattent à +1.", needs: pack}
  - {text: "La sortie est coupée d’abord : quelque chose va attendre en ${gate}. L’attaque vient ensuite, sans hâte, et vise le porteur de lumière.", needs: dead}
  - {text: "L’intrus le plus proche est attaqué, sans plan ni répit. Un appât fait aussi bien l’affaire qu’une personne.", needs: mindless}
  - {text: "L’aîné se montre et demande ce qu’on veut, pendant que les autres gagnent ${gate}. Tous frappent ensemble, sur qui a l’air d’un lanceur de sorts.", needs: kin}
  - {text: "Ils se placent entre les intrus et ce qu’ils gardent, et frappent tous celui qui en approche le plus.", needs: guardians}

site-retreat:
  - {text: "La cour perdue, tous ceux qui le peuvent gagnent le donjon, qui a un mois de vivres. On s’y rendra sous conditions, respectées seulement sous surveillance.", needs: stronghold}
  - {text: "La moitié de la garnison tombée, on allume un fanal. Les troupes d’un voisin arrivent en 1d4+1 jours, et voudront la place pour elles.", needs: stronghold}
  - {text: "La moitié tombée, ou le chef, les survivants offrent leur trésor contre la vie sauve. Un jour de répit, et ils sont partis avec.", needs: band}
  - {text: "Les survivants se dispersent, et se retrouvent trois jours après. Si l’ennemi se retire le premier, on barricade ${gate} et l’on double la garde.", needs: band}
  - {text: "À la moitié de ses points de vie, la créature offre ce qu’elle sait du pays, puis son trésor. Elle n’oublie aucun visage.", needs: [lone, talks]}
  - {text: "À la moitié de ses points de vie, la créature force la sortie par ${gate}. Elle suit le groupe trois nuits, à l’affût d’un traînard.", needs: lone}
  - {text: "Les bêtes fuient dès qu’un tiers est tombé, sauf acculées en ${seat}. Elles reviennent sous huit jours, si nul n’est resté.", needs: pack}
  - {text: "Nulle fuite, et nulle poursuite au-delà de ${gate} en plein jour. Ce qu’on emporte, on viendra le reprendre à la prochaine nuit sans lune.", needs: dead}
  - {text: "Nulle fuite, et nulle poursuite au-delà de ${gate}. Le lendemain, ce qui reste a repris sa place.", needs: mindless}
  - {text: "Dès que l’un tombe, les autres offrent une trêve, qu’ils respectent tant qu’ils sont les plus faibles. Ils n’oublient rien.", needs: kin}
  - {text: "Ils ne cèdent jamais, et laissent partir quiconque s’en va les mains vides.", needs: guardians}

site-refuge:
  - Nul ne tient les lieux. Un groupe qui campe en ${seat} et poste un guetteur en ${gate} ne peut être surpris.
  - "Nul ne tient les lieux, mais un feu s’y voit de loin : tirez deux fois les rencontres chaque nuit. Elles arrivent par ${gate}."
  - Nul ne tient les lieux. Un jour de travail ferait de ${seat} un repaire sûr, que l’on défendrait à quatre contre vingt.
