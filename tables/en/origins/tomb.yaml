tomb-founder:
  - Queen Ashmerai
  - King Hadrec Orm
  - Autarch Velisande
  - Prince Teomund
  - Dowager Ilvane Sarn
  - Warlord Kezrath
  - Empress Nahali Tor
  - Duke Aumery Voss
  - Regent Osmeret
  - Chieftain Brannoch Ure
  - Satrap Immerzad
  - Countess Thessaly Morne

tomb-title:
  - The Tomb of ${founder}
  - ${founder} Lies Waiting
  - No Rest for ${founder}
  - Barrow of the ${tomb-epithet} ${tomb-sleeper}
  - Vaults of the ${tomb-epithet} ${tomb-sleeper}
  - The ${tomb-epithet} ${tomb-sleeper}
  - The House of Long Sleep
  - A Kingdom of Dust
  - Where the Mourners Turned Back
  - Seven Shrouds Deep
  - The Unfinished Funeral
  - Court of the Quiet Dead

tomb-epithet:
  - Nameless
  - Unwept
  - Pale
  - Twice-Buried
  - Jealous
  - Painted
  - Crownless
  - Patient

tomb-sleeper:
  - King
  - Queen
  - Heir
  - Host
  - Bride
  - Dynasty
  - Regent

tomb-founding:
  - ${founder} expected to go on ruling after death, and ordered a palace dug for the purpose. The work took thirty-one years and one harvest in every five.
  - A soothsayer told ${founder} that death would come on the day the tomb was finished. New halls were commissioned every spring for the rest of a very long life.
  - After a victory that cost nine thousand lives, ${founder} swore to lie among the fallen. Their families followed them in, and the burial ground became a city with its own streets and servants.
  - ${founder} came to power with no ancestors worth naming, and so had some collected from the graveyards of other houses. This tomb was built to hold them, with room for twenty generations to come.

tomb-fall:
  - story: The hereditary keepers went unpaid once the line of ${founder} died out. They began to rob the tomb themselves, a little each year, leaving painted copies so that the dead would not notice. The dead noticed, and held an inventory in a single night.
    traces:
      - name: Counterfeit ${room}
        built: true
        text: The ornaments on the walls are plaster and yellow paint. Each has been snapped in half and put back.
      - name: Chiselled ${room}
        built: true
        text: Inlay has been picked from the walls with great care, and the holes filled with coloured wax.
      - name: Placarded ${room}
        text: Copies of a letter are pasted to the wall, each asking for the keepers’ wages and each marked “No heir found”.
      - name: Chalk-Marked ${room}
        text: A share-out is chalked here among five families of keepers. A line has been scored through it by a fingernail, deep into the stone.
      - name: Trampled ${room}
        built: true
        text: Prints of bare, bony feet are pressed into the paving. They stop before each empty bracket, then move on.
      - name: Scratched ${room}
        text: A list is scratched on the wall in a script centuries out of date. Every line ends with the word MISSING.
      - name: Salted ${room}
        built: true
        text: A skeleton in keeper’s livery is curled to one side, within a broken ring of salt.
        furniture: [{kind: bones, at: corner}]
        looks:
          - at: Skeleton
            text: Its pockets have been turned out, and a receipt placed in its hand.
      - name: Daubed ${room}
        text: WE WILL PUT IT ALL BACK is written across the wall in yellow paint. The brush lies below.
      - name: Littered ${room}
        text: Keepers’ bundles lie where they were dropped in flight, slit open and sorted. Scraps of grave linen cling to the knots.
  - story: A new dynasty decreed that ${founder} had never lived. Masons were sent to cut the name from every wall, with soldiers to see it done. The old mourners followed behind, writing it back, until they too were taken and the tomb was struck from the maps.
    traces:
      - name: Defaced ${room}
        text: Every inscription has a neat oblong gap in it, always of the same length. Stone chips lie below.
      - name: Forbidden ${room}
        text: "A decree is bolted to the wall: “No such person reigned. It is death to say who.”"
      - name: Scribbled ${room}
        text: The name of ${founder} is written hundreds of times at ankle height, in a mourner’s eye paint.
      - name: Plastered ${room}
        built: true
        text: Cheap plaster covers the walls, stencilled with a newer royal badge. Where it has fallen, a painted eye looks out.
      - name: Smashed ${room}
        built: true
        text: Pieces of a carved likeness lie in heaps, none larger than a fist.
        furniture: [{kind: rubble, at: scattered}]
        looks:
          - at: Pieces
            text: An hour’s fitting restores half a face, and the first letters of a name.
      - name: Chalked ${room}
        text: Each stretch of wall bears an officer’s chalk tick and the words “Clear of it”. Some have been ticked four times.
      - name: Scorched ${room}
        text: Scrolls and name ribbons were burned here by the sackful. The soot reaches the roof.
        looks:
          - at: Soot
            text: A fingertip has written in it, “We remember ${founder}.”
      - name: Bloodstained ${room}
        text: Torn mourning veils and cut lengths of army cord lie beneath a half-written name. The last letter trails to the floor.
      - name: Abandoned ${room}
        built: true
        text: Masons’ chisels lie in a row, laid down together. Above them is scratched, “We cut names in, not out.”
        looks:
          - at: Chisels
            text: Two are still sharp, and bear the new dynasty’s badge.
  - story: In a plague year the towns ran out of ground, and broke open the tomb of ${founder} to take their dead. Carters brought them in by night until every hall was used. When the carters sickened too, the last of them limed the place and shut it from within.
    traces:
      - name: Limed ${room}
        text: Quicklime has been flung over everything by the shovelful, and has set in a white crust.
      - name: Crowded ${room}
        built: true
        text: Bones in sacking lie wherever there was space, common folk under the painted gaze of nobles.
        furniture: [{kind: bones, at: scattered}]
        looks:
          - at: Sacking
            text: Each bundle has a parish label, and all the dates fall in one summer.
      - name: Rutted ${room}
        built: true
        text: Handcart wheels have ground two ruts across the fine paving. A cracked handbell lies in one.
      - name: Fumigated ${room}
        text: Bunches of rue and wormwood hang overhead, and the walls are brown with sulphur smoke.
      - name: Chalk-Marked ${room}
        text: "Loads are counted on the wall in tar: four a night, then twenty, then sixty. The handwriting changes five times."
      - name: Marked ${room}
        text: A red plague cross is painted over the royal emblems, with the word FULL.
      - name: Inscribed ${room}
        text: "An apology is scratched beneath a carved crown: “Pardon us, ${founder}. We had nowhere else.”"
      - name: Littered ${room}
        text: Waxed hoods and gloves lie in a heap, among empty vinegar flasks.
        looks:
          - at: Hoods
            text: One is whole. Its herb-stuffed snout keeps out the worst of any stench.
      - name: Forsaken ${room}
        built: true
        text: A skeleton in a carter’s smock sits to one side, with a lime shovel across its knees.
        furniture: [{kind: bones, at: corner}]
        looks:
          - at: Skeleton
            text: "It has tied a label to its own toe: “Last one. All shut up safe.”"

