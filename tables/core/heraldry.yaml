# Odds for strongholds' arms and factions' badges. A name that calls for a charge or a tincture overrules them.
heraldry-arms-design: [lone, three, chief, chief, bordure, bordure, wavy, chevron, fess, parted, parted]
heraldry-badge-design: [lone, lone, bordure]

heraldry-charge-tincture: [or, or, argent, argent, argent, argent, sable, sable, sable, gules, gules, azure, vert]
heraldry-metal: [or, argent]
heraldry-colour: [gules, gules, azure, azure, vert, purpure, sable, sable]

heraldry-arms-charge:
  [lion, eagle, tower, boar, stag, hound, dragon, raven, rose, star, moon, sun, sword, axe, key, crown, sheaf, tree, fish,
   portcullis, helm, cup, ox, wheel, horseshoe, anchor]

# By the faction's nature.
heraldry-badge-charge-folk: [hammer, sheaf, tree, lantern, mountain, cup, wheel, axe]
heraldry-badge-charge-warband: [skull, axe, hand, boar, hound, bone, eye, club]
heraldry-badge-charge-outlaws: [raven, purse, arrow, mask, key, boot]
heraldry-badge-charge-cult: [eye, candle, serpent, sun, moon, flame, hand, bell]
heraldry-badge-charge-adventurers: [sword, lantern, key, helm, star, cup, dragon]
heraldry-badge-charge-fey: [leaf, moth, rose, owl, stag, moon, tree]
heraldry-badge-charge-brute: [club, bone, hand, ox, skull, mountain, tooth]
heraldry-badge-charge-lordly: [crown, lion, eagle, sun, tower, star]
heraldry-badge-charge-schemer: [mask, key, serpent, eye, rose, moth, cup]
heraldry-badge-charge-dragon: [dragon, flame, egg, coin, crown, serpent]
