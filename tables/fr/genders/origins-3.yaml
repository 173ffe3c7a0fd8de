genders-origins-3:
  entries: {
    aire: f, appel: m, arbre: m, ardoisière: f, atelier: m, attente: f, auberge: f, autels: mp, bacs: mp, bagages: mp,
    bains: mp, banc: m, barrière: f, basse-cour: f, berceaux: mp, bivouac: m, bureau: m, cabinet: m, camp: m,
    campement: m, cercle: m, chambre: f, chariots: mp, cimetière: m, coin: m, comptoir: m, corps: m, dais: m, danse: f,
    dernier: m, dépotoir: m, dépôt: m, escarpolette: f, faille: f, failles: fp, fauconnerie: f, fente: f, fichier: m,
    fonds: m, fontaine: f, forge: f, four: m, fumoir: m, galerie: f, garde-meuble: m, garde-robe: f, germoir: m,
    goutte: f, grenier: m, grotte: f, guet: m, herbier: m, hospice: m, jardins: mp, labyrinthe: m, laiterie: f,
    lampe: f, laverie: f, leçon: f, lice: f, lieu: m, lit: m, lits: mp, lots: mp, lutrin: m, magasin: m, maison: f,
    menuiserie: f, monte-livres: m, moulerie: f, mur: m, natterie: f, nichée: f, obituaire: m, paillasses: fp,
    paillier: m, panorama: m, parloir: m, parterre: m, pierres: fp, pilerie: f, place: f, porte: f, poste: m, poteau: m,
    promenade: f, promenoir: m, pré: m, pupitre: m, pupitres: mp, pâtis: m, quartier: m, ravaudage: m, remise: f,
    resserre: f, rue: f, réduit: m, réserve: f, salle: f, sape: f, siège: m, soufflerie: f, soupe: f, source: f,
    station: f, séchoir: m, table: f, tableau: m, tables: fp, tablée: f, taille: f, tas: m, tente: f, tentes: fp,
    théâtre: m, toise: f, tribune: f, tronc: m, trouvailles: fp, truffière: f, veille: f, veillée: f, verger: m,
    vestiaire: m, vivier: m, volière: f, école: f, église: f, égouttoir: m, étable: f, établi: m, étals: mp, étuve: f}
