upheavals:
  - event: cave-in
    name: Éboulement
    mark: rubble
    share: 40
    sights:
      - Un pan de la voûte s’est effondré, et du gravier coule encore de la brèche.
      - Des dalles tombées s’appuient les unes aux autres, la cassure pâle et vive.
      - Une fissure large comme le bras court au-dessus d’un talus de gravats frais.
      - La poussière de pierre couvre tout, et la roche craque là-haut.
      - Un sentier tortueux se faufile entre des tas de pierres fraîchement tombées.
      - Des blocs se sont détachés d’en haut et fendus dans leur chute.
    rule: Vitesse réduite de moitié, fouilles deux fois plus longues. Après un combat ou un grand bruit, la roche cède encore 1 fois sur 6. Chacun doit alors réussir une sauvegarde contre la paralysie ou subir ${heavy} dégâts.
    source: {at: Faille, text: "Tout est parti d’ici. Quatre personnes munies de madriers l’étayent en six tours, et plus rien ne tombe dans aucune salle."}
  - event: flood
    name: Inondation
    floods: true
    sights:
      - Une eau brune monte désormais à mi-cuisse, d’une paroi à l’autre.
      - La crue est entrée, et tourne lentement sous une peau de poussière.
      - Le sol disparaît sous une eau froide qui clapote contre les parois.
      - Des échardes et des scarabées noyés dérivent à hauteur de ceinture.
      - Une eau noire arrive à la hanche et renvoie chaque lumière.
      - Une ligne d’écume montre que la crue est montée plus haut encore.
    rule: Vitesse réduite de moitié, et qui patauge ne surprend personne. Quiconque court ou reçoit un coup doit réussir une sauvegarde contre la paralysie ou boire la tasse, perdant un round et toute flamme. Trouver un objet au sol prend un tour.
    source: {at: Brèche, text: "L’eau sourd d’une fente au pied de la paroi. Six tours de travail, avec des sacs ou de la glaise, la colmatent, et toutes les salles se vident en 1d6 jours."}
  - event: slime
    name: Peste de limon
    mark: slime
    share: 35
    sights:
      - Un limon gris a gagné le sol par plaques, et sent le vinaigre.
      - Des cordes de limon pendent d’en haut, chacune au-dessus de sa flaque.
      - Une pellicule humide grimpe aux parois et se gonfle de cloques.
      - Des mares de limon frémissent à chaque pas et se penchent vers la lumière.
      - Les os d’un rat reposent, bien nets, dans l’une des nappes de limon.
      - Du limon mousse par toutes les fentes avec un léger crépitement.
    rule: On l’évite en marchant. Quiconque court ou se bat ici doit réussir une sauvegarde contre le poison ou subir ${light} dégâts par round, tant qu’il n’a pas passé un round à se racler. Une flasque d’huile enflammée nettoie la salle pour un jour.
    source: {at: Caillot mère, text: "Une masse grosse comme un veau colle à la voûte. Elle ne se bat pas, et seul le feu l’entame. Après 20 points de dégâts, le limon de toutes les salles sèche en une nuit."}
  - event: winter
    name: Hiver surnaturel
    mark: ice
    share: 35
    sights:
      - Le givre a tout recouvert, et l’haleine reste suspendue, blanche.
      - Il neige depuis la roche nue.
      - Le sol est verglacé, et le froid fait mal aux dents.
      - Des glaçons ont poussé à l’horizontale, tous dans le même sens.
      - Un vent venu de nulle part a poussé des congères contre chaque obstacle.
      - Les flammes baissent et bleuissent dans un froid soudain.
    rule: Chaque tour complet passé ici coûte ${light} dégâts à qui n’a ni fourrure ni feu. Les habitants y sont faits. Quiconque court doit réussir une sauvegarde contre la paralysie ou tomber. Les potions gèlent, et mettent un tour à fondre.
    source: {at: Grêlon noir, text: "Gros comme une tête, il est soudé au sol par le gel. Le toucher à main nue coûte ${heavy} dégâts. Six tours dans un feu le font fondre, et toutes les salles dégèlent en un jour."}