tomb-approach:
  - A green mound rises from flat country, too regular to be a hill. The plough lines swerve wide around it.
  - An avenue of stone rams leads up a waterless valley. Each has been turned, long ago, to face away from the end.
  - A palace front is carved in the cliff, with balconies and shuttered windows, all of solid rock.
  - Black cypresses stand round a fallen obelisk. The ground between them is crunchy with the shards of funeral cups.

tomb-levels:
  - The Mourners’ Halls
  - The Household Vaults
  - The Painted Galleries
  - The Halls of Preparation
  - The Silent Court
  - The Ancestors’ Walk
  - The Houses of Dust
  - The Cousins’ Crypts

tomb-hook:
  - text: A threadbare noble claims descent from ${founder}, and the heralds want a rubbing of the stonework in the ${room} to compare with the family seal. The claimant offers 40 gp and a lifelong welcome at table.
    thing:
      name: Carved arms
      text: On a panel by the way in, and rubbed in a turn. They match the claimant’s seal, but stand over the words “Faithful Cook”.
      by: the threadbare noble
  - A family has held its farm for centuries on condition that wine is poured for ${founder} in the ${room} once in a hundred years. The term ends this month, and they will give a good horse to whoever goes.
  - text: A retired robber has slept badly ever since chipping a souvenir from the ${room}. Put the chip back, and a fine set of lockpicks is yours.
    thing:
      name: Chipped carving
      text: A small stone face on the wall lacks its nose. The chip holds by itself when pressed home; the face sneezes, and the robber sleeps that night.
      by: the retired robber
  - A historian has staked a career on how the tomb of ${founder} came to be abandoned. A sworn account of the state of the ${room} will earn 50 gp and a footnote.

