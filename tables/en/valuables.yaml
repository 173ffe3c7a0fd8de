# Columns are values in gp.
gem-names:
  columns:
    0-19:
      - {article: a, name: banded agate, plural: banded agates}
      - {article: a, name: moss agate, plural: moss agates}
      - {article: an, name: azurite, plural: azurites}
      - {article: a, name: malachite bead, plural: malachite beads}
      - {article: a, name: haematite, plural: haematites}
      - {article: a, name: piece of obsidian, plural: pieces of obsidian}
      - {article: a, name: blue quartz, plural: pieces of blue quartz}
      - {article: a, name: rose quartz, plural: pieces of rose quartz}
      - {article: a, name: "tiger’s eye", plural: "tiger’s eyes"}
      - {article: a, name: fluorspar crystal, plural: fluorspar crystals}
      - {article: a, name: serpentine bead, plural: serpentine beads}
      - {article: a, name: rock crystal, plural: rock crystals}
    20-74:
      - {article: a, name: bloodstone, plural: bloodstones}
      - {article: a, name: carnelian, plural: carnelians}
      - {article: a, name: chalcedony, plural: chalcedonies}
      - {article: a, name: citrine, plural: citrines}
      - {article: a, name: jasper, plural: jaspers}
      - {article: a, name: moonstone, plural: moonstones}
      - {article: an, name: onyx, plural: onyxes}
      - {article: a, name: sardonyx, plural: sardonyxes}
      - {article: a, name: smoky quartz, plural: pieces of smoky quartz}
      - {article: a, name: turquoise, plural: turquoises}
      - {article: a, name: sunstone, plural: sunstones}
      - {article: a, name: chrysoprase, plural: chrysoprases}
    75-199:
      - {article: an, name: amethyst, plural: amethysts}
      - {article: a, name: garnet, plural: garnets}
      - {article: an, name: amber bead, plural: amber beads}
      - {article: a, name: jet bead, plural: jet beads}
      - {article: a, name: coral bead, plural: coral beads}
      - {article: a, name: jade bead, plural: jade beads}
      - {article: a, name: river pearl, plural: river pearls}
      - {article: a, name: tourmaline, plural: tourmalines}
      - {article: a, name: zircon, plural: zircons}
      - {article: an, name: iolite, plural: iolites}
      - {article: a, name: lapis lazuli bead, plural: lapis lazuli beads}
    200-749:
      - {article: an, name: aquamarine, plural: aquamarines}
      - {article: a, name: peridot, plural: peridots}
      - {article: a, name: topaz, plural: topazes}
      - {article: a, name: white pearl, plural: white pearls}
      - {article: a, name: red spinel, plural: red spinels}
      - {article: a, name: blue spinel, plural: blue spinels}
      - {article: a, name: golden beryl, plural: golden beryls}
      - {article: a, name: violet garnet, plural: violet garnets}
      - {article: a, name: chrysoberyl, plural: chrysoberyls}
      - {article: a, name: white opal, plural: white opals}
    750-1999:
      - {article: a, name: black pearl, plural: black pearls}
      - {article: a, name: fire opal, plural: fire opals}
      - {article: a, name: black opal, plural: black opals}
      - {article: an, name: alexandrite, plural: alexandrites}
      - {article: a, name: yellow sapphire, plural: yellow sapphires}
      - {article: a, name: small emerald, plural: small emeralds}
      - {article: a, name: small ruby, plural: small rubies}
      - {article: an, name: imperial topaz, plural: imperial topazes}
      - {article: a, name: green garnet, plural: green garnets}
      - {article: a, name: small diamond, plural: small diamonds}
    2000-6999:
      - {article: a, name: ruby, plural: rubies}
      - {article: an, name: emerald, plural: emeralds}
      - {article: a, name: sapphire, plural: sapphires}
      - {article: a, name: diamond, plural: diamonds}
      - {article: a, name: star sapphire, plural: star sapphires}
      - {article: a, name: star ruby, plural: star rubies}
      - {article: a, name: yellow diamond, plural: yellow diamonds}
      - {article: a, name: violet sapphire, plural: violet sapphires}
      - {article: a, name: great black opal, plural: great black opals}
    7000+:
      - {article: a, name: flawless diamond, plural: flawless diamonds}
      - {article: a, name: blue diamond, plural: blue diamonds}
      - {article: a, name: pink diamond, plural: pink diamonds}
      - {article: a, name: "pigeon’s-blood ruby", plural: "pigeon’s-blood rubies"}
      - {article: a, name: flawless emerald, plural: flawless emeralds}
      - {article: a, name: cornflower sapphire, plural: cornflower sapphires}
      - {article: a, name: great star ruby, plural: great star rubies}
      - {article: an, name: egg-sized sapphire, plural: egg-sized sapphires}
      - {article: a, name: green diamond, plural: green diamonds}

