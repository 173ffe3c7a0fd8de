# The words of blazons. Cues are the words in a faction’s or a stronghold’s name that call for a charge or a tincture.

heraldry-arms-lines:
  entries:
    lone: ${capital field} à ${one} ${tincture} (${plain-tincture} sur ${plain-field})
    three: ${capital field} à trois ${many} ${tincture} (${plain-tincture} sur ${plain-field})
    chief: ${capital field} à ${one} ${tincture}, au chef du même (${plain-tincture} sur ${plain-field})
    bordure: ${capital field} à ${one} ${tincture}, à la bordure du même (${plain-tincture} sur ${plain-field})
    wavy: ${capital field} à ${one} ${tincture}, à la champagne ondée du même (${plain-tincture} sur ${plain-field})
    chevron: ${capital field} au chevron ${tincture}, accompagné de trois ${many} du même (${plain-tincture} sur ${plain-field})
    fess: ${capital field} à la fasce ${tincture}, accompagnée de trois ${many} du même (${plain-tincture} sur ${plain-field})
    parted: Parti ${field} et ${second}, à ${one} ${tincture} brochant sur le tout (${plain-tincture} sur ${plain-field} et ${plain-second})

heraldry-badge-lines:
  entries:
    lone: ${one}, en ${plain-tincture} sur fond ${plain-field}
    bordure: ${one} dans un cercle, en ${plain-tincture} sur fond ${plain-field}

heraldry-tinctures:
  entries:
    or: {blazon: d’or, plain: jaune, cues: jaune or doré dorée laiton airain}
    argent: {blazon: d’argent, plain: blanc, cues: blanc blanche pâle argent craie}
    gules: {blazon: de gueules, plain: rouge, cues: rouge rouillé rougit écarlate sanglant sanglante}
    azure: {blazon: d’azur, plain: bleu, cues: bleu bleue}
    vert: {blazon: de sinople, plain: vert, cues: vert verte}
    purpure: {blazon: de pourpre, plain: violet, cues: pourpre violet violette velours}
    sable: {blazon: de sable, plain: noir, cues: noir noire fer brûlé brûlée}

heraldry-charges:
  entries:
    anchor: {one: une ancre, many: ancres, cues: ancre}
    arrow: {one: une flèche, many: flèches, cues: flèche lance pique perche clou archer}
    axe: {one: une hache, many: haches, cues: hache couperet}
    banner: {one: une bannière, many: bannières, cues: bannière pennon chiffon veste rideau}
    bell: {one: une cloche, many: cloches, cues: cloche gong chœur}
    boar: {one: une hure, many: hures, cues: hure sanglier}
    bone: {one: un os, many: os, cues: os tibia moelle}
    book: {one: un livre, many: livres, cues: livre parole prophétie contrat mandat lettre bail pardons}
    boot: {one: une botte, many: bottes, cues: botte orteils route chemin voie retour éperon expédition}
    candle: {one: un cierge, many: cierges, cues: cierge chandelle minuit}
    cauldron: {one: un chaudron, many: chaudrons, cues: chaudron marmite poêlon seau ventre}
    club: {one: une massue, many: massues, cues: massue masse bâton sceptre}
    coin: {one: un denier, many: deniers, cues: denier péage tribut trésor rançon dîme dette}
    crown: {one: une couronne, many: couronnes, cues: couronne diadème trône dynastie régence empire héritiers roi reine}
    cup: {one: une coupe, many: coupes, cues: coupe calice souper table hôtes}
    dragon: {one: un dragon, many: dragons, cues: dragon écailles ailée}
    drop: {one: une goutte, many: gouttes, cues: goutte rosée pluie source sang larmes}
    drum: {one: un tambour, many: tambours, cues: tambour tonnerre}
    eagle: {one: une aigle, many: aigles, cues: aigle faucon serre}
    egg: {one: un œuf, many: œufs, cues: œuf couvée nichée nid}
    eye: {one: un œil, many: yeux, cues: œil yeux guet miroir}
    fish: {one: un poisson, many: poissons, cues: poisson saumon}
    flame: {one: une flamme, many: flammes, cues: flamme feu torche fanal braise brande âtre foyer cendre}
    hammer: {one: un marteau, many: marteaux, cues: marteau guilde enclume}
    hand: {one: une main, many: mains, cues: main pouce gant serment jure poing}
    helm: {one: un heaume, many: heaumes, cues: heaume casque chevalier}
    hook: {one: un crochet, many: crochets, cues: crochet}
    horseshoe: {one: un fer à cheval, many: fers à cheval, cues: sabot mule heureux cheval}
    hound: {one: une tête de loup, many: têtes de loup, cues: loup louve chien collier}
    hourglass: {one: un sablier, many: sabliers, cues: sablier neuvième retardataires tardif}
    key: {one: une clé, many: clés, cues: clé serrure}
    ladle: {one: une louche, many: louches, cues: louche ration cuillère}
    lantern: {one: une lanterne, many: lanternes, cues: lanterne lampe}
    leaf: {one: une feuille de chêne, many: feuilles de chêne, cues: feuille branche gui ronces haies}
    lion: {one: une tête de lion, many: têtes de lion, cues: lion}
    mask: {one: un masque, many: masques, cues: masque visage voile voilé souriante}
    moon: {one: un croissant, many: croissants, cues: lune croissant crépuscule nuit}
    moth: {one: une phalène, many: phalènes, cues: phalène papillon}
    mountain: {one: un mont, many: monts, cues: montagne pierre silex roc}
    owl: {one: une chouette, many: chouettes, cues: chouette hibou}
    ox: {one: une tête de taureau, many: têtes de taureau, cues: bœuf vache taure taureau}
    portcullis: {one: une herse, many: herses, cues: herse portail}
    purse: {one: une bourse, many: bourses, cues: bourse sac}
    raven: {one: un corbeau, many: corbeaux, cues: corbeau corbe corneille freux pie grive gibet}
    rose: {one: une rose, many: roses, cues: rose épine aubépine prunellier digitales}
    scales: {one: une balance, many: balances, cues: balance mesure égales justice}
    serpent: {one: un serpent, many: serpents, cues: serpent guivre vipère ver lové}
    sheaf: {one: une gerbe, many: gerbes, cues: gerbe moisson pré}
    skull: {one: un crâne, many: crânes, cues: crâne}
    stag: {one: une tête de cerf, many: têtes de cerf, cues: cerf andouiller}
    star: {one: une étoile, many: étoiles, cues: étoile boussole}
    sun: {one: un soleil, many: soleils, cues: soleil aurore lendemain solstice}
    sword: {one: une épée, many: épées, cues: épée lame couteau dague}
    tooth: {one: une dent, many: dents, cues: dent croc mâchoire faim}
    tower: {one: une tour, many: tours, cues: tourelle}
    tree: {one: un arbre, many: arbres, cues: arbre chêne verger genévrier sorbier racine frêne}
    trident: {one: un trident, many: tridents, cues: trident fourche}
    wheel: {one: une roue, many: roues, cues: roue meule}