tomb-caves:
  - name: Diggers’ Graves
    furniture: [{kind: rubble, at: scattered}]
    text: Low cairns lie all about, each with a worn-out mattock for a headstone. The tomb’s builders buried their own here.
    looks:
      - at: Cairns
        text: One is scratched, “We have the same rock over us as ${founder}.”
  - name: Sarcophagus Quarry
    size: [medium, large]
    furniture: [{kind: tomb, at: head}, {kind: rubble, at: scattered}]
    text: A stone coffin lies half cut from the ${head} side, still joined along its base. Offcuts are heaped around.
    looks:
      - at: Coffin
        text: A crack runs across it. Beside the crack, a mason has carved one short word.
  - name: Natron Beds
    size: [medium, large]
    furniture: [{kind: pit, at: scattered}]
    text: Body-length trenches are dug here and there, brim full of white salts. Wooden rakes lie across them.
    looks:
      - at: Salts
        text: A sackful will preserve meat, or a fallen companion, for a month.
  - name: Ferry Cave
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: A natural pool in the middle stood for the river of death. A rope is strung across it, with a toy-sized ferry attached.
    looks:
      - at: Ferry
        text: Hauled to the far side, it always comes back by itself, riding a little higher.
  - name: Calcite Ancestors
    furniture: [{kind: stalagmite, at: scattered}]
    text: Skulls were set on the stalagmites here, and dripping stone has sealed them in. Each now has a long, smooth neck.
    looks:
      - at: Skulls
        text: A flame held behind one shines through, showing a name painted inside.
  - name: Wailing Cave
    size: [small, medium]
    furniture: [{kind: boulder, at: head}]
    text: A boulder on the ${head} side is worn into a seat. Behind it, holes have been bored in the rock and stopped with pegs.
    looks:
      - at: Pegs
        text: Drawing one lets the draught through with a sob. All together, they can be heard far off.
  - name: Hounds’ Barrow
    size: [small, medium]
    furniture: [{kind: bones, at: scattered}]
    text: Skeletons of hunting dogs lie curled in hollows of the rock, each with a clay bowl by its nose.
    looks:
      - at: Bowl
        text: Each has a name on it. The smallest says, “Never caught anything. Best of all.”
  - name: Shard Cave
    furniture: [{kind: rubble, at: centre}]
    text: A mound of broken cups fills the middle. Every vessel used at a funeral was carried here and smashed.
    looks:
      - at: Mound
        text: One cup has survived the throw. Anything drunk from it tastes of salt.