# A name rolls nothing in its first word, so that its article stays right.
jewellery-names:
  columns:
    0-799:
      - {article: a, name: "silver torc ending in ${jewel-beast} heads"}
      - {article: a, name: "silver ring set with ${jewel-plain-stone}"}
      - {article: a, name: "silver brooch shaped like a ${jewel-beast}"}
      - {article: a, name: "silver bangle engraved with ${jewel-motif}"}
      - {article: a, name: "bronze armlet inlaid with silver ${jewel-motif}"}
      - {article: an, name: amber pendant with a fly inside}
      - {article: an, name: "ivory comb carved with ${jewel-motif}"}
      - {article: an, name: "enamelled cloak pin showing a ${jewel-beast}"}
      - {article: a, name: jet mourning ring}
      - {article: a, name: coral necklace with a silver clasp}
      - {article: a, name: silver locket holding a curl of hair}
      - {article: a, name: "pair of silver earrings set with ${jewel-plain-stone}"}
      - {article: a, name: silver anklet hung with tiny bells}
      - {article: a, name: "gilt buckle chased with ${jewel-motif}"}
      - {article: a, name: "string of ${jewel-plain-stone} beads"}
      - {article: a, name: thin gold ring worn smooth}
      - {article: a, name: "silver hairpin tipped with ${jewel-plain-stone}"}
      - {article: an, name: "electrum signet ring bearing a ${jewel-beast}"}
      - {article: a, name: "silver pomander pierced with ${jewel-motif}"}
      - {article: a, name: "shell cameo of ${jewel-figure}"}
      - {article: a, name: "copper circlet studded with ${jewel-plain-stone}"}
      - {article: a, name: "silver medallion of ${jewel-figure}"}
      - {article: a, name: pair of silver spurs}
      - {article: an, name: "agate amulet carved as a ${jewel-beast}"}
      - {article: a, name: "silver thumb ring cut with ${jewel-motif}"}
      - {article: a, name: horn bracelet banded with gold}
      - {article: a, name: silver chain of square links}
    800-1999:
      - {article: a, name: "gold ring set with ${jewel-fine-stone}"}
      - {article: a, name: gold torc of twisted wire}
      - {article: a, name: "gold brooch shaped like a ${jewel-beast}"}
      - {article: a, name: "gold bangle chased with ${jewel-motif}"}
      - {article: a, name: "silver collar studded with ${jewel-fine-stone}"}
      - {article: an, name: "electrum circlet engraved with ${jewel-motif}"}
      - {article: a, name: "jade pendant carved as a ${jewel-beast}"}
      - {article: a, name: "pair of gold earrings hung with ${jewel-fine-stone}"}
      - {article: a, name: string of river pearls}
      - {article: a, name: "gold signet ring bearing a ${jewel-beast}"}
      - {article: an, name: "onyx cameo of ${jewel-figure}"}
      - {article: a, name: "gold locket painted with ${jewel-figure}"}
      - {article: an, name: "enamelled gold clasp patterned with ${jewel-motif}"}
      - {article: an, name: ivory bracelet hinged with gold}
      - {article: a, name: gold armlet coiled like a snake}
      - {article: a, name: "belt of silver plaques showing ${jewel-motif}"}
      - {article: a, name: "gold hairpin tipped with ${jewel-fine-stone}"}
      - {article: an, name: amber necklace strung on gold wire}
      - {article: a, name: "gold medallion of ${jewel-figure}"}
      - {article: a, name: "silver diadem set with ${jewel-plain-stone}"}
      - {article: a, name: gold puzzle ring of five bands}
      - {article: an, name: "electrum anklet hung with ${jewel-fine-stone} drops"}
      - {article: a, name: "gold cloak chain with ${jewel-beast} bosses"}
      - {article: a, name: "tortoiseshell comb set with ${jewel-fine-stone}"}
      - {article: a, name: crystal reliquary pendant framed in gold}
      - {article: a, name: "gold nose ring beaded with ${jewel-plain-stone}"}
      - {article: a, name: "silver gorget gilded with ${jewel-motif}"}
    2000-4999:
      - {article: a, name: "heavy gold torc ending in ${jewel-beast} heads"}
      - {article: a, name: "gold circlet set with ${jewel-fine-stone}"}
      - {article: a, name: "gold ring set with one ${jewel-great-stone}"}
      - {article: a, name: "platinum bracelet engraved with ${jewel-motif}"}
      - {article: a, name: "gold chain of office with a ${jewel-beast} badge"}
      - {article: a, name: double rope of white pearls}
      - {article: a, name: "gold collar enamelled with ${jewel-motif}"}
      - {article: a, name: "gold ${jewel-beast} brooch with ${jewel-great-stone} eyes"}
      - {article: a, name: "pair of ${jewel-great-stone} earrings"}
      - {article: an, name: "emerald signet ring cut with a ${jewel-beast}"}
      - {article: a, name: "gold pectoral showing ${jewel-figure}"}
      - {article: an, name: opal pendant on a platinum chain}
      - {article: a, name: "girdle of gold links and ${jewel-fine-stone}"}
      - {article: a, name: gold hairnet knotted with seed pearls}
      - {article: a, name: "silver tiara crested with ${jewel-great-stone}"}
      - {article: a, name: "jade armlet bound with gold ${jewel-motif}"}
      - {article: a, name: "gold filigree necklace hung with ${jewel-fine-stone}"}
      - {article: a, name: "platinum cloak clasp shaped like a ${jewel-beast}"}
      - {article: an, name: "ivory and gold diadem carved with ${jewel-motif}"}
      - {article: a, name: "gold pomander studded with ${jewel-fine-stone}"}
      - {article: a, name: "pair of gold cuffs embossed with ${jewel-motif}"}
      - {article: a, name: black pearl pendant in a gold claw}
      - {article: a, name: "gold poison ring with a hinged ${jewel-great-stone}"}
      - {article: an, name: "electrum half mask edged with ${jewel-fine-stone}"}
      - {article: an, name: "amethyst cameo of ${jewel-figure}"}
      - {article: a, name: "gold anklet fringed with ${jewel-fine-stone}"}
      - {article: a, name: "platinum locket engraved with ${jewel-figure}"}
    5000+:
      - {article: a, name: "gold crown set with ${jewel-great-stone} and pearl"}
      - {article: a, name: "platinum diadem blazing with ${jewel-great-stone}"}
      - {article: a, name: diamond necklace of three tiers}
      - {article: a, name: "ruby collar worked with gold ${jewel-motif}"}
      - {article: an, name: "emerald pendant carved as a ${jewel-beast}"}
      - {article: a, name: sapphire ring as broad as a knuckle}
      - {article: a, name: "gold coronet of ${jewel-motif} tipped with ${jewel-great-stone}"}
      - {article: a, name: "rope of black pearls clasped with ${jewel-great-stone}"}
      - {article: a, name: "gold funeral mask of ${jewel-figure}"}
      - {article: a, name: "platinum torc with ${jewel-great-stone} finials"}
      - {article: a, name: "jewelled pectoral showing a ${jewel-beast} in ${jewel-great-stone}"}
      - {article: a, name: "gold girdle hung with ${jewel-great-stone} drops"}
      - {article: a, name: pair of diamond earrings shaped like tears}
      - {article: a, name: "massive gold armlet crusted with ${jewel-great-stone}"}
      - {article: a, name: platinum tiara set with fire opals}
      - {article: a, name: "chain of state in gold and ${jewel-great-stone}"}
      - {article: a, name: star sapphire brooch ringed with diamonds}
      - {article: an, name: "imperial jade collar carved with ${jewel-motif}"}
      - {article: a, name: "gold headdress trembling with ${jewel-great-stone} drops"}
      - {article: a, name: "platinum signet ring of carved ${jewel-great-stone}"}
      - {article: a, name: wreath of gold laurel with ruby berries}
      - {article: an, name: opal choker mounted in platinum}
      - {article: a, name: "gold reliquary pendant studded with ${jewel-great-stone}"}
      - {article: a, name: "pair of platinum bracelets paved with ${jewel-great-stone}"}
      - {article: a, name: "ruby cameo of ${jewel-figure}"}
      - {article: an, name: iron crown sheathed in gold and diamonds}
      - {article: a, name: bridal veil of gold mesh and pearls}

