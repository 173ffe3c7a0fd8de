# How words meet and agree. docs/tables.md says how a row asks for these.
grammar:
  entries:
    definite: le|la|les|les
    decimal-mark: ","
    thousands-mark: "\_"
    plural-endings: s x
    # What any room has, or is no thing to know it by.
    # Nobody knows a room by these: they are everywhere, or small and passing, or mean nothing away from their sentence.
    unremarkable: >-
      acquits air amendes angle angles articles aveux bruit code coin coins compte comptes coups crimes dates dernier dernière
      domaine décompte eau effets enfant escargots essais face fond forme formes frisson garçon gouttes grattage grillons
      grâces joint ligne lignes lumière marques moitiés morceaux mots mur murmure murs niveau nombres noms objets odeur ordre
      ouvriers paroi parois partie pas pierre pièces plafond plis points porte portes poussière procès quatrième rebuts
      recours roche réponses seuil sol solution suivants titres toux trait traits tritons troisième vent vide voûte
    # Any other h is aspirate.
    vowel-sounds: >-
      a à â e é è ê i î o ô œ u yeux yeuse ys yv hab haleine harm hebdo héb héca hél hém herb héréd hérit hérét herm hespér heur hex
      hib hil hipp hir hist hiv homm homon honn honor hôp horiz horl horr hort hosp host hôt huil huiss huît hum hy

contractions:
  entries: {de le: du, de les: des, à le: au, à les: aux}

elisions:
  entries: {de: d’, le: l’, la: l’, que: qu’, jusque: jusqu’, lorsque: lorsqu’, puisque: puisqu’}

# The form of the noun that follows.
determiners:
  entries: {un: m, le: m, du: m, au: m, ce: m, une: f, la: f, cette: f, sa: f, des: mp, les: mp, aux: mp, ces: mp, ses: mp, leurs: mp,
    deux: mp, trois: mp, quatre: mp, cinq: mp, six: mp, sept: mp, huit: mp, dix: mp, douze: mp, vingt: mp, cent: mp, quelques: mp}

# A word that is the same for both is here for the sake of its article, or of the words that follow it.
feminines:
  entries: {un: une, anticlerc: antiprêtresse, boucanier: boucanière, brigand: brigande, centaure: centauresse, chef: cheffe, clerc: prêtresse,
    colporteur: colporteuse, gobelin: gobeline, guerrier: guerrière, géant: géante, halfelin: halfeline, hobgobelin: hobgobeline,
    homme: femme, homme-lézard: femme-lézard, loup-garou: louve-garou, magicien: magicienne, marchand: marchande, nain: naine,
    néandertalien: néandertalienne, ogre: ogresse, ours-garou: ourse-garou, roi: reine, roturier: roturière, tigre-garou: tigresse-garou,
    triton: sirène, voleur: voleuse, vétéran: vétérane, acolyte: acolyte, elfe: elfe, gnome: gnome, mercenaire: mercenaire, noble: noble,
    nomade: nomade, orque: orque, pirate: pirate, vampire: vampire, zélote: zélote}

spell-cues:
  entries:
    unmistakable: coercition, désintégration, fantasmagorie, télékinésie
    everyday: >-
      blessures critiques, blessures graves, blessures légères, détection des pièges, glissement de terrain, image miroir,
      mur de brouillard, mur de fer, mur de glace, mur de pierre, respiration aquatique, résistance au feu, résistance au froid,
      sixième sens, toile d’araignée, traqueur invisible, vision nocturne
    before: "lance, lancer, le sort, un sort de, un sort d’, le sort de, le sort d’, sorts de, sorts\_:"
    joints: bien, et, ou, un, une