tomb-rooms:
  - name: Mourners’ Porch
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Benches run along the walls beneath pegs of grey veils. Each seat has a dish of ashes set into its arm.
    looks:
      - at: Veils
        text: They hide the face but are easy to see through. Five are whole.
  - name: Hall of Titles
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}]
    text: The titles of ${founder} wind up two rows of pillars, in letters that shrink as the mason ran short of room.
    looks:
      - at: Titles
        text: The last and smallest is “Keeper of Bees”, and a bee is carved beside it.
  - name: Bier Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: dais, at: centre}, {kind: pillar, at: rows}]
    text: A low platform between two rows of pillars marks where bearers set down their load. Carrying poles lie across it.
    looks:
      - at: Poles
        text: There are four, ${10 ft} long, padded at the shoulder and still sound.
  - name: Keeper’s Lodge
    size: [small]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: A desk on the ${head} wall holds a register of slate leaves, ruled in two columns headed IN and OUT.
    looks:
      - at: Register
        text: The dead are listed under IN, naturally. Two of them also appear under OUT.
  - name: Warning Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: statue, at: head}]
    text: A stone herald on the ${head} wall holds out a tablet of curses, repeated in five scripts.
    looks:
      - at: Tablet
        text: It threatens thieves with boils and lawsuits, and makes an excellent primer for all five scripts.
  - name: Libation Court
    size: [medium, large]
    place: entrance
    furniture: [{kind: altar, at: centre}, {kind: statue, at: walls}]
    text: Stone cupbearers stand along the walls, facing an offering slab in the middle. A stained groove spirals to a hole in its top.
    looks:
      - at: Slab
        text: Wine poured here gurgles away for a full minute. Water comes straight back up.
  - name: Royal Sepulchre
    size: [large]
    place: deep
    furniture: [{kind: tomb, at: centre}, {kind: pillar, at: rows}]
    text: The sarcophagus of ${founder} stands between two rows of pillars, under painted stars. Its lid is carved as a rumpled blanket.
    looks:
      - at: Sarcophagus
        text: Six can shift the lid. Inside is another lid, inscribed, “Not yet.”
      - at: Stars
        text: They show the sky on a midwinter night that is still some years away.
  - name: Dead Court
    size: [medium, large]
    place: deep
    furniture: [{kind: throne, at: head}, {kind: statue, at: rows}]
    text: Clay courtiers bow in two rows before an empty throne on the ${head} wall. Each holds a clay petition.
    looks:
      - at: Throne
        text: When anyone sits, a counterweight makes every courtier nod, with a grinding noise.
  - name: Consort’s Vault
    size: [small, medium]
    place: deep
    furniture: [{kind: tomb, at: head}]
    text: An effigy lies on a tomb by the ${head} wall, one stone hand stretched out over the edge, palm up.
    looks:
      - at: Effigy
        text: The hand is warm. It stays so for as long as anyone holds it.
  - name: Barge Hall
    size: [large]
    place: deep
    furniture: [{kind: cart, at: centre}, {kind: pillar, at: rows}]
    text: A funeral barge rests on rollers between two rows of pillars carved as reeds. An eye is painted on its bow.
    looks:
      - at: Barge
        text: It was never caulked, but holds eight good oars and ${60 ft} of mooring rope.
  - name: Heart Room
    size: [small]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Clay jars with portrait lids stand on shelves along the walls, each sealed with pitch and labelled with a weight.
    looks:
      - at: Jars
        text: The chancellor’s is empty, and its label says, “None found.”
  - name: Champions’ Crypt
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: rows}]
    text: Armoured effigies lie on two rows of tombs, each with one knee drawn up, ready to rise.
    looks:
      - at: Tombs
        text: A watch rota is cut on them, a century to each. The last watch ended some time ago.
  - name: Hall of Passing
    size: [medium, large]
    place: deep
    furniture: [{kind: circle, at: centre}, {kind: statue, at: walls}]
    text: Beast-headed judges of stone stand along the walls. A mosaic disc in the middle maps the country of the dead.
    looks:
      - at: Mosaic
        text: It gives the answer for each judge. The last is, “I do not know.”
  - name: Architect’s Grave
    size: [small]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: A small, perfectly made tomb stands in the middle, carved with a square and compasses. It appears on no plan.
    looks:
      - at: Tomb
        text: The epitaph reads, “Best spot in the place, and they paid for it.”
  - name: Rival’s Oubliette
    size: [small, medium]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: A coffin lies face down in the middle, bound with iron straps. Its occupant’s crimes are written round the walls.
    looks:
      - at: Crimes
        text: They begin with treason and end with being the elder child.
  - name: Robbers’ Camp
    size: [small, medium]
    place: hidden
    furniture: [{kind: rubble, at: corner}]
    text: Spoil is heaped to one side, beside a burrow that has caved in. Padded hammers and knee cloths lie ready.
    looks:
      - at: Hammers
        text: Wrapped in felt, they drive a spike with hardly a sound.
  - name: Childhood Room
    place: hidden
    furniture: [{kind: bed, at: head}, {kind: crates, at: corner}]
    text: A farmhouse cot stands against the ${head} wall, under painted thatch. A box of wooden toys sits to one side.
    looks:
      - at: Cot
        text: "A note is tucked in the blanket: “If I wake, put me here. ${founder}.”"
  - name: Embalming Room
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: shelf, at: walls}]
    text: A sloping slab stands in the middle, with a gutter round its edge. Hooks and spoons lie on the shelves in order of use.
    looks:
      - at: Hooks
        text: The longest is ${2 ft} of springy wire, good for lifting a latch.
  - name: Wrapping Room
    size: [small, medium]
    furniture: [{kind: wheel, at: head}, {kind: table, at: centre}]
    text: A reel of linen on the ${head} wall feeds a table in the middle, where a wooden dummy lies half bandaged.
    looks:
      - at: Reel
        text: It holds ${200 ft} of resinous strip, which burns well and bears no weight.
  - name: Mask Workshop
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Plaster faces look down from shelves along the walls, each taken from the dead and tagged with a name.
    looks:
      - at: Faces
        text: "The tags carry notes for the sculptor: “More chin”, “Less surprised”."
  - name: Ossuary
    furniture: [{kind: bones, at: walls}]
    text: Bones are stacked along the walls by kind, thighs below and skulls on top, as neatly as firewood.
    looks:
      - at: Skulls
        text: Each brow is painted with the sign of a trade. Cooks are stacked well away from tasters.
  - name: Columbarium
    furniture: [{kind: shelf, at: walls}]
    text: Urns fill tiers of niches along the walls, the grandest at eye level. A long-handled grab hangs from a hook.
    looks:
      - at: Grab
        text: It closes at a squeeze, and lifts ${5 lb} at a reach of ${8 ft}.
  - name: Funeral Feast
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: throne, at: head}]
    text: Two rows of tables are laid with painted clay loaves and fowl. The host’s chair on the ${head} wall is turned away.
    looks:
      - at: Tables
        text: Every place has a name tile, except one whose tile says, “Whoever finds us.”
  - name: Clay Garrison
    size: [large]
    furniture: [{kind: statue, at: rows}]
    text: Life-sized clay soldiers stand in two ranks, no two faces alike. Their painted uniforms are peeling.
    looks:
      - at: Soldiers
        text: They are hollow and open at the back. A slim person could stand inside one.
  - name: Chariot Vault
    size: [medium, large]
    furniture: [{kind: cart, at: centre}, {kind: bones, at: scattered}]
    text: A wicker chariot stands in the middle with its pole on the ground. The skeletons of its team lie around it.
    looks:
      - at: Chariot
        text: The wheels have been taken off and put on again backwards, so that it cannot return.
  - name: Servants’ Niches
    size: [medium, large]
    furniture: [{kind: tomb, at: walls}]
    text: Plain coffins stand upright along the walls, each with a small bell above it and a duty written on the lid.
    looks:
      - at: Bell
        text: Ring any one, and something in the coffin below gives a weary sigh.
  - name: Model Farm
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: A whole estate is modelled on a table in the middle, with thumb-high reapers to feed the dead for ever.
    looks:
      - at: Estate
        text: A crank sets the scythes swinging. One reaper is asleep behind a rick.
  - name: Coffin Shop
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: An unfinished coffin rests on trestles in the middle. Elm boards stand in racks along the walls, chalked with names.
    looks:
      - at: Coffin
        text: It holds a saw, a mallet and thirty nails, and is tight enough to float.
  - name: Lineage Hall
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: A carved family tree spreads from a statue on the ${head} wall and branches over two rows of pillars.
    looks:
      - at: Family tree
        text: Several ancestors are on plugs of newer stone. Behind one is a pig farmer.
  - name: Weepers’ Gallery
    size: [medium, large]
    furniture: [{kind: statue, at: walls}, {kind: pool, at: centre}]
    text: Veiled statues lean out from the walls. Channels run from their eyes to a salt-crusted basin in the middle.
    looks:
      - at: Basin
        text: A pump handle on the rim makes all the statues weep at once.
  - name: Crematory
    size: [medium, large]
    furniture: [{kind: hearth, at: centre}]
    text: An iron grate as long as a bed stands over a fire pit in the middle. Rakes and a fine sieve lean on it.
    looks:
      - at: Sieve
        text: It has caught buttons, buckles and an arrowhead that the physicians never mentioned.
  - name: Waiting Mortuary
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    text: Slatted couches line the walls. Cords with finger rings hang over them, all running to one loud bell.
    looks:
      - at: Bell
        text: "A score is kept beneath it: “Laid out, 2,140. Rang, 3.”"
  - name: Letter Room
    size: [small]
    furniture: [{kind: well, at: centre}]
    text: A narrow shaft in the middle has a slotted lid, for posting letters to the dead. A stylus hangs from it.
    looks:
      - at: Lid
        text: "One letter is stuck in the slot: “Mother, where did you put the deeds?”"
  - name: Stone Orchard
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    text: Two rows of pillars are carved as pear trees, around a fountain whose spray is twisted wire. The roof is painted blue.
    looks:
      - at: Pear trees
        text: The clay pears unhook. Each rattles with real pips, which would still grow.
  - name: Epitaph Works
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: rubble, at: corner}]
    text: A blank tablet lies on a mason’s bench by the ${head} wall. Spoiled ones are heaped to one side.
    looks:
      - at: Bench
        text: A pattern list offers six virtues for the price of five. A square and chisel lie on it.
  - name: Cenotaph
    size: [medium, large]
    furniture: [{kind: tomb, at: centre}, {kind: pillar, at: rows}]
    text: A lidless, empty tomb stands between two rows of pillars, for those whose bodies never came home. Sandals are set ready beside it.
    looks:
      - at: Sandals
        text: However they are put down, by the next turn they point at the tomb.
  - name: Gaming Vault
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: statue, at: head}]
    text: A stone player sits against the ${head} wall, gazing at a games table in the middle. The pieces stand in mid-game.
    looks:
      - at: Pieces
        text: Make a move and leave. On any later visit, it has been answered.
  - name: Wardrobe of State
    size: [medium]
    furniture: [{kind: rack, at: walls}]
    text: Robes for a thousand years of occasions hang on racks along the walls, all of painted paper.
    looks:
      - at: Robes
        text: They pass for silk at ${10 ft}, rustle badly and burn in an instant.
