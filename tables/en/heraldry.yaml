# The words of blazons. Cues are the words in a faction’s or a stronghold’s name that call for a charge or a tincture.

heraldry-arms-lines:
  entries:
    lone: ${capital field}, ${one} ${tincture} (${plain-tincture} on ${plain-field})
    three: ${capital field}, three ${many} ${tincture} (${plain-tincture} on ${plain-field})
    chief: ${capital field}, ${one} and a chief ${tincture} (${plain-tincture} on ${plain-field})
    bordure: ${capital field}, ${one} within a bordure ${tincture} (${plain-tincture} on ${plain-field})
    wavy: ${capital field}, ${one} and a base wavy ${tincture} (${plain-tincture} on ${plain-field})
    chevron: ${capital field}, a chevron between three ${many} ${tincture} (${plain-tincture} on ${plain-field})
    fess: ${capital field}, a fess between three ${many} ${tincture} (${plain-tincture} on ${plain-field})
    parted: Per pale ${field} and ${second}, ${one} ${tincture} (${plain-tincture} on ${plain-field} and ${plain-second})

heraldry-badge-lines:
  entries:
    lone: ${one}, ${plain-tincture} on ${plain-field}
    bordure: ${one} in a ring, ${plain-tincture} on ${plain-field}

heraldry-tinctures:
  entries:
    or: {blazon: or, plain: yellow, cues: yellow gold golden gilded brass brazen}
    argent: {blazon: argent, plain: white, cues: white pale silver chalk}
    gules: {blazon: gules, plain: red, cues: red rusty crimson scarlet bloody}
    azure: {blazon: azure, plain: blue, cues: blue}
    vert: {blazon: vert, plain: green, cues: green}
    purpure: {blazon: purpure, plain: purple, cues: purple velvet}
    sable: {blazon: sable, plain: black, cues: black iron burnt scorched}

heraldry-charges:
  entries:
    anchor: {one: an anchor, many: anchors, cues: anchor}
    arrow: {one: an arrow, many: arrows, cues: arrow lance pike pole nail spiked archer}
    axe: {one: an axe, many: axes, cues: axe cleaver}
    banner: {one: a banner, many: banners, cues: banner rag coat curtain flag}
    bell: {one: a bell, many: bells, cues: bell gong choir}
    boar: {one: a boar’s head, many: boars’ heads, cues: boar tusk hog}
    bone: {one: a bone, many: bones, cues: bone rib marrow}
    book: {one: a book, many: books, cues: book word prophecy articles warrant letter lease pardons}
    boot: {one: a boot, many: boots, cues: boot toes road path way stamping spur expedition}
    candle: {one: a candle, many: candles, cues: candle midnight}
    cauldron: {one: a cauldron, many: cauldrons, cues: cauldron kettle pot skillet bucket belly}
    club: {one: a club, many: clubs, cues: club stick mace sceptre}
    coin: {one: a coin, many: coins, cues: coin penny toll tribute hoard ransom tithe debt}
    crown: {one: a crown, many: crowns, cues: crown diadem throne dynasty regency empire heirs king queen}
    cup: {one: a cup, many: cups, cues: cup chalice supper table hosts}
    dragon: {one: a dragon, many: dragons, cues: dragon wyrm scaled winged}
    drop: {one: a drop, many: drops, cues: drop dew rain spring blood tears}
    drum: {one: a drum, many: drums, cues: drum loud thunder}
    eagle: {one: an eagle, many: eagles, cues: eagle falcon hawk talon shrike}
    egg: {one: an egg, many: eggs, cues: egg clutch brood nest}
    eye: {one: an eye, many: eyes, cues: eye watch mirror}
    fish: {one: a fish, many: fish, cues: fish salmon}
    flame: {one: a flame, many: flames, cues: flame fire torch beacon ember brand hearth ash ashen}
    hammer: {one: a hammer, many: hammers, cues: hammer guild anvil}
    hand: {one: a hand, many: hands, cues: hand thumb glove oath fist}
    helm: {one: a helm, many: helms, cues: helm helmet visor knight}
    hook: {one: a hook, many: hooks, cues: hook}
    horseshoe: {one: a horseshoe, many: horseshoes, cues: horseshoe hoof mule lucky horse}
    hound: {one: a wolf’s head, many: wolves’ heads, cues: wolf wolves hound dog collar}
    hourglass: {one: an hourglass, many: hourglasses, cues: hourglass hour late patient}
    key: {one: a key, many: keys, cues: key door lock}
    ladle: {one: a ladle, many: ladles, cues: ladle helping spoon}
    lantern: {one: a lantern, many: lanterns, cues: lantern lamp}
    leaf: {one: an oak leaf, many: oak leaves, cues: leaf branch mistletoe bramble hedge}
    lion: {one: a lion’s face, many: lions’ faces, cues: lion}
    mask: {one: a mask, many: masks, cues: mask face veil veiled smiling}
    moon: {one: a crescent, many: crescents, cues: moon crescent dusk night}
    moth: {one: a moth, many: moths, cues: moth butterfly}
    mountain: {one: a mountain, many: mountains, cues: mountain rock stone flint crag}
    owl: {one: an owl, many: owls, cues: owl}
    ox: {one: a bull’s head, many: bulls’ heads, cues: ox oxen cow bull}
    portcullis: {one: a portcullis, many: portcullises, cues: portcullis gate}
    purse: {one: a purse, many: purses, cues: purse sack shares}
    raven: {one: a raven, many: ravens, cues: raven crow rook magpie thrush gallows}
    rose: {one: a rose, many: roses, cues: rose thorn hawthorn blackthorn foxglove}
    scales: {one: a pair of scales, many: pairs of scales, cues: scales measure equal justice}
    serpent: {one: a serpent, many: serpents, cues: serpent snake adder worm coiled}
    sheaf: {one: a wheatsheaf, many: wheatsheaves, cues: sheaf harvest meadow}
    skull: {one: a skull, many: skulls, cues: skull head death}
    stag: {one: a stag’s head, many: stags’ heads, cues: stag antler hart}
    star: {one: a star, many: stars, cues: star compass}
    sun: {one: a sun, many: suns, cues: sun dawn morning midsummer}
    sword: {one: a sword, many: swords, cues: sword blade knife knives dagger}
    tooth: {one: a tooth, many: teeth, cues: tooth teeth jaw hunger fang}
    tower: {one: a tower, many: towers, cues: turret}
    tree: {one: a tree, many: trees, cues: tree oak orchard juniper rowan root}
    trident: {one: a trident, many: tridents, cues: trident pitchfork}
    wheel: {one: a wheel, many: wheels, cues: wheel millstone}