# Each begins with a consonant, because "a" may come before it.
jewel-beast:
  - bear
  - boar
  - bull
  - dolphin
  - dragon
  - falcon
  - fox
  - griffon
  - hare
  - heron
  - horse
  - hound
  - lion
  - ram
  - raven
  - serpent
  - stag
  - swan
  - toad
  - wolf

jewel-motif:
  - acorns
  - bees
  - crescents
  - feathers
  - ferns
  - flames
  - ivy leaves
  - knots
  - lilies
  - oak leaves
  - roses
  - runes
  - seashells
  - skulls
  - spirals
  - stars
  - thistles
  - vines
  - waves
  - wheat ears

jewel-figure:
  - a forgotten queen
  - a bearded king
  - a sleeping child
  - a veiled saint
  - a sea goddess
  - a laughing faun
  - a young knight
  - an elven lady
  - a dwarf lord
  - an old astronomer
  - a horned huntsman
  - a masked dancer

jewel-plain-stone:
  - agate
  - bloodstone
  - carnelian
  - jasper
  - malachite
  - moonstone
  - onyx
  - turquoise

jewel-fine-stone:
  - amethyst
  - aquamarine
  - garnet
  - jade
  - pearl
  - peridot
  - spinel
  - topaz

jewel-great-stone:
  - diamond
  - emerald
  - opal
  - ruby
  - sapphire
